% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("S.H.I.E.L.D. Deployment Drone").
printed_size("S.H.I.E.L.D. Deployment Drone",2,2).
mana_value("S.H.I.E.L.D. Deployment Drone",3).
cost_symbol("S.H.I.E.L.D. Deployment Drone",1,u).
identity("S.H.I.E.L.D. Deployment Drone",u).
printed("S.H.I.E.L.D. Deployment Drone",type(artifact)).
printed("S.H.I.E.L.D. Deployment Drone",type(creature)).
printed("S.H.I.E.L.D. Deployment Drone",subtype(creature,"Robot")).
printed("S.H.I.E.L.D. Deployment Drone",color(u)).
printed("S.H.I.E.L.D. Deployment Drone",keyword("flying")).
printed("S.H.I.E.L.D. Deployment Drone",ability(("S.H.I.E.L.D. Deployment Drone",1))).
ability(("S.H.I.E.L.D. Deployment Drone",1),triggered).
triggers(("S.H.I.E.L.D. Deployment Drone",1),enters(filter(self,anything))).
instruction(("S.H.I.E.L.D. Deployment Drone",1),1,game,might(newcomers)).

card("S.H.I.E.L.D. Flying Car").
printed_size("S.H.I.E.L.D. Flying Car",3,3).
mana_value("S.H.I.E.L.D. Flying Car",3).
cost_symbol("S.H.I.E.L.D. Flying Car",1,u).
identity("S.H.I.E.L.D. Flying Car",u).
printed("S.H.I.E.L.D. Flying Car",type(artifact)).
printed("S.H.I.E.L.D. Flying Car",subtype(artifact,"Vehicle")).
printed("S.H.I.E.L.D. Flying Car",color(u)).
printed("S.H.I.E.L.D. Flying Car",keyword("flash")).
printed("S.H.I.E.L.D. Flying Car",keyword("flying")).
printed("S.H.I.E.L.D. Flying Car",keyword("crew")).
printed("S.H.I.E.L.D. Flying Car",ability(("S.H.I.E.L.D. Flying Car",1))).
ability(("S.H.I.E.L.D. Flying Car",1),triggered).
targeted(("S.H.I.E.L.D. Flying Car",1)).
triggers(("S.H.I.E.L.D. Flying Car",1),enters(filter(self,anything))).
target(("S.H.I.E.L.D. Flying Car",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("S.H.I.E.L.D. Flying Car",1),1,slot(1),move(exile)).
instruction(("S.H.I.E.L.D. Flying Car",1),2,future,might(anything)).
printed("S.H.I.E.L.D. Flying Car",ability(("S.H.I.E.L.D. Flying Car",2))).
ability(("S.H.I.E.L.D. Flying Car",2),activated).
lasting(("S.H.I.E.L.D. Flying Car",2)).
on_source(("S.H.I.E.L.D. Flying Car",2)).
continuous(("S.H.I.E.L.D. Flying Car",2),1,filter(target,anything),always).
change(("S.H.I.E.L.D. Flying Car",2),1,add(type(artifact))).
change(("S.H.I.E.L.D. Flying Car",2),1,add(type(creature))).
cost(("S.H.I.E.L.D. Flying Car",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("S.H.I.E.L.D. Flying Car",2),1,self,begin(turn)).
instruction(("S.H.I.E.L.D. Flying Car",2),1,self,otherwise(brief(traits))).
instruction(("S.H.I.E.L.D. Flying Car",2),1,self,otherwise(brief(size))).
instruction(("S.H.I.E.L.D. Flying Car",2),1,self,otherwise(presence)).
instruction(("S.H.I.E.L.D. Flying Car",2),1,self,otherwise(counters)).

card("S.H.I.E.L.D. Helicarrier").
printed_size("S.H.I.E.L.D. Helicarrier",4,5).
mana_value("S.H.I.E.L.D. Helicarrier",4).
printed("S.H.I.E.L.D. Helicarrier",type(artifact)).
printed("S.H.I.E.L.D. Helicarrier",subtype(artifact,"Vehicle")).
printed("S.H.I.E.L.D. Helicarrier",keyword("flying")).
printed("S.H.I.E.L.D. Helicarrier",keyword("crew")).
printed("S.H.I.E.L.D. Helicarrier",ability(("S.H.I.E.L.D. Helicarrier",1))).
ability(("S.H.I.E.L.D. Helicarrier",1),triggered).
triggers(("S.H.I.E.L.D. Helicarrier",1),enters(filter(self,anything))).
instruction(("S.H.I.E.L.D. Helicarrier",1),1,game,might(newcomers)).
printed("S.H.I.E.L.D. Helicarrier",ability(("S.H.I.E.L.D. Helicarrier",2))).
ability(("S.H.I.E.L.D. Helicarrier",2),activated).
lasting(("S.H.I.E.L.D. Helicarrier",2)).
on_source(("S.H.I.E.L.D. Helicarrier",2)).
continuous(("S.H.I.E.L.D. Helicarrier",2),1,filter(target,anything),always).
change(("S.H.I.E.L.D. Helicarrier",2),1,add(type(artifact))).
change(("S.H.I.E.L.D. Helicarrier",2),1,add(type(creature))).
cost(("S.H.I.E.L.D. Helicarrier",2),crew(6,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("S.H.I.E.L.D. Helicarrier",2),1,self,begin(turn)).
instruction(("S.H.I.E.L.D. Helicarrier",2),1,self,otherwise(brief(traits))).
instruction(("S.H.I.E.L.D. Helicarrier",2),1,self,otherwise(brief(size))).
instruction(("S.H.I.E.L.D. Helicarrier",2),1,self,otherwise(presence)).
instruction(("S.H.I.E.L.D. Helicarrier",2),1,self,otherwise(counters)).

card("S.H.I.E.L.D. Spy Kit").
mana_value("S.H.I.E.L.D. Spy Kit",1).
cost_symbol("S.H.I.E.L.D. Spy Kit",1,w).
identity("S.H.I.E.L.D. Spy Kit",w).
printed("S.H.I.E.L.D. Spy Kit",type(artifact)).
printed("S.H.I.E.L.D. Spy Kit",subtype(artifact,"Equipment")).
printed("S.H.I.E.L.D. Spy Kit",color(w)).
printed("S.H.I.E.L.D. Spy Kit",keyword("equip")).
printed("S.H.I.E.L.D. Spy Kit",ability(("S.H.I.E.L.D. Spy Kit",1))).
ability(("S.H.I.E.L.D. Spy Kit",1),static).
continuous(("S.H.I.E.L.D. Spy Kit",1),1,filter(attached,anything),always).
change(("S.H.I.E.L.D. Spy Kit",1),1,boost(1,1)).
printed("S.H.I.E.L.D. Spy Kit",ability(("S.H.I.E.L.D. Spy Kit",2))).
ability(("S.H.I.E.L.D. Spy Kit",2),triggered).
printed("S.H.I.E.L.D. Spy Kit",ability(("S.H.I.E.L.D. Spy Kit",3))).
ability(("S.H.I.E.L.D. Spy Kit",3),activated).
targeted(("S.H.I.E.L.D. Spy Kit",3)).
target(("S.H.I.E.L.D. Spy Kit",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("S.H.I.E.L.D. Spy Kit",3),1,slot(1),attach).

card("S.N.E.A.K. Dispatcher").
printed_size("S.N.E.A.K. Dispatcher",2,1).
mana_value("S.N.E.A.K. Dispatcher",2).
cost_symbol("S.N.E.A.K. Dispatcher",1,u).
identity("S.N.E.A.K. Dispatcher",u).
printed("S.N.E.A.K. Dispatcher",type(creature)).
printed("S.N.E.A.K. Dispatcher",subtype(creature,"Human")).
printed("S.N.E.A.K. Dispatcher",subtype(creature,"Spy")).
printed("S.N.E.A.K. Dispatcher",color(u)).
printed("S.N.E.A.K. Dispatcher",ability(("S.N.E.A.K. Dispatcher",1))).
ability(("S.N.E.A.K. Dispatcher",1),activated).
tap_cost(("S.N.E.A.K. Dispatcher",1)).
targeted(("S.N.E.A.K. Dispatcher",1)).
target(("S.N.E.A.K. Dispatcher",1),1,1,1,player(everyone)).
instruction(("S.N.E.A.K. Dispatcher",1),1,all,might(traits)).
instruction(("S.N.E.A.K. Dispatcher",1),1,game,might(cards)).
instruction(("S.N.E.A.K. Dispatcher",1),1,slot(1),might(presence)).
instruction(("S.N.E.A.K. Dispatcher",1),1,all,might(presence)).

card("S.N.O.T.").
printed_size("S.N.O.T.",0,0).
mana_value("S.N.O.T.",1).
cost_symbol("S.N.O.T.",1,g).
identity("S.N.O.T.",g).
printed("S.N.O.T.",type(creature)).
printed("S.N.O.T.",subtype(creature,"Ooze")).
printed("S.N.O.T.",color(g)).
printed("S.N.O.T.",ability(("S.N.O.T.",1))).
ability(("S.N.O.T.",1),static).
printed("S.N.O.T.",ability(("S.N.O.T.",2))).
ability(("S.N.O.T.",2),static).
unmodelled(("S.N.O.T.",2),size,filter(self,anything)).
frail("S.N.O.T.").

card("Sab-Sunen, Luxa Embodied").
legal("Sab-Sunen, Luxa Embodied").
printed_size("Sab-Sunen, Luxa Embodied",6,6).
mana_value("Sab-Sunen, Luxa Embodied",5).
cost_symbol("Sab-Sunen, Luxa Embodied",1,g).
cost_symbol("Sab-Sunen, Luxa Embodied",2,u).
identity("Sab-Sunen, Luxa Embodied",u).
identity("Sab-Sunen, Luxa Embodied",g).
printed("Sab-Sunen, Luxa Embodied",supertype(legendary)).
printed("Sab-Sunen, Luxa Embodied",type(creature)).
printed("Sab-Sunen, Luxa Embodied",subtype(creature,"God")).
printed("Sab-Sunen, Luxa Embodied",color(u)).
printed("Sab-Sunen, Luxa Embodied",color(g)).
printed("Sab-Sunen, Luxa Embodied",keyword("reach")).
printed("Sab-Sunen, Luxa Embodied",keyword("trample")).
printed("Sab-Sunen, Luxa Embodied",keyword("indestructible")).
printed("Sab-Sunen, Luxa Embodied",ability(("Sab-Sunen, Luxa Embodied",1))).
ability(("Sab-Sunen, Luxa Embodied",1),static).
printed("Sab-Sunen, Luxa Embodied",ability(("Sab-Sunen, Luxa Embodied",2))).
ability(("Sab-Sunen, Luxa Embodied",2),triggered).
may_trigger(("Sab-Sunen, Luxa Embodied",2),turn_begins(you)).
instruction(("Sab-Sunen, Luxa Embodied",2),1,self,put("+1/+1",1)).
instruction(("Sab-Sunen, Luxa Embodied",2),2,game,might(cards)).

card("Saber Ants").
legal("Saber Ants").
printed_size("Saber Ants",2,3).
mana_value("Saber Ants",4).
cost_symbol("Saber Ants",1,g).
identity("Saber Ants",g).
printed("Saber Ants",type(creature)).
printed("Saber Ants",subtype(creature,"Insect")).
printed("Saber Ants",color(g)).
printed("Saber Ants",ability(("Saber Ants",1))).
ability(("Saber Ants",1),triggered).
may_trigger(("Saber Ants",1),damage).
instruction(("Saber Ants",1),1,game,might(newcomers)).

card("Saber-Tooth Moose-Lion").
printed_size("Saber-Tooth Moose-Lion",7,7).
mana_value("Saber-Tooth Moose-Lion",6).
cost_symbol("Saber-Tooth Moose-Lion",1,g).
cost_symbol("Saber-Tooth Moose-Lion",2,g).
identity("Saber-Tooth Moose-Lion",g).
printed("Saber-Tooth Moose-Lion",type(creature)).
printed("Saber-Tooth Moose-Lion",subtype(creature,"Elk")).
printed("Saber-Tooth Moose-Lion",subtype(creature,"Cat")).
printed("Saber-Tooth Moose-Lion",color(g)).
printed("Saber-Tooth Moose-Lion",keyword("reach")).
printed("Saber-Tooth Moose-Lion",keyword("forestcycling")).
printed("Saber-Tooth Moose-Lion",ability(("Saber-Tooth Moose-Lion",1))).
ability(("Saber-Tooth Moose-Lion",1),activated).
cost(("Saber-Tooth Moose-Lion",1),give(discard,1,filter(self,anything))).
restriction(("Saber-Tooth Moose-Lion",1),elsewhere).

card("Saberclaw Golem").
legal("Saberclaw Golem").
printed_size("Saberclaw Golem",4,2).
mana_value("Saberclaw Golem",5).
identity("Saberclaw Golem",r).
printed("Saberclaw Golem",type(artifact)).
printed("Saberclaw Golem",type(creature)).
printed("Saberclaw Golem",subtype(creature,"Golem")).
printed("Saberclaw Golem",ability(("Saberclaw Golem",1))).
ability(("Saberclaw Golem",1),activated).
lasting(("Saberclaw Golem",1)).
on_source(("Saberclaw Golem",1)).
continuous(("Saberclaw Golem",1),1,filter(target,anything),always).
change(("Saberclaw Golem",1),1,add(keyword("first strike"))).
instruction(("Saberclaw Golem",1),1,self,grant("first strike")).

card("Sabertooth Alley Cat").
legal("Sabertooth Alley Cat").
printed_size("Sabertooth Alley Cat",2,1).
mana_value("Sabertooth Alley Cat",3).
cost_symbol("Sabertooth Alley Cat",1,r).
cost_symbol("Sabertooth Alley Cat",2,r).
identity("Sabertooth Alley Cat",r).
printed("Sabertooth Alley Cat",type(creature)).
printed("Sabertooth Alley Cat",subtype(creature,"Cat")).
printed("Sabertooth Alley Cat",color(r)).
printed("Sabertooth Alley Cat",ability(("Sabertooth Alley Cat",1))).
ability(("Sabertooth Alley Cat",1),static).
printed("Sabertooth Alley Cat",ability(("Sabertooth Alley Cat",2))).
ability(("Sabertooth Alley Cat",2),activated).

card("Sabertooth Cobra").
legal("Sabertooth Cobra").
printed_size("Sabertooth Cobra",2,2).
mana_value("Sabertooth Cobra",3).
cost_symbol("Sabertooth Cobra",1,g).
identity("Sabertooth Cobra",g).
printed("Sabertooth Cobra",type(creature)).
printed("Sabertooth Cobra",subtype(creature,"Snake")).
printed("Sabertooth Cobra",color(g)).
printed("Sabertooth Cobra",ability(("Sabertooth Cobra",1))).
ability(("Sabertooth Cobra",1),triggered).
may_trigger(("Sabertooth Cobra",1),damage).
instruction(("Sabertooth Cobra",1),1,self,might(counters)).
instruction(("Sabertooth Cobra",1),1,game,might(life)).

card("Sabertooth Mauler").
legal("Sabertooth Mauler").
printed_size("Sabertooth Mauler",3,3).
mana_value("Sabertooth Mauler",4).
cost_symbol("Sabertooth Mauler",1,g).
identity("Sabertooth Mauler",g).
printed("Sabertooth Mauler",type(creature)).
printed("Sabertooth Mauler",subtype(creature,"Cat")).
printed("Sabertooth Mauler",color(g)).
printed("Sabertooth Mauler",ability(("Sabertooth Mauler",1))).
ability(("Sabertooth Mauler",1),triggered).
may_trigger(("Sabertooth Mauler",1),turn_ends(you)).
triggers_if(("Sabertooth Mauler",1),unknown).
instruction(("Sabertooth Mauler",1),1,self,put("+1/+1",1)).
instruction(("Sabertooth Mauler",1),2,all,might(tapped)).
instruction(("Sabertooth Mauler",1),2,self,might(tapped)).

card("Sabertooth Nishoba").
legal("Sabertooth Nishoba").
printed_size("Sabertooth Nishoba",5,5).
mana_value("Sabertooth Nishoba",6).
cost_symbol("Sabertooth Nishoba",1,g).
cost_symbol("Sabertooth Nishoba",2,w).
identity("Sabertooth Nishoba",w).
identity("Sabertooth Nishoba",g).
printed("Sabertooth Nishoba",type(creature)).
printed("Sabertooth Nishoba",subtype(creature,"Cat")).
printed("Sabertooth Nishoba",subtype(creature,"Beast")).
printed("Sabertooth Nishoba",subtype(creature,"Warrior")).
printed("Sabertooth Nishoba",color(w)).
printed("Sabertooth Nishoba",color(g)).
printed("Sabertooth Nishoba",keyword("trample")).
printed("Sabertooth Nishoba",keyword("protection from blue")).
printed("Sabertooth Nishoba",keyword("protection from red")).
shield(keyword("protection from blue"),protection,filter(self,color(u))).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Sabertooth Outrider").
legal("Sabertooth Outrider").
printed_size("Sabertooth Outrider",4,2).
mana_value("Sabertooth Outrider",4).
cost_symbol("Sabertooth Outrider",1,r).
identity("Sabertooth Outrider",r).
printed("Sabertooth Outrider",type(creature)).
printed("Sabertooth Outrider",subtype(creature,"Human")).
printed("Sabertooth Outrider",subtype(creature,"Warrior")).
printed("Sabertooth Outrider",color(r)).
printed("Sabertooth Outrider",keyword("trample")).
printed("Sabertooth Outrider",ability(("Sabertooth Outrider",1))).
ability(("Sabertooth Outrider",1),triggered).
lasting(("Sabertooth Outrider",1)).
on_source(("Sabertooth Outrider",1)).
continuous(("Sabertooth Outrider",1),1,filter(target,anything),always).
change(("Sabertooth Outrider",1),1,add(keyword("first strike"))).

card("Sabertooth Wyvern").
legal("Sabertooth Wyvern").
printed_size("Sabertooth Wyvern",3,2).
mana_value("Sabertooth Wyvern",5).
cost_symbol("Sabertooth Wyvern",1,r).
identity("Sabertooth Wyvern",r).
printed("Sabertooth Wyvern",type(creature)).
printed("Sabertooth Wyvern",subtype(creature,"Drake")).
printed("Sabertooth Wyvern",color(r)).
printed("Sabertooth Wyvern",keyword("flying")).
printed("Sabertooth Wyvern",keyword("first strike")).

card("Sabin, Master Monk").
legal("Sabin, Master Monk").
printed_size("Sabin, Master Monk",4,3).
mana_value("Sabin, Master Monk",5).
cost_symbol("Sabin, Master Monk",1,r).
identity("Sabin, Master Monk",r).
printed("Sabin, Master Monk",supertype(legendary)).
printed("Sabin, Master Monk",type(creature)).
printed("Sabin, Master Monk",subtype(creature,"Human")).
printed("Sabin, Master Monk",subtype(creature,"Noble")).
printed("Sabin, Master Monk",subtype(creature,"Monk")).
printed("Sabin, Master Monk",color(r)).
printed("Sabin, Master Monk",keyword("double strike")).
printed("Sabin, Master Monk",keyword("blitz")).
printed("Sabin, Master Monk",ability(("Sabin, Master Monk",1))).
ability(("Sabin, Master Monk",1),static).

card("Sabotage Strategist").
legal("Sabotage Strategist").
printed_size("Sabotage Strategist",2,2).
mana_value("Sabotage Strategist",4).
cost_symbol("Sabotage Strategist",1,u).
cost_symbol("Sabotage Strategist",2,u).
identity("Sabotage Strategist",u).
printed("Sabotage Strategist",type(creature)).
printed("Sabotage Strategist",subtype(creature,"Vedalken")).
printed("Sabotage Strategist",subtype(creature,"Ranger")).
printed("Sabotage Strategist",color(u)).
printed("Sabotage Strategist",keyword("flying")).
printed("Sabotage Strategist",keyword("vigilance")).
printed("Sabotage Strategist",ability(("Sabotage Strategist",1))).
ability(("Sabotage Strategist",1),triggered).
lasting(("Sabotage Strategist",1)).
continuous(("Sabotage Strategist",1),1,filter(target,anything),always).
change(("Sabotage Strategist",1),1,boost(-1,0)).
printed("Sabotage Strategist",ability(("Sabotage Strategist",2))).
ability(("Sabotage Strategist",2),activated).
restriction(("Sabotage Strategist",2),once).
instruction(("Sabotage Strategist",2),1,self,put("+1/+1",3)).

card("Sabotender").
legal("Sabotender").
printed_size("Sabotender",2,1).
mana_value("Sabotender",2).
cost_symbol("Sabotender",1,r).
identity("Sabotender",r).
printed("Sabotender",type(creature)).
printed("Sabotender",subtype(creature,"Plant")).
printed("Sabotender",color(r)).
printed("Sabotender",keyword("reach")).
printed("Sabotender",ability(("Sabotender",1))).
ability(("Sabotender",1),triggered).
triggers(("Sabotender",1),enters(filter(battlefield(you),type(land)))).
instruction(("Sabotender",1),1,players(opponents),damage(1)).

card("Sabretooth Tiger").
legal("Sabretooth Tiger").
printed_size("Sabretooth Tiger",2,1).
mana_value("Sabretooth Tiger",3).
cost_symbol("Sabretooth Tiger",1,r).
identity("Sabretooth Tiger",r).
printed("Sabretooth Tiger",type(creature)).
printed("Sabretooth Tiger",subtype(creature,"Cat")).
printed("Sabretooth Tiger",color(r)).
printed("Sabretooth Tiger",keyword("first strike")).

card("Sacellum Archers").
legal("Sacellum Archers").
printed_size("Sacellum Archers",2,3).
mana_value("Sacellum Archers",3).
cost_symbol("Sacellum Archers",1,g).
identity("Sacellum Archers",w).
identity("Sacellum Archers",r).
identity("Sacellum Archers",g).
printed("Sacellum Archers",type(creature)).
printed("Sacellum Archers",subtype(creature,"Elf")).
printed("Sacellum Archers",subtype(creature,"Archer")).
printed("Sacellum Archers",color(g)).
printed("Sacellum Archers",ability(("Sacellum Archers",1))).
ability(("Sacellum Archers",1),activated).
tap_cost(("Sacellum Archers",1)).
targeted(("Sacellum Archers",1)).
target(("Sacellum Archers",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Sacellum Archers",1),1,slot(1),damage(2)).

card("Sacellum Godspeaker").
legal("Sacellum Godspeaker").
printed_size("Sacellum Godspeaker",2,2).
mana_value("Sacellum Godspeaker",3).
cost_symbol("Sacellum Godspeaker",1,g).
identity("Sacellum Godspeaker",g).
printed("Sacellum Godspeaker",type(creature)).
printed("Sacellum Godspeaker",subtype(creature,"Elf")).
printed("Sacellum Godspeaker",subtype(creature,"Druid")).
printed("Sacellum Godspeaker",color(g)).
printed("Sacellum Godspeaker",ability(("Sacellum Godspeaker",1))).
ability(("Sacellum Godspeaker",1),activated).
tap_cost(("Sacellum Godspeaker",1)).
adds(("Sacellum Godspeaker",1),if(at_least(count(filter(hand(you),both(type(creature),at_least(power,5)))),1),mana(g,paid(up_to(count(filter(hand(you),both(type(creature),at_least(power,5))))))),nothing)).
instruction(("Sacellum Godspeaker",1),1,game,might(mana)).

card("Sachi, Daughter of Seshiro").
legal("Sachi, Daughter of Seshiro").
printed_size("Sachi, Daughter of Seshiro",1,3).
mana_value("Sachi, Daughter of Seshiro",4).
cost_symbol("Sachi, Daughter of Seshiro",1,g).
cost_symbol("Sachi, Daughter of Seshiro",2,g).
identity("Sachi, Daughter of Seshiro",g).
printed("Sachi, Daughter of Seshiro",supertype(legendary)).
printed("Sachi, Daughter of Seshiro",type(creature)).
printed("Sachi, Daughter of Seshiro",subtype(creature,"Snake")).
printed("Sachi, Daughter of Seshiro",subtype(creature,"Shaman")).
printed("Sachi, Daughter of Seshiro",color(g)).
printed("Sachi, Daughter of Seshiro",ability(("Sachi, Daughter of Seshiro",1))).
ability(("Sachi, Daughter of Seshiro",1),static).
continuous(("Sachi, Daughter of Seshiro",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Snake"),type(creature))),always).
change(("Sachi, Daughter of Seshiro",1),1,boost(0,1)).
printed("Sachi, Daughter of Seshiro",ability(("Sachi, Daughter of Seshiro",2))).
ability(("Sachi, Daughter of Seshiro",2),static).
ability(("Sachi, Daughter of Seshiro",3),activated).
tap_cost(("Sachi, Daughter of Seshiro",3)).
adds(("Sachi, Daughter of Seshiro",3),mana(g,2)).
instruction(("Sachi, Daughter of Seshiro",3),1,game,might(mana)).
continuous(("Sachi, Daughter of Seshiro",2),1,filter(battlefield(you),subtype(creature,"Shaman")),always).
change(("Sachi, Daughter of Seshiro",2),1,add(ability(("Sachi, Daughter of Seshiro",3)))).

card("Sacred Armory").
legal("Sacred Armory").
mana_value("Sacred Armory",2).
printed("Sacred Armory",type(artifact)).
printed("Sacred Armory",ability(("Sacred Armory",1))).
ability(("Sacred Armory",1),activated).
targeted(("Sacred Armory",1)).
lasting(("Sacred Armory",1)).
continuous(("Sacred Armory",1),1,filter(target,anything),always).
change(("Sacred Armory",1),1,boost(1,0)).
target(("Sacred Armory",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sacred Armory",1),1,slot(1),boost(1,0)).

card("Sacred Boon").
legal("Sacred Boon").
mana_value("Sacred Boon",2).
cost_symbol("Sacred Boon",1,w).
identity("Sacred Boon",w).
printed("Sacred Boon",type(instant)).
printed("Sacred Boon",color(w)).
printed("Sacred Boon",ability(("Sacred Boon",1))).
ability(("Sacred Boon",1),spell).
targeted(("Sacred Boon",1)).
target(("Sacred Boon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sacred Boon",1),1,future,might(shield)).
instruction(("Sacred Boon",1),1,future,might(counters)).

card("Sacred Cat").
legal("Sacred Cat").
printed_size("Sacred Cat",1,1).
mana_value("Sacred Cat",1).
cost_symbol("Sacred Cat",1,w).
identity("Sacred Cat",w).
printed("Sacred Cat",type(creature)).
printed("Sacred Cat",subtype(creature,"Cat")).
printed("Sacred Cat",color(w)).
printed("Sacred Cat",keyword("lifelink")).
printed("Sacred Cat",keyword("embalm")).

card("Sacred Cat Token").
true_name("Sacred Cat Token","Sacred Cat").
token_card("Sacred Cat Token").
printed_size("Sacred Cat Token",1,1).
printed("Sacred Cat Token",type(creature)).
printed("Sacred Cat Token",subtype(creature,"Zombie")).
printed("Sacred Cat Token",subtype(creature,"Cat")).
printed("Sacred Cat Token",color(w)).
printed("Sacred Cat Token",keyword("lifelink")).

card("Sacred Excavation").
legal("Sacred Excavation").
mana_value("Sacred Excavation",4).
cost_symbol("Sacred Excavation",1,u).
identity("Sacred Excavation",u).
printed("Sacred Excavation",type(sorcery)).
printed("Sacred Excavation",color(u)).
printed("Sacred Excavation",ability(("Sacred Excavation",1))).
ability(("Sacred Excavation",1),spell).
targeted(("Sacred Excavation",1)).
target(("Sacred Excavation",1),1,0,2,roughly(card(unknown))).
instruction(("Sacred Excavation",1),1,slot(1),might(presence)).
instruction(("Sacred Excavation",1),1,game,might(cards)).

card("Sacred Fire").
legal("Sacred Fire").
mana_value("Sacred Fire",2).
cost_symbol("Sacred Fire",1,r).
cost_symbol("Sacred Fire",2,w).
identity("Sacred Fire",w).
identity("Sacred Fire",r).
printed("Sacred Fire",type(instant)).
printed("Sacred Fire",color(w)).
printed("Sacred Fire",color(r)).
printed("Sacred Fire",keyword("flashback")).
printed("Sacred Fire",ability(("Sacred Fire",1))).
ability(("Sacred Fire",1),spell).
targeted(("Sacred Fire",1)).
target(("Sacred Fire",1),1,1,1,any).
instruction(("Sacred Fire",1),1,slot(1),damage(2)).
instruction(("Sacred Fire",1),2,players(you),gain_life(2)).

card("Sacred Foundry").
legal("Sacred Foundry").
identity("Sacred Foundry",w).
identity("Sacred Foundry",r).
printed("Sacred Foundry",type(land)).
printed("Sacred Foundry",subtype(land,"Mountain")).
printed("Sacred Foundry",subtype(land,"Plains")).
printed("Sacred Foundry",ability(("Sacred Foundry",1))).
ability(("Sacred Foundry",1),static).
on_entering(("Sacred Foundry",1)).
instruction(("Sacred Foundry",1),1,game,might(life)).
instruction(("Sacred Foundry",1),2,self,tap).
guard(("Sacred Foundry",1),2,only_if(unknown)).

card("Sacred Ground").
legal("Sacred Ground").
mana_value("Sacred Ground",2).
cost_symbol("Sacred Ground",1,w).
identity("Sacred Ground",w).
printed("Sacred Ground",type(enchantment)).
printed("Sacred Ground",color(w)).
printed("Sacred Ground",ability(("Sacred Ground",1))).
ability(("Sacred Ground",1),triggered).
may_trigger(("Sacred Ground",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Sacred Ground",1),cards).
instruction(("Sacred Ground",1),1,future,might(anything)).

card("Sacred Guide").
legal("Sacred Guide").
printed_size("Sacred Guide",1,1).
mana_value("Sacred Guide",1).
cost_symbol("Sacred Guide",1,w).
identity("Sacred Guide",w).
printed("Sacred Guide",type(creature)).
printed("Sacred Guide",subtype(creature,"Human")).
printed("Sacred Guide",subtype(creature,"Cleric")).
printed("Sacred Guide",color(w)).
printed("Sacred Guide",ability(("Sacred Guide",1))).
ability(("Sacred Guide",1),activated).
cost(("Sacred Guide",1),give(sacrifice,1,filter(self,anything))).
instruction(("Sacred Guide",1),1,game,might(cards)).

card("Sacred Knight").
legal("Sacred Knight").
printed_size("Sacred Knight",3,2).
mana_value("Sacred Knight",4).
cost_symbol("Sacred Knight",1,w).
identity("Sacred Knight",w).
printed("Sacred Knight",type(creature)).
printed("Sacred Knight",subtype(creature,"Human")).
printed("Sacred Knight",subtype(creature,"Knight")).
printed("Sacred Knight",color(w)).
printed("Sacred Knight",ability(("Sacred Knight",1))).
ability(("Sacred Knight",1),static).

card("Sacred Mesa").
legal("Sacred Mesa").
mana_value("Sacred Mesa",3).
cost_symbol("Sacred Mesa",1,w).
identity("Sacred Mesa",w).
printed("Sacred Mesa",type(enchantment)).
printed("Sacred Mesa",color(w)).
printed("Sacred Mesa",ability(("Sacred Mesa",1))).
ability(("Sacred Mesa",1),triggered).
may_trigger(("Sacred Mesa",1),turn_begins(you)).
instruction(("Sacred Mesa",1),1,all,might(presence)).
instruction(("Sacred Mesa",1),1,game,might(cards)).
printed("Sacred Mesa",ability(("Sacred Mesa",2))).
ability(("Sacred Mesa",2),activated).
instruction(("Sacred Mesa",2),1,game,might(newcomers)).

card("Sacred Nectar").
legal("Sacred Nectar").
mana_value("Sacred Nectar",2).
cost_symbol("Sacred Nectar",1,w).
identity("Sacred Nectar",w).
printed("Sacred Nectar",type(sorcery)).
printed("Sacred Nectar",color(w)).
printed("Sacred Nectar",ability(("Sacred Nectar",1))).
ability(("Sacred Nectar",1),spell).
instruction(("Sacred Nectar",1),1,players(you),gain_life(4)).

card("Sacred Peaks").
legal("Sacred Peaks").
identity("Sacred Peaks",w).
identity("Sacred Peaks",r).
printed("Sacred Peaks",type(land)).
printed("Sacred Peaks",subtype(land,"Mountain")).
printed("Sacred Peaks",subtype(land,"Plains")).
printed("Sacred Peaks",ability(("Sacred Peaks",1))).
ability(("Sacred Peaks",1),static).
on_entering(("Sacred Peaks",1)).
instruction(("Sacred Peaks",1),1,self,tap).

card("Sacred Prey").
legal("Sacred Prey").
printed_size("Sacred Prey",1,1).
mana_value("Sacred Prey",1).
cost_symbol("Sacred Prey",1,g).
identity("Sacred Prey",g).
printed("Sacred Prey",type(creature)).
printed("Sacred Prey",subtype(creature,"Horse")).
printed("Sacred Prey",color(g)).
printed("Sacred Prey",ability(("Sacred Prey",1))).
ability(("Sacred Prey",1),triggered).

card("Sacred Rites").
legal("Sacred Rites").
mana_value("Sacred Rites",1).
cost_symbol("Sacred Rites",1,w).
identity("Sacred Rites",w).
printed("Sacred Rites",type(instant)).
printed("Sacred Rites",color(w)).
printed("Sacred Rites",ability(("Sacred Rites",1))).
ability(("Sacred Rites",1),spell).
lasting(("Sacred Rites",1)).
unmodelled(("Sacred Rites",1),size,filter(battlefield(you),type(creature))).
instruction(("Sacred Rites",1),1,game,might(cards)).
instruction(("Sacred Rites",1),1,all,might(brief(size))).

card("Sacred White Deer").
legal("Sacred White Deer").
printed_size("Sacred White Deer",2,2).
mana_value("Sacred White Deer",2).
cost_symbol("Sacred White Deer",1,g).
identity("Sacred White Deer",g).
printed("Sacred White Deer",type(creature)).
printed("Sacred White Deer",subtype(creature,"Elk")).
printed("Sacred White Deer",color(g)).
printed("Sacred White Deer",ability(("Sacred White Deer",1))).
ability(("Sacred White Deer",1),activated).
tap_cost(("Sacred White Deer",1)).
restriction(("Sacred White Deer",1),only_if(exists(filter(battlefield(you),both(subtype(planeswalker,"Yanggu"),type(planeswalker)))))).
instruction(("Sacred White Deer",1),1,players(you),gain_life(4)).

card("Sacred Wolf").
legal("Sacred Wolf").
printed_size("Sacred Wolf",3,1).
mana_value("Sacred Wolf",3).
cost_symbol("Sacred Wolf",1,g).
identity("Sacred Wolf",g).
printed("Sacred Wolf",type(creature)).
printed("Sacred Wolf",subtype(creature,"Wolf")).
printed("Sacred Wolf",color(g)).
printed("Sacred Wolf",keyword("hexproof")).

card("Sacrifice").
legal("Sacrifice").
mana_value("Sacrifice",1).
cost_symbol("Sacrifice",1,b).
identity("Sacrifice",b).
printed("Sacrifice",type(instant)).
printed("Sacrifice",color(b)).
printed("Sacrifice",ability(("Sacrifice",1))).
ability(("Sacrifice",1),spell).
unmodelled(("Sacrifice",1),mana,filter(self,anything)).
on_casting(("Sacrifice",1)).
cost(("Sacrifice",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Sacrifice",1),1,game,might(mana)).

card("Sacrifice Play").
mana_value("Sacrifice Play",3).
cost_symbol("Sacrifice Play",1,w).
identity("Sacrifice Play",w).
printed("Sacrifice Play",type(instant)).
printed("Sacrifice Play",color(w)).
printed("Sacrifice Play",ability(("Sacrifice Play",1))).
ability(("Sacrifice Play",1),spell).
targeted(("Sacrifice Play",1)).
target(("Sacrifice Play",1),1,1,1,unknown).
instruction(("Sacrifice Play",1),1,all,might(presence)).
instruction(("Sacrifice Play",1),1,game,might(cards)).

card("Saddle of the Cavalier").
legal("Saddle of the Cavalier").
mana_value("Saddle of the Cavalier",3).
cost_symbol("Saddle of the Cavalier",1,g).
identity("Saddle of the Cavalier",g).
printed("Saddle of the Cavalier",type(artifact)).
printed("Saddle of the Cavalier",subtype(artifact,"Equipment")).
printed("Saddle of the Cavalier",color(g)).
printed("Saddle of the Cavalier",keyword("equip")).
printed("Saddle of the Cavalier",ability(("Saddle of the Cavalier",1))).
ability(("Saddle of the Cavalier",1),static).
continuous(("Saddle of the Cavalier",1),1,filter(attached,anything),always).
change(("Saddle of the Cavalier",1),1,boost(3,3)).
printed("Saddle of the Cavalier",ability(("Saddle of the Cavalier",2))).
ability(("Saddle of the Cavalier",2),activated).
targeted(("Saddle of the Cavalier",2)).
target(("Saddle of the Cavalier",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Saddle of the Cavalier",2),1,slot(1),attach).

card("Saddleback Lagac").
legal("Saddleback Lagac").
printed_size("Saddleback Lagac",3,1).
mana_value("Saddleback Lagac",4).
cost_symbol("Saddleback Lagac",1,g).
identity("Saddleback Lagac",g).
printed("Saddleback Lagac",type(creature)).
printed("Saddleback Lagac",subtype(creature,"Lizard")).
printed("Saddleback Lagac",color(g)).
printed("Saddleback Lagac",ability(("Saddleback Lagac",1))).
ability(("Saddleback Lagac",1),triggered).
triggers(("Saddleback Lagac",1),enters(filter(self,anything))).
instruction(("Saddleback Lagac",1),1,all,might(counters)).
instruction(("Saddleback Lagac",1),1,game,might(newcomers)).

card("Saddled Rimestag").
legal("Saddled Rimestag").
printed_size("Saddled Rimestag",2,2).
mana_value("Saddled Rimestag",2).
cost_symbol("Saddled Rimestag",1,g).
identity("Saddled Rimestag",g).
printed("Saddled Rimestag",supertype(snow)).
printed("Saddled Rimestag",type(creature)).
printed("Saddled Rimestag",subtype(creature,"Elk")).
printed("Saddled Rimestag",color(g)).
printed("Saddled Rimestag",ability(("Saddled Rimestag",1))).
ability(("Saddled Rimestag",1),static).
unmodelled(("Saddled Rimestag",1),size,filter(self,anything)).

card("Sadistic Augermage").
legal("Sadistic Augermage").
printed_size("Sadistic Augermage",3,1).
mana_value("Sadistic Augermage",3).
cost_symbol("Sadistic Augermage",1,b).
identity("Sadistic Augermage",b).
printed("Sadistic Augermage",type(creature)).
printed("Sadistic Augermage",subtype(creature,"Human")).
printed("Sadistic Augermage",subtype(creature,"Wizard")).
printed("Sadistic Augermage",color(b)).
printed("Sadistic Augermage",ability(("Sadistic Augermage",1))).
ability(("Sadistic Augermage",1),triggered).
triggers(("Sadistic Augermage",1),dies(filter(self,anything))).
instruction(("Sadistic Augermage",1),1,game,might(cards)).

card("Sadistic Glee").
legal("Sadistic Glee").
mana_value("Sadistic Glee",1).
cost_symbol("Sadistic Glee",1,b).
identity("Sadistic Glee",b).
printed("Sadistic Glee",type(enchantment)).
printed("Sadistic Glee",subtype(enchantment,"Aura")).
printed("Sadistic Glee",color(b)).
printed("Sadistic Glee",keyword("enchant")).
printed("Sadistic Glee",ability(("Sadistic Glee",1))).
ability(("Sadistic Glee",1),static).
enchants(("Sadistic Glee",1)).
target(("Sadistic Glee",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sadistic Glee",ability(("Sadistic Glee",2))).
ability(("Sadistic Glee",2),triggered).
triggers(("Sadistic Glee",2),dies(filter(battlefield(everyone),type(creature)))).
instruction(("Sadistic Glee",2),1,each(filter(attached,anything)),put("+1/+1",1)).

card("Sadistic Hypnotist").
legal("Sadistic Hypnotist").
printed_size("Sadistic Hypnotist",2,2).
mana_value("Sadistic Hypnotist",5).
cost_symbol("Sadistic Hypnotist",1,b).
cost_symbol("Sadistic Hypnotist",2,b).
identity("Sadistic Hypnotist",b).
printed("Sadistic Hypnotist",type(creature)).
printed("Sadistic Hypnotist",subtype(creature,"Human")).
printed("Sadistic Hypnotist",subtype(creature,"Minion")).
printed("Sadistic Hypnotist",color(b)).
printed("Sadistic Hypnotist",ability(("Sadistic Hypnotist",1))).
ability(("Sadistic Hypnotist",1),activated).
targeted(("Sadistic Hypnotist",1)).
cost(("Sadistic Hypnotist",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Sadistic Hypnotist",1),1,1,1,player(everyone)).
instruction(("Sadistic Hypnotist",1),1,game,might(cards)).

card("Sadistic Obsession").
legal("Sadistic Obsession").
mana_value("Sadistic Obsession",4).
cost_symbol("Sadistic Obsession",1,b).
identity("Sadistic Obsession",b).
printed("Sadistic Obsession",type(enchantment)).
printed("Sadistic Obsession",subtype(enchantment,"Aura")).
printed("Sadistic Obsession",color(b)).
printed("Sadistic Obsession",keyword("enchant")).
printed("Sadistic Obsession",ability(("Sadistic Obsession",1))).
ability(("Sadistic Obsession",1),static).
enchants(("Sadistic Obsession",1)).
target(("Sadistic Obsession",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sadistic Obsession",ability(("Sadistic Obsession",2))).
ability(("Sadistic Obsession",2),static).
ability(("Sadistic Obsession",3),activated).
tap_cost(("Sadistic Obsession",3)).
targeted(("Sadistic Obsession",3)).
target(("Sadistic Obsession",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sadistic Obsession",3),1,slot(1),put("-1/-1",1)).
continuous(("Sadistic Obsession",2),1,filter(attached,anything),always).
change(("Sadistic Obsession",2),1,add(ability(("Sadistic Obsession",3)))).

card("Sadistic Sacrament").
legal("Sadistic Sacrament").
mana_value("Sadistic Sacrament",3).
cost_symbol("Sadistic Sacrament",1,b).
cost_symbol("Sadistic Sacrament",2,b).
cost_symbol("Sadistic Sacrament",3,b).
identity("Sadistic Sacrament",b).
printed("Sadistic Sacrament",type(sorcery)).
printed("Sadistic Sacrament",color(b)).
printed("Sadistic Sacrament",keyword("kicker")).
printed("Sadistic Sacrament",ability(("Sadistic Sacrament",1))).
ability(("Sadistic Sacrament",1),spell).
targeted(("Sadistic Sacrament",1)).
target(("Sadistic Sacrament",1),1,1,1,player(everyone)).
instruction(("Sadistic Sacrament",1),1,slot(1),might(presence)).
instruction(("Sadistic Sacrament",1),1,game,might(cards)).
instruction(("Sadistic Sacrament",1),1,self,might(presence)).

card("Sadistic Shell Game").
legal("Sadistic Shell Game").
mana_value("Sadistic Shell Game",5).
cost_symbol("Sadistic Shell Game",1,b).
identity("Sadistic Shell Game",b).
printed("Sadistic Shell Game",type(sorcery)).
printed("Sadistic Shell Game",color(b)).
printed("Sadistic Shell Game",ability(("Sadistic Shell Game",1))).
ability(("Sadistic Shell Game",1),spell).
instruction(("Sadistic Shell Game",1),1,all,might(presence)).
instruction(("Sadistic Shell Game",1),1,game,might(cards)).

card("Sadistic Skymarcher").
legal("Sadistic Skymarcher").
printed_size("Sadistic Skymarcher",2,2).
mana_value("Sadistic Skymarcher",3).
cost_symbol("Sadistic Skymarcher",1,b).
identity("Sadistic Skymarcher",b).
printed("Sadistic Skymarcher",type(creature)).
printed("Sadistic Skymarcher",subtype(creature,"Vampire")).
printed("Sadistic Skymarcher",subtype(creature,"Soldier")).
printed("Sadistic Skymarcher",color(b)).
printed("Sadistic Skymarcher",keyword("flying")).
printed("Sadistic Skymarcher",keyword("lifelink")).
printed("Sadistic Skymarcher",ability(("Sadistic Skymarcher",1))).
ability(("Sadistic Skymarcher",1),static).
on_casting(("Sadistic Skymarcher",1)).
cost(("Sadistic Skymarcher",1),unknown).

card("Sadistic Slash").
mana_value("Sadistic Slash",4).
cost_symbol("Sadistic Slash",1,b).
identity("Sadistic Slash",b).
printed("Sadistic Slash",type(instant)).
printed("Sadistic Slash",color(b)).
printed("Sadistic Slash",keyword("mayhem")).
printed("Sadistic Slash",ability(("Sadistic Slash",1))).
ability(("Sadistic Slash",1),spell).
targeted(("Sadistic Slash",1)).
lasting(("Sadistic Slash",1)).
continuous(("Sadistic Slash",1),1,filter(target,anything),always).
change(("Sadistic Slash",1),1,boost(-5,-5)).
target(("Sadistic Slash",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sadistic Slash",1),1,slot(1),boost(-5,-5)).

card("Safana, Calimport Cutthroat").
legal("Safana, Calimport Cutthroat").
printed_size("Safana, Calimport Cutthroat",3,2).
mana_value("Safana, Calimport Cutthroat",3).
cost_symbol("Safana, Calimport Cutthroat",1,b).
identity("Safana, Calimport Cutthroat",b).
printed("Safana, Calimport Cutthroat",supertype(legendary)).
printed("Safana, Calimport Cutthroat",type(creature)).
printed("Safana, Calimport Cutthroat",subtype(creature,"Human")).
printed("Safana, Calimport Cutthroat",subtype(creature,"Rogue")).
printed("Safana, Calimport Cutthroat",color(b)).
printed("Safana, Calimport Cutthroat",keyword("menace")).
printed("Safana, Calimport Cutthroat",keyword("choose a background")).
printed("Safana, Calimport Cutthroat",ability(("Safana, Calimport Cutthroat",1))).
ability(("Safana, Calimport Cutthroat",1),triggered).
may_trigger(("Safana, Calimport Cutthroat",1),turn_ends(you)).
triggers_if(("Safana, Calimport Cutthroat",1),at_least(stat(you,"initiative"),1)).
instruction(("Safana, Calimport Cutthroat",1),1,game,might(newcomers)).

card("Safe Haven").
legal("Safe Haven").
printed("Safe Haven",type(land)).
printed("Safe Haven",ability(("Safe Haven",1))).
ability(("Safe Haven",1),activated).
tap_cost(("Safe Haven",1)).
targeted(("Safe Haven",1)).
target(("Safe Haven",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Safe Haven",1),1,slot(1),move(exile)).
printed("Safe Haven",ability(("Safe Haven",2))).
ability(("Safe Haven",2),triggered).
may_trigger(("Safe Haven",2),turn_begins(you)).
instruction(("Safe Haven",2),1,future,might(anything)).

card("Safe Passage").
legal("Safe Passage").
mana_value("Safe Passage",3).
cost_symbol("Safe Passage",1,w).
identity("Safe Passage",w).
printed("Safe Passage",type(instant)).
printed("Safe Passage",color(w)).
printed("Safe Passage",ability(("Safe Passage",1))).
ability(("Safe Passage",1),spell).
instruction(("Safe Passage",1),1,future,might(shield)).

card("Safeguard").
legal("Safeguard").
mana_value("Safeguard",5).
cost_symbol("Safeguard",1,w).
cost_symbol("Safeguard",2,w).
identity("Safeguard",w).
printed("Safeguard",type(enchantment)).
printed("Safeguard",color(w)).
printed("Safeguard",ability(("Safeguard",1))).
ability(("Safeguard",1),activated).
targeted(("Safeguard",1)).
target(("Safeguard",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Safeguard",1),1,future,might(shield)).

card("Safehold Duo").
legal("Safehold Duo").
printed_size("Safehold Duo",2,4).
mana_value("Safehold Duo",4).
cost_symbol("Safehold Duo",1,g).
cost_symbol("Safehold Duo",1,w).
identity("Safehold Duo",w).
identity("Safehold Duo",g).
printed("Safehold Duo",type(creature)).
printed("Safehold Duo",subtype(creature,"Elf")).
printed("Safehold Duo",subtype(creature,"Warrior")).
printed("Safehold Duo",subtype(creature,"Shaman")).
printed("Safehold Duo",color(w)).
printed("Safehold Duo",color(g)).
printed("Safehold Duo",ability(("Safehold Duo",1))).
ability(("Safehold Duo",1),triggered).
lasting(("Safehold Duo",1)).
on_source(("Safehold Duo",1)).
continuous(("Safehold Duo",1),1,filter(target,anything),always).
change(("Safehold Duo",1),1,boost(1,1)).
triggers(("Safehold Duo",1),cast(you,filter(self,color(g)))).
instruction(("Safehold Duo",1),1,self,boost(1,1)).
printed("Safehold Duo",ability(("Safehold Duo",2))).
ability(("Safehold Duo",2),triggered).
lasting(("Safehold Duo",2)).
on_source(("Safehold Duo",2)).
continuous(("Safehold Duo",2),1,filter(target,anything),always).
change(("Safehold Duo",2),1,add(keyword("vigilance"))).
triggers(("Safehold Duo",2),cast(you,filter(self,color(w)))).
instruction(("Safehold Duo",2),1,self,grant("vigilance")).

card("Safehold Elite").
legal("Safehold Elite").
printed_size("Safehold Elite",2,2).
mana_value("Safehold Elite",2).
cost_symbol("Safehold Elite",1,g).
cost_symbol("Safehold Elite",1,w).
identity("Safehold Elite",w).
identity("Safehold Elite",g).
printed("Safehold Elite",type(creature)).
printed("Safehold Elite",subtype(creature,"Elf")).
printed("Safehold Elite",subtype(creature,"Scout")).
printed("Safehold Elite",color(w)).
printed("Safehold Elite",color(g)).
printed("Safehold Elite",keyword("persist")).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Safehold Sentry").
legal("Safehold Sentry").
printed_size("Safehold Sentry",2,2).
mana_value("Safehold Sentry",2).
cost_symbol("Safehold Sentry",1,w).
identity("Safehold Sentry",w).
printed("Safehold Sentry",type(creature)).
printed("Safehold Sentry",subtype(creature,"Elf")).
printed("Safehold Sentry",subtype(creature,"Warrior")).
printed("Safehold Sentry",color(w)).
printed("Safehold Sentry",ability(("Safehold Sentry",1))).
ability(("Safehold Sentry",1),activated).
lasting(("Safehold Sentry",1)).
on_source(("Safehold Sentry",1)).
continuous(("Safehold Sentry",1),1,filter(target,anything),always).
change(("Safehold Sentry",1),1,boost(0,2)).
cost(("Safehold Sentry",1),untap).
instruction(("Safehold Sentry",1),1,self,boost(0,2)).

card("Safewright Cavalry").
printed_size("Safewright Cavalry",4,4).
mana_value("Safewright Cavalry",4).
cost_symbol("Safewright Cavalry",1,g).
identity("Safewright Cavalry",g).
printed("Safewright Cavalry",type(creature)).
printed("Safewright Cavalry",subtype(creature,"Elf")).
printed("Safewright Cavalry",subtype(creature,"Warrior")).
printed("Safewright Cavalry",color(g)).
printed("Safewright Cavalry",ability(("Safewright Cavalry",1))).
ability(("Safewright Cavalry",1),static).
printed("Safewright Cavalry",ability(("Safewright Cavalry",2))).
ability(("Safewright Cavalry",2),activated).
targeted(("Safewright Cavalry",2)).
lasting(("Safewright Cavalry",2)).
continuous(("Safewright Cavalry",2),1,filter(target,anything),always).
change(("Safewright Cavalry",2),1,boost(2,2)).
target(("Safewright Cavalry",2),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Elf")))).
instruction(("Safewright Cavalry",2),1,slot(1),boost(2,2)).

card("Safewright Quest").
legal("Safewright Quest").
mana_value("Safewright Quest",1).
cost_symbol("Safewright Quest",1,g).
cost_symbol("Safewright Quest",1,w).
identity("Safewright Quest",w).
identity("Safewright Quest",g).
printed("Safewright Quest",type(sorcery)).
printed("Safewright Quest",color(w)).
printed("Safewright Quest",color(g)).
printed("Safewright Quest",ability(("Safewright Quest",1))).
ability(("Safewright Quest",1),spell).
instruction(("Safewright Quest",1),1,game,might(cards)).

card("Saffi Eriksdotter").
legal("Saffi Eriksdotter").
printed_size("Saffi Eriksdotter",2,2).
mana_value("Saffi Eriksdotter",2).
cost_symbol("Saffi Eriksdotter",1,g).
cost_symbol("Saffi Eriksdotter",2,w).
identity("Saffi Eriksdotter",w).
identity("Saffi Eriksdotter",g).
printed("Saffi Eriksdotter",supertype(legendary)).
printed("Saffi Eriksdotter",type(creature)).
printed("Saffi Eriksdotter",subtype(creature,"Human")).
printed("Saffi Eriksdotter",subtype(creature,"Scout")).
printed("Saffi Eriksdotter",color(w)).
printed("Saffi Eriksdotter",color(g)).
printed("Saffi Eriksdotter",ability(("Saffi Eriksdotter",1))).
ability(("Saffi Eriksdotter",1),activated).
cost(("Saffi Eriksdotter",1),give(sacrifice,1,filter(self,anything))).
target(("Saffi Eriksdotter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Saffi Eriksdotter",1),1,future,might(anything)).

card("Saga of Krark Losing His Thumb").
mana_value("Saga of Krark Losing His Thumb",5).
cost_symbol("Saga of Krark Losing His Thumb",1,u).
cost_symbol("Saga of Krark Losing His Thumb",2,r).
identity("Saga of Krark Losing His Thumb",u).
identity("Saga of Krark Losing His Thumb",r).
printed("Saga of Krark Losing His Thumb",type(enchantment)).
printed("Saga of Krark Losing His Thumb",subtype(enchantment,"Saga")).
printed("Saga of Krark Losing His Thumb",color(u)).
printed("Saga of Krark Losing His Thumb",color(r)).
printed("Saga of Krark Losing His Thumb",ability(("Saga of Krark Losing His Thumb",1))).
ability(("Saga of Krark Losing His Thumb",1),static).
governs(("Saga of Krark Losing His Thumb",1),unread(counters),all,always).
printed("Saga of Krark Losing His Thumb",ability(("Saga of Krark Losing His Thumb",2))).
ability(("Saga of Krark Losing His Thumb",2),triggered).
adds(("Saga of Krark Losing His Thumb",2),plus(mana(u,1),mana(r,1))).
triggers(("Saga of Krark Losing His Thumb",2),enters(filter(self,anything))).
instruction(("Saga of Krark Losing His Thumb",2),1,game,might(mana)).
printed("Saga of Krark Losing His Thumb",ability(("Saga of Krark Losing His Thumb",3))).
ability(("Saga of Krark Losing His Thumb",3),triggered).
may_trigger(("Saga of Krark Losing His Thumb",3),turn_begins(you)).
may_trigger(("Saga of Krark Losing His Thumb",3),more_lore).
instruction(("Saga of Krark Losing His Thumb",3),1,future,might(anything)).
printed("Saga of Krark Losing His Thumb",ability(("Saga of Krark Losing His Thumb",4))).
ability(("Saga of Krark Losing His Thumb",4),triggered).
targeted(("Saga of Krark Losing His Thumb",4)).
may_trigger(("Saga of Krark Losing His Thumb",4),turn_begins(you)).
may_trigger(("Saga of Krark Losing His Thumb",4),more_lore).
target(("Saga of Krark Losing His Thumb",4),1,1,1,player(opponents)).
instruction(("Saga of Krark Losing His Thumb",4),1,self,might(traits)).
instruction(("Saga of Krark Losing His Thumb",4),1,game,might(life)).
starts_with("Saga of Krark Losing His Thumb","lore",1).

card("Sage Aven").
legal("Sage Aven").
printed_size("Sage Aven",1,3).
mana_value("Sage Aven",4).
cost_symbol("Sage Aven",1,u).
identity("Sage Aven",u).
printed("Sage Aven",type(creature)).
printed("Sage Aven",subtype(creature,"Bird")).
printed("Sage Aven",subtype(creature,"Wizard")).
printed("Sage Aven",color(u)).
printed("Sage Aven",keyword("flying")).
printed("Sage Aven",ability(("Sage Aven",1))).
ability(("Sage Aven",1),triggered).
triggers(("Sage Aven",1),enters(filter(self,anything))).

card("Sage-Eye Avengers").
legal("Sage-Eye Avengers").
printed_size("Sage-Eye Avengers",4,5).
mana_value("Sage-Eye Avengers",6).
cost_symbol("Sage-Eye Avengers",1,u).
cost_symbol("Sage-Eye Avengers",2,u).
identity("Sage-Eye Avengers",u).
printed("Sage-Eye Avengers",type(creature)).
printed("Sage-Eye Avengers",subtype(creature,"Djinn")).
printed("Sage-Eye Avengers",subtype(creature,"Monk")).
printed("Sage-Eye Avengers",color(u)).
printed("Sage-Eye Avengers",keyword("prowess")).
printed("Sage-Eye Avengers",ability(("Sage-Eye Avengers",1))).
ability(("Sage-Eye Avengers",1),triggered).
targeted(("Sage-Eye Avengers",1)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Sage-Eye Harrier").
legal("Sage-Eye Harrier").
printed_size("Sage-Eye Harrier",1,5).
mana_value("Sage-Eye Harrier",5).
cost_symbol("Sage-Eye Harrier",1,w).
identity("Sage-Eye Harrier",w).
printed("Sage-Eye Harrier",type(creature)).
printed("Sage-Eye Harrier",subtype(creature,"Bird")).
printed("Sage-Eye Harrier",subtype(creature,"Warrior")).
printed("Sage-Eye Harrier",color(w)).
printed("Sage-Eye Harrier",keyword("flying")).
printed("Sage-Eye Harrier",keyword("morph")).

card("Sage of Ancient Lore").
legal("Sage of Ancient Lore").
printed_size("Sage of Ancient Lore",0,0).
mana_value("Sage of Ancient Lore",5).
cost_symbol("Sage of Ancient Lore",1,g).
identity("Sage of Ancient Lore",g).
printed("Sage of Ancient Lore",type(creature)).
printed("Sage of Ancient Lore",subtype(creature,"Human")).
printed("Sage of Ancient Lore",subtype(creature,"Shaman")).
printed("Sage of Ancient Lore",subtype(creature,"Werewolf")).
printed("Sage of Ancient Lore",color(g)).
printed("Sage of Ancient Lore",ability(("Sage of Ancient Lore",1))).
ability(("Sage of Ancient Lore",1),static).
continuous(("Sage of Ancient Lore",1),1,filter(self,anything),always).
change(("Sage of Ancient Lore",1),1,define_size(count(filter(hand(you),anything)),count(filter(hand(you),anything)))).
printed("Sage of Ancient Lore",ability(("Sage of Ancient Lore",2))).
ability(("Sage of Ancient Lore",2),triggered).
triggers(("Sage of Ancient Lore",2),enters(filter(self,anything))).
instruction(("Sage of Ancient Lore",2),1,game,draw).
printed("Sage of Ancient Lore",ability(("Sage of Ancient Lore",3))).
ability(("Sage of Ancient Lore",3),triggered).
may_trigger(("Sage of Ancient Lore",3),turn_begins(everyone)).
triggers_if(("Sage of Ancient Lore",3),unknown).
instruction(("Sage of Ancient Lore",3),1,self,might(traits)).
instruction(("Sage of Ancient Lore",3),1,self,might(size)).
instruction(("Sage of Ancient Lore",3),1,self,might(presence)).
instruction(("Sage of Ancient Lore",3),1,self,might(counters)).
frail("Sage of Ancient Lore").
face_of("Sage of Ancient Lore","Sage of Ancient Lore // Werewolf of Ancient Hunger",1).

card("Sage of Days").
legal("Sage of Days").
printed_size("Sage of Days",3,2).
mana_value("Sage of Days",3).
cost_symbol("Sage of Days",1,u).
identity("Sage of Days",u).
printed("Sage of Days",type(creature)).
printed("Sage of Days",subtype(creature,"Human")).
printed("Sage of Days",subtype(creature,"Wizard")).
printed("Sage of Days",color(u)).
printed("Sage of Days",ability(("Sage of Days",1))).
ability(("Sage of Days",1),triggered).
triggers(("Sage of Days",1),enters(filter(self,anything))).
instruction(("Sage of Days",1),1,game,might(cards)).

card("Sage of Epityr").
legal("Sage of Epityr").
printed_size("Sage of Epityr",1,1).
mana_value("Sage of Epityr",1).
cost_symbol("Sage of Epityr",1,u).
identity("Sage of Epityr",u).
printed("Sage of Epityr",type(creature)).
printed("Sage of Epityr",subtype(creature,"Human")).
printed("Sage of Epityr",subtype(creature,"Wizard")).
printed("Sage of Epityr",color(u)).
printed("Sage of Epityr",ability(("Sage of Epityr",1))).
ability(("Sage of Epityr",1),triggered).
triggers(("Sage of Epityr",1),enters(filter(self,anything))).

card("Sage of Fables").
legal("Sage of Fables").
printed_size("Sage of Fables",2,2).
mana_value("Sage of Fables",3).
cost_symbol("Sage of Fables",1,u).
identity("Sage of Fables",u).
printed("Sage of Fables",type(creature)).
printed("Sage of Fables",subtype(creature,"Merfolk")).
printed("Sage of Fables",subtype(creature,"Wizard")).
printed("Sage of Fables",color(u)).
printed("Sage of Fables",ability(("Sage of Fables",1))).
ability(("Sage of Fables",1),static).
governs(("Sage of Fables",1),enters_with("+1/+1"),filter(except(battlefield(you),self),both(subtype(creature,"Wizard"),type(creature))),always).
printed("Sage of Fables",ability(("Sage of Fables",2))).
ability(("Sage of Fables",2),activated).
cost(("Sage of Fables",2),unknown).
instruction(("Sage of Fables",2),1,game,draw).

card("Sage of Hours").
legal("Sage of Hours").
printed_size("Sage of Hours",1,1).
mana_value("Sage of Hours",2).
cost_symbol("Sage of Hours",1,u).
identity("Sage of Hours",u).
printed("Sage of Hours",type(creature)).
printed("Sage of Hours",subtype(creature,"Human")).
printed("Sage of Hours",subtype(creature,"Wizard")).
printed("Sage of Hours",color(u)).
printed("Sage of Hours",ability(("Sage of Hours",1))).
ability(("Sage of Hours",1),triggered).
may_trigger(("Sage of Hours",1),cast(you,filter(self,anything))).
instruction(("Sage of Hours",1),1,all,might(counters)).
printed("Sage of Hours",ability(("Sage of Hours",2))).
ability(("Sage of Hours",2),activated).
cost(("Sage of Hours",2),remove("+1/+1",all)).

card("Sage of Lat-Nam").
legal("Sage of Lat-Nam").
printed_size("Sage of Lat-Nam",1,2).
mana_value("Sage of Lat-Nam",2).
cost_symbol("Sage of Lat-Nam",1,u).
identity("Sage of Lat-Nam",u).
printed("Sage of Lat-Nam",type(creature)).
printed("Sage of Lat-Nam",subtype(creature,"Human")).
printed("Sage of Lat-Nam",subtype(creature,"Artificer")).
printed("Sage of Lat-Nam",color(u)).
printed("Sage of Lat-Nam",ability(("Sage of Lat-Nam",1))).
ability(("Sage of Lat-Nam",1),activated).
tap_cost(("Sage of Lat-Nam",1)).
cost(("Sage of Lat-Nam",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Sage of Lat-Nam",1),1,game,draw).

card("Sage of Mysteries").
legal("Sage of Mysteries").
printed_size("Sage of Mysteries",0,2).
mana_value("Sage of Mysteries",1).
cost_symbol("Sage of Mysteries",1,u).
identity("Sage of Mysteries",u).
printed("Sage of Mysteries",type(creature)).
printed("Sage of Mysteries",subtype(creature,"Human")).
printed("Sage of Mysteries",subtype(creature,"Wizard")).
printed("Sage of Mysteries",color(u)).
printed("Sage of Mysteries",ability(("Sage of Mysteries",1))).
ability(("Sage of Mysteries",1),triggered).
targeted(("Sage of Mysteries",1)).
triggers(("Sage of Mysteries",1),enters(filter(battlefield(you),type(enchantment)))).
target(("Sage of Mysteries",1),1,1,1,player(everyone)).
instruction(("Sage of Mysteries",1),1,game,might(cards)).

card("Sage of Shaila's Claim").
legal("Sage of Shaila's Claim").
printed_size("Sage of Shaila's Claim",2,1).
mana_value("Sage of Shaila's Claim",2).
cost_symbol("Sage of Shaila's Claim",1,g).
identity("Sage of Shaila's Claim",g).
printed("Sage of Shaila's Claim",type(creature)).
printed("Sage of Shaila's Claim",subtype(creature,"Elf")).
printed("Sage of Shaila's Claim",subtype(creature,"Druid")).
printed("Sage of Shaila's Claim",color(g)).
printed("Sage of Shaila's Claim",ability(("Sage of Shaila's Claim",1))).
ability(("Sage of Shaila's Claim",1),triggered).
triggers(("Sage of Shaila's Claim",1),enters(filter(self,anything))).
instruction(("Sage of Shaila's Claim",1),1,game,might(life)).

card("Sage of the Beyond").
legal("Sage of the Beyond").
printed_size("Sage of the Beyond",5,5).
mana_value("Sage of the Beyond",7).
cost_symbol("Sage of the Beyond",1,u).
cost_symbol("Sage of the Beyond",2,u).
identity("Sage of the Beyond",u).
printed("Sage of the Beyond",type(creature)).
printed("Sage of the Beyond",subtype(creature,"Spirit")).
printed("Sage of the Beyond",subtype(creature,"Giant")).
printed("Sage of the Beyond",color(u)).
printed("Sage of the Beyond",keyword("flying")).
printed("Sage of the Beyond",keyword("foretell")).
printed("Sage of the Beyond",ability(("Sage of the Beyond",1))).
ability(("Sage of the Beyond",1),static).

card("Sage of the Falls").
legal("Sage of the Falls").
printed_size("Sage of the Falls",2,5).
mana_value("Sage of the Falls",5).
cost_symbol("Sage of the Falls",1,u).
identity("Sage of the Falls",u).
printed("Sage of the Falls",type(creature)).
printed("Sage of the Falls",subtype(creature,"Merfolk")).
printed("Sage of the Falls",subtype(creature,"Wizard")).
printed("Sage of the Falls",color(u)).
printed("Sage of the Falls",ability(("Sage of the Falls",1))).
ability(("Sage of the Falls",1),triggered).
triggers(("Sage of the Falls",1),enters(filter(self,anything))).
triggers(("Sage of the Falls",1),enters(filter(except(battlefield(you),self),both(non(subtype(creature,"Human")),type(creature))))).
instruction(("Sage of the Falls",1),1,game,might(cards)).

card("Sage of the Fang").
legal("Sage of the Fang").
printed_size("Sage of the Fang",2,2).
mana_value("Sage of the Fang",3).
cost_symbol("Sage of the Fang",1,g).
identity("Sage of the Fang",g).
printed("Sage of the Fang",type(creature)).
printed("Sage of the Fang",subtype(creature,"Human")).
printed("Sage of the Fang",subtype(creature,"Druid")).
printed("Sage of the Fang",color(g)).
printed("Sage of the Fang",ability(("Sage of the Fang",1))).
ability(("Sage of the Fang",1),triggered).
targeted(("Sage of the Fang",1)).
triggers(("Sage of the Fang",1),enters(filter(self,anything))).
target(("Sage of the Fang",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sage of the Fang",1),1,slot(1),put("+1/+1",1)).
printed("Sage of the Fang",ability(("Sage of the Fang",2))).
ability(("Sage of the Fang",2),activated).
targeted(("Sage of the Fang",2)).
cost(("Sage of the Fang",2),give(exile,1,filter(self,anything))).
restriction(("Sage of the Fang",2),elsewhere).

card("Sage of the Inward Eye").
legal("Sage of the Inward Eye").
printed_size("Sage of the Inward Eye",3,4).
mana_value("Sage of the Inward Eye",5).
cost_symbol("Sage of the Inward Eye",1,u).
cost_symbol("Sage of the Inward Eye",2,r).
cost_symbol("Sage of the Inward Eye",3,w).
identity("Sage of the Inward Eye",w).
identity("Sage of the Inward Eye",u).
identity("Sage of the Inward Eye",r).
printed("Sage of the Inward Eye",type(creature)).
printed("Sage of the Inward Eye",subtype(creature,"Djinn")).
printed("Sage of the Inward Eye",subtype(creature,"Wizard")).
printed("Sage of the Inward Eye",color(w)).
printed("Sage of the Inward Eye",color(u)).
printed("Sage of the Inward Eye",color(r)).
printed("Sage of the Inward Eye",keyword("flying")).
printed("Sage of the Inward Eye",ability(("Sage of the Inward Eye",1))).
ability(("Sage of the Inward Eye",1),triggered).
lasting(("Sage of the Inward Eye",1)).
continuous(("Sage of the Inward Eye",1),1,filter(battlefield(you),type(creature)),always).
change(("Sage of the Inward Eye",1),1,add(keyword("lifelink"))).
triggers(("Sage of the Inward Eye",1),cast(you,filter(self,non(type(creature))))).
instruction(("Sage of the Inward Eye",1),1,each(filter(battlefield(you),type(creature))),grant("lifelink")).

card("Sage of the Maze").
legal("Sage of the Maze").
printed_size("Sage of the Maze",1,3).
mana_value("Sage of the Maze",3).
cost_symbol("Sage of the Maze",1,g).
identity("Sage of the Maze",g).
printed("Sage of the Maze",type(creature)).
printed("Sage of the Maze",subtype(creature,"Elf")).
printed("Sage of the Maze",subtype(creature,"Wizard")).
printed("Sage of the Maze",color(g)).
printed("Sage of the Maze",ability(("Sage of the Maze",1))).
ability(("Sage of the Maze",1),activated).
tap_cost(("Sage of the Maze",1)).
adds(("Sage of the Maze",1),combination(any_color,2)).
instruction(("Sage of the Maze",1),1,game,might(mana)).
printed("Sage of the Maze",ability(("Sage of the Maze",2))).
ability(("Sage of the Maze",2),activated).
tap_cost(("Sage of the Maze",2)).
targeted(("Sage of the Maze",2)).
lasting(("Sage of the Maze",2)).
continuous(("Sage of the Maze",2),1,filter(target,anything),always).
change(("Sage of the Maze",2),1,add(subtype(creature,"Citizen"))).
change(("Sage of the Maze",2),1,add(type(creature))).
change(("Sage of the Maze",2),1,add(keyword("haste"))).
unmodelled(("Sage of the Maze",2),size,filter(target,anything)).
target(("Sage of the Maze",2),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Sage of the Maze",2),1,slot(1),might(brief(traits))).
instruction(("Sage of the Maze",2),1,slot(1),might(brief(size))).
instruction(("Sage of the Maze",2),1,slot(1),might(presence)).
instruction(("Sage of the Maze",2),1,slot(1),might(counters)).
printed("Sage of the Maze",ability(("Sage of the Maze",3))).
ability(("Sage of the Maze",3),activated).
cost(("Sage of the Maze",3),give(tap,1,filter(battlefield(you),subtype(land,"Gate")))).
instruction(("Sage of the Maze",3),1,self,untap).

card("Sage of the Skies").
legal("Sage of the Skies").
printed_size("Sage of the Skies",2,3).
mana_value("Sage of the Skies",3).
cost_symbol("Sage of the Skies",1,w).
identity("Sage of the Skies",w).
printed("Sage of the Skies",type(creature)).
printed("Sage of the Skies",subtype(creature,"Human")).
printed("Sage of the Skies",subtype(creature,"Monk")).
printed("Sage of the Skies",color(w)).
printed("Sage of the Skies",keyword("flying")).
printed("Sage of the Skies",keyword("lifelink")).
printed("Sage of the Skies",ability(("Sage of the Skies",1))).
ability(("Sage of the Skies",1),triggered).
triggers(("Sage of the Skies",1),cast_itself).
triggers_if(("Sage of the Skies",1),unknown).
instruction(("Sage of the Skies",1),1,future,might(anything)).

card("Sage of the Unknowable").
legal("Sage of the Unknowable").
printed_size("Sage of the Unknowable",0,4).
mana_value("Sage of the Unknowable",2).
cost_symbol("Sage of the Unknowable",1,u).
identity("Sage of the Unknowable",u).
printed("Sage of the Unknowable",type(creature)).
printed("Sage of the Unknowable",subtype(creature,"Human")).
printed("Sage of the Unknowable",subtype(creature,"Wizard")).
printed("Sage of the Unknowable",color(u)).
printed("Sage of the Unknowable",ability(("Sage of the Unknowable",1))).
ability(("Sage of the Unknowable",1),activated).
tap_cost(("Sage of the Unknowable",1)).
adds(("Sage of the Unknowable",1),mana(c,1)).
spending(("Sage of the Unknowable",1),only_to(either(cast(non(at_least(color_count,1))),activate(anything)))).
instruction(("Sage of the Unknowable",1),1,game,might(mana)).

card("Sage Owl").
legal("Sage Owl").
printed_size("Sage Owl",1,1).
mana_value("Sage Owl",2).
cost_symbol("Sage Owl",1,u).
identity("Sage Owl",u).
printed("Sage Owl",type(creature)).
printed("Sage Owl",subtype(creature,"Bird")).
printed("Sage Owl",color(u)).
printed("Sage Owl",keyword("flying")).
printed("Sage Owl",ability(("Sage Owl",1))).
ability(("Sage Owl",1),triggered).
triggers(("Sage Owl",1),enters(filter(self,anything))).

card("Sage's Dousing").
legal("Sage's Dousing").
mana_value("Sage's Dousing",3).
cost_symbol("Sage's Dousing",1,u).
identity("Sage's Dousing",u).
printed("Sage's Dousing",type(kindred)).
printed("Sage's Dousing",type(instant)).
printed("Sage's Dousing",subtype(creature,"Wizard")).
printed("Sage's Dousing",color(u)).
printed("Sage's Dousing",ability(("Sage's Dousing",1))).
ability(("Sage's Dousing",1),spell).
targeted(("Sage's Dousing",1)).
target(("Sage's Dousing",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Sage's Dousing",1),1,slot(1),might(stack)).
instruction(("Sage's Dousing",1),2,game,draw).
guard(("Sage's Dousing",1),2,only_if(exists(filter(battlefield(you),subtype(creature,"Wizard"))))).

card("Sage's Knowledge").
legal("Sage's Knowledge").
mana_value("Sage's Knowledge",3).
cost_symbol("Sage's Knowledge",1,u).
identity("Sage's Knowledge",u).
printed("Sage's Knowledge",type(sorcery)).
printed("Sage's Knowledge",color(u)).
printed("Sage's Knowledge",ability(("Sage's Knowledge",1))).
ability(("Sage's Knowledge",1),spell).
targeted(("Sage's Knowledge",1)).
target(("Sage's Knowledge",1),1,1,1,card(filter(graveyard(you),type(sorcery)))).
instruction(("Sage's Knowledge",1),1,slot(1),might(presence)).
instruction(("Sage's Knowledge",1),1,game,might(cards)).

card("Sage's Nouliths").
legal("Sage's Nouliths").
mana_value("Sage's Nouliths",2).
cost_symbol("Sage's Nouliths",1,u).
identity("Sage's Nouliths",u).
printed("Sage's Nouliths",type(artifact)).
printed("Sage's Nouliths",subtype(artifact,"Equipment")).
printed("Sage's Nouliths",color(u)).
printed("Sage's Nouliths",keyword("job select")).
printed("Sage's Nouliths",keyword("equip")).
printed("Sage's Nouliths",ability(("Sage's Nouliths",1))).
ability(("Sage's Nouliths",1),static).
ability(("Sage's Nouliths",3),triggered).
targeted(("Sage's Nouliths",3)).
continuous(("Sage's Nouliths",1),1,filter(attached,anything),always).
change(("Sage's Nouliths",1),1,boost(1,0)).
change(("Sage's Nouliths",1),1,add(ability(("Sage's Nouliths",3)))).
change(("Sage's Nouliths",1),1,add(subtype(creature,"Cleric"))).
printed("Sage's Nouliths",ability(("Sage's Nouliths",2))).
ability(("Sage's Nouliths",2),activated).
targeted(("Sage's Nouliths",2)).
target(("Sage's Nouliths",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sage's Nouliths",2),1,slot(1),attach).
triggers(keyword("job select"),enters(filter(self,anything))).
instruction(keyword("job select"),1,game,might(newcomers)).

card("Sages of the Anima").
legal("Sages of the Anima").
printed_size("Sages of the Anima",3,4).
mana_value("Sages of the Anima",5).
cost_symbol("Sages of the Anima",1,g).
cost_symbol("Sages of the Anima",2,u).
identity("Sages of the Anima",u).
identity("Sages of the Anima",g).
printed("Sages of the Anima",type(creature)).
printed("Sages of the Anima",subtype(creature,"Elf")).
printed("Sages of the Anima",subtype(creature,"Wizard")).
printed("Sages of the Anima",color(u)).
printed("Sages of the Anima",color(g)).
printed("Sages of the Anima",ability(("Sages of the Anima",1))).
ability(("Sages of the Anima",1),static).

card("Sage's Reverie").
legal("Sage's Reverie").
mana_value("Sage's Reverie",4).
cost_symbol("Sage's Reverie",1,w).
identity("Sage's Reverie",w).
printed("Sage's Reverie",type(enchantment)).
printed("Sage's Reverie",subtype(enchantment,"Aura")).
printed("Sage's Reverie",color(w)).
printed("Sage's Reverie",keyword("enchant")).
printed("Sage's Reverie",ability(("Sage's Reverie",1))).
ability(("Sage's Reverie",1),static).
enchants(("Sage's Reverie",1)).
target(("Sage's Reverie",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sage's Reverie",ability(("Sage's Reverie",2))).
ability(("Sage's Reverie",2),triggered).
triggers(("Sage's Reverie",2),enters(filter(self,anything))).
instruction(("Sage's Reverie",2),1,game,might(cards)).
printed("Sage's Reverie",ability(("Sage's Reverie",3))).
ability(("Sage's Reverie",3),static).
unmodelled(("Sage's Reverie",3),size,filter(attached,anything)).

card("Sage's Row Denizen").
legal("Sage's Row Denizen").
printed_size("Sage's Row Denizen",2,3).
mana_value("Sage's Row Denizen",3).
cost_symbol("Sage's Row Denizen",1,u).
identity("Sage's Row Denizen",u).
printed("Sage's Row Denizen",type(creature)).
printed("Sage's Row Denizen",subtype(creature,"Vedalken")).
printed("Sage's Row Denizen",subtype(creature,"Wizard")).
printed("Sage's Row Denizen",color(u)).
printed("Sage's Row Denizen",ability(("Sage's Row Denizen",1))).
ability(("Sage's Row Denizen",1),triggered).
targeted(("Sage's Row Denizen",1)).
triggers(("Sage's Row Denizen",1),enters(filter(except(battlefield(you),self),both(color(u),type(creature))))).
target(("Sage's Row Denizen",1),1,1,1,player(everyone)).
instruction(("Sage's Row Denizen",1),1,game,might(cards)).

card("Sage's Row Savant").
legal("Sage's Row Savant").
printed_size("Sage's Row Savant",2,1).
mana_value("Sage's Row Savant",2).
cost_symbol("Sage's Row Savant",1,u).
identity("Sage's Row Savant",u).
printed("Sage's Row Savant",type(creature)).
printed("Sage's Row Savant",subtype(creature,"Vedalken")).
printed("Sage's Row Savant",subtype(creature,"Wizard")).
printed("Sage's Row Savant",color(u)).
printed("Sage's Row Savant",ability(("Sage's Row Savant",1))).
ability(("Sage's Row Savant",1),triggered).
triggers(("Sage's Row Savant",1),enters(filter(self,anything))).

card("Sagittars' Volley").
legal("Sagittars' Volley").
mana_value("Sagittars' Volley",3).
cost_symbol("Sagittars' Volley",1,g).
identity("Sagittars' Volley",g).
printed("Sagittars' Volley",type(instant)).
printed("Sagittars' Volley",color(g)).
printed("Sagittars' Volley",ability(("Sagittars' Volley",1))).
ability(("Sagittars' Volley",1),spell).
targeted(("Sagittars' Volley",1)).
target(("Sagittars' Volley",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Sagittars' Volley",1),1,slot(1),move(destroy)).
instruction(("Sagittars' Volley",1),2,each(filter(battlefield(opponents),both(type(creature),keyword("flying")))),damage(1)).

card("Sagrada Familiar").
printed_size("Sagrada Familiar",0,5).
mana_value("Sagrada Familiar",3).
printed("Sagrada Familiar",type(artifact)).
printed("Sagrada Familiar",type(creature)).
printed("Sagrada Familiar",subtype(creature,"Wall")).
printed("Sagrada Familiar",keyword("reach")).
printed("Sagrada Familiar",keyword("defender")).
printed("Sagrada Familiar",ability(("Sagrada Familiar",1))).
ability(("Sagrada Familiar",1),static).
printed("Sagrada Familiar",ability(("Sagrada Familiar",2))).
ability(("Sagrada Familiar",2),triggered).
may_trigger(("Sagrada Familiar",2),cast(you,filter(self,anything))).
instruction(("Sagrada Familiar",2),1,game,might(newcomers)).

card("Sagu Archer").
legal("Sagu Archer").
printed_size("Sagu Archer",2,5).
mana_value("Sagu Archer",5).
cost_symbol("Sagu Archer",1,g).
identity("Sagu Archer",g).
printed("Sagu Archer",type(creature)).
printed("Sagu Archer",subtype(creature,"Snake")).
printed("Sagu Archer",subtype(creature,"Archer")).
printed("Sagu Archer",color(g)).
printed("Sagu Archer",keyword("reach")).
printed("Sagu Archer",keyword("morph")).

card("Sagu Mauler").
legal("Sagu Mauler").
printed_size("Sagu Mauler",6,6).
mana_value("Sagu Mauler",6).
cost_symbol("Sagu Mauler",1,g).
cost_symbol("Sagu Mauler",2,u).
identity("Sagu Mauler",u).
identity("Sagu Mauler",g).
printed("Sagu Mauler",type(creature)).
printed("Sagu Mauler",subtype(creature,"Beast")).
printed("Sagu Mauler",color(u)).
printed("Sagu Mauler",color(g)).
printed("Sagu Mauler",keyword("trample")).
printed("Sagu Mauler",keyword("hexproof")).
printed("Sagu Mauler",keyword("morph")).

card("Sagu Pummeler").
legal("Sagu Pummeler").
printed_size("Sagu Pummeler",4,4).
mana_value("Sagu Pummeler",4).
cost_symbol("Sagu Pummeler",1,g).
identity("Sagu Pummeler",g).
printed("Sagu Pummeler",type(creature)).
printed("Sagu Pummeler",subtype(creature,"Beast")).
printed("Sagu Pummeler",color(g)).
printed("Sagu Pummeler",keyword("reach")).
printed("Sagu Pummeler",ability(("Sagu Pummeler",1))).
ability(("Sagu Pummeler",1),activated).
targeted(("Sagu Pummeler",1)).
cost(("Sagu Pummeler",1),give(exile,1,filter(self,anything))).
restriction(("Sagu Pummeler",1),elsewhere).

card("Sagu Wildling").
legal("Sagu Wildling").
printed_size("Sagu Wildling",3,3).
mana_value("Sagu Wildling",5).
cost_symbol("Sagu Wildling",1,g).
identity("Sagu Wildling",g).
printed("Sagu Wildling",type(creature)).
printed("Sagu Wildling",subtype(creature,"Dragon")).
printed("Sagu Wildling",color(g)).
printed("Sagu Wildling",keyword("flying")).
printed("Sagu Wildling",ability(("Sagu Wildling",1))).
ability(("Sagu Wildling",1),triggered).
triggers(("Sagu Wildling",1),enters(filter(self,anything))).
instruction(("Sagu Wildling",1),1,players(you),gain_life(3)).
face_of("Sagu Wildling","Sagu Wildling // Roost Seek",1).

card("Sahagin").
legal("Sahagin").
printed_size("Sahagin",1,3).
mana_value("Sahagin",2).
cost_symbol("Sahagin",1,u).
identity("Sahagin",u).
printed("Sahagin",type(creature)).
printed("Sahagin",subtype(creature,"Merfolk")).
printed("Sahagin",subtype(creature,"Warrior")).
printed("Sahagin",color(u)).
printed("Sahagin",ability(("Sahagin",1))).
ability(("Sahagin",1),triggered).
triggers(("Sahagin",1),cast(you,filter(self,non(type(creature))))).
triggers_if(("Sahagin",1),unknown).
instruction(("Sahagin",1),1,self,might(counters)).
instruction(("Sahagin",1),1,all,might(counters)).

card("Saheeli, Filigree Master").
legal("Saheeli, Filigree Master").
mana_value("Saheeli, Filigree Master",4).
cost_symbol("Saheeli, Filigree Master",1,u).
cost_symbol("Saheeli, Filigree Master",2,r).
identity("Saheeli, Filigree Master",u).
identity("Saheeli, Filigree Master",r).
printed("Saheeli, Filigree Master",supertype(legendary)).
printed("Saheeli, Filigree Master",type(planeswalker)).
printed("Saheeli, Filigree Master",subtype(planeswalker,"Saheeli")).
printed("Saheeli, Filigree Master",color(u)).
printed("Saheeli, Filigree Master",color(r)).
printed("Saheeli, Filigree Master",ability(("Saheeli, Filigree Master",1))).
ability(("Saheeli, Filigree Master",1),loyalty).
cost(("Saheeli, Filigree Master",1),put("loyalty",1)).
instruction(("Saheeli, Filigree Master",1),1,all,might(tapped)).
instruction(("Saheeli, Filigree Master",1),1,game,might(cards)).
printed("Saheeli, Filigree Master",ability(("Saheeli, Filigree Master",2))).
ability(("Saheeli, Filigree Master",2),loyalty).
lasting(("Saheeli, Filigree Master",2)).
continuous(("Saheeli, Filigree Master",2),1,filter(target,anything),always).
change(("Saheeli, Filigree Master",2),1,add(keyword("haste"))).
cost(("Saheeli, Filigree Master",2),remove("loyalty",2)).
instruction(("Saheeli, Filigree Master",2),1,game,might(newcomers)).
instruction(("Saheeli, Filigree Master",2),1,self,might(brief(traits))).
printed("Saheeli, Filigree Master",ability(("Saheeli, Filigree Master",3))).
ability(("Saheeli, Filigree Master",3),loyalty).
lasting(("Saheeli, Filigree Master",3)).
emblem(("Saheeli, Filigree Master",3)).
continuous(("Saheeli, Filigree Master",3),1,filter(battlefield(you),both(type(artifact),type(creature))),always).
change(("Saheeli, Filigree Master",3),1,boost(1,1)).
cost(("Saheeli, Filigree Master",3),remove("loyalty",4)).
instruction(("Saheeli, Filigree Master",3),1,future,might(anything)).
starts_with("Saheeli, Filigree Master","loyalty",3).

card("Saheeli, Filigree Master Emblem").
token_card("Saheeli, Filigree Master Emblem").
printed("Saheeli, Filigree Master Emblem",ability(("Saheeli, Filigree Master Emblem",1))).
ability(("Saheeli, Filigree Master Emblem",1),static).
lasting(("Saheeli, Filigree Master Emblem",1)).
emblem(("Saheeli, Filigree Master Emblem",1)).
continuous(("Saheeli, Filigree Master Emblem",1),1,filter(battlefield(you),both(type(artifact),type(creature))),always).
change(("Saheeli, Filigree Master Emblem",1),1,boost(1,1)).
printed("Saheeli, Filigree Master Emblem",ability(("Saheeli, Filigree Master Emblem",2))).
ability(("Saheeli, Filigree Master Emblem",2),static).

card("Saheeli, Radiant Creator").
legal("Saheeli, Radiant Creator").
printed_size("Saheeli, Radiant Creator",4,4).
mana_value("Saheeli, Radiant Creator",4).
cost_symbol("Saheeli, Radiant Creator",1,g).
cost_symbol("Saheeli, Radiant Creator",2,u).
cost_symbol("Saheeli, Radiant Creator",3,r).
identity("Saheeli, Radiant Creator",u).
identity("Saheeli, Radiant Creator",r).
identity("Saheeli, Radiant Creator",g).
printed("Saheeli, Radiant Creator",supertype(legendary)).
printed("Saheeli, Radiant Creator",type(creature)).
printed("Saheeli, Radiant Creator",subtype(creature,"Human")).
printed("Saheeli, Radiant Creator",subtype(creature,"Artificer")).
printed("Saheeli, Radiant Creator",color(u)).
printed("Saheeli, Radiant Creator",color(r)).
printed("Saheeli, Radiant Creator",color(g)).
printed("Saheeli, Radiant Creator",ability(("Saheeli, Radiant Creator",1))).
ability(("Saheeli, Radiant Creator",1),triggered).
triggers(("Saheeli, Radiant Creator",1),cast(you,filter(self,either(subtype(creature,"Artificer"),type(artifact))))).
instruction(("Saheeli, Radiant Creator",1),1,game,might(life)).
printed("Saheeli, Radiant Creator",ability(("Saheeli, Radiant Creator",2))).
ability(("Saheeli, Radiant Creator",2),triggered).
may_trigger(("Saheeli, Radiant Creator",2),turn_ends(you)).
instruction(("Saheeli, Radiant Creator",2),1,future,might(anything)).

card("Saheeli Rai").
legal("Saheeli Rai").
mana_value("Saheeli Rai",3).
cost_symbol("Saheeli Rai",1,u).
cost_symbol("Saheeli Rai",2,r).
identity("Saheeli Rai",u).
identity("Saheeli Rai",r).
printed("Saheeli Rai",supertype(legendary)).
printed("Saheeli Rai",type(planeswalker)).
printed("Saheeli Rai",subtype(planeswalker,"Saheeli")).
printed("Saheeli Rai",color(u)).
printed("Saheeli Rai",color(r)).
printed("Saheeli Rai",ability(("Saheeli Rai",1))).
ability(("Saheeli Rai",1),loyalty).
cost(("Saheeli Rai",1),put("loyalty",1)).
instruction(("Saheeli Rai",1),1,players(opponents),damage(1)).
printed("Saheeli Rai",ability(("Saheeli Rai",2))).
ability(("Saheeli Rai",2),loyalty).
targeted(("Saheeli Rai",2)).
lasting(("Saheeli Rai",2)).
continuous(("Saheeli Rai",2),1,filter(target,anything),always).
change(("Saheeli Rai",2),1,add(keyword("haste"))).
cost(("Saheeli Rai",2),remove("loyalty",2)).
target(("Saheeli Rai",2),1,1,1,permanent(filter(battlefield(you),either(type(artifact),type(creature))))).
instruction(("Saheeli Rai",2),1,future,might(anything)).
printed("Saheeli Rai",ability(("Saheeli Rai",3))).
ability(("Saheeli Rai",3),loyalty).
cost(("Saheeli Rai",3),remove("loyalty",7)).
instruction(("Saheeli Rai",3),1,future,might(anything)).
starts_with("Saheeli Rai","loyalty",3).

card("Saheeli, Sublime Artificer").
legal("Saheeli, Sublime Artificer").
mana_value("Saheeli, Sublime Artificer",3).
cost_symbol("Saheeli, Sublime Artificer",1,u).
cost_symbol("Saheeli, Sublime Artificer",1,r).
cost_symbol("Saheeli, Sublime Artificer",2,u).
cost_symbol("Saheeli, Sublime Artificer",2,r).
identity("Saheeli, Sublime Artificer",u).
identity("Saheeli, Sublime Artificer",r).
printed("Saheeli, Sublime Artificer",supertype(legendary)).
printed("Saheeli, Sublime Artificer",type(planeswalker)).
printed("Saheeli, Sublime Artificer",subtype(planeswalker,"Saheeli")).
printed("Saheeli, Sublime Artificer",color(u)).
printed("Saheeli, Sublime Artificer",color(r)).
printed("Saheeli, Sublime Artificer",ability(("Saheeli, Sublime Artificer",1))).
ability(("Saheeli, Sublime Artificer",1),triggered).
triggers(("Saheeli, Sublime Artificer",1),cast(you,filter(self,non(type(creature))))).
instruction(("Saheeli, Sublime Artificer",1),1,game,might(newcomers)).
printed("Saheeli, Sublime Artificer",ability(("Saheeli, Sublime Artificer",2))).
ability(("Saheeli, Sublime Artificer",2),loyalty).
targeted(("Saheeli, Sublime Artificer",2)).
lasting(("Saheeli, Sublime Artificer",2)).
unmodelled(("Saheeli, Sublime Artificer",2),types,filter(target,anything)).
unmodelled(("Saheeli, Sublime Artificer",2),colors,filter(target,anything)).
unmodelled(("Saheeli, Sublime Artificer",2),abilities,filter(target,anything)).
unmodelled(("Saheeli, Sublime Artificer",2),size,filter(target,anything)).
unmodelled(("Saheeli, Sublime Artificer",2),name,filter(target,anything)).
cost(("Saheeli, Sublime Artificer",2),remove("loyalty",2)).
target(("Saheeli, Sublime Artificer",2),1,1,1,permanent(filter(battlefield(you),type(artifact)))).
target(("Saheeli, Sublime Artificer",2),2,1,1,permanent(filter(battlefield(you),either(type(artifact),type(creature))))).
target_limit(("Saheeli, Sublime Artificer",2),2,distinct).
instruction(("Saheeli, Sublime Artificer",2),1,future,might(anything)).
starts_with("Saheeli, Sublime Artificer","loyalty",5).

card("Saheeli, the Gifted").
legal("Saheeli, the Gifted").
mana_value("Saheeli, the Gifted",4).
cost_symbol("Saheeli, the Gifted",1,u).
cost_symbol("Saheeli, the Gifted",2,r).
identity("Saheeli, the Gifted",u).
identity("Saheeli, the Gifted",r).
printed("Saheeli, the Gifted",supertype(legendary)).
printed("Saheeli, the Gifted",type(planeswalker)).
printed("Saheeli, the Gifted",subtype(planeswalker,"Saheeli")).
printed("Saheeli, the Gifted",color(u)).
printed("Saheeli, the Gifted",color(r)).
printed("Saheeli, the Gifted",ability(("Saheeli, the Gifted",1))).
ability(("Saheeli, the Gifted",1),loyalty).
cost(("Saheeli, the Gifted",1),put("loyalty",1)).
instruction(("Saheeli, the Gifted",1),1,game,might(newcomers)).
printed("Saheeli, the Gifted",ability(("Saheeli, the Gifted",2))).
ability(("Saheeli, the Gifted",2),loyalty).
lasting(("Saheeli, the Gifted",2)).
unmodelled(("Saheeli, the Gifted",2),keyword("affinity"),filter(target,anything)).
cost(("Saheeli, the Gifted",2),put("loyalty",1)).
instruction(("Saheeli, the Gifted",2),1,all,might(brief(traits))).
printed("Saheeli, the Gifted",ability(("Saheeli, the Gifted",3))).
ability(("Saheeli, the Gifted",3),loyalty).
lasting(("Saheeli, the Gifted",3)).
continuous(("Saheeli, the Gifted",3),1,filter(target,anything),always).
change(("Saheeli, the Gifted",3),1,add(keyword("haste"))).
cost(("Saheeli, the Gifted",3),remove("loyalty",7)).
instruction(("Saheeli, the Gifted",3),1,future,might(anything)).
printed("Saheeli, the Gifted",ability(("Saheeli, the Gifted",4))).
ability(("Saheeli, the Gifted",4),static).
starts_with("Saheeli, the Gifted","loyalty",4).

card("Saheeli, the Sun's Brilliance").
legal("Saheeli, the Sun's Brilliance").
printed_size("Saheeli, the Sun's Brilliance",2,2).
mana_value("Saheeli, the Sun's Brilliance",2).
cost_symbol("Saheeli, the Sun's Brilliance",1,u).
cost_symbol("Saheeli, the Sun's Brilliance",2,r).
identity("Saheeli, the Sun's Brilliance",u).
identity("Saheeli, the Sun's Brilliance",r).
printed("Saheeli, the Sun's Brilliance",supertype(legendary)).
printed("Saheeli, the Sun's Brilliance",type(creature)).
printed("Saheeli, the Sun's Brilliance",subtype(creature,"Human")).
printed("Saheeli, the Sun's Brilliance",subtype(creature,"Artificer")).
printed("Saheeli, the Sun's Brilliance",color(u)).
printed("Saheeli, the Sun's Brilliance",color(r)).
printed("Saheeli, the Sun's Brilliance",ability(("Saheeli, the Sun's Brilliance",1))).
ability(("Saheeli, the Sun's Brilliance",1),activated).
tap_cost(("Saheeli, the Sun's Brilliance",1)).
targeted(("Saheeli, the Sun's Brilliance",1)).
lasting(("Saheeli, the Sun's Brilliance",1)).
continuous(("Saheeli, the Sun's Brilliance",1),1,filter(target,anything),always).
change(("Saheeli, the Sun's Brilliance",1),1,add(keyword("haste"))).
target(("Saheeli, the Sun's Brilliance",1),1,1,1,permanent(filter(battlefield(you),either(type(creature),type(artifact))))).
target_limit(("Saheeli, the Sun's Brilliance",1),1,not_source).
instruction(("Saheeli, the Sun's Brilliance",1),1,future,might(anything)).

card("Saheeli's Artistry").
legal("Saheeli's Artistry").
mana_value("Saheeli's Artistry",6).
cost_symbol("Saheeli's Artistry",1,u).
cost_symbol("Saheeli's Artistry",2,u).
identity("Saheeli's Artistry",u).
printed("Saheeli's Artistry",type(sorcery)).
printed("Saheeli's Artistry",color(u)).
printed("Saheeli's Artistry",ability(("Saheeli's Artistry",1))).
ability(("Saheeli's Artistry",1),spell).
targeted(("Saheeli's Artistry",1)).
mode_target(("Saheeli's Artistry",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Saheeli's Artistry",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Saheeli's Artistry",1),1,1,2,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Saheeli's Artistry",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Saheeli's Artistry",1),1,modal).
instruction(("Saheeli's Artistry",1),1,future,might(anything)).

card("Saheeli's Directive").
legal("Saheeli's Directive").
mana_value("Saheeli's Directive",3).
cost_symbol("Saheeli's Directive",1,r).
cost_symbol("Saheeli's Directive",2,r).
cost_symbol("Saheeli's Directive",3,r).
identity("Saheeli's Directive",r).
printed("Saheeli's Directive",type(sorcery)).
printed("Saheeli's Directive",color(r)).
printed("Saheeli's Directive",keyword("improvise")).
printed("Saheeli's Directive",ability(("Saheeli's Directive",1))).
ability(("Saheeli's Directive",1),spell).
instruction(("Saheeli's Directive",1),1,future,might(anything)).
x_symbols("Saheeli's Directive",1).

card("Saheeli's Lattice").
legal("Saheeli's Lattice").
mana_value("Saheeli's Lattice",2).
cost_symbol("Saheeli's Lattice",1,r).
identity("Saheeli's Lattice",r).
printed("Saheeli's Lattice",type(artifact)).
printed("Saheeli's Lattice",color(r)).
printed("Saheeli's Lattice",keyword("craft")).
printed("Saheeli's Lattice",ability(("Saheeli's Lattice",1))).
ability(("Saheeli's Lattice",1),triggered).
triggers(("Saheeli's Lattice",1),enters(filter(self,anything))).
instruction(("Saheeli's Lattice",1),1,game,might(cards)).
face_of("Saheeli's Lattice","Saheeli's Lattice // Mastercraft Raptor",1).

card("Saheeli's Silverwing").
legal("Saheeli's Silverwing").
printed_size("Saheeli's Silverwing",2,3).
mana_value("Saheeli's Silverwing",4).
printed("Saheeli's Silverwing",type(artifact)).
printed("Saheeli's Silverwing",type(creature)).
printed("Saheeli's Silverwing",subtype(creature,"Drake")).
printed("Saheeli's Silverwing",keyword("flying")).
printed("Saheeli's Silverwing",ability(("Saheeli's Silverwing",1))).
ability(("Saheeli's Silverwing",1),triggered).
targeted(("Saheeli's Silverwing",1)).
triggers(("Saheeli's Silverwing",1),enters(filter(self,anything))).
target(("Saheeli's Silverwing",1),1,1,1,player(opponents)).

card("Sai, Master Thopterist").
legal("Sai, Master Thopterist").
printed_size("Sai, Master Thopterist",1,4).
mana_value("Sai, Master Thopterist",3).
cost_symbol("Sai, Master Thopterist",1,u).
identity("Sai, Master Thopterist",u).
printed("Sai, Master Thopterist",supertype(legendary)).
printed("Sai, Master Thopterist",type(creature)).
printed("Sai, Master Thopterist",subtype(creature,"Human")).
printed("Sai, Master Thopterist",subtype(creature,"Artificer")).
printed("Sai, Master Thopterist",color(u)).
printed("Sai, Master Thopterist",ability(("Sai, Master Thopterist",1))).
ability(("Sai, Master Thopterist",1),triggered).
triggers(("Sai, Master Thopterist",1),cast(you,filter(self,type(artifact)))).
instruction(("Sai, Master Thopterist",1),1,game,might(newcomers)).
printed("Sai, Master Thopterist",ability(("Sai, Master Thopterist",2))).
ability(("Sai, Master Thopterist",2),activated).
cost(("Sai, Master Thopterist",2),give(sacrifice,2,filter(battlefield(everyone),type(artifact)))).
instruction(("Sai, Master Thopterist",2),1,game,draw).

card("Sai of the Shinobi").
legal("Sai of the Shinobi").
mana_value("Sai of the Shinobi",1).
printed("Sai of the Shinobi",type(artifact)).
printed("Sai of the Shinobi",subtype(artifact,"Equipment")).
printed("Sai of the Shinobi",keyword("equip")).
printed("Sai of the Shinobi",ability(("Sai of the Shinobi",1))).
ability(("Sai of the Shinobi",1),static).
continuous(("Sai of the Shinobi",1),1,filter(attached,anything),always).
change(("Sai of the Shinobi",1),1,boost(1,1)).
printed("Sai of the Shinobi",ability(("Sai of the Shinobi",2))).
ability(("Sai of the Shinobi",2),triggered).
triggers(("Sai of the Shinobi",2),enters(filter(battlefield(you),type(creature)))).
instruction(("Sai of the Shinobi",2),1,all,might(traits)).
instruction(("Sai of the Shinobi",2),1,all,might(size)).
instruction(("Sai of the Shinobi",2),1,all,might(presence)).
printed("Sai of the Shinobi",ability(("Sai of the Shinobi",3))).
ability(("Sai of the Shinobi",3),activated).
targeted(("Sai of the Shinobi",3)).
target(("Sai of the Shinobi",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sai of the Shinobi",3),1,slot(1),attach).

card("Saiba Cryptomancer").
legal("Saiba Cryptomancer").
printed_size("Saiba Cryptomancer",0,1).
mana_value("Saiba Cryptomancer",2).
cost_symbol("Saiba Cryptomancer",1,u).
identity("Saiba Cryptomancer",u).
printed("Saiba Cryptomancer",type(creature)).
printed("Saiba Cryptomancer",subtype(creature,"Moonfolk")).
printed("Saiba Cryptomancer",subtype(creature,"Ninja")).
printed("Saiba Cryptomancer",color(u)).
printed("Saiba Cryptomancer",keyword("flash")).
printed("Saiba Cryptomancer",keyword("backup")).
printed("Saiba Cryptomancer",keyword("hexproof")).
printed("Saiba Cryptomancer",ability(("Saiba Cryptomancer",1))).
ability(("Saiba Cryptomancer",1),triggered).
targeted(("Saiba Cryptomancer",1)).
lasting(("Saiba Cryptomancer",1)).
unmodelled(("Saiba Cryptomancer",1),abilities,filter(target,anything)).
triggers(("Saiba Cryptomancer",1),enters(filter(self,anything))).
target(("Saiba Cryptomancer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Saiba Cryptomancer",1),1,all,might(counters)).
instruction(("Saiba Cryptomancer",1),1,game,might(newcomers)).
instruction(("Saiba Cryptomancer",1),1,all,might(traits)).

card("Saiba Syphoner").
printed_size("Saiba Syphoner",2,2).
mana_value("Saiba Syphoner",4).
cost_symbol("Saiba Syphoner",1,u).
cost_symbol("Saiba Syphoner",2,u).
identity("Saiba Syphoner",u).
printed("Saiba Syphoner",type(creature)).
printed("Saiba Syphoner",subtype(creature,"Human")).
printed("Saiba Syphoner",subtype(creature,"Ninja")).
printed("Saiba Syphoner",color(u)).
printed("Saiba Syphoner",keyword("flash")).
printed("Saiba Syphoner",ability(("Saiba Syphoner",1))).
ability(("Saiba Syphoner",1),static).
printed("Saiba Syphoner",ability(("Saiba Syphoner",2))).
ability(("Saiba Syphoner",2),triggered).
targeted(("Saiba Syphoner",2)).
may_trigger(("Saiba Syphoner",2),enters(filter(self,anything))).
target(("Saiba Syphoner",2),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Saiba Syphoner",2),1,slot(1),might(presence)).
instruction(("Saiba Syphoner",2),1,game,might(cards)).
printed("Saiba Syphoner",ability(("Saiba Syphoner",3))).
ability(("Saiba Syphoner",3),static).
governs(("Saiba Syphoner",3),unread(leaving),filter(self,anything),always).

card("Saiba Trespassers").
legal("Saiba Trespassers").
printed_size("Saiba Trespassers",3,5).
mana_value("Saiba Trespassers",5).
cost_symbol("Saiba Trespassers",1,u).
identity("Saiba Trespassers",u).
printed("Saiba Trespassers",type(artifact)).
printed("Saiba Trespassers",type(creature)).
printed("Saiba Trespassers",subtype(creature,"Moonfolk")).
printed("Saiba Trespassers",subtype(creature,"Rogue")).
printed("Saiba Trespassers",color(u)).
printed("Saiba Trespassers",ability(("Saiba Trespassers",1))).
ability(("Saiba Trespassers",1),activated).
targeted(("Saiba Trespassers",1)).
cost(("Saiba Trespassers",1),give(discard,1,filter(self,anything))).
restriction(("Saiba Trespassers",1),elsewhere).

card("Said").
legal("Said").
mana_value("Said",3).
cost_symbol("Said",1,u).
identity("Said",u).
printed("Said",type(sorcery)).
printed("Said",color(u)).
printed("Said",ability(("Said",1))).
ability(("Said",1),spell).
targeted(("Said",1)).
target(("Said",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Said",1),1,slot(1),might(presence)).
instruction(("Said",1),1,game,might(cards)).
face_of("Said","Said // Done",1).

card("Said // Done").
legal("Said // Done").
mana_value("Said // Done",7).
cost_symbol("Said // Done",1,u).
cost_symbol("Said // Done",2,u).
identity("Said // Done",u).
printed("Said // Done",type(sorcery)).
printed("Said // Done",type(instant)).
printed("Said // Done",color(u)).

card("Sail into the West").
legal("Sail into the West").
mana_value("Sail into the West",4).
cost_symbol("Sail into the West",1,g).
cost_symbol("Sail into the West",2,u).
identity("Sail into the West",u).
identity("Sail into the West",g).
printed("Sail into the West",type(instant)).
printed("Sail into the West",color(u)).
printed("Sail into the West",color(g)).
printed("Sail into the West",ability(("Sail into the West",1))).
ability(("Sail into the West",1),spell).
instruction(("Sail into the West",1),1,self,might(presence)).
instruction(("Sail into the West",1),1,game,might(cards)).

card("Sailmonger").
legal("Sailmonger").
printed_size("Sailmonger",3,3).
mana_value("Sailmonger",4).
cost_symbol("Sailmonger",1,u).
identity("Sailmonger",u).
printed("Sailmonger",type(creature)).
printed("Sailmonger",subtype(creature,"Human")).
printed("Sailmonger",subtype(creature,"Monger")).
printed("Sailmonger",color(u)).
printed("Sailmonger",ability(("Sailmonger",1))).
ability(("Sailmonger",1),activated).
targeted(("Sailmonger",1)).
lasting(("Sailmonger",1)).
continuous(("Sailmonger",1),1,filter(target,anything),always).
change(("Sailmonger",1),1,add(keyword("flying"))).
restriction(("Sailmonger",1),activator(everyone)).
target(("Sailmonger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sailmonger",1),1,slot(1),grant("flying")).

card("Sailor of Means").
legal("Sailor of Means").
printed_size("Sailor of Means",1,4).
mana_value("Sailor of Means",3).
cost_symbol("Sailor of Means",1,u).
identity("Sailor of Means",u).
printed("Sailor of Means",type(creature)).
printed("Sailor of Means",subtype(creature,"Human")).
printed("Sailor of Means",subtype(creature,"Pirate")).
printed("Sailor of Means",color(u)).
printed("Sailor of Means",ability(("Sailor of Means",1))).
ability(("Sailor of Means",1),triggered).
triggers(("Sailor of Means",1),enters(filter(self,anything))).
instruction(("Sailor of Means",1),1,game,might(newcomers)).

card("Sailors' Bane").
legal("Sailors' Bane").
printed_size("Sailors' Bane",7,7).
mana_value("Sailors' Bane",9).
cost_symbol("Sailors' Bane",1,u).
cost_symbol("Sailors' Bane",2,u).
identity("Sailors' Bane",u).
printed("Sailors' Bane",type(creature)).
printed("Sailors' Bane",subtype(creature,"Dragon")).
printed("Sailors' Bane",subtype(creature,"Turtle")).
printed("Sailors' Bane",color(u)).
printed("Sailors' Bane",keyword("ward")).
printed("Sailors' Bane",ability(("Sailors' Bane",1))).
ability(("Sailors' Bane",1),static).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Saint Elenda").
printed_size("Saint Elenda",4,7).
mana_value("Saint Elenda",7).
cost_symbol("Saint Elenda",1,w).
cost_symbol("Saint Elenda",2,w).
cost_symbol("Saint Elenda",3,w).
identity("Saint Elenda",w).
printed("Saint Elenda",supertype(legendary)).
printed("Saint Elenda",type(creature)).
printed("Saint Elenda",subtype(creature,"Vampire")).
printed("Saint Elenda",subtype(creature,"Cleric")).
printed("Saint Elenda",color(w)).
printed("Saint Elenda",keyword("lifelink")).
printed("Saint Elenda",ability(("Saint Elenda",1))).
ability(("Saint Elenda",1),triggered).
triggers(("Saint Elenda",1),enters(filter(self,anything))).
instruction(("Saint Elenda",1),1,future,might(anything)).
printed("Saint Elenda",ability(("Saint Elenda",2))).
ability(("Saint Elenda",2),triggered).
may_trigger(("Saint Elenda",2),turn_ends(you)).
triggers_if(("Saint Elenda",2),at_least(stat(you,"life_gained"),1)).
instruction(("Saint Elenda",2),1,game,might(newcomers)).

card("Saint Traft and Rem Karolus").
legal("Saint Traft and Rem Karolus").
printed_size("Saint Traft and Rem Karolus",3,4).
mana_value("Saint Traft and Rem Karolus",3).
cost_symbol("Saint Traft and Rem Karolus",1,u).
cost_symbol("Saint Traft and Rem Karolus",2,r).
cost_symbol("Saint Traft and Rem Karolus",3,w).
identity("Saint Traft and Rem Karolus",w).
identity("Saint Traft and Rem Karolus",u).
identity("Saint Traft and Rem Karolus",r).
printed("Saint Traft and Rem Karolus",supertype(legendary)).
printed("Saint Traft and Rem Karolus",type(creature)).
printed("Saint Traft and Rem Karolus",subtype(creature,"Spirit")).
printed("Saint Traft and Rem Karolus",subtype(creature,"Human")).
printed("Saint Traft and Rem Karolus",color(w)).
printed("Saint Traft and Rem Karolus",color(u)).
printed("Saint Traft and Rem Karolus",color(r)).
printed("Saint Traft and Rem Karolus",ability(("Saint Traft and Rem Karolus",1))).
ability(("Saint Traft and Rem Karolus",1),triggered).
triggers(("Saint Traft and Rem Karolus",1),taps(filter(self,anything))).
instruction(("Saint Traft and Rem Karolus",1),1,all,might(brief(traits))).
instruction(("Saint Traft and Rem Karolus",1),1,game,might(newcomers)).
other_trigger(("Saint Traft and Rem Karolus",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Saint Traft and Rem Karolus",1),1,other).
printed("Saint Traft and Rem Karolus",ability(("Saint Traft and Rem Karolus",2))).
ability(("Saint Traft and Rem Karolus",2),triggered).
may_trigger(("Saint Traft and Rem Karolus",2),cast(you,filter(self,anything))).
instruction(("Saint Traft and Rem Karolus",2),1,self,untap).

card("Saji's Torrent").
mana_value("Saji's Torrent",2).
cost_symbol("Saji's Torrent",1,u).
identity("Saji's Torrent",u).
printed("Saji's Torrent",type(instant)).
printed("Saji's Torrent",color(u)).
printed("Saji's Torrent",ability(("Saji's Torrent",1))).
ability(("Saji's Torrent",1),spell).
instruction(("Saji's Torrent",1),1,all,might(tapped)).

card("Sakashima of a Thousand Faces").
legal("Sakashima of a Thousand Faces").
printed_size("Sakashima of a Thousand Faces",3,1).
mana_value("Sakashima of a Thousand Faces",4).
cost_symbol("Sakashima of a Thousand Faces",1,u).
identity("Sakashima of a Thousand Faces",u).
printed("Sakashima of a Thousand Faces",supertype(legendary)).
printed("Sakashima of a Thousand Faces",type(creature)).
printed("Sakashima of a Thousand Faces",subtype(creature,"Human")).
printed("Sakashima of a Thousand Faces",subtype(creature,"Rogue")).
printed("Sakashima of a Thousand Faces",color(u)).
printed("Sakashima of a Thousand Faces",keyword("partner")).
printed("Sakashima of a Thousand Faces",ability(("Sakashima of a Thousand Faces",1))).
ability(("Sakashima of a Thousand Faces",1),static).
on_entering(("Sakashima of a Thousand Faces",1)).
enters_as_copy(("Sakashima of a Thousand Faces",1),filter(except(battlefield(you),self),type(creature))).
copy_exception("Sakashima of a Thousand Faces",add(ability(("Sakashima of a Thousand Faces",2)))).
printed("Sakashima of a Thousand Faces",ability(("Sakashima of a Thousand Faces",2))).
ability(("Sakashima of a Thousand Faces",2),static).

card("Sakashima the Impostor").
legal("Sakashima the Impostor").
printed_size("Sakashima the Impostor",3,1).
mana_value("Sakashima the Impostor",4).
cost_symbol("Sakashima the Impostor",1,u).
cost_symbol("Sakashima the Impostor",2,u).
identity("Sakashima the Impostor",u).
printed("Sakashima the Impostor",supertype(legendary)).
printed("Sakashima the Impostor",type(creature)).
printed("Sakashima the Impostor",subtype(creature,"Human")).
printed("Sakashima the Impostor",subtype(creature,"Rogue")).
printed("Sakashima the Impostor",color(u)).
printed("Sakashima the Impostor",ability(("Sakashima the Impostor",1))).
ability(("Sakashima the Impostor",1),static).
on_entering(("Sakashima the Impostor",1)).
enters_as_copy(("Sakashima the Impostor",1),filter(battlefield(everyone),type(creature))).
copy_exception("Sakashima the Impostor",keep_name).
copy_exception("Sakashima the Impostor",add(supertype(legendary))).
ability(("Sakashima the Impostor",2),activated).
instruction(("Sakashima the Impostor",2),1,future,might(presence)).
instruction(("Sakashima the Impostor",2),1,game,might(cards)).
copy_exception("Sakashima the Impostor",add(ability(("Sakashima the Impostor",2)))).

card("Sakashima the Impostor Avatar").
printed("Sakashima the Impostor Avatar",type(vanguard)).
printed("Sakashima the Impostor Avatar",ability(("Sakashima the Impostor Avatar",1))).
ability(("Sakashima the Impostor Avatar",1),activated).
targeted(("Sakashima the Impostor Avatar",1)).
lasting(("Sakashima the Impostor Avatar",1)).
unmodelled(("Sakashima the Impostor Avatar",1),types,filter(target,anything)).
unmodelled(("Sakashima the Impostor Avatar",1),colors,filter(target,anything)).
unmodelled(("Sakashima the Impostor Avatar",1),abilities,filter(target,anything)).
unmodelled(("Sakashima the Impostor Avatar",1),size,filter(target,anything)).
unmodelled(("Sakashima the Impostor Avatar",1),name,filter(target,anything)).
target(("Sakashima the Impostor Avatar",1),1,1,1,unknown).
instruction(("Sakashima the Impostor Avatar",1),1,future,might(anything)).
ability(("Sakashima the Impostor Avatar",2),static).
copy_exception("Sakashima the Impostor Avatar",add(ability(("Sakashima the Impostor Avatar",2)))).
unmodelled(("Sakashima the Impostor Avatar",2),types,filter(self,anything)).
unmodelled(("Sakashima the Impostor Avatar",2),colors,filter(self,anything)).
unmodelled(("Sakashima the Impostor Avatar",2),abilities,filter(self,anything)).
unmodelled(("Sakashima the Impostor Avatar",2),size,filter(self,anything)).
unmodelled(("Sakashima the Impostor Avatar",2),name,filter(self,anything)).

card("Sakashima's Protege").
legal("Sakashima's Protege").
printed_size("Sakashima's Protege",3,1).
mana_value("Sakashima's Protege",6).
cost_symbol("Sakashima's Protege",1,u).
cost_symbol("Sakashima's Protege",2,u).
identity("Sakashima's Protege",u).
printed("Sakashima's Protege",type(creature)).
printed("Sakashima's Protege",subtype(creature,"Shapeshifter")).
printed("Sakashima's Protege",color(u)).
printed("Sakashima's Protege",keyword("flash")).
printed("Sakashima's Protege",keyword("cascade")).
printed("Sakashima's Protege",ability(("Sakashima's Protege",1))).
ability(("Sakashima's Protege",1),static).
on_entering(("Sakashima's Protege",1)).
enters_as_copy(("Sakashima's Protege",1),filter(only(battlefield(everyone),mark("entered_this_turn")),anything)).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Sakashima's Student").
legal("Sakashima's Student").
printed_size("Sakashima's Student",0,0).
mana_value("Sakashima's Student",4).
cost_symbol("Sakashima's Student",1,u).
cost_symbol("Sakashima's Student",2,u).
identity("Sakashima's Student",u).
printed("Sakashima's Student",type(creature)).
printed("Sakashima's Student",subtype(creature,"Human")).
printed("Sakashima's Student",subtype(creature,"Ninja")).
printed("Sakashima's Student",color(u)).
printed("Sakashima's Student",keyword("ninjutsu")).
printed("Sakashima's Student",ability(("Sakashima's Student",1))).
ability(("Sakashima's Student",1),static).
on_entering(("Sakashima's Student",1)).
enters_as_copy(("Sakashima's Student",1),filter(battlefield(everyone),type(creature))).
copy_exception("Sakashima's Student",add(subtype(creature,"Ninja"))).
frail("Sakashima's Student").

card("Sakashima's Will").
legal("Sakashima's Will").
mana_value("Sakashima's Will",4).
cost_symbol("Sakashima's Will",1,u).
identity("Sakashima's Will",u).
printed("Sakashima's Will",type(sorcery)).
printed("Sakashima's Will",color(u)).
printed("Sakashima's Will",ability(("Sakashima's Will",1))).
ability(("Sakashima's Will",1),spell).
ability(("Sakashima's Will",2),spell).
lasting(("Sakashima's Will",2)).
continuous(("Sakashima's Will",2),1,filter(target,anything),always).
change(("Sakashima's Will",2),1,take_control).
ability(("Sakashima's Will",3),spell).
lasting(("Sakashima's Will",3)).
unmodelled(("Sakashima's Will",3),types,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Sakashima's Will",3),colors,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Sakashima's Will",3),abilities,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Sakashima's Will",3),size,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Sakashima's Will",3),name,filter(except(battlefield(you),self),type(creature))).
target(("Sakashima's Will",1),1,0,many,player(opponents)).
target_limit(("Sakashima's Will",1),1,uncounted).
instruction(("Sakashima's Will",1),1,future,might(anything)).

card("Sakiko, Mother of Summer").
legal("Sakiko, Mother of Summer").
printed_size("Sakiko, Mother of Summer",3,3).
mana_value("Sakiko, Mother of Summer",6).
cost_symbol("Sakiko, Mother of Summer",1,g).
cost_symbol("Sakiko, Mother of Summer",2,g).
identity("Sakiko, Mother of Summer",g).
printed("Sakiko, Mother of Summer",supertype(legendary)).
printed("Sakiko, Mother of Summer",type(creature)).
printed("Sakiko, Mother of Summer",subtype(creature,"Snake")).
printed("Sakiko, Mother of Summer",subtype(creature,"Shaman")).
printed("Sakiko, Mother of Summer",color(g)).
printed("Sakiko, Mother of Summer",ability(("Sakiko, Mother of Summer",1))).
ability(("Sakiko, Mother of Summer",1),triggered).
adds(("Sakiko, Mother of Summer",1),mana(g,event_amount)).

card("Sakura-Tribe Elder").
legal("Sakura-Tribe Elder").
printed_size("Sakura-Tribe Elder",1,1).
mana_value("Sakura-Tribe Elder",2).
cost_symbol("Sakura-Tribe Elder",1,g).
identity("Sakura-Tribe Elder",g).
printed("Sakura-Tribe Elder",type(creature)).
printed("Sakura-Tribe Elder",subtype(creature,"Snake")).
printed("Sakura-Tribe Elder",subtype(creature,"Shaman")).
printed("Sakura-Tribe Elder",color(g)).
printed("Sakura-Tribe Elder",ability(("Sakura-Tribe Elder",1))).
ability(("Sakura-Tribe Elder",1),activated).
cost(("Sakura-Tribe Elder",1),give(sacrifice,1,filter(self,anything))).
instruction(("Sakura-Tribe Elder",1),1,game,might(newcomers)).
instruction(("Sakura-Tribe Elder",1),1,game,might(cards)).

card("Sakura-Tribe Scout").
legal("Sakura-Tribe Scout").
printed_size("Sakura-Tribe Scout",1,1).
mana_value("Sakura-Tribe Scout",1).
cost_symbol("Sakura-Tribe Scout",1,g).
identity("Sakura-Tribe Scout",g).
printed("Sakura-Tribe Scout",type(creature)).
printed("Sakura-Tribe Scout",subtype(creature,"Snake")).
printed("Sakura-Tribe Scout",subtype(creature,"Shaman")).
printed("Sakura-Tribe Scout",subtype(creature,"Scout")).
printed("Sakura-Tribe Scout",color(g)).
printed("Sakura-Tribe Scout",ability(("Sakura-Tribe Scout",1))).
ability(("Sakura-Tribe Scout",1),activated).
tap_cost(("Sakura-Tribe Scout",1)).
instruction(("Sakura-Tribe Scout",1),1,future,might(anything)).

card("Sakura-Tribe Springcaller").
legal("Sakura-Tribe Springcaller").
printed_size("Sakura-Tribe Springcaller",2,4).
mana_value("Sakura-Tribe Springcaller",4).
cost_symbol("Sakura-Tribe Springcaller",1,g).
identity("Sakura-Tribe Springcaller",g).
printed("Sakura-Tribe Springcaller",type(creature)).
printed("Sakura-Tribe Springcaller",subtype(creature,"Snake")).
printed("Sakura-Tribe Springcaller",subtype(creature,"Shaman")).
printed("Sakura-Tribe Springcaller",color(g)).
printed("Sakura-Tribe Springcaller",ability(("Sakura-Tribe Springcaller",1))).
ability(("Sakura-Tribe Springcaller",1),triggered).
adds(("Sakura-Tribe Springcaller",1),mana(g,1)).
may_trigger(("Sakura-Tribe Springcaller",1),turn_begins(you)).
instruction(("Sakura-Tribe Springcaller",1),1,game,might(mana)).
instruction(("Sakura-Tribe Springcaller",1),1,self,might(brief(traits))).

card("Sala, Deck Boss").
printed_size("Sala, Deck Boss",3,3).
mana_value("Sala, Deck Boss",3).
cost_symbol("Sala, Deck Boss",1,u).
cost_symbol("Sala, Deck Boss",2,r).
identity("Sala, Deck Boss",u).
identity("Sala, Deck Boss",r).
printed("Sala, Deck Boss",supertype(legendary)).
printed("Sala, Deck Boss",type(creature)).
printed("Sala, Deck Boss",subtype(creature,"Squid")).
printed("Sala, Deck Boss",subtype(creature,"Pirate")).
printed("Sala, Deck Boss",color(u)).
printed("Sala, Deck Boss",color(r)).
printed("Sala, Deck Boss",ability(("Sala, Deck Boss",1))).
ability(("Sala, Deck Boss",1),static).
unmodelled(("Sala, Deck Boss",1),keyword("haste"),filter(battlefield(you),type(creature))).
printed("Sala, Deck Boss",ability(("Sala, Deck Boss",2))).
ability(("Sala, Deck Boss",2),triggered).
may_trigger(("Sala, Deck Boss",2),mana).
may_trigger(("Sala, Deck Boss",2),activated).
instruction(("Sala, Deck Boss",2),1,future,might(anything)).

card("Salacinder and Soot, Rascals").
printed_size("Salacinder and Soot, Rascals",3,3).
mana_value("Salacinder and Soot, Rascals",4).
cost_symbol("Salacinder and Soot, Rascals",1,u).
cost_symbol("Salacinder and Soot, Rascals",2,r).
identity("Salacinder and Soot, Rascals",u).
identity("Salacinder and Soot, Rascals",r).
printed("Salacinder and Soot, Rascals",supertype(legendary)).
printed("Salacinder and Soot, Rascals",type(creature)).
printed("Salacinder and Soot, Rascals",subtype(creature,"Elemental")).
printed("Salacinder and Soot, Rascals",color(u)).
printed("Salacinder and Soot, Rascals",color(r)).
printed("Salacinder and Soot, Rascals",keyword("prowess")).
printed("Salacinder and Soot, Rascals",keyword("trample")).
printed("Salacinder and Soot, Rascals",ability(("Salacinder and Soot, Rascals",1))).
ability(("Salacinder and Soot, Rascals",1),triggered).
triggers(("Salacinder and Soot, Rascals",1),enters(filter(self,anything))).
triggers(("Salacinder and Soot, Rascals",1),cast(you,filter(self,subtype(creature,"Elemental")))).
instruction(("Salacinder and Soot, Rascals",1),1,game,might(cards)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Salamander Warrior").
token_card("Salamander Warrior").
printed_size("Salamander Warrior",4,3).
printed("Salamander Warrior",type(creature)).
printed("Salamander Warrior",subtype(creature,"Salamander")).
printed("Salamander Warrior",subtype(creature,"Warrior")).
printed("Salamander Warrior",color(u)).

card("Salivating Gremlins").
legal("Salivating Gremlins").
printed_size("Salivating Gremlins",2,3).
mana_value("Salivating Gremlins",3).
cost_symbol("Salivating Gremlins",1,r).
identity("Salivating Gremlins",r).
printed("Salivating Gremlins",type(creature)).
printed("Salivating Gremlins",subtype(creature,"Gremlin")).
printed("Salivating Gremlins",color(r)).
printed("Salivating Gremlins",ability(("Salivating Gremlins",1))).
ability(("Salivating Gremlins",1),triggered).
lasting(("Salivating Gremlins",1)).
on_source(("Salivating Gremlins",1)).
continuous(("Salivating Gremlins",1),1,filter(target,anything),always).
change(("Salivating Gremlins",1),1,boost(2,0)).
change(("Salivating Gremlins",1),1,add(keyword("trample"))).
triggers(("Salivating Gremlins",1),enters(filter(battlefield(you),type(artifact)))).
instruction(("Salivating Gremlins",1),1,self,boost(2,0)).
instruction(("Salivating Gremlins",1),1,self,grant("trample")).

card("Sally Pride, Lioness Leader").
printed_size("Sally Pride, Lioness Leader",2,4).
mana_value("Sally Pride, Lioness Leader",5).
cost_symbol("Sally Pride, Lioness Leader",1,w).
cost_symbol("Sally Pride, Lioness Leader",2,w).
identity("Sally Pride, Lioness Leader",w).
printed("Sally Pride, Lioness Leader",supertype(legendary)).
printed("Sally Pride, Lioness Leader",type(creature)).
printed("Sally Pride, Lioness Leader",subtype(creature,"Cat")).
printed("Sally Pride, Lioness Leader",subtype(creature,"Mutant")).
printed("Sally Pride, Lioness Leader",subtype(creature,"Rebel")).
printed("Sally Pride, Lioness Leader",color(w)).
printed("Sally Pride, Lioness Leader",ability(("Sally Pride, Lioness Leader",1))).
ability(("Sally Pride, Lioness Leader",1),triggered).
triggers(("Sally Pride, Lioness Leader",1),enters(filter(self,anything))).
instruction(("Sally Pride, Lioness Leader",1),1,game,might(newcomers)).
printed("Sally Pride, Lioness Leader",ability(("Sally Pride, Lioness Leader",2))).
ability(("Sally Pride, Lioness Leader",2),triggered).

card("Sally Sparrow").
legal("Sally Sparrow").
printed_size("Sally Sparrow",2,3).
mana_value("Sally Sparrow",4).
cost_symbol("Sally Sparrow",1,w).
cost_symbol("Sally Sparrow",2,u).
identity("Sally Sparrow",w).
identity("Sally Sparrow",u).
printed("Sally Sparrow",supertype(legendary)).
printed("Sally Sparrow",type(creature)).
printed("Sally Sparrow",subtype(creature,"Human")).
printed("Sally Sparrow",subtype(creature,"Detective")).
printed("Sally Sparrow",color(w)).
printed("Sally Sparrow",color(u)).
printed("Sally Sparrow",ability(("Sally Sparrow",1))).
ability(("Sally Sparrow",1),static).
printed("Sally Sparrow",ability(("Sally Sparrow",2))).
ability(("Sally Sparrow",2),triggered).
may_trigger(("Sally Sparrow",2),leaves(filter(except(battlefield(you),self),type(creature)))).
instruction(("Sally Sparrow",2),1,game,might(newcomers)).

card("Salt Flats").
legal("Salt Flats").
identity("Salt Flats",w).
identity("Salt Flats",b).
printed("Salt Flats",type(land)).
printed("Salt Flats",ability(("Salt Flats",1))).
ability(("Salt Flats",1),static).
on_entering(("Salt Flats",1)).
instruction(("Salt Flats",1),1,self,tap).
printed("Salt Flats",ability(("Salt Flats",2))).
ability(("Salt Flats",2),activated).
tap_cost(("Salt Flats",2)).
adds(("Salt Flats",2),mana(c,1)).
instruction(("Salt Flats",2),1,game,might(mana)).
printed("Salt Flats",ability(("Salt Flats",3))).
ability(("Salt Flats",3),activated).
tap_cost(("Salt Flats",3)).
adds(("Salt Flats",3),mana(or(w,b),1)).
instruction(("Salt Flats",3),1,game,might(mana)).
instruction(("Salt Flats",3),2,players(you),damage(1)).

card("Salt Marsh").
legal("Salt Marsh").
identity("Salt Marsh",u).
identity("Salt Marsh",b).
printed("Salt Marsh",type(land)).
printed("Salt Marsh",ability(("Salt Marsh",1))).
ability(("Salt Marsh",1),static).
on_entering(("Salt Marsh",1)).
instruction(("Salt Marsh",1),1,self,tap).
printed("Salt Marsh",ability(("Salt Marsh",2))).
ability(("Salt Marsh",2),activated).
tap_cost(("Salt Marsh",2)).
adds(("Salt Marsh",2),mana(or(u,b),1)).
instruction(("Salt Marsh",2),1,game,might(mana)).

card("Salt Road Ambushers").
legal("Salt Road Ambushers").
printed_size("Salt Road Ambushers",3,3).
mana_value("Salt Road Ambushers",4).
cost_symbol("Salt Road Ambushers",1,g).
identity("Salt Road Ambushers",g).
printed("Salt Road Ambushers",type(creature)).
printed("Salt Road Ambushers",subtype(creature,"Dog")).
printed("Salt Road Ambushers",subtype(creature,"Warrior")).
printed("Salt Road Ambushers",color(g)).
printed("Salt Road Ambushers",keyword("megamorph")).
printed("Salt Road Ambushers",ability(("Salt Road Ambushers",1))).
ability(("Salt Road Ambushers",1),triggered).

card("Salt Road Packbeast").
legal("Salt Road Packbeast").
printed_size("Salt Road Packbeast",4,3).
mana_value("Salt Road Packbeast",6).
cost_symbol("Salt Road Packbeast",1,w).
identity("Salt Road Packbeast",w).
printed("Salt Road Packbeast",type(creature)).
printed("Salt Road Packbeast",subtype(creature,"Beast")).
printed("Salt Road Packbeast",color(w)).
printed("Salt Road Packbeast",keyword("affinity")).
printed("Salt Road Packbeast",ability(("Salt Road Packbeast",1))).
ability(("Salt Road Packbeast",1),triggered).
triggers(("Salt Road Packbeast",1),enters(filter(self,anything))).
instruction(("Salt Road Packbeast",1),1,game,draw).

card("Salt Road Patrol").
legal("Salt Road Patrol").
printed_size("Salt Road Patrol",2,5).
mana_value("Salt Road Patrol",4).
cost_symbol("Salt Road Patrol",1,w).
identity("Salt Road Patrol",w).
printed("Salt Road Patrol",type(creature)).
printed("Salt Road Patrol",subtype(creature,"Human")).
printed("Salt Road Patrol",subtype(creature,"Scout")).
printed("Salt Road Patrol",color(w)).
printed("Salt Road Patrol",keyword("outlast")).
printed("Salt Road Patrol",ability(("Salt Road Patrol",1))).
ability(("Salt Road Patrol",1),activated).
tap_cost(("Salt Road Patrol",1)).
instruction(("Salt Road Patrol",1),1,self,put("+1/+1",1)).

card("Salt Road Quartermasters").
legal("Salt Road Quartermasters").
printed_size("Salt Road Quartermasters",1,1).
mana_value("Salt Road Quartermasters",3).
cost_symbol("Salt Road Quartermasters",1,g).
identity("Salt Road Quartermasters",g).
printed("Salt Road Quartermasters",type(creature)).
printed("Salt Road Quartermasters",subtype(creature,"Human")).
printed("Salt Road Quartermasters",subtype(creature,"Soldier")).
printed("Salt Road Quartermasters",color(g)).
printed("Salt Road Quartermasters",ability(("Salt Road Quartermasters",1))).
ability(("Salt Road Quartermasters",1),static).
on_entering(("Salt Road Quartermasters",1)).
instruction(("Salt Road Quartermasters",1),1,self,put("+1/+1",2)).
printed("Salt Road Quartermasters",ability(("Salt Road Quartermasters",2))).
ability(("Salt Road Quartermasters",2),activated).
targeted(("Salt Road Quartermasters",2)).
cost(("Salt Road Quartermasters",2),remove("+1/+1",1)).
target(("Salt Road Quartermasters",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Salt Road Quartermasters",2),1,slot(1),put("+1/+1",1)).

card("Salt Road Skirmish").
legal("Salt Road Skirmish").
mana_value("Salt Road Skirmish",4).
cost_symbol("Salt Road Skirmish",1,b).
identity("Salt Road Skirmish",b).
printed("Salt Road Skirmish",type(sorcery)).
printed("Salt Road Skirmish",color(b)).
printed("Salt Road Skirmish",ability(("Salt Road Skirmish",1))).
ability(("Salt Road Skirmish",1),spell).
targeted(("Salt Road Skirmish",1)).
lasting(("Salt Road Skirmish",1)).
continuous(("Salt Road Skirmish",1),1,filter(target,anything),always).
change(("Salt Road Skirmish",1),1,add(keyword("haste"))).
target(("Salt Road Skirmish",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Salt Road Skirmish",1),1,slot(1),move(destroy)).
instruction(("Salt Road Skirmish",1),2,game,might(newcomers)).
instruction(("Salt Road Skirmish",1),2,slot(1),might(brief(traits))).
instruction(("Salt Road Skirmish",1),2,future,might(presence)).
instruction(("Salt Road Skirmish",1),2,game,might(cards)).

card("Saltblast").
legal("Saltblast").
mana_value("Saltblast",5).
cost_symbol("Saltblast",1,w).
cost_symbol("Saltblast",2,w).
identity("Saltblast",w).
printed("Saltblast",type(sorcery)).
printed("Saltblast",color(w)).
printed("Saltblast",ability(("Saltblast",1))).
ability(("Saltblast",1),spell).
targeted(("Saltblast",1)).
target(("Saltblast",1),1,1,1,permanent(filter(battlefield(everyone),non(color(w))))).
instruction(("Saltblast",1),1,slot(1),move(destroy)).

card("Saltcrusted Steppe").
legal("Saltcrusted Steppe").
identity("Saltcrusted Steppe",w).
identity("Saltcrusted Steppe",g).
printed("Saltcrusted Steppe",type(land)).
printed("Saltcrusted Steppe",ability(("Saltcrusted Steppe",1))).
ability(("Saltcrusted Steppe",1),activated).
tap_cost(("Saltcrusted Steppe",1)).
adds(("Saltcrusted Steppe",1),mana(c,1)).
instruction(("Saltcrusted Steppe",1),1,game,might(mana)).
printed("Saltcrusted Steppe",ability(("Saltcrusted Steppe",2))).
ability(("Saltcrusted Steppe",2),activated).
tap_cost(("Saltcrusted Steppe",2)).
instruction(("Saltcrusted Steppe",2),1,self,put("storage",1)).
printed("Saltcrusted Steppe",ability(("Saltcrusted Steppe",3))).
ability(("Saltcrusted Steppe",3),activated).
adds(("Saltcrusted Steppe",3),combination(or(g,w),paid(up_to(total(counters("storage"),filter(self,anything)))))).
cost(("Saltcrusted Steppe",3),x).
cost(("Saltcrusted Steppe",3),remove("storage",x)).
instruction(("Saltcrusted Steppe",3),1,game,might(mana)).

card("Saltfield Recluse").
legal("Saltfield Recluse").
printed_size("Saltfield Recluse",1,2).
mana_value("Saltfield Recluse",3).
cost_symbol("Saltfield Recluse",1,w).
identity("Saltfield Recluse",w).
printed("Saltfield Recluse",type(creature)).
printed("Saltfield Recluse",subtype(creature,"Human")).
printed("Saltfield Recluse",subtype(creature,"Rebel")).
printed("Saltfield Recluse",subtype(creature,"Cleric")).
printed("Saltfield Recluse",color(w)).
printed("Saltfield Recluse",ability(("Saltfield Recluse",1))).
ability(("Saltfield Recluse",1),activated).
tap_cost(("Saltfield Recluse",1)).
targeted(("Saltfield Recluse",1)).
lasting(("Saltfield Recluse",1)).
continuous(("Saltfield Recluse",1),1,filter(target,anything),always).
change(("Saltfield Recluse",1),1,boost(-2,0)).
target(("Saltfield Recluse",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Saltfield Recluse",1),1,slot(1),boost(-2,0)).

card("Saltskitter").
legal("Saltskitter").
printed_size("Saltskitter",3,4).
mana_value("Saltskitter",4).
cost_symbol("Saltskitter",1,w).
identity("Saltskitter",w).
printed("Saltskitter",type(creature)).
printed("Saltskitter",subtype(creature,"Wurm")).
printed("Saltskitter",color(w)).
printed("Saltskitter",ability(("Saltskitter",1))).
ability(("Saltskitter",1),triggered).
triggers(("Saltskitter",1),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Saltskitter",1),1,self,move(exile)).
instruction(("Saltskitter",1),2,future,might(anything)).

card("Saltwater Stalwart").
legal("Saltwater Stalwart").
printed_size("Saltwater Stalwart",2,4).
mana_value("Saltwater Stalwart",4).
cost_symbol("Saltwater Stalwart",1,u).
identity("Saltwater Stalwart",u).
printed("Saltwater Stalwart",type(creature)).
printed("Saltwater Stalwart",subtype(creature,"Merfolk")).
printed("Saltwater Stalwart",subtype(creature,"Warrior")).
printed("Saltwater Stalwart",color(u)).
printed("Saltwater Stalwart",ability(("Saltwater Stalwart",1))).
ability(("Saltwater Stalwart",1),triggered).
targeted(("Saltwater Stalwart",1)).
may_trigger(("Saltwater Stalwart",1),damage).
target(("Saltwater Stalwart",1),1,1,1,player(everyone)).
instruction(("Saltwater Stalwart",1),1,game,might(cards)).

card("Salvage").
legal("Salvage").
mana_value("Salvage",1).
cost_symbol("Salvage",1,g).
identity("Salvage",g).
printed("Salvage",type(sorcery)).
printed("Salvage",color(g)).
printed("Salvage",ability(("Salvage",1))).
ability(("Salvage",1),spell).
targeted(("Salvage",1)).
target(("Salvage",1),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Salvage",1),1,slot(1),might(presence)).
instruction(("Salvage",1),1,game,might(cards)).

card("Salvage Drone").
legal("Salvage Drone").
printed_size("Salvage Drone",1,1).
mana_value("Salvage Drone",1).
cost_symbol("Salvage Drone",1,u).
identity("Salvage Drone",u).
printed("Salvage Drone",type(creature)).
printed("Salvage Drone",subtype(creature,"Eldrazi")).
printed("Salvage Drone",subtype(creature,"Drone")).
printed("Salvage Drone",keyword("devoid")).
printed("Salvage Drone",keyword("ingest")).
printed("Salvage Drone",ability(("Salvage Drone",1))).
ability(("Salvage Drone",1),triggered).
triggers(("Salvage Drone",1),dies(filter(self,anything))).
instruction(("Salvage Drone",1),1,game,might(cards)).

card("Salvage Scout").
legal("Salvage Scout").
printed_size("Salvage Scout",1,1).
mana_value("Salvage Scout",1).
cost_symbol("Salvage Scout",1,w).
identity("Salvage Scout",w).
printed("Salvage Scout",type(creature)).
printed("Salvage Scout",subtype(creature,"Human")).
printed("Salvage Scout",subtype(creature,"Scout")).
printed("Salvage Scout",color(w)).
printed("Salvage Scout",ability(("Salvage Scout",1))).
ability(("Salvage Scout",1),activated).
targeted(("Salvage Scout",1)).
cost(("Salvage Scout",1),give(sacrifice,1,filter(self,anything))).
target(("Salvage Scout",1),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Salvage Scout",1),1,slot(1),might(presence)).
instruction(("Salvage Scout",1),1,game,might(cards)).

card("Salvage Scuttler").
legal("Salvage Scuttler").
printed_size("Salvage Scuttler",4,4).
mana_value("Salvage Scuttler",5).
cost_symbol("Salvage Scuttler",1,u).
identity("Salvage Scuttler",u).
printed("Salvage Scuttler",type(creature)).
printed("Salvage Scuttler",subtype(creature,"Crab")).
printed("Salvage Scuttler",color(u)).
printed("Salvage Scuttler",ability(("Salvage Scuttler",1))).
ability(("Salvage Scuttler",1),triggered).

card("Salvage Slasher").
legal("Salvage Slasher").
printed_size("Salvage Slasher",1,1).
mana_value("Salvage Slasher",2).
cost_symbol("Salvage Slasher",1,b).
identity("Salvage Slasher",b).
printed("Salvage Slasher",type(artifact)).
printed("Salvage Slasher",type(creature)).
printed("Salvage Slasher",subtype(creature,"Human")).
printed("Salvage Slasher",subtype(creature,"Rogue")).
printed("Salvage Slasher",color(b)).
printed("Salvage Slasher",ability(("Salvage Slasher",1))).
ability(("Salvage Slasher",1),static).
continuous(("Salvage Slasher",1),1,filter(self,anything),always).
change(("Salvage Slasher",1),1,boost(count(filter(graveyard(you),type(artifact))),0)).

card("Salvage Titan").
legal("Salvage Titan").
printed_size("Salvage Titan",6,4).
mana_value("Salvage Titan",6).
cost_symbol("Salvage Titan",1,b).
cost_symbol("Salvage Titan",2,b).
identity("Salvage Titan",b).
printed("Salvage Titan",type(artifact)).
printed("Salvage Titan",type(creature)).
printed("Salvage Titan",subtype(creature,"Golem")).
printed("Salvage Titan",color(b)).
printed("Salvage Titan",ability(("Salvage Titan",1))).
ability(("Salvage Titan",1),static).
printed("Salvage Titan",ability(("Salvage Titan",2))).
ability(("Salvage Titan",2),activated).
cost(("Salvage Titan",2),give(exile,3,filter(graveyard(you),type(artifact)))).
restriction(("Salvage Titan",2),elsewhere).

card("Salvaged Manaworker").
legal("Salvaged Manaworker").
printed_size("Salvaged Manaworker",1,3).
mana_value("Salvaged Manaworker",2).
printed("Salvaged Manaworker",type(artifact)).
printed("Salvaged Manaworker",type(creature)).
printed("Salvaged Manaworker",subtype(creature,"Construct")).
printed("Salvaged Manaworker",ability(("Salvaged Manaworker",1))).
ability(("Salvaged Manaworker",1),activated).
adds(("Salvaged Manaworker",1),mana(any_color,1)).
restriction(("Salvaged Manaworker",1),each_turn(1)).
instruction(("Salvaged Manaworker",1),1,game,might(mana)).

card("Salvager of Ruin").
legal("Salvager of Ruin").
printed_size("Salvager of Ruin",2,1).
mana_value("Salvager of Ruin",3).
printed("Salvager of Ruin",type(artifact)).
printed("Salvager of Ruin",type(creature)).
printed("Salvager of Ruin",subtype(creature,"Construct")).
printed("Salvager of Ruin",ability(("Salvager of Ruin",1))).
ability(("Salvager of Ruin",1),activated).
targeted(("Salvager of Ruin",1)).
cost(("Salvager of Ruin",1),give(sacrifice,1,filter(self,anything))).
target(("Salvager of Ruin",1),1,1,1,roughly(card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Salvager of Ruin",1),1,game,might(cards)).

card("Salvager of Secrets").
legal("Salvager of Secrets").
printed_size("Salvager of Secrets",2,2).
mana_value("Salvager of Secrets",5).
cost_symbol("Salvager of Secrets",1,u).
cost_symbol("Salvager of Secrets",2,u).
identity("Salvager of Secrets",u).
printed("Salvager of Secrets",type(creature)).
printed("Salvager of Secrets",subtype(creature,"Merfolk")).
printed("Salvager of Secrets",subtype(creature,"Wizard")).
printed("Salvager of Secrets",color(u)).
printed("Salvager of Secrets",ability(("Salvager of Secrets",1))).
ability(("Salvager of Secrets",1),triggered).
targeted(("Salvager of Secrets",1)).
triggers(("Salvager of Secrets",1),enters(filter(self,anything))).
target(("Salvager of Secrets",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Salvager of Secrets",1),1,slot(1),might(presence)).
instruction(("Salvager of Secrets",1),1,game,might(cards)).

card("Salvaging Station").
legal("Salvaging Station").
mana_value("Salvaging Station",6).
printed("Salvaging Station",type(artifact)).
printed("Salvaging Station",ability(("Salvaging Station",1))).
ability(("Salvaging Station",1),activated).
tap_cost(("Salvaging Station",1)).
targeted(("Salvaging Station",1)).
target(("Salvaging Station",1),1,1,1,card(filter(graveyard(you),both(both(non(type(creature)),type(artifact)),non(at_least(mana_value,2)))))).
instruction(("Salvaging Station",1),1,future,might(anything)).
printed("Salvaging Station",ability(("Salvaging Station",2))).
ability(("Salvaging Station",2),triggered).
triggers(("Salvaging Station",2),dies(filter(battlefield(everyone),type(creature)))).
instruction(("Salvaging Station",2),1,self,might(tapped)).

card("Salvation Colossus").
legal("Salvation Colossus").
printed_size("Salvation Colossus",9,9).
mana_value("Salvation Colossus",8).
cost_symbol("Salvation Colossus",1,w).
cost_symbol("Salvation Colossus",2,w).
identity("Salvation Colossus",w).
printed("Salvation Colossus",type(artifact)).
printed("Salvation Colossus",type(creature)).
printed("Salvation Colossus",subtype(creature,"Construct")).
printed("Salvation Colossus",color(w)).
printed("Salvation Colossus",keyword("flying")).
printed("Salvation Colossus",keyword("vigilance")).
printed("Salvation Colossus",keyword("trample")).
printed("Salvation Colossus",keyword("unearth")).
printed("Salvation Colossus",ability(("Salvation Colossus",1))).
ability(("Salvation Colossus",1),triggered).
lasting(("Salvation Colossus",1)).
unmodelled(("Salvation Colossus",1),size,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Salvation Colossus",1),keyword("indestructible"),filter(except(battlefield(you),self),type(creature))).

card("Salvation Engine").
legal("Salvation Engine").
printed_size("Salvation Engine",6,10).
mana_value("Salvation Engine",5).
cost_symbol("Salvation Engine",1,w).
identity("Salvation Engine",w).
printed("Salvation Engine",type(artifact)).
printed("Salvation Engine",subtype(artifact,"Vehicle")).
printed("Salvation Engine",color(w)).
printed("Salvation Engine",keyword("crew")).
printed("Salvation Engine",ability(("Salvation Engine",1))).
ability(("Salvation Engine",1),static).
continuous(("Salvation Engine",1),1,filter(except(battlefield(you),self),both(type(artifact),type(creature))),always).
change(("Salvation Engine",1),1,boost(2,2)).
printed("Salvation Engine",ability(("Salvation Engine",2))).
ability(("Salvation Engine",2),triggered).
targeted(("Salvation Engine",2)).
printed("Salvation Engine",ability(("Salvation Engine",3))).
ability(("Salvation Engine",3),activated).
lasting(("Salvation Engine",3)).
on_source(("Salvation Engine",3)).
continuous(("Salvation Engine",3),1,filter(target,anything),always).
change(("Salvation Engine",3),1,add(type(artifact))).
change(("Salvation Engine",3),1,add(type(creature))).
cost(("Salvation Engine",3),crew(6,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Salvation Engine",3),1,self,begin(turn)).
instruction(("Salvation Engine",3),1,self,otherwise(brief(traits))).
instruction(("Salvation Engine",3),1,self,otherwise(brief(size))).
instruction(("Salvation Engine",3),1,self,otherwise(presence)).
instruction(("Salvation Engine",3),1,self,otherwise(counters)).

card("Salvation Swan").
legal("Salvation Swan").
printed_size("Salvation Swan",3,3).
mana_value("Salvation Swan",4).
cost_symbol("Salvation Swan",1,w).
identity("Salvation Swan",w).
printed("Salvation Swan",type(creature)).
printed("Salvation Swan",subtype(creature,"Bird")).
printed("Salvation Swan",subtype(creature,"Cleric")).
printed("Salvation Swan",color(w)).
printed("Salvation Swan",keyword("flash")).
printed("Salvation Swan",keyword("flying")).
printed("Salvation Swan",ability(("Salvation Swan",1))).
ability(("Salvation Swan",1),triggered).
targeted(("Salvation Swan",1)).
triggers(("Salvation Swan",1),enters(filter(self,anything))).
triggers(("Salvation Swan",1),enters(filter(except(battlefield(you),self),subtype(creature,"Bird")))).
target(("Salvation Swan",1),1,0,1,permanent(filter(battlefield(you),both(type(creature),non(keyword("flying")))))).
instruction(("Salvation Swan",1),1,slot(1),move(exile)).
instruction(("Salvation Swan",1),2,future,might(anything)).

card("Sam, Loyal Attendant").
legal("Sam, Loyal Attendant").
printed_size("Sam, Loyal Attendant",2,4).
mana_value("Sam, Loyal Attendant",3).
cost_symbol("Sam, Loyal Attendant",1,g).
cost_symbol("Sam, Loyal Attendant",2,w).
identity("Sam, Loyal Attendant",w).
identity("Sam, Loyal Attendant",g).
printed("Sam, Loyal Attendant",supertype(legendary)).
printed("Sam, Loyal Attendant",type(creature)).
printed("Sam, Loyal Attendant",subtype(creature,"Halfling")).
printed("Sam, Loyal Attendant",subtype(creature,"Peasant")).
printed("Sam, Loyal Attendant",color(w)).
printed("Sam, Loyal Attendant",color(g)).
printed("Sam, Loyal Attendant",keyword("partner")).
printed("Sam, Loyal Attendant",ability(("Sam, Loyal Attendant",1))).
ability(("Sam, Loyal Attendant",1),triggered).
may_trigger(("Sam, Loyal Attendant",1),turn_ends(you)).
instruction(("Sam, Loyal Attendant",1),1,game,might(newcomers)).
printed("Sam, Loyal Attendant",ability(("Sam, Loyal Attendant",2))).
ability(("Sam, Loyal Attendant",2),static).

card("Sami, Ship's Engineer").
legal("Sami, Ship's Engineer").
printed_size("Sami, Ship's Engineer",2,4).
mana_value("Sami, Ship's Engineer",4).
cost_symbol("Sami, Ship's Engineer",1,r).
cost_symbol("Sami, Ship's Engineer",2,w).
identity("Sami, Ship's Engineer",w).
identity("Sami, Ship's Engineer",r).
printed("Sami, Ship's Engineer",supertype(legendary)).
printed("Sami, Ship's Engineer",type(creature)).
printed("Sami, Ship's Engineer",subtype(creature,"Human")).
printed("Sami, Ship's Engineer",subtype(creature,"Artificer")).
printed("Sami, Ship's Engineer",color(w)).
printed("Sami, Ship's Engineer",color(r)).
printed("Sami, Ship's Engineer",ability(("Sami, Ship's Engineer",1))).
ability(("Sami, Ship's Engineer",1),triggered).
may_trigger(("Sami, Ship's Engineer",1),turn_ends(you)).
triggers_if(("Sami, Ship's Engineer",1),at_least(count(filter(only(battlefield(you),tapped),type(creature))),2)).
instruction(("Sami, Ship's Engineer",1),1,game,might(newcomers)).

card("Sami, Wildcat Captain").
legal("Sami, Wildcat Captain").
printed_size("Sami, Wildcat Captain",4,4).
mana_value("Sami, Wildcat Captain",6).
cost_symbol("Sami, Wildcat Captain",1,r).
cost_symbol("Sami, Wildcat Captain",2,w).
identity("Sami, Wildcat Captain",w).
identity("Sami, Wildcat Captain",r).
printed("Sami, Wildcat Captain",supertype(legendary)).
printed("Sami, Wildcat Captain",type(creature)).
printed("Sami, Wildcat Captain",subtype(creature,"Human")).
printed("Sami, Wildcat Captain",subtype(creature,"Artificer")).
printed("Sami, Wildcat Captain",subtype(creature,"Rogue")).
printed("Sami, Wildcat Captain",color(w)).
printed("Sami, Wildcat Captain",color(r)).
printed("Sami, Wildcat Captain",keyword("double strike")).
printed("Sami, Wildcat Captain",keyword("vigilance")).
printed("Sami, Wildcat Captain",ability(("Sami, Wildcat Captain",1))).
ability(("Sami, Wildcat Captain",1),static).

card("Sami's Curiosity").
legal("Sami's Curiosity").
mana_value("Sami's Curiosity",1).
cost_symbol("Sami's Curiosity",1,g).
identity("Sami's Curiosity",g).
printed("Sami's Curiosity",type(sorcery)).
printed("Sami's Curiosity",color(g)).
printed("Sami's Curiosity",ability(("Sami's Curiosity",1))).
ability(("Sami's Curiosity",1),spell).
instruction(("Sami's Curiosity",1),1,players(you),gain_life(2)).
instruction(("Sami's Curiosity",1),2,game,might(newcomers)).

card("Samite Alchemist").
legal("Samite Alchemist").
printed_size("Samite Alchemist",0,2).
mana_value("Samite Alchemist",4).
cost_symbol("Samite Alchemist",1,w).
identity("Samite Alchemist",w).
printed("Samite Alchemist",type(creature)).
printed("Samite Alchemist",subtype(creature,"Human")).
printed("Samite Alchemist",subtype(creature,"Cleric")).
printed("Samite Alchemist",color(w)).
printed("Samite Alchemist",ability(("Samite Alchemist",1))).
ability(("Samite Alchemist",1),activated).
tap_cost(("Samite Alchemist",1)).
targeted(("Samite Alchemist",1)).
target(("Samite Alchemist",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Samite Alchemist",1),1,future,might(shield)).
instruction(("Samite Alchemist",1),2,slot(1),tap).
instruction(("Samite Alchemist",1),3,slot(1),might(tapped)).
instruction(("Samite Alchemist",1),3,slot(1),might(untapping)).

card("Samite Archer").
legal("Samite Archer").
printed_size("Samite Archer",1,1).
mana_value("Samite Archer",3).
cost_symbol("Samite Archer",1,w).
cost_symbol("Samite Archer",2,u).
identity("Samite Archer",w).
identity("Samite Archer",u).
printed("Samite Archer",type(creature)).
printed("Samite Archer",subtype(creature,"Human")).
printed("Samite Archer",subtype(creature,"Cleric")).
printed("Samite Archer",subtype(creature,"Archer")).
printed("Samite Archer",color(w)).
printed("Samite Archer",color(u)).
printed("Samite Archer",ability(("Samite Archer",1))).
ability(("Samite Archer",1),activated).
tap_cost(("Samite Archer",1)).
targeted(("Samite Archer",1)).
target(("Samite Archer",1),1,1,1,any).
instruction(("Samite Archer",1),1,future,might(shield)).
printed("Samite Archer",ability(("Samite Archer",2))).
ability(("Samite Archer",2),activated).
tap_cost(("Samite Archer",2)).
targeted(("Samite Archer",2)).
target(("Samite Archer",2),1,1,1,any).
instruction(("Samite Archer",2),1,slot(1),damage(1)).

card("Samite Blessing").
legal("Samite Blessing").
mana_value("Samite Blessing",1).
cost_symbol("Samite Blessing",1,w).
identity("Samite Blessing",w).
printed("Samite Blessing",type(enchantment)).
printed("Samite Blessing",subtype(enchantment,"Aura")).
printed("Samite Blessing",color(w)).
printed("Samite Blessing",keyword("enchant")).
printed("Samite Blessing",ability(("Samite Blessing",1))).
ability(("Samite Blessing",1),static).
enchants(("Samite Blessing",1)).
target(("Samite Blessing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Samite Blessing",ability(("Samite Blessing",2))).
ability(("Samite Blessing",2),static).
ability(("Samite Blessing",3),activated).
tap_cost(("Samite Blessing",3)).
targeted(("Samite Blessing",3)).
target(("Samite Blessing",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Samite Blessing",3),1,future,might(damage)).
instruction(("Samite Blessing",3),1,game,might(life)).
instruction(("Samite Blessing",3),1,future,might(shield)).
continuous(("Samite Blessing",2),1,filter(attached,anything),always).
change(("Samite Blessing",2),1,add(ability(("Samite Blessing",3)))).

card("Samite Censer-Bearer").
legal("Samite Censer-Bearer").
printed_size("Samite Censer-Bearer",1,1).
mana_value("Samite Censer-Bearer",1).
cost_symbol("Samite Censer-Bearer",1,w).
identity("Samite Censer-Bearer",w).
printed("Samite Censer-Bearer",type(creature)).
printed("Samite Censer-Bearer",subtype(creature,"Human")).
printed("Samite Censer-Bearer",subtype(creature,"Rebel")).
printed("Samite Censer-Bearer",subtype(creature,"Cleric")).
printed("Samite Censer-Bearer",color(w)).
printed("Samite Censer-Bearer",ability(("Samite Censer-Bearer",1))).
ability(("Samite Censer-Bearer",1),activated).
cost(("Samite Censer-Bearer",1),give(sacrifice,1,filter(self,anything))).
instruction(("Samite Censer-Bearer",1),1,future,might(shield)).

card("Samite Elder").
legal("Samite Elder").
printed_size("Samite Elder",1,2).
mana_value("Samite Elder",3).
cost_symbol("Samite Elder",1,w).
identity("Samite Elder",w).
printed("Samite Elder",type(creature)).
printed("Samite Elder",subtype(creature,"Human")).
printed("Samite Elder",subtype(creature,"Cleric")).
printed("Samite Elder",color(w)).
printed("Samite Elder",ability(("Samite Elder",1))).
ability(("Samite Elder",1),activated).
tap_cost(("Samite Elder",1)).
targeted(("Samite Elder",1)).
lasting(("Samite Elder",1)).
continuous(("Samite Elder",1),1,filter(battlefield(you),type(creature)),always).
change(("Samite Elder",1),1,add(keyword("protection from the colors of target permanent you control"))).
target(("Samite Elder",1),1,1,1,permanent(filter(battlefield(you),anything))).
instruction(("Samite Elder",1),1,all,might(brief(traits))).
shield(keyword("protection from the colors of target permanent you control"),protection,unknown).

card("Samite Healer").
legal("Samite Healer").
printed_size("Samite Healer",1,1).
mana_value("Samite Healer",2).
cost_symbol("Samite Healer",1,w).
identity("Samite Healer",w).
printed("Samite Healer",type(creature)).
printed("Samite Healer",subtype(creature,"Human")).
printed("Samite Healer",subtype(creature,"Cleric")).
printed("Samite Healer",color(w)).
printed("Samite Healer",ability(("Samite Healer",1))).
ability(("Samite Healer",1),activated).
tap_cost(("Samite Healer",1)).
targeted(("Samite Healer",1)).
target(("Samite Healer",1),1,1,1,any).
instruction(("Samite Healer",1),1,future,might(shield)).

card("Samite Herbalist").
legal("Samite Herbalist").
printed_size("Samite Herbalist",2,1).
mana_value("Samite Herbalist",2).
cost_symbol("Samite Herbalist",1,w).
identity("Samite Herbalist",w).
printed("Samite Herbalist",type(creature)).
printed("Samite Herbalist",subtype(creature,"Human")).
printed("Samite Herbalist",subtype(creature,"Cleric")).
printed("Samite Herbalist",color(w)).
printed("Samite Herbalist",ability(("Samite Herbalist",1))).
ability(("Samite Herbalist",1),triggered).
triggers(("Samite Herbalist",1),taps(filter(self,anything))).
instruction(("Samite Herbalist",1),1,players(you),gain_life(1)).
other_trigger(("Samite Herbalist",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Samite Herbalist",1),1,other).

card("Samite Ministration").
legal("Samite Ministration").
mana_value("Samite Ministration",2).
cost_symbol("Samite Ministration",1,w).
identity("Samite Ministration",w).
printed("Samite Ministration",type(instant)).
printed("Samite Ministration",color(w)).
printed("Samite Ministration",ability(("Samite Ministration",1))).
ability(("Samite Ministration",1),spell).
instruction(("Samite Ministration",1),1,future,might(shield)).
instruction(("Samite Ministration",1),1,game,might(life)).

card("Samite Pilgrim").
legal("Samite Pilgrim").
printed_size("Samite Pilgrim",1,1).
mana_value("Samite Pilgrim",2).
cost_symbol("Samite Pilgrim",1,w).
identity("Samite Pilgrim",w).
printed("Samite Pilgrim",type(creature)).
printed("Samite Pilgrim",subtype(creature,"Human")).
printed("Samite Pilgrim",subtype(creature,"Cleric")).
printed("Samite Pilgrim",color(w)).
printed("Samite Pilgrim",ability(("Samite Pilgrim",1))).
ability(("Samite Pilgrim",1),activated).
tap_cost(("Samite Pilgrim",1)).
targeted(("Samite Pilgrim",1)).
target(("Samite Pilgrim",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Samite Pilgrim",1),1,future,might(shield)).

card("Samite Sanctuary").
legal("Samite Sanctuary").
mana_value("Samite Sanctuary",3).
cost_symbol("Samite Sanctuary",1,w).
identity("Samite Sanctuary",w).
printed("Samite Sanctuary",type(enchantment)).
printed("Samite Sanctuary",color(w)).
printed("Samite Sanctuary",ability(("Samite Sanctuary",1))).
ability(("Samite Sanctuary",1),activated).
targeted(("Samite Sanctuary",1)).
restriction(("Samite Sanctuary",1),activator(everyone)).
target(("Samite Sanctuary",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Samite Sanctuary",1),1,future,might(shield)).

card("Sample Collector").
legal("Sample Collector").
printed_size("Sample Collector",2,3).
mana_value("Sample Collector",3).
cost_symbol("Sample Collector",1,g).
identity("Sample Collector",g).
printed("Sample Collector",type(creature)).
printed("Sample Collector",subtype(creature,"Troll")).
printed("Sample Collector",subtype(creature,"Detective")).
printed("Sample Collector",color(g)).
printed("Sample Collector",ability(("Sample Collector",1))).
ability(("Sample Collector",1),triggered).

card("Sam's Desperate Rescue").
legal("Sam's Desperate Rescue").
mana_value("Sam's Desperate Rescue",1).
cost_symbol("Sam's Desperate Rescue",1,b).
identity("Sam's Desperate Rescue",b).
printed("Sam's Desperate Rescue",type(sorcery)).
printed("Sam's Desperate Rescue",color(b)).
printed("Sam's Desperate Rescue",ability(("Sam's Desperate Rescue",1))).
ability(("Sam's Desperate Rescue",1),spell).
targeted(("Sam's Desperate Rescue",1)).
lasting(("Sam's Desperate Rescue",1)).
continuous(("Sam's Desperate Rescue",1),1,filter(target,anything),always).
change(("Sam's Desperate Rescue",1),1,add(supertype(legendary))).
target(("Sam's Desperate Rescue",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Sam's Desperate Rescue",1),1,future,might(anything)).

card("Samurai").
token_card("Samurai").
printed_size("Samurai",2,2).
printed("Samurai",type(creature)).
printed("Samurai",subtype(creature,"Samurai")).
printed("Samurai",color(w)).
variant("Samurai","Samurai (2/2 white vigilance)").
variant("Samurai","Samurai (2/2 white double strike)").
printed("Samurai",ability(("Samurai",0))).
ability(("Samurai",0),static).
unmodelled(("Samurai",0),keyword("double strike"),filter(self,anything)).
unmodelled(("Samurai",0),keyword("vigilance"),filter(self,anything)).

card("Samurai (2/2 white double strike)").
true_name("Samurai (2/2 white double strike)","Samurai").
token_card("Samurai (2/2 white double strike)").
printed_size("Samurai (2/2 white double strike)",2,2).
printed("Samurai (2/2 white double strike)",type(creature)).
printed("Samurai (2/2 white double strike)",subtype(creature,"Samurai")).
printed("Samurai (2/2 white double strike)",color(w)).
printed("Samurai (2/2 white double strike)",keyword("double strike")).

card("Samurai (2/2 white vigilance)").
true_name("Samurai (2/2 white vigilance)","Samurai").
token_card("Samurai (2/2 white vigilance)").
printed_size("Samurai (2/2 white vigilance)",2,2).
printed("Samurai (2/2 white vigilance)",type(creature)).
printed("Samurai (2/2 white vigilance)",subtype(creature,"Samurai")).
printed("Samurai (2/2 white vigilance)",color(w)).
printed("Samurai (2/2 white vigilance)",keyword("vigilance")).

card("Samurai Enforcers").
legal("Samurai Enforcers").
printed_size("Samurai Enforcers",4,4).
mana_value("Samurai Enforcers",6).
cost_symbol("Samurai Enforcers",1,w).
cost_symbol("Samurai Enforcers",2,w).
identity("Samurai Enforcers",w).
printed("Samurai Enforcers",type(creature)).
printed("Samurai Enforcers",subtype(creature,"Human")).
printed("Samurai Enforcers",subtype(creature,"Samurai")).
printed("Samurai Enforcers",color(w)).
printed("Samurai Enforcers",keyword("bushido")).

card("Samurai of the Pale Curtain").
legal("Samurai of the Pale Curtain").
printed_size("Samurai of the Pale Curtain",2,2).
mana_value("Samurai of the Pale Curtain",2).
cost_symbol("Samurai of the Pale Curtain",1,w).
cost_symbol("Samurai of the Pale Curtain",2,w).
identity("Samurai of the Pale Curtain",w).
printed("Samurai of the Pale Curtain",type(creature)).
printed("Samurai of the Pale Curtain",subtype(creature,"Fox")).
printed("Samurai of the Pale Curtain",subtype(creature,"Samurai")).
printed("Samurai of the Pale Curtain",color(w)).
printed("Samurai of the Pale Curtain",keyword("bushido")).
printed("Samurai of the Pale Curtain",ability(("Samurai of the Pale Curtain",1))).
ability(("Samurai of the Pale Curtain",1),static).
governs(("Samurai of the Pale Curtain",1),unread(leaving),all,always).

card("Samurai's Katana").
legal("Samurai's Katana").
mana_value("Samurai's Katana",3).
cost_symbol("Samurai's Katana",1,r).
identity("Samurai's Katana",r).
printed("Samurai's Katana",type(artifact)).
printed("Samurai's Katana",subtype(artifact,"Equipment")).
printed("Samurai's Katana",color(r)).
printed("Samurai's Katana",keyword("job select")).
printed("Samurai's Katana",keyword("equip")).
printed("Samurai's Katana",ability(("Samurai's Katana",1))).
ability(("Samurai's Katana",1),static).
continuous(("Samurai's Katana",1),1,filter(attached,anything),always).
change(("Samurai's Katana",1),1,boost(2,2)).
change(("Samurai's Katana",1),1,add(keyword("trample"))).
change(("Samurai's Katana",1),1,add(keyword("haste"))).
change(("Samurai's Katana",1),1,add(subtype(creature,"Samurai"))).
printed("Samurai's Katana",ability(("Samurai's Katana",2))).
ability(("Samurai's Katana",2),activated).
targeted(("Samurai's Katana",2)).
target(("Samurai's Katana",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Samurai's Katana",2),1,slot(1),attach).
triggers(keyword("job select"),enters(filter(self,anything))).
instruction(keyword("job select"),1,game,might(newcomers)).

card("Samut, the Driving Force").
legal("Samut, the Driving Force").
printed_size("Samut, the Driving Force",4,5).
mana_value("Samut, the Driving Force",6).
cost_symbol("Samut, the Driving Force",1,r).
cost_symbol("Samut, the Driving Force",2,g).
cost_symbol("Samut, the Driving Force",3,w).
identity("Samut, the Driving Force",w).
identity("Samut, the Driving Force",r).
identity("Samut, the Driving Force",g).
printed("Samut, the Driving Force",supertype(legendary)).
printed("Samut, the Driving Force",type(creature)).
printed("Samut, the Driving Force",subtype(creature,"Human")).
printed("Samut, the Driving Force",subtype(creature,"Warrior")).
printed("Samut, the Driving Force",subtype(creature,"Cleric")).
printed("Samut, the Driving Force",color(w)).
printed("Samut, the Driving Force",color(r)).
printed("Samut, the Driving Force",color(g)).
printed("Samut, the Driving Force",keyword("first strike")).
printed("Samut, the Driving Force",keyword("vigilance")).
printed("Samut, the Driving Force",keyword("haste")).
printed("Samut, the Driving Force",keyword("start your engines")).
printed("Samut, the Driving Force",ability(("Samut, the Driving Force",1))).
ability(("Samut, the Driving Force",1),static).
continuous(("Samut, the Driving Force",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Samut, the Driving Force",1),1,boost(stat(you,"speed"),0)).
printed("Samut, the Driving Force",ability(("Samut, the Driving Force",2))).
ability(("Samut, the Driving Force",2),static).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Samut, the Tested").
legal("Samut, the Tested").
mana_value("Samut, the Tested",4).
cost_symbol("Samut, the Tested",1,r).
cost_symbol("Samut, the Tested",2,g).
identity("Samut, the Tested",r).
identity("Samut, the Tested",g).
printed("Samut, the Tested",supertype(legendary)).
printed("Samut, the Tested",type(planeswalker)).
printed("Samut, the Tested",subtype(planeswalker,"Samut")).
printed("Samut, the Tested",color(r)).
printed("Samut, the Tested",color(g)).
printed("Samut, the Tested",ability(("Samut, the Tested",1))).
ability(("Samut, the Tested",1),loyalty).
targeted(("Samut, the Tested",1)).
lasting(("Samut, the Tested",1)).
continuous(("Samut, the Tested",1),1,filter(target,anything),always).
change(("Samut, the Tested",1),1,add(keyword("double strike"))).
cost(("Samut, the Tested",1),put("loyalty",1)).
target(("Samut, the Tested",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Samut, the Tested",1),1,slot(1),grant("double strike")).
printed("Samut, the Tested",ability(("Samut, the Tested",2))).
ability(("Samut, the Tested",2),loyalty).
targeted(("Samut, the Tested",2)).
cost(("Samut, the Tested",2),remove("loyalty",2)).
target(("Samut, the Tested",2),1,1,2,any).
instruction(("Samut, the Tested",2),1,slot(1),might(damage)).
instruction(("Samut, the Tested",2),1,game,might(life)).
printed("Samut, the Tested",ability(("Samut, the Tested",3))).
ability(("Samut, the Tested",3),loyalty).
cost(("Samut, the Tested",3),remove("loyalty",7)).
instruction(("Samut, the Tested",3),1,future,might(anything)).
starts_with("Samut, the Tested","loyalty",4).

card("Samut, Tyrant Smasher").
legal("Samut, Tyrant Smasher").
mana_value("Samut, Tyrant Smasher",4).
cost_symbol("Samut, Tyrant Smasher",1,r).
cost_symbol("Samut, Tyrant Smasher",1,g).
cost_symbol("Samut, Tyrant Smasher",2,r).
cost_symbol("Samut, Tyrant Smasher",2,g).
identity("Samut, Tyrant Smasher",r).
identity("Samut, Tyrant Smasher",g).
printed("Samut, Tyrant Smasher",supertype(legendary)).
printed("Samut, Tyrant Smasher",type(planeswalker)).
printed("Samut, Tyrant Smasher",subtype(planeswalker,"Samut")).
printed("Samut, Tyrant Smasher",color(r)).
printed("Samut, Tyrant Smasher",color(g)).
printed("Samut, Tyrant Smasher",ability(("Samut, Tyrant Smasher",1))).
ability(("Samut, Tyrant Smasher",1),static).
continuous(("Samut, Tyrant Smasher",1),1,filter(battlefield(you),type(creature)),always).
change(("Samut, Tyrant Smasher",1),1,add(keyword("haste"))).
printed("Samut, Tyrant Smasher",ability(("Samut, Tyrant Smasher",2))).
ability(("Samut, Tyrant Smasher",2),loyalty).
targeted(("Samut, Tyrant Smasher",2)).
lasting(("Samut, Tyrant Smasher",2)).
continuous(("Samut, Tyrant Smasher",2),1,filter(target,anything),always).
change(("Samut, Tyrant Smasher",2),1,boost(2,1)).
change(("Samut, Tyrant Smasher",2),1,add(keyword("haste"))).
cost(("Samut, Tyrant Smasher",2),remove("loyalty",1)).
target(("Samut, Tyrant Smasher",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Samut, Tyrant Smasher",2),1,slot(1),boost(2,1)).
instruction(("Samut, Tyrant Smasher",2),1,slot(1),grant("haste")).
starts_with("Samut, Tyrant Smasher","loyalty",5).

card("Samut, Vizier of Naktamun").
legal("Samut, Vizier of Naktamun").
printed_size("Samut, Vizier of Naktamun",2,3).
mana_value("Samut, Vizier of Naktamun",3).
cost_symbol("Samut, Vizier of Naktamun",1,r).
cost_symbol("Samut, Vizier of Naktamun",2,g).
identity("Samut, Vizier of Naktamun",r).
identity("Samut, Vizier of Naktamun",g).
printed("Samut, Vizier of Naktamun",supertype(legendary)).
printed("Samut, Vizier of Naktamun",type(creature)).
printed("Samut, Vizier of Naktamun",subtype(creature,"Human")).
printed("Samut, Vizier of Naktamun",subtype(creature,"Warrior")).
printed("Samut, Vizier of Naktamun",subtype(creature,"Cleric")).
printed("Samut, Vizier of Naktamun",color(r)).
printed("Samut, Vizier of Naktamun",color(g)).
printed("Samut, Vizier of Naktamun",keyword("first strike")).
printed("Samut, Vizier of Naktamun",keyword("vigilance")).
printed("Samut, Vizier of Naktamun",keyword("haste")).
printed("Samut, Vizier of Naktamun",ability(("Samut, Vizier of Naktamun",1))).
ability(("Samut, Vizier of Naktamun",1),triggered).

card("Samut, Voice of Dissent").
legal("Samut, Voice of Dissent").
printed_size("Samut, Voice of Dissent",3,4).
mana_value("Samut, Voice of Dissent",5).
cost_symbol("Samut, Voice of Dissent",1,r).
cost_symbol("Samut, Voice of Dissent",2,g).
identity("Samut, Voice of Dissent",w).
identity("Samut, Voice of Dissent",r).
identity("Samut, Voice of Dissent",g).
printed("Samut, Voice of Dissent",supertype(legendary)).
printed("Samut, Voice of Dissent",type(creature)).
printed("Samut, Voice of Dissent",subtype(creature,"Human")).
printed("Samut, Voice of Dissent",subtype(creature,"Warrior")).
printed("Samut, Voice of Dissent",color(r)).
printed("Samut, Voice of Dissent",color(g)).
printed("Samut, Voice of Dissent",keyword("flash")).
printed("Samut, Voice of Dissent",keyword("double strike")).
printed("Samut, Voice of Dissent",keyword("vigilance")).
printed("Samut, Voice of Dissent",keyword("haste")).
printed("Samut, Voice of Dissent",ability(("Samut, Voice of Dissent",1))).
ability(("Samut, Voice of Dissent",1),static).
continuous(("Samut, Voice of Dissent",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Samut, Voice of Dissent",1),1,add(keyword("haste"))).
printed("Samut, Voice of Dissent",ability(("Samut, Voice of Dissent",2))).
ability(("Samut, Voice of Dissent",2),activated).
tap_cost(("Samut, Voice of Dissent",2)).
targeted(("Samut, Voice of Dissent",2)).
target(("Samut, Voice of Dissent",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Samut, Voice of Dissent",2),1,not_source).
instruction(("Samut, Voice of Dissent",2),1,slot(1),untap).

card("Samut's Sprint").
legal("Samut's Sprint").
mana_value("Samut's Sprint",1).
cost_symbol("Samut's Sprint",1,r).
identity("Samut's Sprint",r).
printed("Samut's Sprint",type(instant)).
printed("Samut's Sprint",color(r)).
printed("Samut's Sprint",ability(("Samut's Sprint",1))).
ability(("Samut's Sprint",1),spell).
targeted(("Samut's Sprint",1)).
lasting(("Samut's Sprint",1)).
continuous(("Samut's Sprint",1),1,filter(target,anything),always).
change(("Samut's Sprint",1),1,boost(2,1)).
change(("Samut's Sprint",1),1,add(keyword("haste"))).
target(("Samut's Sprint",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Samut's Sprint",1),1,slot(1),boost(2,1)).
instruction(("Samut's Sprint",1),1,slot(1),grant("haste")).

card("Samwise Gamgee").
legal("Samwise Gamgee").
printed_size("Samwise Gamgee",2,2).
mana_value("Samwise Gamgee",2).
cost_symbol("Samwise Gamgee",1,g).
cost_symbol("Samwise Gamgee",2,w).
identity("Samwise Gamgee",w).
identity("Samwise Gamgee",g).
printed("Samwise Gamgee",supertype(legendary)).
printed("Samwise Gamgee",type(creature)).
printed("Samwise Gamgee",subtype(creature,"Halfling")).
printed("Samwise Gamgee",subtype(creature,"Peasant")).
printed("Samwise Gamgee",color(w)).
printed("Samwise Gamgee",color(g)).
printed("Samwise Gamgee",ability(("Samwise Gamgee",1))).
ability(("Samwise Gamgee",1),triggered).
triggers(("Samwise Gamgee",1),enters(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Samwise Gamgee",1),1,game,might(newcomers)).
printed("Samwise Gamgee",ability(("Samwise Gamgee",2))).
ability(("Samwise Gamgee",2),activated).
targeted(("Samwise Gamgee",2)).
cost(("Samwise Gamgee",2),give(sacrifice,3,filter(battlefield(everyone),subtype(artifact,"Food")))).
target(("Samwise Gamgee",2),1,1,1,card(filter(graveyard(you),either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
instruction(("Samwise Gamgee",2),1,slot(1),might(presence)).
instruction(("Samwise Gamgee",2),1,game,might(cards)).

card("Samwise the Stouthearted").
legal("Samwise the Stouthearted").
printed_size("Samwise the Stouthearted",2,1).
mana_value("Samwise the Stouthearted",2).
cost_symbol("Samwise the Stouthearted",1,w).
identity("Samwise the Stouthearted",w).
printed("Samwise the Stouthearted",supertype(legendary)).
printed("Samwise the Stouthearted",type(creature)).
printed("Samwise the Stouthearted",subtype(creature,"Halfling")).
printed("Samwise the Stouthearted",subtype(creature,"Peasant")).
printed("Samwise the Stouthearted",color(w)).
printed("Samwise the Stouthearted",keyword("flash")).
printed("Samwise the Stouthearted",ability(("Samwise the Stouthearted",1))).
ability(("Samwise the Stouthearted",1),triggered).
targeted(("Samwise the Stouthearted",1)).
lasting(("Samwise the Stouthearted",1)).
unmodelled(("Samwise the Stouthearted",1),supertype(legendary),filter(battlefield(everyone),anything)).
triggers(("Samwise the Stouthearted",1),enters(filter(self,anything))).
target(("Samwise the Stouthearted",1),1,0,1,roughly(card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Samwise the Stouthearted",1),1,future,might(anything)).

card("Sanar, Innovative First-Year").
printed_size("Sanar, Innovative First-Year",2,4).
mana_value("Sanar, Innovative First-Year",4).
cost_symbol("Sanar, Innovative First-Year",1,u).
cost_symbol("Sanar, Innovative First-Year",1,r).
cost_symbol("Sanar, Innovative First-Year",2,u).
cost_symbol("Sanar, Innovative First-Year",2,r).
identity("Sanar, Innovative First-Year",u).
identity("Sanar, Innovative First-Year",r).
printed("Sanar, Innovative First-Year",supertype(legendary)).
printed("Sanar, Innovative First-Year",type(creature)).
printed("Sanar, Innovative First-Year",subtype(creature,"Goblin")).
printed("Sanar, Innovative First-Year",subtype(creature,"Sorcerer")).
printed("Sanar, Innovative First-Year",color(u)).
printed("Sanar, Innovative First-Year",color(r)).
printed("Sanar, Innovative First-Year",ability(("Sanar, Innovative First-Year",1))).
ability(("Sanar, Innovative First-Year",1),triggered).
may_trigger(("Sanar, Innovative First-Year",1),turn_begins(you)).
instruction(("Sanar, Innovative First-Year",1),1,future,might(anything)).

card("Sanar, Unfinished Genius").
printed_size("Sanar, Unfinished Genius",0,4).
mana_value("Sanar, Unfinished Genius",2).
cost_symbol("Sanar, Unfinished Genius",1,u).
cost_symbol("Sanar, Unfinished Genius",2,r).
identity("Sanar, Unfinished Genius",u).
identity("Sanar, Unfinished Genius",r).
printed("Sanar, Unfinished Genius",supertype(legendary)).
printed("Sanar, Unfinished Genius",type(creature)).
printed("Sanar, Unfinished Genius",subtype(creature,"Goblin")).
printed("Sanar, Unfinished Genius",subtype(creature,"Sorcerer")).
printed("Sanar, Unfinished Genius",color(u)).
printed("Sanar, Unfinished Genius",color(r)).
printed("Sanar, Unfinished Genius",ability(("Sanar, Unfinished Genius",1))).
ability(("Sanar, Unfinished Genius",1),static).
printed("Sanar, Unfinished Genius",ability(("Sanar, Unfinished Genius",2))).
ability(("Sanar, Unfinished Genius",2),activated).
tap_cost(("Sanar, Unfinished Genius",2)).
restriction(("Sanar, Unfinished Genius",2),only_if(unknown)).
instruction(("Sanar, Unfinished Genius",2),1,game,might(newcomers)).
face_of("Sanar, Unfinished Genius","Sanar, Unfinished Genius // Wild Idea",1).

card("Sanctified Charge").
legal("Sanctified Charge").
mana_value("Sanctified Charge",5).
cost_symbol("Sanctified Charge",1,w).
identity("Sanctified Charge",w).
printed("Sanctified Charge",type(instant)).
printed("Sanctified Charge",color(w)).
printed("Sanctified Charge",ability(("Sanctified Charge",1))).
ability(("Sanctified Charge",1),spell).
lasting(("Sanctified Charge",1)).
continuous(("Sanctified Charge",1),1,filter(battlefield(you),type(creature)),always).
change(("Sanctified Charge",1),1,boost(2,1)).
continuous(("Sanctified Charge",1),2,filter(battlefield(you),both(color(w),type(creature))),always).
change(("Sanctified Charge",1),2,add(keyword("first strike"))).
instruction(("Sanctified Charge",1),1,each(filter(battlefield(you),type(creature))),boost(2,1)).
instruction(("Sanctified Charge",1),2,all,might(brief(traits))).

card("Sanctifier en-Vec").
legal("Sanctifier en-Vec").
printed_size("Sanctifier en-Vec",2,2).
mana_value("Sanctifier en-Vec",2).
cost_symbol("Sanctifier en-Vec",1,w).
cost_symbol("Sanctifier en-Vec",2,w).
identity("Sanctifier en-Vec",w).
printed("Sanctifier en-Vec",type(creature)).
printed("Sanctifier en-Vec",subtype(creature,"Human")).
printed("Sanctifier en-Vec",subtype(creature,"Cleric")).
printed("Sanctifier en-Vec",color(w)).
printed("Sanctifier en-Vec",keyword("protection from black")).
printed("Sanctifier en-Vec",keyword("protection from red")).
printed("Sanctifier en-Vec",ability(("Sanctifier en-Vec",1))).
ability(("Sanctifier en-Vec",1),triggered).
triggers(("Sanctifier en-Vec",1),enters(filter(self,anything))).
instruction(("Sanctifier en-Vec",1),1,game,might(cards)).
printed("Sanctifier en-Vec",ability(("Sanctifier en-Vec",2))).
ability(("Sanctifier en-Vec",2),static).
governs(("Sanctifier en-Vec",2),unread(leaving),all,always).
shield(keyword("protection from black"),protection,filter(self,color(b))).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Sanctifier of Souls").
legal("Sanctifier of Souls").
printed_size("Sanctifier of Souls",2,3).
mana_value("Sanctifier of Souls",4).
cost_symbol("Sanctifier of Souls",1,w).
identity("Sanctifier of Souls",w).
printed("Sanctifier of Souls",type(creature)).
printed("Sanctifier of Souls",subtype(creature,"Human")).
printed("Sanctifier of Souls",subtype(creature,"Cleric")).
printed("Sanctifier of Souls",color(w)).
printed("Sanctifier of Souls",ability(("Sanctifier of Souls",1))).
ability(("Sanctifier of Souls",1),triggered).
lasting(("Sanctifier of Souls",1)).
on_source(("Sanctifier of Souls",1)).
continuous(("Sanctifier of Souls",1),1,filter(target,anything),always).
change(("Sanctifier of Souls",1),1,boost(1,1)).
triggers(("Sanctifier of Souls",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Sanctifier of Souls",1),1,self,boost(1,1)).
printed("Sanctifier of Souls",ability(("Sanctifier of Souls",2))).
ability(("Sanctifier of Souls",2),activated).
cost(("Sanctifier of Souls",2),give(exile,1,filter(graveyard(you),type(creature)))).
instruction(("Sanctifier of Souls",2),1,game,might(newcomers)).

card("Sanctify").
legal("Sanctify").
mana_value("Sanctify",2).
cost_symbol("Sanctify",1,w).
identity("Sanctify",w).
printed("Sanctify",type(sorcery)).
printed("Sanctify",color(w)).
printed("Sanctify",ability(("Sanctify",1))).
ability(("Sanctify",1),spell).
targeted(("Sanctify",1)).
target(("Sanctify",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Sanctify",1),1,slot(1),move(destroy)).
instruction(("Sanctify",1),2,players(you),gain_life(3)).

card("Sanctimony").
legal("Sanctimony").
mana_value("Sanctimony",2).
cost_symbol("Sanctimony",1,w).
identity("Sanctimony",w).
printed("Sanctimony",type(enchantment)).
printed("Sanctimony",color(w)).
printed("Sanctimony",ability(("Sanctimony",1))).
ability(("Sanctimony",1),triggered).
tap_trigger(("Sanctimony",1),filter(battlefield(opponents),subtype(land,"Mountain")),always,tapped).
may_trigger(("Sanctimony",1),mana).
instruction(("Sanctimony",1),1,game,might(life)).
trigger_effect(("Sanctimony",1),1,gain_life(may,1)).
unread_trigger(("Sanctimony",1),filter(battlefield(everyone),anything),other).

card("Sanctuary Blade").
legal("Sanctuary Blade").
mana_value("Sanctuary Blade",2).
printed("Sanctuary Blade",type(artifact)).
printed("Sanctuary Blade",subtype(artifact,"Equipment")).
printed("Sanctuary Blade",keyword("equip")).
choice("Sanctuary Blade",color,colors).
printed("Sanctuary Blade",ability(("Sanctuary Blade",1))).
ability(("Sanctuary Blade",1),static).
printed("Sanctuary Blade",ability(("Sanctuary Blade",2))).
ability(("Sanctuary Blade",2),static).
continuous(("Sanctuary Blade",2),1,filter(attached,anything),always).
change(("Sanctuary Blade",2),1,boost(2,0)).
change(("Sanctuary Blade",2),1,add(keyword("protection from the last chosen color"))).
printed("Sanctuary Blade",ability(("Sanctuary Blade",3))).
ability(("Sanctuary Blade",3),activated).
targeted(("Sanctuary Blade",3)).
target(("Sanctuary Blade",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sanctuary Blade",3),1,slot(1),attach).
shield(keyword("protection from the last chosen color"),protection,unknown).

card("Sanctuary Cat").
legal("Sanctuary Cat").
printed_size("Sanctuary Cat",1,2).
mana_value("Sanctuary Cat",1).
cost_symbol("Sanctuary Cat",1,w).
identity("Sanctuary Cat",w).
printed("Sanctuary Cat",type(creature)).
printed("Sanctuary Cat",subtype(creature,"Cat")).
printed("Sanctuary Cat",color(w)).

card("Sanctuary Lockdown").
legal("Sanctuary Lockdown").
mana_value("Sanctuary Lockdown",3).
cost_symbol("Sanctuary Lockdown",1,w).
identity("Sanctuary Lockdown",w).
printed("Sanctuary Lockdown",type(enchantment)).
printed("Sanctuary Lockdown",color(w)).
printed("Sanctuary Lockdown",ability(("Sanctuary Lockdown",1))).
ability(("Sanctuary Lockdown",1),static).
continuous(("Sanctuary Lockdown",1),1,filter(battlefield(you),subtype(creature,"Human")),always).
change(("Sanctuary Lockdown",1),1,boost(1,1)).
printed("Sanctuary Lockdown",ability(("Sanctuary Lockdown",2))).
ability(("Sanctuary Lockdown",2),activated).
targeted(("Sanctuary Lockdown",2)).
cost(("Sanctuary Lockdown",2),give(tap,2,filter(battlefield(you),subtype(creature,"Human")))).
target(("Sanctuary Lockdown",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Sanctuary Lockdown",2),1,slot(1),tap).

card("Sanctuary Raptor").
legal("Sanctuary Raptor").
printed_size("Sanctuary Raptor",2,1).
mana_value("Sanctuary Raptor",3).
printed("Sanctuary Raptor",type(artifact)).
printed("Sanctuary Raptor",type(creature)).
printed("Sanctuary Raptor",subtype(creature,"Bird")).
printed("Sanctuary Raptor",keyword("flying")).
printed("Sanctuary Raptor",ability(("Sanctuary Raptor",1))).
ability(("Sanctuary Raptor",1),triggered).
lasting(("Sanctuary Raptor",1)).
on_source(("Sanctuary Raptor",1)).
continuous(("Sanctuary Raptor",1),1,filter(target,anything),always).
change(("Sanctuary Raptor",1),1,boost(2,0)).
change(("Sanctuary Raptor",1),1,add(keyword("first strike"))).

card("Sanctuary Smasher").
legal("Sanctuary Smasher").
printed_size("Sanctuary Smasher",6,4).
mana_value("Sanctuary Smasher",6).
cost_symbol("Sanctuary Smasher",1,r).
cost_symbol("Sanctuary Smasher",2,r).
identity("Sanctuary Smasher",r).
printed("Sanctuary Smasher",type(creature)).
printed("Sanctuary Smasher",subtype(creature,"Rhino")).
printed("Sanctuary Smasher",subtype(creature,"Beast")).
printed("Sanctuary Smasher",color(r)).
printed("Sanctuary Smasher",keyword("first strike")).
printed("Sanctuary Smasher",keyword("cycling")).
printed("Sanctuary Smasher",ability(("Sanctuary Smasher",1))).
ability(("Sanctuary Smasher",1),activated).
cost(("Sanctuary Smasher",1),give(discard,1,filter(self,anything))).
restriction(("Sanctuary Smasher",1),elsewhere).
printed("Sanctuary Smasher",ability(("Sanctuary Smasher",2))).
ability(("Sanctuary Smasher",2),triggered).
targeted(("Sanctuary Smasher",2)).

card("Sanctuary Wall").
legal("Sanctuary Wall").
printed_size("Sanctuary Wall",0,4).
mana_value("Sanctuary Wall",2).
cost_symbol("Sanctuary Wall",1,w).
identity("Sanctuary Wall",w).
printed("Sanctuary Wall",type(artifact)).
printed("Sanctuary Wall",type(creature)).
printed("Sanctuary Wall",subtype(creature,"Wall")).
printed("Sanctuary Wall",color(w)).
printed("Sanctuary Wall",keyword("defender")).
printed("Sanctuary Wall",ability(("Sanctuary Wall",1))).
ability(("Sanctuary Wall",1),activated).
tap_cost(("Sanctuary Wall",1)).
targeted(("Sanctuary Wall",1)).
target(("Sanctuary Wall",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sanctuary Wall",1),1,slot(1),tap).
instruction(("Sanctuary Wall",1),2,slot(1),might(untapping)).
instruction(("Sanctuary Wall",1),2,slot(1),might(counters)).
instruction(("Sanctuary Wall",1),2,self,might(untapping)).
instruction(("Sanctuary Wall",1),2,self,might(counters)).

card("Sanctuary Warden").
legal("Sanctuary Warden").
printed_size("Sanctuary Warden",5,5).
mana_value("Sanctuary Warden",6).
cost_symbol("Sanctuary Warden",1,w).
cost_symbol("Sanctuary Warden",2,w).
identity("Sanctuary Warden",w).
printed("Sanctuary Warden",type(creature)).
printed("Sanctuary Warden",subtype(creature,"Angel")).
printed("Sanctuary Warden",subtype(creature,"Soldier")).
printed("Sanctuary Warden",color(w)).
printed("Sanctuary Warden",keyword("flying")).
printed("Sanctuary Warden",ability(("Sanctuary Warden",1))).
ability(("Sanctuary Warden",1),static).
on_entering(("Sanctuary Warden",1)).
instruction(("Sanctuary Warden",1),1,self,put("shield",2)).
printed("Sanctuary Warden",ability(("Sanctuary Warden",2))).
ability(("Sanctuary Warden",2),triggered).
triggers(("Sanctuary Warden",2),enters(filter(self,anything))).
instruction(("Sanctuary Warden",2),1,all,might(counters)).
instruction(("Sanctuary Warden",2),1,all,might(presence)).
instruction(("Sanctuary Warden",2),1,game,might(cards)).
instruction(("Sanctuary Warden",2),1,game,might(newcomers)).

card("Sanctum Custodian").
legal("Sanctum Custodian").
printed_size("Sanctum Custodian",1,2).
mana_value("Sanctum Custodian",3).
cost_symbol("Sanctum Custodian",1,w).
identity("Sanctum Custodian",w).
printed("Sanctum Custodian",type(creature)).
printed("Sanctum Custodian",subtype(creature,"Human")).
printed("Sanctum Custodian",subtype(creature,"Cleric")).
printed("Sanctum Custodian",color(w)).
printed("Sanctum Custodian",ability(("Sanctum Custodian",1))).
ability(("Sanctum Custodian",1),activated).
tap_cost(("Sanctum Custodian",1)).
targeted(("Sanctum Custodian",1)).
target(("Sanctum Custodian",1),1,1,1,any).
instruction(("Sanctum Custodian",1),1,future,might(shield)).

card("Sanctum Gargoyle").
legal("Sanctum Gargoyle").
printed_size("Sanctum Gargoyle",2,3).
mana_value("Sanctum Gargoyle",4).
cost_symbol("Sanctum Gargoyle",1,w).
identity("Sanctum Gargoyle",w).
printed("Sanctum Gargoyle",type(artifact)).
printed("Sanctum Gargoyle",type(creature)).
printed("Sanctum Gargoyle",subtype(creature,"Gargoyle")).
printed("Sanctum Gargoyle",color(w)).
printed("Sanctum Gargoyle",keyword("flying")).
printed("Sanctum Gargoyle",ability(("Sanctum Gargoyle",1))).
ability(("Sanctum Gargoyle",1),triggered).
targeted(("Sanctum Gargoyle",1)).
triggers(("Sanctum Gargoyle",1),enters(filter(self,anything))).
target(("Sanctum Gargoyle",1),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Sanctum Gargoyle",1),1,slot(1),might(presence)).
instruction(("Sanctum Gargoyle",1),1,game,might(cards)).

card("Sanctum Guardian").
legal("Sanctum Guardian").
printed_size("Sanctum Guardian",1,4).
mana_value("Sanctum Guardian",3).
cost_symbol("Sanctum Guardian",1,w).
cost_symbol("Sanctum Guardian",2,w).
identity("Sanctum Guardian",w).
printed("Sanctum Guardian",type(creature)).
printed("Sanctum Guardian",subtype(creature,"Human")).
printed("Sanctum Guardian",subtype(creature,"Cleric")).
printed("Sanctum Guardian",color(w)).
printed("Sanctum Guardian",ability(("Sanctum Guardian",1))).
ability(("Sanctum Guardian",1),activated).
targeted(("Sanctum Guardian",1)).
cost(("Sanctum Guardian",1),give(sacrifice,1,filter(self,anything))).
target(("Sanctum Guardian",1),1,1,1,any).
instruction(("Sanctum Guardian",1),1,future,might(damage)).
instruction(("Sanctum Guardian",1),1,game,might(life)).
instruction(("Sanctum Guardian",1),1,future,might(shield)).

card("Sanctum of All").
legal("Sanctum of All").
mana_value("Sanctum of All",5).
cost_symbol("Sanctum of All",1,w).
cost_symbol("Sanctum of All",2,u).
cost_symbol("Sanctum of All",3,b).
cost_symbol("Sanctum of All",4,r).
cost_symbol("Sanctum of All",5,g).
identity("Sanctum of All",w).
identity("Sanctum of All",u).
identity("Sanctum of All",b).
identity("Sanctum of All",r).
identity("Sanctum of All",g).
printed("Sanctum of All",supertype(legendary)).
printed("Sanctum of All",type(enchantment)).
printed("Sanctum of All",subtype(enchantment,"Shrine")).
printed("Sanctum of All",color(w)).
printed("Sanctum of All",color(u)).
printed("Sanctum of All",color(b)).
printed("Sanctum of All",color(r)).
printed("Sanctum of All",color(g)).
printed("Sanctum of All",ability(("Sanctum of All",1))).
ability(("Sanctum of All",1),triggered).
may_trigger(("Sanctum of All",1),turn_begins(you)).
instruction(("Sanctum of All",1),1,future,might(anything)).
printed("Sanctum of All",ability(("Sanctum of All",2))).
ability(("Sanctum of All",2),static).
governs(("Sanctum of All",2),unread(triggering),all,always).
triggers_again(("Sanctum of All",2),filter(except(battlefield(you),self),subtype(enchantment,"Shrine")),at_least(count(filter(battlefield(you),subtype(enchantment,"Shrine"))),6)).

card("Sanctum of Calm Waters").
legal("Sanctum of Calm Waters").
mana_value("Sanctum of Calm Waters",4).
cost_symbol("Sanctum of Calm Waters",1,u).
identity("Sanctum of Calm Waters",u).
printed("Sanctum of Calm Waters",supertype(legendary)).
printed("Sanctum of Calm Waters",type(enchantment)).
printed("Sanctum of Calm Waters",subtype(enchantment,"Shrine")).
printed("Sanctum of Calm Waters",color(u)).
printed("Sanctum of Calm Waters",ability(("Sanctum of Calm Waters",1))).
ability(("Sanctum of Calm Waters",1),triggered).
may_trigger(("Sanctum of Calm Waters",1),turn_begins(you)).
instruction(("Sanctum of Calm Waters",1),1,game,might(cards)).

card("Sanctum of Eternity").
legal("Sanctum of Eternity").
printed("Sanctum of Eternity",type(land)).
printed("Sanctum of Eternity",ability(("Sanctum of Eternity",1))).
ability(("Sanctum of Eternity",1),activated).
tap_cost(("Sanctum of Eternity",1)).
adds(("Sanctum of Eternity",1),mana(c,1)).
instruction(("Sanctum of Eternity",1),1,game,might(mana)).
printed("Sanctum of Eternity",ability(("Sanctum of Eternity",2))).
ability(("Sanctum of Eternity",2),activated).
tap_cost(("Sanctum of Eternity",2)).
targeted(("Sanctum of Eternity",2)).
restriction(("Sanctum of Eternity",2),only_if(your_turn)).
target(("Sanctum of Eternity",2),1,1,1,roughly(permanent(filter(only(only(battlefield(everyone),owned),commander),anything)))).
instruction(("Sanctum of Eternity",2),1,slot(1),might(presence)).
instruction(("Sanctum of Eternity",2),1,game,might(cards)).

card("Sanctum of Fruitful Harvest").
legal("Sanctum of Fruitful Harvest").
mana_value("Sanctum of Fruitful Harvest",3).
cost_symbol("Sanctum of Fruitful Harvest",1,g).
identity("Sanctum of Fruitful Harvest",g).
printed("Sanctum of Fruitful Harvest",supertype(legendary)).
printed("Sanctum of Fruitful Harvest",type(enchantment)).
printed("Sanctum of Fruitful Harvest",subtype(enchantment,"Shrine")).
printed("Sanctum of Fruitful Harvest",color(g)).
printed("Sanctum of Fruitful Harvest",ability(("Sanctum of Fruitful Harvest",1))).
ability(("Sanctum of Fruitful Harvest",1),triggered).
adds(("Sanctum of Fruitful Harvest",1),mana(any_color,count(filter(battlefield(you),subtype(enchantment,"Shrine"))))).
may_trigger(("Sanctum of Fruitful Harvest",1),turn_begins(you)).
instruction(("Sanctum of Fruitful Harvest",1),1,game,might(mana)).

card("Sanctum of Serra").
printed("Sanctum of Serra",type(plane)).
printed("Sanctum of Serra",subtype(plane,"Serra's")).
printed("Sanctum of Serra",subtype(plane,"Realm")).
printed("Sanctum of Serra",ability(("Sanctum of Serra",1))).
ability(("Sanctum of Serra",1),triggered).
printed("Sanctum of Serra",ability(("Sanctum of Serra",2))).
ability(("Sanctum of Serra",2),triggered).

card("Sanctum of Shattered Heights").
legal("Sanctum of Shattered Heights").
mana_value("Sanctum of Shattered Heights",3).
cost_symbol("Sanctum of Shattered Heights",1,r).
identity("Sanctum of Shattered Heights",r).
printed("Sanctum of Shattered Heights",supertype(legendary)).
printed("Sanctum of Shattered Heights",type(enchantment)).
printed("Sanctum of Shattered Heights",subtype(enchantment,"Shrine")).
printed("Sanctum of Shattered Heights",color(r)).
printed("Sanctum of Shattered Heights",ability(("Sanctum of Shattered Heights",1))).
ability(("Sanctum of Shattered Heights",1),activated).
targeted(("Sanctum of Shattered Heights",1)).
cost(("Sanctum of Shattered Heights",1),give(discard,1,filter(hand(you),either(type(land),subtype(enchantment,"Shrine"))))).
target(("Sanctum of Shattered Heights",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Sanctum of Shattered Heights",1),1,slot(1),might(damage)).
instruction(("Sanctum of Shattered Heights",1),1,game,might(life)).

card("Sanctum of Stone Fangs").
legal("Sanctum of Stone Fangs").
mana_value("Sanctum of Stone Fangs",2).
cost_symbol("Sanctum of Stone Fangs",1,b).
identity("Sanctum of Stone Fangs",b).
printed("Sanctum of Stone Fangs",supertype(legendary)).
printed("Sanctum of Stone Fangs",type(enchantment)).
printed("Sanctum of Stone Fangs",subtype(enchantment,"Shrine")).
printed("Sanctum of Stone Fangs",color(b)).
printed("Sanctum of Stone Fangs",ability(("Sanctum of Stone Fangs",1))).
ability(("Sanctum of Stone Fangs",1),triggered).
may_trigger(("Sanctum of Stone Fangs",1),turn_begins(you)).
instruction(("Sanctum of Stone Fangs",1),1,game,might(life)).

card("Sanctum of the Sun").
legal("Sanctum of the Sun").
mana_value("Sanctum of the Sun",2).
costless("Sanctum of the Sun").
printed("Sanctum of the Sun",supertype(legendary)).
printed("Sanctum of the Sun",type(land)).
printed("Sanctum of the Sun",ability(("Sanctum of the Sun",1))).
ability(("Sanctum of the Sun",1),activated).
tap_cost(("Sanctum of the Sun",1)).
adds(("Sanctum of the Sun",1),mana(any_color,stat(you,"life"))).
instruction(("Sanctum of the Sun",1),1,game,might(mana)).
face_of("Sanctum of the Sun","Azor's Gateway // Sanctum of the Sun",2).

card("Sanctum of Tranquil Light").
legal("Sanctum of Tranquil Light").
mana_value("Sanctum of Tranquil Light",1).
cost_symbol("Sanctum of Tranquil Light",1,w).
identity("Sanctum of Tranquil Light",w).
printed("Sanctum of Tranquil Light",supertype(legendary)).
printed("Sanctum of Tranquil Light",type(enchantment)).
printed("Sanctum of Tranquil Light",subtype(enchantment,"Shrine")).
printed("Sanctum of Tranquil Light",color(w)).
printed("Sanctum of Tranquil Light",ability(("Sanctum of Tranquil Light",1))).
ability(("Sanctum of Tranquil Light",1),activated).
targeted(("Sanctum of Tranquil Light",1)).
target(("Sanctum of Tranquil Light",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sanctum of Tranquil Light",1),1,slot(1),tap).

card("Sanctum of Ugin").
legal("Sanctum of Ugin").
printed("Sanctum of Ugin",type(land)).
printed("Sanctum of Ugin",ability(("Sanctum of Ugin",1))).
ability(("Sanctum of Ugin",1),activated).
tap_cost(("Sanctum of Ugin",1)).
adds(("Sanctum of Ugin",1),mana(c,1)).
instruction(("Sanctum of Ugin",1),1,game,might(mana)).
printed("Sanctum of Ugin",ability(("Sanctum of Ugin",2))).
ability(("Sanctum of Ugin",2),triggered).
may_trigger(("Sanctum of Ugin",2),cast(you,filter(self,anything))).
instruction(("Sanctum of Ugin",2),1,self,might(presence)).
instruction(("Sanctum of Ugin",2),1,game,might(cards)).

card("Sanctum Plowbeast").
legal("Sanctum Plowbeast").
printed_size("Sanctum Plowbeast",3,6).
mana_value("Sanctum Plowbeast",6).
cost_symbol("Sanctum Plowbeast",1,w).
cost_symbol("Sanctum Plowbeast",2,u).
identity("Sanctum Plowbeast",w).
identity("Sanctum Plowbeast",u).
printed("Sanctum Plowbeast",type(artifact)).
printed("Sanctum Plowbeast",type(creature)).
printed("Sanctum Plowbeast",subtype(creature,"Beast")).
printed("Sanctum Plowbeast",color(w)).
printed("Sanctum Plowbeast",color(u)).
printed("Sanctum Plowbeast",keyword("defender")).
printed("Sanctum Plowbeast",keyword("plainscycling")).
printed("Sanctum Plowbeast",keyword("islandcycling")).
printed("Sanctum Plowbeast",ability(("Sanctum Plowbeast",1))).
ability(("Sanctum Plowbeast",1),activated).
cost(("Sanctum Plowbeast",1),give(discard,1,filter(self,anything))).
restriction(("Sanctum Plowbeast",1),elsewhere).
printed("Sanctum Plowbeast",ability(("Sanctum Plowbeast",2))).
ability(("Sanctum Plowbeast",2),activated).
cost(("Sanctum Plowbeast",2),give(discard,1,filter(self,anything))).
restriction(("Sanctum Plowbeast",2),elsewhere).

card("Sanctum Prelate").
legal("Sanctum Prelate").
printed_size("Sanctum Prelate",2,2).
mana_value("Sanctum Prelate",3).
cost_symbol("Sanctum Prelate",1,w).
cost_symbol("Sanctum Prelate",2,w).
identity("Sanctum Prelate",w).
printed("Sanctum Prelate",type(creature)).
printed("Sanctum Prelate",subtype(creature,"Human")).
printed("Sanctum Prelate",subtype(creature,"Cleric")).
printed("Sanctum Prelate",color(w)).
printed("Sanctum Prelate",ability(("Sanctum Prelate",1))).
ability(("Sanctum Prelate",1),static).
printed("Sanctum Prelate",ability(("Sanctum Prelate",2))).
ability(("Sanctum Prelate",2),static).
governs(("Sanctum Prelate",2),unread(casting),all,always).

card("Sanctum Seeker").
legal("Sanctum Seeker").
printed_size("Sanctum Seeker",3,4).
mana_value("Sanctum Seeker",4).
cost_symbol("Sanctum Seeker",1,b).
cost_symbol("Sanctum Seeker",2,b).
identity("Sanctum Seeker",b).
printed("Sanctum Seeker",type(creature)).
printed("Sanctum Seeker",subtype(creature,"Vampire")).
printed("Sanctum Seeker",subtype(creature,"Knight")).
printed("Sanctum Seeker",color(b)).
printed("Sanctum Seeker",ability(("Sanctum Seeker",1))).
ability(("Sanctum Seeker",1),triggered).

card("Sanctum Spirit").
legal("Sanctum Spirit").
printed_size("Sanctum Spirit",3,2).
mana_value("Sanctum Spirit",4).
cost_symbol("Sanctum Spirit",1,w).
identity("Sanctum Spirit",w).
printed("Sanctum Spirit",type(creature)).
printed("Sanctum Spirit",subtype(creature,"Spirit")).
printed("Sanctum Spirit",color(w)).
printed("Sanctum Spirit",keyword("lifelink")).
printed("Sanctum Spirit",ability(("Sanctum Spirit",1))).
ability(("Sanctum Spirit",1),activated).
lasting(("Sanctum Spirit",1)).
on_source(("Sanctum Spirit",1)).
continuous(("Sanctum Spirit",1),1,filter(target,anything),always).
change(("Sanctum Spirit",1),1,add(keyword("indestructible"))).
cost(("Sanctum Spirit",1),give(discard,1,filter(hand(you),either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
instruction(("Sanctum Spirit",1),1,self,grant("indestructible")).

card("Sanctum Weaver").
legal("Sanctum Weaver").
printed_size("Sanctum Weaver",0,2).
mana_value("Sanctum Weaver",2).
cost_symbol("Sanctum Weaver",1,g).
identity("Sanctum Weaver",g).
printed("Sanctum Weaver",type(enchantment)).
printed("Sanctum Weaver",type(creature)).
printed("Sanctum Weaver",subtype(creature,"Dryad")).
printed("Sanctum Weaver",color(g)).
printed("Sanctum Weaver",ability(("Sanctum Weaver",1))).
ability(("Sanctum Weaver",1),activated).
tap_cost(("Sanctum Weaver",1)).
adds(("Sanctum Weaver",1),mana(any_color,count(filter(battlefield(you),type(enchantment))))).
instruction(("Sanctum Weaver",1),1,game,might(mana)).

card("Sand Augury").
legal("Sand Augury").
mana_value("Sand Augury",2).
cost_symbol("Sand Augury",1,u).
identity("Sand Augury",u).
printed("Sand Augury",type(sorcery)).
printed("Sand Augury",subtype(instant,"Adventure")).
printed("Sand Augury",color(u)).
printed("Sand Augury",ability(("Sand Augury",1))).
ability(("Sand Augury",1),spell).
instruction(("Sand Augury",1),1,game,draw).
face_of("Sand Augury","Young Blue Dragon // Sand Augury",2).

card("Sand Golem").
legal("Sand Golem").
printed_size("Sand Golem",3,3).
mana_value("Sand Golem",5).
printed("Sand Golem",type(artifact)).
printed("Sand Golem",type(creature)).
printed("Sand Golem",subtype(creature,"Golem")).
printed("Sand Golem",ability(("Sand Golem",1))).
ability(("Sand Golem",1),triggered).
may_trigger(("Sand Golem",1),cards).
works_elsewhere(("Sand Golem",1)).
instruction(("Sand Golem",1),1,future,might(anything)).

card("Sand Scout").
legal("Sand Scout").
printed_size("Sand Scout",2,2).
mana_value("Sand Scout",2).
cost_symbol("Sand Scout",1,w).
identity("Sand Scout",w).
printed("Sand Scout",type(creature)).
printed("Sand Scout",subtype(creature,"Human")).
printed("Sand Scout",subtype(creature,"Scout")).
printed("Sand Scout",color(w)).
printed("Sand Scout",ability(("Sand Scout",1))).
ability(("Sand Scout",1),triggered).
triggers(("Sand Scout",1),enters(filter(self,anything))).
triggers_if(("Sand Scout",1),unknown).
instruction(("Sand Scout",1),1,future,might(anything)).
printed("Sand Scout",ability(("Sand Scout",2))).
ability(("Sand Scout",2),triggered).
may_trigger(("Sand Scout",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Sand Scout",2),cards).
instruction(("Sand Scout",2),1,game,might(newcomers)).

card("Sand Silos").
legal("Sand Silos").
identity("Sand Silos",u).
printed("Sand Silos",type(land)).
printed("Sand Silos",ability(("Sand Silos",1))).
ability(("Sand Silos",1),static).
on_entering(("Sand Silos",1)).
instruction(("Sand Silos",1),1,self,tap).
printed("Sand Silos",ability(("Sand Silos",2))).
ability(("Sand Silos",2),static).
governs(("Sand Silos",2),unread(untapping),filter(self,anything),always).
printed("Sand Silos",ability(("Sand Silos",3))).
ability(("Sand Silos",3),triggered).
may_trigger(("Sand Silos",3),turn_begins(you)).
triggers_if(("Sand Silos",3),exists(filter(only(self,tapped),anything))).
instruction(("Sand Silos",3),1,self,put("storage",1)).
printed("Sand Silos",ability(("Sand Silos",4))).
ability(("Sand Silos",4),activated).
tap_cost(("Sand Silos",4)).
adds(("Sand Silos",4),mana(u,paid(up_to(total(counters("storage"),filter(self,anything)))))).
cost(("Sand Silos",4),x).
cost(("Sand Silos",4),remove("storage",x)).
instruction(("Sand Silos",4),1,game,might(mana)).

card("Sand Squid").
legal("Sand Squid").
printed_size("Sand Squid",2,2).
mana_value("Sand Squid",4).
cost_symbol("Sand Squid",1,u).
identity("Sand Squid",u).
printed("Sand Squid",type(creature)).
printed("Sand Squid",subtype(creature,"Squid")).
printed("Sand Squid",subtype(creature,"Beast")).
printed("Sand Squid",color(u)).
printed("Sand Squid",keyword("islandwalk")).
printed("Sand Squid",ability(("Sand Squid",1))).
ability(("Sand Squid",1),static).
governs(("Sand Squid",1),unread(untapping),filter(self,anything),always).
printed("Sand Squid",ability(("Sand Squid",2))).
ability(("Sand Squid",2),activated).
tap_cost(("Sand Squid",2)).
targeted(("Sand Squid",2)).
target(("Sand Squid",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sand Squid",2),1,slot(1),tap).
instruction(("Sand Squid",2),2,self,might(tapped)).
instruction(("Sand Squid",2),2,slot(1),might(tapped)).
instruction(("Sand Squid",2),2,self,might(untapping)).
instruction(("Sand Squid",2),2,slot(1),might(untapping)).

card("Sand Strangler").
legal("Sand Strangler").
printed_size("Sand Strangler",3,3).
mana_value("Sand Strangler",4).
cost_symbol("Sand Strangler",1,r).
identity("Sand Strangler",r).
printed("Sand Strangler",type(creature)).
printed("Sand Strangler",subtype(creature,"Beast")).
printed("Sand Strangler",color(r)).
printed("Sand Strangler",ability(("Sand Strangler",1))).
ability(("Sand Strangler",1),triggered).
targeted(("Sand Strangler",1)).
triggers(("Sand Strangler",1),enters(filter(self,anything))).
triggers_if(("Sand Strangler",1),either(exists(filter(battlefield(you),subtype(land,"Desert"))),exists(filter(graveyard(you),subtype(land,"Desert"))))).
target(("Sand Strangler",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sand Strangler",1),1,slot(1),might(damage)).
instruction(("Sand Strangler",1),1,self,might(damage)).
instruction(("Sand Strangler",1),1,game,might(life)).

card("Sand Warrior").
token_card("Sand Warrior").
printed_size("Sand Warrior",1,1).
printed("Sand Warrior",type(creature)).
printed("Sand Warrior",subtype(creature,"Sand")).
printed("Sand Warrior",subtype(creature,"Warrior")).
printed("Sand Warrior",color(w)).
printed("Sand Warrior",color(r)).
printed("Sand Warrior",color(g)).

card("Sandals of Abdallah").
legal("Sandals of Abdallah").
mana_value("Sandals of Abdallah",4).
printed("Sandals of Abdallah",type(artifact)).
printed("Sandals of Abdallah",ability(("Sandals of Abdallah",1))).
ability(("Sandals of Abdallah",1),activated).
tap_cost(("Sandals of Abdallah",1)).
targeted(("Sandals of Abdallah",1)).
lasting(("Sandals of Abdallah",1)).
continuous(("Sandals of Abdallah",1),1,filter(target,anything),always).
change(("Sandals of Abdallah",1),1,add(keyword("islandwalk"))).
target(("Sandals of Abdallah",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sandals of Abdallah",1),1,slot(1),might(brief(traits))).
instruction(("Sandals of Abdallah",1),1,future,might(presence)).
instruction(("Sandals of Abdallah",1),1,game,might(cards)).

card("Sandbar Crocodile").
legal("Sandbar Crocodile").
printed_size("Sandbar Crocodile",6,5).
mana_value("Sandbar Crocodile",5).
cost_symbol("Sandbar Crocodile",1,u).
identity("Sandbar Crocodile",u).
printed("Sandbar Crocodile",type(creature)).
printed("Sandbar Crocodile",subtype(creature,"Crocodile")).
printed("Sandbar Crocodile",color(u)).
printed("Sandbar Crocodile",keyword("phasing")).
may_trigger(keyword("phasing"),turn_begins(you)).
instruction(keyword("phasing"),1,self,might(presence)).

card("Sandbar Merfolk").
legal("Sandbar Merfolk").
printed_size("Sandbar Merfolk",1,1).
mana_value("Sandbar Merfolk",1).
cost_symbol("Sandbar Merfolk",1,u).
identity("Sandbar Merfolk",u).
printed("Sandbar Merfolk",type(creature)).
printed("Sandbar Merfolk",subtype(creature,"Merfolk")).
printed("Sandbar Merfolk",color(u)).
printed("Sandbar Merfolk",keyword("cycling")).
printed("Sandbar Merfolk",ability(("Sandbar Merfolk",1))).
ability(("Sandbar Merfolk",1),activated).
cost(("Sandbar Merfolk",1),give(discard,1,filter(self,anything))).
restriction(("Sandbar Merfolk",1),elsewhere).

card("Sandbar Serpent").
legal("Sandbar Serpent").
printed_size("Sandbar Serpent",3,4).
mana_value("Sandbar Serpent",5).
cost_symbol("Sandbar Serpent",1,u).
identity("Sandbar Serpent",u).
printed("Sandbar Serpent",type(creature)).
printed("Sandbar Serpent",subtype(creature,"Serpent")).
printed("Sandbar Serpent",color(u)).
printed("Sandbar Serpent",keyword("cycling")).
printed("Sandbar Serpent",ability(("Sandbar Serpent",1))).
ability(("Sandbar Serpent",1),activated).
cost(("Sandbar Serpent",1),give(discard,1,filter(self,anything))).
restriction(("Sandbar Serpent",1),elsewhere).

card("Sandbender Scavengers").
printed_size("Sandbender Scavengers",1,1).
mana_value("Sandbender Scavengers",2).
cost_symbol("Sandbender Scavengers",1,w).
cost_symbol("Sandbender Scavengers",2,b).
identity("Sandbender Scavengers",w).
identity("Sandbender Scavengers",b).
printed("Sandbender Scavengers",type(creature)).
printed("Sandbender Scavengers",subtype(creature,"Human")).
printed("Sandbender Scavengers",subtype(creature,"Rogue")).
printed("Sandbender Scavengers",color(w)).
printed("Sandbender Scavengers",color(b)).
printed("Sandbender Scavengers",ability(("Sandbender Scavengers",1))).
ability(("Sandbender Scavengers",1),triggered).
may_trigger(("Sandbender Scavengers",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Sandbender Scavengers",1),1,self,put("+1/+1",1)).
printed("Sandbender Scavengers",ability(("Sandbender Scavengers",2))).
ability(("Sandbender Scavengers",2),triggered).
triggers(("Sandbender Scavengers",2),dies(filter(self,anything))).
instruction(("Sandbender Scavengers",2),1,future,might(anything)).

card("Sandbenders' Storm").
mana_value("Sandbenders' Storm",4).
cost_symbol("Sandbenders' Storm",1,w).
identity("Sandbenders' Storm",w).
printed("Sandbenders' Storm",type(instant)).
printed("Sandbenders' Storm",color(w)).
printed("Sandbenders' Storm",ability(("Sandbenders' Storm",1))).
ability(("Sandbenders' Storm",1),spell).
targeted(("Sandbenders' Storm",1)).
lasting(("Sandbenders' Storm",1)).
continuous(("Sandbenders' Storm",1),1,filter(target,anything),always).
change(("Sandbenders' Storm",1),1,add(type(creature))).
change(("Sandbenders' Storm",1),1,set_size(0,0)).
change(("Sandbenders' Storm",1),1,add(keyword("haste"))).
mode_target(("Sandbenders' Storm",1),1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
target(("Sandbenders' Storm",1),1,0,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
target_limit(("Sandbenders' Storm",1),1,modal).
instruction(("Sandbenders' Storm",1),1,slot(1),might(presence)).
instruction(("Sandbenders' Storm",1),1,game,might(cards)).
instruction(("Sandbenders' Storm",1),1,self,might(traits)).
instruction(("Sandbenders' Storm",1),1,self,might(size)).
instruction(("Sandbenders' Storm",1),1,self,might(presence)).
instruction(("Sandbenders' Storm",1),1,self,might(counters)).

card("Sandblast").
legal("Sandblast").
mana_value("Sandblast",3).
cost_symbol("Sandblast",1,w).
identity("Sandblast",w).
printed("Sandblast",type(instant)).
printed("Sandblast",color(w)).
printed("Sandblast",ability(("Sandblast",1))).
ability(("Sandblast",1),spell).
targeted(("Sandblast",1)).
target(("Sandblast",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Sandblast",1),1,slot(1),damage(5)).

card("Sandcloud Harbinger").
printed_size("Sandcloud Harbinger",2,4).
mana_value("Sandcloud Harbinger",3).
cost_symbol("Sandcloud Harbinger",1,w).
identity("Sandcloud Harbinger",w).
printed("Sandcloud Harbinger",type(creature)).
printed("Sandcloud Harbinger",subtype(creature,"Elemental")).
printed("Sandcloud Harbinger",subtype(creature,"Horse")).
printed("Sandcloud Harbinger",color(w)).
printed("Sandcloud Harbinger",ability(("Sandcloud Harbinger",1))).
ability(("Sandcloud Harbinger",1),triggered).
triggers(("Sandcloud Harbinger",1),enters(filter(self,anything))).
instruction(("Sandcloud Harbinger",1),1,game,might(cards)).
printed("Sandcloud Harbinger",ability(("Sandcloud Harbinger",2))).
ability(("Sandcloud Harbinger",2),triggered).
may_trigger(("Sandcloud Harbinger",2),enters(filter(battlefield(everyone),anything))).
instruction(("Sandcloud Harbinger",2),1,game,might(cards)).
instruction(("Sandcloud Harbinger",2),2,players(you),gain_life(3)).

card("Sandcrafter Mage").
legal("Sandcrafter Mage").
printed_size("Sandcrafter Mage",2,2).
mana_value("Sandcrafter Mage",3).
cost_symbol("Sandcrafter Mage",1,w).
identity("Sandcrafter Mage",w).
printed("Sandcrafter Mage",type(creature)).
printed("Sandcrafter Mage",subtype(creature,"Human")).
printed("Sandcrafter Mage",subtype(creature,"Wizard")).
printed("Sandcrafter Mage",color(w)).
printed("Sandcrafter Mage",ability(("Sandcrafter Mage",1))).
ability(("Sandcrafter Mage",1),triggered).
triggers(("Sandcrafter Mage",1),enters(filter(self,anything))).
instruction(("Sandcrafter Mage",1),1,all,might(counters)).
instruction(("Sandcrafter Mage",1),1,game,might(newcomers)).

card("Sandman, Shifting Scoundrel").
legal("Sandman, Shifting Scoundrel").
printed_size("Sandman, Shifting Scoundrel",0,0).
mana_value("Sandman, Shifting Scoundrel",3).
cost_symbol("Sandman, Shifting Scoundrel",1,g).
cost_symbol("Sandman, Shifting Scoundrel",2,g).
identity("Sandman, Shifting Scoundrel",g).
printed("Sandman, Shifting Scoundrel",supertype(legendary)).
printed("Sandman, Shifting Scoundrel",type(creature)).
printed("Sandman, Shifting Scoundrel",subtype(creature,"Sand")).
printed("Sandman, Shifting Scoundrel",subtype(creature,"Elemental")).
printed("Sandman, Shifting Scoundrel",subtype(creature,"Villain")).
printed("Sandman, Shifting Scoundrel",color(g)).
printed("Sandman, Shifting Scoundrel",ability(("Sandman, Shifting Scoundrel",1))).
ability(("Sandman, Shifting Scoundrel",1),static).
continuous(("Sandman, Shifting Scoundrel",1),1,filter(self,anything),always).
change(("Sandman, Shifting Scoundrel",1),1,define_size(count(filter(battlefield(you),type(land))),count(filter(battlefield(you),type(land))))).
printed("Sandman, Shifting Scoundrel",ability(("Sandman, Shifting Scoundrel",2))).
ability(("Sandman, Shifting Scoundrel",2),static).
printed("Sandman, Shifting Scoundrel",ability(("Sandman, Shifting Scoundrel",3))).
ability(("Sandman, Shifting Scoundrel",3),activated).
targeted(("Sandman, Shifting Scoundrel",3)).
restriction(("Sandman, Shifting Scoundrel",3),elsewhere).
frail("Sandman, Shifting Scoundrel").

card("Sandman's Quicksand").
legal("Sandman's Quicksand").
mana_value("Sandman's Quicksand",3).
cost_symbol("Sandman's Quicksand",1,b).
cost_symbol("Sandman's Quicksand",2,b).
identity("Sandman's Quicksand",b).
printed("Sandman's Quicksand",type(sorcery)).
printed("Sandman's Quicksand",color(b)).
printed("Sandman's Quicksand",keyword("mayhem")).
printed("Sandman's Quicksand",ability(("Sandman's Quicksand",1))).
ability(("Sandman's Quicksand",1),spell).
lasting(("Sandman's Quicksand",1)).
unmodelled(("Sandman's Quicksand",1),size,filter(battlefield(everyone),type(creature))).
unmodelled(("Sandman's Quicksand",1),size,filter(battlefield(opponents),type(creature))).
instruction(("Sandman's Quicksand",1),1,all,might(brief(size))).
instruction(("Sandman's Quicksand",1),1,all,might(presence)).

card("Sands of Delirium").
legal("Sands of Delirium").
mana_value("Sands of Delirium",3).
printed("Sands of Delirium",type(artifact)).
printed("Sands of Delirium",ability(("Sands of Delirium",1))).
ability(("Sands of Delirium",1),activated).
tap_cost(("Sands of Delirium",1)).
targeted(("Sands of Delirium",1)).
cost(("Sands of Delirium",1),x).
target(("Sands of Delirium",1),1,1,1,player(everyone)).
instruction(("Sands of Delirium",1),1,game,might(cards)).

card("Sands of Time").
legal("Sands of Time").
mana_value("Sands of Time",4).
printed("Sands of Time",type(artifact)).
printed("Sands of Time",ability(("Sands of Time",1))).
ability(("Sands of Time",1),static).
governs(("Sands of Time",1),unread(untapping),all,always).
printed("Sands of Time",ability(("Sands of Time",2))).
ability(("Sands of Time",2),triggered).
may_trigger(("Sands of Time",2),turn_begins(everyone)).
instruction(("Sands of Time",2),1,all,might(tapped)).

card("Sandskin").
legal("Sandskin").
mana_value("Sandskin",3).
cost_symbol("Sandskin",1,w).
identity("Sandskin",w).
printed("Sandskin",type(enchantment)).
printed("Sandskin",subtype(enchantment,"Aura")).
printed("Sandskin",color(w)).
printed("Sandskin",keyword("enchant")).
printed("Sandskin",ability(("Sandskin",1))).
ability(("Sandskin",1),static).
enchants(("Sandskin",1)).
target(("Sandskin",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sandskin",ability(("Sandskin",2))).
ability(("Sandskin",2),static).
governs(("Sandskin",2),unread(damage),filter(attached,anything),always).

card("Sandskitter Outrider").
legal("Sandskitter Outrider").
printed_size("Sandskitter Outrider",2,1).
mana_value("Sandskitter Outrider",4).
cost_symbol("Sandskitter Outrider",1,b).
identity("Sandskitter Outrider",b).
printed("Sandskitter Outrider",type(creature)).
printed("Sandskitter Outrider",subtype(creature,"Goblin")).
printed("Sandskitter Outrider",subtype(creature,"Soldier")).
printed("Sandskitter Outrider",color(b)).
printed("Sandskitter Outrider",keyword("menace")).
printed("Sandskitter Outrider",ability(("Sandskitter Outrider",1))).
ability(("Sandskitter Outrider",1),triggered).
triggers(("Sandskitter Outrider",1),enters(filter(self,anything))).
instruction(("Sandskitter Outrider",1),1,self,might(counters)).
instruction(("Sandskitter Outrider",1),1,game,might(newcomers)).

card("Sandsower").
legal("Sandsower").
printed_size("Sandsower",1,3).
mana_value("Sandsower",4).
cost_symbol("Sandsower",1,w).
identity("Sandsower",w).
printed("Sandsower",type(creature)).
printed("Sandsower",subtype(creature,"Spirit")).
printed("Sandsower",color(w)).
printed("Sandsower",ability(("Sandsower",1))).
ability(("Sandsower",1),activated).
targeted(("Sandsower",1)).
cost(("Sandsower",1),give(tap,3,filter(battlefield(you),type(creature)))).
target(("Sandsower",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sandsower",1),1,slot(1),tap).

card("Sandstalker Moloch").
legal("Sandstalker Moloch").
printed_size("Sandstalker Moloch",4,2).
mana_value("Sandstalker Moloch",3).
cost_symbol("Sandstalker Moloch",1,g).
cost_symbol("Sandstalker Moloch",2,g).
identity("Sandstalker Moloch",g).
printed("Sandstalker Moloch",type(creature)).
printed("Sandstalker Moloch",subtype(creature,"Lizard")).
printed("Sandstalker Moloch",color(g)).
printed("Sandstalker Moloch",keyword("flash")).
printed("Sandstalker Moloch",ability(("Sandstalker Moloch",1))).
ability(("Sandstalker Moloch",1),triggered).
triggers(("Sandstalker Moloch",1),enters(filter(self,anything))).
triggers_if(("Sandstalker Moloch",1),unknown).
instruction(("Sandstalker Moloch",1),1,game,might(cards)).

card("Sandsteppe Citadel").
legal("Sandsteppe Citadel").
identity("Sandsteppe Citadel",w).
identity("Sandsteppe Citadel",b).
identity("Sandsteppe Citadel",g).
printed("Sandsteppe Citadel",type(land)).
printed("Sandsteppe Citadel",ability(("Sandsteppe Citadel",1))).
ability(("Sandsteppe Citadel",1),static).
on_entering(("Sandsteppe Citadel",1)).
instruction(("Sandsteppe Citadel",1),1,self,tap).
printed("Sandsteppe Citadel",ability(("Sandsteppe Citadel",2))).
ability(("Sandsteppe Citadel",2),activated).
tap_cost(("Sandsteppe Citadel",2)).
adds(("Sandsteppe Citadel",2),mana(or(or(w,b),g),1)).
instruction(("Sandsteppe Citadel",2),1,game,might(mana)).

card("Sandsteppe Mastodon").
legal("Sandsteppe Mastodon").
printed_size("Sandsteppe Mastodon",5,5).
mana_value("Sandsteppe Mastodon",7).
cost_symbol("Sandsteppe Mastodon",1,g).
cost_symbol("Sandsteppe Mastodon",2,g).
identity("Sandsteppe Mastodon",g).
printed("Sandsteppe Mastodon",type(creature)).
printed("Sandsteppe Mastodon",subtype(creature,"Elephant")).
printed("Sandsteppe Mastodon",color(g)).
printed("Sandsteppe Mastodon",keyword("reach")).
printed("Sandsteppe Mastodon",ability(("Sandsteppe Mastodon",1))).
ability(("Sandsteppe Mastodon",1),triggered).
triggers(("Sandsteppe Mastodon",1),enters(filter(self,anything))).
instruction(("Sandsteppe Mastodon",1),1,all,might(counters)).
instruction(("Sandsteppe Mastodon",1),1,game,might(newcomers)).

card("Sandsteppe Outcast").
legal("Sandsteppe Outcast").
printed_size("Sandsteppe Outcast",2,1).
mana_value("Sandsteppe Outcast",3).
cost_symbol("Sandsteppe Outcast",1,w).
identity("Sandsteppe Outcast",w).
printed("Sandsteppe Outcast",type(creature)).
printed("Sandsteppe Outcast",subtype(creature,"Human")).
printed("Sandsteppe Outcast",subtype(creature,"Warrior")).
printed("Sandsteppe Outcast",color(w)).
printed("Sandsteppe Outcast",ability(("Sandsteppe Outcast",1))).
ability(("Sandsteppe Outcast",1),triggered).
triggers(("Sandsteppe Outcast",1),enters(filter(self,anything))).
instruction(("Sandsteppe Outcast",1),1,self,might(counters)).
instruction(("Sandsteppe Outcast",1),1,game,might(newcomers)).

card("Sandsteppe Scavenger").
legal("Sandsteppe Scavenger").
printed_size("Sandsteppe Scavenger",2,2).
mana_value("Sandsteppe Scavenger",5).
cost_symbol("Sandsteppe Scavenger",1,g).
identity("Sandsteppe Scavenger",g).
printed("Sandsteppe Scavenger",type(creature)).
printed("Sandsteppe Scavenger",subtype(creature,"Dog")).
printed("Sandsteppe Scavenger",subtype(creature,"Scout")).
printed("Sandsteppe Scavenger",color(g)).
printed("Sandsteppe Scavenger",ability(("Sandsteppe Scavenger",1))).
ability(("Sandsteppe Scavenger",1),triggered).
triggers(("Sandsteppe Scavenger",1),enters(filter(self,anything))).
instruction(("Sandsteppe Scavenger",1),1,all,might(counters)).
instruction(("Sandsteppe Scavenger",1),1,game,might(newcomers)).

card("Sandsteppe War Riders").
legal("Sandsteppe War Riders").
printed_size("Sandsteppe War Riders",4,4).
mana_value("Sandsteppe War Riders",4).
cost_symbol("Sandsteppe War Riders",1,g).
identity("Sandsteppe War Riders",g).
printed("Sandsteppe War Riders",type(creature)).
printed("Sandsteppe War Riders",subtype(creature,"Human")).
printed("Sandsteppe War Riders",subtype(creature,"Warrior")).
printed("Sandsteppe War Riders",color(g)).
printed("Sandsteppe War Riders",keyword("trample")).
printed("Sandsteppe War Riders",ability(("Sandsteppe War Riders",1))).
ability(("Sandsteppe War Riders",1),triggered).
may_trigger(("Sandsteppe War Riders",1),turn_ends(you)).
instruction(("Sandsteppe War Riders",1),1,all,might(counters)).
instruction(("Sandsteppe War Riders",1),1,game,might(newcomers)).

card("Sandstone Bridge").
legal("Sandstone Bridge").
identity("Sandstone Bridge",w).
printed("Sandstone Bridge",type(land)).
printed("Sandstone Bridge",ability(("Sandstone Bridge",1))).
ability(("Sandstone Bridge",1),static).
on_entering(("Sandstone Bridge",1)).
instruction(("Sandstone Bridge",1),1,self,tap).
printed("Sandstone Bridge",ability(("Sandstone Bridge",2))).
ability(("Sandstone Bridge",2),triggered).
targeted(("Sandstone Bridge",2)).
lasting(("Sandstone Bridge",2)).
continuous(("Sandstone Bridge",2),1,filter(target,anything),always).
change(("Sandstone Bridge",2),1,boost(1,1)).
change(("Sandstone Bridge",2),1,add(keyword("vigilance"))).
triggers(("Sandstone Bridge",2),enters(filter(self,anything))).
target(("Sandstone Bridge",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sandstone Bridge",2),1,slot(1),boost(1,1)).
instruction(("Sandstone Bridge",2),1,slot(1),grant("vigilance")).
printed("Sandstone Bridge",ability(("Sandstone Bridge",3))).
ability(("Sandstone Bridge",3),activated).
tap_cost(("Sandstone Bridge",3)).
adds(("Sandstone Bridge",3),mana(w,1)).
instruction(("Sandstone Bridge",3),1,game,might(mana)).

card("Sandstone Deadfall").
legal("Sandstone Deadfall").
mana_value("Sandstone Deadfall",3).
printed("Sandstone Deadfall",type(artifact)).
printed("Sandstone Deadfall",ability(("Sandstone Deadfall",1))).
ability(("Sandstone Deadfall",1),activated).
tap_cost(("Sandstone Deadfall",1)).
targeted(("Sandstone Deadfall",1)).
cost(("Sandstone Deadfall",1),unknown).
target(("Sandstone Deadfall",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Sandstone Deadfall",1),1,slot(1),move(destroy)).

card("Sandstone Needle").
legal("Sandstone Needle").
identity("Sandstone Needle",r).
printed("Sandstone Needle",type(land)).
printed("Sandstone Needle",ability(("Sandstone Needle",1))).
ability(("Sandstone Needle",1),static).
on_entering(("Sandstone Needle",1)).
instruction(("Sandstone Needle",1),1,self,put("depletion",2)).
instruction(("Sandstone Needle",1),1,self,tap).
printed("Sandstone Needle",ability(("Sandstone Needle",2))).
ability(("Sandstone Needle",2),activated).
tap_cost(("Sandstone Needle",2)).
adds(("Sandstone Needle",2),mana(r,2)).
cost(("Sandstone Needle",2),remove("depletion",1)).
instruction(("Sandstone Needle",2),1,game,might(mana)).
instruction(("Sandstone Needle",2),2,self,move(sacrifice)).
guard(("Sandstone Needle",2),2,only_if(non(at_least(total(counters("depletion"),filter(self,anything)),1)))).

card("Sandstone Oracle").
legal("Sandstone Oracle").
printed_size("Sandstone Oracle",4,4).
mana_value("Sandstone Oracle",7).
printed("Sandstone Oracle",type(artifact)).
printed("Sandstone Oracle",type(creature)).
printed("Sandstone Oracle",subtype(creature,"Sphinx")).
printed("Sandstone Oracle",keyword("flying")).
printed("Sandstone Oracle",ability(("Sandstone Oracle",1))).
ability(("Sandstone Oracle",1),triggered).
triggers(("Sandstone Oracle",1),enters(filter(self,anything))).
instruction(("Sandstone Oracle",1),1,game,might(cards)).

card("Sandstone Warrior").
legal("Sandstone Warrior").
printed_size("Sandstone Warrior",1,3).
mana_value("Sandstone Warrior",4).
cost_symbol("Sandstone Warrior",1,r).
cost_symbol("Sandstone Warrior",2,r).
identity("Sandstone Warrior",r).
printed("Sandstone Warrior",type(creature)).
printed("Sandstone Warrior",subtype(creature,"Human")).
printed("Sandstone Warrior",subtype(creature,"Soldier")).
printed("Sandstone Warrior",subtype(creature,"Warrior")).
printed("Sandstone Warrior",color(r)).
printed("Sandstone Warrior",keyword("first strike")).
printed("Sandstone Warrior",ability(("Sandstone Warrior",1))).
ability(("Sandstone Warrior",1),activated).
lasting(("Sandstone Warrior",1)).
on_source(("Sandstone Warrior",1)).
continuous(("Sandstone Warrior",1),1,filter(target,anything),always).
change(("Sandstone Warrior",1),1,boost(1,0)).
instruction(("Sandstone Warrior",1),1,self,boost(1,0)).

card("Sandstorm").
legal("Sandstorm").
mana_value("Sandstorm",1).
cost_symbol("Sandstorm",1,g).
identity("Sandstorm",g).
printed("Sandstorm",type(instant)).
printed("Sandstorm",color(g)).
printed("Sandstorm",ability(("Sandstorm",1))).
ability(("Sandstorm",1),spell).
instruction(("Sandstorm",1),1,each(filter(only(battlefield(everyone),attacking),type(creature))),damage(1)).

card("Sandstorm Charger").
legal("Sandstorm Charger").
printed_size("Sandstorm Charger",3,4).
mana_value("Sandstorm Charger",5).
cost_symbol("Sandstorm Charger",1,w).
identity("Sandstorm Charger",w).
printed("Sandstorm Charger",type(creature)).
printed("Sandstorm Charger",subtype(creature,"Beast")).
printed("Sandstorm Charger",color(w)).
printed("Sandstorm Charger",keyword("megamorph")).

card("Sandstorm Crasher").
legal("Sandstorm Crasher").
printed_size("Sandstorm Crasher",3,4).
mana_value("Sandstorm Crasher",4).
cost_symbol("Sandstorm Crasher",1,r).
identity("Sandstorm Crasher",r).
printed("Sandstorm Crasher",type(creature)).
printed("Sandstorm Crasher",subtype(creature,"Minotaur")).
printed("Sandstorm Crasher",subtype(creature,"Berserker")).
printed("Sandstorm Crasher",subtype(creature,"Wizard")).
printed("Sandstorm Crasher",color(r)).
printed("Sandstorm Crasher",keyword("trample")).
printed("Sandstorm Crasher",ability(("Sandstorm Crasher",1))).
ability(("Sandstorm Crasher",1),static).

card("Sandstorm Eidolon").
legal("Sandstorm Eidolon").
printed_size("Sandstorm Eidolon",2,2).
mana_value("Sandstorm Eidolon",4).
cost_symbol("Sandstorm Eidolon",1,r).
identity("Sandstorm Eidolon",r).
printed("Sandstorm Eidolon",type(creature)).
printed("Sandstorm Eidolon",subtype(creature,"Spirit")).
printed("Sandstorm Eidolon",color(r)).
printed("Sandstorm Eidolon",ability(("Sandstorm Eidolon",1))).
ability(("Sandstorm Eidolon",1),activated).
targeted(("Sandstorm Eidolon",1)).
cost(("Sandstorm Eidolon",1),give(sacrifice,1,filter(self,anything))).
target(("Sandstorm Eidolon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sandstorm Eidolon",ability(("Sandstorm Eidolon",2))).
ability(("Sandstorm Eidolon",2),triggered).
triggers(("Sandstorm Eidolon",2),cast(you,filter(self,at_least(color_count,2)))).
works_elsewhere(("Sandstorm Eidolon",2)).
instruction(("Sandstorm Eidolon",2),1,self,might(presence)).
instruction(("Sandstorm Eidolon",2),1,game,might(cards)).

card("Sandstorm Salvager").
legal("Sandstorm Salvager").
printed_size("Sandstorm Salvager",1,1).
mana_value("Sandstorm Salvager",3).
cost_symbol("Sandstorm Salvager",1,g).
identity("Sandstorm Salvager",g).
printed("Sandstorm Salvager",type(creature)).
printed("Sandstorm Salvager",subtype(creature,"Human")).
printed("Sandstorm Salvager",subtype(creature,"Artificer")).
printed("Sandstorm Salvager",color(g)).
printed("Sandstorm Salvager",ability(("Sandstorm Salvager",1))).
ability(("Sandstorm Salvager",1),triggered).
triggers(("Sandstorm Salvager",1),enters(filter(self,anything))).
instruction(("Sandstorm Salvager",1),1,game,might(newcomers)).
printed("Sandstorm Salvager",ability(("Sandstorm Salvager",2))).
ability(("Sandstorm Salvager",2),activated).
tap_cost(("Sandstorm Salvager",2)).
lasting(("Sandstorm Salvager",2)).
continuous(("Sandstorm Salvager",2),1,filter(target,anything),always).
change(("Sandstorm Salvager",2),1,add(keyword("trample"))).
instruction(("Sandstorm Salvager",2),1,each(filter(only(battlefield(you),token),type(creature))),put("+1/+1",1)).
instruction(("Sandstorm Salvager",2),2,all,might(brief(traits))).

card("Sandstorm Verge").
legal("Sandstorm Verge").
printed("Sandstorm Verge",type(land)).
printed("Sandstorm Verge",subtype(land,"Desert")).
printed("Sandstorm Verge",ability(("Sandstorm Verge",1))).
ability(("Sandstorm Verge",1),activated).
tap_cost(("Sandstorm Verge",1)).
adds(("Sandstorm Verge",1),mana(c,1)).
instruction(("Sandstorm Verge",1),1,game,might(mana)).
printed("Sandstorm Verge",ability(("Sandstorm Verge",2))).
ability(("Sandstorm Verge",2),activated).
tap_cost(("Sandstorm Verge",2)).
targeted(("Sandstorm Verge",2)).
target(("Sandstorm Verge",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Sandswirl Wanderglyph").
legal("Sandswirl Wanderglyph").
printed_size("Sandswirl Wanderglyph",5,3).
mana_value("Sandswirl Wanderglyph",5).
costless("Sandswirl Wanderglyph").
identity("Sandswirl Wanderglyph",w).
printed("Sandswirl Wanderglyph",type(artifact)).
printed("Sandswirl Wanderglyph",type(creature)).
printed("Sandswirl Wanderglyph",subtype(creature,"Golem")).
printed("Sandswirl Wanderglyph",color(w)).
printed("Sandswirl Wanderglyph",keyword("flying")).
printed("Sandswirl Wanderglyph",ability(("Sandswirl Wanderglyph",1))).
ability(("Sandswirl Wanderglyph",1),triggered).
may_trigger(("Sandswirl Wanderglyph",1),cast(opponents,filter(self,anything))).
printed("Sandswirl Wanderglyph",ability(("Sandswirl Wanderglyph",2))).
ability(("Sandswirl Wanderglyph",2),static).
governs(("Sandswirl Wanderglyph",2),unread(casting),all,always).
face_of("Sandswirl Wanderglyph","Unstable Glyphbridge // Sandswirl Wanderglyph",2).

card("Sandworm").
legal("Sandworm").
printed_size("Sandworm",5,4).
mana_value("Sandworm",5).
cost_symbol("Sandworm",1,r).
identity("Sandworm",r).
printed("Sandworm",type(creature)).
printed("Sandworm",subtype(creature,"Worm")).
printed("Sandworm",color(r)).
printed("Sandworm",keyword("haste")).
printed("Sandworm",ability(("Sandworm",1))).
ability(("Sandworm",1),triggered).
targeted(("Sandworm",1)).
triggers(("Sandworm",1),enters(filter(self,anything))).
target(("Sandworm",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Sandworm",1),1,slot(1),move(destroy)).
instruction(("Sandworm",1),2,game,might(newcomers)).
instruction(("Sandworm",1),2,game,might(cards)).

card("Sandwurm Convergence").
legal("Sandwurm Convergence").
mana_value("Sandwurm Convergence",8).
cost_symbol("Sandwurm Convergence",1,g).
cost_symbol("Sandwurm Convergence",2,g).
identity("Sandwurm Convergence",g).
printed("Sandwurm Convergence",type(enchantment)).
printed("Sandwurm Convergence",color(g)).
printed("Sandwurm Convergence",ability(("Sandwurm Convergence",1))).
ability(("Sandwurm Convergence",1),static).
printed("Sandwurm Convergence",ability(("Sandwurm Convergence",2))).
ability(("Sandwurm Convergence",2),triggered).
may_trigger(("Sandwurm Convergence",2),turn_ends(you)).
instruction(("Sandwurm Convergence",2),1,game,might(newcomers)).

card("Sangrite Backlash").
legal("Sangrite Backlash").
mana_value("Sangrite Backlash",2).
cost_symbol("Sangrite Backlash",1,b).
cost_symbol("Sangrite Backlash",1,g).
cost_symbol("Sangrite Backlash",2,r).
identity("Sangrite Backlash",b).
identity("Sangrite Backlash",r).
identity("Sangrite Backlash",g).
printed("Sangrite Backlash",type(enchantment)).
printed("Sangrite Backlash",subtype(enchantment,"Aura")).
printed("Sangrite Backlash",color(b)).
printed("Sangrite Backlash",color(r)).
printed("Sangrite Backlash",color(g)).
printed("Sangrite Backlash",keyword("enchant")).
printed("Sangrite Backlash",ability(("Sangrite Backlash",1))).
ability(("Sangrite Backlash",1),static).
enchants(("Sangrite Backlash",1)).
target(("Sangrite Backlash",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sangrite Backlash",ability(("Sangrite Backlash",2))).
ability(("Sangrite Backlash",2),static).
continuous(("Sangrite Backlash",2),1,filter(attached,anything),always).
change(("Sangrite Backlash",2),1,boost(3,-3)).
governs(("Sangrite Backlash",2),unread(shrinking),filter(attached,anything),always).

card("Sangrite Surge").
legal("Sangrite Surge").
mana_value("Sangrite Surge",6).
cost_symbol("Sangrite Surge",1,r).
cost_symbol("Sangrite Surge",2,g).
identity("Sangrite Surge",r).
identity("Sangrite Surge",g).
printed("Sangrite Surge",type(sorcery)).
printed("Sangrite Surge",color(r)).
printed("Sangrite Surge",color(g)).
printed("Sangrite Surge",ability(("Sangrite Surge",1))).
ability(("Sangrite Surge",1),spell).
targeted(("Sangrite Surge",1)).
lasting(("Sangrite Surge",1)).
continuous(("Sangrite Surge",1),1,filter(target,anything),always).
change(("Sangrite Surge",1),1,boost(3,3)).
change(("Sangrite Surge",1),1,add(keyword("double strike"))).
target(("Sangrite Surge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sangrite Surge",1),1,slot(1),boost(3,3)).
instruction(("Sangrite Surge",1),1,slot(1),grant("double strike")).

card("Sangromancer").
legal("Sangromancer").
printed_size("Sangromancer",3,3).
mana_value("Sangromancer",4).
cost_symbol("Sangromancer",1,b).
cost_symbol("Sangromancer",2,b).
identity("Sangromancer",b).
printed("Sangromancer",type(creature)).
printed("Sangromancer",subtype(creature,"Vampire")).
printed("Sangromancer",subtype(creature,"Shaman")).
printed("Sangromancer",color(b)).
printed("Sangromancer",keyword("flying")).
printed("Sangromancer",ability(("Sangromancer",1))).
ability(("Sangromancer",1),triggered).
triggers(("Sangromancer",1),dies(filter(battlefield(opponents),type(creature)))).
instruction(("Sangromancer",1),1,game,might(life)).
printed("Sangromancer",ability(("Sangromancer",2))).
ability(("Sangromancer",2),triggered).
may_trigger(("Sangromancer",2),cards).
instruction(("Sangromancer",2),1,game,might(life)).

card("Sangrophage").
legal("Sangrophage").
printed_size("Sangrophage",3,3).
mana_value("Sangrophage",2).
cost_symbol("Sangrophage",1,b).
cost_symbol("Sangrophage",2,b).
identity("Sangrophage",b).
printed("Sangrophage",type(creature)).
printed("Sangrophage",subtype(creature,"Zombie")).
printed("Sangrophage",color(b)).
printed("Sangrophage",ability(("Sangrophage",1))).
ability(("Sangrophage",1),triggered).
may_trigger(("Sangrophage",1),turn_begins(you)).
instruction(("Sangrophage",1),1,self,might(tapped)).
instruction(("Sangrophage",1),1,game,might(life)).

card("Sanguimancy").
legal("Sanguimancy").
mana_value("Sanguimancy",5).
cost_symbol("Sanguimancy",1,b).
identity("Sanguimancy",b).
printed("Sanguimancy",type(sorcery)).
printed("Sanguimancy",color(b)).
printed("Sanguimancy",ability(("Sanguimancy",1))).
ability(("Sanguimancy",1),spell).
instruction(("Sanguimancy",1),1,game,might(life)).
instruction(("Sanguimancy",1),1,game,might(cards)).

card("Sanguinary Mage").
legal("Sanguinary Mage").
printed_size("Sanguinary Mage",1,3).
mana_value("Sanguinary Mage",2).
cost_symbol("Sanguinary Mage",1,r).
identity("Sanguinary Mage",r).
printed("Sanguinary Mage",type(creature)).
printed("Sanguinary Mage",subtype(creature,"Vampire")).
printed("Sanguinary Mage",subtype(creature,"Wizard")).
printed("Sanguinary Mage",color(r)).
printed("Sanguinary Mage",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Sanguinary Priest").
legal("Sanguinary Priest").
printed_size("Sanguinary Priest",2,4).
mana_value("Sanguinary Priest",4).
cost_symbol("Sanguinary Priest",1,b).
identity("Sanguinary Priest",b).
printed("Sanguinary Priest",type(creature)).
printed("Sanguinary Priest",subtype(creature,"Astartes")).
printed("Sanguinary Priest",subtype(creature,"Cleric")).
printed("Sanguinary Priest",color(b)).
printed("Sanguinary Priest",keyword("lifelink")).
printed("Sanguinary Priest",ability(("Sanguinary Priest",1))).
ability(("Sanguinary Priest",1),triggered).
targeted(("Sanguinary Priest",1)).
triggers(("Sanguinary Priest",1),dies(filter(except(battlefield(you),self),type(creature)))).
target(("Sanguinary Priest",1),1,1,1,any).
instruction(("Sanguinary Priest",1),1,slot(1),damage(1)).

card("Sanguine Bond").
legal("Sanguine Bond").
mana_value("Sanguine Bond",5).
cost_symbol("Sanguine Bond",1,b).
cost_symbol("Sanguine Bond",2,b).
identity("Sanguine Bond",b).
printed("Sanguine Bond",type(enchantment)).
printed("Sanguine Bond",color(b)).
printed("Sanguine Bond",ability(("Sanguine Bond",1))).
ability(("Sanguine Bond",1),triggered).
targeted(("Sanguine Bond",1)).
may_trigger(("Sanguine Bond",1),life).
target(("Sanguine Bond",1),1,1,1,player(opponents)).
instruction(("Sanguine Bond",1),1,game,might(life)).

card("Sanguine Brushstroke").
mana_value("Sanguine Brushstroke",3).
cost_symbol("Sanguine Brushstroke",1,b).
cost_symbol("Sanguine Brushstroke",2,b).
identity("Sanguine Brushstroke",b).
printed("Sanguine Brushstroke",type(enchantment)).
printed("Sanguine Brushstroke",color(b)).
printed("Sanguine Brushstroke",ability(("Sanguine Brushstroke",1))).
ability(("Sanguine Brushstroke",1),triggered).
may_trigger(("Sanguine Brushstroke",1),enters(filter(self,anything))).
instruction(("Sanguine Brushstroke",1),1,future,might(anything)).
printed("Sanguine Brushstroke",ability(("Sanguine Brushstroke",2))).
ability(("Sanguine Brushstroke",2),triggered).
may_trigger(("Sanguine Brushstroke",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Sanguine Brushstroke",2),1,players(opponents),lose_life(1)).
instruction(("Sanguine Brushstroke",2),2,players(you),gain_life(1)).

card("Sanguine Evangelist").
legal("Sanguine Evangelist").
printed_size("Sanguine Evangelist",2,1).
mana_value("Sanguine Evangelist",3).
cost_symbol("Sanguine Evangelist",1,w).
identity("Sanguine Evangelist",w).
printed("Sanguine Evangelist",type(creature)).
printed("Sanguine Evangelist",subtype(creature,"Vampire")).
printed("Sanguine Evangelist",subtype(creature,"Cleric")).
printed("Sanguine Evangelist",color(w)).
printed("Sanguine Evangelist",keyword("battle cry")).
printed("Sanguine Evangelist",ability(("Sanguine Evangelist",1))).
ability(("Sanguine Evangelist",1),triggered).
triggers(("Sanguine Evangelist",1),enters(filter(self,anything))).
triggers(("Sanguine Evangelist",1),dies(filter(self,anything))).
instruction(("Sanguine Evangelist",1),1,game,might(newcomers)).

card("Sanguine Glorifier").
legal("Sanguine Glorifier").
printed_size("Sanguine Glorifier",3,3).
mana_value("Sanguine Glorifier",4).
cost_symbol("Sanguine Glorifier",1,w).
identity("Sanguine Glorifier",w).
printed("Sanguine Glorifier",type(creature)).
printed("Sanguine Glorifier",subtype(creature,"Vampire")).
printed("Sanguine Glorifier",subtype(creature,"Cleric")).
printed("Sanguine Glorifier",color(w)).
printed("Sanguine Glorifier",ability(("Sanguine Glorifier",1))).
ability(("Sanguine Glorifier",1),triggered).
targeted(("Sanguine Glorifier",1)).
triggers(("Sanguine Glorifier",1),enters(filter(self,anything))).
target(("Sanguine Glorifier",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Vampire")))).
target_limit(("Sanguine Glorifier",1),1,not_source).
instruction(("Sanguine Glorifier",1),1,slot(1),put("+1/+1",1)).

card("Sanguine Guard").
legal("Sanguine Guard").
printed_size("Sanguine Guard",2,2).
mana_value("Sanguine Guard",3).
cost_symbol("Sanguine Guard",1,b).
cost_symbol("Sanguine Guard",2,b).
identity("Sanguine Guard",b).
printed("Sanguine Guard",type(creature)).
printed("Sanguine Guard",subtype(creature,"Phyrexian")).
printed("Sanguine Guard",subtype(creature,"Zombie")).
printed("Sanguine Guard",subtype(creature,"Knight")).
printed("Sanguine Guard",color(b)).
printed("Sanguine Guard",keyword("first strike")).
printed("Sanguine Guard",ability(("Sanguine Guard",1))).
ability(("Sanguine Guard",1),activated).
instruction(("Sanguine Guard",1),1,self,might(shield)).

card("Sanguine Indulgence").
legal("Sanguine Indulgence").
mana_value("Sanguine Indulgence",4).
cost_symbol("Sanguine Indulgence",1,b).
identity("Sanguine Indulgence",b).
printed("Sanguine Indulgence",type(sorcery)).
printed("Sanguine Indulgence",color(b)).
printed("Sanguine Indulgence",ability(("Sanguine Indulgence",1))).
ability(("Sanguine Indulgence",1),spell).
targeted(("Sanguine Indulgence",1)).
target(("Sanguine Indulgence",1),1,0,2,card(filter(graveyard(you),type(creature)))).
instruction(("Sanguine Indulgence",1),1,slot(1),might(presence)).
instruction(("Sanguine Indulgence",1),1,game,might(cards)).

card("Sanguine Morass").
legal("Sanguine Morass").
identity("Sanguine Morass",b).
identity("Sanguine Morass",r).
printed("Sanguine Morass",type(land)).
printed("Sanguine Morass",ability(("Sanguine Morass",1))).
ability(("Sanguine Morass",1),static).
on_entering(("Sanguine Morass",1)).
instruction(("Sanguine Morass",1),1,self,tap).
printed("Sanguine Morass",ability(("Sanguine Morass",2))).
ability(("Sanguine Morass",2),activated).
tap_cost(("Sanguine Morass",2)).
adds(("Sanguine Morass",2),mana(or(b,r),1)).
instruction(("Sanguine Morass",2),1,game,might(mana)).
face_of("Sanguine Morass","Bloodsoaked Insight // Sanguine Morass",2).

card("Sanguine Praetor").
legal("Sanguine Praetor").
printed_size("Sanguine Praetor",7,5).
mana_value("Sanguine Praetor",8).
cost_symbol("Sanguine Praetor",1,b).
cost_symbol("Sanguine Praetor",2,b).
identity("Sanguine Praetor",b).
printed("Sanguine Praetor",type(creature)).
printed("Sanguine Praetor",subtype(creature,"Avatar")).
printed("Sanguine Praetor",subtype(creature,"Praetor")).
printed("Sanguine Praetor",color(b)).
printed("Sanguine Praetor",ability(("Sanguine Praetor",1))).
ability(("Sanguine Praetor",1),activated).
cost(("Sanguine Praetor",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Sanguine Praetor",1),1,all,might(presence)).
instruction(("Sanguine Praetor",1),1,game,might(cards)).

card("Sanguine Sacrament").
legal("Sanguine Sacrament").
mana_value("Sanguine Sacrament",2).
cost_symbol("Sanguine Sacrament",1,w).
cost_symbol("Sanguine Sacrament",2,w).
identity("Sanguine Sacrament",w).
printed("Sanguine Sacrament",type(instant)).
printed("Sanguine Sacrament",color(w)).
printed("Sanguine Sacrament",ability(("Sanguine Sacrament",1))).
ability(("Sanguine Sacrament",1),spell).
instruction(("Sanguine Sacrament",1),1,players(you),gain_life(product(2,x))).
instruction(("Sanguine Sacrament",1),2,self,might(presence)).
instruction(("Sanguine Sacrament",1),2,game,might(cards)).
x_symbols("Sanguine Sacrament",1).

card("Sanguine Savior").
legal("Sanguine Savior").
printed_size("Sanguine Savior",2,1).
mana_value("Sanguine Savior",3).
cost_symbol("Sanguine Savior",1,w).
cost_symbol("Sanguine Savior",2,b).
identity("Sanguine Savior",w).
identity("Sanguine Savior",b).
printed("Sanguine Savior",type(creature)).
printed("Sanguine Savior",subtype(creature,"Vampire")).
printed("Sanguine Savior",subtype(creature,"Cleric")).
printed("Sanguine Savior",color(w)).
printed("Sanguine Savior",color(b)).
printed("Sanguine Savior",keyword("flying")).
printed("Sanguine Savior",keyword("lifelink")).
printed("Sanguine Savior",keyword("disguise")).
printed("Sanguine Savior",ability(("Sanguine Savior",1))).
ability(("Sanguine Savior",1),triggered).
targeted(("Sanguine Savior",1)).
lasting(("Sanguine Savior",1)).
continuous(("Sanguine Savior",1),1,filter(target,anything),always).
change(("Sanguine Savior",1),1,add(keyword("lifelink"))).

card("Sanguine Sipper").
legal("Sanguine Sipper").
printed_size("Sanguine Sipper",3,1).
mana_value("Sanguine Sipper",2).
cost_symbol("Sanguine Sipper",1,w).
identity("Sanguine Sipper",w).
printed("Sanguine Sipper",type(creature)).
printed("Sanguine Sipper",subtype(creature,"Vampire")).
printed("Sanguine Sipper",subtype(creature,"Guest")).
printed("Sanguine Sipper",color(w)).
printed("Sanguine Sipper",ability(("Sanguine Sipper",1))).
ability(("Sanguine Sipper",1),static).
unmodelled(("Sanguine Sipper",1),keyword("lifelink"),filter(self,anything)).

card("Sanguine Soothsayer").
printed_size("Sanguine Soothsayer",2,2).
mana_value("Sanguine Soothsayer",2).
cost_symbol("Sanguine Soothsayer",1,b).
identity("Sanguine Soothsayer",b).
printed("Sanguine Soothsayer",type(creature)).
printed("Sanguine Soothsayer",subtype(creature,"Bat")).
printed("Sanguine Soothsayer",subtype(creature,"Cleric")).
printed("Sanguine Soothsayer",color(b)).
printed("Sanguine Soothsayer",keyword("flying")).
printed("Sanguine Soothsayer",keyword("lifelink")).
printed("Sanguine Soothsayer",ability(("Sanguine Soothsayer",1))).
ability(("Sanguine Soothsayer",1),triggered).
lasting(("Sanguine Soothsayer",1)).
unmodelled(("Sanguine Soothsayer",1),nonmana_abilities,filter(target,anything)).

card("Sanguine Spy").
legal("Sanguine Spy").
printed_size("Sanguine Spy",2,3).
mana_value("Sanguine Spy",3).
cost_symbol("Sanguine Spy",1,b).
identity("Sanguine Spy",b).
printed("Sanguine Spy",type(creature)).
printed("Sanguine Spy",subtype(creature,"Vampire")).
printed("Sanguine Spy",subtype(creature,"Rogue")).
printed("Sanguine Spy",color(b)).
printed("Sanguine Spy",keyword("menace")).
printed("Sanguine Spy",keyword("lifelink")).
printed("Sanguine Spy",ability(("Sanguine Spy",1))).
ability(("Sanguine Spy",1),activated).
cost(("Sanguine Spy",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Sanguine Spy",1),1,game,might(cards)).
printed("Sanguine Spy",ability(("Sanguine Spy",2))).
ability(("Sanguine Spy",2),triggered).
may_trigger(("Sanguine Spy",2),turn_ends(you)).
triggers_if(("Sanguine Spy",2),unknown).
instruction(("Sanguine Spy",2),1,game,might(life)).
instruction(("Sanguine Spy",2),1,game,might(cards)).

card("Sanguine Statuette").
legal("Sanguine Statuette").
mana_value("Sanguine Statuette",2).
cost_symbol("Sanguine Statuette",1,r).
identity("Sanguine Statuette",r).
printed("Sanguine Statuette",type(artifact)).
printed("Sanguine Statuette",color(r)).
printed("Sanguine Statuette",ability(("Sanguine Statuette",1))).
ability(("Sanguine Statuette",1),triggered).
triggers(("Sanguine Statuette",1),enters(filter(self,anything))).
instruction(("Sanguine Statuette",1),1,game,might(newcomers)).
printed("Sanguine Statuette",ability(("Sanguine Statuette",2))).
ability(("Sanguine Statuette",2),triggered).
lasting(("Sanguine Statuette",2)).
on_source(("Sanguine Statuette",2)).
continuous(("Sanguine Statuette",2),1,filter(target,anything),always).
change(("Sanguine Statuette",2),1,clear(subtypes(creature))).
change(("Sanguine Statuette",2),1,add(subtype(creature,"Vampire"))).
change(("Sanguine Statuette",2),1,add(type(artifact))).
change(("Sanguine Statuette",2),1,add(type(creature))).
change(("Sanguine Statuette",2),1,set_size(3,3)).
change(("Sanguine Statuette",2),1,add(keyword("haste"))).
may_trigger(("Sanguine Statuette",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Sanguine Statuette",2),1,self,might(brief(traits))).
instruction(("Sanguine Statuette",2),1,self,might(brief(size))).
instruction(("Sanguine Statuette",2),1,self,might(presence)).
instruction(("Sanguine Statuette",2),1,self,might(counters)).

card("Sanguine Syphoner").
legal("Sanguine Syphoner").
printed_size("Sanguine Syphoner",1,3).
mana_value("Sanguine Syphoner",2).
cost_symbol("Sanguine Syphoner",1,b).
identity("Sanguine Syphoner",b).
printed("Sanguine Syphoner",type(creature)).
printed("Sanguine Syphoner",subtype(creature,"Vampire")).
printed("Sanguine Syphoner",subtype(creature,"Warlock")).
printed("Sanguine Syphoner",color(b)).
printed("Sanguine Syphoner",ability(("Sanguine Syphoner",1))).
ability(("Sanguine Syphoner",1),triggered).

card("Sanitarium Skeleton").
legal("Sanitarium Skeleton").
printed_size("Sanitarium Skeleton",1,2).
mana_value("Sanitarium Skeleton",1).
cost_symbol("Sanitarium Skeleton",1,b).
identity("Sanitarium Skeleton",b).
printed("Sanitarium Skeleton",type(creature)).
printed("Sanitarium Skeleton",subtype(creature,"Skeleton")).
printed("Sanitarium Skeleton",color(b)).
printed("Sanitarium Skeleton",ability(("Sanitarium Skeleton",1))).
ability(("Sanitarium Skeleton",1),activated).
restriction(("Sanitarium Skeleton",1),elsewhere).

card("Sanitation Automaton").
legal("Sanitation Automaton").
printed_size("Sanitation Automaton",2,1).
mana_value("Sanitation Automaton",2).
printed("Sanitation Automaton",type(artifact)).
printed("Sanitation Automaton",type(creature)).
printed("Sanitation Automaton",subtype(creature,"Construct")).
printed("Sanitation Automaton",ability(("Sanitation Automaton",1))).
ability(("Sanitation Automaton",1),triggered).
triggers(("Sanitation Automaton",1),enters(filter(self,anything))).
instruction(("Sanitation Automaton",1),1,game,might(cards)).

card("Sanity Gnawers").
legal("Sanity Gnawers").
printed_size("Sanity Gnawers",1,1).
mana_value("Sanity Gnawers",3).
cost_symbol("Sanity Gnawers",1,b).
cost_symbol("Sanity Gnawers",2,r).
identity("Sanity Gnawers",b).
identity("Sanity Gnawers",r).
printed("Sanity Gnawers",type(creature)).
printed("Sanity Gnawers",subtype(creature,"Rat")).
printed("Sanity Gnawers",color(b)).
printed("Sanity Gnawers",color(r)).
printed("Sanity Gnawers",ability(("Sanity Gnawers",1))).
ability(("Sanity Gnawers",1),triggered).
targeted(("Sanity Gnawers",1)).
triggers(("Sanity Gnawers",1),enters(filter(self,anything))).
target(("Sanity Gnawers",1),1,1,1,player(everyone)).
instruction(("Sanity Gnawers",1),1,game,might(cards)).

card("Sanity Grinding").
legal("Sanity Grinding").
mana_value("Sanity Grinding",3).
cost_symbol("Sanity Grinding",1,u).
cost_symbol("Sanity Grinding",2,u).
cost_symbol("Sanity Grinding",3,u).
identity("Sanity Grinding",u).
printed("Sanity Grinding",type(sorcery)).
printed("Sanity Grinding",color(u)).
printed("Sanity Grinding",ability(("Sanity Grinding",1))).
ability(("Sanity Grinding",1),spell).
targeted(("Sanity Grinding",1)).
target(("Sanity Grinding",1),1,0,many,player(opponents)).
target_limit(("Sanity Grinding",1),1,uncounted).
instruction(("Sanity Grinding",1),1,game,might(cards)).

card("sAnS mERcY").
printed("sAnS mERcY",type(plane)).
printed("sAnS mERcY",subtype(plane,"sECreT")).
printed("sAnS mERcY",subtype(plane,"LaIR")).
printed("sAnS mERcY",ability(("sAnS mERcY",1))).
ability(("sAnS mERcY",1),static).
printed("sAnS mERcY",ability(("sAnS mERcY",2))).
ability(("sAnS mERcY",2),static).

card("Sanwell, Avenger Ace").
legal("Sanwell, Avenger Ace").
printed_size("Sanwell, Avenger Ace",3,1).
mana_value("Sanwell, Avenger Ace",2).
cost_symbol("Sanwell, Avenger Ace",1,w).
identity("Sanwell, Avenger Ace",w).
printed("Sanwell, Avenger Ace",supertype(legendary)).
printed("Sanwell, Avenger Ace",type(creature)).
printed("Sanwell, Avenger Ace",subtype(creature,"Human")).
printed("Sanwell, Avenger Ace",subtype(creature,"Pilot")).
printed("Sanwell, Avenger Ace",color(w)).
printed("Sanwell, Avenger Ace",ability(("Sanwell, Avenger Ace",1))).
ability(("Sanwell, Avenger Ace",1),static).
governs(("Sanwell, Avenger Ace",1),unread(damage),filter(self,anything),always).
printed("Sanwell, Avenger Ace",ability(("Sanwell, Avenger Ace",2))).
ability(("Sanwell, Avenger Ace",2),triggered).
triggers(("Sanwell, Avenger Ace",2),taps(filter(self,anything))).
instruction(("Sanwell, Avenger Ace",2),1,future,might(anything)).
other_trigger(("Sanwell, Avenger Ace",2),filter(self,anything),always,becomes_tapped).
trigger_effect(("Sanwell, Avenger Ace",2),1,other).

card("Sap Sucker").
identity("Sap Sucker",g).
printed("Sap Sucker",type(artifact)).
printed("Sap Sucker",subtype(artifact,"Contraption")).
printed("Sap Sucker",ability(("Sap Sucker",1))).
ability(("Sap Sucker",1),triggered).
adds(("Sap Sucker",1),mana(g,1)).

card("Sap Vitality").
mana_value("Sap Vitality",2).
cost_symbol("Sap Vitality",1,b).
cost_symbol("Sap Vitality",2,b).
identity("Sap Vitality",b).
printed("Sap Vitality",type(instant)).
printed("Sap Vitality",color(b)).
printed("Sap Vitality",ability(("Sap Vitality",1))).
ability(("Sap Vitality",1),spell).
targeted(("Sap Vitality",1)).
lasting(("Sap Vitality",1)).
unmodelled(("Sap Vitality",1),size,filter(target,anything)).
target(("Sap Vitality",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Sap Vitality",1),1,slot(1),damage(3)).
instruction(("Sap Vitality",1),2,slot(1),might(size)).
instruction(("Sap Vitality",1),2,self,might(size)).

card("Sapling Nursery").
mana_value("Sapling Nursery",8).
cost_symbol("Sapling Nursery",1,g).
cost_symbol("Sapling Nursery",2,g).
identity("Sapling Nursery",g).
printed("Sapling Nursery",type(enchantment)).
printed("Sapling Nursery",color(g)).
printed("Sapling Nursery",keyword("affinity")).
printed("Sapling Nursery",ability(("Sapling Nursery",1))).
ability(("Sapling Nursery",1),triggered).
triggers(("Sapling Nursery",1),enters(filter(battlefield(you),type(land)))).
instruction(("Sapling Nursery",1),1,game,might(newcomers)).
printed("Sapling Nursery",ability(("Sapling Nursery",2))).
ability(("Sapling Nursery",2),activated).
lasting(("Sapling Nursery",2)).
continuous(("Sapling Nursery",2),1,filter(battlefield(you),either(subtype(creature,"Treefolk"),subtype(land,"Forest"))),always).
change(("Sapling Nursery",2),1,add(keyword("indestructible"))).
cost(("Sapling Nursery",2),give(exile,1,filter(self,anything))).
instruction(("Sapling Nursery",2),1,all,might(brief(traits))).

card("Sapling of Colfenor").
legal("Sapling of Colfenor").
printed_size("Sapling of Colfenor",2,5).
mana_value("Sapling of Colfenor",5).
cost_symbol("Sapling of Colfenor",1,b).
cost_symbol("Sapling of Colfenor",1,g).
cost_symbol("Sapling of Colfenor",2,b).
cost_symbol("Sapling of Colfenor",2,g).
identity("Sapling of Colfenor",b).
identity("Sapling of Colfenor",g).
printed("Sapling of Colfenor",supertype(legendary)).
printed("Sapling of Colfenor",type(creature)).
printed("Sapling of Colfenor",subtype(creature,"Treefolk")).
printed("Sapling of Colfenor",subtype(creature,"Shaman")).
printed("Sapling of Colfenor",color(b)).
printed("Sapling of Colfenor",color(g)).
printed("Sapling of Colfenor",keyword("indestructible")).
printed("Sapling of Colfenor",ability(("Sapling of Colfenor",1))).
ability(("Sapling of Colfenor",1),triggered).

card("Sapphire Charm").
legal("Sapphire Charm").
mana_value("Sapphire Charm",1).
cost_symbol("Sapphire Charm",1,u).
identity("Sapphire Charm",u).
printed("Sapphire Charm",type(instant)).
printed("Sapphire Charm",color(u)).
printed("Sapphire Charm",ability(("Sapphire Charm",1))).
ability(("Sapphire Charm",1),spell).
lasting(("Sapphire Charm",1)).
continuous(("Sapphire Charm",1),1,filter(target,anything),always).
change(("Sapphire Charm",1),1,add(keyword("flying"))).
mode_target(("Sapphire Charm",1),1,player(everyone)).
mode_target(("Sapphire Charm",1),2,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Sapphire Charm",1),3,permanent(filter(battlefield(opponents),type(creature)))).
target(("Sapphire Charm",1),1,1,1,player(everyone)).
target(("Sapphire Charm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Sapphire Charm",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
target_limit(("Sapphire Charm",1),1,modal).
instruction(("Sapphire Charm",1),1,game,might(cards)).
instruction(("Sapphire Charm",1),1,slot(1),might(brief(traits))).
instruction(("Sapphire Charm",1),1,slot(1),might(presence)).

card("Sapphire Collector").
printed_size("Sapphire Collector",3,3).
mana_value("Sapphire Collector",3).
cost_symbol("Sapphire Collector",1,r).
identity("Sapphire Collector",u).
identity("Sapphire Collector",r).
printed("Sapphire Collector",type(creature)).
printed("Sapphire Collector",subtype(creature,"Human")).
printed("Sapphire Collector",subtype(creature,"Mercenary")).
printed("Sapphire Collector",color(r)).
printed("Sapphire Collector",keyword("prowess")).
printed("Sapphire Collector",ability(("Sapphire Collector",1))).
ability(("Sapphire Collector",1),triggered).
may_trigger(("Sapphire Collector",1),cast(you,filter(self,anything))).
instruction(("Sapphire Collector",1),1,game,might(cards)).
printed("Sapphire Collector",ability(("Sapphire Collector",2))).
ability(("Sapphire Collector",2),activated).
targeted(("Sapphire Collector",2)).
lasting(("Sapphire Collector",2)).
continuous(("Sapphire Collector",2),1,filter(target,anything),always).
change(("Sapphire Collector",2),1,add(keyword("flashback"))).
target(("Sapphire Collector",2),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Sapphire Collector",2),1,slot(1),grant("flashback")).
instruction(("Sapphire Collector",2),2,future,might(anything)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Sapphire Dragon").
legal("Sapphire Dragon").
printed_size("Sapphire Dragon",5,6).
mana_value("Sapphire Dragon",7).
cost_symbol("Sapphire Dragon",1,u).
cost_symbol("Sapphire Dragon",2,u).
identity("Sapphire Dragon",u).
printed("Sapphire Dragon",type(creature)).
printed("Sapphire Dragon",subtype(creature,"Dragon")).
printed("Sapphire Dragon",color(u)).
printed("Sapphire Dragon",keyword("flying")).
printed("Sapphire Dragon",ability(("Sapphire Dragon",1))).
ability(("Sapphire Dragon",1),triggered).
face_of("Sapphire Dragon","Sapphire Dragon // Psionic Pulse",1).

card("Sapphire Drake").
legal("Sapphire Drake").
printed_size("Sapphire Drake",4,4).
mana_value("Sapphire Drake",6).
cost_symbol("Sapphire Drake",1,u).
identity("Sapphire Drake",u).
printed("Sapphire Drake",type(creature)).
printed("Sapphire Drake",subtype(creature,"Drake")).
printed("Sapphire Drake",color(u)).
printed("Sapphire Drake",keyword("flying")).
printed("Sapphire Drake",ability(("Sapphire Drake",1))).
ability(("Sapphire Drake",1),static).
continuous(("Sapphire Drake",1),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("Sapphire Drake",1),1,add(keyword("flying"))).

card("Sapphire Leech").
legal("Sapphire Leech").
printed_size("Sapphire Leech",2,2).
mana_value("Sapphire Leech",2).
cost_symbol("Sapphire Leech",1,u).
identity("Sapphire Leech",u).
printed("Sapphire Leech",type(creature)).
printed("Sapphire Leech",subtype(creature,"Leech")).
printed("Sapphire Leech",color(u)).
printed("Sapphire Leech",keyword("flying")).
printed("Sapphire Leech",ability(("Sapphire Leech",1))).
ability(("Sapphire Leech",1),static).

card("Sapphire Medallion").
legal("Sapphire Medallion").
mana_value("Sapphire Medallion",2).
printed("Sapphire Medallion",type(artifact)).
printed("Sapphire Medallion",ability(("Sapphire Medallion",1))).
ability(("Sapphire Medallion",1),static).

card("Saprazzan Bailiff").
legal("Saprazzan Bailiff").
printed_size("Saprazzan Bailiff",2,2).
mana_value("Saprazzan Bailiff",5).
cost_symbol("Saprazzan Bailiff",1,u).
cost_symbol("Saprazzan Bailiff",2,u).
identity("Saprazzan Bailiff",u).
printed("Saprazzan Bailiff",type(creature)).
printed("Saprazzan Bailiff",subtype(creature,"Merfolk")).
printed("Saprazzan Bailiff",color(u)).
printed("Saprazzan Bailiff",ability(("Saprazzan Bailiff",1))).
ability(("Saprazzan Bailiff",1),triggered).
triggers(("Saprazzan Bailiff",1),enters(filter(self,anything))).
instruction(("Saprazzan Bailiff",1),1,game,might(cards)).
printed("Saprazzan Bailiff",ability(("Saprazzan Bailiff",2))).
ability(("Saprazzan Bailiff",2),triggered).
triggers(("Saprazzan Bailiff",2),leaves(filter(self,anything))).
instruction(("Saprazzan Bailiff",2),1,game,might(cards)).

card("Saprazzan Breaker").
legal("Saprazzan Breaker").
printed_size("Saprazzan Breaker",3,3).
mana_value("Saprazzan Breaker",5).
cost_symbol("Saprazzan Breaker",1,u).
identity("Saprazzan Breaker",u).
printed("Saprazzan Breaker",type(creature)).
printed("Saprazzan Breaker",subtype(creature,"Beast")).
printed("Saprazzan Breaker",color(u)).
printed("Saprazzan Breaker",ability(("Saprazzan Breaker",1))).
ability(("Saprazzan Breaker",1),activated).
instruction(("Saprazzan Breaker",1),1,game,might(cards)).

card("Saprazzan Cove").
legal("Saprazzan Cove").
identity("Saprazzan Cove",u).
printed("Saprazzan Cove",type(land)).
printed("Saprazzan Cove",ability(("Saprazzan Cove",1))).
ability(("Saprazzan Cove",1),static).
on_entering(("Saprazzan Cove",1)).
instruction(("Saprazzan Cove",1),1,self,tap).
printed("Saprazzan Cove",ability(("Saprazzan Cove",2))).
ability(("Saprazzan Cove",2),activated).
tap_cost(("Saprazzan Cove",2)).
instruction(("Saprazzan Cove",2),1,self,put("storage",1)).
printed("Saprazzan Cove",ability(("Saprazzan Cove",3))).
ability(("Saprazzan Cove",3),activated).
tap_cost(("Saprazzan Cove",3)).
adds(("Saprazzan Cove",3),mana(u,paid(up_to(total(counters("storage"),filter(self,anything)))))).
cost(("Saprazzan Cove",3),x).
cost(("Saprazzan Cove",3),remove("storage",x)).
instruction(("Saprazzan Cove",3),1,game,might(mana)).

card("Saprazzan Heir").
legal("Saprazzan Heir").
printed_size("Saprazzan Heir",1,1).
mana_value("Saprazzan Heir",2).
cost_symbol("Saprazzan Heir",1,u).
identity("Saprazzan Heir",u).
printed("Saprazzan Heir",type(creature)).
printed("Saprazzan Heir",subtype(creature,"Merfolk")).
printed("Saprazzan Heir",color(u)).
printed("Saprazzan Heir",ability(("Saprazzan Heir",1))).
ability(("Saprazzan Heir",1),triggered).

card("Saprazzan Legate").
legal("Saprazzan Legate").
printed_size("Saprazzan Legate",1,3).
mana_value("Saprazzan Legate",4).
cost_symbol("Saprazzan Legate",1,u).
identity("Saprazzan Legate",u).
printed("Saprazzan Legate",type(creature)).
printed("Saprazzan Legate",subtype(creature,"Merfolk")).
printed("Saprazzan Legate",subtype(creature,"Soldier")).
printed("Saprazzan Legate",color(u)).
printed("Saprazzan Legate",keyword("flying")).
printed("Saprazzan Legate",ability(("Saprazzan Legate",1))).
ability(("Saprazzan Legate",1),static).

card("Saprazzan Outrigger").
legal("Saprazzan Outrigger").
printed_size("Saprazzan Outrigger",5,5).
mana_value("Saprazzan Outrigger",4).
cost_symbol("Saprazzan Outrigger",1,u).
identity("Saprazzan Outrigger",u).
printed("Saprazzan Outrigger",type(creature)).
printed("Saprazzan Outrigger",subtype(creature,"Merfolk")).
printed("Saprazzan Outrigger",color(u)).
printed("Saprazzan Outrigger",ability(("Saprazzan Outrigger",1))).
ability(("Saprazzan Outrigger",1),triggered).

card("Saprazzan Raider").
legal("Saprazzan Raider").
printed_size("Saprazzan Raider",1,2).
mana_value("Saprazzan Raider",3).
cost_symbol("Saprazzan Raider",1,u).
identity("Saprazzan Raider",u).
printed("Saprazzan Raider",type(creature)).
printed("Saprazzan Raider",subtype(creature,"Merfolk")).
printed("Saprazzan Raider",color(u)).
printed("Saprazzan Raider",ability(("Saprazzan Raider",1))).
ability(("Saprazzan Raider",1),triggered).

card("Saprazzan Skerry").
legal("Saprazzan Skerry").
identity("Saprazzan Skerry",u).
printed("Saprazzan Skerry",type(land)).
printed("Saprazzan Skerry",ability(("Saprazzan Skerry",1))).
ability(("Saprazzan Skerry",1),static).
on_entering(("Saprazzan Skerry",1)).
instruction(("Saprazzan Skerry",1),1,self,put("depletion",2)).
instruction(("Saprazzan Skerry",1),1,self,tap).
printed("Saprazzan Skerry",ability(("Saprazzan Skerry",2))).
ability(("Saprazzan Skerry",2),activated).
tap_cost(("Saprazzan Skerry",2)).
adds(("Saprazzan Skerry",2),mana(u,2)).
cost(("Saprazzan Skerry",2),remove("depletion",1)).
instruction(("Saprazzan Skerry",2),1,game,might(mana)).
instruction(("Saprazzan Skerry",2),2,self,move(sacrifice)).
guard(("Saprazzan Skerry",2),2,only_if(non(at_least(total(counters("depletion"),filter(self,anything)),1)))).

card("Saproling").
token_card("Saproling").
printed_size("Saproling",1,1).
printed("Saproling",type(creature)).
printed("Saproling",subtype(creature,"Saproling")).
printed("Saproling",color(g)).

card("Saproling Burst").
legal("Saproling Burst").
mana_value("Saproling Burst",5).
cost_symbol("Saproling Burst",1,g).
identity("Saproling Burst",g).
printed("Saproling Burst",type(enchantment)).
printed("Saproling Burst",color(g)).
printed("Saproling Burst",keyword("fading")).
printed("Saproling Burst",ability(("Saproling Burst",1))).
ability(("Saproling Burst",1),activated).
cost(("Saproling Burst",1),remove("fade",1)).
instruction(("Saproling Burst",1),1,game,might(newcomers)).
printed("Saproling Burst",ability(("Saproling Burst",2))).
ability(("Saproling Burst",2),triggered).
triggers(("Saproling Burst",2),leaves(filter(self,anything))).
instruction(("Saproling Burst",2),1,all,might(presence)).
instruction(("Saproling Burst",2),1,game,might(cards)).
may_trigger(keyword("fading"),turn_begins(you)).
instruction(keyword("fading"),1,self,might(counters)).
instruction(keyword("fading"),1,self,might(presence)).
starts_with("Saproling Burst","fade",7).

card("Saproling Cluster").
legal("Saproling Cluster").
mana_value("Saproling Cluster",2).
cost_symbol("Saproling Cluster",1,g).
identity("Saproling Cluster",g).
printed("Saproling Cluster",type(enchantment)).
printed("Saproling Cluster",color(g)).
printed("Saproling Cluster",ability(("Saproling Cluster",1))).
ability(("Saproling Cluster",1),activated).
cost(("Saproling Cluster",1),give(discard,1,filter(hand(you),anything))).
restriction(("Saproling Cluster",1),activator(everyone)).
instruction(("Saproling Cluster",1),1,game,might(newcomers)).

card("Saproling Infestation").
legal("Saproling Infestation").
mana_value("Saproling Infestation",2).
cost_symbol("Saproling Infestation",1,g).
identity("Saproling Infestation",g).
printed("Saproling Infestation",type(enchantment)).
printed("Saproling Infestation",color(g)).
printed("Saproling Infestation",ability(("Saproling Infestation",1))).
ability(("Saproling Infestation",1),triggered).
may_trigger(("Saproling Infestation",1),state(unknown)).
instruction(("Saproling Infestation",1),1,game,might(newcomers)).

card("Saproling Migration").
legal("Saproling Migration").
mana_value("Saproling Migration",2).
cost_symbol("Saproling Migration",1,g).
identity("Saproling Migration",g).
printed("Saproling Migration",type(sorcery)).
printed("Saproling Migration",color(g)).
printed("Saproling Migration",keyword("kicker")).
printed("Saproling Migration",ability(("Saproling Migration",1))).
ability(("Saproling Migration",1),spell).
instruction(("Saproling Migration",1),1,game,might(newcomers)).

card("Saproling Symbiosis").
legal("Saproling Symbiosis").
mana_value("Saproling Symbiosis",4).
cost_symbol("Saproling Symbiosis",1,g).
identity("Saproling Symbiosis",g).
printed("Saproling Symbiosis",type(sorcery)).
printed("Saproling Symbiosis",color(g)).
printed("Saproling Symbiosis",ability(("Saproling Symbiosis",1))).
ability(("Saproling Symbiosis",1),spell).
instruction(("Saproling Symbiosis",1),1,game,might(newcomers)).

card("Sapseep Forest").
legal("Sapseep Forest").
identity("Sapseep Forest",g).
printed("Sapseep Forest",type(land)).
printed("Sapseep Forest",subtype(land,"Forest")).
printed("Sapseep Forest",ability(("Sapseep Forest",1))).
ability(("Sapseep Forest",1),static).
on_entering(("Sapseep Forest",1)).
instruction(("Sapseep Forest",1),1,self,tap).
printed("Sapseep Forest",ability(("Sapseep Forest",2))).
ability(("Sapseep Forest",2),activated).
tap_cost(("Sapseep Forest",2)).
restriction(("Sapseep Forest",2),only_if(at_least(count(filter(battlefield(you),color(g))),2))).
instruction(("Sapseep Forest",2),1,players(you),gain_life(1)).

card("Saradoc, Master of Buckland").
legal("Saradoc, Master of Buckland").
printed_size("Saradoc, Master of Buckland",2,4).
mana_value("Saradoc, Master of Buckland",4).
cost_symbol("Saradoc, Master of Buckland",1,w).
identity("Saradoc, Master of Buckland",w).
printed("Saradoc, Master of Buckland",supertype(legendary)).
printed("Saradoc, Master of Buckland",type(creature)).
printed("Saradoc, Master of Buckland",subtype(creature,"Halfling")).
printed("Saradoc, Master of Buckland",subtype(creature,"Citizen")).
printed("Saradoc, Master of Buckland",color(w)).
printed("Saradoc, Master of Buckland",ability(("Saradoc, Master of Buckland",1))).
ability(("Saradoc, Master of Buckland",1),triggered).
triggers(("Saradoc, Master of Buckland",1),enters(filter(self,anything))).
triggers(("Saradoc, Master of Buckland",1),enters(filter(except(except(battlefield(you),self),token),both(type(creature),non(at_least(power,3)))))).
instruction(("Saradoc, Master of Buckland",1),1,game,might(newcomers)).
printed("Saradoc, Master of Buckland",ability(("Saradoc, Master of Buckland",2))).
ability(("Saradoc, Master of Buckland",2),activated).
lasting(("Saradoc, Master of Buckland",2)).
on_source(("Saradoc, Master of Buckland",2)).
continuous(("Saradoc, Master of Buckland",2),1,filter(target,anything),always).
change(("Saradoc, Master of Buckland",2),1,boost(2,0)).
change(("Saradoc, Master of Buckland",2),1,add(keyword("lifelink"))).
cost(("Saradoc, Master of Buckland",2),give(tap,2,filter(except(battlefield(you),self),subtype(creature,"Halfling")))).
instruction(("Saradoc, Master of Buckland",2),1,self,boost(2,0)).
instruction(("Saradoc, Master of Buckland",2),1,self,grant("lifelink")).

card("Sarah Jane Smith").
legal("Sarah Jane Smith").
printed_size("Sarah Jane Smith",2,1).
mana_value("Sarah Jane Smith",2).
cost_symbol("Sarah Jane Smith",1,w).
identity("Sarah Jane Smith",w).
printed("Sarah Jane Smith",supertype(legendary)).
printed("Sarah Jane Smith",type(creature)).
printed("Sarah Jane Smith",subtype(creature,"Human")).
printed("Sarah Jane Smith",subtype(creature,"Detective")).
printed("Sarah Jane Smith",color(w)).
printed("Sarah Jane Smith",keyword("doctor's companion")).
printed("Sarah Jane Smith",ability(("Sarah Jane Smith",1))).
ability(("Sarah Jane Smith",1),triggered).
may_trigger(("Sarah Jane Smith",1),cast(you,filter(self,either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
instruction(("Sarah Jane Smith",1),1,game,might(newcomers)).

card("Sarah's Wings").
mana_value("Sarah's Wings",1).
cost_symbol("Sarah's Wings",1,w).
identity("Sarah's Wings",w).
printed("Sarah's Wings",type(kindred)).
printed("Sarah's Wings",type(instant)).
printed("Sarah's Wings",subtype(creature,"Angel")).
printed("Sarah's Wings",color(w)).
printed("Sarah's Wings",ability(("Sarah's Wings",1))).
ability(("Sarah's Wings",1),spell).
targeted(("Sarah's Wings",1)).
lasting(("Sarah's Wings",1)).
continuous(("Sarah's Wings",1),1,filter(target,anything),always).
change(("Sarah's Wings",1),1,add(keyword("flying"))).
target(("Sarah's Wings",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Sarah's Wings",1),1,1,1,player(everyone)).
instruction(("Sarah's Wings",1),1,slot(1),grant("flying")).

card("Sarcatog").
legal("Sarcatog").
printed_size("Sarcatog",1,2).
mana_value("Sarcatog",3).
cost_symbol("Sarcatog",1,b).
cost_symbol("Sarcatog",2,r).
identity("Sarcatog",b).
identity("Sarcatog",r).
printed("Sarcatog",type(creature)).
printed("Sarcatog",subtype(creature,"Atog")).
printed("Sarcatog",color(b)).
printed("Sarcatog",color(r)).
printed("Sarcatog",ability(("Sarcatog",1))).
ability(("Sarcatog",1),activated).
lasting(("Sarcatog",1)).
on_source(("Sarcatog",1)).
continuous(("Sarcatog",1),1,filter(target,anything),always).
change(("Sarcatog",1),1,boost(1,1)).
cost(("Sarcatog",1),give(exile,2,filter(graveyard(you),anything))).
instruction(("Sarcatog",1),1,self,boost(1,1)).
printed("Sarcatog",ability(("Sarcatog",2))).
ability(("Sarcatog",2),activated).
lasting(("Sarcatog",2)).
on_source(("Sarcatog",2)).
continuous(("Sarcatog",2),1,filter(target,anything),always).
change(("Sarcatog",2),1,boost(1,1)).
cost(("Sarcatog",2),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Sarcatog",2),1,self,boost(1,1)).

card("Sarcomancy").
legal("Sarcomancy").
mana_value("Sarcomancy",1).
cost_symbol("Sarcomancy",1,b).
identity("Sarcomancy",b).
printed("Sarcomancy",type(enchantment)).
printed("Sarcomancy",color(b)).
printed("Sarcomancy",ability(("Sarcomancy",1))).
ability(("Sarcomancy",1),triggered).
triggers(("Sarcomancy",1),enters(filter(self,anything))).
instruction(("Sarcomancy",1),1,game,might(newcomers)).
printed("Sarcomancy",ability(("Sarcomancy",2))).
ability(("Sarcomancy",2),triggered).
may_trigger(("Sarcomancy",2),turn_begins(you)).
triggers_if(("Sarcomancy",2),non(exists(filter(battlefield(everyone),subtype(creature,"Zombie"))))).
instruction(("Sarcomancy",2),1,players(you),damage(1)).

card("Sarcomite Myr").
legal("Sarcomite Myr").
printed_size("Sarcomite Myr",2,1).
mana_value("Sarcomite Myr",3).
cost_symbol("Sarcomite Myr",1,u).
identity("Sarcomite Myr",u).
printed("Sarcomite Myr",type(artifact)).
printed("Sarcomite Myr",type(creature)).
printed("Sarcomite Myr",subtype(creature,"Phyrexian")).
printed("Sarcomite Myr",subtype(creature,"Myr")).
printed("Sarcomite Myr",color(u)).
printed("Sarcomite Myr",ability(("Sarcomite Myr",1))).
ability(("Sarcomite Myr",1),activated).
lasting(("Sarcomite Myr",1)).
on_source(("Sarcomite Myr",1)).
continuous(("Sarcomite Myr",1),1,filter(target,anything),always).
change(("Sarcomite Myr",1),1,add(keyword("flying"))).
instruction(("Sarcomite Myr",1),1,self,grant("flying")).
printed("Sarcomite Myr",ability(("Sarcomite Myr",2))).
ability(("Sarcomite Myr",2),activated).
cost(("Sarcomite Myr",2),give(sacrifice,1,filter(self,anything))).
instruction(("Sarcomite Myr",2),1,game,draw).

card("Sardian Avenger").
legal("Sardian Avenger").
printed_size("Sardian Avenger",1,1).
mana_value("Sardian Avenger",2).
cost_symbol("Sardian Avenger",1,r).
identity("Sardian Avenger",r).
printed("Sardian Avenger",type(creature)).
printed("Sardian Avenger",subtype(creature,"Goblin")).
printed("Sardian Avenger",subtype(creature,"Warrior")).
printed("Sardian Avenger",color(r)).
printed("Sardian Avenger",keyword("first strike")).
printed("Sardian Avenger",keyword("trample")).
printed("Sardian Avenger",ability(("Sardian Avenger",1))).
ability(("Sardian Avenger",1),triggered).
lasting(("Sardian Avenger",1)).
on_source(("Sardian Avenger",1)).
unmodelled(("Sardian Avenger",1),size,filter(target,anything)).
printed("Sardian Avenger",ability(("Sardian Avenger",2))).
ability(("Sardian Avenger",2),triggered).
triggers(("Sardian Avenger",2),dies(filter(battlefield(opponents),type(artifact)))).
instruction(("Sardian Avenger",2),1,self,might(damage)).
instruction(("Sardian Avenger",2),1,game,might(life)).

card("Sardian Cliffstomper").
legal("Sardian Cliffstomper").
printed_size("Sardian Cliffstomper",0,4).
mana_value("Sardian Cliffstomper",2).
cost_symbol("Sardian Cliffstomper",1,r).
identity("Sardian Cliffstomper",r).
printed("Sardian Cliffstomper",type(creature)).
printed("Sardian Cliffstomper",subtype(creature,"Minotaur")).
printed("Sardian Cliffstomper",subtype(creature,"Barbarian")).
printed("Sardian Cliffstomper",color(r)).
printed("Sardian Cliffstomper",ability(("Sardian Cliffstomper",1))).
ability(("Sardian Cliffstomper",1),static).
continuous(("Sardian Cliffstomper",1),1,filter(self,anything),both(your_turn,at_least(count(filter(battlefield(you),subtype(land,"Mountain"))),4))).
change(("Sardian Cliffstomper",1),1,boost(count(filter(battlefield(you),subtype(land,"Mountain"))),0)).

card("Sarevok, Deadly Usurper").
printed_size("Sarevok, Deadly Usurper",4,4).
mana_value("Sarevok, Deadly Usurper",5).
cost_symbol("Sarevok, Deadly Usurper",1,b).
cost_symbol("Sarevok, Deadly Usurper",2,b).
identity("Sarevok, Deadly Usurper",b).
printed("Sarevok, Deadly Usurper",supertype(legendary)).
printed("Sarevok, Deadly Usurper",type(creature)).
printed("Sarevok, Deadly Usurper",subtype(creature,"Human")).
printed("Sarevok, Deadly Usurper",subtype(creature,"Knight")).
printed("Sarevok, Deadly Usurper",color(b)).
printed("Sarevok, Deadly Usurper",ability(("Sarevok, Deadly Usurper",1))).
ability(("Sarevok, Deadly Usurper",1),triggered).
printed("Sarevok, Deadly Usurper",ability(("Sarevok, Deadly Usurper",2))).
ability(("Sarevok, Deadly Usurper",2),triggered).
targeted(("Sarevok, Deadly Usurper",2)).
lasting(("Sarevok, Deadly Usurper",2)).
unmodelled(("Sarevok, Deadly Usurper",2),size,filter(target,anything)).
may_trigger(("Sarevok, Deadly Usurper",2),turn_ends(you)).
target(("Sarevok, Deadly Usurper",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sarevok, Deadly Usurper",2),1,slot(1),might(brief(size))).

card("Sarevok, Deathbringer").
legal("Sarevok, Deathbringer").
printed_size("Sarevok, Deathbringer",3,4).
mana_value("Sarevok, Deathbringer",4).
cost_symbol("Sarevok, Deathbringer",1,b).
identity("Sarevok, Deathbringer",b).
printed("Sarevok, Deathbringer",supertype(legendary)).
printed("Sarevok, Deathbringer",type(creature)).
printed("Sarevok, Deathbringer",subtype(creature,"Human")).
printed("Sarevok, Deathbringer",subtype(creature,"Knight")).
printed("Sarevok, Deathbringer",color(b)).
printed("Sarevok, Deathbringer",keyword("choose a background")).
printed("Sarevok, Deathbringer",ability(("Sarevok, Deathbringer",1))).
ability(("Sarevok, Deathbringer",1),triggered).
may_trigger(("Sarevok, Deathbringer",1),turn_ends(everyone)).
triggers_if(("Sarevok, Deathbringer",1),unknown).
instruction(("Sarevok, Deathbringer",1),1,game,might(life)).

card("Sarevok, Deceitful Usurper").
printed_size("Sarevok, Deceitful Usurper",4,4).
mana_value("Sarevok, Deceitful Usurper",5).
cost_symbol("Sarevok, Deceitful Usurper",1,u).
cost_symbol("Sarevok, Deceitful Usurper",2,b).
identity("Sarevok, Deceitful Usurper",u).
identity("Sarevok, Deceitful Usurper",b).
printed("Sarevok, Deceitful Usurper",supertype(legendary)).
printed("Sarevok, Deceitful Usurper",type(creature)).
printed("Sarevok, Deceitful Usurper",subtype(creature,"Human")).
printed("Sarevok, Deceitful Usurper",subtype(creature,"Knight")).
printed("Sarevok, Deceitful Usurper",color(u)).
printed("Sarevok, Deceitful Usurper",color(b)).
printed("Sarevok, Deceitful Usurper",ability(("Sarevok, Deceitful Usurper",1))).
ability(("Sarevok, Deceitful Usurper",1),triggered).
targeted(("Sarevok, Deceitful Usurper",1)).
lasting(("Sarevok, Deceitful Usurper",1)).
unmodelled(("Sarevok, Deceitful Usurper",1),size,filter(target,anything)).
may_trigger(("Sarevok, Deceitful Usurper",1),turn_ends(you)).
target(("Sarevok, Deceitful Usurper",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sarevok, Deceitful Usurper",1),1,slot(1),might(brief(size))).

card("Sarevok, Divine Usurper").
printed_size("Sarevok, Divine Usurper",4,4).
mana_value("Sarevok, Divine Usurper",5).
cost_symbol("Sarevok, Divine Usurper",1,w).
cost_symbol("Sarevok, Divine Usurper",2,b).
identity("Sarevok, Divine Usurper",w).
identity("Sarevok, Divine Usurper",b).
printed("Sarevok, Divine Usurper",supertype(legendary)).
printed("Sarevok, Divine Usurper",type(creature)).
printed("Sarevok, Divine Usurper",subtype(creature,"Human")).
printed("Sarevok, Divine Usurper",subtype(creature,"Knight")).
printed("Sarevok, Divine Usurper",color(w)).
printed("Sarevok, Divine Usurper",color(b)).
printed("Sarevok, Divine Usurper",keyword("first strike")).
printed("Sarevok, Divine Usurper",ability(("Sarevok, Divine Usurper",1))).
ability(("Sarevok, Divine Usurper",1),triggered).
targeted(("Sarevok, Divine Usurper",1)).
lasting(("Sarevok, Divine Usurper",1)).
continuous(("Sarevok, Divine Usurper",1),1,filter(target,anything),always).
change(("Sarevok, Divine Usurper",1),1,add(keyword("first strike"))).
unmodelled(("Sarevok, Divine Usurper",1),size,filter(target,anything)).
may_trigger(("Sarevok, Divine Usurper",1),turn_ends(you)).
target(("Sarevok, Divine Usurper",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sarevok, Divine Usurper",1),1,slot(1),might(brief(size))).
instruction(("Sarevok, Divine Usurper",1),1,slot(1),might(brief(traits))).

card("Sarevok, Ferocious Usurper").
printed_size("Sarevok, Ferocious Usurper",4,4).
mana_value("Sarevok, Ferocious Usurper",5).
cost_symbol("Sarevok, Ferocious Usurper",1,b).
cost_symbol("Sarevok, Ferocious Usurper",2,r).
identity("Sarevok, Ferocious Usurper",b).
identity("Sarevok, Ferocious Usurper",r).
printed("Sarevok, Ferocious Usurper",supertype(legendary)).
printed("Sarevok, Ferocious Usurper",type(creature)).
printed("Sarevok, Ferocious Usurper",subtype(creature,"Human")).
printed("Sarevok, Ferocious Usurper",subtype(creature,"Knight")).
printed("Sarevok, Ferocious Usurper",color(b)).
printed("Sarevok, Ferocious Usurper",color(r)).
printed("Sarevok, Ferocious Usurper",keyword("menace")).
printed("Sarevok, Ferocious Usurper",ability(("Sarevok, Ferocious Usurper",1))).
ability(("Sarevok, Ferocious Usurper",1),triggered).
targeted(("Sarevok, Ferocious Usurper",1)).
lasting(("Sarevok, Ferocious Usurper",1)).
continuous(("Sarevok, Ferocious Usurper",1),1,filter(target,anything),always).
change(("Sarevok, Ferocious Usurper",1),1,add(keyword("menace"))).
unmodelled(("Sarevok, Ferocious Usurper",1),size,filter(target,anything)).
may_trigger(("Sarevok, Ferocious Usurper",1),turn_ends(you)).
target(("Sarevok, Ferocious Usurper",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sarevok, Ferocious Usurper",1),1,slot(1),might(brief(size))).
instruction(("Sarevok, Ferocious Usurper",1),1,slot(1),might(brief(traits))).

card("Sarevok, Mighty Usurper").
printed_size("Sarevok, Mighty Usurper",4,4).
mana_value("Sarevok, Mighty Usurper",5).
cost_symbol("Sarevok, Mighty Usurper",1,b).
cost_symbol("Sarevok, Mighty Usurper",2,g).
identity("Sarevok, Mighty Usurper",b).
identity("Sarevok, Mighty Usurper",g).
printed("Sarevok, Mighty Usurper",supertype(legendary)).
printed("Sarevok, Mighty Usurper",type(creature)).
printed("Sarevok, Mighty Usurper",subtype(creature,"Human")).
printed("Sarevok, Mighty Usurper",subtype(creature,"Knight")).
printed("Sarevok, Mighty Usurper",color(b)).
printed("Sarevok, Mighty Usurper",color(g)).
printed("Sarevok, Mighty Usurper",keyword("trample")).
printed("Sarevok, Mighty Usurper",ability(("Sarevok, Mighty Usurper",1))).
ability(("Sarevok, Mighty Usurper",1),triggered).
targeted(("Sarevok, Mighty Usurper",1)).
lasting(("Sarevok, Mighty Usurper",1)).
continuous(("Sarevok, Mighty Usurper",1),1,filter(target,anything),always).
change(("Sarevok, Mighty Usurper",1),1,add(keyword("trample"))).
unmodelled(("Sarevok, Mighty Usurper",1),size,filter(target,anything)).
may_trigger(("Sarevok, Mighty Usurper",1),turn_ends(you)).
target(("Sarevok, Mighty Usurper",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sarevok, Mighty Usurper",1),1,slot(1),might(brief(size))).
instruction(("Sarevok, Mighty Usurper",1),1,slot(1),might(brief(traits))).

card("Sarevok the Usurper").
printed_size("Sarevok the Usurper",3,3).
mana_value("Sarevok the Usurper",4).
cost_symbol("Sarevok the Usurper",1,b).
identity("Sarevok the Usurper",b).
printed("Sarevok the Usurper",supertype(legendary)).
printed("Sarevok the Usurper",type(creature)).
printed("Sarevok the Usurper",subtype(creature,"Human")).
printed("Sarevok the Usurper",subtype(creature,"Knight")).
printed("Sarevok the Usurper",color(b)).
printed("Sarevok the Usurper",keyword("specialize")).
printed("Sarevok the Usurper",ability(("Sarevok the Usurper",1))).
ability(("Sarevok the Usurper",1),triggered).
targeted(("Sarevok the Usurper",1)).
lasting(("Sarevok the Usurper",1)).
unmodelled(("Sarevok the Usurper",1),size,filter(target,anything)).
may_trigger(("Sarevok the Usurper",1),turn_ends(you)).
target(("Sarevok the Usurper",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sarevok the Usurper",1),1,slot(1),might(brief(size))).

card("Sarevok's Tome").
legal("Sarevok's Tome").
mana_value("Sarevok's Tome",4).
printed("Sarevok's Tome",type(artifact)).
printed("Sarevok's Tome",subtype(artifact,"Book")).
printed("Sarevok's Tome",ability(("Sarevok's Tome",1))).
ability(("Sarevok's Tome",1),triggered).
triggers(("Sarevok's Tome",1),enters(filter(self,anything))).
instruction(("Sarevok's Tome",1),1,future,might(anything)).
printed("Sarevok's Tome",ability(("Sarevok's Tome",2))).
ability(("Sarevok's Tome",2),activated).
tap_cost(("Sarevok's Tome",2)).
adds(("Sarevok's Tome",2),if(at_least(stat(you,"initiative"),1),mana(c,2),mana(c,1))).
instruction(("Sarevok's Tome",2),1,future,might(anything)).
printed("Sarevok's Tome",ability(("Sarevok's Tome",3))).
ability(("Sarevok's Tome",3),activated).
tap_cost(("Sarevok's Tome",3)).
restriction(("Sarevok's Tome",3),only_if(at_least(stat(you,"dungeons_completed"),1))).
instruction(("Sarevok's Tome",3),1,future,might(anything)).

card("Sarinth Greatwurm").
legal("Sarinth Greatwurm").
printed_size("Sarinth Greatwurm",7,6).
mana_value("Sarinth Greatwurm",6).
cost_symbol("Sarinth Greatwurm",1,r).
cost_symbol("Sarinth Greatwurm",2,g).
identity("Sarinth Greatwurm",r).
identity("Sarinth Greatwurm",g).
printed("Sarinth Greatwurm",type(creature)).
printed("Sarinth Greatwurm",subtype(creature,"Wurm")).
printed("Sarinth Greatwurm",color(r)).
printed("Sarinth Greatwurm",color(g)).
printed("Sarinth Greatwurm",keyword("trample")).
printed("Sarinth Greatwurm",ability(("Sarinth Greatwurm",1))).
ability(("Sarinth Greatwurm",1),triggered).
triggers(("Sarinth Greatwurm",1),enters(filter(battlefield(everyone),type(land)))).
instruction(("Sarinth Greatwurm",1),1,game,might(newcomers)).

card("Sarinth Steelseeker").
legal("Sarinth Steelseeker").
printed_size("Sarinth Steelseeker",1,2).
mana_value("Sarinth Steelseeker",2).
cost_symbol("Sarinth Steelseeker",1,g).
identity("Sarinth Steelseeker",g).
printed("Sarinth Steelseeker",type(creature)).
printed("Sarinth Steelseeker",subtype(creature,"Human")).
printed("Sarinth Steelseeker",subtype(creature,"Artificer")).
printed("Sarinth Steelseeker",subtype(creature,"Scout")).
printed("Sarinth Steelseeker",color(g)).
printed("Sarinth Steelseeker",ability(("Sarinth Steelseeker",1))).
ability(("Sarinth Steelseeker",1),triggered).
triggers(("Sarinth Steelseeker",1),enters(filter(battlefield(you),type(artifact)))).
instruction(("Sarinth Steelseeker",1),1,game,might(cards)).

card("Sarkhan, Dragon Ascendant").
legal("Sarkhan, Dragon Ascendant").
printed_size("Sarkhan, Dragon Ascendant",2,2).
mana_value("Sarkhan, Dragon Ascendant",2).
cost_symbol("Sarkhan, Dragon Ascendant",1,r).
identity("Sarkhan, Dragon Ascendant",r).
printed("Sarkhan, Dragon Ascendant",supertype(legendary)).
printed("Sarkhan, Dragon Ascendant",type(creature)).
printed("Sarkhan, Dragon Ascendant",subtype(creature,"Human")).
printed("Sarkhan, Dragon Ascendant",subtype(creature,"Druid")).
printed("Sarkhan, Dragon Ascendant",color(r)).
printed("Sarkhan, Dragon Ascendant",ability(("Sarkhan, Dragon Ascendant",1))).
ability(("Sarkhan, Dragon Ascendant",1),triggered).
triggers(("Sarkhan, Dragon Ascendant",1),enters(filter(self,anything))).
instruction(("Sarkhan, Dragon Ascendant",1),1,future,might(anything)).
printed("Sarkhan, Dragon Ascendant",ability(("Sarkhan, Dragon Ascendant",2))).
ability(("Sarkhan, Dragon Ascendant",2),triggered).
lasting(("Sarkhan, Dragon Ascendant",2)).
on_source(("Sarkhan, Dragon Ascendant",2)).
continuous(("Sarkhan, Dragon Ascendant",2),1,filter(target,anything),always).
change(("Sarkhan, Dragon Ascendant",2),1,add(subtype(creature,"Dragon"))).
change(("Sarkhan, Dragon Ascendant",2),1,add(keyword("flying"))).
triggers(("Sarkhan, Dragon Ascendant",2),enters(filter(battlefield(you),subtype(creature,"Dragon")))).
instruction(("Sarkhan, Dragon Ascendant",2),1,self,put("+1/+1",1)).
instruction(("Sarkhan, Dragon Ascendant",2),2,self,might(brief(traits))).
instruction(("Sarkhan, Dragon Ascendant",2),2,subject,might(brief(traits))).
instruction(("Sarkhan, Dragon Ascendant",2),2,self,might(brief(size))).
instruction(("Sarkhan, Dragon Ascendant",2),2,subject,might(brief(size))).
instruction(("Sarkhan, Dragon Ascendant",2),2,self,might(presence)).
instruction(("Sarkhan, Dragon Ascendant",2),2,subject,might(presence)).
instruction(("Sarkhan, Dragon Ascendant",2),2,self,might(counters)).
instruction(("Sarkhan, Dragon Ascendant",2),2,subject,might(counters)).

card("Sarkhan, Dragonsoul").
legal("Sarkhan, Dragonsoul").
mana_value("Sarkhan, Dragonsoul",6).
cost_symbol("Sarkhan, Dragonsoul",1,r).
cost_symbol("Sarkhan, Dragonsoul",2,r).
identity("Sarkhan, Dragonsoul",r).
printed("Sarkhan, Dragonsoul",supertype(legendary)).
printed("Sarkhan, Dragonsoul",type(planeswalker)).
printed("Sarkhan, Dragonsoul",subtype(planeswalker,"Sarkhan")).
printed("Sarkhan, Dragonsoul",color(r)).
printed("Sarkhan, Dragonsoul",ability(("Sarkhan, Dragonsoul",1))).
ability(("Sarkhan, Dragonsoul",1),loyalty).
cost(("Sarkhan, Dragonsoul",1),put("loyalty",2)).
instruction(("Sarkhan, Dragonsoul",1),1,players(opponents),damage(1)).
instruction(("Sarkhan, Dragonsoul",1),1,each(filter(battlefield(opponents),type(creature))),damage(1)).
printed("Sarkhan, Dragonsoul",ability(("Sarkhan, Dragonsoul",2))).
ability(("Sarkhan, Dragonsoul",2),loyalty).
targeted(("Sarkhan, Dragonsoul",2)).
cost(("Sarkhan, Dragonsoul",2),remove("loyalty",3)).
target(("Sarkhan, Dragonsoul",2),1,1,1,player(everyone)).
target(("Sarkhan, Dragonsoul",2),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Sarkhan, Dragonsoul",2),1,slot(1),damage(4)).
printed("Sarkhan, Dragonsoul",ability(("Sarkhan, Dragonsoul",3))).
ability(("Sarkhan, Dragonsoul",3),loyalty).
cost(("Sarkhan, Dragonsoul",3),remove("loyalty",9)).
instruction(("Sarkhan, Dragonsoul",3),1,future,might(anything)).
starts_with("Sarkhan, Dragonsoul","loyalty",5).

card("Sarkhan, Fireblood").
legal("Sarkhan, Fireblood").
mana_value("Sarkhan, Fireblood",3).
cost_symbol("Sarkhan, Fireblood",1,r).
cost_symbol("Sarkhan, Fireblood",2,r).
identity("Sarkhan, Fireblood",r).
printed("Sarkhan, Fireblood",supertype(legendary)).
printed("Sarkhan, Fireblood",type(planeswalker)).
printed("Sarkhan, Fireblood",subtype(planeswalker,"Sarkhan")).
printed("Sarkhan, Fireblood",color(r)).
printed("Sarkhan, Fireblood",ability(("Sarkhan, Fireblood",1))).
ability(("Sarkhan, Fireblood",1),loyalty).
cost(("Sarkhan, Fireblood",1),put("loyalty",1)).
instruction(("Sarkhan, Fireblood",1),1,game,might(cards)).
printed("Sarkhan, Fireblood",ability(("Sarkhan, Fireblood",2))).
ability(("Sarkhan, Fireblood",2),loyalty).
adds(("Sarkhan, Fireblood",2),combination(any_color,2)).
spending(("Sarkhan, Fireblood",2),only_to(cast(subtype(creature,"Dragon")))).
cost(("Sarkhan, Fireblood",2),put("loyalty",1)).
instruction(("Sarkhan, Fireblood",2),1,game,might(mana)).
printed("Sarkhan, Fireblood",ability(("Sarkhan, Fireblood",3))).
ability(("Sarkhan, Fireblood",3),loyalty).
cost(("Sarkhan, Fireblood",3),remove("loyalty",7)).
instruction(("Sarkhan, Fireblood",3),1,game,might(newcomers)).
starts_with("Sarkhan, Fireblood","loyalty",3).

card("Sarkhan, Soul Aflame").
legal("Sarkhan, Soul Aflame").
printed_size("Sarkhan, Soul Aflame",2,4).
mana_value("Sarkhan, Soul Aflame",3).
cost_symbol("Sarkhan, Soul Aflame",1,u).
cost_symbol("Sarkhan, Soul Aflame",2,r).
identity("Sarkhan, Soul Aflame",u).
identity("Sarkhan, Soul Aflame",r).
printed("Sarkhan, Soul Aflame",supertype(legendary)).
printed("Sarkhan, Soul Aflame",type(creature)).
printed("Sarkhan, Soul Aflame",subtype(creature,"Human")).
printed("Sarkhan, Soul Aflame",subtype(creature,"Shaman")).
printed("Sarkhan, Soul Aflame",color(u)).
printed("Sarkhan, Soul Aflame",color(r)).
printed("Sarkhan, Soul Aflame",ability(("Sarkhan, Soul Aflame",1))).
ability(("Sarkhan, Soul Aflame",1),static).
printed("Sarkhan, Soul Aflame",ability(("Sarkhan, Soul Aflame",2))).
ability(("Sarkhan, Soul Aflame",2),triggered).
lasting(("Sarkhan, Soul Aflame",2)).
on_source(("Sarkhan, Soul Aflame",2)).
unmodelled(("Sarkhan, Soul Aflame",2),types,filter(target,anything)).
unmodelled(("Sarkhan, Soul Aflame",2),colors,filter(target,anything)).
unmodelled(("Sarkhan, Soul Aflame",2),abilities,filter(target,anything)).
unmodelled(("Sarkhan, Soul Aflame",2),size,filter(target,anything)).
unmodelled(("Sarkhan, Soul Aflame",2),name,filter(target,anything)).
triggers(("Sarkhan, Soul Aflame",2),enters(filter(battlefield(you),subtype(creature,"Dragon")))).
instruction(("Sarkhan, Soul Aflame",2),1,future,might(anything)).
copy_exception("Sarkhan, Soul Aflame",keep_name).
copy_exception("Sarkhan, Soul Aflame",add(supertype(legendary))).

card("Sarkhan, the Dragonspeaker").
legal("Sarkhan, the Dragonspeaker").
mana_value("Sarkhan, the Dragonspeaker",5).
cost_symbol("Sarkhan, the Dragonspeaker",1,r).
cost_symbol("Sarkhan, the Dragonspeaker",2,r).
identity("Sarkhan, the Dragonspeaker",r).
printed("Sarkhan, the Dragonspeaker",supertype(legendary)).
printed("Sarkhan, the Dragonspeaker",type(planeswalker)).
printed("Sarkhan, the Dragonspeaker",subtype(planeswalker,"Sarkhan")).
printed("Sarkhan, the Dragonspeaker",color(r)).
printed("Sarkhan, the Dragonspeaker",ability(("Sarkhan, the Dragonspeaker",1))).
ability(("Sarkhan, the Dragonspeaker",1),loyalty).
lasting(("Sarkhan, the Dragonspeaker",1)).
on_source(("Sarkhan, the Dragonspeaker",1)).
continuous(("Sarkhan, the Dragonspeaker",1),1,filter(target,anything),always).
change(("Sarkhan, the Dragonspeaker",1),1,clear(types)).
change(("Sarkhan, the Dragonspeaker",1),1,clear(colors)).
change(("Sarkhan, the Dragonspeaker",1),1,clear(subtypes(creature))).
change(("Sarkhan, the Dragonspeaker",1),1,add(supertype(legendary))).
change(("Sarkhan, the Dragonspeaker",1),1,add(color(r))).
change(("Sarkhan, the Dragonspeaker",1),1,add(subtype(creature,"Dragon"))).
change(("Sarkhan, the Dragonspeaker",1),1,add(type(creature))).
change(("Sarkhan, the Dragonspeaker",1),1,set_size(4,4)).
change(("Sarkhan, the Dragonspeaker",1),1,add(keyword("flying"))).
change(("Sarkhan, the Dragonspeaker",1),1,add(keyword("indestructible"))).
change(("Sarkhan, the Dragonspeaker",1),1,add(keyword("haste"))).
cost(("Sarkhan, the Dragonspeaker",1),put("loyalty",1)).
instruction(("Sarkhan, the Dragonspeaker",1),1,self,begin(turn)).
instruction(("Sarkhan, the Dragonspeaker",1),1,self,otherwise(brief(traits))).
instruction(("Sarkhan, the Dragonspeaker",1),1,self,otherwise(brief(size))).
instruction(("Sarkhan, the Dragonspeaker",1),1,self,otherwise(presence)).
instruction(("Sarkhan, the Dragonspeaker",1),1,self,otherwise(counters)).
printed("Sarkhan, the Dragonspeaker",ability(("Sarkhan, the Dragonspeaker",2))).
ability(("Sarkhan, the Dragonspeaker",2),loyalty).
targeted(("Sarkhan, the Dragonspeaker",2)).
cost(("Sarkhan, the Dragonspeaker",2),remove("loyalty",3)).
target(("Sarkhan, the Dragonspeaker",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sarkhan, the Dragonspeaker",2),1,slot(1),damage(4)).
printed("Sarkhan, the Dragonspeaker",ability(("Sarkhan, the Dragonspeaker",3))).
ability(("Sarkhan, the Dragonspeaker",3),loyalty).
cost(("Sarkhan, the Dragonspeaker",3),remove("loyalty",6)).
instruction(("Sarkhan, the Dragonspeaker",3),1,future,might(anything)).
starts_with("Sarkhan, the Dragonspeaker","loyalty",4).

card("Sarkhan, the Dragonspeaker Emblem").
token_card("Sarkhan, the Dragonspeaker Emblem").
printed("Sarkhan, the Dragonspeaker Emblem",ability(("Sarkhan, the Dragonspeaker Emblem",1))).
ability(("Sarkhan, the Dragonspeaker Emblem",1),triggered).
printed("Sarkhan, the Dragonspeaker Emblem",ability(("Sarkhan, the Dragonspeaker Emblem",2))).
ability(("Sarkhan, the Dragonspeaker Emblem",2),triggered).

card("Sarkhan the Mad").
legal("Sarkhan the Mad").
mana_value("Sarkhan the Mad",5).
cost_symbol("Sarkhan the Mad",1,b).
cost_symbol("Sarkhan the Mad",2,r).
identity("Sarkhan the Mad",b).
identity("Sarkhan the Mad",r).
printed("Sarkhan the Mad",supertype(legendary)).
printed("Sarkhan the Mad",type(planeswalker)).
printed("Sarkhan the Mad",subtype(planeswalker,"Sarkhan")).
printed("Sarkhan the Mad",color(b)).
printed("Sarkhan the Mad",color(r)).
printed("Sarkhan the Mad",ability(("Sarkhan the Mad",1))).
ability(("Sarkhan the Mad",1),loyalty).
instruction(("Sarkhan the Mad",1),1,game,might(cards)).
instruction(("Sarkhan the Mad",1),1,self,might(damage)).
instruction(("Sarkhan the Mad",1),1,game,might(life)).
printed("Sarkhan the Mad",ability(("Sarkhan the Mad",2))).
ability(("Sarkhan the Mad",2),loyalty).
targeted(("Sarkhan the Mad",2)).
cost(("Sarkhan the Mad",2),remove("loyalty",2)).
target(("Sarkhan the Mad",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sarkhan the Mad",2),1,slot(1),might(presence)).
instruction(("Sarkhan the Mad",2),1,game,might(cards)).
instruction(("Sarkhan the Mad",2),1,game,might(newcomers)).
printed("Sarkhan the Mad",ability(("Sarkhan the Mad",3))).
ability(("Sarkhan the Mad",3),loyalty).
targeted(("Sarkhan the Mad",3)).
cost(("Sarkhan the Mad",3),remove("loyalty",4)).
target(("Sarkhan the Mad",3),1,1,1,player(everyone)).
target(("Sarkhan the Mad",3),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Sarkhan the Mad",3),1,all,might(damage)).
instruction(("Sarkhan the Mad",3),1,game,might(life)).
starts_with("Sarkhan the Mad","loyalty",7).

card("Sarkhan the Masterless").
legal("Sarkhan the Masterless").
mana_value("Sarkhan the Masterless",5).
cost_symbol("Sarkhan the Masterless",1,r).
cost_symbol("Sarkhan the Masterless",2,r).
identity("Sarkhan the Masterless",r).
printed("Sarkhan the Masterless",supertype(legendary)).
printed("Sarkhan the Masterless",type(planeswalker)).
printed("Sarkhan the Masterless",subtype(planeswalker,"Sarkhan")).
printed("Sarkhan the Masterless",color(r)).
printed("Sarkhan the Masterless",ability(("Sarkhan the Masterless",1))).
ability(("Sarkhan the Masterless",1),triggered).
printed("Sarkhan the Masterless",ability(("Sarkhan the Masterless",2))).
ability(("Sarkhan the Masterless",2),loyalty).
lasting(("Sarkhan the Masterless",2)).
continuous(("Sarkhan the Masterless",2),1,filter(battlefield(you),type(planeswalker)),always).
change(("Sarkhan the Masterless",2),1,clear(types)).
change(("Sarkhan the Masterless",2),1,clear(colors)).
change(("Sarkhan the Masterless",2),1,clear(subtypes(creature))).
change(("Sarkhan the Masterless",2),1,add(color(r))).
change(("Sarkhan the Masterless",2),1,add(subtype(creature,"Dragon"))).
change(("Sarkhan the Masterless",2),1,add(type(creature))).
change(("Sarkhan the Masterless",2),1,set_size(4,4)).
change(("Sarkhan the Masterless",2),1,add(keyword("flying"))).
cost(("Sarkhan the Masterless",2),put("loyalty",1)).
instruction(("Sarkhan the Masterless",2),1,all,might(brief(traits))).
instruction(("Sarkhan the Masterless",2),1,all,might(brief(size))).
instruction(("Sarkhan the Masterless",2),1,all,might(presence)).
instruction(("Sarkhan the Masterless",2),1,all,might(counters)).
printed("Sarkhan the Masterless",ability(("Sarkhan the Masterless",3))).
ability(("Sarkhan the Masterless",3),loyalty).
cost(("Sarkhan the Masterless",3),remove("loyalty",3)).
instruction(("Sarkhan the Masterless",3),1,game,might(newcomers)).
starts_with("Sarkhan the Masterless","loyalty",5).

card("Sarkhan Unbroken").
legal("Sarkhan Unbroken").
mana_value("Sarkhan Unbroken",5).
cost_symbol("Sarkhan Unbroken",1,g).
cost_symbol("Sarkhan Unbroken",2,u).
cost_symbol("Sarkhan Unbroken",3,r).
identity("Sarkhan Unbroken",u).
identity("Sarkhan Unbroken",r).
identity("Sarkhan Unbroken",g).
printed("Sarkhan Unbroken",supertype(legendary)).
printed("Sarkhan Unbroken",type(planeswalker)).
printed("Sarkhan Unbroken",subtype(planeswalker,"Sarkhan")).
printed("Sarkhan Unbroken",color(u)).
printed("Sarkhan Unbroken",color(r)).
printed("Sarkhan Unbroken",color(g)).
printed("Sarkhan Unbroken",ability(("Sarkhan Unbroken",1))).
ability(("Sarkhan Unbroken",1),loyalty).
moves_library(("Sarkhan Unbroken",1)).
adds(("Sarkhan Unbroken",1),mana(any_color,1)).
cost(("Sarkhan Unbroken",1),put("loyalty",1)).
instruction(("Sarkhan Unbroken",1),1,game,might(cards)).
instruction(("Sarkhan Unbroken",1),1,game,might(mana)).
printed("Sarkhan Unbroken",ability(("Sarkhan Unbroken",2))).
ability(("Sarkhan Unbroken",2),loyalty).
cost(("Sarkhan Unbroken",2),remove("loyalty",2)).
instruction(("Sarkhan Unbroken",2),1,game,might(newcomers)).
printed("Sarkhan Unbroken",ability(("Sarkhan Unbroken",3))).
ability(("Sarkhan Unbroken",3),loyalty).
cost(("Sarkhan Unbroken",3),remove("loyalty",8)).
instruction(("Sarkhan Unbroken",3),1,future,might(anything)).
starts_with("Sarkhan Unbroken","loyalty",4).

card("Sarkhan Vol").
legal("Sarkhan Vol").
mana_value("Sarkhan Vol",4).
cost_symbol("Sarkhan Vol",1,r).
cost_symbol("Sarkhan Vol",2,g).
identity("Sarkhan Vol",r).
identity("Sarkhan Vol",g).
printed("Sarkhan Vol",supertype(legendary)).
printed("Sarkhan Vol",type(planeswalker)).
printed("Sarkhan Vol",subtype(planeswalker,"Sarkhan")).
printed("Sarkhan Vol",color(r)).
printed("Sarkhan Vol",color(g)).
printed("Sarkhan Vol",ability(("Sarkhan Vol",1))).
ability(("Sarkhan Vol",1),loyalty).
lasting(("Sarkhan Vol",1)).
continuous(("Sarkhan Vol",1),1,filter(battlefield(you),type(creature)),always).
change(("Sarkhan Vol",1),1,boost(1,1)).
change(("Sarkhan Vol",1),1,add(keyword("haste"))).
cost(("Sarkhan Vol",1),put("loyalty",1)).
instruction(("Sarkhan Vol",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).
instruction(("Sarkhan Vol",1),1,each(filter(battlefield(you),type(creature))),grant("haste")).
printed("Sarkhan Vol",ability(("Sarkhan Vol",2))).
ability(("Sarkhan Vol",2),loyalty).
targeted(("Sarkhan Vol",2)).
lasting(("Sarkhan Vol",2)).
continuous(("Sarkhan Vol",2),1,filter(target,anything),always).
change(("Sarkhan Vol",2),1,take_control).
change(("Sarkhan Vol",2),1,add(keyword("haste"))).
cost(("Sarkhan Vol",2),remove("loyalty",2)).
target(("Sarkhan Vol",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sarkhan Vol",2),1,slot(1),seize(turn)).
instruction(("Sarkhan Vol",2),2,slot(1),untap).
instruction(("Sarkhan Vol",2),3,slot(1),grant("haste")).
printed("Sarkhan Vol",ability(("Sarkhan Vol",3))).
ability(("Sarkhan Vol",3),loyalty).
cost(("Sarkhan Vol",3),remove("loyalty",6)).
instruction(("Sarkhan Vol",3),1,game,might(newcomers)).
starts_with("Sarkhan Vol","loyalty",4).

card("Sarkhan, Wanderer to Shiv").
mana_value("Sarkhan, Wanderer to Shiv",4).
cost_symbol("Sarkhan, Wanderer to Shiv",1,r).
identity("Sarkhan, Wanderer to Shiv",r).
printed("Sarkhan, Wanderer to Shiv",supertype(legendary)).
printed("Sarkhan, Wanderer to Shiv",type(planeswalker)).
printed("Sarkhan, Wanderer to Shiv",subtype(planeswalker,"Sarkhan")).
printed("Sarkhan, Wanderer to Shiv",color(r)).
printed("Sarkhan, Wanderer to Shiv",ability(("Sarkhan, Wanderer to Shiv",1))).
ability(("Sarkhan, Wanderer to Shiv",1),loyalty).
lasting(("Sarkhan, Wanderer to Shiv",1)).
unmodelled(("Sarkhan, Wanderer to Shiv",1),nonmana_abilities,filter(elsewhere(everyone),subtype(creature,"Dragon"))).
cost(("Sarkhan, Wanderer to Shiv",1),put("loyalty",1)).
printed("Sarkhan, Wanderer to Shiv",ability(("Sarkhan, Wanderer to Shiv",2))).
ability(("Sarkhan, Wanderer to Shiv",2),loyalty).
cost(("Sarkhan, Wanderer to Shiv",2),put("loyalty",1)).
instruction(("Sarkhan, Wanderer to Shiv",2),1,game,might(cards)).
printed("Sarkhan, Wanderer to Shiv",ability(("Sarkhan, Wanderer to Shiv",3))).
ability(("Sarkhan, Wanderer to Shiv",3),loyalty).
targeted(("Sarkhan, Wanderer to Shiv",3)).
cost(("Sarkhan, Wanderer to Shiv",3),remove("loyalty",2)).
target(("Sarkhan, Wanderer to Shiv",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sarkhan, Wanderer to Shiv",3),1,slot(1),damage(3)).
starts_with("Sarkhan, Wanderer to Shiv","loyalty",4).

card("Sarkhan's Catharsis").
legal("Sarkhan's Catharsis").
mana_value("Sarkhan's Catharsis",5).
cost_symbol("Sarkhan's Catharsis",1,r).
identity("Sarkhan's Catharsis",r).
printed("Sarkhan's Catharsis",type(instant)).
printed("Sarkhan's Catharsis",color(r)).
printed("Sarkhan's Catharsis",ability(("Sarkhan's Catharsis",1))).
ability(("Sarkhan's Catharsis",1),spell).
targeted(("Sarkhan's Catharsis",1)).
target(("Sarkhan's Catharsis",1),1,1,1,player(everyone)).
target(("Sarkhan's Catharsis",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Sarkhan's Catharsis",1),1,slot(1),damage(5)).

card("Sarkhan's Dragonfire").
legal("Sarkhan's Dragonfire").
mana_value("Sarkhan's Dragonfire",5).
cost_symbol("Sarkhan's Dragonfire",1,r).
cost_symbol("Sarkhan's Dragonfire",2,r).
identity("Sarkhan's Dragonfire",r).
printed("Sarkhan's Dragonfire",type(sorcery)).
printed("Sarkhan's Dragonfire",color(r)).
printed("Sarkhan's Dragonfire",ability(("Sarkhan's Dragonfire",1))).
ability(("Sarkhan's Dragonfire",1),spell).
targeted(("Sarkhan's Dragonfire",1)).
target(("Sarkhan's Dragonfire",1),1,1,1,any).
instruction(("Sarkhan's Dragonfire",1),1,slot(1),damage(3)).
instruction(("Sarkhan's Dragonfire",1),2,game,might(cards)).

card("Sarkhan's Rage").
legal("Sarkhan's Rage").
mana_value("Sarkhan's Rage",5).
cost_symbol("Sarkhan's Rage",1,r).
identity("Sarkhan's Rage",r).
printed("Sarkhan's Rage",type(instant)).
printed("Sarkhan's Rage",color(r)).
printed("Sarkhan's Rage",ability(("Sarkhan's Rage",1))).
ability(("Sarkhan's Rage",1),spell).
targeted(("Sarkhan's Rage",1)).
target(("Sarkhan's Rage",1),1,1,1,any).
instruction(("Sarkhan's Rage",1),1,slot(1),damage(5)).
instruction(("Sarkhan's Rage",1),2,players(you),damage(2)).
guard(("Sarkhan's Rage",1),2,only_if(non(exists(filter(battlefield(you),subtype(creature,"Dragon")))))).

card("Sarkhan's Resolve").
legal("Sarkhan's Resolve").
mana_value("Sarkhan's Resolve",2).
cost_symbol("Sarkhan's Resolve",1,g).
identity("Sarkhan's Resolve",g).
printed("Sarkhan's Resolve",type(instant)).
printed("Sarkhan's Resolve",color(g)).
printed("Sarkhan's Resolve",ability(("Sarkhan's Resolve",1))).
ability(("Sarkhan's Resolve",1),spell).
targeted(("Sarkhan's Resolve",1)).
lasting(("Sarkhan's Resolve",1)).
continuous(("Sarkhan's Resolve",1),1,filter(target,anything),always).
change(("Sarkhan's Resolve",1),1,boost(3,3)).
mode_target(("Sarkhan's Resolve",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Sarkhan's Resolve",1),2,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
target(("Sarkhan's Resolve",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Sarkhan's Resolve",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
target_limit(("Sarkhan's Resolve",1),1,modal).
instruction(("Sarkhan's Resolve",1),1,slot(1),might(brief(size))).
instruction(("Sarkhan's Resolve",1),1,slot(1),might(presence)).
instruction(("Sarkhan's Resolve",1),1,game,might(cards)).

card("Sarkhan's Scorn").
mana_value("Sarkhan's Scorn",3).
cost_symbol("Sarkhan's Scorn",1,r).
identity("Sarkhan's Scorn",r).
printed("Sarkhan's Scorn",type(instant)).
printed("Sarkhan's Scorn",color(r)).
printed("Sarkhan's Scorn",ability(("Sarkhan's Scorn",1))).
ability(("Sarkhan's Scorn",1),spell).
targeted(("Sarkhan's Scorn",1)).
target(("Sarkhan's Scorn",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Sarkhan's Scorn",1),1,slot(1),might(damage)).
instruction(("Sarkhan's Scorn",1),1,game,might(life)).

card("Sarkhan's Triumph").
legal("Sarkhan's Triumph").
mana_value("Sarkhan's Triumph",3).
cost_symbol("Sarkhan's Triumph",1,r).
identity("Sarkhan's Triumph",r).
printed("Sarkhan's Triumph",type(instant)).
printed("Sarkhan's Triumph",color(r)).
printed("Sarkhan's Triumph",ability(("Sarkhan's Triumph",1))).
ability(("Sarkhan's Triumph",1),spell).
instruction(("Sarkhan's Triumph",1),1,game,might(cards)).

card("Sarkhan's Unsealing").
legal("Sarkhan's Unsealing").
mana_value("Sarkhan's Unsealing",4).
cost_symbol("Sarkhan's Unsealing",1,r).
identity("Sarkhan's Unsealing",r).
printed("Sarkhan's Unsealing",type(enchantment)).
printed("Sarkhan's Unsealing",color(r)).
printed("Sarkhan's Unsealing",ability(("Sarkhan's Unsealing",1))).
ability(("Sarkhan's Unsealing",1),triggered).
targeted(("Sarkhan's Unsealing",1)).
may_trigger(("Sarkhan's Unsealing",1),cast(you,filter(self,anything))).
target(("Sarkhan's Unsealing",1),1,1,1,any).
instruction(("Sarkhan's Unsealing",1),1,slot(1),damage(4)).
printed("Sarkhan's Unsealing",ability(("Sarkhan's Unsealing",2))).
ability(("Sarkhan's Unsealing",2),triggered).
may_trigger(("Sarkhan's Unsealing",2),cast(you,filter(self,anything))).
instruction(("Sarkhan's Unsealing",2),1,all,might(damage)).
instruction(("Sarkhan's Unsealing",2),1,game,might(life)).

card("Sarkhan's Whelp").
legal("Sarkhan's Whelp").
printed_size("Sarkhan's Whelp",2,2).
mana_value("Sarkhan's Whelp",3).
cost_symbol("Sarkhan's Whelp",1,r).
identity("Sarkhan's Whelp",r).
printed("Sarkhan's Whelp",type(creature)).
printed("Sarkhan's Whelp",subtype(creature,"Dragon")).
printed("Sarkhan's Whelp",color(r)).
printed("Sarkhan's Whelp",keyword("flying")).
printed("Sarkhan's Whelp",ability(("Sarkhan's Whelp",1))).
ability(("Sarkhan's Whelp",1),triggered).
targeted(("Sarkhan's Whelp",1)).
may_trigger(("Sarkhan's Whelp",1),activated).
target(("Sarkhan's Whelp",1),1,1,1,any).
instruction(("Sarkhan's Whelp",1),1,slot(1),damage(1)).

card("Sarpadian Empires, Vol. VII").
legal("Sarpadian Empires, Vol. VII").
mana_value("Sarpadian Empires, Vol. VII",3).
printed("Sarpadian Empires, Vol. VII",type(artifact)).
printed("Sarpadian Empires, Vol. VII",subtype(artifact,"Book")).
printed("Sarpadian Empires, Vol. VII",ability(("Sarpadian Empires, Vol. VII",1))).
ability(("Sarpadian Empires, Vol. VII",1),static).
printed("Sarpadian Empires, Vol. VII",ability(("Sarpadian Empires, Vol. VII",2))).
ability(("Sarpadian Empires, Vol. VII",2),activated).
tap_cost(("Sarpadian Empires, Vol. VII",2)).
instruction(("Sarpadian Empires, Vol. VII",2),1,game,might(newcomers)).

card("Sarpadian Simulacrum").
legal("Sarpadian Simulacrum").
printed_size("Sarpadian Simulacrum",1,1).
mana_value("Sarpadian Simulacrum",1).
cost_symbol("Sarpadian Simulacrum",1,r).
identity("Sarpadian Simulacrum",r).
printed("Sarpadian Simulacrum",type(artifact)).
printed("Sarpadian Simulacrum",type(creature)).
printed("Sarpadian Simulacrum",subtype(creature,"Goblin")).
printed("Sarpadian Simulacrum",color(r)).
printed("Sarpadian Simulacrum",keyword("haste")).
printed("Sarpadian Simulacrum",ability(("Sarpadian Simulacrum",1))).
ability(("Sarpadian Simulacrum",1),activated).
targeted(("Sarpadian Simulacrum",1)).
cost(("Sarpadian Simulacrum",1),give(sacrifice,1,filter(self,anything))).
target(("Sarpadian Simulacrum",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sarpadian Simulacrum",1),1,slot(1),damage(4)).

card("Sarulf, Realm Eater").
legal("Sarulf, Realm Eater").
printed_size("Sarulf, Realm Eater",3,3).
mana_value("Sarulf, Realm Eater",3).
cost_symbol("Sarulf, Realm Eater",1,b).
cost_symbol("Sarulf, Realm Eater",2,g).
identity("Sarulf, Realm Eater",b).
identity("Sarulf, Realm Eater",g).
printed("Sarulf, Realm Eater",supertype(legendary)).
printed("Sarulf, Realm Eater",type(creature)).
printed("Sarulf, Realm Eater",subtype(creature,"Wolf")).
printed("Sarulf, Realm Eater",color(b)).
printed("Sarulf, Realm Eater",color(g)).
printed("Sarulf, Realm Eater",ability(("Sarulf, Realm Eater",1))).
ability(("Sarulf, Realm Eater",1),triggered).
triggers(("Sarulf, Realm Eater",1),dies(filter(battlefield(opponents),anything))).
instruction(("Sarulf, Realm Eater",1),1,self,put("+1/+1",1)).
printed("Sarulf, Realm Eater",ability(("Sarulf, Realm Eater",2))).
ability(("Sarulf, Realm Eater",2),triggered).
may_trigger(("Sarulf, Realm Eater",2),turn_begins(you)).
triggers_if(("Sarulf, Realm Eater",2),unknown).
instruction(("Sarulf, Realm Eater",2),1,future,might(anything)).

card("Sarulf's Packmate").
legal("Sarulf's Packmate").
printed_size("Sarulf's Packmate",3,3).
mana_value("Sarulf's Packmate",4).
cost_symbol("Sarulf's Packmate",1,g).
identity("Sarulf's Packmate",g).
printed("Sarulf's Packmate",type(creature)).
printed("Sarulf's Packmate",subtype(creature,"Wolf")).
printed("Sarulf's Packmate",color(g)).
printed("Sarulf's Packmate",keyword("foretell")).
printed("Sarulf's Packmate",ability(("Sarulf's Packmate",1))).
ability(("Sarulf's Packmate",1),triggered).
triggers(("Sarulf's Packmate",1),enters(filter(self,anything))).
instruction(("Sarulf's Packmate",1),1,game,draw).

card("Saruli Caretaker").
legal("Saruli Caretaker").
printed_size("Saruli Caretaker",0,3).
mana_value("Saruli Caretaker",1).
cost_symbol("Saruli Caretaker",1,g).
identity("Saruli Caretaker",g).
printed("Saruli Caretaker",type(creature)).
printed("Saruli Caretaker",subtype(creature,"Dryad")).
printed("Saruli Caretaker",color(g)).
printed("Saruli Caretaker",keyword("defender")).
printed("Saruli Caretaker",ability(("Saruli Caretaker",1))).
ability(("Saruli Caretaker",1),activated).
tap_cost(("Saruli Caretaker",1)).
adds(("Saruli Caretaker",1),mana(any_color,1)).
cost(("Saruli Caretaker",1),give(tap,1,filter(battlefield(you),type(creature)))).
instruction(("Saruli Caretaker",1),1,game,might(mana)).

card("Saruli Gatekeepers").
legal("Saruli Gatekeepers").
printed_size("Saruli Gatekeepers",2,4).
mana_value("Saruli Gatekeepers",4).
cost_symbol("Saruli Gatekeepers",1,g).
identity("Saruli Gatekeepers",g).
printed("Saruli Gatekeepers",type(creature)).
printed("Saruli Gatekeepers",subtype(creature,"Elf")).
printed("Saruli Gatekeepers",subtype(creature,"Warrior")).
printed("Saruli Gatekeepers",color(g)).
printed("Saruli Gatekeepers",ability(("Saruli Gatekeepers",1))).
ability(("Saruli Gatekeepers",1),triggered).
triggers(("Saruli Gatekeepers",1),enters(filter(self,anything))).
triggers_if(("Saruli Gatekeepers",1),at_least(count(filter(battlefield(you),subtype(land,"Gate"))),2)).
instruction(("Saruli Gatekeepers",1),1,players(you),gain_life(7)).

card("Saruman of Many Colors").
legal("Saruman of Many Colors").
printed_size("Saruman of Many Colors",5,4).
mana_value("Saruman of Many Colors",6).
cost_symbol("Saruman of Many Colors",1,w).
cost_symbol("Saruman of Many Colors",2,u).
cost_symbol("Saruman of Many Colors",3,b).
identity("Saruman of Many Colors",w).
identity("Saruman of Many Colors",u).
identity("Saruman of Many Colors",b).
printed("Saruman of Many Colors",supertype(legendary)).
printed("Saruman of Many Colors",type(creature)).
printed("Saruman of Many Colors",subtype(creature,"Avatar")).
printed("Saruman of Many Colors",subtype(creature,"Wizard")).
printed("Saruman of Many Colors",color(w)).
printed("Saruman of Many Colors",color(u)).
printed("Saruman of Many Colors",color(b)).
printed("Saruman of Many Colors",keyword("ward")).
printed("Saruman of Many Colors",ability(("Saruman of Many Colors",1))).
ability(("Saruman of Many Colors",1),triggered).
may_trigger(("Saruman of Many Colors",1),cast(you,filter(self,anything))).
instruction(("Saruman of Many Colors",1),1,future,might(anything)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Saruman the White").
legal("Saruman the White").
printed_size("Saruman the White",4,4).
mana_value("Saruman the White",5).
cost_symbol("Saruman the White",1,u).
identity("Saruman the White",u).
printed("Saruman the White",supertype(legendary)).
printed("Saruman the White",type(creature)).
printed("Saruman the White",subtype(creature,"Avatar")).
printed("Saruman the White",subtype(creature,"Wizard")).
printed("Saruman the White",color(u)).
printed("Saruman the White",keyword("ward")).
printed("Saruman the White",ability(("Saruman the White",1))).
ability(("Saruman the White",1),triggered).
lasting(("Saruman the White",1)).
continuous(("Saruman the White",1),1,filter(target,anything),always).
change(("Saruman the White",1),1,add(subtype(creature,"Orc"))).
may_trigger(("Saruman the White",1),cast(you,filter(self,anything))).
instruction(("Saruman the White",1),1,all,might(counters)).
instruction(("Saruman the White",1),1,game,might(newcomers)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Saruman, the White Hand").
legal("Saruman, the White Hand").
printed_size("Saruman, the White Hand",2,5).
mana_value("Saruman, the White Hand",4).
cost_symbol("Saruman, the White Hand",1,u).
cost_symbol("Saruman, the White Hand",2,b).
cost_symbol("Saruman, the White Hand",3,r).
identity("Saruman, the White Hand",u).
identity("Saruman, the White Hand",b).
identity("Saruman, the White Hand",r).
printed("Saruman, the White Hand",supertype(legendary)).
printed("Saruman, the White Hand",type(creature)).
printed("Saruman, the White Hand",subtype(creature,"Avatar")).
printed("Saruman, the White Hand",subtype(creature,"Wizard")).
printed("Saruman, the White Hand",color(u)).
printed("Saruman, the White Hand",color(b)).
printed("Saruman, the White Hand",color(r)).
printed("Saruman, the White Hand",ability(("Saruman, the White Hand",1))).
ability(("Saruman, the White Hand",1),triggered).
lasting(("Saruman, the White Hand",1)).
continuous(("Saruman, the White Hand",1),1,filter(target,anything),always).
change(("Saruman, the White Hand",1),1,add(subtype(creature,"Orc"))).
triggers(("Saruman, the White Hand",1),cast(you,filter(self,non(type(creature))))).
instruction(("Saruman, the White Hand",1),1,all,might(counters)).
instruction(("Saruman, the White Hand",1),1,game,might(newcomers)).
printed("Saruman, the White Hand",ability(("Saruman, the White Hand",2))).
ability(("Saruman, the White Hand",2),static).
continuous(("Saruman, the White Hand",2),1,filter(battlefield(you),either(subtype(creature,"Goblin"),subtype(creature,"Orc"))),always).
change(("Saruman, the White Hand",2),1,add(keyword("ward"))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Saruman's Trickery").
legal("Saruman's Trickery").
mana_value("Saruman's Trickery",3).
cost_symbol("Saruman's Trickery",1,u).
cost_symbol("Saruman's Trickery",2,u).
identity("Saruman's Trickery",u).
printed("Saruman's Trickery",type(instant)).
printed("Saruman's Trickery",color(u)).
printed("Saruman's Trickery",ability(("Saruman's Trickery",1))).
ability(("Saruman's Trickery",1),spell).
targeted(("Saruman's Trickery",1)).
lasting(("Saruman's Trickery",1)).
continuous(("Saruman's Trickery",1),1,filter(target,anything),always).
change(("Saruman's Trickery",1),1,add(subtype(creature,"Orc"))).
target(("Saruman's Trickery",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Saruman's Trickery",1),1,slot(1),cancel).
instruction(("Saruman's Trickery",1),2,all,might(counters)).
instruction(("Saruman's Trickery",1),2,game,might(newcomers)).

card("Saryth, the Viper's Fang").
legal("Saryth, the Viper's Fang").
printed_size("Saryth, the Viper's Fang",3,4).
mana_value("Saryth, the Viper's Fang",4).
cost_symbol("Saryth, the Viper's Fang",1,g).
cost_symbol("Saryth, the Viper's Fang",2,g).
identity("Saryth, the Viper's Fang",g).
printed("Saryth, the Viper's Fang",supertype(legendary)).
printed("Saryth, the Viper's Fang",type(creature)).
printed("Saryth, the Viper's Fang",subtype(creature,"Human")).
printed("Saryth, the Viper's Fang",subtype(creature,"Warlock")).
printed("Saryth, the Viper's Fang",color(g)).
printed("Saryth, the Viper's Fang",ability(("Saryth, the Viper's Fang",1))).
ability(("Saryth, the Viper's Fang",1),static).
continuous(("Saryth, the Viper's Fang",1),1,filter(only(except(battlefield(you),self),tapped),type(creature)),always).
change(("Saryth, the Viper's Fang",1),1,add(keyword("deathtouch"))).
printed("Saryth, the Viper's Fang",ability(("Saryth, the Viper's Fang",2))).
ability(("Saryth, the Viper's Fang",2),static).
continuous(("Saryth, the Viper's Fang",2),1,filter(except(except(battlefield(you),self),tapped),type(creature)),always).
change(("Saryth, the Viper's Fang",2),1,add(keyword("hexproof"))).
printed("Saryth, the Viper's Fang",ability(("Saryth, the Viper's Fang",3))).
ability(("Saryth, the Viper's Fang",3),activated).
tap_cost(("Saryth, the Viper's Fang",3)).
targeted(("Saryth, the Viper's Fang",3)).
target(("Saryth, the Viper's Fang",3),1,1,1,permanent(filter(battlefield(you),either(type(creature),type(land))))).
target_limit(("Saryth, the Viper's Fang",3),1,not_source).
instruction(("Saryth, the Viper's Fang",3),1,slot(1),untap).

card("Sasaya, Orochi Ascendant").
legal("Sasaya, Orochi Ascendant").
printed_size("Sasaya, Orochi Ascendant",2,3).
mana_value("Sasaya, Orochi Ascendant",3).
cost_symbol("Sasaya, Orochi Ascendant",1,g).
cost_symbol("Sasaya, Orochi Ascendant",2,g).
identity("Sasaya, Orochi Ascendant",g).
printed("Sasaya, Orochi Ascendant",supertype(legendary)).
printed("Sasaya, Orochi Ascendant",type(creature)).
printed("Sasaya, Orochi Ascendant",subtype(creature,"Snake")).
printed("Sasaya, Orochi Ascendant",subtype(creature,"Monk")).
printed("Sasaya, Orochi Ascendant",color(g)).
printed("Sasaya, Orochi Ascendant",ability(("Sasaya, Orochi Ascendant",1))).
ability(("Sasaya, Orochi Ascendant",1),activated).
cost(("Sasaya, Orochi Ascendant",1),unknown).
instruction(("Sasaya, Orochi Ascendant",1),1,self,might(traits)).
instruction(("Sasaya, Orochi Ascendant",1),1,self,might(size)).
instruction(("Sasaya, Orochi Ascendant",1),1,self,might(presence)).
instruction(("Sasaya, Orochi Ascendant",1),1,self,might(counters)).
guard(("Sasaya, Orochi Ascendant",1),1,only_if(at_least(count(filter(hand(you),type(land))),7))).
face_of("Sasaya, Orochi Ascendant","Sasaya, Orochi Ascendant // Sasaya's Essence",1).

card("Sasaya's Essence").
legal("Sasaya's Essence").
mana_value("Sasaya's Essence",3).
cost_symbol("Sasaya's Essence",1,g).
cost_symbol("Sasaya's Essence",2,g).
identity("Sasaya's Essence",g).
printed("Sasaya's Essence",supertype(legendary)).
printed("Sasaya's Essence",type(enchantment)).
printed("Sasaya's Essence",color(g)).
printed("Sasaya's Essence",ability(("Sasaya's Essence",1))).
ability(("Sasaya's Essence",1),triggered).
adds(("Sasaya's Essence",1),combination(produced,count(filter(only(except(battlefield(you),that),named_like(that)),type(land))))).
tap_trigger(("Sasaya's Essence",1),filter(battlefield(you),type(land)),always,tapped).
may_trigger(("Sasaya's Essence",1),mana).
instruction(("Sasaya's Essence",1),1,game,might(mana)).
unread_trigger(("Sasaya's Essence",1),filter(battlefield(everyone),anything),mana).
face_of("Sasaya's Essence","Sasaya, Orochi Ascendant // Sasaya's Essence",2).

card("Saskia the Unyielding").
legal("Saskia the Unyielding").
printed_size("Saskia the Unyielding",3,4).
mana_value("Saskia the Unyielding",4).
cost_symbol("Saskia the Unyielding",1,b).
cost_symbol("Saskia the Unyielding",2,r).
cost_symbol("Saskia the Unyielding",3,g).
cost_symbol("Saskia the Unyielding",4,w).
identity("Saskia the Unyielding",w).
identity("Saskia the Unyielding",b).
identity("Saskia the Unyielding",r).
identity("Saskia the Unyielding",g).
printed("Saskia the Unyielding",supertype(legendary)).
printed("Saskia the Unyielding",type(creature)).
printed("Saskia the Unyielding",subtype(creature,"Human")).
printed("Saskia the Unyielding",subtype(creature,"Soldier")).
printed("Saskia the Unyielding",color(w)).
printed("Saskia the Unyielding",color(b)).
printed("Saskia the Unyielding",color(r)).
printed("Saskia the Unyielding",color(g)).
printed("Saskia the Unyielding",keyword("vigilance")).
printed("Saskia the Unyielding",keyword("haste")).
choice("Saskia the Unyielding",player,players).
printed("Saskia the Unyielding",ability(("Saskia the Unyielding",1))).
ability(("Saskia the Unyielding",1),static).
printed("Saskia the Unyielding",ability(("Saskia the Unyielding",2))).
ability(("Saskia the Unyielding",2),triggered).

card("Sassy Gremlin Blood").
printed("Sassy Gremlin Blood",ability(("Sassy Gremlin Blood",1))).
ability(("Sassy Gremlin Blood",1),triggered).
printed("Sassy Gremlin Blood",ability(("Sassy Gremlin Blood",2))).
ability(("Sassy Gremlin Blood",2),activated).
targeted(("Sassy Gremlin Blood",2)).
lasting(("Sassy Gremlin Blood",2)).
continuous(("Sassy Gremlin Blood",2),1,filter(target,anything),always).
change(("Sassy Gremlin Blood",2),1,add(keyword("flying"))).
target(("Sassy Gremlin Blood",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sassy Gremlin Blood",2),1,slot(1),grant("flying")).
printed("Sassy Gremlin Blood",ability(("Sassy Gremlin Blood",3))).
ability(("Sassy Gremlin Blood",3),static).
unmodelled(("Sassy Gremlin Blood",3),size,filter(battlefield(everyone),anything)).
printed("Sassy Gremlin Blood",ability(("Sassy Gremlin Blood",4))).
ability(("Sassy Gremlin Blood",4),static).
unmodelled(("Sassy Gremlin Blood",4),size,filter(battlefield(everyone),anything)).

card("Satoru, the Infiltrator").
legal("Satoru, the Infiltrator").
printed_size("Satoru, the Infiltrator",2,3).
mana_value("Satoru, the Infiltrator",2).
cost_symbol("Satoru, the Infiltrator",1,u).
cost_symbol("Satoru, the Infiltrator",2,b).
identity("Satoru, the Infiltrator",u).
identity("Satoru, the Infiltrator",b).
printed("Satoru, the Infiltrator",supertype(legendary)).
printed("Satoru, the Infiltrator",type(creature)).
printed("Satoru, the Infiltrator",subtype(creature,"Human")).
printed("Satoru, the Infiltrator",subtype(creature,"Ninja")).
printed("Satoru, the Infiltrator",subtype(creature,"Rogue")).
printed("Satoru, the Infiltrator",color(u)).
printed("Satoru, the Infiltrator",color(b)).
printed("Satoru, the Infiltrator",keyword("menace")).
printed("Satoru, the Infiltrator",ability(("Satoru, the Infiltrator",1))).
ability(("Satoru, the Infiltrator",1),triggered).
may_trigger(("Satoru, the Infiltrator",1),enters(filter(battlefield(everyone),anything))).
triggers_if(("Satoru, the Infiltrator",1),unknown).
instruction(("Satoru, the Infiltrator",1),1,game,draw).

card("Satoru Umezawa").
legal("Satoru Umezawa").
printed_size("Satoru Umezawa",2,4).
mana_value("Satoru Umezawa",3).
cost_symbol("Satoru Umezawa",1,u).
cost_symbol("Satoru Umezawa",2,b).
identity("Satoru Umezawa",u).
identity("Satoru Umezawa",b).
printed("Satoru Umezawa",supertype(legendary)).
printed("Satoru Umezawa",type(creature)).
printed("Satoru Umezawa",subtype(creature,"Human")).
printed("Satoru Umezawa",subtype(creature,"Ninja")).
printed("Satoru Umezawa",color(u)).
printed("Satoru Umezawa",color(b)).
printed("Satoru Umezawa",ability(("Satoru Umezawa",1))).
ability(("Satoru Umezawa",1),triggered).
may_trigger(("Satoru Umezawa",1),activated).
instruction(("Satoru Umezawa",1),1,game,might(cards)).
printed("Satoru Umezawa",ability(("Satoru Umezawa",2))).
ability(("Satoru Umezawa",2),static).
continuous(("Satoru Umezawa",2),1,filter(hand(you),type(creature)),always).
change(("Satoru Umezawa",2),1,add(keyword("ninjutsu"))).

card("Satsuki, the Living Lore").
legal("Satsuki, the Living Lore").
printed_size("Satsuki, the Living Lore",1,3).
mana_value("Satsuki, the Living Lore",2).
cost_symbol("Satsuki, the Living Lore",1,g).
cost_symbol("Satsuki, the Living Lore",2,w).
identity("Satsuki, the Living Lore",w).
identity("Satsuki, the Living Lore",g).
printed("Satsuki, the Living Lore",supertype(legendary)).
printed("Satsuki, the Living Lore",type(creature)).
printed("Satsuki, the Living Lore",subtype(creature,"Human")).
printed("Satsuki, the Living Lore",subtype(creature,"Druid")).
printed("Satsuki, the Living Lore",color(w)).
printed("Satsuki, the Living Lore",color(g)).
printed("Satsuki, the Living Lore",ability(("Satsuki, the Living Lore",1))).
ability(("Satsuki, the Living Lore",1),activated).
tap_cost(("Satsuki, the Living Lore",1)).
instruction(("Satsuki, the Living Lore",1),1,each(filter(battlefield(you),subtype(enchantment,"Saga"))),put("lore",1)).
printed("Satsuki, the Living Lore",ability(("Satsuki, the Living Lore",2))).
ability(("Satsuki, the Living Lore",2),triggered).
targeted(("Satsuki, the Living Lore",2)).
triggers(("Satsuki, the Living Lore",2),dies(filter(self,anything))).
mode_target(("Satsuki, the Living Lore",2),1,permanent(filter(battlefield(you),either(both(subtype(enchantment,"Saga"),type(creature)),both(type(enchantment),type(creature)))))).
mode_target(("Satsuki, the Living Lore",2),2,card(filter(graveyard(you),subtype(enchantment,"Saga")))).
target(("Satsuki, the Living Lore",2),1,0,1,permanent(filter(battlefield(you),either(both(subtype(enchantment,"Saga"),type(creature)),both(type(enchantment),type(creature)))))).
target(("Satsuki, the Living Lore",2),1,0,1,card(filter(graveyard(you),subtype(enchantment,"Saga")))).
target_limit(("Satsuki, the Living Lore",2),1,modal).
instruction(("Satsuki, the Living Lore",2),1,slot(1),might(presence)).
instruction(("Satsuki, the Living Lore",2),1,game,might(cards)).

card("Satya, Aetherflux Genius").
legal("Satya, Aetherflux Genius").
printed_size("Satya, Aetherflux Genius",3,5).
mana_value("Satya, Aetherflux Genius",4).
cost_symbol("Satya, Aetherflux Genius",1,u).
cost_symbol("Satya, Aetherflux Genius",2,r).
cost_symbol("Satya, Aetherflux Genius",3,w).
identity("Satya, Aetherflux Genius",w).
identity("Satya, Aetherflux Genius",u).
identity("Satya, Aetherflux Genius",r).
printed("Satya, Aetherflux Genius",supertype(legendary)).
printed("Satya, Aetherflux Genius",type(creature)).
printed("Satya, Aetherflux Genius",subtype(creature,"Human")).
printed("Satya, Aetherflux Genius",subtype(creature,"Artificer")).
printed("Satya, Aetherflux Genius",color(w)).
printed("Satya, Aetherflux Genius",color(u)).
printed("Satya, Aetherflux Genius",color(r)).
printed("Satya, Aetherflux Genius",keyword("menace")).
printed("Satya, Aetherflux Genius",keyword("haste")).
printed("Satya, Aetherflux Genius",ability(("Satya, Aetherflux Genius",1))).
ability(("Satya, Aetherflux Genius",1),triggered).
targeted(("Satya, Aetherflux Genius",1)).

card("Satyr").
token_card("Satyr").
printed("Satyr",type(creature)).
printed("Satyr",subtype(creature,"Satyr")).
printed("Satyr",color(r)).
variant("Satyr","Satyr (2/2 red green)").
variant("Satyr","Satyr (2/2 red green haste)").
variant("Satyr","Satyr (1/1 red)").
printed("Satyr",ability(("Satyr",0))).
ability(("Satyr",0),static).
unmodelled(("Satyr",0),colors,filter(self,anything)).
unmodelled(("Satyr",0),keyword("haste"),filter(self,anything)).
unmodelled(("Satyr",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Satyr",0),size,filter(self,anything)).

card("Satyr (1/1 red)").
true_name("Satyr (1/1 red)","Satyr").
token_card("Satyr (1/1 red)").
printed_size("Satyr (1/1 red)",1,1).
printed("Satyr (1/1 red)",type(creature)).
printed("Satyr (1/1 red)",subtype(creature,"Satyr")).
printed("Satyr (1/1 red)",color(r)).
printed("Satyr (1/1 red)",ability(("Satyr (1/1 red)",1))).
ability(("Satyr (1/1 red)",1),static).

card("Satyr (2/2 red green)").
true_name("Satyr (2/2 red green)","Satyr").
token_card("Satyr (2/2 red green)").
printed_size("Satyr (2/2 red green)",2,2).
printed("Satyr (2/2 red green)",type(creature)).
printed("Satyr (2/2 red green)",subtype(creature,"Satyr")).
printed("Satyr (2/2 red green)",color(r)).
printed("Satyr (2/2 red green)",color(g)).

card("Satyr (2/2 red green haste)").
true_name("Satyr (2/2 red green haste)","Satyr").
token_card("Satyr (2/2 red green haste)").
printed_size("Satyr (2/2 red green haste)",2,2).
printed("Satyr (2/2 red green haste)",type(creature)).
printed("Satyr (2/2 red green haste)",subtype(creature,"Satyr")).
printed("Satyr (2/2 red green haste)",color(r)).
printed("Satyr (2/2 red green haste)",color(g)).
printed("Satyr (2/2 red green haste)",keyword("haste")).

card("Satyr Enchanter").
legal("Satyr Enchanter").
printed_size("Satyr Enchanter",2,2).
mana_value("Satyr Enchanter",3).
cost_symbol("Satyr Enchanter",1,g).
cost_symbol("Satyr Enchanter",2,w).
identity("Satyr Enchanter",w).
identity("Satyr Enchanter",g).
printed("Satyr Enchanter",type(creature)).
printed("Satyr Enchanter",subtype(creature,"Satyr")).
printed("Satyr Enchanter",subtype(creature,"Druid")).
printed("Satyr Enchanter",color(w)).
printed("Satyr Enchanter",color(g)).
printed("Satyr Enchanter",ability(("Satyr Enchanter",1))).
ability(("Satyr Enchanter",1),triggered).
triggers(("Satyr Enchanter",1),cast(you,filter(self,type(enchantment)))).
instruction(("Satyr Enchanter",1),1,game,draw).

card("Satyr Firedancer").
legal("Satyr Firedancer").
printed_size("Satyr Firedancer",1,1).
mana_value("Satyr Firedancer",2).
cost_symbol("Satyr Firedancer",1,r).
identity("Satyr Firedancer",r).
printed("Satyr Firedancer",type(enchantment)).
printed("Satyr Firedancer",type(creature)).
printed("Satyr Firedancer",subtype(creature,"Satyr")).
printed("Satyr Firedancer",color(r)).
printed("Satyr Firedancer",ability(("Satyr Firedancer",1))).
ability(("Satyr Firedancer",1),triggered).
targeted(("Satyr Firedancer",1)).
may_trigger(("Satyr Firedancer",1),damage).
target(("Satyr Firedancer",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Satyr Firedancer",1),1,slot(1),might(damage)).
instruction(("Satyr Firedancer",1),1,all,might(damage)).
instruction(("Satyr Firedancer",1),1,game,might(life)).

card("Satyr Grovedancer").
legal("Satyr Grovedancer").
printed_size("Satyr Grovedancer",1,1).
mana_value("Satyr Grovedancer",2).
cost_symbol("Satyr Grovedancer",1,g).
identity("Satyr Grovedancer",g).
printed("Satyr Grovedancer",type(creature)).
printed("Satyr Grovedancer",subtype(creature,"Satyr")).
printed("Satyr Grovedancer",subtype(creature,"Shaman")).
printed("Satyr Grovedancer",color(g)).
printed("Satyr Grovedancer",ability(("Satyr Grovedancer",1))).
ability(("Satyr Grovedancer",1),triggered).
targeted(("Satyr Grovedancer",1)).
triggers(("Satyr Grovedancer",1),enters(filter(self,anything))).
target(("Satyr Grovedancer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Satyr Grovedancer",1),1,slot(1),put("+1/+1",1)).

card("Satyr Hedonist").
legal("Satyr Hedonist").
printed_size("Satyr Hedonist",2,1).
mana_value("Satyr Hedonist",2).
cost_symbol("Satyr Hedonist",1,g).
identity("Satyr Hedonist",r).
identity("Satyr Hedonist",g).
printed("Satyr Hedonist",type(creature)).
printed("Satyr Hedonist",subtype(creature,"Satyr")).
printed("Satyr Hedonist",color(g)).
printed("Satyr Hedonist",ability(("Satyr Hedonist",1))).
ability(("Satyr Hedonist",1),activated).
adds(("Satyr Hedonist",1),mana(r,3)).
sacrifices_source(("Satyr Hedonist",1)).
cost(("Satyr Hedonist",1),give(sacrifice,1,filter(self,anything))).
instruction(("Satyr Hedonist",1),1,game,might(mana)).

card("Satyr Hoplite").
legal("Satyr Hoplite").
printed_size("Satyr Hoplite",1,1).
mana_value("Satyr Hoplite",1).
cost_symbol("Satyr Hoplite",1,r).
identity("Satyr Hoplite",r).
printed("Satyr Hoplite",type(creature)).
printed("Satyr Hoplite",subtype(creature,"Satyr")).
printed("Satyr Hoplite",subtype(creature,"Soldier")).
printed("Satyr Hoplite",color(r)).
printed("Satyr Hoplite",ability(("Satyr Hoplite",1))).
ability(("Satyr Hoplite",1),triggered).
may_trigger(("Satyr Hoplite",1),cast(you,filter(self,anything))).
instruction(("Satyr Hoplite",1),1,self,put("+1/+1",1)).

card("Satyr Nyx-Smith").
legal("Satyr Nyx-Smith").
printed_size("Satyr Nyx-Smith",2,1).
mana_value("Satyr Nyx-Smith",3).
cost_symbol("Satyr Nyx-Smith",1,r).
identity("Satyr Nyx-Smith",r).
printed("Satyr Nyx-Smith",type(creature)).
printed("Satyr Nyx-Smith",subtype(creature,"Satyr")).
printed("Satyr Nyx-Smith",subtype(creature,"Shaman")).
printed("Satyr Nyx-Smith",color(r)).
printed("Satyr Nyx-Smith",keyword("haste")).
printed("Satyr Nyx-Smith",ability(("Satyr Nyx-Smith",1))).
ability(("Satyr Nyx-Smith",1),triggered).
triggers(("Satyr Nyx-Smith",1),untaps(filter(self,anything))).
instruction(("Satyr Nyx-Smith",1),1,game,might(newcomers)).

card("Satyr Piper").
legal("Satyr Piper").
printed_size("Satyr Piper",2,1).
mana_value("Satyr Piper",3).
cost_symbol("Satyr Piper",1,g).
identity("Satyr Piper",g).
printed("Satyr Piper",type(creature)).
printed("Satyr Piper",subtype(creature,"Satyr")).
printed("Satyr Piper",subtype(creature,"Rogue")).
printed("Satyr Piper",color(g)).
printed("Satyr Piper",ability(("Satyr Piper",1))).
ability(("Satyr Piper",1),activated).
targeted(("Satyr Piper",1)).
target(("Satyr Piper",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Satyr Rambler").
legal("Satyr Rambler").
printed_size("Satyr Rambler",2,1).
mana_value("Satyr Rambler",2).
cost_symbol("Satyr Rambler",1,r).
identity("Satyr Rambler",r).
printed("Satyr Rambler",type(creature)).
printed("Satyr Rambler",subtype(creature,"Satyr")).
printed("Satyr Rambler",color(r)).
printed("Satyr Rambler",keyword("trample")).

card("Satyr Wayfinder").
legal("Satyr Wayfinder").
printed_size("Satyr Wayfinder",1,1).
mana_value("Satyr Wayfinder",2).
cost_symbol("Satyr Wayfinder",1,g).
identity("Satyr Wayfinder",g).
printed("Satyr Wayfinder",type(creature)).
printed("Satyr Wayfinder",subtype(creature,"Satyr")).
printed("Satyr Wayfinder",color(g)).
printed("Satyr Wayfinder",ability(("Satyr Wayfinder",1))).
ability(("Satyr Wayfinder",1),triggered).
triggers(("Satyr Wayfinder",1),enters(filter(self,anything))).
instruction(("Satyr Wayfinder",1),1,game,might(cards)).

card("Satyr's Cunning").
legal("Satyr's Cunning").
mana_value("Satyr's Cunning",1).
cost_symbol("Satyr's Cunning",1,r).
identity("Satyr's Cunning",r).
printed("Satyr's Cunning",type(sorcery)).
printed("Satyr's Cunning",color(r)).
printed("Satyr's Cunning",keyword("escape")).
printed("Satyr's Cunning",ability(("Satyr's Cunning",1))).
ability(("Satyr's Cunning",1),spell).
instruction(("Satyr's Cunning",1),1,game,might(newcomers)).

card("Saurian Symbiote").
legal("Saurian Symbiote").
printed_size("Saurian Symbiote",2,3).
mana_value("Saurian Symbiote",4).
cost_symbol("Saurian Symbiote",1,g).
identity("Saurian Symbiote",g).
printed("Saurian Symbiote",type(creature)).
printed("Saurian Symbiote",subtype(creature,"Fungus")).
printed("Saurian Symbiote",subtype(creature,"Dinosaur")).
printed("Saurian Symbiote",color(g)).
printed("Saurian Symbiote",keyword("reach")).
printed("Saurian Symbiote",ability(("Saurian Symbiote",1))).
ability(("Saurian Symbiote",1),triggered).
triggers(("Saurian Symbiote",1),enters(filter(self,anything))).
instruction(("Saurian Symbiote",1),1,self,might(counters)).
instruction(("Saurian Symbiote",1),1,game,might(newcomers)).

card("Sauroform Hybrid").
legal("Sauroform Hybrid").
printed_size("Sauroform Hybrid",2,2).
mana_value("Sauroform Hybrid",2).
cost_symbol("Sauroform Hybrid",1,g).
identity("Sauroform Hybrid",g).
printed("Sauroform Hybrid",type(creature)).
printed("Sauroform Hybrid",subtype(creature,"Human")).
printed("Sauroform Hybrid",subtype(creature,"Lizard")).
printed("Sauroform Hybrid",subtype(creature,"Warrior")).
printed("Sauroform Hybrid",color(g)).
printed("Sauroform Hybrid",ability(("Sauroform Hybrid",1))).
ability(("Sauroform Hybrid",1),activated).
instruction(("Sauroform Hybrid",1),1,self,might(counters)).

card("Sauron, Dino Devotee").
printed_size("Sauron, Dino Devotee",4,4).
mana_value("Sauron, Dino Devotee",5).
cost_symbol("Sauron, Dino Devotee",1,g).
cost_symbol("Sauron, Dino Devotee",2,g).
identity("Sauron, Dino Devotee",g).
printed("Sauron, Dino Devotee",supertype(legendary)).
printed("Sauron, Dino Devotee",type(creature)).
printed("Sauron, Dino Devotee",subtype(creature,"Dinosaur")).
printed("Sauron, Dino Devotee",subtype(creature,"Vampire")).
printed("Sauron, Dino Devotee",subtype(creature,"Villain")).
printed("Sauron, Dino Devotee",color(g)).
printed("Sauron, Dino Devotee",keyword("flying")).
printed("Sauron, Dino Devotee",ability(("Sauron, Dino Devotee",1))).
ability(("Sauron, Dino Devotee",1),triggered).
targeted(("Sauron, Dino Devotee",1)).
lasting(("Sauron, Dino Devotee",1)).
continuous(("Sauron, Dino Devotee",1),1,filter(only(target,counter("saurian")),anything),always).
change(("Sauron, Dino Devotee",1),1,clear(colors)).
change(("Sauron, Dino Devotee",1),1,clear(subtypes(creature))).
change(("Sauron, Dino Devotee",1),1,add(color(g))).
change(("Sauron, Dino Devotee",1),1,add(subtype(creature,"Dinosaur"))).
change(("Sauron, Dino Devotee",1),1,set_size(5,5)).
triggers(("Sauron, Dino Devotee",1),enters(filter(self,anything))).
target(("Sauron, Dino Devotee",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Sauron, Dino Devotee",1),1,not_source).
target_limit(("Sauron, Dino Devotee",1),1,uncounted).
instruction(("Sauron, Dino Devotee",1),1,game,might(life)).
instruction(("Sauron, Dino Devotee",1),1,slot(1),might(counters)).
instruction(("Sauron, Dino Devotee",1),1,all,might(counters)).
instruction(("Sauron, Dino Devotee",1),1,all,might(size)).
instruction(("Sauron, Dino Devotee",1),1,all,might(presence)).
instruction(("Sauron, Dino Devotee",1),1,all,might(traits)).

card("Sauron, Lord of the Rings").
legal("Sauron, Lord of the Rings").
printed_size("Sauron, Lord of the Rings",9,9).
mana_value("Sauron, Lord of the Rings",8).
cost_symbol("Sauron, Lord of the Rings",1,u).
cost_symbol("Sauron, Lord of the Rings",2,b).
cost_symbol("Sauron, Lord of the Rings",3,r).
identity("Sauron, Lord of the Rings",u).
identity("Sauron, Lord of the Rings",b).
identity("Sauron, Lord of the Rings",r).
printed("Sauron, Lord of the Rings",supertype(legendary)).
printed("Sauron, Lord of the Rings",type(creature)).
printed("Sauron, Lord of the Rings",subtype(creature,"Avatar")).
printed("Sauron, Lord of the Rings",subtype(creature,"Horror")).
printed("Sauron, Lord of the Rings",color(u)).
printed("Sauron, Lord of the Rings",color(b)).
printed("Sauron, Lord of the Rings",color(r)).
printed("Sauron, Lord of the Rings",keyword("trample")).
printed("Sauron, Lord of the Rings",ability(("Sauron, Lord of the Rings",1))).
ability(("Sauron, Lord of the Rings",1),triggered).
lasting(("Sauron, Lord of the Rings",1)).
continuous(("Sauron, Lord of the Rings",1),1,filter(target,anything),always).
change(("Sauron, Lord of the Rings",1),1,add(subtype(creature,"Orc"))).
triggers(("Sauron, Lord of the Rings",1),cast_itself).
instruction(("Sauron, Lord of the Rings",1),1,future,might(anything)).
printed("Sauron, Lord of the Rings",ability(("Sauron, Lord of the Rings",2))).
ability(("Sauron, Lord of the Rings",2),triggered).
lasting(("Sauron, Lord of the Rings",2)).
continuous(("Sauron, Lord of the Rings",2),1,filter(target,anything),always).
change(("Sauron, Lord of the Rings",2),1,add(supertype(legendary))).
triggers(("Sauron, Lord of the Rings",2),dies(filter(only(battlefield(opponents),commander),anything))).
instruction(("Sauron, Lord of the Rings",2),1,future,might(anything)).

card("Sauron, the Dark Lord").
legal("Sauron, the Dark Lord").
printed_size("Sauron, the Dark Lord",7,6).
mana_value("Sauron, the Dark Lord",6).
cost_symbol("Sauron, the Dark Lord",1,u).
cost_symbol("Sauron, the Dark Lord",2,b).
cost_symbol("Sauron, the Dark Lord",3,r).
identity("Sauron, the Dark Lord",u).
identity("Sauron, the Dark Lord",b).
identity("Sauron, the Dark Lord",r).
printed("Sauron, the Dark Lord",supertype(legendary)).
printed("Sauron, the Dark Lord",type(creature)).
printed("Sauron, the Dark Lord",subtype(creature,"Avatar")).
printed("Sauron, the Dark Lord",subtype(creature,"Horror")).
printed("Sauron, the Dark Lord",color(u)).
printed("Sauron, the Dark Lord",color(b)).
printed("Sauron, the Dark Lord",color(r)).
printed("Sauron, the Dark Lord",keyword("ward")).
printed("Sauron, the Dark Lord",ability(("Sauron, the Dark Lord",1))).
ability(("Sauron, the Dark Lord",1),triggered).
lasting(("Sauron, the Dark Lord",1)).
continuous(("Sauron, the Dark Lord",1),1,filter(target,anything),always).
change(("Sauron, the Dark Lord",1),1,add(subtype(creature,"Orc"))).
triggers(("Sauron, the Dark Lord",1),cast(opponents,filter(self,anything))).
instruction(("Sauron, the Dark Lord",1),1,all,might(counters)).
instruction(("Sauron, the Dark Lord",1),1,game,might(newcomers)).
printed("Sauron, the Dark Lord",ability(("Sauron, the Dark Lord",2))).
ability(("Sauron, the Dark Lord",2),triggered).
lasting(("Sauron, the Dark Lord",2)).
continuous(("Sauron, the Dark Lord",2),1,filter(target,anything),always).
change(("Sauron, the Dark Lord",2),1,add(supertype(legendary))).
printed("Sauron, the Dark Lord",ability(("Sauron, the Dark Lord",3))).
ability(("Sauron, the Dark Lord",3),triggered).
may_trigger(("Sauron, the Dark Lord",3),effect).
instruction(("Sauron, the Dark Lord",3),1,game,might(cards)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Sauron, the Lidless Eye").
legal("Sauron, the Lidless Eye").
printed_size("Sauron, the Lidless Eye",4,4).
mana_value("Sauron, the Lidless Eye",5).
cost_symbol("Sauron, the Lidless Eye",1,b).
cost_symbol("Sauron, the Lidless Eye",2,r).
identity("Sauron, the Lidless Eye",b).
identity("Sauron, the Lidless Eye",r).
printed("Sauron, the Lidless Eye",supertype(legendary)).
printed("Sauron, the Lidless Eye",type(creature)).
printed("Sauron, the Lidless Eye",subtype(creature,"Avatar")).
printed("Sauron, the Lidless Eye",subtype(creature,"Horror")).
printed("Sauron, the Lidless Eye",color(b)).
printed("Sauron, the Lidless Eye",color(r)).
printed("Sauron, the Lidless Eye",ability(("Sauron, the Lidless Eye",1))).
ability(("Sauron, the Lidless Eye",1),triggered).
targeted(("Sauron, the Lidless Eye",1)).
lasting(("Sauron, the Lidless Eye",1)).
continuous(("Sauron, the Lidless Eye",1),1,filter(target,anything),always).
change(("Sauron, the Lidless Eye",1),1,take_control).
change(("Sauron, the Lidless Eye",1),1,add(keyword("haste"))).
triggers(("Sauron, the Lidless Eye",1),enters(filter(self,anything))).
target(("Sauron, the Lidless Eye",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Sauron, the Lidless Eye",1),1,slot(1),seize(turn)).
instruction(("Sauron, the Lidless Eye",1),2,self,might(tapped)).
instruction(("Sauron, the Lidless Eye",1),2,slot(1),might(tapped)).
instruction(("Sauron, the Lidless Eye",1),2,self,might(brief(traits))).
instruction(("Sauron, the Lidless Eye",1),2,slot(1),might(brief(traits))).
printed("Sauron, the Lidless Eye",ability(("Sauron, the Lidless Eye",2))).
ability(("Sauron, the Lidless Eye",2),activated).
lasting(("Sauron, the Lidless Eye",2)).
continuous(("Sauron, the Lidless Eye",2),1,filter(battlefield(you),type(creature)),always).
change(("Sauron, the Lidless Eye",2),1,boost(2,0)).
instruction(("Sauron, the Lidless Eye",2),1,each(filter(battlefield(you),type(creature))),boost(2,0)).
instruction(("Sauron, the Lidless Eye",2),2,players(opponents),lose_life(2)).

card("Sauron, the Necromancer").
legal("Sauron, the Necromancer").
printed_size("Sauron, the Necromancer",4,4).
mana_value("Sauron, the Necromancer",5).
cost_symbol("Sauron, the Necromancer",1,b).
cost_symbol("Sauron, the Necromancer",2,b).
identity("Sauron, the Necromancer",b).
printed("Sauron, the Necromancer",supertype(legendary)).
printed("Sauron, the Necromancer",type(creature)).
printed("Sauron, the Necromancer",subtype(creature,"Avatar")).
printed("Sauron, the Necromancer",subtype(creature,"Horror")).
printed("Sauron, the Necromancer",color(b)).
printed("Sauron, the Necromancer",keyword("menace")).
printed("Sauron, the Necromancer",ability(("Sauron, the Necromancer",1))).
ability(("Sauron, the Necromancer",1),triggered).
targeted(("Sauron, the Necromancer",1)).

card("Sauron's Ransom").
legal("Sauron's Ransom").
mana_value("Sauron's Ransom",3).
cost_symbol("Sauron's Ransom",1,u).
cost_symbol("Sauron's Ransom",2,b).
identity("Sauron's Ransom",u).
identity("Sauron's Ransom",b).
printed("Sauron's Ransom",type(instant)).
printed("Sauron's Ransom",color(u)).
printed("Sauron's Ransom",color(b)).
printed("Sauron's Ransom",ability(("Sauron's Ransom",1))).
ability(("Sauron's Ransom",1),spell).
lasting(("Sauron's Ransom",1)).
continuous(("Sauron's Ransom",1),1,filter(target,anything),always).
change(("Sauron's Ransom",1),1,add(supertype(legendary))).
instruction(("Sauron's Ransom",1),1,future,might(anything)).

card("Sauté").
mana_value("Sauté",3).
cost_symbol("Sauté",1,r).
cost_symbol("Sauté",2,r).
identity("Sauté",r).
printed("Sauté",type(instant)).
printed("Sauté",color(r)).
printed("Sauté",ability(("Sauté",1))).
ability(("Sauté",1),spell).
targeted(("Sauté",1)).
target(("Sauté",1),1,1,1,any).
instruction(("Sauté",1),1,slot(1),might(damage)).
instruction(("Sauté",1),1,game,might(life)).

card("Sautekh Immortal").
legal("Sautekh Immortal").
printed_size("Sautekh Immortal",2,2).
mana_value("Sautekh Immortal",3).
cost_symbol("Sautekh Immortal",1,b).
identity("Sautekh Immortal",b).
printed("Sautekh Immortal",type(artifact)).
printed("Sautekh Immortal",type(creature)).
printed("Sautekh Immortal",subtype(creature,"Necron")).
printed("Sautekh Immortal",color(b)).
printed("Sautekh Immortal",keyword("flash")).
printed("Sautekh Immortal",ability(("Sautekh Immortal",1))).
ability(("Sautekh Immortal",1),static).
on_entering(("Sautekh Immortal",1)).
instruction(("Sautekh Immortal",1),1,self,might(counters)).

card("Savaen Elves").
legal("Savaen Elves").
printed_size("Savaen Elves",1,1).
mana_value("Savaen Elves",1).
cost_symbol("Savaen Elves",1,g).
identity("Savaen Elves",g).
printed("Savaen Elves",type(creature)).
printed("Savaen Elves",subtype(creature,"Elf")).
printed("Savaen Elves",color(g)).
printed("Savaen Elves",ability(("Savaen Elves",1))).
ability(("Savaen Elves",1),activated).
tap_cost(("Savaen Elves",1)).
targeted(("Savaen Elves",1)).
target(("Savaen Elves",1),1,1,1,roughly(permanent(filter(battlefield(everyone),subtype(enchantment,"Aura"))))).
instruction(("Savaen Elves",1),1,all,might(presence)).
instruction(("Savaen Elves",1),1,game,might(cards)).

card("Savage Alliance").
legal("Savage Alliance").
mana_value("Savage Alliance",3).
cost_symbol("Savage Alliance",1,r).
identity("Savage Alliance",r).
printed("Savage Alliance",type(instant)).
printed("Savage Alliance",color(r)).
printed("Savage Alliance",keyword("escalate")).
printed("Savage Alliance",ability(("Savage Alliance",1))).
ability(("Savage Alliance",1),spell).
targeted(("Savage Alliance",1)).
lasting(("Savage Alliance",1)).
continuous(("Savage Alliance",1),1,filter(battlefield(target_player),type(creature)),always).
change(("Savage Alliance",1),1,add(keyword("trample"))).
mode_target(("Savage Alliance",1),1,unknown).
mode_target(("Savage Alliance",1),2,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Savage Alliance",1),3,unknown).
target(("Savage Alliance",1),1,1,3,unknown).
target(("Savage Alliance",1),1,1,3,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Savage Alliance",1),1,modal).
instruction(("Savage Alliance",1),1,all,might(brief(traits))).
instruction(("Savage Alliance",1),1,slot(1),might(damage)).
instruction(("Savage Alliance",1),1,game,might(life)).
instruction(("Savage Alliance",1),1,all,might(damage)).

card("Savage Beating").
legal("Savage Beating").
mana_value("Savage Beating",5).
cost_symbol("Savage Beating",1,r).
cost_symbol("Savage Beating",2,r).
identity("Savage Beating",r).
printed("Savage Beating",type(instant)).
printed("Savage Beating",color(r)).
printed("Savage Beating",keyword("entwine")).
printed("Savage Beating",ability(("Savage Beating",1))).
ability(("Savage Beating",1),spell).
lasting(("Savage Beating",1)).
continuous(("Savage Beating",1),1,filter(battlefield(you),type(creature)),always).
change(("Savage Beating",1),1,add(keyword("double strike"))).
on_casting(("Savage Beating",1)).
restriction(("Savage Beating",1),only_if(your_turn)).
instruction(("Savage Beating",1),1,all,might(brief(traits))).
instruction(("Savage Beating",1),1,all,might(tapped)).
instruction(("Savage Beating",1),1,self,might(traits)).
instruction(("Savage Beating",1),1,self,might(size)).
instruction(("Savage Beating",1),1,self,might(presence)).
instruction(("Savage Beating",1),1,self,might(counters)).

card("Savage Conception").
legal("Savage Conception").
mana_value("Savage Conception",5).
cost_symbol("Savage Conception",1,g).
cost_symbol("Savage Conception",2,g).
identity("Savage Conception",g).
printed("Savage Conception",type(sorcery)).
printed("Savage Conception",color(g)).
printed("Savage Conception",keyword("retrace")).
printed("Savage Conception",ability(("Savage Conception",1))).
ability(("Savage Conception",1),spell).
instruction(("Savage Conception",1),1,game,might(newcomers)).

card("Savage Firecat").
legal("Savage Firecat").
printed_size("Savage Firecat",0,0).
mana_value("Savage Firecat",5).
cost_symbol("Savage Firecat",1,r).
cost_symbol("Savage Firecat",2,r).
identity("Savage Firecat",r).
printed("Savage Firecat",type(creature)).
printed("Savage Firecat",subtype(creature,"Elemental")).
printed("Savage Firecat",subtype(creature,"Cat")).
printed("Savage Firecat",color(r)).
printed("Savage Firecat",keyword("trample")).
printed("Savage Firecat",ability(("Savage Firecat",1))).
ability(("Savage Firecat",1),static).
on_entering(("Savage Firecat",1)).
instruction(("Savage Firecat",1),1,self,put("+1/+1",7)).
printed("Savage Firecat",ability(("Savage Firecat",2))).
ability(("Savage Firecat",2),triggered).
tap_trigger(("Savage Firecat",2),filter(battlefield(you),type(land)),always,tapped).
may_trigger(("Savage Firecat",2),mana).
instruction(("Savage Firecat",2),1,self,might(counters)).
instruction(("Savage Firecat",2),1,self,might(presence)).
trigger_effect(("Savage Firecat",2),1,counter(remove,"+1/+1")).
unread_trigger(("Savage Firecat",2),filter(battlefield(everyone),anything),other).
frail("Savage Firecat").

card("Savage Gorger").
legal("Savage Gorger").
printed_size("Savage Gorger",1,1).
mana_value("Savage Gorger",3).
cost_symbol("Savage Gorger",1,b).
cost_symbol("Savage Gorger",2,b).
identity("Savage Gorger",b).
printed("Savage Gorger",type(creature)).
printed("Savage Gorger",subtype(creature,"Vampire")).
printed("Savage Gorger",color(b)).
printed("Savage Gorger",keyword("flying")).
printed("Savage Gorger",ability(("Savage Gorger",1))).
ability(("Savage Gorger",1),triggered).
may_trigger(("Savage Gorger",1),turn_ends(you)).
triggers_if(("Savage Gorger",1),at_least(players_with(opponents,"life_lost"),1)).
instruction(("Savage Gorger",1),1,self,put("+1/+1",1)).

card("Savage Gorilla").
legal("Savage Gorilla").
printed_size("Savage Gorilla",3,3).
mana_value("Savage Gorilla",5).
cost_symbol("Savage Gorilla",1,g).
identity("Savage Gorilla",u).
identity("Savage Gorilla",b).
identity("Savage Gorilla",g).
printed("Savage Gorilla",type(creature)).
printed("Savage Gorilla",subtype(creature,"Ape")).
printed("Savage Gorilla",color(g)).
printed("Savage Gorilla",ability(("Savage Gorilla",1))).
ability(("Savage Gorilla",1),activated).
tap_cost(("Savage Gorilla",1)).
targeted(("Savage Gorilla",1)).
lasting(("Savage Gorilla",1)).
continuous(("Savage Gorilla",1),1,filter(target,anything),always).
change(("Savage Gorilla",1),1,boost(-3,-3)).
cost(("Savage Gorilla",1),give(sacrifice,1,filter(self,anything))).
target(("Savage Gorilla",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Savage Gorilla",1),1,slot(1),boost(-3,-3)).
instruction(("Savage Gorilla",1),2,game,draw).

card("Savage Hunger").
legal("Savage Hunger").
mana_value("Savage Hunger",3).
cost_symbol("Savage Hunger",1,g).
identity("Savage Hunger",g).
printed("Savage Hunger",type(enchantment)).
printed("Savage Hunger",subtype(enchantment,"Aura")).
printed("Savage Hunger",color(g)).
printed("Savage Hunger",keyword("enchant")).
printed("Savage Hunger",keyword("cycling")).
printed("Savage Hunger",ability(("Savage Hunger",1))).
ability(("Savage Hunger",1),static).
enchants(("Savage Hunger",1)).
target(("Savage Hunger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Savage Hunger",ability(("Savage Hunger",2))).
ability(("Savage Hunger",2),static).
continuous(("Savage Hunger",2),1,filter(attached,anything),always).
change(("Savage Hunger",2),1,boost(1,0)).
change(("Savage Hunger",2),1,add(keyword("trample"))).
printed("Savage Hunger",ability(("Savage Hunger",3))).
ability(("Savage Hunger",3),activated).
cost(("Savage Hunger",3),give(discard,1,filter(self,anything))).
restriction(("Savage Hunger",3),elsewhere).

card("Savage Knuckleblade").
legal("Savage Knuckleblade").
printed_size("Savage Knuckleblade",4,4).
mana_value("Savage Knuckleblade",3).
cost_symbol("Savage Knuckleblade",1,g).
cost_symbol("Savage Knuckleblade",2,u).
cost_symbol("Savage Knuckleblade",3,r).
identity("Savage Knuckleblade",u).
identity("Savage Knuckleblade",r).
identity("Savage Knuckleblade",g).
printed("Savage Knuckleblade",type(creature)).
printed("Savage Knuckleblade",subtype(creature,"Ogre")).
printed("Savage Knuckleblade",subtype(creature,"Warrior")).
printed("Savage Knuckleblade",color(u)).
printed("Savage Knuckleblade",color(r)).
printed("Savage Knuckleblade",color(g)).
printed("Savage Knuckleblade",ability(("Savage Knuckleblade",1))).
ability(("Savage Knuckleblade",1),activated).
lasting(("Savage Knuckleblade",1)).
on_source(("Savage Knuckleblade",1)).
continuous(("Savage Knuckleblade",1),1,filter(target,anything),always).
change(("Savage Knuckleblade",1),1,boost(2,2)).
restriction(("Savage Knuckleblade",1),each_turn(1)).
instruction(("Savage Knuckleblade",1),1,self,boost(2,2)).
printed("Savage Knuckleblade",ability(("Savage Knuckleblade",2))).
ability(("Savage Knuckleblade",2),activated).
instruction(("Savage Knuckleblade",2),1,self,move(bounce)).
printed("Savage Knuckleblade",ability(("Savage Knuckleblade",3))).
ability(("Savage Knuckleblade",3),activated).
lasting(("Savage Knuckleblade",3)).
on_source(("Savage Knuckleblade",3)).
continuous(("Savage Knuckleblade",3),1,filter(target,anything),always).
change(("Savage Knuckleblade",3),1,add(keyword("haste"))).
instruction(("Savage Knuckleblade",3),1,self,grant("haste")).

card("Savage Land Dinosaur").
printed_size("Savage Land Dinosaur",7,6).
mana_value("Savage Land Dinosaur",6).
cost_symbol("Savage Land Dinosaur",1,g).
cost_symbol("Savage Land Dinosaur",2,g).
identity("Savage Land Dinosaur",g).
printed("Savage Land Dinosaur",type(creature)).
printed("Savage Land Dinosaur",subtype(creature,"Dinosaur")).
printed("Savage Land Dinosaur",color(g)).
printed("Savage Land Dinosaur",keyword("trample")).
printed("Savage Land Dinosaur",keyword("basic landcycling")).
printed("Savage Land Dinosaur",ability(("Savage Land Dinosaur",1))).
ability(("Savage Land Dinosaur",1),activated).
cost(("Savage Land Dinosaur",1),give(discard,1,filter(self,anything))).
restriction(("Savage Land Dinosaur",1),elsewhere).

card("Savage Lands").
legal("Savage Lands").
identity("Savage Lands",b).
identity("Savage Lands",r).
identity("Savage Lands",g).
printed("Savage Lands",type(land)).
printed("Savage Lands",ability(("Savage Lands",1))).
ability(("Savage Lands",1),static).
on_entering(("Savage Lands",1)).
instruction(("Savage Lands",1),1,self,tap).
printed("Savage Lands",ability(("Savage Lands",2))).
ability(("Savage Lands",2),activated).
tap_cost(("Savage Lands",2)).
adds(("Savage Lands",2),mana(or(or(b,r),g),1)).
instruction(("Savage Lands",2),1,game,might(mana)).

card("Savage Mansion").
legal("Savage Mansion").
identity("Savage Mansion",r).
identity("Savage Mansion",g).
printed("Savage Mansion",type(land)).
printed("Savage Mansion",ability(("Savage Mansion",1))).
ability(("Savage Mansion",1),static).
on_entering(("Savage Mansion",1)).
instruction(("Savage Mansion",1),1,self,tap).
printed("Savage Mansion",ability(("Savage Mansion",2))).
ability(("Savage Mansion",2),activated).
tap_cost(("Savage Mansion",2)).
adds(("Savage Mansion",2),mana(or(r,g),1)).
instruction(("Savage Mansion",2),1,game,might(mana)).
printed("Savage Mansion",ability(("Savage Mansion",3))).
ability(("Savage Mansion",3),activated).
tap_cost(("Savage Mansion",3)).
instruction(("Savage Mansion",3),1,game,might(cards)).

card("Savage Offensive").
legal("Savage Offensive").
mana_value("Savage Offensive",2).
cost_symbol("Savage Offensive",1,r).
identity("Savage Offensive",r).
identity("Savage Offensive",g).
printed("Savage Offensive",type(sorcery)).
printed("Savage Offensive",color(r)).
printed("Savage Offensive",keyword("kicker")).
printed("Savage Offensive",ability(("Savage Offensive",1))).
ability(("Savage Offensive",1),spell).
lasting(("Savage Offensive",1)).
unmodelled(("Savage Offensive",1),keyword("first strike"),filter(battlefield(you),type(creature))).
unmodelled(("Savage Offensive",1),size,filter(battlefield(you),type(creature))).
instruction(("Savage Offensive",1),1,each(filter(battlefield(you),type(creature))),grant("first strike")).
instruction(("Savage Offensive",1),2,all,might(brief(size))).
guard(("Savage Offensive",1),2,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Savage Order").
legal("Savage Order").
mana_value("Savage Order",4).
cost_symbol("Savage Order",1,g).
cost_symbol("Savage Order",2,g).
identity("Savage Order",g).
printed("Savage Order",type(sorcery)).
printed("Savage Order",color(g)).
printed("Savage Order",ability(("Savage Order",1))).
ability(("Savage Order",1),spell).
lasting(("Savage Order",1)).
continuous(("Savage Order",1),1,filter(target,anything),always).
change(("Savage Order",1),1,add(keyword("indestructible"))).
on_casting(("Savage Order",1)).
cost(("Savage Order",1),give(sacrifice,1,filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
instruction(("Savage Order",1),1,future,might(anything)).

card("Savage Packmate").
legal("Savage Packmate").
printed_size("Savage Packmate",5,5).
mana_value("Savage Packmate",4).
costless("Savage Packmate").
identity("Savage Packmate",r).
identity("Savage Packmate",g).
printed("Savage Packmate",type(creature)).
printed("Savage Packmate",subtype(creature,"Werewolf")).
printed("Savage Packmate",color(r)).
printed("Savage Packmate",color(g)).
printed("Savage Packmate",keyword("trample")).
printed("Savage Packmate",keyword("nightbound")).
printed("Savage Packmate",ability(("Savage Packmate",1))).
ability(("Savage Packmate",1),static).
continuous(("Savage Packmate",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Savage Packmate",1),1,boost(1,0)).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Savage Packmate","Child of the Pack // Savage Packmate",2).

card("Savage Punch").
legal("Savage Punch").
mana_value("Savage Punch",2).
cost_symbol("Savage Punch",1,g).
identity("Savage Punch",g).
printed("Savage Punch",type(sorcery)).
printed("Savage Punch",color(g)).
printed("Savage Punch",ability(("Savage Punch",1))).
ability(("Savage Punch",1),spell).
targeted(("Savage Punch",1)).
lasting(("Savage Punch",1)).
unmodelled(("Savage Punch",1),size,filter(target,anything)).
target(("Savage Punch",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Savage Punch",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Savage Punch",1),1,slot(1),might(presence)).
instruction(("Savage Punch",1),1,slot(2),might(presence)).
instruction(("Savage Punch",1),1,game,might(cards)).
instruction(("Savage Punch",1),1,all,might(presence)).
instruction(("Savage Punch",1),1,all,might(brief(size))).

card("Savage Silhouette").
legal("Savage Silhouette").
mana_value("Savage Silhouette",3).
cost_symbol("Savage Silhouette",1,g).
identity("Savage Silhouette",g).
printed("Savage Silhouette",type(enchantment)).
printed("Savage Silhouette",subtype(enchantment,"Aura")).
printed("Savage Silhouette",color(g)).
printed("Savage Silhouette",keyword("enchant")).
printed("Savage Silhouette",ability(("Savage Silhouette",1))).
ability(("Savage Silhouette",1),static).
enchants(("Savage Silhouette",1)).
target(("Savage Silhouette",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Savage Silhouette",ability(("Savage Silhouette",2))).
ability(("Savage Silhouette",2),static).
ability(("Savage Silhouette",3),activated).
instruction(("Savage Silhouette",3),1,self,might(shield)).
continuous(("Savage Silhouette",2),1,filter(attached,anything),always).
change(("Savage Silhouette",2),1,boost(2,2)).
change(("Savage Silhouette",2),1,add(ability(("Savage Silhouette",3)))).

card("Savage Smash").
legal("Savage Smash").
mana_value("Savage Smash",3).
cost_symbol("Savage Smash",1,r).
cost_symbol("Savage Smash",2,g).
identity("Savage Smash",r).
identity("Savage Smash",g).
printed("Savage Smash",type(sorcery)).
printed("Savage Smash",color(r)).
printed("Savage Smash",color(g)).
printed("Savage Smash",ability(("Savage Smash",1))).
ability(("Savage Smash",1),spell).
targeted(("Savage Smash",1)).
lasting(("Savage Smash",1)).
continuous(("Savage Smash",1),1,filter(target,anything),always).
change(("Savage Smash",1),1,boost(2,2)).
target(("Savage Smash",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Savage Smash",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Savage Smash",1),1,slot(1),boost(2,2)).
instruction(("Savage Smash",1),2,slot(2),might(presence)).
instruction(("Savage Smash",1),2,slot(1),might(presence)).
instruction(("Savage Smash",1),2,game,might(cards)).

card("Savage Stomp").
legal("Savage Stomp").
mana_value("Savage Stomp",3).
cost_symbol("Savage Stomp",1,g).
identity("Savage Stomp",g).
printed("Savage Stomp",type(sorcery)).
printed("Savage Stomp",color(g)).
printed("Savage Stomp",ability(("Savage Stomp",1))).
ability(("Savage Stomp",1),spell).
targeted(("Savage Stomp",1)).
target(("Savage Stomp",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Savage Stomp",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Savage Stomp",1),1,slot(1),put("+1/+1",1)).
instruction(("Savage Stomp",1),2,slot(2),might(presence)).
instruction(("Savage Stomp",1),2,slot(1),might(presence)).
instruction(("Savage Stomp",1),2,game,might(cards)).

card("Savage Summoning").
legal("Savage Summoning").
mana_value("Savage Summoning",1).
cost_symbol("Savage Summoning",1,g).
identity("Savage Summoning",g).
printed("Savage Summoning",type(instant)).
printed("Savage Summoning",color(g)).
printed("Savage Summoning",ability(("Savage Summoning",1))).
ability(("Savage Summoning",1),spell).
governs(("Savage Summoning",1),unread(countering),filter(self,anything),always).
instruction(("Savage Summoning",1),1,all,might(stack)).
instruction(("Savage Summoning",1),1,future,might(counters)).

card("Savage Surge").
legal("Savage Surge").
mana_value("Savage Surge",2).
cost_symbol("Savage Surge",1,g).
identity("Savage Surge",g).
printed("Savage Surge",type(instant)).
printed("Savage Surge",color(g)).
printed("Savage Surge",ability(("Savage Surge",1))).
ability(("Savage Surge",1),spell).
targeted(("Savage Surge",1)).
lasting(("Savage Surge",1)).
continuous(("Savage Surge",1),1,filter(target,anything),always).
change(("Savage Surge",1),1,boost(2,2)).
target(("Savage Surge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Savage Surge",1),1,slot(1),boost(2,2)).
instruction(("Savage Surge",1),2,slot(1),untap).

card("Savage Swipe").
legal("Savage Swipe").
mana_value("Savage Swipe",1).
cost_symbol("Savage Swipe",1,g).
identity("Savage Swipe",g).
printed("Savage Swipe",type(sorcery)).
printed("Savage Swipe",color(g)).
printed("Savage Swipe",ability(("Savage Swipe",1))).
ability(("Savage Swipe",1),spell).
targeted(("Savage Swipe",1)).
lasting(("Savage Swipe",1)).
continuous(("Savage Swipe",1),1,filter(target,anything),always).
change(("Savage Swipe",1),1,boost(2,2)).
target(("Savage Swipe",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Savage Swipe",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Savage Swipe",1),1,slot(1),might(brief(size))).
instruction(("Savage Swipe",1),1,slot(2),might(presence)).
instruction(("Savage Swipe",1),1,slot(1),might(presence)).
instruction(("Savage Swipe",1),1,game,might(cards)).

card("Savage Thallid").
legal("Savage Thallid").
printed_size("Savage Thallid",5,2).
mana_value("Savage Thallid",5).
cost_symbol("Savage Thallid",1,g).
cost_symbol("Savage Thallid",2,g).
identity("Savage Thallid",g).
printed("Savage Thallid",type(creature)).
printed("Savage Thallid",subtype(creature,"Fungus")).
printed("Savage Thallid",color(g)).
printed("Savage Thallid",ability(("Savage Thallid",1))).
ability(("Savage Thallid",1),triggered).
may_trigger(("Savage Thallid",1),turn_begins(you)).
instruction(("Savage Thallid",1),1,self,put("spore",1)).
printed("Savage Thallid",ability(("Savage Thallid",2))).
ability(("Savage Thallid",2),activated).
cost(("Savage Thallid",2),remove("spore",3)).
instruction(("Savage Thallid",2),1,game,might(newcomers)).
printed("Savage Thallid",ability(("Savage Thallid",3))).
ability(("Savage Thallid",3),activated).
targeted(("Savage Thallid",3)).
cost(("Savage Thallid",3),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Saproling")))).
target(("Savage Thallid",3),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Fungus")))).
instruction(("Savage Thallid",3),1,slot(1),might(shield)).

card("Savage Twister").
legal("Savage Twister").
mana_value("Savage Twister",2).
cost_symbol("Savage Twister",1,r).
cost_symbol("Savage Twister",2,g).
identity("Savage Twister",r).
identity("Savage Twister",g).
printed("Savage Twister",type(sorcery)).
printed("Savage Twister",color(r)).
printed("Savage Twister",color(g)).
printed("Savage Twister",ability(("Savage Twister",1))).
ability(("Savage Twister",1),spell).
instruction(("Savage Twister",1),1,each(filter(battlefield(everyone),type(creature))),damage(x)).
x_symbols("Savage Twister",1).

card("Savage Ventmaw").
legal("Savage Ventmaw").
printed_size("Savage Ventmaw",4,4).
mana_value("Savage Ventmaw",6).
cost_symbol("Savage Ventmaw",1,r).
cost_symbol("Savage Ventmaw",2,g).
identity("Savage Ventmaw",r).
identity("Savage Ventmaw",g).
printed("Savage Ventmaw",type(creature)).
printed("Savage Ventmaw",subtype(creature,"Dragon")).
printed("Savage Ventmaw",color(r)).
printed("Savage Ventmaw",color(g)).
printed("Savage Ventmaw",keyword("flying")).
printed("Savage Ventmaw",ability(("Savage Ventmaw",1))).
ability(("Savage Ventmaw",1),triggered).
adds(("Savage Ventmaw",1),plus(mana(r,3),mana(g,3))).

card("Savage Vigor Head").
token_card("Savage Vigor Head").
printed_size("Savage Vigor Head",0,8).
printed("Savage Vigor Head",type(creature)).
printed("Savage Vigor Head",subtype(creature,"Head")).
printed("Savage Vigor Head",ability(("Savage Vigor Head",1))).
ability(("Savage Vigor Head",1),triggered).
may_trigger(("Savage Vigor Head",1),turn_ends(everyone)).
printed("Savage Vigor Head",ability(("Savage Vigor Head",2))).
ability(("Savage Vigor Head",2),triggered).
triggers(("Savage Vigor Head",2),leaves(filter(self,anything))).
instruction(("Savage Vigor Head",2),1,players(everyone),gain_life(4)).
instruction(("Savage Vigor Head",2),2,game,might(cards)).

card("Savageborn Hydra").
legal("Savageborn Hydra").
printed_size("Savageborn Hydra",0,0).
mana_value("Savageborn Hydra",2).
cost_symbol("Savageborn Hydra",1,r).
cost_symbol("Savageborn Hydra",2,g).
identity("Savageborn Hydra",r).
identity("Savageborn Hydra",g).
printed("Savageborn Hydra",type(creature)).
printed("Savageborn Hydra",subtype(creature,"Hydra")).
printed("Savageborn Hydra",color(r)).
printed("Savageborn Hydra",color(g)).
printed("Savageborn Hydra",keyword("double strike")).
printed("Savageborn Hydra",ability(("Savageborn Hydra",1))).
ability(("Savageborn Hydra",1),static).
on_entering(("Savageborn Hydra",1)).
instruction(("Savageborn Hydra",1),1,self,put("+1/+1",x)).
printed("Savageborn Hydra",ability(("Savageborn Hydra",2))).
ability(("Savageborn Hydra",2),activated).
instruction(("Savageborn Hydra",2),1,self,put("+1/+1",1)).
x_symbols("Savageborn Hydra",1).
frail("Savageborn Hydra").

card("Savai Crystal").
legal("Savai Crystal").
mana_value("Savai Crystal",3).
identity("Savai Crystal",w).
identity("Savai Crystal",b).
identity("Savai Crystal",r).
printed("Savai Crystal",type(artifact)).
printed("Savai Crystal",keyword("cycling")).
printed("Savai Crystal",ability(("Savai Crystal",1))).
ability(("Savai Crystal",1),activated).
tap_cost(("Savai Crystal",1)).
adds(("Savai Crystal",1),mana(or(or(r,w),b),1)).
instruction(("Savai Crystal",1),1,game,might(mana)).
printed("Savai Crystal",ability(("Savai Crystal",2))).
ability(("Savai Crystal",2),activated).
cost(("Savai Crystal",2),give(discard,1,filter(self,anything))).
restriction(("Savai Crystal",2),elsewhere).

card("Savai Sabertooth").
legal("Savai Sabertooth").
printed_size("Savai Sabertooth",3,1).
mana_value("Savai Sabertooth",2).
cost_symbol("Savai Sabertooth",1,w).
identity("Savai Sabertooth",w).
printed("Savai Sabertooth",type(creature)).
printed("Savai Sabertooth",subtype(creature,"Cat")).
printed("Savai Sabertooth",color(w)).

card("Savai Thundermane").
legal("Savai Thundermane").
printed_size("Savai Thundermane",3,2).
mana_value("Savai Thundermane",2).
cost_symbol("Savai Thundermane",1,r).
cost_symbol("Savai Thundermane",2,w).
identity("Savai Thundermane",w).
identity("Savai Thundermane",r).
printed("Savai Thundermane",type(creature)).
printed("Savai Thundermane",subtype(creature,"Elemental")).
printed("Savai Thundermane",subtype(creature,"Cat")).
printed("Savai Thundermane",color(w)).
printed("Savai Thundermane",color(r)).
printed("Savai Thundermane",ability(("Savai Thundermane",1))).
ability(("Savai Thundermane",1),triggered).

card("Savai Triome").
legal("Savai Triome").
identity("Savai Triome",w).
identity("Savai Triome",b).
identity("Savai Triome",r).
printed("Savai Triome",type(land)).
printed("Savai Triome",subtype(land,"Mountain")).
printed("Savai Triome",subtype(land,"Plains")).
printed("Savai Triome",subtype(land,"Swamp")).
printed("Savai Triome",keyword("cycling")).
printed("Savai Triome",ability(("Savai Triome",1))).
ability(("Savai Triome",1),static).
on_entering(("Savai Triome",1)).
instruction(("Savai Triome",1),1,self,tap).
printed("Savai Triome",ability(("Savai Triome",2))).
ability(("Savai Triome",2),activated).
cost(("Savai Triome",2),give(discard,1,filter(self,anything))).
restriction(("Savai Triome",2),elsewhere).

card("Savannah").
legal("Savannah").
identity("Savannah",w).
identity("Savannah",g).
printed("Savannah",type(land)).
printed("Savannah",subtype(land,"Forest")).
printed("Savannah",subtype(land,"Plains")).

card("Savannah Lions").
legal("Savannah Lions").
printed_size("Savannah Lions",2,1).
mana_value("Savannah Lions",1).
cost_symbol("Savannah Lions",1,w).
identity("Savannah Lions",w).
printed("Savannah Lions",type(creature)).
printed("Savannah Lions",subtype(creature,"Cat")).
printed("Savannah Lions",color(w)).

card("Savannah Sage").
legal("Savannah Sage").
printed_size("Savannah Sage",2,2).
mana_value("Savannah Sage",2).
cost_symbol("Savannah Sage",1,w).
identity("Savannah Sage",w).
printed("Savannah Sage",type(creature)).
printed("Savannah Sage",subtype(creature,"Cat")).
printed("Savannah Sage",subtype(creature,"Cleric")).
printed("Savannah Sage",color(w)).
printed("Savannah Sage",ability(("Savannah Sage",1))).
ability(("Savannah Sage",1),triggered).
triggers(("Savannah Sage",1),enters(filter(self,anything))).
instruction(("Savannah Sage",1),1,players(you),gain_life(2)).

card("Savanti Romero, Time's Exile").
printed_size("Savanti Romero, Time's Exile",4,4).
mana_value("Savanti Romero, Time's Exile",5).
cost_symbol("Savanti Romero, Time's Exile",1,b).
cost_symbol("Savanti Romero, Time's Exile",2,b).
identity("Savanti Romero, Time's Exile",b).
printed("Savanti Romero, Time's Exile",supertype(legendary)).
printed("Savanti Romero, Time's Exile",type(creature)).
printed("Savanti Romero, Time's Exile",subtype(creature,"Demon")).
printed("Savanti Romero, Time's Exile",subtype(creature,"Wizard")).
printed("Savanti Romero, Time's Exile",color(b)).
printed("Savanti Romero, Time's Exile",keyword("trample")).
printed("Savanti Romero, Time's Exile",ability(("Savanti Romero, Time's Exile",1))).
ability(("Savanti Romero, Time's Exile",1),triggered).
may_trigger(("Savanti Romero, Time's Exile",1),turn_ends(you)).
instruction(("Savanti Romero, Time's Exile",1),1,self,put("+1/+1",1)).
instruction(("Savanti Romero, Time's Exile",1),2,game,might(life)).
instruction(("Savanti Romero, Time's Exile",1),2,game,might(cards)).

card("Save Life").
mana_value("Save Life",1).
cost_symbol("Save Life",1,w).
identity("Save Life",w).
printed("Save Life",type(instant)).
printed("Save Life",color(w)).
printed("Save Life",ability(("Save Life",1))).
ability(("Save Life",1),spell).
targeted(("Save Life",1)).
mode_target(("Save Life",1),1,player(everyone)).
mode_target(("Save Life",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Save Life",1),1,1,1,player(everyone)).
target(("Save Life",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Save Life",1),1,modal).
instruction(("Save Life",1),1,game,might(life)).
instruction(("Save Life",1),1,future,might(shield)).
instruction(("Save Life",1),1,all,might(presence)).
instruction(("Save Life",1),1,game,might(cards)).

card("Save Point").
mana_value("Save Point",2).
cost_symbol("Save Point",1,w).
identity("Save Point",w).
printed("Save Point",type(enchantment)).
printed("Save Point",color(w)).
printed("Save Point",ability(("Save Point",1))).
ability(("Save Point",1),triggered).
triggers(("Save Point",1),enters(filter(self,anything))).
instruction(("Save Point",1),1,game,draw).
printed("Save Point",ability(("Save Point",2))).
ability(("Save Point",2),activated).
cost(("Save Point",2),give(sacrifice,1,filter(self,anything))).
instruction(("Save Point",2),1,future,might(anything)).

card("Saved by the Shell").
mana_value("Saved by the Shell",2).
cost_symbol("Saved by the Shell",1,g).
identity("Saved by the Shell",g).
printed("Saved by the Shell",type(instant)).
printed("Saved by the Shell",color(g)).
printed("Saved by the Shell",ability(("Saved by the Shell",1))).
ability(("Saved by the Shell",1),spell).
targeted(("Saved by the Shell",1)).
lasting(("Saved by the Shell",1)).
unmodelled(("Saved by the Shell",1),keyword("trample"),filter(target,anything)).
unmodelled(("Saved by the Shell",1),keyword("hexproof"),filter(target,anything)).
unmodelled(("Saved by the Shell",1),keyword("indestructible"),filter(target,anything)).
target(("Saved by the Shell",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Saved by the Shell",1),1,slot(1),put("+1/+1",1)).
instruction(("Saved by the Shell",1),2,slot(1),grant("trample")).
instruction(("Saved by the Shell",1),2,slot(1),grant("hexproof")).
instruction(("Saved by the Shell",1),2,slot(1),grant("indestructible")).

card("Saving Grace").
legal("Saving Grace").
mana_value("Saving Grace",2).
cost_symbol("Saving Grace",1,w).
identity("Saving Grace",w).
printed("Saving Grace",type(enchantment)).
printed("Saving Grace",subtype(enchantment,"Aura")).
printed("Saving Grace",color(w)).
printed("Saving Grace",keyword("flash")).
printed("Saving Grace",keyword("enchant")).
printed("Saving Grace",ability(("Saving Grace",1))).
ability(("Saving Grace",1),static).
enchants(("Saving Grace",1)).
target(("Saving Grace",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Saving Grace",ability(("Saving Grace",2))).
ability(("Saving Grace",2),triggered).
triggers(("Saving Grace",2),enters(filter(self,anything))).
instruction(("Saving Grace",2),1,future,might(shield)).
instruction(("Saving Grace",2),1,all,might(redirecting)).
printed("Saving Grace",ability(("Saving Grace",3))).
ability(("Saving Grace",3),static).
continuous(("Saving Grace",3),1,filter(attached,anything),always).
change(("Saving Grace",3),1,boost(0,3)).

card("Saving Grasp").
legal("Saving Grasp").
mana_value("Saving Grasp",1).
cost_symbol("Saving Grasp",1,u).
identity("Saving Grasp",w).
identity("Saving Grasp",u).
printed("Saving Grasp",type(instant)).
printed("Saving Grasp",color(u)).
printed("Saving Grasp",keyword("flashback")).
printed("Saving Grasp",ability(("Saving Grasp",1))).
ability(("Saving Grasp",1),spell).
targeted(("Saving Grasp",1)).
target(("Saving Grasp",1),1,1,1,permanent(filter(only(battlefield(everyone),owned),type(creature)))).
instruction(("Saving Grasp",1),1,slot(1),might(presence)).
instruction(("Saving Grasp",1),1,game,might(cards)).

card("Savior of Ollenbock").
legal("Savior of Ollenbock").
printed_size("Savior of Ollenbock",1,2).
mana_value("Savior of Ollenbock",3).
cost_symbol("Savior of Ollenbock",1,w).
cost_symbol("Savior of Ollenbock",2,w).
identity("Savior of Ollenbock",w).
printed("Savior of Ollenbock",type(creature)).
printed("Savior of Ollenbock",subtype(creature,"Human")).
printed("Savior of Ollenbock",subtype(creature,"Soldier")).
printed("Savior of Ollenbock",color(w)).
printed("Savior of Ollenbock",keyword("training")).
printed("Savior of Ollenbock",ability(("Savior of Ollenbock",1))).
ability(("Savior of Ollenbock",1),triggered).
targeted(("Savior of Ollenbock",1)).
may_trigger(("Savior of Ollenbock",1),state(unknown)).
target(("Savior of Ollenbock",1),1,0,1,roughly(card(unknown))).
target_limit(("Savior of Ollenbock",1),1,not_source).
instruction(("Savior of Ollenbock",1),1,slot(1),move(exile)).
printed("Savior of Ollenbock",ability(("Savior of Ollenbock",2))).
ability(("Savior of Ollenbock",2),triggered).
triggers(("Savior of Ollenbock",2),leaves(filter(self,anything))).
instruction(("Savior of Ollenbock",2),1,future,might(anything)).

card("Savior of the Sleeping").
legal("Savior of the Sleeping").
printed_size("Savior of the Sleeping",2,3).
mana_value("Savior of the Sleeping",3).
cost_symbol("Savior of the Sleeping",1,w).
identity("Savior of the Sleeping",w).
printed("Savior of the Sleeping",type(creature)).
printed("Savior of the Sleeping",subtype(creature,"Human")).
printed("Savior of the Sleeping",subtype(creature,"Knight")).
printed("Savior of the Sleeping",color(w)).
printed("Savior of the Sleeping",keyword("vigilance")).
printed("Savior of the Sleeping",ability(("Savior of the Sleeping",1))).
ability(("Savior of the Sleeping",1),triggered).
triggers(("Savior of the Sleeping",1),dies(filter(battlefield(you),type(enchantment)))).
instruction(("Savior of the Sleeping",1),1,self,put("+1/+1",1)).

card("Savior of the Small").
legal("Savior of the Small").
printed_size("Savior of the Small",3,4).
mana_value("Savior of the Small",4).
cost_symbol("Savior of the Small",1,w).
identity("Savior of the Small",w).
printed("Savior of the Small",type(creature)).
printed("Savior of the Small",subtype(creature,"Kor")).
printed("Savior of the Small",subtype(creature,"Survivor")).
printed("Savior of the Small",color(w)).
printed("Savior of the Small",ability(("Savior of the Small",1))).
ability(("Savior of the Small",1),triggered).
targeted(("Savior of the Small",1)).
may_trigger(("Savior of the Small",1),turn_ends(you)).
triggers_if(("Savior of the Small",1),exists(filter(only(self,tapped),anything))).
target(("Savior of the Small",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Savior of the Small",1),1,slot(1),might(presence)).
instruction(("Savior of the Small",1),1,game,might(cards)).

card("Savor").
legal("Savor").
mana_value("Savor",2).
cost_symbol("Savor",1,b).
identity("Savor",b).
printed("Savor",type(instant)).
printed("Savor",color(b)).
printed("Savor",ability(("Savor",1))).
ability(("Savor",1),spell).
targeted(("Savor",1)).
lasting(("Savor",1)).
continuous(("Savor",1),1,filter(target,anything),always).
change(("Savor",1),1,boost(-2,-2)).
target(("Savor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Savor",1),1,slot(1),boost(-2,-2)).
instruction(("Savor",1),2,game,might(newcomers)).

card("Savor the Moment").
legal("Savor the Moment").
mana_value("Savor the Moment",3).
cost_symbol("Savor the Moment",1,u).
cost_symbol("Savor the Moment",2,u).
identity("Savor the Moment",u).
printed("Savor the Moment",type(sorcery)).
printed("Savor the Moment",color(u)).
printed("Savor the Moment",ability(("Savor the Moment",1))).
ability(("Savor the Moment",1),spell).
instruction(("Savor the Moment",1),1,future,might(tapped)).
instruction(("Savor the Moment",1),1,future,might(untapping)).

card("Savra, Queen of the Golgari").
legal("Savra, Queen of the Golgari").
printed_size("Savra, Queen of the Golgari",2,2).
mana_value("Savra, Queen of the Golgari",4).
cost_symbol("Savra, Queen of the Golgari",1,b).
cost_symbol("Savra, Queen of the Golgari",2,g).
identity("Savra, Queen of the Golgari",b).
identity("Savra, Queen of the Golgari",g).
printed("Savra, Queen of the Golgari",supertype(legendary)).
printed("Savra, Queen of the Golgari",type(creature)).
printed("Savra, Queen of the Golgari",subtype(creature,"Elf")).
printed("Savra, Queen of the Golgari",subtype(creature,"Shaman")).
printed("Savra, Queen of the Golgari",color(b)).
printed("Savra, Queen of the Golgari",color(g)).
printed("Savra, Queen of the Golgari",ability(("Savra, Queen of the Golgari",1))).
ability(("Savra, Queen of the Golgari",1),triggered).
may_trigger(("Savra, Queen of the Golgari",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Savra, Queen of the Golgari",1),1,game,might(life)).
instruction(("Savra, Queen of the Golgari",1),1,all,might(presence)).
instruction(("Savra, Queen of the Golgari",1),1,game,might(cards)).
printed("Savra, Queen of the Golgari",ability(("Savra, Queen of the Golgari",2))).
ability(("Savra, Queen of the Golgari",2),triggered).
may_trigger(("Savra, Queen of the Golgari",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Savra, Queen of the Golgari",2),1,game,might(life)).

card("Savvy Hunter").
legal("Savvy Hunter").
printed_size("Savvy Hunter",3,3).
mana_value("Savvy Hunter",3).
cost_symbol("Savvy Hunter",1,b).
cost_symbol("Savvy Hunter",2,g).
identity("Savvy Hunter",b).
identity("Savvy Hunter",g).
printed("Savvy Hunter",type(creature)).
printed("Savvy Hunter",subtype(creature,"Human")).
printed("Savvy Hunter",subtype(creature,"Warrior")).
printed("Savvy Hunter",color(b)).
printed("Savvy Hunter",color(g)).
printed("Savvy Hunter",ability(("Savvy Hunter",1))).
ability(("Savvy Hunter",1),triggered).
printed("Savvy Hunter",ability(("Savvy Hunter",2))).
ability(("Savvy Hunter",2),activated).
cost(("Savvy Hunter",2),give(sacrifice,2,filter(battlefield(everyone),subtype(artifact,"Food")))).
instruction(("Savvy Hunter",2),1,game,draw).

card("Savvy Trader").
legal("Savvy Trader").
printed_size("Savvy Trader",3,3).
mana_value("Savvy Trader",4).
cost_symbol("Savvy Trader",1,g).
identity("Savvy Trader",g).
printed("Savvy Trader",type(creature)).
printed("Savvy Trader",subtype(creature,"Human")).
printed("Savvy Trader",subtype(creature,"Citizen")).
printed("Savvy Trader",color(g)).
printed("Savvy Trader",ability(("Savvy Trader",1))).
ability(("Savvy Trader",1),triggered).
targeted(("Savvy Trader",1)).
triggers(("Savvy Trader",1),enters(filter(self,anything))).
target(("Savvy Trader",1),1,1,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Savvy Trader",1),1,slot(1),move(exile)).
printed("Savvy Trader",ability(("Savvy Trader",2))).
ability(("Savvy Trader",2),static).

card("Saw").
legal("Saw").
mana_value("Saw",2).
printed("Saw",type(artifact)).
printed("Saw",subtype(artifact,"Equipment")).
printed("Saw",keyword("equip")).
printed("Saw",ability(("Saw",1))).
ability(("Saw",1),static).
continuous(("Saw",1),1,filter(attached,anything),always).
change(("Saw",1),1,boost(2,0)).
printed("Saw",ability(("Saw",2))).
ability(("Saw",2),triggered).
printed("Saw",ability(("Saw",3))).
ability(("Saw",3),activated).
targeted(("Saw",3)).
target(("Saw",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Saw",3),1,slot(1),attach).

card("Saw in Half").
legal("Saw in Half").
mana_value("Saw in Half",3).
cost_symbol("Saw in Half",1,b).
identity("Saw in Half",b).
printed("Saw in Half",type(instant)).
printed("Saw in Half",color(b)).
printed("Saw in Half",ability(("Saw in Half",1))).
ability(("Saw in Half",1),spell).
targeted(("Saw in Half",1)).
target(("Saw in Half",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Saw in Half",1),1,slot(1),move(destroy)).
instruction(("Saw in Half",1),2,future,might(anything)).

card("Saw It Coming").
legal("Saw It Coming").
mana_value("Saw It Coming",3).
cost_symbol("Saw It Coming",1,u).
cost_symbol("Saw It Coming",2,u).
identity("Saw It Coming",u).
printed("Saw It Coming",type(instant)).
printed("Saw It Coming",color(u)).
printed("Saw It Coming",keyword("foretell")).
printed("Saw It Coming",ability(("Saw It Coming",1))).
ability(("Saw It Coming",1),spell).
targeted(("Saw It Coming",1)).
target(("Saw It Coming",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Saw It Coming",1),1,slot(1),cancel).

card("Saw (Smelt)").
true_name("Saw (Smelt)","Saw").
mana_value("Saw (Smelt)",2).
cost_symbol("Saw (Smelt)",1,b).
identity("Saw (Smelt)",b).
identity("Saw (Smelt)",r).
identity("Saw (Smelt)",g).
printed("Saw (Smelt)",type(sorcery)).
printed("Saw (Smelt)",color(b)).
printed("Saw (Smelt)",ability(("Saw (Smelt)",1))).
ability(("Saw (Smelt)",1),spell).
targeted(("Saw (Smelt)",1)).
target(("Saw (Smelt)",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Saw (Smelt)",1),1,slot(1),move(destroy)).
instruction(("Saw (Smelt)",1),2,game,might(newcomers)).
face_of("Saw (Smelt)","Smelt // Herd // Saw",3).

card("Sawback Manticore").
legal("Sawback Manticore").
printed_size("Sawback Manticore",2,4).
mana_value("Sawback Manticore",5).
cost_symbol("Sawback Manticore",1,r).
cost_symbol("Sawback Manticore",2,g).
identity("Sawback Manticore",r).
identity("Sawback Manticore",g).
printed("Sawback Manticore",type(creature)).
printed("Sawback Manticore",subtype(creature,"Manticore")).
printed("Sawback Manticore",color(r)).
printed("Sawback Manticore",color(g)).
printed("Sawback Manticore",ability(("Sawback Manticore",1))).
ability(("Sawback Manticore",1),activated).
lasting(("Sawback Manticore",1)).
on_source(("Sawback Manticore",1)).
continuous(("Sawback Manticore",1),1,filter(target,anything),always).
change(("Sawback Manticore",1),1,add(keyword("flying"))).
instruction(("Sawback Manticore",1),1,self,grant("flying")).
printed("Sawback Manticore",ability(("Sawback Manticore",2))).
ability(("Sawback Manticore",2),activated).
targeted(("Sawback Manticore",2)).
restriction(("Sawback Manticore",2),only_if(unknown)).
restriction(("Sawback Manticore",2),each_turn(1)).
target(("Sawback Manticore",2),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Sawback Manticore",2),1,slot(1),damage(2)).

card("Sawblade Scamp").
legal("Sawblade Scamp").
printed_size("Sawblade Scamp",1,1).
mana_value("Sawblade Scamp",1).
cost_symbol("Sawblade Scamp",1,r).
identity("Sawblade Scamp",r).
printed("Sawblade Scamp",type(creature)).
printed("Sawblade Scamp",subtype(creature,"Phyrexian")).
printed("Sawblade Scamp",subtype(creature,"Beast")).
printed("Sawblade Scamp",color(r)).
printed("Sawblade Scamp",keyword("haste")).
printed("Sawblade Scamp",ability(("Sawblade Scamp",1))).
ability(("Sawblade Scamp",1),triggered).
triggers(("Sawblade Scamp",1),cast(you,filter(self,non(type(creature))))).
instruction(("Sawblade Scamp",1),1,self,put("oil",1)).
printed("Sawblade Scamp",ability(("Sawblade Scamp",2))).
ability(("Sawblade Scamp",2),activated).
tap_cost(("Sawblade Scamp",2)).
cost(("Sawblade Scamp",2),remove("oil",1)).
instruction(("Sawblade Scamp",2),1,players(opponents),damage(1)).

card("Sawblade Skinripper").
legal("Sawblade Skinripper").
printed_size("Sawblade Skinripper",3,2).
mana_value("Sawblade Skinripper",3).
cost_symbol("Sawblade Skinripper",1,b).
cost_symbol("Sawblade Skinripper",2,r).
identity("Sawblade Skinripper",b).
identity("Sawblade Skinripper",r).
printed("Sawblade Skinripper",type(creature)).
printed("Sawblade Skinripper",subtype(creature,"Human")).
printed("Sawblade Skinripper",subtype(creature,"Assassin")).
printed("Sawblade Skinripper",color(b)).
printed("Sawblade Skinripper",color(r)).
printed("Sawblade Skinripper",keyword("menace")).
printed("Sawblade Skinripper",ability(("Sawblade Skinripper",1))).
ability(("Sawblade Skinripper",1),activated).
cost(("Sawblade Skinripper",1),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(creature),type(enchantment))))).
instruction(("Sawblade Skinripper",1),1,self,put("+1/+1",1)).
printed("Sawblade Skinripper",ability(("Sawblade Skinripper",2))).
ability(("Sawblade Skinripper",2),triggered).
targeted(("Sawblade Skinripper",2)).
may_trigger(("Sawblade Skinripper",2),turn_ends(you)).
triggers_if(("Sawblade Skinripper",2),unknown).
target(("Sawblade Skinripper",2),1,1,1,any).
instruction(("Sawblade Skinripper",2),1,slot(1),might(damage)).
instruction(("Sawblade Skinripper",2),1,all,might(damage)).
instruction(("Sawblade Skinripper",2),1,game,might(life)).

card("Sawblade Slinger").
legal("Sawblade Slinger").
printed_size("Sawblade Slinger",4,3).
mana_value("Sawblade Slinger",4).
cost_symbol("Sawblade Slinger",1,g).
identity("Sawblade Slinger",g).
printed("Sawblade Slinger",type(creature)).
printed("Sawblade Slinger",subtype(creature,"Human")).
printed("Sawblade Slinger",subtype(creature,"Archer")).
printed("Sawblade Slinger",color(g)).
printed("Sawblade Slinger",ability(("Sawblade Slinger",1))).
ability(("Sawblade Slinger",1),triggered).
targeted(("Sawblade Slinger",1)).
triggers(("Sawblade Slinger",1),enters(filter(self,anything))).
mode_target(("Sawblade Slinger",1),1,permanent(filter(battlefield(opponents),type(artifact)))).
mode_target(("Sawblade Slinger",1),2,permanent(filter(battlefield(opponents),subtype(creature,"Zombie")))).
target(("Sawblade Slinger",1),1,0,1,permanent(filter(battlefield(opponents),type(artifact)))).
target(("Sawblade Slinger",1),1,0,1,permanent(filter(battlefield(opponents),subtype(creature,"Zombie")))).
target_limit(("Sawblade Slinger",1),1,modal).
instruction(("Sawblade Slinger",1),1,slot(1),might(presence)).
instruction(("Sawblade Slinger",1),1,game,might(cards)).
instruction(("Sawblade Slinger",1),1,self,might(presence)).

card("Sawhorn Nemesis").
legal("Sawhorn Nemesis").
printed_size("Sawhorn Nemesis",2,4).
mana_value("Sawhorn Nemesis",4).
cost_symbol("Sawhorn Nemesis",1,r).
identity("Sawhorn Nemesis",r).
printed("Sawhorn Nemesis",type(creature)).
printed("Sawhorn Nemesis",subtype(creature,"Dinosaur")).
printed("Sawhorn Nemesis",color(r)).
choice("Sawhorn Nemesis",player,players).
printed("Sawhorn Nemesis",ability(("Sawhorn Nemesis",1))).
ability(("Sawhorn Nemesis",1),static).
printed("Sawhorn Nemesis",ability(("Sawhorn Nemesis",2))).
ability(("Sawhorn Nemesis",2),static).
governs(("Sawhorn Nemesis",2),unread(damage),all,always).

card("Sawtooth Avenger").
printed_size("Sawtooth Avenger",0,0).
mana_value("Sawtooth Avenger",5).
printed("Sawtooth Avenger",type(artifact)).
printed("Sawtooth Avenger",type(creature)).
printed("Sawtooth Avenger",subtype(creature,"Golem")).
printed("Sawtooth Avenger",subtype(creature,"Construct")).
printed("Sawtooth Avenger",ability(("Sawtooth Avenger",1))).
ability(("Sawtooth Avenger",1),static).
governs(("Sawtooth Avenger",1),unread(entering_counters),all,always).
printed("Sawtooth Avenger",ability(("Sawtooth Avenger",2))).
ability(("Sawtooth Avenger",2),activated).
lasting(("Sawtooth Avenger",2)).
on_source(("Sawtooth Avenger",2)).
unmodelled(("Sawtooth Avenger",2),keyword("deathtouch"),filter(target,anything)).
unmodelled(("Sawtooth Avenger",2),keyword("lifelink"),filter(target,anything)).
unmodelled(("Sawtooth Avenger",2),keyword("menace"),filter(target,anything)).
cost(("Sawtooth Avenger",2),remove("+1/+1",3)).
instruction(("Sawtooth Avenger",2),1,self,might(brief(traits))).
frail("Sawtooth Avenger").

card("Sawtooth Loon").
legal("Sawtooth Loon").
printed_size("Sawtooth Loon",2,2).
mana_value("Sawtooth Loon",4).
cost_symbol("Sawtooth Loon",1,w).
cost_symbol("Sawtooth Loon",2,u).
identity("Sawtooth Loon",w).
identity("Sawtooth Loon",u).
printed("Sawtooth Loon",type(creature)).
printed("Sawtooth Loon",subtype(creature,"Bird")).
printed("Sawtooth Loon",color(w)).
printed("Sawtooth Loon",color(u)).
printed("Sawtooth Loon",keyword("flying")).
printed("Sawtooth Loon",ability(("Sawtooth Loon",1))).
ability(("Sawtooth Loon",1),triggered).
triggers(("Sawtooth Loon",1),enters(filter(self,anything))).
instruction(("Sawtooth Loon",1),1,all,might(presence)).
instruction(("Sawtooth Loon",1),1,game,might(cards)).
printed("Sawtooth Loon",ability(("Sawtooth Loon",2))).
ability(("Sawtooth Loon",2),triggered).
triggers(("Sawtooth Loon",2),enters(filter(self,anything))).
instruction(("Sawtooth Loon",2),1,game,draw).
instruction(("Sawtooth Loon",2),2,game,might(cards)).

card("Sawtooth Ogre").
legal("Sawtooth Ogre").
printed_size("Sawtooth Ogre",3,3).
mana_value("Sawtooth Ogre",4).
cost_symbol("Sawtooth Ogre",1,r).
cost_symbol("Sawtooth Ogre",2,r).
identity("Sawtooth Ogre",r).
printed("Sawtooth Ogre",type(creature)).
printed("Sawtooth Ogre",subtype(creature,"Ogre")).
printed("Sawtooth Ogre",color(r)).
printed("Sawtooth Ogre",ability(("Sawtooth Ogre",1))).
ability(("Sawtooth Ogre",1),triggered).

card("Sawtooth Thresher").
legal("Sawtooth Thresher").
printed_size("Sawtooth Thresher",1,1).
mana_value("Sawtooth Thresher",6).
printed("Sawtooth Thresher",type(artifact)).
printed("Sawtooth Thresher",type(creature)).
printed("Sawtooth Thresher",subtype(creature,"Construct")).
printed("Sawtooth Thresher",keyword("sunburst")).
printed("Sawtooth Thresher",ability(("Sawtooth Thresher",1))).
ability(("Sawtooth Thresher",1),activated).
lasting(("Sawtooth Thresher",1)).
continuous(("Sawtooth Thresher",1),1,filter(target,anything),always).
change(("Sawtooth Thresher",1),1,boost(4,4)).
cost(("Sawtooth Thresher",1),remove("+1/+1",2)).
instruction(("Sawtooth Thresher",1),1,self,boost(4,4)).
on_entering(keyword("sunburst")).
instruction(keyword("sunburst"),1,self,might(counters)).

card("Sawtusk Demolisher").
legal("Sawtusk Demolisher").
printed_size("Sawtusk Demolisher",6,6).
mana_value("Sawtusk Demolisher",6).
cost_symbol("Sawtusk Demolisher",1,g).
cost_symbol("Sawtusk Demolisher",2,g).
identity("Sawtusk Demolisher",g).
printed("Sawtusk Demolisher",type(creature)).
printed("Sawtusk Demolisher",subtype(creature,"Beast")).
printed("Sawtusk Demolisher",color(g)).
printed("Sawtusk Demolisher",keyword("mutate")).
printed("Sawtusk Demolisher",keyword("trample")).
printed("Sawtusk Demolisher",ability(("Sawtusk Demolisher",1))).
ability(("Sawtusk Demolisher",1),triggered).
targeted(("Sawtusk Demolisher",1)).

card("Say Its Name").
legal("Say Its Name").
mana_value("Say Its Name",2).
cost_symbol("Say Its Name",1,g).
identity("Say Its Name",g).
printed("Say Its Name",type(sorcery)).
printed("Say Its Name",color(g)).
printed("Say Its Name",ability(("Say Its Name",1))).
ability(("Say Its Name",1),spell).
instruction(("Say Its Name",1),1,game,might(cards)).
printed("Say Its Name",ability(("Say Its Name",2))).
ability(("Say Its Name",2),activated).
cost(("Say Its Name",2),unknown).
restriction(("Say Its Name",2),elsewhere).

card("Sazacap's Brew").
legal("Sazacap's Brew").
mana_value("Sazacap's Brew",2).
cost_symbol("Sazacap's Brew",1,r).
identity("Sazacap's Brew",r).
printed("Sazacap's Brew",type(instant)).
printed("Sazacap's Brew",color(r)).
printed("Sazacap's Brew",keyword("gift")).
printed("Sazacap's Brew",ability(("Sazacap's Brew",1))).
ability(("Sazacap's Brew",1),spell).
targeted(("Sazacap's Brew",1)).
lasting(("Sazacap's Brew",1)).
continuous(("Sazacap's Brew",1),1,filter(target,anything),always).
change(("Sazacap's Brew",1),1,boost(2,0)).
on_casting(("Sazacap's Brew",1)).
cost(("Sazacap's Brew",1),give(discard,1,filter(hand(you),anything))).
target(("Sazacap's Brew",1),1,0,many,player(everyone)).
target(("Sazacap's Brew",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Sazacap's Brew",1),1,uncounted).
instruction(("Sazacap's Brew",1),1,game,might(cards)).
instruction(("Sazacap's Brew",1),1,slot(1),might(brief(size))).

card("Sazh Katzroy").
legal("Sazh Katzroy").
printed_size("Sazh Katzroy",3,3).
mana_value("Sazh Katzroy",4).
cost_symbol("Sazh Katzroy",1,g).
identity("Sazh Katzroy",g).
printed("Sazh Katzroy",supertype(legendary)).
printed("Sazh Katzroy",type(creature)).
printed("Sazh Katzroy",subtype(creature,"Human")).
printed("Sazh Katzroy",subtype(creature,"Pilot")).
printed("Sazh Katzroy",color(g)).
printed("Sazh Katzroy",ability(("Sazh Katzroy",1))).
ability(("Sazh Katzroy",1),triggered).
triggers(("Sazh Katzroy",1),enters(filter(self,anything))).
instruction(("Sazh Katzroy",1),1,game,might(cards)).
printed("Sazh Katzroy",ability(("Sazh Katzroy",2))).
ability(("Sazh Katzroy",2),triggered).
targeted(("Sazh Katzroy",2)).

card("Sazh's Chocobo").
legal("Sazh's Chocobo").
printed_size("Sazh's Chocobo",0,1).
mana_value("Sazh's Chocobo",1).
cost_symbol("Sazh's Chocobo",1,g).
identity("Sazh's Chocobo",g).
printed("Sazh's Chocobo",type(creature)).
printed("Sazh's Chocobo",subtype(creature,"Bird")).
printed("Sazh's Chocobo",color(g)).
printed("Sazh's Chocobo",ability(("Sazh's Chocobo",1))).
ability(("Sazh's Chocobo",1),triggered).
triggers(("Sazh's Chocobo",1),enters(filter(battlefield(you),type(land)))).
instruction(("Sazh's Chocobo",1),1,self,put("+1/+1",1)).

card("Scab-Clan Berserker").
legal("Scab-Clan Berserker").
printed_size("Scab-Clan Berserker",2,2).
mana_value("Scab-Clan Berserker",3).
cost_symbol("Scab-Clan Berserker",1,r).
cost_symbol("Scab-Clan Berserker",2,r).
identity("Scab-Clan Berserker",r).
printed("Scab-Clan Berserker",type(creature)).
printed("Scab-Clan Berserker",subtype(creature,"Human")).
printed("Scab-Clan Berserker",subtype(creature,"Berserker")).
printed("Scab-Clan Berserker",color(r)).
printed("Scab-Clan Berserker",keyword("haste")).
printed("Scab-Clan Berserker",keyword("renown")).
printed("Scab-Clan Berserker",ability(("Scab-Clan Berserker",1))).
ability(("Scab-Clan Berserker",1),triggered).
triggers(("Scab-Clan Berserker",1),cast(opponents,filter(self,non(type(creature))))).
triggers_if(("Scab-Clan Berserker",1),exists(filter(only(self,mark("renowned")),anything))).
instruction(("Scab-Clan Berserker",1),1,self,might(damage)).
instruction(("Scab-Clan Berserker",1),1,game,might(life)).

card("Scab-Clan Charger").
legal("Scab-Clan Charger").
printed_size("Scab-Clan Charger",2,4).
mana_value("Scab-Clan Charger",4).
cost_symbol("Scab-Clan Charger",1,g).
identity("Scab-Clan Charger",g).
printed("Scab-Clan Charger",type(creature)).
printed("Scab-Clan Charger",subtype(creature,"Centaur")).
printed("Scab-Clan Charger",subtype(creature,"Warrior")).
printed("Scab-Clan Charger",color(g)).
printed("Scab-Clan Charger",ability(("Scab-Clan Charger",1))).
ability(("Scab-Clan Charger",1),activated).
targeted(("Scab-Clan Charger",1)).
lasting(("Scab-Clan Charger",1)).
continuous(("Scab-Clan Charger",1),1,filter(target,anything),always).
change(("Scab-Clan Charger",1),1,boost(2,4)).
cost(("Scab-Clan Charger",1),give(discard,1,filter(self,anything))).
restriction(("Scab-Clan Charger",1),elsewhere).

card("Scab-Clan Giant").
legal("Scab-Clan Giant").
printed_size("Scab-Clan Giant",4,5).
mana_value("Scab-Clan Giant",6).
cost_symbol("Scab-Clan Giant",1,r).
cost_symbol("Scab-Clan Giant",2,g).
identity("Scab-Clan Giant",r).
identity("Scab-Clan Giant",g).
printed("Scab-Clan Giant",type(creature)).
printed("Scab-Clan Giant",subtype(creature,"Giant")).
printed("Scab-Clan Giant",subtype(creature,"Warrior")).
printed("Scab-Clan Giant",color(r)).
printed("Scab-Clan Giant",color(g)).
printed("Scab-Clan Giant",ability(("Scab-Clan Giant",1))).
ability(("Scab-Clan Giant",1),triggered).
targeted(("Scab-Clan Giant",1)).
triggers(("Scab-Clan Giant",1),enters(filter(self,anything))).
target(("Scab-Clan Giant",1),1,1,1,roughly(permanent(filter(battlefield(opponents),type(creature))))).
instruction(("Scab-Clan Giant",1),1,slot(1),might(presence)).
instruction(("Scab-Clan Giant",1),1,self,might(presence)).
instruction(("Scab-Clan Giant",1),1,game,might(cards)).

card("Scab-Clan Mauler").
legal("Scab-Clan Mauler").
printed_size("Scab-Clan Mauler",1,1).
mana_value("Scab-Clan Mauler",2).
cost_symbol("Scab-Clan Mauler",1,r).
cost_symbol("Scab-Clan Mauler",2,g).
identity("Scab-Clan Mauler",r).
identity("Scab-Clan Mauler",g).
printed("Scab-Clan Mauler",type(creature)).
printed("Scab-Clan Mauler",subtype(creature,"Human")).
printed("Scab-Clan Mauler",subtype(creature,"Berserker")).
printed("Scab-Clan Mauler",color(r)).
printed("Scab-Clan Mauler",color(g)).
printed("Scab-Clan Mauler",keyword("bloodthirst")).
printed("Scab-Clan Mauler",keyword("trample")).
on_entering(keyword("bloodthirst")).
instruction(keyword("bloodthirst"),1,self,might(counters)).

card("Scabland").
legal("Scabland").
identity("Scabland",w).
identity("Scabland",r).
printed("Scabland",type(land)).
printed("Scabland",ability(("Scabland",1))).
ability(("Scabland",1),static).
on_entering(("Scabland",1)).
instruction(("Scabland",1),1,self,tap).
printed("Scabland",ability(("Scabland",2))).
ability(("Scabland",2),activated).
tap_cost(("Scabland",2)).
adds(("Scabland",2),mana(c,1)).
instruction(("Scabland",2),1,game,might(mana)).
printed("Scabland",ability(("Scabland",3))).
ability(("Scabland",3),activated).
tap_cost(("Scabland",3)).
adds(("Scabland",3),mana(or(r,w),1)).
instruction(("Scabland",3),1,game,might(mana)).
instruction(("Scabland",3),2,players(you),damage(1)).

card("Scalar Scholar").
printed_size("Scalar Scholar",2,2).
mana_value("Scalar Scholar",2).
cost_symbol("Scalar Scholar",1,g).
cost_symbol("Scalar Scholar",2,u).
identity("Scalar Scholar",u).
identity("Scalar Scholar",g).
printed("Scalar Scholar",type(creature)).
printed("Scalar Scholar",subtype(creature,"Salamander")).
printed("Scalar Scholar",subtype(creature,"Wizard")).
printed("Scalar Scholar",color(u)).
printed("Scalar Scholar",color(g)).
printed("Scalar Scholar",keyword("increment")).
printed("Scalar Scholar",ability(("Scalar Scholar",1))).
ability(("Scalar Scholar",1),triggered).
lasting(("Scalar Scholar",1)).
unmodelled(("Scalar Scholar",1),nonmana_abilities,filter(elsewhere(everyone),anything)).
triggers(("Scalar Scholar",1),enters(filter(self,anything))).
may_trigger(keyword("increment"),cast(you,filter(self,anything))).
instruction(keyword("increment"),1,self,might(counters)).

card("Scald").
legal("Scald").
mana_value("Scald",2).
cost_symbol("Scald",1,r).
identity("Scald",r).
printed("Scald",type(enchantment)).
printed("Scald",color(r)).
printed("Scald",ability(("Scald",1))).
ability(("Scald",1),triggered).
tap_trigger(("Scald",1),filter(battlefield(everyone),subtype(land,"Island")),always,tapped).
may_trigger(("Scald",1),mana).
instruction(("Scald",1),1,its_controller,damage(1)).
trigger_effect(("Scald",1),1,damage(tapper,1)).
unread_trigger(("Scald",1),filter(battlefield(everyone),anything),other).

card("Scalding Cauldron").
legal("Scalding Cauldron").
mana_value("Scalding Cauldron",1).
printed("Scalding Cauldron",type(artifact)).
printed("Scalding Cauldron",ability(("Scalding Cauldron",1))).
ability(("Scalding Cauldron",1),activated).
tap_cost(("Scalding Cauldron",1)).
targeted(("Scalding Cauldron",1)).
cost(("Scalding Cauldron",1),give(sacrifice,1,filter(self,anything))).
target(("Scalding Cauldron",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Scalding Cauldron",1),1,slot(1),damage(3)).

card("Scalding Devil").
legal("Scalding Devil").
printed_size("Scalding Devil",1,1).
mana_value("Scalding Devil",2).
cost_symbol("Scalding Devil",1,r).
identity("Scalding Devil",r).
printed("Scalding Devil",type(creature)).
printed("Scalding Devil",subtype(creature,"Devil")).
printed("Scalding Devil",color(r)).
printed("Scalding Devil",ability(("Scalding Devil",1))).
ability(("Scalding Devil",1),activated).
targeted(("Scalding Devil",1)).
target(("Scalding Devil",1),1,1,1,player(everyone)).
target(("Scalding Devil",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Scalding Devil",1),1,slot(1),damage(1)).

card("Scalding Salamander").
legal("Scalding Salamander").
printed_size("Scalding Salamander",2,1).
mana_value("Scalding Salamander",3).
cost_symbol("Scalding Salamander",1,r).
identity("Scalding Salamander",r).
printed("Scalding Salamander",type(creature)).
printed("Scalding Salamander",subtype(creature,"Salamander")).
printed("Scalding Salamander",color(r)).
printed("Scalding Salamander",ability(("Scalding Salamander",1))).
ability(("Scalding Salamander",1),triggered).

card("Scalding Tarn").
legal("Scalding Tarn").
printed("Scalding Tarn",type(land)).
printed("Scalding Tarn",ability(("Scalding Tarn",1))).
ability(("Scalding Tarn",1),activated).
tap_cost(("Scalding Tarn",1)).
cost(("Scalding Tarn",1),pay("life",1)).
cost(("Scalding Tarn",1),give(sacrifice,1,filter(self,anything))).
instruction(("Scalding Tarn",1),1,game,might(newcomers)).
instruction(("Scalding Tarn",1),1,game,might(cards)).
instruction(("Scalding Tarn",1),1,game,might(life)).

card("Scalding Tongs").
legal("Scalding Tongs").
mana_value("Scalding Tongs",2).
printed("Scalding Tongs",type(artifact)).
printed("Scalding Tongs",ability(("Scalding Tongs",1))).
ability(("Scalding Tongs",1),triggered).
targeted(("Scalding Tongs",1)).
may_trigger(("Scalding Tongs",1),turn_begins(you)).
triggers_if(("Scalding Tongs",1),non(at_least(count(filter(hand(you),anything)),4))).
target(("Scalding Tongs",1),1,1,1,player(opponents)).
target(("Scalding Tongs",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Scalding Tongs",1),1,slot(1),damage(1)).

card("Scalding Viper").
legal("Scalding Viper").
printed_size("Scalding Viper",2,1).
mana_value("Scalding Viper",2).
cost_symbol("Scalding Viper",1,r).
identity("Scalding Viper",u).
identity("Scalding Viper",r).
printed("Scalding Viper",type(creature)).
printed("Scalding Viper",subtype(creature,"Elemental")).
printed("Scalding Viper",subtype(creature,"Snake")).
printed("Scalding Viper",color(r)).
printed("Scalding Viper",ability(("Scalding Viper",1))).
ability(("Scalding Viper",1),triggered).
may_trigger(("Scalding Viper",1),cast(opponents,filter(self,anything))).
instruction(("Scalding Viper",1),1,self,might(damage)).
instruction(("Scalding Viper",1),1,game,might(life)).
face_of("Scalding Viper","Scalding Viper // Steam Clean",1).

card("Scaldkin").
legal("Scaldkin").
printed_size("Scaldkin",2,2).
mana_value("Scaldkin",4).
cost_symbol("Scaldkin",1,u).
identity("Scaldkin",u).
identity("Scaldkin",r).
printed("Scaldkin",type(creature)).
printed("Scaldkin",subtype(creature,"Elemental")).
printed("Scaldkin",color(u)).
printed("Scaldkin",keyword("flying")).
printed("Scaldkin",ability(("Scaldkin",1))).
ability(("Scaldkin",1),activated).
targeted(("Scaldkin",1)).
cost(("Scaldkin",1),give(sacrifice,1,filter(self,anything))).
target(("Scaldkin",1),1,1,1,any).
instruction(("Scaldkin",1),1,slot(1),damage(2)).

card("Scale Blessing").
legal("Scale Blessing").
mana_value("Scale Blessing",4).
cost_symbol("Scale Blessing",1,w).
identity("Scale Blessing",w).
printed("Scale Blessing",type(instant)).
printed("Scale Blessing",color(w)).
printed("Scale Blessing",ability(("Scale Blessing",1))).
ability(("Scale Blessing",1),spell).
instruction(("Scale Blessing",1),1,all,might(counters)).
instruction(("Scale Blessing",1),1,game,might(newcomers)).
instruction(("Scale Blessing",1),2,each(filter(only(battlefield(you),counter("+1/+1")),type(creature))),put("+1/+1",1)).

card("Scale Deflection").
legal("Scale Deflection").
mana_value("Scale Deflection",4).
cost_symbol("Scale Deflection",1,g).
identity("Scale Deflection",g).
printed("Scale Deflection",type(instant)).
printed("Scale Deflection",subtype(instant,"Adventure")).
printed("Scale Deflection",color(g)).
printed("Scale Deflection",ability(("Scale Deflection",1))).
ability(("Scale Deflection",1),spell).
targeted(("Scale Deflection",1)).
lasting(("Scale Deflection",1)).
continuous(("Scale Deflection",1),1,filter(target,anything),always).
change(("Scale Deflection",1),1,add(keyword("hexproof"))).
target(("Scale Deflection",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Scale Deflection",1),1,slot(1),put("+1/+1",2)).
instruction(("Scale Deflection",1),2,slot(1),untap).
instruction(("Scale Deflection",1),3,slot(1),grant("hexproof")).
face_of("Scale Deflection","Dread Linnorm // Scale Deflection",2).

card("Scale of Chiss-Goria").
legal("Scale of Chiss-Goria").
mana_value("Scale of Chiss-Goria",3).
printed("Scale of Chiss-Goria",type(artifact)).
printed("Scale of Chiss-Goria",keyword("flash")).
printed("Scale of Chiss-Goria",keyword("affinity")).
printed("Scale of Chiss-Goria",ability(("Scale of Chiss-Goria",1))).
ability(("Scale of Chiss-Goria",1),activated).
tap_cost(("Scale of Chiss-Goria",1)).
targeted(("Scale of Chiss-Goria",1)).
lasting(("Scale of Chiss-Goria",1)).
continuous(("Scale of Chiss-Goria",1),1,filter(target,anything),always).
change(("Scale of Chiss-Goria",1),1,boost(0,1)).
target(("Scale of Chiss-Goria",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Scale of Chiss-Goria",1),1,slot(1),boost(0,1)).

card("Scale the Heights").
legal("Scale the Heights").
mana_value("Scale the Heights",3).
cost_symbol("Scale the Heights",1,g).
identity("Scale the Heights",g).
printed("Scale the Heights",type(sorcery)).
printed("Scale the Heights",color(g)).
printed("Scale the Heights",ability(("Scale the Heights",1))).
ability(("Scale the Heights",1),spell).
targeted(("Scale the Heights",1)).
target(("Scale the Heights",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Scale the Heights",1),1,slot(1),put("+1/+1",1)).
instruction(("Scale the Heights",1),2,players(you),gain_life(2)).
instruction(("Scale the Heights",1),3,game,draw).

card("Scale Up").
legal("Scale Up").
mana_value("Scale Up",1).
cost_symbol("Scale Up",1,g).
identity("Scale Up",g).
printed("Scale Up",type(sorcery)).
printed("Scale Up",color(g)).
printed("Scale Up",keyword("overload")).
printed("Scale Up",ability(("Scale Up",1))).
ability(("Scale Up",1),spell).
targeted(("Scale Up",1)).
lasting(("Scale Up",1)).
continuous(("Scale Up",1),1,filter(target,anything),always).
change(("Scale Up",1),1,clear(colors)).
change(("Scale Up",1),1,clear(subtypes(creature))).
change(("Scale Up",1),1,add(color(g))).
change(("Scale Up",1),1,add(subtype(creature,"Wurm"))).
change(("Scale Up",1),1,set_size(6,4)).
target(("Scale Up",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Scale Up",1),1,slot(1),begin(turn)).
instruction(("Scale Up",1),1,slot(1),otherwise(brief(size))).
instruction(("Scale Up",1),1,slot(1),otherwise(presence)).
instruction(("Scale Up",1),1,slot(1),otherwise(brief(traits))).
instruction(("Scale Up",1),1,slot(1),otherwise(counters)).

card("Scalebane's Elite").
legal("Scalebane's Elite").
printed_size("Scalebane's Elite",4,4).
mana_value("Scalebane's Elite",5).
cost_symbol("Scalebane's Elite",1,g).
cost_symbol("Scalebane's Elite",2,w).
identity("Scalebane's Elite",w).
identity("Scalebane's Elite",g).
printed("Scalebane's Elite",type(creature)).
printed("Scalebane's Elite",subtype(creature,"Human")).
printed("Scalebane's Elite",subtype(creature,"Soldier")).
printed("Scalebane's Elite",color(w)).
printed("Scalebane's Elite",color(g)).
printed("Scalebane's Elite",keyword("protection from black")).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Scaled Behemoth").
legal("Scaled Behemoth").
printed_size("Scaled Behemoth",6,7).
mana_value("Scaled Behemoth",6).
cost_symbol("Scaled Behemoth",1,g).
cost_symbol("Scaled Behemoth",2,g).
identity("Scaled Behemoth",g).
printed("Scaled Behemoth",type(creature)).
printed("Scaled Behemoth",subtype(creature,"Crocodile")).
printed("Scaled Behemoth",color(g)).
printed("Scaled Behemoth",keyword("hexproof")).

card("Scaled Destruction").
mana_value("Scaled Destruction",6).
cost_symbol("Scaled Destruction",1,w).
cost_symbol("Scaled Destruction",2,w).
identity("Scaled Destruction",w).
printed("Scaled Destruction",type(sorcery)).
printed("Scaled Destruction",color(w)).
printed("Scaled Destruction",ability(("Scaled Destruction",1))).
ability(("Scaled Destruction",1),spell).
instruction(("Scaled Destruction",1),1,all,might(presence)).
instruction(("Scaled Destruction",1),1,game,might(cards)).

card("Scaled Herbalist").
legal("Scaled Herbalist").
printed_size("Scaled Herbalist",1,3).
mana_value("Scaled Herbalist",2).
cost_symbol("Scaled Herbalist",1,g).
identity("Scaled Herbalist",g).
printed("Scaled Herbalist",type(creature)).
printed("Scaled Herbalist",subtype(creature,"Lizard")).
printed("Scaled Herbalist",subtype(creature,"Druid")).
printed("Scaled Herbalist",color(g)).
printed("Scaled Herbalist",ability(("Scaled Herbalist",1))).
ability(("Scaled Herbalist",1),activated).
tap_cost(("Scaled Herbalist",1)).
instruction(("Scaled Herbalist",1),1,future,might(anything)).

card("Scaled Hulk").
legal("Scaled Hulk").
printed_size("Scaled Hulk",4,4).
mana_value("Scaled Hulk",6).
cost_symbol("Scaled Hulk",1,g).
identity("Scaled Hulk",g).
printed("Scaled Hulk",type(creature)).
printed("Scaled Hulk",subtype(creature,"Spirit")).
printed("Scaled Hulk",color(g)).
printed("Scaled Hulk",ability(("Scaled Hulk",1))).
ability(("Scaled Hulk",1),triggered).
lasting(("Scaled Hulk",1)).
on_source(("Scaled Hulk",1)).
continuous(("Scaled Hulk",1),1,filter(target,anything),always).
change(("Scaled Hulk",1),1,boost(2,2)).
triggers(("Scaled Hulk",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Scaled Hulk",1),1,self,boost(2,2)).

card("Scaled Nurturer").
legal("Scaled Nurturer").
printed_size("Scaled Nurturer",0,2).
mana_value("Scaled Nurturer",2).
cost_symbol("Scaled Nurturer",1,g).
identity("Scaled Nurturer",g).
printed("Scaled Nurturer",type(creature)).
printed("Scaled Nurturer",subtype(creature,"Dragon")).
printed("Scaled Nurturer",subtype(creature,"Druid")).
printed("Scaled Nurturer",color(g)).
printed("Scaled Nurturer",ability(("Scaled Nurturer",1))).
ability(("Scaled Nurturer",1),activated).
tap_cost(("Scaled Nurturer",1)).
adds(("Scaled Nurturer",1),mana(g,1)).
instruction(("Scaled Nurturer",1),1,game,might(mana)).
instruction(("Scaled Nurturer",1),1,game,might(life)).

card("Scaled Wurm").
legal("Scaled Wurm").
printed_size("Scaled Wurm",7,6).
mana_value("Scaled Wurm",8).
cost_symbol("Scaled Wurm",1,g).
identity("Scaled Wurm",g).
printed("Scaled Wurm",type(creature)).
printed("Scaled Wurm",subtype(creature,"Wurm")).
printed("Scaled Wurm",color(g)).

card("Scaleguard Sentinels").
legal("Scaleguard Sentinels").
printed_size("Scaleguard Sentinels",2,3).
mana_value("Scaleguard Sentinels",2).
cost_symbol("Scaleguard Sentinels",1,g).
cost_symbol("Scaleguard Sentinels",2,g).
identity("Scaleguard Sentinels",g).
printed("Scaleguard Sentinels",type(creature)).
printed("Scaleguard Sentinels",subtype(creature,"Human")).
printed("Scaleguard Sentinels",subtype(creature,"Soldier")).
printed("Scaleguard Sentinels",color(g)).
printed("Scaleguard Sentinels",ability(("Scaleguard Sentinels",1))).
ability(("Scaleguard Sentinels",1),static).
printed("Scaleguard Sentinels",ability(("Scaleguard Sentinels",2))).
ability(("Scaleguard Sentinels",2),static).
on_entering(("Scaleguard Sentinels",2)).
instruction(("Scaleguard Sentinels",2),1,self,put("+1/+1",1)).
guard(("Scaleguard Sentinels",2),1,only_if(unknown)).

card("Scalelord Reckoner").
legal("Scalelord Reckoner").
printed_size("Scalelord Reckoner",4,4).
mana_value("Scalelord Reckoner",5).
cost_symbol("Scalelord Reckoner",1,w).
cost_symbol("Scalelord Reckoner",2,w).
identity("Scalelord Reckoner",w).
printed("Scalelord Reckoner",type(creature)).
printed("Scalelord Reckoner",subtype(creature,"Dragon")).
printed("Scalelord Reckoner",color(w)).
printed("Scalelord Reckoner",keyword("flying")).
printed("Scalelord Reckoner",ability(("Scalelord Reckoner",1))).
ability(("Scalelord Reckoner",1),triggered).
targeted(("Scalelord Reckoner",1)).
triggers(("Scalelord Reckoner",1),targeted(filter(battlefield(you),subtype(creature,"Dragon")),opponents)).
target(("Scalelord Reckoner",1),1,1,1,roughly(permanent(filter(battlefield(everyone),non(type(land)))))).
instruction(("Scalelord Reckoner",1),1,slot(1),move(destroy)).

card("Scales of Shale").
legal("Scales of Shale").
mana_value("Scales of Shale",3).
cost_symbol("Scales of Shale",1,b).
identity("Scales of Shale",b).
printed("Scales of Shale",type(instant)).
printed("Scales of Shale",color(b)).
printed("Scales of Shale",keyword("affinity")).
printed("Scales of Shale",ability(("Scales of Shale",1))).
ability(("Scales of Shale",1),spell).
targeted(("Scales of Shale",1)).
lasting(("Scales of Shale",1)).
continuous(("Scales of Shale",1),1,filter(target,anything),always).
change(("Scales of Shale",1),1,boost(2,0)).
change(("Scales of Shale",1),1,add(keyword("lifelink"))).
change(("Scales of Shale",1),1,add(keyword("indestructible"))).
target(("Scales of Shale",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Scales of Shale",1),1,slot(1),boost(2,0)).
instruction(("Scales of Shale",1),1,slot(1),grant("lifelink")).
instruction(("Scales of Shale",1),1,slot(1),grant("indestructible")).

card("Scalesoul Gnome").
printed_size("Scalesoul Gnome",3,5).
mana_value("Scalesoul Gnome",5).
cost_symbol("Scalesoul Gnome",1,r).
cost_symbol("Scalesoul Gnome",2,w).
identity("Scalesoul Gnome",w).
identity("Scalesoul Gnome",r).
printed("Scalesoul Gnome",type(artifact)).
printed("Scalesoul Gnome",type(creature)).
printed("Scalesoul Gnome",subtype(creature,"Gnome")).
printed("Scalesoul Gnome",color(w)).
printed("Scalesoul Gnome",color(r)).
printed("Scalesoul Gnome",keyword("trample")).
printed("Scalesoul Gnome",keyword("haste")).
printed("Scalesoul Gnome",ability(("Scalesoul Gnome",1))).
ability(("Scalesoul Gnome",1),triggered).
printed("Scalesoul Gnome",ability(("Scalesoul Gnome",2))).
ability(("Scalesoul Gnome",2),triggered).
may_trigger(("Scalesoul Gnome",2),enters(filter(battlefield(everyone),anything))).
may_trigger(("Scalesoul Gnome",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Scalesoul Gnome",2),cast(everyone,filter(self,anything))).
instruction(("Scalesoul Gnome",2),1,game,might(cards)).

card("Scalespeaker Shepherd").
printed_size("Scalespeaker Shepherd",2,1).
mana_value("Scalespeaker Shepherd",3).
cost_symbol("Scalespeaker Shepherd",1,g).
identity("Scalespeaker Shepherd",g).
printed("Scalespeaker Shepherd",type(creature)).
printed("Scalespeaker Shepherd",subtype(creature,"Human")).
printed("Scalespeaker Shepherd",subtype(creature,"Druid")).
printed("Scalespeaker Shepherd",color(g)).
printed("Scalespeaker Shepherd",ability(("Scalespeaker Shepherd",1))).
ability(("Scalespeaker Shepherd",1),triggered).
triggers(("Scalespeaker Shepherd",1),enters(filter(self,anything))).
instruction(("Scalespeaker Shepherd",1),1,future,might(anything)).
printed("Scalespeaker Shepherd",ability(("Scalespeaker Shepherd",2))).
ability(("Scalespeaker Shepherd",2),static).

card("Scalestorm Summoner").
legal("Scalestorm Summoner").
printed_size("Scalestorm Summoner",3,3).
mana_value("Scalestorm Summoner",3).
cost_symbol("Scalestorm Summoner",1,r).
identity("Scalestorm Summoner",r).
printed("Scalestorm Summoner",type(creature)).
printed("Scalestorm Summoner",subtype(creature,"Human")).
printed("Scalestorm Summoner",subtype(creature,"Warlock")).
printed("Scalestorm Summoner",color(r)).
printed("Scalestorm Summoner",ability(("Scalestorm Summoner",1))).
ability(("Scalestorm Summoner",1),triggered).

card("Scalpelexis").
legal("Scalpelexis").
printed_size("Scalpelexis",1,5).
mana_value("Scalpelexis",5).
cost_symbol("Scalpelexis",1,u).
identity("Scalpelexis",u).
printed("Scalpelexis",type(creature)).
printed("Scalpelexis",subtype(creature,"Beast")).
printed("Scalpelexis",color(u)).
printed("Scalpelexis",keyword("flying")).
printed("Scalpelexis",ability(("Scalpelexis",1))).
ability(("Scalpelexis",1),triggered).

card("Scampering Scorcher").
legal("Scampering Scorcher").
printed_size("Scampering Scorcher",1,1).
mana_value("Scampering Scorcher",4).
cost_symbol("Scampering Scorcher",1,r).
identity("Scampering Scorcher",r).
printed("Scampering Scorcher",type(creature)).
printed("Scampering Scorcher",subtype(creature,"Elemental")).
printed("Scampering Scorcher",color(r)).
printed("Scampering Scorcher",ability(("Scampering Scorcher",1))).
ability(("Scampering Scorcher",1),triggered).
lasting(("Scampering Scorcher",1)).
continuous(("Scampering Scorcher",1),1,filter(battlefield(you),subtype(creature,"Elemental")),always).
change(("Scampering Scorcher",1),1,add(keyword("haste"))).
triggers(("Scampering Scorcher",1),enters(filter(self,anything))).
instruction(("Scampering Scorcher",1),1,game,might(newcomers)).
instruction(("Scampering Scorcher",1),2,each(filter(battlefield(you),subtype(creature,"Elemental"))),grant("haste")).

card("Scampering Surveyor").
legal("Scampering Surveyor").
printed_size("Scampering Surveyor",3,2).
mana_value("Scampering Surveyor",4).
printed("Scampering Surveyor",type(artifact)).
printed("Scampering Surveyor",type(creature)).
printed("Scampering Surveyor",subtype(creature,"Gnome")).
printed("Scampering Surveyor",ability(("Scampering Surveyor",1))).
ability(("Scampering Surveyor",1),triggered).
triggers(("Scampering Surveyor",1),enters(filter(self,anything))).
instruction(("Scampering Surveyor",1),1,game,might(newcomers)).
instruction(("Scampering Surveyor",1),1,game,might(cards)).

card("Scampire").
legal("Scampire").
printed_size("Scampire",1,3).
mana_value("Scampire",3).
cost_symbol("Scampire",1,b).
identity("Scampire",b).
printed("Scampire",type(creature)).
printed("Scampire",subtype(creature,"Vampire")).
printed("Scampire",subtype(creature,"Employee")).
printed("Scampire",color(b)).
printed("Scampire",ability(("Scampire",1))).
ability(("Scampire",1),triggered).
triggers(("Scampire",1),enters(filter(self,anything))).
instruction(("Scampire",1),1,game,might(cards)).
printed("Scampire",ability(("Scampire",2))).
ability(("Scampire",2),activated).
targeted(("Scampire",2)).
lasting(("Scampire",2)).
continuous(("Scampire",2),1,filter(target,anything),always).
change(("Scampire",2),1,add(keyword("haste"))).
target(("Scampire",2),1,1,1,roughly(card(unknown))).
instruction(("Scampire",2),1,future,might(anything)).

card("Scan the Clouds").
legal("Scan the Clouds").
mana_value("Scan the Clouds",2).
cost_symbol("Scan the Clouds",1,u).
identity("Scan the Clouds",u).
identity("Scan the Clouds",g).
printed("Scan the Clouds",type(instant)).
printed("Scan the Clouds",subtype(instant,"Adventure")).
printed("Scan the Clouds",color(u)).
printed("Scan the Clouds",ability(("Scan the Clouds",1))).
ability(("Scan the Clouds",1),spell).
instruction(("Scan the Clouds",1),1,game,draw).
instruction(("Scan the Clouds",1),2,game,might(cards)).
face_of("Scan the Clouds","Tempest Hart // Scan the Clouds",2).

card("Scandalmonger").
legal("Scandalmonger").
printed_size("Scandalmonger",3,3).
mana_value("Scandalmonger",4).
cost_symbol("Scandalmonger",1,b).
identity("Scandalmonger",b).
printed("Scandalmonger",type(creature)).
printed("Scandalmonger",subtype(creature,"Boar")).
printed("Scandalmonger",subtype(creature,"Monger")).
printed("Scandalmonger",color(b)).
printed("Scandalmonger",ability(("Scandalmonger",1))).
ability(("Scandalmonger",1),activated).
targeted(("Scandalmonger",1)).
restriction(("Scandalmonger",1),activator(everyone)).
target(("Scandalmonger",1),1,1,1,player(everyone)).
instruction(("Scandalmonger",1),1,game,might(cards)).

card("Scapegoat").
legal("Scapegoat").
mana_value("Scapegoat",1).
cost_symbol("Scapegoat",1,w).
identity("Scapegoat",w).
printed("Scapegoat",type(instant)).
printed("Scapegoat",color(w)).
printed("Scapegoat",ability(("Scapegoat",1))).
ability(("Scapegoat",1),spell).
targeted(("Scapegoat",1)).
on_casting(("Scapegoat",1)).
cost(("Scapegoat",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Scapegoat",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
instruction(("Scapegoat",1),1,slot(1),move(bounce)).

card("Scapeshift").
legal("Scapeshift").
mana_value("Scapeshift",4).
cost_symbol("Scapeshift",1,g).
cost_symbol("Scapeshift",2,g).
identity("Scapeshift",g).
printed("Scapeshift",type(sorcery)).
printed("Scapeshift",color(g)).
printed("Scapeshift",ability(("Scapeshift",1))).
ability(("Scapeshift",1),spell).
instruction(("Scapeshift",1),1,future,might(anything)).

card("Scar").
legal("Scar").
mana_value("Scar",1).
cost_symbol("Scar",1,b).
cost_symbol("Scar",1,r).
identity("Scar",b).
identity("Scar",r).
printed("Scar",type(instant)).
printed("Scar",color(b)).
printed("Scar",color(r)).
printed("Scar",ability(("Scar",1))).
ability(("Scar",1),spell).
targeted(("Scar",1)).
target(("Scar",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Scar",1),1,slot(1),put("-1/-1",1)).

card("Scarab Feast").
legal("Scarab Feast").
mana_value("Scarab Feast",1).
cost_symbol("Scarab Feast",1,b).
identity("Scarab Feast",b).
printed("Scarab Feast",type(instant)).
printed("Scarab Feast",color(b)).
printed("Scarab Feast",keyword("cycling")).
printed("Scarab Feast",ability(("Scarab Feast",1))).
ability(("Scarab Feast",1),spell).
targeted(("Scarab Feast",1)).
target(("Scarab Feast",1),1,0,3,roughly(card(unknown))).
instruction(("Scarab Feast",1),1,slot(1),move(exile)).
printed("Scarab Feast",ability(("Scarab Feast",2))).
ability(("Scarab Feast",2),activated).
cost(("Scarab Feast",2),give(discard,1,filter(self,anything))).
restriction(("Scarab Feast",2),elsewhere).

card("Scarab of the Unseen").
legal("Scarab of the Unseen").
mana_value("Scarab of the Unseen",2).
printed("Scarab of the Unseen",type(artifact)).
printed("Scarab of the Unseen",ability(("Scarab of the Unseen",1))).
ability(("Scarab of the Unseen",1),activated).
tap_cost(("Scarab of the Unseen",1)).
targeted(("Scarab of the Unseen",1)).
cost(("Scarab of the Unseen",1),give(sacrifice,1,filter(self,anything))).
target(("Scarab of the Unseen",1),1,1,1,permanent(filter(only(battlefield(everyone),owned),anything))).
instruction(("Scarab of the Unseen",1),1,all,might(presence)).
instruction(("Scarab of the Unseen",1),1,game,might(cards)).

card("Scarblade Elite").
legal("Scarblade Elite").
printed_size("Scarblade Elite",2,2).
mana_value("Scarblade Elite",2).
cost_symbol("Scarblade Elite",1,b).
cost_symbol("Scarblade Elite",2,b).
identity("Scarblade Elite",b).
printed("Scarblade Elite",type(creature)).
printed("Scarblade Elite",subtype(creature,"Elf")).
printed("Scarblade Elite",subtype(creature,"Assassin")).
printed("Scarblade Elite",color(b)).
printed("Scarblade Elite",ability(("Scarblade Elite",1))).
ability(("Scarblade Elite",1),activated).
tap_cost(("Scarblade Elite",1)).
targeted(("Scarblade Elite",1)).
cost(("Scarblade Elite",1),give(exile,1,filter(graveyard(you),subtype(creature,"Assassin")))).
target(("Scarblade Elite",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Scarblade Elite",1),1,slot(1),move(destroy)).

card("Scarblade Scout").
printed_size("Scarblade Scout",2,2).
mana_value("Scarblade Scout",2).
cost_symbol("Scarblade Scout",1,b).
identity("Scarblade Scout",b).
printed("Scarblade Scout",type(creature)).
printed("Scarblade Scout",subtype(creature,"Elf")).
printed("Scarblade Scout",subtype(creature,"Scout")).
printed("Scarblade Scout",color(b)).
printed("Scarblade Scout",keyword("lifelink")).
printed("Scarblade Scout",ability(("Scarblade Scout",1))).
ability(("Scarblade Scout",1),triggered).
triggers(("Scarblade Scout",1),enters(filter(self,anything))).
instruction(("Scarblade Scout",1),1,game,might(cards)).

card("Scarblade's Malice").
mana_value("Scarblade's Malice",1).
cost_symbol("Scarblade's Malice",1,b).
identity("Scarblade's Malice",b).
printed("Scarblade's Malice",type(instant)).
printed("Scarblade's Malice",color(b)).
printed("Scarblade's Malice",ability(("Scarblade's Malice",1))).
ability(("Scarblade's Malice",1),spell).
targeted(("Scarblade's Malice",1)).
lasting(("Scarblade's Malice",1)).
continuous(("Scarblade's Malice",1),1,filter(target,anything),always).
change(("Scarblade's Malice",1),1,add(keyword("deathtouch"))).
change(("Scarblade's Malice",1),1,add(keyword("lifelink"))).
target(("Scarblade's Malice",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Scarblade's Malice",1),1,slot(1),grant("deathtouch")).
instruction(("Scarblade's Malice",1),1,slot(1),grant("lifelink")).
instruction(("Scarblade's Malice",1),2,game,might(newcomers)).

card("Scare Tactics").
legal("Scare Tactics").
mana_value("Scare Tactics",1).
cost_symbol("Scare Tactics",1,b).
identity("Scare Tactics",b).
printed("Scare Tactics",type(instant)).
printed("Scare Tactics",color(b)).
printed("Scare Tactics",ability(("Scare Tactics",1))).
ability(("Scare Tactics",1),spell).
lasting(("Scare Tactics",1)).
continuous(("Scare Tactics",1),1,filter(battlefield(you),type(creature)),always).
change(("Scare Tactics",1),1,boost(1,0)).
instruction(("Scare Tactics",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).

card("Scarecrone").
legal("Scarecrone").
printed_size("Scarecrone",1,2).
mana_value("Scarecrone",3).
printed("Scarecrone",type(artifact)).
printed("Scarecrone",type(creature)).
printed("Scarecrone",subtype(creature,"Scarecrow")).
printed("Scarecrone",ability(("Scarecrone",1))).
ability(("Scarecrone",1),activated).
cost(("Scarecrone",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Scarecrow")))).
instruction(("Scarecrone",1),1,game,draw).
printed("Scarecrone",ability(("Scarecrone",2))).
ability(("Scarecrone",2),activated).
tap_cost(("Scarecrone",2)).
targeted(("Scarecrone",2)).
target(("Scarecrone",2),1,1,1,card(filter(graveyard(you),both(type(artifact),type(creature))))).
instruction(("Scarecrone",2),1,future,might(anything)).

card("Scarecrow").
legal("Scarecrow").
printed_size("Scarecrow",2,2).
mana_value("Scarecrow",5).
printed("Scarecrow",type(artifact)).
printed("Scarecrow",type(creature)).
printed("Scarecrow",subtype(creature,"Scarecrow")).
printed("Scarecrow",ability(("Scarecrow",1))).
ability(("Scarecrow",1),activated).
tap_cost(("Scarecrow",1)).
instruction(("Scarecrow",1),1,future,might(shield)).

card("Scarecrow Guide").
legal("Scarecrow Guide").
printed_size("Scarecrow Guide",2,1).
mana_value("Scarecrow Guide",2).
printed("Scarecrow Guide",type(artifact)).
printed("Scarecrow Guide",type(creature)).
printed("Scarecrow Guide",subtype(creature,"Scarecrow")).
printed("Scarecrow Guide",keyword("reach")).
printed("Scarecrow Guide",ability(("Scarecrow Guide",1))).
ability(("Scarecrow Guide",1),activated).
adds(("Scarecrow Guide",1),mana(any_color,1)).
restriction(("Scarecrow Guide",1),each_turn(1)).
instruction(("Scarecrow Guide",1),1,game,might(mana)).

card("Scarecrow Token").
true_name("Scarecrow Token","Scarecrow").
token_card("Scarecrow Token").
printed_size("Scarecrow Token",4,4).
printed("Scarecrow Token",type(artifact)).
printed("Scarecrow Token",type(creature)).
printed("Scarecrow Token",subtype(creature,"Scarecrow")).
printed("Scarecrow Token",keyword("vigilance")).

card("Scared Stiff").
legal("Scared Stiff").
printed_size("Scared Stiff",3,2).
mana_value("Scared Stiff",3).
cost_symbol("Scared Stiff",1,b).
identity("Scared Stiff",b).
printed("Scared Stiff",type(creature)).
printed("Scared Stiff",subtype(creature,"Zombie")).
printed("Scared Stiff",subtype(creature,"Coward")).
printed("Scared Stiff",subtype(creature,"Guest")).
printed("Scared Stiff",color(b)).
printed("Scared Stiff",ability(("Scared Stiff",1))).
ability(("Scared Stiff",1),static).
unmodelled(("Scared Stiff",1),keyword("menace"),filter(self,anything)).

card("Scaretiller").
legal("Scaretiller").
printed_size("Scaretiller",1,4).
mana_value("Scaretiller",4).
printed("Scaretiller",type(artifact)).
printed("Scaretiller",type(creature)).
printed("Scaretiller",subtype(creature,"Scarecrow")).
printed("Scaretiller",ability(("Scaretiller",1))).
ability(("Scaretiller",1),triggered).
targeted(("Scaretiller",1)).
triggers(("Scaretiller",1),taps(filter(self,anything))).
mode_target(("Scaretiller",1),1,card(filter(graveyard(you),type(land)))).
target(("Scaretiller",1),1,0,1,card(filter(graveyard(you),type(land)))).
target_limit(("Scaretiller",1),1,modal).
instruction(("Scaretiller",1),1,future,might(anything)).
other_trigger(("Scaretiller",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Scaretiller",1),1,other).

card("Scarland Thrinax").
legal("Scarland Thrinax").
printed_size("Scarland Thrinax",2,2).
mana_value("Scarland Thrinax",3).
cost_symbol("Scarland Thrinax",1,b).
cost_symbol("Scarland Thrinax",2,r).
cost_symbol("Scarland Thrinax",3,g).
identity("Scarland Thrinax",b).
identity("Scarland Thrinax",r).
identity("Scarland Thrinax",g).
printed("Scarland Thrinax",type(creature)).
printed("Scarland Thrinax",subtype(creature,"Lizard")).
printed("Scarland Thrinax",color(b)).
printed("Scarland Thrinax",color(r)).
printed("Scarland Thrinax",color(g)).
printed("Scarland Thrinax",ability(("Scarland Thrinax",1))).
ability(("Scarland Thrinax",1),activated).
cost(("Scarland Thrinax",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Scarland Thrinax",1),1,self,put("+1/+1",1)).

card("Scarlet Spider, Ben Reilly").
legal("Scarlet Spider, Ben Reilly").
printed_size("Scarlet Spider, Ben Reilly",4,3).
mana_value("Scarlet Spider, Ben Reilly",3).
cost_symbol("Scarlet Spider, Ben Reilly",1,r).
cost_symbol("Scarlet Spider, Ben Reilly",2,g).
identity("Scarlet Spider, Ben Reilly",r).
identity("Scarlet Spider, Ben Reilly",g).
printed("Scarlet Spider, Ben Reilly",supertype(legendary)).
printed("Scarlet Spider, Ben Reilly",type(creature)).
printed("Scarlet Spider, Ben Reilly",subtype(creature,"Spider")).
printed("Scarlet Spider, Ben Reilly",subtype(creature,"Human")).
printed("Scarlet Spider, Ben Reilly",subtype(creature,"Hero")).
printed("Scarlet Spider, Ben Reilly",color(r)).
printed("Scarlet Spider, Ben Reilly",color(g)).
printed("Scarlet Spider, Ben Reilly",keyword("web-slinging")).
printed("Scarlet Spider, Ben Reilly",keyword("trample")).
printed("Scarlet Spider, Ben Reilly",ability(("Scarlet Spider, Ben Reilly",1))).
ability(("Scarlet Spider, Ben Reilly",1),static).
on_entering(("Scarlet Spider, Ben Reilly",1)).
instruction(("Scarlet Spider, Ben Reilly",1),1,self,might(counters)).
guard(("Scarlet Spider, Ben Reilly",1),1,only_if(unknown)).

card("Scarlet Spider, Kaine").
legal("Scarlet Spider, Kaine").
printed_size("Scarlet Spider, Kaine",2,1).
mana_value("Scarlet Spider, Kaine",2).
cost_symbol("Scarlet Spider, Kaine",1,b).
cost_symbol("Scarlet Spider, Kaine",2,r).
identity("Scarlet Spider, Kaine",b).
identity("Scarlet Spider, Kaine",r).
printed("Scarlet Spider, Kaine",supertype(legendary)).
printed("Scarlet Spider, Kaine",type(creature)).
printed("Scarlet Spider, Kaine",subtype(creature,"Spider")).
printed("Scarlet Spider, Kaine",subtype(creature,"Human")).
printed("Scarlet Spider, Kaine",subtype(creature,"Hero")).
printed("Scarlet Spider, Kaine",color(b)).
printed("Scarlet Spider, Kaine",color(r)).
printed("Scarlet Spider, Kaine",keyword("menace")).
printed("Scarlet Spider, Kaine",keyword("mayhem")).
printed("Scarlet Spider, Kaine",ability(("Scarlet Spider, Kaine",1))).
ability(("Scarlet Spider, Kaine",1),triggered).
triggers(("Scarlet Spider, Kaine",1),enters(filter(self,anything))).
instruction(("Scarlet Spider, Kaine",1),1,game,might(cards)).
instruction(("Scarlet Spider, Kaine",1),1,self,might(counters)).

card("Scarlet Witch, Chaotic Avenger").
printed_size("Scarlet Witch, Chaotic Avenger",3,3).
mana_value("Scarlet Witch, Chaotic Avenger",4).
cost_symbol("Scarlet Witch, Chaotic Avenger",1,u).
cost_symbol("Scarlet Witch, Chaotic Avenger",2,r).
identity("Scarlet Witch, Chaotic Avenger",u).
identity("Scarlet Witch, Chaotic Avenger",r).
printed("Scarlet Witch, Chaotic Avenger",supertype(legendary)).
printed("Scarlet Witch, Chaotic Avenger",type(creature)).
printed("Scarlet Witch, Chaotic Avenger",subtype(creature,"Mutant")).
printed("Scarlet Witch, Chaotic Avenger",subtype(creature,"Warlock")).
printed("Scarlet Witch, Chaotic Avenger",subtype(creature,"Hero")).
printed("Scarlet Witch, Chaotic Avenger",color(u)).
printed("Scarlet Witch, Chaotic Avenger",color(r)).
printed("Scarlet Witch, Chaotic Avenger",keyword("flying")).
printed("Scarlet Witch, Chaotic Avenger",ability(("Scarlet Witch, Chaotic Avenger",1))).
ability(("Scarlet Witch, Chaotic Avenger",1),triggered).

card("Scarlet Witch, Wanda Maximoff").
printed_size("Scarlet Witch, Wanda Maximoff",2,3).
mana_value("Scarlet Witch, Wanda Maximoff",3).
cost_symbol("Scarlet Witch, Wanda Maximoff",1,r).
identity("Scarlet Witch, Wanda Maximoff",r).
printed("Scarlet Witch, Wanda Maximoff",supertype(legendary)).
printed("Scarlet Witch, Wanda Maximoff",type(creature)).
printed("Scarlet Witch, Wanda Maximoff",subtype(creature,"Mutant")).
printed("Scarlet Witch, Wanda Maximoff",subtype(creature,"Warlock")).
printed("Scarlet Witch, Wanda Maximoff",subtype(creature,"Hero")).
printed("Scarlet Witch, Wanda Maximoff",color(r)).
printed("Scarlet Witch, Wanda Maximoff",keyword("menace")).

card("Scarmaker").
legal("Scarmaker").
printed_size("Scarmaker",4,4).
mana_value("Scarmaker",3).
cost_symbol("Scarmaker",1,b).
cost_symbol("Scarmaker",2,b).
identity("Scarmaker",b).
printed("Scarmaker",supertype(legendary)).
printed("Scarmaker",type(creature)).
printed("Scarmaker",subtype(creature,"Spirit")).
printed("Scarmaker",color(b)).
printed("Scarmaker",ability(("Scarmaker",1))).
ability(("Scarmaker",1),activated).
targeted(("Scarmaker",1)).
lasting(("Scarmaker",1)).
continuous(("Scarmaker",1),1,filter(target,anything),always).
change(("Scarmaker",1),1,add(keyword("fear"))).
cost(("Scarmaker",1),remove("ki",1)).
target(("Scarmaker",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Scarmaker",1),1,slot(1),grant("fear")).
face_of("Scarmaker","Hired Muscle // Scarmaker",2).

card("Scarred Puma").
legal("Scarred Puma").
printed_size("Scarred Puma",2,1).
mana_value("Scarred Puma",1).
cost_symbol("Scarred Puma",1,r).
identity("Scarred Puma",r).
printed("Scarred Puma",type(creature)).
printed("Scarred Puma",subtype(creature,"Cat")).
printed("Scarred Puma",color(r)).
printed("Scarred Puma",ability(("Scarred Puma",1))).
ability(("Scarred Puma",1),static).

card("Scarred Vinebreeder").
legal("Scarred Vinebreeder").
printed_size("Scarred Vinebreeder",1,1).
mana_value("Scarred Vinebreeder",2).
cost_symbol("Scarred Vinebreeder",1,b).
identity("Scarred Vinebreeder",b).
printed("Scarred Vinebreeder",type(creature)).
printed("Scarred Vinebreeder",subtype(creature,"Elf")).
printed("Scarred Vinebreeder",subtype(creature,"Shaman")).
printed("Scarred Vinebreeder",color(b)).
printed("Scarred Vinebreeder",ability(("Scarred Vinebreeder",1))).
ability(("Scarred Vinebreeder",1),activated).
lasting(("Scarred Vinebreeder",1)).
on_source(("Scarred Vinebreeder",1)).
continuous(("Scarred Vinebreeder",1),1,filter(target,anything),always).
change(("Scarred Vinebreeder",1),1,boost(3,3)).
cost(("Scarred Vinebreeder",1),give(exile,1,filter(graveyard(you),subtype(creature,"Elf")))).
instruction(("Scarred Vinebreeder",1),1,self,boost(3,3)).

card("Scarring Memories").
mana_value("Scarring Memories",4).
cost_symbol("Scarring Memories",1,b).
identity("Scarring Memories",b).
printed("Scarring Memories",type(sorcery)).
printed("Scarring Memories",subtype(instant,"Lesson")).
printed("Scarring Memories",color(b)).
printed("Scarring Memories",ability(("Scarring Memories",1))).
ability(("Scarring Memories",1),spell).
targeted(("Scarring Memories",1)).
target(("Scarring Memories",1),1,1,1,player(opponents)).
instruction(("Scarring Memories",1),1,all,might(presence)).
instruction(("Scarring Memories",1),1,game,might(cards)).
instruction(("Scarring Memories",1),1,game,might(life)).

card("Scars of the Veteran").
legal("Scars of the Veteran").
mana_value("Scars of the Veteran",5).
cost_symbol("Scars of the Veteran",1,w).
identity("Scars of the Veteran",w).
printed("Scars of the Veteran",type(instant)).
printed("Scars of the Veteran",color(w)).
printed("Scars of the Veteran",ability(("Scars of the Veteran",1))).
ability(("Scars of the Veteran",1),spell).
targeted(("Scars of the Veteran",1)).
target(("Scars of the Veteran",1),1,1,1,any).
instruction(("Scars of the Veteran",1),1,future,might(shield)).
instruction(("Scars of the Veteran",1),1,slot(1),might(counters)).

card("Scarscale Ritual").
legal("Scarscale Ritual").
mana_value("Scarscale Ritual",2).
cost_symbol("Scarscale Ritual",1,u).
cost_symbol("Scarscale Ritual",1,b).
identity("Scarscale Ritual",u).
identity("Scarscale Ritual",b).
printed("Scarscale Ritual",type(sorcery)).
printed("Scarscale Ritual",color(u)).
printed("Scarscale Ritual",color(b)).
printed("Scarscale Ritual",ability(("Scarscale Ritual",1))).
ability(("Scarscale Ritual",1),spell).
on_casting(("Scarscale Ritual",1)).
cost(("Scarscale Ritual",1),unknown).
instruction(("Scarscale Ritual",1),1,game,draw).

card("Scarwood Bandits").
legal("Scarwood Bandits").
printed_size("Scarwood Bandits",2,2).
mana_value("Scarwood Bandits",4).
cost_symbol("Scarwood Bandits",1,g).
cost_symbol("Scarwood Bandits",2,g).
identity("Scarwood Bandits",g).
printed("Scarwood Bandits",type(creature)).
printed("Scarwood Bandits",subtype(creature,"Human")).
printed("Scarwood Bandits",subtype(creature,"Rogue")).
printed("Scarwood Bandits",color(g)).
printed("Scarwood Bandits",keyword("forestwalk")).
printed("Scarwood Bandits",ability(("Scarwood Bandits",1))).
ability(("Scarwood Bandits",1),activated).
tap_cost(("Scarwood Bandits",1)).
targeted(("Scarwood Bandits",1)).
lasting(("Scarwood Bandits",1)).
continuous(("Scarwood Bandits",1),1,filter(target,anything),always).
change(("Scarwood Bandits",1),1,take_control).
target(("Scarwood Bandits",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Scarwood Bandits",1),1,all,might(control)).

card("Scarwood Goblins").
legal("Scarwood Goblins").
printed_size("Scarwood Goblins",2,2).
mana_value("Scarwood Goblins",2).
cost_symbol("Scarwood Goblins",1,r).
cost_symbol("Scarwood Goblins",2,g).
identity("Scarwood Goblins",r).
identity("Scarwood Goblins",g).
printed("Scarwood Goblins",type(creature)).
printed("Scarwood Goblins",subtype(creature,"Goblin")).
printed("Scarwood Goblins",color(r)).
printed("Scarwood Goblins",color(g)).

card("Scarwood Hag").
legal("Scarwood Hag").
printed_size("Scarwood Hag",1,1).
mana_value("Scarwood Hag",2).
cost_symbol("Scarwood Hag",1,g).
identity("Scarwood Hag",g).
printed("Scarwood Hag",type(creature)).
printed("Scarwood Hag",subtype(creature,"Hag")).
printed("Scarwood Hag",color(g)).
printed("Scarwood Hag",ability(("Scarwood Hag",1))).
ability(("Scarwood Hag",1),activated).
tap_cost(("Scarwood Hag",1)).
targeted(("Scarwood Hag",1)).
lasting(("Scarwood Hag",1)).
continuous(("Scarwood Hag",1),1,filter(target,anything),always).
change(("Scarwood Hag",1),1,add(keyword("forestwalk"))).
target(("Scarwood Hag",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Scarwood Hag",1),1,slot(1),might(brief(traits))).
printed("Scarwood Hag",ability(("Scarwood Hag",2))).
ability(("Scarwood Hag",2),activated).
tap_cost(("Scarwood Hag",2)).
targeted(("Scarwood Hag",2)).
lasting(("Scarwood Hag",2)).
continuous(("Scarwood Hag",2),1,filter(target,anything),always).
change(("Scarwood Hag",2),1,remove(keyword("forestwalk"))).
target(("Scarwood Hag",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Scarwood Hag",2),1,slot(1),begin(turn)).
instruction(("Scarwood Hag",2),1,slot(1),otherwise(brief(traits))).

card("Scarwood Treefolk").
legal("Scarwood Treefolk").
printed_size("Scarwood Treefolk",3,5).
mana_value("Scarwood Treefolk",4).
cost_symbol("Scarwood Treefolk",1,g).
identity("Scarwood Treefolk",g).
printed("Scarwood Treefolk",type(creature)).
printed("Scarwood Treefolk",subtype(creature,"Treefolk")).
printed("Scarwood Treefolk",color(g)).
printed("Scarwood Treefolk",ability(("Scarwood Treefolk",1))).
ability(("Scarwood Treefolk",1),static).
on_entering(("Scarwood Treefolk",1)).
instruction(("Scarwood Treefolk",1),1,self,tap).

card("Scathe Zombies").
legal("Scathe Zombies").
printed_size("Scathe Zombies",2,2).
mana_value("Scathe Zombies",3).
cost_symbol("Scathe Zombies",1,b).
identity("Scathe Zombies",b).
printed("Scathe Zombies",type(creature)).
printed("Scathe Zombies",subtype(creature,"Zombie")).
printed("Scathe Zombies",color(b)).

card("Scathing Shadelock").
printed_size("Scathing Shadelock",4,6).
mana_value("Scathing Shadelock",5).
cost_symbol("Scathing Shadelock",1,b).
identity("Scathing Shadelock",b).
printed("Scathing Shadelock",type(creature)).
printed("Scathing Shadelock",subtype(creature,"Snake")).
printed("Scathing Shadelock",subtype(creature,"Warlock")).
printed("Scathing Shadelock",color(b)).
printed("Scathing Shadelock",ability(("Scathing Shadelock",1))).
ability(("Scathing Shadelock",1),triggered).
may_trigger(("Scathing Shadelock",1),turn_begins(you)).
instruction(("Scathing Shadelock",1),1,self,begin(game)).
instruction(("Scathing Shadelock",1),1,self,otherwise(traits)).
instruction(("Scathing Shadelock",1),1,self,otherwise(size)).
instruction(("Scathing Shadelock",1),1,self,otherwise(presence)).
instruction(("Scathing Shadelock",1),1,self,otherwise(counters)).
face_of("Scathing Shadelock","Scathing Shadelock // Venomous Words",1).

card("Scatter Arc").
legal("Scatter Arc").
mana_value("Scatter Arc",4).
cost_symbol("Scatter Arc",1,u).
identity("Scatter Arc",u).
printed("Scatter Arc",type(instant)).
printed("Scatter Arc",color(u)).
printed("Scatter Arc",ability(("Scatter Arc",1))).
ability(("Scatter Arc",1),spell).
targeted(("Scatter Arc",1)).
target(("Scatter Arc",1),1,1,1,spell(everyone,filter(self,non(type(creature))))).
instruction(("Scatter Arc",1),1,slot(1),cancel).
instruction(("Scatter Arc",1),2,game,draw).

card("Scatter Ray").
legal("Scatter Ray").
mana_value("Scatter Ray",2).
cost_symbol("Scatter Ray",1,u).
identity("Scatter Ray",u).
printed("Scatter Ray",type(instant)).
printed("Scatter Ray",color(u)).
printed("Scatter Ray",ability(("Scatter Ray",1))).
ability(("Scatter Ray",1),spell).
targeted(("Scatter Ray",1)).
target(("Scatter Ray",1),1,1,1,spell(everyone,filter(self,either(type(artifact),type(creature))))).
instruction(("Scatter Ray",1),1,slot(1),might(stack)).

card("Scatter the Seeds").
legal("Scatter the Seeds").
mana_value("Scatter the Seeds",5).
cost_symbol("Scatter the Seeds",1,g).
cost_symbol("Scatter the Seeds",2,g).
identity("Scatter the Seeds",g).
printed("Scatter the Seeds",type(instant)).
printed("Scatter the Seeds",color(g)).
printed("Scatter the Seeds",keyword("convoke")).
printed("Scatter the Seeds",ability(("Scatter the Seeds",1))).
ability(("Scatter the Seeds",1),spell).
instruction(("Scatter the Seeds",1),1,game,might(newcomers)).

card("Scatter to the Winds").
legal("Scatter to the Winds").
mana_value("Scatter to the Winds",3).
cost_symbol("Scatter to the Winds",1,u).
cost_symbol("Scatter to the Winds",2,u).
identity("Scatter to the Winds",u).
printed("Scatter to the Winds",type(instant)).
printed("Scatter to the Winds",color(u)).
printed("Scatter to the Winds",keyword("awaken")).
printed("Scatter to the Winds",ability(("Scatter to the Winds",1))).
ability(("Scatter to the Winds",1),spell).
targeted(("Scatter to the Winds",1)).
lasting(("Scatter to the Winds",1)).
continuous(("Scatter to the Winds",1),1,filter(target,anything),always).
change(("Scatter to the Winds",1),1,add(subtype(creature,"Elemental"))).
change(("Scatter to the Winds",1),1,add(type(creature))).
change(("Scatter to the Winds",1),1,set_size(0,0)).
change(("Scatter to the Winds",1),1,add(keyword("haste"))).
target(("Scatter to the Winds",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Scatter to the Winds",1),1,slot(1),cancel).

card("Scattered Groves").
legal("Scattered Groves").
identity("Scattered Groves",w).
identity("Scattered Groves",g).
printed("Scattered Groves",type(land)).
printed("Scattered Groves",subtype(land,"Forest")).
printed("Scattered Groves",subtype(land,"Plains")).
printed("Scattered Groves",keyword("cycling")).
printed("Scattered Groves",ability(("Scattered Groves",1))).
ability(("Scattered Groves",1),static).
on_entering(("Scattered Groves",1)).
instruction(("Scattered Groves",1),1,self,tap).
printed("Scattered Groves",ability(("Scattered Groves",2))).
ability(("Scattered Groves",2),activated).
cost(("Scattered Groves",2),give(discard,1,filter(self,anything))).
restriction(("Scattered Groves",2),elsewhere).

card("Scattered Thoughts").
legal("Scattered Thoughts").
mana_value("Scattered Thoughts",4).
cost_symbol("Scattered Thoughts",1,u).
identity("Scattered Thoughts",u).
printed("Scattered Thoughts",type(instant)).
printed("Scattered Thoughts",color(u)).
printed("Scattered Thoughts",ability(("Scattered Thoughts",1))).
ability(("Scattered Thoughts",1),spell).
instruction(("Scattered Thoughts",1),1,game,might(cards)).

card("Scattering Stroke").
legal("Scattering Stroke").
mana_value("Scattering Stroke",4).
cost_symbol("Scattering Stroke",1,u).
cost_symbol("Scattering Stroke",2,u).
identity("Scattering Stroke",u).
printed("Scattering Stroke",type(instant)).
printed("Scattering Stroke",color(u)).
printed("Scattering Stroke",ability(("Scattering Stroke",1))).
ability(("Scattering Stroke",1),spell).
targeted(("Scattering Stroke",1)).
target(("Scattering Stroke",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Scattering Stroke",1),1,slot(1),cancel).
instruction(("Scattering Stroke",1),2,game,might(mana)).

card("Scattershot").
legal("Scattershot").
mana_value("Scattershot",3).
cost_symbol("Scattershot",1,r).
identity("Scattershot",r).
printed("Scattershot",type(instant)).
printed("Scattershot",color(r)).
printed("Scattershot",keyword("storm")).
printed("Scattershot",ability(("Scattershot",1))).
ability(("Scattershot",1),spell).
targeted(("Scattershot",1)).
target(("Scattershot",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Scattershot",1),1,slot(1),damage(1)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Scattershot Archer").
legal("Scattershot Archer").
printed_size("Scattershot Archer",1,2).
mana_value("Scattershot Archer",1).
cost_symbol("Scattershot Archer",1,g).
identity("Scattershot Archer",g).
printed("Scattershot Archer",type(creature)).
printed("Scattershot Archer",subtype(creature,"Elf")).
printed("Scattershot Archer",subtype(creature,"Archer")).
printed("Scattershot Archer",color(g)).
printed("Scattershot Archer",ability(("Scattershot Archer",1))).
ability(("Scattershot Archer",1),activated).
tap_cost(("Scattershot Archer",1)).
instruction(("Scattershot Archer",1),1,each(filter(battlefield(everyone),both(type(creature),keyword("flying")))),damage(1)).

card("Scavenged Blade").
legal("Scavenged Blade").
mana_value("Scavenged Blade",2).
cost_symbol("Scavenged Blade",1,r).
identity("Scavenged Blade",r).
printed("Scavenged Blade",type(artifact)).
printed("Scavenged Blade",subtype(artifact,"Equipment")).
printed("Scavenged Blade",color(r)).
printed("Scavenged Blade",keyword("equip")).
printed("Scavenged Blade",ability(("Scavenged Blade",1))).
ability(("Scavenged Blade",1),triggered).
targeted(("Scavenged Blade",1)).
triggers(("Scavenged Blade",1),enters(filter(self,anything))).
target(("Scavenged Blade",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Scavenged Blade",1),1,all,might(traits)).
instruction(("Scavenged Blade",1),1,all,might(size)).
instruction(("Scavenged Blade",1),1,all,might(presence)).
printed("Scavenged Blade",ability(("Scavenged Blade",2))).
ability(("Scavenged Blade",2),static).
continuous(("Scavenged Blade",2),1,filter(attached,anything),always).
change(("Scavenged Blade",2),1,boost(2,0)).
printed("Scavenged Blade",ability(("Scavenged Blade",3))).
ability(("Scavenged Blade",3),activated).
targeted(("Scavenged Blade",3)).
target(("Scavenged Blade",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Scavenged Blade",3),1,slot(1),attach).

card("Scavenged Brawler").
legal("Scavenged Brawler").
printed_size("Scavenged Brawler",4,4).
mana_value("Scavenged Brawler",6).
printed("Scavenged Brawler",type(artifact)).
printed("Scavenged Brawler",type(creature)).
printed("Scavenged Brawler",subtype(creature,"Construct")).
printed("Scavenged Brawler",keyword("flying")).
printed("Scavenged Brawler",keyword("vigilance")).
printed("Scavenged Brawler",keyword("trample")).
printed("Scavenged Brawler",keyword("lifelink")).
printed("Scavenged Brawler",ability(("Scavenged Brawler",1))).
ability(("Scavenged Brawler",1),activated).
targeted(("Scavenged Brawler",1)).
cost(("Scavenged Brawler",1),give(exile,1,filter(self,anything))).
restriction(("Scavenged Brawler",1),elsewhere).

card("Scavenged Weaponry").
legal("Scavenged Weaponry").
mana_value("Scavenged Weaponry",3).
cost_symbol("Scavenged Weaponry",1,b).
identity("Scavenged Weaponry",b).
printed("Scavenged Weaponry",type(enchantment)).
printed("Scavenged Weaponry",subtype(enchantment,"Aura")).
printed("Scavenged Weaponry",color(b)).
printed("Scavenged Weaponry",keyword("enchant")).
printed("Scavenged Weaponry",ability(("Scavenged Weaponry",1))).
ability(("Scavenged Weaponry",1),static).
enchants(("Scavenged Weaponry",1)).
target(("Scavenged Weaponry",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Scavenged Weaponry",ability(("Scavenged Weaponry",2))).
ability(("Scavenged Weaponry",2),triggered).
triggers(("Scavenged Weaponry",2),enters(filter(self,anything))).
instruction(("Scavenged Weaponry",2),1,game,draw).
printed("Scavenged Weaponry",ability(("Scavenged Weaponry",3))).
ability(("Scavenged Weaponry",3),static).
continuous(("Scavenged Weaponry",3),1,filter(attached,anything),always).
change(("Scavenged Weaponry",3),1,boost(1,1)).

card("Scavenger Drake").
legal("Scavenger Drake").
printed_size("Scavenger Drake",1,1).
mana_value("Scavenger Drake",4).
cost_symbol("Scavenger Drake",1,b).
identity("Scavenger Drake",b).
printed("Scavenger Drake",type(creature)).
printed("Scavenger Drake",subtype(creature,"Drake")).
printed("Scavenger Drake",color(b)).
printed("Scavenger Drake",keyword("flying")).
printed("Scavenger Drake",ability(("Scavenger Drake",1))).
ability(("Scavenger Drake",1),triggered).
triggers(("Scavenger Drake",1),dies(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Scavenger Drake",1),1,self,might(counters)).

card("Scavenger Folk").
legal("Scavenger Folk").
printed_size("Scavenger Folk",1,1).
mana_value("Scavenger Folk",1).
cost_symbol("Scavenger Folk",1,g).
identity("Scavenger Folk",g).
printed("Scavenger Folk",type(creature)).
printed("Scavenger Folk",subtype(creature,"Human")).
printed("Scavenger Folk",color(g)).
printed("Scavenger Folk",ability(("Scavenger Folk",1))).
ability(("Scavenger Folk",1),activated).
tap_cost(("Scavenger Folk",1)).
targeted(("Scavenger Folk",1)).
cost(("Scavenger Folk",1),give(sacrifice,1,filter(self,anything))).
target(("Scavenger Folk",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Scavenger Folk",1),1,slot(1),move(destroy)).

card("Scavenger Grounds").
legal("Scavenger Grounds").
printed("Scavenger Grounds",type(land)).
printed("Scavenger Grounds",subtype(land,"Desert")).
printed("Scavenger Grounds",ability(("Scavenger Grounds",1))).
ability(("Scavenger Grounds",1),activated).
tap_cost(("Scavenger Grounds",1)).
adds(("Scavenger Grounds",1),mana(c,1)).
instruction(("Scavenger Grounds",1),1,game,might(mana)).
printed("Scavenger Grounds",ability(("Scavenger Grounds",2))).
ability(("Scavenger Grounds",2),activated).
tap_cost(("Scavenger Grounds",2)).
cost(("Scavenger Grounds",2),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Desert")))).
instruction(("Scavenger Grounds",2),1,game,might(cards)).

card("Scavenger Hunt").
printed("Scavenger Hunt",type(artifact)).
printed("Scavenger Hunt",subtype(artifact,"Attraction")).
printed("Scavenger Hunt",ability(("Scavenger Hunt",1))).
ability(("Scavenger Hunt",1),static).
printed("Scavenger Hunt",ability(("Scavenger Hunt",2))).
ability(("Scavenger Hunt",2),static).

card("Scavenger Regent").
legal("Scavenger Regent").
printed_size("Scavenger Regent",4,4).
mana_value("Scavenger Regent",4).
cost_symbol("Scavenger Regent",1,b).
identity("Scavenger Regent",b).
printed("Scavenger Regent",type(creature)).
printed("Scavenger Regent",subtype(creature,"Dragon")).
printed("Scavenger Regent",color(b)).
printed("Scavenger Regent",keyword("flying")).
printed("Scavenger Regent",keyword("ward")).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
face_of("Scavenger Regent","Scavenger Regent // Exude Toxin",1).

card("Scavenger's Talent").
legal("Scavenger's Talent").
mana_value("Scavenger's Talent",1).
cost_symbol("Scavenger's Talent",1,b).
identity("Scavenger's Talent",b).
printed("Scavenger's Talent",type(enchantment)).
printed("Scavenger's Talent",subtype(enchantment,"Class")).
printed("Scavenger's Talent",color(b)).
printed("Scavenger's Talent",ability(("Scavenger's Talent",1))).
ability(("Scavenger's Talent",1),triggered).
may_trigger(("Scavenger's Talent",1),leaves(filter(battlefield(you),type(creature)))).
instruction(("Scavenger's Talent",1),1,game,might(newcomers)).
printed("Scavenger's Talent",ability(("Scavenger's Talent",2))).
ability(("Scavenger's Talent",2),activated).
instruction(("Scavenger's Talent",2),1,future,might(anything)).
printed("Scavenger's Talent",ability(("Scavenger's Talent",3))).
ability(("Scavenger's Talent",3),static).
ability(("Scavenger's Talent",6),triggered).
targeted(("Scavenger's Talent",6)).
may_trigger(("Scavenger's Talent",6),leaves(filter(battlefield(everyone),anything))).
target(("Scavenger's Talent",6),1,1,1,player(everyone)).
instruction(("Scavenger's Talent",6),1,game,might(cards)).
continuous(("Scavenger's Talent",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Scavenger's Talent",3),1,add(ability(("Scavenger's Talent",6)))).
printed("Scavenger's Talent",ability(("Scavenger's Talent",4))).
ability(("Scavenger's Talent",4),activated).
instruction(("Scavenger's Talent",4),1,future,might(anything)).
printed("Scavenger's Talent",ability(("Scavenger's Talent",5))).
ability(("Scavenger's Talent",5),static).
ability(("Scavenger's Talent",7),triggered).
may_trigger(("Scavenger's Talent",7),turn_ends(you)).
instruction(("Scavenger's Talent",7),1,future,might(anything)).
continuous(("Scavenger's Talent",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Scavenger's Talent",5),1,add(ability(("Scavenger's Talent",7)))).

card("Scavenging Ghoul").
legal("Scavenging Ghoul").
printed_size("Scavenging Ghoul",2,2).
mana_value("Scavenging Ghoul",4).
cost_symbol("Scavenging Ghoul",1,b).
identity("Scavenging Ghoul",b).
printed("Scavenging Ghoul",type(creature)).
printed("Scavenging Ghoul",subtype(creature,"Zombie")).
printed("Scavenging Ghoul",color(b)).
printed("Scavenging Ghoul",ability(("Scavenging Ghoul",1))).
ability(("Scavenging Ghoul",1),triggered).
may_trigger(("Scavenging Ghoul",1),turn_ends(everyone)).
instruction(("Scavenging Ghoul",1),1,self,might(counters)).
printed("Scavenging Ghoul",ability(("Scavenging Ghoul",2))).
ability(("Scavenging Ghoul",2),activated).
cost(("Scavenging Ghoul",2),remove("corpse",1)).
instruction(("Scavenging Ghoul",2),1,self,might(shield)).

card("Scavenging Harpy").
legal("Scavenging Harpy").
printed_size("Scavenging Harpy",2,1).
mana_value("Scavenging Harpy",3).
cost_symbol("Scavenging Harpy",1,b).
identity("Scavenging Harpy",b).
printed("Scavenging Harpy",type(creature)).
printed("Scavenging Harpy",subtype(creature,"Harpy")).
printed("Scavenging Harpy",color(b)).
printed("Scavenging Harpy",keyword("flying")).
printed("Scavenging Harpy",ability(("Scavenging Harpy",1))).
ability(("Scavenging Harpy",1),triggered).
targeted(("Scavenging Harpy",1)).
triggers(("Scavenging Harpy",1),enters(filter(self,anything))).
target(("Scavenging Harpy",1),1,1,1,roughly(card(unknown))).
instruction(("Scavenging Harpy",1),1,slot(1),might(presence)).
instruction(("Scavenging Harpy",1),1,game,might(cards)).

card("Scavenging Ooze").
legal("Scavenging Ooze").
printed_size("Scavenging Ooze",2,2).
mana_value("Scavenging Ooze",2).
cost_symbol("Scavenging Ooze",1,g).
identity("Scavenging Ooze",g).
printed("Scavenging Ooze",type(creature)).
printed("Scavenging Ooze",subtype(creature,"Ooze")).
printed("Scavenging Ooze",color(g)).
printed("Scavenging Ooze",ability(("Scavenging Ooze",1))).
ability(("Scavenging Ooze",1),activated).
targeted(("Scavenging Ooze",1)).
target(("Scavenging Ooze",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Scavenging Ooze",1),1,slot(1),move(exile)).
instruction(("Scavenging Ooze",1),2,self,might(counters)).
instruction(("Scavenging Ooze",1),2,game,might(life)).

card("Scavenging Scarab").
legal("Scavenging Scarab").
printed_size("Scavenging Scarab",3,3).
mana_value("Scavenging Scarab",4).
cost_symbol("Scavenging Scarab",1,b).
identity("Scavenging Scarab",b).
printed("Scavenging Scarab",type(creature)).
printed("Scavenging Scarab",subtype(creature,"Insect")).
printed("Scavenging Scarab",color(b)).
printed("Scavenging Scarab",ability(("Scavenging Scarab",1))).
ability(("Scavenging Scarab",1),static).

card("Scene of the Crime").
legal("Scene of the Crime").
printed("Scene of the Crime",type(artifact)).
printed("Scene of the Crime",type(land)).
printed("Scene of the Crime",subtype(artifact,"Clue")).
printed("Scene of the Crime",ability(("Scene of the Crime",1))).
ability(("Scene of the Crime",1),static).
on_entering(("Scene of the Crime",1)).
instruction(("Scene of the Crime",1),1,self,tap).
printed("Scene of the Crime",ability(("Scene of the Crime",2))).
ability(("Scene of the Crime",2),activated).
tap_cost(("Scene of the Crime",2)).
adds(("Scene of the Crime",2),mana(c,1)).
instruction(("Scene of the Crime",2),1,game,might(mana)).
printed("Scene of the Crime",ability(("Scene of the Crime",3))).
ability(("Scene of the Crime",3),activated).
tap_cost(("Scene of the Crime",3)).
adds(("Scene of the Crime",3),mana(any_color,1)).
cost(("Scene of the Crime",3),give(tap,1,filter(battlefield(you),type(creature)))).
instruction(("Scene of the Crime",3),1,game,might(mana)).
printed("Scene of the Crime",ability(("Scene of the Crime",4))).
ability(("Scene of the Crime",4),activated).
cost(("Scene of the Crime",4),give(sacrifice,1,filter(self,anything))).
instruction(("Scene of the Crime",4),1,game,draw).

card("Scent of Brine").
legal("Scent of Brine").
mana_value("Scent of Brine",2).
cost_symbol("Scent of Brine",1,u).
identity("Scent of Brine",u).
printed("Scent of Brine",type(instant)).
printed("Scent of Brine",color(u)).
printed("Scent of Brine",ability(("Scent of Brine",1))).
ability(("Scent of Brine",1),spell).
targeted(("Scent of Brine",1)).
target(("Scent of Brine",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Scent of Brine",1),1,slot(1),might(stack)).

card("Scent of Cinder").
legal("Scent of Cinder").
mana_value("Scent of Cinder",2).
cost_symbol("Scent of Cinder",1,r).
identity("Scent of Cinder",r).
printed("Scent of Cinder",type(sorcery)).
printed("Scent of Cinder",color(r)).
printed("Scent of Cinder",ability(("Scent of Cinder",1))).
ability(("Scent of Cinder",1),spell).
targeted(("Scent of Cinder",1)).
target(("Scent of Cinder",1),1,1,1,any).
instruction(("Scent of Cinder",1),1,slot(1),might(damage)).
instruction(("Scent of Cinder",1),1,game,might(life)).

card("Scent of Ivy").
legal("Scent of Ivy").
mana_value("Scent of Ivy",1).
cost_symbol("Scent of Ivy",1,g).
identity("Scent of Ivy",g).
printed("Scent of Ivy",type(instant)).
printed("Scent of Ivy",color(g)).
printed("Scent of Ivy",ability(("Scent of Ivy",1))).
ability(("Scent of Ivy",1),spell).
targeted(("Scent of Ivy",1)).
lasting(("Scent of Ivy",1)).
unmodelled(("Scent of Ivy",1),size,filter(target,anything)).
target(("Scent of Ivy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Scent of Ivy",1),1,slot(1),might(brief(size))).

card("Scent of Jasmine").
legal("Scent of Jasmine").
mana_value("Scent of Jasmine",1).
cost_symbol("Scent of Jasmine",1,w).
identity("Scent of Jasmine",w).
printed("Scent of Jasmine",type(instant)).
printed("Scent of Jasmine",color(w)).
printed("Scent of Jasmine",ability(("Scent of Jasmine",1))).
ability(("Scent of Jasmine",1),spell).
instruction(("Scent of Jasmine",1),1,game,might(life)).

card("Scent of Nightshade").
legal("Scent of Nightshade").
mana_value("Scent of Nightshade",2).
cost_symbol("Scent of Nightshade",1,b).
identity("Scent of Nightshade",b).
printed("Scent of Nightshade",type(instant)).
printed("Scent of Nightshade",color(b)).
printed("Scent of Nightshade",ability(("Scent of Nightshade",1))).
ability(("Scent of Nightshade",1),spell).
targeted(("Scent of Nightshade",1)).
lasting(("Scent of Nightshade",1)).
unmodelled(("Scent of Nightshade",1),size,filter(target,anything)).
target(("Scent of Nightshade",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Scent of Nightshade",1),1,slot(1),might(brief(size))).
instruction(("Scent of Nightshade",1),1,slot(1),might(presence)).

card("Scepter of Celebration").
legal("Scepter of Celebration").
mana_value("Scepter of Celebration",3).
cost_symbol("Scepter of Celebration",1,g).
identity("Scepter of Celebration",g).
printed("Scepter of Celebration",type(artifact)).
printed("Scepter of Celebration",subtype(artifact,"Equipment")).
printed("Scepter of Celebration",color(g)).
printed("Scepter of Celebration",keyword("equip")).
printed("Scepter of Celebration",ability(("Scepter of Celebration",1))).
ability(("Scepter of Celebration",1),static).
continuous(("Scepter of Celebration",1),1,filter(attached,anything),always).
change(("Scepter of Celebration",1),1,boost(2,0)).
change(("Scepter of Celebration",1),1,add(keyword("trample"))).
printed("Scepter of Celebration",ability(("Scepter of Celebration",2))).
ability(("Scepter of Celebration",2),triggered).
printed("Scepter of Celebration",ability(("Scepter of Celebration",3))).
ability(("Scepter of Celebration",3),activated).
targeted(("Scepter of Celebration",3)).
target(("Scepter of Celebration",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Scepter of Celebration",3),1,slot(1),attach).

card("Scepter of Dominance").
legal("Scepter of Dominance").
mana_value("Scepter of Dominance",3).
cost_symbol("Scepter of Dominance",1,w).
cost_symbol("Scepter of Dominance",2,w).
identity("Scepter of Dominance",w).
printed("Scepter of Dominance",type(artifact)).
printed("Scepter of Dominance",color(w)).
printed("Scepter of Dominance",ability(("Scepter of Dominance",1))).
ability(("Scepter of Dominance",1),activated).
tap_cost(("Scepter of Dominance",1)).
targeted(("Scepter of Dominance",1)).
target(("Scepter of Dominance",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Scepter of Dominance",1),1,slot(1),tap).

card("Scepter of Empires").
legal("Scepter of Empires").
mana_value("Scepter of Empires",3).
printed("Scepter of Empires",type(artifact)).
printed("Scepter of Empires",ability(("Scepter of Empires",1))).
ability(("Scepter of Empires",1),activated).
tap_cost(("Scepter of Empires",1)).
targeted(("Scepter of Empires",1)).
target(("Scepter of Empires",1),1,1,1,player(everyone)).
target(("Scepter of Empires",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Scepter of Empires",1),1,slot(1),might(damage)).
instruction(("Scepter of Empires",1),1,game,might(life)).
instruction(("Scepter of Empires",1),1,all,might(damage)).

card("Scepter of Fugue").
legal("Scepter of Fugue").
mana_value("Scepter of Fugue",2).
cost_symbol("Scepter of Fugue",1,b).
cost_symbol("Scepter of Fugue",2,b).
identity("Scepter of Fugue",b).
printed("Scepter of Fugue",type(artifact)).
printed("Scepter of Fugue",color(b)).
printed("Scepter of Fugue",ability(("Scepter of Fugue",1))).
ability(("Scepter of Fugue",1),activated).
tap_cost(("Scepter of Fugue",1)).
targeted(("Scepter of Fugue",1)).
restriction(("Scepter of Fugue",1),only_if(your_turn)).
target(("Scepter of Fugue",1),1,1,1,player(everyone)).
instruction(("Scepter of Fugue",1),1,game,might(cards)).

card("Scepter of Insight").
legal("Scepter of Insight").
mana_value("Scepter of Insight",3).
cost_symbol("Scepter of Insight",1,u).
cost_symbol("Scepter of Insight",2,u).
identity("Scepter of Insight",u).
printed("Scepter of Insight",type(artifact)).
printed("Scepter of Insight",color(u)).
printed("Scepter of Insight",ability(("Scepter of Insight",1))).
ability(("Scepter of Insight",1),activated).
tap_cost(("Scepter of Insight",1)).
instruction(("Scepter of Insight",1),1,game,draw).

card("Sceptre of Eternal Glory").
legal("Sceptre of Eternal Glory").
mana_value("Sceptre of Eternal Glory",4).
printed("Sceptre of Eternal Glory",supertype(legendary)).
printed("Sceptre of Eternal Glory",type(artifact)).
printed("Sceptre of Eternal Glory",ability(("Sceptre of Eternal Glory",1))).
ability(("Sceptre of Eternal Glory",1),activated).
tap_cost(("Sceptre of Eternal Glory",1)).
adds(("Sceptre of Eternal Glory",1),mana(any_color,1)).
instruction(("Sceptre of Eternal Glory",1),1,game,might(mana)).
printed("Sceptre of Eternal Glory",ability(("Sceptre of Eternal Glory",2))).
ability(("Sceptre of Eternal Glory",2),activated).
tap_cost(("Sceptre of Eternal Glory",2)).
adds(("Sceptre of Eternal Glory",2),mana(any_color,3)).
restriction(("Sceptre of Eternal Glory",2),only_if(unknown)).
instruction(("Sceptre of Eternal Glory",2),1,game,might(mana)).

card("Schema Thief").
legal("Schema Thief").
printed_size("Schema Thief",3,3).
mana_value("Schema Thief",4).
cost_symbol("Schema Thief",1,u).
identity("Schema Thief",u).
printed("Schema Thief",type(creature)).
printed("Schema Thief",subtype(creature,"Vedalken")).
printed("Schema Thief",subtype(creature,"Rogue")).
printed("Schema Thief",subtype(creature,"Artificer")).
printed("Schema Thief",color(u)).
printed("Schema Thief",keyword("flying")).
printed("Schema Thief",ability(("Schema Thief",1))).
ability(("Schema Thief",1),triggered).
targeted(("Schema Thief",1)).

card("Scheming Aspirant").
legal("Scheming Aspirant").
printed_size("Scheming Aspirant",1,3).
mana_value("Scheming Aspirant",2).
cost_symbol("Scheming Aspirant",1,b).
identity("Scheming Aspirant",b).
printed("Scheming Aspirant",type(creature)).
printed("Scheming Aspirant",subtype(creature,"Phyrexian")).
printed("Scheming Aspirant",subtype(creature,"Advisor")).
printed("Scheming Aspirant",color(b)).
printed("Scheming Aspirant",ability(("Scheming Aspirant",1))).
ability(("Scheming Aspirant",1),triggered).
may_trigger(("Scheming Aspirant",1),counters).
instruction(("Scheming Aspirant",1),1,players(opponents),lose_life(2)).
instruction(("Scheming Aspirant",1),2,players(you),gain_life(2)).

card("Scheming Fence").
legal("Scheming Fence").
printed_size("Scheming Fence",2,3).
mana_value("Scheming Fence",2).
cost_symbol("Scheming Fence",1,w).
cost_symbol("Scheming Fence",2,u).
identity("Scheming Fence",w).
identity("Scheming Fence",u).
printed("Scheming Fence",type(creature)).
printed("Scheming Fence",subtype(creature,"Human")).
printed("Scheming Fence",subtype(creature,"Citizen")).
printed("Scheming Fence",color(w)).
printed("Scheming Fence",color(u)).
printed("Scheming Fence",ability(("Scheming Fence",1))).
ability(("Scheming Fence",1),static).
printed("Scheming Fence",ability(("Scheming Fence",2))).
ability(("Scheming Fence",2),static).
governs(("Scheming Fence",2),unread(activating),all,always).
printed("Scheming Fence",ability(("Scheming Fence",3))).
ability(("Scheming Fence",3),static).
unmodelled(("Scheming Fence",3),abilities,filter(self,anything)).

card("Scheming Silvertongue").
printed_size("Scheming Silvertongue",1,3).
mana_value("Scheming Silvertongue",2).
cost_symbol("Scheming Silvertongue",1,b).
identity("Scheming Silvertongue",b).
printed("Scheming Silvertongue",type(creature)).
printed("Scheming Silvertongue",subtype(creature,"Vampire")).
printed("Scheming Silvertongue",subtype(creature,"Warlock")).
printed("Scheming Silvertongue",color(b)).
printed("Scheming Silvertongue",keyword("flying")).
printed("Scheming Silvertongue",keyword("lifelink")).
printed("Scheming Silvertongue",ability(("Scheming Silvertongue",1))).
ability(("Scheming Silvertongue",1),triggered).
may_trigger(("Scheming Silvertongue",1),turn_ends(you)).
triggers_if(("Scheming Silvertongue",1),at_least(stat(you,"life_gained"),2)).
instruction(("Scheming Silvertongue",1),1,self,begin(game)).
instruction(("Scheming Silvertongue",1),1,self,otherwise(traits)).
instruction(("Scheming Silvertongue",1),1,self,otherwise(size)).
instruction(("Scheming Silvertongue",1),1,self,otherwise(presence)).
instruction(("Scheming Silvertongue",1),1,self,otherwise(counters)).
face_of("Scheming Silvertongue","Scheming Silvertongue // Sign in Blood",1).

card("Scheming Symmetry").
legal("Scheming Symmetry").
mana_value("Scheming Symmetry",1).
cost_symbol("Scheming Symmetry",1,b).
identity("Scheming Symmetry",b).
printed("Scheming Symmetry",type(sorcery)).
printed("Scheming Symmetry",color(b)).
printed("Scheming Symmetry",ability(("Scheming Symmetry",1))).
ability(("Scheming Symmetry",1),spell).
targeted(("Scheming Symmetry",1)).
target(("Scheming Symmetry",1),1,2,2,player(everyone)).
instruction(("Scheming Symmetry",1),1,future,might(anything)).

card("Schismotivate").
legal("Schismotivate").
mana_value("Schismotivate",3).
cost_symbol("Schismotivate",1,u).
cost_symbol("Schismotivate",2,r).
identity("Schismotivate",u).
identity("Schismotivate",r).
printed("Schismotivate",type(instant)).
printed("Schismotivate",color(u)).
printed("Schismotivate",color(r)).
printed("Schismotivate",ability(("Schismotivate",1))).
ability(("Schismotivate",1),spell).
targeted(("Schismotivate",1)).
lasting(("Schismotivate",1)).
unmodelled(("Schismotivate",1),size,filter(target,anything)).
target(("Schismotivate",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Schismotivate",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Schismotivate",1),2,distinct).
instruction(("Schismotivate",1),1,slot(1),boost(4,0)).
instruction(("Schismotivate",1),2,slot(2),boost(-4,0)).

card("Scholar of Athreos").
legal("Scholar of Athreos").
printed_size("Scholar of Athreos",1,4).
mana_value("Scholar of Athreos",3).
cost_symbol("Scholar of Athreos",1,w).
identity("Scholar of Athreos",w).
identity("Scholar of Athreos",b).
printed("Scholar of Athreos",type(creature)).
printed("Scholar of Athreos",subtype(creature,"Human")).
printed("Scholar of Athreos",subtype(creature,"Cleric")).
printed("Scholar of Athreos",color(w)).
printed("Scholar of Athreos",ability(("Scholar of Athreos",1))).
ability(("Scholar of Athreos",1),activated).
instruction(("Scholar of Athreos",1),1,players(opponents),lose_life(1)).
instruction(("Scholar of Athreos",1),2,game,might(life)).

card("Scholar of Combustion").
legal("Scholar of Combustion").
printed_size("Scholar of Combustion",3,2).
mana_value("Scholar of Combustion",4).
cost_symbol("Scholar of Combustion",1,r).
identity("Scholar of Combustion",r).
printed("Scholar of Combustion",type(creature)).
printed("Scholar of Combustion",subtype(creature,"Human")).
printed("Scholar of Combustion",subtype(creature,"Wizard")).
printed("Scholar of Combustion",color(r)).
printed("Scholar of Combustion",ability(("Scholar of Combustion",1))).
ability(("Scholar of Combustion",1),triggered).
targeted(("Scholar of Combustion",1)).
triggers(("Scholar of Combustion",1),enters(filter(self,anything))).
target(("Scholar of Combustion",1),1,0,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Scholar of Combustion",1),1,slot(1),move(exile)).
instruction(("Scholar of Combustion",1),2,future,might(anything)).

card("Scholar of New Horizons").
legal("Scholar of New Horizons").
printed_size("Scholar of New Horizons",1,1).
mana_value("Scholar of New Horizons",2).
cost_symbol("Scholar of New Horizons",1,w).
identity("Scholar of New Horizons",w).
printed("Scholar of New Horizons",type(creature)).
printed("Scholar of New Horizons",subtype(creature,"Human")).
printed("Scholar of New Horizons",subtype(creature,"Scout")).
printed("Scholar of New Horizons",color(w)).
printed("Scholar of New Horizons",ability(("Scholar of New Horizons",1))).
ability(("Scholar of New Horizons",1),static).
on_entering(("Scholar of New Horizons",1)).
instruction(("Scholar of New Horizons",1),1,self,put("+1/+1",1)).
printed("Scholar of New Horizons",ability(("Scholar of New Horizons",2))).
ability(("Scholar of New Horizons",2),activated).
tap_cost(("Scholar of New Horizons",2)).
cost(("Scholar of New Horizons",2),unknown).
instruction(("Scholar of New Horizons",2),1,future,might(anything)).

card("Scholar of Stars").
legal("Scholar of Stars").
printed_size("Scholar of Stars",3,2).
mana_value("Scholar of Stars",4).
cost_symbol("Scholar of Stars",1,u).
identity("Scholar of Stars",u).
printed("Scholar of Stars",type(creature)).
printed("Scholar of Stars",subtype(creature,"Human")).
printed("Scholar of Stars",subtype(creature,"Artificer")).
printed("Scholar of Stars",color(u)).
printed("Scholar of Stars",ability(("Scholar of Stars",1))).
ability(("Scholar of Stars",1),triggered).
triggers(("Scholar of Stars",1),enters(filter(self,anything))).
triggers_if(("Scholar of Stars",1),exists(filter(battlefield(you),type(artifact)))).
instruction(("Scholar of Stars",1),1,game,draw).

card("Scholar of the Ages").
legal("Scholar of the Ages").
printed_size("Scholar of the Ages",3,3).
mana_value("Scholar of the Ages",7).
cost_symbol("Scholar of the Ages",1,u).
cost_symbol("Scholar of the Ages",2,u).
identity("Scholar of the Ages",u).
printed("Scholar of the Ages",type(creature)).
printed("Scholar of the Ages",subtype(creature,"Human")).
printed("Scholar of the Ages",subtype(creature,"Wizard")).
printed("Scholar of the Ages",color(u)).
printed("Scholar of the Ages",ability(("Scholar of the Ages",1))).
ability(("Scholar of the Ages",1),triggered).
targeted(("Scholar of the Ages",1)).
triggers(("Scholar of the Ages",1),enters(filter(self,anything))).
target(("Scholar of the Ages",1),1,0,2,permanent(filter(battlefield(everyone),type(instant)))).
instruction(("Scholar of the Ages",1),1,slot(1),might(presence)).
instruction(("Scholar of the Ages",1),1,game,might(cards)).

card("Scholar of the Lost Trove").
legal("Scholar of the Lost Trove").
printed_size("Scholar of the Lost Trove",5,5).
mana_value("Scholar of the Lost Trove",7).
cost_symbol("Scholar of the Lost Trove",1,u).
cost_symbol("Scholar of the Lost Trove",2,u).
identity("Scholar of the Lost Trove",u).
printed("Scholar of the Lost Trove",type(creature)).
printed("Scholar of the Lost Trove",subtype(creature,"Sphinx")).
printed("Scholar of the Lost Trove",color(u)).
printed("Scholar of the Lost Trove",keyword("flying")).
printed("Scholar of the Lost Trove",ability(("Scholar of the Lost Trove",1))).
ability(("Scholar of the Lost Trove",1),triggered).
targeted(("Scholar of the Lost Trove",1)).
triggers(("Scholar of the Lost Trove",1),enters(filter(self,anything))).
target(("Scholar of the Lost Trove",1),1,1,1,roughly(card(filter(graveyard(you),either(either(type(instant),type(sorcery)),type(artifact)))))).
instruction(("Scholar of the Lost Trove",1),1,future,might(anything)).

card("Scholarship Sponsor").
legal("Scholarship Sponsor").
printed_size("Scholarship Sponsor",3,3).
mana_value("Scholarship Sponsor",4).
cost_symbol("Scholarship Sponsor",1,w).
identity("Scholarship Sponsor",w).
printed("Scholarship Sponsor",type(creature)).
printed("Scholarship Sponsor",subtype(creature,"Human")).
printed("Scholarship Sponsor",subtype(creature,"Advisor")).
printed("Scholarship Sponsor",color(w)).
printed("Scholarship Sponsor",ability(("Scholarship Sponsor",1))).
ability(("Scholarship Sponsor",1),triggered).
triggers(("Scholarship Sponsor",1),enters(filter(self,anything))).
instruction(("Scholarship Sponsor",1),1,game,might(newcomers)).
instruction(("Scholarship Sponsor",1),1,game,might(cards)).

card("School Daze").
legal("School Daze").
mana_value("School Daze",5).
cost_symbol("School Daze",1,u).
cost_symbol("School Daze",2,u).
identity("School Daze",u).
printed("School Daze",type(instant)).
printed("School Daze",color(u)).
printed("School Daze",ability(("School Daze",1))).
ability(("School Daze",1),spell).
targeted(("School Daze",1)).
mode_target(("School Daze",1),1,spell(everyone,filter(self,anything))).
target(("School Daze",1),1,0,1,spell(everyone,filter(self,anything))).
target_limit(("School Daze",1),1,modal).
instruction(("School Daze",1),1,game,might(cards)).
instruction(("School Daze",1),1,slot(1),might(stack)).

card("School of Piranha").
legal("School of Piranha").
printed_size("School of Piranha",3,3).
mana_value("School of Piranha",2).
cost_symbol("School of Piranha",1,u).
identity("School of Piranha",u).
printed("School of Piranha",type(creature)).
printed("School of Piranha",subtype(creature,"Fish")).
printed("School of Piranha",color(u)).
printed("School of Piranha",ability(("School of Piranha",1))).
ability(("School of Piranha",1),triggered).
may_trigger(("School of Piranha",1),turn_begins(you)).
instruction(("School of Piranha",1),1,self,might(presence)).
instruction(("School of Piranha",1),1,game,might(cards)).

card("School of the Unseen").
legal("School of the Unseen").
printed("School of the Unseen",type(land)).
printed("School of the Unseen",ability(("School of the Unseen",1))).
ability(("School of the Unseen",1),activated).
tap_cost(("School of the Unseen",1)).
adds(("School of the Unseen",1),mana(c,1)).
instruction(("School of the Unseen",1),1,game,might(mana)).
printed("School of the Unseen",ability(("School of the Unseen",2))).
ability(("School of the Unseen",2),activated).
tap_cost(("School of the Unseen",2)).
adds(("School of the Unseen",2),mana(any_color,1)).
instruction(("School of the Unseen",2),1,game,might(mana)).

card("Scientist Supreme of A.I.M.").
printed_size("Scientist Supreme of A.I.M.",2,2).
mana_value("Scientist Supreme of A.I.M.",2).
cost_symbol("Scientist Supreme of A.I.M.",1,u).
cost_symbol("Scientist Supreme of A.I.M.",2,b).
identity("Scientist Supreme of A.I.M.",u).
identity("Scientist Supreme of A.I.M.",b).
printed("Scientist Supreme of A.I.M.",supertype(legendary)).
printed("Scientist Supreme of A.I.M.",type(creature)).
printed("Scientist Supreme of A.I.M.",subtype(creature,"Human")).
printed("Scientist Supreme of A.I.M.",subtype(creature,"Scientist")).
printed("Scientist Supreme of A.I.M.",subtype(creature,"Villain")).
printed("Scientist Supreme of A.I.M.",color(u)).
printed("Scientist Supreme of A.I.M.",color(b)).
printed("Scientist Supreme of A.I.M.",ability(("Scientist Supreme of A.I.M.",1))).
ability(("Scientist Supreme of A.I.M.",1),activated).
targeted(("Scientist Supreme of A.I.M.",1)).
cost(("Scientist Supreme of A.I.M.",1),pay("life",2)).
restriction(("Scientist Supreme of A.I.M.",1),only_if(your_turn)).
restriction(("Scientist Supreme of A.I.M.",1),each_turn(1)).
target(("Scientist Supreme of A.I.M.",1),1,1,1,roughly(ability(you,activated))).
target(("Scientist Supreme of A.I.M.",1),1,1,1,roughly(ability(you,triggered))).
instruction(("Scientist Supreme of A.I.M.",1),1,future,might(anything)).

card("Scintillating Encore").
mana_value("Scintillating Encore",1).
cost_symbol("Scintillating Encore",1,w).
cost_symbol("Scintillating Encore",1,b).
identity("Scintillating Encore",w).
identity("Scintillating Encore",b).
printed("Scintillating Encore",type(instant)).
printed("Scintillating Encore",color(w)).
printed("Scintillating Encore",color(b)).
printed("Scintillating Encore",ability(("Scintillating Encore",1))).
ability(("Scintillating Encore",1),spell).
targeted(("Scintillating Encore",1)).
lasting(("Scintillating Encore",1)).
continuous(("Scintillating Encore",1),1,filter(target,anything),always).
change(("Scintillating Encore",1),1,boost(2,0)).
target(("Scintillating Encore",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Scintillating Encore",1),1,future,might(anything)).

card("Scion of Calamity").
legal("Scion of Calamity").
printed_size("Scion of Calamity",5,5).
mana_value("Scion of Calamity",5).
cost_symbol("Scion of Calamity",1,g).
cost_symbol("Scion of Calamity",2,g).
identity("Scion of Calamity",g).
printed("Scion of Calamity",type(creature)).
printed("Scion of Calamity",subtype(creature,"Dinosaur")).
printed("Scion of Calamity",color(g)).
printed("Scion of Calamity",keyword("myriad")).
printed("Scion of Calamity",ability(("Scion of Calamity",1))).
ability(("Scion of Calamity",1),triggered).
targeted(("Scion of Calamity",1)).

card("Scion of Darkness").
legal("Scion of Darkness").
printed_size("Scion of Darkness",6,6).
mana_value("Scion of Darkness",8).
cost_symbol("Scion of Darkness",1,b).
cost_symbol("Scion of Darkness",2,b).
cost_symbol("Scion of Darkness",3,b).
identity("Scion of Darkness",b).
printed("Scion of Darkness",type(creature)).
printed("Scion of Darkness",subtype(creature,"Avatar")).
printed("Scion of Darkness",color(b)).
printed("Scion of Darkness",keyword("trample")).
printed("Scion of Darkness",keyword("cycling")).
printed("Scion of Darkness",ability(("Scion of Darkness",1))).
ability(("Scion of Darkness",1),triggered).
targeted(("Scion of Darkness",1)).
printed("Scion of Darkness",ability(("Scion of Darkness",2))).
ability(("Scion of Darkness",2),activated).
cost(("Scion of Darkness",2),give(discard,1,filter(self,anything))).
restriction(("Scion of Darkness",2),elsewhere).

card("Scion of Draco").
legal("Scion of Draco").
printed_size("Scion of Draco",4,4).
mana_value("Scion of Draco",12).
printed("Scion of Draco",type(artifact)).
printed("Scion of Draco",type(creature)).
printed("Scion of Draco",subtype(creature,"Dragon")).
printed("Scion of Draco",keyword("flying")).
printed("Scion of Draco",ability(("Scion of Draco",1))).
ability(("Scion of Draco",1),static).
printed("Scion of Draco",ability(("Scion of Draco",2))).
ability(("Scion of Draco",2),static).
unmodelled(("Scion of Draco",2),keyword("vigilance"),filter(battlefield(you),type(creature))).

card("Scion of Glaciers").
legal("Scion of Glaciers").
printed_size("Scion of Glaciers",2,5).
mana_value("Scion of Glaciers",4).
cost_symbol("Scion of Glaciers",1,u).
cost_symbol("Scion of Glaciers",2,u).
identity("Scion of Glaciers",u).
printed("Scion of Glaciers",type(creature)).
printed("Scion of Glaciers",subtype(creature,"Elemental")).
printed("Scion of Glaciers",color(u)).
printed("Scion of Glaciers",ability(("Scion of Glaciers",1))).
ability(("Scion of Glaciers",1),activated).
lasting(("Scion of Glaciers",1)).
on_source(("Scion of Glaciers",1)).
continuous(("Scion of Glaciers",1),1,filter(target,anything),always).
change(("Scion of Glaciers",1),1,boost(1,-1)).
instruction(("Scion of Glaciers",1),1,self,boost(1,-1)).

card("Scion of Halaster").
legal("Scion of Halaster").
mana_value("Scion of Halaster",2).
cost_symbol("Scion of Halaster",1,b).
identity("Scion of Halaster",b).
printed("Scion of Halaster",supertype(legendary)).
printed("Scion of Halaster",type(enchantment)).
printed("Scion of Halaster",subtype(enchantment,"Background")).
printed("Scion of Halaster",color(b)).
printed("Scion of Halaster",ability(("Scion of Halaster",1))).
ability(("Scion of Halaster",1),static).
ability(("Scion of Halaster",2),static).
continuous(("Scion of Halaster",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Scion of Halaster",1),1,add(ability(("Scion of Halaster",2)))).

card("Scion of Oona").
legal("Scion of Oona").
printed_size("Scion of Oona",1,1).
mana_value("Scion of Oona",3).
cost_symbol("Scion of Oona",1,u).
identity("Scion of Oona",u).
printed("Scion of Oona",type(creature)).
printed("Scion of Oona",subtype(creature,"Faerie")).
printed("Scion of Oona",subtype(creature,"Soldier")).
printed("Scion of Oona",color(u)).
printed("Scion of Oona",keyword("flash")).
printed("Scion of Oona",keyword("flying")).
printed("Scion of Oona",ability(("Scion of Oona",1))).
ability(("Scion of Oona",1),static).
continuous(("Scion of Oona",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Faerie"),type(creature))),always).
change(("Scion of Oona",1),1,boost(1,1)).
printed("Scion of Oona",ability(("Scion of Oona",2))).
ability(("Scion of Oona",2),static).
continuous(("Scion of Oona",2),1,filter(except(battlefield(you),self),subtype(creature,"Faerie")),always).
change(("Scion of Oona",2),1,add(keyword("shroud"))).

card("Scion of Opulence").
legal("Scion of Opulence").
printed_size("Scion of Opulence",3,1).
mana_value("Scion of Opulence",3).
cost_symbol("Scion of Opulence",1,r).
identity("Scion of Opulence",r).
printed("Scion of Opulence",type(creature)).
printed("Scion of Opulence",subtype(creature,"Vampire")).
printed("Scion of Opulence",subtype(creature,"Noble")).
printed("Scion of Opulence",color(r)).
printed("Scion of Opulence",ability(("Scion of Opulence",1))).
ability(("Scion of Opulence",1),triggered).
triggers(("Scion of Opulence",1),dies(filter(self,anything))).
triggers(("Scion of Opulence",1),dies(filter(except(except(battlefield(you),self),token),subtype(creature,"Vampire")))).
instruction(("Scion of Opulence",1),1,game,might(newcomers)).
printed("Scion of Opulence",ability(("Scion of Opulence",2))).
ability(("Scion of Opulence",2),activated).
cost(("Scion of Opulence",2),give(sacrifice,2,filter(battlefield(everyone),type(artifact)))).
instruction(("Scion of Opulence",2),1,game,might(cards)).

card("Scion of Shiv").
printed_size("Scion of Shiv",3,3).
mana_value("Scion of Shiv",4).
cost_symbol("Scion of Shiv",1,r).
cost_symbol("Scion of Shiv",2,r).
identity("Scion of Shiv",r).
printed("Scion of Shiv",type(creature)).
printed("Scion of Shiv",subtype(creature,"Dragon")).
printed("Scion of Shiv",color(r)).
printed("Scion of Shiv",keyword("flying")).
printed("Scion of Shiv",ability(("Scion of Shiv",1))).
ability(("Scion of Shiv",1),activated).
lasting(("Scion of Shiv",1)).
unmodelled(("Scion of Shiv",1),size,filter(target,anything)).
instruction(("Scion of Shiv",1),1,self,might(size)).

card("Scion of Stygia").
legal("Scion of Stygia").
printed_size("Scion of Stygia",2,1).
mana_value("Scion of Stygia",3).
cost_symbol("Scion of Stygia",1,u).
identity("Scion of Stygia",u).
printed("Scion of Stygia",type(creature)).
printed("Scion of Stygia",subtype(creature,"Tiefling")).
printed("Scion of Stygia",subtype(creature,"Shaman")).
printed("Scion of Stygia",color(u)).
printed("Scion of Stygia",keyword("flash")).
printed("Scion of Stygia",ability(("Scion of Stygia",1))).
ability(("Scion of Stygia",1),triggered).
targeted(("Scion of Stygia",1)).
triggers(("Scion of Stygia",1),enters(filter(self,anything))).
target(("Scion of Stygia",1),1,0,many,permanent(filter(battlefield(opponents),type(creature)))).
target_limit(("Scion of Stygia",1),1,uncounted).
instruction(("Scion of Stygia",1),1,slot(1),might(tapped)).
instruction(("Scion of Stygia",1),1,self,might(tapped)).
instruction(("Scion of Stygia",1),1,self,might(untapping)).
instruction(("Scion of Stygia",1),1,slot(1),might(untapping)).

card("Scion of the Deep").
token_card("Scion of the Deep").
printed_size("Scion of the Deep",8,8).
printed("Scion of the Deep",supertype(legendary)).
printed("Scion of the Deep",type(creature)).
printed("Scion of the Deep",subtype(creature,"Octopus")).
printed("Scion of the Deep",color(u)).

card("Scion of the Swarm").
legal("Scion of the Swarm").
printed_size("Scion of the Swarm",3,3).
mana_value("Scion of the Swarm",5).
cost_symbol("Scion of the Swarm",1,b).
cost_symbol("Scion of the Swarm",2,b).
identity("Scion of the Swarm",b).
printed("Scion of the Swarm",type(creature)).
printed("Scion of the Swarm",subtype(creature,"Vampire")).
printed("Scion of the Swarm",subtype(creature,"Cleric")).
printed("Scion of the Swarm",color(b)).
printed("Scion of the Swarm",keyword("flying")).
printed("Scion of the Swarm",ability(("Scion of the Swarm",1))).
ability(("Scion of the Swarm",1),triggered).
may_trigger(("Scion of the Swarm",1),life).
instruction(("Scion of the Swarm",1),1,self,put("+1/+1",1)).

card("Scion of the Ur-Dragon").
legal("Scion of the Ur-Dragon").
printed_size("Scion of the Ur-Dragon",4,4).
mana_value("Scion of the Ur-Dragon",5).
cost_symbol("Scion of the Ur-Dragon",1,w).
cost_symbol("Scion of the Ur-Dragon",2,u).
cost_symbol("Scion of the Ur-Dragon",3,b).
cost_symbol("Scion of the Ur-Dragon",4,r).
cost_symbol("Scion of the Ur-Dragon",5,g).
identity("Scion of the Ur-Dragon",w).
identity("Scion of the Ur-Dragon",u).
identity("Scion of the Ur-Dragon",b).
identity("Scion of the Ur-Dragon",r).
identity("Scion of the Ur-Dragon",g).
printed("Scion of the Ur-Dragon",supertype(legendary)).
printed("Scion of the Ur-Dragon",type(creature)).
printed("Scion of the Ur-Dragon",subtype(creature,"Dragon")).
printed("Scion of the Ur-Dragon",subtype(creature,"Avatar")).
printed("Scion of the Ur-Dragon",color(w)).
printed("Scion of the Ur-Dragon",color(u)).
printed("Scion of the Ur-Dragon",color(b)).
printed("Scion of the Ur-Dragon",color(r)).
printed("Scion of the Ur-Dragon",color(g)).
printed("Scion of the Ur-Dragon",keyword("flying")).
printed("Scion of the Ur-Dragon",ability(("Scion of the Ur-Dragon",1))).
ability(("Scion of the Ur-Dragon",1),activated).
lasting(("Scion of the Ur-Dragon",1)).
on_source(("Scion of the Ur-Dragon",1)).
unmodelled(("Scion of the Ur-Dragon",1),types,filter(target,anything)).
unmodelled(("Scion of the Ur-Dragon",1),colors,filter(target,anything)).
unmodelled(("Scion of the Ur-Dragon",1),abilities,filter(target,anything)).
unmodelled(("Scion of the Ur-Dragon",1),size,filter(target,anything)).
unmodelled(("Scion of the Ur-Dragon",1),name,filter(target,anything)).
instruction(("Scion of the Ur-Dragon",1),1,future,might(anything)).

card("Scion of the Wild").
legal("Scion of the Wild").
printed_size("Scion of the Wild",0,0).
mana_value("Scion of the Wild",3).
cost_symbol("Scion of the Wild",1,g).
cost_symbol("Scion of the Wild",2,g).
identity("Scion of the Wild",g).
printed("Scion of the Wild",type(creature)).
printed("Scion of the Wild",subtype(creature,"Avatar")).
printed("Scion of the Wild",color(g)).
printed("Scion of the Wild",ability(("Scion of the Wild",1))).
ability(("Scion of the Wild",1),static).
continuous(("Scion of the Wild",1),1,filter(self,anything),always).
change(("Scion of the Wild",1),1,define_size(count(filter(battlefield(you),type(creature))),count(filter(battlefield(you),type(creature))))).
frail("Scion of the Wild").

card("Scion of Ugin").
legal("Scion of Ugin").
printed_size("Scion of Ugin",4,4).
mana_value("Scion of Ugin",6).
printed("Scion of Ugin",type(creature)).
printed("Scion of Ugin",subtype(creature,"Dragon")).
printed("Scion of Ugin",subtype(creature,"Spirit")).
printed("Scion of Ugin",keyword("flying")).

card("Scion of Vitu-Ghazi").
legal("Scion of Vitu-Ghazi").
printed_size("Scion of Vitu-Ghazi",4,4).
mana_value("Scion of Vitu-Ghazi",5).
cost_symbol("Scion of Vitu-Ghazi",1,w).
cost_symbol("Scion of Vitu-Ghazi",2,w).
identity("Scion of Vitu-Ghazi",w).
printed("Scion of Vitu-Ghazi",type(creature)).
printed("Scion of Vitu-Ghazi",subtype(creature,"Elemental")).
printed("Scion of Vitu-Ghazi",color(w)).
printed("Scion of Vitu-Ghazi",ability(("Scion of Vitu-Ghazi",1))).
ability(("Scion of Vitu-Ghazi",1),triggered).
triggers(("Scion of Vitu-Ghazi",1),enters(filter(self,anything))).
triggers_if(("Scion of Vitu-Ghazi",1),exists(filter(only(self,mark("cast_from_hand")),anything))).
instruction(("Scion of Vitu-Ghazi",1),1,future,might(anything)).

card("Scion Summoner").
legal("Scion Summoner").
printed_size("Scion Summoner",2,2).
mana_value("Scion Summoner",3).
cost_symbol("Scion Summoner",1,g).
identity("Scion Summoner",g).
printed("Scion Summoner",type(creature)).
printed("Scion Summoner",subtype(creature,"Eldrazi")).
printed("Scion Summoner",subtype(creature,"Drone")).
printed("Scion Summoner",keyword("devoid")).
printed("Scion Summoner",ability(("Scion Summoner",1))).
ability(("Scion Summoner",1),triggered).
triggers(("Scion Summoner",1),enters(filter(self,anything))).
instruction(("Scion Summoner",1),1,game,might(newcomers)).

card("Scissors Lizard").
printed_size("Scissors Lizard",4,3).
mana_value("Scissors Lizard",4).
printed("Scissors Lizard",type(artifact)).
printed("Scissors Lizard",type(creature)).
printed("Scissors Lizard",subtype(creature,"Lizard")).
printed("Scissors Lizard",ability(("Scissors Lizard",1))).
ability(("Scissors Lizard",1),static).

card("Scolding Administrator").
printed_size("Scolding Administrator",2,2).
mana_value("Scolding Administrator",2).
cost_symbol("Scolding Administrator",1,w).
cost_symbol("Scolding Administrator",2,b).
identity("Scolding Administrator",w).
identity("Scolding Administrator",b).
printed("Scolding Administrator",type(creature)).
printed("Scolding Administrator",subtype(creature,"Dwarf")).
printed("Scolding Administrator",subtype(creature,"Cleric")).
printed("Scolding Administrator",color(w)).
printed("Scolding Administrator",color(b)).
printed("Scolding Administrator",keyword("menace")).
printed("Scolding Administrator",ability(("Scolding Administrator",1))).
ability(("Scolding Administrator",1),triggered).
may_trigger(("Scolding Administrator",1),cast(you,filter(self,anything))).
instruction(("Scolding Administrator",1),1,self,put("+1/+1",1)).
printed("Scolding Administrator",ability(("Scolding Administrator",2))).
ability(("Scolding Administrator",2),triggered).
targeted(("Scolding Administrator",2)).
triggers(("Scolding Administrator",2),dies(filter(self,anything))).
triggers_if(("Scolding Administrator",2),unknown).
target(("Scolding Administrator",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Scolding Administrator",2),1,slot(1),might(counters)).
instruction(("Scolding Administrator",2),1,self,might(counters)).

card("Scooch").
mana_value("Scooch",2).
cost_symbol("Scooch",1,b).
identity("Scooch",b).
printed("Scooch",type(instant)).
printed("Scooch",color(b)).
printed("Scooch",ability(("Scooch",1))).
ability(("Scooch",1),spell).
targeted(("Scooch",1)).
target(("Scooch",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Scooch",1),2,1,1,player(everyone)).
target(("Scooch",1),3,1,1,unknown).
instruction(("Scooch",1),1,game,might(life)).
instruction(("Scooch",1),1,game,might(mana)).
instruction(("Scooch",1),2,game,draw).

card("Scorch Rider").
legal("Scorch Rider").
printed_size("Scorch Rider",4,3).
mana_value("Scorch Rider",4).
cost_symbol("Scorch Rider",1,r).
identity("Scorch Rider",r).
printed("Scorch Rider",type(creature)).
printed("Scorch Rider",subtype(creature,"Human")).
printed("Scorch Rider",subtype(creature,"Warrior")).
printed("Scorch Rider",color(r)).
printed("Scorch Rider",keyword("kicker")).
printed("Scorch Rider",ability(("Scorch Rider",1))).
ability(("Scorch Rider",1),triggered).
lasting(("Scorch Rider",1)).
on_source(("Scorch Rider",1)).
continuous(("Scorch Rider",1),1,filter(target,anything),always).
change(("Scorch Rider",1),1,add(keyword("haste"))).
triggers(("Scorch Rider",1),enters(filter(self,anything))).
triggers_if(("Scorch Rider",1),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Scorch Rider",1),1,self,grant("haste")).

card("Scorch Spitter").
legal("Scorch Spitter").
printed_size("Scorch Spitter",1,1).
mana_value("Scorch Spitter",1).
cost_symbol("Scorch Spitter",1,r).
identity("Scorch Spitter",r).
printed("Scorch Spitter",type(creature)).
printed("Scorch Spitter",subtype(creature,"Elemental")).
printed("Scorch Spitter",subtype(creature,"Lizard")).
printed("Scorch Spitter",color(r)).
printed("Scorch Spitter",ability(("Scorch Spitter",1))).
ability(("Scorch Spitter",1),triggered).

card("Scorch the Fields").
legal("Scorch the Fields").
mana_value("Scorch the Fields",5).
cost_symbol("Scorch the Fields",1,r).
identity("Scorch the Fields",r).
printed("Scorch the Fields",type(sorcery)).
printed("Scorch the Fields",color(r)).
printed("Scorch the Fields",ability(("Scorch the Fields",1))).
ability(("Scorch the Fields",1),spell).
targeted(("Scorch the Fields",1)).
target(("Scorch the Fields",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Scorch the Fields",1),1,slot(1),move(destroy)).
instruction(("Scorch the Fields",1),2,each(filter(battlefield(everyone),both(subtype(creature,"Human"),type(creature)))),damage(1)).

card("Scorched Earth").
legal("Scorched Earth").
mana_value("Scorched Earth",1).
cost_symbol("Scorched Earth",1,r).
identity("Scorched Earth",r).
printed("Scorched Earth",type(sorcery)).
printed("Scorched Earth",color(r)).
printed("Scorched Earth",ability(("Scorched Earth",1))).
ability(("Scorched Earth",1),spell).
targeted(("Scorched Earth",1)).
on_casting(("Scorched Earth",1)).
cost(("Scorched Earth",1),x).
cost(("Scorched Earth",1),give(discard,x,filter(hand(you),type(land)))).
target(("Scorched Earth",1),1,x,x,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Scorched Earth",1),1,slot(1),move(destroy)).
x_symbols("Scorched Earth",1).

card("Scorched Geyser").
identity("Scorched Geyser",u).
identity("Scorched Geyser",r).
printed("Scorched Geyser",type(land)).
printed("Scorched Geyser",subtype(land,"Island")).
printed("Scorched Geyser",subtype(land,"Mountain")).
printed("Scorched Geyser",ability(("Scorched Geyser",1))).
ability(("Scorched Geyser",1),static).
on_entering(("Scorched Geyser",1)).
instruction(("Scorched Geyser",1),1,self,tap).
guard(("Scorched Geyser",1),1,only_if(non(at_least(count(filter(except(battlefield(you),self),both(supertype(basic),type(land)))),2)))).

card("Scorched Ruins").
legal("Scorched Ruins").
printed("Scorched Ruins",type(land)).
printed("Scorched Ruins",ability(("Scorched Ruins",1))).
ability(("Scorched Ruins",1),static).
on_entering(("Scorched Ruins",1)).
instruction(("Scorched Ruins",1),1,self,might(tapped)).
instruction(("Scorched Ruins",1),1,self,might(presence)).
instruction(("Scorched Ruins",1),1,all,might(presence)).
instruction(("Scorched Ruins",1),1,game,might(cards)).
guard(("Scorched Ruins",1),1,only_if(unknown)).
guard(("Scorched Ruins",1),2,only_if(unknown)).
instruction(("Scorched Ruins",1),3,self,might(presence)).
guard(("Scorched Ruins",1),3,only_if(unknown)).
printed("Scorched Ruins",ability(("Scorched Ruins",2))).
ability(("Scorched Ruins",2),activated).
tap_cost(("Scorched Ruins",2)).
adds(("Scorched Ruins",2),mana(c,4)).
instruction(("Scorched Ruins",2),1,game,might(mana)).

card("Scorched Rusalka").
legal("Scorched Rusalka").
printed_size("Scorched Rusalka",1,1).
mana_value("Scorched Rusalka",1).
cost_symbol("Scorched Rusalka",1,r).
identity("Scorched Rusalka",r).
printed("Scorched Rusalka",type(creature)).
printed("Scorched Rusalka",subtype(creature,"Spirit")).
printed("Scorched Rusalka",color(r)).
printed("Scorched Rusalka",ability(("Scorched Rusalka",1))).
ability(("Scorched Rusalka",1),activated).
targeted(("Scorched Rusalka",1)).
cost(("Scorched Rusalka",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Scorched Rusalka",1),1,1,1,player(everyone)).
target(("Scorched Rusalka",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Scorched Rusalka",1),1,slot(1),damage(1)).

card("Scorching Dragonfire").
legal("Scorching Dragonfire").
mana_value("Scorching Dragonfire",2).
cost_symbol("Scorching Dragonfire",1,r).
identity("Scorching Dragonfire",r).
printed("Scorching Dragonfire",type(instant)).
printed("Scorching Dragonfire",color(r)).
printed("Scorching Dragonfire",ability(("Scorching Dragonfire",1))).
ability(("Scorching Dragonfire",1),spell).
targeted(("Scorching Dragonfire",1)).
target(("Scorching Dragonfire",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Scorching Dragonfire",1),1,slot(1),might(damage)).
instruction(("Scorching Dragonfire",1),1,game,might(life)).
instruction(("Scorching Dragonfire",1),1,slot(1),might(presence)).
instruction(("Scorching Dragonfire",1),1,self,might(presence)).
instruction(("Scorching Dragonfire",1),1,game,might(cards)).

card("Scorching Lava").
legal("Scorching Lava").
mana_value("Scorching Lava",2).
cost_symbol("Scorching Lava",1,r).
identity("Scorching Lava",r).
printed("Scorching Lava",type(instant)).
printed("Scorching Lava",color(r)).
printed("Scorching Lava",keyword("kicker")).
printed("Scorching Lava",ability(("Scorching Lava",1))).
ability(("Scorching Lava",1),spell).
targeted(("Scorching Lava",1)).
target(("Scorching Lava",1),1,1,1,any).
instruction(("Scorching Lava",1),1,slot(1),might(damage)).
instruction(("Scorching Lava",1),1,game,might(life)).
instruction(("Scorching Lava",1),1,future,might(presence)).
instruction(("Scorching Lava",1),1,self,might(presence)).
instruction(("Scorching Lava",1),1,game,might(cards)).

card("Scorching Missile").
legal("Scorching Missile").
mana_value("Scorching Missile",4).
cost_symbol("Scorching Missile",1,r).
identity("Scorching Missile",r).
printed("Scorching Missile",type(sorcery)).
printed("Scorching Missile",color(r)).
printed("Scorching Missile",keyword("flashback")).
printed("Scorching Missile",ability(("Scorching Missile",1))).
ability(("Scorching Missile",1),spell).
targeted(("Scorching Missile",1)).
target(("Scorching Missile",1),1,1,1,player(everyone)).
target(("Scorching Missile",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Scorching Missile",1),1,slot(1),damage(4)).

card("Scorching Shot").
legal("Scorching Shot").
mana_value("Scorching Shot",2).
cost_symbol("Scorching Shot",1,r).
cost_symbol("Scorching Shot",2,r).
identity("Scorching Shot",r).
printed("Scorching Shot",type(sorcery)).
printed("Scorching Shot",color(r)).
printed("Scorching Shot",ability(("Scorching Shot",1))).
ability(("Scorching Shot",1),spell).
targeted(("Scorching Shot",1)).
target(("Scorching Shot",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Scorching Shot",1),1,slot(1),damage(5)).

card("Scorching Spear").
legal("Scorching Spear").
mana_value("Scorching Spear",1).
cost_symbol("Scorching Spear",1,r).
identity("Scorching Spear",r).
printed("Scorching Spear",type(sorcery)).
printed("Scorching Spear",color(r)).
printed("Scorching Spear",ability(("Scorching Spear",1))).
ability(("Scorching Spear",1),spell).
targeted(("Scorching Spear",1)).
target(("Scorching Spear",1),1,1,1,any).
instruction(("Scorching Spear",1),1,slot(1),damage(1)).

card("Scorching Winds").
legal("Scorching Winds").
mana_value("Scorching Winds",1).
cost_symbol("Scorching Winds",1,r).
identity("Scorching Winds",r).
printed("Scorching Winds",type(instant)).
printed("Scorching Winds",color(r)).
printed("Scorching Winds",ability(("Scorching Winds",1))).
ability(("Scorching Winds",1),spell).
on_casting(("Scorching Winds",1)).
restriction(("Scorching Winds",1),only_if(unknown)).
instruction(("Scorching Winds",1),1,each(filter(only(battlefield(everyone),attacking),type(creature))),damage(1)).

card("Scorchmark").
legal("Scorchmark").
mana_value("Scorchmark",2).
cost_symbol("Scorchmark",1,r).
identity("Scorchmark",r).
printed("Scorchmark",type(instant)).
printed("Scorchmark",color(r)).
printed("Scorchmark",ability(("Scorchmark",1))).
ability(("Scorchmark",1),spell).
targeted(("Scorchmark",1)).
target(("Scorchmark",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Scorchmark",1),1,slot(1),might(damage)).
instruction(("Scorchmark",1),1,game,might(life)).
instruction(("Scorchmark",1),1,slot(1),might(presence)).
instruction(("Scorchmark",1),1,self,might(presence)).
instruction(("Scorchmark",1),1,game,might(cards)).

card("Scorchwalker").
legal("Scorchwalker").
printed_size("Scorchwalker",5,1).
mana_value("Scorchwalker",4).
cost_symbol("Scorchwalker",1,r).
identity("Scorchwalker",r).
printed("Scorchwalker",type(creature)).
printed("Scorchwalker",subtype(creature,"Elemental")).
printed("Scorchwalker",color(r)).
printed("Scorchwalker",ability(("Scorchwalker",1))).
ability(("Scorchwalker",1),activated).
targeted(("Scorchwalker",1)).
lasting(("Scorchwalker",1)).
continuous(("Scorchwalker",1),1,filter(target,anything),always).
change(("Scorchwalker",1),1,boost(5,1)).
cost(("Scorchwalker",1),give(discard,1,filter(self,anything))).
restriction(("Scorchwalker",1),elsewhere).

card("Scoria Cat").
legal("Scoria Cat").
printed_size("Scoria Cat",3,3).
mana_value("Scoria Cat",5).
cost_symbol("Scoria Cat",1,r).
cost_symbol("Scoria Cat",2,r).
identity("Scoria Cat",r).
printed("Scoria Cat",type(creature)).
printed("Scoria Cat",subtype(creature,"Cat")).
printed("Scoria Cat",color(r)).
printed("Scoria Cat",ability(("Scoria Cat",1))).
ability(("Scoria Cat",1),static).
continuous(("Scoria Cat",1),1,filter(self,anything),non(exists(filter(except(battlefield(you),tapped),type(land))))).
change(("Scoria Cat",1),1,boost(3,3)).

card("Scoria Elemental").
legal("Scoria Elemental").
printed_size("Scoria Elemental",6,1).
mana_value("Scoria Elemental",5).
cost_symbol("Scoria Elemental",1,r).
identity("Scoria Elemental",r).
printed("Scoria Elemental",type(creature)).
printed("Scoria Elemental",subtype(creature,"Elemental")).
printed("Scoria Elemental",color(r)).

card("Scoria Wurm").
legal("Scoria Wurm").
printed_size("Scoria Wurm",7,7).
mana_value("Scoria Wurm",5).
cost_symbol("Scoria Wurm",1,r).
identity("Scoria Wurm",r).
printed("Scoria Wurm",type(creature)).
printed("Scoria Wurm",subtype(creature,"Wurm")).
printed("Scoria Wurm",color(r)).
printed("Scoria Wurm",ability(("Scoria Wurm",1))).
ability(("Scoria Wurm",1),triggered).
may_trigger(("Scoria Wurm",1),turn_begins(you)).
instruction(("Scoria Wurm",1),1,self,might(presence)).
instruction(("Scoria Wurm",1),1,game,might(cards)).

card("Scorn-Blade Berserker").
legal("Scorn-Blade Berserker").
printed_size("Scorn-Blade Berserker",0,1).
mana_value("Scorn-Blade Berserker",1).
cost_symbol("Scorn-Blade Berserker",1,b).
identity("Scorn-Blade Berserker",b).
printed("Scorn-Blade Berserker",type(creature)).
printed("Scorn-Blade Berserker",subtype(creature,"Human")).
printed("Scorn-Blade Berserker",subtype(creature,"Berserker")).
printed("Scorn-Blade Berserker",color(b)).
printed("Scorn-Blade Berserker",keyword("backup")).
printed("Scorn-Blade Berserker",ability(("Scorn-Blade Berserker",1))).
ability(("Scorn-Blade Berserker",1),triggered).
targeted(("Scorn-Blade Berserker",1)).
lasting(("Scorn-Blade Berserker",1)).
unmodelled(("Scorn-Blade Berserker",1),abilities,filter(target,anything)).
triggers(("Scorn-Blade Berserker",1),enters(filter(self,anything))).
target(("Scorn-Blade Berserker",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Scorn-Blade Berserker",1),1,all,might(counters)).
instruction(("Scorn-Blade Berserker",1),1,game,might(newcomers)).
instruction(("Scorn-Blade Berserker",1),1,all,might(traits)).
printed("Scorn-Blade Berserker",ability(("Scorn-Blade Berserker",2))).
ability(("Scorn-Blade Berserker",2),activated).
cost(("Scorn-Blade Berserker",2),give(sacrifice,1,filter(self,anything))).
instruction(("Scorn-Blade Berserker",2),1,game,draw).

card("Scorn Effigy").
legal("Scorn Effigy").
printed_size("Scorn Effigy",2,3).
mana_value("Scorn Effigy",3).
printed("Scorn Effigy",type(artifact)).
printed("Scorn Effigy",type(creature)).
printed("Scorn Effigy",subtype(creature,"Scarecrow")).
printed("Scorn Effigy",keyword("foretell")).

card("Scorned Villager").
legal("Scorned Villager").
printed_size("Scorned Villager",1,1).
mana_value("Scorned Villager",2).
cost_symbol("Scorned Villager",1,g).
identity("Scorned Villager",g).
printed("Scorned Villager",type(creature)).
printed("Scorned Villager",subtype(creature,"Human")).
printed("Scorned Villager",subtype(creature,"Werewolf")).
printed("Scorned Villager",color(g)).
printed("Scorned Villager",ability(("Scorned Villager",1))).
ability(("Scorned Villager",1),activated).
tap_cost(("Scorned Villager",1)).
adds(("Scorned Villager",1),mana(g,1)).
instruction(("Scorned Villager",1),1,game,might(mana)).
printed("Scorned Villager",ability(("Scorned Villager",2))).
ability(("Scorned Villager",2),triggered).
may_trigger(("Scorned Villager",2),turn_begins(everyone)).
triggers_if(("Scorned Villager",2),unknown).
instruction(("Scorned Villager",2),1,self,might(traits)).
instruction(("Scorned Villager",2),1,self,might(size)).
instruction(("Scorned Villager",2),1,self,might(presence)).
instruction(("Scorned Villager",2),1,self,might(counters)).
face_of("Scorned Villager","Scorned Villager // Moonscarred Werewolf",1).

card("Scornful Aether-Lich").
legal("Scornful Aether-Lich").
printed_size("Scornful Aether-Lich",2,4).
mana_value("Scornful Aether-Lich",4).
cost_symbol("Scornful Aether-Lich",1,u).
identity("Scornful Aether-Lich",w).
identity("Scornful Aether-Lich",u).
identity("Scornful Aether-Lich",b).
printed("Scornful Aether-Lich",type(artifact)).
printed("Scornful Aether-Lich",type(creature)).
printed("Scornful Aether-Lich",subtype(creature,"Zombie")).
printed("Scornful Aether-Lich",subtype(creature,"Wizard")).
printed("Scornful Aether-Lich",color(u)).
printed("Scornful Aether-Lich",ability(("Scornful Aether-Lich",1))).
ability(("Scornful Aether-Lich",1),activated).
lasting(("Scornful Aether-Lich",1)).
on_source(("Scornful Aether-Lich",1)).
continuous(("Scornful Aether-Lich",1),1,filter(target,anything),always).
change(("Scornful Aether-Lich",1),1,add(keyword("fear"))).
change(("Scornful Aether-Lich",1),1,add(keyword("vigilance"))).
instruction(("Scornful Aether-Lich",1),1,self,grant("fear")).
instruction(("Scornful Aether-Lich",1),1,self,grant("vigilance")).

card("Scornful Egotist").
legal("Scornful Egotist").
printed_size("Scornful Egotist",1,1).
mana_value("Scornful Egotist",8).
cost_symbol("Scornful Egotist",1,u).
identity("Scornful Egotist",u).
printed("Scornful Egotist",type(creature)).
printed("Scornful Egotist",subtype(creature,"Human")).
printed("Scornful Egotist",subtype(creature,"Wizard")).
printed("Scornful Egotist",color(u)).
printed("Scornful Egotist",keyword("morph")).

card("Scorpion Dragon").
token_card("Scorpion Dragon").
printed_size("Scorpion Dragon",4,4).
printed("Scorpion Dragon",type(creature)).
printed("Scorpion Dragon",subtype(creature,"Scorpion")).
printed("Scorpion Dragon",subtype(creature,"Dragon")).
printed("Scorpion Dragon",color(r)).
printed("Scorpion Dragon",keyword("flying")).
printed("Scorpion Dragon",keyword("haste")).

card("Scorpion, Seething Striker").
legal("Scorpion, Seething Striker").
printed_size("Scorpion, Seething Striker",3,3).
mana_value("Scorpion, Seething Striker",4).
cost_symbol("Scorpion, Seething Striker",1,b).
identity("Scorpion, Seething Striker",b).
printed("Scorpion, Seething Striker",supertype(legendary)).
printed("Scorpion, Seething Striker",type(creature)).
printed("Scorpion, Seething Striker",subtype(creature,"Scorpion")).
printed("Scorpion, Seething Striker",subtype(creature,"Human")).
printed("Scorpion, Seething Striker",subtype(creature,"Villain")).
printed("Scorpion, Seething Striker",color(b)).
printed("Scorpion, Seething Striker",keyword("deathtouch")).
printed("Scorpion, Seething Striker",ability(("Scorpion, Seething Striker",1))).
ability(("Scorpion, Seething Striker",1),triggered).
targeted(("Scorpion, Seething Striker",1)).
may_trigger(("Scorpion, Seething Striker",1),turn_ends(you)).
triggers_if(("Scorpion, Seething Striker",1),unknown).
target(("Scorpion, Seething Striker",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Scorpion, Seething Striker",1),1,game,might(cards)).
instruction(("Scorpion, Seething Striker",1),1,slot(1),might(counters)).

card("Scorpion Sentinel").
legal("Scorpion Sentinel").
printed_size("Scorpion Sentinel",1,4).
mana_value("Scorpion Sentinel",2).
cost_symbol("Scorpion Sentinel",1,u).
identity("Scorpion Sentinel",u).
printed("Scorpion Sentinel",type(artifact)).
printed("Scorpion Sentinel",type(creature)).
printed("Scorpion Sentinel",subtype(creature,"Robot")).
printed("Scorpion Sentinel",subtype(creature,"Scorpion")).
printed("Scorpion Sentinel",color(u)).
printed("Scorpion Sentinel",ability(("Scorpion Sentinel",1))).
ability(("Scorpion Sentinel",1),static).
continuous(("Scorpion Sentinel",1),1,filter(self,anything),at_least(count(filter(battlefield(you),type(land))),7)).
change(("Scorpion Sentinel",1),1,boost(3,0)).

card("Scorpion's Sting").
legal("Scorpion's Sting").
mana_value("Scorpion's Sting",2).
cost_symbol("Scorpion's Sting",1,b).
identity("Scorpion's Sting",b).
printed("Scorpion's Sting",type(instant)).
printed("Scorpion's Sting",color(b)).
printed("Scorpion's Sting",ability(("Scorpion's Sting",1))).
ability(("Scorpion's Sting",1),spell).
targeted(("Scorpion's Sting",1)).
lasting(("Scorpion's Sting",1)).
continuous(("Scorpion's Sting",1),1,filter(target,anything),always).
change(("Scorpion's Sting",1),1,boost(-3,-3)).
target(("Scorpion's Sting",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Scorpion's Sting",1),1,slot(1),boost(-3,-3)).

card("Scour").
legal("Scour").
mana_value("Scour",4).
cost_symbol("Scour",1,w).
cost_symbol("Scour",2,w).
identity("Scour",w).
printed("Scour",type(instant)).
printed("Scour",color(w)).
printed("Scour",ability(("Scour",1))).
ability(("Scour",1),spell).
targeted(("Scour",1)).
target(("Scour",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Scour",1),1,slot(1),move(exile)).
instruction(("Scour",1),2,game,might(cards)).

card("Scour All Possibilities").
legal("Scour All Possibilities").
mana_value("Scour All Possibilities",2).
cost_symbol("Scour All Possibilities",1,u).
identity("Scour All Possibilities",u).
printed("Scour All Possibilities",type(sorcery)).
printed("Scour All Possibilities",color(u)).
printed("Scour All Possibilities",keyword("flashback")).
printed("Scour All Possibilities",ability(("Scour All Possibilities",1))).
ability(("Scour All Possibilities",1),spell).
instruction(("Scour All Possibilities",1),1,game,draw).

card("Scour for Scrap").
legal("Scour for Scrap").
mana_value("Scour for Scrap",4).
cost_symbol("Scour for Scrap",1,u).
identity("Scour for Scrap",u).
printed("Scour for Scrap",type(instant)).
printed("Scour for Scrap",color(u)).
printed("Scour for Scrap",ability(("Scour for Scrap",1))).
ability(("Scour for Scrap",1),spell).
targeted(("Scour for Scrap",1)).
mode_target(("Scour for Scrap",1),1,card(filter(graveyard(you),type(artifact)))).
target(("Scour for Scrap",1),1,0,1,card(filter(graveyard(you),type(artifact)))).
target_limit(("Scour for Scrap",1),1,modal).
instruction(("Scour for Scrap",1),1,game,might(cards)).
instruction(("Scour for Scrap",1),1,slot(1),might(presence)).

card("Scour from Existence").
legal("Scour from Existence").
mana_value("Scour from Existence",7).
printed("Scour from Existence",type(instant)).
printed("Scour from Existence",ability(("Scour from Existence",1))).
ability(("Scour from Existence",1),spell).
targeted(("Scour from Existence",1)).
target(("Scour from Existence",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Scour from Existence",1),1,slot(1),move(exile)).

card("Scour the Desert").
legal("Scour the Desert").
mana_value("Scour the Desert",5).
cost_symbol("Scour the Desert",1,w).
cost_symbol("Scour the Desert",2,w).
identity("Scour the Desert",w).
printed("Scour the Desert",type(sorcery)).
printed("Scour the Desert",color(w)).
printed("Scour the Desert",ability(("Scour the Desert",1))).
ability(("Scour the Desert",1),spell).
targeted(("Scour the Desert",1)).
target(("Scour the Desert",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Scour the Desert",1),1,slot(1),move(exile)).
instruction(("Scour the Desert",1),2,game,might(newcomers)).

card("Scour the Laboratory").
legal("Scour the Laboratory").
mana_value("Scour the Laboratory",6).
cost_symbol("Scour the Laboratory",1,u).
cost_symbol("Scour the Laboratory",2,u).
identity("Scour the Laboratory",u).
printed("Scour the Laboratory",type(instant)).
printed("Scour the Laboratory",color(u)).
printed("Scour the Laboratory",ability(("Scour the Laboratory",1))).
ability(("Scour the Laboratory",1),spell).
instruction(("Scour the Laboratory",1),1,game,draw).

card("Scour the Scene").
mana_value("Scour the Scene",2).
cost_symbol("Scour the Scene",1,w).
cost_symbol("Scour the Scene",2,u).
identity("Scour the Scene",w).
identity("Scour the Scene",u).
printed("Scour the Scene",type(enchantment)).
printed("Scour the Scene",color(w)).
printed("Scour the Scene",color(u)).
printed("Scour the Scene",ability(("Scour the Scene",1))).
ability(("Scour the Scene",1),triggered).
triggers(("Scour the Scene",1),enters(filter(self,anything))).
instruction(("Scour the Scene",1),1,game,might(newcomers)).
printed("Scour the Scene",ability(("Scour the Scene",2))).
ability(("Scour the Scene",2),triggered).
lasting(("Scour the Scene",2)).
unmodelled(("Scour the Scene",2),size,filter(target,anything)).
may_trigger(("Scour the Scene",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Scour the Scene",2),1,all,might(size)).

card("Scoured Barrens").
legal("Scoured Barrens").
identity("Scoured Barrens",w).
identity("Scoured Barrens",b).
printed("Scoured Barrens",type(land)).
printed("Scoured Barrens",ability(("Scoured Barrens",1))).
ability(("Scoured Barrens",1),static).
on_entering(("Scoured Barrens",1)).
instruction(("Scoured Barrens",1),1,self,tap).
printed("Scoured Barrens",ability(("Scoured Barrens",2))).
ability(("Scoured Barrens",2),triggered).
triggers(("Scoured Barrens",2),enters(filter(self,anything))).
instruction(("Scoured Barrens",2),1,players(you),gain_life(1)).
printed("Scoured Barrens",ability(("Scoured Barrens",3))).
ability(("Scoured Barrens",3),activated).
tap_cost(("Scoured Barrens",3)).
adds(("Scoured Barrens",3),mana(or(w,b),1)).
instruction(("Scoured Barrens",3),1,game,might(mana)).

card("Scourge Devil").
legal("Scourge Devil").
printed_size("Scourge Devil",3,3).
mana_value("Scourge Devil",5).
cost_symbol("Scourge Devil",1,r).
identity("Scourge Devil",r).
printed("Scourge Devil",type(creature)).
printed("Scourge Devil",subtype(creature,"Devil")).
printed("Scourge Devil",color(r)).
printed("Scourge Devil",keyword("unearth")).
printed("Scourge Devil",ability(("Scourge Devil",1))).
ability(("Scourge Devil",1),triggered).
lasting(("Scourge Devil",1)).
continuous(("Scourge Devil",1),1,filter(battlefield(you),type(creature)),always).
change(("Scourge Devil",1),1,boost(1,0)).
triggers(("Scourge Devil",1),enters(filter(self,anything))).
instruction(("Scourge Devil",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).

card("Scourge of Fleets").
legal("Scourge of Fleets").
printed_size("Scourge of Fleets",6,6).
mana_value("Scourge of Fleets",7).
cost_symbol("Scourge of Fleets",1,u).
cost_symbol("Scourge of Fleets",2,u).
identity("Scourge of Fleets",u).
printed("Scourge of Fleets",type(creature)).
printed("Scourge of Fleets",subtype(creature,"Kraken")).
printed("Scourge of Fleets",color(u)).
printed("Scourge of Fleets",ability(("Scourge of Fleets",1))).
ability(("Scourge of Fleets",1),triggered).
triggers(("Scourge of Fleets",1),enters(filter(self,anything))).
instruction(("Scourge of Fleets",1),1,all,might(presence)).
instruction(("Scourge of Fleets",1),1,game,might(cards)).

card("Scourge of Geier Reach").
legal("Scourge of Geier Reach").
printed_size("Scourge of Geier Reach",3,3).
mana_value("Scourge of Geier Reach",5).
cost_symbol("Scourge of Geier Reach",1,r).
cost_symbol("Scourge of Geier Reach",2,r).
identity("Scourge of Geier Reach",r).
printed("Scourge of Geier Reach",type(creature)).
printed("Scourge of Geier Reach",subtype(creature,"Elemental")).
printed("Scourge of Geier Reach",color(r)).
printed("Scourge of Geier Reach",ability(("Scourge of Geier Reach",1))).
ability(("Scourge of Geier Reach",1),static).
continuous(("Scourge of Geier Reach",1),1,filter(self,anything),always).
change(("Scourge of Geier Reach",1),1,boost(count(filter(battlefield(opponents),type(creature))),count(filter(battlefield(opponents),type(creature))))).

card("Scourge of Kher Ridges").
legal("Scourge of Kher Ridges").
printed_size("Scourge of Kher Ridges",6,6).
mana_value("Scourge of Kher Ridges",8).
cost_symbol("Scourge of Kher Ridges",1,r).
cost_symbol("Scourge of Kher Ridges",2,r).
identity("Scourge of Kher Ridges",r).
printed("Scourge of Kher Ridges",type(creature)).
printed("Scourge of Kher Ridges",subtype(creature,"Dragon")).
printed("Scourge of Kher Ridges",color(r)).
printed("Scourge of Kher Ridges",keyword("flying")).
printed("Scourge of Kher Ridges",ability(("Scourge of Kher Ridges",1))).
ability(("Scourge of Kher Ridges",1),activated).
instruction(("Scourge of Kher Ridges",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(2)).
printed("Scourge of Kher Ridges",ability(("Scourge of Kher Ridges",2))).
ability(("Scourge of Kher Ridges",2),activated).
instruction(("Scourge of Kher Ridges",2),1,each(filter(except(battlefield(everyone),self),both(type(creature),keyword("flying")))),damage(6)).

card("Scourge of Nel Toth").
legal("Scourge of Nel Toth").
printed_size("Scourge of Nel Toth",6,6).
mana_value("Scourge of Nel Toth",7).
cost_symbol("Scourge of Nel Toth",1,b).
cost_symbol("Scourge of Nel Toth",2,b).
identity("Scourge of Nel Toth",b).
printed("Scourge of Nel Toth",type(creature)).
printed("Scourge of Nel Toth",subtype(creature,"Zombie")).
printed("Scourge of Nel Toth",subtype(creature,"Dragon")).
printed("Scourge of Nel Toth",color(b)).
printed("Scourge of Nel Toth",keyword("flying")).
printed("Scourge of Nel Toth",ability(("Scourge of Nel Toth",1))).
ability(("Scourge of Nel Toth",1),static).

card("Scourge of Numai").
legal("Scourge of Numai").
printed_size("Scourge of Numai",4,4).
mana_value("Scourge of Numai",4).
cost_symbol("Scourge of Numai",1,b).
identity("Scourge of Numai",b).
printed("Scourge of Numai",type(creature)).
printed("Scourge of Numai",subtype(creature,"Demon")).
printed("Scourge of Numai",subtype(creature,"Spirit")).
printed("Scourge of Numai",color(b)).
printed("Scourge of Numai",ability(("Scourge of Numai",1))).
ability(("Scourge of Numai",1),triggered).
may_trigger(("Scourge of Numai",1),turn_begins(you)).
instruction(("Scourge of Numai",1),1,game,might(life)).

card("Scourge of Skola Vale").
legal("Scourge of Skola Vale").
printed_size("Scourge of Skola Vale",0,0).
mana_value("Scourge of Skola Vale",3).
cost_symbol("Scourge of Skola Vale",1,g).
identity("Scourge of Skola Vale",g).
printed("Scourge of Skola Vale",type(creature)).
printed("Scourge of Skola Vale",subtype(creature,"Hydra")).
printed("Scourge of Skola Vale",color(g)).
printed("Scourge of Skola Vale",keyword("trample")).
printed("Scourge of Skola Vale",ability(("Scourge of Skola Vale",1))).
ability(("Scourge of Skola Vale",1),static).
on_entering(("Scourge of Skola Vale",1)).
instruction(("Scourge of Skola Vale",1),1,self,put("+1/+1",2)).
printed("Scourge of Skola Vale",ability(("Scourge of Skola Vale",2))).
ability(("Scourge of Skola Vale",2),activated).
tap_cost(("Scourge of Skola Vale",2)).
cost(("Scourge of Skola Vale",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Scourge of Skola Vale",2),1,self,might(counters)).
frail("Scourge of Skola Vale").

card("Scourge of the Nobilis").
legal("Scourge of the Nobilis").
mana_value("Scourge of the Nobilis",3).
cost_symbol("Scourge of the Nobilis",1,r).
cost_symbol("Scourge of the Nobilis",1,w).
identity("Scourge of the Nobilis",w).
identity("Scourge of the Nobilis",r).
printed("Scourge of the Nobilis",type(enchantment)).
printed("Scourge of the Nobilis",subtype(enchantment,"Aura")).
printed("Scourge of the Nobilis",color(w)).
printed("Scourge of the Nobilis",color(r)).
printed("Scourge of the Nobilis",keyword("enchant")).
printed("Scourge of the Nobilis",ability(("Scourge of the Nobilis",1))).
ability(("Scourge of the Nobilis",1),static).
enchants(("Scourge of the Nobilis",1)).
target(("Scourge of the Nobilis",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Scourge of the Nobilis",ability(("Scourge of the Nobilis",2))).
ability(("Scourge of the Nobilis",2),static).
ability(("Scourge of the Nobilis",4),activated).
lasting(("Scourge of the Nobilis",4)).
on_source(("Scourge of the Nobilis",4)).
continuous(("Scourge of the Nobilis",4),1,filter(target,anything),always).
change(("Scourge of the Nobilis",4),1,boost(1,0)).
instruction(("Scourge of the Nobilis",4),1,self,boost(1,0)).
continuous(("Scourge of the Nobilis",2),1,filter(attached,anything),exists(filter(attached,color(r)))).
change(("Scourge of the Nobilis",2),1,boost(1,1)).
change(("Scourge of the Nobilis",2),1,add(ability(("Scourge of the Nobilis",4)))).
printed("Scourge of the Nobilis",ability(("Scourge of the Nobilis",3))).
ability(("Scourge of the Nobilis",3),static).
continuous(("Scourge of the Nobilis",3),1,filter(attached,anything),exists(filter(attached,color(w)))).
change(("Scourge of the Nobilis",3),1,boost(1,1)).
change(("Scourge of the Nobilis",3),1,add(keyword("lifelink"))).

card("Scourge of the Skyclaves").
legal("Scourge of the Skyclaves").
printed_size("Scourge of the Skyclaves",0,0).
mana_value("Scourge of the Skyclaves",2).
cost_symbol("Scourge of the Skyclaves",1,b).
identity("Scourge of the Skyclaves",b).
printed("Scourge of the Skyclaves",type(creature)).
printed("Scourge of the Skyclaves",subtype(creature,"Demon")).
printed("Scourge of the Skyclaves",color(b)).
printed("Scourge of the Skyclaves",keyword("kicker")).
printed("Scourge of the Skyclaves",ability(("Scourge of the Skyclaves",1))).
ability(("Scourge of the Skyclaves",1),triggered).
triggers(("Scourge of the Skyclaves",1),cast_itself).
triggers_if(("Scourge of the Skyclaves",1),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Scourge of the Skyclaves",1),1,game,might(life)).
printed("Scourge of the Skyclaves",ability(("Scourge of the Skyclaves",2))).
ability(("Scourge of the Skyclaves",2),static).
unmodelled(("Scourge of the Skyclaves",2),size,filter(self,anything)).
frail("Scourge of the Skyclaves").

card("Scourge of the Throne").
legal("Scourge of the Throne").
printed_size("Scourge of the Throne",5,5).
mana_value("Scourge of the Throne",6).
cost_symbol("Scourge of the Throne",1,r).
cost_symbol("Scourge of the Throne",2,r).
identity("Scourge of the Throne",r).
printed("Scourge of the Throne",type(creature)).
printed("Scourge of the Throne",subtype(creature,"Dragon")).
printed("Scourge of the Throne",color(r)).
printed("Scourge of the Throne",keyword("flying")).
printed("Scourge of the Throne",keyword("dethrone")).
printed("Scourge of the Throne",ability(("Scourge of the Throne",1))).
ability(("Scourge of the Throne",1),triggered).

card("Scourge of the Undercity").
legal("Scourge of the Undercity").
printed_size("Scourge of the Undercity",2,1).
mana_value("Scourge of the Undercity",2).
cost_symbol("Scourge of the Undercity",1,b).
identity("Scourge of the Undercity",b).
printed("Scourge of the Undercity",type(creature)).
printed("Scourge of the Undercity",subtype(creature,"Gorgon")).
printed("Scourge of the Undercity",subtype(creature,"Vampire")).
printed("Scourge of the Undercity",color(b)).
printed("Scourge of the Undercity",keyword("lifelink")).
printed("Scourge of the Undercity",ability(("Scourge of the Undercity",1))).
ability(("Scourge of the Undercity",1),triggered).
targeted(("Scourge of the Undercity",1)).
lasting(("Scourge of the Undercity",1)).
continuous(("Scourge of the Undercity",1),1,filter(target,anything),always).
change(("Scourge of the Undercity",1),1,add(keyword("lifelink"))).
triggers(("Scourge of the Undercity",1),enters(filter(self,anything))).
target(("Scourge of the Undercity",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Scourge of the Undercity",1),1,not_source).
instruction(("Scourge of the Undercity",1),1,slot(1),grant("lifelink")).

card("Scourge of Valkas").
legal("Scourge of Valkas").
printed_size("Scourge of Valkas",4,4).
mana_value("Scourge of Valkas",5).
cost_symbol("Scourge of Valkas",1,r).
cost_symbol("Scourge of Valkas",2,r).
cost_symbol("Scourge of Valkas",3,r).
identity("Scourge of Valkas",r).
printed("Scourge of Valkas",type(creature)).
printed("Scourge of Valkas",subtype(creature,"Dragon")).
printed("Scourge of Valkas",color(r)).
printed("Scourge of Valkas",keyword("flying")).
printed("Scourge of Valkas",ability(("Scourge of Valkas",1))).
ability(("Scourge of Valkas",1),triggered).
targeted(("Scourge of Valkas",1)).
triggers(("Scourge of Valkas",1),enters(filter(self,anything))).
triggers(("Scourge of Valkas",1),enters(filter(except(battlefield(you),self),subtype(creature,"Dragon")))).
target(("Scourge of Valkas",1),1,1,1,any).
instruction(("Scourge of Valkas",1),1,slot(1),might(damage)).
instruction(("Scourge of Valkas",1),1,game,might(life)).
printed("Scourge of Valkas",ability(("Scourge of Valkas",2))).
ability(("Scourge of Valkas",2),activated).
lasting(("Scourge of Valkas",2)).
on_source(("Scourge of Valkas",2)).
continuous(("Scourge of Valkas",2),1,filter(target,anything),always).
change(("Scourge of Valkas",2),1,boost(1,0)).
instruction(("Scourge of Valkas",2),1,self,boost(1,0)).

card("Scourge Servant").
legal("Scourge Servant").
printed_size("Scourge Servant",3,3).
mana_value("Scourge Servant",5).
cost_symbol("Scourge Servant",1,b).
identity("Scourge Servant",b).
printed("Scourge Servant",type(creature)).
printed("Scourge Servant",subtype(creature,"Phyrexian")).
printed("Scourge Servant",subtype(creature,"Zombie")).
printed("Scourge Servant",color(b)).
printed("Scourge Servant",keyword("infect")).

card("Scourge Wolf").
legal("Scourge Wolf").
printed_size("Scourge Wolf",2,2).
mana_value("Scourge Wolf",2).
cost_symbol("Scourge Wolf",1,r).
cost_symbol("Scourge Wolf",2,r).
identity("Scourge Wolf",r).
printed("Scourge Wolf",type(creature)).
printed("Scourge Wolf",subtype(creature,"Wolf")).
printed("Scourge Wolf",subtype(creature,"Horror")).
printed("Scourge Wolf",color(r)).
printed("Scourge Wolf",keyword("first strike")).
printed("Scourge Wolf",ability(("Scourge Wolf",1))).
ability(("Scourge Wolf",1),static).
continuous(("Scourge Wolf",1),1,filter(self,anything),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
change(("Scourge Wolf",1),1,add(keyword("double strike"))).

card("Scourgemark").
legal("Scourgemark").
mana_value("Scourgemark",2).
cost_symbol("Scourgemark",1,b).
identity("Scourgemark",b).
printed("Scourgemark",type(enchantment)).
printed("Scourgemark",subtype(enchantment,"Aura")).
printed("Scourgemark",color(b)).
printed("Scourgemark",keyword("enchant")).
printed("Scourgemark",ability(("Scourgemark",1))).
ability(("Scourgemark",1),static).
enchants(("Scourgemark",1)).
target(("Scourgemark",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Scourgemark",ability(("Scourgemark",2))).
ability(("Scourgemark",2),triggered).
triggers(("Scourgemark",2),enters(filter(self,anything))).
instruction(("Scourgemark",2),1,game,draw).
printed("Scourgemark",ability(("Scourgemark",3))).
ability(("Scourgemark",3),static).
continuous(("Scourgemark",3),1,filter(attached,anything),always).
change(("Scourgemark",3),1,boost(1,0)).

card("Scourglass").
legal("Scourglass").
mana_value("Scourglass",5).
cost_symbol("Scourglass",1,w).
cost_symbol("Scourglass",2,w).
identity("Scourglass",w).
printed("Scourglass",type(artifact)).
printed("Scourglass",color(w)).
printed("Scourglass",ability(("Scourglass",1))).
ability(("Scourglass",1),activated).
tap_cost(("Scourglass",1)).
cost(("Scourglass",1),give(sacrifice,1,filter(self,anything))).
restriction(("Scourglass",1),only_if(your_turn)).
instruction(("Scourglass",1),1,all,might(presence)).
instruction(("Scourglass",1),1,game,might(cards)).

card("Scouring Sands").
legal("Scouring Sands").
mana_value("Scouring Sands",2).
cost_symbol("Scouring Sands",1,r).
identity("Scouring Sands",r).
printed("Scouring Sands",type(sorcery)).
printed("Scouring Sands",color(r)).
printed("Scouring Sands",ability(("Scouring Sands",1))).
ability(("Scouring Sands",1),spell).
instruction(("Scouring Sands",1),1,each(filter(battlefield(opponents),type(creature))),damage(1)).

card("Scouring Swarm").
legal("Scouring Swarm").
printed_size("Scouring Swarm",1,1).
mana_value("Scouring Swarm",3).
cost_symbol("Scouring Swarm",1,b).
cost_symbol("Scouring Swarm",2,g).
identity("Scouring Swarm",b).
identity("Scouring Swarm",g).
printed("Scouring Swarm",type(creature)).
printed("Scouring Swarm",subtype(creature,"Insect")).
printed("Scouring Swarm",color(b)).
printed("Scouring Swarm",color(g)).
printed("Scouring Swarm",keyword("flying")).
printed("Scouring Swarm",ability(("Scouring Swarm",1))).
ability(("Scouring Swarm",1),triggered).
may_trigger(("Scouring Swarm",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Scouring Swarm",1),1,future,might(anything)).

card("Scout for Survivors").
legal("Scout for Survivors").
mana_value("Scout for Survivors",3).
cost_symbol("Scout for Survivors",1,w).
identity("Scout for Survivors",w).
printed("Scout for Survivors",type(sorcery)).
printed("Scout for Survivors",color(w)).
printed("Scout for Survivors",ability(("Scout for Survivors",1))).
ability(("Scout for Survivors",1),spell).
targeted(("Scout for Survivors",1)).
target(("Scout for Survivors",1),1,0,3,roughly(card(unknown))).
instruction(("Scout for Survivors",1),1,future,might(anything)).

card("Scout the Borders").
legal("Scout the Borders").
mana_value("Scout the Borders",3).
cost_symbol("Scout the Borders",1,g).
identity("Scout the Borders",g).
printed("Scout the Borders",type(sorcery)).
printed("Scout the Borders",color(g)).
printed("Scout the Borders",ability(("Scout the Borders",1))).
ability(("Scout the Borders",1),spell).
instruction(("Scout the Borders",1),1,game,might(cards)).

card("Scout the City").
legal("Scout the City").
mana_value("Scout the City",2).
cost_symbol("Scout the City",1,g).
identity("Scout the City",g).
printed("Scout the City",type(sorcery)).
printed("Scout the City",color(g)).
printed("Scout the City",ability(("Scout the City",1))).
ability(("Scout the City",1),spell).
targeted(("Scout the City",1)).
mode_target(("Scout the City",1),1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
target(("Scout the City",1),1,0,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
target_limit(("Scout the City",1),1,modal).
instruction(("Scout the City",1),1,game,might(cards)).
instruction(("Scout the City",1),1,game,might(life)).
instruction(("Scout the City",1),1,slot(1),might(presence)).

card("Scout the Wilderness").
legal("Scout the Wilderness").
mana_value("Scout the Wilderness",3).
cost_symbol("Scout the Wilderness",1,g).
identity("Scout the Wilderness",w).
identity("Scout the Wilderness",g).
printed("Scout the Wilderness",type(sorcery)).
printed("Scout the Wilderness",color(g)).
printed("Scout the Wilderness",keyword("kicker")).
printed("Scout the Wilderness",ability(("Scout the Wilderness",1))).
ability(("Scout the Wilderness",1),spell).
instruction(("Scout the Wilderness",1),1,game,might(newcomers)).
instruction(("Scout the Wilderness",1),1,game,might(cards)).
instruction(("Scout the Wilderness",1),2,game,might(newcomers)).
guard(("Scout the Wilderness",1),2,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Scouting Hawk").
legal("Scouting Hawk").
printed_size("Scouting Hawk",1,1).
mana_value("Scouting Hawk",3).
cost_symbol("Scouting Hawk",1,w).
identity("Scouting Hawk",w).
printed("Scouting Hawk",type(creature)).
printed("Scouting Hawk",subtype(creature,"Bird")).
printed("Scouting Hawk",color(w)).
printed("Scouting Hawk",keyword("flying")).
printed("Scouting Hawk",ability(("Scouting Hawk",1))).
ability(("Scouting Hawk",1),triggered).
triggers(("Scouting Hawk",1),enters(filter(self,anything))).
triggers_if(("Scouting Hawk",1),unknown).
instruction(("Scouting Hawk",1),1,game,might(newcomers)).
instruction(("Scouting Hawk",1),1,game,might(cards)).

card("Scouting Trek").
legal("Scouting Trek").
mana_value("Scouting Trek",2).
cost_symbol("Scouting Trek",1,g).
identity("Scouting Trek",g).
printed("Scouting Trek",type(sorcery)).
printed("Scouting Trek",color(g)).
printed("Scouting Trek",ability(("Scouting Trek",1))).
ability(("Scouting Trek",1),spell).
instruction(("Scouting Trek",1),1,future,might(anything)).

card("Scout's Warning").
legal("Scout's Warning").
mana_value("Scout's Warning",1).
cost_symbol("Scout's Warning",1,w).
identity("Scout's Warning",w).
printed("Scout's Warning",type(instant)).
printed("Scout's Warning",color(w)).
printed("Scout's Warning",ability(("Scout's Warning",1))).
ability(("Scout's Warning",1),spell).
instruction(("Scout's Warning",1),1,game,draw).

card("Scrabbling Claws").
legal("Scrabbling Claws").
mana_value("Scrabbling Claws",1).
printed("Scrabbling Claws",type(artifact)).
printed("Scrabbling Claws",ability(("Scrabbling Claws",1))).
ability(("Scrabbling Claws",1),activated).
tap_cost(("Scrabbling Claws",1)).
targeted(("Scrabbling Claws",1)).
target(("Scrabbling Claws",1),1,1,1,player(everyone)).
instruction(("Scrabbling Claws",1),1,slot(1),might(presence)).
instruction(("Scrabbling Claws",1),1,game,might(cards)).
printed("Scrabbling Claws",ability(("Scrabbling Claws",2))).
ability(("Scrabbling Claws",2),activated).
targeted(("Scrabbling Claws",2)).
cost(("Scrabbling Claws",2),give(sacrifice,1,filter(self,anything))).
target(("Scrabbling Claws",2),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Scrabbling Claws",2),1,slot(1),move(exile)).
instruction(("Scrabbling Claws",2),2,game,draw).

card("Scrabbling Skullcrab").
legal("Scrabbling Skullcrab").
printed_size("Scrabbling Skullcrab",0,3).
mana_value("Scrabbling Skullcrab",1).
cost_symbol("Scrabbling Skullcrab",1,u).
identity("Scrabbling Skullcrab",u).
printed("Scrabbling Skullcrab",type(creature)).
printed("Scrabbling Skullcrab",subtype(creature,"Crab")).
printed("Scrabbling Skullcrab",subtype(creature,"Skeleton")).
printed("Scrabbling Skullcrab",color(u)).
printed("Scrabbling Skullcrab",ability(("Scrabbling Skullcrab",1))).
ability(("Scrabbling Skullcrab",1),triggered).
targeted(("Scrabbling Skullcrab",1)).
triggers(("Scrabbling Skullcrab",1),enters(filter(battlefield(you),type(enchantment)))).
target(("Scrabbling Skullcrab",1),1,1,1,player(everyone)).
instruction(("Scrabbling Skullcrab",1),1,game,might(cards)).

card("Scragnoth").
legal("Scragnoth").
printed_size("Scragnoth",3,4).
mana_value("Scragnoth",5).
cost_symbol("Scragnoth",1,g).
identity("Scragnoth",g).
printed("Scragnoth",type(creature)).
printed("Scragnoth",subtype(creature,"Beast")).
printed("Scragnoth",color(g)).
printed("Scragnoth",keyword("protection from blue")).
printed("Scragnoth",ability(("Scragnoth",1))).
ability(("Scragnoth",1),static).
governs(("Scragnoth",1),unread(countering),filter(self,anything),always).
shield(keyword("protection from blue"),protection,filter(self,color(u))).

card("Scrambleverse").
legal("Scrambleverse").
mana_value("Scrambleverse",8).
cost_symbol("Scrambleverse",1,r).
cost_symbol("Scrambleverse",2,r).
identity("Scrambleverse",r).
printed("Scrambleverse",type(sorcery)).
printed("Scrambleverse",color(r)).
printed("Scrambleverse",ability(("Scrambleverse",1))).
ability(("Scrambleverse",1),spell).
lasting(("Scrambleverse",1)).
choice("Scrambleverse",player,players).
unmodelled(("Scrambleverse",1),control,filter(battlefield(everyone),anything)).
instruction(("Scrambleverse",1),1,all,might(control)).
instruction(("Scrambleverse",1),1,all,might(tapped)).

card("Scrap").
legal("Scrap").
mana_value("Scrap",3).
cost_symbol("Scrap",1,r).
identity("Scrap",r).
printed("Scrap",type(instant)).
printed("Scrap",color(r)).
printed("Scrap",keyword("cycling")).
printed("Scrap",ability(("Scrap",1))).
ability(("Scrap",1),spell).
targeted(("Scrap",1)).
target(("Scrap",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Scrap",1),1,slot(1),move(destroy)).
printed("Scrap",ability(("Scrap",2))).
ability(("Scrap",2),activated).
cost(("Scrap",2),give(discard,1,filter(self,anything))).
restriction(("Scrap",2),elsewhere).

card("Scrap Compactor").
legal("Scrap Compactor").
mana_value("Scrap Compactor",1).
printed("Scrap Compactor",type(artifact)).
printed("Scrap Compactor",ability(("Scrap Compactor",1))).
ability(("Scrap Compactor",1),activated).
tap_cost(("Scrap Compactor",1)).
targeted(("Scrap Compactor",1)).
cost(("Scrap Compactor",1),give(sacrifice,1,filter(self,anything))).
target(("Scrap Compactor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Scrap Compactor",1),1,slot(1),damage(3)).
printed("Scrap Compactor",ability(("Scrap Compactor",2))).
ability(("Scrap Compactor",2),activated).
tap_cost(("Scrap Compactor",2)).
targeted(("Scrap Compactor",2)).
cost(("Scrap Compactor",2),give(sacrifice,1,filter(self,anything))).
target(("Scrap Compactor",2),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Vehicle"))))).
instruction(("Scrap Compactor",2),1,slot(1),move(destroy)).

card("Scrap Mastery").
legal("Scrap Mastery").
mana_value("Scrap Mastery",5).
cost_symbol("Scrap Mastery",1,r).
cost_symbol("Scrap Mastery",2,r).
identity("Scrap Mastery",r).
printed("Scrap Mastery",type(sorcery)).
printed("Scrap Mastery",color(r)).
printed("Scrap Mastery",ability(("Scrap Mastery",1))).
ability(("Scrap Mastery",1),spell).
instruction(("Scrap Mastery",1),1,future,might(anything)).

card("Scrap Token").
true_name("Scrap Token","Scrap").
token_card("Scrap Token").
printed("Scrap Token",type(artifact)).

card("Scrap Trawler").
legal("Scrap Trawler").
printed_size("Scrap Trawler",3,2).
mana_value("Scrap Trawler",3).
printed("Scrap Trawler",type(artifact)).
printed("Scrap Trawler",type(creature)).
printed("Scrap Trawler",subtype(creature,"Construct")).
printed("Scrap Trawler",ability(("Scrap Trawler",1))).
ability(("Scrap Trawler",1),triggered).
targeted(("Scrap Trawler",1)).
may_trigger(("Scrap Trawler",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Scrap Trawler",1),cards).
target(("Scrap Trawler",1),1,1,1,roughly(card(filter(graveyard(you),type(artifact))))).
instruction(("Scrap Trawler",1),1,slot(1),might(presence)).
instruction(("Scrap Trawler",1),1,game,might(cards)).

card("Scrap Welder").
legal("Scrap Welder").
printed_size("Scrap Welder",3,3).
mana_value("Scrap Welder",3).
cost_symbol("Scrap Welder",1,r).
identity("Scrap Welder",r).
printed("Scrap Welder",type(creature)).
printed("Scrap Welder",subtype(creature,"Goblin")).
printed("Scrap Welder",subtype(creature,"Artificer")).
printed("Scrap Welder",color(r)).
printed("Scrap Welder",ability(("Scrap Welder",1))).
ability(("Scrap Welder",1),activated).
tap_cost(("Scrap Welder",1)).
targeted(("Scrap Welder",1)).
lasting(("Scrap Welder",1)).
continuous(("Scrap Welder",1),1,filter(target,anything),always).
change(("Scrap Welder",1),1,add(keyword("haste"))).
cost(("Scrap Welder",1),x).
cost(("Scrap Welder",1),unknown).
target(("Scrap Welder",1),1,1,1,roughly(card(unknown))).
instruction(("Scrap Welder",1),1,future,might(anything)).

card("Scrapbasket").
legal("Scrapbasket").
printed_size("Scrapbasket",3,2).
mana_value("Scrapbasket",4).
printed("Scrapbasket",type(artifact)).
printed("Scrapbasket",type(creature)).
printed("Scrapbasket",subtype(creature,"Scarecrow")).
printed("Scrapbasket",ability(("Scrapbasket",1))).
ability(("Scrapbasket",1),activated).
lasting(("Scrapbasket",1)).
on_source(("Scrapbasket",1)).
continuous(("Scrapbasket",1),1,filter(target,anything),always).
change(("Scrapbasket",1),1,add(color(w))).
change(("Scrapbasket",1),1,add(color(u))).
change(("Scrapbasket",1),1,add(color(b))).
change(("Scrapbasket",1),1,add(color(r))).
change(("Scrapbasket",1),1,add(color(g))).
instruction(("Scrapbasket",1),1,self,begin(turn)).
instruction(("Scrapbasket",1),1,self,otherwise(brief(traits))).
instruction(("Scrapbasket",1),1,self,otherwise(brief(size))).
instruction(("Scrapbasket",1),1,self,otherwise(presence)).
instruction(("Scrapbasket",1),1,self,otherwise(counters)).

card("Scrapdiver Serpent").
legal("Scrapdiver Serpent").
printed_size("Scrapdiver Serpent",5,5).
mana_value("Scrapdiver Serpent",7).
cost_symbol("Scrapdiver Serpent",1,u).
cost_symbol("Scrapdiver Serpent",2,u).
identity("Scrapdiver Serpent",u).
printed("Scrapdiver Serpent",type(creature)).
printed("Scrapdiver Serpent",subtype(creature,"Serpent")).
printed("Scrapdiver Serpent",color(u)).
printed("Scrapdiver Serpent",ability(("Scrapdiver Serpent",1))).
ability(("Scrapdiver Serpent",1),static).

card("Scrapheap").
legal("Scrapheap").
mana_value("Scrapheap",3).
printed("Scrapheap",type(artifact)).
printed("Scrapheap",ability(("Scrapheap",1))).
ability(("Scrapheap",1),triggered).
may_trigger(("Scrapheap",1),leaves(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
may_trigger(("Scrapheap",1),cards).
instruction(("Scrapheap",1),1,players(you),gain_life(1)).

card("Scrapheap Scrounger").
legal("Scrapheap Scrounger").
printed_size("Scrapheap Scrounger",3,2).
mana_value("Scrapheap Scrounger",2).
identity("Scrapheap Scrounger",b).
printed("Scrapheap Scrounger",type(artifact)).
printed("Scrapheap Scrounger",type(creature)).
printed("Scrapheap Scrounger",subtype(creature,"Construct")).
printed("Scrapheap Scrounger",ability(("Scrapheap Scrounger",1))).
ability(("Scrapheap Scrounger",1),static).
printed("Scrapheap Scrounger",ability(("Scrapheap Scrounger",2))).
ability(("Scrapheap Scrounger",2),activated).
cost(("Scrapheap Scrounger",2),give(exile,1,filter(except(graveyard(you),self),type(creature)))).
restriction(("Scrapheap Scrounger",2),elsewhere).

card("Scrapper Champion").
legal("Scrapper Champion").
printed_size("Scrapper Champion",2,2).
mana_value("Scrapper Champion",4).
cost_symbol("Scrapper Champion",1,r).
identity("Scrapper Champion",r).
printed("Scrapper Champion",type(creature)).
printed("Scrapper Champion",subtype(creature,"Human")).
printed("Scrapper Champion",subtype(creature,"Artificer")).
printed("Scrapper Champion",color(r)).
printed("Scrapper Champion",keyword("double strike")).
printed("Scrapper Champion",ability(("Scrapper Champion",1))).
ability(("Scrapper Champion",1),triggered).
triggers(("Scrapper Champion",1),enters(filter(self,anything))).
instruction(("Scrapper Champion",1),1,game,might(life)).
printed("Scrapper Champion",ability(("Scrapper Champion",2))).
ability(("Scrapper Champion",2),triggered).

card("Scrappy Bruiser").
legal("Scrappy Bruiser").
printed_size("Scrappy Bruiser",3,4).
mana_value("Scrappy Bruiser",4).
cost_symbol("Scrappy Bruiser",1,r).
identity("Scrappy Bruiser",r).
printed("Scrappy Bruiser",type(creature)).
printed("Scrappy Bruiser",subtype(creature,"Raccoon")).
printed("Scrappy Bruiser",subtype(creature,"Warrior")).
printed("Scrappy Bruiser",color(r)).
printed("Scrappy Bruiser",ability(("Scrappy Bruiser",1))).
ability(("Scrappy Bruiser",1),triggered).
targeted(("Scrappy Bruiser",1)).
lasting(("Scrappy Bruiser",1)).
continuous(("Scrappy Bruiser",1),1,filter(target,anything),always).
change(("Scrappy Bruiser",1),1,boost(2,0)).
change(("Scrappy Bruiser",1),1,add(keyword("trample"))).

card("Scrapshooter").
legal("Scrapshooter").
printed_size("Scrapshooter",4,4).
mana_value("Scrapshooter",3).
cost_symbol("Scrapshooter",1,g).
cost_symbol("Scrapshooter",2,g).
identity("Scrapshooter",g).
printed("Scrapshooter",type(creature)).
printed("Scrapshooter",subtype(creature,"Raccoon")).
printed("Scrapshooter",subtype(creature,"Archer")).
printed("Scrapshooter",color(g)).
printed("Scrapshooter",keyword("gift")).
printed("Scrapshooter",keyword("reach")).
printed("Scrapshooter",ability(("Scrapshooter",1))).
ability(("Scrapshooter",1),triggered).
targeted(("Scrapshooter",1)).
triggers(("Scrapshooter",1),enters(filter(self,anything))).
triggers_if(("Scrapshooter",1),unknown).
target(("Scrapshooter",1),1,1,1,permanent(filter(battlefield(opponents),either(type(artifact),type(enchantment))))).
instruction(("Scrapshooter",1),1,slot(1),move(destroy)).

card("Scrapskin Drake").
legal("Scrapskin Drake").
printed_size("Scrapskin Drake",2,3).
mana_value("Scrapskin Drake",3).
cost_symbol("Scrapskin Drake",1,u).
identity("Scrapskin Drake",u).
printed("Scrapskin Drake",type(creature)).
printed("Scrapskin Drake",subtype(creature,"Zombie")).
printed("Scrapskin Drake",subtype(creature,"Drake")).
printed("Scrapskin Drake",color(u)).
printed("Scrapskin Drake",keyword("flying")).
printed("Scrapskin Drake",ability(("Scrapskin Drake",1))).
ability(("Scrapskin Drake",1),static).

card("Scrapwork Cohort").
legal("Scrapwork Cohort").
printed_size("Scrapwork Cohort",3,1).
mana_value("Scrapwork Cohort",4).
identity("Scrapwork Cohort",w).
printed("Scrapwork Cohort",type(artifact)).
printed("Scrapwork Cohort",type(creature)).
printed("Scrapwork Cohort",subtype(creature,"Soldier")).
printed("Scrapwork Cohort",keyword("unearth")).
printed("Scrapwork Cohort",ability(("Scrapwork Cohort",1))).
ability(("Scrapwork Cohort",1),triggered).
triggers(("Scrapwork Cohort",1),enters(filter(self,anything))).
instruction(("Scrapwork Cohort",1),1,game,might(newcomers)).

card("Scrapwork Mutt").
legal("Scrapwork Mutt").
printed_size("Scrapwork Mutt",2,1).
mana_value("Scrapwork Mutt",2).
identity("Scrapwork Mutt",r).
printed("Scrapwork Mutt",type(artifact)).
printed("Scrapwork Mutt",type(creature)).
printed("Scrapwork Mutt",subtype(creature,"Dog")).
printed("Scrapwork Mutt",keyword("unearth")).
printed("Scrapwork Mutt",ability(("Scrapwork Mutt",1))).
ability(("Scrapwork Mutt",1),triggered).
triggers(("Scrapwork Mutt",1),enters(filter(self,anything))).
instruction(("Scrapwork Mutt",1),1,game,might(cards)).

card("Scrapwork Rager").
legal("Scrapwork Rager").
printed_size("Scrapwork Rager",2,2).
mana_value("Scrapwork Rager",4).
identity("Scrapwork Rager",b).
printed("Scrapwork Rager",type(artifact)).
printed("Scrapwork Rager",type(creature)).
printed("Scrapwork Rager",subtype(creature,"Phyrexian")).
printed("Scrapwork Rager",subtype(creature,"Horror")).
printed("Scrapwork Rager",keyword("unearth")).
printed("Scrapwork Rager",ability(("Scrapwork Rager",1))).
ability(("Scrapwork Rager",1),triggered).
triggers(("Scrapwork Rager",1),enters(filter(self,anything))).
instruction(("Scrapwork Rager",1),1,game,draw).
instruction(("Scrapwork Rager",1),2,players(you),lose_life(1)).

card("Scrapyard Mongrel").
legal("Scrapyard Mongrel").
printed_size("Scrapyard Mongrel",3,3).
mana_value("Scrapyard Mongrel",4).
cost_symbol("Scrapyard Mongrel",1,r).
identity("Scrapyard Mongrel",r).
printed("Scrapyard Mongrel",type(creature)).
printed("Scrapyard Mongrel",subtype(creature,"Dog")).
printed("Scrapyard Mongrel",color(r)).
printed("Scrapyard Mongrel",ability(("Scrapyard Mongrel",1))).
ability(("Scrapyard Mongrel",1),static).
continuous(("Scrapyard Mongrel",1),1,filter(self,anything),exists(filter(battlefield(you),type(artifact)))).
change(("Scrapyard Mongrel",1),1,boost(2,0)).
change(("Scrapyard Mongrel",1),1,add(keyword("trample"))).

card("Scrapyard Recombiner").
legal("Scrapyard Recombiner").
printed_size("Scrapyard Recombiner",0,0).
mana_value("Scrapyard Recombiner",3).
printed("Scrapyard Recombiner",type(artifact)).
printed("Scrapyard Recombiner",type(creature)).
printed("Scrapyard Recombiner",subtype(creature,"Construct")).
printed("Scrapyard Recombiner",keyword("modular")).
printed("Scrapyard Recombiner",ability(("Scrapyard Recombiner",1))).
ability(("Scrapyard Recombiner",1),activated).
tap_cost(("Scrapyard Recombiner",1)).
cost(("Scrapyard Recombiner",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Scrapyard Recombiner",1),1,game,might(cards)).
frail("Scrapyard Recombiner").
triggers(keyword("modular"),dies(filter(self,anything))).
instruction(keyword("modular"),1,all,might(counters)).
starts_with("Scrapyard Recombiner","+1/+1",2).

card("Scrapyard Salvo").
legal("Scrapyard Salvo").
mana_value("Scrapyard Salvo",3).
cost_symbol("Scrapyard Salvo",1,r).
cost_symbol("Scrapyard Salvo",2,r).
identity("Scrapyard Salvo",r).
printed("Scrapyard Salvo",type(sorcery)).
printed("Scrapyard Salvo",color(r)).
printed("Scrapyard Salvo",ability(("Scrapyard Salvo",1))).
ability(("Scrapyard Salvo",1),spell).
targeted(("Scrapyard Salvo",1)).
target(("Scrapyard Salvo",1),1,1,1,player(everyone)).
target(("Scrapyard Salvo",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Scrapyard Salvo",1),1,slot(1),might(damage)).
instruction(("Scrapyard Salvo",1),1,game,might(life)).

card("Scrapyard Steelbreaker").
legal("Scrapyard Steelbreaker").
printed_size("Scrapyard Steelbreaker",3,4).
mana_value("Scrapyard Steelbreaker",4).
cost_symbol("Scrapyard Steelbreaker",1,r).
identity("Scrapyard Steelbreaker",r).
printed("Scrapyard Steelbreaker",type(artifact)).
printed("Scrapyard Steelbreaker",type(creature)).
printed("Scrapyard Steelbreaker",subtype(creature,"Human")).
printed("Scrapyard Steelbreaker",subtype(creature,"Warrior")).
printed("Scrapyard Steelbreaker",color(r)).
printed("Scrapyard Steelbreaker",ability(("Scrapyard Steelbreaker",1))).
ability(("Scrapyard Steelbreaker",1),activated).
lasting(("Scrapyard Steelbreaker",1)).
on_source(("Scrapyard Steelbreaker",1)).
continuous(("Scrapyard Steelbreaker",1),1,filter(target,anything),always).
change(("Scrapyard Steelbreaker",1),1,boost(2,1)).
cost(("Scrapyard Steelbreaker",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(artifact)))).
instruction(("Scrapyard Steelbreaker",1),1,self,boost(2,1)).

card("Scrawling Crawler").
legal("Scrawling Crawler").
printed_size("Scrawling Crawler",3,2).
mana_value("Scrawling Crawler",3).
printed("Scrawling Crawler",type(artifact)).
printed("Scrawling Crawler",type(creature)).
printed("Scrawling Crawler",subtype(creature,"Phyrexian")).
printed("Scrawling Crawler",subtype(creature,"Construct")).
printed("Scrawling Crawler",ability(("Scrawling Crawler",1))).
ability(("Scrawling Crawler",1),triggered).
may_trigger(("Scrawling Crawler",1),turn_begins(you)).
instruction(("Scrawling Crawler",1),1,game,might(cards)).
printed("Scrawling Crawler",ability(("Scrawling Crawler",2))).
ability(("Scrawling Crawler",2),triggered).
may_trigger(("Scrawling Crawler",2),drawing).
may_trigger(("Scrawling Crawler",2),turn_begins(opponents)).
instruction(("Scrawling Crawler",2),1,game,might(life)).

card("Scream Puff").
legal("Scream Puff").
printed_size("Scream Puff",4,5).
mana_value("Scream Puff",5).
cost_symbol("Scream Puff",1,b).
identity("Scream Puff",b).
printed("Scream Puff",type(creature)).
printed("Scream Puff",subtype(creature,"Horror")).
printed("Scream Puff",color(b)).
printed("Scream Puff",keyword("deathtouch")).
printed("Scream Puff",ability(("Scream Puff",1))).
ability(("Scream Puff",1),triggered).

card("Screamer-Killer").
legal("Screamer-Killer").
printed_size("Screamer-Killer",5,5).
mana_value("Screamer-Killer",5).
cost_symbol("Screamer-Killer",1,r).
identity("Screamer-Killer",r).
printed("Screamer-Killer",type(creature)).
printed("Screamer-Killer",subtype(creature,"Tyranid")).
printed("Screamer-Killer",color(r)).
printed("Screamer-Killer",keyword("trample")).
printed("Screamer-Killer",ability(("Screamer-Killer",1))).
ability(("Screamer-Killer",1),triggered).
targeted(("Screamer-Killer",1)).
may_trigger(("Screamer-Killer",1),cast(you,filter(self,anything))).
target(("Screamer-Killer",1),1,1,1,any).
instruction(("Screamer-Killer",1),1,slot(1),damage(5)).

card("Screaming Fury").
legal("Screaming Fury").
mana_value("Screaming Fury",3).
cost_symbol("Screaming Fury",1,r).
identity("Screaming Fury",r).
printed("Screaming Fury",type(sorcery)).
printed("Screaming Fury",color(r)).
printed("Screaming Fury",ability(("Screaming Fury",1))).
ability(("Screaming Fury",1),spell).
targeted(("Screaming Fury",1)).
lasting(("Screaming Fury",1)).
continuous(("Screaming Fury",1),1,filter(target,anything),always).
change(("Screaming Fury",1),1,boost(5,0)).
change(("Screaming Fury",1),1,add(keyword("haste"))).
target(("Screaming Fury",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Screaming Fury",1),1,slot(1),boost(5,0)).
instruction(("Screaming Fury",1),1,slot(1),grant("haste")).

card("Screaming Nemesis").
legal("Screaming Nemesis").
printed_size("Screaming Nemesis",3,3).
mana_value("Screaming Nemesis",3).
cost_symbol("Screaming Nemesis",1,r).
identity("Screaming Nemesis",r).
printed("Screaming Nemesis",type(creature)).
printed("Screaming Nemesis",subtype(creature,"Spirit")).
printed("Screaming Nemesis",color(r)).
printed("Screaming Nemesis",keyword("haste")).
printed("Screaming Nemesis",ability(("Screaming Nemesis",1))).
ability(("Screaming Nemesis",1),triggered).
targeted(("Screaming Nemesis",1)).
may_trigger(("Screaming Nemesis",1),damage).
target(("Screaming Nemesis",1),1,1,1,any).
target_limit(("Screaming Nemesis",1),1,not_source).
instruction(("Screaming Nemesis",1),1,slot(1),might(damage)).
instruction(("Screaming Nemesis",1),1,all,might(damage)).
instruction(("Screaming Nemesis",1),1,game,might(life)).
instruction(("Screaming Nemesis",1),1,game,might(rules)).

card("Screaming Phantom").
legal("Screaming Phantom").
printed_size("Screaming Phantom",2,2).
mana_value("Screaming Phantom",3).
cost_symbol("Screaming Phantom",1,b).
identity("Screaming Phantom",b).
printed("Screaming Phantom",type(creature)).
printed("Screaming Phantom",subtype(creature,"Spirit")).
printed("Screaming Phantom",color(b)).
printed("Screaming Phantom",keyword("flying")).
printed("Screaming Phantom",ability(("Screaming Phantom",1))).
ability(("Screaming Phantom",1),triggered).

card("Screaming Seahawk").
legal("Screaming Seahawk").
printed_size("Screaming Seahawk",2,2).
mana_value("Screaming Seahawk",5).
cost_symbol("Screaming Seahawk",1,u).
identity("Screaming Seahawk",u).
printed("Screaming Seahawk",type(creature)).
printed("Screaming Seahawk",subtype(creature,"Bird")).
printed("Screaming Seahawk",color(u)).
printed("Screaming Seahawk",keyword("flying")).
printed("Screaming Seahawk",ability(("Screaming Seahawk",1))).
ability(("Screaming Seahawk",1),triggered).
triggers(("Screaming Seahawk",1),enters(filter(self,anything))).
instruction(("Screaming Seahawk",1),1,self,might(presence)).
instruction(("Screaming Seahawk",1),1,game,might(cards)).

card("Screaming Shield").
legal("Screaming Shield").
mana_value("Screaming Shield",1).
printed("Screaming Shield",type(artifact)).
printed("Screaming Shield",subtype(artifact,"Equipment")).
printed("Screaming Shield",keyword("equip")).
printed("Screaming Shield",ability(("Screaming Shield",1))).
ability(("Screaming Shield",1),static).
ability(("Screaming Shield",3),activated).
tap_cost(("Screaming Shield",3)).
targeted(("Screaming Shield",3)).
target(("Screaming Shield",3),1,1,1,player(everyone)).
instruction(("Screaming Shield",3),1,game,might(cards)).
continuous(("Screaming Shield",1),1,filter(attached,anything),always).
change(("Screaming Shield",1),1,boost(0,3)).
change(("Screaming Shield",1),1,add(ability(("Screaming Shield",3)))).
printed("Screaming Shield",ability(("Screaming Shield",2))).
ability(("Screaming Shield",2),activated).
targeted(("Screaming Shield",2)).
target(("Screaming Shield",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Screaming Shield",2),1,slot(1),attach).

card("Screaming Swarm").
legal("Screaming Swarm").
printed_size("Screaming Swarm",4,4).
mana_value("Screaming Swarm",6).
cost_symbol("Screaming Swarm",1,u).
identity("Screaming Swarm",u).
printed("Screaming Swarm",type(creature)).
printed("Screaming Swarm",subtype(creature,"Bird")).
printed("Screaming Swarm",subtype(creature,"Horror")).
printed("Screaming Swarm",color(u)).
printed("Screaming Swarm",keyword("flying")).
printed("Screaming Swarm",ability(("Screaming Swarm",1))).
ability(("Screaming Swarm",1),triggered).
targeted(("Screaming Swarm",1)).
printed("Screaming Swarm",ability(("Screaming Swarm",2))).
ability(("Screaming Swarm",2),activated).
restriction(("Screaming Swarm",2),elsewhere).

card("Screamreach Brawler").
legal("Screamreach Brawler").
printed_size("Screamreach Brawler",2,3).
mana_value("Screamreach Brawler",3).
cost_symbol("Screamreach Brawler",1,r).
identity("Screamreach Brawler",r).
printed("Screamreach Brawler",type(creature)).
printed("Screamreach Brawler",subtype(creature,"Orc")).
printed("Screamreach Brawler",subtype(creature,"Berserker")).
printed("Screamreach Brawler",color(r)).
printed("Screamreach Brawler",keyword("dash")).

card("Screams from Within").
legal("Screams from Within").
mana_value("Screams from Within",3).
cost_symbol("Screams from Within",1,b).
cost_symbol("Screams from Within",2,b).
identity("Screams from Within",b).
printed("Screams from Within",type(enchantment)).
printed("Screams from Within",subtype(enchantment,"Aura")).
printed("Screams from Within",color(b)).
printed("Screams from Within",keyword("enchant")).
printed("Screams from Within",ability(("Screams from Within",1))).
ability(("Screams from Within",1),static).
enchants(("Screams from Within",1)).
target(("Screams from Within",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Screams from Within",ability(("Screams from Within",2))).
ability(("Screams from Within",2),static).
continuous(("Screams from Within",2),1,filter(attached,anything),always).
change(("Screams from Within",2),1,boost(-1,-1)).
governs(("Screams from Within",2),unread(shrinking),filter(attached,anything),always).
printed("Screams from Within",ability(("Screams from Within",3))).
ability(("Screams from Within",3),triggered).
triggers(("Screams from Within",3),dies(filter(attached,anything))).
instruction(("Screams from Within",3),1,future,might(anything)).

card("Screams of the Damned").
legal("Screams of the Damned").
mana_value("Screams of the Damned",5).
cost_symbol("Screams of the Damned",1,b).
cost_symbol("Screams of the Damned",2,b).
identity("Screams of the Damned",b).
printed("Screams of the Damned",type(enchantment)).
printed("Screams of the Damned",color(b)).
printed("Screams of the Damned",ability(("Screams of the Damned",1))).
ability(("Screams of the Damned",1),activated).
cost(("Screams of the Damned",1),give(exile,1,filter(graveyard(you),anything))).
instruction(("Screams of the Damned",1),1,each(filter(battlefield(everyone),type(creature))),damage(1)).
instruction(("Screams of the Damned",1),1,players(everyone),damage(1)).

card("Screeching Bat").
legal("Screeching Bat").
printed_size("Screeching Bat",2,2).
mana_value("Screeching Bat",3).
cost_symbol("Screeching Bat",1,b).
identity("Screeching Bat",b).
printed("Screeching Bat",type(creature)).
printed("Screeching Bat",subtype(creature,"Bat")).
printed("Screeching Bat",color(b)).
printed("Screeching Bat",keyword("flying")).
printed("Screeching Bat",ability(("Screeching Bat",1))).
ability(("Screeching Bat",1),triggered).
may_trigger(("Screeching Bat",1),turn_begins(you)).
instruction(("Screeching Bat",1),1,self,might(traits)).
instruction(("Screeching Bat",1),1,self,might(size)).
instruction(("Screeching Bat",1),1,self,might(presence)).
instruction(("Screeching Bat",1),1,self,might(counters)).
face_of("Screeching Bat","Screeching Bat // Stalking Vampire",1).

card("Screeching Buzzard").
legal("Screeching Buzzard").
printed_size("Screeching Buzzard",2,2).
mana_value("Screeching Buzzard",4).
cost_symbol("Screeching Buzzard",1,b).
identity("Screeching Buzzard",b).
printed("Screeching Buzzard",type(creature)).
printed("Screeching Buzzard",subtype(creature,"Bird")).
printed("Screeching Buzzard",color(b)).
printed("Screeching Buzzard",keyword("flying")).
printed("Screeching Buzzard",ability(("Screeching Buzzard",1))).
ability(("Screeching Buzzard",1),triggered).
triggers(("Screeching Buzzard",1),dies(filter(self,anything))).
instruction(("Screeching Buzzard",1),1,game,might(cards)).

card("Screeching Drake").
legal("Screeching Drake").
printed_size("Screeching Drake",2,2).
mana_value("Screeching Drake",4).
cost_symbol("Screeching Drake",1,u).
identity("Screeching Drake",u).
printed("Screeching Drake",type(creature)).
printed("Screeching Drake",subtype(creature,"Drake")).
printed("Screeching Drake",color(u)).
printed("Screeching Drake",keyword("flying")).
printed("Screeching Drake",ability(("Screeching Drake",1))).
ability(("Screeching Drake",1),triggered).
triggers(("Screeching Drake",1),enters(filter(self,anything))).
instruction(("Screeching Drake",1),1,game,draw).
instruction(("Screeching Drake",1),2,game,might(cards)).

card("Screeching Griffin").
legal("Screeching Griffin").
printed_size("Screeching Griffin",2,2).
mana_value("Screeching Griffin",4).
cost_symbol("Screeching Griffin",1,w).
identity("Screeching Griffin",w).
identity("Screeching Griffin",r).
printed("Screeching Griffin",type(creature)).
printed("Screeching Griffin",subtype(creature,"Griffin")).
printed("Screeching Griffin",color(w)).
printed("Screeching Griffin",keyword("flying")).
printed("Screeching Griffin",ability(("Screeching Griffin",1))).
ability(("Screeching Griffin",1),activated).
targeted(("Screeching Griffin",1)).
target(("Screeching Griffin",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Screeching Harpy").
legal("Screeching Harpy").
printed_size("Screeching Harpy",2,2).
mana_value("Screeching Harpy",4).
cost_symbol("Screeching Harpy",1,b).
cost_symbol("Screeching Harpy",2,b).
identity("Screeching Harpy",b).
printed("Screeching Harpy",type(creature)).
printed("Screeching Harpy",subtype(creature,"Harpy")).
printed("Screeching Harpy",subtype(creature,"Beast")).
printed("Screeching Harpy",color(b)).
printed("Screeching Harpy",keyword("flying")).
printed("Screeching Harpy",ability(("Screeching Harpy",1))).
ability(("Screeching Harpy",1),activated).
instruction(("Screeching Harpy",1),1,self,might(shield)).

card("Screeching Phoenix").
legal("Screeching Phoenix").
printed_size("Screeching Phoenix",4,4).
mana_value("Screeching Phoenix",6).
cost_symbol("Screeching Phoenix",1,r).
cost_symbol("Screeching Phoenix",2,r).
identity("Screeching Phoenix",r).
printed("Screeching Phoenix",type(creature)).
printed("Screeching Phoenix",subtype(creature,"Phoenix")).
printed("Screeching Phoenix",color(r)).
printed("Screeching Phoenix",keyword("flying")).
printed("Screeching Phoenix",ability(("Screeching Phoenix",1))).
ability(("Screeching Phoenix",1),activated).
lasting(("Screeching Phoenix",1)).
continuous(("Screeching Phoenix",1),1,filter(battlefield(you),type(creature)),always).
change(("Screeching Phoenix",1),1,boost(1,0)).
instruction(("Screeching Phoenix",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).

card("Screeching Scorchbeast").
legal("Screeching Scorchbeast").
printed_size("Screeching Scorchbeast",5,5).
mana_value("Screeching Scorchbeast",6).
cost_symbol("Screeching Scorchbeast",1,b).
cost_symbol("Screeching Scorchbeast",2,b).
identity("Screeching Scorchbeast",b).
printed("Screeching Scorchbeast",type(creature)).
printed("Screeching Scorchbeast",subtype(creature,"Bat")).
printed("Screeching Scorchbeast",subtype(creature,"Mutant")).
printed("Screeching Scorchbeast",color(b)).
printed("Screeching Scorchbeast",keyword("flying")).
printed("Screeching Scorchbeast",keyword("menace")).
printed("Screeching Scorchbeast",ability(("Screeching Scorchbeast",1))).
ability(("Screeching Scorchbeast",1),triggered).
printed("Screeching Scorchbeast",ability(("Screeching Scorchbeast",2))).
ability(("Screeching Scorchbeast",2),triggered).
may_trigger(("Screeching Scorchbeast",2),cards).
instruction(("Screeching Scorchbeast",2),1,future,might(anything)).

card("Screeching Silcaw").
legal("Screeching Silcaw").
printed_size("Screeching Silcaw",1,2).
mana_value("Screeching Silcaw",2).
cost_symbol("Screeching Silcaw",1,u).
identity("Screeching Silcaw",u).
printed("Screeching Silcaw",type(creature)).
printed("Screeching Silcaw",subtype(creature,"Bird")).
printed("Screeching Silcaw",color(u)).
printed("Screeching Silcaw",keyword("flying")).
printed("Screeching Silcaw",ability(("Screeching Silcaw",1))).
ability(("Screeching Silcaw",1),triggered).

card("Screeching Skaab").
legal("Screeching Skaab").
printed_size("Screeching Skaab",2,1).
mana_value("Screeching Skaab",2).
cost_symbol("Screeching Skaab",1,u).
identity("Screeching Skaab",u).
printed("Screeching Skaab",type(creature)).
printed("Screeching Skaab",subtype(creature,"Zombie")).
printed("Screeching Skaab",color(u)).
printed("Screeching Skaab",ability(("Screeching Skaab",1))).
ability(("Screeching Skaab",1),triggered).
triggers(("Screeching Skaab",1),enters(filter(self,anything))).
instruction(("Screeching Skaab",1),1,game,might(cards)).

card("Screeching Sliver").
legal("Screeching Sliver").
printed_size("Screeching Sliver",1,1).
mana_value("Screeching Sliver",1).
cost_symbol("Screeching Sliver",1,u).
identity("Screeching Sliver",u).
printed("Screeching Sliver",type(creature)).
printed("Screeching Sliver",subtype(creature,"Sliver")).
printed("Screeching Sliver",color(u)).
printed("Screeching Sliver",ability(("Screeching Sliver",1))).
ability(("Screeching Sliver",1),static).
ability(("Screeching Sliver",2),activated).
tap_cost(("Screeching Sliver",2)).
targeted(("Screeching Sliver",2)).
target(("Screeching Sliver",2),1,1,1,player(everyone)).
instruction(("Screeching Sliver",2),1,game,might(cards)).
continuous(("Screeching Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Screeching Sliver",1),1,add(ability(("Screeching Sliver",2)))).

card("Scrib Nibblers").
legal("Scrib Nibblers").
printed_size("Scrib Nibblers",1,1).
mana_value("Scrib Nibblers",3).
cost_symbol("Scrib Nibblers",1,b).
identity("Scrib Nibblers",b).
printed("Scrib Nibblers",type(creature)).
printed("Scrib Nibblers",subtype(creature,"Rat")).
printed("Scrib Nibblers",color(b)).
printed("Scrib Nibblers",ability(("Scrib Nibblers",1))).
ability(("Scrib Nibblers",1),activated).
tap_cost(("Scrib Nibblers",1)).
targeted(("Scrib Nibblers",1)).
target(("Scrib Nibblers",1),1,1,1,player(everyone)).
instruction(("Scrib Nibblers",1),1,slot(1),might(presence)).
instruction(("Scrib Nibblers",1),1,game,might(cards)).
instruction(("Scrib Nibblers",1),1,game,might(life)).
printed("Scrib Nibblers",ability(("Scrib Nibblers",2))).
ability(("Scrib Nibblers",2),triggered).
triggers(("Scrib Nibblers",2),enters(filter(battlefield(you),type(land)))).
instruction(("Scrib Nibblers",2),1,self,might(tapped)).

card("Scribe of the Mindful").
legal("Scribe of the Mindful").
printed_size("Scribe of the Mindful",2,2).
mana_value("Scribe of the Mindful",3).
cost_symbol("Scribe of the Mindful",1,u).
identity("Scribe of the Mindful",u).
printed("Scribe of the Mindful",type(creature)).
printed("Scribe of the Mindful",subtype(creature,"Human")).
printed("Scribe of the Mindful",subtype(creature,"Cleric")).
printed("Scribe of the Mindful",color(u)).
printed("Scribe of the Mindful",ability(("Scribe of the Mindful",1))).
ability(("Scribe of the Mindful",1),activated).
tap_cost(("Scribe of the Mindful",1)).
targeted(("Scribe of the Mindful",1)).
cost(("Scribe of the Mindful",1),give(sacrifice,1,filter(self,anything))).
target(("Scribe of the Mindful",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Scribe of the Mindful",1),1,slot(1),might(presence)).
instruction(("Scribe of the Mindful",1),1,game,might(cards)).

card("Scriv, the Obligator").
printed_size("Scriv, the Obligator",2,3).
mana_value("Scriv, the Obligator",4).
cost_symbol("Scriv, the Obligator",1,w).
cost_symbol("Scriv, the Obligator",2,b).
identity("Scriv, the Obligator",w).
identity("Scriv, the Obligator",b).
printed("Scriv, the Obligator",supertype(legendary)).
printed("Scriv, the Obligator",type(creature)).
printed("Scriv, the Obligator",subtype(creature,"Inkling")).
printed("Scriv, the Obligator",subtype(creature,"Bird")).
printed("Scriv, the Obligator",color(w)).
printed("Scriv, the Obligator",color(b)).
printed("Scriv, the Obligator",keyword("flying")).
printed("Scriv, the Obligator",keyword("deathtouch")).
printed("Scriv, the Obligator",ability(("Scriv, the Obligator",1))).
ability(("Scriv, the Obligator",1),triggered).
targeted(("Scriv, the Obligator",1)).
lasting(("Scriv, the Obligator",1)).
unmodelled(("Scriv, the Obligator",1),nonmana_abilities,filter(target,anything)).
unmodelled(("Scriv, the Obligator",1),keyword("enchant"),filter(target,anything)).
triggers(("Scriv, the Obligator",1),enters(filter(self,anything))).
target(("Scriv, the Obligator",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Scriv, the Obligator",1),1,game,might(newcomers)).
instruction(("Scriv, the Obligator",1),1,all,might(traits)).

card("Scrivener").
legal("Scrivener").
printed_size("Scrivener",2,2).
mana_value("Scrivener",5).
cost_symbol("Scrivener",1,u).
identity("Scrivener",u).
printed("Scrivener",type(creature)).
printed("Scrivener",subtype(creature,"Human")).
printed("Scrivener",subtype(creature,"Wizard")).
printed("Scrivener",color(u)).
printed("Scrivener",ability(("Scrivener",1))).
ability(("Scrivener",1),triggered).
targeted(("Scrivener",1)).
triggers(("Scrivener",1),enters(filter(self,anything))).
target(("Scrivener",1),1,1,1,card(filter(graveyard(you),type(instant)))).
instruction(("Scrivener",1),1,slot(1),might(presence)).
instruction(("Scrivener",1),1,game,might(cards)).

card("Scroll of Avacyn").
legal("Scroll of Avacyn").
mana_value("Scroll of Avacyn",1).
printed("Scroll of Avacyn",type(artifact)).
printed("Scroll of Avacyn",ability(("Scroll of Avacyn",1))).
ability(("Scroll of Avacyn",1),activated).
cost(("Scroll of Avacyn",1),give(sacrifice,1,filter(self,anything))).
instruction(("Scroll of Avacyn",1),1,game,draw).
instruction(("Scroll of Avacyn",1),2,players(you),gain_life(5)).
guard(("Scroll of Avacyn",1),2,only_if(exists(filter(battlefield(you),subtype(creature,"Angel"))))).

card("Scroll of Fate").
legal("Scroll of Fate").
mana_value("Scroll of Fate",3).
printed("Scroll of Fate",type(artifact)).
printed("Scroll of Fate",ability(("Scroll of Fate",1))).
ability(("Scroll of Fate",1),activated).
tap_cost(("Scroll of Fate",1)).
instruction(("Scroll of Fate",1),1,game,might(newcomers)).
instruction(("Scroll of Fate",1),1,game,might(cards)).

card("Scroll of Griselbrand").
legal("Scroll of Griselbrand").
mana_value("Scroll of Griselbrand",1).
printed("Scroll of Griselbrand",type(artifact)).
printed("Scroll of Griselbrand",ability(("Scroll of Griselbrand",1))).
ability(("Scroll of Griselbrand",1),activated).
targeted(("Scroll of Griselbrand",1)).
cost(("Scroll of Griselbrand",1),give(sacrifice,1,filter(self,anything))).
target(("Scroll of Griselbrand",1),1,1,1,player(opponents)).
instruction(("Scroll of Griselbrand",1),1,game,might(cards)).
instruction(("Scroll of Griselbrand",1),2,game,might(life)).
guard(("Scroll of Griselbrand",1),2,only_if(exists(filter(battlefield(you),subtype(creature,"Demon"))))).

card("Scroll of Isildur").
legal("Scroll of Isildur").
mana_value("Scroll of Isildur",3).
cost_symbol("Scroll of Isildur",1,u).
identity("Scroll of Isildur",u).
printed("Scroll of Isildur",type(enchantment)).
printed("Scroll of Isildur",subtype(enchantment,"Saga")).
printed("Scroll of Isildur",color(u)).
printed("Scroll of Isildur",ability(("Scroll of Isildur",1))).
ability(("Scroll of Isildur",1),triggered).
targeted(("Scroll of Isildur",1)).
lasting(("Scroll of Isildur",1)).
unmodelled(("Scroll of Isildur",1),control,filter(target,anything)).
unmodelled(("Scroll of Isildur",1),supertype(legendary),filter(target,anything)).
triggers(("Scroll of Isildur",1),enters(filter(self,anything))).
target(("Scroll of Isildur",1),1,0,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Scroll of Isildur",1),1,future,might(anything)).
printed("Scroll of Isildur",ability(("Scroll of Isildur",2))).
ability(("Scroll of Isildur",2),triggered).
targeted(("Scroll of Isildur",2)).
may_trigger(("Scroll of Isildur",2),turn_begins(you)).
may_trigger(("Scroll of Isildur",2),more_lore).
target(("Scroll of Isildur",2),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Scroll of Isildur",2),1,slot(1),tap).
instruction(("Scroll of Isildur",2),2,all,might(untapping)).
instruction(("Scroll of Isildur",2),2,slot(1),might(untapping)).
instruction(("Scroll of Isildur",2),2,all,might(counters)).
instruction(("Scroll of Isildur",2),2,slot(1),might(counters)).
printed("Scroll of Isildur",ability(("Scroll of Isildur",3))).
ability(("Scroll of Isildur",3),triggered).
targeted(("Scroll of Isildur",3)).
may_trigger(("Scroll of Isildur",3),turn_begins(you)).
may_trigger(("Scroll of Isildur",3),more_lore).
target(("Scroll of Isildur",3),1,1,1,unknown).
instruction(("Scroll of Isildur",3),1,game,might(cards)).
starts_with("Scroll of Isildur","lore",1).

card("Scroll of Origins").
legal("Scroll of Origins").
mana_value("Scroll of Origins",2).
printed("Scroll of Origins",type(artifact)).
printed("Scroll of Origins",ability(("Scroll of Origins",1))).
ability(("Scroll of Origins",1),activated).
tap_cost(("Scroll of Origins",1)).
instruction(("Scroll of Origins",1),1,game,might(cards)).

card("Scroll of the Masters").
legal("Scroll of the Masters").
mana_value("Scroll of the Masters",2).
printed("Scroll of the Masters",type(artifact)).
printed("Scroll of the Masters",ability(("Scroll of the Masters",1))).
ability(("Scroll of the Masters",1),triggered).
triggers(("Scroll of the Masters",1),cast(you,filter(self,non(type(creature))))).
instruction(("Scroll of the Masters",1),1,self,put("lore",1)).
printed("Scroll of the Masters",ability(("Scroll of the Masters",2))).
ability(("Scroll of the Masters",2),activated).
tap_cost(("Scroll of the Masters",2)).
targeted(("Scroll of the Masters",2)).
lasting(("Scroll of the Masters",2)).
unmodelled(("Scroll of the Masters",2),size,filter(target,anything)).
target(("Scroll of the Masters",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Scroll of the Masters",2),1,slot(1),might(brief(size))).
instruction(("Scroll of the Masters",2),1,self,might(brief(size))).

card("Scroll Rack").
legal("Scroll Rack").
mana_value("Scroll Rack",2).
printed("Scroll Rack",type(artifact)).
printed("Scroll Rack",ability(("Scroll Rack",1))).
ability(("Scroll Rack",1),activated).
tap_cost(("Scroll Rack",1)).
instruction(("Scroll Rack",1),1,game,might(cards)).

card("Scroll Thief").
legal("Scroll Thief").
printed_size("Scroll Thief",1,3).
mana_value("Scroll Thief",3).
cost_symbol("Scroll Thief",1,u).
identity("Scroll Thief",u).
printed("Scroll Thief",type(creature)).
printed("Scroll Thief",subtype(creature,"Merfolk")).
printed("Scroll Thief",subtype(creature,"Rogue")).
printed("Scroll Thief",color(u)).
printed("Scroll Thief",ability(("Scroll Thief",1))).
ability(("Scroll Thief",1),triggered).

card("Scrollboost").
mana_value("Scrollboost",2).
cost_symbol("Scrollboost",1,w).
identity("Scrollboost",w).
printed("Scrollboost",type(sorcery)).
printed("Scrollboost",color(w)).
unreadable("Scrollboost").
printed("Scrollboost",ability(("Scrollboost",1))).
ability(("Scrollboost",1),static).
unmodelled(("Scrollboost",1),mana,filter(self,anything)).
unmodelled(("Scrollboost",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Scrollboost",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Scrollboost",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Scrollboost",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Scrollboost",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Scrollboost",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Scrollboost",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Scrollboost",1)).
face_of("Scrollboost","Spiritcall Enthusiast // Scrollboost",2).

card("Scrollshift").
legal("Scrollshift").
mana_value("Scrollshift",3).
cost_symbol("Scrollshift",1,w).
identity("Scrollshift",w).
printed("Scrollshift",type(instant)).
printed("Scrollshift",color(w)).
printed("Scrollshift",ability(("Scrollshift",1))).
ability(("Scrollshift",1),spell).
targeted(("Scrollshift",1)).
target(("Scrollshift",1),1,0,1,permanent(filter(battlefield(you),either(either(type(artifact),type(creature)),type(enchantment))))).
instruction(("Scrollshift",1),1,future,might(anything)).
instruction(("Scrollshift",1),2,game,draw).

card("Scrounge").
legal("Scrounge").
mana_value("Scrounge",3).
cost_symbol("Scrounge",1,b).
identity("Scrounge",b).
printed("Scrounge",type(sorcery)).
printed("Scrounge",color(b)).
printed("Scrounge",ability(("Scrounge",1))).
ability(("Scrounge",1),spell).
targeted(("Scrounge",1)).
target(("Scrounge",1),1,1,1,player(opponents)).
instruction(("Scrounge",1),1,future,might(anything)).

card("Scrounge for Eternity").
legal("Scrounge for Eternity").
mana_value("Scrounge for Eternity",3).
cost_symbol("Scrounge for Eternity",1,b).
identity("Scrounge for Eternity",b).
printed("Scrounge for Eternity",type(sorcery)).
printed("Scrounge for Eternity",color(b)).
printed("Scrounge for Eternity",ability(("Scrounge for Eternity",1))).
ability(("Scrounge for Eternity",1),spell).
targeted(("Scrounge for Eternity",1)).
on_casting(("Scrounge for Eternity",1)).
cost(("Scrounge for Eternity",1),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(creature))))).
target(("Scrounge for Eternity",1),1,1,1,card(filter(graveyard(you),either(both(type(creature),non(at_least(mana_value,6))),both(subtype(artifact,"Spacecraft"),non(at_least(mana_value,6))))))).
instruction(("Scrounge for Eternity",1),1,future,might(anything)).

card("Scrounged Scythe").
legal("Scrounged Scythe").
mana_value("Scrounged Scythe",3).
costless("Scrounged Scythe").
printed("Scrounged Scythe",type(artifact)).
printed("Scrounged Scythe",subtype(artifact,"Equipment")).
printed("Scrounged Scythe",keyword("equip")).
printed("Scrounged Scythe",ability(("Scrounged Scythe",1))).
ability(("Scrounged Scythe",1),static).
continuous(("Scrounged Scythe",1),1,filter(attached,anything),always).
change(("Scrounged Scythe",1),1,boost(1,1)).
printed("Scrounged Scythe",ability(("Scrounged Scythe",2))).
ability(("Scrounged Scythe",2),static).
continuous(("Scrounged Scythe",2),1,filter(attached,anything),exists(filter(attached,subtype(creature,"Human")))).
change(("Scrounged Scythe",2),1,add(keyword("menace"))).
printed("Scrounged Scythe",ability(("Scrounged Scythe",3))).
ability(("Scrounged Scythe",3),activated).
targeted(("Scrounged Scythe",3)).
target(("Scrounged Scythe",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Scrounged Scythe",3),1,slot(1),attach).
face_of("Scrounged Scythe","Harvest Hand // Scrounged Scythe",2).

card("Scrounger of Souls").
legal("Scrounger of Souls").
printed_size("Scrounger of Souls",3,4).
mana_value("Scrounger of Souls",5).
cost_symbol("Scrounger of Souls",1,b).
identity("Scrounger of Souls",b).
printed("Scrounger of Souls",type(creature)).
printed("Scrounger of Souls",subtype(creature,"Horror")).
printed("Scrounger of Souls",color(b)).
printed("Scrounger of Souls",keyword("lifelink")).

card("Scrounging Bandar").
legal("Scrounging Bandar").
printed_size("Scrounging Bandar",0,0).
mana_value("Scrounging Bandar",2).
cost_symbol("Scrounging Bandar",1,g).
identity("Scrounging Bandar",g).
printed("Scrounging Bandar",type(creature)).
printed("Scrounging Bandar",subtype(creature,"Cat")).
printed("Scrounging Bandar",subtype(creature,"Monkey")).
printed("Scrounging Bandar",color(g)).
printed("Scrounging Bandar",ability(("Scrounging Bandar",1))).
ability(("Scrounging Bandar",1),static).
on_entering(("Scrounging Bandar",1)).
instruction(("Scrounging Bandar",1),1,self,put("+1/+1",2)).
printed("Scrounging Bandar",ability(("Scrounging Bandar",2))).
ability(("Scrounging Bandar",2),triggered).
targeted(("Scrounging Bandar",2)).
may_trigger(("Scrounging Bandar",2),turn_begins(you)).
target(("Scrounging Bandar",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Scrounging Bandar",2),1,not_source).
instruction(("Scrounging Bandar",2),1,slot(1),might(counters)).
instruction(("Scrounging Bandar",2),1,self,might(counters)).
instruction(("Scrounging Bandar",2),1,slot(1),might(presence)).
instruction(("Scrounging Bandar",2),1,self,might(presence)).
frail("Scrounging Bandar").

card("Scrounging Skyray").
legal("Scrounging Skyray").
printed_size("Scrounging Skyray",1,2).
mana_value("Scrounging Skyray",2).
cost_symbol("Scrounging Skyray",1,u).
identity("Scrounging Skyray",u).
printed("Scrounging Skyray",type(creature)).
printed("Scrounging Skyray",subtype(creature,"Fish")).
printed("Scrounging Skyray",subtype(creature,"Pirate")).
printed("Scrounging Skyray",color(u)).
printed("Scrounging Skyray",keyword("flying")).
printed("Scrounging Skyray",keyword("cycling")).
printed("Scrounging Skyray",ability(("Scrounging Skyray",1))).
ability(("Scrounging Skyray",1),triggered).
may_trigger(("Scrounging Skyray",1),cards).
instruction(("Scrounging Skyray",1),1,self,might(counters)).
instruction(("Scrounging Skyray",1),1,all,might(counters)).
printed("Scrounging Skyray",ability(("Scrounging Skyray",2))).
ability(("Scrounging Skyray",2),activated).
cost(("Scrounging Skyray",2),give(discard,1,filter(self,anything))).
restriction(("Scrounging Skyray",2),elsewhere).

card("Scrubland").
legal("Scrubland").
identity("Scrubland",w).
identity("Scrubland",b).
printed("Scrubland",type(land)).
printed("Scrubland",subtype(land,"Plains")).
printed("Scrubland",subtype(land,"Swamp")).

card("Scrutiny of the Guildpact").
mana_value("Scrutiny of the Guildpact",2).
cost_symbol("Scrutiny of the Guildpact",1,w).
identity("Scrutiny of the Guildpact",w).
printed("Scrutiny of the Guildpact",type(enchantment)).
printed("Scrutiny of the Guildpact",color(w)).
printed("Scrutiny of the Guildpact",ability(("Scrutiny of the Guildpact",1))).
ability(("Scrutiny of the Guildpact",1),triggered).
lasting(("Scrutiny of the Guildpact",1)).
unmodelled(("Scrutiny of the Guildpact",1),nonmana_abilities,filter(target,anything)).
triggers(("Scrutiny of the Guildpact",1),enters(filter(self,anything))).
printed("Scrutiny of the Guildpact",ability(("Scrutiny of the Guildpact",2))).
ability(("Scrutiny of the Guildpact",2),static).
continuous(("Scrutiny of the Guildpact",2),1,filter(battlefield(you),both(at_least(color_count,2),type(creature))),always).
change(("Scrutiny of the Guildpact",2),1,boost(1,1)).

card("Scryb Ranger").
legal("Scryb Ranger").
printed_size("Scryb Ranger",1,1).
mana_value("Scryb Ranger",2).
cost_symbol("Scryb Ranger",1,g).
identity("Scryb Ranger",g).
printed("Scryb Ranger",type(creature)).
printed("Scryb Ranger",subtype(creature,"Faerie")).
printed("Scryb Ranger",subtype(creature,"Ranger")).
printed("Scryb Ranger",color(g)).
printed("Scryb Ranger",keyword("flash")).
printed("Scryb Ranger",keyword("flying")).
printed("Scryb Ranger",keyword("protection from blue")).
printed("Scryb Ranger",ability(("Scryb Ranger",1))).
ability(("Scryb Ranger",1),activated).
targeted(("Scryb Ranger",1)).
cost(("Scryb Ranger",1),give(bounce,1,filter(battlefield(you),subtype(land,"Forest")))).
restriction(("Scryb Ranger",1),each_turn(1)).
target(("Scryb Ranger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Scryb Ranger",1),1,slot(1),untap).
shield(keyword("protection from blue"),protection,filter(self,color(u))).

card("Scryb Sprites").
legal("Scryb Sprites").
printed_size("Scryb Sprites",1,1).
mana_value("Scryb Sprites",1).
cost_symbol("Scryb Sprites",1,g).
identity("Scryb Sprites",g).
printed("Scryb Sprites",type(creature)).
printed("Scryb Sprites",subtype(creature,"Faerie")).
printed("Scryb Sprites",color(g)).
printed("Scryb Sprites",keyword("flying")).

card("Scrying Glass").
legal("Scrying Glass").
mana_value("Scrying Glass",2).
printed("Scrying Glass",type(artifact)).
printed("Scrying Glass",ability(("Scrying Glass",1))).
ability(("Scrying Glass",1),activated).
tap_cost(("Scrying Glass",1)).
targeted(("Scrying Glass",1)).
target(("Scrying Glass",1),1,1,1,player(opponents)).
instruction(("Scrying Glass",1),1,game,might(cards)).

card("Scrying Sheets").
legal("Scrying Sheets").
printed("Scrying Sheets",supertype(snow)).
printed("Scrying Sheets",type(land)).
printed("Scrying Sheets",ability(("Scrying Sheets",1))).
ability(("Scrying Sheets",1),activated).
tap_cost(("Scrying Sheets",1)).
adds(("Scrying Sheets",1),mana(c,1)).
instruction(("Scrying Sheets",1),1,game,might(mana)).
printed("Scrying Sheets",ability(("Scrying Sheets",2))).
ability(("Scrying Sheets",2),activated).
tap_cost(("Scrying Sheets",2)).
instruction(("Scrying Sheets",2),1,game,might(cards)).

card("Sculpted Perfection").
legal("Sculpted Perfection").
mana_value("Sculpted Perfection",4).
cost_symbol("Sculpted Perfection",1,w).
cost_symbol("Sculpted Perfection",2,b).
identity("Sculpted Perfection",w).
identity("Sculpted Perfection",b).
printed("Sculpted Perfection",type(enchantment)).
printed("Sculpted Perfection",color(w)).
printed("Sculpted Perfection",color(b)).
printed("Sculpted Perfection",ability(("Sculpted Perfection",1))).
ability(("Sculpted Perfection",1),triggered).
triggers(("Sculpted Perfection",1),enters(filter(self,anything))).
instruction(("Sculpted Perfection",1),1,game,might(newcomers)).
printed("Sculpted Perfection",ability(("Sculpted Perfection",2))).
ability(("Sculpted Perfection",2),static).
continuous(("Sculpted Perfection",2),1,filter(battlefield(you),subtype(creature,"Phyrexian")),always).
change(("Sculpted Perfection",2),1,boost(1,1)).

card("Sculpted Sunburst").
legal("Sculpted Sunburst").
mana_value("Sculpted Sunburst",5).
cost_symbol("Sculpted Sunburst",1,w).
cost_symbol("Sculpted Sunburst",2,w).
identity("Sculpted Sunburst",w).
printed("Sculpted Sunburst",type(sorcery)).
printed("Sculpted Sunburst",color(w)).
printed("Sculpted Sunburst",ability(("Sculpted Sunburst",1))).
ability(("Sculpted Sunburst",1),spell).
instruction(("Sculpted Sunburst",1),1,all,might(presence)).
instruction(("Sculpted Sunburst",1),1,game,might(cards)).

card("Sculpting Steel").
legal("Sculpting Steel").
mana_value("Sculpting Steel",3).
printed("Sculpting Steel",type(artifact)).
printed("Sculpting Steel",ability(("Sculpting Steel",1))).
ability(("Sculpting Steel",1),static).
on_entering(("Sculpting Steel",1)).
enters_as_copy(("Sculpting Steel",1),filter(battlefield(everyone),type(artifact))).

card("Sculptor of Winter").
legal("Sculptor of Winter").
printed_size("Sculptor of Winter",2,2).
mana_value("Sculptor of Winter",2).
cost_symbol("Sculptor of Winter",1,g).
identity("Sculptor of Winter",g).
printed("Sculptor of Winter",supertype(snow)).
printed("Sculptor of Winter",type(creature)).
printed("Sculptor of Winter",subtype(creature,"Elf")).
printed("Sculptor of Winter",subtype(creature,"Rogue")).
printed("Sculptor of Winter",color(g)).
printed("Sculptor of Winter",ability(("Sculptor of Winter",1))).
ability(("Sculptor of Winter",1),activated).
tap_cost(("Sculptor of Winter",1)).
targeted(("Sculptor of Winter",1)).
target(("Sculptor of Winter",1),1,1,1,permanent(filter(battlefield(everyone),both(supertype(snow),type(land))))).
instruction(("Sculptor of Winter",1),1,slot(1),untap).

card("Sculpture").
token_card("Sculpture").
printed_size("Sculpture",0,0).
printed("Sculpture",type(artifact)).
printed("Sculpture",type(creature)).
printed("Sculpture",subtype(creature,"Sculpture")).
printed("Sculpture",ability(("Sculpture",1))).
ability(("Sculpture",1),static).
continuous(("Sculpture",1),1,filter(self,anything),always).
change(("Sculpture",1),1,define_size(count(filter(battlefield(you),subtype(creature,"Sculpture"))),count(filter(battlefield(you),subtype(creature,"Sculpture"))))).
frail("Sculpture").

card("Scurrid Colony").
legal("Scurrid Colony").
printed_size("Scurrid Colony",2,2).
mana_value("Scurrid Colony",2).
cost_symbol("Scurrid Colony",1,g).
identity("Scurrid Colony",g).
printed("Scurrid Colony",type(creature)).
printed("Scurrid Colony",subtype(creature,"Squirrel")).
printed("Scurrid Colony",color(g)).
printed("Scurrid Colony",keyword("reach")).
printed("Scurrid Colony",ability(("Scurrid Colony",1))).
ability(("Scurrid Colony",1),static).
continuous(("Scurrid Colony",1),1,filter(self,anything),at_least(count(filter(battlefield(you),type(land))),8)).
change(("Scurrid Colony",1),1,boost(2,2)).

card("Scurrilous Sentry").
legal("Scurrilous Sentry").
printed_size("Scurrilous Sentry",2,3).
mana_value("Scurrilous Sentry",4).
cost_symbol("Scurrilous Sentry",1,b).
identity("Scurrilous Sentry",b).
printed("Scurrilous Sentry",type(creature)).
printed("Scurrilous Sentry",subtype(creature,"Human")).
printed("Scurrilous Sentry",subtype(creature,"Knight")).
printed("Scurrilous Sentry",subtype(creature,"Rogue")).
printed("Scurrilous Sentry",color(b)).
printed("Scurrilous Sentry",keyword("menace")).
printed("Scurrilous Sentry",ability(("Scurrilous Sentry",1))).
ability(("Scurrilous Sentry",1),triggered).
triggers(("Scurrilous Sentry",1),enters(filter(self,anything))).
instruction(("Scurrilous Sentry",1),1,game,might(cards)).
instruction(("Scurrilous Sentry",1),1,self,might(counters)).

card("Scurry Oak").
legal("Scurry Oak").
printed_size("Scurry Oak",1,2).
mana_value("Scurry Oak",3).
cost_symbol("Scurry Oak",1,g).
identity("Scurry Oak",g).
printed("Scurry Oak",type(creature)).
printed("Scurry Oak",subtype(creature,"Treefolk")).
printed("Scurry Oak",color(g)).
printed("Scurry Oak",keyword("evolve")).
printed("Scurry Oak",ability(("Scurry Oak",1))).
ability(("Scurry Oak",1),triggered).
may_trigger(("Scurry Oak",1),gets_counters(filter(self,anything))).
instruction(("Scurry Oak",1),1,game,might(newcomers)).
may_trigger(keyword("evolve"),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(keyword("evolve"),1,self,might(counters)).

card("Scurry of Gremlins").
legal("Scurry of Gremlins").
mana_value("Scurry of Gremlins",4).
cost_symbol("Scurry of Gremlins",1,r).
cost_symbol("Scurry of Gremlins",2,w).
identity("Scurry of Gremlins",w).
identity("Scurry of Gremlins",r).
printed("Scurry of Gremlins",type(enchantment)).
printed("Scurry of Gremlins",color(w)).
printed("Scurry of Gremlins",color(r)).
printed("Scurry of Gremlins",ability(("Scurry of Gremlins",1))).
ability(("Scurry of Gremlins",1),triggered).
triggers(("Scurry of Gremlins",1),enters(filter(self,anything))).
instruction(("Scurry of Gremlins",1),1,game,might(newcomers)).
instruction(("Scurry of Gremlins",1),1,game,might(life)).
printed("Scurry of Gremlins",ability(("Scurry of Gremlins",2))).
ability(("Scurry of Gremlins",2),activated).
lasting(("Scurry of Gremlins",2)).
continuous(("Scurry of Gremlins",2),1,filter(battlefield(you),type(creature)),always).
change(("Scurry of Gremlins",2),1,boost(1,0)).
change(("Scurry of Gremlins",2),1,add(keyword("haste"))).
cost(("Scurry of Gremlins",2),pay("energy",4)).
instruction(("Scurry of Gremlins",2),1,each(filter(battlefield(you),type(creature))),boost(1,0)).
instruction(("Scurry of Gremlins",2),1,each(filter(battlefield(you),type(creature))),grant("haste")).

card("Scurry of Squirrels").
legal("Scurry of Squirrels").
printed_size("Scurry of Squirrels",2,2).
mana_value("Scurry of Squirrels",3).
cost_symbol("Scurry of Squirrels",1,g).
identity("Scurry of Squirrels",g).
printed("Scurry of Squirrels",type(creature)).
printed("Scurry of Squirrels",subtype(creature,"Squirrel")).
printed("Scurry of Squirrels",subtype(creature,"Scout")).
printed("Scurry of Squirrels",color(g)).
printed("Scurry of Squirrels",keyword("myriad")).
printed("Scurry of Squirrels",ability(("Scurry of Squirrels",1))).
ability(("Scurry of Squirrels",1),triggered).
targeted(("Scurry of Squirrels",1)).

card("Scute Mob").
legal("Scute Mob").
printed_size("Scute Mob",1,1).
mana_value("Scute Mob",1).
cost_symbol("Scute Mob",1,g).
identity("Scute Mob",g).
printed("Scute Mob",type(creature)).
printed("Scute Mob",subtype(creature,"Insect")).
printed("Scute Mob",color(g)).
printed("Scute Mob",ability(("Scute Mob",1))).
ability(("Scute Mob",1),triggered).
may_trigger(("Scute Mob",1),turn_begins(you)).
triggers_if(("Scute Mob",1),at_least(count(filter(battlefield(you),type(land))),5)).
instruction(("Scute Mob",1),1,self,put("+1/+1",4)).

card("Scute Swarm").
legal("Scute Swarm").
printed_size("Scute Swarm",1,1).
mana_value("Scute Swarm",3).
cost_symbol("Scute Swarm",1,g).
identity("Scute Swarm",g).
printed("Scute Swarm",type(creature)).
printed("Scute Swarm",subtype(creature,"Insect")).
printed("Scute Swarm",color(g)).
printed("Scute Swarm",ability(("Scute Swarm",1))).
ability(("Scute Swarm",1),triggered).
triggers(("Scute Swarm",1),enters(filter(battlefield(you),type(land)))).
instruction(("Scute Swarm",1),1,future,might(anything)).

card("Scuttlegator").
legal("Scuttlegator").
printed_size("Scuttlegator",6,6).
mana_value("Scuttlegator",6).
cost_symbol("Scuttlegator",1,g).
cost_symbol("Scuttlegator",1,u).
cost_symbol("Scuttlegator",2,g).
cost_symbol("Scuttlegator",2,u).
identity("Scuttlegator",u).
identity("Scuttlegator",g).
printed("Scuttlegator",type(creature)).
printed("Scuttlegator",subtype(creature,"Crab")).
printed("Scuttlegator",subtype(creature,"Turtle")).
printed("Scuttlegator",subtype(creature,"Crocodile")).
printed("Scuttlegator",color(u)).
printed("Scuttlegator",color(g)).
printed("Scuttlegator",keyword("defender")).
printed("Scuttlegator",ability(("Scuttlegator",1))).
ability(("Scuttlegator",1),activated).
instruction(("Scuttlegator",1),1,self,might(counters)).
printed("Scuttlegator",ability(("Scuttlegator",2))).
ability(("Scuttlegator",2),static).

card("Scuttlemutt").
legal("Scuttlemutt").
printed_size("Scuttlemutt",2,2).
mana_value("Scuttlemutt",3).
printed("Scuttlemutt",type(artifact)).
printed("Scuttlemutt",type(creature)).
printed("Scuttlemutt",subtype(creature,"Scarecrow")).
printed("Scuttlemutt",ability(("Scuttlemutt",1))).
ability(("Scuttlemutt",1),activated).
tap_cost(("Scuttlemutt",1)).
adds(("Scuttlemutt",1),mana(any_color,1)).
instruction(("Scuttlemutt",1),1,game,might(mana)).
printed("Scuttlemutt",ability(("Scuttlemutt",2))).
ability(("Scuttlemutt",2),activated).
tap_cost(("Scuttlemutt",2)).
targeted(("Scuttlemutt",2)).
lasting(("Scuttlemutt",2)).
unmodelled(("Scuttlemutt",2),colors,filter(target,anything)).
target(("Scuttlemutt",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Scuttlemutt",2),1,slot(1),begin(turn)).
instruction(("Scuttlemutt",2),1,slot(1),otherwise(brief(traits))).
instruction(("Scuttlemutt",2),1,slot(1),otherwise(brief(size))).
instruction(("Scuttlemutt",2),1,slot(1),otherwise(presence)).
instruction(("Scuttlemutt",2),1,slot(1),otherwise(counters)).

card("Scuttletide").
legal("Scuttletide").
mana_value("Scuttletide",2).
cost_symbol("Scuttletide",1,u).
identity("Scuttletide",u).
printed("Scuttletide",type(enchantment)).
printed("Scuttletide",color(u)).
printed("Scuttletide",ability(("Scuttletide",1))).
ability(("Scuttletide",1),activated).
cost(("Scuttletide",1),give(discard,1,filter(hand(you),anything))).
instruction(("Scuttletide",1),1,game,might(newcomers)).
printed("Scuttletide",ability(("Scuttletide",2))).
ability(("Scuttletide",2),static).
continuous(("Scuttletide",2),1,filter(battlefield(you),subtype(creature,"Crab")),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
change(("Scuttletide",2),1,boost(1,1)).

card("Scuttling Butler").
legal("Scuttling Butler").
printed_size("Scuttling Butler",4,1).
mana_value("Scuttling Butler",3).
printed("Scuttling Butler",type(artifact)).
printed("Scuttling Butler",type(creature)).
printed("Scuttling Butler",subtype(creature,"Construct")).
printed("Scuttling Butler",ability(("Scuttling Butler",1))).
ability(("Scuttling Butler",1),triggered).
lasting(("Scuttling Butler",1)).
on_source(("Scuttling Butler",1)).
continuous(("Scuttling Butler",1),1,filter(target,anything),always).
change(("Scuttling Butler",1),1,add(keyword("double strike"))).
may_trigger(("Scuttling Butler",1),turn_ends(you)).
triggers_if(("Scuttling Butler",1),at_least(count(filter(battlefield(you),at_least(color_count,2))),2)).
instruction(("Scuttling Butler",1),1,self,grant("double strike")).

card("Scuttling Death").
legal("Scuttling Death").
printed_size("Scuttling Death",4,2).
mana_value("Scuttling Death",5).
cost_symbol("Scuttling Death",1,b).
identity("Scuttling Death",b).
printed("Scuttling Death",type(creature)).
printed("Scuttling Death",subtype(creature,"Spirit")).
printed("Scuttling Death",color(b)).
printed("Scuttling Death",keyword("soulshift")).
printed("Scuttling Death",ability(("Scuttling Death",1))).
ability(("Scuttling Death",1),activated).
targeted(("Scuttling Death",1)).
lasting(("Scuttling Death",1)).
continuous(("Scuttling Death",1),1,filter(target,anything),always).
change(("Scuttling Death",1),1,boost(-1,-1)).
cost(("Scuttling Death",1),give(sacrifice,1,filter(self,anything))).
target(("Scuttling Death",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Scuttling Death",1),1,slot(1),boost(-1,-1)).
triggers(keyword("soulshift"),dies(filter(self,anything))).
instruction(keyword("soulshift"),1,game,might(cards)).

card("Scuttling Doom Engine").
legal("Scuttling Doom Engine").
printed_size("Scuttling Doom Engine",6,6).
mana_value("Scuttling Doom Engine",6).
printed("Scuttling Doom Engine",type(artifact)).
printed("Scuttling Doom Engine",type(creature)).
printed("Scuttling Doom Engine",subtype(creature,"Construct")).
printed("Scuttling Doom Engine",ability(("Scuttling Doom Engine",1))).
ability(("Scuttling Doom Engine",1),static).
printed("Scuttling Doom Engine",ability(("Scuttling Doom Engine",2))).
ability(("Scuttling Doom Engine",2),triggered).
targeted(("Scuttling Doom Engine",2)).
triggers(("Scuttling Doom Engine",2),dies(filter(self,anything))).
target(("Scuttling Doom Engine",2),1,1,1,player(opponents)).
target(("Scuttling Doom Engine",2),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Scuttling Doom Engine",2),1,slot(1),damage(6)).

card("Scuttling Sentinel").
legal("Scuttling Sentinel").
printed_size("Scuttling Sentinel",3,2).
mana_value("Scuttling Sentinel",3).
cost_symbol("Scuttling Sentinel",1,g).
cost_symbol("Scuttling Sentinel",1,u).
cost_symbol("Scuttling Sentinel",2,g).
cost_symbol("Scuttling Sentinel",2,u).
identity("Scuttling Sentinel",u).
identity("Scuttling Sentinel",g).
printed("Scuttling Sentinel",type(creature)).
printed("Scuttling Sentinel",subtype(creature,"Crab")).
printed("Scuttling Sentinel",subtype(creature,"Elf")).
printed("Scuttling Sentinel",color(u)).
printed("Scuttling Sentinel",color(g)).
printed("Scuttling Sentinel",keyword("flash")).
printed("Scuttling Sentinel",keyword("vigilance")).
printed("Scuttling Sentinel",ability(("Scuttling Sentinel",1))).
ability(("Scuttling Sentinel",1),triggered).
targeted(("Scuttling Sentinel",1)).
lasting(("Scuttling Sentinel",1)).
continuous(("Scuttling Sentinel",1),1,filter(target,anything),always).
change(("Scuttling Sentinel",1),1,clear(colors)).
change(("Scuttling Sentinel",1),1,add(color(u))).
change(("Scuttling Sentinel",1),1,add(subtype(creature,"Crab"))).
change(("Scuttling Sentinel",1),1,add(keyword("hexproof"))).
triggers(("Scuttling Sentinel",1),enters(filter(self,anything))).
target(("Scuttling Sentinel",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Scuttling Sentinel",1),1,not_source).
instruction(("Scuttling Sentinel",1),1,slot(1),put("+1/+1",1)).
instruction(("Scuttling Sentinel",1),2,self,might(brief(traits))).
instruction(("Scuttling Sentinel",1),2,slot(1),might(brief(traits))).
instruction(("Scuttling Sentinel",1),2,self,might(brief(size))).
instruction(("Scuttling Sentinel",1),2,slot(1),might(brief(size))).
instruction(("Scuttling Sentinel",1),2,self,might(presence)).
instruction(("Scuttling Sentinel",1),2,slot(1),might(presence)).
instruction(("Scuttling Sentinel",1),2,self,might(counters)).
instruction(("Scuttling Sentinel",1),2,slot(1),might(counters)).

card("Scuttling Sliver").
legal("Scuttling Sliver").
printed_size("Scuttling Sliver",2,2).
mana_value("Scuttling Sliver",3).
cost_symbol("Scuttling Sliver",1,u).
identity("Scuttling Sliver",u).
printed("Scuttling Sliver",type(creature)).
printed("Scuttling Sliver",subtype(creature,"Sliver")).
printed("Scuttling Sliver",subtype(creature,"Trilobite")).
printed("Scuttling Sliver",color(u)).
printed("Scuttling Sliver",ability(("Scuttling Sliver",1))).
ability(("Scuttling Sliver",1),static).
ability(("Scuttling Sliver",2),activated).
instruction(("Scuttling Sliver",2),1,self,untap).
continuous(("Scuttling Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Scuttling Sliver",1),1,add(ability(("Scuttling Sliver",2)))).

card("Scuzzback Marauders").
legal("Scuzzback Marauders").
printed_size("Scuzzback Marauders",5,2).
mana_value("Scuzzback Marauders",5).
cost_symbol("Scuzzback Marauders",1,r).
cost_symbol("Scuzzback Marauders",1,g).
identity("Scuzzback Marauders",r).
identity("Scuzzback Marauders",g).
printed("Scuzzback Marauders",type(creature)).
printed("Scuzzback Marauders",subtype(creature,"Goblin")).
printed("Scuzzback Marauders",subtype(creature,"Warrior")).
printed("Scuzzback Marauders",color(r)).
printed("Scuzzback Marauders",color(g)).
printed("Scuzzback Marauders",keyword("trample")).
printed("Scuzzback Marauders",keyword("persist")).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Scuzzback Scrapper").
legal("Scuzzback Scrapper").
printed_size("Scuzzback Scrapper",1,1).
mana_value("Scuzzback Scrapper",1).
cost_symbol("Scuzzback Scrapper",1,r).
cost_symbol("Scuzzback Scrapper",1,g).
identity("Scuzzback Scrapper",r).
identity("Scuzzback Scrapper",g).
printed("Scuzzback Scrapper",type(creature)).
printed("Scuzzback Scrapper",subtype(creature,"Goblin")).
printed("Scuzzback Scrapper",subtype(creature,"Warrior")).
printed("Scuzzback Scrapper",color(r)).
printed("Scuzzback Scrapper",color(g)).
printed("Scuzzback Scrapper",keyword("wither")).

card("Scuzzback Scrounger").
printed_size("Scuzzback Scrounger",3,2).
mana_value("Scuzzback Scrounger",2).
cost_symbol("Scuzzback Scrounger",1,r).
identity("Scuzzback Scrounger",r).
printed("Scuzzback Scrounger",type(creature)).
printed("Scuzzback Scrounger",subtype(creature,"Goblin")).
printed("Scuzzback Scrounger",subtype(creature,"Warrior")).
printed("Scuzzback Scrounger",color(r)).
printed("Scuzzback Scrounger",ability(("Scuzzback Scrounger",1))).
ability(("Scuzzback Scrounger",1),triggered).
may_trigger(("Scuzzback Scrounger",1),turn_begins(you)).
instruction(("Scuzzback Scrounger",1),1,all,might(counters)).
instruction(("Scuzzback Scrounger",1),1,all,might(presence)).
instruction(("Scuzzback Scrounger",1),1,game,might(life)).
instruction(("Scuzzback Scrounger",1),1,game,might(newcomers)).

card("Scythe Leopard").
legal("Scythe Leopard").
printed_size("Scythe Leopard",1,1).
mana_value("Scythe Leopard",1).
cost_symbol("Scythe Leopard",1,g).
identity("Scythe Leopard",g).
printed("Scythe Leopard",type(creature)).
printed("Scythe Leopard",subtype(creature,"Cat")).
printed("Scythe Leopard",color(g)).
printed("Scythe Leopard",ability(("Scythe Leopard",1))).
ability(("Scythe Leopard",1),triggered).
lasting(("Scythe Leopard",1)).
on_source(("Scythe Leopard",1)).
continuous(("Scythe Leopard",1),1,filter(target,anything),always).
change(("Scythe Leopard",1),1,boost(1,1)).
triggers(("Scythe Leopard",1),enters(filter(battlefield(you),type(land)))).
instruction(("Scythe Leopard",1),1,self,boost(1,1)).

card("Scythe of the Wretched").
legal("Scythe of the Wretched").
mana_value("Scythe of the Wretched",2).
printed("Scythe of the Wretched",type(artifact)).
printed("Scythe of the Wretched",subtype(artifact,"Equipment")).
printed("Scythe of the Wretched",keyword("equip")).
printed("Scythe of the Wretched",ability(("Scythe of the Wretched",1))).
ability(("Scythe of the Wretched",1),static).
continuous(("Scythe of the Wretched",1),1,filter(attached,anything),always).
change(("Scythe of the Wretched",1),1,boost(2,2)).
printed("Scythe of the Wretched",ability(("Scythe of the Wretched",2))).
ability(("Scythe of the Wretched",2),triggered).
may_trigger(("Scythe of the Wretched",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Scythe of the Wretched",2),damage).
instruction(("Scythe of the Wretched",2),1,future,might(anything)).
printed("Scythe of the Wretched",ability(("Scythe of the Wretched",3))).
ability(("Scythe of the Wretched",3),activated).
targeted(("Scythe of the Wretched",3)).
target(("Scythe of the Wretched",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Scythe of the Wretched",3),1,slot(1),attach).

card("Scythe Specter").
legal("Scythe Specter").
printed_size("Scythe Specter",4,4).
mana_value("Scythe Specter",6).
cost_symbol("Scythe Specter",1,b).
cost_symbol("Scythe Specter",2,b).
identity("Scythe Specter",b).
printed("Scythe Specter",type(creature)).
printed("Scythe Specter",subtype(creature,"Specter")).
printed("Scythe Specter",color(b)).
printed("Scythe Specter",keyword("flying")).
printed("Scythe Specter",ability(("Scythe Specter",1))).
ability(("Scythe Specter",1),triggered).

card("Scythe Tiger").
legal("Scythe Tiger").
printed_size("Scythe Tiger",3,2).
mana_value("Scythe Tiger",1).
cost_symbol("Scythe Tiger",1,g).
identity("Scythe Tiger",g).
printed("Scythe Tiger",type(creature)).
printed("Scythe Tiger",subtype(creature,"Cat")).
printed("Scythe Tiger",color(g)).
printed("Scythe Tiger",keyword("shroud")).
printed("Scythe Tiger",ability(("Scythe Tiger",1))).
ability(("Scythe Tiger",1),triggered).
triggers(("Scythe Tiger",1),enters(filter(self,anything))).
instruction(("Scythe Tiger",1),1,all,might(presence)).
instruction(("Scythe Tiger",1),1,game,might(cards)).

card("Scythecat Cub").
legal("Scythecat Cub").
printed_size("Scythecat Cub",2,2).
mana_value("Scythecat Cub",2).
cost_symbol("Scythecat Cub",1,g).
identity("Scythecat Cub",g).
printed("Scythecat Cub",type(creature)).
printed("Scythecat Cub",subtype(creature,"Cat")).
printed("Scythecat Cub",color(g)).
printed("Scythecat Cub",keyword("trample")).
printed("Scythecat Cub",ability(("Scythecat Cub",1))).
ability(("Scythecat Cub",1),triggered).
targeted(("Scythecat Cub",1)).
triggers(("Scythecat Cub",1),enters(filter(battlefield(you),type(land)))).
target(("Scythecat Cub",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Scythecat Cub",1),1,slot(1),might(counters)).
instruction(("Scythecat Cub",1),1,subject,might(counters)).

card("Scytheclaw").
legal("Scytheclaw").
mana_value("Scytheclaw",5).
printed("Scytheclaw",type(artifact)).
printed("Scytheclaw",subtype(artifact,"Equipment")).
printed("Scytheclaw",keyword("living weapon")).
printed("Scytheclaw",keyword("equip")).
printed("Scytheclaw",ability(("Scytheclaw",1))).
ability(("Scytheclaw",1),static).
continuous(("Scytheclaw",1),1,filter(attached,anything),always).
change(("Scytheclaw",1),1,boost(1,1)).
printed("Scytheclaw",ability(("Scytheclaw",2))).
ability(("Scytheclaw",2),triggered).
printed("Scytheclaw",ability(("Scytheclaw",3))).
ability(("Scytheclaw",3),activated).
targeted(("Scytheclaw",3)).
target(("Scytheclaw",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Scytheclaw",3),1,slot(1),attach).
triggers(keyword("living weapon"),enters(filter(self,anything))).
instruction(keyword("living weapon"),1,game,might(newcomers)).

card("Scytheclaw Raptor").
legal("Scytheclaw Raptor").
printed_size("Scytheclaw Raptor",4,3).
mana_value("Scytheclaw Raptor",3).
cost_symbol("Scytheclaw Raptor",1,r).
identity("Scytheclaw Raptor",r).
printed("Scytheclaw Raptor",type(creature)).
printed("Scytheclaw Raptor",subtype(creature,"Dinosaur")).
printed("Scytheclaw Raptor",color(r)).
printed("Scytheclaw Raptor",ability(("Scytheclaw Raptor",1))).
ability(("Scytheclaw Raptor",1),triggered).
triggers(("Scytheclaw Raptor",1),cast(everyone,filter(self,anything))).
triggers_if(("Scytheclaw Raptor",1),unknown).
instruction(("Scytheclaw Raptor",1),1,all,might(damage)).
instruction(("Scytheclaw Raptor",1),1,game,might(life)).

