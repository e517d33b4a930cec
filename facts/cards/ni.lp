% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Niall Silvain").
legal("Niall Silvain").
printed_size("Niall Silvain",2,2).
mana_value("Niall Silvain",3).
cost_symbol("Niall Silvain",1,g).
cost_symbol("Niall Silvain",2,g).
cost_symbol("Niall Silvain",3,g).
identity("Niall Silvain",g).
printed("Niall Silvain",type(creature)).
printed("Niall Silvain",subtype(creature,"Ouphe")).
printed("Niall Silvain",color(g)).
printed("Niall Silvain",ability(("Niall Silvain",1))).
ability(("Niall Silvain",1),activated).
tap_cost(("Niall Silvain",1)).
targeted(("Niall Silvain",1)).
target(("Niall Silvain",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Niall Silvain",1),1,slot(1),might(shield)).

card("Niambi, Beloved Protector").
printed_size("Niambi, Beloved Protector",2,2).
mana_value("Niambi, Beloved Protector",2).
cost_symbol("Niambi, Beloved Protector",1,w).
cost_symbol("Niambi, Beloved Protector",2,u).
identity("Niambi, Beloved Protector",w).
identity("Niambi, Beloved Protector",u).
printed("Niambi, Beloved Protector",supertype(legendary)).
printed("Niambi, Beloved Protector",type(creature)).
printed("Niambi, Beloved Protector",subtype(creature,"Human")).
printed("Niambi, Beloved Protector",subtype(creature,"Cleric")).
printed("Niambi, Beloved Protector",color(w)).
printed("Niambi, Beloved Protector",color(u)).
printed("Niambi, Beloved Protector",keyword("flash")).
printed("Niambi, Beloved Protector",ability(("Niambi, Beloved Protector",1))).
ability(("Niambi, Beloved Protector",1),triggered).
targeted(("Niambi, Beloved Protector",1)).
lasting(("Niambi, Beloved Protector",1)).
unmodelled(("Niambi, Beloved Protector",1),nonmana_abilities,filter(target,anything)).
triggers(("Niambi, Beloved Protector",1),enters(filter(self,anything))).
triggers_if(("Niambi, Beloved Protector",1),exists(filter(only(self,mark("cast")),anything))).
target(("Niambi, Beloved Protector",1),1,1,1,roughly(card(filter(graveyard(you),both(non(supertype(legendary)),type(creature)))))).
instruction(("Niambi, Beloved Protector",1),1,future,might(anything)).

card("Niambi, Esteemed Speaker").
legal("Niambi, Esteemed Speaker").
printed_size("Niambi, Esteemed Speaker",2,1).
mana_value("Niambi, Esteemed Speaker",2).
cost_symbol("Niambi, Esteemed Speaker",1,w).
cost_symbol("Niambi, Esteemed Speaker",2,u).
identity("Niambi, Esteemed Speaker",w).
identity("Niambi, Esteemed Speaker",u).
printed("Niambi, Esteemed Speaker",supertype(legendary)).
printed("Niambi, Esteemed Speaker",type(creature)).
printed("Niambi, Esteemed Speaker",subtype(creature,"Human")).
printed("Niambi, Esteemed Speaker",subtype(creature,"Cleric")).
printed("Niambi, Esteemed Speaker",color(w)).
printed("Niambi, Esteemed Speaker",color(u)).
printed("Niambi, Esteemed Speaker",keyword("flash")).
printed("Niambi, Esteemed Speaker",ability(("Niambi, Esteemed Speaker",1))).
ability(("Niambi, Esteemed Speaker",1),triggered).
targeted(("Niambi, Esteemed Speaker",1)).
triggers(("Niambi, Esteemed Speaker",1),enters(filter(self,anything))).
target(("Niambi, Esteemed Speaker",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Niambi, Esteemed Speaker",1),1,not_source).
instruction(("Niambi, Esteemed Speaker",1),1,slot(1),might(presence)).
instruction(("Niambi, Esteemed Speaker",1),1,game,might(cards)).
instruction(("Niambi, Esteemed Speaker",1),1,game,might(life)).
printed("Niambi, Esteemed Speaker",ability(("Niambi, Esteemed Speaker",2))).
ability(("Niambi, Esteemed Speaker",2),activated).
tap_cost(("Niambi, Esteemed Speaker",2)).
cost(("Niambi, Esteemed Speaker",2),give(discard,1,filter(hand(you),supertype(legendary)))).
instruction(("Niambi, Esteemed Speaker",2),1,game,draw).

card("Niambi, Faithful Healer").
legal("Niambi, Faithful Healer").
printed_size("Niambi, Faithful Healer",2,2).
mana_value("Niambi, Faithful Healer",3).
cost_symbol("Niambi, Faithful Healer",1,w).
cost_symbol("Niambi, Faithful Healer",2,u).
identity("Niambi, Faithful Healer",w).
identity("Niambi, Faithful Healer",u).
printed("Niambi, Faithful Healer",supertype(legendary)).
printed("Niambi, Faithful Healer",type(creature)).
printed("Niambi, Faithful Healer",subtype(creature,"Human")).
printed("Niambi, Faithful Healer",subtype(creature,"Cleric")).
printed("Niambi, Faithful Healer",color(w)).
printed("Niambi, Faithful Healer",color(u)).
printed("Niambi, Faithful Healer",ability(("Niambi, Faithful Healer",1))).
ability(("Niambi, Faithful Healer",1),triggered).
triggers(("Niambi, Faithful Healer",1),enters(filter(self,anything))).
instruction(("Niambi, Faithful Healer",1),1,game,might(cards)).

card("Nibelheim Aflame").
legal("Nibelheim Aflame").
mana_value("Nibelheim Aflame",4).
cost_symbol("Nibelheim Aflame",1,r).
cost_symbol("Nibelheim Aflame",2,r).
identity("Nibelheim Aflame",r).
printed("Nibelheim Aflame",type(sorcery)).
printed("Nibelheim Aflame",color(r)).
printed("Nibelheim Aflame",keyword("flashback")).
printed("Nibelheim Aflame",ability(("Nibelheim Aflame",1))).
ability(("Nibelheim Aflame",1),spell).
targeted(("Nibelheim Aflame",1)).
target(("Nibelheim Aflame",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Nibelheim Aflame",1),1,all,might(damage)).
instruction(("Nibelheim Aflame",1),1,game,might(life)).
instruction(("Nibelheim Aflame",1),1,game,might(cards)).

card("Niblis of Dusk").
legal("Niblis of Dusk").
printed_size("Niblis of Dusk",2,1).
mana_value("Niblis of Dusk",3).
cost_symbol("Niblis of Dusk",1,u).
identity("Niblis of Dusk",u).
printed("Niblis of Dusk",type(creature)).
printed("Niblis of Dusk",subtype(creature,"Spirit")).
printed("Niblis of Dusk",color(u)).
printed("Niblis of Dusk",keyword("flying")).
printed("Niblis of Dusk",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Niblis of Frost").
legal("Niblis of Frost").
printed_size("Niblis of Frost",3,3).
mana_value("Niblis of Frost",4).
cost_symbol("Niblis of Frost",1,u).
cost_symbol("Niblis of Frost",2,u).
identity("Niblis of Frost",u).
printed("Niblis of Frost",type(creature)).
printed("Niblis of Frost",subtype(creature,"Spirit")).
printed("Niblis of Frost",color(u)).
printed("Niblis of Frost",keyword("flying")).
printed("Niblis of Frost",keyword("prowess")).
printed("Niblis of Frost",ability(("Niblis of Frost",1))).
ability(("Niblis of Frost",1),triggered).
targeted(("Niblis of Frost",1)).
triggers(("Niblis of Frost",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
target(("Niblis of Frost",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Niblis of Frost",1),1,slot(1),tap).
instruction(("Niblis of Frost",1),2,all,might(tapped)).
instruction(("Niblis of Frost",1),2,slot(1),might(tapped)).
instruction(("Niblis of Frost",1),2,all,might(untapping)).
instruction(("Niblis of Frost",1),2,slot(1),might(untapping)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Niblis of the Breath").
legal("Niblis of the Breath").
printed_size("Niblis of the Breath",2,1).
mana_value("Niblis of the Breath",3).
cost_symbol("Niblis of the Breath",1,u).
identity("Niblis of the Breath",u).
printed("Niblis of the Breath",type(creature)).
printed("Niblis of the Breath",subtype(creature,"Spirit")).
printed("Niblis of the Breath",color(u)).
printed("Niblis of the Breath",keyword("flying")).
printed("Niblis of the Breath",ability(("Niblis of the Breath",1))).
ability(("Niblis of the Breath",1),activated).
tap_cost(("Niblis of the Breath",1)).
targeted(("Niblis of the Breath",1)).
target(("Niblis of the Breath",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Niblis of the Breath",1),1,slot(1),might(tapped)).

card("Niblis of the Mist").
legal("Niblis of the Mist").
printed_size("Niblis of the Mist",2,1).
mana_value("Niblis of the Mist",3).
cost_symbol("Niblis of the Mist",1,w).
identity("Niblis of the Mist",w).
printed("Niblis of the Mist",type(creature)).
printed("Niblis of the Mist",subtype(creature,"Spirit")).
printed("Niblis of the Mist",color(w)).
printed("Niblis of the Mist",keyword("flying")).
printed("Niblis of the Mist",ability(("Niblis of the Mist",1))).
ability(("Niblis of the Mist",1),triggered).
targeted(("Niblis of the Mist",1)).
triggers(("Niblis of the Mist",1),enters(filter(self,anything))).
target(("Niblis of the Mist",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Niblis of the Mist",1),1,slot(1),might(tapped)).

card("Niblis of the Urn").
legal("Niblis of the Urn").
printed_size("Niblis of the Urn",1,1).
mana_value("Niblis of the Urn",2).
cost_symbol("Niblis of the Urn",1,w).
identity("Niblis of the Urn",w).
printed("Niblis of the Urn",type(creature)).
printed("Niblis of the Urn",subtype(creature,"Spirit")).
printed("Niblis of the Urn",color(w)).
printed("Niblis of the Urn",keyword("flying")).
printed("Niblis of the Urn",ability(("Niblis of the Urn",1))).
ability(("Niblis of the Urn",1),triggered).
targeted(("Niblis of the Urn",1)).

card("Nicanzil, Current Conductor").
legal("Nicanzil, Current Conductor").
printed_size("Nicanzil, Current Conductor",2,3).
mana_value("Nicanzil, Current Conductor",2).
cost_symbol("Nicanzil, Current Conductor",1,g).
cost_symbol("Nicanzil, Current Conductor",2,u).
identity("Nicanzil, Current Conductor",u).
identity("Nicanzil, Current Conductor",g).
printed("Nicanzil, Current Conductor",supertype(legendary)).
printed("Nicanzil, Current Conductor",type(creature)).
printed("Nicanzil, Current Conductor",subtype(creature,"Merfolk")).
printed("Nicanzil, Current Conductor",subtype(creature,"Scout")).
printed("Nicanzil, Current Conductor",color(u)).
printed("Nicanzil, Current Conductor",color(g)).
printed("Nicanzil, Current Conductor",ability(("Nicanzil, Current Conductor",1))).
ability(("Nicanzil, Current Conductor",1),triggered).
may_trigger(("Nicanzil, Current Conductor",1),cards).
instruction(("Nicanzil, Current Conductor",1),1,future,might(anything)).
printed("Nicanzil, Current Conductor",ability(("Nicanzil, Current Conductor",2))).
ability(("Nicanzil, Current Conductor",2),triggered).
may_trigger(("Nicanzil, Current Conductor",2),cards).
instruction(("Nicanzil, Current Conductor",2),1,self,put("+1/+1",1)).

card("Nice").
mana_value("Nice",3).
cost_symbol("Nice",1,w).
cost_symbol("Nice",2,w).
identity("Nice",w).
identity("Nice",b).
printed("Nice",type(sorcery)).
printed("Nice",color(w)).
printed("Nice",ability(("Nice",1))).
ability(("Nice",1),spell).
targeted(("Nice",1)).
target(("Nice",1),1,1,1,player(everyone)).
target_limit(("Nice",1),1,not_source).
instruction(("Nice",1),1,game,might(cards)).
instruction(("Nice",1),1,slot(1),might(presence)).
face_of("Nice","Naughty // Nice",2).

card("Nick Fury, Agent of S.H.I.E.L.D.").
printed_size("Nick Fury, Agent of S.H.I.E.L.D.",2,1).
mana_value("Nick Fury, Agent of S.H.I.E.L.D.",1).
cost_symbol("Nick Fury, Agent of S.H.I.E.L.D.",1,w).
identity("Nick Fury, Agent of S.H.I.E.L.D.",w).
identity("Nick Fury, Agent of S.H.I.E.L.D.",u).
identity("Nick Fury, Agent of S.H.I.E.L.D.",b).
identity("Nick Fury, Agent of S.H.I.E.L.D.",r).
identity("Nick Fury, Agent of S.H.I.E.L.D.",g).
printed("Nick Fury, Agent of S.H.I.E.L.D.",supertype(legendary)).
printed("Nick Fury, Agent of S.H.I.E.L.D.",type(creature)).
printed("Nick Fury, Agent of S.H.I.E.L.D.",subtype(creature,"Human")).
printed("Nick Fury, Agent of S.H.I.E.L.D.",subtype(creature,"Spy")).
printed("Nick Fury, Agent of S.H.I.E.L.D.",subtype(creature,"Hero")).
printed("Nick Fury, Agent of S.H.I.E.L.D.",color(w)).
printed("Nick Fury, Agent of S.H.I.E.L.D.",ability(("Nick Fury, Agent of S.H.I.E.L.D.",1))).
ability(("Nick Fury, Agent of S.H.I.E.L.D.",1),activated).
restriction(("Nick Fury, Agent of S.H.I.E.L.D.",1),once).
instruction(("Nick Fury, Agent of S.H.I.E.L.D.",1),1,future,might(anything)).

card("Nick Fury, Spymaster").
printed_size("Nick Fury, Spymaster",4,4).
mana_value("Nick Fury, Spymaster",5).
cost_symbol("Nick Fury, Spymaster",1,w).
identity("Nick Fury, Spymaster",w).
printed("Nick Fury, Spymaster",supertype(legendary)).
printed("Nick Fury, Spymaster",type(creature)).
printed("Nick Fury, Spymaster",subtype(creature,"Human")).
printed("Nick Fury, Spymaster",subtype(creature,"Spy")).
printed("Nick Fury, Spymaster",subtype(creature,"Hero")).
printed("Nick Fury, Spymaster",color(w)).
printed("Nick Fury, Spymaster",keyword("first strike")).
printed("Nick Fury, Spymaster",ability(("Nick Fury, Spymaster",1))).
ability(("Nick Fury, Spymaster",1),triggered).
lasting(("Nick Fury, Spymaster",1)).
continuous(("Nick Fury, Spymaster",1),1,filter(target,anything),always).
change(("Nick Fury, Spymaster",1),1,add(keyword("indestructible"))).

card("Nick Valentine, Private Eye").
legal("Nick Valentine, Private Eye").
printed_size("Nick Valentine, Private Eye",2,2).
mana_value("Nick Valentine, Private Eye",3).
cost_symbol("Nick Valentine, Private Eye",1,u).
identity("Nick Valentine, Private Eye",u).
printed("Nick Valentine, Private Eye",supertype(legendary)).
printed("Nick Valentine, Private Eye",type(artifact)).
printed("Nick Valentine, Private Eye",type(creature)).
printed("Nick Valentine, Private Eye",subtype(creature,"Synth")).
printed("Nick Valentine, Private Eye",subtype(creature,"Detective")).
printed("Nick Valentine, Private Eye",color(u)).
printed("Nick Valentine, Private Eye",ability(("Nick Valentine, Private Eye",1))).
ability(("Nick Valentine, Private Eye",1),static).
printed("Nick Valentine, Private Eye",ability(("Nick Valentine, Private Eye",2))).
ability(("Nick Valentine, Private Eye",2),triggered).
triggers(("Nick Valentine, Private Eye",2),dies(filter(self,anything))).
triggers(("Nick Valentine, Private Eye",2),dies(filter(except(battlefield(you),self),both(type(artifact),type(creature))))).
instruction(("Nick Valentine, Private Eye",2),1,game,might(newcomers)).

card("Nico Minoru, Runaway").
printed_size("Nico Minoru, Runaway",2,4).
mana_value("Nico Minoru, Runaway",4).
cost_symbol("Nico Minoru, Runaway",1,r).
identity("Nico Minoru, Runaway",r).
printed("Nico Minoru, Runaway",supertype(legendary)).
printed("Nico Minoru, Runaway",type(creature)).
printed("Nico Minoru, Runaway",subtype(creature,"Human")).
printed("Nico Minoru, Runaway",subtype(creature,"Warlock")).
printed("Nico Minoru, Runaway",subtype(creature,"Hero")).
printed("Nico Minoru, Runaway",color(r)).
printed("Nico Minoru, Runaway",ability(("Nico Minoru, Runaway",1))).
ability(("Nico Minoru, Runaway",1),triggered).
may_trigger(("Nico Minoru, Runaway",1),cast(you,filter(self,anything))).
instruction(("Nico Minoru, Runaway",1),1,players(opponents),damage(2)).
printed("Nico Minoru, Runaway",ability(("Nico Minoru, Runaway",2))).
ability(("Nico Minoru, Runaway",2),activated).
tap_cost(("Nico Minoru, Runaway",2)).
cost(("Nico Minoru, Runaway",2),give(discard,1,filter(hand(you),anything))).
instruction(("Nico Minoru, Runaway",2),1,future,might(anything)).

card("Nicol Bolas").
legal("Nicol Bolas").
printed_size("Nicol Bolas",7,7).
mana_value("Nicol Bolas",8).
cost_symbol("Nicol Bolas",1,u).
cost_symbol("Nicol Bolas",2,u).
cost_symbol("Nicol Bolas",3,b).
cost_symbol("Nicol Bolas",4,b).
cost_symbol("Nicol Bolas",5,r).
cost_symbol("Nicol Bolas",6,r).
identity("Nicol Bolas",u).
identity("Nicol Bolas",b).
identity("Nicol Bolas",r).
printed("Nicol Bolas",supertype(legendary)).
printed("Nicol Bolas",type(creature)).
printed("Nicol Bolas",subtype(creature,"Elder")).
printed("Nicol Bolas",subtype(creature,"Dragon")).
printed("Nicol Bolas",color(u)).
printed("Nicol Bolas",color(b)).
printed("Nicol Bolas",color(r)).
printed("Nicol Bolas",keyword("flying")).
printed("Nicol Bolas",ability(("Nicol Bolas",1))).
ability(("Nicol Bolas",1),triggered).
may_trigger(("Nicol Bolas",1),turn_begins(you)).
instruction(("Nicol Bolas",1),1,self,might(presence)).
instruction(("Nicol Bolas",1),1,game,might(cards)).
printed("Nicol Bolas",ability(("Nicol Bolas",2))).
ability(("Nicol Bolas",2),triggered).
may_trigger(("Nicol Bolas",2),damage).
instruction(("Nicol Bolas",2),1,game,might(cards)).

card("Nicol Bolas, Dragon-God").
legal("Nicol Bolas, Dragon-God").
mana_value("Nicol Bolas, Dragon-God",5).
cost_symbol("Nicol Bolas, Dragon-God",1,u).
cost_symbol("Nicol Bolas, Dragon-God",2,b).
cost_symbol("Nicol Bolas, Dragon-God",3,b).
cost_symbol("Nicol Bolas, Dragon-God",4,b).
cost_symbol("Nicol Bolas, Dragon-God",5,r).
identity("Nicol Bolas, Dragon-God",u).
identity("Nicol Bolas, Dragon-God",b).
identity("Nicol Bolas, Dragon-God",r).
printed("Nicol Bolas, Dragon-God",supertype(legendary)).
printed("Nicol Bolas, Dragon-God",type(planeswalker)).
printed("Nicol Bolas, Dragon-God",subtype(planeswalker,"Bolas")).
printed("Nicol Bolas, Dragon-God",color(u)).
printed("Nicol Bolas, Dragon-God",color(b)).
printed("Nicol Bolas, Dragon-God",color(r)).
printed("Nicol Bolas, Dragon-God",ability(("Nicol Bolas, Dragon-God",1))).
ability(("Nicol Bolas, Dragon-God",1),static).
continuous(("Nicol Bolas, Dragon-God",1),1,filter(self,anything),always).
change(("Nicol Bolas, Dragon-God",1),1,borrow(filter(except(battlefield(everyone),self),type(planeswalker)),loyalty)).
printed("Nicol Bolas, Dragon-God",ability(("Nicol Bolas, Dragon-God",2))).
ability(("Nicol Bolas, Dragon-God",2),loyalty).
cost(("Nicol Bolas, Dragon-God",2),put("loyalty",1)).
instruction(("Nicol Bolas, Dragon-God",2),1,game,draw).
instruction(("Nicol Bolas, Dragon-God",2),2,all,might(presence)).
instruction(("Nicol Bolas, Dragon-God",2),2,game,might(cards)).
printed("Nicol Bolas, Dragon-God",ability(("Nicol Bolas, Dragon-God",3))).
ability(("Nicol Bolas, Dragon-God",3),loyalty).
targeted(("Nicol Bolas, Dragon-God",3)).
cost(("Nicol Bolas, Dragon-God",3),remove("loyalty",3)).
target(("Nicol Bolas, Dragon-God",3),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Nicol Bolas, Dragon-God",3),1,slot(1),move(destroy)).
printed("Nicol Bolas, Dragon-God",ability(("Nicol Bolas, Dragon-God",4))).
ability(("Nicol Bolas, Dragon-God",4),loyalty).
cost(("Nicol Bolas, Dragon-God",4),remove("loyalty",8)).
instruction(("Nicol Bolas, Dragon-God",4),1,game,might(rules)).
starts_with("Nicol Bolas, Dragon-God","loyalty",4).

card("Nicol Bolas, God-Pharaoh").
legal("Nicol Bolas, God-Pharaoh").
mana_value("Nicol Bolas, God-Pharaoh",7).
cost_symbol("Nicol Bolas, God-Pharaoh",1,u).
cost_symbol("Nicol Bolas, God-Pharaoh",2,b).
cost_symbol("Nicol Bolas, God-Pharaoh",3,r).
identity("Nicol Bolas, God-Pharaoh",u).
identity("Nicol Bolas, God-Pharaoh",b).
identity("Nicol Bolas, God-Pharaoh",r).
printed("Nicol Bolas, God-Pharaoh",supertype(legendary)).
printed("Nicol Bolas, God-Pharaoh",type(planeswalker)).
printed("Nicol Bolas, God-Pharaoh",subtype(planeswalker,"Bolas")).
printed("Nicol Bolas, God-Pharaoh",color(u)).
printed("Nicol Bolas, God-Pharaoh",color(b)).
printed("Nicol Bolas, God-Pharaoh",color(r)).
printed("Nicol Bolas, God-Pharaoh",ability(("Nicol Bolas, God-Pharaoh",1))).
ability(("Nicol Bolas, God-Pharaoh",1),loyalty).
targeted(("Nicol Bolas, God-Pharaoh",1)).
cost(("Nicol Bolas, God-Pharaoh",1),put("loyalty",2)).
target(("Nicol Bolas, God-Pharaoh",1),1,1,1,player(opponents)).
instruction(("Nicol Bolas, God-Pharaoh",1),1,future,might(anything)).
printed("Nicol Bolas, God-Pharaoh",ability(("Nicol Bolas, God-Pharaoh",2))).
ability(("Nicol Bolas, God-Pharaoh",2),loyalty).
cost(("Nicol Bolas, God-Pharaoh",2),put("loyalty",1)).
instruction(("Nicol Bolas, God-Pharaoh",2),1,game,might(cards)).
printed("Nicol Bolas, God-Pharaoh",ability(("Nicol Bolas, God-Pharaoh",3))).
ability(("Nicol Bolas, God-Pharaoh",3),loyalty).
targeted(("Nicol Bolas, God-Pharaoh",3)).
cost(("Nicol Bolas, God-Pharaoh",3),remove("loyalty",4)).
target(("Nicol Bolas, God-Pharaoh",3),1,1,1,player(opponents)).
instruction(("Nicol Bolas, God-Pharaoh",3),1,all,might(damage)).
instruction(("Nicol Bolas, God-Pharaoh",3),1,game,might(life)).
printed("Nicol Bolas, God-Pharaoh",ability(("Nicol Bolas, God-Pharaoh",4))).
ability(("Nicol Bolas, God-Pharaoh",4),loyalty).
cost(("Nicol Bolas, God-Pharaoh",4),remove("loyalty",12)).
instruction(("Nicol Bolas, God-Pharaoh",4),1,each(filter(battlefield(opponents),non(type(land)))),move(exile)).
starts_with("Nicol Bolas, God-Pharaoh","loyalty",7).

card("Nicol Bolas, Planeswalker").
legal("Nicol Bolas, Planeswalker").
mana_value("Nicol Bolas, Planeswalker",8).
cost_symbol("Nicol Bolas, Planeswalker",1,u).
cost_symbol("Nicol Bolas, Planeswalker",2,b).
cost_symbol("Nicol Bolas, Planeswalker",3,b).
cost_symbol("Nicol Bolas, Planeswalker",4,r).
identity("Nicol Bolas, Planeswalker",u).
identity("Nicol Bolas, Planeswalker",b).
identity("Nicol Bolas, Planeswalker",r).
printed("Nicol Bolas, Planeswalker",supertype(legendary)).
printed("Nicol Bolas, Planeswalker",type(planeswalker)).
printed("Nicol Bolas, Planeswalker",subtype(planeswalker,"Bolas")).
printed("Nicol Bolas, Planeswalker",color(u)).
printed("Nicol Bolas, Planeswalker",color(b)).
printed("Nicol Bolas, Planeswalker",color(r)).
printed("Nicol Bolas, Planeswalker",ability(("Nicol Bolas, Planeswalker",1))).
ability(("Nicol Bolas, Planeswalker",1),loyalty).
targeted(("Nicol Bolas, Planeswalker",1)).
cost(("Nicol Bolas, Planeswalker",1),put("loyalty",3)).
target(("Nicol Bolas, Planeswalker",1),1,1,1,permanent(filter(battlefield(everyone),non(type(creature))))).
instruction(("Nicol Bolas, Planeswalker",1),1,slot(1),move(destroy)).
printed("Nicol Bolas, Planeswalker",ability(("Nicol Bolas, Planeswalker",2))).
ability(("Nicol Bolas, Planeswalker",2),loyalty).
targeted(("Nicol Bolas, Planeswalker",2)).
lasting(("Nicol Bolas, Planeswalker",2)).
continuous(("Nicol Bolas, Planeswalker",2),1,filter(target,anything),always).
change(("Nicol Bolas, Planeswalker",2),1,take_control).
cost(("Nicol Bolas, Planeswalker",2),remove("loyalty",2)).
target(("Nicol Bolas, Planeswalker",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nicol Bolas, Planeswalker",2),1,slot(1),seize(game)).
printed("Nicol Bolas, Planeswalker",ability(("Nicol Bolas, Planeswalker",3))).
ability(("Nicol Bolas, Planeswalker",3),loyalty).
targeted(("Nicol Bolas, Planeswalker",3)).
cost(("Nicol Bolas, Planeswalker",3),remove("loyalty",9)).
target(("Nicol Bolas, Planeswalker",3),1,1,1,player(everyone)).
target(("Nicol Bolas, Planeswalker",3),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Nicol Bolas, Planeswalker",3),1,slot(1),damage(7)).
instruction(("Nicol Bolas, Planeswalker",3),2,all,might(presence)).
instruction(("Nicol Bolas, Planeswalker",3),2,game,might(cards)).
starts_with("Nicol Bolas, Planeswalker","loyalty",5).

card("Nicol Bolas, the Arisen").
legal("Nicol Bolas, the Arisen").
mana_value("Nicol Bolas, the Arisen",4).
costless("Nicol Bolas, the Arisen").
identity("Nicol Bolas, the Arisen",u).
identity("Nicol Bolas, the Arisen",b).
identity("Nicol Bolas, the Arisen",r).
printed("Nicol Bolas, the Arisen",supertype(legendary)).
printed("Nicol Bolas, the Arisen",type(planeswalker)).
printed("Nicol Bolas, the Arisen",subtype(planeswalker,"Bolas")).
printed("Nicol Bolas, the Arisen",color(u)).
printed("Nicol Bolas, the Arisen",color(b)).
printed("Nicol Bolas, the Arisen",color(r)).
printed("Nicol Bolas, the Arisen",ability(("Nicol Bolas, the Arisen",1))).
ability(("Nicol Bolas, the Arisen",1),loyalty).
cost(("Nicol Bolas, the Arisen",1),put("loyalty",2)).
instruction(("Nicol Bolas, the Arisen",1),1,game,draw).
printed("Nicol Bolas, the Arisen",ability(("Nicol Bolas, the Arisen",2))).
ability(("Nicol Bolas, the Arisen",2),loyalty).
targeted(("Nicol Bolas, the Arisen",2)).
cost(("Nicol Bolas, the Arisen",2),remove("loyalty",3)).
target(("Nicol Bolas, the Arisen",2),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Nicol Bolas, the Arisen",2),1,slot(1),damage(10)).
printed("Nicol Bolas, the Arisen",ability(("Nicol Bolas, the Arisen",3))).
ability(("Nicol Bolas, the Arisen",3),loyalty).
targeted(("Nicol Bolas, the Arisen",3)).
cost(("Nicol Bolas, the Arisen",3),remove("loyalty",4)).
target(("Nicol Bolas, the Arisen",3),1,1,1,card(filter(graveyard(everyone),either(type(creature),type(planeswalker))))).
instruction(("Nicol Bolas, the Arisen",3),1,future,might(anything)).
printed("Nicol Bolas, the Arisen",ability(("Nicol Bolas, the Arisen",4))).
ability(("Nicol Bolas, the Arisen",4),loyalty).
targeted(("Nicol Bolas, the Arisen",4)).
cost(("Nicol Bolas, the Arisen",4),remove("loyalty",12)).
target(("Nicol Bolas, the Arisen",4),1,1,1,player(everyone)).
instruction(("Nicol Bolas, the Arisen",4),1,slot(1),might(presence)).
instruction(("Nicol Bolas, the Arisen",4),1,game,might(cards)).
starts_with("Nicol Bolas, the Arisen","loyalty",7).
face_of("Nicol Bolas, the Arisen","Nicol Bolas, the Ravager // Nicol Bolas, the Arisen",2).

card("Nicol Bolas, the Deceiver").
legal("Nicol Bolas, the Deceiver").
mana_value("Nicol Bolas, the Deceiver",8).
cost_symbol("Nicol Bolas, the Deceiver",1,u).
cost_symbol("Nicol Bolas, the Deceiver",2,b).
cost_symbol("Nicol Bolas, the Deceiver",3,r).
identity("Nicol Bolas, the Deceiver",u).
identity("Nicol Bolas, the Deceiver",b).
identity("Nicol Bolas, the Deceiver",r).
printed("Nicol Bolas, the Deceiver",supertype(legendary)).
printed("Nicol Bolas, the Deceiver",type(planeswalker)).
printed("Nicol Bolas, the Deceiver",subtype(planeswalker,"Bolas")).
printed("Nicol Bolas, the Deceiver",color(u)).
printed("Nicol Bolas, the Deceiver",color(b)).
printed("Nicol Bolas, the Deceiver",color(r)).
printed("Nicol Bolas, the Deceiver",ability(("Nicol Bolas, the Deceiver",1))).
ability(("Nicol Bolas, the Deceiver",1),loyalty).
cost(("Nicol Bolas, the Deceiver",1),put("loyalty",3)).
instruction(("Nicol Bolas, the Deceiver",1),1,all,might(presence)).
instruction(("Nicol Bolas, the Deceiver",1),1,game,might(cards)).
instruction(("Nicol Bolas, the Deceiver",1),1,game,might(life)).
printed("Nicol Bolas, the Deceiver",ability(("Nicol Bolas, the Deceiver",2))).
ability(("Nicol Bolas, the Deceiver",2),loyalty).
targeted(("Nicol Bolas, the Deceiver",2)).
cost(("Nicol Bolas, the Deceiver",2),remove("loyalty",3)).
target(("Nicol Bolas, the Deceiver",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nicol Bolas, the Deceiver",2),1,slot(1),move(destroy)).
instruction(("Nicol Bolas, the Deceiver",2),2,game,draw).
printed("Nicol Bolas, the Deceiver",ability(("Nicol Bolas, the Deceiver",3))).
ability(("Nicol Bolas, the Deceiver",3),loyalty).
cost(("Nicol Bolas, the Deceiver",3),remove("loyalty",11)).
instruction(("Nicol Bolas, the Deceiver",3),1,players(opponents),damage(7)).
instruction(("Nicol Bolas, the Deceiver",3),2,game,draw).
starts_with("Nicol Bolas, the Deceiver","loyalty",5).

card("Nicol Bolas, the Ravager").
legal("Nicol Bolas, the Ravager").
printed_size("Nicol Bolas, the Ravager",4,4).
mana_value("Nicol Bolas, the Ravager",4).
cost_symbol("Nicol Bolas, the Ravager",1,u).
cost_symbol("Nicol Bolas, the Ravager",2,b).
cost_symbol("Nicol Bolas, the Ravager",3,r).
identity("Nicol Bolas, the Ravager",u).
identity("Nicol Bolas, the Ravager",b).
identity("Nicol Bolas, the Ravager",r).
printed("Nicol Bolas, the Ravager",supertype(legendary)).
printed("Nicol Bolas, the Ravager",type(creature)).
printed("Nicol Bolas, the Ravager",subtype(creature,"Elder")).
printed("Nicol Bolas, the Ravager",subtype(creature,"Dragon")).
printed("Nicol Bolas, the Ravager",color(u)).
printed("Nicol Bolas, the Ravager",color(b)).
printed("Nicol Bolas, the Ravager",color(r)).
printed("Nicol Bolas, the Ravager",keyword("flying")).
printed("Nicol Bolas, the Ravager",ability(("Nicol Bolas, the Ravager",1))).
ability(("Nicol Bolas, the Ravager",1),triggered).
triggers(("Nicol Bolas, the Ravager",1),enters(filter(self,anything))).
instruction(("Nicol Bolas, the Ravager",1),1,game,might(cards)).
printed("Nicol Bolas, the Ravager",ability(("Nicol Bolas, the Ravager",2))).
ability(("Nicol Bolas, the Ravager",2),activated).
instruction(("Nicol Bolas, the Ravager",2),1,future,might(anything)).
face_of("Nicol Bolas, the Ravager","Nicol Bolas, the Ravager // Nicol Bolas, the Arisen",1).

card("Night").
legal("Night").
mana_value("Night",1).
cost_symbol("Night",1,b).
identity("Night",w).
identity("Night",b).
printed("Night",type(instant)).
printed("Night",color(b)).
printed("Night",ability(("Night",1))).
ability(("Night",1),spell).
targeted(("Night",1)).
lasting(("Night",1)).
continuous(("Night",1),1,filter(target,anything),always).
change(("Night",1),1,boost(-1,-1)).
target(("Night",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Night",1),1,slot(1),boost(-1,-1)).
face_of("Night","Night // Day",1).

card("Night Brushwagg Ringmaster").
printed("Night Brushwagg Ringmaster",keyword("menace")).
printed("Night Brushwagg Ringmaster",keyword("persist")).
printed("Night Brushwagg Ringmaster",ability(("Night Brushwagg Ringmaster",1))).
ability(("Night Brushwagg Ringmaster",1),static).
unmodelled(("Night Brushwagg Ringmaster",1),size,filter(battlefield(everyone),anything)).
printed("Night Brushwagg Ringmaster",ability(("Night Brushwagg Ringmaster",2))).
ability(("Night Brushwagg Ringmaster",2),static).
unmodelled(("Night Brushwagg Ringmaster",2),size,filter(battlefield(everyone),anything)).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Night Clubber").
legal("Night Clubber").
printed_size("Night Clubber",2,2).
mana_value("Night Clubber",3).
cost_symbol("Night Clubber",1,b).
cost_symbol("Night Clubber",2,b).
identity("Night Clubber",b).
printed("Night Clubber",type(creature)).
printed("Night Clubber",subtype(creature,"Human")).
printed("Night Clubber",subtype(creature,"Warrior")).
printed("Night Clubber",color(b)).
printed("Night Clubber",keyword("blitz")).
printed("Night Clubber",ability(("Night Clubber",1))).
ability(("Night Clubber",1),triggered).
lasting(("Night Clubber",1)).
continuous(("Night Clubber",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Night Clubber",1),1,boost(-1,-1)).
triggers(("Night Clubber",1),enters(filter(self,anything))).
instruction(("Night Clubber",1),1,each(filter(battlefield(opponents),type(creature))),boost(-1,-1)).

card("Night // Day").
legal("Night // Day").
mana_value("Night // Day",4).
cost_symbol("Night // Day",1,b).
cost_symbol("Night // Day",2,w).
identity("Night // Day",w).
identity("Night // Day",b).
printed("Night // Day",type(instant)).
printed("Night // Day",color(w)).
printed("Night // Day",color(b)).

card("Night Dealings").
legal("Night Dealings").
mana_value("Night Dealings",4).
cost_symbol("Night Dealings",1,b).
cost_symbol("Night Dealings",2,b).
identity("Night Dealings",b).
printed("Night Dealings",type(enchantment)).
printed("Night Dealings",color(b)).
printed("Night Dealings",ability(("Night Dealings",1))).
ability(("Night Dealings",1),triggered).
may_trigger(("Night Dealings",1),damage).
instruction(("Night Dealings",1),1,self,might(counters)).
instruction(("Night Dealings",1),1,all,might(counters)).
printed("Night Dealings",ability(("Night Dealings",2))).
ability(("Night Dealings",2),activated).
cost(("Night Dealings",2),x).
cost(("Night Dealings",2),remove("theft",x)).
instruction(("Night Dealings",2),1,game,might(cards)).

card("Night Incarnate").
legal("Night Incarnate").
printed_size("Night Incarnate",3,4).
mana_value("Night Incarnate",5).
cost_symbol("Night Incarnate",1,b).
identity("Night Incarnate",b).
printed("Night Incarnate",type(creature)).
printed("Night Incarnate",subtype(creature,"Elemental")).
printed("Night Incarnate",color(b)).
printed("Night Incarnate",keyword("deathtouch")).
printed("Night Incarnate",keyword("evoke")).
printed("Night Incarnate",ability(("Night Incarnate",1))).
ability(("Night Incarnate",1),triggered).
lasting(("Night Incarnate",1)).
continuous(("Night Incarnate",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Night Incarnate",1),1,boost(-3,-3)).
triggers(("Night Incarnate",1),leaves(filter(self,anything))).
instruction(("Night Incarnate",1),1,each(filter(battlefield(everyone),type(creature))),boost(-3,-3)).

card("Night Market").
legal("Night Market").
printed("Night Market",type(land)).
printed("Night Market",keyword("cycling")).
choice("Night Market",color,colors).
printed("Night Market",ability(("Night Market",1))).
ability(("Night Market",1),static).
on_entering(("Night Market",1)).
instruction(("Night Market",1),1,self,tap).
printed("Night Market",ability(("Night Market",2))).
ability(("Night Market",2),activated).
tap_cost(("Night Market",2)).
adds(("Night Market",2),mana(chosen(color),1)).
instruction(("Night Market",2),1,game,might(mana)).
printed("Night Market",ability(("Night Market",3))).
ability(("Night Market",3),activated).
cost(("Night Market",3),give(discard,1,filter(self,anything))).
restriction(("Night Market",3),elsewhere).

card("Night Market Aeronaut").
legal("Night Market Aeronaut").
printed_size("Night Market Aeronaut",2,2).
mana_value("Night Market Aeronaut",4).
cost_symbol("Night Market Aeronaut",1,b).
identity("Night Market Aeronaut",b).
printed("Night Market Aeronaut",type(creature)).
printed("Night Market Aeronaut",subtype(creature,"Aetherborn")).
printed("Night Market Aeronaut",subtype(creature,"Warrior")).
printed("Night Market Aeronaut",color(b)).
printed("Night Market Aeronaut",keyword("flying")).
printed("Night Market Aeronaut",ability(("Night Market Aeronaut",1))).
ability(("Night Market Aeronaut",1),static).
on_entering(("Night Market Aeronaut",1)).
instruction(("Night Market Aeronaut",1),1,self,put("+1/+1",1)).
guard(("Night Market Aeronaut",1),1,only_if(at_least(stat(you,"permanents_left"),1))).

card("Night Market Guard").
legal("Night Market Guard").
printed_size("Night Market Guard",3,1).
mana_value("Night Market Guard",3).
printed("Night Market Guard",type(artifact)).
printed("Night Market Guard",type(creature)).
printed("Night Market Guard",subtype(creature,"Construct")).
printed("Night Market Guard",ability(("Night Market Guard",1))).
ability(("Night Market Guard",1),static).

card("Night Market Lookout").
legal("Night Market Lookout").
printed_size("Night Market Lookout",1,1).
mana_value("Night Market Lookout",1).
cost_symbol("Night Market Lookout",1,b).
identity("Night Market Lookout",b).
printed("Night Market Lookout",type(creature)).
printed("Night Market Lookout",subtype(creature,"Human")).
printed("Night Market Lookout",subtype(creature,"Rogue")).
printed("Night Market Lookout",color(b)).
printed("Night Market Lookout",ability(("Night Market Lookout",1))).
ability(("Night Market Lookout",1),triggered).
triggers(("Night Market Lookout",1),taps(filter(self,anything))).
instruction(("Night Market Lookout",1),1,players(opponents),lose_life(1)).
instruction(("Night Market Lookout",1),2,players(you),gain_life(1)).
other_trigger(("Night Market Lookout",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Night Market Lookout",1),1,other).

card("Night Nurse, Healer of Heroes").
printed_size("Night Nurse, Healer of Heroes",2,1).
mana_value("Night Nurse, Healer of Heroes",2).
cost_symbol("Night Nurse, Healer of Heroes",1,w).
identity("Night Nurse, Healer of Heroes",w).
printed("Night Nurse, Healer of Heroes",supertype(legendary)).
printed("Night Nurse, Healer of Heroes",type(creature)).
printed("Night Nurse, Healer of Heroes",subtype(creature,"Human")).
printed("Night Nurse, Healer of Heroes",subtype(creature,"Doctor")).
printed("Night Nurse, Healer of Heroes",subtype(creature,"Hero")).
printed("Night Nurse, Healer of Heroes",color(w)).
printed("Night Nurse, Healer of Heroes",keyword("flash")).
printed("Night Nurse, Healer of Heroes",keyword("lifelink")).
printed("Night Nurse, Healer of Heroes",ability(("Night Nurse, Healer of Heroes",1))).
ability(("Night Nurse, Healer of Heroes",1),triggered).
targeted(("Night Nurse, Healer of Heroes",1)).
triggers(("Night Nurse, Healer of Heroes",1),enters(filter(self,anything))).
target(("Night Nurse, Healer of Heroes",1),1,1,1,roughly(card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Night Nurse, Healer of Heroes",1),1,game,might(cards)).

card("Night of Souls' Betrayal").
legal("Night of Souls' Betrayal").
mana_value("Night of Souls' Betrayal",4).
cost_symbol("Night of Souls' Betrayal",1,b).
cost_symbol("Night of Souls' Betrayal",2,b).
identity("Night of Souls' Betrayal",b).
printed("Night of Souls' Betrayal",supertype(legendary)).
printed("Night of Souls' Betrayal",type(enchantment)).
printed("Night of Souls' Betrayal",color(b)).
printed("Night of Souls' Betrayal",ability(("Night of Souls' Betrayal",1))).
ability(("Night of Souls' Betrayal",1),static).
continuous(("Night of Souls' Betrayal",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Night of Souls' Betrayal",1),1,boost(-1,-1)).
governs(("Night of Souls' Betrayal",1),unread(shrinking),all,always).

card("Night of the Flying Merfolk").
mana_value("Night of the Flying Merfolk",3).
cost_symbol("Night of the Flying Merfolk",1,u).
identity("Night of the Flying Merfolk",u).
printed("Night of the Flying Merfolk",type(enchantment)).
printed("Night of the Flying Merfolk",subtype(enchantment,"Saga")).
printed("Night of the Flying Merfolk",color(u)).
printed("Night of the Flying Merfolk",ability(("Night of the Flying Merfolk",1))).
ability(("Night of the Flying Merfolk",1),static).
printed("Night of the Flying Merfolk",ability(("Night of the Flying Merfolk",2))).
ability(("Night of the Flying Merfolk",2),triggered).
triggers(("Night of the Flying Merfolk",2),enters(filter(self,anything))).
instruction(("Night of the Flying Merfolk",2),1,game,might(newcomers)).
printed("Night of the Flying Merfolk",ability(("Night of the Flying Merfolk",3))).
ability(("Night of the Flying Merfolk",3),triggered).
may_trigger(("Night of the Flying Merfolk",3),turn_begins(you)).
may_trigger(("Night of the Flying Merfolk",3),more_lore).
instruction(("Night of the Flying Merfolk",3),1,each(filter(only(battlefield(you),tapped),type(creature))),put("flying",1)).
printed("Night of the Flying Merfolk",ability(("Night of the Flying Merfolk",4))).
ability(("Night of the Flying Merfolk",4),triggered).
may_trigger(("Night of the Flying Merfolk",4),turn_begins(you)).
may_trigger(("Night of the Flying Merfolk",4),more_lore).
instruction(("Night of the Flying Merfolk",4),1,game,might(cards)).
starts_with("Night of the Flying Merfolk","lore",1).

card("Night of the Sweets' Revenge").
legal("Night of the Sweets' Revenge").
mana_value("Night of the Sweets' Revenge",4).
cost_symbol("Night of the Sweets' Revenge",1,g).
identity("Night of the Sweets' Revenge",g).
printed("Night of the Sweets' Revenge",type(enchantment)).
printed("Night of the Sweets' Revenge",color(g)).
printed("Night of the Sweets' Revenge",ability(("Night of the Sweets' Revenge",1))).
ability(("Night of the Sweets' Revenge",1),triggered).
triggers(("Night of the Sweets' Revenge",1),enters(filter(self,anything))).
instruction(("Night of the Sweets' Revenge",1),1,game,might(newcomers)).
printed("Night of the Sweets' Revenge",ability(("Night of the Sweets' Revenge",2))).
ability(("Night of the Sweets' Revenge",2),static).
ability(("Night of the Sweets' Revenge",4),activated).
tap_cost(("Night of the Sweets' Revenge",4)).
adds(("Night of the Sweets' Revenge",4),mana(g,1)).
instruction(("Night of the Sweets' Revenge",4),1,game,might(mana)).
continuous(("Night of the Sweets' Revenge",2),1,filter(battlefield(you),subtype(artifact,"Food")),always).
change(("Night of the Sweets' Revenge",2),1,add(ability(("Night of the Sweets' Revenge",4)))).
printed("Night of the Sweets' Revenge",ability(("Night of the Sweets' Revenge",3))).
ability(("Night of the Sweets' Revenge",3),activated).
lasting(("Night of the Sweets' Revenge",3)).
unmodelled(("Night of the Sweets' Revenge",3),size,filter(battlefield(you),type(creature))).
cost(("Night of the Sweets' Revenge",3),give(sacrifice,1,filter(self,anything))).
instruction(("Night of the Sweets' Revenge",3),1,all,might(brief(size))).

card("Night Out in Vegas").
mana_value("Night Out in Vegas",4).
cost_symbol("Night Out in Vegas",1,b).
cost_symbol("Night Out in Vegas",2,b).
identity("Night Out in Vegas",b).
printed("Night Out in Vegas",type(enchantment)).
printed("Night Out in Vegas",color(b)).
printed("Night Out in Vegas",ability(("Night Out in Vegas",1))).
ability(("Night Out in Vegas",1),triggered).
may_trigger(("Night Out in Vegas",1),turn_begins(you)).
instruction(("Night Out in Vegas",1),1,game,might(newcomers)).
instruction(("Night Out in Vegas",1),1,game,might(cards)).
instruction(("Night Out in Vegas",1),1,game,might(life)).
instruction(("Night Out in Vegas",1),1,self,might(presence)).

card("Night Revelers").
legal("Night Revelers").
printed_size("Night Revelers",4,4).
mana_value("Night Revelers",5).
cost_symbol("Night Revelers",1,r).
identity("Night Revelers",r).
printed("Night Revelers",type(creature)).
printed("Night Revelers",subtype(creature,"Vampire")).
printed("Night Revelers",color(r)).
printed("Night Revelers",ability(("Night Revelers",1))).
ability(("Night Revelers",1),static).
continuous(("Night Revelers",1),1,filter(self,anything),exists(filter(battlefield(opponents),subtype(creature,"Human")))).
change(("Night Revelers",1),1,add(keyword("haste"))).

card("Night Scythe").
legal("Night Scythe").
printed_size("Night Scythe",3,1).
mana_value("Night Scythe",3).
printed("Night Scythe",type(artifact)).
printed("Night Scythe",subtype(artifact,"Vehicle")).
printed("Night Scythe",keyword("flying")).
printed("Night Scythe",keyword("crew")).
printed("Night Scythe",ability(("Night Scythe",1))).
ability(("Night Scythe",1),triggered).
triggers(("Night Scythe",1),enters(filter(self,anything))).
instruction(("Night Scythe",1),1,game,might(newcomers)).
printed("Night Scythe",ability(("Night Scythe",2))).
ability(("Night Scythe",2),activated).
lasting(("Night Scythe",2)).
on_source(("Night Scythe",2)).
continuous(("Night Scythe",2),1,filter(target,anything),always).
change(("Night Scythe",2),1,add(type(artifact))).
change(("Night Scythe",2),1,add(type(creature))).
cost(("Night Scythe",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Night Scythe",2),1,self,begin(turn)).
instruction(("Night Scythe",2),1,self,otherwise(brief(traits))).
instruction(("Night Scythe",2),1,self,otherwise(brief(size))).
instruction(("Night Scythe",2),1,self,otherwise(presence)).
instruction(("Night Scythe",2),1,self,otherwise(counters)).

card("Night Shift of the Living Dead").
legal("Night Shift of the Living Dead").
mana_value("Night Shift of the Living Dead",4).
cost_symbol("Night Shift of the Living Dead",1,b).
identity("Night Shift of the Living Dead",b).
printed("Night Shift of the Living Dead",type(enchantment)).
printed("Night Shift of the Living Dead",color(b)).
printed("Night Shift of the Living Dead",ability(("Night Shift of the Living Dead",1))).
ability(("Night Shift of the Living Dead",1),static).
printed("Night Shift of the Living Dead",ability(("Night Shift of the Living Dead",2))).
ability(("Night Shift of the Living Dead",2),triggered).
may_trigger(("Night Shift of the Living Dead",2),effect).
instruction(("Night Shift of the Living Dead",2),1,game,might(newcomers)).

card("Night Soil").
legal("Night Soil").
mana_value("Night Soil",2).
cost_symbol("Night Soil",1,g).
cost_symbol("Night Soil",2,g).
identity("Night Soil",g).
printed("Night Soil",type(enchantment)).
printed("Night Soil",color(g)).
printed("Night Soil",ability(("Night Soil",1))).
ability(("Night Soil",1),activated).
cost(("Night Soil",1),unknown).
instruction(("Night Soil",1),1,game,might(newcomers)).

card("Night Terrors").
legal("Night Terrors").
mana_value("Night Terrors",3).
cost_symbol("Night Terrors",1,b).
identity("Night Terrors",b).
printed("Night Terrors",type(sorcery)).
printed("Night Terrors",color(b)).
printed("Night Terrors",ability(("Night Terrors",1))).
ability(("Night Terrors",1),spell).
targeted(("Night Terrors",1)).
target(("Night Terrors",1),1,1,1,player(everyone)).
instruction(("Night Terrors",1),1,game,might(cards)).

card("Nightbird's Clutches").
legal("Nightbird's Clutches").
mana_value("Nightbird's Clutches",2).
cost_symbol("Nightbird's Clutches",1,r).
identity("Nightbird's Clutches",r).
printed("Nightbird's Clutches",type(sorcery)).
printed("Nightbird's Clutches",color(r)).
printed("Nightbird's Clutches",keyword("flashback")).
printed("Nightbird's Clutches",ability(("Nightbird's Clutches",1))).
ability(("Nightbird's Clutches",1),spell).
targeted(("Nightbird's Clutches",1)).
target(("Nightbird's Clutches",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).

card("Nightblade Brigade").
legal("Nightblade Brigade").
printed_size("Nightblade Brigade",1,3).
mana_value("Nightblade Brigade",3).
cost_symbol("Nightblade Brigade",1,b).
identity("Nightblade Brigade",b).
printed("Nightblade Brigade",type(creature)).
printed("Nightblade Brigade",subtype(creature,"Goblin")).
printed("Nightblade Brigade",subtype(creature,"Soldier")).
printed("Nightblade Brigade",color(b)).
printed("Nightblade Brigade",keyword("deathtouch")).
printed("Nightblade Brigade",keyword("mobilize")).
printed("Nightblade Brigade",ability(("Nightblade Brigade",1))).
ability(("Nightblade Brigade",1),triggered).
triggers(("Nightblade Brigade",1),enters(filter(self,anything))).
instruction(("Nightblade Brigade",1),1,game,might(cards)).

card("Nightclub Bouncer").
printed_size("Nightclub Bouncer",2,3).
mana_value("Nightclub Bouncer",4).
cost_symbol("Nightclub Bouncer",1,u).
cost_symbol("Nightclub Bouncer",2,u).
identity("Nightclub Bouncer",u).
printed("Nightclub Bouncer",type(creature)).
printed("Nightclub Bouncer",subtype(creature,"Human")).
printed("Nightclub Bouncer",subtype(creature,"Rogue")).
printed("Nightclub Bouncer",color(u)).
printed("Nightclub Bouncer",keyword("flash")).
printed("Nightclub Bouncer",ability(("Nightclub Bouncer",1))).
ability(("Nightclub Bouncer",1),triggered).
targeted(("Nightclub Bouncer",1)).
lasting(("Nightclub Bouncer",1)).
unmodelled(("Nightclub Bouncer",1),nonmana_abilities,filter(target,anything)).
triggers(("Nightclub Bouncer",1),enters(filter(self,anything))).
target(("Nightclub Bouncer",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Nightclub Bouncer",1),1,slot(1),move(bounce)).
instruction(("Nightclub Bouncer",1),2,self,might(traits)).
instruction(("Nightclub Bouncer",1),2,slot(1),might(traits)).

card("Nightcreep").
legal("Nightcreep").
mana_value("Nightcreep",2).
cost_symbol("Nightcreep",1,b).
cost_symbol("Nightcreep",2,b).
identity("Nightcreep",b).
printed("Nightcreep",type(instant)).
printed("Nightcreep",color(b)).
printed("Nightcreep",ability(("Nightcreep",1))).
ability(("Nightcreep",1),spell).
lasting(("Nightcreep",1)).
continuous(("Nightcreep",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Nightcreep",1),1,clear(colors)).
change(("Nightcreep",1),1,add(color(b))).
continuous(("Nightcreep",1),2,filter(battlefield(everyone),type(land)),always).
change(("Nightcreep",1),2,clear(subtypes(land))).
change(("Nightcreep",1),2,add(subtype(land,"Swamp"))).
instruction(("Nightcreep",1),1,game,begin(turn)).
instruction(("Nightcreep",1),1,all,otherwise(brief(traits))).
instruction(("Nightcreep",1),1,all,otherwise(brief(size))).
instruction(("Nightcreep",1),1,all,otherwise(presence)).
instruction(("Nightcreep",1),1,all,otherwise(counters)).

card("Nightdrinker Moroii").
legal("Nightdrinker Moroii").
printed_size("Nightdrinker Moroii",4,2).
mana_value("Nightdrinker Moroii",4).
cost_symbol("Nightdrinker Moroii",1,b).
identity("Nightdrinker Moroii",b).
printed("Nightdrinker Moroii",type(creature)).
printed("Nightdrinker Moroii",subtype(creature,"Vampire")).
printed("Nightdrinker Moroii",color(b)).
printed("Nightdrinker Moroii",keyword("flying")).
printed("Nightdrinker Moroii",keyword("disguise")).
printed("Nightdrinker Moroii",ability(("Nightdrinker Moroii",1))).
ability(("Nightdrinker Moroii",1),triggered).
triggers(("Nightdrinker Moroii",1),enters(filter(self,anything))).
instruction(("Nightdrinker Moroii",1),1,players(you),lose_life(3)).

card("Nighteyes the Desecrator").
legal("Nighteyes the Desecrator").
printed_size("Nighteyes the Desecrator",4,2).
mana_value("Nighteyes the Desecrator",2).
cost_symbol("Nighteyes the Desecrator",1,b).
identity("Nighteyes the Desecrator",b).
printed("Nighteyes the Desecrator",supertype(legendary)).
printed("Nighteyes the Desecrator",type(creature)).
printed("Nighteyes the Desecrator",subtype(creature,"Rat")).
printed("Nighteyes the Desecrator",subtype(creature,"Wizard")).
printed("Nighteyes the Desecrator",color(b)).
printed("Nighteyes the Desecrator",ability(("Nighteyes the Desecrator",1))).
ability(("Nighteyes the Desecrator",1),activated).
targeted(("Nighteyes the Desecrator",1)).
target(("Nighteyes the Desecrator",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Nighteyes the Desecrator",1),1,future,might(anything)).
face_of("Nighteyes the Desecrator","Nezumi Graverobber // Nighteyes the Desecrator",2).

card("Nightfall Predator").
legal("Nightfall Predator").
printed_size("Nightfall Predator",4,4).
mana_value("Nightfall Predator",3).
costless("Nightfall Predator").
identity("Nightfall Predator",r).
identity("Nightfall Predator",g).
printed("Nightfall Predator",type(creature)).
printed("Nightfall Predator",subtype(creature,"Werewolf")).
printed("Nightfall Predator",color(g)).
printed("Nightfall Predator",ability(("Nightfall Predator",1))).
ability(("Nightfall Predator",1),activated).
tap_cost(("Nightfall Predator",1)).
targeted(("Nightfall Predator",1)).
target(("Nightfall Predator",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nightfall Predator",1),1,slot(1),might(presence)).
instruction(("Nightfall Predator",1),1,self,might(presence)).
instruction(("Nightfall Predator",1),1,game,might(cards)).
printed("Nightfall Predator",ability(("Nightfall Predator",2))).
ability(("Nightfall Predator",2),triggered).
may_trigger(("Nightfall Predator",2),turn_begins(everyone)).
triggers_if(("Nightfall Predator",2),unknown).
instruction(("Nightfall Predator",2),1,self,might(traits)).
instruction(("Nightfall Predator",2),1,self,might(size)).
instruction(("Nightfall Predator",2),1,self,might(presence)).
instruction(("Nightfall Predator",2),1,self,might(counters)).
face_of("Nightfall Predator","Daybreak Ranger // Nightfall Predator",2).

card("Nightfire Giant").
legal("Nightfire Giant").
printed_size("Nightfire Giant",4,3).
mana_value("Nightfire Giant",5).
cost_symbol("Nightfire Giant",1,b).
identity("Nightfire Giant",b).
identity("Nightfire Giant",r).
printed("Nightfire Giant",type(creature)).
printed("Nightfire Giant",subtype(creature,"Zombie")).
printed("Nightfire Giant",subtype(creature,"Giant")).
printed("Nightfire Giant",color(b)).
printed("Nightfire Giant",ability(("Nightfire Giant",1))).
ability(("Nightfire Giant",1),static).
continuous(("Nightfire Giant",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Mountain")))).
change(("Nightfire Giant",1),1,boost(1,1)).
printed("Nightfire Giant",ability(("Nightfire Giant",2))).
ability(("Nightfire Giant",2),activated).
targeted(("Nightfire Giant",2)).
target(("Nightfire Giant",2),1,1,1,any).
instruction(("Nightfire Giant",2),1,slot(1),damage(2)).

card("Nightguard Patrol").
legal("Nightguard Patrol").
printed_size("Nightguard Patrol",2,1).
mana_value("Nightguard Patrol",3).
cost_symbol("Nightguard Patrol",1,w).
identity("Nightguard Patrol",w).
printed("Nightguard Patrol",type(creature)).
printed("Nightguard Patrol",subtype(creature,"Human")).
printed("Nightguard Patrol",subtype(creature,"Soldier")).
printed("Nightguard Patrol",color(w)).
printed("Nightguard Patrol",keyword("first strike")).
printed("Nightguard Patrol",keyword("vigilance")).

card("Nighthawk, Dark Defender").
printed_size("Nighthawk, Dark Defender",2,1).
mana_value("Nighthawk, Dark Defender",2).
cost_symbol("Nighthawk, Dark Defender",1,w).
identity("Nighthawk, Dark Defender",w).
printed("Nighthawk, Dark Defender",supertype(legendary)).
printed("Nighthawk, Dark Defender",type(creature)).
printed("Nighthawk, Dark Defender",subtype(creature,"Human")).
printed("Nighthawk, Dark Defender",subtype(creature,"Hero")).
printed("Nighthawk, Dark Defender",color(w)).
printed("Nighthawk, Dark Defender",keyword("flying")).
printed("Nighthawk, Dark Defender",ability(("Nighthawk, Dark Defender",1))).
ability(("Nighthawk, Dark Defender",1),triggered).
targeted(("Nighthawk, Dark Defender",1)).
lasting(("Nighthawk, Dark Defender",1)).
continuous(("Nighthawk, Dark Defender",1),1,filter(target,anything),always).
change(("Nighthawk, Dark Defender",1),1,boost(1,1)).
triggers(("Nighthawk, Dark Defender",1),enters(filter(self,anything))).
triggers(("Nighthawk, Dark Defender",1),enters(filter(except(battlefield(you),self),subtype(creature,"Hero")))).
target(("Nighthawk, Dark Defender",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nighthawk, Dark Defender",1),1,slot(1),boost(1,1)).

card("Nighthawk Scavenger").
legal("Nighthawk Scavenger").
printed_size("Nighthawk Scavenger",1,3).
mana_value("Nighthawk Scavenger",3).
cost_symbol("Nighthawk Scavenger",1,b).
cost_symbol("Nighthawk Scavenger",2,b).
identity("Nighthawk Scavenger",b).
printed("Nighthawk Scavenger",type(creature)).
printed("Nighthawk Scavenger",subtype(creature,"Vampire")).
printed("Nighthawk Scavenger",subtype(creature,"Rogue")).
printed("Nighthawk Scavenger",color(b)).
printed("Nighthawk Scavenger",keyword("flying")).
printed("Nighthawk Scavenger",keyword("deathtouch")).
printed("Nighthawk Scavenger",keyword("lifelink")).
printed("Nighthawk Scavenger",ability(("Nighthawk Scavenger",1))).
ability(("Nighthawk Scavenger",1),static).
continuous(("Nighthawk Scavenger",1),1,filter(self,anything),always).
change(("Nighthawk Scavenger",1),1,define_size(sum(1,variety(card_types,filter(graveyard(opponents),anything))),same)).

card("Nighthaze").
legal("Nighthaze").
mana_value("Nighthaze",1).
cost_symbol("Nighthaze",1,b).
identity("Nighthaze",b).
printed("Nighthaze",type(sorcery)).
printed("Nighthaze",color(b)).
printed("Nighthaze",ability(("Nighthaze",1))).
ability(("Nighthaze",1),spell).
targeted(("Nighthaze",1)).
lasting(("Nighthaze",1)).
continuous(("Nighthaze",1),1,filter(target,anything),always).
change(("Nighthaze",1),1,add(keyword("swampwalk"))).
target(("Nighthaze",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nighthaze",1),1,slot(1),might(brief(traits))).
instruction(("Nighthaze",1),2,game,draw).

card("Nighthowler").
legal("Nighthowler").
printed_size("Nighthowler",0,0).
mana_value("Nighthowler",3).
cost_symbol("Nighthowler",1,b).
cost_symbol("Nighthowler",2,b).
identity("Nighthowler",b).
printed("Nighthowler",type(enchantment)).
printed("Nighthowler",type(creature)).
printed("Nighthowler",subtype(creature,"Horror")).
printed("Nighthowler",color(b)).
printed("Nighthowler",keyword("bestow")).
printed("Nighthowler",ability(("Nighthowler",1))).
ability(("Nighthowler",1),static).
continuous(("Nighthowler",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Nighthowler",1),1,clear(types)).
change(("Nighthowler",1),1,clear(subtypes(enchantment))).
change(("Nighthowler",1),1,add(subtype(enchantment,"Aura"))).
change(("Nighthowler",1),1,add(type(enchantment))).
printed("Nighthowler",ability(("Nighthowler",2))).
ability(("Nighthowler",2),static).
continuous(("Nighthowler",2),1,filter(union(self,attached),anything),always).
change(("Nighthowler",2),1,boost(count(filter(graveyard(everyone),type(creature))),count(filter(graveyard(everyone),type(creature))))).
frail("Nighthowler").

card("Nightkin Ambusher").
legal("Nightkin Ambusher").
printed_size("Nightkin Ambusher",4,4).
mana_value("Nightkin Ambusher",4).
cost_symbol("Nightkin Ambusher",1,u).
cost_symbol("Nightkin Ambusher",2,b).
identity("Nightkin Ambusher",u).
identity("Nightkin Ambusher",b).
printed("Nightkin Ambusher",type(creature)).
printed("Nightkin Ambusher",subtype(creature,"Mutant")).
printed("Nightkin Ambusher",subtype(creature,"Warrior")).
printed("Nightkin Ambusher",color(u)).
printed("Nightkin Ambusher",color(b)).
printed("Nightkin Ambusher",keyword("ward")).
printed("Nightkin Ambusher",ability(("Nightkin Ambusher",1))).
ability(("Nightkin Ambusher",1),triggered).
targeted(("Nightkin Ambusher",1)).
triggers(("Nightkin Ambusher",1),enters(filter(self,anything))).
target(("Nightkin Ambusher",1),1,1,1,player(everyone)).
instruction(("Nightkin Ambusher",1),1,slot(1),might(counters)).
instruction(("Nightkin Ambusher",1),1,game,might(life)).
printed("Nightkin Ambusher",ability(("Nightkin Ambusher",2))).
ability(("Nightkin Ambusher",2),static).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Nightmare").
legal("Nightmare").
printed_size("Nightmare",0,0).
mana_value("Nightmare",6).
cost_symbol("Nightmare",1,b).
identity("Nightmare",b).
printed("Nightmare",type(creature)).
printed("Nightmare",subtype(creature,"Nightmare")).
printed("Nightmare",subtype(creature,"Horse")).
printed("Nightmare",color(b)).
printed("Nightmare",keyword("flying")).
printed("Nightmare",ability(("Nightmare",1))).
ability(("Nightmare",1),static).
continuous(("Nightmare",1),1,filter(self,anything),always).
change(("Nightmare",1),1,define_size(count(filter(battlefield(you),subtype(land,"Swamp"))),count(filter(battlefield(you),subtype(land,"Swamp"))))).
frail("Nightmare").

card("Nightmare (1/1 black)").
true_name("Nightmare (1/1 black)","Nightmare").
token_card("Nightmare (1/1 black)").
printed_size("Nightmare (1/1 black)",1,1).
printed("Nightmare (1/1 black)",type(creature)).
printed("Nightmare (1/1 black)",subtype(creature,"Nightmare")).
printed("Nightmare (1/1 black)",color(b)).
printed("Nightmare (1/1 black)",ability(("Nightmare (1/1 black)",1))).
ability(("Nightmare (1/1 black)",1),triggered).
may_trigger(("Nightmare (1/1 black)",1),turn_ends(you)).
triggers_if(("Nightmare (1/1 black)",1),unknown).
instruction(("Nightmare (1/1 black)",1),1,self,put("+1/+1",1)).

card("Nightmare (2/3 blue black)").
true_name("Nightmare (2/3 blue black)","Nightmare").
token_card("Nightmare (2/3 blue black)").
printed_size("Nightmare (2/3 blue black)",2,3).
printed("Nightmare (2/3 blue black)",type(creature)).
printed("Nightmare (2/3 blue black)",subtype(creature,"Nightmare")).
printed("Nightmare (2/3 blue black)",color(u)).
printed("Nightmare (2/3 blue black)",color(b)).
printed("Nightmare (2/3 blue black)",ability(("Nightmare (2/3 blue black)",1))).
ability(("Nightmare (2/3 blue black)",1),triggered).

card("Nightmare Horror").
token_card("Nightmare Horror").
printed_size("Nightmare Horror",0,0).
printed("Nightmare Horror",type(creature)).
printed("Nightmare Horror",subtype(creature,"Nightmare")).
printed("Nightmare Horror",subtype(creature,"Horror")).
printed("Nightmare Horror",color(b)).
frail("Nightmare Horror").
printed("Nightmare Horror",ability(("Nightmare Horror",1))).
ability(("Nightmare Horror",1),static).
unmodelled(("Nightmare Horror",1),size,filter(self,anything)).

card("Nightmare Incursion").
legal("Nightmare Incursion").
mana_value("Nightmare Incursion",6).
cost_symbol("Nightmare Incursion",1,b).
identity("Nightmare Incursion",b).
printed("Nightmare Incursion",type(sorcery)).
printed("Nightmare Incursion",color(b)).
printed("Nightmare Incursion",ability(("Nightmare Incursion",1))).
ability(("Nightmare Incursion",1),spell).
targeted(("Nightmare Incursion",1)).
target(("Nightmare Incursion",1),1,1,1,player(everyone)).
instruction(("Nightmare Incursion",1),1,slot(1),might(presence)).
instruction(("Nightmare Incursion",1),1,game,might(cards)).

card("Nightmare Lash").
legal("Nightmare Lash").
mana_value("Nightmare Lash",4).
printed("Nightmare Lash",type(artifact)).
printed("Nightmare Lash",subtype(artifact,"Equipment")).
printed("Nightmare Lash",keyword("equip")).
printed("Nightmare Lash",ability(("Nightmare Lash",1))).
ability(("Nightmare Lash",1),static).
continuous(("Nightmare Lash",1),1,filter(attached,anything),always).
change(("Nightmare Lash",1),1,boost(count(filter(battlefield(you),subtype(land,"Swamp"))),count(filter(battlefield(you),subtype(land,"Swamp"))))).
printed("Nightmare Lash",ability(("Nightmare Lash",2))).
ability(("Nightmare Lash",2),activated).
targeted(("Nightmare Lash",2)).
cost(("Nightmare Lash",2),pay("life",3)).
target(("Nightmare Lash",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Nightmare Lash",2),1,slot(1),attach).

card("Nightmare Moon").
printed_size("Nightmare Moon",6,6).
mana_value("Nightmare Moon",6).
cost_symbol("Nightmare Moon",1,b).
cost_symbol("Nightmare Moon",2,b).
identity("Nightmare Moon",b).
printed("Nightmare Moon",supertype(legendary)).
printed("Nightmare Moon",type(creature)).
printed("Nightmare Moon",subtype(creature,"Alicorn")).
printed("Nightmare Moon",color(b)).
printed("Nightmare Moon",keyword("flying")).
printed("Nightmare Moon",ability(("Nightmare Moon",1))).
ability(("Nightmare Moon",1),static).
unmodelled(("Nightmare Moon",1),size,filter(self,anything)).
unmodelled(("Nightmare Moon",1),keyword("menace"),filter(self,anything)).
printed("Nightmare Moon",ability(("Nightmare Moon",2))).
ability(("Nightmare Moon",2),activated).
instruction(("Nightmare Moon",2),1,self,might(traits)).
instruction(("Nightmare Moon",2),1,self,might(size)).
instruction(("Nightmare Moon",2),1,self,might(presence)).
instruction(("Nightmare Moon",2),1,self,might(counters)).
instruction(("Nightmare Moon",2),1,future,might(traits)).
instruction(("Nightmare Moon",2),1,future,might(size)).
instruction(("Nightmare Moon",2),1,future,might(presence)).
instruction(("Nightmare Moon",2),1,future,might(counters)).
face_of("Nightmare Moon","Nightmare Moon // Princess Luna",1).

card("Nightmare Shepherd").
legal("Nightmare Shepherd").
printed_size("Nightmare Shepherd",4,4).
mana_value("Nightmare Shepherd",4).
cost_symbol("Nightmare Shepherd",1,b).
cost_symbol("Nightmare Shepherd",2,b).
identity("Nightmare Shepherd",b).
printed("Nightmare Shepherd",type(enchantment)).
printed("Nightmare Shepherd",type(creature)).
printed("Nightmare Shepherd",subtype(creature,"Demon")).
printed("Nightmare Shepherd",color(b)).
printed("Nightmare Shepherd",keyword("flying")).
printed("Nightmare Shepherd",ability(("Nightmare Shepherd",1))).
ability(("Nightmare Shepherd",1),triggered).
triggers(("Nightmare Shepherd",1),dies(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Nightmare Shepherd",1),1,future,might(anything)).

card("Nightmare Sower").
printed_size("Nightmare Sower",2,3).
mana_value("Nightmare Sower",4).
cost_symbol("Nightmare Sower",1,b).
identity("Nightmare Sower",b).
printed("Nightmare Sower",type(creature)).
printed("Nightmare Sower",subtype(creature,"Faerie")).
printed("Nightmare Sower",subtype(creature,"Assassin")).
printed("Nightmare Sower",color(b)).
printed("Nightmare Sower",keyword("flying")).
printed("Nightmare Sower",keyword("lifelink")).
printed("Nightmare Sower",ability(("Nightmare Sower",1))).
ability(("Nightmare Sower",1),triggered).
targeted(("Nightmare Sower",1)).
may_trigger(("Nightmare Sower",1),cast(you,filter(self,anything))).
target(("Nightmare Sower",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nightmare Sower",1),1,slot(1),put("-1/-1",1)).

card("Nightmare Token").
true_name("Nightmare Token","Nightmare").
token_card("Nightmare Token").
printed("Nightmare Token",type(creature)).
printed("Nightmare Token",subtype(creature,"Nightmare")).
printed("Nightmare Token",color(b)).
variant("Nightmare Token","Nightmare (2/3 blue black)").
variant("Nightmare Token","Nightmare (1/1 black)").
printed("Nightmare Token",ability(("Nightmare Token",0))).
ability(("Nightmare Token",0),static).
unmodelled(("Nightmare Token",0),colors,filter(self,anything)).
unmodelled(("Nightmare Token",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Nightmare Token",0),size,filter(self,anything)).

card("Nightmare Unmaking").
legal("Nightmare Unmaking").
mana_value("Nightmare Unmaking",5).
cost_symbol("Nightmare Unmaking",1,b).
cost_symbol("Nightmare Unmaking",2,b).
identity("Nightmare Unmaking",b).
printed("Nightmare Unmaking",type(sorcery)).
printed("Nightmare Unmaking",color(b)).
printed("Nightmare Unmaking",ability(("Nightmare Unmaking",1))).
ability(("Nightmare Unmaking",1),spell).
instruction(("Nightmare Unmaking",1),1,all,might(presence)).
instruction(("Nightmare Unmaking",1),1,game,might(cards)).

card("Nightmare Void").
legal("Nightmare Void").
mana_value("Nightmare Void",4).
cost_symbol("Nightmare Void",1,b).
identity("Nightmare Void",b).
printed("Nightmare Void",type(sorcery)).
printed("Nightmare Void",color(b)).
printed("Nightmare Void",keyword("dredge")).
printed("Nightmare Void",ability(("Nightmare Void",1))).
ability(("Nightmare Void",1),spell).
targeted(("Nightmare Void",1)).
target(("Nightmare Void",1),1,1,1,player(everyone)).
instruction(("Nightmare Void",1),1,game,might(cards)).

card("Nightmares and Daydreams").
mana_value("Nightmares and Daydreams",3).
cost_symbol("Nightmares and Daydreams",1,u).
identity("Nightmares and Daydreams",u).
printed("Nightmares and Daydreams",type(enchantment)).
printed("Nightmares and Daydreams",subtype(enchantment,"Saga")).
printed("Nightmares and Daydreams",color(u)).
printed("Nightmares and Daydreams",ability(("Nightmares and Daydreams",1))).
ability(("Nightmares and Daydreams",1),triggered).
targeted(("Nightmares and Daydreams",1)).
triggers(("Nightmares and Daydreams",1),enters(filter(self,anything))).
may_trigger(("Nightmares and Daydreams",1),turn_begins(you)).
may_trigger(("Nightmares and Daydreams",1),more_lore).
target(("Nightmares and Daydreams",1),1,1,1,player(everyone)).
instruction(("Nightmares and Daydreams",1),1,game,might(cards)).
printed("Nightmares and Daydreams",ability(("Nightmares and Daydreams",2))).
ability(("Nightmares and Daydreams",2),triggered).
may_trigger(("Nightmares and Daydreams",2),turn_begins(you)).
may_trigger(("Nightmares and Daydreams",2),more_lore).
instruction(("Nightmares and Daydreams",2),1,game,might(cards)).
starts_with("Nightmares and Daydreams","lore",1).

card("Nightmare's Thirst").
legal("Nightmare's Thirst").
mana_value("Nightmare's Thirst",1).
cost_symbol("Nightmare's Thirst",1,b).
identity("Nightmare's Thirst",b).
printed("Nightmare's Thirst",type(instant)).
printed("Nightmare's Thirst",color(b)).
printed("Nightmare's Thirst",ability(("Nightmare's Thirst",1))).
ability(("Nightmare's Thirst",1),spell).
targeted(("Nightmare's Thirst",1)).
lasting(("Nightmare's Thirst",1)).
unmodelled(("Nightmare's Thirst",1),size,filter(target,anything)).
target(("Nightmare's Thirst",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nightmare's Thirst",1),1,players(you),gain_life(1)).
instruction(("Nightmare's Thirst",1),2,slot(1),might(brief(size))).
instruction(("Nightmare's Thirst",1),2,slot(1),might(presence)).

card("Nightmarish End").
legal("Nightmarish End").
mana_value("Nightmarish End",3).
cost_symbol("Nightmarish End",1,b).
identity("Nightmarish End",b).
printed("Nightmarish End",type(instant)).
printed("Nightmarish End",color(b)).
printed("Nightmarish End",ability(("Nightmarish End",1))).
ability(("Nightmarish End",1),spell).
targeted(("Nightmarish End",1)).
lasting(("Nightmarish End",1)).
unmodelled(("Nightmarish End",1),size,filter(target,anything)).
target(("Nightmarish End",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nightmarish End",1),1,slot(1),might(brief(size))).
instruction(("Nightmarish End",1),1,slot(1),might(presence)).

card("Nightpack Ambusher").
legal("Nightpack Ambusher").
printed_size("Nightpack Ambusher",4,4).
mana_value("Nightpack Ambusher",4).
cost_symbol("Nightpack Ambusher",1,g).
cost_symbol("Nightpack Ambusher",2,g).
identity("Nightpack Ambusher",g).
printed("Nightpack Ambusher",type(creature)).
printed("Nightpack Ambusher",subtype(creature,"Wolf")).
printed("Nightpack Ambusher",color(g)).
printed("Nightpack Ambusher",keyword("flash")).
printed("Nightpack Ambusher",ability(("Nightpack Ambusher",1))).
ability(("Nightpack Ambusher",1),static).
continuous(("Nightpack Ambusher",1),1,filter(except(battlefield(you),self),either(subtype(creature,"Wolf"),subtype(creature,"Werewolf"))),always).
change(("Nightpack Ambusher",1),1,boost(1,1)).
printed("Nightpack Ambusher",ability(("Nightpack Ambusher",2))).
ability(("Nightpack Ambusher",2),triggered).
may_trigger(("Nightpack Ambusher",2),turn_ends(you)).
triggers_if(("Nightpack Ambusher",2),unknown).
instruction(("Nightpack Ambusher",2),1,game,might(newcomers)).

card("Night's Whisper").
legal("Night's Whisper").
mana_value("Night's Whisper",2).
cost_symbol("Night's Whisper",1,b).
identity("Night's Whisper",b).
printed("Night's Whisper",type(sorcery)).
printed("Night's Whisper",color(b)).
printed("Night's Whisper",ability(("Night's Whisper",1))).
ability(("Night's Whisper",1),spell).
instruction(("Night's Whisper",1),1,game,draw).
instruction(("Night's Whisper",1),2,game,might(life)).

card("Nightscape Apprentice").
legal("Nightscape Apprentice").
printed_size("Nightscape Apprentice",1,1).
mana_value("Nightscape Apprentice",1).
cost_symbol("Nightscape Apprentice",1,b).
identity("Nightscape Apprentice",u).
identity("Nightscape Apprentice",b).
identity("Nightscape Apprentice",r).
printed("Nightscape Apprentice",type(creature)).
printed("Nightscape Apprentice",subtype(creature,"Zombie")).
printed("Nightscape Apprentice",subtype(creature,"Wizard")).
printed("Nightscape Apprentice",color(b)).
printed("Nightscape Apprentice",ability(("Nightscape Apprentice",1))).
ability(("Nightscape Apprentice",1),activated).
tap_cost(("Nightscape Apprentice",1)).
targeted(("Nightscape Apprentice",1)).
target(("Nightscape Apprentice",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Nightscape Apprentice",1),1,slot(1),might(presence)).
instruction(("Nightscape Apprentice",1),1,game,might(cards)).
printed("Nightscape Apprentice",ability(("Nightscape Apprentice",2))).
ability(("Nightscape Apprentice",2),activated).
tap_cost(("Nightscape Apprentice",2)).
targeted(("Nightscape Apprentice",2)).
lasting(("Nightscape Apprentice",2)).
continuous(("Nightscape Apprentice",2),1,filter(target,anything),always).
change(("Nightscape Apprentice",2),1,add(keyword("first strike"))).
target(("Nightscape Apprentice",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nightscape Apprentice",2),1,slot(1),grant("first strike")).

card("Nightscape Battlemage").
legal("Nightscape Battlemage").
printed_size("Nightscape Battlemage",2,2).
mana_value("Nightscape Battlemage",3).
cost_symbol("Nightscape Battlemage",1,b).
identity("Nightscape Battlemage",u).
identity("Nightscape Battlemage",b).
identity("Nightscape Battlemage",r).
printed("Nightscape Battlemage",type(creature)).
printed("Nightscape Battlemage",subtype(creature,"Zombie")).
printed("Nightscape Battlemage",subtype(creature,"Wizard")).
printed("Nightscape Battlemage",color(b)).
printed("Nightscape Battlemage",keyword("kicker")).
printed("Nightscape Battlemage",ability(("Nightscape Battlemage",1))).
ability(("Nightscape Battlemage",1),triggered).
targeted(("Nightscape Battlemage",1)).
triggers(("Nightscape Battlemage",1),enters(filter(self,anything))).
triggers_if(("Nightscape Battlemage",1),unknown).
target(("Nightscape Battlemage",1),1,0,2,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Nightscape Battlemage",1),1,slot(1),move(bounce)).
printed("Nightscape Battlemage",ability(("Nightscape Battlemage",2))).
ability(("Nightscape Battlemage",2),triggered).
targeted(("Nightscape Battlemage",2)).
triggers(("Nightscape Battlemage",2),enters(filter(self,anything))).
triggers_if(("Nightscape Battlemage",2),unknown).
target(("Nightscape Battlemage",2),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Nightscape Battlemage",2),1,slot(1),move(destroy)).

card("Nightscape Familiar").
legal("Nightscape Familiar").
printed_size("Nightscape Familiar",1,1).
mana_value("Nightscape Familiar",2).
cost_symbol("Nightscape Familiar",1,b).
identity("Nightscape Familiar",b).
printed("Nightscape Familiar",type(creature)).
printed("Nightscape Familiar",subtype(creature,"Zombie")).
printed("Nightscape Familiar",color(b)).
printed("Nightscape Familiar",ability(("Nightscape Familiar",1))).
ability(("Nightscape Familiar",1),static).
printed("Nightscape Familiar",ability(("Nightscape Familiar",2))).
ability(("Nightscape Familiar",2),activated).
instruction(("Nightscape Familiar",2),1,self,might(shield)).

card("Nightscape Master").
legal("Nightscape Master").
printed_size("Nightscape Master",2,2).
mana_value("Nightscape Master",4).
cost_symbol("Nightscape Master",1,b).
cost_symbol("Nightscape Master",2,b).
identity("Nightscape Master",u).
identity("Nightscape Master",b).
identity("Nightscape Master",r).
printed("Nightscape Master",type(creature)).
printed("Nightscape Master",subtype(creature,"Zombie")).
printed("Nightscape Master",subtype(creature,"Wizard")).
printed("Nightscape Master",color(b)).
printed("Nightscape Master",ability(("Nightscape Master",1))).
ability(("Nightscape Master",1),activated).
tap_cost(("Nightscape Master",1)).
targeted(("Nightscape Master",1)).
target(("Nightscape Master",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nightscape Master",1),1,slot(1),move(bounce)).
printed("Nightscape Master",ability(("Nightscape Master",2))).
ability(("Nightscape Master",2),activated).
tap_cost(("Nightscape Master",2)).
targeted(("Nightscape Master",2)).
target(("Nightscape Master",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nightscape Master",2),1,slot(1),damage(2)).

card("Nightshade Assassin").
legal("Nightshade Assassin").
printed_size("Nightshade Assassin",2,1).
mana_value("Nightshade Assassin",4).
cost_symbol("Nightshade Assassin",1,b).
cost_symbol("Nightshade Assassin",2,b).
identity("Nightshade Assassin",b).
printed("Nightshade Assassin",type(creature)).
printed("Nightshade Assassin",subtype(creature,"Human")).
printed("Nightshade Assassin",subtype(creature,"Assassin")).
printed("Nightshade Assassin",color(b)).
printed("Nightshade Assassin",keyword("first strike")).
printed("Nightshade Assassin",keyword("madness")).
printed("Nightshade Assassin",ability(("Nightshade Assassin",1))).
ability(("Nightshade Assassin",1),triggered).
targeted(("Nightshade Assassin",1)).
lasting(("Nightshade Assassin",1)).
unmodelled(("Nightshade Assassin",1),size,filter(target,anything)).
triggers(("Nightshade Assassin",1),enters(filter(self,anything))).
target(("Nightshade Assassin",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nightshade Assassin",1),1,slot(1),might(brief(size))).
instruction(("Nightshade Assassin",1),1,slot(1),might(presence)).

card("Nightshade Dryad").
legal("Nightshade Dryad").
printed_size("Nightshade Dryad",1,2).
mana_value("Nightshade Dryad",2).
cost_symbol("Nightshade Dryad",1,g).
identity("Nightshade Dryad",g).
printed("Nightshade Dryad",type(creature)).
printed("Nightshade Dryad",subtype(creature,"Dryad")).
printed("Nightshade Dryad",color(g)).
printed("Nightshade Dryad",keyword("deathtouch")).
printed("Nightshade Dryad",ability(("Nightshade Dryad",1))).
ability(("Nightshade Dryad",1),activated).
tap_cost(("Nightshade Dryad",1)).
adds(("Nightshade Dryad",1),mana(c,1)).
instruction(("Nightshade Dryad",1),1,game,might(mana)).
printed("Nightshade Dryad",ability(("Nightshade Dryad",2))).
ability(("Nightshade Dryad",2),activated).
tap_cost(("Nightshade Dryad",2)).
adds(("Nightshade Dryad",2),mana(any_color,1)).
instruction(("Nightshade Dryad",2),1,game,might(mana)).

card("Nightshade Harvester").
legal("Nightshade Harvester").
printed_size("Nightshade Harvester",2,2).
mana_value("Nightshade Harvester",4).
cost_symbol("Nightshade Harvester",1,b).
identity("Nightshade Harvester",b).
printed("Nightshade Harvester",type(creature)).
printed("Nightshade Harvester",subtype(creature,"Elf")).
printed("Nightshade Harvester",subtype(creature,"Shaman")).
printed("Nightshade Harvester",color(b)).
printed("Nightshade Harvester",ability(("Nightshade Harvester",1))).
ability(("Nightshade Harvester",1),triggered).
triggers(("Nightshade Harvester",1),enters(filter(battlefield(opponents),type(land)))).
instruction(("Nightshade Harvester",1),1,game,might(life)).
instruction(("Nightshade Harvester",1),2,self,put("+1/+1",1)).

card("Nightshade Peddler").
legal("Nightshade Peddler").
printed_size("Nightshade Peddler",1,1).
mana_value("Nightshade Peddler",2).
cost_symbol("Nightshade Peddler",1,g).
identity("Nightshade Peddler",g).
printed("Nightshade Peddler",type(creature)).
printed("Nightshade Peddler",subtype(creature,"Human")).
printed("Nightshade Peddler",subtype(creature,"Druid")).
printed("Nightshade Peddler",color(g)).
printed("Nightshade Peddler",keyword("soulbond")).
printed("Nightshade Peddler",ability(("Nightshade Peddler",1))).
ability(("Nightshade Peddler",1),static).
unmodelled(("Nightshade Peddler",1),keyword("deathtouch"),filter(only(battlefield(you),mark("paired")),type(creature))).

card("Nightshade Schemers").
legal("Nightshade Schemers").
printed_size("Nightshade Schemers",3,2).
mana_value("Nightshade Schemers",5).
cost_symbol("Nightshade Schemers",1,b).
identity("Nightshade Schemers",b).
printed("Nightshade Schemers",type(creature)).
printed("Nightshade Schemers",subtype(creature,"Faerie")).
printed("Nightshade Schemers",subtype(creature,"Wizard")).
printed("Nightshade Schemers",color(b)).
printed("Nightshade Schemers",keyword("flying")).
printed("Nightshade Schemers",ability(("Nightshade Schemers",1))).
ability(("Nightshade Schemers",1),triggered).
may_trigger(("Nightshade Schemers",1),turn_begins(you)).
instruction(("Nightshade Schemers",1),1,game,might(life)).

card("Nightshade Seer").
legal("Nightshade Seer").
printed_size("Nightshade Seer",1,1).
mana_value("Nightshade Seer",4).
cost_symbol("Nightshade Seer",1,b).
identity("Nightshade Seer",b).
printed("Nightshade Seer",type(creature)).
printed("Nightshade Seer",subtype(creature,"Human")).
printed("Nightshade Seer",subtype(creature,"Wizard")).
printed("Nightshade Seer",color(b)).
printed("Nightshade Seer",ability(("Nightshade Seer",1))).
ability(("Nightshade Seer",1),activated).
tap_cost(("Nightshade Seer",1)).
targeted(("Nightshade Seer",1)).
lasting(("Nightshade Seer",1)).
unmodelled(("Nightshade Seer",1),size,filter(target,anything)).
target(("Nightshade Seer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nightshade Seer",1),1,slot(1),might(brief(size))).
instruction(("Nightshade Seer",1),1,slot(1),might(presence)).

card("Nightshade Stinger").
legal("Nightshade Stinger").
printed_size("Nightshade Stinger",1,1).
mana_value("Nightshade Stinger",1).
cost_symbol("Nightshade Stinger",1,b).
identity("Nightshade Stinger",b).
printed("Nightshade Stinger",type(creature)).
printed("Nightshade Stinger",subtype(creature,"Faerie")).
printed("Nightshade Stinger",subtype(creature,"Rogue")).
printed("Nightshade Stinger",color(b)).
printed("Nightshade Stinger",keyword("flying")).
printed("Nightshade Stinger",ability(("Nightshade Stinger",1))).
ability(("Nightshade Stinger",1),static).

card("Nightsky Mimic").
legal("Nightsky Mimic").
printed_size("Nightsky Mimic",2,1).
mana_value("Nightsky Mimic",2).
cost_symbol("Nightsky Mimic",1,w).
cost_symbol("Nightsky Mimic",1,b).
identity("Nightsky Mimic",w).
identity("Nightsky Mimic",b).
printed("Nightsky Mimic",type(creature)).
printed("Nightsky Mimic",subtype(creature,"Shapeshifter")).
printed("Nightsky Mimic",color(w)).
printed("Nightsky Mimic",color(b)).
printed("Nightsky Mimic",ability(("Nightsky Mimic",1))).
ability(("Nightsky Mimic",1),triggered).
lasting(("Nightsky Mimic",1)).
on_source(("Nightsky Mimic",1)).
continuous(("Nightsky Mimic",1),1,filter(target,anything),always).
change(("Nightsky Mimic",1),1,set_size(4,4)).
change(("Nightsky Mimic",1),1,add(keyword("flying"))).
may_trigger(("Nightsky Mimic",1),cast(you,filter(self,anything))).
instruction(("Nightsky Mimic",1),1,self,might(brief(size))).
instruction(("Nightsky Mimic",1),1,self,might(presence)).
instruction(("Nightsky Mimic",1),1,self,might(brief(traits))).

card("Nightsnare").
legal("Nightsnare").
mana_value("Nightsnare",4).
cost_symbol("Nightsnare",1,b).
identity("Nightsnare",b).
printed("Nightsnare",type(sorcery)).
printed("Nightsnare",color(b)).
printed("Nightsnare",ability(("Nightsnare",1))).
ability(("Nightsnare",1),spell).
targeted(("Nightsnare",1)).
target(("Nightsnare",1),1,1,1,player(opponents)).
instruction(("Nightsnare",1),1,game,might(cards)).

card("Nightsoil Kami").
legal("Nightsoil Kami").
printed_size("Nightsoil Kami",6,4).
mana_value("Nightsoil Kami",6).
cost_symbol("Nightsoil Kami",1,g).
cost_symbol("Nightsoil Kami",2,g).
identity("Nightsoil Kami",g).
printed("Nightsoil Kami",type(creature)).
printed("Nightsoil Kami",subtype(creature,"Spirit")).
printed("Nightsoil Kami",color(g)).
printed("Nightsoil Kami",keyword("soulshift")).
triggers(keyword("soulshift"),dies(filter(self,anything))).
instruction(keyword("soulshift"),1,game,might(cards)).

card("Nightsquad Commando").
legal("Nightsquad Commando").
printed_size("Nightsquad Commando",2,3).
mana_value("Nightsquad Commando",3).
cost_symbol("Nightsquad Commando",1,b).
identity("Nightsquad Commando",b).
printed("Nightsquad Commando",type(creature)).
printed("Nightsquad Commando",subtype(creature,"Human")).
printed("Nightsquad Commando",subtype(creature,"Soldier")).
printed("Nightsquad Commando",color(b)).
printed("Nightsquad Commando",ability(("Nightsquad Commando",1))).
ability(("Nightsquad Commando",1),triggered).
triggers(("Nightsquad Commando",1),enters(filter(self,anything))).
triggers_if(("Nightsquad Commando",1),at_least(stat(you,"attackers"),1)).
instruction(("Nightsquad Commando",1),1,game,might(newcomers)).

card("Nightstalker Engine").
legal("Nightstalker Engine").
printed_size("Nightstalker Engine",0,3).
mana_value("Nightstalker Engine",5).
cost_symbol("Nightstalker Engine",1,b).
identity("Nightstalker Engine",b).
printed("Nightstalker Engine",type(creature)).
printed("Nightstalker Engine",subtype(creature,"Nightstalker")).
printed("Nightstalker Engine",color(b)).
printed("Nightstalker Engine",ability(("Nightstalker Engine",1))).
ability(("Nightstalker Engine",1),static).
continuous(("Nightstalker Engine",1),1,filter(self,anything),always).
change(("Nightstalker Engine",1),1,define_size(count(filter(graveyard(you),type(creature))),same)).

card("Nightveil Predator").
legal("Nightveil Predator").
printed_size("Nightveil Predator",3,3).
mana_value("Nightveil Predator",4).
cost_symbol("Nightveil Predator",1,u).
cost_symbol("Nightveil Predator",2,u).
cost_symbol("Nightveil Predator",3,b).
cost_symbol("Nightveil Predator",4,b).
identity("Nightveil Predator",u).
identity("Nightveil Predator",b).
printed("Nightveil Predator",type(creature)).
printed("Nightveil Predator",subtype(creature,"Vampire")).
printed("Nightveil Predator",color(u)).
printed("Nightveil Predator",color(b)).
printed("Nightveil Predator",keyword("flying")).
printed("Nightveil Predator",keyword("deathtouch")).
printed("Nightveil Predator",keyword("hexproof")).

card("Nightveil Specter").
legal("Nightveil Specter").
printed_size("Nightveil Specter",2,3).
mana_value("Nightveil Specter",3).
cost_symbol("Nightveil Specter",1,u).
cost_symbol("Nightveil Specter",1,b).
cost_symbol("Nightveil Specter",2,u).
cost_symbol("Nightveil Specter",2,b).
cost_symbol("Nightveil Specter",3,u).
cost_symbol("Nightveil Specter",3,b).
identity("Nightveil Specter",u).
identity("Nightveil Specter",b).
printed("Nightveil Specter",type(creature)).
printed("Nightveil Specter",subtype(creature,"Specter")).
printed("Nightveil Specter",color(u)).
printed("Nightveil Specter",color(b)).
printed("Nightveil Specter",keyword("flying")).
printed("Nightveil Specter",ability(("Nightveil Specter",1))).
ability(("Nightveil Specter",1),triggered).
printed("Nightveil Specter",ability(("Nightveil Specter",2))).
ability(("Nightveil Specter",2),static).

card("Nightveil Sprite").
legal("Nightveil Sprite").
printed_size("Nightveil Sprite",1,2).
mana_value("Nightveil Sprite",2).
cost_symbol("Nightveil Sprite",1,u).
identity("Nightveil Sprite",u).
printed("Nightveil Sprite",type(creature)).
printed("Nightveil Sprite",subtype(creature,"Faerie")).
printed("Nightveil Sprite",subtype(creature,"Rogue")).
printed("Nightveil Sprite",color(u)).
printed("Nightveil Sprite",keyword("flying")).
printed("Nightveil Sprite",ability(("Nightveil Sprite",1))).
ability(("Nightveil Sprite",1),triggered).

card("Nightwhorl Hermit").
legal("Nightwhorl Hermit").
printed_size("Nightwhorl Hermit",1,4).
mana_value("Nightwhorl Hermit",3).
cost_symbol("Nightwhorl Hermit",1,u).
identity("Nightwhorl Hermit",u).
printed("Nightwhorl Hermit",type(creature)).
printed("Nightwhorl Hermit",subtype(creature,"Rat")).
printed("Nightwhorl Hermit",subtype(creature,"Rogue")).
printed("Nightwhorl Hermit",color(u)).
printed("Nightwhorl Hermit",keyword("vigilance")).
printed("Nightwhorl Hermit",ability(("Nightwhorl Hermit",1))).
ability(("Nightwhorl Hermit",1),static).
continuous(("Nightwhorl Hermit",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Nightwhorl Hermit",1),1,boost(1,0)).

card("Nightwind Glider").
legal("Nightwind Glider").
printed_size("Nightwind Glider",2,1).
mana_value("Nightwind Glider",3).
cost_symbol("Nightwind Glider",1,w).
identity("Nightwind Glider",w).
printed("Nightwind Glider",type(creature)).
printed("Nightwind Glider",subtype(creature,"Human")).
printed("Nightwind Glider",subtype(creature,"Rebel")).
printed("Nightwind Glider",color(w)).
printed("Nightwind Glider",keyword("flying")).
printed("Nightwind Glider",keyword("protection from black")).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Nightwing Shade").
legal("Nightwing Shade").
printed_size("Nightwing Shade",2,2).
mana_value("Nightwing Shade",5).
cost_symbol("Nightwing Shade",1,b).
identity("Nightwing Shade",b).
printed("Nightwing Shade",type(creature)).
printed("Nightwing Shade",subtype(creature,"Shade")).
printed("Nightwing Shade",color(b)).
printed("Nightwing Shade",keyword("flying")).
printed("Nightwing Shade",ability(("Nightwing Shade",1))).
ability(("Nightwing Shade",1),activated).
lasting(("Nightwing Shade",1)).
on_source(("Nightwing Shade",1)).
continuous(("Nightwing Shade",1),1,filter(target,anything),always).
change(("Nightwing Shade",1),1,boost(1,1)).
instruction(("Nightwing Shade",1),1,self,boost(1,1)).

card("Nihil Spellbomb").
legal("Nihil Spellbomb").
mana_value("Nihil Spellbomb",1).
identity("Nihil Spellbomb",b).
printed("Nihil Spellbomb",type(artifact)).
printed("Nihil Spellbomb",ability(("Nihil Spellbomb",1))).
ability(("Nihil Spellbomb",1),activated).
tap_cost(("Nihil Spellbomb",1)).
targeted(("Nihil Spellbomb",1)).
cost(("Nihil Spellbomb",1),give(sacrifice,1,filter(self,anything))).
target(("Nihil Spellbomb",1),1,1,1,player(everyone)).
instruction(("Nihil Spellbomb",1),1,slot(1),might(presence)).
instruction(("Nihil Spellbomb",1),1,game,might(cards)).
printed("Nihil Spellbomb",ability(("Nihil Spellbomb",2))).
ability(("Nihil Spellbomb",2),triggered).
triggers(("Nihil Spellbomb",2),dies(filter(self,anything))).
instruction(("Nihil Spellbomb",2),1,game,might(cards)).

card("Nihilistic Glee").
legal("Nihilistic Glee").
mana_value("Nihilistic Glee",4).
cost_symbol("Nihilistic Glee",1,b).
cost_symbol("Nihilistic Glee",2,b).
identity("Nihilistic Glee",b).
printed("Nihilistic Glee",type(enchantment)).
printed("Nihilistic Glee",color(b)).
printed("Nihilistic Glee",ability(("Nihilistic Glee",1))).
ability(("Nihilistic Glee",1),activated).
targeted(("Nihilistic Glee",1)).
cost(("Nihilistic Glee",1),give(discard,1,filter(hand(you),anything))).
target(("Nihilistic Glee",1),1,1,1,player(opponents)).
instruction(("Nihilistic Glee",1),1,slot(1),lose_life(1)).
instruction(("Nihilistic Glee",1),2,players(you),gain_life(1)).
printed("Nihilistic Glee",ability(("Nihilistic Glee",2))).
ability(("Nihilistic Glee",2),activated).
cost(("Nihilistic Glee",2),pay("life",2)).
restriction(("Nihilistic Glee",2),only_if(non(exists(filter(hand(you),anything))))).
instruction(("Nihilistic Glee",2),1,game,draw).

card("Nihilith").
legal("Nihilith").
printed_size("Nihilith",4,4).
mana_value("Nihilith",6).
cost_symbol("Nihilith",1,b).
cost_symbol("Nihilith",2,b).
identity("Nihilith",b).
printed("Nihilith",type(creature)).
printed("Nihilith",subtype(creature,"Horror")).
printed("Nihilith",color(b)).
printed("Nihilith",keyword("fear")).
printed("Nihilith",keyword("suspend")).
printed("Nihilith",ability(("Nihilith",1))).
ability(("Nihilith",1),triggered).
may_trigger(("Nihilith",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Nihilith",1),cards).
works_elsewhere(("Nihilith",1)).
triggers_if(("Nihilith",1),unknown).
instruction(("Nihilith",1),1,self,might(counters)).
instruction(("Nihilith",1),1,self,might(presence)).

card("Nihiloor").
legal("Nihiloor").
printed_size("Nihiloor",3,5).
mana_value("Nihiloor",5).
cost_symbol("Nihiloor",1,w).
cost_symbol("Nihiloor",2,u).
cost_symbol("Nihiloor",3,b).
identity("Nihiloor",w).
identity("Nihiloor",u).
identity("Nihiloor",b).
printed("Nihiloor",supertype(legendary)).
printed("Nihiloor",type(creature)).
printed("Nihiloor",subtype(creature,"Horror")).
printed("Nihiloor",color(w)).
printed("Nihiloor",color(u)).
printed("Nihiloor",color(b)).
printed("Nihiloor",ability(("Nihiloor",1))).
ability(("Nihiloor",1),triggered).
lasting(("Nihiloor",1)).
continuous(("Nihiloor",1),1,filter(target,anything),always).
change(("Nihiloor",1),1,take_control).
triggers(("Nihiloor",1),enters(filter(self,anything))).
instruction(("Nihiloor",1),1,all,might(tapped)).
instruction(("Nihiloor",1),1,all,might(control)).
instruction(("Nihiloor",1),1,self,might(control)).
printed("Nihiloor",ability(("Nihiloor",2))).
ability(("Nihiloor",2),triggered).

card("Nikara, Lair Scavenger").
legal("Nikara, Lair Scavenger").
printed_size("Nikara, Lair Scavenger",2,2).
mana_value("Nikara, Lair Scavenger",3).
cost_symbol("Nikara, Lair Scavenger",1,b).
identity("Nikara, Lair Scavenger",b).
printed("Nikara, Lair Scavenger",supertype(legendary)).
printed("Nikara, Lair Scavenger",type(creature)).
printed("Nikara, Lair Scavenger",subtype(creature,"Human")).
printed("Nikara, Lair Scavenger",subtype(creature,"Cleric")).
printed("Nikara, Lair Scavenger",color(b)).
printed("Nikara, Lair Scavenger",keyword("partner")).
printed("Nikara, Lair Scavenger",keyword("menace")).
printed("Nikara, Lair Scavenger",ability(("Nikara, Lair Scavenger",1))).
ability(("Nikara, Lair Scavenger",1),triggered).
triggers(("Nikara, Lair Scavenger",1),leaves(filter(except(battlefield(you),self),type(creature)))).
triggers_if(("Nikara, Lair Scavenger",1),unknown).
instruction(("Nikara, Lair Scavenger",1),1,game,draw).
instruction(("Nikara, Lair Scavenger",1),2,players(you),lose_life(1)).

card("Nikko-Onna").
legal("Nikko-Onna").
printed_size("Nikko-Onna",2,2).
mana_value("Nikko-Onna",3).
cost_symbol("Nikko-Onna",1,w).
identity("Nikko-Onna",w).
printed("Nikko-Onna",type(creature)).
printed("Nikko-Onna",subtype(creature,"Spirit")).
printed("Nikko-Onna",color(w)).
printed("Nikko-Onna",ability(("Nikko-Onna",1))).
ability(("Nikko-Onna",1),triggered).
targeted(("Nikko-Onna",1)).
triggers(("Nikko-Onna",1),enters(filter(self,anything))).
target(("Nikko-Onna",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Nikko-Onna",1),1,slot(1),move(destroy)).
printed("Nikko-Onna",ability(("Nikko-Onna",2))).
ability(("Nikko-Onna",2),triggered).
triggers(("Nikko-Onna",2),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Nikko-Onna",2),1,self,might(presence)).
instruction(("Nikko-Onna",2),1,game,might(cards)).

card("Niko Aris").
legal("Niko Aris").
mana_value("Niko Aris",3).
cost_symbol("Niko Aris",1,w).
cost_symbol("Niko Aris",2,u).
cost_symbol("Niko Aris",3,u).
identity("Niko Aris",w).
identity("Niko Aris",u).
printed("Niko Aris",supertype(legendary)).
printed("Niko Aris",type(planeswalker)).
printed("Niko Aris",subtype(planeswalker,"Niko")).
printed("Niko Aris",color(w)).
printed("Niko Aris",color(u)).
printed("Niko Aris",ability(("Niko Aris",1))).
ability(("Niko Aris",1),triggered).
triggers(("Niko Aris",1),enters(filter(self,anything))).
instruction(("Niko Aris",1),1,game,might(newcomers)).
printed("Niko Aris",ability(("Niko Aris",2))).
ability(("Niko Aris",2),loyalty).
targeted(("Niko Aris",2)).
cost(("Niko Aris",2),put("loyalty",1)).
target(("Niko Aris",2),1,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Niko Aris",2),1,future,might(presence)).
instruction(("Niko Aris",2),1,game,might(cards)).
instruction(("Niko Aris",2),1,future,might(damage)).
instruction(("Niko Aris",2),1,game,might(life)).
printed("Niko Aris",ability(("Niko Aris",3))).
ability(("Niko Aris",3),loyalty).
targeted(("Niko Aris",3)).
cost(("Niko Aris",3),remove("loyalty",1)).
target(("Niko Aris",3),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Niko Aris",3),1,slot(1),might(damage)).
instruction(("Niko Aris",3),1,game,might(life)).
printed("Niko Aris",ability(("Niko Aris",4))).
ability(("Niko Aris",4),loyalty).
cost(("Niko Aris",4),remove("loyalty",1)).
instruction(("Niko Aris",4),1,game,might(newcomers)).
x_symbols("Niko Aris",1).
starts_with("Niko Aris","loyalty",3).

card("Niko Defies Destiny").
legal("Niko Defies Destiny").
mana_value("Niko Defies Destiny",3).
cost_symbol("Niko Defies Destiny",1,w).
cost_symbol("Niko Defies Destiny",2,u).
identity("Niko Defies Destiny",w).
identity("Niko Defies Destiny",u).
printed("Niko Defies Destiny",type(enchantment)).
printed("Niko Defies Destiny",subtype(enchantment,"Saga")).
printed("Niko Defies Destiny",color(w)).
printed("Niko Defies Destiny",color(u)).
printed("Niko Defies Destiny",ability(("Niko Defies Destiny",1))).
ability(("Niko Defies Destiny",1),triggered).
triggers(("Niko Defies Destiny",1),enters(filter(self,anything))).
instruction(("Niko Defies Destiny",1),1,game,might(life)).
printed("Niko Defies Destiny",ability(("Niko Defies Destiny",2))).
ability(("Niko Defies Destiny",2),triggered).
adds(("Niko Defies Destiny",2),plus(mana(w,1),mana(u,1))).
spending(("Niko Defies Destiny",2),only_to(other)).
may_trigger(("Niko Defies Destiny",2),turn_begins(you)).
may_trigger(("Niko Defies Destiny",2),more_lore).
instruction(("Niko Defies Destiny",2),1,game,might(mana)).
printed("Niko Defies Destiny",ability(("Niko Defies Destiny",3))).
ability(("Niko Defies Destiny",3),triggered).
targeted(("Niko Defies Destiny",3)).
may_trigger(("Niko Defies Destiny",3),turn_begins(you)).
may_trigger(("Niko Defies Destiny",3),more_lore).
target(("Niko Defies Destiny",3),1,1,1,card(filter(graveyard(you),keyword("foretell")))).
instruction(("Niko Defies Destiny",3),1,slot(1),might(presence)).
instruction(("Niko Defies Destiny",3),1,game,might(cards)).
starts_with("Niko Defies Destiny","lore",1).

card("Niko, Light of Hope").
legal("Niko, Light of Hope").
printed_size("Niko, Light of Hope",3,4).
mana_value("Niko, Light of Hope",4).
cost_symbol("Niko, Light of Hope",1,w).
cost_symbol("Niko, Light of Hope",2,u).
identity("Niko, Light of Hope",w).
identity("Niko, Light of Hope",u).
printed("Niko, Light of Hope",supertype(legendary)).
printed("Niko, Light of Hope",type(creature)).
printed("Niko, Light of Hope",subtype(creature,"Human")).
printed("Niko, Light of Hope",subtype(creature,"Wizard")).
printed("Niko, Light of Hope",color(w)).
printed("Niko, Light of Hope",color(u)).
printed("Niko, Light of Hope",ability(("Niko, Light of Hope",1))).
ability(("Niko, Light of Hope",1),triggered).
triggers(("Niko, Light of Hope",1),enters(filter(self,anything))).
instruction(("Niko, Light of Hope",1),1,game,might(newcomers)).
printed("Niko, Light of Hope",ability(("Niko, Light of Hope",2))).
ability(("Niko, Light of Hope",2),activated).
tap_cost(("Niko, Light of Hope",2)).
targeted(("Niko, Light of Hope",2)).
lasting(("Niko, Light of Hope",2)).
unmodelled(("Niko, Light of Hope",2),types,filter(battlefield(you),subtype(enchantment,"Shard"))).
unmodelled(("Niko, Light of Hope",2),colors,filter(battlefield(you),subtype(enchantment,"Shard"))).
unmodelled(("Niko, Light of Hope",2),abilities,filter(battlefield(you),subtype(enchantment,"Shard"))).
unmodelled(("Niko, Light of Hope",2),size,filter(battlefield(you),subtype(enchantment,"Shard"))).
unmodelled(("Niko, Light of Hope",2),name,filter(battlefield(you),subtype(enchantment,"Shard"))).
target(("Niko, Light of Hope",2),1,1,1,permanent(filter(battlefield(you),both(non(supertype(legendary)),type(creature))))).
instruction(("Niko, Light of Hope",2),1,slot(1),move(exile)).
instruction(("Niko, Light of Hope",2),2,future,might(anything)).

card("Nikya of the Old Ways").
legal("Nikya of the Old Ways").
printed_size("Nikya of the Old Ways",5,5).
mana_value("Nikya of the Old Ways",5).
cost_symbol("Nikya of the Old Ways",1,r).
cost_symbol("Nikya of the Old Ways",2,g).
identity("Nikya of the Old Ways",r).
identity("Nikya of the Old Ways",g).
printed("Nikya of the Old Ways",supertype(legendary)).
printed("Nikya of the Old Ways",type(creature)).
printed("Nikya of the Old Ways",subtype(creature,"Centaur")).
printed("Nikya of the Old Ways",subtype(creature,"Druid")).
printed("Nikya of the Old Ways",color(r)).
printed("Nikya of the Old Ways",color(g)).
printed("Nikya of the Old Ways",ability(("Nikya of the Old Ways",1))).
ability(("Nikya of the Old Ways",1),static).
governs(("Nikya of the Old Ways",1),no_casting(filter(self,non(type(creature)))),players(you),always).
printed("Nikya of the Old Ways",ability(("Nikya of the Old Ways",2))).
ability(("Nikya of the Old Ways",2),triggered).
adds(("Nikya of the Old Ways",2),mana(produced,1)).
tap_trigger(("Nikya of the Old Ways",2),filter(battlefield(you),type(land)),always,tapped).
may_trigger(("Nikya of the Old Ways",2),mana).
instruction(("Nikya of the Old Ways",2),1,game,might(mana)).
unread_trigger(("Nikya of the Old Ways",2),filter(battlefield(everyone),anything),mana).

card("Nils, Discipline Enforcer").
legal("Nils, Discipline Enforcer").
printed_size("Nils, Discipline Enforcer",2,2).
mana_value("Nils, Discipline Enforcer",3).
cost_symbol("Nils, Discipline Enforcer",1,w).
identity("Nils, Discipline Enforcer",w).
printed("Nils, Discipline Enforcer",supertype(legendary)).
printed("Nils, Discipline Enforcer",type(creature)).
printed("Nils, Discipline Enforcer",subtype(creature,"Human")).
printed("Nils, Discipline Enforcer",subtype(creature,"Cleric")).
printed("Nils, Discipline Enforcer",color(w)).
printed("Nils, Discipline Enforcer",ability(("Nils, Discipline Enforcer",1))).
ability(("Nils, Discipline Enforcer",1),triggered).
targeted(("Nils, Discipline Enforcer",1)).
may_trigger(("Nils, Discipline Enforcer",1),turn_ends(you)).
target(("Nils, Discipline Enforcer",1),1,0,many,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Nils, Discipline Enforcer",1),1,uncounted).
instruction(("Nils, Discipline Enforcer",1),1,slot(1),might(counters)).
printed("Nils, Discipline Enforcer",ability(("Nils, Discipline Enforcer",2))).
ability(("Nils, Discipline Enforcer",2),static).

card("Nim Abomination").
legal("Nim Abomination").
printed_size("Nim Abomination",3,4).
mana_value("Nim Abomination",3).
cost_symbol("Nim Abomination",1,b).
identity("Nim Abomination",b).
printed("Nim Abomination",type(creature)).
printed("Nim Abomination",subtype(creature,"Zombie")).
printed("Nim Abomination",color(b)).
printed("Nim Abomination",ability(("Nim Abomination",1))).
ability(("Nim Abomination",1),triggered).
may_trigger(("Nim Abomination",1),turn_ends(you)).
triggers_if(("Nim Abomination",1),exists(filter(except(self,tapped),anything))).
instruction(("Nim Abomination",1),1,players(you),lose_life(3)).

card("Nim Deathmantle").
legal("Nim Deathmantle").
mana_value("Nim Deathmantle",2).
printed("Nim Deathmantle",type(artifact)).
printed("Nim Deathmantle",subtype(artifact,"Equipment")).
printed("Nim Deathmantle",keyword("equip")).
printed("Nim Deathmantle",ability(("Nim Deathmantle",1))).
ability(("Nim Deathmantle",1),static).
continuous(("Nim Deathmantle",1),1,filter(attached,anything),always).
change(("Nim Deathmantle",1),1,boost(2,2)).
change(("Nim Deathmantle",1),1,add(keyword("intimidate"))).
change(("Nim Deathmantle",1),1,clear(colors)).
change(("Nim Deathmantle",1),1,clear(subtypes(creature))).
change(("Nim Deathmantle",1),1,add(color(b))).
change(("Nim Deathmantle",1),1,add(subtype(creature,"Zombie"))).
printed("Nim Deathmantle",ability(("Nim Deathmantle",2))).
ability(("Nim Deathmantle",2),triggered).
may_trigger(("Nim Deathmantle",2),leaves(filter(except(battlefield(everyone),token),type(creature)))).
may_trigger(("Nim Deathmantle",2),cards).
instruction(("Nim Deathmantle",2),1,future,might(anything)).
printed("Nim Deathmantle",ability(("Nim Deathmantle",3))).
ability(("Nim Deathmantle",3),activated).
targeted(("Nim Deathmantle",3)).
target(("Nim Deathmantle",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Nim Deathmantle",3),1,slot(1),attach).

card("Nim Devourer").
legal("Nim Devourer").
printed_size("Nim Devourer",4,1).
mana_value("Nim Devourer",5).
cost_symbol("Nim Devourer",1,b).
cost_symbol("Nim Devourer",2,b).
identity("Nim Devourer",b).
printed("Nim Devourer",type(creature)).
printed("Nim Devourer",subtype(creature,"Zombie")).
printed("Nim Devourer",color(b)).
printed("Nim Devourer",ability(("Nim Devourer",1))).
ability(("Nim Devourer",1),static).
continuous(("Nim Devourer",1),1,filter(self,anything),always).
change(("Nim Devourer",1),1,boost(count(filter(battlefield(you),type(artifact))),0)).
printed("Nim Devourer",ability(("Nim Devourer",2))).
ability(("Nim Devourer",2),activated).
restriction(("Nim Devourer",2),elsewhere).
restriction(("Nim Devourer",2),only_if(your_turn)).

card("Nim Grotesque").
legal("Nim Grotesque").
printed_size("Nim Grotesque",3,6).
mana_value("Nim Grotesque",7).
cost_symbol("Nim Grotesque",1,b).
identity("Nim Grotesque",b).
printed("Nim Grotesque",type(creature)).
printed("Nim Grotesque",subtype(creature,"Zombie")).
printed("Nim Grotesque",color(b)).
printed("Nim Grotesque",ability(("Nim Grotesque",1))).
ability(("Nim Grotesque",1),static).
continuous(("Nim Grotesque",1),1,filter(self,anything),always).
change(("Nim Grotesque",1),1,boost(count(filter(battlefield(you),type(artifact))),0)).

card("Nim Lasher").
legal("Nim Lasher").
printed_size("Nim Lasher",1,1).
mana_value("Nim Lasher",3).
cost_symbol("Nim Lasher",1,b).
identity("Nim Lasher",b).
printed("Nim Lasher",type(creature)).
printed("Nim Lasher",subtype(creature,"Zombie")).
printed("Nim Lasher",color(b)).
printed("Nim Lasher",ability(("Nim Lasher",1))).
ability(("Nim Lasher",1),static).
continuous(("Nim Lasher",1),1,filter(self,anything),always).
change(("Nim Lasher",1),1,boost(count(filter(battlefield(you),type(artifact))),0)).

card("Nim Mongoose").
printed_size("Nim Mongoose",2,1).
mana_value("Nim Mongoose",1).
cost_symbol("Nim Mongoose",1,b).
identity("Nim Mongoose",b).
printed("Nim Mongoose",type(creature)).
printed("Nim Mongoose",subtype(creature,"Zombie")).
printed("Nim Mongoose",subtype(creature,"Mongoose")).
printed("Nim Mongoose",color(b)).
printed("Nim Mongoose",keyword("shroud")).
printed("Nim Mongoose",ability(("Nim Mongoose",1))).
ability(("Nim Mongoose",1),static).
on_entering(("Nim Mongoose",1)).
instruction(("Nim Mongoose",1),1,self,tap).
printed("Nim Mongoose",ability(("Nim Mongoose",2))).
ability(("Nim Mongoose",2),static).
continuous(("Nim Mongoose",2),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Nim Mongoose",2),1,boost(count(filter(battlefield(you),type(artifact))),0)).

card("Nim Replica").
legal("Nim Replica").
printed_size("Nim Replica",3,1).
mana_value("Nim Replica",3).
identity("Nim Replica",b).
printed("Nim Replica",type(artifact)).
printed("Nim Replica",type(creature)).
printed("Nim Replica",subtype(creature,"Zombie")).
printed("Nim Replica",ability(("Nim Replica",1))).
ability(("Nim Replica",1),activated).
targeted(("Nim Replica",1)).
lasting(("Nim Replica",1)).
continuous(("Nim Replica",1),1,filter(target,anything),always).
change(("Nim Replica",1),1,boost(-1,-1)).
cost(("Nim Replica",1),give(sacrifice,1,filter(self,anything))).
target(("Nim Replica",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nim Replica",1),1,slot(1),boost(-1,-1)).

card("Nim Shambler").
legal("Nim Shambler").
printed_size("Nim Shambler",2,1).
mana_value("Nim Shambler",4).
cost_symbol("Nim Shambler",1,b).
cost_symbol("Nim Shambler",2,b).
identity("Nim Shambler",b).
printed("Nim Shambler",type(creature)).
printed("Nim Shambler",subtype(creature,"Zombie")).
printed("Nim Shambler",color(b)).
printed("Nim Shambler",ability(("Nim Shambler",1))).
ability(("Nim Shambler",1),static).
continuous(("Nim Shambler",1),1,filter(self,anything),always).
change(("Nim Shambler",1),1,boost(count(filter(battlefield(you),type(artifact))),0)).
printed("Nim Shambler",ability(("Nim Shambler",2))).
ability(("Nim Shambler",2),activated).
cost(("Nim Shambler",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Nim Shambler",2),1,self,might(shield)).

card("Nim Shrieker").
legal("Nim Shrieker").
printed_size("Nim Shrieker",0,1).
mana_value("Nim Shrieker",4).
cost_symbol("Nim Shrieker",1,b).
identity("Nim Shrieker",b).
printed("Nim Shrieker",type(creature)).
printed("Nim Shrieker",subtype(creature,"Zombie")).
printed("Nim Shrieker",color(b)).
printed("Nim Shrieker",keyword("flying")).
printed("Nim Shrieker",ability(("Nim Shrieker",1))).
ability(("Nim Shrieker",1),static).
continuous(("Nim Shrieker",1),1,filter(self,anything),always).
change(("Nim Shrieker",1),1,boost(count(filter(battlefield(you),type(artifact))),0)).

card("Nimana Sell-Sword").
legal("Nimana Sell-Sword").
printed_size("Nimana Sell-Sword",2,2).
mana_value("Nimana Sell-Sword",4).
cost_symbol("Nimana Sell-Sword",1,b).
identity("Nimana Sell-Sword",b).
printed("Nimana Sell-Sword",type(creature)).
printed("Nimana Sell-Sword",subtype(creature,"Human")).
printed("Nimana Sell-Sword",subtype(creature,"Warrior")).
printed("Nimana Sell-Sword",subtype(creature,"Ally")).
printed("Nimana Sell-Sword",color(b)).
printed("Nimana Sell-Sword",ability(("Nimana Sell-Sword",1))).
ability(("Nimana Sell-Sword",1),triggered).
triggers(("Nimana Sell-Sword",1),enters(filter(self,anything))).
triggers(("Nimana Sell-Sword",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Nimana Sell-Sword",1),1,self,might(counters)).

card("Nimana Skitter-Sneak").
legal("Nimana Skitter-Sneak").
printed_size("Nimana Skitter-Sneak",3,4).
mana_value("Nimana Skitter-Sneak",4).
cost_symbol("Nimana Skitter-Sneak",1,b).
identity("Nimana Skitter-Sneak",b).
printed("Nimana Skitter-Sneak",type(creature)).
printed("Nimana Skitter-Sneak",subtype(creature,"Human")).
printed("Nimana Skitter-Sneak",subtype(creature,"Rogue")).
printed("Nimana Skitter-Sneak",color(b)).
printed("Nimana Skitter-Sneak",ability(("Nimana Skitter-Sneak",1))).
ability(("Nimana Skitter-Sneak",1),static).
unmodelled(("Nimana Skitter-Sneak",1),size,filter(self,anything)).
unmodelled(("Nimana Skitter-Sneak",1),keyword("menace"),filter(self,anything)).

card("Nimana Skydancer").
legal("Nimana Skydancer").
printed_size("Nimana Skydancer",2,1).
mana_value("Nimana Skydancer",3).
cost_symbol("Nimana Skydancer",1,b).
identity("Nimana Skydancer",b).
printed("Nimana Skydancer",type(creature)).
printed("Nimana Skydancer",subtype(creature,"Human")).
printed("Nimana Skydancer",subtype(creature,"Rogue")).
printed("Nimana Skydancer",color(b)).
printed("Nimana Skydancer",keyword("flash")).
printed("Nimana Skydancer",keyword("flying")).
printed("Nimana Skydancer",ability(("Nimana Skydancer",1))).
ability(("Nimana Skydancer",1),triggered).
targeted(("Nimana Skydancer",1)).
triggers(("Nimana Skydancer",1),enters(filter(self,anything))).
target(("Nimana Skydancer",1),1,1,1,player(opponents)).
instruction(("Nimana Skydancer",1),1,game,might(cards)).

card("Nimble Birdsticker").
legal("Nimble Birdsticker").
printed_size("Nimble Birdsticker",2,3).
mana_value("Nimble Birdsticker",3).
cost_symbol("Nimble Birdsticker",1,r).
identity("Nimble Birdsticker",r).
printed("Nimble Birdsticker",type(creature)).
printed("Nimble Birdsticker",subtype(creature,"Goblin")).
printed("Nimble Birdsticker",color(r)).
printed("Nimble Birdsticker",keyword("reach")).

card("Nimble-Blade Khenra").
legal("Nimble-Blade Khenra").
printed_size("Nimble-Blade Khenra",1,3).
mana_value("Nimble-Blade Khenra",2).
cost_symbol("Nimble-Blade Khenra",1,r).
identity("Nimble-Blade Khenra",r).
printed("Nimble-Blade Khenra",type(creature)).
printed("Nimble-Blade Khenra",subtype(creature,"Jackal")).
printed("Nimble-Blade Khenra",subtype(creature,"Warrior")).
printed("Nimble-Blade Khenra",color(r)).
printed("Nimble-Blade Khenra",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Nimble Brigand").
legal("Nimble Brigand").
printed_size("Nimble Brigand",1,3).
mana_value("Nimble Brigand",3).
cost_symbol("Nimble Brigand",1,u).
identity("Nimble Brigand",u).
printed("Nimble Brigand",type(creature)).
printed("Nimble Brigand",subtype(creature,"Human")).
printed("Nimble Brigand",subtype(creature,"Rogue")).
printed("Nimble Brigand",color(u)).
printed("Nimble Brigand",ability(("Nimble Brigand",1))).
ability(("Nimble Brigand",1),static).
printed("Nimble Brigand",ability(("Nimble Brigand",2))).
ability(("Nimble Brigand",2),triggered).

card("Nimble Hobbit").
legal("Nimble Hobbit").
printed_size("Nimble Hobbit",1,3).
mana_value("Nimble Hobbit",2).
cost_symbol("Nimble Hobbit",1,w).
identity("Nimble Hobbit",w).
printed("Nimble Hobbit",type(creature)).
printed("Nimble Hobbit",subtype(creature,"Halfling")).
printed("Nimble Hobbit",subtype(creature,"Peasant")).
printed("Nimble Hobbit",color(w)).
printed("Nimble Hobbit",ability(("Nimble Hobbit",1))).
ability(("Nimble Hobbit",1),triggered).

card("Nimble Innovator").
legal("Nimble Innovator").
printed_size("Nimble Innovator",2,2).
mana_value("Nimble Innovator",4).
cost_symbol("Nimble Innovator",1,u).
identity("Nimble Innovator",u).
printed("Nimble Innovator",type(creature)).
printed("Nimble Innovator",subtype(creature,"Vedalken")).
printed("Nimble Innovator",subtype(creature,"Artificer")).
printed("Nimble Innovator",color(u)).
printed("Nimble Innovator",ability(("Nimble Innovator",1))).
ability(("Nimble Innovator",1),triggered).
triggers(("Nimble Innovator",1),enters(filter(self,anything))).
instruction(("Nimble Innovator",1),1,game,draw).

card("Nimble Larcenist").
legal("Nimble Larcenist").
printed_size("Nimble Larcenist",2,1).
mana_value("Nimble Larcenist",3).
cost_symbol("Nimble Larcenist",1,w).
cost_symbol("Nimble Larcenist",2,u).
cost_symbol("Nimble Larcenist",3,b).
identity("Nimble Larcenist",w).
identity("Nimble Larcenist",u).
identity("Nimble Larcenist",b).
printed("Nimble Larcenist",type(creature)).
printed("Nimble Larcenist",subtype(creature,"Bird")).
printed("Nimble Larcenist",subtype(creature,"Rogue")).
printed("Nimble Larcenist",color(w)).
printed("Nimble Larcenist",color(u)).
printed("Nimble Larcenist",color(b)).
printed("Nimble Larcenist",keyword("flying")).
printed("Nimble Larcenist",ability(("Nimble Larcenist",1))).
ability(("Nimble Larcenist",1),triggered).
targeted(("Nimble Larcenist",1)).
triggers(("Nimble Larcenist",1),enters(filter(self,anything))).
target(("Nimble Larcenist",1),1,1,1,player(opponents)).
instruction(("Nimble Larcenist",1),1,game,might(cards)).

card("Nimble Mongoose").
legal("Nimble Mongoose").
printed_size("Nimble Mongoose",1,1).
mana_value("Nimble Mongoose",1).
cost_symbol("Nimble Mongoose",1,g).
identity("Nimble Mongoose",g).
printed("Nimble Mongoose",type(creature)).
printed("Nimble Mongoose",subtype(creature,"Mongoose")).
printed("Nimble Mongoose",color(g)).
printed("Nimble Mongoose",keyword("shroud")).
printed("Nimble Mongoose",ability(("Nimble Mongoose",1))).
ability(("Nimble Mongoose",1),static).
continuous(("Nimble Mongoose",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Nimble Mongoose",1),1,boost(2,2)).

card("Nimble Obstructionist").
legal("Nimble Obstructionist").
printed_size("Nimble Obstructionist",3,1).
mana_value("Nimble Obstructionist",3).
cost_symbol("Nimble Obstructionist",1,u).
identity("Nimble Obstructionist",u).
printed("Nimble Obstructionist",type(creature)).
printed("Nimble Obstructionist",subtype(creature,"Bird")).
printed("Nimble Obstructionist",subtype(creature,"Wizard")).
printed("Nimble Obstructionist",color(u)).
printed("Nimble Obstructionist",keyword("flash")).
printed("Nimble Obstructionist",keyword("flying")).
printed("Nimble Obstructionist",keyword("cycling")).
printed("Nimble Obstructionist",ability(("Nimble Obstructionist",1))).
ability(("Nimble Obstructionist",1),activated).
cost(("Nimble Obstructionist",1),give(discard,1,filter(self,anything))).
restriction(("Nimble Obstructionist",1),elsewhere).
printed("Nimble Obstructionist",ability(("Nimble Obstructionist",2))).
ability(("Nimble Obstructionist",2),triggered).
targeted(("Nimble Obstructionist",2)).

card("Nimble Pilferer").
printed_size("Nimble Pilferer",2,1).
mana_value("Nimble Pilferer",2).
cost_symbol("Nimble Pilferer",1,b).
identity("Nimble Pilferer",b).
printed("Nimble Pilferer",type(creature)).
printed("Nimble Pilferer",subtype(creature,"Human")).
printed("Nimble Pilferer",subtype(creature,"Rogue")).
printed("Nimble Pilferer",color(b)).
printed("Nimble Pilferer",keyword("flash")).

card("Nimble Thopterist").
legal("Nimble Thopterist").
printed_size("Nimble Thopterist",3,2).
mana_value("Nimble Thopterist",4).
cost_symbol("Nimble Thopterist",1,u).
identity("Nimble Thopterist",u).
printed("Nimble Thopterist",type(creature)).
printed("Nimble Thopterist",subtype(creature,"Vedalken")).
printed("Nimble Thopterist",subtype(creature,"Artificer")).
printed("Nimble Thopterist",color(u)).
printed("Nimble Thopterist",ability(("Nimble Thopterist",1))).
ability(("Nimble Thopterist",1),triggered).
triggers(("Nimble Thopterist",1),enters(filter(self,anything))).
instruction(("Nimble Thopterist",1),1,game,might(newcomers)).

card("Nimble Trapfinder").
legal("Nimble Trapfinder").
printed_size("Nimble Trapfinder",2,1).
mana_value("Nimble Trapfinder",2).
cost_symbol("Nimble Trapfinder",1,u).
identity("Nimble Trapfinder",u).
printed("Nimble Trapfinder",type(creature)).
printed("Nimble Trapfinder",subtype(creature,"Human")).
printed("Nimble Trapfinder",subtype(creature,"Rogue")).
printed("Nimble Trapfinder",color(u)).
printed("Nimble Trapfinder",ability(("Nimble Trapfinder",1))).
ability(("Nimble Trapfinder",1),static).
printed("Nimble Trapfinder",ability(("Nimble Trapfinder",2))).
ability(("Nimble Trapfinder",2),triggered).
lasting(("Nimble Trapfinder",2)).
ability(("Nimble Trapfinder",3),triggered).
continuous(("Nimble Trapfinder",2),1,filter(battlefield(you),type(creature)),always).
change(("Nimble Trapfinder",2),1,add(ability(("Nimble Trapfinder",3)))).
may_trigger(("Nimble Trapfinder",2),turn_ends(you)).
triggers_if(("Nimble Trapfinder",2),unknown).
instruction(("Nimble Trapfinder",2),1,game,begin(turn)).
instruction(("Nimble Trapfinder",2),1,all,otherwise(brief(traits))).

card("Nimbleclaw Adept").
legal("Nimbleclaw Adept").
printed_size("Nimbleclaw Adept",2,3).
mana_value("Nimbleclaw Adept",4).
cost_symbol("Nimbleclaw Adept",1,u).
identity("Nimbleclaw Adept",u).
printed("Nimbleclaw Adept",type(creature)).
printed("Nimbleclaw Adept",subtype(creature,"Dragon")).
printed("Nimbleclaw Adept",subtype(creature,"Wizard")).
printed("Nimbleclaw Adept",color(u)).
printed("Nimbleclaw Adept",ability(("Nimbleclaw Adept",1))).
ability(("Nimbleclaw Adept",1),activated).
tap_cost(("Nimbleclaw Adept",1)).
targeted(("Nimbleclaw Adept",1)).
restriction(("Nimbleclaw Adept",1),each_turn(1)).
target(("Nimbleclaw Adept",1),1,2,2,permanent(filter(battlefield(everyone),anything))).
target_limit(("Nimbleclaw Adept",1),1,not_source).
instruction(("Nimbleclaw Adept",1),1,slot(1),untap).

card("Nimblewright Schematic").
legal("Nimblewright Schematic").
mana_value("Nimblewright Schematic",2).
printed("Nimblewright Schematic",type(artifact)).
printed("Nimblewright Schematic",ability(("Nimblewright Schematic",1))).
ability(("Nimblewright Schematic",1),triggered).
triggers(("Nimblewright Schematic",1),enters(filter(self,anything))).
triggers(("Nimblewright Schematic",1),dies(filter(self,anything))).
instruction(("Nimblewright Schematic",1),1,game,might(newcomers)).

card("Nimbus Champion").
legal("Nimbus Champion").
printed_size("Nimbus Champion",4,4).
mana_value("Nimbus Champion",6).
cost_symbol("Nimbus Champion",1,u).
identity("Nimbus Champion",u).
printed("Nimbus Champion",type(creature)).
printed("Nimbus Champion",subtype(creature,"Avatar")).
printed("Nimbus Champion",subtype(creature,"Warrior")).
printed("Nimbus Champion",color(u)).
printed("Nimbus Champion",keyword("flying")).
printed("Nimbus Champion",ability(("Nimbus Champion",1))).
ability(("Nimbus Champion",1),triggered).
targeted(("Nimbus Champion",1)).

card("Nimbus Maze").
legal("Nimbus Maze").
identity("Nimbus Maze",w).
identity("Nimbus Maze",u).
printed("Nimbus Maze",type(land)).
printed("Nimbus Maze",ability(("Nimbus Maze",1))).
ability(("Nimbus Maze",1),activated).
tap_cost(("Nimbus Maze",1)).
adds(("Nimbus Maze",1),mana(c,1)).
instruction(("Nimbus Maze",1),1,game,might(mana)).
printed("Nimbus Maze",ability(("Nimbus Maze",2))).
ability(("Nimbus Maze",2),activated).
tap_cost(("Nimbus Maze",2)).
adds(("Nimbus Maze",2),mana(w,1)).
restriction(("Nimbus Maze",2),only_if(exists(filter(battlefield(you),subtype(land,"Island"))))).
instruction(("Nimbus Maze",2),1,game,might(mana)).
printed("Nimbus Maze",ability(("Nimbus Maze",3))).
ability(("Nimbus Maze",3),activated).
tap_cost(("Nimbus Maze",3)).
adds(("Nimbus Maze",3),mana(u,1)).
restriction(("Nimbus Maze",3),only_if(exists(filter(battlefield(you),subtype(land,"Plains"))))).
instruction(("Nimbus Maze",3),1,game,might(mana)).

card("Nimbus Naiad").
legal("Nimbus Naiad").
printed_size("Nimbus Naiad",2,2).
mana_value("Nimbus Naiad",3).
cost_symbol("Nimbus Naiad",1,u).
identity("Nimbus Naiad",u).
printed("Nimbus Naiad",type(enchantment)).
printed("Nimbus Naiad",type(creature)).
printed("Nimbus Naiad",subtype(creature,"Nymph")).
printed("Nimbus Naiad",color(u)).
printed("Nimbus Naiad",keyword("bestow")).
printed("Nimbus Naiad",keyword("flying")).
printed("Nimbus Naiad",ability(("Nimbus Naiad",1))).
ability(("Nimbus Naiad",1),static).
continuous(("Nimbus Naiad",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Nimbus Naiad",1),1,clear(types)).
change(("Nimbus Naiad",1),1,clear(subtypes(enchantment))).
change(("Nimbus Naiad",1),1,add(subtype(enchantment,"Aura"))).
change(("Nimbus Naiad",1),1,add(type(enchantment))).
printed("Nimbus Naiad",ability(("Nimbus Naiad",2))).
ability(("Nimbus Naiad",2),static).
continuous(("Nimbus Naiad",2),1,filter(attached,anything),always).
change(("Nimbus Naiad",2),1,boost(2,2)).
change(("Nimbus Naiad",2),1,add(keyword("flying"))).

card("Nimbus of the Isles").
legal("Nimbus of the Isles").
printed_size("Nimbus of the Isles",3,3).
mana_value("Nimbus of the Isles",5).
cost_symbol("Nimbus of the Isles",1,u).
identity("Nimbus of the Isles",u).
printed("Nimbus of the Isles",type(creature)).
printed("Nimbus of the Isles",subtype(creature,"Elemental")).
printed("Nimbus of the Isles",color(u)).
printed("Nimbus of the Isles",keyword("flying")).

card("Nimbus Swimmer").
legal("Nimbus Swimmer").
printed_size("Nimbus Swimmer",0,0).
mana_value("Nimbus Swimmer",2).
cost_symbol("Nimbus Swimmer",1,g).
cost_symbol("Nimbus Swimmer",2,u).
identity("Nimbus Swimmer",u).
identity("Nimbus Swimmer",g).
printed("Nimbus Swimmer",type(creature)).
printed("Nimbus Swimmer",subtype(creature,"Leviathan")).
printed("Nimbus Swimmer",color(u)).
printed("Nimbus Swimmer",color(g)).
printed("Nimbus Swimmer",keyword("flying")).
printed("Nimbus Swimmer",ability(("Nimbus Swimmer",1))).
ability(("Nimbus Swimmer",1),static).
on_entering(("Nimbus Swimmer",1)).
instruction(("Nimbus Swimmer",1),1,self,put("+1/+1",x)).
x_symbols("Nimbus Swimmer",1).
frail("Nimbus Swimmer").

card("Nimbus Wings").
legal("Nimbus Wings").
mana_value("Nimbus Wings",2).
cost_symbol("Nimbus Wings",1,w).
identity("Nimbus Wings",w).
printed("Nimbus Wings",type(enchantment)).
printed("Nimbus Wings",subtype(enchantment,"Aura")).
printed("Nimbus Wings",color(w)).
printed("Nimbus Wings",keyword("enchant")).
printed("Nimbus Wings",ability(("Nimbus Wings",1))).
ability(("Nimbus Wings",1),static).
enchants(("Nimbus Wings",1)).
target(("Nimbus Wings",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Nimbus Wings",ability(("Nimbus Wings",2))).
ability(("Nimbus Wings",2),static).
continuous(("Nimbus Wings",2),1,filter(attached,anything),always).
change(("Nimbus Wings",2),1,boost(1,2)).
change(("Nimbus Wings",2),1,add(keyword("flying"))).

card("Nimraiser Paladin").
legal("Nimraiser Paladin").
printed_size("Nimraiser Paladin",4,4).
mana_value("Nimraiser Paladin",5).
cost_symbol("Nimraiser Paladin",1,b).
identity("Nimraiser Paladin",b).
printed("Nimraiser Paladin",type(creature)).
printed("Nimraiser Paladin",subtype(creature,"Phyrexian")).
printed("Nimraiser Paladin",subtype(creature,"Knight")).
printed("Nimraiser Paladin",color(b)).
printed("Nimraiser Paladin",keyword("toxic")).
printed("Nimraiser Paladin",ability(("Nimraiser Paladin",1))).
ability(("Nimraiser Paladin",1),triggered).
targeted(("Nimraiser Paladin",1)).
triggers(("Nimraiser Paladin",1),enters(filter(self,anything))).
target(("Nimraiser Paladin",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Nimraiser Paladin",1),1,slot(1),might(presence)).
instruction(("Nimraiser Paladin",1),1,game,might(cards)).

card("Nimrodel Watcher").
legal("Nimrodel Watcher").
printed_size("Nimrodel Watcher",2,1).
mana_value("Nimrodel Watcher",2).
cost_symbol("Nimrodel Watcher",1,u).
identity("Nimrodel Watcher",u).
printed("Nimrodel Watcher",type(creature)).
printed("Nimrodel Watcher",subtype(creature,"Elf")).
printed("Nimrodel Watcher",subtype(creature,"Scout")).
printed("Nimrodel Watcher",color(u)).
printed("Nimrodel Watcher",ability(("Nimrodel Watcher",1))).
ability(("Nimrodel Watcher",1),triggered).
lasting(("Nimrodel Watcher",1)).
on_source(("Nimrodel Watcher",1)).
continuous(("Nimrodel Watcher",1),1,filter(target,anything),always).
change(("Nimrodel Watcher",1),1,boost(1,0)).
may_trigger(("Nimrodel Watcher",1),effect).
instruction(("Nimrodel Watcher",1),1,self,might(brief(size))).

card("Nin, the Pain Artist").
legal("Nin, the Pain Artist").
printed_size("Nin, the Pain Artist",1,1).
mana_value("Nin, the Pain Artist",2).
cost_symbol("Nin, the Pain Artist",1,u).
cost_symbol("Nin, the Pain Artist",2,r).
identity("Nin, the Pain Artist",u).
identity("Nin, the Pain Artist",r).
printed("Nin, the Pain Artist",supertype(legendary)).
printed("Nin, the Pain Artist",type(creature)).
printed("Nin, the Pain Artist",subtype(creature,"Vedalken")).
printed("Nin, the Pain Artist",subtype(creature,"Wizard")).
printed("Nin, the Pain Artist",color(u)).
printed("Nin, the Pain Artist",color(r)).
printed("Nin, the Pain Artist",ability(("Nin, the Pain Artist",1))).
ability(("Nin, the Pain Artist",1),activated).
tap_cost(("Nin, the Pain Artist",1)).
targeted(("Nin, the Pain Artist",1)).
cost(("Nin, the Pain Artist",1),x).
target(("Nin, the Pain Artist",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nin, the Pain Artist",1),1,slot(1),damage(x)).
instruction(("Nin, the Pain Artist",1),2,game,might(cards)).

card("Nine-Fingers Keene").
legal("Nine-Fingers Keene").
printed_size("Nine-Fingers Keene",4,4).
mana_value("Nine-Fingers Keene",4).
cost_symbol("Nine-Fingers Keene",1,b).
cost_symbol("Nine-Fingers Keene",2,g).
cost_symbol("Nine-Fingers Keene",3,u).
identity("Nine-Fingers Keene",u).
identity("Nine-Fingers Keene",b).
identity("Nine-Fingers Keene",g).
printed("Nine-Fingers Keene",supertype(legendary)).
printed("Nine-Fingers Keene",type(creature)).
printed("Nine-Fingers Keene",subtype(creature,"Human")).
printed("Nine-Fingers Keene",subtype(creature,"Rogue")).
printed("Nine-Fingers Keene",color(u)).
printed("Nine-Fingers Keene",color(b)).
printed("Nine-Fingers Keene",color(g)).
printed("Nine-Fingers Keene",keyword("menace")).
printed("Nine-Fingers Keene",keyword("ward")).
printed("Nine-Fingers Keene",ability(("Nine-Fingers Keene",1))).
ability(("Nine-Fingers Keene",1),triggered).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Nine Lives").
legal("Nine Lives").
mana_value("Nine Lives",3).
cost_symbol("Nine Lives",1,w).
cost_symbol("Nine Lives",2,w).
identity("Nine Lives",w).
printed("Nine Lives",type(enchantment)).
printed("Nine Lives",color(w)).
printed("Nine Lives",keyword("hexproof")).
printed("Nine Lives",ability(("Nine Lives",1))).
ability(("Nine Lives",1),static).
governs(("Nine Lives",1),unread(damage),all,always).
printed("Nine Lives",ability(("Nine Lives",2))).
ability(("Nine Lives",2),triggered).
may_trigger(("Nine Lives",2),counters).
instruction(("Nine Lives",2),1,all,might(presence)).
instruction(("Nine Lives",2),1,game,might(cards)).
printed("Nine Lives",ability(("Nine Lives",3))).
ability(("Nine Lives",3),triggered).
triggers(("Nine Lives",3),leaves(filter(self,anything))).
instruction(("Nine Lives",3),1,game,might(rules)).

card("Nine-Lives Familiar").
legal("Nine-Lives Familiar").
printed_size("Nine-Lives Familiar",1,1).
mana_value("Nine-Lives Familiar",3).
cost_symbol("Nine-Lives Familiar",1,b).
cost_symbol("Nine-Lives Familiar",2,b).
identity("Nine-Lives Familiar",b).
printed("Nine-Lives Familiar",type(creature)).
printed("Nine-Lives Familiar",subtype(creature,"Cat")).
printed("Nine-Lives Familiar",color(b)).
printed("Nine-Lives Familiar",ability(("Nine-Lives Familiar",1))).
ability(("Nine-Lives Familiar",1),static).
on_entering(("Nine-Lives Familiar",1)).
instruction(("Nine-Lives Familiar",1),1,self,put("revival",8)).
guard(("Nine-Lives Familiar",1),1,only_if(exists(filter(only(self,mark("cast")),anything)))).
printed("Nine-Lives Familiar",ability(("Nine-Lives Familiar",2))).
ability(("Nine-Lives Familiar",2),triggered).
triggers(("Nine-Lives Familiar",2),dies(filter(self,anything))).
triggers_if(("Nine-Lives Familiar",2),unknown).
instruction(("Nine-Lives Familiar",2),1,future,might(anything)).

card("Nine-Ringed Bo").
legal("Nine-Ringed Bo").
mana_value("Nine-Ringed Bo",3).
printed("Nine-Ringed Bo",type(artifact)).
printed("Nine-Ringed Bo",ability(("Nine-Ringed Bo",1))).
ability(("Nine-Ringed Bo",1),activated).
tap_cost(("Nine-Ringed Bo",1)).
targeted(("Nine-Ringed Bo",1)).
target(("Nine-Ringed Bo",1),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Spirit"),type(creature))))).
instruction(("Nine-Ringed Bo",1),1,slot(1),might(damage)).
instruction(("Nine-Ringed Bo",1),1,game,might(life)).
instruction(("Nine-Ringed Bo",1),1,slot(1),might(presence)).
instruction(("Nine-Ringed Bo",1),1,self,might(presence)).
instruction(("Nine-Ringed Bo",1),1,game,might(cards)).

card("Nine-Tail White Fox").
legal("Nine-Tail White Fox").
printed_size("Nine-Tail White Fox",2,2).
mana_value("Nine-Tail White Fox",3).
cost_symbol("Nine-Tail White Fox",1,u).
identity("Nine-Tail White Fox",u).
printed("Nine-Tail White Fox",type(creature)).
printed("Nine-Tail White Fox",subtype(creature,"Fox")).
printed("Nine-Tail White Fox",subtype(creature,"Spirit")).
printed("Nine-Tail White Fox",color(u)).
printed("Nine-Tail White Fox",ability(("Nine-Tail White Fox",1))).
ability(("Nine-Tail White Fox",1),triggered).

card("Ninja").
printed_size("Ninja",1,0).
identity("Ninja",b).
printed("Ninja",type(creature)).
printed("Ninja",subtype(creature,"Ninja")).
printed("Ninja",color(b)).
printed("Ninja",keyword("augment")).
printed("Ninja",ability(("Ninja",1))).
ability(("Ninja",1),static).
printed("Ninja",ability(("Ninja",2))).
ability(("Ninja",2),triggered).
frail("Ninja").

card("Ninja (1/1 blue)").
true_name("Ninja (1/1 blue)","Ninja").
token_card("Ninja (1/1 blue)").
printed_size("Ninja (1/1 blue)",1,1).
printed("Ninja (1/1 blue)",type(creature)).
printed("Ninja (1/1 blue)",subtype(creature,"Ninja")).
printed("Ninja (1/1 blue)",color(u)).
printed("Ninja (1/1 blue)",ability(("Ninja (1/1 blue)",1))).
ability(("Ninja (1/1 blue)",1),static).

card("Ninja (2/1 blue)").
true_name("Ninja (2/1 blue)","Ninja").
token_card("Ninja (2/1 blue)").
printed_size("Ninja (2/1 blue)",2,1).
printed("Ninja (2/1 blue)",type(creature)).
printed("Ninja (2/1 blue)",subtype(creature,"Ninja")).
printed("Ninja (2/1 blue)",color(u)).

card("Ninja of the Deep Hours").
legal("Ninja of the Deep Hours").
printed_size("Ninja of the Deep Hours",2,2).
mana_value("Ninja of the Deep Hours",4).
cost_symbol("Ninja of the Deep Hours",1,u).
identity("Ninja of the Deep Hours",u).
printed("Ninja of the Deep Hours",type(creature)).
printed("Ninja of the Deep Hours",subtype(creature,"Human")).
printed("Ninja of the Deep Hours",subtype(creature,"Ninja")).
printed("Ninja of the Deep Hours",color(u)).
printed("Ninja of the Deep Hours",keyword("ninjutsu")).
printed("Ninja of the Deep Hours",ability(("Ninja of the Deep Hours",1))).
ability(("Ninja of the Deep Hours",1),triggered).

card("Ninja of the Hand").
printed_size("Ninja of the Hand",2,2).
mana_value("Ninja of the Hand",3).
cost_symbol("Ninja of the Hand",1,b).
identity("Ninja of the Hand",b).
printed("Ninja of the Hand",type(creature)).
printed("Ninja of the Hand",subtype(creature,"Human")).
printed("Ninja of the Hand",subtype(creature,"Ninja")).
printed("Ninja of the Hand",subtype(creature,"Villain")).
printed("Ninja of the Hand",color(b)).
printed("Ninja of the Hand",keyword("deathtouch")).
printed("Ninja of the Hand",ability(("Ninja of the Hand",1))).
ability(("Ninja of the Hand",1),activated).
restriction(("Ninja of the Hand",1),once).
instruction(("Ninja of the Hand",1),1,game,might(cards)).
instruction(("Ninja of the Hand",1),2,self,put("+1/+1",1)).

card("Ninja of the New Moon").
legal("Ninja of the New Moon").
printed_size("Ninja of the New Moon",6,3).
mana_value("Ninja of the New Moon",5).
cost_symbol("Ninja of the New Moon",1,b).
cost_symbol("Ninja of the New Moon",2,b).
identity("Ninja of the New Moon",b).
printed("Ninja of the New Moon",type(creature)).
printed("Ninja of the New Moon",subtype(creature,"Spirit")).
printed("Ninja of the New Moon",subtype(creature,"Ninja")).
printed("Ninja of the New Moon",color(b)).
printed("Ninja of the New Moon",keyword("ninjutsu")).

card("Ninja Pizza").
mana_value("Ninja Pizza",3).
cost_symbol("Ninja Pizza",1,g).
identity("Ninja Pizza",g).
printed("Ninja Pizza",type(enchantment)).
printed("Ninja Pizza",color(g)).
printed("Ninja Pizza",ability(("Ninja Pizza",1))).
ability(("Ninja Pizza",1),static).
ability(("Ninja Pizza",3),activated).
tap_cost(("Ninja Pizza",3)).
adds(("Ninja Pizza",3),mana(any_color,1)).
sacrifices_source(("Ninja Pizza",3)).
cost(("Ninja Pizza",3),give(sacrifice,1,filter(self,anything))).
instruction(("Ninja Pizza",3),1,game,might(mana)).
continuous(("Ninja Pizza",1),1,filter(battlefield(you),subtype(artifact,"Food")),always).
change(("Ninja Pizza",1),1,add(ability(("Ninja Pizza",3)))).
printed("Ninja Pizza",ability(("Ninja Pizza",2))).
ability(("Ninja Pizza",2),triggered).
may_trigger(("Ninja Pizza",2),turn_ends(you)).
instruction(("Ninja Pizza",2),1,game,might(newcomers)).

card("Ninja Teen").
mana_value("Ninja Teen",3).
cost_symbol("Ninja Teen",1,b).
identity("Ninja Teen",b).
printed("Ninja Teen",type(enchantment)).
printed("Ninja Teen",subtype(enchantment,"Class")).
printed("Ninja Teen",color(b)).
printed("Ninja Teen",ability(("Ninja Teen",1))).
ability(("Ninja Teen",1),triggered).
triggers(("Ninja Teen",1),leaves(filter(battlefield(you),type(creature)))).
instruction(("Ninja Teen",1),1,players(opponents),lose_life(1)).
printed("Ninja Teen",ability(("Ninja Teen",2))).
ability(("Ninja Teen",2),activated).
instruction(("Ninja Teen",2),1,future,might(anything)).
printed("Ninja Teen",ability(("Ninja Teen",3))).
ability(("Ninja Teen",3),static).
continuous(("Ninja Teen",3),1,filter(battlefield(you),type(creature)),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Ninja Teen",3),1,boost(1,0)).
change(("Ninja Teen",3),1,add(keyword("menace"))).
printed("Ninja Teen",ability(("Ninja Teen",4))).
ability(("Ninja Teen",4),activated).
instruction(("Ninja Teen",4),1,future,might(anything)).
printed("Ninja Teen",ability(("Ninja Teen",5))).
ability(("Ninja Teen",5),static).
continuous(("Ninja Teen",5),1,filter(graveyard(you),type(creature)),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Ninja Teen",5),1,add(keyword("sneak"))).
printed("Ninja Teen",ability(("Ninja Teen",6))).
ability(("Ninja Teen",6),static).

card("Ninja Token").
true_name("Ninja Token","Ninja").
token_card("Ninja Token").
printed("Ninja Token",type(creature)).
printed("Ninja Token",subtype(creature,"Ninja")).
printed("Ninja Token",color(u)).
variant("Ninja Token","Ninja (2/1 blue)").
variant("Ninja Token","Ninja (1/1 blue)").
printed("Ninja Token",ability(("Ninja Token",0))).
ability(("Ninja Token",0),static).
unmodelled(("Ninja Token",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Ninja Token",0),size,filter(self,anything)).

card("Ninja's Blades").
legal("Ninja's Blades").
mana_value("Ninja's Blades",3).
cost_symbol("Ninja's Blades",1,b).
identity("Ninja's Blades",b).
printed("Ninja's Blades",type(artifact)).
printed("Ninja's Blades",subtype(artifact,"Equipment")).
printed("Ninja's Blades",color(b)).
printed("Ninja's Blades",keyword("job select")).
printed("Ninja's Blades",keyword("equip")).
printed("Ninja's Blades",ability(("Ninja's Blades",1))).
ability(("Ninja's Blades",1),static).
ability(("Ninja's Blades",3),triggered).
continuous(("Ninja's Blades",1),1,filter(attached,anything),always).
change(("Ninja's Blades",1),1,boost(1,1)).
change(("Ninja's Blades",1),1,add(subtype(creature,"Ninja"))).
change(("Ninja's Blades",1),1,add(ability(("Ninja's Blades",3)))).
printed("Ninja's Blades",ability(("Ninja's Blades",2))).
ability(("Ninja's Blades",2),activated).
targeted(("Ninja's Blades",2)).
target(("Ninja's Blades",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ninja's Blades",2),1,slot(1),attach).
triggers(keyword("job select"),enters(filter(self,anything))).
instruction(keyword("job select"),1,game,might(newcomers)).

card("Ninja's Kunai").
legal("Ninja's Kunai").
mana_value("Ninja's Kunai",1).
printed("Ninja's Kunai",type(artifact)).
printed("Ninja's Kunai",subtype(artifact,"Equipment")).
printed("Ninja's Kunai",keyword("equip")).
printed("Ninja's Kunai",ability(("Ninja's Kunai",1))).
ability(("Ninja's Kunai",1),static).
ability(("Ninja's Kunai",3),activated).
tap_cost(("Ninja's Kunai",3)).
targeted(("Ninja's Kunai",3)).
cost(("Ninja's Kunai",3),unknown).
target(("Ninja's Kunai",3),1,1,1,any).
instruction(("Ninja's Kunai",3),1,all,might(damage)).
instruction(("Ninja's Kunai",3),1,game,might(life)).
continuous(("Ninja's Kunai",1),1,filter(attached,anything),always).
change(("Ninja's Kunai",1),1,add(ability(("Ninja's Kunai",3)))).
printed("Ninja's Kunai",ability(("Ninja's Kunai",2))).
ability(("Ninja's Kunai",2),activated).
targeted(("Ninja's Kunai",2)).
target(("Ninja's Kunai",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ninja's Kunai",2),1,slot(1),attach).

card("Ninth Bridge Patrol").
legal("Ninth Bridge Patrol").
printed_size("Ninth Bridge Patrol",1,1).
mana_value("Ninth Bridge Patrol",2).
cost_symbol("Ninth Bridge Patrol",1,w).
identity("Ninth Bridge Patrol",w).
printed("Ninth Bridge Patrol",type(creature)).
printed("Ninth Bridge Patrol",subtype(creature,"Dwarf")).
printed("Ninth Bridge Patrol",subtype(creature,"Soldier")).
printed("Ninth Bridge Patrol",color(w)).
printed("Ninth Bridge Patrol",ability(("Ninth Bridge Patrol",1))).
ability(("Ninth Bridge Patrol",1),triggered).
triggers(("Ninth Bridge Patrol",1),leaves(filter(except(battlefield(you),self),type(creature)))).
instruction(("Ninth Bridge Patrol",1),1,self,put("+1/+1",1)).

card("Nip Gwyllion").
legal("Nip Gwyllion").
printed_size("Nip Gwyllion",1,1).
mana_value("Nip Gwyllion",1).
cost_symbol("Nip Gwyllion",1,w).
cost_symbol("Nip Gwyllion",1,b).
identity("Nip Gwyllion",w).
identity("Nip Gwyllion",b).
printed("Nip Gwyllion",type(creature)).
printed("Nip Gwyllion",subtype(creature,"Hag")).
printed("Nip Gwyllion",color(w)).
printed("Nip Gwyllion",color(b)).
printed("Nip Gwyllion",keyword("lifelink")).

card("Nira, Hellkite Duelist").
printed_size("Nira, Hellkite Duelist",6,6).
mana_value("Nira, Hellkite Duelist",5).
cost_symbol("Nira, Hellkite Duelist",1,w).
cost_symbol("Nira, Hellkite Duelist",2,u).
cost_symbol("Nira, Hellkite Duelist",3,b).
cost_symbol("Nira, Hellkite Duelist",4,r).
cost_symbol("Nira, Hellkite Duelist",5,g).
identity("Nira, Hellkite Duelist",w).
identity("Nira, Hellkite Duelist",u).
identity("Nira, Hellkite Duelist",b).
identity("Nira, Hellkite Duelist",r).
identity("Nira, Hellkite Duelist",g).
printed("Nira, Hellkite Duelist",supertype(legendary)).
printed("Nira, Hellkite Duelist",type(creature)).
printed("Nira, Hellkite Duelist",subtype(creature,"Dragon")).
printed("Nira, Hellkite Duelist",color(w)).
printed("Nira, Hellkite Duelist",color(u)).
printed("Nira, Hellkite Duelist",color(b)).
printed("Nira, Hellkite Duelist",color(r)).
printed("Nira, Hellkite Duelist",color(g)).
printed("Nira, Hellkite Duelist",keyword("flash")).
printed("Nira, Hellkite Duelist",keyword("flying")).
printed("Nira, Hellkite Duelist",keyword("trample")).
printed("Nira, Hellkite Duelist",keyword("haste")).
printed("Nira, Hellkite Duelist",ability(("Nira, Hellkite Duelist",1))).
ability(("Nira, Hellkite Duelist",1),triggered).
triggers(("Nira, Hellkite Duelist",1),enters(filter(self,anything))).
instruction(("Nira, Hellkite Duelist",1),1,future,might(traits)).
instruction(("Nira, Hellkite Duelist",1),1,future,might(size)).
instruction(("Nira, Hellkite Duelist",1),1,future,might(presence)).
instruction(("Nira, Hellkite Duelist",1),1,future,might(counters)).
instruction(("Nira, Hellkite Duelist",1),1,game,might(life)).
instruction(("Nira, Hellkite Duelist",1),1,game,might(cards)).
instruction(("Nira, Hellkite Duelist",1),1,game,might(rules)).

card("Nirkana Assassin").
legal("Nirkana Assassin").
printed_size("Nirkana Assassin",2,3).
mana_value("Nirkana Assassin",3).
cost_symbol("Nirkana Assassin",1,b).
identity("Nirkana Assassin",b).
printed("Nirkana Assassin",type(creature)).
printed("Nirkana Assassin",subtype(creature,"Vampire")).
printed("Nirkana Assassin",subtype(creature,"Assassin")).
printed("Nirkana Assassin",subtype(creature,"Ally")).
printed("Nirkana Assassin",color(b)).
printed("Nirkana Assassin",ability(("Nirkana Assassin",1))).
ability(("Nirkana Assassin",1),triggered).
lasting(("Nirkana Assassin",1)).
on_source(("Nirkana Assassin",1)).
continuous(("Nirkana Assassin",1),1,filter(target,anything),always).
change(("Nirkana Assassin",1),1,add(keyword("deathtouch"))).
may_trigger(("Nirkana Assassin",1),life).
instruction(("Nirkana Assassin",1),1,self,grant("deathtouch")).

card("Nirkana Cutthroat").
legal("Nirkana Cutthroat").
printed_size("Nirkana Cutthroat",3,2).
mana_value("Nirkana Cutthroat",3).
cost_symbol("Nirkana Cutthroat",1,b).
identity("Nirkana Cutthroat",b).
printed("Nirkana Cutthroat",type(creature)).
printed("Nirkana Cutthroat",subtype(creature,"Vampire")).
printed("Nirkana Cutthroat",subtype(creature,"Warrior")).
printed("Nirkana Cutthroat",color(b)).
printed("Nirkana Cutthroat",keyword("level up")).
printed("Nirkana Cutthroat",ability(("Nirkana Cutthroat",1))).
ability(("Nirkana Cutthroat",1),activated).
instruction(("Nirkana Cutthroat",1),1,self,put("level",1)).
printed("Nirkana Cutthroat",ability(("Nirkana Cutthroat",2))).
ability(("Nirkana Cutthroat",2),static).
continuous(("Nirkana Cutthroat",2),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),1),non(at_least(total(counters("level"),filter(self,anything)),3)))).
change(("Nirkana Cutthroat",2),1,set_size(4,3)).
governs(("Nirkana Cutthroat",2),unread(shrinking),filter(self,anything),always).
printed("Nirkana Cutthroat",ability(("Nirkana Cutthroat",3))).
ability(("Nirkana Cutthroat",3),static).
continuous(("Nirkana Cutthroat",3),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),1),non(at_least(total(counters("level"),filter(self,anything)),3)))).
change(("Nirkana Cutthroat",3),1,add(keyword("deathtouch"))).
printed("Nirkana Cutthroat",ability(("Nirkana Cutthroat",4))).
ability(("Nirkana Cutthroat",4),static).
continuous(("Nirkana Cutthroat",4),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Nirkana Cutthroat",4),1,set_size(5,4)).
governs(("Nirkana Cutthroat",4),unread(shrinking),filter(self,anything),always).
printed("Nirkana Cutthroat",ability(("Nirkana Cutthroat",5))).
ability(("Nirkana Cutthroat",5),static).
continuous(("Nirkana Cutthroat",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Nirkana Cutthroat",5),1,add(keyword("first strike"))).
change(("Nirkana Cutthroat",5),1,add(keyword("deathtouch"))).

card("Nirkana Revenant").
legal("Nirkana Revenant").
printed_size("Nirkana Revenant",4,4).
mana_value("Nirkana Revenant",6).
cost_symbol("Nirkana Revenant",1,b).
cost_symbol("Nirkana Revenant",2,b).
identity("Nirkana Revenant",b).
printed("Nirkana Revenant",type(creature)).
printed("Nirkana Revenant",subtype(creature,"Vampire")).
printed("Nirkana Revenant",subtype(creature,"Shade")).
printed("Nirkana Revenant",color(b)).
printed("Nirkana Revenant",ability(("Nirkana Revenant",1))).
ability(("Nirkana Revenant",1),triggered).
adds(("Nirkana Revenant",1),mana(b,1)).
tap_trigger(("Nirkana Revenant",1),filter(battlefield(you),subtype(land,"Swamp")),always,tapped).
may_trigger(("Nirkana Revenant",1),mana).
instruction(("Nirkana Revenant",1),1,game,might(mana)).
unread_trigger(("Nirkana Revenant",1),filter(battlefield(everyone),anything),mana).
printed("Nirkana Revenant",ability(("Nirkana Revenant",2))).
ability(("Nirkana Revenant",2),activated).
lasting(("Nirkana Revenant",2)).
on_source(("Nirkana Revenant",2)).
continuous(("Nirkana Revenant",2),1,filter(target,anything),always).
change(("Nirkana Revenant",2),1,boost(1,1)).
instruction(("Nirkana Revenant",2),1,self,boost(1,1)).

card("Nishoba Brawler").
legal("Nishoba Brawler").
printed_size("Nishoba Brawler",0,3).
mana_value("Nishoba Brawler",2).
cost_symbol("Nishoba Brawler",1,g).
identity("Nishoba Brawler",g).
printed("Nishoba Brawler",type(creature)).
printed("Nishoba Brawler",subtype(creature,"Cat")).
printed("Nishoba Brawler",subtype(creature,"Warrior")).
printed("Nishoba Brawler",color(g)).
printed("Nishoba Brawler",keyword("trample")).
printed("Nishoba Brawler",ability(("Nishoba Brawler",1))).
ability(("Nishoba Brawler",1),static).
continuous(("Nishoba Brawler",1),1,filter(self,anything),always).
change(("Nishoba Brawler",1),1,define_size(variety(basic_land_types,filter(battlefield(you),type(land))),same)).

card("Nissa, Ascended Animist").
legal("Nissa, Ascended Animist").
mana_value("Nissa, Ascended Animist",7).
cost_symbol("Nissa, Ascended Animist",1,g).
cost_symbol("Nissa, Ascended Animist",2,g).
cost_symbol("Nissa, Ascended Animist",3,g).
cost_symbol("Nissa, Ascended Animist",4,g).
identity("Nissa, Ascended Animist",g).
printed("Nissa, Ascended Animist",supertype(legendary)).
printed("Nissa, Ascended Animist",type(planeswalker)).
printed("Nissa, Ascended Animist",subtype(planeswalker,"Nissa")).
printed("Nissa, Ascended Animist",color(g)).
printed("Nissa, Ascended Animist",keyword("compleated")).
printed("Nissa, Ascended Animist",ability(("Nissa, Ascended Animist",1))).
ability(("Nissa, Ascended Animist",1),loyalty).
cost(("Nissa, Ascended Animist",1),put("loyalty",1)).
instruction(("Nissa, Ascended Animist",1),1,game,might(newcomers)).
printed("Nissa, Ascended Animist",ability(("Nissa, Ascended Animist",2))).
ability(("Nissa, Ascended Animist",2),loyalty).
targeted(("Nissa, Ascended Animist",2)).
cost(("Nissa, Ascended Animist",2),remove("loyalty",1)).
target(("Nissa, Ascended Animist",2),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Nissa, Ascended Animist",2),1,slot(1),move(destroy)).
printed("Nissa, Ascended Animist",ability(("Nissa, Ascended Animist",3))).
ability(("Nissa, Ascended Animist",3),loyalty).
lasting(("Nissa, Ascended Animist",3)).
continuous(("Nissa, Ascended Animist",3),1,filter(battlefield(you),type(creature)),always).
change(("Nissa, Ascended Animist",3),1,add(keyword("trample"))).
unmodelled(("Nissa, Ascended Animist",3),size,filter(battlefield(you),type(creature))).
cost(("Nissa, Ascended Animist",3),remove("loyalty",7)).
instruction(("Nissa, Ascended Animist",3),1,all,might(brief(size))).
instruction(("Nissa, Ascended Animist",3),1,all,might(brief(traits))).
starts_with("Nissa, Ascended Animist","loyalty",7).

card("Nissa, Genesis Mage").
legal("Nissa, Genesis Mage").
mana_value("Nissa, Genesis Mage",7).
cost_symbol("Nissa, Genesis Mage",1,g).
cost_symbol("Nissa, Genesis Mage",2,g).
identity("Nissa, Genesis Mage",g).
printed("Nissa, Genesis Mage",supertype(legendary)).
printed("Nissa, Genesis Mage",type(planeswalker)).
printed("Nissa, Genesis Mage",subtype(planeswalker,"Nissa")).
printed("Nissa, Genesis Mage",color(g)).
printed("Nissa, Genesis Mage",ability(("Nissa, Genesis Mage",1))).
ability(("Nissa, Genesis Mage",1),loyalty).
targeted(("Nissa, Genesis Mage",1)).
cost(("Nissa, Genesis Mage",1),put("loyalty",2)).
target(("Nissa, Genesis Mage",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Nissa, Genesis Mage",1),1,0,many,permanent(filter(battlefield(everyone),type(land)))).
target_limit(("Nissa, Genesis Mage",1),1,uncounted).
instruction(("Nissa, Genesis Mage",1),1,slot(1),might(tapped)).
printed("Nissa, Genesis Mage",ability(("Nissa, Genesis Mage",2))).
ability(("Nissa, Genesis Mage",2),loyalty).
targeted(("Nissa, Genesis Mage",2)).
lasting(("Nissa, Genesis Mage",2)).
continuous(("Nissa, Genesis Mage",2),1,filter(target,anything),always).
change(("Nissa, Genesis Mage",2),1,boost(5,5)).
cost(("Nissa, Genesis Mage",2),remove("loyalty",3)).
target(("Nissa, Genesis Mage",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nissa, Genesis Mage",2),1,slot(1),boost(5,5)).
printed("Nissa, Genesis Mage",ability(("Nissa, Genesis Mage",3))).
ability(("Nissa, Genesis Mage",3),loyalty).
cost(("Nissa, Genesis Mage",3),remove("loyalty",10)).
instruction(("Nissa, Genesis Mage",3),1,future,might(anything)).
starts_with("Nissa, Genesis Mage","loyalty",5).

card("Nissa, Nature's Artisan").
legal("Nissa, Nature's Artisan").
mana_value("Nissa, Nature's Artisan",6).
cost_symbol("Nissa, Nature's Artisan",1,g).
cost_symbol("Nissa, Nature's Artisan",2,g).
identity("Nissa, Nature's Artisan",g).
printed("Nissa, Nature's Artisan",supertype(legendary)).
printed("Nissa, Nature's Artisan",type(planeswalker)).
printed("Nissa, Nature's Artisan",subtype(planeswalker,"Nissa")).
printed("Nissa, Nature's Artisan",color(g)).
printed("Nissa, Nature's Artisan",ability(("Nissa, Nature's Artisan",1))).
ability(("Nissa, Nature's Artisan",1),loyalty).
cost(("Nissa, Nature's Artisan",1),put("loyalty",3)).
instruction(("Nissa, Nature's Artisan",1),1,players(you),gain_life(3)).
printed("Nissa, Nature's Artisan",ability(("Nissa, Nature's Artisan",2))).
ability(("Nissa, Nature's Artisan",2),loyalty).
cost(("Nissa, Nature's Artisan",2),remove("loyalty",4)).
instruction(("Nissa, Nature's Artisan",2),1,future,might(anything)).
printed("Nissa, Nature's Artisan",ability(("Nissa, Nature's Artisan",3))).
ability(("Nissa, Nature's Artisan",3),loyalty).
lasting(("Nissa, Nature's Artisan",3)).
continuous(("Nissa, Nature's Artisan",3),1,filter(battlefield(you),type(creature)),always).
change(("Nissa, Nature's Artisan",3),1,boost(5,5)).
change(("Nissa, Nature's Artisan",3),1,add(keyword("trample"))).
cost(("Nissa, Nature's Artisan",3),remove("loyalty",12)).
instruction(("Nissa, Nature's Artisan",3),1,each(filter(battlefield(you),type(creature))),boost(5,5)).
instruction(("Nissa, Nature's Artisan",3),1,each(filter(battlefield(you),type(creature))),grant("trample")).
starts_with("Nissa, Nature's Artisan","loyalty",5).

card("Nissa of Shadowed Boughs").
legal("Nissa of Shadowed Boughs").
mana_value("Nissa of Shadowed Boughs",4).
cost_symbol("Nissa of Shadowed Boughs",1,b).
cost_symbol("Nissa of Shadowed Boughs",2,g).
identity("Nissa of Shadowed Boughs",b).
identity("Nissa of Shadowed Boughs",g).
printed("Nissa of Shadowed Boughs",supertype(legendary)).
printed("Nissa of Shadowed Boughs",type(planeswalker)).
printed("Nissa of Shadowed Boughs",subtype(planeswalker,"Nissa")).
printed("Nissa of Shadowed Boughs",color(b)).
printed("Nissa of Shadowed Boughs",color(g)).
printed("Nissa of Shadowed Boughs",ability(("Nissa of Shadowed Boughs",1))).
ability(("Nissa of Shadowed Boughs",1),triggered).
triggers(("Nissa of Shadowed Boughs",1),enters(filter(battlefield(you),type(land)))).
instruction(("Nissa of Shadowed Boughs",1),1,self,put("loyalty",1)).
printed("Nissa of Shadowed Boughs",ability(("Nissa of Shadowed Boughs",2))).
ability(("Nissa of Shadowed Boughs",2),loyalty).
targeted(("Nissa of Shadowed Boughs",2)).
lasting(("Nissa of Shadowed Boughs",2)).
continuous(("Nissa of Shadowed Boughs",2),1,filter(target,anything),always).
change(("Nissa of Shadowed Boughs",2),1,add(subtype(creature,"Elemental"))).
change(("Nissa of Shadowed Boughs",2),1,add(type(creature))).
change(("Nissa of Shadowed Boughs",2),1,set_size(3,3)).
change(("Nissa of Shadowed Boughs",2),1,add(keyword("haste"))).
change(("Nissa of Shadowed Boughs",2),1,add(keyword("menace"))).
cost(("Nissa of Shadowed Boughs",2),put("loyalty",1)).
target(("Nissa of Shadowed Boughs",2),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Nissa of Shadowed Boughs",2),1,slot(1),untap).
instruction(("Nissa of Shadowed Boughs",2),2,slot(1),might(brief(traits))).
instruction(("Nissa of Shadowed Boughs",2),2,slot(1),might(brief(size))).
instruction(("Nissa of Shadowed Boughs",2),2,slot(1),might(presence)).
instruction(("Nissa of Shadowed Boughs",2),2,slot(1),might(counters)).
instruction(("Nissa of Shadowed Boughs",2),2,slot(1),might(traits)).
instruction(("Nissa of Shadowed Boughs",2),2,slot(1),might(size)).
printed("Nissa of Shadowed Boughs",ability(("Nissa of Shadowed Boughs",3))).
ability(("Nissa of Shadowed Boughs",3),loyalty).
cost(("Nissa of Shadowed Boughs",3),remove("loyalty",5)).
instruction(("Nissa of Shadowed Boughs",3),1,future,might(anything)).
starts_with("Nissa of Shadowed Boughs","loyalty",4).

card("Nissa, Resurgent Animist").
legal("Nissa, Resurgent Animist").
printed_size("Nissa, Resurgent Animist",3,3).
mana_value("Nissa, Resurgent Animist",3).
cost_symbol("Nissa, Resurgent Animist",1,g).
identity("Nissa, Resurgent Animist",g).
printed("Nissa, Resurgent Animist",supertype(legendary)).
printed("Nissa, Resurgent Animist",type(creature)).
printed("Nissa, Resurgent Animist",subtype(creature,"Elf")).
printed("Nissa, Resurgent Animist",subtype(creature,"Scout")).
printed("Nissa, Resurgent Animist",color(g)).
printed("Nissa, Resurgent Animist",ability(("Nissa, Resurgent Animist",1))).
ability(("Nissa, Resurgent Animist",1),triggered).
moves_library(("Nissa, Resurgent Animist",1)).
adds(("Nissa, Resurgent Animist",1),mana(any_color,1)).
triggers(("Nissa, Resurgent Animist",1),enters(filter(battlefield(you),type(land)))).
instruction(("Nissa, Resurgent Animist",1),1,game,might(mana)).
instruction(("Nissa, Resurgent Animist",1),1,game,might(cards)).

card("Nissa Revane").
legal("Nissa Revane").
mana_value("Nissa Revane",4).
cost_symbol("Nissa Revane",1,g).
cost_symbol("Nissa Revane",2,g).
identity("Nissa Revane",g).
printed("Nissa Revane",supertype(legendary)).
printed("Nissa Revane",type(planeswalker)).
printed("Nissa Revane",subtype(planeswalker,"Nissa")).
printed("Nissa Revane",color(g)).
printed("Nissa Revane",ability(("Nissa Revane",1))).
ability(("Nissa Revane",1),loyalty).
cost(("Nissa Revane",1),put("loyalty",1)).
instruction(("Nissa Revane",1),1,future,might(anything)).
printed("Nissa Revane",ability(("Nissa Revane",2))).
ability(("Nissa Revane",2),loyalty).
cost(("Nissa Revane",2),put("loyalty",1)).
instruction(("Nissa Revane",2),1,game,might(life)).
printed("Nissa Revane",ability(("Nissa Revane",3))).
ability(("Nissa Revane",3),loyalty).
cost(("Nissa Revane",3),remove("loyalty",7)).
instruction(("Nissa Revane",3),1,future,might(anything)).
starts_with("Nissa Revane","loyalty",2).

card("Nissa, Sage Animist").
legal("Nissa, Sage Animist").
mana_value("Nissa, Sage Animist",3).
costless("Nissa, Sage Animist").
identity("Nissa, Sage Animist",g).
printed("Nissa, Sage Animist",supertype(legendary)).
printed("Nissa, Sage Animist",type(planeswalker)).
printed("Nissa, Sage Animist",subtype(planeswalker,"Nissa")).
printed("Nissa, Sage Animist",color(g)).
printed("Nissa, Sage Animist",ability(("Nissa, Sage Animist",1))).
ability(("Nissa, Sage Animist",1),loyalty).
cost(("Nissa, Sage Animist",1),put("loyalty",1)).
instruction(("Nissa, Sage Animist",1),1,future,might(anything)).
printed("Nissa, Sage Animist",ability(("Nissa, Sage Animist",2))).
ability(("Nissa, Sage Animist",2),loyalty).
cost(("Nissa, Sage Animist",2),remove("loyalty",2)).
instruction(("Nissa, Sage Animist",2),1,game,might(newcomers)).
printed("Nissa, Sage Animist",ability(("Nissa, Sage Animist",3))).
ability(("Nissa, Sage Animist",3),loyalty).
targeted(("Nissa, Sage Animist",3)).
lasting(("Nissa, Sage Animist",3)).
continuous(("Nissa, Sage Animist",3),1,filter(target,anything),always).
change(("Nissa, Sage Animist",3),1,add(subtype(creature,"Elemental"))).
change(("Nissa, Sage Animist",3),1,add(type(creature))).
change(("Nissa, Sage Animist",3),1,set_size(6,6)).
cost(("Nissa, Sage Animist",3),remove("loyalty",7)).
target(("Nissa, Sage Animist",3),1,0,6,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Nissa, Sage Animist",3),1,slot(1),untap).
instruction(("Nissa, Sage Animist",3),2,all,might(traits)).
instruction(("Nissa, Sage Animist",3),2,all,might(size)).
instruction(("Nissa, Sage Animist",3),2,all,might(presence)).
instruction(("Nissa, Sage Animist",3),2,all,might(counters)).
instruction(("Nissa, Sage Animist",3),2,slot(1),might(traits)).
instruction(("Nissa, Sage Animist",3),2,slot(1),might(size)).
instruction(("Nissa, Sage Animist",3),2,slot(1),might(presence)).
instruction(("Nissa, Sage Animist",3),2,slot(1),might(counters)).
starts_with("Nissa, Sage Animist","loyalty",3).
face_of("Nissa, Sage Animist","Nissa, Vastwood Seer // Nissa, Sage Animist",2).

card("Nissa, Steward of Elements").
legal("Nissa, Steward of Elements").
mana_value("Nissa, Steward of Elements",2).
cost_symbol("Nissa, Steward of Elements",1,g).
cost_symbol("Nissa, Steward of Elements",2,u).
identity("Nissa, Steward of Elements",u).
identity("Nissa, Steward of Elements",g).
printed("Nissa, Steward of Elements",supertype(legendary)).
printed("Nissa, Steward of Elements",type(planeswalker)).
printed("Nissa, Steward of Elements",subtype(planeswalker,"Nissa")).
printed("Nissa, Steward of Elements",color(u)).
printed("Nissa, Steward of Elements",color(g)).
printed("Nissa, Steward of Elements",ability(("Nissa, Steward of Elements",1))).
ability(("Nissa, Steward of Elements",1),loyalty).
cost(("Nissa, Steward of Elements",1),put("loyalty",2)).
printed("Nissa, Steward of Elements",ability(("Nissa, Steward of Elements",2))).
ability(("Nissa, Steward of Elements",2),loyalty).
instruction(("Nissa, Steward of Elements",2),1,future,might(anything)).
printed("Nissa, Steward of Elements",ability(("Nissa, Steward of Elements",3))).
ability(("Nissa, Steward of Elements",3),loyalty).
targeted(("Nissa, Steward of Elements",3)).
lasting(("Nissa, Steward of Elements",3)).
continuous(("Nissa, Steward of Elements",3),1,filter(target,anything),always).
change(("Nissa, Steward of Elements",3),1,add(subtype(creature,"Elemental"))).
change(("Nissa, Steward of Elements",3),1,add(type(creature))).
change(("Nissa, Steward of Elements",3),1,set_size(5,5)).
change(("Nissa, Steward of Elements",3),1,add(keyword("flying"))).
change(("Nissa, Steward of Elements",3),1,add(keyword("haste"))).
cost(("Nissa, Steward of Elements",3),remove("loyalty",6)).
target(("Nissa, Steward of Elements",3),1,0,2,permanent(filter(battlefield(you),type(land)))).
instruction(("Nissa, Steward of Elements",3),1,slot(1),untap).
instruction(("Nissa, Steward of Elements",3),2,all,might(brief(traits))).
instruction(("Nissa, Steward of Elements",3),2,all,might(brief(size))).
instruction(("Nissa, Steward of Elements",3),2,all,might(presence)).
instruction(("Nissa, Steward of Elements",3),2,all,might(counters)).
instruction(("Nissa, Steward of Elements",3),2,slot(1),might(traits)).
instruction(("Nissa, Steward of Elements",3),2,all,might(traits)).
instruction(("Nissa, Steward of Elements",3),2,slot(1),might(size)).
instruction(("Nissa, Steward of Elements",3),2,all,might(size)).
instruction(("Nissa, Steward of Elements",3),2,slot(1),might(presence)).
instruction(("Nissa, Steward of Elements",3),2,slot(1),might(counters)).
x_symbols("Nissa, Steward of Elements",1).
starts_with("Nissa, Steward of Elements","loyalty",x).

card("Nissa, Vastwood Seer").
legal("Nissa, Vastwood Seer").
printed_size("Nissa, Vastwood Seer",2,2).
mana_value("Nissa, Vastwood Seer",3).
cost_symbol("Nissa, Vastwood Seer",1,g).
identity("Nissa, Vastwood Seer",g).
printed("Nissa, Vastwood Seer",supertype(legendary)).
printed("Nissa, Vastwood Seer",type(creature)).
printed("Nissa, Vastwood Seer",subtype(creature,"Elf")).
printed("Nissa, Vastwood Seer",subtype(creature,"Scout")).
printed("Nissa, Vastwood Seer",color(g)).
printed("Nissa, Vastwood Seer",ability(("Nissa, Vastwood Seer",1))).
ability(("Nissa, Vastwood Seer",1),triggered).
triggers(("Nissa, Vastwood Seer",1),enters(filter(self,anything))).
instruction(("Nissa, Vastwood Seer",1),1,game,might(cards)).
printed("Nissa, Vastwood Seer",ability(("Nissa, Vastwood Seer",2))).
ability(("Nissa, Vastwood Seer",2),triggered).
triggers(("Nissa, Vastwood Seer",2),enters(filter(battlefield(you),type(land)))).
triggers_if(("Nissa, Vastwood Seer",2),at_least(count(filter(battlefield(you),type(land))),7)).
instruction(("Nissa, Vastwood Seer",2),1,future,might(anything)).
face_of("Nissa, Vastwood Seer","Nissa, Vastwood Seer // Nissa, Sage Animist",1).

card("Nissa, Vital Force").
legal("Nissa, Vital Force").
mana_value("Nissa, Vital Force",5).
cost_symbol("Nissa, Vital Force",1,g).
cost_symbol("Nissa, Vital Force",2,g).
identity("Nissa, Vital Force",g).
printed("Nissa, Vital Force",supertype(legendary)).
printed("Nissa, Vital Force",type(planeswalker)).
printed("Nissa, Vital Force",subtype(planeswalker,"Nissa")).
printed("Nissa, Vital Force",color(g)).
printed("Nissa, Vital Force",ability(("Nissa, Vital Force",1))).
ability(("Nissa, Vital Force",1),loyalty).
targeted(("Nissa, Vital Force",1)).
lasting(("Nissa, Vital Force",1)).
continuous(("Nissa, Vital Force",1),1,filter(target,anything),always).
change(("Nissa, Vital Force",1),1,add(subtype(creature,"Elemental"))).
change(("Nissa, Vital Force",1),1,add(type(creature))).
change(("Nissa, Vital Force",1),1,set_size(5,5)).
change(("Nissa, Vital Force",1),1,add(keyword("haste"))).
cost(("Nissa, Vital Force",1),put("loyalty",1)).
target(("Nissa, Vital Force",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Nissa, Vital Force",1),1,slot(1),untap).
instruction(("Nissa, Vital Force",1),2,slot(1),might(traits)).
instruction(("Nissa, Vital Force",1),2,slot(1),might(size)).
instruction(("Nissa, Vital Force",1),2,slot(1),might(presence)).
instruction(("Nissa, Vital Force",1),2,slot(1),might(counters)).
printed("Nissa, Vital Force",ability(("Nissa, Vital Force",2))).
ability(("Nissa, Vital Force",2),loyalty).
targeted(("Nissa, Vital Force",2)).
cost(("Nissa, Vital Force",2),remove("loyalty",3)).
target(("Nissa, Vital Force",2),1,1,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Nissa, Vital Force",2),1,slot(1),might(presence)).
instruction(("Nissa, Vital Force",2),1,game,might(cards)).
printed("Nissa, Vital Force",ability(("Nissa, Vital Force",3))).
ability(("Nissa, Vital Force",3),loyalty).
cost(("Nissa, Vital Force",3),remove("loyalty",6)).
instruction(("Nissa, Vital Force",3),1,future,might(anything)).
starts_with("Nissa, Vital Force","loyalty",5).

card("Nissa, Vital Force Emblem").
token_card("Nissa, Vital Force Emblem").
printed("Nissa, Vital Force Emblem",ability(("Nissa, Vital Force Emblem",1))).
ability(("Nissa, Vital Force Emblem",1),triggered).

card("Nissa, Voice of Zendikar").
legal("Nissa, Voice of Zendikar").
mana_value("Nissa, Voice of Zendikar",3).
cost_symbol("Nissa, Voice of Zendikar",1,g).
cost_symbol("Nissa, Voice of Zendikar",2,g).
identity("Nissa, Voice of Zendikar",g).
printed("Nissa, Voice of Zendikar",supertype(legendary)).
printed("Nissa, Voice of Zendikar",type(planeswalker)).
printed("Nissa, Voice of Zendikar",subtype(planeswalker,"Nissa")).
printed("Nissa, Voice of Zendikar",color(g)).
printed("Nissa, Voice of Zendikar",ability(("Nissa, Voice of Zendikar",1))).
ability(("Nissa, Voice of Zendikar",1),loyalty).
cost(("Nissa, Voice of Zendikar",1),put("loyalty",1)).
instruction(("Nissa, Voice of Zendikar",1),1,game,might(newcomers)).
printed("Nissa, Voice of Zendikar",ability(("Nissa, Voice of Zendikar",2))).
ability(("Nissa, Voice of Zendikar",2),loyalty).
cost(("Nissa, Voice of Zendikar",2),remove("loyalty",2)).
instruction(("Nissa, Voice of Zendikar",2),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).
printed("Nissa, Voice of Zendikar",ability(("Nissa, Voice of Zendikar",3))).
ability(("Nissa, Voice of Zendikar",3),loyalty).
cost(("Nissa, Voice of Zendikar",3),remove("loyalty",7)).
instruction(("Nissa, Voice of Zendikar",3),1,game,might(life)).
instruction(("Nissa, Voice of Zendikar",3),1,game,might(cards)).
starts_with("Nissa, Voice of Zendikar","loyalty",3).

card("Nissa, Who Shakes the World").
legal("Nissa, Who Shakes the World").
mana_value("Nissa, Who Shakes the World",5).
cost_symbol("Nissa, Who Shakes the World",1,g).
cost_symbol("Nissa, Who Shakes the World",2,g).
identity("Nissa, Who Shakes the World",g).
printed("Nissa, Who Shakes the World",supertype(legendary)).
printed("Nissa, Who Shakes the World",type(planeswalker)).
printed("Nissa, Who Shakes the World",subtype(planeswalker,"Nissa")).
printed("Nissa, Who Shakes the World",color(g)).
printed("Nissa, Who Shakes the World",ability(("Nissa, Who Shakes the World",1))).
ability(("Nissa, Who Shakes the World",1),triggered).
adds(("Nissa, Who Shakes the World",1),mana(g,1)).
tap_trigger(("Nissa, Who Shakes the World",1),filter(battlefield(you),subtype(land,"Forest")),always,tapped).
may_trigger(("Nissa, Who Shakes the World",1),mana).
instruction(("Nissa, Who Shakes the World",1),1,game,might(mana)).
unread_trigger(("Nissa, Who Shakes the World",1),filter(battlefield(everyone),anything),mana).
printed("Nissa, Who Shakes the World",ability(("Nissa, Who Shakes the World",2))).
ability(("Nissa, Who Shakes the World",2),loyalty).
targeted(("Nissa, Who Shakes the World",2)).
lasting(("Nissa, Who Shakes the World",2)).
continuous(("Nissa, Who Shakes the World",2),1,filter(target,anything),always).
change(("Nissa, Who Shakes the World",2),1,add(subtype(creature,"Elemental"))).
change(("Nissa, Who Shakes the World",2),1,add(type(creature))).
change(("Nissa, Who Shakes the World",2),1,set_size(0,0)).
change(("Nissa, Who Shakes the World",2),1,add(keyword("vigilance"))).
change(("Nissa, Who Shakes the World",2),1,add(keyword("haste"))).
cost(("Nissa, Who Shakes the World",2),put("loyalty",1)).
target(("Nissa, Who Shakes the World",2),1,0,1,permanent(filter(battlefield(you),both(non(type(creature)),type(land))))).
instruction(("Nissa, Who Shakes the World",2),1,slot(1),put("+1/+1",3)).
instruction(("Nissa, Who Shakes the World",2),2,slot(1),untap).
instruction(("Nissa, Who Shakes the World",2),3,slot(1),might(traits)).
instruction(("Nissa, Who Shakes the World",2),3,slot(1),might(size)).
instruction(("Nissa, Who Shakes the World",2),3,slot(1),might(presence)).
instruction(("Nissa, Who Shakes the World",2),3,slot(1),might(counters)).
printed("Nissa, Who Shakes the World",ability(("Nissa, Who Shakes the World",3))).
ability(("Nissa, Who Shakes the World",3),loyalty).
lasting(("Nissa, Who Shakes the World",3)).
emblem(("Nissa, Who Shakes the World",3)).
continuous(("Nissa, Who Shakes the World",3),1,filter(battlefield(you),type(land)),always).
change(("Nissa, Who Shakes the World",3),1,add(keyword("indestructible"))).
cost(("Nissa, Who Shakes the World",3),remove("loyalty",8)).
instruction(("Nissa, Who Shakes the World",3),1,future,might(anything)).
starts_with("Nissa, Who Shakes the World","loyalty",5).

card("Nissa, Who Shakes the World Emblem").
token_card("Nissa, Who Shakes the World Emblem").
printed("Nissa, Who Shakes the World Emblem",ability(("Nissa, Who Shakes the World Emblem",1))).
ability(("Nissa, Who Shakes the World Emblem",1),static).
lasting(("Nissa, Who Shakes the World Emblem",1)).
emblem(("Nissa, Who Shakes the World Emblem",1)).
continuous(("Nissa, Who Shakes the World Emblem",1),1,filter(battlefield(you),type(land)),always).
change(("Nissa, Who Shakes the World Emblem",1),1,add(keyword("indestructible"))).

card("Nissa, Worldsoul Speaker").
legal("Nissa, Worldsoul Speaker").
printed_size("Nissa, Worldsoul Speaker",3,3).
mana_value("Nissa, Worldsoul Speaker",4).
cost_symbol("Nissa, Worldsoul Speaker",1,g).
identity("Nissa, Worldsoul Speaker",g).
printed("Nissa, Worldsoul Speaker",supertype(legendary)).
printed("Nissa, Worldsoul Speaker",type(creature)).
printed("Nissa, Worldsoul Speaker",subtype(creature,"Elf")).
printed("Nissa, Worldsoul Speaker",subtype(creature,"Druid")).
printed("Nissa, Worldsoul Speaker",color(g)).
printed("Nissa, Worldsoul Speaker",ability(("Nissa, Worldsoul Speaker",1))).
ability(("Nissa, Worldsoul Speaker",1),triggered).
triggers(("Nissa, Worldsoul Speaker",1),enters(filter(battlefield(you),type(land)))).
instruction(("Nissa, Worldsoul Speaker",1),1,game,might(life)).
printed("Nissa, Worldsoul Speaker",ability(("Nissa, Worldsoul Speaker",2))).
ability(("Nissa, Worldsoul Speaker",2),static).

card("Nissa, Worldwaker").
legal("Nissa, Worldwaker").
mana_value("Nissa, Worldwaker",5).
cost_symbol("Nissa, Worldwaker",1,g).
cost_symbol("Nissa, Worldwaker",2,g).
identity("Nissa, Worldwaker",g).
printed("Nissa, Worldwaker",supertype(legendary)).
printed("Nissa, Worldwaker",type(planeswalker)).
printed("Nissa, Worldwaker",subtype(planeswalker,"Nissa")).
printed("Nissa, Worldwaker",color(g)).
printed("Nissa, Worldwaker",ability(("Nissa, Worldwaker",1))).
ability(("Nissa, Worldwaker",1),loyalty).
targeted(("Nissa, Worldwaker",1)).
lasting(("Nissa, Worldwaker",1)).
continuous(("Nissa, Worldwaker",1),1,filter(target,anything),always).
change(("Nissa, Worldwaker",1),1,add(subtype(creature,"Elemental"))).
change(("Nissa, Worldwaker",1),1,add(type(creature))).
change(("Nissa, Worldwaker",1),1,set_size(4,4)).
change(("Nissa, Worldwaker",1),1,add(keyword("trample"))).
cost(("Nissa, Worldwaker",1),put("loyalty",1)).
target(("Nissa, Worldwaker",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Nissa, Worldwaker",1),1,slot(1),begin(game)).
instruction(("Nissa, Worldwaker",1),1,slot(1),otherwise(traits)).
instruction(("Nissa, Worldwaker",1),1,slot(1),otherwise(size)).
instruction(("Nissa, Worldwaker",1),1,slot(1),otherwise(presence)).
instruction(("Nissa, Worldwaker",1),1,slot(1),otherwise(counters)).
printed("Nissa, Worldwaker",ability(("Nissa, Worldwaker",2))).
ability(("Nissa, Worldwaker",2),loyalty).
targeted(("Nissa, Worldwaker",2)).
cost(("Nissa, Worldwaker",2),put("loyalty",1)).
target(("Nissa, Worldwaker",2),1,0,4,permanent(filter(battlefield(everyone),subtype(land,"Forest")))).
instruction(("Nissa, Worldwaker",2),1,slot(1),untap).
printed("Nissa, Worldwaker",ability(("Nissa, Worldwaker",3))).
ability(("Nissa, Worldwaker",3),loyalty).
lasting(("Nissa, Worldwaker",3)).
continuous(("Nissa, Worldwaker",3),1,filter(target,anything),always).
change(("Nissa, Worldwaker",3),1,add(subtype(creature,"Elemental"))).
change(("Nissa, Worldwaker",3),1,add(type(creature))).
change(("Nissa, Worldwaker",3),1,set_size(4,4)).
change(("Nissa, Worldwaker",3),1,add(keyword("trample"))).
cost(("Nissa, Worldwaker",3),remove("loyalty",7)).
instruction(("Nissa, Worldwaker",3),1,game,might(newcomers)).
instruction(("Nissa, Worldwaker",3),1,game,might(cards)).
instruction(("Nissa, Worldwaker",3),1,all,might(traits)).
instruction(("Nissa, Worldwaker",3),1,all,might(size)).
instruction(("Nissa, Worldwaker",3),1,all,might(presence)).
instruction(("Nissa, Worldwaker",3),1,all,might(counters)).
starts_with("Nissa, Worldwaker","loyalty",3).

card("Nissa's Chosen").
legal("Nissa's Chosen").
printed_size("Nissa's Chosen",2,3).
mana_value("Nissa's Chosen",2).
cost_symbol("Nissa's Chosen",1,g).
cost_symbol("Nissa's Chosen",2,g).
identity("Nissa's Chosen",g).
printed("Nissa's Chosen",type(creature)).
printed("Nissa's Chosen",subtype(creature,"Elf")).
printed("Nissa's Chosen",subtype(creature,"Warrior")).
printed("Nissa's Chosen",color(g)).
printed("Nissa's Chosen",ability(("Nissa's Chosen",1))).
ability(("Nissa's Chosen",1),static).
governs(("Nissa's Chosen",1),unread(leaving),filter(self,anything),always).

card("Nissa's Defeat").
legal("Nissa's Defeat").
mana_value("Nissa's Defeat",3).
cost_symbol("Nissa's Defeat",1,g).
identity("Nissa's Defeat",g).
printed("Nissa's Defeat",type(sorcery)).
printed("Nissa's Defeat",color(g)).
printed("Nissa's Defeat",ability(("Nissa's Defeat",1))).
ability(("Nissa's Defeat",1),spell).
targeted(("Nissa's Defeat",1)).
target(("Nissa's Defeat",1),1,1,1,permanent(filter(battlefield(everyone),either(either(subtype(land,"Forest"),both(color(g),type(enchantment))),both(color(g),type(planeswalker)))))).
instruction(("Nissa's Defeat",1),1,slot(1),move(destroy)).
instruction(("Nissa's Defeat",1),2,game,might(cards)).

card("Nissa's Encouragement").
legal("Nissa's Encouragement").
mana_value("Nissa's Encouragement",5).
cost_symbol("Nissa's Encouragement",1,g).
identity("Nissa's Encouragement",g).
printed("Nissa's Encouragement",type(sorcery)).
printed("Nissa's Encouragement",color(g)).
printed("Nissa's Encouragement",ability(("Nissa's Encouragement",1))).
ability(("Nissa's Encouragement",1),spell).
instruction(("Nissa's Encouragement",1),1,game,might(cards)).

card("Nissa's Expedition").
legal("Nissa's Expedition").
mana_value("Nissa's Expedition",5).
cost_symbol("Nissa's Expedition",1,g).
identity("Nissa's Expedition",g).
printed("Nissa's Expedition",type(sorcery)).
printed("Nissa's Expedition",color(g)).
printed("Nissa's Expedition",keyword("convoke")).
printed("Nissa's Expedition",ability(("Nissa's Expedition",1))).
ability(("Nissa's Expedition",1),spell).
instruction(("Nissa's Expedition",1),1,game,might(newcomers)).
instruction(("Nissa's Expedition",1),1,game,might(cards)).

card("Nissa's Judgment").
legal("Nissa's Judgment").
mana_value("Nissa's Judgment",5).
cost_symbol("Nissa's Judgment",1,g).
identity("Nissa's Judgment",g).
printed("Nissa's Judgment",type(sorcery)).
printed("Nissa's Judgment",color(g)).
printed("Nissa's Judgment",ability(("Nissa's Judgment",1))).
ability(("Nissa's Judgment",1),spell).
targeted(("Nissa's Judgment",1)).
target(("Nissa's Judgment",1),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Nissa's Judgment",1),1,all,might(counters)).
instruction(("Nissa's Judgment",1),1,game,might(newcomers)).
instruction(("Nissa's Judgment",1),1,all,might(damage)).
instruction(("Nissa's Judgment",1),1,game,might(life)).

card("Nissa's Pilgrimage").
legal("Nissa's Pilgrimage").
mana_value("Nissa's Pilgrimage",3).
cost_symbol("Nissa's Pilgrimage",1,g).
identity("Nissa's Pilgrimage",g).
printed("Nissa's Pilgrimage",type(sorcery)).
printed("Nissa's Pilgrimage",color(g)).
printed("Nissa's Pilgrimage",ability(("Nissa's Pilgrimage",1))).
ability(("Nissa's Pilgrimage",1),spell).
instruction(("Nissa's Pilgrimage",1),1,game,might(newcomers)).
instruction(("Nissa's Pilgrimage",1),1,game,might(cards)).

card("Nissa's Renewal").
legal("Nissa's Renewal").
mana_value("Nissa's Renewal",6).
cost_symbol("Nissa's Renewal",1,g).
identity("Nissa's Renewal",g).
printed("Nissa's Renewal",type(sorcery)).
printed("Nissa's Renewal",color(g)).
printed("Nissa's Renewal",ability(("Nissa's Renewal",1))).
ability(("Nissa's Renewal",1),spell).
instruction(("Nissa's Renewal",1),1,game,might(newcomers)).
instruction(("Nissa's Renewal",1),1,game,might(cards)).
instruction(("Nissa's Renewal",1),2,players(you),gain_life(7)).

card("Nissa's Revelation").
legal("Nissa's Revelation").
mana_value("Nissa's Revelation",7).
cost_symbol("Nissa's Revelation",1,g).
cost_symbol("Nissa's Revelation",2,g).
identity("Nissa's Revelation",g).
printed("Nissa's Revelation",type(sorcery)).
printed("Nissa's Revelation",color(g)).
printed("Nissa's Revelation",ability(("Nissa's Revelation",1))).
ability(("Nissa's Revelation",1),spell).
instruction(("Nissa's Revelation",1),1,game,might(life)).
instruction(("Nissa's Revelation",1),1,game,might(cards)).

card("Nissa's Triumph").
legal("Nissa's Triumph").
mana_value("Nissa's Triumph",2).
cost_symbol("Nissa's Triumph",1,g).
cost_symbol("Nissa's Triumph",2,g).
identity("Nissa's Triumph",g).
printed("Nissa's Triumph",type(sorcery)).
printed("Nissa's Triumph",color(g)).
printed("Nissa's Triumph",ability(("Nissa's Triumph",1))).
ability(("Nissa's Triumph",1),spell).
instruction(("Nissa's Triumph",1),1,game,might(cards)).

card("Nissa's Zendikon").
legal("Nissa's Zendikon").
mana_value("Nissa's Zendikon",4).
cost_symbol("Nissa's Zendikon",1,g).
identity("Nissa's Zendikon",g).
printed("Nissa's Zendikon",type(enchantment)).
printed("Nissa's Zendikon",subtype(enchantment,"Aura")).
printed("Nissa's Zendikon",color(g)).
printed("Nissa's Zendikon",keyword("enchant")).
printed("Nissa's Zendikon",ability(("Nissa's Zendikon",1))).
ability(("Nissa's Zendikon",1),static).
enchants(("Nissa's Zendikon",1)).
target(("Nissa's Zendikon",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Nissa's Zendikon",ability(("Nissa's Zendikon",2))).
ability(("Nissa's Zendikon",2),static).
continuous(("Nissa's Zendikon",2),1,filter(attached,anything),always).
change(("Nissa's Zendikon",2),1,add(subtype(creature,"Elemental"))).
change(("Nissa's Zendikon",2),1,add(type(creature))).
change(("Nissa's Zendikon",2),1,set_size(4,4)).
change(("Nissa's Zendikon",2),1,add(keyword("reach"))).
change(("Nissa's Zendikon",2),1,add(keyword("haste"))).
printed("Nissa's Zendikon",ability(("Nissa's Zendikon",3))).
ability(("Nissa's Zendikon",3),triggered).
triggers(("Nissa's Zendikon",3),dies(filter(attached,anything))).
instruction(("Nissa's Zendikon",3),1,game,might(cards)).

card("Nita, Forum Conciliator").
printed_size("Nita, Forum Conciliator",2,3).
mana_value("Nita, Forum Conciliator",3).
cost_symbol("Nita, Forum Conciliator",1,w).
cost_symbol("Nita, Forum Conciliator",2,b).
identity("Nita, Forum Conciliator",w).
identity("Nita, Forum Conciliator",b).
printed("Nita, Forum Conciliator",supertype(legendary)).
printed("Nita, Forum Conciliator",type(creature)).
printed("Nita, Forum Conciliator",subtype(creature,"Human")).
printed("Nita, Forum Conciliator",subtype(creature,"Advisor")).
printed("Nita, Forum Conciliator",color(w)).
printed("Nita, Forum Conciliator",color(b)).
printed("Nita, Forum Conciliator",ability(("Nita, Forum Conciliator",1))).
ability(("Nita, Forum Conciliator",1),triggered).
may_trigger(("Nita, Forum Conciliator",1),cast(you,filter(self,anything))).
instruction(("Nita, Forum Conciliator",1),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).
printed("Nita, Forum Conciliator",ability(("Nita, Forum Conciliator",2))).
ability(("Nita, Forum Conciliator",2),activated).
targeted(("Nita, Forum Conciliator",2)).
cost(("Nita, Forum Conciliator",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
target(("Nita, Forum Conciliator",2),1,1,1,roughly(card(unknown))).
instruction(("Nita, Forum Conciliator",2),1,future,might(anything)).

card("Niv-Mizzet, Dracogenius").
legal("Niv-Mizzet, Dracogenius").
printed_size("Niv-Mizzet, Dracogenius",5,5).
mana_value("Niv-Mizzet, Dracogenius",6).
cost_symbol("Niv-Mizzet, Dracogenius",1,u).
cost_symbol("Niv-Mizzet, Dracogenius",2,u).
cost_symbol("Niv-Mizzet, Dracogenius",3,r).
cost_symbol("Niv-Mizzet, Dracogenius",4,r).
identity("Niv-Mizzet, Dracogenius",u).
identity("Niv-Mizzet, Dracogenius",r).
printed("Niv-Mizzet, Dracogenius",supertype(legendary)).
printed("Niv-Mizzet, Dracogenius",type(creature)).
printed("Niv-Mizzet, Dracogenius",subtype(creature,"Dragon")).
printed("Niv-Mizzet, Dracogenius",subtype(creature,"Wizard")).
printed("Niv-Mizzet, Dracogenius",color(u)).
printed("Niv-Mizzet, Dracogenius",color(r)).
printed("Niv-Mizzet, Dracogenius",keyword("flying")).
printed("Niv-Mizzet, Dracogenius",ability(("Niv-Mizzet, Dracogenius",1))).
ability(("Niv-Mizzet, Dracogenius",1),triggered).
may_trigger(("Niv-Mizzet, Dracogenius",1),damage).
instruction(("Niv-Mizzet, Dracogenius",1),1,game,might(cards)).
printed("Niv-Mizzet, Dracogenius",ability(("Niv-Mizzet, Dracogenius",2))).
ability(("Niv-Mizzet, Dracogenius",2),activated).
targeted(("Niv-Mizzet, Dracogenius",2)).
target(("Niv-Mizzet, Dracogenius",2),1,1,1,any).
instruction(("Niv-Mizzet, Dracogenius",2),1,slot(1),damage(1)).

card("Niv-Mizzet, Guildpact").
legal("Niv-Mizzet, Guildpact").
printed_size("Niv-Mizzet, Guildpact",6,6).
mana_value("Niv-Mizzet, Guildpact",5).
cost_symbol("Niv-Mizzet, Guildpact",1,w).
cost_symbol("Niv-Mizzet, Guildpact",2,u).
cost_symbol("Niv-Mizzet, Guildpact",3,b).
cost_symbol("Niv-Mizzet, Guildpact",4,r).
cost_symbol("Niv-Mizzet, Guildpact",5,g).
identity("Niv-Mizzet, Guildpact",w).
identity("Niv-Mizzet, Guildpact",u).
identity("Niv-Mizzet, Guildpact",b).
identity("Niv-Mizzet, Guildpact",r).
identity("Niv-Mizzet, Guildpact",g).
printed("Niv-Mizzet, Guildpact",supertype(legendary)).
printed("Niv-Mizzet, Guildpact",type(creature)).
printed("Niv-Mizzet, Guildpact",subtype(creature,"Dragon")).
printed("Niv-Mizzet, Guildpact",subtype(creature,"Avatar")).
printed("Niv-Mizzet, Guildpact",color(w)).
printed("Niv-Mizzet, Guildpact",color(u)).
printed("Niv-Mizzet, Guildpact",color(b)).
printed("Niv-Mizzet, Guildpact",color(r)).
printed("Niv-Mizzet, Guildpact",color(g)).
printed("Niv-Mizzet, Guildpact",keyword("flying")).
printed("Niv-Mizzet, Guildpact",keyword("hexproof from multicolored")).
printed("Niv-Mizzet, Guildpact",ability(("Niv-Mizzet, Guildpact",1))).
ability(("Niv-Mizzet, Guildpact",1),triggered).
targeted(("Niv-Mizzet, Guildpact",1)).
shield(keyword("hexproof from multicolored"),hexproof,filter(self,at_least(color_count,2))).

card("Niv-Mizzet, Parun").
legal("Niv-Mizzet, Parun").
printed_size("Niv-Mizzet, Parun",5,5).
mana_value("Niv-Mizzet, Parun",6).
cost_symbol("Niv-Mizzet, Parun",1,u).
cost_symbol("Niv-Mizzet, Parun",2,u).
cost_symbol("Niv-Mizzet, Parun",3,u).
cost_symbol("Niv-Mizzet, Parun",4,r).
cost_symbol("Niv-Mizzet, Parun",5,r).
cost_symbol("Niv-Mizzet, Parun",6,r).
identity("Niv-Mizzet, Parun",u).
identity("Niv-Mizzet, Parun",r).
printed("Niv-Mizzet, Parun",supertype(legendary)).
printed("Niv-Mizzet, Parun",type(creature)).
printed("Niv-Mizzet, Parun",subtype(creature,"Dragon")).
printed("Niv-Mizzet, Parun",subtype(creature,"Wizard")).
printed("Niv-Mizzet, Parun",color(u)).
printed("Niv-Mizzet, Parun",color(r)).
printed("Niv-Mizzet, Parun",keyword("flying")).
printed("Niv-Mizzet, Parun",ability(("Niv-Mizzet, Parun",1))).
ability(("Niv-Mizzet, Parun",1),static).
governs(("Niv-Mizzet, Parun",1),unread(countering),filter(self,anything),always).
printed("Niv-Mizzet, Parun",ability(("Niv-Mizzet, Parun",2))).
ability(("Niv-Mizzet, Parun",2),triggered).
targeted(("Niv-Mizzet, Parun",2)).
may_trigger(("Niv-Mizzet, Parun",2),drawing).
may_trigger(("Niv-Mizzet, Parun",2),turn_begins(you)).
target(("Niv-Mizzet, Parun",2),1,1,1,any).
instruction(("Niv-Mizzet, Parun",2),1,slot(1),damage(1)).
printed("Niv-Mizzet, Parun",ability(("Niv-Mizzet, Parun",3))).
ability(("Niv-Mizzet, Parun",3),triggered).
triggers(("Niv-Mizzet, Parun",3),cast(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Niv-Mizzet, Parun",3),1,game,draw).

card("Niv-Mizzet Reborn").
legal("Niv-Mizzet Reborn").
printed_size("Niv-Mizzet Reborn",6,6).
mana_value("Niv-Mizzet Reborn",5).
cost_symbol("Niv-Mizzet Reborn",1,w).
cost_symbol("Niv-Mizzet Reborn",2,u).
cost_symbol("Niv-Mizzet Reborn",3,b).
cost_symbol("Niv-Mizzet Reborn",4,r).
cost_symbol("Niv-Mizzet Reborn",5,g).
identity("Niv-Mizzet Reborn",w).
identity("Niv-Mizzet Reborn",u).
identity("Niv-Mizzet Reborn",b).
identity("Niv-Mizzet Reborn",r).
identity("Niv-Mizzet Reborn",g).
printed("Niv-Mizzet Reborn",supertype(legendary)).
printed("Niv-Mizzet Reborn",type(creature)).
printed("Niv-Mizzet Reborn",subtype(creature,"Dragon")).
printed("Niv-Mizzet Reborn",subtype(creature,"Avatar")).
printed("Niv-Mizzet Reborn",color(w)).
printed("Niv-Mizzet Reborn",color(u)).
printed("Niv-Mizzet Reborn",color(b)).
printed("Niv-Mizzet Reborn",color(r)).
printed("Niv-Mizzet Reborn",color(g)).
printed("Niv-Mizzet Reborn",keyword("flying")).
printed("Niv-Mizzet Reborn",ability(("Niv-Mizzet Reborn",1))).
ability(("Niv-Mizzet Reborn",1),triggered).
triggers(("Niv-Mizzet Reborn",1),enters(filter(self,anything))).
instruction(("Niv-Mizzet Reborn",1),1,game,might(cards)).

card("Niv-Mizzet, Supreme").
legal("Niv-Mizzet, Supreme").
printed_size("Niv-Mizzet, Supreme",5,5).
mana_value("Niv-Mizzet, Supreme",5).
cost_symbol("Niv-Mizzet, Supreme",1,w).
cost_symbol("Niv-Mizzet, Supreme",2,u).
cost_symbol("Niv-Mizzet, Supreme",3,b).
cost_symbol("Niv-Mizzet, Supreme",4,r).
cost_symbol("Niv-Mizzet, Supreme",5,g).
identity("Niv-Mizzet, Supreme",w).
identity("Niv-Mizzet, Supreme",u).
identity("Niv-Mizzet, Supreme",b).
identity("Niv-Mizzet, Supreme",r).
identity("Niv-Mizzet, Supreme",g).
printed("Niv-Mizzet, Supreme",supertype(legendary)).
printed("Niv-Mizzet, Supreme",type(creature)).
printed("Niv-Mizzet, Supreme",subtype(creature,"Dragon")).
printed("Niv-Mizzet, Supreme",subtype(creature,"Avatar")).
printed("Niv-Mizzet, Supreme",color(w)).
printed("Niv-Mizzet, Supreme",color(u)).
printed("Niv-Mizzet, Supreme",color(b)).
printed("Niv-Mizzet, Supreme",color(r)).
printed("Niv-Mizzet, Supreme",color(g)).
printed("Niv-Mizzet, Supreme",keyword("flying")).
printed("Niv-Mizzet, Supreme",keyword("hexproof from monocolored")).
printed("Niv-Mizzet, Supreme",ability(("Niv-Mizzet, Supreme",1))).
ability(("Niv-Mizzet, Supreme",1),static).
unmodelled(("Niv-Mizzet, Supreme",1),keyword("jump-start"),filter(graveyard(you),either(type(instant),type(sorcery)))).
shield(keyword("hexproof from monocolored"),hexproof,filter(self,both(at_least(color_count,1),non(at_least(color_count,2))))).

card("Niv-Mizzet, the Firemind").
legal("Niv-Mizzet, the Firemind").
printed_size("Niv-Mizzet, the Firemind",4,4).
mana_value("Niv-Mizzet, the Firemind",6).
cost_symbol("Niv-Mizzet, the Firemind",1,u).
cost_symbol("Niv-Mizzet, the Firemind",2,u).
cost_symbol("Niv-Mizzet, the Firemind",3,r).
cost_symbol("Niv-Mizzet, the Firemind",4,r).
identity("Niv-Mizzet, the Firemind",u).
identity("Niv-Mizzet, the Firemind",r).
printed("Niv-Mizzet, the Firemind",supertype(legendary)).
printed("Niv-Mizzet, the Firemind",type(creature)).
printed("Niv-Mizzet, the Firemind",subtype(creature,"Dragon")).
printed("Niv-Mizzet, the Firemind",subtype(creature,"Wizard")).
printed("Niv-Mizzet, the Firemind",color(u)).
printed("Niv-Mizzet, the Firemind",color(r)).
printed("Niv-Mizzet, the Firemind",keyword("flying")).
printed("Niv-Mizzet, the Firemind",ability(("Niv-Mizzet, the Firemind",1))).
ability(("Niv-Mizzet, the Firemind",1),triggered).
targeted(("Niv-Mizzet, the Firemind",1)).
may_trigger(("Niv-Mizzet, the Firemind",1),drawing).
may_trigger(("Niv-Mizzet, the Firemind",1),turn_begins(you)).
target(("Niv-Mizzet, the Firemind",1),1,1,1,any).
instruction(("Niv-Mizzet, the Firemind",1),1,slot(1),damage(1)).
printed("Niv-Mizzet, the Firemind",ability(("Niv-Mizzet, the Firemind",2))).
ability(("Niv-Mizzet, the Firemind",2),activated).
tap_cost(("Niv-Mizzet, the Firemind",2)).
instruction(("Niv-Mizzet, the Firemind",2),1,game,draw).

card("Niv-Mizzet, Visionary").
legal("Niv-Mizzet, Visionary").
printed_size("Niv-Mizzet, Visionary",5,5).
mana_value("Niv-Mizzet, Visionary",6).
cost_symbol("Niv-Mizzet, Visionary",1,u).
cost_symbol("Niv-Mizzet, Visionary",2,r).
identity("Niv-Mizzet, Visionary",u).
identity("Niv-Mizzet, Visionary",r).
printed("Niv-Mizzet, Visionary",supertype(legendary)).
printed("Niv-Mizzet, Visionary",type(creature)).
printed("Niv-Mizzet, Visionary",subtype(creature,"Dragon")).
printed("Niv-Mizzet, Visionary",subtype(creature,"Wizard")).
printed("Niv-Mizzet, Visionary",color(u)).
printed("Niv-Mizzet, Visionary",color(r)).
printed("Niv-Mizzet, Visionary",keyword("flying")).
printed("Niv-Mizzet, Visionary",ability(("Niv-Mizzet, Visionary",1))).
ability(("Niv-Mizzet, Visionary",1),static).
printed("Niv-Mizzet, Visionary",ability(("Niv-Mizzet, Visionary",2))).
ability(("Niv-Mizzet, Visionary",2),triggered).

card("Niveous Wisps").
legal("Niveous Wisps").
mana_value("Niveous Wisps",1).
cost_symbol("Niveous Wisps",1,w).
identity("Niveous Wisps",w).
printed("Niveous Wisps",type(instant)).
printed("Niveous Wisps",color(w)).
printed("Niveous Wisps",ability(("Niveous Wisps",1))).
ability(("Niveous Wisps",1),spell).
targeted(("Niveous Wisps",1)).
lasting(("Niveous Wisps",1)).
continuous(("Niveous Wisps",1),1,filter(target,anything),always).
change(("Niveous Wisps",1),1,clear(colors)).
change(("Niveous Wisps",1),1,add(color(w))).
target(("Niveous Wisps",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Niveous Wisps",1),1,slot(1),might(brief(traits))).
instruction(("Niveous Wisps",1),1,slot(1),might(brief(size))).
instruction(("Niveous Wisps",1),1,slot(1),might(presence)).
instruction(("Niveous Wisps",1),1,slot(1),might(counters)).
instruction(("Niveous Wisps",1),2,slot(1),tap).
instruction(("Niveous Wisps",1),3,game,draw).

card("Nivix, Aerie of the Firemind").
legal("Nivix, Aerie of the Firemind").
identity("Nivix, Aerie of the Firemind",u).
identity("Nivix, Aerie of the Firemind",r).
printed("Nivix, Aerie of the Firemind",type(land)).
printed("Nivix, Aerie of the Firemind",ability(("Nivix, Aerie of the Firemind",1))).
ability(("Nivix, Aerie of the Firemind",1),activated).
tap_cost(("Nivix, Aerie of the Firemind",1)).
adds(("Nivix, Aerie of the Firemind",1),mana(c,1)).
instruction(("Nivix, Aerie of the Firemind",1),1,game,might(mana)).
printed("Nivix, Aerie of the Firemind",ability(("Nivix, Aerie of the Firemind",2))).
ability(("Nivix, Aerie of the Firemind",2),activated).
tap_cost(("Nivix, Aerie of the Firemind",2)).
instruction(("Nivix, Aerie of the Firemind",2),1,game,might(cards)).
instruction(("Nivix, Aerie of the Firemind",2),1,all,might(traits)).
instruction(("Nivix, Aerie of the Firemind",2),1,all,might(size)).
instruction(("Nivix, Aerie of the Firemind",2),1,all,might(presence)).
instruction(("Nivix, Aerie of the Firemind",2),1,all,might(counters)).

card("Nivix Barrier").
legal("Nivix Barrier").
printed_size("Nivix Barrier",0,4).
mana_value("Nivix Barrier",4).
cost_symbol("Nivix Barrier",1,u).
identity("Nivix Barrier",u).
printed("Nivix Barrier",type(creature)).
printed("Nivix Barrier",subtype(creature,"Illusion")).
printed("Nivix Barrier",subtype(creature,"Wall")).
printed("Nivix Barrier",color(u)).
printed("Nivix Barrier",keyword("flash")).
printed("Nivix Barrier",keyword("defender")).
printed("Nivix Barrier",ability(("Nivix Barrier",1))).
ability(("Nivix Barrier",1),triggered).
targeted(("Nivix Barrier",1)).
lasting(("Nivix Barrier",1)).
continuous(("Nivix Barrier",1),1,filter(target,anything),always).
change(("Nivix Barrier",1),1,boost(-4,0)).
triggers(("Nivix Barrier",1),enters(filter(self,anything))).
target(("Nivix Barrier",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Nivix Barrier",1),1,slot(1),boost(-4,0)).

card("Nivix Cyclops").
legal("Nivix Cyclops").
printed_size("Nivix Cyclops",1,4).
mana_value("Nivix Cyclops",3).
cost_symbol("Nivix Cyclops",1,u).
cost_symbol("Nivix Cyclops",2,r).
identity("Nivix Cyclops",u).
identity("Nivix Cyclops",r).
printed("Nivix Cyclops",type(creature)).
printed("Nivix Cyclops",subtype(creature,"Cyclops")).
printed("Nivix Cyclops",color(u)).
printed("Nivix Cyclops",color(r)).
printed("Nivix Cyclops",keyword("defender")).
printed("Nivix Cyclops",ability(("Nivix Cyclops",1))).
ability(("Nivix Cyclops",1),triggered).
lasting(("Nivix Cyclops",1)).
on_source(("Nivix Cyclops",1)).
continuous(("Nivix Cyclops",1),1,filter(target,anything),always).
change(("Nivix Cyclops",1),1,boost(3,0)).
triggers(("Nivix Cyclops",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Nivix Cyclops",1),1,self,might(brief(size))).
instruction(("Nivix Cyclops",1),1,all,might(brief(size))).
instruction(("Nivix Cyclops",1),1,self,might(brief(traits))).
instruction(("Nivix Cyclops",1),1,all,might(brief(traits))).

card("Nivix Guildmage").
legal("Nivix Guildmage").
printed_size("Nivix Guildmage",2,2).
mana_value("Nivix Guildmage",2).
cost_symbol("Nivix Guildmage",1,u).
cost_symbol("Nivix Guildmage",2,r).
identity("Nivix Guildmage",u).
identity("Nivix Guildmage",r).
printed("Nivix Guildmage",type(creature)).
printed("Nivix Guildmage",subtype(creature,"Human")).
printed("Nivix Guildmage",subtype(creature,"Wizard")).
printed("Nivix Guildmage",color(u)).
printed("Nivix Guildmage",color(r)).
printed("Nivix Guildmage",ability(("Nivix Guildmage",1))).
ability(("Nivix Guildmage",1),activated).
instruction(("Nivix Guildmage",1),1,game,draw).
instruction(("Nivix Guildmage",1),2,game,might(cards)).
printed("Nivix Guildmage",ability(("Nivix Guildmage",2))).
ability(("Nivix Guildmage",2),activated).
targeted(("Nivix Guildmage",2)).
target(("Nivix Guildmage",2),1,1,1,spell(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Nivix Guildmage",2),1,future,might(anything)).

card("Nivmagus Elemental").
legal("Nivmagus Elemental").
printed_size("Nivmagus Elemental",1,2).
mana_value("Nivmagus Elemental",1).
cost_symbol("Nivmagus Elemental",1,u).
cost_symbol("Nivmagus Elemental",1,r).
identity("Nivmagus Elemental",u).
identity("Nivmagus Elemental",r).
printed("Nivmagus Elemental",type(creature)).
printed("Nivmagus Elemental",subtype(creature,"Elemental")).
printed("Nivmagus Elemental",color(u)).
printed("Nivmagus Elemental",color(r)).
printed("Nivmagus Elemental",ability(("Nivmagus Elemental",1))).
ability(("Nivmagus Elemental",1),activated).
cost(("Nivmagus Elemental",1),unknown).
instruction(("Nivmagus Elemental",1),1,self,put("+1/+1",2)).

card("Nix").
legal("Nix").
mana_value("Nix",1).
cost_symbol("Nix",1,u).
identity("Nix",u).
printed("Nix",type(instant)).
printed("Nix",color(u)).
printed("Nix",ability(("Nix",1))).
ability(("Nix",1),spell).
targeted(("Nix",1)).
target(("Nix",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Nix",1),1,slot(1),might(stack)).

