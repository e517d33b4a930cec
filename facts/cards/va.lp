% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("V.A.T.S.").
legal("V.A.T.S.").
mana_value("V.A.T.S.",4).
cost_symbol("V.A.T.S.",1,b).
cost_symbol("V.A.T.S.",2,b).
identity("V.A.T.S.",b).
printed("V.A.T.S.",type(instant)).
printed("V.A.T.S.",color(b)).
printed("V.A.T.S.",keyword("split second")).
printed("V.A.T.S.",ability(("V.A.T.S.",1))).
ability(("V.A.T.S.",1),spell).
targeted(("V.A.T.S.",1)).
target(("V.A.T.S.",1),1,0,many,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("V.A.T.S.",1),1,all,might(presence)).
instruction(("V.A.T.S.",1),1,game,might(cards)).

card("Vaan, Street Thief").
legal("Vaan, Street Thief").
printed_size("Vaan, Street Thief",2,2).
mana_value("Vaan, Street Thief",3).
cost_symbol("Vaan, Street Thief",1,r).
identity("Vaan, Street Thief",r).
printed("Vaan, Street Thief",supertype(legendary)).
printed("Vaan, Street Thief",type(creature)).
printed("Vaan, Street Thief",subtype(creature,"Human")).
printed("Vaan, Street Thief",subtype(creature,"Scout")).
printed("Vaan, Street Thief",color(r)).
printed("Vaan, Street Thief",ability(("Vaan, Street Thief",1))).
ability(("Vaan, Street Thief",1),triggered).
printed("Vaan, Street Thief",ability(("Vaan, Street Thief",2))).
ability(("Vaan, Street Thief",2),triggered).
may_trigger(("Vaan, Street Thief",2),cast(you,filter(self,anything))).
instruction(("Vaan, Street Thief",2),1,each(filter(battlefield(you),either(either(subtype(creature,"Scout"),subtype(creature,"Pirate")),subtype(creature,"Rogue")))),put("+1/+1",1)).

card("Vacuumelt").
legal("Vacuumelt").
mana_value("Vacuumelt",3).
cost_symbol("Vacuumelt",1,u).
identity("Vacuumelt",u).
printed("Vacuumelt",type(sorcery)).
printed("Vacuumelt",color(u)).
printed("Vacuumelt",keyword("replicate")).
printed("Vacuumelt",ability(("Vacuumelt",1))).
ability(("Vacuumelt",1),spell).
targeted(("Vacuumelt",1)).
target(("Vacuumelt",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vacuumelt",1),1,slot(1),move(bounce)).

card("Vadmir, New Blood").
legal("Vadmir, New Blood").
printed_size("Vadmir, New Blood",2,2).
mana_value("Vadmir, New Blood",2).
cost_symbol("Vadmir, New Blood",1,b).
identity("Vadmir, New Blood",b).
printed("Vadmir, New Blood",supertype(legendary)).
printed("Vadmir, New Blood",type(creature)).
printed("Vadmir, New Blood",subtype(creature,"Vampire")).
printed("Vadmir, New Blood",subtype(creature,"Rogue")).
printed("Vadmir, New Blood",color(b)).
printed("Vadmir, New Blood",ability(("Vadmir, New Blood",1))).
ability(("Vadmir, New Blood",1),triggered).
may_trigger(("Vadmir, New Blood",1),targeted).
instruction(("Vadmir, New Blood",1),1,self,put("+1/+1",1)).
printed("Vadmir, New Blood",ability(("Vadmir, New Blood",2))).
ability(("Vadmir, New Blood",2),static).
continuous(("Vadmir, New Blood",2),1,filter(self,anything),at_least(total(counters("+1/+1"),filter(self,anything)),4)).
change(("Vadmir, New Blood",2),1,add(keyword("menace"))).
change(("Vadmir, New Blood",2),1,add(keyword("lifelink"))).

card("Vadrik, Astral Archmage").
legal("Vadrik, Astral Archmage").
printed_size("Vadrik, Astral Archmage",1,2).
mana_value("Vadrik, Astral Archmage",3).
cost_symbol("Vadrik, Astral Archmage",1,u).
cost_symbol("Vadrik, Astral Archmage",2,r).
identity("Vadrik, Astral Archmage",u).
identity("Vadrik, Astral Archmage",r).
printed("Vadrik, Astral Archmage",supertype(legendary)).
printed("Vadrik, Astral Archmage",type(creature)).
printed("Vadrik, Astral Archmage",subtype(creature,"Human")).
printed("Vadrik, Astral Archmage",subtype(creature,"Wizard")).
printed("Vadrik, Astral Archmage",color(u)).
printed("Vadrik, Astral Archmage",color(r)).
printed("Vadrik, Astral Archmage",ability(("Vadrik, Astral Archmage",1))).
ability(("Vadrik, Astral Archmage",1),static).
on_entering(("Vadrik, Astral Archmage",1)).
instruction(("Vadrik, Astral Archmage",1),1,self,might(traits)).
instruction(("Vadrik, Astral Archmage",1),1,self,might(size)).
guard(("Vadrik, Astral Archmage",1),1,only_if(unknown)).
printed("Vadrik, Astral Archmage",ability(("Vadrik, Astral Archmage",2))).
ability(("Vadrik, Astral Archmage",2),static).
printed("Vadrik, Astral Archmage",ability(("Vadrik, Astral Archmage",3))).
ability(("Vadrik, Astral Archmage",3),triggered).
may_trigger(("Vadrik, Astral Archmage",3),effect).
instruction(("Vadrik, Astral Archmage",3),1,self,put("+1/+1",1)).

card("Vadrok, Apex of Thunder").
legal("Vadrok, Apex of Thunder").
printed_size("Vadrok, Apex of Thunder",3,3).
mana_value("Vadrok, Apex of Thunder",3).
cost_symbol("Vadrok, Apex of Thunder",1,u).
cost_symbol("Vadrok, Apex of Thunder",2,r).
cost_symbol("Vadrok, Apex of Thunder",3,w).
identity("Vadrok, Apex of Thunder",w).
identity("Vadrok, Apex of Thunder",u).
identity("Vadrok, Apex of Thunder",r).
printed("Vadrok, Apex of Thunder",supertype(legendary)).
printed("Vadrok, Apex of Thunder",type(creature)).
printed("Vadrok, Apex of Thunder",subtype(creature,"Elemental")).
printed("Vadrok, Apex of Thunder",subtype(creature,"Dinosaur")).
printed("Vadrok, Apex of Thunder",subtype(creature,"Cat")).
printed("Vadrok, Apex of Thunder",color(w)).
printed("Vadrok, Apex of Thunder",color(u)).
printed("Vadrok, Apex of Thunder",color(r)).
printed("Vadrok, Apex of Thunder",keyword("mutate")).
printed("Vadrok, Apex of Thunder",keyword("flying")).
printed("Vadrok, Apex of Thunder",keyword("first strike")).
printed("Vadrok, Apex of Thunder",ability(("Vadrok, Apex of Thunder",1))).
ability(("Vadrok, Apex of Thunder",1),triggered).
targeted(("Vadrok, Apex of Thunder",1)).

card("Vaevictis Asmadi").
legal("Vaevictis Asmadi").
printed_size("Vaevictis Asmadi",7,7).
mana_value("Vaevictis Asmadi",8).
cost_symbol("Vaevictis Asmadi",1,b).
cost_symbol("Vaevictis Asmadi",2,b).
cost_symbol("Vaevictis Asmadi",3,r).
cost_symbol("Vaevictis Asmadi",4,r).
cost_symbol("Vaevictis Asmadi",5,g).
cost_symbol("Vaevictis Asmadi",6,g).
identity("Vaevictis Asmadi",b).
identity("Vaevictis Asmadi",r).
identity("Vaevictis Asmadi",g).
printed("Vaevictis Asmadi",supertype(legendary)).
printed("Vaevictis Asmadi",type(creature)).
printed("Vaevictis Asmadi",subtype(creature,"Elder")).
printed("Vaevictis Asmadi",subtype(creature,"Dragon")).
printed("Vaevictis Asmadi",color(b)).
printed("Vaevictis Asmadi",color(r)).
printed("Vaevictis Asmadi",color(g)).
printed("Vaevictis Asmadi",keyword("flying")).
printed("Vaevictis Asmadi",ability(("Vaevictis Asmadi",1))).
ability(("Vaevictis Asmadi",1),triggered).
may_trigger(("Vaevictis Asmadi",1),turn_begins(you)).
instruction(("Vaevictis Asmadi",1),1,self,might(presence)).
instruction(("Vaevictis Asmadi",1),1,game,might(cards)).
printed("Vaevictis Asmadi",ability(("Vaevictis Asmadi",2))).
ability(("Vaevictis Asmadi",2),activated).
lasting(("Vaevictis Asmadi",2)).
on_source(("Vaevictis Asmadi",2)).
continuous(("Vaevictis Asmadi",2),1,filter(target,anything),always).
change(("Vaevictis Asmadi",2),1,boost(1,0)).
instruction(("Vaevictis Asmadi",2),1,self,boost(1,0)).
printed("Vaevictis Asmadi",ability(("Vaevictis Asmadi",3))).
ability(("Vaevictis Asmadi",3),activated).
lasting(("Vaevictis Asmadi",3)).
on_source(("Vaevictis Asmadi",3)).
continuous(("Vaevictis Asmadi",3),1,filter(target,anything),always).
change(("Vaevictis Asmadi",3),1,boost(1,0)).
instruction(("Vaevictis Asmadi",3),1,self,boost(1,0)).
printed("Vaevictis Asmadi",ability(("Vaevictis Asmadi",4))).
ability(("Vaevictis Asmadi",4),activated).
lasting(("Vaevictis Asmadi",4)).
on_source(("Vaevictis Asmadi",4)).
continuous(("Vaevictis Asmadi",4),1,filter(target,anything),always).
change(("Vaevictis Asmadi",4),1,boost(1,0)).
instruction(("Vaevictis Asmadi",4),1,self,boost(1,0)).

card("Vaevictis Asmadi, the Dire").
legal("Vaevictis Asmadi, the Dire").
printed_size("Vaevictis Asmadi, the Dire",6,6).
mana_value("Vaevictis Asmadi, the Dire",6).
cost_symbol("Vaevictis Asmadi, the Dire",1,b).
cost_symbol("Vaevictis Asmadi, the Dire",2,r).
cost_symbol("Vaevictis Asmadi, the Dire",3,g).
identity("Vaevictis Asmadi, the Dire",b).
identity("Vaevictis Asmadi, the Dire",r).
identity("Vaevictis Asmadi, the Dire",g).
printed("Vaevictis Asmadi, the Dire",supertype(legendary)).
printed("Vaevictis Asmadi, the Dire",type(creature)).
printed("Vaevictis Asmadi, the Dire",subtype(creature,"Elder")).
printed("Vaevictis Asmadi, the Dire",subtype(creature,"Dragon")).
printed("Vaevictis Asmadi, the Dire",color(b)).
printed("Vaevictis Asmadi, the Dire",color(r)).
printed("Vaevictis Asmadi, the Dire",color(g)).
printed("Vaevictis Asmadi, the Dire",keyword("flying")).
printed("Vaevictis Asmadi, the Dire",ability(("Vaevictis Asmadi, the Dire",1))).
ability(("Vaevictis Asmadi, the Dire",1),triggered).
targeted(("Vaevictis Asmadi, the Dire",1)).

card("Vagrant Plowbeasts").
legal("Vagrant Plowbeasts").
printed_size("Vagrant Plowbeasts",6,6).
mana_value("Vagrant Plowbeasts",7).
cost_symbol("Vagrant Plowbeasts",1,g).
cost_symbol("Vagrant Plowbeasts",2,w).
identity("Vagrant Plowbeasts",w).
identity("Vagrant Plowbeasts",g).
printed("Vagrant Plowbeasts",type(creature)).
printed("Vagrant Plowbeasts",subtype(creature,"Beast")).
printed("Vagrant Plowbeasts",color(w)).
printed("Vagrant Plowbeasts",color(g)).
printed("Vagrant Plowbeasts",ability(("Vagrant Plowbeasts",1))).
ability(("Vagrant Plowbeasts",1),activated).
targeted(("Vagrant Plowbeasts",1)).
target(("Vagrant Plowbeasts",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,5))))).
instruction(("Vagrant Plowbeasts",1),1,slot(1),might(shield)).

card("Val, Marooned Surveyor").
printed_size("Val, Marooned Surveyor",3,3).
mana_value("Val, Marooned Surveyor",4).
cost_symbol("Val, Marooned Surveyor",1,r).
cost_symbol("Val, Marooned Surveyor",2,g).
cost_symbol("Val, Marooned Surveyor",2,w).
identity("Val, Marooned Surveyor",w).
identity("Val, Marooned Surveyor",r).
identity("Val, Marooned Surveyor",g).
printed("Val, Marooned Surveyor",supertype(legendary)).
printed("Val, Marooned Surveyor",type(creature)).
printed("Val, Marooned Surveyor",subtype(creature,"Human")).
printed("Val, Marooned Surveyor",subtype(creature,"Scout")).
printed("Val, Marooned Surveyor",color(w)).
printed("Val, Marooned Surveyor",color(r)).
printed("Val, Marooned Surveyor",color(g)).
printed("Val, Marooned Surveyor",keyword("vigilance")).
printed("Val, Marooned Surveyor",ability(("Val, Marooned Surveyor",1))).
ability(("Val, Marooned Surveyor",1),triggered).
may_trigger(("Val, Marooned Surveyor",1),cards).
may_trigger(("Val, Marooned Surveyor",1),effect).
instruction(("Val, Marooned Surveyor",1),1,players(opponents),damage(2)).
instruction(("Val, Marooned Surveyor",1),2,players(you),gain_life(2)).

card("Valakut Awakening").
legal("Valakut Awakening").
mana_value("Valakut Awakening",3).
cost_symbol("Valakut Awakening",1,r).
identity("Valakut Awakening",r).
printed("Valakut Awakening",type(instant)).
printed("Valakut Awakening",color(r)).
printed("Valakut Awakening",ability(("Valakut Awakening",1))).
ability(("Valakut Awakening",1),spell).
instruction(("Valakut Awakening",1),1,game,might(cards)).
face_of("Valakut Awakening","Valakut Awakening // Valakut Stoneforge",1).

card("Valakut Exploration").
legal("Valakut Exploration").
mana_value("Valakut Exploration",3).
cost_symbol("Valakut Exploration",1,r).
identity("Valakut Exploration",r).
printed("Valakut Exploration",type(enchantment)).
printed("Valakut Exploration",color(r)).
printed("Valakut Exploration",ability(("Valakut Exploration",1))).
ability(("Valakut Exploration",1),triggered).
triggers(("Valakut Exploration",1),enters(filter(battlefield(you),type(land)))).
instruction(("Valakut Exploration",1),1,game,might(cards)).
printed("Valakut Exploration",ability(("Valakut Exploration",2))).
ability(("Valakut Exploration",2),triggered).
may_trigger(("Valakut Exploration",2),turn_ends(you)).
triggers_if(("Valakut Exploration",2),exists(filter(exiled_with,anything))).
instruction(("Valakut Exploration",2),1,self,might(presence)).
instruction(("Valakut Exploration",2),1,game,might(cards)).
instruction(("Valakut Exploration",2),1,self,might(damage)).
instruction(("Valakut Exploration",2),1,game,might(life)).

card("Valakut Fireboar").
legal("Valakut Fireboar").
printed_size("Valakut Fireboar",1,7).
mana_value("Valakut Fireboar",5).
cost_symbol("Valakut Fireboar",1,r).
identity("Valakut Fireboar",r).
printed("Valakut Fireboar",type(creature)).
printed("Valakut Fireboar",subtype(creature,"Elemental")).
printed("Valakut Fireboar",subtype(creature,"Boar")).
printed("Valakut Fireboar",color(r)).
printed("Valakut Fireboar",ability(("Valakut Fireboar",1))).
ability(("Valakut Fireboar",1),triggered).
lasting(("Valakut Fireboar",1)).
continuous(("Valakut Fireboar",1),1,filter(target,anything),always).
change(("Valakut Fireboar",1),1,switch_size).

card("Valakut Invoker").
legal("Valakut Invoker").
printed_size("Valakut Invoker",2,3).
mana_value("Valakut Invoker",3).
cost_symbol("Valakut Invoker",1,r).
identity("Valakut Invoker",r).
printed("Valakut Invoker",type(creature)).
printed("Valakut Invoker",subtype(creature,"Human")).
printed("Valakut Invoker",subtype(creature,"Shaman")).
printed("Valakut Invoker",color(r)).
printed("Valakut Invoker",ability(("Valakut Invoker",1))).
ability(("Valakut Invoker",1),activated).
targeted(("Valakut Invoker",1)).
target(("Valakut Invoker",1),1,1,1,any).
instruction(("Valakut Invoker",1),1,slot(1),damage(3)).

card("Valakut Predator").
legal("Valakut Predator").
printed_size("Valakut Predator",2,2).
mana_value("Valakut Predator",3).
cost_symbol("Valakut Predator",1,r).
identity("Valakut Predator",r).
printed("Valakut Predator",type(creature)).
printed("Valakut Predator",subtype(creature,"Elemental")).
printed("Valakut Predator",color(r)).
printed("Valakut Predator",ability(("Valakut Predator",1))).
ability(("Valakut Predator",1),triggered).
lasting(("Valakut Predator",1)).
on_source(("Valakut Predator",1)).
continuous(("Valakut Predator",1),1,filter(target,anything),always).
change(("Valakut Predator",1),1,boost(2,2)).
triggers(("Valakut Predator",1),enters(filter(battlefield(you),type(land)))).
instruction(("Valakut Predator",1),1,self,boost(2,2)).

card("Valakut Stoneforge").
legal("Valakut Stoneforge").
identity("Valakut Stoneforge",r).
printed("Valakut Stoneforge",type(land)).
printed("Valakut Stoneforge",ability(("Valakut Stoneforge",1))).
ability(("Valakut Stoneforge",1),static).
on_entering(("Valakut Stoneforge",1)).
instruction(("Valakut Stoneforge",1),1,self,tap).
printed("Valakut Stoneforge",ability(("Valakut Stoneforge",2))).
ability(("Valakut Stoneforge",2),activated).
tap_cost(("Valakut Stoneforge",2)).
adds(("Valakut Stoneforge",2),mana(r,1)).
instruction(("Valakut Stoneforge",2),1,game,might(mana)).
face_of("Valakut Stoneforge","Valakut Awakening // Valakut Stoneforge",2).

card("Valakut, the Molten Pinnacle").
legal("Valakut, the Molten Pinnacle").
identity("Valakut, the Molten Pinnacle",r).
printed("Valakut, the Molten Pinnacle",type(land)).
printed("Valakut, the Molten Pinnacle",ability(("Valakut, the Molten Pinnacle",1))).
ability(("Valakut, the Molten Pinnacle",1),static).
on_entering(("Valakut, the Molten Pinnacle",1)).
instruction(("Valakut, the Molten Pinnacle",1),1,self,tap).
printed("Valakut, the Molten Pinnacle",ability(("Valakut, the Molten Pinnacle",2))).
ability(("Valakut, the Molten Pinnacle",2),triggered).
targeted(("Valakut, the Molten Pinnacle",2)).
triggers(("Valakut, the Molten Pinnacle",2),enters(filter(battlefield(you),subtype(land,"Mountain")))).
triggers_if(("Valakut, the Molten Pinnacle",2),at_least(count(filter(except(battlefield(you),self),subtype(land,"Mountain"))),5)).
target(("Valakut, the Molten Pinnacle",2),1,1,1,any).
instruction(("Valakut, the Molten Pinnacle",2),1,slot(1),might(damage)).
instruction(("Valakut, the Molten Pinnacle",2),1,self,might(damage)).
instruction(("Valakut, the Molten Pinnacle",2),1,game,might(life)).
printed("Valakut, the Molten Pinnacle",ability(("Valakut, the Molten Pinnacle",3))).
ability(("Valakut, the Molten Pinnacle",3),activated).
tap_cost(("Valakut, the Molten Pinnacle",3)).
adds(("Valakut, the Molten Pinnacle",3),mana(r,1)).
instruction(("Valakut, the Molten Pinnacle",3),1,game,might(mana)).

card("Valduk, Keeper of the Flame").
legal("Valduk, Keeper of the Flame").
printed_size("Valduk, Keeper of the Flame",3,2).
mana_value("Valduk, Keeper of the Flame",3).
cost_symbol("Valduk, Keeper of the Flame",1,r).
identity("Valduk, Keeper of the Flame",r).
printed("Valduk, Keeper of the Flame",supertype(legendary)).
printed("Valduk, Keeper of the Flame",type(creature)).
printed("Valduk, Keeper of the Flame",subtype(creature,"Human")).
printed("Valduk, Keeper of the Flame",subtype(creature,"Shaman")).
printed("Valduk, Keeper of the Flame",color(r)).
printed("Valduk, Keeper of the Flame",ability(("Valduk, Keeper of the Flame",1))).
ability(("Valduk, Keeper of the Flame",1),triggered).
may_trigger(("Valduk, Keeper of the Flame",1),turn_ends(you)).
instruction(("Valduk, Keeper of the Flame",1),1,game,might(newcomers)).
instruction(("Valduk, Keeper of the Flame",1),1,future,might(presence)).
instruction(("Valduk, Keeper of the Flame",1),1,game,might(cards)).

card("Valentin, Dean of the Vein").
legal("Valentin, Dean of the Vein").
printed_size("Valentin, Dean of the Vein",1,1).
mana_value("Valentin, Dean of the Vein",1).
cost_symbol("Valentin, Dean of the Vein",1,b).
identity("Valentin, Dean of the Vein",b).
identity("Valentin, Dean of the Vein",g).
printed("Valentin, Dean of the Vein",supertype(legendary)).
printed("Valentin, Dean of the Vein",type(creature)).
printed("Valentin, Dean of the Vein",subtype(creature,"Vampire")).
printed("Valentin, Dean of the Vein",subtype(creature,"Warlock")).
printed("Valentin, Dean of the Vein",color(b)).
printed("Valentin, Dean of the Vein",keyword("menace")).
printed("Valentin, Dean of the Vein",keyword("lifelink")).
printed("Valentin, Dean of the Vein",ability(("Valentin, Dean of the Vein",1))).
ability(("Valentin, Dean of the Vein",1),static).
governs(("Valentin, Dean of the Vein",1),unread(leaving),filter(except(battlefield(opponents),token),type(creature)),always).
face_of("Valentin, Dean of the Vein","Valentin, Dean of the Vein // Lisette, Dean of the Root",1).

