% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Kederekt Creeper").
legal("Kederekt Creeper").
printed_size("Kederekt Creeper",2,3).
mana_value("Kederekt Creeper",3).
cost_symbol("Kederekt Creeper",1,u).
cost_symbol("Kederekt Creeper",2,b).
cost_symbol("Kederekt Creeper",3,r).
identity("Kederekt Creeper",u).
identity("Kederekt Creeper",b).
identity("Kederekt Creeper",r).
printed("Kederekt Creeper",type(creature)).
printed("Kederekt Creeper",subtype(creature,"Horror")).
printed("Kederekt Creeper",color(u)).
printed("Kederekt Creeper",color(b)).
printed("Kederekt Creeper",color(r)).
printed("Kederekt Creeper",keyword("menace")).
printed("Kederekt Creeper",keyword("deathtouch")).

card("Kederekt Leviathan").
legal("Kederekt Leviathan").
printed_size("Kederekt Leviathan",5,5).
mana_value("Kederekt Leviathan",8).
cost_symbol("Kederekt Leviathan",1,u).
cost_symbol("Kederekt Leviathan",2,u).
identity("Kederekt Leviathan",u).
printed("Kederekt Leviathan",type(creature)).
printed("Kederekt Leviathan",subtype(creature,"Leviathan")).
printed("Kederekt Leviathan",color(u)).
printed("Kederekt Leviathan",keyword("unearth")).
printed("Kederekt Leviathan",ability(("Kederekt Leviathan",1))).
ability(("Kederekt Leviathan",1),triggered).
triggers(("Kederekt Leviathan",1),enters(filter(self,anything))).
instruction(("Kederekt Leviathan",1),1,each(filter(except(battlefield(everyone),self),non(type(land)))),move(bounce)).

card("Kederekt Parasite").
legal("Kederekt Parasite").
printed_size("Kederekt Parasite",1,1).
mana_value("Kederekt Parasite",1).
cost_symbol("Kederekt Parasite",1,b).
identity("Kederekt Parasite",b).
printed("Kederekt Parasite",type(creature)).
printed("Kederekt Parasite",subtype(creature,"Horror")).
printed("Kederekt Parasite",color(b)).
printed("Kederekt Parasite",ability(("Kederekt Parasite",1))).
ability(("Kederekt Parasite",1),triggered).
may_trigger(("Kederekt Parasite",1),drawing).
may_trigger(("Kederekt Parasite",1),turn_begins(opponents)).
triggers_if(("Kederekt Parasite",1),exists(filter(battlefield(you),color(r)))).
instruction(("Kederekt Parasite",1),1,self,might(damage)).
instruction(("Kederekt Parasite",1),1,game,might(life)).

card("Kediss, Emberclaw Familiar").
legal("Kediss, Emberclaw Familiar").
printed_size("Kediss, Emberclaw Familiar",1,1).
mana_value("Kediss, Emberclaw Familiar",2).
cost_symbol("Kediss, Emberclaw Familiar",1,r).
identity("Kediss, Emberclaw Familiar",r).
printed("Kediss, Emberclaw Familiar",supertype(legendary)).
printed("Kediss, Emberclaw Familiar",type(creature)).
printed("Kediss, Emberclaw Familiar",subtype(creature,"Elemental")).
printed("Kediss, Emberclaw Familiar",subtype(creature,"Lizard")).
printed("Kediss, Emberclaw Familiar",color(r)).
printed("Kediss, Emberclaw Familiar",keyword("partner")).
printed("Kediss, Emberclaw Familiar",ability(("Kediss, Emberclaw Familiar",1))).
ability(("Kediss, Emberclaw Familiar",1),triggered).

card("Keen Buccaneer").
legal("Keen Buccaneer").
printed_size("Keen Buccaneer",2,3).
mana_value("Keen Buccaneer",3).
cost_symbol("Keen Buccaneer",1,u).
identity("Keen Buccaneer",u).
printed("Keen Buccaneer",type(creature)).
printed("Keen Buccaneer",subtype(creature,"Octopus")).
printed("Keen Buccaneer",subtype(creature,"Pirate")).
printed("Keen Buccaneer",color(u)).
printed("Keen Buccaneer",keyword("vigilance")).
printed("Keen Buccaneer",ability(("Keen Buccaneer",1))).
ability(("Keen Buccaneer",1),activated).
restriction(("Keen Buccaneer",1),once).
instruction(("Keen Buccaneer",1),1,game,draw).
instruction(("Keen Buccaneer",1),2,game,might(cards)).
instruction(("Keen Buccaneer",1),3,self,put("+1/+1",1)).

card("Keen Duelist").
legal("Keen Duelist").
printed_size("Keen Duelist",2,2).
mana_value("Keen Duelist",2).
cost_symbol("Keen Duelist",1,b).
identity("Keen Duelist",b).
printed("Keen Duelist",type(creature)).
printed("Keen Duelist",subtype(creature,"Human")).
printed("Keen Duelist",subtype(creature,"Wizard")).
printed("Keen Duelist",color(b)).
printed("Keen Duelist",ability(("Keen Duelist",1))).
ability(("Keen Duelist",1),triggered).
targeted(("Keen Duelist",1)).
may_trigger(("Keen Duelist",1),turn_begins(you)).
target(("Keen Duelist",1),1,1,1,player(opponents)).
instruction(("Keen Duelist",1),1,game,might(life)).
instruction(("Keen Duelist",1),1,game,might(cards)).

card("Keen-Eared Sentry").
legal("Keen-Eared Sentry").
printed_size("Keen-Eared Sentry",2,1).
mana_value("Keen-Eared Sentry",2).
cost_symbol("Keen-Eared Sentry",1,w).
identity("Keen-Eared Sentry",w).
printed("Keen-Eared Sentry",type(creature)).
printed("Keen-Eared Sentry",subtype(creature,"Human")).
printed("Keen-Eared Sentry",subtype(creature,"Soldier")).
printed("Keen-Eared Sentry",color(w)).
printed("Keen-Eared Sentry",ability(("Keen-Eared Sentry",1))).
ability(("Keen-Eared Sentry",1),static).
governs(("Keen-Eared Sentry",1),hexproof,players(you),always).
printed("Keen-Eared Sentry",ability(("Keen-Eared Sentry",2))).
ability(("Keen-Eared Sentry",2),static).

card("Keen-Eyed Archers").
legal("Keen-Eyed Archers").
printed_size("Keen-Eyed Archers",2,2).
mana_value("Keen-Eyed Archers",3).
cost_symbol("Keen-Eyed Archers",1,w).
identity("Keen-Eyed Archers",w).
printed("Keen-Eyed Archers",type(creature)).
printed("Keen-Eyed Archers",subtype(creature,"Elf")).
printed("Keen-Eyed Archers",subtype(creature,"Archer")).
printed("Keen-Eyed Archers",color(w)).
printed("Keen-Eyed Archers",keyword("reach")).

