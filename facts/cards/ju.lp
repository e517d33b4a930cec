% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Jubilant Mascot").
legal("Jubilant Mascot").
printed_size("Jubilant Mascot",1,1).
mana_value("Jubilant Mascot",3).
cost_symbol("Jubilant Mascot",1,w).
identity("Jubilant Mascot",w).
printed("Jubilant Mascot",type(creature)).
printed("Jubilant Mascot",subtype(creature,"Homunculus")).
printed("Jubilant Mascot",color(w)).
printed("Jubilant Mascot",ability(("Jubilant Mascot",1))).
ability(("Jubilant Mascot",1),triggered).
may_trigger(("Jubilant Mascot",1),turn_ends(you)).
instruction(("Jubilant Mascot",1),1,all,might(counters)).
instruction(("Jubilant Mascot",1),1,game,might(newcomers)).

card("Jubilant Skybonder").
legal("Jubilant Skybonder").
printed_size("Jubilant Skybonder",2,2).
mana_value("Jubilant Skybonder",3).
cost_symbol("Jubilant Skybonder",1,w).
cost_symbol("Jubilant Skybonder",1,u).
cost_symbol("Jubilant Skybonder",2,w).
cost_symbol("Jubilant Skybonder",2,u).
identity("Jubilant Skybonder",w).
identity("Jubilant Skybonder",u).
printed("Jubilant Skybonder",type(creature)).
printed("Jubilant Skybonder",subtype(creature,"Human")).
printed("Jubilant Skybonder",subtype(creature,"Wizard")).
printed("Jubilant Skybonder",color(w)).
printed("Jubilant Skybonder",color(u)).
printed("Jubilant Skybonder",keyword("flying")).
printed("Jubilant Skybonder",ability(("Jubilant Skybonder",1))).
ability(("Jubilant Skybonder",1),static).
ability(("Jubilant Skybonder",2),static).
continuous(("Jubilant Skybonder",1),1,filter(battlefield(you),both(type(creature),keyword("flying"))),always).
change(("Jubilant Skybonder",1),1,add(ability(("Jubilant Skybonder",2)))).

card("Jubilation").
printed_size("Jubilation",5,5).
mana_value("Jubilation",6).
cost_symbol("Jubilation",1,g).
identity("Jubilation",g).
printed("Jubilation",type(creature)).
printed("Jubilation",subtype(creature,"Elemental")).
printed("Jubilation",subtype(creature,"Incarnation")).
printed("Jubilation",color(g)).
printed("Jubilation",keyword("encore")).
printed("Jubilation",ability(("Jubilation",1))).
ability(("Jubilation",1),triggered).
lasting(("Jubilation",1)).
continuous(("Jubilation",1),1,filter(battlefield(you),type(creature)),always).
change(("Jubilation",1),1,boost(2,2)).
change(("Jubilation",1),1,add(keyword("trample"))).
triggers(("Jubilation",1),enters(filter(self,anything))).
instruction(("Jubilation",1),1,each(filter(battlefield(you),type(creature))),boost(2,2)).
instruction(("Jubilation",1),1,each(filter(battlefield(you),type(creature))),grant("trample")).

card("Judge Magister Gabranth").
legal("Judge Magister Gabranth").
printed_size("Judge Magister Gabranth",2,2).
mana_value("Judge Magister Gabranth",2).
cost_symbol("Judge Magister Gabranth",1,w).
cost_symbol("Judge Magister Gabranth",2,b).
identity("Judge Magister Gabranth",w).
identity("Judge Magister Gabranth",b).
printed("Judge Magister Gabranth",supertype(legendary)).
printed("Judge Magister Gabranth",type(creature)).
printed("Judge Magister Gabranth",subtype(creature,"Human")).
printed("Judge Magister Gabranth",subtype(creature,"Advisor")).
printed("Judge Magister Gabranth",subtype(creature,"Knight")).
printed("Judge Magister Gabranth",color(w)).
printed("Judge Magister Gabranth",color(b)).
printed("Judge Magister Gabranth",keyword("menace")).
printed("Judge Magister Gabranth",ability(("Judge Magister Gabranth",1))).
ability(("Judge Magister Gabranth",1),triggered).
triggers(("Judge Magister Gabranth",1),dies(filter(except(battlefield(you),self),either(type(creature),type(artifact))))).
instruction(("Judge Magister Gabranth",1),1,self,put("+1/+1",1)).

card("Judge of Currents").
legal("Judge of Currents").
printed_size("Judge of Currents",1,1).
mana_value("Judge of Currents",2).
cost_symbol("Judge of Currents",1,w).
identity("Judge of Currents",w).
printed("Judge of Currents",type(creature)).
printed("Judge of Currents",subtype(creature,"Merfolk")).
printed("Judge of Currents",subtype(creature,"Wizard")).
printed("Judge of Currents",color(w)).
printed("Judge of Currents",ability(("Judge of Currents",1))).
ability(("Judge of Currents",1),triggered).
triggers(("Judge of Currents",1),taps(filter(battlefield(you),subtype(creature,"Merfolk")))).
instruction(("Judge of Currents",1),1,game,might(life)).
other_trigger(("Judge of Currents",1),filter(battlefield(you),subtype(creature,"Merfolk")),always,becomes_tapped).
trigger_effect(("Judge of Currents",1),1,gain_life(may,1)).

