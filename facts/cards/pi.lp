% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Pia and Kiran Nalaar").
legal("Pia and Kiran Nalaar").
printed_size("Pia and Kiran Nalaar",2,2).
mana_value("Pia and Kiran Nalaar",4).
cost_symbol("Pia and Kiran Nalaar",1,r).
cost_symbol("Pia and Kiran Nalaar",2,r).
identity("Pia and Kiran Nalaar",r).
printed("Pia and Kiran Nalaar",supertype(legendary)).
printed("Pia and Kiran Nalaar",type(creature)).
printed("Pia and Kiran Nalaar",subtype(creature,"Human")).
printed("Pia and Kiran Nalaar",subtype(creature,"Artificer")).
printed("Pia and Kiran Nalaar",color(r)).
printed("Pia and Kiran Nalaar",ability(("Pia and Kiran Nalaar",1))).
ability(("Pia and Kiran Nalaar",1),triggered).
triggers(("Pia and Kiran Nalaar",1),enters(filter(self,anything))).
instruction(("Pia and Kiran Nalaar",1),1,game,might(newcomers)).
printed("Pia and Kiran Nalaar",ability(("Pia and Kiran Nalaar",2))).
ability(("Pia and Kiran Nalaar",2),activated).
targeted(("Pia and Kiran Nalaar",2)).
cost(("Pia and Kiran Nalaar",2),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
target(("Pia and Kiran Nalaar",2),1,1,1,any).
instruction(("Pia and Kiran Nalaar",2),1,slot(1),damage(2)).

card("Pia Nalaar").
legal("Pia Nalaar").
printed_size("Pia Nalaar",2,2).
mana_value("Pia Nalaar",3).
cost_symbol("Pia Nalaar",1,r).
identity("Pia Nalaar",r).
printed("Pia Nalaar",supertype(legendary)).
printed("Pia Nalaar",type(creature)).
printed("Pia Nalaar",subtype(creature,"Human")).
printed("Pia Nalaar",subtype(creature,"Artificer")).
printed("Pia Nalaar",color(r)).
printed("Pia Nalaar",ability(("Pia Nalaar",1))).
ability(("Pia Nalaar",1),triggered).
triggers(("Pia Nalaar",1),enters(filter(self,anything))).
instruction(("Pia Nalaar",1),1,game,might(newcomers)).
printed("Pia Nalaar",ability(("Pia Nalaar",2))).
ability(("Pia Nalaar",2),activated).
targeted(("Pia Nalaar",2)).
lasting(("Pia Nalaar",2)).
continuous(("Pia Nalaar",2),1,filter(target,anything),always).
change(("Pia Nalaar",2),1,boost(1,0)).
target(("Pia Nalaar",2),1,1,1,permanent(filter(battlefield(everyone),both(type(artifact),type(creature))))).
instruction(("Pia Nalaar",2),1,slot(1),boost(1,0)).
printed("Pia Nalaar",ability(("Pia Nalaar",3))).
ability(("Pia Nalaar",3),activated).
targeted(("Pia Nalaar",3)).
cost(("Pia Nalaar",3),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
target(("Pia Nalaar",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Pia Nalaar, Chief Mechanic").
legal("Pia Nalaar, Chief Mechanic").
printed_size("Pia Nalaar, Chief Mechanic",2,4).
mana_value("Pia Nalaar, Chief Mechanic",3).
cost_symbol("Pia Nalaar, Chief Mechanic",1,g).
cost_symbol("Pia Nalaar, Chief Mechanic",2,u).
cost_symbol("Pia Nalaar, Chief Mechanic",3,r).
identity("Pia Nalaar, Chief Mechanic",u).
identity("Pia Nalaar, Chief Mechanic",r).
identity("Pia Nalaar, Chief Mechanic",g).
printed("Pia Nalaar, Chief Mechanic",supertype(legendary)).
printed("Pia Nalaar, Chief Mechanic",type(creature)).
printed("Pia Nalaar, Chief Mechanic",subtype(creature,"Human")).
printed("Pia Nalaar, Chief Mechanic",subtype(creature,"Artificer")).
printed("Pia Nalaar, Chief Mechanic",color(u)).
printed("Pia Nalaar, Chief Mechanic",color(r)).
printed("Pia Nalaar, Chief Mechanic",color(g)).
printed("Pia Nalaar, Chief Mechanic",ability(("Pia Nalaar, Chief Mechanic",1))).
ability(("Pia Nalaar, Chief Mechanic",1),triggered).
printed("Pia Nalaar, Chief Mechanic",ability(("Pia Nalaar, Chief Mechanic",2))).
ability(("Pia Nalaar, Chief Mechanic",2),triggered).
may_trigger(("Pia Nalaar, Chief Mechanic",2),turn_ends(you)).
instruction(("Pia Nalaar, Chief Mechanic",2),1,game,might(life)).
instruction(("Pia Nalaar, Chief Mechanic",2),1,game,might(newcomers)).

card("Pia Nalaar, Consul of Revival").
legal("Pia Nalaar, Consul of Revival").
printed_size("Pia Nalaar, Consul of Revival",2,3).
mana_value("Pia Nalaar, Consul of Revival",2).
cost_symbol("Pia Nalaar, Consul of Revival",1,r).
cost_symbol("Pia Nalaar, Consul of Revival",2,w).
identity("Pia Nalaar, Consul of Revival",w).
identity("Pia Nalaar, Consul of Revival",r).
printed("Pia Nalaar, Consul of Revival",supertype(legendary)).
printed("Pia Nalaar, Consul of Revival",type(creature)).
printed("Pia Nalaar, Consul of Revival",subtype(creature,"Human")).
printed("Pia Nalaar, Consul of Revival",subtype(creature,"Artificer")).
printed("Pia Nalaar, Consul of Revival",color(w)).
printed("Pia Nalaar, Consul of Revival",color(r)).
printed("Pia Nalaar, Consul of Revival",ability(("Pia Nalaar, Consul of Revival",1))).
ability(("Pia Nalaar, Consul of Revival",1),static).
continuous(("Pia Nalaar, Consul of Revival",1),1,filter(battlefield(you),subtype(creature,"Thopter")),always).
change(("Pia Nalaar, Consul of Revival",1),1,add(keyword("haste"))).
printed("Pia Nalaar, Consul of Revival",ability(("Pia Nalaar, Consul of Revival",2))).
ability(("Pia Nalaar, Consul of Revival",2),triggered).
may_trigger(("Pia Nalaar, Consul of Revival",2),enters(filter(battlefield(everyone),anything))).
may_trigger(("Pia Nalaar, Consul of Revival",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Pia Nalaar, Consul of Revival",2),cast(everyone,filter(self,anything))).
instruction(("Pia Nalaar, Consul of Revival",2),1,game,might(newcomers)).

card("Pianna, Nomad Captain").
legal("Pianna, Nomad Captain").
printed_size("Pianna, Nomad Captain",2,2).
mana_value("Pianna, Nomad Captain",3).
cost_symbol("Pianna, Nomad Captain",1,w).
cost_symbol("Pianna, Nomad Captain",2,w).
identity("Pianna, Nomad Captain",w).
printed("Pianna, Nomad Captain",supertype(legendary)).
printed("Pianna, Nomad Captain",type(creature)).
printed("Pianna, Nomad Captain",subtype(creature,"Human")).
printed("Pianna, Nomad Captain",subtype(creature,"Nomad")).
printed("Pianna, Nomad Captain",color(w)).
printed("Pianna, Nomad Captain",ability(("Pianna, Nomad Captain",1))).
ability(("Pianna, Nomad Captain",1),triggered).
lasting(("Pianna, Nomad Captain",1)).
continuous(("Pianna, Nomad Captain",1),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Pianna, Nomad Captain",1),1,boost(1,1)).

card("Pia's Revolution").
legal("Pia's Revolution").
mana_value("Pia's Revolution",3).
cost_symbol("Pia's Revolution",1,r).
identity("Pia's Revolution",r).
printed("Pia's Revolution",type(enchantment)).
printed("Pia's Revolution",color(r)).
printed("Pia's Revolution",ability(("Pia's Revolution",1))).
ability(("Pia's Revolution",1),triggered).
targeted(("Pia's Revolution",1)).
may_trigger(("Pia's Revolution",1),leaves(filter(except(battlefield(everyone),token),type(artifact)))).
may_trigger(("Pia's Revolution",1),cards).
target(("Pia's Revolution",1),1,1,1,player(opponents)).
instruction(("Pia's Revolution",1),1,slot(1),might(presence)).
instruction(("Pia's Revolution",1),1,self,might(presence)).
instruction(("Pia's Revolution",1),1,game,might(cards)).
instruction(("Pia's Revolution",1),1,slot(1),might(damage)).
instruction(("Pia's Revolution",1),1,self,might(damage)).
instruction(("Pia's Revolution",1),1,game,might(life)).

card("Pick-a-Beeble").
printed("Pick-a-Beeble",type(artifact)).
printed("Pick-a-Beeble",subtype(artifact,"Attraction")).
printed("Pick-a-Beeble",ability(("Pick-a-Beeble",1))).
ability(("Pick-a-Beeble",1),static).
printed("Pick-a-Beeble",ability(("Pick-a-Beeble",2))).
ability(("Pick-a-Beeble",2),static).

card("Pick the Brain").
legal("Pick the Brain").
mana_value("Pick the Brain",3).
cost_symbol("Pick the Brain",1,b).
identity("Pick the Brain",b).
printed("Pick the Brain",type(sorcery)).
printed("Pick the Brain",color(b)).
printed("Pick the Brain",ability(("Pick the Brain",1))).
ability(("Pick the Brain",1),spell).
targeted(("Pick the Brain",1)).
target(("Pick the Brain",1),1,1,1,player(opponents)).
instruction(("Pick the Brain",1),1,game,might(cards)).
instruction(("Pick the Brain",1),2,game,might(cards)).
guard(("Pick the Brain",1),2,only_if(at_least(variety(card_types,filter(graveyard(you),anything)),4))).

card("Pick Up the Pace").
mana_value("Pick Up the Pace",2).
cost_symbol("Pick Up the Pace",1,r).
identity("Pick Up the Pace",r).
printed("Pick Up the Pace",type(enchantment)).
printed("Pick Up the Pace",color(r)).
printed("Pick Up the Pace",ability(("Pick Up the Pace",1))).
ability(("Pick Up the Pace",1),triggered).
printed("Pick Up the Pace",ability(("Pick Up the Pace",2))).
ability(("Pick Up the Pace",2),static).

card("Pick Your Poison").
legal("Pick Your Poison").
mana_value("Pick Your Poison",1).
cost_symbol("Pick Your Poison",1,g).
identity("Pick Your Poison",g).
printed("Pick Your Poison",type(sorcery)).
printed("Pick Your Poison",color(g)).
printed("Pick Your Poison",ability(("Pick Your Poison",1))).
ability(("Pick Your Poison",1),spell).
instruction(("Pick Your Poison",1),1,each(filter(battlefield(opponents),type(artifact))),might(presence)).
instruction(("Pick Your Poison",1),1,game,might(cards)).
instruction(("Pick Your Poison",1),1,each(filter(battlefield(opponents),type(enchantment))),might(presence)).
instruction(("Pick Your Poison",1),1,all,might(presence)).

card("Pick Your Poison (2)").
true_name("Pick Your Poison (2)","Pick Your Poison").
mana_value("Pick Your Poison (2)",5).
cost_symbol("Pick Your Poison (2)",1,b).
cost_symbol("Pick Your Poison (2)",2,g).
identity("Pick Your Poison (2)",b).
identity("Pick Your Poison (2)",g).
printed("Pick Your Poison (2)",type(sorcery)).
printed("Pick Your Poison (2)",color(b)).
printed("Pick Your Poison (2)",color(g)).
printed("Pick Your Poison (2)",ability(("Pick Your Poison (2)",1))).
ability(("Pick Your Poison (2)",1),spell).
targeted(("Pick Your Poison (2)",1)).
lasting(("Pick Your Poison (2)",1)).
unmodelled(("Pick Your Poison (2)",1),size,filter(battlefield(everyone),anything)).
target(("Pick Your Poison (2)",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pick Your Poison (2)",1),1,all,might(counters)).
instruction(("Pick Your Poison (2)",1),1,game,might(newcomers)).
instruction(("Pick Your Poison (2)",1),1,all,might(brief(size))).
instruction(("Pick Your Poison (2)",1),1,all,might(presence)).

card("Picklock Prankster").
legal("Picklock Prankster").
printed_size("Picklock Prankster",1,3).
mana_value("Picklock Prankster",2).
cost_symbol("Picklock Prankster",1,u).
identity("Picklock Prankster",u).
printed("Picklock Prankster",type(creature)).
printed("Picklock Prankster",subtype(creature,"Faerie")).
printed("Picklock Prankster",subtype(creature,"Rogue")).
printed("Picklock Prankster",color(u)).
printed("Picklock Prankster",keyword("flying")).
printed("Picklock Prankster",keyword("vigilance")).
face_of("Picklock Prankster","Picklock Prankster // Free the Fae",1).

card("Picnic Ruiner").
legal("Picnic Ruiner").
printed_size("Picnic Ruiner",2,2).
mana_value("Picnic Ruiner",2).
cost_symbol("Picnic Ruiner",1,r).
identity("Picnic Ruiner",r).
identity("Picnic Ruiner",g).
printed("Picnic Ruiner",type(creature)).
printed("Picnic Ruiner",subtype(creature,"Goblin")).
printed("Picnic Ruiner",subtype(creature,"Rogue")).
printed("Picnic Ruiner",color(r)).
printed("Picnic Ruiner",ability(("Picnic Ruiner",1))).
ability(("Picnic Ruiner",1),triggered).
lasting(("Picnic Ruiner",1)).
on_source(("Picnic Ruiner",1)).
continuous(("Picnic Ruiner",1),1,filter(target,anything),always).
change(("Picnic Ruiner",1),1,add(keyword("double strike"))).
face_of("Picnic Ruiner","Picnic Ruiner // Stolen Goodies",1).

card("Pictures of Spider-Man").
legal("Pictures of Spider-Man").
mana_value("Pictures of Spider-Man",3).
cost_symbol("Pictures of Spider-Man",1,g).
identity("Pictures of Spider-Man",g).
printed("Pictures of Spider-Man",type(artifact)).
printed("Pictures of Spider-Man",color(g)).
printed("Pictures of Spider-Man",ability(("Pictures of Spider-Man",1))).
ability(("Pictures of Spider-Man",1),triggered).
triggers(("Pictures of Spider-Man",1),enters(filter(self,anything))).
instruction(("Pictures of Spider-Man",1),1,game,might(cards)).
printed("Pictures of Spider-Man",ability(("Pictures of Spider-Man",2))).
ability(("Pictures of Spider-Man",2),activated).
tap_cost(("Pictures of Spider-Man",2)).
cost(("Pictures of Spider-Man",2),give(sacrifice,1,filter(self,anything))).
instruction(("Pictures of Spider-Man",2),1,game,might(newcomers)).

card("Pie-Eating Contest").
mana_value("Pie-Eating Contest",5).
cost_symbol("Pie-Eating Contest",1,g).
identity("Pie-Eating Contest",g).
printed("Pie-Eating Contest",type(sorcery)).
printed("Pie-Eating Contest",color(g)).
printed("Pie-Eating Contest",ability(("Pie-Eating Contest",1))).
ability(("Pie-Eating Contest",1),spell).
targeted(("Pie-Eating Contest",1)).
lasting(("Pie-Eating Contest",1)).
continuous(("Pie-Eating Contest",1),1,filter(target,anything),always).
change(("Pie-Eating Contest",1),1,boost(2,2)).
change(("Pie-Eating Contest",1),1,add(keyword("trample"))).
on_casting(("Pie-Eating Contest",1)).
cost(("Pie-Eating Contest",1),x).
cost(("Pie-Eating Contest",1),unknown).
target(("Pie-Eating Contest",1),1,x,x,permanent(filter(battlefield(you),type(creature)))).
instruction(("Pie-Eating Contest",1),1,slot(1),boost(2,2)).
instruction(("Pie-Eating Contest",1),1,slot(1),grant("trample")).

card("Pie-roclasm").
mana_value("Pie-roclasm",5).
cost_symbol("Pie-roclasm",1,r).
cost_symbol("Pie-roclasm",2,r).
identity("Pie-roclasm",r).
printed("Pie-roclasm",type(sorcery)).
printed("Pie-roclasm",subtype(instant,"Adventure")).
printed("Pie-roclasm",color(r)).
printed("Pie-roclasm",ability(("Pie-roclasm",1))).
ability(("Pie-roclasm",1),spell).
instruction(("Pie-roclasm",1),1,all,might(damage)).
instruction(("Pie-roclasm",1),1,game,might(life)).
face_of("Pie-roclasm","Omniclown Colossus // Pie-roclasm",2).

card("Piece It Together").
mana_value("Piece It Together",1).
cost_symbol("Piece It Together",1,u).
identity("Piece It Together",u).
printed("Piece It Together",type(sorcery)).
printed("Piece It Together",color(u)).
printed("Piece It Together",keyword("starting intensity")).
printed("Piece It Together",ability(("Piece It Together",1))).
ability(("Piece It Together",1),spell).
instruction(("Piece It Together",1),1,future,might(anything)).

card("Pieces of the Puzzle").
legal("Pieces of the Puzzle").
mana_value("Pieces of the Puzzle",3).
cost_symbol("Pieces of the Puzzle",1,u).
identity("Pieces of the Puzzle",u).
printed("Pieces of the Puzzle",type(sorcery)).
printed("Pieces of the Puzzle",color(u)).
printed("Pieces of the Puzzle",ability(("Pieces of the Puzzle",1))).
ability(("Pieces of the Puzzle",1),spell).
instruction(("Pieces of the Puzzle",1),1,game,might(cards)).

card("Pierce Strider").
legal("Pierce Strider").
printed_size("Pierce Strider",3,3).
mana_value("Pierce Strider",4).
printed("Pierce Strider",type(artifact)).
printed("Pierce Strider",type(creature)).
printed("Pierce Strider",subtype(creature,"Phyrexian")).
printed("Pierce Strider",subtype(creature,"Construct")).
printed("Pierce Strider",ability(("Pierce Strider",1))).
ability(("Pierce Strider",1),triggered).
targeted(("Pierce Strider",1)).
triggers(("Pierce Strider",1),enters(filter(self,anything))).
target(("Pierce Strider",1),1,1,1,player(opponents)).
instruction(("Pierce Strider",1),1,slot(1),lose_life(3)).

card("Pierce the Sky").
legal("Pierce the Sky").
mana_value("Pierce the Sky",2).
cost_symbol("Pierce the Sky",1,g).
identity("Pierce the Sky",g).
printed("Pierce the Sky",type(instant)).
printed("Pierce the Sky",color(g)).
printed("Pierce the Sky",ability(("Pierce the Sky",1))).
ability(("Pierce the Sky",1),spell).
targeted(("Pierce the Sky",1)).
target(("Pierce the Sky",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Pierce the Sky",1),1,slot(1),damage(7)).

card("Piercing Exhale").
legal("Piercing Exhale").
mana_value("Piercing Exhale",2).
cost_symbol("Piercing Exhale",1,g).
identity("Piercing Exhale",g).
printed("Piercing Exhale",type(instant)).
printed("Piercing Exhale",color(g)).
printed("Piercing Exhale",ability(("Piercing Exhale",1))).
ability(("Piercing Exhale",1),spell).
targeted(("Piercing Exhale",1)).
target(("Piercing Exhale",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Piercing Exhale",1),2,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Piercing Exhale",1),1,slot(1),might(damage)).
instruction(("Piercing Exhale",1),1,slot(2),might(damage)).
instruction(("Piercing Exhale",1),1,game,might(life)).
instruction(("Piercing Exhale",1),1,game,might(cards)).

card("Piercing Light").
legal("Piercing Light").
mana_value("Piercing Light",1).
cost_symbol("Piercing Light",1,w).
identity("Piercing Light",w).
printed("Piercing Light",type(instant)).
printed("Piercing Light",color(w)).
printed("Piercing Light",ability(("Piercing Light",1))).
ability(("Piercing Light",1),spell).
targeted(("Piercing Light",1)).
target(("Piercing Light",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Piercing Light",1),1,slot(1),damage(2)).

card("Piercing Rays").
legal("Piercing Rays").
mana_value("Piercing Rays",2).
cost_symbol("Piercing Rays",1,w).
identity("Piercing Rays",w).
printed("Piercing Rays",type(sorcery)).
printed("Piercing Rays",color(w)).
printed("Piercing Rays",ability(("Piercing Rays",1))).
ability(("Piercing Rays",1),spell).
targeted(("Piercing Rays",1)).
target(("Piercing Rays",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Piercing Rays",1),1,slot(1),move(exile)).
printed("Piercing Rays",ability(("Piercing Rays",2))).
ability(("Piercing Rays",2),activated).
targeted(("Piercing Rays",2)).
cost(("Piercing Rays",2),give(reveal,1,filter(self,anything))).
restriction(("Piercing Rays",2),elsewhere).

card("Pietra, Crafter of Clowns").
printed_size("Pietra, Crafter of Clowns",3,2).
mana_value("Pietra, Crafter of Clowns",3).
cost_symbol("Pietra, Crafter of Clowns",1,r).
cost_symbol("Pietra, Crafter of Clowns",2,w).
identity("Pietra, Crafter of Clowns",w).
identity("Pietra, Crafter of Clowns",r).
printed("Pietra, Crafter of Clowns",supertype(legendary)).
printed("Pietra, Crafter of Clowns",type(creature)).
printed("Pietra, Crafter of Clowns",subtype(creature,"Human")).
printed("Pietra, Crafter of Clowns",subtype(creature,"Clown")).
printed("Pietra, Crafter of Clowns",subtype(creature,"Artificer")).
printed("Pietra, Crafter of Clowns",color(w)).
printed("Pietra, Crafter of Clowns",color(r)).
printed("Pietra, Crafter of Clowns",keyword("haste")).
printed("Pietra, Crafter of Clowns",ability(("Pietra, Crafter of Clowns",1))).
ability(("Pietra, Crafter of Clowns",1),static).
continuous(("Pietra, Crafter of Clowns",1),1,filter(battlefield(you),subtype(creature,"Robot")),always).
change(("Pietra, Crafter of Clowns",1),1,boost(1,1)).
printed("Pietra, Crafter of Clowns",ability(("Pietra, Crafter of Clowns",2))).
ability(("Pietra, Crafter of Clowns",2),activated).
tap_cost(("Pietra, Crafter of Clowns",2)).
lasting(("Pietra, Crafter of Clowns",2)).
continuous(("Pietra, Crafter of Clowns",2),1,filter(target,anything),always).
change(("Pietra, Crafter of Clowns",2),1,add(keyword("haste"))).
cost(("Pietra, Crafter of Clowns",2),unknown).
instruction(("Pietra, Crafter of Clowns",2),1,game,might(newcomers)).
instruction(("Pietra, Crafter of Clowns",2),1,all,might(brief(traits))).

card("Piety").
legal("Piety").
mana_value("Piety",3).
cost_symbol("Piety",1,w).
identity("Piety",w).
printed("Piety",type(instant)).
printed("Piety",color(w)).
printed("Piety",ability(("Piety",1))).
ability(("Piety",1),spell).
lasting(("Piety",1)).
continuous(("Piety",1),1,filter(only(battlefield(everyone),mark("blocking")),type(creature)),always).
change(("Piety",1),1,boost(0,3)).
instruction(("Piety",1),1,each(filter(only(battlefield(everyone),mark("blocking")),type(creature))),boost(0,3)).

card("Piety Charm").
legal("Piety Charm").
mana_value("Piety Charm",1).
cost_symbol("Piety Charm",1,w).
identity("Piety Charm",w).
printed("Piety Charm",type(instant)).
printed("Piety Charm",color(w)).
printed("Piety Charm",ability(("Piety Charm",1))).
ability(("Piety Charm",1),spell).
targeted(("Piety Charm",1)).
ability(("Piety Charm",2),spell).
lasting(("Piety Charm",2)).
continuous(("Piety Charm",2),1,filter(target,anything),always).
change(("Piety Charm",2),1,boost(2,2)).
ability(("Piety Charm",3),spell).
lasting(("Piety Charm",3)).
continuous(("Piety Charm",3),1,filter(battlefield(you),type(creature)),always).
change(("Piety Charm",3),1,add(keyword("vigilance"))).
mode_target(("Piety Charm",1),1,permanent(filter(battlefield(everyone),subtype(enchantment,"Aura")))).
mode_target(("Piety Charm",1),2,permanent(filter(battlefield(everyone),both(subtype(creature,"Soldier"),type(creature))))).
target(("Piety Charm",1),1,0,1,roughly(permanent(filter(battlefield(everyone),subtype(enchantment,"Aura"))))).
target(("Piety Charm",1),1,0,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Soldier"),type(creature))))).
target_limit(("Piety Charm",1),1,modal).
instruction(("Piety Charm",1),1,all,might(presence)).
instruction(("Piety Charm",1),1,game,might(cards)).
instruction(("Piety Charm",1),1,slot(1),might(brief(size))).
instruction(("Piety Charm",1),1,all,might(brief(traits))).

card("Piggy Bank").
legal("Piggy Bank").
printed_size("Piggy Bank",3,2).
mana_value("Piggy Bank",2).
cost_symbol("Piggy Bank",1,r).
identity("Piggy Bank",r).
printed("Piggy Bank",type(artifact)).
printed("Piggy Bank",type(creature)).
printed("Piggy Bank",subtype(creature,"Boar")).
printed("Piggy Bank",subtype(creature,"Toy")).
printed("Piggy Bank",color(r)).
printed("Piggy Bank",ability(("Piggy Bank",1))).
ability(("Piggy Bank",1),triggered).
triggers(("Piggy Bank",1),dies(filter(self,anything))).
instruction(("Piggy Bank",1),1,game,might(newcomers)).

card("Pigment Storm").
legal("Pigment Storm").
mana_value("Pigment Storm",5).
cost_symbol("Pigment Storm",1,r).
cost_symbol("Pigment Storm",2,r).
identity("Pigment Storm",r).
printed("Pigment Storm",type(sorcery)).
printed("Pigment Storm",color(r)).
printed("Pigment Storm",ability(("Pigment Storm",1))).
ability(("Pigment Storm",1),spell).
targeted(("Pigment Storm",1)).
target(("Pigment Storm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pigment Storm",1),1,future,might(anything)).

card("Pigment Wrangler").
printed_size("Pigment Wrangler",4,4).
mana_value("Pigment Wrangler",5).
cost_symbol("Pigment Wrangler",1,r).
identity("Pigment Wrangler",r).
printed("Pigment Wrangler",type(creature)).
printed("Pigment Wrangler",subtype(creature,"Orc")).
printed("Pigment Wrangler",subtype(creature,"Sorcerer")).
printed("Pigment Wrangler",color(r)).
printed("Pigment Wrangler",keyword("flying")).
printed("Pigment Wrangler",ability(("Pigment Wrangler",1))).
ability(("Pigment Wrangler",1),static).
face_of("Pigment Wrangler","Pigment Wrangler // Striking Palette",1).

card("Pikemen").
legal("Pikemen").
printed_size("Pikemen",1,1).
mana_value("Pikemen",2).
cost_symbol("Pikemen",1,w).
identity("Pikemen",w).
printed("Pikemen",type(creature)).
printed("Pikemen",subtype(creature,"Human")).
printed("Pikemen",subtype(creature,"Soldier")).
printed("Pikemen",color(w)).
printed("Pikemen",keyword("first strike")).
printed("Pikemen",keyword("banding")).

card("Pile On").
legal("Pile On").
mana_value("Pile On",4).
cost_symbol("Pile On",1,b).
identity("Pile On",b).
printed("Pile On",type(instant)).
printed("Pile On",color(b)).
printed("Pile On",keyword("convoke")).
printed("Pile On",ability(("Pile On",1))).
ability(("Pile On",1),spell).
targeted(("Pile On",1)).
target(("Pile On",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Pile On",1),1,slot(1),move(destroy)).
instruction(("Pile On",1),2,game,might(cards)).

card("Pileated Provisioner").
legal("Pileated Provisioner").
printed_size("Pileated Provisioner",3,4).
mana_value("Pileated Provisioner",5).
cost_symbol("Pileated Provisioner",1,w).
identity("Pileated Provisioner",w).
printed("Pileated Provisioner",type(creature)).
printed("Pileated Provisioner",subtype(creature,"Bird")).
printed("Pileated Provisioner",subtype(creature,"Scout")).
printed("Pileated Provisioner",color(w)).
printed("Pileated Provisioner",keyword("flying")).
printed("Pileated Provisioner",ability(("Pileated Provisioner",1))).
ability(("Pileated Provisioner",1),triggered).
targeted(("Pileated Provisioner",1)).
triggers(("Pileated Provisioner",1),enters(filter(self,anything))).
target(("Pileated Provisioner",1),1,1,1,permanent(filter(battlefield(you),both(type(creature),non(keyword("flying")))))).
instruction(("Pileated Provisioner",1),1,slot(1),put("+1/+1",1)).

card("Pilfer").
legal("Pilfer").
mana_value("Pilfer",2).
cost_symbol("Pilfer",1,b).
identity("Pilfer",b).
printed("Pilfer",type(sorcery)).
printed("Pilfer",color(b)).
printed("Pilfer",ability(("Pilfer",1))).
ability(("Pilfer",1),spell).
targeted(("Pilfer",1)).
target(("Pilfer",1),1,1,1,player(opponents)).
instruction(("Pilfer",1),1,game,might(cards)).

card("Pilfered Plans").
legal("Pilfered Plans").
mana_value("Pilfered Plans",3).
cost_symbol("Pilfered Plans",1,u).
cost_symbol("Pilfered Plans",2,b).
identity("Pilfered Plans",u).
identity("Pilfered Plans",b).
printed("Pilfered Plans",type(sorcery)).
printed("Pilfered Plans",color(u)).
printed("Pilfered Plans",color(b)).
printed("Pilfered Plans",ability(("Pilfered Plans",1))).
ability(("Pilfered Plans",1),spell).
targeted(("Pilfered Plans",1)).
target(("Pilfered Plans",1),1,1,1,player(everyone)).
instruction(("Pilfered Plans",1),1,game,might(cards)).
instruction(("Pilfered Plans",1),2,game,draw).

card("Pilfering Hawk").
legal("Pilfering Hawk").
printed_size("Pilfering Hawk",1,2).
mana_value("Pilfering Hawk",2).
cost_symbol("Pilfering Hawk",1,u).
identity("Pilfering Hawk",u).
printed("Pilfering Hawk",supertype(snow)).
printed("Pilfering Hawk",type(creature)).
printed("Pilfering Hawk",subtype(creature,"Bird")).
printed("Pilfering Hawk",color(u)).
printed("Pilfering Hawk",keyword("flying")).
printed("Pilfering Hawk",ability(("Pilfering Hawk",1))).
ability(("Pilfering Hawk",1),activated).
tap_cost(("Pilfering Hawk",1)).
instruction(("Pilfering Hawk",1),1,game,draw).
instruction(("Pilfering Hawk",1),2,game,might(cards)).

card("Pilfering Imp").
legal("Pilfering Imp").
printed_size("Pilfering Imp",1,1).
mana_value("Pilfering Imp",1).
cost_symbol("Pilfering Imp",1,b).
identity("Pilfering Imp",b).
printed("Pilfering Imp",type(creature)).
printed("Pilfering Imp",subtype(creature,"Imp")).
printed("Pilfering Imp",color(b)).
printed("Pilfering Imp",keyword("flying")).
printed("Pilfering Imp",ability(("Pilfering Imp",1))).
ability(("Pilfering Imp",1),activated).
tap_cost(("Pilfering Imp",1)).
targeted(("Pilfering Imp",1)).
cost(("Pilfering Imp",1),give(sacrifice,1,filter(self,anything))).
target(("Pilfering Imp",1),1,1,1,player(opponents)).
instruction(("Pilfering Imp",1),1,game,might(cards)).

card("Pilgrim of Justice").
legal("Pilgrim of Justice").
printed_size("Pilgrim of Justice",1,3).
mana_value("Pilgrim of Justice",3).
cost_symbol("Pilgrim of Justice",1,w).
identity("Pilgrim of Justice",w).
printed("Pilgrim of Justice",type(creature)).
printed("Pilgrim of Justice",subtype(creature,"Human")).
printed("Pilgrim of Justice",subtype(creature,"Cleric")).
printed("Pilgrim of Justice",color(w)).
printed("Pilgrim of Justice",keyword("protection from red")).
printed("Pilgrim of Justice",ability(("Pilgrim of Justice",1))).
ability(("Pilgrim of Justice",1),activated).
cost(("Pilgrim of Justice",1),give(sacrifice,1,filter(self,anything))).
instruction(("Pilgrim of Justice",1),1,future,might(damage)).
instruction(("Pilgrim of Justice",1),1,game,might(life)).
instruction(("Pilgrim of Justice",1),1,future,might(shield)).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Pilgrim of the Ages").
legal("Pilgrim of the Ages").
printed_size("Pilgrim of the Ages",2,1).
mana_value("Pilgrim of the Ages",3).
cost_symbol("Pilgrim of the Ages",1,w).
identity("Pilgrim of the Ages",w).
printed("Pilgrim of the Ages",type(creature)).
printed("Pilgrim of the Ages",subtype(creature,"Spirit")).
printed("Pilgrim of the Ages",color(w)).
printed("Pilgrim of the Ages",ability(("Pilgrim of the Ages",1))).
ability(("Pilgrim of the Ages",1),triggered).
triggers(("Pilgrim of the Ages",1),enters(filter(self,anything))).
instruction(("Pilgrim of the Ages",1),1,game,might(cards)).
printed("Pilgrim of the Ages",ability(("Pilgrim of the Ages",2))).
ability(("Pilgrim of the Ages",2),activated).
restriction(("Pilgrim of the Ages",2),elsewhere).

card("Pilgrim of the Fires").
legal("Pilgrim of the Fires").
printed_size("Pilgrim of the Fires",6,4).
mana_value("Pilgrim of the Fires",7).
printed("Pilgrim of the Fires",type(artifact)).
printed("Pilgrim of the Fires",type(creature)).
printed("Pilgrim of the Fires",subtype(creature,"Golem")).
printed("Pilgrim of the Fires",keyword("first strike")).
printed("Pilgrim of the Fires",keyword("trample")).

card("Pilgrim of Virtue").
legal("Pilgrim of Virtue").
printed_size("Pilgrim of Virtue",1,3).
mana_value("Pilgrim of Virtue",3).
cost_symbol("Pilgrim of Virtue",1,w).
identity("Pilgrim of Virtue",w).
printed("Pilgrim of Virtue",type(creature)).
printed("Pilgrim of Virtue",subtype(creature,"Human")).
printed("Pilgrim of Virtue",subtype(creature,"Cleric")).
printed("Pilgrim of Virtue",color(w)).
printed("Pilgrim of Virtue",keyword("protection from black")).
printed("Pilgrim of Virtue",ability(("Pilgrim of Virtue",1))).
ability(("Pilgrim of Virtue",1),activated).
cost(("Pilgrim of Virtue",1),give(sacrifice,1,filter(self,anything))).
instruction(("Pilgrim of Virtue",1),1,future,might(damage)).
instruction(("Pilgrim of Virtue",1),1,game,might(life)).
instruction(("Pilgrim of Virtue",1),1,future,might(shield)).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Pilgrim's Eye").
legal("Pilgrim's Eye").
printed_size("Pilgrim's Eye",1,1).
mana_value("Pilgrim's Eye",3).
printed("Pilgrim's Eye",type(artifact)).
printed("Pilgrim's Eye",type(creature)).
printed("Pilgrim's Eye",subtype(creature,"Thopter")).
printed("Pilgrim's Eye",keyword("flying")).
printed("Pilgrim's Eye",ability(("Pilgrim's Eye",1))).
ability(("Pilgrim's Eye",1),triggered).
triggers(("Pilgrim's Eye",1),enters(filter(self,anything))).
instruction(("Pilgrim's Eye",1),1,game,might(cards)).

card("Pili-Pala").
legal("Pili-Pala").
printed_size("Pili-Pala",1,1).
mana_value("Pili-Pala",2).
printed("Pili-Pala",type(artifact)).
printed("Pili-Pala",type(creature)).
printed("Pili-Pala",subtype(creature,"Scarecrow")).
printed("Pili-Pala",keyword("flying")).
printed("Pili-Pala",ability(("Pili-Pala",1))).
ability(("Pili-Pala",1),activated).
adds(("Pili-Pala",1),mana(any_color,1)).
cost(("Pili-Pala",1),untap).
instruction(("Pili-Pala",1),1,game,might(mana)).

card("Pillage").
legal("Pillage").
mana_value("Pillage",3).
cost_symbol("Pillage",1,r).
cost_symbol("Pillage",2,r).
identity("Pillage",r).
printed("Pillage",type(sorcery)).
printed("Pillage",color(r)).
printed("Pillage",ability(("Pillage",1))).
ability(("Pillage",1),spell).
targeted(("Pillage",1)).
target(("Pillage",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(land))))).
instruction(("Pillage",1),1,slot(1),move(destroy)).

card("Pillage the Bog").
legal("Pillage the Bog").
mana_value("Pillage the Bog",2).
cost_symbol("Pillage the Bog",1,b).
cost_symbol("Pillage the Bog",2,g).
identity("Pillage the Bog",b).
identity("Pillage the Bog",g).
printed("Pillage the Bog",type(sorcery)).
printed("Pillage the Bog",color(b)).
printed("Pillage the Bog",color(g)).
printed("Pillage the Bog",keyword("plot")).
printed("Pillage the Bog",ability(("Pillage the Bog",1))).
ability(("Pillage the Bog",1),spell).
instruction(("Pillage the Bog",1),1,game,might(cards)).

card("Pillaging Horde").
legal("Pillaging Horde").
printed_size("Pillaging Horde",5,5).
mana_value("Pillaging Horde",4).
cost_symbol("Pillaging Horde",1,r).
cost_symbol("Pillaging Horde",2,r).
identity("Pillaging Horde",r).
printed("Pillaging Horde",type(creature)).
printed("Pillaging Horde",subtype(creature,"Human")).
printed("Pillaging Horde",subtype(creature,"Barbarian")).
printed("Pillaging Horde",color(r)).
printed("Pillaging Horde",ability(("Pillaging Horde",1))).
ability(("Pillaging Horde",1),triggered).
triggers(("Pillaging Horde",1),enters(filter(self,anything))).
instruction(("Pillaging Horde",1),1,game,might(cards)).

card("Pillar Launch").
mana_value("Pillar Launch",1).
cost_symbol("Pillar Launch",1,g).
identity("Pillar Launch",g).
printed("Pillar Launch",type(instant)).
printed("Pillar Launch",color(g)).
printed("Pillar Launch",ability(("Pillar Launch",1))).
ability(("Pillar Launch",1),spell).
targeted(("Pillar Launch",1)).
lasting(("Pillar Launch",1)).
continuous(("Pillar Launch",1),1,filter(target,anything),always).
change(("Pillar Launch",1),1,boost(2,2)).
change(("Pillar Launch",1),1,add(keyword("reach"))).
target(("Pillar Launch",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pillar Launch",1),1,slot(1),boost(2,2)).
instruction(("Pillar Launch",1),1,slot(1),grant("reach")).
instruction(("Pillar Launch",1),2,slot(1),untap).

card("Pillar of Flame").
legal("Pillar of Flame").
mana_value("Pillar of Flame",1).
cost_symbol("Pillar of Flame",1,r).
identity("Pillar of Flame",r).
printed("Pillar of Flame",type(sorcery)).
printed("Pillar of Flame",color(r)).
printed("Pillar of Flame",ability(("Pillar of Flame",1))).
ability(("Pillar of Flame",1),spell).
targeted(("Pillar of Flame",1)).
target(("Pillar of Flame",1),1,1,1,any).
instruction(("Pillar of Flame",1),1,slot(1),might(damage)).
instruction(("Pillar of Flame",1),1,game,might(life)).
instruction(("Pillar of Flame",1),1,slot(1),might(presence)).
instruction(("Pillar of Flame",1),1,self,might(presence)).
instruction(("Pillar of Flame",1),1,game,might(cards)).

card("Pillar of Light").
legal("Pillar of Light").
mana_value("Pillar of Light",3).
cost_symbol("Pillar of Light",1,w).
identity("Pillar of Light",w).
printed("Pillar of Light",type(instant)).
printed("Pillar of Light",color(w)).
printed("Pillar of Light",ability(("Pillar of Light",1))).
ability(("Pillar of Light",1),spell).
targeted(("Pillar of Light",1)).
target(("Pillar of Light",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(toughness,4))))).
instruction(("Pillar of Light",1),1,slot(1),move(exile)).

card("Pillar of Origins").
legal("Pillar of Origins").
mana_value("Pillar of Origins",2).
printed("Pillar of Origins",type(artifact)).
choice("Pillar of Origins",type,creature_types).
printed("Pillar of Origins",ability(("Pillar of Origins",1))).
ability(("Pillar of Origins",1),static).
printed("Pillar of Origins",ability(("Pillar of Origins",2))).
ability(("Pillar of Origins",2),activated).
tap_cost(("Pillar of Origins",2)).
adds(("Pillar of Origins",2),mana(any_color,1)).
spending(("Pillar of Origins",2),only_to(cast(type(creature)))).
spending(("Pillar of Origins",2),only_to(other)).
instruction(("Pillar of Origins",2),1,game,might(mana)).

card("Pillar of the Paruns").
legal("Pillar of the Paruns").
printed("Pillar of the Paruns",type(land)).
printed("Pillar of the Paruns",ability(("Pillar of the Paruns",1))).
ability(("Pillar of the Paruns",1),activated).
tap_cost(("Pillar of the Paruns",1)).
adds(("Pillar of the Paruns",1),mana(any_color,1)).
spending(("Pillar of the Paruns",1),only_to(cast(at_least(color_count,2)))).
instruction(("Pillar of the Paruns",1),1,game,might(mana)).

card("Pillar of War").
legal("Pillar of War").
printed_size("Pillar of War",3,3).
mana_value("Pillar of War",3).
printed("Pillar of War",type(artifact)).
printed("Pillar of War",type(creature)).
printed("Pillar of War",subtype(creature,"Golem")).
printed("Pillar of War",keyword("defender")).
printed("Pillar of War",ability(("Pillar of War",1))).
ability(("Pillar of War",1),static).

card("Pillar Tombs of Aku").
legal("Pillar Tombs of Aku").
mana_value("Pillar Tombs of Aku",4).
cost_symbol("Pillar Tombs of Aku",1,b).
cost_symbol("Pillar Tombs of Aku",2,b).
identity("Pillar Tombs of Aku",b).
printed("Pillar Tombs of Aku",supertype(world)).
printed("Pillar Tombs of Aku",type(enchantment)).
printed("Pillar Tombs of Aku",color(b)).
printed("Pillar Tombs of Aku",ability(("Pillar Tombs of Aku",1))).
ability(("Pillar Tombs of Aku",1),triggered).
may_trigger(("Pillar Tombs of Aku",1),turn_begins(everyone)).
instruction(("Pillar Tombs of Aku",1),1,all,might(presence)).
instruction(("Pillar Tombs of Aku",1),1,game,might(cards)).
instruction(("Pillar Tombs of Aku",1),1,self,might(presence)).
instruction(("Pillar Tombs of Aku",1),1,game,might(life)).

card("Pillardrop Rescuer").
legal("Pillardrop Rescuer").
printed_size("Pillardrop Rescuer",2,2).
mana_value("Pillardrop Rescuer",5).
cost_symbol("Pillardrop Rescuer",1,w).
identity("Pillardrop Rescuer",w).
printed("Pillardrop Rescuer",type(creature)).
printed("Pillardrop Rescuer",subtype(creature,"Spirit")).
printed("Pillardrop Rescuer",subtype(creature,"Cleric")).
printed("Pillardrop Rescuer",color(w)).
printed("Pillardrop Rescuer",keyword("flying")).
printed("Pillardrop Rescuer",ability(("Pillardrop Rescuer",1))).
ability(("Pillardrop Rescuer",1),triggered).
targeted(("Pillardrop Rescuer",1)).
triggers(("Pillardrop Rescuer",1),enters(filter(self,anything))).
target(("Pillardrop Rescuer",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Pillardrop Rescuer",1),1,slot(1),might(presence)).
instruction(("Pillardrop Rescuer",1),1,game,might(cards)).

card("Pillardrop Warden").
legal("Pillardrop Warden").
printed_size("Pillardrop Warden",1,5).
mana_value("Pillardrop Warden",4).
cost_symbol("Pillardrop Warden",1,r).
identity("Pillardrop Warden",r).
printed("Pillardrop Warden",type(creature)).
printed("Pillardrop Warden",subtype(creature,"Spirit")).
printed("Pillardrop Warden",subtype(creature,"Dwarf")).
printed("Pillardrop Warden",color(r)).
printed("Pillardrop Warden",keyword("reach")).
printed("Pillardrop Warden",ability(("Pillardrop Warden",1))).
ability(("Pillardrop Warden",1),activated).
tap_cost(("Pillardrop Warden",1)).
targeted(("Pillardrop Warden",1)).
cost(("Pillardrop Warden",1),give(sacrifice,1,filter(self,anything))).
target(("Pillardrop Warden",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Pillardrop Warden",1),1,slot(1),might(presence)).
instruction(("Pillardrop Warden",1),1,game,might(cards)).

card("Pillarfield Ox").
legal("Pillarfield Ox").
printed_size("Pillarfield Ox",2,4).
mana_value("Pillarfield Ox",4).
cost_symbol("Pillarfield Ox",1,w).
identity("Pillarfield Ox",w).
printed("Pillarfield Ox",type(creature)).
printed("Pillarfield Ox",subtype(creature,"Ox")).
printed("Pillarfield Ox",color(w)).

card("Pillarverge Pathway").
legal("Pillarverge Pathway").
identity("Pillarverge Pathway",w).
identity("Pillarverge Pathway",r).
printed("Pillarverge Pathway",type(land)).
printed("Pillarverge Pathway",ability(("Pillarverge Pathway",1))).
ability(("Pillarverge Pathway",1),activated).
tap_cost(("Pillarverge Pathway",1)).
adds(("Pillarverge Pathway",1),mana(w,1)).
instruction(("Pillarverge Pathway",1),1,game,might(mana)).
face_of("Pillarverge Pathway","Needleverge Pathway // Pillarverge Pathway",2).

card("Pillory of the Sleepless").
legal("Pillory of the Sleepless").
mana_value("Pillory of the Sleepless",3).
cost_symbol("Pillory of the Sleepless",1,w).
cost_symbol("Pillory of the Sleepless",2,b).
identity("Pillory of the Sleepless",w).
identity("Pillory of the Sleepless",b).
printed("Pillory of the Sleepless",type(enchantment)).
printed("Pillory of the Sleepless",subtype(enchantment,"Aura")).
printed("Pillory of the Sleepless",color(w)).
printed("Pillory of the Sleepless",color(b)).
printed("Pillory of the Sleepless",keyword("enchant")).
printed("Pillory of the Sleepless",ability(("Pillory of the Sleepless",1))).
ability(("Pillory of the Sleepless",1),static).
enchants(("Pillory of the Sleepless",1)).
target(("Pillory of the Sleepless",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Pillory of the Sleepless",ability(("Pillory of the Sleepless",2))).
ability(("Pillory of the Sleepless",2),static).
printed("Pillory of the Sleepless",ability(("Pillory of the Sleepless",3))).
ability(("Pillory of the Sleepless",3),static).
ability(("Pillory of the Sleepless",4),triggered).
may_trigger(("Pillory of the Sleepless",4),turn_begins(you)).
instruction(("Pillory of the Sleepless",4),1,players(you),lose_life(1)).
continuous(("Pillory of the Sleepless",3),1,filter(attached,anything),always).
change(("Pillory of the Sleepless",3),1,add(ability(("Pillory of the Sleepless",4)))).

card("Pilot").
token_card("Pilot").
printed_size("Pilot",1,1).
printed("Pilot",type(creature)).
printed("Pilot",subtype(creature,"Pilot")).
printed("Pilot",ability(("Pilot",1))).
ability(("Pilot",1),static).
governs(("Pilot",1),unread(permitting),filter(self,anything),always).

card("Pin Collection").
legal("Pin Collection").
mana_value("Pin Collection",1).
cost_symbol("Pin Collection",1,w).
identity("Pin Collection",w).
printed("Pin Collection",type(artifact)).
printed("Pin Collection",subtype(artifact,"Equipment")).
printed("Pin Collection",color(w)).
printed("Pin Collection",keyword("equip")).
printed("Pin Collection",ability(("Pin Collection",1))).
ability(("Pin Collection",1),triggered).
triggers(("Pin Collection",1),enters(filter(self,anything))).
printed("Pin Collection",ability(("Pin Collection",2))).
ability(("Pin Collection",2),static).
continuous(("Pin Collection",2),1,filter(attached,anything),always).
change(("Pin Collection",2),1,boost(1,1)).
unmodelled(("Pin Collection",2),abilities,filter(attached,anything)).
printed("Pin Collection",ability(("Pin Collection",3))).
ability(("Pin Collection",3),activated).
targeted(("Pin Collection",3)).
target(("Pin Collection",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Pin Collection",3),1,slot(1),attach).
x_symbols("Pin Collection",1).

card("Pin Collector's Booth").
printed("Pin Collector's Booth",type(plane)).
printed("Pin Collector's Booth",subtype(plane,"MagicCon")).
printed("Pin Collector's Booth",ability(("Pin Collector's Booth",1))).
ability(("Pin Collector's Booth",1),triggered).
targeted(("Pin Collector's Booth",1)).
lasting(("Pin Collector's Booth",1)).
unmodelled(("Pin Collector's Booth",1),subtypes(enchantment),filter(target,anything)).
unmodelled(("Pin Collector's Booth",1),types,filter(target,anything)).
unmodelled(("Pin Collector's Booth",1),nonmana_abilities,filter(target,anything)).
unmodelled(("Pin Collector's Booth",1),keyword("enchant"),filter(target,anything)).
unmodelled(("Pin Collector's Booth",1),size,filter(union(only(battlefield(everyone),equipped),only(battlefield(everyone),enchanted)),anything)).
printed("Pin Collector's Booth",ability(("Pin Collector's Booth",2))).
ability(("Pin Collector's Booth",2),triggered).
may_trigger(("Pin Collector's Booth",2),state(unknown)).
instruction(("Pin Collector's Booth",2),1,game,might(life)).

card("Pin to the Earth").
legal("Pin to the Earth").
mana_value("Pin to the Earth",2).
cost_symbol("Pin to the Earth",1,u).
identity("Pin to the Earth",u).
printed("Pin to the Earth",type(enchantment)).
printed("Pin to the Earth",subtype(enchantment,"Aura")).
printed("Pin to the Earth",color(u)).
printed("Pin to the Earth",keyword("enchant")).
printed("Pin to the Earth",ability(("Pin to the Earth",1))).
ability(("Pin to the Earth",1),static).
enchants(("Pin to the Earth",1)).
target(("Pin to the Earth",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Pin to the Earth",ability(("Pin to the Earth",2))).
ability(("Pin to the Earth",2),static).
continuous(("Pin to the Earth",2),1,filter(attached,anything),always).
change(("Pin to the Earth",2),1,boost(-6,0)).
governs(("Pin to the Earth",2),unread(shrinking),filter(attached,anything),always).

card("Pin Trading").
printed("Pin Trading",type(phenomenon)).
printed("Pin Trading",ability(("Pin Trading",1))).
ability(("Pin Trading",1),triggered).

card("Pincer Spider").
legal("Pincer Spider").
printed_size("Pincer Spider",2,3).
mana_value("Pincer Spider",3).
cost_symbol("Pincer Spider",1,g).
identity("Pincer Spider",g).
printed("Pincer Spider",type(creature)).
printed("Pincer Spider",subtype(creature,"Spider")).
printed("Pincer Spider",color(g)).
printed("Pincer Spider",keyword("kicker")).
printed("Pincer Spider",keyword("reach")).
printed("Pincer Spider",ability(("Pincer Spider",1))).
ability(("Pincer Spider",1),static).
on_entering(("Pincer Spider",1)).
instruction(("Pincer Spider",1),1,self,put("+1/+1",1)).
guard(("Pincer Spider",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Pincher Beetles").
legal("Pincher Beetles").
printed_size("Pincher Beetles",3,1).
mana_value("Pincher Beetles",3).
cost_symbol("Pincher Beetles",1,g).
identity("Pincher Beetles",g).
printed("Pincher Beetles",type(creature)).
printed("Pincher Beetles",subtype(creature,"Insect")).
printed("Pincher Beetles",color(g)).
printed("Pincher Beetles",keyword("shroud")).

card("Pinchy McStingbutt").
printed_size("Pinchy McStingbutt",1,3).
mana_value("Pinchy McStingbutt",3).
cost_symbol("Pinchy McStingbutt",1,b).
identity("Pinchy McStingbutt",b).
printed("Pinchy McStingbutt",type(creature)).
printed("Pinchy McStingbutt",subtype(creature,"Scorpion")).
printed("Pinchy McStingbutt",color(b)).
printed("Pinchy McStingbutt",keyword("deathtouch")).
printed("Pinchy McStingbutt",ability(("Pinchy McStingbutt",1))).
ability(("Pinchy McStingbutt",1),triggered).

card("Pine Barrens").
legal("Pine Barrens").
identity("Pine Barrens",b).
identity("Pine Barrens",g).
printed("Pine Barrens",type(land)).
printed("Pine Barrens",ability(("Pine Barrens",1))).
ability(("Pine Barrens",1),static).
on_entering(("Pine Barrens",1)).
instruction(("Pine Barrens",1),1,self,tap).
printed("Pine Barrens",ability(("Pine Barrens",2))).
ability(("Pine Barrens",2),activated).
tap_cost(("Pine Barrens",2)).
adds(("Pine Barrens",2),mana(c,1)).
instruction(("Pine Barrens",2),1,game,might(mana)).
printed("Pine Barrens",ability(("Pine Barrens",3))).
ability(("Pine Barrens",3),activated).
tap_cost(("Pine Barrens",3)).
adds(("Pine Barrens",3),mana(or(b,g),1)).
instruction(("Pine Barrens",3),1,game,might(mana)).
instruction(("Pine Barrens",3),2,players(you),damage(1)).

card("Pine Walker").
legal("Pine Walker").
printed_size("Pine Walker",5,5).
mana_value("Pine Walker",5).
cost_symbol("Pine Walker",1,g).
cost_symbol("Pine Walker",2,g).
identity("Pine Walker",g).
printed("Pine Walker",type(creature)).
printed("Pine Walker",subtype(creature,"Elemental")).
printed("Pine Walker",color(g)).
printed("Pine Walker",keyword("morph")).
printed("Pine Walker",ability(("Pine Walker",1))).
ability(("Pine Walker",1),triggered).

card("Pinecrest Ridge").
legal("Pinecrest Ridge").
identity("Pinecrest Ridge",r).
identity("Pinecrest Ridge",g).
printed("Pinecrest Ridge",type(land)).
printed("Pinecrest Ridge",ability(("Pinecrest Ridge",1))).
ability(("Pinecrest Ridge",1),activated).
tap_cost(("Pinecrest Ridge",1)).
adds(("Pinecrest Ridge",1),mana(c,1)).
instruction(("Pinecrest Ridge",1),1,game,might(mana)).
printed("Pinecrest Ridge",ability(("Pinecrest Ridge",2))).
ability(("Pinecrest Ridge",2),activated).
tap_cost(("Pinecrest Ridge",2)).
adds(("Pinecrest Ridge",2),mana(or(r,g),1)).
instruction(("Pinecrest Ridge",2),1,game,might(mana)).
instruction(("Pinecrest Ridge",2),1,self,might(tapped)).
instruction(("Pinecrest Ridge",2),1,self,might(untapping)).

card("Pinion Feast").
legal("Pinion Feast").
mana_value("Pinion Feast",5).
cost_symbol("Pinion Feast",1,g).
identity("Pinion Feast",g).
printed("Pinion Feast",type(instant)).
printed("Pinion Feast",color(g)).
printed("Pinion Feast",ability(("Pinion Feast",1))).
ability(("Pinion Feast",1),spell).
targeted(("Pinion Feast",1)).
target(("Pinion Feast",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Pinion Feast",1),1,slot(1),move(destroy)).
instruction(("Pinion Feast",1),2,all,might(counters)).
instruction(("Pinion Feast",1),2,game,might(newcomers)).

card("Pink Horror").
legal("Pink Horror").
printed_size("Pink Horror",4,4).
mana_value("Pink Horror",5).
cost_symbol("Pink Horror",1,u).
cost_symbol("Pink Horror",2,r).
identity("Pink Horror",u).
identity("Pink Horror",r).
printed("Pink Horror",type(creature)).
printed("Pink Horror",subtype(creature,"Demon")).
printed("Pink Horror",subtype(creature,"Horror")).
printed("Pink Horror",color(u)).
printed("Pink Horror",color(r)).
printed("Pink Horror",ability(("Pink Horror",1))).
ability(("Pink Horror",1),triggered).
targeted(("Pink Horror",1)).
triggers(("Pink Horror",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
target(("Pink Horror",1),1,1,1,any).
instruction(("Pink Horror",1),1,slot(1),damage(2)).
printed("Pink Horror",ability(("Pink Horror",2))).
ability(("Pink Horror",2),triggered).
triggers(("Pink Horror",2),dies(filter(self,anything))).
instruction(("Pink Horror",2),1,future,might(anything)).

card("Pinkie Pie").
printed_size("Pinkie Pie",2,2).
mana_value("Pinkie Pie",2).
cost_symbol("Pinkie Pie",1,r).
cost_symbol("Pinkie Pie",2,w).
identity("Pinkie Pie",w).
identity("Pinkie Pie",r).
printed("Pinkie Pie",supertype(legendary)).
printed("Pinkie Pie",type(creature)).
printed("Pinkie Pie",subtype(creature,"Pony")).
printed("Pinkie Pie",color(w)).
printed("Pinkie Pie",color(r)).
printed("Pinkie Pie",ability(("Pinkie Pie",1))).
ability(("Pinkie Pie",1),triggered).
may_trigger(("Pinkie Pie",1),cast(you,filter(self,anything))).
instruction(("Pinkie Pie",1),1,game,might(newcomers)).
printed("Pinkie Pie",ability(("Pinkie Pie",2))).
ability(("Pinkie Pie",2),static).

card("Pinnacle Emissary").
legal("Pinnacle Emissary").
printed_size("Pinnacle Emissary",3,3).
mana_value("Pinnacle Emissary",3).
cost_symbol("Pinnacle Emissary",1,u).
cost_symbol("Pinnacle Emissary",2,r).
identity("Pinnacle Emissary",u).
identity("Pinnacle Emissary",r).
printed("Pinnacle Emissary",type(artifact)).
printed("Pinnacle Emissary",type(creature)).
printed("Pinnacle Emissary",subtype(creature,"Robot")).
printed("Pinnacle Emissary",color(u)).
printed("Pinnacle Emissary",color(r)).
printed("Pinnacle Emissary",keyword("warp")).
printed("Pinnacle Emissary",ability(("Pinnacle Emissary",1))).
ability(("Pinnacle Emissary",1),triggered).
triggers(("Pinnacle Emissary",1),cast(you,filter(self,type(artifact)))).
instruction(("Pinnacle Emissary",1),1,game,might(newcomers)).

card("Pinnacle Kill-Ship").
legal("Pinnacle Kill-Ship").
printed_size("Pinnacle Kill-Ship",7,7).
mana_value("Pinnacle Kill-Ship",7).
printed("Pinnacle Kill-Ship",type(artifact)).
printed("Pinnacle Kill-Ship",subtype(artifact,"Spacecraft")).
printed("Pinnacle Kill-Ship",keyword("station")).
printed("Pinnacle Kill-Ship",ability(("Pinnacle Kill-Ship",1))).
ability(("Pinnacle Kill-Ship",1),triggered).
targeted(("Pinnacle Kill-Ship",1)).
triggers(("Pinnacle Kill-Ship",1),enters(filter(self,anything))).
target(("Pinnacle Kill-Ship",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pinnacle Kill-Ship",1),1,slot(1),damage(10)).
printed("Pinnacle Kill-Ship",ability(("Pinnacle Kill-Ship",2))).
ability(("Pinnacle Kill-Ship",2),activated).
cost(("Pinnacle Kill-Ship",2),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Pinnacle Kill-Ship",2),1,self,might(counters)).
printed("Pinnacle Kill-Ship",ability(("Pinnacle Kill-Ship",3))).
ability(("Pinnacle Kill-Ship",3),static).
continuous(("Pinnacle Kill-Ship",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),7)).
change(("Pinnacle Kill-Ship",3),1,add(type(creature))).
printed("Pinnacle Kill-Ship",ability(("Pinnacle Kill-Ship",4))).
ability(("Pinnacle Kill-Ship",4),static).
continuous(("Pinnacle Kill-Ship",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),7)).
change(("Pinnacle Kill-Ship",4),1,add(keyword("flying"))).

card("Pinnacle Monk").
legal("Pinnacle Monk").
printed_size("Pinnacle Monk",2,2).
mana_value("Pinnacle Monk",5).
cost_symbol("Pinnacle Monk",1,r).
cost_symbol("Pinnacle Monk",2,r).
identity("Pinnacle Monk",r).
printed("Pinnacle Monk",type(creature)).
printed("Pinnacle Monk",subtype(creature,"Djinn")).
printed("Pinnacle Monk",subtype(creature,"Monk")).
printed("Pinnacle Monk",color(r)).
printed("Pinnacle Monk",keyword("prowess")).
printed("Pinnacle Monk",ability(("Pinnacle Monk",1))).
ability(("Pinnacle Monk",1),triggered).
targeted(("Pinnacle Monk",1)).
triggers(("Pinnacle Monk",1),enters(filter(self,anything))).
target(("Pinnacle Monk",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Pinnacle Monk",1),1,slot(1),might(presence)).
instruction(("Pinnacle Monk",1),1,game,might(cards)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).
face_of("Pinnacle Monk","Pinnacle Monk // Mystic Peak",1).

card("Pinnacle of Rage").
legal("Pinnacle of Rage").
mana_value("Pinnacle of Rage",6).
cost_symbol("Pinnacle of Rage",1,r).
cost_symbol("Pinnacle of Rage",2,r).
identity("Pinnacle of Rage",r).
printed("Pinnacle of Rage",type(sorcery)).
printed("Pinnacle of Rage",color(r)).
printed("Pinnacle of Rage",ability(("Pinnacle of Rage",1))).
ability(("Pinnacle of Rage",1),spell).
targeted(("Pinnacle of Rage",1)).
target(("Pinnacle of Rage",1),1,2,2,any).
instruction(("Pinnacle of Rage",1),1,slot(1),damage(3)).

card("Pinnacle Starcage").
legal("Pinnacle Starcage").
mana_value("Pinnacle Starcage",3).
cost_symbol("Pinnacle Starcage",1,w).
cost_symbol("Pinnacle Starcage",2,w).
identity("Pinnacle Starcage",w).
printed("Pinnacle Starcage",type(artifact)).
printed("Pinnacle Starcage",color(w)).
printed("Pinnacle Starcage",ability(("Pinnacle Starcage",1))).
ability(("Pinnacle Starcage",1),triggered).
triggers(("Pinnacle Starcage",1),enters(filter(self,anything))).
instruction(("Pinnacle Starcage",1),1,all,might(presence)).
instruction(("Pinnacle Starcage",1),1,game,might(cards)).
printed("Pinnacle Starcage",ability(("Pinnacle Starcage",2))).
ability(("Pinnacle Starcage",2),activated).
instruction(("Pinnacle Starcage",2),1,self,might(presence)).
instruction(("Pinnacle Starcage",2),1,game,might(cards)).
instruction(("Pinnacle Starcage",2),1,game,might(newcomers)).
instruction(("Pinnacle Starcage",2),2,self,move(sacrifice)).
returns_exiled("Pinnacle Starcage").

card("Pinpoint Avalanche").
legal("Pinpoint Avalanche").
mana_value("Pinpoint Avalanche",5).
cost_symbol("Pinpoint Avalanche",1,r).
cost_symbol("Pinpoint Avalanche",2,r).
identity("Pinpoint Avalanche",r).
printed("Pinpoint Avalanche",type(instant)).
printed("Pinpoint Avalanche",color(r)).
printed("Pinpoint Avalanche",ability(("Pinpoint Avalanche",1))).
ability(("Pinpoint Avalanche",1),spell).
targeted(("Pinpoint Avalanche",1)).
target(("Pinpoint Avalanche",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pinpoint Avalanche",1),1,slot(1),damage(4)).
instruction(("Pinpoint Avalanche",1),2,self,might(shield)).

card("Pious Evangel").
legal("Pious Evangel").
printed_size("Pious Evangel",2,2).
mana_value("Pious Evangel",3).
cost_symbol("Pious Evangel",1,w).
identity("Pious Evangel",w).
identity("Pious Evangel",b).
printed("Pious Evangel",type(creature)).
printed("Pious Evangel",subtype(creature,"Human")).
printed("Pious Evangel",subtype(creature,"Cleric")).
printed("Pious Evangel",color(w)).
printed("Pious Evangel",ability(("Pious Evangel",1))).
ability(("Pious Evangel",1),triggered).
triggers(("Pious Evangel",1),enters(filter(self,anything))).
triggers(("Pious Evangel",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Pious Evangel",1),1,players(you),gain_life(1)).
printed("Pious Evangel",ability(("Pious Evangel",2))).
ability(("Pious Evangel",2),activated).
tap_cost(("Pious Evangel",2)).
cost(("Pious Evangel",2),give(sacrifice,1,filter(except(battlefield(everyone),self),anything))).
instruction(("Pious Evangel",2),1,self,might(traits)).
instruction(("Pious Evangel",2),1,self,might(size)).
instruction(("Pious Evangel",2),1,self,might(presence)).
instruction(("Pious Evangel",2),1,self,might(counters)).
face_of("Pious Evangel","Pious Evangel // Wayward Disciple",1).

card("Pious Interdiction").
legal("Pious Interdiction").
mana_value("Pious Interdiction",4).
cost_symbol("Pious Interdiction",1,w).
identity("Pious Interdiction",w).
printed("Pious Interdiction",type(enchantment)).
printed("Pious Interdiction",subtype(enchantment,"Aura")).
printed("Pious Interdiction",color(w)).
printed("Pious Interdiction",keyword("enchant")).
printed("Pious Interdiction",ability(("Pious Interdiction",1))).
ability(("Pious Interdiction",1),static).
enchants(("Pious Interdiction",1)).
target(("Pious Interdiction",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Pious Interdiction",ability(("Pious Interdiction",2))).
ability(("Pious Interdiction",2),triggered).
triggers(("Pious Interdiction",2),enters(filter(self,anything))).
instruction(("Pious Interdiction",2),1,players(you),gain_life(2)).
printed("Pious Interdiction",ability(("Pious Interdiction",3))).
ability(("Pious Interdiction",3),static).

card("Pious Kitsune").
legal("Pious Kitsune").
printed_size("Pious Kitsune",1,2).
mana_value("Pious Kitsune",3).
cost_symbol("Pious Kitsune",1,w).
identity("Pious Kitsune",w).
printed("Pious Kitsune",type(creature)).
printed("Pious Kitsune",subtype(creature,"Fox")).
printed("Pious Kitsune",subtype(creature,"Cleric")).
printed("Pious Kitsune",color(w)).
printed("Pious Kitsune",ability(("Pious Kitsune",1))).
ability(("Pious Kitsune",1),triggered).
may_trigger(("Pious Kitsune",1),turn_begins(you)).
instruction(("Pious Kitsune",1),1,self,put("devotion",1)).
instruction(("Pious Kitsune",1),2,game,might(life)).
guard(("Pious Kitsune",1),2,only_if(exists(filter(only(battlefield(everyone),named("Eight-and-a-Half-Tails")),type(creature))))).
printed("Pious Kitsune",ability(("Pious Kitsune",2))).
ability(("Pious Kitsune",2),activated).
tap_cost(("Pious Kitsune",2)).
cost(("Pious Kitsune",2),remove("devotion",1)).
instruction(("Pious Kitsune",2),1,players(you),gain_life(1)).

card("Pious Warrior").
legal("Pious Warrior").
printed_size("Pious Warrior",2,3).
mana_value("Pious Warrior",4).
cost_symbol("Pious Warrior",1,w).
identity("Pious Warrior",w).
printed("Pious Warrior",type(creature)).
printed("Pious Warrior",subtype(creature,"Human")).
printed("Pious Warrior",subtype(creature,"Rebel")).
printed("Pious Warrior",subtype(creature,"Warrior")).
printed("Pious Warrior",color(w)).
printed("Pious Warrior",ability(("Pious Warrior",1))).
ability(("Pious Warrior",1),triggered).

card("Pious Wayfarer").
legal("Pious Wayfarer").
printed_size("Pious Wayfarer",1,2).
mana_value("Pious Wayfarer",1).
cost_symbol("Pious Wayfarer",1,w).
identity("Pious Wayfarer",w).
printed("Pious Wayfarer",type(creature)).
printed("Pious Wayfarer",subtype(creature,"Human")).
printed("Pious Wayfarer",subtype(creature,"Scout")).
printed("Pious Wayfarer",color(w)).
printed("Pious Wayfarer",ability(("Pious Wayfarer",1))).
ability(("Pious Wayfarer",1),triggered).
targeted(("Pious Wayfarer",1)).
lasting(("Pious Wayfarer",1)).
continuous(("Pious Wayfarer",1),1,filter(target,anything),always).
change(("Pious Wayfarer",1),1,boost(1,1)).
triggers(("Pious Wayfarer",1),enters(filter(battlefield(you),type(enchantment)))).
target(("Pious Wayfarer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pious Wayfarer",1),1,slot(1),boost(1,1)).

card("Pip-Boy 3000").
legal("Pip-Boy 3000").
mana_value("Pip-Boy 3000",1).
printed("Pip-Boy 3000",type(artifact)).
printed("Pip-Boy 3000",subtype(artifact,"Equipment")).
printed("Pip-Boy 3000",keyword("equip")).
printed("Pip-Boy 3000",ability(("Pip-Boy 3000",1))).
ability(("Pip-Boy 3000",1),triggered).
targeted(("Pip-Boy 3000",1)).
printed("Pip-Boy 3000",ability(("Pip-Boy 3000",2))).
ability(("Pip-Boy 3000",2),activated).
targeted(("Pip-Boy 3000",2)).
target(("Pip-Boy 3000",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Pip-Boy 3000",2),1,slot(1),attach).

card("Piper of the Swarm").
legal("Piper of the Swarm").
printed_size("Piper of the Swarm",1,3).
mana_value("Piper of the Swarm",2).
cost_symbol("Piper of the Swarm",1,b).
identity("Piper of the Swarm",b).
printed("Piper of the Swarm",type(creature)).
printed("Piper of the Swarm",subtype(creature,"Human")).
printed("Piper of the Swarm",subtype(creature,"Warlock")).
printed("Piper of the Swarm",color(b)).
printed("Piper of the Swarm",ability(("Piper of the Swarm",1))).
ability(("Piper of the Swarm",1),static).
continuous(("Piper of the Swarm",1),1,filter(battlefield(you),subtype(creature,"Rat")),always).
change(("Piper of the Swarm",1),1,add(keyword("menace"))).
printed("Piper of the Swarm",ability(("Piper of the Swarm",2))).
ability(("Piper of the Swarm",2),activated).
tap_cost(("Piper of the Swarm",2)).
instruction(("Piper of the Swarm",2),1,game,might(newcomers)).
printed("Piper of the Swarm",ability(("Piper of the Swarm",3))).
ability(("Piper of the Swarm",3),activated).
tap_cost(("Piper of the Swarm",3)).
targeted(("Piper of the Swarm",3)).
lasting(("Piper of the Swarm",3)).
continuous(("Piper of the Swarm",3),1,filter(target,anything),always).
change(("Piper of the Swarm",3),1,take_control).
cost(("Piper of the Swarm",3),give(sacrifice,3,filter(battlefield(everyone),subtype(creature,"Rat")))).
target(("Piper of the Swarm",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Piper of the Swarm",3),1,slot(1),seize(game)).

card("Piper Wright, Publick Reporter").
legal("Piper Wright, Publick Reporter").
printed_size("Piper Wright, Publick Reporter",1,2).
mana_value("Piper Wright, Publick Reporter",2).
cost_symbol("Piper Wright, Publick Reporter",1,u).
identity("Piper Wright, Publick Reporter",u).
printed("Piper Wright, Publick Reporter",supertype(legendary)).
printed("Piper Wright, Publick Reporter",type(creature)).
printed("Piper Wright, Publick Reporter",subtype(creature,"Human")).
printed("Piper Wright, Publick Reporter",subtype(creature,"Detective")).
printed("Piper Wright, Publick Reporter",color(u)).
printed("Piper Wright, Publick Reporter",ability(("Piper Wright, Publick Reporter",1))).
ability(("Piper Wright, Publick Reporter",1),triggered).
printed("Piper Wright, Publick Reporter",ability(("Piper Wright, Publick Reporter",2))).
ability(("Piper Wright, Publick Reporter",2),triggered).
targeted(("Piper Wright, Publick Reporter",2)).
may_trigger(("Piper Wright, Publick Reporter",2),leaves(filter(battlefield(everyone),anything))).
target(("Piper Wright, Publick Reporter",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Piper Wright, Publick Reporter",2),1,slot(1),put("+1/+1",1)).

card("Piper's Melody").
legal("Piper's Melody").
mana_value("Piper's Melody",1).
cost_symbol("Piper's Melody",1,g).
identity("Piper's Melody",g).
printed("Piper's Melody",type(sorcery)).
printed("Piper's Melody",color(g)).
printed("Piper's Melody",ability(("Piper's Melody",1))).
ability(("Piper's Melody",1),spell).
targeted(("Piper's Melody",1)).
target(("Piper's Melody",1),1,0,many,card(filter(graveyard(you),type(creature)))).
instruction(("Piper's Melody",1),1,slot(1),might(presence)).
instruction(("Piper's Melody",1),1,game,might(cards)).

card("Pippa, Duchess of Dice").
printed_size("Pippa, Duchess of Dice",2,2).
mana_value("Pippa, Duchess of Dice",3).
cost_symbol("Pippa, Duchess of Dice",1,g).
identity("Pippa, Duchess of Dice",u).
identity("Pippa, Duchess of Dice",g).
printed("Pippa, Duchess of Dice",supertype(legendary)).
printed("Pippa, Duchess of Dice",type(creature)).
printed("Pippa, Duchess of Dice",subtype(creature,"Human")).
printed("Pippa, Duchess of Dice",subtype(creature,"Noble")).
printed("Pippa, Duchess of Dice",color(g)).
printed("Pippa, Duchess of Dice",ability(("Pippa, Duchess of Dice",1))).
ability(("Pippa, Duchess of Dice",1),activated).
tap_cost(("Pippa, Duchess of Dice",1)).
lasting(("Pippa, Duchess of Dice",1)).
unmodelled(("Pippa, Duchess of Dice",1),colors,filter(target,anything)).
unmodelled(("Pippa, Duchess of Dice",1),subtypes(creature),filter(target,anything)).
unmodelled(("Pippa, Duchess of Dice",1),types,filter(target,anything)).
unmodelled(("Pippa, Duchess of Dice",1),size,filter(target,anything)).
instruction(("Pippa, Duchess of Dice",1),1,self,might(traits)).
instruction(("Pippa, Duchess of Dice",1),1,self,might(size)).
instruction(("Pippa, Duchess of Dice",1),1,self,might(presence)).
instruction(("Pippa, Duchess of Dice",1),1,self,might(counters)).
printed("Pippa, Duchess of Dice",ability(("Pippa, Duchess of Dice",2))).
ability(("Pippa, Duchess of Dice",2),activated).
tap_cost(("Pippa, Duchess of Dice",2)).
instruction(("Pippa, Duchess of Dice",2),1,future,might(anything)).

card("Pippin, Guard of the Citadel").
legal("Pippin, Guard of the Citadel").
printed_size("Pippin, Guard of the Citadel",2,2).
mana_value("Pippin, Guard of the Citadel",2).
cost_symbol("Pippin, Guard of the Citadel",1,w).
cost_symbol("Pippin, Guard of the Citadel",2,u).
identity("Pippin, Guard of the Citadel",w).
identity("Pippin, Guard of the Citadel",u).
printed("Pippin, Guard of the Citadel",supertype(legendary)).
printed("Pippin, Guard of the Citadel",type(creature)).
printed("Pippin, Guard of the Citadel",subtype(creature,"Halfling")).
printed("Pippin, Guard of the Citadel",subtype(creature,"Soldier")).
printed("Pippin, Guard of the Citadel",color(w)).
printed("Pippin, Guard of the Citadel",color(u)).
printed("Pippin, Guard of the Citadel",keyword("vigilance")).
printed("Pippin, Guard of the Citadel",keyword("ward")).
printed("Pippin, Guard of the Citadel",ability(("Pippin, Guard of the Citadel",1))).
ability(("Pippin, Guard of the Citadel",1),activated).
tap_cost(("Pippin, Guard of the Citadel",1)).
targeted(("Pippin, Guard of the Citadel",1)).
lasting(("Pippin, Guard of the Citadel",1)).
continuous(("Pippin, Guard of the Citadel",1),1,filter(target,anything),always).
change(("Pippin, Guard of the Citadel",1),1,add(keyword("protection from the card type of your choice"))).
target(("Pippin, Guard of the Citadel",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Pippin, Guard of the Citadel",1),1,not_source).
instruction(("Pippin, Guard of the Citadel",1),1,slot(1),might(brief(traits))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
shield(keyword("protection from the card type of your choice"),protection,unknown).

card("Pippin, Warden of Isengard").
legal("Pippin, Warden of Isengard").
printed_size("Pippin, Warden of Isengard",2,2).
mana_value("Pippin, Warden of Isengard",2).
cost_symbol("Pippin, Warden of Isengard",1,b).
cost_symbol("Pippin, Warden of Isengard",2,g).
identity("Pippin, Warden of Isengard",b).
identity("Pippin, Warden of Isengard",g).
printed("Pippin, Warden of Isengard",supertype(legendary)).
printed("Pippin, Warden of Isengard",type(creature)).
printed("Pippin, Warden of Isengard",subtype(creature,"Halfling")).
printed("Pippin, Warden of Isengard",subtype(creature,"Advisor")).
printed("Pippin, Warden of Isengard",color(b)).
printed("Pippin, Warden of Isengard",color(g)).
printed("Pippin, Warden of Isengard",keyword("partner")).
printed("Pippin, Warden of Isengard",ability(("Pippin, Warden of Isengard",1))).
ability(("Pippin, Warden of Isengard",1),activated).
tap_cost(("Pippin, Warden of Isengard",1)).
instruction(("Pippin, Warden of Isengard",1),1,game,might(newcomers)).
printed("Pippin, Warden of Isengard",ability(("Pippin, Warden of Isengard",2))).
ability(("Pippin, Warden of Isengard",2),activated).
tap_cost(("Pippin, Warden of Isengard",2)).
lasting(("Pippin, Warden of Isengard",2)).
unmodelled(("Pippin, Warden of Isengard",2),size,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Pippin, Warden of Isengard",2),keyword("haste"),filter(except(battlefield(you),self),type(creature))).
cost(("Pippin, Warden of Isengard",2),give(sacrifice,4,filter(battlefield(everyone),subtype(artifact,"Food")))).
instruction(("Pippin, Warden of Isengard",2),1,each(filter(except(battlefield(you),self),type(creature))),boost(3,3)).
instruction(("Pippin, Warden of Isengard",2),1,each(filter(except(battlefield(you),self),type(creature))),grant("haste")).

card("Pippin's Bravery").
legal("Pippin's Bravery").
mana_value("Pippin's Bravery",1).
cost_symbol("Pippin's Bravery",1,g).
identity("Pippin's Bravery",g).
printed("Pippin's Bravery",type(instant)).
printed("Pippin's Bravery",color(g)).
printed("Pippin's Bravery",ability(("Pippin's Bravery",1))).
ability(("Pippin's Bravery",1),spell).
targeted(("Pippin's Bravery",1)).
lasting(("Pippin's Bravery",1)).
unmodelled(("Pippin's Bravery",1),size,filter(target,anything)).
target(("Pippin's Bravery",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pippin's Bravery",1),1,all,might(presence)).
instruction(("Pippin's Bravery",1),1,game,might(cards)).
instruction(("Pippin's Bravery",1),1,slot(1),might(brief(size))).
instruction(("Pippin's Bravery",1),1,all,might(brief(size))).

card("Pipsqueak, Rebel Strongarm").
printed_size("Pipsqueak, Rebel Strongarm",4,4).
mana_value("Pipsqueak, Rebel Strongarm",3).
cost_symbol("Pipsqueak, Rebel Strongarm",1,w).
identity("Pipsqueak, Rebel Strongarm",w).
printed("Pipsqueak, Rebel Strongarm",supertype(legendary)).
printed("Pipsqueak, Rebel Strongarm",type(creature)).
printed("Pipsqueak, Rebel Strongarm",subtype(creature,"Human")).
printed("Pipsqueak, Rebel Strongarm",subtype(creature,"Rebel")).
printed("Pipsqueak, Rebel Strongarm",subtype(creature,"Ally")).
printed("Pipsqueak, Rebel Strongarm",color(w)).
printed("Pipsqueak, Rebel Strongarm",ability(("Pipsqueak, Rebel Strongarm",1))).
ability(("Pipsqueak, Rebel Strongarm",1),static).

card("Pir, Imaginative Rascal").
legal("Pir, Imaginative Rascal").
printed_size("Pir, Imaginative Rascal",1,1).
mana_value("Pir, Imaginative Rascal",3).
cost_symbol("Pir, Imaginative Rascal",1,g).
identity("Pir, Imaginative Rascal",g).
printed("Pir, Imaginative Rascal",supertype(legendary)).
printed("Pir, Imaginative Rascal",type(creature)).
printed("Pir, Imaginative Rascal",subtype(creature,"Human")).
printed("Pir, Imaginative Rascal",color(g)).
printed("Pir, Imaginative Rascal",keyword("partner")).
printed("Pir, Imaginative Rascal",ability(("Pir, Imaginative Rascal",1))).
ability(("Pir, Imaginative Rascal",1),static).
governs(("Pir, Imaginative Rascal",1),more_counters(any,plus_one),filter(battlefield(you),anything),always).

card("Piracy").
legal("Piracy").
mana_value("Piracy",2).
cost_symbol("Piracy",1,u).
cost_symbol("Piracy",2,u).
identity("Piracy",u).
printed("Piracy",type(sorcery)).
printed("Piracy",color(u)).
printed("Piracy",ability(("Piracy",1))).
ability(("Piracy",1),spell).
lasting(("Piracy",1)).
unmodelled(("Piracy",1),mana_of_others,filter(battlefield(everyone),anything)).
instruction(("Piracy",1),1,all,might(tapped)).
instruction(("Piracy",1),1,future,might(mana_rules)).

card("Piracy Charm").
legal("Piracy Charm").
mana_value("Piracy Charm",1).
cost_symbol("Piracy Charm",1,u).
identity("Piracy Charm",u).
printed("Piracy Charm",type(instant)).
printed("Piracy Charm",color(u)).
printed("Piracy Charm",ability(("Piracy Charm",1))).
ability(("Piracy Charm",1),spell).
ability(("Piracy Charm",2),spell).
lasting(("Piracy Charm",2)).
continuous(("Piracy Charm",2),1,filter(target,anything),always).
change(("Piracy Charm",2),1,add(keyword("islandwalk"))).
ability(("Piracy Charm",3),spell).
lasting(("Piracy Charm",3)).
continuous(("Piracy Charm",3),1,filter(target,anything),always).
change(("Piracy Charm",3),1,boost(2,-1)).
mode_target(("Piracy Charm",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Piracy Charm",1),2,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Piracy Charm",1),3,player(everyone)).
target(("Piracy Charm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Piracy Charm",1),1,1,1,player(everyone)).
target_limit(("Piracy Charm",1),1,modal).
instruction(("Piracy Charm",1),1,slot(1),might(brief(traits))).
instruction(("Piracy Charm",1),1,slot(1),might(brief(size))).
instruction(("Piracy Charm",1),1,slot(1),might(presence)).
instruction(("Piracy Charm",1),1,game,might(cards)).

card("Piranha Fly").
legal("Piranha Fly").
printed_size("Piranha Fly",2,1).
mana_value("Piranha Fly",2).
cost_symbol("Piranha Fly",1,u).
identity("Piranha Fly",u).
printed("Piranha Fly",type(creature)).
printed("Piranha Fly",subtype(creature,"Fish")).
printed("Piranha Fly",subtype(creature,"Insect")).
printed("Piranha Fly",color(u)).
printed("Piranha Fly",keyword("flying")).
printed("Piranha Fly",ability(("Piranha Fly",1))).
ability(("Piranha Fly",1),static).
on_entering(("Piranha Fly",1)).
instruction(("Piranha Fly",1),1,self,tap).

card("Piranha Marsh").
legal("Piranha Marsh").
identity("Piranha Marsh",b).
printed("Piranha Marsh",type(land)).
printed("Piranha Marsh",ability(("Piranha Marsh",1))).
ability(("Piranha Marsh",1),static).
on_entering(("Piranha Marsh",1)).
instruction(("Piranha Marsh",1),1,self,tap).
printed("Piranha Marsh",ability(("Piranha Marsh",2))).
ability(("Piranha Marsh",2),triggered).
targeted(("Piranha Marsh",2)).
triggers(("Piranha Marsh",2),enters(filter(self,anything))).
target(("Piranha Marsh",2),1,1,1,player(everyone)).
instruction(("Piranha Marsh",2),1,slot(1),lose_life(1)).
printed("Piranha Marsh",ability(("Piranha Marsh",3))).
ability(("Piranha Marsh",3),activated).
tap_cost(("Piranha Marsh",3)).
adds(("Piranha Marsh",3),mana(b,1)).
instruction(("Piranha Marsh",3),1,game,might(mana)).

card("Pirate").
token_card("Pirate").
printed("Pirate",type(creature)).
printed("Pirate",subtype(creature,"Pirate")).
variant("Pirate","Pirate (2/2 black)").
variant("Pirate","Pirate (4/2 red)").
variant("Pirate","Pirate (1/1 red)").
printed("Pirate",ability(("Pirate",0))).
ability(("Pirate",0),static).
unmodelled(("Pirate",0),colors,filter(self,anything)).
unmodelled(("Pirate",0),keyword("menace"),filter(self,anything)).
unmodelled(("Pirate",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Pirate",0),size,filter(self,anything)).

card("Pirate (1/1 red)").
true_name("Pirate (1/1 red)","Pirate").
token_card("Pirate (1/1 red)").
printed_size("Pirate (1/1 red)",1,1).
printed("Pirate (1/1 red)",type(creature)).
printed("Pirate (1/1 red)",subtype(creature,"Pirate")).
printed("Pirate (1/1 red)",color(r)).
printed("Pirate (1/1 red)",ability(("Pirate (1/1 red)",1))).
ability(("Pirate (1/1 red)",1),static).
printed("Pirate (1/1 red)",ability(("Pirate (1/1 red)",2))).
ability(("Pirate (1/1 red)",2),static).

card("Pirate (2/2 black)").
true_name("Pirate (2/2 black)","Pirate").
token_card("Pirate (2/2 black)").
printed_size("Pirate (2/2 black)",2,2).
printed("Pirate (2/2 black)",type(creature)).
printed("Pirate (2/2 black)",subtype(creature,"Pirate")).
printed("Pirate (2/2 black)",color(b)).
printed("Pirate (2/2 black)",keyword("menace")).

card("Pirate (4/2 red)").
true_name("Pirate (4/2 red)","Pirate").
token_card("Pirate (4/2 red)").
printed_size("Pirate (4/2 red)",4,2).
printed("Pirate (4/2 red)",type(creature)).
printed("Pirate (4/2 red)",subtype(creature,"Pirate")).
printed("Pirate (4/2 red)",color(r)).
printed("Pirate (4/2 red)",ability(("Pirate (4/2 red)",1))).
ability(("Pirate (4/2 red)",1),static).

card("Pirate Hat").
legal("Pirate Hat").
mana_value("Pirate Hat",2).
cost_symbol("Pirate Hat",1,u).
identity("Pirate Hat",u).
printed("Pirate Hat",type(artifact)).
printed("Pirate Hat",subtype(artifact,"Equipment")).
printed("Pirate Hat",color(u)).
printed("Pirate Hat",keyword("equip")).
printed("Pirate Hat",ability(("Pirate Hat",1))).
ability(("Pirate Hat",1),static).
ability(("Pirate Hat",4),triggered).
continuous(("Pirate Hat",1),1,filter(attached,anything),always).
change(("Pirate Hat",1),1,boost(1,1)).
change(("Pirate Hat",1),1,add(ability(("Pirate Hat",4)))).
printed("Pirate Hat",ability(("Pirate Hat",2))).
ability(("Pirate Hat",2),activated).
targeted(("Pirate Hat",2)).
target(("Pirate Hat",2),1,1,1,permanent(filter(battlefield(you),both(subtype(creature,"Pirate"),type(creature))))).
instruction(("Pirate Hat",2),1,slot(1),attach).
printed("Pirate Hat",ability(("Pirate Hat",3))).
ability(("Pirate Hat",3),activated).
targeted(("Pirate Hat",3)).
target(("Pirate Hat",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Pirate Hat",3),1,slot(1),attach).

card("Pirate Peddlers").
printed_size("Pirate Peddlers",2,2).
mana_value("Pirate Peddlers",3).
cost_symbol("Pirate Peddlers",1,b).
identity("Pirate Peddlers",b).
printed("Pirate Peddlers",type(creature)).
printed("Pirate Peddlers",subtype(creature,"Human")).
printed("Pirate Peddlers",subtype(creature,"Pirate")).
printed("Pirate Peddlers",color(b)).
printed("Pirate Peddlers",keyword("deathtouch")).
printed("Pirate Peddlers",ability(("Pirate Peddlers",1))).
ability(("Pirate Peddlers",1),triggered).
may_trigger(("Pirate Peddlers",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Pirate Peddlers",1),1,self,put("+1/+1",1)).

card("Pirate Ship").
legal("Pirate Ship").
printed_size("Pirate Ship",4,3).
mana_value("Pirate Ship",5).
cost_symbol("Pirate Ship",1,u).
identity("Pirate Ship",u).
printed("Pirate Ship",type(creature)).
printed("Pirate Ship",subtype(creature,"Human")).
printed("Pirate Ship",subtype(creature,"Pirate")).
printed("Pirate Ship",color(u)).
printed("Pirate Ship",ability(("Pirate Ship",1))).
ability(("Pirate Ship",1),static).
printed("Pirate Ship",ability(("Pirate Ship",2))).
ability(("Pirate Ship",2),activated).
tap_cost(("Pirate Ship",2)).
targeted(("Pirate Ship",2)).
target(("Pirate Ship",2),1,1,1,any).
instruction(("Pirate Ship",2),1,slot(1),damage(1)).
printed("Pirate Ship",ability(("Pirate Ship",3))).
ability(("Pirate Ship",3),triggered).
may_trigger(("Pirate Ship",3),state(non(exists(filter(battlefield(you),subtype(land,"Island")))))).
instruction(("Pirate Ship",3),1,self,move(sacrifice)).

card("Pirated Copy").
printed_size("Pirated Copy",0,0).
mana_value("Pirated Copy",5).
cost_symbol("Pirated Copy",1,u).
identity("Pirated Copy",u).
printed("Pirated Copy",type(creature)).
printed("Pirated Copy",subtype(creature,"Shapeshifter")).
printed("Pirated Copy",subtype(creature,"Pirate")).
printed("Pirated Copy",color(u)).
printed("Pirated Copy",ability(("Pirated Copy",1))).
ability(("Pirated Copy",1),static).
on_entering(("Pirated Copy",1)).
enters_as_copy(("Pirated Copy",1),filter(battlefield(everyone),type(creature))).
copy_exception("Pirated Copy",add(subtype(creature,"Pirate"))).
ability(("Pirated Copy",2),triggered).
copy_exception("Pirated Copy",add(ability(("Pirated Copy",2)))).
frail("Pirated Copy").

card("Pirate's Cutlass").
legal("Pirate's Cutlass").
mana_value("Pirate's Cutlass",3).
printed("Pirate's Cutlass",type(artifact)).
printed("Pirate's Cutlass",subtype(artifact,"Equipment")).
printed("Pirate's Cutlass",keyword("equip")).
printed("Pirate's Cutlass",ability(("Pirate's Cutlass",1))).
ability(("Pirate's Cutlass",1),triggered).
targeted(("Pirate's Cutlass",1)).
triggers(("Pirate's Cutlass",1),enters(filter(self,anything))).
target(("Pirate's Cutlass",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Pirate")))).
instruction(("Pirate's Cutlass",1),1,all,might(traits)).
instruction(("Pirate's Cutlass",1),1,all,might(size)).
instruction(("Pirate's Cutlass",1),1,all,might(presence)).
printed("Pirate's Cutlass",ability(("Pirate's Cutlass",2))).
ability(("Pirate's Cutlass",2),static).
continuous(("Pirate's Cutlass",2),1,filter(attached,anything),always).
change(("Pirate's Cutlass",2),1,boost(2,1)).
printed("Pirate's Cutlass",ability(("Pirate's Cutlass",3))).
ability(("Pirate's Cutlass",3),activated).
targeted(("Pirate's Cutlass",3)).
target(("Pirate's Cutlass",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Pirate's Cutlass",3),1,slot(1),attach).

card("Pirate's Landing").
mana_value("Pirate's Landing",1).
cost_symbol("Pirate's Landing",1,r).
identity("Pirate's Landing",r).
printed("Pirate's Landing",type(sorcery)).
printed("Pirate's Landing",color(r)).
printed("Pirate's Landing",ability(("Pirate's Landing",1))).
ability(("Pirate's Landing",1),spell).
instruction(("Pirate's Landing",1),1,game,might(cards)).

card("Pirate's Pillage").
legal("Pirate's Pillage").
mana_value("Pirate's Pillage",4).
cost_symbol("Pirate's Pillage",1,r).
identity("Pirate's Pillage",r).
printed("Pirate's Pillage",type(sorcery)).
printed("Pirate's Pillage",color(r)).
printed("Pirate's Pillage",ability(("Pirate's Pillage",1))).
ability(("Pirate's Pillage",1),spell).
on_casting(("Pirate's Pillage",1)).
cost(("Pirate's Pillage",1),give(discard,1,filter(hand(you),anything))).
instruction(("Pirate's Pillage",1),1,game,draw).
instruction(("Pirate's Pillage",1),2,game,might(newcomers)).

card("Pirate's Prize").
legal("Pirate's Prize").
mana_value("Pirate's Prize",4).
cost_symbol("Pirate's Prize",1,u).
identity("Pirate's Prize",u).
printed("Pirate's Prize",type(sorcery)).
printed("Pirate's Prize",color(u)).
printed("Pirate's Prize",ability(("Pirate's Prize",1))).
ability(("Pirate's Prize",1),spell).
instruction(("Pirate's Prize",1),1,game,draw).
instruction(("Pirate's Prize",1),2,game,might(newcomers)).

card("Pirk, Heroic Captain").
printed_size("Pirk, Heroic Captain",2,2).
mana_value("Pirk, Heroic Captain",3).
cost_symbol("Pirk, Heroic Captain",1,w).
cost_symbol("Pirk, Heroic Captain",2,u).
identity("Pirk, Heroic Captain",w).
identity("Pirk, Heroic Captain",u).
printed("Pirk, Heroic Captain",supertype(legendary)).
printed("Pirk, Heroic Captain",type(creature)).
printed("Pirk, Heroic Captain",subtype(creature,"Human")).
printed("Pirk, Heroic Captain",subtype(creature,"Pilot")).
printed("Pirk, Heroic Captain",color(w)).
printed("Pirk, Heroic Captain",color(u)).
printed("Pirk, Heroic Captain",ability(("Pirk, Heroic Captain",1))).
ability(("Pirk, Heroic Captain",1),triggered).
lasting(("Pirk, Heroic Captain",1)).
unmodelled(("Pirk, Heroic Captain",1),size,filter(target,anything)).
unmodelled(("Pirk, Heroic Captain",1),keyword("flying"),filter(target,anything)).
triggers(("Pirk, Heroic Captain",1),enters(filter(self,anything))).
instruction(("Pirk, Heroic Captain",1),1,future,might(anything)).
printed("Pirk, Heroic Captain",ability(("Pirk, Heroic Captain",2))).
ability(("Pirk, Heroic Captain",2),triggered).
may_trigger(("Pirk, Heroic Captain",2),state(unknown)).
instruction(("Pirk, Heroic Captain",2),1,game,draw).

card("Pir's Whim").
legal("Pir's Whim").
mana_value("Pir's Whim",4).
cost_symbol("Pir's Whim",1,g).
identity("Pir's Whim",g).
printed("Pir's Whim",type(sorcery)).
printed("Pir's Whim",color(g)).
printed("Pir's Whim",ability(("Pir's Whim",1))).
ability(("Pir's Whim",1),spell).
instruction(("Pir's Whim",1),1,future,might(anything)).

card("Piru, the Volatile").
legal("Piru, the Volatile").
printed_size("Piru, the Volatile",7,7).
mana_value("Piru, the Volatile",8).
cost_symbol("Piru, the Volatile",1,r).
cost_symbol("Piru, the Volatile",2,r).
cost_symbol("Piru, the Volatile",3,w).
cost_symbol("Piru, the Volatile",4,w).
cost_symbol("Piru, the Volatile",5,b).
cost_symbol("Piru, the Volatile",6,b).
identity("Piru, the Volatile",w).
identity("Piru, the Volatile",b).
identity("Piru, the Volatile",r).
printed("Piru, the Volatile",supertype(legendary)).
printed("Piru, the Volatile",type(creature)).
printed("Piru, the Volatile",subtype(creature,"Elder")).
printed("Piru, the Volatile",subtype(creature,"Dragon")).
printed("Piru, the Volatile",color(w)).
printed("Piru, the Volatile",color(b)).
printed("Piru, the Volatile",color(r)).
printed("Piru, the Volatile",keyword("flying")).
printed("Piru, the Volatile",keyword("lifelink")).
printed("Piru, the Volatile",ability(("Piru, the Volatile",1))).
ability(("Piru, the Volatile",1),triggered).
may_trigger(("Piru, the Volatile",1),turn_begins(you)).
instruction(("Piru, the Volatile",1),1,self,might(presence)).
instruction(("Piru, the Volatile",1),1,game,might(cards)).
printed("Piru, the Volatile",ability(("Piru, the Volatile",2))).
ability(("Piru, the Volatile",2),triggered).
triggers(("Piru, the Volatile",2),dies(filter(self,anything))).
instruction(("Piru, the Volatile",2),1,each(filter(battlefield(everyone),both(non(supertype(legendary)),type(creature)))),damage(7)).

card("Piston-Fist Cyclops").
legal("Piston-Fist Cyclops").
printed_size("Piston-Fist Cyclops",4,3).
mana_value("Piston-Fist Cyclops",3).
cost_symbol("Piston-Fist Cyclops",1,u).
cost_symbol("Piston-Fist Cyclops",1,r).
cost_symbol("Piston-Fist Cyclops",2,u).
cost_symbol("Piston-Fist Cyclops",2,r).
identity("Piston-Fist Cyclops",u).
identity("Piston-Fist Cyclops",r).
printed("Piston-Fist Cyclops",type(creature)).
printed("Piston-Fist Cyclops",subtype(creature,"Cyclops")).
printed("Piston-Fist Cyclops",color(u)).
printed("Piston-Fist Cyclops",color(r)).
printed("Piston-Fist Cyclops",keyword("defender")).
printed("Piston-Fist Cyclops",ability(("Piston-Fist Cyclops",1))).
ability(("Piston-Fist Cyclops",1),static).

card("Piston Sledge").
legal("Piston Sledge").
mana_value("Piston Sledge",3).
printed("Piston Sledge",type(artifact)).
printed("Piston Sledge",subtype(artifact,"Equipment")).
printed("Piston Sledge",keyword("equip")).
printed("Piston Sledge",ability(("Piston Sledge",1))).
ability(("Piston Sledge",1),triggered).
targeted(("Piston Sledge",1)).
triggers(("Piston Sledge",1),enters(filter(self,anything))).
target(("Piston Sledge",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Piston Sledge",1),1,all,might(traits)).
instruction(("Piston Sledge",1),1,all,might(size)).
instruction(("Piston Sledge",1),1,all,might(presence)).
printed("Piston Sledge",ability(("Piston Sledge",2))).
ability(("Piston Sledge",2),static).
continuous(("Piston Sledge",2),1,filter(attached,anything),always).
change(("Piston Sledge",2),1,boost(3,1)).
printed("Piston Sledge",ability(("Piston Sledge",3))).
ability(("Piston Sledge",3),activated).
targeted(("Piston Sledge",3)).
cost(("Piston Sledge",3),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
target(("Piston Sledge",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Piston Sledge",3),1,slot(1),attach).

card("Pistus Strike").
legal("Pistus Strike").
mana_value("Pistus Strike",3).
cost_symbol("Pistus Strike",1,g).
identity("Pistus Strike",g).
printed("Pistus Strike",type(instant)).
printed("Pistus Strike",color(g)).
printed("Pistus Strike",ability(("Pistus Strike",1))).
ability(("Pistus Strike",1),spell).
targeted(("Pistus Strike",1)).
target(("Pistus Strike",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Pistus Strike",1),1,slot(1),move(destroy)).
instruction(("Pistus Strike",1),2,slot(1),might(counters)).
instruction(("Pistus Strike",1),2,game,might(life)).

card("Pit Automaton").
legal("Pit Automaton").
printed_size("Pit Automaton",0,4).
mana_value("Pit Automaton",2).
printed("Pit Automaton",type(artifact)).
printed("Pit Automaton",type(creature)).
printed("Pit Automaton",subtype(creature,"Construct")).
printed("Pit Automaton",keyword("defender")).
printed("Pit Automaton",ability(("Pit Automaton",1))).
ability(("Pit Automaton",1),activated).
tap_cost(("Pit Automaton",1)).
adds(("Pit Automaton",1),mana(c,2)).
spending(("Pit Automaton",1),only_to(activate(anything))).
instruction(("Pit Automaton",1),1,game,might(mana)).
printed("Pit Automaton",ability(("Pit Automaton",2))).
ability(("Pit Automaton",2),activated).
tap_cost(("Pit Automaton",2)).
instruction(("Pit Automaton",2),1,future,might(anything)).

card("Pit Fight").
legal("Pit Fight").
mana_value("Pit Fight",2).
cost_symbol("Pit Fight",1,r).
cost_symbol("Pit Fight",1,g).
identity("Pit Fight",r).
identity("Pit Fight",g).
printed("Pit Fight",type(instant)).
printed("Pit Fight",color(r)).
printed("Pit Fight",color(g)).
printed("Pit Fight",ability(("Pit Fight",1))).
ability(("Pit Fight",1),spell).
targeted(("Pit Fight",1)).
target(("Pit Fight",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Pit Fight",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Pit Fight",1),2,distinct).
instruction(("Pit Fight",1),1,slot(1),might(presence)).
instruction(("Pit Fight",1),1,slot(2),might(presence)).
instruction(("Pit Fight",1),1,game,might(cards)).

card("Pit Imp").
legal("Pit Imp").
printed_size("Pit Imp",0,1).
mana_value("Pit Imp",1).
cost_symbol("Pit Imp",1,b).
identity("Pit Imp",b).
printed("Pit Imp",type(creature)).
printed("Pit Imp",subtype(creature,"Imp")).
printed("Pit Imp",color(b)).
printed("Pit Imp",keyword("flying")).
printed("Pit Imp",ability(("Pit Imp",1))).
ability(("Pit Imp",1),activated).
lasting(("Pit Imp",1)).
on_source(("Pit Imp",1)).
continuous(("Pit Imp",1),1,filter(target,anything),always).
change(("Pit Imp",1),1,boost(1,0)).
restriction(("Pit Imp",1),each_turn(2)).
instruction(("Pit Imp",1),1,self,boost(1,0)).

card("Pit Keeper").
legal("Pit Keeper").
printed_size("Pit Keeper",2,1).
mana_value("Pit Keeper",2).
cost_symbol("Pit Keeper",1,b).
identity("Pit Keeper",b).
printed("Pit Keeper",type(creature)).
printed("Pit Keeper",subtype(creature,"Human")).
printed("Pit Keeper",subtype(creature,"Wizard")).
printed("Pit Keeper",color(b)).
printed("Pit Keeper",ability(("Pit Keeper",1))).
ability(("Pit Keeper",1),triggered).
targeted(("Pit Keeper",1)).
triggers(("Pit Keeper",1),enters(filter(self,anything))).
triggers_if(("Pit Keeper",1),at_least(count(filter(graveyard(you),type(creature))),4)).
target(("Pit Keeper",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Pit Keeper",1),1,slot(1),might(presence)).
instruction(("Pit Keeper",1),1,game,might(cards)).

card("Pit of Offerings").
legal("Pit of Offerings").
printed("Pit of Offerings",type(land)).
printed("Pit of Offerings",subtype(land,"Cave")).
printed("Pit of Offerings",ability(("Pit of Offerings",1))).
ability(("Pit of Offerings",1),static).
on_entering(("Pit of Offerings",1)).
instruction(("Pit of Offerings",1),1,self,tap).
printed("Pit of Offerings",ability(("Pit of Offerings",2))).
ability(("Pit of Offerings",2),triggered).
targeted(("Pit of Offerings",2)).
triggers(("Pit of Offerings",2),enters(filter(self,anything))).
target(("Pit of Offerings",2),1,0,3,card(filter(graveyard(everyone),anything))).
instruction(("Pit of Offerings",2),1,slot(1),move(exile)).
printed("Pit of Offerings",ability(("Pit of Offerings",3))).
ability(("Pit of Offerings",3),activated).
tap_cost(("Pit of Offerings",3)).
adds(("Pit of Offerings",3),mana(c,1)).
instruction(("Pit of Offerings",3),1,game,might(mana)).
printed("Pit of Offerings",ability(("Pit of Offerings",4))).
ability(("Pit of Offerings",4),activated).
tap_cost(("Pit of Offerings",4)).
adds(("Pit of Offerings",4),mana(colors_among(filter(exiled_with,anything)),1)).
instruction(("Pit of Offerings",4),1,game,might(mana)).

card("Pit Raptor").
legal("Pit Raptor").
printed_size("Pit Raptor",4,3).
mana_value("Pit Raptor",4).
cost_symbol("Pit Raptor",1,b).
cost_symbol("Pit Raptor",2,b).
identity("Pit Raptor",b).
printed("Pit Raptor",type(creature)).
printed("Pit Raptor",subtype(creature,"Bird")).
printed("Pit Raptor",subtype(creature,"Mercenary")).
printed("Pit Raptor",color(b)).
printed("Pit Raptor",keyword("flying")).
printed("Pit Raptor",keyword("first strike")).
printed("Pit Raptor",ability(("Pit Raptor",1))).
ability(("Pit Raptor",1),triggered).
may_trigger(("Pit Raptor",1),turn_begins(you)).
instruction(("Pit Raptor",1),1,self,might(presence)).
instruction(("Pit Raptor",1),1,game,might(cards)).

card("Pit Scorpion").
legal("Pit Scorpion").
printed_size("Pit Scorpion",1,1).
mana_value("Pit Scorpion",3).
cost_symbol("Pit Scorpion",1,b).
identity("Pit Scorpion",b).
printed("Pit Scorpion",type(creature)).
printed("Pit Scorpion",subtype(creature,"Scorpion")).
printed("Pit Scorpion",color(b)).
printed("Pit Scorpion",ability(("Pit Scorpion",1))).
ability(("Pit Scorpion",1),triggered).
may_trigger(("Pit Scorpion",1),damage).
instruction(("Pit Scorpion",1),1,self,might(counters)).
instruction(("Pit Scorpion",1),1,game,might(life)).

card("Pit Spawn").
legal("Pit Spawn").
printed_size("Pit Spawn",6,4).
mana_value("Pit Spawn",7).
cost_symbol("Pit Spawn",1,b).
cost_symbol("Pit Spawn",2,b).
cost_symbol("Pit Spawn",3,b).
identity("Pit Spawn",b).
printed("Pit Spawn",type(creature)).
printed("Pit Spawn",subtype(creature,"Demon")).
printed("Pit Spawn",color(b)).
printed("Pit Spawn",keyword("first strike")).
printed("Pit Spawn",ability(("Pit Spawn",1))).
ability(("Pit Spawn",1),triggered).
may_trigger(("Pit Spawn",1),turn_begins(you)).
instruction(("Pit Spawn",1),1,self,might(presence)).
instruction(("Pit Spawn",1),1,game,might(cards)).
printed("Pit Spawn",ability(("Pit Spawn",2))).
ability(("Pit Spawn",2),triggered).
may_trigger(("Pit Spawn",2),damage).
instruction(("Pit Spawn",2),1,all,might(presence)).
instruction(("Pit Spawn",2),1,game,might(cards)).

card("Pit Trap").
legal("Pit Trap").
mana_value("Pit Trap",2).
printed("Pit Trap",type(artifact)).
printed("Pit Trap",ability(("Pit Trap",1))).
ability(("Pit Trap",1),activated).
tap_cost(("Pit Trap",1)).
targeted(("Pit Trap",1)).
cost(("Pit Trap",1),give(sacrifice,1,filter(self,anything))).
target(("Pit Trap",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),both(type(creature),non(keyword("flying")))))).
instruction(("Pit Trap",1),1,slot(1),move(destroy)).

card("Pitchburn Devils").
legal("Pitchburn Devils").
printed_size("Pitchburn Devils",3,3).
mana_value("Pitchburn Devils",5).
cost_symbol("Pitchburn Devils",1,r).
identity("Pitchburn Devils",r).
printed("Pitchburn Devils",type(creature)).
printed("Pitchburn Devils",subtype(creature,"Devil")).
printed("Pitchburn Devils",color(r)).
printed("Pitchburn Devils",ability(("Pitchburn Devils",1))).
ability(("Pitchburn Devils",1),triggered).
targeted(("Pitchburn Devils",1)).
triggers(("Pitchburn Devils",1),dies(filter(self,anything))).
target(("Pitchburn Devils",1),1,1,1,any).
instruction(("Pitchburn Devils",1),1,slot(1),damage(3)).

card("Pitchstone Wall").
legal("Pitchstone Wall").
printed_size("Pitchstone Wall",2,5).
mana_value("Pitchstone Wall",3).
cost_symbol("Pitchstone Wall",1,r).
identity("Pitchstone Wall",r).
printed("Pitchstone Wall",type(creature)).
printed("Pitchstone Wall",subtype(creature,"Wall")).
printed("Pitchstone Wall",color(r)).
printed("Pitchstone Wall",keyword("defender")).
printed("Pitchstone Wall",ability(("Pitchstone Wall",1))).
ability(("Pitchstone Wall",1),triggered).
may_trigger(("Pitchstone Wall",1),cards).
instruction(("Pitchstone Wall",1),1,self,might(presence)).
instruction(("Pitchstone Wall",1),1,game,might(cards)).

card("Pitfall Trap").
legal("Pitfall Trap").
mana_value("Pitfall Trap",3).
cost_symbol("Pitfall Trap",1,w).
identity("Pitfall Trap",w).
printed("Pitfall Trap",type(instant)).
printed("Pitfall Trap",subtype(instant,"Trap")).
printed("Pitfall Trap",color(w)).
printed("Pitfall Trap",ability(("Pitfall Trap",1))).
ability(("Pitfall Trap",1),spell).
targeted(("Pitfall Trap",1)).
target(("Pitfall Trap",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),both(type(creature),non(keyword("flying")))))).
instruction(("Pitfall Trap",1),1,slot(1),move(destroy)).

card("Pith Driller").
legal("Pith Driller").
printed_size("Pith Driller",2,4).
mana_value("Pith Driller",5).
cost_symbol("Pith Driller",1,b).
identity("Pith Driller",b).
printed("Pith Driller",type(artifact)).
printed("Pith Driller",type(creature)).
printed("Pith Driller",subtype(creature,"Phyrexian")).
printed("Pith Driller",subtype(creature,"Horror")).
printed("Pith Driller",color(b)).
printed("Pith Driller",ability(("Pith Driller",1))).
ability(("Pith Driller",1),triggered).
targeted(("Pith Driller",1)).
triggers(("Pith Driller",1),enters(filter(self,anything))).
target(("Pith Driller",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pith Driller",1),1,slot(1),put("-1/-1",1)).

card("Pithing Needle").
legal("Pithing Needle").
mana_value("Pithing Needle",1).
printed("Pithing Needle",type(artifact)).
choice("Pithing Needle",name,names).
printed("Pithing Needle",ability(("Pithing Needle",1))).
ability(("Pithing Needle",1),static).
printed("Pithing Needle",ability(("Pithing Needle",2))).
ability(("Pithing Needle",2),static).
governs(("Pithing Needle",2),forbid(nonmana),filter(only(battlefield(everyone),chosen_name),anything),always).

card("Pithing Spyglass").
mana_value("Pithing Spyglass",2).
printed("Pithing Spyglass",type(artifact)).
printed("Pithing Spyglass",ability(("Pithing Spyglass",1))).
ability(("Pithing Spyglass",1),static).
unmodelled(("Pithing Spyglass",1),abilities,filter(battlefield(everyone),anything)).
printed("Pithing Spyglass",ability(("Pithing Spyglass",2))).
ability(("Pithing Spyglass",2),static).
unmodelled(("Pithing Spyglass",2),abilities,filter(elsewhere(everyone),anything)).

card("Pitiless Carnage").
legal("Pitiless Carnage").
mana_value("Pitiless Carnage",4).
cost_symbol("Pitiless Carnage",1,b).
identity("Pitiless Carnage",b).
printed("Pitiless Carnage",type(sorcery)).
printed("Pitiless Carnage",color(b)).
printed("Pitiless Carnage",keyword("plot")).
printed("Pitiless Carnage",ability(("Pitiless Carnage",1))).
ability(("Pitiless Carnage",1),spell).
instruction(("Pitiless Carnage",1),1,all,might(presence)).
instruction(("Pitiless Carnage",1),1,game,might(cards)).

card("Pitiless Fists").
mana_value("Pitiless Fists",4).
cost_symbol("Pitiless Fists",1,g).
identity("Pitiless Fists",g).
printed("Pitiless Fists",type(enchantment)).
printed("Pitiless Fists",subtype(enchantment,"Aura")).
printed("Pitiless Fists",color(g)).
printed("Pitiless Fists",keyword("enchant")).
printed("Pitiless Fists",ability(("Pitiless Fists",1))).
ability(("Pitiless Fists",1),static).
enchants(("Pitiless Fists",1)).
target(("Pitiless Fists",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Pitiless Fists",ability(("Pitiless Fists",2))).
ability(("Pitiless Fists",2),triggered).
targeted(("Pitiless Fists",2)).
triggers(("Pitiless Fists",2),enters(filter(self,anything))).
target(("Pitiless Fists",2),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Pitiless Fists",2),1,all,might(presence)).
instruction(("Pitiless Fists",2),1,game,might(cards)).
printed("Pitiless Fists",ability(("Pitiless Fists",3))).
ability(("Pitiless Fists",3),static).
continuous(("Pitiless Fists",3),1,filter(attached,anything),always).
change(("Pitiless Fists",3),1,boost(2,2)).

card("Pitiless Gorgon").
legal("Pitiless Gorgon").
printed_size("Pitiless Gorgon",2,2).
mana_value("Pitiless Gorgon",3).
cost_symbol("Pitiless Gorgon",1,b).
cost_symbol("Pitiless Gorgon",1,g).
cost_symbol("Pitiless Gorgon",2,b).
cost_symbol("Pitiless Gorgon",2,g).
identity("Pitiless Gorgon",b).
identity("Pitiless Gorgon",g).
printed("Pitiless Gorgon",type(creature)).
printed("Pitiless Gorgon",subtype(creature,"Gorgon")).
printed("Pitiless Gorgon",color(b)).
printed("Pitiless Gorgon",color(g)).
printed("Pitiless Gorgon",keyword("deathtouch")).

card("Pitiless Horde").
legal("Pitiless Horde").
printed_size("Pitiless Horde",5,3).
mana_value("Pitiless Horde",3).
cost_symbol("Pitiless Horde",1,b).
identity("Pitiless Horde",b).
printed("Pitiless Horde",type(creature)).
printed("Pitiless Horde",subtype(creature,"Orc")).
printed("Pitiless Horde",subtype(creature,"Berserker")).
printed("Pitiless Horde",color(b)).
printed("Pitiless Horde",keyword("dash")).
printed("Pitiless Horde",ability(("Pitiless Horde",1))).
ability(("Pitiless Horde",1),triggered).
may_trigger(("Pitiless Horde",1),turn_begins(you)).
instruction(("Pitiless Horde",1),1,players(you),lose_life(2)).

card("Pitiless Plunderer").
legal("Pitiless Plunderer").
printed_size("Pitiless Plunderer",1,4).
mana_value("Pitiless Plunderer",4).
cost_symbol("Pitiless Plunderer",1,b).
identity("Pitiless Plunderer",b).
printed("Pitiless Plunderer",type(creature)).
printed("Pitiless Plunderer",subtype(creature,"Human")).
printed("Pitiless Plunderer",subtype(creature,"Pirate")).
printed("Pitiless Plunderer",color(b)).
printed("Pitiless Plunderer",ability(("Pitiless Plunderer",1))).
ability(("Pitiless Plunderer",1),triggered).
triggers(("Pitiless Plunderer",1),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Pitiless Plunderer",1),1,game,might(newcomers)).

card("Pitiless Pontiff").
legal("Pitiless Pontiff").
printed_size("Pitiless Pontiff",2,2).
mana_value("Pitiless Pontiff",2).
cost_symbol("Pitiless Pontiff",1,w).
cost_symbol("Pitiless Pontiff",2,b).
identity("Pitiless Pontiff",w).
identity("Pitiless Pontiff",b).
printed("Pitiless Pontiff",type(creature)).
printed("Pitiless Pontiff",subtype(creature,"Vampire")).
printed("Pitiless Pontiff",subtype(creature,"Cleric")).
printed("Pitiless Pontiff",color(w)).
printed("Pitiless Pontiff",color(b)).
printed("Pitiless Pontiff",ability(("Pitiless Pontiff",1))).
ability(("Pitiless Pontiff",1),activated).
lasting(("Pitiless Pontiff",1)).
on_source(("Pitiless Pontiff",1)).
continuous(("Pitiless Pontiff",1),1,filter(target,anything),always).
change(("Pitiless Pontiff",1),1,add(keyword("deathtouch"))).
change(("Pitiless Pontiff",1),1,add(keyword("indestructible"))).
cost(("Pitiless Pontiff",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Pitiless Pontiff",1),1,self,grant("deathtouch")).
instruction(("Pitiless Pontiff",1),1,self,grant("indestructible")).

card("Pitiless Vizier").
legal("Pitiless Vizier").
printed_size("Pitiless Vizier",4,2).
mana_value("Pitiless Vizier",4).
cost_symbol("Pitiless Vizier",1,b).
identity("Pitiless Vizier",b).
printed("Pitiless Vizier",type(creature)).
printed("Pitiless Vizier",subtype(creature,"Minotaur")).
printed("Pitiless Vizier",subtype(creature,"Cleric")).
printed("Pitiless Vizier",color(b)).
printed("Pitiless Vizier",ability(("Pitiless Vizier",1))).
ability(("Pitiless Vizier",1),triggered).
lasting(("Pitiless Vizier",1)).
on_source(("Pitiless Vizier",1)).
continuous(("Pitiless Vizier",1),1,filter(target,anything),always).
change(("Pitiless Vizier",1),1,add(keyword("indestructible"))).
may_trigger(("Pitiless Vizier",1),cards).
instruction(("Pitiless Vizier",1),1,self,grant("indestructible")).

card("Pixie Dust").
legal("Pixie Dust").
mana_value("Pixie Dust",2).
cost_symbol("Pixie Dust",1,u).
identity("Pixie Dust",u).
printed("Pixie Dust",type(instant)).
printed("Pixie Dust",subtype(instant,"Adventure")).
printed("Pixie Dust",color(u)).
printed("Pixie Dust",ability(("Pixie Dust",1))).
ability(("Pixie Dust",1),spell).
targeted(("Pixie Dust",1)).
lasting(("Pixie Dust",1)).
continuous(("Pixie Dust",1),1,filter(target,anything),always).
change(("Pixie Dust",1),1,add(keyword("flying"))).
target(("Pixie Dust",1),1,0,3,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pixie Dust",1),1,slot(1),grant("flying")).
face_of("Pixie Dust","Moonshae Pixie // Pixie Dust",2).

card("Pixie Guide").
legal("Pixie Guide").
printed_size("Pixie Guide",1,3).
mana_value("Pixie Guide",2).
cost_symbol("Pixie Guide",1,u).
identity("Pixie Guide",u).
printed("Pixie Guide",type(creature)).
printed("Pixie Guide",subtype(creature,"Faerie")).
printed("Pixie Guide",color(u)).
printed("Pixie Guide",keyword("flying")).
printed("Pixie Guide",ability(("Pixie Guide",1))).
ability(("Pixie Guide",1),static).

card("Pixie Illusionist").
legal("Pixie Illusionist").
printed_size("Pixie Illusionist",1,1).
mana_value("Pixie Illusionist",1).
cost_symbol("Pixie Illusionist",1,u).
identity("Pixie Illusionist",u).
identity("Pixie Illusionist",g).
printed("Pixie Illusionist",type(creature)).
printed("Pixie Illusionist",subtype(creature,"Faerie")).
printed("Pixie Illusionist",subtype(creature,"Wizard")).
printed("Pixie Illusionist",color(u)).
printed("Pixie Illusionist",keyword("kicker")).
printed("Pixie Illusionist",keyword("flying")).
printed("Pixie Illusionist",ability(("Pixie Illusionist",1))).
ability(("Pixie Illusionist",1),static).
on_entering(("Pixie Illusionist",1)).
instruction(("Pixie Illusionist",1),1,self,put("+1/+1",2)).
guard(("Pixie Illusionist",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).
printed("Pixie Illusionist",ability(("Pixie Illusionist",2))).
ability(("Pixie Illusionist",2),activated).
tap_cost(("Pixie Illusionist",2)).
targeted(("Pixie Illusionist",2)).
lasting(("Pixie Illusionist",2)).
choice("Pixie Illusionist",type,basic_land_types).
continuous(("Pixie Illusionist",2),1,filter(target,anything),always).
change(("Pixie Illusionist",2),1,clear(subtypes(land))).
change(("Pixie Illusionist",2),1,add_chosen(type,subtypes(land))).
target(("Pixie Illusionist",2),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Pixie Illusionist",2),1,slot(1),begin(turn)).
instruction(("Pixie Illusionist",2),1,all,otherwise(brief(traits))).
instruction(("Pixie Illusionist",2),1,all,otherwise(brief(size))).
instruction(("Pixie Illusionist",2),1,all,otherwise(presence)).
instruction(("Pixie Illusionist",2),1,all,otherwise(counters)).

card("Pixie Queen").
legal("Pixie Queen").
printed_size("Pixie Queen",1,1).
mana_value("Pixie Queen",4).
cost_symbol("Pixie Queen",1,g).
cost_symbol("Pixie Queen",2,g).
identity("Pixie Queen",g).
printed("Pixie Queen",type(creature)).
printed("Pixie Queen",subtype(creature,"Faerie")).
printed("Pixie Queen",color(g)).
printed("Pixie Queen",keyword("flying")).
printed("Pixie Queen",ability(("Pixie Queen",1))).
ability(("Pixie Queen",1),activated).
tap_cost(("Pixie Queen",1)).
targeted(("Pixie Queen",1)).
lasting(("Pixie Queen",1)).
continuous(("Pixie Queen",1),1,filter(target,anything),always).
change(("Pixie Queen",1),1,add(keyword("flying"))).
target(("Pixie Queen",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pixie Queen",1),1,slot(1),grant("flying")).

card("Pizza Face, Gastromancer").
printed_size("Pizza Face, Gastromancer",2,4).
mana_value("Pizza Face, Gastromancer",5).
cost_symbol("Pizza Face, Gastromancer",1,b).
cost_symbol("Pizza Face, Gastromancer",2,g).
identity("Pizza Face, Gastromancer",b).
identity("Pizza Face, Gastromancer",g).
printed("Pizza Face, Gastromancer",supertype(legendary)).
printed("Pizza Face, Gastromancer",type(artifact)).
printed("Pizza Face, Gastromancer",type(creature)).
printed("Pizza Face, Gastromancer",subtype(artifact,"Food")).
printed("Pizza Face, Gastromancer",subtype(creature,"Mutant")).
printed("Pizza Face, Gastromancer",color(b)).
printed("Pizza Face, Gastromancer",color(g)).
printed("Pizza Face, Gastromancer",ability(("Pizza Face, Gastromancer",1))).
ability(("Pizza Face, Gastromancer",1),triggered).
triggers(("Pizza Face, Gastromancer",1),enters(filter(self,anything))).
instruction(("Pizza Face, Gastromancer",1),1,game,might(newcomers)).
printed("Pizza Face, Gastromancer",ability(("Pizza Face, Gastromancer",2))).
ability(("Pizza Face, Gastromancer",2),triggered).
targeted(("Pizza Face, Gastromancer",2)).
lasting(("Pizza Face, Gastromancer",2)).
continuous(("Pizza Face, Gastromancer",2),1,filter(target,anything),always).
change(("Pizza Face, Gastromancer",2),1,add(subtype(creature,"Mutant"))).
change(("Pizza Face, Gastromancer",2),1,add(type(creature))).
change(("Pizza Face, Gastromancer",2),1,set_size(0,0)).
may_trigger(("Pizza Face, Gastromancer",2),turn_ends(you)).
triggers_if(("Pizza Face, Gastromancer",2),at_least(stat(you,"permanents_left"),1)).
target(("Pizza Face, Gastromancer",2),1,0,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
target_limit(("Pizza Face, Gastromancer",2),1,not_source).
instruction(("Pizza Face, Gastromancer",2),1,slot(1),put("+1/+1",3)).
instruction(("Pizza Face, Gastromancer",2),2,all,might(traits)).
instruction(("Pizza Face, Gastromancer",2),2,slot(1),might(traits)).
instruction(("Pizza Face, Gastromancer",2),2,all,might(size)).
instruction(("Pizza Face, Gastromancer",2),2,slot(1),might(size)).
instruction(("Pizza Face, Gastromancer",2),2,all,might(presence)).
instruction(("Pizza Face, Gastromancer",2),2,slot(1),might(presence)).
instruction(("Pizza Face, Gastromancer",2),2,all,might(counters)).
instruction(("Pizza Face, Gastromancer",2),2,slot(1),might(counters)).
printed("Pizza Face, Gastromancer",ability(("Pizza Face, Gastromancer",3))).
ability(("Pizza Face, Gastromancer",3),activated).
tap_cost(("Pizza Face, Gastromancer",3)).
cost(("Pizza Face, Gastromancer",3),give(sacrifice,1,filter(self,anything))).
instruction(("Pizza Face, Gastromancer",3),1,players(you),gain_life(15)).

card("Placid Rottentail").
legal("Placid Rottentail").
printed_size("Placid Rottentail",1,1).
mana_value("Placid Rottentail",1).
cost_symbol("Placid Rottentail",1,g).
identity("Placid Rottentail",g).
printed("Placid Rottentail",type(creature)).
printed("Placid Rottentail",subtype(creature,"Fungus")).
printed("Placid Rottentail",subtype(creature,"Rabbit")).
printed("Placid Rottentail",color(g)).
printed("Placid Rottentail",keyword("vigilance")).
printed("Placid Rottentail",ability(("Placid Rottentail",1))).
ability(("Placid Rottentail",1),activated).
targeted(("Placid Rottentail",1)).
cost(("Placid Rottentail",1),give(exile,1,filter(self,anything))).
restriction(("Placid Rottentail",1),elsewhere).

card("Plagiarize").
legal("Plagiarize").
mana_value("Plagiarize",4).
cost_symbol("Plagiarize",1,u).
identity("Plagiarize",u).
printed("Plagiarize",type(instant)).
printed("Plagiarize",color(u)).
printed("Plagiarize",ability(("Plagiarize",1))).
ability(("Plagiarize",1),spell).
targeted(("Plagiarize",1)).
target(("Plagiarize",1),1,1,1,unknown).
instruction(("Plagiarize",1),1,future,might(untapping)).
instruction(("Plagiarize",1),1,game,might(cards)).

card("Plagon, Lord of the Beach").
legal("Plagon, Lord of the Beach").
printed_size("Plagon, Lord of the Beach",0,3).
mana_value("Plagon, Lord of the Beach",3).
cost_symbol("Plagon, Lord of the Beach",1,u).
identity("Plagon, Lord of the Beach",w).
identity("Plagon, Lord of the Beach",u).
printed("Plagon, Lord of the Beach",supertype(legendary)).
printed("Plagon, Lord of the Beach",type(creature)).
printed("Plagon, Lord of the Beach",subtype(creature,"Starfish")).
printed("Plagon, Lord of the Beach",subtype(creature,"Wizard")).
printed("Plagon, Lord of the Beach",color(u)).
printed("Plagon, Lord of the Beach",ability(("Plagon, Lord of the Beach",1))).
ability(("Plagon, Lord of the Beach",1),triggered).
triggers(("Plagon, Lord of the Beach",1),enters(filter(self,anything))).
instruction(("Plagon, Lord of the Beach",1),1,game,might(cards)).
printed("Plagon, Lord of the Beach",ability(("Plagon, Lord of the Beach",2))).
ability(("Plagon, Lord of the Beach",2),activated).
targeted(("Plagon, Lord of the Beach",2)).
target(("Plagon, Lord of the Beach",2),1,1,1,unknown).
instruction(("Plagon, Lord of the Beach",2),1,future,might(anything)).

card("Plague Beetle").
legal("Plague Beetle").
printed_size("Plague Beetle",1,1).
mana_value("Plague Beetle",1).
cost_symbol("Plague Beetle",1,b).
identity("Plague Beetle",b).
printed("Plague Beetle",type(creature)).
printed("Plague Beetle",subtype(creature,"Insect")).
printed("Plague Beetle",color(b)).
printed("Plague Beetle",keyword("swampwalk")).

card("Plague Belcher").
legal("Plague Belcher").
printed_size("Plague Belcher",5,4).
mana_value("Plague Belcher",3).
cost_symbol("Plague Belcher",1,b).
identity("Plague Belcher",b).
printed("Plague Belcher",type(creature)).
printed("Plague Belcher",subtype(creature,"Zombie")).
printed("Plague Belcher",subtype(creature,"Beast")).
printed("Plague Belcher",color(b)).
printed("Plague Belcher",keyword("menace")).
printed("Plague Belcher",ability(("Plague Belcher",1))).
ability(("Plague Belcher",1),triggered).
targeted(("Plague Belcher",1)).
triggers(("Plague Belcher",1),enters(filter(self,anything))).
target(("Plague Belcher",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Plague Belcher",1),1,slot(1),put("-1/-1",2)).
printed("Plague Belcher",ability(("Plague Belcher",2))).
ability(("Plague Belcher",2),triggered).
triggers(("Plague Belcher",2),dies(filter(except(battlefield(you),self),subtype(creature,"Zombie")))).
instruction(("Plague Belcher",2),1,players(opponents),lose_life(1)).

card("Plague Boiler").
legal("Plague Boiler").
mana_value("Plague Boiler",3).
identity("Plague Boiler",b).
identity("Plague Boiler",g).
printed("Plague Boiler",type(artifact)).
printed("Plague Boiler",ability(("Plague Boiler",1))).
ability(("Plague Boiler",1),triggered).
may_trigger(("Plague Boiler",1),turn_begins(you)).
instruction(("Plague Boiler",1),1,self,put("plague",1)).
printed("Plague Boiler",ability(("Plague Boiler",2))).
ability(("Plague Boiler",2),activated).
instruction(("Plague Boiler",2),1,self,might(counters)).
instruction(("Plague Boiler",2),1,self,might(presence)).
printed("Plague Boiler",ability(("Plague Boiler",3))).
ability(("Plague Boiler",3),triggered).
may_trigger(("Plague Boiler",3),counters).
instruction(("Plague Boiler",3),1,all,might(presence)).
instruction(("Plague Boiler",3),1,game,might(cards)).

card("Plague Dogs").
legal("Plague Dogs").
printed_size("Plague Dogs",3,3).
mana_value("Plague Dogs",5).
cost_symbol("Plague Dogs",1,b).
identity("Plague Dogs",b).
printed("Plague Dogs",type(creature)).
printed("Plague Dogs",subtype(creature,"Phyrexian")).
printed("Plague Dogs",subtype(creature,"Zombie")).
printed("Plague Dogs",subtype(creature,"Dog")).
printed("Plague Dogs",color(b)).
printed("Plague Dogs",ability(("Plague Dogs",1))).
ability(("Plague Dogs",1),triggered).
lasting(("Plague Dogs",1)).
continuous(("Plague Dogs",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Plague Dogs",1),1,boost(-1,-1)).
triggers(("Plague Dogs",1),dies(filter(self,anything))).
instruction(("Plague Dogs",1),1,each(filter(battlefield(everyone),type(creature))),boost(-1,-1)).
printed("Plague Dogs",ability(("Plague Dogs",2))).
ability(("Plague Dogs",2),activated).
cost(("Plague Dogs",2),give(sacrifice,1,filter(self,anything))).
instruction(("Plague Dogs",2),1,game,draw).

card("Plague Drone").
legal("Plague Drone").
printed_size("Plague Drone",3,3).
mana_value("Plague Drone",4).
cost_symbol("Plague Drone",1,b).
identity("Plague Drone",b).
printed("Plague Drone",type(creature)).
printed("Plague Drone",subtype(creature,"Demon")).
printed("Plague Drone",color(b)).
printed("Plague Drone",keyword("flying")).
printed("Plague Drone",ability(("Plague Drone",1))).
ability(("Plague Drone",1),static).
governs(("Plague Drone",1),unread(life),all,always).

card("Plague Engineer").
legal("Plague Engineer").
printed_size("Plague Engineer",2,2).
mana_value("Plague Engineer",3).
cost_symbol("Plague Engineer",1,b).
identity("Plague Engineer",b).
printed("Plague Engineer",type(creature)).
printed("Plague Engineer",subtype(creature,"Phyrexian")).
printed("Plague Engineer",subtype(creature,"Carrier")).
printed("Plague Engineer",color(b)).
printed("Plague Engineer",keyword("deathtouch")).
choice("Plague Engineer",type,creature_types).
printed("Plague Engineer",ability(("Plague Engineer",1))).
ability(("Plague Engineer",1),static).
printed("Plague Engineer",ability(("Plague Engineer",2))).
ability(("Plague Engineer",2),static).
continuous(("Plague Engineer",2),1,of_chosen(type,subtypes(creature),battlefield(opponents),type(creature)),always).
change(("Plague Engineer",2),1,boost(-1,-1)).
governs(("Plague Engineer",2),unread(shrinking),all,always).

card("Plague Fiend").
legal("Plague Fiend").
printed_size("Plague Fiend",1,1).
mana_value("Plague Fiend",2).
cost_symbol("Plague Fiend",1,b).
identity("Plague Fiend",b).
printed("Plague Fiend",type(creature)).
printed("Plague Fiend",subtype(creature,"Insect")).
printed("Plague Fiend",color(b)).
printed("Plague Fiend",ability(("Plague Fiend",1))).
ability(("Plague Fiend",1),triggered).

card("Plague Mare").
legal("Plague Mare").
printed_size("Plague Mare",2,2).
mana_value("Plague Mare",3).
cost_symbol("Plague Mare",1,b).
cost_symbol("Plague Mare",2,b).
identity("Plague Mare",b).
printed("Plague Mare",type(creature)).
printed("Plague Mare",subtype(creature,"Nightmare")).
printed("Plague Mare",subtype(creature,"Horse")).
printed("Plague Mare",color(b)).
printed("Plague Mare",ability(("Plague Mare",1))).
ability(("Plague Mare",1),static).
printed("Plague Mare",ability(("Plague Mare",2))).
ability(("Plague Mare",2),triggered).
lasting(("Plague Mare",2)).
continuous(("Plague Mare",2),1,filter(battlefield(opponents),type(creature)),always).
change(("Plague Mare",2),1,boost(-1,-1)).
triggers(("Plague Mare",2),enters(filter(self,anything))).
instruction(("Plague Mare",2),1,each(filter(battlefield(opponents),type(creature))),boost(-1,-1)).

card("Plague Myr").
legal("Plague Myr").
printed_size("Plague Myr",1,1).
mana_value("Plague Myr",2).
printed("Plague Myr",type(artifact)).
printed("Plague Myr",type(creature)).
printed("Plague Myr",subtype(creature,"Phyrexian")).
printed("Plague Myr",subtype(creature,"Myr")).
printed("Plague Myr",keyword("infect")).
printed("Plague Myr",ability(("Plague Myr",1))).
ability(("Plague Myr",1),activated).
tap_cost(("Plague Myr",1)).
adds(("Plague Myr",1),mana(c,1)).
instruction(("Plague Myr",1),1,game,might(mana)).

card("Plague Nurse").
legal("Plague Nurse").
printed_size("Plague Nurse",3,4).
mana_value("Plague Nurse",4).
cost_symbol("Plague Nurse",1,g).
identity("Plague Nurse",g).
printed("Plague Nurse",type(creature)).
printed("Plague Nurse",subtype(creature,"Phyrexian")).
printed("Plague Nurse",subtype(creature,"Cleric")).
printed("Plague Nurse",color(g)).
printed("Plague Nurse",keyword("toxic")).
printed("Plague Nurse",ability(("Plague Nurse",1))).
ability(("Plague Nurse",1),activated).
lasting(("Plague Nurse",1)).
unmodelled(("Plague Nurse",1),keyword("toxic"),filter(except(battlefield(you),self),both(type(creature),keyword("toxic")))).
restriction(("Plague Nurse",1),each_turn(1)).
instruction(("Plague Nurse",1),1,all,might(brief(traits))).

card("Plague of Vermin").
legal("Plague of Vermin").
mana_value("Plague of Vermin",7).
cost_symbol("Plague of Vermin",1,b).
identity("Plague of Vermin",b).
printed("Plague of Vermin",type(sorcery)).
printed("Plague of Vermin",color(b)).
printed("Plague of Vermin",ability(("Plague of Vermin",1))).
ability(("Plague of Vermin",1),spell).
instruction(("Plague of Vermin",1),1,future,might(anything)).

card("Plague Rats").
legal("Plague Rats").
printed_size("Plague Rats",0,0).
mana_value("Plague Rats",3).
cost_symbol("Plague Rats",1,b).
identity("Plague Rats",b).
printed("Plague Rats",type(creature)).
printed("Plague Rats",subtype(creature,"Rat")).
printed("Plague Rats",color(b)).
printed("Plague Rats",ability(("Plague Rats",1))).
ability(("Plague Rats",1),static).
continuous(("Plague Rats",1),1,filter(self,anything),always).
change(("Plague Rats",1),1,define_size(count(filter(only(battlefield(everyone),named("Plague Rats")),type(creature))),count(filter(only(battlefield(everyone),named("Plague Rats")),type(creature))))).
frail("Plague Rats").

card("Plague Reaver").
legal("Plague Reaver").
printed_size("Plague Reaver",6,5).
mana_value("Plague Reaver",3).
cost_symbol("Plague Reaver",1,b).
identity("Plague Reaver",b).
printed("Plague Reaver",type(creature)).
printed("Plague Reaver",subtype(creature,"Beast")).
printed("Plague Reaver",color(b)).
printed("Plague Reaver",ability(("Plague Reaver",1))).
ability(("Plague Reaver",1),triggered).
may_trigger(("Plague Reaver",1),turn_ends(you)).
instruction(("Plague Reaver",1),1,each(filter(except(battlefield(you),self),type(creature))),move(sacrifice)).
printed("Plague Reaver",ability(("Plague Reaver",2))).
ability(("Plague Reaver",2),activated).
targeted(("Plague Reaver",2)).
cost(("Plague Reaver",2),give(discard,2,filter(hand(you),anything))).
cost(("Plague Reaver",2),give(sacrifice,1,filter(self,anything))).
target(("Plague Reaver",2),1,1,1,player(opponents)).
instruction(("Plague Reaver",2),1,future,might(anything)).

card("Plague Sliver").
legal("Plague Sliver").
printed_size("Plague Sliver",5,5).
mana_value("Plague Sliver",4).
cost_symbol("Plague Sliver",1,b).
cost_symbol("Plague Sliver",2,b).
identity("Plague Sliver",b).
printed("Plague Sliver",type(creature)).
printed("Plague Sliver",subtype(creature,"Sliver")).
printed("Plague Sliver",color(b)).
printed("Plague Sliver",ability(("Plague Sliver",1))).
ability(("Plague Sliver",1),static).
ability(("Plague Sliver",2),triggered).
may_trigger(("Plague Sliver",2),turn_begins(you)).
instruction(("Plague Sliver",2),1,players(you),damage(1)).
continuous(("Plague Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Plague Sliver",1),1,add(ability(("Plague Sliver",2)))).

card("Plague Spitter").
legal("Plague Spitter").
printed_size("Plague Spitter",2,2).
mana_value("Plague Spitter",3).
cost_symbol("Plague Spitter",1,b).
identity("Plague Spitter",b).
printed("Plague Spitter",type(creature)).
printed("Plague Spitter",subtype(creature,"Phyrexian")).
printed("Plague Spitter",subtype(creature,"Horror")).
printed("Plague Spitter",color(b)).
printed("Plague Spitter",ability(("Plague Spitter",1))).
ability(("Plague Spitter",1),triggered).
may_trigger(("Plague Spitter",1),turn_begins(you)).
instruction(("Plague Spitter",1),1,each(filter(battlefield(everyone),type(creature))),damage(1)).
instruction(("Plague Spitter",1),1,players(everyone),damage(1)).
printed("Plague Spitter",ability(("Plague Spitter",2))).
ability(("Plague Spitter",2),triggered).
triggers(("Plague Spitter",2),dies(filter(self,anything))).
instruction(("Plague Spitter",2),1,each(filter(battlefield(everyone),type(creature))),damage(1)).
instruction(("Plague Spitter",2),1,players(everyone),damage(1)).

card("Plague Spores").
legal("Plague Spores").
mana_value("Plague Spores",6).
cost_symbol("Plague Spores",1,b).
cost_symbol("Plague Spores",2,r).
identity("Plague Spores",b).
identity("Plague Spores",r).
printed("Plague Spores",type(sorcery)).
printed("Plague Spores",color(b)).
printed("Plague Spores",color(r)).
printed("Plague Spores",ability(("Plague Spores",1))).
ability(("Plague Spores",1),spell).
targeted(("Plague Spores",1)).
target(("Plague Spores",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
target(("Plague Spores",1),2,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Plague Spores",1),1,slot(1),move(destroy)).
instruction(("Plague Spores",1),1,slot(2),move(destroy)).

card("Plague Stinger").
legal("Plague Stinger").
printed_size("Plague Stinger",1,1).
mana_value("Plague Stinger",2).
cost_symbol("Plague Stinger",1,b).
identity("Plague Stinger",b).
printed("Plague Stinger",type(creature)).
printed("Plague Stinger",subtype(creature,"Phyrexian")).
printed("Plague Stinger",subtype(creature,"Insect")).
printed("Plague Stinger",subtype(creature,"Horror")).
printed("Plague Stinger",color(b)).
printed("Plague Stinger",keyword("flying")).
printed("Plague Stinger",keyword("infect")).

card("Plague Wight").
legal("Plague Wight").
printed_size("Plague Wight",2,1).
mana_value("Plague Wight",2).
cost_symbol("Plague Wight",1,b).
identity("Plague Wight",b).
printed("Plague Wight",type(creature)).
printed("Plague Wight",subtype(creature,"Zombie")).
printed("Plague Wight",color(b)).
printed("Plague Wight",ability(("Plague Wight",1))).
ability(("Plague Wight",1),triggered).
lasting(("Plague Wight",1)).
continuous(("Plague Wight",1),1,filter(target,anything),always).
change(("Plague Wight",1),1,boost(-1,-1)).

card("Plague Wind").
legal("Plague Wind").
mana_value("Plague Wind",9).
cost_symbol("Plague Wind",1,b).
cost_symbol("Plague Wind",2,b).
identity("Plague Wind",b).
printed("Plague Wind",type(sorcery)).
printed("Plague Wind",color(b)).
printed("Plague Wind",ability(("Plague Wind",1))).
ability(("Plague Wind",1),spell).
instruction(("Plague Wind",1),1,each(filter(battlefield(opponents),type(creature))),move(destroy)).

card("Plague Witch").
legal("Plague Witch").
printed_size("Plague Witch",1,1).
mana_value("Plague Witch",2).
cost_symbol("Plague Witch",1,b).
identity("Plague Witch",b).
printed("Plague Witch",type(creature)).
printed("Plague Witch",subtype(creature,"Elf")).
printed("Plague Witch",subtype(creature,"Spellshaper")).
printed("Plague Witch",color(b)).
printed("Plague Witch",ability(("Plague Witch",1))).
ability(("Plague Witch",1),activated).
tap_cost(("Plague Witch",1)).
targeted(("Plague Witch",1)).
lasting(("Plague Witch",1)).
continuous(("Plague Witch",1),1,filter(target,anything),always).
change(("Plague Witch",1),1,boost(-1,-1)).
cost(("Plague Witch",1),give(discard,1,filter(hand(you),anything))).
target(("Plague Witch",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Plague Witch",1),1,slot(1),boost(-1,-1)).

card("Plaguebearer").
legal("Plaguebearer").
printed_size("Plaguebearer",1,1).
mana_value("Plaguebearer",2).
cost_symbol("Plaguebearer",1,b).
identity("Plaguebearer",b).
printed("Plaguebearer",type(creature)).
printed("Plaguebearer",subtype(creature,"Zombie")).
printed("Plaguebearer",color(b)).
printed("Plaguebearer",ability(("Plaguebearer",1))).
ability(("Plaguebearer",1),activated).
targeted(("Plaguebearer",1)).
cost(("Plaguebearer",1),x).
target(("Plaguebearer",1),1,1,1,roughly(permanent(filter(battlefield(everyone),both(non(color(b)),type(creature)))))).
instruction(("Plaguebearer",1),1,slot(1),move(destroy)).

card("Plaguebearer of Nurgle").
token_card("Plaguebearer of Nurgle").
printed_size("Plaguebearer of Nurgle",1,3).
printed("Plaguebearer of Nurgle",type(creature)).
printed("Plaguebearer of Nurgle",subtype(creature,"Demon")).
printed("Plaguebearer of Nurgle",color(b)).

card("Plaguecrafter").
legal("Plaguecrafter").
printed_size("Plaguecrafter",3,2).
mana_value("Plaguecrafter",3).
cost_symbol("Plaguecrafter",1,b).
identity("Plaguecrafter",b).
printed("Plaguecrafter",type(creature)).
printed("Plaguecrafter",subtype(creature,"Human")).
printed("Plaguecrafter",subtype(creature,"Shaman")).
printed("Plaguecrafter",color(b)).
printed("Plaguecrafter",ability(("Plaguecrafter",1))).
ability(("Plaguecrafter",1),triggered).
triggers(("Plaguecrafter",1),enters(filter(self,anything))).
instruction(("Plaguecrafter",1),1,all,might(presence)).
instruction(("Plaguecrafter",1),1,game,might(cards)).

card("Plaguecrafter's Familiar").
printed_size("Plaguecrafter's Familiar",1,1).
mana_value("Plaguecrafter's Familiar",2).
cost_symbol("Plaguecrafter's Familiar",1,b).
identity("Plaguecrafter's Familiar",b).
printed("Plaguecrafter's Familiar",type(creature)).
printed("Plaguecrafter's Familiar",subtype(creature,"Rat")).
printed("Plaguecrafter's Familiar",color(b)).
printed("Plaguecrafter's Familiar",keyword("deathtouch")).
printed("Plaguecrafter's Familiar",ability(("Plaguecrafter's Familiar",1))).
ability(("Plaguecrafter's Familiar",1),triggered).
lasting(("Plaguecrafter's Familiar",1)).
unmodelled(("Plaguecrafter's Familiar",1),keyword("deathtouch"),filter(target,anything)).
may_trigger(("Plaguecrafter's Familiar",1),enters(filter(self,anything))).
instruction(("Plaguecrafter's Familiar",1),1,self,might(traits)).

card("Plagued Rusalka").
legal("Plagued Rusalka").
printed_size("Plagued Rusalka",1,1).
mana_value("Plagued Rusalka",1).
cost_symbol("Plagued Rusalka",1,b).
identity("Plagued Rusalka",b).
printed("Plagued Rusalka",type(creature)).
printed("Plagued Rusalka",subtype(creature,"Spirit")).
printed("Plagued Rusalka",color(b)).
printed("Plagued Rusalka",ability(("Plagued Rusalka",1))).
ability(("Plagued Rusalka",1),activated).
targeted(("Plagued Rusalka",1)).
lasting(("Plagued Rusalka",1)).
continuous(("Plagued Rusalka",1),1,filter(target,anything),always).
change(("Plagued Rusalka",1),1,boost(-1,-1)).
cost(("Plagued Rusalka",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Plagued Rusalka",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Plagued Rusalka",1),1,slot(1),boost(-1,-1)).

card("Plaguemaw Beast").
legal("Plaguemaw Beast").
printed_size("Plaguemaw Beast",4,3).
mana_value("Plaguemaw Beast",5).
cost_symbol("Plaguemaw Beast",1,g).
cost_symbol("Plaguemaw Beast",2,g).
identity("Plaguemaw Beast",g).
printed("Plaguemaw Beast",type(creature)).
printed("Plaguemaw Beast",subtype(creature,"Phyrexian")).
printed("Plaguemaw Beast",subtype(creature,"Beast")).
printed("Plaguemaw Beast",color(g)).
printed("Plaguemaw Beast",ability(("Plaguemaw Beast",1))).
ability(("Plaguemaw Beast",1),activated).
tap_cost(("Plaguemaw Beast",1)).
cost(("Plaguemaw Beast",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Plaguemaw Beast",1),1,all,might(counters)).
instruction(("Plaguemaw Beast",1),1,all,might(presence)).
instruction(("Plaguemaw Beast",1),1,game,might(life)).

card("Plain Walker").
printed_size("Plain Walker",2,3).
mana_value("Plain Walker",3).
cost_symbol("Plain Walker",1,w).
identity("Plain Walker",w).
printed("Plain Walker",type(creature)).
printed("Plain Walker",subtype(creature,"Kithkin")).
printed("Plain Walker",subtype(creature,"Rogue")).
printed("Plain Walker",color(w)).
printed("Plain Walker",keyword("plainswalk")).
printed("Plain Walker",keyword("planeswalkerwalk")).
printed("Plain Walker",ability(("Plain Walker",1))).
ability(("Plain Walker",1),triggered).

card("Plains").
legal("Plains").
identity("Plains",w).
printed("Plains",supertype(basic)).
printed("Plains",type(land)).
printed("Plains",subtype(land,"Plains")).

card("Plan the Heist").
legal("Plan the Heist").
mana_value("Plan the Heist",4).
cost_symbol("Plan the Heist",1,u).
cost_symbol("Plan the Heist",2,u).
identity("Plan the Heist",u).
printed("Plan the Heist",type(sorcery)).
printed("Plan the Heist",color(u)).
printed("Plan the Heist",keyword("plot")).
printed("Plan the Heist",ability(("Plan the Heist",1))).
ability(("Plan the Heist",1),spell).
instruction(("Plan the Heist",1),1,game,might(cards)).
instruction(("Plan the Heist",1),2,game,draw).

card("Planar Ally").
legal("Planar Ally").
printed_size("Planar Ally",3,3).
mana_value("Planar Ally",5).
cost_symbol("Planar Ally",1,w).
cost_symbol("Planar Ally",2,w).
identity("Planar Ally",w).
printed("Planar Ally",type(creature)).
printed("Planar Ally",subtype(creature,"Angel")).
printed("Planar Ally",color(w)).
printed("Planar Ally",keyword("flying")).
printed("Planar Ally",ability(("Planar Ally",1))).
ability(("Planar Ally",1),triggered).

card("Planar Atlas").
mana_value("Planar Atlas",2).
printed("Planar Atlas",type(artifact)).
printed("Planar Atlas",ability(("Planar Atlas",1))).
ability(("Planar Atlas",1),static).
on_entering(("Planar Atlas",1)).
instruction(("Planar Atlas",1),1,self,tap).
printed("Planar Atlas",ability(("Planar Atlas",2))).
ability(("Planar Atlas",2),triggered).
triggers(("Planar Atlas",2),enters(filter(self,anything))).
instruction(("Planar Atlas",2),1,game,might(cards)).
printed("Planar Atlas",ability(("Planar Atlas",3))).
ability(("Planar Atlas",3),activated).
tap_cost(("Planar Atlas",3)).
adds(("Planar Atlas",3),mana(c,1)).
instruction(("Planar Atlas",3),1,game,might(mana)).

card("Planar Birth").
legal("Planar Birth").
mana_value("Planar Birth",2).
cost_symbol("Planar Birth",1,w).
identity("Planar Birth",w).
printed("Planar Birth",type(sorcery)).
printed("Planar Birth",color(w)).
printed("Planar Birth",ability(("Planar Birth",1))).
ability(("Planar Birth",1),spell).
instruction(("Planar Birth",1),1,game,might(newcomers)).
instruction(("Planar Birth",1),1,game,might(cards)).

card("Planar Bridge").
legal("Planar Bridge").
mana_value("Planar Bridge",6).
printed("Planar Bridge",supertype(legendary)).
printed("Planar Bridge",type(artifact)).
printed("Planar Bridge",ability(("Planar Bridge",1))).
ability(("Planar Bridge",1),activated).
tap_cost(("Planar Bridge",1)).
instruction(("Planar Bridge",1),1,future,might(anything)).

card("Planar Chaos").
legal("Planar Chaos").
mana_value("Planar Chaos",3).
cost_symbol("Planar Chaos",1,r).
identity("Planar Chaos",r).
printed("Planar Chaos",type(enchantment)).
printed("Planar Chaos",color(r)).
printed("Planar Chaos",ability(("Planar Chaos",1))).
ability(("Planar Chaos",1),triggered).
may_trigger(("Planar Chaos",1),turn_begins(you)).
instruction(("Planar Chaos",1),1,self,might(presence)).
instruction(("Planar Chaos",1),1,game,might(cards)).
printed("Planar Chaos",ability(("Planar Chaos",2))).
ability(("Planar Chaos",2),triggered).
triggers(("Planar Chaos",2),cast(everyone,filter(self,anything))).
instruction(("Planar Chaos",2),1,all,might(stack)).

card("Planar Cleansing").
legal("Planar Cleansing").
mana_value("Planar Cleansing",6).
cost_symbol("Planar Cleansing",1,w).
cost_symbol("Planar Cleansing",2,w).
cost_symbol("Planar Cleansing",3,w).
identity("Planar Cleansing",w).
printed("Planar Cleansing",type(sorcery)).
printed("Planar Cleansing",color(w)).
printed("Planar Cleansing",ability(("Planar Cleansing",1))).
ability(("Planar Cleansing",1),spell).
instruction(("Planar Cleansing",1),1,each(filter(battlefield(everyone),non(type(land)))),move(destroy)).

card("Planar Collapse").
legal("Planar Collapse").
mana_value("Planar Collapse",2).
cost_symbol("Planar Collapse",1,w).
identity("Planar Collapse",w).
printed("Planar Collapse",type(enchantment)).
printed("Planar Collapse",color(w)).
printed("Planar Collapse",ability(("Planar Collapse",1))).
ability(("Planar Collapse",1),triggered).
may_trigger(("Planar Collapse",1),turn_begins(you)).
triggers_if(("Planar Collapse",1),at_least(count(filter(battlefield(everyone),type(creature))),4)).
instruction(("Planar Collapse",1),1,all,might(presence)).
instruction(("Planar Collapse",1),1,game,might(cards)).

card("Planar Despair").
legal("Planar Despair").
mana_value("Planar Despair",5).
cost_symbol("Planar Despair",1,b).
cost_symbol("Planar Despair",2,b).
identity("Planar Despair",b).
printed("Planar Despair",type(sorcery)).
printed("Planar Despair",color(b)).
printed("Planar Despair",ability(("Planar Despair",1))).
ability(("Planar Despair",1),spell).
lasting(("Planar Despair",1)).
unmodelled(("Planar Despair",1),size,filter(battlefield(everyone),type(creature))).
instruction(("Planar Despair",1),1,all,might(brief(size))).
instruction(("Planar Despair",1),1,all,might(presence)).

card("Planar Disruption").
legal("Planar Disruption").
mana_value("Planar Disruption",2).
cost_symbol("Planar Disruption",1,w).
identity("Planar Disruption",w).
printed("Planar Disruption",type(enchantment)).
printed("Planar Disruption",subtype(enchantment,"Aura")).
printed("Planar Disruption",color(w)).
printed("Planar Disruption",keyword("enchant")).
printed("Planar Disruption",ability(("Planar Disruption",1))).
ability(("Planar Disruption",1),static).
enchants(("Planar Disruption",1)).
target(("Planar Disruption",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(planeswalker))))).
printed("Planar Disruption",ability(("Planar Disruption",2))).
ability(("Planar Disruption",2),static).
governs(("Planar Disruption",2),forbid(all),filter(attached,anything),always).

card("Planar Engineering").
mana_value("Planar Engineering",4).
cost_symbol("Planar Engineering",1,g).
identity("Planar Engineering",g).
printed("Planar Engineering",type(sorcery)).
printed("Planar Engineering",color(g)).
printed("Planar Engineering",ability(("Planar Engineering",1))).
ability(("Planar Engineering",1),spell).
instruction(("Planar Engineering",1),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Planar Engineering",1),1,game,might(cards)).
instruction(("Planar Engineering",1),1,game,might(newcomers)).

card("Planar Gate").
legal("Planar Gate").
mana_value("Planar Gate",6).
printed("Planar Gate",type(artifact)).
printed("Planar Gate",ability(("Planar Gate",1))).
ability(("Planar Gate",1),static).

card("Planar Genesis").
legal("Planar Genesis").
mana_value("Planar Genesis",2).
cost_symbol("Planar Genesis",1,g).
cost_symbol("Planar Genesis",2,u).
identity("Planar Genesis",u).
identity("Planar Genesis",g).
printed("Planar Genesis",type(instant)).
printed("Planar Genesis",color(u)).
printed("Planar Genesis",color(g)).
printed("Planar Genesis",ability(("Planar Genesis",1))).
ability(("Planar Genesis",1),spell).
instruction(("Planar Genesis",1),1,future,might(anything)).

card("Planar Guide").
legal("Planar Guide").
printed_size("Planar Guide",1,1).
mana_value("Planar Guide",1).
cost_symbol("Planar Guide",1,w).
identity("Planar Guide",w).
printed("Planar Guide",type(creature)).
printed("Planar Guide",subtype(creature,"Human")).
printed("Planar Guide",subtype(creature,"Cleric")).
printed("Planar Guide",color(w)).
printed("Planar Guide",ability(("Planar Guide",1))).
ability(("Planar Guide",1),activated).
cost(("Planar Guide",1),give(exile,1,filter(self,anything))).
instruction(("Planar Guide",1),1,each(filter(battlefield(everyone),type(creature))),move(exile)).
instruction(("Planar Guide",1),2,future,might(anything)).

card("Planar Incision").
legal("Planar Incision").
mana_value("Planar Incision",2).
cost_symbol("Planar Incision",1,u).
identity("Planar Incision",u).
printed("Planar Incision",type(instant)).
printed("Planar Incision",color(u)).
printed("Planar Incision",ability(("Planar Incision",1))).
ability(("Planar Incision",1),spell).
targeted(("Planar Incision",1)).
target(("Planar Incision",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Planar Incision",1),1,future,might(anything)).

card("Planar Nexus").
legal("Planar Nexus").
printed("Planar Nexus",type(land)).
printed("Planar Nexus",ability(("Planar Nexus",1))).
ability(("Planar Nexus",1),static).
printed("Planar Nexus",every(nonbasic_land)).
printed("Planar Nexus",ability(("Planar Nexus",2))).
ability(("Planar Nexus",2),activated).
tap_cost(("Planar Nexus",2)).
adds(("Planar Nexus",2),mana(c,1)).
instruction(("Planar Nexus",2),1,game,might(mana)).
printed("Planar Nexus",ability(("Planar Nexus",3))).
ability(("Planar Nexus",3),activated).
tap_cost(("Planar Nexus",3)).
adds(("Planar Nexus",3),mana(any_color,1)).
instruction(("Planar Nexus",3),1,game,might(mana)).

card("Planar Outburst").
legal("Planar Outburst").
mana_value("Planar Outburst",5).
cost_symbol("Planar Outburst",1,w).
cost_symbol("Planar Outburst",2,w).
identity("Planar Outburst",w).
printed("Planar Outburst",type(sorcery)).
printed("Planar Outburst",color(w)).
printed("Planar Outburst",keyword("awaken")).
printed("Planar Outburst",ability(("Planar Outburst",1))).
ability(("Planar Outburst",1),spell).
targeted(("Planar Outburst",1)).
lasting(("Planar Outburst",1)).
continuous(("Planar Outburst",1),1,filter(target,anything),always).
change(("Planar Outburst",1),1,add(subtype(creature,"Elemental"))).
change(("Planar Outburst",1),1,add(type(creature))).
change(("Planar Outburst",1),1,set_size(0,0)).
change(("Planar Outburst",1),1,add(keyword("haste"))).
instruction(("Planar Outburst",1),1,each(filter(battlefield(everyone),both(non(type(land)),type(creature)))),move(destroy)).

card("Planar Overlay").
legal("Planar Overlay").
mana_value("Planar Overlay",3).
cost_symbol("Planar Overlay",1,u).
identity("Planar Overlay",u).
printed("Planar Overlay",type(sorcery)).
printed("Planar Overlay",color(u)).
printed("Planar Overlay",ability(("Planar Overlay",1))).
ability(("Planar Overlay",1),spell).
instruction(("Planar Overlay",1),1,all,might(presence)).
instruction(("Planar Overlay",1),1,game,might(cards)).

card("Planar Portal").
legal("Planar Portal").
mana_value("Planar Portal",6).
printed("Planar Portal",type(artifact)).
printed("Planar Portal",ability(("Planar Portal",1))).
ability(("Planar Portal",1),activated).
tap_cost(("Planar Portal",1)).
instruction(("Planar Portal",1),1,game,might(cards)).

card("Planar Void").
legal("Planar Void").
mana_value("Planar Void",1).
cost_symbol("Planar Void",1,b).
identity("Planar Void",b).
printed("Planar Void",type(enchantment)).
printed("Planar Void",color(b)).
printed("Planar Void",ability(("Planar Void",1))).
ability(("Planar Void",1),triggered).
may_trigger(("Planar Void",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Planar Void",1),cards).
instruction(("Planar Void",1),1,game,might(cards)).

card("Plane-Merge Elf").
printed_size("Plane-Merge Elf",3,3).
mana_value("Plane-Merge Elf",5).
cost_symbol("Plane-Merge Elf",1,g).
identity("Plane-Merge Elf",g).
printed("Plane-Merge Elf",type(creature)).
printed("Plane-Merge Elf",subtype(creature,"Elf")).
printed("Plane-Merge Elf",subtype(creature,"Warrior")).
printed("Plane-Merge Elf",color(g)).
printed("Plane-Merge Elf",ability(("Plane-Merge Elf",1))).
ability(("Plane-Merge Elf",1),triggered).
may_trigger(("Plane-Merge Elf",1),turn_begins(you)).
instruction(("Plane-Merge Elf",1),1,game,might(newcomers)).
printed("Plane-Merge Elf",ability(("Plane-Merge Elf",2))).
ability(("Plane-Merge Elf",2),triggered).
lasting(("Plane-Merge Elf",2)).
continuous(("Plane-Merge Elf",2),1,filter(battlefield(you),type(creature)),always).
change(("Plane-Merge Elf",2),1,boost(1,1)).
may_trigger(("Plane-Merge Elf",2),enters(filter(battlefield(everyone),type(creature)))).
triggers_if(("Plane-Merge Elf",2),unknown).
instruction(("Plane-Merge Elf",2),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Planebound Accomplice").
legal("Planebound Accomplice").
printed_size("Planebound Accomplice",1,3).
mana_value("Planebound Accomplice",3).
cost_symbol("Planebound Accomplice",1,r).
identity("Planebound Accomplice",r).
printed("Planebound Accomplice",type(creature)).
printed("Planebound Accomplice",subtype(creature,"Human")).
printed("Planebound Accomplice",subtype(creature,"Wizard")).
printed("Planebound Accomplice",color(r)).
printed("Planebound Accomplice",ability(("Planebound Accomplice",1))).
ability(("Planebound Accomplice",1),activated).
instruction(("Planebound Accomplice",1),1,future,might(anything)).

card("Planequake").
mana_value("Planequake",1).
cost_symbol("Planequake",1,r).
identity("Planequake",r).
printed("Planequake",type(sorcery)).
printed("Planequake",color(r)).
printed("Planequake",ability(("Planequake",1))).
ability(("Planequake",1),spell).
instruction(("Planequake",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(x)).
instruction(("Planequake",1),1,each(filter(battlefield(everyone),type(planeswalker))),damage(x)).
instruction(("Planequake",1),2,future,might(anything)).
guard(("Planequake",1),2,only_if(at_least(x,10))).
x_symbols("Planequake",1).

card("Planeswalkerificate").
mana_value("Planeswalkerificate",4).
cost_symbol("Planeswalkerificate",1,r).
cost_symbol("Planeswalkerificate",2,r).
identity("Planeswalkerificate",r).
printed("Planeswalkerificate",type(enchantment)).
printed("Planeswalkerificate",subtype(enchantment,"Aura")).
printed("Planeswalkerificate",color(r)).
printed("Planeswalkerificate",keyword("enchant")).
printed("Planeswalkerificate",ability(("Planeswalkerificate",1))).
ability(("Planeswalkerificate",1),static).
enchants(("Planeswalkerificate",1)).
target(("Planeswalkerificate",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Planeswalkerificate",ability(("Planeswalkerificate",2))).
ability(("Planeswalkerificate",2),static).
continuous(("Planeswalkerificate",2),1,filter(attached,anything),always).
change(("Planeswalkerificate",2),1,add(type(planeswalker))).
unmodelled(("Planeswalkerificate",2),size,filter(attached,anything)).
unmodelled(("Planeswalkerificate",2),keywords,filter(attached,anything)).
printed("Planeswalkerificate",ability(("Planeswalkerificate",3))).
ability(("Planeswalkerificate",3),loyalty).
adds(("Planeswalkerificate",3),mana(r,2)).
cost(("Planeswalkerificate",3),put("loyalty",1)).
instruction(("Planeswalkerificate",3),1,game,might(mana)).
printed("Planeswalkerificate",ability(("Planeswalkerificate",4))).
ability(("Planeswalkerificate",4),loyalty).
cost(("Planeswalkerificate",4),remove("loyalty",1)).
instruction(("Planeswalkerificate",4),1,game,might(cards)).
printed("Planeswalkerificate",ability(("Planeswalkerificate",5))).
ability(("Planeswalkerificate",5),loyalty).
targeted(("Planeswalkerificate",5)).
cost(("Planeswalkerificate",5),x).
cost(("Planeswalkerificate",5),remove("loyalty",x)).
target(("Planeswalkerificate",5),1,1,1,any).
instruction(("Planeswalkerificate",5),1,slot(1),damage(x)).

card("Planeswalker's Favor").
legal("Planeswalker's Favor").
mana_value("Planeswalker's Favor",3).
cost_symbol("Planeswalker's Favor",1,g).
identity("Planeswalker's Favor",g).
printed("Planeswalker's Favor",type(enchantment)).
printed("Planeswalker's Favor",color(g)).
printed("Planeswalker's Favor",ability(("Planeswalker's Favor",1))).
ability(("Planeswalker's Favor",1),activated).
targeted(("Planeswalker's Favor",1)).
lasting(("Planeswalker's Favor",1)).
unmodelled(("Planeswalker's Favor",1),size,filter(target,anything)).
target(("Planeswalker's Favor",1),1,1,1,player(opponents)).
target(("Planeswalker's Favor",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Planeswalker's Favor",1),1,slot(2),might(brief(size))).

card("Planeswalker's Fury").
legal("Planeswalker's Fury").
mana_value("Planeswalker's Fury",3).
cost_symbol("Planeswalker's Fury",1,r).
identity("Planeswalker's Fury",r).
printed("Planeswalker's Fury",type(enchantment)).
printed("Planeswalker's Fury",color(r)).
printed("Planeswalker's Fury",ability(("Planeswalker's Fury",1))).
ability(("Planeswalker's Fury",1),activated).
targeted(("Planeswalker's Fury",1)).
target(("Planeswalker's Fury",1),1,1,1,player(opponents)).
instruction(("Planeswalker's Fury",1),1,self,might(damage)).
instruction(("Planeswalker's Fury",1),1,game,might(life)).

card("Planeswalker's Mirth").
legal("Planeswalker's Mirth").
mana_value("Planeswalker's Mirth",3).
cost_symbol("Planeswalker's Mirth",1,w).
identity("Planeswalker's Mirth",w).
printed("Planeswalker's Mirth",type(enchantment)).
printed("Planeswalker's Mirth",color(w)).
printed("Planeswalker's Mirth",ability(("Planeswalker's Mirth",1))).
ability(("Planeswalker's Mirth",1),activated).
targeted(("Planeswalker's Mirth",1)).
target(("Planeswalker's Mirth",1),1,1,1,player(opponents)).
instruction(("Planeswalker's Mirth",1),1,game,might(life)).

card("Planeswalker's Mischief").
legal("Planeswalker's Mischief").
mana_value("Planeswalker's Mischief",3).
cost_symbol("Planeswalker's Mischief",1,u).
identity("Planeswalker's Mischief",u).
printed("Planeswalker's Mischief",type(enchantment)).
printed("Planeswalker's Mischief",color(u)).
printed("Planeswalker's Mischief",ability(("Planeswalker's Mischief",1))).
ability(("Planeswalker's Mischief",1),activated).
targeted(("Planeswalker's Mischief",1)).
target(("Planeswalker's Mischief",1),1,1,1,player(opponents)).
instruction(("Planeswalker's Mischief",1),1,future,might(anything)).

card("Planeswalker's Scorn").
legal("Planeswalker's Scorn").
mana_value("Planeswalker's Scorn",3).
cost_symbol("Planeswalker's Scorn",1,b).
identity("Planeswalker's Scorn",b).
printed("Planeswalker's Scorn",type(enchantment)).
printed("Planeswalker's Scorn",color(b)).
printed("Planeswalker's Scorn",ability(("Planeswalker's Scorn",1))).
ability(("Planeswalker's Scorn",1),activated).
targeted(("Planeswalker's Scorn",1)).
lasting(("Planeswalker's Scorn",1)).
unmodelled(("Planeswalker's Scorn",1),size,filter(target,anything)).
target(("Planeswalker's Scorn",1),1,1,1,player(opponents)).
target(("Planeswalker's Scorn",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Planeswalker's Scorn",1),1,slot(2),might(brief(size))).
instruction(("Planeswalker's Scorn",1),1,slot(2),might(presence)).

card("Planetarium of Wan Shi Tong").
mana_value("Planetarium of Wan Shi Tong",6).
printed("Planetarium of Wan Shi Tong",supertype(legendary)).
printed("Planetarium of Wan Shi Tong",type(artifact)).
printed("Planetarium of Wan Shi Tong",ability(("Planetarium of Wan Shi Tong",1))).
ability(("Planetarium of Wan Shi Tong",1),activated).
tap_cost(("Planetarium of Wan Shi Tong",1)).
printed("Planetarium of Wan Shi Tong",ability(("Planetarium of Wan Shi Tong",2))).
ability(("Planetarium of Wan Shi Tong",2),triggered).
may_trigger(("Planetarium of Wan Shi Tong",2),cards).
may_trigger(("Planetarium of Wan Shi Tong",2),effect).
instruction(("Planetarium of Wan Shi Tong",2),1,future,might(anything)).

card("Planetary Annihilation").
legal("Planetary Annihilation").
mana_value("Planetary Annihilation",5).
cost_symbol("Planetary Annihilation",1,r).
cost_symbol("Planetary Annihilation",2,r).
identity("Planetary Annihilation",r).
printed("Planetary Annihilation",type(sorcery)).
printed("Planetary Annihilation",color(r)).
printed("Planetary Annihilation",ability(("Planetary Annihilation",1))).
ability(("Planetary Annihilation",1),spell).
instruction(("Planetary Annihilation",1),1,all,might(presence)).
instruction(("Planetary Annihilation",1),1,game,might(cards)).
instruction(("Planetary Annihilation",1),2,each(filter(battlefield(everyone),type(creature))),damage(6)).

card("Planewide Celebration").
legal("Planewide Celebration").
mana_value("Planewide Celebration",7).
cost_symbol("Planewide Celebration",1,g).
cost_symbol("Planewide Celebration",2,g).
identity("Planewide Celebration",g).
printed("Planewide Celebration",type(sorcery)).
printed("Planewide Celebration",color(g)).
printed("Planewide Celebration",ability(("Planewide Celebration",1))).
ability(("Planewide Celebration",1),spell).
targeted(("Planewide Celebration",1)).
target(("Planewide Celebration",1),1,0,many,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
target_limit(("Planewide Celebration",1),1,uncounted).
instruction(("Planewide Celebration",1),1,game,might(newcomers)).
instruction(("Planewide Celebration",1),1,slot(1),might(presence)).
instruction(("Planewide Celebration",1),1,game,might(cards)).
instruction(("Planewide Celebration",1),1,all,might(counters)).
instruction(("Planewide Celebration",1),1,all,might(presence)).
instruction(("Planewide Celebration",1),1,game,might(life)).

card("Planewide Disaster").
printed("Planewide Disaster",type(phenomenon)).
printed("Planewide Disaster",ability(("Planewide Disaster",1))).
ability(("Planewide Disaster",1),triggered).

card("Plant").
token_card("Plant").
printed("Plant",type(creature)).
printed("Plant",subtype(creature,"Plant")).
printed("Plant",color(g)).
variant("Plant","Plant (0/1 green)").
variant("Plant","Plant (1/1 green)").
variant("Plant","Plant (0/2 green)").
printed("Plant",ability(("Plant",0))).
ability(("Plant",0),static).
unmodelled(("Plant",0),keyword("defender"),filter(self,anything)).
unmodelled(("Plant",0),size,filter(self,anything)).

card("Plant (0/1 green)").
true_name("Plant (0/1 green)","Plant").
token_card("Plant (0/1 green)").
printed_size("Plant (0/1 green)",0,1).
printed("Plant (0/1 green)",type(creature)).
printed("Plant (0/1 green)",subtype(creature,"Plant")).
printed("Plant (0/1 green)",color(g)).

card("Plant (0/2 green)").
true_name("Plant (0/2 green)","Plant").
token_card("Plant (0/2 green)").
printed_size("Plant (0/2 green)",0,2).
printed("Plant (0/2 green)",type(creature)).
printed("Plant (0/2 green)",subtype(creature,"Plant")).
printed("Plant (0/2 green)",color(g)).
printed("Plant (0/2 green)",keyword("defender")).

card("Plant (1/1 green)").
true_name("Plant (1/1 green)","Plant").
token_card("Plant (1/1 green)").
printed_size("Plant (1/1 green)",1,1).
printed("Plant (1/1 green)",type(creature)).
printed("Plant (1/1 green)",subtype(creature,"Plant")).
printed("Plant (1/1 green)",color(g)).

card("Plant a Sapling").
mana_value("Plant a Sapling",1).
cost_symbol("Plant a Sapling",1,g).
identity("Plant a Sapling",g).
printed("Plant a Sapling",type(sorcery)).
printed("Plant a Sapling",color(g)).
printed("Plant a Sapling",ability(("Plant a Sapling",1))).
ability(("Plant a Sapling",1),spell).
instruction(("Plant a Sapling",1),1,self,might(presence)).
instruction(("Plant a Sapling",1),1,game,might(cards)).
instruction(("Plant a Sapling",1),1,self,might(traits)).
instruction(("Plant a Sapling",1),1,self,might(size)).
instruction(("Plant a Sapling",1),1,self,might(counters)).
face_of("Plant a Sapling","Plant a Sapling // Fully-Grown Treefolk",1).

card("Plant Beans").
legal("Plant Beans").
mana_value("Plant Beans",2).
cost_symbol("Plant Beans",1,g).
identity("Plant Beans",g).
printed("Plant Beans",type(sorcery)).
printed("Plant Beans",subtype(instant,"Adventure")).
printed("Plant Beans",color(g)).
printed("Plant Beans",ability(("Plant Beans",1))).
ability(("Plant Beans",1),spell).
face_of("Plant Beans","Beanstalk Wurm // Plant Beans",2).

card("Plant Elemental").
legal("Plant Elemental").
printed_size("Plant Elemental",3,4).
mana_value("Plant Elemental",2).
cost_symbol("Plant Elemental",1,g).
identity("Plant Elemental",g).
printed("Plant Elemental",type(creature)).
printed("Plant Elemental",subtype(creature,"Plant")).
printed("Plant Elemental",subtype(creature,"Elemental")).
printed("Plant Elemental",color(g)).
printed("Plant Elemental",ability(("Plant Elemental",1))).
ability(("Plant Elemental",1),triggered).
triggers(("Plant Elemental",1),enters(filter(self,anything))).
instruction(("Plant Elemental",1),1,all,might(presence)).
instruction(("Plant Elemental",1),1,game,might(cards)).

card("Plant Tadpoles").
legal("Plant Tadpoles").
mana_value("Plant Tadpoles",2).
cost_symbol("Plant Tadpoles",1,u).
cost_symbol("Plant Tadpoles",2,u).
identity("Plant Tadpoles",u).
printed("Plant Tadpoles",type(sorcery)).
printed("Plant Tadpoles",subtype(instant,"Adventure")).
printed("Plant Tadpoles",color(u)).
printed("Plant Tadpoles",ability(("Plant Tadpoles",1))).
ability(("Plant Tadpoles",1),spell).
targeted(("Plant Tadpoles",1)).
target(("Plant Tadpoles",1),1,x,x,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Plant Tadpoles",1),1,slot(1),tap).
instruction(("Plant Tadpoles",1),2,slot(1),might(tapped)).
instruction(("Plant Tadpoles",1),2,slot(1),might(untapping)).
x_symbols("Plant Tadpoles",1).
face_of("Plant Tadpoles","Illithid Harvester // Plant Tadpoles",2).

card("Plant Warrior").
token_card("Plant Warrior").
printed_size("Plant Warrior",4,2).
printed("Plant Warrior",type(creature)).
printed("Plant Warrior",subtype(creature,"Plant")).
printed("Plant Warrior",subtype(creature,"Warrior")).
printed("Plant Warrior",color(g)).
printed("Plant Warrior",keyword("reach")).

card("Plargg and Nassari").
legal("Plargg and Nassari").
printed_size("Plargg and Nassari",5,4).
mana_value("Plargg and Nassari",5).
cost_symbol("Plargg and Nassari",1,r).
cost_symbol("Plargg and Nassari",2,r).
identity("Plargg and Nassari",r).
printed("Plargg and Nassari",supertype(legendary)).
printed("Plargg and Nassari",type(creature)).
printed("Plargg and Nassari",subtype(creature,"Orc")).
printed("Plargg and Nassari",subtype(creature,"Efreet")).
printed("Plargg and Nassari",color(r)).
printed("Plargg and Nassari",ability(("Plargg and Nassari",1))).
ability(("Plargg and Nassari",1),triggered).
may_trigger(("Plargg and Nassari",1),turn_begins(you)).
instruction(("Plargg and Nassari",1),1,future,might(anything)).

card("Plargg, Dean of Chaos").
legal("Plargg, Dean of Chaos").
printed_size("Plargg, Dean of Chaos",2,2).
mana_value("Plargg, Dean of Chaos",2).
cost_symbol("Plargg, Dean of Chaos",1,r).
identity("Plargg, Dean of Chaos",w).
identity("Plargg, Dean of Chaos",r).
printed("Plargg, Dean of Chaos",supertype(legendary)).
printed("Plargg, Dean of Chaos",type(creature)).
printed("Plargg, Dean of Chaos",subtype(creature,"Orc")).
printed("Plargg, Dean of Chaos",subtype(creature,"Shaman")).
printed("Plargg, Dean of Chaos",color(r)).
printed("Plargg, Dean of Chaos",ability(("Plargg, Dean of Chaos",1))).
ability(("Plargg, Dean of Chaos",1),activated).
tap_cost(("Plargg, Dean of Chaos",1)).
cost(("Plargg, Dean of Chaos",1),give(discard,1,filter(hand(you),anything))).
instruction(("Plargg, Dean of Chaos",1),1,game,draw).
printed("Plargg, Dean of Chaos",ability(("Plargg, Dean of Chaos",2))).
ability(("Plargg, Dean of Chaos",2),activated).
tap_cost(("Plargg, Dean of Chaos",2)).
instruction(("Plargg, Dean of Chaos",2),1,future,might(anything)).
face_of("Plargg, Dean of Chaos","Plargg, Dean of Chaos // Augusta, Dean of Order",1).

card("Plasm Capture").
legal("Plasm Capture").
mana_value("Plasm Capture",4).
cost_symbol("Plasm Capture",1,g).
cost_symbol("Plasm Capture",2,g).
cost_symbol("Plasm Capture",3,u).
cost_symbol("Plasm Capture",4,u).
identity("Plasm Capture",u).
identity("Plasm Capture",g).
printed("Plasm Capture",type(instant)).
printed("Plasm Capture",color(u)).
printed("Plasm Capture",color(g)).
printed("Plasm Capture",ability(("Plasm Capture",1))).
ability(("Plasm Capture",1),spell).
targeted(("Plasm Capture",1)).
target(("Plasm Capture",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Plasm Capture",1),1,slot(1),cancel).
instruction(("Plasm Capture",1),2,game,might(mana)).

card("Plasma Bolt").
legal("Plasma Bolt").
mana_value("Plasma Bolt",1).
cost_symbol("Plasma Bolt",1,r).
identity("Plasma Bolt",r).
printed("Plasma Bolt",type(sorcery)).
printed("Plasma Bolt",color(r)).
printed("Plasma Bolt",ability(("Plasma Bolt",1))).
ability(("Plasma Bolt",1),spell).
targeted(("Plasma Bolt",1)).
target(("Plasma Bolt",1),1,1,1,any).
instruction(("Plasma Bolt",1),1,slot(1),might(damage)).
instruction(("Plasma Bolt",1),1,game,might(life)).
instruction(("Plasma Bolt",1),1,all,might(damage)).

card("Plasma Caster").
legal("Plasma Caster").
mana_value("Plasma Caster",2).
cost_symbol("Plasma Caster",1,r).
identity("Plasma Caster",r).
printed("Plasma Caster",type(artifact)).
printed("Plasma Caster",subtype(artifact,"Equipment")).
printed("Plasma Caster",color(r)).
printed("Plasma Caster",keyword("equip")).
printed("Plasma Caster",ability(("Plasma Caster",1))).
ability(("Plasma Caster",1),static).
continuous(("Plasma Caster",1),1,filter(attached,anything),always).
change(("Plasma Caster",1),1,boost(1,1)).
printed("Plasma Caster",ability(("Plasma Caster",2))).
ability(("Plasma Caster",2),triggered).
printed("Plasma Caster",ability(("Plasma Caster",3))).
ability(("Plasma Caster",3),activated).
targeted(("Plasma Caster",3)).
cost(("Plasma Caster",3),pay("energy",2)).
target(("Plasma Caster",3),1,1,1,permanent(filter(only(only(battlefield(everyone),mark("blocking")),equipped),type(creature)))).
instruction(("Plasma Caster",3),1,all,might(presence)).
instruction(("Plasma Caster",3),1,game,might(cards)).
instruction(("Plasma Caster",3),1,self,might(damage)).
instruction(("Plasma Caster",3),1,slot(1),might(damage)).
instruction(("Plasma Caster",3),1,all,might(damage)).
instruction(("Plasma Caster",3),1,game,might(life)).
printed("Plasma Caster",ability(("Plasma Caster",4))).
ability(("Plasma Caster",4),activated).
targeted(("Plasma Caster",4)).
target(("Plasma Caster",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Plasma Caster",4),1,slot(1),attach).

card("Plasma Elemental").
legal("Plasma Elemental").
printed_size("Plasma Elemental",4,1).
mana_value("Plasma Elemental",6).
cost_symbol("Plasma Elemental",1,u).
identity("Plasma Elemental",u).
printed("Plasma Elemental",type(creature)).
printed("Plasma Elemental",subtype(creature,"Elemental")).
printed("Plasma Elemental",color(u)).
printed("Plasma Elemental",ability(("Plasma Elemental",1))).
ability(("Plasma Elemental",1),static).

card("Plasma Jockey").
legal("Plasma Jockey").
printed_size("Plasma Jockey",3,1).
mana_value("Plasma Jockey",4).
cost_symbol("Plasma Jockey",1,r).
identity("Plasma Jockey",r).
printed("Plasma Jockey",type(creature)).
printed("Plasma Jockey",subtype(creature,"Lizard")).
printed("Plasma Jockey",subtype(creature,"Warrior")).
printed("Plasma Jockey",color(r)).
printed("Plasma Jockey",keyword("blitz")).
printed("Plasma Jockey",ability(("Plasma Jockey",1))).
ability(("Plasma Jockey",1),triggered).
targeted(("Plasma Jockey",1)).

card("Plasmancer").
legal("Plasmancer").
printed_size("Plasmancer",3,3).
mana_value("Plasmancer",4).
cost_symbol("Plasmancer",1,b).
cost_symbol("Plasmancer",2,b).
identity("Plasmancer",b).
printed("Plasmancer",type(artifact)).
printed("Plasmancer",type(creature)).
printed("Plasmancer",subtype(creature,"Necron")).
printed("Plasmancer",subtype(creature,"Wizard")).
printed("Plasmancer",color(b)).
printed("Plasmancer",keyword("flying")).
printed("Plasmancer",ability(("Plasmancer",1))).
ability(("Plasmancer",1),triggered).
triggers(("Plasmancer",1),enters(filter(self,anything))).
instruction(("Plasmancer",1),1,game,might(cards)).

card("Plate Armor").
legal("Plate Armor").
mana_value("Plate Armor",3).
cost_symbol("Plate Armor",1,w).
identity("Plate Armor",w).
printed("Plate Armor",type(artifact)).
printed("Plate Armor",subtype(artifact,"Equipment")).
printed("Plate Armor",color(w)).
printed("Plate Armor",keyword("equip")).
printed("Plate Armor",ability(("Plate Armor",1))).
ability(("Plate Armor",1),static).
continuous(("Plate Armor",1),1,filter(attached,anything),always).
change(("Plate Armor",1),1,boost(3,3)).
change(("Plate Armor",1),1,add(keyword("ward"))).
printed("Plate Armor",ability(("Plate Armor",2))).
ability(("Plate Armor",2),activated).
targeted(("Plate Armor",2)).
target(("Plate Armor",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Plate Armor",2),1,slot(1),attach).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Plate Spinning").
mana_value("Plate Spinning",5).
cost_symbol("Plate Spinning",1,u).
cost_symbol("Plate Spinning",2,u).
identity("Plate Spinning",u).
printed("Plate Spinning",type(enchantment)).
printed("Plate Spinning",color(u)).
printed("Plate Spinning",ability(("Plate Spinning",1))).
ability(("Plate Spinning",1),triggered).
triggers(("Plate Spinning",1),cast(you,filter(self,anything))).
instruction(("Plate Spinning",1),1,future,might(anything)).

card("Plateau").
legal("Plateau").
identity("Plateau",w).
identity("Plateau",r).
printed("Plateau",type(land)).
printed("Plateau",subtype(land,"Mountain")).
printed("Plateau",subtype(land,"Plains")).

card("Plated Crusher").
legal("Plated Crusher").
printed_size("Plated Crusher",7,6).
mana_value("Plated Crusher",7).
cost_symbol("Plated Crusher",1,g).
cost_symbol("Plated Crusher",2,g).
cost_symbol("Plated Crusher",3,g).
identity("Plated Crusher",g).
printed("Plated Crusher",type(creature)).
printed("Plated Crusher",subtype(creature,"Beast")).
printed("Plated Crusher",color(g)).
printed("Plated Crusher",keyword("trample")).
printed("Plated Crusher",keyword("hexproof")).

card("Plated Geopede").
legal("Plated Geopede").
printed_size("Plated Geopede",1,1).
mana_value("Plated Geopede",2).
cost_symbol("Plated Geopede",1,r).
identity("Plated Geopede",r).
printed("Plated Geopede",type(creature)).
printed("Plated Geopede",subtype(creature,"Insect")).
printed("Plated Geopede",color(r)).
printed("Plated Geopede",keyword("first strike")).
printed("Plated Geopede",ability(("Plated Geopede",1))).
ability(("Plated Geopede",1),triggered).
lasting(("Plated Geopede",1)).
on_source(("Plated Geopede",1)).
continuous(("Plated Geopede",1),1,filter(target,anything),always).
change(("Plated Geopede",1),1,boost(2,2)).
triggers(("Plated Geopede",1),enters(filter(battlefield(you),type(land)))).
instruction(("Plated Geopede",1),1,self,boost(2,2)).

card("Plated Kilnbeast").
legal("Plated Kilnbeast").
printed_size("Plated Kilnbeast",7,5).
mana_value("Plated Kilnbeast",5).
costless("Plated Kilnbeast").
identity("Plated Kilnbeast",r).
identity("Plated Kilnbeast",g).
printed("Plated Kilnbeast",type(creature)).
printed("Plated Kilnbeast",subtype(creature,"Phyrexian")).
printed("Plated Kilnbeast",subtype(creature,"Beast")).
printed("Plated Kilnbeast",color(r)).
printed("Plated Kilnbeast",color(g)).
printed("Plated Kilnbeast",keyword("menace")).
face_of("Plated Kilnbeast","Bonded Herdbeast // Plated Kilnbeast",2).

card("Plated Onslaught").
legal("Plated Onslaught").
mana_value("Plated Onslaught",5).
cost_symbol("Plated Onslaught",1,w).
cost_symbol("Plated Onslaught",2,w).
identity("Plated Onslaught",w).
printed("Plated Onslaught",type(instant)).
printed("Plated Onslaught",color(w)).
printed("Plated Onslaught",keyword("affinity")).
printed("Plated Onslaught",ability(("Plated Onslaught",1))).
ability(("Plated Onslaught",1),spell).
lasting(("Plated Onslaught",1)).
continuous(("Plated Onslaught",1),1,filter(battlefield(you),type(creature)),always).
change(("Plated Onslaught",1),1,boost(2,1)).
instruction(("Plated Onslaught",1),1,each(filter(battlefield(you),type(creature))),boost(2,1)).

card("Plated Pegasus").
legal("Plated Pegasus").
printed_size("Plated Pegasus",1,2).
mana_value("Plated Pegasus",3).
cost_symbol("Plated Pegasus",1,w).
identity("Plated Pegasus",w).
printed("Plated Pegasus",type(creature)).
printed("Plated Pegasus",subtype(creature,"Pegasus")).
printed("Plated Pegasus",color(w)).
printed("Plated Pegasus",keyword("flash")).
printed("Plated Pegasus",keyword("flying")).
printed("Plated Pegasus",ability(("Plated Pegasus",1))).
ability(("Plated Pegasus",1),static).
governs(("Plated Pegasus",1),unread(damage),all,always).

card("Plated Rootwalla").
legal("Plated Rootwalla").
printed_size("Plated Rootwalla",3,3).
mana_value("Plated Rootwalla",5).
cost_symbol("Plated Rootwalla",1,g).
identity("Plated Rootwalla",g).
printed("Plated Rootwalla",type(creature)).
printed("Plated Rootwalla",subtype(creature,"Lizard")).
printed("Plated Rootwalla",color(g)).
printed("Plated Rootwalla",ability(("Plated Rootwalla",1))).
ability(("Plated Rootwalla",1),activated).
lasting(("Plated Rootwalla",1)).
on_source(("Plated Rootwalla",1)).
continuous(("Plated Rootwalla",1),1,filter(target,anything),always).
change(("Plated Rootwalla",1),1,boost(3,3)).
restriction(("Plated Rootwalla",1),each_turn(1)).
instruction(("Plated Rootwalla",1),1,self,boost(3,3)).

card("Plated Seastrider").
legal("Plated Seastrider").
printed_size("Plated Seastrider",1,4).
mana_value("Plated Seastrider",2).
cost_symbol("Plated Seastrider",1,u).
cost_symbol("Plated Seastrider",2,u).
identity("Plated Seastrider",u).
printed("Plated Seastrider",type(creature)).
printed("Plated Seastrider",subtype(creature,"Beast")).
printed("Plated Seastrider",color(u)).

card("Plated Slagwurm").
legal("Plated Slagwurm").
printed_size("Plated Slagwurm",8,8).
mana_value("Plated Slagwurm",7).
cost_symbol("Plated Slagwurm",1,g).
cost_symbol("Plated Slagwurm",2,g).
cost_symbol("Plated Slagwurm",3,g).
identity("Plated Slagwurm",g).
printed("Plated Slagwurm",type(creature)).
printed("Plated Slagwurm",subtype(creature,"Wurm")).
printed("Plated Slagwurm",color(g)).
printed("Plated Slagwurm",keyword("hexproof")).

card("Plated Sliver").
legal("Plated Sliver").
printed_size("Plated Sliver",1,1).
mana_value("Plated Sliver",1).
cost_symbol("Plated Sliver",1,w).
identity("Plated Sliver",w).
printed("Plated Sliver",type(creature)).
printed("Plated Sliver",subtype(creature,"Sliver")).
printed("Plated Sliver",color(w)).
printed("Plated Sliver",ability(("Plated Sliver",1))).
ability(("Plated Sliver",1),static).
continuous(("Plated Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Plated Sliver",1),1,boost(0,1)).

card("Plated Spider").
legal("Plated Spider").
printed_size("Plated Spider",4,4).
mana_value("Plated Spider",5).
cost_symbol("Plated Spider",1,g).
identity("Plated Spider",g).
printed("Plated Spider",type(creature)).
printed("Plated Spider",subtype(creature,"Spider")).
printed("Plated Spider",color(g)).
printed("Plated Spider",keyword("reach")).

card("Plated Wurm").
legal("Plated Wurm").
printed_size("Plated Wurm",4,5).
mana_value("Plated Wurm",5).
cost_symbol("Plated Wurm",1,g).
identity("Plated Wurm",g).
printed("Plated Wurm",type(creature)).
printed("Plated Wurm",subtype(creature,"Wurm")).
printed("Plated Wurm",color(g)).

card("Platinum Angel").
legal("Platinum Angel").
printed_size("Platinum Angel",4,4).
mana_value("Platinum Angel",7).
printed("Platinum Angel",type(artifact)).
printed("Platinum Angel",type(creature)).
printed("Platinum Angel",subtype(creature,"Angel")).
printed("Platinum Angel",keyword("flying")).
printed("Platinum Angel",ability(("Platinum Angel",1))).
ability(("Platinum Angel",1),static).

card("Platinum Angel Avatar").
printed("Platinum Angel Avatar",type(vanguard)).
printed("Platinum Angel Avatar",ability(("Platinum Angel Avatar",1))).
ability(("Platinum Angel Avatar",1),static).

card("Platinum Emperion").
legal("Platinum Emperion").
printed_size("Platinum Emperion",8,8).
mana_value("Platinum Emperion",8).
printed("Platinum Emperion",type(artifact)).
printed("Platinum Emperion",type(creature)).
printed("Platinum Emperion",subtype(creature,"Golem")).
printed("Platinum Emperion",ability(("Platinum Emperion",1))).
ability(("Platinum Emperion",1),static).
governs(("Platinum Emperion",1),unread(paying),all,always).
governs(("Platinum Emperion",1),unread(life),all,always).

card("Platinum Persecutor").
printed_size("Platinum Persecutor",5,5).
mana_value("Platinum Persecutor",5).
printed("Platinum Persecutor",type(artifact)).
printed("Platinum Persecutor",type(creature)).
printed("Platinum Persecutor",subtype(creature,"Angel")).
printed("Platinum Persecutor",subtype(creature,"Demon")).
printed("Platinum Persecutor",keyword("flying")).
printed("Platinum Persecutor",ability(("Platinum Persecutor",1))).
ability(("Platinum Persecutor",1),static).
printed("Platinum Persecutor",ability(("Platinum Persecutor",2))).
ability(("Platinum Persecutor",2),triggered).
may_trigger(("Platinum Persecutor",2),turn_begins(you)).
triggers_if(("Platinum Persecutor",2),unknown).
instruction(("Platinum Persecutor",2),1,self,might(presence)).
instruction(("Platinum Persecutor",2),1,game,might(cards)).
instruction(("Platinum Persecutor",2),1,game,might(rules)).

card("Platoon Dispenser").
legal("Platoon Dispenser").
printed_size("Platoon Dispenser",4,6).
mana_value("Platoon Dispenser",5).
identity("Platoon Dispenser",w).
printed("Platoon Dispenser",type(artifact)).
printed("Platoon Dispenser",type(creature)).
printed("Platoon Dispenser",subtype(creature,"Construct")).
printed("Platoon Dispenser",keyword("unearth")).
printed("Platoon Dispenser",ability(("Platoon Dispenser",1))).
ability(("Platoon Dispenser",1),triggered).
may_trigger(("Platoon Dispenser",1),turn_ends(you)).
triggers_if(("Platoon Dispenser",1),at_least(count(filter(except(battlefield(you),self),type(creature))),2)).
instruction(("Platoon Dispenser",1),1,game,draw).
printed("Platoon Dispenser",ability(("Platoon Dispenser",2))).
ability(("Platoon Dispenser",2),activated).
instruction(("Platoon Dispenser",2),1,game,might(newcomers)).

card("Platypus-Bear").
printed_size("Platypus-Bear",2,3).
mana_value("Platypus-Bear",2).
cost_symbol("Platypus-Bear",1,g).
cost_symbol("Platypus-Bear",1,u).
identity("Platypus-Bear",u).
identity("Platypus-Bear",g).
printed("Platypus-Bear",type(creature)).
printed("Platypus-Bear",subtype(creature,"Platypus")).
printed("Platypus-Bear",subtype(creature,"Bear")).
printed("Platypus-Bear",color(u)).
printed("Platypus-Bear",color(g)).
printed("Platypus-Bear",keyword("defender")).
printed("Platypus-Bear",ability(("Platypus-Bear",1))).
ability(("Platypus-Bear",1),triggered).
triggers(("Platypus-Bear",1),enters(filter(self,anything))).
instruction(("Platypus-Bear",1),1,game,might(cards)).
printed("Platypus-Bear",ability(("Platypus-Bear",2))).
ability(("Platypus-Bear",2),static).

card("Plaxcaster Frogling").
legal("Plaxcaster Frogling").
printed_size("Plaxcaster Frogling",0,0).
mana_value("Plaxcaster Frogling",3).
cost_symbol("Plaxcaster Frogling",1,g).
cost_symbol("Plaxcaster Frogling",2,u).
identity("Plaxcaster Frogling",u).
identity("Plaxcaster Frogling",g).
printed("Plaxcaster Frogling",type(creature)).
printed("Plaxcaster Frogling",subtype(creature,"Frog")).
printed("Plaxcaster Frogling",subtype(creature,"Mutant")).
printed("Plaxcaster Frogling",color(u)).
printed("Plaxcaster Frogling",color(g)).
printed("Plaxcaster Frogling",keyword("graft")).
printed("Plaxcaster Frogling",ability(("Plaxcaster Frogling",1))).
ability(("Plaxcaster Frogling",1),activated).
targeted(("Plaxcaster Frogling",1)).
lasting(("Plaxcaster Frogling",1)).
continuous(("Plaxcaster Frogling",1),1,filter(target,anything),always).
change(("Plaxcaster Frogling",1),1,add(keyword("shroud"))).
target(("Plaxcaster Frogling",1),1,1,1,permanent(filter(only(battlefield(everyone),counter("+1/+1")),type(creature)))).
instruction(("Plaxcaster Frogling",1),1,slot(1),grant("shroud")).
frail("Plaxcaster Frogling").
may_trigger(keyword("graft"),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(keyword("graft"),1,all,might(counters)).
starts_with("Plaxcaster Frogling","+1/+1",3).

card("Plaxmanta").
legal("Plaxmanta").
printed_size("Plaxmanta",2,2).
mana_value("Plaxmanta",2).
cost_symbol("Plaxmanta",1,u).
identity("Plaxmanta",u).
identity("Plaxmanta",g).
printed("Plaxmanta",type(creature)).
printed("Plaxmanta",subtype(creature,"Beast")).
printed("Plaxmanta",color(u)).
printed("Plaxmanta",keyword("flash")).
printed("Plaxmanta",ability(("Plaxmanta",1))).
ability(("Plaxmanta",1),triggered).
lasting(("Plaxmanta",1)).
continuous(("Plaxmanta",1),1,filter(battlefield(you),type(creature)),always).
change(("Plaxmanta",1),1,add(keyword("shroud"))).
triggers(("Plaxmanta",1),enters(filter(self,anything))).
instruction(("Plaxmanta",1),1,each(filter(battlefield(you),type(creature))),grant("shroud")).
printed("Plaxmanta",ability(("Plaxmanta",2))).
ability(("Plaxmanta",2),triggered).
triggers(("Plaxmanta",2),enters(filter(self,anything))).
instruction(("Plaxmanta",2),1,self,might(presence)).
instruction(("Plaxmanta",2),1,game,might(cards)).

card("Play of the Game").
legal("Play of the Game").
mana_value("Play of the Game",8).
cost_symbol("Play of the Game",1,w).
cost_symbol("Play of the Game",2,w).
identity("Play of the Game",w).
printed("Play of the Game",type(sorcery)).
printed("Play of the Game",color(w)).
printed("Play of the Game",keyword("assist")).
printed("Play of the Game",ability(("Play of the Game",1))).
ability(("Play of the Game",1),spell).
instruction(("Play of the Game",1),1,each(filter(battlefield(everyone),non(type(land)))),move(exile)).

card("Play with Fire").
legal("Play with Fire").
mana_value("Play with Fire",1).
cost_symbol("Play with Fire",1,r).
identity("Play with Fire",r).
printed("Play with Fire",type(instant)).
printed("Play with Fire",color(r)).
printed("Play with Fire",ability(("Play with Fire",1))).
ability(("Play with Fire",1),spell).
targeted(("Play with Fire",1)).
target(("Play with Fire",1),1,1,1,any).
instruction(("Play with Fire",1),1,slot(1),damage(2)).

card("Playable Delusionary Hydra").
printed("Playable Delusionary Hydra",ability(("Playable Delusionary Hydra",1))).
ability(("Playable Delusionary Hydra",1),activated).
tap_cost(("Playable Delusionary Hydra",1)).
instruction(("Playable Delusionary Hydra",1),1,game,draw).
instruction(("Playable Delusionary Hydra",1),2,game,might(cards)).
printed("Playable Delusionary Hydra",ability(("Playable Delusionary Hydra",2))).
ability(("Playable Delusionary Hydra",2),triggered).
printed("Playable Delusionary Hydra",ability(("Playable Delusionary Hydra",3))).
ability(("Playable Delusionary Hydra",3),static).
unmodelled(("Playable Delusionary Hydra",3),size,filter(battlefield(everyone),anything)).
printed("Playable Delusionary Hydra",ability(("Playable Delusionary Hydra",4))).
ability(("Playable Delusionary Hydra",4),static).
unmodelled(("Playable Delusionary Hydra",4),size,filter(battlefield(everyone),anything)).

card("Playful Shove").
legal("Playful Shove").
mana_value("Playful Shove",2).
cost_symbol("Playful Shove",1,r).
identity("Playful Shove",r).
printed("Playful Shove",type(sorcery)).
printed("Playful Shove",color(r)).
printed("Playful Shove",ability(("Playful Shove",1))).
ability(("Playful Shove",1),spell).
targeted(("Playful Shove",1)).
target(("Playful Shove",1),1,1,1,any).
instruction(("Playful Shove",1),1,slot(1),damage(1)).
instruction(("Playful Shove",1),2,game,draw).

card("Playtest Wish").
mana_value("Playtest Wish",2).
printed("Playtest Wish",type(sorcery)).
printed("Playtest Wish",ability(("Playtest Wish",1))).
ability(("Playtest Wish",1),spell).

card("Plaza of Harmony").
legal("Plaza of Harmony").
printed("Plaza of Harmony",type(land)).
printed("Plaza of Harmony",ability(("Plaza of Harmony",1))).
ability(("Plaza of Harmony",1),triggered).
triggers(("Plaza of Harmony",1),enters(filter(self,anything))).
triggers_if(("Plaza of Harmony",1),at_least(count(filter(battlefield(you),subtype(land,"Gate"))),2)).
instruction(("Plaza of Harmony",1),1,players(you),gain_life(3)).
printed("Plaza of Harmony",ability(("Plaza of Harmony",2))).
ability(("Plaza of Harmony",2),activated).
tap_cost(("Plaza of Harmony",2)).
adds(("Plaza of Harmony",2),mana(c,1)).
instruction(("Plaza of Harmony",2),1,game,might(mana)).
printed("Plaza of Harmony",ability(("Plaza of Harmony",3))).
ability(("Plaza of Harmony",3),activated).
tap_cost(("Plaza of Harmony",3)).
adds(("Plaza of Harmony",3),mana(types_producible(filter(battlefield(you),subtype(land,"Gate"))),1)).
instruction(("Plaza of Harmony",3),1,game,might(mana)).

card("Plaza of Heroes").
legal("Plaza of Heroes").
printed("Plaza of Heroes",type(land)).
printed("Plaza of Heroes",ability(("Plaza of Heroes",1))).
ability(("Plaza of Heroes",1),activated).
tap_cost(("Plaza of Heroes",1)).
adds(("Plaza of Heroes",1),mana(c,1)).
instruction(("Plaza of Heroes",1),1,game,might(mana)).
printed("Plaza of Heroes",ability(("Plaza of Heroes",2))).
ability(("Plaza of Heroes",2),activated).
tap_cost(("Plaza of Heroes",2)).
adds(("Plaza of Heroes",2),mana(any_color,1)).
spending(("Plaza of Heroes",2),only_to(cast(supertype(legendary)))).
instruction(("Plaza of Heroes",2),1,game,might(mana)).
printed("Plaza of Heroes",ability(("Plaza of Heroes",3))).
ability(("Plaza of Heroes",3),activated).
tap_cost(("Plaza of Heroes",3)).
adds(("Plaza of Heroes",3),mana(colors_among(filter(battlefield(you),supertype(legendary))),1)).
instruction(("Plaza of Heroes",3),1,game,might(mana)).
printed("Plaza of Heroes",ability(("Plaza of Heroes",4))).
ability(("Plaza of Heroes",4),activated).
tap_cost(("Plaza of Heroes",4)).
targeted(("Plaza of Heroes",4)).
lasting(("Plaza of Heroes",4)).
continuous(("Plaza of Heroes",4),1,filter(target,anything),always).
change(("Plaza of Heroes",4),1,add(keyword("hexproof"))).
change(("Plaza of Heroes",4),1,add(keyword("indestructible"))).
cost(("Plaza of Heroes",4),give(exile,1,filter(self,anything))).
target(("Plaza of Heroes",4),1,1,1,permanent(filter(battlefield(everyone),both(supertype(legendary),type(creature))))).
instruction(("Plaza of Heroes",4),1,slot(1),grant("hexproof")).
instruction(("Plaza of Heroes",4),1,slot(1),grant("indestructible")).

card("Plea for Guidance").
legal("Plea for Guidance").
mana_value("Plea for Guidance",6).
cost_symbol("Plea for Guidance",1,w).
identity("Plea for Guidance",w).
printed("Plea for Guidance",type(sorcery)).
printed("Plea for Guidance",color(w)).
printed("Plea for Guidance",ability(("Plea for Guidance",1))).
ability(("Plea for Guidance",1),spell).
instruction(("Plea for Guidance",1),1,game,might(cards)).

card("Plea for Power").
legal("Plea for Power").
mana_value("Plea for Power",4).
cost_symbol("Plea for Power",1,u).
identity("Plea for Power",u).
printed("Plea for Power",type(sorcery)).
printed("Plea for Power",color(u)).
printed("Plea for Power",ability(("Plea for Power",1))).
ability(("Plea for Power",1),spell).
instruction(("Plea for Power",1),1,game,might(cards)).

card("Pledge of Loyalty").
legal("Pledge of Loyalty").
mana_value("Pledge of Loyalty",2).
cost_symbol("Pledge of Loyalty",1,w).
identity("Pledge of Loyalty",w).
printed("Pledge of Loyalty",type(enchantment)).
printed("Pledge of Loyalty",subtype(enchantment,"Aura")).
printed("Pledge of Loyalty",color(w)).
printed("Pledge of Loyalty",keyword("enchant")).
printed("Pledge of Loyalty",ability(("Pledge of Loyalty",1))).
ability(("Pledge of Loyalty",1),static).
enchants(("Pledge of Loyalty",1)).
target(("Pledge of Loyalty",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Pledge of Loyalty",ability(("Pledge of Loyalty",2))).
ability(("Pledge of Loyalty",2),static).
continuous(("Pledge of Loyalty",2),1,filter(attached,anything),always).
change(("Pledge of Loyalty",2),1,add(keyword("protection from the colors of permanents you control"))).
governs(("Pledge of Loyalty",2),unread(detaching),filter(self,anything),always).
shield(keyword("protection from the colors of permanents you control"),protection,unknown).

card("Pledge of Unity").
legal("Pledge of Unity").
mana_value("Pledge of Unity",3).
cost_symbol("Pledge of Unity",1,g).
cost_symbol("Pledge of Unity",2,w).
identity("Pledge of Unity",w).
identity("Pledge of Unity",g).
printed("Pledge of Unity",type(instant)).
printed("Pledge of Unity",color(w)).
printed("Pledge of Unity",color(g)).
printed("Pledge of Unity",ability(("Pledge of Unity",1))).
ability(("Pledge of Unity",1),spell).
instruction(("Pledge of Unity",1),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).
instruction(("Pledge of Unity",1),2,game,might(life)).

card("Plot Armor").
mana_value("Plot Armor",3).
cost_symbol("Plot Armor",1,g).
identity("Plot Armor",g).
printed("Plot Armor",type(enchantment)).
printed("Plot Armor",subtype(enchantment,"Aura")).
printed("Plot Armor",color(g)).
printed("Plot Armor",keyword("enchant")).
printed("Plot Armor",ability(("Plot Armor",1))).
ability(("Plot Armor",1),static).
enchants(("Plot Armor",1)).
target(("Plot Armor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Plot Armor",ability(("Plot Armor",2))).
ability(("Plot Armor",2),static).
continuous(("Plot Armor",2),1,filter(attached,anything),always).
change(("Plot Armor",2),1,boost(2,2)).

card("Plots That Span Centuries").
printed("Plots That Span Centuries",type(scheme)).
printed("Plots That Span Centuries",ability(("Plots That Span Centuries",1))).
ability(("Plots That Span Centuries",1),triggered).

card("Plover Knights").
legal("Plover Knights").
printed_size("Plover Knights",3,3).
mana_value("Plover Knights",5).
cost_symbol("Plover Knights",1,w).
cost_symbol("Plover Knights",2,w).
identity("Plover Knights",w).
printed("Plover Knights",type(creature)).
printed("Plover Knights",subtype(creature,"Kithkin")).
printed("Plover Knights",subtype(creature,"Knight")).
printed("Plover Knights",color(w)).
printed("Plover Knights",keyword("flying")).
printed("Plover Knights",keyword("first strike")).

card("Plow Through").
legal("Plow Through").
mana_value("Plow Through",1).
cost_symbol("Plow Through",1,g).
identity("Plow Through",g).
printed("Plow Through",type(sorcery)).
printed("Plow Through",color(g)).
printed("Plow Through",ability(("Plow Through",1))).
ability(("Plow Through",1),spell).
targeted(("Plow Through",1)).
target(("Plow Through",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target(("Plow Through",1),1,0,many,permanent(filter(battlefield(opponents),type(creature)))).
target(("Plow Through",1),1,0,many,permanent(filter(battlefield(everyone),subtype(artifact,"Vehicle")))).
target_limit(("Plow Through",1),1,uncounted).
instruction(("Plow Through",1),1,slot(1),might(presence)).
instruction(("Plow Through",1),1,game,might(cards)).

card("Plow Through Reito").
legal("Plow Through Reito").
mana_value("Plow Through Reito",2).
cost_symbol("Plow Through Reito",1,w).
identity("Plow Through Reito",w).
printed("Plow Through Reito",type(instant)).
printed("Plow Through Reito",subtype(instant,"Arcane")).
printed("Plow Through Reito",color(w)).
printed("Plow Through Reito",ability(("Plow Through Reito",1))).
ability(("Plow Through Reito",1),spell).
targeted(("Plow Through Reito",1)).
lasting(("Plow Through Reito",1)).
unmodelled(("Plow Through Reito",1),size,filter(target,anything)).
target(("Plow Through Reito",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Plow Through Reito",1),1,all,might(presence)).
instruction(("Plow Through Reito",1),1,game,might(cards)).
instruction(("Plow Through Reito",1),1,slot(1),might(brief(size))).

card("Plow Under").
legal("Plow Under").
mana_value("Plow Under",5).
cost_symbol("Plow Under",1,g).
cost_symbol("Plow Under",2,g).
identity("Plow Under",g).
printed("Plow Under",type(sorcery)).
printed("Plow Under",color(g)).
printed("Plow Under",ability(("Plow Under",1))).
ability(("Plow Under",1),spell).
targeted(("Plow Under",1)).
target(("Plow Under",1),1,2,2,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Plow Under",1),1,slot(1),might(presence)).
instruction(("Plow Under",1),1,game,might(cards)).

card("Plumb the Forbidden").
legal("Plumb the Forbidden").
mana_value("Plumb the Forbidden",2).
cost_symbol("Plumb the Forbidden",1,b).
identity("Plumb the Forbidden",b).
printed("Plumb the Forbidden",type(instant)).
printed("Plumb the Forbidden",color(b)).
printed("Plumb the Forbidden",ability(("Plumb the Forbidden",1))).
ability(("Plumb the Forbidden",1),spell).
instruction(("Plumb the Forbidden",1),1,game,draw).
instruction(("Plumb the Forbidden",1),2,game,might(life)).

card("Plumecreed Escort").
legal("Plumecreed Escort").
printed_size("Plumecreed Escort",2,1).
mana_value("Plumecreed Escort",2).
cost_symbol("Plumecreed Escort",1,u).
identity("Plumecreed Escort",u).
printed("Plumecreed Escort",type(creature)).
printed("Plumecreed Escort",subtype(creature,"Bird")).
printed("Plumecreed Escort",subtype(creature,"Scout")).
printed("Plumecreed Escort",color(u)).
printed("Plumecreed Escort",keyword("flash")).
printed("Plumecreed Escort",keyword("flying")).
printed("Plumecreed Escort",ability(("Plumecreed Escort",1))).
ability(("Plumecreed Escort",1),triggered).
targeted(("Plumecreed Escort",1)).
lasting(("Plumecreed Escort",1)).
continuous(("Plumecreed Escort",1),1,filter(target,anything),always).
change(("Plumecreed Escort",1),1,add(keyword("hexproof"))).
triggers(("Plumecreed Escort",1),enters(filter(self,anything))).
target(("Plumecreed Escort",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Plumecreed Escort",1),1,slot(1),grant("hexproof")).

card("Plumecreed Mentor").
legal("Plumecreed Mentor").
printed_size("Plumecreed Mentor",2,3).
mana_value("Plumecreed Mentor",3).
cost_symbol("Plumecreed Mentor",1,w).
cost_symbol("Plumecreed Mentor",2,u).
identity("Plumecreed Mentor",w).
identity("Plumecreed Mentor",u).
printed("Plumecreed Mentor",type(creature)).
printed("Plumecreed Mentor",subtype(creature,"Bird")).
printed("Plumecreed Mentor",subtype(creature,"Scout")).
printed("Plumecreed Mentor",color(w)).
printed("Plumecreed Mentor",color(u)).
printed("Plumecreed Mentor",keyword("flying")).
printed("Plumecreed Mentor",ability(("Plumecreed Mentor",1))).
ability(("Plumecreed Mentor",1),triggered).
targeted(("Plumecreed Mentor",1)).
triggers(("Plumecreed Mentor",1),enters(filter(self,anything))).
triggers(("Plumecreed Mentor",1),enters(filter(except(battlefield(you),self),both(type(creature),keyword("flying"))))).
target(("Plumecreed Mentor",1),1,1,1,permanent(filter(battlefield(you),both(type(creature),non(keyword("flying")))))).
instruction(("Plumecreed Mentor",1),1,slot(1),put("+1/+1",1)).

card("Plumes of Peace").
legal("Plumes of Peace").
mana_value("Plumes of Peace",3).
cost_symbol("Plumes of Peace",1,w).
cost_symbol("Plumes of Peace",2,u).
identity("Plumes of Peace",w).
identity("Plumes of Peace",u).
printed("Plumes of Peace",type(enchantment)).
printed("Plumes of Peace",subtype(enchantment,"Aura")).
printed("Plumes of Peace",color(w)).
printed("Plumes of Peace",color(u)).
printed("Plumes of Peace",keyword("enchant")).
printed("Plumes of Peace",ability(("Plumes of Peace",1))).
ability(("Plumes of Peace",1),static).
enchants(("Plumes of Peace",1)).
target(("Plumes of Peace",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Plumes of Peace",ability(("Plumes of Peace",2))).
ability(("Plumes of Peace",2),static).
governs(("Plumes of Peace",2),stays_tapped,filter(attached,anything),always).
printed("Plumes of Peace",ability(("Plumes of Peace",3))).
ability(("Plumes of Peace",3),activated).
targeted(("Plumes of Peace",3)).
cost(("Plumes of Peace",3),give(reveal,1,filter(self,anything))).
restriction(("Plumes of Peace",3),elsewhere).

card("Plumeveil").
legal("Plumeveil").
printed_size("Plumeveil",4,4).
mana_value("Plumeveil",3).
cost_symbol("Plumeveil",1,w).
cost_symbol("Plumeveil",1,u).
cost_symbol("Plumeveil",2,w).
cost_symbol("Plumeveil",2,u).
cost_symbol("Plumeveil",3,w).
cost_symbol("Plumeveil",3,u).
identity("Plumeveil",w).
identity("Plumeveil",u).
printed("Plumeveil",type(creature)).
printed("Plumeveil",subtype(creature,"Elemental")).
printed("Plumeveil",color(w)).
printed("Plumeveil",color(u)).
printed("Plumeveil",keyword("flash")).
printed("Plumeveil",keyword("defender")).
printed("Plumeveil",keyword("flying")).

card("Plummet").
legal("Plummet").
mana_value("Plummet",2).
cost_symbol("Plummet",1,g).
identity("Plummet",g).
printed("Plummet",type(instant)).
printed("Plummet",color(g)).
printed("Plummet",ability(("Plummet",1))).
ability(("Plummet",1),spell).
targeted(("Plummet",1)).
target(("Plummet",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Plummet",1),1,slot(1),move(destroy)).

card("Plunder").
legal("Plunder").
mana_value("Plunder",5).
cost_symbol("Plunder",1,r).
identity("Plunder",r).
printed("Plunder",type(sorcery)).
printed("Plunder",color(r)).
printed("Plunder",keyword("suspend")).
printed("Plunder",ability(("Plunder",1))).
ability(("Plunder",1),spell).
targeted(("Plunder",1)).
target(("Plunder",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(land))))).
instruction(("Plunder",1),1,slot(1),move(destroy)).

card("Plundered Statue").
printed("Plundered Statue",type(artifact)).
printed("Plundered Statue",ability(("Plundered Statue",1))).
ability(("Plundered Statue",1),triggered).
may_trigger(("Plundered Statue",1),turn_begins(everyone)).
instruction(("Plundered Statue",1),1,future,might(anything)).
printed("Plundered Statue",ability(("Plundered Statue",2))).
ability(("Plundered Statue",2),triggered).
triggers(("Plundered Statue",2),dies(filter(self,anything))).
instruction(("Plundered Statue",2),1,game,might(cards)).

card("Plunderer's Prize").
mana_value("Plunderer's Prize",1).
cost_symbol("Plunderer's Prize",1,u).
identity("Plunderer's Prize",u).
printed("Plunderer's Prize",type(sorcery)).
printed("Plunderer's Prize",color(u)).
printed("Plunderer's Prize",ability(("Plunderer's Prize",1))).
ability(("Plunderer's Prize",1),spell).
lasting(("Plunderer's Prize",1)).
unmodelled(("Plunderer's Prize",1),nonmana_abilities,filter(target,anything)).
instruction(("Plunderer's Prize",1),1,future,might(anything)).
x_symbols("Plunderer's Prize",1).

card("Plundering Barbarian").
legal("Plundering Barbarian").
printed_size("Plundering Barbarian",2,2).
mana_value("Plundering Barbarian",3).
cost_symbol("Plundering Barbarian",1,r).
identity("Plundering Barbarian",r).
printed("Plundering Barbarian",type(creature)).
printed("Plundering Barbarian",subtype(creature,"Dwarf")).
printed("Plundering Barbarian",subtype(creature,"Barbarian")).
printed("Plundering Barbarian",color(r)).
printed("Plundering Barbarian",ability(("Plundering Barbarian",1))).
ability(("Plundering Barbarian",1),triggered).
targeted(("Plundering Barbarian",1)).
triggers(("Plundering Barbarian",1),enters(filter(self,anything))).
mode_target(("Plundering Barbarian",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Plundering Barbarian",1),1,0,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Plundering Barbarian",1),1,modal).
instruction(("Plundering Barbarian",1),1,slot(1),might(presence)).
instruction(("Plundering Barbarian",1),1,game,might(cards)).
instruction(("Plundering Barbarian",1),1,game,might(newcomers)).

card("Plundering Pirate").
legal("Plundering Pirate").
printed_size("Plundering Pirate",3,2).
mana_value("Plundering Pirate",3).
cost_symbol("Plundering Pirate",1,r).
identity("Plundering Pirate",r).
printed("Plundering Pirate",type(creature)).
printed("Plundering Pirate",subtype(creature,"Orc")).
printed("Plundering Pirate",subtype(creature,"Pirate")).
printed("Plundering Pirate",color(r)).
printed("Plundering Pirate",ability(("Plundering Pirate",1))).
ability(("Plundering Pirate",1),triggered).
triggers(("Plundering Pirate",1),enters(filter(self,anything))).
instruction(("Plundering Pirate",1),1,game,might(newcomers)).

card("Plundering Predator").
printed_size("Plundering Predator",3,3).
mana_value("Plundering Predator",5).
cost_symbol("Plundering Predator",1,r).
identity("Plundering Predator",r).
printed("Plundering Predator",type(creature)).
printed("Plundering Predator",subtype(creature,"Dragon")).
printed("Plundering Predator",color(r)).
printed("Plundering Predator",keyword("flying")).
printed("Plundering Predator",ability(("Plundering Predator",1))).
ability(("Plundering Predator",1),triggered).
triggers(("Plundering Predator",1),enters(filter(self,anything))).
instruction(("Plundering Predator",1),1,game,might(cards)).

card("Plunge into Darkness").
legal("Plunge into Darkness").
mana_value("Plunge into Darkness",2).
cost_symbol("Plunge into Darkness",1,b).
identity("Plunge into Darkness",b).
printed("Plunge into Darkness",type(instant)).
printed("Plunge into Darkness",color(b)).
printed("Plunge into Darkness",keyword("entwine")).
printed("Plunge into Darkness",ability(("Plunge into Darkness",1))).
ability(("Plunge into Darkness",1),spell).
instruction(("Plunge into Darkness",1),1,all,might(presence)).
instruction(("Plunge into Darkness",1),1,game,might(cards)).
instruction(("Plunge into Darkness",1),1,game,might(life)).

card("Plunge into Winter").
legal("Plunge into Winter").
mana_value("Plunge into Winter",2).
cost_symbol("Plunge into Winter",1,w).
identity("Plunge into Winter",w).
printed("Plunge into Winter",type(instant)).
printed("Plunge into Winter",color(w)).
printed("Plunge into Winter",ability(("Plunge into Winter",1))).
ability(("Plunge into Winter",1),spell).
targeted(("Plunge into Winter",1)).
target(("Plunge into Winter",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Plunge into Winter",1),1,slot(1),tap).
instruction(("Plunge into Winter",1),2,game,draw).

