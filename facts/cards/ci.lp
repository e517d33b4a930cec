% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Cid, Freeflier Pilot").
legal("Cid, Freeflier Pilot").
printed_size("Cid, Freeflier Pilot",2,2).
mana_value("Cid, Freeflier Pilot",2).
cost_symbol("Cid, Freeflier Pilot",1,w).
identity("Cid, Freeflier Pilot",w).
printed("Cid, Freeflier Pilot",supertype(legendary)).
printed("Cid, Freeflier Pilot",type(creature)).
printed("Cid, Freeflier Pilot",subtype(creature,"Human")).
printed("Cid, Freeflier Pilot",subtype(creature,"Warrior")).
printed("Cid, Freeflier Pilot",subtype(creature,"Pilot")).
printed("Cid, Freeflier Pilot",color(w)).
printed("Cid, Freeflier Pilot",ability(("Cid, Freeflier Pilot",1))).
ability(("Cid, Freeflier Pilot",1),static).
printed("Cid, Freeflier Pilot",ability(("Cid, Freeflier Pilot",2))).
ability(("Cid, Freeflier Pilot",2),static).
continuous(("Cid, Freeflier Pilot",2),1,filter(self,anything),your_turn).
change(("Cid, Freeflier Pilot",2),1,add(keyword("flying"))).
printed("Cid, Freeflier Pilot",ability(("Cid, Freeflier Pilot",3))).
ability(("Cid, Freeflier Pilot",3),activated).
tap_cost(("Cid, Freeflier Pilot",3)).
targeted(("Cid, Freeflier Pilot",3)).
target(("Cid, Freeflier Pilot",3),1,1,1,card(filter(graveyard(you),either(subtype(artifact,"Equipment"),subtype(artifact,"Vehicle"))))).
instruction(("Cid, Freeflier Pilot",3),1,slot(1),might(presence)).
instruction(("Cid, Freeflier Pilot",3),1,game,might(cards)).

card("Cid, Timeless Artificer").
legal("Cid, Timeless Artificer").
printed_size("Cid, Timeless Artificer",4,4).
mana_value("Cid, Timeless Artificer",4).
cost_symbol("Cid, Timeless Artificer",1,w).
cost_symbol("Cid, Timeless Artificer",2,u).
identity("Cid, Timeless Artificer",w).
identity("Cid, Timeless Artificer",u).
printed("Cid, Timeless Artificer",supertype(legendary)).
printed("Cid, Timeless Artificer",type(creature)).
printed("Cid, Timeless Artificer",subtype(creature,"Human")).
printed("Cid, Timeless Artificer",subtype(creature,"Artificer")).
printed("Cid, Timeless Artificer",color(w)).
printed("Cid, Timeless Artificer",color(u)).
printed("Cid, Timeless Artificer",keyword("cycling")).
printed("Cid, Timeless Artificer",ability(("Cid, Timeless Artificer",1))).
ability(("Cid, Timeless Artificer",1),static).
continuous(("Cid, Timeless Artificer",1),1,filter(battlefield(you),either(both(type(artifact),type(creature)),subtype(creature,"Hero"))),always).
change(("Cid, Timeless Artificer",1),1,boost(count(filter(union(battlefield(you),graveyard(you)),subtype(creature,"Artificer"))),count(filter(union(battlefield(you),graveyard(you)),subtype(creature,"Artificer"))))).
printed("Cid, Timeless Artificer",ability(("Cid, Timeless Artificer",2))).
ability(("Cid, Timeless Artificer",2),static).
printed("Cid, Timeless Artificer",ability(("Cid, Timeless Artificer",3))).
ability(("Cid, Timeless Artificer",3),activated).
cost(("Cid, Timeless Artificer",3),give(discard,1,filter(self,anything))).
restriction(("Cid, Timeless Artificer",3),elsewhere).

card("Cinder Barrens").
legal("Cinder Barrens").
identity("Cinder Barrens",b).
identity("Cinder Barrens",r).
printed("Cinder Barrens",type(land)).
printed("Cinder Barrens",ability(("Cinder Barrens",1))).
ability(("Cinder Barrens",1),static).
on_entering(("Cinder Barrens",1)).
instruction(("Cinder Barrens",1),1,self,tap).
printed("Cinder Barrens",ability(("Cinder Barrens",2))).
ability(("Cinder Barrens",2),activated).
tap_cost(("Cinder Barrens",2)).
adds(("Cinder Barrens",2),mana(or(b,r),1)).
instruction(("Cinder Barrens",2),1,game,might(mana)).

