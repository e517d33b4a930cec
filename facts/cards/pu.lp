% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Public Enemy").
legal("Public Enemy").
mana_value("Public Enemy",3).
cost_symbol("Public Enemy",1,u).
identity("Public Enemy",u).
printed("Public Enemy",type(enchantment)).
printed("Public Enemy",subtype(enchantment,"Aura")).
printed("Public Enemy",color(u)).
printed("Public Enemy",keyword("enchant")).
printed("Public Enemy",ability(("Public Enemy",1))).
ability(("Public Enemy",1),static).
enchants(("Public Enemy",1)).
target(("Public Enemy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Public Enemy",ability(("Public Enemy",2))).
ability(("Public Enemy",2),static).
printed("Public Enemy",ability(("Public Enemy",3))).
ability(("Public Enemy",3),triggered).
triggers(("Public Enemy",3),dies(filter(attached,anything))).
instruction(("Public Enemy",3),1,game,draw).

card("Public Execution").
legal("Public Execution").
mana_value("Public Execution",6).
cost_symbol("Public Execution",1,b).
identity("Public Execution",b).
printed("Public Execution",type(instant)).
printed("Public Execution",color(b)).
printed("Public Execution",ability(("Public Execution",1))).
ability(("Public Execution",1),spell).
targeted(("Public Execution",1)).
lasting(("Public Execution",1)).
unmodelled(("Public Execution",1),size,filter(battlefield(everyone),type(creature))).
target(("Public Execution",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Public Execution",1),1,slot(1),move(destroy)).
instruction(("Public Execution",1),2,all,might(brief(size))).
instruction(("Public Execution",1),2,all,might(presence)).

card("Public Thoroughfare").
legal("Public Thoroughfare").
printed("Public Thoroughfare",type(land)).
printed("Public Thoroughfare",ability(("Public Thoroughfare",1))).
ability(("Public Thoroughfare",1),static).
on_entering(("Public Thoroughfare",1)).
instruction(("Public Thoroughfare",1),1,self,tap).
printed("Public Thoroughfare",ability(("Public Thoroughfare",2))).
ability(("Public Thoroughfare",2),triggered).
triggers(("Public Thoroughfare",2),enters(filter(self,anything))).
instruction(("Public Thoroughfare",2),1,all,might(tapped)).
instruction(("Public Thoroughfare",2),1,all,might(presence)).
instruction(("Public Thoroughfare",2),1,game,might(cards)).
printed("Public Thoroughfare",ability(("Public Thoroughfare",3))).
ability(("Public Thoroughfare",3),activated).
tap_cost(("Public Thoroughfare",3)).
adds(("Public Thoroughfare",3),mana(any_color,1)).
instruction(("Public Thoroughfare",3),1,game,might(mana)).

card("Puca's Covenant").
mana_value("Puca's Covenant",3).
cost_symbol("Puca's Covenant",1,g).
identity("Puca's Covenant",g).
printed("Puca's Covenant",type(enchantment)).
printed("Puca's Covenant",color(g)).
printed("Puca's Covenant",ability(("Puca's Covenant",1))).
ability(("Puca's Covenant",1),triggered).
targeted(("Puca's Covenant",1)).
may_trigger(("Puca's Covenant",1),dies(filter(only(battlefield(you),counter(any)),type(creature)))).
target(("Puca's Covenant",1),1,1,1,roughly(card(unknown))).
target_limit(("Puca's Covenant",1),1,not_source).
instruction(("Puca's Covenant",1),1,future,might(anything)).

card("Puca's Eye").
mana_value("Puca's Eye",2).
printed("Puca's Eye",type(artifact)).
printed("Puca's Eye",ability(("Puca's Eye",1))).
ability(("Puca's Eye",1),triggered).
lasting(("Puca's Eye",1)).
choice("Puca's Eye",color,colors).
on_source(("Puca's Eye",1)).
continuous(("Puca's Eye",1),1,filter(target,anything),always).
change(("Puca's Eye",1),1,clear(colors)).
change(("Puca's Eye",1),1,add_chosen(color,colors)).
triggers(("Puca's Eye",1),enters(filter(self,anything))).
instruction(("Puca's Eye",1),1,game,might(cards)).
instruction(("Puca's Eye",1),1,self,might(traits)).
instruction(("Puca's Eye",1),1,self,might(size)).
instruction(("Puca's Eye",1),1,self,might(presence)).
instruction(("Puca's Eye",1),1,self,might(counters)).
printed("Puca's Eye",ability(("Puca's Eye",2))).
ability(("Puca's Eye",2),activated).
tap_cost(("Puca's Eye",2)).
restriction(("Puca's Eye",2),only_if(unknown)).
instruction(("Puca's Eye",2),1,game,draw).

card("Puca's Mischief").
legal("Puca's Mischief").
mana_value("Puca's Mischief",4).
cost_symbol("Puca's Mischief",1,u).
identity("Puca's Mischief",u).
printed("Puca's Mischief",type(enchantment)).
printed("Puca's Mischief",color(u)).
printed("Puca's Mischief",ability(("Puca's Mischief",1))).
ability(("Puca's Mischief",1),triggered).
targeted(("Puca's Mischief",1)).
lasting(("Puca's Mischief",1)).
unmodelled(("Puca's Mischief",1),control,filter(battlefield(everyone),anything)).
may_trigger(("Puca's Mischief",1),turn_begins(you)).
target(("Puca's Mischief",1),1,1,1,permanent(filter(battlefield(you),non(type(land))))).
target(("Puca's Mischief",1),2,1,1,roughly(permanent(filter(battlefield(opponents),non(type(land)))))).
instruction(("Puca's Mischief",1),1,slot(1),might(control)).
instruction(("Puca's Mischief",1),1,slot(2),might(control)).

card("Puffer Extract").
legal("Puffer Extract").
mana_value("Puffer Extract",5).
printed("Puffer Extract",type(artifact)).
printed("Puffer Extract",ability(("Puffer Extract",1))).
ability(("Puffer Extract",1),activated).
tap_cost(("Puffer Extract",1)).
targeted(("Puffer Extract",1)).
lasting(("Puffer Extract",1)).
unmodelled(("Puffer Extract",1),size,filter(target,anything)).
cost(("Puffer Extract",1),x).
target(("Puffer Extract",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Puffer Extract",1),1,slot(1),boost(x,x)).
instruction(("Puffer Extract",1),2,future,might(presence)).
instruction(("Puffer Extract",1),2,game,might(cards)).

card("Pugnacious Hammerskull").
legal("Pugnacious Hammerskull").
printed_size("Pugnacious Hammerskull",6,6).
mana_value("Pugnacious Hammerskull",3).
cost_symbol("Pugnacious Hammerskull",1,g).
identity("Pugnacious Hammerskull",g).
printed("Pugnacious Hammerskull",type(creature)).
printed("Pugnacious Hammerskull",subtype(creature,"Dinosaur")).
printed("Pugnacious Hammerskull",color(g)).
printed("Pugnacious Hammerskull",ability(("Pugnacious Hammerskull",1))).
ability(("Pugnacious Hammerskull",1),triggered).

card("Pugnacious Pugilist").
legal("Pugnacious Pugilist").
printed_size("Pugnacious Pugilist",4,4).
mana_value("Pugnacious Pugilist",5).
cost_symbol("Pugnacious Pugilist",1,r).
cost_symbol("Pugnacious Pugilist",2,r).
identity("Pugnacious Pugilist",r).
printed("Pugnacious Pugilist",type(creature)).
printed("Pugnacious Pugilist",subtype(creature,"Ogre")).
printed("Pugnacious Pugilist",subtype(creature,"Warrior")).
printed("Pugnacious Pugilist",color(r)).
printed("Pugnacious Pugilist",keyword("blitz")).
printed("Pugnacious Pugilist",ability(("Pugnacious Pugilist",1))).
ability(("Pugnacious Pugilist",1),triggered).

card("Pull").
legal("Pull").
mana_value("Pull",6).
cost_symbol("Pull",1,b).
cost_symbol("Pull",1,r).
cost_symbol("Pull",2,b).
cost_symbol("Pull",2,r).
identity("Pull",w).
identity("Pull",b).
identity("Pull",r).
printed("Pull",type(sorcery)).
printed("Pull",color(b)).
printed("Pull",color(r)).
printed("Pull",ability(("Pull",1))).
ability(("Pull",1),spell).
targeted(("Pull",1)).
lasting(("Pull",1)).
continuous(("Pull",1),1,filter(target,anything),always).
change(("Pull",1),1,add(keyword("haste"))).
target(("Pull",1),1,0,2,roughly(card(unknown))).
instruction(("Pull",1),1,future,might(anything)).
face_of("Pull","Push // Pull",2).

card("Pull from Eternity").
legal("Pull from Eternity").
mana_value("Pull from Eternity",1).
cost_symbol("Pull from Eternity",1,w).
identity("Pull from Eternity",w).
printed("Pull from Eternity",type(instant)).
printed("Pull from Eternity",color(w)).
printed("Pull from Eternity",ability(("Pull from Eternity",1))).
ability(("Pull from Eternity",1),spell).
targeted(("Pull from Eternity",1)).
target(("Pull from Eternity",1),1,1,1,roughly(card(unknown))).
instruction(("Pull from Eternity",1),1,slot(1),might(presence)).
instruction(("Pull from Eternity",1),1,game,might(cards)).

card("Pull from the Deep").
legal("Pull from the Deep").
mana_value("Pull from the Deep",4).
cost_symbol("Pull from the Deep",1,u).
cost_symbol("Pull from the Deep",2,u).
identity("Pull from the Deep",u).
printed("Pull from the Deep",type(sorcery)).
printed("Pull from the Deep",color(u)).
printed("Pull from the Deep",ability(("Pull from the Deep",1))).
ability(("Pull from the Deep",1),spell).
targeted(("Pull from the Deep",1)).
target(("Pull from the Deep",1),1,0,many,roughly(card(unknown))).
target(("Pull from the Deep",1),1,0,many,card(filter(graveyard(you),type(sorcery)))).
target_limit(("Pull from the Deep",1),1,uncounted).
instruction(("Pull from the Deep",1),1,slot(1),might(presence)).
instruction(("Pull from the Deep",1),1,game,might(cards)).
instruction(("Pull from the Deep",1),1,self,might(presence)).

card("Pull from the Grave").
mana_value("Pull from the Grave",3).
cost_symbol("Pull from the Grave",1,b).
identity("Pull from the Grave",b).
printed("Pull from the Grave",type(sorcery)).
printed("Pull from the Grave",color(b)).
printed("Pull from the Grave",ability(("Pull from the Grave",1))).
ability(("Pull from the Grave",1),spell).
targeted(("Pull from the Grave",1)).
target(("Pull from the Grave",1),1,0,2,card(filter(graveyard(you),type(creature)))).
instruction(("Pull from the Grave",1),1,slot(1),might(presence)).
instruction(("Pull from the Grave",1),1,game,might(cards)).
instruction(("Pull from the Grave",1),2,players(you),gain_life(2)).

card("Pull from Tomorrow").
legal("Pull from Tomorrow").
mana_value("Pull from Tomorrow",2).
cost_symbol("Pull from Tomorrow",1,u).
cost_symbol("Pull from Tomorrow",2,u).
identity("Pull from Tomorrow",u).
printed("Pull from Tomorrow",type(instant)).
printed("Pull from Tomorrow",color(u)).
printed("Pull from Tomorrow",ability(("Pull from Tomorrow",1))).
ability(("Pull from Tomorrow",1),spell).
instruction(("Pull from Tomorrow",1),1,game,draw).
instruction(("Pull from Tomorrow",1),2,game,might(cards)).
x_symbols("Pull from Tomorrow",1).

card("Pull of the Mist Moon").
mana_value("Pull of the Mist Moon",3).
cost_symbol("Pull of the Mist Moon",1,w).
cost_symbol("Pull of the Mist Moon",2,w).
identity("Pull of the Mist Moon",w).
identity("Pull of the Mist Moon",u).
printed("Pull of the Mist Moon",type(enchantment)).
printed("Pull of the Mist Moon",color(w)).
printed("Pull of the Mist Moon",keyword("kicker")).
printed("Pull of the Mist Moon",ability(("Pull of the Mist Moon",1))).
ability(("Pull of the Mist Moon",1),triggered).
targeted(("Pull of the Mist Moon",1)).
triggers(("Pull of the Mist Moon",1),enters(filter(self,anything))).
target(("Pull of the Mist Moon",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Pull of the Mist Moon",1),1,slot(1),might(presence)).
instruction(("Pull of the Mist Moon",1),1,game,might(cards)).
printed("Pull of the Mist Moon",ability(("Pull of the Mist Moon",2))).
ability(("Pull of the Mist Moon",2),triggered).
lasting(("Pull of the Mist Moon",2)).
unmodelled(("Pull of the Mist Moon",2),nonmana_abilities,filter(target,anything)).
triggers(("Pull of the Mist Moon",2),enters(filter(self,anything))).
triggers_if(("Pull of the Mist Moon",2),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Pull of the Mist Moon",2),1,self,might(traits)).
returns_exiled("Pull of the Mist Moon").

card("Pull Through the Weft").
legal("Pull Through the Weft").
mana_value("Pull Through the Weft",5).
cost_symbol("Pull Through the Weft",1,g).
cost_symbol("Pull Through the Weft",2,g).
identity("Pull Through the Weft",g).
printed("Pull Through the Weft",type(sorcery)).
printed("Pull Through the Weft",color(g)).
printed("Pull Through the Weft",ability(("Pull Through the Weft",1))).
ability(("Pull Through the Weft",1),spell).
targeted(("Pull Through the Weft",1)).
target(("Pull Through the Weft",1),1,0,many,card(filter(graveyard(you),both(non(type(land)),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
target(("Pull Through the Weft",1),1,0,many,card(filter(graveyard(you),type(land)))).
target_limit(("Pull Through the Weft",1),1,uncounted).
instruction(("Pull Through the Weft",1),1,future,might(anything)).

card("Pull Under").
legal("Pull Under").
mana_value("Pull Under",6).
cost_symbol("Pull Under",1,b).
identity("Pull Under",b).
printed("Pull Under",type(instant)).
printed("Pull Under",subtype(instant,"Arcane")).
printed("Pull Under",color(b)).
printed("Pull Under",ability(("Pull Under",1))).
ability(("Pull Under",1),spell).
targeted(("Pull Under",1)).
lasting(("Pull Under",1)).
continuous(("Pull Under",1),1,filter(target,anything),always).
change(("Pull Under",1),1,boost(-5,-5)).
target(("Pull Under",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pull Under",1),1,slot(1),boost(-5,-5)).

card("Pulling Teeth").
legal("Pulling Teeth").
mana_value("Pulling Teeth",2).
cost_symbol("Pulling Teeth",1,b).
identity("Pulling Teeth",b).
printed("Pulling Teeth",type(sorcery)).
printed("Pulling Teeth",color(b)).
printed("Pulling Teeth",ability(("Pulling Teeth",1))).
ability(("Pulling Teeth",1),spell).
targeted(("Pulling Teeth",1)).
target(("Pulling Teeth",1),1,1,1,player(everyone)).
instruction(("Pulling Teeth",1),1,game,might(cards)).

card("Pulmonic Sliver").
legal("Pulmonic Sliver").
printed_size("Pulmonic Sliver",3,3).
mana_value("Pulmonic Sliver",5).
cost_symbol("Pulmonic Sliver",1,w).
cost_symbol("Pulmonic Sliver",2,w).
identity("Pulmonic Sliver",w).
printed("Pulmonic Sliver",type(creature)).
printed("Pulmonic Sliver",subtype(creature,"Sliver")).
printed("Pulmonic Sliver",color(w)).
printed("Pulmonic Sliver",ability(("Pulmonic Sliver",1))).
ability(("Pulmonic Sliver",1),static).
continuous(("Pulmonic Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Pulmonic Sliver",1),1,add(keyword("flying"))).
printed("Pulmonic Sliver",ability(("Pulmonic Sliver",2))).
ability(("Pulmonic Sliver",2),static).
ability(("Pulmonic Sliver",3),static).
governs(("Pulmonic Sliver",3),unread(leaving),all,always).
continuous(("Pulmonic Sliver",2),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Pulmonic Sliver",2),1,add(ability(("Pulmonic Sliver",3)))).

card("Pulsar Squadron Ace").
legal("Pulsar Squadron Ace").
printed_size("Pulsar Squadron Ace",1,2).
mana_value("Pulsar Squadron Ace",2).
cost_symbol("Pulsar Squadron Ace",1,w).
identity("Pulsar Squadron Ace",w).
printed("Pulsar Squadron Ace",type(creature)).
printed("Pulsar Squadron Ace",subtype(creature,"Human")).
printed("Pulsar Squadron Ace",subtype(creature,"Pilot")).
printed("Pulsar Squadron Ace",color(w)).
printed("Pulsar Squadron Ace",ability(("Pulsar Squadron Ace",1))).
ability(("Pulsar Squadron Ace",1),triggered).
triggers(("Pulsar Squadron Ace",1),enters(filter(self,anything))).
instruction(("Pulsar Squadron Ace",1),1,game,might(cards)).
instruction(("Pulsar Squadron Ace",1),1,self,might(counters)).

card("Pulsating Illusion").
legal("Pulsating Illusion").
printed_size("Pulsating Illusion",0,1).
mana_value("Pulsating Illusion",5).
cost_symbol("Pulsating Illusion",1,u).
identity("Pulsating Illusion",u).
printed("Pulsating Illusion",type(creature)).
printed("Pulsating Illusion",subtype(creature,"Illusion")).
printed("Pulsating Illusion",color(u)).
printed("Pulsating Illusion",keyword("flying")).
printed("Pulsating Illusion",ability(("Pulsating Illusion",1))).
ability(("Pulsating Illusion",1),activated).
lasting(("Pulsating Illusion",1)).
on_source(("Pulsating Illusion",1)).
continuous(("Pulsating Illusion",1),1,filter(target,anything),always).
change(("Pulsating Illusion",1),1,boost(4,4)).
cost(("Pulsating Illusion",1),give(discard,1,filter(hand(you),anything))).
restriction(("Pulsating Illusion",1),each_turn(1)).
instruction(("Pulsating Illusion",1),1,self,boost(4,4)).

card("Pulse of Llanowar").
legal("Pulse of Llanowar").
mana_value("Pulse of Llanowar",4).
cost_symbol("Pulse of Llanowar",1,g).
identity("Pulse of Llanowar",g).
printed("Pulse of Llanowar",type(enchantment)).
printed("Pulse of Llanowar",color(g)).
printed("Pulse of Llanowar",ability(("Pulse of Llanowar",1))).
ability(("Pulse of Llanowar",1),static).
replaces(("Pulse of Llanowar",1),filter(battlefield(you),both(supertype(basic),type(land))),always,tapped,become(any_color,same)).

card("Pulse of Murasa").
legal("Pulse of Murasa").
mana_value("Pulse of Murasa",3).
cost_symbol("Pulse of Murasa",1,g).
identity("Pulse of Murasa",g).
printed("Pulse of Murasa",type(instant)).
printed("Pulse of Murasa",color(g)).
printed("Pulse of Murasa",ability(("Pulse of Murasa",1))).
ability(("Pulse of Murasa",1),spell).
targeted(("Pulse of Murasa",1)).
target(("Pulse of Murasa",1),1,1,1,card(filter(graveyard(everyone),either(type(creature),type(land))))).
instruction(("Pulse of Murasa",1),1,slot(1),move(bounce)).
instruction(("Pulse of Murasa",1),2,players(you),gain_life(6)).

card("Pulse of the Dross").
legal("Pulse of the Dross").
mana_value("Pulse of the Dross",3).
cost_symbol("Pulse of the Dross",1,b).
cost_symbol("Pulse of the Dross",2,b).
identity("Pulse of the Dross",b).
printed("Pulse of the Dross",type(sorcery)).
printed("Pulse of the Dross",color(b)).
printed("Pulse of the Dross",ability(("Pulse of the Dross",1))).
ability(("Pulse of the Dross",1),spell).
targeted(("Pulse of the Dross",1)).
target(("Pulse of the Dross",1),1,1,1,player(everyone)).
instruction(("Pulse of the Dross",1),1,game,might(cards)).
instruction(("Pulse of the Dross",1),1,self,might(presence)).

card("Pulse of the Fields").
legal("Pulse of the Fields").
mana_value("Pulse of the Fields",3).
cost_symbol("Pulse of the Fields",1,w).
cost_symbol("Pulse of the Fields",2,w).
identity("Pulse of the Fields",w).
printed("Pulse of the Fields",type(instant)).
printed("Pulse of the Fields",color(w)).
printed("Pulse of the Fields",ability(("Pulse of the Fields",1))).
ability(("Pulse of the Fields",1),spell).
instruction(("Pulse of the Fields",1),1,players(you),gain_life(4)).
instruction(("Pulse of the Fields",1),2,self,might(presence)).
instruction(("Pulse of the Fields",1),2,game,might(cards)).

card("Pulse of the Forge").
legal("Pulse of the Forge").
mana_value("Pulse of the Forge",3).
cost_symbol("Pulse of the Forge",1,r).
cost_symbol("Pulse of the Forge",2,r).
identity("Pulse of the Forge",r).
printed("Pulse of the Forge",type(instant)).
printed("Pulse of the Forge",color(r)).
printed("Pulse of the Forge",ability(("Pulse of the Forge",1))).
ability(("Pulse of the Forge",1),spell).
targeted(("Pulse of the Forge",1)).
target(("Pulse of the Forge",1),1,1,1,player(everyone)).
target(("Pulse of the Forge",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Pulse of the Forge",1),1,slot(1),damage(4)).
instruction(("Pulse of the Forge",1),2,self,might(presence)).
instruction(("Pulse of the Forge",1),2,game,might(cards)).

card("Pulse of the Grid").
legal("Pulse of the Grid").
mana_value("Pulse of the Grid",3).
cost_symbol("Pulse of the Grid",1,u).
cost_symbol("Pulse of the Grid",2,u).
identity("Pulse of the Grid",u).
printed("Pulse of the Grid",type(instant)).
printed("Pulse of the Grid",color(u)).
printed("Pulse of the Grid",ability(("Pulse of the Grid",1))).
ability(("Pulse of the Grid",1),spell).
instruction(("Pulse of the Grid",1),1,game,draw).
instruction(("Pulse of the Grid",1),2,game,might(cards)).
instruction(("Pulse of the Grid",1),2,self,might(presence)).

card("Pulse of the Hunter Maze").
mana_value("Pulse of the Hunter Maze",3).
cost_symbol("Pulse of the Hunter Maze",1,g).
cost_symbol("Pulse of the Hunter Maze",2,g).
identity("Pulse of the Hunter Maze",g).
printed("Pulse of the Hunter Maze",type(instant)).
printed("Pulse of the Hunter Maze",color(g)).
printed("Pulse of the Hunter Maze",ability(("Pulse of the Hunter Maze",1))).
ability(("Pulse of the Hunter Maze",1),spell).
targeted(("Pulse of the Hunter Maze",1)).
target(("Pulse of the Hunter Maze",1),1,1,1,player(opponents)).
instruction(("Pulse of the Hunter Maze",1),1,slot(1),might(counters)).
instruction(("Pulse of the Hunter Maze",1),1,game,might(life)).
instruction(("Pulse of the Hunter Maze",1),1,self,might(presence)).
instruction(("Pulse of the Hunter Maze",1),1,game,might(cards)).
instruction(("Pulse of the Hunter Maze",1),1,self,might(traits)).

card("Pulse of the Tangle").
legal("Pulse of the Tangle").
mana_value("Pulse of the Tangle",3).
cost_symbol("Pulse of the Tangle",1,g).
cost_symbol("Pulse of the Tangle",2,g).
identity("Pulse of the Tangle",g).
printed("Pulse of the Tangle",type(sorcery)).
printed("Pulse of the Tangle",color(g)).
printed("Pulse of the Tangle",ability(("Pulse of the Tangle",1))).
ability(("Pulse of the Tangle",1),spell).
instruction(("Pulse of the Tangle",1),1,game,might(newcomers)).
instruction(("Pulse of the Tangle",1),1,self,might(presence)).
instruction(("Pulse of the Tangle",1),1,game,might(cards)).

card("Pulse Tracker").
legal("Pulse Tracker").
printed_size("Pulse Tracker",1,1).
mana_value("Pulse Tracker",1).
cost_symbol("Pulse Tracker",1,b).
identity("Pulse Tracker",b).
printed("Pulse Tracker",type(creature)).
printed("Pulse Tracker",subtype(creature,"Vampire")).
printed("Pulse Tracker",subtype(creature,"Rogue")).
printed("Pulse Tracker",color(b)).
printed("Pulse Tracker",ability(("Pulse Tracker",1))).
ability(("Pulse Tracker",1),triggered).

card("Pulsemage Advocate").
legal("Pulsemage Advocate").
printed_size("Pulsemage Advocate",1,3).
mana_value("Pulsemage Advocate",3).
cost_symbol("Pulsemage Advocate",1,w).
identity("Pulsemage Advocate",w).
printed("Pulsemage Advocate",type(creature)).
printed("Pulsemage Advocate",subtype(creature,"Human")).
printed("Pulsemage Advocate",subtype(creature,"Cleric")).
printed("Pulsemage Advocate",color(w)).
printed("Pulsemage Advocate",ability(("Pulsemage Advocate",1))).
ability(("Pulsemage Advocate",1),activated).
tap_cost(("Pulsemage Advocate",1)).
targeted(("Pulsemage Advocate",1)).
target(("Pulsemage Advocate",1),1,3,3,roughly(card(unknown))).
target(("Pulsemage Advocate",1),2,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Pulsemage Advocate",1),1,future,might(anything)).

card("Pulverize").
legal("Pulverize").
mana_value("Pulverize",6).
cost_symbol("Pulverize",1,r).
cost_symbol("Pulverize",2,r).
identity("Pulverize",r).
printed("Pulverize",type(sorcery)).
printed("Pulverize",color(r)).
printed("Pulverize",ability(("Pulverize",1))).
ability(("Pulverize",1),spell).
instruction(("Pulverize",1),1,each(filter(battlefield(everyone),type(artifact))),move(destroy)).

card("Pummeler for Hire").
printed_size("Pummeler for Hire",4,4).
mana_value("Pummeler for Hire",5).
cost_symbol("Pummeler for Hire",1,g).
identity("Pummeler for Hire",g).
printed("Pummeler for Hire",type(creature)).
printed("Pummeler for Hire",subtype(creature,"Giant")).
printed("Pummeler for Hire",subtype(creature,"Mercenary")).
printed("Pummeler for Hire",color(g)).
printed("Pummeler for Hire",keyword("vigilance")).
printed("Pummeler for Hire",keyword("reach")).
printed("Pummeler for Hire",keyword("ward")).
printed("Pummeler for Hire",ability(("Pummeler for Hire",1))).
ability(("Pummeler for Hire",1),triggered).
triggers(("Pummeler for Hire",1),enters(filter(self,anything))).
instruction(("Pummeler for Hire",1),1,game,might(life)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Pumpkin Bombardment").
legal("Pumpkin Bombardment").
mana_value("Pumpkin Bombardment",1).
cost_symbol("Pumpkin Bombardment",1,b).
cost_symbol("Pumpkin Bombardment",1,r).
identity("Pumpkin Bombardment",b).
identity("Pumpkin Bombardment",r).
printed("Pumpkin Bombardment",type(sorcery)).
printed("Pumpkin Bombardment",color(b)).
printed("Pumpkin Bombardment",color(r)).
printed("Pumpkin Bombardment",ability(("Pumpkin Bombardment",1))).
ability(("Pumpkin Bombardment",1),spell).
targeted(("Pumpkin Bombardment",1)).
on_casting(("Pumpkin Bombardment",1)).
cost(("Pumpkin Bombardment",1),unknown).
target(("Pumpkin Bombardment",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pumpkin Bombardment",1),1,slot(1),damage(3)).

card("Pumpkin Bombs").
legal("Pumpkin Bombs").
mana_value("Pumpkin Bombs",2).
cost_symbol("Pumpkin Bombs",1,r).
identity("Pumpkin Bombs",r).
printed("Pumpkin Bombs",type(artifact)).
printed("Pumpkin Bombs",color(r)).
printed("Pumpkin Bombs",ability(("Pumpkin Bombs",1))).
ability(("Pumpkin Bombs",1),activated).
tap_cost(("Pumpkin Bombs",1)).
targeted(("Pumpkin Bombs",1)).
lasting(("Pumpkin Bombs",1)).
unmodelled(("Pumpkin Bombs",1),control,filter(target,anything)).
cost(("Pumpkin Bombs",1),give(discard,2,filter(hand(you),anything))).
target(("Pumpkin Bombs",1),1,1,1,player(opponents)).
instruction(("Pumpkin Bombs",1),1,game,draw).
instruction(("Pumpkin Bombs",1),2,self,put("fuse",1)).
instruction(("Pumpkin Bombs",1),3,slot(1),might(damage)).
instruction(("Pumpkin Bombs",1),3,self,might(damage)).
instruction(("Pumpkin Bombs",1),3,game,might(life)).
instruction(("Pumpkin Bombs",1),3,self,might(control)).
instruction(("Pumpkin Bombs",1),3,slot(1),might(control)).

card("Punctuate").
mana_value("Punctuate",4).
cost_symbol("Punctuate",1,r).
identity("Punctuate",r).
printed("Punctuate",type(instant)).
printed("Punctuate",color(r)).
printed("Punctuate",ability(("Punctuate",1))).
ability(("Punctuate",1),spell).
targeted(("Punctuate",1)).
target(("Punctuate",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Punctuate",1),1,slot(1),might(damage)).
instruction(("Punctuate",1),1,game,might(life)).

card("Puncture Blast").
legal("Puncture Blast").
mana_value("Puncture Blast",3).
cost_symbol("Puncture Blast",1,r).
identity("Puncture Blast",r).
printed("Puncture Blast",type(instant)).
printed("Puncture Blast",color(r)).
printed("Puncture Blast",keyword("wither")).
printed("Puncture Blast",ability(("Puncture Blast",1))).
ability(("Puncture Blast",1),spell).
targeted(("Puncture Blast",1)).
target(("Puncture Blast",1),1,1,1,any).
instruction(("Puncture Blast",1),1,slot(1),damage(3)).

card("Puncture Bolt").
legal("Puncture Bolt").
mana_value("Puncture Bolt",2).
cost_symbol("Puncture Bolt",1,r).
identity("Puncture Bolt",r).
printed("Puncture Bolt",type(instant)).
printed("Puncture Bolt",color(r)).
printed("Puncture Bolt",ability(("Puncture Bolt",1))).
ability(("Puncture Bolt",1),spell).
targeted(("Puncture Bolt",1)).
target(("Puncture Bolt",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Puncture Bolt",1),1,slot(1),damage(1)).
instruction(("Puncture Bolt",1),2,slot(1),put("-1/-1",1)).

card("Puncturing Blow").
legal("Puncturing Blow").
mana_value("Puncturing Blow",4).
cost_symbol("Puncturing Blow",1,r).
cost_symbol("Puncturing Blow",2,r).
identity("Puncturing Blow",r).
printed("Puncturing Blow",type(sorcery)).
printed("Puncturing Blow",color(r)).
printed("Puncturing Blow",ability(("Puncturing Blow",1))).
ability(("Puncturing Blow",1),spell).
targeted(("Puncturing Blow",1)).
target(("Puncturing Blow",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Puncturing Blow",1),1,slot(1),might(damage)).
instruction(("Puncturing Blow",1),1,game,might(life)).
instruction(("Puncturing Blow",1),1,slot(1),might(presence)).
instruction(("Puncturing Blow",1),1,self,might(presence)).
instruction(("Puncturing Blow",1),1,game,might(cards)).

card("Puncturing Light").
legal("Puncturing Light").
mana_value("Puncturing Light",2).
cost_symbol("Puncturing Light",1,w).
identity("Puncturing Light",w).
printed("Puncturing Light",type(instant)).
printed("Puncturing Light",color(w)).
printed("Puncturing Light",ability(("Puncturing Light",1))).
ability(("Puncturing Light",1),spell).
targeted(("Puncturing Light",1)).
target(("Puncturing Light",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),both(type(creature),non(at_least(power,4)))))).
instruction(("Puncturing Light",1),1,slot(1),move(destroy)).

card("Punish Ignorance").
legal("Punish Ignorance").
mana_value("Punish Ignorance",4).
cost_symbol("Punish Ignorance",1,w).
cost_symbol("Punish Ignorance",2,u).
cost_symbol("Punish Ignorance",3,u).
cost_symbol("Punish Ignorance",4,b).
identity("Punish Ignorance",w).
identity("Punish Ignorance",u).
identity("Punish Ignorance",b).
printed("Punish Ignorance",type(instant)).
printed("Punish Ignorance",color(w)).
printed("Punish Ignorance",color(u)).
printed("Punish Ignorance",color(b)).
printed("Punish Ignorance",ability(("Punish Ignorance",1))).
ability(("Punish Ignorance",1),spell).
targeted(("Punish Ignorance",1)).
target(("Punish Ignorance",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Punish Ignorance",1),1,slot(1),cancel).
instruction(("Punish Ignorance",1),2,game,might(life)).
instruction(("Punish Ignorance",1),3,players(you),gain_life(3)).

card("Punish the Enemy").
legal("Punish the Enemy").
mana_value("Punish the Enemy",5).
cost_symbol("Punish the Enemy",1,r).
identity("Punish the Enemy",r).
printed("Punish the Enemy",type(instant)).
printed("Punish the Enemy",color(r)).
printed("Punish the Enemy",ability(("Punish the Enemy",1))).
ability(("Punish the Enemy",1),spell).
targeted(("Punish the Enemy",1)).
target(("Punish the Enemy",1),1,1,1,player(everyone)).
target(("Punish the Enemy",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
target(("Punish the Enemy",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Punish the Enemy",1),1,slot(1),damage(3)).
instruction(("Punish the Enemy",1),2,slot(2),damage(3)).

card("Punishing Fire").
legal("Punishing Fire").
mana_value("Punishing Fire",2).
cost_symbol("Punishing Fire",1,r).
identity("Punishing Fire",r).
printed("Punishing Fire",type(instant)).
printed("Punishing Fire",color(r)).
printed("Punishing Fire",ability(("Punishing Fire",1))).
ability(("Punishing Fire",1),spell).
targeted(("Punishing Fire",1)).
target(("Punishing Fire",1),1,1,1,any).
instruction(("Punishing Fire",1),1,slot(1),damage(2)).
instruction(("Punishing Fire",1),2,game,might(life)).
instruction(("Punishing Fire",1),2,self,might(presence)).
instruction(("Punishing Fire",1),2,game,might(cards)).

card("Punishing Punch").
mana_value("Punishing Punch",3).
cost_symbol("Punishing Punch",1,g).
identity("Punishing Punch",g).
printed("Punishing Punch",type(instant)).
printed("Punishing Punch",color(g)).
printed("Punishing Punch",ability(("Punishing Punch",1))).
ability(("Punishing Punch",1),spell).
targeted(("Punishing Punch",1)).
target(("Punishing Punch",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Punishing Punch",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Punishing Punch",1),1,slot(1),might(damage)).
instruction(("Punishing Punch",1),1,slot(2),might(damage)).
instruction(("Punishing Punch",1),1,game,might(life)).

card("Punishment").
legal("Punishment").
mana_value("Punishment",2).
cost_symbol("Punishment",1,b).
cost_symbol("Punishment",2,g).
identity("Punishment",w).
identity("Punishment",b).
identity("Punishment",g).
printed("Punishment",type(sorcery)).
printed("Punishment",color(b)).
printed("Punishment",color(g)).
printed("Punishment",ability(("Punishment",1))).
ability(("Punishment",1),spell).
instruction(("Punishment",1),1,all,might(presence)).
instruction(("Punishment",1),1,game,might(cards)).
x_symbols("Punishment",1).
face_of("Punishment","Crime // Punishment",2).

card("Punk Frogs").
printed_size("Punk Frogs",4,5).
mana_value("Punk Frogs",5).
cost_symbol("Punk Frogs",1,g).
cost_symbol("Punk Frogs",1,u).
cost_symbol("Punk Frogs",2,g).
cost_symbol("Punk Frogs",2,u).
identity("Punk Frogs",u).
identity("Punk Frogs",g).
printed("Punk Frogs",type(creature)).
printed("Punk Frogs",subtype(creature,"Frog")).
printed("Punk Frogs",subtype(creature,"Mutant")).
printed("Punk Frogs",subtype(creature,"Rebel")).
printed("Punk Frogs",color(u)).
printed("Punk Frogs",color(g)).
printed("Punk Frogs",keyword("ward")).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Puny Snack").
legal("Puny Snack").
mana_value("Puny Snack",3).
cost_symbol("Puny Snack",1,b).
identity("Puny Snack",b).
identity("Puny Snack",g).
printed("Puny Snack",type(instant)).
printed("Puny Snack",subtype(instant,"Adventure")).
printed("Puny Snack",color(b)).
printed("Puny Snack",ability(("Puny Snack",1))).
ability(("Puny Snack",1),spell).
targeted(("Puny Snack",1)).
lasting(("Puny Snack",1)).
continuous(("Puny Snack",1),1,filter(target,anything),always).
change(("Puny Snack",1),1,boost(-2,-2)).
target(("Puny Snack",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Puny Snack",1),1,slot(1),boost(-2,-2)).
face_of("Puny Snack","Gingerbread Hunter // Puny Snack",2).

card("Puppet Conjurer").
legal("Puppet Conjurer").
printed_size("Puppet Conjurer",1,2).
mana_value("Puppet Conjurer",2).
cost_symbol("Puppet Conjurer",1,b).
identity("Puppet Conjurer",u).
identity("Puppet Conjurer",b).
printed("Puppet Conjurer",type(artifact)).
printed("Puppet Conjurer",type(creature)).
printed("Puppet Conjurer",subtype(creature,"Human")).
printed("Puppet Conjurer",subtype(creature,"Wizard")).
printed("Puppet Conjurer",color(b)).
printed("Puppet Conjurer",ability(("Puppet Conjurer",1))).
ability(("Puppet Conjurer",1),activated).
tap_cost(("Puppet Conjurer",1)).
instruction(("Puppet Conjurer",1),1,game,might(newcomers)).
printed("Puppet Conjurer",ability(("Puppet Conjurer",2))).
ability(("Puppet Conjurer",2),triggered).
may_trigger(("Puppet Conjurer",2),turn_begins(you)).
instruction(("Puppet Conjurer",2),1,all,might(presence)).
instruction(("Puppet Conjurer",2),1,game,might(cards)).

card("Puppet Master").
legal("Puppet Master").
mana_value("Puppet Master",3).
cost_symbol("Puppet Master",1,u).
cost_symbol("Puppet Master",2,u).
cost_symbol("Puppet Master",3,u).
identity("Puppet Master",u).
printed("Puppet Master",type(enchantment)).
printed("Puppet Master",subtype(enchantment,"Aura")).
printed("Puppet Master",color(u)).
printed("Puppet Master",keyword("enchant")).
printed("Puppet Master",ability(("Puppet Master",1))).
ability(("Puppet Master",1),static).
enchants(("Puppet Master",1)).
target(("Puppet Master",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Puppet Master",ability(("Puppet Master",2))).
ability(("Puppet Master",2),triggered).
triggers(("Puppet Master",2),dies(filter(attached,anything))).
instruction(("Puppet Master",2),1,game,might(cards)).
instruction(("Puppet Master",2),1,self,might(presence)).

card("Puppet Master, String Puller").
printed_size("Puppet Master, String Puller",2,4).
mana_value("Puppet Master, String Puller",3).
cost_symbol("Puppet Master, String Puller",1,r).
identity("Puppet Master, String Puller",r).
printed("Puppet Master, String Puller",supertype(legendary)).
printed("Puppet Master, String Puller",type(creature)).
printed("Puppet Master, String Puller",subtype(creature,"Human")).
printed("Puppet Master, String Puller",subtype(creature,"Artificer")).
printed("Puppet Master, String Puller",subtype(creature,"Villain")).
printed("Puppet Master, String Puller",color(r)).
printed("Puppet Master, String Puller",ability(("Puppet Master, String Puller",1))).
ability(("Puppet Master, String Puller",1),triggered).
targeted(("Puppet Master, String Puller",1)).
printed("Puppet Master, String Puller",ability(("Puppet Master, String Puller",2))).
ability(("Puppet Master, String Puller",2),triggered).

card("Puppet Raiser").
printed_size("Puppet Raiser",3,4).
mana_value("Puppet Raiser",4).
cost_symbol("Puppet Raiser",1,b).
identity("Puppet Raiser",b).
printed("Puppet Raiser",type(creature)).
printed("Puppet Raiser",subtype(creature,"Zombie")).
printed("Puppet Raiser",subtype(creature,"Wizard")).
printed("Puppet Raiser",color(b)).
printed("Puppet Raiser",ability(("Puppet Raiser",1))).
ability(("Puppet Raiser",1),triggered).
targeted(("Puppet Raiser",1)).
lasting(("Puppet Raiser",1)).
unmodelled(("Puppet Raiser",1),keyword("menace"),filter(target,anything)).
may_trigger(("Puppet Raiser",1),turn_ends(you)).
target(("Puppet Raiser",1),1,0,1,card(filter(graveyard(you),type(creature)))).
instruction(("Puppet Raiser",1),1,slot(1),move(exile)).
instruction(("Puppet Raiser",1),2,game,might(cards)).

card("Puppet Strings").
legal("Puppet Strings").
mana_value("Puppet Strings",3).
printed("Puppet Strings",type(artifact)).
printed("Puppet Strings",ability(("Puppet Strings",1))).
ability(("Puppet Strings",1),activated).
tap_cost(("Puppet Strings",1)).
targeted(("Puppet Strings",1)).
target(("Puppet Strings",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Puppet Strings",1),1,slot(1),might(tapped)).

card("Puppeteer").
legal("Puppeteer").
printed_size("Puppeteer",1,2).
mana_value("Puppeteer",3).
cost_symbol("Puppeteer",1,u).
identity("Puppeteer",u).
printed("Puppeteer",type(creature)).
printed("Puppeteer",subtype(creature,"Human")).
printed("Puppeteer",subtype(creature,"Wizard")).
printed("Puppeteer",color(u)).
printed("Puppeteer",ability(("Puppeteer",1))).
ability(("Puppeteer",1),activated).
tap_cost(("Puppeteer",1)).
targeted(("Puppeteer",1)).
target(("Puppeteer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Puppeteer",1),1,slot(1),might(tapped)).

card("Puppeteer Clique").
legal("Puppeteer Clique").
printed_size("Puppeteer Clique",3,2).
mana_value("Puppeteer Clique",5).
cost_symbol("Puppeteer Clique",1,b).
cost_symbol("Puppeteer Clique",2,b).
identity("Puppeteer Clique",b).
printed("Puppeteer Clique",type(creature)).
printed("Puppeteer Clique",subtype(creature,"Faerie")).
printed("Puppeteer Clique",subtype(creature,"Wizard")).
printed("Puppeteer Clique",color(b)).
printed("Puppeteer Clique",keyword("flying")).
printed("Puppeteer Clique",keyword("persist")).
printed("Puppeteer Clique",ability(("Puppeteer Clique",1))).
ability(("Puppeteer Clique",1),triggered).
targeted(("Puppeteer Clique",1)).
lasting(("Puppeteer Clique",1)).
continuous(("Puppeteer Clique",1),1,filter(target,anything),always).
change(("Puppeteer Clique",1),1,add(keyword("haste"))).
triggers(("Puppeteer Clique",1),enters(filter(self,anything))).
target(("Puppeteer Clique",1),1,1,1,roughly(card(unknown))).
instruction(("Puppeteer Clique",1),1,future,might(anything)).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Puppet's Verdict").
legal("Puppet's Verdict").
mana_value("Puppet's Verdict",3).
cost_symbol("Puppet's Verdict",1,r).
cost_symbol("Puppet's Verdict",2,r).
identity("Puppet's Verdict",r).
printed("Puppet's Verdict",type(instant)).
printed("Puppet's Verdict",color(r)).
printed("Puppet's Verdict",ability(("Puppet's Verdict",1))).
ability(("Puppet's Verdict",1),spell).
instruction(("Puppet's Verdict",1),1,all,might(presence)).
instruction(("Puppet's Verdict",1),1,game,might(cards)).

card("PuPu UFO").
legal("PuPu UFO").
printed_size("PuPu UFO",0,4).
mana_value("PuPu UFO",2).
printed("PuPu UFO",type(artifact)).
printed("PuPu UFO",type(creature)).
printed("PuPu UFO",subtype(creature,"Construct")).
printed("PuPu UFO",subtype(creature,"Alien")).
printed("PuPu UFO",keyword("flying")).
printed("PuPu UFO",ability(("PuPu UFO",1))).
ability(("PuPu UFO",1),activated).
tap_cost(("PuPu UFO",1)).
instruction(("PuPu UFO",1),1,future,might(anything)).
printed("PuPu UFO",ability(("PuPu UFO",2))).
ability(("PuPu UFO",2),activated).
lasting(("PuPu UFO",2)).
unmodelled(("PuPu UFO",2),size,filter(target,anything)).
instruction(("PuPu UFO",2),1,self,might(brief(size))).
instruction(("PuPu UFO",2),1,self,might(presence)).

card("Pure").
legal("Pure").
mana_value("Pure",3).
cost_symbol("Pure",1,r).
cost_symbol("Pure",2,g).
identity("Pure",w).
identity("Pure",r).
identity("Pure",g).
printed("Pure",type(sorcery)).
printed("Pure",color(r)).
printed("Pure",color(g)).
printed("Pure",ability(("Pure",1))).
ability(("Pure",1),spell).
targeted(("Pure",1)).
target(("Pure",1),1,1,1,permanent(filter(battlefield(everyone),at_least(color_count,2)))).
instruction(("Pure",1),1,slot(1),move(destroy)).
face_of("Pure","Pure // Simple",1).

card("Pure Intentions").
legal("Pure Intentions").
mana_value("Pure Intentions",1).
cost_symbol("Pure Intentions",1,w).
identity("Pure Intentions",w).
printed("Pure Intentions",type(instant)).
printed("Pure Intentions",subtype(instant,"Arcane")).
printed("Pure Intentions",color(w)).
printed("Pure Intentions",ability(("Pure Intentions",1))).
ability(("Pure Intentions",1),spell).
instruction(("Pure Intentions",1),1,future,might(presence)).
instruction(("Pure Intentions",1),1,game,might(cards)).
printed("Pure Intentions",ability(("Pure Intentions",2))).
ability(("Pure Intentions",2),triggered).
may_trigger(("Pure Intentions",2),cards).
works_elsewhere(("Pure Intentions",2)).
instruction(("Pure Intentions",2),1,future,might(presence)).
instruction(("Pure Intentions",2),1,game,might(cards)).

card("Pure Reflection").
legal("Pure Reflection").
mana_value("Pure Reflection",3).
cost_symbol("Pure Reflection",1,w).
identity("Pure Reflection",w).
printed("Pure Reflection",type(enchantment)).
printed("Pure Reflection",color(w)).
printed("Pure Reflection",ability(("Pure Reflection",1))).
ability(("Pure Reflection",1),triggered).
triggers(("Pure Reflection",1),cast(everyone,filter(self,type(creature)))).
instruction(("Pure Reflection",1),1,each(filter(battlefield(everyone),subtype(creature,"Reflection"))),move(destroy)).
instruction(("Pure Reflection",1),2,game,might(newcomers)).

card("Pure // Simple").
legal("Pure // Simple").
mana_value("Pure // Simple",6).
cost_symbol("Pure // Simple",1,r).
cost_symbol("Pure // Simple",2,g).
cost_symbol("Pure // Simple",3,g).
cost_symbol("Pure // Simple",4,w).
identity("Pure // Simple",w).
identity("Pure // Simple",r).
identity("Pure // Simple",g).
printed("Pure // Simple",type(sorcery)).
printed("Pure // Simple",color(w)).
printed("Pure // Simple",color(r)).
printed("Pure // Simple",color(g)).

card("Purelace").
legal("Purelace").
mana_value("Purelace",1).
cost_symbol("Purelace",1,w).
identity("Purelace",w).
printed("Purelace",type(instant)).
printed("Purelace",color(w)).
printed("Purelace",ability(("Purelace",1))).
ability(("Purelace",1),spell).
targeted(("Purelace",1)).
lasting(("Purelace",1)).
continuous(("Purelace",1),1,filter(target,anything),always).
change(("Purelace",1),1,clear(colors)).
change(("Purelace",1),1,add(color(w))).
target(("Purelace",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Purelace",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Purelace",1),1,slot(1),begin(game)).
instruction(("Purelace",1),1,slot(1),otherwise(traits)).
instruction(("Purelace",1),1,slot(1),otherwise(size)).
instruction(("Purelace",1),1,slot(1),otherwise(presence)).
instruction(("Purelace",1),1,slot(1),otherwise(counters)).

card("Puresight Merrow").
legal("Puresight Merrow").
printed_size("Puresight Merrow",2,2).
mana_value("Puresight Merrow",2).
cost_symbol("Puresight Merrow",1,w).
cost_symbol("Puresight Merrow",1,u).
cost_symbol("Puresight Merrow",2,w).
cost_symbol("Puresight Merrow",2,u).
identity("Puresight Merrow",w).
identity("Puresight Merrow",u).
printed("Puresight Merrow",type(creature)).
printed("Puresight Merrow",subtype(creature,"Merfolk")).
printed("Puresight Merrow",subtype(creature,"Wizard")).
printed("Puresight Merrow",color(w)).
printed("Puresight Merrow",color(u)).
printed("Puresight Merrow",ability(("Puresight Merrow",1))).
ability(("Puresight Merrow",1),activated).
cost(("Puresight Merrow",1),untap).
instruction(("Puresight Merrow",1),1,game,might(cards)).

card("Puresteel Angel").
printed_size("Puresteel Angel",4,4).
mana_value("Puresteel Angel",8).
printed("Puresteel Angel",type(artifact)).
printed("Puresteel Angel",type(creature)).
printed("Puresteel Angel",subtype(creature,"Angel")).
printed("Puresteel Angel",keyword("flying")).
printed("Puresteel Angel",keyword("indestructible")).
printed("Puresteel Angel",ability(("Puresteel Angel",1))).
ability(("Puresteel Angel",1),triggered).
triggers(("Puresteel Angel",1),enters(filter(self,anything))).
instruction(("Puresteel Angel",1),1,each(filter(battlefield(everyone),both(type(artifact),at_least(color_count,1)))),move(exile)).
printed("Puresteel Angel",ability(("Puresteel Angel",2))).
ability(("Puresteel Angel",2),triggered).

card("Puresteel Paladin").
legal("Puresteel Paladin").
printed_size("Puresteel Paladin",2,2).
mana_value("Puresteel Paladin",2).
cost_symbol("Puresteel Paladin",1,w).
cost_symbol("Puresteel Paladin",2,w).
identity("Puresteel Paladin",w).
printed("Puresteel Paladin",type(creature)).
printed("Puresteel Paladin",subtype(creature,"Human")).
printed("Puresteel Paladin",subtype(creature,"Knight")).
printed("Puresteel Paladin",color(w)).
printed("Puresteel Paladin",ability(("Puresteel Paladin",1))).
ability(("Puresteel Paladin",1),triggered).
triggers(("Puresteel Paladin",1),enters(filter(battlefield(you),subtype(artifact,"Equipment")))).
instruction(("Puresteel Paladin",1),1,game,might(cards)).
printed("Puresteel Paladin",ability(("Puresteel Paladin",2))).
ability(("Puresteel Paladin",2),static).
ability(("Puresteel Paladin",3),activated).
targeted(("Puresteel Paladin",3)).
target(("Puresteel Paladin",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Puresteel Paladin",3),1,slot(1),attach).
continuous(("Puresteel Paladin",2),1,filter(battlefield(you),subtype(artifact,"Equipment")),at_least(count(filter(battlefield(you),type(artifact))),3)).
change(("Puresteel Paladin",2),1,add(keyword("equip"))).
change(("Puresteel Paladin",2),1,add(ability(("Puresteel Paladin",3)))).

card("Purestrain Genestealer").
legal("Purestrain Genestealer").
printed_size("Purestrain Genestealer",1,1).
mana_value("Purestrain Genestealer",3).
cost_symbol("Purestrain Genestealer",1,g).
identity("Purestrain Genestealer",g).
printed("Purestrain Genestealer",type(creature)).
printed("Purestrain Genestealer",subtype(creature,"Tyranid")).
printed("Purestrain Genestealer",color(g)).
printed("Purestrain Genestealer",ability(("Purestrain Genestealer",1))).
ability(("Purestrain Genestealer",1),static).
on_entering(("Purestrain Genestealer",1)).
instruction(("Purestrain Genestealer",1),1,self,put("+1/+1",2)).
printed("Purestrain Genestealer",ability(("Purestrain Genestealer",2))).
ability(("Purestrain Genestealer",2),triggered).

card("Purgatory").
legal("Purgatory").
mana_value("Purgatory",4).
cost_symbol("Purgatory",1,w).
cost_symbol("Purgatory",2,b).
identity("Purgatory",w).
identity("Purgatory",b).
printed("Purgatory",type(enchantment)).
printed("Purgatory",color(w)).
printed("Purgatory",color(b)).
printed("Purgatory",ability(("Purgatory",1))).
ability(("Purgatory",1),triggered).
may_trigger(("Purgatory",1),leaves(filter(except(battlefield(everyone),token),type(creature)))).
may_trigger(("Purgatory",1),cards).
instruction(("Purgatory",1),1,game,might(cards)).
printed("Purgatory",ability(("Purgatory",2))).
ability(("Purgatory",2),triggered).
may_trigger(("Purgatory",2),turn_begins(you)).
instruction(("Purgatory",2),1,future,might(anything)).

card("Purge").
legal("Purge").
mana_value("Purge",2).
cost_symbol("Purge",1,w).
identity("Purge",w).
printed("Purge",type(instant)).
printed("Purge",color(w)).
printed("Purge",ability(("Purge",1))).
ability(("Purge",1),spell).
targeted(("Purge",1)).
target(("Purge",1),1,1,1,permanent(filter(battlefield(everyone),either(both(type(artifact),type(creature)),both(color(b),type(creature)))))).
instruction(("Purge",1),1,slot(1),move(destroy)).

card("Purge the Profane").
legal("Purge the Profane").
mana_value("Purge the Profane",4).
cost_symbol("Purge the Profane",1,w).
cost_symbol("Purge the Profane",2,b).
identity("Purge the Profane",w).
identity("Purge the Profane",b).
printed("Purge the Profane",type(sorcery)).
printed("Purge the Profane",color(w)).
printed("Purge the Profane",color(b)).
printed("Purge the Profane",ability(("Purge the Profane",1))).
ability(("Purge the Profane",1),spell).
targeted(("Purge the Profane",1)).
target(("Purge the Profane",1),1,1,1,player(opponents)).
instruction(("Purge the Profane",1),1,game,might(cards)).
instruction(("Purge the Profane",1),2,players(you),gain_life(2)).

card("Purging Scythe").
legal("Purging Scythe").
mana_value("Purging Scythe",5).
printed("Purging Scythe",type(artifact)).
printed("Purging Scythe",ability(("Purging Scythe",1))).
ability(("Purging Scythe",1),triggered).
may_trigger(("Purging Scythe",1),turn_begins(you)).
instruction(("Purging Scythe",1),1,all,might(damage)).
instruction(("Purging Scythe",1),1,game,might(life)).

card("Purging Stormbrood").
legal("Purging Stormbrood").
printed_size("Purging Stormbrood",4,4).
mana_value("Purging Stormbrood",5).
cost_symbol("Purging Stormbrood",1,b).
identity("Purging Stormbrood",w).
identity("Purging Stormbrood",b).
printed("Purging Stormbrood",type(creature)).
printed("Purging Stormbrood",subtype(creature,"Dragon")).
printed("Purging Stormbrood",color(b)).
printed("Purging Stormbrood",keyword("flying")).
printed("Purging Stormbrood",keyword("ward")).
printed("Purging Stormbrood",ability(("Purging Stormbrood",1))).
ability(("Purging Stormbrood",1),triggered).
targeted(("Purging Stormbrood",1)).
triggers(("Purging Stormbrood",1),enters(filter(self,anything))).
target(("Purging Stormbrood",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Purging Stormbrood",1),1,slot(1),might(counters)).
instruction(("Purging Stormbrood",1),1,slot(1),might(presence)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
face_of("Purging Stormbrood","Purging Stormbrood // Absorb Essence",1).

card("Purify").
legal("Purify").
mana_value("Purify",5).
cost_symbol("Purify",1,w).
cost_symbol("Purify",2,w).
identity("Purify",w).
printed("Purify",type(sorcery)).
printed("Purify",color(w)).
printed("Purify",ability(("Purify",1))).
ability(("Purify",1),spell).
instruction(("Purify",1),1,each(filter(battlefield(everyone),either(type(artifact),type(enchantment)))),move(destroy)).

card("Purify the Grave").
legal("Purify the Grave").
mana_value("Purify the Grave",1).
cost_symbol("Purify the Grave",1,w).
identity("Purify the Grave",w).
printed("Purify the Grave",type(instant)).
printed("Purify the Grave",color(w)).
printed("Purify the Grave",keyword("flashback")).
printed("Purify the Grave",ability(("Purify the Grave",1))).
ability(("Purify the Grave",1),spell).
targeted(("Purify the Grave",1)).
target(("Purify the Grave",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Purify the Grave",1),1,slot(1),move(exile)).

card("Purifying Dragon").
legal("Purifying Dragon").
printed_size("Purifying Dragon",4,3).
mana_value("Purifying Dragon",5).
cost_symbol("Purifying Dragon",1,r).
cost_symbol("Purifying Dragon",2,r).
identity("Purifying Dragon",r).
printed("Purifying Dragon",type(creature)).
printed("Purifying Dragon",subtype(creature,"Dragon")).
printed("Purifying Dragon",color(r)).
printed("Purifying Dragon",keyword("flying")).
printed("Purifying Dragon",ability(("Purifying Dragon",1))).
ability(("Purifying Dragon",1),triggered).
targeted(("Purifying Dragon",1)).

card("Purity").
legal("Purity").
printed_size("Purity",6,6).
mana_value("Purity",6).
cost_symbol("Purity",1,w).
cost_symbol("Purity",2,w).
cost_symbol("Purity",3,w).
identity("Purity",w).
printed("Purity",type(creature)).
printed("Purity",subtype(creature,"Elemental")).
printed("Purity",subtype(creature,"Incarnation")).
printed("Purity",color(w)).
printed("Purity",keyword("flying")).
printed("Purity",ability(("Purity",1))).
ability(("Purity",1),static).
governs(("Purity",1),unread(damage),all,always).
printed("Purity",ability(("Purity",2))).
ability(("Purity",2),triggered).
triggers(("Purity",2),dies(filter(self,anything))).
instruction(("Purity",2),1,game,might(cards)).

card("Purphoros, Bronze-Blooded").
legal("Purphoros, Bronze-Blooded").
printed_size("Purphoros, Bronze-Blooded",7,6).
mana_value("Purphoros, Bronze-Blooded",5).
cost_symbol("Purphoros, Bronze-Blooded",1,r).
identity("Purphoros, Bronze-Blooded",r).
printed("Purphoros, Bronze-Blooded",supertype(legendary)).
printed("Purphoros, Bronze-Blooded",type(enchantment)).
printed("Purphoros, Bronze-Blooded",type(creature)).
printed("Purphoros, Bronze-Blooded",subtype(creature,"God")).
printed("Purphoros, Bronze-Blooded",color(r)).
printed("Purphoros, Bronze-Blooded",keyword("indestructible")).
printed("Purphoros, Bronze-Blooded",ability(("Purphoros, Bronze-Blooded",1))).
ability(("Purphoros, Bronze-Blooded",1),static).
continuous(("Purphoros, Bronze-Blooded",1),1,filter(self,anything),non(at_least(sum(total(symbols(r),filter(battlefield(you),anything)),devotion_bonus),5))).
change(("Purphoros, Bronze-Blooded",1),1,remove(type(creature))).
printed("Purphoros, Bronze-Blooded",ability(("Purphoros, Bronze-Blooded",2))).
ability(("Purphoros, Bronze-Blooded",2),static).
continuous(("Purphoros, Bronze-Blooded",2),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Purphoros, Bronze-Blooded",2),1,add(keyword("haste"))).
printed("Purphoros, Bronze-Blooded",ability(("Purphoros, Bronze-Blooded",3))).
ability(("Purphoros, Bronze-Blooded",3),activated).
instruction(("Purphoros, Bronze-Blooded",3),1,future,might(anything)).

card("Purphoros, God of the Forge").
legal("Purphoros, God of the Forge").
printed_size("Purphoros, God of the Forge",6,5).
mana_value("Purphoros, God of the Forge",4).
cost_symbol("Purphoros, God of the Forge",1,r).
identity("Purphoros, God of the Forge",r).
printed("Purphoros, God of the Forge",supertype(legendary)).
printed("Purphoros, God of the Forge",type(enchantment)).
printed("Purphoros, God of the Forge",type(creature)).
printed("Purphoros, God of the Forge",subtype(creature,"God")).
printed("Purphoros, God of the Forge",color(r)).
printed("Purphoros, God of the Forge",keyword("indestructible")).
printed("Purphoros, God of the Forge",ability(("Purphoros, God of the Forge",1))).
ability(("Purphoros, God of the Forge",1),static).
continuous(("Purphoros, God of the Forge",1),1,filter(self,anything),non(at_least(sum(total(symbols(r),filter(battlefield(you),anything)),devotion_bonus),5))).
change(("Purphoros, God of the Forge",1),1,remove(type(creature))).
printed("Purphoros, God of the Forge",ability(("Purphoros, God of the Forge",2))).
ability(("Purphoros, God of the Forge",2),triggered).
triggers(("Purphoros, God of the Forge",2),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Purphoros, God of the Forge",2),1,players(opponents),damage(2)).
printed("Purphoros, God of the Forge",ability(("Purphoros, God of the Forge",3))).
ability(("Purphoros, God of the Forge",3),activated).
lasting(("Purphoros, God of the Forge",3)).
continuous(("Purphoros, God of the Forge",3),1,filter(battlefield(you),type(creature)),always).
change(("Purphoros, God of the Forge",3),1,boost(1,0)).
instruction(("Purphoros, God of the Forge",3),1,each(filter(battlefield(you),type(creature))),boost(1,0)).

card("Purphoros's Emissary").
legal("Purphoros's Emissary").
printed_size("Purphoros's Emissary",3,3).
mana_value("Purphoros's Emissary",4).
cost_symbol("Purphoros's Emissary",1,r).
identity("Purphoros's Emissary",r).
printed("Purphoros's Emissary",type(enchantment)).
printed("Purphoros's Emissary",type(creature)).
printed("Purphoros's Emissary",subtype(creature,"Ox")).
printed("Purphoros's Emissary",color(r)).
printed("Purphoros's Emissary",keyword("bestow")).
printed("Purphoros's Emissary",keyword("menace")).
printed("Purphoros's Emissary",ability(("Purphoros's Emissary",1))).
ability(("Purphoros's Emissary",1),static).
continuous(("Purphoros's Emissary",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Purphoros's Emissary",1),1,clear(types)).
change(("Purphoros's Emissary",1),1,clear(subtypes(enchantment))).
change(("Purphoros's Emissary",1),1,add(subtype(enchantment,"Aura"))).
change(("Purphoros's Emissary",1),1,add(type(enchantment))).
printed("Purphoros's Emissary",ability(("Purphoros's Emissary",2))).
ability(("Purphoros's Emissary",2),static).
continuous(("Purphoros's Emissary",2),1,filter(attached,anything),always).
change(("Purphoros's Emissary",2),1,boost(3,3)).
change(("Purphoros's Emissary",2),1,add(keyword("menace"))).

card("Purphoros's Intervention").
legal("Purphoros's Intervention").
mana_value("Purphoros's Intervention",1).
cost_symbol("Purphoros's Intervention",1,r).
identity("Purphoros's Intervention",r).
printed("Purphoros's Intervention",type(sorcery)).
printed("Purphoros's Intervention",color(r)).
printed("Purphoros's Intervention",ability(("Purphoros's Intervention",1))).
ability(("Purphoros's Intervention",1),spell).
targeted(("Purphoros's Intervention",1)).
mode_target(("Purphoros's Intervention",1),1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target(("Purphoros's Intervention",1),1,0,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target_limit(("Purphoros's Intervention",1),1,modal).
instruction(("Purphoros's Intervention",1),1,game,might(newcomers)).
instruction(("Purphoros's Intervention",1),1,future,might(presence)).
instruction(("Purphoros's Intervention",1),1,game,might(cards)).
instruction(("Purphoros's Intervention",1),1,slot(1),might(damage)).
instruction(("Purphoros's Intervention",1),1,game,might(life)).
x_symbols("Purphoros's Intervention",1).

card("Purple-Crystal Crab").
legal("Purple-Crystal Crab").
printed_size("Purple-Crystal Crab",1,1).
mana_value("Purple-Crystal Crab",2).
cost_symbol("Purple-Crystal Crab",1,u).
identity("Purple-Crystal Crab",u).
printed("Purple-Crystal Crab",type(creature)).
printed("Purple-Crystal Crab",subtype(creature,"Crab")).
printed("Purple-Crystal Crab",color(u)).
printed("Purple-Crystal Crab",ability(("Purple-Crystal Crab",1))).
ability(("Purple-Crystal Crab",1),triggered).
triggers(("Purple-Crystal Crab",1),dies(filter(self,anything))).
instruction(("Purple-Crystal Crab",1),1,game,draw).

card("Purple Dragon Punks").
printed_size("Purple Dragon Punks",2,2).
mana_value("Purple Dragon Punks",2).
cost_symbol("Purple Dragon Punks",1,r).
identity("Purple Dragon Punks",r).
printed("Purple Dragon Punks",type(creature)).
printed("Purple Dragon Punks",subtype(creature,"Human")).
printed("Purple Dragon Punks",subtype(creature,"Rogue")).
printed("Purple Dragon Punks",color(r)).
printed("Purple Dragon Punks",ability(("Purple Dragon Punks",1))).
ability(("Purple Dragon Punks",1),activated).
tap_cost(("Purple Dragon Punks",1)).
adds(("Purple Dragon Punks",1),mana(r,1)).
spending(("Purple Dragon Punks",1),only_to(either(cast(type(artifact)),activate(anything)))).
instruction(("Purple Dragon Punks",1),1,game,might(mana)).

card("Purple Pentapus").
printed_size("Purple Pentapus",1,1).
mana_value("Purple Pentapus",1).
cost_symbol("Purple Pentapus",1,b).
identity("Purple Pentapus",b).
printed("Purple Pentapus",type(creature)).
printed("Purple Pentapus",subtype(creature,"Octopus")).
printed("Purple Pentapus",subtype(creature,"Starfish")).
printed("Purple Pentapus",color(b)).
printed("Purple Pentapus",ability(("Purple Pentapus",1))).
ability(("Purple Pentapus",1),triggered).
triggers(("Purple Pentapus",1),enters(filter(self,anything))).
instruction(("Purple Pentapus",1),1,game,might(cards)).
printed("Purple Pentapus",ability(("Purple Pentapus",2))).
ability(("Purple Pentapus",2),activated).
cost(("Purple Pentapus",2),give(tap,1,filter(battlefield(you),type(creature)))).
restriction(("Purple Pentapus",2),elsewhere).

card("Purple Worm").
legal("Purple Worm").
printed_size("Purple Worm",8,7).
mana_value("Purple Worm",7).
cost_symbol("Purple Worm",1,g).
cost_symbol("Purple Worm",2,g).
identity("Purple Worm",g).
printed("Purple Worm",type(creature)).
printed("Purple Worm",subtype(creature,"Worm")).
printed("Purple Worm",color(g)).
printed("Purple Worm",keyword("ward")).
printed("Purple Worm",ability(("Purple Worm",1))).
ability(("Purple Worm",1),static).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Purraj of Urborg").
legal("Purraj of Urborg").
printed_size("Purraj of Urborg",2,3).
mana_value("Purraj of Urborg",5).
cost_symbol("Purraj of Urborg",1,b).
cost_symbol("Purraj of Urborg",2,b).
identity("Purraj of Urborg",b).
printed("Purraj of Urborg",supertype(legendary)).
printed("Purraj of Urborg",type(creature)).
printed("Purraj of Urborg",subtype(creature,"Cat")).
printed("Purraj of Urborg",subtype(creature,"Warrior")).
printed("Purraj of Urborg",color(b)).
printed("Purraj of Urborg",ability(("Purraj of Urborg",1))).
ability(("Purraj of Urborg",1),static).
continuous(("Purraj of Urborg",1),1,filter(self,anything),exists(filter(only(self,attacking),anything))).
change(("Purraj of Urborg",1),1,add(keyword("first strike"))).
printed("Purraj of Urborg",ability(("Purraj of Urborg",2))).
ability(("Purraj of Urborg",2),triggered).
triggers(("Purraj of Urborg",2),cast(everyone,filter(self,color(b)))).
instruction(("Purraj of Urborg",2),1,self,might(counters)).

card("Pursue Glory").
legal("Pursue Glory").
mana_value("Pursue Glory",4).
cost_symbol("Pursue Glory",1,r).
identity("Pursue Glory",r).
printed("Pursue Glory",type(instant)).
printed("Pursue Glory",color(r)).
printed("Pursue Glory",keyword("cycling")).
printed("Pursue Glory",ability(("Pursue Glory",1))).
ability(("Pursue Glory",1),spell).
lasting(("Pursue Glory",1)).
continuous(("Pursue Glory",1),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Pursue Glory",1),1,boost(2,0)).
instruction(("Pursue Glory",1),1,each(filter(only(battlefield(everyone),attacking),type(creature))),boost(2,0)).
printed("Pursue Glory",ability(("Pursue Glory",2))).
ability(("Pursue Glory",2),activated).
cost(("Pursue Glory",2),give(discard,1,filter(self,anything))).
restriction(("Pursue Glory",2),elsewhere).

card("Pursue the Past").
mana_value("Pursue the Past",2).
cost_symbol("Pursue the Past",1,r).
cost_symbol("Pursue the Past",2,w).
identity("Pursue the Past",w).
identity("Pursue the Past",r).
printed("Pursue the Past",type(sorcery)).
printed("Pursue the Past",color(w)).
printed("Pursue the Past",color(r)).
printed("Pursue the Past",keyword("flashback")).
printed("Pursue the Past",ability(("Pursue the Past",1))).
ability(("Pursue the Past",1),spell).
instruction(("Pursue the Past",1),1,players(you),gain_life(2)).
instruction(("Pursue the Past",1),2,game,might(cards)).

card("Pursued by Something").
printed("Pursued by Something",type(plane)).
printed("Pursued by Something",subtype(plane,"Duskmourn")).
printed("Pursued by Something",ability(("Pursued by Something",1))).
ability(("Pursued by Something",1),triggered).
may_trigger(("Pursued by Something",1),turn_ends(you)).
triggers_if(("Pursued by Something",1),exists(filter(only(battlefield(you),tapped),type(creature)))).
instruction(("Pursued by Something",1),1,game,might(newcomers)).
instruction(("Pursued by Something",1),1,game,might(cards)).
printed("Pursued by Something",ability(("Pursued by Something",2))).
ability(("Pursued by Something",2),triggered).
targeted(("Pursued by Something",2)).
may_trigger(("Pursued by Something",2),state(unknown)).
target(("Pursued by Something",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pursued by Something",2),1,future,might(anything)).

card("Pursued Whale").
legal("Pursued Whale").
printed_size("Pursued Whale",8,8).
mana_value("Pursued Whale",7).
cost_symbol("Pursued Whale",1,u).
cost_symbol("Pursued Whale",2,u).
identity("Pursued Whale",u).
printed("Pursued Whale",type(creature)).
printed("Pursued Whale",subtype(creature,"Whale")).
printed("Pursued Whale",color(u)).
printed("Pursued Whale",ability(("Pursued Whale",1))).
ability(("Pursued Whale",1),triggered).
triggers(("Pursued Whale",1),enters(filter(self,anything))).
instruction(("Pursued Whale",1),1,game,might(newcomers)).
printed("Pursued Whale",ability(("Pursued Whale",2))).
ability(("Pursued Whale",2),static).

card("Pursuit of Flight").
legal("Pursuit of Flight").
mana_value("Pursuit of Flight",2).
cost_symbol("Pursuit of Flight",1,r).
identity("Pursuit of Flight",u).
identity("Pursuit of Flight",r).
printed("Pursuit of Flight",type(enchantment)).
printed("Pursuit of Flight",subtype(enchantment,"Aura")).
printed("Pursuit of Flight",color(r)).
printed("Pursuit of Flight",keyword("enchant")).
printed("Pursuit of Flight",ability(("Pursuit of Flight",1))).
ability(("Pursuit of Flight",1),static).
enchants(("Pursuit of Flight",1)).
target(("Pursuit of Flight",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Pursuit of Flight",ability(("Pursuit of Flight",2))).
ability(("Pursuit of Flight",2),static).
ability(("Pursuit of Flight",3),activated).
lasting(("Pursuit of Flight",3)).
on_source(("Pursuit of Flight",3)).
continuous(("Pursuit of Flight",3),1,filter(target,anything),always).
change(("Pursuit of Flight",3),1,add(keyword("flying"))).
instruction(("Pursuit of Flight",3),1,self,grant("flying")).
continuous(("Pursuit of Flight",2),1,filter(attached,anything),always).
change(("Pursuit of Flight",2),1,boost(2,2)).
change(("Pursuit of Flight",2),1,add(ability(("Pursuit of Flight",3)))).

card("Pursuit of Knowledge").
legal("Pursuit of Knowledge").
mana_value("Pursuit of Knowledge",4).
cost_symbol("Pursuit of Knowledge",1,w).
identity("Pursuit of Knowledge",w).
printed("Pursuit of Knowledge",type(enchantment)).
printed("Pursuit of Knowledge",color(w)).
printed("Pursuit of Knowledge",ability(("Pursuit of Knowledge",1))).
ability(("Pursuit of Knowledge",1),static).
printed("Pursuit of Knowledge",ability(("Pursuit of Knowledge",2))).
ability(("Pursuit of Knowledge",2),activated).
cost(("Pursuit of Knowledge",2),remove("study",3)).
cost(("Pursuit of Knowledge",2),give(sacrifice,1,filter(self,anything))).
instruction(("Pursuit of Knowledge",2),1,game,draw).

card("Pus Kami").
legal("Pus Kami").
printed_size("Pus Kami",3,3).
mana_value("Pus Kami",7).
cost_symbol("Pus Kami",1,b).
cost_symbol("Pus Kami",2,b).
identity("Pus Kami",b).
printed("Pus Kami",type(creature)).
printed("Pus Kami",subtype(creature,"Spirit")).
printed("Pus Kami",color(b)).
printed("Pus Kami",keyword("soulshift")).
printed("Pus Kami",ability(("Pus Kami",1))).
ability(("Pus Kami",1),activated).
targeted(("Pus Kami",1)).
cost(("Pus Kami",1),give(sacrifice,1,filter(self,anything))).
target(("Pus Kami",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Pus Kami",1),1,slot(1),move(destroy)).
triggers(keyword("soulshift"),dies(filter(self,anything))).
instruction(keyword("soulshift"),1,game,might(cards)).

card("Push").
legal("Push").
mana_value("Push",2).
cost_symbol("Push",1,w).
cost_symbol("Push",1,b).
identity("Push",w).
identity("Push",b).
identity("Push",r).
printed("Push",type(sorcery)).
printed("Push",color(w)).
printed("Push",color(b)).
printed("Push",ability(("Push",1))).
ability(("Push",1),spell).
targeted(("Push",1)).
target(("Push",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Push",1),1,slot(1),move(destroy)).
face_of("Push","Push // Pull",1).

card("Push // Pull").
legal("Push // Pull").
mana_value("Push // Pull",8).
cost_symbol("Push // Pull",1,w).
cost_symbol("Push // Pull",1,b).
cost_symbol("Push // Pull",2,b).
cost_symbol("Push // Pull",2,r).
cost_symbol("Push // Pull",3,b).
cost_symbol("Push // Pull",3,r).
identity("Push // Pull",w).
identity("Push // Pull",b).
identity("Push // Pull",r).
printed("Push // Pull",type(sorcery)).
printed("Push // Pull",color(w)).
printed("Push // Pull",color(b)).
printed("Push // Pull",color(r)).

card("Push the Limit").
legal("Push the Limit").
mana_value("Push the Limit",7).
cost_symbol("Push the Limit",1,r).
cost_symbol("Push the Limit",2,r).
identity("Push the Limit",r).
printed("Push the Limit",type(sorcery)).
printed("Push the Limit",color(r)).
printed("Push the Limit",ability(("Push the Limit",1))).
ability(("Push the Limit",1),spell).
lasting(("Push the Limit",1)).
continuous(("Push the Limit",1),1,filter(battlefield(you),subtype(artifact,"Vehicle")),always).
change(("Push the Limit",1),1,add(type(artifact))).
change(("Push the Limit",1),1,add(type(creature))).
continuous(("Push the Limit",1),2,filter(battlefield(you),type(creature)),always).
change(("Push the Limit",1),2,add(keyword("haste"))).
instruction(("Push the Limit",1),1,future,might(anything)).
instruction(("Push the Limit",1),2,each(filter(battlefield(you),type(creature))),grant("haste")).

card("Push Your Luck").
printed("Push Your Luck",type(artifact)).
printed("Push Your Luck",subtype(artifact,"Attraction")).
printed("Push Your Luck",ability(("Push Your Luck",1))).
ability(("Push Your Luck",1),static).
printed("Push Your Luck",ability(("Push Your Luck",2))).
ability(("Push Your Luck",2),static).
unmodelled(("Push Your Luck",2),keyword("haste"),filter(battlefield(everyone),anything)).

card("Put Away").
legal("Put Away").
mana_value("Put Away",4).
cost_symbol("Put Away",1,u).
cost_symbol("Put Away",2,u).
identity("Put Away",u).
printed("Put Away",type(instant)).
printed("Put Away",color(u)).
printed("Put Away",ability(("Put Away",1))).
ability(("Put Away",1),spell).
targeted(("Put Away",1)).
target(("Put Away",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Put Away",1),2,0,1,card(filter(graveyard(you),anything))).
instruction(("Put Away",1),1,slot(1),cancel).
instruction(("Put Away",1),2,slot(2),might(presence)).
instruction(("Put Away",1),2,game,might(cards)).

card("Putrefaction").
legal("Putrefaction").
mana_value("Putrefaction",5).
cost_symbol("Putrefaction",1,b).
identity("Putrefaction",b).
printed("Putrefaction",type(enchantment)).
printed("Putrefaction",color(b)).
printed("Putrefaction",ability(("Putrefaction",1))).
ability(("Putrefaction",1),triggered).
triggers(("Putrefaction",1),cast(everyone,filter(self,either(color(g),color(w))))).
instruction(("Putrefaction",1),1,game,might(cards)).

card("Putrefax").
legal("Putrefax").
printed_size("Putrefax",5,3).
mana_value("Putrefax",5).
cost_symbol("Putrefax",1,g).
cost_symbol("Putrefax",2,g).
identity("Putrefax",g).
printed("Putrefax",type(creature)).
printed("Putrefax",subtype(creature,"Phyrexian")).
printed("Putrefax",subtype(creature,"Horror")).
printed("Putrefax",color(g)).
printed("Putrefax",keyword("trample")).
printed("Putrefax",keyword("haste")).
printed("Putrefax",keyword("infect")).
printed("Putrefax",ability(("Putrefax",1))).
ability(("Putrefax",1),triggered).
may_trigger(("Putrefax",1),turn_ends(everyone)).
instruction(("Putrefax",1),1,self,move(sacrifice)).

card("Putrefy").
legal("Putrefy").
mana_value("Putrefy",3).
cost_symbol("Putrefy",1,b).
cost_symbol("Putrefy",2,g).
identity("Putrefy",b).
identity("Putrefy",g).
printed("Putrefy",type(instant)).
printed("Putrefy",color(b)).
printed("Putrefy",color(g)).
printed("Putrefy",ability(("Putrefy",1))).
ability(("Putrefy",1),spell).
targeted(("Putrefy",1)).
target(("Putrefy",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Putrefy",1),1,slot(1),move(destroy)).

card("Putrefying Rotboar").
printed_size("Putrefying Rotboar",4,5).
mana_value("Putrefying Rotboar",4).
cost_symbol("Putrefying Rotboar",1,b).
cost_symbol("Putrefying Rotboar",2,b).
identity("Putrefying Rotboar",b).
printed("Putrefying Rotboar",type(creature)).
printed("Putrefying Rotboar",subtype(creature,"Elemental")).
printed("Putrefying Rotboar",subtype(creature,"Boar")).
printed("Putrefying Rotboar",color(b)).
printed("Putrefying Rotboar",keyword("lifelink")).
printed("Putrefying Rotboar",ability(("Putrefying Rotboar",1))).
ability(("Putrefying Rotboar",1),triggered).
lasting(("Putrefying Rotboar",1)).
unmodelled(("Putrefying Rotboar",1),nonmana_abilities,filter(elsewhere(everyone),non(type(land)))).

card("Putrid Cyclops").
legal("Putrid Cyclops").
printed_size("Putrid Cyclops",3,3).
mana_value("Putrid Cyclops",3).
cost_symbol("Putrid Cyclops",1,b).
identity("Putrid Cyclops",b).
printed("Putrid Cyclops",type(creature)).
printed("Putrid Cyclops",subtype(creature,"Zombie")).
printed("Putrid Cyclops",subtype(creature,"Cyclops")).
printed("Putrid Cyclops",color(b)).
printed("Putrid Cyclops",ability(("Putrid Cyclops",1))).
ability(("Putrid Cyclops",1),triggered).
lasting(("Putrid Cyclops",1)).
on_source(("Putrid Cyclops",1)).
unmodelled(("Putrid Cyclops",1),size,filter(target,anything)).
triggers(("Putrid Cyclops",1),enters(filter(self,anything))).
instruction(("Putrid Cyclops",1),1,self,might(brief(size))).
instruction(("Putrid Cyclops",1),1,self,might(presence)).

card("Putrid Goblin").
legal("Putrid Goblin").
printed_size("Putrid Goblin",2,2).
mana_value("Putrid Goblin",2).
cost_symbol("Putrid Goblin",1,b).
identity("Putrid Goblin",b).
printed("Putrid Goblin",type(creature)).
printed("Putrid Goblin",subtype(creature,"Zombie")).
printed("Putrid Goblin",subtype(creature,"Goblin")).
printed("Putrid Goblin",color(b)).
printed("Putrid Goblin",keyword("persist")).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Putrid Hexhag").
printed_size("Putrid Hexhag",0,5).
mana_value("Putrid Hexhag",2).
cost_symbol("Putrid Hexhag",1,b).
identity("Putrid Hexhag",b).
printed("Putrid Hexhag",type(creature)).
printed("Putrid Hexhag",subtype(creature,"Goblin")).
printed("Putrid Hexhag",subtype(creature,"Warlock")).
printed("Putrid Hexhag",color(b)).
printed("Putrid Hexhag",ability(("Putrid Hexhag",1))).
ability(("Putrid Hexhag",1),triggered).
targeted(("Putrid Hexhag",1)).
lasting(("Putrid Hexhag",1)).
ability(("Putrid Hexhag",2),triggered).
triggers(("Putrid Hexhag",2),dies(filter(self,anything))).
instruction(("Putrid Hexhag",2),1,players(you),lose_life(2)).
continuous(("Putrid Hexhag",1),1,filter(target,anything),always).
change(("Putrid Hexhag",1),1,add(ability(("Putrid Hexhag",2)))).
may_trigger(("Putrid Hexhag",1),gets_counters(filter(self,anything))).
target(("Putrid Hexhag",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Putrid Hexhag",1),1,slot(1),might(traits)).

card("Putrid Imp").
legal("Putrid Imp").
printed_size("Putrid Imp",1,1).
mana_value("Putrid Imp",1).
cost_symbol("Putrid Imp",1,b).
identity("Putrid Imp",b).
printed("Putrid Imp",type(creature)).
printed("Putrid Imp",subtype(creature,"Zombie")).
printed("Putrid Imp",subtype(creature,"Imp")).
printed("Putrid Imp",color(b)).
printed("Putrid Imp",ability(("Putrid Imp",1))).
ability(("Putrid Imp",1),activated).
lasting(("Putrid Imp",1)).
on_source(("Putrid Imp",1)).
continuous(("Putrid Imp",1),1,filter(target,anything),always).
change(("Putrid Imp",1),1,add(keyword("flying"))).
cost(("Putrid Imp",1),give(discard,1,filter(hand(you),anything))).
instruction(("Putrid Imp",1),1,self,grant("flying")).
printed("Putrid Imp",ability(("Putrid Imp",2))).
ability(("Putrid Imp",2),static).
continuous(("Putrid Imp",2),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Putrid Imp",2),1,boost(1,1)).

card("Putrid Leech").
legal("Putrid Leech").
printed_size("Putrid Leech",2,2).
mana_value("Putrid Leech",2).
cost_symbol("Putrid Leech",1,b).
cost_symbol("Putrid Leech",2,g).
identity("Putrid Leech",b).
identity("Putrid Leech",g).
printed("Putrid Leech",type(creature)).
printed("Putrid Leech",subtype(creature,"Zombie")).
printed("Putrid Leech",subtype(creature,"Leech")).
printed("Putrid Leech",color(b)).
printed("Putrid Leech",color(g)).
printed("Putrid Leech",ability(("Putrid Leech",1))).
ability(("Putrid Leech",1),activated).
lasting(("Putrid Leech",1)).
on_source(("Putrid Leech",1)).
continuous(("Putrid Leech",1),1,filter(target,anything),always).
change(("Putrid Leech",1),1,boost(2,2)).
cost(("Putrid Leech",1),pay("life",2)).
restriction(("Putrid Leech",1),each_turn(1)).
instruction(("Putrid Leech",1),1,self,boost(2,2)).

card("Putrid Pals").
printed_size("Putrid Pals",3,3).
mana_value("Putrid Pals",4).
cost_symbol("Putrid Pals",1,b).
cost_symbol("Putrid Pals",1,g).
cost_symbol("Putrid Pals",2,b).
cost_symbol("Putrid Pals",2,g).
identity("Putrid Pals",b).
identity("Putrid Pals",g).
printed("Putrid Pals",type(creature)).
printed("Putrid Pals",subtype(creature,"Human")).
printed("Putrid Pals",subtype(creature,"Ooze")).
printed("Putrid Pals",subtype(creature,"Mutant")).
printed("Putrid Pals",color(b)).
printed("Putrid Pals",color(g)).
printed("Putrid Pals",keyword("deathtouch")).
printed("Putrid Pals",ability(("Putrid Pals",1))).
ability(("Putrid Pals",1),static).
on_entering(("Putrid Pals",1)).
instruction(("Putrid Pals",1),1,self,put("+1/+1",2)).
guard(("Putrid Pals",1),1,only_if(at_least(stat(you,"permanents_left"),1))).

card("Putrid Raptor").
legal("Putrid Raptor").
printed_size("Putrid Raptor",4,4).
mana_value("Putrid Raptor",6).
cost_symbol("Putrid Raptor",1,b).
cost_symbol("Putrid Raptor",2,b).
identity("Putrid Raptor",b).
printed("Putrid Raptor",type(creature)).
printed("Putrid Raptor",subtype(creature,"Zombie")).
printed("Putrid Raptor",subtype(creature,"Dinosaur")).
printed("Putrid Raptor",subtype(creature,"Beast")).
printed("Putrid Raptor",color(b)).
printed("Putrid Raptor",keyword("morph")).

card("Putrid Warrior").
legal("Putrid Warrior").
printed_size("Putrid Warrior",2,2).
mana_value("Putrid Warrior",2).
cost_symbol("Putrid Warrior",1,w).
cost_symbol("Putrid Warrior",2,b).
identity("Putrid Warrior",w).
identity("Putrid Warrior",b).
printed("Putrid Warrior",type(creature)).
printed("Putrid Warrior",subtype(creature,"Zombie")).
printed("Putrid Warrior",subtype(creature,"Soldier")).
printed("Putrid Warrior",subtype(creature,"Warrior")).
printed("Putrid Warrior",color(w)).
printed("Putrid Warrior",color(b)).
printed("Putrid Warrior",ability(("Putrid Warrior",1))).
ability(("Putrid Warrior",1),triggered).
may_trigger(("Putrid Warrior",1),damage).
instruction(("Putrid Warrior",1),1,game,might(life)).

card("Pygmy Allosaurus").
legal("Pygmy Allosaurus").
printed_size("Pygmy Allosaurus",2,2).
mana_value("Pygmy Allosaurus",3).
cost_symbol("Pygmy Allosaurus",1,g).
identity("Pygmy Allosaurus",g).
printed("Pygmy Allosaurus",type(creature)).
printed("Pygmy Allosaurus",subtype(creature,"Dinosaur")).
printed("Pygmy Allosaurus",color(g)).
printed("Pygmy Allosaurus",keyword("swampwalk")).

card("Pygmy Giant").
printed_size("Pygmy Giant",0,2).
mana_value("Pygmy Giant",3).
cost_symbol("Pygmy Giant",1,r).
cost_symbol("Pygmy Giant",2,r).
identity("Pygmy Giant",r).
printed("Pygmy Giant",type(creature)).
printed("Pygmy Giant",subtype(creature,"Giant")).
printed("Pygmy Giant",color(r)).
printed("Pygmy Giant",ability(("Pygmy Giant",1))).
ability(("Pygmy Giant",1),activated).
tap_cost(("Pygmy Giant",1)).
targeted(("Pygmy Giant",1)).
cost(("Pygmy Giant",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Pygmy Giant",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pygmy Giant",1),1,slot(1),might(damage)).
instruction(("Pygmy Giant",1),1,game,might(life)).

card("Pygmy Hippo").
legal("Pygmy Hippo").
printed_size("Pygmy Hippo",2,2).
mana_value("Pygmy Hippo",2).
cost_symbol("Pygmy Hippo",1,g).
cost_symbol("Pygmy Hippo",2,u).
identity("Pygmy Hippo",u).
identity("Pygmy Hippo",g).
printed("Pygmy Hippo",type(creature)).
printed("Pygmy Hippo",subtype(creature,"Hippo")).
printed("Pygmy Hippo",color(u)).
printed("Pygmy Hippo",color(g)).
printed("Pygmy Hippo",ability(("Pygmy Hippo",1))).
ability(("Pygmy Hippo",1),triggered).

card("Pygmy Kavu").
legal("Pygmy Kavu").
printed_size("Pygmy Kavu",1,2).
mana_value("Pygmy Kavu",4).
cost_symbol("Pygmy Kavu",1,g).
identity("Pygmy Kavu",g).
printed("Pygmy Kavu",type(creature)).
printed("Pygmy Kavu",subtype(creature,"Kavu")).
printed("Pygmy Kavu",color(g)).
printed("Pygmy Kavu",ability(("Pygmy Kavu",1))).
ability(("Pygmy Kavu",1),triggered).
triggers(("Pygmy Kavu",1),enters(filter(self,anything))).
instruction(("Pygmy Kavu",1),1,game,might(cards)).

card("Pygmy Pyrosaur").
legal("Pygmy Pyrosaur").
printed_size("Pygmy Pyrosaur",1,1).
mana_value("Pygmy Pyrosaur",2).
cost_symbol("Pygmy Pyrosaur",1,r).
identity("Pygmy Pyrosaur",r).
printed("Pygmy Pyrosaur",type(creature)).
printed("Pygmy Pyrosaur",subtype(creature,"Lizard")).
printed("Pygmy Pyrosaur",color(r)).
printed("Pygmy Pyrosaur",ability(("Pygmy Pyrosaur",1))).
ability(("Pygmy Pyrosaur",1),static).
printed("Pygmy Pyrosaur",ability(("Pygmy Pyrosaur",2))).
ability(("Pygmy Pyrosaur",2),activated).
lasting(("Pygmy Pyrosaur",2)).
on_source(("Pygmy Pyrosaur",2)).
continuous(("Pygmy Pyrosaur",2),1,filter(target,anything),always).
change(("Pygmy Pyrosaur",2),1,boost(1,0)).
instruction(("Pygmy Pyrosaur",2),1,self,boost(1,0)).

card("Pygmy Razorback").
legal("Pygmy Razorback").
printed_size("Pygmy Razorback",2,1).
mana_value("Pygmy Razorback",2).
cost_symbol("Pygmy Razorback",1,g).
identity("Pygmy Razorback",g).
printed("Pygmy Razorback",type(creature)).
printed("Pygmy Razorback",subtype(creature,"Boar")).
printed("Pygmy Razorback",color(g)).
printed("Pygmy Razorback",keyword("trample")).

card("Pygmy Troll").
legal("Pygmy Troll").
printed_size("Pygmy Troll",1,1).
mana_value("Pygmy Troll",2).
cost_symbol("Pygmy Troll",1,g).
identity("Pygmy Troll",g).
printed("Pygmy Troll",type(creature)).
printed("Pygmy Troll",subtype(creature,"Troll")).
printed("Pygmy Troll",color(g)).
printed("Pygmy Troll",ability(("Pygmy Troll",1))).
ability(("Pygmy Troll",1),triggered).
lasting(("Pygmy Troll",1)).
on_source(("Pygmy Troll",1)).
continuous(("Pygmy Troll",1),1,filter(target,anything),always).
change(("Pygmy Troll",1),1,boost(1,1)).
printed("Pygmy Troll",ability(("Pygmy Troll",2))).
ability(("Pygmy Troll",2),activated).
instruction(("Pygmy Troll",2),1,self,might(shield)).

card("Pyknite").
legal("Pyknite").
printed_size("Pyknite",1,1).
mana_value("Pyknite",3).
cost_symbol("Pyknite",1,g).
identity("Pyknite",g).
printed("Pyknite",type(creature)).
printed("Pyknite",subtype(creature,"Ouphe")).
printed("Pyknite",color(g)).
printed("Pyknite",ability(("Pyknite",1))).
ability(("Pyknite",1),triggered).
triggers(("Pyknite",1),enters(filter(self,anything))).
instruction(("Pyknite",1),1,game,might(cards)).

card("Pym Particles").
mana_value("Pym Particles",1).
cost_symbol("Pym Particles",1,u).
identity("Pym Particles",u).
printed("Pym Particles",type(sorcery)).
printed("Pym Particles",color(u)).
printed("Pym Particles",ability(("Pym Particles",1))).
ability(("Pym Particles",1),spell).
targeted(("Pym Particles",1)).
lasting(("Pym Particles",1)).
continuous(("Pym Particles",1),1,filter(target,anything),always).
change(("Pym Particles",1),1,add(keyword("vigilance"))).
target(("Pym Particles",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pym Particles",1),1,slot(1),might(brief(traits))).
instruction(("Pym Particles",1),2,game,draw).

card("Pym Technologies").
identity("Pym Technologies",u).
identity("Pym Technologies",g).
printed("Pym Technologies",type(land)).
printed("Pym Technologies",ability(("Pym Technologies",1))).
ability(("Pym Technologies",1),static).
on_entering(("Pym Technologies",1)).
instruction(("Pym Technologies",1),1,self,tap).
printed("Pym Technologies",ability(("Pym Technologies",2))).
ability(("Pym Technologies",2),triggered).
triggers(("Pym Technologies",2),enters(filter(self,anything))).
instruction(("Pym Technologies",2),1,players(you),gain_life(1)).
printed("Pym Technologies",ability(("Pym Technologies",3))).
ability(("Pym Technologies",3),activated).
tap_cost(("Pym Technologies",3)).
adds(("Pym Technologies",3),mana(or(g,u),1)).
instruction(("Pym Technologies",3),1,game,might(mana)).

card("Pyramid of the Pantheon").
legal("Pyramid of the Pantheon").
mana_value("Pyramid of the Pantheon",1).
printed("Pyramid of the Pantheon",type(artifact)).
printed("Pyramid of the Pantheon",ability(("Pyramid of the Pantheon",1))).
ability(("Pyramid of the Pantheon",1),activated).
tap_cost(("Pyramid of the Pantheon",1)).
adds(("Pyramid of the Pantheon",1),mana(any_color,1)).
instruction(("Pyramid of the Pantheon",1),1,game,might(mana)).
instruction(("Pyramid of the Pantheon",1),2,self,put("brick",1)).
printed("Pyramid of the Pantheon",ability(("Pyramid of the Pantheon",2))).
ability(("Pyramid of the Pantheon",2),activated).
tap_cost(("Pyramid of the Pantheon",2)).
adds(("Pyramid of the Pantheon",2),mana(any_color,3)).
restriction(("Pyramid of the Pantheon",2),only_if(at_least(total(counters("brick"),filter(self,anything)),3))).
instruction(("Pyramid of the Pantheon",2),1,game,might(mana)).

card("Pyramids").
legal("Pyramids").
mana_value("Pyramids",6).
printed("Pyramids",type(artifact)).
printed("Pyramids",ability(("Pyramids",1))).
ability(("Pyramids",1),activated).
targeted(("Pyramids",1)).
mode_target(("Pyramids",1),1,permanent(filter(battlefield(everyone),subtype(enchantment,"Aura")))).
mode_target(("Pyramids",1),2,unknown).
target(("Pyramids",1),1,1,1,roughly(permanent(filter(battlefield(everyone),subtype(enchantment,"Aura"))))).
target(("Pyramids",1),1,1,1,unknown).
target_limit(("Pyramids",1),1,modal).
instruction(("Pyramids",1),1,future,might(anything)).

card("Pyre Charger").
legal("Pyre Charger").
printed_size("Pyre Charger",1,1).
mana_value("Pyre Charger",2).
cost_symbol("Pyre Charger",1,r).
cost_symbol("Pyre Charger",2,r).
identity("Pyre Charger",r).
printed("Pyre Charger",type(creature)).
printed("Pyre Charger",subtype(creature,"Elemental")).
printed("Pyre Charger",subtype(creature,"Warrior")).
printed("Pyre Charger",color(r)).
printed("Pyre Charger",keyword("haste")).
printed("Pyre Charger",ability(("Pyre Charger",1))).
ability(("Pyre Charger",1),activated).
lasting(("Pyre Charger",1)).
on_source(("Pyre Charger",1)).
continuous(("Pyre Charger",1),1,filter(target,anything),always).
change(("Pyre Charger",1),1,boost(1,0)).
instruction(("Pyre Charger",1),1,self,boost(1,0)).

card("Pyre Hound").
legal("Pyre Hound").
printed_size("Pyre Hound",2,3).
mana_value("Pyre Hound",4).
cost_symbol("Pyre Hound",1,r).
identity("Pyre Hound",r).
printed("Pyre Hound",type(creature)).
printed("Pyre Hound",subtype(creature,"Elemental")).
printed("Pyre Hound",subtype(creature,"Dog")).
printed("Pyre Hound",color(r)).
printed("Pyre Hound",keyword("trample")).
printed("Pyre Hound",ability(("Pyre Hound",1))).
ability(("Pyre Hound",1),triggered).
triggers(("Pyre Hound",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Pyre Hound",1),1,self,put("+1/+1",1)).

card("Pyre of Heroes").
legal("Pyre of Heroes").
mana_value("Pyre of Heroes",2).
printed("Pyre of Heroes",type(artifact)).
printed("Pyre of Heroes",ability(("Pyre of Heroes",1))).
ability(("Pyre of Heroes",1),activated).
tap_cost(("Pyre of Heroes",1)).
cost(("Pyre of Heroes",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Pyre of Heroes",1),1,future,might(anything)).

card("Pyre of the World Tree").
legal("Pyre of the World Tree").
mana_value("Pyre of the World Tree",4).
costless("Pyre of the World Tree").
identity("Pyre of the World Tree",r).
printed("Pyre of the World Tree",type(enchantment)).
printed("Pyre of the World Tree",color(r)).
printed("Pyre of the World Tree",ability(("Pyre of the World Tree",1))).
ability(("Pyre of the World Tree",1),activated).
targeted(("Pyre of the World Tree",1)).
cost(("Pyre of the World Tree",1),give(discard,1,filter(hand(you),type(land)))).
target(("Pyre of the World Tree",1),1,1,1,any).
instruction(("Pyre of the World Tree",1),1,slot(1),damage(2)).
printed("Pyre of the World Tree",ability(("Pyre of the World Tree",2))).
ability(("Pyre of the World Tree",2),triggered).
may_trigger(("Pyre of the World Tree",2),cards).
instruction(("Pyre of the World Tree",2),1,game,might(cards)).
face_of("Pyre of the World Tree","Invasion of Kaldheim // Pyre of the World Tree",2).

card("Pyre-Sledge Arsonist").
legal("Pyre-Sledge Arsonist").
printed_size("Pyre-Sledge Arsonist",2,2).
mana_value("Pyre-Sledge Arsonist",3).
cost_symbol("Pyre-Sledge Arsonist",1,r).
identity("Pyre-Sledge Arsonist",r).
printed("Pyre-Sledge Arsonist",type(creature)).
printed("Pyre-Sledge Arsonist",subtype(creature,"Lizard")).
printed("Pyre-Sledge Arsonist",subtype(creature,"Shaman")).
printed("Pyre-Sledge Arsonist",color(r)).
printed("Pyre-Sledge Arsonist",ability(("Pyre-Sledge Arsonist",1))).
ability(("Pyre-Sledge Arsonist",1),activated).
tap_cost(("Pyre-Sledge Arsonist",1)).
targeted(("Pyre-Sledge Arsonist",1)).
target(("Pyre-Sledge Arsonist",1),1,1,1,any).
instruction(("Pyre-Sledge Arsonist",1),1,slot(1),might(damage)).
instruction(("Pyre-Sledge Arsonist",1),1,game,might(life)).

card("Pyre Spawn").
legal("Pyre Spawn").
printed_size("Pyre Spawn",6,4).
mana_value("Pyre Spawn",6).
cost_symbol("Pyre Spawn",1,r).
cost_symbol("Pyre Spawn",2,r).
identity("Pyre Spawn",r).
printed("Pyre Spawn",type(creature)).
printed("Pyre Spawn",subtype(creature,"Elemental")).
printed("Pyre Spawn",color(r)).
printed("Pyre Spawn",ability(("Pyre Spawn",1))).
ability(("Pyre Spawn",1),triggered).
targeted(("Pyre Spawn",1)).
triggers(("Pyre Spawn",1),dies(filter(self,anything))).
target(("Pyre Spawn",1),1,1,1,any).
instruction(("Pyre Spawn",1),1,slot(1),damage(3)).

card("Pyre Zombie").
legal("Pyre Zombie").
printed_size("Pyre Zombie",2,1).
mana_value("Pyre Zombie",3).
cost_symbol("Pyre Zombie",1,b).
cost_symbol("Pyre Zombie",2,r).
identity("Pyre Zombie",b).
identity("Pyre Zombie",r).
printed("Pyre Zombie",type(creature)).
printed("Pyre Zombie",subtype(creature,"Zombie")).
printed("Pyre Zombie",color(b)).
printed("Pyre Zombie",color(r)).
printed("Pyre Zombie",ability(("Pyre Zombie",1))).
ability(("Pyre Zombie",1),triggered).
may_trigger(("Pyre Zombie",1),turn_begins(you)).
works_elsewhere(("Pyre Zombie",1)).
triggers_if(("Pyre Zombie",1),unknown).
instruction(("Pyre Zombie",1),1,game,might(cards)).
printed("Pyre Zombie",ability(("Pyre Zombie",2))).
ability(("Pyre Zombie",2),activated).
targeted(("Pyre Zombie",2)).
cost(("Pyre Zombie",2),give(sacrifice,1,filter(self,anything))).
target(("Pyre Zombie",2),1,1,1,any).
instruction(("Pyre Zombie",2),1,slot(1),damage(2)).

card("Pyreheart Wolf").
legal("Pyreheart Wolf").
printed_size("Pyreheart Wolf",1,1).
mana_value("Pyreheart Wolf",3).
cost_symbol("Pyreheart Wolf",1,r).
identity("Pyreheart Wolf",r).
printed("Pyreheart Wolf",type(creature)).
printed("Pyreheart Wolf",subtype(creature,"Wolf")).
printed("Pyreheart Wolf",color(r)).
printed("Pyreheart Wolf",keyword("undying")).
printed("Pyreheart Wolf",ability(("Pyreheart Wolf",1))).
ability(("Pyreheart Wolf",1),triggered).
lasting(("Pyreheart Wolf",1)).
continuous(("Pyreheart Wolf",1),1,filter(battlefield(you),type(creature)),always).
change(("Pyreheart Wolf",1),1,add(keyword("menace"))).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Pyreswipe Hawk").
legal("Pyreswipe Hawk").
printed_size("Pyreswipe Hawk",4,4).
mana_value("Pyreswipe Hawk",5).
cost_symbol("Pyreswipe Hawk",1,r).
cost_symbol("Pyreswipe Hawk",2,r).
identity("Pyreswipe Hawk",r).
printed("Pyreswipe Hawk",type(creature)).
printed("Pyreswipe Hawk",subtype(creature,"Elemental")).
printed("Pyreswipe Hawk",subtype(creature,"Bird")).
printed("Pyreswipe Hawk",color(r)).
printed("Pyreswipe Hawk",keyword("flying")).
printed("Pyreswipe Hawk",keyword("haste")).
printed("Pyreswipe Hawk",ability(("Pyreswipe Hawk",1))).
ability(("Pyreswipe Hawk",1),triggered).
lasting(("Pyreswipe Hawk",1)).
on_source(("Pyreswipe Hawk",1)).
unmodelled(("Pyreswipe Hawk",1),size,filter(target,anything)).
printed("Pyreswipe Hawk",ability(("Pyreswipe Hawk",2))).
ability(("Pyreswipe Hawk",2),triggered).
targeted(("Pyreswipe Hawk",2)).
lasting(("Pyreswipe Hawk",2)).
continuous(("Pyreswipe Hawk",2),1,filter(target,anything),always).
change(("Pyreswipe Hawk",2),1,take_control).
may_trigger(("Pyreswipe Hawk",2),cast(everyone,filter(self,anything))).
target(("Pyreswipe Hawk",2),1,0,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Pyreswipe Hawk",2),1,slot(1),might(control)).
instruction(("Pyreswipe Hawk",2),1,self,might(control)).

card("Pyretic Charge").
legal("Pyretic Charge").
mana_value("Pyretic Charge",5).
cost_symbol("Pyretic Charge",1,r).
identity("Pyretic Charge",r).
printed("Pyretic Charge",type(sorcery)).
printed("Pyretic Charge",color(r)).
printed("Pyretic Charge",keyword("plot")).
printed("Pyretic Charge",ability(("Pyretic Charge",1))).
ability(("Pyretic Charge",1),spell).
lasting(("Pyretic Charge",1)).
unmodelled(("Pyretic Charge",1),size,filter(battlefield(you),type(creature))).
instruction(("Pyretic Charge",1),1,game,might(cards)).
instruction(("Pyretic Charge",1),2,game,draw).
instruction(("Pyretic Charge",1),3,all,might(brief(size))).

card("Pyretic Hunter").
legal("Pyretic Hunter").
printed_size("Pyretic Hunter",0,0).
mana_value("Pyretic Hunter",5).
cost_symbol("Pyretic Hunter",1,r).
identity("Pyretic Hunter",r).
printed("Pyretic Hunter",type(creature)).
printed("Pyretic Hunter",subtype(creature,"Elemental")).
printed("Pyretic Hunter",subtype(creature,"Cat")).
printed("Pyretic Hunter",color(r)).
printed("Pyretic Hunter",keyword("menace")).
printed("Pyretic Hunter",ability(("Pyretic Hunter",1))).
ability(("Pyretic Hunter",1),static).
printed("Pyretic Hunter",ability(("Pyretic Hunter",2))).
ability(("Pyretic Hunter",2),static).
on_entering(("Pyretic Hunter",2)).
instruction(("Pyretic Hunter",2),1,self,might(counters)).
frail("Pyretic Hunter").

card("Pyretic Prankster").
legal("Pyretic Prankster").
printed_size("Pyretic Prankster",2,1).
mana_value("Pyretic Prankster",2).
cost_symbol("Pyretic Prankster",1,r).
identity("Pyretic Prankster",b).
identity("Pyretic Prankster",r).
printed("Pyretic Prankster",type(creature)).
printed("Pyretic Prankster",subtype(creature,"Devil")).
printed("Pyretic Prankster",color(r)).
printed("Pyretic Prankster",ability(("Pyretic Prankster",1))).
ability(("Pyretic Prankster",1),activated).
instruction(("Pyretic Prankster",1),1,self,might(traits)).
instruction(("Pyretic Prankster",1),1,self,might(size)).
instruction(("Pyretic Prankster",1),1,self,might(presence)).
instruction(("Pyretic Prankster",1),1,self,might(counters)).
face_of("Pyretic Prankster","Pyretic Prankster // Glistening Goremonger",1).

card("Pyretic Rebirth").
legal("Pyretic Rebirth").
mana_value("Pyretic Rebirth",4).
cost_symbol("Pyretic Rebirth",1,b).
cost_symbol("Pyretic Rebirth",2,r).
identity("Pyretic Rebirth",b).
identity("Pyretic Rebirth",r).
printed("Pyretic Rebirth",type(instant)).
printed("Pyretic Rebirth",color(b)).
printed("Pyretic Rebirth",color(r)).
printed("Pyretic Rebirth",ability(("Pyretic Rebirth",1))).
ability(("Pyretic Rebirth",1),spell).
targeted(("Pyretic Rebirth",1)).
target(("Pyretic Rebirth",1),1,1,1,card(filter(graveyard(you),either(type(artifact),type(creature))))).
target(("Pyretic Rebirth",1),2,0,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Pyretic Rebirth",1),1,slot(1),might(presence)).
instruction(("Pyretic Rebirth",1),1,game,might(cards)).
instruction(("Pyretic Rebirth",1),1,slot(2),might(damage)).
instruction(("Pyretic Rebirth",1),1,game,might(life)).

card("Pyretic Ritual").
legal("Pyretic Ritual").
mana_value("Pyretic Ritual",2).
cost_symbol("Pyretic Ritual",1,r).
identity("Pyretic Ritual",r).
printed("Pyretic Ritual",type(instant)).
printed("Pyretic Ritual",color(r)).
printed("Pyretic Ritual",ability(("Pyretic Ritual",1))).
ability(("Pyretic Ritual",1),spell).
adds(("Pyretic Ritual",1),mana(r,3)).
instruction(("Pyretic Ritual",1),1,players(you),add(r,3)).

card("Pyrewild Shaman").
legal("Pyrewild Shaman").
printed_size("Pyrewild Shaman",3,1).
mana_value("Pyrewild Shaman",3).
cost_symbol("Pyrewild Shaman",1,r).
identity("Pyrewild Shaman",r).
printed("Pyrewild Shaman",type(creature)).
printed("Pyrewild Shaman",subtype(creature,"Goblin")).
printed("Pyrewild Shaman",subtype(creature,"Shaman")).
printed("Pyrewild Shaman",color(r)).
printed("Pyrewild Shaman",ability(("Pyrewild Shaman",1))).
ability(("Pyrewild Shaman",1),activated).
targeted(("Pyrewild Shaman",1)).
lasting(("Pyrewild Shaman",1)).
continuous(("Pyrewild Shaman",1),1,filter(target,anything),always).
change(("Pyrewild Shaman",1),1,boost(3,1)).
cost(("Pyrewild Shaman",1),give(discard,1,filter(self,anything))).
restriction(("Pyrewild Shaman",1),elsewhere).
printed("Pyrewild Shaman",ability(("Pyrewild Shaman",2))).
ability(("Pyrewild Shaman",2),triggered).

card("Pyrewood Gearhulk").
legal("Pyrewood Gearhulk").
printed_size("Pyrewood Gearhulk",7,7).
mana_value("Pyrewood Gearhulk",6).
cost_symbol("Pyrewood Gearhulk",1,r).
cost_symbol("Pyrewood Gearhulk",2,r).
cost_symbol("Pyrewood Gearhulk",3,g).
cost_symbol("Pyrewood Gearhulk",4,g).
identity("Pyrewood Gearhulk",r).
identity("Pyrewood Gearhulk",g).
printed("Pyrewood Gearhulk",type(artifact)).
printed("Pyrewood Gearhulk",type(creature)).
printed("Pyrewood Gearhulk",subtype(creature,"Construct")).
printed("Pyrewood Gearhulk",color(r)).
printed("Pyrewood Gearhulk",color(g)).
printed("Pyrewood Gearhulk",keyword("vigilance")).
printed("Pyrewood Gearhulk",keyword("menace")).
printed("Pyrewood Gearhulk",ability(("Pyrewood Gearhulk",1))).
ability(("Pyrewood Gearhulk",1),triggered).
lasting(("Pyrewood Gearhulk",1)).
unmodelled(("Pyrewood Gearhulk",1),size,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Pyrewood Gearhulk",1),keyword("vigilance"),filter(except(battlefield(you),self),type(creature))).
unmodelled(("Pyrewood Gearhulk",1),keyword("menace"),filter(except(battlefield(you),self),type(creature))).
triggers(("Pyrewood Gearhulk",1),enters(filter(self,anything))).
instruction(("Pyrewood Gearhulk",1),1,each(filter(except(battlefield(you),self),type(creature))),boost(2,2)).
instruction(("Pyrewood Gearhulk",1),1,each(filter(except(battlefield(you),self),type(creature))),grant("vigilance")).
instruction(("Pyrewood Gearhulk",1),1,each(filter(except(battlefield(you),self),type(creature))),grant("menace")).
instruction(("Pyrewood Gearhulk",1),2,self,might(brief(shield))).

card("Pyric Salamander").
legal("Pyric Salamander").
printed_size("Pyric Salamander",1,1).
mana_value("Pyric Salamander",2).
cost_symbol("Pyric Salamander",1,r).
identity("Pyric Salamander",r).
printed("Pyric Salamander",type(creature)).
printed("Pyric Salamander",subtype(creature,"Salamander")).
printed("Pyric Salamander",color(r)).
printed("Pyric Salamander",ability(("Pyric Salamander",1))).
ability(("Pyric Salamander",1),activated).
lasting(("Pyric Salamander",1)).
on_source(("Pyric Salamander",1)).
continuous(("Pyric Salamander",1),1,filter(target,anything),always).
change(("Pyric Salamander",1),1,boost(1,0)).
instruction(("Pyric Salamander",1),1,self,boost(1,0)).
instruction(("Pyric Salamander",1),2,future,might(presence)).
instruction(("Pyric Salamander",1),2,game,might(cards)).

card("Pyrite Spellbomb").
legal("Pyrite Spellbomb").
mana_value("Pyrite Spellbomb",1).
identity("Pyrite Spellbomb",r).
printed("Pyrite Spellbomb",type(artifact)).
printed("Pyrite Spellbomb",ability(("Pyrite Spellbomb",1))).
ability(("Pyrite Spellbomb",1),activated).
targeted(("Pyrite Spellbomb",1)).
cost(("Pyrite Spellbomb",1),give(sacrifice,1,filter(self,anything))).
target(("Pyrite Spellbomb",1),1,1,1,any).
instruction(("Pyrite Spellbomb",1),1,slot(1),damage(2)).
printed("Pyrite Spellbomb",ability(("Pyrite Spellbomb",2))).
ability(("Pyrite Spellbomb",2),activated).
cost(("Pyrite Spellbomb",2),give(sacrifice,1,filter(self,anything))).
instruction(("Pyrite Spellbomb",2),1,game,draw).

card("Pyroblast").
legal("Pyroblast").
mana_value("Pyroblast",1).
cost_symbol("Pyroblast",1,r).
identity("Pyroblast",r).
printed("Pyroblast",type(instant)).
printed("Pyroblast",color(r)).
printed("Pyroblast",ability(("Pyroblast",1))).
ability(("Pyroblast",1),spell).
targeted(("Pyroblast",1)).
mode_target(("Pyroblast",1),1,spell(everyone,filter(self,anything))).
mode_target(("Pyroblast",1),2,permanent(filter(battlefield(everyone),anything))).
target(("Pyroblast",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Pyroblast",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target_limit(("Pyroblast",1),1,modal).
instruction(("Pyroblast",1),1,slot(1),might(stack)).
instruction(("Pyroblast",1),1,slot(1),might(presence)).
instruction(("Pyroblast",1),1,game,might(cards)).

card("Pyroceratops").
legal("Pyroceratops").
printed_size("Pyroceratops",2,3).
mana_value("Pyroceratops",4).
cost_symbol("Pyroceratops",1,r).
identity("Pyroceratops",r).
printed("Pyroceratops",type(creature)).
printed("Pyroceratops",subtype(creature,"Elemental")).
printed("Pyroceratops",subtype(creature,"Dinosaur")).
printed("Pyroceratops",color(r)).
printed("Pyroceratops",keyword("trample")).
printed("Pyroceratops",ability(("Pyroceratops",1))).
ability(("Pyroceratops",1),triggered).
triggers(("Pyroceratops",1),cast(you,filter(self,non(type(creature))))).
instruction(("Pyroceratops",1),1,self,put("+1/+1",1)).

card("Pyroclasm").
legal("Pyroclasm").
mana_value("Pyroclasm",2).
cost_symbol("Pyroclasm",1,r).
identity("Pyroclasm",r).
printed("Pyroclasm",type(sorcery)).
printed("Pyroclasm",color(r)).
printed("Pyroclasm",ability(("Pyroclasm",1))).
ability(("Pyroclasm",1),spell).
instruction(("Pyroclasm",1),1,each(filter(battlefield(everyone),type(creature))),damage(2)).

card("Pyroclast Consul").
legal("Pyroclast Consul").
printed_size("Pyroclast Consul",3,3).
mana_value("Pyroclast Consul",5).
cost_symbol("Pyroclast Consul",1,r).
cost_symbol("Pyroclast Consul",2,r).
identity("Pyroclast Consul",r).
printed("Pyroclast Consul",type(creature)).
printed("Pyroclast Consul",subtype(creature,"Elemental")).
printed("Pyroclast Consul",subtype(creature,"Shaman")).
printed("Pyroclast Consul",color(r)).
printed("Pyroclast Consul",ability(("Pyroclast Consul",1))).
ability(("Pyroclast Consul",1),triggered).
may_trigger(("Pyroclast Consul",1),turn_begins(you)).
instruction(("Pyroclast Consul",1),1,all,might(damage)).
instruction(("Pyroclast Consul",1),1,game,might(life)).

card("Pyroclastic Elemental").
legal("Pyroclastic Elemental").
printed_size("Pyroclastic Elemental",5,4).
mana_value("Pyroclastic Elemental",5).
cost_symbol("Pyroclastic Elemental",1,r).
cost_symbol("Pyroclastic Elemental",2,r).
identity("Pyroclastic Elemental",r).
printed("Pyroclastic Elemental",type(creature)).
printed("Pyroclastic Elemental",subtype(creature,"Elemental")).
printed("Pyroclastic Elemental",color(r)).
printed("Pyroclastic Elemental",ability(("Pyroclastic Elemental",1))).
ability(("Pyroclastic Elemental",1),activated).
targeted(("Pyroclastic Elemental",1)).
target(("Pyroclastic Elemental",1),1,1,1,player(everyone)).
instruction(("Pyroclastic Elemental",1),1,slot(1),damage(1)).

card("Pyroclastic Hellion").
legal("Pyroclastic Hellion").
printed_size("Pyroclastic Hellion",4,5).
mana_value("Pyroclastic Hellion",5).
cost_symbol("Pyroclastic Hellion",1,r).
identity("Pyroclastic Hellion",r).
printed("Pyroclastic Hellion",type(creature)).
printed("Pyroclastic Hellion",subtype(creature,"Hellion")).
printed("Pyroclastic Hellion",color(r)).
printed("Pyroclastic Hellion",ability(("Pyroclastic Hellion",1))).
ability(("Pyroclastic Hellion",1),triggered).
triggers(("Pyroclastic Hellion",1),enters(filter(self,anything))).
instruction(("Pyroclastic Hellion",1),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Pyroclastic Hellion",1),1,game,might(cards)).
instruction(("Pyroclastic Hellion",1),1,self,might(damage)).
instruction(("Pyroclastic Hellion",1),1,game,might(life)).

card("Pyroconvergence").
legal("Pyroconvergence").
mana_value("Pyroconvergence",5).
cost_symbol("Pyroconvergence",1,r).
identity("Pyroconvergence",r).
printed("Pyroconvergence",type(enchantment)).
printed("Pyroconvergence",color(r)).
printed("Pyroconvergence",ability(("Pyroconvergence",1))).
ability(("Pyroconvergence",1),triggered).
targeted(("Pyroconvergence",1)).
triggers(("Pyroconvergence",1),cast(you,filter(self,at_least(color_count,2)))).
target(("Pyroconvergence",1),1,1,1,any).
instruction(("Pyroconvergence",1),1,slot(1),damage(2)).

card("Pyrogoyf").
legal("Pyrogoyf").
printed_size("Pyrogoyf",0,1).
mana_value("Pyrogoyf",4).
cost_symbol("Pyrogoyf",1,r).
identity("Pyrogoyf",r).
printed("Pyrogoyf",type(creature)).
printed("Pyrogoyf",subtype(creature,"Lhurgoyf")).
printed("Pyrogoyf",color(r)).
printed("Pyrogoyf",ability(("Pyrogoyf",1))).
ability(("Pyrogoyf",1),static).
continuous(("Pyrogoyf",1),1,filter(self,anything),always).
change(("Pyrogoyf",1),1,define_size(variety(card_types,filter(graveyard(everyone),anything)),sum(variety(card_types,filter(graveyard(everyone),anything)),1))).
printed("Pyrogoyf",ability(("Pyrogoyf",2))).
ability(("Pyrogoyf",2),triggered).
targeted(("Pyrogoyf",2)).
triggers(("Pyrogoyf",2),enters(filter(self,anything))).
triggers(("Pyrogoyf",2),enters(filter(except(battlefield(you),self),both(subtype(creature,"Lhurgoyf"),type(creature))))).
target(("Pyrogoyf",2),1,1,1,any).
instruction(("Pyrogoyf",2),1,slot(1),might(damage)).
instruction(("Pyrogoyf",2),1,subject,might(damage)).
instruction(("Pyrogoyf",2),1,game,might(life)).
frail("Pyrogoyf").

card("Pyrohemia").
legal("Pyrohemia").
mana_value("Pyrohemia",4).
cost_symbol("Pyrohemia",1,r).
cost_symbol("Pyrohemia",2,r).
identity("Pyrohemia",r).
printed("Pyrohemia",type(enchantment)).
printed("Pyrohemia",color(r)).
printed("Pyrohemia",ability(("Pyrohemia",1))).
ability(("Pyrohemia",1),triggered).
may_trigger(("Pyrohemia",1),turn_ends(everyone)).
triggers_if(("Pyrohemia",1),non(exists(filter(battlefield(everyone),type(creature))))).
instruction(("Pyrohemia",1),1,self,move(sacrifice)).
printed("Pyrohemia",ability(("Pyrohemia",2))).
ability(("Pyrohemia",2),activated).
instruction(("Pyrohemia",2),1,each(filter(battlefield(everyone),type(creature))),damage(1)).
instruction(("Pyrohemia",2),1,players(everyone),damage(1)).

card("Pyrokinesis").
legal("Pyrokinesis").
mana_value("Pyrokinesis",6).
cost_symbol("Pyrokinesis",1,r).
cost_symbol("Pyrokinesis",2,r).
identity("Pyrokinesis",r).
printed("Pyrokinesis",type(instant)).
printed("Pyrokinesis",color(r)).
printed("Pyrokinesis",ability(("Pyrokinesis",1))).
ability(("Pyrokinesis",1),spell).
targeted(("Pyrokinesis",1)).
target(("Pyrokinesis",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pyrokinesis",1),1,slot(1),might(damage)).
instruction(("Pyrokinesis",1),1,game,might(life)).

card("Pyromancer Ascension").
legal("Pyromancer Ascension").
mana_value("Pyromancer Ascension",2).
cost_symbol("Pyromancer Ascension",1,r).
identity("Pyromancer Ascension",r).
printed("Pyromancer Ascension",type(enchantment)).
printed("Pyromancer Ascension",color(r)).
printed("Pyromancer Ascension",ability(("Pyromancer Ascension",1))).
ability(("Pyromancer Ascension",1),triggered).
may_trigger(("Pyromancer Ascension",1),cast(you,filter(self,anything))).
instruction(("Pyromancer Ascension",1),1,self,might(counters)).
printed("Pyromancer Ascension",ability(("Pyromancer Ascension",2))).
ability(("Pyromancer Ascension",2),triggered).
may_trigger(("Pyromancer Ascension",2),cast(you,filter(self,anything))).
instruction(("Pyromancer Ascension",2),1,future,might(anything)).

card("Pyromancer's Assault").
legal("Pyromancer's Assault").
mana_value("Pyromancer's Assault",4).
cost_symbol("Pyromancer's Assault",1,r).
identity("Pyromancer's Assault",r).
printed("Pyromancer's Assault",type(enchantment)).
printed("Pyromancer's Assault",color(r)).
printed("Pyromancer's Assault",ability(("Pyromancer's Assault",1))).
ability(("Pyromancer's Assault",1),triggered).
targeted(("Pyromancer's Assault",1)).
may_trigger(("Pyromancer's Assault",1),cast(you,filter(self,anything))).
target(("Pyromancer's Assault",1),1,1,1,any).
instruction(("Pyromancer's Assault",1),1,slot(1),damage(2)).

card("Pyromancer's Gauntlet").
legal("Pyromancer's Gauntlet").
mana_value("Pyromancer's Gauntlet",5).
printed("Pyromancer's Gauntlet",type(artifact)).
printed("Pyromancer's Gauntlet",ability(("Pyromancer's Gauntlet",1))).
ability(("Pyromancer's Gauntlet",1),static).
governs(("Pyromancer's Gauntlet",1),unread(damage),all,always).

card("Pyromancer's Goggles").
legal("Pyromancer's Goggles").
mana_value("Pyromancer's Goggles",5).
identity("Pyromancer's Goggles",r).
printed("Pyromancer's Goggles",supertype(legendary)).
printed("Pyromancer's Goggles",type(artifact)).
printed("Pyromancer's Goggles",ability(("Pyromancer's Goggles",1))).
ability(("Pyromancer's Goggles",1),activated).
tap_cost(("Pyromancer's Goggles",1)).
adds(("Pyromancer's Goggles",1),mana(r,1)).
instruction(("Pyromancer's Goggles",1),1,future,might(anything)).

card("Pyromancer's Swath").
legal("Pyromancer's Swath").
mana_value("Pyromancer's Swath",3).
cost_symbol("Pyromancer's Swath",1,r).
identity("Pyromancer's Swath",r).
printed("Pyromancer's Swath",type(enchantment)).
printed("Pyromancer's Swath",color(r)).
printed("Pyromancer's Swath",ability(("Pyromancer's Swath",1))).
ability(("Pyromancer's Swath",1),static).
governs(("Pyromancer's Swath",1),unread(damage),all,always).
printed("Pyromancer's Swath",ability(("Pyromancer's Swath",2))).
ability(("Pyromancer's Swath",2),triggered).
may_trigger(("Pyromancer's Swath",2),turn_ends(everyone)).
instruction(("Pyromancer's Swath",2),1,game,might(cards)).

card("Pyromancy").
legal("Pyromancy").
mana_value("Pyromancy",4).
cost_symbol("Pyromancy",1,r).
cost_symbol("Pyromancy",2,r).
identity("Pyromancy",r).
printed("Pyromancy",type(enchantment)).
printed("Pyromancy",color(r)).
printed("Pyromancy",ability(("Pyromancy",1))).
ability(("Pyromancy",1),activated).
targeted(("Pyromancy",1)).
cost(("Pyromancy",1),give(discard,1,filter(hand(you),anything))).
target(("Pyromancy",1),1,1,1,any).
instruction(("Pyromancy",1),1,slot(1),might(damage)).
instruction(("Pyromancy",1),1,game,might(life)).

card("Pyromancy 101").
mana_value("Pyromancy 101",1).
cost_symbol("Pyromancy 101",1,r).
identity("Pyromancy 101",r).
printed("Pyromancy 101",type(sorcery)).
printed("Pyromancy 101",subtype(instant,"Lesson")).
printed("Pyromancy 101",color(r)).
printed("Pyromancy 101",ability(("Pyromancy 101",1))).
ability(("Pyromancy 101",1),spell).
targeted(("Pyromancy 101",1)).
lasting(("Pyromancy 101",1)).
ability(("Pyromancy 101",2),activated).
tap_cost(("Pyromancy 101",2)).
instruction(("Pyromancy 101",2),1,future,might(anything)).
continuous(("Pyromancy 101",1),1,filter(target,anything),always).
change(("Pyromancy 101",1),1,add(ability(("Pyromancy 101",2)))).
target(("Pyromancy 101",1),1,1,1,any).
instruction(("Pyromancy 101",1),1,slot(1),damage(1)).
instruction(("Pyromancy 101",1),2,all,might(presence)).
instruction(("Pyromancy 101",1),2,game,might(cards)).
instruction(("Pyromancy 101",1),2,self,might(traits)).

card("Pyromania").
legal("Pyromania").
mana_value("Pyromania",3).
cost_symbol("Pyromania",1,r).
identity("Pyromania",r).
printed("Pyromania",type(enchantment)).
printed("Pyromania",color(r)).
printed("Pyromania",ability(("Pyromania",1))).
ability(("Pyromania",1),activated).
targeted(("Pyromania",1)).
cost(("Pyromania",1),give(discard,1,filter(hand(you),anything))).
target(("Pyromania",1),1,1,1,any).
instruction(("Pyromania",1),1,slot(1),damage(1)).
printed("Pyromania",ability(("Pyromania",2))).
ability(("Pyromania",2),activated).
targeted(("Pyromania",2)).
cost(("Pyromania",2),give(sacrifice,1,filter(self,anything))).
target(("Pyromania",2),1,1,1,any).
instruction(("Pyromania",2),1,slot(1),damage(1)).

card("Pyromantic Pilgrim").
legal("Pyromantic Pilgrim").
printed_size("Pyromantic Pilgrim",3,1).
mana_value("Pyromantic Pilgrim",3).
cost_symbol("Pyromantic Pilgrim",1,r).
identity("Pyromantic Pilgrim",r).
printed("Pyromantic Pilgrim",type(creature)).
printed("Pyromantic Pilgrim",subtype(creature,"Human")).
printed("Pyromantic Pilgrim",subtype(creature,"Wizard")).
printed("Pyromantic Pilgrim",color(r)).
printed("Pyromantic Pilgrim",keyword("haste")).

card("Pyromatics").
legal("Pyromatics").
mana_value("Pyromatics",2).
cost_symbol("Pyromatics",1,r).
identity("Pyromatics",r).
printed("Pyromatics",type(instant)).
printed("Pyromatics",color(r)).
printed("Pyromatics",keyword("replicate")).
printed("Pyromatics",ability(("Pyromatics",1))).
ability(("Pyromatics",1),spell).
targeted(("Pyromatics",1)).
target(("Pyromatics",1),1,1,1,any).
instruction(("Pyromatics",1),1,slot(1),damage(1)).

card("Pyrophobia").
legal("Pyrophobia").
mana_value("Pyrophobia",2).
cost_symbol("Pyrophobia",1,r).
identity("Pyrophobia",r).
printed("Pyrophobia",type(sorcery)).
printed("Pyrophobia",color(r)).
printed("Pyrophobia",ability(("Pyrophobia",1))).
ability(("Pyrophobia",1),spell).
targeted(("Pyrophobia",1)).
target(("Pyrophobia",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pyrophobia",1),1,slot(1),damage(3)).

card("Pyrostatic Pillar").
legal("Pyrostatic Pillar").
mana_value("Pyrostatic Pillar",2).
cost_symbol("Pyrostatic Pillar",1,r).
identity("Pyrostatic Pillar",r).
printed("Pyrostatic Pillar",type(enchantment)).
printed("Pyrostatic Pillar",color(r)).
printed("Pyrostatic Pillar",ability(("Pyrostatic Pillar",1))).
ability(("Pyrostatic Pillar",1),triggered).
may_trigger(("Pyrostatic Pillar",1),cast(everyone,filter(self,anything))).
instruction(("Pyrostatic Pillar",1),1,self,might(damage)).
instruction(("Pyrostatic Pillar",1),1,game,might(life)).

card("Pyrotechnic Performer").
legal("Pyrotechnic Performer").
printed_size("Pyrotechnic Performer",3,2).
mana_value("Pyrotechnic Performer",2).
cost_symbol("Pyrotechnic Performer",1,r).
identity("Pyrotechnic Performer",r).
printed("Pyrotechnic Performer",type(creature)).
printed("Pyrotechnic Performer",subtype(creature,"Lizard")).
printed("Pyrotechnic Performer",subtype(creature,"Assassin")).
printed("Pyrotechnic Performer",color(r)).
printed("Pyrotechnic Performer",keyword("disguise")).
printed("Pyrotechnic Performer",ability(("Pyrotechnic Performer",1))).
ability(("Pyrotechnic Performer",1),triggered).

card("Pyrotechnics").
legal("Pyrotechnics").
mana_value("Pyrotechnics",5).
cost_symbol("Pyrotechnics",1,r).
identity("Pyrotechnics",r).
printed("Pyrotechnics",type(sorcery)).
printed("Pyrotechnics",color(r)).
printed("Pyrotechnics",ability(("Pyrotechnics",1))).
ability(("Pyrotechnics",1),spell).
targeted(("Pyrotechnics",1)).
target(("Pyrotechnics",1),1,0,many,any).
instruction(("Pyrotechnics",1),1,slot(1),might(damage)).
instruction(("Pyrotechnics",1),1,game,might(life)).

card("Pyrrhic Blast").
legal("Pyrrhic Blast").
mana_value("Pyrrhic Blast",4).
cost_symbol("Pyrrhic Blast",1,r).
identity("Pyrrhic Blast",r).
printed("Pyrrhic Blast",type(instant)).
printed("Pyrrhic Blast",color(r)).
printed("Pyrrhic Blast",ability(("Pyrrhic Blast",1))).
ability(("Pyrrhic Blast",1),spell).
targeted(("Pyrrhic Blast",1)).
on_casting(("Pyrrhic Blast",1)).
cost(("Pyrrhic Blast",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Pyrrhic Blast",1),1,1,1,any).
instruction(("Pyrrhic Blast",1),1,slot(1),might(damage)).
instruction(("Pyrrhic Blast",1),1,game,might(life)).
instruction(("Pyrrhic Blast",1),2,game,draw).

card("Pyrrhic Revival").
legal("Pyrrhic Revival").
mana_value("Pyrrhic Revival",6).
cost_symbol("Pyrrhic Revival",1,w).
cost_symbol("Pyrrhic Revival",1,b).
cost_symbol("Pyrrhic Revival",2,w).
cost_symbol("Pyrrhic Revival",2,b).
cost_symbol("Pyrrhic Revival",3,w).
cost_symbol("Pyrrhic Revival",3,b).
identity("Pyrrhic Revival",w).
identity("Pyrrhic Revival",b).
printed("Pyrrhic Revival",type(sorcery)).
printed("Pyrrhic Revival",color(w)).
printed("Pyrrhic Revival",color(b)).
printed("Pyrrhic Revival",ability(("Pyrrhic Revival",1))).
ability(("Pyrrhic Revival",1),spell).
instruction(("Pyrrhic Revival",1),1,future,might(anything)).

card("Pyrrhic Strike").
mana_value("Pyrrhic Strike",3).
cost_symbol("Pyrrhic Strike",1,w).
identity("Pyrrhic Strike",w).
printed("Pyrrhic Strike",type(instant)).
printed("Pyrrhic Strike",color(w)).
printed("Pyrrhic Strike",ability(("Pyrrhic Strike",1))).
ability(("Pyrrhic Strike",1),spell).
targeted(("Pyrrhic Strike",1)).
target(("Pyrrhic Strike",1),1,0,many,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target(("Pyrrhic Strike",1),1,0,many,permanent(filter(battlefield(everyone),both(type(creature),at_least(mana_value,3))))).
target_limit(("Pyrrhic Strike",1),1,uncounted).
instruction(("Pyrrhic Strike",1),1,slot(1),might(presence)).
instruction(("Pyrrhic Strike",1),1,game,might(cards)).

card("Python").
legal("Python").
printed_size("Python",3,2).
mana_value("Python",3).
cost_symbol("Python",1,b).
cost_symbol("Python",2,b).
identity("Python",b).
printed("Python",type(creature)).
printed("Python",subtype(creature,"Snake")).
printed("Python",color(b)).

card("Pyxis of Pandemonium").
legal("Pyxis of Pandemonium").
mana_value("Pyxis of Pandemonium",1).
printed("Pyxis of Pandemonium",type(artifact)).
printed("Pyxis of Pandemonium",ability(("Pyxis of Pandemonium",1))).
ability(("Pyxis of Pandemonium",1),activated).
tap_cost(("Pyxis of Pandemonium",1)).
instruction(("Pyxis of Pandemonium",1),1,game,might(cards)).
printed("Pyxis of Pandemonium",ability(("Pyxis of Pandemonium",2))).
ability(("Pyxis of Pandemonium",2),activated).
tap_cost(("Pyxis of Pandemonium",2)).
cost(("Pyxis of Pandemonium",2),give(sacrifice,1,filter(self,anything))).
instruction(("Pyxis of Pandemonium",2),1,future,might(anything)).