card("Valentina Allegra de Fontaine").
printed_size("Valentina Allegra de Fontaine",2,3).
mana_value("Valentina Allegra de Fontaine",3).
cost_symbol("Valentina Allegra de Fontaine",1,b).
identity("Valentina Allegra de Fontaine",b).
printed("Valentina Allegra de Fontaine",supertype(legendary)).
printed("Valentina Allegra de Fontaine",type(creature)).
printed("Valentina Allegra de Fontaine",subtype(creature,"Human")).
printed("Valentina Allegra de Fontaine",subtype(creature,"Spy")).
printed("Valentina Allegra de Fontaine",subtype(creature,"Villain")).
printed("Valentina Allegra de Fontaine",color(b)).
printed("Valentina Allegra de Fontaine",ability(("Valentina Allegra de Fontaine",1))).
ability(("Valentina Allegra de Fontaine",1),static).
continuous(("Valentina Allegra de Fontaine",1),1,filter(except(battlefield(you),self),subtype(creature,"Villain")),always).
change(("Valentina Allegra de Fontaine",1),1,add(subtype(creature,"Hero"))).
printed("Valentina Allegra de Fontaine",ability(("Valentina Allegra de Fontaine",2))).
ability(("Valentina Allegra de Fontaine",2),activated).
tap_cost(("Valentina Allegra de Fontaine",2)).
targeted(("Valentina Allegra de Fontaine",2)).
target(("Valentina Allegra de Fontaine",2),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Hero")))).
instruction(("Valentina Allegra de Fontaine",2),1,game,might(cards)).
instruction(("Valentina Allegra de Fontaine",2),1,slot(1),might(counters)).

card("Valeria Richards, Precocious").
printed_size("Valeria Richards, Precocious",3,3).
mana_value("Valeria Richards, Precocious",4).
cost_symbol("Valeria Richards, Precocious",1,u).
identity("Valeria Richards, Precocious",u).
printed("Valeria Richards, Precocious",supertype(legendary)).
printed("Valeria Richards, Precocious",type(creature)).
printed("Valeria Richards, Precocious",subtype(creature,"Human")).
printed("Valeria Richards, Precocious",subtype(creature,"Scientist")).
printed("Valeria Richards, Precocious",subtype(creature,"Hero")).
printed("Valeria Richards, Precocious",color(u)).
printed("Valeria Richards, Precocious",ability(("Valeria Richards, Precocious",1))).
ability(("Valeria Richards, Precocious",1),static).
printed("Valeria Richards, Precocious",ability(("Valeria Richards, Precocious",2))).
ability(("Valeria Richards, Precocious",2),triggered).
may_trigger(("Valeria Richards, Precocious",2),cast(you,filter(self,anything))).
instruction(("Valeria Richards, Precocious",2),1,game,draw).

card("Valeron Outlander").
legal("Valeron Outlander").
printed_size("Valeron Outlander",2,2).
mana_value("Valeron Outlander",2).
cost_symbol("Valeron Outlander",1,g).
cost_symbol("Valeron Outlander",2,w).
identity("Valeron Outlander",w).
identity("Valeron Outlander",g).
printed("Valeron Outlander",type(creature)).
printed("Valeron Outlander",subtype(creature,"Human")).
printed("Valeron Outlander",subtype(creature,"Scout")).
printed("Valeron Outlander",color(w)).
printed("Valeron Outlander",color(g)).
printed("Valeron Outlander",keyword("protection from black")).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Valeron Wardens").
legal("Valeron Wardens").
printed_size("Valeron Wardens",1,3).
mana_value("Valeron Wardens",3).
cost_symbol("Valeron Wardens",1,g).
identity("Valeron Wardens",g).
printed("Valeron Wardens",type(creature)).
printed("Valeron Wardens",subtype(creature,"Human")).
printed("Valeron Wardens",subtype(creature,"Monk")).
printed("Valeron Wardens",color(g)).
printed("Valeron Wardens",keyword("renown")).
printed("Valeron Wardens",ability(("Valeron Wardens",1))).
ability(("Valeron Wardens",1),triggered).
may_trigger(("Valeron Wardens",1),state(unknown)).
instruction(("Valeron Wardens",1),1,game,draw).

card("Valgavoth, Harrower of Souls").
legal("Valgavoth, Harrower of Souls").
printed_size("Valgavoth, Harrower of Souls",4,4).
mana_value("Valgavoth, Harrower of Souls",4).
cost_symbol("Valgavoth, Harrower of Souls",1,b).
cost_symbol("Valgavoth, Harrower of Souls",2,r).
identity("Valgavoth, Harrower of Souls",b).
identity("Valgavoth, Harrower of Souls",r).
printed("Valgavoth, Harrower of Souls",supertype(legendary)).
printed("Valgavoth, Harrower of Souls",type(creature)).
printed("Valgavoth, Harrower of Souls",subtype(creature,"Elder")).
printed("Valgavoth, Harrower of Souls",subtype(creature,"Demon")).
printed("Valgavoth, Harrower of Souls",color(b)).
printed("Valgavoth, Harrower of Souls",color(r)).
printed("Valgavoth, Harrower of Souls",keyword("flying")).
printed("Valgavoth, Harrower of Souls",keyword("ward")).
printed("Valgavoth, Harrower of Souls",ability(("Valgavoth, Harrower of Souls",1))).
ability(("Valgavoth, Harrower of Souls",1),triggered).
may_trigger(("Valgavoth, Harrower of Souls",1),life).
instruction(("Valgavoth, Harrower of Souls",1),1,self,put("+1/+1",1)).
instruction(("Valgavoth, Harrower of Souls",1),2,game,draw).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Valgavoth, Terror Eater").
legal("Valgavoth, Terror Eater").
printed_size("Valgavoth, Terror Eater",9,9).
mana_value("Valgavoth, Terror Eater",9).
cost_symbol("Valgavoth, Terror Eater",1,b).
cost_symbol("Valgavoth, Terror Eater",2,b).
cost_symbol("Valgavoth, Terror Eater",3,b).
identity("Valgavoth, Terror Eater",b).
printed("Valgavoth, Terror Eater",supertype(legendary)).
printed("Valgavoth, Terror Eater",type(creature)).
printed("Valgavoth, Terror Eater",subtype(creature,"Elder")).
printed("Valgavoth, Terror Eater",subtype(creature,"Demon")).
printed("Valgavoth, Terror Eater",color(b)).
printed("Valgavoth, Terror Eater",keyword("flying")).
printed("Valgavoth, Terror Eater",keyword("lifelink")).
printed("Valgavoth, Terror Eater",keyword("ward")).
printed("Valgavoth, Terror Eater",ability(("Valgavoth, Terror Eater",1))).
ability(("Valgavoth, Terror Eater",1),static).
governs(("Valgavoth, Terror Eater",1),unread(leaving),all,always).
printed("Valgavoth, Terror Eater",ability(("Valgavoth, Terror Eater",2))).
ability(("Valgavoth, Terror Eater",2),static).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Valgavoth's Faithful").
legal("Valgavoth's Faithful").
printed_size("Valgavoth's Faithful",1,1).
mana_value("Valgavoth's Faithful",1).
cost_symbol("Valgavoth's Faithful",1,b).
identity("Valgavoth's Faithful",b).
printed("Valgavoth's Faithful",type(creature)).
printed("Valgavoth's Faithful",subtype(creature,"Human")).
printed("Valgavoth's Faithful",subtype(creature,"Cleric")).
printed("Valgavoth's Faithful",color(b)).
printed("Valgavoth's Faithful",ability(("Valgavoth's Faithful",1))).
ability(("Valgavoth's Faithful",1),activated).
targeted(("Valgavoth's Faithful",1)).
cost(("Valgavoth's Faithful",1),give(sacrifice,1,filter(self,anything))).
target(("Valgavoth's Faithful",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Valgavoth's Faithful",1),1,future,might(anything)).

card("Valgavoth's Lair").
legal("Valgavoth's Lair").
printed("Valgavoth's Lair",type(enchantment)).
printed("Valgavoth's Lair",type(land)).
printed("Valgavoth's Lair",keyword("hexproof")).
choice("Valgavoth's Lair",color,colors).
printed("Valgavoth's Lair",ability(("Valgavoth's Lair",1))).
ability(("Valgavoth's Lair",1),static).
on_entering(("Valgavoth's Lair",1)).
instruction(("Valgavoth's Lair",1),1,self,tap).
printed("Valgavoth's Lair",ability(("Valgavoth's Lair",2))).
ability(("Valgavoth's Lair",2),activated).
tap_cost(("Valgavoth's Lair",2)).
adds(("Valgavoth's Lair",2),mana(chosen(color),1)).
instruction(("Valgavoth's Lair",2),1,game,might(mana)).

card("Valgavoth's Onslaught").
legal("Valgavoth's Onslaught").
mana_value("Valgavoth's Onslaught",1).
cost_symbol("Valgavoth's Onslaught",1,g).
identity("Valgavoth's Onslaught",g).
printed("Valgavoth's Onslaught",type(sorcery)).
printed("Valgavoth's Onslaught",color(g)).
printed("Valgavoth's Onslaught",ability(("Valgavoth's Onslaught",1))).
ability(("Valgavoth's Onslaught",1),spell).
instruction(("Valgavoth's Onslaught",1),1,game,might(newcomers)).
instruction(("Valgavoth's Onslaught",1),1,game,might(cards)).
instruction(("Valgavoth's Onslaught",1),1,self,might(counters)).
x_symbols("Valgavoth's Onslaught",2).

card("Valiant Batrider").
printed_size("Valiant Batrider",3,3).
mana_value("Valiant Batrider",3).
cost_symbol("Valiant Batrider",1,w).
identity("Valiant Batrider",w).
printed("Valiant Batrider",type(creature)).
printed("Valiant Batrider",subtype(creature,"Human")).
printed("Valiant Batrider",subtype(creature,"Knight")).
printed("Valiant Batrider",color(w)).
printed("Valiant Batrider",keyword("flying")).
printed("Valiant Batrider",ability(("Valiant Batrider",1))).
ability(("Valiant Batrider",1),triggered).

card("Valiant Changeling").
legal("Valiant Changeling").
printed_size("Valiant Changeling",3,3).
mana_value("Valiant Changeling",7).
cost_symbol("Valiant Changeling",1,w).
cost_symbol("Valiant Changeling",2,w).
identity("Valiant Changeling",w).
printed("Valiant Changeling",type(creature)).
printed("Valiant Changeling",subtype(creature,"Shapeshifter")).
printed("Valiant Changeling",color(w)).
printed("Valiant Changeling",keyword("changeling")).
printed("Valiant Changeling",every(creature)).
printed("Valiant Changeling",keyword("double strike")).
printed("Valiant Changeling",ability(("Valiant Changeling",1))).
ability(("Valiant Changeling",1),static).

card("Valiant Emberkin").
printed_size("Valiant Emberkin",1,2).
mana_value("Valiant Emberkin",3).
cost_symbol("Valiant Emberkin",1,r).
cost_symbol("Valiant Emberkin",2,w).
identity("Valiant Emberkin",w).
identity("Valiant Emberkin",r).
printed("Valiant Emberkin",type(enchantment)).
printed("Valiant Emberkin",type(creature)).
printed("Valiant Emberkin",subtype(creature,"Mouse")).
printed("Valiant Emberkin",subtype(creature,"Glimmer")).
printed("Valiant Emberkin",color(w)).
printed("Valiant Emberkin",color(r)).
printed("Valiant Emberkin",keyword("haste")).
printed("Valiant Emberkin",ability(("Valiant Emberkin",1))).
ability(("Valiant Emberkin",1),triggered).
targeted(("Valiant Emberkin",1)).
lasting(("Valiant Emberkin",1)).
continuous(("Valiant Emberkin",1),1,filter(target,anything),always).
change(("Valiant Emberkin",1),1,boost(1,0)).
triggers(("Valiant Emberkin",1),enters(filter(self,anything))).
target(("Valiant Emberkin",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Valiant Emberkin",1),1,slot(1),might(size)).
printed("Valiant Emberkin",ability(("Valiant Emberkin",2))).
ability(("Valiant Emberkin",2),static).
governs(("Valiant Emberkin",2),unread(triggering),all,always).

card("Valiant Endeavor").
legal("Valiant Endeavor").
mana_value("Valiant Endeavor",6).
cost_symbol("Valiant Endeavor",1,w).
cost_symbol("Valiant Endeavor",2,w).
identity("Valiant Endeavor",w).
printed("Valiant Endeavor",type(sorcery)).
printed("Valiant Endeavor",color(w)).
printed("Valiant Endeavor",ability(("Valiant Endeavor",1))).
ability(("Valiant Endeavor",1),spell).
instruction(("Valiant Endeavor",1),1,all,might(presence)).
instruction(("Valiant Endeavor",1),1,game,might(cards)).
instruction(("Valiant Endeavor",1),1,game,might(newcomers)).

card("Valiant Farewell").
mana_value("Valiant Farewell",2).
cost_symbol("Valiant Farewell",1,w).
identity("Valiant Farewell",w).
printed("Valiant Farewell",type(instant)).
printed("Valiant Farewell",color(w)).
printed("Valiant Farewell",ability(("Valiant Farewell",1))).
ability(("Valiant Farewell",1),spell).
targeted(("Valiant Farewell",1)).
lasting(("Valiant Farewell",1)).
continuous(("Valiant Farewell",1),1,filter(target,anything),always).
change(("Valiant Farewell",1),1,boost(2,0)).
target(("Valiant Farewell",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Valiant Farewell",1),1,slot(1),boost(2,0)).
instruction(("Valiant Farewell",1),2,future,might(anything)).
instruction(("Valiant Farewell",1),3,game,draw).

card("Valiant Guard").
legal("Valiant Guard").
printed_size("Valiant Guard",0,3).
mana_value("Valiant Guard",1).
cost_symbol("Valiant Guard",1,w).
identity("Valiant Guard",w).
printed("Valiant Guard",type(creature)).
printed("Valiant Guard",subtype(creature,"Human")).
printed("Valiant Guard",subtype(creature,"Soldier")).
printed("Valiant Guard",color(w)).

card("Valiant Knight").
legal("Valiant Knight").
printed_size("Valiant Knight",3,4).
mana_value("Valiant Knight",4).
cost_symbol("Valiant Knight",1,w).
identity("Valiant Knight",w).
printed("Valiant Knight",type(creature)).
printed("Valiant Knight",subtype(creature,"Human")).
printed("Valiant Knight",subtype(creature,"Knight")).
printed("Valiant Knight",color(w)).
printed("Valiant Knight",ability(("Valiant Knight",1))).
ability(("Valiant Knight",1),static).
continuous(("Valiant Knight",1),1,filter(except(battlefield(you),self),subtype(creature,"Knight")),always).
change(("Valiant Knight",1),1,boost(1,1)).
printed("Valiant Knight",ability(("Valiant Knight",2))).
ability(("Valiant Knight",2),activated).
lasting(("Valiant Knight",2)).
continuous(("Valiant Knight",2),1,filter(battlefield(you),subtype(creature,"Knight")),always).
change(("Valiant Knight",2),1,add(keyword("double strike"))).
instruction(("Valiant Knight",2),1,each(filter(battlefield(you),subtype(creature,"Knight"))),grant("double strike")).

card("Valiant Rescuer").
legal("Valiant Rescuer").
printed_size("Valiant Rescuer",3,1).
mana_value("Valiant Rescuer",2).
cost_symbol("Valiant Rescuer",1,w).
identity("Valiant Rescuer",w).
printed("Valiant Rescuer",type(creature)).
printed("Valiant Rescuer",subtype(creature,"Human")).
printed("Valiant Rescuer",subtype(creature,"Soldier")).
printed("Valiant Rescuer",color(w)).
printed("Valiant Rescuer",keyword("cycling")).
printed("Valiant Rescuer",ability(("Valiant Rescuer",1))).
ability(("Valiant Rescuer",1),triggered).
printed("Valiant Rescuer",ability(("Valiant Rescuer",2))).
ability(("Valiant Rescuer",2),activated).
cost(("Valiant Rescuer",2),give(discard,1,filter(self,anything))).
restriction(("Valiant Rescuer",2),elsewhere).

card("Valiant Veteran").
legal("Valiant Veteran").
printed_size("Valiant Veteran",2,2).
mana_value("Valiant Veteran",2).
cost_symbol("Valiant Veteran",1,w).
identity("Valiant Veteran",w).
printed("Valiant Veteran",type(creature)).
printed("Valiant Veteran",subtype(creature,"Kor")).
printed("Valiant Veteran",subtype(creature,"Soldier")).
printed("Valiant Veteran",color(w)).
printed("Valiant Veteran",ability(("Valiant Veteran",1))).
ability(("Valiant Veteran",1),static).
continuous(("Valiant Veteran",1),1,filter(except(battlefield(you),self),subtype(creature,"Soldier")),always).
change(("Valiant Veteran",1),1,boost(1,1)).
printed("Valiant Veteran",ability(("Valiant Veteran",2))).
ability(("Valiant Veteran",2),activated).
cost(("Valiant Veteran",2),give(exile,1,filter(self,anything))).
restriction(("Valiant Veteran",2),elsewhere).

card("Valki, God of Lies").
legal("Valki, God of Lies").
printed_size("Valki, God of Lies",2,1).
mana_value("Valki, God of Lies",2).
cost_symbol("Valki, God of Lies",1,b).
identity("Valki, God of Lies",b).
identity("Valki, God of Lies",r).
printed("Valki, God of Lies",supertype(legendary)).
printed("Valki, God of Lies",type(creature)).
printed("Valki, God of Lies",subtype(creature,"God")).
printed("Valki, God of Lies",color(b)).
printed("Valki, God of Lies",ability(("Valki, God of Lies",1))).
ability(("Valki, God of Lies",1),triggered).
triggers(("Valki, God of Lies",1),enters(filter(self,anything))).
instruction(("Valki, God of Lies",1),1,self,might(presence)).
instruction(("Valki, God of Lies",1),1,game,might(cards)).
printed("Valki, God of Lies",ability(("Valki, God of Lies",2))).
ability(("Valki, God of Lies",2),activated).
lasting(("Valki, God of Lies",2)).
on_source(("Valki, God of Lies",2)).
unmodelled(("Valki, God of Lies",2),types,filter(target,anything)).
unmodelled(("Valki, God of Lies",2),colors,filter(target,anything)).
unmodelled(("Valki, God of Lies",2),abilities,filter(target,anything)).
unmodelled(("Valki, God of Lies",2),size,filter(target,anything)).
unmodelled(("Valki, God of Lies",2),name,filter(target,anything)).
cost(("Valki, God of Lies",2),x).
instruction(("Valki, God of Lies",2),1,future,might(anything)).
returns_exiled("Valki, God of Lies").
face_of("Valki, God of Lies","Valki, God of Lies // Tibalt, Cosmic Impostor",1).

card("Valkmira, Protector's Shield").
legal("Valkmira, Protector's Shield").
mana_value("Valkmira, Protector's Shield",4).
cost_symbol("Valkmira, Protector's Shield",1,w).
identity("Valkmira, Protector's Shield",w).
printed("Valkmira, Protector's Shield",supertype(legendary)).
printed("Valkmira, Protector's Shield",type(artifact)).
printed("Valkmira, Protector's Shield",color(w)).
printed("Valkmira, Protector's Shield",ability(("Valkmira, Protector's Shield",1))).
ability(("Valkmira, Protector's Shield",1),static).
governs(("Valkmira, Protector's Shield",1),unread(damage),all,always).
printed("Valkmira, Protector's Shield",ability(("Valkmira, Protector's Shield",2))).
ability(("Valkmira, Protector's Shield",2),triggered).
may_trigger(("Valkmira, Protector's Shield",2),targeted).
instruction(("Valkmira, Protector's Shield",2),1,all,might(stack)).
face_of("Valkmira, Protector's Shield","Reidane, God of the Worthy // Valkmira, Protector's Shield",2).

card("Valko Indorian, Researcher").
printed_size("Valko Indorian, Researcher",2,2).
mana_value("Valko Indorian, Researcher",2).
cost_symbol("Valko Indorian, Researcher",1,w).
cost_symbol("Valko Indorian, Researcher",2,u).
identity("Valko Indorian, Researcher",w).
identity("Valko Indorian, Researcher",u).
printed("Valko Indorian, Researcher",supertype(legendary)).
printed("Valko Indorian, Researcher",type(creature)).
printed("Valko Indorian, Researcher",subtype(creature,"Human")).
printed("Valko Indorian, Researcher",subtype(creature,"Wizard")).
printed("Valko Indorian, Researcher",color(w)).
printed("Valko Indorian, Researcher",color(u)).
printed("Valko Indorian, Researcher",ability(("Valko Indorian, Researcher",1))).
ability(("Valko Indorian, Researcher",1),static).
printed("Valko Indorian, Researcher",ability(("Valko Indorian, Researcher",2))).
ability(("Valko Indorian, Researcher",2),static).
unmodelled(("Valko Indorian, Researcher",2),types,filter(battlefield(everyone),either(type(artifact),type(enchantment)))).
printed("Valko Indorian, Researcher",ability(("Valko Indorian, Researcher",3))).
ability(("Valko Indorian, Researcher",3),triggered).
triggers(("Valko Indorian, Researcher",3),cast(you,filter(self,either(type(artifact),type(enchantment))))).
instruction(("Valko Indorian, Researcher",3),1,self,put("+1/+1",1)).

card("Valkyrie Aerial Unit").
legal("Valkyrie Aerial Unit").
printed_size("Valkyrie Aerial Unit",5,4).
mana_value("Valkyrie Aerial Unit",7).
cost_symbol("Valkyrie Aerial Unit",1,u).
cost_symbol("Valkyrie Aerial Unit",2,u).
identity("Valkyrie Aerial Unit",u).
printed("Valkyrie Aerial Unit",type(artifact)).
printed("Valkyrie Aerial Unit",type(creature)).
printed("Valkyrie Aerial Unit",subtype(creature,"Construct")).
printed("Valkyrie Aerial Unit",color(u)).
printed("Valkyrie Aerial Unit",keyword("affinity")).
printed("Valkyrie Aerial Unit",keyword("flying")).
printed("Valkyrie Aerial Unit",ability(("Valkyrie Aerial Unit",1))).
ability(("Valkyrie Aerial Unit",1),triggered).
triggers(("Valkyrie Aerial Unit",1),enters(filter(self,anything))).
instruction(("Valkyrie Aerial Unit",1),1,game,might(cards)).

card("Valkyrie Harbinger").
legal("Valkyrie Harbinger").
printed_size("Valkyrie Harbinger",4,5).
mana_value("Valkyrie Harbinger",6).
cost_symbol("Valkyrie Harbinger",1,w).
cost_symbol("Valkyrie Harbinger",2,w).
identity("Valkyrie Harbinger",w).
printed("Valkyrie Harbinger",type(creature)).
printed("Valkyrie Harbinger",subtype(creature,"Angel")).
printed("Valkyrie Harbinger",subtype(creature,"Cleric")).
printed("Valkyrie Harbinger",color(w)).
printed("Valkyrie Harbinger",keyword("flying")).
printed("Valkyrie Harbinger",keyword("lifelink")).
printed("Valkyrie Harbinger",ability(("Valkyrie Harbinger",1))).
ability(("Valkyrie Harbinger",1),triggered).
may_trigger(("Valkyrie Harbinger",1),turn_ends(everyone)).
triggers_if(("Valkyrie Harbinger",1),at_least(stat(you,"life_gained"),4)).
instruction(("Valkyrie Harbinger",1),1,game,might(newcomers)).

card("Valkyrie's Call").
legal("Valkyrie's Call").
mana_value("Valkyrie's Call",5).
cost_symbol("Valkyrie's Call",1,w).
cost_symbol("Valkyrie's Call",2,w).
identity("Valkyrie's Call",w).
printed("Valkyrie's Call",type(enchantment)).
printed("Valkyrie's Call",color(w)).
printed("Valkyrie's Call",ability(("Valkyrie's Call",1))).
ability(("Valkyrie's Call",1),triggered).
lasting(("Valkyrie's Call",1)).
continuous(("Valkyrie's Call",1),1,filter(target,anything),always).
change(("Valkyrie's Call",1),1,add(keyword("flying"))).
change(("Valkyrie's Call",1),1,add(subtype(creature,"Angel"))).
triggers(("Valkyrie's Call",1),dies(filter(except(battlefield(you),token),both(non(subtype(creature,"Angel")),type(creature))))).
instruction(("Valkyrie's Call",1),1,future,might(anything)).

card("Valkyrie's Sword").
legal("Valkyrie's Sword").
mana_value("Valkyrie's Sword",2).
cost_symbol("Valkyrie's Sword",1,w).
identity("Valkyrie's Sword",w).
printed("Valkyrie's Sword",type(artifact)).
printed("Valkyrie's Sword",subtype(artifact,"Equipment")).
printed("Valkyrie's Sword",color(w)).
printed("Valkyrie's Sword",keyword("equip")).
printed("Valkyrie's Sword",ability(("Valkyrie's Sword",1))).
ability(("Valkyrie's Sword",1),triggered).
triggers(("Valkyrie's Sword",1),enters(filter(self,anything))).
instruction(("Valkyrie's Sword",1),1,game,might(newcomers)).
instruction(("Valkyrie's Sword",1),1,all,might(traits)).
instruction(("Valkyrie's Sword",1),1,all,might(size)).
instruction(("Valkyrie's Sword",1),1,all,might(presence)).
printed("Valkyrie's Sword",ability(("Valkyrie's Sword",2))).
ability(("Valkyrie's Sword",2),static).
continuous(("Valkyrie's Sword",2),1,filter(attached,anything),always).
change(("Valkyrie's Sword",2),1,boost(2,1)).
printed("Valkyrie's Sword",ability(("Valkyrie's Sword",3))).
ability(("Valkyrie's Sword",3),activated).
targeted(("Valkyrie's Sword",3)).
target(("Valkyrie's Sword",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Valkyrie's Sword",3),1,slot(1),attach).

card("Valkyrior Skyrider").
printed_size("Valkyrior Skyrider",3,4).
mana_value("Valkyrior Skyrider",5).
cost_symbol("Valkyrior Skyrider",1,w).
identity("Valkyrior Skyrider",w).
printed("Valkyrior Skyrider",type(creature)).
printed("Valkyrior Skyrider",subtype(creature,"God")).
printed("Valkyrior Skyrider",subtype(creature,"Warrior")).
printed("Valkyrior Skyrider",subtype(creature,"Hero")).
printed("Valkyrior Skyrider",color(w)).
printed("Valkyrior Skyrider",keyword("flying")).
printed("Valkyrior Skyrider",ability(("Valkyrior Skyrider",1))).
ability(("Valkyrior Skyrider",1),triggered).
triggers(("Valkyrior Skyrider",1),enters(filter(self,anything))).
instruction(("Valkyrior Skyrider",1),1,players(you),gain_life(4)).

card("Valley Dasher").
legal("Valley Dasher").
printed_size("Valley Dasher",2,2).
mana_value("Valley Dasher",2).
cost_symbol("Valley Dasher",1,r).
identity("Valley Dasher",r).
printed("Valley Dasher",type(creature)).
printed("Valley Dasher",subtype(creature,"Human")).
printed("Valley Dasher",subtype(creature,"Berserker")).
printed("Valley Dasher",color(r)).
printed("Valley Dasher",keyword("haste")).
printed("Valley Dasher",ability(("Valley Dasher",1))).
ability(("Valley Dasher",1),static).

card("Valley Flamecaller").
legal("Valley Flamecaller").
printed_size("Valley Flamecaller",3,3).
mana_value("Valley Flamecaller",3).
cost_symbol("Valley Flamecaller",1,r).
identity("Valley Flamecaller",r).
printed("Valley Flamecaller",type(creature)).
printed("Valley Flamecaller",subtype(creature,"Lizard")).
printed("Valley Flamecaller",subtype(creature,"Warlock")).
printed("Valley Flamecaller",color(r)).
printed("Valley Flamecaller",ability(("Valley Flamecaller",1))).
ability(("Valley Flamecaller",1),static).
governs(("Valley Flamecaller",1),unread(damage),all,always).

card("Valley Floodcaller").
legal("Valley Floodcaller").
printed_size("Valley Floodcaller",2,2).
mana_value("Valley Floodcaller",3).
cost_symbol("Valley Floodcaller",1,u).
identity("Valley Floodcaller",u).
printed("Valley Floodcaller",type(creature)).
printed("Valley Floodcaller",subtype(creature,"Otter")).
printed("Valley Floodcaller",subtype(creature,"Wizard")).
printed("Valley Floodcaller",color(u)).
printed("Valley Floodcaller",keyword("flash")).
printed("Valley Floodcaller",ability(("Valley Floodcaller",1))).
ability(("Valley Floodcaller",1),static).
printed("Valley Floodcaller",ability(("Valley Floodcaller",2))).
ability(("Valley Floodcaller",2),triggered).
lasting(("Valley Floodcaller",2)).
continuous(("Valley Floodcaller",2),1,filter(battlefield(you),either(either(either(subtype(creature,"Bird"),subtype(creature,"Frog")),subtype(creature,"Otter")),subtype(creature,"Rat"))),always).
change(("Valley Floodcaller",2),1,boost(1,1)).
triggers(("Valley Floodcaller",2),cast(you,filter(self,non(type(creature))))).
instruction(("Valley Floodcaller",2),1,each(filter(battlefield(you),either(either(either(subtype(creature,"Bird"),subtype(creature,"Frog")),subtype(creature,"Otter")),subtype(creature,"Rat")))),boost(1,1)).
instruction(("Valley Floodcaller",2),2,all,might(tapped)).

card("Valley Mightcaller").
legal("Valley Mightcaller").
printed_size("Valley Mightcaller",1,1).
mana_value("Valley Mightcaller",1).
cost_symbol("Valley Mightcaller",1,g).
identity("Valley Mightcaller",g).
printed("Valley Mightcaller",type(creature)).
printed("Valley Mightcaller",subtype(creature,"Frog")).
printed("Valley Mightcaller",subtype(creature,"Warrior")).
printed("Valley Mightcaller",color(g)).
printed("Valley Mightcaller",keyword("trample")).
printed("Valley Mightcaller",ability(("Valley Mightcaller",1))).
ability(("Valley Mightcaller",1),triggered).
triggers(("Valley Mightcaller",1),enters(filter(except(battlefield(you),self),either(either(either(subtype(creature,"Frog"),subtype(creature,"Rabbit")),subtype(creature,"Raccoon")),subtype(creature,"Squirrel"))))).
instruction(("Valley Mightcaller",1),1,self,put("+1/+1",1)).

card("Valley Questcaller").
legal("Valley Questcaller").
printed_size("Valley Questcaller",2,3).
mana_value("Valley Questcaller",2).
cost_symbol("Valley Questcaller",1,w).
identity("Valley Questcaller",w).
printed("Valley Questcaller",type(creature)).
printed("Valley Questcaller",subtype(creature,"Rabbit")).
printed("Valley Questcaller",subtype(creature,"Warrior")).
printed("Valley Questcaller",color(w)).
printed("Valley Questcaller",ability(("Valley Questcaller",1))).
ability(("Valley Questcaller",1),triggered).
may_trigger(("Valley Questcaller",1),enters(filter(except(battlefield(you),self),either(either(either(subtype(creature,"Rabbit"),subtype(creature,"Bat")),subtype(creature,"Bird")),subtype(creature,"Mouse"))))).
printed("Valley Questcaller",ability(("Valley Questcaller",2))).
ability(("Valley Questcaller",2),static).
continuous(("Valley Questcaller",2),1,filter(except(battlefield(you),self),either(either(either(subtype(creature,"Rabbit"),subtype(creature,"Bat")),subtype(creature,"Bird")),subtype(creature,"Mouse"))),always).
change(("Valley Questcaller",2),1,boost(1,1)).

card("Valley Rally").
legal("Valley Rally").
mana_value("Valley Rally",3).
cost_symbol("Valley Rally",1,r).
identity("Valley Rally",r).
printed("Valley Rally",type(instant)).
printed("Valley Rally",color(r)).
printed("Valley Rally",keyword("gift")).
printed("Valley Rally",ability(("Valley Rally",1))).
ability(("Valley Rally",1),spell).
targeted(("Valley Rally",1)).
lasting(("Valley Rally",1)).
unmodelled(("Valley Rally",1),size,filter(battlefield(you),type(creature))).
unmodelled(("Valley Rally",1),keyword("first strike"),filter(target,anything)).
target(("Valley Rally",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Valley Rally",1),1,uncounted).
instruction(("Valley Rally",1),1,all,might(brief(size))).
instruction(("Valley Rally",1),1,slot(1),might(brief(traits))).

card("Valley Rannet").
legal("Valley Rannet").
printed_size("Valley Rannet",6,3).
mana_value("Valley Rannet",6).
cost_symbol("Valley Rannet",1,r).
cost_symbol("Valley Rannet",2,g).
identity("Valley Rannet",r).
identity("Valley Rannet",g).
printed("Valley Rannet",type(creature)).
printed("Valley Rannet",subtype(creature,"Beast")).
printed("Valley Rannet",color(r)).
printed("Valley Rannet",color(g)).
printed("Valley Rannet",keyword("mountaincycling")).
printed("Valley Rannet",keyword("forestcycling")).
printed("Valley Rannet",ability(("Valley Rannet",1))).
ability(("Valley Rannet",1),activated).
cost(("Valley Rannet",1),give(discard,1,filter(self,anything))).
restriction(("Valley Rannet",1),elsewhere).
printed("Valley Rannet",ability(("Valley Rannet",2))).
ability(("Valley Rannet",2),activated).
cost(("Valley Rannet",2),give(discard,1,filter(self,anything))).
restriction(("Valley Rannet",2),elsewhere).

card("Valley Rotcaller").
legal("Valley Rotcaller").
printed_size("Valley Rotcaller",1,3).
mana_value("Valley Rotcaller",2).
cost_symbol("Valley Rotcaller",1,b).
identity("Valley Rotcaller",b).
printed("Valley Rotcaller",type(creature)).
printed("Valley Rotcaller",subtype(creature,"Squirrel")).
printed("Valley Rotcaller",subtype(creature,"Warlock")).
printed("Valley Rotcaller",color(b)).
printed("Valley Rotcaller",keyword("menace")).
printed("Valley Rotcaller",ability(("Valley Rotcaller",1))).
ability(("Valley Rotcaller",1),triggered).

card("Valleymaker").
legal("Valleymaker").
printed_size("Valleymaker",5,5).
mana_value("Valleymaker",6).
cost_symbol("Valleymaker",1,r).
cost_symbol("Valleymaker",1,g).
identity("Valleymaker",r).
identity("Valleymaker",g).
printed("Valleymaker",type(creature)).
printed("Valleymaker",subtype(creature,"Giant")).
printed("Valleymaker",subtype(creature,"Shaman")).
printed("Valleymaker",color(r)).
printed("Valleymaker",color(g)).
printed("Valleymaker",ability(("Valleymaker",1))).
ability(("Valleymaker",1),activated).
tap_cost(("Valleymaker",1)).
targeted(("Valleymaker",1)).
cost(("Valleymaker",1),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Mountain")))).
target(("Valleymaker",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Valleymaker",1),1,slot(1),damage(3)).
printed("Valleymaker",ability(("Valleymaker",2))).
ability(("Valleymaker",2),activated).
tap_cost(("Valleymaker",2)).
adds(("Valleymaker",2),mana(g,3)).
cost(("Valleymaker",2),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Forest")))).
instruction(("Valleymaker",2),1,game,might(mana)).
receiver(("Valleymaker",2),any_player).

card("Valor").
legal("Valor").
printed_size("Valor",2,2).
mana_value("Valor",4).
cost_symbol("Valor",1,w).
identity("Valor",w).
printed("Valor",type(creature)).
printed("Valor",subtype(creature,"Incarnation")).
printed("Valor",color(w)).
printed("Valor",keyword("first strike")).
printed("Valor",ability(("Valor",1))).
ability(("Valor",1),static).
works_from(("Valor",1),graveyard).
continuous(("Valor",1),1,filter(battlefield(you),type(creature)),exists(filter(battlefield(you),subtype(land,"Plains")))).
change(("Valor",1),1,add(keyword("first strike"))).

card("Valor in Akros").
legal("Valor in Akros").
mana_value("Valor in Akros",4).
cost_symbol("Valor in Akros",1,w).
identity("Valor in Akros",w).
printed("Valor in Akros",type(enchantment)).
printed("Valor in Akros",color(w)).
printed("Valor in Akros",ability(("Valor in Akros",1))).
ability(("Valor in Akros",1),triggered).
lasting(("Valor in Akros",1)).
continuous(("Valor in Akros",1),1,filter(battlefield(you),type(creature)),always).
change(("Valor in Akros",1),1,boost(1,1)).
triggers(("Valor in Akros",1),enters(filter(battlefield(you),type(creature)))).
instruction(("Valor in Akros",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Valor Made Real").
legal("Valor Made Real").
mana_value("Valor Made Real",1).
cost_symbol("Valor Made Real",1,w).
identity("Valor Made Real",w).
printed("Valor Made Real",type(instant)).
printed("Valor Made Real",color(w)).
printed("Valor Made Real",ability(("Valor Made Real",1))).
ability(("Valor Made Real",1),spell).
targeted(("Valor Made Real",1)).
target(("Valor Made Real",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Valor of the Worthy").
legal("Valor of the Worthy").
mana_value("Valor of the Worthy",1).
cost_symbol("Valor of the Worthy",1,w).
identity("Valor of the Worthy",w).
printed("Valor of the Worthy",type(enchantment)).
printed("Valor of the Worthy",subtype(enchantment,"Aura")).
printed("Valor of the Worthy",color(w)).
printed("Valor of the Worthy",keyword("enchant")).
printed("Valor of the Worthy",ability(("Valor of the Worthy",1))).
ability(("Valor of the Worthy",1),static).
enchants(("Valor of the Worthy",1)).
target(("Valor of the Worthy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Valor of the Worthy",ability(("Valor of the Worthy",2))).
ability(("Valor of the Worthy",2),static).
continuous(("Valor of the Worthy",2),1,filter(attached,anything),always).
change(("Valor of the Worthy",2),1,boost(1,1)).
printed("Valor of the Worthy",ability(("Valor of the Worthy",3))).
ability(("Valor of the Worthy",3),triggered).
triggers(("Valor of the Worthy",3),leaves(filter(attached,anything))).
instruction(("Valor of the Worthy",3),1,game,might(newcomers)).

card("Valor Singer").
legal("Valor Singer").
printed_size("Valor Singer",2,3).
mana_value("Valor Singer",3).
cost_symbol("Valor Singer",1,r).
identity("Valor Singer",r).
printed("Valor Singer",type(creature)).
printed("Valor Singer",subtype(creature,"Tiefling")).
printed("Valor Singer",subtype(creature,"Bard")).
printed("Valor Singer",color(r)).
printed("Valor Singer",ability(("Valor Singer",1))).
ability(("Valor Singer",1),triggered).
targeted(("Valor Singer",1)).
lasting(("Valor Singer",1)).
continuous(("Valor Singer",1),1,filter(target,anything),always).
change(("Valor Singer",1),1,boost(1,0)).
may_trigger(("Valor Singer",1),turn_ends(you)).
target(("Valor Singer",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Valor Singer",1),1,slot(1),boost(1,0)).

card("Valorous Charge").
legal("Valorous Charge").
mana_value("Valorous Charge",3).
cost_symbol("Valorous Charge",1,w).
cost_symbol("Valorous Charge",2,w).
identity("Valorous Charge",w).
printed("Valorous Charge",type(sorcery)).
printed("Valorous Charge",color(w)).
printed("Valorous Charge",ability(("Valorous Charge",1))).
ability(("Valorous Charge",1),spell).
lasting(("Valorous Charge",1)).
continuous(("Valorous Charge",1),1,filter(battlefield(everyone),both(color(w),type(creature))),always).
change(("Valorous Charge",1),1,boost(2,0)).
instruction(("Valorous Charge",1),1,each(filter(battlefield(everyone),both(color(w),type(creature)))),boost(2,0)).

card("Valorous Stance").
legal("Valorous Stance").
mana_value("Valorous Stance",2).
cost_symbol("Valorous Stance",1,w).
identity("Valorous Stance",w).
printed("Valorous Stance",type(instant)).
printed("Valorous Stance",color(w)).
printed("Valorous Stance",ability(("Valorous Stance",1))).
ability(("Valorous Stance",1),spell).
targeted(("Valorous Stance",1)).
lasting(("Valorous Stance",1)).
continuous(("Valorous Stance",1),1,filter(target,anything),always).
change(("Valorous Stance",1),1,add(keyword("indestructible"))).
mode_target(("Valorous Stance",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Valorous Stance",1),2,permanent(filter(battlefield(everyone),both(type(creature),at_least(toughness,4))))).
target(("Valorous Stance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Valorous Stance",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(toughness,4))))).
target_limit(("Valorous Stance",1),1,modal).
instruction(("Valorous Stance",1),1,slot(1),might(brief(traits))).
instruction(("Valorous Stance",1),1,slot(1),might(presence)).
instruction(("Valorous Stance",1),1,game,might(cards)).

card("Valorous Steed").
legal("Valorous Steed").
printed_size("Valorous Steed",3,3).
mana_value("Valorous Steed",5).
cost_symbol("Valorous Steed",1,w).
identity("Valorous Steed",w).
printed("Valorous Steed",type(creature)).
printed("Valorous Steed",subtype(creature,"Unicorn")).
printed("Valorous Steed",color(w)).
printed("Valorous Steed",keyword("vigilance")).
printed("Valorous Steed",ability(("Valorous Steed",1))).
ability(("Valorous Steed",1),triggered).
triggers(("Valorous Steed",1),enters(filter(self,anything))).
instruction(("Valorous Steed",1),1,game,might(newcomers)).

card("Valor's Flagship").
legal("Valor's Flagship").
printed_size("Valor's Flagship",7,7).
mana_value("Valor's Flagship",7).
cost_symbol("Valor's Flagship",1,w).
cost_symbol("Valor's Flagship",2,w).
cost_symbol("Valor's Flagship",3,w).
identity("Valor's Flagship",w).
printed("Valor's Flagship",supertype(legendary)).
printed("Valor's Flagship",type(artifact)).
printed("Valor's Flagship",subtype(artifact,"Vehicle")).
printed("Valor's Flagship",color(w)).
printed("Valor's Flagship",keyword("flying")).
printed("Valor's Flagship",keyword("first strike")).
printed("Valor's Flagship",keyword("lifelink")).
printed("Valor's Flagship",keyword("crew")).
printed("Valor's Flagship",keyword("cycling")).
printed("Valor's Flagship",ability(("Valor's Flagship",1))).
ability(("Valor's Flagship",1),activated).
lasting(("Valor's Flagship",1)).
on_source(("Valor's Flagship",1)).
continuous(("Valor's Flagship",1),1,filter(target,anything),always).
change(("Valor's Flagship",1),1,add(type(artifact))).
change(("Valor's Flagship",1),1,add(type(creature))).
cost(("Valor's Flagship",1),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Valor's Flagship",1),1,self,begin(turn)).
instruction(("Valor's Flagship",1),1,self,otherwise(brief(traits))).
instruction(("Valor's Flagship",1),1,self,otherwise(brief(size))).
instruction(("Valor's Flagship",1),1,self,otherwise(presence)).
instruction(("Valor's Flagship",1),1,self,otherwise(counters)).
printed("Valor's Flagship",ability(("Valor's Flagship",2))).
ability(("Valor's Flagship",2),activated).
cost(("Valor's Flagship",2),x).
cost(("Valor's Flagship",2),give(discard,1,filter(self,anything))).
restriction(("Valor's Flagship",2),elsewhere).
printed("Valor's Flagship",ability(("Valor's Flagship",3))).
ability(("Valor's Flagship",3),triggered).

card("Valor's Reach").
printed("Valor's Reach",type(plane)).
printed("Valor's Reach",subtype(plane,"Kylem")).
printed("Valor's Reach",ability(("Valor's Reach",1))).
ability(("Valor's Reach",1),triggered).
lasting(("Valor's Reach",1)).
continuous(("Valor's Reach",1),1,filter(target,anything),always).
change(("Valor's Reach",1),1,add(keyword("double strike"))).
printed("Valor's Reach",ability(("Valor's Reach",2))).
ability(("Valor's Reach",2),triggered).
targeted(("Valor's Reach",2)).

card("Valor's Reach Tag Team").
legal("Valor's Reach Tag Team").
mana_value("Valor's Reach Tag Team",4).
costless("Valor's Reach Tag Team").
identity("Valor's Reach Tag Team",w).
identity("Valor's Reach Tag Team",r).
printed("Valor's Reach Tag Team",type(sorcery)).
printed("Valor's Reach Tag Team",color(w)).
printed("Valor's Reach Tag Team",color(r)).
printed("Valor's Reach Tag Team",ability(("Valor's Reach Tag Team",1))).
ability(("Valor's Reach Tag Team",1),spell).
instruction(("Valor's Reach Tag Team",1),1,game,might(newcomers)).
face_of("Valor's Reach Tag Team","Invasion of Kylem // Valor's Reach Tag Team",2).

card("Value Town").
identity("Value Town",u).
identity("Value Town",r).
printed("Value Town",type(land)).
printed("Value Town",subtype(land,"Town")).
printed("Value Town",ability(("Value Town",1))).
ability(("Value Town",1),static).
on_entering(("Value Town",1)).
instruction(("Value Town",1),1,self,tap).
printed("Value Town",ability(("Value Town",2))).
ability(("Value Town",2),activated).
tap_cost(("Value Town",2)).
adds(("Value Town",2),mana(or(u,r),1)).
instruction(("Value Town",2),1,game,might(mana)).
face_of("Value Town","Value Town // Take a Trip to...",1).

card("Vamping Vampire").
printed_size("Vamping Vampire",2,2).
mana_value("Vamping Vampire",3).
cost_symbol("Vamping Vampire",1,b).
identity("Vamping Vampire",b).
printed("Vamping Vampire",type(creature)).
printed("Vamping Vampire",subtype(creature,"Vampire")).
printed("Vamping Vampire",subtype(creature,"Advisor")).
printed("Vamping Vampire",color(b)).
printed("Vamping Vampire",keyword("flying")).
printed("Vamping Vampire",keyword("lifelink")).
printed("Vamping Vampire",keyword("plot")).
printed("Vamping Vampire",ability(("Vamping Vampire",1))).
ability(("Vamping Vampire",1),triggered).
may_trigger(("Vamping Vampire",1),cast(you,filter(self,anything))).
instruction(("Vamping Vampire",1),1,all,might(counters)).
printed("Vamping Vampire",ability(("Vamping Vampire",2))).
ability(("Vamping Vampire",2),triggered).
targeted(("Vamping Vampire",2)).
triggers(("Vamping Vampire",2),enters(filter(self,anything))).
target(("Vamping Vampire",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Vamping Vampire",2),1,slot(1),might(damage)).
instruction(("Vamping Vampire",2),1,self,might(damage)).
instruction(("Vamping Vampire",2),1,game,might(life)).

card("Vampire").
token_card("Vampire").
printed("Vampire",type(creature)).
printed("Vampire",subtype(creature,"Vampire")).
variant("Vampire","Vampire (1/1 black)").
variant("Vampire","Vampire (2/2 black)").
variant("Vampire","Vampire (1/1 black lifelink)").
variant("Vampire","Vampire (1/1 white)").
variant("Vampire","Vampire (1/1 white black)").
variant("Vampire","Vampire (2/3 black)").
variant("Vampire","Vampire (3/1 black red)").
variant("Vampire","Vampire (0/0 black)").
printed("Vampire",ability(("Vampire",0))).
ability(("Vampire",0),static).
unmodelled(("Vampire",0),colors,filter(self,anything)).
unmodelled(("Vampire",0),keyword("flying"),filter(self,anything)).
unmodelled(("Vampire",0),keyword("haste"),filter(self,anything)).
unmodelled(("Vampire",0),keyword("lifelink"),filter(self,anything)).
unmodelled(("Vampire",0),keyword("trample"),filter(self,anything)).
unmodelled(("Vampire",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Vampire",0),size,filter(self,anything)).

card("Vampire (0/0 black)").
true_name("Vampire (0/0 black)","Vampire").
token_card("Vampire (0/0 black)").
printed_size("Vampire (0/0 black)",0,0).
printed("Vampire (0/0 black)",type(creature)).
printed("Vampire (0/0 black)",subtype(creature,"Vampire")).
printed("Vampire (0/0 black)",color(b)).
frail("Vampire (0/0 black)").
printed("Vampire (0/0 black)",ability(("Vampire (0/0 black)",1))).
ability(("Vampire (0/0 black)",1),static).
unmodelled(("Vampire (0/0 black)",1),size,filter(self,anything)).

card("Vampire (1/1 black)").
true_name("Vampire (1/1 black)","Vampire").
token_card("Vampire (1/1 black)").
printed_size("Vampire (1/1 black)",1,1).
printed("Vampire (1/1 black)",type(creature)).
printed("Vampire (1/1 black)",subtype(creature,"Vampire")).
printed("Vampire (1/1 black)",color(b)).

card("Vampire (1/1 black lifelink)").
true_name("Vampire (1/1 black lifelink)","Vampire").
token_card("Vampire (1/1 black lifelink)").
printed_size("Vampire (1/1 black lifelink)",1,1).
printed("Vampire (1/1 black lifelink)",type(creature)).
printed("Vampire (1/1 black lifelink)",subtype(creature,"Vampire")).
printed("Vampire (1/1 black lifelink)",color(b)).
printed("Vampire (1/1 black lifelink)",keyword("lifelink")).

card("Vampire (1/1 white)").
true_name("Vampire (1/1 white)","Vampire").
token_card("Vampire (1/1 white)").
printed_size("Vampire (1/1 white)",1,1).
printed("Vampire (1/1 white)",type(creature)).
printed("Vampire (1/1 white)",subtype(creature,"Vampire")).
printed("Vampire (1/1 white)",color(w)).
printed("Vampire (1/1 white)",keyword("lifelink")).

card("Vampire (1/1 white black)").
true_name("Vampire (1/1 white black)","Vampire").
token_card("Vampire (1/1 white black)").
printed_size("Vampire (1/1 white black)",1,1).
printed("Vampire (1/1 white black)",type(creature)).
printed("Vampire (1/1 white black)",subtype(creature,"Vampire")).
printed("Vampire (1/1 white black)",color(w)).
printed("Vampire (1/1 white black)",color(b)).
printed("Vampire (1/1 white black)",keyword("lifelink")).

card("Vampire (2/2 black)").
true_name("Vampire (2/2 black)","Vampire").
token_card("Vampire (2/2 black)").
printed_size("Vampire (2/2 black)",2,2).
printed("Vampire (2/2 black)",type(creature)).
printed("Vampire (2/2 black)",subtype(creature,"Vampire")).
printed("Vampire (2/2 black)",color(b)).
printed("Vampire (2/2 black)",keyword("flying")).

card("Vampire (2/3 black)").
true_name("Vampire (2/3 black)","Vampire").
token_card("Vampire (2/3 black)").
printed_size("Vampire (2/3 black)",2,3).
printed("Vampire (2/3 black)",type(creature)).
printed("Vampire (2/3 black)",subtype(creature,"Vampire")).
printed("Vampire (2/3 black)",color(b)).
printed("Vampire (2/3 black)",keyword("flying")).
printed("Vampire (2/3 black)",keyword("lifelink")).

card("Vampire (3/1 black red)").
true_name("Vampire (3/1 black red)","Vampire").
token_card("Vampire (3/1 black red)").
printed_size("Vampire (3/1 black red)",3,1).
printed("Vampire (3/1 black red)",type(creature)).
printed("Vampire (3/1 black red)",subtype(creature,"Vampire")).
printed("Vampire (3/1 black red)",color(b)).
printed("Vampire (3/1 black red)",color(r)).
printed("Vampire (3/1 black red)",keyword("trample")).
printed("Vampire (3/1 black red)",keyword("lifelink")).
printed("Vampire (3/1 black red)",keyword("haste")).

card("Vampire Aristocrat").
legal("Vampire Aristocrat").
printed_size("Vampire Aristocrat",2,2).
mana_value("Vampire Aristocrat",3).
cost_symbol("Vampire Aristocrat",1,b).
identity("Vampire Aristocrat",b).
printed("Vampire Aristocrat",type(creature)).
printed("Vampire Aristocrat",subtype(creature,"Vampire")).
printed("Vampire Aristocrat",subtype(creature,"Rogue")).
printed("Vampire Aristocrat",subtype(creature,"Noble")).
printed("Vampire Aristocrat",color(b)).
printed("Vampire Aristocrat",ability(("Vampire Aristocrat",1))).
ability(("Vampire Aristocrat",1),activated).
lasting(("Vampire Aristocrat",1)).
on_source(("Vampire Aristocrat",1)).
continuous(("Vampire Aristocrat",1),1,filter(target,anything),always).
change(("Vampire Aristocrat",1),1,boost(2,2)).
cost(("Vampire Aristocrat",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Vampire Aristocrat",1),1,self,boost(2,2)).

card("Vampire Bats").
legal("Vampire Bats").
printed_size("Vampire Bats",0,1).
mana_value("Vampire Bats",1).
cost_symbol("Vampire Bats",1,b).
identity("Vampire Bats",b).
printed("Vampire Bats",type(creature)).
printed("Vampire Bats",subtype(creature,"Bat")).
printed("Vampire Bats",color(b)).
printed("Vampire Bats",keyword("flying")).
printed("Vampire Bats",ability(("Vampire Bats",1))).
ability(("Vampire Bats",1),activated).
lasting(("Vampire Bats",1)).
on_source(("Vampire Bats",1)).
continuous(("Vampire Bats",1),1,filter(target,anything),always).
change(("Vampire Bats",1),1,boost(1,0)).
restriction(("Vampire Bats",1),each_turn(2)).
instruction(("Vampire Bats",1),1,self,boost(1,0)).

card("Vampire Champion").
legal("Vampire Champion").
printed_size("Vampire Champion",3,3).
mana_value("Vampire Champion",4).
cost_symbol("Vampire Champion",1,b).
identity("Vampire Champion",b).
printed("Vampire Champion",type(creature)).
printed("Vampire Champion",subtype(creature,"Vampire")).
printed("Vampire Champion",subtype(creature,"Soldier")).
printed("Vampire Champion",color(b)).
printed("Vampire Champion",keyword("deathtouch")).

card("Vampire Champion Fury").
printed("Vampire Champion Fury",ability(("Vampire Champion Fury",1))).
ability(("Vampire Champion Fury",1),static).
continuous(("Vampire Champion Fury",1),1,filter(self,anything),non(exists(filter(hand(you),anything)))).
change(("Vampire Champion Fury",1),1,boost(3,3)).
printed("Vampire Champion Fury",ability(("Vampire Champion Fury",2))).
ability(("Vampire Champion Fury",2),activated).
targeted(("Vampire Champion Fury",2)).
cost(("Vampire Champion Fury",2),give(sacrifice,1,filter(self,anything))).
target(("Vampire Champion Fury",2),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vampire Champion Fury",2),1,slot(1),might(damage)).
instruction(("Vampire Champion Fury",2),1,game,might(life)).
printed("Vampire Champion Fury",ability(("Vampire Champion Fury",3))).
ability(("Vampire Champion Fury",3),static).
unmodelled(("Vampire Champion Fury",3),size,filter(battlefield(everyone),anything)).
printed("Vampire Champion Fury",ability(("Vampire Champion Fury",4))).
ability(("Vampire Champion Fury",4),static).
unmodelled(("Vampire Champion Fury",4),size,filter(battlefield(everyone),anything)).

card("Vampire Charmseeker").
legal("Vampire Charmseeker").
printed_size("Vampire Charmseeker",3,4).
mana_value("Vampire Charmseeker",8).
cost_symbol("Vampire Charmseeker",1,u).
cost_symbol("Vampire Charmseeker",2,b).
identity("Vampire Charmseeker",u).
identity("Vampire Charmseeker",b).
printed("Vampire Charmseeker",type(creature)).
printed("Vampire Charmseeker",subtype(creature,"Vampire")).
printed("Vampire Charmseeker",subtype(creature,"Wizard")).
printed("Vampire Charmseeker",color(u)).
printed("Vampire Charmseeker",color(b)).
printed("Vampire Charmseeker",keyword("assist")).
printed("Vampire Charmseeker",keyword("flying")).
printed("Vampire Charmseeker",ability(("Vampire Charmseeker",1))).
ability(("Vampire Charmseeker",1),triggered).
targeted(("Vampire Charmseeker",1)).
triggers(("Vampire Charmseeker",1),enters(filter(self,anything))).
target(("Vampire Charmseeker",1),1,1,1,card(filter(graveyard(everyone),either(either(type(instant),type(sorcery)),type(creature))))).
instruction(("Vampire Charmseeker",1),1,slot(1),move(bounce)).

card("Vampire Cutthroat").
legal("Vampire Cutthroat").
printed_size("Vampire Cutthroat",1,1).
mana_value("Vampire Cutthroat",1).
cost_symbol("Vampire Cutthroat",1,b).
identity("Vampire Cutthroat",b).
printed("Vampire Cutthroat",type(creature)).
printed("Vampire Cutthroat",subtype(creature,"Vampire")).
printed("Vampire Cutthroat",subtype(creature,"Rogue")).
printed("Vampire Cutthroat",color(b)).
printed("Vampire Cutthroat",keyword("skulk")).
printed("Vampire Cutthroat",keyword("lifelink")).

card("Vampire Demon").
token_card("Vampire Demon").
printed_size("Vampire Demon",4,3).
printed("Vampire Demon",type(creature)).
printed("Vampire Demon",subtype(creature,"Vampire")).
printed("Vampire Demon",subtype(creature,"Demon")).
printed("Vampire Demon",color(w)).
printed("Vampire Demon",color(b)).
printed("Vampire Demon",keyword("flying")).

card("Vampire Envoy").
legal("Vampire Envoy").
printed_size("Vampire Envoy",1,4).
mana_value("Vampire Envoy",3).
cost_symbol("Vampire Envoy",1,b).
identity("Vampire Envoy",b).
printed("Vampire Envoy",type(creature)).
printed("Vampire Envoy",subtype(creature,"Vampire")).
printed("Vampire Envoy",subtype(creature,"Cleric")).
printed("Vampire Envoy",subtype(creature,"Ally")).
printed("Vampire Envoy",color(b)).
printed("Vampire Envoy",keyword("flying")).
printed("Vampire Envoy",ability(("Vampire Envoy",1))).
ability(("Vampire Envoy",1),triggered).
triggers(("Vampire Envoy",1),taps(filter(self,anything))).
instruction(("Vampire Envoy",1),1,players(you),gain_life(1)).
other_trigger(("Vampire Envoy",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Vampire Envoy",1),1,other).

card("Vampire Gourmand").
legal("Vampire Gourmand").
printed_size("Vampire Gourmand",2,2).
mana_value("Vampire Gourmand",2).
cost_symbol("Vampire Gourmand",1,b).
identity("Vampire Gourmand",b).
printed("Vampire Gourmand",type(creature)).
printed("Vampire Gourmand",subtype(creature,"Vampire")).
printed("Vampire Gourmand",color(b)).
printed("Vampire Gourmand",ability(("Vampire Gourmand",1))).
ability(("Vampire Gourmand",1),triggered).

card("Vampire Hexmage").
legal("Vampire Hexmage").
printed_size("Vampire Hexmage",2,1).
mana_value("Vampire Hexmage",2).
cost_symbol("Vampire Hexmage",1,b).
cost_symbol("Vampire Hexmage",2,b).
identity("Vampire Hexmage",b).
printed("Vampire Hexmage",type(creature)).
printed("Vampire Hexmage",subtype(creature,"Vampire")).
printed("Vampire Hexmage",subtype(creature,"Shaman")).
printed("Vampire Hexmage",color(b)).
printed("Vampire Hexmage",keyword("first strike")).
printed("Vampire Hexmage",ability(("Vampire Hexmage",1))).
ability(("Vampire Hexmage",1),activated).
targeted(("Vampire Hexmage",1)).
cost(("Vampire Hexmage",1),give(sacrifice,1,filter(self,anything))).
target(("Vampire Hexmage",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Vampire Hexmage",1),1,slot(1),might(counters)).
instruction(("Vampire Hexmage",1),1,slot(1),might(presence)).

card("Vampire Hounds").
legal("Vampire Hounds").
printed_size("Vampire Hounds",2,2).
mana_value("Vampire Hounds",3).
cost_symbol("Vampire Hounds",1,b).
identity("Vampire Hounds",b).
printed("Vampire Hounds",type(creature)).
printed("Vampire Hounds",subtype(creature,"Vampire")).
printed("Vampire Hounds",subtype(creature,"Dog")).
printed("Vampire Hounds",color(b)).
printed("Vampire Hounds",ability(("Vampire Hounds",1))).
ability(("Vampire Hounds",1),activated).
lasting(("Vampire Hounds",1)).
on_source(("Vampire Hounds",1)).
continuous(("Vampire Hounds",1),1,filter(target,anything),always).
change(("Vampire Hounds",1),1,boost(2,2)).
cost(("Vampire Hounds",1),give(discard,1,filter(hand(you),type(creature)))).
instruction(("Vampire Hounds",1),1,self,boost(2,2)).

card("Vampire Interloper").
legal("Vampire Interloper").
printed_size("Vampire Interloper",2,1).
mana_value("Vampire Interloper",2).
cost_symbol("Vampire Interloper",1,b).
identity("Vampire Interloper",b).
printed("Vampire Interloper",type(creature)).
printed("Vampire Interloper",subtype(creature,"Vampire")).
printed("Vampire Interloper",subtype(creature,"Scout")).
printed("Vampire Interloper",color(b)).
printed("Vampire Interloper",keyword("flying")).
printed("Vampire Interloper",ability(("Vampire Interloper",1))).
ability(("Vampire Interloper",1),static).

card("Vampire Knight").
token_card("Vampire Knight").
printed_size("Vampire Knight",1,1).
printed("Vampire Knight",type(creature)).
printed("Vampire Knight",subtype(creature,"Vampire")).
printed("Vampire Knight",subtype(creature,"Knight")).
printed("Vampire Knight",color(b)).
printed("Vampire Knight",keyword("lifelink")).

card("Vampire Lacerator").
legal("Vampire Lacerator").
printed_size("Vampire Lacerator",2,2).
mana_value("Vampire Lacerator",1).
cost_symbol("Vampire Lacerator",1,b).
identity("Vampire Lacerator",b).
printed("Vampire Lacerator",type(creature)).
printed("Vampire Lacerator",subtype(creature,"Vampire")).
printed("Vampire Lacerator",subtype(creature,"Warrior")).
printed("Vampire Lacerator",color(b)).
printed("Vampire Lacerator",ability(("Vampire Lacerator",1))).
ability(("Vampire Lacerator",1),triggered).
may_trigger(("Vampire Lacerator",1),turn_begins(you)).
instruction(("Vampire Lacerator",1),1,game,might(life)).

card("Vampire Neonate").
legal("Vampire Neonate").
printed_size("Vampire Neonate",0,3).
mana_value("Vampire Neonate",1).
cost_symbol("Vampire Neonate",1,b).
identity("Vampire Neonate",b).
printed("Vampire Neonate",type(creature)).
printed("Vampire Neonate",subtype(creature,"Vampire")).
printed("Vampire Neonate",color(b)).
printed("Vampire Neonate",ability(("Vampire Neonate",1))).
ability(("Vampire Neonate",1),activated).
tap_cost(("Vampire Neonate",1)).
instruction(("Vampire Neonate",1),1,players(opponents),lose_life(1)).
instruction(("Vampire Neonate",1),2,players(you),gain_life(1)).

card("Vampire Nighthawk").
legal("Vampire Nighthawk").
printed_size("Vampire Nighthawk",2,3).
mana_value("Vampire Nighthawk",3).
cost_symbol("Vampire Nighthawk",1,b).
cost_symbol("Vampire Nighthawk",2,b).
identity("Vampire Nighthawk",b).
printed("Vampire Nighthawk",type(creature)).
printed("Vampire Nighthawk",subtype(creature,"Vampire")).
printed("Vampire Nighthawk",subtype(creature,"Shaman")).
printed("Vampire Nighthawk",color(b)).
printed("Vampire Nighthawk",keyword("flying")).
printed("Vampire Nighthawk",keyword("deathtouch")).
printed("Vampire Nighthawk",keyword("lifelink")).

card("Vampire Noble").
legal("Vampire Noble").
printed_size("Vampire Noble",3,2).
mana_value("Vampire Noble",3).
cost_symbol("Vampire Noble",1,b).
identity("Vampire Noble",b).
printed("Vampire Noble",type(creature)).
printed("Vampire Noble",subtype(creature,"Vampire")).
printed("Vampire Noble",subtype(creature,"Noble")).
printed("Vampire Noble",color(b)).

card("Vampire Nocturnus").
legal("Vampire Nocturnus").
printed_size("Vampire Nocturnus",3,3).
mana_value("Vampire Nocturnus",4).
cost_symbol("Vampire Nocturnus",1,b).
cost_symbol("Vampire Nocturnus",2,b).
cost_symbol("Vampire Nocturnus",3,b).
identity("Vampire Nocturnus",b).
printed("Vampire Nocturnus",type(creature)).
printed("Vampire Nocturnus",subtype(creature,"Vampire")).
printed("Vampire Nocturnus",color(b)).
printed("Vampire Nocturnus",ability(("Vampire Nocturnus",1))).
ability(("Vampire Nocturnus",1),static).
printed("Vampire Nocturnus",ability(("Vampire Nocturnus",2))).
ability(("Vampire Nocturnus",2),static).
unmodelled(("Vampire Nocturnus",2),size,filter(self,anything)).
unmodelled(("Vampire Nocturnus",2),keyword("flying"),filter(self,anything)).
unmodelled(("Vampire Nocturnus",2),size,filter(except(battlefield(you),self),both(subtype(creature,"Vampire"),type(creature)))).
unmodelled(("Vampire Nocturnus",2),keyword("flying"),filter(except(battlefield(you),self),both(subtype(creature,"Vampire"),type(creature)))).

card("Vampire Nocturnus Avatar").
printed("Vampire Nocturnus Avatar",type(vanguard)).
printed("Vampire Nocturnus Avatar",ability(("Vampire Nocturnus Avatar",1))).
ability(("Vampire Nocturnus Avatar",1),static).
printed("Vampire Nocturnus Avatar",ability(("Vampire Nocturnus Avatar",2))).
ability(("Vampire Nocturnus Avatar",2),static).
unmodelled(("Vampire Nocturnus Avatar",2),size,filter(battlefield(you),both(color(b),type(creature)))).

card("Vampire of the Dire Moon").
legal("Vampire of the Dire Moon").
printed_size("Vampire of the Dire Moon",1,1).
mana_value("Vampire of the Dire Moon",1).
cost_symbol("Vampire of the Dire Moon",1,b).
identity("Vampire of the Dire Moon",b).
printed("Vampire of the Dire Moon",type(creature)).
printed("Vampire of the Dire Moon",subtype(creature,"Vampire")).
printed("Vampire of the Dire Moon",color(b)).
printed("Vampire of the Dire Moon",keyword("deathtouch")).
printed("Vampire of the Dire Moon",keyword("lifelink")).

card("Vampire Opportunist").
legal("Vampire Opportunist").
printed_size("Vampire Opportunist",2,1).
mana_value("Vampire Opportunist",2).
cost_symbol("Vampire Opportunist",1,b).
identity("Vampire Opportunist",b).
printed("Vampire Opportunist",type(creature)).
printed("Vampire Opportunist",subtype(creature,"Vampire")).
printed("Vampire Opportunist",color(b)).
printed("Vampire Opportunist",ability(("Vampire Opportunist",1))).
ability(("Vampire Opportunist",1),activated).
instruction(("Vampire Opportunist",1),1,players(opponents),lose_life(2)).
instruction(("Vampire Opportunist",1),2,players(you),gain_life(2)).

card("Vampire Outcasts").
legal("Vampire Outcasts").
printed_size("Vampire Outcasts",2,2).
mana_value("Vampire Outcasts",4).
cost_symbol("Vampire Outcasts",1,b).
cost_symbol("Vampire Outcasts",2,b).
identity("Vampire Outcasts",b).
printed("Vampire Outcasts",type(creature)).
printed("Vampire Outcasts",subtype(creature,"Vampire")).
printed("Vampire Outcasts",color(b)).
printed("Vampire Outcasts",keyword("bloodthirst")).
printed("Vampire Outcasts",keyword("lifelink")).
on_entering(keyword("bloodthirst")).
instruction(keyword("bloodthirst"),1,self,might(counters)).

card("Vampire Revenant").
legal("Vampire Revenant").
printed_size("Vampire Revenant",3,1).
mana_value("Vampire Revenant",4).
cost_symbol("Vampire Revenant",1,b).
identity("Vampire Revenant",b).
printed("Vampire Revenant",type(creature)).
printed("Vampire Revenant",subtype(creature,"Vampire")).
printed("Vampire Revenant",subtype(creature,"Spirit")).
printed("Vampire Revenant",color(b)).
printed("Vampire Revenant",keyword("flying")).

card("Vampire Rogue").
token_card("Vampire Rogue").
printed_size("Vampire Rogue",1,1).
printed("Vampire Rogue",type(creature)).
printed("Vampire Rogue",subtype(creature,"Vampire")).
printed("Vampire Rogue",subtype(creature,"Rogue")).
printed("Vampire Rogue",color(b)).
printed("Vampire Rogue",keyword("lifelink")).

card("Vampire Scrivener").
legal("Vampire Scrivener").
printed_size("Vampire Scrivener",2,2).
mana_value("Vampire Scrivener",5).
cost_symbol("Vampire Scrivener",1,b).
identity("Vampire Scrivener",b).
printed("Vampire Scrivener",type(creature)).
printed("Vampire Scrivener",subtype(creature,"Vampire")).
printed("Vampire Scrivener",subtype(creature,"Warlock")).
printed("Vampire Scrivener",color(b)).
printed("Vampire Scrivener",keyword("flying")).
printed("Vampire Scrivener",ability(("Vampire Scrivener",1))).
ability(("Vampire Scrivener",1),triggered).
may_trigger(("Vampire Scrivener",1),life).
instruction(("Vampire Scrivener",1),1,self,put("+1/+1",1)).
printed("Vampire Scrivener",ability(("Vampire Scrivener",2))).
ability(("Vampire Scrivener",2),triggered).
may_trigger(("Vampire Scrivener",2),life).
instruction(("Vampire Scrivener",2),1,self,put("+1/+1",1)).

card("Vampire Slayer").
legal("Vampire Slayer").
printed_size("Vampire Slayer",2,2).
mana_value("Vampire Slayer",2).
cost_symbol("Vampire Slayer",1,w).
identity("Vampire Slayer",w).
printed("Vampire Slayer",type(creature)).
printed("Vampire Slayer",subtype(creature,"Human")).
printed("Vampire Slayer",subtype(creature,"Soldier")).
printed("Vampire Slayer",color(w)).
printed("Vampire Slayer",ability(("Vampire Slayer",1))).
ability(("Vampire Slayer",1),triggered).
may_trigger(("Vampire Slayer",1),damage).
instruction(("Vampire Slayer",1),1,all,might(presence)).
instruction(("Vampire Slayer",1),1,game,might(cards)).

card("Vampire Socialite").
legal("Vampire Socialite").
printed_size("Vampire Socialite",2,2).
mana_value("Vampire Socialite",2).
cost_symbol("Vampire Socialite",1,b).
cost_symbol("Vampire Socialite",2,r).
identity("Vampire Socialite",b).
identity("Vampire Socialite",r).
printed("Vampire Socialite",type(creature)).
printed("Vampire Socialite",subtype(creature,"Vampire")).
printed("Vampire Socialite",subtype(creature,"Noble")).
printed("Vampire Socialite",color(b)).
printed("Vampire Socialite",color(r)).
printed("Vampire Socialite",keyword("menace")).
printed("Vampire Socialite",ability(("Vampire Socialite",1))).
ability(("Vampire Socialite",1),triggered).
triggers(("Vampire Socialite",1),enters(filter(self,anything))).
triggers_if(("Vampire Socialite",1),at_least(players_with(opponents,"life_lost"),1)).
instruction(("Vampire Socialite",1),1,each(filter(except(battlefield(you),self),subtype(creature,"Vampire"))),put("+1/+1",1)).
printed("Vampire Socialite",ability(("Vampire Socialite",2))).
ability(("Vampire Socialite",2),static).
governs(("Vampire Socialite",2),enters_with("+1/+1"),filter(except(battlefield(you),self),subtype(creature,"Vampire")),at_least(players_with(opponents,"life_lost"),1)).

card("Vampire Soulcaller").
legal("Vampire Soulcaller").
printed_size("Vampire Soulcaller",3,2).
mana_value("Vampire Soulcaller",5).
cost_symbol("Vampire Soulcaller",1,b).
identity("Vampire Soulcaller",b).
printed("Vampire Soulcaller",type(creature)).
printed("Vampire Soulcaller",subtype(creature,"Vampire")).
printed("Vampire Soulcaller",subtype(creature,"Warlock")).
printed("Vampire Soulcaller",color(b)).
printed("Vampire Soulcaller",keyword("flying")).
printed("Vampire Soulcaller",ability(("Vampire Soulcaller",1))).
ability(("Vampire Soulcaller",1),static).
printed("Vampire Soulcaller",ability(("Vampire Soulcaller",2))).
ability(("Vampire Soulcaller",2),triggered).
targeted(("Vampire Soulcaller",2)).
triggers(("Vampire Soulcaller",2),enters(filter(self,anything))).
target(("Vampire Soulcaller",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Vampire Soulcaller",2),1,slot(1),might(presence)).
instruction(("Vampire Soulcaller",2),1,game,might(cards)).

card("Vampire Sovereign").
legal("Vampire Sovereign").
printed_size("Vampire Sovereign",3,4).
mana_value("Vampire Sovereign",5).
cost_symbol("Vampire Sovereign",1,b).
cost_symbol("Vampire Sovereign",2,b).
identity("Vampire Sovereign",b).
printed("Vampire Sovereign",type(creature)).
printed("Vampire Sovereign",subtype(creature,"Vampire")).
printed("Vampire Sovereign",subtype(creature,"Noble")).
printed("Vampire Sovereign",color(b)).
printed("Vampire Sovereign",keyword("flying")).
printed("Vampire Sovereign",ability(("Vampire Sovereign",1))).
ability(("Vampire Sovereign",1),triggered).
targeted(("Vampire Sovereign",1)).
triggers(("Vampire Sovereign",1),enters(filter(self,anything))).
target(("Vampire Sovereign",1),1,1,1,player(opponents)).
instruction(("Vampire Sovereign",1),1,slot(1),lose_life(3)).
instruction(("Vampire Sovereign",1),2,players(you),gain_life(3)).

card("Vampire Spawn").
legal("Vampire Spawn").
printed_size("Vampire Spawn",2,3).
mana_value("Vampire Spawn",3).
cost_symbol("Vampire Spawn",1,b).
identity("Vampire Spawn",b).
printed("Vampire Spawn",type(creature)).
printed("Vampire Spawn",subtype(creature,"Vampire")).
printed("Vampire Spawn",color(b)).
printed("Vampire Spawn",ability(("Vampire Spawn",1))).
ability(("Vampire Spawn",1),triggered).
triggers(("Vampire Spawn",1),enters(filter(self,anything))).
instruction(("Vampire Spawn",1),1,players(opponents),lose_life(2)).
instruction(("Vampire Spawn",1),2,players(you),gain_life(2)).

card("Vampire Warlord").
legal("Vampire Warlord").
printed_size("Vampire Warlord",4,2).
mana_value("Vampire Warlord",5).
cost_symbol("Vampire Warlord",1,b).
identity("Vampire Warlord",b).
printed("Vampire Warlord",type(creature)).
printed("Vampire Warlord",subtype(creature,"Vampire")).
printed("Vampire Warlord",subtype(creature,"Warrior")).
printed("Vampire Warlord",color(b)).
printed("Vampire Warlord",ability(("Vampire Warlord",1))).
ability(("Vampire Warlord",1),activated).
cost(("Vampire Warlord",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Vampire Warlord",1),1,self,might(shield)).

card("Vampire's Bite").
legal("Vampire's Bite").
mana_value("Vampire's Bite",1).
cost_symbol("Vampire's Bite",1,b).
identity("Vampire's Bite",b).
printed("Vampire's Bite",type(instant)).
printed("Vampire's Bite",color(b)).
printed("Vampire's Bite",keyword("kicker")).
printed("Vampire's Bite",ability(("Vampire's Bite",1))).
ability(("Vampire's Bite",1),spell).
targeted(("Vampire's Bite",1)).
lasting(("Vampire's Bite",1)).
unmodelled(("Vampire's Bite",1),size,filter(target,anything)).
unmodelled(("Vampire's Bite",1),keyword("lifelink"),filter(target,anything)).
target(("Vampire's Bite",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vampire's Bite",1),1,slot(1),boost(3,0)).
instruction(("Vampire's Bite",1),2,slot(1),grant("lifelink")).
guard(("Vampire's Bite",1),2,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Vampire's Kiss").
legal("Vampire's Kiss").
mana_value("Vampire's Kiss",2).
cost_symbol("Vampire's Kiss",1,b).
identity("Vampire's Kiss",b).
printed("Vampire's Kiss",type(sorcery)).
printed("Vampire's Kiss",color(b)).
printed("Vampire's Kiss",ability(("Vampire's Kiss",1))).
ability(("Vampire's Kiss",1),spell).
targeted(("Vampire's Kiss",1)).
target(("Vampire's Kiss",1),1,1,1,player(everyone)).
instruction(("Vampire's Kiss",1),1,slot(1),lose_life(2)).
instruction(("Vampire's Kiss",1),2,players(you),gain_life(2)).
instruction(("Vampire's Kiss",1),3,game,might(newcomers)).

card("Vampires' Vengeance").
legal("Vampires' Vengeance").
mana_value("Vampires' Vengeance",3).
cost_symbol("Vampires' Vengeance",1,r).
identity("Vampires' Vengeance",r).
printed("Vampires' Vengeance",type(instant)).
printed("Vampires' Vengeance",color(r)).
printed("Vampires' Vengeance",ability(("Vampires' Vengeance",1))).
ability(("Vampires' Vengeance",1),spell).
instruction(("Vampires' Vengeance",1),1,each(filter(battlefield(everyone),both(non(subtype(creature,"Vampire")),type(creature)))),damage(2)).
instruction(("Vampires' Vengeance",1),2,game,might(newcomers)).

card("Vampire's Zeal").
legal("Vampire's Zeal").
mana_value("Vampire's Zeal",1).
cost_symbol("Vampire's Zeal",1,w).
identity("Vampire's Zeal",w).
printed("Vampire's Zeal",type(instant)).
printed("Vampire's Zeal",color(w)).
printed("Vampire's Zeal",ability(("Vampire's Zeal",1))).
ability(("Vampire's Zeal",1),spell).
targeted(("Vampire's Zeal",1)).
lasting(("Vampire's Zeal",1)).
unmodelled(("Vampire's Zeal",1),size,filter(target,anything)).
unmodelled(("Vampire's Zeal",1),keyword("first strike"),filter(target,anything)).
target(("Vampire's Zeal",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vampire's Zeal",1),1,slot(1),boost(2,2)).
instruction(("Vampire's Zeal",1),2,slot(1),might(brief(traits))).

card("Vampiric Dragon").
legal("Vampiric Dragon").
printed_size("Vampiric Dragon",5,5).
mana_value("Vampiric Dragon",8).
cost_symbol("Vampiric Dragon",1,b).
cost_symbol("Vampiric Dragon",2,r).
identity("Vampiric Dragon",b).
identity("Vampiric Dragon",r).
printed("Vampiric Dragon",type(creature)).
printed("Vampiric Dragon",subtype(creature,"Vampire")).
printed("Vampiric Dragon",subtype(creature,"Dragon")).
printed("Vampiric Dragon",color(b)).
printed("Vampiric Dragon",color(r)).
printed("Vampiric Dragon",keyword("flying")).
printed("Vampiric Dragon",ability(("Vampiric Dragon",1))).
ability(("Vampiric Dragon",1),triggered).
may_trigger(("Vampiric Dragon",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Vampiric Dragon",1),damage).
instruction(("Vampiric Dragon",1),1,self,put("+1/+1",1)).
printed("Vampiric Dragon",ability(("Vampiric Dragon",2))).
ability(("Vampiric Dragon",2),activated).
targeted(("Vampiric Dragon",2)).
target(("Vampiric Dragon",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vampiric Dragon",2),1,slot(1),damage(1)).

card("Vampiric Embrace").
legal("Vampiric Embrace").
mana_value("Vampiric Embrace",4).
cost_symbol("Vampiric Embrace",1,b).
cost_symbol("Vampiric Embrace",2,b).
identity("Vampiric Embrace",b).
printed("Vampiric Embrace",type(enchantment)).
printed("Vampiric Embrace",subtype(enchantment,"Aura")).
printed("Vampiric Embrace",color(b)).
printed("Vampiric Embrace",keyword("enchant")).
printed("Vampiric Embrace",ability(("Vampiric Embrace",1))).
ability(("Vampiric Embrace",1),static).
enchants(("Vampiric Embrace",1)).
target(("Vampiric Embrace",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Vampiric Embrace",ability(("Vampiric Embrace",2))).
ability(("Vampiric Embrace",2),static).
continuous(("Vampiric Embrace",2),1,filter(attached,anything),always).
change(("Vampiric Embrace",2),1,boost(2,2)).
change(("Vampiric Embrace",2),1,add(keyword("flying"))).
printed("Vampiric Embrace",ability(("Vampiric Embrace",3))).
ability(("Vampiric Embrace",3),triggered).
may_trigger(("Vampiric Embrace",3),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Vampiric Embrace",3),damage).
instruction(("Vampiric Embrace",3),1,all,might(counters)).

card("Vampiric Feast").
legal("Vampiric Feast").
mana_value("Vampiric Feast",7).
cost_symbol("Vampiric Feast",1,b).
cost_symbol("Vampiric Feast",2,b).
identity("Vampiric Feast",b).
printed("Vampiric Feast",type(sorcery)).
printed("Vampiric Feast",color(b)).
printed("Vampiric Feast",ability(("Vampiric Feast",1))).
ability(("Vampiric Feast",1),spell).
targeted(("Vampiric Feast",1)).
target(("Vampiric Feast",1),1,1,1,any).
instruction(("Vampiric Feast",1),1,slot(1),damage(4)).
instruction(("Vampiric Feast",1),2,players(you),gain_life(4)).

card("Vampiric Fury").
legal("Vampiric Fury").
mana_value("Vampiric Fury",2).
cost_symbol("Vampiric Fury",1,r).
identity("Vampiric Fury",r).
printed("Vampiric Fury",type(instant)).
printed("Vampiric Fury",color(r)).
printed("Vampiric Fury",ability(("Vampiric Fury",1))).
ability(("Vampiric Fury",1),spell).
lasting(("Vampiric Fury",1)).
continuous(("Vampiric Fury",1),1,filter(battlefield(you),both(subtype(creature,"Vampire"),type(creature))),always).
change(("Vampiric Fury",1),1,boost(2,0)).
change(("Vampiric Fury",1),1,add(keyword("first strike"))).
instruction(("Vampiric Fury",1),1,each(filter(battlefield(you),both(subtype(creature,"Vampire"),type(creature)))),boost(2,0)).
instruction(("Vampiric Fury",1),1,each(filter(battlefield(you),both(subtype(creature,"Vampire"),type(creature)))),grant("first strike")).

card("Vampiric Link").
legal("Vampiric Link").
mana_value("Vampiric Link",1).
cost_symbol("Vampiric Link",1,b).
identity("Vampiric Link",b).
printed("Vampiric Link",type(enchantment)).
printed("Vampiric Link",subtype(enchantment,"Aura")).
printed("Vampiric Link",color(b)).
printed("Vampiric Link",keyword("enchant")).
printed("Vampiric Link",ability(("Vampiric Link",1))).
ability(("Vampiric Link",1),static).
enchants(("Vampiric Link",1)).
target(("Vampiric Link",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Vampiric Link",ability(("Vampiric Link",2))).
ability(("Vampiric Link",2),triggered).
may_trigger(("Vampiric Link",2),damage).
instruction(("Vampiric Link",2),1,game,might(life)).

card("Vampiric Rites").
legal("Vampiric Rites").
mana_value("Vampiric Rites",1).
cost_symbol("Vampiric Rites",1,b).
identity("Vampiric Rites",b).
printed("Vampiric Rites",type(enchantment)).
printed("Vampiric Rites",color(b)).
printed("Vampiric Rites",ability(("Vampiric Rites",1))).
ability(("Vampiric Rites",1),activated).
cost(("Vampiric Rites",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Vampiric Rites",1),1,players(you),gain_life(1)).
instruction(("Vampiric Rites",1),2,game,draw).

card("Vampiric Sliver").
legal("Vampiric Sliver").
printed_size("Vampiric Sliver",3,3).
mana_value("Vampiric Sliver",4).
cost_symbol("Vampiric Sliver",1,b).
identity("Vampiric Sliver",b).
printed("Vampiric Sliver",type(creature)).
printed("Vampiric Sliver",subtype(creature,"Sliver")).
printed("Vampiric Sliver",color(b)).
printed("Vampiric Sliver",ability(("Vampiric Sliver",1))).
ability(("Vampiric Sliver",1),static).
ability(("Vampiric Sliver",2),triggered).
may_trigger(("Vampiric Sliver",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Vampiric Sliver",2),damage).
instruction(("Vampiric Sliver",2),1,self,put("+1/+1",1)).
continuous(("Vampiric Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Vampiric Sliver",1),1,add(ability(("Vampiric Sliver",2)))).

card("Vampiric Spirit").
legal("Vampiric Spirit").
printed_size("Vampiric Spirit",4,3).
mana_value("Vampiric Spirit",4).
cost_symbol("Vampiric Spirit",1,b).
cost_symbol("Vampiric Spirit",2,b).
identity("Vampiric Spirit",b).
printed("Vampiric Spirit",type(creature)).
printed("Vampiric Spirit",subtype(creature,"Spirit")).
printed("Vampiric Spirit",color(b)).
printed("Vampiric Spirit",keyword("flying")).
printed("Vampiric Spirit",ability(("Vampiric Spirit",1))).
ability(("Vampiric Spirit",1),triggered).
triggers(("Vampiric Spirit",1),enters(filter(self,anything))).
instruction(("Vampiric Spirit",1),1,players(you),lose_life(4)).

card("Vampiric Touch").
legal("Vampiric Touch").
mana_value("Vampiric Touch",3).
cost_symbol("Vampiric Touch",1,b).
identity("Vampiric Touch",b).
printed("Vampiric Touch",type(sorcery)).
printed("Vampiric Touch",color(b)).
printed("Vampiric Touch",ability(("Vampiric Touch",1))).
ability(("Vampiric Touch",1),spell).
targeted(("Vampiric Touch",1)).
target(("Vampiric Touch",1),1,1,1,player(opponents)).
target(("Vampiric Touch",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Vampiric Touch",1),1,slot(1),damage(2)).
instruction(("Vampiric Touch",1),2,players(you),gain_life(2)).

card("Vampiric Tutor").
legal("Vampiric Tutor").
mana_value("Vampiric Tutor",1).
cost_symbol("Vampiric Tutor",1,b).
identity("Vampiric Tutor",b).
printed("Vampiric Tutor",type(instant)).
printed("Vampiric Tutor",color(b)).
printed("Vampiric Tutor",ability(("Vampiric Tutor",1))).
ability(("Vampiric Tutor",1),spell).
instruction(("Vampiric Tutor",1),1,future,might(anything)).
instruction(("Vampiric Tutor",1),2,players(you),lose_life(2)).

card("Vampirism").
legal("Vampirism").
mana_value("Vampirism",2).
cost_symbol("Vampirism",1,b).
identity("Vampirism",b).
printed("Vampirism",type(enchantment)).
printed("Vampirism",subtype(enchantment,"Aura")).
printed("Vampirism",color(b)).
printed("Vampirism",keyword("enchant")).
printed("Vampirism",ability(("Vampirism",1))).
ability(("Vampirism",1),static).
enchants(("Vampirism",1)).
target(("Vampirism",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Vampirism",ability(("Vampirism",2))).
ability(("Vampirism",2),triggered).
triggers(("Vampirism",2),enters(filter(self,anything))).
instruction(("Vampirism",2),1,game,might(cards)).
printed("Vampirism",ability(("Vampirism",3))).
ability(("Vampirism",3),static).
unmodelled(("Vampirism",3),size,filter(attached,anything)).
printed("Vampirism",ability(("Vampirism",4))).
ability(("Vampirism",4),static).
continuous(("Vampirism",4),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Vampirism",4),1,boost(-1,-1)).
governs(("Vampirism",4),unread(shrinking),all,always).

card("Vance's Blasting Cannons").
legal("Vance's Blasting Cannons").
mana_value("Vance's Blasting Cannons",4).
cost_symbol("Vance's Blasting Cannons",1,r).
identity("Vance's Blasting Cannons",r).
printed("Vance's Blasting Cannons",supertype(legendary)).
printed("Vance's Blasting Cannons",type(enchantment)).
printed("Vance's Blasting Cannons",color(r)).
printed("Vance's Blasting Cannons",ability(("Vance's Blasting Cannons",1))).
ability(("Vance's Blasting Cannons",1),triggered).
may_trigger(("Vance's Blasting Cannons",1),turn_begins(you)).
instruction(("Vance's Blasting Cannons",1),1,future,might(anything)).
printed("Vance's Blasting Cannons",ability(("Vance's Blasting Cannons",2))).
ability(("Vance's Blasting Cannons",2),triggered).
may_trigger(("Vance's Blasting Cannons",2),cast(you,filter(self,anything))).
instruction(("Vance's Blasting Cannons",2),1,self,might(traits)).
instruction(("Vance's Blasting Cannons",2),1,self,might(size)).
instruction(("Vance's Blasting Cannons",2),1,self,might(presence)).
instruction(("Vance's Blasting Cannons",2),1,self,might(counters)).
face_of("Vance's Blasting Cannons","Vance's Blasting Cannons // Spitfire Bastion",1).

card("Vandalblast").
legal("Vandalblast").
mana_value("Vandalblast",1).
cost_symbol("Vandalblast",1,r).
identity("Vandalblast",r).
printed("Vandalblast",type(sorcery)).
printed("Vandalblast",color(r)).
printed("Vandalblast",keyword("overload")).
printed("Vandalblast",ability(("Vandalblast",1))).
ability(("Vandalblast",1),spell).
targeted(("Vandalblast",1)).
target(("Vandalblast",1),1,1,1,permanent(filter(battlefield(opponents),type(artifact)))).
instruction(("Vandalblast",1),1,slot(1),move(destroy)).

card("Vandalize").
legal("Vandalize").
mana_value("Vandalize",5).
cost_symbol("Vandalize",1,r).
identity("Vandalize",r).
printed("Vandalize",type(sorcery)).
printed("Vandalize",color(r)).
printed("Vandalize",ability(("Vandalize",1))).
ability(("Vandalize",1),spell).
targeted(("Vandalize",1)).
mode_target(("Vandalize",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Vandalize",1),2,permanent(filter(battlefield(everyone),type(land)))).
target(("Vandalize",1),1,1,2,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Vandalize",1),1,1,2,permanent(filter(battlefield(everyone),type(land)))).
target_limit(("Vandalize",1),1,modal).
instruction(("Vandalize",1),1,slot(1),might(presence)).
instruction(("Vandalize",1),1,game,might(cards)).

card("Vandal's Edit").
mana_value("Vandal's Edit",3).
cost_symbol("Vandal's Edit",1,w).
cost_symbol("Vandal's Edit",2,b).
identity("Vandal's Edit",w).
identity("Vandal's Edit",b).
printed("Vandal's Edit",type(instant)).
printed("Vandal's Edit",color(w)).
printed("Vandal's Edit",color(b)).
unreadable("Vandal's Edit").
printed("Vandal's Edit",ability(("Vandal's Edit",1))).
ability(("Vandal's Edit",1),static).
unmodelled(("Vandal's Edit",1),mana,filter(self,anything)).
unmodelled(("Vandal's Edit",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Vandal's Edit",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Vandal's Edit",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Vandal's Edit",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Vandal's Edit",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Vandal's Edit",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Vandal's Edit",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Vandal's Edit",1)).
face_of("Vandal's Edit","Defacing Duskmage // Vandal's Edit",2).

card("Vanguard of Brimaz").
legal("Vanguard of Brimaz").
printed_size("Vanguard of Brimaz",2,2).
mana_value("Vanguard of Brimaz",2).
cost_symbol("Vanguard of Brimaz",1,w).
cost_symbol("Vanguard of Brimaz",2,w).
identity("Vanguard of Brimaz",w).
printed("Vanguard of Brimaz",type(creature)).
printed("Vanguard of Brimaz",subtype(creature,"Cat")).
printed("Vanguard of Brimaz",subtype(creature,"Soldier")).
printed("Vanguard of Brimaz",color(w)).
printed("Vanguard of Brimaz",keyword("vigilance")).
printed("Vanguard of Brimaz",ability(("Vanguard of Brimaz",1))).
ability(("Vanguard of Brimaz",1),triggered).
may_trigger(("Vanguard of Brimaz",1),cast(you,filter(self,anything))).
instruction(("Vanguard of Brimaz",1),1,game,might(newcomers)).

card("Vanguard of the Restless").
printed_size("Vanguard of the Restless",2,2).
mana_value("Vanguard of the Restless",3).
cost_symbol("Vanguard of the Restless",1,w).
identity("Vanguard of the Restless",w).
printed("Vanguard of the Restless",type(creature)).
printed("Vanguard of the Restless",subtype(creature,"Spirit")).
printed("Vanguard of the Restless",subtype(creature,"Knight")).
printed("Vanguard of the Restless",color(w)).
printed("Vanguard of the Restless",keyword("flying")).
printed("Vanguard of the Restless",ability(("Vanguard of the Restless",1))).
ability(("Vanguard of the Restless",1),static).
unmodelled(("Vanguard of the Restless",1),size,filter(battlefield(you),subtype(creature,"Spirit"))).
printed("Vanguard of the Restless",ability(("Vanguard of the Restless",2))).
ability(("Vanguard of the Restless",2),triggered).
triggers(("Vanguard of the Restless",2),enters(filter(battlefield(you),subtype(creature,"Spirit")))).
instruction(("Vanguard of the Restless",2),1,future,might(anything)).

card("Vanguard of the Rose").
legal("Vanguard of the Rose").
printed_size("Vanguard of the Rose",3,1).
mana_value("Vanguard of the Rose",2).
cost_symbol("Vanguard of the Rose",1,w).
identity("Vanguard of the Rose",w).
printed("Vanguard of the Rose",type(creature)).
printed("Vanguard of the Rose",subtype(creature,"Vampire")).
printed("Vanguard of the Rose",subtype(creature,"Knight")).
printed("Vanguard of the Rose",color(w)).
printed("Vanguard of the Rose",ability(("Vanguard of the Rose",1))).
ability(("Vanguard of the Rose",1),activated).
lasting(("Vanguard of the Rose",1)).
on_source(("Vanguard of the Rose",1)).
continuous(("Vanguard of the Rose",1),1,filter(target,anything),always).
change(("Vanguard of the Rose",1),1,add(keyword("indestructible"))).
cost(("Vanguard of the Rose",1),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(creature),type(artifact))))).
instruction(("Vanguard of the Rose",1),1,self,grant("indestructible")).
instruction(("Vanguard of the Rose",1),2,all,might(tapped)).
instruction(("Vanguard of the Rose",1),2,self,might(tapped)).

card("Vanguard Seraph").
legal("Vanguard Seraph").
printed_size("Vanguard Seraph",3,3).
mana_value("Vanguard Seraph",4).
cost_symbol("Vanguard Seraph",1,w).
identity("Vanguard Seraph",w).
printed("Vanguard Seraph",type(creature)).
printed("Vanguard Seraph",subtype(creature,"Angel")).
printed("Vanguard Seraph",subtype(creature,"Warrior")).
printed("Vanguard Seraph",color(w)).
printed("Vanguard Seraph",keyword("flying")).
printed("Vanguard Seraph",ability(("Vanguard Seraph",1))).
ability(("Vanguard Seraph",1),triggered).
may_trigger(("Vanguard Seraph",1),life).
instruction(("Vanguard Seraph",1),1,game,might(cards)).

card("Vanguard Suppressor").
legal("Vanguard Suppressor").
printed_size("Vanguard Suppressor",3,2).
mana_value("Vanguard Suppressor",4).
cost_symbol("Vanguard Suppressor",1,u).
identity("Vanguard Suppressor",u).
printed("Vanguard Suppressor",type(creature)).
printed("Vanguard Suppressor",subtype(creature,"Astartes")).
printed("Vanguard Suppressor",subtype(creature,"Warrior")).
printed("Vanguard Suppressor",color(u)).
printed("Vanguard Suppressor",keyword("squad")).
printed("Vanguard Suppressor",keyword("flying")).
printed("Vanguard Suppressor",ability(("Vanguard Suppressor",1))).
ability(("Vanguard Suppressor",1),triggered).

card("Vanguard Suppressor Token").
true_name("Vanguard Suppressor Token","Vanguard Suppressor").
token_card("Vanguard Suppressor Token").
printed_size("Vanguard Suppressor Token",3,2).
printed("Vanguard Suppressor Token",type(creature)).
printed("Vanguard Suppressor Token",subtype(creature,"Astartes")).
printed("Vanguard Suppressor Token",subtype(creature,"Warrior")).
printed("Vanguard Suppressor Token",color(u)).
printed("Vanguard Suppressor Token",keyword("flying")).
printed("Vanguard Suppressor Token",ability(("Vanguard Suppressor Token",1))).
ability(("Vanguard Suppressor Token",1),triggered).

card("Vanguard's Shield").
legal("Vanguard's Shield").
mana_value("Vanguard's Shield",2).
printed("Vanguard's Shield",type(artifact)).
printed("Vanguard's Shield",subtype(artifact,"Equipment")).
printed("Vanguard's Shield",keyword("equip")).
printed("Vanguard's Shield",ability(("Vanguard's Shield",1))).
ability(("Vanguard's Shield",1),static).
continuous(("Vanguard's Shield",1),1,filter(attached,anything),always).
change(("Vanguard's Shield",1),1,boost(0,3)).
printed("Vanguard's Shield",ability(("Vanguard's Shield",2))).
ability(("Vanguard's Shield",2),activated).
targeted(("Vanguard's Shield",2)).
target(("Vanguard's Shield",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Vanguard's Shield",2),1,slot(1),attach).

card("Vanille, Cheerful l'Cie").
legal("Vanille, Cheerful l'Cie").
printed_size("Vanille, Cheerful l'Cie",3,2).
mana_value("Vanille, Cheerful l'Cie",4).
cost_symbol("Vanille, Cheerful l'Cie",1,g).
identity("Vanille, Cheerful l'Cie",b).
identity("Vanille, Cheerful l'Cie",g).
printed("Vanille, Cheerful l'Cie",supertype(legendary)).
printed("Vanille, Cheerful l'Cie",type(creature)).
printed("Vanille, Cheerful l'Cie",subtype(creature,"Human")).
printed("Vanille, Cheerful l'Cie",subtype(creature,"Cleric")).
printed("Vanille, Cheerful l'Cie",color(g)).
printed("Vanille, Cheerful l'Cie",ability(("Vanille, Cheerful l'Cie",1))).
ability(("Vanille, Cheerful l'Cie",1),triggered).
triggers(("Vanille, Cheerful l'Cie",1),enters(filter(self,anything))).
instruction(("Vanille, Cheerful l'Cie",1),1,game,might(cards)).
printed("Vanille, Cheerful l'Cie",ability(("Vanille, Cheerful l'Cie",2))).
ability(("Vanille, Cheerful l'Cie",2),triggered).
may_trigger(("Vanille, Cheerful l'Cie",2),turn_begins(you)).
triggers_if(("Vanille, Cheerful l'Cie",2),unknown).
instruction(("Vanille, Cheerful l'Cie",2),1,future,might(anything)).

card("Vanish from Sight").
legal("Vanish from Sight").
mana_value("Vanish from Sight",4).
cost_symbol("Vanish from Sight",1,u).
identity("Vanish from Sight",u).
printed("Vanish from Sight",type(instant)).
printed("Vanish from Sight",color(u)).
printed("Vanish from Sight",ability(("Vanish from Sight",1))).
ability(("Vanish from Sight",1),spell).
targeted(("Vanish from Sight",1)).
target(("Vanish from Sight",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Vanish from Sight",1),1,slot(1),might(presence)).
instruction(("Vanish from Sight",1),1,game,might(cards)).

card("Vanish into Eternity").
legal("Vanish into Eternity").
mana_value("Vanish into Eternity",3).
cost_symbol("Vanish into Eternity",1,w).
identity("Vanish into Eternity",w).
printed("Vanish into Eternity",type(instant)).
printed("Vanish into Eternity",color(w)).
printed("Vanish into Eternity",ability(("Vanish into Eternity",1))).
ability(("Vanish into Eternity",1),spell).
targeted(("Vanish into Eternity",1)).
target(("Vanish into Eternity",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Vanish into Eternity",1),1,slot(1),move(exile)).

card("Vanish into Memory").
legal("Vanish into Memory").
mana_value("Vanish into Memory",4).
cost_symbol("Vanish into Memory",1,w).
cost_symbol("Vanish into Memory",2,u).
identity("Vanish into Memory",w).
identity("Vanish into Memory",u).
printed("Vanish into Memory",type(instant)).
printed("Vanish into Memory",color(w)).
printed("Vanish into Memory",color(u)).
printed("Vanish into Memory",ability(("Vanish into Memory",1))).
ability(("Vanish into Memory",1),spell).
targeted(("Vanish into Memory",1)).
target(("Vanish into Memory",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vanish into Memory",1),1,slot(1),move(exile)).
instruction(("Vanish into Memory",1),2,future,might(anything)).

card("Vanishing").
legal("Vanishing").
mana_value("Vanishing",1).
cost_symbol("Vanishing",1,u).
identity("Vanishing",u).
printed("Vanishing",type(enchantment)).
printed("Vanishing",subtype(enchantment,"Aura")).
printed("Vanishing",color(u)).
printed("Vanishing",keyword("enchant")).
printed("Vanishing",ability(("Vanishing",1))).
ability(("Vanishing",1),static).
enchants(("Vanishing",1)).
target(("Vanishing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Vanishing",ability(("Vanishing",2))).
ability(("Vanishing",2),activated).
instruction(("Vanishing",2),1,all,might(presence)).
instruction(("Vanishing",2),1,game,might(cards)).

card("Vanishing Verse").
legal("Vanishing Verse").
mana_value("Vanishing Verse",2).
cost_symbol("Vanishing Verse",1,w).
cost_symbol("Vanishing Verse",2,b).
identity("Vanishing Verse",w).
identity("Vanishing Verse",b).
printed("Vanishing Verse",type(instant)).
printed("Vanishing Verse",color(w)).
printed("Vanishing Verse",color(b)).
printed("Vanishing Verse",ability(("Vanishing Verse",1))).
ability(("Vanishing Verse",1),spell).
targeted(("Vanishing Verse",1)).
target(("Vanishing Verse",1),1,1,1,permanent(filter(battlefield(everyone),both(at_least(color_count,1),non(at_least(color_count,2)))))).
instruction(("Vanishing Verse",1),1,slot(1),move(exile)).

card("Vanishment").
legal("Vanishment").
mana_value("Vanishment",5).
cost_symbol("Vanishment",1,u).
identity("Vanishment",u).
printed("Vanishment",type(instant)).
printed("Vanishment",color(u)).
printed("Vanishment",keyword("miracle")).
printed("Vanishment",ability(("Vanishment",1))).
ability(("Vanishment",1),spell).
targeted(("Vanishment",1)).
target(("Vanishment",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Vanishment",1),1,slot(1),might(presence)).
instruction(("Vanishment",1),1,game,might(cards)).

card("Vannifar, Evolved Enigma").
legal("Vannifar, Evolved Enigma").
printed_size("Vannifar, Evolved Enigma",3,4).
mana_value("Vannifar, Evolved Enigma",4).
cost_symbol("Vannifar, Evolved Enigma",1,g).
cost_symbol("Vannifar, Evolved Enigma",2,u).
identity("Vannifar, Evolved Enigma",u).
identity("Vannifar, Evolved Enigma",g).
printed("Vannifar, Evolved Enigma",supertype(legendary)).
printed("Vannifar, Evolved Enigma",type(creature)).
printed("Vannifar, Evolved Enigma",subtype(creature,"Elf")).
printed("Vannifar, Evolved Enigma",subtype(creature,"Ooze")).
printed("Vannifar, Evolved Enigma",subtype(creature,"Wizard")).
printed("Vannifar, Evolved Enigma",color(u)).
printed("Vannifar, Evolved Enigma",color(g)).
printed("Vannifar, Evolved Enigma",ability(("Vannifar, Evolved Enigma",1))).
ability(("Vannifar, Evolved Enigma",1),triggered).
may_trigger(("Vannifar, Evolved Enigma",1),turn_ends(you)).
instruction(("Vannifar, Evolved Enigma",1),1,game,might(newcomers)).
instruction(("Vannifar, Evolved Enigma",1),1,game,might(cards)).
instruction(("Vannifar, Evolved Enigma",1),1,all,might(counters)).

card("Vanquish").
legal("Vanquish").
mana_value("Vanquish",3).
cost_symbol("Vanquish",1,w).
identity("Vanquish",w).
printed("Vanquish",type(instant)).
printed("Vanquish",color(w)).
printed("Vanquish",ability(("Vanquish",1))).
ability(("Vanquish",1),spell).
targeted(("Vanquish",1)).
target(("Vanquish",1),1,1,1,permanent(filter(only(battlefield(everyone),mark("blocking")),type(creature)))).
instruction(("Vanquish",1),1,slot(1),move(destroy)).

card("Vanquish the Foul").
legal("Vanquish the Foul").
mana_value("Vanquish the Foul",6).
cost_symbol("Vanquish the Foul",1,w).
identity("Vanquish the Foul",w).
printed("Vanquish the Foul",type(sorcery)).
printed("Vanquish the Foul",color(w)).
printed("Vanquish the Foul",ability(("Vanquish the Foul",1))).
ability(("Vanquish the Foul",1),spell).
targeted(("Vanquish the Foul",1)).
target(("Vanquish the Foul",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
instruction(("Vanquish the Foul",1),1,slot(1),move(destroy)).

card("Vanquish the Horde").
legal("Vanquish the Horde").
mana_value("Vanquish the Horde",8).
cost_symbol("Vanquish the Horde",1,w).
cost_symbol("Vanquish the Horde",2,w).
identity("Vanquish the Horde",w).
printed("Vanquish the Horde",type(sorcery)).
printed("Vanquish the Horde",color(w)).
printed("Vanquish the Horde",ability(("Vanquish the Horde",1))).
ability(("Vanquish the Horde",1),spell).
instruction(("Vanquish the Horde",1),1,each(filter(battlefield(everyone),type(creature))),move(destroy)).

card("Vanquish the Weak").
legal("Vanquish the Weak").
mana_value("Vanquish the Weak",3).
cost_symbol("Vanquish the Weak",1,b).
identity("Vanquish the Weak",b).
printed("Vanquish the Weak",type(instant)).
printed("Vanquish the Weak",color(b)).
printed("Vanquish the Weak",ability(("Vanquish the Weak",1))).
ability(("Vanquish the Weak",1),spell).
targeted(("Vanquish the Weak",1)).
target(("Vanquish the Weak",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,4)))))).
instruction(("Vanquish the Weak",1),1,slot(1),move(destroy)).

card("Vanquisher's Axe").
legal("Vanquisher's Axe").
mana_value("Vanquisher's Axe",1).
printed("Vanquisher's Axe",type(artifact)).
printed("Vanquisher's Axe",subtype(artifact,"Equipment")).
printed("Vanquisher's Axe",keyword("equip")).
printed("Vanquisher's Axe",ability(("Vanquisher's Axe",1))).
ability(("Vanquisher's Axe",1),static).
continuous(("Vanquisher's Axe",1),1,filter(attached,anything),always).
change(("Vanquisher's Axe",1),1,boost(2,0)).
printed("Vanquisher's Axe",ability(("Vanquisher's Axe",2))).
ability(("Vanquisher's Axe",2),activated).
targeted(("Vanquisher's Axe",2)).
target(("Vanquisher's Axe",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Vanquisher's Axe",2),1,slot(1),attach).

card("Vanquisher's Banner").
legal("Vanquisher's Banner").
mana_value("Vanquisher's Banner",5).
printed("Vanquisher's Banner",type(artifact)).
choice("Vanquisher's Banner",type,creature_types).
printed("Vanquisher's Banner",ability(("Vanquisher's Banner",1))).
ability(("Vanquisher's Banner",1),static).
printed("Vanquisher's Banner",ability(("Vanquisher's Banner",2))).
ability(("Vanquisher's Banner",2),static).
continuous(("Vanquisher's Banner",2),1,of_chosen(type,subtypes(creature),battlefield(you),type(creature)),always).
change(("Vanquisher's Banner",2),1,boost(1,1)).
printed("Vanquisher's Banner",ability(("Vanquisher's Banner",3))).
ability(("Vanquisher's Banner",3),triggered).
may_trigger(("Vanquisher's Banner",3),cast(you,filter(self,anything))).
instruction(("Vanquisher's Banner",3),1,game,draw).

card("Vantress Gargoyle").
legal("Vantress Gargoyle").
printed_size("Vantress Gargoyle",5,4).
mana_value("Vantress Gargoyle",2).
cost_symbol("Vantress Gargoyle",1,u).
identity("Vantress Gargoyle",u).
printed("Vantress Gargoyle",type(artifact)).
printed("Vantress Gargoyle",type(creature)).
printed("Vantress Gargoyle",subtype(creature,"Gargoyle")).
printed("Vantress Gargoyle",color(u)).
printed("Vantress Gargoyle",keyword("flying")).
printed("Vantress Gargoyle",ability(("Vantress Gargoyle",1))).
ability(("Vantress Gargoyle",1),static).
printed("Vantress Gargoyle",ability(("Vantress Gargoyle",2))).
ability(("Vantress Gargoyle",2),static).
printed("Vantress Gargoyle",ability(("Vantress Gargoyle",3))).
ability(("Vantress Gargoyle",3),activated).
tap_cost(("Vantress Gargoyle",3)).
instruction(("Vantress Gargoyle",3),1,game,might(cards)).

card("Vantress Paladin").
legal("Vantress Paladin").
printed_size("Vantress Paladin",2,2).
mana_value("Vantress Paladin",4).
cost_symbol("Vantress Paladin",1,u).
identity("Vantress Paladin",u).
printed("Vantress Paladin",type(creature)).
printed("Vantress Paladin",subtype(creature,"Human")).
printed("Vantress Paladin",subtype(creature,"Knight")).
printed("Vantress Paladin",color(u)).
printed("Vantress Paladin",keyword("flying")).
printed("Vantress Paladin",ability(("Vantress Paladin",1))).
ability(("Vantress Paladin",1),static).
on_entering(("Vantress Paladin",1)).
instruction(("Vantress Paladin",1),1,self,put("+1/+1",1)).
guard(("Vantress Paladin",1),1,only_if(unknown)).

card("Vantress Transmuter").
legal("Vantress Transmuter").
printed_size("Vantress Transmuter",3,4).
mana_value("Vantress Transmuter",4).
cost_symbol("Vantress Transmuter",1,u).
identity("Vantress Transmuter",u).
printed("Vantress Transmuter",type(creature)).
printed("Vantress Transmuter",subtype(creature,"Human")).
printed("Vantress Transmuter",subtype(creature,"Wizard")).
printed("Vantress Transmuter",color(u)).
face_of("Vantress Transmuter","Vantress Transmuter // Croaking Curse",1).

card("Vantress Visions").
legal("Vantress Visions").
mana_value("Vantress Visions",2).
cost_symbol("Vantress Visions",1,u).
identity("Vantress Visions",u).
printed("Vantress Visions",type(instant)).
printed("Vantress Visions",subtype(instant,"Adventure")).
printed("Vantress Visions",color(u)).
printed("Vantress Visions",ability(("Vantress Visions",1))).
ability(("Vantress Visions",1),spell).
targeted(("Vantress Visions",1)).
target(("Vantress Visions",1),1,1,1,ability(you,activated)).
target(("Vantress Visions",1),1,1,1,ability(you,triggered)).
instruction(("Vantress Visions",1),1,future,might(anything)).
face_of("Vantress Visions","Virtue of Knowledge // Vantress Visions",2).

card("Vapor Snag").
legal("Vapor Snag").
mana_value("Vapor Snag",1).
cost_symbol("Vapor Snag",1,u).
identity("Vapor Snag",u).
printed("Vapor Snag",type(instant)).
printed("Vapor Snag",color(u)).
printed("Vapor Snag",ability(("Vapor Snag",1))).
ability(("Vapor Snag",1),spell).
targeted(("Vapor Snag",1)).
target(("Vapor Snag",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vapor Snag",1),1,slot(1),move(bounce)).
instruction(("Vapor Snag",1),2,game,might(life)).

card("Vapor Snare").
legal("Vapor Snare").
mana_value("Vapor Snare",5).
cost_symbol("Vapor Snare",1,u).
identity("Vapor Snare",u).
printed("Vapor Snare",type(enchantment)).
printed("Vapor Snare",subtype(enchantment,"Aura")).
printed("Vapor Snare",color(u)).
printed("Vapor Snare",keyword("enchant")).
printed("Vapor Snare",ability(("Vapor Snare",1))).
ability(("Vapor Snare",1),static).
enchants(("Vapor Snare",1)).
target(("Vapor Snare",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Vapor Snare",ability(("Vapor Snare",2))).
ability(("Vapor Snare",2),static).
continuous(("Vapor Snare",2),1,filter(attached,anything),always).
change(("Vapor Snare",2),1,take_control).
printed("Vapor Snare",ability(("Vapor Snare",3))).
ability(("Vapor Snare",3),triggered).
may_trigger(("Vapor Snare",3),turn_begins(you)).
instruction(("Vapor Snare",3),1,all,might(presence)).
instruction(("Vapor Snare",3),1,game,might(cards)).

card("Vaporkin").
legal("Vaporkin").
printed_size("Vaporkin",2,1).
mana_value("Vaporkin",2).
cost_symbol("Vaporkin",1,u).
identity("Vaporkin",u).
printed("Vaporkin",type(creature)).
printed("Vaporkin",subtype(creature,"Elemental")).
printed("Vaporkin",color(u)).
printed("Vaporkin",keyword("flying")).
printed("Vaporkin",ability(("Vaporkin",1))).
ability(("Vaporkin",1),static).

card("Vaporous Djinn").
legal("Vaporous Djinn").
printed_size("Vaporous Djinn",3,4).
mana_value("Vaporous Djinn",4).
cost_symbol("Vaporous Djinn",1,u).
cost_symbol("Vaporous Djinn",2,u).
identity("Vaporous Djinn",u).
printed("Vaporous Djinn",type(creature)).
printed("Vaporous Djinn",subtype(creature,"Djinn")).
printed("Vaporous Djinn",color(u)).
printed("Vaporous Djinn",keyword("flying")).
printed("Vaporous Djinn",ability(("Vaporous Djinn",1))).
ability(("Vaporous Djinn",1),triggered).
may_trigger(("Vaporous Djinn",1),turn_begins(you)).
instruction(("Vaporous Djinn",1),1,self,might(presence)).
instruction(("Vaporous Djinn",1),1,game,might(cards)).

card("Varchild, Betrayer of Kjeldor").
legal("Varchild, Betrayer of Kjeldor").
printed_size("Varchild, Betrayer of Kjeldor",3,3).
mana_value("Varchild, Betrayer of Kjeldor",3).
cost_symbol("Varchild, Betrayer of Kjeldor",1,r).
identity("Varchild, Betrayer of Kjeldor",r).
printed("Varchild, Betrayer of Kjeldor",supertype(legendary)).
printed("Varchild, Betrayer of Kjeldor",type(creature)).
printed("Varchild, Betrayer of Kjeldor",subtype(creature,"Human")).
printed("Varchild, Betrayer of Kjeldor",subtype(creature,"Knight")).
printed("Varchild, Betrayer of Kjeldor",color(r)).
printed("Varchild, Betrayer of Kjeldor",ability(("Varchild, Betrayer of Kjeldor",1))).
ability(("Varchild, Betrayer of Kjeldor",1),triggered).
printed("Varchild, Betrayer of Kjeldor",ability(("Varchild, Betrayer of Kjeldor",2))).
ability(("Varchild, Betrayer of Kjeldor",2),static).
printed("Varchild, Betrayer of Kjeldor",ability(("Varchild, Betrayer of Kjeldor",3))).
ability(("Varchild, Betrayer of Kjeldor",3),triggered).
lasting(("Varchild, Betrayer of Kjeldor",3)).
continuous(("Varchild, Betrayer of Kjeldor",3),1,filter(battlefield(everyone),subtype(creature,"Survivor")),always).
change(("Varchild, Betrayer of Kjeldor",3),1,take_control).
triggers(("Varchild, Betrayer of Kjeldor",3),leaves(filter(self,anything))).
instruction(("Varchild, Betrayer of Kjeldor",3),1,each(filter(battlefield(everyone),subtype(creature,"Survivor"))),seize(game)).

card("Varchild's Crusader").
legal("Varchild's Crusader").
printed_size("Varchild's Crusader",3,2).
mana_value("Varchild's Crusader",4).
cost_symbol("Varchild's Crusader",1,r).
identity("Varchild's Crusader",r).
printed("Varchild's Crusader",type(creature)).
printed("Varchild's Crusader",subtype(creature,"Human")).
printed("Varchild's Crusader",subtype(creature,"Knight")).
printed("Varchild's Crusader",color(r)).
printed("Varchild's Crusader",ability(("Varchild's Crusader",1))).
ability(("Varchild's Crusader",1),activated).
instruction(("Varchild's Crusader",1),1,future,might(presence)).
instruction(("Varchild's Crusader",1),1,game,might(cards)).

card("Varchild's War-Riders").
legal("Varchild's War-Riders").
printed_size("Varchild's War-Riders",3,4).
mana_value("Varchild's War-Riders",2).
cost_symbol("Varchild's War-Riders",1,r).
identity("Varchild's War-Riders",r).
printed("Varchild's War-Riders",type(creature)).
printed("Varchild's War-Riders",subtype(creature,"Human")).
printed("Varchild's War-Riders",subtype(creature,"Warrior")).
printed("Varchild's War-Riders",color(r)).
printed("Varchild's War-Riders",keyword("cumulative upkeep")).
printed("Varchild's War-Riders",keyword("trample")).
printed("Varchild's War-Riders",keyword("rampage")).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Variable Solutions").
mana_value("Variable Solutions",1).
cost_symbol("Variable Solutions",1,g).
identity("Variable Solutions",g).
printed("Variable Solutions",type(sorcery)).
printed("Variable Solutions",color(g)).
printed("Variable Solutions",ability(("Variable Solutions",1))).
ability(("Variable Solutions",1),spell).
instruction(("Variable Solutions",1),1,future,might(anything)).
instruction(("Variable Solutions",1),2,players(you),gain_life(2)).
guard(("Variable Solutions",1),2,only_if(at_least(x,4))).
x_symbols("Variable Solutions",1).

card("Varina, Lich Queen").
legal("Varina, Lich Queen").
printed_size("Varina, Lich Queen",4,4).
mana_value("Varina, Lich Queen",4).
cost_symbol("Varina, Lich Queen",1,w).
cost_symbol("Varina, Lich Queen",2,u).
cost_symbol("Varina, Lich Queen",3,b).
identity("Varina, Lich Queen",w).
identity("Varina, Lich Queen",u).
identity("Varina, Lich Queen",b).
printed("Varina, Lich Queen",supertype(legendary)).
printed("Varina, Lich Queen",type(creature)).
printed("Varina, Lich Queen",subtype(creature,"Zombie")).
printed("Varina, Lich Queen",subtype(creature,"Wizard")).
printed("Varina, Lich Queen",color(w)).
printed("Varina, Lich Queen",color(u)).
printed("Varina, Lich Queen",color(b)).
printed("Varina, Lich Queen",ability(("Varina, Lich Queen",1))).
ability(("Varina, Lich Queen",1),triggered).
printed("Varina, Lich Queen",ability(("Varina, Lich Queen",2))).
ability(("Varina, Lich Queen",2),activated).
cost(("Varina, Lich Queen",2),give(exile,2,filter(graveyard(you),anything))).
instruction(("Varina, Lich Queen",2),1,game,might(newcomers)).

card("Varis, Silverymoon Ranger").
legal("Varis, Silverymoon Ranger").
printed_size("Varis, Silverymoon Ranger",3,3).
mana_value("Varis, Silverymoon Ranger",3).
cost_symbol("Varis, Silverymoon Ranger",1,g).
cost_symbol("Varis, Silverymoon Ranger",2,g).
identity("Varis, Silverymoon Ranger",g).
printed("Varis, Silverymoon Ranger",supertype(legendary)).
printed("Varis, Silverymoon Ranger",type(creature)).
printed("Varis, Silverymoon Ranger",subtype(creature,"Human")).
printed("Varis, Silverymoon Ranger",subtype(creature,"Elf")).
printed("Varis, Silverymoon Ranger",subtype(creature,"Ranger")).
printed("Varis, Silverymoon Ranger",color(g)).
printed("Varis, Silverymoon Ranger",keyword("reach")).
printed("Varis, Silverymoon Ranger",keyword("ward")).
printed("Varis, Silverymoon Ranger",ability(("Varis, Silverymoon Ranger",1))).
ability(("Varis, Silverymoon Ranger",1),triggered).
may_trigger(("Varis, Silverymoon Ranger",1),cast(you,filter(self,either(type(creature),type(planeswalker))))).
instruction(("Varis, Silverymoon Ranger",1),1,future,might(anything)).
printed("Varis, Silverymoon Ranger",ability(("Varis, Silverymoon Ranger",2))).
ability(("Varis, Silverymoon Ranger",2),triggered).
may_trigger(("Varis, Silverymoon Ranger",2),effect).
instruction(("Varis, Silverymoon Ranger",2),1,game,might(newcomers)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Varmint").
token_card("Varmint").
printed_size("Varmint",2,1).
printed("Varmint",type(creature)).
printed("Varmint",subtype(creature,"Varmint")).
printed("Varmint",color(g)).

card("Varolz, the Scar-Striped").
legal("Varolz, the Scar-Striped").
printed_size("Varolz, the Scar-Striped",2,2).
mana_value("Varolz, the Scar-Striped",3).
cost_symbol("Varolz, the Scar-Striped",1,b).
cost_symbol("Varolz, the Scar-Striped",2,g).
identity("Varolz, the Scar-Striped",b).
identity("Varolz, the Scar-Striped",g).
printed("Varolz, the Scar-Striped",supertype(legendary)).
printed("Varolz, the Scar-Striped",type(creature)).
printed("Varolz, the Scar-Striped",subtype(creature,"Troll")).
printed("Varolz, the Scar-Striped",subtype(creature,"Warrior")).
printed("Varolz, the Scar-Striped",color(b)).
printed("Varolz, the Scar-Striped",color(g)).
printed("Varolz, the Scar-Striped",ability(("Varolz, the Scar-Striped",1))).
ability(("Varolz, the Scar-Striped",1),static).
continuous(("Varolz, the Scar-Striped",1),1,filter(graveyard(you),type(creature)),always).
change(("Varolz, the Scar-Striped",1),1,add(keyword("scavenge"))).
printed("Varolz, the Scar-Striped",ability(("Varolz, the Scar-Striped",2))).
ability(("Varolz, the Scar-Striped",2),activated).
cost(("Varolz, the Scar-Striped",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Varolz, the Scar-Striped",2),1,self,might(shield)).

card("Varragoth, Bloodsky Sire").
legal("Varragoth, Bloodsky Sire").
printed_size("Varragoth, Bloodsky Sire",2,3).
mana_value("Varragoth, Bloodsky Sire",3).
cost_symbol("Varragoth, Bloodsky Sire",1,b).
identity("Varragoth, Bloodsky Sire",b).
printed("Varragoth, Bloodsky Sire",supertype(legendary)).
printed("Varragoth, Bloodsky Sire",type(creature)).
printed("Varragoth, Bloodsky Sire",subtype(creature,"Demon")).
printed("Varragoth, Bloodsky Sire",subtype(creature,"Rogue")).
printed("Varragoth, Bloodsky Sire",color(b)).
printed("Varragoth, Bloodsky Sire",keyword("deathtouch")).
printed("Varragoth, Bloodsky Sire",ability(("Varragoth, Bloodsky Sire",1))).
ability(("Varragoth, Bloodsky Sire",1),activated).
targeted(("Varragoth, Bloodsky Sire",1)).
restriction(("Varragoth, Bloodsky Sire",1),each_turn(1)).
restriction(("Varragoth, Bloodsky Sire",1),only_if(exists(filter(only(self,attacking),anything)))).
target(("Varragoth, Bloodsky Sire",1),1,1,1,player(everyone)).
instruction(("Varragoth, Bloodsky Sire",1),1,future,might(anything)).

card("Vashta Nerada").
legal("Vashta Nerada").
printed_size("Vashta Nerada",1,1).
mana_value("Vashta Nerada",3).
cost_symbol("Vashta Nerada",1,b).
identity("Vashta Nerada",b).
printed("Vashta Nerada",type(creature)).
printed("Vashta Nerada",subtype(creature,"Alien")).
printed("Vashta Nerada",subtype(creature,"Horror")).
printed("Vashta Nerada",color(b)).
printed("Vashta Nerada",keyword("indestructible")).
printed("Vashta Nerada",keyword("shadow")).
printed("Vashta Nerada",ability(("Vashta Nerada",1))).
ability(("Vashta Nerada",1),triggered).
may_trigger(("Vashta Nerada",1),turn_ends(everyone)).
triggers_if(("Vashta Nerada",1),unknown).
instruction(("Vashta Nerada",1),1,self,put("+1/+1",1)).

card("Vassal Soul").
legal("Vassal Soul").
printed_size("Vassal Soul",2,2).
mana_value("Vassal Soul",3).
cost_symbol("Vassal Soul",1,w).
cost_symbol("Vassal Soul",1,u).
cost_symbol("Vassal Soul",2,w).
cost_symbol("Vassal Soul",2,u).
identity("Vassal Soul",w).
identity("Vassal Soul",u).
printed("Vassal Soul",type(creature)).
printed("Vassal Soul",subtype(creature,"Spirit")).
printed("Vassal Soul",color(w)).
printed("Vassal Soul",color(u)).
printed("Vassal Soul",keyword("flying")).

card("Vassal's Duty").
legal("Vassal's Duty").
mana_value("Vassal's Duty",4).
cost_symbol("Vassal's Duty",1,w).
identity("Vassal's Duty",w).
printed("Vassal's Duty",type(enchantment)).
printed("Vassal's Duty",color(w)).
printed("Vassal's Duty",ability(("Vassal's Duty",1))).
ability(("Vassal's Duty",1),activated).
targeted(("Vassal's Duty",1)).
target(("Vassal's Duty",1),1,1,1,permanent(filter(battlefield(you),both(supertype(legendary),type(creature))))).
instruction(("Vassal's Duty",1),1,future,might(shield)).

card("Vastlands Scavenger").
printed_size("Vastlands Scavenger",4,4).
mana_value("Vastlands Scavenger",3).
cost_symbol("Vastlands Scavenger",1,g).
cost_symbol("Vastlands Scavenger",2,g).
identity("Vastlands Scavenger",g).
printed("Vastlands Scavenger",type(creature)).
printed("Vastlands Scavenger",subtype(creature,"Bear")).
printed("Vastlands Scavenger",subtype(creature,"Druid")).
printed("Vastlands Scavenger",color(g)).
printed("Vastlands Scavenger",keyword("deathtouch")).
printed("Vastlands Scavenger",ability(("Vastlands Scavenger",1))).
ability(("Vastlands Scavenger",1),static).
face_of("Vastlands Scavenger","Vastlands Scavenger // Bind to Life",1).

card("Vastwood Animist").
legal("Vastwood Animist").
printed_size("Vastwood Animist",1,1).
mana_value("Vastwood Animist",3).
cost_symbol("Vastwood Animist",1,g).
identity("Vastwood Animist",g).
printed("Vastwood Animist",type(creature)).
printed("Vastwood Animist",subtype(creature,"Elf")).
printed("Vastwood Animist",subtype(creature,"Shaman")).
printed("Vastwood Animist",subtype(creature,"Ally")).
printed("Vastwood Animist",color(g)).
printed("Vastwood Animist",ability(("Vastwood Animist",1))).
ability(("Vastwood Animist",1),activated).
tap_cost(("Vastwood Animist",1)).
targeted(("Vastwood Animist",1)).
lasting(("Vastwood Animist",1)).
continuous(("Vastwood Animist",1),1,filter(target,anything),always).
change(("Vastwood Animist",1),1,add(subtype(creature,"Elemental"))).
change(("Vastwood Animist",1),1,add(type(creature))).
unmodelled(("Vastwood Animist",1),size,filter(target,anything)).
target(("Vastwood Animist",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Vastwood Animist",1),1,slot(1),might(brief(traits))).
instruction(("Vastwood Animist",1),1,slot(1),might(brief(size))).
instruction(("Vastwood Animist",1),1,slot(1),might(presence)).
instruction(("Vastwood Animist",1),1,slot(1),might(counters)).
instruction(("Vastwood Animist",1),1,slot(1),might(traits)).
instruction(("Vastwood Animist",1),1,slot(1),might(size)).

card("Vastwood Fortification").
legal("Vastwood Fortification").
mana_value("Vastwood Fortification",1).
cost_symbol("Vastwood Fortification",1,g).
identity("Vastwood Fortification",g).
printed("Vastwood Fortification",type(instant)).
printed("Vastwood Fortification",color(g)).
printed("Vastwood Fortification",ability(("Vastwood Fortification",1))).
ability(("Vastwood Fortification",1),spell).
targeted(("Vastwood Fortification",1)).
target(("Vastwood Fortification",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vastwood Fortification",1),1,slot(1),put("+1/+1",1)).
face_of("Vastwood Fortification","Vastwood Fortification // Vastwood Thicket",1).

card("Vastwood Gorger").
legal("Vastwood Gorger").
printed_size("Vastwood Gorger",5,6).
mana_value("Vastwood Gorger",6).
cost_symbol("Vastwood Gorger",1,g).
identity("Vastwood Gorger",g).
printed("Vastwood Gorger",type(creature)).
printed("Vastwood Gorger",subtype(creature,"Wurm")).
printed("Vastwood Gorger",color(g)).

card("Vastwood Hydra").
legal("Vastwood Hydra").
printed_size("Vastwood Hydra",0,0).
mana_value("Vastwood Hydra",2).
cost_symbol("Vastwood Hydra",1,g).
cost_symbol("Vastwood Hydra",2,g).
identity("Vastwood Hydra",g).
printed("Vastwood Hydra",type(creature)).
printed("Vastwood Hydra",subtype(creature,"Hydra")).
printed("Vastwood Hydra",color(g)).
printed("Vastwood Hydra",ability(("Vastwood Hydra",1))).
ability(("Vastwood Hydra",1),static).
on_entering(("Vastwood Hydra",1)).
instruction(("Vastwood Hydra",1),1,self,put("+1/+1",x)).
printed("Vastwood Hydra",ability(("Vastwood Hydra",2))).
ability(("Vastwood Hydra",2),triggered).
triggers(("Vastwood Hydra",2),dies(filter(self,anything))).
instruction(("Vastwood Hydra",2),1,all,might(counters)).
x_symbols("Vastwood Hydra",1).
frail("Vastwood Hydra").

card("Vastwood Surge").
legal("Vastwood Surge").
mana_value("Vastwood Surge",4).
cost_symbol("Vastwood Surge",1,g).
identity("Vastwood Surge",g).
printed("Vastwood Surge",type(sorcery)).
printed("Vastwood Surge",color(g)).
printed("Vastwood Surge",keyword("kicker")).
printed("Vastwood Surge",ability(("Vastwood Surge",1))).
ability(("Vastwood Surge",1),spell).
instruction(("Vastwood Surge",1),1,game,might(newcomers)).
instruction(("Vastwood Surge",1),1,game,might(cards)).
instruction(("Vastwood Surge",1),2,each(filter(battlefield(you),type(creature))),put("+1/+1",2)).
guard(("Vastwood Surge",1),2,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Vastwood Thicket").
legal("Vastwood Thicket").
identity("Vastwood Thicket",g).
printed("Vastwood Thicket",type(land)).
printed("Vastwood Thicket",ability(("Vastwood Thicket",1))).
ability(("Vastwood Thicket",1),static).
on_entering(("Vastwood Thicket",1)).
instruction(("Vastwood Thicket",1),1,self,tap).
printed("Vastwood Thicket",ability(("Vastwood Thicket",2))).
ability(("Vastwood Thicket",2),activated).
tap_cost(("Vastwood Thicket",2)).
adds(("Vastwood Thicket",2),mana(g,1)).
instruction(("Vastwood Thicket",2),1,game,might(mana)).
face_of("Vastwood Thicket","Vastwood Fortification // Vastwood Thicket",2).

card("Vastwood Zendikon").
legal("Vastwood Zendikon").
mana_value("Vastwood Zendikon",5).
cost_symbol("Vastwood Zendikon",1,g).
identity("Vastwood Zendikon",g).
printed("Vastwood Zendikon",type(enchantment)).
printed("Vastwood Zendikon",subtype(enchantment,"Aura")).
printed("Vastwood Zendikon",color(g)).
printed("Vastwood Zendikon",keyword("enchant")).
printed("Vastwood Zendikon",ability(("Vastwood Zendikon",1))).
ability(("Vastwood Zendikon",1),static).
enchants(("Vastwood Zendikon",1)).
target(("Vastwood Zendikon",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Vastwood Zendikon",ability(("Vastwood Zendikon",2))).
ability(("Vastwood Zendikon",2),static).
continuous(("Vastwood Zendikon",2),1,filter(attached,anything),always).
change(("Vastwood Zendikon",2),1,clear(colors)).
change(("Vastwood Zendikon",2),1,add(color(g))).
change(("Vastwood Zendikon",2),1,add(subtype(creature,"Elemental"))).
change(("Vastwood Zendikon",2),1,add(type(creature))).
change(("Vastwood Zendikon",2),1,set_size(6,4)).
printed("Vastwood Zendikon",ability(("Vastwood Zendikon",3))).
ability(("Vastwood Zendikon",3),triggered).
triggers(("Vastwood Zendikon",3),dies(filter(attached,anything))).
instruction(("Vastwood Zendikon",3),1,game,might(cards)).

card("Vat Emergence").
legal("Vat Emergence").
mana_value("Vat Emergence",5).
cost_symbol("Vat Emergence",1,b).
identity("Vat Emergence",b).
printed("Vat Emergence",type(sorcery)).
printed("Vat Emergence",color(b)).
printed("Vat Emergence",ability(("Vat Emergence",1))).
ability(("Vat Emergence",1),spell).
targeted(("Vat Emergence",1)).
target(("Vat Emergence",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Vat Emergence",1),1,future,might(anything)).

card("Vat of Rebirth").
legal("Vat of Rebirth").
mana_value("Vat of Rebirth",1).
cost_symbol("Vat of Rebirth",1,b).
identity("Vat of Rebirth",b).
printed("Vat of Rebirth",type(artifact)).
printed("Vat of Rebirth",color(b)).
printed("Vat of Rebirth",ability(("Vat of Rebirth",1))).
ability(("Vat of Rebirth",1),triggered).
triggers(("Vat of Rebirth",1),dies(filter(except(battlefield(you),self),either(type(artifact),type(creature))))).
instruction(("Vat of Rebirth",1),1,self,put("oil",1)).
printed("Vat of Rebirth",ability(("Vat of Rebirth",2))).
ability(("Vat of Rebirth",2),activated).
tap_cost(("Vat of Rebirth",2)).
targeted(("Vat of Rebirth",2)).
cost(("Vat of Rebirth",2),remove("oil",4)).
target(("Vat of Rebirth",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Vat of Rebirth",2),1,future,might(anything)).

card("Vault 101: Birthday Party").
legal("Vault 101: Birthday Party").
mana_value("Vault 101: Birthday Party",4).
cost_symbol("Vault 101: Birthday Party",1,w).
identity("Vault 101: Birthday Party",w).
printed("Vault 101: Birthday Party",type(enchantment)).
printed("Vault 101: Birthday Party",subtype(enchantment,"Saga")).
printed("Vault 101: Birthday Party",color(w)).
printed("Vault 101: Birthday Party",ability(("Vault 101: Birthday Party",1))).
ability(("Vault 101: Birthday Party",1),triggered).
triggers(("Vault 101: Birthday Party",1),enters(filter(self,anything))).
instruction(("Vault 101: Birthday Party",1),1,game,might(newcomers)).
printed("Vault 101: Birthday Party",ability(("Vault 101: Birthday Party",2))).
ability(("Vault 101: Birthday Party",2),triggered).
may_trigger(("Vault 101: Birthday Party",2),turn_begins(you)).
may_trigger(("Vault 101: Birthday Party",2),more_lore).
instruction(("Vault 101: Birthday Party",2),1,future,might(anything)).
starts_with("Vault 101: Birthday Party","lore",1).

card("Vault 11: Voter's Dilemma").
legal("Vault 11: Voter's Dilemma").
mana_value("Vault 11: Voter's Dilemma",4).
cost_symbol("Vault 11: Voter's Dilemma",1,w).
cost_symbol("Vault 11: Voter's Dilemma",2,b).
identity("Vault 11: Voter's Dilemma",w).
identity("Vault 11: Voter's Dilemma",b).
printed("Vault 11: Voter's Dilemma",type(enchantment)).
printed("Vault 11: Voter's Dilemma",subtype(enchantment,"Saga")).
printed("Vault 11: Voter's Dilemma",color(w)).
printed("Vault 11: Voter's Dilemma",color(b)).
printed("Vault 11: Voter's Dilemma",ability(("Vault 11: Voter's Dilemma",1))).
ability(("Vault 11: Voter's Dilemma",1),triggered).
triggers(("Vault 11: Voter's Dilemma",1),enters(filter(self,anything))).
instruction(("Vault 11: Voter's Dilemma",1),1,game,might(newcomers)).
printed("Vault 11: Voter's Dilemma",ability(("Vault 11: Voter's Dilemma",2))).
ability(("Vault 11: Voter's Dilemma",2),triggered).
may_trigger(("Vault 11: Voter's Dilemma",2),turn_begins(you)).
may_trigger(("Vault 11: Voter's Dilemma",2),more_lore).
instruction(("Vault 11: Voter's Dilemma",2),1,game,might(cards)).
instruction(("Vault 11: Voter's Dilemma",2),1,all,might(presence)).
starts_with("Vault 11: Voter's Dilemma","lore",1).

card("Vault 112: Sadistic Simulation").
legal("Vault 112: Sadistic Simulation").
mana_value("Vault 112: Sadistic Simulation",4).
cost_symbol("Vault 112: Sadistic Simulation",1,u).
cost_symbol("Vault 112: Sadistic Simulation",2,r).
identity("Vault 112: Sadistic Simulation",u).
identity("Vault 112: Sadistic Simulation",r).
printed("Vault 112: Sadistic Simulation",type(enchantment)).
printed("Vault 112: Sadistic Simulation",subtype(enchantment,"Saga")).
printed("Vault 112: Sadistic Simulation",color(u)).
printed("Vault 112: Sadistic Simulation",color(r)).
printed("Vault 112: Sadistic Simulation",ability(("Vault 112: Sadistic Simulation",1))).
ability(("Vault 112: Sadistic Simulation",1),triggered).
targeted(("Vault 112: Sadistic Simulation",1)).
triggers(("Vault 112: Sadistic Simulation",1),enters(filter(self,anything))).
may_trigger(("Vault 112: Sadistic Simulation",1),turn_begins(you)).
may_trigger(("Vault 112: Sadistic Simulation",1),more_lore).
target(("Vault 112: Sadistic Simulation",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vault 112: Sadistic Simulation",1),1,slot(1),tap).
instruction(("Vault 112: Sadistic Simulation",1),2,slot(1),put("stun",1)).
instruction(("Vault 112: Sadistic Simulation",1),3,game,might(life)).
printed("Vault 112: Sadistic Simulation",ability(("Vault 112: Sadistic Simulation",2))).
ability(("Vault 112: Sadistic Simulation",2),triggered).
may_trigger(("Vault 112: Sadistic Simulation",2),turn_begins(you)).
may_trigger(("Vault 112: Sadistic Simulation",2),more_lore).
instruction(("Vault 112: Sadistic Simulation",2),1,game,might(life)).
instruction(("Vault 112: Sadistic Simulation",2),1,game,might(cards)).
starts_with("Vault 112: Sadistic Simulation","lore",1).

card("Vault 12: The Necropolis").
legal("Vault 12: The Necropolis").
mana_value("Vault 12: The Necropolis",6).
cost_symbol("Vault 12: The Necropolis",1,b).
cost_symbol("Vault 12: The Necropolis",2,b).
identity("Vault 12: The Necropolis",b).
printed("Vault 12: The Necropolis",type(enchantment)).
printed("Vault 12: The Necropolis",subtype(enchantment,"Saga")).
printed("Vault 12: The Necropolis",color(b)).
printed("Vault 12: The Necropolis",ability(("Vault 12: The Necropolis",1))).
ability(("Vault 12: The Necropolis",1),triggered).
triggers(("Vault 12: The Necropolis",1),enters(filter(self,anything))).
instruction(("Vault 12: The Necropolis",1),1,self,might(counters)).
instruction(("Vault 12: The Necropolis",1),1,game,might(life)).
printed("Vault 12: The Necropolis",ability(("Vault 12: The Necropolis",2))).
ability(("Vault 12: The Necropolis",2),triggered).
may_trigger(("Vault 12: The Necropolis",2),turn_begins(you)).
may_trigger(("Vault 12: The Necropolis",2),more_lore).
instruction(("Vault 12: The Necropolis",2),1,game,might(newcomers)).
printed("Vault 12: The Necropolis",ability(("Vault 12: The Necropolis",3))).
ability(("Vault 12: The Necropolis",3),triggered).
may_trigger(("Vault 12: The Necropolis",3),turn_begins(you)).
may_trigger(("Vault 12: The Necropolis",3),more_lore).
instruction(("Vault 12: The Necropolis",3),1,each(filter(battlefield(you),both(type(creature),either(subtype(creature,"Zombie"),subtype(creature,"Mutant"))))),put("+1/+1",2)).
starts_with("Vault 12: The Necropolis","lore",1).

card("Vault 13: Dweller's Journey").
legal("Vault 13: Dweller's Journey").
mana_value("Vault 13: Dweller's Journey",4).
cost_symbol("Vault 13: Dweller's Journey",1,w).
identity("Vault 13: Dweller's Journey",w).
printed("Vault 13: Dweller's Journey",type(enchantment)).
printed("Vault 13: Dweller's Journey",subtype(enchantment,"Saga")).
printed("Vault 13: Dweller's Journey",color(w)).
printed("Vault 13: Dweller's Journey",ability(("Vault 13: Dweller's Journey",1))).
ability(("Vault 13: Dweller's Journey",1),triggered).
targeted(("Vault 13: Dweller's Journey",1)).
triggers(("Vault 13: Dweller's Journey",1),enters(filter(self,anything))).
target(("Vault 13: Dweller's Journey",1),1,0,many,roughly(permanent(filter(battlefield(everyone),either(type(enchantment),type(creature)))))).
target_limit(("Vault 13: Dweller's Journey",1),1,not_source).
target_limit(("Vault 13: Dweller's Journey",1),1,uncounted).
instruction(("Vault 13: Dweller's Journey",1),1,slot(1),might(presence)).
instruction(("Vault 13: Dweller's Journey",1),1,game,might(cards)).
printed("Vault 13: Dweller's Journey",ability(("Vault 13: Dweller's Journey",2))).
ability(("Vault 13: Dweller's Journey",2),triggered).
may_trigger(("Vault 13: Dweller's Journey",2),turn_begins(you)).
may_trigger(("Vault 13: Dweller's Journey",2),more_lore).
instruction(("Vault 13: Dweller's Journey",2),1,players(you),gain_life(2)).
printed("Vault 13: Dweller's Journey",ability(("Vault 13: Dweller's Journey",3))).
ability(("Vault 13: Dweller's Journey",3),triggered).
may_trigger(("Vault 13: Dweller's Journey",3),turn_begins(you)).
may_trigger(("Vault 13: Dweller's Journey",3),more_lore).
instruction(("Vault 13: Dweller's Journey",3),1,future,might(anything)).
starts_with("Vault 13: Dweller's Journey","lore",1).
returns_exiled("Vault 13: Dweller's Journey").

card("Vault 21: House Gambit").
legal("Vault 21: House Gambit").
mana_value("Vault 21: House Gambit",2).
cost_symbol("Vault 21: House Gambit",1,r).
identity("Vault 21: House Gambit",r).
printed("Vault 21: House Gambit",type(enchantment)).
printed("Vault 21: House Gambit",subtype(enchantment,"Saga")).
printed("Vault 21: House Gambit",color(r)).
printed("Vault 21: House Gambit",ability(("Vault 21: House Gambit",1))).
ability(("Vault 21: House Gambit",1),triggered).
triggers(("Vault 21: House Gambit",1),enters(filter(self,anything))).
may_trigger(("Vault 21: House Gambit",1),turn_begins(you)).
may_trigger(("Vault 21: House Gambit",1),more_lore).
instruction(("Vault 21: House Gambit",1),1,game,might(cards)).
instruction(("Vault 21: House Gambit",1),2,game,draw).
printed("Vault 21: House Gambit",ability(("Vault 21: House Gambit",2))).
ability(("Vault 21: House Gambit",2),triggered).
may_trigger(("Vault 21: House Gambit",2),turn_begins(you)).
may_trigger(("Vault 21: House Gambit",2),more_lore).
instruction(("Vault 21: House Gambit",2),1,game,might(newcomers)).
starts_with("Vault 21: House Gambit","lore",1).

card("Vault 75: Middle School").
legal("Vault 75: Middle School").
mana_value("Vault 75: Middle School",4).
cost_symbol("Vault 75: Middle School",1,w).
cost_symbol("Vault 75: Middle School",2,w).
identity("Vault 75: Middle School",w).
printed("Vault 75: Middle School",type(enchantment)).
printed("Vault 75: Middle School",subtype(enchantment,"Saga")).
printed("Vault 75: Middle School",color(w)).
printed("Vault 75: Middle School",ability(("Vault 75: Middle School",1))).
ability(("Vault 75: Middle School",1),triggered).
triggers(("Vault 75: Middle School",1),enters(filter(self,anything))).
instruction(("Vault 75: Middle School",1),1,each(filter(battlefield(everyone),both(type(creature),at_least(power,4)))),move(exile)).
printed("Vault 75: Middle School",ability(("Vault 75: Middle School",2))).
ability(("Vault 75: Middle School",2),triggered).
may_trigger(("Vault 75: Middle School",2),turn_begins(you)).
may_trigger(("Vault 75: Middle School",2),more_lore).
instruction(("Vault 75: Middle School",2),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).
starts_with("Vault 75: Middle School","lore",1).

card("Vault 87: Forced Evolution").
legal("Vault 87: Forced Evolution").
mana_value("Vault 87: Forced Evolution",5).
cost_symbol("Vault 87: Forced Evolution",1,g).
cost_symbol("Vault 87: Forced Evolution",2,u).
identity("Vault 87: Forced Evolution",u).
identity("Vault 87: Forced Evolution",g).
printed("Vault 87: Forced Evolution",type(enchantment)).
printed("Vault 87: Forced Evolution",subtype(enchantment,"Saga")).
printed("Vault 87: Forced Evolution",color(u)).
printed("Vault 87: Forced Evolution",color(g)).
printed("Vault 87: Forced Evolution",ability(("Vault 87: Forced Evolution",1))).
ability(("Vault 87: Forced Evolution",1),triggered).
targeted(("Vault 87: Forced Evolution",1)).
lasting(("Vault 87: Forced Evolution",1)).
continuous(("Vault 87: Forced Evolution",1),1,filter(target,anything),always).
change(("Vault 87: Forced Evolution",1),1,take_control).
triggers(("Vault 87: Forced Evolution",1),enters(filter(self,anything))).
target(("Vault 87: Forced Evolution",1),1,1,1,permanent(filter(battlefield(everyone),both(non(subtype(creature,"Mutant")),type(creature))))).
instruction(("Vault 87: Forced Evolution",1),1,slot(1),might(control)).
instruction(("Vault 87: Forced Evolution",1),1,self,might(control)).
printed("Vault 87: Forced Evolution",ability(("Vault 87: Forced Evolution",2))).
ability(("Vault 87: Forced Evolution",2),triggered).
targeted(("Vault 87: Forced Evolution",2)).
lasting(("Vault 87: Forced Evolution",2)).
continuous(("Vault 87: Forced Evolution",2),1,filter(target,anything),always).
change(("Vault 87: Forced Evolution",2),1,add(subtype(creature,"Mutant"))).
may_trigger(("Vault 87: Forced Evolution",2),turn_begins(you)).
may_trigger(("Vault 87: Forced Evolution",2),more_lore).
target(("Vault 87: Forced Evolution",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Vault 87: Forced Evolution",2),1,slot(1),put("+1/+1",1)).
instruction(("Vault 87: Forced Evolution",2),2,all,might(traits)).
instruction(("Vault 87: Forced Evolution",2),2,slot(1),might(traits)).
instruction(("Vault 87: Forced Evolution",2),2,all,might(size)).
instruction(("Vault 87: Forced Evolution",2),2,slot(1),might(size)).
instruction(("Vault 87: Forced Evolution",2),2,all,might(presence)).
instruction(("Vault 87: Forced Evolution",2),2,slot(1),might(presence)).
instruction(("Vault 87: Forced Evolution",2),2,all,might(counters)).
instruction(("Vault 87: Forced Evolution",2),2,slot(1),might(counters)).
printed("Vault 87: Forced Evolution",ability(("Vault 87: Forced Evolution",3))).
ability(("Vault 87: Forced Evolution",3),triggered).
may_trigger(("Vault 87: Forced Evolution",3),turn_begins(you)).
may_trigger(("Vault 87: Forced Evolution",3),more_lore).
instruction(("Vault 87: Forced Evolution",3),1,game,might(cards)).
starts_with("Vault 87: Forced Evolution","lore",1).

card("Vault Guardsman").
printed_size("Vault Guardsman",3,4).
mana_value("Vault Guardsman",6).
cost_symbol("Vault Guardsman",1,w).
identity("Vault Guardsman",w).
printed("Vault Guardsman",type(artifact)).
printed("Vault Guardsman",type(creature)).
printed("Vault Guardsman",subtype(creature,"Human")).
printed("Vault Guardsman",subtype(creature,"Advisor")).
printed("Vault Guardsman",color(w)).
printed("Vault Guardsman",keyword("convoke")).
printed("Vault Guardsman",ability(("Vault Guardsman",1))).
ability(("Vault Guardsman",1),triggered).
targeted(("Vault Guardsman",1)).
triggers(("Vault Guardsman",1),enters(filter(self,anything))).
target(("Vault Guardsman",1),1,1,1,permanent(filter(battlefield(opponents),either(type(artifact),type(creature))))).
instruction(("Vault Guardsman",1),1,slot(1),might(presence)).
instruction(("Vault Guardsman",1),1,game,might(cards)).
returns_exiled("Vault Guardsman").

card("Vault of Catlacan").
legal("Vault of Catlacan").
mana_value("Vault of Catlacan",4).
costless("Vault of Catlacan").
identity("Vault of Catlacan",u).
identity("Vault of Catlacan",r).
printed("Vault of Catlacan",supertype(legendary)).
printed("Vault of Catlacan",type(land)).
printed("Vault of Catlacan",ability(("Vault of Catlacan",1))).
ability(("Vault of Catlacan",1),activated).
tap_cost(("Vault of Catlacan",1)).
adds(("Vault of Catlacan",1),mana(any_color,1)).
instruction(("Vault of Catlacan",1),1,game,might(mana)).
printed("Vault of Catlacan",ability(("Vault of Catlacan",2))).
ability(("Vault of Catlacan",2),activated).
tap_cost(("Vault of Catlacan",2)).
adds(("Vault of Catlacan",2),mana(u,count(filter(battlefield(you),type(artifact))))).
instruction(("Vault of Catlacan",2),1,game,might(mana)).
face_of("Vault of Catlacan","Storm the Vault // Vault of Catlacan",2).

card("Vault of Champions").
legal("Vault of Champions").
identity("Vault of Champions",w).
identity("Vault of Champions",b).
printed("Vault of Champions",type(land)).
printed("Vault of Champions",ability(("Vault of Champions",1))).
ability(("Vault of Champions",1),static).
on_entering(("Vault of Champions",1)).
instruction(("Vault of Champions",1),1,self,tap).
guard(("Vault of Champions",1),1,only_if(non(at_least(players(opponents),2)))).
printed("Vault of Champions",ability(("Vault of Champions",2))).
ability(("Vault of Champions",2),activated).
tap_cost(("Vault of Champions",2)).
adds(("Vault of Champions",2),mana(or(w,b),1)).
instruction(("Vault of Champions",2),1,game,might(mana)).

card("Vault of the Archangel").
legal("Vault of the Archangel").
identity("Vault of the Archangel",w).
identity("Vault of the Archangel",b).
printed("Vault of the Archangel",type(land)).
printed("Vault of the Archangel",ability(("Vault of the Archangel",1))).
ability(("Vault of the Archangel",1),activated).
tap_cost(("Vault of the Archangel",1)).
adds(("Vault of the Archangel",1),mana(c,1)).
instruction(("Vault of the Archangel",1),1,game,might(mana)).
printed("Vault of the Archangel",ability(("Vault of the Archangel",2))).
ability(("Vault of the Archangel",2),activated).
tap_cost(("Vault of the Archangel",2)).
lasting(("Vault of the Archangel",2)).
continuous(("Vault of the Archangel",2),1,filter(battlefield(you),type(creature)),always).
change(("Vault of the Archangel",2),1,add(keyword("deathtouch"))).
change(("Vault of the Archangel",2),1,add(keyword("lifelink"))).
instruction(("Vault of the Archangel",2),1,each(filter(battlefield(you),type(creature))),grant("deathtouch")).
instruction(("Vault of the Archangel",2),1,each(filter(battlefield(you),type(creature))),grant("lifelink")).

card("Vault of Whispers").
legal("Vault of Whispers").
identity("Vault of Whispers",b).
printed("Vault of Whispers",type(artifact)).
printed("Vault of Whispers",type(land)).
printed("Vault of Whispers",ability(("Vault of Whispers",1))).
ability(("Vault of Whispers",1),activated).
tap_cost(("Vault of Whispers",1)).
adds(("Vault of Whispers",1),mana(b,1)).
instruction(("Vault of Whispers",1),1,game,might(mana)).

card("Vault Plunderer").
legal("Vault Plunderer").
printed_size("Vault Plunderer",3,1).
mana_value("Vault Plunderer",3).
cost_symbol("Vault Plunderer",1,b).
identity("Vault Plunderer",b).
printed("Vault Plunderer",type(creature)).
printed("Vault Plunderer",subtype(creature,"Human")).
printed("Vault Plunderer",subtype(creature,"Rogue")).
printed("Vault Plunderer",color(b)).
printed("Vault Plunderer",ability(("Vault Plunderer",1))).
ability(("Vault Plunderer",1),triggered).
targeted(("Vault Plunderer",1)).
triggers(("Vault Plunderer",1),enters(filter(self,anything))).
target(("Vault Plunderer",1),1,1,1,player(everyone)).
instruction(("Vault Plunderer",1),1,game,might(life)).
instruction(("Vault Plunderer",1),1,game,might(cards)).

card("Vault Robber").
legal("Vault Robber").
printed_size("Vault Robber",1,3).
mana_value("Vault Robber",2).
cost_symbol("Vault Robber",1,r).
identity("Vault Robber",r).
printed("Vault Robber",type(creature)).
printed("Vault Robber",subtype(creature,"Dwarf")).
printed("Vault Robber",subtype(creature,"Rogue")).
printed("Vault Robber",color(r)).
printed("Vault Robber",ability(("Vault Robber",1))).
ability(("Vault Robber",1),activated).
tap_cost(("Vault Robber",1)).
cost(("Vault Robber",1),give(exile,1,filter(graveyard(you),type(creature)))).
instruction(("Vault Robber",1),1,game,might(newcomers)).

card("Vault Skirge").
legal("Vault Skirge").
printed_size("Vault Skirge",1,1).
mana_value("Vault Skirge",2).
cost_symbol("Vault Skirge",1,b).
identity("Vault Skirge",b).
printed("Vault Skirge",type(artifact)).
printed("Vault Skirge",type(creature)).
printed("Vault Skirge",subtype(creature,"Phyrexian")).
printed("Vault Skirge",subtype(creature,"Imp")).
printed("Vault Skirge",color(b)).
printed("Vault Skirge",keyword("flying")).
printed("Vault Skirge",keyword("lifelink")).

card("Vault Skyward").
legal("Vault Skyward").
mana_value("Vault Skyward",1).
cost_symbol("Vault Skyward",1,u).
identity("Vault Skyward",u).
printed("Vault Skyward",type(instant)).
printed("Vault Skyward",color(u)).
printed("Vault Skyward",ability(("Vault Skyward",1))).
ability(("Vault Skyward",1),spell).
targeted(("Vault Skyward",1)).
lasting(("Vault Skyward",1)).
continuous(("Vault Skyward",1),1,filter(target,anything),always).
change(("Vault Skyward",1),1,add(keyword("flying"))).
target(("Vault Skyward",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vault Skyward",1),1,slot(1),grant("flying")).
instruction(("Vault Skyward",1),2,slot(1),untap).

card("Vaultborn Tyrant").
legal("Vaultborn Tyrant").
printed_size("Vaultborn Tyrant",6,6).
mana_value("Vaultborn Tyrant",7).
cost_symbol("Vaultborn Tyrant",1,g).
cost_symbol("Vaultborn Tyrant",2,g).
identity("Vaultborn Tyrant",g).
printed("Vaultborn Tyrant",type(creature)).
printed("Vaultborn Tyrant",subtype(creature,"Dinosaur")).
printed("Vaultborn Tyrant",color(g)).
printed("Vaultborn Tyrant",keyword("trample")).
printed("Vaultborn Tyrant",ability(("Vaultborn Tyrant",1))).
ability(("Vaultborn Tyrant",1),triggered).
triggers(("Vaultborn Tyrant",1),enters(filter(self,anything))).
triggers(("Vaultborn Tyrant",1),enters(filter(except(battlefield(you),self),both(type(creature),at_least(power,4))))).
instruction(("Vaultborn Tyrant",1),1,players(you),gain_life(3)).
instruction(("Vaultborn Tyrant",1),2,game,draw).
printed("Vaultborn Tyrant",ability(("Vaultborn Tyrant",2))).
ability(("Vaultborn Tyrant",2),triggered).
triggers(("Vaultborn Tyrant",2),dies(filter(self,anything))).
triggers_if(("Vaultborn Tyrant",2),unknown).
instruction(("Vaultborn Tyrant",2),1,future,might(anything)).

card("Vaultbreaker").
legal("Vaultbreaker").
printed_size("Vaultbreaker",4,2).
mana_value("Vaultbreaker",4).
cost_symbol("Vaultbreaker",1,r).
identity("Vaultbreaker",r).
printed("Vaultbreaker",type(creature)).
printed("Vaultbreaker",subtype(creature,"Orc")).
printed("Vaultbreaker",subtype(creature,"Rogue")).
printed("Vaultbreaker",color(r)).
printed("Vaultbreaker",keyword("dash")).
printed("Vaultbreaker",ability(("Vaultbreaker",1))).
ability(("Vaultbreaker",1),triggered).

card("Vaultguard Trooper").
legal("Vaultguard Trooper").
printed_size("Vaultguard Trooper",5,5).
mana_value("Vaultguard Trooper",5).
cost_symbol("Vaultguard Trooper",1,r).
identity("Vaultguard Trooper",r).
printed("Vaultguard Trooper",type(creature)).
printed("Vaultguard Trooper",subtype(creature,"Kavu")).
printed("Vaultguard Trooper",subtype(creature,"Soldier")).
printed("Vaultguard Trooper",color(r)).
printed("Vaultguard Trooper",ability(("Vaultguard Trooper",1))).
ability(("Vaultguard Trooper",1),triggered).
may_trigger(("Vaultguard Trooper",1),turn_ends(you)).
triggers_if(("Vaultguard Trooper",1),at_least(count(filter(only(battlefield(you),tapped),type(creature))),2)).
instruction(("Vaultguard Trooper",1),1,game,might(cards)).

card("Vayne's Treachery").
legal("Vayne's Treachery").
mana_value("Vayne's Treachery",2).
cost_symbol("Vayne's Treachery",1,b).
identity("Vayne's Treachery",b).
printed("Vayne's Treachery",type(instant)).
printed("Vayne's Treachery",color(b)).
printed("Vayne's Treachery",keyword("kicker")).
printed("Vayne's Treachery",ability(("Vayne's Treachery",1))).
ability(("Vayne's Treachery",1),spell).
targeted(("Vayne's Treachery",1)).
lasting(("Vayne's Treachery",1)).
unmodelled(("Vayne's Treachery",1),size,filter(target,anything)).
target(("Vayne's Treachery",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vayne's Treachery",1),1,slot(1),might(brief(size))).
instruction(("Vayne's Treachery",1),1,slot(1),might(presence)).
instruction(("Vayne's Treachery",1),1,self,might(brief(size))).
instruction(("Vayne's Treachery",1),1,self,might(presence)).

card("Vazal, the Compleat").
printed_size("Vazal, the Compleat",7,7).
mana_value("Vazal, the Compleat",6).
cost_symbol("Vazal, the Compleat",1,g).
cost_symbol("Vazal, the Compleat",2,g).
cost_symbol("Vazal, the Compleat",3,g).
identity("Vazal, the Compleat",g).
printed("Vazal, the Compleat",supertype(legendary)).
printed("Vazal, the Compleat",type(artifact)).
printed("Vazal, the Compleat",type(creature)).
printed("Vazal, the Compleat",subtype(creature,"Phyrexian")).
printed("Vazal, the Compleat",color(g)).
printed("Vazal, the Compleat",keyword("vigilance")).
printed("Vazal, the Compleat",keyword("trample")).
printed("Vazal, the Compleat",ability(("Vazal, the Compleat",1))).
ability(("Vazal, the Compleat",1),static).
printed("Vazal, the Compleat",ability(("Vazal, the Compleat",2))).
ability(("Vazal, the Compleat",2),static).
unmodelled(("Vazal, the Compleat",2),abilities,filter(self,anything)).

card("Vazi, Keen Negotiator").
legal("Vazi, Keen Negotiator").
printed_size("Vazi, Keen Negotiator",3,3).
mana_value("Vazi, Keen Negotiator",5).
cost_symbol("Vazi, Keen Negotiator",1,b).
cost_symbol("Vazi, Keen Negotiator",2,r).
cost_symbol("Vazi, Keen Negotiator",3,g).
identity("Vazi, Keen Negotiator",b).
identity("Vazi, Keen Negotiator",r).
identity("Vazi, Keen Negotiator",g).
printed("Vazi, Keen Negotiator",supertype(legendary)).
printed("Vazi, Keen Negotiator",type(creature)).
printed("Vazi, Keen Negotiator",subtype(creature,"Human")).
printed("Vazi, Keen Negotiator",subtype(creature,"Advisor")).
printed("Vazi, Keen Negotiator",color(b)).
printed("Vazi, Keen Negotiator",color(r)).
printed("Vazi, Keen Negotiator",color(g)).
printed("Vazi, Keen Negotiator",keyword("haste")).
printed("Vazi, Keen Negotiator",ability(("Vazi, Keen Negotiator",1))).
ability(("Vazi, Keen Negotiator",1),activated).
tap_cost(("Vazi, Keen Negotiator",1)).
targeted(("Vazi, Keen Negotiator",1)).
target(("Vazi, Keen Negotiator",1),1,1,1,player(opponents)).
instruction(("Vazi, Keen Negotiator",1),1,game,might(newcomers)).
printed("Vazi, Keen Negotiator",ability(("Vazi, Keen Negotiator",2))).
ability(("Vazi, Keen Negotiator",2),triggered).
targeted(("Vazi, Keen Negotiator",2)).
may_trigger(("Vazi, Keen Negotiator",2),cast(opponents,filter(self,anything))).
may_trigger(("Vazi, Keen Negotiator",2),activated).
triggers_if(("Vazi, Keen Negotiator",2),unknown).
target(("Vazi, Keen Negotiator",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vazi, Keen Negotiator",2),1,slot(1),put("+1/+1",1)).
instruction(("Vazi, Keen Negotiator",2),2,game,draw).

