% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("He Who Hungers").
legal("He Who Hungers").
printed_size("He Who Hungers",3,2).
mana_value("He Who Hungers",5).
cost_symbol("He Who Hungers",1,b).
identity("He Who Hungers",b).
printed("He Who Hungers",supertype(legendary)).
printed("He Who Hungers",type(creature)).
printed("He Who Hungers",subtype(creature,"Spirit")).
printed("He Who Hungers",color(b)).
printed("He Who Hungers",keyword("flying")).
printed("He Who Hungers",keyword("soulshift")).
printed("He Who Hungers",ability(("He Who Hungers",1))).
ability(("He Who Hungers",1),activated).
targeted(("He Who Hungers",1)).
cost(("He Who Hungers",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Spirit")))).
target(("He Who Hungers",1),1,1,1,player(opponents)).
instruction(("He Who Hungers",1),1,game,might(cards)).
triggers(keyword("soulshift"),dies(filter(self,anything))).
instruction(keyword("soulshift"),1,game,might(cards)).

card("Head Banger").
printed("Head Banger",type(artifact)).
printed("Head Banger",subtype(artifact,"Contraption")).
printed("Head Banger",ability(("Head Banger",1))).
ability(("Head Banger",1),triggered).
targeted(("Head Banger",1)).

card("Head Games").
legal("Head Games").
mana_value("Head Games",5).
cost_symbol("Head Games",1,b).
cost_symbol("Head Games",2,b).
identity("Head Games",b).
printed("Head Games",type(sorcery)).
printed("Head Games",color(b)).
printed("Head Games",ability(("Head Games",1))).
ability(("Head Games",1),spell).
targeted(("Head Games",1)).
target(("Head Games",1),1,1,1,player(opponents)).
instruction(("Head Games",1),1,slot(1),might(presence)).
instruction(("Head Games",1),1,game,might(cards)).

card("Head of the Class").
printed_size("Head of the Class",2,2).
mana_value("Head of the Class",2).
cost_symbol("Head of the Class",1,w).
cost_symbol("Head of the Class",2,b).
identity("Head of the Class",w).
identity("Head of the Class",b).
printed("Head of the Class",type(creature)).
printed("Head of the Class",subtype(creature,"Kithkin")).
printed("Head of the Class",subtype(creature,"Cleric")).
printed("Head of the Class",color(w)).
printed("Head of the Class",color(b)).
printed("Head of the Class",ability(("Head of the Class",1))).
ability(("Head of the Class",1),static).
printed("Head of the Class",ability(("Head of the Class",2))).
ability(("Head of the Class",2),triggered).
lasting(("Head of the Class",2)).
unmodelled(("Head of the Class",2),size,filter(target,anything)).
may_trigger(("Head of the Class",2),cast(you,filter(self,anything))).
instruction(("Head of the Class",2),1,self,might(size)).

card("Head of the Homestead").
legal("Head of the Homestead").
printed_size("Head of the Homestead",3,2).
mana_value("Head of the Homestead",5).
cost_symbol("Head of the Homestead",1,g).
cost_symbol("Head of the Homestead",1,w).
cost_symbol("Head of the Homestead",2,g).
cost_symbol("Head of the Homestead",2,w).
identity("Head of the Homestead",w).
identity("Head of the Homestead",g).
printed("Head of the Homestead",type(creature)).
printed("Head of the Homestead",subtype(creature,"Rabbit")).
printed("Head of the Homestead",subtype(creature,"Citizen")).
printed("Head of the Homestead",color(w)).
printed("Head of the Homestead",color(g)).
printed("Head of the Homestead",ability(("Head of the Homestead",1))).
ability(("Head of the Homestead",1),triggered).
triggers(("Head of the Homestead",1),enters(filter(self,anything))).
instruction(("Head of the Homestead",1),1,game,might(newcomers)).

card("Head to Head").
mana_value("Head to Head",1).
cost_symbol("Head to Head",1,w).
identity("Head to Head",w).
printed("Head to Head",type(instant)).
printed("Head to Head",color(w)).
printed("Head to Head",ability(("Head to Head",1))).
ability(("Head to Head",1),spell).
targeted(("Head to Head",1)).
target(("Head to Head",1),1,1,1,roughly(card(unknown))).
instruction(("Head to Head",1),1,future,might(anything)).

card("Headhunter").
legal("Headhunter").
printed_size("Headhunter",1,1).
mana_value("Headhunter",2).
cost_symbol("Headhunter",1,b).
identity("Headhunter",b).
printed("Headhunter",type(creature)).
printed("Headhunter",subtype(creature,"Human")).
printed("Headhunter",subtype(creature,"Cleric")).
printed("Headhunter",color(b)).
printed("Headhunter",keyword("morph")).
printed("Headhunter",ability(("Headhunter",1))).
ability(("Headhunter",1),triggered).

card("Headless Horseman").
legal("Headless Horseman").
printed_size("Headless Horseman",2,2).
mana_value("Headless Horseman",3).
cost_symbol("Headless Horseman",1,b).
identity("Headless Horseman",b).
printed("Headless Horseman",type(creature)).
printed("Headless Horseman",subtype(creature,"Zombie")).
printed("Headless Horseman",subtype(creature,"Knight")).
printed("Headless Horseman",color(b)).

card("Headless Rider").
legal("Headless Rider").
printed_size("Headless Rider",3,1).
mana_value("Headless Rider",3).
cost_symbol("Headless Rider",1,b).
identity("Headless Rider",b).
printed("Headless Rider",type(creature)).
printed("Headless Rider",subtype(creature,"Zombie")).
printed("Headless Rider",color(b)).
printed("Headless Rider",ability(("Headless Rider",1))).
ability(("Headless Rider",1),triggered).
triggers(("Headless Rider",1),dies(filter(self,anything))).
triggers(("Headless Rider",1),dies(filter(except(except(battlefield(you),self),token),subtype(creature,"Zombie")))).
instruction(("Headless Rider",1),1,game,might(newcomers)).

card("Headless Skaab").
legal("Headless Skaab").
printed_size("Headless Skaab",3,6).
mana_value("Headless Skaab",3).
cost_symbol("Headless Skaab",1,u).
identity("Headless Skaab",u).
printed("Headless Skaab",type(creature)).
printed("Headless Skaab",subtype(creature,"Zombie")).
printed("Headless Skaab",subtype(creature,"Warrior")).
printed("Headless Skaab",color(u)).
printed("Headless Skaab",ability(("Headless Skaab",1))).
ability(("Headless Skaab",1),static).
on_casting(("Headless Skaab",1)).
cost(("Headless Skaab",1),give(exile,1,filter(graveyard(you),type(creature)))).
printed("Headless Skaab",ability(("Headless Skaab",2))).
ability(("Headless Skaab",2),static).
on_entering(("Headless Skaab",2)).
instruction(("Headless Skaab",2),1,self,tap).

card("Headless Specter").
legal("Headless Specter").
printed_size("Headless Specter",2,2).
mana_value("Headless Specter",3).
cost_symbol("Headless Specter",1,b).
cost_symbol("Headless Specter",2,b).
identity("Headless Specter",b).
printed("Headless Specter",type(creature)).
printed("Headless Specter",subtype(creature,"Specter")).
printed("Headless Specter",color(b)).
printed("Headless Specter",keyword("flying")).
printed("Headless Specter",ability(("Headless Specter",1))).
ability(("Headless Specter",1),triggered).

card("Headliner Scarlett").
legal("Headliner Scarlett").
printed_size("Headliner Scarlett",3,3).
mana_value("Headliner Scarlett",4).
cost_symbol("Headliner Scarlett",1,r).
identity("Headliner Scarlett",r).
printed("Headliner Scarlett",supertype(legendary)).
printed("Headliner Scarlett",type(creature)).
printed("Headliner Scarlett",subtype(creature,"Human")).
printed("Headliner Scarlett",subtype(creature,"Warlock")).
printed("Headliner Scarlett",color(r)).
printed("Headliner Scarlett",keyword("haste")).
printed("Headliner Scarlett",ability(("Headliner Scarlett",1))).
ability(("Headliner Scarlett",1),triggered).
targeted(("Headliner Scarlett",1)).
triggers(("Headliner Scarlett",1),enters(filter(self,anything))).
target(("Headliner Scarlett",1),1,1,1,unknown).
printed("Headliner Scarlett",ability(("Headliner Scarlett",2))).
ability(("Headliner Scarlett",2),triggered).
may_trigger(("Headliner Scarlett",2),turn_begins(you)).
instruction(("Headliner Scarlett",2),1,game,might(cards)).

card("Headlong Rush").
legal("Headlong Rush").
mana_value("Headlong Rush",2).
cost_symbol("Headlong Rush",1,r).
identity("Headlong Rush",r).
printed("Headlong Rush",type(instant)).
printed("Headlong Rush",color(r)).
printed("Headlong Rush",ability(("Headlong Rush",1))).
ability(("Headlong Rush",1),spell).
lasting(("Headlong Rush",1)).
continuous(("Headlong Rush",1),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Headlong Rush",1),1,add(keyword("first strike"))).
instruction(("Headlong Rush",1),1,each(filter(only(battlefield(everyone),attacking),type(creature))),grant("first strike")).

card("Headsplitter").
legal("Headsplitter").
mana_value("Headsplitter",2).
cost_symbol("Headsplitter",1,r).
identity("Headsplitter",r).
printed("Headsplitter",type(artifact)).
printed("Headsplitter",subtype(artifact,"Equipment")).
printed("Headsplitter",color(r)).
printed("Headsplitter",keyword("equip")).
printed("Headsplitter",ability(("Headsplitter",1))).
ability(("Headsplitter",1),triggered).
triggers(("Headsplitter",1),enters(filter(self,anything))).
instruction(("Headsplitter",1),1,game,might(newcomers)).
instruction(("Headsplitter",1),1,all,might(traits)).
instruction(("Headsplitter",1),1,all,might(size)).
instruction(("Headsplitter",1),1,all,might(presence)).
printed("Headsplitter",ability(("Headsplitter",2))).
ability(("Headsplitter",2),static).
continuous(("Headsplitter",2),1,filter(attached,anything),always).
change(("Headsplitter",2),1,boost(1,0)).
printed("Headsplitter",ability(("Headsplitter",3))).
ability(("Headsplitter",3),activated).
targeted(("Headsplitter",3)).
target(("Headsplitter",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Headsplitter",3),1,slot(1),attach).

card("Headstone").
legal("Headstone").
mana_value("Headstone",2).
cost_symbol("Headstone",1,b).
identity("Headstone",b).
printed("Headstone",type(instant)).
printed("Headstone",color(b)).
printed("Headstone",ability(("Headstone",1))).
ability(("Headstone",1),spell).
targeted(("Headstone",1)).
target(("Headstone",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Headstone",1),1,slot(1),move(exile)).
instruction(("Headstone",1),2,game,might(cards)).

card("Headstrong Brute").
legal("Headstrong Brute").
printed_size("Headstrong Brute",3,3).
mana_value("Headstrong Brute",3).
cost_symbol("Headstrong Brute",1,r).
identity("Headstrong Brute",r).
printed("Headstrong Brute",type(creature)).
printed("Headstrong Brute",subtype(creature,"Orc")).
printed("Headstrong Brute",subtype(creature,"Pirate")).
printed("Headstrong Brute",color(r)).
printed("Headstrong Brute",ability(("Headstrong Brute",1))).
ability(("Headstrong Brute",1),static).
printed("Headstrong Brute",ability(("Headstrong Brute",2))).
ability(("Headstrong Brute",2),static).
continuous(("Headstrong Brute",2),1,filter(self,anything),exists(filter(except(battlefield(you),self),subtype(creature,"Pirate")))).
change(("Headstrong Brute",2),1,add(keyword("menace"))).

card("Headwater Sentries").
legal("Headwater Sentries").
printed_size("Headwater Sentries",2,5).
mana_value("Headwater Sentries",4).
cost_symbol("Headwater Sentries",1,u).
identity("Headwater Sentries",u).
printed("Headwater Sentries",type(creature)).
printed("Headwater Sentries",subtype(creature,"Merfolk")).
printed("Headwater Sentries",subtype(creature,"Warrior")).
printed("Headwater Sentries",color(u)).

card("Heal").
legal("Heal").
mana_value("Heal",1).
cost_symbol("Heal",1,w).
identity("Heal",w).
printed("Heal",type(instant)).
printed("Heal",color(w)).
printed("Heal",ability(("Heal",1))).
ability(("Heal",1),spell).
targeted(("Heal",1)).
target(("Heal",1),1,1,1,any).
instruction(("Heal",1),1,future,might(shield)).
instruction(("Heal",1),1,game,might(cards)).

card("Heal the Scars").
legal("Heal the Scars").
mana_value("Heal the Scars",4).
cost_symbol("Heal the Scars",1,g).
identity("Heal the Scars",g).
printed("Heal the Scars",type(instant)).
printed("Heal the Scars",color(g)).
printed("Heal the Scars",ability(("Heal the Scars",1))).
ability(("Heal the Scars",1),spell).
targeted(("Heal the Scars",1)).
target(("Heal the Scars",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Heal the Scars",1),1,slot(1),might(shield)).
instruction(("Heal the Scars",1),1,game,might(life)).

card("Healer of the Glade").
legal("Healer of the Glade").
printed_size("Healer of the Glade",1,2).
mana_value("Healer of the Glade",1).
cost_symbol("Healer of the Glade",1,g).
identity("Healer of the Glade",g).
printed("Healer of the Glade",type(creature)).
printed("Healer of the Glade",subtype(creature,"Elemental")).
printed("Healer of the Glade",color(g)).
printed("Healer of the Glade",ability(("Healer of the Glade",1))).
ability(("Healer of the Glade",1),triggered).
triggers(("Healer of the Glade",1),enters(filter(self,anything))).
instruction(("Healer of the Glade",1),1,players(you),gain_life(3)).

card("Healer of the Pride").
legal("Healer of the Pride").
printed_size("Healer of the Pride",2,3).
mana_value("Healer of the Pride",4).
cost_symbol("Healer of the Pride",1,w).
identity("Healer of the Pride",w).
printed("Healer of the Pride",type(creature)).
printed("Healer of the Pride",subtype(creature,"Cat")).
printed("Healer of the Pride",subtype(creature,"Cleric")).
printed("Healer of the Pride",color(w)).
printed("Healer of the Pride",ability(("Healer of the Pride",1))).
ability(("Healer of the Pride",1),triggered).
triggers(("Healer of the Pride",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Healer of the Pride",1),1,players(you),gain_life(2)).

card("Healer's Flock").
legal("Healer's Flock").
printed_size("Healer's Flock",3,3).
mana_value("Healer's Flock",3).
cost_symbol("Healer's Flock",1,w).
cost_symbol("Healer's Flock",2,w).
cost_symbol("Healer's Flock",3,w).
identity("Healer's Flock",w).
printed("Healer's Flock",type(creature)).
printed("Healer's Flock",subtype(creature,"Bird")).
printed("Healer's Flock",color(w)).
printed("Healer's Flock",keyword("flying")).
printed("Healer's Flock",keyword("lifelink")).

card("Healer's Hawk").
legal("Healer's Hawk").
printed_size("Healer's Hawk",1,1).
mana_value("Healer's Hawk",1).
cost_symbol("Healer's Hawk",1,w).
identity("Healer's Hawk",w).
printed("Healer's Hawk",type(creature)).
printed("Healer's Hawk",subtype(creature,"Bird")).
printed("Healer's Hawk",color(w)).
printed("Healer's Hawk",keyword("flying")).
printed("Healer's Hawk",keyword("lifelink")).

card("Healer's Headdress").
legal("Healer's Headdress").
mana_value("Healer's Headdress",2).
identity("Healer's Headdress",w).
printed("Healer's Headdress",type(artifact)).
printed("Healer's Headdress",subtype(artifact,"Equipment")).
printed("Healer's Headdress",keyword("equip")).
printed("Healer's Headdress",ability(("Healer's Headdress",1))).
ability(("Healer's Headdress",1),static).
ability(("Healer's Headdress",4),activated).
tap_cost(("Healer's Headdress",4)).
targeted(("Healer's Headdress",4)).
target(("Healer's Headdress",4),1,1,1,any).
instruction(("Healer's Headdress",4),1,future,might(shield)).
continuous(("Healer's Headdress",1),1,filter(attached,anything),always).
change(("Healer's Headdress",1),1,boost(0,2)).
change(("Healer's Headdress",1),1,add(ability(("Healer's Headdress",4)))).
printed("Healer's Headdress",ability(("Healer's Headdress",2))).
ability(("Healer's Headdress",2),activated).
targeted(("Healer's Headdress",2)).
target(("Healer's Headdress",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Healer's Headdress",2),1,slot(1),attach).
printed("Healer's Headdress",ability(("Healer's Headdress",3))).
ability(("Healer's Headdress",3),activated).
targeted(("Healer's Headdress",3)).
target(("Healer's Headdress",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Healer's Headdress",3),1,slot(1),attach).

card("Healing Grace").
legal("Healing Grace").
mana_value("Healing Grace",1).
cost_symbol("Healing Grace",1,w).
identity("Healing Grace",w).
printed("Healing Grace",type(instant)).
printed("Healing Grace",color(w)).
printed("Healing Grace",ability(("Healing Grace",1))).
ability(("Healing Grace",1),spell).
targeted(("Healing Grace",1)).
target(("Healing Grace",1),1,1,1,any).
instruction(("Healing Grace",1),1,future,might(shield)).
instruction(("Healing Grace",1),2,players(you),gain_life(3)).

card("Healing Hands").
legal("Healing Hands").
mana_value("Healing Hands",3).
cost_symbol("Healing Hands",1,w).
identity("Healing Hands",w).
printed("Healing Hands",type(sorcery)).
printed("Healing Hands",color(w)).
printed("Healing Hands",ability(("Healing Hands",1))).
ability(("Healing Hands",1),spell).
targeted(("Healing Hands",1)).
target(("Healing Hands",1),1,1,1,player(everyone)).
instruction(("Healing Hands",1),1,slot(1),gain_life(4)).
instruction(("Healing Hands",1),2,game,draw).

card("Healing Leaves").
legal("Healing Leaves").
mana_value("Healing Leaves",1).
cost_symbol("Healing Leaves",1,g).
identity("Healing Leaves",g).
printed("Healing Leaves",type(instant)).
printed("Healing Leaves",color(g)).
printed("Healing Leaves",ability(("Healing Leaves",1))).
ability(("Healing Leaves",1),spell).
targeted(("Healing Leaves",1)).
mode_target(("Healing Leaves",1),1,player(everyone)).
mode_target(("Healing Leaves",1),2,any).
target(("Healing Leaves",1),1,1,1,player(everyone)).
target(("Healing Leaves",1),1,1,1,any).
target_limit(("Healing Leaves",1),1,modal).
instruction(("Healing Leaves",1),1,game,might(life)).
instruction(("Healing Leaves",1),1,future,might(shield)).

card("Healing Salve").
legal("Healing Salve").
mana_value("Healing Salve",1).
cost_symbol("Healing Salve",1,w).
identity("Healing Salve",w).
printed("Healing Salve",type(instant)).
printed("Healing Salve",color(w)).
printed("Healing Salve",ability(("Healing Salve",1))).
ability(("Healing Salve",1),spell).
targeted(("Healing Salve",1)).
mode_target(("Healing Salve",1),1,player(everyone)).
mode_target(("Healing Salve",1),2,any).
target(("Healing Salve",1),1,1,1,player(everyone)).
target(("Healing Salve",1),1,1,1,any).
target_limit(("Healing Salve",1),1,modal).
instruction(("Healing Salve",1),1,game,might(life)).
instruction(("Healing Salve",1),1,future,might(shield)).

card("Healing Technique").
legal("Healing Technique").
mana_value("Healing Technique",4).
cost_symbol("Healing Technique",1,g).
identity("Healing Technique",g).
printed("Healing Technique",type(sorcery)).
printed("Healing Technique",color(g)).
printed("Healing Technique",keyword("demonstrate")).
printed("Healing Technique",ability(("Healing Technique",1))).
ability(("Healing Technique",1),spell).
targeted(("Healing Technique",1)).
target(("Healing Technique",1),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Healing Technique",1),1,slot(1),might(presence)).
instruction(("Healing Technique",1),1,game,might(cards)).
instruction(("Healing Technique",1),1,game,might(life)).
instruction(("Healing Technique",1),2,self,move(exile)).
may_trigger(keyword("demonstrate"),cast_itself).
instruction(keyword("demonstrate"),1,future,might(anything)).

card("Heap Doll").
legal("Heap Doll").
printed_size("Heap Doll",1,1).
mana_value("Heap Doll",1).
printed("Heap Doll",type(artifact)).
printed("Heap Doll",type(creature)).
printed("Heap Doll",subtype(creature,"Scarecrow")).
printed("Heap Doll",ability(("Heap Doll",1))).
ability(("Heap Doll",1),activated).
targeted(("Heap Doll",1)).
cost(("Heap Doll",1),give(sacrifice,1,filter(self,anything))).
target(("Heap Doll",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Heap Doll",1),1,slot(1),move(exile)).

card("Heap Gate").
legal("Heap Gate").
printed("Heap Gate",type(land)).
printed("Heap Gate",subtype(land,"Gate")).
printed("Heap Gate",ability(("Heap Gate",1))).
ability(("Heap Gate",1),activated).
tap_cost(("Heap Gate",1)).
adds(("Heap Gate",1),mana(c,1)).
instruction(("Heap Gate",1),1,game,might(mana)).
printed("Heap Gate",ability(("Heap Gate",2))).
ability(("Heap Gate",2),activated).
tap_cost(("Heap Gate",2)).
adds(("Heap Gate",2),mana(any_color,1)).
instruction(("Heap Gate",2),1,game,might(mana)).
printed("Heap Gate",ability(("Heap Gate",3))).
ability(("Heap Gate",3),activated).
tap_cost(("Heap Gate",3)).
cost(("Heap Gate",3),give(tap,1,filter(battlefield(you),subtype(land,"Gate")))).
instruction(("Heap Gate",3),1,game,might(newcomers)).

card("Heaped Harvest").
legal("Heaped Harvest").
mana_value("Heaped Harvest",3).
cost_symbol("Heaped Harvest",1,g).
identity("Heaped Harvest",g).
printed("Heaped Harvest",type(artifact)).
printed("Heaped Harvest",subtype(artifact,"Food")).
printed("Heaped Harvest",color(g)).
printed("Heaped Harvest",ability(("Heaped Harvest",1))).
ability(("Heaped Harvest",1),triggered).
triggers(("Heaped Harvest",1),enters(filter(self,anything))).
may_trigger(("Heaped Harvest",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Heaped Harvest",1),1,game,might(newcomers)).
instruction(("Heaped Harvest",1),1,game,might(cards)).
printed("Heaped Harvest",ability(("Heaped Harvest",2))).
ability(("Heaped Harvest",2),activated).
tap_cost(("Heaped Harvest",2)).
cost(("Heaped Harvest",2),give(sacrifice,1,filter(self,anything))).
instruction(("Heaped Harvest",2),1,players(you),gain_life(3)).

card("Heart of a Duelist").
mana_value("Heart of a Duelist",2).
cost_symbol("Heart of a Duelist",1,u).
identity("Heart of a Duelist",u).
printed("Heart of a Duelist",type(enchantment)).
printed("Heart of a Duelist",color(u)).
printed("Heart of a Duelist",ability(("Heart of a Duelist",1))).
ability(("Heart of a Duelist",1),static).
printed("Heart of a Duelist",ability(("Heart of a Duelist",2))).
ability(("Heart of a Duelist",2),triggered).
may_trigger(("Heart of a Duelist",2),enters(filter(self,anything))).
instruction(("Heart of a Duelist",2),1,game,draw).

card("Heart of Bogardan").
legal("Heart of Bogardan").
mana_value("Heart of Bogardan",4).
cost_symbol("Heart of Bogardan",1,r).
cost_symbol("Heart of Bogardan",2,r).
identity("Heart of Bogardan",r).
printed("Heart of Bogardan",type(enchantment)).
printed("Heart of Bogardan",color(r)).
printed("Heart of Bogardan",keyword("cumulative upkeep")).
printed("Heart of Bogardan",ability(("Heart of Bogardan",1))).
ability(("Heart of Bogardan",1),triggered).
targeted(("Heart of Bogardan",1)).
may_trigger(("Heart of Bogardan",1),state(unknown)).
target(("Heart of Bogardan",1),1,1,1,player(everyone)).
target(("Heart of Bogardan",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Heart of Bogardan",1),1,all,might(damage)).
instruction(("Heart of Bogardan",1),1,game,might(life)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Heart of Kiran").
legal("Heart of Kiran").
printed_size("Heart of Kiran",4,4).
mana_value("Heart of Kiran",2).
printed("Heart of Kiran",supertype(legendary)).
printed("Heart of Kiran",type(artifact)).
printed("Heart of Kiran",subtype(artifact,"Vehicle")).
printed("Heart of Kiran",keyword("flying")).
printed("Heart of Kiran",keyword("vigilance")).
printed("Heart of Kiran",keyword("crew")).
printed("Heart of Kiran",ability(("Heart of Kiran",1))).
ability(("Heart of Kiran",1),activated).
lasting(("Heart of Kiran",1)).
on_source(("Heart of Kiran",1)).
continuous(("Heart of Kiran",1),1,filter(target,anything),always).
change(("Heart of Kiran",1),1,add(type(artifact))).
change(("Heart of Kiran",1),1,add(type(creature))).
cost(("Heart of Kiran",1),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Heart of Kiran",1),1,self,begin(turn)).
instruction(("Heart of Kiran",1),1,self,otherwise(brief(traits))).
instruction(("Heart of Kiran",1),1,self,otherwise(brief(size))).
instruction(("Heart of Kiran",1),1,self,otherwise(presence)).
instruction(("Heart of Kiran",1),1,self,otherwise(counters)).
printed("Heart of Kiran",ability(("Heart of Kiran",2))).
ability(("Heart of Kiran",2),static).
governs(("Heart of Kiran",2),unread(permitting),all,always).

card("Heart of Light").
legal("Heart of Light").
mana_value("Heart of Light",3).
cost_symbol("Heart of Light",1,w).
identity("Heart of Light",w).
printed("Heart of Light",type(enchantment)).
printed("Heart of Light",subtype(enchantment,"Aura")).
printed("Heart of Light",color(w)).
printed("Heart of Light",keyword("enchant")).
printed("Heart of Light",ability(("Heart of Light",1))).
ability(("Heart of Light",1),static).
enchants(("Heart of Light",1)).
target(("Heart of Light",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Heart of Light",ability(("Heart of Light",2))).
ability(("Heart of Light",2),static).
governs(("Heart of Light",2),unread(damage),filter(attached,anything),always).

card("Heart of Ramos").
legal("Heart of Ramos").
mana_value("Heart of Ramos",3).
identity("Heart of Ramos",r).
printed("Heart of Ramos",type(artifact)).
printed("Heart of Ramos",ability(("Heart of Ramos",1))).
ability(("Heart of Ramos",1),activated).
tap_cost(("Heart of Ramos",1)).
adds(("Heart of Ramos",1),mana(r,1)).
instruction(("Heart of Ramos",1),1,game,might(mana)).
printed("Heart of Ramos",ability(("Heart of Ramos",2))).
ability(("Heart of Ramos",2),activated).
adds(("Heart of Ramos",2),mana(r,1)).
sacrifices_source(("Heart of Ramos",2)).
cost(("Heart of Ramos",2),give(sacrifice,1,filter(self,anything))).
instruction(("Heart of Ramos",2),1,game,might(mana)).

card("Heart of Yavimaya").
legal("Heart of Yavimaya").
identity("Heart of Yavimaya",g).
printed("Heart of Yavimaya",type(land)).
printed("Heart of Yavimaya",ability(("Heart of Yavimaya",1))).
ability(("Heart of Yavimaya",1),static).
on_entering(("Heart of Yavimaya",1)).
instruction(("Heart of Yavimaya",1),1,self,might(presence)).
instruction(("Heart of Yavimaya",1),1,all,might(presence)).
instruction(("Heart of Yavimaya",1),1,game,might(cards)).
guard(("Heart of Yavimaya",1),1,only_if(unknown)).
guard(("Heart of Yavimaya",1),2,only_if(unknown)).
instruction(("Heart of Yavimaya",1),3,self,might(presence)).
guard(("Heart of Yavimaya",1),3,only_if(unknown)).
printed("Heart of Yavimaya",ability(("Heart of Yavimaya",2))).
ability(("Heart of Yavimaya",2),activated).
tap_cost(("Heart of Yavimaya",2)).
adds(("Heart of Yavimaya",2),mana(g,1)).
instruction(("Heart of Yavimaya",2),1,game,might(mana)).
printed("Heart of Yavimaya",ability(("Heart of Yavimaya",3))).
ability(("Heart of Yavimaya",3),activated).
tap_cost(("Heart of Yavimaya",3)).
targeted(("Heart of Yavimaya",3)).
lasting(("Heart of Yavimaya",3)).
continuous(("Heart of Yavimaya",3),1,filter(target,anything),always).
change(("Heart of Yavimaya",3),1,boost(1,1)).
target(("Heart of Yavimaya",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Heart of Yavimaya",3),1,slot(1),boost(1,1)).

card("Heart-Piercer Bow").
legal("Heart-Piercer Bow").
mana_value("Heart-Piercer Bow",2).
printed("Heart-Piercer Bow",type(artifact)).
printed("Heart-Piercer Bow",subtype(artifact,"Equipment")).
printed("Heart-Piercer Bow",keyword("equip")).
printed("Heart-Piercer Bow",ability(("Heart-Piercer Bow",1))).
ability(("Heart-Piercer Bow",1),triggered).
targeted(("Heart-Piercer Bow",1)).
printed("Heart-Piercer Bow",ability(("Heart-Piercer Bow",2))).
ability(("Heart-Piercer Bow",2),activated).
targeted(("Heart-Piercer Bow",2)).
target(("Heart-Piercer Bow",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Heart-Piercer Bow",2),1,slot(1),attach).

card("Heart-Piercer Manticore").
legal("Heart-Piercer Manticore").
printed_size("Heart-Piercer Manticore",4,3).
mana_value("Heart-Piercer Manticore",4).
cost_symbol("Heart-Piercer Manticore",1,r).
cost_symbol("Heart-Piercer Manticore",2,r).
identity("Heart-Piercer Manticore",r).
printed("Heart-Piercer Manticore",type(creature)).
printed("Heart-Piercer Manticore",subtype(creature,"Manticore")).
printed("Heart-Piercer Manticore",color(r)).
printed("Heart-Piercer Manticore",keyword("embalm")).
printed("Heart-Piercer Manticore",ability(("Heart-Piercer Manticore",1))).
ability(("Heart-Piercer Manticore",1),triggered).
triggers(("Heart-Piercer Manticore",1),enters(filter(self,anything))).
instruction(("Heart-Piercer Manticore",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Heart-Piercer Manticore",1),1,game,might(cards)).
instruction(("Heart-Piercer Manticore",1),1,all,might(damage)).
instruction(("Heart-Piercer Manticore",1),1,game,might(life)).

card("Heart-Piercer Manticore Token").
true_name("Heart-Piercer Manticore Token","Heart-Piercer Manticore").
token_card("Heart-Piercer Manticore Token").
printed_size("Heart-Piercer Manticore Token",4,3).
printed("Heart-Piercer Manticore Token",type(creature)).
printed("Heart-Piercer Manticore Token",subtype(creature,"Zombie")).
printed("Heart-Piercer Manticore Token",subtype(creature,"Manticore")).
printed("Heart-Piercer Manticore Token",color(w)).
printed("Heart-Piercer Manticore Token",ability(("Heart-Piercer Manticore Token",1))).
ability(("Heart-Piercer Manticore Token",1),triggered).
may_trigger(("Heart-Piercer Manticore Token",1),enters(filter(self,anything))).
instruction(("Heart-Piercer Manticore Token",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Heart-Piercer Manticore Token",1),1,game,might(cards)).
instruction(("Heart-Piercer Manticore Token",1),1,all,might(damage)).
instruction(("Heart-Piercer Manticore Token",1),1,game,might(life)).

card("Heart-Shaped Herb").
mana_value("Heart-Shaped Herb",4).
printed("Heart-Shaped Herb",type(artifact)).
printed("Heart-Shaped Herb",ability(("Heart-Shaped Herb",1))).
ability(("Heart-Shaped Herb",1),static).
governs(("Heart-Shaped Herb",1),unread(damage),all,always).
printed("Heart-Shaped Herb",ability(("Heart-Shaped Herb",2))).
ability(("Heart-Shaped Herb",2),activated).
tap_cost(("Heart-Shaped Herb",2)).
cost(("Heart-Shaped Herb",2),give(sacrifice,1,filter(self,anything))).
instruction(("Heart-Shaped Herb",2),1,future,might(anything)).

card("Heart Sliver").
legal("Heart Sliver").
printed_size("Heart Sliver",1,1).
mana_value("Heart Sliver",2).
cost_symbol("Heart Sliver",1,r).
identity("Heart Sliver",r).
printed("Heart Sliver",type(creature)).
printed("Heart Sliver",subtype(creature,"Sliver")).
printed("Heart Sliver",color(r)).
printed("Heart Sliver",ability(("Heart Sliver",1))).
ability(("Heart Sliver",1),static).
continuous(("Heart Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Heart Sliver",1),1,add(keyword("haste"))).

card("Heart Warden").
legal("Heart Warden").
printed_size("Heart Warden",1,1).
mana_value("Heart Warden",2).
cost_symbol("Heart Warden",1,g).
identity("Heart Warden",g).
printed("Heart Warden",type(creature)).
printed("Heart Warden",subtype(creature,"Elf")).
printed("Heart Warden",subtype(creature,"Druid")).
printed("Heart Warden",color(g)).
printed("Heart Warden",ability(("Heart Warden",1))).
ability(("Heart Warden",1),activated).
tap_cost(("Heart Warden",1)).
adds(("Heart Warden",1),mana(g,1)).
instruction(("Heart Warden",1),1,game,might(mana)).
printed("Heart Warden",ability(("Heart Warden",2))).
ability(("Heart Warden",2),activated).
cost(("Heart Warden",2),give(sacrifice,1,filter(self,anything))).
instruction(("Heart Warden",2),1,game,draw).

card("Heart Wolf").
legal("Heart Wolf").
printed_size("Heart Wolf",2,2).
mana_value("Heart Wolf",4).
cost_symbol("Heart Wolf",1,r).
identity("Heart Wolf",r).
printed("Heart Wolf",type(creature)).
printed("Heart Wolf",subtype(creature,"Wolf")).
printed("Heart Wolf",color(r)).
printed("Heart Wolf",keyword("first strike")).
printed("Heart Wolf",ability(("Heart Wolf",1))).
ability(("Heart Wolf",1),activated).
tap_cost(("Heart Wolf",1)).
targeted(("Heart Wolf",1)).
lasting(("Heart Wolf",1)).
continuous(("Heart Wolf",1),1,filter(target,anything),always).
change(("Heart Wolf",1),1,boost(2,0)).
change(("Heart Wolf",1),1,add(keyword("first strike"))).
target(("Heart Wolf",1),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Dwarf"),type(creature))))).
instruction(("Heart Wolf",1),1,slot(1),boost(2,0)).
instruction(("Heart Wolf",1),1,slot(1),grant("first strike")).
instruction(("Heart Wolf",1),2,future,might(presence)).
instruction(("Heart Wolf",1),2,game,might(cards)).

card("Heartbeat of Spring").
legal("Heartbeat of Spring").
mana_value("Heartbeat of Spring",3).
cost_symbol("Heartbeat of Spring",1,g).
identity("Heartbeat of Spring",g).
printed("Heartbeat of Spring",type(enchantment)).
printed("Heartbeat of Spring",color(g)).
printed("Heartbeat of Spring",ability(("Heartbeat of Spring",1))).
ability(("Heartbeat of Spring",1),triggered).
adds(("Heartbeat of Spring",1),mana(produced,1)).
tap_trigger(("Heartbeat of Spring",1),filter(battlefield(everyone),type(land)),always,tapped).
may_trigger(("Heartbeat of Spring",1),mana).
instruction(("Heartbeat of Spring",1),1,game,might(mana)).
receiver(("Heartbeat of Spring",1),tapper).
unread_trigger(("Heartbeat of Spring",1),filter(battlefield(everyone),anything),mana).

card("Heartfire").
legal("Heartfire").
mana_value("Heartfire",2).
cost_symbol("Heartfire",1,r).
identity("Heartfire",r).
printed("Heartfire",type(instant)).
printed("Heartfire",color(r)).
printed("Heartfire",ability(("Heartfire",1))).
ability(("Heartfire",1),spell).
targeted(("Heartfire",1)).
on_casting(("Heartfire",1)).
cost(("Heartfire",1),give(sacrifice,1,filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target(("Heartfire",1),1,1,1,any).
instruction(("Heartfire",1),1,slot(1),damage(4)).

card("Heartfire Hero").
legal("Heartfire Hero").
printed_size("Heartfire Hero",1,1).
mana_value("Heartfire Hero",1).
cost_symbol("Heartfire Hero",1,r).
identity("Heartfire Hero",r).
printed("Heartfire Hero",type(creature)).
printed("Heartfire Hero",subtype(creature,"Mouse")).
printed("Heartfire Hero",subtype(creature,"Soldier")).
printed("Heartfire Hero",color(r)).
printed("Heartfire Hero",ability(("Heartfire Hero",1))).
ability(("Heartfire Hero",1),triggered).
may_trigger(("Heartfire Hero",1),targeted(filter(self,anything),everyone)).
instruction(("Heartfire Hero",1),1,self,put("+1/+1",1)).
printed("Heartfire Hero",ability(("Heartfire Hero",2))).
ability(("Heartfire Hero",2),triggered).
triggers(("Heartfire Hero",2),dies(filter(self,anything))).
instruction(("Heartfire Hero",2),1,self,might(damage)).
instruction(("Heartfire Hero",2),1,game,might(life)).

card("Heartfire Immolator").
legal("Heartfire Immolator").
printed_size("Heartfire Immolator",2,2).
mana_value("Heartfire Immolator",2).
cost_symbol("Heartfire Immolator",1,r).
identity("Heartfire Immolator",r).
printed("Heartfire Immolator",type(creature)).
printed("Heartfire Immolator",subtype(creature,"Human")).
printed("Heartfire Immolator",subtype(creature,"Wizard")).
printed("Heartfire Immolator",color(r)).
printed("Heartfire Immolator",keyword("prowess")).
printed("Heartfire Immolator",ability(("Heartfire Immolator",1))).
ability(("Heartfire Immolator",1),activated).
targeted(("Heartfire Immolator",1)).
cost(("Heartfire Immolator",1),give(sacrifice,1,filter(self,anything))).
target(("Heartfire Immolator",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Heartfire Immolator",1),1,slot(1),might(damage)).
instruction(("Heartfire Immolator",1),1,game,might(life)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Heartflame Duelist").
legal("Heartflame Duelist").
printed_size("Heartflame Duelist",3,1).
mana_value("Heartflame Duelist",2).
cost_symbol("Heartflame Duelist",1,w).
identity("Heartflame Duelist",w).
identity("Heartflame Duelist",r).
printed("Heartflame Duelist",type(creature)).
printed("Heartflame Duelist",subtype(creature,"Human")).
printed("Heartflame Duelist",subtype(creature,"Knight")).
printed("Heartflame Duelist",color(w)).
printed("Heartflame Duelist",ability(("Heartflame Duelist",1))).
ability(("Heartflame Duelist",1),static).
face_of("Heartflame Duelist","Heartflame Duelist // Heartflame Slash",1).

card("Heartflame Slash").
legal("Heartflame Slash").
mana_value("Heartflame Slash",3).
cost_symbol("Heartflame Slash",1,r).
identity("Heartflame Slash",w).
identity("Heartflame Slash",r).
printed("Heartflame Slash",type(instant)).
printed("Heartflame Slash",subtype(instant,"Adventure")).
printed("Heartflame Slash",color(r)).
printed("Heartflame Slash",ability(("Heartflame Slash",1))).
ability(("Heartflame Slash",1),spell).
targeted(("Heartflame Slash",1)).
target(("Heartflame Slash",1),1,1,1,any).
instruction(("Heartflame Slash",1),1,slot(1),damage(3)).
face_of("Heartflame Slash","Heartflame Duelist // Heartflame Slash",2).

card("Hearth Charm").
legal("Hearth Charm").
mana_value("Hearth Charm",1).
cost_symbol("Hearth Charm",1,r).
identity("Hearth Charm",r).
printed("Hearth Charm",type(instant)).
printed("Hearth Charm",color(r)).
printed("Hearth Charm",ability(("Hearth Charm",1))).
ability(("Hearth Charm",1),spell).
targeted(("Hearth Charm",1)).
lasting(("Hearth Charm",1)).
continuous(("Hearth Charm",1),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Hearth Charm",1),1,boost(1,0)).
mode_target(("Hearth Charm",1),1,permanent(filter(battlefield(everyone),both(type(artifact),type(creature))))).
mode_target(("Hearth Charm",1),2,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).
target(("Hearth Charm",1),1,0,1,permanent(filter(battlefield(everyone),both(type(artifact),type(creature))))).
target(("Hearth Charm",1),1,0,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).
target_limit(("Hearth Charm",1),1,modal).
instruction(("Hearth Charm",1),1,slot(1),might(presence)).
instruction(("Hearth Charm",1),1,game,might(cards)).
instruction(("Hearth Charm",1),1,all,might(brief(size))).

card("Hearth Elemental").
legal("Hearth Elemental").
printed_size("Hearth Elemental",4,5).
mana_value("Hearth Elemental",6).
cost_symbol("Hearth Elemental",1,r).
identity("Hearth Elemental",r).
printed("Hearth Elemental",type(creature)).
printed("Hearth Elemental",subtype(creature,"Elemental")).
printed("Hearth Elemental",color(r)).
printed("Hearth Elemental",ability(("Hearth Elemental",1))).
ability(("Hearth Elemental",1),static).
face_of("Hearth Elemental","Hearth Elemental // Stoke Genius",1).

card("Hearth Kami").
legal("Hearth Kami").
printed_size("Hearth Kami",2,1).
mana_value("Hearth Kami",2).
cost_symbol("Hearth Kami",1,r).
identity("Hearth Kami",r).
printed("Hearth Kami",type(creature)).
printed("Hearth Kami",subtype(creature,"Spirit")).
printed("Hearth Kami",color(r)).
printed("Hearth Kami",ability(("Hearth Kami",1))).
ability(("Hearth Kami",1),activated).
targeted(("Hearth Kami",1)).
cost(("Hearth Kami",1),x).
cost(("Hearth Kami",1),give(sacrifice,1,filter(self,anything))).
target(("Hearth Kami",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(artifact))))).
instruction(("Hearth Kami",1),1,slot(1),move(destroy)).

card("Hearthborn Battler").
legal("Hearthborn Battler").
printed_size("Hearthborn Battler",2,3).
mana_value("Hearthborn Battler",3).
cost_symbol("Hearthborn Battler",1,r).
identity("Hearthborn Battler",r).
printed("Hearthborn Battler",type(creature)).
printed("Hearthborn Battler",subtype(creature,"Lizard")).
printed("Hearthborn Battler",subtype(creature,"Warlock")).
printed("Hearthborn Battler",color(r)).
printed("Hearthborn Battler",keyword("haste")).
printed("Hearthborn Battler",ability(("Hearthborn Battler",1))).
ability(("Hearthborn Battler",1),triggered).
targeted(("Hearthborn Battler",1)).
may_trigger(("Hearthborn Battler",1),cast(everyone,filter(self,anything))).
target(("Hearthborn Battler",1),1,1,1,player(opponents)).
instruction(("Hearthborn Battler",1),1,slot(1),damage(2)).

card("Hearthcage Giant").
legal("Hearthcage Giant").
printed_size("Hearthcage Giant",5,5).
mana_value("Hearthcage Giant",8).
cost_symbol("Hearthcage Giant",1,r).
cost_symbol("Hearthcage Giant",2,r).
identity("Hearthcage Giant",r).
printed("Hearthcage Giant",type(creature)).
printed("Hearthcage Giant",subtype(creature,"Giant")).
printed("Hearthcage Giant",subtype(creature,"Warrior")).
printed("Hearthcage Giant",color(r)).
printed("Hearthcage Giant",ability(("Hearthcage Giant",1))).
ability(("Hearthcage Giant",1),triggered).
triggers(("Hearthcage Giant",1),enters(filter(self,anything))).
instruction(("Hearthcage Giant",1),1,game,might(newcomers)).
printed("Hearthcage Giant",ability(("Hearthcage Giant",2))).
ability(("Hearthcage Giant",2),activated).
targeted(("Hearthcage Giant",2)).
lasting(("Hearthcage Giant",2)).
continuous(("Hearthcage Giant",2),1,filter(target,anything),always).
change(("Hearthcage Giant",2),1,boost(3,1)).
cost(("Hearthcage Giant",2),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Elemental")))).
target(("Hearthcage Giant",2),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Giant"),type(creature))))).
instruction(("Hearthcage Giant",2),1,slot(1),boost(3,1)).

card("Hearthfire Hobgoblin").
legal("Hearthfire Hobgoblin").
printed_size("Hearthfire Hobgoblin",2,2).
mana_value("Hearthfire Hobgoblin",3).
cost_symbol("Hearthfire Hobgoblin",1,r).
cost_symbol("Hearthfire Hobgoblin",1,w).
cost_symbol("Hearthfire Hobgoblin",2,r).
cost_symbol("Hearthfire Hobgoblin",2,w).
cost_symbol("Hearthfire Hobgoblin",3,r).
cost_symbol("Hearthfire Hobgoblin",3,w).
identity("Hearthfire Hobgoblin",w).
identity("Hearthfire Hobgoblin",r).
printed("Hearthfire Hobgoblin",type(creature)).
printed("Hearthfire Hobgoblin",subtype(creature,"Goblin")).
printed("Hearthfire Hobgoblin",subtype(creature,"Soldier")).
printed("Hearthfire Hobgoblin",color(w)).
printed("Hearthfire Hobgoblin",color(r)).
printed("Hearthfire Hobgoblin",keyword("double strike")).

card("Hearthhull, the Worldseed").
legal("Hearthhull, the Worldseed").
printed_size("Hearthhull, the Worldseed",6,7).
mana_value("Hearthhull, the Worldseed",4).
cost_symbol("Hearthhull, the Worldseed",1,b).
cost_symbol("Hearthhull, the Worldseed",2,r).
cost_symbol("Hearthhull, the Worldseed",3,g).
identity("Hearthhull, the Worldseed",b).
identity("Hearthhull, the Worldseed",r).
identity("Hearthhull, the Worldseed",g).
printed("Hearthhull, the Worldseed",supertype(legendary)).
printed("Hearthhull, the Worldseed",type(artifact)).
printed("Hearthhull, the Worldseed",subtype(artifact,"Spacecraft")).
printed("Hearthhull, the Worldseed",color(b)).
printed("Hearthhull, the Worldseed",color(r)).
printed("Hearthhull, the Worldseed",color(g)).
printed("Hearthhull, the Worldseed",keyword("station")).
printed("Hearthhull, the Worldseed",ability(("Hearthhull, the Worldseed",1))).
ability(("Hearthhull, the Worldseed",1),activated).
cost(("Hearthhull, the Worldseed",1),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Hearthhull, the Worldseed",1),1,self,might(counters)).
printed("Hearthhull, the Worldseed",ability(("Hearthhull, the Worldseed",2))).
ability(("Hearthhull, the Worldseed",2),static).
ability(("Hearthhull, the Worldseed",6),activated).
tap_cost(("Hearthhull, the Worldseed",6)).
cost(("Hearthhull, the Worldseed",6),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("Hearthhull, the Worldseed",6),1,game,draw).
continuous(("Hearthhull, the Worldseed",2),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),2)).
change(("Hearthhull, the Worldseed",2),1,add(ability(("Hearthhull, the Worldseed",6)))).
printed("Hearthhull, the Worldseed",ability(("Hearthhull, the Worldseed",3))).
ability(("Hearthhull, the Worldseed",3),static).
continuous(("Hearthhull, the Worldseed",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),8)).
change(("Hearthhull, the Worldseed",3),1,add(type(creature))).
printed("Hearthhull, the Worldseed",ability(("Hearthhull, the Worldseed",4))).
ability(("Hearthhull, the Worldseed",4),static).
continuous(("Hearthhull, the Worldseed",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),8)).
change(("Hearthhull, the Worldseed",4),1,add(keyword("flying"))).
change(("Hearthhull, the Worldseed",4),1,add(keyword("vigilance"))).
change(("Hearthhull, the Worldseed",4),1,add(keyword("haste"))).
printed("Hearthhull, the Worldseed",ability(("Hearthhull, the Worldseed",5))).
ability(("Hearthhull, the Worldseed",5),static).
ability(("Hearthhull, the Worldseed",7),triggered).
may_trigger(("Hearthhull, the Worldseed",7),leaves(filter(battlefield(everyone),anything))).
instruction(("Hearthhull, the Worldseed",7),1,players(opponents),lose_life(2)).
continuous(("Hearthhull, the Worldseed",5),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),8)).
change(("Hearthhull, the Worldseed",5),1,add(ability(("Hearthhull, the Worldseed",7)))).

card("Heartlash Cinder").
legal("Heartlash Cinder").
printed_size("Heartlash Cinder",1,1).
mana_value("Heartlash Cinder",2).
cost_symbol("Heartlash Cinder",1,r).
identity("Heartlash Cinder",r).
printed("Heartlash Cinder",type(creature)).
printed("Heartlash Cinder",subtype(creature,"Elemental")).
printed("Heartlash Cinder",subtype(creature,"Warrior")).
printed("Heartlash Cinder",color(r)).
printed("Heartlash Cinder",keyword("haste")).
printed("Heartlash Cinder",ability(("Heartlash Cinder",1))).
ability(("Heartlash Cinder",1),triggered).
lasting(("Heartlash Cinder",1)).
on_source(("Heartlash Cinder",1)).
unmodelled(("Heartlash Cinder",1),size,filter(target,anything)).
triggers(("Heartlash Cinder",1),enters(filter(self,anything))).
instruction(("Heartlash Cinder",1),1,self,might(brief(size))).

card("Heartless Act").
legal("Heartless Act").
mana_value("Heartless Act",2).
cost_symbol("Heartless Act",1,b).
identity("Heartless Act",b).
printed("Heartless Act",type(instant)).
printed("Heartless Act",color(b)).
printed("Heartless Act",ability(("Heartless Act",1))).
ability(("Heartless Act",1),spell).
targeted(("Heartless Act",1)).
mode_target(("Heartless Act",1),1,permanent(filter(except(battlefield(everyone),counter(any)),type(creature)))).
mode_target(("Heartless Act",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Heartless Act",1),1,1,1,permanent(filter(except(battlefield(everyone),counter(any)),type(creature)))).
target(("Heartless Act",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Heartless Act",1),1,modal).
instruction(("Heartless Act",1),1,slot(1),might(presence)).
instruction(("Heartless Act",1),1,game,might(cards)).
instruction(("Heartless Act",1),1,slot(1),might(counters)).

card("Heartless Conscription").
legal("Heartless Conscription").
mana_value("Heartless Conscription",8).
cost_symbol("Heartless Conscription",1,b).
cost_symbol("Heartless Conscription",2,b).
identity("Heartless Conscription",b).
printed("Heartless Conscription",type(sorcery)).
printed("Heartless Conscription",color(b)).
printed("Heartless Conscription",ability(("Heartless Conscription",1))).
ability(("Heartless Conscription",1),spell).
instruction(("Heartless Conscription",1),1,each(filter(battlefield(everyone),type(creature))),move(exile)).
instruction(("Heartless Conscription",1),2,self,move(exile)).

card("Heartless Hidetsugu").
legal("Heartless Hidetsugu").
printed_size("Heartless Hidetsugu",4,3).
mana_value("Heartless Hidetsugu",5).
cost_symbol("Heartless Hidetsugu",1,r).
cost_symbol("Heartless Hidetsugu",2,r).
identity("Heartless Hidetsugu",r).
printed("Heartless Hidetsugu",supertype(legendary)).
printed("Heartless Hidetsugu",type(creature)).
printed("Heartless Hidetsugu",subtype(creature,"Ogre")).
printed("Heartless Hidetsugu",subtype(creature,"Shaman")).
printed("Heartless Hidetsugu",color(r)).
printed("Heartless Hidetsugu",ability(("Heartless Hidetsugu",1))).
ability(("Heartless Hidetsugu",1),activated).
tap_cost(("Heartless Hidetsugu",1)).
instruction(("Heartless Hidetsugu",1),1,self,might(damage)).
instruction(("Heartless Hidetsugu",1),1,game,might(life)).

card("Heartless Pillage").
legal("Heartless Pillage").
mana_value("Heartless Pillage",3).
cost_symbol("Heartless Pillage",1,b).
identity("Heartless Pillage",b).
printed("Heartless Pillage",type(sorcery)).
printed("Heartless Pillage",color(b)).
printed("Heartless Pillage",ability(("Heartless Pillage",1))).
ability(("Heartless Pillage",1),spell).
targeted(("Heartless Pillage",1)).
target(("Heartless Pillage",1),1,1,1,player(opponents)).
instruction(("Heartless Pillage",1),1,game,might(cards)).
instruction(("Heartless Pillage",1),2,game,might(newcomers)).
guard(("Heartless Pillage",1),2,only_if(at_least(stat(you,"attackers"),1))).

card("Heartless Summoning").
legal("Heartless Summoning").
mana_value("Heartless Summoning",2).
cost_symbol("Heartless Summoning",1,b).
identity("Heartless Summoning",b).
printed("Heartless Summoning",type(enchantment)).
printed("Heartless Summoning",color(b)).
printed("Heartless Summoning",ability(("Heartless Summoning",1))).
ability(("Heartless Summoning",1),static).
printed("Heartless Summoning",ability(("Heartless Summoning",2))).
ability(("Heartless Summoning",2),static).
continuous(("Heartless Summoning",2),1,filter(battlefield(you),type(creature)),always).
change(("Heartless Summoning",2),1,boost(-1,-1)).
governs(("Heartless Summoning",2),unread(shrinking),all,always).

card("Heartmender").
legal("Heartmender").
printed_size("Heartmender",2,2).
mana_value("Heartmender",4).
cost_symbol("Heartmender",1,g).
cost_symbol("Heartmender",1,w).
cost_symbol("Heartmender",2,g).
cost_symbol("Heartmender",2,w).
identity("Heartmender",w).
identity("Heartmender",g).
printed("Heartmender",type(creature)).
printed("Heartmender",subtype(creature,"Elemental")).
printed("Heartmender",color(w)).
printed("Heartmender",color(g)).
printed("Heartmender",keyword("persist")).
printed("Heartmender",ability(("Heartmender",1))).
ability(("Heartmender",1),triggered).
may_trigger(("Heartmender",1),turn_begins(you)).
instruction(("Heartmender",1),1,all,might(counters)).
instruction(("Heartmender",1),1,all,might(presence)).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Heart's Desire").
legal("Heart's Desire").
mana_value("Heart's Desire",1).
cost_symbol("Heart's Desire",1,g).
identity("Heart's Desire",g).
printed("Heart's Desire",type(sorcery)).
printed("Heart's Desire",subtype(instant,"Adventure")).
printed("Heart's Desire",color(g)).
printed("Heart's Desire",ability(("Heart's Desire",1))).
ability(("Heart's Desire",1),spell).
instruction(("Heart's Desire",1),1,game,might(newcomers)).
face_of("Heart's Desire","Lovestruck Beast // Heart's Desire",2).

card("Hearts on Fire").
legal("Hearts on Fire").
mana_value("Hearts on Fire",2).
cost_symbol("Hearts on Fire",1,r).
identity("Hearts on Fire",r).
printed("Hearts on Fire",type(instant)).
printed("Hearts on Fire",color(r)).
printed("Hearts on Fire",ability(("Hearts on Fire",1))).
ability(("Hearts on Fire",1),spell).
targeted(("Hearts on Fire",1)).
lasting(("Hearts on Fire",1)).
continuous(("Hearts on Fire",1),1,filter(target,anything),always).
change(("Hearts on Fire",1),1,boost(2,1)).
target(("Hearts on Fire",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hearts on Fire",1),1,slot(1),boost(2,1)).

card("Heartseeker").
legal("Heartseeker").
mana_value("Heartseeker",4).
printed("Heartseeker",type(artifact)).
printed("Heartseeker",subtype(artifact,"Equipment")).
printed("Heartseeker",keyword("equip")).
printed("Heartseeker",ability(("Heartseeker",1))).
ability(("Heartseeker",1),static).
ability(("Heartseeker",3),activated).
tap_cost(("Heartseeker",3)).
targeted(("Heartseeker",3)).
cost(("Heartseeker",3),unknown).
target(("Heartseeker",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Heartseeker",3),1,slot(1),move(destroy)).
continuous(("Heartseeker",1),1,filter(attached,anything),always).
change(("Heartseeker",1),1,boost(2,1)).
change(("Heartseeker",1),1,add(ability(("Heartseeker",3)))).
printed("Heartseeker",ability(("Heartseeker",2))).
ability(("Heartseeker",2),activated).
targeted(("Heartseeker",2)).
target(("Heartseeker",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Heartseeker",2),1,slot(1),attach).

card("Heartstabber Mosquito").
legal("Heartstabber Mosquito").
printed_size("Heartstabber Mosquito",2,2).
mana_value("Heartstabber Mosquito",4).
cost_symbol("Heartstabber Mosquito",1,b).
identity("Heartstabber Mosquito",b).
printed("Heartstabber Mosquito",type(creature)).
printed("Heartstabber Mosquito",subtype(creature,"Insect")).
printed("Heartstabber Mosquito",color(b)).
printed("Heartstabber Mosquito",keyword("kicker")).
printed("Heartstabber Mosquito",keyword("flying")).
printed("Heartstabber Mosquito",ability(("Heartstabber Mosquito",1))).
ability(("Heartstabber Mosquito",1),triggered).
targeted(("Heartstabber Mosquito",1)).
triggers(("Heartstabber Mosquito",1),enters(filter(self,anything))).
triggers_if(("Heartstabber Mosquito",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Heartstabber Mosquito",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Heartstabber Mosquito",1),1,slot(1),move(destroy)).

card("Heartstone").
legal("Heartstone").
mana_value("Heartstone",3).
printed("Heartstone",type(artifact)).
printed("Heartstone",ability(("Heartstone",1))).
ability(("Heartstone",1),static).

card("Heartwarming Redemption").
legal("Heartwarming Redemption").
mana_value("Heartwarming Redemption",4).
cost_symbol("Heartwarming Redemption",1,r).
cost_symbol("Heartwarming Redemption",2,w).
identity("Heartwarming Redemption",w).
identity("Heartwarming Redemption",r).
printed("Heartwarming Redemption",type(instant)).
printed("Heartwarming Redemption",color(w)).
printed("Heartwarming Redemption",color(r)).
printed("Heartwarming Redemption",ability(("Heartwarming Redemption",1))).
ability(("Heartwarming Redemption",1),spell).
instruction(("Heartwarming Redemption",1),1,game,might(cards)).
instruction(("Heartwarming Redemption",1),1,game,might(life)).

card("Heartwood Dryad").
legal("Heartwood Dryad").
printed_size("Heartwood Dryad",2,1).
mana_value("Heartwood Dryad",2).
cost_symbol("Heartwood Dryad",1,g).
identity("Heartwood Dryad",g).
printed("Heartwood Dryad",type(creature)).
printed("Heartwood Dryad",subtype(creature,"Dryad")).
printed("Heartwood Dryad",color(g)).
printed("Heartwood Dryad",ability(("Heartwood Dryad",1))).
ability(("Heartwood Dryad",1),static).

card("Heartwood Giant").
legal("Heartwood Giant").
printed_size("Heartwood Giant",4,4).
mana_value("Heartwood Giant",5).
cost_symbol("Heartwood Giant",1,g).
cost_symbol("Heartwood Giant",2,g).
identity("Heartwood Giant",g).
printed("Heartwood Giant",type(creature)).
printed("Heartwood Giant",subtype(creature,"Giant")).
printed("Heartwood Giant",color(g)).
printed("Heartwood Giant",ability(("Heartwood Giant",1))).
ability(("Heartwood Giant",1),activated).
tap_cost(("Heartwood Giant",1)).
targeted(("Heartwood Giant",1)).
cost(("Heartwood Giant",1),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Forest")))).
target(("Heartwood Giant",1),1,1,1,player(everyone)).
target(("Heartwood Giant",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Heartwood Giant",1),1,slot(1),damage(2)).

card("Heartwood Shard").
legal("Heartwood Shard").
mana_value("Heartwood Shard",3).
identity("Heartwood Shard",g).
printed("Heartwood Shard",type(artifact)).
printed("Heartwood Shard",ability(("Heartwood Shard",1))).
ability(("Heartwood Shard",1),activated).
tap_cost(("Heartwood Shard",1)).
targeted(("Heartwood Shard",1)).
lasting(("Heartwood Shard",1)).
continuous(("Heartwood Shard",1),1,filter(target,anything),always).
change(("Heartwood Shard",1),1,add(keyword("trample"))).
cost(("Heartwood Shard",1),unknown).
target(("Heartwood Shard",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Heartwood Shard",1),1,slot(1),grant("trample")).

card("Heartwood Storyteller").
legal("Heartwood Storyteller").
printed_size("Heartwood Storyteller",2,3).
mana_value("Heartwood Storyteller",3).
cost_symbol("Heartwood Storyteller",1,g).
cost_symbol("Heartwood Storyteller",2,g).
identity("Heartwood Storyteller",g).
printed("Heartwood Storyteller",type(creature)).
printed("Heartwood Storyteller",subtype(creature,"Treefolk")).
printed("Heartwood Storyteller",color(g)).
printed("Heartwood Storyteller",ability(("Heartwood Storyteller",1))).
ability(("Heartwood Storyteller",1),triggered).
triggers(("Heartwood Storyteller",1),cast(everyone,filter(self,non(type(creature))))).
instruction(("Heartwood Storyteller",1),1,game,might(cards)).

card("Heartwood Storyteller Avatar").
printed("Heartwood Storyteller Avatar",type(vanguard)).
printed("Heartwood Storyteller Avatar",ability(("Heartwood Storyteller Avatar",1))).
ability(("Heartwood Storyteller Avatar",1),static).
printed("Heartwood Storyteller Avatar",ability(("Heartwood Storyteller Avatar",2))).
ability(("Heartwood Storyteller Avatar",2),static).

card("Heartwood Treefolk").
legal("Heartwood Treefolk").
printed_size("Heartwood Treefolk",3,4).
mana_value("Heartwood Treefolk",4).
cost_symbol("Heartwood Treefolk",1,g).
cost_symbol("Heartwood Treefolk",2,g).
identity("Heartwood Treefolk",g).
printed("Heartwood Treefolk",type(creature)).
printed("Heartwood Treefolk",subtype(creature,"Treefolk")).
printed("Heartwood Treefolk",color(g)).
printed("Heartwood Treefolk",keyword("forestwalk")).

card("Heat of Battle").
legal("Heat of Battle").
mana_value("Heat of Battle",2).
cost_symbol("Heat of Battle",1,r).
identity("Heat of Battle",r).
printed("Heat of Battle",type(enchantment)).
printed("Heat of Battle",color(r)).
printed("Heat of Battle",ability(("Heat of Battle",1))).
ability(("Heat of Battle",1),triggered).

card("Heat Ray").
legal("Heat Ray").
mana_value("Heat Ray",1).
cost_symbol("Heat Ray",1,r).
identity("Heat Ray",r).
printed("Heat Ray",type(instant)).
printed("Heat Ray",color(r)).
printed("Heat Ray",ability(("Heat Ray",1))).
ability(("Heat Ray",1),spell).
targeted(("Heat Ray",1)).
target(("Heat Ray",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Heat Ray",1),1,slot(1),damage(x)).
x_symbols("Heat Ray",1).

card("Heat Shimmer").
legal("Heat Shimmer").
mana_value("Heat Shimmer",3).
cost_symbol("Heat Shimmer",1,r).
identity("Heat Shimmer",r).
printed("Heat Shimmer",type(sorcery)).
printed("Heat Shimmer",color(r)).
printed("Heat Shimmer",ability(("Heat Shimmer",1))).
ability(("Heat Shimmer",1),spell).
targeted(("Heat Shimmer",1)).
target(("Heat Shimmer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Heat Shimmer",1),1,future,might(anything)).

card("Heat Stroke").
legal("Heat Stroke").
mana_value("Heat Stroke",3).
cost_symbol("Heat Stroke",1,r).
identity("Heat Stroke",r).
printed("Heat Stroke",type(enchantment)).
printed("Heat Stroke",color(r)).
printed("Heat Stroke",ability(("Heat Stroke",1))).
ability(("Heat Stroke",1),triggered).

card("Heat Wave").
legal("Heat Wave").
mana_value("Heat Wave",3).
cost_symbol("Heat Wave",1,r).
identity("Heat Wave",r).
printed("Heat Wave",type(enchantment)).
printed("Heat Wave",color(r)).
printed("Heat Wave",keyword("cumulative upkeep")).
printed("Heat Wave",ability(("Heat Wave",1))).
ability(("Heat Wave",1),static).
printed("Heat Wave",ability(("Heat Wave",2))).
ability(("Heat Wave",2),static).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Heated Argument").
mana_value("Heated Argument",5).
cost_symbol("Heated Argument",1,r).
identity("Heated Argument",r).
printed("Heated Argument",type(instant)).
printed("Heated Argument",color(r)).
printed("Heated Argument",ability(("Heated Argument",1))).
ability(("Heated Argument",1),spell).
targeted(("Heated Argument",1)).
target(("Heated Argument",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Heated Argument",1),1,slot(1),damage(6)).
instruction(("Heated Argument",1),2,game,might(cards)).
instruction(("Heated Argument",1),2,self,might(damage)).
instruction(("Heated Argument",1),2,slot(1),might(damage)).
instruction(("Heated Argument",1),2,game,might(life)).

card("Heated Debate").
legal("Heated Debate").
mana_value("Heated Debate",3).
cost_symbol("Heated Debate",1,r).
identity("Heated Debate",r).
printed("Heated Debate",type(instant)).
printed("Heated Debate",color(r)).
printed("Heated Debate",ability(("Heated Debate",1))).
ability(("Heated Debate",1),spell).
targeted(("Heated Debate",1)).
governs(("Heated Debate",1),unread(countering),filter(self,anything),always).
target(("Heated Debate",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Heated Debate",1),1,slot(1),damage(4)).

card("Heaven").
legal("Heaven").
mana_value("Heaven",1).
cost_symbol("Heaven",1,g).
identity("Heaven",r).
identity("Heaven",g).
printed("Heaven",type(instant)).
printed("Heaven",color(g)).
printed("Heaven",ability(("Heaven",1))).
ability(("Heaven",1),spell).
instruction(("Heaven",1),1,each(filter(battlefield(everyone),both(type(creature),keyword("flying")))),damage(x)).
x_symbols("Heaven",1).
face_of("Heaven","Heaven // Earth",1).

card("Heaven // Earth").
legal("Heaven // Earth").
mana_value("Heaven // Earth",3).
cost_symbol("Heaven // Earth",1,g).
cost_symbol("Heaven // Earth",2,r).
cost_symbol("Heaven // Earth",3,r).
identity("Heaven // Earth",r).
identity("Heaven // Earth",g).
printed("Heaven // Earth",type(instant)).
printed("Heaven // Earth",type(sorcery)).
printed("Heaven // Earth",color(r)).
printed("Heaven // Earth",color(g)).
x_symbols("Heaven // Earth",2).

card("Heaven Sent").
legal("Heaven Sent").
mana_value("Heaven Sent",2).
cost_symbol("Heaven Sent",1,u).
cost_symbol("Heaven Sent",2,r).
identity("Heaven Sent",u).
identity("Heaven Sent",r).
printed("Heaven Sent",type(enchantment)).
printed("Heaven Sent",subtype(enchantment,"Saga")).
printed("Heaven Sent",color(u)).
printed("Heaven Sent",color(r)).
printed("Heaven Sent",ability(("Heaven Sent",1))).
ability(("Heaven Sent",1),triggered).
triggers(("Heaven Sent",1),enters(filter(self,anything))).
may_trigger(("Heaven Sent",1),turn_begins(you)).
may_trigger(("Heaven Sent",1),more_lore).
instruction(("Heaven Sent",1),1,game,might(newcomers)).
printed("Heaven Sent",ability(("Heaven Sent",2))).
ability(("Heaven Sent",2),triggered).
may_trigger(("Heaven Sent",2),turn_begins(you)).
may_trigger(("Heaven Sent",2),more_lore).
instruction(("Heaven Sent",2),1,self,might(damage)).
instruction(("Heaven Sent",2),1,game,might(life)).
instruction(("Heaven Sent",2),1,game,might(cards)).
instruction(("Heaven Sent",2),1,self,might(presence)).
instruction(("Heaven Sent",2),1,all,might(presence)).
starts_with("Heaven Sent","lore",1).

card("Heavenly Blademaster").
legal("Heavenly Blademaster").
printed_size("Heavenly Blademaster",3,6).
mana_value("Heavenly Blademaster",6).
cost_symbol("Heavenly Blademaster",1,w).
identity("Heavenly Blademaster",w).
printed("Heavenly Blademaster",type(creature)).
printed("Heavenly Blademaster",subtype(creature,"Angel")).
printed("Heavenly Blademaster",color(w)).
printed("Heavenly Blademaster",keyword("flying")).
printed("Heavenly Blademaster",keyword("double strike")).
printed("Heavenly Blademaster",ability(("Heavenly Blademaster",1))).
ability(("Heavenly Blademaster",1),triggered).
triggers(("Heavenly Blademaster",1),enters(filter(self,anything))).
instruction(("Heavenly Blademaster",1),1,all,might(traits)).
instruction(("Heavenly Blademaster",1),1,all,might(size)).
instruction(("Heavenly Blademaster",1),1,all,might(presence)).
printed("Heavenly Blademaster",ability(("Heavenly Blademaster",2))).
ability(("Heavenly Blademaster",2),static).
continuous(("Heavenly Blademaster",2),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Heavenly Blademaster",2),1,boost(count(filter(attachments,either(subtype(enchantment,"Aura"),subtype(artifact,"Equipment")))),count(filter(attachments,either(subtype(enchantment,"Aura"),subtype(artifact,"Equipment")))))).

card("Heavenly Qilin").
legal("Heavenly Qilin").
printed_size("Heavenly Qilin",2,2).
mana_value("Heavenly Qilin",3).
cost_symbol("Heavenly Qilin",1,w).
identity("Heavenly Qilin",w).
printed("Heavenly Qilin",type(creature)).
printed("Heavenly Qilin",subtype(creature,"Kirin")).
printed("Heavenly Qilin",color(w)).
printed("Heavenly Qilin",keyword("flying")).
printed("Heavenly Qilin",ability(("Heavenly Qilin",1))).
ability(("Heavenly Qilin",1),triggered).
targeted(("Heavenly Qilin",1)).
lasting(("Heavenly Qilin",1)).
continuous(("Heavenly Qilin",1),1,filter(target,anything),always).
change(("Heavenly Qilin",1),1,add(keyword("flying"))).

card("Heaven's Gate").
legal("Heaven's Gate").
mana_value("Heaven's Gate",1).
cost_symbol("Heaven's Gate",1,w).
identity("Heaven's Gate",w).
printed("Heaven's Gate",type(instant)).
printed("Heaven's Gate",color(w)).
printed("Heaven's Gate",ability(("Heaven's Gate",1))).
ability(("Heaven's Gate",1),spell).
targeted(("Heaven's Gate",1)).
lasting(("Heaven's Gate",1)).
continuous(("Heaven's Gate",1),1,filter(target,anything),always).
change(("Heaven's Gate",1),1,clear(colors)).
change(("Heaven's Gate",1),1,add(color(w))).
target(("Heaven's Gate",1),1,1,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Heaven's Gate",1),1,slot(1),begin(turn)).
instruction(("Heaven's Gate",1),1,slot(1),otherwise(brief(traits))).
instruction(("Heaven's Gate",1),1,slot(1),otherwise(brief(size))).
instruction(("Heaven's Gate",1),1,slot(1),otherwise(presence)).
instruction(("Heaven's Gate",1),1,slot(1),otherwise(counters)).

card("Heavy Arbalest").
legal("Heavy Arbalest").
mana_value("Heavy Arbalest",3).
printed("Heavy Arbalest",type(artifact)).
printed("Heavy Arbalest",subtype(artifact,"Equipment")).
printed("Heavy Arbalest",keyword("equip")).
printed("Heavy Arbalest",ability(("Heavy Arbalest",1))).
ability(("Heavy Arbalest",1),static).
governs(("Heavy Arbalest",1),stays_tapped,filter(attached,anything),always).
printed("Heavy Arbalest",ability(("Heavy Arbalest",2))).
ability(("Heavy Arbalest",2),static).
ability(("Heavy Arbalest",4),activated).
tap_cost(("Heavy Arbalest",4)).
targeted(("Heavy Arbalest",4)).
target(("Heavy Arbalest",4),1,1,1,any).
instruction(("Heavy Arbalest",4),1,slot(1),damage(2)).
continuous(("Heavy Arbalest",2),1,filter(attached,anything),always).
change(("Heavy Arbalest",2),1,add(ability(("Heavy Arbalest",4)))).
printed("Heavy Arbalest",ability(("Heavy Arbalest",3))).
ability(("Heavy Arbalest",3),activated).
targeted(("Heavy Arbalest",3)).
target(("Heavy Arbalest",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Heavy Arbalest",3),1,slot(1),attach).

card("Heavy Ballista").
legal("Heavy Ballista").
printed_size("Heavy Ballista",2,3).
mana_value("Heavy Ballista",4).
cost_symbol("Heavy Ballista",1,w).
identity("Heavy Ballista",w).
printed("Heavy Ballista",type(creature)).
printed("Heavy Ballista",subtype(creature,"Human")).
printed("Heavy Ballista",subtype(creature,"Soldier")).
printed("Heavy Ballista",color(w)).
printed("Heavy Ballista",ability(("Heavy Ballista",1))).
ability(("Heavy Ballista",1),activated).
tap_cost(("Heavy Ballista",1)).
targeted(("Heavy Ballista",1)).
target(("Heavy Ballista",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Heavy Ballista",1),1,slot(1),damage(2)).

card("Heavy Fog").
legal("Heavy Fog").
mana_value("Heavy Fog",2).
cost_symbol("Heavy Fog",1,g).
identity("Heavy Fog",g).
printed("Heavy Fog",type(instant)).
printed("Heavy Fog",color(g)).
printed("Heavy Fog",ability(("Heavy Fog",1))).
ability(("Heavy Fog",1),spell).
on_casting(("Heavy Fog",1)).
restriction(("Heavy Fog",1),only_if(unknown)).
instruction(("Heavy Fog",1),1,future,might(shield)).

card("Heavy Infantry").
legal("Heavy Infantry").
printed_size("Heavy Infantry",3,4).
mana_value("Heavy Infantry",5).
cost_symbol("Heavy Infantry",1,w).
identity("Heavy Infantry",w).
printed("Heavy Infantry",type(creature)).
printed("Heavy Infantry",subtype(creature,"Human")).
printed("Heavy Infantry",subtype(creature,"Soldier")).
printed("Heavy Infantry",color(w)).
printed("Heavy Infantry",ability(("Heavy Infantry",1))).
ability(("Heavy Infantry",1),triggered).
targeted(("Heavy Infantry",1)).
triggers(("Heavy Infantry",1),enters(filter(self,anything))).
target(("Heavy Infantry",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Heavy Infantry",1),1,slot(1),tap).

card("Heavy Mattock").
legal("Heavy Mattock").
mana_value("Heavy Mattock",3).
printed("Heavy Mattock",type(artifact)).
printed("Heavy Mattock",subtype(artifact,"Equipment")).
printed("Heavy Mattock",keyword("equip")).
printed("Heavy Mattock",ability(("Heavy Mattock",1))).
ability(("Heavy Mattock",1),static).
continuous(("Heavy Mattock",1),1,filter(attached,anything),always).
change(("Heavy Mattock",1),1,boost(1,1)).
printed("Heavy Mattock",ability(("Heavy Mattock",2))).
ability(("Heavy Mattock",2),static).
continuous(("Heavy Mattock",2),1,filter(attached,anything),exists(filter(attached,subtype(creature,"Human")))).
change(("Heavy Mattock",2),1,boost(1,1)).
printed("Heavy Mattock",ability(("Heavy Mattock",3))).
ability(("Heavy Mattock",3),activated).
targeted(("Heavy Mattock",3)).
target(("Heavy Mattock",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Heavy Mattock",3),1,slot(1),attach).

card("Heavyweight Demolisher").
legal("Heavyweight Demolisher").
printed_size("Heavyweight Demolisher",8,6).
mana_value("Heavyweight Demolisher",7).
identity("Heavyweight Demolisher",r).
printed("Heavyweight Demolisher",type(artifact)).
printed("Heavyweight Demolisher",type(creature)).
printed("Heavyweight Demolisher",subtype(creature,"Construct")).
printed("Heavyweight Demolisher",keyword("menace")).
printed("Heavyweight Demolisher",keyword("unearth")).
printed("Heavyweight Demolisher",ability(("Heavyweight Demolisher",1))).
ability(("Heavyweight Demolisher",1),triggered).
may_trigger(("Heavyweight Demolisher",1),turn_begins(you)).
instruction(("Heavyweight Demolisher",1),1,self,might(tapped)).

card("Hecatomb").
legal("Hecatomb").
mana_value("Hecatomb",3).
cost_symbol("Hecatomb",1,b).
cost_symbol("Hecatomb",2,b).
identity("Hecatomb",b).
printed("Hecatomb",type(enchantment)).
printed("Hecatomb",color(b)).
printed("Hecatomb",ability(("Hecatomb",1))).
ability(("Hecatomb",1),triggered).
triggers(("Hecatomb",1),enters(filter(self,anything))).
instruction(("Hecatomb",1),1,all,might(presence)).
instruction(("Hecatomb",1),1,game,might(cards)).
printed("Hecatomb",ability(("Hecatomb",2))).
ability(("Hecatomb",2),activated).
targeted(("Hecatomb",2)).
cost(("Hecatomb",2),give(tap,1,filter(battlefield(you),subtype(land,"Swamp")))).
target(("Hecatomb",2),1,1,1,any).
instruction(("Hecatomb",2),1,slot(1),damage(1)).

card("Heckling Fiends").
legal("Heckling Fiends").
printed_size("Heckling Fiends",2,2).
mana_value("Heckling Fiends",3).
cost_symbol("Heckling Fiends",1,r).
identity("Heckling Fiends",r).
printed("Heckling Fiends",type(creature)).
printed("Heckling Fiends",subtype(creature,"Devil")).
printed("Heckling Fiends",color(r)).
printed("Heckling Fiends",ability(("Heckling Fiends",1))).
ability(("Heckling Fiends",1),activated).
targeted(("Heckling Fiends",1)).
target(("Heckling Fiends",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Hecteyes").
legal("Hecteyes").
printed_size("Hecteyes",1,1).
mana_value("Hecteyes",2).
cost_symbol("Hecteyes",1,b).
identity("Hecteyes",b).
printed("Hecteyes",type(creature)).
printed("Hecteyes",subtype(creature,"Ooze")).
printed("Hecteyes",subtype(creature,"Horror")).
printed("Hecteyes",color(b)).
printed("Hecteyes",ability(("Hecteyes",1))).
ability(("Hecteyes",1),triggered).
triggers(("Hecteyes",1),enters(filter(self,anything))).
instruction(("Hecteyes",1),1,game,might(cards)).

card("Hedge Maze").
legal("Hedge Maze").
identity("Hedge Maze",u).
identity("Hedge Maze",g).
printed("Hedge Maze",type(land)).
printed("Hedge Maze",subtype(land,"Forest")).
printed("Hedge Maze",subtype(land,"Island")).
printed("Hedge Maze",ability(("Hedge Maze",1))).
ability(("Hedge Maze",1),static).
on_entering(("Hedge Maze",1)).
instruction(("Hedge Maze",1),1,self,tap).
printed("Hedge Maze",ability(("Hedge Maze",2))).
ability(("Hedge Maze",2),triggered).
triggers(("Hedge Maze",2),enters(filter(self,anything))).
instruction(("Hedge Maze",2),1,game,might(cards)).

card("Hedge Shredder").
legal("Hedge Shredder").
printed_size("Hedge Shredder",5,5).
mana_value("Hedge Shredder",4).
cost_symbol("Hedge Shredder",1,g).
cost_symbol("Hedge Shredder",2,g).
identity("Hedge Shredder",g).
printed("Hedge Shredder",type(artifact)).
printed("Hedge Shredder",subtype(artifact,"Vehicle")).
printed("Hedge Shredder",color(g)).
printed("Hedge Shredder",keyword("crew")).
printed("Hedge Shredder",ability(("Hedge Shredder",1))).
ability(("Hedge Shredder",1),triggered).
printed("Hedge Shredder",ability(("Hedge Shredder",2))).
ability(("Hedge Shredder",2),triggered).
may_trigger(("Hedge Shredder",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Hedge Shredder",2),cards).
may_trigger(("Hedge Shredder",2),effect).
instruction(("Hedge Shredder",2),1,future,might(anything)).
printed("Hedge Shredder",ability(("Hedge Shredder",3))).
ability(("Hedge Shredder",3),activated).
lasting(("Hedge Shredder",3)).
on_source(("Hedge Shredder",3)).
continuous(("Hedge Shredder",3),1,filter(target,anything),always).
change(("Hedge Shredder",3),1,add(type(artifact))).
change(("Hedge Shredder",3),1,add(type(creature))).
cost(("Hedge Shredder",3),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Hedge Shredder",3),1,self,begin(turn)).
instruction(("Hedge Shredder",3),1,self,otherwise(brief(traits))).
instruction(("Hedge Shredder",3),1,self,otherwise(brief(size))).
instruction(("Hedge Shredder",3),1,self,otherwise(presence)).
instruction(("Hedge Shredder",3),1,self,otherwise(counters)).

card("Hedge Troll").
legal("Hedge Troll").
printed_size("Hedge Troll",2,2).
mana_value("Hedge Troll",3).
cost_symbol("Hedge Troll",1,g).
identity("Hedge Troll",w).
identity("Hedge Troll",g).
printed("Hedge Troll",type(creature)).
printed("Hedge Troll",subtype(creature,"Troll")).
printed("Hedge Troll",subtype(creature,"Cleric")).
printed("Hedge Troll",color(g)).
printed("Hedge Troll",ability(("Hedge Troll",1))).
ability(("Hedge Troll",1),static).
continuous(("Hedge Troll",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Plains")))).
change(("Hedge Troll",1),1,boost(1,1)).
printed("Hedge Troll",ability(("Hedge Troll",2))).
ability(("Hedge Troll",2),activated).
instruction(("Hedge Troll",2),1,self,might(shield)).

card("Hedge Whisperer").
legal("Hedge Whisperer").
printed_size("Hedge Whisperer",0,3).
mana_value("Hedge Whisperer",1).
cost_symbol("Hedge Whisperer",1,g).
identity("Hedge Whisperer",g).
printed("Hedge Whisperer",type(creature)).
printed("Hedge Whisperer",subtype(creature,"Elf")).
printed("Hedge Whisperer",subtype(creature,"Druid")).
printed("Hedge Whisperer",subtype(creature,"Detective")).
printed("Hedge Whisperer",color(g)).
printed("Hedge Whisperer",ability(("Hedge Whisperer",1))).
ability(("Hedge Whisperer",1),static).
governs(("Hedge Whisperer",1),unread(untapping),filter(self,anything),always).
printed("Hedge Whisperer",ability(("Hedge Whisperer",2))).
ability(("Hedge Whisperer",2),activated).
tap_cost(("Hedge Whisperer",2)).
targeted(("Hedge Whisperer",2)).
lasting(("Hedge Whisperer",2)).
continuous(("Hedge Whisperer",2),1,filter(target,anything),always).
change(("Hedge Whisperer",2),1,clear(colors)).
change(("Hedge Whisperer",2),1,add(color(g))).
change(("Hedge Whisperer",2),1,add(subtype(creature,"Plant"))).
change(("Hedge Whisperer",2),1,add(subtype(creature,"Boar"))).
change(("Hedge Whisperer",2),1,add(type(creature))).
change(("Hedge Whisperer",2),1,set_size(5,5)).
change(("Hedge Whisperer",2),1,add(keyword("haste"))).
cost(("Hedge Whisperer",2),unknown).
target(("Hedge Whisperer",2),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Hedge Whisperer",2),1,slot(1),might(traits)).
instruction(("Hedge Whisperer",2),1,self,might(traits)).
instruction(("Hedge Whisperer",2),1,slot(1),might(size)).
instruction(("Hedge Whisperer",2),1,self,might(size)).
instruction(("Hedge Whisperer",2),1,slot(1),might(presence)).
instruction(("Hedge Whisperer",2),1,self,might(presence)).
instruction(("Hedge Whisperer",2),1,slot(1),might(counters)).
instruction(("Hedge Whisperer",2),1,self,might(counters)).

card("Hedgewitch's Mask").
legal("Hedgewitch's Mask").
mana_value("Hedgewitch's Mask",1).
cost_symbol("Hedgewitch's Mask",1,w).
identity("Hedgewitch's Mask",w).
printed("Hedgewitch's Mask",type(artifact)).
printed("Hedgewitch's Mask",subtype(artifact,"Equipment")).
printed("Hedgewitch's Mask",color(w)).
printed("Hedgewitch's Mask",keyword("equip")).
printed("Hedgewitch's Mask",ability(("Hedgewitch's Mask",1))).
ability(("Hedgewitch's Mask",1),static).
continuous(("Hedgewitch's Mask",1),1,filter(attached,anything),always).
change(("Hedgewitch's Mask",1),1,boost(1,1)).
printed("Hedgewitch's Mask",ability(("Hedgewitch's Mask",2))).
ability(("Hedgewitch's Mask",2),static).
printed("Hedgewitch's Mask",ability(("Hedgewitch's Mask",3))).
ability(("Hedgewitch's Mask",3),activated).
targeted(("Hedgewitch's Mask",3)).
target(("Hedgewitch's Mask",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hedgewitch's Mask",3),1,slot(1),attach).

card("Hedonist's Trove").
legal("Hedonist's Trove").
mana_value("Hedonist's Trove",7).
cost_symbol("Hedonist's Trove",1,b).
cost_symbol("Hedonist's Trove",2,b).
identity("Hedonist's Trove",b).
printed("Hedonist's Trove",type(enchantment)).
printed("Hedonist's Trove",color(b)).
printed("Hedonist's Trove",ability(("Hedonist's Trove",1))).
ability(("Hedonist's Trove",1),triggered).
targeted(("Hedonist's Trove",1)).
triggers(("Hedonist's Trove",1),enters(filter(self,anything))).
target(("Hedonist's Trove",1),1,1,1,player(opponents)).
instruction(("Hedonist's Trove",1),1,slot(1),might(presence)).
instruction(("Hedonist's Trove",1),1,game,might(cards)).
printed("Hedonist's Trove",ability(("Hedonist's Trove",2))).
ability(("Hedonist's Trove",2),static).
printed("Hedonist's Trove",ability(("Hedonist's Trove",3))).
ability(("Hedonist's Trove",3),static).
governs(("Hedonist's Trove",3),unread(casting),all,always).

card("Hedron Alignment").
legal("Hedron Alignment").
mana_value("Hedron Alignment",3).
cost_symbol("Hedron Alignment",1,u).
identity("Hedron Alignment",u).
printed("Hedron Alignment",type(enchantment)).
printed("Hedron Alignment",color(u)).
printed("Hedron Alignment",keyword("hexproof")).
printed("Hedron Alignment",ability(("Hedron Alignment",1))).
ability(("Hedron Alignment",1),triggered).
may_trigger(("Hedron Alignment",1),turn_begins(you)).
instruction(("Hedron Alignment",1),1,all,might(presence)).
instruction(("Hedron Alignment",1),1,game,might(cards)).
instruction(("Hedron Alignment",1),1,game,might(rules)).
printed("Hedron Alignment",ability(("Hedron Alignment",2))).
ability(("Hedron Alignment",2),activated).

card("Hedron Archive").
legal("Hedron Archive").
mana_value("Hedron Archive",4).
printed("Hedron Archive",type(artifact)).
printed("Hedron Archive",ability(("Hedron Archive",1))).
ability(("Hedron Archive",1),activated).
tap_cost(("Hedron Archive",1)).
adds(("Hedron Archive",1),mana(c,2)).
instruction(("Hedron Archive",1),1,game,might(mana)).
printed("Hedron Archive",ability(("Hedron Archive",2))).
ability(("Hedron Archive",2),activated).
tap_cost(("Hedron Archive",2)).
cost(("Hedron Archive",2),give(sacrifice,1,filter(self,anything))).
instruction(("Hedron Archive",2),1,game,draw).

card("Hedron Blade").
legal("Hedron Blade").
mana_value("Hedron Blade",1).
printed("Hedron Blade",type(artifact)).
printed("Hedron Blade",subtype(artifact,"Equipment")).
printed("Hedron Blade",keyword("equip")).
printed("Hedron Blade",ability(("Hedron Blade",1))).
ability(("Hedron Blade",1),static).
continuous(("Hedron Blade",1),1,filter(attached,anything),always).
change(("Hedron Blade",1),1,boost(1,1)).
printed("Hedron Blade",ability(("Hedron Blade",2))).
ability(("Hedron Blade",2),triggered).
lasting(("Hedron Blade",2)).
continuous(("Hedron Blade",2),1,filter(target,anything),always).
change(("Hedron Blade",2),1,add(keyword("deathtouch"))).
printed("Hedron Blade",ability(("Hedron Blade",3))).
ability(("Hedron Blade",3),activated).
targeted(("Hedron Blade",3)).
target(("Hedron Blade",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hedron Blade",3),1,slot(1),attach).

card("Hedron Crab").
legal("Hedron Crab").
printed_size("Hedron Crab",0,2).
mana_value("Hedron Crab",1).
cost_symbol("Hedron Crab",1,u).
identity("Hedron Crab",u).
printed("Hedron Crab",type(creature)).
printed("Hedron Crab",subtype(creature,"Crab")).
printed("Hedron Crab",color(u)).
printed("Hedron Crab",ability(("Hedron Crab",1))).
ability(("Hedron Crab",1),triggered).
targeted(("Hedron Crab",1)).
triggers(("Hedron Crab",1),enters(filter(battlefield(you),type(land)))).
target(("Hedron Crab",1),1,1,1,player(everyone)).
instruction(("Hedron Crab",1),1,game,might(cards)).

card("Hedron Crawler").
legal("Hedron Crawler").
printed_size("Hedron Crawler",0,1).
mana_value("Hedron Crawler",2).
printed("Hedron Crawler",type(artifact)).
printed("Hedron Crawler",type(creature)).
printed("Hedron Crawler",subtype(creature,"Construct")).
printed("Hedron Crawler",ability(("Hedron Crawler",1))).
ability(("Hedron Crawler",1),activated).
tap_cost(("Hedron Crawler",1)).
adds(("Hedron Crawler",1),mana(c,1)).
instruction(("Hedron Crawler",1),1,game,might(mana)).

card("Hedron Detonator").
legal("Hedron Detonator").
printed_size("Hedron Detonator",2,3).
mana_value("Hedron Detonator",3).
cost_symbol("Hedron Detonator",1,r).
identity("Hedron Detonator",r).
printed("Hedron Detonator",type(creature)).
printed("Hedron Detonator",subtype(creature,"Goblin")).
printed("Hedron Detonator",subtype(creature,"Artificer")).
printed("Hedron Detonator",color(r)).
printed("Hedron Detonator",ability(("Hedron Detonator",1))).
ability(("Hedron Detonator",1),triggered).
targeted(("Hedron Detonator",1)).
triggers(("Hedron Detonator",1),enters(filter(battlefield(you),type(artifact)))).
target(("Hedron Detonator",1),1,1,1,player(opponents)).
instruction(("Hedron Detonator",1),1,slot(1),damage(1)).
printed("Hedron Detonator",ability(("Hedron Detonator",2))).
ability(("Hedron Detonator",2),activated).
tap_cost(("Hedron Detonator",2)).
cost(("Hedron Detonator",2),give(sacrifice,2,filter(battlefield(everyone),type(artifact)))).
instruction(("Hedron Detonator",2),1,game,might(cards)).

card("Hedron-Field Purists").
legal("Hedron-Field Purists").
printed_size("Hedron-Field Purists",0,3).
mana_value("Hedron-Field Purists",3).
cost_symbol("Hedron-Field Purists",1,w).
identity("Hedron-Field Purists",w).
printed("Hedron-Field Purists",type(creature)).
printed("Hedron-Field Purists",subtype(creature,"Human")).
printed("Hedron-Field Purists",subtype(creature,"Cleric")).
printed("Hedron-Field Purists",color(w)).
printed("Hedron-Field Purists",keyword("level up")).
printed("Hedron-Field Purists",ability(("Hedron-Field Purists",1))).
ability(("Hedron-Field Purists",1),activated).
instruction(("Hedron-Field Purists",1),1,self,put("level",1)).
printed("Hedron-Field Purists",ability(("Hedron-Field Purists",2))).
ability(("Hedron-Field Purists",2),static).
continuous(("Hedron-Field Purists",2),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),1),non(at_least(total(counters("level"),filter(self,anything)),5)))).
change(("Hedron-Field Purists",2),1,set_size(1,4)).
governs(("Hedron-Field Purists",2),unread(shrinking),filter(self,anything),always).
printed("Hedron-Field Purists",ability(("Hedron-Field Purists",3))).
ability(("Hedron-Field Purists",3),static).
governs(("Hedron-Field Purists",3),unread(damage),all,always).
printed("Hedron-Field Purists",ability(("Hedron-Field Purists",4))).
ability(("Hedron-Field Purists",4),static).
continuous(("Hedron-Field Purists",4),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),5)).
change(("Hedron-Field Purists",4),1,set_size(2,5)).
governs(("Hedron-Field Purists",4),unread(shrinking),filter(self,anything),always).
printed("Hedron-Field Purists",ability(("Hedron-Field Purists",5))).
ability(("Hedron-Field Purists",5),static).
governs(("Hedron-Field Purists",5),unread(damage),all,always).

card("Hedron Fields of Agadeem").
printed("Hedron Fields of Agadeem",type(plane)).
printed("Hedron Fields of Agadeem",subtype(plane,"Zendikar")).
printed("Hedron Fields of Agadeem",ability(("Hedron Fields of Agadeem",1))).
ability(("Hedron Fields of Agadeem",1),static).
printed("Hedron Fields of Agadeem",ability(("Hedron Fields of Agadeem",2))).
ability(("Hedron Fields of Agadeem",2),triggered).

card("Hedron Matrix").
legal("Hedron Matrix").
mana_value("Hedron Matrix",4).
printed("Hedron Matrix",type(artifact)).
printed("Hedron Matrix",subtype(artifact,"Equipment")).
printed("Hedron Matrix",keyword("equip")).
printed("Hedron Matrix",ability(("Hedron Matrix",1))).
ability(("Hedron Matrix",1),static).
continuous(("Hedron Matrix",1),1,filter(attached,anything),always).
change(("Hedron Matrix",1),1,boost(total(mana_value,filter(attached,anything)),total(mana_value,filter(attached,anything)))).
printed("Hedron Matrix",ability(("Hedron Matrix",2))).
ability(("Hedron Matrix",2),activated).
targeted(("Hedron Matrix",2)).
target(("Hedron Matrix",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hedron Matrix",2),1,slot(1),attach).

card("Hedron Rover").
legal("Hedron Rover").
printed_size("Hedron Rover",2,2).
mana_value("Hedron Rover",4).
printed("Hedron Rover",type(artifact)).
printed("Hedron Rover",type(creature)).
printed("Hedron Rover",subtype(creature,"Construct")).
printed("Hedron Rover",ability(("Hedron Rover",1))).
ability(("Hedron Rover",1),triggered).
lasting(("Hedron Rover",1)).
on_source(("Hedron Rover",1)).
continuous(("Hedron Rover",1),1,filter(target,anything),always).
change(("Hedron Rover",1),1,boost(2,2)).
triggers(("Hedron Rover",1),enters(filter(battlefield(you),type(land)))).
instruction(("Hedron Rover",1),1,self,boost(2,2)).

card("Hedron Scrabbler").
legal("Hedron Scrabbler").
printed_size("Hedron Scrabbler",1,1).
mana_value("Hedron Scrabbler",2).
printed("Hedron Scrabbler",type(artifact)).
printed("Hedron Scrabbler",type(creature)).
printed("Hedron Scrabbler",subtype(creature,"Construct")).
printed("Hedron Scrabbler",ability(("Hedron Scrabbler",1))).
ability(("Hedron Scrabbler",1),triggered).
lasting(("Hedron Scrabbler",1)).
on_source(("Hedron Scrabbler",1)).
continuous(("Hedron Scrabbler",1),1,filter(target,anything),always).
change(("Hedron Scrabbler",1),1,boost(1,1)).
triggers(("Hedron Scrabbler",1),enters(filter(battlefield(you),type(land)))).
instruction(("Hedron Scrabbler",1),1,self,boost(1,1)).

card("Heed the Mists").
legal("Heed the Mists").
mana_value("Heed the Mists",5).
cost_symbol("Heed the Mists",1,u).
cost_symbol("Heed the Mists",2,u).
identity("Heed the Mists",u).
printed("Heed the Mists",type(sorcery)).
printed("Heed the Mists",subtype(instant,"Arcane")).
printed("Heed the Mists",color(u)).
printed("Heed the Mists",ability(("Heed the Mists",1))).
ability(("Heed the Mists",1),spell).
instruction(("Heed the Mists",1),1,game,might(cards)).

card("Heedless One").
legal("Heedless One").
printed_size("Heedless One",0,0).
mana_value("Heedless One",4).
cost_symbol("Heedless One",1,g).
identity("Heedless One",g).
printed("Heedless One",type(creature)).
printed("Heedless One",subtype(creature,"Elf")).
printed("Heedless One",subtype(creature,"Avatar")).
printed("Heedless One",color(g)).
printed("Heedless One",keyword("trample")).
printed("Heedless One",ability(("Heedless One",1))).
ability(("Heedless One",1),static).
continuous(("Heedless One",1),1,filter(self,anything),always).
change(("Heedless One",1),1,define_size(count(filter(battlefield(everyone),subtype(creature,"Elf"))),count(filter(battlefield(everyone),subtype(creature,"Elf"))))).
frail("Heedless One").

card("Hei Bai, Forest Guardian").
printed_size("Hei Bai, Forest Guardian",4,4).
mana_value("Hei Bai, Forest Guardian",4).
cost_symbol("Hei Bai, Forest Guardian",1,g).
identity("Hei Bai, Forest Guardian",w).
identity("Hei Bai, Forest Guardian",u).
identity("Hei Bai, Forest Guardian",b).
identity("Hei Bai, Forest Guardian",r).
identity("Hei Bai, Forest Guardian",g).
printed("Hei Bai, Forest Guardian",supertype(legendary)).
printed("Hei Bai, Forest Guardian",type(creature)).
printed("Hei Bai, Forest Guardian",subtype(creature,"Bear")).
printed("Hei Bai, Forest Guardian",subtype(creature,"Spirit")).
printed("Hei Bai, Forest Guardian",color(g)).
printed("Hei Bai, Forest Guardian",ability(("Hei Bai, Forest Guardian",1))).
ability(("Hei Bai, Forest Guardian",1),triggered).
triggers(("Hei Bai, Forest Guardian",1),enters(filter(self,anything))).
instruction(("Hei Bai, Forest Guardian",1),1,future,might(anything)).
printed("Hei Bai, Forest Guardian",ability(("Hei Bai, Forest Guardian",2))).
ability(("Hei Bai, Forest Guardian",2),activated).
tap_cost(("Hei Bai, Forest Guardian",2)).
instruction(("Hei Bai, Forest Guardian",2),1,game,might(newcomers)).

card("Hei Bai, Spirit of Balance").
printed_size("Hei Bai, Spirit of Balance",3,3).
mana_value("Hei Bai, Spirit of Balance",4).
cost_symbol("Hei Bai, Spirit of Balance",1,w).
cost_symbol("Hei Bai, Spirit of Balance",1,b).
cost_symbol("Hei Bai, Spirit of Balance",2,w).
cost_symbol("Hei Bai, Spirit of Balance",2,b).
identity("Hei Bai, Spirit of Balance",w).
identity("Hei Bai, Spirit of Balance",b).
printed("Hei Bai, Spirit of Balance",supertype(legendary)).
printed("Hei Bai, Spirit of Balance",type(creature)).
printed("Hei Bai, Spirit of Balance",subtype(creature,"Bear")).
printed("Hei Bai, Spirit of Balance",subtype(creature,"Spirit")).
printed("Hei Bai, Spirit of Balance",color(w)).
printed("Hei Bai, Spirit of Balance",color(b)).
printed("Hei Bai, Spirit of Balance",ability(("Hei Bai, Spirit of Balance",1))).
ability(("Hei Bai, Spirit of Balance",1),triggered).
triggers(("Hei Bai, Spirit of Balance",1),enters(filter(self,anything))).
instruction(("Hei Bai, Spirit of Balance",1),1,all,might(presence)).
instruction(("Hei Bai, Spirit of Balance",1),1,game,might(cards)).
instruction(("Hei Bai, Spirit of Balance",1),1,self,might(counters)).
printed("Hei Bai, Spirit of Balance",ability(("Hei Bai, Spirit of Balance",2))).
ability(("Hei Bai, Spirit of Balance",2),triggered).
targeted(("Hei Bai, Spirit of Balance",2)).
triggers(("Hei Bai, Spirit of Balance",2),leaves(filter(self,anything))).
target(("Hei Bai, Spirit of Balance",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hei Bai, Spirit of Balance",2),1,slot(1),might(counters)).
instruction(("Hei Bai, Spirit of Balance",2),1,self,might(counters)).

card("Heidar, Rimewind Master").
legal("Heidar, Rimewind Master").
printed_size("Heidar, Rimewind Master",3,3).
mana_value("Heidar, Rimewind Master",5).
cost_symbol("Heidar, Rimewind Master",1,u).
identity("Heidar, Rimewind Master",u).
printed("Heidar, Rimewind Master",supertype(legendary)).
printed("Heidar, Rimewind Master",type(creature)).
printed("Heidar, Rimewind Master",subtype(creature,"Human")).
printed("Heidar, Rimewind Master",subtype(creature,"Wizard")).
printed("Heidar, Rimewind Master",color(u)).
printed("Heidar, Rimewind Master",ability(("Heidar, Rimewind Master",1))).
ability(("Heidar, Rimewind Master",1),activated).
tap_cost(("Heidar, Rimewind Master",1)).
targeted(("Heidar, Rimewind Master",1)).
restriction(("Heidar, Rimewind Master",1),only_if(at_least(count(filter(battlefield(you),supertype(snow))),4))).
target(("Heidar, Rimewind Master",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Heidar, Rimewind Master",1),1,slot(1),move(bounce)).

card("Heidegger, Shinra Executive").
legal("Heidegger, Shinra Executive").
printed_size("Heidegger, Shinra Executive",3,3).
mana_value("Heidegger, Shinra Executive",4).
cost_symbol("Heidegger, Shinra Executive",1,w).
identity("Heidegger, Shinra Executive",w).
printed("Heidegger, Shinra Executive",supertype(legendary)).
printed("Heidegger, Shinra Executive",type(creature)).
printed("Heidegger, Shinra Executive",subtype(creature,"Human")).
printed("Heidegger, Shinra Executive",subtype(creature,"Soldier")).
printed("Heidegger, Shinra Executive",color(w)).
printed("Heidegger, Shinra Executive",ability(("Heidegger, Shinra Executive",1))).
ability(("Heidegger, Shinra Executive",1),triggered).
targeted(("Heidegger, Shinra Executive",1)).
lasting(("Heidegger, Shinra Executive",1)).
unmodelled(("Heidegger, Shinra Executive",1),size,filter(target,anything)).
may_trigger(("Heidegger, Shinra Executive",1),turn_ends(you)).
target(("Heidegger, Shinra Executive",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Heidegger, Shinra Executive",1),1,slot(1),might(brief(size))).
printed("Heidegger, Shinra Executive",ability(("Heidegger, Shinra Executive",2))).
ability(("Heidegger, Shinra Executive",2),triggered).
may_trigger(("Heidegger, Shinra Executive",2),turn_ends(you)).
instruction(("Heidegger, Shinra Executive",2),1,game,might(newcomers)).

card("Heightened Awareness").
legal("Heightened Awareness").
mana_value("Heightened Awareness",5).
cost_symbol("Heightened Awareness",1,u).
cost_symbol("Heightened Awareness",2,u).
identity("Heightened Awareness",u).
printed("Heightened Awareness",type(enchantment)).
printed("Heightened Awareness",color(u)).
printed("Heightened Awareness",ability(("Heightened Awareness",1))).
ability(("Heightened Awareness",1),static).
on_entering(("Heightened Awareness",1)).
instruction(("Heightened Awareness",1),1,game,might(cards)).
printed("Heightened Awareness",ability(("Heightened Awareness",2))).
ability(("Heightened Awareness",2),triggered).
may_trigger(("Heightened Awareness",2),turn_begins(you)).
instruction(("Heightened Awareness",2),1,game,might(cards)).

card("Heightened Reflexes").
legal("Heightened Reflexes").
mana_value("Heightened Reflexes",1).
cost_symbol("Heightened Reflexes",1,r).
identity("Heightened Reflexes",r).
printed("Heightened Reflexes",type(instant)).
printed("Heightened Reflexes",color(r)).
printed("Heightened Reflexes",ability(("Heightened Reflexes",1))).
ability(("Heightened Reflexes",1),spell).
targeted(("Heightened Reflexes",1)).
lasting(("Heightened Reflexes",1)).
continuous(("Heightened Reflexes",1),1,filter(target,anything),always).
change(("Heightened Reflexes",1),1,boost(1,0)).
target(("Heightened Reflexes",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Heightened Reflexes",1),1,slot(1),boost(1,0)).
instruction(("Heightened Reflexes",1),2,slot(1),put("first strike",1)).

card("Heiko Yamazaki, the General").
legal("Heiko Yamazaki, the General").
printed_size("Heiko Yamazaki, the General",3,3).
mana_value("Heiko Yamazaki, the General",4).
cost_symbol("Heiko Yamazaki, the General",1,r).
identity("Heiko Yamazaki, the General",r).
printed("Heiko Yamazaki, the General",supertype(legendary)).
printed("Heiko Yamazaki, the General",type(creature)).
printed("Heiko Yamazaki, the General",subtype(creature,"Human")).
printed("Heiko Yamazaki, the General",subtype(creature,"Samurai")).
printed("Heiko Yamazaki, the General",color(r)).
printed("Heiko Yamazaki, the General",keyword("trample")).
printed("Heiko Yamazaki, the General",ability(("Heiko Yamazaki, the General",1))).
ability(("Heiko Yamazaki, the General",1),triggered).
targeted(("Heiko Yamazaki, the General",1)).

card("Heir of Falkenrath").
legal("Heir of Falkenrath").
printed_size("Heir of Falkenrath",2,1).
mana_value("Heir of Falkenrath",2).
cost_symbol("Heir of Falkenrath",1,b).
identity("Heir of Falkenrath",b).
printed("Heir of Falkenrath",type(creature)).
printed("Heir of Falkenrath",subtype(creature,"Vampire")).
printed("Heir of Falkenrath",color(b)).
printed("Heir of Falkenrath",ability(("Heir of Falkenrath",1))).
ability(("Heir of Falkenrath",1),activated).
cost(("Heir of Falkenrath",1),give(discard,1,filter(hand(you),anything))).
restriction(("Heir of Falkenrath",1),each_turn(1)).
instruction(("Heir of Falkenrath",1),1,self,might(traits)).
instruction(("Heir of Falkenrath",1),1,self,might(size)).
instruction(("Heir of Falkenrath",1),1,self,might(presence)).
instruction(("Heir of Falkenrath",1),1,self,might(counters)).
face_of("Heir of Falkenrath","Heir of Falkenrath // Heir to the Night",1).

card("Heir of the Ancient Fang").
legal("Heir of the Ancient Fang").
printed_size("Heir of the Ancient Fang",2,3).
mana_value("Heir of the Ancient Fang",3).
cost_symbol("Heir of the Ancient Fang",1,g).
identity("Heir of the Ancient Fang",g).
printed("Heir of the Ancient Fang",type(creature)).
printed("Heir of the Ancient Fang",subtype(creature,"Snake")).
printed("Heir of the Ancient Fang",subtype(creature,"Samurai")).
printed("Heir of the Ancient Fang",color(g)).
printed("Heir of the Ancient Fang",ability(("Heir of the Ancient Fang",1))).
ability(("Heir of the Ancient Fang",1),static).
on_entering(("Heir of the Ancient Fang",1)).
instruction(("Heir of the Ancient Fang",1),1,self,put("+1/+1",1)).
guard(("Heir of the Ancient Fang",1),1,only_if(exists(filter(only(except(battlefield(you),self),modified),type(creature))))).

card("Heir of the Wilds").
legal("Heir of the Wilds").
printed_size("Heir of the Wilds",2,2).
mana_value("Heir of the Wilds",2).
cost_symbol("Heir of the Wilds",1,g).
identity("Heir of the Wilds",g).
printed("Heir of the Wilds",type(creature)).
printed("Heir of the Wilds",subtype(creature,"Human")).
printed("Heir of the Wilds",subtype(creature,"Warrior")).
printed("Heir of the Wilds",color(g)).
printed("Heir of the Wilds",keyword("deathtouch")).
printed("Heir of the Wilds",ability(("Heir of the Wilds",1))).
ability(("Heir of the Wilds",1),triggered).
lasting(("Heir of the Wilds",1)).
on_source(("Heir of the Wilds",1)).
continuous(("Heir of the Wilds",1),1,filter(target,anything),always).
change(("Heir of the Wilds",1),1,boost(1,1)).

card("Heir to Dragonfire").
printed_size("Heir to Dragonfire",2,2).
mana_value("Heir to Dragonfire",2).
cost_symbol("Heir to Dragonfire",1,r).
identity("Heir to Dragonfire",r).
printed("Heir to Dragonfire",type(creature)).
printed("Heir to Dragonfire",subtype(creature,"Human")).
printed("Heir to Dragonfire",subtype(creature,"Warlock")).
printed("Heir to Dragonfire",color(r)).
printed("Heir to Dragonfire",ability(("Heir to Dragonfire",1))).
ability(("Heir to Dragonfire",1),activated).
lasting(("Heir to Dragonfire",1)).
on_source(("Heir to Dragonfire",1)).
continuous(("Heir to Dragonfire",1),1,filter(target,anything),always).
change(("Heir to Dragonfire",1),1,boost(1,0)).
instruction(("Heir to Dragonfire",1),1,self,boost(1,0)).
printed("Heir to Dragonfire",ability(("Heir to Dragonfire",2))).
ability(("Heir to Dragonfire",2),activated).
lasting(("Heir to Dragonfire",2)).
unmodelled(("Heir to Dragonfire",2),subtypes(creature),filter(target,anything)).
unmodelled(("Heir to Dragonfire",2),size,filter(target,anything)).
unmodelled(("Heir to Dragonfire",2),keyword("flying"),filter(target,anything)).
cost(("Heir to Dragonfire",2),give(reveal,1,filter(self,anything))).
restriction(("Heir to Dragonfire",2),elsewhere).

card("Heir to the Night").
legal("Heir to the Night").
printed_size("Heir to the Night",3,2).
mana_value("Heir to the Night",2).
costless("Heir to the Night").
identity("Heir to the Night",b).
printed("Heir to the Night",type(creature)).
printed("Heir to the Night",subtype(creature,"Vampire")).
printed("Heir to the Night",subtype(creature,"Berserker")).
printed("Heir to the Night",color(b)).
printed("Heir to the Night",keyword("flying")).
face_of("Heir to the Night","Heir of Falkenrath // Heir to the Night",2).

card("Heirloom Auntie").
printed_size("Heirloom Auntie",4,4).
mana_value("Heirloom Auntie",3).
cost_symbol("Heirloom Auntie",1,b).
identity("Heirloom Auntie",b).
printed("Heirloom Auntie",type(creature)).
printed("Heirloom Auntie",subtype(creature,"Goblin")).
printed("Heirloom Auntie",subtype(creature,"Warlock")).
printed("Heirloom Auntie",color(b)).
printed("Heirloom Auntie",ability(("Heirloom Auntie",1))).
ability(("Heirloom Auntie",1),static).
on_entering(("Heirloom Auntie",1)).
instruction(("Heirloom Auntie",1),1,self,put("-1/-1",2)).
printed("Heirloom Auntie",ability(("Heirloom Auntie",2))).
ability(("Heirloom Auntie",2),triggered).
triggers(("Heirloom Auntie",2),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Heirloom Auntie",2),1,self,might(counters)).
instruction(("Heirloom Auntie",2),1,self,might(presence)).
instruction(("Heirloom Auntie",2),1,game,might(cards)).

card("Heirloom Blade").
legal("Heirloom Blade").
mana_value("Heirloom Blade",3).
printed("Heirloom Blade",type(artifact)).
printed("Heirloom Blade",subtype(artifact,"Equipment")).
printed("Heirloom Blade",keyword("equip")).
printed("Heirloom Blade",ability(("Heirloom Blade",1))).
ability(("Heirloom Blade",1),static).
continuous(("Heirloom Blade",1),1,filter(attached,anything),always).
change(("Heirloom Blade",1),1,boost(3,1)).
printed("Heirloom Blade",ability(("Heirloom Blade",2))).
ability(("Heirloom Blade",2),triggered).
triggers(("Heirloom Blade",2),dies(filter(attached,anything))).
instruction(("Heirloom Blade",2),1,game,might(cards)).
printed("Heirloom Blade",ability(("Heirloom Blade",3))).
ability(("Heirloom Blade",3),activated).
targeted(("Heirloom Blade",3)).
target(("Heirloom Blade",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Heirloom Blade",3),1,slot(1),attach).

card("Heirloom Epic").
legal("Heirloom Epic").
mana_value("Heirloom Epic",1).
printed("Heirloom Epic",type(artifact)).
printed("Heirloom Epic",subtype(artifact,"Book")).
printed("Heirloom Epic",ability(("Heirloom Epic",1))).
ability(("Heirloom Epic",1),activated).
tap_cost(("Heirloom Epic",1)).
instruction(("Heirloom Epic",1),1,game,draw).
instruction(("Heirloom Epic",1),2,all,might(tapped)).

card("Heirloom Mirror").
legal("Heirloom Mirror").
mana_value("Heirloom Mirror",2).
cost_symbol("Heirloom Mirror",1,b).
identity("Heirloom Mirror",b).
printed("Heirloom Mirror",type(artifact)).
printed("Heirloom Mirror",color(b)).
printed("Heirloom Mirror",ability(("Heirloom Mirror",1))).
ability(("Heirloom Mirror",1),activated).
tap_cost(("Heirloom Mirror",1)).
cost(("Heirloom Mirror",1),pay("life",1)).
cost(("Heirloom Mirror",1),give(discard,1,filter(hand(you),anything))).
instruction(("Heirloom Mirror",1),1,game,might(cards)).
instruction(("Heirloom Mirror",1),2,self,put("ritual",1)).
instruction(("Heirloom Mirror",1),3,self,might(traits)).
instruction(("Heirloom Mirror",1),3,self,might(size)).
instruction(("Heirloom Mirror",1),3,self,might(presence)).
instruction(("Heirloom Mirror",1),3,self,might(counters)).
face_of("Heirloom Mirror","Heirloom Mirror // Inherited Fiend",1).

card("Heirs of Stromkirk").
legal("Heirs of Stromkirk").
printed_size("Heirs of Stromkirk",2,2).
mana_value("Heirs of Stromkirk",4).
cost_symbol("Heirs of Stromkirk",1,r).
cost_symbol("Heirs of Stromkirk",2,r).
identity("Heirs of Stromkirk",r).
printed("Heirs of Stromkirk",type(creature)).
printed("Heirs of Stromkirk",subtype(creature,"Vampire")).
printed("Heirs of Stromkirk",color(r)).
printed("Heirs of Stromkirk",keyword("intimidate")).
printed("Heirs of Stromkirk",ability(("Heirs of Stromkirk",1))).
ability(("Heirs of Stromkirk",1),triggered).

card("Hekma Sentinels").
legal("Hekma Sentinels").
printed_size("Hekma Sentinels",2,3).
mana_value("Hekma Sentinels",3).
cost_symbol("Hekma Sentinels",1,u).
identity("Hekma Sentinels",u).
printed("Hekma Sentinels",type(creature)).
printed("Hekma Sentinels",subtype(creature,"Human")).
printed("Hekma Sentinels",subtype(creature,"Cleric")).
printed("Hekma Sentinels",color(u)).
printed("Hekma Sentinels",ability(("Hekma Sentinels",1))).
ability(("Hekma Sentinels",1),triggered).
lasting(("Hekma Sentinels",1)).
on_source(("Hekma Sentinels",1)).
continuous(("Hekma Sentinels",1),1,filter(target,anything),always).
change(("Hekma Sentinels",1),1,boost(1,1)).
may_trigger(("Hekma Sentinels",1),cards).
instruction(("Hekma Sentinels",1),1,self,boost(1,1)).

card("Helbrute").
legal("Helbrute").
printed_size("Helbrute",5,4).
mana_value("Helbrute",5).
cost_symbol("Helbrute",1,b).
cost_symbol("Helbrute",2,r).
identity("Helbrute",b).
identity("Helbrute",r).
printed("Helbrute",type(artifact)).
printed("Helbrute",type(creature)).
printed("Helbrute",subtype(creature,"Astartes")).
printed("Helbrute",subtype(creature,"Dreadnought")).
printed("Helbrute",color(b)).
printed("Helbrute",color(r)).
printed("Helbrute",keyword("haste")).
printed("Helbrute",ability(("Helbrute",1))).
ability(("Helbrute",1),static).

card("Helga, Skittish Seer").
legal("Helga, Skittish Seer").
printed_size("Helga, Skittish Seer",1,3).
mana_value("Helga, Skittish Seer",3).
cost_symbol("Helga, Skittish Seer",1,g).
cost_symbol("Helga, Skittish Seer",2,w).
cost_symbol("Helga, Skittish Seer",3,u).
identity("Helga, Skittish Seer",w).
identity("Helga, Skittish Seer",u).
identity("Helga, Skittish Seer",g).
printed("Helga, Skittish Seer",supertype(legendary)).
printed("Helga, Skittish Seer",type(creature)).
printed("Helga, Skittish Seer",subtype(creature,"Frog")).
printed("Helga, Skittish Seer",subtype(creature,"Druid")).
printed("Helga, Skittish Seer",color(w)).
printed("Helga, Skittish Seer",color(u)).
printed("Helga, Skittish Seer",color(g)).
printed("Helga, Skittish Seer",ability(("Helga, Skittish Seer",1))).
ability(("Helga, Skittish Seer",1),triggered).
may_trigger(("Helga, Skittish Seer",1),cast(you,filter(self,anything))).
instruction(("Helga, Skittish Seer",1),1,game,might(life)).
instruction(("Helga, Skittish Seer",1),1,game,might(cards)).
instruction(("Helga, Skittish Seer",1),2,self,put("+1/+1",1)).
printed("Helga, Skittish Seer",ability(("Helga, Skittish Seer",2))).
ability(("Helga, Skittish Seer",2),activated).
tap_cost(("Helga, Skittish Seer",2)).
adds(("Helga, Skittish Seer",2),mana(any_color,total(power,filter(self,anything)))).
spending(("Helga, Skittish Seer",2),only_to(other)).
instruction(("Helga, Skittish Seer",2),1,game,might(mana)).

card("Helica Glider").
legal("Helica Glider").
printed_size("Helica Glider",2,2).
mana_value("Helica Glider",3).
cost_symbol("Helica Glider",1,w).
identity("Helica Glider",w).
printed("Helica Glider",type(creature)).
printed("Helica Glider",subtype(creature,"Nightmare")).
printed("Helica Glider",subtype(creature,"Squirrel")).
printed("Helica Glider",color(w)).
printed("Helica Glider",ability(("Helica Glider",1))).
ability(("Helica Glider",1),static).
on_entering(("Helica Glider",1)).
instruction(("Helica Glider",1),1,self,might(counters)).
instruction(("Helica Glider",1),1,self,might(traits)).

card("Helicarrier Strike").
mana_value("Helicarrier Strike",1).
cost_symbol("Helicarrier Strike",1,w).
identity("Helicarrier Strike",w).
printed("Helicarrier Strike",type(instant)).
printed("Helicarrier Strike",color(w)).
printed("Helicarrier Strike",keyword("teamwork")).
printed("Helicarrier Strike",ability(("Helicarrier Strike",1))).
ability(("Helicarrier Strike",1),spell).
targeted(("Helicarrier Strike",1)).
target(("Helicarrier Strike",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Helicarrier Strike",1),1,slot(1),might(damage)).
instruction(("Helicarrier Strike",1),1,game,might(life)).
instruction(("Helicarrier Strike",1),1,self,might(damage)).

card("Heliod, God of the Sun").
legal("Heliod, God of the Sun").
printed_size("Heliod, God of the Sun",5,6).
mana_value("Heliod, God of the Sun",4).
cost_symbol("Heliod, God of the Sun",1,w).
identity("Heliod, God of the Sun",w).
printed("Heliod, God of the Sun",supertype(legendary)).
printed("Heliod, God of the Sun",type(enchantment)).
printed("Heliod, God of the Sun",type(creature)).
printed("Heliod, God of the Sun",subtype(creature,"God")).
printed("Heliod, God of the Sun",color(w)).
printed("Heliod, God of the Sun",keyword("indestructible")).
printed("Heliod, God of the Sun",ability(("Heliod, God of the Sun",1))).
ability(("Heliod, God of the Sun",1),static).
continuous(("Heliod, God of the Sun",1),1,filter(self,anything),non(at_least(sum(total(symbols(w),filter(battlefield(you),anything)),devotion_bonus),5))).
change(("Heliod, God of the Sun",1),1,remove(type(creature))).
printed("Heliod, God of the Sun",ability(("Heliod, God of the Sun",2))).
ability(("Heliod, God of the Sun",2),static).
continuous(("Heliod, God of the Sun",2),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Heliod, God of the Sun",2),1,add(keyword("vigilance"))).
printed("Heliod, God of the Sun",ability(("Heliod, God of the Sun",3))).
ability(("Heliod, God of the Sun",3),activated).
instruction(("Heliod, God of the Sun",3),1,game,might(newcomers)).

card("Heliod, Sun-Crowned").
legal("Heliod, Sun-Crowned").
printed_size("Heliod, Sun-Crowned",5,5).
mana_value("Heliod, Sun-Crowned",3).
cost_symbol("Heliod, Sun-Crowned",1,w).
identity("Heliod, Sun-Crowned",w).
printed("Heliod, Sun-Crowned",supertype(legendary)).
printed("Heliod, Sun-Crowned",type(enchantment)).
printed("Heliod, Sun-Crowned",type(creature)).
printed("Heliod, Sun-Crowned",subtype(creature,"God")).
printed("Heliod, Sun-Crowned",color(w)).
printed("Heliod, Sun-Crowned",keyword("indestructible")).
printed("Heliod, Sun-Crowned",ability(("Heliod, Sun-Crowned",1))).
ability(("Heliod, Sun-Crowned",1),static).
continuous(("Heliod, Sun-Crowned",1),1,filter(self,anything),non(at_least(sum(total(symbols(w),filter(battlefield(you),anything)),devotion_bonus),5))).
change(("Heliod, Sun-Crowned",1),1,remove(type(creature))).
printed("Heliod, Sun-Crowned",ability(("Heliod, Sun-Crowned",2))).
ability(("Heliod, Sun-Crowned",2),triggered).
targeted(("Heliod, Sun-Crowned",2)).
may_trigger(("Heliod, Sun-Crowned",2),life).
target(("Heliod, Sun-Crowned",2),1,1,1,permanent(filter(battlefield(you),either(type(creature),type(enchantment))))).
instruction(("Heliod, Sun-Crowned",2),1,slot(1),put("+1/+1",1)).
printed("Heliod, Sun-Crowned",ability(("Heliod, Sun-Crowned",3))).
ability(("Heliod, Sun-Crowned",3),activated).
targeted(("Heliod, Sun-Crowned",3)).
lasting(("Heliod, Sun-Crowned",3)).
continuous(("Heliod, Sun-Crowned",3),1,filter(target,anything),always).
change(("Heliod, Sun-Crowned",3),1,add(keyword("lifelink"))).
target(("Heliod, Sun-Crowned",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Heliod, Sun-Crowned",3),1,not_source).
instruction(("Heliod, Sun-Crowned",3),1,slot(1),grant("lifelink")).

card("Heliod, the Radiant Dawn").
legal("Heliod, the Radiant Dawn").
printed_size("Heliod, the Radiant Dawn",4,4).
mana_value("Heliod, the Radiant Dawn",4).
cost_symbol("Heliod, the Radiant Dawn",1,w).
cost_symbol("Heliod, the Radiant Dawn",2,w).
identity("Heliod, the Radiant Dawn",w).
identity("Heliod, the Radiant Dawn",u).
printed("Heliod, the Radiant Dawn",supertype(legendary)).
printed("Heliod, the Radiant Dawn",type(enchantment)).
printed("Heliod, the Radiant Dawn",type(creature)).
printed("Heliod, the Radiant Dawn",subtype(creature,"God")).
printed("Heliod, the Radiant Dawn",color(w)).
printed("Heliod, the Radiant Dawn",ability(("Heliod, the Radiant Dawn",1))).
ability(("Heliod, the Radiant Dawn",1),triggered).
targeted(("Heliod, the Radiant Dawn",1)).
triggers(("Heliod, the Radiant Dawn",1),enters(filter(self,anything))).
target(("Heliod, the Radiant Dawn",1),1,1,1,card(filter(graveyard(you),both(type(enchantment),non(subtype(creature,"God")))))).
instruction(("Heliod, the Radiant Dawn",1),1,slot(1),might(presence)).
instruction(("Heliod, the Radiant Dawn",1),1,game,might(cards)).
printed("Heliod, the Radiant Dawn",ability(("Heliod, the Radiant Dawn",2))).
ability(("Heliod, the Radiant Dawn",2),activated).
instruction(("Heliod, the Radiant Dawn",2),1,self,might(traits)).
instruction(("Heliod, the Radiant Dawn",2),1,self,might(size)).
instruction(("Heliod, the Radiant Dawn",2),1,self,might(presence)).
instruction(("Heliod, the Radiant Dawn",2),1,self,might(counters)).
face_of("Heliod, the Radiant Dawn","Heliod, the Radiant Dawn // Heliod, the Warped Eclipse",1).

card("Heliod, the Warped Eclipse").
legal("Heliod, the Warped Eclipse").
printed_size("Heliod, the Warped Eclipse",4,6).
mana_value("Heliod, the Warped Eclipse",4).
costless("Heliod, the Warped Eclipse").
identity("Heliod, the Warped Eclipse",w).
identity("Heliod, the Warped Eclipse",u).
printed("Heliod, the Warped Eclipse",supertype(legendary)).
printed("Heliod, the Warped Eclipse",type(enchantment)).
printed("Heliod, the Warped Eclipse",type(creature)).
printed("Heliod, the Warped Eclipse",subtype(creature,"Phyrexian")).
printed("Heliod, the Warped Eclipse",subtype(creature,"God")).
printed("Heliod, the Warped Eclipse",color(w)).
printed("Heliod, the Warped Eclipse",color(u)).
printed("Heliod, the Warped Eclipse",ability(("Heliod, the Warped Eclipse",1))).
ability(("Heliod, the Warped Eclipse",1),static).
printed("Heliod, the Warped Eclipse",ability(("Heliod, the Warped Eclipse",2))).
ability(("Heliod, the Warped Eclipse",2),static).
face_of("Heliod, the Warped Eclipse","Heliod, the Radiant Dawn // Heliod, the Warped Eclipse",2).

card("Heliod's Emissary").
legal("Heliod's Emissary").
printed_size("Heliod's Emissary",3,3).
mana_value("Heliod's Emissary",4).
cost_symbol("Heliod's Emissary",1,w).
identity("Heliod's Emissary",w).
printed("Heliod's Emissary",type(enchantment)).
printed("Heliod's Emissary",type(creature)).
printed("Heliod's Emissary",subtype(creature,"Elk")).
printed("Heliod's Emissary",color(w)).
printed("Heliod's Emissary",keyword("bestow")).
printed("Heliod's Emissary",ability(("Heliod's Emissary",1))).
ability(("Heliod's Emissary",1),static).
continuous(("Heliod's Emissary",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Heliod's Emissary",1),1,clear(types)).
change(("Heliod's Emissary",1),1,clear(subtypes(enchantment))).
change(("Heliod's Emissary",1),1,add(subtype(enchantment,"Aura"))).
change(("Heliod's Emissary",1),1,add(type(enchantment))).
printed("Heliod's Emissary",ability(("Heliod's Emissary",2))).
ability(("Heliod's Emissary",2),triggered).
targeted(("Heliod's Emissary",2)).
printed("Heliod's Emissary",ability(("Heliod's Emissary",3))).
ability(("Heliod's Emissary",3),static).
continuous(("Heliod's Emissary",3),1,filter(attached,anything),always).
change(("Heliod's Emissary",3),1,boost(3,3)).

card("Heliod's Intervention").
legal("Heliod's Intervention").
mana_value("Heliod's Intervention",2).
cost_symbol("Heliod's Intervention",1,w).
cost_symbol("Heliod's Intervention",2,w).
identity("Heliod's Intervention",w).
printed("Heliod's Intervention",type(instant)).
printed("Heliod's Intervention",color(w)).
printed("Heliod's Intervention",ability(("Heliod's Intervention",1))).
ability(("Heliod's Intervention",1),spell).
targeted(("Heliod's Intervention",1)).
target(("Heliod's Intervention",1),1,0,many,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Heliod's Intervention",1),1,0,many,player(everyone)).
target_limit(("Heliod's Intervention",1),1,uncounted).
instruction(("Heliod's Intervention",1),1,all,might(presence)).
instruction(("Heliod's Intervention",1),1,game,might(cards)).
instruction(("Heliod's Intervention",1),1,game,might(life)).
x_symbols("Heliod's Intervention",1).

card("Heliod's Pilgrim").
legal("Heliod's Pilgrim").
printed_size("Heliod's Pilgrim",1,2).
mana_value("Heliod's Pilgrim",3).
cost_symbol("Heliod's Pilgrim",1,w).
identity("Heliod's Pilgrim",w).
printed("Heliod's Pilgrim",type(creature)).
printed("Heliod's Pilgrim",subtype(creature,"Human")).
printed("Heliod's Pilgrim",subtype(creature,"Cleric")).
printed("Heliod's Pilgrim",color(w)).
printed("Heliod's Pilgrim",ability(("Heliod's Pilgrim",1))).
ability(("Heliod's Pilgrim",1),triggered).
triggers(("Heliod's Pilgrim",1),enters(filter(self,anything))).
instruction(("Heliod's Pilgrim",1),1,game,might(cards)).

card("Heliod's Punishment").
legal("Heliod's Punishment").
mana_value("Heliod's Punishment",2).
cost_symbol("Heliod's Punishment",1,w).
identity("Heliod's Punishment",w).
printed("Heliod's Punishment",type(enchantment)).
printed("Heliod's Punishment",subtype(enchantment,"Aura")).
printed("Heliod's Punishment",color(w)).
printed("Heliod's Punishment",keyword("enchant")).
printed("Heliod's Punishment",ability(("Heliod's Punishment",1))).
ability(("Heliod's Punishment",1),static).
enchants(("Heliod's Punishment",1)).
target(("Heliod's Punishment",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Heliod's Punishment",ability(("Heliod's Punishment",2))).
ability(("Heliod's Punishment",2),static).
on_entering(("Heliod's Punishment",2)).
instruction(("Heliod's Punishment",2),1,self,put("task",4)).
printed("Heliod's Punishment",ability(("Heliod's Punishment",3))).
ability(("Heliod's Punishment",3),static).
ability(("Heliod's Punishment",4),activated).
tap_cost(("Heliod's Punishment",4)).
instruction(("Heliod's Punishment",4),1,all,might(counters)).
instruction(("Heliod's Punishment",4),1,all,might(presence)).
instruction(("Heliod's Punishment",4),1,game,might(cards)).
continuous(("Heliod's Punishment",3),1,filter(attached,anything),always).
change(("Heliod's Punishment",3),1,clear(abilities)).
change(("Heliod's Punishment",3),1,add(ability(("Heliod's Punishment",4)))).

card("Helionaut").
legal("Helionaut").
printed_size("Helionaut",1,2).
mana_value("Helionaut",3).
cost_symbol("Helionaut",1,w).
identity("Helionaut",w).
printed("Helionaut",type(creature)).
printed("Helionaut",subtype(creature,"Human")).
printed("Helionaut",subtype(creature,"Soldier")).
printed("Helionaut",color(w)).
printed("Helionaut",keyword("flying")).
printed("Helionaut",ability(("Helionaut",1))).
ability(("Helionaut",1),activated).
tap_cost(("Helionaut",1)).
adds(("Helionaut",1),mana(any_color,1)).
instruction(("Helionaut",1),1,game,might(mana)).

card("Heliophial").
legal("Heliophial").
mana_value("Heliophial",5).
printed("Heliophial",type(artifact)).
printed("Heliophial",keyword("sunburst")).
printed("Heliophial",ability(("Heliophial",1))).
ability(("Heliophial",1),activated).
targeted(("Heliophial",1)).
cost(("Heliophial",1),give(sacrifice,1,filter(self,anything))).
target(("Heliophial",1),1,1,1,any).
instruction(("Heliophial",1),1,slot(1),might(damage)).
instruction(("Heliophial",1),1,self,might(damage)).
instruction(("Heliophial",1),1,game,might(life)).
on_entering(keyword("sunburst")).
instruction(keyword("sunburst"),1,self,might(counters)).

card("HELIOS One").
legal("HELIOS One").
printed("HELIOS One",type(land)).
printed("HELIOS One",ability(("HELIOS One",1))).
ability(("HELIOS One",1),activated).
tap_cost(("HELIOS One",1)).
adds(("HELIOS One",1),mana(c,1)).
instruction(("HELIOS One",1),1,game,might(mana)).
printed("HELIOS One",ability(("HELIOS One",2))).
ability(("HELIOS One",2),activated).
tap_cost(("HELIOS One",2)).
instruction(("HELIOS One",2),1,game,might(life)).
printed("HELIOS One",ability(("HELIOS One",3))).
ability(("HELIOS One",3),activated).
tap_cost(("HELIOS One",3)).
targeted(("HELIOS One",3)).
cost(("HELIOS One",3),x).
cost(("HELIOS One",3),pay("energy",x)).
cost(("HELIOS One",3),give(sacrifice,1,filter(self,anything))).
target(("HELIOS One",3),1,1,1,roughly(permanent(filter(battlefield(everyone),non(type(land)))))).
instruction(("HELIOS One",3),1,slot(1),move(destroy)).

card("Helitrooper").
legal("Helitrooper").
printed_size("Helitrooper",1,2).
mana_value("Helitrooper",2).
cost_symbol("Helitrooper",1,w).
identity("Helitrooper",w).
printed("Helitrooper",type(creature)).
printed("Helitrooper",subtype(creature,"Human")).
printed("Helitrooper",subtype(creature,"Soldier")).
printed("Helitrooper",color(w)).
printed("Helitrooper",keyword("flying")).
printed("Helitrooper",ability(("Helitrooper",1))).
ability(("Helitrooper",1),triggered).
targeted(("Helitrooper",1)).
lasting(("Helitrooper",1)).
continuous(("Helitrooper",1),1,filter(target,anything),always).
change(("Helitrooper",1),1,add(keyword("flying"))).
printed("Helitrooper",ability(("Helitrooper",2))).
ability(("Helitrooper",2),static).

card("Helium Squirter").
legal("Helium Squirter").
printed_size("Helium Squirter",0,0).
mana_value("Helium Squirter",5).
cost_symbol("Helium Squirter",1,u).
identity("Helium Squirter",u).
printed("Helium Squirter",type(creature)).
printed("Helium Squirter",subtype(creature,"Beast")).
printed("Helium Squirter",subtype(creature,"Mutant")).
printed("Helium Squirter",color(u)).
printed("Helium Squirter",keyword("graft")).
printed("Helium Squirter",ability(("Helium Squirter",1))).
ability(("Helium Squirter",1),activated).
targeted(("Helium Squirter",1)).
lasting(("Helium Squirter",1)).
continuous(("Helium Squirter",1),1,filter(target,anything),always).
change(("Helium Squirter",1),1,add(keyword("flying"))).
target(("Helium Squirter",1),1,1,1,permanent(filter(only(battlefield(everyone),counter("+1/+1")),type(creature)))).
instruction(("Helium Squirter",1),1,slot(1),grant("flying")).
frail("Helium Squirter").
may_trigger(keyword("graft"),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(keyword("graft"),1,all,might(counters)).
starts_with("Helium Squirter","+1/+1",3).

card("Helix Pinnacle").
legal("Helix Pinnacle").
mana_value("Helix Pinnacle",1).
cost_symbol("Helix Pinnacle",1,g).
identity("Helix Pinnacle",g).
printed("Helix Pinnacle",type(enchantment)).
printed("Helix Pinnacle",color(g)).
printed("Helix Pinnacle",keyword("shroud")).
printed("Helix Pinnacle",ability(("Helix Pinnacle",1))).
ability(("Helix Pinnacle",1),activated).
cost(("Helix Pinnacle",1),x).
instruction(("Helix Pinnacle",1),1,self,put("tower",x)).
printed("Helix Pinnacle",ability(("Helix Pinnacle",2))).
ability(("Helix Pinnacle",2),triggered).
may_trigger(("Helix Pinnacle",2),turn_begins(you)).
triggers_if(("Helix Pinnacle",2),at_least(total(counters("tower"),filter(self,anything)),100)).
instruction(("Helix Pinnacle",2),1,game,might(rules)).

card("Hell-Bent Raider").
legal("Hell-Bent Raider").
printed_size("Hell-Bent Raider",2,2).
mana_value("Hell-Bent Raider",3).
cost_symbol("Hell-Bent Raider",1,r).
cost_symbol("Hell-Bent Raider",2,r).
identity("Hell-Bent Raider",r).
printed("Hell-Bent Raider",type(creature)).
printed("Hell-Bent Raider",subtype(creature,"Human")).
printed("Hell-Bent Raider",subtype(creature,"Barbarian")).
printed("Hell-Bent Raider",color(r)).
printed("Hell-Bent Raider",keyword("first strike")).
printed("Hell-Bent Raider",keyword("haste")).
printed("Hell-Bent Raider",ability(("Hell-Bent Raider",1))).
ability(("Hell-Bent Raider",1),activated).
lasting(("Hell-Bent Raider",1)).
on_source(("Hell-Bent Raider",1)).
continuous(("Hell-Bent Raider",1),1,filter(target,anything),always).
change(("Hell-Bent Raider",1),1,add(keyword("protection from white"))).
cost(("Hell-Bent Raider",1),give(discard,1,filter(hand(you),anything))).
instruction(("Hell-Bent Raider",1),1,self,grant("protection from white")).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Hell Mongrel").
legal("Hell Mongrel").
printed_size("Hell Mongrel",4,3).
mana_value("Hell Mongrel",4).
cost_symbol("Hell Mongrel",1,b).
identity("Hell Mongrel",b).
printed("Hell Mongrel",type(creature)).
printed("Hell Mongrel",subtype(creature,"Nightmare")).
printed("Hell Mongrel",subtype(creature,"Dog")).
printed("Hell Mongrel",color(b)).
printed("Hell Mongrel",keyword("madness")).
printed("Hell Mongrel",ability(("Hell Mongrel",1))).
ability(("Hell Mongrel",1),activated).
lasting(("Hell Mongrel",1)).
on_source(("Hell Mongrel",1)).
continuous(("Hell Mongrel",1),1,filter(target,anything),always).
change(("Hell Mongrel",1),1,boost(1,1)).
cost(("Hell Mongrel",1),give(discard,1,filter(hand(you),anything))).
instruction(("Hell Mongrel",1),1,self,boost(1,1)).

card("Hell Swarm").
legal("Hell Swarm").
mana_value("Hell Swarm",1).
cost_symbol("Hell Swarm",1,b).
identity("Hell Swarm",b).
printed("Hell Swarm",type(instant)).
printed("Hell Swarm",color(b)).
printed("Hell Swarm",ability(("Hell Swarm",1))).
ability(("Hell Swarm",1),spell).
lasting(("Hell Swarm",1)).
continuous(("Hell Swarm",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Hell Swarm",1),1,boost(-1,0)).
instruction(("Hell Swarm",1),1,each(filter(battlefield(everyone),type(creature))),boost(-1,0)).

card("Hell to Pay").
legal("Hell to Pay").
mana_value("Hell to Pay",1).
cost_symbol("Hell to Pay",1,r).
identity("Hell to Pay",r).
printed("Hell to Pay",type(sorcery)).
printed("Hell to Pay",color(r)).
printed("Hell to Pay",ability(("Hell to Pay",1))).
ability(("Hell to Pay",1),spell).
targeted(("Hell to Pay",1)).
target(("Hell to Pay",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hell to Pay",1),1,slot(1),damage(x)).
instruction(("Hell to Pay",1),2,game,might(newcomers)).
x_symbols("Hell to Pay",1).

card("Hellcarver Demon").
legal("Hellcarver Demon").
printed_size("Hellcarver Demon",6,6).
mana_value("Hellcarver Demon",6).
cost_symbol("Hellcarver Demon",1,b).
cost_symbol("Hellcarver Demon",2,b).
cost_symbol("Hellcarver Demon",3,b).
identity("Hellcarver Demon",b).
printed("Hellcarver Demon",type(creature)).
printed("Hellcarver Demon",subtype(creature,"Demon")).
printed("Hellcarver Demon",color(b)).
printed("Hellcarver Demon",keyword("flying")).
printed("Hellcarver Demon",ability(("Hellcarver Demon",1))).
ability(("Hellcarver Demon",1),triggered).

card("Hellcat, Undying Vigilante").
printed_size("Hellcat, Undying Vigilante",2,2).
mana_value("Hellcat, Undying Vigilante",2).
cost_symbol("Hellcat, Undying Vigilante",1,g).
cost_symbol("Hellcat, Undying Vigilante",2,g).
identity("Hellcat, Undying Vigilante",g).
printed("Hellcat, Undying Vigilante",supertype(legendary)).
printed("Hellcat, Undying Vigilante",type(creature)).
printed("Hellcat, Undying Vigilante",subtype(creature,"Human")).
printed("Hellcat, Undying Vigilante",subtype(creature,"Hero")).
printed("Hellcat, Undying Vigilante",color(g)).
printed("Hellcat, Undying Vigilante",keyword("haste")).
printed("Hellcat, Undying Vigilante",ability(("Hellcat, Undying Vigilante",1))).
ability(("Hellcat, Undying Vigilante",1),triggered).
lasting(("Hellcat, Undying Vigilante",1)).
continuous(("Hellcat, Undying Vigilante",1),1,filter(target,anything),always).
change(("Hellcat, Undying Vigilante",1),1,clear(abilities)).
change(("Hellcat, Undying Vigilante",1),1,add(keyword("haste"))).
triggers(("Hellcat, Undying Vigilante",1),dies(filter(self,anything))).
instruction(("Hellcat, Undying Vigilante",1),1,future,might(anything)).

card("Helldozer").
legal("Helldozer").
printed_size("Helldozer",6,5).
mana_value("Helldozer",6).
cost_symbol("Helldozer",1,b).
cost_symbol("Helldozer",2,b).
cost_symbol("Helldozer",3,b).
identity("Helldozer",b).
printed("Helldozer",type(creature)).
printed("Helldozer",subtype(creature,"Zombie")).
printed("Helldozer",subtype(creature,"Giant")).
printed("Helldozer",color(b)).
printed("Helldozer",ability(("Helldozer",1))).
ability(("Helldozer",1),activated).
tap_cost(("Helldozer",1)).
targeted(("Helldozer",1)).
target(("Helldozer",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Helldozer",1),1,slot(1),move(destroy)).
instruction(("Helldozer",1),2,self,might(tapped)).

card("Hellfire").
legal("Hellfire").
mana_value("Hellfire",5).
cost_symbol("Hellfire",1,b).
cost_symbol("Hellfire",2,b).
cost_symbol("Hellfire",3,b).
identity("Hellfire",b).
printed("Hellfire",type(sorcery)).
printed("Hellfire",color(b)).
printed("Hellfire",ability(("Hellfire",1))).
ability(("Hellfire",1),spell).
instruction(("Hellfire",1),1,each(filter(battlefield(everyone),both(non(color(b)),type(creature)))),move(destroy)).
instruction(("Hellfire",1),2,self,might(damage)).
instruction(("Hellfire",1),2,game,might(life)).

card("Hellfire Mongrel").
legal("Hellfire Mongrel").
printed_size("Hellfire Mongrel",2,2).
mana_value("Hellfire Mongrel",3).
cost_symbol("Hellfire Mongrel",1,r).
identity("Hellfire Mongrel",r).
printed("Hellfire Mongrel",type(creature)).
printed("Hellfire Mongrel",subtype(creature,"Elemental")).
printed("Hellfire Mongrel",subtype(creature,"Dog")).
printed("Hellfire Mongrel",color(r)).
printed("Hellfire Mongrel",ability(("Hellfire Mongrel",1))).
ability(("Hellfire Mongrel",1),triggered).
may_trigger(("Hellfire Mongrel",1),turn_begins(opponents)).
triggers_if(("Hellfire Mongrel",1),unknown).
instruction(("Hellfire Mongrel",1),1,self,might(damage)).
instruction(("Hellfire Mongrel",1),1,game,might(life)).

card("Hellhole Flailer").
legal("Hellhole Flailer").
printed_size("Hellhole Flailer",3,2).
mana_value("Hellhole Flailer",3).
cost_symbol("Hellhole Flailer",1,b).
cost_symbol("Hellhole Flailer",2,r).
identity("Hellhole Flailer",b).
identity("Hellhole Flailer",r).
printed("Hellhole Flailer",type(creature)).
printed("Hellhole Flailer",subtype(creature,"Ogre")).
printed("Hellhole Flailer",subtype(creature,"Warrior")).
printed("Hellhole Flailer",color(b)).
printed("Hellhole Flailer",color(r)).
printed("Hellhole Flailer",keyword("unleash")).
printed("Hellhole Flailer",ability(("Hellhole Flailer",1))).
ability(("Hellhole Flailer",1),activated).
targeted(("Hellhole Flailer",1)).
cost(("Hellhole Flailer",1),give(sacrifice,1,filter(self,anything))).
target(("Hellhole Flailer",1),1,1,1,player(everyone)).
target(("Hellhole Flailer",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Hellhole Flailer",1),1,slot(1),might(damage)).
instruction(("Hellhole Flailer",1),1,game,might(life)).
on_entering(keyword("unleash")).
instruction(keyword("unleash"),1,self,might(counters)).

card("Hellhole Rats").
legal("Hellhole Rats").
printed_size("Hellhole Rats",2,2).
mana_value("Hellhole Rats",4).
cost_symbol("Hellhole Rats",1,b).
cost_symbol("Hellhole Rats",2,r).
identity("Hellhole Rats",b).
identity("Hellhole Rats",r).
printed("Hellhole Rats",type(creature)).
printed("Hellhole Rats",subtype(creature,"Rat")).
printed("Hellhole Rats",color(b)).
printed("Hellhole Rats",color(r)).
printed("Hellhole Rats",keyword("haste")).
printed("Hellhole Rats",ability(("Hellhole Rats",1))).
ability(("Hellhole Rats",1),triggered).
targeted(("Hellhole Rats",1)).
triggers(("Hellhole Rats",1),enters(filter(self,anything))).
target(("Hellhole Rats",1),1,1,1,player(everyone)).
instruction(("Hellhole Rats",1),1,game,might(cards)).
instruction(("Hellhole Rats",1),1,self,might(damage)).
instruction(("Hellhole Rats",1),1,game,might(life)).

card("Hellion").
token_card("Hellion").
printed_size("Hellion",4,4).
printed("Hellion",type(creature)).
printed("Hellion",subtype(creature,"Hellion")).
printed("Hellion",color(r)).

card("Hellion Crucible").
legal("Hellion Crucible").
identity("Hellion Crucible",r).
printed("Hellion Crucible",type(land)).
printed("Hellion Crucible",ability(("Hellion Crucible",1))).
ability(("Hellion Crucible",1),activated).
tap_cost(("Hellion Crucible",1)).
adds(("Hellion Crucible",1),mana(c,1)).
instruction(("Hellion Crucible",1),1,game,might(mana)).
printed("Hellion Crucible",ability(("Hellion Crucible",2))).
ability(("Hellion Crucible",2),activated).
tap_cost(("Hellion Crucible",2)).
instruction(("Hellion Crucible",2),1,self,put("pressure",1)).
printed("Hellion Crucible",ability(("Hellion Crucible",3))).
ability(("Hellion Crucible",3),activated).
tap_cost(("Hellion Crucible",3)).
cost(("Hellion Crucible",3),remove("pressure",2)).
cost(("Hellion Crucible",3),give(sacrifice,1,filter(self,anything))).
instruction(("Hellion Crucible",3),1,game,might(newcomers)).

card("Hellion Eruption").
legal("Hellion Eruption").
mana_value("Hellion Eruption",6).
cost_symbol("Hellion Eruption",1,r).
identity("Hellion Eruption",r).
printed("Hellion Eruption",type(sorcery)).
printed("Hellion Eruption",color(r)).
printed("Hellion Eruption",ability(("Hellion Eruption",1))).
ability(("Hellion Eruption",1),spell).
instruction(("Hellion Eruption",1),1,each(filter(battlefield(you),type(creature))),move(sacrifice)).
instruction(("Hellion Eruption",1),2,game,might(newcomers)).

card("Hellish Rebuke").
legal("Hellish Rebuke").
mana_value("Hellish Rebuke",3).
cost_symbol("Hellish Rebuke",1,b).
identity("Hellish Rebuke",b).
printed("Hellish Rebuke",type(instant)).
printed("Hellish Rebuke",color(b)).
printed("Hellish Rebuke",ability(("Hellish Rebuke",1))).
ability(("Hellish Rebuke",1),spell).
lasting(("Hellish Rebuke",1)).
ability(("Hellish Rebuke",2),triggered).
may_trigger(("Hellish Rebuke",2),cast(everyone,filter(self,anything))).
may_trigger(("Hellish Rebuke",2),damage).
instruction(("Hellish Rebuke",2),1,self,move(sacrifice)).
instruction(("Hellish Rebuke",2),2,players(you),lose_life(2)).
continuous(("Hellish Rebuke",1),1,filter(battlefield(opponents),anything),always).
change(("Hellish Rebuke",1),1,add(ability(("Hellish Rebuke",2)))).
instruction(("Hellish Rebuke",1),1,all,might(brief(traits))).

card("Hellish Sideswipe").
legal("Hellish Sideswipe").
mana_value("Hellish Sideswipe",1).
cost_symbol("Hellish Sideswipe",1,b).
identity("Hellish Sideswipe",b).
printed("Hellish Sideswipe",type(sorcery)).
printed("Hellish Sideswipe",color(b)).
printed("Hellish Sideswipe",ability(("Hellish Sideswipe",1))).
ability(("Hellish Sideswipe",1),spell).
targeted(("Hellish Sideswipe",1)).
on_casting(("Hellish Sideswipe",1)).
cost(("Hellish Sideswipe",1),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(creature))))).
target(("Hellish Sideswipe",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Vehicle"))))).
instruction(("Hellish Sideswipe",1),1,slot(1),move(destroy)).
instruction(("Hellish Sideswipe",1),2,game,might(cards)).

card("Hellkite Charger").
legal("Hellkite Charger").
printed_size("Hellkite Charger",5,5).
mana_value("Hellkite Charger",6).
cost_symbol("Hellkite Charger",1,r).
cost_symbol("Hellkite Charger",2,r).
identity("Hellkite Charger",r).
printed("Hellkite Charger",type(creature)).
printed("Hellkite Charger",subtype(creature,"Dragon")).
printed("Hellkite Charger",color(r)).
printed("Hellkite Charger",keyword("flying")).
printed("Hellkite Charger",keyword("haste")).
printed("Hellkite Charger",ability(("Hellkite Charger",1))).
ability(("Hellkite Charger",1),triggered).

card("Hellkite Courser").
legal("Hellkite Courser").
printed_size("Hellkite Courser",6,5).
mana_value("Hellkite Courser",6).
cost_symbol("Hellkite Courser",1,r).
cost_symbol("Hellkite Courser",2,r).
identity("Hellkite Courser",r).
printed("Hellkite Courser",type(creature)).
printed("Hellkite Courser",subtype(creature,"Dragon")).
printed("Hellkite Courser",color(r)).
printed("Hellkite Courser",keyword("flying")).
printed("Hellkite Courser",ability(("Hellkite Courser",1))).
ability(("Hellkite Courser",1),triggered).
lasting(("Hellkite Courser",1)).
continuous(("Hellkite Courser",1),1,filter(target,anything),always).
change(("Hellkite Courser",1),1,add(keyword("haste"))).
triggers(("Hellkite Courser",1),enters(filter(self,anything))).
instruction(("Hellkite Courser",1),1,future,might(anything)).

card("Hellkite Hatchling").
legal("Hellkite Hatchling").
printed_size("Hellkite Hatchling",2,2).
mana_value("Hellkite Hatchling",4).
cost_symbol("Hellkite Hatchling",1,r).
cost_symbol("Hellkite Hatchling",2,g).
identity("Hellkite Hatchling",r).
identity("Hellkite Hatchling",g).
printed("Hellkite Hatchling",type(creature)).
printed("Hellkite Hatchling",subtype(creature,"Dragon")).
printed("Hellkite Hatchling",color(r)).
printed("Hellkite Hatchling",color(g)).
printed("Hellkite Hatchling",keyword("devour")).
printed("Hellkite Hatchling",ability(("Hellkite Hatchling",1))).
ability(("Hellkite Hatchling",1),static).
unmodelled(("Hellkite Hatchling",1),keyword("flying"),filter(self,anything)).
unmodelled(("Hellkite Hatchling",1),keyword("trample"),filter(self,anything)).
on_entering(keyword("devour")).
instruction(keyword("devour"),1,self,might(counters)).
instruction(keyword("devour"),1,all,might(presence)).

card("Hellkite Igniter").
legal("Hellkite Igniter").
printed_size("Hellkite Igniter",5,5).
mana_value("Hellkite Igniter",7).
cost_symbol("Hellkite Igniter",1,r).
cost_symbol("Hellkite Igniter",2,r).
identity("Hellkite Igniter",r).
printed("Hellkite Igniter",type(creature)).
printed("Hellkite Igniter",subtype(creature,"Dragon")).
printed("Hellkite Igniter",color(r)).
printed("Hellkite Igniter",keyword("flying")).
printed("Hellkite Igniter",keyword("haste")).
printed("Hellkite Igniter",ability(("Hellkite Igniter",1))).
ability(("Hellkite Igniter",1),activated).
lasting(("Hellkite Igniter",1)).
on_source(("Hellkite Igniter",1)).
unmodelled(("Hellkite Igniter",1),size,filter(target,anything)).
instruction(("Hellkite Igniter",1),1,self,might(brief(size))).

card("Hellkite Overlord").
legal("Hellkite Overlord").
printed_size("Hellkite Overlord",8,8).
mana_value("Hellkite Overlord",8).
cost_symbol("Hellkite Overlord",1,b).
cost_symbol("Hellkite Overlord",2,r).
cost_symbol("Hellkite Overlord",3,r).
cost_symbol("Hellkite Overlord",4,g).
identity("Hellkite Overlord",b).
identity("Hellkite Overlord",r).
identity("Hellkite Overlord",g).
printed("Hellkite Overlord",type(creature)).
printed("Hellkite Overlord",subtype(creature,"Dragon")).
printed("Hellkite Overlord",color(b)).
printed("Hellkite Overlord",color(r)).
printed("Hellkite Overlord",color(g)).
printed("Hellkite Overlord",keyword("flying")).
printed("Hellkite Overlord",keyword("trample")).
printed("Hellkite Overlord",keyword("haste")).
printed("Hellkite Overlord",ability(("Hellkite Overlord",1))).
ability(("Hellkite Overlord",1),activated).
lasting(("Hellkite Overlord",1)).
on_source(("Hellkite Overlord",1)).
continuous(("Hellkite Overlord",1),1,filter(target,anything),always).
change(("Hellkite Overlord",1),1,boost(1,0)).
instruction(("Hellkite Overlord",1),1,self,boost(1,0)).
printed("Hellkite Overlord",ability(("Hellkite Overlord",2))).
ability(("Hellkite Overlord",2),activated).
instruction(("Hellkite Overlord",2),1,self,might(shield)).

card("Hellkite Punisher").
legal("Hellkite Punisher").
printed_size("Hellkite Punisher",6,6).
mana_value("Hellkite Punisher",7).
cost_symbol("Hellkite Punisher",1,r).
cost_symbol("Hellkite Punisher",2,r).
identity("Hellkite Punisher",r).
printed("Hellkite Punisher",type(creature)).
printed("Hellkite Punisher",subtype(creature,"Dragon")).
printed("Hellkite Punisher",color(r)).
printed("Hellkite Punisher",keyword("flying")).
printed("Hellkite Punisher",ability(("Hellkite Punisher",1))).
ability(("Hellkite Punisher",1),activated).
lasting(("Hellkite Punisher",1)).
on_source(("Hellkite Punisher",1)).
continuous(("Hellkite Punisher",1),1,filter(target,anything),always).
change(("Hellkite Punisher",1),1,boost(1,0)).
instruction(("Hellkite Punisher",1),1,self,boost(1,0)).

card("Hellkite Tyrant").
legal("Hellkite Tyrant").
printed_size("Hellkite Tyrant",6,5).
mana_value("Hellkite Tyrant",6).
cost_symbol("Hellkite Tyrant",1,r).
cost_symbol("Hellkite Tyrant",2,r).
identity("Hellkite Tyrant",r).
printed("Hellkite Tyrant",type(creature)).
printed("Hellkite Tyrant",subtype(creature,"Dragon")).
printed("Hellkite Tyrant",color(r)).
printed("Hellkite Tyrant",keyword("flying")).
printed("Hellkite Tyrant",keyword("trample")).
printed("Hellkite Tyrant",ability(("Hellkite Tyrant",1))).
ability(("Hellkite Tyrant",1),triggered).
lasting(("Hellkite Tyrant",1)).
unmodelled(("Hellkite Tyrant",1),control,filter(battlefield(everyone),type(artifact))).
printed("Hellkite Tyrant",ability(("Hellkite Tyrant",2))).
ability(("Hellkite Tyrant",2),triggered).
may_trigger(("Hellkite Tyrant",2),turn_begins(you)).
triggers_if(("Hellkite Tyrant",2),at_least(count(filter(battlefield(you),type(artifact))),20)).
instruction(("Hellkite Tyrant",2),1,game,might(rules)).

card("Hellkite Whelp").
legal("Hellkite Whelp").
printed_size("Hellkite Whelp",3,3).
mana_value("Hellkite Whelp",5).
cost_symbol("Hellkite Whelp",1,r).
identity("Hellkite Whelp",r).
printed("Hellkite Whelp",type(creature)).
printed("Hellkite Whelp",subtype(creature,"Dragon")).
printed("Hellkite Whelp",color(r)).
printed("Hellkite Whelp",keyword("flying")).
printed("Hellkite Whelp",ability(("Hellkite Whelp",1))).
ability(("Hellkite Whelp",1),triggered).
targeted(("Hellkite Whelp",1)).

card("Hellraiser Goblin").
legal("Hellraiser Goblin").
printed_size("Hellraiser Goblin",2,2).
mana_value("Hellraiser Goblin",3).
cost_symbol("Hellraiser Goblin",1,r).
identity("Hellraiser Goblin",r).
printed("Hellraiser Goblin",type(creature)).
printed("Hellraiser Goblin",subtype(creature,"Goblin")).
printed("Hellraiser Goblin",subtype(creature,"Berserker")).
printed("Hellraiser Goblin",color(r)).
printed("Hellraiser Goblin",ability(("Hellraiser Goblin",1))).
ability(("Hellraiser Goblin",1),static).
unmodelled(("Hellraiser Goblin",1),keyword("haste"),filter(battlefield(you),type(creature))).

card("Hellrider").
legal("Hellrider").
printed_size("Hellrider",3,3).
mana_value("Hellrider",4).
cost_symbol("Hellrider",1,r).
cost_symbol("Hellrider",2,r).
identity("Hellrider",r).
printed("Hellrider",type(creature)).
printed("Hellrider",subtype(creature,"Devil")).
printed("Hellrider",color(r)).
printed("Hellrider",keyword("haste")).
printed("Hellrider",ability(("Hellrider",1))).
ability(("Hellrider",1),triggered).

card("Hell's Caretaker").
legal("Hell's Caretaker").
printed_size("Hell's Caretaker",1,1).
mana_value("Hell's Caretaker",4).
cost_symbol("Hell's Caretaker",1,b).
identity("Hell's Caretaker",b).
printed("Hell's Caretaker",type(creature)).
printed("Hell's Caretaker",subtype(creature,"Horror")).
printed("Hell's Caretaker",color(b)).
printed("Hell's Caretaker",ability(("Hell's Caretaker",1))).
ability(("Hell's Caretaker",1),activated).
tap_cost(("Hell's Caretaker",1)).
targeted(("Hell's Caretaker",1)).
cost(("Hell's Caretaker",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
restriction(("Hell's Caretaker",1),only_if(your_turn)).
target(("Hell's Caretaker",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Hell's Caretaker",1),1,future,might(anything)).

card("Hell's Caretaker Avatar").
printed("Hell's Caretaker Avatar",type(vanguard)).
printed("Hell's Caretaker Avatar",ability(("Hell's Caretaker Avatar",1))).
ability(("Hell's Caretaker Avatar",1),activated).
targeted(("Hell's Caretaker Avatar",1)).
cost(("Hell's Caretaker Avatar",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Hell's Caretaker Avatar",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Hell's Caretaker Avatar",1),1,future,might(anything)).

card("Hell's Kitchen").
identity("Hell's Kitchen",b).
identity("Hell's Kitchen",r).
printed("Hell's Kitchen",type(land)).
printed("Hell's Kitchen",ability(("Hell's Kitchen",1))).
ability(("Hell's Kitchen",1),static).
on_entering(("Hell's Kitchen",1)).
instruction(("Hell's Kitchen",1),1,self,tap).
printed("Hell's Kitchen",ability(("Hell's Kitchen",2))).
ability(("Hell's Kitchen",2),triggered).
triggers(("Hell's Kitchen",2),enters(filter(self,anything))).
instruction(("Hell's Kitchen",2),1,players(you),gain_life(1)).
printed("Hell's Kitchen",ability(("Hell's Kitchen",3))).
ability(("Hell's Kitchen",3),activated).
tap_cost(("Hell's Kitchen",3)).
adds(("Hell's Kitchen",3),mana(or(b,r),1)).
instruction(("Hell's Kitchen",3),1,game,might(mana)).

card("Hell's Thunder").
legal("Hell's Thunder").
printed_size("Hell's Thunder",4,4).
mana_value("Hell's Thunder",3).
cost_symbol("Hell's Thunder",1,r).
cost_symbol("Hell's Thunder",2,r).
identity("Hell's Thunder",r).
printed("Hell's Thunder",type(creature)).
printed("Hell's Thunder",subtype(creature,"Elemental")).
printed("Hell's Thunder",color(r)).
printed("Hell's Thunder",keyword("flying")).
printed("Hell's Thunder",keyword("haste")).
printed("Hell's Thunder",keyword("unearth")).
printed("Hell's Thunder",ability(("Hell's Thunder",1))).
ability(("Hell's Thunder",1),triggered).
may_trigger(("Hell's Thunder",1),turn_ends(everyone)).
instruction(("Hell's Thunder",1),1,self,move(sacrifice)).

card("Hellspark Elemental").
legal("Hellspark Elemental").
printed_size("Hellspark Elemental",3,1).
mana_value("Hellspark Elemental",2).
cost_symbol("Hellspark Elemental",1,r).
identity("Hellspark Elemental",r).
printed("Hellspark Elemental",type(creature)).
printed("Hellspark Elemental",subtype(creature,"Elemental")).
printed("Hellspark Elemental",color(r)).
printed("Hellspark Elemental",keyword("trample")).
printed("Hellspark Elemental",keyword("haste")).
printed("Hellspark Elemental",keyword("unearth")).
printed("Hellspark Elemental",ability(("Hellspark Elemental",1))).
ability(("Hellspark Elemental",1),triggered).
may_trigger(("Hellspark Elemental",1),turn_ends(everyone)).
instruction(("Hellspark Elemental",1),1,self,move(sacrifice)).

card("Hellspur Brute").
legal("Hellspur Brute").
printed_size("Hellspur Brute",5,4).
mana_value("Hellspur Brute",5).
cost_symbol("Hellspur Brute",1,r).
identity("Hellspur Brute",r).
printed("Hellspur Brute",type(creature)).
printed("Hellspur Brute",subtype(creature,"Minotaur")).
printed("Hellspur Brute",subtype(creature,"Mercenary")).
printed("Hellspur Brute",color(r)).
printed("Hellspur Brute",keyword("affinity")).
printed("Hellspur Brute",keyword("trample")).

card("Hellspur Posse Boss").
legal("Hellspur Posse Boss").
printed_size("Hellspur Posse Boss",2,4).
mana_value("Hellspur Posse Boss",4).
cost_symbol("Hellspur Posse Boss",1,r).
cost_symbol("Hellspur Posse Boss",2,r).
identity("Hellspur Posse Boss",r).
printed("Hellspur Posse Boss",type(creature)).
printed("Hellspur Posse Boss",subtype(creature,"Lizard")).
printed("Hellspur Posse Boss",subtype(creature,"Rogue")).
printed("Hellspur Posse Boss",color(r)).
printed("Hellspur Posse Boss",ability(("Hellspur Posse Boss",1))).
ability(("Hellspur Posse Boss",1),static).
continuous(("Hellspur Posse Boss",1),1,filter(except(battlefield(you),self),either(subtype(creature,"Assassin"),either(subtype(creature,"Mercenary"),either(subtype(creature,"Pirate"),either(subtype(creature,"Rogue"),subtype(creature,"Warlock")))))),always).
change(("Hellspur Posse Boss",1),1,add(keyword("haste"))).
printed("Hellspur Posse Boss",ability(("Hellspur Posse Boss",2))).
ability(("Hellspur Posse Boss",2),triggered).
triggers(("Hellspur Posse Boss",2),enters(filter(self,anything))).
instruction(("Hellspur Posse Boss",2),1,game,might(newcomers)).

card("Helm of Awakening").
legal("Helm of Awakening").
mana_value("Helm of Awakening",2).
printed("Helm of Awakening",type(artifact)).
printed("Helm of Awakening",ability(("Helm of Awakening",1))).
ability(("Helm of Awakening",1),static).

card("Helm of Chatzuk").
legal("Helm of Chatzuk").
mana_value("Helm of Chatzuk",1).
printed("Helm of Chatzuk",type(artifact)).
printed("Helm of Chatzuk",ability(("Helm of Chatzuk",1))).
ability(("Helm of Chatzuk",1),activated).
tap_cost(("Helm of Chatzuk",1)).
targeted(("Helm of Chatzuk",1)).
lasting(("Helm of Chatzuk",1)).
continuous(("Helm of Chatzuk",1),1,filter(target,anything),always).
change(("Helm of Chatzuk",1),1,add(keyword("banding"))).
target(("Helm of Chatzuk",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Helm of Chatzuk",1),1,slot(1),grant("banding")).

card("Helm of Kaldra").
legal("Helm of Kaldra").
mana_value("Helm of Kaldra",3).
printed("Helm of Kaldra",supertype(legendary)).
printed("Helm of Kaldra",type(artifact)).
printed("Helm of Kaldra",subtype(artifact,"Equipment")).
printed("Helm of Kaldra",keyword("equip")).
printed("Helm of Kaldra",ability(("Helm of Kaldra",1))).
ability(("Helm of Kaldra",1),static).
continuous(("Helm of Kaldra",1),1,filter(attached,anything),always).
change(("Helm of Kaldra",1),1,add(keyword("first strike"))).
change(("Helm of Kaldra",1),1,add(keyword("trample"))).
change(("Helm of Kaldra",1),1,add(keyword("haste"))).
printed("Helm of Kaldra",ability(("Helm of Kaldra",2))).
ability(("Helm of Kaldra",2),activated).
instruction(("Helm of Kaldra",2),1,game,might(newcomers)).
instruction(("Helm of Kaldra",2),1,all,might(traits)).
instruction(("Helm of Kaldra",2),1,all,might(size)).
instruction(("Helm of Kaldra",2),1,all,might(presence)).
printed("Helm of Kaldra",ability(("Helm of Kaldra",3))).
ability(("Helm of Kaldra",3),activated).
targeted(("Helm of Kaldra",3)).
target(("Helm of Kaldra",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Helm of Kaldra",3),1,slot(1),attach).

card("Helm of Obedience").
legal("Helm of Obedience").
mana_value("Helm of Obedience",4).
printed("Helm of Obedience",type(artifact)).
printed("Helm of Obedience",ability(("Helm of Obedience",1))).
ability(("Helm of Obedience",1),activated).
tap_cost(("Helm of Obedience",1)).
targeted(("Helm of Obedience",1)).
cost(("Helm of Obedience",1),x).
restriction(("Helm of Obedience",1),positive_x).
target(("Helm of Obedience",1),1,1,1,player(opponents)).
instruction(("Helm of Obedience",1),1,future,might(anything)).

card("Helm of Possession").
legal("Helm of Possession").
mana_value("Helm of Possession",4).
printed("Helm of Possession",type(artifact)).
printed("Helm of Possession",ability(("Helm of Possession",1))).
ability(("Helm of Possession",1),static).
governs(("Helm of Possession",1),unread(untapping),filter(self,anything),always).
printed("Helm of Possession",ability(("Helm of Possession",2))).
ability(("Helm of Possession",2),activated).
tap_cost(("Helm of Possession",2)).
targeted(("Helm of Possession",2)).
lasting(("Helm of Possession",2)).
continuous(("Helm of Possession",2),1,filter(target,anything),always).
change(("Helm of Possession",2),1,take_control).
cost(("Helm of Possession",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Helm of Possession",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Helm of Possession",2),1,slot(1),might(control)).
instruction(("Helm of Possession",2),1,self,might(control)).

card("Helm of the Ghastlord").
legal("Helm of the Ghastlord").
mana_value("Helm of the Ghastlord",4).
cost_symbol("Helm of the Ghastlord",1,u).
cost_symbol("Helm of the Ghastlord",1,b).
identity("Helm of the Ghastlord",u).
identity("Helm of the Ghastlord",b).
printed("Helm of the Ghastlord",type(enchantment)).
printed("Helm of the Ghastlord",subtype(enchantment,"Aura")).
printed("Helm of the Ghastlord",color(u)).
printed("Helm of the Ghastlord",color(b)).
printed("Helm of the Ghastlord",keyword("enchant")).
printed("Helm of the Ghastlord",ability(("Helm of the Ghastlord",1))).
ability(("Helm of the Ghastlord",1),static).
enchants(("Helm of the Ghastlord",1)).
target(("Helm of the Ghastlord",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Helm of the Ghastlord",ability(("Helm of the Ghastlord",2))).
ability(("Helm of the Ghastlord",2),static).
ability(("Helm of the Ghastlord",4),triggered).
may_trigger(("Helm of the Ghastlord",4),damage).
instruction(("Helm of the Ghastlord",4),1,game,draw).
continuous(("Helm of the Ghastlord",2),1,filter(attached,anything),exists(filter(attached,color(u)))).
change(("Helm of the Ghastlord",2),1,boost(1,1)).
change(("Helm of the Ghastlord",2),1,add(ability(("Helm of the Ghastlord",4)))).
printed("Helm of the Ghastlord",ability(("Helm of the Ghastlord",3))).
ability(("Helm of the Ghastlord",3),static).
ability(("Helm of the Ghastlord",5),triggered).
may_trigger(("Helm of the Ghastlord",5),damage).
instruction(("Helm of the Ghastlord",5),1,game,might(cards)).
continuous(("Helm of the Ghastlord",3),1,filter(attached,anything),exists(filter(attached,color(b)))).
change(("Helm of the Ghastlord",3),1,boost(1,1)).
change(("Helm of the Ghastlord",3),1,add(ability(("Helm of the Ghastlord",5)))).

card("Helm of the Gods").
legal("Helm of the Gods").
mana_value("Helm of the Gods",1).
printed("Helm of the Gods",type(artifact)).
printed("Helm of the Gods",subtype(artifact,"Equipment")).
printed("Helm of the Gods",keyword("equip")).
printed("Helm of the Gods",ability(("Helm of the Gods",1))).
ability(("Helm of the Gods",1),static).
continuous(("Helm of the Gods",1),1,filter(attached,anything),always).
change(("Helm of the Gods",1),1,boost(count(filter(battlefield(you),type(enchantment))),count(filter(battlefield(you),type(enchantment))))).
printed("Helm of the Gods",ability(("Helm of the Gods",2))).
ability(("Helm of the Gods",2),activated).
targeted(("Helm of the Gods",2)).
target(("Helm of the Gods",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Helm of the Gods",2),1,slot(1),attach).

card("Helm of the Host").
legal("Helm of the Host").
mana_value("Helm of the Host",4).
printed("Helm of the Host",supertype(legendary)).
printed("Helm of the Host",type(artifact)).
printed("Helm of the Host",subtype(artifact,"Equipment")).
printed("Helm of the Host",keyword("equip")).
printed("Helm of the Host",ability(("Helm of the Host",1))).
ability(("Helm of the Host",1),triggered).
lasting(("Helm of the Host",1)).
continuous(("Helm of the Host",1),1,filter(target,anything),always).
change(("Helm of the Host",1),1,add(keyword("haste"))).
may_trigger(("Helm of the Host",1),turn_ends(you)).
instruction(("Helm of the Host",1),1,future,might(anything)).
printed("Helm of the Host",ability(("Helm of the Host",2))).
ability(("Helm of the Host",2),activated).
targeted(("Helm of the Host",2)).
target(("Helm of the Host",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Helm of the Host",2),1,slot(1),attach).

card("Helmut Zemo, Mastermind").
printed_size("Helmut Zemo, Mastermind",2,2).
mana_value("Helmut Zemo, Mastermind",3).
cost_symbol("Helmut Zemo, Mastermind",1,u).
identity("Helmut Zemo, Mastermind",u).
printed("Helmut Zemo, Mastermind",supertype(legendary)).
printed("Helmut Zemo, Mastermind",type(creature)).
printed("Helmut Zemo, Mastermind",subtype(creature,"Human")).
printed("Helmut Zemo, Mastermind",subtype(creature,"Noble")).
printed("Helmut Zemo, Mastermind",subtype(creature,"Villain")).
printed("Helmut Zemo, Mastermind",color(u)).
printed("Helmut Zemo, Mastermind",ability(("Helmut Zemo, Mastermind",1))).
ability(("Helmut Zemo, Mastermind",1),triggered).
targeted(("Helmut Zemo, Mastermind",1)).

card("Helpful Hunter").
legal("Helpful Hunter").
printed_size("Helpful Hunter",1,1).
mana_value("Helpful Hunter",2).
cost_symbol("Helpful Hunter",1,w).
identity("Helpful Hunter",w).
printed("Helpful Hunter",type(creature)).
printed("Helpful Hunter",subtype(creature,"Cat")).
printed("Helpful Hunter",color(w)).
printed("Helpful Hunter",ability(("Helpful Hunter",1))).
ability(("Helpful Hunter",1),triggered).
triggers(("Helpful Hunter",1),enters(filter(self,anything))).
instruction(("Helpful Hunter",1),1,game,draw).

card("Helping Hand").
legal("Helping Hand").
mana_value("Helping Hand",1).
cost_symbol("Helping Hand",1,w).
identity("Helping Hand",w).
printed("Helping Hand",type(sorcery)).
printed("Helping Hand",color(w)).
printed("Helping Hand",ability(("Helping Hand",1))).
ability(("Helping Hand",1),spell).
targeted(("Helping Hand",1)).
target(("Helping Hand",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Helping Hand",1),1,future,might(anything)).

card("Helvault").
legal("Helvault").
mana_value("Helvault",3).
printed("Helvault",supertype(legendary)).
printed("Helvault",type(artifact)).
printed("Helvault",ability(("Helvault",1))).
ability(("Helvault",1),activated).
tap_cost(("Helvault",1)).
targeted(("Helvault",1)).
target(("Helvault",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Helvault",1),1,slot(1),move(exile)).
printed("Helvault",ability(("Helvault",2))).
ability(("Helvault",2),activated).
tap_cost(("Helvault",2)).
targeted(("Helvault",2)).
target(("Helvault",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Helvault",2),1,slot(1),move(exile)).
printed("Helvault",ability(("Helvault",3))).
ability(("Helvault",3),triggered).
triggers(("Helvault",3),dies(filter(self,anything))).
instruction(("Helvault",3),1,future,might(anything)).

card("Hematite Golem").
legal("Hematite Golem").
printed_size("Hematite Golem",1,4).
mana_value("Hematite Golem",4).
identity("Hematite Golem",r).
printed("Hematite Golem",type(artifact)).
printed("Hematite Golem",type(creature)).
printed("Hematite Golem",subtype(creature,"Golem")).
printed("Hematite Golem",ability(("Hematite Golem",1))).
ability(("Hematite Golem",1),activated).
lasting(("Hematite Golem",1)).
on_source(("Hematite Golem",1)).
continuous(("Hematite Golem",1),1,filter(target,anything),always).
change(("Hematite Golem",1),1,boost(2,0)).
instruction(("Hematite Golem",1),1,self,boost(2,0)).

card("Hematite Talisman").
legal("Hematite Talisman").
mana_value("Hematite Talisman",2).
printed("Hematite Talisman",type(artifact)).
printed("Hematite Talisman",ability(("Hematite Talisman",1))).
ability(("Hematite Talisman",1),triggered).
targeted(("Hematite Talisman",1)).
triggers(("Hematite Talisman",1),cast(everyone,filter(self,color(r)))).
target(("Hematite Talisman",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Hematite Talisman",1),1,slot(1),might(tapped)).

card("Hemlock Vial").
legal("Hemlock Vial").
mana_value("Hemlock Vial",2).
cost_symbol("Hemlock Vial",1,b).
identity("Hemlock Vial",b).
printed("Hemlock Vial",type(artifact)).
printed("Hemlock Vial",color(b)).
printed("Hemlock Vial",ability(("Hemlock Vial",1))).
ability(("Hemlock Vial",1),triggered).
triggers(("Hemlock Vial",1),enters(filter(self,anything))).
instruction(("Hemlock Vial",1),1,game,draw).
instruction(("Hemlock Vial",1),2,players(you),lose_life(1)).
printed("Hemlock Vial",ability(("Hemlock Vial",2))).
ability(("Hemlock Vial",2),activated).
tap_cost(("Hemlock Vial",2)).
lasting(("Hemlock Vial",2)).
continuous(("Hemlock Vial",2),1,filter(only(battlefield(you),equipped),either(type(creature),subtype(artifact,"Equipment"))),always).
change(("Hemlock Vial",2),1,add(keyword("deathtouch"))).
cost(("Hemlock Vial",2),give(sacrifice,1,filter(self,anything))).
instruction(("Hemlock Vial",2),1,each(filter(only(battlefield(you),equipped),either(type(creature),subtype(artifact,"Equipment")))),grant("deathtouch")).

card("Hemosymbic Mite").
legal("Hemosymbic Mite").
printed_size("Hemosymbic Mite",1,1).
mana_value("Hemosymbic Mite",1).
cost_symbol("Hemosymbic Mite",1,g).
identity("Hemosymbic Mite",g).
printed("Hemosymbic Mite",type(creature)).
printed("Hemosymbic Mite",subtype(creature,"Mite")).
printed("Hemosymbic Mite",color(g)).
printed("Hemosymbic Mite",ability(("Hemosymbic Mite",1))).
ability(("Hemosymbic Mite",1),triggered).
targeted(("Hemosymbic Mite",1)).
lasting(("Hemosymbic Mite",1)).
unmodelled(("Hemosymbic Mite",1),size,filter(target,anything)).
triggers(("Hemosymbic Mite",1),taps(filter(self,anything))).
target(("Hemosymbic Mite",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Hemosymbic Mite",1),1,not_source).
instruction(("Hemosymbic Mite",1),1,slot(1),might(brief(size))).
other_trigger(("Hemosymbic Mite",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Hemosymbic Mite",1),1,other).

card("Henchbots").
printed_size("Henchbots",2,3).
mana_value("Henchbots",4).
printed("Henchbots",type(artifact)).
printed("Henchbots",type(creature)).
printed("Henchbots",subtype(creature,"Robot")).
printed("Henchbots",ability(("Henchbots",1))).
ability(("Henchbots",1),triggered).
targeted(("Henchbots",1)).
triggers(("Henchbots",1),enters(filter(self,anything))).
target(("Henchbots",1),1,1,1,permanent(filter(only(battlefield(opponents),tapped),type(creature)))).
instruction(("Henchbots",1),1,slot(1),might(presence)).
instruction(("Henchbots",1),1,game,might(cards)).
returns_exiled("Henchbots").

card("Henchfiend of Ukor").
legal("Henchfiend of Ukor").
printed_size("Henchfiend of Ukor",3,2).
mana_value("Henchfiend of Ukor",4).
cost_symbol("Henchfiend of Ukor",1,r).
identity("Henchfiend of Ukor",b).
identity("Henchfiend of Ukor",r).
printed("Henchfiend of Ukor",type(creature)).
printed("Henchfiend of Ukor",subtype(creature,"Ogre")).
printed("Henchfiend of Ukor",color(r)).
printed("Henchfiend of Ukor",keyword("haste")).
printed("Henchfiend of Ukor",keyword("echo")).
printed("Henchfiend of Ukor",ability(("Henchfiend of Ukor",1))).
ability(("Henchfiend of Ukor",1),activated).
lasting(("Henchfiend of Ukor",1)).
on_source(("Henchfiend of Ukor",1)).
continuous(("Henchfiend of Ukor",1),1,filter(target,anything),always).
change(("Henchfiend of Ukor",1),1,boost(1,0)).
instruction(("Henchfiend of Ukor",1),1,self,boost(1,0)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Henge Guardian").
legal("Henge Guardian").
printed_size("Henge Guardian",3,4).
mana_value("Henge Guardian",5).
printed("Henge Guardian",type(artifact)).
printed("Henge Guardian",type(creature)).
printed("Henge Guardian",subtype(creature,"Dragon")).
printed("Henge Guardian",subtype(creature,"Wurm")).
printed("Henge Guardian",ability(("Henge Guardian",1))).
ability(("Henge Guardian",1),activated).
lasting(("Henge Guardian",1)).
on_source(("Henge Guardian",1)).
continuous(("Henge Guardian",1),1,filter(target,anything),always).
change(("Henge Guardian",1),1,add(keyword("trample"))).
instruction(("Henge Guardian",1),1,self,grant("trample")).

card("Henge of Ramos").
legal("Henge of Ramos").
printed("Henge of Ramos",type(land)).
printed("Henge of Ramos",ability(("Henge of Ramos",1))).
ability(("Henge of Ramos",1),activated).
tap_cost(("Henge of Ramos",1)).
adds(("Henge of Ramos",1),mana(c,1)).
instruction(("Henge of Ramos",1),1,game,might(mana)).
printed("Henge of Ramos",ability(("Henge of Ramos",2))).
ability(("Henge of Ramos",2),activated).
tap_cost(("Henge of Ramos",2)).
adds(("Henge of Ramos",2),mana(any_color,1)).
instruction(("Henge of Ramos",2),1,game,might(mana)).

card("Henge Walker").
legal("Henge Walker").
printed_size("Henge Walker",2,2).
mana_value("Henge Walker",3).
printed("Henge Walker",type(artifact)).
printed("Henge Walker",type(creature)).
printed("Henge Walker",subtype(creature,"Golem")).
printed("Henge Walker",ability(("Henge Walker",1))).
ability(("Henge Walker",1),static).
on_entering(("Henge Walker",1)).
instruction(("Henge Walker",1),1,self,put("+1/+1",1)).
guard(("Henge Walker",1),1,only_if(unknown)).

card("Hengegate Pathway").
legal("Hengegate Pathway").
identity("Hengegate Pathway",w).
identity("Hengegate Pathway",u).
printed("Hengegate Pathway",type(land)).
printed("Hengegate Pathway",ability(("Hengegate Pathway",1))).
ability(("Hengegate Pathway",1),activated).
tap_cost(("Hengegate Pathway",1)).
adds(("Hengegate Pathway",1),mana(w,1)).
instruction(("Hengegate Pathway",1),1,game,might(mana)).
face_of("Hengegate Pathway","Hengegate Pathway // Mistgate Pathway",1).

card("Henrika Domnathi").
legal("Henrika Domnathi").
printed_size("Henrika Domnathi",1,3).
mana_value("Henrika Domnathi",4).
cost_symbol("Henrika Domnathi",1,b).
cost_symbol("Henrika Domnathi",2,b).
identity("Henrika Domnathi",b).
printed("Henrika Domnathi",supertype(legendary)).
printed("Henrika Domnathi",type(creature)).
printed("Henrika Domnathi",subtype(creature,"Vampire")).
printed("Henrika Domnathi",color(b)).
printed("Henrika Domnathi",keyword("flying")).
printed("Henrika Domnathi",ability(("Henrika Domnathi",1))).
ability(("Henrika Domnathi",1),triggered).
may_trigger(("Henrika Domnathi",1),turn_ends(you)).
instruction(("Henrika Domnathi",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Henrika Domnathi",1),1,game,might(cards)).
instruction(("Henrika Domnathi",1),1,game,might(life)).
instruction(("Henrika Domnathi",1),1,self,might(traits)).
instruction(("Henrika Domnathi",1),1,self,might(size)).
instruction(("Henrika Domnathi",1),1,self,might(presence)).
instruction(("Henrika Domnathi",1),1,self,might(counters)).
face_of("Henrika Domnathi","Henrika Domnathi // Henrika, Infernal Seer",1).

card("Henrika, Infernal Seer").
legal("Henrika, Infernal Seer").
printed_size("Henrika, Infernal Seer",3,4).
mana_value("Henrika, Infernal Seer",4).
costless("Henrika, Infernal Seer").
identity("Henrika, Infernal Seer",b).
printed("Henrika, Infernal Seer",supertype(legendary)).
printed("Henrika, Infernal Seer",type(creature)).
printed("Henrika, Infernal Seer",subtype(creature,"Vampire")).
printed("Henrika, Infernal Seer",color(b)).
printed("Henrika, Infernal Seer",keyword("flying")).
printed("Henrika, Infernal Seer",keyword("deathtouch")).
printed("Henrika, Infernal Seer",keyword("lifelink")).
printed("Henrika, Infernal Seer",ability(("Henrika, Infernal Seer",1))).
ability(("Henrika, Infernal Seer",1),activated).
lasting(("Henrika, Infernal Seer",1)).
unmodelled(("Henrika, Infernal Seer",1),size,filter(battlefield(everyone),anything)).
instruction(("Henrika, Infernal Seer",1),1,all,might(brief(size))).
face_of("Henrika, Infernal Seer","Henrika Domnathi // Henrika, Infernal Seer",2).

card("Henry Wu, InGen Geneticist").
legal("Henry Wu, InGen Geneticist").
printed_size("Henry Wu, InGen Geneticist",1,4).
mana_value("Henry Wu, InGen Geneticist",3).
cost_symbol("Henry Wu, InGen Geneticist",1,b).
cost_symbol("Henry Wu, InGen Geneticist",2,g).
cost_symbol("Henry Wu, InGen Geneticist",3,u).
identity("Henry Wu, InGen Geneticist",u).
identity("Henry Wu, InGen Geneticist",b).
identity("Henry Wu, InGen Geneticist",g).
printed("Henry Wu, InGen Geneticist",supertype(legendary)).
printed("Henry Wu, InGen Geneticist",type(creature)).
printed("Henry Wu, InGen Geneticist",subtype(creature,"Human")).
printed("Henry Wu, InGen Geneticist",subtype(creature,"Scientist")).
printed("Henry Wu, InGen Geneticist",color(u)).
printed("Henry Wu, InGen Geneticist",color(b)).
printed("Henry Wu, InGen Geneticist",color(g)).
printed("Henry Wu, InGen Geneticist",ability(("Henry Wu, InGen Geneticist",1))).
ability(("Henry Wu, InGen Geneticist",1),static).
continuous(("Henry Wu, InGen Geneticist",1),1,filter(self,anything),always).
change(("Henry Wu, InGen Geneticist",1),1,add(keyword("exploit"))).
continuous(("Henry Wu, InGen Geneticist",1),2,filter(except(battlefield(you),self),both(subtype(creature,"Human"),type(creature))),always).
change(("Henry Wu, InGen Geneticist",1),2,add(keyword("exploit"))).
printed("Henry Wu, InGen Geneticist",ability(("Henry Wu, InGen Geneticist",2))).
ability(("Henry Wu, InGen Geneticist",2),triggered).
may_trigger(("Henry Wu, InGen Geneticist",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Henry Wu, InGen Geneticist",2),1,game,draw).
instruction(("Henry Wu, InGen Geneticist",2),2,game,might(newcomers)).
triggers(keyword("exploit"),enters(filter(self,anything))).
instruction(keyword("exploit"),1,all,might(presence)).
instruction(keyword("exploit"),1,game,might(cards)).

card("Henzie \"Toolbox\" Torre").
legal("Henzie \"Toolbox\" Torre").
printed_size("Henzie \"Toolbox\" Torre",3,3).
mana_value("Henzie \"Toolbox\" Torre",3).
cost_symbol("Henzie \"Toolbox\" Torre",1,b).
cost_symbol("Henzie \"Toolbox\" Torre",2,r).
cost_symbol("Henzie \"Toolbox\" Torre",3,g).
identity("Henzie \"Toolbox\" Torre",b).
identity("Henzie \"Toolbox\" Torre",r).
identity("Henzie \"Toolbox\" Torre",g).
printed("Henzie \"Toolbox\" Torre",supertype(legendary)).
printed("Henzie \"Toolbox\" Torre",type(creature)).
printed("Henzie \"Toolbox\" Torre",subtype(creature,"Devil")).
printed("Henzie \"Toolbox\" Torre",subtype(creature,"Rogue")).
printed("Henzie \"Toolbox\" Torre",color(b)).
printed("Henzie \"Toolbox\" Torre",color(r)).
printed("Henzie \"Toolbox\" Torre",color(g)).
printed("Henzie \"Toolbox\" Torre",ability(("Henzie \"Toolbox\" Torre",1))).
ability(("Henzie \"Toolbox\" Torre",1),static).
printed("Henzie \"Toolbox\" Torre",ability(("Henzie \"Toolbox\" Torre",2))).
ability(("Henzie \"Toolbox\" Torre",2),static).

card("Herald of Amity").
printed_size("Herald of Amity",2,2).
mana_value("Herald of Amity",4).
cost_symbol("Herald of Amity",1,w).
identity("Herald of Amity",w).
printed("Herald of Amity",type(creature)).
printed("Herald of Amity",subtype(creature,"Griffin")).
printed("Herald of Amity",color(w)).
printed("Herald of Amity",keyword("flying")).
printed("Herald of Amity",ability(("Herald of Amity",1))).
ability(("Herald of Amity",1),triggered).
triggers(("Herald of Amity",1),enters(filter(self,anything))).
instruction(("Herald of Amity",1),1,future,might(anything)).
printed("Herald of Amity",ability(("Herald of Amity",2))).
ability(("Herald of Amity",2),triggered).
lasting(("Herald of Amity",2)).
on_source(("Herald of Amity",2)).
unmodelled(("Herald of Amity",2),size,filter(target,anything)).

card("Herald of Anafenza").
legal("Herald of Anafenza").
printed_size("Herald of Anafenza",1,2).
mana_value("Herald of Anafenza",1).
cost_symbol("Herald of Anafenza",1,w).
identity("Herald of Anafenza",w).
printed("Herald of Anafenza",type(creature)).
printed("Herald of Anafenza",subtype(creature,"Human")).
printed("Herald of Anafenza",subtype(creature,"Soldier")).
printed("Herald of Anafenza",color(w)).
printed("Herald of Anafenza",keyword("outlast")).
printed("Herald of Anafenza",ability(("Herald of Anafenza",1))).
ability(("Herald of Anafenza",1),activated).
tap_cost(("Herald of Anafenza",1)).
instruction(("Herald of Anafenza",1),1,self,put("+1/+1",1)).
printed("Herald of Anafenza",ability(("Herald of Anafenza",2))).
ability(("Herald of Anafenza",2),triggered).
may_trigger(("Herald of Anafenza",2),activated).
instruction(("Herald of Anafenza",2),1,game,might(newcomers)).

card("Herald of Anguish").
legal("Herald of Anguish").
printed_size("Herald of Anguish",5,5).
mana_value("Herald of Anguish",7).
cost_symbol("Herald of Anguish",1,b).
cost_symbol("Herald of Anguish",2,b).
identity("Herald of Anguish",b).
printed("Herald of Anguish",type(creature)).
printed("Herald of Anguish",subtype(creature,"Demon")).
printed("Herald of Anguish",color(b)).
printed("Herald of Anguish",keyword("improvise")).
printed("Herald of Anguish",keyword("flying")).
printed("Herald of Anguish",ability(("Herald of Anguish",1))).
ability(("Herald of Anguish",1),triggered).
may_trigger(("Herald of Anguish",1),turn_ends(you)).
instruction(("Herald of Anguish",1),1,game,might(cards)).
printed("Herald of Anguish",ability(("Herald of Anguish",2))).
ability(("Herald of Anguish",2),activated).
targeted(("Herald of Anguish",2)).
lasting(("Herald of Anguish",2)).
continuous(("Herald of Anguish",2),1,filter(target,anything),always).
change(("Herald of Anguish",2),1,boost(-2,-2)).
cost(("Herald of Anguish",2),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
target(("Herald of Anguish",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Herald of Anguish",2),1,slot(1),boost(-2,-2)).

card("Herald of Dromoka").
legal("Herald of Dromoka").
printed_size("Herald of Dromoka",2,2).
mana_value("Herald of Dromoka",2).
cost_symbol("Herald of Dromoka",1,w).
identity("Herald of Dromoka",w).
printed("Herald of Dromoka",type(creature)).
printed("Herald of Dromoka",subtype(creature,"Human")).
printed("Herald of Dromoka",subtype(creature,"Warrior")).
printed("Herald of Dromoka",color(w)).
printed("Herald of Dromoka",keyword("vigilance")).
printed("Herald of Dromoka",ability(("Herald of Dromoka",1))).
ability(("Herald of Dromoka",1),static).
continuous(("Herald of Dromoka",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Warrior"),type(creature))),always).
change(("Herald of Dromoka",1),1,add(keyword("vigilance"))).

card("Herald of Eternal Dawn").
legal("Herald of Eternal Dawn").
printed_size("Herald of Eternal Dawn",6,6).
mana_value("Herald of Eternal Dawn",7).
cost_symbol("Herald of Eternal Dawn",1,w).
cost_symbol("Herald of Eternal Dawn",2,w).
cost_symbol("Herald of Eternal Dawn",3,w).
identity("Herald of Eternal Dawn",w).
printed("Herald of Eternal Dawn",type(creature)).
printed("Herald of Eternal Dawn",subtype(creature,"Angel")).
printed("Herald of Eternal Dawn",color(w)).
printed("Herald of Eternal Dawn",keyword("flash")).
printed("Herald of Eternal Dawn",keyword("flying")).
printed("Herald of Eternal Dawn",ability(("Herald of Eternal Dawn",1))).
ability(("Herald of Eternal Dawn",1),static).

card("Herald of Faith").
legal("Herald of Faith").
printed_size("Herald of Faith",4,3).
mana_value("Herald of Faith",5).
cost_symbol("Herald of Faith",1,w).
cost_symbol("Herald of Faith",2,w).
identity("Herald of Faith",w).
printed("Herald of Faith",type(creature)).
printed("Herald of Faith",subtype(creature,"Angel")).
printed("Herald of Faith",color(w)).
printed("Herald of Faith",keyword("flying")).
printed("Herald of Faith",ability(("Herald of Faith",1))).
ability(("Herald of Faith",1),triggered).

card("Herald of Hadar").
legal("Herald of Hadar").
printed_size("Herald of Hadar",4,4).
mana_value("Herald of Hadar",5).
cost_symbol("Herald of Hadar",1,b).
identity("Herald of Hadar",b).
printed("Herald of Hadar",type(creature)).
printed("Herald of Hadar",subtype(creature,"Human")).
printed("Herald of Hadar",subtype(creature,"Warlock")).
printed("Herald of Hadar",color(b)).
printed("Herald of Hadar",ability(("Herald of Hadar",1))).
ability(("Herald of Hadar",1),activated).
instruction(("Herald of Hadar",1),1,game,might(life)).
instruction(("Herald of Hadar",1),1,game,might(newcomers)).

card("Herald of Hoofbeats").
legal("Herald of Hoofbeats").
printed_size("Herald of Hoofbeats",3,3).
mana_value("Herald of Hoofbeats",4).
cost_symbol("Herald of Hoofbeats",1,u).
identity("Herald of Hoofbeats",u).
printed("Herald of Hoofbeats",type(creature)).
printed("Herald of Hoofbeats",subtype(creature,"Human")).
printed("Herald of Hoofbeats",subtype(creature,"Knight")).
printed("Herald of Hoofbeats",color(u)).
printed("Herald of Hoofbeats",keyword("horsemanship")).
printed("Herald of Hoofbeats",ability(("Herald of Hoofbeats",1))).
ability(("Herald of Hoofbeats",1),static).
continuous(("Herald of Hoofbeats",1),1,filter(except(battlefield(you),self),subtype(creature,"Knight")),always).
change(("Herald of Hoofbeats",1),1,add(keyword("horsemanship"))).

card("Herald of Ilharg").
legal("Herald of Ilharg").
printed_size("Herald of Ilharg",3,3).
mana_value("Herald of Ilharg",4).
cost_symbol("Herald of Ilharg",1,r).
cost_symbol("Herald of Ilharg",2,g).
identity("Herald of Ilharg",r).
identity("Herald of Ilharg",g).
printed("Herald of Ilharg",type(creature)).
printed("Herald of Ilharg",subtype(creature,"Boar")).
printed("Herald of Ilharg",subtype(creature,"Beast")).
printed("Herald of Ilharg",color(r)).
printed("Herald of Ilharg",color(g)).
printed("Herald of Ilharg",keyword("trample")).
printed("Herald of Ilharg",ability(("Herald of Ilharg",1))).
ability(("Herald of Ilharg",1),triggered).
triggers(("Herald of Ilharg",1),cast(you,filter(self,type(creature)))).
instruction(("Herald of Ilharg",1),1,self,put("+1/+1",2)).
instruction(("Herald of Ilharg",1),2,all,might(damage)).
instruction(("Herald of Ilharg",1),2,self,might(damage)).
instruction(("Herald of Ilharg",1),2,game,might(life)).

card("Herald of Kozilek").
legal("Herald of Kozilek").
printed_size("Herald of Kozilek",2,4).
mana_value("Herald of Kozilek",3).
cost_symbol("Herald of Kozilek",1,u).
cost_symbol("Herald of Kozilek",2,r).
identity("Herald of Kozilek",u).
identity("Herald of Kozilek",r).
printed("Herald of Kozilek",type(creature)).
printed("Herald of Kozilek",subtype(creature,"Eldrazi")).
printed("Herald of Kozilek",subtype(creature,"Drone")).
printed("Herald of Kozilek",keyword("devoid")).
printed("Herald of Kozilek",ability(("Herald of Kozilek",1))).
ability(("Herald of Kozilek",1),static).

card("Herald of Leshrac").
legal("Herald of Leshrac").
printed_size("Herald of Leshrac",2,4).
mana_value("Herald of Leshrac",7).
cost_symbol("Herald of Leshrac",1,b).
identity("Herald of Leshrac",b).
printed("Herald of Leshrac",type(creature)).
printed("Herald of Leshrac",subtype(creature,"Avatar")).
printed("Herald of Leshrac",color(b)).
printed("Herald of Leshrac",keyword("flying")).
printed("Herald of Leshrac",keyword("cumulative upkeep")).
printed("Herald of Leshrac",ability(("Herald of Leshrac",1))).
ability(("Herald of Leshrac",1),static).
continuous(("Herald of Leshrac",1),1,filter(self,anything),always).
change(("Herald of Leshrac",1),1,boost(count(filter(except(battlefield(you),owned),type(land))),count(filter(except(battlefield(you),owned),type(land))))).
printed("Herald of Leshrac",ability(("Herald of Leshrac",2))).
ability(("Herald of Leshrac",2),triggered).
lasting(("Herald of Leshrac",2)).
unmodelled(("Herald of Leshrac",2),control,filter(battlefield(everyone),anything)).
triggers(("Herald of Leshrac",2),leaves(filter(self,anything))).
instruction(("Herald of Leshrac",2),1,all,might(control)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Herald of Secret Streams").
legal("Herald of Secret Streams").
printed_size("Herald of Secret Streams",2,3).
mana_value("Herald of Secret Streams",4).
cost_symbol("Herald of Secret Streams",1,u).
identity("Herald of Secret Streams",u).
printed("Herald of Secret Streams",type(creature)).
printed("Herald of Secret Streams",subtype(creature,"Merfolk")).
printed("Herald of Secret Streams",subtype(creature,"Warrior")).
printed("Herald of Secret Streams",color(u)).
printed("Herald of Secret Streams",ability(("Herald of Secret Streams",1))).
ability(("Herald of Secret Streams",1),static).

card("Herald of Serra").
legal("Herald of Serra").
printed_size("Herald of Serra",3,4).
mana_value("Herald of Serra",4).
cost_symbol("Herald of Serra",1,w).
cost_symbol("Herald of Serra",2,w).
identity("Herald of Serra",w).
printed("Herald of Serra",type(creature)).
printed("Herald of Serra",subtype(creature,"Angel")).
printed("Herald of Serra",color(w)).
printed("Herald of Serra",keyword("flying")).
printed("Herald of Serra",keyword("vigilance")).
printed("Herald of Serra",keyword("echo")).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Herald of Slaanesh").
legal("Herald of Slaanesh").
printed_size("Herald of Slaanesh",2,2).
mana_value("Herald of Slaanesh",3).
cost_symbol("Herald of Slaanesh",1,r).
identity("Herald of Slaanesh",r).
printed("Herald of Slaanesh",type(creature)).
printed("Herald of Slaanesh",subtype(creature,"Demon")).
printed("Herald of Slaanesh",color(r)).
printed("Herald of Slaanesh",ability(("Herald of Slaanesh",1))).
ability(("Herald of Slaanesh",1),static).
printed("Herald of Slaanesh",ability(("Herald of Slaanesh",2))).
ability(("Herald of Slaanesh",2),static).
continuous(("Herald of Slaanesh",2),1,filter(except(battlefield(you),self),subtype(creature,"Demon")),always).
change(("Herald of Slaanesh",2),1,add(keyword("haste"))).

card("Herald of the Dreadhorde").
legal("Herald of the Dreadhorde").
printed_size("Herald of the Dreadhorde",3,2).
mana_value("Herald of the Dreadhorde",4).
cost_symbol("Herald of the Dreadhorde",1,b).
identity("Herald of the Dreadhorde",b).
printed("Herald of the Dreadhorde",type(creature)).
printed("Herald of the Dreadhorde",subtype(creature,"Zombie")).
printed("Herald of the Dreadhorde",subtype(creature,"Warrior")).
printed("Herald of the Dreadhorde",color(b)).
printed("Herald of the Dreadhorde",ability(("Herald of the Dreadhorde",1))).
ability(("Herald of the Dreadhorde",1),triggered).
lasting(("Herald of the Dreadhorde",1)).
continuous(("Herald of the Dreadhorde",1),1,filter(target,anything),always).
change(("Herald of the Dreadhorde",1),1,add(subtype(creature,"Zombie"))).
triggers(("Herald of the Dreadhorde",1),dies(filter(self,anything))).
instruction(("Herald of the Dreadhorde",1),1,all,might(counters)).
instruction(("Herald of the Dreadhorde",1),1,game,might(newcomers)).

card("Herald of the Fair").
legal("Herald of the Fair").
printed_size("Herald of the Fair",3,2).
mana_value("Herald of the Fair",3).
cost_symbol("Herald of the Fair",1,w).
identity("Herald of the Fair",w).
printed("Herald of the Fair",type(creature)).
printed("Herald of the Fair",subtype(creature,"Human")).
printed("Herald of the Fair",color(w)).
printed("Herald of the Fair",ability(("Herald of the Fair",1))).
ability(("Herald of the Fair",1),triggered).
targeted(("Herald of the Fair",1)).
lasting(("Herald of the Fair",1)).
continuous(("Herald of the Fair",1),1,filter(target,anything),always).
change(("Herald of the Fair",1),1,boost(1,1)).
triggers(("Herald of the Fair",1),enters(filter(self,anything))).
target(("Herald of the Fair",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Herald of the Fair",1),1,slot(1),boost(1,1)).

card("Herald of the Forgotten").
legal("Herald of the Forgotten").
printed_size("Herald of the Forgotten",6,6).
mana_value("Herald of the Forgotten",8).
cost_symbol("Herald of the Forgotten",1,w).
cost_symbol("Herald of the Forgotten",2,w).
identity("Herald of the Forgotten",w).
printed("Herald of the Forgotten",type(creature)).
printed("Herald of the Forgotten",subtype(creature,"Cat")).
printed("Herald of the Forgotten",subtype(creature,"Beast")).
printed("Herald of the Forgotten",color(w)).
printed("Herald of the Forgotten",keyword("flying")).
printed("Herald of the Forgotten",ability(("Herald of the Forgotten",1))).
ability(("Herald of the Forgotten",1),triggered).
targeted(("Herald of the Forgotten",1)).
triggers(("Herald of the Forgotten",1),enters(filter(self,anything))).
triggers_if(("Herald of the Forgotten",1),exists(filter(only(self,mark("cast")),anything))).
target(("Herald of the Forgotten",1),1,0,many,roughly(card(unknown))).
instruction(("Herald of the Forgotten",1),1,future,might(anything)).

card("Herald of the Host").
legal("Herald of the Host").
printed_size("Herald of the Host",4,4).
mana_value("Herald of the Host",5).
cost_symbol("Herald of the Host",1,w).
cost_symbol("Herald of the Host",2,w).
identity("Herald of the Host",w).
printed("Herald of the Host",type(creature)).
printed("Herald of the Host",subtype(creature,"Angel")).
printed("Herald of the Host",color(w)).
printed("Herald of the Host",keyword("flying")).
printed("Herald of the Host",keyword("vigilance")).
printed("Herald of the Host",keyword("myriad")).

card("Herald of the Pantheon").
legal("Herald of the Pantheon").
printed_size("Herald of the Pantheon",2,2).
mana_value("Herald of the Pantheon",2).
cost_symbol("Herald of the Pantheon",1,g).
identity("Herald of the Pantheon",g).
printed("Herald of the Pantheon",type(creature)).
printed("Herald of the Pantheon",subtype(creature,"Centaur")).
printed("Herald of the Pantheon",subtype(creature,"Shaman")).
printed("Herald of the Pantheon",color(g)).
printed("Herald of the Pantheon",ability(("Herald of the Pantheon",1))).
ability(("Herald of the Pantheon",1),static).
printed("Herald of the Pantheon",ability(("Herald of the Pantheon",2))).
ability(("Herald of the Pantheon",2),triggered).
triggers(("Herald of the Pantheon",2),cast(you,filter(self,type(enchantment)))).
instruction(("Herald of the Pantheon",2),1,players(you),gain_life(1)).

card("Herald of the Sun").
legal("Herald of the Sun").
printed_size("Herald of the Sun",4,4).
mana_value("Herald of the Sun",6).
cost_symbol("Herald of the Sun",1,w).
cost_symbol("Herald of the Sun",2,w).
identity("Herald of the Sun",w).
printed("Herald of the Sun",type(creature)).
printed("Herald of the Sun",subtype(creature,"Angel")).
printed("Herald of the Sun",color(w)).
printed("Herald of the Sun",keyword("flying")).
printed("Herald of the Sun",ability(("Herald of the Sun",1))).
ability(("Herald of the Sun",1),activated).
targeted(("Herald of the Sun",1)).
target(("Herald of the Sun",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
target_limit(("Herald of the Sun",1),1,not_source).
instruction(("Herald of the Sun",1),1,slot(1),put("+1/+1",1)).

card("Herald of Torment").
legal("Herald of Torment").
printed_size("Herald of Torment",3,3).
mana_value("Herald of Torment",3).
cost_symbol("Herald of Torment",1,b).
cost_symbol("Herald of Torment",2,b).
identity("Herald of Torment",b).
printed("Herald of Torment",type(enchantment)).
printed("Herald of Torment",type(creature)).
printed("Herald of Torment",subtype(creature,"Demon")).
printed("Herald of Torment",color(b)).
printed("Herald of Torment",keyword("bestow")).
printed("Herald of Torment",keyword("flying")).
printed("Herald of Torment",ability(("Herald of Torment",1))).
ability(("Herald of Torment",1),static).
continuous(("Herald of Torment",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Herald of Torment",1),1,clear(types)).
change(("Herald of Torment",1),1,clear(subtypes(enchantment))).
change(("Herald of Torment",1),1,add(subtype(enchantment,"Aura"))).
change(("Herald of Torment",1),1,add(type(enchantment))).
printed("Herald of Torment",ability(("Herald of Torment",2))).
ability(("Herald of Torment",2),triggered).
may_trigger(("Herald of Torment",2),turn_begins(you)).
instruction(("Herald of Torment",2),1,players(you),lose_life(1)).
printed("Herald of Torment",ability(("Herald of Torment",3))).
ability(("Herald of Torment",3),static).
continuous(("Herald of Torment",3),1,filter(attached,anything),always).
change(("Herald of Torment",3),1,boost(3,3)).
change(("Herald of Torment",3),1,add(keyword("flying"))).

card("Herald of Vengeance").
printed_size("Herald of Vengeance",4,5).
mana_value("Herald of Vengeance",5).
cost_symbol("Herald of Vengeance",1,w).
cost_symbol("Herald of Vengeance",2,w).
identity("Herald of Vengeance",w).
printed("Herald of Vengeance",type(creature)).
printed("Herald of Vengeance",subtype(creature,"Angel")).
printed("Herald of Vengeance",color(w)).
printed("Herald of Vengeance",keyword("flying")).
printed("Herald of Vengeance",ability(("Herald of Vengeance",1))).
ability(("Herald of Vengeance",1),triggered).
may_trigger(("Herald of Vengeance",1),enters(filter(self,anything))).
instruction(("Herald of Vengeance",1),1,all,might(presence)).
instruction(("Herald of Vengeance",1),1,game,might(cards)).
instruction(("Herald of Vengeance",1),1,all,might(traits)).

card("Herald of War").
legal("Herald of War").
printed_size("Herald of War",3,3).
mana_value("Herald of War",5).
cost_symbol("Herald of War",1,w).
cost_symbol("Herald of War",2,w).
identity("Herald of War",w).
printed("Herald of War",type(creature)).
printed("Herald of War",subtype(creature,"Angel")).
printed("Herald of War",color(w)).
printed("Herald of War",keyword("flying")).
printed("Herald of War",ability(("Herald of War",1))).
ability(("Herald of War",1),triggered).
printed("Herald of War",ability(("Herald of War",2))).
ability(("Herald of War",2),static).

card("Heraldic Banner").
legal("Heraldic Banner").
mana_value("Heraldic Banner",3).
printed("Heraldic Banner",type(artifact)).
choice("Heraldic Banner",color,colors).
printed("Heraldic Banner",ability(("Heraldic Banner",1))).
ability(("Heraldic Banner",1),static).
printed("Heraldic Banner",ability(("Heraldic Banner",2))).
ability(("Heraldic Banner",2),static).
continuous(("Heraldic Banner",2),1,of_chosen(color,colors,battlefield(you),type(creature)),always).
change(("Heraldic Banner",2),1,boost(1,0)).
printed("Heraldic Banner",ability(("Heraldic Banner",3))).
ability(("Heraldic Banner",3),activated).
tap_cost(("Heraldic Banner",3)).
adds(("Heraldic Banner",3),mana(chosen(color),1)).
instruction(("Heraldic Banner",3),1,game,might(mana)).

card("Herald's Horn").
legal("Herald's Horn").
mana_value("Herald's Horn",3).
printed("Herald's Horn",type(artifact)).
choice("Herald's Horn",type,creature_types).
printed("Herald's Horn",ability(("Herald's Horn",1))).
ability(("Herald's Horn",1),static).
printed("Herald's Horn",ability(("Herald's Horn",2))).
ability(("Herald's Horn",2),static).
printed("Herald's Horn",ability(("Herald's Horn",3))).
ability(("Herald's Horn",3),triggered).
may_trigger(("Herald's Horn",3),turn_begins(you)).
instruction(("Herald's Horn",3),1,game,might(cards)).

card("Heralds of Tzeentch").
legal("Heralds of Tzeentch").
printed_size("Heralds of Tzeentch",3,3).
mana_value("Heralds of Tzeentch",5).
cost_symbol("Heralds of Tzeentch",1,u).
identity("Heralds of Tzeentch",u).
printed("Heralds of Tzeentch",type(creature)).
printed("Heralds of Tzeentch",subtype(creature,"Demon")).
printed("Heralds of Tzeentch",color(u)).
printed("Heralds of Tzeentch",keyword("flying")).
printed("Heralds of Tzeentch",keyword("cascade")).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Herald's Reveille").
mana_value("Herald's Reveille",1).
cost_symbol("Herald's Reveille",1,u).
identity("Herald's Reveille",u).
printed("Herald's Reveille",type(sorcery)).
printed("Herald's Reveille",color(u)).
printed("Herald's Reveille",ability(("Herald's Reveille",1))).
ability(("Herald's Reveille",1),spell).
instruction(("Herald's Reveille",1),1,game,might(cards)).

card("Herbal Poultice").
legal("Herbal Poultice").
printed("Herbal Poultice",type(artifact)).
printed("Herbal Poultice",ability(("Herbal Poultice",1))).
ability(("Herbal Poultice",1),activated).
targeted(("Herbal Poultice",1)).
cost(("Herbal Poultice",1),give(sacrifice,1,filter(self,anything))).
target(("Herbal Poultice",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Herbal Poultice",1),1,slot(1),might(shield)).

card("Herbology Instructor").
legal("Herbology Instructor").
printed_size("Herbology Instructor",1,3).
mana_value("Herbology Instructor",2).
cost_symbol("Herbology Instructor",1,g).
identity("Herbology Instructor",b).
identity("Herbology Instructor",g).
printed("Herbology Instructor",type(creature)).
printed("Herbology Instructor",subtype(creature,"Treefolk")).
printed("Herbology Instructor",subtype(creature,"Druid")).
printed("Herbology Instructor",color(g)).
printed("Herbology Instructor",ability(("Herbology Instructor",1))).
ability(("Herbology Instructor",1),triggered).
triggers(("Herbology Instructor",1),enters(filter(self,anything))).
instruction(("Herbology Instructor",1),1,players(you),gain_life(3)).
printed("Herbology Instructor",ability(("Herbology Instructor",2))).
ability(("Herbology Instructor",2),activated).
instruction(("Herbology Instructor",2),1,self,might(traits)).
instruction(("Herbology Instructor",2),1,self,might(size)).
instruction(("Herbology Instructor",2),1,self,might(presence)).
instruction(("Herbology Instructor",2),1,self,might(counters)).
face_of("Herbology Instructor","Herbology Instructor // Malady Invoker",1).

card("Hercules, Olympian Hero").
printed_size("Hercules, Olympian Hero",3,3).
mana_value("Hercules, Olympian Hero",5).
cost_symbol("Hercules, Olympian Hero",1,w).
cost_symbol("Hercules, Olympian Hero",2,w).
identity("Hercules, Olympian Hero",w).
printed("Hercules, Olympian Hero",supertype(legendary)).
printed("Hercules, Olympian Hero",type(creature)).
printed("Hercules, Olympian Hero",subtype(creature,"Demigod")).
printed("Hercules, Olympian Hero",subtype(creature,"Warrior")).
printed("Hercules, Olympian Hero",subtype(creature,"Hero")).
printed("Hercules, Olympian Hero",color(w)).
printed("Hercules, Olympian Hero",ability(("Hercules, Olympian Hero",1))).
ability(("Hercules, Olympian Hero",1),triggered).
lasting(("Hercules, Olympian Hero",1)).
continuous(("Hercules, Olympian Hero",1),1,filter(target,anything),always).
change(("Hercules, Olympian Hero",1),1,add(keyword("indestructible"))).
printed("Hercules, Olympian Hero",ability(("Hercules, Olympian Hero",2))).
ability(("Hercules, Olympian Hero",2),triggered).
may_trigger(("Hercules, Olympian Hero",2),damage).
instruction(("Hercules, Olympian Hero",2),1,all,might(counters)).

card("Hercules, Prince of Power").
printed_size("Hercules, Prince of Power",3,3).
mana_value("Hercules, Prince of Power",3).
cost_symbol("Hercules, Prince of Power",1,g).
identity("Hercules, Prince of Power",g).
printed("Hercules, Prince of Power",supertype(legendary)).
printed("Hercules, Prince of Power",type(creature)).
printed("Hercules, Prince of Power",subtype(creature,"Demigod")).
printed("Hercules, Prince of Power",subtype(creature,"Warrior")).
printed("Hercules, Prince of Power",subtype(creature,"Hero")).
printed("Hercules, Prince of Power",color(g)).
printed("Hercules, Prince of Power",ability(("Hercules, Prince of Power",1))).
ability(("Hercules, Prince of Power",1),activated).
lasting(("Hercules, Prince of Power",1)).
continuous(("Hercules, Prince of Power",1),1,filter(target,anything),always).
change(("Hercules, Prince of Power",1),1,add(keyword("vigilance"))).
change(("Hercules, Prince of Power",1),1,add(keyword("indestructible"))).
change(("Hercules, Prince of Power",1),1,add(keyword("haste"))).
restriction(("Hercules, Prince of Power",1),once).
instruction(("Hercules, Prince of Power",1),1,self,put("+1/+1",1)).
instruction(("Hercules, Prince of Power",1),2,self,grant("vigilance")).
instruction(("Hercules, Prince of Power",1),2,self,grant("indestructible")).
instruction(("Hercules, Prince of Power",1),2,self,grant("haste")).

card("Herd").
mana_value("Herd",6).
cost_symbol("Herd",1,g).
identity("Herd",b).
identity("Herd",r).
identity("Herd",g).
printed("Herd",type(sorcery)).
printed("Herd",color(g)).
printed("Herd",ability(("Herd",1))).
ability(("Herd",1),spell).
instruction(("Herd",1),1,game,might(newcomers)).
face_of("Herd","Smelt // Herd // Saw",2).

card("Herd Baloth").
legal("Herd Baloth").
printed_size("Herd Baloth",4,4).
mana_value("Herd Baloth",5).
cost_symbol("Herd Baloth",1,g).
cost_symbol("Herd Baloth",2,g).
identity("Herd Baloth",g).
printed("Herd Baloth",type(creature)).
printed("Herd Baloth",subtype(creature,"Beast")).
printed("Herd Baloth",color(g)).
printed("Herd Baloth",ability(("Herd Baloth",1))).
ability(("Herd Baloth",1),triggered).
may_trigger(("Herd Baloth",1),gets_counters(filter(self,anything))).
instruction(("Herd Baloth",1),1,game,might(newcomers)).

card("Herd Gnarr").
legal("Herd Gnarr").
printed_size("Herd Gnarr",2,2).
mana_value("Herd Gnarr",4).
cost_symbol("Herd Gnarr",1,g).
identity("Herd Gnarr",g).
printed("Herd Gnarr",type(creature)).
printed("Herd Gnarr",subtype(creature,"Beast")).
printed("Herd Gnarr",color(g)).
printed("Herd Gnarr",ability(("Herd Gnarr",1))).
ability(("Herd Gnarr",1),triggered).
lasting(("Herd Gnarr",1)).
on_source(("Herd Gnarr",1)).
continuous(("Herd Gnarr",1),1,filter(target,anything),always).
change(("Herd Gnarr",1),1,boost(2,2)).
triggers(("Herd Gnarr",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Herd Gnarr",1),1,self,boost(2,2)).

card("Herd Heirloom").
legal("Herd Heirloom").
mana_value("Herd Heirloom",2).
cost_symbol("Herd Heirloom",1,g).
identity("Herd Heirloom",g).
printed("Herd Heirloom",type(artifact)).
printed("Herd Heirloom",color(g)).
printed("Herd Heirloom",ability(("Herd Heirloom",1))).
ability(("Herd Heirloom",1),activated).
tap_cost(("Herd Heirloom",1)).
adds(("Herd Heirloom",1),mana(any_color,1)).
spending(("Herd Heirloom",1),only_to(cast(type(creature)))).
instruction(("Herd Heirloom",1),1,game,might(mana)).
printed("Herd Heirloom",ability(("Herd Heirloom",2))).
ability(("Herd Heirloom",2),activated).
tap_cost(("Herd Heirloom",2)).
targeted(("Herd Heirloom",2)).
lasting(("Herd Heirloom",2)).
ability(("Herd Heirloom",3),triggered).
continuous(("Herd Heirloom",2),1,filter(target,anything),always).
change(("Herd Heirloom",2),1,add(keyword("trample"))).
change(("Herd Heirloom",2),1,add(ability(("Herd Heirloom",3)))).
target(("Herd Heirloom",2),1,1,1,permanent(filter(battlefield(you),both(type(creature),at_least(power,4))))).
instruction(("Herd Heirloom",2),1,slot(1),might(brief(traits))).

card("Herd Migration").
legal("Herd Migration").
mana_value("Herd Migration",7).
cost_symbol("Herd Migration",1,g).
identity("Herd Migration",g).
printed("Herd Migration",type(sorcery)).
printed("Herd Migration",color(g)).
printed("Herd Migration",ability(("Herd Migration",1))).
ability(("Herd Migration",1),spell).
instruction(("Herd Migration",1),1,game,might(newcomers)).
printed("Herd Migration",ability(("Herd Migration",2))).
ability(("Herd Migration",2),activated).
cost(("Herd Migration",2),give(discard,1,filter(self,anything))).
restriction(("Herd Migration",2),elsewhere).

card("Herdchaser Dragon").
legal("Herdchaser Dragon").
printed_size("Herdchaser Dragon",3,3).
mana_value("Herdchaser Dragon",6).
cost_symbol("Herdchaser Dragon",1,g).
identity("Herdchaser Dragon",g).
printed("Herdchaser Dragon",type(creature)).
printed("Herdchaser Dragon",subtype(creature,"Dragon")).
printed("Herdchaser Dragon",color(g)).
printed("Herdchaser Dragon",keyword("flying")).
printed("Herdchaser Dragon",keyword("trample")).
printed("Herdchaser Dragon",keyword("megamorph")).
printed("Herdchaser Dragon",ability(("Herdchaser Dragon",1))).
ability(("Herdchaser Dragon",1),triggered).

card("Here Comes a New Hero!").
mana_value("Here Comes a New Hero!",3).
cost_symbol("Here Comes a New Hero!",1,u).
identity("Here Comes a New Hero!",u).
printed("Here Comes a New Hero!",type(sorcery)).
printed("Here Comes a New Hero!",color(u)).
printed("Here Comes a New Hero!",ability(("Here Comes a New Hero!",1))).
ability(("Here Comes a New Hero!",1),spell).
targeted(("Here Comes a New Hero!",1)).
target(("Here Comes a New Hero!",1),1,1,1,player(everyone)).
target(("Here Comes a New Hero!",1),2,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Here Comes a New Hero!",1),2,mana_value(0,x)).
instruction(("Here Comes a New Hero!",1),1,future,might(anything)).
x_symbols("Here Comes a New Hero!",1).

card("Heretic's Punishment").
legal("Heretic's Punishment").
mana_value("Heretic's Punishment",5).
cost_symbol("Heretic's Punishment",1,r).
identity("Heretic's Punishment",r).
printed("Heretic's Punishment",type(enchantment)).
printed("Heretic's Punishment",color(r)).
printed("Heretic's Punishment",ability(("Heretic's Punishment",1))).
ability(("Heretic's Punishment",1),activated).
targeted(("Heretic's Punishment",1)).
target(("Heretic's Punishment",1),1,1,1,any).
instruction(("Heretic's Punishment",1),1,game,might(cards)).
instruction(("Heretic's Punishment",1),1,slot(1),might(damage)).
instruction(("Heretic's Punishment",1),1,game,might(life)).

card("Herigast, Erupting Nullkite").
legal("Herigast, Erupting Nullkite").
printed_size("Herigast, Erupting Nullkite",6,6).
mana_value("Herigast, Erupting Nullkite",9).
identity("Herigast, Erupting Nullkite",r).
printed("Herigast, Erupting Nullkite",supertype(legendary)).
printed("Herigast, Erupting Nullkite",type(creature)).
printed("Herigast, Erupting Nullkite",subtype(creature,"Eldrazi")).
printed("Herigast, Erupting Nullkite",subtype(creature,"Dragon")).
printed("Herigast, Erupting Nullkite",keyword("emerge")).
printed("Herigast, Erupting Nullkite",keyword("flying")).
printed("Herigast, Erupting Nullkite",ability(("Herigast, Erupting Nullkite",1))).
ability(("Herigast, Erupting Nullkite",1),triggered).
triggers(("Herigast, Erupting Nullkite",1),cast_itself).
instruction(("Herigast, Erupting Nullkite",1),1,game,might(cards)).
printed("Herigast, Erupting Nullkite",ability(("Herigast, Erupting Nullkite",2))).
ability(("Herigast, Erupting Nullkite",2),static).

card("Heritage Druid").
legal("Heritage Druid").
printed_size("Heritage Druid",1,1).
mana_value("Heritage Druid",1).
cost_symbol("Heritage Druid",1,g).
identity("Heritage Druid",g).
printed("Heritage Druid",type(creature)).
printed("Heritage Druid",subtype(creature,"Elf")).
printed("Heritage Druid",subtype(creature,"Druid")).
printed("Heritage Druid",color(g)).
printed("Heritage Druid",ability(("Heritage Druid",1))).
ability(("Heritage Druid",1),activated).
adds(("Heritage Druid",1),mana(g,3)).
cost(("Heritage Druid",1),give(tap,3,filter(battlefield(you),subtype(creature,"Elf")))).
instruction(("Heritage Druid",1),1,game,might(mana)).

card("Heritage Reclamation").
legal("Heritage Reclamation").
mana_value("Heritage Reclamation",2).
cost_symbol("Heritage Reclamation",1,g).
identity("Heritage Reclamation",g).
printed("Heritage Reclamation",type(instant)).
printed("Heritage Reclamation",color(g)).
printed("Heritage Reclamation",ability(("Heritage Reclamation",1))).
ability(("Heritage Reclamation",1),spell).
targeted(("Heritage Reclamation",1)).
mode_target(("Heritage Reclamation",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Heritage Reclamation",1),2,permanent(filter(battlefield(everyone),type(enchantment)))).
mode_target(("Heritage Reclamation",1),3,card(filter(graveyard(everyone),anything))).
target(("Heritage Reclamation",1),1,0,1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Heritage Reclamation",1),1,0,1,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Heritage Reclamation",1),1,0,1,card(filter(graveyard(everyone),anything))).
target_limit(("Heritage Reclamation",1),1,modal).
instruction(("Heritage Reclamation",1),1,slot(1),might(presence)).
instruction(("Heritage Reclamation",1),1,game,might(cards)).

card("Hermes, Overseer of Elpis").
legal("Hermes, Overseer of Elpis").
printed_size("Hermes, Overseer of Elpis",2,4).
mana_value("Hermes, Overseer of Elpis",4).
cost_symbol("Hermes, Overseer of Elpis",1,u).
identity("Hermes, Overseer of Elpis",u).
printed("Hermes, Overseer of Elpis",supertype(legendary)).
printed("Hermes, Overseer of Elpis",type(creature)).
printed("Hermes, Overseer of Elpis",subtype(creature,"Elder")).
printed("Hermes, Overseer of Elpis",subtype(creature,"Wizard")).
printed("Hermes, Overseer of Elpis",color(u)).
printed("Hermes, Overseer of Elpis",ability(("Hermes, Overseer of Elpis",1))).
ability(("Hermes, Overseer of Elpis",1),triggered).
triggers(("Hermes, Overseer of Elpis",1),cast(you,filter(self,non(type(creature))))).
instruction(("Hermes, Overseer of Elpis",1),1,game,might(newcomers)).
printed("Hermes, Overseer of Elpis",ability(("Hermes, Overseer of Elpis",2))).
ability(("Hermes, Overseer of Elpis",2),triggered).

card("Hermetic Study").
legal("Hermetic Study").
mana_value("Hermetic Study",2).
cost_symbol("Hermetic Study",1,u).
identity("Hermetic Study",u).
printed("Hermetic Study",type(enchantment)).
printed("Hermetic Study",subtype(enchantment,"Aura")).
printed("Hermetic Study",color(u)).
printed("Hermetic Study",keyword("enchant")).
printed("Hermetic Study",ability(("Hermetic Study",1))).
ability(("Hermetic Study",1),static).
enchants(("Hermetic Study",1)).
target(("Hermetic Study",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Hermetic Study",ability(("Hermetic Study",2))).
ability(("Hermetic Study",2),static).
ability(("Hermetic Study",3),activated).
tap_cost(("Hermetic Study",3)).
targeted(("Hermetic Study",3)).
target(("Hermetic Study",3),1,1,1,any).
instruction(("Hermetic Study",3),1,slot(1),damage(1)).
continuous(("Hermetic Study",2),1,filter(attached,anything),always).
change(("Hermetic Study",2),1,add(ability(("Hermetic Study",3)))).

card("Hermit Druid").
legal("Hermit Druid").
printed_size("Hermit Druid",1,1).
mana_value("Hermit Druid",2).
cost_symbol("Hermit Druid",1,g).
identity("Hermit Druid",g).
printed("Hermit Druid",type(creature)).
printed("Hermit Druid",subtype(creature,"Human")).
printed("Hermit Druid",subtype(creature,"Druid")).
printed("Hermit Druid",color(g)).
printed("Hermit Druid",ability(("Hermit Druid",1))).
ability(("Hermit Druid",1),activated).
tap_cost(("Hermit Druid",1)).
instruction(("Hermit Druid",1),1,game,might(cards)).

card("Hermit Druid Avatar").
printed("Hermit Druid Avatar",type(vanguard)).
printed("Hermit Druid Avatar",ability(("Hermit Druid Avatar",1))).
ability(("Hermit Druid Avatar",1),triggered).
may_trigger(("Hermit Druid Avatar",1),turn_begins(you)).
instruction(("Hermit Druid Avatar",1),1,future,might(anything)).

card("Hermit of the Natterknolls").
legal("Hermit of the Natterknolls").
printed_size("Hermit of the Natterknolls",2,3).
mana_value("Hermit of the Natterknolls",3).
cost_symbol("Hermit of the Natterknolls",1,g).
identity("Hermit of the Natterknolls",g).
printed("Hermit of the Natterknolls",type(creature)).
printed("Hermit of the Natterknolls",subtype(creature,"Human")).
printed("Hermit of the Natterknolls",subtype(creature,"Werewolf")).
printed("Hermit of the Natterknolls",color(g)).
printed("Hermit of the Natterknolls",ability(("Hermit of the Natterknolls",1))).
ability(("Hermit of the Natterknolls",1),triggered).
may_trigger(("Hermit of the Natterknolls",1),cast(opponents,filter(self,anything))).
instruction(("Hermit of the Natterknolls",1),1,game,draw).
printed("Hermit of the Natterknolls",ability(("Hermit of the Natterknolls",2))).
ability(("Hermit of the Natterknolls",2),triggered).
may_trigger(("Hermit of the Natterknolls",2),turn_begins(everyone)).
triggers_if(("Hermit of the Natterknolls",2),unknown).
instruction(("Hermit of the Natterknolls",2),1,self,might(traits)).
instruction(("Hermit of the Natterknolls",2),1,self,might(size)).
instruction(("Hermit of the Natterknolls",2),1,self,might(presence)).
instruction(("Hermit of the Natterknolls",2),1,self,might(counters)).
face_of("Hermit of the Natterknolls","Hermit of the Natterknolls // Lone Wolf of the Natterknolls",1).

card("Hermitic Herbalist").
printed_size("Hermitic Herbalist",2,3).
mana_value("Hermitic Herbalist",2).
cost_symbol("Hermitic Herbalist",1,g).
cost_symbol("Hermitic Herbalist",2,u).
identity("Hermitic Herbalist",u).
identity("Hermitic Herbalist",g).
printed("Hermitic Herbalist",type(creature)).
printed("Hermitic Herbalist",subtype(creature,"Human")).
printed("Hermitic Herbalist",subtype(creature,"Druid")).
printed("Hermitic Herbalist",subtype(creature,"Ally")).
printed("Hermitic Herbalist",color(u)).
printed("Hermitic Herbalist",color(g)).
printed("Hermitic Herbalist",ability(("Hermitic Herbalist",1))).
ability(("Hermitic Herbalist",1),activated).
tap_cost(("Hermitic Herbalist",1)).
adds(("Hermitic Herbalist",1),mana(any_color,1)).
instruction(("Hermitic Herbalist",1),1,game,might(mana)).
printed("Hermitic Herbalist",ability(("Hermitic Herbalist",2))).
ability(("Hermitic Herbalist",2),activated).
tap_cost(("Hermitic Herbalist",2)).
adds(("Hermitic Herbalist",2),combination(any_color,2)).
spending(("Hermitic Herbalist",2),only_to(cast(subtype(instant,"Lesson")))).
instruction(("Hermitic Herbalist",2),1,game,might(mana)).

card("Hermitic Nautilus").
legal("Hermitic Nautilus").
printed_size("Hermitic Nautilus",1,4).
mana_value("Hermitic Nautilus",2).
cost_symbol("Hermitic Nautilus",1,u).
identity("Hermitic Nautilus",u).
printed("Hermitic Nautilus",type(artifact)).
printed("Hermitic Nautilus",type(creature)).
printed("Hermitic Nautilus",subtype(creature,"Nautilus")).
printed("Hermitic Nautilus",color(u)).
printed("Hermitic Nautilus",keyword("vigilance")).
printed("Hermitic Nautilus",ability(("Hermitic Nautilus",1))).
ability(("Hermitic Nautilus",1),activated).
lasting(("Hermitic Nautilus",1)).
on_source(("Hermitic Nautilus",1)).
continuous(("Hermitic Nautilus",1),1,filter(target,anything),always).
change(("Hermitic Nautilus",1),1,boost(3,-3)).
instruction(("Hermitic Nautilus",1),1,self,boost(3,-3)).

card("Hero").
token_card("Hero").
printed_size("Hero",1,1).
printed("Hero",type(creature)).
printed("Hero",subtype(creature,"Hero")).

card("Hero in Training").
printed_size("Hero in Training",2,2).
mana_value("Hero in Training",3).
cost_symbol("Hero in Training",1,w).
identity("Hero in Training",w).
printed("Hero in Training",type(creature)).
printed("Hero in Training",subtype(creature,"Human")).
printed("Hero in Training",subtype(creature,"Hero")).
printed("Hero in Training",color(w)).
printed("Hero in Training",ability(("Hero in Training",1))).
ability(("Hero in Training",1),triggered).
triggers(("Hero in Training",1),enters(filter(self,anything))).
instruction(("Hero in Training",1),1,game,draw).
instruction(("Hero in Training",1),2,players(you),gain_life(2)).
guard(("Hero in Training",1),2,only_if(exists(filter(except(battlefield(you),self),subtype(creature,"Hero"))))).

card("Hero of Bladehold").
legal("Hero of Bladehold").
printed_size("Hero of Bladehold",3,4).
mana_value("Hero of Bladehold",4).
cost_symbol("Hero of Bladehold",1,w).
cost_symbol("Hero of Bladehold",2,w).
identity("Hero of Bladehold",w).
printed("Hero of Bladehold",type(creature)).
printed("Hero of Bladehold",subtype(creature,"Human")).
printed("Hero of Bladehold",subtype(creature,"Knight")).
printed("Hero of Bladehold",color(w)).
printed("Hero of Bladehold",keyword("battle cry")).
printed("Hero of Bladehold",ability(("Hero of Bladehold",1))).
ability(("Hero of Bladehold",1),triggered).

card("Hero of Bretagard").
legal("Hero of Bretagard").
printed_size("Hero of Bretagard",1,1).
mana_value("Hero of Bretagard",3).
cost_symbol("Hero of Bretagard",1,w).
identity("Hero of Bretagard",w).
printed("Hero of Bretagard",type(creature)).
printed("Hero of Bretagard",subtype(creature,"Human")).
printed("Hero of Bretagard",subtype(creature,"Warrior")).
printed("Hero of Bretagard",color(w)).
printed("Hero of Bretagard",ability(("Hero of Bretagard",1))).
ability(("Hero of Bretagard",1),triggered).
may_trigger(("Hero of Bretagard",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Hero of Bretagard",1),1,self,might(counters)).
instruction(("Hero of Bretagard",1),1,all,might(counters)).
printed("Hero of Bretagard",ability(("Hero of Bretagard",2))).
ability(("Hero of Bretagard",2),static).
continuous(("Hero of Bretagard",2),1,filter(self,anything),at_least(total(counters(any),filter(self,anything)),5)).
change(("Hero of Bretagard",2),1,add(keyword("flying"))).
change(("Hero of Bretagard",2),1,add(subtype(creature,"Angel"))).
printed("Hero of Bretagard",ability(("Hero of Bretagard",3))).
ability(("Hero of Bretagard",3),static).
continuous(("Hero of Bretagard",3),1,filter(self,anything),at_least(total(counters(any),filter(self,anything)),10)).
change(("Hero of Bretagard",3),1,add(keyword("indestructible"))).
change(("Hero of Bretagard",3),1,add(subtype(creature,"God"))).

card("Hero of Goma Fada").
legal("Hero of Goma Fada").
printed_size("Hero of Goma Fada",4,3).
mana_value("Hero of Goma Fada",5).
cost_symbol("Hero of Goma Fada",1,w).
identity("Hero of Goma Fada",w).
printed("Hero of Goma Fada",type(creature)).
printed("Hero of Goma Fada",subtype(creature,"Human")).
printed("Hero of Goma Fada",subtype(creature,"Knight")).
printed("Hero of Goma Fada",subtype(creature,"Ally")).
printed("Hero of Goma Fada",color(w)).
printed("Hero of Goma Fada",ability(("Hero of Goma Fada",1))).
ability(("Hero of Goma Fada",1),triggered).
lasting(("Hero of Goma Fada",1)).
continuous(("Hero of Goma Fada",1),1,filter(battlefield(you),type(creature)),always).
change(("Hero of Goma Fada",1),1,add(keyword("indestructible"))).
triggers(("Hero of Goma Fada",1),enters(filter(self,anything))).
triggers(("Hero of Goma Fada",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Hero of Goma Fada",1),1,each(filter(battlefield(you),type(creature))),grant("indestructible")).

card("Hero of Iroas").
legal("Hero of Iroas").
printed_size("Hero of Iroas",2,2).
mana_value("Hero of Iroas",2).
cost_symbol("Hero of Iroas",1,w).
identity("Hero of Iroas",w).
printed("Hero of Iroas",type(creature)).
printed("Hero of Iroas",subtype(creature,"Human")).
printed("Hero of Iroas",subtype(creature,"Soldier")).
printed("Hero of Iroas",color(w)).
printed("Hero of Iroas",ability(("Hero of Iroas",1))).
ability(("Hero of Iroas",1),static).
printed("Hero of Iroas",ability(("Hero of Iroas",2))).
ability(("Hero of Iroas",2),triggered).
may_trigger(("Hero of Iroas",2),cast(you,filter(self,anything))).
instruction(("Hero of Iroas",2),1,self,put("+1/+1",1)).

card("Hero of Leina Tower").
legal("Hero of Leina Tower").
printed_size("Hero of Leina Tower",1,1).
mana_value("Hero of Leina Tower",1).
cost_symbol("Hero of Leina Tower",1,g).
identity("Hero of Leina Tower",g).
printed("Hero of Leina Tower",type(creature)).
printed("Hero of Leina Tower",subtype(creature,"Human")).
printed("Hero of Leina Tower",subtype(creature,"Warrior")).
printed("Hero of Leina Tower",color(g)).
printed("Hero of Leina Tower",ability(("Hero of Leina Tower",1))).
ability(("Hero of Leina Tower",1),triggered).
may_trigger(("Hero of Leina Tower",1),cast(you,filter(self,anything))).
instruction(("Hero of Leina Tower",1),1,self,might(counters)).

card("Hero of Oxid Ridge").
legal("Hero of Oxid Ridge").
printed_size("Hero of Oxid Ridge",4,2).
mana_value("Hero of Oxid Ridge",4).
cost_symbol("Hero of Oxid Ridge",1,r).
cost_symbol("Hero of Oxid Ridge",2,r).
identity("Hero of Oxid Ridge",r).
printed("Hero of Oxid Ridge",type(creature)).
printed("Hero of Oxid Ridge",subtype(creature,"Human")).
printed("Hero of Oxid Ridge",subtype(creature,"Knight")).
printed("Hero of Oxid Ridge",color(r)).
printed("Hero of Oxid Ridge",keyword("haste")).
printed("Hero of Oxid Ridge",keyword("battle cry")).
printed("Hero of Oxid Ridge",ability(("Hero of Oxid Ridge",1))).
ability(("Hero of Oxid Ridge",1),triggered).

card("Hero of Precinct One").
legal("Hero of Precinct One").
printed_size("Hero of Precinct One",2,2).
mana_value("Hero of Precinct One",2).
cost_symbol("Hero of Precinct One",1,w).
identity("Hero of Precinct One",w).
printed("Hero of Precinct One",type(creature)).
printed("Hero of Precinct One",subtype(creature,"Human")).
printed("Hero of Precinct One",subtype(creature,"Warrior")).
printed("Hero of Precinct One",color(w)).
printed("Hero of Precinct One",ability(("Hero of Precinct One",1))).
ability(("Hero of Precinct One",1),triggered).
triggers(("Hero of Precinct One",1),cast(you,filter(self,at_least(color_count,2)))).
instruction(("Hero of Precinct One",1),1,game,might(newcomers)).

card("Hero of the Dunes").
legal("Hero of the Dunes").
printed_size("Hero of the Dunes",3,2).
mana_value("Hero of the Dunes",5).
cost_symbol("Hero of the Dunes",1,w).
cost_symbol("Hero of the Dunes",2,b).
identity("Hero of the Dunes",w).
identity("Hero of the Dunes",b).
printed("Hero of the Dunes",type(creature)).
printed("Hero of the Dunes",subtype(creature,"Human")).
printed("Hero of the Dunes",subtype(creature,"Soldier")).
printed("Hero of the Dunes",color(w)).
printed("Hero of the Dunes",color(b)).
printed("Hero of the Dunes",ability(("Hero of the Dunes",1))).
ability(("Hero of the Dunes",1),triggered).
targeted(("Hero of the Dunes",1)).
triggers(("Hero of the Dunes",1),enters(filter(self,anything))).
target(("Hero of the Dunes",1),1,1,1,card(filter(graveyard(you),either(both(type(artifact),non(at_least(mana_value,4))),both(type(creature),non(at_least(mana_value,4))))))).
instruction(("Hero of the Dunes",1),1,future,might(anything)).
printed("Hero of the Dunes",ability(("Hero of the Dunes",2))).
ability(("Hero of the Dunes",2),static).
continuous(("Hero of the Dunes",2),1,filter(battlefield(you),both(type(creature),non(at_least(mana_value,4)))),always).
change(("Hero of the Dunes",2),1,boost(1,0)).

card("Hero of the Games").
legal("Hero of the Games").
printed_size("Hero of the Games",3,2).
mana_value("Hero of the Games",3).
cost_symbol("Hero of the Games",1,r).
identity("Hero of the Games",r).
printed("Hero of the Games",type(creature)).
printed("Hero of the Games",subtype(creature,"Human")).
printed("Hero of the Games",subtype(creature,"Soldier")).
printed("Hero of the Games",color(r)).
printed("Hero of the Games",ability(("Hero of the Games",1))).
ability(("Hero of the Games",1),triggered).
lasting(("Hero of the Games",1)).
continuous(("Hero of the Games",1),1,filter(battlefield(you),type(creature)),always).
change(("Hero of the Games",1),1,boost(1,0)).
may_trigger(("Hero of the Games",1),cast(you,filter(self,anything))).
instruction(("Hero of the Games",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).

card("Hero of the Nyxborn").
legal("Hero of the Nyxborn").
printed_size("Hero of the Nyxborn",2,2).
mana_value("Hero of the Nyxborn",3).
cost_symbol("Hero of the Nyxborn",1,r).
cost_symbol("Hero of the Nyxborn",2,w).
identity("Hero of the Nyxborn",w).
identity("Hero of the Nyxborn",r).
printed("Hero of the Nyxborn",type(enchantment)).
printed("Hero of the Nyxborn",type(creature)).
printed("Hero of the Nyxborn",subtype(creature,"Human")).
printed("Hero of the Nyxborn",subtype(creature,"Soldier")).
printed("Hero of the Nyxborn",color(w)).
printed("Hero of the Nyxborn",color(r)).
printed("Hero of the Nyxborn",ability(("Hero of the Nyxborn",1))).
ability(("Hero of the Nyxborn",1),triggered).
triggers(("Hero of the Nyxborn",1),enters(filter(self,anything))).
instruction(("Hero of the Nyxborn",1),1,game,might(newcomers)).
printed("Hero of the Nyxborn",ability(("Hero of the Nyxborn",2))).
ability(("Hero of the Nyxborn",2),triggered).
lasting(("Hero of the Nyxborn",2)).
continuous(("Hero of the Nyxborn",2),1,filter(battlefield(you),type(creature)),always).
change(("Hero of the Nyxborn",2),1,boost(1,0)).
may_trigger(("Hero of the Nyxborn",2),cast(you,filter(self,anything))).
instruction(("Hero of the Nyxborn",2),1,each(filter(battlefield(you),type(creature))),boost(1,0)).

card("Hero of the Pride").
legal("Hero of the Pride").
printed_size("Hero of the Pride",2,2).
mana_value("Hero of the Pride",2).
cost_symbol("Hero of the Pride",1,w).
identity("Hero of the Pride",w).
printed("Hero of the Pride",type(creature)).
printed("Hero of the Pride",subtype(creature,"Cat")).
printed("Hero of the Pride",subtype(creature,"Soldier")).
printed("Hero of the Pride",color(w)).
printed("Hero of the Pride",ability(("Hero of the Pride",1))).
ability(("Hero of the Pride",1),triggered).
lasting(("Hero of the Pride",1)).
continuous(("Hero of the Pride",1),1,filter(battlefield(you),type(creature)),always).
change(("Hero of the Pride",1),1,boost(1,0)).
may_trigger(("Hero of the Pride",1),cast(you,filter(self,anything))).
instruction(("Hero of the Pride",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).

card("Hero of the Winds").
legal("Hero of the Winds").
printed_size("Hero of the Winds",1,4).
mana_value("Hero of the Winds",4).
cost_symbol("Hero of the Winds",1,w).
identity("Hero of the Winds",w).
printed("Hero of the Winds",type(creature)).
printed("Hero of the Winds",subtype(creature,"Human")).
printed("Hero of the Winds",subtype(creature,"Soldier")).
printed("Hero of the Winds",color(w)).
printed("Hero of the Winds",keyword("flying")).
printed("Hero of the Winds",ability(("Hero of the Winds",1))).
ability(("Hero of the Winds",1),triggered).
lasting(("Hero of the Winds",1)).
continuous(("Hero of the Winds",1),1,filter(battlefield(you),type(creature)),always).
change(("Hero of the Winds",1),1,boost(1,0)).
may_trigger(("Hero of the Winds",1),cast(you,filter(self,anything))).
instruction(("Hero of the Winds",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).

card("Heroes' Bane").
legal("Heroes' Bane").
printed_size("Heroes' Bane",0,0).
mana_value("Heroes' Bane",5).
cost_symbol("Heroes' Bane",1,g).
cost_symbol("Heroes' Bane",2,g).
identity("Heroes' Bane",g).
printed("Heroes' Bane",type(creature)).
printed("Heroes' Bane",subtype(creature,"Hydra")).
printed("Heroes' Bane",color(g)).
printed("Heroes' Bane",ability(("Heroes' Bane",1))).
ability(("Heroes' Bane",1),static).
on_entering(("Heroes' Bane",1)).
instruction(("Heroes' Bane",1),1,self,put("+1/+1",4)).
printed("Heroes' Bane",ability(("Heroes' Bane",2))).
ability(("Heroes' Bane",2),activated).
instruction(("Heroes' Bane",2),1,self,might(counters)).
frail("Heroes' Bane").

card("Heroes for Hire").
mana_value("Heroes for Hire",5).
cost_symbol("Heroes for Hire",1,r).
cost_symbol("Heroes for Hire",2,r).
identity("Heroes for Hire",r).
printed("Heroes for Hire",type(enchantment)).
printed("Heroes for Hire",color(r)).
printed("Heroes for Hire",ability(("Heroes for Hire",1))).
ability(("Heroes for Hire",1),triggered).
triggers(("Heroes for Hire",1),enters(filter(self,anything))).
instruction(("Heroes for Hire",1),1,game,might(newcomers)).
printed("Heroes for Hire",ability(("Heroes for Hire",2))).
ability(("Heroes for Hire",2),activated).
cost(("Heroes for Hire",2),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Treasure")))).
instruction(("Heroes for Hire",2),1,game,might(cards)).

card("Heroes' Hangout").
legal("Heroes' Hangout").
mana_value("Heroes' Hangout",1).
cost_symbol("Heroes' Hangout",1,r).
identity("Heroes' Hangout",r).
printed("Heroes' Hangout",type(sorcery)).
printed("Heroes' Hangout",color(r)).
printed("Heroes' Hangout",ability(("Heroes' Hangout",1))).
ability(("Heroes' Hangout",1),spell).
targeted(("Heroes' Hangout",1)).
lasting(("Heroes' Hangout",1)).
continuous(("Heroes' Hangout",1),1,filter(target,anything),always).
change(("Heroes' Hangout",1),1,boost(1,0)).
change(("Heroes' Hangout",1),1,add(keyword("first strike"))).
target(("Heroes' Hangout",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Heroes' Hangout",1),1,uncounted).
instruction(("Heroes' Hangout",1),1,game,might(cards)).
instruction(("Heroes' Hangout",1),1,slot(1),might(brief(size))).
instruction(("Heroes' Hangout",1),1,slot(1),might(brief(traits))).

card("Heroes in a Half Shell").
printed_size("Heroes in a Half Shell",5,5).
mana_value("Heroes in a Half Shell",5).
cost_symbol("Heroes in a Half Shell",1,w).
cost_symbol("Heroes in a Half Shell",2,u).
cost_symbol("Heroes in a Half Shell",3,b).
cost_symbol("Heroes in a Half Shell",4,r).
cost_symbol("Heroes in a Half Shell",5,g).
identity("Heroes in a Half Shell",w).
identity("Heroes in a Half Shell",u).
identity("Heroes in a Half Shell",b).
identity("Heroes in a Half Shell",r).
identity("Heroes in a Half Shell",g).
printed("Heroes in a Half Shell",supertype(legendary)).
printed("Heroes in a Half Shell",type(creature)).
printed("Heroes in a Half Shell",subtype(creature,"Mutant")).
printed("Heroes in a Half Shell",subtype(creature,"Ninja")).
printed("Heroes in a Half Shell",subtype(creature,"Turtle")).
printed("Heroes in a Half Shell",color(w)).
printed("Heroes in a Half Shell",color(u)).
printed("Heroes in a Half Shell",color(b)).
printed("Heroes in a Half Shell",color(r)).
printed("Heroes in a Half Shell",color(g)).
printed("Heroes in a Half Shell",keyword("vigilance")).
printed("Heroes in a Half Shell",keyword("menace")).
printed("Heroes in a Half Shell",keyword("trample")).
printed("Heroes in a Half Shell",keyword("haste")).
printed("Heroes in a Half Shell",ability(("Heroes in a Half Shell",1))).
ability(("Heroes in a Half Shell",1),triggered).

card("Heroes of Kamigawa").
mana_value("Heroes of Kamigawa",4).
cost_symbol("Heroes of Kamigawa",1,w).
cost_symbol("Heroes of Kamigawa",2,u).
cost_symbol("Heroes of Kamigawa",3,b).
identity("Heroes of Kamigawa",w).
identity("Heroes of Kamigawa",u).
identity("Heroes of Kamigawa",b).
printed("Heroes of Kamigawa",supertype(legendary)).
printed("Heroes of Kamigawa",type(planeswalker)).
printed("Heroes of Kamigawa",subtype(planeswalker,"Kaito")).
printed("Heroes of Kamigawa",subtype(planeswalker,"Wanderer")).
printed("Heroes of Kamigawa",color(w)).
printed("Heroes of Kamigawa",color(u)).
printed("Heroes of Kamigawa",color(b)).
printed("Heroes of Kamigawa",ability(("Heroes of Kamigawa",1))).
ability(("Heroes of Kamigawa",1),static).
printed("Heroes of Kamigawa",ability(("Heroes of Kamigawa",2))).
ability(("Heroes of Kamigawa",2),loyalty).
cost(("Heroes of Kamigawa",2),put("loyalty",2)).
instruction(("Heroes of Kamigawa",2),1,game,might(cards)).
printed("Heroes of Kamigawa",ability(("Heroes of Kamigawa",3))).
ability(("Heroes of Kamigawa",3),loyalty).
cost(("Heroes of Kamigawa",3),remove("loyalty",3)).
instruction(("Heroes of Kamigawa",3),1,future,might(anything)).
printed("Heroes of Kamigawa",ability(("Heroes of Kamigawa",4))).
ability(("Heroes of Kamigawa",4),static).
starts_with("Heroes of Kamigawa","loyalty",4).

card("Heroes of the Revel").
legal("Heroes of the Revel").
printed_size("Heroes of the Revel",4,4).
mana_value("Heroes of the Revel",5).
cost_symbol("Heroes of the Revel",1,r).
identity("Heroes of the Revel",r).
printed("Heroes of the Revel",type(creature)).
printed("Heroes of the Revel",subtype(creature,"Satyr")).
printed("Heroes of the Revel",subtype(creature,"Soldier")).
printed("Heroes of the Revel",color(r)).
printed("Heroes of the Revel",ability(("Heroes of the Revel",1))).
ability(("Heroes of the Revel",1),triggered).
triggers(("Heroes of the Revel",1),enters(filter(self,anything))).
instruction(("Heroes of the Revel",1),1,game,might(newcomers)).
printed("Heroes of the Revel",ability(("Heroes of the Revel",2))).
ability(("Heroes of the Revel",2),triggered).
lasting(("Heroes of the Revel",2)).
continuous(("Heroes of the Revel",2),1,filter(battlefield(you),type(creature)),always).
change(("Heroes of the Revel",2),1,boost(1,0)).
may_trigger(("Heroes of the Revel",2),cast(you,filter(self,anything))).
instruction(("Heroes of the Revel",2),1,each(filter(battlefield(you),type(creature))),boost(1,0)).

card("Heroes' Podium").
legal("Heroes' Podium").
mana_value("Heroes' Podium",5).
printed("Heroes' Podium",supertype(legendary)).
printed("Heroes' Podium",type(artifact)).
printed("Heroes' Podium",ability(("Heroes' Podium",1))).
ability(("Heroes' Podium",1),static).
unmodelled(("Heroes' Podium",1),size,filter(battlefield(you),both(supertype(legendary),type(creature)))).
printed("Heroes' Podium",ability(("Heroes' Podium",2))).
ability(("Heroes' Podium",2),activated).
tap_cost(("Heroes' Podium",2)).
cost(("Heroes' Podium",2),x).
instruction(("Heroes' Podium",2),1,game,might(cards)).

card("Heroes Remembered").
legal("Heroes Remembered").
mana_value("Heroes Remembered",9).
cost_symbol("Heroes Remembered",1,w).
cost_symbol("Heroes Remembered",2,w).
cost_symbol("Heroes Remembered",3,w).
identity("Heroes Remembered",w).
printed("Heroes Remembered",type(sorcery)).
printed("Heroes Remembered",color(w)).
printed("Heroes Remembered",keyword("suspend")).
printed("Heroes Remembered",ability(("Heroes Remembered",1))).
ability(("Heroes Remembered",1),spell).
instruction(("Heroes Remembered",1),1,players(you),gain_life(20)).

card("Heroes' Reunion").
legal("Heroes' Reunion").
mana_value("Heroes' Reunion",2).
cost_symbol("Heroes' Reunion",1,g).
cost_symbol("Heroes' Reunion",2,w).
identity("Heroes' Reunion",w).
identity("Heroes' Reunion",g).
printed("Heroes' Reunion",type(instant)).
printed("Heroes' Reunion",color(w)).
printed("Heroes' Reunion",color(g)).
printed("Heroes' Reunion",ability(("Heroes' Reunion",1))).
ability(("Heroes' Reunion",1),spell).
targeted(("Heroes' Reunion",1)).
target(("Heroes' Reunion",1),1,1,1,player(everyone)).
instruction(("Heroes' Reunion",1),1,slot(1),gain_life(7)).

card("Heroic Charge").
legal("Heroic Charge").
mana_value("Heroic Charge",4).
cost_symbol("Heroic Charge",1,w).
cost_symbol("Heroic Charge",2,w).
identity("Heroic Charge",w).
identity("Heroic Charge",r).
printed("Heroic Charge",type(instant)).
printed("Heroic Charge",color(w)).
printed("Heroic Charge",keyword("kicker")).
printed("Heroic Charge",ability(("Heroic Charge",1))).
ability(("Heroic Charge",1),spell).
lasting(("Heroic Charge",1)).
unmodelled(("Heroic Charge",1),size,filter(battlefield(you),type(creature))).
unmodelled(("Heroic Charge",1),keyword("trample"),filter(battlefield(you),type(creature))).
instruction(("Heroic Charge",1),1,each(filter(battlefield(you),type(creature))),boost(2,1)).
instruction(("Heroic Charge",1),2,all,might(brief(traits))).
guard(("Heroic Charge",1),2,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Heroic Defiance").
legal("Heroic Defiance").
mana_value("Heroic Defiance",2).
cost_symbol("Heroic Defiance",1,w).
identity("Heroic Defiance",w).
printed("Heroic Defiance",type(enchantment)).
printed("Heroic Defiance",subtype(enchantment,"Aura")).
printed("Heroic Defiance",color(w)).
printed("Heroic Defiance",keyword("enchant")).
printed("Heroic Defiance",ability(("Heroic Defiance",1))).
ability(("Heroic Defiance",1),static).
enchants(("Heroic Defiance",1)).
target(("Heroic Defiance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Heroic Defiance",ability(("Heroic Defiance",2))).
ability(("Heroic Defiance",2),static).
unmodelled(("Heroic Defiance",2),size,filter(attached,anything)).

card("Heroic Feast").
mana_value("Heroic Feast",3).
cost_symbol("Heroic Feast",1,g).
identity("Heroic Feast",g).
printed("Heroic Feast",type(enchantment)).
printed("Heroic Feast",color(g)).
printed("Heroic Feast",ability(("Heroic Feast",1))).
ability(("Heroic Feast",1),triggered).
triggers(("Heroic Feast",1),enters(filter(self,anything))).
instruction(("Heroic Feast",1),1,game,might(newcomers)).
printed("Heroic Feast",ability(("Heroic Feast",2))).
ability(("Heroic Feast",2),triggered).
targeted(("Heroic Feast",2)).
may_trigger(("Heroic Feast",2),life).
target(("Heroic Feast",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Heroic Feast",2),1,all,might(counters)).
instruction(("Heroic Feast",2),1,slot(1),might(counters)).

card("Heroic Intervention").
legal("Heroic Intervention").
mana_value("Heroic Intervention",2).
cost_symbol("Heroic Intervention",1,g).
identity("Heroic Intervention",g).
printed("Heroic Intervention",type(instant)).
printed("Heroic Intervention",color(g)).
printed("Heroic Intervention",ability(("Heroic Intervention",1))).
ability(("Heroic Intervention",1),spell).
lasting(("Heroic Intervention",1)).
continuous(("Heroic Intervention",1),1,filter(battlefield(you),anything),always).
change(("Heroic Intervention",1),1,add(keyword("hexproof"))).
change(("Heroic Intervention",1),1,add(keyword("indestructible"))).
instruction(("Heroic Intervention",1),1,each(filter(battlefield(you),anything)),grant("hexproof")).
instruction(("Heroic Intervention",1),1,each(filter(battlefield(you),anything)),grant("indestructible")).

card("Heroic Reinforcements").
legal("Heroic Reinforcements").
mana_value("Heroic Reinforcements",4).
cost_symbol("Heroic Reinforcements",1,r).
cost_symbol("Heroic Reinforcements",2,w).
identity("Heroic Reinforcements",w).
identity("Heroic Reinforcements",r).
printed("Heroic Reinforcements",type(sorcery)).
printed("Heroic Reinforcements",color(w)).
printed("Heroic Reinforcements",color(r)).
printed("Heroic Reinforcements",ability(("Heroic Reinforcements",1))).
ability(("Heroic Reinforcements",1),spell).
lasting(("Heroic Reinforcements",1)).
continuous(("Heroic Reinforcements",1),1,filter(battlefield(you),type(creature)),always).
change(("Heroic Reinforcements",1),1,boost(1,1)).
change(("Heroic Reinforcements",1),1,add(keyword("haste"))).
instruction(("Heroic Reinforcements",1),1,game,might(newcomers)).
instruction(("Heroic Reinforcements",1),1,all,might(brief(size))).
instruction(("Heroic Reinforcements",1),1,all,might(brief(traits))).

card("Heroic Return").
mana_value("Heroic Return",6).
cost_symbol("Heroic Return",1,w).
identity("Heroic Return",w).
printed("Heroic Return",type(instant)).
printed("Heroic Return",color(w)).
printed("Heroic Return",ability(("Heroic Return",1))).
ability(("Heroic Return",1),spell).
targeted(("Heroic Return",1)).
target(("Heroic Return",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Heroic Return",1),1,future,might(anything)).

card("Heroic Sacrifice").
mana_value("Heroic Sacrifice",2).
cost_symbol("Heroic Sacrifice",1,w).
identity("Heroic Sacrifice",w).
printed("Heroic Sacrifice",type(instant)).
printed("Heroic Sacrifice",color(w)).
printed("Heroic Sacrifice",ability(("Heroic Sacrifice",1))).
ability(("Heroic Sacrifice",1),spell).
targeted(("Heroic Sacrifice",1)).
target(("Heroic Sacrifice",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Heroic Sacrifice",1),1,future,might(shield)).
instruction(("Heroic Sacrifice",1),1,all,might(redirecting)).
instruction(("Heroic Sacrifice",1),1,future,might(counters)).
instruction(("Heroic Sacrifice",1),1,game,might(cards)).

card("Heroic Stanza").
mana_value("Heroic Stanza",2).
cost_symbol("Heroic Stanza",1,w).
cost_symbol("Heroic Stanza",1,b).
identity("Heroic Stanza",w).
identity("Heroic Stanza",b).
printed("Heroic Stanza",type(sorcery)).
printed("Heroic Stanza",color(w)).
printed("Heroic Stanza",color(b)).
unreadable("Heroic Stanza").
printed("Heroic Stanza",ability(("Heroic Stanza",1))).
ability(("Heroic Stanza",1),static).
unmodelled(("Heroic Stanza",1),mana,filter(self,anything)).
unmodelled(("Heroic Stanza",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Heroic Stanza",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Heroic Stanza",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Heroic Stanza",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Heroic Stanza",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Heroic Stanza",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Heroic Stanza",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Heroic Stanza",1)).
face_of("Heroic Stanza","Abigale, Poet Laureate // Heroic Stanza",2).

card("Heroic Teamwork").
mana_value("Heroic Teamwork",3).
cost_symbol("Heroic Teamwork",1,w).
identity("Heroic Teamwork",w).
printed("Heroic Teamwork",type(instant)).
printed("Heroic Teamwork",color(w)).
printed("Heroic Teamwork",keyword("teamwork")).
printed("Heroic Teamwork",ability(("Heroic Teamwork",1))).
ability(("Heroic Teamwork",1),spell).
targeted(("Heroic Teamwork",1)).
lasting(("Heroic Teamwork",1)).
continuous(("Heroic Teamwork",1),1,filter(target,anything),always).
change(("Heroic Teamwork",1),1,boost(2,1)).
target(("Heroic Teamwork",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Heroic Teamwork",1),1,slot(1),boost(2,1)).
instruction(("Heroic Teamwork",1),2,game,might(cards)).

card("Heroism").
legal("Heroism").
mana_value("Heroism",3).
cost_symbol("Heroism",1,w).
identity("Heroism",w).
identity("Heroism",r).
printed("Heroism",type(enchantment)).
printed("Heroism",color(w)).
printed("Heroism",ability(("Heroism",1))).
ability(("Heroism",1),activated).
cost(("Heroism",1),give(sacrifice,1,filter(battlefield(everyone),both(color(w),type(creature))))).
instruction(("Heroism",1),1,future,might(shield)).

card("Heron-Blessed Geist").
legal("Heron-Blessed Geist").
printed_size("Heron-Blessed Geist",3,3).
mana_value("Heron-Blessed Geist",5).
cost_symbol("Heron-Blessed Geist",1,w).
identity("Heron-Blessed Geist",w).
printed("Heron-Blessed Geist",type(creature)).
printed("Heron-Blessed Geist",subtype(creature,"Spirit")).
printed("Heron-Blessed Geist",color(w)).
printed("Heron-Blessed Geist",keyword("flying")).
printed("Heron-Blessed Geist",ability(("Heron-Blessed Geist",1))).
ability(("Heron-Blessed Geist",1),activated).
cost(("Heron-Blessed Geist",1),give(exile,1,filter(self,anything))).
restriction(("Heron-Blessed Geist",1),elsewhere).
restriction(("Heron-Blessed Geist",1),only_if(exists(filter(battlefield(you),type(enchantment))))).

card("Heron of Hope").
legal("Heron of Hope").
printed_size("Heron of Hope",2,3).
mana_value("Heron of Hope",4).
cost_symbol("Heron of Hope",1,w).
identity("Heron of Hope",w).
printed("Heron of Hope",type(creature)).
printed("Heron of Hope",subtype(creature,"Bird")).
printed("Heron of Hope",color(w)).
printed("Heron of Hope",keyword("flying")).
printed("Heron of Hope",ability(("Heron of Hope",1))).
ability(("Heron of Hope",1),static).
governs(("Heron of Hope",1),unread(life),all,always).
printed("Heron of Hope",ability(("Heron of Hope",2))).
ability(("Heron of Hope",2),activated).
lasting(("Heron of Hope",2)).
on_source(("Heron of Hope",2)).
continuous(("Heron of Hope",2),1,filter(target,anything),always).
change(("Heron of Hope",2),1,add(keyword("lifelink"))).
instruction(("Heron of Hope",2),1,self,grant("lifelink")).

card("Heronblade Elite").
legal("Heronblade Elite").
printed_size("Heronblade Elite",1,1).
mana_value("Heronblade Elite",3).
cost_symbol("Heronblade Elite",1,g).
identity("Heronblade Elite",g).
printed("Heronblade Elite",type(creature)).
printed("Heronblade Elite",subtype(creature,"Human")).
printed("Heronblade Elite",subtype(creature,"Warrior")).
printed("Heronblade Elite",color(g)).
printed("Heronblade Elite",keyword("vigilance")).
printed("Heronblade Elite",ability(("Heronblade Elite",1))).
ability(("Heronblade Elite",1),triggered).
triggers(("Heronblade Elite",1),enters(filter(except(battlefield(you),self),subtype(creature,"Human")))).
instruction(("Heronblade Elite",1),1,self,put("+1/+1",1)).
printed("Heronblade Elite",ability(("Heronblade Elite",2))).
ability(("Heronblade Elite",2),activated).
tap_cost(("Heronblade Elite",2)).
adds(("Heronblade Elite",2),mana(any_color,total(power,filter(self,anything)))).
instruction(("Heronblade Elite",2),1,game,might(mana)).

card("Heron's Grace Champion").
legal("Heron's Grace Champion").
printed_size("Heron's Grace Champion",3,3).
mana_value("Heron's Grace Champion",4).
cost_symbol("Heron's Grace Champion",1,g).
cost_symbol("Heron's Grace Champion",2,w).
identity("Heron's Grace Champion",w).
identity("Heron's Grace Champion",g).
printed("Heron's Grace Champion",type(creature)).
printed("Heron's Grace Champion",subtype(creature,"Human")).
printed("Heron's Grace Champion",subtype(creature,"Knight")).
printed("Heron's Grace Champion",color(w)).
printed("Heron's Grace Champion",color(g)).
printed("Heron's Grace Champion",keyword("flash")).
printed("Heron's Grace Champion",keyword("lifelink")).
printed("Heron's Grace Champion",ability(("Heron's Grace Champion",1))).
ability(("Heron's Grace Champion",1),triggered).
lasting(("Heron's Grace Champion",1)).
unmodelled(("Heron's Grace Champion",1),size,filter(except(battlefield(you),self),subtype(creature,"Human"))).
unmodelled(("Heron's Grace Champion",1),keyword("lifelink"),filter(except(battlefield(you),self),subtype(creature,"Human"))).
triggers(("Heron's Grace Champion",1),enters(filter(self,anything))).
instruction(("Heron's Grace Champion",1),1,each(filter(except(battlefield(you),self),subtype(creature,"Human"))),boost(1,1)).
instruction(("Heron's Grace Champion",1),1,each(filter(except(battlefield(you),self),subtype(creature,"Human"))),grant("lifelink")).

card("Hero's Blade").
legal("Hero's Blade").
mana_value("Hero's Blade",2).
printed("Hero's Blade",type(artifact)).
printed("Hero's Blade",subtype(artifact,"Equipment")).
printed("Hero's Blade",keyword("equip")).
printed("Hero's Blade",ability(("Hero's Blade",1))).
ability(("Hero's Blade",1),static).
continuous(("Hero's Blade",1),1,filter(attached,anything),always).
change(("Hero's Blade",1),1,boost(3,2)).
printed("Hero's Blade",ability(("Hero's Blade",2))).
ability(("Hero's Blade",2),triggered).
triggers(("Hero's Blade",2),enters(filter(battlefield(you),both(supertype(legendary),type(creature))))).
instruction(("Hero's Blade",2),1,all,might(traits)).
instruction(("Hero's Blade",2),1,all,might(size)).
instruction(("Hero's Blade",2),1,all,might(presence)).
printed("Hero's Blade",ability(("Hero's Blade",3))).
ability(("Hero's Blade",3),activated).
targeted(("Hero's Blade",3)).
target(("Hero's Blade",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hero's Blade",3),1,slot(1),attach).

card("Hero's Demise").
legal("Hero's Demise").
mana_value("Hero's Demise",2).
cost_symbol("Hero's Demise",1,b).
identity("Hero's Demise",b).
printed("Hero's Demise",type(instant)).
printed("Hero's Demise",color(b)).
printed("Hero's Demise",ability(("Hero's Demise",1))).
ability(("Hero's Demise",1),spell).
targeted(("Hero's Demise",1)).
target(("Hero's Demise",1),1,1,1,permanent(filter(battlefield(everyone),both(supertype(legendary),type(creature))))).
instruction(("Hero's Demise",1),1,slot(1),move(destroy)).

card("Hero's Downfall").
legal("Hero's Downfall").
mana_value("Hero's Downfall",3).
cost_symbol("Hero's Downfall",1,b).
cost_symbol("Hero's Downfall",2,b).
identity("Hero's Downfall",b).
printed("Hero's Downfall",type(instant)).
printed("Hero's Downfall",color(b)).
printed("Hero's Downfall",ability(("Hero's Downfall",1))).
ability(("Hero's Downfall",1),spell).
targeted(("Hero's Downfall",1)).
target(("Hero's Downfall",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Hero's Downfall",1),1,slot(1),move(destroy)).

card("Hero's Heirloom").
legal("Hero's Heirloom").
mana_value("Hero's Heirloom",2).
printed("Hero's Heirloom",type(artifact)).
printed("Hero's Heirloom",subtype(artifact,"Equipment")).
printed("Hero's Heirloom",keyword("equip")).
printed("Hero's Heirloom",ability(("Hero's Heirloom",1))).
ability(("Hero's Heirloom",1),static).
continuous(("Hero's Heirloom",1),1,filter(attached,anything),always).
change(("Hero's Heirloom",1),1,boost(2,1)).
printed("Hero's Heirloom",ability(("Hero's Heirloom",2))).
ability(("Hero's Heirloom",2),static).
continuous(("Hero's Heirloom",2),1,filter(attached,anything),exists(filter(attached,supertype(legendary)))).
change(("Hero's Heirloom",2),1,add(keyword("trample"))).
change(("Hero's Heirloom",2),1,add(keyword("haste"))).
printed("Hero's Heirloom",ability(("Hero's Heirloom",3))).
ability(("Hero's Heirloom",3),activated).
targeted(("Hero's Heirloom",3)).
target(("Hero's Heirloom",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hero's Heirloom",3),1,slot(1),attach).

card("Hero's Resolve").
legal("Hero's Resolve").
mana_value("Hero's Resolve",2).
cost_symbol("Hero's Resolve",1,w).
identity("Hero's Resolve",w).
printed("Hero's Resolve",type(enchantment)).
printed("Hero's Resolve",subtype(enchantment,"Aura")).
printed("Hero's Resolve",color(w)).
printed("Hero's Resolve",keyword("enchant")).
printed("Hero's Resolve",ability(("Hero's Resolve",1))).
ability(("Hero's Resolve",1),static).
enchants(("Hero's Resolve",1)).
target(("Hero's Resolve",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Hero's Resolve",ability(("Hero's Resolve",2))).
ability(("Hero's Resolve",2),static).
continuous(("Hero's Resolve",2),1,filter(attached,anything),always).
change(("Hero's Resolve",2),1,boost(1,5)).

card("Hero's Uncle").
printed_size("Hero's Uncle",2,2).
mana_value("Hero's Uncle",2).
cost_symbol("Hero's Uncle",1,w).
identity("Hero's Uncle",w).
printed("Hero's Uncle",type(creature)).
printed("Hero's Uncle",subtype(creature,"Human")).
printed("Hero's Uncle",color(w)).
printed("Hero's Uncle",ability(("Hero's Uncle",1))).
ability(("Hero's Uncle",1),triggered).
triggers(("Hero's Uncle",1),dies(filter(self,anything))).
instruction(("Hero's Uncle",1),1,game,might(cards)).

card("Hesitation").
legal("Hesitation").
mana_value("Hesitation",2).
cost_symbol("Hesitation",1,u).
identity("Hesitation",u).
printed("Hesitation",type(enchantment)).
printed("Hesitation",color(u)).
printed("Hesitation",ability(("Hesitation",1))).
ability(("Hesitation",1),triggered).
triggers(("Hesitation",1),cast(everyone,filter(self,anything))).
instruction(("Hesitation",1),1,self,might(presence)).
instruction(("Hesitation",1),1,all,might(presence)).
instruction(("Hesitation",1),1,game,might(cards)).
instruction(("Hesitation",1),1,self,might(stack)).
instruction(("Hesitation",1),1,all,might(stack)).

card("Hew the Entwood").
legal("Hew the Entwood").
mana_value("Hew the Entwood",5).
cost_symbol("Hew the Entwood",1,r).
cost_symbol("Hew the Entwood",2,r).
identity("Hew the Entwood",r).
printed("Hew the Entwood",type(sorcery)).
printed("Hew the Entwood",color(r)).
printed("Hew the Entwood",ability(("Hew the Entwood",1))).
ability(("Hew the Entwood",1),spell).
instruction(("Hew the Entwood",1),1,future,might(anything)).

card("Hewed Stone Retainers").
legal("Hewed Stone Retainers").
printed_size("Hewed Stone Retainers",4,4).
mana_value("Hewed Stone Retainers",3).
printed("Hewed Stone Retainers",type(artifact)).
printed("Hewed Stone Retainers",type(creature)).
printed("Hewed Stone Retainers",subtype(creature,"Golem")).
printed("Hewed Stone Retainers",ability(("Hewed Stone Retainers",1))).
ability(("Hewed Stone Retainers",1),static).
on_casting(("Hewed Stone Retainers",1)).
restriction(("Hewed Stone Retainers",1),only_if(unknown)).

card("Hex").
legal("Hex").
mana_value("Hex",6).
cost_symbol("Hex",1,b).
cost_symbol("Hex",2,b).
identity("Hex",b).
printed("Hex",type(sorcery)).
printed("Hex",color(b)).
printed("Hex",ability(("Hex",1))).
ability(("Hex",1),spell).
targeted(("Hex",1)).
target(("Hex",1),1,6,6,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hex",1),1,slot(1),move(destroy)).

card("Hex, Kellan's Companion").
printed_size("Hex, Kellan's Companion",1,1).
mana_value("Hex, Kellan's Companion",2).
cost_symbol("Hex, Kellan's Companion",1,g).
identity("Hex, Kellan's Companion",g).
printed("Hex, Kellan's Companion",supertype(legendary)).
printed("Hex, Kellan's Companion",type(creature)).
printed("Hex, Kellan's Companion",subtype(creature,"Dog")).
printed("Hex, Kellan's Companion",color(g)).
printed("Hex, Kellan's Companion",keyword("haste")).
printed("Hex, Kellan's Companion",ability(("Hex, Kellan's Companion",1))).
ability(("Hex, Kellan's Companion",1),triggered).
lasting(("Hex, Kellan's Companion",1)).
unmodelled(("Hex, Kellan's Companion",1),size,filter(target,anything)).
triggers(("Hex, Kellan's Companion",1),cast(you,filter(self,subtype(instant,"Adventure")))).
triggers_if(("Hex, Kellan's Companion",1),unknown).
instruction(("Hex, Kellan's Companion",1),1,all,might(size)).
instruction(("Hex, Kellan's Companion",1),1,all,might(counters)).
instruction(("Hex, Kellan's Companion",1),1,all,might(presence)).
instruction(("Hex, Kellan's Companion",1),1,game,might(cards)).
printed("Hex, Kellan's Companion",ability(("Hex, Kellan's Companion",2))).
ability(("Hex, Kellan's Companion",2),triggered).
may_trigger(("Hex, Kellan's Companion",2),cast(you,filter(self,anything))).
works_elsewhere(("Hex, Kellan's Companion",2)).
triggers_if(("Hex, Kellan's Companion",2),unknown).
instruction(("Hex, Kellan's Companion",2),1,future,might(anything)).

card("Hex Magic").
mana_value("Hex Magic",3).
cost_symbol("Hex Magic",1,r).
identity("Hex Magic",r).
printed("Hex Magic",type(sorcery)).
printed("Hex Magic",subtype(instant,"Arcane")).
printed("Hex Magic",color(r)).
printed("Hex Magic",ability(("Hex Magic",1))).
ability(("Hex Magic",1),spell).
instruction(("Hex Magic",1),1,game,might(cards)).

card("Hex Parasite").
legal("Hex Parasite").
printed_size("Hex Parasite",1,1).
mana_value("Hex Parasite",1).
identity("Hex Parasite",b).
printed("Hex Parasite",type(artifact)).
printed("Hex Parasite",type(creature)).
printed("Hex Parasite",subtype(creature,"Phyrexian")).
printed("Hex Parasite",subtype(creature,"Insect")).
printed("Hex Parasite",ability(("Hex Parasite",1))).
ability(("Hex Parasite",1),activated).
targeted(("Hex Parasite",1)).
lasting(("Hex Parasite",1)).
on_source(("Hex Parasite",1)).
unmodelled(("Hex Parasite",1),size,filter(target,anything)).
cost(("Hex Parasite",1),x).
target(("Hex Parasite",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Hex Parasite",1),1,slot(1),might(counters)).
instruction(("Hex Parasite",1),1,slot(1),might(presence)).
instruction(("Hex Parasite",1),1,self,might(brief(size))).

card("Hexavus").
legal("Hexavus").
printed_size("Hexavus",0,0).
mana_value("Hexavus",6).
printed("Hexavus",type(artifact)).
printed("Hexavus",type(creature)).
printed("Hexavus",subtype(creature,"Construct")).
printed("Hexavus",keyword("flying")).
printed("Hexavus",ability(("Hexavus",1))).
ability(("Hexavus",1),static).
on_entering(("Hexavus",1)).
instruction(("Hexavus",1),1,self,put("+1/+1",6)).
printed("Hexavus",ability(("Hexavus",2))).
ability(("Hexavus",2),activated).
targeted(("Hexavus",2)).
cost(("Hexavus",2),remove("+1/+1",1)).
target(("Hexavus",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Hexavus",2),1,not_source).
instruction(("Hexavus",2),1,slot(1),put("flying",1)).
printed("Hexavus",ability(("Hexavus",3))).
ability(("Hexavus",3),activated).
cost(("Hexavus",3),unknown).
instruction(("Hexavus",3),1,self,put("+1/+1",1)).
frail("Hexavus").

card("Hexbane Tortoise").
legal("Hexbane Tortoise").
printed_size("Hexbane Tortoise",3,2).
mana_value("Hexbane Tortoise",3).
cost_symbol("Hexbane Tortoise",1,g).
identity("Hexbane Tortoise",g).
printed("Hexbane Tortoise",type(creature)).
printed("Hexbane Tortoise",subtype(creature,"Turtle")).
printed("Hexbane Tortoise",color(g)).
printed("Hexbane Tortoise",keyword("ward")).
printed("Hexbane Tortoise",keyword("enlist")).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Hexdrinker").
legal("Hexdrinker").
printed_size("Hexdrinker",2,1).
mana_value("Hexdrinker",1).
cost_symbol("Hexdrinker",1,g).
identity("Hexdrinker",g).
printed("Hexdrinker",type(creature)).
printed("Hexdrinker",subtype(creature,"Snake")).
printed("Hexdrinker",color(g)).
printed("Hexdrinker",keyword("level up")).
printed("Hexdrinker",ability(("Hexdrinker",1))).
ability(("Hexdrinker",1),activated).
instruction(("Hexdrinker",1),1,self,put("level",1)).
printed("Hexdrinker",ability(("Hexdrinker",2))).
ability(("Hexdrinker",2),static).
continuous(("Hexdrinker",2),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),3),non(at_least(total(counters("level"),filter(self,anything)),8)))).
change(("Hexdrinker",2),1,set_size(4,4)).
governs(("Hexdrinker",2),unread(shrinking),filter(self,anything),always).
printed("Hexdrinker",ability(("Hexdrinker",3))).
ability(("Hexdrinker",3),static).
continuous(("Hexdrinker",3),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),3),non(at_least(total(counters("level"),filter(self,anything)),8)))).
change(("Hexdrinker",3),1,add(keyword("protection from instants"))).
printed("Hexdrinker",ability(("Hexdrinker",4))).
ability(("Hexdrinker",4),static).
continuous(("Hexdrinker",4),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),8)).
change(("Hexdrinker",4),1,set_size(6,6)).
governs(("Hexdrinker",4),unread(shrinking),filter(self,anything),always).
printed("Hexdrinker",ability(("Hexdrinker",5))).
ability(("Hexdrinker",5),static).
continuous(("Hexdrinker",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),8)).
change(("Hexdrinker",5),1,add(keyword("protection from everything"))).
shield(keyword("protection from instants"),protection,filter(self,type(instant))).
shield(keyword("protection from everything"),protection,filter(self,anything)).

card("Hexgold Halberd").
legal("Hexgold Halberd").
mana_value("Hexgold Halberd",2).
cost_symbol("Hexgold Halberd",1,r).
identity("Hexgold Halberd",r).
printed("Hexgold Halberd",type(artifact)).
printed("Hexgold Halberd",subtype(artifact,"Equipment")).
printed("Hexgold Halberd",color(r)).
printed("Hexgold Halberd",keyword("for mirrodin")).
printed("Hexgold Halberd",keyword("equip")).
printed("Hexgold Halberd",ability(("Hexgold Halberd",1))).
ability(("Hexgold Halberd",1),static).
continuous(("Hexgold Halberd",1),1,filter(attached,anything),your_turn).
change(("Hexgold Halberd",1),1,add(keyword("first strike"))).
change(("Hexgold Halberd",1),1,add(keyword("trample"))).
printed("Hexgold Halberd",ability(("Hexgold Halberd",2))).
ability(("Hexgold Halberd",2),activated).
targeted(("Hexgold Halberd",2)).
target(("Hexgold Halberd",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hexgold Halberd",2),1,slot(1),attach).
triggers(keyword("for mirrodin"),enters(filter(self,anything))).
instruction(keyword("for mirrodin"),1,game,might(newcomers)).

card("Hexgold Hoverwings").
legal("Hexgold Hoverwings").
mana_value("Hexgold Hoverwings",4).
cost_symbol("Hexgold Hoverwings",1,w).
identity("Hexgold Hoverwings",w).
printed("Hexgold Hoverwings",type(artifact)).
printed("Hexgold Hoverwings",subtype(artifact,"Equipment")).
printed("Hexgold Hoverwings",color(w)).
printed("Hexgold Hoverwings",keyword("for mirrodin")).
printed("Hexgold Hoverwings",keyword("equip")).
printed("Hexgold Hoverwings",ability(("Hexgold Hoverwings",1))).
ability(("Hexgold Hoverwings",1),static).
continuous(("Hexgold Hoverwings",1),1,filter(attached,anything),always).
change(("Hexgold Hoverwings",1),1,add(keyword("flying"))).
printed("Hexgold Hoverwings",ability(("Hexgold Hoverwings",2))).
ability(("Hexgold Hoverwings",2),static).
continuous(("Hexgold Hoverwings",2),1,filter(only(battlefield(you),equipped),type(creature)),always).
change(("Hexgold Hoverwings",2),1,boost(1,0)).
printed("Hexgold Hoverwings",ability(("Hexgold Hoverwings",3))).
ability(("Hexgold Hoverwings",3),activated).
targeted(("Hexgold Hoverwings",3)).
target(("Hexgold Hoverwings",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hexgold Hoverwings",3),1,slot(1),attach).
triggers(keyword("for mirrodin"),enters(filter(self,anything))).
instruction(keyword("for mirrodin"),1,game,might(newcomers)).

card("Hexgold Slash").
legal("Hexgold Slash").
mana_value("Hexgold Slash",1).
cost_symbol("Hexgold Slash",1,r).
identity("Hexgold Slash",r).
printed("Hexgold Slash",type(instant)).
printed("Hexgold Slash",color(r)).
printed("Hexgold Slash",ability(("Hexgold Slash",1))).
ability(("Hexgold Slash",1),spell).
targeted(("Hexgold Slash",1)).
target(("Hexgold Slash",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hexgold Slash",1),1,slot(1),might(damage)).
instruction(("Hexgold Slash",1),1,game,might(life)).

card("Hexgold Sledge").
mana_value("Hexgold Sledge",3).
cost_symbol("Hexgold Sledge",1,r).
identity("Hexgold Sledge",r).
printed("Hexgold Sledge",type(artifact)).
printed("Hexgold Sledge",subtype(artifact,"Equipment")).
printed("Hexgold Sledge",color(r)).
printed("Hexgold Sledge",keyword("for mirrodin")).
printed("Hexgold Sledge",keyword("equip")).
printed("Hexgold Sledge",ability(("Hexgold Sledge",1))).
ability(("Hexgold Sledge",1),triggered).
triggers(("Hexgold Sledge",1),enters(filter(self,anything))).
instruction(("Hexgold Sledge",1),1,future,might(anything)).
printed("Hexgold Sledge",ability(("Hexgold Sledge",2))).
ability(("Hexgold Sledge",2),static).
continuous(("Hexgold Sledge",2),1,filter(attached,anything),always).
change(("Hexgold Sledge",2),1,boost(1,0)).
printed("Hexgold Sledge",ability(("Hexgold Sledge",3))).
ability(("Hexgold Sledge",3),activated).
targeted(("Hexgold Sledge",3)).
target(("Hexgold Sledge",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hexgold Sledge",3),1,slot(1),attach).
triggers(keyword("for mirrodin"),enters(filter(self,anything))).
instruction(keyword("for mirrodin"),1,game,might(newcomers)).

card("Hexgold Slith").
legal("Hexgold Slith").
printed_size("Hexgold Slith",2,1).
mana_value("Hexgold Slith",2).
cost_symbol("Hexgold Slith",1,w).
identity("Hexgold Slith",w).
printed("Hexgold Slith",type(creature)).
printed("Hexgold Slith",subtype(creature,"Slith")).
printed("Hexgold Slith",color(w)).
printed("Hexgold Slith",ability(("Hexgold Slith",1))).
ability(("Hexgold Slith",1),triggered).
triggers(("Hexgold Slith",1),enters(filter(self,anything))).
instruction(("Hexgold Slith",1),1,game,might(life)).
printed("Hexgold Slith",ability(("Hexgold Slith",2))).
ability(("Hexgold Slith",2),triggered).
lasting(("Hexgold Slith",2)).
continuous(("Hexgold Slith",2),1,filter(target,anything),always).
change(("Hexgold Slith",2),1,add(keyword("first strike"))).
printed("Hexgold Slith",ability(("Hexgold Slith",3))).
ability(("Hexgold Slith",3),triggered).

card("Hexing Squelcher").
printed_size("Hexing Squelcher",2,2).
mana_value("Hexing Squelcher",2).
cost_symbol("Hexing Squelcher",1,r).
identity("Hexing Squelcher",r).
printed("Hexing Squelcher",type(creature)).
printed("Hexing Squelcher",subtype(creature,"Goblin")).
printed("Hexing Squelcher",subtype(creature,"Sorcerer")).
printed("Hexing Squelcher",color(r)).
printed("Hexing Squelcher",keyword("ward")).
printed("Hexing Squelcher",ability(("Hexing Squelcher",1))).
ability(("Hexing Squelcher",1),static).
governs(("Hexing Squelcher",1),unread(countering),filter(self,anything),always).
printed("Hexing Squelcher",ability(("Hexing Squelcher",2))).
ability(("Hexing Squelcher",2),static).
governs(("Hexing Squelcher",2),unread(countering),all,always).
printed("Hexing Squelcher",ability(("Hexing Squelcher",3))).
ability(("Hexing Squelcher",3),static).
continuous(("Hexing Squelcher",3),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Hexing Squelcher",3),1,add(keyword("ward"))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Hexmark Destroyer").
legal("Hexmark Destroyer").
printed_size("Hexmark Destroyer",6,6).
mana_value("Hexmark Destroyer",6).
cost_symbol("Hexmark Destroyer",1,b).
cost_symbol("Hexmark Destroyer",2,b).
identity("Hexmark Destroyer",b).
printed("Hexmark Destroyer",type(artifact)).
printed("Hexmark Destroyer",type(creature)).
printed("Hexmark Destroyer",subtype(creature,"Necron")).
printed("Hexmark Destroyer",color(b)).
printed("Hexmark Destroyer",keyword("unearth")).
printed("Hexmark Destroyer",ability(("Hexmark Destroyer",1))).
ability(("Hexmark Destroyer",1),static).

card("Hexplate Golem").
legal("Hexplate Golem").
printed_size("Hexplate Golem",5,7).
mana_value("Hexplate Golem",7).
printed("Hexplate Golem",type(artifact)).
printed("Hexplate Golem",type(creature)).
printed("Hexplate Golem",subtype(creature,"Golem")).

card("Hexplate Wallbreaker").
legal("Hexplate Wallbreaker").
mana_value("Hexplate Wallbreaker",5).
cost_symbol("Hexplate Wallbreaker",1,r).
cost_symbol("Hexplate Wallbreaker",2,r).
identity("Hexplate Wallbreaker",r).
printed("Hexplate Wallbreaker",type(artifact)).
printed("Hexplate Wallbreaker",subtype(artifact,"Equipment")).
printed("Hexplate Wallbreaker",color(r)).
printed("Hexplate Wallbreaker",keyword("for mirrodin")).
printed("Hexplate Wallbreaker",keyword("equip")).
printed("Hexplate Wallbreaker",ability(("Hexplate Wallbreaker",1))).
ability(("Hexplate Wallbreaker",1),static).
continuous(("Hexplate Wallbreaker",1),1,filter(attached,anything),always).
change(("Hexplate Wallbreaker",1),1,boost(2,2)).
printed("Hexplate Wallbreaker",ability(("Hexplate Wallbreaker",2))).
ability(("Hexplate Wallbreaker",2),triggered).
printed("Hexplate Wallbreaker",ability(("Hexplate Wallbreaker",3))).
ability(("Hexplate Wallbreaker",3),activated).
targeted(("Hexplate Wallbreaker",3)).
target(("Hexplate Wallbreaker",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hexplate Wallbreaker",3),1,slot(1),attach).
triggers(keyword("for mirrodin"),enters(filter(self,anything))).
instruction(keyword("for mirrodin"),1,game,might(newcomers)).

card("Hey, Has Anyone Seen Garruk?").
mana_value("Hey, Has Anyone Seen Garruk?",2).
cost_symbol("Hey, Has Anyone Seen Garruk?",1,g).
identity("Hey, Has Anyone Seen Garruk?",g).
printed("Hey, Has Anyone Seen Garruk?",type(sorcery)).
printed("Hey, Has Anyone Seen Garruk?",subtype(instant,"Adventure")).
printed("Hey, Has Anyone Seen Garruk?",color(g)).
printed("Hey, Has Anyone Seen Garruk?",ability(("Hey, Has Anyone Seen Garruk?",1))).
ability(("Hey, Has Anyone Seen Garruk?",1),spell).
instruction(("Hey, Has Anyone Seen Garruk?",1),1,game,might(cards)).
face_of("Hey, Has Anyone Seen Garruk?","Garruk's Lost Wolf // Hey, Has Anyone Seen Garruk?",2).

card("Hezrou").
legal("Hezrou").
printed_size("Hezrou",6,6).
mana_value("Hezrou",7).
cost_symbol("Hezrou",1,b).
cost_symbol("Hezrou",2,b).
identity("Hezrou",b).
printed("Hezrou",type(creature)).
printed("Hezrou",subtype(creature,"Frog")).
printed("Hezrou",subtype(creature,"Demon")).
printed("Hezrou",color(b)).
printed("Hezrou",ability(("Hezrou",1))).
ability(("Hezrou",1),triggered).
lasting(("Hezrou",1)).
continuous(("Hezrou",1),1,filter(only(battlefield(everyone),mark("blocking")),type(creature)),always).
change(("Hezrou",1),1,boost(-1,-1)).
face_of("Hezrou","Hezrou // Demonic Stench",1).

