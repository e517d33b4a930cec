% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("C.A.M.P.").
legal("C.A.M.P.").
mana_value("C.A.M.P.",3).
printed("C.A.M.P.",type(artifact)).
printed("C.A.M.P.",subtype(artifact,"Fortification")).
printed("C.A.M.P.",keyword("fortify")).
printed("C.A.M.P.",ability(("C.A.M.P.",1))).
ability(("C.A.M.P.",1),triggered).
targeted(("C.A.M.P.",1)).
tap_trigger(("C.A.M.P.",1),filter(attached,anything),always,tapped).
may_trigger(("C.A.M.P.",1),mana).
target(("C.A.M.P.",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("C.A.M.P.",1),1,slot(1),put("+1/+1",1)).
instruction(("C.A.M.P.",1),2,game,might(newcomers)).
trigger_effect(("C.A.M.P.",1),1,counter(put,"+1/+1")).
trigger_effect(("C.A.M.P.",1),2,token(perhaps)).
unread_trigger(("C.A.M.P.",1),filter(battlefield(everyone),anything),other).
printed("C.A.M.P.",ability(("C.A.M.P.",2))).
ability(("C.A.M.P.",2),activated).
targeted(("C.A.M.P.",2)).
target(("C.A.M.P.",2),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("C.A.M.P.",2),1,slot(1),attach).

card("Cabal Archon").
legal("Cabal Archon").
printed_size("Cabal Archon",2,2).
mana_value("Cabal Archon",3).
cost_symbol("Cabal Archon",1,b).
identity("Cabal Archon",b).
printed("Cabal Archon",type(creature)).
printed("Cabal Archon",subtype(creature,"Human")).
printed("Cabal Archon",subtype(creature,"Cleric")).
printed("Cabal Archon",color(b)).
printed("Cabal Archon",ability(("Cabal Archon",1))).
ability(("Cabal Archon",1),activated).
targeted(("Cabal Archon",1)).
cost(("Cabal Archon",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Cleric")))).
target(("Cabal Archon",1),1,1,1,player(everyone)).
instruction(("Cabal Archon",1),1,slot(1),lose_life(2)).
instruction(("Cabal Archon",1),2,players(you),gain_life(2)).

card("Cabal Coffers").
legal("Cabal Coffers").
identity("Cabal Coffers",b).
printed("Cabal Coffers",type(land)).
printed("Cabal Coffers",ability(("Cabal Coffers",1))).
ability(("Cabal Coffers",1),activated).
tap_cost(("Cabal Coffers",1)).
adds(("Cabal Coffers",1),mana(b,count(filter(battlefield(you),subtype(land,"Swamp"))))).
instruction(("Cabal Coffers",1),1,game,might(mana)).

card("Cabal Conditioning").
legal("Cabal Conditioning").
mana_value("Cabal Conditioning",7).
cost_symbol("Cabal Conditioning",1,b).
identity("Cabal Conditioning",b).
printed("Cabal Conditioning",type(sorcery)).
printed("Cabal Conditioning",color(b)).
printed("Cabal Conditioning",ability(("Cabal Conditioning",1))).
ability(("Cabal Conditioning",1),spell).
targeted(("Cabal Conditioning",1)).
target(("Cabal Conditioning",1),1,0,many,player(everyone)).
instruction(("Cabal Conditioning",1),1,game,might(cards)).

card("Cabal Evangel").
legal("Cabal Evangel").
printed_size("Cabal Evangel",2,2).
mana_value("Cabal Evangel",2).
cost_symbol("Cabal Evangel",1,b).
identity("Cabal Evangel",b).
printed("Cabal Evangel",type(creature)).
printed("Cabal Evangel",subtype(creature,"Human")).
printed("Cabal Evangel",subtype(creature,"Cleric")).
printed("Cabal Evangel",color(b)).

card("Cabal Executioner").
legal("Cabal Executioner").
printed_size("Cabal Executioner",2,2).
mana_value("Cabal Executioner",4).
cost_symbol("Cabal Executioner",1,b).
cost_symbol("Cabal Executioner",2,b).
identity("Cabal Executioner",b).
printed("Cabal Executioner",type(creature)).
printed("Cabal Executioner",subtype(creature,"Human")).
printed("Cabal Executioner",subtype(creature,"Cleric")).
printed("Cabal Executioner",color(b)).
printed("Cabal Executioner",keyword("morph")).
printed("Cabal Executioner",ability(("Cabal Executioner",1))).
ability(("Cabal Executioner",1),triggered).

card("Cabal Initiate").
legal("Cabal Initiate").
printed_size("Cabal Initiate",2,1).
mana_value("Cabal Initiate",2).
cost_symbol("Cabal Initiate",1,b).
identity("Cabal Initiate",b).
printed("Cabal Initiate",type(creature)).
printed("Cabal Initiate",subtype(creature,"Human")).
printed("Cabal Initiate",subtype(creature,"Warlock")).
printed("Cabal Initiate",color(b)).
printed("Cabal Initiate",ability(("Cabal Initiate",1))).
ability(("Cabal Initiate",1),activated).
lasting(("Cabal Initiate",1)).
on_source(("Cabal Initiate",1)).
continuous(("Cabal Initiate",1),1,filter(target,anything),always).
change(("Cabal Initiate",1),1,add(keyword("lifelink"))).
cost(("Cabal Initiate",1),give(discard,1,filter(hand(you),anything))).
instruction(("Cabal Initiate",1),1,self,grant("lifelink")).
printed("Cabal Initiate",ability(("Cabal Initiate",2))).
ability(("Cabal Initiate",2),static).
continuous(("Cabal Initiate",2),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Cabal Initiate",2),1,boost(1,2)).

card("Cabal Inquisitor").
legal("Cabal Inquisitor").
printed_size("Cabal Inquisitor",1,1).
mana_value("Cabal Inquisitor",2).
cost_symbol("Cabal Inquisitor",1,b).
identity("Cabal Inquisitor",b).
printed("Cabal Inquisitor",type(creature)).
printed("Cabal Inquisitor",subtype(creature,"Human")).
printed("Cabal Inquisitor",subtype(creature,"Minion")).
printed("Cabal Inquisitor",color(b)).
printed("Cabal Inquisitor",ability(("Cabal Inquisitor",1))).
ability(("Cabal Inquisitor",1),activated).
tap_cost(("Cabal Inquisitor",1)).
targeted(("Cabal Inquisitor",1)).
cost(("Cabal Inquisitor",1),give(exile,2,filter(graveyard(you),anything))).
restriction(("Cabal Inquisitor",1),only_if(at_least(count(filter(graveyard(you),anything)),7))).
target(("Cabal Inquisitor",1),1,1,1,player(everyone)).
instruction(("Cabal Inquisitor",1),1,game,might(cards)).

card("Cabal Interrogator").
legal("Cabal Interrogator").
printed_size("Cabal Interrogator",1,1).
mana_value("Cabal Interrogator",2).
cost_symbol("Cabal Interrogator",1,b).
identity("Cabal Interrogator",b).
printed("Cabal Interrogator",type(creature)).
printed("Cabal Interrogator",subtype(creature,"Zombie")).
printed("Cabal Interrogator",subtype(creature,"Wizard")).
printed("Cabal Interrogator",color(b)).
printed("Cabal Interrogator",ability(("Cabal Interrogator",1))).
ability(("Cabal Interrogator",1),activated).
tap_cost(("Cabal Interrogator",1)).
targeted(("Cabal Interrogator",1)).
cost(("Cabal Interrogator",1),x).
target(("Cabal Interrogator",1),1,1,1,player(everyone)).
instruction(("Cabal Interrogator",1),1,game,might(cards)).

card("Cabal Paladin").
legal("Cabal Paladin").
printed_size("Cabal Paladin",4,2).
mana_value("Cabal Paladin",4).
cost_symbol("Cabal Paladin",1,b).
identity("Cabal Paladin",b).
printed("Cabal Paladin",type(creature)).
printed("Cabal Paladin",subtype(creature,"Human")).
printed("Cabal Paladin",subtype(creature,"Knight")).
printed("Cabal Paladin",color(b)).
printed("Cabal Paladin",ability(("Cabal Paladin",1))).
ability(("Cabal Paladin",1),triggered).
triggers(("Cabal Paladin",1),cast(you,filter(self,either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
instruction(("Cabal Paladin",1),1,players(opponents),damage(2)).

card("Cabal Patriarch").
legal("Cabal Patriarch").
printed_size("Cabal Patriarch",5,5).
mana_value("Cabal Patriarch",6).
cost_symbol("Cabal Patriarch",1,b).
cost_symbol("Cabal Patriarch",2,b).
cost_symbol("Cabal Patriarch",3,b).
identity("Cabal Patriarch",b).
printed("Cabal Patriarch",supertype(legendary)).
printed("Cabal Patriarch",type(creature)).
printed("Cabal Patriarch",subtype(creature,"Human")).
printed("Cabal Patriarch",subtype(creature,"Wizard")).
printed("Cabal Patriarch",color(b)).
printed("Cabal Patriarch",ability(("Cabal Patriarch",1))).
ability(("Cabal Patriarch",1),activated).
targeted(("Cabal Patriarch",1)).
lasting(("Cabal Patriarch",1)).
continuous(("Cabal Patriarch",1),1,filter(target,anything),always).
change(("Cabal Patriarch",1),1,boost(-2,-2)).
cost(("Cabal Patriarch",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Cabal Patriarch",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cabal Patriarch",1),1,slot(1),boost(-2,-2)).
printed("Cabal Patriarch",ability(("Cabal Patriarch",2))).
ability(("Cabal Patriarch",2),activated).
targeted(("Cabal Patriarch",2)).
lasting(("Cabal Patriarch",2)).
continuous(("Cabal Patriarch",2),1,filter(target,anything),always).
change(("Cabal Patriarch",2),1,boost(-2,-2)).
cost(("Cabal Patriarch",2),give(exile,1,filter(graveyard(you),type(creature)))).
target(("Cabal Patriarch",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cabal Patriarch",2),1,slot(1),boost(-2,-2)).

card("Cabal Pit").
legal("Cabal Pit").
identity("Cabal Pit",b).
printed("Cabal Pit",type(land)).
printed("Cabal Pit",ability(("Cabal Pit",1))).
ability(("Cabal Pit",1),activated).
tap_cost(("Cabal Pit",1)).
adds(("Cabal Pit",1),mana(b,1)).
instruction(("Cabal Pit",1),1,game,might(mana)).
instruction(("Cabal Pit",1),2,players(you),damage(1)).
printed("Cabal Pit",ability(("Cabal Pit",2))).
ability(("Cabal Pit",2),activated).
tap_cost(("Cabal Pit",2)).
targeted(("Cabal Pit",2)).
lasting(("Cabal Pit",2)).
continuous(("Cabal Pit",2),1,filter(target,anything),always).
change(("Cabal Pit",2),1,boost(-2,-2)).
cost(("Cabal Pit",2),give(sacrifice,1,filter(self,anything))).
restriction(("Cabal Pit",2),only_if(at_least(count(filter(graveyard(you),anything)),7))).
target(("Cabal Pit",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cabal Pit",2),1,slot(1),boost(-2,-2)).

card("Cabal Ritual").
legal("Cabal Ritual").
mana_value("Cabal Ritual",2).
cost_symbol("Cabal Ritual",1,b).
identity("Cabal Ritual",b).
printed("Cabal Ritual",type(instant)).
printed("Cabal Ritual",color(b)).
printed("Cabal Ritual",ability(("Cabal Ritual",1))).
ability(("Cabal Ritual",1),spell).
adds(("Cabal Ritual",1),if(at_least(count(filter(graveyard(you),anything)),7),mana(b,5),mana(b,3))).
instruction(("Cabal Ritual",1),1,game,might(mana)).

card("Cabal Shrine").
legal("Cabal Shrine").
mana_value("Cabal Shrine",3).
cost_symbol("Cabal Shrine",1,b).
cost_symbol("Cabal Shrine",2,b).
identity("Cabal Shrine",b).
printed("Cabal Shrine",type(enchantment)).
printed("Cabal Shrine",color(b)).
printed("Cabal Shrine",ability(("Cabal Shrine",1))).
ability(("Cabal Shrine",1),triggered).
triggers(("Cabal Shrine",1),cast(everyone,filter(self,anything))).
instruction(("Cabal Shrine",1),1,game,might(cards)).

card("Cabal Slaver").
legal("Cabal Slaver").
printed_size("Cabal Slaver",2,1).
mana_value("Cabal Slaver",3).
cost_symbol("Cabal Slaver",1,b).
identity("Cabal Slaver",b).
printed("Cabal Slaver",type(creature)).
printed("Cabal Slaver",subtype(creature,"Human")).
printed("Cabal Slaver",subtype(creature,"Cleric")).
printed("Cabal Slaver",color(b)).
printed("Cabal Slaver",ability(("Cabal Slaver",1))).
ability(("Cabal Slaver",1),triggered).

card("Cabal Stronghold").
legal("Cabal Stronghold").
identity("Cabal Stronghold",b).
printed("Cabal Stronghold",type(land)).
printed("Cabal Stronghold",ability(("Cabal Stronghold",1))).
ability(("Cabal Stronghold",1),activated).
tap_cost(("Cabal Stronghold",1)).
adds(("Cabal Stronghold",1),mana(c,1)).
instruction(("Cabal Stronghold",1),1,game,might(mana)).
printed("Cabal Stronghold",ability(("Cabal Stronghold",2))).
ability(("Cabal Stronghold",2),activated).
tap_cost(("Cabal Stronghold",2)).
adds(("Cabal Stronghold",2),mana(b,count(filter(battlefield(you),both(supertype(basic),subtype(land,"Swamp")))))).
instruction(("Cabal Stronghold",2),1,game,might(mana)).

card("Cabal Surgeon").
legal("Cabal Surgeon").
printed_size("Cabal Surgeon",2,1).
mana_value("Cabal Surgeon",4).
cost_symbol("Cabal Surgeon",1,b).
cost_symbol("Cabal Surgeon",2,b).
identity("Cabal Surgeon",b).
printed("Cabal Surgeon",type(creature)).
printed("Cabal Surgeon",subtype(creature,"Human")).
printed("Cabal Surgeon",subtype(creature,"Minion")).
printed("Cabal Surgeon",color(b)).
printed("Cabal Surgeon",ability(("Cabal Surgeon",1))).
ability(("Cabal Surgeon",1),activated).
tap_cost(("Cabal Surgeon",1)).
targeted(("Cabal Surgeon",1)).
cost(("Cabal Surgeon",1),give(exile,2,filter(graveyard(you),anything))).
target(("Cabal Surgeon",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Cabal Surgeon",1),1,slot(1),might(presence)).
instruction(("Cabal Surgeon",1),1,game,might(cards)).

card("Cabal Therapist").
legal("Cabal Therapist").
printed_size("Cabal Therapist",1,1).
mana_value("Cabal Therapist",1).
cost_symbol("Cabal Therapist",1,b).
identity("Cabal Therapist",b).
printed("Cabal Therapist",type(creature)).
printed("Cabal Therapist",subtype(creature,"Horror")).
printed("Cabal Therapist",color(b)).
printed("Cabal Therapist",keyword("menace")).
printed("Cabal Therapist",ability(("Cabal Therapist",1))).
ability(("Cabal Therapist",1),triggered).
may_trigger(("Cabal Therapist",1),turn_begins(you)).
instruction(("Cabal Therapist",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Cabal Therapist",1),1,game,might(cards)).

card("Cabal Therapy").
legal("Cabal Therapy").
mana_value("Cabal Therapy",1).
cost_symbol("Cabal Therapy",1,b).
identity("Cabal Therapy",b).
printed("Cabal Therapy",type(sorcery)).
printed("Cabal Therapy",color(b)).
printed("Cabal Therapy",keyword("flashback")).
printed("Cabal Therapy",ability(("Cabal Therapy",1))).
ability(("Cabal Therapy",1),spell).
targeted(("Cabal Therapy",1)).
target(("Cabal Therapy",1),1,1,1,player(everyone)).
instruction(("Cabal Therapy",1),1,game,might(cards)).

card("Cabal Torturer").
legal("Cabal Torturer").
printed_size("Cabal Torturer",1,1).
mana_value("Cabal Torturer",3).
cost_symbol("Cabal Torturer",1,b).
cost_symbol("Cabal Torturer",2,b).
identity("Cabal Torturer",b).
printed("Cabal Torturer",type(creature)).
printed("Cabal Torturer",subtype(creature,"Human")).
printed("Cabal Torturer",subtype(creature,"Minion")).
printed("Cabal Torturer",color(b)).
printed("Cabal Torturer",ability(("Cabal Torturer",1))).
ability(("Cabal Torturer",1),activated).
tap_cost(("Cabal Torturer",1)).
targeted(("Cabal Torturer",1)).
lasting(("Cabal Torturer",1)).
continuous(("Cabal Torturer",1),1,filter(target,anything),always).
change(("Cabal Torturer",1),1,boost(-1,-1)).
target(("Cabal Torturer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cabal Torturer",1),1,slot(1),boost(-1,-1)).
printed("Cabal Torturer",ability(("Cabal Torturer",2))).
ability(("Cabal Torturer",2),activated).
tap_cost(("Cabal Torturer",2)).
targeted(("Cabal Torturer",2)).
lasting(("Cabal Torturer",2)).
continuous(("Cabal Torturer",2),1,filter(target,anything),always).
change(("Cabal Torturer",2),1,boost(-2,-2)).
restriction(("Cabal Torturer",2),only_if(at_least(count(filter(graveyard(you),anything)),7))).
target(("Cabal Torturer",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cabal Torturer",2),1,slot(1),boost(-2,-2)).

card("Cabal Trainee").
legal("Cabal Trainee").
printed_size("Cabal Trainee",1,1).
mana_value("Cabal Trainee",1).
cost_symbol("Cabal Trainee",1,b).
identity("Cabal Trainee",b).
printed("Cabal Trainee",type(creature)).
printed("Cabal Trainee",subtype(creature,"Human")).
printed("Cabal Trainee",subtype(creature,"Minion")).
printed("Cabal Trainee",color(b)).
printed("Cabal Trainee",ability(("Cabal Trainee",1))).
ability(("Cabal Trainee",1),activated).
targeted(("Cabal Trainee",1)).
lasting(("Cabal Trainee",1)).
continuous(("Cabal Trainee",1),1,filter(target,anything),always).
change(("Cabal Trainee",1),1,boost(-2,0)).
cost(("Cabal Trainee",1),give(sacrifice,1,filter(self,anything))).
target(("Cabal Trainee",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cabal Trainee",1),1,slot(1),boost(-2,0)).

card("Cabaretti Ascendancy").
legal("Cabaretti Ascendancy").
mana_value("Cabaretti Ascendancy",3).
cost_symbol("Cabaretti Ascendancy",1,r).
cost_symbol("Cabaretti Ascendancy",2,g).
cost_symbol("Cabaretti Ascendancy",3,w).
identity("Cabaretti Ascendancy",w).
identity("Cabaretti Ascendancy",r).
identity("Cabaretti Ascendancy",g).
printed("Cabaretti Ascendancy",type(enchantment)).
printed("Cabaretti Ascendancy",color(w)).
printed("Cabaretti Ascendancy",color(r)).
printed("Cabaretti Ascendancy",color(g)).
printed("Cabaretti Ascendancy",ability(("Cabaretti Ascendancy",1))).
ability(("Cabaretti Ascendancy",1),triggered).
may_trigger(("Cabaretti Ascendancy",1),turn_begins(you)).
instruction(("Cabaretti Ascendancy",1),1,game,might(cards)).

card("Cabaretti Charm").
legal("Cabaretti Charm").
mana_value("Cabaretti Charm",3).
cost_symbol("Cabaretti Charm",1,r).
cost_symbol("Cabaretti Charm",2,g).
cost_symbol("Cabaretti Charm",3,w).
identity("Cabaretti Charm",w).
identity("Cabaretti Charm",r).
identity("Cabaretti Charm",g).
printed("Cabaretti Charm",type(instant)).
printed("Cabaretti Charm",color(w)).
printed("Cabaretti Charm",color(r)).
printed("Cabaretti Charm",color(g)).
printed("Cabaretti Charm",ability(("Cabaretti Charm",1))).
ability(("Cabaretti Charm",1),spell).
targeted(("Cabaretti Charm",1)).
lasting(("Cabaretti Charm",1)).
continuous(("Cabaretti Charm",1),1,filter(battlefield(you),type(creature)),always).
change(("Cabaretti Charm",1),1,boost(1,1)).
change(("Cabaretti Charm",1),1,add(keyword("trample"))).
mode_target(("Cabaretti Charm",1),1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target(("Cabaretti Charm",1),1,0,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target_limit(("Cabaretti Charm",1),1,modal).
instruction(("Cabaretti Charm",1),1,slot(1),might(damage)).
instruction(("Cabaretti Charm",1),1,game,might(life)).
instruction(("Cabaretti Charm",1),1,all,might(brief(size))).
instruction(("Cabaretti Charm",1),1,all,might(brief(traits))).
instruction(("Cabaretti Charm",1),1,game,might(newcomers)).

card("Cabaretti Confluence").
legal("Cabaretti Confluence").
mana_value("Cabaretti Confluence",6).
cost_symbol("Cabaretti Confluence",1,r).
cost_symbol("Cabaretti Confluence",2,g).
cost_symbol("Cabaretti Confluence",3,w).
identity("Cabaretti Confluence",w).
identity("Cabaretti Confluence",r).
identity("Cabaretti Confluence",g).
printed("Cabaretti Confluence",type(sorcery)).
printed("Cabaretti Confluence",color(w)).
printed("Cabaretti Confluence",color(r)).
printed("Cabaretti Confluence",color(g)).
printed("Cabaretti Confluence",ability(("Cabaretti Confluence",1))).
ability(("Cabaretti Confluence",1),spell).
targeted(("Cabaretti Confluence",1)).
ability(("Cabaretti Confluence",2),spell).
lasting(("Cabaretti Confluence",2)).
continuous(("Cabaretti Confluence",2),1,filter(target,anything),always).
change(("Cabaretti Confluence",2),1,add(keyword("haste"))).
ability(("Cabaretti Confluence",3),spell).
lasting(("Cabaretti Confluence",3)).
continuous(("Cabaretti Confluence",3),1,filter(battlefield(target_player),type(creature)),always).
change(("Cabaretti Confluence",3),1,boost(1,1)).
change(("Cabaretti Confluence",3),1,add(keyword("first strike"))).
target(("Cabaretti Confluence",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target(("Cabaretti Confluence",1),1,0,many,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target(("Cabaretti Confluence",1),1,0,many,unknown).
target_limit(("Cabaretti Confluence",1),1,uncounted).
instruction(("Cabaretti Confluence",1),1,future,might(anything)).

card("Cabaretti Courtyard").
legal("Cabaretti Courtyard").
printed("Cabaretti Courtyard",type(land)).
printed("Cabaretti Courtyard",ability(("Cabaretti Courtyard",1))).
ability(("Cabaretti Courtyard",1),triggered).
triggers(("Cabaretti Courtyard",1),enters(filter(self,anything))).
instruction(("Cabaretti Courtyard",1),1,self,move(sacrifice)).
instruction(("Cabaretti Courtyard",1),2,future,might(anything)).

card("Cabaretti Initiate").
legal("Cabaretti Initiate").
printed_size("Cabaretti Initiate",1,2).
mana_value("Cabaretti Initiate",1).
cost_symbol("Cabaretti Initiate",1,g).
identity("Cabaretti Initiate",w).
identity("Cabaretti Initiate",r).
identity("Cabaretti Initiate",g).
printed("Cabaretti Initiate",type(creature)).
printed("Cabaretti Initiate",subtype(creature,"Raccoon")).
printed("Cabaretti Initiate",subtype(creature,"Citizen")).
printed("Cabaretti Initiate",color(g)).
printed("Cabaretti Initiate",ability(("Cabaretti Initiate",1))).
ability(("Cabaretti Initiate",1),activated).
lasting(("Cabaretti Initiate",1)).
on_source(("Cabaretti Initiate",1)).
continuous(("Cabaretti Initiate",1),1,filter(target,anything),always).
change(("Cabaretti Initiate",1),1,add(keyword("double strike"))).
instruction(("Cabaretti Initiate",1),1,self,grant("double strike")).

card("Cabaretti Revels").
mana_value("Cabaretti Revels",3).
cost_symbol("Cabaretti Revels",1,r).
cost_symbol("Cabaretti Revels",2,g).
identity("Cabaretti Revels",r).
identity("Cabaretti Revels",g).
printed("Cabaretti Revels",type(enchantment)).
printed("Cabaretti Revels",color(r)).
printed("Cabaretti Revels",color(g)).
printed("Cabaretti Revels",ability(("Cabaretti Revels",1))).
ability(("Cabaretti Revels",1),triggered).
triggers(("Cabaretti Revels",1),cast(you,filter(self,type(creature)))).
instruction(("Cabaretti Revels",1),1,future,might(anything)).

card("Cache Grab").
legal("Cache Grab").
mana_value("Cache Grab",2).
cost_symbol("Cache Grab",1,g).
identity("Cache Grab",g).
printed("Cache Grab",type(instant)).
printed("Cache Grab",color(g)).
printed("Cache Grab",ability(("Cache Grab",1))).
ability(("Cache Grab",1),spell).
instruction(("Cache Grab",1),1,game,might(cards)).
instruction(("Cache Grab",1),1,game,might(newcomers)).

card("Cache Raiders").
legal("Cache Raiders").
printed_size("Cache Raiders",4,4).
mana_value("Cache Raiders",5).
cost_symbol("Cache Raiders",1,u).
cost_symbol("Cache Raiders",2,u).
identity("Cache Raiders",u).
printed("Cache Raiders",type(creature)).
printed("Cache Raiders",subtype(creature,"Merfolk")).
printed("Cache Raiders",subtype(creature,"Rogue")).
printed("Cache Raiders",color(u)).
printed("Cache Raiders",ability(("Cache Raiders",1))).
ability(("Cache Raiders",1),triggered).
may_trigger(("Cache Raiders",1),turn_begins(you)).
instruction(("Cache Raiders",1),1,all,might(presence)).
instruction(("Cache Raiders",1),1,game,might(cards)).

card("Cached Defenses").
legal("Cached Defenses").
mana_value("Cached Defenses",3).
cost_symbol("Cached Defenses",1,g).
identity("Cached Defenses",g).
printed("Cached Defenses",type(sorcery)).
printed("Cached Defenses",color(g)).
printed("Cached Defenses",ability(("Cached Defenses",1))).
ability(("Cached Defenses",1),spell).
instruction(("Cached Defenses",1),1,all,might(counters)).
instruction(("Cached Defenses",1),1,game,might(newcomers)).

card("Cackling Counterpart").
legal("Cackling Counterpart").
mana_value("Cackling Counterpart",3).
cost_symbol("Cackling Counterpart",1,u).
cost_symbol("Cackling Counterpart",2,u).
identity("Cackling Counterpart",u).
printed("Cackling Counterpart",type(instant)).
printed("Cackling Counterpart",color(u)).
printed("Cackling Counterpart",keyword("flashback")).
printed("Cackling Counterpart",ability(("Cackling Counterpart",1))).
ability(("Cackling Counterpart",1),spell).
targeted(("Cackling Counterpart",1)).
target(("Cackling Counterpart",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Cackling Counterpart",1),1,future,might(anything)).

card("Cackling Culprit").
legal("Cackling Culprit").
printed_size("Cackling Culprit",3,5).
mana_value("Cackling Culprit",2).
costless("Cackling Culprit").
identity("Cackling Culprit",w).
identity("Cackling Culprit",b).
printed("Cackling Culprit",type(creature)).
printed("Cackling Culprit",subtype(creature,"Human")).
printed("Cackling Culprit",subtype(creature,"Rogue")).
printed("Cackling Culprit",color(b)).
printed("Cackling Culprit",ability(("Cackling Culprit",1))).
ability(("Cackling Culprit",1),triggered).
triggers(("Cackling Culprit",1),dies(filter(self,anything))).
triggers(("Cackling Culprit",1),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Cackling Culprit",1),1,players(you),gain_life(1)).
printed("Cackling Culprit",ability(("Cackling Culprit",2))).
ability(("Cackling Culprit",2),activated).
lasting(("Cackling Culprit",2)).
on_source(("Cackling Culprit",2)).
continuous(("Cackling Culprit",2),1,filter(target,anything),always).
change(("Cackling Culprit",2),1,add(keyword("deathtouch"))).
instruction(("Cackling Culprit",2),1,self,grant("deathtouch")).
face_of("Cackling Culprit","Panicked Bystander // Cackling Culprit",2).

card("Cackling Fiend").
legal("Cackling Fiend").
printed_size("Cackling Fiend",2,1).
mana_value("Cackling Fiend",4).
cost_symbol("Cackling Fiend",1,b).
cost_symbol("Cackling Fiend",2,b).
identity("Cackling Fiend",b).
printed("Cackling Fiend",type(creature)).
printed("Cackling Fiend",subtype(creature,"Zombie")).
printed("Cackling Fiend",color(b)).
printed("Cackling Fiend",ability(("Cackling Fiend",1))).
ability(("Cackling Fiend",1),triggered).
triggers(("Cackling Fiend",1),enters(filter(self,anything))).
instruction(("Cackling Fiend",1),1,game,might(cards)).

card("Cackling Flames").
legal("Cackling Flames").
mana_value("Cackling Flames",4).
cost_symbol("Cackling Flames",1,r).
identity("Cackling Flames",r).
printed("Cackling Flames",type(instant)).
printed("Cackling Flames",color(r)).
printed("Cackling Flames",ability(("Cackling Flames",1))).
ability(("Cackling Flames",1),spell).
targeted(("Cackling Flames",1)).
target(("Cackling Flames",1),1,1,1,any).
instruction(("Cackling Flames",1),1,slot(1),might(damage)).
instruction(("Cackling Flames",1),1,game,might(life)).

card("Cackling Imp").
legal("Cackling Imp").
printed_size("Cackling Imp",2,2).
mana_value("Cackling Imp",4).
cost_symbol("Cackling Imp",1,b).
cost_symbol("Cackling Imp",2,b).
identity("Cackling Imp",b).
printed("Cackling Imp",type(creature)).
printed("Cackling Imp",subtype(creature,"Imp")).
printed("Cackling Imp",color(b)).
printed("Cackling Imp",keyword("flying")).
printed("Cackling Imp",ability(("Cackling Imp",1))).
ability(("Cackling Imp",1),activated).
tap_cost(("Cackling Imp",1)).
targeted(("Cackling Imp",1)).
target(("Cackling Imp",1),1,1,1,player(everyone)).
instruction(("Cackling Imp",1),1,slot(1),lose_life(1)).

card("Cackling Observer").
printed_size("Cackling Observer",3,1).
mana_value("Cackling Observer",3).
cost_symbol("Cackling Observer",1,b).
cost_symbol("Cackling Observer",2,b).
identity("Cackling Observer",b).
printed("Cackling Observer",type(creature)).
printed("Cackling Observer",subtype(creature,"Imp")).
printed("Cackling Observer",color(b)).
printed("Cackling Observer",keyword("flying")).
printed("Cackling Observer",ability(("Cackling Observer",1))).
ability(("Cackling Observer",1),triggered).
targeted(("Cackling Observer",1)).
triggers(("Cackling Observer",1),enters(filter(self,anything))).
target(("Cackling Observer",1),1,1,1,player(opponents)).
instruction(("Cackling Observer",1),1,game,might(cards)).
printed("Cackling Observer",ability(("Cackling Observer",2))).
ability(("Cackling Observer",2),triggered).
triggers(("Cackling Observer",2),leaves(filter(self,anything))).
instruction(("Cackling Observer",2),1,game,might(cards)).

card("Cackling Prowler").
legal("Cackling Prowler").
printed_size("Cackling Prowler",4,3).
mana_value("Cackling Prowler",4).
cost_symbol("Cackling Prowler",1,g).
identity("Cackling Prowler",g).
printed("Cackling Prowler",type(creature)).
printed("Cackling Prowler",subtype(creature,"Hyena")).
printed("Cackling Prowler",subtype(creature,"Rogue")).
printed("Cackling Prowler",color(g)).
printed("Cackling Prowler",keyword("ward")).
printed("Cackling Prowler",ability(("Cackling Prowler",1))).
ability(("Cackling Prowler",1),triggered).
may_trigger(("Cackling Prowler",1),turn_ends(you)).
triggers_if(("Cackling Prowler",1),unknown).
instruction(("Cackling Prowler",1),1,self,put("+1/+1",1)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Cackling Slasher").
legal("Cackling Slasher").
printed_size("Cackling Slasher",3,3).
mana_value("Cackling Slasher",4).
cost_symbol("Cackling Slasher",1,b).
identity("Cackling Slasher",b).
printed("Cackling Slasher",type(creature)).
printed("Cackling Slasher",subtype(creature,"Human")).
printed("Cackling Slasher",subtype(creature,"Assassin")).
printed("Cackling Slasher",color(b)).
printed("Cackling Slasher",keyword("deathtouch")).
printed("Cackling Slasher",ability(("Cackling Slasher",1))).
ability(("Cackling Slasher",1),static).
on_entering(("Cackling Slasher",1)).
instruction(("Cackling Slasher",1),1,self,put("+1/+1",1)).
guard(("Cackling Slasher",1),1,only_if(unknown)).

card("Cackling Witch").
legal("Cackling Witch").
printed_size("Cackling Witch",1,1).
mana_value("Cackling Witch",2).
cost_symbol("Cackling Witch",1,b).
identity("Cackling Witch",b).
printed("Cackling Witch",type(creature)).
printed("Cackling Witch",subtype(creature,"Human")).
printed("Cackling Witch",subtype(creature,"Spellshaper")).
printed("Cackling Witch",color(b)).
printed("Cackling Witch",ability(("Cackling Witch",1))).
ability(("Cackling Witch",1),activated).
tap_cost(("Cackling Witch",1)).
targeted(("Cackling Witch",1)).
lasting(("Cackling Witch",1)).
unmodelled(("Cackling Witch",1),size,filter(target,anything)).
cost(("Cackling Witch",1),x).
cost(("Cackling Witch",1),give(discard,1,filter(hand(you),anything))).
target(("Cackling Witch",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cackling Witch",1),1,slot(1),boost(x,0)).

card("Cacophodon").
legal("Cacophodon").
printed_size("Cacophodon",2,5).
mana_value("Cacophodon",4).
cost_symbol("Cacophodon",1,g).
identity("Cacophodon",g).
printed("Cacophodon",type(creature)).
printed("Cacophodon",subtype(creature,"Dinosaur")).
printed("Cacophodon",color(g)).
printed("Cacophodon",ability(("Cacophodon",1))).
ability(("Cacophodon",1),triggered).
targeted(("Cacophodon",1)).
may_trigger(("Cacophodon",1),damage).
target(("Cacophodon",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Cacophodon",1),1,slot(1),untap).

card("Cacophony Scamp").
legal("Cacophony Scamp").
printed_size("Cacophony Scamp",1,1).
mana_value("Cacophony Scamp",1).
cost_symbol("Cacophony Scamp",1,r).
identity("Cacophony Scamp",r).
printed("Cacophony Scamp",type(creature)).
printed("Cacophony Scamp",subtype(creature,"Phyrexian")).
printed("Cacophony Scamp",subtype(creature,"Goblin")).
printed("Cacophony Scamp",subtype(creature,"Warrior")).
printed("Cacophony Scamp",color(r)).
printed("Cacophony Scamp",ability(("Cacophony Scamp",1))).
ability(("Cacophony Scamp",1),triggered).
printed("Cacophony Scamp",ability(("Cacophony Scamp",2))).
ability(("Cacophony Scamp",2),triggered).
targeted(("Cacophony Scamp",2)).
triggers(("Cacophony Scamp",2),dies(filter(self,anything))).
target(("Cacophony Scamp",2),1,1,1,any).
instruction(("Cacophony Scamp",2),1,slot(1),might(damage)).
instruction(("Cacophony Scamp",2),1,game,might(life)).

card("Cacophony Unleashed").
legal("Cacophony Unleashed").
mana_value("Cacophony Unleashed",7).
cost_symbol("Cacophony Unleashed",1,b).
cost_symbol("Cacophony Unleashed",2,b).
identity("Cacophony Unleashed",b).
printed("Cacophony Unleashed",type(enchantment)).
printed("Cacophony Unleashed",color(b)).
printed("Cacophony Unleashed",ability(("Cacophony Unleashed",1))).
ability(("Cacophony Unleashed",1),triggered).
triggers(("Cacophony Unleashed",1),enters(filter(self,anything))).
triggers_if(("Cacophony Unleashed",1),exists(filter(only(self,mark("cast")),anything))).
instruction(("Cacophony Unleashed",1),1,each(filter(battlefield(everyone),both(non(type(enchantment)),type(creature)))),move(destroy)).
printed("Cacophony Unleashed",ability(("Cacophony Unleashed",2))).
ability(("Cacophony Unleashed",2),triggered).
lasting(("Cacophony Unleashed",2)).
on_source(("Cacophony Unleashed",2)).
continuous(("Cacophony Unleashed",2),1,filter(target,anything),always).
change(("Cacophony Unleashed",2),1,add(supertype(legendary))).
change(("Cacophony Unleashed",2),1,add(subtype(creature,"Nightmare"))).
change(("Cacophony Unleashed",2),1,add(subtype(creature,"God"))).
change(("Cacophony Unleashed",2),1,add(type(creature))).
change(("Cacophony Unleashed",2),1,set_size(6,6)).
change(("Cacophony Unleashed",2),1,add(keyword("menace"))).
change(("Cacophony Unleashed",2),1,add(keyword("deathtouch"))).
triggers(("Cacophony Unleashed",2),enters(filter(self,anything))).
triggers(("Cacophony Unleashed",2),enters(filter(except(battlefield(you),self),type(enchantment)))).
instruction(("Cacophony Unleashed",2),1,self,begin(turn)).
instruction(("Cacophony Unleashed",2),1,self,otherwise(brief(traits))).
instruction(("Cacophony Unleashed",2),1,self,otherwise(brief(size))).
instruction(("Cacophony Unleashed",2),1,self,otherwise(presence)).
instruction(("Cacophony Unleashed",2),1,self,otherwise(counters)).

card("Cactarantula").
legal("Cactarantula").
printed_size("Cactarantula",6,5).
mana_value("Cactarantula",6).
cost_symbol("Cactarantula",1,g).
cost_symbol("Cactarantula",2,g).
identity("Cactarantula",g).
printed("Cactarantula",type(creature)).
printed("Cactarantula",subtype(creature,"Plant")).
printed("Cactarantula",subtype(creature,"Spider")).
printed("Cactarantula",color(g)).
printed("Cactarantula",keyword("reach")).
printed("Cactarantula",ability(("Cactarantula",1))).
ability(("Cactarantula",1),static).
printed("Cactarantula",ability(("Cactarantula",2))).
ability(("Cactarantula",2),triggered).
triggers(("Cactarantula",2),targeted(filter(self,anything),opponents)).
instruction(("Cactarantula",2),1,game,might(cards)).

card("Cactuar").
legal("Cactuar").
printed_size("Cactuar",3,3).
mana_value("Cactuar",1).
cost_symbol("Cactuar",1,g).
identity("Cactuar",g).
printed("Cactuar",type(creature)).
printed("Cactuar",subtype(creature,"Plant")).
printed("Cactuar",color(g)).
printed("Cactuar",keyword("trample")).
printed("Cactuar",ability(("Cactuar",1))).
ability(("Cactuar",1),triggered).
may_trigger(("Cactuar",1),turn_ends(you)).
triggers_if(("Cactuar",1),unknown).
instruction(("Cactuar",1),1,self,move(bounce)).

card("Cactus Preserve").
legal("Cactus Preserve").
printed("Cactus Preserve",type(land)).
printed("Cactus Preserve",subtype(land,"Desert")).
printed("Cactus Preserve",ability(("Cactus Preserve",1))).
ability(("Cactus Preserve",1),static).
on_entering(("Cactus Preserve",1)).
instruction(("Cactus Preserve",1),1,self,tap).
printed("Cactus Preserve",ability(("Cactus Preserve",2))).
ability(("Cactus Preserve",2),activated).
tap_cost(("Cactus Preserve",2)).
adds(("Cactus Preserve",2),mana(types_producible(filter(battlefield(you),type(land))),1)).
instruction(("Cactus Preserve",2),1,game,might(mana)).
printed("Cactus Preserve",ability(("Cactus Preserve",3))).
ability(("Cactus Preserve",3),activated).
lasting(("Cactus Preserve",3)).
on_source(("Cactus Preserve",3)).
continuous(("Cactus Preserve",3),1,filter(target,anything),always).
change(("Cactus Preserve",3),1,clear(colors)).
change(("Cactus Preserve",3),1,add(color(g))).
change(("Cactus Preserve",3),1,add(subtype(creature,"Plant"))).
change(("Cactus Preserve",3),1,add(type(creature))).
change(("Cactus Preserve",3),1,add(keyword("reach"))).
unmodelled(("Cactus Preserve",3),size,filter(target,anything)).
instruction(("Cactus Preserve",3),1,self,might(brief(traits))).
instruction(("Cactus Preserve",3),1,self,might(brief(size))).
instruction(("Cactus Preserve",3),1,self,might(presence)).
instruction(("Cactus Preserve",3),1,self,might(counters)).
instruction(("Cactus Preserve",3),1,self,might(traits)).
instruction(("Cactus Preserve",3),1,self,might(size)).

card("Cactusfolk Sureshot").
legal("Cactusfolk Sureshot").
printed_size("Cactusfolk Sureshot",4,4).
mana_value("Cactusfolk Sureshot",4).
cost_symbol("Cactusfolk Sureshot",1,r).
cost_symbol("Cactusfolk Sureshot",2,g).
identity("Cactusfolk Sureshot",r).
identity("Cactusfolk Sureshot",g).
printed("Cactusfolk Sureshot",type(creature)).
printed("Cactusfolk Sureshot",subtype(creature,"Plant")).
printed("Cactusfolk Sureshot",subtype(creature,"Mercenary")).
printed("Cactusfolk Sureshot",color(r)).
printed("Cactusfolk Sureshot",color(g)).
printed("Cactusfolk Sureshot",keyword("reach")).
printed("Cactusfolk Sureshot",keyword("ward")).
printed("Cactusfolk Sureshot",ability(("Cactusfolk Sureshot",1))).
ability(("Cactusfolk Sureshot",1),triggered).
lasting(("Cactusfolk Sureshot",1)).
unmodelled(("Cactusfolk Sureshot",1),keyword("trample"),filter(except(battlefield(you),self),type(creature))).
unmodelled(("Cactusfolk Sureshot",1),keyword("haste"),filter(except(battlefield(you),self),type(creature))).
may_trigger(("Cactusfolk Sureshot",1),turn_ends(you)).
instruction(("Cactusfolk Sureshot",1),1,each(filter(except(battlefield(you),self),both(type(creature),at_least(power,4)))),grant("trample")).
instruction(("Cactusfolk Sureshot",1),1,each(filter(except(battlefield(you),self),both(type(creature),at_least(power,4)))),grant("haste")).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Cadaver Imp").
legal("Cadaver Imp").
printed_size("Cadaver Imp",1,1).
mana_value("Cadaver Imp",3).
cost_symbol("Cadaver Imp",1,b).
cost_symbol("Cadaver Imp",2,b).
identity("Cadaver Imp",b).
printed("Cadaver Imp",type(creature)).
printed("Cadaver Imp",subtype(creature,"Imp")).
printed("Cadaver Imp",color(b)).
printed("Cadaver Imp",keyword("flying")).
printed("Cadaver Imp",ability(("Cadaver Imp",1))).
ability(("Cadaver Imp",1),triggered).
targeted(("Cadaver Imp",1)).
triggers(("Cadaver Imp",1),enters(filter(self,anything))).
target(("Cadaver Imp",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Cadaver Imp",1),1,slot(1),might(presence)).
instruction(("Cadaver Imp",1),1,game,might(cards)).

card("Cadaver Lab").
legal("Cadaver Lab").
mana_value("Cadaver Lab",1).
cost_symbol("Cadaver Lab",1,b).
identity("Cadaver Lab",b).
printed("Cadaver Lab",type(enchantment)).
printed("Cadaver Lab",subtype(enchantment,"Room")).
printed("Cadaver Lab",color(b)).
printed("Cadaver Lab",ability(("Cadaver Lab",1))).
ability(("Cadaver Lab",1),triggered).
targeted(("Cadaver Lab",1)).
triggers(("Cadaver Lab",1),enters(filter(self,anything))).
target(("Cadaver Lab",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Cadaver Lab",1),1,slot(1),might(presence)).
instruction(("Cadaver Lab",1),1,game,might(cards)).
face_of("Cadaver Lab","Defiled Crypt // Cadaver Lab",2).

card("Cadaverous Bloom").
legal("Cadaverous Bloom").
mana_value("Cadaverous Bloom",5).
cost_symbol("Cadaverous Bloom",1,b).
cost_symbol("Cadaverous Bloom",2,g).
identity("Cadaverous Bloom",b).
identity("Cadaverous Bloom",g).
printed("Cadaverous Bloom",type(enchantment)).
printed("Cadaverous Bloom",color(b)).
printed("Cadaverous Bloom",color(g)).
printed("Cadaverous Bloom",ability(("Cadaverous Bloom",1))).
ability(("Cadaverous Bloom",1),activated).
adds(("Cadaverous Bloom",1),mana(or(b,g),2)).
cost(("Cadaverous Bloom",1),give(exile,1,filter(hand(you),anything))).
instruction(("Cadaverous Bloom",1),1,game,might(mana)).

card("Cadaverous Knight").
legal("Cadaverous Knight").
printed_size("Cadaverous Knight",2,2).
mana_value("Cadaverous Knight",3).
cost_symbol("Cadaverous Knight",1,b).
identity("Cadaverous Knight",b).
printed("Cadaverous Knight",type(creature)).
printed("Cadaverous Knight",subtype(creature,"Zombie")).
printed("Cadaverous Knight",subtype(creature,"Knight")).
printed("Cadaverous Knight",color(b)).
printed("Cadaverous Knight",keyword("flanking")).
printed("Cadaverous Knight",ability(("Cadaverous Knight",1))).
ability(("Cadaverous Knight",1),activated).
instruction(("Cadaverous Knight",1),1,self,might(shield)).

card("Cadira, Caller of the Small").
legal("Cadira, Caller of the Small").
printed_size("Cadira, Caller of the Small",3,3).
mana_value("Cadira, Caller of the Small",3).
cost_symbol("Cadira, Caller of the Small",1,g).
cost_symbol("Cadira, Caller of the Small",2,w).
identity("Cadira, Caller of the Small",w).
identity("Cadira, Caller of the Small",g).
printed("Cadira, Caller of the Small",supertype(legendary)).
printed("Cadira, Caller of the Small",type(creature)).
printed("Cadira, Caller of the Small",subtype(creature,"Orc")).
printed("Cadira, Caller of the Small",subtype(creature,"Ranger")).
printed("Cadira, Caller of the Small",color(w)).
printed("Cadira, Caller of the Small",color(g)).
printed("Cadira, Caller of the Small",keyword("trample")).
printed("Cadira, Caller of the Small",ability(("Cadira, Caller of the Small",1))).
ability(("Cadira, Caller of the Small",1),triggered).

card("Cadric, Soul Kindler").
legal("Cadric, Soul Kindler").
printed_size("Cadric, Soul Kindler",4,3).
mana_value("Cadric, Soul Kindler",4).
cost_symbol("Cadric, Soul Kindler",1,r).
cost_symbol("Cadric, Soul Kindler",2,w).
identity("Cadric, Soul Kindler",w).
identity("Cadric, Soul Kindler",r).
printed("Cadric, Soul Kindler",supertype(legendary)).
printed("Cadric, Soul Kindler",type(creature)).
printed("Cadric, Soul Kindler",subtype(creature,"Dwarf")).
printed("Cadric, Soul Kindler",subtype(creature,"Wizard")).
printed("Cadric, Soul Kindler",color(w)).
printed("Cadric, Soul Kindler",color(r)).
printed("Cadric, Soul Kindler",ability(("Cadric, Soul Kindler",1))).
ability(("Cadric, Soul Kindler",1),static).
printed("Cadric, Soul Kindler",ability(("Cadric, Soul Kindler",2))).
ability(("Cadric, Soul Kindler",2),triggered).
lasting(("Cadric, Soul Kindler",2)).
continuous(("Cadric, Soul Kindler",2),1,filter(target,anything),always).
change(("Cadric, Soul Kindler",2),1,add(keyword("haste"))).
triggers(("Cadric, Soul Kindler",2),enters(filter(except(except(battlefield(you),self),token),supertype(legendary)))).
instruction(("Cadric, Soul Kindler",2),1,future,might(anything)).

card("Caduceus, Staff of Hermes").
legal("Caduceus, Staff of Hermes").
mana_value("Caduceus, Staff of Hermes",3).
cost_symbol("Caduceus, Staff of Hermes",1,w).
identity("Caduceus, Staff of Hermes",w).
printed("Caduceus, Staff of Hermes",supertype(legendary)).
printed("Caduceus, Staff of Hermes",type(artifact)).
printed("Caduceus, Staff of Hermes",subtype(artifact,"Equipment")).
printed("Caduceus, Staff of Hermes",color(w)).
printed("Caduceus, Staff of Hermes",keyword("equip")).
printed("Caduceus, Staff of Hermes",ability(("Caduceus, Staff of Hermes",1))).
ability(("Caduceus, Staff of Hermes",1),static).
continuous(("Caduceus, Staff of Hermes",1),1,filter(attached,anything),always).
change(("Caduceus, Staff of Hermes",1),1,add(keyword("lifelink"))).
printed("Caduceus, Staff of Hermes",ability(("Caduceus, Staff of Hermes",2))).
ability(("Caduceus, Staff of Hermes",2),static).
ability(("Caduceus, Staff of Hermes",4),static).
governs(("Caduceus, Staff of Hermes",4),unread(damage),filter(self,anything),always).
continuous(("Caduceus, Staff of Hermes",2),1,filter(attached,anything),at_least(stat(you,"life"),30)).
change(("Caduceus, Staff of Hermes",2),1,boost(5,5)).
change(("Caduceus, Staff of Hermes",2),1,add(keyword("indestructible"))).
change(("Caduceus, Staff of Hermes",2),1,add(ability(("Caduceus, Staff of Hermes",4)))).
printed("Caduceus, Staff of Hermes",ability(("Caduceus, Staff of Hermes",3))).
ability(("Caduceus, Staff of Hermes",3),activated).
targeted(("Caduceus, Staff of Hermes",3)).
target(("Caduceus, Staff of Hermes",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Caduceus, Staff of Hermes",3),1,slot(1),attach).

card("Caelorna, Coral Tyrant").
legal("Caelorna, Coral Tyrant").
printed_size("Caelorna, Coral Tyrant",0,8).
mana_value("Caelorna, Coral Tyrant",2).
cost_symbol("Caelorna, Coral Tyrant",1,u).
identity("Caelorna, Coral Tyrant",u).
printed("Caelorna, Coral Tyrant",supertype(legendary)).
printed("Caelorna, Coral Tyrant",type(creature)).
printed("Caelorna, Coral Tyrant",subtype(creature,"Octopus")).
printed("Caelorna, Coral Tyrant",color(u)).

card("Caesar, Legion's Emperor").
legal("Caesar, Legion's Emperor").
printed_size("Caesar, Legion's Emperor",4,4).
mana_value("Caesar, Legion's Emperor",4).
cost_symbol("Caesar, Legion's Emperor",1,r).
cost_symbol("Caesar, Legion's Emperor",2,w).
cost_symbol("Caesar, Legion's Emperor",3,b).
identity("Caesar, Legion's Emperor",w).
identity("Caesar, Legion's Emperor",b).
identity("Caesar, Legion's Emperor",r).
printed("Caesar, Legion's Emperor",supertype(legendary)).
printed("Caesar, Legion's Emperor",type(creature)).
printed("Caesar, Legion's Emperor",subtype(creature,"Human")).
printed("Caesar, Legion's Emperor",subtype(creature,"Soldier")).
printed("Caesar, Legion's Emperor",color(w)).
printed("Caesar, Legion's Emperor",color(b)).
printed("Caesar, Legion's Emperor",color(r)).
printed("Caesar, Legion's Emperor",ability(("Caesar, Legion's Emperor",1))).
ability(("Caesar, Legion's Emperor",1),triggered).

card("Caetus, Sea Tyrant of Segovia").
legal("Caetus, Sea Tyrant of Segovia").
printed_size("Caetus, Sea Tyrant of Segovia",3,3).
mana_value("Caetus, Sea Tyrant of Segovia",3).
costless("Caetus, Sea Tyrant of Segovia").
identity("Caetus, Sea Tyrant of Segovia",u).
printed("Caetus, Sea Tyrant of Segovia",supertype(legendary)).
printed("Caetus, Sea Tyrant of Segovia",type(creature)).
printed("Caetus, Sea Tyrant of Segovia",subtype(creature,"Serpent")).
printed("Caetus, Sea Tyrant of Segovia",color(u)).
printed("Caetus, Sea Tyrant of Segovia",ability(("Caetus, Sea Tyrant of Segovia",1))).
ability(("Caetus, Sea Tyrant of Segovia",1),static).
printed("Caetus, Sea Tyrant of Segovia",ability(("Caetus, Sea Tyrant of Segovia",2))).
ability(("Caetus, Sea Tyrant of Segovia",2),triggered).
targeted(("Caetus, Sea Tyrant of Segovia",2)).
may_trigger(("Caetus, Sea Tyrant of Segovia",2),turn_ends(you)).
target(("Caetus, Sea Tyrant of Segovia",2),1,0,4,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Caetus, Sea Tyrant of Segovia",2),1,slot(1),untap).
face_of("Caetus, Sea Tyrant of Segovia","Invasion of Segovia // Caetus, Sea Tyrant of Segovia",2).

card("Cage of Hands").
legal("Cage of Hands").
mana_value("Cage of Hands",3).
cost_symbol("Cage of Hands",1,w).
identity("Cage of Hands",w).
printed("Cage of Hands",type(enchantment)).
printed("Cage of Hands",subtype(enchantment,"Aura")).
printed("Cage of Hands",color(w)).
printed("Cage of Hands",keyword("enchant")).
printed("Cage of Hands",ability(("Cage of Hands",1))).
ability(("Cage of Hands",1),static).
enchants(("Cage of Hands",1)).
target(("Cage of Hands",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Cage of Hands",ability(("Cage of Hands",2))).
ability(("Cage of Hands",2),static).
printed("Cage of Hands",ability(("Cage of Hands",3))).
ability(("Cage of Hands",3),activated).
instruction(("Cage of Hands",3),1,self,move(bounce)).

card("Caged Sun").
legal("Caged Sun").
mana_value("Caged Sun",6).
printed("Caged Sun",type(artifact)).
choice("Caged Sun",color,colors).
printed("Caged Sun",ability(("Caged Sun",1))).
ability(("Caged Sun",1),static).
printed("Caged Sun",ability(("Caged Sun",2))).
ability(("Caged Sun",2),static).
continuous(("Caged Sun",2),1,of_chosen(color,colors,battlefield(you),type(creature)),always).
change(("Caged Sun",2),1,boost(1,1)).
printed("Caged Sun",ability(("Caged Sun",3))).
ability(("Caged Sun",3),triggered).
adds(("Caged Sun",3),mana(chosen(color),1)).
tap_trigger(("Caged Sun",3),filter(battlefield(you),type(land)),always,adds_type(chosen(color))).
may_trigger(("Caged Sun",3),mana).
instruction(("Caged Sun",3),1,game,might(mana)).

card("Caged Zombie").
legal("Caged Zombie").
printed_size("Caged Zombie",2,3).
mana_value("Caged Zombie",3).
cost_symbol("Caged Zombie",1,b).
identity("Caged Zombie",b).
printed("Caged Zombie",type(creature)).
printed("Caged Zombie",subtype(creature,"Zombie")).
printed("Caged Zombie",color(b)).
printed("Caged Zombie",ability(("Caged Zombie",1))).
ability(("Caged Zombie",1),activated).
tap_cost(("Caged Zombie",1)).
restriction(("Caged Zombie",1),only_if(unknown)).
instruction(("Caged Zombie",1),1,players(opponents),lose_life(2)).

card("Cagemail").
legal("Cagemail").
mana_value("Cagemail",2).
cost_symbol("Cagemail",1,w).
identity("Cagemail",w).
printed("Cagemail",type(enchantment)).
printed("Cagemail",subtype(enchantment,"Aura")).
printed("Cagemail",color(w)).
printed("Cagemail",keyword("enchant")).
printed("Cagemail",ability(("Cagemail",1))).
ability(("Cagemail",1),static).
enchants(("Cagemail",1)).
target(("Cagemail",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Cagemail",ability(("Cagemail",2))).
ability(("Cagemail",2),static).
continuous(("Cagemail",2),1,filter(attached,anything),always).
change(("Cagemail",2),1,boost(2,2)).

card("Cairn Wanderer").
legal("Cairn Wanderer").
printed_size("Cairn Wanderer",4,4).
mana_value("Cairn Wanderer",5).
cost_symbol("Cairn Wanderer",1,b).
identity("Cairn Wanderer",b).
printed("Cairn Wanderer",type(creature)).
printed("Cairn Wanderer",subtype(creature,"Shapeshifter")).
printed("Cairn Wanderer",color(b)).
printed("Cairn Wanderer",keyword("changeling")).
printed("Cairn Wanderer",every(creature)).
printed("Cairn Wanderer",ability(("Cairn Wanderer",1))).
ability(("Cairn Wanderer",1),static).
continuous(("Cairn Wanderer",1),1,filter(self,anything),exists(filter(graveyard(everyone),both(type(creature),keyword("flying"))))).
change(("Cairn Wanderer",1),1,add(keyword("flying"))).
unmodelled(("Cairn Wanderer",1),keywords,filter(self,anything)).

card("Cait, Cage Brawler").
legal("Cait, Cage Brawler").
printed_size("Cait, Cage Brawler",1,1).
mana_value("Cait, Cage Brawler",2).
cost_symbol("Cait, Cage Brawler",1,r).
cost_symbol("Cait, Cage Brawler",2,g).
identity("Cait, Cage Brawler",r).
identity("Cait, Cage Brawler",g).
printed("Cait, Cage Brawler",supertype(legendary)).
printed("Cait, Cage Brawler",type(creature)).
printed("Cait, Cage Brawler",subtype(creature,"Human")).
printed("Cait, Cage Brawler",subtype(creature,"Warrior")).
printed("Cait, Cage Brawler",color(r)).
printed("Cait, Cage Brawler",color(g)).
printed("Cait, Cage Brawler",ability(("Cait, Cage Brawler",1))).
ability(("Cait, Cage Brawler",1),static).
continuous(("Cait, Cage Brawler",1),1,filter(self,anything),your_turn).
change(("Cait, Cage Brawler",1),1,add(keyword("indestructible"))).
printed("Cait, Cage Brawler",ability(("Cait, Cage Brawler",2))).
ability(("Cait, Cage Brawler",2),triggered).

card("Cait Sith, Fortune Teller").
legal("Cait Sith, Fortune Teller").
printed_size("Cait Sith, Fortune Teller",3,3).
mana_value("Cait Sith, Fortune Teller",4).
cost_symbol("Cait Sith, Fortune Teller",1,r).
identity("Cait Sith, Fortune Teller",r).
printed("Cait Sith, Fortune Teller",supertype(legendary)).
printed("Cait Sith, Fortune Teller",type(artifact)).
printed("Cait Sith, Fortune Teller",type(creature)).
printed("Cait Sith, Fortune Teller",subtype(creature,"Cat")).
printed("Cait Sith, Fortune Teller",subtype(creature,"Moogle")).
printed("Cait Sith, Fortune Teller",color(r)).
printed("Cait Sith, Fortune Teller",ability(("Cait Sith, Fortune Teller",1))).
ability(("Cait Sith, Fortune Teller",1),triggered).
lasting(("Cait Sith, Fortune Teller",1)).
unmodelled(("Cait Sith, Fortune Teller",1),size,filter(target,anything)).
may_trigger(("Cait Sith, Fortune Teller",1),turn_ends(you)).
instruction(("Cait Sith, Fortune Teller",1),1,game,might(cards)).
instruction(("Cait Sith, Fortune Teller",1),1,future,might(presence)).
instruction(("Cait Sith, Fortune Teller",1),1,future,might(size)).

card("Calamitous Cave-In").
legal("Calamitous Cave-In").
mana_value("Calamitous Cave-In",4).
cost_symbol("Calamitous Cave-In",1,r).
identity("Calamitous Cave-In",r).
printed("Calamitous Cave-In",type(sorcery)).
printed("Calamitous Cave-In",color(r)).
printed("Calamitous Cave-In",ability(("Calamitous Cave-In",1))).
ability(("Calamitous Cave-In",1),spell).
instruction(("Calamitous Cave-In",1),1,all,might(damage)).
instruction(("Calamitous Cave-In",1),1,game,might(life)).

card("Calamitous Tide").
legal("Calamitous Tide").
mana_value("Calamitous Tide",6).
cost_symbol("Calamitous Tide",1,u).
cost_symbol("Calamitous Tide",2,u).
identity("Calamitous Tide",u).
printed("Calamitous Tide",type(sorcery)).
printed("Calamitous Tide",color(u)).
printed("Calamitous Tide",ability(("Calamitous Tide",1))).
ability(("Calamitous Tide",1),spell).
targeted(("Calamitous Tide",1)).
target(("Calamitous Tide",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Calamitous Tide",1),1,slot(1),move(bounce)).
instruction(("Calamitous Tide",1),2,game,draw).
instruction(("Calamitous Tide",1),3,game,might(cards)).

card("Calamity Bearer").
legal("Calamity Bearer").
printed_size("Calamity Bearer",3,4).
mana_value("Calamity Bearer",4).
cost_symbol("Calamity Bearer",1,r).
cost_symbol("Calamity Bearer",2,r).
identity("Calamity Bearer",r).
printed("Calamity Bearer",type(creature)).
printed("Calamity Bearer",subtype(creature,"Giant")).
printed("Calamity Bearer",subtype(creature,"Berserker")).
printed("Calamity Bearer",color(r)).
printed("Calamity Bearer",ability(("Calamity Bearer",1))).
ability(("Calamity Bearer",1),static).
governs(("Calamity Bearer",1),unread(damage),all,always).

card("Calamity, Galloping Inferno").
legal("Calamity, Galloping Inferno").
printed_size("Calamity, Galloping Inferno",4,6).
mana_value("Calamity, Galloping Inferno",6).
cost_symbol("Calamity, Galloping Inferno",1,r).
cost_symbol("Calamity, Galloping Inferno",2,r).
identity("Calamity, Galloping Inferno",r).
printed("Calamity, Galloping Inferno",supertype(legendary)).
printed("Calamity, Galloping Inferno",type(creature)).
printed("Calamity, Galloping Inferno",subtype(creature,"Horse")).
printed("Calamity, Galloping Inferno",subtype(creature,"Mount")).
printed("Calamity, Galloping Inferno",color(r)).
printed("Calamity, Galloping Inferno",keyword("haste")).
printed("Calamity, Galloping Inferno",keyword("saddle")).
printed("Calamity, Galloping Inferno",ability(("Calamity, Galloping Inferno",1))).
ability(("Calamity, Galloping Inferno",1),triggered).
printed("Calamity, Galloping Inferno",ability(("Calamity, Galloping Inferno",2))).
ability(("Calamity, Galloping Inferno",2),activated).
cost(("Calamity, Galloping Inferno",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Calamity, Galloping Inferno",2),1,self,might(brief(traits))).
instruction(("Calamity, Galloping Inferno",2),1,self,might(brief(size))).
instruction(("Calamity, Galloping Inferno",2),1,self,might(presence)).
instruction(("Calamity, Galloping Inferno",2),1,self,might(counters)).

card("Calamity of Cinders").
legal("Calamity of Cinders").
mana_value("Calamity of Cinders",7).
cost_symbol("Calamity of Cinders",1,r).
cost_symbol("Calamity of Cinders",2,r).
identity("Calamity of Cinders",r).
printed("Calamity of Cinders",type(sorcery)).
printed("Calamity of Cinders",color(r)).
printed("Calamity of Cinders",keyword("convoke")).
printed("Calamity of Cinders",ability(("Calamity of Cinders",1))).
ability(("Calamity of Cinders",1),spell).
instruction(("Calamity of Cinders",1),1,each(filter(except(battlefield(everyone),tapped),type(creature))),damage(6)).

card("Calamity of the Titans").
legal("Calamity of the Titans").
mana_value("Calamity of the Titans",6).
cost_symbol("Calamity of the Titans",1,c).
cost_symbol("Calamity of the Titans",2,c).
printed("Calamity of the Titans",type(sorcery)).
printed("Calamity of the Titans",ability(("Calamity of the Titans",1))).
ability(("Calamity of the Titans",1),spell).
on_casting(("Calamity of the Titans",1)).
cost(("Calamity of the Titans",1),give(reveal,1,filter(hand(you),both(non(at_least(color_count,1)),type(creature))))).
instruction(("Calamity of the Titans",1),1,all,might(presence)).
instruction(("Calamity of the Titans",1),1,game,might(cards)).

card("Calamity's Wake").
legal("Calamity's Wake").
mana_value("Calamity's Wake",2).
cost_symbol("Calamity's Wake",1,w).
identity("Calamity's Wake",w).
printed("Calamity's Wake",type(instant)).
printed("Calamity's Wake",color(w)).
printed("Calamity's Wake",ability(("Calamity's Wake",1))).
ability(("Calamity's Wake",1),spell).
instruction(("Calamity's Wake",1),1,game,might(cards)).
instruction(("Calamity's Wake",1),1,game,might(brief(casting))).
instruction(("Calamity's Wake",1),2,self,move(exile)).

card("Calciderm").
legal("Calciderm").
printed_size("Calciderm",5,5).
mana_value("Calciderm",4).
cost_symbol("Calciderm",1,w).
cost_symbol("Calciderm",2,w).
identity("Calciderm",w).
printed("Calciderm",type(creature)).
printed("Calciderm",subtype(creature,"Beast")).
printed("Calciderm",color(w)).
printed("Calciderm",keyword("shroud")).
printed("Calciderm",keyword("vanishing")).
may_trigger(keyword("vanishing"),turn_begins(you)).
instruction(keyword("vanishing"),1,self,might(counters)).
instruction(keyword("vanishing"),1,self,might(presence)).
starts_with("Calciderm","time",4).

card("Calciform Pools").
legal("Calciform Pools").
identity("Calciform Pools",w).
identity("Calciform Pools",u).
printed("Calciform Pools",type(land)).
printed("Calciform Pools",ability(("Calciform Pools",1))).
ability(("Calciform Pools",1),activated).
tap_cost(("Calciform Pools",1)).
adds(("Calciform Pools",1),mana(c,1)).
instruction(("Calciform Pools",1),1,game,might(mana)).
printed("Calciform Pools",ability(("Calciform Pools",2))).
ability(("Calciform Pools",2),activated).
tap_cost(("Calciform Pools",2)).
instruction(("Calciform Pools",2),1,self,put("storage",1)).
printed("Calciform Pools",ability(("Calciform Pools",3))).
ability(("Calciform Pools",3),activated).
adds(("Calciform Pools",3),combination(or(w,u),paid(up_to(total(counters("storage"),filter(self,anything)))))).
cost(("Calciform Pools",3),x).
cost(("Calciform Pools",3),remove("storage",x)).
instruction(("Calciform Pools",3),1,game,might(mana)).

card("Calcite Snapper").
legal("Calcite Snapper").
printed_size("Calcite Snapper",1,4).
mana_value("Calcite Snapper",3).
cost_symbol("Calcite Snapper",1,u).
cost_symbol("Calcite Snapper",2,u).
identity("Calcite Snapper",u).
printed("Calcite Snapper",type(creature)).
printed("Calcite Snapper",subtype(creature,"Turtle")).
printed("Calcite Snapper",color(u)).
printed("Calcite Snapper",keyword("shroud")).
printed("Calcite Snapper",ability(("Calcite Snapper",1))).
ability(("Calcite Snapper",1),triggered).
lasting(("Calcite Snapper",1)).
on_source(("Calcite Snapper",1)).
continuous(("Calcite Snapper",1),1,filter(target,anything),always).
change(("Calcite Snapper",1),1,switch_size).
triggers(("Calcite Snapper",1),enters(filter(battlefield(you),type(land)))).
instruction(("Calcite Snapper",1),1,self,might(brief(size))).
instruction(("Calcite Snapper",1),1,self,might(presence)).

card("Calculated Dismissal").
legal("Calculated Dismissal").
mana_value("Calculated Dismissal",3).
cost_symbol("Calculated Dismissal",1,u).
identity("Calculated Dismissal",u).
printed("Calculated Dismissal",type(instant)).
printed("Calculated Dismissal",color(u)).
printed("Calculated Dismissal",ability(("Calculated Dismissal",1))).
ability(("Calculated Dismissal",1),spell).
targeted(("Calculated Dismissal",1)).
target(("Calculated Dismissal",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Calculated Dismissal",1),1,slot(1),might(stack)).

card("Calculating Lich").
legal("Calculating Lich").
printed_size("Calculating Lich",5,5).
mana_value("Calculating Lich",6).
cost_symbol("Calculating Lich",1,b).
cost_symbol("Calculating Lich",2,b).
identity("Calculating Lich",b).
printed("Calculating Lich",type(creature)).
printed("Calculating Lich",subtype(creature,"Zombie")).
printed("Calculating Lich",subtype(creature,"Wizard")).
printed("Calculating Lich",color(b)).
printed("Calculating Lich",keyword("menace")).
printed("Calculating Lich",ability(("Calculating Lich",1))).
ability(("Calculating Lich",1),triggered).

card("Caldaia Guardian").
legal("Caldaia Guardian").
printed_size("Caldaia Guardian",4,3).
mana_value("Caldaia Guardian",4).
cost_symbol("Caldaia Guardian",1,g).
identity("Caldaia Guardian",g).
printed("Caldaia Guardian",type(creature)).
printed("Caldaia Guardian",subtype(creature,"Human")).
printed("Caldaia Guardian",subtype(creature,"Soldier")).
printed("Caldaia Guardian",color(g)).
printed("Caldaia Guardian",keyword("blitz")).
printed("Caldaia Guardian",ability(("Caldaia Guardian",1))).
ability(("Caldaia Guardian",1),triggered).
triggers(("Caldaia Guardian",1),dies(filter(self,anything))).
triggers(("Caldaia Guardian",1),dies(filter(except(battlefield(you),self),both(type(creature),at_least(mana_value,4))))).
instruction(("Caldaia Guardian",1),1,game,might(newcomers)).

card("Caldaia Strongarm").
legal("Caldaia Strongarm").
printed_size("Caldaia Strongarm",2,3).
mana_value("Caldaia Strongarm",5).
cost_symbol("Caldaia Strongarm",1,g).
identity("Caldaia Strongarm",g).
printed("Caldaia Strongarm",type(creature)).
printed("Caldaia Strongarm",subtype(creature,"Human")).
printed("Caldaia Strongarm",subtype(creature,"Warrior")).
printed("Caldaia Strongarm",color(g)).
printed("Caldaia Strongarm",keyword("blitz")).
printed("Caldaia Strongarm",ability(("Caldaia Strongarm",1))).
ability(("Caldaia Strongarm",1),triggered).
targeted(("Caldaia Strongarm",1)).
triggers(("Caldaia Strongarm",1),enters(filter(self,anything))).
target(("Caldaia Strongarm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Caldaia Strongarm",1),1,slot(1),put("+1/+1",2)).

card("Caldera Breaker").
printed_size("Caldera Breaker",6,6).
mana_value("Caldera Breaker",6).
cost_symbol("Caldera Breaker",1,r).
cost_symbol("Caldera Breaker",2,r).
cost_symbol("Caldera Breaker",3,r).
identity("Caldera Breaker",r).
printed("Caldera Breaker",type(artifact)).
printed("Caldera Breaker",type(creature)).
printed("Caldera Breaker",subtype(creature,"Golem")).
printed("Caldera Breaker",color(r)).
printed("Caldera Breaker",keyword("trample")).
printed("Caldera Breaker",ability(("Caldera Breaker",1))).
ability(("Caldera Breaker",1),triggered).
triggers(("Caldera Breaker",1),enters(filter(self,anything))).
instruction(("Caldera Breaker",1),1,game,might(cards)).
instruction(("Caldera Breaker",1),1,all,might(damage)).
instruction(("Caldera Breaker",1),1,game,might(life)).
printed("Caldera Breaker",ability(("Caldera Breaker",2))).
ability(("Caldera Breaker",2),triggered).
triggers(("Caldera Breaker",2),dies(filter(self,anything))).
instruction(("Caldera Breaker",2),1,future,might(anything)).

card("Caldera Hellion").
legal("Caldera Hellion").
printed_size("Caldera Hellion",3,3).
mana_value("Caldera Hellion",5).
cost_symbol("Caldera Hellion",1,r).
cost_symbol("Caldera Hellion",2,r).
identity("Caldera Hellion",r).
printed("Caldera Hellion",type(creature)).
printed("Caldera Hellion",subtype(creature,"Hellion")).
printed("Caldera Hellion",color(r)).
printed("Caldera Hellion",keyword("devour")).
printed("Caldera Hellion",ability(("Caldera Hellion",1))).
ability(("Caldera Hellion",1),triggered).
triggers(("Caldera Hellion",1),enters(filter(self,anything))).
instruction(("Caldera Hellion",1),1,each(filter(battlefield(everyone),type(creature))),damage(3)).
on_entering(keyword("devour")).
instruction(keyword("devour"),1,self,might(counters)).
instruction(keyword("devour"),1,all,might(presence)).

card("Caldera Kavu").
legal("Caldera Kavu").
printed_size("Caldera Kavu",2,2).
mana_value("Caldera Kavu",3).
cost_symbol("Caldera Kavu",1,r).
identity("Caldera Kavu",b).
identity("Caldera Kavu",r).
identity("Caldera Kavu",g).
printed("Caldera Kavu",type(creature)).
printed("Caldera Kavu",subtype(creature,"Kavu")).
printed("Caldera Kavu",color(r)).
printed("Caldera Kavu",ability(("Caldera Kavu",1))).
ability(("Caldera Kavu",1),activated).
lasting(("Caldera Kavu",1)).
on_source(("Caldera Kavu",1)).
continuous(("Caldera Kavu",1),1,filter(target,anything),always).
change(("Caldera Kavu",1),1,boost(1,1)).
instruction(("Caldera Kavu",1),1,self,boost(1,1)).
printed("Caldera Kavu",ability(("Caldera Kavu",2))).
ability(("Caldera Kavu",2),activated).
lasting(("Caldera Kavu",2)).
on_source(("Caldera Kavu",2)).
choice("Caldera Kavu",color,colors).
continuous(("Caldera Kavu",2),1,filter(target,anything),always).
change(("Caldera Kavu",2),1,clear(colors)).
change(("Caldera Kavu",2),1,add_chosen(color,colors)).
instruction(("Caldera Kavu",2),1,self,begin(turn)).
instruction(("Caldera Kavu",2),1,self,otherwise(brief(traits))).
instruction(("Caldera Kavu",2),1,self,otherwise(brief(size))).
instruction(("Caldera Kavu",2),1,self,otherwise(presence)).
instruction(("Caldera Kavu",2),1,self,otherwise(counters)).

card("Caldera Lake").
legal("Caldera Lake").
identity("Caldera Lake",u).
identity("Caldera Lake",r).
printed("Caldera Lake",type(land)).
printed("Caldera Lake",ability(("Caldera Lake",1))).
ability(("Caldera Lake",1),static).
on_entering(("Caldera Lake",1)).
instruction(("Caldera Lake",1),1,self,tap).
printed("Caldera Lake",ability(("Caldera Lake",2))).
ability(("Caldera Lake",2),activated).
tap_cost(("Caldera Lake",2)).
adds(("Caldera Lake",2),mana(c,1)).
instruction(("Caldera Lake",2),1,game,might(mana)).
printed("Caldera Lake",ability(("Caldera Lake",3))).
ability(("Caldera Lake",3),activated).
tap_cost(("Caldera Lake",3)).
adds(("Caldera Lake",3),mana(or(u,r),1)).
instruction(("Caldera Lake",3),1,game,might(mana)).
instruction(("Caldera Lake",3),2,players(you),damage(1)).

card("Caldera Pyremaw").
legal("Caldera Pyremaw").
printed_size("Caldera Pyremaw",3,3).
mana_value("Caldera Pyremaw",5).
cost_symbol("Caldera Pyremaw",1,r).
cost_symbol("Caldera Pyremaw",2,r).
identity("Caldera Pyremaw",r).
printed("Caldera Pyremaw",type(creature)).
printed("Caldera Pyremaw",subtype(creature,"Dragon")).
printed("Caldera Pyremaw",color(r)).
printed("Caldera Pyremaw",keyword("flying")).
printed("Caldera Pyremaw",ability(("Caldera Pyremaw",1))).
ability(("Caldera Pyremaw",1),triggered).
targeted(("Caldera Pyremaw",1)).
triggers(("Caldera Pyremaw",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
target(("Caldera Pyremaw",1),1,1,1,player(opponents)).
instruction(("Caldera Pyremaw",1),1,self,put("+1/+1",1)).
instruction(("Caldera Pyremaw",1),2,slot(1),damage(total(power,filter(self,anything)))).

card("Calibrated Blast").
legal("Calibrated Blast").
mana_value("Calibrated Blast",3).
cost_symbol("Calibrated Blast",1,r).
identity("Calibrated Blast",r).
printed("Calibrated Blast",type(instant)).
printed("Calibrated Blast",color(r)).
printed("Calibrated Blast",keyword("flashback")).
printed("Calibrated Blast",ability(("Calibrated Blast",1))).
ability(("Calibrated Blast",1),spell).
instruction(("Calibrated Blast",1),1,game,might(cards)).
instruction(("Calibrated Blast",1),1,future,might(damage)).
instruction(("Calibrated Blast",1),1,game,might(life)).

card("Caligo Skin-Witch").
legal("Caligo Skin-Witch").
printed_size("Caligo Skin-Witch",1,3).
mana_value("Caligo Skin-Witch",2).
cost_symbol("Caligo Skin-Witch",1,b).
identity("Caligo Skin-Witch",b).
printed("Caligo Skin-Witch",type(creature)).
printed("Caligo Skin-Witch",subtype(creature,"Human")).
printed("Caligo Skin-Witch",subtype(creature,"Wizard")).
printed("Caligo Skin-Witch",color(b)).
printed("Caligo Skin-Witch",keyword("kicker")).
printed("Caligo Skin-Witch",ability(("Caligo Skin-Witch",1))).
ability(("Caligo Skin-Witch",1),triggered).
triggers(("Caligo Skin-Witch",1),enters(filter(self,anything))).
triggers_if(("Caligo Skin-Witch",1),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Caligo Skin-Witch",1),1,game,might(cards)).

card("Calim, Djinn Emperor").
printed_size("Calim, Djinn Emperor",5,6).
mana_value("Calim, Djinn Emperor",6).
cost_symbol("Calim, Djinn Emperor",1,u).
cost_symbol("Calim, Djinn Emperor",2,u).
cost_symbol("Calim, Djinn Emperor",3,u).
identity("Calim, Djinn Emperor",u).
printed("Calim, Djinn Emperor",supertype(legendary)).
printed("Calim, Djinn Emperor",type(creature)).
printed("Calim, Djinn Emperor",subtype(creature,"Djinn")).
printed("Calim, Djinn Emperor",subtype(creature,"Noble")).
printed("Calim, Djinn Emperor",color(u)).
printed("Calim, Djinn Emperor",keyword("flying")).
printed("Calim, Djinn Emperor",keyword("ward")).
printed("Calim, Djinn Emperor",ability(("Calim, Djinn Emperor",1))).
ability(("Calim, Djinn Emperor",1),activated).
targeted(("Calim, Djinn Emperor",1)).
cost(("Calim, Djinn Emperor",1),give(discard,1,filter(self,anything))).
restriction(("Calim, Djinn Emperor",1),elsewhere).
printed("Calim, Djinn Emperor",ability(("Calim, Djinn Emperor",2))).
ability(("Calim, Djinn Emperor",2),triggered).
may_trigger(("Calim, Djinn Emperor",2),cards).
instruction(("Calim, Djinn Emperor",2),1,game,might(cards)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Calix, Destiny's Hand").
legal("Calix, Destiny's Hand").
mana_value("Calix, Destiny's Hand",4).
cost_symbol("Calix, Destiny's Hand",1,g).
cost_symbol("Calix, Destiny's Hand",2,w).
identity("Calix, Destiny's Hand",w).
identity("Calix, Destiny's Hand",g).
printed("Calix, Destiny's Hand",supertype(legendary)).
printed("Calix, Destiny's Hand",type(planeswalker)).
printed("Calix, Destiny's Hand",subtype(planeswalker,"Calix")).
printed("Calix, Destiny's Hand",color(w)).
printed("Calix, Destiny's Hand",color(g)).
printed("Calix, Destiny's Hand",ability(("Calix, Destiny's Hand",1))).
ability(("Calix, Destiny's Hand",1),loyalty).
cost(("Calix, Destiny's Hand",1),put("loyalty",1)).
instruction(("Calix, Destiny's Hand",1),1,game,might(cards)).
printed("Calix, Destiny's Hand",ability(("Calix, Destiny's Hand",2))).
ability(("Calix, Destiny's Hand",2),loyalty).
targeted(("Calix, Destiny's Hand",2)).
cost(("Calix, Destiny's Hand",2),remove("loyalty",3)).
target(("Calix, Destiny's Hand",2),1,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(enchantment))))).
target(("Calix, Destiny's Hand",2),2,1,1,unknown).
instruction(("Calix, Destiny's Hand",2),1,slot(1),might(presence)).
instruction(("Calix, Destiny's Hand",2),1,slot(2),might(presence)).
instruction(("Calix, Destiny's Hand",2),1,game,might(cards)).
printed("Calix, Destiny's Hand",ability(("Calix, Destiny's Hand",3))).
ability(("Calix, Destiny's Hand",3),loyalty).
cost(("Calix, Destiny's Hand",3),remove("loyalty",7)).
instruction(("Calix, Destiny's Hand",3),1,future,might(anything)).
starts_with("Calix, Destiny's Hand","loyalty",4).
returns_exiled("Calix, Destiny's Hand").

card("Calix, Guided by Fate").
legal("Calix, Guided by Fate").
printed_size("Calix, Guided by Fate",2,2).
mana_value("Calix, Guided by Fate",3).
cost_symbol("Calix, Guided by Fate",1,g).
cost_symbol("Calix, Guided by Fate",2,w).
identity("Calix, Guided by Fate",w).
identity("Calix, Guided by Fate",g).
printed("Calix, Guided by Fate",supertype(legendary)).
printed("Calix, Guided by Fate",type(enchantment)).
printed("Calix, Guided by Fate",type(creature)).
printed("Calix, Guided by Fate",subtype(creature,"Human")).
printed("Calix, Guided by Fate",subtype(creature,"Druid")).
printed("Calix, Guided by Fate",color(w)).
printed("Calix, Guided by Fate",color(g)).
printed("Calix, Guided by Fate",ability(("Calix, Guided by Fate",1))).
ability(("Calix, Guided by Fate",1),triggered).
targeted(("Calix, Guided by Fate",1)).
triggers(("Calix, Guided by Fate",1),enters(filter(self,anything))).
triggers(("Calix, Guided by Fate",1),enters(filter(except(battlefield(you),self),type(enchantment)))).
target(("Calix, Guided by Fate",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Calix, Guided by Fate",1),1,slot(1),put("+1/+1",1)).
printed("Calix, Guided by Fate",ability(("Calix, Guided by Fate",2))).
ability(("Calix, Guided by Fate",2),triggered).

card("Call").
legal("Call").
mana_value("Call",6).
cost_symbol("Call",1,w).
cost_symbol("Call",2,u).
identity("Call",w).
identity("Call",u).
identity("Call",g).
printed("Call",type(sorcery)).
printed("Call",color(w)).
printed("Call",color(u)).
printed("Call",keyword("fuse")).
printed("Call",ability(("Call",1))).
ability(("Call",1),spell).
instruction(("Call",1),1,game,might(newcomers)).
face_of("Call","Beck // Call",2).

card("Call a Surprise Witness").
legal("Call a Surprise Witness").
mana_value("Call a Surprise Witness",2).
cost_symbol("Call a Surprise Witness",1,w).
identity("Call a Surprise Witness",w).
printed("Call a Surprise Witness",type(sorcery)).
printed("Call a Surprise Witness",color(w)).
printed("Call a Surprise Witness",ability(("Call a Surprise Witness",1))).
ability(("Call a Surprise Witness",1),spell).
targeted(("Call a Surprise Witness",1)).
lasting(("Call a Surprise Witness",1)).
continuous(("Call a Surprise Witness",1),1,filter(target,anything),always).
change(("Call a Surprise Witness",1),1,add(subtype(creature,"Spirit"))).
target(("Call a Surprise Witness",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Call a Surprise Witness",1),1,future,might(anything)).

card("Call Damage Control").
mana_value("Call Damage Control",2).
cost_symbol("Call Damage Control",1,g).
identity("Call Damage Control",g).
printed("Call Damage Control",type(sorcery)).
printed("Call Damage Control",color(g)).
printed("Call Damage Control",ability(("Call Damage Control",1))).
ability(("Call Damage Control",1),spell).
target(("Call Damage Control",1),1,0,many,roughly(card(unknown))).
target_limit(("Call Damage Control",1),1,uncounted).
instruction(("Call Damage Control",1),1,future,might(anything)).

card("Call for Aid").
legal("Call for Aid").
mana_value("Call for Aid",5).
cost_symbol("Call for Aid",1,r).
identity("Call for Aid",r).
printed("Call for Aid",type(sorcery)).
printed("Call for Aid",color(r)).
printed("Call for Aid",ability(("Call for Aid",1))).
ability(("Call for Aid",1),spell).
targeted(("Call for Aid",1)).
lasting(("Call for Aid",1)).
continuous(("Call for Aid",1),1,filter(battlefield(target_player),type(creature)),always).
change(("Call for Aid",1),1,take_control).
change(("Call for Aid",1),1,add(keyword("haste"))).
governs(("Call for Aid",1),unread(paying),all,always).
target(("Call for Aid",1),1,1,1,unknown).
instruction(("Call for Aid",1),1,all,might(control)).
instruction(("Call for Aid",1),1,all,might(tapped)).
instruction(("Call for Aid",1),1,all,might(brief(traits))).
instruction(("Call for Aid",1),1,all,might(presence)).
instruction(("Call for Aid",1),1,game,might(cards)).

card("Call for Blood").
legal("Call for Blood").
mana_value("Call for Blood",5).
cost_symbol("Call for Blood",1,b).
identity("Call for Blood",b).
printed("Call for Blood",type(instant)).
printed("Call for Blood",subtype(instant,"Arcane")).
printed("Call for Blood",color(b)).
printed("Call for Blood",ability(("Call for Blood",1))).
ability(("Call for Blood",1),spell).
targeted(("Call for Blood",1)).
lasting(("Call for Blood",1)).
unmodelled(("Call for Blood",1),size,filter(target,anything)).
on_casting(("Call for Blood",1)).
cost(("Call for Blood",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Call for Blood",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Call for Blood",1),1,slot(1),might(brief(size))).
instruction(("Call for Blood",1),1,slot(1),might(presence)).

card("Call for Unity").
legal("Call for Unity").
mana_value("Call for Unity",5).
cost_symbol("Call for Unity",1,w).
cost_symbol("Call for Unity",2,w).
identity("Call for Unity",w).
printed("Call for Unity",type(enchantment)).
printed("Call for Unity",color(w)).
printed("Call for Unity",ability(("Call for Unity",1))).
ability(("Call for Unity",1),triggered).
may_trigger(("Call for Unity",1),turn_ends(you)).
triggers_if(("Call for Unity",1),at_least(stat(you,"permanents_left"),1)).
instruction(("Call for Unity",1),1,self,put("unity",1)).
printed("Call for Unity",ability(("Call for Unity",2))).
ability(("Call for Unity",2),static).
continuous(("Call for Unity",2),1,filter(battlefield(you),type(creature)),always).
change(("Call for Unity",2),1,boost(total(counters("unity"),filter(self,anything)),total(counters("unity"),filter(self,anything)))).

card("Call Forth the Tempest").
legal("Call Forth the Tempest").
mana_value("Call Forth the Tempest",8).
cost_symbol("Call Forth the Tempest",1,r).
cost_symbol("Call Forth the Tempest",2,r).
cost_symbol("Call Forth the Tempest",3,r).
identity("Call Forth the Tempest",r).
printed("Call Forth the Tempest",type(sorcery)).
printed("Call Forth the Tempest",color(r)).
printed("Call Forth the Tempest",keyword("cascade")).
printed("Call Forth the Tempest",ability(("Call Forth the Tempest",1))).
ability(("Call Forth the Tempest",1),spell).
instruction(("Call Forth the Tempest",1),1,all,might(damage)).
instruction(("Call Forth the Tempest",1),1,game,might(life)).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Call from the Grave").
mana_value("Call from the Grave",3).
cost_symbol("Call from the Grave",1,b).
identity("Call from the Grave",b).
printed("Call from the Grave",type(sorcery)).
printed("Call from the Grave",color(b)).
printed("Call from the Grave",ability(("Call from the Grave",1))).
ability(("Call from the Grave",1),spell).
instruction(("Call from the Grave",1),1,all,might(presence)).
instruction(("Call from the Grave",1),1,game,might(cards)).
instruction(("Call from the Grave",1),1,self,might(damage)).
instruction(("Call from the Grave",1),1,game,might(life)).

card("Call In a Professional").
legal("Call In a Professional").
mana_value("Call In a Professional",3).
cost_symbol("Call In a Professional",1,r).
identity("Call In a Professional",r).
printed("Call In a Professional",type(instant)).
printed("Call In a Professional",color(r)).
printed("Call In a Professional",ability(("Call In a Professional",1))).
ability(("Call In a Professional",1),spell).
targeted(("Call In a Professional",1)).
target(("Call In a Professional",1),1,1,1,any).
instruction(("Call In a Professional",1),1,game,might(life)).
instruction(("Call In a Professional",1),1,game,might(brief(rules))).
instruction(("Call In a Professional",1),1,self,might(brief(shield))).
instruction(("Call In a Professional",1),2,slot(1),damage(3)).

card("Call of the Conclave").
legal("Call of the Conclave").
mana_value("Call of the Conclave",2).
cost_symbol("Call of the Conclave",1,g).
cost_symbol("Call of the Conclave",2,w).
identity("Call of the Conclave",w).
identity("Call of the Conclave",g).
printed("Call of the Conclave",type(sorcery)).
printed("Call of the Conclave",color(w)).
printed("Call of the Conclave",color(g)).
printed("Call of the Conclave",ability(("Call of the Conclave",1))).
ability(("Call of the Conclave",1),spell).
instruction(("Call of the Conclave",1),1,game,might(newcomers)).

card("Call of the Death-Dweller").
legal("Call of the Death-Dweller").
mana_value("Call of the Death-Dweller",3).
cost_symbol("Call of the Death-Dweller",1,b).
identity("Call of the Death-Dweller",b).
printed("Call of the Death-Dweller",type(sorcery)).
printed("Call of the Death-Dweller",color(b)).
printed("Call of the Death-Dweller",ability(("Call of the Death-Dweller",1))).
ability(("Call of the Death-Dweller",1),spell).
targeted(("Call of the Death-Dweller",1)).
target(("Call of the Death-Dweller",1),1,0,2,roughly(card(unknown))).
instruction(("Call of the Death-Dweller",1),1,future,might(anything)).

card("Call of the Full Moon").
legal("Call of the Full Moon").
mana_value("Call of the Full Moon",2).
cost_symbol("Call of the Full Moon",1,r).
identity("Call of the Full Moon",r).
printed("Call of the Full Moon",type(enchantment)).
printed("Call of the Full Moon",subtype(enchantment,"Aura")).
printed("Call of the Full Moon",color(r)).
printed("Call of the Full Moon",keyword("enchant")).
printed("Call of the Full Moon",ability(("Call of the Full Moon",1))).
ability(("Call of the Full Moon",1),static).
enchants(("Call of the Full Moon",1)).
target(("Call of the Full Moon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Call of the Full Moon",ability(("Call of the Full Moon",2))).
ability(("Call of the Full Moon",2),static).
continuous(("Call of the Full Moon",2),1,filter(attached,anything),always).
change(("Call of the Full Moon",2),1,boost(3,2)).
change(("Call of the Full Moon",2),1,add(keyword("trample"))).
printed("Call of the Full Moon",ability(("Call of the Full Moon",3))).
ability(("Call of the Full Moon",3),triggered).
may_trigger(("Call of the Full Moon",3),turn_begins(everyone)).
triggers_if(("Call of the Full Moon",3),unknown).
instruction(("Call of the Full Moon",3),1,self,move(sacrifice)).

card("Call of the Herd").
legal("Call of the Herd").
mana_value("Call of the Herd",3).
cost_symbol("Call of the Herd",1,g).
identity("Call of the Herd",g).
printed("Call of the Herd",type(sorcery)).
printed("Call of the Herd",color(g)).
printed("Call of the Herd",keyword("flashback")).
printed("Call of the Herd",ability(("Call of the Herd",1))).
ability(("Call of the Herd",1),spell).
instruction(("Call of the Herd",1),1,game,might(newcomers)).

card("Call of the Nightwing").
legal("Call of the Nightwing").
mana_value("Call of the Nightwing",4).
cost_symbol("Call of the Nightwing",1,u).
cost_symbol("Call of the Nightwing",2,b).
identity("Call of the Nightwing",u).
identity("Call of the Nightwing",b).
printed("Call of the Nightwing",type(sorcery)).
printed("Call of the Nightwing",color(u)).
printed("Call of the Nightwing",color(b)).
printed("Call of the Nightwing",keyword("cipher")).
printed("Call of the Nightwing",ability(("Call of the Nightwing",1))).
ability(("Call of the Nightwing",1),spell).
instruction(("Call of the Nightwing",1),1,game,might(newcomers)).

card("Call of the Ring").
legal("Call of the Ring").
mana_value("Call of the Ring",2).
cost_symbol("Call of the Ring",1,b).
identity("Call of the Ring",b).
printed("Call of the Ring",type(enchantment)).
printed("Call of the Ring",color(b)).
printed("Call of the Ring",ability(("Call of the Ring",1))).
ability(("Call of the Ring",1),triggered).
lasting(("Call of the Ring",1)).
continuous(("Call of the Ring",1),1,filter(target,anything),always).
change(("Call of the Ring",1),1,add(supertype(legendary))).
may_trigger(("Call of the Ring",1),turn_begins(you)).
instruction(("Call of the Ring",1),1,future,might(anything)).
printed("Call of the Ring",ability(("Call of the Ring",2))).
ability(("Call of the Ring",2),triggered).
may_trigger(("Call of the Ring",2),state(unknown)).
instruction(("Call of the Ring",2),1,game,might(life)).
instruction(("Call of the Ring",2),1,game,might(cards)).

card("Call of the Wild").
legal("Call of the Wild").
mana_value("Call of the Wild",4).
cost_symbol("Call of the Wild",1,g).
cost_symbol("Call of the Wild",2,g).
identity("Call of the Wild",g).
printed("Call of the Wild",type(enchantment)).
printed("Call of the Wild",color(g)).
printed("Call of the Wild",ability(("Call of the Wild",1))).
ability(("Call of the Wild",1),activated).
instruction(("Call of the Wild",1),1,future,might(anything)).

card("Call the Bloodline").
legal("Call the Bloodline").
mana_value("Call the Bloodline",2).
cost_symbol("Call the Bloodline",1,b).
identity("Call the Bloodline",b).
printed("Call the Bloodline",type(enchantment)).
printed("Call the Bloodline",color(b)).
printed("Call the Bloodline",ability(("Call the Bloodline",1))).
ability(("Call the Bloodline",1),activated).
cost(("Call the Bloodline",1),give(discard,1,filter(hand(you),anything))).
restriction(("Call the Bloodline",1),each_turn(1)).
instruction(("Call the Bloodline",1),1,game,might(newcomers)).

card("Call the Cavalry").
legal("Call the Cavalry").
mana_value("Call the Cavalry",4).
cost_symbol("Call the Cavalry",1,w).
identity("Call the Cavalry",w).
printed("Call the Cavalry",type(sorcery)).
printed("Call the Cavalry",color(w)).
printed("Call the Cavalry",ability(("Call the Cavalry",1))).
ability(("Call the Cavalry",1),spell).
instruction(("Call the Cavalry",1),1,game,might(newcomers)).

card("Call the Coppercoats").
legal("Call the Coppercoats").
mana_value("Call the Coppercoats",3).
cost_symbol("Call the Coppercoats",1,w).
identity("Call the Coppercoats",w).
printed("Call the Coppercoats",type(instant)).
printed("Call the Coppercoats",color(w)).
printed("Call the Coppercoats",ability(("Call the Coppercoats",1))).
ability(("Call the Coppercoats",1),spell).
targeted(("Call the Coppercoats",1)).
target(("Call the Coppercoats",1),1,0,many,player(opponents)).
instruction(("Call the Coppercoats",1),1,game,might(newcomers)).

card("Call the Crash").
mana_value("Call the Crash",6).
cost_symbol("Call the Crash",1,w).
cost_symbol("Call the Crash",2,b).
cost_symbol("Call the Crash",3,g).
identity("Call the Crash",w).
identity("Call the Crash",b).
identity("Call the Crash",g).
printed("Call the Crash",type(sorcery)).
printed("Call the Crash",color(w)).
printed("Call the Crash",color(b)).
printed("Call the Crash",color(g)).
printed("Call the Crash",keyword("suspend")).
printed("Call the Crash",ability(("Call the Crash",1))).
ability(("Call the Crash",1),spell).
instruction(("Call the Crash",1),1,future,might(anything)).

card("Call the Gatewatch").
legal("Call the Gatewatch").
mana_value("Call the Gatewatch",3).
cost_symbol("Call the Gatewatch",1,w).
identity("Call the Gatewatch",w).
printed("Call the Gatewatch",type(sorcery)).
printed("Call the Gatewatch",color(w)).
printed("Call the Gatewatch",ability(("Call the Gatewatch",1))).
ability(("Call the Gatewatch",1),spell).
instruction(("Call the Gatewatch",1),1,game,might(cards)).

card("Call the Mountain Chocobo").
legal("Call the Mountain Chocobo").
mana_value("Call the Mountain Chocobo",4).
cost_symbol("Call the Mountain Chocobo",1,r).
identity("Call the Mountain Chocobo",r).
printed("Call the Mountain Chocobo",type(sorcery)).
printed("Call the Mountain Chocobo",color(r)).
printed("Call the Mountain Chocobo",keyword("flashback")).
printed("Call the Mountain Chocobo",ability(("Call the Mountain Chocobo",1))).
ability(("Call the Mountain Chocobo",1),spell).
instruction(("Call the Mountain Chocobo",1),1,game,might(cards)).
instruction(("Call the Mountain Chocobo",1),1,game,might(newcomers)).

card("Call the Scions").
legal("Call the Scions").
mana_value("Call the Scions",3).
cost_symbol("Call the Scions",1,g).
identity("Call the Scions",g).
printed("Call the Scions",type(sorcery)).
printed("Call the Scions",keyword("devoid")).
printed("Call the Scions",ability(("Call the Scions",1))).
ability(("Call the Scions",1),spell).
instruction(("Call the Scions",1),1,game,might(newcomers)).

card("Call the Skybreaker").
legal("Call the Skybreaker").
mana_value("Call the Skybreaker",7).
cost_symbol("Call the Skybreaker",1,u).
cost_symbol("Call the Skybreaker",1,r).
cost_symbol("Call the Skybreaker",2,u).
cost_symbol("Call the Skybreaker",2,r).
identity("Call the Skybreaker",u).
identity("Call the Skybreaker",r).
printed("Call the Skybreaker",type(sorcery)).
printed("Call the Skybreaker",color(u)).
printed("Call the Skybreaker",color(r)).
printed("Call the Skybreaker",keyword("retrace")).
printed("Call the Skybreaker",ability(("Call the Skybreaker",1))).
ability(("Call the Skybreaker",1),spell).
instruction(("Call the Skybreaker",1),1,game,might(newcomers)).

card("Call the Spirit Dragons").
legal("Call the Spirit Dragons").
mana_value("Call the Spirit Dragons",5).
cost_symbol("Call the Spirit Dragons",1,w).
cost_symbol("Call the Spirit Dragons",2,u).
cost_symbol("Call the Spirit Dragons",3,b).
cost_symbol("Call the Spirit Dragons",4,r).
cost_symbol("Call the Spirit Dragons",5,g).
identity("Call the Spirit Dragons",w).
identity("Call the Spirit Dragons",u).
identity("Call the Spirit Dragons",b).
identity("Call the Spirit Dragons",r).
identity("Call the Spirit Dragons",g).
printed("Call the Spirit Dragons",type(enchantment)).
printed("Call the Spirit Dragons",color(w)).
printed("Call the Spirit Dragons",color(u)).
printed("Call the Spirit Dragons",color(b)).
printed("Call the Spirit Dragons",color(r)).
printed("Call the Spirit Dragons",color(g)).
printed("Call the Spirit Dragons",ability(("Call the Spirit Dragons",1))).
ability(("Call the Spirit Dragons",1),static).
continuous(("Call the Spirit Dragons",1),1,filter(battlefield(you),subtype(creature,"Dragon")),always).
change(("Call the Spirit Dragons",1),1,add(keyword("indestructible"))).
printed("Call the Spirit Dragons",ability(("Call the Spirit Dragons",2))).
ability(("Call the Spirit Dragons",2),triggered).
may_trigger(("Call the Spirit Dragons",2),turn_begins(you)).
instruction(("Call the Spirit Dragons",2),1,all,might(counters)).
instruction(("Call the Spirit Dragons",2),1,game,might(rules)).

card("Call to Arms").
legal("Call to Arms").
mana_value("Call to Arms",2).
cost_symbol("Call to Arms",1,w).
identity("Call to Arms",w).
printed("Call to Arms",type(enchantment)).
printed("Call to Arms",color(w)).
choice("Call to Arms",color,colors).
choice("Call to Arms",player,opponents).
printed("Call to Arms",ability(("Call to Arms",1))).
ability(("Call to Arms",1),static).
printed("Call to Arms",ability(("Call to Arms",2))).
ability(("Call to Arms",2),static).
unmodelled(("Call to Arms",2),size,filter(battlefield(everyone),both(color(w),type(creature)))).
printed("Call to Arms",ability(("Call to Arms",3))).
ability(("Call to Arms",3),triggered).
may_trigger(("Call to Arms",3),state(unknown)).
instruction(("Call to Arms",3),1,self,move(sacrifice)).

card("Call to Glory").
legal("Call to Glory").
mana_value("Call to Glory",2).
cost_symbol("Call to Glory",1,w).
identity("Call to Glory",w).
printed("Call to Glory",type(instant)).
printed("Call to Glory",color(w)).
printed("Call to Glory",ability(("Call to Glory",1))).
ability(("Call to Glory",1),spell).
lasting(("Call to Glory",1)).
continuous(("Call to Glory",1),1,filter(battlefield(you),both(subtype(creature,"Samurai"),type(creature))),always).
change(("Call to Glory",1),1,boost(1,1)).
instruction(("Call to Glory",1),1,each(filter(battlefield(you),type(creature))),untap).
instruction(("Call to Glory",1),2,each(filter(battlefield(you),both(subtype(creature,"Samurai"),type(creature)))),boost(1,1)).

card("Call to Heel").
legal("Call to Heel").
mana_value("Call to Heel",2).
cost_symbol("Call to Heel",1,u).
identity("Call to Heel",u).
printed("Call to Heel",type(instant)).
printed("Call to Heel",color(u)).
printed("Call to Heel",ability(("Call to Heel",1))).
ability(("Call to Heel",1),spell).
targeted(("Call to Heel",1)).
target(("Call to Heel",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Call to Heel",1),1,slot(1),move(bounce)).
instruction(("Call to Heel",1),2,game,might(cards)).

card("Call to Mind").
legal("Call to Mind").
mana_value("Call to Mind",3).
cost_symbol("Call to Mind",1,u).
identity("Call to Mind",u).
printed("Call to Mind",type(sorcery)).
printed("Call to Mind",color(u)).
printed("Call to Mind",ability(("Call to Mind",1))).
ability(("Call to Mind",1),spell).
targeted(("Call to Mind",1)).
target(("Call to Mind",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Call to Mind",1),1,slot(1),might(presence)).
instruction(("Call to Mind",1),1,game,might(cards)).

card("Call to Serve").
legal("Call to Serve").
mana_value("Call to Serve",2).
cost_symbol("Call to Serve",1,w).
identity("Call to Serve",w).
printed("Call to Serve",type(enchantment)).
printed("Call to Serve",subtype(enchantment,"Aura")).
printed("Call to Serve",color(w)).
printed("Call to Serve",keyword("enchant")).
printed("Call to Serve",ability(("Call to Serve",1))).
ability(("Call to Serve",1),static).
enchants(("Call to Serve",1)).
target(("Call to Serve",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
printed("Call to Serve",ability(("Call to Serve",2))).
ability(("Call to Serve",2),static).
continuous(("Call to Serve",2),1,filter(attached,anything),always).
change(("Call to Serve",2),1,boost(1,2)).
change(("Call to Serve",2),1,add(keyword("flying"))).
change(("Call to Serve",2),1,add(subtype(creature,"Angel"))).

card("Call to the Feast").
legal("Call to the Feast").
mana_value("Call to the Feast",4).
cost_symbol("Call to the Feast",1,w).
cost_symbol("Call to the Feast",2,b).
identity("Call to the Feast",w).
identity("Call to the Feast",b).
printed("Call to the Feast",type(sorcery)).
printed("Call to the Feast",color(w)).
printed("Call to the Feast",color(b)).
printed("Call to the Feast",ability(("Call to the Feast",1))).
ability(("Call to the Feast",1),spell).
instruction(("Call to the Feast",1),1,game,might(newcomers)).

card("Call to the Grave").
legal("Call to the Grave").
mana_value("Call to the Grave",5).
cost_symbol("Call to the Grave",1,b).
identity("Call to the Grave",b).
printed("Call to the Grave",type(enchantment)).
printed("Call to the Grave",color(b)).
printed("Call to the Grave",ability(("Call to the Grave",1))).
ability(("Call to the Grave",1),triggered).
may_trigger(("Call to the Grave",1),turn_begins(everyone)).
instruction(("Call to the Grave",1),1,all,might(presence)).
instruction(("Call to the Grave",1),1,game,might(cards)).
printed("Call to the Grave",ability(("Call to the Grave",2))).
ability(("Call to the Grave",2),triggered).
may_trigger(("Call to the Grave",2),turn_ends(everyone)).
triggers_if(("Call to the Grave",2),non(exists(filter(battlefield(everyone),type(creature))))).
instruction(("Call to the Grave",2),1,self,move(sacrifice)).

card("Call to the Kindred").
legal("Call to the Kindred").
mana_value("Call to the Kindred",4).
cost_symbol("Call to the Kindred",1,u).
identity("Call to the Kindred",u).
printed("Call to the Kindred",type(enchantment)).
printed("Call to the Kindred",subtype(enchantment,"Aura")).
printed("Call to the Kindred",color(u)).
printed("Call to the Kindred",keyword("enchant")).
printed("Call to the Kindred",ability(("Call to the Kindred",1))).
ability(("Call to the Kindred",1),static).
enchants(("Call to the Kindred",1)).
target(("Call to the Kindred",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Call to the Kindred",ability(("Call to the Kindred",2))).
ability(("Call to the Kindred",2),triggered).
may_trigger(("Call to the Kindred",2),turn_begins(you)).
instruction(("Call to the Kindred",2),1,future,might(anything)).

card("Call to the Netherworld").
legal("Call to the Netherworld").
mana_value("Call to the Netherworld",1).
cost_symbol("Call to the Netherworld",1,b).
identity("Call to the Netherworld",b).
printed("Call to the Netherworld",type(sorcery)).
printed("Call to the Netherworld",color(b)).
printed("Call to the Netherworld",keyword("madness")).
printed("Call to the Netherworld",ability(("Call to the Netherworld",1))).
ability(("Call to the Netherworld",1),spell).
targeted(("Call to the Netherworld",1)).
target(("Call to the Netherworld",1),1,1,1,card(filter(graveyard(you),both(color(b),type(creature))))).
instruction(("Call to the Netherworld",1),1,slot(1),might(presence)).
instruction(("Call to the Netherworld",1),1,game,might(cards)).

card("Call to the Void").
legal("Call to the Void").
mana_value("Call to the Void",5).
cost_symbol("Call to the Void",1,b).
identity("Call to the Void",b).
printed("Call to the Void",type(sorcery)).
printed("Call to the Void",color(b)).
printed("Call to the Void",ability(("Call to the Void",1))).
ability(("Call to the Void",1),spell).
instruction(("Call to the Void",1),1,all,might(presence)).
instruction(("Call to the Void",1),1,game,might(cards)).

card("Call Up Emrakul to Help").
mana_value("Call Up Emrakul to Help",7).
printed("Call Up Emrakul to Help",type(instant)).
printed("Call Up Emrakul to Help",keyword("kicker")).
printed("Call Up Emrakul to Help",ability(("Call Up Emrakul to Help",1))).
ability(("Call Up Emrakul to Help",1),spell).
targeted(("Call Up Emrakul to Help",1)).
target(("Call Up Emrakul to Help",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Call Up Emrakul to Help",1),1,future,might(anything)).

card("Callaphe, Beloved of the Sea").
legal("Callaphe, Beloved of the Sea").
printed_size("Callaphe, Beloved of the Sea",0,3).
mana_value("Callaphe, Beloved of the Sea",3).
cost_symbol("Callaphe, Beloved of the Sea",1,u).
cost_symbol("Callaphe, Beloved of the Sea",2,u).
identity("Callaphe, Beloved of the Sea",u).
printed("Callaphe, Beloved of the Sea",supertype(legendary)).
printed("Callaphe, Beloved of the Sea",type(enchantment)).
printed("Callaphe, Beloved of the Sea",type(creature)).
printed("Callaphe, Beloved of the Sea",subtype(creature,"Demigod")).
printed("Callaphe, Beloved of the Sea",color(u)).
printed("Callaphe, Beloved of the Sea",ability(("Callaphe, Beloved of the Sea",1))).
ability(("Callaphe, Beloved of the Sea",1),static).
continuous(("Callaphe, Beloved of the Sea",1),1,filter(self,anything),always).
change(("Callaphe, Beloved of the Sea",1),1,define_size(sum(total(symbols(u),filter(battlefield(you),anything)),devotion_bonus),same)).
printed("Callaphe, Beloved of the Sea",ability(("Callaphe, Beloved of the Sea",2))).
ability(("Callaphe, Beloved of the Sea",2),static).
ability(("Callaphe, Beloved of the Sea",3),static).
continuous(("Callaphe, Beloved of the Sea",2),1,filter(battlefield(you),either(type(creature),type(enchantment))),always).
change(("Callaphe, Beloved of the Sea",2),1,add(ability(("Callaphe, Beloved of the Sea",3)))).

card("Caller of Gales").
legal("Caller of Gales").
printed_size("Caller of Gales",1,1).
mana_value("Caller of Gales",1).
cost_symbol("Caller of Gales",1,u).
identity("Caller of Gales",u).
printed("Caller of Gales",type(creature)).
printed("Caller of Gales",subtype(creature,"Merfolk")).
printed("Caller of Gales",subtype(creature,"Wizard")).
printed("Caller of Gales",color(u)).
printed("Caller of Gales",ability(("Caller of Gales",1))).
ability(("Caller of Gales",1),activated).
tap_cost(("Caller of Gales",1)).
targeted(("Caller of Gales",1)).
lasting(("Caller of Gales",1)).
continuous(("Caller of Gales",1),1,filter(target,anything),always).
change(("Caller of Gales",1),1,add(keyword("flying"))).
target(("Caller of Gales",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Caller of Gales",1),1,slot(1),grant("flying")).

card("Caller of the Claw").
legal("Caller of the Claw").
printed_size("Caller of the Claw",2,2).
mana_value("Caller of the Claw",3).
cost_symbol("Caller of the Claw",1,g).
identity("Caller of the Claw",g).
printed("Caller of the Claw",type(creature)).
printed("Caller of the Claw",subtype(creature,"Elf")).
printed("Caller of the Claw",color(g)).
printed("Caller of the Claw",keyword("flash")).
printed("Caller of the Claw",ability(("Caller of the Claw",1))).
ability(("Caller of the Claw",1),triggered).
triggers(("Caller of the Claw",1),enters(filter(self,anything))).
instruction(("Caller of the Claw",1),1,game,might(newcomers)).

card("Caller of the Hunt").
legal("Caller of the Hunt").
printed_size("Caller of the Hunt",0,0).
mana_value("Caller of the Hunt",3).
cost_symbol("Caller of the Hunt",1,g).
identity("Caller of the Hunt",g).
printed("Caller of the Hunt",type(creature)).
printed("Caller of the Hunt",subtype(creature,"Human")).
printed("Caller of the Hunt",color(g)).
printed("Caller of the Hunt",ability(("Caller of the Hunt",1))).
ability(("Caller of the Hunt",1),static).
on_casting(("Caller of the Hunt",1)).
cost(("Caller of the Hunt",1),unknown).
printed("Caller of the Hunt",ability(("Caller of the Hunt",2))).
ability(("Caller of the Hunt",2),static).
unmodelled(("Caller of the Hunt",2),size,filter(self,anything)).
frail("Caller of the Hunt").

card("Caller of the Pack").
legal("Caller of the Pack").
printed_size("Caller of the Pack",8,6).
mana_value("Caller of the Pack",7).
cost_symbol("Caller of the Pack",1,g).
cost_symbol("Caller of the Pack",2,g).
identity("Caller of the Pack",g).
printed("Caller of the Pack",type(creature)).
printed("Caller of the Pack",subtype(creature,"Beast")).
printed("Caller of the Pack",color(g)).
printed("Caller of the Pack",keyword("trample")).
printed("Caller of the Pack",keyword("myriad")).

card("Caller of the Untamed").
legal("Caller of the Untamed").
printed_size("Caller of the Untamed",2,4).
mana_value("Caller of the Untamed",4).
cost_symbol("Caller of the Untamed",1,g).
identity("Caller of the Untamed",g).
printed("Caller of the Untamed",type(creature)).
printed("Caller of the Untamed",subtype(creature,"Elf")).
printed("Caller of the Untamed",subtype(creature,"Shaman")).
printed("Caller of the Untamed",color(g)).
printed("Caller of the Untamed",ability(("Caller of the Untamed",1))).
ability(("Caller of the Untamed",1),static).
printed("Caller of the Untamed",ability(("Caller of the Untamed",2))).
ability(("Caller of the Untamed",2),activated).
tap_cost(("Caller of the Untamed",2)).
instruction(("Caller of the Untamed",2),1,future,might(anything)).

card("Callidus Assassin").
legal("Callidus Assassin").
printed_size("Callidus Assassin",3,3).
mana_value("Callidus Assassin",6).
cost_symbol("Callidus Assassin",1,u).
cost_symbol("Callidus Assassin",2,b).
identity("Callidus Assassin",u).
identity("Callidus Assassin",b).
printed("Callidus Assassin",type(creature)).
printed("Callidus Assassin",subtype(creature,"Human")).
printed("Callidus Assassin",subtype(creature,"Shapeshifter")).
printed("Callidus Assassin",subtype(creature,"Assassin")).
printed("Callidus Assassin",color(u)).
printed("Callidus Assassin",color(b)).
printed("Callidus Assassin",keyword("flash")).
printed("Callidus Assassin",ability(("Callidus Assassin",1))).
ability(("Callidus Assassin",1),static).
on_entering(("Callidus Assassin",1)).
enters_as_copy(("Callidus Assassin",1),filter(battlefield(everyone),type(creature))).
instruction(("Callidus Assassin",1),1,self,tap).
ability(("Callidus Assassin",2),triggered).
targeted(("Callidus Assassin",2)).
triggers(("Callidus Assassin",2),enters(filter(self,anything))).
target(("Callidus Assassin",2),1,0,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Callidus Assassin",2),1,not_source).
instruction(("Callidus Assassin",2),1,slot(1),might(presence)).
instruction(("Callidus Assassin",2),1,self,might(presence)).
instruction(("Callidus Assassin",2),1,game,might(cards)).
copy_exception("Callidus Assassin",add(ability(("Callidus Assassin",2)))).

card("Callous Bloodmage").
legal("Callous Bloodmage").
printed_size("Callous Bloodmage",2,1).
mana_value("Callous Bloodmage",3).
cost_symbol("Callous Bloodmage",1,b).
identity("Callous Bloodmage",b).
printed("Callous Bloodmage",type(creature)).
printed("Callous Bloodmage",subtype(creature,"Vampire")).
printed("Callous Bloodmage",subtype(creature,"Warlock")).
printed("Callous Bloodmage",color(b)).
printed("Callous Bloodmage",ability(("Callous Bloodmage",1))).
ability(("Callous Bloodmage",1),triggered).
targeted(("Callous Bloodmage",1)).
triggers(("Callous Bloodmage",1),enters(filter(self,anything))).
mode_target(("Callous Bloodmage",1),1,player(everyone)).
target(("Callous Bloodmage",1),1,0,1,player(everyone)).
target_limit(("Callous Bloodmage",1),1,modal).
instruction(("Callous Bloodmage",1),1,future,might(anything)).

card("Callous Deceiver").
legal("Callous Deceiver").
printed_size("Callous Deceiver",1,3).
mana_value("Callous Deceiver",3).
cost_symbol("Callous Deceiver",1,u).
identity("Callous Deceiver",u).
printed("Callous Deceiver",type(creature)).
printed("Callous Deceiver",subtype(creature,"Spirit")).
printed("Callous Deceiver",color(u)).
printed("Callous Deceiver",ability(("Callous Deceiver",1))).
ability(("Callous Deceiver",1),activated).
printed("Callous Deceiver",ability(("Callous Deceiver",2))).
ability(("Callous Deceiver",2),activated).
lasting(("Callous Deceiver",2)).
on_source(("Callous Deceiver",2)).
continuous(("Callous Deceiver",2),1,filter(target,anything),always).
change(("Callous Deceiver",2),1,boost(1,0)).
change(("Callous Deceiver",2),1,add(keyword("flying"))).
restriction(("Callous Deceiver",2),each_turn(1)).
instruction(("Callous Deceiver",2),1,self,might(brief(size))).
instruction(("Callous Deceiver",2),1,self,might(brief(traits))).

card("Callous Dismissal").
legal("Callous Dismissal").
mana_value("Callous Dismissal",2).
cost_symbol("Callous Dismissal",1,u).
identity("Callous Dismissal",u).
printed("Callous Dismissal",type(sorcery)).
printed("Callous Dismissal",color(u)).
printed("Callous Dismissal",ability(("Callous Dismissal",1))).
ability(("Callous Dismissal",1),spell).
targeted(("Callous Dismissal",1)).
lasting(("Callous Dismissal",1)).
continuous(("Callous Dismissal",1),1,filter(target,anything),always).
change(("Callous Dismissal",1),1,add(subtype(creature,"Zombie"))).
target(("Callous Dismissal",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Callous Dismissal",1),1,slot(1),move(bounce)).
instruction(("Callous Dismissal",1),2,all,might(counters)).
instruction(("Callous Dismissal",1),2,game,might(newcomers)).

card("Callous Giant").
legal("Callous Giant").
printed_size("Callous Giant",4,4).
mana_value("Callous Giant",6).
cost_symbol("Callous Giant",1,r).
cost_symbol("Callous Giant",2,r).
identity("Callous Giant",r).
printed("Callous Giant",type(creature)).
printed("Callous Giant",subtype(creature,"Giant")).
printed("Callous Giant",color(r)).
printed("Callous Giant",ability(("Callous Giant",1))).
ability(("Callous Giant",1),static).
governs(("Callous Giant",1),unread(damage),all,always).

card("Callous Inspector").
printed_size("Callous Inspector",1,1).
mana_value("Callous Inspector",1).
cost_symbol("Callous Inspector",1,b).
identity("Callous Inspector",b).
printed("Callous Inspector",type(creature)).
printed("Callous Inspector",subtype(creature,"Human")).
printed("Callous Inspector",subtype(creature,"Soldier")).
printed("Callous Inspector",color(b)).
printed("Callous Inspector",keyword("menace")).
printed("Callous Inspector",ability(("Callous Inspector",1))).
ability(("Callous Inspector",1),triggered).
triggers(("Callous Inspector",1),dies(filter(self,anything))).
instruction(("Callous Inspector",1),1,players(you),damage(1)).
instruction(("Callous Inspector",1),2,game,might(newcomers)).

card("Callous Oppressor").
legal("Callous Oppressor").
printed_size("Callous Oppressor",1,2).
mana_value("Callous Oppressor",3).
cost_symbol("Callous Oppressor",1,u).
cost_symbol("Callous Oppressor",2,u).
identity("Callous Oppressor",u).
printed("Callous Oppressor",type(creature)).
printed("Callous Oppressor",subtype(creature,"Octopus")).
printed("Callous Oppressor",color(u)).
choice("Callous Oppressor",type,creature_types).
printed("Callous Oppressor",ability(("Callous Oppressor",1))).
ability(("Callous Oppressor",1),static).
governs(("Callous Oppressor",1),unread(untapping),filter(self,anything),always).
printed("Callous Oppressor",ability(("Callous Oppressor",2))).
ability(("Callous Oppressor",2),static).
printed("Callous Oppressor",ability(("Callous Oppressor",3))).
ability(("Callous Oppressor",3),activated).
tap_cost(("Callous Oppressor",3)).
targeted(("Callous Oppressor",3)).
lasting(("Callous Oppressor",3)).
continuous(("Callous Oppressor",3),1,filter(target,anything),always).
change(("Callous Oppressor",3),1,take_control).
target(("Callous Oppressor",3),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Callous Oppressor",3),1,slot(1),might(control)).
instruction(("Callous Oppressor",3),1,self,might(control)).

card("Callous Sell-Sword").
legal("Callous Sell-Sword").
printed_size("Callous Sell-Sword",2,2).
mana_value("Callous Sell-Sword",2).
cost_symbol("Callous Sell-Sword",1,b).
identity("Callous Sell-Sword",b).
identity("Callous Sell-Sword",r).
printed("Callous Sell-Sword",type(creature)).
printed("Callous Sell-Sword",subtype(creature,"Human")).
printed("Callous Sell-Sword",subtype(creature,"Soldier")).
printed("Callous Sell-Sword",color(b)).
printed("Callous Sell-Sword",ability(("Callous Sell-Sword",1))).
ability(("Callous Sell-Sword",1),static).
on_entering(("Callous Sell-Sword",1)).
instruction(("Callous Sell-Sword",1),1,self,might(counters)).
face_of("Callous Sell-Sword","Callous Sell-Sword // Burn Together",1).

card("Callow Jushi").
legal("Callow Jushi").
printed_size("Callow Jushi",2,2).
mana_value("Callow Jushi",3).
cost_symbol("Callow Jushi",1,u).
cost_symbol("Callow Jushi",2,u).
identity("Callow Jushi",u).
printed("Callow Jushi",type(creature)).
printed("Callow Jushi",subtype(creature,"Human")).
printed("Callow Jushi",subtype(creature,"Wizard")).
printed("Callow Jushi",color(u)).
printed("Callow Jushi",ability(("Callow Jushi",1))).
ability(("Callow Jushi",1),triggered).
triggers(("Callow Jushi",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Callow Jushi",1),1,self,might(counters)).
printed("Callow Jushi",ability(("Callow Jushi",2))).
ability(("Callow Jushi",2),triggered).
may_trigger(("Callow Jushi",2),turn_ends(everyone)).
triggers_if(("Callow Jushi",2),at_least(total(counters("ki"),filter(self,anything)),2)).
instruction(("Callow Jushi",2),1,self,might(traits)).
instruction(("Callow Jushi",2),1,self,might(size)).
instruction(("Callow Jushi",2),1,self,might(presence)).
instruction(("Callow Jushi",2),1,self,might(counters)).
face_of("Callow Jushi","Callow Jushi // Jaraku the Interloper",1).

card("Calming Licid").
legal("Calming Licid").
printed_size("Calming Licid",2,2).
mana_value("Calming Licid",3).
cost_symbol("Calming Licid",1,w).
identity("Calming Licid",w).
printed("Calming Licid",type(creature)).
printed("Calming Licid",subtype(creature,"Licid")).
printed("Calming Licid",color(w)).
printed("Calming Licid",ability(("Calming Licid",1))).
ability(("Calming Licid",1),activated).
tap_cost(("Calming Licid",1)).
targeted(("Calming Licid",1)).
lasting(("Calming Licid",1)).
on_source(("Calming Licid",1)).
unmodelled(("Calming Licid",1),abilities,filter(target,anything)).
unmodelled(("Calming Licid",1),subtypes(enchantment),filter(target,anything)).
unmodelled(("Calming Licid",1),types,filter(target,anything)).
unmodelled(("Calming Licid",1),nonmana_abilities,filter(target,anything)).
unmodelled(("Calming Licid",1),keyword("enchant"),filter(target,anything)).
target(("Calming Licid",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Calming Licid",1),1,all,might(traits)).
instruction(("Calming Licid",1),1,all,might(size)).
instruction(("Calming Licid",1),1,all,might(presence)).
instruction(("Calming Licid",1),1,all,might(counters)).
printed("Calming Licid",ability(("Calming Licid",2))).
ability(("Calming Licid",2),static).

card("Calming Verse").
legal("Calming Verse").
mana_value("Calming Verse",4).
cost_symbol("Calming Verse",1,g).
identity("Calming Verse",g).
printed("Calming Verse",type(sorcery)).
printed("Calming Verse",color(g)).
printed("Calming Verse",ability(("Calming Verse",1))).
ability(("Calming Verse",1),spell).
instruction(("Calming Verse",1),1,each(filter(battlefield(opponents),type(enchantment))),move(destroy)).
instruction(("Calming Verse",1),2,each(filter(battlefield(you),type(enchantment))),move(destroy)).
guard(("Calming Verse",1),2,only_if(exists(filter(except(battlefield(you),tapped),type(land))))).

card("Caltrops").
legal("Caltrops").
mana_value("Caltrops",3).
printed("Caltrops",type(artifact)).
printed("Caltrops",ability(("Caltrops",1))).
ability(("Caltrops",1),triggered).

card("Camaraderie").
legal("Camaraderie").
mana_value("Camaraderie",6).
cost_symbol("Camaraderie",1,g).
cost_symbol("Camaraderie",2,w).
identity("Camaraderie",w).
identity("Camaraderie",g).
printed("Camaraderie",type(sorcery)).
printed("Camaraderie",color(w)).
printed("Camaraderie",color(g)).
printed("Camaraderie",ability(("Camaraderie",1))).
ability(("Camaraderie",1),spell).
lasting(("Camaraderie",1)).
continuous(("Camaraderie",1),1,filter(battlefield(you),type(creature)),always).
change(("Camaraderie",1),1,boost(1,1)).
instruction(("Camaraderie",1),1,game,might(life)).
instruction(("Camaraderie",1),1,game,might(cards)).
instruction(("Camaraderie",1),2,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Camato Scout").
printed_size("Camato Scout",2,3).
mana_value("Camato Scout",3).
cost_symbol("Camato Scout",1,u).
cost_symbol("Camato Scout",2,u).
identity("Camato Scout",u).
printed("Camato Scout",type(creature)).
printed("Camato Scout",subtype(creature,"Merfolk")).
printed("Camato Scout",color(u)).
choice("Camato Scout",type,basic_land_types).
printed("Camato Scout",ability(("Camato Scout",1))).
ability(("Camato Scout",1),static).
unmodelled(("Camato Scout",1),keywords,filter(self,anything)).

card("Camel").
legal("Camel").
printed_size("Camel",0,1).
mana_value("Camel",1).
cost_symbol("Camel",1,w).
identity("Camel",w).
printed("Camel",type(creature)).
printed("Camel",subtype(creature,"Camel")).
printed("Camel",color(w)).
printed("Camel",keyword("banding")).
printed("Camel",ability(("Camel",1))).
ability(("Camel",1),static).
governs(("Camel",1),unread(damage),all,always).

card("Camellia, the Seedmiser").
legal("Camellia, the Seedmiser").
printed_size("Camellia, the Seedmiser",3,3).
mana_value("Camellia, the Seedmiser",3).
cost_symbol("Camellia, the Seedmiser",1,b).
cost_symbol("Camellia, the Seedmiser",2,g).
identity("Camellia, the Seedmiser",b).
identity("Camellia, the Seedmiser",g).
printed("Camellia, the Seedmiser",supertype(legendary)).
printed("Camellia, the Seedmiser",type(creature)).
printed("Camellia, the Seedmiser",subtype(creature,"Squirrel")).
printed("Camellia, the Seedmiser",subtype(creature,"Warlock")).
printed("Camellia, the Seedmiser",color(b)).
printed("Camellia, the Seedmiser",color(g)).
printed("Camellia, the Seedmiser",keyword("menace")).
printed("Camellia, the Seedmiser",ability(("Camellia, the Seedmiser",1))).
ability(("Camellia, the Seedmiser",1),static).
continuous(("Camellia, the Seedmiser",1),1,filter(except(battlefield(you),self),subtype(creature,"Squirrel")),always).
change(("Camellia, the Seedmiser",1),1,add(keyword("menace"))).
printed("Camellia, the Seedmiser",ability(("Camellia, the Seedmiser",2))).
ability(("Camellia, the Seedmiser",2),triggered).
may_trigger(("Camellia, the Seedmiser",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Camellia, the Seedmiser",2),1,game,might(newcomers)).
printed("Camellia, the Seedmiser",ability(("Camellia, the Seedmiser",3))).
ability(("Camellia, the Seedmiser",3),activated).
cost(("Camellia, the Seedmiser",3),unknown).
instruction(("Camellia, the Seedmiser",3),1,each(filter(except(battlefield(you),self),subtype(creature,"Squirrel"))),put("+1/+1",1)).

card("Camera Launcher").
legal("Camera Launcher").
printed_size("Camera Launcher",2,2).
mana_value("Camera Launcher",3).
printed("Camera Launcher",type(artifact)).
printed("Camera Launcher",type(creature)).
printed("Camera Launcher",subtype(creature,"Construct")).
printed("Camera Launcher",ability(("Camera Launcher",1))).
ability(("Camera Launcher",1),activated).
restriction(("Camera Launcher",1),once).
instruction(("Camera Launcher",1),1,self,put("+1/+1",1)).
instruction(("Camera Launcher",1),2,game,might(newcomers)).

card("Camouflage").
legal("Camouflage").
mana_value("Camouflage",1).
cost_symbol("Camouflage",1,g).
identity("Camouflage",g).
printed("Camouflage",type(instant)).
printed("Camouflage",color(g)).
printed("Camouflage",ability(("Camouflage",1))).
ability(("Camouflage",1),spell).
on_casting(("Camouflage",1)).
restriction(("Camouflage",1),only_if(your_turn)).
instruction(("Camouflage",1),1,future,might(anything)).

card("Campaign of Vengeance").
legal("Campaign of Vengeance").
mana_value("Campaign of Vengeance",5).
cost_symbol("Campaign of Vengeance",1,w).
cost_symbol("Campaign of Vengeance",2,b).
identity("Campaign of Vengeance",w).
identity("Campaign of Vengeance",b).
printed("Campaign of Vengeance",type(enchantment)).
printed("Campaign of Vengeance",color(w)).
printed("Campaign of Vengeance",color(b)).
printed("Campaign of Vengeance",ability(("Campaign of Vengeance",1))).
ability(("Campaign of Vengeance",1),triggered).

card("Campfire").
legal("Campfire").
mana_value("Campfire",1).
printed("Campfire",type(artifact)).
printed("Campfire",ability(("Campfire",1))).
ability(("Campfire",1),activated).
tap_cost(("Campfire",1)).
instruction(("Campfire",1),1,players(you),gain_life(2)).
printed("Campfire",ability(("Campfire",2))).
ability(("Campfire",2),activated).
tap_cost(("Campfire",2)).
cost(("Campfire",2),give(exile,1,filter(self,anything))).
instruction(("Campfire",2),1,all,might(presence)).
instruction(("Campfire",2),1,game,might(cards)).

card("Campsite Cuisine").
mana_value("Campsite Cuisine",2).
cost_symbol("Campsite Cuisine",1,g).
identity("Campsite Cuisine",g).
printed("Campsite Cuisine",type(enchantment)).
printed("Campsite Cuisine",color(g)).
printed("Campsite Cuisine",ability(("Campsite Cuisine",1))).
ability(("Campsite Cuisine",1),triggered).
triggers(("Campsite Cuisine",1),enters(filter(self,anything))).
triggers(("Campsite Cuisine",1),enters(filter(battlefield(you),both(supertype(legendary),type(creature))))).
instruction(("Campsite Cuisine",1),1,game,might(newcomers)).
printed("Campsite Cuisine",ability(("Campsite Cuisine",2))).
ability(("Campsite Cuisine",2),triggered).
lasting(("Campsite Cuisine",2)).
continuous(("Campsite Cuisine",2),1,filter(target,anything),always).
change(("Campsite Cuisine",2),1,boost(3,3)).
change(("Campsite Cuisine",2),1,add(keyword("trample"))).
change(("Campsite Cuisine",2),1,add(keyword("indestructible"))).

card("Campus Composer").
printed_size("Campus Composer",3,4).
mana_value("Campus Composer",4).
cost_symbol("Campus Composer",1,u).
identity("Campus Composer",u).
printed("Campus Composer",type(creature)).
printed("Campus Composer",subtype(creature,"Merfolk")).
printed("Campus Composer",subtype(creature,"Bard")).
printed("Campus Composer",color(u)).
printed("Campus Composer",keyword("ward")).
printed("Campus Composer",ability(("Campus Composer",1))).
ability(("Campus Composer",1),static).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
face_of("Campus Composer","Campus Composer // Aqueous Aria",1).

card("Campus Guide").
legal("Campus Guide").
printed_size("Campus Guide",2,1).
mana_value("Campus Guide",2).
printed("Campus Guide",type(artifact)).
printed("Campus Guide",type(creature)).
printed("Campus Guide",subtype(creature,"Golem")).
printed("Campus Guide",ability(("Campus Guide",1))).
ability(("Campus Guide",1),triggered).
triggers(("Campus Guide",1),enters(filter(self,anything))).
instruction(("Campus Guide",1),1,game,might(cards)).

card("Campus Renovation").
legal("Campus Renovation").
mana_value("Campus Renovation",5).
cost_symbol("Campus Renovation",1,r).
cost_symbol("Campus Renovation",2,w).
identity("Campus Renovation",w).
identity("Campus Renovation",r).
printed("Campus Renovation",type(sorcery)).
printed("Campus Renovation",color(w)).
printed("Campus Renovation",color(r)).
printed("Campus Renovation",ability(("Campus Renovation",1))).
ability(("Campus Renovation",1),spell).
targeted(("Campus Renovation",1)).
target(("Campus Renovation",1),1,0,1,card(filter(graveyard(you),either(type(artifact),type(enchantment))))).
instruction(("Campus Renovation",1),1,future,might(anything)).

card("Canal Courier").
legal("Canal Courier").
printed_size("Canal Courier",3,5).
mana_value("Canal Courier",6).
cost_symbol("Canal Courier",1,u).
identity("Canal Courier",u).
printed("Canal Courier",type(creature)).
printed("Canal Courier",subtype(creature,"Human")).
printed("Canal Courier",subtype(creature,"Rogue")).
printed("Canal Courier",color(u)).
printed("Canal Courier",ability(("Canal Courier",1))).
ability(("Canal Courier",1),triggered).
triggers(("Canal Courier",1),enters(filter(self,anything))).
instruction(("Canal Courier",1),1,game,might(life)).
printed("Canal Courier",ability(("Canal Courier",2))).
ability(("Canal Courier",2),triggered).

card("Canal Dredger").
legal("Canal Dredger").
printed_size("Canal Dredger",1,5).
mana_value("Canal Dredger",4).
printed("Canal Dredger",type(artifact)).
printed("Canal Dredger",type(creature)).
printed("Canal Dredger",subtype(creature,"Construct")).
printed("Canal Dredger",ability(("Canal Dredger",1))).
ability(("Canal Dredger",1),static).
printed("Canal Dredger",ability(("Canal Dredger",2))).
ability(("Canal Dredger",2),static).
printed("Canal Dredger",ability(("Canal Dredger",3))).
ability(("Canal Dredger",3),activated).
tap_cost(("Canal Dredger",3)).
targeted(("Canal Dredger",3)).
target(("Canal Dredger",3),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Canal Dredger",3),1,slot(1),might(presence)).
instruction(("Canal Dredger",3),1,game,might(cards)).

card("Canal Monitor").
legal("Canal Monitor").
printed_size("Canal Monitor",5,3).
mana_value("Canal Monitor",5).
cost_symbol("Canal Monitor",1,b).
identity("Canal Monitor",b).
printed("Canal Monitor",type(creature)).
printed("Canal Monitor",subtype(creature,"Lizard")).
printed("Canal Monitor",color(b)).

card("Cancel").
legal("Cancel").
mana_value("Cancel",3).
cost_symbol("Cancel",1,u).
cost_symbol("Cancel",2,u).
identity("Cancel",u).
printed("Cancel",type(instant)).
printed("Cancel",color(u)).
printed("Cancel",ability(("Cancel",1))).
ability(("Cancel",1),spell).
targeted(("Cancel",1)).
target(("Cancel",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Cancel",1),1,slot(1),cancel).

card("Candela, Aegis of Adagia").
printed_size("Candela, Aegis of Adagia",3,3).
mana_value("Candela, Aegis of Adagia",1).
cost_symbol("Candela, Aegis of Adagia",1,w).
identity("Candela, Aegis of Adagia",w).
printed("Candela, Aegis of Adagia",supertype(legendary)).
printed("Candela, Aegis of Adagia",type(artifact)).
printed("Candela, Aegis of Adagia",subtype(artifact,"Spacecraft")).
printed("Candela, Aegis of Adagia",color(w)).
printed("Candela, Aegis of Adagia",keyword("flash")).
printed("Candela, Aegis of Adagia",keyword("station")).
printed("Candela, Aegis of Adagia",ability(("Candela, Aegis of Adagia",1))).
ability(("Candela, Aegis of Adagia",1),triggered).
targeted(("Candela, Aegis of Adagia",1)).
lasting(("Candela, Aegis of Adagia",1)).
unmodelled(("Candela, Aegis of Adagia",1),size,filter(target,anything)).
triggers(("Candela, Aegis of Adagia",1),enters(filter(self,anything))).
target(("Candela, Aegis of Adagia",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Candela, Aegis of Adagia",1),1,slot(1),move(bounce)).
instruction(("Candela, Aegis of Adagia",1),2,self,might(size)).
instruction(("Candela, Aegis of Adagia",1),2,slot(1),might(size)).
printed("Candela, Aegis of Adagia",ability(("Candela, Aegis of Adagia",2))).
ability(("Candela, Aegis of Adagia",2),activated).
cost(("Candela, Aegis of Adagia",2),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Candela, Aegis of Adagia",2),1,self,might(counters)).
printed("Candela, Aegis of Adagia",ability(("Candela, Aegis of Adagia",3))).
ability(("Candela, Aegis of Adagia",3),static).
continuous(("Candela, Aegis of Adagia",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),8)).
change(("Candela, Aegis of Adagia",3),1,add(type(creature))).
printed("Candela, Aegis of Adagia",ability(("Candela, Aegis of Adagia",4))).
ability(("Candela, Aegis of Adagia",4),static).
continuous(("Candela, Aegis of Adagia",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),8)).
change(("Candela, Aegis of Adagia",4),1,add(keyword("flying"))).
printed("Candela, Aegis of Adagia",ability(("Candela, Aegis of Adagia",5))).
ability(("Candela, Aegis of Adagia",5),static).
ability(("Candela, Aegis of Adagia",6),triggered).
continuous(("Candela, Aegis of Adagia",5),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),8)).
change(("Candela, Aegis of Adagia",5),1,add(ability(("Candela, Aegis of Adagia",6)))).

card("Candelabra of Tawnos").
legal("Candelabra of Tawnos").
mana_value("Candelabra of Tawnos",1).
printed("Candelabra of Tawnos",type(artifact)).
printed("Candelabra of Tawnos",ability(("Candelabra of Tawnos",1))).
ability(("Candelabra of Tawnos",1),activated).
tap_cost(("Candelabra of Tawnos",1)).
targeted(("Candelabra of Tawnos",1)).
cost(("Candelabra of Tawnos",1),x).
target(("Candelabra of Tawnos",1),1,x,x,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Candelabra of Tawnos",1),1,slot(1),untap).

card("Candlegrove Witch").
legal("Candlegrove Witch").
printed_size("Candlegrove Witch",2,2).
mana_value("Candlegrove Witch",2).
cost_symbol("Candlegrove Witch",1,w).
identity("Candlegrove Witch",w).
printed("Candlegrove Witch",type(creature)).
printed("Candlegrove Witch",subtype(creature,"Human")).
printed("Candlegrove Witch",subtype(creature,"Warlock")).
printed("Candlegrove Witch",color(w)).
printed("Candlegrove Witch",ability(("Candlegrove Witch",1))).
ability(("Candlegrove Witch",1),triggered).
lasting(("Candlegrove Witch",1)).
on_source(("Candlegrove Witch",1)).
continuous(("Candlegrove Witch",1),1,filter(target,anything),always).
change(("Candlegrove Witch",1),1,add(keyword("flying"))).
may_trigger(("Candlegrove Witch",1),turn_ends(you)).
triggers_if(("Candlegrove Witch",1),unknown).
instruction(("Candlegrove Witch",1),1,self,grant("flying")).

card("Candlekeep Inspiration").
legal("Candlekeep Inspiration").
mana_value("Candlekeep Inspiration",5).
cost_symbol("Candlekeep Inspiration",1,u).
identity("Candlekeep Inspiration",u).
printed("Candlekeep Inspiration",type(sorcery)).
printed("Candlekeep Inspiration",color(u)).
printed("Candlekeep Inspiration",ability(("Candlekeep Inspiration",1))).
ability(("Candlekeep Inspiration",1),spell).
lasting(("Candlekeep Inspiration",1)).
unmodelled(("Candlekeep Inspiration",1),size,filter(battlefield(you),type(creature))).
instruction(("Candlekeep Inspiration",1),1,future,might(anything)).

card("Candlekeep Sage").
legal("Candlekeep Sage").
mana_value("Candlekeep Sage",3).
cost_symbol("Candlekeep Sage",1,u).
identity("Candlekeep Sage",u).
printed("Candlekeep Sage",supertype(legendary)).
printed("Candlekeep Sage",type(enchantment)).
printed("Candlekeep Sage",subtype(enchantment,"Background")).
printed("Candlekeep Sage",color(u)).
printed("Candlekeep Sage",ability(("Candlekeep Sage",1))).
ability(("Candlekeep Sage",1),static).
ability(("Candlekeep Sage",2),triggered).
triggers(("Candlekeep Sage",2),enters(filter(self,anything))).
triggers(("Candlekeep Sage",2),leaves(filter(self,anything))).
instruction(("Candlekeep Sage",2),1,game,draw).
continuous(("Candlekeep Sage",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Candlekeep Sage",1),1,add(ability(("Candlekeep Sage",2)))).

card("Candlelight Vigil").
legal("Candlelight Vigil").
mana_value("Candlelight Vigil",4).
cost_symbol("Candlelight Vigil",1,w).
identity("Candlelight Vigil",w).
printed("Candlelight Vigil",type(enchantment)).
printed("Candlelight Vigil",subtype(enchantment,"Aura")).
printed("Candlelight Vigil",color(w)).
printed("Candlelight Vigil",keyword("enchant")).
printed("Candlelight Vigil",ability(("Candlelight Vigil",1))).
ability(("Candlelight Vigil",1),static).
enchants(("Candlelight Vigil",1)).
target(("Candlelight Vigil",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Candlelight Vigil",ability(("Candlelight Vigil",2))).
ability(("Candlelight Vigil",2),static).
continuous(("Candlelight Vigil",2),1,filter(attached,anything),always).
change(("Candlelight Vigil",2),1,boost(3,2)).
change(("Candlelight Vigil",2),1,add(keyword("vigilance"))).

card("Candlelit Cavalry").
legal("Candlelit Cavalry").
printed_size("Candlelit Cavalry",5,5).
mana_value("Candlelit Cavalry",5).
cost_symbol("Candlelit Cavalry",1,g).
identity("Candlelit Cavalry",g).
printed("Candlelit Cavalry",type(creature)).
printed("Candlelit Cavalry",subtype(creature,"Human")).
printed("Candlelit Cavalry",subtype(creature,"Knight")).
printed("Candlelit Cavalry",color(g)).
printed("Candlelit Cavalry",ability(("Candlelit Cavalry",1))).
ability(("Candlelit Cavalry",1),triggered).
lasting(("Candlelit Cavalry",1)).
on_source(("Candlelit Cavalry",1)).
continuous(("Candlelit Cavalry",1),1,filter(target,anything),always).
change(("Candlelit Cavalry",1),1,add(keyword("trample"))).
may_trigger(("Candlelit Cavalry",1),turn_ends(you)).
triggers_if(("Candlelit Cavalry",1),unknown).
instruction(("Candlelit Cavalry",1),1,self,grant("trample")).

card("Candles' Glow").
legal("Candles' Glow").
mana_value("Candles' Glow",2).
cost_symbol("Candles' Glow",1,w).
identity("Candles' Glow",w).
printed("Candles' Glow",type(instant)).
printed("Candles' Glow",subtype(instant,"Arcane")).
printed("Candles' Glow",color(w)).
printed("Candles' Glow",keyword("splice")).
printed("Candles' Glow",ability(("Candles' Glow",1))).
ability(("Candles' Glow",1),spell).
targeted(("Candles' Glow",1)).
target(("Candles' Glow",1),1,1,1,any).
instruction(("Candles' Glow",1),1,future,might(shield)).
instruction(("Candles' Glow",1),1,game,might(life)).

card("Candles of Leng").
legal("Candles of Leng").
mana_value("Candles of Leng",2).
printed("Candles of Leng",type(artifact)).
printed("Candles of Leng",ability(("Candles of Leng",1))).
ability(("Candles of Leng",1),activated).
tap_cost(("Candles of Leng",1)).
instruction(("Candles of Leng",1),1,game,might(cards)).

card("Candlestick").
legal("Candlestick").
mana_value("Candlestick",1).
cost_symbol("Candlestick",1,u).
identity("Candlestick",u).
printed("Candlestick",type(artifact)).
printed("Candlestick",subtype(artifact,"Clue")).
printed("Candlestick",subtype(artifact,"Equipment")).
printed("Candlestick",color(u)).
printed("Candlestick",keyword("equip")).
printed("Candlestick",ability(("Candlestick",1))).
ability(("Candlestick",1),static).
ability(("Candlestick",4),triggered).
continuous(("Candlestick",1),1,filter(attached,anything),always).
change(("Candlestick",1),1,boost(1,1)).
change(("Candlestick",1),1,add(ability(("Candlestick",4)))).
printed("Candlestick",ability(("Candlestick",2))).
ability(("Candlestick",2),activated).
cost(("Candlestick",2),give(sacrifice,1,filter(self,anything))).
instruction(("Candlestick",2),1,game,draw).
printed("Candlestick",ability(("Candlestick",3))).
ability(("Candlestick",3),activated).
targeted(("Candlestick",3)).
target(("Candlestick",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Candlestick",3),1,slot(1),attach).

card("Candletrap").
legal("Candletrap").
mana_value("Candletrap",1).
cost_symbol("Candletrap",1,w).
identity("Candletrap",w).
printed("Candletrap",type(enchantment)).
printed("Candletrap",subtype(enchantment,"Aura")).
printed("Candletrap",color(w)).
printed("Candletrap",keyword("enchant")).
printed("Candletrap",ability(("Candletrap",1))).
ability(("Candletrap",1),static).
enchants(("Candletrap",1)).
target(("Candletrap",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Candletrap",ability(("Candletrap",2))).
ability(("Candletrap",2),static).
continuous(("Candletrap",2),1,filter(attached,anything),always).
change(("Candletrap",2),1,add(keyword("defender"))).
printed("Candletrap",ability(("Candletrap",3))).
ability(("Candletrap",3),static).
governs(("Candletrap",3),unread(damage),filter(attached,anything),always).
printed("Candletrap",ability(("Candletrap",4))).
ability(("Candletrap",4),activated).
cost(("Candletrap",4),give(sacrifice,1,filter(self,anything))).
restriction(("Candletrap",4),only_if(unknown)).
instruction(("Candletrap",4),1,each(filter(attached,anything)),move(exile)).

card("Candy Grapple").
legal("Candy Grapple").
mana_value("Candy Grapple",2).
cost_symbol("Candy Grapple",1,b).
identity("Candy Grapple",b).
printed("Candy Grapple",type(instant)).
printed("Candy Grapple",color(b)).
printed("Candy Grapple",keyword("bargain")).
printed("Candy Grapple",ability(("Candy Grapple",1))).
ability(("Candy Grapple",1),spell).
targeted(("Candy Grapple",1)).
lasting(("Candy Grapple",1)).
unmodelled(("Candy Grapple",1),size,filter(target,anything)).
target(("Candy Grapple",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Candy Grapple",1),1,slot(1),might(brief(size))).
instruction(("Candy Grapple",1),1,slot(1),might(presence)).
instruction(("Candy Grapple",1),1,self,might(brief(size))).
instruction(("Candy Grapple",1),1,self,might(presence)).

card("Candy Trail").
legal("Candy Trail").
mana_value("Candy Trail",1).
printed("Candy Trail",type(artifact)).
printed("Candy Trail",subtype(artifact,"Food")).
printed("Candy Trail",subtype(artifact,"Clue")).
printed("Candy Trail",ability(("Candy Trail",1))).
ability(("Candy Trail",1),triggered).
triggers(("Candy Trail",1),enters(filter(self,anything))).
printed("Candy Trail",ability(("Candy Trail",2))).
ability(("Candy Trail",2),activated).
tap_cost(("Candy Trail",2)).
cost(("Candy Trail",2),give(sacrifice,1,filter(self,anything))).
instruction(("Candy Trail",2),1,players(you),gain_life(3)).
instruction(("Candy Trail",2),2,game,draw).

card("Canker Abomination").
legal("Canker Abomination").
printed_size("Canker Abomination",6,6).
mana_value("Canker Abomination",4).
cost_symbol("Canker Abomination",1,b).
cost_symbol("Canker Abomination",1,g).
cost_symbol("Canker Abomination",2,b).
cost_symbol("Canker Abomination",2,g).
identity("Canker Abomination",b).
identity("Canker Abomination",g).
printed("Canker Abomination",type(creature)).
printed("Canker Abomination",subtype(creature,"Treefolk")).
printed("Canker Abomination",subtype(creature,"Horror")).
printed("Canker Abomination",color(b)).
printed("Canker Abomination",color(g)).
choice("Canker Abomination",player,opponents).
printed("Canker Abomination",ability(("Canker Abomination",1))).
ability(("Canker Abomination",1),static).
on_entering(("Canker Abomination",1)).
instruction(("Canker Abomination",1),2,self,might(counters)).

card("Cankerbloom").
legal("Cankerbloom").
printed_size("Cankerbloom",3,2).
mana_value("Cankerbloom",2).
cost_symbol("Cankerbloom",1,g).
identity("Cankerbloom",g).
printed("Cankerbloom",type(creature)).
printed("Cankerbloom",subtype(creature,"Phyrexian")).
printed("Cankerbloom",subtype(creature,"Fungus")).
printed("Cankerbloom",color(g)).
printed("Cankerbloom",ability(("Cankerbloom",1))).
ability(("Cankerbloom",1),activated).
targeted(("Cankerbloom",1)).
cost(("Cankerbloom",1),give(sacrifice,1,filter(self,anything))).
mode_target(("Cankerbloom",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Cankerbloom",1),2,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Cankerbloom",1),1,0,1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Cankerbloom",1),1,0,1,permanent(filter(battlefield(everyone),type(enchantment)))).
target_limit(("Cankerbloom",1),1,modal).
instruction(("Cankerbloom",1),1,slot(1),might(presence)).
instruction(("Cankerbloom",1),1,game,might(cards)).
instruction(("Cankerbloom",1),1,all,might(counters)).
instruction(("Cankerbloom",1),1,all,might(presence)).
instruction(("Cankerbloom",1),1,game,might(life)).

card("Cankerous Thirst").
legal("Cankerous Thirst").
mana_value("Cankerous Thirst",4).
cost_symbol("Cankerous Thirst",1,b).
cost_symbol("Cankerous Thirst",1,g).
identity("Cankerous Thirst",b).
identity("Cankerous Thirst",g).
printed("Cankerous Thirst",type(instant)).
printed("Cankerous Thirst",color(b)).
printed("Cankerous Thirst",color(g)).
printed("Cankerous Thirst",ability(("Cankerous Thirst",1))).
ability(("Cankerous Thirst",1),spell).
targeted(("Cankerous Thirst",1)).
lasting(("Cankerous Thirst",1)).
unmodelled(("Cankerous Thirst",1),size,filter(target,anything)).
target(("Cankerous Thirst",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Cankerous Thirst",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cankerous Thirst",1),1,slot(1),might(brief(size))).
instruction(("Cankerous Thirst",1),1,slot(1),might(presence)).
instruction(("Cankerous Thirst",1),1,slot(2),might(brief(size))).

card("Cannibalize").
legal("Cannibalize").
mana_value("Cannibalize",2).
cost_symbol("Cannibalize",1,b).
identity("Cannibalize",b).
printed("Cannibalize",type(sorcery)).
printed("Cannibalize",color(b)).
printed("Cannibalize",ability(("Cannibalize",1))).
ability(("Cannibalize",1),spell).
targeted(("Cannibalize",1)).
target(("Cannibalize",1),1,2,2,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Cannibalize",1),1,slot(1),might(presence)).
instruction(("Cannibalize",1),1,game,might(cards)).
instruction(("Cannibalize",1),1,slot(1),might(counters)).

card("Canonized in Blood").
legal("Canonized in Blood").
mana_value("Canonized in Blood",2).
cost_symbol("Canonized in Blood",1,b).
identity("Canonized in Blood",b).
printed("Canonized in Blood",type(enchantment)).
printed("Canonized in Blood",color(b)).
printed("Canonized in Blood",ability(("Canonized in Blood",1))).
ability(("Canonized in Blood",1),triggered).
targeted(("Canonized in Blood",1)).
may_trigger(("Canonized in Blood",1),turn_ends(you)).
triggers_if(("Canonized in Blood",1),unknown).
target(("Canonized in Blood",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Canonized in Blood",1),1,slot(1),put("+1/+1",1)).
printed("Canonized in Blood",ability(("Canonized in Blood",2))).
ability(("Canonized in Blood",2),activated).
cost(("Canonized in Blood",2),give(sacrifice,1,filter(self,anything))).
instruction(("Canonized in Blood",2),1,game,might(newcomers)).

card("Canoptek Scarab Swarm").
legal("Canoptek Scarab Swarm").
printed_size("Canoptek Scarab Swarm",1,1).
mana_value("Canoptek Scarab Swarm",4).
printed("Canoptek Scarab Swarm",type(artifact)).
printed("Canoptek Scarab Swarm",type(creature)).
printed("Canoptek Scarab Swarm",subtype(creature,"Insect")).
printed("Canoptek Scarab Swarm",keyword("flying")).
printed("Canoptek Scarab Swarm",ability(("Canoptek Scarab Swarm",1))).
ability(("Canoptek Scarab Swarm",1),triggered).
targeted(("Canoptek Scarab Swarm",1)).
triggers(("Canoptek Scarab Swarm",1),enters(filter(self,anything))).
target(("Canoptek Scarab Swarm",1),1,1,1,player(everyone)).
instruction(("Canoptek Scarab Swarm",1),1,slot(1),might(presence)).
instruction(("Canoptek Scarab Swarm",1),1,game,might(cards)).
instruction(("Canoptek Scarab Swarm",1),1,game,might(newcomers)).

card("Canoptek Spyder").
legal("Canoptek Spyder").
printed_size("Canoptek Spyder",4,4).
mana_value("Canoptek Spyder",5).
printed("Canoptek Spyder",type(artifact)).
printed("Canoptek Spyder",type(creature)).
printed("Canoptek Spyder",subtype(creature,"Spider")).
printed("Canoptek Spyder",keyword("flying")).
printed("Canoptek Spyder",ability(("Canoptek Spyder",1))).
ability(("Canoptek Spyder",1),triggered).
triggers(("Canoptek Spyder",1),enters(filter(except(except(battlefield(you),self),token),either(both(type(artifact),type(creature)),subtype(artifact,"Vehicle"))))).
instruction(("Canoptek Spyder",1),1,game,draw).

card("Canoptek Tomb Sentinel").
legal("Canoptek Tomb Sentinel").
printed_size("Canoptek Tomb Sentinel",4,3).
mana_value("Canoptek Tomb Sentinel",4).
printed("Canoptek Tomb Sentinel",type(artifact)).
printed("Canoptek Tomb Sentinel",type(creature)).
printed("Canoptek Tomb Sentinel",subtype(creature,"Insect")).
printed("Canoptek Tomb Sentinel",keyword("vigilance")).
printed("Canoptek Tomb Sentinel",keyword("unearth")).
printed("Canoptek Tomb Sentinel",ability(("Canoptek Tomb Sentinel",1))).
ability(("Canoptek Tomb Sentinel",1),triggered).
targeted(("Canoptek Tomb Sentinel",1)).
may_trigger(("Canoptek Tomb Sentinel",1),enters(filter(self,anything))).
may_trigger(("Canoptek Tomb Sentinel",1),cards).
target(("Canoptek Tomb Sentinel",1),1,0,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Canoptek Tomb Sentinel",1),1,slot(1),move(exile)).

card("Canoptek Wraith").
legal("Canoptek Wraith").
printed_size("Canoptek Wraith",2,1).
mana_value("Canoptek Wraith",3).
printed("Canoptek Wraith",type(artifact)).
printed("Canoptek Wraith",type(creature)).
printed("Canoptek Wraith",subtype(creature,"Wraith")).
printed("Canoptek Wraith",ability(("Canoptek Wraith",1))).
ability(("Canoptek Wraith",1),static).
printed("Canoptek Wraith",ability(("Canoptek Wraith",2))).
ability(("Canoptek Wraith",2),triggered).

card("Canopy Baloth").
legal("Canopy Baloth").
printed_size("Canopy Baloth",4,3).
mana_value("Canopy Baloth",4).
cost_symbol("Canopy Baloth",1,g).
identity("Canopy Baloth",g).
printed("Canopy Baloth",type(creature)).
printed("Canopy Baloth",subtype(creature,"Beast")).
printed("Canopy Baloth",color(g)).
printed("Canopy Baloth",ability(("Canopy Baloth",1))).
ability(("Canopy Baloth",1),triggered).
lasting(("Canopy Baloth",1)).
on_source(("Canopy Baloth",1)).
continuous(("Canopy Baloth",1),1,filter(target,anything),always).
change(("Canopy Baloth",1),1,boost(2,2)).
triggers(("Canopy Baloth",1),enters(filter(battlefield(you),type(land)))).
instruction(("Canopy Baloth",1),1,self,boost(2,2)).

card("Canopy Claws").
legal("Canopy Claws").
mana_value("Canopy Claws",1).
cost_symbol("Canopy Claws",1,g).
identity("Canopy Claws",g).
printed("Canopy Claws",type(instant)).
printed("Canopy Claws",color(g)).
printed("Canopy Claws",keyword("flashback")).
printed("Canopy Claws",ability(("Canopy Claws",1))).
ability(("Canopy Claws",1),spell).
targeted(("Canopy Claws",1)).
lasting(("Canopy Claws",1)).
continuous(("Canopy Claws",1),1,filter(target,anything),always).
change(("Canopy Claws",1),1,remove(keyword("flying"))).
target(("Canopy Claws",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Canopy Claws",1),1,slot(1),begin(turn)).
instruction(("Canopy Claws",1),1,slot(1),otherwise(brief(traits))).

card("Canopy Cover").
legal("Canopy Cover").
mana_value("Canopy Cover",2).
cost_symbol("Canopy Cover",1,g).
identity("Canopy Cover",g).
printed("Canopy Cover",type(enchantment)).
printed("Canopy Cover",subtype(enchantment,"Aura")).
printed("Canopy Cover",color(g)).
printed("Canopy Cover",keyword("enchant")).
printed("Canopy Cover",ability(("Canopy Cover",1))).
ability(("Canopy Cover",1),static).
enchants(("Canopy Cover",1)).
target(("Canopy Cover",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Canopy Cover",ability(("Canopy Cover",2))).
ability(("Canopy Cover",2),static).
printed("Canopy Cover",ability(("Canopy Cover",3))).
ability(("Canopy Cover",3),static).
governs(("Canopy Cover",3),unread(targeting),filter(attached,anything),always).

card("Canopy Crawler").
legal("Canopy Crawler").
printed_size("Canopy Crawler",2,2).
mana_value("Canopy Crawler",4).
cost_symbol("Canopy Crawler",1,g).
identity("Canopy Crawler",g).
printed("Canopy Crawler",type(creature)).
printed("Canopy Crawler",subtype(creature,"Beast")).
printed("Canopy Crawler",color(g)).
printed("Canopy Crawler",keyword("amplify")).
printed("Canopy Crawler",ability(("Canopy Crawler",1))).
ability(("Canopy Crawler",1),activated).
tap_cost(("Canopy Crawler",1)).
targeted(("Canopy Crawler",1)).
lasting(("Canopy Crawler",1)).
unmodelled(("Canopy Crawler",1),size,filter(target,anything)).
target(("Canopy Crawler",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Canopy Crawler",1),1,slot(1),might(brief(size))).
instruction(("Canopy Crawler",1),1,self,might(brief(size))).
on_entering(keyword("amplify")).
instruction(keyword("amplify"),1,self,might(counters)).

card("Canopy Dragon").
legal("Canopy Dragon").
printed_size("Canopy Dragon",4,4).
mana_value("Canopy Dragon",6).
cost_symbol("Canopy Dragon",1,g).
cost_symbol("Canopy Dragon",2,g).
identity("Canopy Dragon",g).
printed("Canopy Dragon",type(creature)).
printed("Canopy Dragon",subtype(creature,"Dragon")).
printed("Canopy Dragon",color(g)).
printed("Canopy Dragon",keyword("trample")).
printed("Canopy Dragon",ability(("Canopy Dragon",1))).
ability(("Canopy Dragon",1),activated).
lasting(("Canopy Dragon",1)).
on_source(("Canopy Dragon",1)).
continuous(("Canopy Dragon",1),1,filter(target,anything),always).
change(("Canopy Dragon",1),1,add(keyword("flying"))).
change(("Canopy Dragon",1),1,remove(keyword("trample"))).
instruction(("Canopy Dragon",1),1,self,might(brief(traits))).

card("Canopy Gargantuan").
legal("Canopy Gargantuan").
printed_size("Canopy Gargantuan",7,7).
mana_value("Canopy Gargantuan",7).
cost_symbol("Canopy Gargantuan",1,g).
cost_symbol("Canopy Gargantuan",2,g).
identity("Canopy Gargantuan",g).
printed("Canopy Gargantuan",type(creature)).
printed("Canopy Gargantuan",subtype(creature,"Dragon")).
printed("Canopy Gargantuan",color(g)).
printed("Canopy Gargantuan",keyword("flying")).
printed("Canopy Gargantuan",keyword("ward")).
printed("Canopy Gargantuan",ability(("Canopy Gargantuan",1))).
ability(("Canopy Gargantuan",1),triggered).
may_trigger(("Canopy Gargantuan",1),turn_begins(you)).
instruction(("Canopy Gargantuan",1),1,all,might(counters)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Canopy Gorger").
legal("Canopy Gorger").
printed_size("Canopy Gorger",6,5).
mana_value("Canopy Gorger",6).
cost_symbol("Canopy Gorger",1,g).
cost_symbol("Canopy Gorger",2,g).
identity("Canopy Gorger",g).
printed("Canopy Gorger",type(creature)).
printed("Canopy Gorger",subtype(creature,"Wurm")).
printed("Canopy Gorger",color(g)).

card("Canopy Spider").
legal("Canopy Spider").
printed_size("Canopy Spider",1,3).
mana_value("Canopy Spider",2).
cost_symbol("Canopy Spider",1,g).
identity("Canopy Spider",g).
printed("Canopy Spider",type(creature)).
printed("Canopy Spider",subtype(creature,"Spider")).
printed("Canopy Spider",color(g)).
printed("Canopy Spider",keyword("reach")).

card("Canopy Stalker").
legal("Canopy Stalker").
printed_size("Canopy Stalker",4,2).
mana_value("Canopy Stalker",4).
cost_symbol("Canopy Stalker",1,g).
identity("Canopy Stalker",g).
printed("Canopy Stalker",type(creature)).
printed("Canopy Stalker",subtype(creature,"Cat")).
printed("Canopy Stalker",color(g)).
printed("Canopy Stalker",ability(("Canopy Stalker",1))).
ability(("Canopy Stalker",1),static).
printed("Canopy Stalker",ability(("Canopy Stalker",2))).
ability(("Canopy Stalker",2),triggered).
triggers(("Canopy Stalker",2),dies(filter(self,anything))).
instruction(("Canopy Stalker",2),1,game,might(life)).

card("Canopy Surge").
legal("Canopy Surge").
mana_value("Canopy Surge",2).
cost_symbol("Canopy Surge",1,g).
identity("Canopy Surge",g).
printed("Canopy Surge",type(sorcery)).
printed("Canopy Surge",color(g)).
printed("Canopy Surge",keyword("kicker")).
printed("Canopy Surge",ability(("Canopy Surge",1))).
ability(("Canopy Surge",1),spell).
instruction(("Canopy Surge",1),1,all,might(damage)).
instruction(("Canopy Surge",1),1,game,might(life)).
instruction(("Canopy Surge",1),1,self,might(damage)).

card("Canopy Tactician").
legal("Canopy Tactician").
printed_size("Canopy Tactician",3,3).
mana_value("Canopy Tactician",4).
cost_symbol("Canopy Tactician",1,g).
identity("Canopy Tactician",g).
printed("Canopy Tactician",type(creature)).
printed("Canopy Tactician",subtype(creature,"Elf")).
printed("Canopy Tactician",subtype(creature,"Warrior")).
printed("Canopy Tactician",color(g)).
printed("Canopy Tactician",ability(("Canopy Tactician",1))).
ability(("Canopy Tactician",1),static).
continuous(("Canopy Tactician",1),1,filter(except(battlefield(you),self),subtype(creature,"Elf")),always).
change(("Canopy Tactician",1),1,boost(1,1)).
printed("Canopy Tactician",ability(("Canopy Tactician",2))).
ability(("Canopy Tactician",2),activated).
tap_cost(("Canopy Tactician",2)).
adds(("Canopy Tactician",2),mana(g,3)).
instruction(("Canopy Tactician",2),1,game,might(mana)).

card("Canopy Vista").
legal("Canopy Vista").
identity("Canopy Vista",w).
identity("Canopy Vista",g).
printed("Canopy Vista",type(land)).
printed("Canopy Vista",subtype(land,"Forest")).
printed("Canopy Vista",subtype(land,"Plains")).
printed("Canopy Vista",ability(("Canopy Vista",1))).
ability(("Canopy Vista",1),static).
on_entering(("Canopy Vista",1)).
instruction(("Canopy Vista",1),1,self,tap).
guard(("Canopy Vista",1),1,only_if(non(at_least(count(filter(except(battlefield(you),self),both(supertype(basic),type(land)))),2)))).

card("Can't Quite Recall").
mana_value("Can't Quite Recall",1).
cost_symbol("Can't Quite Recall",1,u).
identity("Can't Quite Recall",u).
printed("Can't Quite Recall",type(instant)).
printed("Can't Quite Recall",color(u)).
printed("Can't Quite Recall",ability(("Can't Quite Recall",1))).
ability(("Can't Quite Recall",1),spell).
targeted(("Can't Quite Recall",1)).
target(("Can't Quite Recall",1),1,1,1,player(everyone)).
instruction(("Can't Quite Recall",1),1,future,might(anything)).

card("Can't Stay Away").
legal("Can't Stay Away").
mana_value("Can't Stay Away",2).
cost_symbol("Can't Stay Away",1,w).
cost_symbol("Can't Stay Away",2,b).
identity("Can't Stay Away",w).
identity("Can't Stay Away",b).
printed("Can't Stay Away",type(sorcery)).
printed("Can't Stay Away",color(w)).
printed("Can't Stay Away",color(b)).
printed("Can't Stay Away",keyword("flashback")).
printed("Can't Stay Away",ability(("Can't Stay Away",1))).
ability(("Can't Stay Away",1),spell).
targeted(("Can't Stay Away",1)).
lasting(("Can't Stay Away",1)).
ability(("Can't Stay Away",2),static).
governs(("Can't Stay Away",2),unread(leaving),filter(self,anything),always).
continuous(("Can't Stay Away",1),1,filter(target,anything),always).
change(("Can't Stay Away",1),1,add(ability(("Can't Stay Away",2)))).
target(("Can't Stay Away",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Can't Stay Away",1),1,future,might(anything)).

card("Can't Wake Up").
legal("Can't Wake Up").
mana_value("Can't Wake Up",2).
cost_symbol("Can't Wake Up",1,u).
identity("Can't Wake Up",u).
identity("Can't Wake Up",b).
printed("Can't Wake Up",type(sorcery)).
printed("Can't Wake Up",subtype(instant,"Adventure")).
printed("Can't Wake Up",color(u)).
printed("Can't Wake Up",ability(("Can't Wake Up",1))).
ability(("Can't Wake Up",1),spell).
targeted(("Can't Wake Up",1)).
target(("Can't Wake Up",1),1,1,1,player(everyone)).
instruction(("Can't Wake Up",1),1,game,might(cards)).
face_of("Can't Wake Up","Cruel Somnophage // Can't Wake Up",2).

card("Cantivore").
legal("Cantivore").
printed_size("Cantivore",0,0).
mana_value("Cantivore",3).
cost_symbol("Cantivore",1,w).
cost_symbol("Cantivore",2,w).
identity("Cantivore",w).
printed("Cantivore",type(creature)).
printed("Cantivore",subtype(creature,"Lhurgoyf")).
printed("Cantivore",color(w)).
printed("Cantivore",keyword("vigilance")).
printed("Cantivore",ability(("Cantivore",1))).
ability(("Cantivore",1),static).
continuous(("Cantivore",1),1,filter(self,anything),always).
change(("Cantivore",1),1,define_size(count(filter(graveyard(everyone),type(enchantment))),count(filter(graveyard(everyone),type(enchantment))))).
frail("Cantivore").

card("Cantor of the Refrain").
printed_size("Cantor of the Refrain",2,1).
mana_value("Cantor of the Refrain",1).
cost_symbol("Cantor of the Refrain",1,b).
identity("Cantor of the Refrain",b).
printed("Cantor of the Refrain",type(creature)).
printed("Cantor of the Refrain",subtype(creature,"Human")).
printed("Cantor of the Refrain",subtype(creature,"Pilot")).
printed("Cantor of the Refrain",color(b)).
printed("Cantor of the Refrain",ability(("Cantor of the Refrain",1))).
ability(("Cantor of the Refrain",1),static).
printed("Cantor of the Refrain",ability(("Cantor of the Refrain",2))).
ability(("Cantor of the Refrain",2),triggered).
lasting(("Cantor of the Refrain",2)).
unmodelled(("Cantor of the Refrain",2),size,filter(target,anything)).
may_trigger(("Cantor of the Refrain",2),cast(you,filter(self,anything))).
works_elsewhere(("Cantor of the Refrain",2)).
instruction(("Cantor of the Refrain",2),1,future,might(anything)).

card("Canyon Crab").
legal("Canyon Crab").
printed_size("Canyon Crab",0,5).
mana_value("Canyon Crab",2).
cost_symbol("Canyon Crab",1,u).
identity("Canyon Crab",u).
printed("Canyon Crab",type(creature)).
printed("Canyon Crab",subtype(creature,"Crab")).
printed("Canyon Crab",color(u)).
printed("Canyon Crab",ability(("Canyon Crab",1))).
ability(("Canyon Crab",1),activated).
lasting(("Canyon Crab",1)).
on_source(("Canyon Crab",1)).
continuous(("Canyon Crab",1),1,filter(target,anything),always).
change(("Canyon Crab",1),1,boost(2,-2)).
instruction(("Canyon Crab",1),1,self,boost(2,-2)).
printed("Canyon Crab",ability(("Canyon Crab",2))).
ability(("Canyon Crab",2),triggered).
may_trigger(("Canyon Crab",2),turn_ends(you)).
triggers_if(("Canyon Crab",2),unknown).
instruction(("Canyon Crab",2),1,game,draw).
instruction(("Canyon Crab",2),2,game,might(cards)).

card("Canyon Crawler").
printed_size("Canyon Crawler",6,6).
mana_value("Canyon Crawler",6).
cost_symbol("Canyon Crawler",1,b).
cost_symbol("Canyon Crawler",2,b).
identity("Canyon Crawler",b).
printed("Canyon Crawler",type(creature)).
printed("Canyon Crawler",subtype(creature,"Spider")).
printed("Canyon Crawler",subtype(creature,"Beast")).
printed("Canyon Crawler",color(b)).
printed("Canyon Crawler",keyword("deathtouch")).
printed("Canyon Crawler",keyword("swampcycling")).
printed("Canyon Crawler",ability(("Canyon Crawler",1))).
ability(("Canyon Crawler",1),triggered).
triggers(("Canyon Crawler",1),enters(filter(self,anything))).
instruction(("Canyon Crawler",1),1,game,might(newcomers)).
printed("Canyon Crawler",ability(("Canyon Crawler",2))).
ability(("Canyon Crawler",2),activated).
cost(("Canyon Crawler",2),give(discard,1,filter(self,anything))).
restriction(("Canyon Crawler",2),elsewhere).

card("Canyon Drake").
legal("Canyon Drake").
printed_size("Canyon Drake",1,2).
mana_value("Canyon Drake",4).
cost_symbol("Canyon Drake",1,r).
cost_symbol("Canyon Drake",2,r).
identity("Canyon Drake",r).
printed("Canyon Drake",type(creature)).
printed("Canyon Drake",subtype(creature,"Drake")).
printed("Canyon Drake",color(r)).
printed("Canyon Drake",keyword("flying")).
printed("Canyon Drake",ability(("Canyon Drake",1))).
ability(("Canyon Drake",1),activated).
lasting(("Canyon Drake",1)).
on_source(("Canyon Drake",1)).
continuous(("Canyon Drake",1),1,filter(target,anything),always).
change(("Canyon Drake",1),1,boost(2,0)).
cost(("Canyon Drake",1),give(discard,1,filter(hand(you),anything))).
instruction(("Canyon Drake",1),1,self,boost(2,0)).

card("Canyon Jerboa").
legal("Canyon Jerboa").
printed_size("Canyon Jerboa",1,2).
mana_value("Canyon Jerboa",3).
cost_symbol("Canyon Jerboa",1,w).
identity("Canyon Jerboa",w).
printed("Canyon Jerboa",type(creature)).
printed("Canyon Jerboa",subtype(creature,"Mouse")).
printed("Canyon Jerboa",color(w)).
printed("Canyon Jerboa",ability(("Canyon Jerboa",1))).
ability(("Canyon Jerboa",1),triggered).
lasting(("Canyon Jerboa",1)).
continuous(("Canyon Jerboa",1),1,filter(battlefield(you),type(creature)),always).
change(("Canyon Jerboa",1),1,boost(1,1)).
triggers(("Canyon Jerboa",1),enters(filter(battlefield(you),type(land)))).
instruction(("Canyon Jerboa",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Canyon Lurkers").
legal("Canyon Lurkers").
printed_size("Canyon Lurkers",5,2).
mana_value("Canyon Lurkers",5).
cost_symbol("Canyon Lurkers",1,r).
identity("Canyon Lurkers",r).
printed("Canyon Lurkers",type(creature)).
printed("Canyon Lurkers",subtype(creature,"Human")).
printed("Canyon Lurkers",subtype(creature,"Rogue")).
printed("Canyon Lurkers",color(r)).
printed("Canyon Lurkers",keyword("morph")).

card("Canyon Minotaur").
legal("Canyon Minotaur").
printed_size("Canyon Minotaur",3,3).
mana_value("Canyon Minotaur",4).
cost_symbol("Canyon Minotaur",1,r).
identity("Canyon Minotaur",r).
printed("Canyon Minotaur",type(creature)).
printed("Canyon Minotaur",subtype(creature,"Minotaur")).
printed("Canyon Minotaur",subtype(creature,"Warrior")).
printed("Canyon Minotaur",color(r)).

card("Canyon Slough").
legal("Canyon Slough").
identity("Canyon Slough",b).
identity("Canyon Slough",r).
printed("Canyon Slough",type(land)).
printed("Canyon Slough",subtype(land,"Swamp")).
printed("Canyon Slough",subtype(land,"Mountain")).
printed("Canyon Slough",keyword("cycling")).
printed("Canyon Slough",ability(("Canyon Slough",1))).
ability(("Canyon Slough",1),static).
on_entering(("Canyon Slough",1)).
instruction(("Canyon Slough",1),1,self,tap).
printed("Canyon Slough",ability(("Canyon Slough",2))).
ability(("Canyon Slough",2),activated).
cost(("Canyon Slough",2),give(discard,1,filter(self,anything))).
restriction(("Canyon Slough",2),elsewhere).

card("Canyon Vaulter").
legal("Canyon Vaulter").
printed_size("Canyon Vaulter",3,1).
mana_value("Canyon Vaulter",2).
cost_symbol("Canyon Vaulter",1,w).
identity("Canyon Vaulter",w).
printed("Canyon Vaulter",type(creature)).
printed("Canyon Vaulter",subtype(creature,"Kor")).
printed("Canyon Vaulter",subtype(creature,"Pilot")).
printed("Canyon Vaulter",color(w)).
printed("Canyon Vaulter",ability(("Canyon Vaulter",1))).
ability(("Canyon Vaulter",1),triggered).
lasting(("Canyon Vaulter",1)).
unmodelled(("Canyon Vaulter",1),keyword("flying"),filter(battlefield(everyone),anything)).
may_trigger(("Canyon Vaulter",1),tapping).
instruction(("Canyon Vaulter",1),1,all,might(brief(traits))).

card("Canyon Wildcat").
legal("Canyon Wildcat").
printed_size("Canyon Wildcat",2,1).
mana_value("Canyon Wildcat",2).
cost_symbol("Canyon Wildcat",1,r).
identity("Canyon Wildcat",r).
printed("Canyon Wildcat",type(creature)).
printed("Canyon Wildcat",subtype(creature,"Cat")).
printed("Canyon Wildcat",color(r)).
printed("Canyon Wildcat",keyword("mountainwalk")).

card("Cao Cao, Lord of Wei").
legal("Cao Cao, Lord of Wei").
printed_size("Cao Cao, Lord of Wei",3,3).
mana_value("Cao Cao, Lord of Wei",5).
cost_symbol("Cao Cao, Lord of Wei",1,b).
cost_symbol("Cao Cao, Lord of Wei",2,b).
identity("Cao Cao, Lord of Wei",b).
printed("Cao Cao, Lord of Wei",supertype(legendary)).
printed("Cao Cao, Lord of Wei",type(creature)).
printed("Cao Cao, Lord of Wei",subtype(creature,"Human")).
printed("Cao Cao, Lord of Wei",subtype(creature,"Soldier")).
printed("Cao Cao, Lord of Wei",color(b)).
printed("Cao Cao, Lord of Wei",ability(("Cao Cao, Lord of Wei",1))).
ability(("Cao Cao, Lord of Wei",1),activated).
tap_cost(("Cao Cao, Lord of Wei",1)).
targeted(("Cao Cao, Lord of Wei",1)).
restriction(("Cao Cao, Lord of Wei",1),only_if(your_turn)).
target(("Cao Cao, Lord of Wei",1),1,1,1,player(opponents)).
instruction(("Cao Cao, Lord of Wei",1),1,game,might(cards)).

card("Cao Ren, Wei Commander").
legal("Cao Ren, Wei Commander").
printed_size("Cao Ren, Wei Commander",3,3).
mana_value("Cao Ren, Wei Commander",4).
cost_symbol("Cao Ren, Wei Commander",1,b).
cost_symbol("Cao Ren, Wei Commander",2,b).
identity("Cao Ren, Wei Commander",b).
printed("Cao Ren, Wei Commander",supertype(legendary)).
printed("Cao Ren, Wei Commander",type(creature)).
printed("Cao Ren, Wei Commander",subtype(creature,"Human")).
printed("Cao Ren, Wei Commander",subtype(creature,"Soldier")).
printed("Cao Ren, Wei Commander",subtype(creature,"Warrior")).
printed("Cao Ren, Wei Commander",color(b)).
printed("Cao Ren, Wei Commander",keyword("horsemanship")).
printed("Cao Ren, Wei Commander",ability(("Cao Ren, Wei Commander",1))).
ability(("Cao Ren, Wei Commander",1),triggered).
triggers(("Cao Ren, Wei Commander",1),enters(filter(self,anything))).
instruction(("Cao Ren, Wei Commander",1),1,players(you),lose_life(3)).

card("Caparocti Sunborn").
legal("Caparocti Sunborn").
printed_size("Caparocti Sunborn",4,4).
mana_value("Caparocti Sunborn",4).
cost_symbol("Caparocti Sunborn",1,r).
cost_symbol("Caparocti Sunborn",2,w).
identity("Caparocti Sunborn",w).
identity("Caparocti Sunborn",r).
printed("Caparocti Sunborn",supertype(legendary)).
printed("Caparocti Sunborn",type(creature)).
printed("Caparocti Sunborn",subtype(creature,"Human")).
printed("Caparocti Sunborn",subtype(creature,"Soldier")).
printed("Caparocti Sunborn",color(w)).
printed("Caparocti Sunborn",color(r)).
printed("Caparocti Sunborn",ability(("Caparocti Sunborn",1))).
ability(("Caparocti Sunborn",1),triggered).

card("Capashen Knight").
legal("Capashen Knight").
printed_size("Capashen Knight",1,1).
mana_value("Capashen Knight",2).
cost_symbol("Capashen Knight",1,w).
identity("Capashen Knight",w).
printed("Capashen Knight",type(creature)).
printed("Capashen Knight",subtype(creature,"Human")).
printed("Capashen Knight",subtype(creature,"Knight")).
printed("Capashen Knight",color(w)).
printed("Capashen Knight",keyword("first strike")).
printed("Capashen Knight",ability(("Capashen Knight",1))).
ability(("Capashen Knight",1),activated).
lasting(("Capashen Knight",1)).
on_source(("Capashen Knight",1)).
continuous(("Capashen Knight",1),1,filter(target,anything),always).
change(("Capashen Knight",1),1,boost(1,0)).
instruction(("Capashen Knight",1),1,self,boost(1,0)).

card("Capashen Standard").
legal("Capashen Standard").
mana_value("Capashen Standard",1).
cost_symbol("Capashen Standard",1,w).
identity("Capashen Standard",w).
printed("Capashen Standard",type(enchantment)).
printed("Capashen Standard",subtype(enchantment,"Aura")).
printed("Capashen Standard",color(w)).
printed("Capashen Standard",keyword("enchant")).
printed("Capashen Standard",ability(("Capashen Standard",1))).
ability(("Capashen Standard",1),static).
enchants(("Capashen Standard",1)).
target(("Capashen Standard",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Capashen Standard",ability(("Capashen Standard",2))).
ability(("Capashen Standard",2),static).
continuous(("Capashen Standard",2),1,filter(attached,anything),always).
change(("Capashen Standard",2),1,boost(1,1)).
printed("Capashen Standard",ability(("Capashen Standard",3))).
ability(("Capashen Standard",3),activated).
cost(("Capashen Standard",3),give(sacrifice,1,filter(self,anything))).
instruction(("Capashen Standard",3),1,game,draw).

card("Capashen Templar").
legal("Capashen Templar").
printed_size("Capashen Templar",2,2).
mana_value("Capashen Templar",3).
cost_symbol("Capashen Templar",1,w).
identity("Capashen Templar",w).
printed("Capashen Templar",type(creature)).
printed("Capashen Templar",subtype(creature,"Human")).
printed("Capashen Templar",subtype(creature,"Knight")).
printed("Capashen Templar",color(w)).
printed("Capashen Templar",ability(("Capashen Templar",1))).
ability(("Capashen Templar",1),activated).
lasting(("Capashen Templar",1)).
on_source(("Capashen Templar",1)).
continuous(("Capashen Templar",1),1,filter(target,anything),always).
change(("Capashen Templar",1),1,boost(0,1)).
instruction(("Capashen Templar",1),1,self,boost(0,1)).

card("Capashen Unicorn").
legal("Capashen Unicorn").
printed_size("Capashen Unicorn",1,2).
mana_value("Capashen Unicorn",2).
cost_symbol("Capashen Unicorn",1,w).
identity("Capashen Unicorn",w).
printed("Capashen Unicorn",type(creature)).
printed("Capashen Unicorn",subtype(creature,"Unicorn")).
printed("Capashen Unicorn",color(w)).
printed("Capashen Unicorn",ability(("Capashen Unicorn",1))).
ability(("Capashen Unicorn",1),activated).
tap_cost(("Capashen Unicorn",1)).
targeted(("Capashen Unicorn",1)).
cost(("Capashen Unicorn",1),give(sacrifice,1,filter(self,anything))).
target(("Capashen Unicorn",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Capashen Unicorn",1),1,slot(1),move(destroy)).

card("Capenna Express").
legal("Capenna Express").
printed_size("Capenna Express",6,6).
mana_value("Capenna Express",4).
cost_symbol("Capenna Express",1,g).
identity("Capenna Express",g).
printed("Capenna Express",type(artifact)).
printed("Capenna Express",subtype(artifact,"Vehicle")).
printed("Capenna Express",color(g)).
printed("Capenna Express",keyword("crew")).
printed("Capenna Express",ability(("Capenna Express",1))).
ability(("Capenna Express",1),activated).
lasting(("Capenna Express",1)).
on_source(("Capenna Express",1)).
continuous(("Capenna Express",1),1,filter(target,anything),always).
change(("Capenna Express",1),1,add(type(artifact))).
change(("Capenna Express",1),1,add(type(creature))).
cost(("Capenna Express",1),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Treasure")))).
instruction(("Capenna Express",1),1,self,begin(turn)).
instruction(("Capenna Express",1),1,self,otherwise(brief(traits))).
instruction(("Capenna Express",1),1,self,otherwise(brief(size))).
instruction(("Capenna Express",1),1,self,otherwise(presence)).
instruction(("Capenna Express",1),1,self,otherwise(counters)).
printed("Capenna Express",ability(("Capenna Express",2))).
ability(("Capenna Express",2),activated).
lasting(("Capenna Express",2)).
on_source(("Capenna Express",2)).
continuous(("Capenna Express",2),1,filter(target,anything),always).
change(("Capenna Express",2),1,add(type(artifact))).
change(("Capenna Express",2),1,add(type(creature))).
cost(("Capenna Express",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Capenna Express",2),1,self,begin(turn)).
instruction(("Capenna Express",2),1,self,otherwise(brief(traits))).
instruction(("Capenna Express",2),1,self,otherwise(brief(size))).
instruction(("Capenna Express",2),1,self,otherwise(presence)).
instruction(("Capenna Express",2),1,self,otherwise(counters)).

card("Capital City").
legal("Capital City").
printed("Capital City",type(land)).
printed("Capital City",subtype(land,"Town")).
printed("Capital City",keyword("cycling")).
printed("Capital City",ability(("Capital City",1))).
ability(("Capital City",1),activated).
tap_cost(("Capital City",1)).
adds(("Capital City",1),mana(c,1)).
instruction(("Capital City",1),1,game,might(mana)).
printed("Capital City",ability(("Capital City",2))).
ability(("Capital City",2),activated).
tap_cost(("Capital City",2)).
adds(("Capital City",2),mana(any_color,1)).
instruction(("Capital City",2),1,game,might(mana)).
printed("Capital City",ability(("Capital City",3))).
ability(("Capital City",3),activated).
cost(("Capital City",3),give(discard,1,filter(self,anything))).
restriction(("Capital City",3),elsewhere).

card("Capital Guard").
printed_size("Capital Guard",2,2).
mana_value("Capital Guard",2).
cost_symbol("Capital Guard",1,r).
identity("Capital Guard",r).
printed("Capital Guard",type(creature)).
printed("Capital Guard",subtype(creature,"Human")).
printed("Capital Guard",subtype(creature,"Soldier")).
printed("Capital Guard",color(r)).

card("capital offense").
mana_value("capital offense",4).
cost_symbol("capital offense",1,b).
cost_symbol("capital offense",2,b).
identity("capital offense",b).
printed("capital offense",type(instant)).
printed("capital offense",color(b)).
printed("capital offense",ability(("capital offense",1))).
ability(("capital offense",1),spell).
targeted(("capital offense",1)).
lasting(("capital offense",1)).
unmodelled(("capital offense",1),size,filter(target,anything)).
unmodelled(("capital offense",1),abilities,filter(battlefield(everyone),anything)).
target(("capital offense",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("capital offense",1),1,slot(1),might(brief(size))).
instruction(("capital offense",1),1,slot(1),might(presence)).

card("Capital Punishment").
legal("Capital Punishment").
mana_value("Capital Punishment",6).
cost_symbol("Capital Punishment",1,b).
cost_symbol("Capital Punishment",2,b).
identity("Capital Punishment",b).
printed("Capital Punishment",type(sorcery)).
printed("Capital Punishment",color(b)).
printed("Capital Punishment",ability(("Capital Punishment",1))).
ability(("Capital Punishment",1),spell).
instruction(("Capital Punishment",1),1,all,might(presence)).
instruction(("Capital Punishment",1),1,game,might(cards)).

card("Caprichrome").
legal("Caprichrome").
printed_size("Caprichrome",2,2).
mana_value("Caprichrome",4).
cost_symbol("Caprichrome",1,w).
identity("Caprichrome",w).
printed("Caprichrome",type(artifact)).
printed("Caprichrome",type(creature)).
printed("Caprichrome",subtype(creature,"Goat")).
printed("Caprichrome",color(w)).
printed("Caprichrome",keyword("flash")).
printed("Caprichrome",keyword("vigilance")).
printed("Caprichrome",keyword("devour")).
on_entering(keyword("devour")).
instruction(keyword("devour"),1,self,might(counters)).
instruction(keyword("devour"),1,all,might(presence)).

card("Capricious Efreet").
legal("Capricious Efreet").
printed_size("Capricious Efreet",6,4).
mana_value("Capricious Efreet",6).
cost_symbol("Capricious Efreet",1,r).
cost_symbol("Capricious Efreet",2,r).
identity("Capricious Efreet",r).
printed("Capricious Efreet",type(creature)).
printed("Capricious Efreet",subtype(creature,"Efreet")).
printed("Capricious Efreet",color(r)).
printed("Capricious Efreet",ability(("Capricious Efreet",1))).
ability(("Capricious Efreet",1),triggered).
targeted(("Capricious Efreet",1)).
may_trigger(("Capricious Efreet",1),turn_begins(you)).
target(("Capricious Efreet",1),1,1,1,permanent(filter(battlefield(you),non(type(land))))).
target(("Capricious Efreet",1),2,0,2,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Capricious Efreet",1),1,slot(1),might(presence)).
instruction(("Capricious Efreet",1),1,slot(2),might(presence)).
instruction(("Capricious Efreet",1),1,game,might(cards)).

card("Capricious Hellraiser").
legal("Capricious Hellraiser").
printed_size("Capricious Hellraiser",4,4).
mana_value("Capricious Hellraiser",6).
cost_symbol("Capricious Hellraiser",1,r).
cost_symbol("Capricious Hellraiser",2,r).
cost_symbol("Capricious Hellraiser",3,r).
identity("Capricious Hellraiser",r).
printed("Capricious Hellraiser",type(creature)).
printed("Capricious Hellraiser",subtype(creature,"Phyrexian")).
printed("Capricious Hellraiser",subtype(creature,"Dragon")).
printed("Capricious Hellraiser",color(r)).
printed("Capricious Hellraiser",keyword("flying")).
printed("Capricious Hellraiser",ability(("Capricious Hellraiser",1))).
ability(("Capricious Hellraiser",1),static).
printed("Capricious Hellraiser",ability(("Capricious Hellraiser",2))).
ability(("Capricious Hellraiser",2),triggered).
triggers(("Capricious Hellraiser",2),enters(filter(self,anything))).
instruction(("Capricious Hellraiser",2),1,future,might(anything)).

card("Capricious Sliver").
legal("Capricious Sliver").
printed_size("Capricious Sliver",3,3).
mana_value("Capricious Sliver",4).
cost_symbol("Capricious Sliver",1,r).
identity("Capricious Sliver",r).
printed("Capricious Sliver",type(creature)).
printed("Capricious Sliver",subtype(creature,"Sliver")).
printed("Capricious Sliver",color(r)).
printed("Capricious Sliver",ability(("Capricious Sliver",1))).
ability(("Capricious Sliver",1),static).
ability(("Capricious Sliver",2),triggered).
continuous(("Capricious Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Capricious Sliver",1),1,add(ability(("Capricious Sliver",2)))).

card("Capricious Sorcerer").
legal("Capricious Sorcerer").
printed_size("Capricious Sorcerer",1,1).
mana_value("Capricious Sorcerer",3).
cost_symbol("Capricious Sorcerer",1,u).
identity("Capricious Sorcerer",u).
printed("Capricious Sorcerer",type(creature)).
printed("Capricious Sorcerer",subtype(creature,"Human")).
printed("Capricious Sorcerer",subtype(creature,"Wizard")).
printed("Capricious Sorcerer",subtype(creature,"Sorcerer")).
printed("Capricious Sorcerer",color(u)).
printed("Capricious Sorcerer",ability(("Capricious Sorcerer",1))).
ability(("Capricious Sorcerer",1),activated).
tap_cost(("Capricious Sorcerer",1)).
targeted(("Capricious Sorcerer",1)).
restriction(("Capricious Sorcerer",1),only_if(your_turn)).
target(("Capricious Sorcerer",1),1,1,1,any).
instruction(("Capricious Sorcerer",1),1,slot(1),damage(1)).

card("Capricopian").
legal("Capricopian").
printed_size("Capricopian",0,0).
mana_value("Capricopian",1).
cost_symbol("Capricopian",1,g).
identity("Capricopian",g).
printed("Capricopian",type(creature)).
printed("Capricopian",subtype(creature,"Goat")).
printed("Capricopian",subtype(creature,"Hydra")).
printed("Capricopian",color(g)).
printed("Capricopian",ability(("Capricopian",1))).
ability(("Capricopian",1),static).
on_entering(("Capricopian",1)).
instruction(("Capricopian",1),1,self,put("+1/+1",x)).
printed("Capricopian",ability(("Capricopian",2))).
ability(("Capricopian",2),activated).
restriction(("Capricopian",2),activator(unknown)).
instruction(("Capricopian",2),1,self,might(counters)).
x_symbols("Capricopian",1).
frail("Capricopian").

card("Capsize").
legal("Capsize").
mana_value("Capsize",3).
cost_symbol("Capsize",1,u).
cost_symbol("Capsize",2,u).
identity("Capsize",u).
printed("Capsize",type(instant)).
printed("Capsize",color(u)).
printed("Capsize",keyword("buyback")).
printed("Capsize",ability(("Capsize",1))).
ability(("Capsize",1),spell).
targeted(("Capsize",1)).
target(("Capsize",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Capsize",1),1,slot(1),move(bounce)).

card("Capsizing Wave").
legal("Capsizing Wave").
mana_value("Capsizing Wave",2).
cost_symbol("Capsizing Wave",1,u).
identity("Capsizing Wave",u).
printed("Capsizing Wave",type(instant)).
printed("Capsizing Wave",subtype(instant,"Adventure")).
printed("Capsizing Wave",color(u)).
printed("Capsizing Wave",ability(("Capsizing Wave",1))).
ability(("Capsizing Wave",1),spell).
targeted(("Capsizing Wave",1)).
target(("Capsizing Wave",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Capsizing Wave",1),1,slot(1),move(bounce)).
face_of("Capsizing Wave","Sword Coast Serpent // Capsizing Wave",2).

card("Captain America, First Avenger").
printed_size("Captain America, First Avenger",4,4).
mana_value("Captain America, First Avenger",3).
cost_symbol("Captain America, First Avenger",1,r).
cost_symbol("Captain America, First Avenger",2,w).
cost_symbol("Captain America, First Avenger",3,u).
identity("Captain America, First Avenger",w).
identity("Captain America, First Avenger",u).
identity("Captain America, First Avenger",r).
printed("Captain America, First Avenger",supertype(legendary)).
printed("Captain America, First Avenger",type(creature)).
printed("Captain America, First Avenger",subtype(creature,"Human")).
printed("Captain America, First Avenger",subtype(creature,"Soldier")).
printed("Captain America, First Avenger",subtype(creature,"Hero")).
printed("Captain America, First Avenger",color(w)).
printed("Captain America, First Avenger",color(u)).
printed("Captain America, First Avenger",color(r)).
printed("Captain America, First Avenger",ability(("Captain America, First Avenger",1))).
ability(("Captain America, First Avenger",1),activated).
targeted(("Captain America, First Avenger",1)).
cost(("Captain America, First Avenger",1),unknown).
target(("Captain America, First Avenger",1),1,1,3,any).
instruction(("Captain America, First Avenger",1),1,slot(1),might(damage)).
instruction(("Captain America, First Avenger",1),1,game,might(life)).
printed("Captain America, First Avenger",ability(("Captain America, First Avenger",2))).
ability(("Captain America, First Avenger",2),triggered).
targeted(("Captain America, First Avenger",2)).
may_trigger(("Captain America, First Avenger",2),turn_ends(you)).
target(("Captain America, First Avenger",2),1,0,1,permanent(filter(battlefield(you),subtype(artifact,"Equipment")))).
instruction(("Captain America, First Avenger",2),1,all,might(traits)).
instruction(("Captain America, First Avenger",2),1,all,might(size)).
instruction(("Captain America, First Avenger",2),1,all,might(presence)).

card("Captain America, Liberator").
printed_size("Captain America, Liberator",5,5).
mana_value("Captain America, Liberator",5).
cost_symbol("Captain America, Liberator",1,w).
cost_symbol("Captain America, Liberator",2,w).
identity("Captain America, Liberator",w).
printed("Captain America, Liberator",supertype(legendary)).
printed("Captain America, Liberator",type(creature)).
printed("Captain America, Liberator",subtype(creature,"Human")).
printed("Captain America, Liberator",subtype(creature,"Soldier")).
printed("Captain America, Liberator",subtype(creature,"Hero")).
printed("Captain America, Liberator",color(w)).
printed("Captain America, Liberator",ability(("Captain America, Liberator",1))).
ability(("Captain America, Liberator",1),triggered).
triggers(("Captain America, Liberator",1),enters(filter(self,anything))).
instruction(("Captain America, Liberator",1),1,future,might(anything)).
printed("Captain America, Liberator",ability(("Captain America, Liberator",2))).
ability(("Captain America, Liberator",2),triggered).

card("Captain America, Living Legend").
printed_size("Captain America, Living Legend",3,4).
mana_value("Captain America, Living Legend",3).
cost_symbol("Captain America, Living Legend",1,w).
cost_symbol("Captain America, Living Legend",2,u).
identity("Captain America, Living Legend",w).
identity("Captain America, Living Legend",u).
printed("Captain America, Living Legend",supertype(legendary)).
printed("Captain America, Living Legend",type(creature)).
printed("Captain America, Living Legend",subtype(creature,"Human")).
printed("Captain America, Living Legend",subtype(creature,"Soldier")).
printed("Captain America, Living Legend",subtype(creature,"Hero")).
printed("Captain America, Living Legend",color(w)).
printed("Captain America, Living Legend",color(u)).
printed("Captain America, Living Legend",keyword("vigilance")).
printed("Captain America, Living Legend",ability(("Captain America, Living Legend",1))).
ability(("Captain America, Living Legend",1),triggered).
may_trigger(("Captain America, Living Legend",1),tapping).
triggers_if(("Captain America, Living Legend",1),unknown).
instruction(("Captain America, Living Legend",1),1,all,might(tapped)).
other_trigger(("Captain America, Living Legend",1),filter(battlefield(you),type(creature)),unknown,becomes_tapped).
trigger_effect(("Captain America, Living Legend",1),1,other).

card("Captain America, Skybound").
printed_size("Captain America, Skybound",3,5).
mana_value("Captain America, Skybound",5).
cost_symbol("Captain America, Skybound",1,w).
cost_symbol("Captain America, Skybound",2,w).
identity("Captain America, Skybound",w).
printed("Captain America, Skybound",supertype(legendary)).
printed("Captain America, Skybound",type(creature)).
printed("Captain America, Skybound",subtype(creature,"Human")).
printed("Captain America, Skybound",subtype(creature,"Soldier")).
printed("Captain America, Skybound",subtype(creature,"Hero")).
printed("Captain America, Skybound",color(w)).
printed("Captain America, Skybound",keyword("flying")).
printed("Captain America, Skybound",keyword("vigilance")).
printed("Captain America, Skybound",ability(("Captain America, Skybound",1))).
ability(("Captain America, Skybound",1),triggered).
lasting(("Captain America, Skybound",1)).
continuous(("Captain America, Skybound",1),1,filter(target,anything),always).
change(("Captain America, Skybound",1),1,add(keyword("indestructible"))).

card("Captain America, Steve Rogers").
printed_size("Captain America, Steve Rogers",4,4).
mana_value("Captain America, Steve Rogers",5).
cost_symbol("Captain America, Steve Rogers",1,w).
cost_symbol("Captain America, Steve Rogers",2,w).
identity("Captain America, Steve Rogers",w).
printed("Captain America, Steve Rogers",supertype(legendary)).
printed("Captain America, Steve Rogers",type(creature)).
printed("Captain America, Steve Rogers",subtype(creature,"Human")).
printed("Captain America, Steve Rogers",subtype(creature,"Soldier")).
printed("Captain America, Steve Rogers",subtype(creature,"Hero")).
printed("Captain America, Steve Rogers",color(w)).
printed("Captain America, Steve Rogers",keyword("lifelink")).
printed("Captain America, Steve Rogers",ability(("Captain America, Steve Rogers",1))).
ability(("Captain America, Steve Rogers",1),triggered).
targeted(("Captain America, Steve Rogers",1)).
lasting(("Captain America, Steve Rogers",1)).
continuous(("Captain America, Steve Rogers",1),1,filter(target,anything),always).
change(("Captain America, Steve Rogers",1),1,add(keyword("indestructible"))).

card("Captain America, Super-Soldier").
printed_size("Captain America, Super-Soldier",3,2).
mana_value("Captain America, Super-Soldier",3).
cost_symbol("Captain America, Super-Soldier",1,w).
cost_symbol("Captain America, Super-Soldier",2,w).
identity("Captain America, Super-Soldier",w).
printed("Captain America, Super-Soldier",supertype(legendary)).
printed("Captain America, Super-Soldier",type(creature)).
printed("Captain America, Super-Soldier",subtype(creature,"Human")).
printed("Captain America, Super-Soldier",subtype(creature,"Soldier")).
printed("Captain America, Super-Soldier",subtype(creature,"Hero")).
printed("Captain America, Super-Soldier",color(w)).
printed("Captain America, Super-Soldier",keyword("first strike")).
printed("Captain America, Super-Soldier",ability(("Captain America, Super-Soldier",1))).
ability(("Captain America, Super-Soldier",1),static).
on_entering(("Captain America, Super-Soldier",1)).
instruction(("Captain America, Super-Soldier",1),1,self,put("shield",1)).
printed("Captain America, Super-Soldier",ability(("Captain America, Super-Soldier",2))).
ability(("Captain America, Super-Soldier",2),static).
continuous(("Captain America, Super-Soldier",2),1,filter(except(battlefield(you),self),subtype(creature,"Hero")),at_least(total(counters("shield"),filter(self,anything)),1)).
change(("Captain America, Super-Soldier",2),1,add(keyword("hexproof"))).
governs(("Captain America, Super-Soldier",2),hexproof,players(you),at_least(total(counters("shield"),filter(self,anything)),1)).

card("Captain America, Team Leader").
printed_size("Captain America, Team Leader",3,3).
mana_value("Captain America, Team Leader",3).
cost_symbol("Captain America, Team Leader",1,r).
cost_symbol("Captain America, Team Leader",2,w).
cost_symbol("Captain America, Team Leader",3,u).
identity("Captain America, Team Leader",w).
identity("Captain America, Team Leader",u).
identity("Captain America, Team Leader",r).
printed("Captain America, Team Leader",supertype(legendary)).
printed("Captain America, Team Leader",type(creature)).
printed("Captain America, Team Leader",subtype(creature,"Human")).
printed("Captain America, Team Leader",subtype(creature,"Soldier")).
printed("Captain America, Team Leader",subtype(creature,"Hero")).
printed("Captain America, Team Leader",color(w)).
printed("Captain America, Team Leader",color(u)).
printed("Captain America, Team Leader",color(r)).
printed("Captain America, Team Leader",ability(("Captain America, Team Leader",1))).
ability(("Captain America, Team Leader",1),triggered).
lasting(("Captain America, Team Leader",1)).
continuous(("Captain America, Team Leader",1),1,filter(target,anything),always).
change(("Captain America, Team Leader",1),1,add(keyword("vigilance"))).
change(("Captain America, Team Leader",1),1,add(keyword("haste"))).
triggers(("Captain America, Team Leader",1),enters(filter(except(battlefield(you),self),subtype(creature,"Hero")))).
instruction(("Captain America, Team Leader",1),1,subject,grant("vigilance")).
instruction(("Captain America, Team Leader",1),1,subject,grant("haste")).
instruction(("Captain America, Team Leader",1),2,self,might(counters)).
instruction(("Captain America, Team Leader",1),2,subject,might(counters)).

card("Captain America, Unbowed").
printed_size("Captain America, Unbowed",3,4).
mana_value("Captain America, Unbowed",4).
cost_symbol("Captain America, Unbowed",1,w).
identity("Captain America, Unbowed",w).
printed("Captain America, Unbowed",supertype(legendary)).
printed("Captain America, Unbowed",type(creature)).
printed("Captain America, Unbowed",subtype(creature,"Human")).
printed("Captain America, Unbowed",subtype(creature,"Soldier")).
printed("Captain America, Unbowed",subtype(creature,"Hero")).
printed("Captain America, Unbowed",color(w)).
printed("Captain America, Unbowed",keyword("flash")).
printed("Captain America, Unbowed",ability(("Captain America, Unbowed",1))).
ability(("Captain America, Unbowed",1),triggered).
lasting(("Captain America, Unbowed",1)).
continuous(("Captain America, Unbowed",1),1,filter(battlefield(you),either(subtype(creature,"Soldier"),subtype(creature,"Hero"))),always).
change(("Captain America, Unbowed",1),1,add(keyword("indestructible"))).
triggers(("Captain America, Unbowed",1),enters(filter(self,anything))).
instruction(("Captain America, Unbowed",1),1,each(filter(battlefield(you),either(subtype(creature,"Soldier"),subtype(creature,"Hero")))),grant("indestructible")).

card("Captain America, Wings of Freedom").
printed_size("Captain America, Wings of Freedom",3,1).
mana_value("Captain America, Wings of Freedom",3).
cost_symbol("Captain America, Wings of Freedom",1,w).
identity("Captain America, Wings of Freedom",w).
printed("Captain America, Wings of Freedom",supertype(legendary)).
printed("Captain America, Wings of Freedom",type(creature)).
printed("Captain America, Wings of Freedom",subtype(creature,"Human")).
printed("Captain America, Wings of Freedom",subtype(creature,"Soldier")).
printed("Captain America, Wings of Freedom",subtype(creature,"Hero")).
printed("Captain America, Wings of Freedom",color(w)).
printed("Captain America, Wings of Freedom",keyword("flying")).
printed("Captain America, Wings of Freedom",keyword("first strike")).
printed("Captain America, Wings of Freedom",keyword("ward")).
printed("Captain America, Wings of Freedom",ability(("Captain America, Wings of Freedom",1))).
ability(("Captain America, Wings of Freedom",1),triggered).
lasting(("Captain America, Wings of Freedom",1)).
unmodelled(("Captain America, Wings of Freedom",1),size,filter(except(battlefield(you),self),subtype(creature,"Hero"))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Captain America's Motorcycle").
printed_size("Captain America's Motorcycle",3,1).
mana_value("Captain America's Motorcycle",2).
cost_symbol("Captain America's Motorcycle",1,r).
identity("Captain America's Motorcycle",r).
printed("Captain America's Motorcycle",type(artifact)).
printed("Captain America's Motorcycle",subtype(artifact,"Vehicle")).
printed("Captain America's Motorcycle",color(r)).
printed("Captain America's Motorcycle",keyword("flash")).
printed("Captain America's Motorcycle",keyword("crew")).
printed("Captain America's Motorcycle",ability(("Captain America's Motorcycle",1))).
ability(("Captain America's Motorcycle",1),triggered).
targeted(("Captain America's Motorcycle",1)).
lasting(("Captain America's Motorcycle",1)).
continuous(("Captain America's Motorcycle",1),1,filter(target,anything),always).
change(("Captain America's Motorcycle",1),1,boost(2,0)).
triggers(("Captain America's Motorcycle",1),enters(filter(self,anything))).
target(("Captain America's Motorcycle",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Vehicle"))))).
instruction(("Captain America's Motorcycle",1),1,slot(1),boost(2,0)).
printed("Captain America's Motorcycle",ability(("Captain America's Motorcycle",2))).
ability(("Captain America's Motorcycle",2),activated).
lasting(("Captain America's Motorcycle",2)).
on_source(("Captain America's Motorcycle",2)).
continuous(("Captain America's Motorcycle",2),1,filter(target,anything),always).
change(("Captain America's Motorcycle",2),1,add(type(artifact))).
change(("Captain America's Motorcycle",2),1,add(type(creature))).
cost(("Captain America's Motorcycle",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Captain America's Motorcycle",2),1,self,begin(turn)).
instruction(("Captain America's Motorcycle",2),1,self,otherwise(brief(traits))).
instruction(("Captain America's Motorcycle",2),1,self,otherwise(brief(size))).
instruction(("Captain America's Motorcycle",2),1,self,otherwise(presence)).
instruction(("Captain America's Motorcycle",2),1,self,otherwise(counters)).

card("Captain America's Shield").
mana_value("Captain America's Shield",2).
printed("Captain America's Shield",supertype(legendary)).
printed("Captain America's Shield",type(artifact)).
printed("Captain America's Shield",subtype(artifact,"Equipment")).
printed("Captain America's Shield",keyword("indestructible")).
printed("Captain America's Shield",keyword("equip")).
printed("Captain America's Shield",ability(("Captain America's Shield",1))).
ability(("Captain America's Shield",1),static).
continuous(("Captain America's Shield",1),1,filter(attached,anything),always).
change(("Captain America's Shield",1),1,boost(0,8)).
change(("Captain America's Shield",1),1,add(keyword("vigilance"))).
printed("Captain America's Shield",ability(("Captain America's Shield",2))).
ability(("Captain America's Shield",2),triggered).
targeted(("Captain America's Shield",2)).
printed("Captain America's Shield",ability(("Captain America's Shield",3))).
ability(("Captain America's Shield",3),activated).
targeted(("Captain America's Shield",3)).
target(("Captain America's Shield",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Captain America's Shield",3),1,slot(1),attach).

card("Captain Eberhart").
printed_size("Captain Eberhart",1,2).
mana_value("Captain Eberhart",2).
cost_symbol("Captain Eberhart",1,w).
identity("Captain Eberhart",w).
printed("Captain Eberhart",supertype(legendary)).
printed("Captain Eberhart",type(creature)).
printed("Captain Eberhart",subtype(creature,"Human")).
printed("Captain Eberhart",subtype(creature,"Soldier")).
printed("Captain Eberhart",color(w)).
printed("Captain Eberhart",keyword("double strike")).
printed("Captain Eberhart",ability(("Captain Eberhart",1))).
ability(("Captain Eberhart",1),static).
printed("Captain Eberhart",ability(("Captain Eberhart",2))).
ability(("Captain Eberhart",2),static).

card("Captain Howler, Sea Scourge").
legal("Captain Howler, Sea Scourge").
printed_size("Captain Howler, Sea Scourge",5,4).
mana_value("Captain Howler, Sea Scourge",4).
cost_symbol("Captain Howler, Sea Scourge",1,u).
cost_symbol("Captain Howler, Sea Scourge",2,r).
identity("Captain Howler, Sea Scourge",u).
identity("Captain Howler, Sea Scourge",r).
printed("Captain Howler, Sea Scourge",supertype(legendary)).
printed("Captain Howler, Sea Scourge",type(creature)).
printed("Captain Howler, Sea Scourge",subtype(creature,"Shark")).
printed("Captain Howler, Sea Scourge",subtype(creature,"Pirate")).
printed("Captain Howler, Sea Scourge",color(u)).
printed("Captain Howler, Sea Scourge",color(r)).
printed("Captain Howler, Sea Scourge",keyword("ward")).
printed("Captain Howler, Sea Scourge",ability(("Captain Howler, Sea Scourge",1))).
ability(("Captain Howler, Sea Scourge",1),triggered).
targeted(("Captain Howler, Sea Scourge",1)).
lasting(("Captain Howler, Sea Scourge",1)).
unmodelled(("Captain Howler, Sea Scourge",1),size,filter(target,anything)).
may_trigger(("Captain Howler, Sea Scourge",1),cards).
target(("Captain Howler, Sea Scourge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Captain Howler, Sea Scourge",1),1,slot(1),might(brief(size))).
instruction(("Captain Howler, Sea Scourge",1),1,future,might(damage)).
instruction(("Captain Howler, Sea Scourge",1),1,game,might(life)).
instruction(("Captain Howler, Sea Scourge",1),1,game,might(cards)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Captain Kirk, Boldly Going").
printed_size("Captain Kirk, Boldly Going",3,4).
mana_value("Captain Kirk, Boldly Going",4).
cost_symbol("Captain Kirk, Boldly Going",1,g).
cost_symbol("Captain Kirk, Boldly Going",2,w).
cost_symbol("Captain Kirk, Boldly Going",3,u).
identity("Captain Kirk, Boldly Going",w).
identity("Captain Kirk, Boldly Going",u).
identity("Captain Kirk, Boldly Going",g).
printed("Captain Kirk, Boldly Going",supertype(legendary)).
printed("Captain Kirk, Boldly Going",type(creature)).
printed("Captain Kirk, Boldly Going",subtype(creature,"Human")).
printed("Captain Kirk, Boldly Going",subtype(creature,"Officer")).
printed("Captain Kirk, Boldly Going",color(w)).
printed("Captain Kirk, Boldly Going",color(u)).
printed("Captain Kirk, Boldly Going",color(g)).
printed("Captain Kirk, Boldly Going",keyword("vigilance")).
printed("Captain Kirk, Boldly Going",ability(("Captain Kirk, Boldly Going",1))).
ability(("Captain Kirk, Boldly Going",1),static).
continuous(("Captain Kirk, Boldly Going",1),1,filter(battlefield(you),both(subtype(artifact,"Spacecraft"),type(creature))),always).
change(("Captain Kirk, Boldly Going",1),1,boost(3,3)).
printed("Captain Kirk, Boldly Going",ability(("Captain Kirk, Boldly Going",2))).
ability(("Captain Kirk, Boldly Going",2),triggered).
triggers(("Captain Kirk, Boldly Going",2),enters(filter(self,anything))).
instruction(("Captain Kirk, Boldly Going",2),1,game,might(cards)).

card("Captain Lannery Storm").
legal("Captain Lannery Storm").
printed_size("Captain Lannery Storm",2,2).
mana_value("Captain Lannery Storm",3).
cost_symbol("Captain Lannery Storm",1,r).
identity("Captain Lannery Storm",r).
printed("Captain Lannery Storm",supertype(legendary)).
printed("Captain Lannery Storm",type(creature)).
printed("Captain Lannery Storm",subtype(creature,"Human")).
printed("Captain Lannery Storm",subtype(creature,"Pirate")).
printed("Captain Lannery Storm",color(r)).
printed("Captain Lannery Storm",keyword("haste")).
printed("Captain Lannery Storm",ability(("Captain Lannery Storm",1))).
ability(("Captain Lannery Storm",1),triggered).
printed("Captain Lannery Storm",ability(("Captain Lannery Storm",2))).
ability(("Captain Lannery Storm",2),triggered).
lasting(("Captain Lannery Storm",2)).
on_source(("Captain Lannery Storm",2)).
continuous(("Captain Lannery Storm",2),1,filter(target,anything),always).
change(("Captain Lannery Storm",2),1,boost(1,0)).
may_trigger(("Captain Lannery Storm",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Captain Lannery Storm",2),1,self,boost(1,0)).

card("Captain Mar-Vell, Space-Born").
printed_size("Captain Mar-Vell, Space-Born",4,4).
mana_value("Captain Mar-Vell, Space-Born",5).
cost_symbol("Captain Mar-Vell, Space-Born",1,w).
identity("Captain Mar-Vell, Space-Born",w).
printed("Captain Mar-Vell, Space-Born",supertype(legendary)).
printed("Captain Mar-Vell, Space-Born",type(creature)).
printed("Captain Mar-Vell, Space-Born",subtype(creature,"Kree")).
printed("Captain Mar-Vell, Space-Born",subtype(creature,"Soldier")).
printed("Captain Mar-Vell, Space-Born",subtype(creature,"Hero")).
printed("Captain Mar-Vell, Space-Born",color(w)).
printed("Captain Mar-Vell, Space-Born",keyword("flying")).
printed("Captain Mar-Vell, Space-Born",keyword("vigilance")).
printed("Captain Mar-Vell, Space-Born",ability(("Captain Mar-Vell, Space-Born",1))).
ability(("Captain Mar-Vell, Space-Born",1),static).

card("Captain Marvel, Apex Avenger").
printed_size("Captain Marvel, Apex Avenger",4,4).
mana_value("Captain Marvel, Apex Avenger",7).
cost_symbol("Captain Marvel, Apex Avenger",1,r).
cost_symbol("Captain Marvel, Apex Avenger",2,w).
identity("Captain Marvel, Apex Avenger",w).
identity("Captain Marvel, Apex Avenger",r).
printed("Captain Marvel, Apex Avenger",supertype(legendary)).
printed("Captain Marvel, Apex Avenger",type(creature)).
printed("Captain Marvel, Apex Avenger",subtype(creature,"Human")).
printed("Captain Marvel, Apex Avenger",subtype(creature,"Kree")).
printed("Captain Marvel, Apex Avenger",subtype(creature,"Hero")).
printed("Captain Marvel, Apex Avenger",color(w)).
printed("Captain Marvel, Apex Avenger",color(r)).
printed("Captain Marvel, Apex Avenger",keyword("flying")).
printed("Captain Marvel, Apex Avenger",keyword("double strike")).
printed("Captain Marvel, Apex Avenger",keyword("indestructible")).
printed("Captain Marvel, Apex Avenger",ability(("Captain Marvel, Apex Avenger",1))).
ability(("Captain Marvel, Apex Avenger",1),triggered).
may_trigger(("Captain Marvel, Apex Avenger",1),gets_counters(filter(except(battlefield(everyone),self),type(creature)))).
triggers_if(("Captain Marvel, Apex Avenger",1),unknown).
instruction(("Captain Marvel, Apex Avenger",1),1,self,might(counters)).

card("Captain Marvel, Earth's Protector").
printed_size("Captain Marvel, Earth's Protector",5,4).
mana_value("Captain Marvel, Earth's Protector",5).
cost_symbol("Captain Marvel, Earth's Protector",1,w).
cost_symbol("Captain Marvel, Earth's Protector",2,w).
identity("Captain Marvel, Earth's Protector",w).
printed("Captain Marvel, Earth's Protector",supertype(legendary)).
printed("Captain Marvel, Earth's Protector",type(creature)).
printed("Captain Marvel, Earth's Protector",subtype(creature,"Human")).
printed("Captain Marvel, Earth's Protector",subtype(creature,"Kree")).
printed("Captain Marvel, Earth's Protector",subtype(creature,"Hero")).
printed("Captain Marvel, Earth's Protector",color(w)).
printed("Captain Marvel, Earth's Protector",keyword("flash")).
printed("Captain Marvel, Earth's Protector",keyword("flying")).
printed("Captain Marvel, Earth's Protector",keyword("lifelink")).
printed("Captain Marvel, Earth's Protector",ability(("Captain Marvel, Earth's Protector",1))).
ability(("Captain Marvel, Earth's Protector",1),activated).
restriction(("Captain Marvel, Earth's Protector",1),once).
instruction(("Captain Marvel, Earth's Protector",1),1,self,might(counters)).

card("Captain Marvel, Shooting Star").
printed_size("Captain Marvel, Shooting Star",6,6).
mana_value("Captain Marvel, Shooting Star",7).
cost_symbol("Captain Marvel, Shooting Star",1,w).
cost_symbol("Captain Marvel, Shooting Star",2,w).
identity("Captain Marvel, Shooting Star",w).
printed("Captain Marvel, Shooting Star",supertype(legendary)).
printed("Captain Marvel, Shooting Star",type(creature)).
printed("Captain Marvel, Shooting Star",subtype(creature,"Human")).
printed("Captain Marvel, Shooting Star",subtype(creature,"Kree")).
printed("Captain Marvel, Shooting Star",subtype(creature,"Hero")).
printed("Captain Marvel, Shooting Star",color(w)).
printed("Captain Marvel, Shooting Star",keyword("flying")).
printed("Captain Marvel, Shooting Star",ability(("Captain Marvel, Shooting Star",1))).
ability(("Captain Marvel, Shooting Star",1),triggered).
targeted(("Captain Marvel, Shooting Star",1)).
triggers(("Captain Marvel, Shooting Star",1),enters(filter(self,anything))).
target(("Captain Marvel, Shooting Star",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Captain Marvel, Shooting Star",1),1,slot(1),move(exile)).
instruction(("Captain Marvel, Shooting Star",1),2,game,might(life)).
printed("Captain Marvel, Shooting Star",ability(("Captain Marvel, Shooting Star",2))).
ability(("Captain Marvel, Shooting Star",2),triggered).
may_trigger(("Captain Marvel, Shooting Star",2),leaves(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Captain Marvel, Shooting Star",2),1,game,might(life)).

card("Captain N'ghathrod").
legal("Captain N'ghathrod").
printed_size("Captain N'ghathrod",3,6).
mana_value("Captain N'ghathrod",5).
cost_symbol("Captain N'ghathrod",1,u).
cost_symbol("Captain N'ghathrod",2,b).
identity("Captain N'ghathrod",u).
identity("Captain N'ghathrod",b).
printed("Captain N'ghathrod",supertype(legendary)).
printed("Captain N'ghathrod",type(creature)).
printed("Captain N'ghathrod",subtype(creature,"Horror")).
printed("Captain N'ghathrod",subtype(creature,"Pirate")).
printed("Captain N'ghathrod",color(u)).
printed("Captain N'ghathrod",color(b)).
printed("Captain N'ghathrod",ability(("Captain N'ghathrod",1))).
ability(("Captain N'ghathrod",1),static).
continuous(("Captain N'ghathrod",1),1,filter(battlefield(you),subtype(creature,"Horror")),always).
change(("Captain N'ghathrod",1),1,add(keyword("menace"))).
printed("Captain N'ghathrod",ability(("Captain N'ghathrod",2))).
ability(("Captain N'ghathrod",2),triggered).
printed("Captain N'ghathrod",ability(("Captain N'ghathrod",3))).
ability(("Captain N'ghathrod",3),triggered).
targeted(("Captain N'ghathrod",3)).
may_trigger(("Captain N'ghathrod",3),turn_ends(you)).
target(("Captain N'ghathrod",3),1,1,1,roughly(card(unknown))).
instruction(("Captain N'ghathrod",3),1,future,might(anything)).

card("Captain of the Mists").
legal("Captain of the Mists").
printed_size("Captain of the Mists",2,3).
mana_value("Captain of the Mists",3).
cost_symbol("Captain of the Mists",1,u).
identity("Captain of the Mists",u).
printed("Captain of the Mists",type(creature)).
printed("Captain of the Mists",subtype(creature,"Human")).
printed("Captain of the Mists",subtype(creature,"Wizard")).
printed("Captain of the Mists",color(u)).
printed("Captain of the Mists",ability(("Captain of the Mists",1))).
ability(("Captain of the Mists",1),triggered).
triggers(("Captain of the Mists",1),enters(filter(except(battlefield(you),self),subtype(creature,"Human")))).
instruction(("Captain of the Mists",1),1,self,untap).
printed("Captain of the Mists",ability(("Captain of the Mists",2))).
ability(("Captain of the Mists",2),activated).
tap_cost(("Captain of the Mists",2)).
targeted(("Captain of the Mists",2)).
target(("Captain of the Mists",2),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Captain of the Mists",2),1,slot(1),might(tapped)).

card("Captain of the Watch").
legal("Captain of the Watch").
printed_size("Captain of the Watch",3,3).
mana_value("Captain of the Watch",6).
cost_symbol("Captain of the Watch",1,w).
cost_symbol("Captain of the Watch",2,w).
identity("Captain of the Watch",w).
printed("Captain of the Watch",type(creature)).
printed("Captain of the Watch",subtype(creature,"Human")).
printed("Captain of the Watch",subtype(creature,"Soldier")).
printed("Captain of the Watch",color(w)).
printed("Captain of the Watch",keyword("vigilance")).
printed("Captain of the Watch",ability(("Captain of the Watch",1))).
ability(("Captain of the Watch",1),static).
continuous(("Captain of the Watch",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Soldier"),type(creature))),always).
change(("Captain of the Watch",1),1,boost(1,1)).
change(("Captain of the Watch",1),1,add(keyword("vigilance"))).
printed("Captain of the Watch",ability(("Captain of the Watch",2))).
ability(("Captain of the Watch",2),triggered).
triggers(("Captain of the Watch",2),enters(filter(self,anything))).
instruction(("Captain of the Watch",2),1,game,might(newcomers)).

card("Captain of Umbar").
legal("Captain of Umbar").
printed_size("Captain of Umbar",2,3).
mana_value("Captain of Umbar",3).
cost_symbol("Captain of Umbar",1,u).
identity("Captain of Umbar",u).
printed("Captain of Umbar",type(creature)).
printed("Captain of Umbar",subtype(creature,"Human")).
printed("Captain of Umbar",subtype(creature,"Pirate")).
printed("Captain of Umbar",color(u)).
printed("Captain of Umbar",ability(("Captain of Umbar",1))).
ability(("Captain of Umbar",1),activated).
tap_cost(("Captain of Umbar",1)).
instruction(("Captain of Umbar",1),1,game,draw).
instruction(("Captain of Umbar",1),2,game,might(cards)).

card("Captain Rex Nebula").
legal("Captain Rex Nebula").
printed_size("Captain Rex Nebula",2,2).
mana_value("Captain Rex Nebula",3).
cost_symbol("Captain Rex Nebula",1,r).
cost_symbol("Captain Rex Nebula",2,w).
identity("Captain Rex Nebula",w).
identity("Captain Rex Nebula",r).
printed("Captain Rex Nebula",supertype(legendary)).
printed("Captain Rex Nebula",type(creature)).
printed("Captain Rex Nebula",subtype(creature,"Human")).
printed("Captain Rex Nebula",subtype(creature,"Pilot")).
printed("Captain Rex Nebula",subtype(creature,"Employee")).
printed("Captain Rex Nebula",color(w)).
printed("Captain Rex Nebula",color(r)).
printed("Captain Rex Nebula",ability(("Captain Rex Nebula",1))).
ability(("Captain Rex Nebula",1),triggered).
targeted(("Captain Rex Nebula",1)).
lasting(("Captain Rex Nebula",1)).
ability(("Captain Rex Nebula",2),activated).
lasting(("Captain Rex Nebula",2)).
on_source(("Captain Rex Nebula",2)).
continuous(("Captain Rex Nebula",2),1,filter(target,anything),always).
change(("Captain Rex Nebula",2),1,add(type(artifact))).
change(("Captain Rex Nebula",2),1,add(type(creature))).
cost(("Captain Rex Nebula",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Captain Rex Nebula",2),1,self,begin(turn)).
instruction(("Captain Rex Nebula",2),1,self,otherwise(brief(traits))).
instruction(("Captain Rex Nebula",2),1,self,otherwise(brief(size))).
instruction(("Captain Rex Nebula",2),1,self,otherwise(presence)).
instruction(("Captain Rex Nebula",2),1,self,otherwise(counters)).
ability(("Captain Rex Nebula",3),triggered).
targeted(("Captain Rex Nebula",3)).
may_trigger(("Captain Rex Nebula",3),damage).
target(("Captain Rex Nebula",3),1,1,1,any).
instruction(("Captain Rex Nebula",3),1,slot(1),might(presence)).
instruction(("Captain Rex Nebula",3),1,self,might(presence)).
instruction(("Captain Rex Nebula",3),1,all,might(presence)).
instruction(("Captain Rex Nebula",3),1,game,might(cards)).
instruction(("Captain Rex Nebula",3),1,slot(1),might(damage)).
instruction(("Captain Rex Nebula",3),1,self,might(damage)).
instruction(("Captain Rex Nebula",3),1,all,might(damage)).
instruction(("Captain Rex Nebula",3),1,game,might(life)).
continuous(("Captain Rex Nebula",1),1,filter(target,anything),always).
change(("Captain Rex Nebula",1),1,clear(types)).
change(("Captain Rex Nebula",1),1,clear(subtypes(artifact))).
change(("Captain Rex Nebula",1),1,add(subtype(artifact,"Vehicle"))).
change(("Captain Rex Nebula",1),1,add(type(artifact))).
change(("Captain Rex Nebula",1),1,set_size(own_mana_value,own_mana_value)).
change(("Captain Rex Nebula",1),1,add(keyword("crew"))).
change(("Captain Rex Nebula",1),1,add(ability(("Captain Rex Nebula",2)))).
change(("Captain Rex Nebula",1),1,add(ability(("Captain Rex Nebula",3)))).
may_trigger(("Captain Rex Nebula",1),turn_ends(you)).
target(("Captain Rex Nebula",1),1,1,1,permanent(filter(battlefield(you),non(type(land))))).
instruction(("Captain Rex Nebula",1),1,slot(1),might(brief(size))).
instruction(("Captain Rex Nebula",1),1,slot(1),might(presence)).
instruction(("Captain Rex Nebula",1),1,slot(1),might(brief(traits))).
instruction(("Captain Rex Nebula",1),1,slot(1),might(counters)).

card("Captain Ripley Vance").
legal("Captain Ripley Vance").
printed_size("Captain Ripley Vance",3,2).
mana_value("Captain Ripley Vance",3).
cost_symbol("Captain Ripley Vance",1,r).
identity("Captain Ripley Vance",r).
printed("Captain Ripley Vance",supertype(legendary)).
printed("Captain Ripley Vance",type(creature)).
printed("Captain Ripley Vance",subtype(creature,"Human")).
printed("Captain Ripley Vance",subtype(creature,"Pirate")).
printed("Captain Ripley Vance",color(r)).
printed("Captain Ripley Vance",ability(("Captain Ripley Vance",1))).
ability(("Captain Ripley Vance",1),triggered).
targeted(("Captain Ripley Vance",1)).
may_trigger(("Captain Ripley Vance",1),cast(you,filter(self,anything))).
target(("Captain Ripley Vance",1),1,1,1,any).
instruction(("Captain Ripley Vance",1),1,slot(1),might(counters)).
instruction(("Captain Ripley Vance",1),1,self,might(counters)).
instruction(("Captain Ripley Vance",1),1,all,might(counters)).
instruction(("Captain Ripley Vance",1),1,slot(1),might(damage)).
instruction(("Captain Ripley Vance",1),1,self,might(damage)).
instruction(("Captain Ripley Vance",1),1,all,might(damage)).
instruction(("Captain Ripley Vance",1),1,game,might(life)).

card("Captain Sisay").
legal("Captain Sisay").
printed_size("Captain Sisay",2,2).
mana_value("Captain Sisay",4).
cost_symbol("Captain Sisay",1,g).
cost_symbol("Captain Sisay",2,w).
identity("Captain Sisay",w).
identity("Captain Sisay",g).
printed("Captain Sisay",supertype(legendary)).
printed("Captain Sisay",type(creature)).
printed("Captain Sisay",subtype(creature,"Human")).
printed("Captain Sisay",subtype(creature,"Soldier")).
printed("Captain Sisay",color(w)).
printed("Captain Sisay",color(g)).
printed("Captain Sisay",ability(("Captain Sisay",1))).
ability(("Captain Sisay",1),activated).
tap_cost(("Captain Sisay",1)).
instruction(("Captain Sisay",1),1,game,might(cards)).

card("Captain Storm, Cosmium Raider").
legal("Captain Storm, Cosmium Raider").
printed_size("Captain Storm, Cosmium Raider",2,2).
mana_value("Captain Storm, Cosmium Raider",2).
cost_symbol("Captain Storm, Cosmium Raider",1,u).
cost_symbol("Captain Storm, Cosmium Raider",2,r).
identity("Captain Storm, Cosmium Raider",u).
identity("Captain Storm, Cosmium Raider",r).
printed("Captain Storm, Cosmium Raider",supertype(legendary)).
printed("Captain Storm, Cosmium Raider",type(creature)).
printed("Captain Storm, Cosmium Raider",subtype(creature,"Human")).
printed("Captain Storm, Cosmium Raider",subtype(creature,"Pirate")).
printed("Captain Storm, Cosmium Raider",color(u)).
printed("Captain Storm, Cosmium Raider",color(r)).
printed("Captain Storm, Cosmium Raider",ability(("Captain Storm, Cosmium Raider",1))).
ability(("Captain Storm, Cosmium Raider",1),triggered).
targeted(("Captain Storm, Cosmium Raider",1)).
triggers(("Captain Storm, Cosmium Raider",1),enters(filter(battlefield(you),type(artifact)))).
target(("Captain Storm, Cosmium Raider",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Pirate")))).
instruction(("Captain Storm, Cosmium Raider",1),1,slot(1),put("+1/+1",1)).

card("Captain Vargus Wrath").
legal("Captain Vargus Wrath").
printed_size("Captain Vargus Wrath",1,1).
mana_value("Captain Vargus Wrath",2).
cost_symbol("Captain Vargus Wrath",1,u).
cost_symbol("Captain Vargus Wrath",2,r).
identity("Captain Vargus Wrath",u).
identity("Captain Vargus Wrath",r).
printed("Captain Vargus Wrath",supertype(legendary)).
printed("Captain Vargus Wrath",type(creature)).
printed("Captain Vargus Wrath",subtype(creature,"Orc")).
printed("Captain Vargus Wrath",subtype(creature,"Pirate")).
printed("Captain Vargus Wrath",color(u)).
printed("Captain Vargus Wrath",color(r)).
printed("Captain Vargus Wrath",ability(("Captain Vargus Wrath",1))).
ability(("Captain Vargus Wrath",1),triggered).
lasting(("Captain Vargus Wrath",1)).
unmodelled(("Captain Vargus Wrath",1),size,filter(battlefield(you),subtype(creature,"Pirate"))).

card("Captain's Call").
legal("Captain's Call").
mana_value("Captain's Call",4).
cost_symbol("Captain's Call",1,w).
identity("Captain's Call",w).
printed("Captain's Call",type(sorcery)).
printed("Captain's Call",color(w)).
printed("Captain's Call",ability(("Captain's Call",1))).
ability(("Captain's Call",1),spell).
instruction(("Captain's Call",1),1,game,might(newcomers)).

card("Captain's Claws").
legal("Captain's Claws").
mana_value("Captain's Claws",2).
printed("Captain's Claws",type(artifact)).
printed("Captain's Claws",subtype(artifact,"Equipment")).
printed("Captain's Claws",keyword("equip")).
printed("Captain's Claws",ability(("Captain's Claws",1))).
ability(("Captain's Claws",1),static).
continuous(("Captain's Claws",1),1,filter(attached,anything),always).
change(("Captain's Claws",1),1,boost(1,0)).
printed("Captain's Claws",ability(("Captain's Claws",2))).
ability(("Captain's Claws",2),triggered).
printed("Captain's Claws",ability(("Captain's Claws",3))).
ability(("Captain's Claws",3),activated).
targeted(("Captain's Claws",3)).
target(("Captain's Claws",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Captain's Claws",3),1,slot(1),attach).

card("Captain's Defense").
mana_value("Captain's Defense",1).
cost_symbol("Captain's Defense",1,w).
identity("Captain's Defense",w).
printed("Captain's Defense",type(instant)).
printed("Captain's Defense",color(w)).
printed("Captain's Defense",ability(("Captain's Defense",1))).
ability(("Captain's Defense",1),spell).
targeted(("Captain's Defense",1)).
lasting(("Captain's Defense",1)).
continuous(("Captain's Defense",1),1,filter(target,anything),always).
change(("Captain's Defense",1),1,boost(2,2)).
target(("Captain's Defense",1),1,1,1,permanent(filter(only(battlefield(everyone),mark("blocking")),type(creature)))).
instruction(("Captain's Defense",1),1,slot(1),boost(2,2)).
instruction(("Captain's Defense",1),2,game,draw).

card("Captain's Hook").
legal("Captain's Hook").
mana_value("Captain's Hook",3).
printed("Captain's Hook",type(artifact)).
printed("Captain's Hook",subtype(artifact,"Equipment")).
printed("Captain's Hook",keyword("equip")).
printed("Captain's Hook",ability(("Captain's Hook",1))).
ability(("Captain's Hook",1),static).
continuous(("Captain's Hook",1),1,filter(attached,anything),always).
change(("Captain's Hook",1),1,boost(2,0)).
change(("Captain's Hook",1),1,add(keyword("menace"))).
change(("Captain's Hook",1),1,add(subtype(creature,"Pirate"))).
printed("Captain's Hook",ability(("Captain's Hook",2))).
ability(("Captain's Hook",2),triggered).
may_trigger(("Captain's Hook",2),effect).
instruction(("Captain's Hook",2),1,all,might(presence)).
instruction(("Captain's Hook",2),1,game,might(cards)).
printed("Captain's Hook",ability(("Captain's Hook",3))).
ability(("Captain's Hook",3),activated).
targeted(("Captain's Hook",3)).
target(("Captain's Hook",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Captain's Hook",3),1,slot(1),attach).

card("Captain's Maneuver").
legal("Captain's Maneuver").
mana_value("Captain's Maneuver",2).
cost_symbol("Captain's Maneuver",1,r).
cost_symbol("Captain's Maneuver",2,w).
identity("Captain's Maneuver",w).
identity("Captain's Maneuver",r).
printed("Captain's Maneuver",type(instant)).
printed("Captain's Maneuver",color(w)).
printed("Captain's Maneuver",color(r)).
printed("Captain's Maneuver",ability(("Captain's Maneuver",1))).
ability(("Captain's Maneuver",1),spell).
targeted(("Captain's Maneuver",1)).
target(("Captain's Maneuver",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Captain's Maneuver",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
target(("Captain's Maneuver",1),1,1,1,player(everyone)).
target(("Captain's Maneuver",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Captain's Maneuver",1),2,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
target(("Captain's Maneuver",1),2,1,1,player(everyone)).
target_limit(("Captain's Maneuver",1),2,distinct).
instruction(("Captain's Maneuver",1),1,future,might(shield)).
instruction(("Captain's Maneuver",1),1,slot(2),might(redirecting)).
x_symbols("Captain's Maneuver",1).

card("Captivating Cave").
legal("Captivating Cave").
printed("Captivating Cave",type(land)).
printed("Captivating Cave",subtype(land,"Cave")).
printed("Captivating Cave",ability(("Captivating Cave",1))).
ability(("Captivating Cave",1),activated).
tap_cost(("Captivating Cave",1)).
adds(("Captivating Cave",1),mana(c,1)).
instruction(("Captivating Cave",1),1,game,might(mana)).
printed("Captivating Cave",ability(("Captivating Cave",2))).
ability(("Captivating Cave",2),activated).
tap_cost(("Captivating Cave",2)).
adds(("Captivating Cave",2),mana(any_color,1)).
instruction(("Captivating Cave",2),1,game,might(mana)).
printed("Captivating Cave",ability(("Captivating Cave",3))).
ability(("Captivating Cave",3),activated).
tap_cost(("Captivating Cave",3)).
targeted(("Captivating Cave",3)).
cost(("Captivating Cave",3),give(sacrifice,1,filter(self,anything))).
target(("Captivating Cave",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Captivating Cave",3),1,slot(1),put("+1/+1",2)).

card("Captivating Crew").
legal("Captivating Crew").
printed_size("Captivating Crew",4,3).
mana_value("Captivating Crew",4).
cost_symbol("Captivating Crew",1,r).
identity("Captivating Crew",r).
printed("Captivating Crew",type(creature)).
printed("Captivating Crew",subtype(creature,"Human")).
printed("Captivating Crew",subtype(creature,"Pirate")).
printed("Captivating Crew",color(r)).
printed("Captivating Crew",ability(("Captivating Crew",1))).
ability(("Captivating Crew",1),activated).
targeted(("Captivating Crew",1)).
lasting(("Captivating Crew",1)).
continuous(("Captivating Crew",1),1,filter(target,anything),always).
change(("Captivating Crew",1),1,take_control).
change(("Captivating Crew",1),1,add(keyword("haste"))).
target(("Captivating Crew",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Captivating Crew",1),1,slot(1),seize(turn)).
instruction(("Captivating Crew",1),2,slot(1),untap).
instruction(("Captivating Crew",1),3,slot(1),grant("haste")).

card("Captivating Crossroads").
printed("Captivating Crossroads",type(land)).
choice("Captivating Crossroads",color,colors).
printed("Captivating Crossroads",ability(("Captivating Crossroads",1))).
ability(("Captivating Crossroads",1),static).
on_entering(("Captivating Crossroads",1)).
instruction(("Captivating Crossroads",1),1,self,might(tapped)).
printed("Captivating Crossroads",ability(("Captivating Crossroads",2))).
ability(("Captivating Crossroads",2),static).
printed("Captivating Crossroads",ability(("Captivating Crossroads",3))).
ability(("Captivating Crossroads",3),activated).
tap_cost(("Captivating Crossroads",3)).
adds(("Captivating Crossroads",3),mana(chosen(color),1)).
instruction(("Captivating Crossroads",3),1,game,might(mana)).

card("Captivating Glance").
legal("Captivating Glance").
mana_value("Captivating Glance",3).
cost_symbol("Captivating Glance",1,u).
identity("Captivating Glance",u).
printed("Captivating Glance",type(enchantment)).
printed("Captivating Glance",subtype(enchantment,"Aura")).
printed("Captivating Glance",color(u)).
printed("Captivating Glance",keyword("enchant")).
printed("Captivating Glance",ability(("Captivating Glance",1))).
ability(("Captivating Glance",1),static).
enchants(("Captivating Glance",1)).
target(("Captivating Glance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Captivating Glance",ability(("Captivating Glance",2))).
ability(("Captivating Glance",2),triggered).
lasting(("Captivating Glance",2)).
unmodelled(("Captivating Glance",2),control,filter(target,anything)).
may_trigger(("Captivating Glance",2),turn_ends(you)).
instruction(("Captivating Glance",2),1,all,might(control)).

card("Captivating Gyre").
legal("Captivating Gyre").
mana_value("Captivating Gyre",6).
cost_symbol("Captivating Gyre",1,u).
cost_symbol("Captivating Gyre",2,u).
identity("Captivating Gyre",u).
printed("Captivating Gyre",type(sorcery)).
printed("Captivating Gyre",color(u)).
printed("Captivating Gyre",ability(("Captivating Gyre",1))).
ability(("Captivating Gyre",1),spell).
targeted(("Captivating Gyre",1)).
target(("Captivating Gyre",1),1,0,3,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Captivating Gyre",1),1,slot(1),move(bounce)).

card("Captivating Unicorn").
legal("Captivating Unicorn").
printed_size("Captivating Unicorn",4,4).
mana_value("Captivating Unicorn",5).
cost_symbol("Captivating Unicorn",1,w).
identity("Captivating Unicorn",w).
printed("Captivating Unicorn",type(creature)).
printed("Captivating Unicorn",subtype(creature,"Unicorn")).
printed("Captivating Unicorn",color(w)).
printed("Captivating Unicorn",ability(("Captivating Unicorn",1))).
ability(("Captivating Unicorn",1),triggered).
targeted(("Captivating Unicorn",1)).
triggers(("Captivating Unicorn",1),enters(filter(battlefield(you),type(enchantment)))).
target(("Captivating Unicorn",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Captivating Unicorn",1),1,slot(1),tap).

card("Captivating Vampire").
legal("Captivating Vampire").
printed_size("Captivating Vampire",2,2).
mana_value("Captivating Vampire",3).
cost_symbol("Captivating Vampire",1,b).
cost_symbol("Captivating Vampire",2,b).
identity("Captivating Vampire",b).
printed("Captivating Vampire",type(creature)).
printed("Captivating Vampire",subtype(creature,"Vampire")).
printed("Captivating Vampire",color(b)).
printed("Captivating Vampire",ability(("Captivating Vampire",1))).
ability(("Captivating Vampire",1),static).
continuous(("Captivating Vampire",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Vampire"),type(creature))),always).
change(("Captivating Vampire",1),1,boost(1,1)).
printed("Captivating Vampire",ability(("Captivating Vampire",2))).
ability(("Captivating Vampire",2),activated).
targeted(("Captivating Vampire",2)).
lasting(("Captivating Vampire",2)).
continuous(("Captivating Vampire",2),1,filter(target,anything),always).
change(("Captivating Vampire",2),1,take_control).
change(("Captivating Vampire",2),1,add(subtype(creature,"Vampire"))).
cost(("Captivating Vampire",2),give(tap,5,filter(battlefield(you),subtype(creature,"Vampire")))).
target(("Captivating Vampire",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Captivating Vampire",2),1,slot(1),seize(game)).
instruction(("Captivating Vampire",2),2,slot(1),might(traits)).
instruction(("Captivating Vampire",2),2,slot(1),might(size)).
instruction(("Captivating Vampire",2),2,slot(1),might(presence)).
instruction(("Captivating Vampire",2),2,slot(1),might(counters)).

card("Captive Audience").
legal("Captive Audience").
mana_value("Captive Audience",7).
cost_symbol("Captive Audience",1,b).
cost_symbol("Captive Audience",2,r).
identity("Captive Audience",b).
identity("Captive Audience",r).
printed("Captive Audience",type(enchantment)).
printed("Captive Audience",color(b)).
printed("Captive Audience",color(r)).
printed("Captive Audience",ability(("Captive Audience",1))).
ability(("Captive Audience",1),static).
on_entering(("Captive Audience",1)).
instruction(("Captive Audience",1),1,self,might(control)).
printed("Captive Audience",ability(("Captive Audience",2))).
ability(("Captive Audience",2),triggered).
may_trigger(("Captive Audience",2),turn_begins(you)).
instruction(("Captive Audience",2),1,self,might(traits)).
instruction(("Captive Audience",2),1,self,might(size)).
instruction(("Captive Audience",2),1,self,might(presence)).
instruction(("Captive Audience",2),1,self,might(counters)).
instruction(("Captive Audience",2),1,game,might(life)).
instruction(("Captive Audience",2),1,game,might(cards)).
instruction(("Captive Audience",2),1,game,might(newcomers)).

card("Captive Flame").
legal("Captive Flame").
mana_value("Captive Flame",3).
cost_symbol("Captive Flame",1,r).
identity("Captive Flame",r).
printed("Captive Flame",type(enchantment)).
printed("Captive Flame",color(r)).
printed("Captive Flame",ability(("Captive Flame",1))).
ability(("Captive Flame",1),activated).
targeted(("Captive Flame",1)).
lasting(("Captive Flame",1)).
continuous(("Captive Flame",1),1,filter(target,anything),always).
change(("Captive Flame",1),1,boost(1,0)).
target(("Captive Flame",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Captive Flame",1),1,slot(1),boost(1,0)).

card("Captive Weird").
legal("Captive Weird").
printed_size("Captive Weird",1,3).
mana_value("Captive Weird",1).
cost_symbol("Captive Weird",1,u).
identity("Captive Weird",u).
identity("Captive Weird",r).
printed("Captive Weird",type(creature)).
printed("Captive Weird",subtype(creature,"Weird")).
printed("Captive Weird",color(u)).
printed("Captive Weird",keyword("defender")).
printed("Captive Weird",ability(("Captive Weird",1))).
ability(("Captive Weird",1),activated).
instruction(("Captive Weird",1),1,self,might(traits)).
instruction(("Captive Weird",1),1,self,might(size)).
instruction(("Captive Weird",1),1,self,might(presence)).
instruction(("Captive Weird",1),1,self,might(counters)).
face_of("Captive Weird","Captive Weird // Compleated Conjurer",1).

card("Capture of Jingzhou").
legal("Capture of Jingzhou").
mana_value("Capture of Jingzhou",5).
cost_symbol("Capture of Jingzhou",1,u).
cost_symbol("Capture of Jingzhou",2,u).
identity("Capture of Jingzhou",u).
printed("Capture of Jingzhou",type(sorcery)).
printed("Capture of Jingzhou",color(u)).
printed("Capture of Jingzhou",ability(("Capture of Jingzhou",1))).
ability(("Capture of Jingzhou",1),spell).

card("Capture Sphere").
legal("Capture Sphere").
mana_value("Capture Sphere",4).
cost_symbol("Capture Sphere",1,u).
identity("Capture Sphere",u).
printed("Capture Sphere",type(enchantment)).
printed("Capture Sphere",subtype(enchantment,"Aura")).
printed("Capture Sphere",color(u)).
printed("Capture Sphere",keyword("flash")).
printed("Capture Sphere",keyword("enchant")).
printed("Capture Sphere",ability(("Capture Sphere",1))).
ability(("Capture Sphere",1),static).
enchants(("Capture Sphere",1)).
target(("Capture Sphere",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Capture Sphere",ability(("Capture Sphere",2))).
ability(("Capture Sphere",2),triggered).
triggers(("Capture Sphere",2),enters(filter(self,anything))).
instruction(("Capture Sphere",2),1,each(filter(attached,anything)),tap).
printed("Capture Sphere",ability(("Capture Sphere",3))).
ability(("Capture Sphere",3),static).
governs(("Capture Sphere",3),stays_tapped,filter(attached,anything),always).

card("Captured by Lagacs").
legal("Captured by Lagacs").
mana_value("Captured by Lagacs",3).
cost_symbol("Captured by Lagacs",1,g).
cost_symbol("Captured by Lagacs",2,w).
identity("Captured by Lagacs",w).
identity("Captured by Lagacs",g).
printed("Captured by Lagacs",type(enchantment)).
printed("Captured by Lagacs",subtype(enchantment,"Aura")).
printed("Captured by Lagacs",color(w)).
printed("Captured by Lagacs",color(g)).
printed("Captured by Lagacs",keyword("enchant")).
printed("Captured by Lagacs",ability(("Captured by Lagacs",1))).
ability(("Captured by Lagacs",1),static).
enchants(("Captured by Lagacs",1)).
target(("Captured by Lagacs",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Captured by Lagacs",ability(("Captured by Lagacs",2))).
ability(("Captured by Lagacs",2),static).
printed("Captured by Lagacs",ability(("Captured by Lagacs",3))).
ability(("Captured by Lagacs",3),triggered).
triggers(("Captured by Lagacs",3),enters(filter(self,anything))).
instruction(("Captured by Lagacs",3),1,all,might(counters)).
instruction(("Captured by Lagacs",3),1,game,might(newcomers)).

card("Captured by the Consulate").
legal("Captured by the Consulate").
mana_value("Captured by the Consulate",4).
cost_symbol("Captured by the Consulate",1,w).
identity("Captured by the Consulate",w).
printed("Captured by the Consulate",type(enchantment)).
printed("Captured by the Consulate",subtype(enchantment,"Aura")).
printed("Captured by the Consulate",color(w)).
printed("Captured by the Consulate",keyword("enchant")).
printed("Captured by the Consulate",ability(("Captured by the Consulate",1))).
ability(("Captured by the Consulate",1),static).
enchants(("Captured by the Consulate",1)).
target(("Captured by the Consulate",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
printed("Captured by the Consulate",ability(("Captured by the Consulate",2))).
ability(("Captured by the Consulate",2),static).
printed("Captured by the Consulate",ability(("Captured by the Consulate",3))).
ability(("Captured by the Consulate",3),triggered).
targeted(("Captured by the Consulate",3)).
triggers(("Captured by the Consulate",3),cast(opponents,filter(self,anything))).
triggers_if(("Captured by the Consulate",3),unknown).
instruction(("Captured by the Consulate",3),1,all,might(stack)).

card("Captured Sunlight").
legal("Captured Sunlight").
mana_value("Captured Sunlight",4).
cost_symbol("Captured Sunlight",1,g).
cost_symbol("Captured Sunlight",2,w).
identity("Captured Sunlight",w).
identity("Captured Sunlight",g).
printed("Captured Sunlight",type(sorcery)).
printed("Captured Sunlight",color(w)).
printed("Captured Sunlight",color(g)).
printed("Captured Sunlight",keyword("cascade")).
printed("Captured Sunlight",ability(("Captured Sunlight",1))).
ability(("Captured Sunlight",1),spell).
instruction(("Captured Sunlight",1),1,players(you),gain_life(4)).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Caradora, Heart of Alacria").
legal("Caradora, Heart of Alacria").
printed_size("Caradora, Heart of Alacria",4,2).
mana_value("Caradora, Heart of Alacria",4).
cost_symbol("Caradora, Heart of Alacria",1,g).
cost_symbol("Caradora, Heart of Alacria",2,w).
identity("Caradora, Heart of Alacria",w).
identity("Caradora, Heart of Alacria",g).
printed("Caradora, Heart of Alacria",supertype(legendary)).
printed("Caradora, Heart of Alacria",type(creature)).
printed("Caradora, Heart of Alacria",subtype(creature,"Human")).
printed("Caradora, Heart of Alacria",subtype(creature,"Knight")).
printed("Caradora, Heart of Alacria",color(w)).
printed("Caradora, Heart of Alacria",color(g)).
printed("Caradora, Heart of Alacria",ability(("Caradora, Heart of Alacria",1))).
ability(("Caradora, Heart of Alacria",1),triggered).
triggers(("Caradora, Heart of Alacria",1),enters(filter(self,anything))).
instruction(("Caradora, Heart of Alacria",1),1,game,might(cards)).
printed("Caradora, Heart of Alacria",ability(("Caradora, Heart of Alacria",2))).
ability(("Caradora, Heart of Alacria",2),static).
governs(("Caradora, Heart of Alacria",2),more_counters("+1/+1",plus_one),filter(battlefield(you),either(type(creature),subtype(artifact,"Vehicle"))),always).

card("Carapace").
legal("Carapace").
mana_value("Carapace",1).
cost_symbol("Carapace",1,g).
identity("Carapace",g).
printed("Carapace",type(enchantment)).
printed("Carapace",subtype(enchantment,"Aura")).
printed("Carapace",color(g)).
printed("Carapace",keyword("enchant")).
printed("Carapace",ability(("Carapace",1))).
ability(("Carapace",1),static).
enchants(("Carapace",1)).
target(("Carapace",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Carapace",ability(("Carapace",2))).
ability(("Carapace",2),static).
continuous(("Carapace",2),1,filter(attached,anything),always).
change(("Carapace",2),1,boost(0,2)).
printed("Carapace",ability(("Carapace",3))).
ability(("Carapace",3),activated).
cost(("Carapace",3),give(sacrifice,1,filter(self,anything))).
instruction(("Carapace",3),1,all,might(shield)).

card("Carapace Forger").
legal("Carapace Forger").
printed_size("Carapace Forger",2,2).
mana_value("Carapace Forger",2).
cost_symbol("Carapace Forger",1,g).
identity("Carapace Forger",g).
printed("Carapace Forger",type(creature)).
printed("Carapace Forger",subtype(creature,"Elf")).
printed("Carapace Forger",subtype(creature,"Artificer")).
printed("Carapace Forger",color(g)).
printed("Carapace Forger",ability(("Carapace Forger",1))).
ability(("Carapace Forger",1),static).
continuous(("Carapace Forger",1),1,filter(self,anything),at_least(count(filter(battlefield(you),type(artifact))),3)).
change(("Carapace Forger",1),1,boost(2,2)).

card("Caravan Escort").
legal("Caravan Escort").
printed_size("Caravan Escort",1,1).
mana_value("Caravan Escort",1).
cost_symbol("Caravan Escort",1,w).
identity("Caravan Escort",w).
printed("Caravan Escort",type(creature)).
printed("Caravan Escort",subtype(creature,"Human")).
printed("Caravan Escort",subtype(creature,"Knight")).
printed("Caravan Escort",color(w)).
printed("Caravan Escort",keyword("level up")).
printed("Caravan Escort",ability(("Caravan Escort",1))).
ability(("Caravan Escort",1),activated).
instruction(("Caravan Escort",1),1,self,put("level",1)).
printed("Caravan Escort",ability(("Caravan Escort",2))).
ability(("Caravan Escort",2),static).
continuous(("Caravan Escort",2),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),1),non(at_least(total(counters("level"),filter(self,anything)),5)))).
change(("Caravan Escort",2),1,set_size(2,2)).
governs(("Caravan Escort",2),unread(shrinking),filter(self,anything),always).
printed("Caravan Escort",ability(("Caravan Escort",3))).
ability(("Caravan Escort",3),static).
continuous(("Caravan Escort",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),5)).
change(("Caravan Escort",3),1,set_size(5,5)).
governs(("Caravan Escort",3),unread(shrinking),filter(self,anything),always).
printed("Caravan Escort",ability(("Caravan Escort",4))).
ability(("Caravan Escort",4),static).
continuous(("Caravan Escort",4),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),5)).
change(("Caravan Escort",4),1,add(keyword("first strike"))).

card("Caravan Hurda").
legal("Caravan Hurda").
printed_size("Caravan Hurda",1,5).
mana_value("Caravan Hurda",5).
cost_symbol("Caravan Hurda",1,w).
identity("Caravan Hurda",w).
printed("Caravan Hurda",type(creature)).
printed("Caravan Hurda",subtype(creature,"Giant")).
printed("Caravan Hurda",color(w)).
printed("Caravan Hurda",keyword("lifelink")).

card("Caravan Vigil").
legal("Caravan Vigil").
mana_value("Caravan Vigil",1).
cost_symbol("Caravan Vigil",1,g).
identity("Caravan Vigil",g).
printed("Caravan Vigil",type(sorcery)).
printed("Caravan Vigil",color(g)).
printed("Caravan Vigil",ability(("Caravan Vigil",1))).
ability(("Caravan Vigil",1),spell).
instruction(("Caravan Vigil",1),1,future,might(anything)).

card("Carbonize").
legal("Carbonize").
mana_value("Carbonize",3).
cost_symbol("Carbonize",1,r).
identity("Carbonize",r).
printed("Carbonize",type(instant)).
printed("Carbonize",color(r)).
printed("Carbonize",ability(("Carbonize",1))).
ability(("Carbonize",1),spell).
targeted(("Carbonize",1)).
target(("Carbonize",1),1,1,1,any).
instruction(("Carbonize",1),1,slot(1),might(damage)).
instruction(("Carbonize",1),1,game,might(life)).
instruction(("Carbonize",1),1,future,might(presence)).
instruction(("Carbonize",1),1,game,might(cards)).

card("Cardboard Carapace").
mana_value("Cardboard Carapace",6).
cost_symbol("Cardboard Carapace",1,g).
identity("Cardboard Carapace",g).
printed("Cardboard Carapace",type(enchantment)).
printed("Cardboard Carapace",subtype(enchantment,"Aura")).
printed("Cardboard Carapace",color(g)).
printed("Cardboard Carapace",keyword("enchant")).
printed("Cardboard Carapace",ability(("Cardboard Carapace",1))).
ability(("Cardboard Carapace",1),static).
enchants(("Cardboard Carapace",1)).
target(("Cardboard Carapace",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Cardboard Carapace",ability(("Cardboard Carapace",2))).
ability(("Cardboard Carapace",2),static).
unmodelled(("Cardboard Carapace",2),size,filter(attached,anything)).

card("Cardpecker").
printed_size("Cardpecker",1,1).
mana_value("Cardpecker",2).
cost_symbol("Cardpecker",1,w).
identity("Cardpecker",w).
printed("Cardpecker",type(creature)).
printed("Cardpecker",subtype(creature,"Bird")).
printed("Cardpecker",color(w)).
printed("Cardpecker",keyword("flying")).
printed("Cardpecker",ability(("Cardpecker",1))).
ability(("Cardpecker",1),static).

card("Careening Mine Cart").
legal("Careening Mine Cart").
printed_size("Careening Mine Cart",3,3).
mana_value("Careening Mine Cart",3).
printed("Careening Mine Cart",type(artifact)).
printed("Careening Mine Cart",subtype(artifact,"Vehicle")).
printed("Careening Mine Cart",keyword("crew")).
printed("Careening Mine Cart",ability(("Careening Mine Cart",1))).
ability(("Careening Mine Cart",1),triggered).
printed("Careening Mine Cart",ability(("Careening Mine Cart",2))).
ability(("Careening Mine Cart",2),activated).
lasting(("Careening Mine Cart",2)).
on_source(("Careening Mine Cart",2)).
continuous(("Careening Mine Cart",2),1,filter(target,anything),always).
change(("Careening Mine Cart",2),1,add(type(artifact))).
change(("Careening Mine Cart",2),1,add(type(creature))).
cost(("Careening Mine Cart",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Careening Mine Cart",2),1,self,begin(turn)).
instruction(("Careening Mine Cart",2),1,self,otherwise(brief(traits))).
instruction(("Careening Mine Cart",2),1,self,otherwise(brief(size))).
instruction(("Careening Mine Cart",2),1,self,otherwise(presence)).
instruction(("Careening Mine Cart",2),1,self,otherwise(counters)).

card("Carefree Swinemaster").
legal("Carefree Swinemaster").
printed_size("Carefree Swinemaster",1,4).
mana_value("Carefree Swinemaster",3).
cost_symbol("Carefree Swinemaster",1,g).
identity("Carefree Swinemaster",g).
printed("Carefree Swinemaster",type(creature)).
printed("Carefree Swinemaster",subtype(creature,"Gnome")).
printed("Carefree Swinemaster",subtype(creature,"Ranger")).
printed("Carefree Swinemaster",color(g)).
printed("Carefree Swinemaster",ability(("Carefree Swinemaster",1))).
ability(("Carefree Swinemaster",1),triggered).

card("Careful Consideration").
legal("Careful Consideration").
mana_value("Careful Consideration",4).
cost_symbol("Careful Consideration",1,u).
cost_symbol("Careful Consideration",2,u).
identity("Careful Consideration",u).
printed("Careful Consideration",type(instant)).
printed("Careful Consideration",color(u)).
printed("Careful Consideration",ability(("Careful Consideration",1))).
ability(("Careful Consideration",1),spell).
targeted(("Careful Consideration",1)).
target(("Careful Consideration",1),1,1,1,player(everyone)).
instruction(("Careful Consideration",1),1,game,might(cards)).

card("Careful Cultivation").
legal("Careful Cultivation").
mana_value("Careful Cultivation",3).
cost_symbol("Careful Cultivation",1,g).
identity("Careful Cultivation",g).
printed("Careful Cultivation",type(enchantment)).
printed("Careful Cultivation",subtype(enchantment,"Aura")).
printed("Careful Cultivation",color(g)).
printed("Careful Cultivation",keyword("enchant")).
printed("Careful Cultivation",ability(("Careful Cultivation",1))).
ability(("Careful Cultivation",1),static).
enchants(("Careful Cultivation",1)).
target(("Careful Cultivation",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
printed("Careful Cultivation",ability(("Careful Cultivation",2))).
ability(("Careful Cultivation",2),static).
ability(("Careful Cultivation",4),activated).
tap_cost(("Careful Cultivation",4)).
adds(("Careful Cultivation",4),mana(g,2)).
instruction(("Careful Cultivation",4),1,game,might(mana)).
continuous(("Careful Cultivation",2),1,filter(attached,anything),exists(filter(attached,type(creature)))).
change(("Careful Cultivation",2),1,boost(1,3)).
change(("Careful Cultivation",2),1,add(keyword("reach"))).
change(("Careful Cultivation",2),1,add(ability(("Careful Cultivation",4)))).
printed("Careful Cultivation",ability(("Careful Cultivation",3))).
ability(("Careful Cultivation",3),activated).
cost(("Careful Cultivation",3),give(discard,1,filter(self,anything))).
restriction(("Careful Cultivation",3),elsewhere).

card("Careful Study").
legal("Careful Study").
mana_value("Careful Study",1).
cost_symbol("Careful Study",1,u).
identity("Careful Study",u).
printed("Careful Study",type(sorcery)).
printed("Careful Study",color(u)).
printed("Careful Study",ability(("Careful Study",1))).
ability(("Careful Study",1),spell).
instruction(("Careful Study",1),1,game,draw).
instruction(("Careful Study",1),2,game,might(cards)).

card("Careful Study (Spellbook Seeker)").
true_name("Careful Study (Spellbook Seeker)","Careful Study").
mana_value("Careful Study (Spellbook Seeker)",1).
cost_symbol("Careful Study (Spellbook Seeker)",1,u).
identity("Careful Study (Spellbook Seeker)",u).
printed("Careful Study (Spellbook Seeker)",type(sorcery)).
printed("Careful Study (Spellbook Seeker)",color(u)).
unreadable("Careful Study (Spellbook Seeker)").
printed("Careful Study (Spellbook Seeker)",ability(("Careful Study (Spellbook Seeker)",1))).
ability(("Careful Study (Spellbook Seeker)",1),static).
unmodelled(("Careful Study (Spellbook Seeker)",1),mana,filter(self,anything)).
unmodelled(("Careful Study (Spellbook Seeker)",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Careful Study (Spellbook Seeker)",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Careful Study (Spellbook Seeker)",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Careful Study (Spellbook Seeker)",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Careful Study (Spellbook Seeker)",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Careful Study (Spellbook Seeker)",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Careful Study (Spellbook Seeker)",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Careful Study (Spellbook Seeker)",1)).
face_of("Careful Study (Spellbook Seeker)","Spellbook Seeker // Careful Study",2).

card("Caregiver").
legal("Caregiver").
printed_size("Caregiver",1,1).
mana_value("Caregiver",1).
cost_symbol("Caregiver",1,w).
identity("Caregiver",w).
printed("Caregiver",type(creature)).
printed("Caregiver",subtype(creature,"Human")).
printed("Caregiver",subtype(creature,"Cleric")).
printed("Caregiver",color(w)).
printed("Caregiver",ability(("Caregiver",1))).
ability(("Caregiver",1),activated).
targeted(("Caregiver",1)).
cost(("Caregiver",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Caregiver",1),1,1,1,any).
instruction(("Caregiver",1),1,future,might(shield)).

card("Careless Celebrant").
legal("Careless Celebrant").
printed_size("Careless Celebrant",2,1).
mana_value("Careless Celebrant",2).
cost_symbol("Careless Celebrant",1,r).
identity("Careless Celebrant",r).
printed("Careless Celebrant",type(creature)).
printed("Careless Celebrant",subtype(creature,"Satyr")).
printed("Careless Celebrant",subtype(creature,"Shaman")).
printed("Careless Celebrant",color(r)).
printed("Careless Celebrant",ability(("Careless Celebrant",1))).
ability(("Careless Celebrant",1),triggered).
targeted(("Careless Celebrant",1)).
triggers(("Careless Celebrant",1),dies(filter(self,anything))).
target(("Careless Celebrant",1),1,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
instruction(("Careless Celebrant",1),1,slot(1),damage(2)).

card("Caress of Phyrexia").
legal("Caress of Phyrexia").
mana_value("Caress of Phyrexia",5).
cost_symbol("Caress of Phyrexia",1,b).
cost_symbol("Caress of Phyrexia",2,b).
identity("Caress of Phyrexia",b).
printed("Caress of Phyrexia",type(sorcery)).
printed("Caress of Phyrexia",color(b)).
printed("Caress of Phyrexia",ability(("Caress of Phyrexia",1))).
ability(("Caress of Phyrexia",1),spell).
targeted(("Caress of Phyrexia",1)).
target(("Caress of Phyrexia",1),1,1,1,player(everyone)).
instruction(("Caress of Phyrexia",1),1,slot(1),might(counters)).
instruction(("Caress of Phyrexia",1),1,game,might(life)).
instruction(("Caress of Phyrexia",1),1,game,might(cards)).

card("Caretaker's Talent").
legal("Caretaker's Talent").
mana_value("Caretaker's Talent",3).
cost_symbol("Caretaker's Talent",1,w).
identity("Caretaker's Talent",w).
printed("Caretaker's Talent",type(enchantment)).
printed("Caretaker's Talent",subtype(enchantment,"Class")).
printed("Caretaker's Talent",color(w)).
printed("Caretaker's Talent",ability(("Caretaker's Talent",1))).
ability(("Caretaker's Talent",1),triggered).
may_trigger(("Caretaker's Talent",1),enters(filter(only(battlefield(you),token),anything))).
instruction(("Caretaker's Talent",1),1,game,draw).
printed("Caretaker's Talent",ability(("Caretaker's Talent",2))).
ability(("Caretaker's Talent",2),activated).
instruction(("Caretaker's Talent",2),1,future,might(anything)).
printed("Caretaker's Talent",ability(("Caretaker's Talent",3))).
ability(("Caretaker's Talent",3),static).
ability(("Caretaker's Talent",6),triggered).
targeted(("Caretaker's Talent",6)).
may_trigger(("Caretaker's Talent",6),effect).
target(("Caretaker's Talent",6),1,1,1,permanent(filter(only(battlefield(you),token),anything))).
instruction(("Caretaker's Talent",6),1,future,might(anything)).
continuous(("Caretaker's Talent",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Caretaker's Talent",3),1,add(ability(("Caretaker's Talent",6)))).
printed("Caretaker's Talent",ability(("Caretaker's Talent",4))).
ability(("Caretaker's Talent",4),activated).
instruction(("Caretaker's Talent",4),1,future,might(anything)).
printed("Caretaker's Talent",ability(("Caretaker's Talent",5))).
ability(("Caretaker's Talent",5),static).
continuous(("Caretaker's Talent",5),1,filter(only(battlefield(you),token),type(creature)),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Caretaker's Talent",5),1,boost(2,2)).

card("Cargo Ship").
legal("Cargo Ship").
printed_size("Cargo Ship",2,3).
mana_value("Cargo Ship",2).
cost_symbol("Cargo Ship",1,u).
identity("Cargo Ship",u).
printed("Cargo Ship",type(artifact)).
printed("Cargo Ship",subtype(artifact,"Vehicle")).
printed("Cargo Ship",color(u)).
printed("Cargo Ship",keyword("flying")).
printed("Cargo Ship",keyword("vigilance")).
printed("Cargo Ship",keyword("crew")).
printed("Cargo Ship",ability(("Cargo Ship",1))).
ability(("Cargo Ship",1),activated).
tap_cost(("Cargo Ship",1)).
adds(("Cargo Ship",1),mana(c,1)).
spending(("Cargo Ship",1),only_to(either(cast(type(artifact)),activate(type(artifact))))).
instruction(("Cargo Ship",1),1,game,might(mana)).
printed("Cargo Ship",ability(("Cargo Ship",2))).
ability(("Cargo Ship",2),activated).
lasting(("Cargo Ship",2)).
on_source(("Cargo Ship",2)).
continuous(("Cargo Ship",2),1,filter(target,anything),always).
change(("Cargo Ship",2),1,add(type(artifact))).
change(("Cargo Ship",2),1,add(type(creature))).
cost(("Cargo Ship",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Cargo Ship",2),1,self,begin(turn)).
instruction(("Cargo Ship",2),1,self,otherwise(brief(traits))).
instruction(("Cargo Ship",2),1,self,otherwise(brief(size))).
instruction(("Cargo Ship",2),1,self,otherwise(presence)).
instruction(("Cargo Ship",2),1,self,otherwise(counters)).

card("Caribou Range").
legal("Caribou Range").
mana_value("Caribou Range",4).
cost_symbol("Caribou Range",1,w).
cost_symbol("Caribou Range",2,w).
identity("Caribou Range",w).
printed("Caribou Range",type(enchantment)).
printed("Caribou Range",subtype(enchantment,"Aura")).
printed("Caribou Range",color(w)).
printed("Caribou Range",keyword("enchant")).
printed("Caribou Range",ability(("Caribou Range",1))).
ability(("Caribou Range",1),static).
enchants(("Caribou Range",1)).
target(("Caribou Range",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
printed("Caribou Range",ability(("Caribou Range",2))).
ability(("Caribou Range",2),static).
ability(("Caribou Range",4),activated).
tap_cost(("Caribou Range",4)).
instruction(("Caribou Range",4),1,game,might(newcomers)).
continuous(("Caribou Range",2),1,filter(attached,anything),always).
change(("Caribou Range",2),1,add(ability(("Caribou Range",4)))).
printed("Caribou Range",ability(("Caribou Range",3))).
ability(("Caribou Range",3),activated).
cost(("Caribou Range",3),give(sacrifice,1,filter(only(battlefield(everyone),token),subtype(creature,"Caribou")))).
instruction(("Caribou Range",3),1,players(you),gain_life(1)).

card("Carmen, Cruel Skymarcher").
legal("Carmen, Cruel Skymarcher").
printed_size("Carmen, Cruel Skymarcher",2,2).
mana_value("Carmen, Cruel Skymarcher",5).
cost_symbol("Carmen, Cruel Skymarcher",1,w).
cost_symbol("Carmen, Cruel Skymarcher",2,b).
identity("Carmen, Cruel Skymarcher",w).
identity("Carmen, Cruel Skymarcher",b).
printed("Carmen, Cruel Skymarcher",supertype(legendary)).
printed("Carmen, Cruel Skymarcher",type(creature)).
printed("Carmen, Cruel Skymarcher",subtype(creature,"Vampire")).
printed("Carmen, Cruel Skymarcher",subtype(creature,"Soldier")).
printed("Carmen, Cruel Skymarcher",color(w)).
printed("Carmen, Cruel Skymarcher",color(b)).
printed("Carmen, Cruel Skymarcher",keyword("flying")).
printed("Carmen, Cruel Skymarcher",ability(("Carmen, Cruel Skymarcher",1))).
ability(("Carmen, Cruel Skymarcher",1),triggered).
may_trigger(("Carmen, Cruel Skymarcher",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Carmen, Cruel Skymarcher",1),1,self,put("+1/+1",1)).
instruction(("Carmen, Cruel Skymarcher",1),2,players(you),gain_life(1)).
printed("Carmen, Cruel Skymarcher",ability(("Carmen, Cruel Skymarcher",2))).
ability(("Carmen, Cruel Skymarcher",2),triggered).
targeted(("Carmen, Cruel Skymarcher",2)).

card("Carnage").
legal("Carnage").
mana_value("Carnage",4).
cost_symbol("Carnage",1,b).
cost_symbol("Carnage",2,r).
identity("Carnage",b).
identity("Carnage",r).
printed("Carnage",type(sorcery)).
printed("Carnage",color(b)).
printed("Carnage",color(r)).
printed("Carnage",ability(("Carnage",1))).
ability(("Carnage",1),spell).
targeted(("Carnage",1)).
target(("Carnage",1),1,1,1,player(opponents)).
instruction(("Carnage",1),1,slot(1),damage(3)).
instruction(("Carnage",1),2,game,might(cards)).
face_of("Carnage","Carnival // Carnage",2).

card("Carnage Altar").
legal("Carnage Altar").
mana_value("Carnage Altar",2).
printed("Carnage Altar",type(artifact)).
printed("Carnage Altar",ability(("Carnage Altar",1))).
ability(("Carnage Altar",1),activated).
cost(("Carnage Altar",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Carnage Altar",1),1,game,draw).

card("Carnage, Crimson Chaos").
legal("Carnage, Crimson Chaos").
printed_size("Carnage, Crimson Chaos",4,3).
mana_value("Carnage, Crimson Chaos",4).
cost_symbol("Carnage, Crimson Chaos",1,b).
cost_symbol("Carnage, Crimson Chaos",2,r).
identity("Carnage, Crimson Chaos",b).
identity("Carnage, Crimson Chaos",r).
printed("Carnage, Crimson Chaos",supertype(legendary)).
printed("Carnage, Crimson Chaos",type(creature)).
printed("Carnage, Crimson Chaos",subtype(creature,"Symbiote")).
printed("Carnage, Crimson Chaos",subtype(creature,"Villain")).
printed("Carnage, Crimson Chaos",color(b)).
printed("Carnage, Crimson Chaos",color(r)).
printed("Carnage, Crimson Chaos",keyword("trample")).
printed("Carnage, Crimson Chaos",keyword("mayhem")).
printed("Carnage, Crimson Chaos",ability(("Carnage, Crimson Chaos",1))).
ability(("Carnage, Crimson Chaos",1),triggered).
targeted(("Carnage, Crimson Chaos",1)).
lasting(("Carnage, Crimson Chaos",1)).
ability(("Carnage, Crimson Chaos",2),static).
ability(("Carnage, Crimson Chaos",3),triggered).
continuous(("Carnage, Crimson Chaos",1),1,filter(target,anything),always).
change(("Carnage, Crimson Chaos",1),1,add(ability(("Carnage, Crimson Chaos",2)))).
change(("Carnage, Crimson Chaos",1),1,add(ability(("Carnage, Crimson Chaos",3)))).
triggers(("Carnage, Crimson Chaos",1),enters(filter(self,anything))).
target(("Carnage, Crimson Chaos",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Carnage, Crimson Chaos",1),1,future,might(anything)).

card("Carnage Gladiator").
legal("Carnage Gladiator").
printed_size("Carnage Gladiator",4,2).
mana_value("Carnage Gladiator",4).
cost_symbol("Carnage Gladiator",1,b).
cost_symbol("Carnage Gladiator",2,r).
identity("Carnage Gladiator",b).
identity("Carnage Gladiator",r).
printed("Carnage Gladiator",type(creature)).
printed("Carnage Gladiator",subtype(creature,"Skeleton")).
printed("Carnage Gladiator",subtype(creature,"Warrior")).
printed("Carnage Gladiator",color(b)).
printed("Carnage Gladiator",color(r)).
printed("Carnage Gladiator",ability(("Carnage Gladiator",1))).
ability(("Carnage Gladiator",1),triggered).
printed("Carnage Gladiator",ability(("Carnage Gladiator",2))).
ability(("Carnage Gladiator",2),activated).
instruction(("Carnage Gladiator",2),1,self,might(shield)).

card("Carnage Interpreter").
legal("Carnage Interpreter").
printed_size("Carnage Interpreter",3,3).
mana_value("Carnage Interpreter",3).
cost_symbol("Carnage Interpreter",1,b).
cost_symbol("Carnage Interpreter",1,r).
cost_symbol("Carnage Interpreter",2,b).
cost_symbol("Carnage Interpreter",2,r).
identity("Carnage Interpreter",b).
identity("Carnage Interpreter",r).
printed("Carnage Interpreter",type(creature)).
printed("Carnage Interpreter",subtype(creature,"Devil")).
printed("Carnage Interpreter",subtype(creature,"Detective")).
printed("Carnage Interpreter",color(b)).
printed("Carnage Interpreter",color(r)).
printed("Carnage Interpreter",ability(("Carnage Interpreter",1))).
ability(("Carnage Interpreter",1),triggered).
triggers(("Carnage Interpreter",1),enters(filter(self,anything))).
instruction(("Carnage Interpreter",1),1,game,might(cards)).
instruction(("Carnage Interpreter",1),1,game,might(newcomers)).
printed("Carnage Interpreter",ability(("Carnage Interpreter",2))).
ability(("Carnage Interpreter",2),static).
continuous(("Carnage Interpreter",2),1,filter(self,anything),non(at_least(count(filter(hand(you),anything)),2))).
change(("Carnage Interpreter",2),1,boost(2,2)).
change(("Carnage Interpreter",2),1,add(keyword("menace"))).

card("Carnage Tyrant").
legal("Carnage Tyrant").
printed_size("Carnage Tyrant",7,6).
mana_value("Carnage Tyrant",6).
cost_symbol("Carnage Tyrant",1,g).
cost_symbol("Carnage Tyrant",2,g).
identity("Carnage Tyrant",g).
printed("Carnage Tyrant",type(creature)).
printed("Carnage Tyrant",subtype(creature,"Dinosaur")).
printed("Carnage Tyrant",color(g)).
printed("Carnage Tyrant",keyword("trample")).
printed("Carnage Tyrant",keyword("hexproof")).
printed("Carnage Tyrant",ability(("Carnage Tyrant",1))).
ability(("Carnage Tyrant",1),static).
governs(("Carnage Tyrant",1),unread(countering),filter(self,anything),always).

card("Carnage Wurm").
legal("Carnage Wurm").
printed_size("Carnage Wurm",6,6).
mana_value("Carnage Wurm",7).
cost_symbol("Carnage Wurm",1,g).
identity("Carnage Wurm",g).
printed("Carnage Wurm",type(creature)).
printed("Carnage Wurm",subtype(creature,"Wurm")).
printed("Carnage Wurm",color(g)).
printed("Carnage Wurm",keyword("bloodthirst")).
printed("Carnage Wurm",keyword("trample")).
on_entering(keyword("bloodthirst")).
instruction(keyword("bloodthirst"),1,self,might(counters)).

card("Carnassid").
legal("Carnassid").
printed_size("Carnassid",5,4).
mana_value("Carnassid",6).
cost_symbol("Carnassid",1,g).
cost_symbol("Carnassid",2,g).
identity("Carnassid",g).
printed("Carnassid",type(creature)).
printed("Carnassid",subtype(creature,"Beast")).
printed("Carnassid",color(g)).
printed("Carnassid",keyword("trample")).
printed("Carnassid",ability(("Carnassid",1))).
ability(("Carnassid",1),activated).
instruction(("Carnassid",1),1,self,might(shield)).

card("Carnelian Orb of Dragonkind").
legal("Carnelian Orb of Dragonkind").
mana_value("Carnelian Orb of Dragonkind",3).
cost_symbol("Carnelian Orb of Dragonkind",1,r).
identity("Carnelian Orb of Dragonkind",r).
printed("Carnelian Orb of Dragonkind",type(artifact)).
printed("Carnelian Orb of Dragonkind",color(r)).
printed("Carnelian Orb of Dragonkind",ability(("Carnelian Orb of Dragonkind",1))).
ability(("Carnelian Orb of Dragonkind",1),activated).
tap_cost(("Carnelian Orb of Dragonkind",1)).
adds(("Carnelian Orb of Dragonkind",1),mana(r,1)).
lasting(("Carnelian Orb of Dragonkind",1)).
continuous(("Carnelian Orb of Dragonkind",1),1,filter(target,anything),always).
change(("Carnelian Orb of Dragonkind",1),1,add(keyword("haste"))).
instruction(("Carnelian Orb of Dragonkind",1),1,game,might(mana)).
instruction(("Carnelian Orb of Dragonkind",1),1,self,might(brief(traits))).

card("Carnifex Demon").
legal("Carnifex Demon").
printed_size("Carnifex Demon",6,6).
mana_value("Carnifex Demon",6).
cost_symbol("Carnifex Demon",1,b).
cost_symbol("Carnifex Demon",2,b).
identity("Carnifex Demon",b).
printed("Carnifex Demon",type(creature)).
printed("Carnifex Demon",subtype(creature,"Phyrexian")).
printed("Carnifex Demon",subtype(creature,"Demon")).
printed("Carnifex Demon",color(b)).
printed("Carnifex Demon",keyword("flying")).
printed("Carnifex Demon",ability(("Carnifex Demon",1))).
ability(("Carnifex Demon",1),static).
on_entering(("Carnifex Demon",1)).
instruction(("Carnifex Demon",1),1,self,put("-1/-1",2)).
printed("Carnifex Demon",ability(("Carnifex Demon",2))).
ability(("Carnifex Demon",2),activated).
cost(("Carnifex Demon",2),remove("-1/-1",1)).
instruction(("Carnifex Demon",2),1,each(filter(except(battlefield(everyone),self),type(creature))),put("-1/-1",1)).

card("Carnival").
legal("Carnival").
mana_value("Carnival",1).
cost_symbol("Carnival",1,b).
cost_symbol("Carnival",1,r).
identity("Carnival",b).
identity("Carnival",r).
printed("Carnival",type(instant)).
printed("Carnival",color(b)).
printed("Carnival",color(r)).
printed("Carnival",ability(("Carnival",1))).
ability(("Carnival",1),spell).
targeted(("Carnival",1)).
target(("Carnival",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Carnival",1),1,slot(1),damage(1)).
instruction(("Carnival",1),2,slot(1),might(damage)).
instruction(("Carnival",1),2,game,might(life)).
face_of("Carnival","Carnival // Carnage",1).

card("Carnival Barker").
printed_size("Carnival Barker",3,3).
mana_value("Carnival Barker",3).
cost_symbol("Carnival Barker",1,r).
identity("Carnival Barker",r).
printed("Carnival Barker",type(creature)).
printed("Carnival Barker",subtype(creature,"Dog")).
printed("Carnival Barker",subtype(creature,"Employee")).
printed("Carnival Barker",color(r)).
printed("Carnival Barker",ability(("Carnival Barker",1))).
ability(("Carnival Barker",1),activated).
tap_cost(("Carnival Barker",1)).
lasting(("Carnival Barker",1)).
continuous(("Carnival Barker",1),1,filter(target,anything),always).
change(("Carnival Barker",1),1,add(keyword("trample"))).
change(("Carnival Barker",1),1,add(keyword("haste"))).
unmodelled(("Carnival Barker",1),size,filter(target,anything)).
restriction(("Carnival Barker",1),once).
instruction(("Carnival Barker",1),1,all,might(traits)).
instruction(("Carnival Barker",1),1,all,might(brief(size))).
instruction(("Carnival Barker",1),1,all,might(brief(traits))).

card("Carnival // Carnage").
legal("Carnival // Carnage").
mana_value("Carnival // Carnage",5).
cost_symbol("Carnival // Carnage",1,b).
cost_symbol("Carnival // Carnage",1,r).
cost_symbol("Carnival // Carnage",2,b).
cost_symbol("Carnival // Carnage",3,r).
identity("Carnival // Carnage",b).
identity("Carnival // Carnage",r).
printed("Carnival // Carnage",type(instant)).
printed("Carnival // Carnage",type(sorcery)).
printed("Carnival // Carnage",color(b)).
printed("Carnival // Carnage",color(r)).

card("Carnival Carnivore").
legal("Carnival Carnivore").
printed_size("Carnival Carnivore",4,6).
mana_value("Carnival Carnivore",6).
cost_symbol("Carnival Carnivore",1,b).
identity("Carnival Carnivore",b).
printed("Carnival Carnivore",type(creature)).
printed("Carnival Carnivore",subtype(creature,"Alien")).
printed("Carnival Carnivore",subtype(creature,"Crab")).
printed("Carnival Carnivore",subtype(creature,"Horror")).
printed("Carnival Carnivore",color(b)).
printed("Carnival Carnivore",keyword("deathtouch")).
printed("Carnival Carnivore",ability(("Carnival Carnivore",1))).
ability(("Carnival Carnivore",1),triggered).
triggers(("Carnival Carnivore",1),enters(filter(self,anything))).
instruction(("Carnival Carnivore",1),1,future,might(anything)).

card("Carnival Elephant Meteor").
printed("Carnival Elephant Meteor",ability(("Carnival Elephant Meteor",1))).
ability(("Carnival Elephant Meteor",1),activated).
cost(("Carnival Elephant Meteor",1),give(sacrifice,1,filter(self,anything))).
instruction(("Carnival Elephant Meteor",1),1,game,draw).
printed("Carnival Elephant Meteor",ability(("Carnival Elephant Meteor",2))).
ability(("Carnival Elephant Meteor",2),triggered).
printed("Carnival Elephant Meteor",ability(("Carnival Elephant Meteor",3))).
ability(("Carnival Elephant Meteor",3),static).
unmodelled(("Carnival Elephant Meteor",3),size,filter(battlefield(everyone),anything)).
printed("Carnival Elephant Meteor",ability(("Carnival Elephant Meteor",4))).
ability(("Carnival Elephant Meteor",4),static).
unmodelled(("Carnival Elephant Meteor",4),size,filter(battlefield(everyone),anything)).

card("Carnival Hellsteed").
legal("Carnival Hellsteed").
printed_size("Carnival Hellsteed",5,4).
mana_value("Carnival Hellsteed",6).
cost_symbol("Carnival Hellsteed",1,b).
cost_symbol("Carnival Hellsteed",2,r).
identity("Carnival Hellsteed",b).
identity("Carnival Hellsteed",r).
printed("Carnival Hellsteed",type(creature)).
printed("Carnival Hellsteed",subtype(creature,"Nightmare")).
printed("Carnival Hellsteed",subtype(creature,"Horse")).
printed("Carnival Hellsteed",color(b)).
printed("Carnival Hellsteed",color(r)).
printed("Carnival Hellsteed",keyword("first strike")).
printed("Carnival Hellsteed",keyword("haste")).
printed("Carnival Hellsteed",keyword("unleash")).
on_entering(keyword("unleash")).
instruction(keyword("unleash"),1,self,might(counters)).

card("Carnival of Souls").
legal("Carnival of Souls").
mana_value("Carnival of Souls",2).
cost_symbol("Carnival of Souls",1,b).
identity("Carnival of Souls",b).
printed("Carnival of Souls",type(enchantment)).
printed("Carnival of Souls",color(b)).
printed("Carnival of Souls",ability(("Carnival of Souls",1))).
ability(("Carnival of Souls",1),triggered).
adds(("Carnival of Souls",1),mana(b,1)).
triggers(("Carnival of Souls",1),enters(filter(battlefield(everyone),type(creature)))).
instruction(("Carnival of Souls",1),1,game,might(life)).
instruction(("Carnival of Souls",1),1,game,might(mana)).

card("Carnivore").
token_card("Carnivore").
printed_size("Carnivore",3,1).
printed("Carnivore",type(creature)).
printed("Carnivore",subtype(creature,"Beast")).
printed("Carnivore",color(r)).

card("Carnivorous Canopy").
legal("Carnivorous Canopy").
mana_value("Carnivorous Canopy",3).
cost_symbol("Carnivorous Canopy",1,g).
identity("Carnivorous Canopy",g).
printed("Carnivorous Canopy",type(sorcery)).
printed("Carnivorous Canopy",color(g)).
printed("Carnivorous Canopy",ability(("Carnivorous Canopy",1))).
ability(("Carnivorous Canopy",1),spell).
targeted(("Carnivorous Canopy",1)).
target(("Carnivorous Canopy",1),1,1,1,permanent(filter(battlefield(everyone),either(either(both(type(artifact),keyword("flying")),both(type(enchantment),keyword("flying"))),both(type(creature),keyword("flying")))))).
instruction(("Carnivorous Canopy",1),1,slot(1),move(destroy)).
instruction(("Carnivorous Canopy",1),2,all,might(counters)).
instruction(("Carnivorous Canopy",1),2,all,might(presence)).
instruction(("Carnivorous Canopy",1),2,game,might(life)).

card("Carnivorous Death-Parrot").
printed_size("Carnivorous Death-Parrot",2,2).
mana_value("Carnivorous Death-Parrot",2).
cost_symbol("Carnivorous Death-Parrot",1,u).
identity("Carnivorous Death-Parrot",u).
printed("Carnivorous Death-Parrot",type(creature)).
printed("Carnivorous Death-Parrot",subtype(creature,"Bird")).
printed("Carnivorous Death-Parrot",color(u)).
printed("Carnivorous Death-Parrot",keyword("flying")).
printed("Carnivorous Death-Parrot",ability(("Carnivorous Death-Parrot",1))).
ability(("Carnivorous Death-Parrot",1),triggered).
may_trigger(("Carnivorous Death-Parrot",1),turn_begins(you)).
instruction(("Carnivorous Death-Parrot",1),1,self,might(presence)).
instruction(("Carnivorous Death-Parrot",1),1,game,might(cards)).

card("Carnivorous Moss-Beast").
legal("Carnivorous Moss-Beast").
printed_size("Carnivorous Moss-Beast",4,5).
mana_value("Carnivorous Moss-Beast",6).
cost_symbol("Carnivorous Moss-Beast",1,g).
cost_symbol("Carnivorous Moss-Beast",2,g).
identity("Carnivorous Moss-Beast",g).
printed("Carnivorous Moss-Beast",type(creature)).
printed("Carnivorous Moss-Beast",subtype(creature,"Plant")).
printed("Carnivorous Moss-Beast",subtype(creature,"Elemental")).
printed("Carnivorous Moss-Beast",subtype(creature,"Beast")).
printed("Carnivorous Moss-Beast",color(g)).
printed("Carnivorous Moss-Beast",ability(("Carnivorous Moss-Beast",1))).
ability(("Carnivorous Moss-Beast",1),activated).
instruction(("Carnivorous Moss-Beast",1),1,self,put("+1/+1",1)).

card("Carnivorous Plant").
legal("Carnivorous Plant").
printed_size("Carnivorous Plant",4,5).
mana_value("Carnivorous Plant",4).
cost_symbol("Carnivorous Plant",1,g).
identity("Carnivorous Plant",g).
printed("Carnivorous Plant",type(creature)).
printed("Carnivorous Plant",subtype(creature,"Plant")).
printed("Carnivorous Plant",subtype(creature,"Wall")).
printed("Carnivorous Plant",color(g)).
printed("Carnivorous Plant",keyword("defender")).

card("Carnophage").
legal("Carnophage").
printed_size("Carnophage",2,2).
mana_value("Carnophage",1).
cost_symbol("Carnophage",1,b).
identity("Carnophage",b).
printed("Carnophage",type(creature)).
printed("Carnophage",subtype(creature,"Zombie")).
printed("Carnophage",color(b)).
printed("Carnophage",ability(("Carnophage",1))).
ability(("Carnophage",1),triggered).
may_trigger(("Carnophage",1),turn_begins(you)).
instruction(("Carnophage",1),1,self,might(tapped)).
instruction(("Carnophage",1),1,game,might(life)).

card("Carom").
legal("Carom").
mana_value("Carom",2).
cost_symbol("Carom",1,w).
identity("Carom",w).
printed("Carom",type(instant)).
printed("Carom",color(w)).
printed("Carom",ability(("Carom",1))).
ability(("Carom",1),spell).
targeted(("Carom",1)).
target(("Carom",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Carom",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Carom",1),2,distinct).
instruction(("Carom",1),1,future,might(shield)).
instruction(("Carom",1),1,slot(2),might(redirecting)).
instruction(("Carom",1),1,game,might(cards)).

card("Carpet of Flowers").
legal("Carpet of Flowers").
mana_value("Carpet of Flowers",1).
cost_symbol("Carpet of Flowers",1,g).
identity("Carpet of Flowers",g).
printed("Carpet of Flowers",type(enchantment)).
printed("Carpet of Flowers",color(g)).
printed("Carpet of Flowers",ability(("Carpet of Flowers",1))).
ability(("Carpet of Flowers",1),triggered).
targeted(("Carpet of Flowers",1)).
adds(("Carpet of Flowers",1),for_player(opponents,if(exists(filter(except(self,mark("added_mana")),anything)),choose(mana(any_color,count(filter(battlefield(you),subtype(land,"Island")))),nothing),nothing))).
may_trigger(("Carpet of Flowers",1),turn_begins(you)).
triggers_if(("Carpet of Flowers",1),unknown).
target(("Carpet of Flowers",1),1,1,1,unknown).
instruction(("Carpet of Flowers",1),1,game,might(mana)).

card("Carrier Pigeons").
legal("Carrier Pigeons").
printed_size("Carrier Pigeons",1,1).
mana_value("Carrier Pigeons",4).
cost_symbol("Carrier Pigeons",1,w).
identity("Carrier Pigeons",w).
printed("Carrier Pigeons",type(creature)).
printed("Carrier Pigeons",subtype(creature,"Bird")).
printed("Carrier Pigeons",color(w)).
printed("Carrier Pigeons",keyword("flying")).
printed("Carrier Pigeons",ability(("Carrier Pigeons",1))).
ability(("Carrier Pigeons",1),triggered).
triggers(("Carrier Pigeons",1),enters(filter(self,anything))).
instruction(("Carrier Pigeons",1),1,game,might(cards)).

card("Carrier Thrall").
legal("Carrier Thrall").
printed_size("Carrier Thrall",2,1).
mana_value("Carrier Thrall",2).
cost_symbol("Carrier Thrall",1,b).
identity("Carrier Thrall",b).
printed("Carrier Thrall",type(creature)).
printed("Carrier Thrall",subtype(creature,"Vampire")).
printed("Carrier Thrall",color(b)).
printed("Carrier Thrall",ability(("Carrier Thrall",1))).
ability(("Carrier Thrall",1),triggered).
triggers(("Carrier Thrall",1),dies(filter(self,anything))).
instruction(("Carrier Thrall",1),1,game,might(newcomers)).

card("Carrion").
legal("Carrion").
mana_value("Carrion",3).
cost_symbol("Carrion",1,b).
cost_symbol("Carrion",2,b).
identity("Carrion",b).
printed("Carrion",type(instant)).
printed("Carrion",color(b)).
printed("Carrion",ability(("Carrion",1))).
ability(("Carrion",1),spell).
on_casting(("Carrion",1)).
cost(("Carrion",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Carrion",1),1,game,might(newcomers)).

card("Carrion Ants").
legal("Carrion Ants").
printed_size("Carrion Ants",0,1).
mana_value("Carrion Ants",4).
cost_symbol("Carrion Ants",1,b).
cost_symbol("Carrion Ants",2,b).
identity("Carrion Ants",b).
printed("Carrion Ants",type(creature)).
printed("Carrion Ants",subtype(creature,"Insect")).
printed("Carrion Ants",color(b)).
printed("Carrion Ants",ability(("Carrion Ants",1))).
ability(("Carrion Ants",1),activated).
lasting(("Carrion Ants",1)).
on_source(("Carrion Ants",1)).
continuous(("Carrion Ants",1),1,filter(target,anything),always).
change(("Carrion Ants",1),1,boost(1,1)).
instruction(("Carrion Ants",1),1,self,boost(1,1)).

card("Carrion Beetles").
legal("Carrion Beetles").
printed_size("Carrion Beetles",1,1).
mana_value("Carrion Beetles",1).
cost_symbol("Carrion Beetles",1,b).
identity("Carrion Beetles",b).
printed("Carrion Beetles",type(creature)).
printed("Carrion Beetles",subtype(creature,"Insect")).
printed("Carrion Beetles",color(b)).
printed("Carrion Beetles",ability(("Carrion Beetles",1))).
ability(("Carrion Beetles",1),activated).
tap_cost(("Carrion Beetles",1)).
targeted(("Carrion Beetles",1)).
target(("Carrion Beetles",1),1,0,3,roughly(card(unknown))).
instruction(("Carrion Beetles",1),1,slot(1),move(exile)).

card("Carrion Call").
legal("Carrion Call").
mana_value("Carrion Call",4).
cost_symbol("Carrion Call",1,g).
identity("Carrion Call",g).
printed("Carrion Call",type(instant)).
printed("Carrion Call",color(g)).
printed("Carrion Call",ability(("Carrion Call",1))).
ability(("Carrion Call",1),spell).
instruction(("Carrion Call",1),1,game,might(newcomers)).

card("Carrion Crow").
legal("Carrion Crow").
printed_size("Carrion Crow",2,2).
mana_value("Carrion Crow",3).
cost_symbol("Carrion Crow",1,b).
identity("Carrion Crow",b).
printed("Carrion Crow",type(creature)).
printed("Carrion Crow",subtype(creature,"Zombie")).
printed("Carrion Crow",subtype(creature,"Bird")).
printed("Carrion Crow",color(b)).
printed("Carrion Crow",keyword("flying")).
printed("Carrion Crow",ability(("Carrion Crow",1))).
ability(("Carrion Crow",1),static).
on_entering(("Carrion Crow",1)).
instruction(("Carrion Crow",1),1,self,tap).

card("Carrion Cruiser").
legal("Carrion Cruiser").
printed_size("Carrion Cruiser",3,2).
mana_value("Carrion Cruiser",3).
cost_symbol("Carrion Cruiser",1,b).
identity("Carrion Cruiser",b).
printed("Carrion Cruiser",type(artifact)).
printed("Carrion Cruiser",subtype(artifact,"Vehicle")).
printed("Carrion Cruiser",color(b)).
printed("Carrion Cruiser",keyword("crew")).
printed("Carrion Cruiser",ability(("Carrion Cruiser",1))).
ability(("Carrion Cruiser",1),triggered).
triggers(("Carrion Cruiser",1),enters(filter(self,anything))).
instruction(("Carrion Cruiser",1),1,game,might(cards)).
printed("Carrion Cruiser",ability(("Carrion Cruiser",2))).
ability(("Carrion Cruiser",2),activated).
lasting(("Carrion Cruiser",2)).
on_source(("Carrion Cruiser",2)).
continuous(("Carrion Cruiser",2),1,filter(target,anything),always).
change(("Carrion Cruiser",2),1,add(type(artifact))).
change(("Carrion Cruiser",2),1,add(type(creature))).
cost(("Carrion Cruiser",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Carrion Cruiser",2),1,self,begin(turn)).
instruction(("Carrion Cruiser",2),1,self,otherwise(brief(traits))).
instruction(("Carrion Cruiser",2),1,self,otherwise(brief(size))).
instruction(("Carrion Cruiser",2),1,self,otherwise(presence)).
instruction(("Carrion Cruiser",2),1,self,otherwise(counters)).

card("Carrion Feeder").
legal("Carrion Feeder").
printed_size("Carrion Feeder",1,1).
mana_value("Carrion Feeder",1).
cost_symbol("Carrion Feeder",1,b).
identity("Carrion Feeder",b).
printed("Carrion Feeder",type(creature)).
printed("Carrion Feeder",subtype(creature,"Zombie")).
printed("Carrion Feeder",color(b)).
printed("Carrion Feeder",ability(("Carrion Feeder",1))).
ability(("Carrion Feeder",1),static).
printed("Carrion Feeder",ability(("Carrion Feeder",2))).
ability(("Carrion Feeder",2),activated).
cost(("Carrion Feeder",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Carrion Feeder",2),1,self,put("+1/+1",1)).

card("Carrion Grub").
legal("Carrion Grub").
printed_size("Carrion Grub",0,5).
mana_value("Carrion Grub",4).
cost_symbol("Carrion Grub",1,b).
identity("Carrion Grub",b).
printed("Carrion Grub",type(creature)).
printed("Carrion Grub",subtype(creature,"Insect")).
printed("Carrion Grub",color(b)).
printed("Carrion Grub",ability(("Carrion Grub",1))).
ability(("Carrion Grub",1),static).
unmodelled(("Carrion Grub",1),size,filter(self,anything)).
printed("Carrion Grub",ability(("Carrion Grub",2))).
ability(("Carrion Grub",2),triggered).
triggers(("Carrion Grub",2),enters(filter(self,anything))).
instruction(("Carrion Grub",2),1,game,might(cards)).

card("Carrion Howler").
legal("Carrion Howler").
printed_size("Carrion Howler",2,2).
mana_value("Carrion Howler",4).
cost_symbol("Carrion Howler",1,b).
identity("Carrion Howler",b).
printed("Carrion Howler",type(creature)).
printed("Carrion Howler",subtype(creature,"Zombie")).
printed("Carrion Howler",subtype(creature,"Wolf")).
printed("Carrion Howler",color(b)).
printed("Carrion Howler",ability(("Carrion Howler",1))).
ability(("Carrion Howler",1),activated).
lasting(("Carrion Howler",1)).
on_source(("Carrion Howler",1)).
continuous(("Carrion Howler",1),1,filter(target,anything),always).
change(("Carrion Howler",1),1,boost(2,-1)).
cost(("Carrion Howler",1),pay("life",1)).
instruction(("Carrion Howler",1),1,self,boost(2,-1)).

card("Carrion Imp").
legal("Carrion Imp").
printed_size("Carrion Imp",2,3).
mana_value("Carrion Imp",4).
cost_symbol("Carrion Imp",1,b).
identity("Carrion Imp",b).
printed("Carrion Imp",type(creature)).
printed("Carrion Imp",subtype(creature,"Imp")).
printed("Carrion Imp",color(b)).
printed("Carrion Imp",keyword("flying")).
printed("Carrion Imp",ability(("Carrion Imp",1))).
ability(("Carrion Imp",1),triggered).
targeted(("Carrion Imp",1)).
triggers(("Carrion Imp",1),enters(filter(self,anything))).
target(("Carrion Imp",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Carrion Imp",1),1,slot(1),might(presence)).
instruction(("Carrion Imp",1),1,game,might(cards)).
instruction(("Carrion Imp",1),1,game,might(life)).

card("Carrion Locust").
legal("Carrion Locust").
printed_size("Carrion Locust",2,1).
mana_value("Carrion Locust",3).
cost_symbol("Carrion Locust",1,b).
identity("Carrion Locust",b).
printed("Carrion Locust",type(creature)).
printed("Carrion Locust",subtype(creature,"Insect")).
printed("Carrion Locust",subtype(creature,"Horror")).
printed("Carrion Locust",color(b)).
printed("Carrion Locust",keyword("flying")).
printed("Carrion Locust",ability(("Carrion Locust",1))).
ability(("Carrion Locust",1),triggered).
targeted(("Carrion Locust",1)).
triggers(("Carrion Locust",1),enters(filter(self,anything))).
target(("Carrion Locust",1),1,1,1,roughly(card(unknown))).
instruction(("Carrion Locust",1),1,slot(1),might(presence)).
instruction(("Carrion Locust",1),1,game,might(cards)).
instruction(("Carrion Locust",1),1,game,might(life)).

card("Carrion Rats").
legal("Carrion Rats").
printed_size("Carrion Rats",2,1).
mana_value("Carrion Rats",1).
cost_symbol("Carrion Rats",1,b).
identity("Carrion Rats",b).
printed("Carrion Rats",type(creature)).
printed("Carrion Rats",subtype(creature,"Rat")).
printed("Carrion Rats",color(b)).
printed("Carrion Rats",ability(("Carrion Rats",1))).
ability(("Carrion Rats",1),triggered).

card("Carrion Screecher").
legal("Carrion Screecher").
printed_size("Carrion Screecher",3,1).
mana_value("Carrion Screecher",4).
cost_symbol("Carrion Screecher",1,b).
identity("Carrion Screecher",b).
printed("Carrion Screecher",type(creature)).
printed("Carrion Screecher",subtype(creature,"Zombie")).
printed("Carrion Screecher",subtype(creature,"Bird")).
printed("Carrion Screecher",color(b)).
printed("Carrion Screecher",keyword("flying")).

card("Carrion Thrash").
legal("Carrion Thrash").
printed_size("Carrion Thrash",4,4).
mana_value("Carrion Thrash",5).
cost_symbol("Carrion Thrash",1,b).
cost_symbol("Carrion Thrash",2,r).
cost_symbol("Carrion Thrash",3,g).
identity("Carrion Thrash",b).
identity("Carrion Thrash",r).
identity("Carrion Thrash",g).
printed("Carrion Thrash",type(creature)).
printed("Carrion Thrash",subtype(creature,"Lizard")).
printed("Carrion Thrash",subtype(creature,"Warrior")).
printed("Carrion Thrash",color(b)).
printed("Carrion Thrash",color(r)).
printed("Carrion Thrash",color(g)).
printed("Carrion Thrash",ability(("Carrion Thrash",1))).
ability(("Carrion Thrash",1),triggered).
targeted(("Carrion Thrash",1)).
triggers(("Carrion Thrash",1),dies(filter(self,anything))).
target(("Carrion Thrash",1),1,1,1,card(filter(graveyard(you),type(creature)))).
target_limit(("Carrion Thrash",1),1,not_source).
instruction(("Carrion Thrash",1),1,slot(1),might(presence)).
instruction(("Carrion Thrash",1),1,game,might(cards)).

card("Carrion Wall").
legal("Carrion Wall").
printed_size("Carrion Wall",3,2).
mana_value("Carrion Wall",3).
cost_symbol("Carrion Wall",1,b).
cost_symbol("Carrion Wall",2,b).
identity("Carrion Wall",b).
printed("Carrion Wall",type(creature)).
printed("Carrion Wall",subtype(creature,"Wall")).
printed("Carrion Wall",color(b)).
printed("Carrion Wall",keyword("defender")).
printed("Carrion Wall",ability(("Carrion Wall",1))).
ability(("Carrion Wall",1),activated).
instruction(("Carrion Wall",1),1,self,might(shield)).

card("Carrion Wurm").
legal("Carrion Wurm").
printed_size("Carrion Wurm",6,5).
mana_value("Carrion Wurm",5).
cost_symbol("Carrion Wurm",1,b).
cost_symbol("Carrion Wurm",2,b).
identity("Carrion Wurm",b).
printed("Carrion Wurm",type(creature)).
printed("Carrion Wurm",subtype(creature,"Zombie")).
printed("Carrion Wurm",subtype(creature,"Wurm")).
printed("Carrion Wurm",color(b)).
printed("Carrion Wurm",ability(("Carrion Wurm",1))).
ability(("Carrion Wurm",1),triggered).

card("Carrionette").
legal("Carrionette").
printed_size("Carrionette",1,1).
mana_value("Carrionette",2).
cost_symbol("Carrionette",1,b).
identity("Carrionette",b).
printed("Carrionette",type(creature)).
printed("Carrionette",subtype(creature,"Skeleton")).
printed("Carrionette",color(b)).
printed("Carrionette",ability(("Carrionette",1))).
ability(("Carrionette",1),activated).
targeted(("Carrionette",1)).
restriction(("Carrionette",1),elsewhere).
restriction(("Carrionette",1),only_if(unknown)).

card("Carrot Cake").
legal("Carrot Cake").
mana_value("Carrot Cake",2).
cost_symbol("Carrot Cake",1,w).
identity("Carrot Cake",w).
printed("Carrot Cake",type(artifact)).
printed("Carrot Cake",subtype(artifact,"Food")).
printed("Carrot Cake",color(w)).
printed("Carrot Cake",ability(("Carrot Cake",1))).
ability(("Carrot Cake",1),triggered).
triggers(("Carrot Cake",1),enters(filter(self,anything))).
may_trigger(("Carrot Cake",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Carrot Cake",1),1,game,might(newcomers)).
printed("Carrot Cake",ability(("Carrot Cake",2))).
ability(("Carrot Cake",2),activated).
tap_cost(("Carrot Cake",2)).
cost(("Carrot Cake",2),give(sacrifice,1,filter(self,anything))).
instruction(("Carrot Cake",2),1,players(you),gain_life(3)).

card("Carry Away").
legal("Carry Away").
mana_value("Carry Away",2).
cost_symbol("Carry Away",1,u).
cost_symbol("Carry Away",2,u).
identity("Carry Away",u).
printed("Carry Away",type(enchantment)).
printed("Carry Away",subtype(enchantment,"Aura")).
printed("Carry Away",color(u)).
printed("Carry Away",keyword("enchant")).
printed("Carry Away",ability(("Carry Away",1))).
ability(("Carry Away",1),static).
enchants(("Carry Away",1)).
target(("Carry Away",1),1,1,1,permanent(filter(battlefield(everyone),subtype(artifact,"Equipment")))).
printed("Carry Away",ability(("Carry Away",2))).
ability(("Carry Away",2),triggered).
triggers(("Carry Away",2),enters(filter(self,anything))).
instruction(("Carry Away",2),1,all,might(traits)).
instruction(("Carry Away",2),1,all,might(size)).
instruction(("Carry Away",2),1,all,might(presence)).
printed("Carry Away",ability(("Carry Away",3))).
ability(("Carry Away",3),static).
continuous(("Carry Away",3),1,filter(attached,anything),always).
change(("Carry Away",3),1,take_control).

card("Cartel Aristocrat").
legal("Cartel Aristocrat").
printed_size("Cartel Aristocrat",2,2).
mana_value("Cartel Aristocrat",2).
cost_symbol("Cartel Aristocrat",1,w).
cost_symbol("Cartel Aristocrat",2,b).
identity("Cartel Aristocrat",w).
identity("Cartel Aristocrat",b).
printed("Cartel Aristocrat",type(creature)).
printed("Cartel Aristocrat",subtype(creature,"Human")).
printed("Cartel Aristocrat",subtype(creature,"Advisor")).
printed("Cartel Aristocrat",color(w)).
printed("Cartel Aristocrat",color(b)).
printed("Cartel Aristocrat",ability(("Cartel Aristocrat",1))).
ability(("Cartel Aristocrat",1),activated).
lasting(("Cartel Aristocrat",1)).
on_source(("Cartel Aristocrat",1)).
continuous(("Cartel Aristocrat",1),1,filter(target,anything),always).
change(("Cartel Aristocrat",1),1,add(keyword("protection from the color of your choice"))).
cost(("Cartel Aristocrat",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Cartel Aristocrat",1),1,self,might(brief(traits))).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Carth the Lion").
legal("Carth the Lion").
printed_size("Carth the Lion",3,5).
mana_value("Carth the Lion",4).
cost_symbol("Carth the Lion",1,b).
cost_symbol("Carth the Lion",2,g).
identity("Carth the Lion",b).
identity("Carth the Lion",g).
printed("Carth the Lion",supertype(legendary)).
printed("Carth the Lion",type(creature)).
printed("Carth the Lion",subtype(creature,"Human")).
printed("Carth the Lion",subtype(creature,"Warrior")).
printed("Carth the Lion",color(b)).
printed("Carth the Lion",color(g)).
printed("Carth the Lion",ability(("Carth the Lion",1))).
ability(("Carth the Lion",1),triggered).
may_trigger(("Carth the Lion",1),enters(filter(battlefield(everyone),anything))).
may_trigger(("Carth the Lion",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Carth the Lion",1),1,game,might(cards)).
printed("Carth the Lion",ability(("Carth the Lion",2))).
ability(("Carth the Lion",2),static).
governs(("Carth the Lion",2),unread(activating),all,always).

card("Cartographer").
legal("Cartographer").
printed_size("Cartographer",2,2).
mana_value("Cartographer",3).
cost_symbol("Cartographer",1,g).
identity("Cartographer",g).
printed("Cartographer",type(creature)).
printed("Cartographer",subtype(creature,"Human")).
printed("Cartographer",color(g)).
printed("Cartographer",ability(("Cartographer",1))).
ability(("Cartographer",1),triggered).
targeted(("Cartographer",1)).
triggers(("Cartographer",1),enters(filter(self,anything))).
target(("Cartographer",1),1,1,1,card(filter(graveyard(you),type(land)))).
instruction(("Cartographer",1),1,slot(1),might(presence)).
instruction(("Cartographer",1),1,game,might(cards)).

card("Cartographer's Companion").
legal("Cartographer's Companion").
printed_size("Cartographer's Companion",2,1).
mana_value("Cartographer's Companion",3).
printed("Cartographer's Companion",type(artifact)).
printed("Cartographer's Companion",type(creature)).
printed("Cartographer's Companion",subtype(creature,"Gnome")).
printed("Cartographer's Companion",ability(("Cartographer's Companion",1))).
ability(("Cartographer's Companion",1),triggered).
triggers(("Cartographer's Companion",1),enters(filter(self,anything))).
instruction(("Cartographer's Companion",1),1,game,might(newcomers)).

card("Cartographer's Hawk").
legal("Cartographer's Hawk").
printed_size("Cartographer's Hawk",2,1).
mana_value("Cartographer's Hawk",2).
cost_symbol("Cartographer's Hawk",1,w).
identity("Cartographer's Hawk",w).
printed("Cartographer's Hawk",type(creature)).
printed("Cartographer's Hawk",subtype(creature,"Bird")).
printed("Cartographer's Hawk",color(w)).
printed("Cartographer's Hawk",keyword("flying")).
printed("Cartographer's Hawk",ability(("Cartographer's Hawk",1))).
ability(("Cartographer's Hawk",1),triggered).

card("Cartographer's Survey").
legal("Cartographer's Survey").
mana_value("Cartographer's Survey",4).
cost_symbol("Cartographer's Survey",1,g).
identity("Cartographer's Survey",g).
printed("Cartographer's Survey",type(sorcery)).
printed("Cartographer's Survey",color(g)).
printed("Cartographer's Survey",ability(("Cartographer's Survey",1))).
ability(("Cartographer's Survey",1),spell).
instruction(("Cartographer's Survey",1),1,future,might(anything)).

card("Cartouche of Ambition").
legal("Cartouche of Ambition").
mana_value("Cartouche of Ambition",3).
cost_symbol("Cartouche of Ambition",1,b).
identity("Cartouche of Ambition",b).
printed("Cartouche of Ambition",type(enchantment)).
printed("Cartouche of Ambition",subtype(enchantment,"Aura")).
printed("Cartouche of Ambition",subtype(enchantment,"Cartouche")).
printed("Cartouche of Ambition",color(b)).
printed("Cartouche of Ambition",keyword("enchant")).
printed("Cartouche of Ambition",ability(("Cartouche of Ambition",1))).
ability(("Cartouche of Ambition",1),static).
enchants(("Cartouche of Ambition",1)).
target(("Cartouche of Ambition",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Cartouche of Ambition",ability(("Cartouche of Ambition",2))).
ability(("Cartouche of Ambition",2),triggered).
targeted(("Cartouche of Ambition",2)).
triggers(("Cartouche of Ambition",2),enters(filter(self,anything))).
target(("Cartouche of Ambition",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cartouche of Ambition",2),1,slot(1),might(counters)).
printed("Cartouche of Ambition",ability(("Cartouche of Ambition",3))).
ability(("Cartouche of Ambition",3),static).
continuous(("Cartouche of Ambition",3),1,filter(attached,anything),always).
change(("Cartouche of Ambition",3),1,boost(1,1)).
change(("Cartouche of Ambition",3),1,add(keyword("lifelink"))).

card("Cartouche of Knowledge").
legal("Cartouche of Knowledge").
mana_value("Cartouche of Knowledge",2).
cost_symbol("Cartouche of Knowledge",1,u).
identity("Cartouche of Knowledge",u).
printed("Cartouche of Knowledge",type(enchantment)).
printed("Cartouche of Knowledge",subtype(enchantment,"Aura")).
printed("Cartouche of Knowledge",subtype(enchantment,"Cartouche")).
printed("Cartouche of Knowledge",color(u)).
printed("Cartouche of Knowledge",keyword("enchant")).
printed("Cartouche of Knowledge",ability(("Cartouche of Knowledge",1))).
ability(("Cartouche of Knowledge",1),static).
enchants(("Cartouche of Knowledge",1)).
target(("Cartouche of Knowledge",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Cartouche of Knowledge",ability(("Cartouche of Knowledge",2))).
ability(("Cartouche of Knowledge",2),triggered).
triggers(("Cartouche of Knowledge",2),enters(filter(self,anything))).
instruction(("Cartouche of Knowledge",2),1,game,draw).
printed("Cartouche of Knowledge",ability(("Cartouche of Knowledge",3))).
ability(("Cartouche of Knowledge",3),static).
continuous(("Cartouche of Knowledge",3),1,filter(attached,anything),always).
change(("Cartouche of Knowledge",3),1,boost(1,1)).
change(("Cartouche of Knowledge",3),1,add(keyword("flying"))).

card("Cartouche of Solidarity").
legal("Cartouche of Solidarity").
mana_value("Cartouche of Solidarity",1).
cost_symbol("Cartouche of Solidarity",1,w).
identity("Cartouche of Solidarity",w).
printed("Cartouche of Solidarity",type(enchantment)).
printed("Cartouche of Solidarity",subtype(enchantment,"Aura")).
printed("Cartouche of Solidarity",subtype(enchantment,"Cartouche")).
printed("Cartouche of Solidarity",color(w)).
printed("Cartouche of Solidarity",keyword("enchant")).
printed("Cartouche of Solidarity",ability(("Cartouche of Solidarity",1))).
ability(("Cartouche of Solidarity",1),static).
enchants(("Cartouche of Solidarity",1)).
target(("Cartouche of Solidarity",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Cartouche of Solidarity",ability(("Cartouche of Solidarity",2))).
ability(("Cartouche of Solidarity",2),triggered).
triggers(("Cartouche of Solidarity",2),enters(filter(self,anything))).
instruction(("Cartouche of Solidarity",2),1,game,might(newcomers)).
printed("Cartouche of Solidarity",ability(("Cartouche of Solidarity",3))).
ability(("Cartouche of Solidarity",3),static).
continuous(("Cartouche of Solidarity",3),1,filter(attached,anything),always).
change(("Cartouche of Solidarity",3),1,boost(1,1)).
change(("Cartouche of Solidarity",3),1,add(keyword("first strike"))).

card("Cartouche of Strength").
legal("Cartouche of Strength").
mana_value("Cartouche of Strength",3).
cost_symbol("Cartouche of Strength",1,g).
identity("Cartouche of Strength",g).
printed("Cartouche of Strength",type(enchantment)).
printed("Cartouche of Strength",subtype(enchantment,"Aura")).
printed("Cartouche of Strength",subtype(enchantment,"Cartouche")).
printed("Cartouche of Strength",color(g)).
printed("Cartouche of Strength",keyword("enchant")).
printed("Cartouche of Strength",ability(("Cartouche of Strength",1))).
ability(("Cartouche of Strength",1),static).
enchants(("Cartouche of Strength",1)).
target(("Cartouche of Strength",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Cartouche of Strength",ability(("Cartouche of Strength",2))).
ability(("Cartouche of Strength",2),triggered).
targeted(("Cartouche of Strength",2)).
triggers(("Cartouche of Strength",2),enters(filter(self,anything))).
target(("Cartouche of Strength",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Cartouche of Strength",2),1,all,might(presence)).
instruction(("Cartouche of Strength",2),1,game,might(cards)).
instruction(("Cartouche of Strength",2),1,all,might(traits)).
printed("Cartouche of Strength",ability(("Cartouche of Strength",3))).
ability(("Cartouche of Strength",3),static).
continuous(("Cartouche of Strength",3),1,filter(attached,anything),always).
change(("Cartouche of Strength",3),1,boost(1,1)).
change(("Cartouche of Strength",3),1,add(keyword("trample"))).

card("Cartouche of Zeal").
legal("Cartouche of Zeal").
mana_value("Cartouche of Zeal",1).
cost_symbol("Cartouche of Zeal",1,r).
identity("Cartouche of Zeal",r).
printed("Cartouche of Zeal",type(enchantment)).
printed("Cartouche of Zeal",subtype(enchantment,"Aura")).
printed("Cartouche of Zeal",subtype(enchantment,"Cartouche")).
printed("Cartouche of Zeal",color(r)).
printed("Cartouche of Zeal",keyword("enchant")).
printed("Cartouche of Zeal",ability(("Cartouche of Zeal",1))).
ability(("Cartouche of Zeal",1),static).
enchants(("Cartouche of Zeal",1)).
target(("Cartouche of Zeal",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Cartouche of Zeal",ability(("Cartouche of Zeal",2))).
ability(("Cartouche of Zeal",2),triggered).
targeted(("Cartouche of Zeal",2)).
triggers(("Cartouche of Zeal",2),enters(filter(self,anything))).
target(("Cartouche of Zeal",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Cartouche of Zeal",ability(("Cartouche of Zeal",3))).
ability(("Cartouche of Zeal",3),static).
continuous(("Cartouche of Zeal",3),1,filter(attached,anything),always).
change(("Cartouche of Zeal",3),1,boost(1,1)).
change(("Cartouche of Zeal",3),1,add(keyword("haste"))).

card("Carven Caryatid").
legal("Carven Caryatid").
printed_size("Carven Caryatid",2,5).
mana_value("Carven Caryatid",3).
cost_symbol("Carven Caryatid",1,g).
cost_symbol("Carven Caryatid",2,g).
identity("Carven Caryatid",g).
printed("Carven Caryatid",type(creature)).
printed("Carven Caryatid",subtype(creature,"Spirit")).
printed("Carven Caryatid",color(g)).
printed("Carven Caryatid",keyword("defender")).
printed("Carven Caryatid",ability(("Carven Caryatid",1))).
ability(("Carven Caryatid",1),triggered).
triggers(("Carven Caryatid",1),enters(filter(self,anything))).
instruction(("Carven Caryatid",1),1,game,draw).

card("Casal, Lurkwood Pathfinder").
legal("Casal, Lurkwood Pathfinder").
printed_size("Casal, Lurkwood Pathfinder",3,3).
mana_value("Casal, Lurkwood Pathfinder",4).
cost_symbol("Casal, Lurkwood Pathfinder",1,g).
identity("Casal, Lurkwood Pathfinder",g).
printed("Casal, Lurkwood Pathfinder",supertype(legendary)).
printed("Casal, Lurkwood Pathfinder",type(creature)).
printed("Casal, Lurkwood Pathfinder",subtype(creature,"Tiefling")).
printed("Casal, Lurkwood Pathfinder",subtype(creature,"Druid")).
printed("Casal, Lurkwood Pathfinder",color(g)).
printed("Casal, Lurkwood Pathfinder",keyword("vigilance")).
printed("Casal, Lurkwood Pathfinder",ability(("Casal, Lurkwood Pathfinder",1))).
ability(("Casal, Lurkwood Pathfinder",1),triggered).
triggers(("Casal, Lurkwood Pathfinder",1),enters(filter(self,anything))).
instruction(("Casal, Lurkwood Pathfinder",1),1,game,might(newcomers)).
instruction(("Casal, Lurkwood Pathfinder",1),1,game,might(cards)).
instruction(("Casal, Lurkwood Pathfinder",1),1,game,might(life)).
printed("Casal, Lurkwood Pathfinder",ability(("Casal, Lurkwood Pathfinder",2))).
ability(("Casal, Lurkwood Pathfinder",2),triggered).
face_of("Casal, Lurkwood Pathfinder","Casal, Lurkwood Pathfinder // Casal, Pathbreaker Owlbear",1).

card("Casal, Pathbreaker Owlbear").
legal("Casal, Pathbreaker Owlbear").
printed_size("Casal, Pathbreaker Owlbear",6,6).
mana_value("Casal, Pathbreaker Owlbear",4).
costless("Casal, Pathbreaker Owlbear").
identity("Casal, Pathbreaker Owlbear",g).
printed("Casal, Pathbreaker Owlbear",supertype(legendary)).
printed("Casal, Pathbreaker Owlbear",type(creature)).
printed("Casal, Pathbreaker Owlbear",subtype(creature,"Bird")).
printed("Casal, Pathbreaker Owlbear",subtype(creature,"Bear")).
printed("Casal, Pathbreaker Owlbear",color(g)).
printed("Casal, Pathbreaker Owlbear",keyword("vigilance")).
printed("Casal, Pathbreaker Owlbear",keyword("trample")).
printed("Casal, Pathbreaker Owlbear",ability(("Casal, Pathbreaker Owlbear",1))).
ability(("Casal, Pathbreaker Owlbear",1),triggered).
lasting(("Casal, Pathbreaker Owlbear",1)).
unmodelled(("Casal, Pathbreaker Owlbear",1),size,filter(except(battlefield(you),self),both(supertype(legendary),type(creature)))).
unmodelled(("Casal, Pathbreaker Owlbear",1),keyword("trample"),filter(except(battlefield(you),self),both(supertype(legendary),type(creature)))).
printed("Casal, Pathbreaker Owlbear",ability(("Casal, Pathbreaker Owlbear",2))).
ability(("Casal, Pathbreaker Owlbear",2),triggered).
may_trigger(("Casal, Pathbreaker Owlbear",2),turn_begins(you)).
instruction(("Casal, Pathbreaker Owlbear",2),1,self,might(traits)).
instruction(("Casal, Pathbreaker Owlbear",2),1,self,might(size)).
instruction(("Casal, Pathbreaker Owlbear",2),1,self,might(presence)).
instruction(("Casal, Pathbreaker Owlbear",2),1,self,might(counters)).
face_of("Casal, Pathbreaker Owlbear","Casal, Lurkwood Pathfinder // Casal, Pathbreaker Owlbear",2).

card("Cascade Bluffs").
legal("Cascade Bluffs").
identity("Cascade Bluffs",u).
identity("Cascade Bluffs",r).
printed("Cascade Bluffs",type(land)).
printed("Cascade Bluffs",ability(("Cascade Bluffs",1))).
ability(("Cascade Bluffs",1),activated).
tap_cost(("Cascade Bluffs",1)).
adds(("Cascade Bluffs",1),mana(c,1)).
instruction(("Cascade Bluffs",1),1,game,might(mana)).
printed("Cascade Bluffs",ability(("Cascade Bluffs",2))).
ability(("Cascade Bluffs",2),activated).
tap_cost(("Cascade Bluffs",2)).
adds(("Cascade Bluffs",2),choose(choose(mana(u,2),plus(mana(u,1),mana(r,1))),mana(r,2))).
instruction(("Cascade Bluffs",2),1,game,might(mana)).

card("Cascade Seer").
legal("Cascade Seer").
printed_size("Cascade Seer",3,3).
mana_value("Cascade Seer",4).
cost_symbol("Cascade Seer",1,u).
identity("Cascade Seer",u).
printed("Cascade Seer",type(creature)).
printed("Cascade Seer",subtype(creature,"Merfolk")).
printed("Cascade Seer",subtype(creature,"Wizard")).
printed("Cascade Seer",color(u)).
printed("Cascade Seer",ability(("Cascade Seer",1))).
ability(("Cascade Seer",1),triggered).
triggers(("Cascade Seer",1),enters(filter(self,anything))).

card("Cascading Cataracts").
legal("Cascading Cataracts").
printed("Cascading Cataracts",type(land)).
printed("Cascading Cataracts",keyword("indestructible")).
printed("Cascading Cataracts",ability(("Cascading Cataracts",1))).
ability(("Cascading Cataracts",1),activated).
tap_cost(("Cascading Cataracts",1)).
adds(("Cascading Cataracts",1),mana(c,1)).
instruction(("Cascading Cataracts",1),1,game,might(mana)).
printed("Cascading Cataracts",ability(("Cascading Cataracts",2))).
ability(("Cascading Cataracts",2),activated).
tap_cost(("Cascading Cataracts",2)).
adds(("Cascading Cataracts",2),combination(any_color,5)).
instruction(("Cascading Cataracts",2),1,game,might(mana)).

card("Case File Auditor").
legal("Case File Auditor").
printed_size("Case File Auditor",1,4).
mana_value("Case File Auditor",3).
cost_symbol("Case File Auditor",1,w).
identity("Case File Auditor",w).
printed("Case File Auditor",type(creature)).
printed("Case File Auditor",subtype(creature,"Human")).
printed("Case File Auditor",subtype(creature,"Detective")).
printed("Case File Auditor",color(w)).
printed("Case File Auditor",ability(("Case File Auditor",1))).
ability(("Case File Auditor",1),triggered).
triggers(("Case File Auditor",1),enters(filter(self,anything))).
may_trigger(("Case File Auditor",1),effect).
instruction(("Case File Auditor",1),1,game,might(cards)).
printed("Case File Auditor",ability(("Case File Auditor",2))).
ability(("Case File Auditor",2),static).

card("Case of the Burning Masks").
legal("Case of the Burning Masks").
mana_value("Case of the Burning Masks",3).
cost_symbol("Case of the Burning Masks",1,r).
cost_symbol("Case of the Burning Masks",2,r).
identity("Case of the Burning Masks",r).
printed("Case of the Burning Masks",type(enchantment)).
printed("Case of the Burning Masks",subtype(enchantment,"Case")).
printed("Case of the Burning Masks",color(r)).
printed("Case of the Burning Masks",ability(("Case of the Burning Masks",1))).
ability(("Case of the Burning Masks",1),triggered).
targeted(("Case of the Burning Masks",1)).
triggers(("Case of the Burning Masks",1),enters(filter(self,anything))).
target(("Case of the Burning Masks",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Case of the Burning Masks",1),1,slot(1),damage(3)).
printed("Case of the Burning Masks",ability(("Case of the Burning Masks",2))).
ability(("Case of the Burning Masks",2),triggered).
may_trigger(("Case of the Burning Masks",2),turn_ends(you)).
triggers_if(("Case of the Burning Masks",2),unknown).
instruction(("Case of the Burning Masks",2),1,future,might(anything)).
printed("Case of the Burning Masks",ability(("Case of the Burning Masks",3))).
ability(("Case of the Burning Masks",3),static).
ability(("Case of the Burning Masks",4),activated).
cost(("Case of the Burning Masks",4),give(sacrifice,1,filter(self,anything))).
instruction(("Case of the Burning Masks",4),1,game,might(cards)).
continuous(("Case of the Burning Masks",3),1,filter(self,anything),exists(filter(only(self,mark("solved")),anything))).
change(("Case of the Burning Masks",3),1,add(ability(("Case of the Burning Masks",4)))).

card("Case of the Crimson Pulse").
legal("Case of the Crimson Pulse").
mana_value("Case of the Crimson Pulse",3).
cost_symbol("Case of the Crimson Pulse",1,r).
identity("Case of the Crimson Pulse",r).
printed("Case of the Crimson Pulse",type(enchantment)).
printed("Case of the Crimson Pulse",subtype(enchantment,"Case")).
printed("Case of the Crimson Pulse",color(r)).
printed("Case of the Crimson Pulse",ability(("Case of the Crimson Pulse",1))).
ability(("Case of the Crimson Pulse",1),triggered).
triggers(("Case of the Crimson Pulse",1),enters(filter(self,anything))).
instruction(("Case of the Crimson Pulse",1),1,game,might(cards)).
instruction(("Case of the Crimson Pulse",1),2,game,draw).
printed("Case of the Crimson Pulse",ability(("Case of the Crimson Pulse",2))).
ability(("Case of the Crimson Pulse",2),triggered).
may_trigger(("Case of the Crimson Pulse",2),turn_ends(you)).
triggers_if(("Case of the Crimson Pulse",2),non(exists(filter(hand(you),anything)))).
instruction(("Case of the Crimson Pulse",2),1,future,might(anything)).
printed("Case of the Crimson Pulse",ability(("Case of the Crimson Pulse",3))).
ability(("Case of the Crimson Pulse",3),static).
ability(("Case of the Crimson Pulse",4),triggered).
may_trigger(("Case of the Crimson Pulse",4),turn_begins(you)).
instruction(("Case of the Crimson Pulse",4),1,game,might(cards)).
instruction(("Case of the Crimson Pulse",4),2,game,draw).
continuous(("Case of the Crimson Pulse",3),1,filter(self,anything),exists(filter(only(self,mark("solved")),anything))).
change(("Case of the Crimson Pulse",3),1,add(ability(("Case of the Crimson Pulse",4)))).

card("Case of the Filched Falcon").
legal("Case of the Filched Falcon").
mana_value("Case of the Filched Falcon",1).
cost_symbol("Case of the Filched Falcon",1,u).
identity("Case of the Filched Falcon",u).
printed("Case of the Filched Falcon",type(enchantment)).
printed("Case of the Filched Falcon",subtype(enchantment,"Case")).
printed("Case of the Filched Falcon",color(u)).
printed("Case of the Filched Falcon",ability(("Case of the Filched Falcon",1))).
ability(("Case of the Filched Falcon",1),triggered).
triggers(("Case of the Filched Falcon",1),enters(filter(self,anything))).
instruction(("Case of the Filched Falcon",1),1,game,might(newcomers)).
printed("Case of the Filched Falcon",ability(("Case of the Filched Falcon",2))).
ability(("Case of the Filched Falcon",2),triggered).
may_trigger(("Case of the Filched Falcon",2),turn_ends(you)).
triggers_if(("Case of the Filched Falcon",2),at_least(count(filter(battlefield(you),type(artifact))),3)).
instruction(("Case of the Filched Falcon",2),1,future,might(anything)).
printed("Case of the Filched Falcon",ability(("Case of the Filched Falcon",3))).
ability(("Case of the Filched Falcon",3),static).
ability(("Case of the Filched Falcon",4),activated).
targeted(("Case of the Filched Falcon",4)).
lasting(("Case of the Filched Falcon",4)).
continuous(("Case of the Filched Falcon",4),1,filter(target,anything),always).
change(("Case of the Filched Falcon",4),1,add(subtype(creature,"Bird"))).
change(("Case of the Filched Falcon",4),1,add(type(creature))).
change(("Case of the Filched Falcon",4),1,set_size(0,0)).
change(("Case of the Filched Falcon",4),1,add(keyword("flying"))).
cost(("Case of the Filched Falcon",4),give(sacrifice,1,filter(self,anything))).
target(("Case of the Filched Falcon",4),1,1,1,permanent(filter(battlefield(everyone),both(non(type(creature)),type(artifact))))).
instruction(("Case of the Filched Falcon",4),1,slot(1),put("+1/+1",4)).
instruction(("Case of the Filched Falcon",4),2,self,might(traits)).
instruction(("Case of the Filched Falcon",4),2,slot(1),might(traits)).
instruction(("Case of the Filched Falcon",4),2,self,might(size)).
instruction(("Case of the Filched Falcon",4),2,slot(1),might(size)).
instruction(("Case of the Filched Falcon",4),2,self,might(presence)).
instruction(("Case of the Filched Falcon",4),2,slot(1),might(presence)).
instruction(("Case of the Filched Falcon",4),2,self,might(counters)).
instruction(("Case of the Filched Falcon",4),2,slot(1),might(counters)).
continuous(("Case of the Filched Falcon",3),1,filter(self,anything),exists(filter(only(self,mark("solved")),anything))).
change(("Case of the Filched Falcon",3),1,add(ability(("Case of the Filched Falcon",4)))).

card("Case of the Gateway Express").
legal("Case of the Gateway Express").
mana_value("Case of the Gateway Express",2).
cost_symbol("Case of the Gateway Express",1,w).
identity("Case of the Gateway Express",w).
printed("Case of the Gateway Express",type(enchantment)).
printed("Case of the Gateway Express",subtype(enchantment,"Case")).
printed("Case of the Gateway Express",color(w)).
printed("Case of the Gateway Express",ability(("Case of the Gateway Express",1))).
ability(("Case of the Gateway Express",1),triggered).
targeted(("Case of the Gateway Express",1)).
triggers(("Case of the Gateway Express",1),enters(filter(self,anything))).
target(("Case of the Gateway Express",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Case of the Gateway Express",1),1,all,might(damage)).
instruction(("Case of the Gateway Express",1),1,game,might(life)).
printed("Case of the Gateway Express",ability(("Case of the Gateway Express",2))).
ability(("Case of the Gateway Express",2),triggered).
may_trigger(("Case of the Gateway Express",2),turn_ends(you)).
triggers_if(("Case of the Gateway Express",2),unknown).
instruction(("Case of the Gateway Express",2),1,future,might(anything)).
printed("Case of the Gateway Express",ability(("Case of the Gateway Express",3))).
ability(("Case of the Gateway Express",3),static).
continuous(("Case of the Gateway Express",3),1,filter(battlefield(you),type(creature)),exists(filter(only(self,mark("solved")),anything))).
change(("Case of the Gateway Express",3),1,boost(1,0)).

card("Case of the Gorgon's Kiss").
legal("Case of the Gorgon's Kiss").
mana_value("Case of the Gorgon's Kiss",1).
cost_symbol("Case of the Gorgon's Kiss",1,b).
identity("Case of the Gorgon's Kiss",b).
printed("Case of the Gorgon's Kiss",type(enchantment)).
printed("Case of the Gorgon's Kiss",subtype(enchantment,"Case")).
printed("Case of the Gorgon's Kiss",color(b)).
printed("Case of the Gorgon's Kiss",ability(("Case of the Gorgon's Kiss",1))).
ability(("Case of the Gorgon's Kiss",1),triggered).
targeted(("Case of the Gorgon's Kiss",1)).
triggers(("Case of the Gorgon's Kiss",1),enters(filter(self,anything))).
target(("Case of the Gorgon's Kiss",1),1,0,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Case of the Gorgon's Kiss",1),1,slot(1),might(presence)).
instruction(("Case of the Gorgon's Kiss",1),1,game,might(cards)).
printed("Case of the Gorgon's Kiss",ability(("Case of the Gorgon's Kiss",2))).
ability(("Case of the Gorgon's Kiss",2),triggered).
may_trigger(("Case of the Gorgon's Kiss",2),turn_ends(you)).
triggers_if(("Case of the Gorgon's Kiss",2),unknown).
instruction(("Case of the Gorgon's Kiss",2),1,future,might(anything)).
printed("Case of the Gorgon's Kiss",ability(("Case of the Gorgon's Kiss",3))).
ability(("Case of the Gorgon's Kiss",3),static).
continuous(("Case of the Gorgon's Kiss",3),1,filter(self,anything),exists(filter(only(self,mark("solved")),anything))).
change(("Case of the Gorgon's Kiss",3),1,add(subtype(creature,"Gorgon"))).
change(("Case of the Gorgon's Kiss",3),1,add(type(creature))).
change(("Case of the Gorgon's Kiss",3),1,set_size(4,4)).
change(("Case of the Gorgon's Kiss",3),1,add(keyword("deathtouch"))).
change(("Case of the Gorgon's Kiss",3),1,add(keyword("lifelink"))).

card("Case of the Locked Hothouse").
legal("Case of the Locked Hothouse").
mana_value("Case of the Locked Hothouse",4).
cost_symbol("Case of the Locked Hothouse",1,g).
identity("Case of the Locked Hothouse",g).
printed("Case of the Locked Hothouse",type(enchantment)).
printed("Case of the Locked Hothouse",subtype(enchantment,"Case")).
printed("Case of the Locked Hothouse",color(g)).
printed("Case of the Locked Hothouse",ability(("Case of the Locked Hothouse",1))).
ability(("Case of the Locked Hothouse",1),static).
printed("Case of the Locked Hothouse",ability(("Case of the Locked Hothouse",2))).
ability(("Case of the Locked Hothouse",2),triggered).
may_trigger(("Case of the Locked Hothouse",2),turn_ends(you)).
triggers_if(("Case of the Locked Hothouse",2),at_least(count(filter(battlefield(you),type(land))),7)).
instruction(("Case of the Locked Hothouse",2),1,future,might(anything)).
printed("Case of the Locked Hothouse",ability(("Case of the Locked Hothouse",3))).
ability(("Case of the Locked Hothouse",3),static).

card("Case of the Lost Witness").
mana_value("Case of the Lost Witness",2).
cost_symbol("Case of the Lost Witness",1,u).
identity("Case of the Lost Witness",u).
printed("Case of the Lost Witness",type(enchantment)).
printed("Case of the Lost Witness",subtype(enchantment,"Case")).
printed("Case of the Lost Witness",color(u)).
printed("Case of the Lost Witness",ability(("Case of the Lost Witness",1))).
ability(("Case of the Lost Witness",1),triggered).
triggers(("Case of the Lost Witness",1),enters(filter(self,anything))).
instruction(("Case of the Lost Witness",1),1,game,might(cards)).
instruction(("Case of the Lost Witness",1),2,game,draw).
printed("Case of the Lost Witness",ability(("Case of the Lost Witness",2))).
ability(("Case of the Lost Witness",2),triggered).
may_trigger(("Case of the Lost Witness",2),turn_ends(you)).
triggers_if(("Case of the Lost Witness",2),exists(filter(battlefield(you),both(supertype(legendary),subtype(creature,"Homunculus"))))).
instruction(("Case of the Lost Witness",2),1,future,might(anything)).
printed("Case of the Lost Witness",ability(("Case of the Lost Witness",3))).
ability(("Case of the Lost Witness",3),static).

card("Case of the Market Melee").
mana_value("Case of the Market Melee",2).
cost_symbol("Case of the Market Melee",1,r).
identity("Case of the Market Melee",r).
printed("Case of the Market Melee",type(enchantment)).
printed("Case of the Market Melee",subtype(enchantment,"Case")).
printed("Case of the Market Melee",color(r)).
printed("Case of the Market Melee",ability(("Case of the Market Melee",1))).
ability(("Case of the Market Melee",1),triggered).
targeted(("Case of the Market Melee",1)).
triggers(("Case of the Market Melee",1),enters(filter(self,anything))).
target(("Case of the Market Melee",1),1,1,1,any).
instruction(("Case of the Market Melee",1),1,slot(1),damage(1)).
printed("Case of the Market Melee",ability(("Case of the Market Melee",2))).
ability(("Case of the Market Melee",2),static).
governs(("Case of the Market Melee",2),unread(damage),all,always).
printed("Case of the Market Melee",ability(("Case of the Market Melee",3))).
ability(("Case of the Market Melee",3),triggered).
may_trigger(("Case of the Market Melee",3),turn_ends(you)).
triggers_if(("Case of the Market Melee",3),unknown).
instruction(("Case of the Market Melee",3),1,future,might(anything)).
printed("Case of the Market Melee",ability(("Case of the Market Melee",4))).
ability(("Case of the Market Melee",4),static).
ability(("Case of the Market Melee",5),triggered).
targeted(("Case of the Market Melee",5)).
continuous(("Case of the Market Melee",4),1,filter(self,anything),exists(filter(only(self,mark("solved")),anything))).
change(("Case of the Market Melee",4),1,add(ability(("Case of the Market Melee",5)))).

card("Case of the Pilfered Proof").
legal("Case of the Pilfered Proof").
mana_value("Case of the Pilfered Proof",2).
cost_symbol("Case of the Pilfered Proof",1,w).
identity("Case of the Pilfered Proof",w).
printed("Case of the Pilfered Proof",type(enchantment)).
printed("Case of the Pilfered Proof",subtype(enchantment,"Case")).
printed("Case of the Pilfered Proof",color(w)).
printed("Case of the Pilfered Proof",ability(("Case of the Pilfered Proof",1))).
ability(("Case of the Pilfered Proof",1),triggered).
triggers(("Case of the Pilfered Proof",1),enters(filter(battlefield(you),subtype(creature,"Detective")))).
instruction(("Case of the Pilfered Proof",1),1,subject,put("+1/+1",1)).
printed("Case of the Pilfered Proof",ability(("Case of the Pilfered Proof",2))).
ability(("Case of the Pilfered Proof",2),triggered).
may_trigger(("Case of the Pilfered Proof",2),turn_ends(you)).
triggers_if(("Case of the Pilfered Proof",2),at_least(count(filter(battlefield(you),subtype(creature,"Detective"))),3)).
instruction(("Case of the Pilfered Proof",2),1,future,might(anything)).
printed("Case of the Pilfered Proof",ability(("Case of the Pilfered Proof",3))).
ability(("Case of the Pilfered Proof",3),static).

card("Case of the Ransacked Lab").
legal("Case of the Ransacked Lab").
mana_value("Case of the Ransacked Lab",3).
cost_symbol("Case of the Ransacked Lab",1,u).
identity("Case of the Ransacked Lab",u).
printed("Case of the Ransacked Lab",type(enchantment)).
printed("Case of the Ransacked Lab",subtype(enchantment,"Case")).
printed("Case of the Ransacked Lab",color(u)).
printed("Case of the Ransacked Lab",ability(("Case of the Ransacked Lab",1))).
ability(("Case of the Ransacked Lab",1),static).
printed("Case of the Ransacked Lab",ability(("Case of the Ransacked Lab",2))).
ability(("Case of the Ransacked Lab",2),triggered).
may_trigger(("Case of the Ransacked Lab",2),turn_ends(you)).
triggers_if(("Case of the Ransacked Lab",2),unknown).
instruction(("Case of the Ransacked Lab",2),1,future,might(anything)).
printed("Case of the Ransacked Lab",ability(("Case of the Ransacked Lab",3))).
ability(("Case of the Ransacked Lab",3),static).
ability(("Case of the Ransacked Lab",4),triggered).
triggers(("Case of the Ransacked Lab",4),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Case of the Ransacked Lab",4),1,game,draw).
continuous(("Case of the Ransacked Lab",3),1,filter(self,anything),exists(filter(only(self,mark("solved")),anything))).
change(("Case of the Ransacked Lab",3),1,add(ability(("Case of the Ransacked Lab",4)))).

card("Case of the Shattered Pact").
legal("Case of the Shattered Pact").
mana_value("Case of the Shattered Pact",2).
printed("Case of the Shattered Pact",type(enchantment)).
printed("Case of the Shattered Pact",subtype(enchantment,"Case")).
printed("Case of the Shattered Pact",ability(("Case of the Shattered Pact",1))).
ability(("Case of the Shattered Pact",1),triggered).
triggers(("Case of the Shattered Pact",1),enters(filter(self,anything))).
instruction(("Case of the Shattered Pact",1),1,game,might(cards)).
printed("Case of the Shattered Pact",ability(("Case of the Shattered Pact",2))).
ability(("Case of the Shattered Pact",2),triggered).
may_trigger(("Case of the Shattered Pact",2),turn_ends(you)).
triggers_if(("Case of the Shattered Pact",2),unknown).
instruction(("Case of the Shattered Pact",2),1,future,might(anything)).
printed("Case of the Shattered Pact",ability(("Case of the Shattered Pact",3))).
ability(("Case of the Shattered Pact",3),static).
ability(("Case of the Shattered Pact",4),triggered).
targeted(("Case of the Shattered Pact",4)).
lasting(("Case of the Shattered Pact",4)).
continuous(("Case of the Shattered Pact",4),1,filter(target,anything),always).
change(("Case of the Shattered Pact",4),1,add(keyword("flying"))).
change(("Case of the Shattered Pact",4),1,add(keyword("double strike"))).
change(("Case of the Shattered Pact",4),1,add(keyword("vigilance"))).
may_trigger(("Case of the Shattered Pact",4),turn_ends(you)).
target(("Case of the Shattered Pact",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Case of the Shattered Pact",4),1,slot(1),grant("flying")).
instruction(("Case of the Shattered Pact",4),1,slot(1),grant("double strike")).
instruction(("Case of the Shattered Pact",4),1,slot(1),grant("vigilance")).
continuous(("Case of the Shattered Pact",3),1,filter(self,anything),exists(filter(only(self,mark("solved")),anything))).
change(("Case of the Shattered Pact",3),1,add(ability(("Case of the Shattered Pact",4)))).

card("Case of the Shifting Visage").
legal("Case of the Shifting Visage").
mana_value("Case of the Shifting Visage",3).
cost_symbol("Case of the Shifting Visage",1,u).
cost_symbol("Case of the Shifting Visage",2,u).
identity("Case of the Shifting Visage",u).
printed("Case of the Shifting Visage",type(enchantment)).
printed("Case of the Shifting Visage",subtype(enchantment,"Case")).
printed("Case of the Shifting Visage",color(u)).
printed("Case of the Shifting Visage",ability(("Case of the Shifting Visage",1))).
ability(("Case of the Shifting Visage",1),triggered).
may_trigger(("Case of the Shifting Visage",1),turn_begins(you)).
instruction(("Case of the Shifting Visage",1),1,game,might(cards)).
printed("Case of the Shifting Visage",ability(("Case of the Shifting Visage",2))).
ability(("Case of the Shifting Visage",2),triggered).
may_trigger(("Case of the Shifting Visage",2),turn_ends(you)).
triggers_if(("Case of the Shifting Visage",2),at_least(count(filter(graveyard(you),anything)),15)).
instruction(("Case of the Shifting Visage",2),1,future,might(anything)).
printed("Case of the Shifting Visage",ability(("Case of the Shifting Visage",3))).
ability(("Case of the Shifting Visage",3),static).
ability(("Case of the Shifting Visage",4),triggered).
triggers(("Case of the Shifting Visage",4),cast(you,filter(self,both(non(supertype(legendary)),type(creature))))).
instruction(("Case of the Shifting Visage",4),1,future,might(anything)).
continuous(("Case of the Shifting Visage",3),1,filter(self,anything),exists(filter(only(self,mark("solved")),anything))).
change(("Case of the Shifting Visage",3),1,add(ability(("Case of the Shifting Visage",4)))).

card("Case of the Stashed Skeleton").
legal("Case of the Stashed Skeleton").
mana_value("Case of the Stashed Skeleton",2).
cost_symbol("Case of the Stashed Skeleton",1,b).
identity("Case of the Stashed Skeleton",b).
printed("Case of the Stashed Skeleton",type(enchantment)).
printed("Case of the Stashed Skeleton",subtype(enchantment,"Case")).
printed("Case of the Stashed Skeleton",color(b)).
printed("Case of the Stashed Skeleton",ability(("Case of the Stashed Skeleton",1))).
ability(("Case of the Stashed Skeleton",1),triggered).
triggers(("Case of the Stashed Skeleton",1),enters(filter(self,anything))).
instruction(("Case of the Stashed Skeleton",1),1,self,might(traits)).
instruction(("Case of the Stashed Skeleton",1),1,game,might(newcomers)).
printed("Case of the Stashed Skeleton",ability(("Case of the Stashed Skeleton",2))).
ability(("Case of the Stashed Skeleton",2),triggered).
may_trigger(("Case of the Stashed Skeleton",2),turn_ends(you)).
triggers_if(("Case of the Stashed Skeleton",2),unknown).
instruction(("Case of the Stashed Skeleton",2),1,future,might(anything)).
printed("Case of the Stashed Skeleton",ability(("Case of the Stashed Skeleton",3))).
ability(("Case of the Stashed Skeleton",3),static).
ability(("Case of the Stashed Skeleton",4),activated).
cost(("Case of the Stashed Skeleton",4),give(sacrifice,1,filter(self,anything))).
instruction(("Case of the Stashed Skeleton",4),1,game,might(cards)).
continuous(("Case of the Stashed Skeleton",3),1,filter(self,anything),exists(filter(only(self,mark("solved")),anything))).
change(("Case of the Stashed Skeleton",3),1,add(ability(("Case of the Stashed Skeleton",4)))).

card("Case of the Trampled Garden").
legal("Case of the Trampled Garden").
mana_value("Case of the Trampled Garden",3).
cost_symbol("Case of the Trampled Garden",1,g).
identity("Case of the Trampled Garden",g).
printed("Case of the Trampled Garden",type(enchantment)).
printed("Case of the Trampled Garden",subtype(enchantment,"Case")).
printed("Case of the Trampled Garden",color(g)).
printed("Case of the Trampled Garden",ability(("Case of the Trampled Garden",1))).
ability(("Case of the Trampled Garden",1),triggered).
targeted(("Case of the Trampled Garden",1)).
triggers(("Case of the Trampled Garden",1),enters(filter(self,anything))).
target(("Case of the Trampled Garden",1),1,1,2,permanent(filter(battlefield(you),type(creature)))).
instruction(("Case of the Trampled Garden",1),1,slot(1),might(counters)).
printed("Case of the Trampled Garden",ability(("Case of the Trampled Garden",2))).
ability(("Case of the Trampled Garden",2),triggered).
may_trigger(("Case of the Trampled Garden",2),turn_ends(you)).
triggers_if(("Case of the Trampled Garden",2),unknown).
instruction(("Case of the Trampled Garden",2),1,future,might(anything)).
printed("Case of the Trampled Garden",ability(("Case of the Trampled Garden",3))).
ability(("Case of the Trampled Garden",3),static).
ability(("Case of the Trampled Garden",4),triggered).
targeted(("Case of the Trampled Garden",4)).
lasting(("Case of the Trampled Garden",4)).
continuous(("Case of the Trampled Garden",4),1,filter(target,anything),always).
change(("Case of the Trampled Garden",4),1,add(keyword("trample"))).
continuous(("Case of the Trampled Garden",3),1,filter(self,anything),exists(filter(only(self,mark("solved")),anything))).
change(("Case of the Trampled Garden",3),1,add(ability(("Case of the Trampled Garden",4)))).

card("Case of the Uneaten Feast").
legal("Case of the Uneaten Feast").
mana_value("Case of the Uneaten Feast",1).
cost_symbol("Case of the Uneaten Feast",1,w).
identity("Case of the Uneaten Feast",w).
printed("Case of the Uneaten Feast",type(enchantment)).
printed("Case of the Uneaten Feast",subtype(enchantment,"Case")).
printed("Case of the Uneaten Feast",color(w)).
printed("Case of the Uneaten Feast",ability(("Case of the Uneaten Feast",1))).
ability(("Case of the Uneaten Feast",1),triggered).
triggers(("Case of the Uneaten Feast",1),enters(filter(battlefield(you),type(creature)))).
instruction(("Case of the Uneaten Feast",1),1,players(you),gain_life(1)).
printed("Case of the Uneaten Feast",ability(("Case of the Uneaten Feast",2))).
ability(("Case of the Uneaten Feast",2),triggered).
may_trigger(("Case of the Uneaten Feast",2),turn_ends(you)).
triggers_if(("Case of the Uneaten Feast",2),at_least(stat(you,"life_gained"),5)).
instruction(("Case of the Uneaten Feast",2),1,future,might(anything)).
printed("Case of the Uneaten Feast",ability(("Case of the Uneaten Feast",3))).
ability(("Case of the Uneaten Feast",3),static).
ability(("Case of the Uneaten Feast",4),activated).
lasting(("Case of the Uneaten Feast",4)).
ability(("Case of the Uneaten Feast",5),static).
continuous(("Case of the Uneaten Feast",4),1,filter(graveyard(you),type(creature)),always).
change(("Case of the Uneaten Feast",4),1,add(ability(("Case of the Uneaten Feast",5)))).
cost(("Case of the Uneaten Feast",4),give(sacrifice,1,filter(self,anything))).
continuous(("Case of the Uneaten Feast",3),1,filter(self,anything),exists(filter(only(self,mark("solved")),anything))).
change(("Case of the Uneaten Feast",3),1,add(ability(("Case of the Uneaten Feast",4)))).

card("Case the Joint").
legal("Case the Joint").
mana_value("Case the Joint",4).
cost_symbol("Case the Joint",1,u).
identity("Case the Joint",u).
printed("Case the Joint",type(instant)).
printed("Case the Joint",color(u)).
printed("Case the Joint",ability(("Case the Joint",1))).
ability(("Case the Joint",1),spell).
instruction(("Case the Joint",1),1,game,might(cards)).

card("Casey Jones, Asphalt Hooligan").
printed_size("Casey Jones, Asphalt Hooligan",2,2).
mana_value("Casey Jones, Asphalt Hooligan",3).
cost_symbol("Casey Jones, Asphalt Hooligan",1,r).
identity("Casey Jones, Asphalt Hooligan",r).
printed("Casey Jones, Asphalt Hooligan",supertype(legendary)).
printed("Casey Jones, Asphalt Hooligan",type(creature)).
printed("Casey Jones, Asphalt Hooligan",subtype(creature,"Human")).
printed("Casey Jones, Asphalt Hooligan",subtype(creature,"Berserker")).
printed("Casey Jones, Asphalt Hooligan",color(r)).
printed("Casey Jones, Asphalt Hooligan",keyword("double strike")).
printed("Casey Jones, Asphalt Hooligan",ability(("Casey Jones, Asphalt Hooligan",1))).
ability(("Casey Jones, Asphalt Hooligan",1),activated).
lasting(("Casey Jones, Asphalt Hooligan",1)).
unmodelled(("Casey Jones, Asphalt Hooligan",1),size,filter(target,anything)).
restriction(("Casey Jones, Asphalt Hooligan",1),activator(everyone)).
instruction(("Casey Jones, Asphalt Hooligan",1),1,self,might(brief(size))).
instruction(("Casey Jones, Asphalt Hooligan",1),1,self,might(presence)).

card("Casey Jones, Back Alley Brute").
printed_size("Casey Jones, Back Alley Brute",4,2).
mana_value("Casey Jones, Back Alley Brute",4).
cost_symbol("Casey Jones, Back Alley Brute",1,r).
identity("Casey Jones, Back Alley Brute",r).
printed("Casey Jones, Back Alley Brute",supertype(legendary)).
printed("Casey Jones, Back Alley Brute",type(creature)).
printed("Casey Jones, Back Alley Brute",subtype(creature,"Human")).
printed("Casey Jones, Back Alley Brute",subtype(creature,"Berserker")).
printed("Casey Jones, Back Alley Brute",color(r)).
printed("Casey Jones, Back Alley Brute",keyword("menace")).
printed("Casey Jones, Back Alley Brute",ability(("Casey Jones, Back Alley Brute",1))).
ability(("Casey Jones, Back Alley Brute",1),triggered).
targeted(("Casey Jones, Back Alley Brute",1)).
printed("Casey Jones, Back Alley Brute",ability(("Casey Jones, Back Alley Brute",2))).
ability(("Casey Jones, Back Alley Brute",2),triggered).
targeted(("Casey Jones, Back Alley Brute",2)).
may_trigger(("Casey Jones, Back Alley Brute",2),gets_counters(filter(battlefield(you),type(creature)))).
target(("Casey Jones, Back Alley Brute",2),1,1,1,player(opponents)).
instruction(("Casey Jones, Back Alley Brute",2),1,slot(1),might(damage)).
instruction(("Casey Jones, Back Alley Brute",2),1,all,might(damage)).
instruction(("Casey Jones, Back Alley Brute",2),1,game,might(life)).

card("Casey Jones, Jury-Rig Justiciar").
printed_size("Casey Jones, Jury-Rig Justiciar",2,1).
mana_value("Casey Jones, Jury-Rig Justiciar",2).
cost_symbol("Casey Jones, Jury-Rig Justiciar",1,r).
identity("Casey Jones, Jury-Rig Justiciar",r).
printed("Casey Jones, Jury-Rig Justiciar",supertype(legendary)).
printed("Casey Jones, Jury-Rig Justiciar",type(creature)).
printed("Casey Jones, Jury-Rig Justiciar",subtype(creature,"Human")).
printed("Casey Jones, Jury-Rig Justiciar",subtype(creature,"Berserker")).
printed("Casey Jones, Jury-Rig Justiciar",color(r)).
printed("Casey Jones, Jury-Rig Justiciar",keyword("haste")).
printed("Casey Jones, Jury-Rig Justiciar",ability(("Casey Jones, Jury-Rig Justiciar",1))).
ability(("Casey Jones, Jury-Rig Justiciar",1),triggered).
triggers(("Casey Jones, Jury-Rig Justiciar",1),enters(filter(self,anything))).
instruction(("Casey Jones, Jury-Rig Justiciar",1),1,game,might(cards)).

card("Casey Jones, Vigilante").
printed_size("Casey Jones, Vigilante",4,3).
mana_value("Casey Jones, Vigilante",3).
cost_symbol("Casey Jones, Vigilante",1,r).
cost_symbol("Casey Jones, Vigilante",2,r).
identity("Casey Jones, Vigilante",r).
printed("Casey Jones, Vigilante",supertype(legendary)).
printed("Casey Jones, Vigilante",type(creature)).
printed("Casey Jones, Vigilante",subtype(creature,"Human")).
printed("Casey Jones, Vigilante",subtype(creature,"Berserker")).
printed("Casey Jones, Vigilante",color(r)).
printed("Casey Jones, Vigilante",ability(("Casey Jones, Vigilante",1))).
ability(("Casey Jones, Vigilante",1),triggered).
triggers(("Casey Jones, Vigilante",1),enters(filter(self,anything))).
instruction(("Casey Jones, Vigilante",1),1,game,draw).
instruction(("Casey Jones, Vigilante",1),2,game,might(cards)).

card("Casey & Raph, Hotheads").
printed_size("Casey & Raph, Hotheads",4,4).
mana_value("Casey & Raph, Hotheads",5).
cost_symbol("Casey & Raph, Hotheads",1,r).
identity("Casey & Raph, Hotheads",r).
printed("Casey & Raph, Hotheads",supertype(legendary)).
printed("Casey & Raph, Hotheads",type(creature)).
printed("Casey & Raph, Hotheads",subtype(creature,"Mutant")).
printed("Casey & Raph, Hotheads",subtype(creature,"Ninja")).
printed("Casey & Raph, Hotheads",subtype(creature,"Human")).
printed("Casey & Raph, Hotheads",subtype(creature,"Turtle")).
printed("Casey & Raph, Hotheads",color(r)).
printed("Casey & Raph, Hotheads",ability(("Casey & Raph, Hotheads",1))).
ability(("Casey & Raph, Hotheads",1),triggered).
targeted(("Casey & Raph, Hotheads",1)).
may_trigger(("Casey & Raph, Hotheads",1),enters(filter(self,anything))).
target(("Casey & Raph, Hotheads",1),1,0,many,player(everyone)).
target_limit(("Casey & Raph, Hotheads",1),1,uncounted).
instruction(("Casey & Raph, Hotheads",1),1,future,might(anything)).

card("Cass, Hand of Vengeance").
legal("Cass, Hand of Vengeance").
printed_size("Cass, Hand of Vengeance",4,3).
mana_value("Cass, Hand of Vengeance",4).
cost_symbol("Cass, Hand of Vengeance",1,r).
cost_symbol("Cass, Hand of Vengeance",2,w).
identity("Cass, Hand of Vengeance",w).
identity("Cass, Hand of Vengeance",r).
printed("Cass, Hand of Vengeance",supertype(legendary)).
printed("Cass, Hand of Vengeance",type(creature)).
printed("Cass, Hand of Vengeance",subtype(creature,"Human")).
printed("Cass, Hand of Vengeance",subtype(creature,"Ranger")).
printed("Cass, Hand of Vengeance",color(w)).
printed("Cass, Hand of Vengeance",color(r)).
printed("Cass, Hand of Vengeance",keyword("vigilance")).
printed("Cass, Hand of Vengeance",ability(("Cass, Hand of Vengeance",1))).
ability(("Cass, Hand of Vengeance",1),triggered).
targeted(("Cass, Hand of Vengeance",1)).
triggers(("Cass, Hand of Vengeance",1),dies(filter(self,anything))).
triggers(("Cass, Hand of Vengeance",1),dies(filter(except(battlefield(you),self),type(creature)))).
triggers_if(("Cass, Hand of Vengeance",1),unknown).
target(("Cass, Hand of Vengeance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cass, Hand of Vengeance",1),1,future,might(anything)).

card("Cast Down").
legal("Cast Down").
mana_value("Cast Down",2).
cost_symbol("Cast Down",1,b).
identity("Cast Down",b).
printed("Cast Down",type(instant)).
printed("Cast Down",color(b)).
printed("Cast Down",ability(("Cast Down",1))).
ability(("Cast Down",1),spell).
targeted(("Cast Down",1)).
target(("Cast Down",1),1,1,1,permanent(filter(battlefield(everyone),both(non(supertype(legendary)),type(creature))))).
instruction(("Cast Down",1),1,slot(1),move(destroy)).

card("Cast into Darkness").
legal("Cast into Darkness").
mana_value("Cast into Darkness",2).
cost_symbol("Cast into Darkness",1,b).
identity("Cast into Darkness",b).
printed("Cast into Darkness",type(enchantment)).
printed("Cast into Darkness",subtype(enchantment,"Aura")).
printed("Cast into Darkness",color(b)).
printed("Cast into Darkness",keyword("enchant")).
printed("Cast into Darkness",ability(("Cast into Darkness",1))).
ability(("Cast into Darkness",1),static).
enchants(("Cast into Darkness",1)).
target(("Cast into Darkness",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Cast into Darkness",ability(("Cast into Darkness",2))).
ability(("Cast into Darkness",2),static).
continuous(("Cast into Darkness",2),1,filter(attached,anything),always).
change(("Cast into Darkness",2),1,boost(-2,0)).
governs(("Cast into Darkness",2),unread(shrinking),filter(attached,anything),always).

card("Cast into the Fire").
legal("Cast into the Fire").
mana_value("Cast into the Fire",2).
cost_symbol("Cast into the Fire",1,r).
identity("Cast into the Fire",r).
printed("Cast into the Fire",type(instant)).
printed("Cast into the Fire",color(r)).
printed("Cast into the Fire",ability(("Cast into the Fire",1))).
ability(("Cast into the Fire",1),spell).
targeted(("Cast into the Fire",1)).
target(("Cast into the Fire",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Cast into the Fire",1),1,0,many,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Cast into the Fire",1),1,uncounted).
instruction(("Cast into the Fire",1),1,slot(1),might(damage)).
instruction(("Cast into the Fire",1),1,game,might(life)).
instruction(("Cast into the Fire",1),1,slot(1),might(presence)).
instruction(("Cast into the Fire",1),1,game,might(cards)).

card("Cast Off").
legal("Cast Off").
mana_value("Cast Off",5).
cost_symbol("Cast Off",1,w).
cost_symbol("Cast Off",2,w).
identity("Cast Off",w).
printed("Cast Off",type(sorcery)).
printed("Cast Off",subtype(instant,"Adventure")).
printed("Cast Off",color(w)).
printed("Cast Off",ability(("Cast Off",1))).
ability(("Cast Off",1),spell).
instruction(("Cast Off",1),1,each(filter(battlefield(everyone),both(non(subtype(creature,"Giant")),type(creature)))),move(destroy)).
face_of("Cast Off","Realm-Cloaked Giant // Cast Off",2).

card("Cast Out").
legal("Cast Out").
mana_value("Cast Out",4).
cost_symbol("Cast Out",1,w).
identity("Cast Out",w).
printed("Cast Out",type(enchantment)).
printed("Cast Out",color(w)).
printed("Cast Out",keyword("flash")).
printed("Cast Out",keyword("cycling")).
printed("Cast Out",ability(("Cast Out",1))).
ability(("Cast Out",1),triggered).
targeted(("Cast Out",1)).
triggers(("Cast Out",1),enters(filter(self,anything))).
target(("Cast Out",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Cast Out",1),1,slot(1),might(presence)).
instruction(("Cast Out",1),1,game,might(cards)).
printed("Cast Out",ability(("Cast Out",2))).
ability(("Cast Out",2),activated).
cost(("Cast Out",2),give(discard,1,filter(self,anything))).
restriction(("Cast Out",2),elsewhere).
returns_exiled("Cast Out").

card("Cast Through Time").
legal("Cast Through Time").
mana_value("Cast Through Time",7).
cost_symbol("Cast Through Time",1,u).
cost_symbol("Cast Through Time",2,u).
cost_symbol("Cast Through Time",3,u).
identity("Cast Through Time",u).
printed("Cast Through Time",type(enchantment)).
printed("Cast Through Time",color(u)).
printed("Cast Through Time",ability(("Cast Through Time",1))).
ability(("Cast Through Time",1),static).

card("Castaway's Despair").
legal("Castaway's Despair").
mana_value("Castaway's Despair",4).
cost_symbol("Castaway's Despair",1,u).
identity("Castaway's Despair",u).
printed("Castaway's Despair",type(enchantment)).
printed("Castaway's Despair",subtype(enchantment,"Aura")).
printed("Castaway's Despair",color(u)).
printed("Castaway's Despair",keyword("enchant")).
printed("Castaway's Despair",ability(("Castaway's Despair",1))).
ability(("Castaway's Despair",1),static).
enchants(("Castaway's Despair",1)).
target(("Castaway's Despair",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Castaway's Despair",ability(("Castaway's Despair",2))).
ability(("Castaway's Despair",2),triggered).
triggers(("Castaway's Despair",2),enters(filter(self,anything))).
instruction(("Castaway's Despair",2),1,each(filter(attached,anything)),tap).
printed("Castaway's Despair",ability(("Castaway's Despair",3))).
ability(("Castaway's Despair",3),static).
governs(("Castaway's Despair",3),stays_tapped,filter(attached,anything),always).

card("Castigate").
legal("Castigate").
mana_value("Castigate",2).
cost_symbol("Castigate",1,w).
cost_symbol("Castigate",2,b).
identity("Castigate",w).
identity("Castigate",b).
printed("Castigate",type(sorcery)).
printed("Castigate",color(w)).
printed("Castigate",color(b)).
printed("Castigate",ability(("Castigate",1))).
ability(("Castigate",1),spell).
targeted(("Castigate",1)).
target(("Castigate",1),1,1,1,player(opponents)).
instruction(("Castigate",1),1,game,might(cards)).

card("Casting of Bones").
legal("Casting of Bones").
mana_value("Casting of Bones",3).
cost_symbol("Casting of Bones",1,b).
identity("Casting of Bones",b).
printed("Casting of Bones",type(enchantment)).
printed("Casting of Bones",subtype(enchantment,"Aura")).
printed("Casting of Bones",color(b)).
printed("Casting of Bones",keyword("enchant")).
printed("Casting of Bones",ability(("Casting of Bones",1))).
ability(("Casting of Bones",1),static).
enchants(("Casting of Bones",1)).
target(("Casting of Bones",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Casting of Bones",ability(("Casting of Bones",2))).
ability(("Casting of Bones",2),triggered).
triggers(("Casting of Bones",2),dies(filter(attached,anything))).
instruction(("Casting of Bones",2),1,game,draw).
instruction(("Casting of Bones",2),2,game,might(cards)).

card("Castle").
legal("Castle").
mana_value("Castle",4).
cost_symbol("Castle",1,w).
identity("Castle",w).
printed("Castle",type(enchantment)).
printed("Castle",color(w)).
printed("Castle",ability(("Castle",1))).
ability(("Castle",1),static).
continuous(("Castle",1),1,filter(except(battlefield(you),tapped),type(creature)),always).
change(("Castle",1),1,boost(0,2)).

card("Castle Ardenvale").
legal("Castle Ardenvale").
identity("Castle Ardenvale",w).
printed("Castle Ardenvale",type(land)).
printed("Castle Ardenvale",ability(("Castle Ardenvale",1))).
ability(("Castle Ardenvale",1),static).
on_entering(("Castle Ardenvale",1)).
instruction(("Castle Ardenvale",1),1,self,tap).
guard(("Castle Ardenvale",1),1,only_if(non(exists(filter(except(battlefield(you),self),subtype(land,"Plains")))))).
printed("Castle Ardenvale",ability(("Castle Ardenvale",2))).
ability(("Castle Ardenvale",2),activated).
tap_cost(("Castle Ardenvale",2)).
adds(("Castle Ardenvale",2),mana(w,1)).
instruction(("Castle Ardenvale",2),1,game,might(mana)).
printed("Castle Ardenvale",ability(("Castle Ardenvale",3))).
ability(("Castle Ardenvale",3),activated).
tap_cost(("Castle Ardenvale",3)).
instruction(("Castle Ardenvale",3),1,game,might(newcomers)).

card("Castle Doom").
printed("Castle Doom",type(land)).
printed("Castle Doom",ability(("Castle Doom",1))).
ability(("Castle Doom",1),activated).
tap_cost(("Castle Doom",1)).
adds(("Castle Doom",1),mana(c,1)).
instruction(("Castle Doom",1),1,game,might(mana)).
printed("Castle Doom",ability(("Castle Doom",2))).
ability(("Castle Doom",2),activated).
tap_cost(("Castle Doom",2)).
adds(("Castle Doom",2),mana(any_color,1)).
spending(("Castle Doom",2),only_to(cast(type(artifact)))).
instruction(("Castle Doom",2),1,game,might(mana)).
printed("Castle Doom",ability(("Castle Doom",3))).
ability(("Castle Doom",3),activated).
tap_cost(("Castle Doom",3)).
cost(("Castle Doom",3),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Castle Doom",3),1,game,might(newcomers)).

card("Castle Embereth").
legal("Castle Embereth").
identity("Castle Embereth",r).
printed("Castle Embereth",type(land)).
printed("Castle Embereth",ability(("Castle Embereth",1))).
ability(("Castle Embereth",1),static).
on_entering(("Castle Embereth",1)).
instruction(("Castle Embereth",1),1,self,tap).
guard(("Castle Embereth",1),1,only_if(non(exists(filter(except(battlefield(you),self),subtype(land,"Mountain")))))).
printed("Castle Embereth",ability(("Castle Embereth",2))).
ability(("Castle Embereth",2),activated).
tap_cost(("Castle Embereth",2)).
adds(("Castle Embereth",2),mana(r,1)).
instruction(("Castle Embereth",2),1,game,might(mana)).
printed("Castle Embereth",ability(("Castle Embereth",3))).
ability(("Castle Embereth",3),activated).
tap_cost(("Castle Embereth",3)).
lasting(("Castle Embereth",3)).
continuous(("Castle Embereth",3),1,filter(battlefield(you),type(creature)),always).
change(("Castle Embereth",3),1,boost(1,0)).
instruction(("Castle Embereth",3),1,each(filter(battlefield(you),type(creature))),boost(1,0)).

card("Castle Garenbrig").
legal("Castle Garenbrig").
identity("Castle Garenbrig",g).
printed("Castle Garenbrig",type(land)).
printed("Castle Garenbrig",ability(("Castle Garenbrig",1))).
ability(("Castle Garenbrig",1),static).
on_entering(("Castle Garenbrig",1)).
instruction(("Castle Garenbrig",1),1,self,tap).
guard(("Castle Garenbrig",1),1,only_if(non(exists(filter(except(battlefield(you),self),subtype(land,"Forest")))))).
printed("Castle Garenbrig",ability(("Castle Garenbrig",2))).
ability(("Castle Garenbrig",2),activated).
tap_cost(("Castle Garenbrig",2)).
adds(("Castle Garenbrig",2),mana(g,1)).
instruction(("Castle Garenbrig",2),1,game,might(mana)).
printed("Castle Garenbrig",ability(("Castle Garenbrig",3))).
ability(("Castle Garenbrig",3),activated).
tap_cost(("Castle Garenbrig",3)).
adds(("Castle Garenbrig",3),mana(g,6)).
spending(("Castle Garenbrig",3),only_to(either(cast(type(creature)),activate(type(creature))))).
instruction(("Castle Garenbrig",3),1,game,might(mana)).

card("Castle Locthwain").
legal("Castle Locthwain").
identity("Castle Locthwain",b).
printed("Castle Locthwain",type(land)).
printed("Castle Locthwain",ability(("Castle Locthwain",1))).
ability(("Castle Locthwain",1),static).
on_entering(("Castle Locthwain",1)).
instruction(("Castle Locthwain",1),1,self,tap).
guard(("Castle Locthwain",1),1,only_if(non(exists(filter(except(battlefield(you),self),subtype(land,"Swamp")))))).
printed("Castle Locthwain",ability(("Castle Locthwain",2))).
ability(("Castle Locthwain",2),activated).
tap_cost(("Castle Locthwain",2)).
adds(("Castle Locthwain",2),mana(b,1)).
instruction(("Castle Locthwain",2),1,game,might(mana)).
printed("Castle Locthwain",ability(("Castle Locthwain",3))).
ability(("Castle Locthwain",3),activated).
tap_cost(("Castle Locthwain",3)).
instruction(("Castle Locthwain",3),1,game,might(life)).
instruction(("Castle Locthwain",3),1,game,might(cards)).

card("Castle Raptors").
legal("Castle Raptors").
printed_size("Castle Raptors",3,3).
mana_value("Castle Raptors",5).
cost_symbol("Castle Raptors",1,w).
identity("Castle Raptors",w).
printed("Castle Raptors",type(creature)).
printed("Castle Raptors",subtype(creature,"Bird")).
printed("Castle Raptors",subtype(creature,"Soldier")).
printed("Castle Raptors",color(w)).
printed("Castle Raptors",keyword("flying")).
printed("Castle Raptors",ability(("Castle Raptors",1))).
ability(("Castle Raptors",1),static).
continuous(("Castle Raptors",1),1,filter(self,anything),exists(filter(except(self,tapped),anything))).
change(("Castle Raptors",1),1,boost(0,2)).

card("Castle Sengir").
legal("Castle Sengir").
identity("Castle Sengir",u).
identity("Castle Sengir",b).
identity("Castle Sengir",r).
printed("Castle Sengir",type(land)).
printed("Castle Sengir",ability(("Castle Sengir",1))).
ability(("Castle Sengir",1),activated).
tap_cost(("Castle Sengir",1)).
adds(("Castle Sengir",1),mana(c,1)).
instruction(("Castle Sengir",1),1,game,might(mana)).
printed("Castle Sengir",ability(("Castle Sengir",2))).
ability(("Castle Sengir",2),activated).
tap_cost(("Castle Sengir",2)).
adds(("Castle Sengir",2),mana(b,1)).
instruction(("Castle Sengir",2),1,game,might(mana)).
printed("Castle Sengir",ability(("Castle Sengir",3))).
ability(("Castle Sengir",3),activated).
tap_cost(("Castle Sengir",3)).
adds(("Castle Sengir",3),mana(or(u,r),1)).
instruction(("Castle Sengir",3),1,game,might(mana)).

card("Castle Vantress").
legal("Castle Vantress").
identity("Castle Vantress",u).
printed("Castle Vantress",type(land)).
printed("Castle Vantress",ability(("Castle Vantress",1))).
ability(("Castle Vantress",1),static).
on_entering(("Castle Vantress",1)).
instruction(("Castle Vantress",1),1,self,tap).
guard(("Castle Vantress",1),1,only_if(non(exists(filter(except(battlefield(you),self),subtype(land,"Island")))))).
printed("Castle Vantress",ability(("Castle Vantress",2))).
ability(("Castle Vantress",2),activated).
tap_cost(("Castle Vantress",2)).
adds(("Castle Vantress",2),mana(u,1)).
instruction(("Castle Vantress",2),1,game,might(mana)).
printed("Castle Vantress",ability(("Castle Vantress",3))).
ability(("Castle Vantress",3),activated).
tap_cost(("Castle Vantress",3)).

card("Casualties of War").
legal("Casualties of War").
mana_value("Casualties of War",6).
cost_symbol("Casualties of War",1,b).
cost_symbol("Casualties of War",2,b).
cost_symbol("Casualties of War",3,g).
cost_symbol("Casualties of War",4,g).
identity("Casualties of War",b).
identity("Casualties of War",g).
printed("Casualties of War",type(sorcery)).
printed("Casualties of War",color(b)).
printed("Casualties of War",color(g)).
printed("Casualties of War",ability(("Casualties of War",1))).
ability(("Casualties of War",1),spell).
targeted(("Casualties of War",1)).
mode_target(("Casualties of War",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Casualties of War",1),2,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Casualties of War",1),3,permanent(filter(battlefield(everyone),type(enchantment)))).
mode_target(("Casualties of War",1),4,permanent(filter(battlefield(everyone),type(land)))).
mode_target(("Casualties of War",1),5,permanent(filter(battlefield(everyone),type(planeswalker)))).
target(("Casualties of War",1),1,1,5,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Casualties of War",1),1,1,5,permanent(filter(battlefield(everyone),type(creature)))).
target(("Casualties of War",1),1,1,5,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Casualties of War",1),1,1,5,permanent(filter(battlefield(everyone),type(land)))).
target(("Casualties of War",1),1,1,5,permanent(filter(battlefield(everyone),type(planeswalker)))).
target_limit(("Casualties of War",1),1,modal).
instruction(("Casualties of War",1),1,slot(1),might(presence)).
instruction(("Casualties of War",1),1,game,might(cards)).

card("Cat").
token_card("Cat").
printed("Cat",type(creature)).
printed("Cat",subtype(creature,"Cat")).
variant("Cat","Cat (1/1 green)").
variant("Cat","Cat (1/1 white)").
variant("Cat","Cat (2/1 black)").
variant("Cat","Cat (2/2 green)").
variant("Cat","Cat (2/2 white)").
variant("Cat","Cat (2/2 green haste)").
variant("Cat","Cat (2/2 white flying)").
variant("Cat","Cat (1/1 white lifelink)").
printed("Cat",ability(("Cat",0))).
ability(("Cat",0),static).
unmodelled(("Cat",0),colors,filter(self,anything)).
unmodelled(("Cat",0),keyword("flying"),filter(self,anything)).
unmodelled(("Cat",0),keyword("haste"),filter(self,anything)).
unmodelled(("Cat",0),keyword("lifelink"),filter(self,anything)).
unmodelled(("Cat",0),size,filter(self,anything)).

card("Cat (1/1 green)").
true_name("Cat (1/1 green)","Cat").
token_card("Cat (1/1 green)").
printed_size("Cat (1/1 green)",1,1).
printed("Cat (1/1 green)",type(creature)).
printed("Cat (1/1 green)",subtype(creature,"Cat")).
printed("Cat (1/1 green)",color(g)).

card("Cat (1/1 white)").
true_name("Cat (1/1 white)","Cat").
token_card("Cat (1/1 white)").
printed_size("Cat (1/1 white)",1,1).
printed("Cat (1/1 white)",type(creature)).
printed("Cat (1/1 white)",subtype(creature,"Cat")).
printed("Cat (1/1 white)",color(w)).

card("Cat (1/1 white lifelink)").
true_name("Cat (1/1 white lifelink)","Cat").
token_card("Cat (1/1 white lifelink)").
printed_size("Cat (1/1 white lifelink)",1,1).
printed("Cat (1/1 white lifelink)",type(creature)).
printed("Cat (1/1 white lifelink)",subtype(creature,"Cat")).
printed("Cat (1/1 white lifelink)",color(w)).
printed("Cat (1/1 white lifelink)",keyword("lifelink")).

card("Cat (2/1 black)").
true_name("Cat (2/1 black)","Cat").
token_card("Cat (2/1 black)").
printed_size("Cat (2/1 black)",2,1).
printed("Cat (2/1 black)",type(creature)).
printed("Cat (2/1 black)",subtype(creature,"Cat")).
printed("Cat (2/1 black)",color(b)).

card("Cat (2/2 green)").
true_name("Cat (2/2 green)","Cat").
token_card("Cat (2/2 green)").
printed_size("Cat (2/2 green)",2,2).
printed("Cat (2/2 green)",type(creature)).
printed("Cat (2/2 green)",subtype(creature,"Cat")).
printed("Cat (2/2 green)",color(g)).

card("Cat (2/2 green haste)").
true_name("Cat (2/2 green haste)","Cat").
token_card("Cat (2/2 green haste)").
printed_size("Cat (2/2 green haste)",2,2).
printed("Cat (2/2 green haste)",type(creature)).
printed("Cat (2/2 green haste)",subtype(creature,"Cat")).
printed("Cat (2/2 green haste)",color(g)).
printed("Cat (2/2 green haste)",keyword("haste")).

card("Cat (2/2 white)").
true_name("Cat (2/2 white)","Cat").
token_card("Cat (2/2 white)").
printed_size("Cat (2/2 white)",2,2).
printed("Cat (2/2 white)",type(creature)).
printed("Cat (2/2 white)",subtype(creature,"Cat")).
printed("Cat (2/2 white)",color(w)).

card("Cat (2/2 white flying)").
true_name("Cat (2/2 white flying)","Cat").
token_card("Cat (2/2 white flying)").
printed_size("Cat (2/2 white flying)",2,2).
printed("Cat (2/2 white flying)",type(creature)).
printed("Cat (2/2 white flying)",subtype(creature,"Cat")).
printed("Cat (2/2 white flying)",color(w)).
printed("Cat (2/2 white flying)",keyword("flying")).

card("Cat Beast").
token_card("Cat Beast").
printed_size("Cat Beast",2,2).
printed("Cat Beast",type(creature)).
printed("Cat Beast",subtype(creature,"Cat")).
printed("Cat Beast",subtype(creature,"Beast")).
printed("Cat Beast",color(w)).

card("Cat Bird").
token_card("Cat Bird").
printed_size("Cat Bird",1,1).
printed("Cat Bird",type(creature)).
printed("Cat Bird",subtype(creature,"Cat")).
printed("Cat Bird",subtype(creature,"Bird")).
printed("Cat Bird",color(w)).
printed("Cat Bird",keyword("flying")).

card("Cat Burglar").
legal("Cat Burglar").
printed_size("Cat Burglar",2,2).
mana_value("Cat Burglar",4).
cost_symbol("Cat Burglar",1,b).
identity("Cat Burglar",b).
printed("Cat Burglar",type(creature)).
printed("Cat Burglar",subtype(creature,"Kor")).
printed("Cat Burglar",subtype(creature,"Rogue")).
printed("Cat Burglar",subtype(creature,"Minion")).
printed("Cat Burglar",color(b)).
printed("Cat Burglar",ability(("Cat Burglar",1))).
ability(("Cat Burglar",1),activated).
tap_cost(("Cat Burglar",1)).
targeted(("Cat Burglar",1)).
target(("Cat Burglar",1),1,1,1,player(everyone)).
instruction(("Cat Burglar",1),1,game,might(cards)).

card("Cat Collector").
legal("Cat Collector").
printed_size("Cat Collector",3,2).
mana_value("Cat Collector",3).
cost_symbol("Cat Collector",1,w).
identity("Cat Collector",w).
printed("Cat Collector",type(creature)).
printed("Cat Collector",subtype(creature,"Human")).
printed("Cat Collector",subtype(creature,"Citizen")).
printed("Cat Collector",color(w)).
printed("Cat Collector",ability(("Cat Collector",1))).
ability(("Cat Collector",1),triggered).
triggers(("Cat Collector",1),enters(filter(self,anything))).
instruction(("Cat Collector",1),1,game,might(newcomers)).
printed("Cat Collector",ability(("Cat Collector",2))).
ability(("Cat Collector",2),triggered).
may_trigger(("Cat Collector",2),life).
instruction(("Cat Collector",2),1,game,might(newcomers)).

card("Cat Dragon").
token_card("Cat Dragon").
printed_size("Cat Dragon",3,3).
printed("Cat Dragon",type(creature)).
printed("Cat Dragon",subtype(creature,"Cat")).
printed("Cat Dragon",subtype(creature,"Dragon")).
printed("Cat Dragon",color(b)).
printed("Cat Dragon",color(r)).
printed("Cat Dragon",color(g)).
printed("Cat Dragon",keyword("flying")).

card("Cat-Gator").
printed_size("Cat-Gator",3,2).
mana_value("Cat-Gator",7).
cost_symbol("Cat-Gator",1,b).
identity("Cat-Gator",b).
printed("Cat-Gator",type(creature)).
printed("Cat-Gator",subtype(creature,"Fish")).
printed("Cat-Gator",subtype(creature,"Crocodile")).
printed("Cat-Gator",color(b)).
printed("Cat-Gator",keyword("lifelink")).
printed("Cat-Gator",ability(("Cat-Gator",1))).
ability(("Cat-Gator",1),triggered).
targeted(("Cat-Gator",1)).
triggers(("Cat-Gator",1),enters(filter(self,anything))).
target(("Cat-Gator",1),1,1,1,any).
instruction(("Cat-Gator",1),1,slot(1),might(damage)).
instruction(("Cat-Gator",1),1,game,might(life)).

card("Cat Oven").
mana_value("Cat Oven",1).
printed("Cat Oven",type(artifact)).
printed("Cat Oven",ability(("Cat Oven",1))).
ability(("Cat Oven",1),triggered).
may_trigger(("Cat Oven",1),enters(filter(self,anything))).
instruction(("Cat Oven",1),1,game,might(newcomers)).
printed("Cat Oven",ability(("Cat Oven",2))).
ability(("Cat Oven",2),activated).
tap_cost(("Cat Oven",2)).
cost(("Cat Oven",2),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Food")))).
instruction(("Cat Oven",2),1,game,might(newcomers)).
instruction(("Cat Oven",2),2,players(opponents),lose_life(1)).
instruction(("Cat Oven",2),3,players(you),gain_life(1)).

card("Cat-Owl").
printed_size("Cat-Owl",3,3).
mana_value("Cat-Owl",4).
cost_symbol("Cat-Owl",1,w).
cost_symbol("Cat-Owl",1,u).
identity("Cat-Owl",w).
identity("Cat-Owl",u).
printed("Cat-Owl",type(creature)).
printed("Cat-Owl",subtype(creature,"Cat")).
printed("Cat-Owl",subtype(creature,"Bird")).
printed("Cat-Owl",color(w)).
printed("Cat-Owl",color(u)).
printed("Cat-Owl",keyword("flying")).
printed("Cat-Owl",ability(("Cat-Owl",1))).
ability(("Cat-Owl",1),triggered).
targeted(("Cat-Owl",1)).

card("Cat Soldier").
token_card("Cat Soldier").
printed_size("Cat Soldier",1,1).
printed("Cat Soldier",type(creature)).
printed("Cat Soldier",subtype(creature,"Cat")).
printed("Cat Soldier",subtype(creature,"Soldier")).
printed("Cat Soldier",color(w)).
printed("Cat Soldier",keyword("vigilance")).

card("Cat Warrior").
token_card("Cat Warrior").
printed("Cat Warrior",type(creature)).
printed("Cat Warrior",subtype(creature,"Cat")).
printed("Cat Warrior",subtype(creature,"Warrior")).
variant("Cat Warrior","Cat Warrior (2/1 white)").
variant("Cat Warrior","Cat Warrior (2/2 green)").
printed("Cat Warrior",ability(("Cat Warrior",0))).
ability(("Cat Warrior",0),static).
unmodelled(("Cat Warrior",0),colors,filter(self,anything)).
unmodelled(("Cat Warrior",0),keyword("forestwalk"),filter(self,anything)).
unmodelled(("Cat Warrior",0),size,filter(self,anything)).

card("Cat Warrior (2/1 white)").
true_name("Cat Warrior (2/1 white)","Cat Warrior").
token_card("Cat Warrior (2/1 white)").
printed_size("Cat Warrior (2/1 white)",2,1).
printed("Cat Warrior (2/1 white)",type(creature)).
printed("Cat Warrior (2/1 white)",subtype(creature,"Cat")).
printed("Cat Warrior (2/1 white)",subtype(creature,"Warrior")).
printed("Cat Warrior (2/1 white)",color(w)).

card("Cat Warrior (2/2 green)").
true_name("Cat Warrior (2/2 green)","Cat Warrior").
token_card("Cat Warrior (2/2 green)").
printed_size("Cat Warrior (2/2 green)",2,2).
printed("Cat Warrior (2/2 green)",type(creature)).
printed("Cat Warrior (2/2 green)",subtype(creature,"Cat")).
printed("Cat Warrior (2/2 green)",subtype(creature,"Warrior")).
printed("Cat Warrior (2/2 green)",color(g)).
printed("Cat Warrior (2/2 green)",keyword("forestwalk")).

card("Cat Warriors").
legal("Cat Warriors").
printed_size("Cat Warriors",2,2).
mana_value("Cat Warriors",3).
cost_symbol("Cat Warriors",1,g).
cost_symbol("Cat Warriors",2,g).
identity("Cat Warriors",g).
printed("Cat Warriors",type(creature)).
printed("Cat Warriors",subtype(creature,"Cat")).
printed("Cat Warriors",subtype(creature,"Warrior")).
printed("Cat Warriors",color(g)).
printed("Cat Warriors",keyword("forestwalk")).

card("Cataclysm").
legal("Cataclysm").
mana_value("Cataclysm",4).
cost_symbol("Cataclysm",1,w).
cost_symbol("Cataclysm",2,w).
identity("Cataclysm",w).
printed("Cataclysm",type(sorcery)).
printed("Cataclysm",color(w)).
printed("Cataclysm",ability(("Cataclysm",1))).
ability(("Cataclysm",1),spell).
instruction(("Cataclysm",1),1,all,might(presence)).
instruction(("Cataclysm",1),1,game,might(cards)).

card("Cataclysmic Gearhulk").
legal("Cataclysmic Gearhulk").
printed_size("Cataclysmic Gearhulk",4,5).
mana_value("Cataclysmic Gearhulk",5).
cost_symbol("Cataclysmic Gearhulk",1,w).
cost_symbol("Cataclysmic Gearhulk",2,w).
identity("Cataclysmic Gearhulk",w).
printed("Cataclysmic Gearhulk",type(artifact)).
printed("Cataclysmic Gearhulk",type(creature)).
printed("Cataclysmic Gearhulk",subtype(creature,"Construct")).
printed("Cataclysmic Gearhulk",color(w)).
printed("Cataclysmic Gearhulk",keyword("vigilance")).
printed("Cataclysmic Gearhulk",ability(("Cataclysmic Gearhulk",1))).
ability(("Cataclysmic Gearhulk",1),triggered).
triggers(("Cataclysmic Gearhulk",1),enters(filter(self,anything))).
instruction(("Cataclysmic Gearhulk",1),1,all,might(presence)).
instruction(("Cataclysmic Gearhulk",1),1,game,might(cards)).

card("Cataclysmic Prospecting").
legal("Cataclysmic Prospecting").
mana_value("Cataclysmic Prospecting",2).
cost_symbol("Cataclysmic Prospecting",1,r).
cost_symbol("Cataclysmic Prospecting",2,r).
identity("Cataclysmic Prospecting",r).
printed("Cataclysmic Prospecting",type(sorcery)).
printed("Cataclysmic Prospecting",color(r)).
printed("Cataclysmic Prospecting",ability(("Cataclysmic Prospecting",1))).
ability(("Cataclysmic Prospecting",1),spell).
instruction(("Cataclysmic Prospecting",1),1,each(filter(battlefield(everyone),type(creature))),damage(x)).
instruction(("Cataclysmic Prospecting",1),2,game,might(newcomers)).
x_symbols("Cataclysmic Prospecting",1).

card("Catacomb Crocodile").
legal("Catacomb Crocodile").
printed_size("Catacomb Crocodile",3,7).
mana_value("Catacomb Crocodile",5).
cost_symbol("Catacomb Crocodile",1,b).
identity("Catacomb Crocodile",b).
printed("Catacomb Crocodile",type(creature)).
printed("Catacomb Crocodile",subtype(creature,"Crocodile")).
printed("Catacomb Crocodile",color(b)).

card("Catacomb Dragon").
legal("Catacomb Dragon").
printed_size("Catacomb Dragon",4,4).
mana_value("Catacomb Dragon",6).
cost_symbol("Catacomb Dragon",1,b).
cost_symbol("Catacomb Dragon",2,b).
identity("Catacomb Dragon",b).
printed("Catacomb Dragon",type(creature)).
printed("Catacomb Dragon",subtype(creature,"Dragon")).
printed("Catacomb Dragon",color(b)).
printed("Catacomb Dragon",keyword("flying")).
printed("Catacomb Dragon",ability(("Catacomb Dragon",1))).
ability(("Catacomb Dragon",1),triggered).
lasting(("Catacomb Dragon",1)).
unmodelled(("Catacomb Dragon",1),size,filter(target,anything)).

card("Catacomb Sifter").
legal("Catacomb Sifter").
printed_size("Catacomb Sifter",2,3).
mana_value("Catacomb Sifter",3).
cost_symbol("Catacomb Sifter",1,b).
cost_symbol("Catacomb Sifter",2,g).
identity("Catacomb Sifter",b).
identity("Catacomb Sifter",g).
printed("Catacomb Sifter",type(creature)).
printed("Catacomb Sifter",subtype(creature,"Eldrazi")).
printed("Catacomb Sifter",subtype(creature,"Drone")).
printed("Catacomb Sifter",keyword("devoid")).
printed("Catacomb Sifter",ability(("Catacomb Sifter",1))).
ability(("Catacomb Sifter",1),triggered).
triggers(("Catacomb Sifter",1),enters(filter(self,anything))).
instruction(("Catacomb Sifter",1),1,game,might(newcomers)).
printed("Catacomb Sifter",ability(("Catacomb Sifter",2))).
ability(("Catacomb Sifter",2),triggered).
triggers(("Catacomb Sifter",2),dies(filter(except(battlefield(you),self),type(creature)))).

card("Catacomb Slug").
legal("Catacomb Slug").
printed_size("Catacomb Slug",2,6).
mana_value("Catacomb Slug",5).
cost_symbol("Catacomb Slug",1,b).
identity("Catacomb Slug",b).
printed("Catacomb Slug",type(creature)).
printed("Catacomb Slug",subtype(creature,"Slug")).
printed("Catacomb Slug",color(b)).

card("Catalog").
legal("Catalog").
mana_value("Catalog",3).
cost_symbol("Catalog",1,u).
identity("Catalog",u).
printed("Catalog",type(instant)).
printed("Catalog",color(u)).
printed("Catalog",ability(("Catalog",1))).
ability(("Catalog",1),spell).
instruction(("Catalog",1),1,game,draw).
instruction(("Catalog",1),2,game,might(cards)).

card("Catalyst Elemental").
legal("Catalyst Elemental").
printed_size("Catalyst Elemental",2,2).
mana_value("Catalyst Elemental",3).
cost_symbol("Catalyst Elemental",1,r).
identity("Catalyst Elemental",r).
printed("Catalyst Elemental",type(creature)).
printed("Catalyst Elemental",subtype(creature,"Elemental")).
printed("Catalyst Elemental",color(r)).
printed("Catalyst Elemental",ability(("Catalyst Elemental",1))).
ability(("Catalyst Elemental",1),activated).
adds(("Catalyst Elemental",1),mana(r,2)).
sacrifices_source(("Catalyst Elemental",1)).
cost(("Catalyst Elemental",1),give(sacrifice,1,filter(self,anything))).
instruction(("Catalyst Elemental",1),1,game,might(mana)).

card("Catalyst Stone").
legal("Catalyst Stone").
mana_value("Catalyst Stone",2).
printed("Catalyst Stone",type(artifact)).
printed("Catalyst Stone",ability(("Catalyst Stone",1))).
ability(("Catalyst Stone",1),static).
printed("Catalyst Stone",ability(("Catalyst Stone",2))).
ability(("Catalyst Stone",2),static).

card("Catapult Captain").
legal("Catapult Captain").
printed_size("Catapult Captain",2,6).
mana_value("Catapult Captain",3).
costless("Catapult Captain").
identity("Catapult Captain",b).
printed("Catapult Captain",type(creature)).
printed("Catapult Captain",subtype(creature,"Zombie")).
printed("Catapult Captain",color(b)).
printed("Catapult Captain",ability(("Catapult Captain",1))).
ability(("Catapult Captain",1),activated).
tap_cost(("Catapult Captain",1)).
targeted(("Catapult Captain",1)).
cost(("Catapult Captain",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
target(("Catapult Captain",1),1,1,1,player(opponents)).
instruction(("Catapult Captain",1),1,game,might(life)).
face_of("Catapult Captain","Catapult Fodder // Catapult Captain",2).

card("Catapult Fodder").
legal("Catapult Fodder").
printed_size("Catapult Fodder",1,5).
mana_value("Catapult Fodder",3).
cost_symbol("Catapult Fodder",1,b).
identity("Catapult Fodder",b).
printed("Catapult Fodder",type(creature)).
printed("Catapult Fodder",subtype(creature,"Zombie")).
printed("Catapult Fodder",color(b)).
printed("Catapult Fodder",ability(("Catapult Fodder",1))).
ability(("Catapult Fodder",1),triggered).
may_trigger(("Catapult Fodder",1),turn_ends(you)).
triggers_if(("Catapult Fodder",1),unknown).
instruction(("Catapult Fodder",1),1,self,might(traits)).
instruction(("Catapult Fodder",1),1,self,might(size)).
instruction(("Catapult Fodder",1),1,self,might(presence)).
instruction(("Catapult Fodder",1),1,self,might(counters)).
face_of("Catapult Fodder","Catapult Fodder // Catapult Captain",1).

card("Catapult Master").
legal("Catapult Master").
printed_size("Catapult Master",3,3).
mana_value("Catapult Master",5).
cost_symbol("Catapult Master",1,w).
cost_symbol("Catapult Master",2,w).
identity("Catapult Master",w).
printed("Catapult Master",type(creature)).
printed("Catapult Master",subtype(creature,"Human")).
printed("Catapult Master",subtype(creature,"Soldier")).
printed("Catapult Master",color(w)).
printed("Catapult Master",ability(("Catapult Master",1))).
ability(("Catapult Master",1),activated).
targeted(("Catapult Master",1)).
cost(("Catapult Master",1),give(tap,5,filter(battlefield(you),subtype(creature,"Soldier")))).
target(("Catapult Master",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Catapult Master",1),1,slot(1),move(exile)).

card("Catapult Squad").
legal("Catapult Squad").
printed_size("Catapult Squad",2,1).
mana_value("Catapult Squad",2).
cost_symbol("Catapult Squad",1,w).
identity("Catapult Squad",w).
printed("Catapult Squad",type(creature)).
printed("Catapult Squad",subtype(creature,"Human")).
printed("Catapult Squad",subtype(creature,"Soldier")).
printed("Catapult Squad",color(w)).
printed("Catapult Squad",ability(("Catapult Squad",1))).
ability(("Catapult Squad",1),activated).
targeted(("Catapult Squad",1)).
cost(("Catapult Squad",1),give(tap,2,filter(battlefield(you),subtype(creature,"Soldier")))).
target(("Catapult Squad",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Catapult Squad",1),1,slot(1),damage(2)).

card("Catastrophe").
legal("Catastrophe").
mana_value("Catastrophe",6).
cost_symbol("Catastrophe",1,w).
cost_symbol("Catastrophe",2,w).
identity("Catastrophe",w).
printed("Catastrophe",type(sorcery)).
printed("Catastrophe",color(w)).
printed("Catastrophe",ability(("Catastrophe",1))).
ability(("Catastrophe",1),spell).
instruction(("Catastrophe",1),1,each(filter(battlefield(everyone),either(type(land),type(creature)))),move(destroy)).

card("Catch").
legal("Catch").
mana_value("Catch",3).
cost_symbol("Catch",1,u).
cost_symbol("Catch",2,r).
identity("Catch",w).
identity("Catch",u).
identity("Catch",r).
printed("Catch",type(sorcery)).
printed("Catch",color(u)).
printed("Catch",color(r)).
printed("Catch",keyword("fuse")).
printed("Catch",ability(("Catch",1))).
ability(("Catch",1),spell).
targeted(("Catch",1)).
lasting(("Catch",1)).
continuous(("Catch",1),1,filter(target,anything),always).
change(("Catch",1),1,take_control).
change(("Catch",1),1,add(keyword("haste"))).
target(("Catch",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Catch",1),1,slot(1),seize(turn)).
instruction(("Catch",1),2,slot(1),untap).
instruction(("Catch",1),3,slot(1),grant("haste")).
face_of("Catch","Catch // Release",1).

card("Catch of the Day").
printed_size("Catch of the Day",0,0).
mana_value("Catch of the Day",6).
cost_symbol("Catch of the Day",1,u).
identity("Catch of the Day",u).
printed("Catch of the Day",type(creature)).
printed("Catch of the Day",subtype(creature,"Serpent")).
printed("Catch of the Day",color(u)).
printed("Catch of the Day",ability(("Catch of the Day",1))).
ability(("Catch of the Day",1),static).
printed("Catch of the Day",ability(("Catch of the Day",2))).
ability(("Catch of the Day",2),static).
printed("Catch of the Day",ability(("Catch of the Day",3))).
ability(("Catch of the Day",3),triggered).
may_trigger(("Catch of the Day",3),tapping).
may_trigger(("Catch of the Day",3),targeted).
printed("Catch of the Day",ability(("Catch of the Day",4))).
ability(("Catch of the Day",4),static).
unmodelled(("Catch of the Day",4),size,filter(battlefield(everyone),anything)).
frail("Catch of the Day").
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Catch // Release").
legal("Catch // Release").
mana_value("Catch // Release",9).
cost_symbol("Catch // Release",1,u).
cost_symbol("Catch // Release",2,r).
cost_symbol("Catch // Release",3,r).
cost_symbol("Catch // Release",4,w).
identity("Catch // Release",w).
identity("Catch // Release",u).
identity("Catch // Release",r).
printed("Catch // Release",type(sorcery)).
printed("Catch // Release",color(w)).
printed("Catch // Release",color(u)).
printed("Catch // Release",color(r)).

card("Catch-Up Mechanic").
printed_size("Catch-Up Mechanic",4,4).
mana_value("Catch-Up Mechanic",5).
cost_symbol("Catch-Up Mechanic",1,w).
identity("Catch-Up Mechanic",w).
printed("Catch-Up Mechanic",type(creature)).
printed("Catch-Up Mechanic",subtype(creature,"Human")).
printed("Catch-Up Mechanic",subtype(creature,"Artificer")).
printed("Catch-Up Mechanic",color(w)).
printed("Catch-Up Mechanic",ability(("Catch-Up Mechanic",1))).
ability(("Catch-Up Mechanic",1),triggered).
targeted(("Catch-Up Mechanic",1)).
triggers(("Catch-Up Mechanic",1),enters(filter(self,anything))).
target(("Catch-Up Mechanic",1),1,0,many,roughly(permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Vehicle")))))).
target(("Catch-Up Mechanic",1),1,0,many,card(filter(graveyard(you),type(artifact)))).
target_limit(("Catch-Up Mechanic",1),1,uncounted).
instruction(("Catch-Up Mechanic",1),1,future,might(anything)).

card("Cateran Brute").
legal("Cateran Brute").
printed_size("Cateran Brute",2,2).
mana_value("Cateran Brute",3).
cost_symbol("Cateran Brute",1,b).
identity("Cateran Brute",b).
printed("Cateran Brute",type(creature)).
printed("Cateran Brute",subtype(creature,"Horror")).
printed("Cateran Brute",subtype(creature,"Mercenary")).
printed("Cateran Brute",color(b)).
printed("Cateran Brute",ability(("Cateran Brute",1))).
ability(("Cateran Brute",1),activated).
tap_cost(("Cateran Brute",1)).
instruction(("Cateran Brute",1),1,future,might(anything)).

card("Cateran Enforcer").
legal("Cateran Enforcer").
printed_size("Cateran Enforcer",4,3).
mana_value("Cateran Enforcer",5).
cost_symbol("Cateran Enforcer",1,b).
cost_symbol("Cateran Enforcer",2,b).
identity("Cateran Enforcer",b).
printed("Cateran Enforcer",type(creature)).
printed("Cateran Enforcer",subtype(creature,"Horror")).
printed("Cateran Enforcer",subtype(creature,"Mercenary")).
printed("Cateran Enforcer",color(b)).
printed("Cateran Enforcer",keyword("fear")).
printed("Cateran Enforcer",ability(("Cateran Enforcer",1))).
ability(("Cateran Enforcer",1),activated).
tap_cost(("Cateran Enforcer",1)).
instruction(("Cateran Enforcer",1),1,future,might(anything)).

card("Cateran Kidnappers").
legal("Cateran Kidnappers").
printed_size("Cateran Kidnappers",4,2).
mana_value("Cateran Kidnappers",4).
cost_symbol("Cateran Kidnappers",1,b).
cost_symbol("Cateran Kidnappers",2,b).
identity("Cateran Kidnappers",b).
printed("Cateran Kidnappers",type(creature)).
printed("Cateran Kidnappers",subtype(creature,"Human")).
printed("Cateran Kidnappers",subtype(creature,"Mercenary")).
printed("Cateran Kidnappers",color(b)).
printed("Cateran Kidnappers",ability(("Cateran Kidnappers",1))).
ability(("Cateran Kidnappers",1),activated).
tap_cost(("Cateran Kidnappers",1)).
instruction(("Cateran Kidnappers",1),1,future,might(anything)).

card("Cateran Overlord").
legal("Cateran Overlord").
printed_size("Cateran Overlord",7,5).
mana_value("Cateran Overlord",7).
cost_symbol("Cateran Overlord",1,b).
cost_symbol("Cateran Overlord",2,b).
cost_symbol("Cateran Overlord",3,b).
identity("Cateran Overlord",b).
printed("Cateran Overlord",type(creature)).
printed("Cateran Overlord",subtype(creature,"Horror")).
printed("Cateran Overlord",subtype(creature,"Mercenary")).
printed("Cateran Overlord",color(b)).
printed("Cateran Overlord",ability(("Cateran Overlord",1))).
ability(("Cateran Overlord",1),activated).
cost(("Cateran Overlord",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Cateran Overlord",1),1,self,might(shield)).
printed("Cateran Overlord",ability(("Cateran Overlord",2))).
ability(("Cateran Overlord",2),activated).
tap_cost(("Cateran Overlord",2)).
instruction(("Cateran Overlord",2),1,future,might(anything)).

card("Cateran Persuader").
legal("Cateran Persuader").
printed_size("Cateran Persuader",2,1).
mana_value("Cateran Persuader",2).
cost_symbol("Cateran Persuader",1,b).
cost_symbol("Cateran Persuader",2,b).
identity("Cateran Persuader",b).
printed("Cateran Persuader",type(creature)).
printed("Cateran Persuader",subtype(creature,"Human")).
printed("Cateran Persuader",subtype(creature,"Mercenary")).
printed("Cateran Persuader",color(b)).
printed("Cateran Persuader",ability(("Cateran Persuader",1))).
ability(("Cateran Persuader",1),activated).
tap_cost(("Cateran Persuader",1)).
instruction(("Cateran Persuader",1),1,future,might(anything)).

card("Cateran Slaver").
legal("Cateran Slaver").
printed_size("Cateran Slaver",5,5).
mana_value("Cateran Slaver",6).
cost_symbol("Cateran Slaver",1,b).
cost_symbol("Cateran Slaver",2,b).
identity("Cateran Slaver",b).
printed("Cateran Slaver",type(creature)).
printed("Cateran Slaver",subtype(creature,"Horror")).
printed("Cateran Slaver",subtype(creature,"Mercenary")).
printed("Cateran Slaver",color(b)).
printed("Cateran Slaver",keyword("swampwalk")).
printed("Cateran Slaver",ability(("Cateran Slaver",1))).
ability(("Cateran Slaver",1),activated).
tap_cost(("Cateran Slaver",1)).
instruction(("Cateran Slaver",1),1,future,might(anything)).

card("Cateran Summons").
legal("Cateran Summons").
mana_value("Cateran Summons",1).
cost_symbol("Cateran Summons",1,b).
identity("Cateran Summons",b).
printed("Cateran Summons",type(sorcery)).
printed("Cateran Summons",color(b)).
printed("Cateran Summons",ability(("Cateran Summons",1))).
ability(("Cateran Summons",1),spell).
instruction(("Cateran Summons",1),1,game,might(cards)).

card("Caterwauling Boggart").
legal("Caterwauling Boggart").
printed_size("Caterwauling Boggart",2,2).
mana_value("Caterwauling Boggart",4).
cost_symbol("Caterwauling Boggart",1,r).
identity("Caterwauling Boggart",r).
printed("Caterwauling Boggart",type(creature)).
printed("Caterwauling Boggart",subtype(creature,"Goblin")).
printed("Caterwauling Boggart",subtype(creature,"Shaman")).
printed("Caterwauling Boggart",color(r)).
printed("Caterwauling Boggart",ability(("Caterwauling Boggart",1))).
ability(("Caterwauling Boggart",1),static).
continuous(("Caterwauling Boggart",1),1,filter(battlefield(you),either(subtype(creature,"Goblin"),subtype(creature,"Elemental"))),always).
change(("Caterwauling Boggart",1),1,add(keyword("menace"))).

card("Cathar Commando").
legal("Cathar Commando").
printed_size("Cathar Commando",3,1).
mana_value("Cathar Commando",2).
cost_symbol("Cathar Commando",1,w).
identity("Cathar Commando",w).
printed("Cathar Commando",type(creature)).
printed("Cathar Commando",subtype(creature,"Human")).
printed("Cathar Commando",subtype(creature,"Soldier")).
printed("Cathar Commando",color(w)).
printed("Cathar Commando",keyword("flash")).
printed("Cathar Commando",ability(("Cathar Commando",1))).
ability(("Cathar Commando",1),activated).
targeted(("Cathar Commando",1)).
cost(("Cathar Commando",1),give(sacrifice,1,filter(self,anything))).
target(("Cathar Commando",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Cathar Commando",1),1,slot(1),move(destroy)).

card("Cathar's Call").
legal("Cathar's Call").
mana_value("Cathar's Call",3).
cost_symbol("Cathar's Call",1,w).
identity("Cathar's Call",w).
printed("Cathar's Call",type(enchantment)).
printed("Cathar's Call",subtype(enchantment,"Aura")).
printed("Cathar's Call",color(w)).
printed("Cathar's Call",keyword("enchant")).
printed("Cathar's Call",ability(("Cathar's Call",1))).
ability(("Cathar's Call",1),static).
enchants(("Cathar's Call",1)).
target(("Cathar's Call",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Cathar's Call",ability(("Cathar's Call",2))).
ability(("Cathar's Call",2),static).
ability(("Cathar's Call",3),triggered).
may_trigger(("Cathar's Call",3),turn_ends(you)).
instruction(("Cathar's Call",3),1,game,might(newcomers)).
continuous(("Cathar's Call",2),1,filter(attached,anything),always).
change(("Cathar's Call",2),1,add(keyword("vigilance"))).
change(("Cathar's Call",2),1,add(ability(("Cathar's Call",3)))).

card("Cathar's Companion").
legal("Cathar's Companion").
printed_size("Cathar's Companion",3,1).
mana_value("Cathar's Companion",3).
cost_symbol("Cathar's Companion",1,w).
identity("Cathar's Companion",w).
printed("Cathar's Companion",type(creature)).
printed("Cathar's Companion",subtype(creature,"Dog")).
printed("Cathar's Companion",color(w)).
printed("Cathar's Companion",ability(("Cathar's Companion",1))).
ability(("Cathar's Companion",1),triggered).
lasting(("Cathar's Companion",1)).
on_source(("Cathar's Companion",1)).
continuous(("Cathar's Companion",1),1,filter(target,anything),always).
change(("Cathar's Companion",1),1,add(keyword("indestructible"))).
triggers(("Cathar's Companion",1),cast(you,filter(self,non(type(creature))))).
instruction(("Cathar's Companion",1),1,self,grant("indestructible")).

card("Cathars' Crusade").
legal("Cathars' Crusade").
mana_value("Cathars' Crusade",5).
cost_symbol("Cathars' Crusade",1,w).
cost_symbol("Cathars' Crusade",2,w).
identity("Cathars' Crusade",w).
printed("Cathars' Crusade",type(enchantment)).
printed("Cathars' Crusade",color(w)).
printed("Cathars' Crusade",ability(("Cathars' Crusade",1))).
ability(("Cathars' Crusade",1),triggered).
triggers(("Cathars' Crusade",1),enters(filter(battlefield(you),type(creature)))).
instruction(("Cathars' Crusade",1),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).

card("Cathar's Shield").
legal("Cathar's Shield").
printed("Cathar's Shield",type(artifact)).
printed("Cathar's Shield",subtype(artifact,"Equipment")).
printed("Cathar's Shield",keyword("equip")).
printed("Cathar's Shield",ability(("Cathar's Shield",1))).
ability(("Cathar's Shield",1),static).
continuous(("Cathar's Shield",1),1,filter(attached,anything),always).
change(("Cathar's Shield",1),1,boost(0,3)).
change(("Cathar's Shield",1),1,add(keyword("vigilance"))).
printed("Cathar's Shield",ability(("Cathar's Shield",2))).
ability(("Cathar's Shield",2),activated).
targeted(("Cathar's Shield",2)).
target(("Cathar's Shield",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Cathar's Shield",2),1,slot(1),attach).

card("Catharsis").
printed_size("Catharsis",3,4).
mana_value("Catharsis",6).
cost_symbol("Catharsis",1,r).
cost_symbol("Catharsis",1,w).
cost_symbol("Catharsis",2,r).
cost_symbol("Catharsis",2,w).
identity("Catharsis",w).
identity("Catharsis",r).
printed("Catharsis",type(creature)).
printed("Catharsis",subtype(creature,"Elemental")).
printed("Catharsis",subtype(creature,"Incarnation")).
printed("Catharsis",color(w)).
printed("Catharsis",color(r)).
printed("Catharsis",keyword("evoke")).
printed("Catharsis",ability(("Catharsis",1))).
ability(("Catharsis",1),triggered).
triggers(("Catharsis",1),enters(filter(self,anything))).
triggers_if(("Catharsis",1),unknown).
instruction(("Catharsis",1),1,game,might(newcomers)).
printed("Catharsis",ability(("Catharsis",2))).
ability(("Catharsis",2),triggered).
lasting(("Catharsis",2)).
continuous(("Catharsis",2),1,filter(battlefield(you),type(creature)),always).
change(("Catharsis",2),1,boost(1,1)).
change(("Catharsis",2),1,add(keyword("haste"))).
triggers(("Catharsis",2),enters(filter(self,anything))).
triggers_if(("Catharsis",2),unknown).
instruction(("Catharsis",2),1,each(filter(battlefield(you),type(creature))),boost(1,1)).
instruction(("Catharsis",2),1,each(filter(battlefield(you),type(creature))),grant("haste")).

card("Cathartic Adept").
legal("Cathartic Adept").
printed_size("Cathartic Adept",1,1).
mana_value("Cathartic Adept",1).
cost_symbol("Cathartic Adept",1,u).
identity("Cathartic Adept",u).
printed("Cathartic Adept",type(creature)).
printed("Cathartic Adept",subtype(creature,"Human")).
printed("Cathartic Adept",subtype(creature,"Wizard")).
printed("Cathartic Adept",color(u)).
printed("Cathartic Adept",ability(("Cathartic Adept",1))).
ability(("Cathartic Adept",1),activated).
tap_cost(("Cathartic Adept",1)).
targeted(("Cathartic Adept",1)).
target(("Cathartic Adept",1),1,1,1,player(everyone)).
instruction(("Cathartic Adept",1),1,game,might(cards)).

card("Cathartic Operation").
mana_value("Cathartic Operation",5).
cost_symbol("Cathartic Operation",1,u).
cost_symbol("Cathartic Operation",2,b).
identity("Cathartic Operation",u).
identity("Cathartic Operation",b).
printed("Cathartic Operation",type(instant)).
printed("Cathartic Operation",color(u)).
printed("Cathartic Operation",color(b)).
printed("Cathartic Operation",ability(("Cathartic Operation",1))).
ability(("Cathartic Operation",1),spell).
targeted(("Cathartic Operation",1)).
target(("Cathartic Operation",1),1,0,2,card(filter(graveyard(you),type(creature)))).
instruction(("Cathartic Operation",1),1,slot(1),might(presence)).
instruction(("Cathartic Operation",1),1,game,might(cards)).

card("Cathartic Parting").
legal("Cathartic Parting").
mana_value("Cathartic Parting",2).
cost_symbol("Cathartic Parting",1,g).
identity("Cathartic Parting",g).
printed("Cathartic Parting",type(sorcery)).
printed("Cathartic Parting",color(g)).
printed("Cathartic Parting",ability(("Cathartic Parting",1))).
ability(("Cathartic Parting",1),spell).
targeted(("Cathartic Parting",1)).
target(("Cathartic Parting",1),1,1,1,permanent(filter(battlefield(opponents),either(type(artifact),type(enchantment))))).
target(("Cathartic Parting",1),2,0,4,card(filter(graveyard(you),anything))).
instruction(("Cathartic Parting",1),1,slot(1),might(presence)).
instruction(("Cathartic Parting",1),1,game,might(cards)).
instruction(("Cathartic Parting",1),1,slot(2),might(presence)).

card("Cathartic Pyre").
legal("Cathartic Pyre").
mana_value("Cathartic Pyre",2).
cost_symbol("Cathartic Pyre",1,r).
identity("Cathartic Pyre",r).
printed("Cathartic Pyre",type(instant)).
printed("Cathartic Pyre",color(r)).
printed("Cathartic Pyre",ability(("Cathartic Pyre",1))).
ability(("Cathartic Pyre",1),spell).
targeted(("Cathartic Pyre",1)).
mode_target(("Cathartic Pyre",1),1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target(("Cathartic Pyre",1),1,0,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target_limit(("Cathartic Pyre",1),1,modal).
instruction(("Cathartic Pyre",1),1,slot(1),might(damage)).
instruction(("Cathartic Pyre",1),1,game,might(life)).
instruction(("Cathartic Pyre",1),1,game,might(cards)).

card("Cathartic Reunion").
legal("Cathartic Reunion").
mana_value("Cathartic Reunion",2).
cost_symbol("Cathartic Reunion",1,r).
identity("Cathartic Reunion",r).
printed("Cathartic Reunion",type(sorcery)).
printed("Cathartic Reunion",color(r)).
printed("Cathartic Reunion",ability(("Cathartic Reunion",1))).
ability(("Cathartic Reunion",1),spell).
on_casting(("Cathartic Reunion",1)).
cost(("Cathartic Reunion",1),give(discard,2,filter(hand(you),anything))).
instruction(("Cathartic Reunion",1),1,game,draw).

card("Cathedral Acolyte").
legal("Cathedral Acolyte").
printed_size("Cathedral Acolyte",1,2).
mana_value("Cathedral Acolyte",2).
cost_symbol("Cathedral Acolyte",1,g).
identity("Cathedral Acolyte",g).
printed("Cathedral Acolyte",type(creature)).
printed("Cathedral Acolyte",subtype(creature,"Human")).
printed("Cathedral Acolyte",subtype(creature,"Cleric")).
printed("Cathedral Acolyte",color(g)).
printed("Cathedral Acolyte",ability(("Cathedral Acolyte",1))).
ability(("Cathedral Acolyte",1),static).
continuous(("Cathedral Acolyte",1),1,filter(only(battlefield(you),counter(any)),type(creature)),always).
change(("Cathedral Acolyte",1),1,add(keyword("ward"))).
printed("Cathedral Acolyte",ability(("Cathedral Acolyte",2))).
ability(("Cathedral Acolyte",2),activated).
tap_cost(("Cathedral Acolyte",2)).
targeted(("Cathedral Acolyte",2)).
target(("Cathedral Acolyte",2),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Cathedral Acolyte",2),1,slot(1),might(counters)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Cathedral Membrane").
legal("Cathedral Membrane").
printed_size("Cathedral Membrane",0,3).
mana_value("Cathedral Membrane",2).
cost_symbol("Cathedral Membrane",1,w).
identity("Cathedral Membrane",w).
printed("Cathedral Membrane",type(artifact)).
printed("Cathedral Membrane",type(creature)).
printed("Cathedral Membrane",subtype(creature,"Phyrexian")).
printed("Cathedral Membrane",subtype(creature,"Wall")).
printed("Cathedral Membrane",color(w)).
printed("Cathedral Membrane",keyword("defender")).
printed("Cathedral Membrane",ability(("Cathedral Membrane",1))).
ability(("Cathedral Membrane",1),triggered).
may_trigger(("Cathedral Membrane",1),leaves(filter(self,anything))).
instruction(("Cathedral Membrane",1),1,all,might(damage)).
instruction(("Cathedral Membrane",1),1,game,might(life)).

card("Cathedral of Serra").
legal("Cathedral of Serra").
printed("Cathedral of Serra",type(land)).
printed("Cathedral of Serra",ability(("Cathedral of Serra",1))).
ability(("Cathedral of Serra",1),static).
continuous(("Cathedral of Serra",1),1,filter(battlefield(you),both(both(color(w),supertype(legendary)),type(creature))),always).
change(("Cathedral of Serra",1),1,add(keyword("bands with other"))).

card("Cathedral of War").
legal("Cathedral of War").
printed("Cathedral of War",type(land)).
printed("Cathedral of War",keyword("exalted")).
printed("Cathedral of War",ability(("Cathedral of War",1))).
ability(("Cathedral of War",1),static).
on_entering(("Cathedral of War",1)).
instruction(("Cathedral of War",1),1,self,tap).
printed("Cathedral of War",ability(("Cathedral of War",2))).
ability(("Cathedral of War",2),activated).
tap_cost(("Cathedral of War",2)).
adds(("Cathedral of War",2),mana(c,1)).
instruction(("Cathedral of War",2),1,game,might(mana)).

card("Cathedral Sanctifier").
legal("Cathedral Sanctifier").
printed_size("Cathedral Sanctifier",1,1).
mana_value("Cathedral Sanctifier",1).
cost_symbol("Cathedral Sanctifier",1,w).
identity("Cathedral Sanctifier",w).
printed("Cathedral Sanctifier",type(creature)).
printed("Cathedral Sanctifier",subtype(creature,"Human")).
printed("Cathedral Sanctifier",subtype(creature,"Cleric")).
printed("Cathedral Sanctifier",color(w)).
printed("Cathedral Sanctifier",ability(("Cathedral Sanctifier",1))).
ability(("Cathedral Sanctifier",1),triggered).
triggers(("Cathedral Sanctifier",1),enters(filter(self,anything))).
instruction(("Cathedral Sanctifier",1),1,players(you),gain_life(3)).

card("Cathodion").
legal("Cathodion").
printed_size("Cathodion",3,3).
mana_value("Cathodion",3).
printed("Cathodion",type(artifact)).
printed("Cathodion",type(creature)).
printed("Cathodion",subtype(creature,"Construct")).
printed("Cathodion",ability(("Cathodion",1))).
ability(("Cathodion",1),triggered).
adds(("Cathodion",1),mana(c,3)).
triggers(("Cathodion",1),dies(filter(self,anything))).
instruction(("Cathodion",1),1,game,might(mana)).

card("Catlike Curiosity").
legal("Catlike Curiosity").
mana_value("Catlike Curiosity",2).
costless("Catlike Curiosity").
identity("Catlike Curiosity",u).
printed("Catlike Curiosity",type(enchantment)).
printed("Catlike Curiosity",subtype(enchantment,"Aura")).
printed("Catlike Curiosity",color(u)).
printed("Catlike Curiosity",keyword("enchant")).
printed("Catlike Curiosity",ability(("Catlike Curiosity",1))).
ability(("Catlike Curiosity",1),static).
enchants(("Catlike Curiosity",1)).
target(("Catlike Curiosity",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Catlike Curiosity",ability(("Catlike Curiosity",2))).
ability(("Catlike Curiosity",2),static).
ability(("Catlike Curiosity",4),triggered).
continuous(("Catlike Curiosity",2),1,filter(attached,anything),always).
change(("Catlike Curiosity",2),1,add(ability(("Catlike Curiosity",4)))).
printed("Catlike Curiosity",ability(("Catlike Curiosity",3))).
ability(("Catlike Curiosity",3),static).
governs(("Catlike Curiosity",3),unread(leaving),filter(self,anything),always).
face_of("Catlike Curiosity","Mischievous Catgeist // Catlike Curiosity",2).

card("Catti-brie of Mithral Hall").
legal("Catti-brie of Mithral Hall").
printed_size("Catti-brie of Mithral Hall",2,2).
mana_value("Catti-brie of Mithral Hall",2).
cost_symbol("Catti-brie of Mithral Hall",1,g).
cost_symbol("Catti-brie of Mithral Hall",2,w).
identity("Catti-brie of Mithral Hall",w).
identity("Catti-brie of Mithral Hall",g).
printed("Catti-brie of Mithral Hall",supertype(legendary)).
printed("Catti-brie of Mithral Hall",type(creature)).
printed("Catti-brie of Mithral Hall",subtype(creature,"Human")).
printed("Catti-brie of Mithral Hall",subtype(creature,"Archer")).
printed("Catti-brie of Mithral Hall",color(w)).
printed("Catti-brie of Mithral Hall",color(g)).
printed("Catti-brie of Mithral Hall",keyword("first strike")).
printed("Catti-brie of Mithral Hall",keyword("reach")).
printed("Catti-brie of Mithral Hall",ability(("Catti-brie of Mithral Hall",1))).
ability(("Catti-brie of Mithral Hall",1),triggered).
printed("Catti-brie of Mithral Hall",ability(("Catti-brie of Mithral Hall",2))).
ability(("Catti-brie of Mithral Hall",2),activated).
targeted(("Catti-brie of Mithral Hall",2)).
cost(("Catti-brie of Mithral Hall",2),remove("+1/+1",all)).
target(("Catti-brie of Mithral Hall",2),1,1,1,permanent(filter(union(only(battlefield(opponents),attacking),only(battlefield(opponents),mark("blocking"))),type(creature)))).
instruction(("Catti-brie of Mithral Hall",2),1,slot(1),might(damage)).
instruction(("Catti-brie of Mithral Hall",2),1,game,might(life)).

card("Caught in a Parallel Universe").
printed("Caught in a Parallel Universe",type(phenomenon)).
printed("Caught in a Parallel Universe",ability(("Caught in a Parallel Universe",1))).
ability(("Caught in a Parallel Universe",1),triggered).

card("Caught in the Brights").
legal("Caught in the Brights").
mana_value("Caught in the Brights",3).
cost_symbol("Caught in the Brights",1,w).
identity("Caught in the Brights",w).
printed("Caught in the Brights",type(enchantment)).
printed("Caught in the Brights",subtype(enchantment,"Aura")).
printed("Caught in the Brights",color(w)).
printed("Caught in the Brights",keyword("enchant")).
printed("Caught in the Brights",ability(("Caught in the Brights",1))).
ability(("Caught in the Brights",1),static).
enchants(("Caught in the Brights",1)).
target(("Caught in the Brights",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Caught in the Brights",ability(("Caught in the Brights",2))).
ability(("Caught in the Brights",2),static).
printed("Caught in the Brights",ability(("Caught in the Brights",3))).
ability(("Caught in the Brights",3),triggered).

card("Caught in the Crossfire").
legal("Caught in the Crossfire").
mana_value("Caught in the Crossfire",2).
cost_symbol("Caught in the Crossfire",1,r).
cost_symbol("Caught in the Crossfire",2,r).
identity("Caught in the Crossfire",r).
printed("Caught in the Crossfire",type(instant)).
printed("Caught in the Crossfire",color(r)).
printed("Caught in the Crossfire",keyword("spree")).
printed("Caught in the Crossfire",ability(("Caught in the Crossfire",1))).
ability(("Caught in the Crossfire",1),spell).
instruction(("Caught in the Crossfire",1),1,all,might(damage)).
instruction(("Caught in the Crossfire",1),1,game,might(life)).

card("Caught Red-Handed").
legal("Caught Red-Handed").
mana_value("Caught Red-Handed",5).
cost_symbol("Caught Red-Handed",1,r).
identity("Caught Red-Handed",r).
printed("Caught Red-Handed",type(instant)).
printed("Caught Red-Handed",color(r)).
printed("Caught Red-Handed",ability(("Caught Red-Handed",1))).
ability(("Caught Red-Handed",1),spell).
targeted(("Caught Red-Handed",1)).
lasting(("Caught Red-Handed",1)).
unmodelled(("Caught Red-Handed",1),control,filter(target,anything)).
unmodelled(("Caught Red-Handed",1),keyword("haste"),filter(target,anything)).
governs(("Caught Red-Handed",1),unread(countering),filter(self,anything),always).
target(("Caught Red-Handed",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Caught Red-Handed",1),1,slot(1),seize(turn)).
instruction(("Caught Red-Handed",1),2,slot(1),untap).
instruction(("Caught Red-Handed",1),3,slot(1),grant("haste")).
instruction(("Caught Red-Handed",1),4,slot(1),might(traits)).

card("Cauldron Dance").
legal("Cauldron Dance").
mana_value("Cauldron Dance",6).
cost_symbol("Cauldron Dance",1,b).
cost_symbol("Cauldron Dance",2,r).
identity("Cauldron Dance",b).
identity("Cauldron Dance",r).
printed("Cauldron Dance",type(instant)).
printed("Cauldron Dance",color(b)).
printed("Cauldron Dance",color(r)).
printed("Cauldron Dance",ability(("Cauldron Dance",1))).
ability(("Cauldron Dance",1),spell).
targeted(("Cauldron Dance",1)).
lasting(("Cauldron Dance",1)).
unmodelled(("Cauldron Dance",1),keyword("haste"),filter(target,anything)).
target(("Cauldron Dance",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Cauldron Dance",1),1,future,might(anything)).

card("Cauldron Familiar").
legal("Cauldron Familiar").
printed_size("Cauldron Familiar",1,1).
mana_value("Cauldron Familiar",1).
cost_symbol("Cauldron Familiar",1,b).
identity("Cauldron Familiar",b).
printed("Cauldron Familiar",type(creature)).
printed("Cauldron Familiar",subtype(creature,"Cat")).
printed("Cauldron Familiar",color(b)).
printed("Cauldron Familiar",ability(("Cauldron Familiar",1))).
ability(("Cauldron Familiar",1),triggered).
triggers(("Cauldron Familiar",1),enters(filter(self,anything))).
instruction(("Cauldron Familiar",1),1,players(opponents),lose_life(1)).
instruction(("Cauldron Familiar",1),2,players(you),gain_life(1)).
printed("Cauldron Familiar",ability(("Cauldron Familiar",2))).
ability(("Cauldron Familiar",2),activated).
cost(("Cauldron Familiar",2),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Food")))).
restriction(("Cauldron Familiar",2),elsewhere).

card("Cauldron Haze").
legal("Cauldron Haze").
mana_value("Cauldron Haze",2).
cost_symbol("Cauldron Haze",1,w).
cost_symbol("Cauldron Haze",1,b).
identity("Cauldron Haze",w).
identity("Cauldron Haze",b).
printed("Cauldron Haze",type(instant)).
printed("Cauldron Haze",color(w)).
printed("Cauldron Haze",color(b)).
printed("Cauldron Haze",ability(("Cauldron Haze",1))).
ability(("Cauldron Haze",1),spell).
targeted(("Cauldron Haze",1)).
lasting(("Cauldron Haze",1)).
continuous(("Cauldron Haze",1),1,filter(target,anything),always).
change(("Cauldron Haze",1),1,add(keyword("persist"))).
target(("Cauldron Haze",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cauldron Haze",1),1,slot(1),might(brief(traits))).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Cauldron of Essence").
mana_value("Cauldron of Essence",3).
cost_symbol("Cauldron of Essence",1,b).
cost_symbol("Cauldron of Essence",2,g).
identity("Cauldron of Essence",b).
identity("Cauldron of Essence",g).
printed("Cauldron of Essence",type(artifact)).
printed("Cauldron of Essence",color(b)).
printed("Cauldron of Essence",color(g)).
printed("Cauldron of Essence",ability(("Cauldron of Essence",1))).
ability(("Cauldron of Essence",1),triggered).
triggers(("Cauldron of Essence",1),dies(filter(battlefield(you),type(creature)))).
instruction(("Cauldron of Essence",1),1,players(opponents),lose_life(1)).
instruction(("Cauldron of Essence",1),2,players(you),gain_life(1)).
printed("Cauldron of Essence",ability(("Cauldron of Essence",2))).
ability(("Cauldron of Essence",2),activated).
tap_cost(("Cauldron of Essence",2)).
targeted(("Cauldron of Essence",2)).
cost(("Cauldron of Essence",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Cauldron of Essence",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Cauldron of Essence",2),1,future,might(anything)).

card("Cauldron of Souls").
legal("Cauldron of Souls").
mana_value("Cauldron of Souls",5).
printed("Cauldron of Souls",type(artifact)).
printed("Cauldron of Souls",ability(("Cauldron of Souls",1))).
ability(("Cauldron of Souls",1),activated).
tap_cost(("Cauldron of Souls",1)).
targeted(("Cauldron of Souls",1)).
lasting(("Cauldron of Souls",1)).
continuous(("Cauldron of Souls",1),1,filter(target,anything),always).
change(("Cauldron of Souls",1),1,add(keyword("persist"))).
target(("Cauldron of Souls",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cauldron of Souls",1),1,slot(1),might(brief(traits))).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Cauldron's Gift").
legal("Cauldron's Gift").
mana_value("Cauldron's Gift",5).
cost_symbol("Cauldron's Gift",1,b).
identity("Cauldron's Gift",b).
printed("Cauldron's Gift",type(sorcery)).
printed("Cauldron's Gift",color(b)).
printed("Cauldron's Gift",ability(("Cauldron's Gift",1))).
ability(("Cauldron's Gift",1),spell).
instruction(("Cauldron's Gift",1),1,future,might(anything)).

card("Caustic Bronco").
legal("Caustic Bronco").
printed_size("Caustic Bronco",2,2).
mana_value("Caustic Bronco",2).
cost_symbol("Caustic Bronco",1,b).
identity("Caustic Bronco",b).
printed("Caustic Bronco",type(creature)).
printed("Caustic Bronco",subtype(creature,"Snake")).
printed("Caustic Bronco",subtype(creature,"Horse")).
printed("Caustic Bronco",subtype(creature,"Mount")).
printed("Caustic Bronco",color(b)).
printed("Caustic Bronco",keyword("saddle")).
printed("Caustic Bronco",ability(("Caustic Bronco",1))).
ability(("Caustic Bronco",1),triggered).
printed("Caustic Bronco",ability(("Caustic Bronco",2))).
ability(("Caustic Bronco",2),activated).
cost(("Caustic Bronco",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Caustic Bronco",2),1,self,might(brief(traits))).
instruction(("Caustic Bronco",2),1,self,might(brief(size))).
instruction(("Caustic Bronco",2),1,self,might(presence)).
instruction(("Caustic Bronco",2),1,self,might(counters)).

card("Caustic Caterpillar").
legal("Caustic Caterpillar").
printed_size("Caustic Caterpillar",1,1).
mana_value("Caustic Caterpillar",1).
cost_symbol("Caustic Caterpillar",1,g).
identity("Caustic Caterpillar",g).
printed("Caustic Caterpillar",type(creature)).
printed("Caustic Caterpillar",subtype(creature,"Insect")).
printed("Caustic Caterpillar",color(g)).
printed("Caustic Caterpillar",ability(("Caustic Caterpillar",1))).
ability(("Caustic Caterpillar",1),activated).
targeted(("Caustic Caterpillar",1)).
cost(("Caustic Caterpillar",1),give(sacrifice,1,filter(self,anything))).
target(("Caustic Caterpillar",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Caustic Caterpillar",1),1,slot(1),move(destroy)).

card("Caustic Crawler").
legal("Caustic Crawler").
printed_size("Caustic Crawler",4,3).
mana_value("Caustic Crawler",5).
cost_symbol("Caustic Crawler",1,b).
cost_symbol("Caustic Crawler",2,b).
identity("Caustic Crawler",b).
printed("Caustic Crawler",type(creature)).
printed("Caustic Crawler",subtype(creature,"Insect")).
printed("Caustic Crawler",color(b)).
printed("Caustic Crawler",ability(("Caustic Crawler",1))).
ability(("Caustic Crawler",1),triggered).
targeted(("Caustic Crawler",1)).
lasting(("Caustic Crawler",1)).
continuous(("Caustic Crawler",1),1,filter(target,anything),always).
change(("Caustic Crawler",1),1,boost(-1,-1)).
triggers(("Caustic Crawler",1),enters(filter(battlefield(you),type(land)))).
target(("Caustic Crawler",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Caustic Crawler",1),1,slot(1),might(brief(size))).
instruction(("Caustic Crawler",1),1,slot(1),might(presence)).

card("Caustic Exhale").
legal("Caustic Exhale").
mana_value("Caustic Exhale",1).
cost_symbol("Caustic Exhale",1,b).
identity("Caustic Exhale",b).
printed("Caustic Exhale",type(instant)).
printed("Caustic Exhale",color(b)).
printed("Caustic Exhale",ability(("Caustic Exhale",1))).
ability(("Caustic Exhale",1),spell).
targeted(("Caustic Exhale",1)).
lasting(("Caustic Exhale",1)).
continuous(("Caustic Exhale",1),1,filter(target,anything),always).
change(("Caustic Exhale",1),1,boost(-3,-3)).
on_casting(("Caustic Exhale",1)).
cost(("Caustic Exhale",1),unknown).
target(("Caustic Exhale",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Caustic Exhale",1),1,slot(1),boost(-3,-3)).

card("Caustic Hound").
legal("Caustic Hound").
printed_size("Caustic Hound",4,4).
mana_value("Caustic Hound",6).
cost_symbol("Caustic Hound",1,b).
identity("Caustic Hound",b).
printed("Caustic Hound",type(creature)).
printed("Caustic Hound",subtype(creature,"Phyrexian")).
printed("Caustic Hound",subtype(creature,"Dog")).
printed("Caustic Hound",color(b)).
printed("Caustic Hound",ability(("Caustic Hound",1))).
ability(("Caustic Hound",1),triggered).
triggers(("Caustic Hound",1),dies(filter(self,anything))).
instruction(("Caustic Hound",1),1,players(everyone),lose_life(4)).

card("Caustic Rain").
legal("Caustic Rain").
mana_value("Caustic Rain",4).
cost_symbol("Caustic Rain",1,b).
cost_symbol("Caustic Rain",2,b).
identity("Caustic Rain",b).
printed("Caustic Rain",type(sorcery)).
printed("Caustic Rain",color(b)).
printed("Caustic Rain",ability(("Caustic Rain",1))).
ability(("Caustic Rain",1),spell).
targeted(("Caustic Rain",1)).
target(("Caustic Rain",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Caustic Rain",1),1,slot(1),move(exile)).

card("Caustic Tar").
legal("Caustic Tar").
mana_value("Caustic Tar",6).
cost_symbol("Caustic Tar",1,b).
cost_symbol("Caustic Tar",2,b).
identity("Caustic Tar",b).
printed("Caustic Tar",type(enchantment)).
printed("Caustic Tar",subtype(enchantment,"Aura")).
printed("Caustic Tar",color(b)).
printed("Caustic Tar",keyword("enchant")).
printed("Caustic Tar",ability(("Caustic Tar",1))).
ability(("Caustic Tar",1),static).
enchants(("Caustic Tar",1)).
target(("Caustic Tar",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Caustic Tar",ability(("Caustic Tar",2))).
ability(("Caustic Tar",2),static).
ability(("Caustic Tar",3),activated).
tap_cost(("Caustic Tar",3)).
targeted(("Caustic Tar",3)).
target(("Caustic Tar",3),1,1,1,player(everyone)).
instruction(("Caustic Tar",3),1,slot(1),lose_life(3)).
continuous(("Caustic Tar",2),1,filter(attached,anything),always).
change(("Caustic Tar",2),1,add(ability(("Caustic Tar",3)))).

card("Caustic Wasps").
legal("Caustic Wasps").
printed_size("Caustic Wasps",1,1).
mana_value("Caustic Wasps",3).
cost_symbol("Caustic Wasps",1,g).
identity("Caustic Wasps",g).
printed("Caustic Wasps",type(creature)).
printed("Caustic Wasps",subtype(creature,"Insect")).
printed("Caustic Wasps",color(g)).
printed("Caustic Wasps",keyword("flying")).
printed("Caustic Wasps",ability(("Caustic Wasps",1))).
ability(("Caustic Wasps",1),triggered).
targeted(("Caustic Wasps",1)).

card("Cautery Sliver").
legal("Cautery Sliver").
printed_size("Cautery Sliver",2,2).
mana_value("Cautery Sliver",2).
cost_symbol("Cautery Sliver",1,r).
cost_symbol("Cautery Sliver",2,w).
identity("Cautery Sliver",w).
identity("Cautery Sliver",r).
printed("Cautery Sliver",type(creature)).
printed("Cautery Sliver",subtype(creature,"Sliver")).
printed("Cautery Sliver",color(w)).
printed("Cautery Sliver",color(r)).
printed("Cautery Sliver",ability(("Cautery Sliver",1))).
ability(("Cautery Sliver",1),static).
ability(("Cautery Sliver",3),activated).
targeted(("Cautery Sliver",3)).
cost(("Cautery Sliver",3),give(sacrifice,1,filter(self,anything))).
target(("Cautery Sliver",3),1,1,1,any).
instruction(("Cautery Sliver",3),1,slot(1),damage(1)).
continuous(("Cautery Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Cautery Sliver",1),1,add(ability(("Cautery Sliver",3)))).
printed("Cautery Sliver",ability(("Cautery Sliver",2))).
ability(("Cautery Sliver",2),static).
ability(("Cautery Sliver",4),activated).
targeted(("Cautery Sliver",4)).
cost(("Cautery Sliver",4),give(sacrifice,1,filter(self,anything))).
target(("Cautery Sliver",4),1,1,1,player(everyone)).
target(("Cautery Sliver",4),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
target(("Cautery Sliver",4),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))))).
instruction(("Cautery Sliver",4),1,future,might(shield)).
continuous(("Cautery Sliver",2),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Cautery Sliver",2),1,add(ability(("Cautery Sliver",4)))).

card("Cautious Survivor").
legal("Cautious Survivor").
printed_size("Cautious Survivor",4,4).
mana_value("Cautious Survivor",4).
cost_symbol("Cautious Survivor",1,g).
identity("Cautious Survivor",g).
printed("Cautious Survivor",type(creature)).
printed("Cautious Survivor",subtype(creature,"Elf")).
printed("Cautious Survivor",subtype(creature,"Survivor")).
printed("Cautious Survivor",color(g)).
printed("Cautious Survivor",ability(("Cautious Survivor",1))).
ability(("Cautious Survivor",1),triggered).
may_trigger(("Cautious Survivor",1),turn_ends(you)).
triggers_if(("Cautious Survivor",1),exists(filter(only(self,tapped),anything))).
instruction(("Cautious Survivor",1),1,players(you),gain_life(2)).

card("Cavalcade of Calamity").
legal("Cavalcade of Calamity").
mana_value("Cavalcade of Calamity",2).
cost_symbol("Cavalcade of Calamity",1,r).
identity("Cavalcade of Calamity",r).
printed("Cavalcade of Calamity",type(enchantment)).
printed("Cavalcade of Calamity",color(r)).
printed("Cavalcade of Calamity",ability(("Cavalcade of Calamity",1))).
ability(("Cavalcade of Calamity",1),triggered).

card("Cavalier of Dawn").
legal("Cavalier of Dawn").
printed_size("Cavalier of Dawn",4,6).
mana_value("Cavalier of Dawn",5).
cost_symbol("Cavalier of Dawn",1,w).
cost_symbol("Cavalier of Dawn",2,w).
cost_symbol("Cavalier of Dawn",3,w).
identity("Cavalier of Dawn",w).
printed("Cavalier of Dawn",type(creature)).
printed("Cavalier of Dawn",subtype(creature,"Elemental")).
printed("Cavalier of Dawn",subtype(creature,"Knight")).
printed("Cavalier of Dawn",color(w)).
printed("Cavalier of Dawn",keyword("vigilance")).
printed("Cavalier of Dawn",ability(("Cavalier of Dawn",1))).
ability(("Cavalier of Dawn",1),triggered).
targeted(("Cavalier of Dawn",1)).
triggers(("Cavalier of Dawn",1),enters(filter(self,anything))).
target(("Cavalier of Dawn",1),1,0,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Cavalier of Dawn",1),1,slot(1),move(destroy)).
instruction(("Cavalier of Dawn",1),2,game,might(newcomers)).
printed("Cavalier of Dawn",ability(("Cavalier of Dawn",2))).
ability(("Cavalier of Dawn",2),triggered).
targeted(("Cavalier of Dawn",2)).
triggers(("Cavalier of Dawn",2),dies(filter(self,anything))).
target(("Cavalier of Dawn",2),1,1,1,card(filter(graveyard(you),either(type(artifact),type(enchantment))))).
instruction(("Cavalier of Dawn",2),1,slot(1),might(presence)).
instruction(("Cavalier of Dawn",2),1,game,might(cards)).

card("Cavalier of Flame").
legal("Cavalier of Flame").
printed_size("Cavalier of Flame",6,5).
mana_value("Cavalier of Flame",5).
cost_symbol("Cavalier of Flame",1,r).
cost_symbol("Cavalier of Flame",2,r).
cost_symbol("Cavalier of Flame",3,r).
identity("Cavalier of Flame",r).
printed("Cavalier of Flame",type(creature)).
printed("Cavalier of Flame",subtype(creature,"Elemental")).
printed("Cavalier of Flame",subtype(creature,"Knight")).
printed("Cavalier of Flame",color(r)).
printed("Cavalier of Flame",ability(("Cavalier of Flame",1))).
ability(("Cavalier of Flame",1),activated).
lasting(("Cavalier of Flame",1)).
continuous(("Cavalier of Flame",1),1,filter(battlefield(you),type(creature)),always).
change(("Cavalier of Flame",1),1,boost(1,0)).
change(("Cavalier of Flame",1),1,add(keyword("haste"))).
instruction(("Cavalier of Flame",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).
instruction(("Cavalier of Flame",1),1,each(filter(battlefield(you),type(creature))),grant("haste")).
printed("Cavalier of Flame",ability(("Cavalier of Flame",2))).
ability(("Cavalier of Flame",2),triggered).
triggers(("Cavalier of Flame",2),enters(filter(self,anything))).
instruction(("Cavalier of Flame",2),1,game,might(cards)).
printed("Cavalier of Flame",ability(("Cavalier of Flame",3))).
ability(("Cavalier of Flame",3),triggered).
triggers(("Cavalier of Flame",3),dies(filter(self,anything))).
instruction(("Cavalier of Flame",3),1,all,might(damage)).
instruction(("Cavalier of Flame",3),1,game,might(life)).

card("Cavalier of Gales").
legal("Cavalier of Gales").
printed_size("Cavalier of Gales",5,5).
mana_value("Cavalier of Gales",5).
cost_symbol("Cavalier of Gales",1,u).
cost_symbol("Cavalier of Gales",2,u).
cost_symbol("Cavalier of Gales",3,u).
identity("Cavalier of Gales",u).
printed("Cavalier of Gales",type(creature)).
printed("Cavalier of Gales",subtype(creature,"Elemental")).
printed("Cavalier of Gales",subtype(creature,"Knight")).
printed("Cavalier of Gales",color(u)).
printed("Cavalier of Gales",keyword("flying")).
printed("Cavalier of Gales",ability(("Cavalier of Gales",1))).
ability(("Cavalier of Gales",1),triggered).
triggers(("Cavalier of Gales",1),enters(filter(self,anything))).
instruction(("Cavalier of Gales",1),1,game,draw).
instruction(("Cavalier of Gales",1),2,game,might(cards)).
printed("Cavalier of Gales",ability(("Cavalier of Gales",2))).
ability(("Cavalier of Gales",2),triggered).
triggers(("Cavalier of Gales",2),dies(filter(self,anything))).
instruction(("Cavalier of Gales",2),1,game,might(cards)).

card("Cavalier of Night").
legal("Cavalier of Night").
printed_size("Cavalier of Night",4,5).
mana_value("Cavalier of Night",5).
cost_symbol("Cavalier of Night",1,b).
cost_symbol("Cavalier of Night",2,b).
cost_symbol("Cavalier of Night",3,b).
identity("Cavalier of Night",b).
printed("Cavalier of Night",type(creature)).
printed("Cavalier of Night",subtype(creature,"Elemental")).
printed("Cavalier of Night",subtype(creature,"Knight")).
printed("Cavalier of Night",color(b)).
printed("Cavalier of Night",keyword("lifelink")).
printed("Cavalier of Night",ability(("Cavalier of Night",1))).
ability(("Cavalier of Night",1),triggered).
triggers(("Cavalier of Night",1),enters(filter(self,anything))).
instruction(("Cavalier of Night",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Cavalier of Night",1),1,game,might(cards)).
instruction(("Cavalier of Night",1),1,all,might(presence)).
printed("Cavalier of Night",ability(("Cavalier of Night",2))).
ability(("Cavalier of Night",2),triggered).
targeted(("Cavalier of Night",2)).
triggers(("Cavalier of Night",2),dies(filter(self,anything))).
target(("Cavalier of Night",2),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Cavalier of Night",2),1,future,might(anything)).

card("Cavalier of Thorns").
legal("Cavalier of Thorns").
printed_size("Cavalier of Thorns",5,6).
mana_value("Cavalier of Thorns",5).
cost_symbol("Cavalier of Thorns",1,g).
cost_symbol("Cavalier of Thorns",2,g).
cost_symbol("Cavalier of Thorns",3,g).
identity("Cavalier of Thorns",g).
printed("Cavalier of Thorns",type(creature)).
printed("Cavalier of Thorns",subtype(creature,"Elemental")).
printed("Cavalier of Thorns",subtype(creature,"Knight")).
printed("Cavalier of Thorns",color(g)).
printed("Cavalier of Thorns",keyword("reach")).
printed("Cavalier of Thorns",ability(("Cavalier of Thorns",1))).
ability(("Cavalier of Thorns",1),triggered).
triggers(("Cavalier of Thorns",1),enters(filter(self,anything))).
instruction(("Cavalier of Thorns",1),1,future,might(anything)).
printed("Cavalier of Thorns",ability(("Cavalier of Thorns",2))).
ability(("Cavalier of Thorns",2),triggered).
targeted(("Cavalier of Thorns",2)).
triggers(("Cavalier of Thorns",2),dies(filter(self,anything))).
target(("Cavalier of Thorns",2),1,1,1,card(filter(graveyard(you),anything))).
target_limit(("Cavalier of Thorns",2),1,not_source).
instruction(("Cavalier of Thorns",2),1,self,might(presence)).
instruction(("Cavalier of Thorns",2),1,game,might(cards)).
instruction(("Cavalier of Thorns",2),1,slot(1),might(presence)).

card("Cavalry Drillmaster").
legal("Cavalry Drillmaster").
printed_size("Cavalry Drillmaster",2,1).
mana_value("Cavalry Drillmaster",2).
cost_symbol("Cavalry Drillmaster",1,w).
identity("Cavalry Drillmaster",w).
printed("Cavalry Drillmaster",type(creature)).
printed("Cavalry Drillmaster",subtype(creature,"Human")).
printed("Cavalry Drillmaster",subtype(creature,"Knight")).
printed("Cavalry Drillmaster",color(w)).
printed("Cavalry Drillmaster",ability(("Cavalry Drillmaster",1))).
ability(("Cavalry Drillmaster",1),triggered).
targeted(("Cavalry Drillmaster",1)).
lasting(("Cavalry Drillmaster",1)).
continuous(("Cavalry Drillmaster",1),1,filter(target,anything),always).
change(("Cavalry Drillmaster",1),1,boost(2,0)).
change(("Cavalry Drillmaster",1),1,add(keyword("first strike"))).
triggers(("Cavalry Drillmaster",1),enters(filter(self,anything))).
target(("Cavalry Drillmaster",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cavalry Drillmaster",1),1,slot(1),boost(2,0)).
instruction(("Cavalry Drillmaster",1),1,slot(1),grant("first strike")).

card("Cavalry Master").
legal("Cavalry Master").
printed_size("Cavalry Master",3,3).
mana_value("Cavalry Master",4).
cost_symbol("Cavalry Master",1,w).
cost_symbol("Cavalry Master",2,w).
identity("Cavalry Master",w).
printed("Cavalry Master",type(creature)).
printed("Cavalry Master",subtype(creature,"Human")).
printed("Cavalry Master",subtype(creature,"Knight")).
printed("Cavalry Master",color(w)).
printed("Cavalry Master",keyword("flanking")).
printed("Cavalry Master",ability(("Cavalry Master",1))).
ability(("Cavalry Master",1),static).
continuous(("Cavalry Master",1),1,filter(except(battlefield(you),self),both(type(creature),keyword("flanking"))),always).
change(("Cavalry Master",1),1,add(keyword("flanking"))).

card("Cavalry Pegasus").
legal("Cavalry Pegasus").
printed_size("Cavalry Pegasus",1,1).
mana_value("Cavalry Pegasus",2).
cost_symbol("Cavalry Pegasus",1,w).
identity("Cavalry Pegasus",w).
printed("Cavalry Pegasus",type(creature)).
printed("Cavalry Pegasus",subtype(creature,"Pegasus")).
printed("Cavalry Pegasus",color(w)).
printed("Cavalry Pegasus",keyword("flying")).
printed("Cavalry Pegasus",ability(("Cavalry Pegasus",1))).
ability(("Cavalry Pegasus",1),triggered).
lasting(("Cavalry Pegasus",1)).
continuous(("Cavalry Pegasus",1),1,filter(only(battlefield(everyone),attacking),subtype(creature,"Human")),always).
change(("Cavalry Pegasus",1),1,add(keyword("flying"))).

card("Cave-In").
legal("Cave-In").
mana_value("Cave-In",5).
cost_symbol("Cave-In",1,r).
cost_symbol("Cave-In",2,r).
identity("Cave-In",r).
printed("Cave-In",type(sorcery)).
printed("Cave-In",color(r)).
printed("Cave-In",ability(("Cave-In",1))).
ability(("Cave-In",1),spell).
instruction(("Cave-In",1),1,each(filter(battlefield(everyone),type(creature))),damage(2)).
instruction(("Cave-In",1),1,players(everyone),damage(2)).

card("Cave of Temptation").
legal("Cave of Temptation").
printed("Cave of Temptation",type(land)).
printed("Cave of Temptation",ability(("Cave of Temptation",1))).
ability(("Cave of Temptation",1),activated).
tap_cost(("Cave of Temptation",1)).
adds(("Cave of Temptation",1),mana(c,1)).
instruction(("Cave of Temptation",1),1,game,might(mana)).
printed("Cave of Temptation",ability(("Cave of Temptation",2))).
ability(("Cave of Temptation",2),activated).
tap_cost(("Cave of Temptation",2)).
adds(("Cave of Temptation",2),mana(any_color,1)).
instruction(("Cave of Temptation",2),1,game,might(mana)).
printed("Cave of Temptation",ability(("Cave of Temptation",3))).
ability(("Cave of Temptation",3),activated).
tap_cost(("Cave of Temptation",3)).
targeted(("Cave of Temptation",3)).
cost(("Cave of Temptation",3),give(sacrifice,1,filter(self,anything))).
target(("Cave of Temptation",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cave of Temptation",3),1,slot(1),put("+1/+1",2)).

card("Cave of the Frost Dragon").
legal("Cave of the Frost Dragon").
identity("Cave of the Frost Dragon",w).
printed("Cave of the Frost Dragon",type(land)).
printed("Cave of the Frost Dragon",ability(("Cave of the Frost Dragon",1))).
ability(("Cave of the Frost Dragon",1),static).
on_entering(("Cave of the Frost Dragon",1)).
instruction(("Cave of the Frost Dragon",1),1,self,tap).
guard(("Cave of the Frost Dragon",1),1,only_if(at_least(count(filter(except(except(battlefield(you),self),self),type(land))),2))).
printed("Cave of the Frost Dragon",ability(("Cave of the Frost Dragon",2))).
ability(("Cave of the Frost Dragon",2),activated).
tap_cost(("Cave of the Frost Dragon",2)).
adds(("Cave of the Frost Dragon",2),mana(w,1)).
instruction(("Cave of the Frost Dragon",2),1,game,might(mana)).
printed("Cave of the Frost Dragon",ability(("Cave of the Frost Dragon",3))).
ability(("Cave of the Frost Dragon",3),activated).
lasting(("Cave of the Frost Dragon",3)).
on_source(("Cave of the Frost Dragon",3)).
continuous(("Cave of the Frost Dragon",3),1,filter(target,anything),always).
change(("Cave of the Frost Dragon",3),1,clear(colors)).
change(("Cave of the Frost Dragon",3),1,add(color(w))).
change(("Cave of the Frost Dragon",3),1,add(subtype(creature,"Dragon"))).
change(("Cave of the Frost Dragon",3),1,add(type(creature))).
change(("Cave of the Frost Dragon",3),1,set_size(3,4)).
change(("Cave of the Frost Dragon",3),1,add(keyword("flying"))).
instruction(("Cave of the Frost Dragon",3),1,self,begin(turn)).
instruction(("Cave of the Frost Dragon",3),1,self,otherwise(brief(traits))).
instruction(("Cave of the Frost Dragon",3),1,self,otherwise(brief(size))).
instruction(("Cave of the Frost Dragon",3),1,self,otherwise(presence)).
instruction(("Cave of the Frost Dragon",3),1,self,otherwise(counters)).

card("Cave People").
legal("Cave People").
printed_size("Cave People",1,4).
mana_value("Cave People",3).
cost_symbol("Cave People",1,r).
cost_symbol("Cave People",2,r).
identity("Cave People",r).
printed("Cave People",type(creature)).
printed("Cave People",subtype(creature,"Human")).
printed("Cave People",color(r)).
printed("Cave People",ability(("Cave People",1))).
ability(("Cave People",1),triggered).
lasting(("Cave People",1)).
on_source(("Cave People",1)).
continuous(("Cave People",1),1,filter(target,anything),always).
change(("Cave People",1),1,boost(1,-2)).
printed("Cave People",ability(("Cave People",2))).
ability(("Cave People",2),activated).
tap_cost(("Cave People",2)).
targeted(("Cave People",2)).
lasting(("Cave People",2)).
continuous(("Cave People",2),1,filter(target,anything),always).
change(("Cave People",2),1,add(keyword("mountainwalk"))).
target(("Cave People",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cave People",2),1,slot(1),might(brief(traits))).

card("Cave Sense").
legal("Cave Sense").
mana_value("Cave Sense",2).
cost_symbol("Cave Sense",1,r).
identity("Cave Sense",r).
printed("Cave Sense",type(enchantment)).
printed("Cave Sense",subtype(enchantment,"Aura")).
printed("Cave Sense",color(r)).
printed("Cave Sense",keyword("enchant")).
printed("Cave Sense",ability(("Cave Sense",1))).
ability(("Cave Sense",1),static).
enchants(("Cave Sense",1)).
target(("Cave Sense",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Cave Sense",ability(("Cave Sense",2))).
ability(("Cave Sense",2),static).
continuous(("Cave Sense",2),1,filter(attached,anything),always).
change(("Cave Sense",2),1,boost(1,1)).
change(("Cave Sense",2),1,add(keyword("mountainwalk"))).

card("Cave Tiger").
legal("Cave Tiger").
printed_size("Cave Tiger",2,2).
mana_value("Cave Tiger",3).
cost_symbol("Cave Tiger",1,g).
identity("Cave Tiger",g).
printed("Cave Tiger",type(creature)).
printed("Cave Tiger",subtype(creature,"Cat")).
printed("Cave Tiger",color(g)).
printed("Cave Tiger",ability(("Cave Tiger",1))).
ability(("Cave Tiger",1),triggered).
lasting(("Cave Tiger",1)).
on_source(("Cave Tiger",1)).
continuous(("Cave Tiger",1),1,filter(target,anything),always).
change(("Cave Tiger",1),1,boost(1,1)).

card("Cavern Crawler").
legal("Cavern Crawler").
printed_size("Cavern Crawler",0,3).
mana_value("Cavern Crawler",3).
cost_symbol("Cavern Crawler",1,r).
identity("Cavern Crawler",r).
printed("Cavern Crawler",type(creature)).
printed("Cavern Crawler",subtype(creature,"Insect")).
printed("Cavern Crawler",color(r)).
printed("Cavern Crawler",keyword("mountainwalk")).
printed("Cavern Crawler",ability(("Cavern Crawler",1))).
ability(("Cavern Crawler",1),activated).
lasting(("Cavern Crawler",1)).
on_source(("Cavern Crawler",1)).
continuous(("Cavern Crawler",1),1,filter(target,anything),always).
change(("Cavern Crawler",1),1,boost(1,-1)).
instruction(("Cavern Crawler",1),1,self,boost(1,-1)).

card("Cavern Harpy").
legal("Cavern Harpy").
printed_size("Cavern Harpy",2,1).
mana_value("Cavern Harpy",2).
cost_symbol("Cavern Harpy",1,u).
cost_symbol("Cavern Harpy",2,b).
identity("Cavern Harpy",u).
identity("Cavern Harpy",b).
printed("Cavern Harpy",type(creature)).
printed("Cavern Harpy",subtype(creature,"Harpy")).
printed("Cavern Harpy",subtype(creature,"Beast")).
printed("Cavern Harpy",color(u)).
printed("Cavern Harpy",color(b)).
printed("Cavern Harpy",keyword("flying")).
printed("Cavern Harpy",ability(("Cavern Harpy",1))).
ability(("Cavern Harpy",1),triggered).
triggers(("Cavern Harpy",1),enters(filter(self,anything))).
instruction(("Cavern Harpy",1),1,all,might(presence)).
instruction(("Cavern Harpy",1),1,game,might(cards)).
printed("Cavern Harpy",ability(("Cavern Harpy",2))).
ability(("Cavern Harpy",2),activated).
cost(("Cavern Harpy",2),pay("life",1)).
instruction(("Cavern Harpy",2),1,self,move(bounce)).

card("Cavern-Hoard Dragon").
legal("Cavern-Hoard Dragon").
printed_size("Cavern-Hoard Dragon",6,6).
mana_value("Cavern-Hoard Dragon",9).
cost_symbol("Cavern-Hoard Dragon",1,r).
cost_symbol("Cavern-Hoard Dragon",2,r).
identity("Cavern-Hoard Dragon",r).
printed("Cavern-Hoard Dragon",type(creature)).
printed("Cavern-Hoard Dragon",subtype(creature,"Dragon")).
printed("Cavern-Hoard Dragon",color(r)).
printed("Cavern-Hoard Dragon",keyword("flying")).
printed("Cavern-Hoard Dragon",keyword("trample")).
printed("Cavern-Hoard Dragon",keyword("haste")).
printed("Cavern-Hoard Dragon",ability(("Cavern-Hoard Dragon",1))).
ability(("Cavern-Hoard Dragon",1),static).
printed("Cavern-Hoard Dragon",ability(("Cavern-Hoard Dragon",2))).
ability(("Cavern-Hoard Dragon",2),triggered).

card("Cavern Lampad").
legal("Cavern Lampad").
printed_size("Cavern Lampad",2,2).
mana_value("Cavern Lampad",4).
cost_symbol("Cavern Lampad",1,b).
identity("Cavern Lampad",b).
printed("Cavern Lampad",type(enchantment)).
printed("Cavern Lampad",type(creature)).
printed("Cavern Lampad",subtype(creature,"Nymph")).
printed("Cavern Lampad",color(b)).
printed("Cavern Lampad",keyword("bestow")).
printed("Cavern Lampad",keyword("intimidate")).
printed("Cavern Lampad",ability(("Cavern Lampad",1))).
ability(("Cavern Lampad",1),static).
continuous(("Cavern Lampad",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Cavern Lampad",1),1,clear(types)).
change(("Cavern Lampad",1),1,clear(subtypes(enchantment))).
change(("Cavern Lampad",1),1,add(subtype(enchantment,"Aura"))).
change(("Cavern Lampad",1),1,add(type(enchantment))).
printed("Cavern Lampad",ability(("Cavern Lampad",2))).
ability(("Cavern Lampad",2),static).
continuous(("Cavern Lampad",2),1,filter(attached,anything),always).
change(("Cavern Lampad",2),1,boost(2,2)).
change(("Cavern Lampad",2),1,add(keyword("intimidate"))).

card("Cavern of Souls").
legal("Cavern of Souls").
printed("Cavern of Souls",type(land)).
choice("Cavern of Souls",type,creature_types).
printed("Cavern of Souls",ability(("Cavern of Souls",1))).
ability(("Cavern of Souls",1),static).
printed("Cavern of Souls",ability(("Cavern of Souls",2))).
ability(("Cavern of Souls",2),activated).
tap_cost(("Cavern of Souls",2)).
adds(("Cavern of Souls",2),mana(c,1)).
instruction(("Cavern of Souls",2),1,game,might(mana)).
printed("Cavern of Souls",ability(("Cavern of Souls",3))).
ability(("Cavern of Souls",3),activated).
tap_cost(("Cavern of Souls",3)).
adds(("Cavern of Souls",3),mana(any_color,1)).
spending(("Cavern of Souls",3),only_to(cast(type(creature)))).
spending(("Cavern of Souls",3),only_to(other)).
instruction(("Cavern of Souls",3),1,game,might(mana)).

card("Cavern Stomper").
legal("Cavern Stomper").
printed_size("Cavern Stomper",7,7).
mana_value("Cavern Stomper",6).
cost_symbol("Cavern Stomper",1,g).
cost_symbol("Cavern Stomper",2,g).
identity("Cavern Stomper",g).
printed("Cavern Stomper",type(creature)).
printed("Cavern Stomper",subtype(creature,"Dinosaur")).
printed("Cavern Stomper",color(g)).
printed("Cavern Stomper",ability(("Cavern Stomper",1))).
ability(("Cavern Stomper",1),triggered).
triggers(("Cavern Stomper",1),enters(filter(self,anything))).
printed("Cavern Stomper",ability(("Cavern Stomper",2))).
ability(("Cavern Stomper",2),activated).

card("Cavern Thoctar").
legal("Cavern Thoctar").
printed_size("Cavern Thoctar",5,5).
mana_value("Cavern Thoctar",6).
cost_symbol("Cavern Thoctar",1,g).
identity("Cavern Thoctar",r).
identity("Cavern Thoctar",g).
printed("Cavern Thoctar",type(creature)).
printed("Cavern Thoctar",subtype(creature,"Beast")).
printed("Cavern Thoctar",color(g)).
printed("Cavern Thoctar",ability(("Cavern Thoctar",1))).
ability(("Cavern Thoctar",1),activated).
lasting(("Cavern Thoctar",1)).
on_source(("Cavern Thoctar",1)).
continuous(("Cavern Thoctar",1),1,filter(target,anything),always).
change(("Cavern Thoctar",1),1,boost(1,0)).
instruction(("Cavern Thoctar",1),1,self,boost(1,0)).

card("Cavern Whisperer").
legal("Cavern Whisperer").
printed_size("Cavern Whisperer",4,4).
mana_value("Cavern Whisperer",5).
cost_symbol("Cavern Whisperer",1,b).
identity("Cavern Whisperer",b).
printed("Cavern Whisperer",type(creature)).
printed("Cavern Whisperer",subtype(creature,"Nightmare")).
printed("Cavern Whisperer",color(b)).
printed("Cavern Whisperer",keyword("mutate")).
printed("Cavern Whisperer",keyword("menace")).
printed("Cavern Whisperer",ability(("Cavern Whisperer",1))).
ability(("Cavern Whisperer",1),triggered).

card("Cavernous Maw").
legal("Cavernous Maw").
printed("Cavernous Maw",type(land)).
printed("Cavernous Maw",subtype(land,"Cave")).
printed("Cavernous Maw",ability(("Cavernous Maw",1))).
ability(("Cavernous Maw",1),activated).
tap_cost(("Cavernous Maw",1)).
adds(("Cavernous Maw",1),mana(c,1)).
instruction(("Cavernous Maw",1),1,game,might(mana)).
printed("Cavernous Maw",ability(("Cavernous Maw",2))).
ability(("Cavernous Maw",2),activated).
lasting(("Cavernous Maw",2)).
on_source(("Cavernous Maw",2)).
continuous(("Cavernous Maw",2),1,filter(target,anything),always).
change(("Cavernous Maw",2),1,add(subtype(creature,"Elemental"))).
change(("Cavernous Maw",2),1,add(type(creature))).
change(("Cavernous Maw",2),1,set_size(3,3)).
restriction(("Cavernous Maw",2),only_if(at_least(sum(count(filter(except(battlefield(you),self),subtype(land,"Cave"))),count(filter(graveyard(you),subtype(land,"Cave")))),3))).
instruction(("Cavernous Maw",2),1,self,might(brief(traits))).
instruction(("Cavernous Maw",2),1,self,might(brief(size))).
instruction(("Cavernous Maw",2),1,self,might(presence)).
instruction(("Cavernous Maw",2),1,self,might(counters)).
instruction(("Cavernous Maw",2),1,self,might(traits)).
instruction(("Cavernous Maw",2),1,self,might(size)).

card("Caverns of Despair").
legal("Caverns of Despair").
mana_value("Caverns of Despair",4).
cost_symbol("Caverns of Despair",1,r).
cost_symbol("Caverns of Despair",2,r).
identity("Caverns of Despair",r).
printed("Caverns of Despair",supertype(world)).
printed("Caverns of Despair",type(enchantment)).
printed("Caverns of Despair",color(r)).
printed("Caverns of Despair",ability(("Caverns of Despair",1))).
ability(("Caverns of Despair",1),static).
printed("Caverns of Despair",ability(("Caverns of Despair",2))).
ability(("Caverns of Despair",2),static).

card("Caves of Chaos Adventurer").
legal("Caves of Chaos Adventurer").
printed_size("Caves of Chaos Adventurer",5,3).
mana_value("Caves of Chaos Adventurer",4).
cost_symbol("Caves of Chaos Adventurer",1,r).
identity("Caves of Chaos Adventurer",r).
printed("Caves of Chaos Adventurer",type(creature)).
printed("Caves of Chaos Adventurer",subtype(creature,"Human")).
printed("Caves of Chaos Adventurer",subtype(creature,"Barbarian")).
printed("Caves of Chaos Adventurer",color(r)).
printed("Caves of Chaos Adventurer",keyword("trample")).
printed("Caves of Chaos Adventurer",ability(("Caves of Chaos Adventurer",1))).
ability(("Caves of Chaos Adventurer",1),triggered).
triggers(("Caves of Chaos Adventurer",1),enters(filter(self,anything))).
instruction(("Caves of Chaos Adventurer",1),1,future,might(anything)).
printed("Caves of Chaos Adventurer",ability(("Caves of Chaos Adventurer",2))).
ability(("Caves of Chaos Adventurer",2),triggered).

card("Caves of Koilos").
legal("Caves of Koilos").
identity("Caves of Koilos",w).
identity("Caves of Koilos",b).
printed("Caves of Koilos",type(land)).
printed("Caves of Koilos",ability(("Caves of Koilos",1))).
ability(("Caves of Koilos",1),activated).
tap_cost(("Caves of Koilos",1)).
adds(("Caves of Koilos",1),mana(c,1)).
instruction(("Caves of Koilos",1),1,game,might(mana)).
printed("Caves of Koilos",ability(("Caves of Koilos",2))).
ability(("Caves of Koilos",2),activated).
tap_cost(("Caves of Koilos",2)).
adds(("Caves of Koilos",2),mana(or(w,b),1)).
instruction(("Caves of Koilos",2),1,game,might(mana)).
instruction(("Caves of Koilos",2),2,players(you),damage(1)).

card("Cayth, Famed Mechanist").
legal("Cayth, Famed Mechanist").
printed_size("Cayth, Famed Mechanist",3,3).
mana_value("Cayth, Famed Mechanist",4).
cost_symbol("Cayth, Famed Mechanist",1,u).
cost_symbol("Cayth, Famed Mechanist",2,r).
cost_symbol("Cayth, Famed Mechanist",3,w).
identity("Cayth, Famed Mechanist",w).
identity("Cayth, Famed Mechanist",u).
identity("Cayth, Famed Mechanist",r).
printed("Cayth, Famed Mechanist",supertype(legendary)).
printed("Cayth, Famed Mechanist",type(creature)).
printed("Cayth, Famed Mechanist",subtype(creature,"Dwarf")).
printed("Cayth, Famed Mechanist",subtype(creature,"Artificer")).
printed("Cayth, Famed Mechanist",color(w)).
printed("Cayth, Famed Mechanist",color(u)).
printed("Cayth, Famed Mechanist",color(r)).
printed("Cayth, Famed Mechanist",keyword("fabricate")).
printed("Cayth, Famed Mechanist",ability(("Cayth, Famed Mechanist",1))).
ability(("Cayth, Famed Mechanist",1),static).
continuous(("Cayth, Famed Mechanist",1),1,filter(except(except(battlefield(you),self),token),type(creature)),always).
change(("Cayth, Famed Mechanist",1),1,add(keyword("fabricate"))).
printed("Cayth, Famed Mechanist",ability(("Cayth, Famed Mechanist",2))).
ability(("Cayth, Famed Mechanist",2),activated).
tap_cost(("Cayth, Famed Mechanist",2)).
instruction(("Cayth, Famed Mechanist",2),1,future,might(anything)).
triggers(keyword("fabricate"),enters(filter(self,anything))).
instruction(keyword("fabricate"),1,self,might(counters)).
instruction(keyword("fabricate"),1,game,might(newcomers)).

card("Cazur, Ruthless Stalker").
legal("Cazur, Ruthless Stalker").
printed_size("Cazur, Ruthless Stalker",3,3).
mana_value("Cazur, Ruthless Stalker",4).
cost_symbol("Cazur, Ruthless Stalker",1,g).
identity("Cazur, Ruthless Stalker",g).
printed("Cazur, Ruthless Stalker",supertype(legendary)).
printed("Cazur, Ruthless Stalker",type(creature)).
printed("Cazur, Ruthless Stalker",subtype(creature,"Human")).
printed("Cazur, Ruthless Stalker",subtype(creature,"Warrior")).
printed("Cazur, Ruthless Stalker",color(g)).
printed("Cazur, Ruthless Stalker",keyword("partner")).
printed("Cazur, Ruthless Stalker",ability(("Cazur, Ruthless Stalker",1))).
ability(("Cazur, Ruthless Stalker",1),triggered).