card("Judge Unworthy").
legal("Judge Unworthy").
mana_value("Judge Unworthy",2).
cost_symbol("Judge Unworthy",1,w).
identity("Judge Unworthy",w).
printed("Judge Unworthy",type(instant)).
printed("Judge Unworthy",color(w)).
printed("Judge Unworthy",ability(("Judge Unworthy",1))).
ability(("Judge Unworthy",1),spell).
targeted(("Judge Unworthy",1)).
target(("Judge Unworthy",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Judge Unworthy",1),1,slot(1),might(damage)).
instruction(("Judge Unworthy",1),1,game,might(life)).

card("Judge's Familiar").
legal("Judge's Familiar").
printed_size("Judge's Familiar",1,1).
mana_value("Judge's Familiar",1).
cost_symbol("Judge's Familiar",1,w).
cost_symbol("Judge's Familiar",1,u).
identity("Judge's Familiar",w).
identity("Judge's Familiar",u).
printed("Judge's Familiar",type(creature)).
printed("Judge's Familiar",subtype(creature,"Bird")).
printed("Judge's Familiar",color(w)).
printed("Judge's Familiar",color(u)).
printed("Judge's Familiar",keyword("flying")).
printed("Judge's Familiar",ability(("Judge's Familiar",1))).
ability(("Judge's Familiar",1),activated).
targeted(("Judge's Familiar",1)).
cost(("Judge's Familiar",1),give(sacrifice,1,filter(self,anything))).
target(("Judge's Familiar",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Judge's Familiar",1),1,slot(1),might(stack)).
instruction(("Judge's Familiar",1),1,self,might(stack)).

card("Judgment Bolt").
legal("Judgment Bolt").
mana_value("Judgment Bolt",4).
cost_symbol("Judgment Bolt",1,r).
identity("Judgment Bolt",r).
printed("Judgment Bolt",type(instant)).
printed("Judgment Bolt",color(r)).
printed("Judgment Bolt",ability(("Judgment Bolt",1))).
ability(("Judgment Bolt",1),spell).
targeted(("Judgment Bolt",1)).
target(("Judgment Bolt",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Judgment Bolt",1),1,slot(1),might(damage)).
instruction(("Judgment Bolt",1),1,game,might(life)).

card("Judgment of Alexander").
mana_value("Judgment of Alexander",3).
cost_symbol("Judgment of Alexander",1,w).
identity("Judgment of Alexander",w).
printed("Judgment of Alexander",type(instant)).
printed("Judgment of Alexander",color(w)).
printed("Judgment of Alexander",ability(("Judgment of Alexander",1))).
ability(("Judgment of Alexander",1),spell).
instruction(("Judgment of Alexander",1),1,future,might(shield)).
instruction(("Judgment of Alexander",1),1,future,might(damage)).
instruction(("Judgment of Alexander",1),1,game,might(life)).

card("Judith, Carnage Connoisseur").
legal("Judith, Carnage Connoisseur").
printed_size("Judith, Carnage Connoisseur",3,4).
mana_value("Judith, Carnage Connoisseur",5).
cost_symbol("Judith, Carnage Connoisseur",1,b).
cost_symbol("Judith, Carnage Connoisseur",2,r).
identity("Judith, Carnage Connoisseur",b).
identity("Judith, Carnage Connoisseur",r).
printed("Judith, Carnage Connoisseur",supertype(legendary)).
printed("Judith, Carnage Connoisseur",type(creature)).
printed("Judith, Carnage Connoisseur",subtype(creature,"Human")).
printed("Judith, Carnage Connoisseur",subtype(creature,"Shaman")).
printed("Judith, Carnage Connoisseur",color(b)).
printed("Judith, Carnage Connoisseur",color(r)).
printed("Judith, Carnage Connoisseur",ability(("Judith, Carnage Connoisseur",1))).
ability(("Judith, Carnage Connoisseur",1),triggered).
lasting(("Judith, Carnage Connoisseur",1)).
continuous(("Judith, Carnage Connoisseur",1),1,filter(target,anything),always).
change(("Judith, Carnage Connoisseur",1),1,add(keyword("deathtouch"))).
change(("Judith, Carnage Connoisseur",1),1,add(keyword("lifelink"))).
triggers(("Judith, Carnage Connoisseur",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Judith, Carnage Connoisseur",1),1,future,might(anything)).

card("Judith, the Scourge Diva").
legal("Judith, the Scourge Diva").
printed_size("Judith, the Scourge Diva",2,2).
mana_value("Judith, the Scourge Diva",3).
cost_symbol("Judith, the Scourge Diva",1,b).
cost_symbol("Judith, the Scourge Diva",2,r).
identity("Judith, the Scourge Diva",b).
identity("Judith, the Scourge Diva",r).
printed("Judith, the Scourge Diva",supertype(legendary)).
printed("Judith, the Scourge Diva",type(creature)).
printed("Judith, the Scourge Diva",subtype(creature,"Human")).
printed("Judith, the Scourge Diva",subtype(creature,"Shaman")).
printed("Judith, the Scourge Diva",color(b)).
printed("Judith, the Scourge Diva",color(r)).
printed("Judith, the Scourge Diva",ability(("Judith, the Scourge Diva",1))).
ability(("Judith, the Scourge Diva",1),static).
continuous(("Judith, the Scourge Diva",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Judith, the Scourge Diva",1),1,boost(1,0)).
printed("Judith, the Scourge Diva",ability(("Judith, the Scourge Diva",2))).
ability(("Judith, the Scourge Diva",2),triggered).
targeted(("Judith, the Scourge Diva",2)).
triggers(("Judith, the Scourge Diva",2),dies(filter(except(battlefield(you),token),type(creature)))).
target(("Judith, the Scourge Diva",2),1,1,1,any).
instruction(("Judith, the Scourge Diva",2),1,slot(1),damage(1)).

card("Judoon Enforcers").
legal("Judoon Enforcers").
printed_size("Judoon Enforcers",8,8).
mana_value("Judoon Enforcers",7).
cost_symbol("Judoon Enforcers",1,r).
cost_symbol("Judoon Enforcers",2,w).
identity("Judoon Enforcers",w).
identity("Judoon Enforcers",r).
printed("Judoon Enforcers",type(creature)).
printed("Judoon Enforcers",subtype(creature,"Alien")).
printed("Judoon Enforcers",subtype(creature,"Rhino")).
printed("Judoon Enforcers",subtype(creature,"Soldier")).
printed("Judoon Enforcers",color(w)).
printed("Judoon Enforcers",color(r)).
printed("Judoon Enforcers",keyword("trample")).
printed("Judoon Enforcers",keyword("suspend")).
printed("Judoon Enforcers",ability(("Judoon Enforcers",1))).
ability(("Judoon Enforcers",1),static).

card("Jugan Defends the Temple").
legal("Jugan Defends the Temple").
mana_value("Jugan Defends the Temple",3).
cost_symbol("Jugan Defends the Temple",1,g).
identity("Jugan Defends the Temple",g).
printed("Jugan Defends the Temple",type(enchantment)).
printed("Jugan Defends the Temple",subtype(enchantment,"Saga")).
printed("Jugan Defends the Temple",color(g)).
printed("Jugan Defends the Temple",ability(("Jugan Defends the Temple",1))).
ability(("Jugan Defends the Temple",1),triggered).
triggers(("Jugan Defends the Temple",1),enters(filter(self,anything))).
instruction(("Jugan Defends the Temple",1),1,game,might(newcomers)).
printed("Jugan Defends the Temple",ability(("Jugan Defends the Temple",2))).
ability(("Jugan Defends the Temple",2),triggered).
targeted(("Jugan Defends the Temple",2)).
may_trigger(("Jugan Defends the Temple",2),turn_begins(you)).
may_trigger(("Jugan Defends the Temple",2),more_lore).
target(("Jugan Defends the Temple",2),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jugan Defends the Temple",2),1,slot(1),put("+1/+1",1)).
printed("Jugan Defends the Temple",ability(("Jugan Defends the Temple",3))).
ability(("Jugan Defends the Temple",3),triggered).
may_trigger(("Jugan Defends the Temple",3),turn_begins(you)).
may_trigger(("Jugan Defends the Temple",3),more_lore).
instruction(("Jugan Defends the Temple",3),1,future,might(anything)).
starts_with("Jugan Defends the Temple","lore",1).
face_of("Jugan Defends the Temple","Jugan Defends the Temple // Remnant of the Rising Star",1).

card("Jugan, the Rising Star").
legal("Jugan, the Rising Star").
printed_size("Jugan, the Rising Star",5,5).
mana_value("Jugan, the Rising Star",6).
cost_symbol("Jugan, the Rising Star",1,g).
cost_symbol("Jugan, the Rising Star",2,g).
cost_symbol("Jugan, the Rising Star",3,g).
identity("Jugan, the Rising Star",g).
printed("Jugan, the Rising Star",supertype(legendary)).
printed("Jugan, the Rising Star",type(creature)).
printed("Jugan, the Rising Star",subtype(creature,"Dragon")).
printed("Jugan, the Rising Star",subtype(creature,"Spirit")).
printed("Jugan, the Rising Star",color(g)).
printed("Jugan, the Rising Star",keyword("flying")).
printed("Jugan, the Rising Star",ability(("Jugan, the Rising Star",1))).
ability(("Jugan, the Rising Star",1),triggered).
targeted(("Jugan, the Rising Star",1)).
triggers(("Jugan, the Rising Star",1),dies(filter(self,anything))).
target(("Jugan, the Rising Star",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jugan, the Rising Star",1),1,slot(1),might(counters)).

card("Juggernaut").
legal("Juggernaut").
printed_size("Juggernaut",5,3).
mana_value("Juggernaut",4).
printed("Juggernaut",type(artifact)).
printed("Juggernaut",type(creature)).
printed("Juggernaut",subtype(creature,"Juggernaut")).
printed("Juggernaut",ability(("Juggernaut",1))).
ability(("Juggernaut",1),static).
printed("Juggernaut",ability(("Juggernaut",2))).
ability(("Juggernaut",2),static).

card("Juggernaut Peddler").
printed_size("Juggernaut Peddler",2,2).
mana_value("Juggernaut Peddler",2).
cost_symbol("Juggernaut Peddler",1,w).
cost_symbol("Juggernaut Peddler",2,b).
identity("Juggernaut Peddler",w).
identity("Juggernaut Peddler",b).
printed("Juggernaut Peddler",type(creature)).
printed("Juggernaut Peddler",subtype(creature,"Human")).
printed("Juggernaut Peddler",subtype(creature,"Artificer")).
printed("Juggernaut Peddler",color(w)).
printed("Juggernaut Peddler",color(b)).
printed("Juggernaut Peddler",keyword("vigilance")).
printed("Juggernaut Peddler",ability(("Juggernaut Peddler",1))).
ability(("Juggernaut Peddler",1),triggered).
targeted(("Juggernaut Peddler",1)).
triggers(("Juggernaut Peddler",1),enters(filter(self,anything))).
target(("Juggernaut Peddler",1),1,1,1,player(everyone)).
instruction(("Juggernaut Peddler",1),1,all,might(presence)).
instruction(("Juggernaut Peddler",1),1,game,might(cards)).

card("Juggle the Performance").
mana_value("Juggle the Performance",3).
cost_symbol("Juggle the Performance",1,b).
cost_symbol("Juggle the Performance",2,r).
identity("Juggle the Performance",b).
identity("Juggle the Performance",r).
printed("Juggle the Performance",type(sorcery)).
printed("Juggle the Performance",color(b)).
printed("Juggle the Performance",color(r)).
printed("Juggle the Performance",ability(("Juggle the Performance",1))).
ability(("Juggle the Performance",1),spell).
lasting(("Juggle the Performance",1)).
unmodelled(("Juggle the Performance",1),nonmana_abilities,filter(target,anything)).
instruction(("Juggle the Performance",1),1,game,might(cards)).
instruction(("Juggle the Performance",1),1,self,might(traits)).

card("Juggletron").
printed_size("Juggletron",0,4).
mana_value("Juggletron",3).
cost_symbol("Juggletron",1,r).
identity("Juggletron",r).
printed("Juggletron",type(artifact)).
printed("Juggletron",type(creature)).
printed("Juggletron",subtype(creature,"Clown")).
printed("Juggletron",subtype(creature,"Robot")).
printed("Juggletron",color(r)).
printed("Juggletron",keyword("trample")).
printed("Juggletron",ability(("Juggletron",1))).
ability(("Juggletron",1),triggered).
printed("Juggletron",ability(("Juggletron",2))).
ability(("Juggletron",2),static).
unmodelled(("Juggletron",2),size,filter(self,anything)).

card("Juju Bubble").
legal("Juju Bubble").
mana_value("Juju Bubble",1).
printed("Juju Bubble",type(artifact)).
printed("Juju Bubble",keyword("cumulative upkeep")).
printed("Juju Bubble",ability(("Juju Bubble",1))).
ability(("Juju Bubble",1),triggered).
may_trigger(("Juju Bubble",1),enters(filter(battlefield(everyone),anything))).
may_trigger(("Juju Bubble",1),cast(everyone,filter(self,anything))).
instruction(("Juju Bubble",1),1,self,move(sacrifice)).
printed("Juju Bubble",ability(("Juju Bubble",2))).
ability(("Juju Bubble",2),activated).
instruction(("Juju Bubble",2),1,players(you),gain_life(1)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Jukai Liberator").
printed_size("Jukai Liberator",3,3).
mana_value("Jukai Liberator",3).
cost_symbol("Jukai Liberator",1,g).
identity("Jukai Liberator",g).
printed("Jukai Liberator",type(creature)).
printed("Jukai Liberator",subtype(creature,"Snake")).
printed("Jukai Liberator",subtype(creature,"Ninja")).
printed("Jukai Liberator",color(g)).
printed("Jukai Liberator",keyword("ninjutsu")).
printed("Jukai Liberator",ability(("Jukai Liberator",1))).
ability(("Jukai Liberator",1),triggered).

card("Jukai Messenger").
legal("Jukai Messenger").
printed_size("Jukai Messenger",1,1).
mana_value("Jukai Messenger",1).
cost_symbol("Jukai Messenger",1,g).
identity("Jukai Messenger",g).
printed("Jukai Messenger",type(creature)).
printed("Jukai Messenger",subtype(creature,"Human")).
printed("Jukai Messenger",subtype(creature,"Monk")).
printed("Jukai Messenger",color(g)).
printed("Jukai Messenger",keyword("forestwalk")).

card("Jukai Naturalist").
legal("Jukai Naturalist").
printed_size("Jukai Naturalist",2,2).
mana_value("Jukai Naturalist",2).
cost_symbol("Jukai Naturalist",1,g).
cost_symbol("Jukai Naturalist",2,w).
identity("Jukai Naturalist",w).
identity("Jukai Naturalist",g).
printed("Jukai Naturalist",type(enchantment)).
printed("Jukai Naturalist",type(creature)).
printed("Jukai Naturalist",subtype(creature,"Human")).
printed("Jukai Naturalist",subtype(creature,"Monk")).
printed("Jukai Naturalist",color(w)).
printed("Jukai Naturalist",color(g)).
printed("Jukai Naturalist",keyword("lifelink")).
printed("Jukai Naturalist",ability(("Jukai Naturalist",1))).
ability(("Jukai Naturalist",1),static).

card("Jukai Preserver").
legal("Jukai Preserver").
printed_size("Jukai Preserver",3,3).
mana_value("Jukai Preserver",4).
cost_symbol("Jukai Preserver",1,g).
identity("Jukai Preserver",g).
printed("Jukai Preserver",type(enchantment)).
printed("Jukai Preserver",type(creature)).
printed("Jukai Preserver",subtype(creature,"Human")).
printed("Jukai Preserver",subtype(creature,"Druid")).
printed("Jukai Preserver",color(g)).
printed("Jukai Preserver",ability(("Jukai Preserver",1))).
ability(("Jukai Preserver",1),triggered).
targeted(("Jukai Preserver",1)).
triggers(("Jukai Preserver",1),enters(filter(self,anything))).
target(("Jukai Preserver",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Jukai Preserver",1),1,slot(1),put("+1/+1",1)).
printed("Jukai Preserver",ability(("Jukai Preserver",2))).
ability(("Jukai Preserver",2),activated).
targeted(("Jukai Preserver",2)).
cost(("Jukai Preserver",2),give(discard,1,filter(self,anything))).
restriction(("Jukai Preserver",2),elsewhere).

card("Jukai Trainee").
legal("Jukai Trainee").
printed_size("Jukai Trainee",2,2).
mana_value("Jukai Trainee",2).
cost_symbol("Jukai Trainee",1,g).
identity("Jukai Trainee",g).
printed("Jukai Trainee",type(creature)).
printed("Jukai Trainee",subtype(creature,"Human")).
printed("Jukai Trainee",subtype(creature,"Samurai")).
printed("Jukai Trainee",color(g)).
printed("Jukai Trainee",ability(("Jukai Trainee",1))).
ability(("Jukai Trainee",1),triggered).
lasting(("Jukai Trainee",1)).
continuous(("Jukai Trainee",1),1,filter(target,anything),always).
change(("Jukai Trainee",1),1,boost(1,1)).

card("Jumbo Cactuar").
legal("Jumbo Cactuar").
printed_size("Jumbo Cactuar",1,7).
mana_value("Jumbo Cactuar",7).
cost_symbol("Jumbo Cactuar",1,g).
cost_symbol("Jumbo Cactuar",2,g).
identity("Jumbo Cactuar",g).
printed("Jumbo Cactuar",type(creature)).
printed("Jumbo Cactuar",subtype(creature,"Plant")).
printed("Jumbo Cactuar",color(g)).
printed("Jumbo Cactuar",ability(("Jumbo Cactuar",1))).
ability(("Jumbo Cactuar",1),triggered).
lasting(("Jumbo Cactuar",1)).
on_source(("Jumbo Cactuar",1)).
continuous(("Jumbo Cactuar",1),1,filter(target,anything),always).
change(("Jumbo Cactuar",1),1,boost(9999,0)).

card("Jumbo Imp").
printed_size("Jumbo Imp",0,0).
mana_value("Jumbo Imp",3).
cost_symbol("Jumbo Imp",1,b).
identity("Jumbo Imp",b).
printed("Jumbo Imp",type(creature)).
printed("Jumbo Imp",subtype(creature,"Imp")).
printed("Jumbo Imp",color(b)).
printed("Jumbo Imp",keyword("flying")).
printed("Jumbo Imp",ability(("Jumbo Imp",1))).
ability(("Jumbo Imp",1),static).
on_entering(("Jumbo Imp",1)).
instruction(("Jumbo Imp",1),2,self,might(counters)).
printed("Jumbo Imp",ability(("Jumbo Imp",2))).
ability(("Jumbo Imp",2),triggered).
may_trigger(("Jumbo Imp",2),turn_begins(you)).
instruction(("Jumbo Imp",2),1,self,might(counters)).
printed("Jumbo Imp",ability(("Jumbo Imp",3))).
ability(("Jumbo Imp",3),triggered).
may_trigger(("Jumbo Imp",3),turn_ends(you)).
instruction(("Jumbo Imp",3),1,self,might(counters)).
instruction(("Jumbo Imp",3),1,self,might(presence)).
frail("Jumbo Imp").

card("Jump").
legal("Jump").
mana_value("Jump",1).
cost_symbol("Jump",1,u).
identity("Jump",u).
printed("Jump",type(instant)).
printed("Jump",color(u)).
printed("Jump",ability(("Jump",1))).
ability(("Jump",1),spell).
targeted(("Jump",1)).
lasting(("Jump",1)).
continuous(("Jump",1),1,filter(target,anything),always).
change(("Jump",1),1,add(keyword("flying"))).
target(("Jump",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jump",1),1,slot(1),grant("flying")).

card("Jump (Encouraging Aviator)").
true_name("Jump (Encouraging Aviator)","Jump").
mana_value("Jump (Encouraging Aviator)",1).
cost_symbol("Jump (Encouraging Aviator)",1,u).
identity("Jump (Encouraging Aviator)",u).
printed("Jump (Encouraging Aviator)",type(instant)).
printed("Jump (Encouraging Aviator)",color(u)).
unreadable("Jump (Encouraging Aviator)").
printed("Jump (Encouraging Aviator)",ability(("Jump (Encouraging Aviator)",1))).
ability(("Jump (Encouraging Aviator)",1),static).
unmodelled(("Jump (Encouraging Aviator)",1),mana,filter(self,anything)).
unmodelled(("Jump (Encouraging Aviator)",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Jump (Encouraging Aviator)",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Jump (Encouraging Aviator)",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Jump (Encouraging Aviator)",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Jump (Encouraging Aviator)",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Jump (Encouraging Aviator)",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Jump (Encouraging Aviator)",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Jump (Encouraging Aviator)",1)).
face_of("Jump (Encouraging Aviator)","Encouraging Aviator // Jump",2).

card("Jump Scare").
legal("Jump Scare").
mana_value("Jump Scare",1).
cost_symbol("Jump Scare",1,w).
identity("Jump Scare",w).
printed("Jump Scare",type(instant)).
printed("Jump Scare",color(w)).
printed("Jump Scare",ability(("Jump Scare",1))).
ability(("Jump Scare",1),spell).
targeted(("Jump Scare",1)).
lasting(("Jump Scare",1)).
continuous(("Jump Scare",1),1,filter(target,anything),always).
change(("Jump Scare",1),1,boost(2,2)).
change(("Jump Scare",1),1,add(keyword("flying"))).
change(("Jump Scare",1),1,add(subtype(creature,"Horror"))).
change(("Jump Scare",1),1,add(type(enchantment))).
change(("Jump Scare",1),1,add(type(creature))).
target(("Jump Scare",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jump Scare",1),1,slot(1),might(brief(size))).
instruction(("Jump Scare",1),1,slot(1),might(brief(traits))).
instruction(("Jump Scare",1),1,slot(1),might(presence)).
instruction(("Jump Scare",1),1,slot(1),might(counters)).

card("Jund").
printed("Jund",type(plane)).
printed("Jund",subtype(plane,"Alara")).
printed("Jund",ability(("Jund",1))).
ability(("Jund",1),triggered).
lasting(("Jund",1)).
continuous(("Jund",1),1,filter(target,anything),always).
change(("Jund",1),1,add(keyword("devour"))).
may_trigger(("Jund",1),cast(everyone,filter(self,anything))).
instruction(("Jund",1),1,all,might(traits)).
printed("Jund",ability(("Jund",2))).
ability(("Jund",2),triggered).
on_entering(keyword("devour")).
instruction(keyword("devour"),1,self,might(counters)).
instruction(keyword("devour"),1,all,might(presence)).

card("Jund Battlemage").
legal("Jund Battlemage").
printed_size("Jund Battlemage",2,2).
mana_value("Jund Battlemage",3).
cost_symbol("Jund Battlemage",1,r).
identity("Jund Battlemage",b).
identity("Jund Battlemage",r).
identity("Jund Battlemage",g).
printed("Jund Battlemage",type(creature)).
printed("Jund Battlemage",subtype(creature,"Human")).
printed("Jund Battlemage",subtype(creature,"Shaman")).
printed("Jund Battlemage",color(r)).
printed("Jund Battlemage",ability(("Jund Battlemage",1))).
ability(("Jund Battlemage",1),activated).
tap_cost(("Jund Battlemage",1)).
targeted(("Jund Battlemage",1)).
target(("Jund Battlemage",1),1,1,1,player(everyone)).
instruction(("Jund Battlemage",1),1,slot(1),lose_life(1)).
printed("Jund Battlemage",ability(("Jund Battlemage",2))).
ability(("Jund Battlemage",2),activated).
tap_cost(("Jund Battlemage",2)).
instruction(("Jund Battlemage",2),1,game,might(newcomers)).

card("Jund Charm").
legal("Jund Charm").
mana_value("Jund Charm",3).
cost_symbol("Jund Charm",1,b).
cost_symbol("Jund Charm",2,r).
cost_symbol("Jund Charm",3,g).
identity("Jund Charm",b).
identity("Jund Charm",r).
identity("Jund Charm",g).
printed("Jund Charm",type(instant)).
printed("Jund Charm",color(b)).
printed("Jund Charm",color(r)).
printed("Jund Charm",color(g)).
printed("Jund Charm",ability(("Jund Charm",1))).
ability(("Jund Charm",1),spell).
targeted(("Jund Charm",1)).
mode_target(("Jund Charm",1),1,player(everyone)).
mode_target(("Jund Charm",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Jund Charm",1),1,0,1,player(everyone)).
target(("Jund Charm",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Jund Charm",1),1,modal).
instruction(("Jund Charm",1),1,slot(1),might(presence)).
instruction(("Jund Charm",1),1,game,might(cards)).
instruction(("Jund Charm",1),1,all,might(damage)).
instruction(("Jund Charm",1),1,game,might(life)).
instruction(("Jund Charm",1),1,slot(1),might(counters)).

card("Jund 'Em Out").
mana_value("Jund 'Em Out",3).
cost_symbol("Jund 'Em Out",1,b).
cost_symbol("Jund 'Em Out",2,r).
cost_symbol("Jund 'Em Out",3,g).
identity("Jund 'Em Out",b).
identity("Jund 'Em Out",r).
identity("Jund 'Em Out",g).
printed("Jund 'Em Out",type(sorcery)).
printed("Jund 'Em Out",color(b)).
printed("Jund 'Em Out",color(r)).
printed("Jund 'Em Out",color(g)).
printed("Jund 'Em Out",keyword("retrace")).
printed("Jund 'Em Out",ability(("Jund 'Em Out",1))).
ability(("Jund 'Em Out",1),spell).
instruction(("Jund 'Em Out",1),1,future,might(anything)).

card("Jund Hackblade").
legal("Jund Hackblade").
printed_size("Jund Hackblade",2,1).
mana_value("Jund Hackblade",2).
cost_symbol("Jund Hackblade",1,b).
cost_symbol("Jund Hackblade",1,g).
cost_symbol("Jund Hackblade",2,r).
identity("Jund Hackblade",b).
identity("Jund Hackblade",r).
identity("Jund Hackblade",g).
printed("Jund Hackblade",type(creature)).
printed("Jund Hackblade",subtype(creature,"Goblin")).
printed("Jund Hackblade",subtype(creature,"Berserker")).
printed("Jund Hackblade",color(b)).
printed("Jund Hackblade",color(r)).
printed("Jund Hackblade",color(g)).
printed("Jund Hackblade",ability(("Jund Hackblade",1))).
ability(("Jund Hackblade",1),static).
continuous(("Jund Hackblade",1),1,filter(self,anything),exists(filter(except(battlefield(you),self),at_least(color_count,2)))).
change(("Jund Hackblade",1),1,boost(1,1)).
change(("Jund Hackblade",1),1,add(keyword("haste"))).

card("Jund Panorama").
legal("Jund Panorama").
printed("Jund Panorama",type(land)).
printed("Jund Panorama",ability(("Jund Panorama",1))).
ability(("Jund Panorama",1),activated).
tap_cost(("Jund Panorama",1)).
adds(("Jund Panorama",1),mana(c,1)).
instruction(("Jund Panorama",1),1,game,might(mana)).
printed("Jund Panorama",ability(("Jund Panorama",2))).
ability(("Jund Panorama",2),activated).
tap_cost(("Jund Panorama",2)).
cost(("Jund Panorama",2),give(sacrifice,1,filter(self,anything))).
instruction(("Jund Panorama",2),1,future,might(anything)).

card("Jund Sojourners").
legal("Jund Sojourners").
printed_size("Jund Sojourners",3,2).
mana_value("Jund Sojourners",3).
cost_symbol("Jund Sojourners",1,b).
cost_symbol("Jund Sojourners",2,r).
cost_symbol("Jund Sojourners",3,g).
identity("Jund Sojourners",b).
identity("Jund Sojourners",r).
identity("Jund Sojourners",g).
printed("Jund Sojourners",type(creature)).
printed("Jund Sojourners",subtype(creature,"Lizard")).
printed("Jund Sojourners",subtype(creature,"Shaman")).
printed("Jund Sojourners",color(b)).
printed("Jund Sojourners",color(r)).
printed("Jund Sojourners",color(g)).
printed("Jund Sojourners",keyword("cycling")).
printed("Jund Sojourners",ability(("Jund Sojourners",1))).
ability(("Jund Sojourners",1),triggered).
targeted(("Jund Sojourners",1)).
triggers(("Jund Sojourners",1),dies(filter(self,anything))).
target(("Jund Sojourners",1),1,1,1,any).
instruction(("Jund Sojourners",1),1,slot(1),might(damage)).
instruction(("Jund Sojourners",1),1,self,might(damage)).
instruction(("Jund Sojourners",1),1,game,might(life)).
printed("Jund Sojourners",ability(("Jund Sojourners",2))).
ability(("Jund Sojourners",2),activated).
cost(("Jund Sojourners",2),give(discard,1,filter(self,anything))).
restriction(("Jund Sojourners",2),elsewhere).

card("June, Bounty Hunter").
printed_size("June, Bounty Hunter",2,2).
mana_value("June, Bounty Hunter",2).
cost_symbol("June, Bounty Hunter",1,b).
identity("June, Bounty Hunter",b).
printed("June, Bounty Hunter",supertype(legendary)).
printed("June, Bounty Hunter",type(creature)).
printed("June, Bounty Hunter",subtype(creature,"Human")).
printed("June, Bounty Hunter",subtype(creature,"Mercenary")).
printed("June, Bounty Hunter",color(b)).
printed("June, Bounty Hunter",ability(("June, Bounty Hunter",1))).
ability(("June, Bounty Hunter",1),static).
printed("June, Bounty Hunter",ability(("June, Bounty Hunter",2))).
ability(("June, Bounty Hunter",2),activated).
cost(("June, Bounty Hunter",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
restriction(("June, Bounty Hunter",2),only_if(your_turn)).
instruction(("June, Bounty Hunter",2),1,game,might(newcomers)).

card("Jungle Barrier").
legal("Jungle Barrier").
printed_size("Jungle Barrier",2,6).
mana_value("Jungle Barrier",4).
cost_symbol("Jungle Barrier",1,g).
cost_symbol("Jungle Barrier",2,u).
identity("Jungle Barrier",u).
identity("Jungle Barrier",g).
printed("Jungle Barrier",type(creature)).
printed("Jungle Barrier",subtype(creature,"Plant")).
printed("Jungle Barrier",subtype(creature,"Wall")).
printed("Jungle Barrier",color(u)).
printed("Jungle Barrier",color(g)).
printed("Jungle Barrier",keyword("defender")).
printed("Jungle Barrier",ability(("Jungle Barrier",1))).
ability(("Jungle Barrier",1),triggered).
triggers(("Jungle Barrier",1),enters(filter(self,anything))).
instruction(("Jungle Barrier",1),1,game,draw).

card("Jungle Basin").
legal("Jungle Basin").
identity("Jungle Basin",g).
printed("Jungle Basin",type(land)).
printed("Jungle Basin",ability(("Jungle Basin",1))).
ability(("Jungle Basin",1),static).
on_entering(("Jungle Basin",1)).
instruction(("Jungle Basin",1),1,self,tap).
printed("Jungle Basin",ability(("Jungle Basin",2))).
ability(("Jungle Basin",2),triggered).
triggers(("Jungle Basin",2),enters(filter(self,anything))).
instruction(("Jungle Basin",2),1,all,might(presence)).
instruction(("Jungle Basin",2),1,game,might(cards)).
printed("Jungle Basin",ability(("Jungle Basin",3))).
ability(("Jungle Basin",3),activated).
tap_cost(("Jungle Basin",3)).
adds(("Jungle Basin",3),plus(mana(c,1),mana(g,1))).
instruction(("Jungle Basin",3),1,game,might(mana)).

card("Jungle Creeper").
legal("Jungle Creeper").
printed_size("Jungle Creeper",3,3).
mana_value("Jungle Creeper",3).
cost_symbol("Jungle Creeper",1,b).
cost_symbol("Jungle Creeper",2,g).
identity("Jungle Creeper",b).
identity("Jungle Creeper",g).
printed("Jungle Creeper",type(creature)).
printed("Jungle Creeper",subtype(creature,"Elemental")).
printed("Jungle Creeper",color(b)).
printed("Jungle Creeper",color(g)).
printed("Jungle Creeper",ability(("Jungle Creeper",1))).
ability(("Jungle Creeper",1),activated).
restriction(("Jungle Creeper",1),elsewhere).

card("Jungle Delver").
legal("Jungle Delver").
printed_size("Jungle Delver",1,1).
mana_value("Jungle Delver",1).
cost_symbol("Jungle Delver",1,g).
identity("Jungle Delver",g).
printed("Jungle Delver",type(creature)).
printed("Jungle Delver",subtype(creature,"Merfolk")).
printed("Jungle Delver",subtype(creature,"Warrior")).
printed("Jungle Delver",color(g)).
printed("Jungle Delver",ability(("Jungle Delver",1))).
ability(("Jungle Delver",1),activated).
instruction(("Jungle Delver",1),1,self,put("+1/+1",1)).

card("Jungle Hollow").
legal("Jungle Hollow").
identity("Jungle Hollow",b).
identity("Jungle Hollow",g).
printed("Jungle Hollow",type(land)).
printed("Jungle Hollow",ability(("Jungle Hollow",1))).
ability(("Jungle Hollow",1),static).
on_entering(("Jungle Hollow",1)).
instruction(("Jungle Hollow",1),1,self,tap).
printed("Jungle Hollow",ability(("Jungle Hollow",2))).
ability(("Jungle Hollow",2),triggered).
triggers(("Jungle Hollow",2),enters(filter(self,anything))).
instruction(("Jungle Hollow",2),1,players(you),gain_life(1)).
printed("Jungle Hollow",ability(("Jungle Hollow",3))).
ability(("Jungle Hollow",3),activated).
tap_cost(("Jungle Hollow",3)).
adds(("Jungle Hollow",3),mana(or(b,g),1)).
instruction(("Jungle Hollow",3),1,game,might(mana)).

card("Jungle Lion").
legal("Jungle Lion").
printed_size("Jungle Lion",2,1).
mana_value("Jungle Lion",1).
cost_symbol("Jungle Lion",1,g).
identity("Jungle Lion",g).
printed("Jungle Lion",type(creature)).
printed("Jungle Lion",subtype(creature,"Cat")).
printed("Jungle Lion",color(g)).
printed("Jungle Lion",ability(("Jungle Lion",1))).
ability(("Jungle Lion",1),static).

card("Jungle Patrol").
legal("Jungle Patrol").
printed_size("Jungle Patrol",3,2).
mana_value("Jungle Patrol",4).
cost_symbol("Jungle Patrol",1,g).
identity("Jungle Patrol",r).
identity("Jungle Patrol",g).
printed("Jungle Patrol",type(creature)).
printed("Jungle Patrol",subtype(creature,"Human")).
printed("Jungle Patrol",subtype(creature,"Soldier")).
printed("Jungle Patrol",color(g)).
printed("Jungle Patrol",ability(("Jungle Patrol",1))).
ability(("Jungle Patrol",1),activated).
tap_cost(("Jungle Patrol",1)).
instruction(("Jungle Patrol",1),1,game,might(newcomers)).
printed("Jungle Patrol",ability(("Jungle Patrol",2))).
ability(("Jungle Patrol",2),activated).
adds(("Jungle Patrol",2),mana(r,1)).
cost(("Jungle Patrol",2),give(sacrifice,1,filter(only(only(battlefield(everyone),token),named("Wood")),anything))).
instruction(("Jungle Patrol",2),1,game,might(mana)).

card("Jungle Shrine").
legal("Jungle Shrine").
identity("Jungle Shrine",w).
identity("Jungle Shrine",r).
identity("Jungle Shrine",g).
printed("Jungle Shrine",type(land)).
printed("Jungle Shrine",ability(("Jungle Shrine",1))).
ability(("Jungle Shrine",1),static).
on_entering(("Jungle Shrine",1)).
instruction(("Jungle Shrine",1),1,self,tap).
printed("Jungle Shrine",ability(("Jungle Shrine",2))).
ability(("Jungle Shrine",2),activated).
tap_cost(("Jungle Shrine",2)).
adds(("Jungle Shrine",2),mana(or(or(r,g),w),1)).
instruction(("Jungle Shrine",2),1,game,might(mana)).

card("Jungle Troll").
legal("Jungle Troll").
printed_size("Jungle Troll",2,1).
mana_value("Jungle Troll",3).
cost_symbol("Jungle Troll",1,r).
cost_symbol("Jungle Troll",2,g).
identity("Jungle Troll",r).
identity("Jungle Troll",g).
printed("Jungle Troll",type(creature)).
printed("Jungle Troll",subtype(creature,"Troll")).
printed("Jungle Troll",color(r)).
printed("Jungle Troll",color(g)).
printed("Jungle Troll",ability(("Jungle Troll",1))).
ability(("Jungle Troll",1),activated).
instruction(("Jungle Troll",1),1,self,might(shield)).
printed("Jungle Troll",ability(("Jungle Troll",2))).
ability(("Jungle Troll",2),activated).
instruction(("Jungle Troll",2),1,self,might(shield)).

card("Jungle Wayfinder").
legal("Jungle Wayfinder").
printed_size("Jungle Wayfinder",3,3).
mana_value("Jungle Wayfinder",3).
cost_symbol("Jungle Wayfinder",1,g).
identity("Jungle Wayfinder",g).
printed("Jungle Wayfinder",type(creature)).
printed("Jungle Wayfinder",subtype(creature,"Elf")).
printed("Jungle Wayfinder",subtype(creature,"Warrior")).
printed("Jungle Wayfinder",color(g)).
printed("Jungle Wayfinder",ability(("Jungle Wayfinder",1))).
ability(("Jungle Wayfinder",1),triggered).
triggers(("Jungle Wayfinder",1),enters(filter(self,anything))).
instruction(("Jungle Wayfinder",1),1,game,might(cards)).

card("Jungle Weaver").
legal("Jungle Weaver").
printed_size("Jungle Weaver",5,6).
mana_value("Jungle Weaver",7).
cost_symbol("Jungle Weaver",1,g).
cost_symbol("Jungle Weaver",2,g).
identity("Jungle Weaver",g).
printed("Jungle Weaver",type(creature)).
printed("Jungle Weaver",subtype(creature,"Spider")).
printed("Jungle Weaver",color(g)).
printed("Jungle Weaver",keyword("reach")).
printed("Jungle Weaver",keyword("cycling")).
printed("Jungle Weaver",ability(("Jungle Weaver",1))).
ability(("Jungle Weaver",1),activated).
cost(("Jungle Weaver",1),give(discard,1,filter(self,anything))).
restriction(("Jungle Weaver",1),elsewhere).

card("Jungle Wurm").
legal("Jungle Wurm").
printed_size("Jungle Wurm",5,5).
mana_value("Jungle Wurm",5).
cost_symbol("Jungle Wurm",1,g).
cost_symbol("Jungle Wurm",2,g).
identity("Jungle Wurm",g).
printed("Jungle Wurm",type(creature)).
printed("Jungle Wurm",subtype(creature,"Wurm")).
printed("Jungle Wurm",color(g)).
printed("Jungle Wurm",ability(("Jungle Wurm",1))).
ability(("Jungle Wurm",1),triggered).
lasting(("Jungle Wurm",1)).
on_source(("Jungle Wurm",1)).
unmodelled(("Jungle Wurm",1),size,filter(target,anything)).

card("Jungleborn Pioneer").
legal("Jungleborn Pioneer").
printed_size("Jungleborn Pioneer",2,2).
mana_value("Jungleborn Pioneer",3).
cost_symbol("Jungleborn Pioneer",1,g).
identity("Jungleborn Pioneer",g).
printed("Jungleborn Pioneer",type(creature)).
printed("Jungleborn Pioneer",subtype(creature,"Merfolk")).
printed("Jungleborn Pioneer",subtype(creature,"Scout")).
printed("Jungleborn Pioneer",color(g)).
printed("Jungleborn Pioneer",ability(("Jungleborn Pioneer",1))).
ability(("Jungleborn Pioneer",1),triggered).
triggers(("Jungleborn Pioneer",1),enters(filter(self,anything))).
instruction(("Jungleborn Pioneer",1),1,game,might(newcomers)).

card("Juniper Order Advocate").
legal("Juniper Order Advocate").
printed_size("Juniper Order Advocate",1,2).
mana_value("Juniper Order Advocate",3).
cost_symbol("Juniper Order Advocate",1,w).
identity("Juniper Order Advocate",w).
printed("Juniper Order Advocate",type(creature)).
printed("Juniper Order Advocate",subtype(creature,"Human")).
printed("Juniper Order Advocate",subtype(creature,"Knight")).
printed("Juniper Order Advocate",color(w)).
printed("Juniper Order Advocate",ability(("Juniper Order Advocate",1))).
ability(("Juniper Order Advocate",1),static).
continuous(("Juniper Order Advocate",1),1,filter(battlefield(you),both(color(g),type(creature))),exists(filter(except(self,tapped),anything))).
change(("Juniper Order Advocate",1),1,boost(1,1)).

card("Juniper Order Druid").
legal("Juniper Order Druid").
printed_size("Juniper Order Druid",1,1).
mana_value("Juniper Order Druid",3).
cost_symbol("Juniper Order Druid",1,g).
identity("Juniper Order Druid",g).
printed("Juniper Order Druid",type(creature)).
printed("Juniper Order Druid",subtype(creature,"Human")).
printed("Juniper Order Druid",subtype(creature,"Cleric")).
printed("Juniper Order Druid",subtype(creature,"Druid")).
printed("Juniper Order Druid",color(g)).
printed("Juniper Order Druid",ability(("Juniper Order Druid",1))).
ability(("Juniper Order Druid",1),activated).
tap_cost(("Juniper Order Druid",1)).
targeted(("Juniper Order Druid",1)).
target(("Juniper Order Druid",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Juniper Order Druid",1),1,slot(1),untap).

card("Juniper Order Ranger").
legal("Juniper Order Ranger").
printed_size("Juniper Order Ranger",2,4).
mana_value("Juniper Order Ranger",5).
cost_symbol("Juniper Order Ranger",1,g).
cost_symbol("Juniper Order Ranger",2,w).
identity("Juniper Order Ranger",w).
identity("Juniper Order Ranger",g).
printed("Juniper Order Ranger",type(creature)).
printed("Juniper Order Ranger",subtype(creature,"Human")).
printed("Juniper Order Ranger",subtype(creature,"Knight")).
printed("Juniper Order Ranger",subtype(creature,"Ranger")).
printed("Juniper Order Ranger",color(w)).
printed("Juniper Order Ranger",color(g)).
printed("Juniper Order Ranger",ability(("Juniper Order Ranger",1))).
ability(("Juniper Order Ranger",1),triggered).
triggers(("Juniper Order Ranger",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Juniper Order Ranger",1),1,self,might(counters)).
instruction(("Juniper Order Ranger",1),1,subject,might(counters)).

card("Juniper Order Rootweaver").
legal("Juniper Order Rootweaver").
printed_size("Juniper Order Rootweaver",2,2).
mana_value("Juniper Order Rootweaver",2).
cost_symbol("Juniper Order Rootweaver",1,w).
identity("Juniper Order Rootweaver",w).
identity("Juniper Order Rootweaver",g).
printed("Juniper Order Rootweaver",type(creature)).
printed("Juniper Order Rootweaver",subtype(creature,"Human")).
printed("Juniper Order Rootweaver",subtype(creature,"Druid")).
printed("Juniper Order Rootweaver",color(w)).
printed("Juniper Order Rootweaver",keyword("kicker")).
printed("Juniper Order Rootweaver",ability(("Juniper Order Rootweaver",1))).
ability(("Juniper Order Rootweaver",1),triggered).
targeted(("Juniper Order Rootweaver",1)).
triggers(("Juniper Order Rootweaver",1),enters(filter(self,anything))).
triggers_if(("Juniper Order Rootweaver",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Juniper Order Rootweaver",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Juniper Order Rootweaver",1),1,slot(1),put("+1/+1",1)).

card("Junji, the Midnight Sky").
legal("Junji, the Midnight Sky").
printed_size("Junji, the Midnight Sky",5,5).
mana_value("Junji, the Midnight Sky",5).
cost_symbol("Junji, the Midnight Sky",1,b).
cost_symbol("Junji, the Midnight Sky",2,b).
identity("Junji, the Midnight Sky",b).
printed("Junji, the Midnight Sky",supertype(legendary)).
printed("Junji, the Midnight Sky",type(creature)).
printed("Junji, the Midnight Sky",subtype(creature,"Dragon")).
printed("Junji, the Midnight Sky",subtype(creature,"Spirit")).
printed("Junji, the Midnight Sky",color(b)).
printed("Junji, the Midnight Sky",keyword("flying")).
printed("Junji, the Midnight Sky",keyword("menace")).
printed("Junji, the Midnight Sky",ability(("Junji, the Midnight Sky",1))).
ability(("Junji, the Midnight Sky",1),triggered).
targeted(("Junji, the Midnight Sky",1)).
triggers(("Junji, the Midnight Sky",1),dies(filter(self,anything))).
mode_target(("Junji, the Midnight Sky",1),1,card(filter(graveyard(everyone),both(non(subtype(creature,"Dragon")),type(creature))))).
target(("Junji, the Midnight Sky",1),1,0,1,card(filter(graveyard(everyone),both(non(subtype(creature,"Dragon")),type(creature))))).
target_limit(("Junji, the Midnight Sky",1),1,modal).
instruction(("Junji, the Midnight Sky",1),1,future,might(anything)).

card("Junk").
token_card("Junk").
printed("Junk",type(artifact)).
printed("Junk",subtype(artifact,"Junk")).
printed("Junk",ability(("Junk",1))).
ability(("Junk",1),activated).
tap_cost(("Junk",1)).
cost(("Junk",1),give(sacrifice,1,filter(self,anything))).
instruction(("Junk",1),1,game,might(cards)).

card("Junk Diver").
legal("Junk Diver").
printed_size("Junk Diver",1,1).
mana_value("Junk Diver",3).
printed("Junk Diver",type(artifact)).
printed("Junk Diver",type(creature)).
printed("Junk Diver",subtype(creature,"Bird")).
printed("Junk Diver",keyword("flying")).
printed("Junk Diver",ability(("Junk Diver",1))).
ability(("Junk Diver",1),triggered).
targeted(("Junk Diver",1)).
triggers(("Junk Diver",1),dies(filter(self,anything))).
target(("Junk Diver",1),1,1,1,card(filter(graveyard(you),type(artifact)))).
target_limit(("Junk Diver",1),1,not_source).
instruction(("Junk Diver",1),1,slot(1),might(presence)).
instruction(("Junk Diver",1),1,game,might(cards)).

card("Junk Golem").
legal("Junk Golem").
printed_size("Junk Golem",0,0).
mana_value("Junk Golem",4).
printed("Junk Golem",type(artifact)).
printed("Junk Golem",type(creature)).
printed("Junk Golem",subtype(creature,"Golem")).
printed("Junk Golem",ability(("Junk Golem",1))).
ability(("Junk Golem",1),static).
on_entering(("Junk Golem",1)).
instruction(("Junk Golem",1),1,self,put("+1/+1",3)).
printed("Junk Golem",ability(("Junk Golem",2))).
ability(("Junk Golem",2),triggered).
may_trigger(("Junk Golem",2),turn_begins(you)).
instruction(("Junk Golem",2),1,self,might(counters)).
instruction(("Junk Golem",2),1,self,might(presence)).
instruction(("Junk Golem",2),1,game,might(cards)).
printed("Junk Golem",ability(("Junk Golem",3))).
ability(("Junk Golem",3),activated).
cost(("Junk Golem",3),give(discard,1,filter(hand(you),anything))).
instruction(("Junk Golem",3),1,self,put("+1/+1",1)).
frail("Junk Golem").

card("Junk Jet").
legal("Junk Jet").
mana_value("Junk Jet",2).
cost_symbol("Junk Jet",1,r).
identity("Junk Jet",r).
printed("Junk Jet",type(artifact)).
printed("Junk Jet",subtype(artifact,"Equipment")).
printed("Junk Jet",color(r)).
printed("Junk Jet",keyword("equip")).
printed("Junk Jet",ability(("Junk Jet",1))).
ability(("Junk Jet",1),triggered).
triggers(("Junk Jet",1),enters(filter(self,anything))).
instruction(("Junk Jet",1),1,game,might(newcomers)).
printed("Junk Jet",ability(("Junk Jet",2))).
ability(("Junk Jet",2),activated).
lasting(("Junk Jet",2)).
unmodelled(("Junk Jet",2),size,filter(target,anything)).
cost(("Junk Jet",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(artifact)))).
instruction(("Junk Jet",2),1,all,might(brief(size))).
instruction(("Junk Jet",2),1,all,might(presence)).
printed("Junk Jet",ability(("Junk Jet",3))).
ability(("Junk Jet",3),activated).
targeted(("Junk Jet",3)).
target(("Junk Jet",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Junk Jet",3),1,slot(1),attach).

card("Junk Winder").
legal("Junk Winder").
printed_size("Junk Winder",5,6).
mana_value("Junk Winder",7).
cost_symbol("Junk Winder",1,u).
cost_symbol("Junk Winder",2,u).
identity("Junk Winder",u).
printed("Junk Winder",type(creature)).
printed("Junk Winder",subtype(creature,"Serpent")).
printed("Junk Winder",color(u)).
printed("Junk Winder",keyword("affinity")).
printed("Junk Winder",ability(("Junk Winder",1))).
ability(("Junk Winder",1),triggered).
targeted(("Junk Winder",1)).
triggers(("Junk Winder",1),enters(filter(only(battlefield(you),token),anything))).
target(("Junk Winder",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Junk Winder",1),1,slot(1),tap).
instruction(("Junk Winder",1),2,subject,might(tapped)).
instruction(("Junk Winder",1),2,slot(1),might(tapped)).
instruction(("Junk Winder",1),2,subject,might(untapping)).
instruction(("Junk Winder",1),2,slot(1),might(untapping)).

card("Junkblade Bruiser").
legal("Junkblade Bruiser").
printed_size("Junkblade Bruiser",4,5).
mana_value("Junkblade Bruiser",5).
cost_symbol("Junkblade Bruiser",1,r).
cost_symbol("Junkblade Bruiser",1,g).
cost_symbol("Junkblade Bruiser",2,r).
cost_symbol("Junkblade Bruiser",2,g).
identity("Junkblade Bruiser",r).
identity("Junkblade Bruiser",g).
printed("Junkblade Bruiser",type(creature)).
printed("Junkblade Bruiser",subtype(creature,"Raccoon")).
printed("Junkblade Bruiser",subtype(creature,"Berserker")).
printed("Junkblade Bruiser",color(r)).
printed("Junkblade Bruiser",color(g)).
printed("Junkblade Bruiser",keyword("trample")).
printed("Junkblade Bruiser",ability(("Junkblade Bruiser",1))).
ability(("Junkblade Bruiser",1),triggered).
lasting(("Junkblade Bruiser",1)).
on_source(("Junkblade Bruiser",1)).
continuous(("Junkblade Bruiser",1),1,filter(target,anything),always).
change(("Junkblade Bruiser",1),1,boost(2,1)).
may_trigger(("Junkblade Bruiser",1),cast(everyone,filter(self,anything))).
instruction(("Junkblade Bruiser",1),1,self,boost(2,1)).

card("Junktown").
legal("Junktown").
identity("Junktown",r).
printed("Junktown",type(land)).
printed("Junktown",ability(("Junktown",1))).
ability(("Junktown",1),activated).
tap_cost(("Junktown",1)).
adds(("Junktown",1),mana(c,1)).
instruction(("Junktown",1),1,game,might(mana)).
printed("Junktown",ability(("Junktown",2))).
ability(("Junktown",2),activated).
tap_cost(("Junktown",2)).
cost(("Junktown",2),give(sacrifice,1,filter(self,anything))).
instruction(("Junktown",2),1,game,might(newcomers)).

card("Junktroller").
legal("Junktroller").
printed_size("Junktroller",0,6).
mana_value("Junktroller",4).
printed("Junktroller",type(artifact)).
printed("Junktroller",type(creature)).
printed("Junktroller",subtype(creature,"Golem")).
printed("Junktroller",keyword("defender")).
printed("Junktroller",ability(("Junktroller",1))).
ability(("Junktroller",1),activated).
tap_cost(("Junktroller",1)).
targeted(("Junktroller",1)).
target(("Junktroller",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Junktroller",1),1,slot(1),might(presence)).
instruction(("Junktroller",1),1,game,might(cards)).

card("Junkyard Genius").
legal("Junkyard Genius").
printed_size("Junkyard Genius",2,2).
mana_value("Junkyard Genius",3).
cost_symbol("Junkyard Genius",1,b).
cost_symbol("Junkyard Genius",2,r).
identity("Junkyard Genius",b).
identity("Junkyard Genius",r).
printed("Junkyard Genius",type(creature)).
printed("Junkyard Genius",subtype(creature,"Human")).
printed("Junkyard Genius",subtype(creature,"Artificer")).
printed("Junkyard Genius",color(b)).
printed("Junkyard Genius",color(r)).
printed("Junkyard Genius",ability(("Junkyard Genius",1))).
ability(("Junkyard Genius",1),triggered).
triggers(("Junkyard Genius",1),enters(filter(self,anything))).
instruction(("Junkyard Genius",1),1,game,might(newcomers)).
printed("Junkyard Genius",ability(("Junkyard Genius",2))).
ability(("Junkyard Genius",2),activated).
lasting(("Junkyard Genius",2)).
unmodelled(("Junkyard Genius",2),size,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Junkyard Genius",2),keyword("menace"),filter(except(battlefield(you),self),type(creature))).
unmodelled(("Junkyard Genius",2),keyword("haste"),filter(except(battlefield(you),self),type(creature))).
cost(("Junkyard Genius",2),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(creature),type(artifact))))).
instruction(("Junkyard Genius",2),1,all,might(brief(size))).
instruction(("Junkyard Genius",2),1,all,might(brief(traits))).

card("Junkyard Scrapper").
printed_size("Junkyard Scrapper",3,3).
mana_value("Junkyard Scrapper",3).
cost_symbol("Junkyard Scrapper",1,r).
identity("Junkyard Scrapper",r).
printed("Junkyard Scrapper",type(creature)).
printed("Junkyard Scrapper",subtype(creature,"Goblin")).
printed("Junkyard Scrapper",subtype(creature,"Artificer")).
printed("Junkyard Scrapper",color(r)).
printed("Junkyard Scrapper",ability(("Junkyard Scrapper",1))).
ability(("Junkyard Scrapper",1),triggered).
triggers(("Junkyard Scrapper",1),enters(filter(except(battlefield(you),token),type(artifact)))).
instruction(("Junkyard Scrapper",1),1,future,might(anything)).

card("Junkyo Bell").
legal("Junkyo Bell").
mana_value("Junkyo Bell",4).
printed("Junkyo Bell",type(artifact)).
printed("Junkyo Bell",ability(("Junkyo Bell",1))).
ability(("Junkyo Bell",1),triggered).
targeted(("Junkyo Bell",1)).
lasting(("Junkyo Bell",1)).
unmodelled(("Junkyo Bell",1),size,filter(target,anything)).
may_trigger(("Junkyo Bell",1),turn_begins(you)).
target(("Junkyo Bell",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Junkyo Bell",1),1,slot(1),might(brief(size))).
instruction(("Junkyo Bell",1),1,future,might(presence)).
instruction(("Junkyo Bell",1),1,game,might(cards)).

card("Juntu Stakes").
legal("Juntu Stakes").
mana_value("Juntu Stakes",2).
printed("Juntu Stakes",type(artifact)).
printed("Juntu Stakes",ability(("Juntu Stakes",1))).
ability(("Juntu Stakes",1),static).
governs(("Juntu Stakes",1),stays_tapped,filter(battlefield(everyone),both(type(creature),non(at_least(power,2)))),always).

card("Junún Efreet").
legal("Junún Efreet").
printed_size("Junún Efreet",3,3).
mana_value("Junún Efreet",3).
cost_symbol("Junún Efreet",1,b).
cost_symbol("Junún Efreet",2,b).
identity("Junún Efreet",b).
printed("Junún Efreet",type(creature)).
printed("Junún Efreet",subtype(creature,"Efreet")).
printed("Junún Efreet",color(b)).
printed("Junún Efreet",keyword("flying")).
printed("Junún Efreet",ability(("Junún Efreet",1))).
ability(("Junún Efreet",1),triggered).
may_trigger(("Junún Efreet",1),turn_begins(you)).
instruction(("Junún Efreet",1),1,self,might(presence)).
instruction(("Junún Efreet",1),1,game,might(cards)).

card("Jurassic Park").
legal("Jurassic Park").
mana_value("Jurassic Park",3).
costless("Jurassic Park").
identity("Jurassic Park",g).
printed("Jurassic Park",supertype(legendary)).
printed("Jurassic Park",type(land)).
printed("Jurassic Park",ability(("Jurassic Park",1))).
ability(("Jurassic Park",1),static).
continuous(("Jurassic Park",1),1,filter(graveyard(you),subtype(creature,"Dinosaur")),always).
change(("Jurassic Park",1),1,add(keyword("escape"))).
printed("Jurassic Park",ability(("Jurassic Park",2))).
ability(("Jurassic Park",2),activated).
tap_cost(("Jurassic Park",2)).
adds(("Jurassic Park",2),mana(g,count(filter(battlefield(you),subtype(creature,"Dinosaur"))))).
instruction(("Jurassic Park",2),1,game,might(mana)).
face_of("Jurassic Park","Welcome to . . . // Jurassic Park",2).

card("Juri, Master of the Revue").
legal("Juri, Master of the Revue").
printed_size("Juri, Master of the Revue",1,1).
mana_value("Juri, Master of the Revue",2).
cost_symbol("Juri, Master of the Revue",1,b).
cost_symbol("Juri, Master of the Revue",2,r).
identity("Juri, Master of the Revue",b).
identity("Juri, Master of the Revue",r).
printed("Juri, Master of the Revue",supertype(legendary)).
printed("Juri, Master of the Revue",type(creature)).
printed("Juri, Master of the Revue",subtype(creature,"Human")).
printed("Juri, Master of the Revue",subtype(creature,"Shaman")).
printed("Juri, Master of the Revue",color(b)).
printed("Juri, Master of the Revue",color(r)).
printed("Juri, Master of the Revue",ability(("Juri, Master of the Revue",1))).
ability(("Juri, Master of the Revue",1),triggered).
may_trigger(("Juri, Master of the Revue",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Juri, Master of the Revue",1),1,self,put("+1/+1",1)).
printed("Juri, Master of the Revue",ability(("Juri, Master of the Revue",2))).
ability(("Juri, Master of the Revue",2),triggered).
targeted(("Juri, Master of the Revue",2)).
triggers(("Juri, Master of the Revue",2),dies(filter(self,anything))).
target(("Juri, Master of the Revue",2),1,1,1,any).
instruction(("Juri, Master of the Revue",2),1,slot(1),might(damage)).
instruction(("Juri, Master of the Revue",2),1,game,might(life)).

card("Jurin, Leading the Charge").
legal("Jurin, Leading the Charge").
printed_size("Jurin, Leading the Charge",4,6).
mana_value("Jurin, Leading the Charge",6).
cost_symbol("Jurin, Leading the Charge",1,r).
cost_symbol("Jurin, Leading the Charge",2,r).
identity("Jurin, Leading the Charge",r).
printed("Jurin, Leading the Charge",supertype(legendary)).
printed("Jurin, Leading the Charge",type(creature)).
printed("Jurin, Leading the Charge",subtype(creature,"Human")).
printed("Jurin, Leading the Charge",subtype(creature,"Barbarian")).
printed("Jurin, Leading the Charge",color(r)).
printed("Jurin, Leading the Charge",keyword("haste")).
printed("Jurin, Leading the Charge",ability(("Jurin, Leading the Charge",1))).
ability(("Jurin, Leading the Charge",1),static).
printed("Jurin, Leading the Charge",ability(("Jurin, Leading the Charge",2))).
ability(("Jurin, Leading the Charge",2),triggered).
lasting(("Jurin, Leading the Charge",2)).
unmodelled(("Jurin, Leading the Charge",2),size,filter(battlefield(you),type(creature))).

card("Jushi Apprentice").
legal("Jushi Apprentice").
printed_size("Jushi Apprentice",1,2).
mana_value("Jushi Apprentice",2).
cost_symbol("Jushi Apprentice",1,u).
identity("Jushi Apprentice",u).
printed("Jushi Apprentice",type(creature)).
printed("Jushi Apprentice",subtype(creature,"Human")).
printed("Jushi Apprentice",subtype(creature,"Wizard")).
printed("Jushi Apprentice",color(u)).
printed("Jushi Apprentice",ability(("Jushi Apprentice",1))).
ability(("Jushi Apprentice",1),activated).
tap_cost(("Jushi Apprentice",1)).
instruction(("Jushi Apprentice",1),1,game,draw).
instruction(("Jushi Apprentice",1),2,self,might(traits)).
instruction(("Jushi Apprentice",1),2,self,might(size)).
instruction(("Jushi Apprentice",1),2,self,might(presence)).
instruction(("Jushi Apprentice",1),2,self,might(counters)).
guard(("Jushi Apprentice",1),2,only_if(at_least(count(filter(hand(you),anything)),9))).
face_of("Jushi Apprentice","Jushi Apprentice // Tomoya the Revealer",1).

card("Just a Li'l Guy").
mana_value("Just a Li'l Guy",1).
cost_symbol("Just a Li'l Guy",1,g).
identity("Just a Li'l Guy",g).
printed("Just a Li'l Guy",type(instant)).
printed("Just a Li'l Guy",color(g)).
printed("Just a Li'l Guy",ability(("Just a Li'l Guy",1))).
ability(("Just a Li'l Guy",1),spell).
targeted(("Just a Li'l Guy",1)).
lasting(("Just a Li'l Guy",1)).
continuous(("Just a Li'l Guy",1),1,filter(target,anything),always).
change(("Just a Li'l Guy",1),1,add(keyword("hexproof"))).
change(("Just a Li'l Guy",1),1,add(keyword("indestructible"))).
change(("Just a Li'l Guy",1),1,set_size(1,1)).
target(("Just a Li'l Guy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Just a Li'l Guy",1),1,slot(1),grant("hexproof")).
instruction(("Just a Li'l Guy",1),1,slot(1),grant("indestructible")).
instruction(("Just a Li'l Guy",1),2,future,might(anything)).

card("Just Desserts").
mana_value("Just Desserts",2).
cost_symbol("Just Desserts",1,r).
identity("Just Desserts",r).
printed("Just Desserts",type(instant)).
printed("Just Desserts",color(r)).
printed("Just Desserts",ability(("Just Desserts",1))).
ability(("Just Desserts",1),spell).
targeted(("Just Desserts",1)).
target(("Just Desserts",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Just Desserts",1),1,slot(1),might(damage)).
instruction(("Just Desserts",1),1,game,might(life)).

card("Just Fate").
legal("Just Fate").
mana_value("Just Fate",3).
cost_symbol("Just Fate",1,w).
identity("Just Fate",w).
printed("Just Fate",type(instant)).
printed("Just Fate",color(w)).
printed("Just Fate",ability(("Just Fate",1))).
ability(("Just Fate",1),spell).
targeted(("Just Fate",1)).
on_casting(("Just Fate",1)).
restriction(("Just Fate",1),only_if(unknown)).
target(("Just Fate",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Just Fate",1),1,slot(1),move(destroy)).

card("Just the Wind").
legal("Just the Wind").
mana_value("Just the Wind",2).
cost_symbol("Just the Wind",1,u).
identity("Just the Wind",u).
printed("Just the Wind",type(instant)).
printed("Just the Wind",color(u)).
printed("Just the Wind",keyword("madness")).
printed("Just the Wind",ability(("Just the Wind",1))).
ability(("Just the Wind",1),spell).
targeted(("Just the Wind",1)).
target(("Just the Wind",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Just the Wind",1),1,slot(1),move(bounce)).

card("Justice").
legal("Justice").
mana_value("Justice",4).
cost_symbol("Justice",1,w).
cost_symbol("Justice",2,w).
identity("Justice",w).
printed("Justice",type(enchantment)).
printed("Justice",color(w)).
printed("Justice",ability(("Justice",1))).
ability(("Justice",1),triggered).
may_trigger(("Justice",1),turn_begins(you)).
instruction(("Justice",1),1,self,might(presence)).
instruction(("Justice",1),1,game,might(cards)).
printed("Justice",ability(("Justice",2))).
ability(("Justice",2),triggered).
may_trigger(("Justice",2),damage).
instruction(("Justice",2),1,all,might(damage)).
instruction(("Justice",2),1,game,might(life)).

card("Justice Strike").
legal("Justice Strike").
mana_value("Justice Strike",2).
cost_symbol("Justice Strike",1,r).
cost_symbol("Justice Strike",2,w).
identity("Justice Strike",w).
identity("Justice Strike",r).
printed("Justice Strike",type(instant)).
printed("Justice Strike",color(w)).
printed("Justice Strike",color(r)).
printed("Justice Strike",ability(("Justice Strike",1))).
ability(("Justice Strike",1),spell).
targeted(("Justice Strike",1)).
target(("Justice Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Justice Strike",1),1,slot(1),might(damage)).
instruction(("Justice Strike",1),1,game,might(life)).

card("Justice, Vance Astrovik").
printed_size("Justice, Vance Astrovik",2,2).
mana_value("Justice, Vance Astrovik",3).
cost_symbol("Justice, Vance Astrovik",1,u).
identity("Justice, Vance Astrovik",u).
printed("Justice, Vance Astrovik",supertype(legendary)).
printed("Justice, Vance Astrovik",type(creature)).
printed("Justice, Vance Astrovik",subtype(creature,"Mutant")).
printed("Justice, Vance Astrovik",subtype(creature,"Hero")).
printed("Justice, Vance Astrovik",color(u)).
printed("Justice, Vance Astrovik",keyword("flying")).
printed("Justice, Vance Astrovik",ability(("Justice, Vance Astrovik",1))).
ability(("Justice, Vance Astrovik",1),triggered).
targeted(("Justice, Vance Astrovik",1)).
triggers(("Justice, Vance Astrovik",1),enters(filter(self,anything))).
target(("Justice, Vance Astrovik",1),1,0,1,permanent(filter(except(battlefield(everyone),token),non(type(land))))).
instruction(("Justice, Vance Astrovik",1),1,slot(1),move(bounce)).
printed("Justice, Vance Astrovik",ability(("Justice, Vance Astrovik",2))).
ability(("Justice, Vance Astrovik",2),triggered).
may_trigger(("Justice, Vance Astrovik",2),leaves(filter(except(battlefield(you),self),non(type(land))))).
instruction(("Justice, Vance Astrovik",2),1,self,put("+1/+1",1)).

card("Justiciar's Portal").
legal("Justiciar's Portal").
mana_value("Justiciar's Portal",2).
cost_symbol("Justiciar's Portal",1,w).
identity("Justiciar's Portal",w).
printed("Justiciar's Portal",type(instant)).
printed("Justiciar's Portal",color(w)).
printed("Justiciar's Portal",ability(("Justiciar's Portal",1))).
ability(("Justiciar's Portal",1),spell).
targeted(("Justiciar's Portal",1)).
lasting(("Justiciar's Portal",1)).
continuous(("Justiciar's Portal",1),1,filter(target,anything),always).
change(("Justiciar's Portal",1),1,add(keyword("first strike"))).
target(("Justiciar's Portal",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Justiciar's Portal",1),1,future,might(anything)).

card("Juvenile Gloomwidow").
legal("Juvenile Gloomwidow").
printed_size("Juvenile Gloomwidow",1,3).
mana_value("Juvenile Gloomwidow",2).
cost_symbol("Juvenile Gloomwidow",1,g).
cost_symbol("Juvenile Gloomwidow",2,g).
identity("Juvenile Gloomwidow",g).
printed("Juvenile Gloomwidow",type(creature)).
printed("Juvenile Gloomwidow",subtype(creature,"Spider")).
printed("Juvenile Gloomwidow",color(g)).
printed("Juvenile Gloomwidow",keyword("reach")).
printed("Juvenile Gloomwidow",keyword("wither")).

card("Juvenile Mist Dragon").
legal("Juvenile Mist Dragon").
printed_size("Juvenile Mist Dragon",4,3).
mana_value("Juvenile Mist Dragon",5).
cost_symbol("Juvenile Mist Dragon",1,u).
cost_symbol("Juvenile Mist Dragon",2,u).
identity("Juvenile Mist Dragon",u).
printed("Juvenile Mist Dragon",type(creature)).
printed("Juvenile Mist Dragon",subtype(creature,"Dragon")).
printed("Juvenile Mist Dragon",color(u)).
printed("Juvenile Mist Dragon",keyword("flying")).
printed("Juvenile Mist Dragon",ability(("Juvenile Mist Dragon",1))).
ability(("Juvenile Mist Dragon",1),triggered).
targeted(("Juvenile Mist Dragon",1)).
triggers(("Juvenile Mist Dragon",1),enters(filter(self,anything))).
target(("Juvenile Mist Dragon",1),1,0,many,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Juvenile Mist Dragon",1),1,uncounted).
instruction(("Juvenile Mist Dragon",1),1,slot(1),might(tapped)).
instruction(("Juvenile Mist Dragon",1),1,self,might(tapped)).
instruction(("Juvenile Mist Dragon",1),1,self,might(untapping)).
instruction(("Juvenile Mist Dragon",1),1,slot(1),might(untapping)).

card("Juxtapose").
legal("Juxtapose").
mana_value("Juxtapose",4).
cost_symbol("Juxtapose",1,u).
identity("Juxtapose",u).
printed("Juxtapose",type(sorcery)).
printed("Juxtapose",color(u)).
printed("Juxtapose",ability(("Juxtapose",1))).
ability(("Juxtapose",1),spell).
targeted(("Juxtapose",1)).
lasting(("Juxtapose",1)).
unmodelled(("Juxtapose",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Juxtapose",1),control,filter(target,anything)).
target(("Juxtapose",1),1,1,1,unknown).
instruction(("Juxtapose",1),1,future,might(anything)).

card("Juzám Djinn").
legal("Juzám Djinn").
printed_size("Juzám Djinn",5,5).
mana_value("Juzám Djinn",4).
cost_symbol("Juzám Djinn",1,b).
cost_symbol("Juzám Djinn",2,b).
identity("Juzám Djinn",b).
printed("Juzám Djinn",type(creature)).
printed("Juzám Djinn",subtype(creature,"Djinn")).
printed("Juzám Djinn",color(b)).
printed("Juzám Djinn",ability(("Juzám Djinn",1))).
ability(("Juzám Djinn",1),triggered).
may_trigger(("Juzám Djinn",1),turn_begins(you)).
instruction(("Juzám Djinn",1),1,players(you),damage(1)).

card("Jwar Isle Avenger").
legal("Jwar Isle Avenger").
printed_size("Jwar Isle Avenger",3,3).
mana_value("Jwar Isle Avenger",5).
cost_symbol("Jwar Isle Avenger",1,u).
identity("Jwar Isle Avenger",u).
printed("Jwar Isle Avenger",type(creature)).
printed("Jwar Isle Avenger",subtype(creature,"Sphinx")).
printed("Jwar Isle Avenger",color(u)).
printed("Jwar Isle Avenger",keyword("surge")).
printed("Jwar Isle Avenger",keyword("flying")).

card("Jwar Isle Refuge").
legal("Jwar Isle Refuge").
identity("Jwar Isle Refuge",u).
identity("Jwar Isle Refuge",b).
printed("Jwar Isle Refuge",type(land)).
printed("Jwar Isle Refuge",ability(("Jwar Isle Refuge",1))).
ability(("Jwar Isle Refuge",1),static).
on_entering(("Jwar Isle Refuge",1)).
instruction(("Jwar Isle Refuge",1),1,self,tap).
printed("Jwar Isle Refuge",ability(("Jwar Isle Refuge",2))).
ability(("Jwar Isle Refuge",2),triggered).
triggers(("Jwar Isle Refuge",2),enters(filter(self,anything))).
instruction(("Jwar Isle Refuge",2),1,players(you),gain_life(1)).
printed("Jwar Isle Refuge",ability(("Jwar Isle Refuge",3))).
ability(("Jwar Isle Refuge",3),activated).
tap_cost(("Jwar Isle Refuge",3)).
adds(("Jwar Isle Refuge",3),mana(or(u,b),1)).
instruction(("Jwar Isle Refuge",3),1,game,might(mana)).

card("Jwari Disruption").
legal("Jwari Disruption").
mana_value("Jwari Disruption",2).
cost_symbol("Jwari Disruption",1,u).
identity("Jwari Disruption",u).
printed("Jwari Disruption",type(instant)).
printed("Jwari Disruption",color(u)).
printed("Jwari Disruption",ability(("Jwari Disruption",1))).
ability(("Jwari Disruption",1),spell).
targeted(("Jwari Disruption",1)).
target(("Jwari Disruption",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Jwari Disruption",1),1,slot(1),might(stack)).
face_of("Jwari Disruption","Jwari Disruption // Jwari Ruins",1).

card("Jwari Ruins").
legal("Jwari Ruins").
identity("Jwari Ruins",u).
printed("Jwari Ruins",type(land)).
printed("Jwari Ruins",ability(("Jwari Ruins",1))).
ability(("Jwari Ruins",1),static).
on_entering(("Jwari Ruins",1)).
instruction(("Jwari Ruins",1),1,self,tap).
printed("Jwari Ruins",ability(("Jwari Ruins",2))).
ability(("Jwari Ruins",2),activated).
tap_cost(("Jwari Ruins",2)).
adds(("Jwari Ruins",2),mana(u,1)).
instruction(("Jwari Ruins",2),1,game,might(mana)).
face_of("Jwari Ruins","Jwari Disruption // Jwari Ruins",2).

card("Jwari Scuttler").
legal("Jwari Scuttler").
printed_size("Jwari Scuttler",2,3).
mana_value("Jwari Scuttler",3).
cost_symbol("Jwari Scuttler",1,u).
identity("Jwari Scuttler",u).
printed("Jwari Scuttler",type(creature)).
printed("Jwari Scuttler",subtype(creature,"Crab")).
printed("Jwari Scuttler",color(u)).

card("Jwari Shapeshifter").
legal("Jwari Shapeshifter").
printed_size("Jwari Shapeshifter",0,0).
mana_value("Jwari Shapeshifter",2).
cost_symbol("Jwari Shapeshifter",1,u).
identity("Jwari Shapeshifter",u).
printed("Jwari Shapeshifter",type(creature)).
printed("Jwari Shapeshifter",subtype(creature,"Shapeshifter")).
printed("Jwari Shapeshifter",subtype(creature,"Ally")).
printed("Jwari Shapeshifter",color(u)).
printed("Jwari Shapeshifter",ability(("Jwari Shapeshifter",1))).
ability(("Jwari Shapeshifter",1),static).
on_entering(("Jwari Shapeshifter",1)).
enters_as_copy(("Jwari Shapeshifter",1),filter(battlefield(everyone),both(subtype(creature,"Ally"),type(creature)))).
frail("Jwari Shapeshifter").

card("Jyoti, Moag Ancient").
legal("Jyoti, Moag Ancient").
printed_size("Jyoti, Moag Ancient",2,4).
mana_value("Jyoti, Moag Ancient",4).
cost_symbol("Jyoti, Moag Ancient",1,g).
cost_symbol("Jyoti, Moag Ancient",2,u).
identity("Jyoti, Moag Ancient",u).
identity("Jyoti, Moag Ancient",g).
printed("Jyoti, Moag Ancient",supertype(legendary)).
printed("Jyoti, Moag Ancient",type(creature)).
printed("Jyoti, Moag Ancient",subtype(creature,"Elemental")).
printed("Jyoti, Moag Ancient",color(u)).
printed("Jyoti, Moag Ancient",color(g)).
printed("Jyoti, Moag Ancient",ability(("Jyoti, Moag Ancient",1))).
ability(("Jyoti, Moag Ancient",1),triggered).
triggers(("Jyoti, Moag Ancient",1),enters(filter(self,anything))).
instruction(("Jyoti, Moag Ancient",1),1,game,might(newcomers)).
printed("Jyoti, Moag Ancient",ability(("Jyoti, Moag Ancient",2))).
ability(("Jyoti, Moag Ancient",2),triggered).
lasting(("Jyoti, Moag Ancient",2)).
unmodelled(("Jyoti, Moag Ancient",2),size,filter(battlefield(you),both(type(land),type(creature)))).
may_trigger(("Jyoti, Moag Ancient",2),turn_ends(everyone)).
instruction(("Jyoti, Moag Ancient",2),1,all,might(brief(size))).

