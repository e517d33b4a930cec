% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("H.E.R.B.I.E., Lovable Robot").
printed_size("H.E.R.B.I.E., Lovable Robot",1,1).
mana_value("H.E.R.B.I.E., Lovable Robot",2).
printed("H.E.R.B.I.E., Lovable Robot",supertype(legendary)).
printed("H.E.R.B.I.E., Lovable Robot",type(artifact)).
printed("H.E.R.B.I.E., Lovable Robot",type(creature)).
printed("H.E.R.B.I.E., Lovable Robot",subtype(creature,"Robot")).
printed("H.E.R.B.I.E., Lovable Robot",subtype(creature,"Scout")).
printed("H.E.R.B.I.E., Lovable Robot",keyword("flying")).
printed("H.E.R.B.I.E., Lovable Robot",ability(("H.E.R.B.I.E., Lovable Robot",1))).
ability(("H.E.R.B.I.E., Lovable Robot",1),triggered).
may_trigger(("H.E.R.B.I.E., Lovable Robot",1),turn_ends(you)).
triggers_if(("H.E.R.B.I.E., Lovable Robot",1),unknown).
instruction(("H.E.R.B.I.E., Lovable Robot",1),1,game,might(cards)).
printed("H.E.R.B.I.E., Lovable Robot",ability(("H.E.R.B.I.E., Lovable Robot",2))).
ability(("H.E.R.B.I.E., Lovable Robot",2),activated).
tap_cost(("H.E.R.B.I.E., Lovable Robot",2)).
adds(("H.E.R.B.I.E., Lovable Robot",2),mana(c,1)).
instruction(("H.E.R.B.I.E., Lovable Robot",2),1,game,might(mana)).
printed("H.E.R.B.I.E., Lovable Robot",ability(("H.E.R.B.I.E., Lovable Robot",3))).
ability(("H.E.R.B.I.E., Lovable Robot",3),activated).
tap_cost(("H.E.R.B.I.E., Lovable Robot",3)).
adds(("H.E.R.B.I.E., Lovable Robot",3),mana(any_color,1)).
instruction(("H.E.R.B.I.E., Lovable Robot",3),1,game,might(mana)).

card("H.E.R.B.I.E. Scout Unit").
printed_size("H.E.R.B.I.E. Scout Unit",2,1).
mana_value("H.E.R.B.I.E. Scout Unit",4).
printed("H.E.R.B.I.E. Scout Unit",type(artifact)).
printed("H.E.R.B.I.E. Scout Unit",type(creature)).
printed("H.E.R.B.I.E. Scout Unit",subtype(creature,"Robot")).
printed("H.E.R.B.I.E. Scout Unit",subtype(creature,"Scout")).
printed("H.E.R.B.I.E. Scout Unit",keyword("flying")).
printed("H.E.R.B.I.E. Scout Unit",ability(("H.E.R.B.I.E. Scout Unit",1))).
ability(("H.E.R.B.I.E. Scout Unit",1),triggered).
triggers(("H.E.R.B.I.E. Scout Unit",1),enters(filter(self,anything))).
instruction(("H.E.R.B.I.E. Scout Unit",1),1,future,might(anything)).

card("Haakon, Stromgald Scourge").
legal("Haakon, Stromgald Scourge").
printed_size("Haakon, Stromgald Scourge",3,3).
mana_value("Haakon, Stromgald Scourge",3).
cost_symbol("Haakon, Stromgald Scourge",1,b).
cost_symbol("Haakon, Stromgald Scourge",2,b).
identity("Haakon, Stromgald Scourge",b).
printed("Haakon, Stromgald Scourge",supertype(legendary)).
printed("Haakon, Stromgald Scourge",type(creature)).
printed("Haakon, Stromgald Scourge",subtype(creature,"Zombie")).
printed("Haakon, Stromgald Scourge",subtype(creature,"Knight")).
printed("Haakon, Stromgald Scourge",color(b)).
printed("Haakon, Stromgald Scourge",ability(("Haakon, Stromgald Scourge",1))).
ability(("Haakon, Stromgald Scourge",1),static).
printed("Haakon, Stromgald Scourge",ability(("Haakon, Stromgald Scourge",2))).
ability(("Haakon, Stromgald Scourge",2),static).
printed("Haakon, Stromgald Scourge",ability(("Haakon, Stromgald Scourge",3))).
ability(("Haakon, Stromgald Scourge",3),triggered).
triggers(("Haakon, Stromgald Scourge",3),dies(filter(self,anything))).
instruction(("Haakon, Stromgald Scourge",3),1,players(you),lose_life(2)).

card("Haakon, Stromgald Scourge Avatar").
printed("Haakon, Stromgald Scourge Avatar",type(vanguard)).
printed("Haakon, Stromgald Scourge Avatar",ability(("Haakon, Stromgald Scourge Avatar",1))).
ability(("Haakon, Stromgald Scourge Avatar",1),activated).
targeted(("Haakon, Stromgald Scourge Avatar",1)).
cost(("Haakon, Stromgald Scourge Avatar",1),pay("life",1)).
target(("Haakon, Stromgald Scourge Avatar",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Haakon, Stromgald Scourge Avatar",1),1,future,might(anything)).
printed("Haakon, Stromgald Scourge Avatar",ability(("Haakon, Stromgald Scourge Avatar",2))).
ability(("Haakon, Stromgald Scourge Avatar",2),triggered).
lasting(("Haakon, Stromgald Scourge Avatar",2)).
continuous(("Haakon, Stromgald Scourge Avatar",2),1,filter(target,anything),always).
change(("Haakon, Stromgald Scourge Avatar",2),1,clear(colors)).
change(("Haakon, Stromgald Scourge Avatar",2),1,clear(subtypes(creature))).
change(("Haakon, Stromgald Scourge Avatar",2),1,add(color(b))).
change(("Haakon, Stromgald Scourge Avatar",2),1,add(subtype(creature,"Zombie"))).
change(("Haakon, Stromgald Scourge Avatar",2),1,add(subtype(creature,"Knight"))).
may_trigger(("Haakon, Stromgald Scourge Avatar",2),cast(you,filter(self,anything))).
instruction(("Haakon, Stromgald Scourge Avatar",2),1,all,might(traits)).
instruction(("Haakon, Stromgald Scourge Avatar",2),1,all,might(size)).
instruction(("Haakon, Stromgald Scourge Avatar",2),1,all,might(presence)).
instruction(("Haakon, Stromgald Scourge Avatar",2),1,all,might(counters)).
printed("Haakon, Stromgald Scourge Avatar",ability(("Haakon, Stromgald Scourge Avatar",3))).
ability(("Haakon, Stromgald Scourge Avatar",3),static).
governs(("Haakon, Stromgald Scourge Avatar",3),unread(leaving),all,always).

card("Haazda Exonerator").
legal("Haazda Exonerator").
printed_size("Haazda Exonerator",1,1).
mana_value("Haazda Exonerator",1).
cost_symbol("Haazda Exonerator",1,w).
identity("Haazda Exonerator",w).
printed("Haazda Exonerator",type(creature)).
printed("Haazda Exonerator",subtype(creature,"Human")).
printed("Haazda Exonerator",subtype(creature,"Cleric")).
printed("Haazda Exonerator",color(w)).
printed("Haazda Exonerator",ability(("Haazda Exonerator",1))).
ability(("Haazda Exonerator",1),activated).
tap_cost(("Haazda Exonerator",1)).
targeted(("Haazda Exonerator",1)).
cost(("Haazda Exonerator",1),give(sacrifice,1,filter(self,anything))).
target(("Haazda Exonerator",1),1,1,1,permanent(filter(battlefield(everyone),subtype(enchantment,"Aura")))).
instruction(("Haazda Exonerator",1),1,slot(1),move(destroy)).

card("Haazda Marshal").
legal("Haazda Marshal").
printed_size("Haazda Marshal",1,1).
mana_value("Haazda Marshal",1).
cost_symbol("Haazda Marshal",1,w).
identity("Haazda Marshal",w).
printed("Haazda Marshal",type(creature)).
printed("Haazda Marshal",subtype(creature,"Human")).
printed("Haazda Marshal",subtype(creature,"Soldier")).
printed("Haazda Marshal",color(w)).
printed("Haazda Marshal",ability(("Haazda Marshal",1))).
ability(("Haazda Marshal",1),triggered).

card("Haazda Officer").
legal("Haazda Officer").
printed_size("Haazda Officer",3,2).
mana_value("Haazda Officer",3).
cost_symbol("Haazda Officer",1,w).
identity("Haazda Officer",w).
printed("Haazda Officer",type(creature)).
printed("Haazda Officer",subtype(creature,"Human")).
printed("Haazda Officer",subtype(creature,"Soldier")).
printed("Haazda Officer",color(w)).
printed("Haazda Officer",ability(("Haazda Officer",1))).
ability(("Haazda Officer",1),triggered).
targeted(("Haazda Officer",1)).
lasting(("Haazda Officer",1)).
continuous(("Haazda Officer",1),1,filter(target,anything),always).
change(("Haazda Officer",1),1,boost(1,1)).
triggers(("Haazda Officer",1),enters(filter(self,anything))).
target(("Haazda Officer",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Haazda Officer",1),1,slot(1),boost(1,1)).

card("Haazda Shield Mate").
legal("Haazda Shield Mate").
printed_size("Haazda Shield Mate",1,1).
mana_value("Haazda Shield Mate",3).
cost_symbol("Haazda Shield Mate",1,w).
identity("Haazda Shield Mate",w).
printed("Haazda Shield Mate",type(creature)).
printed("Haazda Shield Mate",subtype(creature,"Human")).
printed("Haazda Shield Mate",subtype(creature,"Soldier")).
printed("Haazda Shield Mate",color(w)).
printed("Haazda Shield Mate",ability(("Haazda Shield Mate",1))).
ability(("Haazda Shield Mate",1),triggered).
may_trigger(("Haazda Shield Mate",1),turn_begins(you)).
instruction(("Haazda Shield Mate",1),1,self,might(presence)).
instruction(("Haazda Shield Mate",1),1,game,might(cards)).
printed("Haazda Shield Mate",ability(("Haazda Shield Mate",2))).
ability(("Haazda Shield Mate",2),activated).
instruction(("Haazda Shield Mate",2),1,future,might(damage)).
instruction(("Haazda Shield Mate",2),1,game,might(life)).
instruction(("Haazda Shield Mate",2),1,future,might(shield)).

card("Haazda Snare Squad").
legal("Haazda Snare Squad").
printed_size("Haazda Snare Squad",1,4).
mana_value("Haazda Snare Squad",3).
cost_symbol("Haazda Snare Squad",1,w).
identity("Haazda Snare Squad",w).
printed("Haazda Snare Squad",type(creature)).
printed("Haazda Snare Squad",subtype(creature,"Human")).
printed("Haazda Snare Squad",subtype(creature,"Soldier")).
printed("Haazda Snare Squad",color(w)).
printed("Haazda Snare Squad",ability(("Haazda Snare Squad",1))).
ability(("Haazda Snare Squad",1),triggered).
targeted(("Haazda Snare Squad",1)).

card("Haazda Vigilante").
legal("Haazda Vigilante").
printed_size("Haazda Vigilante",4,4).
mana_value("Haazda Vigilante",5).
cost_symbol("Haazda Vigilante",1,w).
identity("Haazda Vigilante",w).
printed("Haazda Vigilante",type(creature)).
printed("Haazda Vigilante",subtype(creature,"Giant")).
printed("Haazda Vigilante",subtype(creature,"Soldier")).
printed("Haazda Vigilante",color(w)).
printed("Haazda Vigilante",ability(("Haazda Vigilante",1))).
ability(("Haazda Vigilante",1),triggered).
targeted(("Haazda Vigilante",1)).
triggers(("Haazda Vigilante",1),enters(filter(self,anything))).
target(("Haazda Vigilante",1),1,1,1,permanent(filter(battlefield(you),both(type(creature),non(at_least(power,3)))))).
instruction(("Haazda Vigilante",1),1,slot(1),put("+1/+1",1)).

card("Haberthrasher").
printed_size("Haberthrasher",2,2).
mana_value("Haberthrasher",2).
cost_symbol("Haberthrasher",1,b).
identity("Haberthrasher",b).
printed("Haberthrasher",type(creature)).
printed("Haberthrasher",subtype(creature,"Human")).
printed("Haberthrasher",subtype(creature,"Hatificer")).
printed("Haberthrasher",subtype(creature,"Assassin")).
printed("Haberthrasher",color(b)).
printed("Haberthrasher",keyword("deathtouch")).
printed("Haberthrasher",ability(("Haberthrasher",1))).
ability(("Haberthrasher",1),triggered).
may_trigger(("Haberthrasher",1),enters(filter(battlefield(everyone),anything))).
instruction(("Haberthrasher",1),1,players(opponents),lose_life(1)).

card("Hackrobat").
legal("Hackrobat").
printed_size("Hackrobat",2,3).
mana_value("Hackrobat",3).
cost_symbol("Hackrobat",1,b).
cost_symbol("Hackrobat",2,r).
identity("Hackrobat",b).
identity("Hackrobat",r).
printed("Hackrobat",type(creature)).
printed("Hackrobat",subtype(creature,"Human")).
printed("Hackrobat",subtype(creature,"Rogue")).
printed("Hackrobat",color(b)).
printed("Hackrobat",color(r)).
printed("Hackrobat",keyword("spectacle")).
printed("Hackrobat",ability(("Hackrobat",1))).
ability(("Hackrobat",1),activated).
lasting(("Hackrobat",1)).
on_source(("Hackrobat",1)).
continuous(("Hackrobat",1),1,filter(target,anything),always).
change(("Hackrobat",1),1,add(keyword("deathtouch"))).
instruction(("Hackrobat",1),1,self,grant("deathtouch")).
printed("Hackrobat",ability(("Hackrobat",2))).
ability(("Hackrobat",2),activated).
lasting(("Hackrobat",2)).
on_source(("Hackrobat",2)).
continuous(("Hackrobat",2),1,filter(target,anything),always).
change(("Hackrobat",2),1,boost(2,-2)).
instruction(("Hackrobat",2),1,self,boost(2,-2)).

card("Hada Freeblade").
legal("Hada Freeblade").
printed_size("Hada Freeblade",0,1).
mana_value("Hada Freeblade",1).
cost_symbol("Hada Freeblade",1,w).
identity("Hada Freeblade",w).
printed("Hada Freeblade",type(creature)).
printed("Hada Freeblade",subtype(creature,"Human")).
printed("Hada Freeblade",subtype(creature,"Soldier")).
printed("Hada Freeblade",subtype(creature,"Ally")).
printed("Hada Freeblade",color(w)).
printed("Hada Freeblade",ability(("Hada Freeblade",1))).
ability(("Hada Freeblade",1),triggered).
triggers(("Hada Freeblade",1),enters(filter(self,anything))).
triggers(("Hada Freeblade",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Hada Freeblade",1),1,self,might(counters)).

card("Hada Spy Patrol").
legal("Hada Spy Patrol").
printed_size("Hada Spy Patrol",1,1).
mana_value("Hada Spy Patrol",2).
cost_symbol("Hada Spy Patrol",1,u).
identity("Hada Spy Patrol",u).
printed("Hada Spy Patrol",type(creature)).
printed("Hada Spy Patrol",subtype(creature,"Human")).
printed("Hada Spy Patrol",subtype(creature,"Rogue")).
printed("Hada Spy Patrol",color(u)).
printed("Hada Spy Patrol",keyword("level up")).
printed("Hada Spy Patrol",ability(("Hada Spy Patrol",1))).
ability(("Hada Spy Patrol",1),activated).
instruction(("Hada Spy Patrol",1),1,self,put("level",1)).
printed("Hada Spy Patrol",ability(("Hada Spy Patrol",2))).
ability(("Hada Spy Patrol",2),static).
continuous(("Hada Spy Patrol",2),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),1),non(at_least(total(counters("level"),filter(self,anything)),3)))).
change(("Hada Spy Patrol",2),1,set_size(2,2)).
governs(("Hada Spy Patrol",2),unread(shrinking),filter(self,anything),always).
printed("Hada Spy Patrol",ability(("Hada Spy Patrol",3))).
ability(("Hada Spy Patrol",3),static).
printed("Hada Spy Patrol",ability(("Hada Spy Patrol",4))).
ability(("Hada Spy Patrol",4),static).
continuous(("Hada Spy Patrol",4),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Hada Spy Patrol",4),1,set_size(3,3)).
governs(("Hada Spy Patrol",4),unread(shrinking),filter(self,anything),always).
printed("Hada Spy Patrol",ability(("Hada Spy Patrol",5))).
ability(("Hada Spy Patrol",5),static).
continuous(("Hada Spy Patrol",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Hada Spy Patrol",5),1,add(keyword("shroud"))).
printed("Hada Spy Patrol",ability(("Hada Spy Patrol",6))).
ability(("Hada Spy Patrol",6),static).

card("Hadana's Climb").
legal("Hadana's Climb").
mana_value("Hadana's Climb",3).
cost_symbol("Hadana's Climb",1,g).
cost_symbol("Hadana's Climb",2,u).
identity("Hadana's Climb",u).
identity("Hadana's Climb",g).
printed("Hadana's Climb",supertype(legendary)).
printed("Hadana's Climb",type(enchantment)).
printed("Hadana's Climb",color(u)).
printed("Hadana's Climb",color(g)).
printed("Hadana's Climb",ability(("Hadana's Climb",1))).
ability(("Hadana's Climb",1),triggered).
targeted(("Hadana's Climb",1)).
may_trigger(("Hadana's Climb",1),turn_ends(you)).
target(("Hadana's Climb",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hadana's Climb",1),1,slot(1),put("+1/+1",1)).
instruction(("Hadana's Climb",1),2,self,might(traits)).
instruction(("Hadana's Climb",1),2,self,might(size)).
instruction(("Hadana's Climb",1),2,self,might(presence)).
instruction(("Hadana's Climb",1),2,self,might(counters)).
face_of("Hadana's Climb","Hadana's Climb // Winged Temple of Orazca",1).

card("Hades, Sorcerer of Eld").
legal("Hades, Sorcerer of Eld").
printed_size("Hades, Sorcerer of Eld",6,6).
mana_value("Hades, Sorcerer of Eld",3).
costless("Hades, Sorcerer of Eld").
identity("Hades, Sorcerer of Eld",u).
identity("Hades, Sorcerer of Eld",b).
printed("Hades, Sorcerer of Eld",supertype(legendary)).
printed("Hades, Sorcerer of Eld",type(creature)).
printed("Hades, Sorcerer of Eld",subtype(creature,"Avatar")).
printed("Hades, Sorcerer of Eld",color(u)).
printed("Hades, Sorcerer of Eld",color(b)).
printed("Hades, Sorcerer of Eld",keyword("vigilance")).
printed("Hades, Sorcerer of Eld",ability(("Hades, Sorcerer of Eld",1))).
ability(("Hades, Sorcerer of Eld",1),static).
printed("Hades, Sorcerer of Eld",ability(("Hades, Sorcerer of Eld",2))).
ability(("Hades, Sorcerer of Eld",2),static).
governs(("Hades, Sorcerer of Eld",2),unread(leaving),all,always).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).
face_of("Hades, Sorcerer of Eld","Emet-Selch, Unsundered // Hades, Sorcerer of Eld",2).

card("Hadran, Naya Sunseeder").
printed_size("Hadran, Naya Sunseeder",2,2).
mana_value("Hadran, Naya Sunseeder",3).
cost_symbol("Hadran, Naya Sunseeder",1,r).
cost_symbol("Hadran, Naya Sunseeder",2,g).
identity("Hadran, Naya Sunseeder",r).
identity("Hadran, Naya Sunseeder",g).
printed("Hadran, Naya Sunseeder",supertype(legendary)).
printed("Hadran, Naya Sunseeder",type(creature)).
printed("Hadran, Naya Sunseeder",subtype(creature,"Cat")).
printed("Hadran, Naya Sunseeder",subtype(creature,"Warrior")).
printed("Hadran, Naya Sunseeder",color(r)).
printed("Hadran, Naya Sunseeder",color(g)).
printed("Hadran, Naya Sunseeder",ability(("Hadran, Naya Sunseeder",1))).
ability(("Hadran, Naya Sunseeder",1),static).
printed("Hadran, Naya Sunseeder",ability(("Hadran, Naya Sunseeder",2))).
ability(("Hadran, Naya Sunseeder",2),activated).
tap_cost(("Hadran, Naya Sunseeder",2)).
adds(("Hadran, Naya Sunseeder",2),mana(any_color,1)).
instruction(("Hadran, Naya Sunseeder",2),1,game,might(mana)).
printed("Hadran, Naya Sunseeder",ability(("Hadran, Naya Sunseeder",3))).
ability(("Hadran, Naya Sunseeder",3),triggered).
may_trigger(("Hadran, Naya Sunseeder",3),enters(filter(battlefield(everyone),anything))).
instruction(("Hadran, Naya Sunseeder",3),1,game,draw).

card("Hag Hedge-Mage").
legal("Hag Hedge-Mage").
printed_size("Hag Hedge-Mage",2,2).
mana_value("Hag Hedge-Mage",3).
cost_symbol("Hag Hedge-Mage",1,b).
cost_symbol("Hag Hedge-Mage",1,g).
identity("Hag Hedge-Mage",b).
identity("Hag Hedge-Mage",g).
printed("Hag Hedge-Mage",type(creature)).
printed("Hag Hedge-Mage",subtype(creature,"Hag")).
printed("Hag Hedge-Mage",subtype(creature,"Shaman")).
printed("Hag Hedge-Mage",color(b)).
printed("Hag Hedge-Mage",color(g)).
printed("Hag Hedge-Mage",ability(("Hag Hedge-Mage",1))).
ability(("Hag Hedge-Mage",1),triggered).
targeted(("Hag Hedge-Mage",1)).
triggers(("Hag Hedge-Mage",1),enters(filter(self,anything))).
triggers_if(("Hag Hedge-Mage",1),at_least(count(filter(battlefield(you),subtype(land,"Swamp"))),2)).
target(("Hag Hedge-Mage",1),1,1,1,player(everyone)).
instruction(("Hag Hedge-Mage",1),1,game,might(cards)).
printed("Hag Hedge-Mage",ability(("Hag Hedge-Mage",2))).
ability(("Hag Hedge-Mage",2),triggered).
targeted(("Hag Hedge-Mage",2)).
triggers(("Hag Hedge-Mage",2),enters(filter(self,anything))).
triggers_if(("Hag Hedge-Mage",2),at_least(count(filter(battlefield(you),subtype(land,"Forest"))),2)).
target(("Hag Hedge-Mage",2),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Hag Hedge-Mage",2),1,slot(1),might(presence)).
instruction(("Hag Hedge-Mage",2),1,game,might(cards)).

card("Hag of Ceaseless Torment").
printed_size("Hag of Ceaseless Torment",2,2).
mana_value("Hag of Ceaseless Torment",3).
cost_symbol("Hag of Ceaseless Torment",1,b).
identity("Hag of Ceaseless Torment",b).
printed("Hag of Ceaseless Torment",type(creature)).
printed("Hag of Ceaseless Torment",subtype(creature,"Hag")).
printed("Hag of Ceaseless Torment",subtype(creature,"Warlock")).
printed("Hag of Ceaseless Torment",color(b)).
printed("Hag of Ceaseless Torment",ability(("Hag of Ceaseless Torment",1))).
ability(("Hag of Ceaseless Torment",1),triggered).
may_trigger(("Hag of Ceaseless Torment",1),turn_begins(you)).
instruction(("Hag of Ceaseless Torment",1),1,game,might(cards)).
instruction(("Hag of Ceaseless Torment",1),1,game,might(life)).

card("Hag of Dark Duress").
printed_size("Hag of Dark Duress",2,2).
mana_value("Hag of Dark Duress",3).
cost_symbol("Hag of Dark Duress",1,b).
identity("Hag of Dark Duress",b).
printed("Hag of Dark Duress",type(creature)).
printed("Hag of Dark Duress",subtype(creature,"Hag")).
printed("Hag of Dark Duress",subtype(creature,"Warlock")).
printed("Hag of Dark Duress",color(b)).
printed("Hag of Dark Duress",ability(("Hag of Dark Duress",1))).
ability(("Hag of Dark Duress",1),triggered).
may_trigger(("Hag of Dark Duress",1),turn_begins(you)).
instruction(("Hag of Dark Duress",1),1,game,might(cards)).

card("Hag of Death's Legion").
printed_size("Hag of Death's Legion",2,2).
mana_value("Hag of Death's Legion",3).
cost_symbol("Hag of Death's Legion",1,b).
identity("Hag of Death's Legion",b).
printed("Hag of Death's Legion",type(creature)).
printed("Hag of Death's Legion",subtype(creature,"Hag")).
printed("Hag of Death's Legion",subtype(creature,"Warlock")).
printed("Hag of Death's Legion",color(b)).
printed("Hag of Death's Legion",ability(("Hag of Death's Legion",1))).
ability(("Hag of Death's Legion",1),triggered).
may_trigger(("Hag of Death's Legion",1),turn_begins(you)).
instruction(("Hag of Death's Legion",1),1,game,might(newcomers)).

card("Hag of Inner Weakness").
printed_size("Hag of Inner Weakness",2,2).
mana_value("Hag of Inner Weakness",3).
cost_symbol("Hag of Inner Weakness",1,b).
identity("Hag of Inner Weakness",b).
printed("Hag of Inner Weakness",type(creature)).
printed("Hag of Inner Weakness",subtype(creature,"Hag")).
printed("Hag of Inner Weakness",subtype(creature,"Warlock")).
printed("Hag of Inner Weakness",color(b)).
printed("Hag of Inner Weakness",ability(("Hag of Inner Weakness",1))).
ability(("Hag of Inner Weakness",1),triggered).
targeted(("Hag of Inner Weakness",1)).
lasting(("Hag of Inner Weakness",1)).
continuous(("Hag of Inner Weakness",1),1,filter(target,anything),always).
change(("Hag of Inner Weakness",1),1,boost(-2,-1)).
may_trigger(("Hag of Inner Weakness",1),turn_begins(you)).
target(("Hag of Inner Weakness",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Hag of Inner Weakness",1),1,slot(1),might(size)).
instruction(("Hag of Inner Weakness",1),1,slot(1),might(presence)).

card("Hag of Mage's Doom").
printed_size("Hag of Mage's Doom",2,2).
mana_value("Hag of Mage's Doom",3).
cost_symbol("Hag of Mage's Doom",1,b).
identity("Hag of Mage's Doom",b).
printed("Hag of Mage's Doom",type(creature)).
printed("Hag of Mage's Doom",subtype(creature,"Hag")).
printed("Hag of Mage's Doom",subtype(creature,"Warlock")).
printed("Hag of Mage's Doom",color(b)).
printed("Hag of Mage's Doom",ability(("Hag of Mage's Doom",1))).
ability(("Hag of Mage's Doom",1),static).
continuous(("Hag of Mage's Doom",1),1,filter(battlefield(you),subtype(creature,"Warlock")),always).
change(("Hag of Mage's Doom",1),1,add(keyword("ward"))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Hag of Noxious Nightmares").
printed_size("Hag of Noxious Nightmares",2,2).
mana_value("Hag of Noxious Nightmares",3).
cost_symbol("Hag of Noxious Nightmares",1,b).
identity("Hag of Noxious Nightmares",b).
printed("Hag of Noxious Nightmares",type(creature)).
printed("Hag of Noxious Nightmares",subtype(creature,"Hag")).
printed("Hag of Noxious Nightmares",subtype(creature,"Warlock")).
printed("Hag of Noxious Nightmares",color(b)).
printed("Hag of Noxious Nightmares",ability(("Hag of Noxious Nightmares",1))).
ability(("Hag of Noxious Nightmares",1),static).
continuous(("Hag of Noxious Nightmares",1),1,filter(battlefield(you),subtype(creature,"Warlock")),always).
change(("Hag of Noxious Nightmares",1),1,add(keyword("menace"))).

card("Hag of Scoured Thoughts").
printed_size("Hag of Scoured Thoughts",2,2).
mana_value("Hag of Scoured Thoughts",3).
cost_symbol("Hag of Scoured Thoughts",1,b).
identity("Hag of Scoured Thoughts",b).
printed("Hag of Scoured Thoughts",type(creature)).
printed("Hag of Scoured Thoughts",subtype(creature,"Hag")).
printed("Hag of Scoured Thoughts",subtype(creature,"Warlock")).
printed("Hag of Scoured Thoughts",color(b)).
printed("Hag of Scoured Thoughts",ability(("Hag of Scoured Thoughts",1))).
ability(("Hag of Scoured Thoughts",1),triggered).
may_trigger(("Hag of Scoured Thoughts",1),turn_begins(you)).
instruction(("Hag of Scoured Thoughts",1),1,game,might(cards)).

card("Hag of Syphoned Breath").
printed_size("Hag of Syphoned Breath",2,2).
mana_value("Hag of Syphoned Breath",3).
cost_symbol("Hag of Syphoned Breath",1,b).
identity("Hag of Syphoned Breath",b).
printed("Hag of Syphoned Breath",type(creature)).
printed("Hag of Syphoned Breath",subtype(creature,"Hag")).
printed("Hag of Syphoned Breath",subtype(creature,"Warlock")).
printed("Hag of Syphoned Breath",color(b)).
printed("Hag of Syphoned Breath",ability(("Hag of Syphoned Breath",1))).
ability(("Hag of Syphoned Breath",1),triggered).
may_trigger(("Hag of Syphoned Breath",1),turn_begins(you)).
instruction(("Hag of Syphoned Breath",1),1,players(opponents),lose_life(2)).
instruction(("Hag of Syphoned Breath",1),2,players(you),gain_life(2)).

card("Hag of Twisted Visions").
printed_size("Hag of Twisted Visions",2,2).
mana_value("Hag of Twisted Visions",3).
cost_symbol("Hag of Twisted Visions",1,b).
identity("Hag of Twisted Visions",b).
printed("Hag of Twisted Visions",type(creature)).
printed("Hag of Twisted Visions",subtype(creature,"Hag")).
printed("Hag of Twisted Visions",subtype(creature,"Warlock")).
printed("Hag of Twisted Visions",color(b)).
printed("Hag of Twisted Visions",ability(("Hag of Twisted Visions",1))).
ability(("Hag of Twisted Visions",1),triggered).
may_trigger(("Hag of Twisted Visions",1),turn_begins(you)).

card("Haggle").
legal("Haggle").
mana_value("Haggle",1).
cost_symbol("Haggle",1,r).
identity("Haggle",r).
printed("Haggle",type(instant)).
printed("Haggle",subtype(instant,"Adventure")).
printed("Haggle",color(r)).
printed("Haggle",ability(("Haggle",1))).
ability(("Haggle",1),spell).
instruction(("Haggle",1),1,game,might(cards)).
face_of("Haggle","Merchant of the Vale // Haggle",2).

card("Hagi Mob").
legal("Hagi Mob").
printed_size("Hagi Mob",5,4).
mana_value("Hagi Mob",5).
cost_symbol("Hagi Mob",1,r).
identity("Hagi Mob",r).
printed("Hagi Mob",type(creature)).
printed("Hagi Mob",subtype(creature,"Troll")).
printed("Hagi Mob",subtype(creature,"Berserker")).
printed("Hagi Mob",color(r)).
printed("Hagi Mob",ability(("Hagi Mob",1))).
ability(("Hagi Mob",1),activated).
targeted(("Hagi Mob",1)).
restriction(("Hagi Mob",1),each_turn(1)).
restriction(("Hagi Mob",1),only_if(exists(filter(only(self,attacking),anything)))).
target(("Hagi Mob",1),1,1,1,any).
instruction(("Hagi Mob",1),1,slot(1),damage(1)).

card("Hagra Broodpit").
legal("Hagra Broodpit").
identity("Hagra Broodpit",b).
printed("Hagra Broodpit",type(land)).
printed("Hagra Broodpit",ability(("Hagra Broodpit",1))).
ability(("Hagra Broodpit",1),static).
on_entering(("Hagra Broodpit",1)).
instruction(("Hagra Broodpit",1),1,self,tap).
printed("Hagra Broodpit",ability(("Hagra Broodpit",2))).
ability(("Hagra Broodpit",2),activated).
tap_cost(("Hagra Broodpit",2)).
adds(("Hagra Broodpit",2),mana(b,1)).
instruction(("Hagra Broodpit",2),1,game,might(mana)).
face_of("Hagra Broodpit","Hagra Mauling // Hagra Broodpit",2).

card("Hagra Constrictor").
legal("Hagra Constrictor").
printed_size("Hagra Constrictor",0,0).
mana_value("Hagra Constrictor",3).
cost_symbol("Hagra Constrictor",1,b).
identity("Hagra Constrictor",b).
printed("Hagra Constrictor",type(creature)).
printed("Hagra Constrictor",subtype(creature,"Snake")).
printed("Hagra Constrictor",color(b)).
printed("Hagra Constrictor",ability(("Hagra Constrictor",1))).
ability(("Hagra Constrictor",1),static).
on_entering(("Hagra Constrictor",1)).
instruction(("Hagra Constrictor",1),1,self,put("+1/+1",2)).
printed("Hagra Constrictor",ability(("Hagra Constrictor",2))).
ability(("Hagra Constrictor",2),static).
continuous(("Hagra Constrictor",2),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("Hagra Constrictor",2),1,add(keyword("menace"))).
frail("Hagra Constrictor").

card("Hagra Crocodile").
legal("Hagra Crocodile").
printed_size("Hagra Crocodile",3,1).
mana_value("Hagra Crocodile",4).
cost_symbol("Hagra Crocodile",1,b).
identity("Hagra Crocodile",b).
printed("Hagra Crocodile",type(creature)).
printed("Hagra Crocodile",subtype(creature,"Crocodile")).
printed("Hagra Crocodile",color(b)).
printed("Hagra Crocodile",ability(("Hagra Crocodile",1))).
ability(("Hagra Crocodile",1),static).
printed("Hagra Crocodile",ability(("Hagra Crocodile",2))).
ability(("Hagra Crocodile",2),triggered).
lasting(("Hagra Crocodile",2)).
on_source(("Hagra Crocodile",2)).
continuous(("Hagra Crocodile",2),1,filter(target,anything),always).
change(("Hagra Crocodile",2),1,boost(2,2)).
triggers(("Hagra Crocodile",2),enters(filter(battlefield(you),type(land)))).
instruction(("Hagra Crocodile",2),1,self,boost(2,2)).

card("Hagra Diabolist").
legal("Hagra Diabolist").
printed_size("Hagra Diabolist",3,2).
mana_value("Hagra Diabolist",5).
cost_symbol("Hagra Diabolist",1,b).
identity("Hagra Diabolist",b).
printed("Hagra Diabolist",type(creature)).
printed("Hagra Diabolist",subtype(creature,"Ogre")).
printed("Hagra Diabolist",subtype(creature,"Shaman")).
printed("Hagra Diabolist",subtype(creature,"Ally")).
printed("Hagra Diabolist",color(b)).
printed("Hagra Diabolist",ability(("Hagra Diabolist",1))).
ability(("Hagra Diabolist",1),triggered).
targeted(("Hagra Diabolist",1)).
triggers(("Hagra Diabolist",1),enters(filter(self,anything))).
triggers(("Hagra Diabolist",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
target(("Hagra Diabolist",1),1,1,1,player(everyone)).
instruction(("Hagra Diabolist",1),1,game,might(life)).

card("Hagra Mauling").
legal("Hagra Mauling").
mana_value("Hagra Mauling",4).
cost_symbol("Hagra Mauling",1,b).
cost_symbol("Hagra Mauling",2,b).
identity("Hagra Mauling",b).
printed("Hagra Mauling",type(instant)).
printed("Hagra Mauling",color(b)).
printed("Hagra Mauling",ability(("Hagra Mauling",1))).
ability(("Hagra Mauling",1),spell).
targeted(("Hagra Mauling",1)).
target(("Hagra Mauling",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hagra Mauling",1),1,slot(1),move(destroy)).
face_of("Hagra Mauling","Hagra Mauling // Hagra Broodpit",1).

card("Hagra Sharpshooter").
legal("Hagra Sharpshooter").
printed_size("Hagra Sharpshooter",2,2).
mana_value("Hagra Sharpshooter",3).
cost_symbol("Hagra Sharpshooter",1,b).
identity("Hagra Sharpshooter",b).
printed("Hagra Sharpshooter",type(creature)).
printed("Hagra Sharpshooter",subtype(creature,"Human")).
printed("Hagra Sharpshooter",subtype(creature,"Assassin")).
printed("Hagra Sharpshooter",subtype(creature,"Ally")).
printed("Hagra Sharpshooter",color(b)).
printed("Hagra Sharpshooter",ability(("Hagra Sharpshooter",1))).
ability(("Hagra Sharpshooter",1),activated).
targeted(("Hagra Sharpshooter",1)).
lasting(("Hagra Sharpshooter",1)).
continuous(("Hagra Sharpshooter",1),1,filter(target,anything),always).
change(("Hagra Sharpshooter",1),1,boost(-1,-1)).
target(("Hagra Sharpshooter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hagra Sharpshooter",1),1,slot(1),boost(-1,-1)).

card("Hail of Arrows").
legal("Hail of Arrows").
mana_value("Hail of Arrows",1).
cost_symbol("Hail of Arrows",1,w).
identity("Hail of Arrows",w).
printed("Hail of Arrows",type(instant)).
printed("Hail of Arrows",color(w)).
printed("Hail of Arrows",ability(("Hail of Arrows",1))).
ability(("Hail of Arrows",1),spell).
targeted(("Hail of Arrows",1)).
target(("Hail of Arrows",1),1,0,many,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Hail of Arrows",1),1,slot(1),might(damage)).
instruction(("Hail of Arrows",1),1,game,might(life)).
x_symbols("Hail of Arrows",1).

card("Hail Storm").
legal("Hail Storm").
mana_value("Hail Storm",3).
cost_symbol("Hail Storm",1,g).
cost_symbol("Hail Storm",2,g).
identity("Hail Storm",g).
printed("Hail Storm",type(instant)).
printed("Hail Storm",color(g)).
printed("Hail Storm",ability(("Hail Storm",1))).
ability(("Hail Storm",1),spell).
instruction(("Hail Storm",1),1,each(filter(only(battlefield(everyone),attacking),type(creature))),damage(2)).
instruction(("Hail Storm",1),2,players(you),damage(1)).
instruction(("Hail Storm",1),2,each(filter(battlefield(you),type(creature))),damage(1)).

card("Hailstorm Valkyrie").
legal("Hailstorm Valkyrie").
printed_size("Hailstorm Valkyrie",2,2).
mana_value("Hailstorm Valkyrie",4).
cost_symbol("Hailstorm Valkyrie",1,b).
identity("Hailstorm Valkyrie",b).
printed("Hailstorm Valkyrie",supertype(snow)).
printed("Hailstorm Valkyrie",type(creature)).
printed("Hailstorm Valkyrie",subtype(creature,"Angel")).
printed("Hailstorm Valkyrie",subtype(creature,"Wizard")).
printed("Hailstorm Valkyrie",color(b)).
printed("Hailstorm Valkyrie",keyword("flying")).
printed("Hailstorm Valkyrie",keyword("trample")).
printed("Hailstorm Valkyrie",ability(("Hailstorm Valkyrie",1))).
ability(("Hailstorm Valkyrie",1),activated).
lasting(("Hailstorm Valkyrie",1)).
on_source(("Hailstorm Valkyrie",1)).
continuous(("Hailstorm Valkyrie",1),1,filter(target,anything),always).
change(("Hailstorm Valkyrie",1),1,boost(2,2)).
instruction(("Hailstorm Valkyrie",1),1,self,boost(2,2)).

card("Hair-Strung Koto").
legal("Hair-Strung Koto").
mana_value("Hair-Strung Koto",6).
printed("Hair-Strung Koto",type(artifact)).
printed("Hair-Strung Koto",ability(("Hair-Strung Koto",1))).
ability(("Hair-Strung Koto",1),activated).
targeted(("Hair-Strung Koto",1)).
cost(("Hair-Strung Koto",1),give(tap,1,filter(battlefield(you),type(creature)))).
target(("Hair-Strung Koto",1),1,1,1,player(everyone)).
instruction(("Hair-Strung Koto",1),1,game,might(cards)).

card("Hajar, Loyal Bodyguard").
legal("Hajar, Loyal Bodyguard").
printed_size("Hajar, Loyal Bodyguard",3,3).
mana_value("Hajar, Loyal Bodyguard",2).
cost_symbol("Hajar, Loyal Bodyguard",1,r).
cost_symbol("Hajar, Loyal Bodyguard",2,g).
identity("Hajar, Loyal Bodyguard",r).
identity("Hajar, Loyal Bodyguard",g).
printed("Hajar, Loyal Bodyguard",supertype(legendary)).
printed("Hajar, Loyal Bodyguard",type(creature)).
printed("Hajar, Loyal Bodyguard",subtype(creature,"Human")).
printed("Hajar, Loyal Bodyguard",subtype(creature,"Soldier")).
printed("Hajar, Loyal Bodyguard",color(r)).
printed("Hajar, Loyal Bodyguard",color(g)).
printed("Hajar, Loyal Bodyguard",ability(("Hajar, Loyal Bodyguard",1))).
ability(("Hajar, Loyal Bodyguard",1),activated).
lasting(("Hajar, Loyal Bodyguard",1)).
continuous(("Hajar, Loyal Bodyguard",1),1,filter(battlefield(you),both(supertype(legendary),type(creature))),always).
change(("Hajar, Loyal Bodyguard",1),1,boost(1,0)).
change(("Hajar, Loyal Bodyguard",1),1,add(keyword("indestructible"))).
cost(("Hajar, Loyal Bodyguard",1),give(sacrifice,1,filter(self,anything))).
instruction(("Hajar, Loyal Bodyguard",1),1,each(filter(battlefield(you),both(supertype(legendary),type(creature)))),boost(1,0)).
instruction(("Hajar, Loyal Bodyguard",1),1,each(filter(battlefield(you),both(supertype(legendary),type(creature)))),grant("indestructible")).

card("Hakbal of the Surging Soul").
legal("Hakbal of the Surging Soul").
printed_size("Hakbal of the Surging Soul",3,3).
mana_value("Hakbal of the Surging Soul",4).
cost_symbol("Hakbal of the Surging Soul",1,g).
cost_symbol("Hakbal of the Surging Soul",2,u).
identity("Hakbal of the Surging Soul",u).
identity("Hakbal of the Surging Soul",g).
printed("Hakbal of the Surging Soul",supertype(legendary)).
printed("Hakbal of the Surging Soul",type(creature)).
printed("Hakbal of the Surging Soul",subtype(creature,"Merfolk")).
printed("Hakbal of the Surging Soul",subtype(creature,"Scout")).
printed("Hakbal of the Surging Soul",color(u)).
printed("Hakbal of the Surging Soul",color(g)).
printed("Hakbal of the Surging Soul",ability(("Hakbal of the Surging Soul",1))).
ability(("Hakbal of the Surging Soul",1),triggered).
may_trigger(("Hakbal of the Surging Soul",1),turn_ends(you)).
instruction(("Hakbal of the Surging Soul",1),1,game,might(cards)).
instruction(("Hakbal of the Surging Soul",1),1,all,might(counters)).
printed("Hakbal of the Surging Soul",ability(("Hakbal of the Surging Soul",2))).
ability(("Hakbal of the Surging Soul",2),triggered).

card("Hakim, Loreweaver").
legal("Hakim, Loreweaver").
printed_size("Hakim, Loreweaver",2,4).
mana_value("Hakim, Loreweaver",5).
cost_symbol("Hakim, Loreweaver",1,u).
cost_symbol("Hakim, Loreweaver",2,u).
identity("Hakim, Loreweaver",u).
printed("Hakim, Loreweaver",supertype(legendary)).
printed("Hakim, Loreweaver",type(creature)).
printed("Hakim, Loreweaver",subtype(creature,"Human")).
printed("Hakim, Loreweaver",subtype(creature,"Wizard")).
printed("Hakim, Loreweaver",color(u)).
printed("Hakim, Loreweaver",keyword("flying")).
printed("Hakim, Loreweaver",ability(("Hakim, Loreweaver",1))).
ability(("Hakim, Loreweaver",1),activated).
targeted(("Hakim, Loreweaver",1)).
restriction(("Hakim, Loreweaver",1),only_if(your_turn)).
restriction(("Hakim, Loreweaver",1),only_if(non(exists(filter(only(self,enchanted),anything))))).
target(("Hakim, Loreweaver",1),1,1,1,card(filter(graveyard(you),subtype(enchantment,"Aura")))).
instruction(("Hakim, Loreweaver",1),1,future,might(anything)).
printed("Hakim, Loreweaver",ability(("Hakim, Loreweaver",2))).
ability(("Hakim, Loreweaver",2),activated).
tap_cost(("Hakim, Loreweaver",2)).
instruction(("Hakim, Loreweaver",2),1,each(filter(attachments,subtype(enchantment,"Aura"))),move(destroy)).

card("Hakka, Whispering Raven").
legal("Hakka, Whispering Raven").
printed_size("Hakka, Whispering Raven",2,3).
mana_value("Hakka, Whispering Raven",2).
cost_symbol("Hakka, Whispering Raven",1,u).
identity("Hakka, Whispering Raven",u).
printed("Hakka, Whispering Raven",supertype(legendary)).
printed("Hakka, Whispering Raven",type(creature)).
printed("Hakka, Whispering Raven",subtype(creature,"Bird")).
printed("Hakka, Whispering Raven",color(u)).
printed("Hakka, Whispering Raven",keyword("flying")).
printed("Hakka, Whispering Raven",ability(("Hakka, Whispering Raven",1))).
ability(("Hakka, Whispering Raven",1),triggered).
face_of("Hakka, Whispering Raven","Alrund, God of the Cosmos // Hakka, Whispering Raven",2).

card("Hakoda, Selfless Commander").
printed_size("Hakoda, Selfless Commander",3,5).
mana_value("Hakoda, Selfless Commander",4).
cost_symbol("Hakoda, Selfless Commander",1,w).
identity("Hakoda, Selfless Commander",w).
printed("Hakoda, Selfless Commander",supertype(legendary)).
printed("Hakoda, Selfless Commander",type(creature)).
printed("Hakoda, Selfless Commander",subtype(creature,"Human")).
printed("Hakoda, Selfless Commander",subtype(creature,"Warrior")).
printed("Hakoda, Selfless Commander",subtype(creature,"Ally")).
printed("Hakoda, Selfless Commander",color(w)).
printed("Hakoda, Selfless Commander",keyword("vigilance")).
printed("Hakoda, Selfless Commander",ability(("Hakoda, Selfless Commander",1))).
ability(("Hakoda, Selfless Commander",1),static).
printed("Hakoda, Selfless Commander",ability(("Hakoda, Selfless Commander",2))).
ability(("Hakoda, Selfless Commander",2),static).
printed("Hakoda, Selfless Commander",ability(("Hakoda, Selfless Commander",3))).
ability(("Hakoda, Selfless Commander",3),activated).
lasting(("Hakoda, Selfless Commander",3)).
continuous(("Hakoda, Selfless Commander",3),1,filter(battlefield(you),type(creature)),always).
change(("Hakoda, Selfless Commander",3),1,boost(0,5)).
change(("Hakoda, Selfless Commander",3),1,add(keyword("indestructible"))).
cost(("Hakoda, Selfless Commander",3),give(sacrifice,1,filter(self,anything))).
instruction(("Hakoda, Selfless Commander",3),1,each(filter(battlefield(you),type(creature))),boost(0,5)).
instruction(("Hakoda, Selfless Commander",3),1,each(filter(battlefield(you),type(creature))),grant("indestructible")).

card("Haktos the Unscarred").
legal("Haktos the Unscarred").
printed_size("Haktos the Unscarred",6,1).
mana_value("Haktos the Unscarred",4).
cost_symbol("Haktos the Unscarred",1,r).
cost_symbol("Haktos the Unscarred",2,r).
cost_symbol("Haktos the Unscarred",3,w).
cost_symbol("Haktos the Unscarred",4,w).
identity("Haktos the Unscarred",w).
identity("Haktos the Unscarred",r).
printed("Haktos the Unscarred",supertype(legendary)).
printed("Haktos the Unscarred",type(creature)).
printed("Haktos the Unscarred",subtype(creature,"Human")).
printed("Haktos the Unscarred",subtype(creature,"Warrior")).
printed("Haktos the Unscarred",color(w)).
printed("Haktos the Unscarred",color(r)).
printed("Haktos the Unscarred",ability(("Haktos the Unscarred",1))).
ability(("Haktos the Unscarred",1),static).
printed("Haktos the Unscarred",ability(("Haktos the Unscarred",2))).
ability(("Haktos the Unscarred",2),static).
printed("Haktos the Unscarred",ability(("Haktos the Unscarred",3))).
ability(("Haktos the Unscarred",3),static).
continuous(("Haktos the Unscarred",3),1,filter(self,anything),always).
change(("Haktos the Unscarred",3),1,add(keyword("protection from each mana value other than the chosen number"))).
shield(keyword("protection from each mana value other than the chosen number"),protection,unknown).

card("Halam Djinn").
legal("Halam Djinn").
printed_size("Halam Djinn",6,5).
mana_value("Halam Djinn",6).
cost_symbol("Halam Djinn",1,r).
identity("Halam Djinn",r).
printed("Halam Djinn",type(creature)).
printed("Halam Djinn",subtype(creature,"Djinn")).
printed("Halam Djinn",color(r)).
printed("Halam Djinn",keyword("haste")).
printed("Halam Djinn",ability(("Halam Djinn",1))).
ability(("Halam Djinn",1),static).
unmodelled(("Halam Djinn",1),size,filter(self,anything)).
governs(("Halam Djinn",1),unread(shrinking),all,always).

card("Halana and Alena and Gisa and Geralf").
printed_size("Halana and Alena and Gisa and Geralf",3,5).
mana_value("Halana and Alena and Gisa and Geralf",4).
cost_symbol("Halana and Alena and Gisa and Geralf",1,r).
cost_symbol("Halana and Alena and Gisa and Geralf",2,g).
cost_symbol("Halana and Alena and Gisa and Geralf",3,u).
cost_symbol("Halana and Alena and Gisa and Geralf",4,b).
identity("Halana and Alena and Gisa and Geralf",u).
identity("Halana and Alena and Gisa and Geralf",b).
identity("Halana and Alena and Gisa and Geralf",r).
identity("Halana and Alena and Gisa and Geralf",g).
printed("Halana and Alena and Gisa and Geralf",supertype(legendary)).
printed("Halana and Alena and Gisa and Geralf",type(creature)).
printed("Halana and Alena and Gisa and Geralf",subtype(creature,"Human")).
printed("Halana and Alena and Gisa and Geralf",subtype(creature,"Ranger")).
printed("Halana and Alena and Gisa and Geralf",subtype(creature,"Wizard")).
printed("Halana and Alena and Gisa and Geralf",color(u)).
printed("Halana and Alena and Gisa and Geralf",color(b)).
printed("Halana and Alena and Gisa and Geralf",color(r)).
printed("Halana and Alena and Gisa and Geralf",color(g)).
printed("Halana and Alena and Gisa and Geralf",keyword("first strike")).
printed("Halana and Alena and Gisa and Geralf",keyword("reach")).
printed("Halana and Alena and Gisa and Geralf",ability(("Halana and Alena and Gisa and Geralf",1))).
ability(("Halana and Alena and Gisa and Geralf",1),triggered).
lasting(("Halana and Alena and Gisa and Geralf",1)).
continuous(("Halana and Alena and Gisa and Geralf",1),1,filter(target,anything),always).
change(("Halana and Alena and Gisa and Geralf",1),1,add(keyword("haste"))).
change(("Halana and Alena and Gisa and Geralf",1),1,add(subtype(creature,"Zombie"))).
may_trigger(("Halana and Alena and Gisa and Geralf",1),turn_ends(you)).
instruction(("Halana and Alena and Gisa and Geralf",1),1,game,might(cards)).
instruction(("Halana and Alena and Gisa and Geralf",1),1,self,might(counters)).
instruction(("Halana and Alena and Gisa and Geralf",1),1,self,might(traits)).
instruction(("Halana and Alena and Gisa and Geralf",1),1,self,might(size)).
instruction(("Halana and Alena and Gisa and Geralf",1),1,self,might(presence)).

card("Halana and Alena, Partners").
legal("Halana and Alena, Partners").
printed_size("Halana and Alena, Partners",2,3).
mana_value("Halana and Alena, Partners",4).
cost_symbol("Halana and Alena, Partners",1,r).
cost_symbol("Halana and Alena, Partners",2,g).
identity("Halana and Alena, Partners",r).
identity("Halana and Alena, Partners",g).
printed("Halana and Alena, Partners",supertype(legendary)).
printed("Halana and Alena, Partners",type(creature)).
printed("Halana and Alena, Partners",subtype(creature,"Human")).
printed("Halana and Alena, Partners",subtype(creature,"Ranger")).
printed("Halana and Alena, Partners",color(r)).
printed("Halana and Alena, Partners",color(g)).
printed("Halana and Alena, Partners",keyword("first strike")).
printed("Halana and Alena, Partners",keyword("reach")).
printed("Halana and Alena, Partners",ability(("Halana and Alena, Partners",1))).
ability(("Halana and Alena, Partners",1),triggered).
targeted(("Halana and Alena, Partners",1)).
lasting(("Halana and Alena, Partners",1)).
continuous(("Halana and Alena, Partners",1),1,filter(target,anything),always).
change(("Halana and Alena, Partners",1),1,add(keyword("haste"))).
may_trigger(("Halana and Alena, Partners",1),turn_ends(you)).
target(("Halana and Alena, Partners",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Halana and Alena, Partners",1),1,not_source).
instruction(("Halana and Alena, Partners",1),1,slot(1),might(counters)).
instruction(("Halana and Alena, Partners",1),2,slot(1),grant("haste")).

card("Halana, Kessig Ranger").
legal("Halana, Kessig Ranger").
printed_size("Halana, Kessig Ranger",3,4).
mana_value("Halana, Kessig Ranger",4).
cost_symbol("Halana, Kessig Ranger",1,g).
identity("Halana, Kessig Ranger",g).
printed("Halana, Kessig Ranger",supertype(legendary)).
printed("Halana, Kessig Ranger",type(creature)).
printed("Halana, Kessig Ranger",subtype(creature,"Human")).
printed("Halana, Kessig Ranger",subtype(creature,"Archer")).
printed("Halana, Kessig Ranger",subtype(creature,"Ranger")).
printed("Halana, Kessig Ranger",color(g)).
printed("Halana, Kessig Ranger",keyword("reach")).
printed("Halana, Kessig Ranger",keyword("partner")).
printed("Halana, Kessig Ranger",ability(("Halana, Kessig Ranger",1))).
ability(("Halana, Kessig Ranger",1),triggered).
triggers(("Halana, Kessig Ranger",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Halana, Kessig Ranger",1),1,all,might(damage)).
instruction(("Halana, Kessig Ranger",1),1,game,might(life)).

card("Halberdier").
legal("Halberdier").
printed_size("Halberdier",3,1).
mana_value("Halberdier",4).
cost_symbol("Halberdier",1,r).
identity("Halberdier",r).
printed("Halberdier",type(creature)).
printed("Halberdier",subtype(creature,"Human")).
printed("Halberdier",subtype(creature,"Barbarian")).
printed("Halberdier",color(r)).
printed("Halberdier",keyword("first strike")).

card("Halcyon Glaze").
legal("Halcyon Glaze").
mana_value("Halcyon Glaze",3).
cost_symbol("Halcyon Glaze",1,u).
cost_symbol("Halcyon Glaze",2,u).
identity("Halcyon Glaze",u).
printed("Halcyon Glaze",type(enchantment)).
printed("Halcyon Glaze",color(u)).
printed("Halcyon Glaze",ability(("Halcyon Glaze",1))).
ability(("Halcyon Glaze",1),triggered).
lasting(("Halcyon Glaze",1)).
on_source(("Halcyon Glaze",1)).
continuous(("Halcyon Glaze",1),1,filter(target,anything),always).
change(("Halcyon Glaze",1),1,add(subtype(creature,"Illusion"))).
change(("Halcyon Glaze",1),1,add(type(creature))).
change(("Halcyon Glaze",1),1,set_size(4,4)).
change(("Halcyon Glaze",1),1,add(keyword("flying"))).
triggers(("Halcyon Glaze",1),cast(you,filter(self,type(creature)))).
instruction(("Halcyon Glaze",1),1,self,begin(turn)).
instruction(("Halcyon Glaze",1),1,self,otherwise(brief(traits))).
instruction(("Halcyon Glaze",1),1,all,otherwise(brief(traits))).
instruction(("Halcyon Glaze",1),1,self,otherwise(brief(size))).
instruction(("Halcyon Glaze",1),1,all,otherwise(brief(size))).
instruction(("Halcyon Glaze",1),1,self,otherwise(presence)).
instruction(("Halcyon Glaze",1),1,all,otherwise(presence)).
instruction(("Halcyon Glaze",1),1,self,otherwise(counters)).
instruction(("Halcyon Glaze",1),1,all,otherwise(counters)).

card("Haldan, Avid Arcanist").
legal("Haldan, Avid Arcanist").
printed_size("Haldan, Avid Arcanist",1,4).
mana_value("Haldan, Avid Arcanist",3).
cost_symbol("Haldan, Avid Arcanist",1,u).
identity("Haldan, Avid Arcanist",u).
printed("Haldan, Avid Arcanist",supertype(legendary)).
printed("Haldan, Avid Arcanist",type(creature)).
printed("Haldan, Avid Arcanist",subtype(creature,"Human")).
printed("Haldan, Avid Arcanist",subtype(creature,"Wizard")).
printed("Haldan, Avid Arcanist",color(u)).
printed("Haldan, Avid Arcanist",keyword("partner")).
printed("Haldan, Avid Arcanist",ability(("Haldan, Avid Arcanist",1))).
ability(("Haldan, Avid Arcanist",1),static).

card("Haldir, Lórien Lieutenant").
legal("Haldir, Lórien Lieutenant").
printed_size("Haldir, Lórien Lieutenant",0,0).
mana_value("Haldir, Lórien Lieutenant",1).
cost_symbol("Haldir, Lórien Lieutenant",1,g).
identity("Haldir, Lórien Lieutenant",g).
printed("Haldir, Lórien Lieutenant",supertype(legendary)).
printed("Haldir, Lórien Lieutenant",type(creature)).
printed("Haldir, Lórien Lieutenant",subtype(creature,"Elf")).
printed("Haldir, Lórien Lieutenant",subtype(creature,"Soldier")).
printed("Haldir, Lórien Lieutenant",color(g)).
printed("Haldir, Lórien Lieutenant",keyword("vigilance")).
printed("Haldir, Lórien Lieutenant",ability(("Haldir, Lórien Lieutenant",1))).
ability(("Haldir, Lórien Lieutenant",1),static).
on_entering(("Haldir, Lórien Lieutenant",1)).
instruction(("Haldir, Lórien Lieutenant",1),1,self,put("+1/+1",x)).
printed("Haldir, Lórien Lieutenant",ability(("Haldir, Lórien Lieutenant",2))).
ability(("Haldir, Lórien Lieutenant",2),activated).
lasting(("Haldir, Lórien Lieutenant",2)).
unmodelled(("Haldir, Lórien Lieutenant",2),keyword("vigilance"),filter(except(battlefield(you),self),subtype(creature,"Elf"))).
unmodelled(("Haldir, Lórien Lieutenant",2),size,filter(except(battlefield(you),self),subtype(creature,"Elf"))).
instruction(("Haldir, Lórien Lieutenant",2),1,all,might(brief(size))).
instruction(("Haldir, Lórien Lieutenant",2),1,all,might(brief(traits))).
x_symbols("Haldir, Lórien Lieutenant",1).
frail("Haldir, Lórien Lieutenant").

card("Half-Elf Monk").
legal("Half-Elf Monk").
printed_size("Half-Elf Monk",1,4).
mana_value("Half-Elf Monk",4).
cost_symbol("Half-Elf Monk",1,w).
identity("Half-Elf Monk",w).
printed("Half-Elf Monk",type(creature)).
printed("Half-Elf Monk",subtype(creature,"Human")).
printed("Half-Elf Monk",subtype(creature,"Elf")).
printed("Half-Elf Monk",subtype(creature,"Monk")).
printed("Half-Elf Monk",color(w)).
printed("Half-Elf Monk",keyword("vigilance")).
printed("Half-Elf Monk",ability(("Half-Elf Monk",1))).
ability(("Half-Elf Monk",1),activated).
tap_cost(("Half-Elf Monk",1)).
targeted(("Half-Elf Monk",1)).
target(("Half-Elf Monk",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Half-Elf Monk",1),1,slot(1),tap).

card("Half-Kitten, Half-").
printed_size("Half-Kitten, Half-",1,2).
identity("Half-Kitten, Half-",w).
printed("Half-Kitten, Half-",type(creature)).
printed("Half-Kitten, Half-",subtype(creature,"Cat")).
printed("Half-Kitten, Half-",color(w)).
printed("Half-Kitten, Half-",keyword("augment")).
printed("Half-Kitten, Half-",ability(("Half-Kitten, Half-",1))).
ability(("Half-Kitten, Half-",1),triggered).
may_trigger(("Half-Kitten, Half-",1),damage).
frail("Half-Kitten, Half-").

card("Half-Orc, Half-").
printed_size("Half-Orc, Half-",3,1).
identity("Half-Orc, Half-",r).
printed("Half-Orc, Half-",type(creature)).
printed("Half-Orc, Half-",subtype(creature,"Orc")).
printed("Half-Orc, Half-",subtype(creature,"Warrior")).
printed("Half-Orc, Half-",color(r)).
printed("Half-Orc, Half-",keyword("trample")).
printed("Half-Orc, Half-",keyword("augment")).
printed("Half-Orc, Half-",ability(("Half-Orc, Half-",1))).
ability(("Half-Orc, Half-",1),triggered).
may_trigger(("Half-Orc, Half-",1),turn_ends(everyone)).
instruction(("Half-Orc, Half-",1),1,future,might(anything)).
frail("Half-Orc, Half-").

card("Half-Shark, Half-").
printed_size("Half-Shark, Half-",3,3).
identity("Half-Shark, Half-",u).
printed("Half-Shark, Half-",type(creature)).
printed("Half-Shark, Half-",subtype(creature,"Shark")).
printed("Half-Shark, Half-",color(u)).
printed("Half-Shark, Half-",keyword("augment")).
printed("Half-Shark, Half-",ability(("Half-Shark, Half-",1))).
ability(("Half-Shark, Half-",1),triggered).
may_trigger(("Half-Shark, Half-",1),turn_begins(you)).
frail("Half-Shark, Half-").

card("Half-Squirrel, Half-").
printed_size("Half-Squirrel, Half-",-1,0).
identity("Half-Squirrel, Half-",g).
printed("Half-Squirrel, Half-",type(creature)).
printed("Half-Squirrel, Half-",subtype(creature,"Squirrel")).
printed("Half-Squirrel, Half-",color(g)).
printed("Half-Squirrel, Half-",keyword("augment")).
printed("Half-Squirrel, Half-",ability(("Half-Squirrel, Half-",1))).
ability(("Half-Squirrel, Half-",1),triggered).
may_trigger(("Half-Squirrel, Half-",1),enters(filter(except(battlefield(everyone),token),type(creature)))).
frail("Half-Squirrel, Half-").

card("Half the Battle").
mana_value("Half the Battle",3).
cost_symbol("Half the Battle",1,r).
identity("Half the Battle",u).
identity("Half the Battle",r).
printed("Half the Battle",type(sorcery)).
printed("Half the Battle",color(r)).
printed("Half the Battle",ability(("Half the Battle",1))).
ability(("Half the Battle",1),spell).
instruction(("Half the Battle",1),1,game,might(cards)).
face_of("Half the Battle","Knowing // Half the Battle",2).

card("Halfdane").
legal("Halfdane").
printed_size("Halfdane",3,3).
mana_value("Halfdane",4).
cost_symbol("Halfdane",1,w).
cost_symbol("Halfdane",2,u).
cost_symbol("Halfdane",3,b).
identity("Halfdane",w).
identity("Halfdane",u).
identity("Halfdane",b).
printed("Halfdane",supertype(legendary)).
printed("Halfdane",type(creature)).
printed("Halfdane",subtype(creature,"Shapeshifter")).
printed("Halfdane",color(w)).
printed("Halfdane",color(u)).
printed("Halfdane",color(b)).
printed("Halfdane",ability(("Halfdane",1))).
ability(("Halfdane",1),triggered).
targeted(("Halfdane",1)).
lasting(("Halfdane",1)).
unmodelled(("Halfdane",1),size,filter(target,anything)).
may_trigger(("Halfdane",1),turn_begins(you)).
target(("Halfdane",1),1,1,1,permanent(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Halfdane",1),1,slot(1),might(size)).
instruction(("Halfdane",1),1,self,might(size)).
instruction(("Halfdane",1),1,slot(1),might(presence)).
instruction(("Halfdane",1),1,self,might(presence)).

card("Halfling").
token_card("Halfling").
printed_size("Halfling",1,1).
printed("Halfling",type(creature)).
printed("Halfling",subtype(creature,"Halfling")).
printed("Halfling",color(w)).

card("Halimar Depths").
legal("Halimar Depths").
identity("Halimar Depths",u).
printed("Halimar Depths",type(land)).
printed("Halimar Depths",ability(("Halimar Depths",1))).
ability(("Halimar Depths",1),static).
on_entering(("Halimar Depths",1)).
instruction(("Halimar Depths",1),1,self,tap).
printed("Halimar Depths",ability(("Halimar Depths",2))).
ability(("Halimar Depths",2),triggered).
triggers(("Halimar Depths",2),enters(filter(self,anything))).
printed("Halimar Depths",ability(("Halimar Depths",3))).
ability(("Halimar Depths",3),activated).
tap_cost(("Halimar Depths",3)).
adds(("Halimar Depths",3),mana(u,1)).
instruction(("Halimar Depths",3),1,game,might(mana)).

card("Halimar Excavator").
legal("Halimar Excavator").
printed_size("Halimar Excavator",1,3).
mana_value("Halimar Excavator",2).
cost_symbol("Halimar Excavator",1,u).
identity("Halimar Excavator",u).
printed("Halimar Excavator",type(creature)).
printed("Halimar Excavator",subtype(creature,"Human")).
printed("Halimar Excavator",subtype(creature,"Wizard")).
printed("Halimar Excavator",subtype(creature,"Ally")).
printed("Halimar Excavator",color(u)).
printed("Halimar Excavator",ability(("Halimar Excavator",1))).
ability(("Halimar Excavator",1),triggered).
targeted(("Halimar Excavator",1)).
triggers(("Halimar Excavator",1),enters(filter(self,anything))).
triggers(("Halimar Excavator",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
target(("Halimar Excavator",1),1,1,1,player(everyone)).
instruction(("Halimar Excavator",1),1,game,might(cards)).

card("Halimar Tidecaller").
legal("Halimar Tidecaller").
printed_size("Halimar Tidecaller",2,3).
mana_value("Halimar Tidecaller",3).
cost_symbol("Halimar Tidecaller",1,u).
identity("Halimar Tidecaller",u).
printed("Halimar Tidecaller",type(creature)).
printed("Halimar Tidecaller",subtype(creature,"Human")).
printed("Halimar Tidecaller",subtype(creature,"Wizard")).
printed("Halimar Tidecaller",subtype(creature,"Ally")).
printed("Halimar Tidecaller",color(u)).
printed("Halimar Tidecaller",ability(("Halimar Tidecaller",1))).
ability(("Halimar Tidecaller",1),triggered).
targeted(("Halimar Tidecaller",1)).
triggers(("Halimar Tidecaller",1),enters(filter(self,anything))).
target(("Halimar Tidecaller",1),1,1,1,card(filter(graveyard(you),keyword("awaken")))).
instruction(("Halimar Tidecaller",1),1,slot(1),might(presence)).
instruction(("Halimar Tidecaller",1),1,game,might(cards)).
printed("Halimar Tidecaller",ability(("Halimar Tidecaller",2))).
ability(("Halimar Tidecaller",2),static).
continuous(("Halimar Tidecaller",2),1,filter(battlefield(you),both(type(land),type(creature))),always).
change(("Halimar Tidecaller",2),1,add(keyword("flying"))).

card("Halimar Wavewatch").
legal("Halimar Wavewatch").
printed_size("Halimar Wavewatch",0,3).
mana_value("Halimar Wavewatch",2).
cost_symbol("Halimar Wavewatch",1,u).
identity("Halimar Wavewatch",u).
printed("Halimar Wavewatch",type(creature)).
printed("Halimar Wavewatch",subtype(creature,"Merfolk")).
printed("Halimar Wavewatch",subtype(creature,"Soldier")).
printed("Halimar Wavewatch",color(u)).
printed("Halimar Wavewatch",keyword("level up")).
printed("Halimar Wavewatch",ability(("Halimar Wavewatch",1))).
ability(("Halimar Wavewatch",1),activated).
instruction(("Halimar Wavewatch",1),1,self,put("level",1)).
printed("Halimar Wavewatch",ability(("Halimar Wavewatch",2))).
ability(("Halimar Wavewatch",2),static).
continuous(("Halimar Wavewatch",2),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),1),non(at_least(total(counters("level"),filter(self,anything)),5)))).
change(("Halimar Wavewatch",2),1,set_size(0,6)).
governs(("Halimar Wavewatch",2),unread(shrinking),filter(self,anything),always).
printed("Halimar Wavewatch",ability(("Halimar Wavewatch",3))).
ability(("Halimar Wavewatch",3),static).
continuous(("Halimar Wavewatch",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),5)).
change(("Halimar Wavewatch",3),1,set_size(6,6)).
governs(("Halimar Wavewatch",3),unread(shrinking),filter(self,anything),always).
printed("Halimar Wavewatch",ability(("Halimar Wavewatch",4))).
ability(("Halimar Wavewatch",4),static).
continuous(("Halimar Wavewatch",4),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),5)).
change(("Halimar Wavewatch",4),1,add(keyword("islandwalk"))).

card("Haliya, Ascendant Cadet").
legal("Haliya, Ascendant Cadet").
printed_size("Haliya, Ascendant Cadet",3,3).
mana_value("Haliya, Ascendant Cadet",5).
cost_symbol("Haliya, Ascendant Cadet",1,g).
cost_symbol("Haliya, Ascendant Cadet",2,w).
cost_symbol("Haliya, Ascendant Cadet",3,w).
identity("Haliya, Ascendant Cadet",w).
identity("Haliya, Ascendant Cadet",g).
printed("Haliya, Ascendant Cadet",supertype(legendary)).
printed("Haliya, Ascendant Cadet",type(creature)).
printed("Haliya, Ascendant Cadet",subtype(creature,"Human")).
printed("Haliya, Ascendant Cadet",subtype(creature,"Soldier")).
printed("Haliya, Ascendant Cadet",color(w)).
printed("Haliya, Ascendant Cadet",color(g)).
printed("Haliya, Ascendant Cadet",ability(("Haliya, Ascendant Cadet",1))).
ability(("Haliya, Ascendant Cadet",1),triggered).
targeted(("Haliya, Ascendant Cadet",1)).
triggers(("Haliya, Ascendant Cadet",1),enters(filter(self,anything))).
target(("Haliya, Ascendant Cadet",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Haliya, Ascendant Cadet",1),1,slot(1),put("+1/+1",1)).
printed("Haliya, Ascendant Cadet",ability(("Haliya, Ascendant Cadet",2))).
ability(("Haliya, Ascendant Cadet",2),triggered).
may_trigger(("Haliya, Ascendant Cadet",2),counters).
instruction(("Haliya, Ascendant Cadet",2),1,game,draw).

card("Haliya, Guided by Light").
legal("Haliya, Guided by Light").
printed_size("Haliya, Guided by Light",3,3).
mana_value("Haliya, Guided by Light",3).
cost_symbol("Haliya, Guided by Light",1,w).
identity("Haliya, Guided by Light",w).
printed("Haliya, Guided by Light",supertype(legendary)).
printed("Haliya, Guided by Light",type(creature)).
printed("Haliya, Guided by Light",subtype(creature,"Human")).
printed("Haliya, Guided by Light",subtype(creature,"Soldier")).
printed("Haliya, Guided by Light",color(w)).
printed("Haliya, Guided by Light",keyword("warp")).
printed("Haliya, Guided by Light",ability(("Haliya, Guided by Light",1))).
ability(("Haliya, Guided by Light",1),triggered).
triggers(("Haliya, Guided by Light",1),enters(filter(self,anything))).
triggers(("Haliya, Guided by Light",1),enters(filter(except(battlefield(you),self),either(type(creature),type(artifact))))).
instruction(("Haliya, Guided by Light",1),1,players(you),gain_life(1)).
printed("Haliya, Guided by Light",ability(("Haliya, Guided by Light",2))).
ability(("Haliya, Guided by Light",2),triggered).
may_trigger(("Haliya, Guided by Light",2),turn_ends(you)).
instruction(("Haliya, Guided by Light",2),1,game,might(life)).
instruction(("Haliya, Guided by Light",2),1,game,might(cards)).

card("Hall").
legal("Hall").
identity("Hall",w).
identity("Hall",r).
printed("Hall",type(land)).
printed("Hall",ability(("Hall",1))).
ability(("Hall",1),static).
on_entering(("Hall",1)).
instruction(("Hall",1),1,self,tap).
printed("Hall",ability(("Hall",2))).
ability(("Hall",2),activated).
tap_cost(("Hall",2)).
adds(("Hall",2),mana(or(r,w),1)).
instruction(("Hall",2),1,game,might(mana)).
printed("Hall",ability(("Hall",3))).
ability(("Hall",3),activated).
tap_cost(("Hall",3)).
instruction(("Hall",3),1,game,might(newcomers)).

card("Hall Monitor").
legal("Hall Monitor").
printed_size("Hall Monitor",1,1).
mana_value("Hall Monitor",1).
cost_symbol("Hall Monitor",1,r).
identity("Hall Monitor",r).
printed("Hall Monitor",type(creature)).
printed("Hall Monitor",subtype(creature,"Lizard")).
printed("Hall Monitor",subtype(creature,"Shaman")).
printed("Hall Monitor",color(r)).
printed("Hall Monitor",keyword("haste")).
printed("Hall Monitor",ability(("Hall Monitor",1))).
ability(("Hall Monitor",1),activated).
tap_cost(("Hall Monitor",1)).
targeted(("Hall Monitor",1)).
target(("Hall Monitor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Hall of Gemstone").
legal("Hall of Gemstone").
mana_value("Hall of Gemstone",3).
cost_symbol("Hall of Gemstone",1,g).
cost_symbol("Hall of Gemstone",2,g).
identity("Hall of Gemstone",g).
printed("Hall of Gemstone",supertype(world)).
printed("Hall of Gemstone",type(enchantment)).
printed("Hall of Gemstone",color(g)).
printed("Hall of Gemstone",ability(("Hall of Gemstone",1))).
ability(("Hall of Gemstone",1),triggered).
lasting(("Hall of Gemstone",1)).
choice("Hall of Gemstone",color,colors).
every_turn(("Hall of Gemstone",1)).
replaces(("Hall of Gemstone",1),filter(battlefield(everyone),type(land)),always,tapped,colors_become(chosen(color))).
may_trigger(("Hall of Gemstone",1),turn_begins(everyone)).
instruction(("Hall of Gemstone",1),1,future,might(mana_rules)).

card("Hall of Heliod's Generosity").
legal("Hall of Heliod's Generosity").
identity("Hall of Heliod's Generosity",w).
printed("Hall of Heliod's Generosity",supertype(legendary)).
printed("Hall of Heliod's Generosity",type(land)).
printed("Hall of Heliod's Generosity",ability(("Hall of Heliod's Generosity",1))).
ability(("Hall of Heliod's Generosity",1),activated).
tap_cost(("Hall of Heliod's Generosity",1)).
adds(("Hall of Heliod's Generosity",1),mana(c,1)).
instruction(("Hall of Heliod's Generosity",1),1,game,might(mana)).
printed("Hall of Heliod's Generosity",ability(("Hall of Heliod's Generosity",2))).
ability(("Hall of Heliod's Generosity",2),activated).
tap_cost(("Hall of Heliod's Generosity",2)).
targeted(("Hall of Heliod's Generosity",2)).
target(("Hall of Heliod's Generosity",2),1,1,1,card(filter(graveyard(you),type(enchantment)))).
instruction(("Hall of Heliod's Generosity",2),1,slot(1),might(presence)).
instruction(("Hall of Heliod's Generosity",2),1,game,might(cards)).

card("Hall of Mirrors").
printed("Hall of Mirrors",type(artifact)).
printed("Hall of Mirrors",subtype(artifact,"Attraction")).
printed("Hall of Mirrors",ability(("Hall of Mirrors",1))).
ability(("Hall of Mirrors",1),static).
ability(("Hall of Mirrors",2),static).
lasting(("Hall of Mirrors",2)).
unmodelled(("Hall of Mirrors",2),types,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Hall of Mirrors",2),colors,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Hall of Mirrors",2),abilities,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Hall of Mirrors",2),size,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Hall of Mirrors",2),name,filter(except(battlefield(you),self),type(creature))).

card("Hall of Oracles").
legal("Hall of Oracles").
printed("Hall of Oracles",type(land)).
printed("Hall of Oracles",ability(("Hall of Oracles",1))).
ability(("Hall of Oracles",1),activated).
tap_cost(("Hall of Oracles",1)).
adds(("Hall of Oracles",1),mana(c,1)).
instruction(("Hall of Oracles",1),1,game,might(mana)).
printed("Hall of Oracles",ability(("Hall of Oracles",2))).
ability(("Hall of Oracles",2),activated).
tap_cost(("Hall of Oracles",2)).
adds(("Hall of Oracles",2),mana(any_color,1)).
instruction(("Hall of Oracles",2),1,game,might(mana)).
printed("Hall of Oracles",ability(("Hall of Oracles",3))).
ability(("Hall of Oracles",3),activated).
tap_cost(("Hall of Oracles",3)).
targeted(("Hall of Oracles",3)).
restriction(("Hall of Oracles",3),only_if(unknown)).
target(("Hall of Oracles",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hall of Oracles",3),1,slot(1),put("+1/+1",1)).

card("Hall of Storm Giants").
legal("Hall of Storm Giants").
identity("Hall of Storm Giants",u).
printed("Hall of Storm Giants",type(land)).
printed("Hall of Storm Giants",ability(("Hall of Storm Giants",1))).
ability(("Hall of Storm Giants",1),static).
on_entering(("Hall of Storm Giants",1)).
instruction(("Hall of Storm Giants",1),1,self,tap).
guard(("Hall of Storm Giants",1),1,only_if(at_least(count(filter(except(except(battlefield(you),self),self),type(land))),2))).
printed("Hall of Storm Giants",ability(("Hall of Storm Giants",2))).
ability(("Hall of Storm Giants",2),activated).
tap_cost(("Hall of Storm Giants",2)).
adds(("Hall of Storm Giants",2),mana(u,1)).
instruction(("Hall of Storm Giants",2),1,game,might(mana)).
printed("Hall of Storm Giants",ability(("Hall of Storm Giants",3))).
ability(("Hall of Storm Giants",3),activated).
lasting(("Hall of Storm Giants",3)).
on_source(("Hall of Storm Giants",3)).
continuous(("Hall of Storm Giants",3),1,filter(target,anything),always).
change(("Hall of Storm Giants",3),1,clear(colors)).
change(("Hall of Storm Giants",3),1,add(color(u))).
change(("Hall of Storm Giants",3),1,add(subtype(creature,"Giant"))).
change(("Hall of Storm Giants",3),1,add(type(creature))).
change(("Hall of Storm Giants",3),1,set_size(7,7)).
change(("Hall of Storm Giants",3),1,add(keyword("ward"))).
instruction(("Hall of Storm Giants",3),1,self,begin(turn)).
instruction(("Hall of Storm Giants",3),1,self,otherwise(brief(traits))).
instruction(("Hall of Storm Giants",3),1,self,otherwise(brief(size))).
instruction(("Hall of Storm Giants",3),1,self,otherwise(presence)).
instruction(("Hall of Storm Giants",3),1,self,otherwise(counters)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Hall of Tagsin").
legal("Hall of Tagsin").
printed("Hall of Tagsin",type(land)).
printed("Hall of Tagsin",ability(("Hall of Tagsin",1))).
ability(("Hall of Tagsin",1),activated).
tap_cost(("Hall of Tagsin",1)).
adds(("Hall of Tagsin",1),mana(c,1)).
instruction(("Hall of Tagsin",1),1,game,might(mana)).
printed("Hall of Tagsin",ability(("Hall of Tagsin",2))).
ability(("Hall of Tagsin",2),activated).
tap_cost(("Hall of Tagsin",2)).
adds(("Hall of Tagsin",2),mana(any_color,1)).
instruction(("Hall of Tagsin",2),1,game,might(mana)).
printed("Hall of Tagsin",ability(("Hall of Tagsin",3))).
ability(("Hall of Tagsin",3),activated).
tap_cost(("Hall of Tagsin",3)).
instruction(("Hall of Tagsin",3),1,game,might(newcomers)).

card("Hall of the Bandit Lord").
legal("Hall of the Bandit Lord").
printed("Hall of the Bandit Lord",supertype(legendary)).
printed("Hall of the Bandit Lord",type(land)).
printed("Hall of the Bandit Lord",ability(("Hall of the Bandit Lord",1))).
ability(("Hall of the Bandit Lord",1),static).
on_entering(("Hall of the Bandit Lord",1)).
instruction(("Hall of the Bandit Lord",1),1,self,tap).
printed("Hall of the Bandit Lord",ability(("Hall of the Bandit Lord",2))).
ability(("Hall of the Bandit Lord",2),activated).
tap_cost(("Hall of the Bandit Lord",2)).
adds(("Hall of the Bandit Lord",2),mana(c,1)).
lasting(("Hall of the Bandit Lord",2)).
continuous(("Hall of the Bandit Lord",2),1,filter(target,anything),always).
change(("Hall of the Bandit Lord",2),1,add(keyword("haste"))).
cost(("Hall of the Bandit Lord",2),pay("life",3)).
instruction(("Hall of the Bandit Lord",2),1,game,might(mana)).
instruction(("Hall of the Bandit Lord",2),1,self,might(traits)).

card("Hall of Triumph").
legal("Hall of Triumph").
mana_value("Hall of Triumph",3).
printed("Hall of Triumph",supertype(legendary)).
printed("Hall of Triumph",type(artifact)).
choice("Hall of Triumph",color,colors).
printed("Hall of Triumph",ability(("Hall of Triumph",1))).
ability(("Hall of Triumph",1),static).
printed("Hall of Triumph",ability(("Hall of Triumph",2))).
ability(("Hall of Triumph",2),static).
continuous(("Hall of Triumph",2),1,of_chosen(color,colors,battlefield(you),type(creature)),always).
change(("Hall of Triumph",2),1,boost(1,1)).

card("Hallar, the Firefletcher").
legal("Hallar, the Firefletcher").
printed_size("Hallar, the Firefletcher",3,3).
mana_value("Hallar, the Firefletcher",3).
cost_symbol("Hallar, the Firefletcher",1,r).
cost_symbol("Hallar, the Firefletcher",2,g).
identity("Hallar, the Firefletcher",r).
identity("Hallar, the Firefletcher",g).
printed("Hallar, the Firefletcher",supertype(legendary)).
printed("Hallar, the Firefletcher",type(creature)).
printed("Hallar, the Firefletcher",subtype(creature,"Elf")).
printed("Hallar, the Firefletcher",subtype(creature,"Archer")).
printed("Hallar, the Firefletcher",color(r)).
printed("Hallar, the Firefletcher",color(g)).
printed("Hallar, the Firefletcher",keyword("trample")).
printed("Hallar, the Firefletcher",ability(("Hallar, the Firefletcher",1))).
ability(("Hallar, the Firefletcher",1),triggered).
triggers(("Hallar, the Firefletcher",1),cast(you,filter(self,anything))).
triggers_if(("Hallar, the Firefletcher",1),unknown).
instruction(("Hallar, the Firefletcher",1),1,self,might(counters)).
instruction(("Hallar, the Firefletcher",1),1,all,might(counters)).
instruction(("Hallar, the Firefletcher",1),1,self,might(damage)).
instruction(("Hallar, the Firefletcher",1),1,all,might(damage)).
instruction(("Hallar, the Firefletcher",1),1,game,might(life)).

card("Hallow").
legal("Hallow").
mana_value("Hallow",1).
cost_symbol("Hallow",1,w).
identity("Hallow",w).
printed("Hallow",type(instant)).
printed("Hallow",color(w)).
printed("Hallow",ability(("Hallow",1))).
ability(("Hallow",1),spell).
targeted(("Hallow",1)).
target(("Hallow",1),1,1,1,unknown).
instruction(("Hallow",1),1,future,might(brief(shield))).
instruction(("Hallow",1),1,game,might(life)).

card("Hallowed Burial").
legal("Hallowed Burial").
mana_value("Hallowed Burial",5).
cost_symbol("Hallowed Burial",1,w).
cost_symbol("Hallowed Burial",2,w).
identity("Hallowed Burial",w).
printed("Hallowed Burial",type(sorcery)).
printed("Hallowed Burial",color(w)).
printed("Hallowed Burial",ability(("Hallowed Burial",1))).
ability(("Hallowed Burial",1),spell).
instruction(("Hallowed Burial",1),1,all,might(presence)).
instruction(("Hallowed Burial",1),1,game,might(cards)).

card("Hallowed Fountain").
legal("Hallowed Fountain").
identity("Hallowed Fountain",w).
identity("Hallowed Fountain",u).
printed("Hallowed Fountain",type(land)).
printed("Hallowed Fountain",subtype(land,"Plains")).
printed("Hallowed Fountain",subtype(land,"Island")).
printed("Hallowed Fountain",ability(("Hallowed Fountain",1))).
ability(("Hallowed Fountain",1),static).
on_entering(("Hallowed Fountain",1)).
instruction(("Hallowed Fountain",1),1,game,might(life)).
instruction(("Hallowed Fountain",1),2,self,tap).
guard(("Hallowed Fountain",1),2,only_if(unknown)).

card("Hallowed Ground").
legal("Hallowed Ground").
mana_value("Hallowed Ground",2).
cost_symbol("Hallowed Ground",1,w).
identity("Hallowed Ground",w).
printed("Hallowed Ground",type(enchantment)).
printed("Hallowed Ground",color(w)).
printed("Hallowed Ground",ability(("Hallowed Ground",1))).
ability(("Hallowed Ground",1),activated).
targeted(("Hallowed Ground",1)).
target(("Hallowed Ground",1),1,1,1,permanent(filter(battlefield(you),both(non(supertype(snow)),type(land))))).
instruction(("Hallowed Ground",1),1,slot(1),move(bounce)).

card("Hallowed Haunting").
legal("Hallowed Haunting").
mana_value("Hallowed Haunting",4).
cost_symbol("Hallowed Haunting",1,w).
cost_symbol("Hallowed Haunting",2,w).
identity("Hallowed Haunting",w).
printed("Hallowed Haunting",type(enchantment)).
printed("Hallowed Haunting",color(w)).
printed("Hallowed Haunting",ability(("Hallowed Haunting",1))).
ability(("Hallowed Haunting",1),static).
continuous(("Hallowed Haunting",1),1,filter(battlefield(you),type(creature)),at_least(count(filter(battlefield(you),type(enchantment))),7)).
change(("Hallowed Haunting",1),1,add(keyword("flying"))).
change(("Hallowed Haunting",1),1,add(keyword("vigilance"))).
printed("Hallowed Haunting",ability(("Hallowed Haunting",2))).
ability(("Hallowed Haunting",2),triggered).
triggers(("Hallowed Haunting",2),cast(you,filter(self,type(enchantment)))).
instruction(("Hallowed Haunting",2),1,game,might(newcomers)).

card("Hallowed Healer").
legal("Hallowed Healer").
printed_size("Hallowed Healer",1,1).
mana_value("Hallowed Healer",3).
cost_symbol("Hallowed Healer",1,w).
identity("Hallowed Healer",w).
printed("Hallowed Healer",type(creature)).
printed("Hallowed Healer",subtype(creature,"Human")).
printed("Hallowed Healer",subtype(creature,"Cleric")).
printed("Hallowed Healer",color(w)).
printed("Hallowed Healer",ability(("Hallowed Healer",1))).
ability(("Hallowed Healer",1),activated).
tap_cost(("Hallowed Healer",1)).
targeted(("Hallowed Healer",1)).
target(("Hallowed Healer",1),1,1,1,any).
instruction(("Hallowed Healer",1),1,future,might(shield)).
printed("Hallowed Healer",ability(("Hallowed Healer",2))).
ability(("Hallowed Healer",2),activated).
tap_cost(("Hallowed Healer",2)).
targeted(("Hallowed Healer",2)).
restriction(("Hallowed Healer",2),only_if(at_least(count(filter(graveyard(you),anything)),7))).
target(("Hallowed Healer",2),1,1,1,any).
instruction(("Hallowed Healer",2),1,future,might(shield)).

card("Hallowed Moonlight").
legal("Hallowed Moonlight").
mana_value("Hallowed Moonlight",2).
cost_symbol("Hallowed Moonlight",1,w).
identity("Hallowed Moonlight",w).
printed("Hallowed Moonlight",type(instant)).
printed("Hallowed Moonlight",color(w)).
printed("Hallowed Moonlight",ability(("Hallowed Moonlight",1))).
ability(("Hallowed Moonlight",1),spell).
instruction(("Hallowed Moonlight",1),1,future,might(presence)).
instruction(("Hallowed Moonlight",1),1,game,might(cards)).

card("Hallowed Priest").
printed_size("Hallowed Priest",1,1).
mana_value("Hallowed Priest",2).
cost_symbol("Hallowed Priest",1,w).
identity("Hallowed Priest",w).
printed("Hallowed Priest",type(creature)).
printed("Hallowed Priest",subtype(creature,"Human")).
printed("Hallowed Priest",subtype(creature,"Cleric")).
printed("Hallowed Priest",color(w)).
printed("Hallowed Priest",ability(("Hallowed Priest",1))).
ability(("Hallowed Priest",1),triggered).
may_trigger(("Hallowed Priest",1),life).
instruction(("Hallowed Priest",1),1,self,put("+1/+1",1)).

card("Hallowed Respite").
legal("Hallowed Respite").
mana_value("Hallowed Respite",2).
cost_symbol("Hallowed Respite",1,w).
cost_symbol("Hallowed Respite",2,u).
identity("Hallowed Respite",w).
identity("Hallowed Respite",u).
printed("Hallowed Respite",type(sorcery)).
printed("Hallowed Respite",color(w)).
printed("Hallowed Respite",color(u)).
printed("Hallowed Respite",keyword("flashback")).
printed("Hallowed Respite",ability(("Hallowed Respite",1))).
ability(("Hallowed Respite",1),spell).
targeted(("Hallowed Respite",1)).
target(("Hallowed Respite",1),1,1,1,permanent(filter(battlefield(everyone),both(non(supertype(legendary)),type(creature))))).
instruction(("Hallowed Respite",1),1,future,might(anything)).

card("Hallowed Spiritkeeper").
legal("Hallowed Spiritkeeper").
printed_size("Hallowed Spiritkeeper",3,2).
mana_value("Hallowed Spiritkeeper",3).
cost_symbol("Hallowed Spiritkeeper",1,w).
cost_symbol("Hallowed Spiritkeeper",2,w).
identity("Hallowed Spiritkeeper",w).
printed("Hallowed Spiritkeeper",type(creature)).
printed("Hallowed Spiritkeeper",subtype(creature,"Avatar")).
printed("Hallowed Spiritkeeper",color(w)).
printed("Hallowed Spiritkeeper",keyword("vigilance")).
printed("Hallowed Spiritkeeper",ability(("Hallowed Spiritkeeper",1))).
ability(("Hallowed Spiritkeeper",1),triggered).
triggers(("Hallowed Spiritkeeper",1),dies(filter(self,anything))).
instruction(("Hallowed Spiritkeeper",1),1,game,might(newcomers)).

card("Halls of Mist").
legal("Halls of Mist").
printed("Halls of Mist",type(land)).
printed("Halls of Mist",keyword("cumulative upkeep")).
printed("Halls of Mist",ability(("Halls of Mist",1))).
ability(("Halls of Mist",1),static).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Halo-Charged Skaab").
legal("Halo-Charged Skaab").
printed_size("Halo-Charged Skaab",4,4).
mana_value("Halo-Charged Skaab",5).
cost_symbol("Halo-Charged Skaab",1,u).
identity("Halo-Charged Skaab",u).
printed("Halo-Charged Skaab",type(creature)).
printed("Halo-Charged Skaab",subtype(creature,"Zombie")).
printed("Halo-Charged Skaab",color(u)).
printed("Halo-Charged Skaab",ability(("Halo-Charged Skaab",1))).
ability(("Halo-Charged Skaab",1),triggered).
triggers(("Halo-Charged Skaab",1),enters(filter(self,anything))).
instruction(("Halo-Charged Skaab",1),1,game,might(cards)).

card("Halo Forager").
legal("Halo Forager").
printed_size("Halo Forager",3,1).
mana_value("Halo Forager",3).
cost_symbol("Halo Forager",1,u).
cost_symbol("Halo Forager",2,b).
identity("Halo Forager",u).
identity("Halo Forager",b).
printed("Halo Forager",type(creature)).
printed("Halo Forager",subtype(creature,"Faerie")).
printed("Halo Forager",subtype(creature,"Rogue")).
printed("Halo Forager",color(u)).
printed("Halo Forager",color(b)).
printed("Halo Forager",keyword("flying")).
printed("Halo Forager",ability(("Halo Forager",1))).
ability(("Halo Forager",1),triggered).
triggers(("Halo Forager",1),enters(filter(self,anything))).
instruction(("Halo Forager",1),1,self,might(presence)).
instruction(("Halo Forager",1),1,game,might(cards)).

card("Halo Fountain").
legal("Halo Fountain").
mana_value("Halo Fountain",3).
cost_symbol("Halo Fountain",1,w).
identity("Halo Fountain",w).
printed("Halo Fountain",type(artifact)).
printed("Halo Fountain",color(w)).
printed("Halo Fountain",ability(("Halo Fountain",1))).
ability(("Halo Fountain",1),activated).
tap_cost(("Halo Fountain",1)).
cost(("Halo Fountain",1),give(untap,1,filter(battlefield(you),type(creature)))).
instruction(("Halo Fountain",1),1,game,might(newcomers)).
printed("Halo Fountain",ability(("Halo Fountain",2))).
ability(("Halo Fountain",2),activated).
tap_cost(("Halo Fountain",2)).
cost(("Halo Fountain",2),give(untap,2,filter(battlefield(you),type(creature)))).
instruction(("Halo Fountain",2),1,game,draw).
printed("Halo Fountain",ability(("Halo Fountain",3))).
ability(("Halo Fountain",3),activated).
tap_cost(("Halo Fountain",3)).
cost(("Halo Fountain",3),unknown).
instruction(("Halo Fountain",3),1,game,might(rules)).

card("Halo Hopper").
legal("Halo Hopper").
printed_size("Halo Hopper",3,2).
mana_value("Halo Hopper",3).
printed("Halo Hopper",type(artifact)).
printed("Halo Hopper",type(creature)).
printed("Halo Hopper",subtype(creature,"Frog")).
printed("Halo Hopper",keyword("convoke")).

card("Halo Hunter").
legal("Halo Hunter").
printed_size("Halo Hunter",6,3).
mana_value("Halo Hunter",5).
cost_symbol("Halo Hunter",1,b).
cost_symbol("Halo Hunter",2,b).
cost_symbol("Halo Hunter",3,b).
identity("Halo Hunter",b).
printed("Halo Hunter",type(creature)).
printed("Halo Hunter",subtype(creature,"Demon")).
printed("Halo Hunter",color(b)).
printed("Halo Hunter",keyword("intimidate")).
printed("Halo Hunter",ability(("Halo Hunter",1))).
ability(("Halo Hunter",1),triggered).
targeted(("Halo Hunter",1)).
triggers(("Halo Hunter",1),enters(filter(self,anything))).
target(("Halo Hunter",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Angel")))).
instruction(("Halo Hunter",1),1,slot(1),move(destroy)).

card("Halo Scarab").
legal("Halo Scarab").
printed_size("Halo Scarab",2,1).
mana_value("Halo Scarab",2).
printed("Halo Scarab",type(artifact)).
printed("Halo Scarab",type(creature)).
printed("Halo Scarab",subtype(creature,"Insect")).
printed("Halo Scarab",ability(("Halo Scarab",1))).
ability(("Halo Scarab",1),activated).
cost(("Halo Scarab",1),give(exile,1,filter(self,anything))).
restriction(("Halo Scarab",1),elsewhere).

card("Halsin, Emerald Archdruid").
legal("Halsin, Emerald Archdruid").
printed_size("Halsin, Emerald Archdruid",2,4).
mana_value("Halsin, Emerald Archdruid",4).
cost_symbol("Halsin, Emerald Archdruid",1,g).
identity("Halsin, Emerald Archdruid",g).
printed("Halsin, Emerald Archdruid",supertype(legendary)).
printed("Halsin, Emerald Archdruid",type(creature)).
printed("Halsin, Emerald Archdruid",subtype(creature,"Elf")).
printed("Halsin, Emerald Archdruid",subtype(creature,"Druid")).
printed("Halsin, Emerald Archdruid",color(g)).
printed("Halsin, Emerald Archdruid",keyword("choose a background")).
printed("Halsin, Emerald Archdruid",ability(("Halsin, Emerald Archdruid",1))).
ability(("Halsin, Emerald Archdruid",1),activated).
targeted(("Halsin, Emerald Archdruid",1)).
lasting(("Halsin, Emerald Archdruid",1)).
continuous(("Halsin, Emerald Archdruid",1),1,filter(target,anything),always).
change(("Halsin, Emerald Archdruid",1),1,add(color(g))).
change(("Halsin, Emerald Archdruid",1),1,add(subtype(creature,"Bear"))).
change(("Halsin, Emerald Archdruid",1),1,add(type(creature))).
change(("Halsin, Emerald Archdruid",1),1,set_size(4,4)).
target(("Halsin, Emerald Archdruid",1),1,1,1,permanent(filter(only(battlefield(you),token),anything))).
instruction(("Halsin, Emerald Archdruid",1),1,slot(1),begin(turn)).
instruction(("Halsin, Emerald Archdruid",1),1,slot(1),otherwise(brief(size))).
instruction(("Halsin, Emerald Archdruid",1),1,slot(1),otherwise(presence)).
instruction(("Halsin, Emerald Archdruid",1),1,slot(1),otherwise(brief(traits))).
instruction(("Halsin, Emerald Archdruid",1),1,slot(1),otherwise(counters)).

card("Halt Order").
legal("Halt Order").
mana_value("Halt Order",3).
cost_symbol("Halt Order",1,u).
identity("Halt Order",u).
printed("Halt Order",type(instant)).
printed("Halt Order",color(u)).
printed("Halt Order",ability(("Halt Order",1))).
ability(("Halt Order",1),spell).
targeted(("Halt Order",1)).
target(("Halt Order",1),1,1,1,spell(everyone,filter(self,type(artifact)))).
instruction(("Halt Order",1),1,slot(1),cancel).
instruction(("Halt Order",1),2,game,draw).

card("Halvar, God of Battle").
legal("Halvar, God of Battle").
printed_size("Halvar, God of Battle",4,4).
mana_value("Halvar, God of Battle",4).
cost_symbol("Halvar, God of Battle",1,w).
cost_symbol("Halvar, God of Battle",2,w).
identity("Halvar, God of Battle",w).
printed("Halvar, God of Battle",supertype(legendary)).
printed("Halvar, God of Battle",type(creature)).
printed("Halvar, God of Battle",subtype(creature,"God")).
printed("Halvar, God of Battle",color(w)).
printed("Halvar, God of Battle",ability(("Halvar, God of Battle",1))).
ability(("Halvar, God of Battle",1),static).
unmodelled(("Halvar, God of Battle",1),keyword("double strike"),filter(battlefield(everyone),anything)).
printed("Halvar, God of Battle",ability(("Halvar, God of Battle",2))).
ability(("Halvar, God of Battle",2),triggered).
targeted(("Halvar, God of Battle",2)).
may_trigger(("Halvar, God of Battle",2),turn_ends(everyone)).
target(("Halvar, God of Battle",2),1,1,1,roughly(permanent(filter(battlefield(everyone),either(subtype(enchantment,"Aura"),subtype(artifact,"Equipment")))))).
target(("Halvar, God of Battle",2),2,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Halvar, God of Battle",2),1,all,might(traits)).
instruction(("Halvar, God of Battle",2),1,all,might(size)).
instruction(("Halvar, God of Battle",2),1,all,might(presence)).
face_of("Halvar, God of Battle","Halvar, God of Battle // Sword of the Realms",1).

card("Halving Season").
mana_value("Halving Season",5).
cost_symbol("Halving Season",1,b).
identity("Halving Season",b).
printed("Halving Season",type(enchantment)).
printed("Halving Season",color(b)).
printed("Halving Season",ability(("Halving Season",1))).
ability(("Halving Season",1),static).
printed("Halving Season",ability(("Halving Season",2))).
ability(("Halving Season",2),static).
governs(("Halving Season",2),unread(counters),all,always).

card("Hama Pashar, Ruin Seeker").
legal("Hama Pashar, Ruin Seeker").
printed_size("Hama Pashar, Ruin Seeker",2,3).
mana_value("Hama Pashar, Ruin Seeker",3).
cost_symbol("Hama Pashar, Ruin Seeker",1,w).
cost_symbol("Hama Pashar, Ruin Seeker",2,u).
identity("Hama Pashar, Ruin Seeker",w).
identity("Hama Pashar, Ruin Seeker",u).
printed("Hama Pashar, Ruin Seeker",supertype(legendary)).
printed("Hama Pashar, Ruin Seeker",type(creature)).
printed("Hama Pashar, Ruin Seeker",subtype(creature,"Human")).
printed("Hama Pashar, Ruin Seeker",subtype(creature,"Wizard")).
printed("Hama Pashar, Ruin Seeker",color(w)).
printed("Hama Pashar, Ruin Seeker",color(u)).
printed("Hama Pashar, Ruin Seeker",ability(("Hama Pashar, Ruin Seeker",1))).
ability(("Hama Pashar, Ruin Seeker",1),static).

card("Hama, the Bloodbender").
printed_size("Hama, the Bloodbender",3,3).
mana_value("Hama, the Bloodbender",5).
cost_symbol("Hama, the Bloodbender",1,u).
cost_symbol("Hama, the Bloodbender",1,b).
cost_symbol("Hama, the Bloodbender",2,u).
cost_symbol("Hama, the Bloodbender",2,b).
cost_symbol("Hama, the Bloodbender",3,u).
cost_symbol("Hama, the Bloodbender",3,b).
identity("Hama, the Bloodbender",u).
identity("Hama, the Bloodbender",b).
printed("Hama, the Bloodbender",supertype(legendary)).
printed("Hama, the Bloodbender",type(creature)).
printed("Hama, the Bloodbender",subtype(creature,"Human")).
printed("Hama, the Bloodbender",subtype(creature,"Warlock")).
printed("Hama, the Bloodbender",color(u)).
printed("Hama, the Bloodbender",color(b)).
printed("Hama, the Bloodbender",ability(("Hama, the Bloodbender",1))).
ability(("Hama, the Bloodbender",1),triggered).
targeted(("Hama, the Bloodbender",1)).
triggers(("Hama, the Bloodbender",1),enters(filter(self,anything))).
target(("Hama, the Bloodbender",1),1,1,1,player(opponents)).
instruction(("Hama, the Bloodbender",1),1,game,might(cards)).

card("Hamato Guardian Stance").
mana_value("Hamato Guardian Stance",1).
cost_symbol("Hamato Guardian Stance",1,w).
identity("Hamato Guardian Stance",w).
printed("Hamato Guardian Stance",type(instant)).
printed("Hamato Guardian Stance",color(w)).
printed("Hamato Guardian Stance",ability(("Hamato Guardian Stance",1))).
ability(("Hamato Guardian Stance",1),spell).
targeted(("Hamato Guardian Stance",1)).
lasting(("Hamato Guardian Stance",1)).
continuous(("Hamato Guardian Stance",1),1,filter(target,anything),always).
change(("Hamato Guardian Stance",1),1,boost(1,3)).
change(("Hamato Guardian Stance",1),1,add(keyword("flying"))).
target(("Hamato Guardian Stance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hamato Guardian Stance",1),1,slot(1),boost(1,3)).
instruction(("Hamato Guardian Stance",1),1,slot(1),grant("flying")).

card("Hamato Ninpō").
mana_value("Hamato Ninpō",2).
cost_symbol("Hamato Ninpō",1,w).
identity("Hamato Ninpō",w).
printed("Hamato Ninpō",type(instant)).
printed("Hamato Ninpō",color(w)).
printed("Hamato Ninpō",ability(("Hamato Ninpō",1))).
ability(("Hamato Ninpō",1),spell).
targeted(("Hamato Ninpō",1)).
target(("Hamato Ninpō",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Hamato Ninpō",1),1,slot(1),damage(4)).

card("Hamlet Captain").
legal("Hamlet Captain").
printed_size("Hamlet Captain",2,2).
mana_value("Hamlet Captain",2).
cost_symbol("Hamlet Captain",1,g).
identity("Hamlet Captain",g).
printed("Hamlet Captain",type(creature)).
printed("Hamlet Captain",subtype(creature,"Human")).
printed("Hamlet Captain",subtype(creature,"Warrior")).
printed("Hamlet Captain",color(g)).
printed("Hamlet Captain",ability(("Hamlet Captain",1))).
ability(("Hamlet Captain",1),triggered).
lasting(("Hamlet Captain",1)).
unmodelled(("Hamlet Captain",1),size,filter(except(battlefield(you),self),subtype(creature,"Human"))).

card("Hamlet Glutton").
legal("Hamlet Glutton").
printed_size("Hamlet Glutton",6,6).
mana_value("Hamlet Glutton",7).
cost_symbol("Hamlet Glutton",1,g).
cost_symbol("Hamlet Glutton",2,g).
identity("Hamlet Glutton",g).
printed("Hamlet Glutton",type(creature)).
printed("Hamlet Glutton",subtype(creature,"Giant")).
printed("Hamlet Glutton",color(g)).
printed("Hamlet Glutton",keyword("bargain")).
printed("Hamlet Glutton",keyword("trample")).
printed("Hamlet Glutton",ability(("Hamlet Glutton",1))).
ability(("Hamlet Glutton",1),static).
printed("Hamlet Glutton",ability(("Hamlet Glutton",2))).
ability(("Hamlet Glutton",2),triggered).
triggers(("Hamlet Glutton",2),enters(filter(self,anything))).
instruction(("Hamlet Glutton",2),1,players(you),gain_life(3)).

card("Hamlet Vanguard").
legal("Hamlet Vanguard").
printed_size("Hamlet Vanguard",1,1).
mana_value("Hamlet Vanguard",3).
cost_symbol("Hamlet Vanguard",1,g).
identity("Hamlet Vanguard",g).
printed("Hamlet Vanguard",type(creature)).
printed("Hamlet Vanguard",subtype(creature,"Human")).
printed("Hamlet Vanguard",subtype(creature,"Warrior")).
printed("Hamlet Vanguard",color(g)).
printed("Hamlet Vanguard",keyword("ward")).
printed("Hamlet Vanguard",ability(("Hamlet Vanguard",1))).
ability(("Hamlet Vanguard",1),static).
on_entering(("Hamlet Vanguard",1)).
instruction(("Hamlet Vanguard",1),1,self,put("+1/+1",product(2,count(filter(except(except(except(battlefield(you),self),self),token),subtype(creature,"Human")))))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Hamletback Goliath").
legal("Hamletback Goliath").
printed_size("Hamletback Goliath",6,6).
mana_value("Hamletback Goliath",7).
cost_symbol("Hamletback Goliath",1,r).
identity("Hamletback Goliath",r).
printed("Hamletback Goliath",type(creature)).
printed("Hamletback Goliath",subtype(creature,"Giant")).
printed("Hamletback Goliath",subtype(creature,"Warrior")).
printed("Hamletback Goliath",color(r)).
printed("Hamletback Goliath",ability(("Hamletback Goliath",1))).
ability(("Hamletback Goliath",1),triggered).
triggers(("Hamletback Goliath",1),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Hamletback Goliath",1),1,self,might(counters)).

card("Hammer Dropper").
legal("Hammer Dropper").
printed_size("Hammer Dropper",5,2).
mana_value("Hammer Dropper",4).
cost_symbol("Hammer Dropper",1,r).
cost_symbol("Hammer Dropper",2,w).
identity("Hammer Dropper",w).
identity("Hammer Dropper",r).
printed("Hammer Dropper",type(creature)).
printed("Hammer Dropper",subtype(creature,"Giant")).
printed("Hammer Dropper",subtype(creature,"Soldier")).
printed("Hammer Dropper",color(w)).
printed("Hammer Dropper",color(r)).
printed("Hammer Dropper",keyword("mentor")).

card("Hammer Helper").
mana_value("Hammer Helper",4).
cost_symbol("Hammer Helper",1,r).
identity("Hammer Helper",r).
printed("Hammer Helper",type(sorcery)).
printed("Hammer Helper",color(r)).
printed("Hammer Helper",ability(("Hammer Helper",1))).
ability(("Hammer Helper",1),spell).
targeted(("Hammer Helper",1)).
lasting(("Hammer Helper",1)).
continuous(("Hammer Helper",1),1,filter(target,anything),always).
change(("Hammer Helper",1),1,take_control).
change(("Hammer Helper",1),1,add(keyword("haste"))).
unmodelled(("Hammer Helper",1),size,filter(target,anything)).
target(("Hammer Helper",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hammer Helper",1),1,slot(1),seize(turn)).
instruction(("Hammer Helper",1),2,slot(1),might(tapped)).
instruction(("Hammer Helper",1),2,slot(1),might(brief(size))).
instruction(("Hammer Helper",1),2,slot(1),might(brief(traits))).

card("Hammer Jammer").
printed_size("Hammer Jammer",0,0).
mana_value("Hammer Jammer",4).
cost_symbol("Hammer Jammer",1,r).
identity("Hammer Jammer",r).
printed("Hammer Jammer",type(creature)).
printed("Hammer Jammer",subtype(creature,"Goblin")).
printed("Hammer Jammer",subtype(creature,"Warrior")).
printed("Hammer Jammer",color(r)).
printed("Hammer Jammer",ability(("Hammer Jammer",1))).
ability(("Hammer Jammer",1),static).
on_entering(("Hammer Jammer",1)).
instruction(("Hammer Jammer",1),2,self,might(counters)).
printed("Hammer Jammer",ability(("Hammer Jammer",2))).
ability(("Hammer Jammer",2),triggered).
may_trigger(("Hammer Jammer",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Hammer Jammer",2),effect).
instruction(("Hammer Jammer",2),1,self,might(counters)).
instruction(("Hammer Jammer",2),1,self,might(presence)).
instruction(("Hammer Jammer",2),1,all,might(counters)).
frail("Hammer Jammer").

card("Hammer Mage").
legal("Hammer Mage").
printed_size("Hammer Mage",1,1).
mana_value("Hammer Mage",2).
cost_symbol("Hammer Mage",1,r).
identity("Hammer Mage",r).
printed("Hammer Mage",type(creature)).
printed("Hammer Mage",subtype(creature,"Human")).
printed("Hammer Mage",subtype(creature,"Spellshaper")).
printed("Hammer Mage",color(r)).
printed("Hammer Mage",ability(("Hammer Mage",1))).
ability(("Hammer Mage",1),activated).
tap_cost(("Hammer Mage",1)).
cost(("Hammer Mage",1),x).
cost(("Hammer Mage",1),give(discard,1,filter(hand(you),anything))).
instruction(("Hammer Mage",1),1,all,might(presence)).
instruction(("Hammer Mage",1),1,game,might(cards)).

card("Hammer of Bogardan").
legal("Hammer of Bogardan").
mana_value("Hammer of Bogardan",3).
cost_symbol("Hammer of Bogardan",1,r).
cost_symbol("Hammer of Bogardan",2,r).
identity("Hammer of Bogardan",r).
printed("Hammer of Bogardan",type(sorcery)).
printed("Hammer of Bogardan",color(r)).
printed("Hammer of Bogardan",ability(("Hammer of Bogardan",1))).
ability(("Hammer of Bogardan",1),spell).
targeted(("Hammer of Bogardan",1)).
target(("Hammer of Bogardan",1),1,1,1,any).
instruction(("Hammer of Bogardan",1),1,slot(1),damage(3)).
printed("Hammer of Bogardan",ability(("Hammer of Bogardan",2))).
ability(("Hammer of Bogardan",2),activated).
restriction(("Hammer of Bogardan",2),elsewhere).
restriction(("Hammer of Bogardan",2),only_if(your_turn)).

card("Hammer of Nazahn").
legal("Hammer of Nazahn").
mana_value("Hammer of Nazahn",4).
printed("Hammer of Nazahn",supertype(legendary)).
printed("Hammer of Nazahn",type(artifact)).
printed("Hammer of Nazahn",subtype(artifact,"Equipment")).
printed("Hammer of Nazahn",keyword("equip")).
printed("Hammer of Nazahn",ability(("Hammer of Nazahn",1))).
ability(("Hammer of Nazahn",1),triggered).
targeted(("Hammer of Nazahn",1)).
triggers(("Hammer of Nazahn",1),enters(filter(self,anything))).
triggers(("Hammer of Nazahn",1),enters(filter(except(battlefield(you),self),subtype(artifact,"Equipment")))).
target(("Hammer of Nazahn",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hammer of Nazahn",1),1,all,might(traits)).
instruction(("Hammer of Nazahn",1),1,all,might(size)).
instruction(("Hammer of Nazahn",1),1,all,might(presence)).
printed("Hammer of Nazahn",ability(("Hammer of Nazahn",2))).
ability(("Hammer of Nazahn",2),static).
continuous(("Hammer of Nazahn",2),1,filter(attached,anything),always).
change(("Hammer of Nazahn",2),1,boost(2,0)).
change(("Hammer of Nazahn",2),1,add(keyword("indestructible"))).
printed("Hammer of Nazahn",ability(("Hammer of Nazahn",3))).
ability(("Hammer of Nazahn",3),activated).
targeted(("Hammer of Nazahn",3)).
target(("Hammer of Nazahn",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hammer of Nazahn",3),1,slot(1),attach).

card("Hammer of Purphoros").
legal("Hammer of Purphoros").
mana_value("Hammer of Purphoros",3).
cost_symbol("Hammer of Purphoros",1,r).
cost_symbol("Hammer of Purphoros",2,r).
identity("Hammer of Purphoros",r).
printed("Hammer of Purphoros",supertype(legendary)).
printed("Hammer of Purphoros",type(enchantment)).
printed("Hammer of Purphoros",type(artifact)).
printed("Hammer of Purphoros",color(r)).
printed("Hammer of Purphoros",ability(("Hammer of Purphoros",1))).
ability(("Hammer of Purphoros",1),static).
continuous(("Hammer of Purphoros",1),1,filter(battlefield(you),type(creature)),always).
change(("Hammer of Purphoros",1),1,add(keyword("haste"))).
printed("Hammer of Purphoros",ability(("Hammer of Purphoros",2))).
ability(("Hammer of Purphoros",2),activated).
tap_cost(("Hammer of Purphoros",2)).
cost(("Hammer of Purphoros",2),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("Hammer of Purphoros",2),1,game,might(newcomers)).

card("Hammer of Ruin").
legal("Hammer of Ruin").
mana_value("Hammer of Ruin",2).
printed("Hammer of Ruin",type(artifact)).
printed("Hammer of Ruin",subtype(artifact,"Equipment")).
printed("Hammer of Ruin",keyword("equip")).
printed("Hammer of Ruin",ability(("Hammer of Ruin",1))).
ability(("Hammer of Ruin",1),static).
continuous(("Hammer of Ruin",1),1,filter(attached,anything),always).
change(("Hammer of Ruin",1),1,boost(2,0)).
printed("Hammer of Ruin",ability(("Hammer of Ruin",2))).
ability(("Hammer of Ruin",2),triggered).
targeted(("Hammer of Ruin",2)).
printed("Hammer of Ruin",ability(("Hammer of Ruin",3))).
ability(("Hammer of Ruin",3),activated).
targeted(("Hammer of Ruin",3)).
target(("Hammer of Ruin",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hammer of Ruin",3),1,slot(1),attach).

card("Hammerfest Boomtacular").
mana_value("Hammerfest Boomtacular",5).
cost_symbol("Hammerfest Boomtacular",1,r).
cost_symbol("Hammerfest Boomtacular",2,r).
identity("Hammerfest Boomtacular",r).
printed("Hammerfest Boomtacular",type(enchantment)).
printed("Hammerfest Boomtacular",color(r)).
printed("Hammerfest Boomtacular",ability(("Hammerfest Boomtacular",1))).
ability(("Hammerfest Boomtacular",1),triggered).
targeted(("Hammerfest Boomtacular",1)).
may_trigger(("Hammerfest Boomtacular",1),cast(you,filter(self,anything))).
target(("Hammerfest Boomtacular",1),1,1,1,any).
instruction(("Hammerfest Boomtacular",1),1,slot(1),damage(2)).

card("Hammerfist Giant").
legal("Hammerfist Giant").
printed_size("Hammerfist Giant",5,4).
mana_value("Hammerfist Giant",6).
cost_symbol("Hammerfist Giant",1,r).
cost_symbol("Hammerfist Giant",2,r).
identity("Hammerfist Giant",r).
printed("Hammerfist Giant",type(creature)).
printed("Hammerfist Giant",subtype(creature,"Giant")).
printed("Hammerfist Giant",subtype(creature,"Warrior")).
printed("Hammerfist Giant",color(r)).
printed("Hammerfist Giant",ability(("Hammerfist Giant",1))).
ability(("Hammerfist Giant",1),activated).
tap_cost(("Hammerfist Giant",1)).
instruction(("Hammerfist Giant",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(4)).
instruction(("Hammerfist Giant",1),1,players(everyone),damage(4)).

card("Hammerhand").
legal("Hammerhand").
mana_value("Hammerhand",1).
cost_symbol("Hammerhand",1,r).
identity("Hammerhand",r).
printed("Hammerhand",type(enchantment)).
printed("Hammerhand",subtype(enchantment,"Aura")).
printed("Hammerhand",color(r)).
printed("Hammerhand",keyword("enchant")).
printed("Hammerhand",ability(("Hammerhand",1))).
ability(("Hammerhand",1),static).
enchants(("Hammerhand",1)).
target(("Hammerhand",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Hammerhand",ability(("Hammerhand",2))).
ability(("Hammerhand",2),triggered).
targeted(("Hammerhand",2)).
triggers(("Hammerhand",2),enters(filter(self,anything))).
target(("Hammerhand",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Hammerhand",ability(("Hammerhand",3))).
ability(("Hammerhand",3),static).
continuous(("Hammerhand",3),1,filter(attached,anything),always).
change(("Hammerhand",3),1,boost(1,1)).
change(("Hammerhand",3),1,add(keyword("haste"))).

card("Hammerhead, Maggia Boss").
printed_size("Hammerhead, Maggia Boss",2,1).
mana_value("Hammerhead, Maggia Boss",2).
cost_symbol("Hammerhead, Maggia Boss",1,b).
identity("Hammerhead, Maggia Boss",b).
printed("Hammerhead, Maggia Boss",supertype(legendary)).
printed("Hammerhead, Maggia Boss",type(creature)).
printed("Hammerhead, Maggia Boss",subtype(creature,"Human")).
printed("Hammerhead, Maggia Boss",subtype(creature,"Rogue")).
printed("Hammerhead, Maggia Boss",subtype(creature,"Villain")).
printed("Hammerhead, Maggia Boss",color(b)).
printed("Hammerhead, Maggia Boss",ability(("Hammerhead, Maggia Boss",1))).
ability(("Hammerhead, Maggia Boss",1),activated).
cost(("Hammerhead, Maggia Boss",1),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(creature),type(artifact))))).
instruction(("Hammerhead, Maggia Boss",1),1,self,put("+1/+1",1)).

card("Hammerhead Shark").
legal("Hammerhead Shark").
printed_size("Hammerhead Shark",2,3).
mana_value("Hammerhead Shark",2).
cost_symbol("Hammerhead Shark",1,u).
identity("Hammerhead Shark",u).
printed("Hammerhead Shark",type(creature)).
printed("Hammerhead Shark",subtype(creature,"Shark")).
printed("Hammerhead Shark",color(u)).
printed("Hammerhead Shark",ability(("Hammerhead Shark",1))).
ability(("Hammerhead Shark",1),static).

card("Hammerhead Tyrant").
legal("Hammerhead Tyrant").
printed_size("Hammerhead Tyrant",6,6).
mana_value("Hammerhead Tyrant",6).
cost_symbol("Hammerhead Tyrant",1,u).
cost_symbol("Hammerhead Tyrant",2,u).
identity("Hammerhead Tyrant",u).
printed("Hammerhead Tyrant",type(creature)).
printed("Hammerhead Tyrant",subtype(creature,"Dragon")).
printed("Hammerhead Tyrant",color(u)).
printed("Hammerhead Tyrant",keyword("flying")).
printed("Hammerhead Tyrant",ability(("Hammerhead Tyrant",1))).
ability(("Hammerhead Tyrant",1),triggered).
targeted(("Hammerhead Tyrant",1)).
triggers(("Hammerhead Tyrant",1),cast(you,filter(self,anything))).
target(("Hammerhead Tyrant",1),1,0,1,roughly(permanent(filter(battlefield(opponents),non(type(land)))))).
instruction(("Hammerhead Tyrant",1),1,slot(1),might(presence)).
instruction(("Hammerhead Tyrant",1),1,game,might(cards)).

card("Hammerheim").
legal("Hammerheim").
identity("Hammerheim",r).
printed("Hammerheim",supertype(legendary)).
printed("Hammerheim",type(land)).
printed("Hammerheim",ability(("Hammerheim",1))).
ability(("Hammerheim",1),activated).
tap_cost(("Hammerheim",1)).
adds(("Hammerheim",1),mana(r,1)).
instruction(("Hammerheim",1),1,game,might(mana)).
printed("Hammerheim",ability(("Hammerheim",2))).
ability(("Hammerheim",2),activated).
tap_cost(("Hammerheim",2)).
targeted(("Hammerheim",2)).
lasting(("Hammerheim",2)).
unmodelled(("Hammerheim",2),keywords,filter(target,anything)).
unmodelled(("Hammerheim",2),abilities,filter(target,anything)).
target(("Hammerheim",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hammerheim",2),1,slot(1),begin(turn)).
instruction(("Hammerheim",2),1,all,otherwise(brief(traits))).

card("Hammerheim Deadeye").
legal("Hammerheim Deadeye").
printed_size("Hammerheim Deadeye",3,3).
mana_value("Hammerheim Deadeye",4).
cost_symbol("Hammerheim Deadeye",1,r).
identity("Hammerheim Deadeye",r).
printed("Hammerheim Deadeye",type(creature)).
printed("Hammerheim Deadeye",subtype(creature,"Giant")).
printed("Hammerheim Deadeye",subtype(creature,"Warrior")).
printed("Hammerheim Deadeye",color(r)).
printed("Hammerheim Deadeye",keyword("echo")).
printed("Hammerheim Deadeye",ability(("Hammerheim Deadeye",1))).
ability(("Hammerheim Deadeye",1),triggered).
targeted(("Hammerheim Deadeye",1)).
triggers(("Hammerheim Deadeye",1),enters(filter(self,anything))).
target(("Hammerheim Deadeye",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Hammerheim Deadeye",1),1,slot(1),move(destroy)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Hammers of Moradin").
legal("Hammers of Moradin").
printed_size("Hammers of Moradin",3,3).
mana_value("Hammers of Moradin",3).
cost_symbol("Hammers of Moradin",1,w).
identity("Hammers of Moradin",w).
printed("Hammers of Moradin",type(creature)).
printed("Hammers of Moradin",subtype(creature,"Dwarf")).
printed("Hammers of Moradin",subtype(creature,"Cleric")).
printed("Hammers of Moradin",color(w)).
printed("Hammers of Moradin",keyword("myriad")).
printed("Hammers of Moradin",ability(("Hammers of Moradin",1))).
ability(("Hammers of Moradin",1),triggered).
targeted(("Hammers of Moradin",1)).

card("Hampering Snare").
legal("Hampering Snare").
mana_value("Hampering Snare",2).
cost_symbol("Hampering Snare",1,u).
identity("Hampering Snare",u).
printed("Hampering Snare",type(instant)).
printed("Hampering Snare",color(u)).
printed("Hampering Snare",keyword("cycling")).
printed("Hampering Snare",ability(("Hampering Snare",1))).
ability(("Hampering Snare",1),spell).
lasting(("Hampering Snare",1)).
continuous(("Hampering Snare",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Hampering Snare",1),1,boost(-2,0)).
instruction(("Hampering Snare",1),1,each(filter(battlefield(opponents),type(creature))),boost(-2,0)).
printed("Hampering Snare",ability(("Hampering Snare",2))).
ability(("Hampering Snare",2),activated).
cost(("Hampering Snare",2),give(discard,1,filter(self,anything))).
restriction(("Hampering Snare",2),elsewhere).

card("Hamster").
token_card("Hamster").
printed_size("Hamster",1,1).
printed("Hamster",type(creature)).
printed("Hamster",subtype(creature,"Hamster")).
printed("Hamster",color(r)).

card("Hamza, Guardian of Arashin").
legal("Hamza, Guardian of Arashin").
printed_size("Hamza, Guardian of Arashin",5,5).
mana_value("Hamza, Guardian of Arashin",6).
cost_symbol("Hamza, Guardian of Arashin",1,g).
cost_symbol("Hamza, Guardian of Arashin",2,w).
identity("Hamza, Guardian of Arashin",w).
identity("Hamza, Guardian of Arashin",g).
printed("Hamza, Guardian of Arashin",supertype(legendary)).
printed("Hamza, Guardian of Arashin",type(creature)).
printed("Hamza, Guardian of Arashin",subtype(creature,"Elephant")).
printed("Hamza, Guardian of Arashin",subtype(creature,"Warrior")).
printed("Hamza, Guardian of Arashin",color(w)).
printed("Hamza, Guardian of Arashin",color(g)).
printed("Hamza, Guardian of Arashin",ability(("Hamza, Guardian of Arashin",1))).
ability(("Hamza, Guardian of Arashin",1),static).
printed("Hamza, Guardian of Arashin",ability(("Hamza, Guardian of Arashin",2))).
ability(("Hamza, Guardian of Arashin",2),static).

card("Hamza, Might of the Yathan").
printed_size("Hamza, Might of the Yathan",5,6).
mana_value("Hamza, Might of the Yathan",5).
cost_symbol("Hamza, Might of the Yathan",1,w).
cost_symbol("Hamza, Might of the Yathan",2,b).
cost_symbol("Hamza, Might of the Yathan",3,g).
identity("Hamza, Might of the Yathan",w).
identity("Hamza, Might of the Yathan",b).
identity("Hamza, Might of the Yathan",g).
printed("Hamza, Might of the Yathan",supertype(legendary)).
printed("Hamza, Might of the Yathan",type(creature)).
printed("Hamza, Might of the Yathan",subtype(creature,"Elephant")).
printed("Hamza, Might of the Yathan",subtype(creature,"Warrior")).
printed("Hamza, Might of the Yathan",color(w)).
printed("Hamza, Might of the Yathan",color(b)).
printed("Hamza, Might of the Yathan",color(g)).
printed("Hamza, Might of the Yathan",ability(("Hamza, Might of the Yathan",1))).
ability(("Hamza, Might of the Yathan",1),triggered).
printed("Hamza, Might of the Yathan",ability(("Hamza, Might of the Yathan",2))).
ability(("Hamza, Might of the Yathan",2),triggered).
triggers(("Hamza, Might of the Yathan",2),enters(filter(battlefield(you),type(land)))).
instruction(("Hamza, Might of the Yathan",2),1,game,might(cards)).
instruction(("Hamza, Might of the Yathan",2),1,game,might(newcomers)).

card("Hana Kami").
legal("Hana Kami").
printed_size("Hana Kami",1,1).
mana_value("Hana Kami",1).
cost_symbol("Hana Kami",1,g).
identity("Hana Kami",g).
printed("Hana Kami",type(creature)).
printed("Hana Kami",subtype(creature,"Spirit")).
printed("Hana Kami",color(g)).
printed("Hana Kami",ability(("Hana Kami",1))).
ability(("Hana Kami",1),activated).
targeted(("Hana Kami",1)).
cost(("Hana Kami",1),give(sacrifice,1,filter(self,anything))).
target(("Hana Kami",1),1,1,1,card(filter(graveyard(you),subtype(instant,"Arcane")))).
instruction(("Hana Kami",1),1,slot(1),might(presence)).
instruction(("Hana Kami",1),1,game,might(cards)).

card("Hanabi Blast").
legal("Hanabi Blast").
mana_value("Hanabi Blast",3).
cost_symbol("Hanabi Blast",1,r).
cost_symbol("Hanabi Blast",2,r).
identity("Hanabi Blast",r).
printed("Hanabi Blast",type(instant)).
printed("Hanabi Blast",color(r)).
printed("Hanabi Blast",ability(("Hanabi Blast",1))).
ability(("Hanabi Blast",1),spell).
targeted(("Hanabi Blast",1)).
target(("Hanabi Blast",1),1,1,1,any).
instruction(("Hanabi Blast",1),1,slot(1),damage(2)).
instruction(("Hanabi Blast",1),2,self,move(bounce)).
instruction(("Hanabi Blast",1),3,game,might(cards)).

card("Hancock, Ghoulish Mayor").
legal("Hancock, Ghoulish Mayor").
printed_size("Hancock, Ghoulish Mayor",2,1).
mana_value("Hancock, Ghoulish Mayor",3).
cost_symbol("Hancock, Ghoulish Mayor",1,b).
identity("Hancock, Ghoulish Mayor",b).
printed("Hancock, Ghoulish Mayor",supertype(legendary)).
printed("Hancock, Ghoulish Mayor",type(creature)).
printed("Hancock, Ghoulish Mayor",subtype(creature,"Zombie")).
printed("Hancock, Ghoulish Mayor",subtype(creature,"Mutant")).
printed("Hancock, Ghoulish Mayor",subtype(creature,"Advisor")).
printed("Hancock, Ghoulish Mayor",color(b)).
printed("Hancock, Ghoulish Mayor",keyword("undying")).
printed("Hancock, Ghoulish Mayor",ability(("Hancock, Ghoulish Mayor",1))).
ability(("Hancock, Ghoulish Mayor",1),static).
continuous(("Hancock, Ghoulish Mayor",1),1,filter(except(battlefield(you),self),both(type(creature),either(subtype(creature,"Zombie"),subtype(creature,"Mutant")))),always).
change(("Hancock, Ghoulish Mayor",1),1,boost(total(counters(any),filter(self,anything)),total(counters(any),filter(self,anything)))).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Hand of Cruelty").
legal("Hand of Cruelty").
printed_size("Hand of Cruelty",2,2).
mana_value("Hand of Cruelty",2).
cost_symbol("Hand of Cruelty",1,b).
cost_symbol("Hand of Cruelty",2,b).
identity("Hand of Cruelty",b).
printed("Hand of Cruelty",type(creature)).
printed("Hand of Cruelty",subtype(creature,"Human")).
printed("Hand of Cruelty",subtype(creature,"Samurai")).
printed("Hand of Cruelty",color(b)).
printed("Hand of Cruelty",keyword("protection from white")).
printed("Hand of Cruelty",keyword("bushido")).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Hand of Death").
legal("Hand of Death").
mana_value("Hand of Death",3).
cost_symbol("Hand of Death",1,b).
identity("Hand of Death",b).
printed("Hand of Death",type(sorcery)).
printed("Hand of Death",color(b)).
printed("Hand of Death",ability(("Hand of Death",1))).
ability(("Hand of Death",1),spell).
targeted(("Hand of Death",1)).
target(("Hand of Death",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Hand of Death",1),1,slot(1),move(destroy)).

card("Hand of Emrakul").
legal("Hand of Emrakul").
printed_size("Hand of Emrakul",7,7).
mana_value("Hand of Emrakul",9).
printed("Hand of Emrakul",type(creature)).
printed("Hand of Emrakul",subtype(creature,"Eldrazi")).
printed("Hand of Emrakul",keyword("annihilator")).
printed("Hand of Emrakul",ability(("Hand of Emrakul",1))).
ability(("Hand of Emrakul",1),static).

card("Hand of Enlightenment").
legal("Hand of Enlightenment").
printed_size("Hand of Enlightenment",2,2).
mana_value("Hand of Enlightenment",2).
costless("Hand of Enlightenment").
identity("Hand of Enlightenment",w).
printed("Hand of Enlightenment",type(enchantment)).
printed("Hand of Enlightenment",type(creature)).
printed("Hand of Enlightenment",subtype(creature,"Human")).
printed("Hand of Enlightenment",subtype(creature,"Monk")).
printed("Hand of Enlightenment",color(w)).
printed("Hand of Enlightenment",keyword("first strike")).
face_of("Hand of Enlightenment","Era of Enlightenment // Hand of Enlightenment",2).

card("Hand of Honor").
legal("Hand of Honor").
printed_size("Hand of Honor",2,2).
mana_value("Hand of Honor",2).
cost_symbol("Hand of Honor",1,w).
cost_symbol("Hand of Honor",2,w).
identity("Hand of Honor",w).
printed("Hand of Honor",type(creature)).
printed("Hand of Honor",subtype(creature,"Human")).
printed("Hand of Honor",subtype(creature,"Samurai")).
printed("Hand of Honor",color(w)).
printed("Hand of Honor",keyword("protection from black")).
printed("Hand of Honor",keyword("bushido")).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Hand of Justice").
legal("Hand of Justice").
printed_size("Hand of Justice",2,6).
mana_value("Hand of Justice",6).
cost_symbol("Hand of Justice",1,w).
identity("Hand of Justice",w).
printed("Hand of Justice",type(creature)).
printed("Hand of Justice",subtype(creature,"Avatar")).
printed("Hand of Justice",color(w)).
printed("Hand of Justice",ability(("Hand of Justice",1))).
ability(("Hand of Justice",1),activated).
tap_cost(("Hand of Justice",1)).
targeted(("Hand of Justice",1)).
cost(("Hand of Justice",1),give(tap,3,filter(battlefield(you),both(color(w),type(creature))))).
target(("Hand of Justice",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hand of Justice",1),1,slot(1),move(destroy)).

card("Hand of Silumgar").
legal("Hand of Silumgar").
printed_size("Hand of Silumgar",2,1).
mana_value("Hand of Silumgar",2).
cost_symbol("Hand of Silumgar",1,b).
identity("Hand of Silumgar",b).
printed("Hand of Silumgar",type(creature)).
printed("Hand of Silumgar",subtype(creature,"Human")).
printed("Hand of Silumgar",subtype(creature,"Warrior")).
printed("Hand of Silumgar",color(b)).
printed("Hand of Silumgar",keyword("deathtouch")).

card("Hand of the Praetors").
legal("Hand of the Praetors").
printed_size("Hand of the Praetors",3,2).
mana_value("Hand of the Praetors",4).
cost_symbol("Hand of the Praetors",1,b).
identity("Hand of the Praetors",b).
printed("Hand of the Praetors",type(creature)).
printed("Hand of the Praetors",subtype(creature,"Phyrexian")).
printed("Hand of the Praetors",subtype(creature,"Zombie")).
printed("Hand of the Praetors",color(b)).
printed("Hand of the Praetors",keyword("infect")).
printed("Hand of the Praetors",ability(("Hand of the Praetors",1))).
ability(("Hand of the Praetors",1),static).
continuous(("Hand of the Praetors",1),1,filter(except(battlefield(you),self),both(type(creature),keyword("infect"))),always).
change(("Hand of the Praetors",1),1,boost(1,1)).
printed("Hand of the Praetors",ability(("Hand of the Praetors",2))).
ability(("Hand of the Praetors",2),triggered).
targeted(("Hand of the Praetors",2)).
may_trigger(("Hand of the Praetors",2),cast(you,filter(self,anything))).
target(("Hand of the Praetors",2),1,1,1,player(everyone)).
instruction(("Hand of the Praetors",2),1,slot(1),might(counters)).
instruction(("Hand of the Praetors",2),1,game,might(life)).

card("Hand of Vecna").
legal("Hand of Vecna").
mana_value("Hand of Vecna",3).
printed("Hand of Vecna",supertype(legendary)).
printed("Hand of Vecna",type(artifact)).
printed("Hand of Vecna",subtype(artifact,"Equipment")).
printed("Hand of Vecna",keyword("equip")).
printed("Hand of Vecna",ability(("Hand of Vecna",1))).
ability(("Hand of Vecna",1),triggered).
lasting(("Hand of Vecna",1)).
unmodelled(("Hand of Vecna",1),size,filter(union(only(only(battlefield(you),equipped),named("Vecna")),only(battlefield(you),named("Vecna"))),type(creature))).
may_trigger(("Hand of Vecna",1),turn_ends(you)).
instruction(("Hand of Vecna",1),1,all,might(brief(size))).
printed("Hand of Vecna",ability(("Hand of Vecna",2))).
ability(("Hand of Vecna",2),activated).
targeted(("Hand of Vecna",2)).
cost(("Hand of Vecna",2),unknown).
target(("Hand of Vecna",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hand of Vecna",2),1,slot(1),attach).
printed("Hand of Vecna",ability(("Hand of Vecna",3))).
ability(("Hand of Vecna",3),activated).
targeted(("Hand of Vecna",3)).
target(("Hand of Vecna",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hand of Vecna",3),1,slot(1),attach).

card("Hand That Feeds").
legal("Hand That Feeds").
printed_size("Hand That Feeds",2,2).
mana_value("Hand That Feeds",2).
cost_symbol("Hand That Feeds",1,r).
identity("Hand That Feeds",r).
printed("Hand That Feeds",type(creature)).
printed("Hand That Feeds",subtype(creature,"Mutant")).
printed("Hand That Feeds",color(r)).
printed("Hand That Feeds",ability(("Hand That Feeds",1))).
ability(("Hand That Feeds",1),triggered).
lasting(("Hand That Feeds",1)).
continuous(("Hand That Feeds",1),1,filter(target,anything),always).
change(("Hand That Feeds",1),1,boost(2,0)).
change(("Hand That Feeds",1),1,add(keyword("menace"))).
may_trigger(("Hand That Feeds",1),cards).
instruction(("Hand That Feeds",1),1,all,might(brief(size))).
instruction(("Hand That Feeds",1),1,all,might(brief(traits))).

card("Hand to Hand").
legal("Hand to Hand").
mana_value("Hand to Hand",3).
cost_symbol("Hand to Hand",1,r).
identity("Hand to Hand",r).
printed("Hand to Hand",type(enchantment)).
printed("Hand to Hand",color(r)).
printed("Hand to Hand",ability(("Hand to Hand",1))).
ability(("Hand to Hand",1),static).
governs(("Hand to Hand",1),unread(casting),all,always).

card("Handcuffs").
mana_value("Handcuffs",5).
cost_symbol("Handcuffs",1,b).
cost_symbol("Handcuffs",2,b).
identity("Handcuffs",b).
printed("Handcuffs",type(enchantment)).
printed("Handcuffs",color(b)).
choice("Handcuffs",player,players).
printed("Handcuffs",ability(("Handcuffs",1))).
ability(("Handcuffs",1),static).
printed("Handcuffs",ability(("Handcuffs",2))).
ability(("Handcuffs",2),triggered).
may_trigger(("Handcuffs",2),state(unknown)).
instruction(("Handcuffs",2),1,all,might(presence)).
instruction(("Handcuffs",2),1,game,might(cards)).

card("Hands of Binding").
legal("Hands of Binding").
mana_value("Hands of Binding",2).
cost_symbol("Hands of Binding",1,u).
identity("Hands of Binding",u).
printed("Hands of Binding",type(sorcery)).
printed("Hands of Binding",color(u)).
printed("Hands of Binding",keyword("cipher")).
printed("Hands of Binding",ability(("Hands of Binding",1))).
ability(("Hands of Binding",1),spell).
targeted(("Hands of Binding",1)).
target(("Hands of Binding",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Hands of Binding",1),1,slot(1),tap).
instruction(("Hands of Binding",1),2,slot(1),hold).

card("Handy Dandy Clone Machine").
mana_value("Handy Dandy Clone Machine",3).
printed("Handy Dandy Clone Machine",type(artifact)).
printed("Handy Dandy Clone Machine",ability(("Handy Dandy Clone Machine",1))).
ability(("Handy Dandy Clone Machine",1),activated).
tap_cost(("Handy Dandy Clone Machine",1)).
instruction(("Handy Dandy Clone Machine",1),1,future,might(anything)).

card("Hangar Scrounger").
legal("Hangar Scrounger").
printed_size("Hangar Scrounger",2,1).
mana_value("Hangar Scrounger",3).
cost_symbol("Hangar Scrounger",1,r).
identity("Hangar Scrounger",r).
printed("Hangar Scrounger",type(creature)).
printed("Hangar Scrounger",subtype(creature,"Dwarf")).
printed("Hangar Scrounger",subtype(creature,"Pilot")).
printed("Hangar Scrounger",color(r)).
printed("Hangar Scrounger",keyword("backup")).
printed("Hangar Scrounger",ability(("Hangar Scrounger",1))).
ability(("Hangar Scrounger",1),triggered).
targeted(("Hangar Scrounger",1)).
lasting(("Hangar Scrounger",1)).
unmodelled(("Hangar Scrounger",1),abilities,filter(target,anything)).
triggers(("Hangar Scrounger",1),enters(filter(self,anything))).
target(("Hangar Scrounger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hangar Scrounger",1),1,all,might(counters)).
instruction(("Hangar Scrounger",1),1,game,might(newcomers)).
instruction(("Hangar Scrounger",1),1,all,might(traits)).
printed("Hangar Scrounger",ability(("Hangar Scrounger",2))).
ability(("Hangar Scrounger",2),triggered).
triggers(("Hangar Scrounger",2),taps(filter(self,anything))).
instruction(("Hangar Scrounger",2),1,game,might(cards)).
other_trigger(("Hangar Scrounger",2),filter(self,anything),always,becomes_tapped).
trigger_effect(("Hangar Scrounger",2),1,other).

card("Hangarback Assembler").
mana_value("Hangarback Assembler",2).
cost_symbol("Hangarback Assembler",1,w).
identity("Hangarback Assembler",w).
printed("Hangarback Assembler",type(artifact)).
printed("Hangarback Assembler",color(w)).
printed("Hangarback Assembler",keyword("start your engines")).
printed("Hangarback Assembler",ability(("Hangarback Assembler",1))).
ability(("Hangarback Assembler",1),triggered).
triggers(("Hangarback Assembler",1),enters(filter(self,anything))).
instruction(("Hangarback Assembler",1),1,future,might(anything)).
printed("Hangarback Assembler",ability(("Hangarback Assembler",2))).
ability(("Hangarback Assembler",2),static).
ability(("Hangarback Assembler",3),triggered).
may_trigger(("Hangarback Assembler",3),turn_ends(you)).
instruction(("Hangarback Assembler",3),1,each(filter(battlefield(you),either(both(type(artifact),type(creature)),subtype(artifact,"Vehicle")))),put("+1/+1",1)).
continuous(("Hangarback Assembler",2),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Hangarback Assembler",2),1,add(ability(("Hangarback Assembler",3)))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Hangarback Walker").
legal("Hangarback Walker").
printed_size("Hangarback Walker",0,0).
printed("Hangarback Walker",type(artifact)).
printed("Hangarback Walker",type(creature)).
printed("Hangarback Walker",subtype(creature,"Construct")).
printed("Hangarback Walker",ability(("Hangarback Walker",1))).
ability(("Hangarback Walker",1),static).
on_entering(("Hangarback Walker",1)).
instruction(("Hangarback Walker",1),1,self,put("+1/+1",x)).
printed("Hangarback Walker",ability(("Hangarback Walker",2))).
ability(("Hangarback Walker",2),triggered).
triggers(("Hangarback Walker",2),dies(filter(self,anything))).
instruction(("Hangarback Walker",2),1,game,might(newcomers)).
printed("Hangarback Walker",ability(("Hangarback Walker",3))).
ability(("Hangarback Walker",3),activated).
tap_cost(("Hangarback Walker",3)).
instruction(("Hangarback Walker",3),1,self,put("+1/+1",1)).
x_symbols("Hangarback Walker",2).
frail("Hangarback Walker").

card("Hanged Executioner").
legal("Hanged Executioner").
printed_size("Hanged Executioner",1,1).
mana_value("Hanged Executioner",3).
cost_symbol("Hanged Executioner",1,w).
identity("Hanged Executioner",w).
printed("Hanged Executioner",type(creature)).
printed("Hanged Executioner",subtype(creature,"Spirit")).
printed("Hanged Executioner",color(w)).
printed("Hanged Executioner",keyword("flying")).
printed("Hanged Executioner",ability(("Hanged Executioner",1))).
ability(("Hanged Executioner",1),triggered).
triggers(("Hanged Executioner",1),enters(filter(self,anything))).
instruction(("Hanged Executioner",1),1,game,might(newcomers)).
printed("Hanged Executioner",ability(("Hanged Executioner",2))).
ability(("Hanged Executioner",2),activated).
targeted(("Hanged Executioner",2)).
cost(("Hanged Executioner",2),give(exile,1,filter(self,anything))).
target(("Hanged Executioner",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hanged Executioner",2),1,slot(1),move(exile)).

card("Hangman").
printed_size("Hangman",1,1).
mana_value("Hangman",1).
cost_symbol("Hangman",1,b).
identity("Hangman",b).
printed("Hangman",type(creature)).
printed("Hangman",subtype(creature,"Human")).
printed("Hangman",subtype(creature,"Villain")).
printed("Hangman",color(b)).
printed("Hangman",ability(("Hangman",1))).
ability(("Hangman",1),static).
printed("Hangman",ability(("Hangman",2))).
ability(("Hangman",2),activated).
targeted(("Hangman",2)).
restriction(("Hangman",2),activator(everyone)).
target(("Hangman",2),1,1,1,roughly(player(everyone))).
instruction(("Hangman",2),1,future,might(anything)).
printed("Hangman",ability(("Hangman",3))).
ability(("Hangman",3),triggered).
may_trigger(("Hangman",3),state(unknown)).
instruction(("Hangman",3),1,self,move(sacrifice)).

card("Hankyu").
legal("Hankyu").
mana_value("Hankyu",1).
printed("Hankyu",type(artifact)).
printed("Hankyu",subtype(artifact,"Equipment")).
printed("Hankyu",keyword("equip")).
printed("Hankyu",ability(("Hankyu",1))).
ability(("Hankyu",1),static).
ability(("Hankyu",3),activated).
tap_cost(("Hankyu",3)).
instruction(("Hankyu",3),1,all,might(counters)).
ability(("Hankyu",4),activated).
tap_cost(("Hankyu",4)).
targeted(("Hankyu",4)).
cost(("Hankyu",4),unknown).
target(("Hankyu",4),1,1,1,any).
instruction(("Hankyu",4),1,slot(1),might(damage)).
instruction(("Hankyu",4),1,game,might(life)).
continuous(("Hankyu",1),1,filter(attached,anything),always).
change(("Hankyu",1),1,add(ability(("Hankyu",3)))).
change(("Hankyu",1),1,add(ability(("Hankyu",4)))).
printed("Hankyu",ability(("Hankyu",2))).
ability(("Hankyu",2),activated).
targeted(("Hankyu",2)).
target(("Hankyu",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hankyu",2),1,slot(1),attach).

card("Hanna").
printed("Hanna",type(vanguard)).
printed("Hanna",ability(("Hanna",1))).
ability(("Hanna",1),static).

card("Hanna, Ship's Navigator").
legal("Hanna, Ship's Navigator").
printed_size("Hanna, Ship's Navigator",1,2).
mana_value("Hanna, Ship's Navigator",3).
cost_symbol("Hanna, Ship's Navigator",1,w).
cost_symbol("Hanna, Ship's Navigator",2,u).
identity("Hanna, Ship's Navigator",w).
identity("Hanna, Ship's Navigator",u).
printed("Hanna, Ship's Navigator",supertype(legendary)).
printed("Hanna, Ship's Navigator",type(creature)).
printed("Hanna, Ship's Navigator",subtype(creature,"Human")).
printed("Hanna, Ship's Navigator",subtype(creature,"Artificer")).
printed("Hanna, Ship's Navigator",color(w)).
printed("Hanna, Ship's Navigator",color(u)).
printed("Hanna, Ship's Navigator",ability(("Hanna, Ship's Navigator",1))).
ability(("Hanna, Ship's Navigator",1),activated).
tap_cost(("Hanna, Ship's Navigator",1)).
targeted(("Hanna, Ship's Navigator",1)).
target(("Hanna, Ship's Navigator",1),1,1,1,card(filter(graveyard(you),either(type(artifact),type(enchantment))))).
instruction(("Hanna, Ship's Navigator",1),1,slot(1),might(presence)).
instruction(("Hanna, Ship's Navigator",1),1,game,might(cards)).

card("Hanna's Custody").
legal("Hanna's Custody").
mana_value("Hanna's Custody",3).
cost_symbol("Hanna's Custody",1,w).
identity("Hanna's Custody",w).
printed("Hanna's Custody",type(enchantment)).
printed("Hanna's Custody",color(w)).
printed("Hanna's Custody",ability(("Hanna's Custody",1))).
ability(("Hanna's Custody",1),static).
continuous(("Hanna's Custody",1),1,filter(battlefield(everyone),type(artifact)),always).
change(("Hanna's Custody",1),1,add(keyword("shroud"))).

card("Hans Eriksson").
legal("Hans Eriksson").
printed_size("Hans Eriksson",1,4).
mana_value("Hans Eriksson",4).
cost_symbol("Hans Eriksson",1,r).
cost_symbol("Hans Eriksson",2,g).
identity("Hans Eriksson",r).
identity("Hans Eriksson",g).
printed("Hans Eriksson",supertype(legendary)).
printed("Hans Eriksson",type(creature)).
printed("Hans Eriksson",subtype(creature,"Human")).
printed("Hans Eriksson",subtype(creature,"Scout")).
printed("Hans Eriksson",color(r)).
printed("Hans Eriksson",color(g)).
printed("Hans Eriksson",ability(("Hans Eriksson",1))).
ability(("Hans Eriksson",1),triggered).

card("Hansk, Slayer Zealot").
legal("Hansk, Slayer Zealot").
printed_size("Hansk, Slayer Zealot",4,4).
mana_value("Hansk, Slayer Zealot",4).
cost_symbol("Hansk, Slayer Zealot",1,r).
cost_symbol("Hansk, Slayer Zealot",2,g).
identity("Hansk, Slayer Zealot",r).
identity("Hansk, Slayer Zealot",g).
printed("Hansk, Slayer Zealot",supertype(legendary)).
printed("Hansk, Slayer Zealot",type(creature)).
printed("Hansk, Slayer Zealot",subtype(creature,"Human")).
printed("Hansk, Slayer Zealot",subtype(creature,"Archer")).
printed("Hansk, Slayer Zealot",color(r)).
printed("Hansk, Slayer Zealot",color(g)).
printed("Hansk, Slayer Zealot",ability(("Hansk, Slayer Zealot",1))).
ability(("Hansk, Slayer Zealot",1),triggered).
targeted(("Hansk, Slayer Zealot",1)).
may_trigger(("Hansk, Slayer Zealot",1),turn_begins(you)).
target(("Hansk, Slayer Zealot",1),1,1,1,player(opponents)).
instruction(("Hansk, Slayer Zealot",1),1,game,might(newcomers)).
printed("Hansk, Slayer Zealot",ability(("Hansk, Slayer Zealot",2))).
ability(("Hansk, Slayer Zealot",2),activated).
tap_cost(("Hansk, Slayer Zealot",2)).
targeted(("Hansk, Slayer Zealot",2)).
target(("Hansk, Slayer Zealot",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hansk, Slayer Zealot",2),1,slot(1),damage(2)).
printed("Hansk, Slayer Zealot",ability(("Hansk, Slayer Zealot",3))).
ability(("Hansk, Slayer Zealot",3),triggered).
triggers(("Hansk, Slayer Zealot",3),dies(filter(battlefield(opponents),subtype(creature,"Zombie")))).
instruction(("Hansk, Slayer Zealot",3),1,game,draw).

card("Hanweir Battlements").
legal("Hanweir Battlements").
identity("Hanweir Battlements",r).
printed("Hanweir Battlements",type(land)).
printed("Hanweir Battlements",ability(("Hanweir Battlements",1))).
ability(("Hanweir Battlements",1),activated).
tap_cost(("Hanweir Battlements",1)).
adds(("Hanweir Battlements",1),mana(c,1)).
instruction(("Hanweir Battlements",1),1,game,might(mana)).
printed("Hanweir Battlements",ability(("Hanweir Battlements",2))).
ability(("Hanweir Battlements",2),activated).
tap_cost(("Hanweir Battlements",2)).
targeted(("Hanweir Battlements",2)).
lasting(("Hanweir Battlements",2)).
continuous(("Hanweir Battlements",2),1,filter(target,anything),always).
change(("Hanweir Battlements",2),1,add(keyword("haste"))).
target(("Hanweir Battlements",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hanweir Battlements",2),1,slot(1),grant("haste")).
printed("Hanweir Battlements",ability(("Hanweir Battlements",3))).
ability(("Hanweir Battlements",3),activated).
tap_cost(("Hanweir Battlements",3)).
instruction(("Hanweir Battlements",3),1,future,might(anything)).

card("Hanweir Garrison").
legal("Hanweir Garrison").
printed_size("Hanweir Garrison",2,3).
mana_value("Hanweir Garrison",3).
cost_symbol("Hanweir Garrison",1,r).
identity("Hanweir Garrison",r).
printed("Hanweir Garrison",type(creature)).
printed("Hanweir Garrison",subtype(creature,"Human")).
printed("Hanweir Garrison",subtype(creature,"Soldier")).
printed("Hanweir Garrison",color(r)).
printed("Hanweir Garrison",ability(("Hanweir Garrison",1))).
ability(("Hanweir Garrison",1),triggered).

card("Hanweir Lancer").
legal("Hanweir Lancer").
printed_size("Hanweir Lancer",2,2).
mana_value("Hanweir Lancer",3).
cost_symbol("Hanweir Lancer",1,r).
identity("Hanweir Lancer",r).
printed("Hanweir Lancer",type(creature)).
printed("Hanweir Lancer",subtype(creature,"Human")).
printed("Hanweir Lancer",subtype(creature,"Knight")).
printed("Hanweir Lancer",color(r)).
printed("Hanweir Lancer",keyword("soulbond")).
printed("Hanweir Lancer",ability(("Hanweir Lancer",1))).
ability(("Hanweir Lancer",1),static).
unmodelled(("Hanweir Lancer",1),keyword("first strike"),filter(only(battlefield(you),mark("paired")),type(creature))).

card("Hanweir Militia Captain").
legal("Hanweir Militia Captain").
printed_size("Hanweir Militia Captain",2,2).
mana_value("Hanweir Militia Captain",2).
cost_symbol("Hanweir Militia Captain",1,w).
identity("Hanweir Militia Captain",w).
printed("Hanweir Militia Captain",type(creature)).
printed("Hanweir Militia Captain",subtype(creature,"Human")).
printed("Hanweir Militia Captain",subtype(creature,"Soldier")).
printed("Hanweir Militia Captain",color(w)).
printed("Hanweir Militia Captain",ability(("Hanweir Militia Captain",1))).
ability(("Hanweir Militia Captain",1),triggered).
may_trigger(("Hanweir Militia Captain",1),turn_begins(you)).
triggers_if(("Hanweir Militia Captain",1),at_least(count(filter(battlefield(you),type(creature))),4)).
instruction(("Hanweir Militia Captain",1),1,self,might(traits)).
instruction(("Hanweir Militia Captain",1),1,self,might(size)).
instruction(("Hanweir Militia Captain",1),1,self,might(presence)).
instruction(("Hanweir Militia Captain",1),1,self,might(counters)).
face_of("Hanweir Militia Captain","Hanweir Militia Captain // Westvale Cult Leader",1).

card("Hanweir, the Writhing Township").
legal("Hanweir, the Writhing Township").
printed_size("Hanweir, the Writhing Township",7,4).
mana_value("Hanweir, the Writhing Township",3).
costless("Hanweir, the Writhing Township").
identity("Hanweir, the Writhing Township",r).
printed("Hanweir, the Writhing Township",supertype(legendary)).
printed("Hanweir, the Writhing Township",type(creature)).
printed("Hanweir, the Writhing Township",subtype(creature,"Eldrazi")).
printed("Hanweir, the Writhing Township",subtype(creature,"Ooze")).
printed("Hanweir, the Writhing Township",keyword("trample")).
printed("Hanweir, the Writhing Township",keyword("haste")).
printed("Hanweir, the Writhing Township",ability(("Hanweir, the Writhing Township",1))).
ability(("Hanweir, the Writhing Township",1),triggered).

card("Hanweir Watchkeep").
legal("Hanweir Watchkeep").
printed_size("Hanweir Watchkeep",1,5).
mana_value("Hanweir Watchkeep",3).
cost_symbol("Hanweir Watchkeep",1,r).
identity("Hanweir Watchkeep",r).
printed("Hanweir Watchkeep",type(creature)).
printed("Hanweir Watchkeep",subtype(creature,"Human")).
printed("Hanweir Watchkeep",subtype(creature,"Warrior")).
printed("Hanweir Watchkeep",subtype(creature,"Werewolf")).
printed("Hanweir Watchkeep",color(r)).
printed("Hanweir Watchkeep",keyword("defender")).
printed("Hanweir Watchkeep",ability(("Hanweir Watchkeep",1))).
ability(("Hanweir Watchkeep",1),triggered).
may_trigger(("Hanweir Watchkeep",1),turn_begins(everyone)).
triggers_if(("Hanweir Watchkeep",1),unknown).
instruction(("Hanweir Watchkeep",1),1,self,might(traits)).
instruction(("Hanweir Watchkeep",1),1,self,might(size)).
instruction(("Hanweir Watchkeep",1),1,self,might(presence)).
instruction(("Hanweir Watchkeep",1),1,self,might(counters)).
face_of("Hanweir Watchkeep","Hanweir Watchkeep // Bane of Hanweir",1).

card("Hapato's Might").
mana_value("Hapato's Might",3).
cost_symbol("Hapato's Might",1,b).
identity("Hapato's Might",b).
printed("Hapato's Might",type(instant)).
printed("Hapato's Might",color(b)).
printed("Hapato's Might",ability(("Hapato's Might",1))).
ability(("Hapato's Might",1),spell).
targeted(("Hapato's Might",1)).
lasting(("Hapato's Might",1)).
unmodelled(("Hapato's Might",1),size,filter(target,anything)).
target(("Hapato's Might",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hapato's Might",1),1,slot(1),might(brief(size))).

card("Hapatra, Vizier of Poisons").
legal("Hapatra, Vizier of Poisons").
printed_size("Hapatra, Vizier of Poisons",2,2).
mana_value("Hapatra, Vizier of Poisons",2).
cost_symbol("Hapatra, Vizier of Poisons",1,b).
cost_symbol("Hapatra, Vizier of Poisons",2,g).
identity("Hapatra, Vizier of Poisons",b).
identity("Hapatra, Vizier of Poisons",g).
printed("Hapatra, Vizier of Poisons",supertype(legendary)).
printed("Hapatra, Vizier of Poisons",type(creature)).
printed("Hapatra, Vizier of Poisons",subtype(creature,"Human")).
printed("Hapatra, Vizier of Poisons",subtype(creature,"Cleric")).
printed("Hapatra, Vizier of Poisons",color(b)).
printed("Hapatra, Vizier of Poisons",color(g)).
printed("Hapatra, Vizier of Poisons",ability(("Hapatra, Vizier of Poisons",1))).
ability(("Hapatra, Vizier of Poisons",1),triggered).
targeted(("Hapatra, Vizier of Poisons",1)).
printed("Hapatra, Vizier of Poisons",ability(("Hapatra, Vizier of Poisons",2))).
ability(("Hapatra, Vizier of Poisons",2),triggered).
may_trigger(("Hapatra, Vizier of Poisons",2),gets_counters(filter(battlefield(everyone),type(creature)))).
instruction(("Hapatra, Vizier of Poisons",2),1,game,might(newcomers)).

card("Hapatra's Mark").
legal("Hapatra's Mark").
mana_value("Hapatra's Mark",1).
cost_symbol("Hapatra's Mark",1,g).
identity("Hapatra's Mark",g).
printed("Hapatra's Mark",type(instant)).
printed("Hapatra's Mark",color(g)).
printed("Hapatra's Mark",ability(("Hapatra's Mark",1))).
ability(("Hapatra's Mark",1),spell).
targeted(("Hapatra's Mark",1)).
lasting(("Hapatra's Mark",1)).
continuous(("Hapatra's Mark",1),1,filter(target,anything),always).
change(("Hapatra's Mark",1),1,add(keyword("hexproof"))).
target(("Hapatra's Mark",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hapatra's Mark",1),1,slot(1),grant("hexproof")).
instruction(("Hapatra's Mark",1),2,slot(1),might(counters)).
instruction(("Hapatra's Mark",1),2,slot(1),might(presence)).

card("Haphazard Bombardment").
legal("Haphazard Bombardment").
mana_value("Haphazard Bombardment",6).
cost_symbol("Haphazard Bombardment",1,r).
identity("Haphazard Bombardment",r).
printed("Haphazard Bombardment",type(enchantment)).
printed("Haphazard Bombardment",color(r)).
printed("Haphazard Bombardment",ability(("Haphazard Bombardment",1))).
ability(("Haphazard Bombardment",1),triggered).
triggers(("Haphazard Bombardment",1),enters(filter(self,anything))).
instruction(("Haphazard Bombardment",1),1,self,might(counters)).
instruction(("Haphazard Bombardment",1),1,all,might(counters)).
printed("Haphazard Bombardment",ability(("Haphazard Bombardment",2))).
ability(("Haphazard Bombardment",2),triggered).
may_trigger(("Haphazard Bombardment",2),turn_ends(you)).
triggers_if(("Haphazard Bombardment",2),unknown).
instruction(("Haphazard Bombardment",2),1,all,might(presence)).
instruction(("Haphazard Bombardment",2),1,game,might(cards)).

card("Hapless Researcher").
legal("Hapless Researcher").
printed_size("Hapless Researcher",1,1).
mana_value("Hapless Researcher",1).
cost_symbol("Hapless Researcher",1,u).
identity("Hapless Researcher",u).
printed("Hapless Researcher",type(creature)).
printed("Hapless Researcher",subtype(creature,"Human")).
printed("Hapless Researcher",subtype(creature,"Wizard")).
printed("Hapless Researcher",color(u)).
printed("Hapless Researcher",ability(("Hapless Researcher",1))).
ability(("Hapless Researcher",1),activated).
cost(("Hapless Researcher",1),give(sacrifice,1,filter(self,anything))).
instruction(("Hapless Researcher",1),1,game,draw).
instruction(("Hapless Researcher",1),2,game,might(cards)).

card("Happily Ever After").
legal("Happily Ever After").
mana_value("Happily Ever After",3).
cost_symbol("Happily Ever After",1,w).
identity("Happily Ever After",w).
printed("Happily Ever After",type(enchantment)).
printed("Happily Ever After",color(w)).
printed("Happily Ever After",ability(("Happily Ever After",1))).
ability(("Happily Ever After",1),triggered).
triggers(("Happily Ever After",1),enters(filter(self,anything))).
instruction(("Happily Ever After",1),1,players(everyone),gain_life(5)).
instruction(("Happily Ever After",1),2,game,might(cards)).
printed("Happily Ever After",ability(("Happily Ever After",2))).
ability(("Happily Ever After",2),triggered).
may_trigger(("Happily Ever After",2),turn_begins(you)).
triggers_if(("Happily Ever After",2),unknown).
instruction(("Happily Ever After",2),1,game,might(life)).
instruction(("Happily Ever After",2),1,game,might(rules)).

card("Happy Dead Squirrel").
printed("Happy Dead Squirrel",keyword("infect")).
printed("Happy Dead Squirrel",ability(("Happy Dead Squirrel",1))).
ability(("Happy Dead Squirrel",1),activated).
tap_cost(("Happy Dead Squirrel",1)).
adds(("Happy Dead Squirrel",1),mana(c,2)).
spending(("Happy Dead Squirrel",1),only_to(cast(non(type(creature))))).
instruction(("Happy Dead Squirrel",1),1,game,might(mana)).
printed("Happy Dead Squirrel",ability(("Happy Dead Squirrel",2))).
ability(("Happy Dead Squirrel",2),static).
unmodelled(("Happy Dead Squirrel",2),size,filter(battlefield(everyone),anything)).
printed("Happy Dead Squirrel",ability(("Happy Dead Squirrel",3))).
ability(("Happy Dead Squirrel",3),static).
unmodelled(("Happy Dead Squirrel",3),size,filter(battlefield(everyone),anything)).

card("Happy Hogan, Bodyguard").
printed_size("Happy Hogan, Bodyguard",3,3).
mana_value("Happy Hogan, Bodyguard",6).
cost_symbol("Happy Hogan, Bodyguard",1,u).
identity("Happy Hogan, Bodyguard",u).
printed("Happy Hogan, Bodyguard",supertype(legendary)).
printed("Happy Hogan, Bodyguard",type(creature)).
printed("Happy Hogan, Bodyguard",subtype(creature,"Human")).
printed("Happy Hogan, Bodyguard",subtype(creature,"Advisor")).
printed("Happy Hogan, Bodyguard",color(u)).
printed("Happy Hogan, Bodyguard",keyword("vigilance")).
printed("Happy Hogan, Bodyguard",ability(("Happy Hogan, Bodyguard",1))).
ability(("Happy Hogan, Bodyguard",1),triggered).
targeted(("Happy Hogan, Bodyguard",1)).
triggers(("Happy Hogan, Bodyguard",1),enters(filter(self,anything))).
target(("Happy Hogan, Bodyguard",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Happy Hogan, Bodyguard",1),1,slot(1),might(presence)).
instruction(("Happy Hogan, Bodyguard",1),1,game,might(cards)).

card("Happy Hogan, Dauntless Driver").
printed_size("Happy Hogan, Dauntless Driver",2,1).
mana_value("Happy Hogan, Dauntless Driver",1).
cost_symbol("Happy Hogan, Dauntless Driver",1,r).
identity("Happy Hogan, Dauntless Driver",r).
printed("Happy Hogan, Dauntless Driver",supertype(legendary)).
printed("Happy Hogan, Dauntless Driver",type(creature)).
printed("Happy Hogan, Dauntless Driver",subtype(creature,"Human")).
printed("Happy Hogan, Dauntless Driver",subtype(creature,"Pilot")).
printed("Happy Hogan, Dauntless Driver",color(r)).

card("Happy Yargle Day!").
printed("Happy Yargle Day!",type(plane)).
printed("Happy Yargle Day!",subtype(plane,"Secret")).
printed("Happy Yargle Day!",subtype(plane,"Lair")).
printed("Happy Yargle Day!",ability(("Happy Yargle Day!",1))).
ability(("Happy Yargle Day!",1),triggered).
lasting(("Happy Yargle Day!",1)).
unmodelled(("Happy Yargle Day!",1),types,filter(target,anything)).
unmodelled(("Happy Yargle Day!",1),colors,filter(target,anything)).
unmodelled(("Happy Yargle Day!",1),abilities,filter(target,anything)).
unmodelled(("Happy Yargle Day!",1),size,filter(target,anything)).
unmodelled(("Happy Yargle Day!",1),name,filter(target,anything)).
may_trigger(("Happy Yargle Day!",1),turn_ends(everyone)).
triggers_if(("Happy Yargle Day!",1),unknown).
instruction(("Happy Yargle Day!",1),1,future,might(anything)).
copy_exception("Happy Yargle Day!",remove(supertype(legendary))).
printed("Happy Yargle Day!",ability(("Happy Yargle Day!",2))).
ability(("Happy Yargle Day!",2),triggered).

card("Harabaz Druid").
legal("Harabaz Druid").
printed_size("Harabaz Druid",0,1).
mana_value("Harabaz Druid",2).
cost_symbol("Harabaz Druid",1,g).
identity("Harabaz Druid",g).
printed("Harabaz Druid",type(creature)).
printed("Harabaz Druid",subtype(creature,"Human")).
printed("Harabaz Druid",subtype(creature,"Druid")).
printed("Harabaz Druid",subtype(creature,"Ally")).
printed("Harabaz Druid",color(g)).
printed("Harabaz Druid",ability(("Harabaz Druid",1))).
ability(("Harabaz Druid",1),activated).
tap_cost(("Harabaz Druid",1)).
adds(("Harabaz Druid",1),mana(any_color,count(filter(battlefield(you),subtype(creature,"Ally"))))).
instruction(("Harabaz Druid",1),1,game,might(mana)).

card("Haradrim Spearmaster").
legal("Haradrim Spearmaster").
printed_size("Haradrim Spearmaster",2,3).
mana_value("Haradrim Spearmaster",3).
cost_symbol("Haradrim Spearmaster",1,r).
identity("Haradrim Spearmaster",r).
printed("Haradrim Spearmaster",type(creature)).
printed("Haradrim Spearmaster",subtype(creature,"Human")).
printed("Haradrim Spearmaster",subtype(creature,"Warrior")).
printed("Haradrim Spearmaster",color(r)).
printed("Haradrim Spearmaster",keyword("reach")).
printed("Haradrim Spearmaster",ability(("Haradrim Spearmaster",1))).
ability(("Haradrim Spearmaster",1),triggered).
targeted(("Haradrim Spearmaster",1)).
lasting(("Haradrim Spearmaster",1)).
continuous(("Haradrim Spearmaster",1),1,filter(target,anything),always).
change(("Haradrim Spearmaster",1),1,boost(1,0)).
may_trigger(("Haradrim Spearmaster",1),turn_ends(you)).
target(("Haradrim Spearmaster",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Haradrim Spearmaster",1),1,not_source).
instruction(("Haradrim Spearmaster",1),1,slot(1),boost(1,0)).

card("Harald, King of Skemfar").
legal("Harald, King of Skemfar").
printed_size("Harald, King of Skemfar",3,2).
mana_value("Harald, King of Skemfar",3).
cost_symbol("Harald, King of Skemfar",1,b).
cost_symbol("Harald, King of Skemfar",2,g).
identity("Harald, King of Skemfar",b).
identity("Harald, King of Skemfar",g).
printed("Harald, King of Skemfar",supertype(legendary)).
printed("Harald, King of Skemfar",type(creature)).
printed("Harald, King of Skemfar",subtype(creature,"Elf")).
printed("Harald, King of Skemfar",subtype(creature,"Warrior")).
printed("Harald, King of Skemfar",color(b)).
printed("Harald, King of Skemfar",color(g)).
printed("Harald, King of Skemfar",keyword("menace")).
printed("Harald, King of Skemfar",ability(("Harald, King of Skemfar",1))).
ability(("Harald, King of Skemfar",1),triggered).
triggers(("Harald, King of Skemfar",1),enters(filter(self,anything))).
instruction(("Harald, King of Skemfar",1),1,game,might(cards)).

card("Harald Unites the Elves").
legal("Harald Unites the Elves").
mana_value("Harald Unites the Elves",4).
cost_symbol("Harald Unites the Elves",1,b).
cost_symbol("Harald Unites the Elves",2,g).
identity("Harald Unites the Elves",b).
identity("Harald Unites the Elves",g).
printed("Harald Unites the Elves",type(enchantment)).
printed("Harald Unites the Elves",subtype(enchantment,"Saga")).
printed("Harald Unites the Elves",color(b)).
printed("Harald Unites the Elves",color(g)).
printed("Harald Unites the Elves",ability(("Harald Unites the Elves",1))).
ability(("Harald Unites the Elves",1),triggered).
triggers(("Harald Unites the Elves",1),enters(filter(self,anything))).
instruction(("Harald Unites the Elves",1),1,future,might(anything)).
printed("Harald Unites the Elves",ability(("Harald Unites the Elves",2))).
ability(("Harald Unites the Elves",2),triggered).
may_trigger(("Harald Unites the Elves",2),turn_begins(you)).
may_trigger(("Harald Unites the Elves",2),more_lore).
instruction(("Harald Unites the Elves",2),1,each(filter(battlefield(you),subtype(creature,"Elf"))),put("+1/+1",1)).
printed("Harald Unites the Elves",ability(("Harald Unites the Elves",3))).
ability(("Harald Unites the Elves",3),triggered).
lasting(("Harald Unites the Elves",3)).
unmodelled(("Harald Unites the Elves",3),size,filter(target,anything)).
may_trigger(("Harald Unites the Elves",3),turn_begins(you)).
may_trigger(("Harald Unites the Elves",3),more_lore).
target(("Harald Unites the Elves",3),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Harald Unites the Elves",3),1,future,might(size)).
instruction(("Harald Unites the Elves",3),1,future,might(presence)).
starts_with("Harald Unites the Elves","lore",1).

card("Harbin, Vanguard Aviator").
legal("Harbin, Vanguard Aviator").
printed_size("Harbin, Vanguard Aviator",3,2).
mana_value("Harbin, Vanguard Aviator",2).
cost_symbol("Harbin, Vanguard Aviator",1,w).
cost_symbol("Harbin, Vanguard Aviator",2,u).
identity("Harbin, Vanguard Aviator",w).
identity("Harbin, Vanguard Aviator",u).
printed("Harbin, Vanguard Aviator",supertype(legendary)).
printed("Harbin, Vanguard Aviator",type(creature)).
printed("Harbin, Vanguard Aviator",subtype(creature,"Human")).
printed("Harbin, Vanguard Aviator",subtype(creature,"Soldier")).
printed("Harbin, Vanguard Aviator",color(w)).
printed("Harbin, Vanguard Aviator",color(u)).
printed("Harbin, Vanguard Aviator",keyword("flying")).
printed("Harbin, Vanguard Aviator",ability(("Harbin, Vanguard Aviator",1))).
ability(("Harbin, Vanguard Aviator",1),triggered).
lasting(("Harbin, Vanguard Aviator",1)).
continuous(("Harbin, Vanguard Aviator",1),1,filter(battlefield(you),type(creature)),always).
change(("Harbin, Vanguard Aviator",1),1,boost(1,1)).
change(("Harbin, Vanguard Aviator",1),1,add(keyword("flying"))).

card("Harbinger of Night").
legal("Harbinger of Night").
printed_size("Harbinger of Night",2,3).
mana_value("Harbinger of Night",4).
cost_symbol("Harbinger of Night",1,b).
cost_symbol("Harbinger of Night",2,b).
identity("Harbinger of Night",b).
printed("Harbinger of Night",type(creature)).
printed("Harbinger of Night",subtype(creature,"Spirit")).
printed("Harbinger of Night",color(b)).
printed("Harbinger of Night",ability(("Harbinger of Night",1))).
ability(("Harbinger of Night",1),triggered).
may_trigger(("Harbinger of Night",1),turn_begins(you)).
instruction(("Harbinger of Night",1),1,each(filter(battlefield(everyone),type(creature))),put("-1/-1",1)).

card("Harbinger of Spring").
legal("Harbinger of Spring").
printed_size("Harbinger of Spring",2,1).
mana_value("Harbinger of Spring",5).
cost_symbol("Harbinger of Spring",1,g).
identity("Harbinger of Spring",g).
printed("Harbinger of Spring",type(creature)).
printed("Harbinger of Spring",subtype(creature,"Spirit")).
printed("Harbinger of Spring",color(g)).
printed("Harbinger of Spring",keyword("protection from non-spirit creatures")).
printed("Harbinger of Spring",keyword("soulshift")).
triggers(keyword("soulshift"),dies(filter(self,anything))).
instruction(keyword("soulshift"),1,game,might(cards)).
shield(keyword("protection from non-spirit creatures"),protection,filter(self,both(non(subtype(creature,"Spirit")),type(creature)))).

card("Harbinger of the Hunt").
legal("Harbinger of the Hunt").
printed_size("Harbinger of the Hunt",5,3).
mana_value("Harbinger of the Hunt",5).
cost_symbol("Harbinger of the Hunt",1,r).
cost_symbol("Harbinger of the Hunt",2,g).
identity("Harbinger of the Hunt",r).
identity("Harbinger of the Hunt",g).
printed("Harbinger of the Hunt",type(creature)).
printed("Harbinger of the Hunt",subtype(creature,"Dragon")).
printed("Harbinger of the Hunt",color(r)).
printed("Harbinger of the Hunt",color(g)).
printed("Harbinger of the Hunt",keyword("flying")).
printed("Harbinger of the Hunt",ability(("Harbinger of the Hunt",1))).
ability(("Harbinger of the Hunt",1),activated).
instruction(("Harbinger of the Hunt",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(1)).
printed("Harbinger of the Hunt",ability(("Harbinger of the Hunt",2))).
ability(("Harbinger of the Hunt",2),activated).
instruction(("Harbinger of the Hunt",2),1,each(filter(except(battlefield(everyone),self),both(type(creature),keyword("flying")))),damage(1)).

card("Harbinger of the Seas").
legal("Harbinger of the Seas").
printed_size("Harbinger of the Seas",2,2).
mana_value("Harbinger of the Seas",3).
cost_symbol("Harbinger of the Seas",1,u).
cost_symbol("Harbinger of the Seas",2,u).
identity("Harbinger of the Seas",u).
printed("Harbinger of the Seas",type(creature)).
printed("Harbinger of the Seas",subtype(creature,"Merfolk")).
printed("Harbinger of the Seas",subtype(creature,"Wizard")).
printed("Harbinger of the Seas",color(u)).
printed("Harbinger of the Seas",ability(("Harbinger of the Seas",1))).
ability(("Harbinger of the Seas",1),static).
continuous(("Harbinger of the Seas",1),1,filter(battlefield(everyone),both(non(supertype(basic)),type(land))),always).
change(("Harbinger of the Seas",1),1,clear(subtypes(land))).
change(("Harbinger of the Seas",1),1,add(subtype(land,"Island"))).

card("Harbinger of the Tides").
legal("Harbinger of the Tides").
printed_size("Harbinger of the Tides",2,2).
mana_value("Harbinger of the Tides",2).
cost_symbol("Harbinger of the Tides",1,u).
cost_symbol("Harbinger of the Tides",2,u).
identity("Harbinger of the Tides",u).
printed("Harbinger of the Tides",type(creature)).
printed("Harbinger of the Tides",subtype(creature,"Merfolk")).
printed("Harbinger of the Tides",subtype(creature,"Wizard")).
printed("Harbinger of the Tides",color(u)).
printed("Harbinger of the Tides",ability(("Harbinger of the Tides",1))).
ability(("Harbinger of the Tides",1),static).
printed("Harbinger of the Tides",ability(("Harbinger of the Tides",2))).
ability(("Harbinger of the Tides",2),triggered).
targeted(("Harbinger of the Tides",2)).
triggers(("Harbinger of the Tides",2),enters(filter(self,anything))).
target(("Harbinger of the Tides",2),1,1,1,permanent(filter(only(battlefield(opponents),tapped),type(creature)))).
instruction(("Harbinger of the Tides",2),1,slot(1),might(presence)).
instruction(("Harbinger of the Tides",2),1,game,might(cards)).

card("Harbor Bandit").
legal("Harbor Bandit").
printed_size("Harbor Bandit",2,2).
mana_value("Harbor Bandit",3).
cost_symbol("Harbor Bandit",1,b).
identity("Harbor Bandit",u).
identity("Harbor Bandit",b).
printed("Harbor Bandit",type(creature)).
printed("Harbor Bandit",subtype(creature,"Human")).
printed("Harbor Bandit",subtype(creature,"Rogue")).
printed("Harbor Bandit",color(b)).
printed("Harbor Bandit",ability(("Harbor Bandit",1))).
ability(("Harbor Bandit",1),static).
continuous(("Harbor Bandit",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Island")))).
change(("Harbor Bandit",1),1,boost(1,1)).
printed("Harbor Bandit",ability(("Harbor Bandit",2))).
ability(("Harbor Bandit",2),activated).

card("Harbor Guardian").
legal("Harbor Guardian").
printed_size("Harbor Guardian",3,4).
mana_value("Harbor Guardian",4).
cost_symbol("Harbor Guardian",1,w).
cost_symbol("Harbor Guardian",2,u).
identity("Harbor Guardian",w).
identity("Harbor Guardian",u).
printed("Harbor Guardian",type(creature)).
printed("Harbor Guardian",subtype(creature,"Gargoyle")).
printed("Harbor Guardian",color(w)).
printed("Harbor Guardian",color(u)).
printed("Harbor Guardian",keyword("reach")).
printed("Harbor Guardian",ability(("Harbor Guardian",1))).
ability(("Harbor Guardian",1),triggered).

card("Harbor Serpent").
legal("Harbor Serpent").
printed_size("Harbor Serpent",5,5).
mana_value("Harbor Serpent",6).
cost_symbol("Harbor Serpent",1,u).
cost_symbol("Harbor Serpent",2,u).
identity("Harbor Serpent",u).
printed("Harbor Serpent",type(creature)).
printed("Harbor Serpent",subtype(creature,"Serpent")).
printed("Harbor Serpent",color(u)).
printed("Harbor Serpent",keyword("islandwalk")).
printed("Harbor Serpent",ability(("Harbor Serpent",1))).
ability(("Harbor Serpent",1),static).

card("Hard Cover").
legal("Hard Cover").
mana_value("Hard Cover",1).
cost_symbol("Hard Cover",1,u).
identity("Hard Cover",u).
printed("Hard Cover",type(enchantment)).
printed("Hard Cover",subtype(enchantment,"Aura")).
printed("Hard Cover",color(u)).
printed("Hard Cover",keyword("enchant")).
printed("Hard Cover",ability(("Hard Cover",1))).
ability(("Hard Cover",1),static).
enchants(("Hard Cover",1)).
target(("Hard Cover",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Hard Cover",ability(("Hard Cover",2))).
ability(("Hard Cover",2),static).
ability(("Hard Cover",3),activated).
tap_cost(("Hard Cover",3)).
instruction(("Hard Cover",3),1,game,draw).
instruction(("Hard Cover",3),2,game,might(cards)).
continuous(("Hard Cover",2),1,filter(attached,anything),always).
change(("Hard Cover",2),1,boost(0,2)).
change(("Hard Cover",2),1,add(ability(("Hard Cover",3)))).

card("Hard Evidence").
legal("Hard Evidence").
mana_value("Hard Evidence",1).
cost_symbol("Hard Evidence",1,u).
identity("Hard Evidence",u).
printed("Hard Evidence",type(sorcery)).
printed("Hard Evidence",color(u)).
printed("Hard Evidence",ability(("Hard Evidence",1))).
ability(("Hard Evidence",1),spell).
instruction(("Hard Evidence",1),1,game,might(newcomers)).

card("Hard Hat Area").
printed("Hard Hat Area",type(artifact)).
printed("Hard Hat Area",subtype(artifact,"Contraption")).
printed("Hard Hat Area",ability(("Hard Hat Area",1))).
ability(("Hard Hat Area",1),triggered).

card("Hard-Hitting Question").
legal("Hard-Hitting Question").
mana_value("Hard-Hitting Question",1).
cost_symbol("Hard-Hitting Question",1,g).
identity("Hard-Hitting Question",g).
printed("Hard-Hitting Question",type(sorcery)).
printed("Hard-Hitting Question",color(g)).
printed("Hard-Hitting Question",ability(("Hard-Hitting Question",1))).
ability(("Hard-Hitting Question",1),spell).
targeted(("Hard-Hitting Question",1)).
target(("Hard-Hitting Question",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Hard-Hitting Question",1),2,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
instruction(("Hard-Hitting Question",1),1,slot(1),might(damage)).
instruction(("Hard-Hitting Question",1),1,slot(2),might(damage)).
instruction(("Hard-Hitting Question",1),1,game,might(life)).

card("Hard-Won Jitte").
mana_value("Hard-Won Jitte",2).
cost_symbol("Hard-Won Jitte",1,r).
identity("Hard-Won Jitte",r).
printed("Hard-Won Jitte",type(artifact)).
printed("Hard-Won Jitte",subtype(artifact,"Equipment")).
printed("Hard-Won Jitte",color(r)).
printed("Hard-Won Jitte",keyword("equip")).
printed("Hard-Won Jitte",ability(("Hard-Won Jitte",1))).
ability(("Hard-Won Jitte",1),static).
continuous(("Hard-Won Jitte",1),1,filter(attached,anything),always).
change(("Hard-Won Jitte",1),1,add(keyword("double strike"))).
printed("Hard-Won Jitte",ability(("Hard-Won Jitte",2))).
ability(("Hard-Won Jitte",2),activated).
targeted(("Hard-Won Jitte",2)).
target(("Hard-Won Jitte",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hard-Won Jitte",2),1,slot(1),attach).

card("Hardbristle Bandit").
legal("Hardbristle Bandit").
printed_size("Hardbristle Bandit",1,1).
mana_value("Hardbristle Bandit",2).
cost_symbol("Hardbristle Bandit",1,g).
identity("Hardbristle Bandit",g).
printed("Hardbristle Bandit",type(creature)).
printed("Hardbristle Bandit",subtype(creature,"Plant")).
printed("Hardbristle Bandit",subtype(creature,"Rogue")).
printed("Hardbristle Bandit",color(g)).
printed("Hardbristle Bandit",ability(("Hardbristle Bandit",1))).
ability(("Hardbristle Bandit",1),activated).
tap_cost(("Hardbristle Bandit",1)).
adds(("Hardbristle Bandit",1),mana(any_color,1)).
instruction(("Hardbristle Bandit",1),1,game,might(mana)).
printed("Hardbristle Bandit",ability(("Hardbristle Bandit",2))).
ability(("Hardbristle Bandit",2),triggered).
may_trigger(("Hardbristle Bandit",2),targeted).
instruction(("Hardbristle Bandit",2),1,self,untap).

card("Hardened Academic").
printed_size("Hardened Academic",2,1).
mana_value("Hardened Academic",2).
cost_symbol("Hardened Academic",1,r).
cost_symbol("Hardened Academic",2,w).
identity("Hardened Academic",w).
identity("Hardened Academic",r).
printed("Hardened Academic",type(creature)).
printed("Hardened Academic",subtype(creature,"Bird")).
printed("Hardened Academic",subtype(creature,"Cleric")).
printed("Hardened Academic",color(w)).
printed("Hardened Academic",color(r)).
printed("Hardened Academic",keyword("flying")).
printed("Hardened Academic",keyword("haste")).
printed("Hardened Academic",ability(("Hardened Academic",1))).
ability(("Hardened Academic",1),activated).
lasting(("Hardened Academic",1)).
on_source(("Hardened Academic",1)).
continuous(("Hardened Academic",1),1,filter(target,anything),always).
change(("Hardened Academic",1),1,add(keyword("lifelink"))).
cost(("Hardened Academic",1),give(discard,1,filter(hand(you),anything))).
instruction(("Hardened Academic",1),1,self,grant("lifelink")).
printed("Hardened Academic",ability(("Hardened Academic",2))).
ability(("Hardened Academic",2),triggered).
targeted(("Hardened Academic",2)).
may_trigger(("Hardened Academic",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Hardened Academic",2),cards).
target(("Hardened Academic",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hardened Academic",2),1,slot(1),put("+1/+1",1)).

card("Hardened Berserker").
legal("Hardened Berserker").
printed_size("Hardened Berserker",3,2).
mana_value("Hardened Berserker",3).
cost_symbol("Hardened Berserker",1,r).
identity("Hardened Berserker",r).
printed("Hardened Berserker",type(creature)).
printed("Hardened Berserker",subtype(creature,"Human")).
printed("Hardened Berserker",subtype(creature,"Berserker")).
printed("Hardened Berserker",color(r)).
printed("Hardened Berserker",ability(("Hardened Berserker",1))).
ability(("Hardened Berserker",1),triggered).

card("Hardened Bonds").
mana_value("Hardened Bonds",1).
cost_symbol("Hardened Bonds",1,g).
identity("Hardened Bonds",g).
printed("Hardened Bonds",type(enchantment)).
printed("Hardened Bonds",color(g)).
printed("Hardened Bonds",ability(("Hardened Bonds",1))).
ability(("Hardened Bonds",1),triggered).
lasting(("Hardened Bonds",1)).
unmodelled(("Hardened Bonds",1),size,filter(target,anything)).
may_trigger(("Hardened Bonds",1),gets_counters(filter(battlefield(you),type(creature)))).
instruction(("Hardened Bonds",1),1,game,might(cards)).

card("Hardened Escort").
legal("Hardened Escort").
printed_size("Hardened Escort",2,4).
mana_value("Hardened Escort",3).
cost_symbol("Hardened Escort",1,w).
identity("Hardened Escort",w).
printed("Hardened Escort",type(creature)).
printed("Hardened Escort",subtype(creature,"Human")).
printed("Hardened Escort",subtype(creature,"Soldier")).
printed("Hardened Escort",color(w)).
printed("Hardened Escort",ability(("Hardened Escort",1))).
ability(("Hardened Escort",1),triggered).
targeted(("Hardened Escort",1)).
lasting(("Hardened Escort",1)).
continuous(("Hardened Escort",1),1,filter(target,anything),always).
change(("Hardened Escort",1),1,boost(1,0)).
change(("Hardened Escort",1),1,add(keyword("indestructible"))).

card("Hardened-Scale Armor").
legal("Hardened-Scale Armor").
mana_value("Hardened-Scale Armor",3).
cost_symbol("Hardened-Scale Armor",1,g).
identity("Hardened-Scale Armor",g).
printed("Hardened-Scale Armor",type(enchantment)).
printed("Hardened-Scale Armor",subtype(enchantment,"Aura")).
printed("Hardened-Scale Armor",color(g)).
printed("Hardened-Scale Armor",keyword("enchant")).
printed("Hardened-Scale Armor",ability(("Hardened-Scale Armor",1))).
ability(("Hardened-Scale Armor",1),static).
enchants(("Hardened-Scale Armor",1)).
target(("Hardened-Scale Armor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Hardened-Scale Armor",ability(("Hardened-Scale Armor",2))).
ability(("Hardened-Scale Armor",2),static).
continuous(("Hardened-Scale Armor",2),1,filter(attached,anything),always).
change(("Hardened-Scale Armor",2),1,boost(3,3)).

card("Hardened Scales").
legal("Hardened Scales").
mana_value("Hardened Scales",1).
cost_symbol("Hardened Scales",1,g).
identity("Hardened Scales",g).
printed("Hardened Scales",type(enchantment)).
printed("Hardened Scales",color(g)).
printed("Hardened Scales",ability(("Hardened Scales",1))).
ability(("Hardened Scales",1),static).
governs(("Hardened Scales",1),more_counters("+1/+1",plus_one),filter(battlefield(you),type(creature)),always).

card("Hardened Tactician").
legal("Hardened Tactician").
printed_size("Hardened Tactician",2,4).
mana_value("Hardened Tactician",3).
cost_symbol("Hardened Tactician",1,w).
cost_symbol("Hardened Tactician",2,b).
identity("Hardened Tactician",w).
identity("Hardened Tactician",b).
printed("Hardened Tactician",type(creature)).
printed("Hardened Tactician",subtype(creature,"Human")).
printed("Hardened Tactician",subtype(creature,"Warrior")).
printed("Hardened Tactician",color(w)).
printed("Hardened Tactician",color(b)).
printed("Hardened Tactician",ability(("Hardened Tactician",1))).
ability(("Hardened Tactician",1),activated).
cost(("Hardened Tactician",1),give(sacrifice,1,filter(only(battlefield(everyone),token),anything))).
instruction(("Hardened Tactician",1),1,game,draw).

card("Hardlight Containment").
legal("Hardlight Containment").
mana_value("Hardlight Containment",1).
cost_symbol("Hardlight Containment",1,w).
identity("Hardlight Containment",w).
printed("Hardlight Containment",type(enchantment)).
printed("Hardlight Containment",subtype(enchantment,"Aura")).
printed("Hardlight Containment",color(w)).
printed("Hardlight Containment",keyword("enchant")).
printed("Hardlight Containment",ability(("Hardlight Containment",1))).
ability(("Hardlight Containment",1),static).
enchants(("Hardlight Containment",1)).
target(("Hardlight Containment",1),1,1,1,permanent(filter(battlefield(you),type(artifact)))).
printed("Hardlight Containment",ability(("Hardlight Containment",2))).
ability(("Hardlight Containment",2),triggered).
targeted(("Hardlight Containment",2)).
triggers(("Hardlight Containment",2),enters(filter(self,anything))).
target(("Hardlight Containment",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Hardlight Containment",2),1,slot(1),might(presence)).
instruction(("Hardlight Containment",2),1,game,might(cards)).
printed("Hardlight Containment",ability(("Hardlight Containment",3))).
ability(("Hardlight Containment",3),static).
continuous(("Hardlight Containment",3),1,filter(attached,anything),always).
change(("Hardlight Containment",3),1,add(keyword("ward"))).
returns_exiled("Hardlight Containment").
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Hardy of Myra's Marvels").
printed_size("Hardy of Myra's Marvels",4,4).
mana_value("Hardy of Myra's Marvels",4).
cost_symbol("Hardy of Myra's Marvels",1,g).
cost_symbol("Hardy of Myra's Marvels",2,g).
identity("Hardy of Myra's Marvels",g).
printed("Hardy of Myra's Marvels",supertype(legendary)).
printed("Hardy of Myra's Marvels",type(creature)).
printed("Hardy of Myra's Marvels",subtype(creature,"Elf")).
printed("Hardy of Myra's Marvels",subtype(creature,"Performer")).
printed("Hardy of Myra's Marvels",color(g)).
printed("Hardy of Myra's Marvels",keyword("partner")).
printed("Hardy of Myra's Marvels",ability(("Hardy of Myra's Marvels",1))).
ability(("Hardy of Myra's Marvels",1),static).
printed("Hardy of Myra's Marvels",ability(("Hardy of Myra's Marvels",2))).
ability(("Hardy of Myra's Marvels",2),triggered).
targeted(("Hardy of Myra's Marvels",2)).
may_trigger(("Hardy of Myra's Marvels",2),cast(you,filter(self,anything))).
target(("Hardy of Myra's Marvels",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hardy of Myra's Marvels",2),1,slot(1),might(counters)).
instruction(("Hardy of Myra's Marvels",2),1,all,might(counters)).

card("Hardy Outlander").
legal("Hardy Outlander").
mana_value("Hardy Outlander",2).
cost_symbol("Hardy Outlander",1,g).
identity("Hardy Outlander",g).
printed("Hardy Outlander",supertype(legendary)).
printed("Hardy Outlander",type(enchantment)).
printed("Hardy Outlander",subtype(enchantment,"Background")).
printed("Hardy Outlander",color(g)).
printed("Hardy Outlander",ability(("Hardy Outlander",1))).
ability(("Hardy Outlander",1),static).
ability(("Hardy Outlander",2),triggered).
targeted(("Hardy Outlander",2)).
lasting(("Hardy Outlander",2)).
unmodelled(("Hardy Outlander",2),size,filter(target,anything)).
continuous(("Hardy Outlander",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Hardy Outlander",1),1,add(ability(("Hardy Outlander",2)))).

card("Hardy Veteran").
legal("Hardy Veteran").
printed_size("Hardy Veteran",2,2).
mana_value("Hardy Veteran",2).
cost_symbol("Hardy Veteran",1,g).
identity("Hardy Veteran",g).
printed("Hardy Veteran",type(creature)).
printed("Hardy Veteran",subtype(creature,"Human")).
printed("Hardy Veteran",subtype(creature,"Warrior")).
printed("Hardy Veteran",color(g)).
printed("Hardy Veteran",ability(("Hardy Veteran",1))).
ability(("Hardy Veteran",1),static).
continuous(("Hardy Veteran",1),1,filter(self,anything),your_turn).
change(("Hardy Veteran",1),1,boost(0,2)).

card("Hare Apparent").
legal("Hare Apparent").
printed_size("Hare Apparent",2,2).
mana_value("Hare Apparent",2).
cost_symbol("Hare Apparent",1,w).
identity("Hare Apparent",w).
printed("Hare Apparent",type(creature)).
printed("Hare Apparent",subtype(creature,"Rabbit")).
printed("Hare Apparent",subtype(creature,"Noble")).
printed("Hare Apparent",color(w)).
printed("Hare Apparent",ability(("Hare Apparent",1))).
ability(("Hare Apparent",1),triggered).
triggers(("Hare Apparent",1),enters(filter(self,anything))).
instruction(("Hare Apparent",1),1,game,might(newcomers)).
printed("Hare Apparent",ability(("Hare Apparent",2))).
ability(("Hare Apparent",2),static).

card("Hare Raising").
legal("Hare Raising").
mana_value("Hare Raising",1).
cost_symbol("Hare Raising",1,g).
identity("Hare Raising",w).
identity("Hare Raising",g).
printed("Hare Raising",type(sorcery)).
printed("Hare Raising",subtype(instant,"Adventure")).
printed("Hare Raising",color(g)).
printed("Hare Raising",ability(("Hare Raising",1))).
ability(("Hare Raising",1),spell).
targeted(("Hare Raising",1)).
lasting(("Hare Raising",1)).
continuous(("Hare Raising",1),1,filter(target,anything),always).
change(("Hare Raising",1),1,add(keyword("vigilance"))).
unmodelled(("Hare Raising",1),size,filter(target,anything)).
target(("Hare Raising",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hare Raising",1),1,slot(1),might(brief(size))).
instruction(("Hare Raising",1),1,slot(1),might(brief(traits))).
face_of("Hare Raising","Pollen-Shield Hare // Hare Raising",2).

card("Hargilde, Kindly Runechanter").
legal("Hargilde, Kindly Runechanter").
printed_size("Hargilde, Kindly Runechanter",2,3).
mana_value("Hargilde, Kindly Runechanter",4).
cost_symbol("Hargilde, Kindly Runechanter",1,w).
cost_symbol("Hargilde, Kindly Runechanter",2,u).
identity("Hargilde, Kindly Runechanter",w).
identity("Hargilde, Kindly Runechanter",u).
printed("Hargilde, Kindly Runechanter",supertype(legendary)).
printed("Hargilde, Kindly Runechanter",type(creature)).
printed("Hargilde, Kindly Runechanter",subtype(creature,"Human")).
printed("Hargilde, Kindly Runechanter",color(w)).
printed("Hargilde, Kindly Runechanter",color(u)).
printed("Hargilde, Kindly Runechanter",keyword("partner")).
printed("Hargilde, Kindly Runechanter",ability(("Hargilde, Kindly Runechanter",1))).
ability(("Hargilde, Kindly Runechanter",1),activated).
tap_cost(("Hargilde, Kindly Runechanter",1)).
adds(("Hargilde, Kindly Runechanter",1),mana(c,2)).
spending(("Hargilde, Kindly Runechanter",1),only_to(either(cast(type(artifact)),activate(type(artifact))))).
instruction(("Hargilde, Kindly Runechanter",1),1,game,might(mana)).

card("Harmattan Efreet").
legal("Harmattan Efreet").
printed_size("Harmattan Efreet",2,2).
mana_value("Harmattan Efreet",4).
cost_symbol("Harmattan Efreet",1,u).
cost_symbol("Harmattan Efreet",2,u).
identity("Harmattan Efreet",u).
printed("Harmattan Efreet",type(creature)).
printed("Harmattan Efreet",subtype(creature,"Efreet")).
printed("Harmattan Efreet",color(u)).
printed("Harmattan Efreet",keyword("flying")).
printed("Harmattan Efreet",ability(("Harmattan Efreet",1))).
ability(("Harmattan Efreet",1),activated).
targeted(("Harmattan Efreet",1)).
lasting(("Harmattan Efreet",1)).
continuous(("Harmattan Efreet",1),1,filter(target,anything),always).
change(("Harmattan Efreet",1),1,add(keyword("flying"))).
target(("Harmattan Efreet",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Harmattan Efreet",1),1,slot(1),grant("flying")).

card("Harmless Assault").
legal("Harmless Assault").
mana_value("Harmless Assault",4).
cost_symbol("Harmless Assault",1,w).
cost_symbol("Harmless Assault",2,w).
identity("Harmless Assault",w).
printed("Harmless Assault",type(instant)).
printed("Harmless Assault",color(w)).
printed("Harmless Assault",ability(("Harmless Assault",1))).
ability(("Harmless Assault",1),spell).
instruction(("Harmless Assault",1),1,future,might(shield)).

card("Harmless Offering").
legal("Harmless Offering").
mana_value("Harmless Offering",3).
cost_symbol("Harmless Offering",1,r).
identity("Harmless Offering",r).
printed("Harmless Offering",type(sorcery)).
printed("Harmless Offering",color(r)).
printed("Harmless Offering",ability(("Harmless Offering",1))).
ability(("Harmless Offering",1),spell).
targeted(("Harmless Offering",1)).
lasting(("Harmless Offering",1)).
unmodelled(("Harmless Offering",1),control,filter(battlefield(everyone),anything)).
target(("Harmless Offering",1),1,1,1,player(opponents)).
target(("Harmless Offering",1),2,1,1,permanent(filter(battlefield(you),anything))).
instruction(("Harmless Offering",1),1,slot(1),might(control)).
instruction(("Harmless Offering",1),1,slot(2),might(control)).

card("Harmonic Convergence").
legal("Harmonic Convergence").
mana_value("Harmonic Convergence",3).
cost_symbol("Harmonic Convergence",1,g).
identity("Harmonic Convergence",g).
printed("Harmonic Convergence",type(instant)).
printed("Harmonic Convergence",color(g)).
printed("Harmonic Convergence",ability(("Harmonic Convergence",1))).
ability(("Harmonic Convergence",1),spell).
instruction(("Harmonic Convergence",1),1,all,might(presence)).
instruction(("Harmonic Convergence",1),1,game,might(cards)).

card("Harmonic Prodigy").
legal("Harmonic Prodigy").
printed_size("Harmonic Prodigy",1,3).
mana_value("Harmonic Prodigy",2).
cost_symbol("Harmonic Prodigy",1,r).
identity("Harmonic Prodigy",r).
printed("Harmonic Prodigy",type(creature)).
printed("Harmonic Prodigy",subtype(creature,"Human")).
printed("Harmonic Prodigy",subtype(creature,"Wizard")).
printed("Harmonic Prodigy",color(r)).
printed("Harmonic Prodigy",keyword("prowess")).
printed("Harmonic Prodigy",ability(("Harmonic Prodigy",1))).
ability(("Harmonic Prodigy",1),static).
governs(("Harmonic Prodigy",1),unread(triggering),all,always).
triggers_again(("Harmonic Prodigy",1),filter(battlefield(you),subtype(creature,"Shaman")),always).
triggers_again(("Harmonic Prodigy",1),filter(except(battlefield(you),self),subtype(creature,"Wizard")),always).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Harmonic Sliver").
legal("Harmonic Sliver").
printed_size("Harmonic Sliver",1,1).
mana_value("Harmonic Sliver",3).
cost_symbol("Harmonic Sliver",1,g).
cost_symbol("Harmonic Sliver",2,w).
identity("Harmonic Sliver",w).
identity("Harmonic Sliver",g).
printed("Harmonic Sliver",type(creature)).
printed("Harmonic Sliver",subtype(creature,"Sliver")).
printed("Harmonic Sliver",color(w)).
printed("Harmonic Sliver",color(g)).
printed("Harmonic Sliver",ability(("Harmonic Sliver",1))).
ability(("Harmonic Sliver",1),static).
ability(("Harmonic Sliver",2),triggered).
targeted(("Harmonic Sliver",2)).
triggers(("Harmonic Sliver",2),enters(filter(self,anything))).
target(("Harmonic Sliver",2),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Harmonic Sliver",2),1,slot(1),move(destroy)).
continuous(("Harmonic Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Harmonic Sliver",1),1,add(ability(("Harmonic Sliver",2)))).

card("Harmonious Archon").
legal("Harmonious Archon").
printed_size("Harmonious Archon",4,5).
mana_value("Harmonious Archon",6).
cost_symbol("Harmonious Archon",1,w).
cost_symbol("Harmonious Archon",2,w).
identity("Harmonious Archon",w).
printed("Harmonious Archon",type(creature)).
printed("Harmonious Archon",subtype(creature,"Archon")).
printed("Harmonious Archon",color(w)).
printed("Harmonious Archon",keyword("flying")).
printed("Harmonious Archon",ability(("Harmonious Archon",1))).
ability(("Harmonious Archon",1),static).
continuous(("Harmonious Archon",1),1,filter(battlefield(everyone),both(non(subtype(creature,"Archon")),type(creature))),always).
change(("Harmonious Archon",1),1,set_size(3,3)).
governs(("Harmonious Archon",1),unread(shrinking),all,always).
printed("Harmonious Archon",ability(("Harmonious Archon",2))).
ability(("Harmonious Archon",2),triggered).
triggers(("Harmonious Archon",2),enters(filter(self,anything))).
instruction(("Harmonious Archon",2),1,game,might(newcomers)).

card("Harmonious Emergence").
legal("Harmonious Emergence").
mana_value("Harmonious Emergence",4).
cost_symbol("Harmonious Emergence",1,g).
identity("Harmonious Emergence",g).
printed("Harmonious Emergence",type(enchantment)).
printed("Harmonious Emergence",subtype(enchantment,"Aura")).
printed("Harmonious Emergence",color(g)).
printed("Harmonious Emergence",keyword("enchant")).
printed("Harmonious Emergence",ability(("Harmonious Emergence",1))).
ability(("Harmonious Emergence",1),static).
enchants(("Harmonious Emergence",1)).
target(("Harmonious Emergence",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
printed("Harmonious Emergence",ability(("Harmonious Emergence",2))).
ability(("Harmonious Emergence",2),static).
continuous(("Harmonious Emergence",2),1,filter(attached,anything),always).
change(("Harmonious Emergence",2),1,clear(colors)).
change(("Harmonious Emergence",2),1,add(color(g))).
change(("Harmonious Emergence",2),1,add(subtype(creature,"Spirit"))).
change(("Harmonious Emergence",2),1,add(type(creature))).
change(("Harmonious Emergence",2),1,set_size(4,5)).
change(("Harmonious Emergence",2),1,add(keyword("vigilance"))).
change(("Harmonious Emergence",2),1,add(keyword("haste"))).
printed("Harmonious Emergence",ability(("Harmonious Emergence",3))).
ability(("Harmonious Emergence",3),static).
ability(("Harmonious Emergence",4),static).
lasting(("Harmonious Emergence",4)).
unmodelled(("Harmonious Emergence",4),keyword("indestructible"),filter(battlefield(everyone),anything)).
governs(("Harmonious Emergence",3),unread(destroying),filter(attached,anything),always).

card("Harmonious Grovestrider").
legal("Harmonious Grovestrider").
printed_size("Harmonious Grovestrider",0,0).
mana_value("Harmonious Grovestrider",5).
cost_symbol("Harmonious Grovestrider",1,g).
cost_symbol("Harmonious Grovestrider",2,g).
identity("Harmonious Grovestrider",g).
printed("Harmonious Grovestrider",type(creature)).
printed("Harmonious Grovestrider",subtype(creature,"Beast")).
printed("Harmonious Grovestrider",color(g)).
printed("Harmonious Grovestrider",keyword("ward")).
printed("Harmonious Grovestrider",ability(("Harmonious Grovestrider",1))).
ability(("Harmonious Grovestrider",1),static).
continuous(("Harmonious Grovestrider",1),1,filter(self,anything),always).
change(("Harmonious Grovestrider",1),1,define_size(count(filter(battlefield(you),type(land))),count(filter(battlefield(you),type(land))))).
frail("Harmonious Grovestrider").
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Harmonize").
legal("Harmonize").
mana_value("Harmonize",4).
cost_symbol("Harmonize",1,g).
cost_symbol("Harmonize",2,g).
identity("Harmonize",g).
printed("Harmonize",type(sorcery)).
printed("Harmonize",color(g)).
printed("Harmonize",ability(("Harmonize",1))).
ability(("Harmonize",1),spell).
instruction(("Harmonize",1),1,game,draw).

card("Harmonized Crescendo").
mana_value("Harmonized Crescendo",6).
cost_symbol("Harmonized Crescendo",1,u).
cost_symbol("Harmonized Crescendo",2,u).
identity("Harmonized Crescendo",u).
printed("Harmonized Crescendo",type(instant)).
printed("Harmonized Crescendo",color(u)).
printed("Harmonized Crescendo",keyword("convoke")).
printed("Harmonized Crescendo",ability(("Harmonized Crescendo",1))).
ability(("Harmonized Crescendo",1),spell).
instruction(("Harmonized Crescendo",1),1,game,might(cards)).

card("Harmonized Trio").
printed_size("Harmonized Trio",1,1).
mana_value("Harmonized Trio",1).
cost_symbol("Harmonized Trio",1,u).
identity("Harmonized Trio",u).
printed("Harmonized Trio",type(creature)).
printed("Harmonized Trio",subtype(creature,"Merfolk")).
printed("Harmonized Trio",subtype(creature,"Bard")).
printed("Harmonized Trio",subtype(creature,"Wizard")).
printed("Harmonized Trio",color(u)).
printed("Harmonized Trio",ability(("Harmonized Trio",1))).
ability(("Harmonized Trio",1),activated).
tap_cost(("Harmonized Trio",1)).
cost(("Harmonized Trio",1),give(tap,2,filter(battlefield(you),type(creature)))).
instruction(("Harmonized Trio",1),1,self,begin(game)).
instruction(("Harmonized Trio",1),1,self,otherwise(traits)).
instruction(("Harmonized Trio",1),1,self,otherwise(size)).
instruction(("Harmonized Trio",1),1,self,otherwise(presence)).
instruction(("Harmonized Trio",1),1,self,otherwise(counters)).
face_of("Harmonized Trio","Harmonized Trio // Brainstorm",1).

card("Harmony of Nature").
legal("Harmony of Nature").
mana_value("Harmony of Nature",3).
cost_symbol("Harmony of Nature",1,g).
identity("Harmony of Nature",g).
printed("Harmony of Nature",type(sorcery)).
printed("Harmony of Nature",color(g)).
printed("Harmony of Nature",ability(("Harmony of Nature",1))).
ability(("Harmony of Nature",1),spell).
instruction(("Harmony of Nature",1),1,all,might(tapped)).
instruction(("Harmony of Nature",1),1,game,might(life)).

card("Harm's Way").
legal("Harm's Way").
mana_value("Harm's Way",1).
cost_symbol("Harm's Way",1,w).
identity("Harm's Way",w).
printed("Harm's Way",type(instant)).
printed("Harm's Way",color(w)).
printed("Harm's Way",ability(("Harm's Way",1))).
ability(("Harm's Way",1),spell).
targeted(("Harm's Way",1)).
target(("Harm's Way",1),1,1,1,any).
instruction(("Harm's Way",1),1,future,might(shield)).
instruction(("Harm's Way",1),1,slot(1),might(redirecting)).

card("Harness by Force").
legal("Harness by Force").
mana_value("Harness by Force",3).
cost_symbol("Harness by Force",1,r).
cost_symbol("Harness by Force",2,r).
identity("Harness by Force",r).
printed("Harness by Force",type(sorcery)).
printed("Harness by Force",color(r)).
printed("Harness by Force",ability(("Harness by Force",1))).
ability(("Harness by Force",1),spell).
targeted(("Harness by Force",1)).
lasting(("Harness by Force",1)).
unmodelled(("Harness by Force",1),control,filter(target,anything)).
unmodelled(("Harness by Force",1),keyword("haste"),filter(target,anything)).
target(("Harness by Force",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Harness by Force",1),1,slot(1),seize(turn)).
instruction(("Harness by Force",1),2,slot(1),untap).
instruction(("Harness by Force",1),3,slot(1),might(brief(traits))).

card("Harness Infinity").
legal("Harness Infinity").
mana_value("Harness Infinity",7).
cost_symbol("Harness Infinity",1,b).
cost_symbol("Harness Infinity",2,b).
cost_symbol("Harness Infinity",3,b).
cost_symbol("Harness Infinity",4,g).
cost_symbol("Harness Infinity",5,g).
cost_symbol("Harness Infinity",6,g).
identity("Harness Infinity",b).
identity("Harness Infinity",g).
printed("Harness Infinity",type(instant)).
printed("Harness Infinity",color(b)).
printed("Harness Infinity",color(g)).
printed("Harness Infinity",ability(("Harness Infinity",1))).
ability(("Harness Infinity",1),spell).
instruction(("Harness Infinity",1),1,future,might(anything)).
instruction(("Harness Infinity",1),2,self,move(exile)).

card("Harness the Storm").
legal("Harness the Storm").
mana_value("Harness the Storm",3).
cost_symbol("Harness the Storm",1,r).
identity("Harness the Storm",r).
printed("Harness the Storm",type(enchantment)).
printed("Harness the Storm",color(r)).
printed("Harness the Storm",ability(("Harness the Storm",1))).
ability(("Harness the Storm",1),triggered).
targeted(("Harness the Storm",1)).
may_trigger(("Harness the Storm",1),cast(you,filter(self,anything))).
target(("Harness the Storm",1),1,1,1,roughly(card(unknown))).
instruction(("Harness the Storm",1),1,future,might(anything)).

card("Harnessed Lightning").
legal("Harnessed Lightning").
mana_value("Harnessed Lightning",2).
cost_symbol("Harnessed Lightning",1,r).
identity("Harnessed Lightning",r).
printed("Harnessed Lightning",type(instant)).
printed("Harnessed Lightning",color(r)).
printed("Harnessed Lightning",ability(("Harnessed Lightning",1))).
ability(("Harnessed Lightning",1),spell).
targeted(("Harnessed Lightning",1)).
target(("Harnessed Lightning",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Harnessed Lightning",1),1,game,might(life)).
instruction(("Harnessed Lightning",1),1,slot(1),might(damage)).

card("Harnessed Snubhorn").
legal("Harnessed Snubhorn").
printed_size("Harnessed Snubhorn",2,5).
mana_value("Harnessed Snubhorn",4).
cost_symbol("Harnessed Snubhorn",1,w).
identity("Harnessed Snubhorn",w).
printed("Harnessed Snubhorn",type(creature)).
printed("Harnessed Snubhorn",subtype(creature,"Dinosaur")).
printed("Harnessed Snubhorn",color(w)).
printed("Harnessed Snubhorn",keyword("vigilance")).
printed("Harnessed Snubhorn",ability(("Harnessed Snubhorn",1))).
ability(("Harnessed Snubhorn",1),triggered).
targeted(("Harnessed Snubhorn",1)).

card("Harnesser of Storms").
legal("Harnesser of Storms").
printed_size("Harnesser of Storms",1,4).
mana_value("Harnesser of Storms",3).
cost_symbol("Harnesser of Storms",1,r).
identity("Harnesser of Storms",r).
printed("Harnesser of Storms",type(creature)).
printed("Harnesser of Storms",subtype(creature,"Otter")).
printed("Harnesser of Storms",subtype(creature,"Wizard")).
printed("Harnesser of Storms",color(r)).
printed("Harnesser of Storms",ability(("Harnesser of Storms",1))).
ability(("Harnesser of Storms",1),triggered).
may_trigger(("Harnesser of Storms",1),cast(you,filter(self,either(non(type(creature)),subtype(creature,"Otter"))))).
instruction(("Harnesser of Storms",1),1,game,might(cards)).

card("Harnfel, Horn of Bounty").
legal("Harnfel, Horn of Bounty").
mana_value("Harnfel, Horn of Bounty",5).
cost_symbol("Harnfel, Horn of Bounty",1,r).
identity("Harnfel, Horn of Bounty",r).
printed("Harnfel, Horn of Bounty",supertype(legendary)).
printed("Harnfel, Horn of Bounty",type(artifact)).
printed("Harnfel, Horn of Bounty",color(r)).
printed("Harnfel, Horn of Bounty",ability(("Harnfel, Horn of Bounty",1))).
ability(("Harnfel, Horn of Bounty",1),activated).
cost(("Harnfel, Horn of Bounty",1),give(discard,1,filter(hand(you),anything))).
instruction(("Harnfel, Horn of Bounty",1),1,game,might(cards)).
face_of("Harnfel, Horn of Bounty","Birgi, God of Storytelling // Harnfel, Horn of Bounty",2).

card("Harold and Bob, First Numens").
legal("Harold and Bob, First Numens").
printed_size("Harold and Bob, First Numens",3,3).
mana_value("Harold and Bob, First Numens",3).
cost_symbol("Harold and Bob, First Numens",1,g).
identity("Harold and Bob, First Numens",g).
printed("Harold and Bob, First Numens",supertype(legendary)).
printed("Harold and Bob, First Numens",type(creature)).
printed("Harold and Bob, First Numens",subtype(creature,"Treefolk")).
printed("Harold and Bob, First Numens",subtype(creature,"Mutant")).
printed("Harold and Bob, First Numens",color(g)).
printed("Harold and Bob, First Numens",keyword("vigilance")).
printed("Harold and Bob, First Numens",keyword("reach")).
printed("Harold and Bob, First Numens",ability(("Harold and Bob, First Numens",1))).
ability(("Harold and Bob, First Numens",1),triggered).
lasting(("Harold and Bob, First Numens",1)).
unmodelled(("Harold and Bob, First Numens",1),subtypes(enchantment),filter(target,anything)).
unmodelled(("Harold and Bob, First Numens",1),types,filter(target,anything)).
unmodelled(("Harold and Bob, First Numens",1),nonmana_abilities,filter(target,anything)).
unmodelled(("Harold and Bob, First Numens",1),keyword("enchant"),filter(target,anything)).
unmodelled(("Harold and Bob, First Numens",1),mana,filter(target,anything)).
unmodelled(("Harold and Bob, First Numens",1),abilities,filter(target,anything)).
unmodelled(("Harold and Bob, First Numens",1),mana,filter(union(only(battlefield(everyone),equipped),only(battlefield(everyone),enchanted)),anything)).
triggers(("Harold and Bob, First Numens",1),dies(filter(self,anything))).
triggers_if(("Harold and Bob, First Numens",1),unknown).
instruction(("Harold and Bob, First Numens",1),1,future,might(anything)).

card("Harper Recruiter").
legal("Harper Recruiter").
printed_size("Harper Recruiter",3,1).
mana_value("Harper Recruiter",3).
cost_symbol("Harper Recruiter",1,w).
identity("Harper Recruiter",w).
printed("Harper Recruiter",type(creature)).
printed("Harper Recruiter",subtype(creature,"Human")).
printed("Harper Recruiter",subtype(creature,"Warrior")).
printed("Harper Recruiter",color(w)).
printed("Harper Recruiter",keyword("flying")).
printed("Harper Recruiter",ability(("Harper Recruiter",1))).
ability(("Harper Recruiter",1),triggered).

card("Harpoon Sniper").
legal("Harpoon Sniper").
printed_size("Harpoon Sniper",2,2).
mana_value("Harpoon Sniper",3).
cost_symbol("Harpoon Sniper",1,w).
identity("Harpoon Sniper",w).
printed("Harpoon Sniper",type(creature)).
printed("Harpoon Sniper",subtype(creature,"Merfolk")).
printed("Harpoon Sniper",subtype(creature,"Archer")).
printed("Harpoon Sniper",color(w)).
printed("Harpoon Sniper",ability(("Harpoon Sniper",1))).
ability(("Harpoon Sniper",1),activated).
tap_cost(("Harpoon Sniper",1)).
targeted(("Harpoon Sniper",1)).
target(("Harpoon Sniper",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Harpoon Sniper",1),1,slot(1),might(damage)).
instruction(("Harpoon Sniper",1),1,game,might(life)).

card("Harpy").
token_card("Harpy").
printed_size("Harpy",1,1).
printed("Harpy",type(creature)).
printed("Harpy",subtype(creature,"Harpy")).
printed("Harpy",color(b)).
printed("Harpy",keyword("flying")).

card("Harried Artisan").
legal("Harried Artisan").
printed_size("Harried Artisan",2,3).
mana_value("Harried Artisan",3).
cost_symbol("Harried Artisan",1,r).
identity("Harried Artisan",w).
identity("Harried Artisan",r).
printed("Harried Artisan",type(creature)).
printed("Harried Artisan",subtype(creature,"Human")).
printed("Harried Artisan",subtype(creature,"Artificer")).
printed("Harried Artisan",color(r)).
printed("Harried Artisan",keyword("haste")).
printed("Harried Artisan",ability(("Harried Artisan",1))).
ability(("Harried Artisan",1),activated).
instruction(("Harried Artisan",1),1,self,might(traits)).
instruction(("Harried Artisan",1),1,self,might(size)).
instruction(("Harried Artisan",1),1,self,might(presence)).
instruction(("Harried Artisan",1),1,self,might(counters)).
face_of("Harried Artisan","Harried Artisan // Phyrexian Skyflayer",1).

card("Harried Dash").
identity("Harried Dash",r).
identity("Harried Dash",g).
unreadable("Harried Dash").
printed("Harried Dash",ability(("Harried Dash",1))).
ability(("Harried Dash",1),static).
unmodelled(("Harried Dash",1),colors,filter(self,anything)).
unmodelled(("Harried Dash",1),types,filter(self,anything)).
printed("Harried Dash",ability(("Harried Dash",2))).
ability(("Harried Dash",2),static).
unmodelled(("Harried Dash",2),mana,filter(self,anything)).
unmodelled(("Harried Dash",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Harried Dash",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Harried Dash",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Harried Dash",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Harried Dash",2),name,filter(battlefield(everyone),anything)).
unmodelled(("Harried Dash",2),control,filter(battlefield(everyone),anything)).
unmodelled(("Harried Dash",2),mana_of_others,filter(battlefield(everyone),anything)).
face_of("Harried Dash","Steady Tortoise // Harried Dash",2).

card("Harried Dronesmith").
legal("Harried Dronesmith").
printed_size("Harried Dronesmith",2,3).
mana_value("Harried Dronesmith",4).
cost_symbol("Harried Dronesmith",1,r).
identity("Harried Dronesmith",r).
printed("Harried Dronesmith",type(creature)).
printed("Harried Dronesmith",subtype(creature,"Human")).
printed("Harried Dronesmith",subtype(creature,"Artificer")).
printed("Harried Dronesmith",color(r)).
printed("Harried Dronesmith",ability(("Harried Dronesmith",1))).
ability(("Harried Dronesmith",1),triggered).
lasting(("Harried Dronesmith",1)).
continuous(("Harried Dronesmith",1),1,filter(target,anything),always).
change(("Harried Dronesmith",1),1,add(keyword("haste"))).
may_trigger(("Harried Dronesmith",1),turn_ends(you)).
instruction(("Harried Dronesmith",1),1,game,might(newcomers)).
instruction(("Harried Dronesmith",1),1,self,might(brief(traits))).
instruction(("Harried Dronesmith",1),1,future,might(presence)).
instruction(("Harried Dronesmith",1),1,game,might(cards)).

card("Harried Spearguard").
legal("Harried Spearguard").
printed_size("Harried Spearguard",1,1).
mana_value("Harried Spearguard",1).
cost_symbol("Harried Spearguard",1,r).
identity("Harried Spearguard",r).
printed("Harried Spearguard",type(creature)).
printed("Harried Spearguard",subtype(creature,"Human")).
printed("Harried Spearguard",subtype(creature,"Soldier")).
printed("Harried Spearguard",color(r)).
printed("Harried Spearguard",keyword("haste")).
printed("Harried Spearguard",ability(("Harried Spearguard",1))).
ability(("Harried Spearguard",1),triggered).
triggers(("Harried Spearguard",1),dies(filter(self,anything))).
instruction(("Harried Spearguard",1),1,game,might(newcomers)).

card("Harrier Griffin").
legal("Harrier Griffin").
printed_size("Harrier Griffin",3,3).
mana_value("Harrier Griffin",6).
cost_symbol("Harrier Griffin",1,w).
identity("Harrier Griffin",w).
printed("Harrier Griffin",type(creature)).
printed("Harrier Griffin",subtype(creature,"Griffin")).
printed("Harrier Griffin",color(w)).
printed("Harrier Griffin",keyword("flying")).
printed("Harrier Griffin",ability(("Harrier Griffin",1))).
ability(("Harrier Griffin",1),triggered).
targeted(("Harrier Griffin",1)).
may_trigger(("Harrier Griffin",1),turn_begins(you)).
target(("Harrier Griffin",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Harrier Griffin",1),1,slot(1),tap).

card("Harrier Naga").
legal("Harrier Naga").
printed_size("Harrier Naga",3,3).
mana_value("Harrier Naga",3).
cost_symbol("Harrier Naga",1,g).
identity("Harrier Naga",g).
printed("Harrier Naga",type(creature)).
printed("Harrier Naga",subtype(creature,"Snake")).
printed("Harrier Naga",subtype(creature,"Warrior")).
printed("Harrier Naga",color(g)).

card("Harrier Strix").
legal("Harrier Strix").
printed_size("Harrier Strix",1,1).
mana_value("Harrier Strix",1).
cost_symbol("Harrier Strix",1,u).
identity("Harrier Strix",u).
printed("Harrier Strix",type(creature)).
printed("Harrier Strix",subtype(creature,"Bird")).
printed("Harrier Strix",color(u)).
printed("Harrier Strix",keyword("flying")).
printed("Harrier Strix",ability(("Harrier Strix",1))).
ability(("Harrier Strix",1),triggered).
targeted(("Harrier Strix",1)).
triggers(("Harrier Strix",1),enters(filter(self,anything))).
target(("Harrier Strix",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Harrier Strix",1),1,slot(1),tap).
printed("Harrier Strix",ability(("Harrier Strix",2))).
ability(("Harrier Strix",2),activated).
instruction(("Harrier Strix",2),1,game,draw).
instruction(("Harrier Strix",2),2,game,might(cards)).

card("Harrow").
legal("Harrow").
mana_value("Harrow",3).
cost_symbol("Harrow",1,g).
identity("Harrow",g).
printed("Harrow",type(instant)).
printed("Harrow",color(g)).
printed("Harrow",ability(("Harrow",1))).
ability(("Harrow",1),spell).
on_casting(("Harrow",1)).
cost(("Harrow",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("Harrow",1),1,game,might(newcomers)).
instruction(("Harrow",1),1,game,might(cards)).

card("Harrowing Journey").
legal("Harrowing Journey").
mana_value("Harrowing Journey",5).
cost_symbol("Harrowing Journey",1,b).
identity("Harrowing Journey",b).
printed("Harrowing Journey",type(sorcery)).
printed("Harrowing Journey",color(b)).
printed("Harrowing Journey",ability(("Harrowing Journey",1))).
ability(("Harrowing Journey",1),spell).
targeted(("Harrowing Journey",1)).
target(("Harrowing Journey",1),1,1,1,player(everyone)).
instruction(("Harrowing Journey",1),1,game,might(life)).
instruction(("Harrowing Journey",1),1,game,might(cards)).

card("Harrowing Swarm").
mana_value("Harrowing Swarm",2).
cost_symbol("Harrowing Swarm",1,g).
identity("Harrowing Swarm",g).
printed("Harrowing Swarm",type(sorcery)).
printed("Harrowing Swarm",color(g)).
printed("Harrowing Swarm",ability(("Harrowing Swarm",1))).
ability(("Harrowing Swarm",1),spell).
lasting(("Harrowing Swarm",1)).
unmodelled(("Harrowing Swarm",1),nonmana_abilities,filter(battlefield(everyone),anything)).
instruction(("Harrowing Swarm",1),1,game,might(newcomers)).
instruction(("Harrowing Swarm",1),1,game,might(cards)).
instruction(("Harrowing Swarm",1),1,all,might(traits)).

card("Harsh Annotation").
mana_value("Harsh Annotation",2).
cost_symbol("Harsh Annotation",1,w).
identity("Harsh Annotation",w).
printed("Harsh Annotation",type(instant)).
printed("Harsh Annotation",color(w)).
printed("Harsh Annotation",ability(("Harsh Annotation",1))).
ability(("Harsh Annotation",1),spell).
targeted(("Harsh Annotation",1)).
target(("Harsh Annotation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Harsh Annotation",1),1,slot(1),move(destroy)).
instruction(("Harsh Annotation",1),2,game,might(newcomers)).

card("Harsh Deceiver").
legal("Harsh Deceiver").
printed_size("Harsh Deceiver",1,4).
mana_value("Harsh Deceiver",4).
cost_symbol("Harsh Deceiver",1,w).
identity("Harsh Deceiver",w).
printed("Harsh Deceiver",type(creature)).
printed("Harsh Deceiver",subtype(creature,"Spirit")).
printed("Harsh Deceiver",color(w)).
printed("Harsh Deceiver",ability(("Harsh Deceiver",1))).
ability(("Harsh Deceiver",1),activated).
printed("Harsh Deceiver",ability(("Harsh Deceiver",2))).
ability(("Harsh Deceiver",2),activated).
lasting(("Harsh Deceiver",2)).
continuous(("Harsh Deceiver",2),1,filter(target,anything),always).
change(("Harsh Deceiver",2),1,boost(1,1)).
restriction(("Harsh Deceiver",2),each_turn(1)).
instruction(("Harsh Deceiver",2),1,self,might(tapped)).
instruction(("Harsh Deceiver",2),1,self,might(brief(size))).

card("Harsh Judgment").
legal("Harsh Judgment").
mana_value("Harsh Judgment",4).
cost_symbol("Harsh Judgment",1,w).
cost_symbol("Harsh Judgment",2,w).
identity("Harsh Judgment",w).
printed("Harsh Judgment",type(enchantment)).
printed("Harsh Judgment",color(w)).
choice("Harsh Judgment",color,colors).
printed("Harsh Judgment",ability(("Harsh Judgment",1))).
ability(("Harsh Judgment",1),static).
printed("Harsh Judgment",ability(("Harsh Judgment",2))).
ability(("Harsh Judgment",2),static).
governs(("Harsh Judgment",2),unread(damage),all,always).

card("Harsh Justice").
legal("Harsh Justice").
mana_value("Harsh Justice",3).
cost_symbol("Harsh Justice",1,w).
identity("Harsh Justice",w).
printed("Harsh Justice",type(instant)).
printed("Harsh Justice",color(w)).
printed("Harsh Justice",ability(("Harsh Justice",1))).
ability(("Harsh Justice",1),spell).
on_casting(("Harsh Justice",1)).
restriction(("Harsh Justice",1),only_if(unknown)).
instruction(("Harsh Justice",1),1,future,might(damage)).
instruction(("Harsh Justice",1),1,game,might(life)).

card("Harsh Mentor").
legal("Harsh Mentor").
printed_size("Harsh Mentor",2,2).
mana_value("Harsh Mentor",2).
cost_symbol("Harsh Mentor",1,r).
identity("Harsh Mentor",r).
printed("Harsh Mentor",type(creature)).
printed("Harsh Mentor",subtype(creature,"Human")).
printed("Harsh Mentor",subtype(creature,"Cleric")).
printed("Harsh Mentor",color(r)).
printed("Harsh Mentor",ability(("Harsh Mentor",1))).
ability(("Harsh Mentor",1),triggered).
may_trigger(("Harsh Mentor",1),activated).
triggers_if(("Harsh Mentor",1),unknown).
instruction(("Harsh Mentor",1),1,self,might(damage)).
instruction(("Harsh Mentor",1),1,game,might(life)).

card("Harsh Mercy").
legal("Harsh Mercy").
mana_value("Harsh Mercy",3).
cost_symbol("Harsh Mercy",1,w).
identity("Harsh Mercy",w).
printed("Harsh Mercy",type(sorcery)).
printed("Harsh Mercy",color(w)).
printed("Harsh Mercy",ability(("Harsh Mercy",1))).
ability(("Harsh Mercy",1),spell).
instruction(("Harsh Mercy",1),1,all,might(presence)).
instruction(("Harsh Mercy",1),1,game,might(cards)).

card("Harsh Scrutiny").
legal("Harsh Scrutiny").
mana_value("Harsh Scrutiny",1).
cost_symbol("Harsh Scrutiny",1,b).
identity("Harsh Scrutiny",b).
printed("Harsh Scrutiny",type(sorcery)).
printed("Harsh Scrutiny",color(b)).
printed("Harsh Scrutiny",ability(("Harsh Scrutiny",1))).
ability(("Harsh Scrutiny",1),spell).
targeted(("Harsh Scrutiny",1)).
target(("Harsh Scrutiny",1),1,1,1,player(opponents)).
instruction(("Harsh Scrutiny",1),1,game,might(cards)).

card("Harsh Sustenance").
legal("Harsh Sustenance").
mana_value("Harsh Sustenance",3).
cost_symbol("Harsh Sustenance",1,w).
cost_symbol("Harsh Sustenance",2,b).
identity("Harsh Sustenance",w).
identity("Harsh Sustenance",b).
printed("Harsh Sustenance",type(instant)).
printed("Harsh Sustenance",color(w)).
printed("Harsh Sustenance",color(b)).
printed("Harsh Sustenance",ability(("Harsh Sustenance",1))).
ability(("Harsh Sustenance",1),spell).
targeted(("Harsh Sustenance",1)).
target(("Harsh Sustenance",1),1,1,1,any).
instruction(("Harsh Sustenance",1),1,slot(1),might(damage)).
instruction(("Harsh Sustenance",1),1,game,might(life)).

card("Haru, Hidden Talent").
printed_size("Haru, Hidden Talent",1,1).
mana_value("Haru, Hidden Talent",2).
cost_symbol("Haru, Hidden Talent",1,g).
identity("Haru, Hidden Talent",g).
printed("Haru, Hidden Talent",supertype(legendary)).
printed("Haru, Hidden Talent",type(creature)).
printed("Haru, Hidden Talent",subtype(creature,"Human")).
printed("Haru, Hidden Talent",subtype(creature,"Peasant")).
printed("Haru, Hidden Talent",subtype(creature,"Ally")).
printed("Haru, Hidden Talent",color(g)).
printed("Haru, Hidden Talent",ability(("Haru, Hidden Talent",1))).
ability(("Haru, Hidden Talent",1),triggered).
lasting(("Haru, Hidden Talent",1)).
continuous(("Haru, Hidden Talent",1),1,filter(target,anything),always).
change(("Haru, Hidden Talent",1),1,add(type(creature))).
change(("Haru, Hidden Talent",1),1,set_size(0,0)).
change(("Haru, Hidden Talent",1),1,add(keyword("haste"))).
triggers(("Haru, Hidden Talent",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Haru, Hidden Talent",1),1,self,might(traits)).
instruction(("Haru, Hidden Talent",1),1,self,might(size)).
instruction(("Haru, Hidden Talent",1),1,self,might(presence)).
instruction(("Haru, Hidden Talent",1),1,self,might(counters)).

card("Haru-Onna").
legal("Haru-Onna").
printed_size("Haru-Onna",2,1).
mana_value("Haru-Onna",4).
cost_symbol("Haru-Onna",1,g).
identity("Haru-Onna",g).
printed("Haru-Onna",type(creature)).
printed("Haru-Onna",subtype(creature,"Spirit")).
printed("Haru-Onna",color(g)).
printed("Haru-Onna",ability(("Haru-Onna",1))).
ability(("Haru-Onna",1),triggered).
triggers(("Haru-Onna",1),enters(filter(self,anything))).
instruction(("Haru-Onna",1),1,game,draw).
printed("Haru-Onna",ability(("Haru-Onna",2))).
ability(("Haru-Onna",2),triggered).
triggers(("Haru-Onna",2),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Haru-Onna",2),1,self,might(presence)).
instruction(("Haru-Onna",2),1,game,might(cards)).

card("Haruspex").
legal("Haruspex").
printed_size("Haruspex",2,2).
mana_value("Haruspex",4).
cost_symbol("Haruspex",1,g).
identity("Haruspex",g).
printed("Haruspex",type(creature)).
printed("Haruspex",subtype(creature,"Tyranid")).
printed("Haruspex",color(g)).
printed("Haruspex",ability(("Haruspex",1))).
ability(("Haruspex",1),triggered).
triggers(("Haruspex",1),dies(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Haruspex",1),1,self,put("+1/+1",1)).
printed("Haruspex",ability(("Haruspex",2))).
ability(("Haruspex",2),activated).
tap_cost(("Haruspex",2)).
adds(("Haruspex",2),mana(any_color,paid(up_to(total(counters("+1/+1"),filter(self,anything)))))).
cost(("Haruspex",2),x).
cost(("Haruspex",2),remove("+1/+1",x)).
instruction(("Haruspex",2),1,game,might(mana)).

card("Harvest Fear").
legal("Harvest Fear").
mana_value("Harvest Fear",4).
cost_symbol("Harvest Fear",1,b).
identity("Harvest Fear",b).
printed("Harvest Fear",type(sorcery)).
printed("Harvest Fear",subtype(instant,"Adventure")).
printed("Harvest Fear",color(b)).
printed("Harvest Fear",ability(("Harvest Fear",1))).
ability(("Harvest Fear",1),spell).
targeted(("Harvest Fear",1)).
target(("Harvest Fear",1),1,1,1,player(opponents)).
instruction(("Harvest Fear",1),1,game,might(cards)).
face_of("Harvest Fear","Reaper of Night // Harvest Fear",2).

card("Harvest Gwyllion").
legal("Harvest Gwyllion").
printed_size("Harvest Gwyllion",2,4).
mana_value("Harvest Gwyllion",4).
cost_symbol("Harvest Gwyllion",1,w).
cost_symbol("Harvest Gwyllion",1,b).
cost_symbol("Harvest Gwyllion",2,w).
cost_symbol("Harvest Gwyllion",2,b).
identity("Harvest Gwyllion",w).
identity("Harvest Gwyllion",b).
printed("Harvest Gwyllion",type(creature)).
printed("Harvest Gwyllion",subtype(creature,"Hag")).
printed("Harvest Gwyllion",color(w)).
printed("Harvest Gwyllion",color(b)).
printed("Harvest Gwyllion",keyword("wither")).

card("Harvest Hand").
legal("Harvest Hand").
printed_size("Harvest Hand",2,2).
mana_value("Harvest Hand",3).
printed("Harvest Hand",type(artifact)).
printed("Harvest Hand",type(creature)).
printed("Harvest Hand",subtype(creature,"Scarecrow")).
printed("Harvest Hand",ability(("Harvest Hand",1))).
ability(("Harvest Hand",1),triggered).
triggers(("Harvest Hand",1),dies(filter(self,anything))).
instruction(("Harvest Hand",1),1,future,might(anything)).
face_of("Harvest Hand","Harvest Hand // Scrounged Scythe",1).

card("Harvest Mage").
legal("Harvest Mage").
printed_size("Harvest Mage",1,1).
mana_value("Harvest Mage",1).
cost_symbol("Harvest Mage",1,g).
identity("Harvest Mage",g).
printed("Harvest Mage",type(creature)).
printed("Harvest Mage",subtype(creature,"Human")).
printed("Harvest Mage",subtype(creature,"Spellshaper")).
printed("Harvest Mage",color(g)).
printed("Harvest Mage",ability(("Harvest Mage",1))).
ability(("Harvest Mage",1),activated).
tap_cost(("Harvest Mage",1)).
lasting(("Harvest Mage",1)).
replaces(("Harvest Mage",1),filter(battlefield(you),type(land)),always,tapped,become(any_color,1)).
cost(("Harvest Mage",1),give(discard,1,filter(hand(you),anything))).
instruction(("Harvest Mage",1),1,game,begin(turn)).
instruction(("Harvest Mage",1),1,all,otherwise(tapped)).
instruction(("Harvest Mage",1),1,future,otherwise(mana_rules)).

card("Harvest Pyre").
legal("Harvest Pyre").
mana_value("Harvest Pyre",2).
cost_symbol("Harvest Pyre",1,r).
identity("Harvest Pyre",r).
printed("Harvest Pyre",type(instant)).
printed("Harvest Pyre",color(r)).
printed("Harvest Pyre",ability(("Harvest Pyre",1))).
ability(("Harvest Pyre",1),spell).
targeted(("Harvest Pyre",1)).
on_casting(("Harvest Pyre",1)).
cost(("Harvest Pyre",1),x).
cost(("Harvest Pyre",1),give(exile,x,filter(graveyard(you),anything))).
target(("Harvest Pyre",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Harvest Pyre",1),1,slot(1),damage(x)).

card("Harvest Season").
legal("Harvest Season").
mana_value("Harvest Season",3).
cost_symbol("Harvest Season",1,g).
identity("Harvest Season",g).
printed("Harvest Season",type(sorcery)).
printed("Harvest Season",color(g)).
printed("Harvest Season",ability(("Harvest Season",1))).
ability(("Harvest Season",1),spell).
instruction(("Harvest Season",1),1,game,might(newcomers)).
instruction(("Harvest Season",1),1,game,might(cards)).

card("Harvest Wurm").
legal("Harvest Wurm").
printed_size("Harvest Wurm",3,2).
mana_value("Harvest Wurm",2).
cost_symbol("Harvest Wurm",1,g).
identity("Harvest Wurm",g).
printed("Harvest Wurm",type(creature)).
printed("Harvest Wurm",subtype(creature,"Wurm")).
printed("Harvest Wurm",color(g)).
printed("Harvest Wurm",ability(("Harvest Wurm",1))).
ability(("Harvest Wurm",1),triggered).
triggers(("Harvest Wurm",1),enters(filter(self,anything))).
instruction(("Harvest Wurm",1),1,game,might(cards)).

card("Harvester Druid").
legal("Harvester Druid").
printed_size("Harvester Druid",1,1).
mana_value("Harvester Druid",2).
cost_symbol("Harvester Druid",1,g).
identity("Harvester Druid",g).
printed("Harvester Druid",type(creature)).
printed("Harvester Druid",subtype(creature,"Human")).
printed("Harvester Druid",subtype(creature,"Druid")).
printed("Harvester Druid",color(g)).
printed("Harvester Druid",ability(("Harvester Druid",1))).
ability(("Harvester Druid",1),activated).
tap_cost(("Harvester Druid",1)).
adds(("Harvester Druid",1),mana(colors_producible(filter(battlefield(you),type(land))),1)).
instruction(("Harvester Druid",1),1,game,might(mana)).

card("Harvester of Misery").
legal("Harvester of Misery").
printed_size("Harvester of Misery",5,4).
mana_value("Harvester of Misery",5).
cost_symbol("Harvester of Misery",1,b).
cost_symbol("Harvester of Misery",2,b).
identity("Harvester of Misery",b).
printed("Harvester of Misery",type(creature)).
printed("Harvester of Misery",subtype(creature,"Spirit")).
printed("Harvester of Misery",color(b)).
printed("Harvester of Misery",keyword("menace")).
printed("Harvester of Misery",ability(("Harvester of Misery",1))).
ability(("Harvester of Misery",1),triggered).
lasting(("Harvester of Misery",1)).
unmodelled(("Harvester of Misery",1),size,filter(except(battlefield(everyone),self),type(creature))).
triggers(("Harvester of Misery",1),enters(filter(self,anything))).
instruction(("Harvester of Misery",1),1,each(filter(except(battlefield(everyone),self),type(creature))),boost(-2,-2)).
printed("Harvester of Misery",ability(("Harvester of Misery",2))).
ability(("Harvester of Misery",2),activated).
targeted(("Harvester of Misery",2)).
lasting(("Harvester of Misery",2)).
continuous(("Harvester of Misery",2),1,filter(target,anything),always).
change(("Harvester of Misery",2),1,boost(-2,-2)).
cost(("Harvester of Misery",2),give(discard,1,filter(self,anything))).
restriction(("Harvester of Misery",2),elsewhere).

card("Harvester of Souls").
legal("Harvester of Souls").
printed_size("Harvester of Souls",5,5).
mana_value("Harvester of Souls",6).
cost_symbol("Harvester of Souls",1,b).
cost_symbol("Harvester of Souls",2,b).
identity("Harvester of Souls",b).
printed("Harvester of Souls",type(creature)).
printed("Harvester of Souls",subtype(creature,"Demon")).
printed("Harvester of Souls",color(b)).
printed("Harvester of Souls",keyword("deathtouch")).
printed("Harvester of Souls",ability(("Harvester of Souls",1))).
ability(("Harvester of Souls",1),triggered).
triggers(("Harvester of Souls",1),dies(filter(except(except(battlefield(everyone),self),token),type(creature)))).
instruction(("Harvester of Souls",1),1,game,might(cards)).

card("Harvester Troll").
legal("Harvester Troll").
printed_size("Harvester Troll",2,3).
mana_value("Harvester Troll",4).
cost_symbol("Harvester Troll",1,g).
identity("Harvester Troll",g).
printed("Harvester Troll",type(creature)).
printed("Harvester Troll",subtype(creature,"Troll")).
printed("Harvester Troll",color(g)).
printed("Harvester Troll",ability(("Harvester Troll",1))).
ability(("Harvester Troll",1),triggered).
triggers(("Harvester Troll",1),enters(filter(self,anything))).
instruction(("Harvester Troll",1),1,all,might(presence)).
instruction(("Harvester Troll",1),1,game,might(cards)).
instruction(("Harvester Troll",1),1,self,might(counters)).

card("Harvestguard Alseids").
legal("Harvestguard Alseids").
printed_size("Harvestguard Alseids",2,3).
mana_value("Harvestguard Alseids",3).
cost_symbol("Harvestguard Alseids",1,w).
identity("Harvestguard Alseids",w).
printed("Harvestguard Alseids",type(enchantment)).
printed("Harvestguard Alseids",type(creature)).
printed("Harvestguard Alseids",subtype(creature,"Nymph")).
printed("Harvestguard Alseids",color(w)).
printed("Harvestguard Alseids",ability(("Harvestguard Alseids",1))).
ability(("Harvestguard Alseids",1),triggered).
targeted(("Harvestguard Alseids",1)).
triggers(("Harvestguard Alseids",1),enters(filter(self,anything))).
triggers(("Harvestguard Alseids",1),enters(filter(except(battlefield(you),self),type(enchantment)))).
target(("Harvestguard Alseids",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Harvestguard Alseids",1),1,future,might(shield)).

card("Harvestrite Host").
legal("Harvestrite Host").
printed_size("Harvestrite Host",3,3).
mana_value("Harvestrite Host",3).
cost_symbol("Harvestrite Host",1,w).
identity("Harvestrite Host",w).
printed("Harvestrite Host",type(creature)).
printed("Harvestrite Host",subtype(creature,"Rabbit")).
printed("Harvestrite Host",subtype(creature,"Citizen")).
printed("Harvestrite Host",color(w)).
printed("Harvestrite Host",ability(("Harvestrite Host",1))).
ability(("Harvestrite Host",1),triggered).
targeted(("Harvestrite Host",1)).
lasting(("Harvestrite Host",1)).
continuous(("Harvestrite Host",1),1,filter(target,anything),always).
change(("Harvestrite Host",1),1,boost(1,0)).
triggers(("Harvestrite Host",1),enters(filter(self,anything))).
triggers(("Harvestrite Host",1),enters(filter(except(battlefield(you),self),subtype(creature,"Rabbit")))).
target(("Harvestrite Host",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Harvestrite Host",1),1,slot(1),boost(1,0)).
instruction(("Harvestrite Host",1),2,all,might(brief(traits))).
instruction(("Harvestrite Host",1),2,game,might(cards)).

card("Harvesttide Assailant").
legal("Harvesttide Assailant").
printed_size("Harvesttide Assailant",4,4).
mana_value("Harvesttide Assailant",3).
costless("Harvesttide Assailant").
identity("Harvesttide Assailant",r).
printed("Harvesttide Assailant",type(creature)).
printed("Harvesttide Assailant",subtype(creature,"Werewolf")).
printed("Harvesttide Assailant",color(r)).
printed("Harvesttide Assailant",keyword("trample")).
printed("Harvesttide Assailant",keyword("nightbound")).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Harvesttide Assailant","Harvesttide Infiltrator // Harvesttide Assailant",2).

card("Harvesttide Infiltrator").
legal("Harvesttide Infiltrator").
printed_size("Harvesttide Infiltrator",3,2).
mana_value("Harvesttide Infiltrator",3).
cost_symbol("Harvesttide Infiltrator",1,r).
identity("Harvesttide Infiltrator",r).
printed("Harvesttide Infiltrator",type(creature)).
printed("Harvesttide Infiltrator",subtype(creature,"Human")).
printed("Harvesttide Infiltrator",subtype(creature,"Werewolf")).
printed("Harvesttide Infiltrator",color(r)).
printed("Harvesttide Infiltrator",keyword("trample")).
printed("Harvesttide Infiltrator",keyword("daybound")).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Harvesttide Infiltrator","Harvesttide Infiltrator // Harvesttide Assailant",1).

card("Harvesttide Sentry").
legal("Harvesttide Sentry").
printed_size("Harvesttide Sentry",3,1).
mana_value("Harvesttide Sentry",2).
cost_symbol("Harvesttide Sentry",1,g).
identity("Harvesttide Sentry",g).
printed("Harvesttide Sentry",type(creature)).
printed("Harvesttide Sentry",subtype(creature,"Human")).
printed("Harvesttide Sentry",subtype(creature,"Warrior")).
printed("Harvesttide Sentry",color(g)).
printed("Harvesttide Sentry",ability(("Harvesttide Sentry",1))).
ability(("Harvesttide Sentry",1),triggered).
may_trigger(("Harvesttide Sentry",1),turn_ends(you)).
triggers_if(("Harvesttide Sentry",1),unknown).

card("Hashaton, Scarab's Fist").
legal("Hashaton, Scarab's Fist").
printed_size("Hashaton, Scarab's Fist",1,3).
mana_value("Hashaton, Scarab's Fist",2).
cost_symbol("Hashaton, Scarab's Fist",1,w).
cost_symbol("Hashaton, Scarab's Fist",2,b).
identity("Hashaton, Scarab's Fist",w).
identity("Hashaton, Scarab's Fist",u).
identity("Hashaton, Scarab's Fist",b).
printed("Hashaton, Scarab's Fist",supertype(legendary)).
printed("Hashaton, Scarab's Fist",type(creature)).
printed("Hashaton, Scarab's Fist",subtype(creature,"Zombie")).
printed("Hashaton, Scarab's Fist",subtype(creature,"Wizard")).
printed("Hashaton, Scarab's Fist",color(w)).
printed("Hashaton, Scarab's Fist",color(b)).
printed("Hashaton, Scarab's Fist",ability(("Hashaton, Scarab's Fist",1))).
ability(("Hashaton, Scarab's Fist",1),triggered).
may_trigger(("Hashaton, Scarab's Fist",1),cards).
instruction(("Hashaton, Scarab's Fist",1),1,future,might(anything)).

card("Hashep Oasis").
legal("Hashep Oasis").
identity("Hashep Oasis",g).
printed("Hashep Oasis",type(land)).
printed("Hashep Oasis",subtype(land,"Desert")).
printed("Hashep Oasis",ability(("Hashep Oasis",1))).
ability(("Hashep Oasis",1),activated).
tap_cost(("Hashep Oasis",1)).
adds(("Hashep Oasis",1),mana(c,1)).
instruction(("Hashep Oasis",1),1,game,might(mana)).
printed("Hashep Oasis",ability(("Hashep Oasis",2))).
ability(("Hashep Oasis",2),activated).
tap_cost(("Hashep Oasis",2)).
adds(("Hashep Oasis",2),mana(g,1)).
cost(("Hashep Oasis",2),pay("life",1)).
instruction(("Hashep Oasis",2),1,game,might(mana)).
printed("Hashep Oasis",ability(("Hashep Oasis",3))).
ability(("Hashep Oasis",3),activated).
tap_cost(("Hashep Oasis",3)).
targeted(("Hashep Oasis",3)).
lasting(("Hashep Oasis",3)).
continuous(("Hashep Oasis",3),1,filter(target,anything),always).
change(("Hashep Oasis",3),1,boost(3,3)).
cost(("Hashep Oasis",3),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Desert")))).
target(("Hashep Oasis",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hashep Oasis",3),1,slot(1),boost(3,3)).

card("Hasran Ogress").
legal("Hasran Ogress").
printed_size("Hasran Ogress",3,2).
mana_value("Hasran Ogress",2).
cost_symbol("Hasran Ogress",1,b).
cost_symbol("Hasran Ogress",2,b).
identity("Hasran Ogress",b).
printed("Hasran Ogress",type(creature)).
printed("Hasran Ogress",subtype(creature,"Ogre")).
printed("Hasran Ogress",color(b)).
printed("Hasran Ogress",ability(("Hasran Ogress",1))).
ability(("Hasran Ogress",1),triggered).

card("Haste Magic").
legal("Haste Magic").
mana_value("Haste Magic",2).
cost_symbol("Haste Magic",1,r).
identity("Haste Magic",r).
printed("Haste Magic",type(instant)).
printed("Haste Magic",color(r)).
printed("Haste Magic",ability(("Haste Magic",1))).
ability(("Haste Magic",1),spell).
targeted(("Haste Magic",1)).
lasting(("Haste Magic",1)).
continuous(("Haste Magic",1),1,filter(target,anything),always).
change(("Haste Magic",1),1,boost(3,1)).
change(("Haste Magic",1),1,add(keyword("haste"))).
target(("Haste Magic",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Haste Magic",1),1,slot(1),boost(3,1)).
instruction(("Haste Magic",1),1,slot(1),grant("haste")).
instruction(("Haste Magic",1),2,game,might(cards)).

card("Hat Trick").
mana_value("Hat Trick",2).
cost_symbol("Hat Trick",1,w).
identity("Hat Trick",w).
printed("Hat Trick",type(instant)).
printed("Hat Trick",color(w)).
printed("Hat Trick",ability(("Hat Trick",1))).
ability(("Hat Trick",1),spell).
targeted(("Hat Trick",1)).
lasting(("Hat Trick",1)).
unmodelled(("Hat Trick",1),size,filter(target,anything)).
unmodelled(("Hat Trick",1),keyword("first strike"),filter(target,anything)).
unmodelled(("Hat Trick",1),keyword("double strike"),filter(target,anything)).
unmodelled(("Hat Trick",1),abilities,filter(target,anything)).
target(("Hat Trick",1),1,1,1,unknown).
instruction(("Hat Trick",1),1,slot(1),boost(1,1)).
instruction(("Hat Trick",1),1,slot(1),grant("first strike")).
instruction(("Hat Trick",1),2,slot(1),might(brief(traits))).
instruction(("Hat Trick",1),2,all,might(brief(traits))).

card("Hatchery Sliver").
legal("Hatchery Sliver").
printed_size("Hatchery Sliver",2,2).
mana_value("Hatchery Sliver",2).
cost_symbol("Hatchery Sliver",1,g).
identity("Hatchery Sliver",g).
printed("Hatchery Sliver",type(creature)).
printed("Hatchery Sliver",subtype(creature,"Sliver")).
printed("Hatchery Sliver",color(g)).
printed("Hatchery Sliver",keyword("replicate")).
printed("Hatchery Sliver",ability(("Hatchery Sliver",1))).
ability(("Hatchery Sliver",1),static).

card("Hatchery Spider").
legal("Hatchery Spider").
printed_size("Hatchery Spider",5,7).
mana_value("Hatchery Spider",7).
cost_symbol("Hatchery Spider",1,g).
cost_symbol("Hatchery Spider",2,g).
identity("Hatchery Spider",g).
printed("Hatchery Spider",type(creature)).
printed("Hatchery Spider",subtype(creature,"Spider")).
printed("Hatchery Spider",color(g)).
printed("Hatchery Spider",keyword("reach")).
printed("Hatchery Spider",ability(("Hatchery Spider",1))).
ability(("Hatchery Spider",1),triggered).
triggers(("Hatchery Spider",1),cast_itself).
instruction(("Hatchery Spider",1),1,future,might(anything)).

card("Hatchet Bully").
legal("Hatchet Bully").
printed_size("Hatchet Bully",3,3).
mana_value("Hatchet Bully",4).
cost_symbol("Hatchet Bully",1,r).
identity("Hatchet Bully",r).
printed("Hatchet Bully",type(creature)).
printed("Hatchet Bully",subtype(creature,"Goblin")).
printed("Hatchet Bully",subtype(creature,"Warrior")).
printed("Hatchet Bully",color(r)).
printed("Hatchet Bully",ability(("Hatchet Bully",1))).
ability(("Hatchet Bully",1),activated).
tap_cost(("Hatchet Bully",1)).
targeted(("Hatchet Bully",1)).
cost(("Hatchet Bully",1),unknown).
target(("Hatchet Bully",1),1,1,1,any).
instruction(("Hatchet Bully",1),1,slot(1),damage(2)).

card("Hatching Plans").
legal("Hatching Plans").
mana_value("Hatching Plans",2).
cost_symbol("Hatching Plans",1,u).
identity("Hatching Plans",u).
printed("Hatching Plans",type(enchantment)).
printed("Hatching Plans",color(u)).
printed("Hatching Plans",ability(("Hatching Plans",1))).
ability(("Hatching Plans",1),triggered).
triggers(("Hatching Plans",1),dies(filter(self,anything))).
instruction(("Hatching Plans",1),1,game,draw).

card("Hate Mirage").
legal("Hate Mirage").
mana_value("Hate Mirage",4).
cost_symbol("Hate Mirage",1,r).
identity("Hate Mirage",r).
printed("Hate Mirage",type(sorcery)).
printed("Hate Mirage",color(r)).
printed("Hate Mirage",ability(("Hate Mirage",1))).
ability(("Hate Mirage",1),spell).
targeted(("Hate Mirage",1)).
lasting(("Hate Mirage",1)).
continuous(("Hate Mirage",1),1,filter(target,anything),always).
change(("Hate Mirage",1),1,add(keyword("haste"))).
target(("Hate Mirage",1),1,0,2,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Hate Mirage",1),1,future,might(anything)).

card("Hate Weaver").
legal("Hate Weaver").
printed_size("Hate Weaver",2,1).
mana_value("Hate Weaver",2).
cost_symbol("Hate Weaver",1,b).
identity("Hate Weaver",b).
printed("Hate Weaver",type(creature)).
printed("Hate Weaver",subtype(creature,"Zombie")).
printed("Hate Weaver",subtype(creature,"Wizard")).
printed("Hate Weaver",color(b)).
printed("Hate Weaver",ability(("Hate Weaver",1))).
ability(("Hate Weaver",1),activated).
targeted(("Hate Weaver",1)).
lasting(("Hate Weaver",1)).
continuous(("Hate Weaver",1),1,filter(target,anything),always).
change(("Hate Weaver",1),1,boost(1,0)).
target(("Hate Weaver",1),1,1,1,permanent(filter(battlefield(everyone),either(both(color(u),type(creature)),both(color(r),type(creature)))))).
instruction(("Hate Weaver",1),1,slot(1),boost(1,0)).

card("Hateflayer").
legal("Hateflayer").
printed_size("Hateflayer",5,5).
mana_value("Hateflayer",7).
cost_symbol("Hateflayer",1,r).
cost_symbol("Hateflayer",2,r).
identity("Hateflayer",r).
printed("Hateflayer",type(creature)).
printed("Hateflayer",subtype(creature,"Elemental")).
printed("Hateflayer",color(r)).
printed("Hateflayer",keyword("wither")).
printed("Hateflayer",ability(("Hateflayer",1))).
ability(("Hateflayer",1),activated).
targeted(("Hateflayer",1)).
cost(("Hateflayer",1),untap).
target(("Hateflayer",1),1,1,1,any).
instruction(("Hateflayer",1),1,slot(1),damage(total(power,filter(self,anything)))).

card("Hateful Eidolon").
legal("Hateful Eidolon").
printed_size("Hateful Eidolon",1,2).
mana_value("Hateful Eidolon",1).
cost_symbol("Hateful Eidolon",1,b).
identity("Hateful Eidolon",b).
printed("Hateful Eidolon",type(enchantment)).
printed("Hateful Eidolon",type(creature)).
printed("Hateful Eidolon",subtype(creature,"Spirit")).
printed("Hateful Eidolon",color(b)).
printed("Hateful Eidolon",keyword("lifelink")).
printed("Hateful Eidolon",ability(("Hateful Eidolon",1))).
ability(("Hateful Eidolon",1),triggered).
triggers(("Hateful Eidolon",1),dies(filter(only(battlefield(everyone),enchanted),type(creature)))).
instruction(("Hateful Eidolon",1),1,game,might(cards)).

card("Hatred").
legal("Hatred").
mana_value("Hatred",5).
cost_symbol("Hatred",1,b).
cost_symbol("Hatred",2,b).
identity("Hatred",b).
printed("Hatred",type(instant)).
printed("Hatred",color(b)).
printed("Hatred",ability(("Hatred",1))).
ability(("Hatred",1),spell).
targeted(("Hatred",1)).
lasting(("Hatred",1)).
unmodelled(("Hatred",1),size,filter(target,anything)).
on_casting(("Hatred",1)).
cost(("Hatred",1),x).
cost(("Hatred",1),pay("life",x)).
target(("Hatred",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hatred",1),1,slot(1),boost(x,0)).

card("Hatut Zeraze Strike Force").
printed_size("Hatut Zeraze Strike Force",2,2).
mana_value("Hatut Zeraze Strike Force",4).
cost_symbol("Hatut Zeraze Strike Force",1,w).
identity("Hatut Zeraze Strike Force",w).
printed("Hatut Zeraze Strike Force",type(creature)).
printed("Hatut Zeraze Strike Force",subtype(creature,"Human")).
printed("Hatut Zeraze Strike Force",subtype(creature,"Spy")).
printed("Hatut Zeraze Strike Force",subtype(creature,"Warrior")).
printed("Hatut Zeraze Strike Force",color(w)).
printed("Hatut Zeraze Strike Force",ability(("Hatut Zeraze Strike Force",1))).
ability(("Hatut Zeraze Strike Force",1),triggered).
triggers(("Hatut Zeraze Strike Force",1),cast_itself).
instruction(("Hatut Zeraze Strike Force",1),1,future,might(anything)).
printed("Hatut Zeraze Strike Force",ability(("Hatut Zeraze Strike Force",2))).
ability(("Hatut Zeraze Strike Force",2),triggered).
targeted(("Hatut Zeraze Strike Force",2)).
triggers(("Hatut Zeraze Strike Force",2),enters(filter(self,anything))).
target(("Hatut Zeraze Strike Force",2),1,0,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Hatut Zeraze Strike Force",2),1,slot(1),move(destroy)).

card("Haughty Djinn").
legal("Haughty Djinn").
printed_size("Haughty Djinn",0,4).
mana_value("Haughty Djinn",3).
cost_symbol("Haughty Djinn",1,u).
cost_symbol("Haughty Djinn",2,u).
identity("Haughty Djinn",u).
printed("Haughty Djinn",type(creature)).
printed("Haughty Djinn",subtype(creature,"Djinn")).
printed("Haughty Djinn",color(u)).
printed("Haughty Djinn",keyword("flying")).
printed("Haughty Djinn",ability(("Haughty Djinn",1))).
ability(("Haughty Djinn",1),static).
continuous(("Haughty Djinn",1),1,filter(self,anything),always).
change(("Haughty Djinn",1),1,define_size(count(filter(graveyard(you),either(type(instant),type(sorcery)))),same)).
printed("Haughty Djinn",ability(("Haughty Djinn",2))).
ability(("Haughty Djinn",2),static).

card("Hauken's Insight").
legal("Hauken's Insight").
mana_value("Hauken's Insight",2).
costless("Hauken's Insight").
identity("Hauken's Insight",u).
printed("Hauken's Insight",supertype(legendary)).
printed("Hauken's Insight",type(enchantment)).
printed("Hauken's Insight",color(u)).
printed("Hauken's Insight",ability(("Hauken's Insight",1))).
ability(("Hauken's Insight",1),triggered).
may_trigger(("Hauken's Insight",1),turn_begins(you)).
instruction(("Hauken's Insight",1),1,game,might(cards)).
printed("Hauken's Insight",ability(("Hauken's Insight",2))).
ability(("Hauken's Insight",2),static).
face_of("Hauken's Insight","Jacob Hauken, Inspector // Hauken's Insight",2).

card("Haunt of the Dead Marshes").
legal("Haunt of the Dead Marshes").
printed_size("Haunt of the Dead Marshes",1,1).
mana_value("Haunt of the Dead Marshes",1).
cost_symbol("Haunt of the Dead Marshes",1,b).
identity("Haunt of the Dead Marshes",b).
printed("Haunt of the Dead Marshes",type(creature)).
printed("Haunt of the Dead Marshes",subtype(creature,"Nightmare")).
printed("Haunt of the Dead Marshes",subtype(creature,"Elf")).
printed("Haunt of the Dead Marshes",color(b)).
printed("Haunt of the Dead Marshes",ability(("Haunt of the Dead Marshes",1))).
ability(("Haunt of the Dead Marshes",1),triggered).
triggers(("Haunt of the Dead Marshes",1),enters(filter(self,anything))).
printed("Haunt of the Dead Marshes",ability(("Haunt of the Dead Marshes",2))).
ability(("Haunt of the Dead Marshes",2),activated).
restriction(("Haunt of the Dead Marshes",2),elsewhere).
restriction(("Haunt of the Dead Marshes",2),only_if(exists(filter(battlefield(you),both(supertype(legendary),type(creature)))))).

card("Haunt the Network").
legal("Haunt the Network").
mana_value("Haunt the Network",5).
cost_symbol("Haunt the Network",1,u).
cost_symbol("Haunt the Network",2,b).
identity("Haunt the Network",u).
identity("Haunt the Network",b).
printed("Haunt the Network",type(sorcery)).
printed("Haunt the Network",color(u)).
printed("Haunt the Network",color(b)).
printed("Haunt the Network",ability(("Haunt the Network",1))).
ability(("Haunt the Network",1),spell).
targeted(("Haunt the Network",1)).
target(("Haunt the Network",1),1,1,1,player(opponents)).
instruction(("Haunt the Network",1),1,game,might(newcomers)).
instruction(("Haunt the Network",1),1,game,might(life)).

card("Haunted Angel").
legal("Haunted Angel").
printed_size("Haunted Angel",3,3).
mana_value("Haunted Angel",3).
cost_symbol("Haunted Angel",1,w).
identity("Haunted Angel",w).
printed("Haunted Angel",type(creature)).
printed("Haunted Angel",subtype(creature,"Angel")).
printed("Haunted Angel",color(w)).
printed("Haunted Angel",keyword("flying")).
printed("Haunted Angel",ability(("Haunted Angel",1))).
ability(("Haunted Angel",1),triggered).
triggers(("Haunted Angel",1),dies(filter(self,anything))).
instruction(("Haunted Angel",1),1,self,might(presence)).
instruction(("Haunted Angel",1),1,game,might(cards)).
instruction(("Haunted Angel",1),1,game,might(newcomers)).

card("Haunted Cadaver").
legal("Haunted Cadaver").
printed_size("Haunted Cadaver",2,2).
mana_value("Haunted Cadaver",4).
cost_symbol("Haunted Cadaver",1,b).
identity("Haunted Cadaver",b).
printed("Haunted Cadaver",type(creature)).
printed("Haunted Cadaver",subtype(creature,"Zombie")).
printed("Haunted Cadaver",color(b)).
printed("Haunted Cadaver",keyword("morph")).
printed("Haunted Cadaver",ability(("Haunted Cadaver",1))).
ability(("Haunted Cadaver",1),triggered).

card("Haunted Cloak").
legal("Haunted Cloak").
mana_value("Haunted Cloak",3).
printed("Haunted Cloak",type(artifact)).
printed("Haunted Cloak",subtype(artifact,"Equipment")).
printed("Haunted Cloak",keyword("equip")).
printed("Haunted Cloak",ability(("Haunted Cloak",1))).
ability(("Haunted Cloak",1),static).
continuous(("Haunted Cloak",1),1,filter(attached,anything),always).
change(("Haunted Cloak",1),1,add(keyword("vigilance"))).
change(("Haunted Cloak",1),1,add(keyword("trample"))).
change(("Haunted Cloak",1),1,add(keyword("haste"))).
printed("Haunted Cloak",ability(("Haunted Cloak",2))).
ability(("Haunted Cloak",2),activated).
targeted(("Haunted Cloak",2)).
target(("Haunted Cloak",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Haunted Cloak",2),1,slot(1),attach).

card("Haunted Crossroads").
legal("Haunted Crossroads").
mana_value("Haunted Crossroads",3).
cost_symbol("Haunted Crossroads",1,b).
identity("Haunted Crossroads",b).
printed("Haunted Crossroads",type(enchantment)).
printed("Haunted Crossroads",color(b)).
printed("Haunted Crossroads",ability(("Haunted Crossroads",1))).
ability(("Haunted Crossroads",1),activated).
targeted(("Haunted Crossroads",1)).
target(("Haunted Crossroads",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Haunted Crossroads",1),1,slot(1),might(presence)).
instruction(("Haunted Crossroads",1),1,game,might(cards)).

card("Haunted Dead").
legal("Haunted Dead").
printed_size("Haunted Dead",2,2).
mana_value("Haunted Dead",4).
cost_symbol("Haunted Dead",1,b).
identity("Haunted Dead",b).
printed("Haunted Dead",type(creature)).
printed("Haunted Dead",subtype(creature,"Zombie")).
printed("Haunted Dead",color(b)).
printed("Haunted Dead",ability(("Haunted Dead",1))).
ability(("Haunted Dead",1),triggered).
triggers(("Haunted Dead",1),enters(filter(self,anything))).
instruction(("Haunted Dead",1),1,game,might(newcomers)).
printed("Haunted Dead",ability(("Haunted Dead",2))).
ability(("Haunted Dead",2),activated).
cost(("Haunted Dead",2),give(discard,2,filter(hand(you),anything))).
restriction(("Haunted Dead",2),elsewhere).

card("Haunted Fengraf").
legal("Haunted Fengraf").
printed("Haunted Fengraf",type(land)).
printed("Haunted Fengraf",ability(("Haunted Fengraf",1))).
ability(("Haunted Fengraf",1),activated).
tap_cost(("Haunted Fengraf",1)).
adds(("Haunted Fengraf",1),mana(c,1)).
instruction(("Haunted Fengraf",1),1,game,might(mana)).
printed("Haunted Fengraf",ability(("Haunted Fengraf",2))).
ability(("Haunted Fengraf",2),activated).
tap_cost(("Haunted Fengraf",2)).
cost(("Haunted Fengraf",2),give(sacrifice,1,filter(self,anything))).
instruction(("Haunted Fengraf",2),1,game,might(cards)).

card("Haunted Guardian").
legal("Haunted Guardian").
printed_size("Haunted Guardian",2,1).
mana_value("Haunted Guardian",2).
printed("Haunted Guardian",type(artifact)).
printed("Haunted Guardian",type(creature)).
printed("Haunted Guardian",subtype(creature,"Construct")).
printed("Haunted Guardian",keyword("defender")).
printed("Haunted Guardian",keyword("first strike")).

card("Haunted Hellride").
legal("Haunted Hellride").
printed_size("Haunted Hellride",3,3).
mana_value("Haunted Hellride",3).
cost_symbol("Haunted Hellride",1,u).
cost_symbol("Haunted Hellride",2,b).
identity("Haunted Hellride",u).
identity("Haunted Hellride",b).
printed("Haunted Hellride",type(artifact)).
printed("Haunted Hellride",subtype(artifact,"Vehicle")).
printed("Haunted Hellride",color(u)).
printed("Haunted Hellride",color(b)).
printed("Haunted Hellride",keyword("crew")).
printed("Haunted Hellride",ability(("Haunted Hellride",1))).
ability(("Haunted Hellride",1),triggered).
targeted(("Haunted Hellride",1)).
lasting(("Haunted Hellride",1)).
continuous(("Haunted Hellride",1),1,filter(target,anything),always).
change(("Haunted Hellride",1),1,boost(1,0)).
change(("Haunted Hellride",1),1,add(keyword("deathtouch"))).
printed("Haunted Hellride",ability(("Haunted Hellride",2))).
ability(("Haunted Hellride",2),activated).
lasting(("Haunted Hellride",2)).
on_source(("Haunted Hellride",2)).
continuous(("Haunted Hellride",2),1,filter(target,anything),always).
change(("Haunted Hellride",2),1,add(type(artifact))).
change(("Haunted Hellride",2),1,add(type(creature))).
cost(("Haunted Hellride",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Haunted Hellride",2),1,self,begin(turn)).
instruction(("Haunted Hellride",2),1,self,otherwise(brief(traits))).
instruction(("Haunted Hellride",2),1,self,otherwise(brief(size))).
instruction(("Haunted Hellride",2),1,self,otherwise(presence)).
instruction(("Haunted Hellride",2),1,self,otherwise(counters)).

card("Haunted House").
printed("Haunted House",type(artifact)).
printed("Haunted House",subtype(artifact,"Attraction")).
printed("Haunted House",ability(("Haunted House",1))).
ability(("Haunted House",1),static).
unmodelled(("Haunted House",1),keyword("haste"),filter(battlefield(everyone),anything)).

card("Haunted Library").
legal("Haunted Library").
mana_value("Haunted Library",2).
cost_symbol("Haunted Library",1,w).
identity("Haunted Library",w).
printed("Haunted Library",type(enchantment)).
printed("Haunted Library",color(w)).
printed("Haunted Library",ability(("Haunted Library",1))).
ability(("Haunted Library",1),triggered).
triggers(("Haunted Library",1),dies(filter(battlefield(opponents),type(creature)))).
instruction(("Haunted Library",1),1,game,might(newcomers)).

card("Haunted Mire").
legal("Haunted Mire").
identity("Haunted Mire",b).
identity("Haunted Mire",g).
printed("Haunted Mire",type(land)).
printed("Haunted Mire",subtype(land,"Swamp")).
printed("Haunted Mire",subtype(land,"Forest")).
printed("Haunted Mire",ability(("Haunted Mire",1))).
ability(("Haunted Mire",1),static).
on_entering(("Haunted Mire",1)).
instruction(("Haunted Mire",1),1,self,tap).

card("Haunted One").
legal("Haunted One").
mana_value("Haunted One",3).
cost_symbol("Haunted One",1,b).
identity("Haunted One",b).
printed("Haunted One",supertype(legendary)).
printed("Haunted One",type(enchantment)).
printed("Haunted One",subtype(enchantment,"Background")).
printed("Haunted One",color(b)).
printed("Haunted One",ability(("Haunted One",1))).
ability(("Haunted One",1),static).
ability(("Haunted One",2),triggered).
lasting(("Haunted One",2)).
unmodelled(("Haunted One",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Haunted One",2),keyword("undying"),filter(battlefield(everyone),anything)).
triggers(("Haunted One",2),taps(filter(self,anything))).
instruction(("Haunted One",2),1,all,might(brief(size))).
instruction(("Haunted One",2),1,all,might(brief(traits))).
other_trigger(("Haunted One",2),filter(self,anything),always,becomes_tapped).
trigger_effect(("Haunted One",2),1,other).
continuous(("Haunted One",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Haunted One",1),1,add(ability(("Haunted One",2)))).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Haunted Plate Mail").
legal("Haunted Plate Mail").
mana_value("Haunted Plate Mail",4).
printed("Haunted Plate Mail",type(artifact)).
printed("Haunted Plate Mail",subtype(artifact,"Equipment")).
printed("Haunted Plate Mail",keyword("equip")).
printed("Haunted Plate Mail",ability(("Haunted Plate Mail",1))).
ability(("Haunted Plate Mail",1),static).
continuous(("Haunted Plate Mail",1),1,filter(attached,anything),always).
change(("Haunted Plate Mail",1),1,boost(4,4)).
printed("Haunted Plate Mail",ability(("Haunted Plate Mail",2))).
ability(("Haunted Plate Mail",2),activated).
lasting(("Haunted Plate Mail",2)).
on_source(("Haunted Plate Mail",2)).
unmodelled(("Haunted Plate Mail",2),size,filter(target,anything)).
unmodelled(("Haunted Plate Mail",2),subtypes(creature),filter(target,anything)).
unmodelled(("Haunted Plate Mail",2),type(artifact),filter(target,anything)).
unmodelled(("Haunted Plate Mail",2),type(creature),filter(target,anything)).
unmodelled(("Haunted Plate Mail",2),subtypes(artifact),filter(target,anything)).
restriction(("Haunted Plate Mail",2),only_if(non(exists(filter(battlefield(you),type(creature)))))).
instruction(("Haunted Plate Mail",2),1,self,begin(turn)).
instruction(("Haunted Plate Mail",2),1,self,otherwise(brief(traits))).
instruction(("Haunted Plate Mail",2),1,self,otherwise(brief(size))).
instruction(("Haunted Plate Mail",2),1,self,otherwise(presence)).
instruction(("Haunted Plate Mail",2),1,self,otherwise(counters)).
printed("Haunted Plate Mail",ability(("Haunted Plate Mail",3))).
ability(("Haunted Plate Mail",3),activated).
targeted(("Haunted Plate Mail",3)).
target(("Haunted Plate Mail",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Haunted Plate Mail",3),1,slot(1),attach).

card("Haunted Ridge").
legal("Haunted Ridge").
identity("Haunted Ridge",b).
identity("Haunted Ridge",r).
printed("Haunted Ridge",type(land)).
printed("Haunted Ridge",ability(("Haunted Ridge",1))).
ability(("Haunted Ridge",1),static).
on_entering(("Haunted Ridge",1)).
instruction(("Haunted Ridge",1),1,self,tap).
guard(("Haunted Ridge",1),1,only_if(non(at_least(count(filter(except(except(battlefield(you),self),self),type(land))),2)))).
printed("Haunted Ridge",ability(("Haunted Ridge",2))).
ability(("Haunted Ridge",2),activated).
tap_cost(("Haunted Ridge",2)).
adds(("Haunted Ridge",2),mana(or(b,r),1)).
instruction(("Haunted Ridge",2),1,game,might(mana)).

card("Haunted Screen").
legal("Haunted Screen").
mana_value("Haunted Screen",3).
identity("Haunted Screen",w).
identity("Haunted Screen",u).
identity("Haunted Screen",b).
identity("Haunted Screen",r).
identity("Haunted Screen",g).
printed("Haunted Screen",type(artifact)).
printed("Haunted Screen",ability(("Haunted Screen",1))).
ability(("Haunted Screen",1),activated).
tap_cost(("Haunted Screen",1)).
adds(("Haunted Screen",1),mana(or(w,b),1)).
instruction(("Haunted Screen",1),1,game,might(mana)).
printed("Haunted Screen",ability(("Haunted Screen",2))).
ability(("Haunted Screen",2),activated).
tap_cost(("Haunted Screen",2)).
adds(("Haunted Screen",2),mana(or(or(g,u),r),1)).
cost(("Haunted Screen",2),pay("life",1)).
instruction(("Haunted Screen",2),1,game,might(mana)).
printed("Haunted Screen",ability(("Haunted Screen",3))).
ability(("Haunted Screen",3),activated).
lasting(("Haunted Screen",3)).
continuous(("Haunted Screen",3),1,filter(target,anything),always).
change(("Haunted Screen",3),1,add(subtype(creature,"Spirit"))).
change(("Haunted Screen",3),1,add(type(creature))).
change(("Haunted Screen",3),1,set_size(0,0)).
restriction(("Haunted Screen",3),once).
instruction(("Haunted Screen",3),1,self,put("+1/+1",7)).
instruction(("Haunted Screen",3),2,self,might(traits)).
instruction(("Haunted Screen",3),2,self,might(size)).
instruction(("Haunted Screen",3),2,self,might(presence)).
instruction(("Haunted Screen",3),2,self,might(counters)).

card("Haunter of Nightveil").
legal("Haunter of Nightveil").
printed_size("Haunter of Nightveil",3,4).
mana_value("Haunter of Nightveil",5).
cost_symbol("Haunter of Nightveil",1,u).
cost_symbol("Haunter of Nightveil",2,b).
identity("Haunter of Nightveil",u).
identity("Haunter of Nightveil",b).
printed("Haunter of Nightveil",type(creature)).
printed("Haunter of Nightveil",subtype(creature,"Spirit")).
printed("Haunter of Nightveil",color(u)).
printed("Haunter of Nightveil",color(b)).
printed("Haunter of Nightveil",ability(("Haunter of Nightveil",1))).
ability(("Haunter of Nightveil",1),static).
continuous(("Haunter of Nightveil",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Haunter of Nightveil",1),1,boost(-1,0)).
governs(("Haunter of Nightveil",1),unread(shrinking),all,always).

card("Haunting Apparition").
legal("Haunting Apparition").
printed_size("Haunting Apparition",1,2).
mana_value("Haunting Apparition",3).
cost_symbol("Haunting Apparition",1,u).
cost_symbol("Haunting Apparition",2,b).
identity("Haunting Apparition",u).
identity("Haunting Apparition",b).
printed("Haunting Apparition",type(creature)).
printed("Haunting Apparition",subtype(creature,"Spirit")).
printed("Haunting Apparition",color(u)).
printed("Haunting Apparition",color(b)).
printed("Haunting Apparition",keyword("flying")).
choice("Haunting Apparition",player,opponents).
printed("Haunting Apparition",ability(("Haunting Apparition",1))).
ability(("Haunting Apparition",1),static).
printed("Haunting Apparition",ability(("Haunting Apparition",2))).
ability(("Haunting Apparition",2),static).
unmodelled(("Haunting Apparition",2),size,filter(self,anything)).

card("Haunting Echoes").
legal("Haunting Echoes").
mana_value("Haunting Echoes",5).
cost_symbol("Haunting Echoes",1,b).
cost_symbol("Haunting Echoes",2,b).
identity("Haunting Echoes",b).
printed("Haunting Echoes",type(sorcery)).
printed("Haunting Echoes",color(b)).
printed("Haunting Echoes",ability(("Haunting Echoes",1))).
ability(("Haunting Echoes",1),spell).
targeted(("Haunting Echoes",1)).
target(("Haunting Echoes",1),1,1,1,player(everyone)).
instruction(("Haunting Echoes",1),1,slot(1),might(presence)).
instruction(("Haunting Echoes",1),1,game,might(cards)).

card("Haunting Figment").
legal("Haunting Figment").
printed_size("Haunting Figment",2,1).
mana_value("Haunting Figment",2).
cost_symbol("Haunting Figment",1,u).
identity("Haunting Figment",u).
printed("Haunting Figment",type(creature)).
printed("Haunting Figment",subtype(creature,"Illusion")).
printed("Haunting Figment",color(u)).
printed("Haunting Figment",keyword("vigilance")).
printed("Haunting Figment",ability(("Haunting Figment",1))).
ability(("Haunting Figment",1),static).

card("Haunting Hymn").
legal("Haunting Hymn").
mana_value("Haunting Hymn",6).
cost_symbol("Haunting Hymn",1,b).
cost_symbol("Haunting Hymn",2,b).
identity("Haunting Hymn",b).
printed("Haunting Hymn",type(instant)).
printed("Haunting Hymn",color(b)).
printed("Haunting Hymn",ability(("Haunting Hymn",1))).
ability(("Haunting Hymn",1),spell).
targeted(("Haunting Hymn",1)).
target(("Haunting Hymn",1),1,1,1,player(everyone)).
instruction(("Haunting Hymn",1),1,game,might(cards)).

card("Haunting Imitation").
legal("Haunting Imitation").
mana_value("Haunting Imitation",3).
cost_symbol("Haunting Imitation",1,u).
identity("Haunting Imitation",u).
printed("Haunting Imitation",type(sorcery)).
printed("Haunting Imitation",color(u)).
printed("Haunting Imitation",ability(("Haunting Imitation",1))).
ability(("Haunting Imitation",1),spell).
instruction(("Haunting Imitation",1),1,future,might(anything)).

card("Haunting Misery").
legal("Haunting Misery").
mana_value("Haunting Misery",3).
cost_symbol("Haunting Misery",1,b).
cost_symbol("Haunting Misery",2,b).
identity("Haunting Misery",b).
printed("Haunting Misery",type(sorcery)).
printed("Haunting Misery",color(b)).
printed("Haunting Misery",ability(("Haunting Misery",1))).
ability(("Haunting Misery",1),spell).
targeted(("Haunting Misery",1)).
on_casting(("Haunting Misery",1)).
cost(("Haunting Misery",1),x).
cost(("Haunting Misery",1),give(exile,x,filter(graveyard(you),type(creature)))).
target(("Haunting Misery",1),1,1,1,player(everyone)).
target(("Haunting Misery",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Haunting Misery",1),1,slot(1),damage(x)).

card("Haunting Voyage").
legal("Haunting Voyage").
mana_value("Haunting Voyage",6).
cost_symbol("Haunting Voyage",1,b).
cost_symbol("Haunting Voyage",2,b).
identity("Haunting Voyage",b).
printed("Haunting Voyage",type(sorcery)).
printed("Haunting Voyage",color(b)).
printed("Haunting Voyage",keyword("foretell")).
printed("Haunting Voyage",ability(("Haunting Voyage",1))).
ability(("Haunting Voyage",1),spell).
instruction(("Haunting Voyage",1),1,future,might(anything)).

card("Haunting Wind").
legal("Haunting Wind").
mana_value("Haunting Wind",4).
cost_symbol("Haunting Wind",1,b).
identity("Haunting Wind",b).
printed("Haunting Wind",type(enchantment)).
printed("Haunting Wind",color(b)).
printed("Haunting Wind",ability(("Haunting Wind",1))).
ability(("Haunting Wind",1),triggered).
may_trigger(("Haunting Wind",1),tapping).
may_trigger(("Haunting Wind",1),activated).
instruction(("Haunting Wind",1),1,all,might(damage)).
instruction(("Haunting Wind",1),1,game,might(life)).
other_trigger(("Haunting Wind",1),filter(battlefield(everyone),type(artifact)),always,becomes_tapped).
trigger_effect(("Haunting Wind",1),1,other).

card("Hauntwoods Shrieker").
legal("Hauntwoods Shrieker").
printed_size("Hauntwoods Shrieker",3,3).
mana_value("Hauntwoods Shrieker",3).
cost_symbol("Hauntwoods Shrieker",1,g).
cost_symbol("Hauntwoods Shrieker",2,g).
identity("Hauntwoods Shrieker",g).
printed("Hauntwoods Shrieker",type(creature)).
printed("Hauntwoods Shrieker",subtype(creature,"Beast")).
printed("Hauntwoods Shrieker",subtype(creature,"Mutant")).
printed("Hauntwoods Shrieker",color(g)).
printed("Hauntwoods Shrieker",ability(("Hauntwoods Shrieker",1))).
ability(("Hauntwoods Shrieker",1),triggered).
printed("Hauntwoods Shrieker",ability(("Hauntwoods Shrieker",2))).
ability(("Hauntwoods Shrieker",2),activated).
targeted(("Hauntwoods Shrieker",2)).
target(("Hauntwoods Shrieker",2),1,1,1,permanent(filter(only(battlefield(everyone),face_down),anything))).
instruction(("Hauntwoods Shrieker",2),1,slot(1),might(traits)).
instruction(("Hauntwoods Shrieker",2),1,slot(1),might(size)).
instruction(("Hauntwoods Shrieker",2),1,slot(1),might(presence)).
instruction(("Hauntwoods Shrieker",2),1,slot(1),might(counters)).

card("Have a Bite").
mana_value("Have a Bite",1).
cost_symbol("Have a Bite",1,b).
identity("Have a Bite",b).
printed("Have a Bite",type(sorcery)).
printed("Have a Bite",color(b)).
unreadable("Have a Bite").
printed("Have a Bite",ability(("Have a Bite",1))).
ability(("Have a Bite",1),static).
unmodelled(("Have a Bite",1),mana,filter(self,anything)).
unmodelled(("Have a Bite",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Have a Bite",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Have a Bite",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Have a Bite",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Have a Bite",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Have a Bite",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Have a Bite",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Have a Bite",1)).
face_of("Have a Bite","Adventurous Eater // Have a Bite",2).

card("Have for Dinner").
legal("Have for Dinner").
mana_value("Have for Dinner",2).
cost_symbol("Have for Dinner",1,w).
identity("Have for Dinner",w).
identity("Have for Dinner",b).
printed("Have for Dinner",type(instant)).
printed("Have for Dinner",subtype(instant,"Adventure")).
printed("Have for Dinner",color(w)).
printed("Have for Dinner",ability(("Have for Dinner",1))).
ability(("Have for Dinner",1),spell).
instruction(("Have for Dinner",1),1,game,might(newcomers)).
face_of("Have for Dinner","Devouring Sugarmaw // Have for Dinner",2).

card("Haven of the Harvest").
legal("Haven of the Harvest").
identity("Haven of the Harvest",w).
identity("Haven of the Harvest",g).
printed("Haven of the Harvest",type(land)).
printed("Haven of the Harvest",ability(("Haven of the Harvest",1))).
ability(("Haven of the Harvest",1),static).
on_entering(("Haven of the Harvest",1)).
instruction(("Haven of the Harvest",1),1,self,tap).
printed("Haven of the Harvest",ability(("Haven of the Harvest",2))).
ability(("Haven of the Harvest",2),activated).
tap_cost(("Haven of the Harvest",2)).
adds(("Haven of the Harvest",2),mana(or(g,w),1)).
instruction(("Haven of the Harvest",2),1,game,might(mana)).
face_of("Haven of the Harvest","Strength of the Harvest // Haven of the Harvest",2).

card("Haven of the Spirit Dragon").
legal("Haven of the Spirit Dragon").
printed("Haven of the Spirit Dragon",type(land)).
printed("Haven of the Spirit Dragon",ability(("Haven of the Spirit Dragon",1))).
ability(("Haven of the Spirit Dragon",1),activated).
tap_cost(("Haven of the Spirit Dragon",1)).
adds(("Haven of the Spirit Dragon",1),mana(c,1)).
instruction(("Haven of the Spirit Dragon",1),1,game,might(mana)).
printed("Haven of the Spirit Dragon",ability(("Haven of the Spirit Dragon",2))).
ability(("Haven of the Spirit Dragon",2),activated).
tap_cost(("Haven of the Spirit Dragon",2)).
adds(("Haven of the Spirit Dragon",2),mana(any_color,1)).
spending(("Haven of the Spirit Dragon",2),only_to(cast(both(subtype(creature,"Dragon"),type(creature))))).
instruction(("Haven of the Spirit Dragon",2),1,game,might(mana)).
printed("Haven of the Spirit Dragon",ability(("Haven of the Spirit Dragon",3))).
ability(("Haven of the Spirit Dragon",3),activated).
tap_cost(("Haven of the Spirit Dragon",3)).
targeted(("Haven of the Spirit Dragon",3)).
cost(("Haven of the Spirit Dragon",3),give(sacrifice,1,filter(self,anything))).
target(("Haven of the Spirit Dragon",3),1,1,1,card(filter(graveyard(you),either(both(subtype(creature,"Dragon"),type(creature)),both(subtype(planeswalker,"Ugin"),type(planeswalker)))))).
instruction(("Haven of the Spirit Dragon",3),1,slot(1),might(presence)).
instruction(("Haven of the Spirit Dragon",3),1,game,might(cards)).

card("Havengul Laboratory").
legal("Havengul Laboratory").
identity("Havengul Laboratory",b).
printed("Havengul Laboratory",supertype(legendary)).
printed("Havengul Laboratory",type(land)).
printed("Havengul Laboratory",ability(("Havengul Laboratory",1))).
ability(("Havengul Laboratory",1),activated).
tap_cost(("Havengul Laboratory",1)).
adds(("Havengul Laboratory",1),mana(c,1)).
instruction(("Havengul Laboratory",1),1,game,might(mana)).
printed("Havengul Laboratory",ability(("Havengul Laboratory",2))).
ability(("Havengul Laboratory",2),activated).
tap_cost(("Havengul Laboratory",2)).
instruction(("Havengul Laboratory",2),1,game,might(newcomers)).
printed("Havengul Laboratory",ability(("Havengul Laboratory",3))).
ability(("Havengul Laboratory",3),triggered).
may_trigger(("Havengul Laboratory",3),turn_ends(you)).
triggers_if(("Havengul Laboratory",3),unknown).
instruction(("Havengul Laboratory",3),1,self,might(traits)).
instruction(("Havengul Laboratory",3),1,self,might(size)).
instruction(("Havengul Laboratory",3),1,self,might(presence)).
instruction(("Havengul Laboratory",3),1,self,might(counters)).
face_of("Havengul Laboratory","Havengul Laboratory // Havengul Mystery",1).

card("Havengul Lich").
legal("Havengul Lich").
printed_size("Havengul Lich",4,4).
mana_value("Havengul Lich",5).
cost_symbol("Havengul Lich",1,u).
cost_symbol("Havengul Lich",2,b).
identity("Havengul Lich",u).
identity("Havengul Lich",b).
printed("Havengul Lich",type(creature)).
printed("Havengul Lich",subtype(creature,"Zombie")).
printed("Havengul Lich",subtype(creature,"Wizard")).
printed("Havengul Lich",color(u)).
printed("Havengul Lich",color(b)).
printed("Havengul Lich",ability(("Havengul Lich",1))).
ability(("Havengul Lich",1),activated).
targeted(("Havengul Lich",1)).
lasting(("Havengul Lich",1)).
on_source(("Havengul Lich",1)).
unmodelled(("Havengul Lich",1),abilities,filter(target,anything)).
target(("Havengul Lich",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Havengul Lich",1),1,future,might(anything)).

card("Havengul Mystery").
legal("Havengul Mystery").
identity("Havengul Mystery",b).
printed("Havengul Mystery",supertype(legendary)).
printed("Havengul Mystery",type(land)).
printed("Havengul Mystery",ability(("Havengul Mystery",1))).
ability(("Havengul Mystery",1),triggered).
targeted(("Havengul Mystery",1)).
printed("Havengul Mystery",ability(("Havengul Mystery",2))).
ability(("Havengul Mystery",2),triggered).
may_trigger(("Havengul Mystery",2),enters(filter(battlefield(everyone),anything))).
may_trigger(("Havengul Mystery",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Havengul Mystery",2),1,self,might(traits)).
instruction(("Havengul Mystery",2),1,self,might(size)).
instruction(("Havengul Mystery",2),1,self,might(presence)).
instruction(("Havengul Mystery",2),1,self,might(counters)).
printed("Havengul Mystery",ability(("Havengul Mystery",3))).
ability(("Havengul Mystery",3),activated).
tap_cost(("Havengul Mystery",3)).
adds(("Havengul Mystery",3),mana(b,1)).
cost(("Havengul Mystery",3),pay("life",1)).
instruction(("Havengul Mystery",3),1,game,might(mana)).
face_of("Havengul Mystery","Havengul Laboratory // Havengul Mystery",2).

card("Havengul Runebinder").
legal("Havengul Runebinder").
printed_size("Havengul Runebinder",2,2).
mana_value("Havengul Runebinder",4).
cost_symbol("Havengul Runebinder",1,u).
cost_symbol("Havengul Runebinder",2,u).
identity("Havengul Runebinder",u).
printed("Havengul Runebinder",type(creature)).
printed("Havengul Runebinder",subtype(creature,"Human")).
printed("Havengul Runebinder",subtype(creature,"Wizard")).
printed("Havengul Runebinder",color(u)).
printed("Havengul Runebinder",ability(("Havengul Runebinder",1))).
ability(("Havengul Runebinder",1),activated).
tap_cost(("Havengul Runebinder",1)).
cost(("Havengul Runebinder",1),give(exile,1,filter(graveyard(you),type(creature)))).
instruction(("Havengul Runebinder",1),1,game,might(newcomers)).
instruction(("Havengul Runebinder",1),2,each(filter(battlefield(you),both(subtype(creature,"Zombie"),type(creature)))),put("+1/+1",1)).

card("Havengul Skaab").
legal("Havengul Skaab").
printed_size("Havengul Skaab",4,5).
mana_value("Havengul Skaab",6).
cost_symbol("Havengul Skaab",1,u).
identity("Havengul Skaab",u).
printed("Havengul Skaab",type(creature)).
printed("Havengul Skaab",subtype(creature,"Zombie")).
printed("Havengul Skaab",subtype(creature,"Horror")).
printed("Havengul Skaab",color(u)).
printed("Havengul Skaab",ability(("Havengul Skaab",1))).
ability(("Havengul Skaab",1),triggered).

card("Havengul Vampire").
legal("Havengul Vampire").
printed_size("Havengul Vampire",2,2).
mana_value("Havengul Vampire",4).
cost_symbol("Havengul Vampire",1,r).
identity("Havengul Vampire",r).
printed("Havengul Vampire",type(creature)).
printed("Havengul Vampire",subtype(creature,"Vampire")).
printed("Havengul Vampire",color(r)).
printed("Havengul Vampire",ability(("Havengul Vampire",1))).
ability(("Havengul Vampire",1),triggered).
printed("Havengul Vampire",ability(("Havengul Vampire",2))).
ability(("Havengul Vampire",2),triggered).
triggers(("Havengul Vampire",2),dies(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Havengul Vampire",2),1,self,put("+1/+1",1)).

card("Havenwood Battleground").
legal("Havenwood Battleground").
identity("Havenwood Battleground",g).
printed("Havenwood Battleground",type(land)).
printed("Havenwood Battleground",ability(("Havenwood Battleground",1))).
ability(("Havenwood Battleground",1),static).
on_entering(("Havenwood Battleground",1)).
instruction(("Havenwood Battleground",1),1,self,tap).
printed("Havenwood Battleground",ability(("Havenwood Battleground",2))).
ability(("Havenwood Battleground",2),activated).
tap_cost(("Havenwood Battleground",2)).
adds(("Havenwood Battleground",2),mana(g,1)).
instruction(("Havenwood Battleground",2),1,game,might(mana)).
printed("Havenwood Battleground",ability(("Havenwood Battleground",3))).
ability(("Havenwood Battleground",3),activated).
tap_cost(("Havenwood Battleground",3)).
adds(("Havenwood Battleground",3),mana(g,2)).
sacrifices_source(("Havenwood Battleground",3)).
cost(("Havenwood Battleground",3),give(sacrifice,1,filter(self,anything))).
instruction(("Havenwood Battleground",3),1,game,might(mana)).

card("Havenwood Wurm").
legal("Havenwood Wurm").
printed_size("Havenwood Wurm",5,6).
mana_value("Havenwood Wurm",7).
cost_symbol("Havenwood Wurm",1,g).
identity("Havenwood Wurm",g).
printed("Havenwood Wurm",type(creature)).
printed("Havenwood Wurm",subtype(creature,"Wurm")).
printed("Havenwood Wurm",color(g)).
printed("Havenwood Wurm",keyword("flash")).
printed("Havenwood Wurm",keyword("trample")).

card("Havi, the All-Father").
legal("Havi, the All-Father").
printed_size("Havi, the All-Father",6,6).
mana_value("Havi, the All-Father",6).
cost_symbol("Havi, the All-Father",1,r).
cost_symbol("Havi, the All-Father",2,g).
cost_symbol("Havi, the All-Father",3,w).
identity("Havi, the All-Father",w).
identity("Havi, the All-Father",r).
identity("Havi, the All-Father",g).
printed("Havi, the All-Father",supertype(legendary)).
printed("Havi, the All-Father",type(creature)).
printed("Havi, the All-Father",subtype(creature,"God")).
printed("Havi, the All-Father",subtype(creature,"Warrior")).
printed("Havi, the All-Father",color(w)).
printed("Havi, the All-Father",color(r)).
printed("Havi, the All-Father",color(g)).
printed("Havi, the All-Father",ability(("Havi, the All-Father",1))).
ability(("Havi, the All-Father",1),static).
continuous(("Havi, the All-Father",1),1,filter(self,anything),at_least(count(filter(graveyard(you),either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga"))))),4)).
change(("Havi, the All-Father",1),1,add(keyword("indestructible"))).
printed("Havi, the All-Father",ability(("Havi, the All-Father",2))).
ability(("Havi, the All-Father",2),triggered).
targeted(("Havi, the All-Father",2)).
triggers(("Havi, the All-Father",2),dies(filter(self,anything))).
triggers(("Havi, the All-Father",2),dies(filter(except(battlefield(you),self),both(supertype(legendary),type(creature))))).
target(("Havi, the All-Father",2),1,1,1,roughly(card(unknown))).
instruction(("Havi, the All-Father",2),1,future,might(anything)).

card("Havoc").
legal("Havoc").
mana_value("Havoc",2).
cost_symbol("Havoc",1,r).
identity("Havoc",r).
printed("Havoc",type(enchantment)).
printed("Havoc",color(r)).
printed("Havoc",ability(("Havoc",1))).
ability(("Havoc",1),triggered).
triggers(("Havoc",1),cast(opponents,filter(self,color(w)))).
instruction(("Havoc",1),1,game,might(life)).

card("Havoc Demon").
legal("Havoc Demon").
printed_size("Havoc Demon",5,5).
mana_value("Havoc Demon",7).
cost_symbol("Havoc Demon",1,b).
cost_symbol("Havoc Demon",2,b).
identity("Havoc Demon",b).
printed("Havoc Demon",type(creature)).
printed("Havoc Demon",subtype(creature,"Demon")).
printed("Havoc Demon",color(b)).
printed("Havoc Demon",keyword("flying")).
printed("Havoc Demon",ability(("Havoc Demon",1))).
ability(("Havoc Demon",1),triggered).
lasting(("Havoc Demon",1)).
continuous(("Havoc Demon",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Havoc Demon",1),1,boost(-5,-5)).
triggers(("Havoc Demon",1),dies(filter(self,anything))).
instruction(("Havoc Demon",1),1,each(filter(battlefield(everyone),type(creature))),boost(-5,-5)).

card("Havoc Devils").
legal("Havoc Devils").
printed_size("Havoc Devils",4,3).
mana_value("Havoc Devils",4).
cost_symbol("Havoc Devils",1,r).
cost_symbol("Havoc Devils",2,r).
identity("Havoc Devils",r).
printed("Havoc Devils",type(creature)).
printed("Havoc Devils",subtype(creature,"Devil")).
printed("Havoc Devils",color(r)).
printed("Havoc Devils",keyword("trample")).

card("Havoc Eater").
legal("Havoc Eater").
printed_size("Havoc Eater",3,3).
mana_value("Havoc Eater",7).
cost_symbol("Havoc Eater",1,r).
cost_symbol("Havoc Eater",2,r).
identity("Havoc Eater",r).
printed("Havoc Eater",type(creature)).
printed("Havoc Eater",subtype(creature,"Elemental")).
printed("Havoc Eater",color(r)).
printed("Havoc Eater",keyword("flying")).
printed("Havoc Eater",ability(("Havoc Eater",1))).
ability(("Havoc Eater",1),triggered).
targeted(("Havoc Eater",1)).
triggers(("Havoc Eater",1),enters(filter(self,anything))).
target(("Havoc Eater",1),1,0,many,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Havoc Eater",1),1,uncounted).
instruction(("Havoc Eater",1),1,self,might(counters)).

card("Havoc Festival").
legal("Havoc Festival").
mana_value("Havoc Festival",6).
cost_symbol("Havoc Festival",1,b).
cost_symbol("Havoc Festival",2,r).
identity("Havoc Festival",b).
identity("Havoc Festival",r).
printed("Havoc Festival",type(enchantment)).
printed("Havoc Festival",color(b)).
printed("Havoc Festival",color(r)).
printed("Havoc Festival",ability(("Havoc Festival",1))).
ability(("Havoc Festival",1),static).
governs(("Havoc Festival",1),unread(life),all,always).
printed("Havoc Festival",ability(("Havoc Festival",2))).
ability(("Havoc Festival",2),triggered).
may_trigger(("Havoc Festival",2),turn_begins(everyone)).
instruction(("Havoc Festival",2),1,game,might(life)).

card("Havoc Jester").
legal("Havoc Jester").
printed_size("Havoc Jester",5,5).
mana_value("Havoc Jester",5).
cost_symbol("Havoc Jester",1,r).
identity("Havoc Jester",r).
printed("Havoc Jester",type(creature)).
printed("Havoc Jester",subtype(creature,"Devil")).
printed("Havoc Jester",color(r)).
printed("Havoc Jester",ability(("Havoc Jester",1))).
ability(("Havoc Jester",1),triggered).
targeted(("Havoc Jester",1)).
may_trigger(("Havoc Jester",1),leaves(filter(battlefield(everyone),anything))).
target(("Havoc Jester",1),1,1,1,any).
instruction(("Havoc Jester",1),1,slot(1),damage(1)).

card("Havoc Sower").
legal("Havoc Sower").
printed_size("Havoc Sower",3,3).
mana_value("Havoc Sower",4).
cost_symbol("Havoc Sower",1,b).
identity("Havoc Sower",b).
printed("Havoc Sower",type(creature)).
printed("Havoc Sower",subtype(creature,"Eldrazi")).
printed("Havoc Sower",subtype(creature,"Drone")).
printed("Havoc Sower",keyword("devoid")).
printed("Havoc Sower",ability(("Havoc Sower",1))).
ability(("Havoc Sower",1),activated).
lasting(("Havoc Sower",1)).
on_source(("Havoc Sower",1)).
continuous(("Havoc Sower",1),1,filter(target,anything),always).
change(("Havoc Sower",1),1,boost(2,1)).
instruction(("Havoc Sower",1),1,self,boost(2,1)).

card("Hawkeater Moth").
legal("Hawkeater Moth").
printed_size("Hawkeater Moth",1,2).
mana_value("Hawkeater Moth",4).
cost_symbol("Hawkeater Moth",1,g).
identity("Hawkeater Moth",g).
printed("Hawkeater Moth",type(creature)).
printed("Hawkeater Moth",subtype(creature,"Insect")).
printed("Hawkeater Moth",color(g)).
printed("Hawkeater Moth",keyword("flying")).
printed("Hawkeater Moth",keyword("shroud")).

card("Hawkeye, Avenging Archer").
printed_size("Hawkeye, Avenging Archer",3,4).
mana_value("Hawkeye, Avenging Archer",4).
cost_symbol("Hawkeye, Avenging Archer",1,u).
cost_symbol("Hawkeye, Avenging Archer",2,r).
identity("Hawkeye, Avenging Archer",u).
identity("Hawkeye, Avenging Archer",r).
printed("Hawkeye, Avenging Archer",supertype(legendary)).
printed("Hawkeye, Avenging Archer",type(creature)).
printed("Hawkeye, Avenging Archer",subtype(creature,"Human")).
printed("Hawkeye, Avenging Archer",subtype(creature,"Archer")).
printed("Hawkeye, Avenging Archer",subtype(creature,"Hero")).
printed("Hawkeye, Avenging Archer",color(u)).
printed("Hawkeye, Avenging Archer",color(r)).
printed("Hawkeye, Avenging Archer",keyword("reach")).
printed("Hawkeye, Avenging Archer",ability(("Hawkeye, Avenging Archer",1))).
ability(("Hawkeye, Avenging Archer",1),triggered).
triggers(("Hawkeye, Avenging Archer",1),dies(filter(battlefield(opponents),type(creature)))).
triggers_if(("Hawkeye, Avenging Archer",1),unknown).
instruction(("Hawkeye, Avenging Archer",1),1,game,draw).
printed("Hawkeye, Avenging Archer",ability(("Hawkeye, Avenging Archer",2))).
ability(("Hawkeye, Avenging Archer",2),activated).
tap_cost(("Hawkeye, Avenging Archer",2)).
targeted(("Hawkeye, Avenging Archer",2)).
target(("Hawkeye, Avenging Archer",2),1,1,1,any).
instruction(("Hawkeye, Avenging Archer",2),1,slot(1),damage(1)).

card("Hawkeye, Bowslinger").
printed_size("Hawkeye, Bowslinger",3,3).
mana_value("Hawkeye, Bowslinger",3).
cost_symbol("Hawkeye, Bowslinger",1,w).
identity("Hawkeye, Bowslinger",w).
printed("Hawkeye, Bowslinger",supertype(legendary)).
printed("Hawkeye, Bowslinger",type(creature)).
printed("Hawkeye, Bowslinger",subtype(creature,"Human")).
printed("Hawkeye, Bowslinger",subtype(creature,"Archer")).
printed("Hawkeye, Bowslinger",subtype(creature,"Hero")).
printed("Hawkeye, Bowslinger",color(w)).
printed("Hawkeye, Bowslinger",keyword("reach")).
printed("Hawkeye, Bowslinger",keyword("vigilance")).
printed("Hawkeye, Bowslinger",ability(("Hawkeye, Bowslinger",1))).
ability(("Hawkeye, Bowslinger",1),triggered).
may_trigger(("Hawkeye, Bowslinger",1),cast(you,filter(self,anything))).
instruction(("Hawkeye, Bowslinger",1),1,self,put("+1/+1",1)).

card("Hawkeye, Clint Barton").
printed_size("Hawkeye, Clint Barton",3,5).
mana_value("Hawkeye, Clint Barton",4).
cost_symbol("Hawkeye, Clint Barton",1,w).
identity("Hawkeye, Clint Barton",w).
printed("Hawkeye, Clint Barton",supertype(legendary)).
printed("Hawkeye, Clint Barton",type(creature)).
printed("Hawkeye, Clint Barton",subtype(creature,"Human")).
printed("Hawkeye, Clint Barton",subtype(creature,"Archer")).
printed("Hawkeye, Clint Barton",subtype(creature,"Hero")).
printed("Hawkeye, Clint Barton",color(w)).
printed("Hawkeye, Clint Barton",keyword("vigilance")).

card("Hawkeye, Master Marksman").
printed_size("Hawkeye, Master Marksman",2,2).
mana_value("Hawkeye, Master Marksman",2).
cost_symbol("Hawkeye, Master Marksman",1,r).
identity("Hawkeye, Master Marksman",r).
printed("Hawkeye, Master Marksman",supertype(legendary)).
printed("Hawkeye, Master Marksman",type(creature)).
printed("Hawkeye, Master Marksman",subtype(creature,"Human")).
printed("Hawkeye, Master Marksman",subtype(creature,"Archer")).
printed("Hawkeye, Master Marksman",subtype(creature,"Hero")).
printed("Hawkeye, Master Marksman",color(r)).
printed("Hawkeye, Master Marksman",keyword("first strike")).
printed("Hawkeye, Master Marksman",keyword("reach")).
printed("Hawkeye, Master Marksman",ability(("Hawkeye, Master Marksman",1))).
ability(("Hawkeye, Master Marksman",1),triggered).
triggers(("Hawkeye, Master Marksman",1),taps(filter(self,anything))).
target(("Hawkeye, Master Marksman",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Hawkeye, Master Marksman",1),1,0,many,player(everyone)).
target_limit(("Hawkeye, Master Marksman",1),1,uncounted).
instruction(("Hawkeye, Master Marksman",1),1,slot(1),might(damage)).
instruction(("Hawkeye, Master Marksman",1),1,game,might(life)).
instruction(("Hawkeye, Master Marksman",1),1,game,might(cards)).
other_trigger(("Hawkeye, Master Marksman",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Hawkeye, Master Marksman",1),1,other).

card("Hawkeye, Trick Shot").
printed_size("Hawkeye, Trick Shot",3,4).
mana_value("Hawkeye, Trick Shot",4).
cost_symbol("Hawkeye, Trick Shot",1,r).
identity("Hawkeye, Trick Shot",r).
printed("Hawkeye, Trick Shot",supertype(legendary)).
printed("Hawkeye, Trick Shot",type(creature)).
printed("Hawkeye, Trick Shot",subtype(creature,"Human")).
printed("Hawkeye, Trick Shot",subtype(creature,"Archer")).
printed("Hawkeye, Trick Shot",subtype(creature,"Hero")).
printed("Hawkeye, Trick Shot",color(r)).
printed("Hawkeye, Trick Shot",keyword("first strike")).
printed("Hawkeye, Trick Shot",keyword("reach")).
printed("Hawkeye, Trick Shot",ability(("Hawkeye, Trick Shot",1))).
ability(("Hawkeye, Trick Shot",1),triggered).
targeted(("Hawkeye, Trick Shot",1)).
triggers(("Hawkeye, Trick Shot",1),enters(filter(self,anything))).
triggers(("Hawkeye, Trick Shot",1),enters(filter(except(battlefield(you),self),subtype(creature,"Hero")))).
target(("Hawkeye, Trick Shot",1),1,1,1,any).
instruction(("Hawkeye, Trick Shot",1),1,slot(1),might(damage)).
instruction(("Hawkeye, Trick Shot",1),1,game,might(life)).

card("Hawkeye, Young Avenger").
printed_size("Hawkeye, Young Avenger",2,4).
mana_value("Hawkeye, Young Avenger",4).
cost_symbol("Hawkeye, Young Avenger",1,r).
identity("Hawkeye, Young Avenger",r).
printed("Hawkeye, Young Avenger",supertype(legendary)).
printed("Hawkeye, Young Avenger",type(creature)).
printed("Hawkeye, Young Avenger",subtype(creature,"Human")).
printed("Hawkeye, Young Avenger",subtype(creature,"Archer")).
printed("Hawkeye, Young Avenger",subtype(creature,"Hero")).
printed("Hawkeye, Young Avenger",color(r)).
printed("Hawkeye, Young Avenger",keyword("reach")).
printed("Hawkeye, Young Avenger",ability(("Hawkeye, Young Avenger",1))).
ability(("Hawkeye, Young Avenger",1),static).
governs(("Hawkeye, Young Avenger",1),unread(damage),all,always).

card("Hawkeye's Bow").
mana_value("Hawkeye's Bow",1).
cost_symbol("Hawkeye's Bow",1,r).
identity("Hawkeye's Bow",r).
printed("Hawkeye's Bow",type(artifact)).
printed("Hawkeye's Bow",subtype(artifact,"Equipment")).
printed("Hawkeye's Bow",color(r)).
printed("Hawkeye's Bow",keyword("equip")).
printed("Hawkeye's Bow",ability(("Hawkeye's Bow",1))).
ability(("Hawkeye's Bow",1),static).
continuous(("Hawkeye's Bow",1),1,filter(attached,anything),always).
change(("Hawkeye's Bow",1),1,boost(1,0)).
change(("Hawkeye's Bow",1),1,add(keyword("reach"))).
printed("Hawkeye's Bow",ability(("Hawkeye's Bow",2))).
ability(("Hawkeye's Bow",2),triggered).
triggers(("Hawkeye's Bow",2),taps(filter(attached,anything))).
instruction(("Hawkeye's Bow",2),1,self,might(damage)).
instruction(("Hawkeye's Bow",2),1,game,might(life)).
other_trigger(("Hawkeye's Bow",2),filter(attached,anything),always,becomes_tapped).
trigger_effect(("Hawkeye's Bow",2),1,damage(opponents,1)).
printed("Hawkeye's Bow",ability(("Hawkeye's Bow",3))).
ability(("Hawkeye's Bow",3),activated).
targeted(("Hawkeye's Bow",3)).
target(("Hawkeye's Bow",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hawkeye's Bow",3),1,slot(1),attach).

card("Hawkeye's Shot").
mana_value("Hawkeye's Shot",5).
cost_symbol("Hawkeye's Shot",1,w).
identity("Hawkeye's Shot",w).
printed("Hawkeye's Shot",type(sorcery)).
printed("Hawkeye's Shot",color(w)).
printed("Hawkeye's Shot",ability(("Hawkeye's Shot",1))).
ability(("Hawkeye's Shot",1),spell).
targeted(("Hawkeye's Shot",1)).
target(("Hawkeye's Shot",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hawkeye's Shot",1),1,slot(1),move(exile)).

card("Haystack").
legal("Haystack").
mana_value("Haystack",2).
cost_symbol("Haystack",1,w).
identity("Haystack",w).
printed("Haystack",type(artifact)).
printed("Haystack",color(w)).
printed("Haystack",ability(("Haystack",1))).
ability(("Haystack",1),activated).
tap_cost(("Haystack",1)).
targeted(("Haystack",1)).
target(("Haystack",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Haystack",1),1,slot(1),might(presence)).
instruction(("Haystack",1),1,game,might(cards)).

card("Haytham Kenway").
legal("Haytham Kenway").
printed_size("Haytham Kenway",3,3).
mana_value("Haytham Kenway",4).
cost_symbol("Haytham Kenway",1,w).
cost_symbol("Haytham Kenway",2,u).
identity("Haytham Kenway",w).
identity("Haytham Kenway",u).
printed("Haytham Kenway",supertype(legendary)).
printed("Haytham Kenway",type(creature)).
printed("Haytham Kenway",subtype(creature,"Human")).
printed("Haytham Kenway",subtype(creature,"Knight")).
printed("Haytham Kenway",color(w)).
printed("Haytham Kenway",color(u)).
printed("Haytham Kenway",keyword("protection from assassins")).
printed("Haytham Kenway",ability(("Haytham Kenway",1))).
ability(("Haytham Kenway",1),static).
continuous(("Haytham Kenway",1),1,filter(except(battlefield(you),self),subtype(creature,"Knight")),always).
change(("Haytham Kenway",1),1,boost(2,2)).
change(("Haytham Kenway",1),1,add(keyword("protection from assassins"))).
printed("Haytham Kenway",ability(("Haytham Kenway",2))).
ability(("Haytham Kenway",2),triggered).
targeted(("Haytham Kenway",2)).
triggers(("Haytham Kenway",2),enters(filter(self,anything))).
target(("Haytham Kenway",2),1,0,many,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Haytham Kenway",2),1,uncounted).
instruction(("Haytham Kenway",2),1,slot(1),might(presence)).
instruction(("Haytham Kenway",2),1,game,might(cards)).
returns_exiled("Haytham Kenway").
shield(keyword("protection from assassins"),protection,filter(self,subtype(creature,"Assassin"))).

card("Haywire Mite").
legal("Haywire Mite").
printed_size("Haywire Mite",1,1).
mana_value("Haywire Mite",1).
identity("Haywire Mite",g).
printed("Haywire Mite",type(artifact)).
printed("Haywire Mite",type(creature)).
printed("Haywire Mite",subtype(creature,"Insect")).
printed("Haywire Mite",ability(("Haywire Mite",1))).
ability(("Haywire Mite",1),triggered).
triggers(("Haywire Mite",1),dies(filter(self,anything))).
instruction(("Haywire Mite",1),1,players(you),gain_life(2)).
printed("Haywire Mite",ability(("Haywire Mite",2))).
ability(("Haywire Mite",2),activated).
targeted(("Haywire Mite",2)).
cost(("Haywire Mite",2),give(sacrifice,1,filter(self,anything))).
target(("Haywire Mite",2),1,1,1,permanent(filter(battlefield(everyone),either(both(non(type(creature)),type(artifact)),both(non(type(creature)),type(enchantment)))))).
instruction(("Haywire Mite",2),1,slot(1),move(exile)).

card("Hazard of the Dunes").
legal("Hazard of the Dunes").
printed_size("Hazard of the Dunes",4,4).
mana_value("Hazard of the Dunes",4).
cost_symbol("Hazard of the Dunes",1,g).
identity("Hazard of the Dunes",g).
printed("Hazard of the Dunes",type(creature)).
printed("Hazard of the Dunes",subtype(creature,"Wurm")).
printed("Hazard of the Dunes",color(g)).
printed("Hazard of the Dunes",keyword("trample")).
printed("Hazard of the Dunes",keyword("reach")).
printed("Hazard of the Dunes",ability(("Hazard of the Dunes",1))).
ability(("Hazard of the Dunes",1),activated).
restriction(("Hazard of the Dunes",1),once).
instruction(("Hazard of the Dunes",1),1,self,put("+1/+1",3)).

card("Hazardous Blast").
legal("Hazardous Blast").
mana_value("Hazardous Blast",4).
cost_symbol("Hazardous Blast",1,r).
identity("Hazardous Blast",r).
printed("Hazardous Blast",type(sorcery)).
printed("Hazardous Blast",color(r)).
printed("Hazardous Blast",ability(("Hazardous Blast",1))).
ability(("Hazardous Blast",1),spell).
instruction(("Hazardous Blast",1),1,each(filter(battlefield(opponents),type(creature))),damage(1)).

card("Hazardous Conditions").
legal("Hazardous Conditions").
mana_value("Hazardous Conditions",4).
cost_symbol("Hazardous Conditions",1,b).
cost_symbol("Hazardous Conditions",2,g).
identity("Hazardous Conditions",b).
identity("Hazardous Conditions",g).
printed("Hazardous Conditions",type(sorcery)).
printed("Hazardous Conditions",color(b)).
printed("Hazardous Conditions",color(g)).
printed("Hazardous Conditions",ability(("Hazardous Conditions",1))).
ability(("Hazardous Conditions",1),spell).
lasting(("Hazardous Conditions",1)).
continuous(("Hazardous Conditions",1),1,filter(except(battlefield(everyone),counter(any)),type(creature)),always).
change(("Hazardous Conditions",1),1,boost(-2,-2)).
instruction(("Hazardous Conditions",1),1,each(filter(except(battlefield(everyone),counter(any)),type(creature))),boost(-2,-2)).

card("Hazardroot Herbalist").
legal("Hazardroot Herbalist").
printed_size("Hazardroot Herbalist",1,4).
mana_value("Hazardroot Herbalist",3).
cost_symbol("Hazardroot Herbalist",1,g).
identity("Hazardroot Herbalist",g).
printed("Hazardroot Herbalist",type(creature)).
printed("Hazardroot Herbalist",subtype(creature,"Rabbit")).
printed("Hazardroot Herbalist",subtype(creature,"Druid")).
printed("Hazardroot Herbalist",color(g)).
printed("Hazardroot Herbalist",ability(("Hazardroot Herbalist",1))).
ability(("Hazardroot Herbalist",1),triggered).
targeted(("Hazardroot Herbalist",1)).
lasting(("Hazardroot Herbalist",1)).
unmodelled(("Hazardroot Herbalist",1),size,filter(target,anything)).
unmodelled(("Hazardroot Herbalist",1),keyword("deathtouch"),filter(target,anything)).

card("Hazduhr the Abbot").
legal("Hazduhr the Abbot").
printed_size("Hazduhr the Abbot",2,5).
mana_value("Hazduhr the Abbot",5).
cost_symbol("Hazduhr the Abbot",1,w).
cost_symbol("Hazduhr the Abbot",2,w).
identity("Hazduhr the Abbot",w).
printed("Hazduhr the Abbot",supertype(legendary)).
printed("Hazduhr the Abbot",type(creature)).
printed("Hazduhr the Abbot",subtype(creature,"Human")).
printed("Hazduhr the Abbot",subtype(creature,"Cleric")).
printed("Hazduhr the Abbot",color(w)).
printed("Hazduhr the Abbot",ability(("Hazduhr the Abbot",1))).
ability(("Hazduhr the Abbot",1),activated).
tap_cost(("Hazduhr the Abbot",1)).
targeted(("Hazduhr the Abbot",1)).
cost(("Hazduhr the Abbot",1),x).
target(("Hazduhr the Abbot",1),1,1,1,permanent(filter(battlefield(you),both(color(w),type(creature))))).
instruction(("Hazduhr the Abbot",1),1,future,might(shield)).
instruction(("Hazduhr the Abbot",1),1,self,might(redirecting)).

card("Haze Frog").
legal("Haze Frog").
printed_size("Haze Frog",2,1).
mana_value("Haze Frog",5).
cost_symbol("Haze Frog",1,g).
cost_symbol("Haze Frog",2,g).
identity("Haze Frog",g).
printed("Haze Frog",type(creature)).
printed("Haze Frog",subtype(creature,"Frog")).
printed("Haze Frog",color(g)).
printed("Haze Frog",keyword("flash")).
printed("Haze Frog",ability(("Haze Frog",1))).
ability(("Haze Frog",1),triggered).
triggers(("Haze Frog",1),enters(filter(self,anything))).
instruction(("Haze Frog",1),1,future,might(shield)).

card("Haze of Pollen").
legal("Haze of Pollen").
mana_value("Haze of Pollen",2).
cost_symbol("Haze of Pollen",1,g).
identity("Haze of Pollen",g).
printed("Haze of Pollen",type(instant)).
printed("Haze of Pollen",color(g)).
printed("Haze of Pollen",keyword("cycling")).
printed("Haze of Pollen",ability(("Haze of Pollen",1))).
ability(("Haze of Pollen",1),spell).
instruction(("Haze of Pollen",1),1,future,might(shield)).
printed("Haze of Pollen",ability(("Haze of Pollen",2))).
ability(("Haze of Pollen",2),activated).
cost(("Haze of Pollen",2),give(discard,1,filter(self,anything))).
restriction(("Haze of Pollen",2),elsewhere).

card("Haze of Rage").
legal("Haze of Rage").
mana_value("Haze of Rage",2).
cost_symbol("Haze of Rage",1,r).
identity("Haze of Rage",r).
printed("Haze of Rage",type(sorcery)).
printed("Haze of Rage",color(r)).
printed("Haze of Rage",keyword("buyback")).
printed("Haze of Rage",keyword("storm")).
printed("Haze of Rage",ability(("Haze of Rage",1))).
ability(("Haze of Rage",1),spell).
lasting(("Haze of Rage",1)).
continuous(("Haze of Rage",1),1,filter(battlefield(you),type(creature)),always).
change(("Haze of Rage",1),1,boost(1,0)).
instruction(("Haze of Rage",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Hazel of the Rootbloom").
legal("Hazel of the Rootbloom").
printed_size("Hazel of the Rootbloom",3,5).
mana_value("Hazel of the Rootbloom",4).
cost_symbol("Hazel of the Rootbloom",1,b).
cost_symbol("Hazel of the Rootbloom",2,g).
identity("Hazel of the Rootbloom",b).
identity("Hazel of the Rootbloom",g).
printed("Hazel of the Rootbloom",supertype(legendary)).
printed("Hazel of the Rootbloom",type(creature)).
printed("Hazel of the Rootbloom",subtype(creature,"Squirrel")).
printed("Hazel of the Rootbloom",subtype(creature,"Druid")).
printed("Hazel of the Rootbloom",color(b)).
printed("Hazel of the Rootbloom",color(g)).
printed("Hazel of the Rootbloom",ability(("Hazel of the Rootbloom",1))).
ability(("Hazel of the Rootbloom",1),activated).
tap_cost(("Hazel of the Rootbloom",1)).
adds(("Hazel of the Rootbloom",1),combination(any_color,paid(up_to(count(filter(only(except(battlefield(you),tapped),token),anything)))))).
cost(("Hazel of the Rootbloom",1),x).
cost(("Hazel of the Rootbloom",1),pay("life",2)).
cost(("Hazel of the Rootbloom",1),give(tap,x,filter(only(battlefield(you),token),anything))).
instruction(("Hazel of the Rootbloom",1),1,game,might(mana)).
printed("Hazel of the Rootbloom",ability(("Hazel of the Rootbloom",2))).
ability(("Hazel of the Rootbloom",2),triggered).
targeted(("Hazel of the Rootbloom",2)).
may_trigger(("Hazel of the Rootbloom",2),turn_ends(you)).
target(("Hazel of the Rootbloom",2),1,1,1,permanent(filter(only(battlefield(you),token),anything))).
instruction(("Hazel of the Rootbloom",2),1,future,might(anything)).

card("Hazel's Brewmaster").
legal("Hazel's Brewmaster").
printed_size("Hazel's Brewmaster",3,4).
mana_value("Hazel's Brewmaster",4).
cost_symbol("Hazel's Brewmaster",1,b).
identity("Hazel's Brewmaster",b).
printed("Hazel's Brewmaster",type(creature)).
printed("Hazel's Brewmaster",subtype(creature,"Squirrel")).
printed("Hazel's Brewmaster",subtype(creature,"Warlock")).
printed("Hazel's Brewmaster",color(b)).
printed("Hazel's Brewmaster",keyword("menace")).
printed("Hazel's Brewmaster",ability(("Hazel's Brewmaster",1))).
ability(("Hazel's Brewmaster",1),triggered).
targeted(("Hazel's Brewmaster",1)).
triggers(("Hazel's Brewmaster",1),enters(filter(self,anything))).
target(("Hazel's Brewmaster",1),1,0,1,card(filter(graveyard(everyone),anything))).
instruction(("Hazel's Brewmaster",1),1,slot(1),move(exile)).
instruction(("Hazel's Brewmaster",1),2,game,might(newcomers)).
printed("Hazel's Brewmaster",ability(("Hazel's Brewmaster",2))).
ability(("Hazel's Brewmaster",2),static).
continuous(("Hazel's Brewmaster",2),1,filter(battlefield(you),subtype(artifact,"Food")),always).
change(("Hazel's Brewmaster",2),1,borrow(filter(exiled_with,type(creature)),activated)).

card("Hazel's Nocturne").
legal("Hazel's Nocturne").
mana_value("Hazel's Nocturne",4).
cost_symbol("Hazel's Nocturne",1,b).
identity("Hazel's Nocturne",b).
printed("Hazel's Nocturne",type(instant)).
printed("Hazel's Nocturne",color(b)).
printed("Hazel's Nocturne",ability(("Hazel's Nocturne",1))).
ability(("Hazel's Nocturne",1),spell).
targeted(("Hazel's Nocturne",1)).
target(("Hazel's Nocturne",1),1,0,2,card(filter(graveyard(you),type(creature)))).
instruction(("Hazel's Nocturne",1),1,slot(1),might(presence)).
instruction(("Hazel's Nocturne",1),1,game,might(cards)).
instruction(("Hazel's Nocturne",1),2,players(opponents),lose_life(2)).
instruction(("Hazel's Nocturne",1),3,players(you),gain_life(2)).

card("Hazerider Drake").
legal("Hazerider Drake").
printed_size("Hazerider Drake",2,3).
mana_value("Hazerider Drake",4).
cost_symbol("Hazerider Drake",1,w).
cost_symbol("Hazerider Drake",2,u).
identity("Hazerider Drake",w).
identity("Hazerider Drake",u).
printed("Hazerider Drake",type(creature)).
printed("Hazerider Drake",subtype(creature,"Drake")).
printed("Hazerider Drake",color(w)).
printed("Hazerider Drake",color(u)).
printed("Hazerider Drake",keyword("flying")).
printed("Hazerider Drake",keyword("protection from red")).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Hazezon, Shaper of Sand").
legal("Hazezon, Shaper of Sand").
printed_size("Hazezon, Shaper of Sand",3,3).
mana_value("Hazezon, Shaper of Sand",3).
cost_symbol("Hazezon, Shaper of Sand",1,r).
cost_symbol("Hazezon, Shaper of Sand",2,g).
cost_symbol("Hazezon, Shaper of Sand",3,w).
identity("Hazezon, Shaper of Sand",w).
identity("Hazezon, Shaper of Sand",r).
identity("Hazezon, Shaper of Sand",g).
printed("Hazezon, Shaper of Sand",supertype(legendary)).
printed("Hazezon, Shaper of Sand",type(creature)).
printed("Hazezon, Shaper of Sand",subtype(creature,"Human")).
printed("Hazezon, Shaper of Sand",subtype(creature,"Warrior")).
printed("Hazezon, Shaper of Sand",color(w)).
printed("Hazezon, Shaper of Sand",color(r)).
printed("Hazezon, Shaper of Sand",color(g)).
printed("Hazezon, Shaper of Sand",keyword("desertwalk")).
printed("Hazezon, Shaper of Sand",ability(("Hazezon, Shaper of Sand",1))).
ability(("Hazezon, Shaper of Sand",1),static).
printed("Hazezon, Shaper of Sand",ability(("Hazezon, Shaper of Sand",2))).
ability(("Hazezon, Shaper of Sand",2),triggered).
triggers(("Hazezon, Shaper of Sand",2),enters(filter(battlefield(you),subtype(land,"Desert")))).
instruction(("Hazezon, Shaper of Sand",2),1,game,might(newcomers)).

card("Hazezon Tamar").
legal("Hazezon Tamar").
printed_size("Hazezon Tamar",2,4).
mana_value("Hazezon Tamar",7).
cost_symbol("Hazezon Tamar",1,r).
cost_symbol("Hazezon Tamar",2,g).
cost_symbol("Hazezon Tamar",3,w).
identity("Hazezon Tamar",w).
identity("Hazezon Tamar",r).
identity("Hazezon Tamar",g).
printed("Hazezon Tamar",supertype(legendary)).
printed("Hazezon Tamar",type(creature)).
printed("Hazezon Tamar",subtype(creature,"Human")).
printed("Hazezon Tamar",subtype(creature,"Warrior")).
printed("Hazezon Tamar",color(w)).
printed("Hazezon Tamar",color(r)).
printed("Hazezon Tamar",color(g)).
printed("Hazezon Tamar",ability(("Hazezon Tamar",1))).
ability(("Hazezon Tamar",1),triggered).
triggers(("Hazezon Tamar",1),enters(filter(self,anything))).
instruction(("Hazezon Tamar",1),1,game,might(newcomers)).
printed("Hazezon Tamar",ability(("Hazezon Tamar",2))).
ability(("Hazezon Tamar",2),triggered).
triggers(("Hazezon Tamar",2),leaves(filter(self,anything))).
instruction(("Hazezon Tamar",2),1,each(filter(battlefield(everyone),both(subtype(creature,"Sand"),subtype(creature,"Warrior")))),move(exile)).

card("Hazmat Suit (Used)").
mana_value("Hazmat Suit (Used)",4).
cost_symbol("Hazmat Suit (Used)",1,b).
identity("Hazmat Suit (Used)",b).
printed("Hazmat Suit (Used)",type(enchantment)).
printed("Hazmat Suit (Used)",subtype(enchantment,"Aura")).
printed("Hazmat Suit (Used)",color(b)).
printed("Hazmat Suit (Used)",keyword("enchant")).
printed("Hazmat Suit (Used)",ability(("Hazmat Suit (Used)",1))).
ability(("Hazmat Suit (Used)",1),static).
enchants(("Hazmat Suit (Used)",1)).
target(("Hazmat Suit (Used)",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Hazmat Suit (Used)",ability(("Hazmat Suit (Used)",2))).
ability(("Hazmat Suit (Used)",2),static).
continuous(("Hazmat Suit (Used)",2),1,filter(attached,anything),always).
change(("Hazmat Suit (Used)",2),1,boost(2,1)).
change(("Hazmat Suit (Used)",2),1,add(keyword("menace"))).
printed("Hazmat Suit (Used)",ability(("Hazmat Suit (Used)",3))).
ability(("Hazmat Suit (Used)",3),triggered).
may_trigger(("Hazmat Suit (Used)",3),state(unknown)).
instruction(("Hazmat Suit (Used)",3),1,game,might(life)).

card("Hazoret, Godseeker").
legal("Hazoret, Godseeker").
printed_size("Hazoret, Godseeker",5,3).
mana_value("Hazoret, Godseeker",2).
cost_symbol("Hazoret, Godseeker",1,r).
identity("Hazoret, Godseeker",r).
printed("Hazoret, Godseeker",supertype(legendary)).
printed("Hazoret, Godseeker",type(creature)).
printed("Hazoret, Godseeker",subtype(creature,"God")).
printed("Hazoret, Godseeker",color(r)).
printed("Hazoret, Godseeker",keyword("indestructible")).
printed("Hazoret, Godseeker",keyword("haste")).
printed("Hazoret, Godseeker",keyword("start your engines")).
printed("Hazoret, Godseeker",ability(("Hazoret, Godseeker",1))).
ability(("Hazoret, Godseeker",1),activated).
tap_cost(("Hazoret, Godseeker",1)).
targeted(("Hazoret, Godseeker",1)).
target(("Hazoret, Godseeker",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).
printed("Hazoret, Godseeker",ability(("Hazoret, Godseeker",2))).
ability(("Hazoret, Godseeker",2),static).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Hazoret the Fervent").
legal("Hazoret the Fervent").
printed_size("Hazoret the Fervent",5,4).
mana_value("Hazoret the Fervent",4).
cost_symbol("Hazoret the Fervent",1,r).
identity("Hazoret the Fervent",r).
printed("Hazoret the Fervent",supertype(legendary)).
printed("Hazoret the Fervent",type(creature)).
printed("Hazoret the Fervent",subtype(creature,"God")).
printed("Hazoret the Fervent",color(r)).
printed("Hazoret the Fervent",keyword("indestructible")).
printed("Hazoret the Fervent",keyword("haste")).
printed("Hazoret the Fervent",ability(("Hazoret the Fervent",1))).
ability(("Hazoret the Fervent",1),static).
printed("Hazoret the Fervent",ability(("Hazoret the Fervent",2))).
ability(("Hazoret the Fervent",2),activated).
cost(("Hazoret the Fervent",2),give(discard,1,filter(hand(you),anything))).
instruction(("Hazoret the Fervent",2),1,players(opponents),damage(2)).

card("Hazoret's Favor").
legal("Hazoret's Favor").
mana_value("Hazoret's Favor",3).
cost_symbol("Hazoret's Favor",1,r).
identity("Hazoret's Favor",r).
printed("Hazoret's Favor",type(enchantment)).
printed("Hazoret's Favor",color(r)).
printed("Hazoret's Favor",ability(("Hazoret's Favor",1))).
ability(("Hazoret's Favor",1),triggered).
targeted(("Hazoret's Favor",1)).
lasting(("Hazoret's Favor",1)).
continuous(("Hazoret's Favor",1),1,filter(target,anything),always).
change(("Hazoret's Favor",1),1,boost(2,0)).
change(("Hazoret's Favor",1),1,add(keyword("haste"))).
may_trigger(("Hazoret's Favor",1),turn_ends(you)).
target(("Hazoret's Favor",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hazoret's Favor",1),1,slot(1),might(brief(size))).
instruction(("Hazoret's Favor",1),1,slot(1),might(brief(traits))).
instruction(("Hazoret's Favor",1),1,future,might(presence)).
instruction(("Hazoret's Favor",1),1,game,might(cards)).

card("Hazoret's Monument").
legal("Hazoret's Monument").
mana_value("Hazoret's Monument",3).
printed("Hazoret's Monument",supertype(legendary)).
printed("Hazoret's Monument",type(artifact)).
printed("Hazoret's Monument",ability(("Hazoret's Monument",1))).
ability(("Hazoret's Monument",1),static).
printed("Hazoret's Monument",ability(("Hazoret's Monument",2))).
ability(("Hazoret's Monument",2),triggered).
triggers(("Hazoret's Monument",2),cast(you,filter(self,type(creature)))).
instruction(("Hazoret's Monument",2),1,game,might(cards)).

card("Hazoret's Undying Fury").
legal("Hazoret's Undying Fury").
mana_value("Hazoret's Undying Fury",6).
cost_symbol("Hazoret's Undying Fury",1,r).
cost_symbol("Hazoret's Undying Fury",2,r).
identity("Hazoret's Undying Fury",r).
printed("Hazoret's Undying Fury",type(sorcery)).
printed("Hazoret's Undying Fury",color(r)).
printed("Hazoret's Undying Fury",ability(("Hazoret's Undying Fury",1))).
ability(("Hazoret's Undying Fury",1),spell).
instruction(("Hazoret's Undying Fury",1),1,future,might(anything)).

card("Hazy Homunculus").
legal("Hazy Homunculus").
printed_size("Hazy Homunculus",1,1).
mana_value("Hazy Homunculus",2).
cost_symbol("Hazy Homunculus",1,u).
identity("Hazy Homunculus",u).
printed("Hazy Homunculus",type(creature)).
printed("Hazy Homunculus",subtype(creature,"Homunculus")).
printed("Hazy Homunculus",subtype(creature,"Illusion")).
printed("Hazy Homunculus",color(u)).
printed("Hazy Homunculus",ability(("Hazy Homunculus",1))).
ability(("Hazy Homunculus",1),static).