card("Cinder Cloud").
legal("Cinder Cloud").
mana_value("Cinder Cloud",5).
cost_symbol("Cinder Cloud",1,r).
cost_symbol("Cinder Cloud",2,r).
identity("Cinder Cloud",r).
printed("Cinder Cloud",type(instant)).
printed("Cinder Cloud",color(r)).
printed("Cinder Cloud",ability(("Cinder Cloud",1))).
ability(("Cinder Cloud",1),spell).
targeted(("Cinder Cloud",1)).
target(("Cinder Cloud",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cinder Cloud",1),1,slot(1),move(destroy)).
instruction(("Cinder Cloud",1),2,slot(1),might(damage)).
instruction(("Cinder Cloud",1),2,game,might(life)).

card("Cinder Crawler").
legal("Cinder Crawler").
printed_size("Cinder Crawler",1,2).
mana_value("Cinder Crawler",2).
cost_symbol("Cinder Crawler",1,r).
identity("Cinder Crawler",r).
printed("Cinder Crawler",type(creature)).
printed("Cinder Crawler",subtype(creature,"Salamander")).
printed("Cinder Crawler",color(r)).
printed("Cinder Crawler",ability(("Cinder Crawler",1))).
ability(("Cinder Crawler",1),activated).
lasting(("Cinder Crawler",1)).
on_source(("Cinder Crawler",1)).
continuous(("Cinder Crawler",1),1,filter(target,anything),always).
change(("Cinder Crawler",1),1,boost(1,0)).
restriction(("Cinder Crawler",1),only_if(unknown)).
instruction(("Cinder Crawler",1),1,self,boost(1,0)).

card("Cinder Elemental").
legal("Cinder Elemental").
printed_size("Cinder Elemental",2,2).
mana_value("Cinder Elemental",4).
cost_symbol("Cinder Elemental",1,r).
identity("Cinder Elemental",r).
printed("Cinder Elemental",type(creature)).
printed("Cinder Elemental",subtype(creature,"Elemental")).
printed("Cinder Elemental",color(r)).
printed("Cinder Elemental",ability(("Cinder Elemental",1))).
ability(("Cinder Elemental",1),activated).
tap_cost(("Cinder Elemental",1)).
targeted(("Cinder Elemental",1)).
cost(("Cinder Elemental",1),x).
cost(("Cinder Elemental",1),give(sacrifice,1,filter(self,anything))).
target(("Cinder Elemental",1),1,1,1,any).
instruction(("Cinder Elemental",1),1,slot(1),damage(x)).

card("Cinder Giant").
legal("Cinder Giant").
printed_size("Cinder Giant",5,3).
mana_value("Cinder Giant",4).
cost_symbol("Cinder Giant",1,r).
identity("Cinder Giant",r).
printed("Cinder Giant",type(creature)).
printed("Cinder Giant",subtype(creature,"Giant")).
printed("Cinder Giant",color(r)).
printed("Cinder Giant",ability(("Cinder Giant",1))).
ability(("Cinder Giant",1),triggered).
may_trigger(("Cinder Giant",1),turn_begins(you)).
instruction(("Cinder Giant",1),1,each(filter(except(battlefield(you),self),type(creature))),damage(2)).

card("Cinder Glade").
legal("Cinder Glade").
identity("Cinder Glade",r).
identity("Cinder Glade",g).
printed("Cinder Glade",type(land)).
printed("Cinder Glade",subtype(land,"Mountain")).
printed("Cinder Glade",subtype(land,"Forest")).
printed("Cinder Glade",ability(("Cinder Glade",1))).
ability(("Cinder Glade",1),static).
on_entering(("Cinder Glade",1)).
instruction(("Cinder Glade",1),1,self,tap).
guard(("Cinder Glade",1),1,only_if(non(at_least(count(filter(except(battlefield(you),self),both(supertype(basic),type(land)))),2)))).

card("Cinder Hellion").
legal("Cinder Hellion").
printed_size("Cinder Hellion",4,4).
mana_value("Cinder Hellion",5).
cost_symbol("Cinder Hellion",1,r).
identity("Cinder Hellion",r).
printed("Cinder Hellion",type(creature)).
printed("Cinder Hellion",subtype(creature,"Hellion")).
printed("Cinder Hellion",color(r)).
printed("Cinder Hellion",keyword("trample")).
printed("Cinder Hellion",ability(("Cinder Hellion",1))).
ability(("Cinder Hellion",1),triggered).
targeted(("Cinder Hellion",1)).
triggers(("Cinder Hellion",1),enters(filter(self,anything))).
target(("Cinder Hellion",1),1,1,1,player(opponents)).
target(("Cinder Hellion",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Cinder Hellion",1),1,slot(1),damage(2)).

card("Cinder Marsh").
legal("Cinder Marsh").
identity("Cinder Marsh",b).
identity("Cinder Marsh",r).
printed("Cinder Marsh",type(land)).
printed("Cinder Marsh",ability(("Cinder Marsh",1))).
ability(("Cinder Marsh",1),activated).
tap_cost(("Cinder Marsh",1)).
adds(("Cinder Marsh",1),mana(c,1)).
instruction(("Cinder Marsh",1),1,game,might(mana)).
printed("Cinder Marsh",ability(("Cinder Marsh",2))).
ability(("Cinder Marsh",2),activated).
tap_cost(("Cinder Marsh",2)).
adds(("Cinder Marsh",2),mana(or(b,r),1)).
instruction(("Cinder Marsh",2),1,game,might(mana)).
instruction(("Cinder Marsh",2),1,self,might(tapped)).
instruction(("Cinder Marsh",2),1,self,might(untapping)).

card("Cinder Pyromancer").
legal("Cinder Pyromancer").
printed_size("Cinder Pyromancer",0,1).
mana_value("Cinder Pyromancer",3).
cost_symbol("Cinder Pyromancer",1,r).
identity("Cinder Pyromancer",r).
printed("Cinder Pyromancer",type(creature)).
printed("Cinder Pyromancer",subtype(creature,"Elemental")).
printed("Cinder Pyromancer",subtype(creature,"Shaman")).
printed("Cinder Pyromancer",color(r)).
printed("Cinder Pyromancer",ability(("Cinder Pyromancer",1))).
ability(("Cinder Pyromancer",1),activated).
tap_cost(("Cinder Pyromancer",1)).
targeted(("Cinder Pyromancer",1)).
target(("Cinder Pyromancer",1),1,1,1,player(everyone)).
target(("Cinder Pyromancer",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Cinder Pyromancer",1),1,slot(1),damage(1)).
printed("Cinder Pyromancer",ability(("Cinder Pyromancer",2))).
ability(("Cinder Pyromancer",2),triggered).
triggers(("Cinder Pyromancer",2),cast(you,filter(self,color(r)))).
instruction(("Cinder Pyromancer",2),1,self,might(tapped)).

card("Cinder Seer").
legal("Cinder Seer").
printed_size("Cinder Seer",1,1).
mana_value("Cinder Seer",4).
cost_symbol("Cinder Seer",1,r).
identity("Cinder Seer",r).
printed("Cinder Seer",type(creature)).
printed("Cinder Seer",subtype(creature,"Human")).
printed("Cinder Seer",subtype(creature,"Wizard")).
printed("Cinder Seer",color(r)).
printed("Cinder Seer",ability(("Cinder Seer",1))).
ability(("Cinder Seer",1),activated).
tap_cost(("Cinder Seer",1)).
targeted(("Cinder Seer",1)).
target(("Cinder Seer",1),1,1,1,any).
instruction(("Cinder Seer",1),1,slot(1),might(damage)).
instruction(("Cinder Seer",1),1,game,might(life)).

card("Cinder Shade").
legal("Cinder Shade").
printed_size("Cinder Shade",1,1).
mana_value("Cinder Shade",3).
cost_symbol("Cinder Shade",1,b).
cost_symbol("Cinder Shade",2,r).
identity("Cinder Shade",b).
identity("Cinder Shade",r).
printed("Cinder Shade",type(creature)).
printed("Cinder Shade",subtype(creature,"Shade")).
printed("Cinder Shade",color(b)).
printed("Cinder Shade",color(r)).
printed("Cinder Shade",ability(("Cinder Shade",1))).
ability(("Cinder Shade",1),activated).
lasting(("Cinder Shade",1)).
on_source(("Cinder Shade",1)).
continuous(("Cinder Shade",1),1,filter(target,anything),always).
change(("Cinder Shade",1),1,boost(1,1)).
instruction(("Cinder Shade",1),1,self,boost(1,1)).
printed("Cinder Shade",ability(("Cinder Shade",2))).
ability(("Cinder Shade",2),activated).
targeted(("Cinder Shade",2)).
cost(("Cinder Shade",2),give(sacrifice,1,filter(self,anything))).
target(("Cinder Shade",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cinder Shade",2),1,slot(1),might(damage)).
instruction(("Cinder Shade",2),1,game,might(life)).

card("Cinder Storm").
legal("Cinder Storm").
mana_value("Cinder Storm",7).
cost_symbol("Cinder Storm",1,r).
identity("Cinder Storm",r).
printed("Cinder Storm",type(sorcery)).
printed("Cinder Storm",color(r)).
printed("Cinder Storm",ability(("Cinder Storm",1))).
ability(("Cinder Storm",1),spell).
targeted(("Cinder Storm",1)).
target(("Cinder Storm",1),1,1,1,any).
instruction(("Cinder Storm",1),1,slot(1),damage(7)).

card("Cinder Strike").
mana_value("Cinder Strike",1).
cost_symbol("Cinder Strike",1,r).
identity("Cinder Strike",r).
printed("Cinder Strike",type(sorcery)).
printed("Cinder Strike",color(r)).
printed("Cinder Strike",ability(("Cinder Strike",1))).
ability(("Cinder Strike",1),spell).
targeted(("Cinder Strike",1)).
target(("Cinder Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cinder Strike",1),1,slot(1),might(damage)).
instruction(("Cinder Strike",1),1,game,might(life)).
instruction(("Cinder Strike",1),1,self,might(damage)).

card("Cinder Wall").
legal("Cinder Wall").
printed_size("Cinder Wall",3,3).
mana_value("Cinder Wall",1).
cost_symbol("Cinder Wall",1,r).
identity("Cinder Wall",r).
printed("Cinder Wall",type(creature)).
printed("Cinder Wall",subtype(creature,"Wall")).
printed("Cinder Wall",color(r)).
printed("Cinder Wall",keyword("defender")).
printed("Cinder Wall",ability(("Cinder Wall",1))).
ability(("Cinder Wall",1),triggered).

card("Cinderbones").
legal("Cinderbones").
printed_size("Cinderbones",1,1).
mana_value("Cinderbones",3).
cost_symbol("Cinderbones",1,b).
identity("Cinderbones",b).
printed("Cinderbones",type(creature)).
printed("Cinderbones",subtype(creature,"Elemental")).
printed("Cinderbones",subtype(creature,"Skeleton")).
printed("Cinderbones",color(b)).
printed("Cinderbones",keyword("wither")).
printed("Cinderbones",ability(("Cinderbones",1))).
ability(("Cinderbones",1),activated).
instruction(("Cinderbones",1),1,self,might(shield)).

card("Cinderclasm").
legal("Cinderclasm").
mana_value("Cinderclasm",2).
cost_symbol("Cinderclasm",1,r).
identity("Cinderclasm",r).
printed("Cinderclasm",type(instant)).
printed("Cinderclasm",color(r)).
printed("Cinderclasm",keyword("kicker")).
printed("Cinderclasm",ability(("Cinderclasm",1))).
ability(("Cinderclasm",1),spell).
instruction(("Cinderclasm",1),1,all,might(damage)).
instruction(("Cinderclasm",1),1,game,might(life)).

card("Cindercone Smite").
mana_value("Cindercone Smite",1).
cost_symbol("Cindercone Smite",1,r).
identity("Cindercone Smite",r).
printed("Cindercone Smite",type(sorcery)).
printed("Cindercone Smite",color(r)).
printed("Cindercone Smite",ability(("Cindercone Smite",1))).
ability(("Cindercone Smite",1),spell).
targeted(("Cindercone Smite",1)).
target(("Cindercone Smite",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cindercone Smite",1),1,slot(1),damage(2)).
instruction(("Cindercone Smite",1),2,game,might(newcomers)).

card("Cinderhaze Wretch").
legal("Cinderhaze Wretch").
printed_size("Cinderhaze Wretch",3,2).
mana_value("Cinderhaze Wretch",5).
cost_symbol("Cinderhaze Wretch",1,b).
identity("Cinderhaze Wretch",b).
printed("Cinderhaze Wretch",type(creature)).
printed("Cinderhaze Wretch",subtype(creature,"Elemental")).
printed("Cinderhaze Wretch",subtype(creature,"Shaman")).
printed("Cinderhaze Wretch",color(b)).
printed("Cinderhaze Wretch",ability(("Cinderhaze Wretch",1))).
ability(("Cinderhaze Wretch",1),activated).
tap_cost(("Cinderhaze Wretch",1)).
targeted(("Cinderhaze Wretch",1)).
restriction(("Cinderhaze Wretch",1),only_if(your_turn)).
target(("Cinderhaze Wretch",1),1,1,1,player(everyone)).
instruction(("Cinderhaze Wretch",1),1,game,might(cards)).
printed("Cinderhaze Wretch",ability(("Cinderhaze Wretch",2))).
ability(("Cinderhaze Wretch",2),activated).
cost(("Cinderhaze Wretch",2),put("-1/-1",1)).
instruction(("Cinderhaze Wretch",2),1,self,untap).

card("Cinderheart Giant").
legal("Cinderheart Giant").
printed_size("Cinderheart Giant",7,6).
mana_value("Cinderheart Giant",7).
cost_symbol("Cinderheart Giant",1,r).
cost_symbol("Cinderheart Giant",2,r).
identity("Cinderheart Giant",r).
printed("Cinderheart Giant",type(creature)).
printed("Cinderheart Giant",subtype(creature,"Giant")).
printed("Cinderheart Giant",subtype(creature,"Berserker")).
printed("Cinderheart Giant",color(r)).
printed("Cinderheart Giant",keyword("trample")).
printed("Cinderheart Giant",ability(("Cinderheart Giant",1))).
ability(("Cinderheart Giant",1),triggered).
triggers(("Cinderheart Giant",1),dies(filter(self,anything))).
instruction(("Cinderheart Giant",1),1,all,might(damage)).
instruction(("Cinderheart Giant",1),1,game,might(life)).

card("Cindering Cutthroat").
legal("Cindering Cutthroat").
printed_size("Cindering Cutthroat",3,2).
mana_value("Cindering Cutthroat",3).
cost_symbol("Cindering Cutthroat",1,b).
cost_symbol("Cindering Cutthroat",1,r).
identity("Cindering Cutthroat",b).
identity("Cindering Cutthroat",r).
printed("Cindering Cutthroat",type(creature)).
printed("Cindering Cutthroat",subtype(creature,"Lizard")).
printed("Cindering Cutthroat",subtype(creature,"Assassin")).
printed("Cindering Cutthroat",color(b)).
printed("Cindering Cutthroat",color(r)).
printed("Cindering Cutthroat",ability(("Cindering Cutthroat",1))).
ability(("Cindering Cutthroat",1),static).
on_entering(("Cindering Cutthroat",1)).
instruction(("Cindering Cutthroat",1),1,self,put("+1/+1",1)).
guard(("Cindering Cutthroat",1),1,only_if(at_least(players_with(opponents,"life_lost"),1))).
printed("Cindering Cutthroat",ability(("Cindering Cutthroat",2))).
ability(("Cindering Cutthroat",2),activated).
lasting(("Cindering Cutthroat",2)).
on_source(("Cindering Cutthroat",2)).
continuous(("Cindering Cutthroat",2),1,filter(target,anything),always).
change(("Cindering Cutthroat",2),1,add(keyword("menace"))).
instruction(("Cindering Cutthroat",2),1,self,grant("menace")).

card("Cinderslash Ravager").
legal("Cinderslash Ravager").
printed_size("Cinderslash Ravager",5,5).
mana_value("Cinderslash Ravager",6).
cost_symbol("Cinderslash Ravager",1,r).
cost_symbol("Cinderslash Ravager",2,g).
identity("Cinderslash Ravager",r).
identity("Cinderslash Ravager",g).
printed("Cinderslash Ravager",type(creature)).
printed("Cinderslash Ravager",subtype(creature,"Phyrexian")).
printed("Cinderslash Ravager",subtype(creature,"Warrior")).
printed("Cinderslash Ravager",color(r)).
printed("Cinderslash Ravager",color(g)).
printed("Cinderslash Ravager",keyword("vigilance")).
printed("Cinderslash Ravager",ability(("Cinderslash Ravager",1))).
ability(("Cinderslash Ravager",1),static).
printed("Cinderslash Ravager",ability(("Cinderslash Ravager",2))).
ability(("Cinderslash Ravager",2),triggered).
triggers(("Cinderslash Ravager",2),enters(filter(self,anything))).
instruction(("Cinderslash Ravager",2),1,each(filter(battlefield(opponents),type(creature))),damage(1)).

card("Cindervines").
legal("Cindervines").
mana_value("Cindervines",2).
cost_symbol("Cindervines",1,r).
cost_symbol("Cindervines",2,g).
identity("Cindervines",r).
identity("Cindervines",g).
printed("Cindervines",type(enchantment)).
printed("Cindervines",color(r)).
printed("Cindervines",color(g)).
printed("Cindervines",ability(("Cindervines",1))).
ability(("Cindervines",1),triggered).
triggers(("Cindervines",1),cast(opponents,filter(self,non(type(creature))))).
instruction(("Cindervines",1),1,self,might(damage)).
instruction(("Cindervines",1),1,game,might(life)).
printed("Cindervines",ability(("Cindervines",2))).
ability(("Cindervines",2),activated).
targeted(("Cindervines",2)).
cost(("Cindervines",2),give(sacrifice,1,filter(self,anything))).
target(("Cindervines",2),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Cindervines",2),1,slot(1),move(destroy)).
instruction(("Cindervines",2),2,slot(1),might(damage)).
instruction(("Cindervines",2),2,game,might(life)).

card("Cinnamon, Seasoned Steed").
printed_size("Cinnamon, Seasoned Steed",1,1).
mana_value("Cinnamon, Seasoned Steed",1).
printed("Cinnamon, Seasoned Steed",supertype(legendary)).
printed("Cinnamon, Seasoned Steed",type(artifact)).
printed("Cinnamon, Seasoned Steed",type(creature)).
printed("Cinnamon, Seasoned Steed",subtype(artifact,"Food")).
printed("Cinnamon, Seasoned Steed",subtype(creature,"Horse")).
printed("Cinnamon, Seasoned Steed",ability(("Cinnamon, Seasoned Steed",1))).
ability(("Cinnamon, Seasoned Steed",1),static).
continuous(("Cinnamon, Seasoned Steed",1),1,filter(except(battlefield(you),self),both(subtype(artifact,"Food"),type(creature))),always).
change(("Cinnamon, Seasoned Steed",1),1,add(keyword("horsemanship"))).
printed("Cinnamon, Seasoned Steed",ability(("Cinnamon, Seasoned Steed",2))).
ability(("Cinnamon, Seasoned Steed",2),triggered).
targeted(("Cinnamon, Seasoned Steed",2)).
lasting(("Cinnamon, Seasoned Steed",2)).
continuous(("Cinnamon, Seasoned Steed",2),1,filter(target,anything),always).
change(("Cinnamon, Seasoned Steed",2),1,add(subtype(creature,"Knight"))).
change(("Cinnamon, Seasoned Steed",2),1,add(type(creature))).
change(("Cinnamon, Seasoned Steed",2),1,set_size(0,0)).
may_trigger(("Cinnamon, Seasoned Steed",2),turn_ends(you)).
target(("Cinnamon, Seasoned Steed",2),1,1,1,permanent(filter(battlefield(you),both(non(type(creature)),subtype(artifact,"Food"))))).
instruction(("Cinnamon, Seasoned Steed",2),1,slot(1),might(counters)).
instruction(("Cinnamon, Seasoned Steed",2),1,slot(1),might(traits)).
instruction(("Cinnamon, Seasoned Steed",2),1,slot(1),might(size)).
instruction(("Cinnamon, Seasoned Steed",2),1,slot(1),might(presence)).
printed("Cinnamon, Seasoned Steed",ability(("Cinnamon, Seasoned Steed",3))).
ability(("Cinnamon, Seasoned Steed",3),activated).
tap_cost(("Cinnamon, Seasoned Steed",3)).
cost(("Cinnamon, Seasoned Steed",3),give(sacrifice,1,filter(self,anything))).
instruction(("Cinnamon, Seasoned Steed",3),1,players(you),gain_life(3)).

card("Cipherbound Spirit").
legal("Cipherbound Spirit").
printed_size("Cipherbound Spirit",3,2).
mana_value("Cipherbound Spirit",2).
costless("Cipherbound Spirit").
identity("Cipherbound Spirit",u).
printed("Cipherbound Spirit",type(creature)).
printed("Cipherbound Spirit",subtype(creature,"Spirit")).
printed("Cipherbound Spirit",color(u)).
printed("Cipherbound Spirit",keyword("flying")).
printed("Cipherbound Spirit",ability(("Cipherbound Spirit",1))).
ability(("Cipherbound Spirit",1),static).
printed("Cipherbound Spirit",ability(("Cipherbound Spirit",2))).
ability(("Cipherbound Spirit",2),activated).
instruction(("Cipherbound Spirit",2),1,game,draw).
instruction(("Cipherbound Spirit",2),2,game,might(cards)).
face_of("Cipherbound Spirit","Soulcipher Board // Cipherbound Spirit",2).

card("Circadian Struggle").
mana_value("Circadian Struggle",6).
cost_symbol("Circadian Struggle",1,g).
cost_symbol("Circadian Struggle",1,u).
cost_symbol("Circadian Struggle",2,g).
cost_symbol("Circadian Struggle",2,u).
identity("Circadian Struggle",u).
identity("Circadian Struggle",g).
printed("Circadian Struggle",type(instant)).
printed("Circadian Struggle",color(u)).
printed("Circadian Struggle",color(g)).
printed("Circadian Struggle",ability(("Circadian Struggle",1))).
ability(("Circadian Struggle",1),spell).
lasting(("Circadian Struggle",1)).
unmodelled(("Circadian Struggle",1),nonmana_abilities,filter(target,anything)).
instruction(("Circadian Struggle",1),1,game,might(cards)).

card("Circle of Affliction").
legal("Circle of Affliction").
mana_value("Circle of Affliction",2).
cost_symbol("Circle of Affliction",1,b).
identity("Circle of Affliction",b).
printed("Circle of Affliction",type(enchantment)).
printed("Circle of Affliction",color(b)).
choice("Circle of Affliction",color,colors).
printed("Circle of Affliction",ability(("Circle of Affliction",1))).
ability(("Circle of Affliction",1),static).
printed("Circle of Affliction",ability(("Circle of Affliction",2))).
ability(("Circle of Affliction",2),triggered).
targeted(("Circle of Affliction",2)).
may_trigger(("Circle of Affliction",2),damage).
target(("Circle of Affliction",2),1,1,1,player(everyone)).
instruction(("Circle of Affliction",2),1,game,might(life)).

card("Circle of Confinement").
legal("Circle of Confinement").
mana_value("Circle of Confinement",2).
cost_symbol("Circle of Confinement",1,w).
identity("Circle of Confinement",w).
printed("Circle of Confinement",type(enchantment)).
printed("Circle of Confinement",color(w)).
printed("Circle of Confinement",ability(("Circle of Confinement",1))).
ability(("Circle of Confinement",1),triggered).
targeted(("Circle of Confinement",1)).
triggers(("Circle of Confinement",1),enters(filter(self,anything))).
target(("Circle of Confinement",1),1,1,1,permanent(filter(battlefield(opponents),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Circle of Confinement",1),1,slot(1),might(presence)).
instruction(("Circle of Confinement",1),1,game,might(cards)).
printed("Circle of Confinement",ability(("Circle of Confinement",2))).
ability(("Circle of Confinement",2),triggered).
may_trigger(("Circle of Confinement",2),cast(opponents,filter(self,anything))).
instruction(("Circle of Confinement",2),1,players(you),gain_life(2)).
returns_exiled("Circle of Confinement").

card("Circle of Despair").
legal("Circle of Despair").
mana_value("Circle of Despair",3).
cost_symbol("Circle of Despair",1,w).
cost_symbol("Circle of Despair",2,b).
identity("Circle of Despair",w).
identity("Circle of Despair",b).
printed("Circle of Despair",type(enchantment)).
printed("Circle of Despair",color(w)).
printed("Circle of Despair",color(b)).
printed("Circle of Despair",ability(("Circle of Despair",1))).
ability(("Circle of Despair",1),activated).
targeted(("Circle of Despair",1)).
cost(("Circle of Despair",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Circle of Despair",1),1,1,1,any).
instruction(("Circle of Despair",1),1,future,might(damage)).
instruction(("Circle of Despair",1),1,game,might(life)).
instruction(("Circle of Despair",1),1,future,might(shield)).

card("Circle of Dreams Druid").
legal("Circle of Dreams Druid").
printed_size("Circle of Dreams Druid",2,1).
mana_value("Circle of Dreams Druid",3).
cost_symbol("Circle of Dreams Druid",1,g).
cost_symbol("Circle of Dreams Druid",2,g).
cost_symbol("Circle of Dreams Druid",3,g).
identity("Circle of Dreams Druid",g).
printed("Circle of Dreams Druid",type(creature)).
printed("Circle of Dreams Druid",subtype(creature,"Elf")).
printed("Circle of Dreams Druid",subtype(creature,"Druid")).
printed("Circle of Dreams Druid",color(g)).
printed("Circle of Dreams Druid",ability(("Circle of Dreams Druid",1))).
ability(("Circle of Dreams Druid",1),activated).
tap_cost(("Circle of Dreams Druid",1)).
adds(("Circle of Dreams Druid",1),mana(g,count(filter(battlefield(you),type(creature))))).
instruction(("Circle of Dreams Druid",1),1,game,might(mana)).

card("Circle of Elders").
legal("Circle of Elders").
printed_size("Circle of Elders",2,4).
mana_value("Circle of Elders",4).
cost_symbol("Circle of Elders",1,g).
cost_symbol("Circle of Elders",2,g).
identity("Circle of Elders",g).
printed("Circle of Elders",type(creature)).
printed("Circle of Elders",subtype(creature,"Human")).
printed("Circle of Elders",subtype(creature,"Shaman")).
printed("Circle of Elders",color(g)).
printed("Circle of Elders",keyword("vigilance")).
printed("Circle of Elders",ability(("Circle of Elders",1))).
ability(("Circle of Elders",1),activated).
tap_cost(("Circle of Elders",1)).
adds(("Circle of Elders",1),mana(c,3)).
restriction(("Circle of Elders",1),only_if(unknown)).
instruction(("Circle of Elders",1),1,game,might(mana)).

card("Circle of Flame").
legal("Circle of Flame").
mana_value("Circle of Flame",2).
cost_symbol("Circle of Flame",1,r).
identity("Circle of Flame",r).
printed("Circle of Flame",type(enchantment)).
printed("Circle of Flame",color(r)).
printed("Circle of Flame",ability(("Circle of Flame",1))).
ability(("Circle of Flame",1),triggered).

card("Circle of Power").
legal("Circle of Power").
mana_value("Circle of Power",4).
cost_symbol("Circle of Power",1,b).
identity("Circle of Power",b).
printed("Circle of Power",type(sorcery)).
printed("Circle of Power",color(b)).
printed("Circle of Power",ability(("Circle of Power",1))).
ability(("Circle of Power",1),spell).
lasting(("Circle of Power",1)).
continuous(("Circle of Power",1),1,filter(battlefield(you),subtype(creature,"Wizard")),always).
change(("Circle of Power",1),1,boost(1,0)).
change(("Circle of Power",1),1,add(keyword("lifelink"))).
instruction(("Circle of Power",1),1,future,might(anything)).

card("Circle of Protection: Art").
mana_value("Circle of Protection: Art",2).
cost_symbol("Circle of Protection: Art",1,w).
identity("Circle of Protection: Art",w).
printed("Circle of Protection: Art",type(enchantment)).
printed("Circle of Protection: Art",color(w)).
printed("Circle of Protection: Art",ability(("Circle of Protection: Art",1))).
ability(("Circle of Protection: Art",1),static).
printed("Circle of Protection: Art",ability(("Circle of Protection: Art",2))).
ability(("Circle of Protection: Art",2),activated).
instruction(("Circle of Protection: Art",2),1,future,might(damage)).
instruction(("Circle of Protection: Art",2),1,game,might(life)).
instruction(("Circle of Protection: Art",2),1,future,might(shield)).
printed("Circle of Protection: Art",ability(("Circle of Protection: Art",3))).
ability(("Circle of Protection: Art",3),activated).
instruction(("Circle of Protection: Art",3),1,self,move(bounce)).

card("Circle of Protection: Artifacts").
legal("Circle of Protection: Artifacts").
mana_value("Circle of Protection: Artifacts",2).
cost_symbol("Circle of Protection: Artifacts",1,w).
identity("Circle of Protection: Artifacts",w).
printed("Circle of Protection: Artifacts",type(enchantment)).
printed("Circle of Protection: Artifacts",color(w)).
printed("Circle of Protection: Artifacts",ability(("Circle of Protection: Artifacts",1))).
ability(("Circle of Protection: Artifacts",1),activated).
instruction(("Circle of Protection: Artifacts",1),1,future,might(damage)).
instruction(("Circle of Protection: Artifacts",1),1,game,might(life)).
instruction(("Circle of Protection: Artifacts",1),1,future,might(shield)).

card("Circle of Protection: Black").
legal("Circle of Protection: Black").
mana_value("Circle of Protection: Black",2).
cost_symbol("Circle of Protection: Black",1,w).
identity("Circle of Protection: Black",w).
printed("Circle of Protection: Black",type(enchantment)).
printed("Circle of Protection: Black",color(w)).
printed("Circle of Protection: Black",ability(("Circle of Protection: Black",1))).
ability(("Circle of Protection: Black",1),activated).
instruction(("Circle of Protection: Black",1),1,future,might(damage)).
instruction(("Circle of Protection: Black",1),1,game,might(life)).
instruction(("Circle of Protection: Black",1),1,future,might(shield)).

card("Circle of Protection: Blue").
legal("Circle of Protection: Blue").
mana_value("Circle of Protection: Blue",2).
cost_symbol("Circle of Protection: Blue",1,w).
identity("Circle of Protection: Blue",w).
printed("Circle of Protection: Blue",type(enchantment)).
printed("Circle of Protection: Blue",color(w)).
printed("Circle of Protection: Blue",ability(("Circle of Protection: Blue",1))).
ability(("Circle of Protection: Blue",1),activated).
instruction(("Circle of Protection: Blue",1),1,future,might(damage)).
instruction(("Circle of Protection: Blue",1),1,game,might(life)).
instruction(("Circle of Protection: Blue",1),1,future,might(shield)).

card("Circle of Protection: Green").
legal("Circle of Protection: Green").
mana_value("Circle of Protection: Green",2).
cost_symbol("Circle of Protection: Green",1,w).
identity("Circle of Protection: Green",w).
printed("Circle of Protection: Green",type(enchantment)).
printed("Circle of Protection: Green",color(w)).
printed("Circle of Protection: Green",ability(("Circle of Protection: Green",1))).
ability(("Circle of Protection: Green",1),activated).
instruction(("Circle of Protection: Green",1),1,future,might(damage)).
instruction(("Circle of Protection: Green",1),1,game,might(life)).
instruction(("Circle of Protection: Green",1),1,future,might(shield)).

card("Circle of Protection: Red").
legal("Circle of Protection: Red").
mana_value("Circle of Protection: Red",2).
cost_symbol("Circle of Protection: Red",1,w).
identity("Circle of Protection: Red",w).
printed("Circle of Protection: Red",type(enchantment)).
printed("Circle of Protection: Red",color(w)).
printed("Circle of Protection: Red",ability(("Circle of Protection: Red",1))).
ability(("Circle of Protection: Red",1),activated).
instruction(("Circle of Protection: Red",1),1,future,might(damage)).
instruction(("Circle of Protection: Red",1),1,game,might(life)).
instruction(("Circle of Protection: Red",1),1,future,might(shield)).

card("Circle of Protection: Shadow").
legal("Circle of Protection: Shadow").
mana_value("Circle of Protection: Shadow",2).
cost_symbol("Circle of Protection: Shadow",1,w).
identity("Circle of Protection: Shadow",w).
printed("Circle of Protection: Shadow",type(enchantment)).
printed("Circle of Protection: Shadow",color(w)).
printed("Circle of Protection: Shadow",ability(("Circle of Protection: Shadow",1))).
ability(("Circle of Protection: Shadow",1),activated).
instruction(("Circle of Protection: Shadow",1),1,future,might(damage)).
instruction(("Circle of Protection: Shadow",1),1,game,might(life)).
instruction(("Circle of Protection: Shadow",1),1,future,might(shield)).

card("Circle of Protection: White").
legal("Circle of Protection: White").
mana_value("Circle of Protection: White",2).
cost_symbol("Circle of Protection: White",1,w).
identity("Circle of Protection: White",w).
printed("Circle of Protection: White",type(enchantment)).
printed("Circle of Protection: White",color(w)).
printed("Circle of Protection: White",ability(("Circle of Protection: White",1))).
ability(("Circle of Protection: White",1),activated).
instruction(("Circle of Protection: White",1),1,future,might(damage)).
instruction(("Circle of Protection: White",1),1,game,might(life)).
instruction(("Circle of Protection: White",1),1,future,might(shield)).

card("Circle of Solace").
legal("Circle of Solace").
mana_value("Circle of Solace",4).
cost_symbol("Circle of Solace",1,w).
identity("Circle of Solace",w).
printed("Circle of Solace",type(enchantment)).
printed("Circle of Solace",color(w)).
choice("Circle of Solace",type,creature_types).
printed("Circle of Solace",ability(("Circle of Solace",1))).
ability(("Circle of Solace",1),static).
printed("Circle of Solace",ability(("Circle of Solace",2))).
ability(("Circle of Solace",2),activated).
instruction(("Circle of Solace",2),1,future,might(damage)).
instruction(("Circle of Solace",2),1,game,might(life)).
instruction(("Circle of Solace",2),1,future,might(shield)).

card("Circle of the Land Druid").
legal("Circle of the Land Druid").
printed_size("Circle of the Land Druid",1,1).
mana_value("Circle of the Land Druid",2).
cost_symbol("Circle of the Land Druid",1,g).
identity("Circle of the Land Druid",g).
printed("Circle of the Land Druid",type(creature)).
printed("Circle of the Land Druid",subtype(creature,"Gnome")).
printed("Circle of the Land Druid",subtype(creature,"Druid")).
printed("Circle of the Land Druid",color(g)).
printed("Circle of the Land Druid",ability(("Circle of the Land Druid",1))).
ability(("Circle of the Land Druid",1),triggered).
triggers(("Circle of the Land Druid",1),enters(filter(self,anything))).
instruction(("Circle of the Land Druid",1),1,game,might(cards)).
printed("Circle of the Land Druid",ability(("Circle of the Land Druid",2))).
ability(("Circle of the Land Druid",2),triggered).
targeted(("Circle of the Land Druid",2)).
triggers(("Circle of the Land Druid",2),dies(filter(self,anything))).
target(("Circle of the Land Druid",2),1,1,1,card(filter(graveyard(you),type(land)))).
instruction(("Circle of the Land Druid",2),1,slot(1),might(presence)).
instruction(("Circle of the Land Druid",2),1,game,might(cards)).

card("Circle of the Moon Druid").
legal("Circle of the Moon Druid").
printed_size("Circle of the Moon Druid",2,4).
mana_value("Circle of the Moon Druid",3).
cost_symbol("Circle of the Moon Druid",1,g).
identity("Circle of the Moon Druid",g).
printed("Circle of the Moon Druid",type(creature)).
printed("Circle of the Moon Druid",subtype(creature,"Human")).
printed("Circle of the Moon Druid",subtype(creature,"Elf")).
printed("Circle of the Moon Druid",subtype(creature,"Druid")).
printed("Circle of the Moon Druid",color(g)).
printed("Circle of the Moon Druid",ability(("Circle of the Moon Druid",1))).
ability(("Circle of the Moon Druid",1),static).
continuous(("Circle of the Moon Druid",1),1,filter(self,anything),your_turn).
change(("Circle of the Moon Druid",1),1,clear(subtypes(creature))).
change(("Circle of the Moon Druid",1),1,add(subtype(creature,"Bear"))).
change(("Circle of the Moon Druid",1),1,set_size(4,2)).
governs(("Circle of the Moon Druid",1),unread(shrinking),filter(self,anything),always).

card("Circling Vultures").
legal("Circling Vultures").
printed_size("Circling Vultures",3,2).
mana_value("Circling Vultures",1).
cost_symbol("Circling Vultures",1,b).
identity("Circling Vultures",b).
printed("Circling Vultures",type(creature)).
printed("Circling Vultures",subtype(creature,"Bird")).
printed("Circling Vultures",color(b)).
printed("Circling Vultures",keyword("flying")).
printed("Circling Vultures",ability(("Circling Vultures",1))).
ability(("Circling Vultures",1),static).
printed("Circling Vultures",ability(("Circling Vultures",2))).
ability(("Circling Vultures",2),triggered).
may_trigger(("Circling Vultures",2),turn_begins(you)).
instruction(("Circling Vultures",2),1,self,might(presence)).
instruction(("Circling Vultures",2),1,game,might(cards)).

card("Circu, Dimir Lobotomist").
legal("Circu, Dimir Lobotomist").
printed_size("Circu, Dimir Lobotomist",2,3).
mana_value("Circu, Dimir Lobotomist",4).
cost_symbol("Circu, Dimir Lobotomist",1,u).
cost_symbol("Circu, Dimir Lobotomist",2,b).
identity("Circu, Dimir Lobotomist",u).
identity("Circu, Dimir Lobotomist",b).
printed("Circu, Dimir Lobotomist",supertype(legendary)).
printed("Circu, Dimir Lobotomist",type(creature)).
printed("Circu, Dimir Lobotomist",subtype(creature,"Human")).
printed("Circu, Dimir Lobotomist",subtype(creature,"Wizard")).
printed("Circu, Dimir Lobotomist",color(u)).
printed("Circu, Dimir Lobotomist",color(b)).
printed("Circu, Dimir Lobotomist",ability(("Circu, Dimir Lobotomist",1))).
ability(("Circu, Dimir Lobotomist",1),triggered).
targeted(("Circu, Dimir Lobotomist",1)).
triggers(("Circu, Dimir Lobotomist",1),cast(you,filter(self,color(u)))).
target(("Circu, Dimir Lobotomist",1),1,1,1,player(everyone)).
instruction(("Circu, Dimir Lobotomist",1),1,slot(1),might(presence)).
instruction(("Circu, Dimir Lobotomist",1),1,game,might(cards)).
printed("Circu, Dimir Lobotomist",ability(("Circu, Dimir Lobotomist",2))).
ability(("Circu, Dimir Lobotomist",2),triggered).
targeted(("Circu, Dimir Lobotomist",2)).
triggers(("Circu, Dimir Lobotomist",2),cast(you,filter(self,color(b)))).
target(("Circu, Dimir Lobotomist",2),1,1,1,player(everyone)).
instruction(("Circu, Dimir Lobotomist",2),1,slot(1),might(presence)).
instruction(("Circu, Dimir Lobotomist",2),1,game,might(cards)).
printed("Circu, Dimir Lobotomist",ability(("Circu, Dimir Lobotomist",3))).
ability(("Circu, Dimir Lobotomist",3),static).
governs(("Circu, Dimir Lobotomist",3),unread(casting),all,always).

card("Circuit Mender").
legal("Circuit Mender").
printed_size("Circuit Mender",2,3).
mana_value("Circuit Mender",3).
printed("Circuit Mender",type(artifact)).
printed("Circuit Mender",type(creature)).
printed("Circuit Mender",subtype(creature,"Insect")).
printed("Circuit Mender",ability(("Circuit Mender",1))).
ability(("Circuit Mender",1),triggered).
triggers(("Circuit Mender",1),enters(filter(self,anything))).
instruction(("Circuit Mender",1),1,players(you),gain_life(2)).
printed("Circuit Mender",ability(("Circuit Mender",2))).
ability(("Circuit Mender",2),triggered).
triggers(("Circuit Mender",2),leaves(filter(self,anything))).
instruction(("Circuit Mender",2),1,game,draw).

card("Circuitous Route").
legal("Circuitous Route").
mana_value("Circuitous Route",4).
cost_symbol("Circuitous Route",1,g).
identity("Circuitous Route",g).
printed("Circuitous Route",type(sorcery)).
printed("Circuitous Route",color(g)).
printed("Circuitous Route",ability(("Circuitous Route",1))).
ability(("Circuitous Route",1),spell).
instruction(("Circuitous Route",1),1,game,might(newcomers)).
instruction(("Circuitous Route",1),1,game,might(cards)).

card("Circuits Act").
legal("Circuits Act").
mana_value("Circuits Act",3).
cost_symbol("Circuits Act",1,r).
identity("Circuits Act",r).
printed("Circuits Act",type(sorcery)).
printed("Circuits Act",color(r)).
printed("Circuits Act",ability(("Circuits Act",1))).
ability(("Circuits Act",1),spell).
instruction(("Circuits Act",1),1,game,might(newcomers)).

card("Circular Logic").
legal("Circular Logic").
mana_value("Circular Logic",3).
cost_symbol("Circular Logic",1,u).
identity("Circular Logic",u).
printed("Circular Logic",type(instant)).
printed("Circular Logic",color(u)).
printed("Circular Logic",keyword("madness")).
printed("Circular Logic",ability(("Circular Logic",1))).
ability(("Circular Logic",1),spell).
targeted(("Circular Logic",1)).
target(("Circular Logic",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Circular Logic",1),1,slot(1),might(stack)).

card("Circus of the Sun").
printed("Circus of the Sun",type(plane)).
printed("Circus of the Sun",subtype(plane,"Las")).
printed("Circus of the Sun",subtype(plane,"Vegas")).
printed("Circus of the Sun",ability(("Circus of the Sun",1))).
ability(("Circus of the Sun",1),triggered).
may_trigger(("Circus of the Sun",1),turn_begins(you)).
instruction(("Circus of the Sun",1),1,game,might(newcomers)).
printed("Circus of the Sun",ability(("Circus of the Sun",2))).
ability(("Circus of the Sun",2),triggered).
printed("Circus of the Sun",ability(("Circus of the Sun",3))).
ability(("Circus of the Sun",3),triggered).
targeted(("Circus of the Sun",3)).
lasting(("Circus of the Sun",3)).
continuous(("Circus of the Sun",3),1,filter(target,anything),always).
change(("Circus of the Sun",3),1,add(subtype(creature,"Performer"))).
may_trigger(("Circus of the Sun",3),state(unknown)).
target(("Circus of the Sun",3),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Circus of the Sun",3),1,slot(1),put("flying",1)).
instruction(("Circus of the Sun",3),2,all,might(traits)).
instruction(("Circus of the Sun",3),2,slot(1),might(traits)).
instruction(("Circus of the Sun",3),2,all,might(size)).
instruction(("Circus of the Sun",3),2,slot(1),might(size)).
instruction(("Circus of the Sun",3),2,all,might(presence)).
instruction(("Circus of the Sun",3),2,slot(1),might(presence)).
instruction(("Circus of the Sun",3),2,all,might(counters)).
instruction(("Circus of the Sun",3),2,slot(1),might(counters)).

card("Círdan the Shipwright").
legal("Círdan the Shipwright").
printed_size("Círdan the Shipwright",3,4).
mana_value("Círdan the Shipwright",5).
cost_symbol("Círdan the Shipwright",1,g).
cost_symbol("Círdan the Shipwright",2,u).
identity("Círdan the Shipwright",u).
identity("Círdan the Shipwright",g).
printed("Círdan the Shipwright",supertype(legendary)).
printed("Círdan the Shipwright",type(creature)).
printed("Círdan the Shipwright",subtype(creature,"Elf")).
printed("Círdan the Shipwright",subtype(creature,"Noble")).
printed("Círdan the Shipwright",color(u)).
printed("Círdan the Shipwright",color(g)).
printed("Círdan the Shipwright",keyword("vigilance")).
printed("Círdan the Shipwright",ability(("Círdan the Shipwright",1))).
ability(("Círdan the Shipwright",1),triggered).
triggers(("Círdan the Shipwright",1),enters(filter(self,anything))).
instruction(("Círdan the Shipwright",1),1,future,might(anything)).

card("Cirith Ungol Patrol").
legal("Cirith Ungol Patrol").
printed_size("Cirith Ungol Patrol",4,5).
mana_value("Cirith Ungol Patrol",5).
cost_symbol("Cirith Ungol Patrol",1,b).
identity("Cirith Ungol Patrol",b).
printed("Cirith Ungol Patrol",type(creature)).
printed("Cirith Ungol Patrol",subtype(creature,"Orc")).
printed("Cirith Ungol Patrol",subtype(creature,"Soldier")).
printed("Cirith Ungol Patrol",color(b)).
printed("Cirith Ungol Patrol",ability(("Cirith Ungol Patrol",1))).
ability(("Cirith Ungol Patrol",1),activated).
tap_cost(("Cirith Ungol Patrol",1)).
cost(("Cirith Ungol Patrol",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Cirith Ungol Patrol",1),1,game,draw).
instruction(("Cirith Ungol Patrol",1),2,game,might(newcomers)).

card("Citadel Castellan").
legal("Citadel Castellan").
printed_size("Citadel Castellan",2,3).
mana_value("Citadel Castellan",3).
cost_symbol("Citadel Castellan",1,g).
cost_symbol("Citadel Castellan",2,w).
identity("Citadel Castellan",w).
identity("Citadel Castellan",g).
printed("Citadel Castellan",type(creature)).
printed("Citadel Castellan",subtype(creature,"Human")).
printed("Citadel Castellan",subtype(creature,"Knight")).
printed("Citadel Castellan",color(w)).
printed("Citadel Castellan",color(g)).
printed("Citadel Castellan",keyword("vigilance")).
printed("Citadel Castellan",keyword("renown")).

card("Citadel Gate").
legal("Citadel Gate").
identity("Citadel Gate",w).
printed("Citadel Gate",type(land)).
printed("Citadel Gate",subtype(land,"Gate")).
choice("Citadel Gate",color,colors_but(w)).
printed("Citadel Gate",ability(("Citadel Gate",1))).
ability(("Citadel Gate",1),static).
on_entering(("Citadel Gate",1)).
instruction(("Citadel Gate",1),1,self,tap).
printed("Citadel Gate",ability(("Citadel Gate",2))).
ability(("Citadel Gate",2),static).
printed("Citadel Gate",ability(("Citadel Gate",3))).
ability(("Citadel Gate",3),activated).
tap_cost(("Citadel Gate",3)).
adds(("Citadel Gate",3),mana(or(w,chosen(color)),1)).
instruction(("Citadel Gate",3),1,game,might(mana)).

card("Citadel of Pain").
legal("Citadel of Pain").
mana_value("Citadel of Pain",3).
cost_symbol("Citadel of Pain",1,r).
identity("Citadel of Pain",r).
printed("Citadel of Pain",type(enchantment)).
printed("Citadel of Pain",color(r)).
printed("Citadel of Pain",ability(("Citadel of Pain",1))).
ability(("Citadel of Pain",1),triggered).
may_trigger(("Citadel of Pain",1),turn_ends(everyone)).
instruction(("Citadel of Pain",1),1,self,might(damage)).
instruction(("Citadel of Pain",1),1,game,might(life)).

card("Citadel Siege").
legal("Citadel Siege").
mana_value("Citadel Siege",4).
cost_symbol("Citadel Siege",1,w).
cost_symbol("Citadel Siege",2,w).
identity("Citadel Siege",w).
printed("Citadel Siege",type(enchantment)).
printed("Citadel Siege",color(w)).
choice("Citadel Siege",mode,value("khans")).
choice("Citadel Siege",mode,value("dragons")).
printed("Citadel Siege",ability(("Citadel Siege",1))).
ability(("Citadel Siege",1),static).
printed("Citadel Siege",ability(("Citadel Siege",2))).
ability(("Citadel Siege",2),static).
ability(("Citadel Siege",4),triggered).
targeted(("Citadel Siege",4)).
may_trigger(("Citadel Siege",4),turn_ends(you)).
target(("Citadel Siege",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Citadel Siege",4),1,slot(1),put("+1/+1",2)).
continuous(("Citadel Siege",2),1,filter(self,anything),chose(mode,"khans")).
change(("Citadel Siege",2),1,add(ability(("Citadel Siege",4)))).
printed("Citadel Siege",ability(("Citadel Siege",3))).
ability(("Citadel Siege",3),static).
ability(("Citadel Siege",5),triggered).
targeted(("Citadel Siege",5)).
may_trigger(("Citadel Siege",5),turn_ends(opponents)).
target(("Citadel Siege",5),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Citadel Siege",5),1,slot(1),tap).
continuous(("Citadel Siege",3),1,filter(self,anything),chose(mode,"dragons")).
change(("Citadel Siege",3),1,add(ability(("Citadel Siege",5)))).

card("Citanul Centaurs").
legal("Citanul Centaurs").
printed_size("Citanul Centaurs",6,3).
mana_value("Citanul Centaurs",4).
cost_symbol("Citanul Centaurs",1,g).
identity("Citanul Centaurs",g).
printed("Citanul Centaurs",type(creature)).
printed("Citanul Centaurs",subtype(creature,"Centaur")).
printed("Citanul Centaurs",color(g)).
printed("Citanul Centaurs",keyword("shroud")).
printed("Citanul Centaurs",keyword("echo")).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Citanul Druid").
legal("Citanul Druid").
printed_size("Citanul Druid",1,1).
mana_value("Citanul Druid",2).
cost_symbol("Citanul Druid",1,g).
identity("Citanul Druid",g).
printed("Citanul Druid",type(creature)).
printed("Citanul Druid",subtype(creature,"Human")).
printed("Citanul Druid",subtype(creature,"Druid")).
printed("Citanul Druid",color(g)).
printed("Citanul Druid",ability(("Citanul Druid",1))).
ability(("Citanul Druid",1),triggered).
triggers(("Citanul Druid",1),cast(opponents,filter(self,type(artifact)))).
instruction(("Citanul Druid",1),1,self,put("+1/+1",1)).

card("Citanul Flute").
legal("Citanul Flute").
mana_value("Citanul Flute",5).
printed("Citanul Flute",type(artifact)).
printed("Citanul Flute",ability(("Citanul Flute",1))).
ability(("Citanul Flute",1),activated).
tap_cost(("Citanul Flute",1)).
cost(("Citanul Flute",1),x).
instruction(("Citanul Flute",1),1,game,might(cards)).

card("Citanul Hierophants").
legal("Citanul Hierophants").
printed_size("Citanul Hierophants",3,2).
mana_value("Citanul Hierophants",4).
cost_symbol("Citanul Hierophants",1,g).
identity("Citanul Hierophants",g).
printed("Citanul Hierophants",type(creature)).
printed("Citanul Hierophants",subtype(creature,"Human")).
printed("Citanul Hierophants",subtype(creature,"Druid")).
printed("Citanul Hierophants",color(g)).
printed("Citanul Hierophants",ability(("Citanul Hierophants",1))).
ability(("Citanul Hierophants",1),static).
ability(("Citanul Hierophants",2),activated).
tap_cost(("Citanul Hierophants",2)).
adds(("Citanul Hierophants",2),mana(g,1)).
instruction(("Citanul Hierophants",2),1,game,might(mana)).
continuous(("Citanul Hierophants",1),1,filter(battlefield(you),type(creature)),always).
change(("Citanul Hierophants",1),1,add(ability(("Citanul Hierophants",2)))).

card("Citanul Stalwart").
legal("Citanul Stalwart").
printed_size("Citanul Stalwart",1,1).
mana_value("Citanul Stalwart",1).
cost_symbol("Citanul Stalwart",1,g).
identity("Citanul Stalwart",g).
printed("Citanul Stalwart",type(creature)).
printed("Citanul Stalwart",subtype(creature,"Elf")).
printed("Citanul Stalwart",subtype(creature,"Druid")).
printed("Citanul Stalwart",subtype(creature,"Soldier")).
printed("Citanul Stalwart",color(g)).
printed("Citanul Stalwart",ability(("Citanul Stalwart",1))).
ability(("Citanul Stalwart",1),activated).
tap_cost(("Citanul Stalwart",1)).
adds(("Citanul Stalwart",1),mana(any_color,1)).
cost(("Citanul Stalwart",1),give(tap,1,filter(battlefield(you),either(type(artifact),type(creature))))).
instruction(("Citanul Stalwart",1),1,game,might(mana)).

card("Citanul Woodreaders").
legal("Citanul Woodreaders").
printed_size("Citanul Woodreaders",1,4).
mana_value("Citanul Woodreaders",3).
cost_symbol("Citanul Woodreaders",1,g).
identity("Citanul Woodreaders",g).
printed("Citanul Woodreaders",type(creature)).
printed("Citanul Woodreaders",subtype(creature,"Human")).
printed("Citanul Woodreaders",subtype(creature,"Druid")).
printed("Citanul Woodreaders",color(g)).
printed("Citanul Woodreaders",keyword("kicker")).
printed("Citanul Woodreaders",ability(("Citanul Woodreaders",1))).
ability(("Citanul Woodreaders",1),triggered).
triggers(("Citanul Woodreaders",1),enters(filter(self,anything))).
triggers_if(("Citanul Woodreaders",1),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Citanul Woodreaders",1),1,game,draw).

card("Citizen").
token_card("Citizen").
printed("Citizen",type(creature)).
printed("Citizen",subtype(creature,"Citizen")).
printed("Citizen",color(w)).
variant("Citizen","Citizen (1/1 white)").
variant("Citizen","Citizen (1/1 white green)").
variant("Citizen","Citizen (2/2 white blue black red green)").
printed("Citizen",ability(("Citizen",0))).
ability(("Citizen",0),static).
unmodelled(("Citizen",0),colors,filter(self,anything)).
unmodelled(("Citizen",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Citizen",0),size,filter(self,anything)).

card("Citizen (1/1 white)").
true_name("Citizen (1/1 white)","Citizen").
token_card("Citizen (1/1 white)").
printed_size("Citizen (1/1 white)",1,1).
printed("Citizen (1/1 white)",type(creature)).
printed("Citizen (1/1 white)",subtype(creature,"Citizen")).
printed("Citizen (1/1 white)",color(w)).

card("Citizen (1/1 white green)").
true_name("Citizen (1/1 white green)","Citizen").
token_card("Citizen (1/1 white green)").
printed_size("Citizen (1/1 white green)",1,1).
printed("Citizen (1/1 white green)",type(creature)).
printed("Citizen (1/1 white green)",subtype(creature,"Citizen")).
printed("Citizen (1/1 white green)",color(w)).
printed("Citizen (1/1 white green)",color(g)).

card("Citizen (2/2 white blue black red green)").
true_name("Citizen (2/2 white blue black red green)","Citizen").
token_card("Citizen (2/2 white blue black red green)").
printed_size("Citizen (2/2 white blue black red green)",2,2).
printed("Citizen (2/2 white blue black red green)",type(creature)).
printed("Citizen (2/2 white blue black red green)",subtype(creature,"Citizen")).
printed("Citizen (2/2 white blue black red green)",color(w)).
printed("Citizen (2/2 white blue black red green)",color(u)).
printed("Citizen (2/2 white blue black red green)",color(b)).
printed("Citizen (2/2 white blue black red green)",color(r)).
printed("Citizen (2/2 white blue black red green)",color(g)).
printed("Citizen (2/2 white blue black red green)",ability(("Citizen (2/2 white blue black red green)",1))).
ability(("Citizen (2/2 white blue black red green)",1),static).

card("Citizen V, Helmut Zemo").
printed_size("Citizen V, Helmut Zemo",2,2).
mana_value("Citizen V, Helmut Zemo",3).
cost_symbol("Citizen V, Helmut Zemo",1,b).
identity("Citizen V, Helmut Zemo",b).
printed("Citizen V, Helmut Zemo",supertype(legendary)).
printed("Citizen V, Helmut Zemo",type(creature)).
printed("Citizen V, Helmut Zemo",subtype(creature,"Human")).
printed("Citizen V, Helmut Zemo",subtype(creature,"Noble")).
printed("Citizen V, Helmut Zemo",subtype(creature,"Villain")).
printed("Citizen V, Helmut Zemo",color(b)).
printed("Citizen V, Helmut Zemo",keyword("lifelink")).
printed("Citizen V, Helmut Zemo",ability(("Citizen V, Helmut Zemo",1))).
ability(("Citizen V, Helmut Zemo",1),triggered).
may_trigger(("Citizen V, Helmut Zemo",1),life).
instruction(("Citizen V, Helmut Zemo",1),1,each(filter(battlefield(you),subtype(creature,"Villain"))),put("+1/+1",1)).

card("Citizen's Arrest").
legal("Citizen's Arrest").
mana_value("Citizen's Arrest",3).
cost_symbol("Citizen's Arrest",1,w).
cost_symbol("Citizen's Arrest",2,w).
identity("Citizen's Arrest",w).
printed("Citizen's Arrest",type(enchantment)).
printed("Citizen's Arrest",color(w)).
printed("Citizen's Arrest",ability(("Citizen's Arrest",1))).
ability(("Citizen's Arrest",1),triggered).
targeted(("Citizen's Arrest",1)).
triggers(("Citizen's Arrest",1),enters(filter(self,anything))).
target(("Citizen's Arrest",1),1,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
instruction(("Citizen's Arrest",1),1,slot(1),might(presence)).
instruction(("Citizen's Arrest",1),1,game,might(cards)).
returns_exiled("Citizen's Arrest").

card("Citizen's Crowbar").
legal("Citizen's Crowbar").
mana_value("Citizen's Crowbar",2).
cost_symbol("Citizen's Crowbar",1,w).
identity("Citizen's Crowbar",w).
printed("Citizen's Crowbar",type(artifact)).
printed("Citizen's Crowbar",subtype(artifact,"Equipment")).
printed("Citizen's Crowbar",color(w)).
printed("Citizen's Crowbar",keyword("equip")).
printed("Citizen's Crowbar",ability(("Citizen's Crowbar",1))).
ability(("Citizen's Crowbar",1),triggered).
triggers(("Citizen's Crowbar",1),enters(filter(self,anything))).
instruction(("Citizen's Crowbar",1),1,game,might(newcomers)).
instruction(("Citizen's Crowbar",1),1,all,might(traits)).
instruction(("Citizen's Crowbar",1),1,all,might(size)).
instruction(("Citizen's Crowbar",1),1,all,might(presence)).
printed("Citizen's Crowbar",ability(("Citizen's Crowbar",2))).
ability(("Citizen's Crowbar",2),static).
ability(("Citizen's Crowbar",4),activated).
tap_cost(("Citizen's Crowbar",4)).
targeted(("Citizen's Crowbar",4)).
cost(("Citizen's Crowbar",4),unknown).
target(("Citizen's Crowbar",4),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Citizen's Crowbar",4),1,slot(1),move(destroy)).
continuous(("Citizen's Crowbar",2),1,filter(attached,anything),always).
change(("Citizen's Crowbar",2),1,boost(1,1)).
change(("Citizen's Crowbar",2),1,add(ability(("Citizen's Crowbar",4)))).
printed("Citizen's Crowbar",ability(("Citizen's Crowbar",3))).
ability(("Citizen's Crowbar",3),activated).
targeted(("Citizen's Crowbar",3)).
target(("Citizen's Crowbar",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Citizen's Crowbar",3),1,slot(1),attach).

card("City Hall").
printed("City Hall",type(plane)).
printed("City Hall",subtype(plane,"Chicago")).
printed("City Hall",ability(("City Hall",1))).
ability(("City Hall",1),triggered).
printed("City Hall",ability(("City Hall",2))).
ability(("City Hall",2),triggered).
may_trigger(("City Hall",2),state(unknown)).
instruction(("City Hall",2),1,game,might(newcomers)).

card("City in a Bottle").
legal("City in a Bottle").
mana_value("City in a Bottle",2).
printed("City in a Bottle",type(artifact)).
printed("City in a Bottle",ability(("City in a Bottle",1))).
ability(("City in a Bottle",1),triggered).
may_trigger(("City in a Bottle",1),state(unknown)).
instruction(("City in a Bottle",1),1,all,might(presence)).
instruction(("City in a Bottle",1),1,game,might(cards)).
printed("City in a Bottle",ability(("City in a Bottle",2))).
ability(("City in a Bottle",2),static).
governs(("City in a Bottle",2),unread(casting),all,always).

card("City of Ass").
printed("City of Ass",type(land)).
printed("City of Ass",ability(("City of Ass",1))).
ability(("City of Ass",1),static).
on_entering(("City of Ass",1)).
instruction(("City of Ass",1),1,self,tap).
printed("City of Ass",ability(("City of Ass",2))).
ability(("City of Ass",2),activated).
tap_cost(("City of Ass",2)).
unmodelled(("City of Ass",2),mana,filter(self,anything)).
instruction(("City of Ass",2),1,game,might(mana)).

card("City of Brass").
legal("City of Brass").
printed("City of Brass",type(land)).
printed("City of Brass",ability(("City of Brass",1))).
ability(("City of Brass",1),triggered).
triggers(("City of Brass",1),taps(filter(self,anything))).
instruction(("City of Brass",1),1,players(you),damage(1)).
other_trigger(("City of Brass",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("City of Brass",1),1,other).
printed("City of Brass",ability(("City of Brass",2))).
ability(("City of Brass",2),activated).
tap_cost(("City of Brass",2)).
adds(("City of Brass",2),mana(any_color,1)).
instruction(("City of Brass",2),1,game,might(mana)).

card("City of Death").
legal("City of Death").
mana_value("City of Death",3).
cost_symbol("City of Death",1,g).
identity("City of Death",g).
printed("City of Death",type(enchantment)).
printed("City of Death",subtype(enchantment,"Saga")).
printed("City of Death",color(g)).
printed("City of Death",ability(("City of Death",1))).
ability(("City of Death",1),triggered).
triggers(("City of Death",1),enters(filter(self,anything))).
instruction(("City of Death",1),1,game,might(newcomers)).
printed("City of Death",ability(("City of Death",2))).
ability(("City of Death",2),triggered).
targeted(("City of Death",2)).
may_trigger(("City of Death",2),turn_begins(you)).
may_trigger(("City of Death",2),more_lore).
target(("City of Death",2),1,1,1,permanent(filter(only(battlefield(you),token),non(subtype(enchantment,"Saga"))))).
instruction(("City of Death",2),1,future,might(anything)).
starts_with("City of Death","lore",1).

card("City of Shadows").
legal("City of Shadows").
printed("City of Shadows",type(land)).
printed("City of Shadows",ability(("City of Shadows",1))).
ability(("City of Shadows",1),activated).
tap_cost(("City of Shadows",1)).
cost(("City of Shadows",1),give(exile,1,filter(battlefield(you),type(creature)))).
instruction(("City of Shadows",1),1,self,put("storage",1)).
printed("City of Shadows",ability(("City of Shadows",2))).
ability(("City of Shadows",2),activated).
tap_cost(("City of Shadows",2)).
adds(("City of Shadows",2),mana(c,total(counters("storage"),filter(self,anything)))).
instruction(("City of Shadows",2),1,game,might(mana)).

card("City of Solitude").
legal("City of Solitude").
mana_value("City of Solitude",3).
cost_symbol("City of Solitude",1,g).
identity("City of Solitude",g).
printed("City of Solitude",type(enchantment)).
printed("City of Solitude",color(g)).
printed("City of Solitude",ability(("City of Solitude",1))).
ability(("City of Solitude",1),static).
governs(("City of Solitude",1),no_casting(filter(self,anything)),players(inactive),always).
governs(("City of Solitude",1),forbid(off_turn),filter(battlefield(everyone),anything),always).

card("City of the Daleks").
printed("City of the Daleks",type(plane)).
printed("City of the Daleks",subtype(plane,"Skaro")).
printed("City of the Daleks",ability(("City of the Daleks",1))).
ability(("City of the Daleks",1),triggered).
targeted(("City of the Daleks",1)).
printed("City of the Daleks",ability(("City of the Daleks",2))).
ability(("City of the Daleks",2),triggered).
lasting(("City of the Daleks",2)).
continuous(("City of the Daleks",2),1,filter(target,anything),always).
change(("City of the Daleks",2),1,add(keyword("haste"))).

card("City of Traitors").
legal("City of Traitors").
printed("City of Traitors",type(land)).
printed("City of Traitors",ability(("City of Traitors",1))).
ability(("City of Traitors",1),triggered).
may_trigger(("City of Traitors",1),enters(filter(battlefield(everyone),anything))).
instruction(("City of Traitors",1),1,self,move(sacrifice)).
printed("City of Traitors",ability(("City of Traitors",2))).
ability(("City of Traitors",2),activated).
tap_cost(("City of Traitors",2)).
adds(("City of Traitors",2),mana(c,2)).
instruction(("City of Traitors",2),1,game,might(mana)).

card("City on Fire").
legal("City on Fire").
mana_value("City on Fire",8).
cost_symbol("City on Fire",1,r).
cost_symbol("City on Fire",2,r).
cost_symbol("City on Fire",3,r).
identity("City on Fire",r).
printed("City on Fire",type(enchantment)).
printed("City on Fire",color(r)).
printed("City on Fire",keyword("convoke")).
printed("City on Fire",ability(("City on Fire",1))).
ability(("City on Fire",1),static).
governs(("City on Fire",1),unread(damage),all,always).

card("City Pigeon").
legal("City Pigeon").
printed_size("City Pigeon",1,1).
mana_value("City Pigeon",1).
cost_symbol("City Pigeon",1,w).
identity("City Pigeon",w).
printed("City Pigeon",type(creature)).
printed("City Pigeon",subtype(creature,"Bird")).
printed("City Pigeon",color(w)).
printed("City Pigeon",keyword("flying")).
printed("City Pigeon",ability(("City Pigeon",1))).
ability(("City Pigeon",1),triggered).
triggers(("City Pigeon",1),leaves(filter(self,anything))).
instruction(("City Pigeon",1),1,game,might(newcomers)).

card("Cityscape Leveler").
legal("Cityscape Leveler").
printed_size("Cityscape Leveler",8,8).
mana_value("Cityscape Leveler",8).
printed("Cityscape Leveler",type(artifact)).
printed("Cityscape Leveler",type(creature)).
printed("Cityscape Leveler",subtype(creature,"Construct")).
printed("Cityscape Leveler",keyword("trample")).
printed("Cityscape Leveler",keyword("unearth")).
printed("Cityscape Leveler",ability(("Cityscape Leveler",1))).
ability(("Cityscape Leveler",1),triggered).
targeted(("Cityscape Leveler",1)).
triggers(("Cityscape Leveler",1),cast_itself).
target(("Cityscape Leveler",1),1,0,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Cityscape Leveler",1),1,slot(1),move(destroy)).
instruction(("Cityscape Leveler",1),2,game,might(newcomers)).

card("Citystalker Connoisseur").
printed_size("Citystalker Connoisseur",3,3).
mana_value("Citystalker Connoisseur",4).
cost_symbol("Citystalker Connoisseur",1,b).
identity("Citystalker Connoisseur",b).
printed("Citystalker Connoisseur",type(creature)).
printed("Citystalker Connoisseur",subtype(creature,"Vampire")).
printed("Citystalker Connoisseur",color(b)).
printed("Citystalker Connoisseur",keyword("deathtouch")).
printed("Citystalker Connoisseur",ability(("Citystalker Connoisseur",1))).
ability(("Citystalker Connoisseur",1),triggered).
targeted(("Citystalker Connoisseur",1)).
triggers(("Citystalker Connoisseur",1),enters(filter(self,anything))).
target(("Citystalker Connoisseur",1),1,1,1,player(opponents)).
instruction(("Citystalker Connoisseur",1),1,game,might(cards)).
instruction(("Citystalker Connoisseur",1),1,game,might(newcomers)).

card("Citywatch Sphinx").
legal("Citywatch Sphinx").
printed_size("Citywatch Sphinx",5,4).
mana_value("Citywatch Sphinx",6).
cost_symbol("Citywatch Sphinx",1,u).
identity("Citywatch Sphinx",u).
printed("Citywatch Sphinx",type(creature)).
printed("Citywatch Sphinx",subtype(creature,"Sphinx")).
printed("Citywatch Sphinx",color(u)).
printed("Citywatch Sphinx",keyword("flying")).
printed("Citywatch Sphinx",ability(("Citywatch Sphinx",1))).
ability(("Citywatch Sphinx",1),triggered).
triggers(("Citywatch Sphinx",1),dies(filter(self,anything))).
instruction(("Citywatch Sphinx",1),1,game,might(cards)).

card("Citywide Bust").
legal("Citywide Bust").
mana_value("Citywide Bust",3).
cost_symbol("Citywide Bust",1,w).
cost_symbol("Citywide Bust",2,w).
identity("Citywide Bust",w).
printed("Citywide Bust",type(sorcery)).
printed("Citywide Bust",color(w)).
printed("Citywide Bust",ability(("Citywide Bust",1))).
ability(("Citywide Bust",1),spell).
instruction(("Citywide Bust",1),1,each(filter(battlefield(everyone),both(type(creature),at_least(toughness,4)))),move(destroy)).

card("Civic Gardener").
legal("Civic Gardener").
printed_size("Civic Gardener",2,2).
mana_value("Civic Gardener",2).
cost_symbol("Civic Gardener",1,g).
identity("Civic Gardener",g).
printed("Civic Gardener",type(creature)).
printed("Civic Gardener",subtype(creature,"Human")).
printed("Civic Gardener",subtype(creature,"Citizen")).
printed("Civic Gardener",color(g)).
printed("Civic Gardener",ability(("Civic Gardener",1))).
ability(("Civic Gardener",1),triggered).
targeted(("Civic Gardener",1)).

card("Civic Guildmage").
legal("Civic Guildmage").
printed_size("Civic Guildmage",1,1).
mana_value("Civic Guildmage",1).
cost_symbol("Civic Guildmage",1,w).
identity("Civic Guildmage",w).
identity("Civic Guildmage",u).
identity("Civic Guildmage",g).
printed("Civic Guildmage",type(creature)).
printed("Civic Guildmage",subtype(creature,"Human")).
printed("Civic Guildmage",subtype(creature,"Wizard")).
printed("Civic Guildmage",color(w)).
printed("Civic Guildmage",ability(("Civic Guildmage",1))).
ability(("Civic Guildmage",1),activated).
tap_cost(("Civic Guildmage",1)).
targeted(("Civic Guildmage",1)).
lasting(("Civic Guildmage",1)).
continuous(("Civic Guildmage",1),1,filter(target,anything),always).
change(("Civic Guildmage",1),1,boost(0,1)).
target(("Civic Guildmage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Civic Guildmage",1),1,slot(1),boost(0,1)).
printed("Civic Guildmage",ability(("Civic Guildmage",2))).
ability(("Civic Guildmage",2),activated).
tap_cost(("Civic Guildmage",2)).
targeted(("Civic Guildmage",2)).
target(("Civic Guildmage",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Civic Guildmage",2),1,slot(1),might(presence)).
instruction(("Civic Guildmage",2),1,game,might(cards)).

card("Civic Saber").
legal("Civic Saber").
mana_value("Civic Saber",1).
printed("Civic Saber",type(artifact)).
printed("Civic Saber",subtype(artifact,"Equipment")).
printed("Civic Saber",keyword("equip")).
printed("Civic Saber",ability(("Civic Saber",1))).
ability(("Civic Saber",1),static).
unmodelled(("Civic Saber",1),size,filter(attached,anything)).
printed("Civic Saber",ability(("Civic Saber",2))).
ability(("Civic Saber",2),activated).
targeted(("Civic Saber",2)).
target(("Civic Saber",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Civic Saber",2),1,slot(1),attach).

card("Civic Stalwart").
legal("Civic Stalwart").
printed_size("Civic Stalwart",3,3).
mana_value("Civic Stalwart",4).
cost_symbol("Civic Stalwart",1,w).
identity("Civic Stalwart",w).
printed("Civic Stalwart",type(creature)).
printed("Civic Stalwart",subtype(creature,"Elephant")).
printed("Civic Stalwart",subtype(creature,"Soldier")).
printed("Civic Stalwart",color(w)).
printed("Civic Stalwart",ability(("Civic Stalwart",1))).
ability(("Civic Stalwart",1),triggered).
lasting(("Civic Stalwart",1)).
continuous(("Civic Stalwart",1),1,filter(battlefield(you),type(creature)),always).
change(("Civic Stalwart",1),1,boost(1,1)).
triggers(("Civic Stalwart",1),enters(filter(self,anything))).
instruction(("Civic Stalwart",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Civic Wayfinder").
legal("Civic Wayfinder").
printed_size("Civic Wayfinder",2,2).
mana_value("Civic Wayfinder",3).
cost_symbol("Civic Wayfinder",1,g).
identity("Civic Wayfinder",g).
printed("Civic Wayfinder",type(creature)).
printed("Civic Wayfinder",subtype(creature,"Elf")).
printed("Civic Wayfinder",subtype(creature,"Druid")).
printed("Civic Wayfinder",subtype(creature,"Warrior")).
printed("Civic Wayfinder",color(g)).
printed("Civic Wayfinder",ability(("Civic Wayfinder",1))).
ability(("Civic Wayfinder",1),triggered).
triggers(("Civic Wayfinder",1),enters(filter(self,anything))).
instruction(("Civic Wayfinder",1),1,game,might(cards)).

card("Civil Servant").
legal("Civil Servant").
printed_size("Civil Servant",2,3).
mana_value("Civil Servant",2).
cost_symbol("Civil Servant",1,g).
cost_symbol("Civil Servant",2,w).
identity("Civil Servant",w).
identity("Civil Servant",g).
printed("Civil Servant",type(creature)).
printed("Civil Servant",subtype(creature,"Cat")).
printed("Civil Servant",subtype(creature,"Citizen")).
printed("Civil Servant",color(w)).
printed("Civil Servant",color(g)).
printed("Civil Servant",ability(("Civil Servant",1))).
ability(("Civil Servant",1),triggered).
lasting(("Civil Servant",1)).
on_source(("Civil Servant",1)).
continuous(("Civil Servant",1),1,filter(target,anything),always).
change(("Civil Servant",1),1,boost(1,0)).
change(("Civil Servant",1),1,add(keyword("lifelink"))).

card("Civilized Scholar").
legal("Civilized Scholar").
printed_size("Civilized Scholar",0,1).
mana_value("Civilized Scholar",3).
cost_symbol("Civilized Scholar",1,u).
identity("Civilized Scholar",u).
identity("Civilized Scholar",r).
printed("Civilized Scholar",type(creature)).
printed("Civilized Scholar",subtype(creature,"Human")).
printed("Civilized Scholar",subtype(creature,"Advisor")).
printed("Civilized Scholar",color(u)).
printed("Civilized Scholar",ability(("Civilized Scholar",1))).
ability(("Civilized Scholar",1),activated).
tap_cost(("Civilized Scholar",1)).
instruction(("Civilized Scholar",1),1,game,draw).
instruction(("Civilized Scholar",1),2,game,might(cards)).
instruction(("Civilized Scholar",1),2,self,might(tapped)).
instruction(("Civilized Scholar",1),2,self,might(traits)).
instruction(("Civilized Scholar",1),2,self,might(size)).
instruction(("Civilized Scholar",1),2,self,might(presence)).
instruction(("Civilized Scholar",1),2,self,might(counters)).
face_of("Civilized Scholar","Civilized Scholar // Homicidal Brute",1).

card("Clachan Festival").
mana_value("Clachan Festival",3).
cost_symbol("Clachan Festival",1,w).
identity("Clachan Festival",w).
printed("Clachan Festival",type(kindred)).
printed("Clachan Festival",type(enchantment)).
printed("Clachan Festival",subtype(creature,"Kithkin")).
printed("Clachan Festival",color(w)).
printed("Clachan Festival",ability(("Clachan Festival",1))).
ability(("Clachan Festival",1),triggered).
triggers(("Clachan Festival",1),enters(filter(self,anything))).
instruction(("Clachan Festival",1),1,game,might(newcomers)).
printed("Clachan Festival",ability(("Clachan Festival",2))).
ability(("Clachan Festival",2),activated).
instruction(("Clachan Festival",2),1,game,might(newcomers)).

card("Clackbridge Troll").
legal("Clackbridge Troll").
printed_size("Clackbridge Troll",8,8).
mana_value("Clackbridge Troll",5).
cost_symbol("Clackbridge Troll",1,b).
cost_symbol("Clackbridge Troll",2,b).
identity("Clackbridge Troll",b).
printed("Clackbridge Troll",type(creature)).
printed("Clackbridge Troll",subtype(creature,"Troll")).
printed("Clackbridge Troll",color(b)).
printed("Clackbridge Troll",keyword("trample")).
printed("Clackbridge Troll",keyword("haste")).
printed("Clackbridge Troll",ability(("Clackbridge Troll",1))).
ability(("Clackbridge Troll",1),triggered).
targeted(("Clackbridge Troll",1)).
triggers(("Clackbridge Troll",1),enters(filter(self,anything))).
target(("Clackbridge Troll",1),1,1,1,player(opponents)).
instruction(("Clackbridge Troll",1),1,game,might(newcomers)).
printed("Clackbridge Troll",ability(("Clackbridge Troll",2))).
ability(("Clackbridge Troll",2),triggered).
may_trigger(("Clackbridge Troll",2),turn_ends(you)).
instruction(("Clackbridge Troll",2),1,all,might(presence)).
instruction(("Clackbridge Troll",2),1,game,might(cards)).
instruction(("Clackbridge Troll",2),1,self,might(tapped)).
instruction(("Clackbridge Troll",2),1,game,might(life)).

card("Claim").
legal("Claim").
mana_value("Claim",1).
cost_symbol("Claim",1,b).
identity("Claim",b).
identity("Claim",r).
printed("Claim",type(sorcery)).
printed("Claim",color(b)).
printed("Claim",ability(("Claim",1))).
ability(("Claim",1),spell).
targeted(("Claim",1)).
target(("Claim",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,3)))))).
instruction(("Claim",1),1,future,might(anything)).
face_of("Claim","Claim // Fame",1).

card("Claim // Fame").
legal("Claim // Fame").
mana_value("Claim // Fame",3).
cost_symbol("Claim // Fame",1,b).
cost_symbol("Claim // Fame",2,r).
identity("Claim // Fame",b).
identity("Claim // Fame",r).
printed("Claim // Fame",type(sorcery)).
printed("Claim // Fame",color(b)).
printed("Claim // Fame",color(r)).

card("Claim Jumper").
legal("Claim Jumper").
printed_size("Claim Jumper",3,3).
mana_value("Claim Jumper",3).
cost_symbol("Claim Jumper",1,w).
identity("Claim Jumper",w).
printed("Claim Jumper",type(creature)).
printed("Claim Jumper",subtype(creature,"Rabbit")).
printed("Claim Jumper",subtype(creature,"Mercenary")).
printed("Claim Jumper",color(w)).
printed("Claim Jumper",keyword("vigilance")).
printed("Claim Jumper",ability(("Claim Jumper",1))).
ability(("Claim Jumper",1),triggered).
triggers(("Claim Jumper",1),enters(filter(self,anything))).
triggers_if(("Claim Jumper",1),unknown).
instruction(("Claim Jumper",1),1,future,might(anything)).

card("Claim of Erebos").
legal("Claim of Erebos").
mana_value("Claim of Erebos",2).
cost_symbol("Claim of Erebos",1,b).
identity("Claim of Erebos",b).
printed("Claim of Erebos",type(enchantment)).
printed("Claim of Erebos",subtype(enchantment,"Aura")).
printed("Claim of Erebos",color(b)).
printed("Claim of Erebos",keyword("enchant")).
printed("Claim of Erebos",ability(("Claim of Erebos",1))).
ability(("Claim of Erebos",1),static).
enchants(("Claim of Erebos",1)).
target(("Claim of Erebos",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Claim of Erebos",ability(("Claim of Erebos",2))).
ability(("Claim of Erebos",2),static).
ability(("Claim of Erebos",3),activated).
tap_cost(("Claim of Erebos",3)).
targeted(("Claim of Erebos",3)).
target(("Claim of Erebos",3),1,1,1,player(everyone)).
instruction(("Claim of Erebos",3),1,slot(1),lose_life(2)).
continuous(("Claim of Erebos",2),1,filter(attached,anything),always).
change(("Claim of Erebos",2),1,add(ability(("Claim of Erebos",3)))).

card("Claim Territory").
legal("Claim Territory").
mana_value("Claim Territory",3).
cost_symbol("Claim Territory",1,g).
identity("Claim Territory",g).
printed("Claim Territory",type(sorcery)).
printed("Claim Territory",subtype(instant,"Omen")).
printed("Claim Territory",color(g)).
printed("Claim Territory",ability(("Claim Territory",1))).
ability(("Claim Territory",1),spell).
instruction(("Claim Territory",1),1,game,might(newcomers)).
instruction(("Claim Territory",1),1,game,might(cards)).
face_of("Claim Territory","Bloomvine Regent // Claim Territory",2).

card("Claim the Firstborn").
legal("Claim the Firstborn").
mana_value("Claim the Firstborn",1).
cost_symbol("Claim the Firstborn",1,r).
identity("Claim the Firstborn",r).
printed("Claim the Firstborn",type(sorcery)).
printed("Claim the Firstborn",color(r)).
printed("Claim the Firstborn",ability(("Claim the Firstborn",1))).
ability(("Claim the Firstborn",1),spell).
targeted(("Claim the Firstborn",1)).
lasting(("Claim the Firstborn",1)).
continuous(("Claim the Firstborn",1),1,filter(target,anything),always).
change(("Claim the Firstborn",1),1,take_control).
change(("Claim the Firstborn",1),1,add(keyword("haste"))).
target(("Claim the Firstborn",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Claim the Firstborn",1),1,slot(1),seize(turn)).
instruction(("Claim the Firstborn",1),2,slot(1),untap).
instruction(("Claim the Firstborn",1),3,slot(1),grant("haste")).

card("Claim the Kingdom").
mana_value("Claim the Kingdom",2).
cost_symbol("Claim the Kingdom",1,g).
identity("Claim the Kingdom",g).
printed("Claim the Kingdom",type(enchantment)).
printed("Claim the Kingdom",subtype(enchantment,"Plan")).
printed("Claim the Kingdom",color(g)).
printed("Claim the Kingdom",ability(("Claim the Kingdom",1))).
ability(("Claim the Kingdom",1),triggered).
targeted(("Claim the Kingdom",1)).
triggers(("Claim the Kingdom",1),enters(filter(battlefield(you),type(land)))).
target(("Claim the Kingdom",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Claim the Kingdom",1),1,slot(1),might(counters)).
instruction(("Claim the Kingdom",1),1,self,might(counters)).
printed("Claim the Kingdom",ability(("Claim the Kingdom",2))).
ability(("Claim the Kingdom",2),triggered).
may_trigger(("Claim the Kingdom",2),gets_counters(filter(self,anything))).
instruction(("Claim the Kingdom",2),1,self,move(sacrifice)).
instruction(("Claim the Kingdom",2),2,all,might(counters)).

card("Claim the Precious").
legal("Claim the Precious").
mana_value("Claim the Precious",3).
cost_symbol("Claim the Precious",1,b).
cost_symbol("Claim the Precious",2,b).
identity("Claim the Precious",b).
printed("Claim the Precious",type(sorcery)).
printed("Claim the Precious",color(b)).
printed("Claim the Precious",ability(("Claim the Precious",1))).
ability(("Claim the Precious",1),spell).
targeted(("Claim the Precious",1)).
lasting(("Claim the Precious",1)).
continuous(("Claim the Precious",1),1,filter(target,anything),always).
change(("Claim the Precious",1),1,add(supertype(legendary))).
target(("Claim the Precious",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Claim the Precious",1),1,slot(1),move(destroy)).
instruction(("Claim the Precious",1),2,future,might(anything)).

card("Claire D'Loon, Joy Sculptor").
printed_size("Claire D'Loon, Joy Sculptor",2,3).
mana_value("Claire D'Loon, Joy Sculptor",2).
cost_symbol("Claire D'Loon, Joy Sculptor",1,w).
cost_symbol("Claire D'Loon, Joy Sculptor",2,u).
identity("Claire D'Loon, Joy Sculptor",w).
identity("Claire D'Loon, Joy Sculptor",u).
printed("Claire D'Loon, Joy Sculptor",supertype(legendary)).
printed("Claire D'Loon, Joy Sculptor",type(creature)).
printed("Claire D'Loon, Joy Sculptor",subtype(creature,"Human")).
printed("Claire D'Loon, Joy Sculptor",subtype(creature,"Performer")).
printed("Claire D'Loon, Joy Sculptor",color(w)).
printed("Claire D'Loon, Joy Sculptor",color(u)).
printed("Claire D'Loon, Joy Sculptor",ability(("Claire D'Loon, Joy Sculptor",1))).
ability(("Claire D'Loon, Joy Sculptor",1),triggered).
triggers(("Claire D'Loon, Joy Sculptor",1),enters(filter(self,anything))).
instruction(("Claire D'Loon, Joy Sculptor",1),1,all,might(traits)).
instruction(("Claire D'Loon, Joy Sculptor",1),1,all,might(size)).
instruction(("Claire D'Loon, Joy Sculptor",1),1,all,might(presence)).
instruction(("Claire D'Loon, Joy Sculptor",1),1,all,might(counters)).
printed("Claire D'Loon, Joy Sculptor",ability(("Claire D'Loon, Joy Sculptor",2))).
ability(("Claire D'Loon, Joy Sculptor",2),activated).
tap_cost(("Claire D'Loon, Joy Sculptor",2)).
instruction(("Claire D'Loon, Joy Sculptor",2),1,future,might(anything)).

card("Clairvoyance").
legal("Clairvoyance").
mana_value("Clairvoyance",1).
cost_symbol("Clairvoyance",1,u).
identity("Clairvoyance",u).
printed("Clairvoyance",type(instant)).
printed("Clairvoyance",color(u)).
printed("Clairvoyance",ability(("Clairvoyance",1))).
ability(("Clairvoyance",1),spell).
targeted(("Clairvoyance",1)).
target(("Clairvoyance",1),1,1,1,player(everyone)).
instruction(("Clairvoyance",1),1,game,might(cards)).

card("Clam-I-Am").
printed_size("Clam-I-Am",2,2).
mana_value("Clam-I-Am",3).
cost_symbol("Clam-I-Am",1,u).
identity("Clam-I-Am",u).
printed("Clam-I-Am",type(creature)).
printed("Clam-I-Am",subtype(creature,"Clamfolk")).
printed("Clam-I-Am",color(u)).
printed("Clam-I-Am",ability(("Clam-I-Am",1))).
ability(("Clam-I-Am",1),static).

card("Clam Session").
printed_size("Clam Session",2,5).
mana_value("Clam Session",3).
cost_symbol("Clam Session",1,u).
cost_symbol("Clam Session",2,u).
identity("Clam Session",u).
printed("Clam Session",type(creature)).
printed("Clam Session",subtype(creature,"Clamfolk")).
printed("Clam Session",color(u)).
printed("Clam Session",ability(("Clam Session",1))).
ability(("Clam Session",1),static).
printed("Clam Session",ability(("Clam Session",2))).
ability(("Clam Session",2),triggered).
may_trigger(("Clam Session",2),turn_begins(you)).
instruction(("Clam Session",2),1,future,might(anything)).

card("Clamavus").
legal("Clamavus").
printed_size("Clamavus",3,3).
mana_value("Clamavus",5).
cost_symbol("Clamavus",1,g).
identity("Clamavus",g).
printed("Clamavus",type(creature)).
printed("Clamavus",subtype(creature,"Human")).
printed("Clamavus",subtype(creature,"Tyranid")).
printed("Clamavus",subtype(creature,"Artificer")).
printed("Clamavus",color(g)).
printed("Clamavus",ability(("Clamavus",1))).
ability(("Clamavus",1),static).
unmodelled(("Clamavus",1),size,filter(battlefield(you),type(creature))).

card("Clambassadors").
printed_size("Clambassadors",4,4).
mana_value("Clambassadors",4).
cost_symbol("Clambassadors",1,u).
identity("Clambassadors",u).
printed("Clambassadors",type(creature)).
printed("Clambassadors",subtype(creature,"Clamfolk")).
printed("Clambassadors",color(u)).
printed("Clambassadors",ability(("Clambassadors",1))).
ability(("Clambassadors",1),triggered).
lasting(("Clambassadors",1)).
unmodelled(("Clambassadors",1),control,filter(target,anything)).
may_trigger(("Clambassadors",1),damage).
instruction(("Clambassadors",1),1,all,might(control)).

card("Clamilton Estate").
printed("Clamilton Estate",type(plane)).
printed("Clamilton Estate",subtype(plane,"Clamhattan")).
printed("Clamilton Estate",ability(("Clamilton Estate",1))).
ability(("Clamilton Estate",1),static).
governs(("Clamilton Estate",1),unread(triggering),all,always).
printed("Clamilton Estate",ability(("Clamilton Estate",2))).
ability(("Clamilton Estate",2),triggered).
may_trigger(("Clamilton Estate",2),state(unknown)).
instruction(("Clamilton Estate",2),1,game,might(cards)).

card("Clammy Prowler").
legal("Clammy Prowler").
printed_size("Clammy Prowler",2,5).
mana_value("Clammy Prowler",4).
cost_symbol("Clammy Prowler",1,u).
identity("Clammy Prowler",u).
printed("Clammy Prowler",type(enchantment)).
printed("Clammy Prowler",type(creature)).
printed("Clammy Prowler",subtype(creature,"Horror")).
printed("Clammy Prowler",color(u)).
printed("Clammy Prowler",ability(("Clammy Prowler",1))).
ability(("Clammy Prowler",1),triggered).
targeted(("Clammy Prowler",1)).

card("Clamor Shaman").
legal("Clamor Shaman").
printed_size("Clamor Shaman",1,1).
mana_value("Clamor Shaman",3).
cost_symbol("Clamor Shaman",1,r).
identity("Clamor Shaman",r).
printed("Clamor Shaman",type(creature)).
printed("Clamor Shaman",subtype(creature,"Goblin")).
printed("Clamor Shaman",subtype(creature,"Shaman")).
printed("Clamor Shaman",color(r)).
printed("Clamor Shaman",keyword("riot")).
printed("Clamor Shaman",ability(("Clamor Shaman",1))).
ability(("Clamor Shaman",1),static).
unmodelled(("Clamor Shaman",1),keyword("haste"),filter(self,anything)).
printed("Clamor Shaman",ability(("Clamor Shaman",2))).
ability(("Clamor Shaman",2),triggered).
targeted(("Clamor Shaman",2)).
on_entering(keyword("riot")).
instruction(keyword("riot"),1,self,might(counters)).
instruction(keyword("riot"),1,self,might(traits)).

card("Clamorous Ironclad").
legal("Clamorous Ironclad").
printed_size("Clamorous Ironclad",6,3).
mana_value("Clamorous Ironclad",4).
cost_symbol("Clamorous Ironclad",1,r).
identity("Clamorous Ironclad",r).
printed("Clamorous Ironclad",type(artifact)).
printed("Clamorous Ironclad",subtype(artifact,"Vehicle")).
printed("Clamorous Ironclad",color(r)).
printed("Clamorous Ironclad",keyword("menace")).
printed("Clamorous Ironclad",keyword("crew")).
printed("Clamorous Ironclad",keyword("cycling")).
printed("Clamorous Ironclad",ability(("Clamorous Ironclad",1))).
ability(("Clamorous Ironclad",1),activated).
lasting(("Clamorous Ironclad",1)).
on_source(("Clamorous Ironclad",1)).
continuous(("Clamorous Ironclad",1),1,filter(target,anything),always).
change(("Clamorous Ironclad",1),1,add(type(artifact))).
change(("Clamorous Ironclad",1),1,add(type(creature))).
cost(("Clamorous Ironclad",1),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Clamorous Ironclad",1),1,self,begin(turn)).
instruction(("Clamorous Ironclad",1),1,self,otherwise(brief(traits))).
instruction(("Clamorous Ironclad",1),1,self,otherwise(brief(size))).
instruction(("Clamorous Ironclad",1),1,self,otherwise(presence)).
instruction(("Clamorous Ironclad",1),1,self,otherwise(counters)).
printed("Clamorous Ironclad",ability(("Clamorous Ironclad",2))).
ability(("Clamorous Ironclad",2),activated).
cost(("Clamorous Ironclad",2),give(discard,1,filter(self,anything))).
restriction(("Clamorous Ironclad",2),elsewhere).

card("Clan Crafter").
legal("Clan Crafter").
mana_value("Clan Crafter",2).
cost_symbol("Clan Crafter",1,u).
identity("Clan Crafter",u).
printed("Clan Crafter",supertype(legendary)).
printed("Clan Crafter",type(enchantment)).
printed("Clan Crafter",subtype(enchantment,"Background")).
printed("Clan Crafter",color(u)).
printed("Clan Crafter",ability(("Clan Crafter",1))).
ability(("Clan Crafter",1),static).
ability(("Clan Crafter",2),activated).
cost(("Clan Crafter",2),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Clan Crafter",2),1,self,put("+1/+1",1)).
instruction(("Clan Crafter",2),2,game,draw).
continuous(("Clan Crafter",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Clan Crafter",1),1,add(ability(("Clan Crafter",2)))).

card("Clan Defiance").
legal("Clan Defiance").
mana_value("Clan Defiance",2).
cost_symbol("Clan Defiance",1,r).
cost_symbol("Clan Defiance",2,g).
identity("Clan Defiance",r).
identity("Clan Defiance",g).
printed("Clan Defiance",type(sorcery)).
printed("Clan Defiance",color(r)).
printed("Clan Defiance",color(g)).
printed("Clan Defiance",ability(("Clan Defiance",1))).
ability(("Clan Defiance",1),spell).
targeted(("Clan Defiance",1)).
mode_target(("Clan Defiance",1),1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
mode_target(("Clan Defiance",1),2,permanent(filter(battlefield(everyone),both(type(creature),non(keyword("flying")))))).
mode_target(("Clan Defiance",1),3,player(everyone)).
mode_target(("Clan Defiance",1),3,permanent(filter(battlefield(everyone),type(planeswalker)))).
target(("Clan Defiance",1),1,1,3,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
target(("Clan Defiance",1),1,1,3,permanent(filter(battlefield(everyone),both(type(creature),non(keyword("flying")))))).
target(("Clan Defiance",1),1,1,3,player(everyone)).
target(("Clan Defiance",1),1,1,3,permanent(filter(battlefield(everyone),type(planeswalker)))).
target_limit(("Clan Defiance",1),1,modal).
instruction(("Clan Defiance",1),1,slot(1),might(damage)).
instruction(("Clan Defiance",1),1,game,might(life)).
x_symbols("Clan Defiance",1).

card("Clan Guildmage").
legal("Clan Guildmage").
printed_size("Clan Guildmage",2,2).
mana_value("Clan Guildmage",2).
cost_symbol("Clan Guildmage",1,r).
cost_symbol("Clan Guildmage",2,g).
identity("Clan Guildmage",r).
identity("Clan Guildmage",g).
printed("Clan Guildmage",type(creature)).
printed("Clan Guildmage",subtype(creature,"Human")).
printed("Clan Guildmage",subtype(creature,"Shaman")).
printed("Clan Guildmage",color(r)).
printed("Clan Guildmage",color(g)).
printed("Clan Guildmage",ability(("Clan Guildmage",1))).
ability(("Clan Guildmage",1),activated).
tap_cost(("Clan Guildmage",1)).
targeted(("Clan Guildmage",1)).
target(("Clan Guildmage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Clan Guildmage",ability(("Clan Guildmage",2))).
ability(("Clan Guildmage",2),activated).
tap_cost(("Clan Guildmage",2)).
targeted(("Clan Guildmage",2)).
lasting(("Clan Guildmage",2)).
continuous(("Clan Guildmage",2),1,filter(target,anything),always).
change(("Clan Guildmage",2),1,add(subtype(creature,"Elemental"))).
change(("Clan Guildmage",2),1,add(type(creature))).
change(("Clan Guildmage",2),1,set_size(4,4)).
change(("Clan Guildmage",2),1,add(keyword("haste"))).
target(("Clan Guildmage",2),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Clan Guildmage",2),1,slot(1),begin(turn)).
instruction(("Clan Guildmage",2),1,slot(1),otherwise(brief(traits))).
instruction(("Clan Guildmage",2),1,slot(1),otherwise(brief(size))).
instruction(("Clan Guildmage",2),1,slot(1),otherwise(presence)).
instruction(("Clan Guildmage",2),1,slot(1),otherwise(counters)).

card("Clandestine Chameleon").
legal("Clandestine Chameleon").
printed_size("Clandestine Chameleon",4,3).
mana_value("Clandestine Chameleon",4).
cost_symbol("Clandestine Chameleon",1,g).
identity("Clandestine Chameleon",g).
printed("Clandestine Chameleon",type(creature)).
printed("Clandestine Chameleon",subtype(creature,"Lizard")).
printed("Clandestine Chameleon",subtype(creature,"Guest")).
printed("Clandestine Chameleon",color(g)).
printed("Clandestine Chameleon",ability(("Clandestine Chameleon",1))).
ability(("Clandestine Chameleon",1),triggered).
triggers(("Clandestine Chameleon",1),enters(filter(self,anything))).
instruction(("Clandestine Chameleon",1),1,future,might(anything)).
printed("Clandestine Chameleon",ability(("Clandestine Chameleon",2))).
ability(("Clandestine Chameleon",2),static).
unmodelled(("Clandestine Chameleon",2),abilities,filter(self,anything)).

card("Clandestine Meddler").
legal("Clandestine Meddler").
printed_size("Clandestine Meddler",3,2).
mana_value("Clandestine Meddler",3).
cost_symbol("Clandestine Meddler",1,b).
identity("Clandestine Meddler",b).
printed("Clandestine Meddler",type(creature)).
printed("Clandestine Meddler",subtype(creature,"Vampire")).
printed("Clandestine Meddler",subtype(creature,"Rogue")).
printed("Clandestine Meddler",color(b)).
printed("Clandestine Meddler",ability(("Clandestine Meddler",1))).
ability(("Clandestine Meddler",1),triggered).
targeted(("Clandestine Meddler",1)).
triggers(("Clandestine Meddler",1),enters(filter(self,anything))).
target(("Clandestine Meddler",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Clandestine Meddler",1),1,not_source).
instruction(("Clandestine Meddler",1),1,slot(1),might(traits)).
printed("Clandestine Meddler",ability(("Clandestine Meddler",2))).
ability(("Clandestine Meddler",2),triggered).

card("Clara Oswald").
legal("Clara Oswald").
printed_size("Clara Oswald",2,6).
mana_value("Clara Oswald",6).
printed("Clara Oswald",supertype(legendary)).
printed("Clara Oswald",type(creature)).
printed("Clara Oswald",subtype(creature,"Human")).
printed("Clara Oswald",subtype(creature,"Advisor")).
printed("Clara Oswald",keyword("doctor's companion")).
choice("Clara Oswald",color,colors).
open_identity("Clara Oswald").
printed("Clara Oswald",ability(("Clara Oswald",1))).
ability(("Clara Oswald",1),static).
continuous(("Clara Oswald",1),1,filter(self,anything),always).
change(("Clara Oswald",1),1,clear(colors)).
change(("Clara Oswald",1),1,add_chosen(color,colors)).
printed("Clara Oswald",ability(("Clara Oswald",2))).
ability(("Clara Oswald",2),static).
governs(("Clara Oswald",2),unread(triggering),all,always).
triggers_again(("Clara Oswald",2),filter(battlefield(you),subtype(creature,"Doctor")),always).

card("Clarion Cathars").
legal("Clarion Cathars").
printed_size("Clarion Cathars",3,3).
mana_value("Clarion Cathars",4).
cost_symbol("Clarion Cathars",1,w).
identity("Clarion Cathars",w).
printed("Clarion Cathars",type(creature)).
printed("Clarion Cathars",subtype(creature,"Human")).
printed("Clarion Cathars",subtype(creature,"Knight")).
printed("Clarion Cathars",color(w)).
printed("Clarion Cathars",ability(("Clarion Cathars",1))).
ability(("Clarion Cathars",1),triggered).
triggers(("Clarion Cathars",1),enters(filter(self,anything))).
instruction(("Clarion Cathars",1),1,game,might(newcomers)).

card("Clarion Conqueror").
legal("Clarion Conqueror").
printed_size("Clarion Conqueror",3,3).
mana_value("Clarion Conqueror",3).
cost_symbol("Clarion Conqueror",1,w).
identity("Clarion Conqueror",w).
printed("Clarion Conqueror",type(creature)).
printed("Clarion Conqueror",subtype(creature,"Dragon")).
printed("Clarion Conqueror",color(w)).
printed("Clarion Conqueror",keyword("flying")).
printed("Clarion Conqueror",ability(("Clarion Conqueror",1))).
ability(("Clarion Conqueror",1),static).
governs(("Clarion Conqueror",1),forbid(all),filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(planeswalker))),always).

card("Clarion Spirit").
legal("Clarion Spirit").
printed_size("Clarion Spirit",2,2).
mana_value("Clarion Spirit",2).
cost_symbol("Clarion Spirit",1,w).
identity("Clarion Spirit",w).
printed("Clarion Spirit",type(creature)).
printed("Clarion Spirit",subtype(creature,"Spirit")).
printed("Clarion Spirit",color(w)).
printed("Clarion Spirit",ability(("Clarion Spirit",1))).
ability(("Clarion Spirit",1),triggered).
may_trigger(("Clarion Spirit",1),cast(you,filter(self,anything))).
instruction(("Clarion Spirit",1),1,game,might(newcomers)).

card("Clarion Ultimatum").
legal("Clarion Ultimatum").
mana_value("Clarion Ultimatum",7).
cost_symbol("Clarion Ultimatum",1,g).
cost_symbol("Clarion Ultimatum",2,g).
cost_symbol("Clarion Ultimatum",3,w).
cost_symbol("Clarion Ultimatum",4,w).
cost_symbol("Clarion Ultimatum",5,w).
cost_symbol("Clarion Ultimatum",6,u).
cost_symbol("Clarion Ultimatum",7,u).
identity("Clarion Ultimatum",w).
identity("Clarion Ultimatum",u).
identity("Clarion Ultimatum",g).
printed("Clarion Ultimatum",type(sorcery)).
printed("Clarion Ultimatum",color(w)).
printed("Clarion Ultimatum",color(u)).
printed("Clarion Ultimatum",color(g)).
printed("Clarion Ultimatum",ability(("Clarion Ultimatum",1))).
ability(("Clarion Ultimatum",1),spell).
instruction(("Clarion Ultimatum",1),1,future,might(anything)).

card("Clash of Realities").
legal("Clash of Realities").
mana_value("Clash of Realities",4).
cost_symbol("Clash of Realities",1,r).
identity("Clash of Realities",r).
printed("Clash of Realities",type(enchantment)).
printed("Clash of Realities",color(r)).
printed("Clash of Realities",ability(("Clash of Realities",1))).
ability(("Clash of Realities",1),static).
ability(("Clash of Realities",3),triggered).
targeted(("Clash of Realities",3)).
triggers(("Clash of Realities",3),enters(filter(self,anything))).
target(("Clash of Realities",3),1,1,1,permanent(filter(battlefield(everyone),both(non(subtype(creature,"Spirit")),type(creature))))).
instruction(("Clash of Realities",3),1,slot(1),might(damage)).
instruction(("Clash of Realities",3),1,self,might(damage)).
instruction(("Clash of Realities",3),1,game,might(life)).
continuous(("Clash of Realities",1),1,filter(battlefield(everyone),subtype(creature,"Spirit")),always).
change(("Clash of Realities",1),1,add(ability(("Clash of Realities",3)))).
printed("Clash of Realities",ability(("Clash of Realities",2))).
ability(("Clash of Realities",2),static).
ability(("Clash of Realities",4),triggered).
targeted(("Clash of Realities",4)).
triggers(("Clash of Realities",4),enters(filter(self,anything))).
target(("Clash of Realities",4),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Spirit"),type(creature))))).
instruction(("Clash of Realities",4),1,slot(1),might(damage)).
instruction(("Clash of Realities",4),1,self,might(damage)).
instruction(("Clash of Realities",4),1,game,might(life)).
continuous(("Clash of Realities",2),1,filter(battlefield(everyone),both(non(subtype(creature,"Spirit")),type(creature))),always).
change(("Clash of Realities",2),1,add(ability(("Clash of Realities",4)))).

card("Clash of the Eikons").
legal("Clash of the Eikons").
mana_value("Clash of the Eikons",1).
cost_symbol("Clash of the Eikons",1,g).
identity("Clash of the Eikons",g).
printed("Clash of the Eikons",type(sorcery)).
printed("Clash of the Eikons",color(g)).
printed("Clash of the Eikons",ability(("Clash of the Eikons",1))).
ability(("Clash of the Eikons",1),spell).
targeted(("Clash of the Eikons",1)).
target(("Clash of the Eikons",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target(("Clash of the Eikons",1),1,0,many,permanent(filter(battlefield(opponents),type(creature)))).
target(("Clash of the Eikons",1),1,0,many,permanent(filter(battlefield(you),subtype(enchantment,"Saga")))).
target_limit(("Clash of the Eikons",1),1,uncounted).
instruction(("Clash of the Eikons",1),1,slot(1),might(presence)).
instruction(("Clash of the Eikons",1),1,game,might(cards)).
instruction(("Clash of the Eikons",1),1,slot(1),might(counters)).

card("Clash of Titans").
legal("Clash of Titans").
mana_value("Clash of Titans",5).
cost_symbol("Clash of Titans",1,r).
cost_symbol("Clash of Titans",2,r).
identity("Clash of Titans",r).
printed("Clash of Titans",type(instant)).
printed("Clash of Titans",color(r)).
printed("Clash of Titans",ability(("Clash of Titans",1))).
ability(("Clash of Titans",1),spell).
targeted(("Clash of Titans",1)).
target(("Clash of Titans",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Clash of Titans",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Clash of Titans",1),2,distinct).
instruction(("Clash of Titans",1),1,slot(1),might(presence)).
instruction(("Clash of Titans",1),1,slot(2),might(presence)).
instruction(("Clash of Titans",1),1,game,might(cards)).

card("Clash of Wills").
legal("Clash of Wills").
mana_value("Clash of Wills",1).
cost_symbol("Clash of Wills",1,u).
identity("Clash of Wills",u).
printed("Clash of Wills",type(instant)).
printed("Clash of Wills",color(u)).
printed("Clash of Wills",ability(("Clash of Wills",1))).
ability(("Clash of Wills",1),spell).
targeted(("Clash of Wills",1)).
target(("Clash of Wills",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Clash of Wills",1),1,slot(1),might(stack)).
x_symbols("Clash of Wills",1).

card("Clattering Augur").
legal("Clattering Augur").
printed_size("Clattering Augur",1,1).
mana_value("Clattering Augur",2).
cost_symbol("Clattering Augur",1,b).
identity("Clattering Augur",b).
printed("Clattering Augur",type(creature)).
printed("Clattering Augur",subtype(creature,"Skeleton")).
printed("Clattering Augur",subtype(creature,"Shaman")).
printed("Clattering Augur",color(b)).
printed("Clattering Augur",ability(("Clattering Augur",1))).
ability(("Clattering Augur",1),static).
printed("Clattering Augur",ability(("Clattering Augur",2))).
ability(("Clattering Augur",2),triggered).
triggers(("Clattering Augur",2),enters(filter(self,anything))).
instruction(("Clattering Augur",2),1,game,draw).
instruction(("Clattering Augur",2),2,players(you),lose_life(1)).
printed("Clattering Augur",ability(("Clattering Augur",3))).
ability(("Clattering Augur",3),activated).
restriction(("Clattering Augur",3),elsewhere).

card("Clattering Skeletons").
legal("Clattering Skeletons").
printed_size("Clattering Skeletons",4,3).
mana_value("Clattering Skeletons",4).
cost_symbol("Clattering Skeletons",1,b).
identity("Clattering Skeletons",b).
printed("Clattering Skeletons",type(creature)).
printed("Clattering Skeletons",subtype(creature,"Skeleton")).
printed("Clattering Skeletons",color(b)).
printed("Clattering Skeletons",ability(("Clattering Skeletons",1))).
ability(("Clattering Skeletons",1),triggered).
triggers(("Clattering Skeletons",1),dies(filter(self,anything))).
instruction(("Clattering Skeletons",1),1,future,might(anything)).

card("Claustrophobia").
legal("Claustrophobia").
mana_value("Claustrophobia",3).
cost_symbol("Claustrophobia",1,u).
cost_symbol("Claustrophobia",2,u).
identity("Claustrophobia",u).
printed("Claustrophobia",type(enchantment)).
printed("Claustrophobia",subtype(enchantment,"Aura")).
printed("Claustrophobia",color(u)).
printed("Claustrophobia",keyword("enchant")).
printed("Claustrophobia",ability(("Claustrophobia",1))).
ability(("Claustrophobia",1),static).
enchants(("Claustrophobia",1)).
target(("Claustrophobia",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Claustrophobia",ability(("Claustrophobia",2))).
ability(("Claustrophobia",2),triggered).
triggers(("Claustrophobia",2),enters(filter(self,anything))).
instruction(("Claustrophobia",2),1,each(filter(attached,anything)),tap).
printed("Claustrophobia",ability(("Claustrophobia",3))).
ability(("Claustrophobia",3),static).
governs(("Claustrophobia",3),stays_tapped,filter(attached,anything),always).

card("Clavileño, First of the Blessed").
legal("Clavileño, First of the Blessed").
printed_size("Clavileño, First of the Blessed",2,2).
mana_value("Clavileño, First of the Blessed",3).
cost_symbol("Clavileño, First of the Blessed",1,w).
cost_symbol("Clavileño, First of the Blessed",2,b).
identity("Clavileño, First of the Blessed",w).
identity("Clavileño, First of the Blessed",b).
printed("Clavileño, First of the Blessed",supertype(legendary)).
printed("Clavileño, First of the Blessed",type(creature)).
printed("Clavileño, First of the Blessed",subtype(creature,"Vampire")).
printed("Clavileño, First of the Blessed",subtype(creature,"Cleric")).
printed("Clavileño, First of the Blessed",color(w)).
printed("Clavileño, First of the Blessed",color(b)).
printed("Clavileño, First of the Blessed",ability(("Clavileño, First of the Blessed",1))).
ability(("Clavileño, First of the Blessed",1),triggered).
targeted(("Clavileño, First of the Blessed",1)).
lasting(("Clavileño, First of the Blessed",1)).
ability(("Clavileño, First of the Blessed",2),triggered).
triggers(("Clavileño, First of the Blessed",2),dies(filter(self,anything))).
instruction(("Clavileño, First of the Blessed",2),1,game,draw).
instruction(("Clavileño, First of the Blessed",2),2,game,might(newcomers)).
continuous(("Clavileño, First of the Blessed",1),1,filter(target,anything),always).
change(("Clavileño, First of the Blessed",1),1,add(subtype(creature,"Demon"))).
change(("Clavileño, First of the Blessed",1),1,add(ability(("Clavileño, First of the Blessed",2)))).

card("Clawing Torment").
legal("Clawing Torment").
mana_value("Clawing Torment",1).
cost_symbol("Clawing Torment",1,b).
identity("Clawing Torment",b).
printed("Clawing Torment",type(enchantment)).
printed("Clawing Torment",subtype(enchantment,"Aura")).
printed("Clawing Torment",color(b)).
printed("Clawing Torment",keyword("enchant")).
printed("Clawing Torment",ability(("Clawing Torment",1))).
ability(("Clawing Torment",1),static).
enchants(("Clawing Torment",1)).
target(("Clawing Torment",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
printed("Clawing Torment",ability(("Clawing Torment",2))).
ability(("Clawing Torment",2),static).
continuous(("Clawing Torment",2),1,filter(attached,anything),exists(filter(attached,type(creature)))).
change(("Clawing Torment",2),1,boost(-1,-1)).
governs(("Clawing Torment",2),unread(shrinking),filter(attached,anything),always).
printed("Clawing Torment",ability(("Clawing Torment",3))).
ability(("Clawing Torment",3),static).
ability(("Clawing Torment",4),triggered).
may_trigger(("Clawing Torment",4),turn_begins(you)).
instruction(("Clawing Torment",4),1,players(you),lose_life(1)).
continuous(("Clawing Torment",3),1,filter(attached,anything),always).
change(("Clawing Torment",3),1,add(ability(("Clawing Torment",4)))).

card("Claws of Gix").
legal("Claws of Gix").
printed("Claws of Gix",type(artifact)).
printed("Claws of Gix",ability(("Claws of Gix",1))).
ability(("Claws of Gix",1),activated).
cost(("Claws of Gix",1),give(sacrifice,1,filter(battlefield(everyone),anything))).
instruction(("Claws of Gix",1),1,players(you),gain_life(1)).

card("Claws of Valakut").
legal("Claws of Valakut").
mana_value("Claws of Valakut",3).
cost_symbol("Claws of Valakut",1,r).
cost_symbol("Claws of Valakut",2,r).
identity("Claws of Valakut",r).
printed("Claws of Valakut",type(enchantment)).
printed("Claws of Valakut",subtype(enchantment,"Aura")).
printed("Claws of Valakut",color(r)).
printed("Claws of Valakut",keyword("enchant")).
printed("Claws of Valakut",ability(("Claws of Valakut",1))).
ability(("Claws of Valakut",1),static).
enchants(("Claws of Valakut",1)).
target(("Claws of Valakut",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Claws of Valakut",ability(("Claws of Valakut",2))).
ability(("Claws of Valakut",2),static).
continuous(("Claws of Valakut",2),1,filter(attached,anything),always).
change(("Claws of Valakut",2),1,boost(count(filter(battlefield(you),subtype(land,"Mountain"))),0)).
change(("Claws of Valakut",2),1,add(keyword("first strike"))).

card("Claws of Wirewood").
legal("Claws of Wirewood").
mana_value("Claws of Wirewood",4).
cost_symbol("Claws of Wirewood",1,g).
identity("Claws of Wirewood",g).
printed("Claws of Wirewood",type(sorcery)).
printed("Claws of Wirewood",color(g)).
printed("Claws of Wirewood",keyword("cycling")).
printed("Claws of Wirewood",ability(("Claws of Wirewood",1))).
ability(("Claws of Wirewood",1),spell).
instruction(("Claws of Wirewood",1),1,each(filter(battlefield(everyone),both(type(creature),keyword("flying")))),damage(3)).
instruction(("Claws of Wirewood",1),1,players(everyone),damage(3)).
printed("Claws of Wirewood",ability(("Claws of Wirewood",2))).
ability(("Claws of Wirewood",2),activated).
cost(("Claws of Wirewood",2),give(discard,1,filter(self,anything))).
restriction(("Claws of Wirewood",2),elsewhere).

card("Claws Out").
legal("Claws Out").
mana_value("Claws Out",5).
cost_symbol("Claws Out",1,w).
cost_symbol("Claws Out",2,w).
identity("Claws Out",w).
printed("Claws Out",type(instant)).
printed("Claws Out",color(w)).
printed("Claws Out",keyword("affinity")).
printed("Claws Out",ability(("Claws Out",1))).
ability(("Claws Out",1),spell).
lasting(("Claws Out",1)).
continuous(("Claws Out",1),1,filter(battlefield(you),type(creature)),always).
change(("Claws Out",1),1,boost(2,2)).
instruction(("Claws Out",1),1,each(filter(battlefield(you),type(creature))),boost(2,2)).

card("Clay Champion").
legal("Clay Champion").
printed_size("Clay Champion",2,2).
mana_value("Clay Champion",4).
identity("Clay Champion",w).
identity("Clay Champion",g).
printed("Clay Champion",type(artifact)).
printed("Clay Champion",type(creature)).
printed("Clay Champion",subtype(creature,"Construct")).
printed("Clay Champion",ability(("Clay Champion",1))).
ability(("Clay Champion",1),static).
on_entering(("Clay Champion",1)).
instruction(("Clay Champion",1),1,self,might(counters)).
printed("Clay Champion",ability(("Clay Champion",2))).
ability(("Clay Champion",2),triggered).
targeted(("Clay Champion",2)).
triggers(("Clay Champion",2),enters(filter(self,anything))).
target(("Clay Champion",2),1,0,2,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Clay Champion",2),1,not_source).
instruction(("Clay Champion",2),1,self,might(counters)).
instruction(("Clay Champion",2),1,slot(1),might(counters)).
x_symbols("Clay Champion",1).

card("Clay-Fired Bricks").
legal("Clay-Fired Bricks").
mana_value("Clay-Fired Bricks",2).
cost_symbol("Clay-Fired Bricks",1,w).
identity("Clay-Fired Bricks",w).
printed("Clay-Fired Bricks",type(artifact)).
printed("Clay-Fired Bricks",color(w)).
printed("Clay-Fired Bricks",keyword("craft")).
printed("Clay-Fired Bricks",ability(("Clay-Fired Bricks",1))).
ability(("Clay-Fired Bricks",1),triggered).
triggers(("Clay-Fired Bricks",1),enters(filter(self,anything))).
instruction(("Clay-Fired Bricks",1),1,game,might(cards)).
instruction(("Clay-Fired Bricks",1),2,players(you),gain_life(2)).
face_of("Clay-Fired Bricks","Clay-Fired Bricks // Cosmium Kiln",1).

card("Clay Golem").
legal("Clay Golem").
printed_size("Clay Golem",4,4).
mana_value("Clay Golem",4).
printed("Clay Golem",type(artifact)).
printed("Clay Golem",type(creature)).
printed("Clay Golem",subtype(creature,"Golem")).
printed("Clay Golem",ability(("Clay Golem",1))).
ability(("Clay Golem",1),activated).
cost(("Clay Golem",1),unknown).
instruction(("Clay Golem",1),1,self,might(traits)).
instruction(("Clay Golem",1),1,self,might(size)).
instruction(("Clay Golem",1),1,self,might(presence)).
instruction(("Clay Golem",1),1,self,might(counters)).
printed("Clay Golem",ability(("Clay Golem",2))).
ability(("Clay Golem",2),triggered).
targeted(("Clay Golem",2)).

card("Clay Pigeon").
printed_size("Clay Pigeon",1,1).
mana_value("Clay Pigeon",3).
printed("Clay Pigeon",type(artifact)).
printed("Clay Pigeon",type(creature)).
printed("Clay Pigeon",subtype(creature,"Bird")).
printed("Clay Pigeon",keyword("flying")).
printed("Clay Pigeon",ability(("Clay Pigeon",1))).
ability(("Clay Pigeon",1),activated).
cost(("Clay Pigeon",1),unknown).
instruction(("Clay Pigeon",1),1,future,might(tapped)).
instruction(("Clay Pigeon",1),1,future,might(shield)).
instruction(("Clay Pigeon",1),1,self,might(presence)).
instruction(("Clay Pigeon",1),1,all,might(presence)).
instruction(("Clay Pigeon",1),1,game,might(cards)).

card("Clay Revenant").
legal("Clay Revenant").
printed_size("Clay Revenant",1,2).
mana_value("Clay Revenant",1).
identity("Clay Revenant",b).
printed("Clay Revenant",type(artifact)).
printed("Clay Revenant",type(creature)).
printed("Clay Revenant",subtype(creature,"Golem")).
printed("Clay Revenant",ability(("Clay Revenant",1))).
ability(("Clay Revenant",1),static).
on_entering(("Clay Revenant",1)).
instruction(("Clay Revenant",1),1,self,tap).
printed("Clay Revenant",ability(("Clay Revenant",2))).
ability(("Clay Revenant",2),activated).
restriction(("Clay Revenant",2),elsewhere).

card("Clay Statue").
legal("Clay Statue").
printed_size("Clay Statue",3,1).
mana_value("Clay Statue",4).
printed("Clay Statue",type(artifact)).
printed("Clay Statue",type(creature)).
printed("Clay Statue",subtype(creature,"Golem")).
printed("Clay Statue",ability(("Clay Statue",1))).
ability(("Clay Statue",1),activated).
instruction(("Clay Statue",1),1,self,might(shield)).

card("Cleanfall").
legal("Cleanfall").
mana_value("Cleanfall",3).
cost_symbol("Cleanfall",1,w).
identity("Cleanfall",w).
printed("Cleanfall",type(sorcery)).
printed("Cleanfall",subtype(instant,"Arcane")).
printed("Cleanfall",color(w)).
printed("Cleanfall",ability(("Cleanfall",1))).
ability(("Cleanfall",1),spell).
instruction(("Cleanfall",1),1,each(filter(battlefield(everyone),type(enchantment))),move(destroy)).

card("Cleanse").
legal("Cleanse").
mana_value("Cleanse",4).
cost_symbol("Cleanse",1,w).
cost_symbol("Cleanse",2,w).
identity("Cleanse",w).
printed("Cleanse",type(sorcery)).
printed("Cleanse",color(w)).
printed("Cleanse",ability(("Cleanse",1))).
ability(("Cleanse",1),spell).
instruction(("Cleanse",1),1,each(filter(battlefield(everyone),both(color(b),type(creature)))),move(destroy)).

card("Cleansing").
legal("Cleansing").
mana_value("Cleansing",3).
cost_symbol("Cleansing",1,w).
cost_symbol("Cleansing",2,w).
cost_symbol("Cleansing",3,w).
identity("Cleansing",w).
printed("Cleansing",type(sorcery)).
printed("Cleansing",color(w)).
printed("Cleansing",ability(("Cleansing",1))).
ability(("Cleansing",1),spell).
instruction(("Cleansing",1),1,all,might(presence)).
instruction(("Cleansing",1),1,game,might(cards)).
instruction(("Cleansing",1),1,game,might(life)).

card("Cleansing Beam").
legal("Cleansing Beam").
mana_value("Cleansing Beam",5).
cost_symbol("Cleansing Beam",1,r).
identity("Cleansing Beam",r).
printed("Cleansing Beam",type(instant)).
printed("Cleansing Beam",color(r)).
printed("Cleansing Beam",ability(("Cleansing Beam",1))).
ability(("Cleansing Beam",1),spell).
targeted(("Cleansing Beam",1)).
target(("Cleansing Beam",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cleansing Beam",1),1,all,might(damage)).
instruction(("Cleansing Beam",1),1,game,might(life)).

card("Cleansing Meditation").
legal("Cleansing Meditation").
mana_value("Cleansing Meditation",3).
cost_symbol("Cleansing Meditation",1,w).
cost_symbol("Cleansing Meditation",2,w).
identity("Cleansing Meditation",w).
printed("Cleansing Meditation",type(sorcery)).
printed("Cleansing Meditation",color(w)).
printed("Cleansing Meditation",ability(("Cleansing Meditation",1))).
ability(("Cleansing Meditation",1),spell).
instruction(("Cleansing Meditation",1),1,future,might(anything)).

card("Cleansing Nova").
legal("Cleansing Nova").
mana_value("Cleansing Nova",5).
cost_symbol("Cleansing Nova",1,w).
cost_symbol("Cleansing Nova",2,w).
identity("Cleansing Nova",w).
printed("Cleansing Nova",type(sorcery)).
printed("Cleansing Nova",color(w)).
printed("Cleansing Nova",ability(("Cleansing Nova",1))).
ability(("Cleansing Nova",1),spell).
instruction(("Cleansing Nova",1),1,all,might(presence)).
instruction(("Cleansing Nova",1),1,game,might(cards)).

card("Cleansing Ray").
legal("Cleansing Ray").
mana_value("Cleansing Ray",2).
cost_symbol("Cleansing Ray",1,w).
identity("Cleansing Ray",w).
printed("Cleansing Ray",type(sorcery)).
printed("Cleansing Ray",color(w)).
printed("Cleansing Ray",ability(("Cleansing Ray",1))).
ability(("Cleansing Ray",1),spell).
targeted(("Cleansing Ray",1)).
mode_target(("Cleansing Ray",1),1,permanent(filter(battlefield(everyone),subtype(creature,"Vampire")))).
mode_target(("Cleansing Ray",1),2,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Cleansing Ray",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Vampire")))).
target(("Cleansing Ray",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
target_limit(("Cleansing Ray",1),1,modal).
instruction(("Cleansing Ray",1),1,slot(1),might(presence)).
instruction(("Cleansing Ray",1),1,game,might(cards)).

card("Cleansing Screech").
legal("Cleansing Screech").
mana_value("Cleansing Screech",5).
cost_symbol("Cleansing Screech",1,r).
identity("Cleansing Screech",r).
printed("Cleansing Screech",type(sorcery)).
printed("Cleansing Screech",color(r)).
printed("Cleansing Screech",ability(("Cleansing Screech",1))).
ability(("Cleansing Screech",1),spell).
targeted(("Cleansing Screech",1)).
target(("Cleansing Screech",1),1,1,1,any).
instruction(("Cleansing Screech",1),1,slot(1),damage(4)).

card("Cleansing Wildfire").
legal("Cleansing Wildfire").
mana_value("Cleansing Wildfire",2).
cost_symbol("Cleansing Wildfire",1,r).
identity("Cleansing Wildfire",r).
printed("Cleansing Wildfire",type(sorcery)).
printed("Cleansing Wildfire",color(r)).
printed("Cleansing Wildfire",ability(("Cleansing Wildfire",1))).
ability(("Cleansing Wildfire",1),spell).
targeted(("Cleansing Wildfire",1)).
target(("Cleansing Wildfire",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Cleansing Wildfire",1),1,slot(1),move(destroy)).
instruction(("Cleansing Wildfire",1),2,game,might(newcomers)).
instruction(("Cleansing Wildfire",1),2,game,might(cards)).
instruction(("Cleansing Wildfire",1),3,game,draw).

card("Cleanup Crew").
legal("Cleanup Crew").
printed_size("Cleanup Crew",6,6).
mana_value("Cleanup Crew",6).
cost_symbol("Cleanup Crew",1,g).
cost_symbol("Cleanup Crew",2,g).
identity("Cleanup Crew",g).
printed("Cleanup Crew",type(creature)).
printed("Cleanup Crew",subtype(creature,"Human")).
printed("Cleanup Crew",subtype(creature,"Citizen")).
printed("Cleanup Crew",color(g)).
printed("Cleanup Crew",ability(("Cleanup Crew",1))).
ability(("Cleanup Crew",1),triggered).
targeted(("Cleanup Crew",1)).
triggers(("Cleanup Crew",1),enters(filter(self,anything))).
mode_target(("Cleanup Crew",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Cleanup Crew",1),2,permanent(filter(battlefield(everyone),type(enchantment)))).
mode_target(("Cleanup Crew",1),3,card(filter(graveyard(everyone),anything))).
target(("Cleanup Crew",1),1,0,1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Cleanup Crew",1),1,0,1,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Cleanup Crew",1),1,0,1,card(filter(graveyard(everyone),anything))).
target_limit(("Cleanup Crew",1),1,modal).
instruction(("Cleanup Crew",1),1,slot(1),might(presence)).
instruction(("Cleanup Crew",1),1,game,might(cards)).
instruction(("Cleanup Crew",1),1,game,might(life)).

card("Clear").
legal("Clear").
mana_value("Clear",2).
cost_symbol("Clear",1,w).
identity("Clear",w).
printed("Clear",type(instant)).
printed("Clear",color(w)).
printed("Clear",keyword("cycling")).
printed("Clear",ability(("Clear",1))).
ability(("Clear",1),spell).
targeted(("Clear",1)).
target(("Clear",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Clear",1),1,slot(1),move(destroy)).
printed("Clear",ability(("Clear",2))).
ability(("Clear",2),activated).
cost(("Clear",2),give(discard,1,filter(self,anything))).
restriction(("Clear",2),elsewhere).

card("Clear a Path").
legal("Clear a Path").
mana_value("Clear a Path",1).
cost_symbol("Clear a Path",1,r).
identity("Clear a Path",r).
printed("Clear a Path",type(sorcery)).
printed("Clear a Path",color(r)).
printed("Clear a Path",ability(("Clear a Path",1))).
ability(("Clear a Path",1),spell).
targeted(("Clear a Path",1)).
target(("Clear a Path",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("defender"))))).
instruction(("Clear a Path",1),1,slot(1),move(destroy)).

card("Clear, Fair Magic").
mana_value("Clear, Fair Magic",2).
cost_symbol("Clear, Fair Magic",1,g).
identity("Clear, Fair Magic",g).
printed("Clear, Fair Magic",type(instant)).
printed("Clear, Fair Magic",color(g)).
printed("Clear, Fair Magic",keyword("split second")).
printed("Clear, Fair Magic",ability(("Clear, Fair Magic",1))).
ability(("Clear, Fair Magic",1),activated).
cost(("Clear, Fair Magic",1),unknown).
instruction(("Clear, Fair Magic",1),1,future,might(anything)).

card("Clear Shot").
legal("Clear Shot").
mana_value("Clear Shot",3).
cost_symbol("Clear Shot",1,g).
identity("Clear Shot",g).
printed("Clear Shot",type(instant)).
printed("Clear Shot",color(g)).
printed("Clear Shot",ability(("Clear Shot",1))).
ability(("Clear Shot",1),spell).
targeted(("Clear Shot",1)).
lasting(("Clear Shot",1)).
continuous(("Clear Shot",1),1,filter(target,anything),always).
change(("Clear Shot",1),1,boost(1,1)).
target(("Clear Shot",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Clear Shot",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Clear Shot",1),1,slot(1),boost(1,1)).
instruction(("Clear Shot",1),2,slot(2),might(damage)).
instruction(("Clear Shot",1),2,game,might(life)).

card("Clear the Land").
legal("Clear the Land").
mana_value("Clear the Land",3).
cost_symbol("Clear the Land",1,g).
identity("Clear the Land",g).
printed("Clear the Land",type(sorcery)).
printed("Clear the Land",color(g)).
printed("Clear the Land",ability(("Clear the Land",1))).
ability(("Clear the Land",1),spell).
instruction(("Clear the Land",1),1,future,might(anything)).

card("Clear the Mind").
legal("Clear the Mind").
mana_value("Clear the Mind",3).
cost_symbol("Clear the Mind",1,u).
identity("Clear the Mind",u).
printed("Clear the Mind",type(sorcery)).
printed("Clear the Mind",color(u)).
printed("Clear the Mind",ability(("Clear the Mind",1))).
ability(("Clear the Mind",1),spell).
targeted(("Clear the Mind",1)).
target(("Clear the Mind",1),1,1,1,player(everyone)).
instruction(("Clear the Mind",1),1,slot(1),might(presence)).
instruction(("Clear the Mind",1),1,game,might(cards)).
instruction(("Clear the Mind",1),2,game,draw).

card("Clear, the Mind").
mana_value("Clear, the Mind",3).
cost_symbol("Clear, the Mind",1,u).
identity("Clear, the Mind",u).
printed("Clear, the Mind",type(sorcery)).
printed("Clear, the Mind",color(u)).
printed("Clear, the Mind",ability(("Clear, the Mind",1))).
ability(("Clear, the Mind",1),spell).
targeted(("Clear, the Mind",1)).
target(("Clear, the Mind",1),1,1,1,player(everyone)).
instruction(("Clear, the Mind",1),1,future,might(anything)).
instruction(("Clear, the Mind",1),2,game,draw).

card("Clear the Stage").
legal("Clear the Stage").
mana_value("Clear the Stage",5).
cost_symbol("Clear the Stage",1,b).
identity("Clear the Stage",b).
printed("Clear the Stage",type(instant)).
printed("Clear the Stage",color(b)).
printed("Clear the Stage",ability(("Clear the Stage",1))).
ability(("Clear the Stage",1),spell).
targeted(("Clear the Stage",1)).
lasting(("Clear the Stage",1)).
continuous(("Clear the Stage",1),1,filter(target,anything),always).
change(("Clear the Stage",1),1,boost(-3,-3)).
target(("Clear the Stage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Clear the Stage",1),2,0,1,card(filter(graveyard(you),type(creature)))).
instruction(("Clear the Stage",1),1,slot(1),boost(-3,-3)).
instruction(("Clear the Stage",1),2,slot(2),might(presence)).
instruction(("Clear the Stage",1),2,game,might(cards)).
guard(("Clear the Stage",1),2,only_if(exists(filter(battlefield(you),both(type(creature),at_least(power,4)))))).

card("Clearwater Goblet").
legal("Clearwater Goblet").
mana_value("Clearwater Goblet",5).
printed("Clearwater Goblet",type(artifact)).
printed("Clearwater Goblet",keyword("sunburst")).
printed("Clearwater Goblet",ability(("Clearwater Goblet",1))).
ability(("Clearwater Goblet",1),triggered).
may_trigger(("Clearwater Goblet",1),turn_begins(you)).
instruction(("Clearwater Goblet",1),1,game,might(life)).
on_entering(keyword("sunburst")).
instruction(keyword("sunburst"),1,self,might(counters)).

card("Clearwater Pathway").
legal("Clearwater Pathway").
identity("Clearwater Pathway",u).
identity("Clearwater Pathway",b).
printed("Clearwater Pathway",type(land)).
printed("Clearwater Pathway",ability(("Clearwater Pathway",1))).
ability(("Clearwater Pathway",1),activated).
tap_cost(("Clearwater Pathway",1)).
adds(("Clearwater Pathway",1),mana(u,1)).
instruction(("Clearwater Pathway",1),1,game,might(mana)).
face_of("Clearwater Pathway","Clearwater Pathway // Murkwater Pathway",1).

card("Cleave Shadows").
legal("Cleave Shadows").
mana_value("Cleave Shadows",2).
cost_symbol("Cleave Shadows",1,b).
identity("Cleave Shadows",w).
identity("Cleave Shadows",b).
printed("Cleave Shadows",type(sorcery)).
printed("Cleave Shadows",subtype(instant,"Adventure")).
printed("Cleave Shadows",color(b)).
printed("Cleave Shadows",ability(("Cleave Shadows",1))).
ability(("Cleave Shadows",1),spell).
lasting(("Cleave Shadows",1)).
continuous(("Cleave Shadows",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Cleave Shadows",1),1,boost(-1,-1)).
instruction(("Cleave Shadows",1),1,each(filter(battlefield(opponents),type(creature))),boost(-1,-1)).
face_of("Cleave Shadows","Shrouded Shepherd // Cleave Shadows",2).

card("Cleaver Blow").
mana_value("Cleaver Blow",2).
cost_symbol("Cleaver Blow",1,b).
identity("Cleaver Blow",b).
printed("Cleaver Blow",type(instant)).
printed("Cleaver Blow",color(b)).
printed("Cleaver Blow",ability(("Cleaver Blow",1))).
ability(("Cleaver Blow",1),spell).
targeted(("Cleaver Blow",1)).
target(("Cleaver Blow",1),1,1,1,unknown).
instruction(("Cleaver Blow",1),1,slot(1),move(destroy)).
instruction(("Cleaver Blow",1),2,game,might(life)).
instruction(("Cleaver Blow",1),2,game,might(cards)).
instruction(("Cleaver Blow",1),2,game,might(newcomers)).

card("Cleaver Riot").
legal("Cleaver Riot").
mana_value("Cleaver Riot",5).
cost_symbol("Cleaver Riot",1,r).
identity("Cleaver Riot",r).
printed("Cleaver Riot",type(sorcery)).
printed("Cleaver Riot",color(r)).
printed("Cleaver Riot",ability(("Cleaver Riot",1))).
ability(("Cleaver Riot",1),spell).
lasting(("Cleaver Riot",1)).
continuous(("Cleaver Riot",1),1,filter(battlefield(you),type(creature)),always).
change(("Cleaver Riot",1),1,add(keyword("double strike"))).
instruction(("Cleaver Riot",1),1,each(filter(battlefield(you),type(creature))),grant("double strike")).

card("Cleaver Skaab").
legal("Cleaver Skaab").
printed_size("Cleaver Skaab",2,4).
mana_value("Cleaver Skaab",4).
cost_symbol("Cleaver Skaab",1,u).
identity("Cleaver Skaab",u).
printed("Cleaver Skaab",type(creature)).
printed("Cleaver Skaab",subtype(creature,"Zombie")).
printed("Cleaver Skaab",subtype(creature,"Horror")).
printed("Cleaver Skaab",color(u)).
printed("Cleaver Skaab",ability(("Cleaver Skaab",1))).
ability(("Cleaver Skaab",1),activated).
tap_cost(("Cleaver Skaab",1)).
cost(("Cleaver Skaab",1),give(sacrifice,1,filter(except(battlefield(everyone),self),subtype(creature,"Zombie")))).
instruction(("Cleaver Skaab",1),1,future,might(anything)).

card("Cleaving Reaper").
legal("Cleaving Reaper").
printed_size("Cleaving Reaper",5,3).
mana_value("Cleaving Reaper",5).
cost_symbol("Cleaving Reaper",1,b).
cost_symbol("Cleaving Reaper",2,b).
identity("Cleaving Reaper",b).
printed("Cleaving Reaper",type(creature)).
printed("Cleaving Reaper",subtype(creature,"Angel")).
printed("Cleaving Reaper",subtype(creature,"Berserker")).
printed("Cleaving Reaper",color(b)).
printed("Cleaving Reaper",keyword("flying")).
printed("Cleaving Reaper",keyword("trample")).
printed("Cleaving Reaper",ability(("Cleaving Reaper",1))).
ability(("Cleaving Reaper",1),activated).
cost(("Cleaving Reaper",1),pay("life",3)).
restriction(("Cleaving Reaper",1),elsewhere).
restriction(("Cleaving Reaper",1),only_if(unknown)).

card("Cleaving Skyrider").
legal("Cleaving Skyrider").
printed_size("Cleaving Skyrider",2,2).
mana_value("Cleaving Skyrider",3).
cost_symbol("Cleaving Skyrider",1,w).
identity("Cleaving Skyrider",w).
identity("Cleaving Skyrider",r).
printed("Cleaving Skyrider",type(creature)).
printed("Cleaving Skyrider",subtype(creature,"Human")).
printed("Cleaving Skyrider",subtype(creature,"Warrior")).
printed("Cleaving Skyrider",color(w)).
printed("Cleaving Skyrider",keyword("flash")).
printed("Cleaving Skyrider",keyword("kicker")).
printed("Cleaving Skyrider",keyword("flying")).
printed("Cleaving Skyrider",ability(("Cleaving Skyrider",1))).
ability(("Cleaving Skyrider",1),triggered).
targeted(("Cleaving Skyrider",1)).
triggers(("Cleaving Skyrider",1),enters(filter(self,anything))).
triggers_if(("Cleaving Skyrider",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Cleaving Skyrider",1),1,1,1,any).
instruction(("Cleaving Skyrider",1),1,slot(1),might(damage)).
instruction(("Cleaving Skyrider",1),1,game,might(life)).

card("Cleaving Sliver").
legal("Cleaving Sliver").
printed_size("Cleaving Sliver",2,2).
mana_value("Cleaving Sliver",4).
cost_symbol("Cleaving Sliver",1,r).
identity("Cleaving Sliver",r).
printed("Cleaving Sliver",type(creature)).
printed("Cleaving Sliver",subtype(creature,"Sliver")).
printed("Cleaving Sliver",color(r)).
printed("Cleaving Sliver",ability(("Cleaving Sliver",1))).
ability(("Cleaving Sliver",1),static).
continuous(("Cleaving Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Cleaving Sliver",1),1,boost(2,0)).

card("Clement, the Worrywort").
legal("Clement, the Worrywort").
printed_size("Clement, the Worrywort",3,3).
mana_value("Clement, the Worrywort",3).
cost_symbol("Clement, the Worrywort",1,g).
cost_symbol("Clement, the Worrywort",2,u).
identity("Clement, the Worrywort",u).
identity("Clement, the Worrywort",g).
printed("Clement, the Worrywort",supertype(legendary)).
printed("Clement, the Worrywort",type(creature)).
printed("Clement, the Worrywort",subtype(creature,"Frog")).
printed("Clement, the Worrywort",subtype(creature,"Druid")).
printed("Clement, the Worrywort",color(u)).
printed("Clement, the Worrywort",color(g)).
printed("Clement, the Worrywort",keyword("vigilance")).
printed("Clement, the Worrywort",ability(("Clement, the Worrywort",1))).
ability(("Clement, the Worrywort",1),triggered).
targeted(("Clement, the Worrywort",1)).
triggers(("Clement, the Worrywort",1),enters(filter(self,anything))).
triggers(("Clement, the Worrywort",1),enters(filter(except(battlefield(you),self),type(creature)))).
target(("Clement, the Worrywort",1),1,0,1,roughly(permanent(filter(battlefield(you),type(creature))))).
instruction(("Clement, the Worrywort",1),1,slot(1),move(bounce)).
printed("Clement, the Worrywort",ability(("Clement, the Worrywort",2))).
ability(("Clement, the Worrywort",2),static).
ability(("Clement, the Worrywort",3),activated).
tap_cost(("Clement, the Worrywort",3)).
adds(("Clement, the Worrywort",3),mana(or(g,u),1)).
spending(("Clement, the Worrywort",3),only_to(cast(type(creature)))).
instruction(("Clement, the Worrywort",3),1,game,might(mana)).
continuous(("Clement, the Worrywort",2),1,filter(battlefield(you),subtype(creature,"Frog")),always).
change(("Clement, the Worrywort",2),1,add(ability(("Clement, the Worrywort",3)))).

card("Cleon, Merry Champion").
legal("Cleon, Merry Champion").
printed_size("Cleon, Merry Champion",2,2).
mana_value("Cleon, Merry Champion",3).
cost_symbol("Cleon, Merry Champion",1,r).
identity("Cleon, Merry Champion",r).
printed("Cleon, Merry Champion",supertype(legendary)).
printed("Cleon, Merry Champion",type(creature)).
printed("Cleon, Merry Champion",subtype(creature,"Human")).
printed("Cleon, Merry Champion",subtype(creature,"Soldier")).
printed("Cleon, Merry Champion",color(r)).
printed("Cleon, Merry Champion",keyword("double strike")).
printed("Cleon, Merry Champion",ability(("Cleon, Merry Champion",1))).
ability(("Cleon, Merry Champion",1),triggered).
may_trigger(("Cleon, Merry Champion",1),cast(you,filter(self,anything))).
instruction(("Cleon, Merry Champion",1),1,game,might(cards)).

card("Cleopatra, Exiled Pharaoh").
legal("Cleopatra, Exiled Pharaoh").
printed_size("Cleopatra, Exiled Pharaoh",2,4).
mana_value("Cleopatra, Exiled Pharaoh",4).
cost_symbol("Cleopatra, Exiled Pharaoh",1,b).
cost_symbol("Cleopatra, Exiled Pharaoh",2,g).
identity("Cleopatra, Exiled Pharaoh",b).
identity("Cleopatra, Exiled Pharaoh",g).
printed("Cleopatra, Exiled Pharaoh",supertype(legendary)).
printed("Cleopatra, Exiled Pharaoh",type(creature)).
printed("Cleopatra, Exiled Pharaoh",subtype(creature,"Human")).
printed("Cleopatra, Exiled Pharaoh",subtype(creature,"Noble")).
printed("Cleopatra, Exiled Pharaoh",color(b)).
printed("Cleopatra, Exiled Pharaoh",color(g)).
printed("Cleopatra, Exiled Pharaoh",ability(("Cleopatra, Exiled Pharaoh",1))).
ability(("Cleopatra, Exiled Pharaoh",1),triggered).
targeted(("Cleopatra, Exiled Pharaoh",1)).
may_trigger(("Cleopatra, Exiled Pharaoh",1),turn_ends(you)).
target(("Cleopatra, Exiled Pharaoh",1),1,0,2,permanent(filter(battlefield(everyone),both(supertype(legendary),type(creature))))).
target_limit(("Cleopatra, Exiled Pharaoh",1),1,not_source).
instruction(("Cleopatra, Exiled Pharaoh",1),1,slot(1),put("+1/+1",1)).
printed("Cleopatra, Exiled Pharaoh",ability(("Cleopatra, Exiled Pharaoh",2))).
ability(("Cleopatra, Exiled Pharaoh",2),triggered).
triggers(("Cleopatra, Exiled Pharaoh",2),dies(filter(only(battlefield(everyone),counter(any)),both(supertype(legendary),type(creature))))).
instruction(("Cleopatra, Exiled Pharaoh",2),1,game,might(cards)).
instruction(("Cleopatra, Exiled Pharaoh",2),2,players(you),lose_life(2)).

card("Clergy en-Vec").
legal("Clergy en-Vec").
printed_size("Clergy en-Vec",1,1).
mana_value("Clergy en-Vec",2).
cost_symbol("Clergy en-Vec",1,w).
identity("Clergy en-Vec",w).
printed("Clergy en-Vec",type(creature)).
printed("Clergy en-Vec",subtype(creature,"Human")).
printed("Clergy en-Vec",subtype(creature,"Cleric")).
printed("Clergy en-Vec",color(w)).
printed("Clergy en-Vec",ability(("Clergy en-Vec",1))).
ability(("Clergy en-Vec",1),activated).
tap_cost(("Clergy en-Vec",1)).
targeted(("Clergy en-Vec",1)).
target(("Clergy en-Vec",1),1,1,1,any).
instruction(("Clergy en-Vec",1),1,future,might(shield)).

card("Clergy of the Holy Nimbus").
legal("Clergy of the Holy Nimbus").
printed_size("Clergy of the Holy Nimbus",1,1).
mana_value("Clergy of the Holy Nimbus",1).
cost_symbol("Clergy of the Holy Nimbus",1,w).
identity("Clergy of the Holy Nimbus",w).
printed("Clergy of the Holy Nimbus",type(creature)).
printed("Clergy of the Holy Nimbus",subtype(creature,"Human")).
printed("Clergy of the Holy Nimbus",subtype(creature,"Cleric")).
printed("Clergy of the Holy Nimbus",color(w)).
printed("Clergy of the Holy Nimbus",ability(("Clergy of the Holy Nimbus",1))).
ability(("Clergy of the Holy Nimbus",1),static).
governs(("Clergy of the Holy Nimbus",1),unread(destroying),filter(self,anything),always).
printed("Clergy of the Holy Nimbus",ability(("Clergy of the Holy Nimbus",2))).
ability(("Clergy of the Holy Nimbus",2),activated).
restriction(("Clergy of the Holy Nimbus",2),activator(opponents)).

card("Cleric").
token_card("Cleric").
printed("Cleric",type(creature)).
printed("Cleric",subtype(creature,"Cleric")).
variant("Cleric","Cleric (0/1 black)").
variant("Cleric","Cleric (2/1 white)").
variant("Cleric","Cleric (1/1 white black)").
printed("Cleric",ability(("Cleric",0))).
ability(("Cleric",0),static).
unmodelled(("Cleric",0),colors,filter(self,anything)).
unmodelled(("Cleric",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Cleric",0),size,filter(self,anything)).
unmodelled(("Cleric",0),type(enchantment),filter(self,anything)).

card("Cleric (0/1 black)").
true_name("Cleric (0/1 black)","Cleric").
token_card("Cleric (0/1 black)").
printed_size("Cleric (0/1 black)",0,1).
printed("Cleric (0/1 black)",type(creature)).
printed("Cleric (0/1 black)",subtype(creature,"Cleric")).
printed("Cleric (0/1 black)",color(b)).

card("Cleric (1/1 white black)").
true_name("Cleric (1/1 white black)","Cleric").
token_card("Cleric (1/1 white black)").
printed_size("Cleric (1/1 white black)",1,1).
printed("Cleric (1/1 white black)",type(creature)).
printed("Cleric (1/1 white black)",subtype(creature,"Cleric")).
printed("Cleric (1/1 white black)",color(w)).
printed("Cleric (1/1 white black)",color(b)).
printed("Cleric (1/1 white black)",ability(("Cleric (1/1 white black)",1))).
ability(("Cleric (1/1 white black)",1),activated).
tap_cost(("Cleric (1/1 white black)",1)).
cost(("Cleric (1/1 white black)",1),give(sacrifice,1,filter(self,anything))).
instruction(("Cleric (1/1 white black)",1),1,future,might(anything)).

card("Cleric (2/1 white)").
true_name("Cleric (2/1 white)","Cleric").
token_card("Cleric (2/1 white)").
printed_size("Cleric (2/1 white)",2,1).
printed("Cleric (2/1 white)",type(enchantment)).
printed("Cleric (2/1 white)",type(creature)).
printed("Cleric (2/1 white)",subtype(creature,"Cleric")).
printed("Cleric (2/1 white)",color(w)).

card("Cleric Class").
legal("Cleric Class").
mana_value("Cleric Class",1).
cost_symbol("Cleric Class",1,w).
identity("Cleric Class",w).
printed("Cleric Class",type(enchantment)).
printed("Cleric Class",subtype(enchantment,"Class")).
printed("Cleric Class",color(w)).
printed("Cleric Class",ability(("Cleric Class",1))).
ability(("Cleric Class",1),static).
governs(("Cleric Class",1),unread(life),all,always).
printed("Cleric Class",ability(("Cleric Class",2))).
ability(("Cleric Class",2),activated).
instruction(("Cleric Class",2),1,future,might(anything)).
printed("Cleric Class",ability(("Cleric Class",3))).
ability(("Cleric Class",3),static).
ability(("Cleric Class",6),triggered).
targeted(("Cleric Class",6)).
may_trigger(("Cleric Class",6),life).
target(("Cleric Class",6),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Cleric Class",6),1,slot(1),put("+1/+1",1)).
continuous(("Cleric Class",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Cleric Class",3),1,add(ability(("Cleric Class",6)))).
printed("Cleric Class",ability(("Cleric Class",4))).
ability(("Cleric Class",4),activated).
instruction(("Cleric Class",4),1,future,might(anything)).
printed("Cleric Class",ability(("Cleric Class",5))).
ability(("Cleric Class",5),static).
ability(("Cleric Class",7),triggered).
targeted(("Cleric Class",7)).
may_trigger(("Cleric Class",7),effect).
target(("Cleric Class",7),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Cleric Class",7),1,future,might(anything)).
continuous(("Cleric Class",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Cleric Class",5),1,add(ability(("Cleric Class",7)))).

card("Cleric of Chill Depths").
legal("Cleric of Chill Depths").
printed_size("Cleric of Chill Depths",1,3).
mana_value("Cleric of Chill Depths",2).
cost_symbol("Cleric of Chill Depths",1,u).
identity("Cleric of Chill Depths",u).
printed("Cleric of Chill Depths",type(creature)).
printed("Cleric of Chill Depths",subtype(creature,"Merfolk")).
printed("Cleric of Chill Depths",subtype(creature,"Cleric")).
printed("Cleric of Chill Depths",color(u)).
printed("Cleric of Chill Depths",ability(("Cleric of Chill Depths",1))).
ability(("Cleric of Chill Depths",1),triggered).

card("Cleric of Life's Bond").
legal("Cleric of Life's Bond").
printed_size("Cleric of Life's Bond",2,2).
mana_value("Cleric of Life's Bond",2).
cost_symbol("Cleric of Life's Bond",1,w).
cost_symbol("Cleric of Life's Bond",2,b).
identity("Cleric of Life's Bond",w).
identity("Cleric of Life's Bond",b).
printed("Cleric of Life's Bond",type(creature)).
printed("Cleric of Life's Bond",subtype(creature,"Vampire")).
printed("Cleric of Life's Bond",subtype(creature,"Cleric")).
printed("Cleric of Life's Bond",color(w)).
printed("Cleric of Life's Bond",color(b)).
printed("Cleric of Life's Bond",ability(("Cleric of Life's Bond",1))).
ability(("Cleric of Life's Bond",1),triggered).
triggers(("Cleric of Life's Bond",1),enters(filter(except(battlefield(you),self),subtype(creature,"Cleric")))).
instruction(("Cleric of Life's Bond",1),1,players(you),gain_life(1)).
printed("Cleric of Life's Bond",ability(("Cleric of Life's Bond",2))).
ability(("Cleric of Life's Bond",2),triggered).
may_trigger(("Cleric of Life's Bond",2),life).
instruction(("Cleric of Life's Bond",2),1,self,put("+1/+1",1)).

card("Cleric of the Forward Order").
legal("Cleric of the Forward Order").
printed_size("Cleric of the Forward Order",2,2).
mana_value("Cleric of the Forward Order",2).
cost_symbol("Cleric of the Forward Order",1,w).
identity("Cleric of the Forward Order",w).
printed("Cleric of the Forward Order",type(creature)).
printed("Cleric of the Forward Order",subtype(creature,"Human")).
printed("Cleric of the Forward Order",subtype(creature,"Cleric")).
printed("Cleric of the Forward Order",color(w)).
printed("Cleric of the Forward Order",ability(("Cleric of the Forward Order",1))).
ability(("Cleric of the Forward Order",1),triggered).
triggers(("Cleric of the Forward Order",1),enters(filter(self,anything))).
instruction(("Cleric of the Forward Order",1),1,game,might(life)).

card("Clever Combo").
mana_value("Clever Combo",2).
cost_symbol("Clever Combo",1,g).
identity("Clever Combo",g).
printed("Clever Combo",type(sorcery)).
printed("Clever Combo",color(g)).
printed("Clever Combo",ability(("Clever Combo",1))).
ability(("Clever Combo",1),spell).
instruction(("Clever Combo",1),1,game,might(cards)).

card("Clever Concealment").
legal("Clever Concealment").
mana_value("Clever Concealment",4).
cost_symbol("Clever Concealment",1,w).
cost_symbol("Clever Concealment",2,w).
identity("Clever Concealment",w).
printed("Clever Concealment",type(instant)).
printed("Clever Concealment",color(w)).
printed("Clever Concealment",keyword("convoke")).
printed("Clever Concealment",ability(("Clever Concealment",1))).
ability(("Clever Concealment",1),spell).
targeted(("Clever Concealment",1)).
target(("Clever Concealment",1),1,0,many,permanent(filter(battlefield(you),non(type(land))))).
instruction(("Clever Concealment",1),1,slot(1),might(presence)).
instruction(("Clever Concealment",1),1,game,might(cards)).

card("Clever Conjurer").
legal("Clever Conjurer").
printed_size("Clever Conjurer",2,3).
mana_value("Clever Conjurer",3).
cost_symbol("Clever Conjurer",1,u).
identity("Clever Conjurer",u).
printed("Clever Conjurer",type(creature)).
printed("Clever Conjurer",subtype(creature,"Gnome")).
printed("Clever Conjurer",subtype(creature,"Wizard")).
printed("Clever Conjurer",color(u)).
printed("Clever Conjurer",ability(("Clever Conjurer",1))).
ability(("Clever Conjurer",1),activated).
tap_cost(("Clever Conjurer",1)).
targeted(("Clever Conjurer",1)).
target(("Clever Conjurer",1),1,1,1,unknown).
instruction(("Clever Conjurer",1),1,slot(1),untap).

card("Clever Distraction").
legal("Clever Distraction").
mana_value("Clever Distraction",3).
costless("Clever Distraction").
identity("Clever Distraction",w).
printed("Clever Distraction",type(enchantment)).
printed("Clever Distraction",subtype(enchantment,"Aura")).
printed("Clever Distraction",color(w)).
printed("Clever Distraction",keyword("enchant")).
printed("Clever Distraction",ability(("Clever Distraction",1))).
ability(("Clever Distraction",1),static).
enchants(("Clever Distraction",1)).
target(("Clever Distraction",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Clever Distraction",ability(("Clever Distraction",2))).
ability(("Clever Distraction",2),static).
ability(("Clever Distraction",4),triggered).
targeted(("Clever Distraction",4)).
continuous(("Clever Distraction",2),1,filter(attached,anything),always).
change(("Clever Distraction",2),1,add(ability(("Clever Distraction",4)))).
printed("Clever Distraction",ability(("Clever Distraction",3))).
ability(("Clever Distraction",3),static).
governs(("Clever Distraction",3),unread(leaving),filter(self,anything),always).
face_of("Clever Distraction","Distracting Geist // Clever Distraction",2).

card("Clever Impersonator").
legal("Clever Impersonator").
printed_size("Clever Impersonator",0,0).
mana_value("Clever Impersonator",4).
cost_symbol("Clever Impersonator",1,u).
cost_symbol("Clever Impersonator",2,u).
identity("Clever Impersonator",u).
printed("Clever Impersonator",type(creature)).
printed("Clever Impersonator",subtype(creature,"Shapeshifter")).
printed("Clever Impersonator",color(u)).
printed("Clever Impersonator",ability(("Clever Impersonator",1))).
ability(("Clever Impersonator",1),static).
on_entering(("Clever Impersonator",1)).
enters_as_copy(("Clever Impersonator",1),filter(battlefield(everyone),non(type(land)))).
frail("Clever Impersonator").

card("Clever Lumimancer").
legal("Clever Lumimancer").
printed_size("Clever Lumimancer",0,1).
mana_value("Clever Lumimancer",1).
cost_symbol("Clever Lumimancer",1,w).
identity("Clever Lumimancer",w).
printed("Clever Lumimancer",type(creature)).
printed("Clever Lumimancer",subtype(creature,"Human")).
printed("Clever Lumimancer",subtype(creature,"Wizard")).
printed("Clever Lumimancer",color(w)).
printed("Clever Lumimancer",ability(("Clever Lumimancer",1))).
ability(("Clever Lumimancer",1),triggered).
lasting(("Clever Lumimancer",1)).
on_source(("Clever Lumimancer",1)).
continuous(("Clever Lumimancer",1),1,filter(target,anything),always).
change(("Clever Lumimancer",1),1,boost(2,2)).
triggers(("Clever Lumimancer",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Clever Lumimancer",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Clever Lumimancer",1),1,self,boost(2,2)).

card("Clickslither").
legal("Clickslither").
printed_size("Clickslither",3,3).
mana_value("Clickslither",4).
cost_symbol("Clickslither",1,r).
cost_symbol("Clickslither",2,r).
cost_symbol("Clickslither",3,r).
identity("Clickslither",r).
printed("Clickslither",type(creature)).
printed("Clickslither",subtype(creature,"Insect")).
printed("Clickslither",color(r)).
printed("Clickslither",keyword("haste")).
printed("Clickslither",ability(("Clickslither",1))).
ability(("Clickslither",1),activated).
lasting(("Clickslither",1)).
on_source(("Clickslither",1)).
continuous(("Clickslither",1),1,filter(target,anything),always).
change(("Clickslither",1),1,boost(2,2)).
change(("Clickslither",1),1,add(keyword("trample"))).
cost(("Clickslither",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Goblin")))).
instruction(("Clickslither",1),1,self,boost(2,2)).
instruction(("Clickslither",1),1,self,grant("trample")).

card("Cliff Threader").
legal("Cliff Threader").
printed_size("Cliff Threader",2,1).
mana_value("Cliff Threader",2).
cost_symbol("Cliff Threader",1,w).
identity("Cliff Threader",w).
printed("Cliff Threader",type(creature)).
printed("Cliff Threader",subtype(creature,"Kor")).
printed("Cliff Threader",subtype(creature,"Scout")).
printed("Cliff Threader",color(w)).
printed("Cliff Threader",keyword("mountainwalk")).

card("Cliffgate").
legal("Cliffgate").
identity("Cliffgate",r).
printed("Cliffgate",type(land)).
printed("Cliffgate",subtype(land,"Gate")).
choice("Cliffgate",color,colors_but(r)).
printed("Cliffgate",ability(("Cliffgate",1))).
ability(("Cliffgate",1),static).
on_entering(("Cliffgate",1)).
instruction(("Cliffgate",1),1,self,tap).
printed("Cliffgate",ability(("Cliffgate",2))).
ability(("Cliffgate",2),static).
printed("Cliffgate",ability(("Cliffgate",3))).
ability(("Cliffgate",3),activated).
tap_cost(("Cliffgate",3)).
adds(("Cliffgate",3),mana(or(r,chosen(color)),1)).
instruction(("Cliffgate",3),1,game,might(mana)).

card("Cliffhaven Kitesail").
legal("Cliffhaven Kitesail").
mana_value("Cliffhaven Kitesail",1).
printed("Cliffhaven Kitesail",type(artifact)).
printed("Cliffhaven Kitesail",subtype(artifact,"Equipment")).
printed("Cliffhaven Kitesail",keyword("equip")).
printed("Cliffhaven Kitesail",ability(("Cliffhaven Kitesail",1))).
ability(("Cliffhaven Kitesail",1),triggered).
targeted(("Cliffhaven Kitesail",1)).
triggers(("Cliffhaven Kitesail",1),enters(filter(self,anything))).
target(("Cliffhaven Kitesail",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Cliffhaven Kitesail",1),1,all,might(traits)).
instruction(("Cliffhaven Kitesail",1),1,all,might(size)).
instruction(("Cliffhaven Kitesail",1),1,all,might(presence)).
printed("Cliffhaven Kitesail",ability(("Cliffhaven Kitesail",2))).
ability(("Cliffhaven Kitesail",2),static).
continuous(("Cliffhaven Kitesail",2),1,filter(attached,anything),always).
change(("Cliffhaven Kitesail",2),1,add(keyword("flying"))).
printed("Cliffhaven Kitesail",ability(("Cliffhaven Kitesail",3))).
ability(("Cliffhaven Kitesail",3),activated).
targeted(("Cliffhaven Kitesail",3)).
target(("Cliffhaven Kitesail",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Cliffhaven Kitesail",3),1,slot(1),attach).

card("Cliffhaven Sell-Sword").
legal("Cliffhaven Sell-Sword").
printed_size("Cliffhaven Sell-Sword",3,1).
mana_value("Cliffhaven Sell-Sword",2).
cost_symbol("Cliffhaven Sell-Sword",1,w).
identity("Cliffhaven Sell-Sword",w).
printed("Cliffhaven Sell-Sword",type(creature)).
printed("Cliffhaven Sell-Sword",subtype(creature,"Kor")).
printed("Cliffhaven Sell-Sword",subtype(creature,"Warrior")).
printed("Cliffhaven Sell-Sword",color(w)).

card("Cliffhaven Vampire").
legal("Cliffhaven Vampire").
printed_size("Cliffhaven Vampire",2,4).
mana_value("Cliffhaven Vampire",4).
cost_symbol("Cliffhaven Vampire",1,w).
cost_symbol("Cliffhaven Vampire",2,b).
identity("Cliffhaven Vampire",w).
identity("Cliffhaven Vampire",b).
printed("Cliffhaven Vampire",type(creature)).
printed("Cliffhaven Vampire",subtype(creature,"Vampire")).
printed("Cliffhaven Vampire",subtype(creature,"Warrior")).
printed("Cliffhaven Vampire",subtype(creature,"Ally")).
printed("Cliffhaven Vampire",color(w)).
printed("Cliffhaven Vampire",color(b)).
printed("Cliffhaven Vampire",keyword("flying")).
printed("Cliffhaven Vampire",ability(("Cliffhaven Vampire",1))).
ability(("Cliffhaven Vampire",1),triggered).
may_trigger(("Cliffhaven Vampire",1),life).
instruction(("Cliffhaven Vampire",1),1,players(opponents),lose_life(1)).

card("Cliffrunner Behemoth").
legal("Cliffrunner Behemoth").
printed_size("Cliffrunner Behemoth",5,3).
mana_value("Cliffrunner Behemoth",4).
cost_symbol("Cliffrunner Behemoth",1,g).
identity("Cliffrunner Behemoth",g).
printed("Cliffrunner Behemoth",type(creature)).
printed("Cliffrunner Behemoth",subtype(creature,"Rhino")).
printed("Cliffrunner Behemoth",subtype(creature,"Beast")).
printed("Cliffrunner Behemoth",color(g)).
printed("Cliffrunner Behemoth",ability(("Cliffrunner Behemoth",1))).
ability(("Cliffrunner Behemoth",1),static).
continuous(("Cliffrunner Behemoth",1),1,filter(self,anything),exists(filter(battlefield(you),color(r)))).
change(("Cliffrunner Behemoth",1),1,add(keyword("haste"))).
printed("Cliffrunner Behemoth",ability(("Cliffrunner Behemoth",2))).
ability(("Cliffrunner Behemoth",2),static).
continuous(("Cliffrunner Behemoth",2),1,filter(self,anything),exists(filter(battlefield(you),color(w)))).
change(("Cliffrunner Behemoth",2),1,add(keyword("lifelink"))).

card("Cliffside Lookout").
legal("Cliffside Lookout").
printed_size("Cliffside Lookout",1,1).
mana_value("Cliffside Lookout",1).
cost_symbol("Cliffside Lookout",1,w).
identity("Cliffside Lookout",w).
printed("Cliffside Lookout",type(creature)).
printed("Cliffside Lookout",subtype(creature,"Kor")).
printed("Cliffside Lookout",subtype(creature,"Scout")).
printed("Cliffside Lookout",subtype(creature,"Ally")).
printed("Cliffside Lookout",color(w)).
printed("Cliffside Lookout",ability(("Cliffside Lookout",1))).
ability(("Cliffside Lookout",1),activated).
lasting(("Cliffside Lookout",1)).
continuous(("Cliffside Lookout",1),1,filter(battlefield(you),type(creature)),always).
change(("Cliffside Lookout",1),1,boost(1,1)).
instruction(("Cliffside Lookout",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Cliffside Market").
printed("Cliffside Market",type(plane)).
printed("Cliffside Market",subtype(plane,"Mercadia")).
printed("Cliffside Market",ability(("Cliffside Market",1))).
ability(("Cliffside Market",1),triggered).
targeted(("Cliffside Market",1)).
may_trigger(("Cliffside Market",1),turn_begins(you)).
target(("Cliffside Market",1),1,1,1,player(everyone)).
instruction(("Cliffside Market",1),1,future,might(anything)).
printed("Cliffside Market",ability(("Cliffside Market",2))).
ability(("Cliffside Market",2),triggered).
targeted(("Cliffside Market",2)).
lasting(("Cliffside Market",2)).
unmodelled(("Cliffside Market",2),control,filter(target,anything)).

card("Cliffside Rescuer").
legal("Cliffside Rescuer").
printed_size("Cliffside Rescuer",2,2).
mana_value("Cliffside Rescuer",2).
cost_symbol("Cliffside Rescuer",1,w).
identity("Cliffside Rescuer",w).
printed("Cliffside Rescuer",type(creature)).
printed("Cliffside Rescuer",subtype(creature,"Kor")).
printed("Cliffside Rescuer",subtype(creature,"Soldier")).
printed("Cliffside Rescuer",color(w)).
printed("Cliffside Rescuer",keyword("vigilance")).
printed("Cliffside Rescuer",ability(("Cliffside Rescuer",1))).
ability(("Cliffside Rescuer",1),activated).
tap_cost(("Cliffside Rescuer",1)).
targeted(("Cliffside Rescuer",1)).
lasting(("Cliffside Rescuer",1)).
continuous(("Cliffside Rescuer",1),1,filter(target,anything),always).
change(("Cliffside Rescuer",1),1,add(keyword("protection from each of your opponents"))).
cost(("Cliffside Rescuer",1),give(sacrifice,1,filter(self,anything))).
target(("Cliffside Rescuer",1),1,1,1,permanent(filter(battlefield(you),anything))).
instruction(("Cliffside Rescuer",1),1,slot(1),might(brief(traits))).
shield(keyword("protection from each of your opponents"),protection,unknown).

card("Clifftop Lookout").
legal("Clifftop Lookout").
printed_size("Clifftop Lookout",1,2).
mana_value("Clifftop Lookout",3).
cost_symbol("Clifftop Lookout",1,g).
identity("Clifftop Lookout",g).
printed("Clifftop Lookout",type(creature)).
printed("Clifftop Lookout",subtype(creature,"Frog")).
printed("Clifftop Lookout",subtype(creature,"Scout")).
printed("Clifftop Lookout",color(g)).
printed("Clifftop Lookout",keyword("reach")).
printed("Clifftop Lookout",ability(("Clifftop Lookout",1))).
ability(("Clifftop Lookout",1),triggered).
triggers(("Clifftop Lookout",1),enters(filter(self,anything))).
instruction(("Clifftop Lookout",1),1,future,might(anything)).

card("Clifftop Retreat").
legal("Clifftop Retreat").
identity("Clifftop Retreat",w).
identity("Clifftop Retreat",r).
printed("Clifftop Retreat",type(land)).
printed("Clifftop Retreat",ability(("Clifftop Retreat",1))).
ability(("Clifftop Retreat",1),static).
on_entering(("Clifftop Retreat",1)).
instruction(("Clifftop Retreat",1),1,self,tap).
guard(("Clifftop Retreat",1),1,only_if(non(either(exists(filter(except(battlefield(you),self),subtype(land,"Mountain"))),exists(filter(except(battlefield(you),self),subtype(land,"Plains"))))))).
printed("Clifftop Retreat",ability(("Clifftop Retreat",2))).
ability(("Clifftop Retreat",2),activated).
tap_cost(("Clifftop Retreat",2)).
adds(("Clifftop Retreat",2),mana(or(r,w),1)).
instruction(("Clifftop Retreat",2),1,game,might(mana)).

card("Cling to Dust").
legal("Cling to Dust").
mana_value("Cling to Dust",1).
cost_symbol("Cling to Dust",1,b).
identity("Cling to Dust",b).
printed("Cling to Dust",type(instant)).
printed("Cling to Dust",color(b)).
printed("Cling to Dust",keyword("escape")).
printed("Cling to Dust",ability(("Cling to Dust",1))).
ability(("Cling to Dust",1),spell).
targeted(("Cling to Dust",1)).
target(("Cling to Dust",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Cling to Dust",1),1,slot(1),might(presence)).
instruction(("Cling to Dust",1),1,game,might(cards)).
instruction(("Cling to Dust",1),1,game,might(life)).

card("Clinging Anemones").
legal("Clinging Anemones").
printed_size("Clinging Anemones",1,4).
mana_value("Clinging Anemones",4).
cost_symbol("Clinging Anemones",1,u).
identity("Clinging Anemones",u).
printed("Clinging Anemones",type(creature)).
printed("Clinging Anemones",subtype(creature,"Jellyfish")).
printed("Clinging Anemones",color(u)).
printed("Clinging Anemones",keyword("defender")).
printed("Clinging Anemones",keyword("evolve")).
may_trigger(keyword("evolve"),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(keyword("evolve"),1,self,might(counters)).

card("Clinging Darkness").
legal("Clinging Darkness").
mana_value("Clinging Darkness",2).
cost_symbol("Clinging Darkness",1,b).
identity("Clinging Darkness",b).
printed("Clinging Darkness",type(enchantment)).
printed("Clinging Darkness",subtype(enchantment,"Aura")).
printed("Clinging Darkness",color(b)).
printed("Clinging Darkness",keyword("enchant")).
printed("Clinging Darkness",ability(("Clinging Darkness",1))).
ability(("Clinging Darkness",1),static).
enchants(("Clinging Darkness",1)).
target(("Clinging Darkness",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Clinging Darkness",ability(("Clinging Darkness",2))).
ability(("Clinging Darkness",2),static).
continuous(("Clinging Darkness",2),1,filter(attached,anything),always).
change(("Clinging Darkness",2),1,boost(-4,-1)).
governs(("Clinging Darkness",2),unread(shrinking),filter(attached,anything),always).

card("Clinging Mists").
legal("Clinging Mists").
mana_value("Clinging Mists",3).
cost_symbol("Clinging Mists",1,g).
identity("Clinging Mists",g).
printed("Clinging Mists",type(instant)).
printed("Clinging Mists",color(g)).
printed("Clinging Mists",ability(("Clinging Mists",1))).
ability(("Clinging Mists",1),spell).
instruction(("Clinging Mists",1),1,future,might(shield)).
instruction(("Clinging Mists",1),2,each(filter(only(battlefield(everyone),attacking),type(creature))),tap).
instruction(("Clinging Mists",1),3,all,might(tapped)).
instruction(("Clinging Mists",1),3,all,might(untapping)).
guard(("Clinging Mists",1),2,only_if(non(at_least(stat(you,"life"),6)))).

card("Clinquant Skymage").
legal("Clinquant Skymage").
printed_size("Clinquant Skymage",1,1).
mana_value("Clinquant Skymage",4).
cost_symbol("Clinquant Skymage",1,u).
identity("Clinquant Skymage",u).
printed("Clinquant Skymage",type(creature)).
printed("Clinquant Skymage",subtype(creature,"Bird")).
printed("Clinquant Skymage",subtype(creature,"Wizard")).
printed("Clinquant Skymage",color(u)).
printed("Clinquant Skymage",keyword("flying")).
printed("Clinquant Skymage",ability(("Clinquant Skymage",1))).
ability(("Clinquant Skymage",1),triggered).
may_trigger(("Clinquant Skymage",1),drawing).
may_trigger(("Clinquant Skymage",1),turn_begins(you)).
instruction(("Clinquant Skymage",1),1,self,put("+1/+1",1)).

card("Clip Wings").
legal("Clip Wings").
mana_value("Clip Wings",2).
cost_symbol("Clip Wings",1,g).
identity("Clip Wings",g).
printed("Clip Wings",type(instant)).
printed("Clip Wings",color(g)).
printed("Clip Wings",ability(("Clip Wings",1))).
ability(("Clip Wings",1),spell).
instruction(("Clip Wings",1),1,all,might(presence)).
instruction(("Clip Wings",1),1,game,might(cards)).

card("Clive, Ifrit's Dominant").
legal("Clive, Ifrit's Dominant").
printed_size("Clive, Ifrit's Dominant",5,5).
mana_value("Clive, Ifrit's Dominant",6).
cost_symbol("Clive, Ifrit's Dominant",1,r).
cost_symbol("Clive, Ifrit's Dominant",2,r).
identity("Clive, Ifrit's Dominant",r).
printed("Clive, Ifrit's Dominant",supertype(legendary)).
printed("Clive, Ifrit's Dominant",type(creature)).
printed("Clive, Ifrit's Dominant",subtype(creature,"Human")).
printed("Clive, Ifrit's Dominant",subtype(creature,"Noble")).
printed("Clive, Ifrit's Dominant",subtype(creature,"Warrior")).
printed("Clive, Ifrit's Dominant",color(r)).
printed("Clive, Ifrit's Dominant",ability(("Clive, Ifrit's Dominant",1))).
ability(("Clive, Ifrit's Dominant",1),triggered).
triggers(("Clive, Ifrit's Dominant",1),enters(filter(self,anything))).
instruction(("Clive, Ifrit's Dominant",1),1,game,might(cards)).
printed("Clive, Ifrit's Dominant",ability(("Clive, Ifrit's Dominant",2))).
ability(("Clive, Ifrit's Dominant",2),activated).
tap_cost(("Clive, Ifrit's Dominant",2)).
instruction(("Clive, Ifrit's Dominant",2),1,future,might(anything)).
face_of("Clive, Ifrit's Dominant","Clive, Ifrit's Dominant // Ifrit, Warden of Inferno",1).

card("Clive's Hideaway").
legal("Clive's Hideaway").
printed("Clive's Hideaway",type(land)).
printed("Clive's Hideaway",subtype(land,"Town")).
printed("Clive's Hideaway",keyword("hideaway")).
printed("Clive's Hideaway",ability(("Clive's Hideaway",1))).
ability(("Clive's Hideaway",1),activated).
tap_cost(("Clive's Hideaway",1)).
adds(("Clive's Hideaway",1),mana(c,1)).
instruction(("Clive's Hideaway",1),1,game,might(mana)).
printed("Clive's Hideaway",ability(("Clive's Hideaway",2))).
ability(("Clive's Hideaway",2),activated).
tap_cost(("Clive's Hideaway",2)).
triggers(keyword("hideaway"),enters(filter(self,anything))).
instruction(keyword("hideaway"),1,game,might(cards)).

card("Cloak and Dagger").
legal("Cloak and Dagger").
mana_value("Cloak and Dagger",2).
printed("Cloak and Dagger",type(kindred)).
printed("Cloak and Dagger",type(artifact)).
printed("Cloak and Dagger",subtype(creature,"Rogue")).
printed("Cloak and Dagger",subtype(artifact,"Equipment")).
printed("Cloak and Dagger",keyword("equip")).
printed("Cloak and Dagger",ability(("Cloak and Dagger",1))).
ability(("Cloak and Dagger",1),static).
continuous(("Cloak and Dagger",1),1,filter(attached,anything),always).
change(("Cloak and Dagger",1),1,boost(2,0)).
change(("Cloak and Dagger",1),1,add(keyword("shroud"))).
printed("Cloak and Dagger",ability(("Cloak and Dagger",2))).
ability(("Cloak and Dagger",2),triggered).
triggers(("Cloak and Dagger",2),enters(filter(battlefield(everyone),both(subtype(creature,"Rogue"),type(creature))))).
instruction(("Cloak and Dagger",2),1,all,might(traits)).
instruction(("Cloak and Dagger",2),1,all,might(size)).
instruction(("Cloak and Dagger",2),1,all,might(presence)).
printed("Cloak and Dagger",ability(("Cloak and Dagger",3))).
ability(("Cloak and Dagger",3),activated).
targeted(("Cloak and Dagger",3)).
target(("Cloak and Dagger",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Cloak and Dagger",3),1,slot(1),attach).

card("Cloak and Dagger, Entwined").
printed_size("Cloak and Dagger, Entwined",2,2).
mana_value("Cloak and Dagger, Entwined",3).
cost_symbol("Cloak and Dagger, Entwined",1,w).
cost_symbol("Cloak and Dagger, Entwined",2,b).
identity("Cloak and Dagger, Entwined",w).
identity("Cloak and Dagger, Entwined",b).
printed("Cloak and Dagger, Entwined",supertype(legendary)).
printed("Cloak and Dagger, Entwined",type(creature)).
printed("Cloak and Dagger, Entwined",subtype(creature,"Human")).
printed("Cloak and Dagger, Entwined",subtype(creature,"Hero")).
printed("Cloak and Dagger, Entwined",color(w)).
printed("Cloak and Dagger, Entwined",color(b)).
printed("Cloak and Dagger, Entwined",keyword("deathtouch")).
printed("Cloak and Dagger, Entwined",keyword("lifelink")).
printed("Cloak and Dagger, Entwined",ability(("Cloak and Dagger, Entwined",1))).
ability(("Cloak and Dagger, Entwined",1),triggered).
targeted(("Cloak and Dagger, Entwined",1)).
may_trigger(("Cloak and Dagger, Entwined",1),enters(filter(self,anything))).
target(("Cloak and Dagger, Entwined",1),1,1,1,player(opponents)).
target(("Cloak and Dagger, Entwined",1),2,0,1,unknown).
instruction(("Cloak and Dagger, Entwined",1),1,all,might(presence)).
instruction(("Cloak and Dagger, Entwined",1),1,game,might(cards)).

card("Cloak of Confusion").
legal("Cloak of Confusion").
mana_value("Cloak of Confusion",2).
cost_symbol("Cloak of Confusion",1,b).
identity("Cloak of Confusion",b).
printed("Cloak of Confusion",type(enchantment)).
printed("Cloak of Confusion",subtype(enchantment,"Aura")).
printed("Cloak of Confusion",color(b)).
printed("Cloak of Confusion",keyword("enchant")).
printed("Cloak of Confusion",ability(("Cloak of Confusion",1))).
ability(("Cloak of Confusion",1),static).
enchants(("Cloak of Confusion",1)).
target(("Cloak of Confusion",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Cloak of Confusion",ability(("Cloak of Confusion",2))).
ability(("Cloak of Confusion",2),triggered).

card("Cloak of Feathers").
legal("Cloak of Feathers").
mana_value("Cloak of Feathers",1).
cost_symbol("Cloak of Feathers",1,u).
identity("Cloak of Feathers",u).
printed("Cloak of Feathers",type(sorcery)).
printed("Cloak of Feathers",color(u)).
printed("Cloak of Feathers",ability(("Cloak of Feathers",1))).
ability(("Cloak of Feathers",1),spell).
targeted(("Cloak of Feathers",1)).
lasting(("Cloak of Feathers",1)).
continuous(("Cloak of Feathers",1),1,filter(target,anything),always).
change(("Cloak of Feathers",1),1,add(keyword("flying"))).
target(("Cloak of Feathers",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cloak of Feathers",1),1,slot(1),grant("flying")).
instruction(("Cloak of Feathers",1),2,game,draw).

card("Cloak of Invisibility").
legal("Cloak of Invisibility").
mana_value("Cloak of Invisibility",1).
cost_symbol("Cloak of Invisibility",1,u).
identity("Cloak of Invisibility",u).
printed("Cloak of Invisibility",type(enchantment)).
printed("Cloak of Invisibility",subtype(enchantment,"Aura")).
printed("Cloak of Invisibility",color(u)).
printed("Cloak of Invisibility",keyword("enchant")).
printed("Cloak of Invisibility",ability(("Cloak of Invisibility",1))).
ability(("Cloak of Invisibility",1),static).
enchants(("Cloak of Invisibility",1)).
target(("Cloak of Invisibility",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Cloak of Invisibility",ability(("Cloak of Invisibility",2))).
ability(("Cloak of Invisibility",2),static).
continuous(("Cloak of Invisibility",2),1,filter(attached,anything),always).
change(("Cloak of Invisibility",2),1,add(keyword("phasing"))).
may_trigger(keyword("phasing"),turn_begins(you)).
instruction(keyword("phasing"),1,self,might(presence)).

card("Cloak of Mists").
legal("Cloak of Mists").
mana_value("Cloak of Mists",2).
cost_symbol("Cloak of Mists",1,u).
identity("Cloak of Mists",u).
printed("Cloak of Mists",type(enchantment)).
printed("Cloak of Mists",subtype(enchantment,"Aura")).
printed("Cloak of Mists",color(u)).
printed("Cloak of Mists",keyword("enchant")).
printed("Cloak of Mists",ability(("Cloak of Mists",1))).
ability(("Cloak of Mists",1),static).
enchants(("Cloak of Mists",1)).
target(("Cloak of Mists",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Cloak of Mists",ability(("Cloak of Mists",2))).
ability(("Cloak of Mists",2),static).

card("Cloak of the Bat").
legal("Cloak of the Bat").
mana_value("Cloak of the Bat",2).
printed("Cloak of the Bat",type(artifact)).
printed("Cloak of the Bat",subtype(artifact,"Equipment")).
printed("Cloak of the Bat",keyword("equip")).
printed("Cloak of the Bat",ability(("Cloak of the Bat",1))).
ability(("Cloak of the Bat",1),static).
continuous(("Cloak of the Bat",1),1,filter(attached,anything),always).
change(("Cloak of the Bat",1),1,add(keyword("flying"))).
change(("Cloak of the Bat",1),1,add(keyword("haste"))).
printed("Cloak of the Bat",ability(("Cloak of the Bat",2))).
ability(("Cloak of the Bat",2),activated).
targeted(("Cloak of the Bat",2)).
target(("Cloak of the Bat",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Cloak of the Bat",2),1,slot(1),attach).

card("Cloak of the Philosopher").
printed("Cloak of the Philosopher",type(artifact)).
printed("Cloak of the Philosopher",subtype(artifact,"Equipment")).
printed("Cloak of the Philosopher",keyword("equip")).
printed("Cloak of the Philosopher",ability(("Cloak of the Philosopher",1))).
ability(("Cloak of the Philosopher",1),static).
continuous(("Cloak of the Philosopher",1),1,filter(attached,anything),always).
change(("Cloak of the Philosopher",1),1,boost(1,1)).
printed("Cloak of the Philosopher",ability(("Cloak of the Philosopher",2))).
ability(("Cloak of the Philosopher",2),activated).
instruction(("Cloak of the Philosopher",2),1,each(filter(attached,anything)),untap).
printed("Cloak of the Philosopher",ability(("Cloak of the Philosopher",3))).
ability(("Cloak of the Philosopher",3),activated).
targeted(("Cloak of the Philosopher",3)).
target(("Cloak of the Philosopher",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Cloak of the Philosopher",3),1,slot(1),attach).

card("Cloaked Cadet").
legal("Cloaked Cadet").
printed_size("Cloaked Cadet",2,4).
mana_value("Cloaked Cadet",5).
cost_symbol("Cloaked Cadet",1,g).
identity("Cloaked Cadet",g).
printed("Cloaked Cadet",type(creature)).
printed("Cloaked Cadet",subtype(creature,"Human")).
printed("Cloaked Cadet",subtype(creature,"Ranger")).
printed("Cloaked Cadet",color(g)).
printed("Cloaked Cadet",keyword("training")).
printed("Cloaked Cadet",ability(("Cloaked Cadet",1))).
ability(("Cloaked Cadet",1),triggered).
may_trigger(("Cloaked Cadet",1),counters).
instruction(("Cloaked Cadet",1),1,game,draw).

card("Cloaked Siren").
legal("Cloaked Siren").
printed_size("Cloaked Siren",3,2).
mana_value("Cloaked Siren",4).
cost_symbol("Cloaked Siren",1,u).
identity("Cloaked Siren",u).
printed("Cloaked Siren",type(creature)).
printed("Cloaked Siren",subtype(creature,"Siren")).
printed("Cloaked Siren",color(u)).
printed("Cloaked Siren",keyword("flash")).
printed("Cloaked Siren",keyword("flying")).

card("Cloakwood Hermit").
legal("Cloakwood Hermit").
mana_value("Cloakwood Hermit",3).
cost_symbol("Cloakwood Hermit",1,g).
identity("Cloakwood Hermit",g).
printed("Cloakwood Hermit",supertype(legendary)).
printed("Cloakwood Hermit",type(enchantment)).
printed("Cloakwood Hermit",subtype(enchantment,"Background")).
printed("Cloakwood Hermit",color(g)).
printed("Cloakwood Hermit",ability(("Cloakwood Hermit",1))).
ability(("Cloakwood Hermit",1),static).
ability(("Cloakwood Hermit",2),triggered).
may_trigger(("Cloakwood Hermit",2),turn_ends(you)).
triggers_if(("Cloakwood Hermit",2),unknown).
instruction(("Cloakwood Hermit",2),1,game,might(newcomers)).
continuous(("Cloakwood Hermit",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Cloakwood Hermit",1),1,add(ability(("Cloakwood Hermit",2)))).

card("Cloakwood Swarmkeeper").
legal("Cloakwood Swarmkeeper").
printed_size("Cloakwood Swarmkeeper",1,1).
mana_value("Cloakwood Swarmkeeper",1).
cost_symbol("Cloakwood Swarmkeeper",1,g).
identity("Cloakwood Swarmkeeper",g).
printed("Cloakwood Swarmkeeper",type(creature)).
printed("Cloakwood Swarmkeeper",subtype(creature,"Elf")).
printed("Cloakwood Swarmkeeper",subtype(creature,"Ranger")).
printed("Cloakwood Swarmkeeper",color(g)).
printed("Cloakwood Swarmkeeper",ability(("Cloakwood Swarmkeeper",1))).
ability(("Cloakwood Swarmkeeper",1),triggered).
may_trigger(("Cloakwood Swarmkeeper",1),enters(filter(only(battlefield(you),token),anything))).
instruction(("Cloakwood Swarmkeeper",1),1,self,put("+1/+1",1)).

card("Clock of DOOOOOOOOOOOOM!").
mana_value("Clock of DOOOOOOOOOOOOM!",4).
printed("Clock of DOOOOOOOOOOOOM!",type(artifact)).
printed("Clock of DOOOOOOOOOOOOM!",ability(("Clock of DOOOOOOOOOOOOM!",1))).
ability(("Clock of DOOOOOOOOOOOOM!",1),activated).
tap_cost(("Clock of DOOOOOOOOOOOOM!",1)).
instruction(("Clock of DOOOOOOOOOOOOM!",1),1,all,might(counters)).
instruction(("Clock of DOOOOOOOOOOOOM!",1),1,all,might(presence)).

card("Clock of Omens").
legal("Clock of Omens").
mana_value("Clock of Omens",4).
printed("Clock of Omens",type(artifact)).
printed("Clock of Omens",ability(("Clock of Omens",1))).
ability(("Clock of Omens",1),activated).
targeted(("Clock of Omens",1)).
cost(("Clock of Omens",1),give(tap,2,filter(battlefield(you),type(artifact)))).
target(("Clock of Omens",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Clock of Omens",1),1,slot(1),untap).

card("Clocknapper").
printed_size("Clocknapper",2,2).
mana_value("Clocknapper",5).
cost_symbol("Clocknapper",1,u).
cost_symbol("Clocknapper",2,u).
identity("Clocknapper",u).
printed("Clocknapper",type(creature)).
printed("Clocknapper",subtype(creature,"Human")).
printed("Clocknapper",subtype(creature,"Spy")).
printed("Clocknapper",color(u)).
printed("Clocknapper",ability(("Clocknapper",1))).
ability(("Clocknapper",1),triggered).
targeted(("Clocknapper",1)).
triggers(("Clocknapper",1),enters(filter(self,anything))).
target(("Clocknapper",1),1,1,1,unknown).
instruction(("Clocknapper",1),1,future,might(anything)).

card("Clockspinning").
legal("Clockspinning").
mana_value("Clockspinning",1).
cost_symbol("Clockspinning",1,u).
identity("Clockspinning",u).
printed("Clockspinning",type(instant)).
printed("Clockspinning",color(u)).
printed("Clockspinning",keyword("buyback")).
printed("Clockspinning",ability(("Clockspinning",1))).
ability(("Clockspinning",1),spell).
targeted(("Clockspinning",1)).
target(("Clockspinning",1),1,1,1,roughly(card(unknown))).
instruction(("Clockspinning",1),1,slot(1),might(counters)).
instruction(("Clockspinning",1),1,slot(1),might(presence)).

card("Clockwork Avian").
legal("Clockwork Avian").
printed_size("Clockwork Avian",0,4).
mana_value("Clockwork Avian",5).
printed("Clockwork Avian",type(artifact)).
printed("Clockwork Avian",type(creature)).
printed("Clockwork Avian",subtype(creature,"Bird")).
printed("Clockwork Avian",keyword("flying")).
printed("Clockwork Avian",ability(("Clockwork Avian",1))).
ability(("Clockwork Avian",1),static).
on_entering(("Clockwork Avian",1)).
instruction(("Clockwork Avian",1),1,self,put("+1/+0",4)).
printed("Clockwork Avian",ability(("Clockwork Avian",2))).
ability(("Clockwork Avian",2),triggered).
printed("Clockwork Avian",ability(("Clockwork Avian",3))).
ability(("Clockwork Avian",3),activated).
tap_cost(("Clockwork Avian",3)).
cost(("Clockwork Avian",3),x).
restriction(("Clockwork Avian",3),only_if(your_turn)).
instruction(("Clockwork Avian",3),1,self,might(counters)).
instruction(("Clockwork Avian",3),1,all,might(counters)).

card("Clockwork Beast").
legal("Clockwork Beast").
printed_size("Clockwork Beast",0,4).
mana_value("Clockwork Beast",6).
printed("Clockwork Beast",type(artifact)).
printed("Clockwork Beast",type(creature)).
printed("Clockwork Beast",subtype(creature,"Beast")).
printed("Clockwork Beast",ability(("Clockwork Beast",1))).
ability(("Clockwork Beast",1),static).
on_entering(("Clockwork Beast",1)).
instruction(("Clockwork Beast",1),1,self,put("+1/+0",7)).
printed("Clockwork Beast",ability(("Clockwork Beast",2))).
ability(("Clockwork Beast",2),triggered).
printed("Clockwork Beast",ability(("Clockwork Beast",3))).
ability(("Clockwork Beast",3),activated).
tap_cost(("Clockwork Beast",3)).
cost(("Clockwork Beast",3),x).
restriction(("Clockwork Beast",3),only_if(your_turn)).
instruction(("Clockwork Beast",3),1,self,might(counters)).
instruction(("Clockwork Beast",3),1,all,might(counters)).

card("Clockwork Beetle").
legal("Clockwork Beetle").
printed_size("Clockwork Beetle",0,0).
mana_value("Clockwork Beetle",1).
printed("Clockwork Beetle",type(artifact)).
printed("Clockwork Beetle",type(creature)).
printed("Clockwork Beetle",subtype(creature,"Insect")).
printed("Clockwork Beetle",ability(("Clockwork Beetle",1))).
ability(("Clockwork Beetle",1),static).
on_entering(("Clockwork Beetle",1)).
instruction(("Clockwork Beetle",1),1,self,put("+1/+1",2)).
printed("Clockwork Beetle",ability(("Clockwork Beetle",2))).
ability(("Clockwork Beetle",2),triggered).
frail("Clockwork Beetle").

card("Clockwork Condor").
legal("Clockwork Condor").
printed_size("Clockwork Condor",0,0).
mana_value("Clockwork Condor",4).
printed("Clockwork Condor",type(artifact)).
printed("Clockwork Condor",type(creature)).
printed("Clockwork Condor",subtype(creature,"Bird")).
printed("Clockwork Condor",keyword("flying")).
printed("Clockwork Condor",ability(("Clockwork Condor",1))).
ability(("Clockwork Condor",1),static).
on_entering(("Clockwork Condor",1)).
instruction(("Clockwork Condor",1),1,self,put("+1/+1",3)).
printed("Clockwork Condor",ability(("Clockwork Condor",2))).
ability(("Clockwork Condor",2),triggered).
frail("Clockwork Condor").

card("Clockwork Dragon").
legal("Clockwork Dragon").
printed_size("Clockwork Dragon",0,0).
mana_value("Clockwork Dragon",7).
printed("Clockwork Dragon",type(artifact)).
printed("Clockwork Dragon",type(creature)).
printed("Clockwork Dragon",subtype(creature,"Dragon")).
printed("Clockwork Dragon",keyword("flying")).
printed("Clockwork Dragon",ability(("Clockwork Dragon",1))).
ability(("Clockwork Dragon",1),static).
on_entering(("Clockwork Dragon",1)).
instruction(("Clockwork Dragon",1),1,self,put("+1/+1",6)).
printed("Clockwork Dragon",ability(("Clockwork Dragon",2))).
ability(("Clockwork Dragon",2),triggered).
printed("Clockwork Dragon",ability(("Clockwork Dragon",3))).
ability(("Clockwork Dragon",3),activated).
instruction(("Clockwork Dragon",3),1,self,put("+1/+1",1)).
frail("Clockwork Dragon").

card("Clockwork Drawbridge").
legal("Clockwork Drawbridge").
printed_size("Clockwork Drawbridge",0,3).
mana_value("Clockwork Drawbridge",1).
cost_symbol("Clockwork Drawbridge",1,w).
identity("Clockwork Drawbridge",w).
printed("Clockwork Drawbridge",type(artifact)).
printed("Clockwork Drawbridge",type(creature)).
printed("Clockwork Drawbridge",subtype(creature,"Wall")).
printed("Clockwork Drawbridge",color(w)).
printed("Clockwork Drawbridge",keyword("defender")).
printed("Clockwork Drawbridge",ability(("Clockwork Drawbridge",1))).
ability(("Clockwork Drawbridge",1),activated).
tap_cost(("Clockwork Drawbridge",1)).
targeted(("Clockwork Drawbridge",1)).
target(("Clockwork Drawbridge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Clockwork Drawbridge",1),1,slot(1),tap).

card("Clockwork Droid").
legal("Clockwork Droid").
printed_size("Clockwork Droid",3,1).
mana_value("Clockwork Droid",2).
printed("Clockwork Droid",type(artifact)).
printed("Clockwork Droid",type(creature)).
printed("Clockwork Droid",subtype(creature,"Robot")).
printed("Clockwork Droid",ability(("Clockwork Droid",1))).
ability(("Clockwork Droid",1),static).

card("Clockwork Fox").
legal("Clockwork Fox").
printed_size("Clockwork Fox",3,2).
mana_value("Clockwork Fox",3).
printed("Clockwork Fox",type(artifact)).
printed("Clockwork Fox",type(creature)).
printed("Clockwork Fox",subtype(creature,"Fox")).
printed("Clockwork Fox",ability(("Clockwork Fox",1))).
ability(("Clockwork Fox",1),triggered).
triggers(("Clockwork Fox",1),leaves(filter(self,anything))).
instruction(("Clockwork Fox",1),1,game,might(cards)).

card("Clockwork Gnomes").
legal("Clockwork Gnomes").
printed_size("Clockwork Gnomes",2,2).
mana_value("Clockwork Gnomes",4).
printed("Clockwork Gnomes",type(artifact)).
printed("Clockwork Gnomes",type(creature)).
printed("Clockwork Gnomes",subtype(creature,"Gnome")).
printed("Clockwork Gnomes",ability(("Clockwork Gnomes",1))).
ability(("Clockwork Gnomes",1),activated).
tap_cost(("Clockwork Gnomes",1)).
targeted(("Clockwork Gnomes",1)).
target(("Clockwork Gnomes",1),1,1,1,permanent(filter(battlefield(everyone),both(type(artifact),type(creature))))).
instruction(("Clockwork Gnomes",1),1,slot(1),might(shield)).

card("Clockwork Hydra").
legal("Clockwork Hydra").
printed_size("Clockwork Hydra",0,0).
mana_value("Clockwork Hydra",5).
printed("Clockwork Hydra",type(artifact)).
printed("Clockwork Hydra",type(creature)).
printed("Clockwork Hydra",subtype(creature,"Hydra")).
printed("Clockwork Hydra",ability(("Clockwork Hydra",1))).
ability(("Clockwork Hydra",1),static).
on_entering(("Clockwork Hydra",1)).
instruction(("Clockwork Hydra",1),1,self,put("+1/+1",4)).
printed("Clockwork Hydra",ability(("Clockwork Hydra",2))).
ability(("Clockwork Hydra",2),triggered).
targeted(("Clockwork Hydra",2)).
printed("Clockwork Hydra",ability(("Clockwork Hydra",3))).
ability(("Clockwork Hydra",3),activated).
tap_cost(("Clockwork Hydra",3)).
instruction(("Clockwork Hydra",3),1,self,put("+1/+1",1)).
frail("Clockwork Hydra").

card("Clockwork Percussionist").
legal("Clockwork Percussionist").
printed_size("Clockwork Percussionist",1,1).
mana_value("Clockwork Percussionist",1).
cost_symbol("Clockwork Percussionist",1,r).
identity("Clockwork Percussionist",r).
printed("Clockwork Percussionist",type(artifact)).
printed("Clockwork Percussionist",type(creature)).
printed("Clockwork Percussionist",subtype(creature,"Monkey")).
printed("Clockwork Percussionist",subtype(creature,"Toy")).
printed("Clockwork Percussionist",color(r)).
printed("Clockwork Percussionist",keyword("haste")).
printed("Clockwork Percussionist",ability(("Clockwork Percussionist",1))).
ability(("Clockwork Percussionist",1),triggered).
triggers(("Clockwork Percussionist",1),dies(filter(self,anything))).
instruction(("Clockwork Percussionist",1),1,game,might(cards)).

card("Clockwork Servant").
legal("Clockwork Servant").
printed_size("Clockwork Servant",2,3).
mana_value("Clockwork Servant",3).
printed("Clockwork Servant",type(artifact)).
printed("Clockwork Servant",type(creature)).
printed("Clockwork Servant",subtype(creature,"Gnome")).
printed("Clockwork Servant",ability(("Clockwork Servant",1))).
ability(("Clockwork Servant",1),triggered).
triggers(("Clockwork Servant",1),enters(filter(self,anything))).
triggers_if(("Clockwork Servant",1),unknown).
instruction(("Clockwork Servant",1),1,game,draw).

card("Clockwork Steed").
legal("Clockwork Steed").
printed_size("Clockwork Steed",0,3).
mana_value("Clockwork Steed",4).
printed("Clockwork Steed",type(artifact)).
printed("Clockwork Steed",type(creature)).
printed("Clockwork Steed",subtype(creature,"Horse")).
printed("Clockwork Steed",ability(("Clockwork Steed",1))).
ability(("Clockwork Steed",1),static).
on_entering(("Clockwork Steed",1)).
instruction(("Clockwork Steed",1),1,self,put("+1/+0",4)).
printed("Clockwork Steed",ability(("Clockwork Steed",2))).
ability(("Clockwork Steed",2),static).
printed("Clockwork Steed",ability(("Clockwork Steed",3))).
ability(("Clockwork Steed",3),triggered).
printed("Clockwork Steed",ability(("Clockwork Steed",4))).
ability(("Clockwork Steed",4),activated).
tap_cost(("Clockwork Steed",4)).
cost(("Clockwork Steed",4),x).
restriction(("Clockwork Steed",4),only_if(your_turn)).
instruction(("Clockwork Steed",4),1,self,might(counters)).
instruction(("Clockwork Steed",4),1,all,might(counters)).

card("Clockwork Swarm").
legal("Clockwork Swarm").
printed_size("Clockwork Swarm",0,3).
mana_value("Clockwork Swarm",4).
printed("Clockwork Swarm",type(artifact)).
printed("Clockwork Swarm",type(creature)).
printed("Clockwork Swarm",subtype(creature,"Insect")).
printed("Clockwork Swarm",ability(("Clockwork Swarm",1))).
ability(("Clockwork Swarm",1),static).
on_entering(("Clockwork Swarm",1)).
instruction(("Clockwork Swarm",1),1,self,put("+1/+0",4)).
printed("Clockwork Swarm",ability(("Clockwork Swarm",2))).
ability(("Clockwork Swarm",2),static).
printed("Clockwork Swarm",ability(("Clockwork Swarm",3))).
ability(("Clockwork Swarm",3),triggered).
printed("Clockwork Swarm",ability(("Clockwork Swarm",4))).
ability(("Clockwork Swarm",4),activated).
tap_cost(("Clockwork Swarm",4)).
cost(("Clockwork Swarm",4),x).
restriction(("Clockwork Swarm",4),only_if(your_turn)).
instruction(("Clockwork Swarm",4),1,self,might(counters)).
instruction(("Clockwork Swarm",4),1,all,might(counters)).

card("Clockwork Vorrac").
legal("Clockwork Vorrac").
printed_size("Clockwork Vorrac",0,0).
mana_value("Clockwork Vorrac",5).
printed("Clockwork Vorrac",type(artifact)).
printed("Clockwork Vorrac",type(creature)).
printed("Clockwork Vorrac",subtype(creature,"Boar")).
printed("Clockwork Vorrac",subtype(creature,"Beast")).
printed("Clockwork Vorrac",keyword("trample")).
printed("Clockwork Vorrac",ability(("Clockwork Vorrac",1))).
ability(("Clockwork Vorrac",1),static).
on_entering(("Clockwork Vorrac",1)).
instruction(("Clockwork Vorrac",1),1,self,put("+1/+1",4)).
printed("Clockwork Vorrac",ability(("Clockwork Vorrac",2))).
ability(("Clockwork Vorrac",2),triggered).
printed("Clockwork Vorrac",ability(("Clockwork Vorrac",3))).
ability(("Clockwork Vorrac",3),activated).
tap_cost(("Clockwork Vorrac",3)).
instruction(("Clockwork Vorrac",3),1,self,put("+1/+1",1)).
frail("Clockwork Vorrac").

card("Cloister Gargoyle").
legal("Cloister Gargoyle").
printed_size("Cloister Gargoyle",0,4).
mana_value("Cloister Gargoyle",3).
cost_symbol("Cloister Gargoyle",1,w).
identity("Cloister Gargoyle",w).
printed("Cloister Gargoyle",type(artifact)).
printed("Cloister Gargoyle",type(creature)).
printed("Cloister Gargoyle",subtype(creature,"Gargoyle")).
printed("Cloister Gargoyle",color(w)).
printed("Cloister Gargoyle",ability(("Cloister Gargoyle",1))).
ability(("Cloister Gargoyle",1),triggered).
triggers(("Cloister Gargoyle",1),enters(filter(self,anything))).
instruction(("Cloister Gargoyle",1),1,future,might(anything)).
printed("Cloister Gargoyle",ability(("Cloister Gargoyle",2))).
ability(("Cloister Gargoyle",2),static).
continuous(("Cloister Gargoyle",2),1,filter(self,anything),at_least(stat(you,"dungeons_completed"),1)).
change(("Cloister Gargoyle",2),1,boost(3,0)).
change(("Cloister Gargoyle",2),1,add(keyword("flying"))).

card("Cloistered Youth").
legal("Cloistered Youth").
printed_size("Cloistered Youth",1,1).
mana_value("Cloistered Youth",2).
cost_symbol("Cloistered Youth",1,w).
identity("Cloistered Youth",w).
identity("Cloistered Youth",b).
printed("Cloistered Youth",type(creature)).
printed("Cloistered Youth",subtype(creature,"Human")).
printed("Cloistered Youth",color(w)).
printed("Cloistered Youth",ability(("Cloistered Youth",1))).
ability(("Cloistered Youth",1),triggered).
may_trigger(("Cloistered Youth",1),turn_begins(you)).
instruction(("Cloistered Youth",1),1,self,might(traits)).
instruction(("Cloistered Youth",1),1,self,might(size)).
instruction(("Cloistered Youth",1),1,self,might(presence)).
instruction(("Cloistered Youth",1),1,self,might(counters)).
face_of("Cloistered Youth","Cloistered Youth // Unholy Fiend",1).

card("Clone").
legal("Clone").
printed_size("Clone",0,0).
mana_value("Clone",4).
cost_symbol("Clone",1,u).
identity("Clone",u).
printed("Clone",type(creature)).
printed("Clone",subtype(creature,"Shapeshifter")).
printed("Clone",color(u)).
printed("Clone",ability(("Clone",1))).
ability(("Clone",1),static).
on_entering(("Clone",1)).
enters_as_copy(("Clone",1),filter(battlefield(everyone),type(creature))).
frail("Clone").

card("Clone Crafter").
printed_size("Clone Crafter",1,2).
mana_value("Clone Crafter",2).
cost_symbol("Clone Crafter",1,u).
identity("Clone Crafter",u).
printed("Clone Crafter",type(creature)).
printed("Clone Crafter",subtype(creature,"Human")).
printed("Clone Crafter",subtype(creature,"Wizard")).
printed("Clone Crafter",color(u)).
printed("Clone Crafter",ability(("Clone Crafter",1))).
ability(("Clone Crafter",1),triggered).
lasting(("Clone Crafter",1)).
unmodelled(("Clone Crafter",1),nonmana_abilities,filter(target,anything)).
may_trigger(("Clone Crafter",1),enters(filter(self,anything))).
instruction(("Clone Crafter",1),1,game,might(cards)).
instruction(("Clone Crafter",1),1,self,might(traits)).

card("Clone Legion").
legal("Clone Legion").
mana_value("Clone Legion",9).
cost_symbol("Clone Legion",1,u).
cost_symbol("Clone Legion",2,u).
identity("Clone Legion",u).
printed("Clone Legion",type(sorcery)).
printed("Clone Legion",color(u)).
printed("Clone Legion",ability(("Clone Legion",1))).
ability(("Clone Legion",1),spell).
targeted(("Clone Legion",1)).
target(("Clone Legion",1),1,1,1,unknown).
instruction(("Clone Legion",1),1,future,might(anything)).

card("Clone Shell").
legal("Clone Shell").
printed_size("Clone Shell",2,2).
mana_value("Clone Shell",5).
printed("Clone Shell",type(artifact)).
printed("Clone Shell",type(creature)).
printed("Clone Shell",subtype(creature,"Shapeshifter")).
printed("Clone Shell",ability(("Clone Shell",1))).
ability(("Clone Shell",1),triggered).
triggers(("Clone Shell",1),enters(filter(self,anything))).
instruction(("Clone Shell",1),1,game,might(cards)).
printed("Clone Shell",ability(("Clone Shell",2))).
ability(("Clone Shell",2),triggered).
triggers(("Clone Shell",2),dies(filter(self,anything))).
instruction(("Clone Shell",2),1,future,might(anything)).

card("Close Encounter").
legal("Close Encounter").
mana_value("Close Encounter",2).
cost_symbol("Close Encounter",1,g).
identity("Close Encounter",g).
printed("Close Encounter",type(instant)).
printed("Close Encounter",color(g)).
printed("Close Encounter",ability(("Close Encounter",1))).
ability(("Close Encounter",1),spell).
targeted(("Close Encounter",1)).
on_casting(("Close Encounter",1)).
cost(("Close Encounter",1),unknown).
target(("Close Encounter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Close Encounter",1),1,slot(1),might(damage)).
instruction(("Close Encounter",1),1,game,might(life)).

card("Close Quarters").
legal("Close Quarters").
mana_value("Close Quarters",4).
cost_symbol("Close Quarters",1,r).
cost_symbol("Close Quarters",2,r).
identity("Close Quarters",r).
printed("Close Quarters",type(enchantment)).
printed("Close Quarters",color(r)).
printed("Close Quarters",ability(("Close Quarters",1))).
ability(("Close Quarters",1),triggered).
targeted(("Close Quarters",1)).

card("Closing Statement").
legal("Closing Statement").
mana_value("Closing Statement",5).
cost_symbol("Closing Statement",1,w).
cost_symbol("Closing Statement",2,b).
identity("Closing Statement",w).
identity("Closing Statement",b).
printed("Closing Statement",type(instant)).
printed("Closing Statement",color(w)).
printed("Closing Statement",color(b)).
printed("Closing Statement",ability(("Closing Statement",1))).
ability(("Closing Statement",1),spell).
targeted(("Closing Statement",1)).
target(("Closing Statement",1),1,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
target(("Closing Statement",1),2,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Closing Statement",1),1,slot(1),move(destroy)).
instruction(("Closing Statement",1),2,slot(2),put("+1/+1",1)).

card("Clot Sliver").
legal("Clot Sliver").
printed_size("Clot Sliver",1,1).
mana_value("Clot Sliver",2).
cost_symbol("Clot Sliver",1,b).
identity("Clot Sliver",b).
printed("Clot Sliver",type(creature)).
printed("Clot Sliver",subtype(creature,"Sliver")).
printed("Clot Sliver",color(b)).
printed("Clot Sliver",ability(("Clot Sliver",1))).
ability(("Clot Sliver",1),static).
ability(("Clot Sliver",2),activated).
instruction(("Clot Sliver",2),1,self,might(shield)).
continuous(("Clot Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Clot Sliver",1),1,add(ability(("Clot Sliver",2)))).

card("Cloud Cover").
legal("Cloud Cover").
mana_value("Cloud Cover",4).
cost_symbol("Cloud Cover",1,w).
cost_symbol("Cloud Cover",2,u).
identity("Cloud Cover",w).
identity("Cloud Cover",u).
printed("Cloud Cover",type(enchantment)).
printed("Cloud Cover",color(w)).
printed("Cloud Cover",color(u)).
printed("Cloud Cover",ability(("Cloud Cover",1))).
ability(("Cloud Cover",1),triggered).
triggers(("Cloud Cover",1),targeted(filter(except(battlefield(you),self),anything),opponents)).
instruction(("Cloud Cover",1),1,game,might(cards)).

card("Cloud Crusader").
legal("Cloud Crusader").
printed_size("Cloud Crusader",2,3).
mana_value("Cloud Crusader",4).
cost_symbol("Cloud Crusader",1,w).
cost_symbol("Cloud Crusader",2,w).
identity("Cloud Crusader",w).
printed("Cloud Crusader",type(creature)).
printed("Cloud Crusader",subtype(creature,"Human")).
printed("Cloud Crusader",subtype(creature,"Knight")).
printed("Cloud Crusader",color(w)).
printed("Cloud Crusader",keyword("flying")).
printed("Cloud Crusader",keyword("first strike")).

card("Cloud Djinn").
legal("Cloud Djinn").
printed_size("Cloud Djinn",5,4).
mana_value("Cloud Djinn",6).
cost_symbol("Cloud Djinn",1,u).
identity("Cloud Djinn",u).
printed("Cloud Djinn",type(creature)).
printed("Cloud Djinn",subtype(creature,"Djinn")).
printed("Cloud Djinn",color(u)).
printed("Cloud Djinn",keyword("flying")).
printed("Cloud Djinn",ability(("Cloud Djinn",1))).
ability(("Cloud Djinn",1),static).

card("Cloud Dragon").
legal("Cloud Dragon").
printed_size("Cloud Dragon",5,4).
mana_value("Cloud Dragon",6).
cost_symbol("Cloud Dragon",1,u).
identity("Cloud Dragon",u).
printed("Cloud Dragon",type(creature)).
printed("Cloud Dragon",subtype(creature,"Illusion")).
printed("Cloud Dragon",subtype(creature,"Dragon")).
printed("Cloud Dragon",color(u)).
printed("Cloud Dragon",keyword("flying")).
printed("Cloud Dragon",ability(("Cloud Dragon",1))).
ability(("Cloud Dragon",1),static).

card("Cloud Elemental").
legal("Cloud Elemental").
printed_size("Cloud Elemental",2,3).
mana_value("Cloud Elemental",3).
cost_symbol("Cloud Elemental",1,u).
identity("Cloud Elemental",u).
printed("Cloud Elemental",type(creature)).
printed("Cloud Elemental",subtype(creature,"Elemental")).
printed("Cloud Elemental",color(u)).
printed("Cloud Elemental",keyword("flying")).
printed("Cloud Elemental",ability(("Cloud Elemental",1))).
ability(("Cloud Elemental",1),static).

card("Cloud, Ex-SOLDIER").
legal("Cloud, Ex-SOLDIER").
printed_size("Cloud, Ex-SOLDIER",4,4).
mana_value("Cloud, Ex-SOLDIER",5).
cost_symbol("Cloud, Ex-SOLDIER",1,r).
cost_symbol("Cloud, Ex-SOLDIER",2,g).
cost_symbol("Cloud, Ex-SOLDIER",3,w).
identity("Cloud, Ex-SOLDIER",w).
identity("Cloud, Ex-SOLDIER",r).
identity("Cloud, Ex-SOLDIER",g).
printed("Cloud, Ex-SOLDIER",supertype(legendary)).
printed("Cloud, Ex-SOLDIER",type(creature)).
printed("Cloud, Ex-SOLDIER",subtype(creature,"Human")).
printed("Cloud, Ex-SOLDIER",subtype(creature,"Soldier")).
printed("Cloud, Ex-SOLDIER",subtype(creature,"Mercenary")).
printed("Cloud, Ex-SOLDIER",color(w)).
printed("Cloud, Ex-SOLDIER",color(r)).
printed("Cloud, Ex-SOLDIER",color(g)).
printed("Cloud, Ex-SOLDIER",keyword("haste")).
printed("Cloud, Ex-SOLDIER",ability(("Cloud, Ex-SOLDIER",1))).
ability(("Cloud, Ex-SOLDIER",1),triggered).
targeted(("Cloud, Ex-SOLDIER",1)).
triggers(("Cloud, Ex-SOLDIER",1),enters(filter(self,anything))).
target(("Cloud, Ex-SOLDIER",1),1,0,1,permanent(filter(battlefield(you),subtype(artifact,"Equipment")))).
instruction(("Cloud, Ex-SOLDIER",1),1,all,might(traits)).
instruction(("Cloud, Ex-SOLDIER",1),1,all,might(size)).
instruction(("Cloud, Ex-SOLDIER",1),1,all,might(presence)).
printed("Cloud, Ex-SOLDIER",ability(("Cloud, Ex-SOLDIER",2))).
ability(("Cloud, Ex-SOLDIER",2),triggered).

card("Cloud Key").
legal("Cloud Key").
mana_value("Cloud Key",3).
printed("Cloud Key",type(artifact)).
choice("Cloud Key",type,value("Artifact")).
choice("Cloud Key",type,value("Creature")).
choice("Cloud Key",type,value("Enchantment")).
choice("Cloud Key",type,value("Instant")).
choice("Cloud Key",type,value("Sorcery")).
printed("Cloud Key",ability(("Cloud Key",1))).
ability(("Cloud Key",1),static).
printed("Cloud Key",ability(("Cloud Key",2))).
ability(("Cloud Key",2),static).

card("Cloud Manta").
legal("Cloud Manta").
printed_size("Cloud Manta",3,2).
mana_value("Cloud Manta",4).
cost_symbol("Cloud Manta",1,u).
identity("Cloud Manta",u).
printed("Cloud Manta",type(creature)).
printed("Cloud Manta",subtype(creature,"Fish")).
printed("Cloud Manta",color(u)).
printed("Cloud Manta",keyword("flying")).

card("Cloud, Midgar Mercenary").
legal("Cloud, Midgar Mercenary").
printed_size("Cloud, Midgar Mercenary",2,1).
mana_value("Cloud, Midgar Mercenary",2).
cost_symbol("Cloud, Midgar Mercenary",1,w).
cost_symbol("Cloud, Midgar Mercenary",2,w).
identity("Cloud, Midgar Mercenary",w).
printed("Cloud, Midgar Mercenary",supertype(legendary)).
printed("Cloud, Midgar Mercenary",type(creature)).
printed("Cloud, Midgar Mercenary",subtype(creature,"Human")).
printed("Cloud, Midgar Mercenary",subtype(creature,"Soldier")).
printed("Cloud, Midgar Mercenary",subtype(creature,"Mercenary")).
printed("Cloud, Midgar Mercenary",color(w)).
printed("Cloud, Midgar Mercenary",ability(("Cloud, Midgar Mercenary",1))).
ability(("Cloud, Midgar Mercenary",1),triggered).
triggers(("Cloud, Midgar Mercenary",1),enters(filter(self,anything))).
instruction(("Cloud, Midgar Mercenary",1),1,game,might(cards)).
printed("Cloud, Midgar Mercenary",ability(("Cloud, Midgar Mercenary",2))).
ability(("Cloud, Midgar Mercenary",2),static).
governs(("Cloud, Midgar Mercenary",2),unread(triggering),filter(self,anything),always).
triggers_again(("Cloud, Midgar Mercenary",2),filter(self,anything),exists(filter(only(self,equipped),anything))).
triggers_again(("Cloud, Midgar Mercenary",2),filter(attachments,subtype(artifact,"Equipment")),exists(filter(only(self,equipped),anything))).

card("Cloud of Darkness").
legal("Cloud of Darkness").
printed_size("Cloud of Darkness",3,3).
mana_value("Cloud of Darkness",5).
cost_symbol("Cloud of Darkness",1,b).
cost_symbol("Cloud of Darkness",2,g).
cost_symbol("Cloud of Darkness",3,g).
identity("Cloud of Darkness",b).
identity("Cloud of Darkness",g).
printed("Cloud of Darkness",supertype(legendary)).
printed("Cloud of Darkness",type(creature)).
printed("Cloud of Darkness",subtype(creature,"Avatar")).
printed("Cloud of Darkness",color(b)).
printed("Cloud of Darkness",color(g)).
printed("Cloud of Darkness",keyword("flying")).
printed("Cloud of Darkness",ability(("Cloud of Darkness",1))).
ability(("Cloud of Darkness",1),triggered).
targeted(("Cloud of Darkness",1)).
lasting(("Cloud of Darkness",1)).
unmodelled(("Cloud of Darkness",1),size,filter(target,anything)).
triggers(("Cloud of Darkness",1),enters(filter(self,anything))).
target(("Cloud of Darkness",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Cloud of Darkness",1),1,slot(1),might(brief(size))).
instruction(("Cloud of Darkness",1),1,slot(1),might(presence)).

card("Cloud of Faeries").
legal("Cloud of Faeries").
printed_size("Cloud of Faeries",1,1).
mana_value("Cloud of Faeries",2).
cost_symbol("Cloud of Faeries",1,u).
identity("Cloud of Faeries",u).
printed("Cloud of Faeries",type(creature)).
printed("Cloud of Faeries",subtype(creature,"Faerie")).
printed("Cloud of Faeries",color(u)).
printed("Cloud of Faeries",keyword("flying")).
printed("Cloud of Faeries",keyword("cycling")).
printed("Cloud of Faeries",ability(("Cloud of Faeries",1))).
ability(("Cloud of Faeries",1),triggered).
triggers(("Cloud of Faeries",1),enters(filter(self,anything))).
instruction(("Cloud of Faeries",1),1,all,might(tapped)).
printed("Cloud of Faeries",ability(("Cloud of Faeries",2))).
ability(("Cloud of Faeries",2),activated).
cost(("Cloud of Faeries",2),give(discard,1,filter(self,anything))).
restriction(("Cloud of Faeries",2),elsewhere).

card("Cloud Pirates").
legal("Cloud Pirates").
printed_size("Cloud Pirates",1,1).
mana_value("Cloud Pirates",1).
cost_symbol("Cloud Pirates",1,u).
identity("Cloud Pirates",u).
printed("Cloud Pirates",type(creature)).
printed("Cloud Pirates",subtype(creature,"Human")).
printed("Cloud Pirates",subtype(creature,"Pirate")).
printed("Cloud Pirates",color(u)).
printed("Cloud Pirates",keyword("flying")).
printed("Cloud Pirates",ability(("Cloud Pirates",1))).
ability(("Cloud Pirates",1),static).

card("Cloud, Planet's Champion").
legal("Cloud, Planet's Champion").
printed_size("Cloud, Planet's Champion",4,4).
mana_value("Cloud, Planet's Champion",5).
cost_symbol("Cloud, Planet's Champion",1,r).
cost_symbol("Cloud, Planet's Champion",2,w).
identity("Cloud, Planet's Champion",w).
identity("Cloud, Planet's Champion",r).
printed("Cloud, Planet's Champion",supertype(legendary)).
printed("Cloud, Planet's Champion",type(creature)).
printed("Cloud, Planet's Champion",subtype(creature,"Human")).
printed("Cloud, Planet's Champion",subtype(creature,"Soldier")).
printed("Cloud, Planet's Champion",subtype(creature,"Mercenary")).
printed("Cloud, Planet's Champion",color(w)).
printed("Cloud, Planet's Champion",color(r)).
printed("Cloud, Planet's Champion",ability(("Cloud, Planet's Champion",1))).
ability(("Cloud, Planet's Champion",1),static).
continuous(("Cloud, Planet's Champion",1),1,filter(self,anything),both(your_turn,exists(filter(only(self,equipped),anything)))).
change(("Cloud, Planet's Champion",1),1,add(keyword("double strike"))).
change(("Cloud, Planet's Champion",1),1,add(keyword("indestructible"))).
printed("Cloud, Planet's Champion",ability(("Cloud, Planet's Champion",2))).
ability(("Cloud, Planet's Champion",2),static).

card("Cloud Spirit").
legal("Cloud Spirit").
printed_size("Cloud Spirit",3,1).
mana_value("Cloud Spirit",3).
cost_symbol("Cloud Spirit",1,u).
identity("Cloud Spirit",u).
printed("Cloud Spirit",type(creature)).
printed("Cloud Spirit",subtype(creature,"Spirit")).
printed("Cloud Spirit",color(u)).
printed("Cloud Spirit",keyword("flying")).
printed("Cloud Spirit",ability(("Cloud Spirit",1))).
ability(("Cloud Spirit",1),static).

card("Cloud Sprite").
legal("Cloud Sprite").
printed_size("Cloud Sprite",1,1).
mana_value("Cloud Sprite",1).
cost_symbol("Cloud Sprite",1,u).
identity("Cloud Sprite",u).
printed("Cloud Sprite",type(creature)).
printed("Cloud Sprite",subtype(creature,"Faerie")).
printed("Cloud Sprite",color(u)).
printed("Cloud Sprite",keyword("flying")).
printed("Cloud Sprite",ability(("Cloud Sprite",1))).
ability(("Cloud Sprite",1),static).

card("Cloud Sprite Token").
true_name("Cloud Sprite Token","Cloud Sprite").
token_card("Cloud Sprite Token").
printed_size("Cloud Sprite Token",1,1).
printed("Cloud Sprite Token",type(creature)).
printed("Cloud Sprite Token",subtype(creature,"Faerie")).
printed("Cloud Sprite Token",color(u)).
printed("Cloud Sprite Token",keyword("flying")).
printed("Cloud Sprite Token",ability(("Cloud Sprite Token",1))).
ability(("Cloud Sprite Token",1),static).

card("Cloudblazer").
legal("Cloudblazer").
printed_size("Cloudblazer",2,2).
mana_value("Cloudblazer",5).
cost_symbol("Cloudblazer",1,w).
cost_symbol("Cloudblazer",2,u).
identity("Cloudblazer",w).
identity("Cloudblazer",u).
printed("Cloudblazer",type(creature)).
printed("Cloudblazer",subtype(creature,"Human")).
printed("Cloudblazer",subtype(creature,"Scout")).
printed("Cloudblazer",color(w)).
printed("Cloudblazer",color(u)).
printed("Cloudblazer",keyword("flying")).
printed("Cloudblazer",ability(("Cloudblazer",1))).
ability(("Cloudblazer",1),triggered).
triggers(("Cloudblazer",1),enters(filter(self,anything))).
instruction(("Cloudblazer",1),1,players(you),gain_life(2)).
instruction(("Cloudblazer",1),2,game,draw).

card("Cloudbound Moogle").
legal("Cloudbound Moogle").
printed_size("Cloudbound Moogle",2,3).
mana_value("Cloudbound Moogle",5).
cost_symbol("Cloudbound Moogle",1,w).
cost_symbol("Cloudbound Moogle",2,w).
identity("Cloudbound Moogle",w).
printed("Cloudbound Moogle",type(creature)).
printed("Cloudbound Moogle",subtype(creature,"Moogle")).
printed("Cloudbound Moogle",color(w)).
printed("Cloudbound Moogle",keyword("flying")).
printed("Cloudbound Moogle",keyword("plainscycling")).
printed("Cloudbound Moogle",ability(("Cloudbound Moogle",1))).
ability(("Cloudbound Moogle",1),triggered).
targeted(("Cloudbound Moogle",1)).
triggers(("Cloudbound Moogle",1),enters(filter(self,anything))).
target(("Cloudbound Moogle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cloudbound Moogle",1),1,slot(1),put("+1/+1",1)).
printed("Cloudbound Moogle",ability(("Cloudbound Moogle",2))).
ability(("Cloudbound Moogle",2),activated).
cost(("Cloudbound Moogle",2),give(discard,1,filter(self,anything))).
restriction(("Cloudbound Moogle",2),elsewhere).

card("Cloudchaser Eagle").
legal("Cloudchaser Eagle").
printed_size("Cloudchaser Eagle",2,2).
mana_value("Cloudchaser Eagle",4).
cost_symbol("Cloudchaser Eagle",1,w).
identity("Cloudchaser Eagle",w).
printed("Cloudchaser Eagle",type(creature)).
printed("Cloudchaser Eagle",subtype(creature,"Bird")).
printed("Cloudchaser Eagle",color(w)).
printed("Cloudchaser Eagle",keyword("flying")).
printed("Cloudchaser Eagle",ability(("Cloudchaser Eagle",1))).
ability(("Cloudchaser Eagle",1),triggered).
targeted(("Cloudchaser Eagle",1)).
triggers(("Cloudchaser Eagle",1),enters(filter(self,anything))).
target(("Cloudchaser Eagle",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Cloudchaser Eagle",1),1,slot(1),move(destroy)).

card("Cloudchaser Kestrel").
legal("Cloudchaser Kestrel").
printed_size("Cloudchaser Kestrel",2,2).
mana_value("Cloudchaser Kestrel",3).
cost_symbol("Cloudchaser Kestrel",1,w).
cost_symbol("Cloudchaser Kestrel",2,w).
identity("Cloudchaser Kestrel",w).
printed("Cloudchaser Kestrel",type(creature)).
printed("Cloudchaser Kestrel",subtype(creature,"Bird")).
printed("Cloudchaser Kestrel",color(w)).
printed("Cloudchaser Kestrel",keyword("flying")).
printed("Cloudchaser Kestrel",ability(("Cloudchaser Kestrel",1))).
ability(("Cloudchaser Kestrel",1),triggered).
targeted(("Cloudchaser Kestrel",1)).
triggers(("Cloudchaser Kestrel",1),enters(filter(self,anything))).
target(("Cloudchaser Kestrel",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Cloudchaser Kestrel",1),1,slot(1),move(destroy)).
printed("Cloudchaser Kestrel",ability(("Cloudchaser Kestrel",2))).
ability(("Cloudchaser Kestrel",2),activated).
targeted(("Cloudchaser Kestrel",2)).
lasting(("Cloudchaser Kestrel",2)).
continuous(("Cloudchaser Kestrel",2),1,filter(target,anything),always).
change(("Cloudchaser Kestrel",2),1,clear(colors)).
change(("Cloudchaser Kestrel",2),1,add(color(w))).
target(("Cloudchaser Kestrel",2),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Cloudchaser Kestrel",2),1,slot(1),begin(turn)).
instruction(("Cloudchaser Kestrel",2),1,slot(1),otherwise(brief(traits))).
instruction(("Cloudchaser Kestrel",2),1,slot(1),otherwise(brief(size))).
instruction(("Cloudchaser Kestrel",2),1,slot(1),otherwise(presence)).
instruction(("Cloudchaser Kestrel",2),1,slot(1),otherwise(counters)).

card("Cloudcrest Lake").
legal("Cloudcrest Lake").
identity("Cloudcrest Lake",w).
identity("Cloudcrest Lake",u).
printed("Cloudcrest Lake",type(land)).
printed("Cloudcrest Lake",ability(("Cloudcrest Lake",1))).
ability(("Cloudcrest Lake",1),activated).
tap_cost(("Cloudcrest Lake",1)).
adds(("Cloudcrest Lake",1),mana(c,1)).
instruction(("Cloudcrest Lake",1),1,game,might(mana)).
printed("Cloudcrest Lake",ability(("Cloudcrest Lake",2))).
ability(("Cloudcrest Lake",2),activated).
tap_cost(("Cloudcrest Lake",2)).
adds(("Cloudcrest Lake",2),mana(or(w,u),1)).
instruction(("Cloudcrest Lake",2),1,game,might(mana)).
instruction(("Cloudcrest Lake",2),1,self,might(tapped)).
instruction(("Cloudcrest Lake",2),1,self,might(untapping)).

card("Cloudcrown Oak").
legal("Cloudcrown Oak").
printed_size("Cloudcrown Oak",3,4).
mana_value("Cloudcrown Oak",4).
cost_symbol("Cloudcrown Oak",1,g).
cost_symbol("Cloudcrown Oak",2,g).
identity("Cloudcrown Oak",g).
printed("Cloudcrown Oak",type(creature)).
printed("Cloudcrown Oak",subtype(creature,"Treefolk")).
printed("Cloudcrown Oak",subtype(creature,"Warrior")).
printed("Cloudcrown Oak",color(g)).
printed("Cloudcrown Oak",keyword("reach")).

card("Cloudfin Raptor").
legal("Cloudfin Raptor").
printed_size("Cloudfin Raptor",0,1).
mana_value("Cloudfin Raptor",1).
cost_symbol("Cloudfin Raptor",1,u).
identity("Cloudfin Raptor",u).
printed("Cloudfin Raptor",type(creature)).
printed("Cloudfin Raptor",subtype(creature,"Bird")).
printed("Cloudfin Raptor",subtype(creature,"Mutant")).
printed("Cloudfin Raptor",color(u)).
printed("Cloudfin Raptor",keyword("flying")).
printed("Cloudfin Raptor",keyword("evolve")).
may_trigger(keyword("evolve"),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(keyword("evolve"),1,self,might(counters)).

card("Cloudform").
legal("Cloudform").
mana_value("Cloudform",3).
cost_symbol("Cloudform",1,u).
cost_symbol("Cloudform",2,u).
identity("Cloudform",u).
printed("Cloudform",type(enchantment)).
printed("Cloudform",color(u)).
printed("Cloudform",ability(("Cloudform",1))).
ability(("Cloudform",1),triggered).
lasting(("Cloudform",1)).
on_source(("Cloudform",1)).
unmodelled(("Cloudform",1),subtypes(enchantment),filter(target,anything)).
unmodelled(("Cloudform",1),nonmana_abilities,filter(target,anything)).
unmodelled(("Cloudform",1),keyword("enchant"),filter(target,anything)).
triggers(("Cloudform",1),enters(filter(self,anything))).
instruction(("Cloudform",1),1,self,might(traits)).
instruction(("Cloudform",1),1,self,might(size)).
instruction(("Cloudform",1),1,self,might(presence)).
instruction(("Cloudform",1),1,self,might(counters)).
instruction(("Cloudform",1),1,game,might(newcomers)).
instruction(("Cloudform",1),1,game,might(cards)).
instruction(("Cloudform",1),1,all,might(traits)).
instruction(("Cloudform",1),1,all,might(size)).
instruction(("Cloudform",1),1,all,might(presence)).
printed("Cloudform",ability(("Cloudform",2))).
ability(("Cloudform",2),static).
continuous(("Cloudform",2),1,filter(attached,anything),always).
change(("Cloudform",2),1,add(keyword("flying"))).
change(("Cloudform",2),1,add(keyword("hexproof"))).

card("Cloudgoat Ranger").
legal("Cloudgoat Ranger").
printed_size("Cloudgoat Ranger",3,3).
mana_value("Cloudgoat Ranger",5).
cost_symbol("Cloudgoat Ranger",1,w).
cost_symbol("Cloudgoat Ranger",2,w).
identity("Cloudgoat Ranger",w).
printed("Cloudgoat Ranger",type(creature)).
printed("Cloudgoat Ranger",subtype(creature,"Giant")).
printed("Cloudgoat Ranger",subtype(creature,"Warrior")).
printed("Cloudgoat Ranger",subtype(creature,"Ranger")).
printed("Cloudgoat Ranger",color(w)).
printed("Cloudgoat Ranger",ability(("Cloudgoat Ranger",1))).
ability(("Cloudgoat Ranger",1),triggered).
triggers(("Cloudgoat Ranger",1),enters(filter(self,anything))).
instruction(("Cloudgoat Ranger",1),1,game,might(newcomers)).
printed("Cloudgoat Ranger",ability(("Cloudgoat Ranger",2))).
ability(("Cloudgoat Ranger",2),activated).
lasting(("Cloudgoat Ranger",2)).
on_source(("Cloudgoat Ranger",2)).
continuous(("Cloudgoat Ranger",2),1,filter(target,anything),always).
change(("Cloudgoat Ranger",2),1,boost(2,0)).
change(("Cloudgoat Ranger",2),1,add(keyword("flying"))).
cost(("Cloudgoat Ranger",2),give(tap,3,filter(battlefield(you),subtype(creature,"Kithkin")))).
instruction(("Cloudgoat Ranger",2),1,self,boost(2,0)).
instruction(("Cloudgoat Ranger",2),1,self,grant("flying")).

card("Cloudheath Drake").
legal("Cloudheath Drake").
printed_size("Cloudheath Drake",3,3).
mana_value("Cloudheath Drake",5).
cost_symbol("Cloudheath Drake",1,u).
identity("Cloudheath Drake",w).
identity("Cloudheath Drake",u).
printed("Cloudheath Drake",type(artifact)).
printed("Cloudheath Drake",type(creature)).
printed("Cloudheath Drake",subtype(creature,"Drake")).
printed("Cloudheath Drake",color(u)).
printed("Cloudheath Drake",keyword("flying")).
printed("Cloudheath Drake",ability(("Cloudheath Drake",1))).
ability(("Cloudheath Drake",1),activated).
lasting(("Cloudheath Drake",1)).
on_source(("Cloudheath Drake",1)).
continuous(("Cloudheath Drake",1),1,filter(target,anything),always).
change(("Cloudheath Drake",1),1,add(keyword("vigilance"))).
instruction(("Cloudheath Drake",1),1,self,grant("vigilance")).

card("Cloudhoof Kirin").
legal("Cloudhoof Kirin").
printed_size("Cloudhoof Kirin",4,4).
mana_value("Cloudhoof Kirin",5).
cost_symbol("Cloudhoof Kirin",1,u).
cost_symbol("Cloudhoof Kirin",2,u).
identity("Cloudhoof Kirin",u).
printed("Cloudhoof Kirin",supertype(legendary)).
printed("Cloudhoof Kirin",type(creature)).
printed("Cloudhoof Kirin",subtype(creature,"Kirin")).
printed("Cloudhoof Kirin",subtype(creature,"Spirit")).
printed("Cloudhoof Kirin",color(u)).
printed("Cloudhoof Kirin",keyword("flying")).
printed("Cloudhoof Kirin",ability(("Cloudhoof Kirin",1))).
ability(("Cloudhoof Kirin",1),triggered).
targeted(("Cloudhoof Kirin",1)).
triggers(("Cloudhoof Kirin",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
target(("Cloudhoof Kirin",1),1,1,1,player(everyone)).
instruction(("Cloudhoof Kirin",1),1,game,might(cards)).

card("Cloudkill").
legal("Cloudkill").
mana_value("Cloudkill",6).
cost_symbol("Cloudkill",1,b).
cost_symbol("Cloudkill",2,b).
identity("Cloudkill",b).
printed("Cloudkill",type(sorcery)).
printed("Cloudkill",color(b)).
printed("Cloudkill",ability(("Cloudkill",1))).
ability(("Cloudkill",1),spell).
lasting(("Cloudkill",1)).
unmodelled(("Cloudkill",1),size,filter(battlefield(everyone),type(creature))).
instruction(("Cloudkill",1),1,all,might(brief(size))).
instruction(("Cloudkill",1),1,all,might(presence)).

card("Cloudkin Seer").
legal("Cloudkin Seer").
printed_size("Cloudkin Seer",2,1).
mana_value("Cloudkin Seer",3).
cost_symbol("Cloudkin Seer",1,u).
identity("Cloudkin Seer",u).
printed("Cloudkin Seer",type(creature)).
printed("Cloudkin Seer",subtype(creature,"Elemental")).
printed("Cloudkin Seer",subtype(creature,"Wizard")).
printed("Cloudkin Seer",color(u)).
printed("Cloudkin Seer",keyword("flying")).
printed("Cloudkin Seer",ability(("Cloudkin Seer",1))).
ability(("Cloudkin Seer",1),triggered).
triggers(("Cloudkin Seer",1),enters(filter(self,anything))).
instruction(("Cloudkin Seer",1),1,game,draw).

card("Cloudpiercer").
legal("Cloudpiercer").
printed_size("Cloudpiercer",5,4).
mana_value("Cloudpiercer",5).
cost_symbol("Cloudpiercer",1,r).
identity("Cloudpiercer",r).
printed("Cloudpiercer",type(creature)).
printed("Cloudpiercer",subtype(creature,"Dinosaur")).
printed("Cloudpiercer",color(r)).
printed("Cloudpiercer",keyword("mutate")).
printed("Cloudpiercer",keyword("reach")).
printed("Cloudpiercer",ability(("Cloudpiercer",1))).
ability(("Cloudpiercer",1),triggered).

card("Cloudpost").
legal("Cloudpost").
printed("Cloudpost",type(land)).
printed("Cloudpost",subtype(land,"Locus")).
printed("Cloudpost",ability(("Cloudpost",1))).
ability(("Cloudpost",1),static).
on_entering(("Cloudpost",1)).
instruction(("Cloudpost",1),1,self,tap).
printed("Cloudpost",ability(("Cloudpost",2))).
ability(("Cloudpost",2),activated).
tap_cost(("Cloudpost",2)).
adds(("Cloudpost",2),mana(c,count(filter(battlefield(everyone),subtype(land,"Locus"))))).
instruction(("Cloudpost",2),1,game,might(mana)).

card("Cloudreach Cavalry").
legal("Cloudreach Cavalry").
printed_size("Cloudreach Cavalry",1,1).
mana_value("Cloudreach Cavalry",2).
cost_symbol("Cloudreach Cavalry",1,w).
identity("Cloudreach Cavalry",w).
printed("Cloudreach Cavalry",type(creature)).
printed("Cloudreach Cavalry",subtype(creature,"Human")).
printed("Cloudreach Cavalry",subtype(creature,"Soldier")).
printed("Cloudreach Cavalry",color(w)).
printed("Cloudreach Cavalry",ability(("Cloudreach Cavalry",1))).
ability(("Cloudreach Cavalry",1),static).
continuous(("Cloudreach Cavalry",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(creature,"Bird")))).
change(("Cloudreach Cavalry",1),1,boost(2,2)).
change(("Cloudreach Cavalry",1),1,add(keyword("flying"))).

card("Cloudreader Sphinx").
legal("Cloudreader Sphinx").
printed_size("Cloudreader Sphinx",3,4).
mana_value("Cloudreader Sphinx",5).
cost_symbol("Cloudreader Sphinx",1,u).
identity("Cloudreader Sphinx",u).
printed("Cloudreader Sphinx",type(creature)).
printed("Cloudreader Sphinx",subtype(creature,"Sphinx")).
printed("Cloudreader Sphinx",color(u)).
printed("Cloudreader Sphinx",keyword("flying")).
printed("Cloudreader Sphinx",ability(("Cloudreader Sphinx",1))).
ability(("Cloudreader Sphinx",1),triggered).
triggers(("Cloudreader Sphinx",1),enters(filter(self,anything))).

card("Cloud's Limit Break").
legal("Cloud's Limit Break").
mana_value("Cloud's Limit Break",2).
cost_symbol("Cloud's Limit Break",1,w).
identity("Cloud's Limit Break",w).
printed("Cloud's Limit Break",type(instant)).
printed("Cloud's Limit Break",color(w)).
printed("Cloud's Limit Break",keyword("tiered")).
printed("Cloud's Limit Break",ability(("Cloud's Limit Break",1))).
ability(("Cloud's Limit Break",1),spell).
targeted(("Cloud's Limit Break",1)).
target(("Cloud's Limit Break",1),1,0,many,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
target(("Cloud's Limit Break",1),1,0,many,roughly(permanent(filter(only(battlefield(everyone),tapped),type(creature))))).
target_limit(("Cloud's Limit Break",1),1,uncounted).
instruction(("Cloud's Limit Break",1),1,all,might(presence)).
instruction(("Cloud's Limit Break",1),1,game,might(cards)).

card("Cloudsculpt Armorer").
printed_size("Cloudsculpt Armorer",3,3).
mana_value("Cloudsculpt Armorer",4).
cost_symbol("Cloudsculpt Armorer",1,u).
identity("Cloudsculpt Armorer",u).
printed("Cloudsculpt Armorer",type(creature)).
printed("Cloudsculpt Armorer",subtype(creature,"Jellyfish")).
printed("Cloudsculpt Armorer",subtype(creature,"Artificer")).
printed("Cloudsculpt Armorer",color(u)).
printed("Cloudsculpt Armorer",ability(("Cloudsculpt Armorer",1))).
ability(("Cloudsculpt Armorer",1),triggered).
targeted(("Cloudsculpt Armorer",1)).
triggers(("Cloudsculpt Armorer",1),enters(filter(self,anything))).
target(("Cloudsculpt Armorer",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Cloudsculpt Armorer",1),1,slot(1),put("shield",1)).
printed("Cloudsculpt Armorer",ability(("Cloudsculpt Armorer",2))).
ability(("Cloudsculpt Armorer",2),triggered).
may_trigger(("Cloudsculpt Armorer",2),loses_counters(filter(battlefield(you),anything))).
instruction(("Cloudsculpt Armorer",2),1,game,might(cards)).

card("Cloudsculpt Technician").
legal("Cloudsculpt Technician").
printed_size("Cloudsculpt Technician",1,4).
mana_value("Cloudsculpt Technician",3).
cost_symbol("Cloudsculpt Technician",1,u).
identity("Cloudsculpt Technician",u).
printed("Cloudsculpt Technician",type(creature)).
printed("Cloudsculpt Technician",subtype(creature,"Jellyfish")).
printed("Cloudsculpt Technician",subtype(creature,"Artificer")).
printed("Cloudsculpt Technician",color(u)).
printed("Cloudsculpt Technician",keyword("flying")).
printed("Cloudsculpt Technician",ability(("Cloudsculpt Technician",1))).
ability(("Cloudsculpt Technician",1),static).
continuous(("Cloudsculpt Technician",1),1,filter(self,anything),exists(filter(battlefield(you),type(artifact)))).
change(("Cloudsculpt Technician",1),1,boost(1,0)).

card("Cloudseeder").
legal("Cloudseeder").
printed_size("Cloudseeder",1,1).
mana_value("Cloudseeder",2).
cost_symbol("Cloudseeder",1,u).
identity("Cloudseeder",u).
printed("Cloudseeder",type(creature)).
printed("Cloudseeder",subtype(creature,"Faerie")).
printed("Cloudseeder",subtype(creature,"Spellshaper")).
printed("Cloudseeder",color(u)).
printed("Cloudseeder",keyword("flying")).
printed("Cloudseeder",ability(("Cloudseeder",1))).
ability(("Cloudseeder",1),activated).
tap_cost(("Cloudseeder",1)).
lasting(("Cloudseeder",1)).
ability(("Cloudseeder",2),static).
continuous(("Cloudseeder",1),1,filter(target,anything),always).
change(("Cloudseeder",1),1,add(keyword("flying"))).
change(("Cloudseeder",1),1,add(ability(("Cloudseeder",2)))).
cost(("Cloudseeder",1),give(discard,1,filter(hand(you),anything))).
instruction(("Cloudseeder",1),1,game,might(newcomers)).
instruction(("Cloudseeder",1),1,all,might(traits)).

card("Cloudshift").
legal("Cloudshift").
mana_value("Cloudshift",1).
cost_symbol("Cloudshift",1,w).
identity("Cloudshift",w).
printed("Cloudshift",type(instant)).
printed("Cloudshift",color(w)).
printed("Cloudshift",ability(("Cloudshift",1))).
ability(("Cloudshift",1),spell).
targeted(("Cloudshift",1)).
target(("Cloudshift",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Cloudshift",1),1,future,might(anything)).

card("Cloudshredder Sliver").
legal("Cloudshredder Sliver").
printed_size("Cloudshredder Sliver",1,1).
mana_value("Cloudshredder Sliver",2).
cost_symbol("Cloudshredder Sliver",1,r).
cost_symbol("Cloudshredder Sliver",2,w).
identity("Cloudshredder Sliver",w).
identity("Cloudshredder Sliver",r).
printed("Cloudshredder Sliver",type(creature)).
printed("Cloudshredder Sliver",subtype(creature,"Sliver")).
printed("Cloudshredder Sliver",color(w)).
printed("Cloudshredder Sliver",color(r)).
printed("Cloudshredder Sliver",ability(("Cloudshredder Sliver",1))).
ability(("Cloudshredder Sliver",1),static).
continuous(("Cloudshredder Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Cloudshredder Sliver",1),1,add(keyword("flying"))).
change(("Cloudshredder Sliver",1),1,add(keyword("haste"))).

card("Cloudskate").
legal("Cloudskate").
printed_size("Cloudskate",2,2).
mana_value("Cloudskate",2).
cost_symbol("Cloudskate",1,u).
identity("Cloudskate",u).
printed("Cloudskate",type(creature)).
printed("Cloudskate",subtype(creature,"Illusion")).
printed("Cloudskate",color(u)).
printed("Cloudskate",keyword("flying")).
printed("Cloudskate",keyword("fading")).
may_trigger(keyword("fading"),turn_begins(you)).
instruction(keyword("fading"),1,self,might(counters)).
instruction(keyword("fading"),1,self,might(presence)).
starts_with("Cloudskate","fade",3).

card("Cloudspire Captain").
legal("Cloudspire Captain").
printed_size("Cloudspire Captain",2,3).
mana_value("Cloudspire Captain",3).
cost_symbol("Cloudspire Captain",1,w).
identity("Cloudspire Captain",w).
printed("Cloudspire Captain",type(creature)).
printed("Cloudspire Captain",subtype(creature,"Human")).
printed("Cloudspire Captain",subtype(creature,"Pilot")).
printed("Cloudspire Captain",color(w)).
printed("Cloudspire Captain",ability(("Cloudspire Captain",1))).
ability(("Cloudspire Captain",1),static).
continuous(("Cloudspire Captain",1),1,filter(battlefield(you),either(subtype(creature,"Mount"),subtype(artifact,"Vehicle"))),always).
change(("Cloudspire Captain",1),1,boost(1,1)).
printed("Cloudspire Captain",ability(("Cloudspire Captain",2))).
ability(("Cloudspire Captain",2),static).
governs(("Cloudspire Captain",2),unread(permitting),filter(self,anything),always).

card("Cloudspire Coordinator").
legal("Cloudspire Coordinator").
printed_size("Cloudspire Coordinator",3,1).
mana_value("Cloudspire Coordinator",2).
cost_symbol("Cloudspire Coordinator",1,r).
cost_symbol("Cloudspire Coordinator",2,w).
identity("Cloudspire Coordinator",w).
identity("Cloudspire Coordinator",r).
printed("Cloudspire Coordinator",type(creature)).
printed("Cloudspire Coordinator",subtype(creature,"Human")).
printed("Cloudspire Coordinator",subtype(creature,"Pilot")).
printed("Cloudspire Coordinator",color(w)).
printed("Cloudspire Coordinator",color(r)).
printed("Cloudspire Coordinator",ability(("Cloudspire Coordinator",1))).
ability(("Cloudspire Coordinator",1),triggered).
triggers(("Cloudspire Coordinator",1),enters(filter(self,anything))).
printed("Cloudspire Coordinator",ability(("Cloudspire Coordinator",2))).
ability(("Cloudspire Coordinator",2),activated).
tap_cost(("Cloudspire Coordinator",2)).
lasting(("Cloudspire Coordinator",2)).
ability(("Cloudspire Coordinator",3),static).
governs(("Cloudspire Coordinator",3),unread(permitting),filter(self,anything),always).
continuous(("Cloudspire Coordinator",2),1,filter(target,anything),always).
change(("Cloudspire Coordinator",2),1,add(ability(("Cloudspire Coordinator",3)))).
instruction(("Cloudspire Coordinator",2),1,future,might(anything)).

card("Cloudspire Skycycle").
legal("Cloudspire Skycycle").
printed_size("Cloudspire Skycycle",2,3).
mana_value("Cloudspire Skycycle",4).
cost_symbol("Cloudspire Skycycle",1,r).
cost_symbol("Cloudspire Skycycle",2,w).
identity("Cloudspire Skycycle",w).
identity("Cloudspire Skycycle",r).
printed("Cloudspire Skycycle",type(artifact)).
printed("Cloudspire Skycycle",subtype(artifact,"Vehicle")).
printed("Cloudspire Skycycle",color(w)).
printed("Cloudspire Skycycle",color(r)).
printed("Cloudspire Skycycle",keyword("flying")).
printed("Cloudspire Skycycle",keyword("crew")).
printed("Cloudspire Skycycle",ability(("Cloudspire Skycycle",1))).
ability(("Cloudspire Skycycle",1),triggered).
targeted(("Cloudspire Skycycle",1)).
triggers(("Cloudspire Skycycle",1),enters(filter(self,anything))).
target(("Cloudspire Skycycle",1),1,1,2,permanent(filter(battlefield(everyone),subtype(artifact,"Vehicle")))).
target_limit(("Cloudspire Skycycle",1),1,not_source).
instruction(("Cloudspire Skycycle",1),1,all,might(counters)).
printed("Cloudspire Skycycle",ability(("Cloudspire Skycycle",2))).
ability(("Cloudspire Skycycle",2),activated).
lasting(("Cloudspire Skycycle",2)).
on_source(("Cloudspire Skycycle",2)).
continuous(("Cloudspire Skycycle",2),1,filter(target,anything),always).
change(("Cloudspire Skycycle",2),1,add(type(artifact))).
change(("Cloudspire Skycycle",2),1,add(type(creature))).
cost(("Cloudspire Skycycle",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Cloudspire Skycycle",2),1,self,begin(turn)).
instruction(("Cloudspire Skycycle",2),1,self,otherwise(brief(traits))).
instruction(("Cloudspire Skycycle",2),1,self,otherwise(brief(size))).
instruction(("Cloudspire Skycycle",2),1,self,otherwise(presence)).
instruction(("Cloudspire Skycycle",2),1,self,otherwise(counters)).

card("Cloudsteel Kirin").
legal("Cloudsteel Kirin").
printed_size("Cloudsteel Kirin",3,2).
mana_value("Cloudsteel Kirin",3).
cost_symbol("Cloudsteel Kirin",1,w).
identity("Cloudsteel Kirin",w).
printed("Cloudsteel Kirin",type(artifact)).
printed("Cloudsteel Kirin",type(creature)).
printed("Cloudsteel Kirin",subtype(artifact,"Equipment")).
printed("Cloudsteel Kirin",subtype(creature,"Kirin")).
printed("Cloudsteel Kirin",color(w)).
printed("Cloudsteel Kirin",keyword("flying")).
printed("Cloudsteel Kirin",keyword("reconfigure")).
printed("Cloudsteel Kirin",ability(("Cloudsteel Kirin",1))).
ability(("Cloudsteel Kirin",1),static).
ability(("Cloudsteel Kirin",5),static).
continuous(("Cloudsteel Kirin",1),1,filter(attached,anything),always).
change(("Cloudsteel Kirin",1),1,add(keyword("flying"))).
change(("Cloudsteel Kirin",1),1,add(ability(("Cloudsteel Kirin",5)))).
printed("Cloudsteel Kirin",ability(("Cloudsteel Kirin",2))).
ability(("Cloudsteel Kirin",2),activated).
targeted(("Cloudsteel Kirin",2)).
target(("Cloudsteel Kirin",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Cloudsteel Kirin",2),1,not_source).
instruction(("Cloudsteel Kirin",2),1,slot(1),attach).
printed("Cloudsteel Kirin",ability(("Cloudsteel Kirin",3))).
ability(("Cloudsteel Kirin",3),activated).
restriction(("Cloudsteel Kirin",3),only_if(exists(filter(attached,type(creature))))).
instruction(("Cloudsteel Kirin",3),1,all,might(traits)).
instruction(("Cloudsteel Kirin",3),1,all,might(size)).
instruction(("Cloudsteel Kirin",3),1,all,might(presence)).
printed("Cloudsteel Kirin",ability(("Cloudsteel Kirin",4))).
ability(("Cloudsteel Kirin",4),static).
continuous(("Cloudsteel Kirin",4),1,filter(self,anything),exists(filter(attached,type(creature)))).
change(("Cloudsteel Kirin",4),1,remove(type(creature))).

card("Cloudstone Curio").
legal("Cloudstone Curio").
mana_value("Cloudstone Curio",3).
printed("Cloudstone Curio",type(artifact)).
printed("Cloudstone Curio",ability(("Cloudstone Curio",1))).
ability(("Cloudstone Curio",1),triggered).
triggers(("Cloudstone Curio",1),enters(filter(battlefield(you),non(type(artifact))))).
instruction(("Cloudstone Curio",1),1,all,might(presence)).
instruction(("Cloudstone Curio",1),1,game,might(cards)).

card("Cloudthresher").
legal("Cloudthresher").
printed_size("Cloudthresher",7,7).
mana_value("Cloudthresher",6).
cost_symbol("Cloudthresher",1,g).
cost_symbol("Cloudthresher",2,g).
cost_symbol("Cloudthresher",3,g).
cost_symbol("Cloudthresher",4,g).
identity("Cloudthresher",g).
printed("Cloudthresher",type(creature)).
printed("Cloudthresher",subtype(creature,"Elemental")).
printed("Cloudthresher",color(g)).
printed("Cloudthresher",keyword("flash")).
printed("Cloudthresher",keyword("reach")).
printed("Cloudthresher",keyword("evoke")).
printed("Cloudthresher",ability(("Cloudthresher",1))).
ability(("Cloudthresher",1),triggered).
triggers(("Cloudthresher",1),enters(filter(self,anything))).
instruction(("Cloudthresher",1),1,each(filter(battlefield(everyone),both(type(creature),keyword("flying")))),damage(2)).
instruction(("Cloudthresher",1),1,players(everyone),damage(2)).

card("Clout of the Dominus").
legal("Clout of the Dominus").
mana_value("Clout of the Dominus",1).
cost_symbol("Clout of the Dominus",1,u).
cost_symbol("Clout of the Dominus",1,r).
identity("Clout of the Dominus",u).
identity("Clout of the Dominus",r).
printed("Clout of the Dominus",type(enchantment)).
printed("Clout of the Dominus",subtype(enchantment,"Aura")).
printed("Clout of the Dominus",color(u)).
printed("Clout of the Dominus",color(r)).
printed("Clout of the Dominus",keyword("enchant")).
printed("Clout of the Dominus",ability(("Clout of the Dominus",1))).
ability(("Clout of the Dominus",1),static).
enchants(("Clout of the Dominus",1)).
target(("Clout of the Dominus",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Clout of the Dominus",ability(("Clout of the Dominus",2))).
ability(("Clout of the Dominus",2),static).
continuous(("Clout of the Dominus",2),1,filter(attached,anything),exists(filter(attached,color(u)))).
change(("Clout of the Dominus",2),1,boost(1,1)).
change(("Clout of the Dominus",2),1,add(keyword("shroud"))).
printed("Clout of the Dominus",ability(("Clout of the Dominus",3))).
ability(("Clout of the Dominus",3),static).
continuous(("Clout of the Dominus",3),1,filter(attached,anything),exists(filter(attached,color(r)))).
change(("Clout of the Dominus",3),1,boost(1,1)).
change(("Clout of the Dominus",3),1,add(keyword("haste"))).

card("Cloven Casting").
legal("Cloven Casting").
mana_value("Cloven Casting",7).
cost_symbol("Cloven Casting",1,u).
cost_symbol("Cloven Casting",2,r).
identity("Cloven Casting",u).
identity("Cloven Casting",r).
printed("Cloven Casting",type(enchantment)).
printed("Cloven Casting",color(u)).
printed("Cloven Casting",color(r)).
printed("Cloven Casting",ability(("Cloven Casting",1))).
ability(("Cloven Casting",1),triggered).
triggers(("Cloven Casting",1),cast(you,filter(self,either(both(at_least(color_count,2),type(instant)),both(at_least(color_count,2),type(sorcery)))))).
instruction(("Cloven Casting",1),1,future,might(anything)).

card("Clown Car").
legal("Clown Car").
printed_size("Clown Car",1,1).
printed("Clown Car",type(artifact)).
printed("Clown Car",subtype(artifact,"Vehicle")).
printed("Clown Car",keyword("crew")).
printed("Clown Car",ability(("Clown Car",1))).
ability(("Clown Car",1),triggered).
triggers(("Clown Car",1),enters(filter(self,anything))).
instruction(("Clown Car",1),1,game,might(newcomers)).
instruction(("Clown Car",1),1,self,might(counters)).
printed("Clown Car",ability(("Clown Car",2))).
ability(("Clown Car",2),activated).
lasting(("Clown Car",2)).
on_source(("Clown Car",2)).
continuous(("Clown Car",2),1,filter(target,anything),always).
change(("Clown Car",2),1,add(type(artifact))).
change(("Clown Car",2),1,add(type(creature))).
cost(("Clown Car",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Clown Car",2),1,self,begin(turn)).
instruction(("Clown Car",2),1,self,otherwise(brief(traits))).
instruction(("Clown Car",2),1,self,otherwise(brief(size))).
instruction(("Clown Car",2),1,self,otherwise(presence)).
instruction(("Clown Car",2),1,self,otherwise(counters)).
x_symbols("Clown Car",1).

card("Clown Extruder").
printed("Clown Extruder",type(artifact)).
printed("Clown Extruder",subtype(artifact,"Attraction")).
printed("Clown Extruder",ability(("Clown Extruder",1))).
ability(("Clown Extruder",1),static).

card("Clown Robot").
token_card("Clown Robot").
printed_size("Clown Robot",1,1).
printed("Clown Robot",type(artifact)).
printed("Clown Robot",type(creature)).
printed("Clown Robot",subtype(creature,"Clown")).
printed("Clown Robot",subtype(creature,"Robot")).
printed("Clown Robot",color(w)).

card("Clowning Around").
legal("Clowning Around").
mana_value("Clowning Around",2).
cost_symbol("Clowning Around",1,w).
identity("Clowning Around",w).
printed("Clowning Around",type(sorcery)).
printed("Clowning Around",color(w)).
printed("Clowning Around",ability(("Clowning Around",1))).
ability(("Clowning Around",1),spell).
instruction(("Clowning Around",1),1,game,might(newcomers)).

card("Clue").
token_card("Clue").
printed("Clue",type(artifact)).
printed("Clue",subtype(artifact,"Clue")).
printed("Clue",ability(("Clue",1))).
ability(("Clue",1),activated).
cost(("Clue",1),give(sacrifice,1,filter(self,anything))).
instruction(("Clue",1),1,game,draw).

card("Clutch of Currents").
legal("Clutch of Currents").
mana_value("Clutch of Currents",1).
cost_symbol("Clutch of Currents",1,u).
identity("Clutch of Currents",u).
printed("Clutch of Currents",type(sorcery)).
printed("Clutch of Currents",color(u)).
printed("Clutch of Currents",keyword("awaken")).
printed("Clutch of Currents",ability(("Clutch of Currents",1))).
ability(("Clutch of Currents",1),spell).
targeted(("Clutch of Currents",1)).
lasting(("Clutch of Currents",1)).
continuous(("Clutch of Currents",1),1,filter(target,anything),always).
change(("Clutch of Currents",1),1,add(subtype(creature,"Elemental"))).
change(("Clutch of Currents",1),1,add(type(creature))).
change(("Clutch of Currents",1),1,set_size(0,0)).
change(("Clutch of Currents",1),1,add(keyword("haste"))).
target(("Clutch of Currents",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Clutch of Currents",1),1,slot(1),move(bounce)).

card("Clutch of the Undercity").
legal("Clutch of the Undercity").
mana_value("Clutch of the Undercity",4).
cost_symbol("Clutch of the Undercity",1,u).
cost_symbol("Clutch of the Undercity",2,u).
cost_symbol("Clutch of the Undercity",3,b).
identity("Clutch of the Undercity",u).
identity("Clutch of the Undercity",b).
printed("Clutch of the Undercity",type(instant)).
printed("Clutch of the Undercity",color(u)).
printed("Clutch of the Undercity",color(b)).
printed("Clutch of the Undercity",keyword("transmute")).
printed("Clutch of the Undercity",ability(("Clutch of the Undercity",1))).
ability(("Clutch of the Undercity",1),spell).
targeted(("Clutch of the Undercity",1)).
target(("Clutch of the Undercity",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Clutch of the Undercity",1),1,slot(1),move(bounce)).
instruction(("Clutch of the Undercity",1),2,game,might(life)).

card("Clutch of Undeath").
legal("Clutch of Undeath").
mana_value("Clutch of Undeath",5).
cost_symbol("Clutch of Undeath",1,b).
cost_symbol("Clutch of Undeath",2,b).
identity("Clutch of Undeath",b).
printed("Clutch of Undeath",type(enchantment)).
printed("Clutch of Undeath",subtype(enchantment,"Aura")).
printed("Clutch of Undeath",color(b)).
printed("Clutch of Undeath",keyword("enchant")).
printed("Clutch of Undeath",ability(("Clutch of Undeath",1))).
ability(("Clutch of Undeath",1),static).
enchants(("Clutch of Undeath",1)).
target(("Clutch of Undeath",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Clutch of Undeath",ability(("Clutch of Undeath",2))).
ability(("Clutch of Undeath",2),static).
continuous(("Clutch of Undeath",2),1,filter(attached,anything),exists(filter(attached,subtype(creature,"Zombie")))).
change(("Clutch of Undeath",2),1,boost(3,3)).
continuous(("Clutch of Undeath",2),2,filter(attached,anything),non(exists(filter(attached,subtype(creature,"Zombie"))))).
change(("Clutch of Undeath",2),2,boost(-3,-3)).
governs(("Clutch of Undeath",2),unread(shrinking),all,always).

