% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Aegar, the Freezing Flame").
legal("Aegar, the Freezing Flame").
printed_size("Aegar, the Freezing Flame",3,3).
mana_value("Aegar, the Freezing Flame",3).
cost_symbol("Aegar, the Freezing Flame",1,u).
cost_symbol("Aegar, the Freezing Flame",2,r).
identity("Aegar, the Freezing Flame",u).
identity("Aegar, the Freezing Flame",r).
printed("Aegar, the Freezing Flame",supertype(legendary)).
printed("Aegar, the Freezing Flame",type(creature)).
printed("Aegar, the Freezing Flame",subtype(creature,"Giant")).
printed("Aegar, the Freezing Flame",subtype(creature,"Wizard")).
printed("Aegar, the Freezing Flame",color(u)).
printed("Aegar, the Freezing Flame",color(r)).
printed("Aegar, the Freezing Flame",ability(("Aegar, the Freezing Flame",1))).
ability(("Aegar, the Freezing Flame",1),triggered).
may_trigger(("Aegar, the Freezing Flame",1),damage).
may_trigger(("Aegar, the Freezing Flame",1),effect).
instruction(("Aegar, the Freezing Flame",1),1,game,draw).

card("Aegis Angel").
legal("Aegis Angel").
printed_size("Aegis Angel",5,5).
mana_value("Aegis Angel",6).
cost_symbol("Aegis Angel",1,w).
cost_symbol("Aegis Angel",2,w).
identity("Aegis Angel",w).
printed("Aegis Angel",type(creature)).
printed("Aegis Angel",subtype(creature,"Angel")).
printed("Aegis Angel",color(w)).
printed("Aegis Angel",keyword("flying")).
printed("Aegis Angel",ability(("Aegis Angel",1))).
ability(("Aegis Angel",1),triggered).
targeted(("Aegis Angel",1)).
lasting(("Aegis Angel",1)).
continuous(("Aegis Angel",1),1,filter(target,anything),always).
change(("Aegis Angel",1),1,add(keyword("indestructible"))).
triggers(("Aegis Angel",1),enters(filter(self,anything))).
target(("Aegis Angel",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target_limit(("Aegis Angel",1),1,not_source).
instruction(("Aegis Angel",1),1,slot(1),might(traits)).
instruction(("Aegis Angel",1),1,self,might(traits)).

card("Aegis Automaton").
legal("Aegis Automaton").
printed_size("Aegis Automaton",0,3).
mana_value("Aegis Automaton",2).
identity("Aegis Automaton",w).
printed("Aegis Automaton",type(artifact)).
printed("Aegis Automaton",type(creature)).
printed("Aegis Automaton",subtype(creature,"Construct")).
printed("Aegis Automaton",ability(("Aegis Automaton",1))).
ability(("Aegis Automaton",1),activated).
targeted(("Aegis Automaton",1)).
target(("Aegis Automaton",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Aegis Automaton",1),1,not_source).
instruction(("Aegis Automaton",1),1,slot(1),move(bounce)).

card("Aegis of Honor").
legal("Aegis of Honor").
mana_value("Aegis of Honor",1).
cost_symbol("Aegis of Honor",1,w).
identity("Aegis of Honor",w).
printed("Aegis of Honor",type(enchantment)).
printed("Aegis of Honor",color(w)).
printed("Aegis of Honor",ability(("Aegis of Honor",1))).
ability(("Aegis of Honor",1),activated).
instruction(("Aegis of Honor",1),1,future,might(damage)).
instruction(("Aegis of Honor",1),1,game,might(life)).
instruction(("Aegis of Honor",1),1,future,might(shield)).

card("Aegis of the Gods").
legal("Aegis of the Gods").
printed_size("Aegis of the Gods",2,1).
mana_value("Aegis of the Gods",2).
cost_symbol("Aegis of the Gods",1,w).
identity("Aegis of the Gods",w).
printed("Aegis of the Gods",type(enchantment)).
printed("Aegis of the Gods",type(creature)).
printed("Aegis of the Gods",subtype(creature,"Human")).
printed("Aegis of the Gods",subtype(creature,"Soldier")).
printed("Aegis of the Gods",color(w)).
printed("Aegis of the Gods",ability(("Aegis of the Gods",1))).
ability(("Aegis of the Gods",1),static).
governs(("Aegis of the Gods",1),hexproof,players(you),always).

card("Aegis of the Heavens").
legal("Aegis of the Heavens").
mana_value("Aegis of the Heavens",2).
cost_symbol("Aegis of the Heavens",1,w).
identity("Aegis of the Heavens",w).
printed("Aegis of the Heavens",type(instant)).
printed("Aegis of the Heavens",color(w)).
printed("Aegis of the Heavens",ability(("Aegis of the Heavens",1))).
ability(("Aegis of the Heavens",1),spell).
targeted(("Aegis of the Heavens",1)).
lasting(("Aegis of the Heavens",1)).
continuous(("Aegis of the Heavens",1),1,filter(target,anything),always).
change(("Aegis of the Heavens",1),1,boost(1,7)).
target(("Aegis of the Heavens",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Aegis of the Heavens",1),1,slot(1),boost(1,7)).

card("Aegis of the Legion").
legal("Aegis of the Legion").
mana_value("Aegis of the Legion",2).
cost_symbol("Aegis of the Legion",1,r).
cost_symbol("Aegis of the Legion",2,w).
identity("Aegis of the Legion",w).
identity("Aegis of the Legion",r).
printed("Aegis of the Legion",type(artifact)).
printed("Aegis of the Legion",subtype(artifact,"Equipment")).
printed("Aegis of the Legion",color(w)).
printed("Aegis of the Legion",color(r)).
printed("Aegis of the Legion",keyword("equip")).
printed("Aegis of the Legion",ability(("Aegis of the Legion",1))).
ability(("Aegis of the Legion",1),static).
continuous(("Aegis of the Legion",1),1,filter(attached,anything),always).
change(("Aegis of the Legion",1),1,boost(1,1)).
change(("Aegis of the Legion",1),1,add(keyword("mentor"))).
printed("Aegis of the Legion",ability(("Aegis of the Legion",2))).
ability(("Aegis of the Legion",2),triggered).
may_trigger(("Aegis of the Legion",2),state(unknown)).
instruction(("Aegis of the Legion",2),1,all,might(counters)).
printed("Aegis of the Legion",ability(("Aegis of the Legion",3))).
ability(("Aegis of the Legion",3),activated).
targeted(("Aegis of the Legion",3)).
target(("Aegis of the Legion",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Aegis of the Legion",3),1,slot(1),attach).

card("Aegis of the Meek").
legal("Aegis of the Meek").
mana_value("Aegis of the Meek",3).
printed("Aegis of the Meek",type(artifact)).
printed("Aegis of the Meek",ability(("Aegis of the Meek",1))).
ability(("Aegis of the Meek",1),activated).
tap_cost(("Aegis of the Meek",1)).
targeted(("Aegis of the Meek",1)).
lasting(("Aegis of the Meek",1)).
continuous(("Aegis of the Meek",1),1,filter(target,anything),always).
change(("Aegis of the Meek",1),1,boost(1,2)).
target(("Aegis of the Meek",1),1,1,1,unknown).
instruction(("Aegis of the Meek",1),1,slot(1),boost(1,2)).

card("Aegis Sculptor").
legal("Aegis Sculptor").
printed_size("Aegis Sculptor",2,3).
mana_value("Aegis Sculptor",4).
cost_symbol("Aegis Sculptor",1,u).
identity("Aegis Sculptor",u).
printed("Aegis Sculptor",type(creature)).
printed("Aegis Sculptor",subtype(creature,"Bird")).
printed("Aegis Sculptor",subtype(creature,"Wizard")).
printed("Aegis Sculptor",color(u)).
printed("Aegis Sculptor",keyword("flying")).
printed("Aegis Sculptor",keyword("ward")).
printed("Aegis Sculptor",ability(("Aegis Sculptor",1))).
ability(("Aegis Sculptor",1),triggered).
may_trigger(("Aegis Sculptor",1),turn_begins(you)).
instruction(("Aegis Sculptor",1),1,game,might(cards)).
instruction(("Aegis Sculptor",1),1,self,might(counters)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Aegis Turtle").
legal("Aegis Turtle").
printed_size("Aegis Turtle",0,5).
mana_value("Aegis Turtle",1).
cost_symbol("Aegis Turtle",1,u).
identity("Aegis Turtle",u).
printed("Aegis Turtle",type(creature)).
printed("Aegis Turtle",subtype(creature,"Turtle")).
printed("Aegis Turtle",color(u)).

card("Aeolipile").
legal("Aeolipile").
mana_value("Aeolipile",2).
printed("Aeolipile",type(artifact)).
printed("Aeolipile",ability(("Aeolipile",1))).
ability(("Aeolipile",1),activated).
tap_cost(("Aeolipile",1)).
targeted(("Aeolipile",1)).
cost(("Aeolipile",1),give(sacrifice,1,filter(self,anything))).
target(("Aeolipile",1),1,1,1,any).
instruction(("Aeolipile",1),1,slot(1),damage(2)).

card("Aeon Chronicler").
legal("Aeon Chronicler").
printed_size("Aeon Chronicler",0,0).
mana_value("Aeon Chronicler",5).
cost_symbol("Aeon Chronicler",1,u).
cost_symbol("Aeon Chronicler",2,u).
identity("Aeon Chronicler",u).
printed("Aeon Chronicler",type(creature)).
printed("Aeon Chronicler",subtype(creature,"Avatar")).
printed("Aeon Chronicler",color(u)).
printed("Aeon Chronicler",keyword("suspend")).
printed("Aeon Chronicler",ability(("Aeon Chronicler",1))).
ability(("Aeon Chronicler",1),static).
continuous(("Aeon Chronicler",1),1,filter(self,anything),always).
change(("Aeon Chronicler",1),1,define_size(count(filter(hand(you),anything)),count(filter(hand(you),anything)))).
printed("Aeon Chronicler",ability(("Aeon Chronicler",2))).
ability(("Aeon Chronicler",2),triggered).
may_trigger(("Aeon Chronicler",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Aeon Chronicler",2),counters).
instruction(("Aeon Chronicler",2),1,game,draw).
frail("Aeon Chronicler").

card("Aeon Engine").
legal("Aeon Engine").
mana_value("Aeon Engine",5).
printed("Aeon Engine",type(artifact)).
printed("Aeon Engine",ability(("Aeon Engine",1))).
ability(("Aeon Engine",1),static).
on_entering(("Aeon Engine",1)).
instruction(("Aeon Engine",1),1,self,tap).
printed("Aeon Engine",ability(("Aeon Engine",2))).
ability(("Aeon Engine",2),activated).
tap_cost(("Aeon Engine",2)).
cost(("Aeon Engine",2),give(exile,1,filter(self,anything))).
instruction(("Aeon Engine",2),1,future,might(anything)).

card("Aerathi Berserker").
legal("Aerathi Berserker").
printed_size("Aerathi Berserker",2,4).
mana_value("Aerathi Berserker",5).
cost_symbol("Aerathi Berserker",1,r).
cost_symbol("Aerathi Berserker",2,r).
cost_symbol("Aerathi Berserker",3,r).
identity("Aerathi Berserker",r).
printed("Aerathi Berserker",type(creature)).
printed("Aerathi Berserker",subtype(creature,"Human")).
printed("Aerathi Berserker",subtype(creature,"Berserker")).
printed("Aerathi Berserker",color(r)).
printed("Aerathi Berserker",keyword("rampage")).

card("Aerial Assault").
legal("Aerial Assault").
mana_value("Aerial Assault",3).
cost_symbol("Aerial Assault",1,w).
identity("Aerial Assault",w).
printed("Aerial Assault",type(sorcery)).
printed("Aerial Assault",color(w)).
printed("Aerial Assault",ability(("Aerial Assault",1))).
ability(("Aerial Assault",1),spell).
targeted(("Aerial Assault",1)).
target(("Aerial Assault",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Aerial Assault",1),1,slot(1),move(destroy)).
instruction(("Aerial Assault",1),2,game,might(life)).

card("Aerial Boost").
legal("Aerial Boost").
mana_value("Aerial Boost",2).
cost_symbol("Aerial Boost",1,w).
identity("Aerial Boost",w).
printed("Aerial Boost",type(instant)).
printed("Aerial Boost",color(w)).
printed("Aerial Boost",keyword("convoke")).
printed("Aerial Boost",ability(("Aerial Boost",1))).
ability(("Aerial Boost",1),spell).
targeted(("Aerial Boost",1)).
lasting(("Aerial Boost",1)).
continuous(("Aerial Boost",1),1,filter(target,anything),always).
change(("Aerial Boost",1),1,boost(2,2)).
change(("Aerial Boost",1),1,add(keyword("flying"))).
target(("Aerial Boost",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Aerial Boost",1),1,slot(1),boost(2,2)).
instruction(("Aerial Boost",1),1,slot(1),grant("flying")).

card("Aerial Caravan").
legal("Aerial Caravan").
printed_size("Aerial Caravan",4,3).
mana_value("Aerial Caravan",6).
cost_symbol("Aerial Caravan",1,u).
cost_symbol("Aerial Caravan",2,u).
identity("Aerial Caravan",u).
printed("Aerial Caravan",type(creature)).
printed("Aerial Caravan",subtype(creature,"Human")).
printed("Aerial Caravan",subtype(creature,"Soldier")).
printed("Aerial Caravan",color(u)).
printed("Aerial Caravan",keyword("flying")).
printed("Aerial Caravan",ability(("Aerial Caravan",1))).
ability(("Aerial Caravan",1),activated).
instruction(("Aerial Caravan",1),1,game,might(cards)).

card("Aerial Doombot").
printed_size("Aerial Doombot",1,1).
mana_value("Aerial Doombot",1).
cost_symbol("Aerial Doombot",1,u).
identity("Aerial Doombot",u).
printed("Aerial Doombot",type(artifact)).
printed("Aerial Doombot",type(creature)).
printed("Aerial Doombot",subtype(creature,"Robot")).
printed("Aerial Doombot",subtype(creature,"Villain")).
printed("Aerial Doombot",color(u)).
printed("Aerial Doombot",keyword("flying")).
printed("Aerial Doombot",ability(("Aerial Doombot",1))).
ability(("Aerial Doombot",1),activated).
restriction(("Aerial Doombot",1),once).
instruction(("Aerial Doombot",1),1,self,put("+1/+1",3)).

card("Aerial Engineer").
legal("Aerial Engineer").
printed_size("Aerial Engineer",2,4).
mana_value("Aerial Engineer",4).
cost_symbol("Aerial Engineer",1,w).
cost_symbol("Aerial Engineer",2,u).
identity("Aerial Engineer",w).
identity("Aerial Engineer",u).
printed("Aerial Engineer",type(creature)).
printed("Aerial Engineer",subtype(creature,"Human")).
printed("Aerial Engineer",subtype(creature,"Artificer")).
printed("Aerial Engineer",color(w)).
printed("Aerial Engineer",color(u)).
printed("Aerial Engineer",ability(("Aerial Engineer",1))).
ability(("Aerial Engineer",1),static).
continuous(("Aerial Engineer",1),1,filter(self,anything),exists(filter(battlefield(you),type(artifact)))).
change(("Aerial Engineer",1),1,boost(2,0)).
change(("Aerial Engineer",1),1,add(keyword("flying"))).

card("Aerial Extortionist").
legal("Aerial Extortionist").
printed_size("Aerial Extortionist",4,3).
mana_value("Aerial Extortionist",5).
cost_symbol("Aerial Extortionist",1,w).
cost_symbol("Aerial Extortionist",2,w).
identity("Aerial Extortionist",w).
printed("Aerial Extortionist",type(creature)).
printed("Aerial Extortionist",subtype(creature,"Bird")).
printed("Aerial Extortionist",subtype(creature,"Soldier")).
printed("Aerial Extortionist",color(w)).
printed("Aerial Extortionist",keyword("flying")).
printed("Aerial Extortionist",ability(("Aerial Extortionist",1))).
ability(("Aerial Extortionist",1),triggered).
targeted(("Aerial Extortionist",1)).
triggers(("Aerial Extortionist",1),enters(filter(self,anything))).
target(("Aerial Extortionist",1),1,0,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Aerial Extortionist",1),1,slot(1),move(exile)).
instruction(("Aerial Extortionist",1),2,future,might(anything)).
printed("Aerial Extortionist",ability(("Aerial Extortionist",2))).
ability(("Aerial Extortionist",2),triggered).
may_trigger(("Aerial Extortionist",2),cast(everyone,filter(self,anything))).
instruction(("Aerial Extortionist",2),1,game,draw).

card("Aerial Formation").
legal("Aerial Formation").
mana_value("Aerial Formation",1).
cost_symbol("Aerial Formation",1,u).
identity("Aerial Formation",u).
printed("Aerial Formation",type(instant)).
printed("Aerial Formation",color(u)).
printed("Aerial Formation",ability(("Aerial Formation",1))).
ability(("Aerial Formation",1),spell).
targeted(("Aerial Formation",1)).
lasting(("Aerial Formation",1)).
unmodelled(("Aerial Formation",1),size,filter(target,anything)).
unmodelled(("Aerial Formation",1),keyword("flying"),filter(target,anything)).
target(("Aerial Formation",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Aerial Formation",1),1,slot(1),boost(1,1)).
instruction(("Aerial Formation",1),1,slot(1),grant("flying")).

card("Aerial Guide").
legal("Aerial Guide").
printed_size("Aerial Guide",2,2).
mana_value("Aerial Guide",3).
cost_symbol("Aerial Guide",1,u).
identity("Aerial Guide",u).
printed("Aerial Guide",type(creature)).
printed("Aerial Guide",subtype(creature,"Drake")).
printed("Aerial Guide",color(u)).
printed("Aerial Guide",keyword("flying")).
printed("Aerial Guide",ability(("Aerial Guide",1))).
ability(("Aerial Guide",1),triggered).
targeted(("Aerial Guide",1)).
lasting(("Aerial Guide",1)).
continuous(("Aerial Guide",1),1,filter(target,anything),always).
change(("Aerial Guide",1),1,add(keyword("flying"))).

card("Aerial Maneuver").
legal("Aerial Maneuver").
mana_value("Aerial Maneuver",2).
cost_symbol("Aerial Maneuver",1,w).
identity("Aerial Maneuver",w).
printed("Aerial Maneuver",type(instant)).
printed("Aerial Maneuver",color(w)).
printed("Aerial Maneuver",ability(("Aerial Maneuver",1))).
ability(("Aerial Maneuver",1),spell).
targeted(("Aerial Maneuver",1)).
lasting(("Aerial Maneuver",1)).
continuous(("Aerial Maneuver",1),1,filter(target,anything),always).
change(("Aerial Maneuver",1),1,boost(1,1)).
change(("Aerial Maneuver",1),1,add(keyword("flying"))).
change(("Aerial Maneuver",1),1,add(keyword("first strike"))).
target(("Aerial Maneuver",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Aerial Maneuver",1),1,slot(1),boost(1,1)).
instruction(("Aerial Maneuver",1),1,slot(1),grant("flying")).
instruction(("Aerial Maneuver",1),1,slot(1),grant("first strike")).

card("Aerial Modification").
legal("Aerial Modification").
mana_value("Aerial Modification",5).
cost_symbol("Aerial Modification",1,w).
identity("Aerial Modification",w).
printed("Aerial Modification",type(enchantment)).
printed("Aerial Modification",subtype(enchantment,"Aura")).
printed("Aerial Modification",color(w)).
printed("Aerial Modification",keyword("enchant")).
printed("Aerial Modification",ability(("Aerial Modification",1))).
ability(("Aerial Modification",1),static).
enchants(("Aerial Modification",1)).
target(("Aerial Modification",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Vehicle"))))).
printed("Aerial Modification",ability(("Aerial Modification",2))).
ability(("Aerial Modification",2),static).
continuous(("Aerial Modification",2),1,filter(attached,anything),exists(filter(attached,subtype(artifact,"Vehicle")))).
change(("Aerial Modification",2),1,add(type(creature))).
printed("Aerial Modification",ability(("Aerial Modification",3))).
ability(("Aerial Modification",3),static).
continuous(("Aerial Modification",3),1,filter(attached,anything),always).
change(("Aerial Modification",3),1,boost(2,2)).
change(("Aerial Modification",3),1,add(keyword("flying"))).

card("Aerial Predation").
legal("Aerial Predation").
mana_value("Aerial Predation",3).
cost_symbol("Aerial Predation",1,g).
identity("Aerial Predation",g).
printed("Aerial Predation",type(instant)).
printed("Aerial Predation",color(g)).
printed("Aerial Predation",ability(("Aerial Predation",1))).
ability(("Aerial Predation",1),spell).
targeted(("Aerial Predation",1)).
target(("Aerial Predation",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Aerial Predation",1),1,slot(1),move(destroy)).
instruction(("Aerial Predation",1),2,players(you),gain_life(2)).

card("Aerial Responder").
legal("Aerial Responder").
printed_size("Aerial Responder",2,3).
mana_value("Aerial Responder",3).
cost_symbol("Aerial Responder",1,w).
cost_symbol("Aerial Responder",2,w).
identity("Aerial Responder",w).
printed("Aerial Responder",type(creature)).
printed("Aerial Responder",subtype(creature,"Dwarf")).
printed("Aerial Responder",subtype(creature,"Soldier")).
printed("Aerial Responder",color(w)).
printed("Aerial Responder",keyword("flying")).
printed("Aerial Responder",keyword("vigilance")).
printed("Aerial Responder",keyword("lifelink")).

card("Aerial Surveyor").
legal("Aerial Surveyor").
printed_size("Aerial Surveyor",3,4).
mana_value("Aerial Surveyor",3).
cost_symbol("Aerial Surveyor",1,w).
identity("Aerial Surveyor",w).
printed("Aerial Surveyor",type(artifact)).
printed("Aerial Surveyor",subtype(artifact,"Vehicle")).
printed("Aerial Surveyor",color(w)).
printed("Aerial Surveyor",keyword("flying")).
printed("Aerial Surveyor",keyword("crew")).
printed("Aerial Surveyor",ability(("Aerial Surveyor",1))).
ability(("Aerial Surveyor",1),triggered).
printed("Aerial Surveyor",ability(("Aerial Surveyor",2))).
ability(("Aerial Surveyor",2),activated).
lasting(("Aerial Surveyor",2)).
on_source(("Aerial Surveyor",2)).
continuous(("Aerial Surveyor",2),1,filter(target,anything),always).
change(("Aerial Surveyor",2),1,add(type(artifact))).
change(("Aerial Surveyor",2),1,add(type(creature))).
cost(("Aerial Surveyor",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Aerial Surveyor",2),1,self,begin(turn)).
instruction(("Aerial Surveyor",2),1,self,otherwise(brief(traits))).
instruction(("Aerial Surveyor",2),1,self,otherwise(brief(size))).
instruction(("Aerial Surveyor",2),1,self,otherwise(presence)).
instruction(("Aerial Surveyor",2),1,self,otherwise(counters)).

card("Aerial Toastmaster").
printed_size("Aerial Toastmaster",3,2).
mana_value("Aerial Toastmaster",4).
cost_symbol("Aerial Toastmaster",1,w).
identity("Aerial Toastmaster",w).
printed("Aerial Toastmaster",type(artifact)).
printed("Aerial Toastmaster",type(creature)).
printed("Aerial Toastmaster",subtype(creature,"Cyborg")).
printed("Aerial Toastmaster",subtype(creature,"Rigger")).
printed("Aerial Toastmaster",color(w)).
printed("Aerial Toastmaster",keyword("flying")).
printed("Aerial Toastmaster",ability(("Aerial Toastmaster",1))).
ability(("Aerial Toastmaster",1),activated).
cost(("Aerial Toastmaster",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(artifact)))).
instruction(("Aerial Toastmaster",1),1,future,might(anything)).

card("Aerial Volley").
legal("Aerial Volley").
mana_value("Aerial Volley",1).
cost_symbol("Aerial Volley",1,g).
identity("Aerial Volley",g).
printed("Aerial Volley",type(instant)).
printed("Aerial Volley",color(g)).
printed("Aerial Volley",ability(("Aerial Volley",1))).
ability(("Aerial Volley",1),spell).
targeted(("Aerial Volley",1)).
target(("Aerial Volley",1),1,1,3,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Aerial Volley",1),1,slot(1),might(damage)).
instruction(("Aerial Volley",1),1,game,might(life)).

card("Aerialephant").
legal("Aerialephant").
printed_size("Aerialephant",3,2).
mana_value("Aerialephant",4).
cost_symbol("Aerialephant",1,w).
identity("Aerialephant",w).
printed("Aerialephant",type(creature)).
printed("Aerialephant",subtype(creature,"Elephant")).
printed("Aerialephant",subtype(creature,"Performer")).
printed("Aerialephant",color(w)).
printed("Aerialephant",keyword("flying")).
printed("Aerialephant",ability(("Aerialephant",1))).
ability(("Aerialephant",1),triggered).
triggers(("Aerialephant",1),enters(filter(self,anything))).
instruction(("Aerialephant",1),1,future,might(anything)).

card("Aerie Auxiliary").
legal("Aerie Auxiliary").
printed_size("Aerie Auxiliary",3,3).
mana_value("Aerie Auxiliary",4).
cost_symbol("Aerie Auxiliary",1,w).
identity("Aerie Auxiliary",w).
printed("Aerie Auxiliary",type(creature)).
printed("Aerie Auxiliary",subtype(creature,"Bird")).
printed("Aerie Auxiliary",subtype(creature,"Soldier")).
printed("Aerie Auxiliary",color(w)).
printed("Aerie Auxiliary",keyword("flying")).
printed("Aerie Auxiliary",ability(("Aerie Auxiliary",1))).
ability(("Aerie Auxiliary",1),triggered).
triggers(("Aerie Auxiliary",1),enters(filter(self,anything))).
instruction(("Aerie Auxiliary",1),1,all,might(counters)).
instruction(("Aerie Auxiliary",1),1,game,might(newcomers)).

card("Aerie Bowmasters").
legal("Aerie Bowmasters").
printed_size("Aerie Bowmasters",3,4).
mana_value("Aerie Bowmasters",4).
cost_symbol("Aerie Bowmasters",1,g).
cost_symbol("Aerie Bowmasters",2,g).
identity("Aerie Bowmasters",g).
printed("Aerie Bowmasters",type(creature)).
printed("Aerie Bowmasters",subtype(creature,"Dog")).
printed("Aerie Bowmasters",subtype(creature,"Archer")).
printed("Aerie Bowmasters",color(g)).
printed("Aerie Bowmasters",keyword("reach")).
printed("Aerie Bowmasters",keyword("megamorph")).

card("Aerie Mystics").
legal("Aerie Mystics").
printed_size("Aerie Mystics",3,3).
mana_value("Aerie Mystics",5).
cost_symbol("Aerie Mystics",1,w).
identity("Aerie Mystics",w).
identity("Aerie Mystics",u).
identity("Aerie Mystics",g).
printed("Aerie Mystics",type(creature)).
printed("Aerie Mystics",subtype(creature,"Bird")).
printed("Aerie Mystics",subtype(creature,"Wizard")).
printed("Aerie Mystics",color(w)).
printed("Aerie Mystics",keyword("flying")).
printed("Aerie Mystics",ability(("Aerie Mystics",1))).
ability(("Aerie Mystics",1),activated).
lasting(("Aerie Mystics",1)).
continuous(("Aerie Mystics",1),1,filter(battlefield(you),type(creature)),always).
change(("Aerie Mystics",1),1,add(keyword("shroud"))).
instruction(("Aerie Mystics",1),1,each(filter(battlefield(you),type(creature))),grant("shroud")).

card("Aerie Ouphes").
legal("Aerie Ouphes").
printed_size("Aerie Ouphes",3,3).
mana_value("Aerie Ouphes",5).
cost_symbol("Aerie Ouphes",1,g).
identity("Aerie Ouphes",g).
printed("Aerie Ouphes",type(creature)).
printed("Aerie Ouphes",subtype(creature,"Ouphe")).
printed("Aerie Ouphes",color(g)).
printed("Aerie Ouphes",keyword("persist")).
printed("Aerie Ouphes",ability(("Aerie Ouphes",1))).
ability(("Aerie Ouphes",1),activated).
targeted(("Aerie Ouphes",1)).
cost(("Aerie Ouphes",1),give(sacrifice,1,filter(self,anything))).
target(("Aerie Ouphes",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Aerie Ouphes",1),1,slot(1),might(damage)).
instruction(("Aerie Ouphes",1),1,game,might(life)).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Aerie Worshippers").
legal("Aerie Worshippers").
printed_size("Aerie Worshippers",2,4).
mana_value("Aerie Worshippers",4).
cost_symbol("Aerie Worshippers",1,u).
identity("Aerie Worshippers",u).
printed("Aerie Worshippers",type(creature)).
printed("Aerie Worshippers",subtype(creature,"Human")).
printed("Aerie Worshippers",subtype(creature,"Cleric")).
printed("Aerie Worshippers",color(u)).
printed("Aerie Worshippers",ability(("Aerie Worshippers",1))).
ability(("Aerie Worshippers",1),triggered).
triggers(("Aerie Worshippers",1),untaps(filter(self,anything))).
instruction(("Aerie Worshippers",1),1,game,might(newcomers)).

card("Aerith Gainsborough").
legal("Aerith Gainsborough").
printed_size("Aerith Gainsborough",2,2).
mana_value("Aerith Gainsborough",3).
cost_symbol("Aerith Gainsborough",1,w).
identity("Aerith Gainsborough",w).
printed("Aerith Gainsborough",supertype(legendary)).
printed("Aerith Gainsborough",type(creature)).
printed("Aerith Gainsborough",subtype(creature,"Human")).
printed("Aerith Gainsborough",subtype(creature,"Cleric")).
printed("Aerith Gainsborough",color(w)).
printed("Aerith Gainsborough",keyword("lifelink")).
printed("Aerith Gainsborough",ability(("Aerith Gainsborough",1))).
ability(("Aerith Gainsborough",1),triggered).
may_trigger(("Aerith Gainsborough",1),life).
instruction(("Aerith Gainsborough",1),1,self,put("+1/+1",1)).
printed("Aerith Gainsborough",ability(("Aerith Gainsborough",2))).
ability(("Aerith Gainsborough",2),triggered).
triggers(("Aerith Gainsborough",2),dies(filter(self,anything))).
instruction(("Aerith Gainsborough",2),1,all,might(counters)).

card("Aerith, Last Ancient").
legal("Aerith, Last Ancient").
printed_size("Aerith, Last Ancient",3,5).
mana_value("Aerith, Last Ancient",4).
cost_symbol("Aerith, Last Ancient",1,g).
cost_symbol("Aerith, Last Ancient",2,w).
identity("Aerith, Last Ancient",w).
identity("Aerith, Last Ancient",g).
printed("Aerith, Last Ancient",supertype(legendary)).
printed("Aerith, Last Ancient",type(creature)).
printed("Aerith, Last Ancient",subtype(creature,"Human")).
printed("Aerith, Last Ancient",subtype(creature,"Cleric")).
printed("Aerith, Last Ancient",subtype(creature,"Druid")).
printed("Aerith, Last Ancient",color(w)).
printed("Aerith, Last Ancient",color(g)).
printed("Aerith, Last Ancient",keyword("lifelink")).
printed("Aerith, Last Ancient",ability(("Aerith, Last Ancient",1))).
ability(("Aerith, Last Ancient",1),triggered).
targeted(("Aerith, Last Ancient",1)).
may_trigger(("Aerith, Last Ancient",1),turn_ends(you)).
triggers_if(("Aerith, Last Ancient",1),at_least(stat(you,"life_gained"),1)).
target(("Aerith, Last Ancient",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Aerith, Last Ancient",1),1,future,might(anything)).

card("Aerith Rescue Mission").
legal("Aerith Rescue Mission").
mana_value("Aerith Rescue Mission",4).
cost_symbol("Aerith Rescue Mission",1,w).
identity("Aerith Rescue Mission",w).
printed("Aerith Rescue Mission",type(sorcery)).
printed("Aerith Rescue Mission",color(w)).
printed("Aerith Rescue Mission",ability(("Aerith Rescue Mission",1))).
ability(("Aerith Rescue Mission",1),spell).
targeted(("Aerith Rescue Mission",1)).
target(("Aerith Rescue Mission",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Aerith Rescue Mission",1),1,uncounted).
instruction(("Aerith Rescue Mission",1),1,game,might(newcomers)).
instruction(("Aerith Rescue Mission",1),1,slot(1),might(tapped)).
instruction(("Aerith Rescue Mission",1),1,slot(1),might(untapping)).
instruction(("Aerith Rescue Mission",1),1,slot(1),might(counters)).

card("Aeromoeba").
legal("Aeromoeba").
printed_size("Aeromoeba",2,4).
mana_value("Aeromoeba",4).
cost_symbol("Aeromoeba",1,u).
identity("Aeromoeba",u).
printed("Aeromoeba",type(creature)).
printed("Aeromoeba",subtype(creature,"Elemental")).
printed("Aeromoeba",subtype(creature,"Beast")).
printed("Aeromoeba",color(u)).
printed("Aeromoeba",keyword("flying")).
printed("Aeromoeba",ability(("Aeromoeba",1))).
ability(("Aeromoeba",1),activated).
lasting(("Aeromoeba",1)).
on_source(("Aeromoeba",1)).
continuous(("Aeromoeba",1),1,filter(target,anything),always).
change(("Aeromoeba",1),1,switch_size).
cost(("Aeromoeba",1),give(discard,1,filter(hand(you),anything))).
instruction(("Aeromoeba",1),1,self,might(brief(size))).
instruction(("Aeromoeba",1),1,self,might(presence)).

card("Aeromunculus").
legal("Aeromunculus").
printed_size("Aeromunculus",2,3).
mana_value("Aeromunculus",3).
cost_symbol("Aeromunculus",1,g).
cost_symbol("Aeromunculus",2,u).
identity("Aeromunculus",u).
identity("Aeromunculus",g).
printed("Aeromunculus",type(creature)).
printed("Aeromunculus",subtype(creature,"Homunculus")).
printed("Aeromunculus",subtype(creature,"Mutant")).
printed("Aeromunculus",color(u)).
printed("Aeromunculus",color(g)).
printed("Aeromunculus",keyword("flying")).
printed("Aeromunculus",ability(("Aeromunculus",1))).
ability(("Aeromunculus",1),activated).
instruction(("Aeromunculus",1),1,self,might(counters)).

card("Aeronaut Admiral").
legal("Aeronaut Admiral").
printed_size("Aeronaut Admiral",3,1).
mana_value("Aeronaut Admiral",4).
cost_symbol("Aeronaut Admiral",1,w).
identity("Aeronaut Admiral",w).
printed("Aeronaut Admiral",type(creature)).
printed("Aeronaut Admiral",subtype(creature,"Human")).
printed("Aeronaut Admiral",subtype(creature,"Pilot")).
printed("Aeronaut Admiral",color(w)).
printed("Aeronaut Admiral",keyword("flying")).
printed("Aeronaut Admiral",ability(("Aeronaut Admiral",1))).
ability(("Aeronaut Admiral",1),static).
continuous(("Aeronaut Admiral",1),1,filter(battlefield(you),subtype(artifact,"Vehicle")),always).
change(("Aeronaut Admiral",1),1,add(keyword("flying"))).

card("Aeronaut Cavalry").
legal("Aeronaut Cavalry").
printed_size("Aeronaut Cavalry",3,4).
mana_value("Aeronaut Cavalry",5).
cost_symbol("Aeronaut Cavalry",1,w).
identity("Aeronaut Cavalry",w).
printed("Aeronaut Cavalry",type(creature)).
printed("Aeronaut Cavalry",subtype(creature,"Human")).
printed("Aeronaut Cavalry",subtype(creature,"Soldier")).
printed("Aeronaut Cavalry",color(w)).
printed("Aeronaut Cavalry",keyword("flying")).
printed("Aeronaut Cavalry",ability(("Aeronaut Cavalry",1))).
ability(("Aeronaut Cavalry",1),triggered).
targeted(("Aeronaut Cavalry",1)).
triggers(("Aeronaut Cavalry",1),enters(filter(self,anything))).
target(("Aeronaut Cavalry",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Soldier")))).
target_limit(("Aeronaut Cavalry",1),1,not_source).
instruction(("Aeronaut Cavalry",1),1,slot(1),put("+1/+1",1)).

card("Aeronaut Tinkerer").
legal("Aeronaut Tinkerer").
printed_size("Aeronaut Tinkerer",2,3).
mana_value("Aeronaut Tinkerer",3).
cost_symbol("Aeronaut Tinkerer",1,u).
identity("Aeronaut Tinkerer",u).
printed("Aeronaut Tinkerer",type(creature)).
printed("Aeronaut Tinkerer",subtype(creature,"Human")).
printed("Aeronaut Tinkerer",subtype(creature,"Artificer")).
printed("Aeronaut Tinkerer",color(u)).
printed("Aeronaut Tinkerer",ability(("Aeronaut Tinkerer",1))).
ability(("Aeronaut Tinkerer",1),static).
continuous(("Aeronaut Tinkerer",1),1,filter(self,anything),exists(filter(battlefield(you),type(artifact)))).
change(("Aeronaut Tinkerer",1),1,add(keyword("flying"))).

card("Aeronaut's Wings").
legal("Aeronaut's Wings").
mana_value("Aeronaut's Wings",2).
printed("Aeronaut's Wings",type(artifact)).
printed("Aeronaut's Wings",subtype(artifact,"Equipment")).
printed("Aeronaut's Wings",keyword("equip")).
printed("Aeronaut's Wings",ability(("Aeronaut's Wings",1))).
ability(("Aeronaut's Wings",1),static).
continuous(("Aeronaut's Wings",1),1,filter(attached,anything),always).
change(("Aeronaut's Wings",1),1,boost(1,0)).
change(("Aeronaut's Wings",1),1,add(keyword("flying"))).
printed("Aeronaut's Wings",ability(("Aeronaut's Wings",2))).
ability(("Aeronaut's Wings",2),activated).
targeted(("Aeronaut's Wings",2)).
target(("Aeronaut's Wings",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Aeronaut's Wings",2),1,slot(1),attach).

card("Aesi, Tyrant of Gyre Strait").
legal("Aesi, Tyrant of Gyre Strait").
printed_size("Aesi, Tyrant of Gyre Strait",5,5).
mana_value("Aesi, Tyrant of Gyre Strait",6).
cost_symbol("Aesi, Tyrant of Gyre Strait",1,g).
cost_symbol("Aesi, Tyrant of Gyre Strait",2,u).
identity("Aesi, Tyrant of Gyre Strait",u).
identity("Aesi, Tyrant of Gyre Strait",g).
printed("Aesi, Tyrant of Gyre Strait",supertype(legendary)).
printed("Aesi, Tyrant of Gyre Strait",type(creature)).
printed("Aesi, Tyrant of Gyre Strait",subtype(creature,"Serpent")).
printed("Aesi, Tyrant of Gyre Strait",color(u)).
printed("Aesi, Tyrant of Gyre Strait",color(g)).
printed("Aesi, Tyrant of Gyre Strait",ability(("Aesi, Tyrant of Gyre Strait",1))).
ability(("Aesi, Tyrant of Gyre Strait",1),static).
printed("Aesi, Tyrant of Gyre Strait",ability(("Aesi, Tyrant of Gyre Strait",2))).
ability(("Aesi, Tyrant of Gyre Strait",2),triggered).
triggers(("Aesi, Tyrant of Gyre Strait",2),enters(filter(battlefield(you),type(land)))).
instruction(("Aesi, Tyrant of Gyre Strait",2),1,game,might(cards)).

card("Aesthetic Consultation").
mana_value("Aesthetic Consultation",1).
cost_symbol("Aesthetic Consultation",1,b).
identity("Aesthetic Consultation",b).
printed("Aesthetic Consultation",type(instant)).
printed("Aesthetic Consultation",color(b)).
printed("Aesthetic Consultation",ability(("Aesthetic Consultation",1))).
ability(("Aesthetic Consultation",1),spell).
instruction(("Aesthetic Consultation",1),1,game,might(cards)).

card("Aesthir Glider").
legal("Aesthir Glider").
printed_size("Aesthir Glider",2,1).
mana_value("Aesthir Glider",3).
printed("Aesthir Glider",type(artifact)).
printed("Aesthir Glider",type(creature)).
printed("Aesthir Glider",subtype(creature,"Bird")).
printed("Aesthir Glider",subtype(creature,"Construct")).
printed("Aesthir Glider",keyword("flying")).
printed("Aesthir Glider",ability(("Aesthir Glider",1))).
ability(("Aesthir Glider",1),static).

card("Aether Adept").
legal("Aether Adept").
printed_size("Aether Adept",2,2).
mana_value("Aether Adept",3).
cost_symbol("Aether Adept",1,u).
cost_symbol("Aether Adept",2,u).
identity("Aether Adept",u).
printed("Aether Adept",type(creature)).
printed("Aether Adept",subtype(creature,"Human")).
printed("Aether Adept",subtype(creature,"Wizard")).
printed("Aether Adept",color(u)).
printed("Aether Adept",ability(("Aether Adept",1))).
ability(("Aether Adept",1),triggered).
targeted(("Aether Adept",1)).
triggers(("Aether Adept",1),enters(filter(self,anything))).
target(("Aether Adept",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Aether Adept",1),1,slot(1),move(bounce)).

card("Aether Barrier").
legal("Aether Barrier").
mana_value("Aether Barrier",3).
cost_symbol("Aether Barrier",1,u).
identity("Aether Barrier",u).
printed("Aether Barrier",type(enchantment)).
printed("Aether Barrier",color(u)).
printed("Aether Barrier",ability(("Aether Barrier",1))).
ability(("Aether Barrier",1),triggered).
triggers(("Aether Barrier",1),cast(everyone,filter(self,type(creature)))).
instruction(("Aether Barrier",1),1,all,might(presence)).
instruction(("Aether Barrier",1),1,game,might(cards)).

card("Aether Burst").
legal("Aether Burst").
mana_value("Aether Burst",2).
cost_symbol("Aether Burst",1,u).
identity("Aether Burst",u).
printed("Aether Burst",type(instant)).
printed("Aether Burst",color(u)).
printed("Aether Burst",ability(("Aether Burst",1))).
ability(("Aether Burst",1),spell).
targeted(("Aether Burst",1)).
target(("Aether Burst",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Aether Burst",1),1,uncounted).
instruction(("Aether Burst",1),1,slot(1),might(presence)).
instruction(("Aether Burst",1),1,game,might(cards)).

card("Aether Channeler").
legal("Aether Channeler").
printed_size("Aether Channeler",2,1).
mana_value("Aether Channeler",3).
cost_symbol("Aether Channeler",1,u).
identity("Aether Channeler",u).
printed("Aether Channeler",type(creature)).
printed("Aether Channeler",subtype(creature,"Human")).
printed("Aether Channeler",subtype(creature,"Wizard")).
printed("Aether Channeler",color(u)).
printed("Aether Channeler",ability(("Aether Channeler",1))).
ability(("Aether Channeler",1),triggered).
targeted(("Aether Channeler",1)).
triggers(("Aether Channeler",1),enters(filter(self,anything))).
target(("Aether Channeler",1),1,0,many,permanent(filter(battlefield(everyone),non(type(land))))).
target_limit(("Aether Channeler",1),1,not_source).
target_limit(("Aether Channeler",1),1,uncounted).
instruction(("Aether Channeler",1),1,game,might(newcomers)).
instruction(("Aether Channeler",1),1,slot(1),might(presence)).
instruction(("Aether Channeler",1),1,game,might(cards)).

card("Aether Charge").
legal("Aether Charge").
mana_value("Aether Charge",5).
cost_symbol("Aether Charge",1,r).
identity("Aether Charge",r).
printed("Aether Charge",type(enchantment)).
printed("Aether Charge",color(r)).
printed("Aether Charge",ability(("Aether Charge",1))).
ability(("Aether Charge",1),triggered).
targeted(("Aether Charge",1)).
triggers(("Aether Charge",1),enters(filter(battlefield(you),subtype(creature,"Beast")))).
target(("Aether Charge",1),1,1,1,player(opponents)).
target(("Aether Charge",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Aether Charge",1),1,slot(1),might(damage)).
instruction(("Aether Charge",1),1,subject,might(damage)).
instruction(("Aether Charge",1),1,game,might(life)).

card("Aether Chaser").
legal("Aether Chaser").
printed_size("Aether Chaser",2,1).
mana_value("Aether Chaser",2).
cost_symbol("Aether Chaser",1,r).
identity("Aether Chaser",r).
printed("Aether Chaser",type(creature)).
printed("Aether Chaser",subtype(creature,"Human")).
printed("Aether Chaser",subtype(creature,"Artificer")).
printed("Aether Chaser",color(r)).
printed("Aether Chaser",keyword("first strike")).
printed("Aether Chaser",ability(("Aether Chaser",1))).
ability(("Aether Chaser",1),triggered).
triggers(("Aether Chaser",1),enters(filter(self,anything))).
instruction(("Aether Chaser",1),1,game,might(life)).
printed("Aether Chaser",ability(("Aether Chaser",2))).
ability(("Aether Chaser",2),triggered).

card("Aether Figment").
legal("Aether Figment").
printed_size("Aether Figment",1,1).
mana_value("Aether Figment",2).
cost_symbol("Aether Figment",1,u).
identity("Aether Figment",u).
printed("Aether Figment",type(creature)).
printed("Aether Figment",subtype(creature,"Illusion")).
printed("Aether Figment",color(u)).
printed("Aether Figment",keyword("kicker")).
printed("Aether Figment",ability(("Aether Figment",1))).
ability(("Aether Figment",1),static).
on_entering(("Aether Figment",1)).
instruction(("Aether Figment",1),1,self,put("+1/+1",2)).
guard(("Aether Figment",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).
printed("Aether Figment",ability(("Aether Figment",2))).
ability(("Aether Figment",2),static).

card("Aether Flash").
legal("Aether Flash").
mana_value("Aether Flash",4).
cost_symbol("Aether Flash",1,r).
cost_symbol("Aether Flash",2,r).
identity("Aether Flash",r).
printed("Aether Flash",type(enchantment)).
printed("Aether Flash",color(r)).
printed("Aether Flash",ability(("Aether Flash",1))).
ability(("Aether Flash",1),triggered).
triggers(("Aether Flash",1),enters(filter(battlefield(everyone),type(creature)))).
instruction(("Aether Flash",1),1,subject,damage(2)).

card("Aether Gale").
legal("Aether Gale").
mana_value("Aether Gale",5).
cost_symbol("Aether Gale",1,u).
cost_symbol("Aether Gale",2,u).
identity("Aether Gale",u).
printed("Aether Gale",type(sorcery)).
printed("Aether Gale",color(u)).
printed("Aether Gale",ability(("Aether Gale",1))).
ability(("Aether Gale",1),spell).
targeted(("Aether Gale",1)).
target(("Aether Gale",1),1,6,6,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Aether Gale",1),1,slot(1),move(bounce)).

card("Aether Gust").
legal("Aether Gust").
mana_value("Aether Gust",2).
cost_symbol("Aether Gust",1,u).
identity("Aether Gust",u).
printed("Aether Gust",type(instant)).
printed("Aether Gust",color(u)).
printed("Aether Gust",ability(("Aether Gust",1))).
ability(("Aether Gust",1),spell).
targeted(("Aether Gust",1)).
target(("Aether Gust",1),1,1,1,unknown).
instruction(("Aether Gust",1),1,slot(1),might(presence)).
instruction(("Aether Gust",1),1,game,might(cards)).

card("Aether Helix").
legal("Aether Helix").
mana_value("Aether Helix",5).
cost_symbol("Aether Helix",1,g).
cost_symbol("Aether Helix",2,u).
identity("Aether Helix",u).
identity("Aether Helix",g).
printed("Aether Helix",type(sorcery)).
printed("Aether Helix",color(u)).
printed("Aether Helix",color(g)).
printed("Aether Helix",ability(("Aether Helix",1))).
ability(("Aether Helix",1),spell).
targeted(("Aether Helix",1)).
target(("Aether Helix",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target(("Aether Helix",1),2,1,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Aether Helix",1),1,slot(1),move(bounce)).
instruction(("Aether Helix",1),2,slot(2),might(presence)).
instruction(("Aether Helix",1),2,game,might(cards)).

card("Aether Herder").
legal("Aether Herder").
printed_size("Aether Herder",3,3).
mana_value("Aether Herder",4).
cost_symbol("Aether Herder",1,g).
identity("Aether Herder",g).
printed("Aether Herder",type(creature)).
printed("Aether Herder",subtype(creature,"Elf")).
printed("Aether Herder",subtype(creature,"Artificer")).
printed("Aether Herder",subtype(creature,"Druid")).
printed("Aether Herder",color(g)).
printed("Aether Herder",ability(("Aether Herder",1))).
ability(("Aether Herder",1),triggered).
triggers(("Aether Herder",1),enters(filter(self,anything))).
instruction(("Aether Herder",1),1,game,might(life)).
printed("Aether Herder",ability(("Aether Herder",2))).
ability(("Aether Herder",2),triggered).

card("Aether Hub").
legal("Aether Hub").
printed("Aether Hub",type(land)).
printed("Aether Hub",ability(("Aether Hub",1))).
ability(("Aether Hub",1),triggered).
triggers(("Aether Hub",1),enters(filter(self,anything))).
instruction(("Aether Hub",1),1,game,might(life)).
printed("Aether Hub",ability(("Aether Hub",2))).
ability(("Aether Hub",2),activated).
tap_cost(("Aether Hub",2)).
adds(("Aether Hub",2),mana(c,1)).
instruction(("Aether Hub",2),1,game,might(mana)).
printed("Aether Hub",ability(("Aether Hub",3))).
ability(("Aether Hub",3),activated).
tap_cost(("Aether Hub",3)).
adds(("Aether Hub",3),mana(any_color,1)).
cost(("Aether Hub",3),pay("energy",1)).
instruction(("Aether Hub",3),1,game,might(mana)).

card("Aether Inspector").
legal("Aether Inspector").
printed_size("Aether Inspector",2,3).
mana_value("Aether Inspector",4).
cost_symbol("Aether Inspector",1,w).
identity("Aether Inspector",w).
printed("Aether Inspector",type(creature)).
printed("Aether Inspector",subtype(creature,"Dwarf")).
printed("Aether Inspector",subtype(creature,"Artificer")).
printed("Aether Inspector",color(w)).
printed("Aether Inspector",keyword("vigilance")).
printed("Aether Inspector",ability(("Aether Inspector",1))).
ability(("Aether Inspector",1),triggered).
triggers(("Aether Inspector",1),enters(filter(self,anything))).
instruction(("Aether Inspector",1),1,game,might(life)).
printed("Aether Inspector",ability(("Aether Inspector",2))).
ability(("Aether Inspector",2),triggered).

card("Aether Meltdown").
legal("Aether Meltdown").
mana_value("Aether Meltdown",2).
cost_symbol("Aether Meltdown",1,u).
identity("Aether Meltdown",u).
printed("Aether Meltdown",type(enchantment)).
printed("Aether Meltdown",subtype(enchantment,"Aura")).
printed("Aether Meltdown",color(u)).
printed("Aether Meltdown",keyword("flash")).
printed("Aether Meltdown",keyword("enchant")).
printed("Aether Meltdown",ability(("Aether Meltdown",1))).
ability(("Aether Meltdown",1),static).
enchants(("Aether Meltdown",1)).
target(("Aether Meltdown",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Vehicle"))))).
printed("Aether Meltdown",ability(("Aether Meltdown",2))).
ability(("Aether Meltdown",2),triggered).
triggers(("Aether Meltdown",2),enters(filter(self,anything))).
instruction(("Aether Meltdown",2),1,game,might(life)).
printed("Aether Meltdown",ability(("Aether Meltdown",3))).
ability(("Aether Meltdown",3),static).
continuous(("Aether Meltdown",3),1,filter(attached,anything),always).
change(("Aether Meltdown",3),1,boost(-4,0)).
governs(("Aether Meltdown",3),unread(shrinking),filter(attached,anything),always).

card("Aether Membrane").
legal("Aether Membrane").
printed_size("Aether Membrane",0,5).
mana_value("Aether Membrane",3).
cost_symbol("Aether Membrane",1,r).
cost_symbol("Aether Membrane",2,r).
identity("Aether Membrane",r).
printed("Aether Membrane",type(creature)).
printed("Aether Membrane",subtype(creature,"Wall")).
printed("Aether Membrane",color(r)).
printed("Aether Membrane",keyword("defender")).
printed("Aether Membrane",keyword("reach")).
printed("Aether Membrane",ability(("Aether Membrane",1))).
ability(("Aether Membrane",1),triggered).

card("Aether Mutation").
legal("Aether Mutation").
mana_value("Aether Mutation",5).
cost_symbol("Aether Mutation",1,g).
cost_symbol("Aether Mutation",2,u).
identity("Aether Mutation",u).
identity("Aether Mutation",g).
printed("Aether Mutation",type(sorcery)).
printed("Aether Mutation",color(u)).
printed("Aether Mutation",color(g)).
printed("Aether Mutation",ability(("Aether Mutation",1))).
ability(("Aether Mutation",1),spell).
targeted(("Aether Mutation",1)).
target(("Aether Mutation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Aether Mutation",1),1,slot(1),move(bounce)).
instruction(("Aether Mutation",1),2,game,might(newcomers)).

card("Aether Poisoner").
legal("Aether Poisoner").
printed_size("Aether Poisoner",1,1).
mana_value("Aether Poisoner",2).
cost_symbol("Aether Poisoner",1,b).
identity("Aether Poisoner",b).
printed("Aether Poisoner",type(creature)).
printed("Aether Poisoner",subtype(creature,"Human")).
printed("Aether Poisoner",subtype(creature,"Artificer")).
printed("Aether Poisoner",color(b)).
printed("Aether Poisoner",keyword("deathtouch")).
printed("Aether Poisoner",ability(("Aether Poisoner",1))).
ability(("Aether Poisoner",1),triggered).
triggers(("Aether Poisoner",1),enters(filter(self,anything))).
instruction(("Aether Poisoner",1),1,game,might(life)).
printed("Aether Poisoner",ability(("Aether Poisoner",2))).
ability(("Aether Poisoner",2),triggered).

card("Aether Refinery").
legal("Aether Refinery").
mana_value("Aether Refinery",6).
cost_symbol("Aether Refinery",1,r).
cost_symbol("Aether Refinery",2,r).
identity("Aether Refinery",r).
printed("Aether Refinery",type(artifact)).
printed("Aether Refinery",color(r)).
printed("Aether Refinery",ability(("Aether Refinery",1))).
ability(("Aether Refinery",1),static).
printed("Aether Refinery",ability(("Aether Refinery",2))).
ability(("Aether Refinery",2),activated).
tap_cost(("Aether Refinery",2)).
instruction(("Aether Refinery",2),1,game,might(life)).
instruction(("Aether Refinery",2),1,game,might(newcomers)).

card("Aether Revolt").
legal("Aether Revolt").
mana_value("Aether Revolt",4).
cost_symbol("Aether Revolt",1,r).
cost_symbol("Aether Revolt",2,r).
identity("Aether Revolt",r).
printed("Aether Revolt",type(enchantment)).
printed("Aether Revolt",color(r)).
printed("Aether Revolt",ability(("Aether Revolt",1))).
ability(("Aether Revolt",1),static).
governs(("Aether Revolt",1),unread(damage),all,always).
printed("Aether Revolt",ability(("Aether Revolt",2))).
ability(("Aether Revolt",2),triggered).
targeted(("Aether Revolt",2)).
may_trigger(("Aether Revolt",2),life).
target(("Aether Revolt",2),1,1,1,any).
instruction(("Aether Revolt",2),1,slot(1),might(damage)).
instruction(("Aether Revolt",2),1,all,might(damage)).
instruction(("Aether Revolt",2),1,game,might(life)).

card("Aether Rift").
legal("Aether Rift").
mana_value("Aether Rift",3).
cost_symbol("Aether Rift",1,r).
cost_symbol("Aether Rift",2,g).
identity("Aether Rift",r).
identity("Aether Rift",g).
printed("Aether Rift",type(enchantment)).
printed("Aether Rift",color(r)).
printed("Aether Rift",color(g)).
printed("Aether Rift",ability(("Aether Rift",1))).
ability(("Aether Rift",1),triggered).
may_trigger(("Aether Rift",1),turn_begins(you)).
instruction(("Aether Rift",1),1,future,might(anything)).

card("Aether Searcher").
legal("Aether Searcher").
printed_size("Aether Searcher",6,4).
mana_value("Aether Searcher",7).
printed("Aether Searcher",type(artifact)).
printed("Aether Searcher",type(creature)).
printed("Aether Searcher",subtype(creature,"Construct")).
printed("Aether Searcher",ability(("Aether Searcher",1))).
ability(("Aether Searcher",1),static).
printed("Aether Searcher",ability(("Aether Searcher",2))).
ability(("Aether Searcher",2),triggered).
triggers(("Aether Searcher",2),enters(filter(self,anything))).
instruction(("Aether Searcher",2),1,future,might(anything)).

card("Aether Shockwave").
legal("Aether Shockwave").
mana_value("Aether Shockwave",4).
cost_symbol("Aether Shockwave",1,w).
identity("Aether Shockwave",w).
printed("Aether Shockwave",type(instant)).
printed("Aether Shockwave",color(w)).
printed("Aether Shockwave",ability(("Aether Shockwave",1))).
ability(("Aether Shockwave",1),spell).
instruction(("Aether Shockwave",1),1,all,might(tapped)).

card("Aether Snap").
legal("Aether Snap").
mana_value("Aether Snap",5).
cost_symbol("Aether Snap",1,b).
cost_symbol("Aether Snap",2,b).
identity("Aether Snap",b).
printed("Aether Snap",type(sorcery)).
printed("Aether Snap",color(b)).
printed("Aether Snap",ability(("Aether Snap",1))).
ability(("Aether Snap",1),spell).
instruction(("Aether Snap",1),1,all,might(counters)).
instruction(("Aether Snap",1),1,all,might(presence)).
instruction(("Aether Snap",1),1,game,might(cards)).

card("Aether Spellbomb").
legal("Aether Spellbomb").
mana_value("Aether Spellbomb",1).
identity("Aether Spellbomb",u).
printed("Aether Spellbomb",type(artifact)).
printed("Aether Spellbomb",ability(("Aether Spellbomb",1))).
ability(("Aether Spellbomb",1),activated).
targeted(("Aether Spellbomb",1)).
cost(("Aether Spellbomb",1),give(sacrifice,1,filter(self,anything))).
target(("Aether Spellbomb",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Aether Spellbomb",1),1,slot(1),move(bounce)).
printed("Aether Spellbomb",ability(("Aether Spellbomb",2))).
ability(("Aether Spellbomb",2),activated).
cost(("Aether Spellbomb",2),give(sacrifice,1,filter(self,anything))).
instruction(("Aether Spellbomb",2),1,game,draw).

card("Aether Spike").
legal("Aether Spike").
mana_value("Aether Spike",2).
cost_symbol("Aether Spike",1,u).
identity("Aether Spike",u).
printed("Aether Spike",type(instant)).
printed("Aether Spike",color(u)).
printed("Aether Spike",ability(("Aether Spike",1))).
ability(("Aether Spike",1),spell).
targeted(("Aether Spike",1)).
target(("Aether Spike",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Aether Spike",1),1,game,might(life)).
instruction(("Aether Spike",1),1,slot(1),might(stack)).

card("Aether Sting").
legal("Aether Sting").
mana_value("Aether Sting",4).
cost_symbol("Aether Sting",1,r).
identity("Aether Sting",r).
printed("Aether Sting",type(enchantment)).
printed("Aether Sting",color(r)).
printed("Aether Sting",ability(("Aether Sting",1))).
ability(("Aether Sting",1),triggered).
triggers(("Aether Sting",1),cast(opponents,filter(self,type(creature)))).
instruction(("Aether Sting",1),1,self,might(damage)).
instruction(("Aether Sting",1),1,game,might(life)).

card("Aether Storm").
legal("Aether Storm").
mana_value("Aether Storm",4).
cost_symbol("Aether Storm",1,u).
identity("Aether Storm",u).
printed("Aether Storm",type(enchantment)).
printed("Aether Storm",color(u)).
printed("Aether Storm",ability(("Aether Storm",1))).
ability(("Aether Storm",1),static).
governs(("Aether Storm",1),unread(casting),all,always).
printed("Aether Storm",ability(("Aether Storm",2))).
ability(("Aether Storm",2),activated).
cost(("Aether Storm",2),pay("life",4)).
restriction(("Aether Storm",2),activator(everyone)).
instruction(("Aether Storm",2),1,self,move(destroy)).

card("Aether Swooper").
legal("Aether Swooper").
printed_size("Aether Swooper",1,2).
mana_value("Aether Swooper",2).
cost_symbol("Aether Swooper",1,u).
identity("Aether Swooper",u).
printed("Aether Swooper",type(creature)).
printed("Aether Swooper",subtype(creature,"Vedalken")).
printed("Aether Swooper",subtype(creature,"Artificer")).
printed("Aether Swooper",color(u)).
printed("Aether Swooper",keyword("flying")).
printed("Aether Swooper",ability(("Aether Swooper",1))).
ability(("Aether Swooper",1),triggered).
triggers(("Aether Swooper",1),enters(filter(self,anything))).
instruction(("Aether Swooper",1),1,game,might(life)).
printed("Aether Swooper",ability(("Aether Swooper",2))).
ability(("Aether Swooper",2),triggered).

card("Aether Syphon").
legal("Aether Syphon").
mana_value("Aether Syphon",3).
cost_symbol("Aether Syphon",1,u).
cost_symbol("Aether Syphon",2,u).
identity("Aether Syphon",u).
printed("Aether Syphon",type(artifact)).
printed("Aether Syphon",color(u)).
printed("Aether Syphon",keyword("start your engines")).
printed("Aether Syphon",ability(("Aether Syphon",1))).
ability(("Aether Syphon",1),activated).
tap_cost(("Aether Syphon",1)).
instruction(("Aether Syphon",1),1,game,draw).
printed("Aether Syphon",ability(("Aether Syphon",2))).
ability(("Aether Syphon",2),static).
ability(("Aether Syphon",3),triggered).
may_trigger(("Aether Syphon",3),drawing).
may_trigger(("Aether Syphon",3),turn_begins(you)).
instruction(("Aether Syphon",3),1,game,might(cards)).
continuous(("Aether Syphon",2),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Aether Syphon",2),1,add(ability(("Aether Syphon",3)))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Aether Theorist").
legal("Aether Theorist").
printed_size("Aether Theorist",1,3).
mana_value("Aether Theorist",2).
cost_symbol("Aether Theorist",1,u).
identity("Aether Theorist",u).
printed("Aether Theorist",type(creature)).
printed("Aether Theorist",subtype(creature,"Vedalken")).
printed("Aether Theorist",subtype(creature,"Rogue")).
printed("Aether Theorist",color(u)).
printed("Aether Theorist",ability(("Aether Theorist",1))).
ability(("Aether Theorist",1),triggered).
triggers(("Aether Theorist",1),enters(filter(self,anything))).
instruction(("Aether Theorist",1),1,game,might(life)).
printed("Aether Theorist",ability(("Aether Theorist",2))).
ability(("Aether Theorist",2),activated).
tap_cost(("Aether Theorist",2)).
cost(("Aether Theorist",2),pay("energy",1)).

card("Aether Tide").
legal("Aether Tide").
mana_value("Aether Tide",1).
cost_symbol("Aether Tide",1,u).
identity("Aether Tide",u).
printed("Aether Tide",type(sorcery)).
printed("Aether Tide",color(u)).
printed("Aether Tide",ability(("Aether Tide",1))).
ability(("Aether Tide",1),spell).
targeted(("Aether Tide",1)).
on_casting(("Aether Tide",1)).
cost(("Aether Tide",1),x).
cost(("Aether Tide",1),give(discard,x,filter(hand(you),type(creature)))).
target(("Aether Tide",1),1,x,x,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Aether Tide",1),1,slot(1),move(bounce)).
x_symbols("Aether Tide",1).

card("Aether Tradewinds").
legal("Aether Tradewinds").
mana_value("Aether Tradewinds",3).
cost_symbol("Aether Tradewinds",1,u).
identity("Aether Tradewinds",u).
printed("Aether Tradewinds",type(instant)).
printed("Aether Tradewinds",color(u)).
printed("Aether Tradewinds",ability(("Aether Tradewinds",1))).
ability(("Aether Tradewinds",1),spell).
targeted(("Aether Tradewinds",1)).
target(("Aether Tradewinds",1),1,1,1,permanent(filter(battlefield(you),anything))).
target(("Aether Tradewinds",1),2,1,1,permanent(filter(battlefield(opponents),anything))).
instruction(("Aether Tradewinds",1),1,slot(1),move(bounce)).
instruction(("Aether Tradewinds",1),1,slot(2),move(bounce)).

card("Aether Tunnel").
legal("Aether Tunnel").
mana_value("Aether Tunnel",2).
cost_symbol("Aether Tunnel",1,u).
identity("Aether Tunnel",u).
printed("Aether Tunnel",type(enchantment)).
printed("Aether Tunnel",subtype(enchantment,"Aura")).
printed("Aether Tunnel",color(u)).
printed("Aether Tunnel",keyword("enchant")).
printed("Aether Tunnel",ability(("Aether Tunnel",1))).
ability(("Aether Tunnel",1),static).
enchants(("Aether Tunnel",1)).
target(("Aether Tunnel",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Aether Tunnel",ability(("Aether Tunnel",2))).
ability(("Aether Tunnel",2),static).
continuous(("Aether Tunnel",2),1,filter(attached,anything),always).
change(("Aether Tunnel",2),1,boost(1,0)).

card("Aether Vial").
legal("Aether Vial").
mana_value("Aether Vial",1).
printed("Aether Vial",type(artifact)).
printed("Aether Vial",ability(("Aether Vial",1))).
ability(("Aether Vial",1),triggered).
may_trigger(("Aether Vial",1),turn_begins(you)).
instruction(("Aether Vial",1),1,self,might(counters)).
printed("Aether Vial",ability(("Aether Vial",2))).
ability(("Aether Vial",2),activated).
tap_cost(("Aether Vial",2)).
instruction(("Aether Vial",2),1,future,might(anything)).

card("Aether Web").
legal("Aether Web").
mana_value("Aether Web",2).
cost_symbol("Aether Web",1,g).
identity("Aether Web",g).
printed("Aether Web",type(enchantment)).
printed("Aether Web",subtype(enchantment,"Aura")).
printed("Aether Web",color(g)).
printed("Aether Web",keyword("flash")).
printed("Aether Web",keyword("enchant")).
printed("Aether Web",ability(("Aether Web",1))).
ability(("Aether Web",1),static).
enchants(("Aether Web",1)).
target(("Aether Web",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Aether Web",ability(("Aether Web",2))).
ability(("Aether Web",2),static).
continuous(("Aether Web",2),1,filter(attached,anything),always).
change(("Aether Web",2),1,boost(1,1)).
change(("Aether Web",2),1,add(keyword("reach"))).

card("Aetherblade Agent").
legal("Aetherblade Agent").
printed_size("Aetherblade Agent",1,1).
mana_value("Aetherblade Agent",2).
cost_symbol("Aetherblade Agent",1,b).
identity("Aetherblade Agent",u).
identity("Aetherblade Agent",b).
printed("Aetherblade Agent",type(creature)).
printed("Aetherblade Agent",subtype(creature,"Human")).
printed("Aetherblade Agent",subtype(creature,"Rogue")).
printed("Aetherblade Agent",color(b)).
printed("Aetherblade Agent",keyword("deathtouch")).
printed("Aetherblade Agent",ability(("Aetherblade Agent",1))).
ability(("Aetherblade Agent",1),activated).
instruction(("Aetherblade Agent",1),1,self,might(traits)).
instruction(("Aetherblade Agent",1),1,self,might(size)).
instruction(("Aetherblade Agent",1),1,self,might(presence)).
instruction(("Aetherblade Agent",1),1,self,might(counters)).
face_of("Aetherblade Agent","Aetherblade Agent // Gitaxian Mindstinger",1).

card("Aetherborn").
token_card("Aetherborn").
printed_size("Aetherborn",0,0).
printed("Aetherborn",type(creature)).
printed("Aetherborn",subtype(creature,"Aetherborn")).
printed("Aetherborn",color(b)).
frail("Aetherborn").
printed("Aetherborn",ability(("Aetherborn",1))).
ability(("Aetherborn",1),static).
unmodelled(("Aetherborn",1),size,filter(self,anything)).

card("Aetherborn Marauder").
legal("Aetherborn Marauder").
printed_size("Aetherborn Marauder",2,2).
mana_value("Aetherborn Marauder",4).
cost_symbol("Aetherborn Marauder",1,b).
identity("Aetherborn Marauder",b).
printed("Aetherborn Marauder",type(creature)).
printed("Aetherborn Marauder",subtype(creature,"Aetherborn")).
printed("Aetherborn Marauder",subtype(creature,"Rogue")).
printed("Aetherborn Marauder",color(b)).
printed("Aetherborn Marauder",keyword("flying")).
printed("Aetherborn Marauder",keyword("lifelink")).
printed("Aetherborn Marauder",ability(("Aetherborn Marauder",1))).
ability(("Aetherborn Marauder",1),triggered).
triggers(("Aetherborn Marauder",1),enters(filter(self,anything))).
instruction(("Aetherborn Marauder",1),1,all,might(counters)).
instruction(("Aetherborn Marauder",1),1,all,might(presence)).

card("Aetherflame Wall").
legal("Aetherflame Wall").
printed_size("Aetherflame Wall",0,4).
mana_value("Aetherflame Wall",2).
cost_symbol("Aetherflame Wall",1,r).
identity("Aetherflame Wall",r).
printed("Aetherflame Wall",type(creature)).
printed("Aetherflame Wall",subtype(creature,"Wall")).
printed("Aetherflame Wall",color(r)).
printed("Aetherflame Wall",keyword("defender")).
printed("Aetherflame Wall",ability(("Aetherflame Wall",1))).
ability(("Aetherflame Wall",1),static).
printed("Aetherflame Wall",ability(("Aetherflame Wall",2))).
ability(("Aetherflame Wall",2),activated).
lasting(("Aetherflame Wall",2)).
on_source(("Aetherflame Wall",2)).
continuous(("Aetherflame Wall",2),1,filter(target,anything),always).
change(("Aetherflame Wall",2),1,boost(1,0)).
instruction(("Aetherflame Wall",2),1,self,boost(1,0)).

card("Aetherflux Car").
printed_size("Aetherflux Car",3,2).
mana_value("Aetherflux Car",2).
printed("Aetherflux Car",type(artifact)).
printed("Aetherflux Car",subtype(artifact,"Vehicle")).
printed("Aetherflux Car",keyword("flying")).
printed("Aetherflux Car",keyword("crew")).
printed("Aetherflux Car",ability(("Aetherflux Car",1))).
ability(("Aetherflux Car",1),triggered).
triggers(("Aetherflux Car",1),cast(you,filter(self,anything))).
instruction(("Aetherflux Car",1),1,self,might(counters)).
printed("Aetherflux Car",ability(("Aetherflux Car",2))).
ability(("Aetherflux Car",2),activated).
cost(("Aetherflux Car",2),remove("charge",121)).
printed("Aetherflux Car",ability(("Aetherflux Car",3))).
ability(("Aetherflux Car",3),activated).
lasting(("Aetherflux Car",3)).
on_source(("Aetherflux Car",3)).
continuous(("Aetherflux Car",3),1,filter(target,anything),always).
change(("Aetherflux Car",3),1,add(type(artifact))).
change(("Aetherflux Car",3),1,add(type(creature))).
cost(("Aetherflux Car",3),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Aetherflux Car",3),1,self,begin(turn)).
instruction(("Aetherflux Car",3),1,self,otherwise(brief(traits))).
instruction(("Aetherflux Car",3),1,self,otherwise(brief(size))).
instruction(("Aetherflux Car",3),1,self,otherwise(presence)).
instruction(("Aetherflux Car",3),1,self,otherwise(counters)).

card("Aetherflux Conduit").
legal("Aetherflux Conduit").
mana_value("Aetherflux Conduit",6).
printed("Aetherflux Conduit",type(artifact)).
printed("Aetherflux Conduit",ability(("Aetherflux Conduit",1))).
ability(("Aetherflux Conduit",1),triggered).
triggers(("Aetherflux Conduit",1),cast(you,filter(self,anything))).
instruction(("Aetherflux Conduit",1),1,game,might(life)).
printed("Aetherflux Conduit",ability(("Aetherflux Conduit",2))).
ability(("Aetherflux Conduit",2),activated).
tap_cost(("Aetherflux Conduit",2)).
cost(("Aetherflux Conduit",2),unknown).
instruction(("Aetherflux Conduit",2),1,game,draw).
instruction(("Aetherflux Conduit",2),2,future,might(anything)).

card("Aetherflux Reservoir").
legal("Aetherflux Reservoir").
mana_value("Aetherflux Reservoir",4).
printed("Aetherflux Reservoir",type(artifact)).
printed("Aetherflux Reservoir",ability(("Aetherflux Reservoir",1))).
ability(("Aetherflux Reservoir",1),triggered).
triggers(("Aetherflux Reservoir",1),cast(you,filter(self,anything))).
instruction(("Aetherflux Reservoir",1),1,game,might(life)).
printed("Aetherflux Reservoir",ability(("Aetherflux Reservoir",2))).
ability(("Aetherflux Reservoir",2),activated).
targeted(("Aetherflux Reservoir",2)).
cost(("Aetherflux Reservoir",2),pay("life",50)).
target(("Aetherflux Reservoir",2),1,1,1,any).
instruction(("Aetherflux Reservoir",2),1,slot(1),damage(50)).

card("Aethergeode Miner").
legal("Aethergeode Miner").
printed_size("Aethergeode Miner",3,1).
mana_value("Aethergeode Miner",2).
cost_symbol("Aethergeode Miner",1,w).
identity("Aethergeode Miner",w).
printed("Aethergeode Miner",type(creature)).
printed("Aethergeode Miner",subtype(creature,"Dwarf")).
printed("Aethergeode Miner",subtype(creature,"Scout")).
printed("Aethergeode Miner",color(w)).
printed("Aethergeode Miner",ability(("Aethergeode Miner",1))).
ability(("Aethergeode Miner",1),triggered).
printed("Aethergeode Miner",ability(("Aethergeode Miner",2))).
ability(("Aethergeode Miner",2),activated).
cost(("Aethergeode Miner",2),pay("energy",2)).
instruction(("Aethergeode Miner",2),1,future,might(anything)).

card("Aetheric Amplifier").
legal("Aetheric Amplifier").
mana_value("Aetheric Amplifier",3).
printed("Aetheric Amplifier",type(artifact)).
printed("Aetheric Amplifier",ability(("Aetheric Amplifier",1))).
ability(("Aetheric Amplifier",1),activated).
tap_cost(("Aetheric Amplifier",1)).
adds(("Aetheric Amplifier",1),mana(any_color,1)).
instruction(("Aetheric Amplifier",1),1,game,might(mana)).
printed("Aetheric Amplifier",ability(("Aetheric Amplifier",2))).
ability(("Aetheric Amplifier",2),activated).
tap_cost(("Aetheric Amplifier",2)).
targeted(("Aetheric Amplifier",2)).
target(("Aetheric Amplifier",2),1,0,many,permanent(filter(battlefield(everyone),anything))).
target_limit(("Aetheric Amplifier",2),1,uncounted).
instruction(("Aetheric Amplifier",2),1,future,might(anything)).

card("Aetherize").
legal("Aetherize").
mana_value("Aetherize",4).
cost_symbol("Aetherize",1,u).
identity("Aetherize",u).
printed("Aetherize",type(instant)).
printed("Aetherize",color(u)).
printed("Aetherize",ability(("Aetherize",1))).
ability(("Aetherize",1),spell).
instruction(("Aetherize",1),1,each(filter(only(battlefield(everyone),attacking),type(creature))),move(bounce)).

card("Aetherjacket").
legal("Aetherjacket").
printed_size("Aetherjacket",2,1).
mana_value("Aetherjacket",3).
printed("Aetherjacket",type(artifact)).
printed("Aetherjacket",type(creature)).
printed("Aetherjacket",subtype(creature,"Thopter")).
printed("Aetherjacket",keyword("flying")).
printed("Aetherjacket",keyword("vigilance")).
printed("Aetherjacket",ability(("Aetherjacket",1))).
ability(("Aetherjacket",1),activated).
tap_cost(("Aetherjacket",1)).
targeted(("Aetherjacket",1)).
cost(("Aetherjacket",1),give(sacrifice,1,filter(self,anything))).
target(("Aetherjacket",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Aetherjacket",1),1,not_source).
instruction(("Aetherjacket",1),1,slot(1),move(destroy)).

card("Aetherling").
legal("Aetherling").
printed_size("Aetherling",4,5).
mana_value("Aetherling",6).
cost_symbol("Aetherling",1,u).
cost_symbol("Aetherling",2,u).
identity("Aetherling",u).
printed("Aetherling",type(creature)).
printed("Aetherling",subtype(creature,"Shapeshifter")).
printed("Aetherling",color(u)).
printed("Aetherling",ability(("Aetherling",1))).
ability(("Aetherling",1),activated).
instruction(("Aetherling",1),1,self,move(exile)).
instruction(("Aetherling",1),2,future,might(anything)).
printed("Aetherling",ability(("Aetherling",2))).
ability(("Aetherling",2),activated).
printed("Aetherling",ability(("Aetherling",3))).
ability(("Aetherling",3),activated).
lasting(("Aetherling",3)).
on_source(("Aetherling",3)).
continuous(("Aetherling",3),1,filter(target,anything),always).
change(("Aetherling",3),1,boost(1,-1)).
instruction(("Aetherling",3),1,self,boost(1,-1)).
printed("Aetherling",ability(("Aetherling",4))).
ability(("Aetherling",4),activated).
lasting(("Aetherling",4)).
on_source(("Aetherling",4)).
continuous(("Aetherling",4),1,filter(target,anything),always).
change(("Aetherling",4),1,boost(-1,1)).
instruction(("Aetherling",4),1,self,boost(-1,1)).

card("Aethermage's Touch").
legal("Aethermage's Touch").
mana_value("Aethermage's Touch",4).
cost_symbol("Aethermage's Touch",1,w).
cost_symbol("Aethermage's Touch",2,u).
identity("Aethermage's Touch",w).
identity("Aethermage's Touch",u).
printed("Aethermage's Touch",type(instant)).
printed("Aethermage's Touch",color(w)).
printed("Aethermage's Touch",color(u)).
printed("Aethermage's Touch",ability(("Aethermage's Touch",1))).
ability(("Aethermage's Touch",1),spell).
lasting(("Aethermage's Touch",1)).
ability(("Aethermage's Touch",2),static).
continuous(("Aethermage's Touch",1),1,filter(target,anything),always).
change(("Aethermage's Touch",1),1,add(ability(("Aethermage's Touch",2)))).
instruction(("Aethermage's Touch",1),1,future,might(anything)).

card("Aetherplasm").
legal("Aetherplasm").
printed_size("Aetherplasm",1,1).
mana_value("Aetherplasm",4).
cost_symbol("Aetherplasm",1,u).
cost_symbol("Aetherplasm",2,u).
identity("Aetherplasm",u).
printed("Aetherplasm",type(creature)).
printed("Aetherplasm",subtype(creature,"Illusion")).
printed("Aetherplasm",color(u)).
printed("Aetherplasm",ability(("Aetherplasm",1))).
ability(("Aetherplasm",1),triggered).

card("Aethershield Artificer").
legal("Aethershield Artificer").
printed_size("Aethershield Artificer",3,3).
mana_value("Aethershield Artificer",4).
cost_symbol("Aethershield Artificer",1,w).
identity("Aethershield Artificer",w).
printed("Aethershield Artificer",type(creature)).
printed("Aethershield Artificer",subtype(creature,"Dwarf")).
printed("Aethershield Artificer",subtype(creature,"Artificer")).
printed("Aethershield Artificer",color(w)).
printed("Aethershield Artificer",ability(("Aethershield Artificer",1))).
ability(("Aethershield Artificer",1),triggered).
targeted(("Aethershield Artificer",1)).
lasting(("Aethershield Artificer",1)).
continuous(("Aethershield Artificer",1),1,filter(target,anything),always).
change(("Aethershield Artificer",1),1,boost(2,2)).
change(("Aethershield Artificer",1),1,add(keyword("indestructible"))).
may_trigger(("Aethershield Artificer",1),turn_ends(you)).
target(("Aethershield Artificer",1),1,1,1,permanent(filter(battlefield(you),both(type(artifact),type(creature))))).
instruction(("Aethershield Artificer",1),1,slot(1),boost(2,2)).
instruction(("Aethershield Artificer",1),1,slot(1),grant("indestructible")).

card("Aethersnatch").
legal("Aethersnatch").
mana_value("Aethersnatch",6).
cost_symbol("Aethersnatch",1,u).
cost_symbol("Aethersnatch",2,u).
identity("Aethersnatch",u).
printed("Aethersnatch",type(instant)).
printed("Aethersnatch",color(u)).
printed("Aethersnatch",ability(("Aethersnatch",1))).
ability(("Aethersnatch",1),spell).
targeted(("Aethersnatch",1)).
target(("Aethersnatch",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Aethersnatch",1),1,slot(1),seize(game)).
instruction(("Aethersnatch",1),2,all,might(stack)).

card("Aethersnipe").
legal("Aethersnipe").
printed_size("Aethersnipe",4,4).
mana_value("Aethersnipe",6).
cost_symbol("Aethersnipe",1,u).
identity("Aethersnipe",u).
printed("Aethersnipe",type(creature)).
printed("Aethersnipe",subtype(creature,"Elemental")).
printed("Aethersnipe",color(u)).
printed("Aethersnipe",keyword("evoke")).
printed("Aethersnipe",ability(("Aethersnipe",1))).
ability(("Aethersnipe",1),triggered).
targeted(("Aethersnipe",1)).
triggers(("Aethersnipe",1),enters(filter(self,anything))).
target(("Aethersnipe",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Aethersnipe",1),1,slot(1),move(bounce)).

card("Aethersphere Harvester").
legal("Aethersphere Harvester").
printed_size("Aethersphere Harvester",3,5).
mana_value("Aethersphere Harvester",3).
printed("Aethersphere Harvester",type(artifact)).
printed("Aethersphere Harvester",subtype(artifact,"Vehicle")).
printed("Aethersphere Harvester",keyword("flying")).
printed("Aethersphere Harvester",keyword("crew")).
printed("Aethersphere Harvester",ability(("Aethersphere Harvester",1))).
ability(("Aethersphere Harvester",1),triggered).
triggers(("Aethersphere Harvester",1),enters(filter(self,anything))).
instruction(("Aethersphere Harvester",1),1,game,might(life)).
printed("Aethersphere Harvester",ability(("Aethersphere Harvester",2))).
ability(("Aethersphere Harvester",2),activated).
lasting(("Aethersphere Harvester",2)).
on_source(("Aethersphere Harvester",2)).
continuous(("Aethersphere Harvester",2),1,filter(target,anything),always).
change(("Aethersphere Harvester",2),1,add(keyword("lifelink"))).
cost(("Aethersphere Harvester",2),pay("energy",1)).
instruction(("Aethersphere Harvester",2),1,self,grant("lifelink")).
printed("Aethersphere Harvester",ability(("Aethersphere Harvester",3))).
ability(("Aethersphere Harvester",3),activated).
lasting(("Aethersphere Harvester",3)).
on_source(("Aethersphere Harvester",3)).
continuous(("Aethersphere Harvester",3),1,filter(target,anything),always).
change(("Aethersphere Harvester",3),1,add(type(artifact))).
change(("Aethersphere Harvester",3),1,add(type(creature))).
cost(("Aethersphere Harvester",3),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Aethersphere Harvester",3),1,self,begin(turn)).
instruction(("Aethersphere Harvester",3),1,self,otherwise(brief(traits))).
instruction(("Aethersphere Harvester",3),1,self,otherwise(brief(size))).
instruction(("Aethersphere Harvester",3),1,self,otherwise(presence)).
instruction(("Aethersphere Harvester",3),1,self,otherwise(counters)).

card("Aetherspouts").
legal("Aetherspouts").
mana_value("Aetherspouts",5).
cost_symbol("Aetherspouts",1,u).
cost_symbol("Aetherspouts",2,u).
identity("Aetherspouts",u).
printed("Aetherspouts",type(instant)).
printed("Aetherspouts",color(u)).
printed("Aetherspouts",ability(("Aetherspouts",1))).
ability(("Aetherspouts",1),spell).
instruction(("Aetherspouts",1),1,all,might(presence)).
instruction(("Aetherspouts",1),1,game,might(cards)).

card("Aethersquall Ancient").
legal("Aethersquall Ancient").
printed_size("Aethersquall Ancient",6,6).
mana_value("Aethersquall Ancient",7).
cost_symbol("Aethersquall Ancient",1,u).
cost_symbol("Aethersquall Ancient",2,u).
identity("Aethersquall Ancient",u).
printed("Aethersquall Ancient",type(creature)).
printed("Aethersquall Ancient",subtype(creature,"Leviathan")).
printed("Aethersquall Ancient",color(u)).
printed("Aethersquall Ancient",keyword("flying")).
printed("Aethersquall Ancient",ability(("Aethersquall Ancient",1))).
ability(("Aethersquall Ancient",1),triggered).
may_trigger(("Aethersquall Ancient",1),turn_begins(you)).
instruction(("Aethersquall Ancient",1),1,game,might(life)).
printed("Aethersquall Ancient",ability(("Aethersquall Ancient",2))).
ability(("Aethersquall Ancient",2),activated).
cost(("Aethersquall Ancient",2),pay("energy",8)).
instruction(("Aethersquall Ancient",2),1,each(filter(except(battlefield(everyone),self),type(creature))),move(bounce)).

card("Aetherstorm Roc").
legal("Aetherstorm Roc").
printed_size("Aetherstorm Roc",3,3).
mana_value("Aetherstorm Roc",4).
cost_symbol("Aetherstorm Roc",1,w).
cost_symbol("Aetherstorm Roc",2,w).
identity("Aetherstorm Roc",w).
printed("Aetherstorm Roc",type(creature)).
printed("Aetherstorm Roc",subtype(creature,"Bird")).
printed("Aetherstorm Roc",color(w)).
printed("Aetherstorm Roc",keyword("flying")).
printed("Aetherstorm Roc",ability(("Aetherstorm Roc",1))).
ability(("Aetherstorm Roc",1),triggered).
triggers(("Aetherstorm Roc",1),enters(filter(self,anything))).
triggers(("Aetherstorm Roc",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Aetherstorm Roc",1),1,game,might(life)).
printed("Aetherstorm Roc",ability(("Aetherstorm Roc",2))).
ability(("Aetherstorm Roc",2),triggered).
targeted(("Aetherstorm Roc",2)).

card("Aetherstream Leopard").
legal("Aetherstream Leopard").
printed_size("Aetherstream Leopard",2,3).
mana_value("Aetherstream Leopard",3).
cost_symbol("Aetherstream Leopard",1,g).
identity("Aetherstream Leopard",g).
printed("Aetherstream Leopard",type(creature)).
printed("Aetherstream Leopard",subtype(creature,"Cat")).
printed("Aetherstream Leopard",color(g)).
printed("Aetherstream Leopard",keyword("trample")).
printed("Aetherstream Leopard",ability(("Aetherstream Leopard",1))).
ability(("Aetherstream Leopard",1),triggered).
triggers(("Aetherstream Leopard",1),enters(filter(self,anything))).
instruction(("Aetherstream Leopard",1),1,game,might(life)).
printed("Aetherstream Leopard",ability(("Aetherstream Leopard",2))).
ability(("Aetherstream Leopard",2),triggered).
lasting(("Aetherstream Leopard",2)).
continuous(("Aetherstream Leopard",2),1,filter(target,anything),always).
change(("Aetherstream Leopard",2),1,boost(2,0)).

card("Aethertide Whale").
legal("Aethertide Whale").
printed_size("Aethertide Whale",6,4).
mana_value("Aethertide Whale",6).
cost_symbol("Aethertide Whale",1,u).
cost_symbol("Aethertide Whale",2,u).
identity("Aethertide Whale",u).
printed("Aethertide Whale",type(creature)).
printed("Aethertide Whale",subtype(creature,"Whale")).
printed("Aethertide Whale",color(u)).
printed("Aethertide Whale",keyword("flying")).
printed("Aethertide Whale",ability(("Aethertide Whale",1))).
ability(("Aethertide Whale",1),triggered).
triggers(("Aethertide Whale",1),enters(filter(self,anything))).
instruction(("Aethertide Whale",1),1,game,might(life)).
printed("Aethertide Whale",ability(("Aethertide Whale",2))).
ability(("Aethertide Whale",2),activated).
cost(("Aethertide Whale",2),pay("energy",4)).
instruction(("Aethertide Whale",2),1,self,move(bounce)).

card("Aethertorch Renegade").
legal("Aethertorch Renegade").
printed_size("Aethertorch Renegade",1,2).
mana_value("Aethertorch Renegade",3).
cost_symbol("Aethertorch Renegade",1,r).
identity("Aethertorch Renegade",r).
printed("Aethertorch Renegade",type(creature)).
printed("Aethertorch Renegade",subtype(creature,"Human")).
printed("Aethertorch Renegade",subtype(creature,"Rogue")).
printed("Aethertorch Renegade",color(r)).
printed("Aethertorch Renegade",ability(("Aethertorch Renegade",1))).
ability(("Aethertorch Renegade",1),triggered).
triggers(("Aethertorch Renegade",1),enters(filter(self,anything))).
instruction(("Aethertorch Renegade",1),1,game,might(life)).
printed("Aethertorch Renegade",ability(("Aethertorch Renegade",2))).
ability(("Aethertorch Renegade",2),activated).
tap_cost(("Aethertorch Renegade",2)).
targeted(("Aethertorch Renegade",2)).
cost(("Aethertorch Renegade",2),pay("energy",2)).
target(("Aethertorch Renegade",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Aethertorch Renegade",2),1,slot(1),damage(1)).
printed("Aethertorch Renegade",ability(("Aethertorch Renegade",3))).
ability(("Aethertorch Renegade",3),activated).
tap_cost(("Aethertorch Renegade",3)).
targeted(("Aethertorch Renegade",3)).
cost(("Aethertorch Renegade",3),pay("energy",8)).
target(("Aethertorch Renegade",3),1,1,1,player(everyone)).
target(("Aethertorch Renegade",3),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Aethertorch Renegade",3),1,slot(1),damage(6)).

card("Aethertow").
legal("Aethertow").
mana_value("Aethertow",4).
cost_symbol("Aethertow",1,w).
cost_symbol("Aethertow",1,u).
identity("Aethertow",w).
identity("Aethertow",u).
printed("Aethertow",type(instant)).
printed("Aethertow",color(w)).
printed("Aethertow",color(u)).
printed("Aethertow",keyword("conspire")).
printed("Aethertow",ability(("Aethertow",1))).
ability(("Aethertow",1),spell).
targeted(("Aethertow",1)).
target(("Aethertow",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Aethertow",1),1,slot(1),might(presence)).
instruction(("Aethertow",1),1,game,might(cards)).

card("Aetherwind Basker").
legal("Aetherwind Basker").
printed_size("Aetherwind Basker",7,7).
mana_value("Aetherwind Basker",7).
cost_symbol("Aetherwind Basker",1,g).
cost_symbol("Aetherwind Basker",2,g).
cost_symbol("Aetherwind Basker",3,g).
identity("Aetherwind Basker",g).
printed("Aetherwind Basker",type(creature)).
printed("Aetherwind Basker",subtype(creature,"Lizard")).
printed("Aetherwind Basker",color(g)).
printed("Aetherwind Basker",keyword("trample")).
printed("Aetherwind Basker",ability(("Aetherwind Basker",1))).
ability(("Aetherwind Basker",1),triggered).
triggers(("Aetherwind Basker",1),enters(filter(self,anything))).
instruction(("Aetherwind Basker",1),1,game,might(life)).
printed("Aetherwind Basker",ability(("Aetherwind Basker",2))).
ability(("Aetherwind Basker",2),activated).
lasting(("Aetherwind Basker",2)).
on_source(("Aetherwind Basker",2)).
continuous(("Aetherwind Basker",2),1,filter(target,anything),always).
change(("Aetherwind Basker",2),1,boost(1,1)).
cost(("Aetherwind Basker",2),pay("energy",1)).
instruction(("Aetherwind Basker",2),1,self,boost(1,1)).

card("Aetherwing, Golden-Scale Flagship").
legal("Aetherwing, Golden-Scale Flagship").
printed_size("Aetherwing, Golden-Scale Flagship",0,4).
mana_value("Aetherwing, Golden-Scale Flagship",2).
costless("Aetherwing, Golden-Scale Flagship").
identity("Aetherwing, Golden-Scale Flagship",u).
identity("Aetherwing, Golden-Scale Flagship",r).
printed("Aetherwing, Golden-Scale Flagship",supertype(legendary)).
printed("Aetherwing, Golden-Scale Flagship",type(artifact)).
printed("Aetherwing, Golden-Scale Flagship",subtype(artifact,"Vehicle")).
printed("Aetherwing, Golden-Scale Flagship",color(u)).
printed("Aetherwing, Golden-Scale Flagship",color(r)).
printed("Aetherwing, Golden-Scale Flagship",keyword("flying")).
printed("Aetherwing, Golden-Scale Flagship",keyword("crew")).
printed("Aetherwing, Golden-Scale Flagship",ability(("Aetherwing, Golden-Scale Flagship",1))).
ability(("Aetherwing, Golden-Scale Flagship",1),static).
continuous(("Aetherwing, Golden-Scale Flagship",1),1,filter(self,anything),always).
change(("Aetherwing, Golden-Scale Flagship",1),1,define_size(count(filter(battlefield(you),type(artifact))),same)).
printed("Aetherwing, Golden-Scale Flagship",ability(("Aetherwing, Golden-Scale Flagship",2))).
ability(("Aetherwing, Golden-Scale Flagship",2),activated).
lasting(("Aetherwing, Golden-Scale Flagship",2)).
on_source(("Aetherwing, Golden-Scale Flagship",2)).
continuous(("Aetherwing, Golden-Scale Flagship",2),1,filter(target,anything),always).
change(("Aetherwing, Golden-Scale Flagship",2),1,add(type(artifact))).
change(("Aetherwing, Golden-Scale Flagship",2),1,add(type(creature))).
cost(("Aetherwing, Golden-Scale Flagship",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Aetherwing, Golden-Scale Flagship",2),1,self,begin(turn)).
instruction(("Aetherwing, Golden-Scale Flagship",2),1,self,otherwise(brief(traits))).
instruction(("Aetherwing, Golden-Scale Flagship",2),1,self,otherwise(brief(size))).
instruction(("Aetherwing, Golden-Scale Flagship",2),1,self,otherwise(presence)).
instruction(("Aetherwing, Golden-Scale Flagship",2),1,self,otherwise(counters)).
face_of("Aetherwing, Golden-Scale Flagship","Invasion of Kaladesh // Aetherwing, Golden-Scale Flagship",2).

card("Aetherworks Marvel").
legal("Aetherworks Marvel").
mana_value("Aetherworks Marvel",4).
printed("Aetherworks Marvel",supertype(legendary)).
printed("Aetherworks Marvel",type(artifact)).
printed("Aetherworks Marvel",ability(("Aetherworks Marvel",1))).
ability(("Aetherworks Marvel",1),triggered).
may_trigger(("Aetherworks Marvel",1),leaves(filter(battlefield(you),anything))).
may_trigger(("Aetherworks Marvel",1),cards).
instruction(("Aetherworks Marvel",1),1,game,might(life)).
printed("Aetherworks Marvel",ability(("Aetherworks Marvel",2))).
ability(("Aetherworks Marvel",2),activated).
tap_cost(("Aetherworks Marvel",2)).
cost(("Aetherworks Marvel",2),pay("energy",6)).
instruction(("Aetherworks Marvel",2),1,future,might(anything)).

card("Aettir and Priwen").
legal("Aettir and Priwen").
mana_value("Aettir and Priwen",6).
printed("Aettir and Priwen",supertype(legendary)).
printed("Aettir and Priwen",type(artifact)).
printed("Aettir and Priwen",subtype(artifact,"Equipment")).
printed("Aettir and Priwen",keyword("equip")).
printed("Aettir and Priwen",ability(("Aettir and Priwen",1))).
ability(("Aettir and Priwen",1),static).
continuous(("Aettir and Priwen",1),1,filter(attached,anything),always).
change(("Aettir and Priwen",1),1,set_size(stat(you,"life"),stat(you,"life"))).
governs(("Aettir and Priwen",1),unread(shrinking),filter(attached,anything),always).
printed("Aettir and Priwen",ability(("Aettir and Priwen",2))).
ability(("Aettir and Priwen",2),activated).
targeted(("Aettir and Priwen",2)).
target(("Aettir and Priwen",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Aettir and Priwen",2),1,slot(1),attach).

card("Aeve, Progenitor Ooze").
legal("Aeve, Progenitor Ooze").
printed_size("Aeve, Progenitor Ooze",2,2).
mana_value("Aeve, Progenitor Ooze",5).
cost_symbol("Aeve, Progenitor Ooze",1,g).
cost_symbol("Aeve, Progenitor Ooze",2,g).
cost_symbol("Aeve, Progenitor Ooze",3,g).
identity("Aeve, Progenitor Ooze",g).
printed("Aeve, Progenitor Ooze",supertype(legendary)).
printed("Aeve, Progenitor Ooze",type(creature)).
printed("Aeve, Progenitor Ooze",subtype(creature,"Ooze")).
printed("Aeve, Progenitor Ooze",color(g)).
printed("Aeve, Progenitor Ooze",keyword("storm")).
printed("Aeve, Progenitor Ooze",ability(("Aeve, Progenitor Ooze",1))).
ability(("Aeve, Progenitor Ooze",1),static).
continuous(("Aeve, Progenitor Ooze",1),1,filter(self,anything),exists(filter(only(self,token),anything))).
change(("Aeve, Progenitor Ooze",1),1,remove(supertype(legendary))).
printed("Aeve, Progenitor Ooze",ability(("Aeve, Progenitor Ooze",2))).
ability(("Aeve, Progenitor Ooze",2),static).
on_entering(("Aeve, Progenitor Ooze",2)).
instruction(("Aeve, Progenitor Ooze",2),1,self,put("+1/+1",count(filter(except(except(battlefield(you),self),self),subtype(creature,"Ooze"))))).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Affa Guard Hound").
legal("Affa Guard Hound").
printed_size("Affa Guard Hound",2,2).
mana_value("Affa Guard Hound",3).
cost_symbol("Affa Guard Hound",1,w).
identity("Affa Guard Hound",w).
printed("Affa Guard Hound",type(creature)).
printed("Affa Guard Hound",subtype(creature,"Dog")).
printed("Affa Guard Hound",color(w)).
printed("Affa Guard Hound",keyword("flash")).
printed("Affa Guard Hound",ability(("Affa Guard Hound",1))).
ability(("Affa Guard Hound",1),triggered).
targeted(("Affa Guard Hound",1)).
lasting(("Affa Guard Hound",1)).
continuous(("Affa Guard Hound",1),1,filter(target,anything),always).
change(("Affa Guard Hound",1),1,boost(0,3)).
triggers(("Affa Guard Hound",1),enters(filter(self,anything))).
target(("Affa Guard Hound",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Affa Guard Hound",1),1,slot(1),boost(0,3)).

card("Affa Protector").
legal("Affa Protector").
printed_size("Affa Protector",1,4).
mana_value("Affa Protector",3).
cost_symbol("Affa Protector",1,w).
identity("Affa Protector",w).
printed("Affa Protector",type(creature)).
printed("Affa Protector",subtype(creature,"Human")).
printed("Affa Protector",subtype(creature,"Soldier")).
printed("Affa Protector",subtype(creature,"Ally")).
printed("Affa Protector",color(w)).
printed("Affa Protector",keyword("vigilance")).

card("Affectionate Indrik").
legal("Affectionate Indrik").
printed_size("Affectionate Indrik",4,4).
mana_value("Affectionate Indrik",6).
cost_symbol("Affectionate Indrik",1,g).
identity("Affectionate Indrik",g).
printed("Affectionate Indrik",type(creature)).
printed("Affectionate Indrik",subtype(creature,"Beast")).
printed("Affectionate Indrik",color(g)).
printed("Affectionate Indrik",ability(("Affectionate Indrik",1))).
ability(("Affectionate Indrik",1),triggered).
targeted(("Affectionate Indrik",1)).
triggers(("Affectionate Indrik",1),enters(filter(self,anything))).
target(("Affectionate Indrik",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Affectionate Indrik",1),1,slot(1),might(presence)).
instruction(("Affectionate Indrik",1),1,self,might(presence)).
instruction(("Affectionate Indrik",1),1,game,might(cards)).

card("Afflict").
legal("Afflict").
mana_value("Afflict",3).
cost_symbol("Afflict",1,b).
identity("Afflict",b).
printed("Afflict",type(instant)).
printed("Afflict",color(b)).
printed("Afflict",ability(("Afflict",1))).
ability(("Afflict",1),spell).
targeted(("Afflict",1)).
lasting(("Afflict",1)).
continuous(("Afflict",1),1,filter(target,anything),always).
change(("Afflict",1),1,boost(-1,-1)).
target(("Afflict",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Afflict",1),1,slot(1),boost(-1,-1)).
instruction(("Afflict",1),2,game,draw).

card("Afflicted Deserter").
legal("Afflicted Deserter").
printed_size("Afflicted Deserter",3,2).
mana_value("Afflicted Deserter",4).
cost_symbol("Afflicted Deserter",1,r).
identity("Afflicted Deserter",r).
printed("Afflicted Deserter",type(creature)).
printed("Afflicted Deserter",subtype(creature,"Human")).
printed("Afflicted Deserter",subtype(creature,"Werewolf")).
printed("Afflicted Deserter",color(r)).
printed("Afflicted Deserter",ability(("Afflicted Deserter",1))).
ability(("Afflicted Deserter",1),triggered).
may_trigger(("Afflicted Deserter",1),turn_begins(everyone)).
triggers_if(("Afflicted Deserter",1),unknown).
instruction(("Afflicted Deserter",1),1,self,might(traits)).
instruction(("Afflicted Deserter",1),1,self,might(size)).
instruction(("Afflicted Deserter",1),1,self,might(presence)).
instruction(("Afflicted Deserter",1),1,self,might(counters)).
face_of("Afflicted Deserter","Afflicted Deserter // Werewolf Ransacker",1).

card("Afiya Grove").
legal("Afiya Grove").
mana_value("Afiya Grove",2).
cost_symbol("Afiya Grove",1,g).
identity("Afiya Grove",g).
printed("Afiya Grove",type(enchantment)).
printed("Afiya Grove",color(g)).
printed("Afiya Grove",ability(("Afiya Grove",1))).
ability(("Afiya Grove",1),static).
on_entering(("Afiya Grove",1)).
instruction(("Afiya Grove",1),1,self,put("+1/+1",3)).
printed("Afiya Grove",ability(("Afiya Grove",2))).
ability(("Afiya Grove",2),triggered).
targeted(("Afiya Grove",2)).
may_trigger(("Afiya Grove",2),turn_begins(you)).
target(("Afiya Grove",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Afiya Grove",2),1,slot(1),might(counters)).
instruction(("Afiya Grove",2),1,self,might(counters)).
instruction(("Afiya Grove",2),1,slot(1),might(presence)).
instruction(("Afiya Grove",2),1,self,might(presence)).
printed("Afiya Grove",ability(("Afiya Grove",3))).
ability(("Afiya Grove",3),triggered).
may_trigger(("Afiya Grove",3),counters).
instruction(("Afiya Grove",3),1,all,might(presence)).
instruction(("Afiya Grove",3),1,game,might(cards)).

card("Afterburner Expert").
legal("Afterburner Expert").
printed_size("Afterburner Expert",4,2).
mana_value("Afterburner Expert",3).
cost_symbol("Afterburner Expert",1,g).
identity("Afterburner Expert",g).
printed("Afterburner Expert",type(creature)).
printed("Afterburner Expert",subtype(creature,"Goblin")).
printed("Afterburner Expert",subtype(creature,"Artificer")).
printed("Afterburner Expert",color(g)).
printed("Afterburner Expert",ability(("Afterburner Expert",1))).
ability(("Afterburner Expert",1),activated).
restriction(("Afterburner Expert",1),once).
instruction(("Afterburner Expert",1),1,self,put("+1/+1",2)).
printed("Afterburner Expert",ability(("Afterburner Expert",2))).
ability(("Afterburner Expert",2),triggered).
may_trigger(("Afterburner Expert",2),activated).
works_elsewhere(("Afterburner Expert",2)).
instruction(("Afterburner Expert",2),1,future,might(anything)).

card("Afterlife").
legal("Afterlife").
mana_value("Afterlife",3).
cost_symbol("Afterlife",1,w).
identity("Afterlife",w).
printed("Afterlife",type(instant)).
printed("Afterlife",color(w)).
printed("Afterlife",ability(("Afterlife",1))).
ability(("Afterlife",1),spell).
targeted(("Afterlife",1)).
target(("Afterlife",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Afterlife",1),1,slot(1),move(destroy)).
instruction(("Afterlife",1),2,game,might(newcomers)).

card("Afterlife from the Loam").
legal("Afterlife from the Loam").
mana_value("Afterlife from the Loam",8).
cost_symbol("Afterlife from the Loam",1,b).
cost_symbol("Afterlife from the Loam",2,b).
cost_symbol("Afterlife from the Loam",3,b).
identity("Afterlife from the Loam",b).
printed("Afterlife from the Loam",type(sorcery)).
printed("Afterlife from the Loam",color(b)).
printed("Afterlife from the Loam",keyword("delve")).
printed("Afterlife from the Loam",ability(("Afterlife from the Loam",1))).
ability(("Afterlife from the Loam",1),spell).
targeted(("Afterlife from the Loam",1)).
lasting(("Afterlife from the Loam",1)).
continuous(("Afterlife from the Loam",1),1,filter(target,anything),always).
change(("Afterlife from the Loam",1),1,add(subtype(creature,"Zombie"))).
target(("Afterlife from the Loam",1),1,0,many,roughly(card(unknown))).
target_limit(("Afterlife from the Loam",1),1,uncounted).
instruction(("Afterlife from the Loam",1),1,future,might(anything)).

card("Afterlife Insurance").
legal("Afterlife Insurance").
mana_value("Afterlife Insurance",2).
cost_symbol("Afterlife Insurance",1,w).
cost_symbol("Afterlife Insurance",1,b).
identity("Afterlife Insurance",w).
identity("Afterlife Insurance",b).
printed("Afterlife Insurance",type(instant)).
printed("Afterlife Insurance",color(w)).
printed("Afterlife Insurance",color(b)).
printed("Afterlife Insurance",ability(("Afterlife Insurance",1))).
ability(("Afterlife Insurance",1),spell).
lasting(("Afterlife Insurance",1)).
continuous(("Afterlife Insurance",1),1,filter(battlefield(you),type(creature)),always).
change(("Afterlife Insurance",1),1,add(keyword("afterlife"))).
instruction(("Afterlife Insurance",1),1,all,might(brief(traits))).
instruction(("Afterlife Insurance",1),2,game,draw).
triggers(keyword("afterlife"),dies(filter(self,anything))).
instruction(keyword("afterlife"),1,game,might(newcomers)).

card("Aftermath Analyst").
legal("Aftermath Analyst").
printed_size("Aftermath Analyst",1,3).
mana_value("Aftermath Analyst",2).
cost_symbol("Aftermath Analyst",1,g).
identity("Aftermath Analyst",g).
printed("Aftermath Analyst",type(creature)).
printed("Aftermath Analyst",subtype(creature,"Elf")).
printed("Aftermath Analyst",subtype(creature,"Detective")).
printed("Aftermath Analyst",color(g)).
printed("Aftermath Analyst",ability(("Aftermath Analyst",1))).
ability(("Aftermath Analyst",1),triggered).
triggers(("Aftermath Analyst",1),enters(filter(self,anything))).
instruction(("Aftermath Analyst",1),1,game,might(cards)).
printed("Aftermath Analyst",ability(("Aftermath Analyst",2))).
ability(("Aftermath Analyst",2),activated).
cost(("Aftermath Analyst",2),give(sacrifice,1,filter(self,anything))).
instruction(("Aftermath Analyst",2),1,future,might(anything)).

card("Aftershock").
legal("Aftershock").
mana_value("Aftershock",4).
cost_symbol("Aftershock",1,r).
cost_symbol("Aftershock",2,r).
identity("Aftershock",r).
printed("Aftershock",type(sorcery)).
printed("Aftershock",color(r)).
printed("Aftershock",ability(("Aftershock",1))).
ability(("Aftershock",1),spell).
targeted(("Aftershock",1)).
target(("Aftershock",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(land))))).
instruction(("Aftershock",1),1,slot(1),move(destroy)).
instruction(("Aftershock",1),2,players(you),damage(3)).

card("Agadeem Occultist").
legal("Agadeem Occultist").
printed_size("Agadeem Occultist",0,2).
mana_value("Agadeem Occultist",3).
cost_symbol("Agadeem Occultist",1,b).
identity("Agadeem Occultist",b).
printed("Agadeem Occultist",type(creature)).
printed("Agadeem Occultist",subtype(creature,"Human")).
printed("Agadeem Occultist",subtype(creature,"Shaman")).
printed("Agadeem Occultist",subtype(creature,"Ally")).
printed("Agadeem Occultist",color(b)).
printed("Agadeem Occultist",ability(("Agadeem Occultist",1))).
ability(("Agadeem Occultist",1),activated).
tap_cost(("Agadeem Occultist",1)).
targeted(("Agadeem Occultist",1)).
target(("Agadeem Occultist",1),1,1,1,roughly(card(unknown))).
instruction(("Agadeem Occultist",1),1,future,might(anything)).

card("Agadeem, the Undercrypt").
legal("Agadeem, the Undercrypt").
identity("Agadeem, the Undercrypt",b).
printed("Agadeem, the Undercrypt",type(land)).
printed("Agadeem, the Undercrypt",ability(("Agadeem, the Undercrypt",1))).
ability(("Agadeem, the Undercrypt",1),static).
on_entering(("Agadeem, the Undercrypt",1)).
instruction(("Agadeem, the Undercrypt",1),1,game,might(life)).
instruction(("Agadeem, the Undercrypt",1),2,self,tap).
guard(("Agadeem, the Undercrypt",1),2,only_if(unknown)).
printed("Agadeem, the Undercrypt",ability(("Agadeem, the Undercrypt",2))).
ability(("Agadeem, the Undercrypt",2),activated).
tap_cost(("Agadeem, the Undercrypt",2)).
adds(("Agadeem, the Undercrypt",2),mana(b,1)).
instruction(("Agadeem, the Undercrypt",2),1,game,might(mana)).
face_of("Agadeem, the Undercrypt","Agadeem's Awakening // Agadeem, the Undercrypt",2).

card("Agadeem's Awakening").
legal("Agadeem's Awakening").
mana_value("Agadeem's Awakening",3).
cost_symbol("Agadeem's Awakening",1,b).
cost_symbol("Agadeem's Awakening",2,b).
cost_symbol("Agadeem's Awakening",3,b).
identity("Agadeem's Awakening",b).
printed("Agadeem's Awakening",type(sorcery)).
printed("Agadeem's Awakening",color(b)).
printed("Agadeem's Awakening",ability(("Agadeem's Awakening",1))).
ability(("Agadeem's Awakening",1),spell).
targeted(("Agadeem's Awakening",1)).
target(("Agadeem's Awakening",1),1,0,many,roughly(card(unknown))).
instruction(("Agadeem's Awakening",1),1,future,might(anything)).
x_symbols("Agadeem's Awakening",1).
face_of("Agadeem's Awakening","Agadeem's Awakening // Agadeem, the Undercrypt",1).

card("Against All Odds").
legal("Against All Odds").
mana_value("Against All Odds",4).
cost_symbol("Against All Odds",1,w).
identity("Against All Odds",w).
printed("Against All Odds",type(sorcery)).
printed("Against All Odds",color(w)).
printed("Against All Odds",ability(("Against All Odds",1))).
ability(("Against All Odds",1),spell).
targeted(("Against All Odds",1)).
mode_target(("Against All Odds",1),1,permanent(filter(battlefield(you),either(type(artifact),type(creature))))).
mode_target(("Against All Odds",1),2,card(filter(graveyard(you),either(both(type(artifact),non(at_least(mana_value,4))),both(type(creature),non(at_least(mana_value,4))))))).
target(("Against All Odds",1),1,1,2,permanent(filter(battlefield(you),either(type(artifact),type(creature))))).
target(("Against All Odds",1),1,1,2,card(filter(graveyard(you),either(both(type(artifact),non(at_least(mana_value,4))),both(type(creature),non(at_least(mana_value,4))))))).
target_limit(("Against All Odds",1),1,modal).
instruction(("Against All Odds",1),1,future,might(anything)).

card("Agate Assault").
legal("Agate Assault").
mana_value("Agate Assault",3).
cost_symbol("Agate Assault",1,r).
identity("Agate Assault",r).
printed("Agate Assault",type(sorcery)).
printed("Agate Assault",color(r)).
printed("Agate Assault",ability(("Agate Assault",1))).
ability(("Agate Assault",1),spell).
targeted(("Agate Assault",1)).
mode_target(("Agate Assault",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Agate Assault",1),2,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Agate Assault",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Agate Assault",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Agate Assault",1),1,modal).
instruction(("Agate Assault",1),1,slot(1),might(damage)).
instruction(("Agate Assault",1),1,game,might(life)).
instruction(("Agate Assault",1),1,slot(1),might(presence)).
instruction(("Agate Assault",1),1,self,might(presence)).
instruction(("Agate Assault",1),1,game,might(cards)).

card("Agate-Blade Assassin").
legal("Agate-Blade Assassin").
printed_size("Agate-Blade Assassin",1,3).
mana_value("Agate-Blade Assassin",2).
cost_symbol("Agate-Blade Assassin",1,b).
identity("Agate-Blade Assassin",b).
printed("Agate-Blade Assassin",type(creature)).
printed("Agate-Blade Assassin",subtype(creature,"Lizard")).
printed("Agate-Blade Assassin",subtype(creature,"Assassin")).
printed("Agate-Blade Assassin",color(b)).
printed("Agate-Blade Assassin",ability(("Agate-Blade Assassin",1))).
ability(("Agate-Blade Assassin",1),triggered).

card("Agate Instigator").
legal("Agate Instigator").
printed_size("Agate Instigator",1,3).
mana_value("Agate Instigator",2).
cost_symbol("Agate Instigator",1,r).
identity("Agate Instigator",r).
printed("Agate Instigator",type(creature)).
printed("Agate Instigator",subtype(creature,"Lizard")).
printed("Agate Instigator",subtype(creature,"Rogue")).
printed("Agate Instigator",color(r)).
printed("Agate Instigator",keyword("offspring")).
printed("Agate Instigator",ability(("Agate Instigator",1))).
ability(("Agate Instigator",1),triggered).
triggers(("Agate Instigator",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Agate Instigator",1),1,players(opponents),damage(1)).

card("Agate Instigator Token").
true_name("Agate Instigator Token","Agate Instigator").
token_card("Agate Instigator Token").
printed_size("Agate Instigator Token",1,1).
mana_value("Agate Instigator Token",2).
cost_symbol("Agate Instigator Token",1,r).
printed("Agate Instigator Token",type(creature)).
printed("Agate Instigator Token",subtype(creature,"Lizard")).
printed("Agate Instigator Token",subtype(creature,"Rogue")).
printed("Agate Instigator Token",color(r)).
printed("Agate Instigator Token",ability(("Agate Instigator Token",1))).
ability(("Agate Instigator Token",1),triggered).
triggers(("Agate Instigator Token",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Agate Instigator Token",1),1,players(opponents),damage(1)).

card("Agatha of the Vile Cauldron").
legal("Agatha of the Vile Cauldron").
printed_size("Agatha of the Vile Cauldron",1,1).
mana_value("Agatha of the Vile Cauldron",2).
cost_symbol("Agatha of the Vile Cauldron",1,r).
cost_symbol("Agatha of the Vile Cauldron",2,g).
identity("Agatha of the Vile Cauldron",r).
identity("Agatha of the Vile Cauldron",g).
printed("Agatha of the Vile Cauldron",supertype(legendary)).
printed("Agatha of the Vile Cauldron",type(creature)).
printed("Agatha of the Vile Cauldron",subtype(creature,"Human")).
printed("Agatha of the Vile Cauldron",subtype(creature,"Warlock")).
printed("Agatha of the Vile Cauldron",color(r)).
printed("Agatha of the Vile Cauldron",color(g)).
printed("Agatha of the Vile Cauldron",ability(("Agatha of the Vile Cauldron",1))).
ability(("Agatha of the Vile Cauldron",1),static).
printed("Agatha of the Vile Cauldron",ability(("Agatha of the Vile Cauldron",2))).
ability(("Agatha of the Vile Cauldron",2),activated).
lasting(("Agatha of the Vile Cauldron",2)).
unmodelled(("Agatha of the Vile Cauldron",2),size,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Agatha of the Vile Cauldron",2),keyword("trample"),filter(except(battlefield(you),self),type(creature))).
unmodelled(("Agatha of the Vile Cauldron",2),keyword("haste"),filter(except(battlefield(you),self),type(creature))).
instruction(("Agatha of the Vile Cauldron",2),1,each(filter(except(battlefield(you),self),type(creature))),boost(1,1)).
instruction(("Agatha of the Vile Cauldron",2),1,each(filter(except(battlefield(you),self),type(creature))),grant("trample")).
instruction(("Agatha of the Vile Cauldron",2),1,each(filter(except(battlefield(you),self),type(creature))),grant("haste")).

card("Agatha's Champion").
legal("Agatha's Champion").
printed_size("Agatha's Champion",4,4).
mana_value("Agatha's Champion",5).
cost_symbol("Agatha's Champion",1,g).
identity("Agatha's Champion",g).
printed("Agatha's Champion",type(creature)).
printed("Agatha's Champion",subtype(creature,"Human")).
printed("Agatha's Champion",subtype(creature,"Knight")).
printed("Agatha's Champion",color(g)).
printed("Agatha's Champion",keyword("bargain")).
printed("Agatha's Champion",keyword("trample")).
printed("Agatha's Champion",ability(("Agatha's Champion",1))).
ability(("Agatha's Champion",1),triggered).
targeted(("Agatha's Champion",1)).
triggers(("Agatha's Champion",1),enters(filter(self,anything))).
triggers_if(("Agatha's Champion",1),unknown).
target(("Agatha's Champion",1),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Agatha's Champion",1),1,slot(1),might(presence)).
instruction(("Agatha's Champion",1),1,self,might(presence)).
instruction(("Agatha's Champion",1),1,game,might(cards)).

card("Agatha's Soul Cauldron").
legal("Agatha's Soul Cauldron").
mana_value("Agatha's Soul Cauldron",2).
printed("Agatha's Soul Cauldron",supertype(legendary)).
printed("Agatha's Soul Cauldron",type(artifact)).
printed("Agatha's Soul Cauldron",ability(("Agatha's Soul Cauldron",1))).
ability(("Agatha's Soul Cauldron",1),static).
printed("Agatha's Soul Cauldron",ability(("Agatha's Soul Cauldron",2))).
ability(("Agatha's Soul Cauldron",2),static).
continuous(("Agatha's Soul Cauldron",2),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("Agatha's Soul Cauldron",2),1,borrow(filter(exiled_with,type(creature)),activated)).
printed("Agatha's Soul Cauldron",ability(("Agatha's Soul Cauldron",3))).
ability(("Agatha's Soul Cauldron",3),activated).
tap_cost(("Agatha's Soul Cauldron",3)).
targeted(("Agatha's Soul Cauldron",3)).
target(("Agatha's Soul Cauldron",3),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Agatha's Soul Cauldron",3),1,slot(1),move(exile)).
instruction(("Agatha's Soul Cauldron",3),2,future,might(counters)).

card("Age-Graced Chapel").
legal("Age-Graced Chapel").
identity("Age-Graced Chapel",w).
identity("Age-Graced Chapel",b).
printed("Age-Graced Chapel",type(land)).
printed("Age-Graced Chapel",ability(("Age-Graced Chapel",1))).
ability(("Age-Graced Chapel",1),static).
on_entering(("Age-Graced Chapel",1)).
instruction(("Age-Graced Chapel",1),1,self,tap).
printed("Age-Graced Chapel",ability(("Age-Graced Chapel",2))).
ability(("Age-Graced Chapel",2),activated).
tap_cost(("Age-Graced Chapel",2)).
adds(("Age-Graced Chapel",2),mana(or(w,b),1)).
instruction(("Age-Graced Chapel",2),1,game,might(mana)).
face_of("Age-Graced Chapel","Glasswing Grace // Age-Graced Chapel",2).

card("Age of Ultron").
mana_value("Age of Ultron",5).
cost_symbol("Age of Ultron",1,b).
identity("Age of Ultron",b).
printed("Age of Ultron",type(enchantment)).
printed("Age of Ultron",subtype(enchantment,"Saga")).
printed("Age of Ultron",color(b)).
printed("Age of Ultron",ability(("Age of Ultron",1))).
ability(("Age of Ultron",1),triggered).
targeted(("Age of Ultron",1)).
triggers(("Age of Ultron",1),enters(filter(self,anything))).
target(("Age of Ultron",1),1,0,many,roughly(permanent(filter(battlefield(everyone),both(non(type(artifact)),type(creature)))))).
target_limit(("Age of Ultron",1),1,uncounted).
instruction(("Age of Ultron",1),1,slot(1),might(presence)).
instruction(("Age of Ultron",1),1,game,might(cards)).
printed("Age of Ultron",ability(("Age of Ultron",2))).
ability(("Age of Ultron",2),triggered).
may_trigger(("Age of Ultron",2),turn_begins(you)).
may_trigger(("Age of Ultron",2),more_lore).
instruction(("Age of Ultron",2),1,game,might(newcomers)).
printed("Age of Ultron",ability(("Age of Ultron",3))).
ability(("Age of Ultron",3),triggered).
lasting(("Age of Ultron",3)).
continuous(("Age of Ultron",3),1,filter(battlefield(you),both(type(artifact),type(creature))),always).
change(("Age of Ultron",3),1,add(keyword("deathtouch"))).
may_trigger(("Age of Ultron",3),turn_begins(you)).
may_trigger(("Age of Ultron",3),more_lore).
instruction(("Age of Ultron",3),1,each(filter(battlefield(you),both(type(artifact),type(creature)))),grant("deathtouch")).
instruction(("Age of Ultron",3),2,all,might(counters)).
starts_with("Age of Ultron","lore",1).

card("Ageless Entity").
legal("Ageless Entity").
printed_size("Ageless Entity",4,4).
mana_value("Ageless Entity",5).
cost_symbol("Ageless Entity",1,g).
cost_symbol("Ageless Entity",2,g).
identity("Ageless Entity",g).
printed("Ageless Entity",type(creature)).
printed("Ageless Entity",subtype(creature,"Elemental")).
printed("Ageless Entity",color(g)).
printed("Ageless Entity",ability(("Ageless Entity",1))).
ability(("Ageless Entity",1),triggered).
may_trigger(("Ageless Entity",1),life).
instruction(("Ageless Entity",1),1,self,might(counters)).
instruction(("Ageless Entity",1),1,all,might(counters)).

card("Ageless Guardian").
legal("Ageless Guardian").
printed_size("Ageless Guardian",1,4).
mana_value("Ageless Guardian",2).
cost_symbol("Ageless Guardian",1,w).
identity("Ageless Guardian",w).
printed("Ageless Guardian",type(creature)).
printed("Ageless Guardian",subtype(creature,"Spirit")).
printed("Ageless Guardian",subtype(creature,"Soldier")).
printed("Ageless Guardian",color(w)).

card("Ageless Sentinels").
legal("Ageless Sentinels").
printed_size("Ageless Sentinels",4,4).
mana_value("Ageless Sentinels",4).
cost_symbol("Ageless Sentinels",1,w).
identity("Ageless Sentinels",w).
printed("Ageless Sentinels",type(creature)).
printed("Ageless Sentinels",subtype(creature,"Wall")).
printed("Ageless Sentinels",color(w)).
printed("Ageless Sentinels",keyword("defender")).
printed("Ageless Sentinels",keyword("flying")).
printed("Ageless Sentinels",ability(("Ageless Sentinels",1))).
ability(("Ageless Sentinels",1),triggered).
lasting(("Ageless Sentinels",1)).
on_source(("Ageless Sentinels",1)).
continuous(("Ageless Sentinels",1),1,filter(target,anything),always).
change(("Ageless Sentinels",1),1,clear(subtypes(creature))).
change(("Ageless Sentinels",1),1,add(subtype(creature,"Bird"))).
change(("Ageless Sentinels",1),1,add(subtype(creature,"Giant"))).
change(("Ageless Sentinels",1),1,remove(keyword("defender"))).

card("Agency Coroner").
legal("Agency Coroner").
printed_size("Agency Coroner",3,6).
mana_value("Agency Coroner",5).
cost_symbol("Agency Coroner",1,b).
identity("Agency Coroner",b).
printed("Agency Coroner",type(creature)).
printed("Agency Coroner",subtype(creature,"Ogre")).
printed("Agency Coroner",subtype(creature,"Cleric")).
printed("Agency Coroner",color(b)).
printed("Agency Coroner",ability(("Agency Coroner",1))).
ability(("Agency Coroner",1),activated).
cost(("Agency Coroner",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Agency Coroner",1),1,game,might(cards)).

card("Agency Outfitter").
legal("Agency Outfitter").
printed_size("Agency Outfitter",4,3).
mana_value("Agency Outfitter",6).
cost_symbol("Agency Outfitter",1,u).
cost_symbol("Agency Outfitter",2,u).
identity("Agency Outfitter",u).
printed("Agency Outfitter",type(creature)).
printed("Agency Outfitter",subtype(creature,"Sphinx")).
printed("Agency Outfitter",subtype(creature,"Detective")).
printed("Agency Outfitter",color(u)).
printed("Agency Outfitter",keyword("flying")).
printed("Agency Outfitter",ability(("Agency Outfitter",1))).
ability(("Agency Outfitter",1),triggered).
triggers(("Agency Outfitter",1),enters(filter(self,anything))).
instruction(("Agency Outfitter",1),1,future,might(anything)).

card("Agent 13, Sharon Carter").
printed_size("Agent 13, Sharon Carter",3,2).
mana_value("Agent 13, Sharon Carter",3).
cost_symbol("Agent 13, Sharon Carter",1,w).
identity("Agent 13, Sharon Carter",w).
printed("Agent 13, Sharon Carter",supertype(legendary)).
printed("Agent 13, Sharon Carter",type(creature)).
printed("Agent 13, Sharon Carter",subtype(creature,"Human")).
printed("Agent 13, Sharon Carter",subtype(creature,"Spy")).
printed("Agent 13, Sharon Carter",subtype(creature,"Hero")).
printed("Agent 13, Sharon Carter",color(w)).
printed("Agent 13, Sharon Carter",ability(("Agent 13, Sharon Carter",1))).
ability(("Agent 13, Sharon Carter",1),triggered).

card("Agent Bishop, Man in Black").
printed_size("Agent Bishop, Man in Black",1,2).
mana_value("Agent Bishop, Man in Black",3).
cost_symbol("Agent Bishop, Man in Black",1,w).
identity("Agent Bishop, Man in Black",w).
printed("Agent Bishop, Man in Black",supertype(legendary)).
printed("Agent Bishop, Man in Black",type(creature)).
printed("Agent Bishop, Man in Black",subtype(creature,"Human")).
printed("Agent Bishop, Man in Black",subtype(creature,"Soldier")).
printed("Agent Bishop, Man in Black",color(w)).
printed("Agent Bishop, Man in Black",ability(("Agent Bishop, Man in Black",1))).
ability(("Agent Bishop, Man in Black",1),triggered).
targeted(("Agent Bishop, Man in Black",1)).
may_trigger(("Agent Bishop, Man in Black",1),turn_ends(you)).
target(("Agent Bishop, Man in Black",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Agent Bishop, Man in Black",1),1,slot(1),put("+1/+1",1)).

card("Agent Frank Horrigan").
legal("Agent Frank Horrigan").
printed_size("Agent Frank Horrigan",8,6).
mana_value("Agent Frank Horrigan",7).
cost_symbol("Agent Frank Horrigan",1,b).
cost_symbol("Agent Frank Horrigan",2,g).
identity("Agent Frank Horrigan",b).
identity("Agent Frank Horrigan",g).
printed("Agent Frank Horrigan",supertype(legendary)).
printed("Agent Frank Horrigan",type(creature)).
printed("Agent Frank Horrigan",subtype(creature,"Mutant")).
printed("Agent Frank Horrigan",subtype(creature,"Warrior")).
printed("Agent Frank Horrigan",color(b)).
printed("Agent Frank Horrigan",color(g)).
printed("Agent Frank Horrigan",keyword("trample")).
printed("Agent Frank Horrigan",ability(("Agent Frank Horrigan",1))).
ability(("Agent Frank Horrigan",1),static).
unmodelled(("Agent Frank Horrigan",1),keyword("indestructible"),filter(self,anything)).
printed("Agent Frank Horrigan",ability(("Agent Frank Horrigan",2))).
ability(("Agent Frank Horrigan",2),triggered).
triggers(("Agent Frank Horrigan",2),enters(filter(self,anything))).
instruction(("Agent Frank Horrigan",2),1,all,might(counters)).
instruction(("Agent Frank Horrigan",2),1,all,might(presence)).
instruction(("Agent Frank Horrigan",2),1,game,might(life)).

card("Agent Maria Hill").
printed_size("Agent Maria Hill",2,1).
mana_value("Agent Maria Hill",1).
cost_symbol("Agent Maria Hill",1,w).
identity("Agent Maria Hill",w).
printed("Agent Maria Hill",supertype(legendary)).
printed("Agent Maria Hill",type(creature)).
printed("Agent Maria Hill",subtype(creature,"Human")).
printed("Agent Maria Hill",subtype(creature,"Spy")).
printed("Agent Maria Hill",subtype(creature,"Hero")).
printed("Agent Maria Hill",color(w)).
printed("Agent Maria Hill",ability(("Agent Maria Hill",1))).
ability(("Agent Maria Hill",1),triggered).
may_trigger(("Agent Maria Hill",1),tapping).
instruction(("Agent Maria Hill",1),1,all,might(counters)).
instruction(("Agent Maria Hill",1),2,game,draw).

card("Agent of Acquisitions").
legal("Agent of Acquisitions").
printed_size("Agent of Acquisitions",2,1).
mana_value("Agent of Acquisitions",2).
printed("Agent of Acquisitions",type(artifact)).
printed("Agent of Acquisitions",type(creature)).
printed("Agent of Acquisitions",subtype(creature,"Construct")).
printed("Agent of Acquisitions",ability(("Agent of Acquisitions",1))).
ability(("Agent of Acquisitions",1),static).
printed("Agent of Acquisitions",ability(("Agent of Acquisitions",2))).
ability(("Agent of Acquisitions",2),static).

card("Agent of Atlas").
printed_size("Agent of Atlas",2,2).
mana_value("Agent of Atlas",2).
cost_symbol("Agent of Atlas",1,w).
identity("Agent of Atlas",w).
printed("Agent of Atlas",type(creature)).
printed("Agent of Atlas",subtype(creature,"Human")).
printed("Agent of Atlas",subtype(creature,"Spy")).
printed("Agent of Atlas",subtype(creature,"Hero")).
printed("Agent of Atlas",color(w)).
printed("Agent of Atlas",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Agent of Erebos").
legal("Agent of Erebos").
printed_size("Agent of Erebos",2,2).
mana_value("Agent of Erebos",4).
cost_symbol("Agent of Erebos",1,b).
identity("Agent of Erebos",b).
printed("Agent of Erebos",type(enchantment)).
printed("Agent of Erebos",type(creature)).
printed("Agent of Erebos",subtype(creature,"Zombie")).
printed("Agent of Erebos",color(b)).
printed("Agent of Erebos",ability(("Agent of Erebos",1))).
ability(("Agent of Erebos",1),triggered).
targeted(("Agent of Erebos",1)).
triggers(("Agent of Erebos",1),enters(filter(self,anything))).
triggers(("Agent of Erebos",1),enters(filter(except(battlefield(you),self),type(enchantment)))).
target(("Agent of Erebos",1),1,1,1,player(everyone)).
instruction(("Agent of Erebos",1),1,slot(1),might(presence)).
instruction(("Agent of Erebos",1),1,game,might(cards)).

card("Agent of Horizons").
legal("Agent of Horizons").
printed_size("Agent of Horizons",3,2).
mana_value("Agent of Horizons",3).
cost_symbol("Agent of Horizons",1,g).
identity("Agent of Horizons",u).
identity("Agent of Horizons",g).
printed("Agent of Horizons",type(creature)).
printed("Agent of Horizons",subtype(creature,"Human")).
printed("Agent of Horizons",subtype(creature,"Rogue")).
printed("Agent of Horizons",color(g)).
printed("Agent of Horizons",ability(("Agent of Horizons",1))).
ability(("Agent of Horizons",1),activated).

card("Agent of Kotis").
legal("Agent of Kotis").
printed_size("Agent of Kotis",2,1).
mana_value("Agent of Kotis",2).
cost_symbol("Agent of Kotis",1,u).
identity("Agent of Kotis",u).
printed("Agent of Kotis",type(creature)).
printed("Agent of Kotis",subtype(creature,"Human")).
printed("Agent of Kotis",subtype(creature,"Rogue")).
printed("Agent of Kotis",color(u)).
printed("Agent of Kotis",ability(("Agent of Kotis",1))).
ability(("Agent of Kotis",1),activated).
targeted(("Agent of Kotis",1)).
cost(("Agent of Kotis",1),give(exile,1,filter(self,anything))).
restriction(("Agent of Kotis",1),elsewhere).

card("Agent of Masks").
legal("Agent of Masks").
printed_size("Agent of Masks",2,3).
mana_value("Agent of Masks",5).
cost_symbol("Agent of Masks",1,w).
cost_symbol("Agent of Masks",2,b).
identity("Agent of Masks",w).
identity("Agent of Masks",b).
printed("Agent of Masks",type(creature)).
printed("Agent of Masks",subtype(creature,"Human")).
printed("Agent of Masks",subtype(creature,"Advisor")).
printed("Agent of Masks",color(w)).
printed("Agent of Masks",color(b)).
printed("Agent of Masks",ability(("Agent of Masks",1))).
ability(("Agent of Masks",1),triggered).
may_trigger(("Agent of Masks",1),turn_begins(you)).
instruction(("Agent of Masks",1),1,players(opponents),lose_life(1)).
instruction(("Agent of Masks",1),2,game,might(life)).

card("Agent of Raffine").
printed_size("Agent of Raffine",1,2).
mana_value("Agent of Raffine",1).
cost_symbol("Agent of Raffine",1,u).
identity("Agent of Raffine",u).
printed("Agent of Raffine",type(creature)).
printed("Agent of Raffine",subtype(creature,"Human")).
printed("Agent of Raffine",subtype(creature,"Rogue")).
printed("Agent of Raffine",color(u)).
printed("Agent of Raffine",ability(("Agent of Raffine",1))).
ability(("Agent of Raffine",1),activated).
tap_cost(("Agent of Raffine",1)).
targeted(("Agent of Raffine",1)).
lasting(("Agent of Raffine",1)).
unmodelled(("Agent of Raffine",1),nonmana_abilities,filter(target,anything)).
target(("Agent of Raffine",1),1,1,1,player(opponents)).
instruction(("Agent of Raffine",1),1,game,might(cards)).
instruction(("Agent of Raffine",1),1,slot(1),might(traits)).

card("Agent of Shauku").
legal("Agent of Shauku").
printed_size("Agent of Shauku",1,1).
mana_value("Agent of Shauku",2).
cost_symbol("Agent of Shauku",1,b).
identity("Agent of Shauku",b).
printed("Agent of Shauku",type(creature)).
printed("Agent of Shauku",subtype(creature,"Human")).
printed("Agent of Shauku",subtype(creature,"Mercenary")).
printed("Agent of Shauku",color(b)).
printed("Agent of Shauku",ability(("Agent of Shauku",1))).
ability(("Agent of Shauku",1),activated).
targeted(("Agent of Shauku",1)).
lasting(("Agent of Shauku",1)).
continuous(("Agent of Shauku",1),1,filter(target,anything),always).
change(("Agent of Shauku",1),1,boost(2,0)).
cost(("Agent of Shauku",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
target(("Agent of Shauku",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Agent of Shauku",1),1,slot(1),boost(2,0)).

card("Agent of Stromgald").
legal("Agent of Stromgald").
printed_size("Agent of Stromgald",1,1).
mana_value("Agent of Stromgald",1).
cost_symbol("Agent of Stromgald",1,r).
identity("Agent of Stromgald",b).
identity("Agent of Stromgald",r).
printed("Agent of Stromgald",type(creature)).
printed("Agent of Stromgald",subtype(creature,"Human")).
printed("Agent of Stromgald",subtype(creature,"Knight")).
printed("Agent of Stromgald",color(r)).
printed("Agent of Stromgald",ability(("Agent of Stromgald",1))).
ability(("Agent of Stromgald",1),activated).
adds(("Agent of Stromgald",1),mana(b,1)).
instruction(("Agent of Stromgald",1),1,game,might(mana)).

card("Agent of the Fates").
legal("Agent of the Fates").
printed_size("Agent of the Fates",3,2).
mana_value("Agent of the Fates",3).
cost_symbol("Agent of the Fates",1,b).
cost_symbol("Agent of the Fates",2,b).
identity("Agent of the Fates",b).
printed("Agent of the Fates",type(creature)).
printed("Agent of the Fates",subtype(creature,"Human")).
printed("Agent of the Fates",subtype(creature,"Assassin")).
printed("Agent of the Fates",color(b)).
printed("Agent of the Fates",keyword("deathtouch")).
printed("Agent of the Fates",ability(("Agent of the Fates",1))).
ability(("Agent of the Fates",1),triggered).
may_trigger(("Agent of the Fates",1),cast(you,filter(self,anything))).
instruction(("Agent of the Fates",1),1,each(filter(battlefield(opponents),type(creature))),might(presence)).
instruction(("Agent of the Fates",1),1,game,might(cards)).

card("Agent of the Iron Throne").
legal("Agent of the Iron Throne").
mana_value("Agent of the Iron Throne",3).
cost_symbol("Agent of the Iron Throne",1,b).
identity("Agent of the Iron Throne",b).
printed("Agent of the Iron Throne",supertype(legendary)).
printed("Agent of the Iron Throne",type(enchantment)).
printed("Agent of the Iron Throne",subtype(enchantment,"Background")).
printed("Agent of the Iron Throne",color(b)).
printed("Agent of the Iron Throne",ability(("Agent of the Iron Throne",1))).
ability(("Agent of the Iron Throne",1),static).
ability(("Agent of the Iron Throne",2),triggered).
triggers(("Agent of the Iron Throne",2),dies(filter(battlefield(you),either(type(artifact),type(creature))))).
instruction(("Agent of the Iron Throne",2),1,players(opponents),lose_life(1)).
continuous(("Agent of the Iron Throne",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Agent of the Iron Throne",1),1,add(ability(("Agent of the Iron Throne",2)))).

card("Agent of the Shadow Thieves").
legal("Agent of the Shadow Thieves").
mana_value("Agent of the Shadow Thieves",2).
cost_symbol("Agent of the Shadow Thieves",1,b).
identity("Agent of the Shadow Thieves",b).
printed("Agent of the Shadow Thieves",supertype(legendary)).
printed("Agent of the Shadow Thieves",type(enchantment)).
printed("Agent of the Shadow Thieves",subtype(enchantment,"Background")).
printed("Agent of the Shadow Thieves",color(b)).
printed("Agent of the Shadow Thieves",ability(("Agent of the Shadow Thieves",1))).
ability(("Agent of the Shadow Thieves",1),static).
ability(("Agent of the Shadow Thieves",2),triggered).
lasting(("Agent of the Shadow Thieves",2)).
continuous(("Agent of the Shadow Thieves",2),1,filter(target,anything),always).
change(("Agent of the Shadow Thieves",2),1,add(keyword("deathtouch"))).
change(("Agent of the Shadow Thieves",2),1,add(keyword("indestructible"))).
continuous(("Agent of the Shadow Thieves",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Agent of the Shadow Thieves",1),1,add(ability(("Agent of the Shadow Thieves",2)))).

card("Agent of Treachery").
legal("Agent of Treachery").
printed_size("Agent of Treachery",2,3).
mana_value("Agent of Treachery",7).
cost_symbol("Agent of Treachery",1,u).
cost_symbol("Agent of Treachery",2,u).
identity("Agent of Treachery",u).
printed("Agent of Treachery",type(creature)).
printed("Agent of Treachery",subtype(creature,"Human")).
printed("Agent of Treachery",subtype(creature,"Rogue")).
printed("Agent of Treachery",color(u)).
printed("Agent of Treachery",ability(("Agent of Treachery",1))).
ability(("Agent of Treachery",1),triggered).
targeted(("Agent of Treachery",1)).
lasting(("Agent of Treachery",1)).
continuous(("Agent of Treachery",1),1,filter(target,anything),always).
change(("Agent of Treachery",1),1,take_control).
triggers(("Agent of Treachery",1),enters(filter(self,anything))).
target(("Agent of Treachery",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Agent of Treachery",1),1,slot(1),seize(game)).
printed("Agent of Treachery",ability(("Agent of Treachery",2))).
ability(("Agent of Treachery",2),triggered).
may_trigger(("Agent of Treachery",2),turn_ends(you)).
triggers_if(("Agent of Treachery",2),at_least(count(filter(except(battlefield(you),owned),anything)),3)).
instruction(("Agent of Treachery",2),1,game,draw).

card("Agent Phil Coulson").
printed_size("Agent Phil Coulson",2,2).
mana_value("Agent Phil Coulson",2).
cost_symbol("Agent Phil Coulson",1,w).
identity("Agent Phil Coulson",w).
printed("Agent Phil Coulson",supertype(legendary)).
printed("Agent Phil Coulson",type(creature)).
printed("Agent Phil Coulson",subtype(creature,"Human")).
printed("Agent Phil Coulson",subtype(creature,"Spy")).
printed("Agent Phil Coulson",subtype(creature,"Hero")).
printed("Agent Phil Coulson",color(w)).
printed("Agent Phil Coulson",keyword("vigilance")).
printed("Agent Phil Coulson",ability(("Agent Phil Coulson",1))).
ability(("Agent Phil Coulson",1),activated).
tap_cost(("Agent Phil Coulson",1)).
instruction(("Agent Phil Coulson",1),1,each(filter(except(battlefield(you),self),subtype(creature,"Hero"))),put("+1/+1",1)).

card("Agent Venom").
legal("Agent Venom").
printed_size("Agent Venom",2,3).
mana_value("Agent Venom",3).
cost_symbol("Agent Venom",1,b).
identity("Agent Venom",b).
printed("Agent Venom",supertype(legendary)).
printed("Agent Venom",type(creature)).
printed("Agent Venom",subtype(creature,"Symbiote")).
printed("Agent Venom",subtype(creature,"Soldier")).
printed("Agent Venom",subtype(creature,"Hero")).
printed("Agent Venom",color(b)).
printed("Agent Venom",keyword("flash")).
printed("Agent Venom",keyword("menace")).
printed("Agent Venom",ability(("Agent Venom",1))).
ability(("Agent Venom",1),triggered).
triggers(("Agent Venom",1),dies(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Agent Venom",1),1,game,draw).
instruction(("Agent Venom",1),2,game,might(life)).

card("Agents of HYDRA").
printed_size("Agents of HYDRA",1,1).
mana_value("Agents of HYDRA",2).
cost_symbol("Agents of HYDRA",1,b).
identity("Agents of HYDRA",b).
printed("Agents of HYDRA",type(creature)).
printed("Agents of HYDRA",subtype(creature,"Human")).
printed("Agents of HYDRA",subtype(creature,"Spy")).
printed("Agents of HYDRA",subtype(creature,"Villain")).
printed("Agents of HYDRA",color(b)).
printed("Agents of HYDRA",ability(("Agents of HYDRA",1))).
ability(("Agents of HYDRA",1),triggered).
triggers(("Agents of HYDRA",1),dies(filter(self,anything))).
instruction(("Agents of HYDRA",1),1,game,might(newcomers)).

card("Agents of S.H.I.E.L.D.").
printed_size("Agents of S.H.I.E.L.D.",2,4).
mana_value("Agents of S.H.I.E.L.D.",3).
cost_symbol("Agents of S.H.I.E.L.D.",1,w).
identity("Agents of S.H.I.E.L.D.",w).
printed("Agents of S.H.I.E.L.D.",type(creature)).
printed("Agents of S.H.I.E.L.D.",subtype(creature,"Human")).
printed("Agents of S.H.I.E.L.D.",subtype(creature,"Spy")).
printed("Agents of S.H.I.E.L.D.",subtype(creature,"Hero")).
printed("Agents of S.H.I.E.L.D.",color(w)).
printed("Agents of S.H.I.E.L.D.",ability(("Agents of S.H.I.E.L.D.",1))).
ability(("Agents of S.H.I.E.L.D.",1),triggered).
lasting(("Agents of S.H.I.E.L.D.",1)).
continuous(("Agents of S.H.I.E.L.D.",1),1,filter(target,anything),always).
change(("Agents of S.H.I.E.L.D.",1),1,boost(1,1)).

card("Agent's Toolkit").
legal("Agent's Toolkit").
mana_value("Agent's Toolkit",3).
cost_symbol("Agent's Toolkit",1,g).
cost_symbol("Agent's Toolkit",2,u).
identity("Agent's Toolkit",u).
identity("Agent's Toolkit",g).
printed("Agent's Toolkit",type(artifact)).
printed("Agent's Toolkit",subtype(artifact,"Clue")).
printed("Agent's Toolkit",color(u)).
printed("Agent's Toolkit",color(g)).
printed("Agent's Toolkit",ability(("Agent's Toolkit",1))).
ability(("Agent's Toolkit",1),static).
on_entering(("Agent's Toolkit",1)).
instruction(("Agent's Toolkit",1),1,self,might(counters)).
printed("Agent's Toolkit",ability(("Agent's Toolkit",2))).
ability(("Agent's Toolkit",2),triggered).
triggers(("Agent's Toolkit",2),enters(filter(battlefield(you),type(creature)))).
instruction(("Agent's Toolkit",2),1,self,might(counters)).
instruction(("Agent's Toolkit",2),1,subject,might(counters)).
instruction(("Agent's Toolkit",2),1,self,might(presence)).
instruction(("Agent's Toolkit",2),1,subject,might(presence)).
printed("Agent's Toolkit",ability(("Agent's Toolkit",3))).
ability(("Agent's Toolkit",3),activated).
cost(("Agent's Toolkit",3),give(sacrifice,1,filter(self,anything))).
instruction(("Agent's Toolkit",3),1,game,draw).

card("Aggravate").
legal("Aggravate").
mana_value("Aggravate",5).
cost_symbol("Aggravate",1,r).
cost_symbol("Aggravate",2,r).
identity("Aggravate",r).
printed("Aggravate",type(instant)).
printed("Aggravate",color(r)).
printed("Aggravate",ability(("Aggravate",1))).
ability(("Aggravate",1),spell).
targeted(("Aggravate",1)).
target(("Aggravate",1),1,1,1,unknown).
instruction(("Aggravate",1),1,all,might(damage)).
instruction(("Aggravate",1),1,game,might(life)).

card("Aggravated Assault").
legal("Aggravated Assault").
mana_value("Aggravated Assault",3).
cost_symbol("Aggravated Assault",1,r).
identity("Aggravated Assault",r).
printed("Aggravated Assault",type(enchantment)).
printed("Aggravated Assault",color(r)).
printed("Aggravated Assault",ability(("Aggravated Assault",1))).
ability(("Aggravated Assault",1),activated).
instruction(("Aggravated Assault",1),1,each(filter(battlefield(you),type(creature))),untap).
instruction(("Aggravated Assault",1),2,self,might(traits)).
instruction(("Aggravated Assault",1),2,self,might(size)).
instruction(("Aggravated Assault",1),2,self,might(presence)).
instruction(("Aggravated Assault",1),2,self,might(counters)).

card("Aggression").
legal("Aggression").
mana_value("Aggression",3).
cost_symbol("Aggression",1,r).
identity("Aggression",r).
printed("Aggression",type(enchantment)).
printed("Aggression",subtype(enchantment,"Aura")).
printed("Aggression",color(r)).
printed("Aggression",keyword("enchant")).
printed("Aggression",ability(("Aggression",1))).
ability(("Aggression",1),static).
enchants(("Aggression",1)).
target(("Aggression",1),1,1,1,permanent(filter(battlefield(everyone),both(non(subtype(creature,"Wall")),type(creature))))).
printed("Aggression",ability(("Aggression",2))).
ability(("Aggression",2),static).
continuous(("Aggression",2),1,filter(attached,anything),always).
change(("Aggression",2),1,add(keyword("first strike"))).
change(("Aggression",2),1,add(keyword("trample"))).
printed("Aggression",ability(("Aggression",3))).
ability(("Aggression",3),triggered).
may_trigger(("Aggression",3),turn_ends(everyone)).
instruction(("Aggression",3),1,self,might(presence)).
instruction(("Aggression",3),1,game,might(cards)).

card("Aggressive Biomancy").
legal("Aggressive Biomancy").
mana_value("Aggressive Biomancy",2).
cost_symbol("Aggressive Biomancy",1,g).
cost_symbol("Aggressive Biomancy",2,u).
identity("Aggressive Biomancy",u).
identity("Aggressive Biomancy",g).
printed("Aggressive Biomancy",type(sorcery)).
printed("Aggressive Biomancy",color(u)).
printed("Aggressive Biomancy",color(g)).
printed("Aggressive Biomancy",ability(("Aggressive Biomancy",1))).
ability(("Aggressive Biomancy",1),spell).
targeted(("Aggressive Biomancy",1)).
target(("Aggressive Biomancy",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Aggressive Biomancy",1),1,future,might(anything)).
x_symbols("Aggressive Biomancy",2).

card("Aggressive Crag").
identity("Aggressive Crag",w).
identity("Aggressive Crag",r).
printed("Aggressive Crag",type(land)).
printed("Aggressive Crag",ability(("Aggressive Crag",1))).
ability(("Aggressive Crag",1),triggered).
may_trigger(("Aggressive Crag",1),turn_ends(you)).
instruction(("Aggressive Crag",1),1,self,tap).
printed("Aggressive Crag",ability(("Aggressive Crag",2))).
ability(("Aggressive Crag",2),activated).
tap_cost(("Aggressive Crag",2)).
adds(("Aggressive Crag",2),mana(or(r,w),1)).
instruction(("Aggressive Crag",2),1,game,might(mana)).

card("Aggressive Detective").
printed_size("Aggressive Detective",4,4).
mana_value("Aggressive Detective",4).
cost_symbol("Aggressive Detective",1,r).
identity("Aggressive Detective",r).
printed("Aggressive Detective",type(creature)).
printed("Aggressive Detective",subtype(creature,"Minotaur")).
printed("Aggressive Detective",subtype(creature,"Detective")).
printed("Aggressive Detective",color(r)).
printed("Aggressive Detective",ability(("Aggressive Detective",1))).
ability(("Aggressive Detective",1),triggered).

card("Aggressive Instinct").
legal("Aggressive Instinct").
mana_value("Aggressive Instinct",2).
cost_symbol("Aggressive Instinct",1,g).
identity("Aggressive Instinct",g).
printed("Aggressive Instinct",type(sorcery)).
printed("Aggressive Instinct",color(g)).
printed("Aggressive Instinct",ability(("Aggressive Instinct",1))).
ability(("Aggressive Instinct",1),spell).
targeted(("Aggressive Instinct",1)).
target(("Aggressive Instinct",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Aggressive Instinct",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Aggressive Instinct",1),1,slot(1),might(damage)).
instruction(("Aggressive Instinct",1),1,slot(2),might(damage)).
instruction(("Aggressive Instinct",1),1,game,might(life)).

card("Aggressive Mammoth").
legal("Aggressive Mammoth").
printed_size("Aggressive Mammoth",8,8).
mana_value("Aggressive Mammoth",6).
cost_symbol("Aggressive Mammoth",1,g).
cost_symbol("Aggressive Mammoth",2,g).
cost_symbol("Aggressive Mammoth",3,g).
identity("Aggressive Mammoth",g).
printed("Aggressive Mammoth",type(creature)).
printed("Aggressive Mammoth",subtype(creature,"Elephant")).
printed("Aggressive Mammoth",color(g)).
printed("Aggressive Mammoth",keyword("trample")).
printed("Aggressive Mammoth",ability(("Aggressive Mammoth",1))).
ability(("Aggressive Mammoth",1),static).
continuous(("Aggressive Mammoth",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Aggressive Mammoth",1),1,add(keyword("trample"))).

card("Aggressive Mining").
legal("Aggressive Mining").
mana_value("Aggressive Mining",4).
cost_symbol("Aggressive Mining",1,r).
identity("Aggressive Mining",r).
printed("Aggressive Mining",type(enchantment)).
printed("Aggressive Mining",color(r)).
printed("Aggressive Mining",ability(("Aggressive Mining",1))).
ability(("Aggressive Mining",1),static).
printed("Aggressive Mining",ability(("Aggressive Mining",2))).
ability(("Aggressive Mining",2),activated).
cost(("Aggressive Mining",2),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
restriction(("Aggressive Mining",2),each_turn(1)).
instruction(("Aggressive Mining",2),1,game,draw).

card("Aggressive Negotiations").
legal("Aggressive Negotiations").
mana_value("Aggressive Negotiations",3).
cost_symbol("Aggressive Negotiations",1,b).
identity("Aggressive Negotiations",b).
printed("Aggressive Negotiations",type(sorcery)).
printed("Aggressive Negotiations",color(b)).
printed("Aggressive Negotiations",ability(("Aggressive Negotiations",1))).
ability(("Aggressive Negotiations",1),spell).
targeted(("Aggressive Negotiations",1)).
target(("Aggressive Negotiations",1),1,1,1,player(opponents)).
target(("Aggressive Negotiations",1),2,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Aggressive Negotiations",1),1,game,might(cards)).
instruction(("Aggressive Negotiations",1),2,slot(2),put("+1/+1",1)).

card("Aggressive Sabotage").
legal("Aggressive Sabotage").
mana_value("Aggressive Sabotage",3).
cost_symbol("Aggressive Sabotage",1,b).
identity("Aggressive Sabotage",b).
identity("Aggressive Sabotage",r).
printed("Aggressive Sabotage",type(sorcery)).
printed("Aggressive Sabotage",color(b)).
printed("Aggressive Sabotage",keyword("kicker")).
printed("Aggressive Sabotage",ability(("Aggressive Sabotage",1))).
ability(("Aggressive Sabotage",1),spell).
targeted(("Aggressive Sabotage",1)).
target(("Aggressive Sabotage",1),1,1,1,player(everyone)).
instruction(("Aggressive Sabotage",1),1,game,might(cards)).
instruction(("Aggressive Sabotage",1),2,self,might(damage)).
instruction(("Aggressive Sabotage",1),2,game,might(life)).
guard(("Aggressive Sabotage",1),2,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Aggressive Urge").
legal("Aggressive Urge").
mana_value("Aggressive Urge",2).
cost_symbol("Aggressive Urge",1,g).
identity("Aggressive Urge",g).
printed("Aggressive Urge",type(instant)).
printed("Aggressive Urge",color(g)).
printed("Aggressive Urge",ability(("Aggressive Urge",1))).
ability(("Aggressive Urge",1),spell).
targeted(("Aggressive Urge",1)).
lasting(("Aggressive Urge",1)).
continuous(("Aggressive Urge",1),1,filter(target,anything),always).
change(("Aggressive Urge",1),1,boost(1,1)).
target(("Aggressive Urge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Aggressive Urge",1),1,slot(1),boost(1,1)).
instruction(("Aggressive Urge",1),2,game,draw).

card("Agility").
legal("Agility").
mana_value("Agility",2).
cost_symbol("Agility",1,r).
identity("Agility",r).
printed("Agility",type(enchantment)).
printed("Agility",subtype(enchantment,"Aura")).
printed("Agility",color(r)).
printed("Agility",keyword("enchant")).
printed("Agility",ability(("Agility",1))).
ability(("Agility",1),static).
enchants(("Agility",1)).
target(("Agility",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Agility",ability(("Agility",2))).
ability(("Agility",2),static).
continuous(("Agility",2),1,filter(attached,anything),always).
change(("Agility",2),1,boost(1,1)).
change(("Agility",2),1,add(keyword("flanking"))).

card("Agility Bobblehead").
legal("Agility Bobblehead").
mana_value("Agility Bobblehead",3).
printed("Agility Bobblehead",type(artifact)).
printed("Agility Bobblehead",subtype(artifact,"Bobblehead")).
printed("Agility Bobblehead",ability(("Agility Bobblehead",1))).
ability(("Agility Bobblehead",1),activated).
tap_cost(("Agility Bobblehead",1)).
adds(("Agility Bobblehead",1),mana(any_color,1)).
instruction(("Agility Bobblehead",1),1,game,might(mana)).
printed("Agility Bobblehead",ability(("Agility Bobblehead",2))).
ability(("Agility Bobblehead",2),activated).
tap_cost(("Agility Bobblehead",2)).
targeted(("Agility Bobblehead",2)).
lasting(("Agility Bobblehead",2)).
continuous(("Agility Bobblehead",2),1,filter(target,anything),always).
change(("Agility Bobblehead",2),1,add(keyword("haste"))).
target(("Agility Bobblehead",2),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Agility Bobblehead",2),1,uncounted).
instruction(("Agility Bobblehead",2),1,all,might(brief(traits))).

card("Agitator Ant").
legal("Agitator Ant").
printed_size("Agitator Ant",2,2).
mana_value("Agitator Ant",3).
cost_symbol("Agitator Ant",1,r).
identity("Agitator Ant",r).
printed("Agitator Ant",type(creature)).
printed("Agitator Ant",subtype(creature,"Insect")).
printed("Agitator Ant",color(r)).
printed("Agitator Ant",ability(("Agitator Ant",1))).
ability(("Agitator Ant",1),triggered).
may_trigger(("Agitator Ant",1),turn_ends(you)).
instruction(("Agitator Ant",1),1,all,might(counters)).

card("Agna Qel'a").
identity("Agna Qel'a",u).
printed("Agna Qel'a",type(land)).
printed("Agna Qel'a",ability(("Agna Qel'a",1))).
ability(("Agna Qel'a",1),static).
on_entering(("Agna Qel'a",1)).
instruction(("Agna Qel'a",1),1,self,tap).
guard(("Agna Qel'a",1),1,only_if(non(exists(filter(except(battlefield(you),self),both(supertype(basic),type(land))))))).
printed("Agna Qel'a",ability(("Agna Qel'a",2))).
ability(("Agna Qel'a",2),activated).
tap_cost(("Agna Qel'a",2)).
adds(("Agna Qel'a",2),mana(u,1)).
instruction(("Agna Qel'a",2),1,game,might(mana)).
printed("Agna Qel'a",ability(("Agna Qel'a",3))).
ability(("Agna Qel'a",3),activated).
tap_cost(("Agna Qel'a",3)).
instruction(("Agna Qel'a",3),1,game,draw).
instruction(("Agna Qel'a",3),2,game,might(cards)).

card("Ago").
mana_value("Ago",4).
cost_symbol("Ago",1,u).
identity("Ago",u).
printed("Ago",type(instant)).
printed("Ago",color(u)).
printed("Ago",keyword("fuse")).
printed("Ago",ability(("Ago",1))).
ability(("Ago",1),spell).
targeted(("Ago",1)).
target(("Ago",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ago",1),1,slot(1),might(presence)).
instruction(("Ago",1),1,game,might(cards)).
face_of("Ago","Chic // Ago",2).

card("Agonasaur Rex").
legal("Agonasaur Rex").
printed_size("Agonasaur Rex",8,8).
mana_value("Agonasaur Rex",5).
cost_symbol("Agonasaur Rex",1,g).
cost_symbol("Agonasaur Rex",2,g).
identity("Agonasaur Rex",g).
printed("Agonasaur Rex",type(creature)).
printed("Agonasaur Rex",subtype(creature,"Dinosaur")).
printed("Agonasaur Rex",color(g)).
printed("Agonasaur Rex",keyword("trample")).
printed("Agonasaur Rex",keyword("cycling")).
printed("Agonasaur Rex",ability(("Agonasaur Rex",1))).
ability(("Agonasaur Rex",1),activated).
cost(("Agonasaur Rex",1),give(discard,1,filter(self,anything))).
restriction(("Agonasaur Rex",1),elsewhere).
printed("Agonasaur Rex",ability(("Agonasaur Rex",2))).
ability(("Agonasaur Rex",2),triggered).
targeted(("Agonasaur Rex",2)).
lasting(("Agonasaur Rex",2)).
continuous(("Agonasaur Rex",2),1,filter(target,anything),always).
change(("Agonasaur Rex",2),1,add(keyword("trample"))).
change(("Agonasaur Rex",2),1,add(keyword("indestructible"))).

card("Agonizing Demise").
legal("Agonizing Demise").
mana_value("Agonizing Demise",4).
cost_symbol("Agonizing Demise",1,b).
identity("Agonizing Demise",b).
identity("Agonizing Demise",r).
printed("Agonizing Demise",type(instant)).
printed("Agonizing Demise",color(b)).
printed("Agonizing Demise",keyword("kicker")).
printed("Agonizing Demise",ability(("Agonizing Demise",1))).
ability(("Agonizing Demise",1),spell).
targeted(("Agonizing Demise",1)).
target(("Agonizing Demise",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Agonizing Demise",1),1,slot(1),move(destroy)).
instruction(("Agonizing Demise",1),2,all,might(damage)).
instruction(("Agonizing Demise",1),2,game,might(life)).
guard(("Agonizing Demise",1),2,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Agonizing Memories").
legal("Agonizing Memories").
mana_value("Agonizing Memories",4).
cost_symbol("Agonizing Memories",1,b).
cost_symbol("Agonizing Memories",2,b).
identity("Agonizing Memories",b).
printed("Agonizing Memories",type(sorcery)).
printed("Agonizing Memories",color(b)).
printed("Agonizing Memories",ability(("Agonizing Memories",1))).
ability(("Agonizing Memories",1),spell).
targeted(("Agonizing Memories",1)).
target(("Agonizing Memories",1),1,1,1,player(everyone)).
instruction(("Agonizing Memories",1),1,game,might(cards)).

card("Agonizing Remorse").
legal("Agonizing Remorse").
mana_value("Agonizing Remorse",2).
cost_symbol("Agonizing Remorse",1,b).
identity("Agonizing Remorse",b).
printed("Agonizing Remorse",type(sorcery)).
printed("Agonizing Remorse",color(b)).
printed("Agonizing Remorse",ability(("Agonizing Remorse",1))).
ability(("Agonizing Remorse",1),spell).
targeted(("Agonizing Remorse",1)).
target(("Agonizing Remorse",1),1,1,1,player(opponents)).
instruction(("Agonizing Remorse",1),1,game,might(cards)).
instruction(("Agonizing Remorse",1),2,players(you),lose_life(1)).

card("Agonizing Syphon").
legal("Agonizing Syphon").
mana_value("Agonizing Syphon",4).
cost_symbol("Agonizing Syphon",1,b).
identity("Agonizing Syphon",b).
printed("Agonizing Syphon",type(sorcery)).
printed("Agonizing Syphon",color(b)).
printed("Agonizing Syphon",ability(("Agonizing Syphon",1))).
ability(("Agonizing Syphon",1),spell).
targeted(("Agonizing Syphon",1)).
target(("Agonizing Syphon",1),1,1,1,any).
instruction(("Agonizing Syphon",1),1,slot(1),damage(3)).
instruction(("Agonizing Syphon",1),2,players(you),gain_life(3)).

card("Agony Warp").
legal("Agony Warp").
mana_value("Agony Warp",2).
cost_symbol("Agony Warp",1,u).
cost_symbol("Agony Warp",2,b).
identity("Agony Warp",u).
identity("Agony Warp",b).
printed("Agony Warp",type(instant)).
printed("Agony Warp",color(u)).
printed("Agony Warp",color(b)).
printed("Agony Warp",ability(("Agony Warp",1))).
ability(("Agony Warp",1),spell).
targeted(("Agony Warp",1)).
lasting(("Agony Warp",1)).
unmodelled(("Agony Warp",1),size,filter(target,anything)).
target(("Agony Warp",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Agony Warp",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Agony Warp",1),1,slot(1),boost(-3,0)).
instruction(("Agony Warp",1),2,slot(2),boost(0,-3)).

card("Agoraphobia").
legal("Agoraphobia").
mana_value("Agoraphobia",2).
cost_symbol("Agoraphobia",1,u).
identity("Agoraphobia",u).
printed("Agoraphobia",type(enchantment)).
printed("Agoraphobia",subtype(enchantment,"Aura")).
printed("Agoraphobia",color(u)).
printed("Agoraphobia",keyword("enchant")).
printed("Agoraphobia",ability(("Agoraphobia",1))).
ability(("Agoraphobia",1),static).
enchants(("Agoraphobia",1)).
target(("Agoraphobia",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Agoraphobia",ability(("Agoraphobia",2))).
ability(("Agoraphobia",2),static).
continuous(("Agoraphobia",2),1,filter(attached,anything),always).
change(("Agoraphobia",2),1,boost(-5,0)).
governs(("Agoraphobia",2),unread(shrinking),filter(attached,anything),always).
printed("Agoraphobia",ability(("Agoraphobia",3))).
ability(("Agoraphobia",3),activated).
instruction(("Agoraphobia",3),1,self,move(bounce)).

card("Agoraphobic Phyrexian").
printed_size("Agoraphobic Phyrexian",4,4).
mana_value("Agoraphobic Phyrexian",5).
cost_symbol("Agoraphobic Phyrexian",1,w).
identity("Agoraphobic Phyrexian",w).
printed("Agoraphobic Phyrexian",type(creature)).
printed("Agoraphobic Phyrexian",subtype(creature,"Phyrexian")).
printed("Agoraphobic Phyrexian",subtype(creature,"Cleric")).
printed("Agoraphobic Phyrexian",color(w)).
printed("Agoraphobic Phyrexian",keyword("flying")).
printed("Agoraphobic Phyrexian",ability(("Agoraphobic Phyrexian",1))).
ability(("Agoraphobic Phyrexian",1),triggered).
may_trigger(("Agoraphobic Phyrexian",1),enters(filter(self,anything))).
instruction(("Agoraphobic Phyrexian",1),1,future,might(anything)).

card("Agrus Kos, Eternal Soldier").
printed_size("Agrus Kos, Eternal Soldier",3,4).
mana_value("Agrus Kos, Eternal Soldier",4).
cost_symbol("Agrus Kos, Eternal Soldier",1,w).
identity("Agrus Kos, Eternal Soldier",w).
identity("Agrus Kos, Eternal Soldier",r).
printed("Agrus Kos, Eternal Soldier",supertype(legendary)).
printed("Agrus Kos, Eternal Soldier",type(creature)).
printed("Agrus Kos, Eternal Soldier",subtype(creature,"Spirit")).
printed("Agrus Kos, Eternal Soldier",subtype(creature,"Soldier")).
printed("Agrus Kos, Eternal Soldier",color(w)).
printed("Agrus Kos, Eternal Soldier",keyword("vigilance")).
printed("Agrus Kos, Eternal Soldier",ability(("Agrus Kos, Eternal Soldier",1))).
ability(("Agrus Kos, Eternal Soldier",1),triggered).
targeted(("Agrus Kos, Eternal Soldier",1)).
may_trigger(("Agrus Kos, Eternal Soldier",1),targeted(filter(self,anything),everyone)).
instruction(("Agrus Kos, Eternal Soldier",1),1,future,might(anything)).

card("Agrus Kos, Spirit of Justice").
legal("Agrus Kos, Spirit of Justice").
printed_size("Agrus Kos, Spirit of Justice",2,4).
mana_value("Agrus Kos, Spirit of Justice",4).
cost_symbol("Agrus Kos, Spirit of Justice",1,r).
cost_symbol("Agrus Kos, Spirit of Justice",2,w).
identity("Agrus Kos, Spirit of Justice",w).
identity("Agrus Kos, Spirit of Justice",r).
printed("Agrus Kos, Spirit of Justice",supertype(legendary)).
printed("Agrus Kos, Spirit of Justice",type(creature)).
printed("Agrus Kos, Spirit of Justice",subtype(creature,"Spirit")).
printed("Agrus Kos, Spirit of Justice",subtype(creature,"Detective")).
printed("Agrus Kos, Spirit of Justice",color(w)).
printed("Agrus Kos, Spirit of Justice",color(r)).
printed("Agrus Kos, Spirit of Justice",keyword("double strike")).
printed("Agrus Kos, Spirit of Justice",keyword("vigilance")).
printed("Agrus Kos, Spirit of Justice",ability(("Agrus Kos, Spirit of Justice",1))).
ability(("Agrus Kos, Spirit of Justice",1),triggered).
targeted(("Agrus Kos, Spirit of Justice",1)).
triggers(("Agrus Kos, Spirit of Justice",1),enters(filter(self,anything))).
target(("Agrus Kos, Spirit of Justice",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Agrus Kos, Spirit of Justice",1),1,self,might(presence)).
instruction(("Agrus Kos, Spirit of Justice",1),1,slot(1),might(presence)).
instruction(("Agrus Kos, Spirit of Justice",1),1,game,might(cards)).
instruction(("Agrus Kos, Spirit of Justice",1),1,self,might(traits)).
instruction(("Agrus Kos, Spirit of Justice",1),1,slot(1),might(traits)).

card("Agrus Kos, Wojek Veteran").
legal("Agrus Kos, Wojek Veteran").
printed_size("Agrus Kos, Wojek Veteran",3,3).
mana_value("Agrus Kos, Wojek Veteran",5).
cost_symbol("Agrus Kos, Wojek Veteran",1,r).
cost_symbol("Agrus Kos, Wojek Veteran",2,w).
identity("Agrus Kos, Wojek Veteran",w).
identity("Agrus Kos, Wojek Veteran",r).
printed("Agrus Kos, Wojek Veteran",supertype(legendary)).
printed("Agrus Kos, Wojek Veteran",type(creature)).
printed("Agrus Kos, Wojek Veteran",subtype(creature,"Human")).
printed("Agrus Kos, Wojek Veteran",subtype(creature,"Soldier")).
printed("Agrus Kos, Wojek Veteran",color(w)).
printed("Agrus Kos, Wojek Veteran",color(r)).
printed("Agrus Kos, Wojek Veteran",ability(("Agrus Kos, Wojek Veteran",1))).
ability(("Agrus Kos, Wojek Veteran",1),triggered).
lasting(("Agrus Kos, Wojek Veteran",1)).
continuous(("Agrus Kos, Wojek Veteran",1),1,filter(only(battlefield(everyone),attacking),both(color(r),type(creature))),always).
change(("Agrus Kos, Wojek Veteran",1),1,boost(2,0)).
continuous(("Agrus Kos, Wojek Veteran",1),2,filter(only(battlefield(everyone),attacking),both(color(w),type(creature))),always).
change(("Agrus Kos, Wojek Veteran",1),2,boost(0,2)).

card("Agyrem").
printed("Agyrem",type(plane)).
printed("Agyrem",subtype(plane,"Ravnica")).
printed("Agyrem",ability(("Agyrem",1))).
ability(("Agyrem",1),triggered).
triggers(("Agyrem",1),dies(filter(battlefield(everyone),both(color(w),type(creature))))).
instruction(("Agyrem",1),1,future,might(anything)).
printed("Agyrem",ability(("Agyrem",2))).
ability(("Agyrem",2),triggered).
triggers(("Agyrem",2),dies(filter(battlefield(everyone),both(non(color(w)),type(creature))))).
instruction(("Agyrem",2),1,future,might(presence)).
instruction(("Agyrem",2),1,game,might(cards)).
printed("Agyrem",ability(("Agyrem",3))).
ability(("Agyrem",3),triggered).

card("Ahn-Crop Champion").
legal("Ahn-Crop Champion").
printed_size("Ahn-Crop Champion",4,4).
mana_value("Ahn-Crop Champion",4).
cost_symbol("Ahn-Crop Champion",1,g).
cost_symbol("Ahn-Crop Champion",2,w).
identity("Ahn-Crop Champion",w).
identity("Ahn-Crop Champion",g).
printed("Ahn-Crop Champion",type(creature)).
printed("Ahn-Crop Champion",subtype(creature,"Human")).
printed("Ahn-Crop Champion",subtype(creature,"Warrior")).
printed("Ahn-Crop Champion",color(w)).
printed("Ahn-Crop Champion",color(g)).
printed("Ahn-Crop Champion",ability(("Ahn-Crop Champion",1))).
ability(("Ahn-Crop Champion",1),static).

card("Ahn-Crop Crasher").
legal("Ahn-Crop Crasher").
printed_size("Ahn-Crop Crasher",3,2).
mana_value("Ahn-Crop Crasher",3).
cost_symbol("Ahn-Crop Crasher",1,r).
identity("Ahn-Crop Crasher",r).
printed("Ahn-Crop Crasher",type(creature)).
printed("Ahn-Crop Crasher",subtype(creature,"Minotaur")).
printed("Ahn-Crop Crasher",subtype(creature,"Warrior")).
printed("Ahn-Crop Crasher",color(r)).
printed("Ahn-Crop Crasher",keyword("haste")).
printed("Ahn-Crop Crasher",ability(("Ahn-Crop Crasher",1))).
ability(("Ahn-Crop Crasher",1),static).

card("Ahn-Crop Invader").
legal("Ahn-Crop Invader").
printed_size("Ahn-Crop Invader",2,2).
mana_value("Ahn-Crop Invader",3).
cost_symbol("Ahn-Crop Invader",1,r).
identity("Ahn-Crop Invader",r).
printed("Ahn-Crop Invader",type(creature)).
printed("Ahn-Crop Invader",subtype(creature,"Zombie")).
printed("Ahn-Crop Invader",subtype(creature,"Minotaur")).
printed("Ahn-Crop Invader",subtype(creature,"Warrior")).
printed("Ahn-Crop Invader",color(r)).
printed("Ahn-Crop Invader",ability(("Ahn-Crop Invader",1))).
ability(("Ahn-Crop Invader",1),static).
continuous(("Ahn-Crop Invader",1),1,filter(self,anything),your_turn).
change(("Ahn-Crop Invader",1),1,add(keyword("first strike"))).
printed("Ahn-Crop Invader",ability(("Ahn-Crop Invader",2))).
ability(("Ahn-Crop Invader",2),activated).
lasting(("Ahn-Crop Invader",2)).
on_source(("Ahn-Crop Invader",2)).
continuous(("Ahn-Crop Invader",2),1,filter(target,anything),always).
change(("Ahn-Crop Invader",2),1,boost(2,0)).
cost(("Ahn-Crop Invader",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Ahn-Crop Invader",2),1,self,boost(2,0)).

card("Ahriman").
legal("Ahriman").
printed_size("Ahriman",2,2).
mana_value("Ahriman",3).
cost_symbol("Ahriman",1,b).
identity("Ahriman",b).
printed("Ahriman",type(creature)).
printed("Ahriman",subtype(creature,"Eye")).
printed("Ahriman",subtype(creature,"Horror")).
printed("Ahriman",color(b)).
printed("Ahriman",keyword("flying")).
printed("Ahriman",keyword("deathtouch")).
printed("Ahriman",ability(("Ahriman",1))).
ability(("Ahriman",1),activated).
cost(("Ahriman",1),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(creature),type(artifact))))).
instruction(("Ahriman",1),1,game,draw).

