% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Rubble").
legal("Rubble").
mana_value("Rubble",3).
cost_symbol("Rubble",1,r).
identity("Rubble",u).
identity("Rubble",r).
printed("Rubble",type(sorcery)).
printed("Rubble",color(r)).
printed("Rubble",keyword("aftermath")).
printed("Rubble",ability(("Rubble",1))).
ability(("Rubble",1),spell).
targeted(("Rubble",1)).
target(("Rubble",1),1,0,3,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Rubble",1),1,slot(1),hold).
face_of("Rubble","Reduce // Rubble",2).

card("Rubble Reading").
legal("Rubble Reading").
mana_value("Rubble Reading",4).
cost_symbol("Rubble Reading",1,r).
identity("Rubble Reading",r).
printed("Rubble Reading",type(sorcery)).
printed("Rubble Reading",color(r)).
printed("Rubble Reading",ability(("Rubble Reading",1))).
ability(("Rubble Reading",1),spell).
targeted(("Rubble Reading",1)).
target(("Rubble Reading",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Rubble Reading",1),1,slot(1),move(destroy)).

card("Rubble Rouser").
printed_size("Rubble Rouser",1,4).
mana_value("Rubble Rouser",3).
cost_symbol("Rubble Rouser",1,r).
identity("Rubble Rouser",r).
printed("Rubble Rouser",type(creature)).
printed("Rubble Rouser",subtype(creature,"Dwarf")).
printed("Rubble Rouser",subtype(creature,"Sorcerer")).
printed("Rubble Rouser",color(r)).
printed("Rubble Rouser",ability(("Rubble Rouser",1))).
ability(("Rubble Rouser",1),triggered).
triggers(("Rubble Rouser",1),enters(filter(self,anything))).
instruction(("Rubble Rouser",1),1,game,might(cards)).
printed("Rubble Rouser",ability(("Rubble Rouser",2))).
ability(("Rubble Rouser",2),activated).
tap_cost(("Rubble Rouser",2)).
adds(("Rubble Rouser",2),mana(r,1)).
cost(("Rubble Rouser",2),give(exile,1,filter(graveyard(you),anything))).
instruction(("Rubble Rouser",2),1,game,might(mana)).
instruction(("Rubble Rouser",2),1,self,might(damage)).
instruction(("Rubble Rouser",2),1,game,might(life)).

card("Rubble Slinger").
legal("Rubble Slinger").
printed_size("Rubble Slinger",2,3).
mana_value("Rubble Slinger",3).
cost_symbol("Rubble Slinger",1,r).
cost_symbol("Rubble Slinger",1,g).
identity("Rubble Slinger",r).
identity("Rubble Slinger",g).
printed("Rubble Slinger",type(creature)).
printed("Rubble Slinger",subtype(creature,"Human")).
printed("Rubble Slinger",subtype(creature,"Warrior")).
printed("Rubble Slinger",color(r)).
printed("Rubble Slinger",color(g)).
printed("Rubble Slinger",keyword("reach")).

card("Rubbleback Rhino").
legal("Rubbleback Rhino").
printed_size("Rubbleback Rhino",3,4).
mana_value("Rubbleback Rhino",5).
cost_symbol("Rubbleback Rhino",1,g).
identity("Rubbleback Rhino",g).
printed("Rubbleback Rhino",type(creature)).
printed("Rubbleback Rhino",subtype(creature,"Rhino")).
printed("Rubbleback Rhino",color(g)).
printed("Rubbleback Rhino",keyword("hexproof")).

card("Rubblebelt Boar").
legal("Rubblebelt Boar").
printed_size("Rubblebelt Boar",3,3).
mana_value("Rubblebelt Boar",4).
cost_symbol("Rubblebelt Boar",1,r).
identity("Rubblebelt Boar",r).
printed("Rubblebelt Boar",type(creature)).
printed("Rubblebelt Boar",subtype(creature,"Boar")).
printed("Rubblebelt Boar",color(r)).
printed("Rubblebelt Boar",ability(("Rubblebelt Boar",1))).
ability(("Rubblebelt Boar",1),triggered).
targeted(("Rubblebelt Boar",1)).
lasting(("Rubblebelt Boar",1)).
continuous(("Rubblebelt Boar",1),1,filter(target,anything),always).
change(("Rubblebelt Boar",1),1,boost(2,0)).
triggers(("Rubblebelt Boar",1),enters(filter(self,anything))).
target(("Rubblebelt Boar",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rubblebelt Boar",1),1,slot(1),boost(2,0)).

card("Rubblebelt Braggart").
legal("Rubblebelt Braggart").
printed_size("Rubblebelt Braggart",5,5).
mana_value("Rubblebelt Braggart",5).
cost_symbol("Rubblebelt Braggart",1,r).
identity("Rubblebelt Braggart",r).
printed("Rubblebelt Braggart",type(creature)).
printed("Rubblebelt Braggart",subtype(creature,"Lizard")).
printed("Rubblebelt Braggart",subtype(creature,"Warrior")).
printed("Rubblebelt Braggart",color(r)).
printed("Rubblebelt Braggart",ability(("Rubblebelt Braggart",1))).
ability(("Rubblebelt Braggart",1),triggered).

card("Rubblebelt Maaka").
legal("Rubblebelt Maaka").
printed_size("Rubblebelt Maaka",3,3).
mana_value("Rubblebelt Maaka",4).
cost_symbol("Rubblebelt Maaka",1,r).
identity("Rubblebelt Maaka",r).
printed("Rubblebelt Maaka",type(creature)).
printed("Rubblebelt Maaka",subtype(creature,"Cat")).
printed("Rubblebelt Maaka",color(r)).
printed("Rubblebelt Maaka",ability(("Rubblebelt Maaka",1))).
ability(("Rubblebelt Maaka",1),activated).
targeted(("Rubblebelt Maaka",1)).
lasting(("Rubblebelt Maaka",1)).
continuous(("Rubblebelt Maaka",1),1,filter(target,anything),always).
change(("Rubblebelt Maaka",1),1,boost(3,3)).
cost(("Rubblebelt Maaka",1),give(discard,1,filter(self,anything))).
restriction(("Rubblebelt Maaka",1),elsewhere).

card("Rubblebelt Maverick").
legal("Rubblebelt Maverick").
printed_size("Rubblebelt Maverick",1,1).
mana_value("Rubblebelt Maverick",1).
cost_symbol("Rubblebelt Maverick",1,g).
identity("Rubblebelt Maverick",g).
printed("Rubblebelt Maverick",type(creature)).
printed("Rubblebelt Maverick",subtype(creature,"Human")).
printed("Rubblebelt Maverick",subtype(creature,"Detective")).
printed("Rubblebelt Maverick",color(g)).
printed("Rubblebelt Maverick",ability(("Rubblebelt Maverick",1))).
ability(("Rubblebelt Maverick",1),triggered).
triggers(("Rubblebelt Maverick",1),enters(filter(self,anything))).
instruction(("Rubblebelt Maverick",1),1,game,might(cards)).
printed("Rubblebelt Maverick",ability(("Rubblebelt Maverick",2))).
ability(("Rubblebelt Maverick",2),activated).
targeted(("Rubblebelt Maverick",2)).
cost(("Rubblebelt Maverick",2),give(exile,1,filter(self,anything))).
restriction(("Rubblebelt Maverick",2),elsewhere).

card("Rubblebelt Raiders").
legal("Rubblebelt Raiders").
printed_size("Rubblebelt Raiders",3,3).
mana_value("Rubblebelt Raiders",4).
cost_symbol("Rubblebelt Raiders",1,r).
cost_symbol("Rubblebelt Raiders",1,g).
cost_symbol("Rubblebelt Raiders",2,r).
cost_symbol("Rubblebelt Raiders",2,g).
cost_symbol("Rubblebelt Raiders",3,r).
cost_symbol("Rubblebelt Raiders",3,g).
identity("Rubblebelt Raiders",r).
identity("Rubblebelt Raiders",g).
printed("Rubblebelt Raiders",type(creature)).
printed("Rubblebelt Raiders",subtype(creature,"Human")).
printed("Rubblebelt Raiders",subtype(creature,"Warrior")).
printed("Rubblebelt Raiders",color(r)).
printed("Rubblebelt Raiders",color(g)).
printed("Rubblebelt Raiders",ability(("Rubblebelt Raiders",1))).
ability(("Rubblebelt Raiders",1),triggered).

card("Rubblebelt Recluse").
legal("Rubblebelt Recluse").
printed_size("Rubblebelt Recluse",6,5).
mana_value("Rubblebelt Recluse",5).
cost_symbol("Rubblebelt Recluse",1,r).
identity("Rubblebelt Recluse",r).
printed("Rubblebelt Recluse",type(creature)).
printed("Rubblebelt Recluse",subtype(creature,"Ogre")).
printed("Rubblebelt Recluse",subtype(creature,"Berserker")).
printed("Rubblebelt Recluse",color(r)).
printed("Rubblebelt Recluse",ability(("Rubblebelt Recluse",1))).
ability(("Rubblebelt Recluse",1),static).

card("Rubblebelt Rioters").
legal("Rubblebelt Rioters").
printed_size("Rubblebelt Rioters",0,4).
mana_value("Rubblebelt Rioters",3).
cost_symbol("Rubblebelt Rioters",1,r).
cost_symbol("Rubblebelt Rioters",2,g).
identity("Rubblebelt Rioters",r).
identity("Rubblebelt Rioters",g).
printed("Rubblebelt Rioters",type(creature)).
printed("Rubblebelt Rioters",subtype(creature,"Human")).
printed("Rubblebelt Rioters",subtype(creature,"Berserker")).
printed("Rubblebelt Rioters",color(r)).
printed("Rubblebelt Rioters",color(g)).
printed("Rubblebelt Rioters",keyword("haste")).
printed("Rubblebelt Rioters",ability(("Rubblebelt Rioters",1))).
ability(("Rubblebelt Rioters",1),triggered).
lasting(("Rubblebelt Rioters",1)).
on_source(("Rubblebelt Rioters",1)).
unmodelled(("Rubblebelt Rioters",1),size,filter(target,anything)).

card("Rubblebelt Runner").
legal("Rubblebelt Runner").
printed_size("Rubblebelt Runner",3,3).
mana_value("Rubblebelt Runner",3).
cost_symbol("Rubblebelt Runner",1,r).
cost_symbol("Rubblebelt Runner",2,g).
identity("Rubblebelt Runner",r).
identity("Rubblebelt Runner",g).
printed("Rubblebelt Runner",type(creature)).
printed("Rubblebelt Runner",subtype(creature,"Lizard")).
printed("Rubblebelt Runner",subtype(creature,"Warrior")).
printed("Rubblebelt Runner",color(r)).
printed("Rubblebelt Runner",color(g)).
printed("Rubblebelt Runner",ability(("Rubblebelt Runner",1))).
ability(("Rubblebelt Runner",1),static).

card("Rubblehulk").
legal("Rubblehulk").
printed_size("Rubblehulk",0,0).
mana_value("Rubblehulk",6).
cost_symbol("Rubblehulk",1,r).
cost_symbol("Rubblehulk",2,g).
identity("Rubblehulk",r).
identity("Rubblehulk",g).
printed("Rubblehulk",type(creature)).
printed("Rubblehulk",subtype(creature,"Elemental")).
printed("Rubblehulk",color(r)).
printed("Rubblehulk",color(g)).
printed("Rubblehulk",ability(("Rubblehulk",1))).
ability(("Rubblehulk",1),static).
continuous(("Rubblehulk",1),1,filter(self,anything),always).
change(("Rubblehulk",1),1,define_size(count(filter(battlefield(you),type(land))),count(filter(battlefield(you),type(land))))).
printed("Rubblehulk",ability(("Rubblehulk",2))).
ability(("Rubblehulk",2),activated).
targeted(("Rubblehulk",2)).
lasting(("Rubblehulk",2)).
unmodelled(("Rubblehulk",2),size,filter(target,anything)).
cost(("Rubblehulk",2),give(discard,1,filter(self,anything))).
restriction(("Rubblehulk",2),elsewhere).
frail("Rubblehulk").

card("Rubinia Soulsinger").
legal("Rubinia Soulsinger").
printed_size("Rubinia Soulsinger",2,3).
mana_value("Rubinia Soulsinger",5).
cost_symbol("Rubinia Soulsinger",1,g).
cost_symbol("Rubinia Soulsinger",2,w).
cost_symbol("Rubinia Soulsinger",3,u).
identity("Rubinia Soulsinger",w).
identity("Rubinia Soulsinger",u).
identity("Rubinia Soulsinger",g).
printed("Rubinia Soulsinger",supertype(legendary)).
printed("Rubinia Soulsinger",type(creature)).
printed("Rubinia Soulsinger",subtype(creature,"Faerie")).
printed("Rubinia Soulsinger",color(w)).
printed("Rubinia Soulsinger",color(u)).
printed("Rubinia Soulsinger",color(g)).
printed("Rubinia Soulsinger",ability(("Rubinia Soulsinger",1))).
ability(("Rubinia Soulsinger",1),static).
governs(("Rubinia Soulsinger",1),unread(untapping),filter(self,anything),always).
printed("Rubinia Soulsinger",ability(("Rubinia Soulsinger",2))).
ability(("Rubinia Soulsinger",2),activated).
tap_cost(("Rubinia Soulsinger",2)).
targeted(("Rubinia Soulsinger",2)).
lasting(("Rubinia Soulsinger",2)).
continuous(("Rubinia Soulsinger",2),1,filter(target,anything),always).
change(("Rubinia Soulsinger",2),1,take_control).
target(("Rubinia Soulsinger",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rubinia Soulsinger",2),1,slot(1),might(control)).
instruction(("Rubinia Soulsinger",2),1,self,might(control)).

card("Ruby Collector").
printed_size("Ruby Collector",1,1).
mana_value("Ruby Collector",1).
cost_symbol("Ruby Collector",1,w).
identity("Ruby Collector",w).
identity("Ruby Collector",r).
printed("Ruby Collector",type(creature)).
printed("Ruby Collector",subtype(creature,"Human")).
printed("Ruby Collector",subtype(creature,"Detective")).
printed("Ruby Collector",color(w)).
printed("Ruby Collector",ability(("Ruby Collector",1))).
ability(("Ruby Collector",1),triggered).
printed("Ruby Collector",ability(("Ruby Collector",2))).
ability(("Ruby Collector",2),activated).
lasting(("Ruby Collector",2)).
continuous(("Ruby Collector",2),1,filter(battlefield(you),type(creature)),always).
change(("Ruby Collector",2),1,boost(1,0)).
instruction(("Ruby Collector",2),1,each(filter(battlefield(you),type(creature))),boost(1,0)).

card("Ruby, Daring Tracker").
legal("Ruby, Daring Tracker").
printed_size("Ruby, Daring Tracker",1,2).
mana_value("Ruby, Daring Tracker",2).
cost_symbol("Ruby, Daring Tracker",1,r).
cost_symbol("Ruby, Daring Tracker",2,g).
identity("Ruby, Daring Tracker",r).
identity("Ruby, Daring Tracker",g).
printed("Ruby, Daring Tracker",supertype(legendary)).
printed("Ruby, Daring Tracker",type(creature)).
printed("Ruby, Daring Tracker",subtype(creature,"Human")).
printed("Ruby, Daring Tracker",subtype(creature,"Scout")).
printed("Ruby, Daring Tracker",color(r)).
printed("Ruby, Daring Tracker",color(g)).
printed("Ruby, Daring Tracker",keyword("haste")).
printed("Ruby, Daring Tracker",ability(("Ruby, Daring Tracker",1))).
ability(("Ruby, Daring Tracker",1),triggered).
lasting(("Ruby, Daring Tracker",1)).
on_source(("Ruby, Daring Tracker",1)).
continuous(("Ruby, Daring Tracker",1),1,filter(target,anything),always).
change(("Ruby, Daring Tracker",1),1,boost(2,2)).
printed("Ruby, Daring Tracker",ability(("Ruby, Daring Tracker",2))).
ability(("Ruby, Daring Tracker",2),activated).
tap_cost(("Ruby, Daring Tracker",2)).
adds(("Ruby, Daring Tracker",2),mana(or(r,g),1)).
instruction(("Ruby, Daring Tracker",2),1,game,might(mana)).

card("Ruby Leech").
legal("Ruby Leech").
printed_size("Ruby Leech",2,2).
mana_value("Ruby Leech",2).
cost_symbol("Ruby Leech",1,r).
identity("Ruby Leech",r).
printed("Ruby Leech",type(creature)).
printed("Ruby Leech",subtype(creature,"Leech")).
printed("Ruby Leech",color(r)).
printed("Ruby Leech",keyword("first strike")).
printed("Ruby Leech",ability(("Ruby Leech",1))).
ability(("Ruby Leech",1),static).

card("Ruby Medallion").
legal("Ruby Medallion").
mana_value("Ruby Medallion",2).
printed("Ruby Medallion",type(artifact)).
printed("Ruby Medallion",ability(("Ruby Medallion",1))).
ability(("Ruby Medallion",1),static).

card("Rude Awakening").
legal("Rude Awakening").
mana_value("Rude Awakening",5).
cost_symbol("Rude Awakening",1,g).
identity("Rude Awakening",g).
printed("Rude Awakening",type(sorcery)).
printed("Rude Awakening",color(g)).
printed("Rude Awakening",keyword("entwine")).
printed("Rude Awakening",ability(("Rude Awakening",1))).
ability(("Rude Awakening",1),spell).
lasting(("Rude Awakening",1)).
continuous(("Rude Awakening",1),1,filter(battlefield(you),type(land)),always).
change(("Rude Awakening",1),1,add(type(creature))).
change(("Rude Awakening",1),1,set_size(2,2)).
instruction(("Rude Awakening",1),1,all,might(tapped)).
instruction(("Rude Awakening",1),1,all,might(brief(traits))).
instruction(("Rude Awakening",1),1,all,might(brief(size))).
instruction(("Rude Awakening",1),1,all,might(presence)).
instruction(("Rude Awakening",1),1,all,might(counters)).

card("Ruff, Underdog Champ").
printed_size("Ruff, Underdog Champ",3,2).
mana_value("Ruff, Underdog Champ",4).
cost_symbol("Ruff, Underdog Champ",1,w).
cost_symbol("Ruff, Underdog Champ",2,w).
identity("Ruff, Underdog Champ",w).
printed("Ruff, Underdog Champ",supertype(legendary)).
printed("Ruff, Underdog Champ",type(creature)).
printed("Ruff, Underdog Champ",subtype(creature,"Dog")).
printed("Ruff, Underdog Champ",subtype(creature,"Soldier")).
printed("Ruff, Underdog Champ",color(w)).
printed("Ruff, Underdog Champ",keyword("first strike")).
printed("Ruff, Underdog Champ",keyword("lifelink")).
printed("Ruff, Underdog Champ",ability(("Ruff, Underdog Champ",1))).
ability(("Ruff, Underdog Champ",1),static).
unmodelled(("Ruff, Underdog Champ",1),subtypes(creature),filter(battlefield(everyone),anything)).
printed("Ruff, Underdog Champ",ability(("Ruff, Underdog Champ",2))).
ability(("Ruff, Underdog Champ",2),static).
unmodelled(("Ruff, Underdog Champ",2),size,filter(self,anything)).
unmodelled(("Ruff, Underdog Champ",2),size,filter(except(battlefield(you),self),subtype(creature,"Dog"))).

card("Rufus Shinra").
legal("Rufus Shinra").
printed_size("Rufus Shinra",2,4).
mana_value("Rufus Shinra",3).
cost_symbol("Rufus Shinra",1,w).
cost_symbol("Rufus Shinra",2,b).
identity("Rufus Shinra",w).
identity("Rufus Shinra",b).
printed("Rufus Shinra",supertype(legendary)).
printed("Rufus Shinra",type(creature)).
printed("Rufus Shinra",subtype(creature,"Human")).
printed("Rufus Shinra",subtype(creature,"Noble")).
printed("Rufus Shinra",color(w)).
printed("Rufus Shinra",color(b)).
printed("Rufus Shinra",ability(("Rufus Shinra",1))).
ability(("Rufus Shinra",1),triggered).

card("Rug of Smothering").
legal("Rug of Smothering").
printed_size("Rug of Smothering",1,3).
mana_value("Rug of Smothering",3).
printed("Rug of Smothering",type(artifact)).
printed("Rug of Smothering",type(creature)).
printed("Rug of Smothering",subtype(creature,"Construct")).
printed("Rug of Smothering",keyword("flying")).
printed("Rug of Smothering",ability(("Rug of Smothering",1))).
ability(("Rug of Smothering",1),triggered).
triggers(("Rug of Smothering",1),cast(everyone,filter(self,anything))).
instruction(("Rug of Smothering",1),1,game,might(life)).

card("Rugged Highlands").
legal("Rugged Highlands").
identity("Rugged Highlands",r).
identity("Rugged Highlands",g).
printed("Rugged Highlands",type(land)).
printed("Rugged Highlands",ability(("Rugged Highlands",1))).
ability(("Rugged Highlands",1),static).
on_entering(("Rugged Highlands",1)).
instruction(("Rugged Highlands",1),1,self,tap).
printed("Rugged Highlands",ability(("Rugged Highlands",2))).
ability(("Rugged Highlands",2),triggered).
triggers(("Rugged Highlands",2),enters(filter(self,anything))).
instruction(("Rugged Highlands",2),1,players(you),gain_life(1)).
printed("Rugged Highlands",ability(("Rugged Highlands",3))).
ability(("Rugged Highlands",3),activated).
tap_cost(("Rugged Highlands",3)).
adds(("Rugged Highlands",3),mana(or(r,g),1)).
instruction(("Rugged Highlands",3),1,game,might(mana)).

card("Rugged Prairie").
legal("Rugged Prairie").
identity("Rugged Prairie",w).
identity("Rugged Prairie",r).
printed("Rugged Prairie",type(land)).
printed("Rugged Prairie",ability(("Rugged Prairie",1))).
ability(("Rugged Prairie",1),activated).
tap_cost(("Rugged Prairie",1)).
adds(("Rugged Prairie",1),mana(c,1)).
instruction(("Rugged Prairie",1),1,game,might(mana)).
printed("Rugged Prairie",ability(("Rugged Prairie",2))).
ability(("Rugged Prairie",2),activated).
tap_cost(("Rugged Prairie",2)).
adds(("Rugged Prairie",2),choose(choose(mana(r,2),plus(mana(r,1),mana(w,1))),mana(w,2))).
instruction(("Rugged Prairie",2),1,game,might(mana)).

card("Ruham Djinn").
legal("Ruham Djinn").
printed_size("Ruham Djinn",5,5).
mana_value("Ruham Djinn",6).
cost_symbol("Ruham Djinn",1,w).
identity("Ruham Djinn",w).
printed("Ruham Djinn",type(creature)).
printed("Ruham Djinn",subtype(creature,"Djinn")).
printed("Ruham Djinn",color(w)).
printed("Ruham Djinn",keyword("first strike")).
printed("Ruham Djinn",ability(("Ruham Djinn",1))).
ability(("Ruham Djinn",1),static).
unmodelled(("Ruham Djinn",1),size,filter(self,anything)).
governs(("Ruham Djinn",1),unread(shrinking),all,always).

card("Ruhan of the Fomori").
legal("Ruhan of the Fomori").
printed_size("Ruhan of the Fomori",7,7).
mana_value("Ruhan of the Fomori",4).
cost_symbol("Ruhan of the Fomori",1,u).
cost_symbol("Ruhan of the Fomori",2,r).
cost_symbol("Ruhan of the Fomori",3,w).
identity("Ruhan of the Fomori",w).
identity("Ruhan of the Fomori",u).
identity("Ruhan of the Fomori",r).
printed("Ruhan of the Fomori",supertype(legendary)).
printed("Ruhan of the Fomori",type(creature)).
printed("Ruhan of the Fomori",subtype(creature,"Giant")).
printed("Ruhan of the Fomori",subtype(creature,"Warrior")).
printed("Ruhan of the Fomori",color(w)).
printed("Ruhan of the Fomori",color(u)).
printed("Ruhan of the Fomori",color(r)).
printed("Ruhan of the Fomori",ability(("Ruhan of the Fomori",1))).
ability(("Ruhan of the Fomori",1),triggered).
may_trigger(("Ruhan of the Fomori",1),turn_ends(you)).

card("Ruin").
legal("Ruin").
mana_value("Ruin",3).
cost_symbol("Ruin",1,r).
cost_symbol("Ruin",2,r).
identity("Ruin",r).
identity("Ruin",g).
printed("Ruin",type(sorcery)).
printed("Ruin",color(r)).
printed("Ruin",keyword("aftermath")).
printed("Ruin",ability(("Ruin",1))).
ability(("Ruin",1),spell).
targeted(("Ruin",1)).
target(("Ruin",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ruin",1),1,slot(1),might(damage)).
instruction(("Ruin",1),1,game,might(life)).
face_of("Ruin","Road // Ruin",2).

card("Ruin Crab").
legal("Ruin Crab").
printed_size("Ruin Crab",0,3).
mana_value("Ruin Crab",1).
cost_symbol("Ruin Crab",1,u).
identity("Ruin Crab",u).
printed("Ruin Crab",type(creature)).
printed("Ruin Crab",subtype(creature,"Crab")).
printed("Ruin Crab",color(u)).
printed("Ruin Crab",ability(("Ruin Crab",1))).
ability(("Ruin Crab",1),triggered).
triggers(("Ruin Crab",1),enters(filter(battlefield(you),type(land)))).
instruction(("Ruin Crab",1),1,game,might(cards)).

card("Ruin Ghost").
legal("Ruin Ghost").
printed_size("Ruin Ghost",1,1).
mana_value("Ruin Ghost",2).
cost_symbol("Ruin Ghost",1,w).
identity("Ruin Ghost",w).
printed("Ruin Ghost",type(creature)).
printed("Ruin Ghost",subtype(creature,"Spirit")).
printed("Ruin Ghost",color(w)).
printed("Ruin Ghost",ability(("Ruin Ghost",1))).
ability(("Ruin Ghost",1),activated).
tap_cost(("Ruin Ghost",1)).
targeted(("Ruin Ghost",1)).
target(("Ruin Ghost",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Ruin Ghost",1),1,future,might(anything)).

card("Ruin Grinder").
legal("Ruin Grinder").
printed_size("Ruin Grinder",7,4).
mana_value("Ruin Grinder",6).
cost_symbol("Ruin Grinder",1,r).
identity("Ruin Grinder",r).
printed("Ruin Grinder",type(artifact)).
printed("Ruin Grinder",type(creature)).
printed("Ruin Grinder",subtype(creature,"Construct")).
printed("Ruin Grinder",color(r)).
printed("Ruin Grinder",keyword("menace")).
printed("Ruin Grinder",keyword("mountaincycling")).
printed("Ruin Grinder",ability(("Ruin Grinder",1))).
ability(("Ruin Grinder",1),triggered).
triggers(("Ruin Grinder",1),dies(filter(self,anything))).
instruction(("Ruin Grinder",1),1,game,might(cards)).
printed("Ruin Grinder",ability(("Ruin Grinder",2))).
ability(("Ruin Grinder",2),activated).
cost(("Ruin Grinder",2),give(discard,1,filter(self,anything))).
restriction(("Ruin Grinder",2),elsewhere).

card("Ruin in Their Wake").
legal("Ruin in Their Wake").
mana_value("Ruin in Their Wake",2).
cost_symbol("Ruin in Their Wake",1,g).
identity("Ruin in Their Wake",g).
printed("Ruin in Their Wake",type(sorcery)).
printed("Ruin in Their Wake",keyword("devoid")).
printed("Ruin in Their Wake",ability(("Ruin in Their Wake",1))).
ability(("Ruin in Their Wake",1),spell).
instruction(("Ruin in Their Wake",1),1,future,might(anything)).

card("Ruin-Lurker Bat").
legal("Ruin-Lurker Bat").
printed_size("Ruin-Lurker Bat",1,1).
mana_value("Ruin-Lurker Bat",1).
cost_symbol("Ruin-Lurker Bat",1,w).
identity("Ruin-Lurker Bat",w).
printed("Ruin-Lurker Bat",type(creature)).
printed("Ruin-Lurker Bat",subtype(creature,"Bat")).
printed("Ruin-Lurker Bat",color(w)).
printed("Ruin-Lurker Bat",keyword("flying")).
printed("Ruin-Lurker Bat",keyword("lifelink")).
printed("Ruin-Lurker Bat",ability(("Ruin-Lurker Bat",1))).
ability(("Ruin-Lurker Bat",1),triggered).
may_trigger(("Ruin-Lurker Bat",1),turn_ends(you)).
triggers_if(("Ruin-Lurker Bat",1),unknown).

card("Ruin Processor").
legal("Ruin Processor").
printed_size("Ruin Processor",7,8).
mana_value("Ruin Processor",7).
printed("Ruin Processor",type(creature)).
printed("Ruin Processor",subtype(creature,"Eldrazi")).
printed("Ruin Processor",subtype(creature,"Processor")).
printed("Ruin Processor",ability(("Ruin Processor",1))).
ability(("Ruin Processor",1),triggered).
triggers(("Ruin Processor",1),cast_itself).
instruction(("Ruin Processor",1),1,game,might(cards)).
instruction(("Ruin Processor",1),1,game,might(life)).

card("Ruin Raider").
legal("Ruin Raider").
printed_size("Ruin Raider",3,2).
mana_value("Ruin Raider",3).
cost_symbol("Ruin Raider",1,b).
identity("Ruin Raider",b).
printed("Ruin Raider",type(creature)).
printed("Ruin Raider",subtype(creature,"Orc")).
printed("Ruin Raider",subtype(creature,"Pirate")).
printed("Ruin Raider",color(b)).
printed("Ruin Raider",ability(("Ruin Raider",1))).
ability(("Ruin Raider",1),triggered).
may_trigger(("Ruin Raider",1),turn_ends(you)).
triggers_if(("Ruin Raider",1),at_least(stat(you,"attackers"),1)).
instruction(("Ruin Raider",1),1,game,might(cards)).
instruction(("Ruin Raider",1),1,game,might(life)).

card("Ruin Rat").
legal("Ruin Rat").
printed_size("Ruin Rat",1,1).
mana_value("Ruin Rat",2).
cost_symbol("Ruin Rat",1,b).
identity("Ruin Rat",b).
printed("Ruin Rat",type(creature)).
printed("Ruin Rat",subtype(creature,"Rat")).
printed("Ruin Rat",color(b)).
printed("Ruin Rat",keyword("deathtouch")).
printed("Ruin Rat",ability(("Ruin Rat",1))).
ability(("Ruin Rat",1),triggered).
targeted(("Ruin Rat",1)).
triggers(("Ruin Rat",1),dies(filter(self,anything))).
target(("Ruin Rat",1),1,1,1,roughly(card(unknown))).
instruction(("Ruin Rat",1),1,slot(1),might(presence)).
instruction(("Ruin Rat",1),1,game,might(cards)).

card("Ruination").
legal("Ruination").
mana_value("Ruination",4).
cost_symbol("Ruination",1,r).
identity("Ruination",r).
printed("Ruination",type(sorcery)).
printed("Ruination",color(r)).
printed("Ruination",ability(("Ruination",1))).
ability(("Ruination",1),spell).
instruction(("Ruination",1),1,each(filter(battlefield(everyone),both(non(supertype(basic)),type(land)))),move(destroy)).

card("Ruination Guide").
legal("Ruination Guide").
printed_size("Ruination Guide",3,2).
mana_value("Ruination Guide",3).
cost_symbol("Ruination Guide",1,u).
identity("Ruination Guide",u).
printed("Ruination Guide",type(creature)).
printed("Ruination Guide",subtype(creature,"Eldrazi")).
printed("Ruination Guide",subtype(creature,"Drone")).
printed("Ruination Guide",keyword("devoid")).
printed("Ruination Guide",keyword("ingest")).
printed("Ruination Guide",ability(("Ruination Guide",1))).
ability(("Ruination Guide",1),static).
continuous(("Ruination Guide",1),1,filter(except(battlefield(you),self),both(non(at_least(color_count,1)),type(creature))),always).
change(("Ruination Guide",1),1,boost(1,0)).

card("Ruination Rioter").
legal("Ruination Rioter").
printed_size("Ruination Rioter",2,2).
mana_value("Ruination Rioter",2).
cost_symbol("Ruination Rioter",1,r).
cost_symbol("Ruination Rioter",2,g).
identity("Ruination Rioter",r).
identity("Ruination Rioter",g).
printed("Ruination Rioter",type(creature)).
printed("Ruination Rioter",subtype(creature,"Human")).
printed("Ruination Rioter",subtype(creature,"Berserker")).
printed("Ruination Rioter",color(r)).
printed("Ruination Rioter",color(g)).
printed("Ruination Rioter",ability(("Ruination Rioter",1))).
ability(("Ruination Rioter",1),triggered).
targeted(("Ruination Rioter",1)).
triggers(("Ruination Rioter",1),dies(filter(self,anything))).
target(("Ruination Rioter",1),1,1,1,any).
instruction(("Ruination Rioter",1),1,slot(1),might(damage)).
instruction(("Ruination Rioter",1),1,self,might(damage)).
instruction(("Ruination Rioter",1),1,game,might(life)).

card("Ruination Wurm").
legal("Ruination Wurm").
printed_size("Ruination Wurm",7,6).
mana_value("Ruination Wurm",6).
cost_symbol("Ruination Wurm",1,r).
cost_symbol("Ruination Wurm",2,g).
identity("Ruination Wurm",r).
identity("Ruination Wurm",g).
printed("Ruination Wurm",type(creature)).
printed("Ruination Wurm",subtype(creature,"Wurm")).
printed("Ruination Wurm",color(r)).
printed("Ruination Wurm",color(g)).

card("Ruinous Gremlin").
legal("Ruinous Gremlin").
printed_size("Ruinous Gremlin",1,1).
mana_value("Ruinous Gremlin",1).
cost_symbol("Ruinous Gremlin",1,r).
identity("Ruinous Gremlin",r).
printed("Ruinous Gremlin",type(creature)).
printed("Ruinous Gremlin",subtype(creature,"Gremlin")).
printed("Ruinous Gremlin",color(r)).
printed("Ruinous Gremlin",ability(("Ruinous Gremlin",1))).
ability(("Ruinous Gremlin",1),activated).
targeted(("Ruinous Gremlin",1)).
cost(("Ruinous Gremlin",1),give(sacrifice,1,filter(self,anything))).
target(("Ruinous Gremlin",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Ruinous Gremlin",1),1,slot(1),move(destroy)).

card("Ruinous Intrusion").
legal("Ruinous Intrusion").
mana_value("Ruinous Intrusion",4).
cost_symbol("Ruinous Intrusion",1,g).
identity("Ruinous Intrusion",g).
printed("Ruinous Intrusion",type(instant)).
printed("Ruinous Intrusion",color(g)).
printed("Ruinous Intrusion",ability(("Ruinous Intrusion",1))).
ability(("Ruinous Intrusion",1),spell).
targeted(("Ruinous Intrusion",1)).
target(("Ruinous Intrusion",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target(("Ruinous Intrusion",1),2,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ruinous Intrusion",1),1,slot(1),move(exile)).
instruction(("Ruinous Intrusion",1),2,slot(2),might(counters)).

card("Ruinous Minotaur").
legal("Ruinous Minotaur").
printed_size("Ruinous Minotaur",5,2).
mana_value("Ruinous Minotaur",3).
cost_symbol("Ruinous Minotaur",1,r).
cost_symbol("Ruinous Minotaur",2,r).
identity("Ruinous Minotaur",r).
printed("Ruinous Minotaur",type(creature)).
printed("Ruinous Minotaur",subtype(creature,"Minotaur")).
printed("Ruinous Minotaur",subtype(creature,"Warrior")).
printed("Ruinous Minotaur",color(r)).
printed("Ruinous Minotaur",ability(("Ruinous Minotaur",1))).
ability(("Ruinous Minotaur",1),triggered).
may_trigger(("Ruinous Minotaur",1),damage).
instruction(("Ruinous Minotaur",1),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Ruinous Minotaur",1),1,game,might(cards)).

card("Ruinous Path").
legal("Ruinous Path").
mana_value("Ruinous Path",3).
cost_symbol("Ruinous Path",1,b).
cost_symbol("Ruinous Path",2,b).
identity("Ruinous Path",b).
printed("Ruinous Path",type(sorcery)).
printed("Ruinous Path",color(b)).
printed("Ruinous Path",keyword("awaken")).
printed("Ruinous Path",ability(("Ruinous Path",1))).
ability(("Ruinous Path",1),spell).
targeted(("Ruinous Path",1)).
lasting(("Ruinous Path",1)).
continuous(("Ruinous Path",1),1,filter(target,anything),always).
change(("Ruinous Path",1),1,add(subtype(creature,"Elemental"))).
change(("Ruinous Path",1),1,add(type(creature))).
change(("Ruinous Path",1),1,set_size(0,0)).
change(("Ruinous Path",1),1,add(keyword("haste"))).
target(("Ruinous Path",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Ruinous Path",1),1,slot(1),move(destroy)).

card("Ruinous Rampage").
legal("Ruinous Rampage").
mana_value("Ruinous Rampage",3).
cost_symbol("Ruinous Rampage",1,r).
cost_symbol("Ruinous Rampage",2,r).
identity("Ruinous Rampage",r).
printed("Ruinous Rampage",type(sorcery)).
printed("Ruinous Rampage",color(r)).
printed("Ruinous Rampage",ability(("Ruinous Rampage",1))).
ability(("Ruinous Rampage",1),spell).
instruction(("Ruinous Rampage",1),1,self,might(damage)).
instruction(("Ruinous Rampage",1),1,game,might(life)).
instruction(("Ruinous Rampage",1),1,all,might(presence)).
instruction(("Ruinous Rampage",1),1,game,might(cards)).

card("Ruinous Ultimatum").
legal("Ruinous Ultimatum").
mana_value("Ruinous Ultimatum",7).
cost_symbol("Ruinous Ultimatum",1,r).
cost_symbol("Ruinous Ultimatum",2,r).
cost_symbol("Ruinous Ultimatum",3,w).
cost_symbol("Ruinous Ultimatum",4,w).
cost_symbol("Ruinous Ultimatum",5,w).
cost_symbol("Ruinous Ultimatum",6,b).
cost_symbol("Ruinous Ultimatum",7,b).
identity("Ruinous Ultimatum",w).
identity("Ruinous Ultimatum",b).
identity("Ruinous Ultimatum",r).
printed("Ruinous Ultimatum",type(sorcery)).
printed("Ruinous Ultimatum",color(w)).
printed("Ruinous Ultimatum",color(b)).
printed("Ruinous Ultimatum",color(r)).
printed("Ruinous Ultimatum",ability(("Ruinous Ultimatum",1))).
ability(("Ruinous Ultimatum",1),spell).
instruction(("Ruinous Ultimatum",1),1,each(filter(battlefield(opponents),non(type(land)))),move(destroy)).

card("Ruinous Waterbending").
mana_value("Ruinous Waterbending",3).
cost_symbol("Ruinous Waterbending",1,b).
cost_symbol("Ruinous Waterbending",2,b).
identity("Ruinous Waterbending",b).
printed("Ruinous Waterbending",type(sorcery)).
printed("Ruinous Waterbending",subtype(instant,"Lesson")).
printed("Ruinous Waterbending",color(b)).
printed("Ruinous Waterbending",ability(("Ruinous Waterbending",1))).
ability(("Ruinous Waterbending",1),spell).
lasting(("Ruinous Waterbending",1)).
continuous(("Ruinous Waterbending",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Ruinous Waterbending",1),1,boost(-2,-2)).
instruction(("Ruinous Waterbending",1),1,each(filter(battlefield(everyone),type(creature))),boost(-2,-2)).
instruction(("Ruinous Waterbending",1),2,game,might(life)).

card("Ruins of Oran-Rief").
legal("Ruins of Oran-Rief").
printed("Ruins of Oran-Rief",type(land)).
printed("Ruins of Oran-Rief",ability(("Ruins of Oran-Rief",1))).
ability(("Ruins of Oran-Rief",1),static).
on_entering(("Ruins of Oran-Rief",1)).
instruction(("Ruins of Oran-Rief",1),1,self,tap).
printed("Ruins of Oran-Rief",ability(("Ruins of Oran-Rief",2))).
ability(("Ruins of Oran-Rief",2),activated).
tap_cost(("Ruins of Oran-Rief",2)).
adds(("Ruins of Oran-Rief",2),mana(c,1)).
instruction(("Ruins of Oran-Rief",2),1,game,might(mana)).
printed("Ruins of Oran-Rief",ability(("Ruins of Oran-Rief",3))).
ability(("Ruins of Oran-Rief",3),activated).
tap_cost(("Ruins of Oran-Rief",3)).
targeted(("Ruins of Oran-Rief",3)).
target(("Ruins of Oran-Rief",3),1,1,1,roughly(permanent(filter(battlefield(everyone),both(non(at_least(color_count,1)),type(creature)))))).
instruction(("Ruins of Oran-Rief",3),1,slot(1),might(counters)).

card("Ruins of Trokair").
legal("Ruins of Trokair").
identity("Ruins of Trokair",w).
printed("Ruins of Trokair",type(land)).
printed("Ruins of Trokair",ability(("Ruins of Trokair",1))).
ability(("Ruins of Trokair",1),static).
on_entering(("Ruins of Trokair",1)).
instruction(("Ruins of Trokair",1),1,self,tap).
printed("Ruins of Trokair",ability(("Ruins of Trokair",2))).
ability(("Ruins of Trokair",2),activated).
tap_cost(("Ruins of Trokair",2)).
adds(("Ruins of Trokair",2),mana(w,1)).
instruction(("Ruins of Trokair",2),1,game,might(mana)).
printed("Ruins of Trokair",ability(("Ruins of Trokair",3))).
ability(("Ruins of Trokair",3),activated).
tap_cost(("Ruins of Trokair",3)).
adds(("Ruins of Trokair",3),mana(w,2)).
sacrifices_source(("Ruins of Trokair",3)).
cost(("Ruins of Trokair",3),give(sacrifice,1,filter(self,anything))).
instruction(("Ruins of Trokair",3),1,game,might(mana)).

card("Ruins Recluse").
legal("Ruins Recluse").
printed_size("Ruins Recluse",1,1).
mana_value("Ruins Recluse",2).
cost_symbol("Ruins Recluse",1,g).
identity("Ruins Recluse",g).
printed("Ruins Recluse",type(creature)).
printed("Ruins Recluse",subtype(creature,"Spider")).
printed("Ruins Recluse",color(g)).
printed("Ruins Recluse",keyword("reach")).
printed("Ruins Recluse",keyword("deathtouch")).
printed("Ruins Recluse",ability(("Ruins Recluse",1))).
ability(("Ruins Recluse",1),activated).
instruction(("Ruins Recluse",1),1,self,put("+1/+1",1)).

card("Rukarumel, Biologist").
legal("Rukarumel, Biologist").
printed_size("Rukarumel, Biologist",3,3).
mana_value("Rukarumel, Biologist",5).
cost_symbol("Rukarumel, Biologist",1,w).
cost_symbol("Rukarumel, Biologist",2,u).
cost_symbol("Rukarumel, Biologist",3,b).
cost_symbol("Rukarumel, Biologist",4,r).
cost_symbol("Rukarumel, Biologist",5,g).
identity("Rukarumel, Biologist",w).
identity("Rukarumel, Biologist",u).
identity("Rukarumel, Biologist",b).
identity("Rukarumel, Biologist",r).
identity("Rukarumel, Biologist",g).
printed("Rukarumel, Biologist",supertype(legendary)).
printed("Rukarumel, Biologist",type(creature)).
printed("Rukarumel, Biologist",subtype(creature,"Human")).
printed("Rukarumel, Biologist",subtype(creature,"Wizard")).
printed("Rukarumel, Biologist",color(w)).
printed("Rukarumel, Biologist",color(u)).
printed("Rukarumel, Biologist",color(b)).
printed("Rukarumel, Biologist",color(r)).
printed("Rukarumel, Biologist",color(g)).
choice("Rukarumel, Biologist",type,creature_types).
printed("Rukarumel, Biologist",ability(("Rukarumel, Biologist",1))).
ability(("Rukarumel, Biologist",1),static).
printed("Rukarumel, Biologist",ability(("Rukarumel, Biologist",2))).
ability(("Rukarumel, Biologist",2),static).
continuous(("Rukarumel, Biologist",2),1,filter(battlefield(you),subtype(creature,"Sliver")),always).
change(("Rukarumel, Biologist",2),1,add_chosen(type,subtypes(creature))).
continuous(("Rukarumel, Biologist",2),2,filter(except(battlefield(you),token),type(creature)),always).
change(("Rukarumel, Biologist",2),2,add_chosen(type,subtypes(creature))).
continuous(("Rukarumel, Biologist",2),3,filter(elsewhere(you),type(creature)),always).
change(("Rukarumel, Biologist",2),3,add_chosen(type,subtypes(creature))).
printed("Rukarumel, Biologist",ability(("Rukarumel, Biologist",3))).
ability(("Rukarumel, Biologist",3),activated).
tap_cost(("Rukarumel, Biologist",3)).
instruction(("Rukarumel, Biologist",3),1,game,might(newcomers)).

card("Rukh").
token_card("Rukh").
printed_size("Rukh",4,4).
printed("Rukh",type(creature)).
printed("Rukh",subtype(creature,"Rukh")).
printed("Rukh",color(r)).
printed("Rukh",keyword("flying")).

card("Rukh Egg").
legal("Rukh Egg").
printed_size("Rukh Egg",0,3).
mana_value("Rukh Egg",4).
cost_symbol("Rukh Egg",1,r).
identity("Rukh Egg",r).
printed("Rukh Egg",type(creature)).
printed("Rukh Egg",subtype(creature,"Bird")).
printed("Rukh Egg",subtype(creature,"Egg")).
printed("Rukh Egg",color(r)).
printed("Rukh Egg",ability(("Rukh Egg",1))).
ability(("Rukh Egg",1),triggered).
triggers(("Rukh Egg",1),dies(filter(self,anything))).
instruction(("Rukh Egg",1),1,game,might(newcomers)).

card("Rule of Law").
legal("Rule of Law").
mana_value("Rule of Law",3).
cost_symbol("Rule of Law",1,w).
identity("Rule of Law",w).
printed("Rule of Law",type(enchantment)).
printed("Rule of Law",color(w)).
printed("Rule of Law",ability(("Rule of Law",1))).
ability(("Rule of Law",1),static).
governs(("Rule of Law",1),one_spell,players(everyone),always).

card("Rule with an Even Hand").
printed("Rule with an Even Hand",type(conspiracy)).
printed("Rule with an Even Hand",ability(("Rule with an Even Hand",1))).
ability(("Rule with an Even Hand",1),static).
printed("Rule with an Even Hand",ability(("Rule with an Even Hand",2))).
ability(("Rule with an Even Hand",2),triggered).
targeted(("Rule with an Even Hand",2)).
lasting(("Rule with an Even Hand",2)).
unmodelled(("Rule with an Even Hand",2),size,filter(target,anything)).

card("Rules Lawyer").
printed_size("Rules Lawyer",1,1).
mana_value("Rules Lawyer",5).
cost_symbol("Rules Lawyer",1,w).
cost_symbol("Rules Lawyer",2,w).
identity("Rules Lawyer",w).
printed("Rules Lawyer",type(artifact)).
printed("Rules Lawyer",type(creature)).
printed("Rules Lawyer",subtype(creature,"Cyborg")).
printed("Rules Lawyer",subtype(creature,"Advisor")).
printed("Rules Lawyer",color(w)).
printed("Rules Lawyer",ability(("Rules Lawyer",1))).
ability(("Rules Lawyer",1),static).

card("Rulik Mons, Warren Chief").
legal("Rulik Mons, Warren Chief").
printed_size("Rulik Mons, Warren Chief",3,3).
mana_value("Rulik Mons, Warren Chief",4).
cost_symbol("Rulik Mons, Warren Chief",1,r).
cost_symbol("Rulik Mons, Warren Chief",2,g).
cost_symbol("Rulik Mons, Warren Chief",3,g).
identity("Rulik Mons, Warren Chief",r).
identity("Rulik Mons, Warren Chief",g).
printed("Rulik Mons, Warren Chief",supertype(legendary)).
printed("Rulik Mons, Warren Chief",type(creature)).
printed("Rulik Mons, Warren Chief",subtype(creature,"Goblin")).
printed("Rulik Mons, Warren Chief",color(r)).
printed("Rulik Mons, Warren Chief",color(g)).
printed("Rulik Mons, Warren Chief",keyword("menace")).
printed("Rulik Mons, Warren Chief",ability(("Rulik Mons, Warren Chief",1))).
ability(("Rulik Mons, Warren Chief",1),triggered).

card("Rumble Arena").
printed("Rumble Arena",type(land)).
printed("Rumble Arena",keyword("vigilance")).
printed("Rumble Arena",ability(("Rumble Arena",1))).
ability(("Rumble Arena",1),triggered).
triggers(("Rumble Arena",1),enters(filter(self,anything))).
printed("Rumble Arena",ability(("Rumble Arena",2))).
ability(("Rumble Arena",2),activated).
tap_cost(("Rumble Arena",2)).
adds(("Rumble Arena",2),mana(c,1)).
instruction(("Rumble Arena",2),1,game,might(mana)).
printed("Rumble Arena",ability(("Rumble Arena",3))).
ability(("Rumble Arena",3),activated).
tap_cost(("Rumble Arena",3)).
adds(("Rumble Arena",3),mana(any_color,1)).
instruction(("Rumble Arena",3),1,game,might(mana)).

card("Rumbleweed").
legal("Rumbleweed").
printed_size("Rumbleweed",8,8).
mana_value("Rumbleweed",11).
cost_symbol("Rumbleweed",1,g).
identity("Rumbleweed",g).
printed("Rumbleweed",type(creature)).
printed("Rumbleweed",subtype(creature,"Plant")).
printed("Rumbleweed",subtype(creature,"Elemental")).
printed("Rumbleweed",color(g)).
printed("Rumbleweed",keyword("vigilance")).
printed("Rumbleweed",keyword("reach")).
printed("Rumbleweed",keyword("trample")).
printed("Rumbleweed",ability(("Rumbleweed",1))).
ability(("Rumbleweed",1),static).
printed("Rumbleweed",ability(("Rumbleweed",2))).
ability(("Rumbleweed",2),triggered).
lasting(("Rumbleweed",2)).
unmodelled(("Rumbleweed",2),size,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Rumbleweed",2),keyword("trample"),filter(except(battlefield(you),self),type(creature))).
triggers(("Rumbleweed",2),enters(filter(self,anything))).
instruction(("Rumbleweed",2),1,each(filter(except(battlefield(you),self),type(creature))),boost(3,3)).
instruction(("Rumbleweed",2),1,each(filter(except(battlefield(you),self),type(creature))),grant("trample")).

card("Rumbling Aftershocks").
legal("Rumbling Aftershocks").
mana_value("Rumbling Aftershocks",5).
cost_symbol("Rumbling Aftershocks",1,r).
identity("Rumbling Aftershocks",r).
printed("Rumbling Aftershocks",type(enchantment)).
printed("Rumbling Aftershocks",color(r)).
printed("Rumbling Aftershocks",ability(("Rumbling Aftershocks",1))).
ability(("Rumbling Aftershocks",1),triggered).
targeted(("Rumbling Aftershocks",1)).
may_trigger(("Rumbling Aftershocks",1),cast(you,filter(self,anything))).
target(("Rumbling Aftershocks",1),1,1,1,any).
instruction(("Rumbling Aftershocks",1),1,slot(1),might(damage)).
instruction(("Rumbling Aftershocks",1),1,self,might(damage)).
instruction(("Rumbling Aftershocks",1),1,game,might(life)).

card("Rumbling Baloth").
legal("Rumbling Baloth").
printed_size("Rumbling Baloth",4,4).
mana_value("Rumbling Baloth",4).
cost_symbol("Rumbling Baloth",1,g).
cost_symbol("Rumbling Baloth",2,g).
identity("Rumbling Baloth",g).
printed("Rumbling Baloth",type(creature)).
printed("Rumbling Baloth",subtype(creature,"Beast")).
printed("Rumbling Baloth",color(g)).

card("Rumbling Crescendo").
legal("Rumbling Crescendo").
mana_value("Rumbling Crescendo",5).
cost_symbol("Rumbling Crescendo",1,r).
cost_symbol("Rumbling Crescendo",2,r).
identity("Rumbling Crescendo",r).
printed("Rumbling Crescendo",type(enchantment)).
printed("Rumbling Crescendo",color(r)).
printed("Rumbling Crescendo",ability(("Rumbling Crescendo",1))).
ability(("Rumbling Crescendo",1),triggered).
may_trigger(("Rumbling Crescendo",1),turn_begins(you)).
instruction(("Rumbling Crescendo",1),1,self,might(counters)).
printed("Rumbling Crescendo",ability(("Rumbling Crescendo",2))).
ability(("Rumbling Crescendo",2),activated).
targeted(("Rumbling Crescendo",2)).
cost(("Rumbling Crescendo",2),give(sacrifice,1,filter(self,anything))).
target(("Rumbling Crescendo",2),1,0,many,permanent(filter(battlefield(everyone),type(land)))).
target_limit(("Rumbling Crescendo",2),1,uncounted).
instruction(("Rumbling Crescendo",2),1,slot(1),might(presence)).
instruction(("Rumbling Crescendo",2),1,self,might(presence)).
instruction(("Rumbling Crescendo",2),1,game,might(cards)).

card("Rumbling Rockslide").
legal("Rumbling Rockslide").
mana_value("Rumbling Rockslide",4).
cost_symbol("Rumbling Rockslide",1,r).
identity("Rumbling Rockslide",r).
printed("Rumbling Rockslide",type(sorcery)).
printed("Rumbling Rockslide",color(r)).
printed("Rumbling Rockslide",ability(("Rumbling Rockslide",1))).
ability(("Rumbling Rockslide",1),spell).
targeted(("Rumbling Rockslide",1)).
target(("Rumbling Rockslide",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rumbling Rockslide",1),1,slot(1),might(damage)).
instruction(("Rumbling Rockslide",1),1,game,might(life)).

card("Rumbling Ruin").
legal("Rumbling Ruin").
printed_size("Rumbling Ruin",6,6).
mana_value("Rumbling Ruin",6).
cost_symbol("Rumbling Ruin",1,r).
identity("Rumbling Ruin",r).
printed("Rumbling Ruin",type(creature)).
printed("Rumbling Ruin",subtype(creature,"Elemental")).
printed("Rumbling Ruin",color(r)).
printed("Rumbling Ruin",ability(("Rumbling Ruin",1))).
ability(("Rumbling Ruin",1),triggered).
triggers(("Rumbling Ruin",1),enters(filter(self,anything))).
instruction(("Rumbling Ruin",1),1,future,might(anything)).

card("Rumbling Sentry").
legal("Rumbling Sentry").
printed_size("Rumbling Sentry",3,6).
mana_value("Rumbling Sentry",5).
cost_symbol("Rumbling Sentry",1,w).
cost_symbol("Rumbling Sentry",2,w).
identity("Rumbling Sentry",w).
printed("Rumbling Sentry",type(creature)).
printed("Rumbling Sentry",subtype(creature,"Giant")).
printed("Rumbling Sentry",color(w)).
printed("Rumbling Sentry",ability(("Rumbling Sentry",1))).
ability(("Rumbling Sentry",1),triggered).
triggers(("Rumbling Sentry",1),enters(filter(self,anything))).

card("Rumbling Slum").
legal("Rumbling Slum").
printed_size("Rumbling Slum",5,5).
mana_value("Rumbling Slum",4).
cost_symbol("Rumbling Slum",1,r).
cost_symbol("Rumbling Slum",2,g).
cost_symbol("Rumbling Slum",3,g).
identity("Rumbling Slum",r).
identity("Rumbling Slum",g).
printed("Rumbling Slum",type(creature)).
printed("Rumbling Slum",subtype(creature,"Elemental")).
printed("Rumbling Slum",color(r)).
printed("Rumbling Slum",color(g)).
printed("Rumbling Slum",ability(("Rumbling Slum",1))).
ability(("Rumbling Slum",1),triggered).
may_trigger(("Rumbling Slum",1),turn_begins(you)).
instruction(("Rumbling Slum",1),1,players(everyone),damage(1)).

card("Rumbling Slum Avatar").
printed("Rumbling Slum Avatar",type(vanguard)).
printed("Rumbling Slum Avatar",ability(("Rumbling Slum Avatar",1))).
ability(("Rumbling Slum Avatar",1),triggered).
may_trigger(("Rumbling Slum Avatar",1),turn_begins(you)).
instruction(("Rumbling Slum Avatar",1),1,players(opponents),damage(1)).

card("Rummaging Goblin").
legal("Rummaging Goblin").
printed_size("Rummaging Goblin",1,1).
mana_value("Rummaging Goblin",3).
cost_symbol("Rummaging Goblin",1,r).
identity("Rummaging Goblin",r).
printed("Rummaging Goblin",type(creature)).
printed("Rummaging Goblin",subtype(creature,"Goblin")).
printed("Rummaging Goblin",subtype(creature,"Rogue")).
printed("Rummaging Goblin",color(r)).
printed("Rummaging Goblin",ability(("Rummaging Goblin",1))).
ability(("Rummaging Goblin",1),activated).
tap_cost(("Rummaging Goblin",1)).
cost(("Rummaging Goblin",1),give(discard,1,filter(hand(you),anything))).
instruction(("Rummaging Goblin",1),1,game,draw).

card("Rummaging Wizard").
legal("Rummaging Wizard").
printed_size("Rummaging Wizard",2,2).
mana_value("Rummaging Wizard",4).
cost_symbol("Rummaging Wizard",1,u).
identity("Rummaging Wizard",u).
printed("Rummaging Wizard",type(creature)).
printed("Rummaging Wizard",subtype(creature,"Human")).
printed("Rummaging Wizard",subtype(creature,"Wizard")).
printed("Rummaging Wizard",color(u)).
printed("Rummaging Wizard",ability(("Rummaging Wizard",1))).
ability(("Rummaging Wizard",1),activated).
instruction(("Rummaging Wizard",1),1,game,might(cards)).

card("Rumor Gatherer").
legal("Rumor Gatherer").
printed_size("Rumor Gatherer",2,1).
mana_value("Rumor Gatherer",3).
cost_symbol("Rumor Gatherer",1,w).
cost_symbol("Rumor Gatherer",2,w).
identity("Rumor Gatherer",w).
printed("Rumor Gatherer",type(creature)).
printed("Rumor Gatherer",subtype(creature,"Elf")).
printed("Rumor Gatherer",subtype(creature,"Wizard")).
printed("Rumor Gatherer",color(w)).
printed("Rumor Gatherer",ability(("Rumor Gatherer",1))).
ability(("Rumor Gatherer",1),triggered).
triggers(("Rumor Gatherer",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Rumor Gatherer",1),1,game,might(cards)).

card("\"Rumors of My Death . . .\"").
mana_value("\"Rumors of My Death . . .\"",3).
cost_symbol("\"Rumors of My Death . . .\"",1,b).
identity("\"Rumors of My Death . . .\"",b).
printed("\"Rumors of My Death . . .\"",type(enchantment)).
printed("\"Rumors of My Death . . .\"",color(b)).
printed("\"Rumors of My Death . . .\"",ability(("\"Rumors of My Death . . .\"",1))).
ability(("\"Rumors of My Death . . .\"",1),activated).
cost(("\"Rumors of My Death . . .\"",1),unknown).
instruction(("\"Rumors of My Death . . .\"",1),1,future,might(anything)).

card("Run").
legal("Run").
mana_value("Run",5).
cost_symbol("Run",1,r).
cost_symbol("Run",2,g).
identity("Run",b).
identity("Run",r).
identity("Run",g).
printed("Run",type(instant)).
printed("Run",color(r)).
printed("Run",color(g)).
printed("Run",ability(("Run",1))).
ability(("Run",1),spell).
lasting(("Run",1)).
unmodelled(("Run",1),size,filter(only(battlefield(you),attacking),type(creature))).
instruction(("Run",1),1,all,might(brief(size))).
face_of("Run","Hit // Run",2).

card("Run Afoul").
legal("Run Afoul").
mana_value("Run Afoul",1).
cost_symbol("Run Afoul",1,g).
identity("Run Afoul",g).
printed("Run Afoul",type(instant)).
printed("Run Afoul",color(g)).
printed("Run Afoul",ability(("Run Afoul",1))).
ability(("Run Afoul",1),spell).
targeted(("Run Afoul",1)).
target(("Run Afoul",1),1,1,1,player(opponents)).
instruction(("Run Afoul",1),1,all,might(presence)).
instruction(("Run Afoul",1),1,game,might(cards)).

card("Run Aground").
legal("Run Aground").
mana_value("Run Aground",4).
cost_symbol("Run Aground",1,u).
identity("Run Aground",u).
printed("Run Aground",type(instant)).
printed("Run Aground",color(u)).
printed("Run Aground",ability(("Run Aground",1))).
ability(("Run Aground",1),spell).
targeted(("Run Aground",1)).
target(("Run Aground",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Run Aground",1),1,slot(1),might(presence)).
instruction(("Run Aground",1),1,game,might(cards)).

card("Run Amok").
legal("Run Amok").
mana_value("Run Amok",2).
cost_symbol("Run Amok",1,r).
identity("Run Amok",r).
printed("Run Amok",type(instant)).
printed("Run Amok",color(r)).
printed("Run Amok",ability(("Run Amok",1))).
ability(("Run Amok",1),spell).
targeted(("Run Amok",1)).
lasting(("Run Amok",1)).
continuous(("Run Amok",1),1,filter(target,anything),always).
change(("Run Amok",1),1,boost(3,3)).
change(("Run Amok",1),1,add(keyword("trample"))).
target(("Run Amok",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Run Amok",1),1,slot(1),boost(3,3)).
instruction(("Run Amok",1),1,slot(1),grant("trample")).

card("Run Ashore").
legal("Run Ashore").
mana_value("Run Ashore",6).
cost_symbol("Run Ashore",1,u).
cost_symbol("Run Ashore",2,u).
identity("Run Ashore",u).
printed("Run Ashore",type(instant)).
printed("Run Ashore",color(u)).
printed("Run Ashore",ability(("Run Ashore",1))).
ability(("Run Ashore",1),spell).
targeted(("Run Ashore",1)).
mode_target(("Run Ashore",1),1,permanent(filter(battlefield(everyone),non(type(land))))).
mode_target(("Run Ashore",1),2,permanent(filter(battlefield(everyone),non(type(land))))).
target(("Run Ashore",1),1,1,2,permanent(filter(battlefield(everyone),non(type(land))))).
target_limit(("Run Ashore",1),1,modal).
instruction(("Run Ashore",1),1,slot(1),might(presence)).
instruction(("Run Ashore",1),1,game,might(cards)).

card("Run Away Together").
legal("Run Away Together").
mana_value("Run Away Together",2).
cost_symbol("Run Away Together",1,u).
identity("Run Away Together",u).
printed("Run Away Together",type(instant)).
printed("Run Away Together",color(u)).
printed("Run Away Together",ability(("Run Away Together",1))).
ability(("Run Away Together",1),spell).
targeted(("Run Away Together",1)).
target(("Run Away Together",1),1,2,2,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Run Away Together",1),1,slot(1),move(bounce)).

card("Run Behind").
mana_value("Run Behind",4).
cost_symbol("Run Behind",1,u).
identity("Run Behind",u).
printed("Run Behind",type(instant)).
printed("Run Behind",color(u)).
printed("Run Behind",ability(("Run Behind",1))).
ability(("Run Behind",1),spell).
targeted(("Run Behind",1)).
target(("Run Behind",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Run Behind",1),1,slot(1),might(presence)).
instruction(("Run Behind",1),1,game,might(cards)).

card("Run for Your Life").
legal("Run for Your Life").
mana_value("Run for Your Life",2).
cost_symbol("Run for Your Life",1,u).
cost_symbol("Run for Your Life",2,r).
identity("Run for Your Life",u).
identity("Run for Your Life",r).
printed("Run for Your Life",type(instant)).
printed("Run for Your Life",color(u)).
printed("Run for Your Life",color(r)).
printed("Run for Your Life",keyword("escape")).
printed("Run for Your Life",ability(("Run for Your Life",1))).
ability(("Run for Your Life",1),spell).
targeted(("Run for Your Life",1)).
lasting(("Run for Your Life",1)).
continuous(("Run for Your Life",1),1,filter(target,anything),always).
change(("Run for Your Life",1),1,add(keyword("haste"))).
target(("Run for Your Life",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Run for Your Life",1),1,slot(1),grant("haste")).

card("Run Out of Town").
legal("Run Out of Town").
mana_value("Run Out of Town",4).
cost_symbol("Run Out of Town",1,u).
identity("Run Out of Town",u).
printed("Run Out of Town",type(instant)).
printed("Run Out of Town",color(u)).
printed("Run Out of Town",ability(("Run Out of Town",1))).
ability(("Run Out of Town",1),spell).
targeted(("Run Out of Town",1)).
target(("Run Out of Town",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Run Out of Town",1),1,slot(1),might(presence)).
instruction(("Run Out of Town",1),1,game,might(cards)).

card("Run Over").
legal("Run Over").
mana_value("Run Over",2).
cost_symbol("Run Over",1,g).
identity("Run Over",g).
printed("Run Over",type(instant)).
printed("Run Over",color(g)).
printed("Run Over",ability(("Run Over",1))).
ability(("Run Over",1),spell).
targeted(("Run Over",1)).
target(("Run Over",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Run Over",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Run Over",1),1,slot(1),might(damage)).
instruction(("Run Over",1),1,slot(2),might(damage)).
instruction(("Run Over",1),1,game,might(life)).

card("Run the Play").
mana_value("Run the Play",2).
cost_symbol("Run the Play",1,g).
cost_symbol("Run the Play",2,u).
identity("Run the Play",u).
identity("Run the Play",g).
printed("Run the Play",type(sorcery)).
printed("Run the Play",color(u)).
printed("Run the Play",color(g)).
unreadable("Run the Play").
x_symbols("Run the Play",1).
printed("Run the Play",ability(("Run the Play",1))).
ability(("Run the Play",1),static).
unmodelled(("Run the Play",1),mana,filter(self,anything)).
unmodelled(("Run the Play",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Run the Play",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Run the Play",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Run the Play",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Run the Play",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Run the Play",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Run the Play",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Run the Play",1)).
face_of("Run the Play","Striding Shotcaller // Run the Play",2).

card("Run Wild").
legal("Run Wild").
mana_value("Run Wild",1).
cost_symbol("Run Wild",1,g).
identity("Run Wild",g).
printed("Run Wild",type(instant)).
printed("Run Wild",color(g)).
printed("Run Wild",ability(("Run Wild",1))).
ability(("Run Wild",1),spell).
targeted(("Run Wild",1)).
lasting(("Run Wild",1)).
ability(("Run Wild",2),activated).
instruction(("Run Wild",2),1,self,might(shield)).
continuous(("Run Wild",1),1,filter(target,anything),always).
change(("Run Wild",1),1,add(keyword("trample"))).
change(("Run Wild",1),1,add(ability(("Run Wild",2)))).
target(("Run Wild",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Run Wild",1),1,slot(1),might(brief(traits))).

card("Runadi, Behemoth Caller").
printed_size("Runadi, Behemoth Caller",1,3).
mana_value("Runadi, Behemoth Caller",3).
cost_symbol("Runadi, Behemoth Caller",1,g).
identity("Runadi, Behemoth Caller",g).
printed("Runadi, Behemoth Caller",supertype(legendary)).
printed("Runadi, Behemoth Caller",type(creature)).
printed("Runadi, Behemoth Caller",subtype(creature,"Cat")).
printed("Runadi, Behemoth Caller",subtype(creature,"Shaman")).
printed("Runadi, Behemoth Caller",color(g)).
printed("Runadi, Behemoth Caller",ability(("Runadi, Behemoth Caller",1))).
ability(("Runadi, Behemoth Caller",1),triggered).
may_trigger(("Runadi, Behemoth Caller",1),cast(you,filter(self,anything))).
instruction(("Runadi, Behemoth Caller",1),1,future,might(counters)).
printed("Runadi, Behemoth Caller",ability(("Runadi, Behemoth Caller",2))).
ability(("Runadi, Behemoth Caller",2),static).
unmodelled(("Runadi, Behemoth Caller",2),keyword("haste"),filter(battlefield(you),type(creature))).
printed("Runadi, Behemoth Caller",ability(("Runadi, Behemoth Caller",3))).
ability(("Runadi, Behemoth Caller",3),activated).
tap_cost(("Runadi, Behemoth Caller",3)).
adds(("Runadi, Behemoth Caller",3),mana(g,1)).
instruction(("Runadi, Behemoth Caller",3),1,game,might(mana)).

card("Runaway Boulder").
legal("Runaway Boulder").
mana_value("Runaway Boulder",6).
printed("Runaway Boulder",type(artifact)).
printed("Runaway Boulder",keyword("flash")).
printed("Runaway Boulder",keyword("cycling")).
printed("Runaway Boulder",ability(("Runaway Boulder",1))).
ability(("Runaway Boulder",1),triggered).
targeted(("Runaway Boulder",1)).
triggers(("Runaway Boulder",1),enters(filter(self,anything))).
target(("Runaway Boulder",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Runaway Boulder",1),1,slot(1),damage(6)).
printed("Runaway Boulder",ability(("Runaway Boulder",2))).
ability(("Runaway Boulder",2),activated).
cost(("Runaway Boulder",2),give(discard,1,filter(self,anything))).
restriction(("Runaway Boulder",2),elsewhere).

card("Runaway Carriage").
legal("Runaway Carriage").
printed_size("Runaway Carriage",5,6).
mana_value("Runaway Carriage",4).
printed("Runaway Carriage",type(artifact)).
printed("Runaway Carriage",type(creature)).
printed("Runaway Carriage",subtype(creature,"Construct")).
printed("Runaway Carriage",keyword("trample")).
printed("Runaway Carriage",ability(("Runaway Carriage",1))).
ability(("Runaway Carriage",1),triggered).

card("Runaway Growth").
mana_value("Runaway Growth",4).
cost_symbol("Runaway Growth",1,g).
identity("Runaway Growth",g).
printed("Runaway Growth",type(enchantment)).
printed("Runaway Growth",subtype(enchantment,"Aura")).
printed("Runaway Growth",color(g)).
printed("Runaway Growth",keyword("starting intensity")).
printed("Runaway Growth",keyword("enchant")).
printed("Runaway Growth",ability(("Runaway Growth",1))).
ability(("Runaway Growth",1),static).
enchants(("Runaway Growth",1)).
target(("Runaway Growth",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Runaway Growth",ability(("Runaway Growth",2))).
ability(("Runaway Growth",2),triggered).
unmodelled(("Runaway Growth",2),mana,filter(self,anything)).
tap_trigger(("Runaway Growth",2),filter(attached,anything),always,tapped).
may_trigger(("Runaway Growth",2),mana).
instruction(("Runaway Growth",2),1,future,might(anything)).
receiver(("Runaway Growth",2),tapper).
trigger_effect(("Runaway Growth",2),1,other).
unread_trigger(("Runaway Growth",2),filter(battlefield(everyone),anything),mana).

card("Runaway Steam-Kin").
legal("Runaway Steam-Kin").
printed_size("Runaway Steam-Kin",1,1).
mana_value("Runaway Steam-Kin",2).
cost_symbol("Runaway Steam-Kin",1,r).
identity("Runaway Steam-Kin",r).
printed("Runaway Steam-Kin",type(creature)).
printed("Runaway Steam-Kin",subtype(creature,"Elemental")).
printed("Runaway Steam-Kin",color(r)).
printed("Runaway Steam-Kin",ability(("Runaway Steam-Kin",1))).
ability(("Runaway Steam-Kin",1),triggered).
triggers(("Runaway Steam-Kin",1),cast(you,filter(self,color(r)))).
triggers_if(("Runaway Steam-Kin",1),unknown).
instruction(("Runaway Steam-Kin",1),1,self,put("+1/+1",1)).
printed("Runaway Steam-Kin",ability(("Runaway Steam-Kin",2))).
ability(("Runaway Steam-Kin",2),activated).
adds(("Runaway Steam-Kin",2),mana(r,3)).
cost(("Runaway Steam-Kin",2),remove("+1/+1",3)).
instruction(("Runaway Steam-Kin",2),1,game,might(mana)).

card("Runaway Trash-Bot").
legal("Runaway Trash-Bot").
printed_size("Runaway Trash-Bot",0,4).
mana_value("Runaway Trash-Bot",3).
printed("Runaway Trash-Bot",type(artifact)).
printed("Runaway Trash-Bot",type(creature)).
printed("Runaway Trash-Bot",subtype(creature,"Construct")).
printed("Runaway Trash-Bot",keyword("trample")).
printed("Runaway Trash-Bot",ability(("Runaway Trash-Bot",1))).
ability(("Runaway Trash-Bot",1),static).
continuous(("Runaway Trash-Bot",1),1,filter(self,anything),always).
change(("Runaway Trash-Bot",1),1,boost(count(filter(graveyard(you),either(type(artifact),type(enchantment)))),0)).

card("Rundvelt Hordemaster").
legal("Rundvelt Hordemaster").
printed_size("Rundvelt Hordemaster",1,1).
mana_value("Rundvelt Hordemaster",2).
cost_symbol("Rundvelt Hordemaster",1,r).
identity("Rundvelt Hordemaster",r).
printed("Rundvelt Hordemaster",type(creature)).
printed("Rundvelt Hordemaster",subtype(creature,"Goblin")).
printed("Rundvelt Hordemaster",subtype(creature,"Warrior")).
printed("Rundvelt Hordemaster",color(r)).
printed("Rundvelt Hordemaster",ability(("Rundvelt Hordemaster",1))).
ability(("Rundvelt Hordemaster",1),static).
continuous(("Rundvelt Hordemaster",1),1,filter(except(battlefield(you),self),subtype(creature,"Goblin")),always).
change(("Rundvelt Hordemaster",1),1,boost(1,1)).
printed("Rundvelt Hordemaster",ability(("Rundvelt Hordemaster",2))).
ability(("Rundvelt Hordemaster",2),triggered).
triggers(("Rundvelt Hordemaster",2),dies(filter(self,anything))).
triggers(("Rundvelt Hordemaster",2),dies(filter(except(battlefield(you),self),subtype(creature,"Goblin")))).
instruction(("Rundvelt Hordemaster",2),1,future,might(anything)).

card("Rune-Brand Juggler").
legal("Rune-Brand Juggler").
printed_size("Rune-Brand Juggler",2,2).
mana_value("Rune-Brand Juggler",2).
cost_symbol("Rune-Brand Juggler",1,b).
cost_symbol("Rune-Brand Juggler",2,r).
identity("Rune-Brand Juggler",b).
identity("Rune-Brand Juggler",r).
printed("Rune-Brand Juggler",type(creature)).
printed("Rune-Brand Juggler",subtype(creature,"Human")).
printed("Rune-Brand Juggler",subtype(creature,"Shaman")).
printed("Rune-Brand Juggler",color(b)).
printed("Rune-Brand Juggler",color(r)).
printed("Rune-Brand Juggler",ability(("Rune-Brand Juggler",1))).
ability(("Rune-Brand Juggler",1),triggered).
targeted(("Rune-Brand Juggler",1)).
triggers(("Rune-Brand Juggler",1),enters(filter(self,anything))).
target(("Rune-Brand Juggler",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Rune-Brand Juggler",1),1,slot(1),might(traits)).
printed("Rune-Brand Juggler",ability(("Rune-Brand Juggler",2))).
ability(("Rune-Brand Juggler",2),activated).
targeted(("Rune-Brand Juggler",2)).
lasting(("Rune-Brand Juggler",2)).
continuous(("Rune-Brand Juggler",2),1,filter(target,anything),always).
change(("Rune-Brand Juggler",2),1,boost(-5,-5)).
cost(("Rune-Brand Juggler",2),unknown).
target(("Rune-Brand Juggler",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rune-Brand Juggler",2),1,slot(1),boost(-5,-5)).

card("Rune-Cervin Rider").
legal("Rune-Cervin Rider").
printed_size("Rune-Cervin Rider",2,2).
mana_value("Rune-Cervin Rider",4).
cost_symbol("Rune-Cervin Rider",1,w).
identity("Rune-Cervin Rider",w).
identity("Rune-Cervin Rider",g).
printed("Rune-Cervin Rider",type(creature)).
printed("Rune-Cervin Rider",subtype(creature,"Elf")).
printed("Rune-Cervin Rider",subtype(creature,"Knight")).
printed("Rune-Cervin Rider",color(w)).
printed("Rune-Cervin Rider",keyword("flying")).
printed("Rune-Cervin Rider",ability(("Rune-Cervin Rider",1))).
ability(("Rune-Cervin Rider",1),activated).
lasting(("Rune-Cervin Rider",1)).
on_source(("Rune-Cervin Rider",1)).
continuous(("Rune-Cervin Rider",1),1,filter(target,anything),always).
change(("Rune-Cervin Rider",1),1,boost(1,1)).
instruction(("Rune-Cervin Rider",1),1,self,boost(1,1)).

card("Rune of Flight").
legal("Rune of Flight").
mana_value("Rune of Flight",2).
cost_symbol("Rune of Flight",1,u).
identity("Rune of Flight",u).
printed("Rune of Flight",type(enchantment)).
printed("Rune of Flight",subtype(enchantment,"Aura")).
printed("Rune of Flight",subtype(enchantment,"Rune")).
printed("Rune of Flight",color(u)).
printed("Rune of Flight",keyword("enchant")).
printed("Rune of Flight",ability(("Rune of Flight",1))).
ability(("Rune of Flight",1),static).
enchants(("Rune of Flight",1)).
target(("Rune of Flight",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
printed("Rune of Flight",ability(("Rune of Flight",2))).
ability(("Rune of Flight",2),triggered).
triggers(("Rune of Flight",2),enters(filter(self,anything))).
instruction(("Rune of Flight",2),1,game,draw).
printed("Rune of Flight",ability(("Rune of Flight",3))).
ability(("Rune of Flight",3),static).
continuous(("Rune of Flight",3),1,filter(attached,anything),exists(filter(attached,type(creature)))).
change(("Rune of Flight",3),1,add(keyword("flying"))).
printed("Rune of Flight",ability(("Rune of Flight",4))).
ability(("Rune of Flight",4),static).
ability(("Rune of Flight",5),static).
continuous(("Rune of Flight",4),1,filter(attached,anything),exists(filter(attached,subtype(artifact,"Equipment")))).
change(("Rune of Flight",4),1,add(ability(("Rune of Flight",5)))).
unmodelled(("Rune of Flight",4),keyword("flying"),filter(union(only(battlefield(everyone),equipped),only(battlefield(everyone),enchanted)),anything)).

card("Rune of Might").
legal("Rune of Might").
mana_value("Rune of Might",2).
cost_symbol("Rune of Might",1,g).
identity("Rune of Might",g).
printed("Rune of Might",type(enchantment)).
printed("Rune of Might",subtype(enchantment,"Aura")).
printed("Rune of Might",subtype(enchantment,"Rune")).
printed("Rune of Might",color(g)).
printed("Rune of Might",keyword("enchant")).
printed("Rune of Might",ability(("Rune of Might",1))).
ability(("Rune of Might",1),static).
enchants(("Rune of Might",1)).
target(("Rune of Might",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
printed("Rune of Might",ability(("Rune of Might",2))).
ability(("Rune of Might",2),triggered).
triggers(("Rune of Might",2),enters(filter(self,anything))).
instruction(("Rune of Might",2),1,game,draw).
printed("Rune of Might",ability(("Rune of Might",3))).
ability(("Rune of Might",3),static).
continuous(("Rune of Might",3),1,filter(attached,anything),exists(filter(attached,type(creature)))).
change(("Rune of Might",3),1,boost(1,1)).
change(("Rune of Might",3),1,add(keyword("trample"))).
printed("Rune of Might",ability(("Rune of Might",4))).
ability(("Rune of Might",4),static).
ability(("Rune of Might",5),static).
continuous(("Rune of Might",4),1,filter(attached,anything),exists(filter(attached,subtype(artifact,"Equipment")))).
change(("Rune of Might",4),1,add(ability(("Rune of Might",5)))).
unmodelled(("Rune of Might",4),size,filter(union(only(battlefield(everyone),equipped),only(battlefield(everyone),enchanted)),anything)).
unmodelled(("Rune of Might",4),keyword("trample"),filter(union(only(battlefield(everyone),equipped),only(battlefield(everyone),enchanted)),anything)).

card("Rune of Mortality").
legal("Rune of Mortality").
mana_value("Rune of Mortality",2).
cost_symbol("Rune of Mortality",1,b).
identity("Rune of Mortality",b).
printed("Rune of Mortality",type(enchantment)).
printed("Rune of Mortality",subtype(enchantment,"Aura")).
printed("Rune of Mortality",subtype(enchantment,"Rune")).
printed("Rune of Mortality",color(b)).
printed("Rune of Mortality",keyword("enchant")).
printed("Rune of Mortality",ability(("Rune of Mortality",1))).
ability(("Rune of Mortality",1),static).
enchants(("Rune of Mortality",1)).
target(("Rune of Mortality",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
printed("Rune of Mortality",ability(("Rune of Mortality",2))).
ability(("Rune of Mortality",2),triggered).
triggers(("Rune of Mortality",2),enters(filter(self,anything))).
instruction(("Rune of Mortality",2),1,game,draw).
printed("Rune of Mortality",ability(("Rune of Mortality",3))).
ability(("Rune of Mortality",3),static).
continuous(("Rune of Mortality",3),1,filter(attached,anything),exists(filter(attached,type(creature)))).
change(("Rune of Mortality",3),1,add(keyword("deathtouch"))).
printed("Rune of Mortality",ability(("Rune of Mortality",4))).
ability(("Rune of Mortality",4),static).
ability(("Rune of Mortality",5),static).
continuous(("Rune of Mortality",4),1,filter(attached,anything),exists(filter(attached,subtype(artifact,"Equipment")))).
change(("Rune of Mortality",4),1,add(ability(("Rune of Mortality",5)))).
unmodelled(("Rune of Mortality",4),keyword("deathtouch"),filter(union(only(battlefield(everyone),equipped),only(battlefield(everyone),enchanted)),anything)).

card("Rune of Protection: Artifacts").
legal("Rune of Protection: Artifacts").
mana_value("Rune of Protection: Artifacts",2).
cost_symbol("Rune of Protection: Artifacts",1,w).
identity("Rune of Protection: Artifacts",w).
printed("Rune of Protection: Artifacts",type(enchantment)).
printed("Rune of Protection: Artifacts",color(w)).
printed("Rune of Protection: Artifacts",keyword("cycling")).
printed("Rune of Protection: Artifacts",ability(("Rune of Protection: Artifacts",1))).
ability(("Rune of Protection: Artifacts",1),activated).
instruction(("Rune of Protection: Artifacts",1),1,future,might(damage)).
instruction(("Rune of Protection: Artifacts",1),1,game,might(life)).
instruction(("Rune of Protection: Artifacts",1),1,future,might(shield)).
printed("Rune of Protection: Artifacts",ability(("Rune of Protection: Artifacts",2))).
ability(("Rune of Protection: Artifacts",2),activated).
cost(("Rune of Protection: Artifacts",2),give(discard,1,filter(self,anything))).
restriction(("Rune of Protection: Artifacts",2),elsewhere).

card("Rune of Protection: Black").
legal("Rune of Protection: Black").
mana_value("Rune of Protection: Black",2).
cost_symbol("Rune of Protection: Black",1,w).
identity("Rune of Protection: Black",w).
printed("Rune of Protection: Black",type(enchantment)).
printed("Rune of Protection: Black",color(w)).
printed("Rune of Protection: Black",keyword("cycling")).
printed("Rune of Protection: Black",ability(("Rune of Protection: Black",1))).
ability(("Rune of Protection: Black",1),activated).
instruction(("Rune of Protection: Black",1),1,future,might(damage)).
instruction(("Rune of Protection: Black",1),1,game,might(life)).
instruction(("Rune of Protection: Black",1),1,future,might(shield)).
printed("Rune of Protection: Black",ability(("Rune of Protection: Black",2))).
ability(("Rune of Protection: Black",2),activated).
cost(("Rune of Protection: Black",2),give(discard,1,filter(self,anything))).
restriction(("Rune of Protection: Black",2),elsewhere).

card("Rune of Protection: Blue").
legal("Rune of Protection: Blue").
mana_value("Rune of Protection: Blue",2).
cost_symbol("Rune of Protection: Blue",1,w).
identity("Rune of Protection: Blue",w).
printed("Rune of Protection: Blue",type(enchantment)).
printed("Rune of Protection: Blue",color(w)).
printed("Rune of Protection: Blue",keyword("cycling")).
printed("Rune of Protection: Blue",ability(("Rune of Protection: Blue",1))).
ability(("Rune of Protection: Blue",1),activated).
instruction(("Rune of Protection: Blue",1),1,future,might(damage)).
instruction(("Rune of Protection: Blue",1),1,game,might(life)).
instruction(("Rune of Protection: Blue",1),1,future,might(shield)).
printed("Rune of Protection: Blue",ability(("Rune of Protection: Blue",2))).
ability(("Rune of Protection: Blue",2),activated).
cost(("Rune of Protection: Blue",2),give(discard,1,filter(self,anything))).
restriction(("Rune of Protection: Blue",2),elsewhere).

card("Rune of Protection: Green").
legal("Rune of Protection: Green").
mana_value("Rune of Protection: Green",2).
cost_symbol("Rune of Protection: Green",1,w).
identity("Rune of Protection: Green",w).
printed("Rune of Protection: Green",type(enchantment)).
printed("Rune of Protection: Green",color(w)).
printed("Rune of Protection: Green",keyword("cycling")).
printed("Rune of Protection: Green",ability(("Rune of Protection: Green",1))).
ability(("Rune of Protection: Green",1),activated).
instruction(("Rune of Protection: Green",1),1,future,might(damage)).
instruction(("Rune of Protection: Green",1),1,game,might(life)).
instruction(("Rune of Protection: Green",1),1,future,might(shield)).
printed("Rune of Protection: Green",ability(("Rune of Protection: Green",2))).
ability(("Rune of Protection: Green",2),activated).
cost(("Rune of Protection: Green",2),give(discard,1,filter(self,anything))).
restriction(("Rune of Protection: Green",2),elsewhere).

card("Rune of Protection: Lands").
legal("Rune of Protection: Lands").
mana_value("Rune of Protection: Lands",2).
cost_symbol("Rune of Protection: Lands",1,w).
identity("Rune of Protection: Lands",w).
printed("Rune of Protection: Lands",type(enchantment)).
printed("Rune of Protection: Lands",color(w)).
printed("Rune of Protection: Lands",keyword("cycling")).
printed("Rune of Protection: Lands",ability(("Rune of Protection: Lands",1))).
ability(("Rune of Protection: Lands",1),activated).
instruction(("Rune of Protection: Lands",1),1,future,might(damage)).
instruction(("Rune of Protection: Lands",1),1,game,might(life)).
instruction(("Rune of Protection: Lands",1),1,future,might(shield)).
printed("Rune of Protection: Lands",ability(("Rune of Protection: Lands",2))).
ability(("Rune of Protection: Lands",2),activated).
cost(("Rune of Protection: Lands",2),give(discard,1,filter(self,anything))).
restriction(("Rune of Protection: Lands",2),elsewhere).

card("Rune of Protection: Red").
legal("Rune of Protection: Red").
mana_value("Rune of Protection: Red",2).
cost_symbol("Rune of Protection: Red",1,w).
identity("Rune of Protection: Red",w).
printed("Rune of Protection: Red",type(enchantment)).
printed("Rune of Protection: Red",color(w)).
printed("Rune of Protection: Red",keyword("cycling")).
printed("Rune of Protection: Red",ability(("Rune of Protection: Red",1))).
ability(("Rune of Protection: Red",1),activated).
instruction(("Rune of Protection: Red",1),1,future,might(damage)).
instruction(("Rune of Protection: Red",1),1,game,might(life)).
instruction(("Rune of Protection: Red",1),1,future,might(shield)).
printed("Rune of Protection: Red",ability(("Rune of Protection: Red",2))).
ability(("Rune of Protection: Red",2),activated).
cost(("Rune of Protection: Red",2),give(discard,1,filter(self,anything))).
restriction(("Rune of Protection: Red",2),elsewhere).

card("Rune of Protection: White").
legal("Rune of Protection: White").
mana_value("Rune of Protection: White",2).
cost_symbol("Rune of Protection: White",1,w).
identity("Rune of Protection: White",w).
printed("Rune of Protection: White",type(enchantment)).
printed("Rune of Protection: White",color(w)).
printed("Rune of Protection: White",keyword("cycling")).
printed("Rune of Protection: White",ability(("Rune of Protection: White",1))).
ability(("Rune of Protection: White",1),activated).
instruction(("Rune of Protection: White",1),1,future,might(damage)).
instruction(("Rune of Protection: White",1),1,game,might(life)).
instruction(("Rune of Protection: White",1),1,future,might(shield)).
printed("Rune of Protection: White",ability(("Rune of Protection: White",2))).
ability(("Rune of Protection: White",2),activated).
cost(("Rune of Protection: White",2),give(discard,1,filter(self,anything))).
restriction(("Rune of Protection: White",2),elsewhere).

card("Rune of Speed").
legal("Rune of Speed").
mana_value("Rune of Speed",2).
cost_symbol("Rune of Speed",1,r).
identity("Rune of Speed",r).
printed("Rune of Speed",type(enchantment)).
printed("Rune of Speed",subtype(enchantment,"Aura")).
printed("Rune of Speed",subtype(enchantment,"Rune")).
printed("Rune of Speed",color(r)).
printed("Rune of Speed",keyword("enchant")).
printed("Rune of Speed",ability(("Rune of Speed",1))).
ability(("Rune of Speed",1),static).
enchants(("Rune of Speed",1)).
target(("Rune of Speed",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
printed("Rune of Speed",ability(("Rune of Speed",2))).
ability(("Rune of Speed",2),triggered).
triggers(("Rune of Speed",2),enters(filter(self,anything))).
instruction(("Rune of Speed",2),1,game,draw).
printed("Rune of Speed",ability(("Rune of Speed",3))).
ability(("Rune of Speed",3),static).
continuous(("Rune of Speed",3),1,filter(attached,anything),exists(filter(attached,type(creature)))).
change(("Rune of Speed",3),1,boost(1,0)).
change(("Rune of Speed",3),1,add(keyword("haste"))).
printed("Rune of Speed",ability(("Rune of Speed",4))).
ability(("Rune of Speed",4),static).
ability(("Rune of Speed",5),static).
continuous(("Rune of Speed",4),1,filter(attached,anything),exists(filter(attached,subtype(artifact,"Equipment")))).
change(("Rune of Speed",4),1,add(ability(("Rune of Speed",5)))).
unmodelled(("Rune of Speed",4),size,filter(union(only(battlefield(everyone),equipped),only(battlefield(everyone),enchanted)),anything)).
unmodelled(("Rune of Speed",4),keyword("haste"),filter(union(only(battlefield(everyone),equipped),only(battlefield(everyone),enchanted)),anything)).

card("Rune of Sustenance").
legal("Rune of Sustenance").
mana_value("Rune of Sustenance",2).
cost_symbol("Rune of Sustenance",1,w).
identity("Rune of Sustenance",w).
printed("Rune of Sustenance",type(enchantment)).
printed("Rune of Sustenance",subtype(enchantment,"Aura")).
printed("Rune of Sustenance",subtype(enchantment,"Rune")).
printed("Rune of Sustenance",color(w)).
printed("Rune of Sustenance",keyword("enchant")).
printed("Rune of Sustenance",ability(("Rune of Sustenance",1))).
ability(("Rune of Sustenance",1),static).
enchants(("Rune of Sustenance",1)).
target(("Rune of Sustenance",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
printed("Rune of Sustenance",ability(("Rune of Sustenance",2))).
ability(("Rune of Sustenance",2),triggered).
triggers(("Rune of Sustenance",2),enters(filter(self,anything))).
instruction(("Rune of Sustenance",2),1,game,draw).
printed("Rune of Sustenance",ability(("Rune of Sustenance",3))).
ability(("Rune of Sustenance",3),static).
continuous(("Rune of Sustenance",3),1,filter(attached,anything),exists(filter(attached,type(creature)))).
change(("Rune of Sustenance",3),1,add(keyword("lifelink"))).
printed("Rune of Sustenance",ability(("Rune of Sustenance",4))).
ability(("Rune of Sustenance",4),static).
ability(("Rune of Sustenance",5),static).
continuous(("Rune of Sustenance",4),1,filter(attached,anything),exists(filter(attached,subtype(artifact,"Equipment")))).
change(("Rune of Sustenance",4),1,add(ability(("Rune of Sustenance",5)))).
unmodelled(("Rune of Sustenance",4),keyword("lifelink"),filter(union(only(battlefield(everyone),equipped),only(battlefield(everyone),enchanted)),anything)).

card("Rune-Scarred Demon").
legal("Rune-Scarred Demon").
printed_size("Rune-Scarred Demon",6,6).
mana_value("Rune-Scarred Demon",7).
cost_symbol("Rune-Scarred Demon",1,b).
cost_symbol("Rune-Scarred Demon",2,b).
identity("Rune-Scarred Demon",b).
printed("Rune-Scarred Demon",type(creature)).
printed("Rune-Scarred Demon",subtype(creature,"Demon")).
printed("Rune-Scarred Demon",color(b)).
printed("Rune-Scarred Demon",keyword("flying")).
printed("Rune-Scarred Demon",ability(("Rune-Scarred Demon",1))).
ability(("Rune-Scarred Demon",1),triggered).
triggers(("Rune-Scarred Demon",1),enters(filter(self,anything))).
instruction(("Rune-Scarred Demon",1),1,game,might(cards)).

card("Rune-Sealed Wall").
legal("Rune-Sealed Wall").
printed_size("Rune-Sealed Wall",0,6).
mana_value("Rune-Sealed Wall",3).
cost_symbol("Rune-Sealed Wall",1,u).
identity("Rune-Sealed Wall",u).
printed("Rune-Sealed Wall",type(artifact)).
printed("Rune-Sealed Wall",type(creature)).
printed("Rune-Sealed Wall",subtype(creature,"Wall")).
printed("Rune-Sealed Wall",color(u)).
printed("Rune-Sealed Wall",keyword("defender")).
printed("Rune-Sealed Wall",ability(("Rune-Sealed Wall",1))).
ability(("Rune-Sealed Wall",1),activated).
tap_cost(("Rune-Sealed Wall",1)).
instruction(("Rune-Sealed Wall",1),1,game,might(cards)).

card("Rune Snag").
legal("Rune Snag").
mana_value("Rune Snag",2).
cost_symbol("Rune Snag",1,u).
identity("Rune Snag",u).
printed("Rune Snag",type(instant)).
printed("Rune Snag",color(u)).
printed("Rune Snag",ability(("Rune Snag",1))).
ability(("Rune Snag",1),spell).
targeted(("Rune Snag",1)).
target(("Rune Snag",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Rune Snag",1),1,slot(1),might(stack)).
instruction(("Rune Snag",1),1,self,might(stack)).

card("Rune-Tail, Kitsune Ascendant").
legal("Rune-Tail, Kitsune Ascendant").
printed_size("Rune-Tail, Kitsune Ascendant",2,2).
mana_value("Rune-Tail, Kitsune Ascendant",3).
cost_symbol("Rune-Tail, Kitsune Ascendant",1,w).
identity("Rune-Tail, Kitsune Ascendant",w).
printed("Rune-Tail, Kitsune Ascendant",supertype(legendary)).
printed("Rune-Tail, Kitsune Ascendant",type(creature)).
printed("Rune-Tail, Kitsune Ascendant",subtype(creature,"Fox")).
printed("Rune-Tail, Kitsune Ascendant",subtype(creature,"Monk")).
printed("Rune-Tail, Kitsune Ascendant",color(w)).
printed("Rune-Tail, Kitsune Ascendant",ability(("Rune-Tail, Kitsune Ascendant",1))).
ability(("Rune-Tail, Kitsune Ascendant",1),triggered).
may_trigger(("Rune-Tail, Kitsune Ascendant",1),life).
instruction(("Rune-Tail, Kitsune Ascendant",1),1,self,might(traits)).
instruction(("Rune-Tail, Kitsune Ascendant",1),1,self,might(size)).
instruction(("Rune-Tail, Kitsune Ascendant",1),1,self,might(presence)).
instruction(("Rune-Tail, Kitsune Ascendant",1),1,self,might(counters)).
face_of("Rune-Tail, Kitsune Ascendant","Rune-Tail, Kitsune Ascendant // Rune-Tail's Essence",1).

card("Rune-Tail's Essence").
legal("Rune-Tail's Essence").
mana_value("Rune-Tail's Essence",3).
cost_symbol("Rune-Tail's Essence",1,w).
identity("Rune-Tail's Essence",w).
printed("Rune-Tail's Essence",supertype(legendary)).
printed("Rune-Tail's Essence",type(enchantment)).
printed("Rune-Tail's Essence",color(w)).
printed("Rune-Tail's Essence",ability(("Rune-Tail's Essence",1))).
ability(("Rune-Tail's Essence",1),static).
governs(("Rune-Tail's Essence",1),unread(damage),all,always).
face_of("Rune-Tail's Essence","Rune-Tail, Kitsune Ascendant // Rune-Tail's Essence",2).

card("Runeblade Raiser").
printed_size("Runeblade Raiser",2,1).
mana_value("Runeblade Raiser",1).
cost_symbol("Runeblade Raiser",1,b).
identity("Runeblade Raiser",b).
printed("Runeblade Raiser",type(creature)).
printed("Runeblade Raiser",subtype(creature,"Human")).
printed("Runeblade Raiser",subtype(creature,"Warrior")).
printed("Runeblade Raiser",color(b)).
printed("Runeblade Raiser",ability(("Runeblade Raiser",1))).
ability(("Runeblade Raiser",1),static).
on_entering(("Runeblade Raiser",1)).
instruction(("Runeblade Raiser",1),1,self,tap).
printed("Runeblade Raiser",ability(("Runeblade Raiser",2))).
ability(("Runeblade Raiser",2),triggered).
lasting(("Runeblade Raiser",2)).
unmodelled(("Runeblade Raiser",2),abilities,filter(target,anything)).
triggers(("Runeblade Raiser",2),dies(filter(self,anything))).
instruction(("Runeblade Raiser",2),1,future,might(anything)).

card("Runeboggle").
legal("Runeboggle").
mana_value("Runeboggle",3).
cost_symbol("Runeboggle",1,u).
identity("Runeboggle",u).
printed("Runeboggle",type(instant)).
printed("Runeboggle",color(u)).
printed("Runeboggle",ability(("Runeboggle",1))).
ability(("Runeboggle",1),spell).
targeted(("Runeboggle",1)).
target(("Runeboggle",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Runeboggle",1),1,slot(1),might(stack)).
instruction(("Runeboggle",1),2,game,draw).

card("Runebound Wolf").
legal("Runebound Wolf").
printed_size("Runebound Wolf",2,2).
mana_value("Runebound Wolf",2).
cost_symbol("Runebound Wolf",1,r).
identity("Runebound Wolf",r).
printed("Runebound Wolf",type(creature)).
printed("Runebound Wolf",subtype(creature,"Wolf")).
printed("Runebound Wolf",color(r)).
printed("Runebound Wolf",ability(("Runebound Wolf",1))).
ability(("Runebound Wolf",1),activated).
tap_cost(("Runebound Wolf",1)).
targeted(("Runebound Wolf",1)).
target(("Runebound Wolf",1),1,1,1,player(opponents)).
instruction(("Runebound Wolf",1),1,all,might(damage)).
instruction(("Runebound Wolf",1),1,game,might(life)).

card("Runecarved Obelisk").
mana_value("Runecarved Obelisk",4).
printed("Runecarved Obelisk",type(artifact)).
printed("Runecarved Obelisk",ability(("Runecarved Obelisk",1))).
ability(("Runecarved Obelisk",1),activated).
tap_cost(("Runecarved Obelisk",1)).
adds(("Runecarved Obelisk",1),mana(c,2)).
instruction(("Runecarved Obelisk",1),1,game,might(mana)).
instruction(("Runecarved Obelisk",1),2,self,put("charge",2)).
printed("Runecarved Obelisk",ability(("Runecarved Obelisk",2))).
ability(("Runecarved Obelisk",2),activated).
tap_cost(("Runecarved Obelisk",2)).
cost(("Runecarved Obelisk",2),give(sacrifice,1,filter(self,anything))).
instruction(("Runecarved Obelisk",2),1,game,might(cards)).

card("Runechanter's Pike").
legal("Runechanter's Pike").
mana_value("Runechanter's Pike",2).
printed("Runechanter's Pike",type(artifact)).
printed("Runechanter's Pike",subtype(artifact,"Equipment")).
printed("Runechanter's Pike",keyword("equip")).
printed("Runechanter's Pike",ability(("Runechanter's Pike",1))).
ability(("Runechanter's Pike",1),static).
continuous(("Runechanter's Pike",1),1,filter(attached,anything),always).
change(("Runechanter's Pike",1),1,add(keyword("first strike"))).
change(("Runechanter's Pike",1),1,boost(count(filter(graveyard(you),either(type(instant),type(sorcery)))),0)).
printed("Runechanter's Pike",ability(("Runechanter's Pike",2))).
ability(("Runechanter's Pike",2),activated).
targeted(("Runechanter's Pike",2)).
target(("Runechanter's Pike",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Runechanter's Pike",2),1,slot(1),attach).

card("Runeclaw Bear").
legal("Runeclaw Bear").
printed_size("Runeclaw Bear",2,2).
mana_value("Runeclaw Bear",2).
cost_symbol("Runeclaw Bear",1,g).
identity("Runeclaw Bear",g).
printed("Runeclaw Bear",type(creature)).
printed("Runeclaw Bear",subtype(creature,"Bear")).
printed("Runeclaw Bear",color(g)).

card("Runed Arch").
legal("Runed Arch").
mana_value("Runed Arch",3).
printed("Runed Arch",type(artifact)).
printed("Runed Arch",ability(("Runed Arch",1))).
ability(("Runed Arch",1),static).
on_entering(("Runed Arch",1)).
instruction(("Runed Arch",1),1,self,tap).
printed("Runed Arch",ability(("Runed Arch",2))).
ability(("Runed Arch",2),activated).
tap_cost(("Runed Arch",2)).
targeted(("Runed Arch",2)).
cost(("Runed Arch",2),x).
cost(("Runed Arch",2),give(sacrifice,1,filter(self,anything))).
target(("Runed Arch",2),1,x,x,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).

card("Runed Crown").
legal("Runed Crown").
mana_value("Runed Crown",3).
printed("Runed Crown",type(artifact)).
printed("Runed Crown",subtype(artifact,"Equipment")).
printed("Runed Crown",keyword("equip")).
printed("Runed Crown",ability(("Runed Crown",1))).
ability(("Runed Crown",1),triggered).
triggers(("Runed Crown",1),enters(filter(self,anything))).
instruction(("Runed Crown",1),1,future,might(anything)).
printed("Runed Crown",ability(("Runed Crown",2))).
ability(("Runed Crown",2),static).
continuous(("Runed Crown",2),1,filter(attached,anything),always).
change(("Runed Crown",2),1,boost(1,1)).
printed("Runed Crown",ability(("Runed Crown",3))).
ability(("Runed Crown",3),activated).
targeted(("Runed Crown",3)).
target(("Runed Crown",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Runed Crown",3),1,slot(1),attach).

card("Runed Halo").
legal("Runed Halo").
mana_value("Runed Halo",2).
cost_symbol("Runed Halo",1,w).
cost_symbol("Runed Halo",2,w).
identity("Runed Halo",w).
printed("Runed Halo",type(enchantment)).
printed("Runed Halo",color(w)).
choice("Runed Halo",name,names).
printed("Runed Halo",ability(("Runed Halo",1))).
ability(("Runed Halo",1),static).
printed("Runed Halo",ability(("Runed Halo",2))).
ability(("Runed Halo",2),static).
governs(("Runed Halo",2),unread(targeting),all,always).
shield(keyword("protection from the chosen card name"),protection,unknown).

card("Runed Servitor").
legal("Runed Servitor").
printed_size("Runed Servitor",2,2).
mana_value("Runed Servitor",2).
printed("Runed Servitor",type(artifact)).
printed("Runed Servitor",type(creature)).
printed("Runed Servitor",subtype(creature,"Construct")).
printed("Runed Servitor",ability(("Runed Servitor",1))).
ability(("Runed Servitor",1),triggered).
triggers(("Runed Servitor",1),dies(filter(self,anything))).
instruction(("Runed Servitor",1),1,game,might(cards)).

card("Runed Stalactite").
legal("Runed Stalactite").
mana_value("Runed Stalactite",1).
printed("Runed Stalactite",type(artifact)).
printed("Runed Stalactite",subtype(artifact,"Equipment")).
printed("Runed Stalactite",keyword("equip")).
printed("Runed Stalactite",ability(("Runed Stalactite",1))).
ability(("Runed Stalactite",1),static).
continuous(("Runed Stalactite",1),1,filter(attached,anything),always).
change(("Runed Stalactite",1),1,boost(1,1)).
change(("Runed Stalactite",1),1,add(every(creature))).
printed("Runed Stalactite",ability(("Runed Stalactite",2))).
ability(("Runed Stalactite",2),activated).
targeted(("Runed Stalactite",2)).
target(("Runed Stalactite",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Runed Stalactite",2),1,slot(1),attach).

card("Runed Terror").
printed_size("Runed Terror",6,6).
mana_value("Runed Terror",6).
printed("Runed Terror",type(artifact)).
printed("Runed Terror",type(creature)).
printed("Runed Terror",subtype(creature,"Elemental")).
printed("Runed Terror",subtype(creature,"Champion")).
printed("Runed Terror",ability(("Runed Terror",1))).
ability(("Runed Terror",1),static).

card("Runeflare Trap").
legal("Runeflare Trap").
mana_value("Runeflare Trap",6).
cost_symbol("Runeflare Trap",1,r).
cost_symbol("Runeflare Trap",2,r).
identity("Runeflare Trap",r).
printed("Runeflare Trap",type(instant)).
printed("Runeflare Trap",subtype(instant,"Trap")).
printed("Runeflare Trap",color(r)).
printed("Runeflare Trap",ability(("Runeflare Trap",1))).
ability(("Runeflare Trap",1),spell).
targeted(("Runeflare Trap",1)).
target(("Runeflare Trap",1),1,1,1,player(everyone)).
instruction(("Runeflare Trap",1),1,slot(1),might(damage)).
instruction(("Runeflare Trap",1),1,game,might(life)).

card("Runeforge Champion").
legal("Runeforge Champion").
printed_size("Runeforge Champion",2,3).
mana_value("Runeforge Champion",3).
cost_symbol("Runeforge Champion",1,w).
identity("Runeforge Champion",w).
printed("Runeforge Champion",type(creature)).
printed("Runeforge Champion",subtype(creature,"Dwarf")).
printed("Runeforge Champion",subtype(creature,"Warrior")).
printed("Runeforge Champion",color(w)).
printed("Runeforge Champion",ability(("Runeforge Champion",1))).
ability(("Runeforge Champion",1),triggered).
triggers(("Runeforge Champion",1),enters(filter(self,anything))).
instruction(("Runeforge Champion",1),1,game,might(cards)).
printed("Runeforge Champion",ability(("Runeforge Champion",2))).
ability(("Runeforge Champion",2),static).

card("Runehorn Hellkite").
legal("Runehorn Hellkite").
printed_size("Runehorn Hellkite",5,5).
mana_value("Runehorn Hellkite",6).
cost_symbol("Runehorn Hellkite",1,r).
identity("Runehorn Hellkite",r).
printed("Runehorn Hellkite",type(creature)).
printed("Runehorn Hellkite",subtype(creature,"Dragon")).
printed("Runehorn Hellkite",color(r)).
printed("Runehorn Hellkite",keyword("flying")).
printed("Runehorn Hellkite",ability(("Runehorn Hellkite",1))).
ability(("Runehorn Hellkite",1),activated).
cost(("Runehorn Hellkite",1),give(exile,1,filter(self,anything))).
restriction(("Runehorn Hellkite",1),elsewhere).

card("Runes of the Deus").
legal("Runes of the Deus").
mana_value("Runes of the Deus",5).
cost_symbol("Runes of the Deus",1,r).
cost_symbol("Runes of the Deus",1,g).
identity("Runes of the Deus",r).
identity("Runes of the Deus",g).
printed("Runes of the Deus",type(enchantment)).
printed("Runes of the Deus",subtype(enchantment,"Aura")).
printed("Runes of the Deus",color(r)).
printed("Runes of the Deus",color(g)).
printed("Runes of the Deus",keyword("enchant")).
printed("Runes of the Deus",ability(("Runes of the Deus",1))).
ability(("Runes of the Deus",1),static).
enchants(("Runes of the Deus",1)).
target(("Runes of the Deus",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Runes of the Deus",ability(("Runes of the Deus",2))).
ability(("Runes of the Deus",2),static).
continuous(("Runes of the Deus",2),1,filter(attached,anything),exists(filter(attached,color(r)))).
change(("Runes of the Deus",2),1,boost(1,1)).
change(("Runes of the Deus",2),1,add(keyword("double strike"))).
printed("Runes of the Deus",ability(("Runes of the Deus",3))).
ability(("Runes of the Deus",3),static).
continuous(("Runes of the Deus",3),1,filter(attached,anything),exists(filter(attached,color(g)))).
change(("Runes of the Deus",3),1,boost(1,1)).
change(("Runes of the Deus",3),1,add(keyword("trample"))).

card("Runescale Stormbrood").
legal("Runescale Stormbrood").
printed_size("Runescale Stormbrood",2,4).
mana_value("Runescale Stormbrood",4).
cost_symbol("Runescale Stormbrood",1,r).
identity("Runescale Stormbrood",u).
identity("Runescale Stormbrood",r).
printed("Runescale Stormbrood",type(creature)).
printed("Runescale Stormbrood",subtype(creature,"Dragon")).
printed("Runescale Stormbrood",color(r)).
printed("Runescale Stormbrood",keyword("flying")).
printed("Runescale Stormbrood",ability(("Runescale Stormbrood",1))).
ability(("Runescale Stormbrood",1),triggered).
lasting(("Runescale Stormbrood",1)).
on_source(("Runescale Stormbrood",1)).
continuous(("Runescale Stormbrood",1),1,filter(target,anything),always).
change(("Runescale Stormbrood",1),1,boost(2,0)).
may_trigger(("Runescale Stormbrood",1),cast(you,filter(self,anything))).
instruction(("Runescale Stormbrood",1),1,self,boost(2,0)).
face_of("Runescale Stormbrood","Runescale Stormbrood // Chilling Screech",1).

card("Runesword").
legal("Runesword").
mana_value("Runesword",6).
printed("Runesword",type(artifact)).
printed("Runesword",ability(("Runesword",1))).
ability(("Runesword",1),activated).
tap_cost(("Runesword",1)).
targeted(("Runesword",1)).
lasting(("Runesword",1)).
continuous(("Runesword",1),1,filter(target,anything),always).
change(("Runesword",1),1,boost(2,0)).
target(("Runesword",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Runesword",1),1,slot(1),might(brief(size))).
instruction(("Runesword",1),1,future,might(presence)).
instruction(("Runesword",1),1,game,might(cards)).
instruction(("Runesword",1),1,slot(1),might(presence)).
instruction(("Runesword",1),1,all,might(presence)).

card("Runewing").
legal("Runewing").
printed_size("Runewing",2,2).
mana_value("Runewing",4).
cost_symbol("Runewing",1,u).
identity("Runewing",u).
printed("Runewing",type(creature)).
printed("Runewing",subtype(creature,"Bird")).
printed("Runewing",color(u)).
printed("Runewing",keyword("flying")).
printed("Runewing",ability(("Runewing",1))).
ability(("Runewing",1),triggered).
triggers(("Runewing",1),dies(filter(self,anything))).
instruction(("Runewing",1),1,game,draw).

card("Runic Armasaur").
legal("Runic Armasaur").
printed_size("Runic Armasaur",2,5).
mana_value("Runic Armasaur",3).
cost_symbol("Runic Armasaur",1,g).
cost_symbol("Runic Armasaur",2,g).
identity("Runic Armasaur",g).
printed("Runic Armasaur",type(creature)).
printed("Runic Armasaur",subtype(creature,"Dinosaur")).
printed("Runic Armasaur",color(g)).
printed("Runic Armasaur",ability(("Runic Armasaur",1))).
ability(("Runic Armasaur",1),triggered).
may_trigger(("Runic Armasaur",1),mana).
may_trigger(("Runic Armasaur",1),activated).
instruction(("Runic Armasaur",1),1,game,might(cards)).

card("Runic Repetition").
legal("Runic Repetition").
mana_value("Runic Repetition",3).
cost_symbol("Runic Repetition",1,u).
identity("Runic Repetition",u).
printed("Runic Repetition",type(sorcery)).
printed("Runic Repetition",color(u)).
printed("Runic Repetition",ability(("Runic Repetition",1))).
ability(("Runic Repetition",1),spell).
targeted(("Runic Repetition",1)).
target(("Runic Repetition",1),1,1,1,roughly(card(unknown))).
instruction(("Runic Repetition",1),1,slot(1),might(presence)).
instruction(("Runic Repetition",1),1,game,might(cards)).

card("Runic Shot").
legal("Runic Shot").
mana_value("Runic Shot",1).
cost_symbol("Runic Shot",1,w).
identity("Runic Shot",w).
identity("Runic Shot",u).
printed("Runic Shot",type(sorcery)).
printed("Runic Shot",color(w)).
printed("Runic Shot",keyword("kicker")).
printed("Runic Shot",ability(("Runic Shot",1))).
ability(("Runic Shot",1),spell).
targeted(("Runic Shot",1)).
target(("Runic Shot",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Runic Shot",1),1,slot(1),move(destroy)).

card("Runner's Bane").
legal("Runner's Bane").
mana_value("Runner's Bane",2).
cost_symbol("Runner's Bane",1,u).
identity("Runner's Bane",u).
printed("Runner's Bane",type(enchantment)).
printed("Runner's Bane",subtype(enchantment,"Aura")).
printed("Runner's Bane",color(u)).
printed("Runner's Bane",keyword("enchant")).
printed("Runner's Bane",ability(("Runner's Bane",1))).
ability(("Runner's Bane",1),static).
enchants(("Runner's Bane",1)).
target(("Runner's Bane",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,4)))))).
printed("Runner's Bane",ability(("Runner's Bane",2))).
ability(("Runner's Bane",2),triggered).
triggers(("Runner's Bane",2),enters(filter(self,anything))).
instruction(("Runner's Bane",2),1,each(filter(attached,anything)),tap).
printed("Runner's Bane",ability(("Runner's Bane",3))).
ability(("Runner's Bane",3),static).
governs(("Runner's Bane",3),stays_tapped,filter(attached,anything),always).

card("Running Is Useless").
printed("Running Is Useless",type(scheme)).
printed("Running Is Useless",ability(("Running Is Useless",1))).
ability(("Running Is Useless",1),triggered).

card("Runo Stromkirk").
legal("Runo Stromkirk").
printed_size("Runo Stromkirk",1,4).
mana_value("Runo Stromkirk",3).
cost_symbol("Runo Stromkirk",1,u).
cost_symbol("Runo Stromkirk",2,b).
identity("Runo Stromkirk",u).
identity("Runo Stromkirk",b).
printed("Runo Stromkirk",supertype(legendary)).
printed("Runo Stromkirk",type(creature)).
printed("Runo Stromkirk",subtype(creature,"Vampire")).
printed("Runo Stromkirk",subtype(creature,"Cleric")).
printed("Runo Stromkirk",color(u)).
printed("Runo Stromkirk",color(b)).
printed("Runo Stromkirk",keyword("flying")).
printed("Runo Stromkirk",ability(("Runo Stromkirk",1))).
ability(("Runo Stromkirk",1),triggered).
targeted(("Runo Stromkirk",1)).
triggers(("Runo Stromkirk",1),enters(filter(self,anything))).
target(("Runo Stromkirk",1),1,0,1,card(filter(graveyard(you),type(creature)))).
instruction(("Runo Stromkirk",1),1,slot(1),might(presence)).
instruction(("Runo Stromkirk",1),1,game,might(cards)).
printed("Runo Stromkirk",ability(("Runo Stromkirk",2))).
ability(("Runo Stromkirk",2),triggered).
may_trigger(("Runo Stromkirk",2),turn_begins(you)).
instruction(("Runo Stromkirk",2),1,self,might(traits)).
instruction(("Runo Stromkirk",2),1,self,might(size)).
instruction(("Runo Stromkirk",2),1,self,might(presence)).
instruction(("Runo Stromkirk",2),1,self,might(counters)).
face_of("Runo Stromkirk","Runo Stromkirk // Krothuss, Lord of the Deep",1).

card("Rupture").
legal("Rupture").
mana_value("Rupture",3).
cost_symbol("Rupture",1,r).
identity("Rupture",r).
printed("Rupture",type(sorcery)).
printed("Rupture",color(r)).
printed("Rupture",ability(("Rupture",1))).
ability(("Rupture",1),spell).
instruction(("Rupture",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Rupture",1),1,game,might(cards)).
instruction(("Rupture",1),1,all,might(damage)).
instruction(("Rupture",1),1,game,might(life)).

card("Rupture Spire").
legal("Rupture Spire").
printed("Rupture Spire",type(land)).
printed("Rupture Spire",ability(("Rupture Spire",1))).
ability(("Rupture Spire",1),static).
on_entering(("Rupture Spire",1)).
instruction(("Rupture Spire",1),1,self,tap).
printed("Rupture Spire",ability(("Rupture Spire",2))).
ability(("Rupture Spire",2),triggered).
triggers(("Rupture Spire",2),enters(filter(self,anything))).
instruction(("Rupture Spire",2),1,self,might(presence)).
instruction(("Rupture Spire",2),1,game,might(cards)).
printed("Rupture Spire",ability(("Rupture Spire",3))).
ability(("Rupture Spire",3),activated).
tap_cost(("Rupture Spire",3)).
adds(("Rupture Spire",3),mana(any_color,1)).
instruction(("Rupture Spire",3),1,game,might(mana)).

card("Rural Recruit").
legal("Rural Recruit").
printed_size("Rural Recruit",1,1).
mana_value("Rural Recruit",4).
cost_symbol("Rural Recruit",1,g).
identity("Rural Recruit",g).
printed("Rural Recruit",type(creature)).
printed("Rural Recruit",subtype(creature,"Human")).
printed("Rural Recruit",subtype(creature,"Peasant")).
printed("Rural Recruit",color(g)).
printed("Rural Recruit",keyword("training")).
printed("Rural Recruit",ability(("Rural Recruit",1))).
ability(("Rural Recruit",1),triggered).
triggers(("Rural Recruit",1),enters(filter(self,anything))).
instruction(("Rural Recruit",1),1,game,might(newcomers)).

card("Ruric Thar, the Unbowed").
legal("Ruric Thar, the Unbowed").
printed_size("Ruric Thar, the Unbowed",6,6).
mana_value("Ruric Thar, the Unbowed",6).
cost_symbol("Ruric Thar, the Unbowed",1,r).
cost_symbol("Ruric Thar, the Unbowed",2,g).
identity("Ruric Thar, the Unbowed",r).
identity("Ruric Thar, the Unbowed",g).
printed("Ruric Thar, the Unbowed",supertype(legendary)).
printed("Ruric Thar, the Unbowed",type(creature)).
printed("Ruric Thar, the Unbowed",subtype(creature,"Ogre")).
printed("Ruric Thar, the Unbowed",subtype(creature,"Warrior")).
printed("Ruric Thar, the Unbowed",color(r)).
printed("Ruric Thar, the Unbowed",color(g)).
printed("Ruric Thar, the Unbowed",keyword("vigilance")).
printed("Ruric Thar, the Unbowed",keyword("reach")).
printed("Ruric Thar, the Unbowed",ability(("Ruric Thar, the Unbowed",1))).
ability(("Ruric Thar, the Unbowed",1),static).
printed("Ruric Thar, the Unbowed",ability(("Ruric Thar, the Unbowed",2))).
ability(("Ruric Thar, the Unbowed",2),triggered).
triggers(("Ruric Thar, the Unbowed",2),cast(everyone,filter(self,non(type(creature))))).
instruction(("Ruric Thar, the Unbowed",2),1,self,might(damage)).
instruction(("Ruric Thar, the Unbowed",2),1,game,might(life)).

card("Rush of Adrenaline").
legal("Rush of Adrenaline").
mana_value("Rush of Adrenaline",1).
cost_symbol("Rush of Adrenaline",1,r).
identity("Rush of Adrenaline",r).
printed("Rush of Adrenaline",type(instant)).
printed("Rush of Adrenaline",color(r)).
printed("Rush of Adrenaline",ability(("Rush of Adrenaline",1))).
ability(("Rush of Adrenaline",1),spell).
targeted(("Rush of Adrenaline",1)).
lasting(("Rush of Adrenaline",1)).
continuous(("Rush of Adrenaline",1),1,filter(target,anything),always).
change(("Rush of Adrenaline",1),1,boost(2,1)).
change(("Rush of Adrenaline",1),1,add(keyword("trample"))).
target(("Rush of Adrenaline",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rush of Adrenaline",1),1,slot(1),boost(2,1)).
instruction(("Rush of Adrenaline",1),1,slot(1),grant("trample")).

card("Rush of Battle").
legal("Rush of Battle").
mana_value("Rush of Battle",4).
cost_symbol("Rush of Battle",1,w).
identity("Rush of Battle",w).
printed("Rush of Battle",type(sorcery)).
printed("Rush of Battle",color(w)).
printed("Rush of Battle",ability(("Rush of Battle",1))).
ability(("Rush of Battle",1),spell).
lasting(("Rush of Battle",1)).
continuous(("Rush of Battle",1),1,filter(battlefield(you),type(creature)),always).
change(("Rush of Battle",1),1,boost(2,1)).
continuous(("Rush of Battle",1),2,filter(battlefield(you),both(subtype(creature,"Warrior"),type(creature))),always).
change(("Rush of Battle",1),2,add(keyword("lifelink"))).
instruction(("Rush of Battle",1),1,each(filter(battlefield(you),type(creature))),boost(2,1)).
instruction(("Rush of Battle",1),2,each(filter(battlefield(you),both(subtype(creature,"Warrior"),type(creature)))),grant("lifelink")).

card("Rush of Blood").
legal("Rush of Blood").
mana_value("Rush of Blood",3).
cost_symbol("Rush of Blood",1,r).
identity("Rush of Blood",r).
printed("Rush of Blood",type(instant)).
printed("Rush of Blood",color(r)).
printed("Rush of Blood",ability(("Rush of Blood",1))).
ability(("Rush of Blood",1),spell).
targeted(("Rush of Blood",1)).
lasting(("Rush of Blood",1)).
unmodelled(("Rush of Blood",1),size,filter(target,anything)).
target(("Rush of Blood",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rush of Blood",1),1,slot(1),might(brief(size))).

card("Rush of Dread").
legal("Rush of Dread").
mana_value("Rush of Dread",3).
cost_symbol("Rush of Dread",1,b).
cost_symbol("Rush of Dread",2,b).
identity("Rush of Dread",b).
printed("Rush of Dread",type(sorcery)).
printed("Rush of Dread",color(b)).
printed("Rush of Dread",keyword("spree")).
printed("Rush of Dread",ability(("Rush of Dread",1))).
ability(("Rush of Dread",1),spell).
mode_target(("Rush of Dread",1),1,player(opponents)).
mode_target(("Rush of Dread",1),2,player(opponents)).
mode_target(("Rush of Dread",1),3,player(opponents)).
target(("Rush of Dread",1),1,1,3,player(opponents)).
target_limit(("Rush of Dread",1),1,modal).
instruction(("Rush of Dread",1),1,all,might(presence)).
instruction(("Rush of Dread",1),1,game,might(cards)).
instruction(("Rush of Dread",1),1,game,might(life)).

card("Rush of Ice").
legal("Rush of Ice").
mana_value("Rush of Ice",1).
cost_symbol("Rush of Ice",1,u).
identity("Rush of Ice",u).
printed("Rush of Ice",type(sorcery)).
printed("Rush of Ice",color(u)).
printed("Rush of Ice",keyword("awaken")).
printed("Rush of Ice",ability(("Rush of Ice",1))).
ability(("Rush of Ice",1),spell).
targeted(("Rush of Ice",1)).
lasting(("Rush of Ice",1)).
unmodelled(("Rush of Ice",1),subtypes(creature),filter(target,anything)).
unmodelled(("Rush of Ice",1),type(creature),filter(target,anything)).
unmodelled(("Rush of Ice",1),size,filter(target,anything)).
unmodelled(("Rush of Ice",1),keyword("haste"),filter(target,anything)).
target(("Rush of Ice",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rush of Ice",1),1,slot(1),tap).
instruction(("Rush of Ice",1),2,slot(1),hold).

card("Rush of Inspiration").
legal("Rush of Inspiration").
mana_value("Rush of Inspiration",3).
cost_symbol("Rush of Inspiration",1,u).
cost_symbol("Rush of Inspiration",1,r).
cost_symbol("Rush of Inspiration",2,u).
cost_symbol("Rush of Inspiration",2,r).
identity("Rush of Inspiration",u).
identity("Rush of Inspiration",r).
printed("Rush of Inspiration",type(instant)).
printed("Rush of Inspiration",color(u)).
printed("Rush of Inspiration",color(r)).
printed("Rush of Inspiration",ability(("Rush of Inspiration",1))).
ability(("Rush of Inspiration",1),spell).
instruction(("Rush of Inspiration",1),1,game,draw).
instruction(("Rush of Inspiration",1),2,game,might(life)).
instruction(("Rush of Inspiration",1),2,game,might(cards)).
face_of("Rush of Inspiration","Rush of Inspiration // Crackling Falls",1).

card("Rush of Knowledge").
legal("Rush of Knowledge").
mana_value("Rush of Knowledge",5).
cost_symbol("Rush of Knowledge",1,u).
identity("Rush of Knowledge",u).
printed("Rush of Knowledge",type(sorcery)).
printed("Rush of Knowledge",color(u)).
printed("Rush of Knowledge",ability(("Rush of Knowledge",1))).
ability(("Rush of Knowledge",1),spell).
instruction(("Rush of Knowledge",1),1,game,might(cards)).

card("Rush of Vitality").
legal("Rush of Vitality").
mana_value("Rush of Vitality",2).
cost_symbol("Rush of Vitality",1,b).
identity("Rush of Vitality",b).
printed("Rush of Vitality",type(instant)).
printed("Rush of Vitality",color(b)).
printed("Rush of Vitality",ability(("Rush of Vitality",1))).
ability(("Rush of Vitality",1),spell).
targeted(("Rush of Vitality",1)).
lasting(("Rush of Vitality",1)).
continuous(("Rush of Vitality",1),1,filter(target,anything),always).
change(("Rush of Vitality",1),1,boost(1,0)).
change(("Rush of Vitality",1),1,add(keyword("lifelink"))).
change(("Rush of Vitality",1),1,add(keyword("indestructible"))).
target(("Rush of Vitality",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rush of Vitality",1),1,slot(1),boost(1,0)).
instruction(("Rush of Vitality",1),1,slot(1),grant("lifelink")).
instruction(("Rush of Vitality",1),1,slot(1),grant("indestructible")).

card("Rush the Room").
legal("Rush the Room").
mana_value("Rush the Room",1).
cost_symbol("Rush the Room",1,r).
identity("Rush the Room",r).
printed("Rush the Room",type(instant)).
printed("Rush the Room",color(r)).
printed("Rush the Room",ability(("Rush the Room",1))).
ability(("Rush the Room",1),spell).
targeted(("Rush the Room",1)).
lasting(("Rush the Room",1)).
unmodelled(("Rush the Room",1),size,filter(target,anything)).
unmodelled(("Rush the Room",1),keyword("first strike"),filter(target,anything)).
unmodelled(("Rush the Room",1),keyword("haste"),filter(target,anything)).
target(("Rush the Room",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rush the Room",1),1,slot(1),boost(1,0)).
instruction(("Rush the Room",1),1,slot(1),grant("first strike")).
instruction(("Rush the Room",1),2,slot(1),might(brief(traits))).

card("Rushblade Commander").
legal("Rushblade Commander").
printed_size("Rushblade Commander",2,2).
mana_value("Rushblade Commander",2).
cost_symbol("Rushblade Commander",1,b).
cost_symbol("Rushblade Commander",2,r).
identity("Rushblade Commander",b).
identity("Rushblade Commander",r).
printed("Rushblade Commander",type(creature)).
printed("Rushblade Commander",subtype(creature,"Azra")).
printed("Rushblade Commander",subtype(creature,"Warrior")).
printed("Rushblade Commander",color(b)).
printed("Rushblade Commander",color(r)).
printed("Rushblade Commander",ability(("Rushblade Commander",1))).
ability(("Rushblade Commander",1),static).
unmodelled(("Rushblade Commander",1),keyword("haste"),filter(battlefield(everyone),subtype(creature,"Warrior"))).

card("Rushed Rebirth").
legal("Rushed Rebirth").
mana_value("Rushed Rebirth",2).
cost_symbol("Rushed Rebirth",1,b).
cost_symbol("Rushed Rebirth",2,g).
identity("Rushed Rebirth",b).
identity("Rushed Rebirth",g).
printed("Rushed Rebirth",type(instant)).
printed("Rushed Rebirth",color(b)).
printed("Rushed Rebirth",color(g)).
printed("Rushed Rebirth",ability(("Rushed Rebirth",1))).
ability(("Rushed Rebirth",1),spell).
targeted(("Rushed Rebirth",1)).
target(("Rushed Rebirth",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rushed Rebirth",1),1,future,might(anything)).

card("Rushing River").
legal("Rushing River").
mana_value("Rushing River",3).
cost_symbol("Rushing River",1,u).
identity("Rushing River",u).
printed("Rushing River",type(instant)).
printed("Rushing River",color(u)).
printed("Rushing River",keyword("kicker")).
printed("Rushing River",ability(("Rushing River",1))).
ability(("Rushing River",1),spell).
targeted(("Rushing River",1)).
target(("Rushing River",1),1,0,many,permanent(filter(battlefield(everyone),non(type(land))))).
target_limit(("Rushing River",1),1,uncounted).
instruction(("Rushing River",1),1,slot(1),might(presence)).
instruction(("Rushing River",1),1,game,might(cards)).
instruction(("Rushing River",1),1,self,might(presence)).

card("Rushing-Tide Zubera").
legal("Rushing-Tide Zubera").
printed_size("Rushing-Tide Zubera",3,3).
mana_value("Rushing-Tide Zubera",4).
cost_symbol("Rushing-Tide Zubera",1,u).
cost_symbol("Rushing-Tide Zubera",2,u).
identity("Rushing-Tide Zubera",u).
printed("Rushing-Tide Zubera",type(creature)).
printed("Rushing-Tide Zubera",subtype(creature,"Zubera")).
printed("Rushing-Tide Zubera",subtype(creature,"Spirit")).
printed("Rushing-Tide Zubera",color(u)).
printed("Rushing-Tide Zubera",ability(("Rushing-Tide Zubera",1))).
ability(("Rushing-Tide Zubera",1),triggered).
triggers(("Rushing-Tide Zubera",1),dies(filter(self,anything))).
triggers_if(("Rushing-Tide Zubera",1),unknown).
instruction(("Rushing-Tide Zubera",1),1,game,draw).

card("Rushwood Dryad").
legal("Rushwood Dryad").
printed_size("Rushwood Dryad",2,1).
mana_value("Rushwood Dryad",2).
cost_symbol("Rushwood Dryad",1,g).
identity("Rushwood Dryad",g).
printed("Rushwood Dryad",type(creature)).
printed("Rushwood Dryad",subtype(creature,"Dryad")).
printed("Rushwood Dryad",color(g)).
printed("Rushwood Dryad",keyword("forestwalk")).

card("Rushwood Elemental").
legal("Rushwood Elemental").
printed_size("Rushwood Elemental",4,4).
mana_value("Rushwood Elemental",5).
cost_symbol("Rushwood Elemental",1,g).
cost_symbol("Rushwood Elemental",2,g).
cost_symbol("Rushwood Elemental",3,g).
cost_symbol("Rushwood Elemental",4,g).
cost_symbol("Rushwood Elemental",5,g).
identity("Rushwood Elemental",g).
printed("Rushwood Elemental",type(creature)).
printed("Rushwood Elemental",subtype(creature,"Elemental")).
printed("Rushwood Elemental",color(g)).
printed("Rushwood Elemental",keyword("trample")).
printed("Rushwood Elemental",ability(("Rushwood Elemental",1))).
ability(("Rushwood Elemental",1),triggered).
may_trigger(("Rushwood Elemental",1),turn_begins(you)).
instruction(("Rushwood Elemental",1),1,self,might(counters)).

card("Rushwood Grove").
legal("Rushwood Grove").
identity("Rushwood Grove",g).
printed("Rushwood Grove",type(land)).
printed("Rushwood Grove",ability(("Rushwood Grove",1))).
ability(("Rushwood Grove",1),static).
on_entering(("Rushwood Grove",1)).
instruction(("Rushwood Grove",1),1,self,tap).
printed("Rushwood Grove",ability(("Rushwood Grove",2))).
ability(("Rushwood Grove",2),activated).
tap_cost(("Rushwood Grove",2)).
instruction(("Rushwood Grove",2),1,self,put("storage",1)).
printed("Rushwood Grove",ability(("Rushwood Grove",3))).
ability(("Rushwood Grove",3),activated).
tap_cost(("Rushwood Grove",3)).
adds(("Rushwood Grove",3),mana(g,paid(up_to(total(counters("storage"),filter(self,anything)))))).
cost(("Rushwood Grove",3),x).
cost(("Rushwood Grove",3),remove("storage",x)).
instruction(("Rushwood Grove",3),1,game,might(mana)).

card("Rushwood Herbalist").
legal("Rushwood Herbalist").
printed_size("Rushwood Herbalist",2,2).
mana_value("Rushwood Herbalist",3).
cost_symbol("Rushwood Herbalist",1,g).
identity("Rushwood Herbalist",g).
printed("Rushwood Herbalist",type(creature)).
printed("Rushwood Herbalist",subtype(creature,"Human")).
printed("Rushwood Herbalist",subtype(creature,"Spellshaper")).
printed("Rushwood Herbalist",color(g)).
printed("Rushwood Herbalist",ability(("Rushwood Herbalist",1))).
ability(("Rushwood Herbalist",1),activated).
tap_cost(("Rushwood Herbalist",1)).
targeted(("Rushwood Herbalist",1)).
cost(("Rushwood Herbalist",1),give(discard,1,filter(hand(you),anything))).
target(("Rushwood Herbalist",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rushwood Herbalist",1),1,slot(1),might(shield)).

card("Rushwood Legate").
legal("Rushwood Legate").
printed_size("Rushwood Legate",2,1).
mana_value("Rushwood Legate",3).
cost_symbol("Rushwood Legate",1,g).
identity("Rushwood Legate",g).
printed("Rushwood Legate",type(creature)).
printed("Rushwood Legate",subtype(creature,"Dryad")).
printed("Rushwood Legate",color(g)).
printed("Rushwood Legate",ability(("Rushwood Legate",1))).
ability(("Rushwood Legate",1),static).

card("Rusko, Clockmaker").
printed_size("Rusko, Clockmaker",3,3).
mana_value("Rusko, Clockmaker",4).
cost_symbol("Rusko, Clockmaker",1,u).
cost_symbol("Rusko, Clockmaker",2,b).
identity("Rusko, Clockmaker",u).
identity("Rusko, Clockmaker",b).
printed("Rusko, Clockmaker",supertype(legendary)).
printed("Rusko, Clockmaker",type(creature)).
printed("Rusko, Clockmaker",subtype(creature,"Human")).
printed("Rusko, Clockmaker",subtype(creature,"Artificer")).
printed("Rusko, Clockmaker",color(u)).
printed("Rusko, Clockmaker",color(b)).
printed("Rusko, Clockmaker",ability(("Rusko, Clockmaker",1))).
ability(("Rusko, Clockmaker",1),triggered).
may_trigger(("Rusko, Clockmaker",1),enters(filter(self,anything))).
instruction(("Rusko, Clockmaker",1),1,future,might(anything)).
printed("Rusko, Clockmaker",ability(("Rusko, Clockmaker",2))).
ability(("Rusko, Clockmaker",2),triggered).
triggers(("Rusko, Clockmaker",2),cast(you,filter(self,non(type(creature))))).
instruction(("Rusko, Clockmaker",2),1,each(filter(only(battlefield(you),named("Midnight Clock")),anything)),put("hour",1)).
instruction(("Rusko, Clockmaker",2),2,players(opponents),lose_life(1)).
instruction(("Rusko, Clockmaker",2),3,players(you),gain_life(1)).

card("Russet Wolves").
legal("Russet Wolves").
printed_size("Russet Wolves",3,3).
mana_value("Russet Wolves",4).
cost_symbol("Russet Wolves",1,r).
identity("Russet Wolves",r).
printed("Russet Wolves",type(creature)).
printed("Russet Wolves",subtype(creature,"Wolf")).
printed("Russet Wolves",color(r)).

card("Rust").
legal("Rust").
mana_value("Rust",1).
cost_symbol("Rust",1,g).
identity("Rust",g).
printed("Rust",type(instant)).
printed("Rust",color(g)).
printed("Rust",ability(("Rust",1))).
ability(("Rust",1),spell).
targeted(("Rust",1)).
target(("Rust",1),1,1,1,roughly(ability(everyone,activated))).
instruction(("Rust",1),1,slot(1),cancel).

card("Rust Elemental").
legal("Rust Elemental").
printed_size("Rust Elemental",4,4).
mana_value("Rust Elemental",4).
printed("Rust Elemental",type(artifact)).
printed("Rust Elemental",type(creature)).
printed("Rust Elemental",subtype(creature,"Elemental")).
printed("Rust Elemental",keyword("flying")).
printed("Rust Elemental",ability(("Rust Elemental",1))).
ability(("Rust Elemental",1),triggered).
may_trigger(("Rust Elemental",1),turn_begins(you)).
instruction(("Rust Elemental",1),1,each(filter(battlefield(you),type(artifact))),might(presence)).
instruction(("Rust Elemental",1),1,game,might(cards)).
instruction(("Rust Elemental",1),1,self,might(tapped)).
instruction(("Rust Elemental",1),1,game,might(life)).

card("Rust Goliath").
legal("Rust Goliath").
printed_size("Rust Goliath",10,10).
mana_value("Rust Goliath",10).
identity("Rust Goliath",g).
printed("Rust Goliath",type(artifact)).
printed("Rust Goliath",type(creature)).
printed("Rust Goliath",subtype(creature,"Construct")).
printed("Rust Goliath",keyword("prototype")).
printed("Rust Goliath",keyword("reach")).
printed("Rust Goliath",keyword("trample")).

card("Rust Harvester").
legal("Rust Harvester").
printed_size("Rust Harvester",1,1).
mana_value("Rust Harvester",1).
cost_symbol("Rust Harvester",1,r).
identity("Rust Harvester",r).
printed("Rust Harvester",type(artifact)).
printed("Rust Harvester",type(creature)).
printed("Rust Harvester",subtype(creature,"Robot")).
printed("Rust Harvester",color(r)).
printed("Rust Harvester",keyword("menace")).
printed("Rust Harvester",ability(("Rust Harvester",1))).
ability(("Rust Harvester",1),activated).
tap_cost(("Rust Harvester",1)).
targeted(("Rust Harvester",1)).
cost(("Rust Harvester",1),give(exile,1,filter(graveyard(you),type(artifact)))).
target(("Rust Harvester",1),1,1,1,any).
instruction(("Rust Harvester",1),1,slot(1),might(counters)).
instruction(("Rust Harvester",1),1,self,might(counters)).
instruction(("Rust Harvester",1),1,all,might(counters)).
instruction(("Rust Harvester",1),1,slot(1),might(damage)).
instruction(("Rust Harvester",1),1,self,might(damage)).
instruction(("Rust Harvester",1),1,all,might(damage)).
instruction(("Rust Harvester",1),1,game,might(life)).

card("Rust Monster").
legal("Rust Monster").
printed_size("Rust Monster",2,1).
mana_value("Rust Monster",3).
cost_symbol("Rust Monster",1,r).
identity("Rust Monster",r).
printed("Rust Monster",type(creature)).
printed("Rust Monster",subtype(creature,"Beast")).
printed("Rust Monster",color(r)).
printed("Rust Monster",keyword("first strike")).
printed("Rust Monster",ability(("Rust Monster",1))).
ability(("Rust Monster",1),activated).
lasting(("Rust Monster",1)).
on_source(("Rust Monster",1)).
continuous(("Rust Monster",1),1,filter(target,anything),always).
change(("Rust Monster",1),1,boost(2,0)).
cost(("Rust Monster",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Rust Monster",1),1,self,boost(2,0)).

card("Rust Scarab").
legal("Rust Scarab").
printed_size("Rust Scarab",4,5).
mana_value("Rust Scarab",5).
cost_symbol("Rust Scarab",1,g).
identity("Rust Scarab",g).
printed("Rust Scarab",type(creature)).
printed("Rust Scarab",subtype(creature,"Insect")).
printed("Rust Scarab",color(g)).
printed("Rust Scarab",ability(("Rust Scarab",1))).
ability(("Rust Scarab",1),triggered).
targeted(("Rust Scarab",1)).

card("Rust-Shield Rampager").
legal("Rust-Shield Rampager").
printed_size("Rust-Shield Rampager",4,4).
mana_value("Rust-Shield Rampager",4).
cost_symbol("Rust-Shield Rampager",1,g).
identity("Rust-Shield Rampager",g).
printed("Rust-Shield Rampager",type(creature)).
printed("Rust-Shield Rampager",subtype(creature,"Raccoon")).
printed("Rust-Shield Rampager",subtype(creature,"Warrior")).
printed("Rust-Shield Rampager",color(g)).
printed("Rust-Shield Rampager",keyword("offspring")).
printed("Rust-Shield Rampager",ability(("Rust-Shield Rampager",1))).
ability(("Rust-Shield Rampager",1),static).

card("Rust-Shield Rampager Token").
true_name("Rust-Shield Rampager Token","Rust-Shield Rampager").
token_card("Rust-Shield Rampager Token").
printed_size("Rust-Shield Rampager Token",1,1).
mana_value("Rust-Shield Rampager Token",4).
cost_symbol("Rust-Shield Rampager Token",1,g).
printed("Rust-Shield Rampager Token",type(creature)).
printed("Rust-Shield Rampager Token",subtype(creature,"Raccoon")).
printed("Rust-Shield Rampager Token",subtype(creature,"Warrior")).
printed("Rust-Shield Rampager Token",color(g)).
printed("Rust-Shield Rampager Token",ability(("Rust-Shield Rampager Token",1))).
ability(("Rust-Shield Rampager Token",1),static).

card("Rust Tick").
legal("Rust Tick").
printed_size("Rust Tick",1,3).
mana_value("Rust Tick",3).
printed("Rust Tick",type(artifact)).
printed("Rust Tick",type(creature)).
printed("Rust Tick",subtype(creature,"Insect")).
printed("Rust Tick",ability(("Rust Tick",1))).
ability(("Rust Tick",1),static).
governs(("Rust Tick",1),unread(untapping),filter(self,anything),always).
printed("Rust Tick",ability(("Rust Tick",2))).
ability(("Rust Tick",2),activated).
tap_cost(("Rust Tick",2)).
targeted(("Rust Tick",2)).
target(("Rust Tick",2),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Rust Tick",2),1,slot(1),tap).
instruction(("Rust Tick",2),2,self,might(tapped)).
instruction(("Rust Tick",2),2,slot(1),might(tapped)).
instruction(("Rust Tick",2),2,self,might(untapping)).
instruction(("Rust Tick",2),2,slot(1),might(untapping)).

card("Rusted Relic").
legal("Rusted Relic").
mana_value("Rusted Relic",4).
printed("Rusted Relic",type(artifact)).
printed("Rusted Relic",ability(("Rusted Relic",1))).
ability(("Rusted Relic",1),static).
continuous(("Rusted Relic",1),1,filter(self,anything),at_least(count(filter(battlefield(you),type(artifact))),3)).
change(("Rusted Relic",1),1,clear(subtypes(creature))).
change(("Rusted Relic",1),1,add(subtype(creature,"Golem"))).
change(("Rusted Relic",1),1,add(type(artifact))).
change(("Rusted Relic",1),1,add(type(creature))).
change(("Rusted Relic",1),1,set_size(5,5)).

card("Rusted Sentinel").
legal("Rusted Sentinel").
printed_size("Rusted Sentinel",3,4).
mana_value("Rusted Sentinel",4).
printed("Rusted Sentinel",type(artifact)).
printed("Rusted Sentinel",type(creature)).
printed("Rusted Sentinel",subtype(creature,"Golem")).
printed("Rusted Sentinel",ability(("Rusted Sentinel",1))).
ability(("Rusted Sentinel",1),static).
on_entering(("Rusted Sentinel",1)).
instruction(("Rusted Sentinel",1),1,self,tap).

card("Rusted Slasher").
legal("Rusted Slasher").
printed_size("Rusted Slasher",4,1).
mana_value("Rusted Slasher",4).
printed("Rusted Slasher",type(artifact)).
printed("Rusted Slasher",type(creature)).
printed("Rusted Slasher",subtype(creature,"Phyrexian")).
printed("Rusted Slasher",subtype(creature,"Horror")).
printed("Rusted Slasher",ability(("Rusted Slasher",1))).
ability(("Rusted Slasher",1),activated).
cost(("Rusted Slasher",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Rusted Slasher",1),1,self,might(shield)).

card("Rustic Clachan").
legal("Rustic Clachan").
identity("Rustic Clachan",w).
printed("Rustic Clachan",type(land)).
printed("Rustic Clachan",keyword("reinforce")).
printed("Rustic Clachan",ability(("Rustic Clachan",1))).
ability(("Rustic Clachan",1),static).
on_entering(("Rustic Clachan",1)).
instruction(("Rustic Clachan",1),2,self,tap).
guard(("Rustic Clachan",1),2,only_if(unknown)).
printed("Rustic Clachan",ability(("Rustic Clachan",2))).
ability(("Rustic Clachan",2),activated).
tap_cost(("Rustic Clachan",2)).
adds(("Rustic Clachan",2),mana(w,1)).
instruction(("Rustic Clachan",2),1,game,might(mana)).

card("Rusting Golem").
legal("Rusting Golem").
printed_size("Rusting Golem",0,0).
mana_value("Rusting Golem",4).
printed("Rusting Golem",type(artifact)).
printed("Rusting Golem",type(creature)).
printed("Rusting Golem",subtype(creature,"Golem")).
printed("Rusting Golem",keyword("fading")).
printed("Rusting Golem",ability(("Rusting Golem",1))).
ability(("Rusting Golem",1),static).
continuous(("Rusting Golem",1),1,filter(self,anything),always).
change(("Rusting Golem",1),1,define_size(total(counters("fade"),filter(self,anything)),total(counters("fade"),filter(self,anything)))).
frail("Rusting Golem").
may_trigger(keyword("fading"),turn_begins(you)).
instruction(keyword("fading"),1,self,might(counters)).
instruction(keyword("fading"),1,self,might(presence)).
starts_with("Rusting Golem","fade",5).

card("Rustler Rampage").
legal("Rustler Rampage").
mana_value("Rustler Rampage",1).
cost_symbol("Rustler Rampage",1,w).
identity("Rustler Rampage",w).
printed("Rustler Rampage",type(instant)).
printed("Rustler Rampage",color(w)).
printed("Rustler Rampage",keyword("spree")).
printed("Rustler Rampage",ability(("Rustler Rampage",1))).
ability(("Rustler Rampage",1),spell).
targeted(("Rustler Rampage",1)).
lasting(("Rustler Rampage",1)).
continuous(("Rustler Rampage",1),1,filter(target,anything),always).
change(("Rustler Rampage",1),1,add(keyword("double strike"))).
mode_target(("Rustler Rampage",1),1,unknown).
mode_target(("Rustler Rampage",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Rustler Rampage",1),1,1,2,unknown).
target(("Rustler Rampage",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Rustler Rampage",1),1,modal).
instruction(("Rustler Rampage",1),1,all,might(tapped)).
instruction(("Rustler Rampage",1),1,slot(1),might(brief(traits))).

card("Rustmouth Ogre").
legal("Rustmouth Ogre").
printed_size("Rustmouth Ogre",5,4).
mana_value("Rustmouth Ogre",6).
cost_symbol("Rustmouth Ogre",1,r).
cost_symbol("Rustmouth Ogre",2,r).
identity("Rustmouth Ogre",r).
printed("Rustmouth Ogre",type(creature)).
printed("Rustmouth Ogre",subtype(creature,"Ogre")).
printed("Rustmouth Ogre",color(r)).
printed("Rustmouth Ogre",ability(("Rustmouth Ogre",1))).
ability(("Rustmouth Ogre",1),triggered).
targeted(("Rustmouth Ogre",1)).

card("Rustrazor Butcher").
legal("Rustrazor Butcher").
printed_size("Rustrazor Butcher",1,2).
mana_value("Rustrazor Butcher",2).
cost_symbol("Rustrazor Butcher",1,r).
identity("Rustrazor Butcher",r).
printed("Rustrazor Butcher",type(creature)).
printed("Rustrazor Butcher",subtype(creature,"Goblin")).
printed("Rustrazor Butcher",subtype(creature,"Warrior")).
printed("Rustrazor Butcher",color(r)).
printed("Rustrazor Butcher",keyword("first strike")).
printed("Rustrazor Butcher",keyword("wither")).

card("Rustspore Ram").
legal("Rustspore Ram").
printed_size("Rustspore Ram",1,3).
mana_value("Rustspore Ram",4).
printed("Rustspore Ram",type(artifact)).
printed("Rustspore Ram",type(creature)).
printed("Rustspore Ram",subtype(creature,"Sheep")).
printed("Rustspore Ram",ability(("Rustspore Ram",1))).
ability(("Rustspore Ram",1),triggered).
targeted(("Rustspore Ram",1)).
triggers(("Rustspore Ram",1),enters(filter(self,anything))).
target(("Rustspore Ram",1),1,1,1,permanent(filter(battlefield(everyone),subtype(artifact,"Equipment")))).
instruction(("Rustspore Ram",1),1,slot(1),move(destroy)).

card("Rustvale Bridge").
legal("Rustvale Bridge").
identity("Rustvale Bridge",w).
identity("Rustvale Bridge",r).
printed("Rustvale Bridge",type(artifact)).
printed("Rustvale Bridge",type(land)).
printed("Rustvale Bridge",keyword("indestructible")).
printed("Rustvale Bridge",ability(("Rustvale Bridge",1))).
ability(("Rustvale Bridge",1),static).
on_entering(("Rustvale Bridge",1)).
instruction(("Rustvale Bridge",1),1,self,tap).
printed("Rustvale Bridge",ability(("Rustvale Bridge",2))).
ability(("Rustvale Bridge",2),activated).
tap_cost(("Rustvale Bridge",2)).
adds(("Rustvale Bridge",2),mana(or(r,w),1)).
instruction(("Rustvale Bridge",2),1,game,might(mana)).

card("Rustvine Cultivator").
legal("Rustvine Cultivator").
printed_size("Rustvine Cultivator",1,2).
mana_value("Rustvine Cultivator",1).
cost_symbol("Rustvine Cultivator",1,g).
identity("Rustvine Cultivator",g).
printed("Rustvine Cultivator",type(creature)).
printed("Rustvine Cultivator",subtype(creature,"Phyrexian")).
printed("Rustvine Cultivator",subtype(creature,"Elf")).
printed("Rustvine Cultivator",subtype(creature,"Druid")).
printed("Rustvine Cultivator",color(g)).
printed("Rustvine Cultivator",ability(("Rustvine Cultivator",1))).
ability(("Rustvine Cultivator",1),activated).
tap_cost(("Rustvine Cultivator",1)).
instruction(("Rustvine Cultivator",1),1,self,put("oil",1)).
printed("Rustvine Cultivator",ability(("Rustvine Cultivator",2))).
ability(("Rustvine Cultivator",2),activated).
tap_cost(("Rustvine Cultivator",2)).
targeted(("Rustvine Cultivator",2)).
cost(("Rustvine Cultivator",2),remove("oil",1)).
target(("Rustvine Cultivator",2),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Rustvine Cultivator",2),1,slot(1),untap).

card("Rustwing Falcon").
legal("Rustwing Falcon").
printed_size("Rustwing Falcon",1,2).
mana_value("Rustwing Falcon",1).
cost_symbol("Rustwing Falcon",1,w).
identity("Rustwing Falcon",w).
printed("Rustwing Falcon",type(creature)).
printed("Rustwing Falcon",subtype(creature,"Bird")).
printed("Rustwing Falcon",color(w)).
printed("Rustwing Falcon",keyword("flying")).

card("Ruthless Cullblade").
legal("Ruthless Cullblade").
printed_size("Ruthless Cullblade",2,1).
mana_value("Ruthless Cullblade",2).
cost_symbol("Ruthless Cullblade",1,b).
identity("Ruthless Cullblade",b).
printed("Ruthless Cullblade",type(creature)).
printed("Ruthless Cullblade",subtype(creature,"Vampire")).
printed("Ruthless Cullblade",subtype(creature,"Warrior")).
printed("Ruthless Cullblade",color(b)).
printed("Ruthless Cullblade",ability(("Ruthless Cullblade",1))).
ability(("Ruthless Cullblade",1),static).
unmodelled(("Ruthless Cullblade",1),size,filter(self,anything)).

card("Ruthless Deathfang").
legal("Ruthless Deathfang").
printed_size("Ruthless Deathfang",4,4).
mana_value("Ruthless Deathfang",6).
cost_symbol("Ruthless Deathfang",1,u).
cost_symbol("Ruthless Deathfang",2,b).
identity("Ruthless Deathfang",u).
identity("Ruthless Deathfang",b).
printed("Ruthless Deathfang",type(creature)).
printed("Ruthless Deathfang",subtype(creature,"Dragon")).
printed("Ruthless Deathfang",color(u)).
printed("Ruthless Deathfang",color(b)).
printed("Ruthless Deathfang",keyword("flying")).
printed("Ruthless Deathfang",ability(("Ruthless Deathfang",1))).
ability(("Ruthless Deathfang",1),triggered).
targeted(("Ruthless Deathfang",1)).
may_trigger(("Ruthless Deathfang",1),leaves(filter(battlefield(everyone),anything))).
target(("Ruthless Deathfang",1),1,1,1,player(opponents)).
instruction(("Ruthless Deathfang",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Ruthless Deathfang",1),1,game,might(cards)).

card("Ruthless Disposal").
legal("Ruthless Disposal").
mana_value("Ruthless Disposal",5).
cost_symbol("Ruthless Disposal",1,b).
identity("Ruthless Disposal",b).
printed("Ruthless Disposal",type(sorcery)).
printed("Ruthless Disposal",color(b)).
printed("Ruthless Disposal",ability(("Ruthless Disposal",1))).
ability(("Ruthless Disposal",1),spell).
targeted(("Ruthless Disposal",1)).
lasting(("Ruthless Disposal",1)).
continuous(("Ruthless Disposal",1),1,filter(target,anything),always).
change(("Ruthless Disposal",1),1,boost(-13,-13)).
on_casting(("Ruthless Disposal",1)).
cost(("Ruthless Disposal",1),unknown).
target(("Ruthless Disposal",1),1,2,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ruthless Disposal",1),1,slot(1),boost(-13,-13)).

card("Ruthless Instincts").
legal("Ruthless Instincts").
mana_value("Ruthless Instincts",3).
cost_symbol("Ruthless Instincts",1,g).
identity("Ruthless Instincts",g).
printed("Ruthless Instincts",type(instant)).
printed("Ruthless Instincts",color(g)).
printed("Ruthless Instincts",ability(("Ruthless Instincts",1))).
ability(("Ruthless Instincts",1),spell).
ability(("Ruthless Instincts",2),spell).
lasting(("Ruthless Instincts",2)).
continuous(("Ruthless Instincts",2),1,filter(target,anything),always).
change(("Ruthless Instincts",2),1,add(keyword("reach"))).
change(("Ruthless Instincts",2),1,add(keyword("deathtouch"))).
ability(("Ruthless Instincts",3),spell).
lasting(("Ruthless Instincts",3)).
continuous(("Ruthless Instincts",3),1,filter(target,anything),always).
change(("Ruthless Instincts",3),1,boost(2,2)).
change(("Ruthless Instincts",3),1,add(keyword("trample"))).
mode_target(("Ruthless Instincts",1),1,permanent(filter(except(battlefield(everyone),attacking),type(creature)))).
mode_target(("Ruthless Instincts",1),2,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
target(("Ruthless Instincts",1),1,1,1,permanent(filter(except(battlefield(everyone),attacking),type(creature)))).
target(("Ruthless Instincts",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
target_limit(("Ruthless Instincts",1),1,modal).
instruction(("Ruthless Instincts",1),1,slot(1),might(brief(traits))).
instruction(("Ruthless Instincts",1),1,slot(1),might(tapped)).
instruction(("Ruthless Instincts",1),1,slot(1),might(brief(size))).

card("Ruthless Invasion").
legal("Ruthless Invasion").
mana_value("Ruthless Invasion",4).
cost_symbol("Ruthless Invasion",1,r).
identity("Ruthless Invasion",r).
printed("Ruthless Invasion",type(sorcery)).
printed("Ruthless Invasion",color(r)).
printed("Ruthless Invasion",ability(("Ruthless Invasion",1))).
ability(("Ruthless Invasion",1),spell).

card("Ruthless Knave").
legal("Ruthless Knave").
printed_size("Ruthless Knave",3,2).
mana_value("Ruthless Knave",3).
cost_symbol("Ruthless Knave",1,b).
identity("Ruthless Knave",b).
printed("Ruthless Knave",type(creature)).
printed("Ruthless Knave",subtype(creature,"Orc")).
printed("Ruthless Knave",subtype(creature,"Pirate")).
printed("Ruthless Knave",color(b)).
printed("Ruthless Knave",ability(("Ruthless Knave",1))).
ability(("Ruthless Knave",1),activated).
cost(("Ruthless Knave",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Ruthless Knave",1),1,game,might(newcomers)).
printed("Ruthless Knave",ability(("Ruthless Knave",2))).
ability(("Ruthless Knave",2),activated).
cost(("Ruthless Knave",2),give(sacrifice,3,filter(battlefield(everyone),subtype(artifact,"Treasure")))).
instruction(("Ruthless Knave",2),1,game,draw).

card("Ruthless Lawbringer").
legal("Ruthless Lawbringer").
printed_size("Ruthless Lawbringer",3,2).
mana_value("Ruthless Lawbringer",3).
cost_symbol("Ruthless Lawbringer",1,w).
cost_symbol("Ruthless Lawbringer",2,b).
identity("Ruthless Lawbringer",w).
identity("Ruthless Lawbringer",b).
printed("Ruthless Lawbringer",type(creature)).
printed("Ruthless Lawbringer",subtype(creature,"Vampire")).
printed("Ruthless Lawbringer",subtype(creature,"Assassin")).
printed("Ruthless Lawbringer",color(w)).
printed("Ruthless Lawbringer",color(b)).
printed("Ruthless Lawbringer",ability(("Ruthless Lawbringer",1))).
ability(("Ruthless Lawbringer",1),triggered).
triggers(("Ruthless Lawbringer",1),enters(filter(self,anything))).
instruction(("Ruthless Lawbringer",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Ruthless Lawbringer",1),1,game,might(cards)).
instruction(("Ruthless Lawbringer",1),1,all,might(presence)).

card("Ruthless Negotiation").
legal("Ruthless Negotiation").
mana_value("Ruthless Negotiation",1).
cost_symbol("Ruthless Negotiation",1,b).
identity("Ruthless Negotiation",b).
printed("Ruthless Negotiation",type(sorcery)).
printed("Ruthless Negotiation",color(b)).
printed("Ruthless Negotiation",keyword("flashback")).
printed("Ruthless Negotiation",ability(("Ruthless Negotiation",1))).
ability(("Ruthless Negotiation",1),spell).
targeted(("Ruthless Negotiation",1)).
target(("Ruthless Negotiation",1),1,1,1,player(opponents)).
instruction(("Ruthless Negotiation",1),1,slot(1),might(presence)).
instruction(("Ruthless Negotiation",1),1,game,might(cards)).

card("Ruthless Predation").
legal("Ruthless Predation").
mana_value("Ruthless Predation",2).
cost_symbol("Ruthless Predation",1,g).
identity("Ruthless Predation",g).
printed("Ruthless Predation",type(sorcery)).
printed("Ruthless Predation",color(g)).
printed("Ruthless Predation",ability(("Ruthless Predation",1))).
ability(("Ruthless Predation",1),spell).
targeted(("Ruthless Predation",1)).
lasting(("Ruthless Predation",1)).
continuous(("Ruthless Predation",1),1,filter(target,anything),always).
change(("Ruthless Predation",1),1,boost(1,2)).
target(("Ruthless Predation",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Ruthless Predation",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Ruthless Predation",1),1,slot(1),boost(1,2)).
instruction(("Ruthless Predation",1),2,slot(2),might(presence)).
instruction(("Ruthless Predation",1),2,slot(1),might(presence)).
instruction(("Ruthless Predation",1),2,game,might(cards)).

card("Ruthless Radrat").
legal("Ruthless Radrat").
printed_size("Ruthless Radrat",2,2).
mana_value("Ruthless Radrat",3).
cost_symbol("Ruthless Radrat",1,b).
cost_symbol("Ruthless Radrat",2,b).
identity("Ruthless Radrat",b).
printed("Ruthless Radrat",type(creature)).
printed("Ruthless Radrat",subtype(creature,"Rat")).
printed("Ruthless Radrat",subtype(creature,"Mutant")).
printed("Ruthless Radrat",color(b)).
printed("Ruthless Radrat",keyword("squad")).
printed("Ruthless Radrat",keyword("menace")).

card("Ruthless Ripper").
legal("Ruthless Ripper").
printed_size("Ruthless Ripper",1,1).
mana_value("Ruthless Ripper",1).
cost_symbol("Ruthless Ripper",1,b).
identity("Ruthless Ripper",b).
printed("Ruthless Ripper",type(creature)).
printed("Ruthless Ripper",subtype(creature,"Human")).
printed("Ruthless Ripper",subtype(creature,"Assassin")).
printed("Ruthless Ripper",color(b)).
printed("Ruthless Ripper",keyword("deathtouch")).
printed("Ruthless Ripper",keyword("morph")).
printed("Ruthless Ripper",ability(("Ruthless Ripper",1))).
ability(("Ruthless Ripper",1),triggered).
targeted(("Ruthless Ripper",1)).

card("Ruthless Sniper").
legal("Ruthless Sniper").
printed_size("Ruthless Sniper",1,2).
mana_value("Ruthless Sniper",1).
cost_symbol("Ruthless Sniper",1,b).
identity("Ruthless Sniper",b).
printed("Ruthless Sniper",type(creature)).
printed("Ruthless Sniper",subtype(creature,"Human")).
printed("Ruthless Sniper",subtype(creature,"Archer")).
printed("Ruthless Sniper",color(b)).
printed("Ruthless Sniper",ability(("Ruthless Sniper",1))).
ability(("Ruthless Sniper",1),triggered).
targeted(("Ruthless Sniper",1)).
may_trigger(("Ruthless Sniper",1),cards).
target(("Ruthless Sniper",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ruthless Sniper",1),1,slot(1),might(counters)).

card("Ruthless Technomancer").
legal("Ruthless Technomancer").
printed_size("Ruthless Technomancer",2,4).
mana_value("Ruthless Technomancer",4).
cost_symbol("Ruthless Technomancer",1,b).
identity("Ruthless Technomancer",b).
printed("Ruthless Technomancer",type(creature)).
printed("Ruthless Technomancer",subtype(creature,"Human")).
printed("Ruthless Technomancer",subtype(creature,"Wizard")).
printed("Ruthless Technomancer",color(b)).
printed("Ruthless Technomancer",ability(("Ruthless Technomancer",1))).
ability(("Ruthless Technomancer",1),triggered).
triggers(("Ruthless Technomancer",1),enters(filter(self,anything))).
instruction(("Ruthless Technomancer",1),1,all,might(presence)).
instruction(("Ruthless Technomancer",1),1,game,might(cards)).
instruction(("Ruthless Technomancer",1),1,game,might(newcomers)).
printed("Ruthless Technomancer",ability(("Ruthless Technomancer",2))).
ability(("Ruthless Technomancer",2),activated).
targeted(("Ruthless Technomancer",2)).
cost(("Ruthless Technomancer",2),x).
cost(("Ruthless Technomancer",2),give(sacrifice,x,filter(battlefield(everyone),type(artifact)))).
restriction(("Ruthless Technomancer",2),positive_x).
target(("Ruthless Technomancer",2),1,1,1,roughly(card(unknown))).
instruction(("Ruthless Technomancer",2),1,future,might(anything)).

card("Ruthless Waterbender").
printed_size("Ruthless Waterbender",1,3).
mana_value("Ruthless Waterbender",2).
cost_symbol("Ruthless Waterbender",1,b).
identity("Ruthless Waterbender",b).
printed("Ruthless Waterbender",type(creature)).
printed("Ruthless Waterbender",subtype(creature,"Human")).
printed("Ruthless Waterbender",subtype(creature,"Soldier")).
printed("Ruthless Waterbender",subtype(creature,"Ally")).
printed("Ruthless Waterbender",color(b)).
printed("Ruthless Waterbender",ability(("Ruthless Waterbender",1))).
ability(("Ruthless Waterbender",1),activated).
lasting(("Ruthless Waterbender",1)).
on_source(("Ruthless Waterbender",1)).
continuous(("Ruthless Waterbender",1),1,filter(target,anything),always).
change(("Ruthless Waterbender",1),1,boost(1,1)).
restriction(("Ruthless Waterbender",1),only_if(your_turn)).
instruction(("Ruthless Waterbender",1),1,self,boost(1,1)).

card("Ruthless Winnower").
legal("Ruthless Winnower").
printed_size("Ruthless Winnower",4,4).
mana_value("Ruthless Winnower",5).
cost_symbol("Ruthless Winnower",1,b).
cost_symbol("Ruthless Winnower",2,b).
identity("Ruthless Winnower",b).
printed("Ruthless Winnower",type(creature)).
printed("Ruthless Winnower",subtype(creature,"Elf")).
printed("Ruthless Winnower",subtype(creature,"Rogue")).
printed("Ruthless Winnower",color(b)).
printed("Ruthless Winnower",ability(("Ruthless Winnower",1))).
ability(("Ruthless Winnower",1),triggered).
may_trigger(("Ruthless Winnower",1),turn_begins(everyone)).
instruction(("Ruthless Winnower",1),1,all,might(presence)).
instruction(("Ruthless Winnower",1),1,game,might(cards)).

card("Ruxa, Patient Professor").
legal("Ruxa, Patient Professor").
printed_size("Ruxa, Patient Professor",4,4).
mana_value("Ruxa, Patient Professor",4).
cost_symbol("Ruxa, Patient Professor",1,g).
cost_symbol("Ruxa, Patient Professor",2,g).
identity("Ruxa, Patient Professor",g).
printed("Ruxa, Patient Professor",supertype(legendary)).
printed("Ruxa, Patient Professor",type(creature)).
printed("Ruxa, Patient Professor",subtype(creature,"Bear")).
printed("Ruxa, Patient Professor",subtype(creature,"Druid")).
printed("Ruxa, Patient Professor",color(g)).
printed("Ruxa, Patient Professor",ability(("Ruxa, Patient Professor",1))).
ability(("Ruxa, Patient Professor",1),triggered).
targeted(("Ruxa, Patient Professor",1)).
triggers(("Ruxa, Patient Professor",1),enters(filter(self,anything))).
target(("Ruxa, Patient Professor",1),1,1,1,roughly(card(unknown))).
instruction(("Ruxa, Patient Professor",1),1,slot(1),might(presence)).
instruction(("Ruxa, Patient Professor",1),1,game,might(cards)).
printed("Ruxa, Patient Professor",ability(("Ruxa, Patient Professor",2))).
ability(("Ruxa, Patient Professor",2),static).
unmodelled(("Ruxa, Patient Professor",2),size,filter(battlefield(you),type(creature))).
printed("Ruxa, Patient Professor",ability(("Ruxa, Patient Professor",3))).
ability(("Ruxa, Patient Professor",3),static).

card("Ryan Sinclair").
legal("Ryan Sinclair").
printed_size("Ryan Sinclair",2,2).
mana_value("Ryan Sinclair",3).
cost_symbol("Ryan Sinclair",1,r).
identity("Ryan Sinclair",r).
printed("Ryan Sinclair",supertype(legendary)).
printed("Ryan Sinclair",type(creature)).
printed("Ryan Sinclair",subtype(creature,"Human")).
printed("Ryan Sinclair",color(r)).
printed("Ryan Sinclair",keyword("doctor's companion")).
printed("Ryan Sinclair",ability(("Ryan Sinclair",1))).
ability(("Ryan Sinclair",1),triggered).

card("Rydia, Summoner of Mist").
legal("Rydia, Summoner of Mist").
printed_size("Rydia, Summoner of Mist",1,2).
mana_value("Rydia, Summoner of Mist",2).
cost_symbol("Rydia, Summoner of Mist",1,r).
cost_symbol("Rydia, Summoner of Mist",2,g).
identity("Rydia, Summoner of Mist",r).
identity("Rydia, Summoner of Mist",g).
printed("Rydia, Summoner of Mist",supertype(legendary)).
printed("Rydia, Summoner of Mist",type(creature)).
printed("Rydia, Summoner of Mist",subtype(creature,"Human")).
printed("Rydia, Summoner of Mist",subtype(creature,"Shaman")).
printed("Rydia, Summoner of Mist",color(r)).
printed("Rydia, Summoner of Mist",color(g)).
printed("Rydia, Summoner of Mist",ability(("Rydia, Summoner of Mist",1))).
ability(("Rydia, Summoner of Mist",1),triggered).
triggers(("Rydia, Summoner of Mist",1),enters(filter(battlefield(you),type(land)))).
instruction(("Rydia, Summoner of Mist",1),1,game,might(cards)).
printed("Rydia, Summoner of Mist",ability(("Rydia, Summoner of Mist",2))).
ability(("Rydia, Summoner of Mist",2),activated).
tap_cost(("Rydia, Summoner of Mist",2)).
targeted(("Rydia, Summoner of Mist",2)).
lasting(("Rydia, Summoner of Mist",2)).
continuous(("Rydia, Summoner of Mist",2),1,filter(target,anything),always).
change(("Rydia, Summoner of Mist",2),1,add(keyword("haste"))).
cost(("Rydia, Summoner of Mist",2),x).
target(("Rydia, Summoner of Mist",2),1,1,1,roughly(card(unknown))).
instruction(("Rydia, Summoner of Mist",2),1,future,might(anything)).

card("Rydia's Return").
legal("Rydia's Return").
mana_value("Rydia's Return",5).
cost_symbol("Rydia's Return",1,g).
cost_symbol("Rydia's Return",2,g).
identity("Rydia's Return",g).
printed("Rydia's Return",type(sorcery)).
printed("Rydia's Return",color(g)).
printed("Rydia's Return",ability(("Rydia's Return",1))).
ability(("Rydia's Return",1),spell).
targeted(("Rydia's Return",1)).
lasting(("Rydia's Return",1)).
continuous(("Rydia's Return",1),1,filter(battlefield(you),type(creature)),always).
change(("Rydia's Return",1),1,boost(3,3)).
target(("Rydia's Return",1),1,0,many,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
target_limit(("Rydia's Return",1),1,uncounted).
instruction(("Rydia's Return",1),1,all,might(brief(size))).
instruction(("Rydia's Return",1),1,slot(1),might(presence)).
instruction(("Rydia's Return",1),1,game,might(cards)).

card("Rysorian Badger").
legal("Rysorian Badger").
printed_size("Rysorian Badger",2,2).
mana_value("Rysorian Badger",3).
cost_symbol("Rysorian Badger",1,g).
identity("Rysorian Badger",g).
printed("Rysorian Badger",type(creature)).
printed("Rysorian Badger",subtype(creature,"Badger")).
printed("Rysorian Badger",color(g)).
printed("Rysorian Badger",ability(("Rysorian Badger",1))).
ability(("Rysorian Badger",1),triggered).
targeted(("Rysorian Badger",1)).

card("Ryusei, the Falling Star").
legal("Ryusei, the Falling Star").
printed_size("Ryusei, the Falling Star",5,5).
mana_value("Ryusei, the Falling Star",6).
cost_symbol("Ryusei, the Falling Star",1,r).
identity("Ryusei, the Falling Star",r).
printed("Ryusei, the Falling Star",supertype(legendary)).
printed("Ryusei, the Falling Star",type(creature)).
printed("Ryusei, the Falling Star",subtype(creature,"Dragon")).
printed("Ryusei, the Falling Star",subtype(creature,"Spirit")).
printed("Ryusei, the Falling Star",color(r)).
printed("Ryusei, the Falling Star",keyword("flying")).
printed("Ryusei, the Falling Star",ability(("Ryusei, the Falling Star",1))).
ability(("Ryusei, the Falling Star",1),triggered).
triggers(("Ryusei, the Falling Star",1),dies(filter(self,anything))).
instruction(("Ryusei, the Falling Star",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(5)).