card("Keen-Eyed Curator").
legal("Keen-Eyed Curator").
printed_size("Keen-Eyed Curator",3,3).
mana_value("Keen-Eyed Curator",2).
cost_symbol("Keen-Eyed Curator",1,g).
cost_symbol("Keen-Eyed Curator",2,g).
identity("Keen-Eyed Curator",g).
printed("Keen-Eyed Curator",type(creature)).
printed("Keen-Eyed Curator",subtype(creature,"Raccoon")).
printed("Keen-Eyed Curator",subtype(creature,"Scout")).
printed("Keen-Eyed Curator",color(g)).
printed("Keen-Eyed Curator",ability(("Keen-Eyed Curator",1))).
ability(("Keen-Eyed Curator",1),static).
continuous(("Keen-Eyed Curator",1),1,filter(self,anything),at_least(variety(card_types,filter(exiled_with,anything)),4)).
change(("Keen-Eyed Curator",1),1,boost(4,4)).
change(("Keen-Eyed Curator",1),1,add(keyword("trample"))).
printed("Keen-Eyed Curator",ability(("Keen-Eyed Curator",2))).
ability(("Keen-Eyed Curator",2),activated).
targeted(("Keen-Eyed Curator",2)).
target(("Keen-Eyed Curator",2),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Keen-Eyed Curator",2),1,slot(1),move(exile)).

card("Keen-Eyed Raven").
legal("Keen-Eyed Raven").
printed_size("Keen-Eyed Raven",2,2).
mana_value("Keen-Eyed Raven",3).
cost_symbol("Keen-Eyed Raven",1,w).
identity("Keen-Eyed Raven",w).
printed("Keen-Eyed Raven",type(creature)).
printed("Keen-Eyed Raven",subtype(creature,"Bird")).
printed("Keen-Eyed Raven",color(w)).
printed("Keen-Eyed Raven",keyword("flying")).
printed("Keen-Eyed Raven",ability(("Keen-Eyed Raven",1))).
ability(("Keen-Eyed Raven",1),triggered).
targeted(("Keen-Eyed Raven",1)).
triggers(("Keen-Eyed Raven",1),enters(filter(self,anything))).
target(("Keen-Eyed Raven",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Keen-Eyed Raven",1),1,not_source).
instruction(("Keen-Eyed Raven",1),1,slot(1),put("+1/+1",1)).

card("Keen Glidemaster").
legal("Keen Glidemaster").
printed_size("Keen Glidemaster",2,1).
mana_value("Keen Glidemaster",2).
cost_symbol("Keen Glidemaster",1,u).
identity("Keen Glidemaster",u).
printed("Keen Glidemaster",type(creature)).
printed("Keen Glidemaster",subtype(creature,"Human")).
printed("Keen Glidemaster",subtype(creature,"Soldier")).
printed("Keen Glidemaster",color(u)).
printed("Keen Glidemaster",ability(("Keen Glidemaster",1))).
ability(("Keen Glidemaster",1),activated).
targeted(("Keen Glidemaster",1)).
lasting(("Keen Glidemaster",1)).
continuous(("Keen Glidemaster",1),1,filter(target,anything),always).
change(("Keen Glidemaster",1),1,add(keyword("flying"))).
target(("Keen Glidemaster",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Keen Glidemaster",1),1,slot(1),grant("flying")).

card("Keen Sense").
legal("Keen Sense").
mana_value("Keen Sense",1).
cost_symbol("Keen Sense",1,g).
identity("Keen Sense",g).
printed("Keen Sense",type(enchantment)).
printed("Keen Sense",subtype(enchantment,"Aura")).
printed("Keen Sense",color(g)).
printed("Keen Sense",keyword("enchant")).
printed("Keen Sense",ability(("Keen Sense",1))).
ability(("Keen Sense",1),static).
enchants(("Keen Sense",1)).
target(("Keen Sense",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Keen Sense",ability(("Keen Sense",2))).
ability(("Keen Sense",2),triggered).
may_trigger(("Keen Sense",2),damage).
instruction(("Keen Sense",2),1,game,might(cards)).

card("Keeneye Aven").
legal("Keeneye Aven").
printed_size("Keeneye Aven",2,3).
mana_value("Keeneye Aven",4).
cost_symbol("Keeneye Aven",1,u).
identity("Keeneye Aven",u).
printed("Keeneye Aven",type(creature)).
printed("Keeneye Aven",subtype(creature,"Bird")).
printed("Keeneye Aven",subtype(creature,"Soldier")).
printed("Keeneye Aven",color(u)).
printed("Keeneye Aven",keyword("flying")).
printed("Keeneye Aven",keyword("cycling")).
printed("Keeneye Aven",ability(("Keeneye Aven",1))).
ability(("Keeneye Aven",1),activated).
cost(("Keeneye Aven",1),give(discard,1,filter(self,anything))).
restriction(("Keeneye Aven",1),elsewhere).

card("Keening Apparition").
legal("Keening Apparition").
printed_size("Keening Apparition",2,2).
mana_value("Keening Apparition",2).
cost_symbol("Keening Apparition",1,w).
identity("Keening Apparition",w).
printed("Keening Apparition",type(creature)).
printed("Keening Apparition",subtype(creature,"Spirit")).
printed("Keening Apparition",color(w)).
printed("Keening Apparition",ability(("Keening Apparition",1))).
ability(("Keening Apparition",1),activated).
targeted(("Keening Apparition",1)).
cost(("Keening Apparition",1),give(sacrifice,1,filter(self,anything))).
target(("Keening Apparition",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Keening Apparition",1),1,slot(1),move(destroy)).

card("Keening Banshee").
legal("Keening Banshee").
printed_size("Keening Banshee",2,2).
mana_value("Keening Banshee",4).
cost_symbol("Keening Banshee",1,b).
cost_symbol("Keening Banshee",2,b).
identity("Keening Banshee",b).
printed("Keening Banshee",type(creature)).
printed("Keening Banshee",subtype(creature,"Spirit")).
printed("Keening Banshee",color(b)).
printed("Keening Banshee",keyword("flying")).
printed("Keening Banshee",ability(("Keening Banshee",1))).
ability(("Keening Banshee",1),triggered).
targeted(("Keening Banshee",1)).
lasting(("Keening Banshee",1)).
continuous(("Keening Banshee",1),1,filter(target,anything),always).
change(("Keening Banshee",1),1,boost(-2,-2)).
triggers(("Keening Banshee",1),enters(filter(self,anything))).
target(("Keening Banshee",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Keening Banshee",1),1,slot(1),boost(-2,-2)).

card("Keening Stone").
legal("Keening Stone").
mana_value("Keening Stone",6).
printed("Keening Stone",type(artifact)).
printed("Keening Stone",ability(("Keening Stone",1))).
ability(("Keening Stone",1),activated).
tap_cost(("Keening Stone",1)).
targeted(("Keening Stone",1)).
target(("Keening Stone",1),1,1,1,player(everyone)).
instruction(("Keening Stone",1),1,game,might(cards)).

card("Keensight Mentor").
legal("Keensight Mentor").
printed_size("Keensight Mentor",1,4).
mana_value("Keensight Mentor",3).
cost_symbol("Keensight Mentor",1,w).
identity("Keensight Mentor",w).
printed("Keensight Mentor",type(creature)).
printed("Keensight Mentor",subtype(creature,"Human")).
printed("Keensight Mentor",subtype(creature,"Cleric")).
printed("Keensight Mentor",color(w)).
printed("Keensight Mentor",ability(("Keensight Mentor",1))).
ability(("Keensight Mentor",1),triggered).
targeted(("Keensight Mentor",1)).
triggers(("Keensight Mentor",1),enters(filter(self,anything))).
target(("Keensight Mentor",1),1,1,1,permanent(filter(battlefield(you),both(non(subtype(creature,"Human")),type(creature))))).
instruction(("Keensight Mentor",1),1,slot(1),put("vigilance",1)).
printed("Keensight Mentor",ability(("Keensight Mentor",2))).
ability(("Keensight Mentor",2),activated).
tap_cost(("Keensight Mentor",2)).
instruction(("Keensight Mentor",2),1,each(filter(battlefield(you),both(type(creature),keyword("vigilance")))),put("+1/+1",1)).

card("Keep Out").
mana_value("Keep Out",2).
cost_symbol("Keep Out",1,w).
identity("Keep Out",w).
printed("Keep Out",type(instant)).
printed("Keep Out",color(w)).
printed("Keep Out",ability(("Keep Out",1))).
ability(("Keep Out",1),spell).
targeted(("Keep Out",1)).
mode_target(("Keep Out",1),1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
mode_target(("Keep Out",1),2,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Keep Out",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
target(("Keep Out",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
target_limit(("Keep Out",1),1,modal).
instruction(("Keep Out",1),1,slot(1),might(damage)).
instruction(("Keep Out",1),1,game,might(life)).
instruction(("Keep Out",1),1,slot(1),might(presence)).
instruction(("Keep Out",1),1,game,might(cards)).

card("Keep Safe").
legal("Keep Safe").
mana_value("Keep Safe",2).
cost_symbol("Keep Safe",1,u).
identity("Keep Safe",u).
printed("Keep Safe",type(instant)).
printed("Keep Safe",color(u)).
printed("Keep Safe",ability(("Keep Safe",1))).
ability(("Keep Safe",1),spell).
targeted(("Keep Safe",1)).
target(("Keep Safe",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
instruction(("Keep Safe",1),1,slot(1),cancel).
instruction(("Keep Safe",1),2,game,draw).

card("Keep Watch").
legal("Keep Watch").
mana_value("Keep Watch",3).
cost_symbol("Keep Watch",1,u).
identity("Keep Watch",u).
printed("Keep Watch",type(instant)).
printed("Keep Watch",color(u)).
printed("Keep Watch",ability(("Keep Watch",1))).
ability(("Keep Watch",1),spell).
instruction(("Keep Watch",1),1,game,might(cards)).

card("Keeper of Fables").
legal("Keeper of Fables").
printed_size("Keeper of Fables",4,5).
mana_value("Keeper of Fables",5).
cost_symbol("Keeper of Fables",1,g).
cost_symbol("Keeper of Fables",2,g).
identity("Keeper of Fables",g).
printed("Keeper of Fables",type(creature)).
printed("Keeper of Fables",subtype(creature,"Cat")).
printed("Keeper of Fables",color(g)).
printed("Keeper of Fables",ability(("Keeper of Fables",1))).
ability(("Keeper of Fables",1),triggered).

card("Keeper of Keys").
legal("Keeper of Keys").
printed_size("Keeper of Keys",4,4).
mana_value("Keeper of Keys",5).
cost_symbol("Keeper of Keys",1,u).
cost_symbol("Keeper of Keys",2,u).
identity("Keeper of Keys",u).
printed("Keeper of Keys",type(creature)).
printed("Keeper of Keys",subtype(creature,"Human")).
printed("Keeper of Keys",subtype(creature,"Rogue")).
printed("Keeper of Keys",subtype(creature,"Mutant")).
printed("Keeper of Keys",color(u)).
printed("Keeper of Keys",ability(("Keeper of Keys",1))).
ability(("Keeper of Keys",1),triggered).
triggers(("Keeper of Keys",1),enters(filter(self,anything))).
instruction(("Keeper of Keys",1),1,game,might(life)).
printed("Keeper of Keys",ability(("Keeper of Keys",2))).
ability(("Keeper of Keys",2),triggered).
may_trigger(("Keeper of Keys",2),turn_begins(you)).
triggers_if(("Keeper of Keys",2),at_least(stat(you,"monarch"),1)).

card("Keeper of Kookus").
legal("Keeper of Kookus").
printed_size("Keeper of Kookus",1,1).
mana_value("Keeper of Kookus",1).
cost_symbol("Keeper of Kookus",1,r).
identity("Keeper of Kookus",r).
printed("Keeper of Kookus",type(creature)).
printed("Keeper of Kookus",subtype(creature,"Goblin")).
printed("Keeper of Kookus",color(r)).
printed("Keeper of Kookus",ability(("Keeper of Kookus",1))).
ability(("Keeper of Kookus",1),activated).
lasting(("Keeper of Kookus",1)).
on_source(("Keeper of Kookus",1)).
continuous(("Keeper of Kookus",1),1,filter(target,anything),always).
change(("Keeper of Kookus",1),1,add(keyword("protection from red"))).
instruction(("Keeper of Kookus",1),1,self,grant("protection from red")).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Keeper of Progenitus").
legal("Keeper of Progenitus").
printed_size("Keeper of Progenitus",1,3).
mana_value("Keeper of Progenitus",4).
cost_symbol("Keeper of Progenitus",1,g).
identity("Keeper of Progenitus",g).
printed("Keeper of Progenitus",type(creature)).
printed("Keeper of Progenitus",subtype(creature,"Elf")).
printed("Keeper of Progenitus",subtype(creature,"Druid")).
printed("Keeper of Progenitus",color(g)).
printed("Keeper of Progenitus",ability(("Keeper of Progenitus",1))).
ability(("Keeper of Progenitus",1),triggered).
adds(("Keeper of Progenitus",1),mana(produced,1)).
tap_trigger(("Keeper of Progenitus",1),filter(battlefield(everyone),either(either(subtype(land,"Mountain"),subtype(land,"Forest")),subtype(land,"Plains"))),always,tapped).
may_trigger(("Keeper of Progenitus",1),mana).
instruction(("Keeper of Progenitus",1),1,game,might(mana)).
receiver(("Keeper of Progenitus",1),tapper).
unread_trigger(("Keeper of Progenitus",1),filter(battlefield(everyone),anything),mana).

card("Keeper of Secrets").
legal("Keeper of Secrets").
printed_size("Keeper of Secrets",6,4).
mana_value("Keeper of Secrets",6).
cost_symbol("Keeper of Secrets",1,r).
identity("Keeper of Secrets",r).
printed("Keeper of Secrets",type(creature)).
printed("Keeper of Secrets",subtype(creature,"Demon")).
printed("Keeper of Secrets",color(r)).
printed("Keeper of Secrets",keyword("first strike")).
printed("Keeper of Secrets",keyword("haste")).
printed("Keeper of Secrets",ability(("Keeper of Secrets",1))).
ability(("Keeper of Secrets",1),triggered).
targeted(("Keeper of Secrets",1)).
may_trigger(("Keeper of Secrets",1),cast(you,filter(self,anything))).
target(("Keeper of Secrets",1),1,1,1,player(opponents)).
instruction(("Keeper of Secrets",1),1,slot(1),might(damage)).
instruction(("Keeper of Secrets",1),1,game,might(life)).

card("Keeper of the Accord").
legal("Keeper of the Accord").
printed_size("Keeper of the Accord",3,4).
mana_value("Keeper of the Accord",4).
cost_symbol("Keeper of the Accord",1,w).
identity("Keeper of the Accord",w).
printed("Keeper of the Accord",type(creature)).
printed("Keeper of the Accord",subtype(creature,"Human")).
printed("Keeper of the Accord",subtype(creature,"Soldier")).
printed("Keeper of the Accord",color(w)).
printed("Keeper of the Accord",ability(("Keeper of the Accord",1))).
ability(("Keeper of the Accord",1),triggered).
may_trigger(("Keeper of the Accord",1),turn_ends(opponents)).
triggers_if(("Keeper of the Accord",1),unknown).
instruction(("Keeper of the Accord",1),1,game,might(newcomers)).
printed("Keeper of the Accord",ability(("Keeper of the Accord",2))).
ability(("Keeper of the Accord",2),triggered).
may_trigger(("Keeper of the Accord",2),turn_ends(opponents)).
triggers_if(("Keeper of the Accord",2),unknown).
instruction(("Keeper of the Accord",2),1,game,might(newcomers)).
instruction(("Keeper of the Accord",2),1,game,might(cards)).

card("Keeper of the Beasts").
legal("Keeper of the Beasts").
printed_size("Keeper of the Beasts",1,2).
mana_value("Keeper of the Beasts",2).
cost_symbol("Keeper of the Beasts",1,g).
cost_symbol("Keeper of the Beasts",2,g).
identity("Keeper of the Beasts",g).
printed("Keeper of the Beasts",type(creature)).
printed("Keeper of the Beasts",subtype(creature,"Human")).
printed("Keeper of the Beasts",subtype(creature,"Wizard")).
printed("Keeper of the Beasts",color(g)).
printed("Keeper of the Beasts",ability(("Keeper of the Beasts",1))).
ability(("Keeper of the Beasts",1),activated).
tap_cost(("Keeper of the Beasts",1)).
targeted(("Keeper of the Beasts",1)).
target(("Keeper of the Beasts",1),1,1,1,roughly(player(opponents))).
instruction(("Keeper of the Beasts",1),1,game,might(newcomers)).

card("Keeper of the Cadence").
legal("Keeper of the Cadence").
printed_size("Keeper of the Cadence",2,5).
mana_value("Keeper of the Cadence",5).
cost_symbol("Keeper of the Cadence",1,u).
identity("Keeper of the Cadence",u).
printed("Keeper of the Cadence",type(creature)).
printed("Keeper of the Cadence",subtype(creature,"Human")).
printed("Keeper of the Cadence",subtype(creature,"Wizard")).
printed("Keeper of the Cadence",color(u)).
printed("Keeper of the Cadence",ability(("Keeper of the Cadence",1))).
ability(("Keeper of the Cadence",1),activated).
targeted(("Keeper of the Cadence",1)).
target(("Keeper of the Cadence",1),1,1,1,card(filter(graveyard(everyone),either(either(type(artifact),type(instant)),type(sorcery))))).
instruction(("Keeper of the Cadence",1),1,slot(1),might(presence)).
instruction(("Keeper of the Cadence",1),1,game,might(cards)).

card("Keeper of the Crown").
printed_size("Keeper of the Crown",3,4).
mana_value("Keeper of the Crown",3).
identity("Keeper of the Crown",g).
printed("Keeper of the Crown",type(creature)).
printed("Keeper of the Crown",subtype(creature,"Human")).
printed("Keeper of the Crown",subtype(creature,"Noble")).
printed("Keeper of the Crown",color(g)).
printed("Keeper of the Crown",ability(("Keeper of the Crown",1))).
ability(("Keeper of the Crown",1),static).
continuous(("Keeper of the Crown",1),1,filter(except(battlefield(you),self),both(supertype(legendary),type(creature))),always).
change(("Keeper of the Crown",1),1,boost(1,1)).
change(("Keeper of the Crown",1),1,add(keyword("indestructible"))).
face_of("Keeper of the Crown","Keeper of the Crown // Coronation of the Wilds",1).

card("Keeper of the Dead").
legal("Keeper of the Dead").
printed_size("Keeper of the Dead",1,2).
mana_value("Keeper of the Dead",2).
cost_symbol("Keeper of the Dead",1,b).
cost_symbol("Keeper of the Dead",2,b).
identity("Keeper of the Dead",b).
printed("Keeper of the Dead",type(creature)).
printed("Keeper of the Dead",subtype(creature,"Human")).
printed("Keeper of the Dead",subtype(creature,"Wizard")).
printed("Keeper of the Dead",color(b)).
printed("Keeper of the Dead",ability(("Keeper of the Dead",1))).
ability(("Keeper of the Dead",1),activated).
tap_cost(("Keeper of the Dead",1)).
targeted(("Keeper of the Dead",1)).
target(("Keeper of the Dead",1),1,1,1,roughly(player(opponents))).
target(("Keeper of the Dead",1),2,1,1,roughly(permanent(filter(battlefield(everyone),both(non(color(b)),type(creature)))))).
instruction(("Keeper of the Dead",1),1,all,might(traits)).
instruction(("Keeper of the Dead",1),2,slot(2),move(destroy)).

card("Keeper of the Flame").
legal("Keeper of the Flame").
printed_size("Keeper of the Flame",1,2).
mana_value("Keeper of the Flame",2).
cost_symbol("Keeper of the Flame",1,r).
cost_symbol("Keeper of the Flame",2,r).
identity("Keeper of the Flame",r).
printed("Keeper of the Flame",type(creature)).
printed("Keeper of the Flame",subtype(creature,"Human")).
printed("Keeper of the Flame",subtype(creature,"Wizard")).
printed("Keeper of the Flame",color(r)).
printed("Keeper of the Flame",ability(("Keeper of the Flame",1))).
ability(("Keeper of the Flame",1),activated).
tap_cost(("Keeper of the Flame",1)).
targeted(("Keeper of the Flame",1)).
target(("Keeper of the Flame",1),1,1,1,roughly(player(opponents))).
instruction(("Keeper of the Flame",1),1,game,might(life)).
instruction(("Keeper of the Flame",1),1,self,might(damage)).

card("Keeper of the Lens").
legal("Keeper of the Lens").
printed_size("Keeper of the Lens",1,2).
mana_value("Keeper of the Lens",1).
printed("Keeper of the Lens",type(artifact)).
printed("Keeper of the Lens",type(creature)).
printed("Keeper of the Lens",subtype(creature,"Golem")).
printed("Keeper of the Lens",ability(("Keeper of the Lens",1))).
ability(("Keeper of the Lens",1),static).

card("Keeper of the Light").
legal("Keeper of the Light").
printed_size("Keeper of the Light",1,2).
mana_value("Keeper of the Light",2).
cost_symbol("Keeper of the Light",1,w).
cost_symbol("Keeper of the Light",2,w).
identity("Keeper of the Light",w).
printed("Keeper of the Light",type(creature)).
printed("Keeper of the Light",subtype(creature,"Human")).
printed("Keeper of the Light",subtype(creature,"Wizard")).
printed("Keeper of the Light",color(w)).
printed("Keeper of the Light",ability(("Keeper of the Light",1))).
ability(("Keeper of the Light",1),activated).
tap_cost(("Keeper of the Light",1)).
targeted(("Keeper of the Light",1)).
target(("Keeper of the Light",1),1,1,1,roughly(player(opponents))).
instruction(("Keeper of the Light",1),1,game,might(life)).
instruction(("Keeper of the Light",1),2,players(you),gain_life(3)).

card("Keeper of the Mind").
legal("Keeper of the Mind").
printed_size("Keeper of the Mind",1,2).
mana_value("Keeper of the Mind",2).
cost_symbol("Keeper of the Mind",1,u).
cost_symbol("Keeper of the Mind",2,u).
identity("Keeper of the Mind",u).
printed("Keeper of the Mind",type(creature)).
printed("Keeper of the Mind",subtype(creature,"Human")).
printed("Keeper of the Mind",subtype(creature,"Wizard")).
printed("Keeper of the Mind",color(u)).
printed("Keeper of the Mind",ability(("Keeper of the Mind",1))).
ability(("Keeper of the Mind",1),activated).
tap_cost(("Keeper of the Mind",1)).
targeted(("Keeper of the Mind",1)).
target(("Keeper of the Mind",1),1,1,1,roughly(player(opponents))).
instruction(("Keeper of the Mind",1),1,all,might(traits)).
instruction(("Keeper of the Mind",1),2,game,draw).

card("Keeper of the Nine Gales").
legal("Keeper of the Nine Gales").
printed_size("Keeper of the Nine Gales",1,2).
mana_value("Keeper of the Nine Gales",3).
cost_symbol("Keeper of the Nine Gales",1,u).
identity("Keeper of the Nine Gales",u).
printed("Keeper of the Nine Gales",type(creature)).
printed("Keeper of the Nine Gales",subtype(creature,"Bird")).
printed("Keeper of the Nine Gales",subtype(creature,"Wizard")).
printed("Keeper of the Nine Gales",color(u)).
printed("Keeper of the Nine Gales",keyword("flying")).
printed("Keeper of the Nine Gales",ability(("Keeper of the Nine Gales",1))).
ability(("Keeper of the Nine Gales",1),activated).
tap_cost(("Keeper of the Nine Gales",1)).
targeted(("Keeper of the Nine Gales",1)).
cost(("Keeper of the Nine Gales",1),give(tap,2,filter(battlefield(you),subtype(creature,"Bird")))).
target(("Keeper of the Nine Gales",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Keeper of the Nine Gales",1),1,slot(1),move(bounce)).

card("Keeper of the Sacred Word").
printed_size("Keeper of the Sacred Word",2,3).
mana_value("Keeper of the Sacred Word",3).
cost_symbol("Keeper of the Sacred Word",1,g).
identity("Keeper of the Sacred Word",g).
printed("Keeper of the Sacred Word",type(creature)).
printed("Keeper of the Sacred Word",subtype(creature,"Human")).
printed("Keeper of the Sacred Word",subtype(creature,"Druid")).
printed("Keeper of the Sacred Word",color(g)).
printed("Keeper of the Sacred Word",ability(("Keeper of the Sacred Word",1))).
ability(("Keeper of the Sacred Word",1),static).
printed("Keeper of the Sacred Word",ability(("Keeper of the Sacred Word",2))).
ability(("Keeper of the Sacred Word",2),triggered).
lasting(("Keeper of the Sacred Word",2)).
on_source(("Keeper of the Sacred Word",2)).
continuous(("Keeper of the Sacred Word",2),1,filter(target,anything),always).
change(("Keeper of the Sacred Word",2),1,boost(3,3)).
may_trigger(("Keeper of the Sacred Word",2),state(unknown)).
instruction(("Keeper of the Sacred Word",2),1,self,boost(3,3)).

card("Keeper of the Secret Lair").
printed_size("Keeper of the Secret Lair",2,1).
mana_value("Keeper of the Secret Lair",2).
cost_symbol("Keeper of the Secret Lair",1,u).
identity("Keeper of the Secret Lair",u).
printed("Keeper of the Secret Lair",supertype(legendary)).
printed("Keeper of the Secret Lair",type(creature)).
printed("Keeper of the Secret Lair",subtype(creature,"Merfolk")).
printed("Keeper of the Secret Lair",subtype(creature,"Rogue")).
printed("Keeper of the Secret Lair",color(u)).
printed("Keeper of the Secret Lair",keyword("flash")).
printed("Keeper of the Secret Lair",ability(("Keeper of the Secret Lair",1))).
ability(("Keeper of the Secret Lair",1),static).
printed("Keeper of the Secret Lair",ability(("Keeper of the Secret Lair",2))).
ability(("Keeper of the Secret Lair",2),static).

card("Keeper of Tresserhorn").
legal("Keeper of Tresserhorn").
printed_size("Keeper of Tresserhorn",6,6).
mana_value("Keeper of Tresserhorn",6).
cost_symbol("Keeper of Tresserhorn",1,b).
identity("Keeper of Tresserhorn",b).
printed("Keeper of Tresserhorn",type(creature)).
printed("Keeper of Tresserhorn",subtype(creature,"Avatar")).
printed("Keeper of Tresserhorn",color(b)).
printed("Keeper of Tresserhorn",ability(("Keeper of Tresserhorn",1))).
ability(("Keeper of Tresserhorn",1),triggered).

card("Keepers of the Faith").
legal("Keepers of the Faith").
printed_size("Keepers of the Faith",2,3).
mana_value("Keepers of the Faith",3).
cost_symbol("Keepers of the Faith",1,w).
cost_symbol("Keepers of the Faith",2,w).
identity("Keepers of the Faith",w).
printed("Keepers of the Faith",type(creature)).
printed("Keepers of the Faith",subtype(creature,"Human")).
printed("Keepers of the Faith",subtype(creature,"Cleric")).
printed("Keepers of the Faith",color(w)).

card("Keepsake Gorgon").
legal("Keepsake Gorgon").
printed_size("Keepsake Gorgon",2,5).
mana_value("Keepsake Gorgon",5).
cost_symbol("Keepsake Gorgon",1,b).
cost_symbol("Keepsake Gorgon",2,b).
identity("Keepsake Gorgon",b).
printed("Keepsake Gorgon",type(creature)).
printed("Keepsake Gorgon",subtype(creature,"Gorgon")).
printed("Keepsake Gorgon",color(b)).
printed("Keepsake Gorgon",keyword("deathtouch")).
printed("Keepsake Gorgon",ability(("Keepsake Gorgon",1))).
ability(("Keepsake Gorgon",1),activated).
instruction(("Keepsake Gorgon",1),1,self,might(traits)).
instruction(("Keepsake Gorgon",1),1,self,might(size)).
instruction(("Keepsake Gorgon",1),1,self,might(presence)).
instruction(("Keepsake Gorgon",1),1,self,might(counters)).
printed("Keepsake Gorgon",ability(("Keepsake Gorgon",2))).
ability(("Keepsake Gorgon",2),triggered).
targeted(("Keepsake Gorgon",2)).

card("Kefka, Court Mage").
legal("Kefka, Court Mage").
printed_size("Kefka, Court Mage",4,5).
mana_value("Kefka, Court Mage",5).
cost_symbol("Kefka, Court Mage",1,u).
cost_symbol("Kefka, Court Mage",2,b).
cost_symbol("Kefka, Court Mage",3,r).
identity("Kefka, Court Mage",u).
identity("Kefka, Court Mage",b).
identity("Kefka, Court Mage",r).
printed("Kefka, Court Mage",supertype(legendary)).
printed("Kefka, Court Mage",type(creature)).
printed("Kefka, Court Mage",subtype(creature,"Human")).
printed("Kefka, Court Mage",subtype(creature,"Wizard")).
printed("Kefka, Court Mage",color(u)).
printed("Kefka, Court Mage",color(b)).
printed("Kefka, Court Mage",color(r)).
printed("Kefka, Court Mage",ability(("Kefka, Court Mage",1))).
ability(("Kefka, Court Mage",1),triggered).
triggers(("Kefka, Court Mage",1),enters(filter(self,anything))).
instruction(("Kefka, Court Mage",1),1,game,might(cards)).
printed("Kefka, Court Mage",ability(("Kefka, Court Mage",2))).
ability(("Kefka, Court Mage",2),activated).
instruction(("Kefka, Court Mage",2),1,all,might(presence)).
instruction(("Kefka, Court Mage",2),1,game,might(cards)).
instruction(("Kefka, Court Mage",2),1,self,might(traits)).
instruction(("Kefka, Court Mage",2),1,self,might(size)).
instruction(("Kefka, Court Mage",2),1,self,might(presence)).
instruction(("Kefka, Court Mage",2),1,self,might(counters)).
face_of("Kefka, Court Mage","Kefka, Court Mage // Kefka, Ruler of Ruin",1).

card("Kefka, Dancing Mad").
legal("Kefka, Dancing Mad").
printed_size("Kefka, Dancing Mad",6,6).
mana_value("Kefka, Dancing Mad",7).
cost_symbol("Kefka, Dancing Mad",1,b).
cost_symbol("Kefka, Dancing Mad",2,r).
identity("Kefka, Dancing Mad",b).
identity("Kefka, Dancing Mad",r).
printed("Kefka, Dancing Mad",supertype(legendary)).
printed("Kefka, Dancing Mad",type(creature)).
printed("Kefka, Dancing Mad",subtype(creature,"Human")).
printed("Kefka, Dancing Mad",subtype(creature,"Wizard")).
printed("Kefka, Dancing Mad",color(b)).
printed("Kefka, Dancing Mad",color(r)).
printed("Kefka, Dancing Mad",ability(("Kefka, Dancing Mad",1))).
ability(("Kefka, Dancing Mad",1),static).
continuous(("Kefka, Dancing Mad",1),1,filter(self,anything),your_turn).
change(("Kefka, Dancing Mad",1),1,add(keyword("indestructible"))).
printed("Kefka, Dancing Mad",ability(("Kefka, Dancing Mad",2))).
ability(("Kefka, Dancing Mad",2),triggered).
may_trigger(("Kefka, Dancing Mad",2),turn_ends(you)).
instruction(("Kefka, Dancing Mad",2),1,future,might(anything)).

card("Kefka, Ruler of Ruin").
legal("Kefka, Ruler of Ruin").
printed_size("Kefka, Ruler of Ruin",5,7).
mana_value("Kefka, Ruler of Ruin",5).
costless("Kefka, Ruler of Ruin").
identity("Kefka, Ruler of Ruin",u).
identity("Kefka, Ruler of Ruin",b).
identity("Kefka, Ruler of Ruin",r).
printed("Kefka, Ruler of Ruin",supertype(legendary)).
printed("Kefka, Ruler of Ruin",type(creature)).
printed("Kefka, Ruler of Ruin",subtype(creature,"Avatar")).
printed("Kefka, Ruler of Ruin",subtype(creature,"Wizard")).
printed("Kefka, Ruler of Ruin",color(u)).
printed("Kefka, Ruler of Ruin",color(b)).
printed("Kefka, Ruler of Ruin",color(r)).
printed("Kefka, Ruler of Ruin",keyword("flying")).
printed("Kefka, Ruler of Ruin",ability(("Kefka, Ruler of Ruin",1))).
ability(("Kefka, Ruler of Ruin",1),triggered).
may_trigger(("Kefka, Ruler of Ruin",1),life).
instruction(("Kefka, Ruler of Ruin",1),1,game,might(cards)).
face_of("Kefka, Ruler of Ruin","Kefka, Court Mage // Kefka, Ruler of Ruin",2).

card("Kefnet the Mindful").
legal("Kefnet the Mindful").
printed_size("Kefnet the Mindful",5,5).
mana_value("Kefnet the Mindful",3).
cost_symbol("Kefnet the Mindful",1,u).
identity("Kefnet the Mindful",u).
printed("Kefnet the Mindful",supertype(legendary)).
printed("Kefnet the Mindful",type(creature)).
printed("Kefnet the Mindful",subtype(creature,"God")).
printed("Kefnet the Mindful",color(u)).
printed("Kefnet the Mindful",keyword("flying")).
printed("Kefnet the Mindful",keyword("indestructible")).
printed("Kefnet the Mindful",ability(("Kefnet the Mindful",1))).
ability(("Kefnet the Mindful",1),static).
printed("Kefnet the Mindful",ability(("Kefnet the Mindful",2))).
ability(("Kefnet the Mindful",2),activated).
instruction(("Kefnet the Mindful",2),1,all,might(presence)).
instruction(("Kefnet the Mindful",2),1,game,might(cards)).

card("Kefnet's Last Word").
legal("Kefnet's Last Word").
mana_value("Kefnet's Last Word",4).
cost_symbol("Kefnet's Last Word",1,u).
cost_symbol("Kefnet's Last Word",2,u).
identity("Kefnet's Last Word",u).
printed("Kefnet's Last Word",type(sorcery)).
printed("Kefnet's Last Word",color(u)).
printed("Kefnet's Last Word",ability(("Kefnet's Last Word",1))).
ability(("Kefnet's Last Word",1),spell).
targeted(("Kefnet's Last Word",1)).
lasting(("Kefnet's Last Word",1)).
continuous(("Kefnet's Last Word",1),1,filter(target,anything),always).
change(("Kefnet's Last Word",1),1,take_control).
target(("Kefnet's Last Word",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(enchantment))))).
instruction(("Kefnet's Last Word",1),1,slot(1),seize(game)).
instruction(("Kefnet's Last Word",1),2,all,might(tapped)).
instruction(("Kefnet's Last Word",1),2,all,might(untapping)).

card("Kefnet's Monument").
legal("Kefnet's Monument").
mana_value("Kefnet's Monument",3).
printed("Kefnet's Monument",supertype(legendary)).
printed("Kefnet's Monument",type(artifact)).
printed("Kefnet's Monument",ability(("Kefnet's Monument",1))).
ability(("Kefnet's Monument",1),static).
printed("Kefnet's Monument",ability(("Kefnet's Monument",2))).
ability(("Kefnet's Monument",2),triggered).
targeted(("Kefnet's Monument",2)).
triggers(("Kefnet's Monument",2),cast(you,filter(self,type(creature)))).
target(("Kefnet's Monument",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Kefnet's Monument",2),1,slot(1),hold).

card("Kei Takahashi").
legal("Kei Takahashi").
printed_size("Kei Takahashi",2,2).
mana_value("Kei Takahashi",4).
cost_symbol("Kei Takahashi",1,g).
cost_symbol("Kei Takahashi",2,w).
identity("Kei Takahashi",w).
identity("Kei Takahashi",g).
printed("Kei Takahashi",supertype(legendary)).
printed("Kei Takahashi",type(creature)).
printed("Kei Takahashi",subtype(creature,"Human")).
printed("Kei Takahashi",subtype(creature,"Cleric")).
printed("Kei Takahashi",color(w)).
printed("Kei Takahashi",color(g)).
printed("Kei Takahashi",ability(("Kei Takahashi",1))).
ability(("Kei Takahashi",1),activated).
tap_cost(("Kei Takahashi",1)).
targeted(("Kei Takahashi",1)).
target(("Kei Takahashi",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kei Takahashi",1),1,future,might(shield)).

card("Keiga, the Tide Star").
legal("Keiga, the Tide Star").
printed_size("Keiga, the Tide Star",5,5).
mana_value("Keiga, the Tide Star",6).
cost_symbol("Keiga, the Tide Star",1,u).
identity("Keiga, the Tide Star",u).
printed("Keiga, the Tide Star",supertype(legendary)).
printed("Keiga, the Tide Star",type(creature)).
printed("Keiga, the Tide Star",subtype(creature,"Dragon")).
printed("Keiga, the Tide Star",subtype(creature,"Spirit")).
printed("Keiga, the Tide Star",color(u)).
printed("Keiga, the Tide Star",keyword("flying")).
printed("Keiga, the Tide Star",ability(("Keiga, the Tide Star",1))).
ability(("Keiga, the Tide Star",1),triggered).
targeted(("Keiga, the Tide Star",1)).
lasting(("Keiga, the Tide Star",1)).
continuous(("Keiga, the Tide Star",1),1,filter(target,anything),always).
change(("Keiga, the Tide Star",1),1,take_control).
triggers(("Keiga, the Tide Star",1),dies(filter(self,anything))).
target(("Keiga, the Tide Star",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Keiga, the Tide Star",1),1,slot(1),seize(game)).

card("Keimi").
token_card("Keimi").
printed_size("Keimi",3,3).
printed("Keimi",supertype(legendary)).
printed("Keimi",type(creature)).
printed("Keimi",subtype(creature,"Frog")).
printed("Keimi",color(b)).
printed("Keimi",color(g)).
printed("Keimi",ability(("Keimi",1))).
ability(("Keimi",1),triggered).
triggers(("Keimi",1),cast(you,filter(self,type(enchantment)))).
instruction(("Keimi",1),1,players(opponents),lose_life(1)).
instruction(("Keimi",1),2,players(you),gain_life(1)).

card("Keldon Arsonist").
legal("Keldon Arsonist").
printed_size("Keldon Arsonist",1,1).
mana_value("Keldon Arsonist",3).
cost_symbol("Keldon Arsonist",1,r).
identity("Keldon Arsonist",r).
printed("Keldon Arsonist",type(creature)).
printed("Keldon Arsonist",subtype(creature,"Human")).
printed("Keldon Arsonist",subtype(creature,"Soldier")).
printed("Keldon Arsonist",color(r)).
printed("Keldon Arsonist",ability(("Keldon Arsonist",1))).
ability(("Keldon Arsonist",1),activated).
targeted(("Keldon Arsonist",1)).
cost(("Keldon Arsonist",1),give(sacrifice,2,filter(battlefield(everyone),type(land)))).
target(("Keldon Arsonist",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Keldon Arsonist",1),1,slot(1),move(destroy)).

card("Keldon Battlewagon").
legal("Keldon Battlewagon").
printed_size("Keldon Battlewagon",0,3).
mana_value("Keldon Battlewagon",5).
printed("Keldon Battlewagon",type(artifact)).
printed("Keldon Battlewagon",type(creature)).
printed("Keldon Battlewagon",subtype(creature,"Juggernaut")).
printed("Keldon Battlewagon",keyword("trample")).
printed("Keldon Battlewagon",ability(("Keldon Battlewagon",1))).
ability(("Keldon Battlewagon",1),static).
printed("Keldon Battlewagon",ability(("Keldon Battlewagon",2))).
ability(("Keldon Battlewagon",2),triggered).
printed("Keldon Battlewagon",ability(("Keldon Battlewagon",3))).
ability(("Keldon Battlewagon",3),activated).
lasting(("Keldon Battlewagon",3)).
on_source(("Keldon Battlewagon",3)).
unmodelled(("Keldon Battlewagon",3),size,filter(target,anything)).
cost(("Keldon Battlewagon",3),give(tap,1,filter(battlefield(you),type(creature)))).
instruction(("Keldon Battlewagon",3),1,self,might(brief(size))).

card("Keldon Berserker").
legal("Keldon Berserker").
printed_size("Keldon Berserker",2,3).
mana_value("Keldon Berserker",4).
cost_symbol("Keldon Berserker",1,r).
identity("Keldon Berserker",r).
printed("Keldon Berserker",type(creature)).
printed("Keldon Berserker",subtype(creature,"Human")).
printed("Keldon Berserker",subtype(creature,"Soldier")).
printed("Keldon Berserker",subtype(creature,"Berserker")).
printed("Keldon Berserker",color(r)).
printed("Keldon Berserker",ability(("Keldon Berserker",1))).
ability(("Keldon Berserker",1),triggered).
lasting(("Keldon Berserker",1)).
on_source(("Keldon Berserker",1)).
continuous(("Keldon Berserker",1),1,filter(target,anything),always).
change(("Keldon Berserker",1),1,boost(3,0)).

card("Keldon Champion").
legal("Keldon Champion").
printed_size("Keldon Champion",3,2).
mana_value("Keldon Champion",4).
cost_symbol("Keldon Champion",1,r).
cost_symbol("Keldon Champion",2,r).
identity("Keldon Champion",r).
printed("Keldon Champion",type(creature)).
printed("Keldon Champion",subtype(creature,"Human")).
printed("Keldon Champion",subtype(creature,"Barbarian")).
printed("Keldon Champion",color(r)).
printed("Keldon Champion",keyword("haste")).
printed("Keldon Champion",keyword("echo")).
printed("Keldon Champion",ability(("Keldon Champion",1))).
ability(("Keldon Champion",1),triggered).
targeted(("Keldon Champion",1)).
triggers(("Keldon Champion",1),enters(filter(self,anything))).
target(("Keldon Champion",1),1,1,1,player(everyone)).
target(("Keldon Champion",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Keldon Champion",1),1,slot(1),damage(3)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Keldon Firebombers").
legal("Keldon Firebombers").
printed_size("Keldon Firebombers",3,3).
mana_value("Keldon Firebombers",5).
cost_symbol("Keldon Firebombers",1,r).
cost_symbol("Keldon Firebombers",2,r).
identity("Keldon Firebombers",r).
printed("Keldon Firebombers",type(creature)).
printed("Keldon Firebombers",subtype(creature,"Human")).
printed("Keldon Firebombers",subtype(creature,"Soldier")).
printed("Keldon Firebombers",color(r)).
printed("Keldon Firebombers",ability(("Keldon Firebombers",1))).
ability(("Keldon Firebombers",1),triggered).
triggers(("Keldon Firebombers",1),enters(filter(self,anything))).
instruction(("Keldon Firebombers",1),1,all,might(presence)).
instruction(("Keldon Firebombers",1),1,game,might(cards)).

card("Keldon Flamesage").
legal("Keldon Flamesage").
printed_size("Keldon Flamesage",2,3).
mana_value("Keldon Flamesage",3).
cost_symbol("Keldon Flamesage",1,r).
identity("Keldon Flamesage",r).
printed("Keldon Flamesage",type(creature)).
printed("Keldon Flamesage",subtype(creature,"Human")).
printed("Keldon Flamesage",subtype(creature,"Shaman")).
printed("Keldon Flamesage",color(r)).
printed("Keldon Flamesage",keyword("enlist")).
printed("Keldon Flamesage",ability(("Keldon Flamesage",1))).
ability(("Keldon Flamesage",1),triggered).

card("Keldon Halberdier").
legal("Keldon Halberdier").
printed_size("Keldon Halberdier",4,1).
mana_value("Keldon Halberdier",5).
cost_symbol("Keldon Halberdier",1,r).
identity("Keldon Halberdier",r).
printed("Keldon Halberdier",type(creature)).
printed("Keldon Halberdier",subtype(creature,"Human")).
printed("Keldon Halberdier",subtype(creature,"Warrior")).
printed("Keldon Halberdier",color(r)).
printed("Keldon Halberdier",keyword("first strike")).
printed("Keldon Halberdier",keyword("suspend")).

card("Keldon Mantle").
legal("Keldon Mantle").
mana_value("Keldon Mantle",2).
cost_symbol("Keldon Mantle",1,r).
identity("Keldon Mantle",b).
identity("Keldon Mantle",r).
identity("Keldon Mantle",g).
printed("Keldon Mantle",type(enchantment)).
printed("Keldon Mantle",subtype(enchantment,"Aura")).
printed("Keldon Mantle",color(r)).
printed("Keldon Mantle",keyword("enchant")).
printed("Keldon Mantle",ability(("Keldon Mantle",1))).
ability(("Keldon Mantle",1),static).
enchants(("Keldon Mantle",1)).
target(("Keldon Mantle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Keldon Mantle",ability(("Keldon Mantle",2))).
ability(("Keldon Mantle",2),activated).
instruction(("Keldon Mantle",2),1,all,might(shield)).
printed("Keldon Mantle",ability(("Keldon Mantle",3))).
ability(("Keldon Mantle",3),activated).
lasting(("Keldon Mantle",3)).
continuous(("Keldon Mantle",3),1,filter(target,anything),always).
change(("Keldon Mantle",3),1,boost(1,0)).
instruction(("Keldon Mantle",3),1,each(filter(attached,anything)),boost(1,0)).
printed("Keldon Mantle",ability(("Keldon Mantle",4))).
ability(("Keldon Mantle",4),activated).
lasting(("Keldon Mantle",4)).
continuous(("Keldon Mantle",4),1,filter(target,anything),always).
change(("Keldon Mantle",4),1,add(keyword("trample"))).
instruction(("Keldon Mantle",4),1,each(filter(attached,anything)),grant("trample")).

card("Keldon Marauders").
legal("Keldon Marauders").
printed_size("Keldon Marauders",3,3).
mana_value("Keldon Marauders",2).
cost_symbol("Keldon Marauders",1,r).
identity("Keldon Marauders",r).
printed("Keldon Marauders",type(creature)).
printed("Keldon Marauders",subtype(creature,"Human")).
printed("Keldon Marauders",subtype(creature,"Warrior")).
printed("Keldon Marauders",color(r)).
printed("Keldon Marauders",keyword("vanishing")).
printed("Keldon Marauders",ability(("Keldon Marauders",1))).
ability(("Keldon Marauders",1),triggered).
targeted(("Keldon Marauders",1)).
triggers(("Keldon Marauders",1),enters(filter(self,anything))).
triggers(("Keldon Marauders",1),leaves(filter(self,anything))).
target(("Keldon Marauders",1),1,1,1,player(everyone)).
target(("Keldon Marauders",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Keldon Marauders",1),1,slot(1),damage(1)).
may_trigger(keyword("vanishing"),turn_begins(you)).
instruction(keyword("vanishing"),1,self,might(counters)).
instruction(keyword("vanishing"),1,self,might(presence)).
starts_with("Keldon Marauders","time",2).

card("Keldon Megaliths").
legal("Keldon Megaliths").
identity("Keldon Megaliths",r).
printed("Keldon Megaliths",type(land)).
printed("Keldon Megaliths",ability(("Keldon Megaliths",1))).
ability(("Keldon Megaliths",1),static).
on_entering(("Keldon Megaliths",1)).
instruction(("Keldon Megaliths",1),1,self,tap).
printed("Keldon Megaliths",ability(("Keldon Megaliths",2))).
ability(("Keldon Megaliths",2),activated).
tap_cost(("Keldon Megaliths",2)).
adds(("Keldon Megaliths",2),mana(r,1)).
instruction(("Keldon Megaliths",2),1,game,might(mana)).
printed("Keldon Megaliths",ability(("Keldon Megaliths",3))).
ability(("Keldon Megaliths",3),activated).
tap_cost(("Keldon Megaliths",3)).
targeted(("Keldon Megaliths",3)).
restriction(("Keldon Megaliths",3),only_if(non(exists(filter(hand(you),anything))))).
target(("Keldon Megaliths",3),1,1,1,any).
instruction(("Keldon Megaliths",3),1,slot(1),damage(1)).

card("Keldon Necropolis").
legal("Keldon Necropolis").
identity("Keldon Necropolis",r).
printed("Keldon Necropolis",supertype(legendary)).
printed("Keldon Necropolis",type(land)).
printed("Keldon Necropolis",ability(("Keldon Necropolis",1))).
ability(("Keldon Necropolis",1),activated).
tap_cost(("Keldon Necropolis",1)).
adds(("Keldon Necropolis",1),mana(c,1)).
instruction(("Keldon Necropolis",1),1,game,might(mana)).
printed("Keldon Necropolis",ability(("Keldon Necropolis",2))).
ability(("Keldon Necropolis",2),activated).
tap_cost(("Keldon Necropolis",2)).
targeted(("Keldon Necropolis",2)).
cost(("Keldon Necropolis",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Keldon Necropolis",2),1,1,1,any).
instruction(("Keldon Necropolis",2),1,slot(1),damage(2)).

card("Keldon Overseer").
legal("Keldon Overseer").
printed_size("Keldon Overseer",3,1).
mana_value("Keldon Overseer",3).
cost_symbol("Keldon Overseer",1,r).
identity("Keldon Overseer",r).
printed("Keldon Overseer",type(creature)).
printed("Keldon Overseer",subtype(creature,"Human")).
printed("Keldon Overseer",subtype(creature,"Warrior")).
printed("Keldon Overseer",color(r)).
printed("Keldon Overseer",keyword("kicker")).
printed("Keldon Overseer",keyword("haste")).
printed("Keldon Overseer",ability(("Keldon Overseer",1))).
ability(("Keldon Overseer",1),triggered).
targeted(("Keldon Overseer",1)).
lasting(("Keldon Overseer",1)).
continuous(("Keldon Overseer",1),1,filter(target,anything),always).
change(("Keldon Overseer",1),1,take_control).
change(("Keldon Overseer",1),1,add(keyword("haste"))).
triggers(("Keldon Overseer",1),enters(filter(self,anything))).
triggers_if(("Keldon Overseer",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Keldon Overseer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Keldon Overseer",1),1,slot(1),seize(turn)).
instruction(("Keldon Overseer",1),2,slot(1),untap).
instruction(("Keldon Overseer",1),3,self,might(brief(traits))).
instruction(("Keldon Overseer",1),3,slot(1),might(brief(traits))).

card("Keldon Raider").
legal("Keldon Raider").
printed_size("Keldon Raider",4,3).
mana_value("Keldon Raider",4).
cost_symbol("Keldon Raider",1,r).
cost_symbol("Keldon Raider",2,r).
identity("Keldon Raider",r).
printed("Keldon Raider",type(creature)).
printed("Keldon Raider",subtype(creature,"Human")).
printed("Keldon Raider",subtype(creature,"Warrior")).
printed("Keldon Raider",color(r)).
printed("Keldon Raider",ability(("Keldon Raider",1))).
ability(("Keldon Raider",1),triggered).
triggers(("Keldon Raider",1),enters(filter(self,anything))).
instruction(("Keldon Raider",1),1,game,might(cards)).

card("Keldon Strike Team").
legal("Keldon Strike Team").
printed_size("Keldon Strike Team",3,1).
mana_value("Keldon Strike Team",3).
cost_symbol("Keldon Strike Team",1,r).
identity("Keldon Strike Team",w).
identity("Keldon Strike Team",r).
printed("Keldon Strike Team",type(creature)).
printed("Keldon Strike Team",subtype(creature,"Human")).
printed("Keldon Strike Team",subtype(creature,"Warrior")).
printed("Keldon Strike Team",color(r)).
printed("Keldon Strike Team",keyword("kicker")).
printed("Keldon Strike Team",ability(("Keldon Strike Team",1))).
ability(("Keldon Strike Team",1),triggered).
triggers(("Keldon Strike Team",1),enters(filter(self,anything))).
triggers_if(("Keldon Strike Team",1),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Keldon Strike Team",1),1,game,might(newcomers)).
printed("Keldon Strike Team",ability(("Keldon Strike Team",2))).
ability(("Keldon Strike Team",2),static).
continuous(("Keldon Strike Team",2),1,filter(battlefield(you),type(creature)),exists(filter(only(self,mark("entered_this_turn")),anything))).
change(("Keldon Strike Team",2),1,add(keyword("haste"))).

card("Keldon Twilight").
legal("Keldon Twilight").
mana_value("Keldon Twilight",3).
cost_symbol("Keldon Twilight",1,b).
cost_symbol("Keldon Twilight",2,r).
identity("Keldon Twilight",b).
identity("Keldon Twilight",r).
printed("Keldon Twilight",type(enchantment)).
printed("Keldon Twilight",color(b)).
printed("Keldon Twilight",color(r)).
printed("Keldon Twilight",ability(("Keldon Twilight",1))).
ability(("Keldon Twilight",1),triggered).
may_trigger(("Keldon Twilight",1),turn_ends(everyone)).
triggers_if(("Keldon Twilight",1),unknown).
instruction(("Keldon Twilight",1),1,all,might(presence)).
instruction(("Keldon Twilight",1),1,game,might(cards)).

card("Keldon Vandals").
legal("Keldon Vandals").
printed_size("Keldon Vandals",4,1).
mana_value("Keldon Vandals",3).
cost_symbol("Keldon Vandals",1,r).
identity("Keldon Vandals",r).
printed("Keldon Vandals",type(creature)).
printed("Keldon Vandals",subtype(creature,"Human")).
printed("Keldon Vandals",subtype(creature,"Rogue")).
printed("Keldon Vandals",color(r)).
printed("Keldon Vandals",keyword("echo")).
printed("Keldon Vandals",ability(("Keldon Vandals",1))).
ability(("Keldon Vandals",1),triggered).
targeted(("Keldon Vandals",1)).
triggers(("Keldon Vandals",1),enters(filter(self,anything))).
target(("Keldon Vandals",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Keldon Vandals",1),1,slot(1),move(destroy)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Keldon Warcaller").
legal("Keldon Warcaller").
printed_size("Keldon Warcaller",2,2).
mana_value("Keldon Warcaller",2).
cost_symbol("Keldon Warcaller",1,r).
identity("Keldon Warcaller",r).
printed("Keldon Warcaller",type(creature)).
printed("Keldon Warcaller",subtype(creature,"Human")).
printed("Keldon Warcaller",subtype(creature,"Warrior")).
printed("Keldon Warcaller",color(r)).
printed("Keldon Warcaller",ability(("Keldon Warcaller",1))).
ability(("Keldon Warcaller",1),triggered).
targeted(("Keldon Warcaller",1)).

card("Keldon Warlord").
legal("Keldon Warlord").
printed_size("Keldon Warlord",0,0).
mana_value("Keldon Warlord",4).
cost_symbol("Keldon Warlord",1,r).
cost_symbol("Keldon Warlord",2,r).
identity("Keldon Warlord",r).
printed("Keldon Warlord",type(creature)).
printed("Keldon Warlord",subtype(creature,"Human")).
printed("Keldon Warlord",subtype(creature,"Barbarian")).
printed("Keldon Warlord",color(r)).
printed("Keldon Warlord",ability(("Keldon Warlord",1))).
ability(("Keldon Warlord",1),static).
continuous(("Keldon Warlord",1),1,filter(self,anything),always).
change(("Keldon Warlord",1),1,define_size(count(filter(battlefield(you),both(non(subtype(creature,"Wall")),type(creature)))),count(filter(battlefield(you),both(non(subtype(creature,"Wall")),type(creature)))))).
frail("Keldon Warlord").

card("Keleth, Sunmane Familiar").
legal("Keleth, Sunmane Familiar").
printed_size("Keleth, Sunmane Familiar",1,1).
mana_value("Keleth, Sunmane Familiar",2).
cost_symbol("Keleth, Sunmane Familiar",1,w).
identity("Keleth, Sunmane Familiar",w).
printed("Keleth, Sunmane Familiar",supertype(legendary)).
printed("Keleth, Sunmane Familiar",type(creature)).
printed("Keleth, Sunmane Familiar",subtype(creature,"Horse")).
printed("Keleth, Sunmane Familiar",color(w)).
printed("Keleth, Sunmane Familiar",keyword("partner")).
printed("Keleth, Sunmane Familiar",ability(("Keleth, Sunmane Familiar",1))).
ability(("Keleth, Sunmane Familiar",1),triggered).

card("Kelinore Bat").
legal("Kelinore Bat").
printed_size("Kelinore Bat",2,1).
mana_value("Kelinore Bat",3).
cost_symbol("Kelinore Bat",1,b).
identity("Kelinore Bat",b).
printed("Kelinore Bat",type(creature)).
printed("Kelinore Bat",subtype(creature,"Bat")).
printed("Kelinore Bat",color(b)).
printed("Kelinore Bat",keyword("flying")).

card("Kellan, Daring Traveler").
legal("Kellan, Daring Traveler").
printed_size("Kellan, Daring Traveler",2,3).
mana_value("Kellan, Daring Traveler",2).
cost_symbol("Kellan, Daring Traveler",1,w).
identity("Kellan, Daring Traveler",w).
identity("Kellan, Daring Traveler",g).
printed("Kellan, Daring Traveler",supertype(legendary)).
printed("Kellan, Daring Traveler",type(creature)).
printed("Kellan, Daring Traveler",subtype(creature,"Human")).
printed("Kellan, Daring Traveler",subtype(creature,"Faerie")).
printed("Kellan, Daring Traveler",subtype(creature,"Scout")).
printed("Kellan, Daring Traveler",color(w)).
printed("Kellan, Daring Traveler",ability(("Kellan, Daring Traveler",1))).
ability(("Kellan, Daring Traveler",1),triggered).
face_of("Kellan, Daring Traveler","Kellan, Daring Traveler // Journey On",1).

card("Kellan, Inquisitive Prodigy").
legal("Kellan, Inquisitive Prodigy").
printed_size("Kellan, Inquisitive Prodigy",3,4).
mana_value("Kellan, Inquisitive Prodigy",4).
cost_symbol("Kellan, Inquisitive Prodigy",1,g).
cost_symbol("Kellan, Inquisitive Prodigy",2,u).
identity("Kellan, Inquisitive Prodigy",u).
identity("Kellan, Inquisitive Prodigy",g).
printed("Kellan, Inquisitive Prodigy",supertype(legendary)).
printed("Kellan, Inquisitive Prodigy",type(creature)).
printed("Kellan, Inquisitive Prodigy",subtype(creature,"Human")).
printed("Kellan, Inquisitive Prodigy",subtype(creature,"Faerie")).
printed("Kellan, Inquisitive Prodigy",subtype(creature,"Detective")).
printed("Kellan, Inquisitive Prodigy",color(u)).
printed("Kellan, Inquisitive Prodigy",color(g)).
printed("Kellan, Inquisitive Prodigy",keyword("flying")).
printed("Kellan, Inquisitive Prodigy",keyword("vigilance")).
printed("Kellan, Inquisitive Prodigy",ability(("Kellan, Inquisitive Prodigy",1))).
ability(("Kellan, Inquisitive Prodigy",1),triggered).
targeted(("Kellan, Inquisitive Prodigy",1)).
face_of("Kellan, Inquisitive Prodigy","Kellan, Inquisitive Prodigy // Tail the Suspect",1).

card("Kellan Joins Up").
legal("Kellan Joins Up").
mana_value("Kellan Joins Up",3).
cost_symbol("Kellan Joins Up",1,g).
cost_symbol("Kellan Joins Up",2,w).
cost_symbol("Kellan Joins Up",3,u).
identity("Kellan Joins Up",w).
identity("Kellan Joins Up",u).
identity("Kellan Joins Up",g).
printed("Kellan Joins Up",supertype(legendary)).
printed("Kellan Joins Up",type(enchantment)).
printed("Kellan Joins Up",color(w)).
printed("Kellan Joins Up",color(u)).
printed("Kellan Joins Up",color(g)).
printed("Kellan Joins Up",ability(("Kellan Joins Up",1))).
ability(("Kellan Joins Up",1),triggered).
triggers(("Kellan Joins Up",1),enters(filter(self,anything))).
instruction(("Kellan Joins Up",1),1,game,might(cards)).
instruction(("Kellan Joins Up",1),1,self,might(traits)).
instruction(("Kellan Joins Up",1),1,self,might(size)).
instruction(("Kellan Joins Up",1),1,self,might(presence)).
instruction(("Kellan Joins Up",1),1,self,might(counters)).
printed("Kellan Joins Up",ability(("Kellan Joins Up",2))).
ability(("Kellan Joins Up",2),triggered).
triggers(("Kellan Joins Up",2),enters(filter(battlefield(you),both(supertype(legendary),type(creature))))).
instruction(("Kellan Joins Up",2),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).

card("Kellan, Planar Trailblazer").
legal("Kellan, Planar Trailblazer").
printed_size("Kellan, Planar Trailblazer",2,1).
mana_value("Kellan, Planar Trailblazer",1).
cost_symbol("Kellan, Planar Trailblazer",1,r).
identity("Kellan, Planar Trailblazer",r).
printed("Kellan, Planar Trailblazer",supertype(legendary)).
printed("Kellan, Planar Trailblazer",type(creature)).
printed("Kellan, Planar Trailblazer",subtype(creature,"Human")).
printed("Kellan, Planar Trailblazer",subtype(creature,"Faerie")).
printed("Kellan, Planar Trailblazer",subtype(creature,"Scout")).
printed("Kellan, Planar Trailblazer",color(r)).
printed("Kellan, Planar Trailblazer",ability(("Kellan, Planar Trailblazer",1))).
ability(("Kellan, Planar Trailblazer",1),activated).
lasting(("Kellan, Planar Trailblazer",1)).
ability(("Kellan, Planar Trailblazer",3),triggered).
continuous(("Kellan, Planar Trailblazer",1),1,filter(target,anything),always).
change(("Kellan, Planar Trailblazer",1),1,clear(subtypes(creature))).
change(("Kellan, Planar Trailblazer",1),1,add(subtype(creature,"Human"))).
change(("Kellan, Planar Trailblazer",1),1,add(subtype(creature,"Faerie"))).
change(("Kellan, Planar Trailblazer",1),1,add(subtype(creature,"Detective"))).
change(("Kellan, Planar Trailblazer",1),1,add(ability(("Kellan, Planar Trailblazer",3)))).
instruction(("Kellan, Planar Trailblazer",1),1,self,might(traits)).
instruction(("Kellan, Planar Trailblazer",1),1,self,might(size)).
instruction(("Kellan, Planar Trailblazer",1),1,self,might(presence)).
instruction(("Kellan, Planar Trailblazer",1),1,self,might(counters)).
guard(("Kellan, Planar Trailblazer",1),1,only_if(exists(filter(self,subtype(creature,"Scout"))))).
printed("Kellan, Planar Trailblazer",ability(("Kellan, Planar Trailblazer",2))).
ability(("Kellan, Planar Trailblazer",2),activated).
lasting(("Kellan, Planar Trailblazer",2)).
continuous(("Kellan, Planar Trailblazer",2),1,filter(target,anything),always).
change(("Kellan, Planar Trailblazer",2),1,clear(subtypes(creature))).
change(("Kellan, Planar Trailblazer",2),1,add(subtype(creature,"Human"))).
change(("Kellan, Planar Trailblazer",2),1,add(subtype(creature,"Faerie"))).
change(("Kellan, Planar Trailblazer",2),1,add(subtype(creature,"Rogue"))).
change(("Kellan, Planar Trailblazer",2),1,set_size(3,2)).
change(("Kellan, Planar Trailblazer",2),1,add(keyword("double strike"))).
instruction(("Kellan, Planar Trailblazer",2),1,self,might(traits)).
instruction(("Kellan, Planar Trailblazer",2),1,self,might(size)).
instruction(("Kellan, Planar Trailblazer",2),1,self,might(presence)).
instruction(("Kellan, Planar Trailblazer",2),1,self,might(counters)).
guard(("Kellan, Planar Trailblazer",2),1,only_if(exists(filter(self,subtype(creature,"Detective"))))).

card("Kellan, the Fae-Blooded").
legal("Kellan, the Fae-Blooded").
printed_size("Kellan, the Fae-Blooded",2,2).
mana_value("Kellan, the Fae-Blooded",3).
cost_symbol("Kellan, the Fae-Blooded",1,r).
identity("Kellan, the Fae-Blooded",w).
identity("Kellan, the Fae-Blooded",r).
printed("Kellan, the Fae-Blooded",supertype(legendary)).
printed("Kellan, the Fae-Blooded",type(creature)).
printed("Kellan, the Fae-Blooded",subtype(creature,"Human")).
printed("Kellan, the Fae-Blooded",subtype(creature,"Faerie")).
printed("Kellan, the Fae-Blooded",color(r)).
printed("Kellan, the Fae-Blooded",keyword("double strike")).
printed("Kellan, the Fae-Blooded",ability(("Kellan, the Fae-Blooded",1))).
ability(("Kellan, the Fae-Blooded",1),static).
continuous(("Kellan, the Fae-Blooded",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Kellan, the Fae-Blooded",1),1,boost(count(filter(attachments,either(subtype(enchantment,"Aura"),subtype(artifact,"Equipment")))),0)).
face_of("Kellan, the Fae-Blooded","Kellan, the Fae-Blooded // Birthright Boon",1).

card("Kellan, the Kid").
legal("Kellan, the Kid").
printed_size("Kellan, the Kid",3,3).
mana_value("Kellan, the Kid",3).
cost_symbol("Kellan, the Kid",1,g).
cost_symbol("Kellan, the Kid",2,w).
cost_symbol("Kellan, the Kid",3,u).
identity("Kellan, the Kid",w).
identity("Kellan, the Kid",u).
identity("Kellan, the Kid",g).
printed("Kellan, the Kid",supertype(legendary)).
printed("Kellan, the Kid",type(creature)).
printed("Kellan, the Kid",subtype(creature,"Human")).
printed("Kellan, the Kid",subtype(creature,"Faerie")).
printed("Kellan, the Kid",subtype(creature,"Rogue")).
printed("Kellan, the Kid",color(w)).
printed("Kellan, the Kid",color(u)).
printed("Kellan, the Kid",color(g)).
printed("Kellan, the Kid",keyword("flying")).
printed("Kellan, the Kid",keyword("lifelink")).
printed("Kellan, the Kid",ability(("Kellan, the Kid",1))).
ability(("Kellan, the Kid",1),triggered).
may_trigger(("Kellan, the Kid",1),cast(you,filter(self,anything))).
instruction(("Kellan, the Kid",1),1,future,might(anything)).

card("Kellan's Lightblades").
legal("Kellan's Lightblades").
mana_value("Kellan's Lightblades",2).
cost_symbol("Kellan's Lightblades",1,w).
identity("Kellan's Lightblades",w).
printed("Kellan's Lightblades",type(instant)).
printed("Kellan's Lightblades",color(w)).
printed("Kellan's Lightblades",keyword("bargain")).
printed("Kellan's Lightblades",ability(("Kellan's Lightblades",1))).
ability(("Kellan's Lightblades",1),spell).
targeted(("Kellan's Lightblades",1)).
target(("Kellan's Lightblades",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Kellan's Lightblades",1),1,slot(1),might(damage)).
instruction(("Kellan's Lightblades",1),1,game,might(life)).
instruction(("Kellan's Lightblades",1),1,slot(1),might(presence)).
instruction(("Kellan's Lightblades",1),1,self,might(presence)).
instruction(("Kellan's Lightblades",1),1,game,might(cards)).

card("Kellogg, Dangerous Mind").
legal("Kellogg, Dangerous Mind").
printed_size("Kellogg, Dangerous Mind",3,2).
mana_value("Kellogg, Dangerous Mind",3).
cost_symbol("Kellogg, Dangerous Mind",1,b).
cost_symbol("Kellogg, Dangerous Mind",2,r).
identity("Kellogg, Dangerous Mind",b).
identity("Kellogg, Dangerous Mind",r).
printed("Kellogg, Dangerous Mind",supertype(legendary)).
printed("Kellogg, Dangerous Mind",type(creature)).
printed("Kellogg, Dangerous Mind",subtype(creature,"Human")).
printed("Kellogg, Dangerous Mind",subtype(creature,"Mercenary")).
printed("Kellogg, Dangerous Mind",color(b)).
printed("Kellogg, Dangerous Mind",color(r)).
printed("Kellogg, Dangerous Mind",keyword("first strike")).
printed("Kellogg, Dangerous Mind",keyword("haste")).
printed("Kellogg, Dangerous Mind",ability(("Kellogg, Dangerous Mind",1))).
ability(("Kellogg, Dangerous Mind",1),triggered).
printed("Kellogg, Dangerous Mind",ability(("Kellogg, Dangerous Mind",2))).
ability(("Kellogg, Dangerous Mind",2),activated).
targeted(("Kellogg, Dangerous Mind",2)).
lasting(("Kellogg, Dangerous Mind",2)).
continuous(("Kellogg, Dangerous Mind",2),1,filter(target,anything),always).
change(("Kellogg, Dangerous Mind",2),1,take_control).
cost(("Kellogg, Dangerous Mind",2),give(sacrifice,5,filter(battlefield(everyone),subtype(artifact,"Treasure")))).
target(("Kellogg, Dangerous Mind",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kellogg, Dangerous Mind",2),1,slot(1),might(control)).
instruction(("Kellogg, Dangerous Mind",2),1,self,might(control)).

card("Kelpie Guide").
legal("Kelpie Guide").
printed_size("Kelpie Guide",2,2).
mana_value("Kelpie Guide",3).
cost_symbol("Kelpie Guide",1,u).
identity("Kelpie Guide",u).
printed("Kelpie Guide",type(creature)).
printed("Kelpie Guide",subtype(creature,"Beast")).
printed("Kelpie Guide",color(u)).
printed("Kelpie Guide",ability(("Kelpie Guide",1))).
ability(("Kelpie Guide",1),activated).
tap_cost(("Kelpie Guide",1)).
targeted(("Kelpie Guide",1)).
target(("Kelpie Guide",1),1,1,1,permanent(filter(battlefield(you),anything))).
target_limit(("Kelpie Guide",1),1,not_source).
instruction(("Kelpie Guide",1),1,slot(1),untap).
printed("Kelpie Guide",ability(("Kelpie Guide",2))).
ability(("Kelpie Guide",2),activated).
tap_cost(("Kelpie Guide",2)).
targeted(("Kelpie Guide",2)).
restriction(("Kelpie Guide",2),only_if(at_least(count(filter(battlefield(you),type(land))),8))).
target(("Kelpie Guide",2),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Kelpie Guide",2),1,slot(1),tap).

card("Kels, Fight Fixer").
legal("Kels, Fight Fixer").
printed_size("Kels, Fight Fixer",4,3).
mana_value("Kels, Fight Fixer",4).
cost_symbol("Kels, Fight Fixer",1,b).
cost_symbol("Kels, Fight Fixer",2,b).
identity("Kels, Fight Fixer",u).
identity("Kels, Fight Fixer",b).
printed("Kels, Fight Fixer",supertype(legendary)).
printed("Kels, Fight Fixer",type(creature)).
printed("Kels, Fight Fixer",subtype(creature,"Azra")).
printed("Kels, Fight Fixer",subtype(creature,"Warlock")).
printed("Kels, Fight Fixer",color(b)).
printed("Kels, Fight Fixer",keyword("menace")).
printed("Kels, Fight Fixer",ability(("Kels, Fight Fixer",1))).
ability(("Kels, Fight Fixer",1),triggered).
may_trigger(("Kels, Fight Fixer",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Kels, Fight Fixer",1),1,game,might(cards)).
printed("Kels, Fight Fixer",ability(("Kels, Fight Fixer",2))).
ability(("Kels, Fight Fixer",2),activated).
lasting(("Kels, Fight Fixer",2)).
on_source(("Kels, Fight Fixer",2)).
continuous(("Kels, Fight Fixer",2),1,filter(target,anything),always).
change(("Kels, Fight Fixer",2),1,add(keyword("indestructible"))).
cost(("Kels, Fight Fixer",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Kels, Fight Fixer",2),1,self,grant("indestructible")).

card("Kelsien, the Plague").
legal("Kelsien, the Plague").
printed_size("Kelsien, the Plague",2,2).
mana_value("Kelsien, the Plague",3).
cost_symbol("Kelsien, the Plague",1,r).
cost_symbol("Kelsien, the Plague",2,w).
cost_symbol("Kelsien, the Plague",3,b).
identity("Kelsien, the Plague",w).
identity("Kelsien, the Plague",b).
identity("Kelsien, the Plague",r).
printed("Kelsien, the Plague",supertype(legendary)).
printed("Kelsien, the Plague",type(creature)).
printed("Kelsien, the Plague",subtype(creature,"Human")).
printed("Kelsien, the Plague",subtype(creature,"Assassin")).
printed("Kelsien, the Plague",color(w)).
printed("Kelsien, the Plague",color(b)).
printed("Kelsien, the Plague",color(r)).
printed("Kelsien, the Plague",keyword("vigilance")).
printed("Kelsien, the Plague",keyword("haste")).
printed("Kelsien, the Plague",ability(("Kelsien, the Plague",1))).
ability(("Kelsien, the Plague",1),static).
continuous(("Kelsien, the Plague",1),1,filter(self,anything),always).
change(("Kelsien, the Plague",1),1,boost(stat(you,"experience"),stat(you,"experience"))).
printed("Kelsien, the Plague",ability(("Kelsien, the Plague",2))).
ability(("Kelsien, the Plague",2),activated).
tap_cost(("Kelsien, the Plague",2)).
targeted(("Kelsien, the Plague",2)).
target(("Kelsien, the Plague",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Kelsien, the Plague",2),1,slot(1),damage(1)).
instruction(("Kelsien, the Plague",2),2,future,might(counters)).
instruction(("Kelsien, the Plague",2),2,game,might(life)).

card("Kelsinko Ranger").
legal("Kelsinko Ranger").
printed_size("Kelsinko Ranger",1,1).
mana_value("Kelsinko Ranger",1).
cost_symbol("Kelsinko Ranger",1,w).
identity("Kelsinko Ranger",w).
printed("Kelsinko Ranger",type(creature)).
printed("Kelsinko Ranger",subtype(creature,"Human")).
printed("Kelsinko Ranger",subtype(creature,"Ranger")).
printed("Kelsinko Ranger",color(w)).
printed("Kelsinko Ranger",ability(("Kelsinko Ranger",1))).
ability(("Kelsinko Ranger",1),activated).
targeted(("Kelsinko Ranger",1)).
lasting(("Kelsinko Ranger",1)).
continuous(("Kelsinko Ranger",1),1,filter(target,anything),always).
change(("Kelsinko Ranger",1),1,add(keyword("first strike"))).
target(("Kelsinko Ranger",1),1,1,1,permanent(filter(battlefield(everyone),both(color(g),type(creature))))).
instruction(("Kelsinko Ranger",1),1,slot(1),grant("first strike")).

card("Kemba, Kha Enduring").
legal("Kemba, Kha Enduring").
printed_size("Kemba, Kha Enduring",2,2).
mana_value("Kemba, Kha Enduring",2).
cost_symbol("Kemba, Kha Enduring",1,w).
identity("Kemba, Kha Enduring",w).
printed("Kemba, Kha Enduring",supertype(legendary)).
printed("Kemba, Kha Enduring",type(creature)).
printed("Kemba, Kha Enduring",subtype(creature,"Cat")).
printed("Kemba, Kha Enduring",subtype(creature,"Cleric")).
printed("Kemba, Kha Enduring",color(w)).
printed("Kemba, Kha Enduring",ability(("Kemba, Kha Enduring",1))).
ability(("Kemba, Kha Enduring",1),triggered).
targeted(("Kemba, Kha Enduring",1)).
triggers(("Kemba, Kha Enduring",1),enters(filter(self,anything))).
triggers(("Kemba, Kha Enduring",1),enters(filter(except(battlefield(you),self),subtype(creature,"Cat")))).
target(("Kemba, Kha Enduring",1),1,0,1,permanent(filter(battlefield(you),subtype(artifact,"Equipment")))).
instruction(("Kemba, Kha Enduring",1),1,all,might(traits)).
instruction(("Kemba, Kha Enduring",1),1,all,might(size)).
instruction(("Kemba, Kha Enduring",1),1,all,might(presence)).
printed("Kemba, Kha Enduring",ability(("Kemba, Kha Enduring",2))).
ability(("Kemba, Kha Enduring",2),static).
continuous(("Kemba, Kha Enduring",2),1,filter(only(battlefield(you),equipped),type(creature)),always).
change(("Kemba, Kha Enduring",2),1,boost(1,1)).
printed("Kemba, Kha Enduring",ability(("Kemba, Kha Enduring",3))).
ability(("Kemba, Kha Enduring",3),activated).
instruction(("Kemba, Kha Enduring",3),1,game,might(newcomers)).

card("Kemba, Kha Regent").
legal("Kemba, Kha Regent").
printed_size("Kemba, Kha Regent",2,4).
mana_value("Kemba, Kha Regent",3).
cost_symbol("Kemba, Kha Regent",1,w).
cost_symbol("Kemba, Kha Regent",2,w).
identity("Kemba, Kha Regent",w).
printed("Kemba, Kha Regent",supertype(legendary)).
printed("Kemba, Kha Regent",type(creature)).
printed("Kemba, Kha Regent",subtype(creature,"Cat")).
printed("Kemba, Kha Regent",subtype(creature,"Cleric")).
printed("Kemba, Kha Regent",color(w)).
printed("Kemba, Kha Regent",ability(("Kemba, Kha Regent",1))).
ability(("Kemba, Kha Regent",1),triggered).
may_trigger(("Kemba, Kha Regent",1),turn_begins(you)).
instruction(("Kemba, Kha Regent",1),1,game,might(newcomers)).

card("Kemba's Banner").
legal("Kemba's Banner").
mana_value("Kemba's Banner",4).
cost_symbol("Kemba's Banner",1,w).
identity("Kemba's Banner",w).
printed("Kemba's Banner",type(artifact)).
printed("Kemba's Banner",subtype(artifact,"Equipment")).
printed("Kemba's Banner",color(w)).
printed("Kemba's Banner",keyword("for mirrodin")).
printed("Kemba's Banner",keyword("equip")).
printed("Kemba's Banner",ability(("Kemba's Banner",1))).
ability(("Kemba's Banner",1),static).
continuous(("Kemba's Banner",1),1,filter(attached,anything),always).
change(("Kemba's Banner",1),1,boost(count(filter(battlefield(you),type(creature))),count(filter(battlefield(you),type(creature))))).
printed("Kemba's Banner",ability(("Kemba's Banner",2))).
ability(("Kemba's Banner",2),activated).
targeted(("Kemba's Banner",2)).
target(("Kemba's Banner",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Kemba's Banner",2),1,slot(1),attach).
triggers(keyword("for mirrodin"),enters(filter(self,anything))).
instruction(keyword("for mirrodin"),1,game,might(newcomers)).

card("Kemba's Legion").
legal("Kemba's Legion").
printed_size("Kemba's Legion",4,6).
mana_value("Kemba's Legion",7).
cost_symbol("Kemba's Legion",1,w).
cost_symbol("Kemba's Legion",2,w).
identity("Kemba's Legion",w).
printed("Kemba's Legion",type(creature)).
printed("Kemba's Legion",subtype(creature,"Cat")).
printed("Kemba's Legion",subtype(creature,"Soldier")).
printed("Kemba's Legion",color(w)).
printed("Kemba's Legion",keyword("vigilance")).
printed("Kemba's Legion",ability(("Kemba's Legion",1))).
ability(("Kemba's Legion",1),static).

card("Kemba's Outfitter").
printed_size("Kemba's Outfitter",2,1).
mana_value("Kemba's Outfitter",1).
cost_symbol("Kemba's Outfitter",1,w).
identity("Kemba's Outfitter",w).
printed("Kemba's Outfitter",type(creature)).
printed("Kemba's Outfitter",subtype(creature,"Cat")).
printed("Kemba's Outfitter",subtype(creature,"Artificer")).
printed("Kemba's Outfitter",color(w)).
printed("Kemba's Outfitter",ability(("Kemba's Outfitter",1))).
ability(("Kemba's Outfitter",1),triggered).
ability(("Kemba's Outfitter",2),triggered).
lasting(("Kemba's Outfitter",2)).
unmodelled(("Kemba's Outfitter",2),nonmana_abilities,filter(target,anything)).
unmodelled(("Kemba's Outfitter",2),keyword("equip"),filter(target,anything)).
ability(("Kemba's Outfitter",3),triggered).
lasting(("Kemba's Outfitter",3)).
ability(("Kemba's Outfitter",4),activated).
targeted(("Kemba's Outfitter",4)).
target(("Kemba's Outfitter",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Kemba's Outfitter",4),1,slot(1),attach).
continuous(("Kemba's Outfitter",3),1,filter(target,anything),always).
change(("Kemba's Outfitter",3),1,add(keyword("equip"))).
change(("Kemba's Outfitter",3),1,add(ability(("Kemba's Outfitter",4)))).
triggers(("Kemba's Outfitter",1),enters(filter(self,anything))).
mode_target(("Kemba's Outfitter",1),1,permanent(filter(battlefield(you),subtype(artifact,"Equipment")))).
target(("Kemba's Outfitter",1),1,0,1,permanent(filter(battlefield(you),subtype(artifact,"Equipment")))).
target_limit(("Kemba's Outfitter",1),1,modal).
instruction(("Kemba's Outfitter",1),1,self,might(traits)).
instruction(("Kemba's Outfitter",1),1,slot(1),might(traits)).

card("Kemba's Skyguard").
legal("Kemba's Skyguard").
printed_size("Kemba's Skyguard",2,2).
mana_value("Kemba's Skyguard",3).
cost_symbol("Kemba's Skyguard",1,w).
cost_symbol("Kemba's Skyguard",2,w).
identity("Kemba's Skyguard",w).
printed("Kemba's Skyguard",type(creature)).
printed("Kemba's Skyguard",subtype(creature,"Cat")).
printed("Kemba's Skyguard",subtype(creature,"Knight")).
printed("Kemba's Skyguard",color(w)).
printed("Kemba's Skyguard",keyword("flying")).
printed("Kemba's Skyguard",ability(("Kemba's Skyguard",1))).
ability(("Kemba's Skyguard",1),triggered).
triggers(("Kemba's Skyguard",1),enters(filter(self,anything))).
instruction(("Kemba's Skyguard",1),1,players(you),gain_life(2)).

card("Kemuri-Onna").
legal("Kemuri-Onna").
printed_size("Kemuri-Onna",3,3).
mana_value("Kemuri-Onna",5).
cost_symbol("Kemuri-Onna",1,b).
identity("Kemuri-Onna",b).
printed("Kemuri-Onna",type(creature)).
printed("Kemuri-Onna",subtype(creature,"Spirit")).
printed("Kemuri-Onna",color(b)).
printed("Kemuri-Onna",ability(("Kemuri-Onna",1))).
ability(("Kemuri-Onna",1),triggered).
targeted(("Kemuri-Onna",1)).
triggers(("Kemuri-Onna",1),enters(filter(self,anything))).
target(("Kemuri-Onna",1),1,1,1,player(everyone)).
instruction(("Kemuri-Onna",1),1,game,might(cards)).
printed("Kemuri-Onna",ability(("Kemuri-Onna",2))).
ability(("Kemuri-Onna",2),triggered).
triggers(("Kemuri-Onna",2),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Kemuri-Onna",2),1,self,might(presence)).
instruction(("Kemuri-Onna",2),1,game,might(cards)).

card("Kenessos, Priest of Thassa").
printed_size("Kenessos, Priest of Thassa",1,3).
mana_value("Kenessos, Priest of Thassa",2).
cost_symbol("Kenessos, Priest of Thassa",1,u).
identity("Kenessos, Priest of Thassa",u).
identity("Kenessos, Priest of Thassa",g).
printed("Kenessos, Priest of Thassa",supertype(legendary)).
printed("Kenessos, Priest of Thassa",type(creature)).
printed("Kenessos, Priest of Thassa",subtype(creature,"Merfolk")).
printed("Kenessos, Priest of Thassa",subtype(creature,"Cleric")).
printed("Kenessos, Priest of Thassa",color(u)).
printed("Kenessos, Priest of Thassa",ability(("Kenessos, Priest of Thassa",1))).
ability(("Kenessos, Priest of Thassa",1),static).
printed("Kenessos, Priest of Thassa",ability(("Kenessos, Priest of Thassa",2))).
ability(("Kenessos, Priest of Thassa",2),activated).
instruction(("Kenessos, Priest of Thassa",2),1,future,might(anything)).

card("Kenku Artificer").
legal("Kenku Artificer").
printed_size("Kenku Artificer",1,1).
mana_value("Kenku Artificer",3).
cost_symbol("Kenku Artificer",1,u).
identity("Kenku Artificer",u).
printed("Kenku Artificer",type(creature)).
printed("Kenku Artificer",subtype(creature,"Bird")).
printed("Kenku Artificer",subtype(creature,"Artificer")).
printed("Kenku Artificer",color(u)).
printed("Kenku Artificer",ability(("Kenku Artificer",1))).
ability(("Kenku Artificer",1),triggered).
targeted(("Kenku Artificer",1)).
lasting(("Kenku Artificer",1)).
continuous(("Kenku Artificer",1),1,filter(target,anything),always).
change(("Kenku Artificer",1),1,clear(subtypes(creature))).
change(("Kenku Artificer",1),1,add(subtype(creature,"Homunculus"))).
change(("Kenku Artificer",1),1,add(type(artifact))).
change(("Kenku Artificer",1),1,add(type(creature))).
change(("Kenku Artificer",1),1,set_size(0,0)).
change(("Kenku Artificer",1),1,add(keyword("flying"))).
triggers(("Kenku Artificer",1),enters(filter(self,anything))).
target(("Kenku Artificer",1),1,0,1,permanent(filter(battlefield(everyone),both(non(type(creature)),type(artifact))))).
instruction(("Kenku Artificer",1),1,slot(1),put("+1/+1",3)).
instruction(("Kenku Artificer",1),2,slot(1),might(traits)).
instruction(("Kenku Artificer",1),2,slot(1),might(size)).
instruction(("Kenku Artificer",1),2,slot(1),might(presence)).
instruction(("Kenku Artificer",1),2,slot(1),might(counters)).

card("Kenrith, the Returned King").
legal("Kenrith, the Returned King").
printed_size("Kenrith, the Returned King",5,5).
mana_value("Kenrith, the Returned King",5).
cost_symbol("Kenrith, the Returned King",1,w).
identity("Kenrith, the Returned King",w).
identity("Kenrith, the Returned King",u).
identity("Kenrith, the Returned King",b).
identity("Kenrith, the Returned King",r).
identity("Kenrith, the Returned King",g).
printed("Kenrith, the Returned King",supertype(legendary)).
printed("Kenrith, the Returned King",type(creature)).
printed("Kenrith, the Returned King",subtype(creature,"Human")).
printed("Kenrith, the Returned King",subtype(creature,"Noble")).
printed("Kenrith, the Returned King",color(w)).
printed("Kenrith, the Returned King",ability(("Kenrith, the Returned King",1))).
ability(("Kenrith, the Returned King",1),activated).
lasting(("Kenrith, the Returned King",1)).
continuous(("Kenrith, the Returned King",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Kenrith, the Returned King",1),1,add(keyword("trample"))).
change(("Kenrith, the Returned King",1),1,add(keyword("haste"))).
instruction(("Kenrith, the Returned King",1),1,each(filter(battlefield(everyone),type(creature))),grant("trample")).
instruction(("Kenrith, the Returned King",1),1,each(filter(battlefield(everyone),type(creature))),grant("haste")).
printed("Kenrith, the Returned King",ability(("Kenrith, the Returned King",2))).
ability(("Kenrith, the Returned King",2),activated).
targeted(("Kenrith, the Returned King",2)).
target(("Kenrith, the Returned King",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kenrith, the Returned King",2),1,slot(1),put("+1/+1",1)).
printed("Kenrith, the Returned King",ability(("Kenrith, the Returned King",3))).
ability(("Kenrith, the Returned King",3),activated).
targeted(("Kenrith, the Returned King",3)).
target(("Kenrith, the Returned King",3),1,1,1,player(everyone)).
instruction(("Kenrith, the Returned King",3),1,slot(1),gain_life(5)).
printed("Kenrith, the Returned King",ability(("Kenrith, the Returned King",4))).
ability(("Kenrith, the Returned King",4),activated).
targeted(("Kenrith, the Returned King",4)).
target(("Kenrith, the Returned King",4),1,1,1,player(everyone)).
instruction(("Kenrith, the Returned King",4),1,game,might(cards)).
printed("Kenrith, the Returned King",ability(("Kenrith, the Returned King",5))).
ability(("Kenrith, the Returned King",5),activated).
targeted(("Kenrith, the Returned King",5)).
target(("Kenrith, the Returned King",5),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Kenrith, the Returned King",5),1,future,might(anything)).

card("Kenrith's Transformation").
legal("Kenrith's Transformation").
mana_value("Kenrith's Transformation",2).
cost_symbol("Kenrith's Transformation",1,g).
identity("Kenrith's Transformation",g).
printed("Kenrith's Transformation",type(enchantment)).
printed("Kenrith's Transformation",subtype(enchantment,"Aura")).
printed("Kenrith's Transformation",color(g)).
printed("Kenrith's Transformation",keyword("enchant")).
printed("Kenrith's Transformation",ability(("Kenrith's Transformation",1))).
ability(("Kenrith's Transformation",1),static).
enchants(("Kenrith's Transformation",1)).
target(("Kenrith's Transformation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Kenrith's Transformation",ability(("Kenrith's Transformation",2))).
ability(("Kenrith's Transformation",2),triggered).
triggers(("Kenrith's Transformation",2),enters(filter(self,anything))).
instruction(("Kenrith's Transformation",2),1,game,draw).
printed("Kenrith's Transformation",ability(("Kenrith's Transformation",3))).
ability(("Kenrith's Transformation",3),static).
continuous(("Kenrith's Transformation",3),1,filter(attached,anything),always).
change(("Kenrith's Transformation",3),1,clear(abilities)).
change(("Kenrith's Transformation",3),1,clear(types)).
change(("Kenrith's Transformation",3),1,clear(colors)).
change(("Kenrith's Transformation",3),1,clear(subtypes(creature))).
change(("Kenrith's Transformation",3),1,add(color(g))).
change(("Kenrith's Transformation",3),1,add(subtype(creature,"Elk"))).
change(("Kenrith's Transformation",3),1,add(type(creature))).
change(("Kenrith's Transformation",3),1,set_size(3,3)).
governs(("Kenrith's Transformation",3),unread(shrinking),filter(attached,anything),always).

card("Kentaro, the Smiling Cat").
legal("Kentaro, the Smiling Cat").
printed_size("Kentaro, the Smiling Cat",2,1).
mana_value("Kentaro, the Smiling Cat",2).
cost_symbol("Kentaro, the Smiling Cat",1,w).
identity("Kentaro, the Smiling Cat",w).
printed("Kentaro, the Smiling Cat",supertype(legendary)).
printed("Kentaro, the Smiling Cat",type(creature)).
printed("Kentaro, the Smiling Cat",subtype(creature,"Human")).
printed("Kentaro, the Smiling Cat",subtype(creature,"Samurai")).
printed("Kentaro, the Smiling Cat",color(w)).
printed("Kentaro, the Smiling Cat",keyword("bushido")).
printed("Kentaro, the Smiling Cat",ability(("Kentaro, the Smiling Cat",1))).
ability(("Kentaro, the Smiling Cat",1),static).

card("Kenzo the Hardhearted").
legal("Kenzo the Hardhearted").
printed_size("Kenzo the Hardhearted",3,4).
mana_value("Kenzo the Hardhearted",1).
cost_symbol("Kenzo the Hardhearted",1,w).
identity("Kenzo the Hardhearted",w).
printed("Kenzo the Hardhearted",supertype(legendary)).
printed("Kenzo the Hardhearted",type(creature)).
printed("Kenzo the Hardhearted",subtype(creature,"Human")).
printed("Kenzo the Hardhearted",subtype(creature,"Samurai")).
printed("Kenzo the Hardhearted",color(w)).
printed("Kenzo the Hardhearted",keyword("double strike")).
printed("Kenzo the Hardhearted",keyword("bushido")).
face_of("Kenzo the Hardhearted","Bushi Tenderfoot // Kenzo the Hardhearted",2).

card("Keral Keep Disciples").
legal("Keral Keep Disciples").
printed_size("Keral Keep Disciples",4,3).
mana_value("Keral Keep Disciples",4).
cost_symbol("Keral Keep Disciples",1,r).
cost_symbol("Keral Keep Disciples",2,r).
identity("Keral Keep Disciples",r).
printed("Keral Keep Disciples",type(creature)).
printed("Keral Keep Disciples",subtype(creature,"Human")).
printed("Keral Keep Disciples",subtype(creature,"Monk")).
printed("Keral Keep Disciples",color(r)).
printed("Keral Keep Disciples",ability(("Keral Keep Disciples",1))).
ability(("Keral Keep Disciples",1),triggered).
may_trigger(("Keral Keep Disciples",1),activated).
instruction(("Keral Keep Disciples",1),1,players(opponents),damage(1)).

card("Keranos, God of Storms").
legal("Keranos, God of Storms").
printed_size("Keranos, God of Storms",6,5).
mana_value("Keranos, God of Storms",5).
cost_symbol("Keranos, God of Storms",1,u).
cost_symbol("Keranos, God of Storms",2,r).
identity("Keranos, God of Storms",u).
identity("Keranos, God of Storms",r).
printed("Keranos, God of Storms",supertype(legendary)).
printed("Keranos, God of Storms",type(enchantment)).
printed("Keranos, God of Storms",type(creature)).
printed("Keranos, God of Storms",subtype(creature,"God")).
printed("Keranos, God of Storms",color(u)).
printed("Keranos, God of Storms",color(r)).
printed("Keranos, God of Storms",keyword("indestructible")).
printed("Keranos, God of Storms",ability(("Keranos, God of Storms",1))).
ability(("Keranos, God of Storms",1),static).
continuous(("Keranos, God of Storms",1),1,filter(self,anything),non(at_least(sum(total(symbols(or(u,r)),filter(battlefield(you),anything)),devotion_bonus),7))).
change(("Keranos, God of Storms",1),1,remove(type(creature))).
printed("Keranos, God of Storms",ability(("Keranos, God of Storms",2))).
ability(("Keranos, God of Storms",2),static).

card("Kerblam! Warehouse").
printed("Kerblam! Warehouse",type(plane)).
printed("Kerblam! Warehouse",subtype(plane,"Kandoka")).
printed("Kerblam! Warehouse",ability(("Kerblam! Warehouse",1))).
ability(("Kerblam! Warehouse",1),triggered).
printed("Kerblam! Warehouse",ability(("Kerblam! Warehouse",2))).
ability(("Kerblam! Warehouse",2),triggered).
lasting(("Kerblam! Warehouse",2)).
ability(("Kerblam! Warehouse",3),activated).
tap_cost(("Kerblam! Warehouse",3)).
targeted(("Kerblam! Warehouse",3)).
cost(("Kerblam! Warehouse",3),give(sacrifice,1,filter(self,anything))).
target(("Kerblam! Warehouse",3),1,1,1,any).
instruction(("Kerblam! Warehouse",3),1,slot(1),might(damage)).
instruction(("Kerblam! Warehouse",3),1,game,might(life)).
continuous(("Kerblam! Warehouse",2),1,filter(battlefield(you),both(non(type(creature)),type(artifact))),always).
change(("Kerblam! Warehouse",2),1,add(ability(("Kerblam! Warehouse",3)))).

card("Keruga, the Macrosage").
legal("Keruga, the Macrosage").
printed_size("Keruga, the Macrosage",5,4).
mana_value("Keruga, the Macrosage",5).
cost_symbol("Keruga, the Macrosage",1,g).
cost_symbol("Keruga, the Macrosage",1,u).
cost_symbol("Keruga, the Macrosage",2,g).
cost_symbol("Keruga, the Macrosage",2,u).
identity("Keruga, the Macrosage",u).
identity("Keruga, the Macrosage",g).
printed("Keruga, the Macrosage",supertype(legendary)).
printed("Keruga, the Macrosage",type(creature)).
printed("Keruga, the Macrosage",subtype(creature,"Dinosaur")).
printed("Keruga, the Macrosage",subtype(creature,"Hippo")).
printed("Keruga, the Macrosage",color(u)).
printed("Keruga, the Macrosage",color(g)).
printed("Keruga, the Macrosage",keyword("companion")).
printed("Keruga, the Macrosage",ability(("Keruga, the Macrosage",1))).
ability(("Keruga, the Macrosage",1),triggered).
triggers(("Keruga, the Macrosage",1),enters(filter(self,anything))).
instruction(("Keruga, the Macrosage",1),1,game,might(cards)).

card("Keskit, the Flesh Sculptor").
legal("Keskit, the Flesh Sculptor").
printed_size("Keskit, the Flesh Sculptor",1,3).
mana_value("Keskit, the Flesh Sculptor",3).
cost_symbol("Keskit, the Flesh Sculptor",1,b).
identity("Keskit, the Flesh Sculptor",b).
printed("Keskit, the Flesh Sculptor",supertype(legendary)).
printed("Keskit, the Flesh Sculptor",type(creature)).
printed("Keskit, the Flesh Sculptor",subtype(creature,"Phyrexian")).
printed("Keskit, the Flesh Sculptor",subtype(creature,"Human")).
printed("Keskit, the Flesh Sculptor",subtype(creature,"Artificer")).
printed("Keskit, the Flesh Sculptor",color(b)).
printed("Keskit, the Flesh Sculptor",keyword("partner")).
printed("Keskit, the Flesh Sculptor",ability(("Keskit, the Flesh Sculptor",1))).
ability(("Keskit, the Flesh Sculptor",1),activated).
tap_cost(("Keskit, the Flesh Sculptor",1)).
cost(("Keskit, the Flesh Sculptor",1),give(sacrifice,3,filter(except(battlefield(everyone),self),either(type(artifact),type(creature))))).
instruction(("Keskit, the Flesh Sculptor",1),1,game,might(cards)).

card("Kess, Dissident Mage").
legal("Kess, Dissident Mage").
printed_size("Kess, Dissident Mage",3,4).
mana_value("Kess, Dissident Mage",4).
cost_symbol("Kess, Dissident Mage",1,u).
cost_symbol("Kess, Dissident Mage",2,b).
cost_symbol("Kess, Dissident Mage",3,r).
identity("Kess, Dissident Mage",u).
identity("Kess, Dissident Mage",b).
identity("Kess, Dissident Mage",r).
printed("Kess, Dissident Mage",supertype(legendary)).
printed("Kess, Dissident Mage",type(creature)).
printed("Kess, Dissident Mage",subtype(creature,"Human")).
printed("Kess, Dissident Mage",subtype(creature,"Wizard")).
printed("Kess, Dissident Mage",color(u)).
printed("Kess, Dissident Mage",color(b)).
printed("Kess, Dissident Mage",color(r)).
printed("Kess, Dissident Mage",keyword("flying")).
printed("Kess, Dissident Mage",ability(("Kess, Dissident Mage",1))).
ability(("Kess, Dissident Mage",1),static).
governs(("Kess, Dissident Mage",1),unread(leaving),all,always).

card("Kessig").
printed("Kessig",type(plane)).
printed("Kessig",subtype(plane,"Innistrad")).
printed("Kessig",ability(("Kessig",1))).
ability(("Kessig",1),static).
governs(("Kessig",1),unread(damage),all,always).
printed("Kessig",ability(("Kessig",2))).
ability(("Kessig",2),triggered).
lasting(("Kessig",2)).
continuous(("Kessig",2),1,filter(battlefield(you),type(creature)),always).
change(("Kessig",2),1,boost(2,2)).
change(("Kessig",2),1,add(keyword("trample"))).
change(("Kessig",2),1,add(subtype(creature,"Werewolf"))).

card("Kessig Cagebreakers").
legal("Kessig Cagebreakers").
printed_size("Kessig Cagebreakers",3,4).
mana_value("Kessig Cagebreakers",5).
cost_symbol("Kessig Cagebreakers",1,g).
identity("Kessig Cagebreakers",g).
printed("Kessig Cagebreakers",type(creature)).
printed("Kessig Cagebreakers",subtype(creature,"Human")).
printed("Kessig Cagebreakers",subtype(creature,"Rogue")).
printed("Kessig Cagebreakers",color(g)).
printed("Kessig Cagebreakers",ability(("Kessig Cagebreakers",1))).
ability(("Kessig Cagebreakers",1),triggered).

card("Kessig Dire Swine").
legal("Kessig Dire Swine").
printed_size("Kessig Dire Swine",6,6).
mana_value("Kessig Dire Swine",6).
cost_symbol("Kessig Dire Swine",1,g).
cost_symbol("Kessig Dire Swine",2,g).
identity("Kessig Dire Swine",g).
printed("Kessig Dire Swine",type(creature)).
printed("Kessig Dire Swine",subtype(creature,"Boar")).
printed("Kessig Dire Swine",subtype(creature,"Horror")).
printed("Kessig Dire Swine",color(g)).
printed("Kessig Dire Swine",ability(("Kessig Dire Swine",1))).
ability(("Kessig Dire Swine",1),static).
continuous(("Kessig Dire Swine",1),1,filter(self,anything),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
change(("Kessig Dire Swine",1),1,add(keyword("trample"))).

card("Kessig Flamebreather").
legal("Kessig Flamebreather").
printed_size("Kessig Flamebreather",1,3).
mana_value("Kessig Flamebreather",2).
cost_symbol("Kessig Flamebreather",1,r).
identity("Kessig Flamebreather",r).
printed("Kessig Flamebreather",type(creature)).
printed("Kessig Flamebreather",subtype(creature,"Human")).
printed("Kessig Flamebreather",subtype(creature,"Shaman")).
printed("Kessig Flamebreather",color(r)).
printed("Kessig Flamebreather",ability(("Kessig Flamebreather",1))).
ability(("Kessig Flamebreather",1),triggered).
triggers(("Kessig Flamebreather",1),cast(you,filter(self,non(type(creature))))).
instruction(("Kessig Flamebreather",1),1,players(opponents),damage(1)).

card("Kessig Forgemaster").
legal("Kessig Forgemaster").
printed_size("Kessig Forgemaster",2,1).
mana_value("Kessig Forgemaster",2).
cost_symbol("Kessig Forgemaster",1,r).
identity("Kessig Forgemaster",r).
printed("Kessig Forgemaster",type(creature)).
printed("Kessig Forgemaster",subtype(creature,"Human")).
printed("Kessig Forgemaster",subtype(creature,"Shaman")).
printed("Kessig Forgemaster",subtype(creature,"Werewolf")).
printed("Kessig Forgemaster",color(r)).
printed("Kessig Forgemaster",ability(("Kessig Forgemaster",1))).
ability(("Kessig Forgemaster",1),triggered).
printed("Kessig Forgemaster",ability(("Kessig Forgemaster",2))).
ability(("Kessig Forgemaster",2),triggered).
may_trigger(("Kessig Forgemaster",2),turn_begins(everyone)).
triggers_if(("Kessig Forgemaster",2),unknown).
instruction(("Kessig Forgemaster",2),1,self,might(traits)).
instruction(("Kessig Forgemaster",2),1,self,might(size)).
instruction(("Kessig Forgemaster",2),1,self,might(presence)).
instruction(("Kessig Forgemaster",2),1,self,might(counters)).
face_of("Kessig Forgemaster","Kessig Forgemaster // Flameheart Werewolf",1).

card("Kessig Malcontents").
legal("Kessig Malcontents").
printed_size("Kessig Malcontents",3,1).
mana_value("Kessig Malcontents",3).
cost_symbol("Kessig Malcontents",1,r).
identity("Kessig Malcontents",r).
printed("Kessig Malcontents",type(creature)).
printed("Kessig Malcontents",subtype(creature,"Human")).
printed("Kessig Malcontents",subtype(creature,"Warrior")).
printed("Kessig Malcontents",color(r)).
printed("Kessig Malcontents",ability(("Kessig Malcontents",1))).
ability(("Kessig Malcontents",1),triggered).
targeted(("Kessig Malcontents",1)).
triggers(("Kessig Malcontents",1),enters(filter(self,anything))).
target(("Kessig Malcontents",1),1,1,1,player(everyone)).
target(("Kessig Malcontents",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Kessig Malcontents",1),1,slot(1),might(damage)).
instruction(("Kessig Malcontents",1),1,game,might(life)).

card("Kessig Naturalist").
legal("Kessig Naturalist").
printed_size("Kessig Naturalist",2,2).
mana_value("Kessig Naturalist",2).
cost_symbol("Kessig Naturalist",1,r).
cost_symbol("Kessig Naturalist",2,g).
identity("Kessig Naturalist",r).
identity("Kessig Naturalist",g).
printed("Kessig Naturalist",type(creature)).
printed("Kessig Naturalist",subtype(creature,"Human")).
printed("Kessig Naturalist",subtype(creature,"Werewolf")).
printed("Kessig Naturalist",color(r)).
printed("Kessig Naturalist",color(g)).
printed("Kessig Naturalist",keyword("daybound")).
printed("Kessig Naturalist",ability(("Kessig Naturalist",1))).
ability(("Kessig Naturalist",1),triggered).
adds(("Kessig Naturalist",1),mana(or(r,g),1)).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Kessig Naturalist","Kessig Naturalist // Lord of the Ulvenwald",1).

card("Kessig Prowler").
legal("Kessig Prowler").
printed_size("Kessig Prowler",2,1).
mana_value("Kessig Prowler",1).
cost_symbol("Kessig Prowler",1,g).
identity("Kessig Prowler",g).
printed("Kessig Prowler",type(creature)).
printed("Kessig Prowler",subtype(creature,"Werewolf")).
printed("Kessig Prowler",subtype(creature,"Horror")).
printed("Kessig Prowler",color(g)).
printed("Kessig Prowler",ability(("Kessig Prowler",1))).
ability(("Kessig Prowler",1),activated).
instruction(("Kessig Prowler",1),1,self,might(traits)).
instruction(("Kessig Prowler",1),1,self,might(size)).
instruction(("Kessig Prowler",1),1,self,might(presence)).
instruction(("Kessig Prowler",1),1,self,might(counters)).
face_of("Kessig Prowler","Kessig Prowler // Sinuous Predator",1).

card("Kessig Recluse").
legal("Kessig Recluse").
printed_size("Kessig Recluse",2,3).
mana_value("Kessig Recluse",4).
cost_symbol("Kessig Recluse",1,g).
cost_symbol("Kessig Recluse",2,g).
identity("Kessig Recluse",g).
printed("Kessig Recluse",type(creature)).
printed("Kessig Recluse",subtype(creature,"Spider")).
printed("Kessig Recluse",color(g)).
printed("Kessig Recluse",keyword("reach")).
printed("Kessig Recluse",keyword("deathtouch")).

card("Kessig Wolf").
legal("Kessig Wolf").
printed_size("Kessig Wolf",3,1).
mana_value("Kessig Wolf",3).
cost_symbol("Kessig Wolf",1,r).
identity("Kessig Wolf",r).
printed("Kessig Wolf",type(creature)).
printed("Kessig Wolf",subtype(creature,"Wolf")).
printed("Kessig Wolf",color(r)).
printed("Kessig Wolf",ability(("Kessig Wolf",1))).
ability(("Kessig Wolf",1),activated).
lasting(("Kessig Wolf",1)).
on_source(("Kessig Wolf",1)).
continuous(("Kessig Wolf",1),1,filter(target,anything),always).
change(("Kessig Wolf",1),1,add(keyword("first strike"))).
instruction(("Kessig Wolf",1),1,self,grant("first strike")).

card("Kessig Wolf Run").
legal("Kessig Wolf Run").
identity("Kessig Wolf Run",r).
identity("Kessig Wolf Run",g).
printed("Kessig Wolf Run",type(land)).
printed("Kessig Wolf Run",ability(("Kessig Wolf Run",1))).
ability(("Kessig Wolf Run",1),activated).
tap_cost(("Kessig Wolf Run",1)).
adds(("Kessig Wolf Run",1),mana(c,1)).
instruction(("Kessig Wolf Run",1),1,game,might(mana)).
printed("Kessig Wolf Run",ability(("Kessig Wolf Run",2))).
ability(("Kessig Wolf Run",2),activated).
tap_cost(("Kessig Wolf Run",2)).
targeted(("Kessig Wolf Run",2)).
lasting(("Kessig Wolf Run",2)).
continuous(("Kessig Wolf Run",2),1,filter(target,anything),always).
change(("Kessig Wolf Run",2),1,add(keyword("trample"))).
unmodelled(("Kessig Wolf Run",2),size,filter(target,anything)).
cost(("Kessig Wolf Run",2),x).
target(("Kessig Wolf Run",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kessig Wolf Run",2),1,slot(1),boost(x,0)).
instruction(("Kessig Wolf Run",2),1,slot(1),grant("trample")).

card("Kessig Wolfrider").
legal("Kessig Wolfrider").
printed_size("Kessig Wolfrider",1,2).
mana_value("Kessig Wolfrider",1).
cost_symbol("Kessig Wolfrider",1,r).
identity("Kessig Wolfrider",r).
printed("Kessig Wolfrider",type(creature)).
printed("Kessig Wolfrider",subtype(creature,"Human")).
printed("Kessig Wolfrider",subtype(creature,"Knight")).
printed("Kessig Wolfrider",color(r)).
printed("Kessig Wolfrider",keyword("menace")).
printed("Kessig Wolfrider",ability(("Kessig Wolfrider",1))).
ability(("Kessig Wolfrider",1),activated).
tap_cost(("Kessig Wolfrider",1)).
cost(("Kessig Wolfrider",1),give(exile,3,filter(graveyard(you),anything))).
instruction(("Kessig Wolfrider",1),1,game,might(newcomers)).

card("Kestia, the Cultivator").
legal("Kestia, the Cultivator").
printed_size("Kestia, the Cultivator",4,4).
mana_value("Kestia, the Cultivator",4).
cost_symbol("Kestia, the Cultivator",1,g).
cost_symbol("Kestia, the Cultivator",2,w).
cost_symbol("Kestia, the Cultivator",3,u).
identity("Kestia, the Cultivator",w).
identity("Kestia, the Cultivator",u).
identity("Kestia, the Cultivator",g).
printed("Kestia, the Cultivator",supertype(legendary)).
printed("Kestia, the Cultivator",type(enchantment)).
printed("Kestia, the Cultivator",type(creature)).
printed("Kestia, the Cultivator",subtype(creature,"Nymph")).
printed("Kestia, the Cultivator",color(w)).
printed("Kestia, the Cultivator",color(u)).
printed("Kestia, the Cultivator",color(g)).
printed("Kestia, the Cultivator",keyword("bestow")).
printed("Kestia, the Cultivator",ability(("Kestia, the Cultivator",1))).
ability(("Kestia, the Cultivator",1),static).
continuous(("Kestia, the Cultivator",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Kestia, the Cultivator",1),1,clear(types)).
change(("Kestia, the Cultivator",1),1,clear(subtypes(enchantment))).
change(("Kestia, the Cultivator",1),1,add(subtype(enchantment,"Aura"))).
change(("Kestia, the Cultivator",1),1,add(type(enchantment))).
printed("Kestia, the Cultivator",ability(("Kestia, the Cultivator",2))).
ability(("Kestia, the Cultivator",2),static).
continuous(("Kestia, the Cultivator",2),1,filter(attached,anything),always).
change(("Kestia, the Cultivator",2),1,boost(4,4)).
printed("Kestia, the Cultivator",ability(("Kestia, the Cultivator",3))).
ability(("Kestia, the Cultivator",3),triggered).

card("Kethek, Crucible Goliath").
legal("Kethek, Crucible Goliath").
printed_size("Kethek, Crucible Goliath",4,4).
mana_value("Kethek, Crucible Goliath",4).
cost_symbol("Kethek, Crucible Goliath",1,b).
cost_symbol("Kethek, Crucible Goliath",2,r).
identity("Kethek, Crucible Goliath",b).
identity("Kethek, Crucible Goliath",r).
printed("Kethek, Crucible Goliath",supertype(legendary)).
printed("Kethek, Crucible Goliath",type(creature)).
printed("Kethek, Crucible Goliath",subtype(creature,"Phyrexian")).
printed("Kethek, Crucible Goliath",subtype(creature,"Beast")).
printed("Kethek, Crucible Goliath",color(b)).
printed("Kethek, Crucible Goliath",color(r)).
printed("Kethek, Crucible Goliath",ability(("Kethek, Crucible Goliath",1))).
ability(("Kethek, Crucible Goliath",1),triggered).
may_trigger(("Kethek, Crucible Goliath",1),turn_ends(you)).
instruction(("Kethek, Crucible Goliath",1),1,future,might(anything)).

card("Kethis, the Hidden Hand").
legal("Kethis, the Hidden Hand").
printed_size("Kethis, the Hidden Hand",3,4).
mana_value("Kethis, the Hidden Hand",3).
cost_symbol("Kethis, the Hidden Hand",1,w).
cost_symbol("Kethis, the Hidden Hand",2,b).
cost_symbol("Kethis, the Hidden Hand",3,g).
identity("Kethis, the Hidden Hand",w).
identity("Kethis, the Hidden Hand",b).
identity("Kethis, the Hidden Hand",g).
printed("Kethis, the Hidden Hand",supertype(legendary)).
printed("Kethis, the Hidden Hand",type(creature)).
printed("Kethis, the Hidden Hand",subtype(creature,"Elf")).
printed("Kethis, the Hidden Hand",subtype(creature,"Advisor")).
printed("Kethis, the Hidden Hand",color(w)).
printed("Kethis, the Hidden Hand",color(b)).
printed("Kethis, the Hidden Hand",color(g)).
printed("Kethis, the Hidden Hand",ability(("Kethis, the Hidden Hand",1))).
ability(("Kethis, the Hidden Hand",1),static).
printed("Kethis, the Hidden Hand",ability(("Kethis, the Hidden Hand",2))).
ability(("Kethis, the Hidden Hand",2),activated).
lasting(("Kethis, the Hidden Hand",2)).
ability(("Kethis, the Hidden Hand",3),static).
continuous(("Kethis, the Hidden Hand",2),1,filter(graveyard(you),supertype(legendary)),always).
change(("Kethis, the Hidden Hand",2),1,add(ability(("Kethis, the Hidden Hand",3)))).
cost(("Kethis, the Hidden Hand",2),give(exile,2,filter(graveyard(you),supertype(legendary)))).

card("Ketramose, the New Dawn").
legal("Ketramose, the New Dawn").
printed_size("Ketramose, the New Dawn",4,4).
mana_value("Ketramose, the New Dawn",3).
cost_symbol("Ketramose, the New Dawn",1,w).
cost_symbol("Ketramose, the New Dawn",2,b).
identity("Ketramose, the New Dawn",w).
identity("Ketramose, the New Dawn",b).
printed("Ketramose, the New Dawn",supertype(legendary)).
printed("Ketramose, the New Dawn",type(creature)).
printed("Ketramose, the New Dawn",subtype(creature,"God")).
printed("Ketramose, the New Dawn",color(w)).
printed("Ketramose, the New Dawn",color(b)).
printed("Ketramose, the New Dawn",keyword("menace")).
printed("Ketramose, the New Dawn",keyword("lifelink")).
printed("Ketramose, the New Dawn",keyword("indestructible")).
printed("Ketramose, the New Dawn",ability(("Ketramose, the New Dawn",1))).
ability(("Ketramose, the New Dawn",1),static).
printed("Ketramose, the New Dawn",ability(("Ketramose, the New Dawn",2))).
ability(("Ketramose, the New Dawn",2),triggered).
may_trigger(("Ketramose, the New Dawn",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Ketramose, the New Dawn",2),cards).
instruction(("Ketramose, the New Dawn",2),1,game,draw).
instruction(("Ketramose, the New Dawn",2),2,game,might(life)).

card("Ketria").
printed("Ketria",type(plane)).
printed("Ketria",subtype(plane,"Ikoria")).
printed("Ketria",ability(("Ketria",1))).
ability(("Ketria",1),triggered).
targeted(("Ketria",1)).
may_trigger(("Ketria",1),turn_begins(you)).
target(("Ketria",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ketria",1),1,slot(1),might(counters)).
printed("Ketria",ability(("Ketria",2))).
ability(("Ketria",2),triggered).

card("Ketria Crystal").
legal("Ketria Crystal").
mana_value("Ketria Crystal",3).
identity("Ketria Crystal",u).
identity("Ketria Crystal",r).
identity("Ketria Crystal",g).
printed("Ketria Crystal",type(artifact)).
printed("Ketria Crystal",keyword("cycling")).
printed("Ketria Crystal",ability(("Ketria Crystal",1))).
ability(("Ketria Crystal",1),activated).
tap_cost(("Ketria Crystal",1)).
adds(("Ketria Crystal",1),mana(or(or(g,u),r),1)).
instruction(("Ketria Crystal",1),1,game,might(mana)).
printed("Ketria Crystal",ability(("Ketria Crystal",2))).
ability(("Ketria Crystal",2),activated).
cost(("Ketria Crystal",2),give(discard,1,filter(self,anything))).
restriction(("Ketria Crystal",2),elsewhere).

card("Ketria Triome").
legal("Ketria Triome").
identity("Ketria Triome",u).
identity("Ketria Triome",r).
identity("Ketria Triome",g).
printed("Ketria Triome",type(land)).
printed("Ketria Triome",subtype(land,"Forest")).
printed("Ketria Triome",subtype(land,"Island")).
printed("Ketria Triome",subtype(land,"Mountain")).
printed("Ketria Triome",keyword("cycling")).
printed("Ketria Triome",ability(("Ketria Triome",1))).
ability(("Ketria Triome",1),static).
on_entering(("Ketria Triome",1)).
instruction(("Ketria Triome",1),1,self,tap).
printed("Ketria Triome",ability(("Ketria Triome",2))).
ability(("Ketria Triome",2),activated).
cost(("Ketria Triome",2),give(discard,1,filter(self,anything))).
restriction(("Ketria Triome",2),elsewhere).

card("Kevin, Questing Dragon").
printed_size("Kevin, Questing Dragon",8,8).
mana_value("Kevin, Questing Dragon",8).
cost_symbol("Kevin, Questing Dragon",1,r).
cost_symbol("Kevin, Questing Dragon",2,r).
cost_symbol("Kevin, Questing Dragon",3,r).
cost_symbol("Kevin, Questing Dragon",4,r).
identity("Kevin, Questing Dragon",r).
printed("Kevin, Questing Dragon",supertype(legendary)).
printed("Kevin, Questing Dragon",type(creature)).
printed("Kevin, Questing Dragon",subtype(creature,"Dragon")).
printed("Kevin, Questing Dragon",color(r)).
printed("Kevin, Questing Dragon",keyword("flying")).
printed("Kevin, Questing Dragon",keyword("mountainwalk")).
printed("Kevin, Questing Dragon",keyword("rampage")).
printed("Kevin, Questing Dragon",keyword("bushido")).
printed("Kevin, Questing Dragon",keyword("trample")).
printed("Kevin, Questing Dragon",ability(("Kevin, Questing Dragon",1))).
ability(("Kevin, Questing Dragon",1),static).
governs(("Kevin, Questing Dragon",1),unread(countering),filter(self,anything),always).
printed("Kevin, Questing Dragon",ability(("Kevin, Questing Dragon",2))).
ability(("Kevin, Questing Dragon",2),static).
governs(("Kevin, Questing Dragon",2),unread(damage),all,always).
printed("Kevin, Questing Dragon",ability(("Kevin, Questing Dragon",3))).
ability(("Kevin, Questing Dragon",3),static).
governs(("Kevin, Questing Dragon",3),unread(life),all,always).
printed("Kevin, Questing Dragon",ability(("Kevin, Questing Dragon",4))).
ability(("Kevin, Questing Dragon",4),triggered).
targeted(("Kevin, Questing Dragon",4)).
lasting(("Kevin, Questing Dragon",4)).
continuous(("Kevin, Questing Dragon",4),1,filter(target,anything),always).
change(("Kevin, Questing Dragon",4),1,take_control).
on_entering(keyword("devour")).
instruction(keyword("devour"),1,self,might(counters)).
instruction(keyword("devour"),1,all,might(presence)).

card("Key to the Archive").
mana_value("Key to the Archive",4).
printed("Key to the Archive",type(artifact)).
printed("Key to the Archive",ability(("Key to the Archive",1))).
ability(("Key to the Archive",1),static).
on_entering(("Key to the Archive",1)).
instruction(("Key to the Archive",1),1,self,tap).
printed("Key to the Archive",ability(("Key to the Archive",2))).
ability(("Key to the Archive",2),triggered).
triggers(("Key to the Archive",2),enters(filter(self,anything))).
instruction(("Key to the Archive",2),1,future,might(anything)).
printed("Key to the Archive",ability(("Key to the Archive",3))).
ability(("Key to the Archive",3),activated).
tap_cost(("Key to the Archive",3)).
adds(("Key to the Archive",3),combination(any_color,2)).
instruction(("Key to the Archive",3),1,game,might(mana)).

card("Key to the City").
legal("Key to the City").
mana_value("Key to the City",2).
printed("Key to the City",type(artifact)).
printed("Key to the City",ability(("Key to the City",1))).
ability(("Key to the City",1),activated).
tap_cost(("Key to the City",1)).
targeted(("Key to the City",1)).
cost(("Key to the City",1),give(discard,1,filter(hand(you),anything))).
target(("Key to the City",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Key to the City",ability(("Key to the City",2))).
ability(("Key to the City",2),triggered).
triggers(("Key to the City",2),untaps(filter(self,anything))).
instruction(("Key to the City",2),1,game,might(cards)).

card("Keymaster Rogue").
legal("Keymaster Rogue").
printed_size("Keymaster Rogue",3,2).
mana_value("Keymaster Rogue",4).
cost_symbol("Keymaster Rogue",1,u).
identity("Keymaster Rogue",u).
printed("Keymaster Rogue",type(creature)).
printed("Keymaster Rogue",subtype(creature,"Human")).
printed("Keymaster Rogue",subtype(creature,"Rogue")).
printed("Keymaster Rogue",color(u)).
printed("Keymaster Rogue",ability(("Keymaster Rogue",1))).
ability(("Keymaster Rogue",1),static).
printed("Keymaster Rogue",ability(("Keymaster Rogue",2))).
ability(("Keymaster Rogue",2),triggered).
triggers(("Keymaster Rogue",2),enters(filter(self,anything))).
instruction(("Keymaster Rogue",2),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Keymaster Rogue",2),1,game,might(cards)).

card("Keys to the House").
legal("Keys to the House").
mana_value("Keys to the House",1).
printed("Keys to the House",type(artifact)).
printed("Keys to the House",ability(("Keys to the House",1))).
ability(("Keys to the House",1),activated).
tap_cost(("Keys to the House",1)).
cost(("Keys to the House",1),give(sacrifice,1,filter(self,anything))).
instruction(("Keys to the House",1),1,game,might(cards)).
printed("Keys to the House",ability(("Keys to the House",2))).
ability(("Keys to the House",2),activated).
tap_cost(("Keys to the House",2)).
targeted(("Keys to the House",2)).
cost(("Keys to the House",2),give(sacrifice,1,filter(self,anything))).
target(("Keys to the House",2),1,1,1,permanent(filter(battlefield(you),subtype(enchantment,"Room")))).
instruction(("Keys to the House",2),1,future,might(anything)).

card("Kezzerdrix").
legal("Kezzerdrix").
printed_size("Kezzerdrix",4,4).
mana_value("Kezzerdrix",4).
cost_symbol("Kezzerdrix",1,b).
cost_symbol("Kezzerdrix",2,b).
identity("Kezzerdrix",b).
printed("Kezzerdrix",type(creature)).
printed("Kezzerdrix",subtype(creature,"Rabbit")).
printed("Kezzerdrix",subtype(creature,"Beast")).
printed("Kezzerdrix",color(b)).
printed("Kezzerdrix",keyword("first strike")).
printed("Kezzerdrix",ability(("Kezzerdrix",1))).
ability(("Kezzerdrix",1),triggered).
may_trigger(("Kezzerdrix",1),turn_begins(you)).
triggers_if(("Kezzerdrix",1),non(exists(filter(battlefield(opponents),type(creature))))).
instruction(("Kezzerdrix",1),1,players(you),damage(4)).

card("Khabál Ghoul").
legal("Khabál Ghoul").
printed_size("Khabál Ghoul",1,1).
mana_value("Khabál Ghoul",3).
cost_symbol("Khabál Ghoul",1,b).
identity("Khabál Ghoul",b).
printed("Khabál Ghoul",type(creature)).
printed("Khabál Ghoul",subtype(creature,"Zombie")).
printed("Khabál Ghoul",color(b)).
printed("Khabál Ghoul",ability(("Khabál Ghoul",1))).
ability(("Khabál Ghoul",1),triggered).
may_trigger(("Khabál Ghoul",1),turn_ends(everyone)).
instruction(("Khabál Ghoul",1),1,self,might(counters)).

card("Khalni Ambush").
legal("Khalni Ambush").
mana_value("Khalni Ambush",3).
cost_symbol("Khalni Ambush",1,g).
identity("Khalni Ambush",g).
printed("Khalni Ambush",type(instant)).
printed("Khalni Ambush",color(g)).
printed("Khalni Ambush",ability(("Khalni Ambush",1))).
ability(("Khalni Ambush",1),spell).
targeted(("Khalni Ambush",1)).
target(("Khalni Ambush",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Khalni Ambush",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Khalni Ambush",1),1,slot(1),might(presence)).
instruction(("Khalni Ambush",1),1,slot(2),might(presence)).
instruction(("Khalni Ambush",1),1,game,might(cards)).
face_of("Khalni Ambush","Khalni Ambush // Khalni Territory",1).

card("Khalni Garden").
legal("Khalni Garden").
identity("Khalni Garden",g).
printed("Khalni Garden",type(land)).
printed("Khalni Garden",ability(("Khalni Garden",1))).
ability(("Khalni Garden",1),static).
on_entering(("Khalni Garden",1)).
instruction(("Khalni Garden",1),1,self,tap).
printed("Khalni Garden",ability(("Khalni Garden",2))).
ability(("Khalni Garden",2),triggered).
triggers(("Khalni Garden",2),enters(filter(self,anything))).
instruction(("Khalni Garden",2),1,game,might(newcomers)).
printed("Khalni Garden",ability(("Khalni Garden",3))).
ability(("Khalni Garden",3),activated).
tap_cost(("Khalni Garden",3)).
adds(("Khalni Garden",3),mana(g,1)).
instruction(("Khalni Garden",3),1,game,might(mana)).

card("Khalni Gem").
legal("Khalni Gem").
mana_value("Khalni Gem",4).
printed("Khalni Gem",type(artifact)).
printed("Khalni Gem",ability(("Khalni Gem",1))).
ability(("Khalni Gem",1),triggered).
triggers(("Khalni Gem",1),enters(filter(self,anything))).
instruction(("Khalni Gem",1),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Khalni Gem",1),1,game,might(cards)).
printed("Khalni Gem",ability(("Khalni Gem",2))).
ability(("Khalni Gem",2),activated).
tap_cost(("Khalni Gem",2)).
adds(("Khalni Gem",2),mana(any_color,2)).
instruction(("Khalni Gem",2),1,game,might(mana)).

card("Khalni Heart Expedition").
legal("Khalni Heart Expedition").
mana_value("Khalni Heart Expedition",2).
cost_symbol("Khalni Heart Expedition",1,g).
identity("Khalni Heart Expedition",g).
printed("Khalni Heart Expedition",type(enchantment)).
printed("Khalni Heart Expedition",color(g)).
printed("Khalni Heart Expedition",ability(("Khalni Heart Expedition",1))).
ability(("Khalni Heart Expedition",1),triggered).
triggers(("Khalni Heart Expedition",1),enters(filter(battlefield(you),type(land)))).
instruction(("Khalni Heart Expedition",1),1,self,might(counters)).
printed("Khalni Heart Expedition",ability(("Khalni Heart Expedition",2))).
ability(("Khalni Heart Expedition",2),activated).
cost(("Khalni Heart Expedition",2),remove("quest",3)).
cost(("Khalni Heart Expedition",2),give(sacrifice,1,filter(self,anything))).
instruction(("Khalni Heart Expedition",2),1,game,might(newcomers)).
instruction(("Khalni Heart Expedition",2),1,game,might(cards)).

card("Khalni Hydra").
legal("Khalni Hydra").
printed_size("Khalni Hydra",8,8).
mana_value("Khalni Hydra",8).
cost_symbol("Khalni Hydra",1,g).
cost_symbol("Khalni Hydra",2,g).
cost_symbol("Khalni Hydra",3,g).
cost_symbol("Khalni Hydra",4,g).
cost_symbol("Khalni Hydra",5,g).
cost_symbol("Khalni Hydra",6,g).
cost_symbol("Khalni Hydra",7,g).
cost_symbol("Khalni Hydra",8,g).
identity("Khalni Hydra",g).
printed("Khalni Hydra",type(creature)).
printed("Khalni Hydra",subtype(creature,"Hydra")).
printed("Khalni Hydra",color(g)).
printed("Khalni Hydra",keyword("trample")).
printed("Khalni Hydra",ability(("Khalni Hydra",1))).
ability(("Khalni Hydra",1),static).

card("Khalni Territory").
legal("Khalni Territory").
identity("Khalni Territory",g).
printed("Khalni Territory",type(land)).
printed("Khalni Territory",ability(("Khalni Territory",1))).
ability(("Khalni Territory",1),static).
on_entering(("Khalni Territory",1)).
instruction(("Khalni Territory",1),1,self,tap).
printed("Khalni Territory",ability(("Khalni Territory",2))).
ability(("Khalni Territory",2),activated).
tap_cost(("Khalni Territory",2)).
adds(("Khalni Territory",2),mana(g,1)).
instruction(("Khalni Territory",2),1,game,might(mana)).
face_of("Khalni Territory","Khalni Ambush // Khalni Territory",2).

card("Kharasha Foothills").
printed("Kharasha Foothills",type(plane)).
printed("Kharasha Foothills",subtype(plane,"Mongseng")).
printed("Kharasha Foothills",ability(("Kharasha Foothills",1))).
ability(("Kharasha Foothills",1),triggered).
printed("Kharasha Foothills",ability(("Kharasha Foothills",2))).
ability(("Kharasha Foothills",2),triggered).
targeted(("Kharasha Foothills",2)).

card("Kharis & The Beholder").
printed_size("Kharis & The Beholder",1,20).
mana_value("Kharis & The Beholder",5).
cost_symbol("Kharis & The Beholder",1,g).
cost_symbol("Kharis & The Beholder",2,g).
cost_symbol("Kharis & The Beholder",3,w).
cost_symbol("Kharis & The Beholder",4,w).
identity("Kharis & The Beholder",w).
identity("Kharis & The Beholder",g).
printed("Kharis & The Beholder",supertype(legendary)).
printed("Kharis & The Beholder",type(creature)).
printed("Kharis & The Beholder",subtype(creature,"Dragon")).
printed("Kharis & The Beholder",subtype(creature,"Eye")).
printed("Kharis & The Beholder",subtype(creature,"Wizard")).
printed("Kharis & The Beholder",color(w)).
printed("Kharis & The Beholder",color(g)).
printed("Kharis & The Beholder",keyword("flying")).
printed("Kharis & The Beholder",ability(("Kharis & The Beholder",1))).
ability(("Kharis & The Beholder",1),triggered).
triggers(("Kharis & The Beholder",1),enters(filter(self,anything))).
may_trigger(("Kharis & The Beholder",1),turn_begins(you)).
instruction(("Kharis & The Beholder",1),1,future,might(anything)).

card("Khârn the Betrayer").
legal("Khârn the Betrayer").
printed_size("Khârn the Betrayer",5,1).
mana_value("Khârn the Betrayer",4).
cost_symbol("Khârn the Betrayer",1,r).
identity("Khârn the Betrayer",r).
printed("Khârn the Betrayer",supertype(legendary)).
printed("Khârn the Betrayer",type(creature)).
printed("Khârn the Betrayer",subtype(creature,"Astartes")).
printed("Khârn the Betrayer",subtype(creature,"Berserker")).
printed("Khârn the Betrayer",color(r)).
printed("Khârn the Betrayer",ability(("Khârn the Betrayer",1))).
ability(("Khârn the Betrayer",1),static).
printed("Khârn the Betrayer",ability(("Khârn the Betrayer",2))).
ability(("Khârn the Betrayer",2),triggered).
may_trigger(("Khârn the Betrayer",2),control).
instruction(("Khârn the Betrayer",2),1,game,draw).
printed("Khârn the Betrayer",ability(("Khârn the Betrayer",3))).
ability(("Khârn the Betrayer",3),static).
ability(("Khârn the Betrayer",4),static).
lasting(("Khârn the Betrayer",4)).
unmodelled(("Khârn the Betrayer",4),control,filter(battlefield(everyone),anything)).
governs(("Khârn the Betrayer",3),unread(damage),all,always).

card("Khenra Charioteer").
legal("Khenra Charioteer").
printed_size("Khenra Charioteer",3,3).
mana_value("Khenra Charioteer",3).
cost_symbol("Khenra Charioteer",1,r).
cost_symbol("Khenra Charioteer",2,g).
identity("Khenra Charioteer",r).
identity("Khenra Charioteer",g).
printed("Khenra Charioteer",type(creature)).
printed("Khenra Charioteer",subtype(creature,"Jackal")).
printed("Khenra Charioteer",subtype(creature,"Warrior")).
printed("Khenra Charioteer",color(r)).
printed("Khenra Charioteer",color(g)).
printed("Khenra Charioteer",keyword("trample")).
printed("Khenra Charioteer",ability(("Khenra Charioteer",1))).
ability(("Khenra Charioteer",1),static).
continuous(("Khenra Charioteer",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Khenra Charioteer",1),1,add(keyword("trample"))).

card("Khenra Eternal").
legal("Khenra Eternal").
printed_size("Khenra Eternal",2,2).
mana_value("Khenra Eternal",2).
cost_symbol("Khenra Eternal",1,b).
identity("Khenra Eternal",b).
printed("Khenra Eternal",type(creature)).
printed("Khenra Eternal",subtype(creature,"Zombie")).
printed("Khenra Eternal",subtype(creature,"Jackal")).
printed("Khenra Eternal",subtype(creature,"Warrior")).
printed("Khenra Eternal",color(b)).
printed("Khenra Eternal",keyword("afflict")).

card("Khenra Scrapper").
legal("Khenra Scrapper").
printed_size("Khenra Scrapper",2,3).
mana_value("Khenra Scrapper",3).
cost_symbol("Khenra Scrapper",1,r).
identity("Khenra Scrapper",r).
printed("Khenra Scrapper",type(creature)).
printed("Khenra Scrapper",subtype(creature,"Jackal")).
printed("Khenra Scrapper",subtype(creature,"Warrior")).
printed("Khenra Scrapper",color(r)).
printed("Khenra Scrapper",keyword("menace")).
printed("Khenra Scrapper",ability(("Khenra Scrapper",1))).
ability(("Khenra Scrapper",1),static).
ability(("Khenra Scrapper",2),static).
lasting(("Khenra Scrapper",2)).
continuous(("Khenra Scrapper",2),1,filter(target,anything),always).
change(("Khenra Scrapper",2),1,boost(2,0)).

card("Khenra Spellspear").
legal("Khenra Spellspear").
printed_size("Khenra Spellspear",2,2).
mana_value("Khenra Spellspear",2).
cost_symbol("Khenra Spellspear",1,r).
identity("Khenra Spellspear",u).
identity("Khenra Spellspear",r).
printed("Khenra Spellspear",type(creature)).
printed("Khenra Spellspear",subtype(creature,"Jackal")).
printed("Khenra Spellspear",subtype(creature,"Warrior")).
printed("Khenra Spellspear",color(r)).
printed("Khenra Spellspear",keyword("trample")).
printed("Khenra Spellspear",keyword("prowess")).
printed("Khenra Spellspear",ability(("Khenra Spellspear",1))).
ability(("Khenra Spellspear",1),activated).
instruction(("Khenra Spellspear",1),1,self,might(traits)).
instruction(("Khenra Spellspear",1),1,self,might(size)).
instruction(("Khenra Spellspear",1),1,self,might(presence)).
instruction(("Khenra Spellspear",1),1,self,might(counters)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).
face_of("Khenra Spellspear","Khenra Spellspear // Gitaxian Spellstalker",1).

card("Kher Keep").
legal("Kher Keep").
identity("Kher Keep",r).
printed("Kher Keep",supertype(legendary)).
printed("Kher Keep",type(land)).
printed("Kher Keep",ability(("Kher Keep",1))).
ability(("Kher Keep",1),activated).
tap_cost(("Kher Keep",1)).
adds(("Kher Keep",1),mana(c,1)).
instruction(("Kher Keep",1),1,game,might(mana)).
printed("Kher Keep",ability(("Kher Keep",2))).
ability(("Kher Keep",2),activated).
tap_cost(("Kher Keep",2)).
instruction(("Kher Keep",2),1,game,might(newcomers)).

card("Kheru Bloodsucker").
legal("Kheru Bloodsucker").
printed_size("Kheru Bloodsucker",2,2).
mana_value("Kheru Bloodsucker",3).
cost_symbol("Kheru Bloodsucker",1,b).
identity("Kheru Bloodsucker",b).
printed("Kheru Bloodsucker",type(creature)).
printed("Kheru Bloodsucker",subtype(creature,"Vampire")).
printed("Kheru Bloodsucker",color(b)).
printed("Kheru Bloodsucker",ability(("Kheru Bloodsucker",1))).
ability(("Kheru Bloodsucker",1),triggered).
triggers(("Kheru Bloodsucker",1),dies(filter(battlefield(you),both(type(creature),at_least(toughness,4))))).
instruction(("Kheru Bloodsucker",1),1,players(opponents),lose_life(2)).
instruction(("Kheru Bloodsucker",1),2,players(you),gain_life(2)).
printed("Kheru Bloodsucker",ability(("Kheru Bloodsucker",2))).
ability(("Kheru Bloodsucker",2),activated).
cost(("Kheru Bloodsucker",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Kheru Bloodsucker",2),1,self,put("+1/+1",1)).

card("Kheru Dreadmaw").
legal("Kheru Dreadmaw").
printed_size("Kheru Dreadmaw",4,4).
mana_value("Kheru Dreadmaw",5).
cost_symbol("Kheru Dreadmaw",1,b).
identity("Kheru Dreadmaw",b).
identity("Kheru Dreadmaw",g).
printed("Kheru Dreadmaw",type(creature)).
printed("Kheru Dreadmaw",subtype(creature,"Zombie")).
printed("Kheru Dreadmaw",subtype(creature,"Crocodile")).
printed("Kheru Dreadmaw",color(b)).
printed("Kheru Dreadmaw",keyword("defender")).
printed("Kheru Dreadmaw",ability(("Kheru Dreadmaw",1))).
ability(("Kheru Dreadmaw",1),activated).
cost(("Kheru Dreadmaw",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Kheru Dreadmaw",1),1,game,might(life)).

card("Kheru Goldkeeper").
legal("Kheru Goldkeeper").
printed_size("Kheru Goldkeeper",3,3).
mana_value("Kheru Goldkeeper",4).
cost_symbol("Kheru Goldkeeper",1,b).
cost_symbol("Kheru Goldkeeper",2,g).
cost_symbol("Kheru Goldkeeper",3,u).
identity("Kheru Goldkeeper",u).
identity("Kheru Goldkeeper",b).
identity("Kheru Goldkeeper",g).
printed("Kheru Goldkeeper",type(creature)).
printed("Kheru Goldkeeper",subtype(creature,"Dragon")).
printed("Kheru Goldkeeper",color(u)).
printed("Kheru Goldkeeper",color(b)).
printed("Kheru Goldkeeper",color(g)).
printed("Kheru Goldkeeper",keyword("flying")).
printed("Kheru Goldkeeper",ability(("Kheru Goldkeeper",1))).
ability(("Kheru Goldkeeper",1),triggered).
may_trigger(("Kheru Goldkeeper",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Kheru Goldkeeper",1),cards).
instruction(("Kheru Goldkeeper",1),1,game,might(newcomers)).
printed("Kheru Goldkeeper",ability(("Kheru Goldkeeper",2))).
ability(("Kheru Goldkeeper",2),activated).
targeted(("Kheru Goldkeeper",2)).
cost(("Kheru Goldkeeper",2),give(exile,1,filter(self,anything))).
restriction(("Kheru Goldkeeper",2),elsewhere).

card("Kheru Lich Lord").
legal("Kheru Lich Lord").
printed_size("Kheru Lich Lord",4,4).
mana_value("Kheru Lich Lord",6).
cost_symbol("Kheru Lich Lord",1,b).
cost_symbol("Kheru Lich Lord",2,g).
cost_symbol("Kheru Lich Lord",3,u).
identity("Kheru Lich Lord",u).
identity("Kheru Lich Lord",b).
identity("Kheru Lich Lord",g).
printed("Kheru Lich Lord",type(creature)).
printed("Kheru Lich Lord",subtype(creature,"Zombie")).
printed("Kheru Lich Lord",subtype(creature,"Wizard")).
printed("Kheru Lich Lord",color(u)).
printed("Kheru Lich Lord",color(b)).
printed("Kheru Lich Lord",color(g)).
printed("Kheru Lich Lord",ability(("Kheru Lich Lord",1))).
ability(("Kheru Lich Lord",1),triggered).
lasting(("Kheru Lich Lord",1)).
continuous(("Kheru Lich Lord",1),1,filter(target,anything),always).
change(("Kheru Lich Lord",1),1,add(keyword("flying"))).
change(("Kheru Lich Lord",1),1,add(keyword("trample"))).
change(("Kheru Lich Lord",1),1,add(keyword("haste"))).
may_trigger(("Kheru Lich Lord",1),turn_begins(you)).
instruction(("Kheru Lich Lord",1),1,future,might(anything)).

card("Kheru Mind-Eater").
legal("Kheru Mind-Eater").
printed_size("Kheru Mind-Eater",1,3).
mana_value("Kheru Mind-Eater",3).
cost_symbol("Kheru Mind-Eater",1,b).
identity("Kheru Mind-Eater",b).
printed("Kheru Mind-Eater",type(creature)).
printed("Kheru Mind-Eater",subtype(creature,"Vampire")).
printed("Kheru Mind-Eater",color(b)).
printed("Kheru Mind-Eater",keyword("menace")).
printed("Kheru Mind-Eater",ability(("Kheru Mind-Eater",1))).
ability(("Kheru Mind-Eater",1),triggered).
printed("Kheru Mind-Eater",ability(("Kheru Mind-Eater",2))).
ability(("Kheru Mind-Eater",2),static).

card("Kheru Spellsnatcher").
legal("Kheru Spellsnatcher").
printed_size("Kheru Spellsnatcher",3,3).
mana_value("Kheru Spellsnatcher",4).
cost_symbol("Kheru Spellsnatcher",1,u).
identity("Kheru Spellsnatcher",u).
printed("Kheru Spellsnatcher",type(creature)).
printed("Kheru Spellsnatcher",subtype(creature,"Snake")).
printed("Kheru Spellsnatcher",subtype(creature,"Wizard")).
printed("Kheru Spellsnatcher",color(u)).
printed("Kheru Spellsnatcher",keyword("morph")).
printed("Kheru Spellsnatcher",ability(("Kheru Spellsnatcher",1))).
ability(("Kheru Spellsnatcher",1),triggered).
targeted(("Kheru Spellsnatcher",1)).

card("Khod, Etlan Shiis Envoy").
printed_size("Khod, Etlan Shiis Envoy",2,3).
mana_value("Khod, Etlan Shiis Envoy",3).
cost_symbol("Khod, Etlan Shiis Envoy",1,u).
identity("Khod, Etlan Shiis Envoy",u).
printed("Khod, Etlan Shiis Envoy",supertype(legendary)).
printed("Khod, Etlan Shiis Envoy",type(creature)).
printed("Khod, Etlan Shiis Envoy",subtype(creature,"Homarid")).
printed("Khod, Etlan Shiis Envoy",subtype(creature,"Warrior")).
printed("Khod, Etlan Shiis Envoy",color(u)).
printed("Khod, Etlan Shiis Envoy",ability(("Khod, Etlan Shiis Envoy",1))).
ability(("Khod, Etlan Shiis Envoy",1),static).
continuous(("Khod, Etlan Shiis Envoy",1),1,filter(battlefield(everyone),type(land)),always).
change(("Khod, Etlan Shiis Envoy",1),1,add(subtype(land,"Island"))).
printed("Khod, Etlan Shiis Envoy",ability(("Khod, Etlan Shiis Envoy",2))).
ability(("Khod, Etlan Shiis Envoy",2),static).
unmodelled(("Khod, Etlan Shiis Envoy",2),size,filter(battlefield(everyone),anything)).

card("Khorvath Brightflame").
legal("Khorvath Brightflame").
printed_size("Khorvath Brightflame",3,4).
mana_value("Khorvath Brightflame",6).
cost_symbol("Khorvath Brightflame",1,r).
identity("Khorvath Brightflame",r).
printed("Khorvath Brightflame",supertype(legendary)).
printed("Khorvath Brightflame",type(creature)).
printed("Khorvath Brightflame",subtype(creature,"Dragon")).
printed("Khorvath Brightflame",color(r)).
printed("Khorvath Brightflame",keyword("partner")).
printed("Khorvath Brightflame",keyword("flying")).
printed("Khorvath Brightflame",keyword("haste")).
printed("Khorvath Brightflame",ability(("Khorvath Brightflame",1))).
ability(("Khorvath Brightflame",1),static).
unmodelled(("Khorvath Brightflame",1),keyword("flying"),filter(battlefield(everyone),subtype(creature,"Knight"))).
unmodelled(("Khorvath Brightflame",1),keyword("haste"),filter(battlefield(everyone),subtype(creature,"Knight"))).

card("Khorvath's Fury").
legal("Khorvath's Fury").
mana_value("Khorvath's Fury",5).
cost_symbol("Khorvath's Fury",1,r).
identity("Khorvath's Fury",r).
printed("Khorvath's Fury",type(sorcery)).
printed("Khorvath's Fury",color(r)).
printed("Khorvath's Fury",ability(("Khorvath's Fury",1))).
ability(("Khorvath's Fury",1),spell).
instruction(("Khorvath's Fury",1),1,game,might(cards)).
instruction(("Khorvath's Fury",1),1,self,might(damage)).
instruction(("Khorvath's Fury",1),1,game,might(life)).

