% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Hua Tuo, Honored Physician").
legal("Hua Tuo, Honored Physician").
printed_size("Hua Tuo, Honored Physician",1,2).
mana_value("Hua Tuo, Honored Physician",3).
cost_symbol("Hua Tuo, Honored Physician",1,g).
cost_symbol("Hua Tuo, Honored Physician",2,g).
identity("Hua Tuo, Honored Physician",g).
printed("Hua Tuo, Honored Physician",supertype(legendary)).
printed("Hua Tuo, Honored Physician",type(creature)).
printed("Hua Tuo, Honored Physician",subtype(creature,"Human")).
printed("Hua Tuo, Honored Physician",color(g)).
printed("Hua Tuo, Honored Physician",ability(("Hua Tuo, Honored Physician",1))).
ability(("Hua Tuo, Honored Physician",1),activated).
tap_cost(("Hua Tuo, Honored Physician",1)).
targeted(("Hua Tuo, Honored Physician",1)).
restriction(("Hua Tuo, Honored Physician",1),only_if(your_turn)).
target(("Hua Tuo, Honored Physician",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Hua Tuo, Honored Physician",1),1,slot(1),might(presence)).
instruction(("Hua Tuo, Honored Physician",1),1,game,might(cards)).

card("Huang Zhong, Shu General").
legal("Huang Zhong, Shu General").
printed_size("Huang Zhong, Shu General",2,3).
mana_value("Huang Zhong, Shu General",4).
cost_symbol("Huang Zhong, Shu General",1,w).
cost_symbol("Huang Zhong, Shu General",2,w).
identity("Huang Zhong, Shu General",w).
printed("Huang Zhong, Shu General",supertype(legendary)).
printed("Huang Zhong, Shu General",type(creature)).
printed("Huang Zhong, Shu General",subtype(creature,"Human")).
printed("Huang Zhong, Shu General",subtype(creature,"Soldier")).
printed("Huang Zhong, Shu General",color(w)).
printed("Huang Zhong, Shu General",ability(("Huang Zhong, Shu General",1))).
ability(("Huang Zhong, Shu General",1),static).

card("Huatli, Dinosaur Knight").
legal("Huatli, Dinosaur Knight").
mana_value("Huatli, Dinosaur Knight",6).
cost_symbol("Huatli, Dinosaur Knight",1,r).
cost_symbol("Huatli, Dinosaur Knight",2,w).
identity("Huatli, Dinosaur Knight",w).
identity("Huatli, Dinosaur Knight",r).
printed("Huatli, Dinosaur Knight",supertype(legendary)).
printed("Huatli, Dinosaur Knight",type(planeswalker)).
printed("Huatli, Dinosaur Knight",subtype(planeswalker,"Huatli")).
printed("Huatli, Dinosaur Knight",color(w)).
printed("Huatli, Dinosaur Knight",color(r)).
printed("Huatli, Dinosaur Knight",ability(("Huatli, Dinosaur Knight",1))).
ability(("Huatli, Dinosaur Knight",1),loyalty).
targeted(("Huatli, Dinosaur Knight",1)).
cost(("Huatli, Dinosaur Knight",1),put("loyalty",2)).
target(("Huatli, Dinosaur Knight",1),1,0,1,permanent(filter(battlefield(you),subtype(creature,"Dinosaur")))).
instruction(("Huatli, Dinosaur Knight",1),1,slot(1),put("+1/+1",2)).
printed("Huatli, Dinosaur Knight",ability(("Huatli, Dinosaur Knight",2))).
ability(("Huatli, Dinosaur Knight",2),loyalty).
targeted(("Huatli, Dinosaur Knight",2)).
cost(("Huatli, Dinosaur Knight",2),remove("loyalty",3)).
target(("Huatli, Dinosaur Knight",2),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Dinosaur")))).
target(("Huatli, Dinosaur Knight",2),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Huatli, Dinosaur Knight",2),1,slot(1),might(damage)).
instruction(("Huatli, Dinosaur Knight",2),1,slot(2),might(damage)).
instruction(("Huatli, Dinosaur Knight",2),1,game,might(life)).
printed("Huatli, Dinosaur Knight",ability(("Huatli, Dinosaur Knight",3))).
ability(("Huatli, Dinosaur Knight",3),loyalty).
lasting(("Huatli, Dinosaur Knight",3)).
continuous(("Huatli, Dinosaur Knight",3),1,filter(battlefield(you),subtype(creature,"Dinosaur")),always).
change(("Huatli, Dinosaur Knight",3),1,boost(4,4)).
cost(("Huatli, Dinosaur Knight",3),remove("loyalty",7)).
instruction(("Huatli, Dinosaur Knight",3),1,each(filter(battlefield(you),subtype(creature,"Dinosaur"))),boost(4,4)).
starts_with("Huatli, Dinosaur Knight","loyalty",4).

card("Huatli, Poet of Unity").
legal("Huatli, Poet of Unity").
printed_size("Huatli, Poet of Unity",2,3).
mana_value("Huatli, Poet of Unity",3).
cost_symbol("Huatli, Poet of Unity",1,g).
identity("Huatli, Poet of Unity",w).
identity("Huatli, Poet of Unity",r).
identity("Huatli, Poet of Unity",g).
printed("Huatli, Poet of Unity",supertype(legendary)).
printed("Huatli, Poet of Unity",type(creature)).
printed("Huatli, Poet of Unity",subtype(creature,"Human")).
printed("Huatli, Poet of Unity",subtype(creature,"Warrior")).
printed("Huatli, Poet of Unity",subtype(creature,"Bard")).
printed("Huatli, Poet of Unity",color(g)).
printed("Huatli, Poet of Unity",ability(("Huatli, Poet of Unity",1))).
ability(("Huatli, Poet of Unity",1),triggered).
triggers(("Huatli, Poet of Unity",1),enters(filter(self,anything))).
instruction(("Huatli, Poet of Unity",1),1,game,might(cards)).
printed("Huatli, Poet of Unity",ability(("Huatli, Poet of Unity",2))).
ability(("Huatli, Poet of Unity",2),activated).
instruction(("Huatli, Poet of Unity",2),1,future,might(anything)).
face_of("Huatli, Poet of Unity","Huatli, Poet of Unity // Roar of the Fifth People",1).

card("Huatli, Radiant Champion").
legal("Huatli, Radiant Champion").
mana_value("Huatli, Radiant Champion",4).
cost_symbol("Huatli, Radiant Champion",1,g).
cost_symbol("Huatli, Radiant Champion",2,w).
identity("Huatli, Radiant Champion",w).
identity("Huatli, Radiant Champion",g).
printed("Huatli, Radiant Champion",supertype(legendary)).
printed("Huatli, Radiant Champion",type(planeswalker)).
printed("Huatli, Radiant Champion",subtype(planeswalker,"Huatli")).
printed("Huatli, Radiant Champion",color(w)).
printed("Huatli, Radiant Champion",color(g)).
printed("Huatli, Radiant Champion",ability(("Huatli, Radiant Champion",1))).
ability(("Huatli, Radiant Champion",1),loyalty).
cost(("Huatli, Radiant Champion",1),put("loyalty",1)).
instruction(("Huatli, Radiant Champion",1),1,self,might(counters)).
printed("Huatli, Radiant Champion",ability(("Huatli, Radiant Champion",2))).
ability(("Huatli, Radiant Champion",2),loyalty).
targeted(("Huatli, Radiant Champion",2)).
lasting(("Huatli, Radiant Champion",2)).
unmodelled(("Huatli, Radiant Champion",2),size,filter(target,anything)).
cost(("Huatli, Radiant Champion",2),remove("loyalty",1)).
target(("Huatli, Radiant Champion",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Huatli, Radiant Champion",2),1,slot(1),might(brief(size))).
printed("Huatli, Radiant Champion",ability(("Huatli, Radiant Champion",3))).
ability(("Huatli, Radiant Champion",3),loyalty).
cost(("Huatli, Radiant Champion",3),remove("loyalty",8)).
instruction(("Huatli, Radiant Champion",3),1,future,might(anything)).
starts_with("Huatli, Radiant Champion","loyalty",3).

card("Huatli, Radiant Champion Emblem").
token_card("Huatli, Radiant Champion Emblem").
printed("Huatli, Radiant Champion Emblem",ability(("Huatli, Radiant Champion Emblem",1))).
ability(("Huatli, Radiant Champion Emblem",1),triggered).

card("Huatli, the Sun's Heart").
legal("Huatli, the Sun's Heart").
mana_value("Huatli, the Sun's Heart",3).
cost_symbol("Huatli, the Sun's Heart",1,g).
cost_symbol("Huatli, the Sun's Heart",1,w).
identity("Huatli, the Sun's Heart",w).
identity("Huatli, the Sun's Heart",g).
printed("Huatli, the Sun's Heart",supertype(legendary)).
printed("Huatli, the Sun's Heart",type(planeswalker)).
printed("Huatli, the Sun's Heart",subtype(planeswalker,"Huatli")).
printed("Huatli, the Sun's Heart",color(w)).
printed("Huatli, the Sun's Heart",color(g)).
printed("Huatli, the Sun's Heart",ability(("Huatli, the Sun's Heart",1))).
ability(("Huatli, the Sun's Heart",1),static).
printed("Huatli, the Sun's Heart",ability(("Huatli, the Sun's Heart",2))).
ability(("Huatli, the Sun's Heart",2),loyalty).
cost(("Huatli, the Sun's Heart",2),remove("loyalty",3)).
instruction(("Huatli, the Sun's Heart",2),1,game,might(life)).
starts_with("Huatli, the Sun's Heart","loyalty",7).

card("Huatli, Warrior Poet").
legal("Huatli, Warrior Poet").
mana_value("Huatli, Warrior Poet",5).
cost_symbol("Huatli, Warrior Poet",1,r).
cost_symbol("Huatli, Warrior Poet",2,w).
identity("Huatli, Warrior Poet",w).
identity("Huatli, Warrior Poet",r).
printed("Huatli, Warrior Poet",supertype(legendary)).
printed("Huatli, Warrior Poet",type(planeswalker)).
printed("Huatli, Warrior Poet",subtype(planeswalker,"Huatli")).
printed("Huatli, Warrior Poet",color(w)).
printed("Huatli, Warrior Poet",color(r)).
printed("Huatli, Warrior Poet",ability(("Huatli, Warrior Poet",1))).
ability(("Huatli, Warrior Poet",1),loyalty).
cost(("Huatli, Warrior Poet",1),put("loyalty",2)).
instruction(("Huatli, Warrior Poet",1),1,game,might(life)).
printed("Huatli, Warrior Poet",ability(("Huatli, Warrior Poet",2))).
ability(("Huatli, Warrior Poet",2),loyalty).
instruction(("Huatli, Warrior Poet",2),1,game,might(newcomers)).
printed("Huatli, Warrior Poet",ability(("Huatli, Warrior Poet",3))).
ability(("Huatli, Warrior Poet",3),loyalty).
targeted(("Huatli, Warrior Poet",3)).
cost(("Huatli, Warrior Poet",3),x).
cost(("Huatli, Warrior Poet",3),remove("loyalty",x)).
target(("Huatli, Warrior Poet",3),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Huatli, Warrior Poet",3),1,slot(1),might(damage)).
instruction(("Huatli, Warrior Poet",3),1,game,might(life)).
starts_with("Huatli, Warrior Poet","loyalty",3).

card("Huatli's Final Strike").
legal("Huatli's Final Strike").
mana_value("Huatli's Final Strike",3).
cost_symbol("Huatli's Final Strike",1,g).
identity("Huatli's Final Strike",g).
printed("Huatli's Final Strike",type(instant)).
printed("Huatli's Final Strike",color(g)).
printed("Huatli's Final Strike",ability(("Huatli's Final Strike",1))).
ability(("Huatli's Final Strike",1),spell).
targeted(("Huatli's Final Strike",1)).
lasting(("Huatli's Final Strike",1)).
continuous(("Huatli's Final Strike",1),1,filter(target,anything),always).
change(("Huatli's Final Strike",1),1,boost(1,0)).
target(("Huatli's Final Strike",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Huatli's Final Strike",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Huatli's Final Strike",1),1,slot(1),boost(1,0)).
instruction(("Huatli's Final Strike",1),2,slot(2),might(damage)).
instruction(("Huatli's Final Strike",1),2,game,might(life)).

card("Huatli's Raptor").
legal("Huatli's Raptor").
printed_size("Huatli's Raptor",2,3).
mana_value("Huatli's Raptor",2).
cost_symbol("Huatli's Raptor",1,g).
cost_symbol("Huatli's Raptor",2,w).
identity("Huatli's Raptor",w).
identity("Huatli's Raptor",g).
printed("Huatli's Raptor",type(creature)).
printed("Huatli's Raptor",subtype(creature,"Dinosaur")).
printed("Huatli's Raptor",color(w)).
printed("Huatli's Raptor",color(g)).
printed("Huatli's Raptor",keyword("vigilance")).
printed("Huatli's Raptor",ability(("Huatli's Raptor",1))).
ability(("Huatli's Raptor",1),triggered).
triggers(("Huatli's Raptor",1),enters(filter(self,anything))).
instruction(("Huatli's Raptor",1),1,all,might(counters)).
instruction(("Huatli's Raptor",1),1,all,might(presence)).
instruction(("Huatli's Raptor",1),1,game,might(life)).

card("Huatli's Snubhorn").
legal("Huatli's Snubhorn").
printed_size("Huatli's Snubhorn",2,2).
mana_value("Huatli's Snubhorn",2).
cost_symbol("Huatli's Snubhorn",1,w).
identity("Huatli's Snubhorn",w).
printed("Huatli's Snubhorn",type(creature)).
printed("Huatli's Snubhorn",subtype(creature,"Dinosaur")).
printed("Huatli's Snubhorn",color(w)).
printed("Huatli's Snubhorn",keyword("vigilance")).

card("Huatli's Spurring").
legal("Huatli's Spurring").
mana_value("Huatli's Spurring",1).
cost_symbol("Huatli's Spurring",1,r).
identity("Huatli's Spurring",r).
printed("Huatli's Spurring",type(instant)).
printed("Huatli's Spurring",color(r)).
printed("Huatli's Spurring",ability(("Huatli's Spurring",1))).
ability(("Huatli's Spurring",1),spell).
targeted(("Huatli's Spurring",1)).
lasting(("Huatli's Spurring",1)).
unmodelled(("Huatli's Spurring",1),size,filter(target,anything)).
target(("Huatli's Spurring",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Huatli's Spurring",1),1,slot(1),might(brief(size))).

card("Hubris").
legal("Hubris").
mana_value("Hubris",2).
cost_symbol("Hubris",1,u).
identity("Hubris",u).
printed("Hubris",type(instant)).
printed("Hubris",color(u)).
printed("Hubris",ability(("Hubris",1))).
ability(("Hubris",1),spell).
targeted(("Hubris",1)).
target(("Hubris",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hubris",1),1,all,might(presence)).
instruction(("Hubris",1),1,game,might(cards)).

card("Huddle Up").
legal("Huddle Up").
mana_value("Huddle Up",3).
cost_symbol("Huddle Up",1,u).
identity("Huddle Up",u).
printed("Huddle Up",type(sorcery)).
printed("Huddle Up",color(u)).
printed("Huddle Up",keyword("assist")).
printed("Huddle Up",ability(("Huddle Up",1))).
ability(("Huddle Up",1),spell).
targeted(("Huddle Up",1)).
target(("Huddle Up",1),1,2,2,player(everyone)).
instruction(("Huddle Up",1),1,game,might(cards)).

card("Huge Truck").
printed_size("Huge Truck",3,3).
mana_value("Huge Truck",2).
printed("Huge Truck",type(artifact)).
printed("Huge Truck",subtype(artifact,"Vehicle")).
printed("Huge Truck",keyword("crew")).
printed("Huge Truck",ability(("Huge Truck",1))).
ability(("Huge Truck",1),triggered).
lasting(("Huge Truck",1)).
unmodelled(("Huge Truck",1),nonmana_abilities,filter(target,anything)).
unmodelled(("Huge Truck",1),keyword("backup"),filter(target,anything)).
unmodelled(("Huge Truck",1),abilities,filter(target,anything)).
may_trigger(("Huge Truck",1),targeted(filter(except(battlefield(you),self),type(creature)),everyone)).
instruction(("Huge Truck",1),1,all,might(traits)).
instruction(("Huge Truck",1),1,all,might(counters)).
instruction(("Huge Truck",1),1,game,might(newcomers)).
printed("Huge Truck",ability(("Huge Truck",2))).
ability(("Huge Truck",2),activated).
lasting(("Huge Truck",2)).
on_source(("Huge Truck",2)).
continuous(("Huge Truck",2),1,filter(target,anything),always).
change(("Huge Truck",2),1,add(type(artifact))).
change(("Huge Truck",2),1,add(type(creature))).
cost(("Huge Truck",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Huge Truck",2),1,self,begin(turn)).
instruction(("Huge Truck",2),1,self,otherwise(brief(traits))).
instruction(("Huge Truck",2),1,self,otherwise(brief(size))).
instruction(("Huge Truck",2),1,self,otherwise(presence)).
instruction(("Huge Truck",2),1,self,otherwise(counters)).

card("Hugs, Grisly Guardian").
legal("Hugs, Grisly Guardian").
printed_size("Hugs, Grisly Guardian",5,5).
mana_value("Hugs, Grisly Guardian",4).
cost_symbol("Hugs, Grisly Guardian",1,r).
cost_symbol("Hugs, Grisly Guardian",2,r).
cost_symbol("Hugs, Grisly Guardian",3,g).
cost_symbol("Hugs, Grisly Guardian",4,g).
identity("Hugs, Grisly Guardian",r).
identity("Hugs, Grisly Guardian",g).
printed("Hugs, Grisly Guardian",supertype(legendary)).
printed("Hugs, Grisly Guardian",type(creature)).
printed("Hugs, Grisly Guardian",subtype(creature,"Badger")).
printed("Hugs, Grisly Guardian",subtype(creature,"Warrior")).
printed("Hugs, Grisly Guardian",color(r)).
printed("Hugs, Grisly Guardian",color(g)).
printed("Hugs, Grisly Guardian",keyword("trample")).
printed("Hugs, Grisly Guardian",ability(("Hugs, Grisly Guardian",1))).
ability(("Hugs, Grisly Guardian",1),triggered).
triggers(("Hugs, Grisly Guardian",1),enters(filter(self,anything))).
instruction(("Hugs, Grisly Guardian",1),1,game,might(cards)).
printed("Hugs, Grisly Guardian",ability(("Hugs, Grisly Guardian",2))).
ability(("Hugs, Grisly Guardian",2),static).
x_symbols("Hugs, Grisly Guardian",1).

card("Hulk, Always Angry").
printed_size("Hulk, Always Angry",9,9).
mana_value("Hulk, Always Angry",7).
cost_symbol("Hulk, Always Angry",1,r).
cost_symbol("Hulk, Always Angry",2,r).
identity("Hulk, Always Angry",r).
printed("Hulk, Always Angry",supertype(legendary)).
printed("Hulk, Always Angry",type(creature)).
printed("Hulk, Always Angry",subtype(creature,"Gamma")).
printed("Hulk, Always Angry",subtype(creature,"Berserker")).
printed("Hulk, Always Angry",subtype(creature,"Hero")).
printed("Hulk, Always Angry",color(r)).
printed("Hulk, Always Angry",keyword("trample")).
printed("Hulk, Always Angry",ability(("Hulk, Always Angry",1))).
ability(("Hulk, Always Angry",1),triggered).
triggers(("Hulk, Always Angry",1),enters(filter(self,anything))).
instruction(("Hulk, Always Angry",1),1,each(filter(battlefield(everyone),type(artifact))),move(destroy)).
printed("Hulk, Always Angry",ability(("Hulk, Always Angry",2))).
ability(("Hulk, Always Angry",2),static).

card("Hulk, Bruce Banner").
printed_size("Hulk, Bruce Banner",7,4).
mana_value("Hulk, Bruce Banner",5).
cost_symbol("Hulk, Bruce Banner",1,r).
cost_symbol("Hulk, Bruce Banner",2,r).
identity("Hulk, Bruce Banner",r).
printed("Hulk, Bruce Banner",supertype(legendary)).
printed("Hulk, Bruce Banner",type(creature)).
printed("Hulk, Bruce Banner",subtype(creature,"Gamma")).
printed("Hulk, Bruce Banner",subtype(creature,"Berserker")).
printed("Hulk, Bruce Banner",subtype(creature,"Hero")).
printed("Hulk, Bruce Banner",color(r)).
printed("Hulk, Bruce Banner",keyword("trample")).

card("Hulk, Brutal Brawler").
printed_size("Hulk, Brutal Brawler",4,4).
mana_value("Hulk, Brutal Brawler",4).
cost_symbol("Hulk, Brutal Brawler",1,g).
cost_symbol("Hulk, Brutal Brawler",2,g).
identity("Hulk, Brutal Brawler",g).
printed("Hulk, Brutal Brawler",supertype(legendary)).
printed("Hulk, Brutal Brawler",type(creature)).
printed("Hulk, Brutal Brawler",subtype(creature,"Gamma")).
printed("Hulk, Brutal Brawler",subtype(creature,"Berserker")).
printed("Hulk, Brutal Brawler",subtype(creature,"Hero")).
printed("Hulk, Brutal Brawler",color(g)).
printed("Hulk, Brutal Brawler",ability(("Hulk, Brutal Brawler",1))).
ability(("Hulk, Brutal Brawler",1),static).
printed("Hulk, Brutal Brawler",ability(("Hulk, Brutal Brawler",2))).
ability(("Hulk, Brutal Brawler",2),triggered).

card("Hulk, Gamma Goliath").
printed_size("Hulk, Gamma Goliath",6,5).
mana_value("Hulk, Gamma Goliath",5).
cost_symbol("Hulk, Gamma Goliath",1,r).
cost_symbol("Hulk, Gamma Goliath",2,g).
identity("Hulk, Gamma Goliath",r).
identity("Hulk, Gamma Goliath",g).
printed("Hulk, Gamma Goliath",supertype(legendary)).
printed("Hulk, Gamma Goliath",type(creature)).
printed("Hulk, Gamma Goliath",subtype(creature,"Gamma")).
printed("Hulk, Gamma Goliath",subtype(creature,"Berserker")).
printed("Hulk, Gamma Goliath",subtype(creature,"Hero")).
printed("Hulk, Gamma Goliath",color(r)).
printed("Hulk, Gamma Goliath",color(g)).
printed("Hulk, Gamma Goliath",keyword("reach")).
printed("Hulk, Gamma Goliath",keyword("trample")).
printed("Hulk, Gamma Goliath",ability(("Hulk, Gamma Goliath",1))).
ability(("Hulk, Gamma Goliath",1),static).
printed("Hulk, Gamma Goliath",ability(("Hulk, Gamma Goliath",2))).
ability(("Hulk, Gamma Goliath",2),activated).
restriction(("Hulk, Gamma Goliath",2),once).
instruction(("Hulk, Gamma Goliath",2),1,self,put("+1/+1",5)).

card("HULK SMASH!").
mana_value("HULK SMASH!",2).
cost_symbol("HULK SMASH!",1,r).
identity("HULK SMASH!",r).
printed("HULK SMASH!",type(instant)).
printed("HULK SMASH!",color(r)).
printed("HULK SMASH!",keyword("teamwork")).
printed("HULK SMASH!",ability(("HULK SMASH!",1))).
ability(("HULK SMASH!",1),spell).
targeted(("HULK SMASH!",1)).
target(("HULK SMASH!",1),1,0,many,permanent(filter(battlefield(everyone),both(non(type(creature)),type(artifact))))).
target(("HULK SMASH!",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target(("HULK SMASH!",1),1,0,many,permanent(filter(battlefield(opponents),type(creature)))).
target_limit(("HULK SMASH!",1),1,uncounted).
instruction(("HULK SMASH!",1),1,slot(1),might(presence)).
instruction(("HULK SMASH!",1),1,game,might(cards)).
instruction(("HULK SMASH!",1),1,slot(1),might(damage)).
instruction(("HULK SMASH!",1),1,game,might(life)).

card("Hulk, Strongest There Is").
printed_size("Hulk, Strongest There Is",3,3).
mana_value("Hulk, Strongest There Is",4).
cost_symbol("Hulk, Strongest There Is",1,g).
cost_symbol("Hulk, Strongest There Is",2,g).
identity("Hulk, Strongest There Is",g).
printed("Hulk, Strongest There Is",supertype(legendary)).
printed("Hulk, Strongest There Is",type(creature)).
printed("Hulk, Strongest There Is",subtype(creature,"Gamma")).
printed("Hulk, Strongest There Is",subtype(creature,"Berserker")).
printed("Hulk, Strongest There Is",subtype(creature,"Hero")).
printed("Hulk, Strongest There Is",color(g)).
printed("Hulk, Strongest There Is",keyword("trample")).
printed("Hulk, Strongest There Is",ability(("Hulk, Strongest There Is",1))).
ability(("Hulk, Strongest There Is",1),static).
on_entering(("Hulk, Strongest There Is",1)).
instruction(("Hulk, Strongest There Is",1),1,self,put("+1/+1",1)).
printed("Hulk, Strongest There Is",ability(("Hulk, Strongest There Is",2))).
ability(("Hulk, Strongest There Is",2),triggered).
may_trigger(("Hulk, Strongest There Is",2),turn_begins(you)).
instruction(("Hulk, Strongest There Is",2),1,all,might(counters)).

card("Hulkbuster Armor").
mana_value("Hulkbuster Armor",4).
printed("Hulkbuster Armor",supertype(legendary)).
printed("Hulkbuster Armor",type(artifact)).
printed("Hulkbuster Armor",subtype(artifact,"Equipment")).
printed("Hulkbuster Armor",keyword("equip")).
printed("Hulkbuster Armor",ability(("Hulkbuster Armor",1))).
ability(("Hulkbuster Armor",1),static).
continuous(("Hulkbuster Armor",1),1,filter(attached,anything),always).
change(("Hulkbuster Armor",1),1,set_size(9,9)).
change(("Hulkbuster Armor",1),1,add(keyword("flying"))).
governs(("Hulkbuster Armor",1),unread(shrinking),filter(attached,anything),always).
printed("Hulkbuster Armor",ability(("Hulkbuster Armor",2))).
ability(("Hulkbuster Armor",2),activated).
targeted(("Hulkbuster Armor",2)).
target(("Hulkbuster Armor",2),1,1,1,permanent(filter(battlefield(you),both(subtype(creature,"Hero"),type(creature))))).
instruction(("Hulkbuster Armor",2),1,slot(1),attach).
printed("Hulkbuster Armor",ability(("Hulkbuster Armor",3))).
ability(("Hulkbuster Armor",3),activated).
targeted(("Hulkbuster Armor",3)).
target(("Hulkbuster Armor",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hulkbuster Armor",3),1,slot(1),attach).

card("Hulking Bugbear").
legal("Hulking Bugbear").
printed_size("Hulking Bugbear",3,3).
mana_value("Hulking Bugbear",3).
cost_symbol("Hulking Bugbear",1,r).
cost_symbol("Hulking Bugbear",2,r).
identity("Hulking Bugbear",r).
printed("Hulking Bugbear",type(creature)).
printed("Hulking Bugbear",subtype(creature,"Goblin")).
printed("Hulking Bugbear",color(r)).
printed("Hulking Bugbear",keyword("haste")).

card("Hulking Cyclops").
legal("Hulking Cyclops").
printed_size("Hulking Cyclops",5,5).
mana_value("Hulking Cyclops",5).
cost_symbol("Hulking Cyclops",1,r).
cost_symbol("Hulking Cyclops",2,r).
identity("Hulking Cyclops",r).
printed("Hulking Cyclops",type(creature)).
printed("Hulking Cyclops",subtype(creature,"Cyclops")).
printed("Hulking Cyclops",color(r)).
printed("Hulking Cyclops",ability(("Hulking Cyclops",1))).
ability(("Hulking Cyclops",1),static).

card("Hulking Devil").
legal("Hulking Devil").
printed_size("Hulking Devil",5,2).
mana_value("Hulking Devil",4).
cost_symbol("Hulking Devil",1,r).
identity("Hulking Devil",r).
printed("Hulking Devil",type(creature)).
printed("Hulking Devil",subtype(creature,"Devil")).
printed("Hulking Devil",color(r)).

card("Hulking Goblin").
legal("Hulking Goblin").
printed_size("Hulking Goblin",2,2).
mana_value("Hulking Goblin",2).
cost_symbol("Hulking Goblin",1,r).
identity("Hulking Goblin",r).
printed("Hulking Goblin",type(creature)).
printed("Hulking Goblin",subtype(creature,"Goblin")).
printed("Hulking Goblin",color(r)).
printed("Hulking Goblin",ability(("Hulking Goblin",1))).
ability(("Hulking Goblin",1),static).

card("Hulking Metamorph").
legal("Hulking Metamorph").
printed_size("Hulking Metamorph",7,7).
mana_value("Hulking Metamorph",9).
identity("Hulking Metamorph",u).
printed("Hulking Metamorph",type(artifact)).
printed("Hulking Metamorph",type(creature)).
printed("Hulking Metamorph",subtype(creature,"Shapeshifter")).
printed("Hulking Metamorph",keyword("prototype")).
printed("Hulking Metamorph",ability(("Hulking Metamorph",1))).
ability(("Hulking Metamorph",1),static).
on_entering(("Hulking Metamorph",1)).
enters_as_copy(("Hulking Metamorph",1),filter(battlefield(you),either(type(artifact),type(creature)))).
copy_exception("Hulking Metamorph",add(type(artifact))).
copy_exception("Hulking Metamorph",add(type(creature))).
ability(("Hulking Metamorph",2),static).
copy_exception("Hulking Metamorph",add(ability(("Hulking Metamorph",2)))).
unmodelled(("Hulking Metamorph",2),size,filter(self,anything)).

card("Hulking Ogre").
legal("Hulking Ogre").
printed_size("Hulking Ogre",3,3).
mana_value("Hulking Ogre",3).
cost_symbol("Hulking Ogre",1,r).
identity("Hulking Ogre",r).
printed("Hulking Ogre",type(creature)).
printed("Hulking Ogre",subtype(creature,"Ogre")).
printed("Hulking Ogre",color(r)).
printed("Hulking Ogre",ability(("Hulking Ogre",1))).
ability(("Hulking Ogre",1),static).

card("Hulking Raptor").
legal("Hulking Raptor").
printed_size("Hulking Raptor",5,3).
mana_value("Hulking Raptor",4).
cost_symbol("Hulking Raptor",1,g).
cost_symbol("Hulking Raptor",2,g).
identity("Hulking Raptor",g).
printed("Hulking Raptor",type(creature)).
printed("Hulking Raptor",subtype(creature,"Dinosaur")).
printed("Hulking Raptor",color(g)).
printed("Hulking Raptor",keyword("ward")).
printed("Hulking Raptor",ability(("Hulking Raptor",1))).
ability(("Hulking Raptor",1),triggered).
adds(("Hulking Raptor",1),mana(g,2)).
may_trigger(("Hulking Raptor",1),turn_begins(you)).
instruction(("Hulking Raptor",1),1,game,might(mana)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Hulkling, Burgeoning Bruiser").
printed_size("Hulkling, Burgeoning Bruiser",2,3).
mana_value("Hulkling, Burgeoning Bruiser",3).
cost_symbol("Hulkling, Burgeoning Bruiser",1,g).
identity("Hulkling, Burgeoning Bruiser",g).
printed("Hulkling, Burgeoning Bruiser",supertype(legendary)).
printed("Hulkling, Burgeoning Bruiser",type(creature)).
printed("Hulkling, Burgeoning Bruiser",subtype(creature,"Kree")).
printed("Hulkling, Burgeoning Bruiser",subtype(creature,"Skrull")).
printed("Hulkling, Burgeoning Bruiser",subtype(creature,"Hero")).
printed("Hulkling, Burgeoning Bruiser",color(g)).
printed("Hulkling, Burgeoning Bruiser",keyword("vigilance")).
printed("Hulkling, Burgeoning Bruiser",ability(("Hulkling, Burgeoning Bruiser",1))).
ability(("Hulkling, Burgeoning Bruiser",1),triggered).
triggers(("Hulkling, Burgeoning Bruiser",1),enters(filter(except(battlefield(you),self),type(creature)))).
triggers_if(("Hulkling, Burgeoning Bruiser",1),unknown).
instruction(("Hulkling, Burgeoning Bruiser",1),1,self,put("+1/+1",1)).

card("Hulkling, Young Avenger").
printed_size("Hulkling, Young Avenger",4,4).
mana_value("Hulkling, Young Avenger",4).
cost_symbol("Hulkling, Young Avenger",1,r).
cost_symbol("Hulkling, Young Avenger",2,r).
identity("Hulkling, Young Avenger",r).
printed("Hulkling, Young Avenger",supertype(legendary)).
printed("Hulkling, Young Avenger",type(creature)).
printed("Hulkling, Young Avenger",subtype(creature,"Kree")).
printed("Hulkling, Young Avenger",subtype(creature,"Skrull")).
printed("Hulkling, Young Avenger",subtype(creature,"Hero")).
printed("Hulkling, Young Avenger",color(r)).
printed("Hulkling, Young Avenger",keyword("flying")).
printed("Hulkling, Young Avenger",ability(("Hulkling, Young Avenger",1))).
ability(("Hulkling, Young Avenger",1),triggered).
targeted(("Hulkling, Young Avenger",1)).
lasting(("Hulkling, Young Avenger",1)).
on_source(("Hulkling, Young Avenger",1)).
unmodelled(("Hulkling, Young Avenger",1),types,filter(target,anything)).
unmodelled(("Hulkling, Young Avenger",1),colors,filter(target,anything)).
unmodelled(("Hulkling, Young Avenger",1),abilities,filter(target,anything)).
unmodelled(("Hulkling, Young Avenger",1),size,filter(target,anything)).
unmodelled(("Hulkling, Young Avenger",1),name,filter(target,anything)).
triggers(("Hulkling, Young Avenger",1),cast(you,filter(self,non(type(creature))))).
target(("Hulkling, Young Avenger",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Hulkling, Young Avenger",1),1,not_source).
instruction(("Hulkling, Young Avenger",1),1,future,might(anything)).
copy_exception("Hulkling, Young Avenger",keep_name).
copy_exception("Hulkling, Young Avenger",set_size(4,4)).
copy_exception("Hulkling, Young Avenger",add(keyword("flying"))).
copy_exception("Hulkling, Young Avenger",add(ability(("Hulkling, Young Avenger",1)))).

card("Hulk's Thunderclap").
mana_value("Hulk's Thunderclap",2).
cost_symbol("Hulk's Thunderclap",1,g).
identity("Hulk's Thunderclap",g).
printed("Hulk's Thunderclap",type(sorcery)).
printed("Hulk's Thunderclap",color(g)).
printed("Hulk's Thunderclap",ability(("Hulk's Thunderclap",1))).
ability(("Hulk's Thunderclap",1),spell).
targeted(("Hulk's Thunderclap",1)).
target(("Hulk's Thunderclap",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target(("Hulk's Thunderclap",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Hulk's Thunderclap",1),1,0,many,permanent(filter(battlefield(everyone),either(both(non(type(creature)),type(artifact)),both(non(type(creature)),type(enchantment)))))).
target_limit(("Hulk's Thunderclap",1),1,uncounted).
instruction(("Hulk's Thunderclap",1),1,slot(1),might(damage)).
instruction(("Hulk's Thunderclap",1),1,game,might(life)).
instruction(("Hulk's Thunderclap",1),1,slot(1),might(presence)).
instruction(("Hulk's Thunderclap",1),1,game,might(cards)).

card("Hull Breach").
legal("Hull Breach").
mana_value("Hull Breach",2).
cost_symbol("Hull Breach",1,r).
cost_symbol("Hull Breach",2,g).
identity("Hull Breach",r).
identity("Hull Breach",g).
printed("Hull Breach",type(sorcery)).
printed("Hull Breach",color(r)).
printed("Hull Breach",color(g)).
printed("Hull Breach",ability(("Hull Breach",1))).
ability(("Hull Breach",1),spell).
targeted(("Hull Breach",1)).
target(("Hull Breach",1),1,0,many,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Hull Breach",1),1,0,many,permanent(filter(battlefield(everyone),type(enchantment)))).
target_limit(("Hull Breach",1),1,uncounted).
instruction(("Hull Breach",1),1,slot(1),might(presence)).
instruction(("Hull Breach",1),1,game,might(cards)).

card("Hullbreacher").
legal("Hullbreacher").
printed_size("Hullbreacher",3,2).
mana_value("Hullbreacher",3).
cost_symbol("Hullbreacher",1,u).
identity("Hullbreacher",u).
printed("Hullbreacher",type(creature)).
printed("Hullbreacher",subtype(creature,"Merfolk")).
printed("Hullbreacher",subtype(creature,"Pirate")).
printed("Hullbreacher",color(u)).
printed("Hullbreacher",keyword("flash")).
printed("Hullbreacher",ability(("Hullbreacher",1))).
ability(("Hullbreacher",1),static).

card("Hullbreaker Horror").
legal("Hullbreaker Horror").
printed_size("Hullbreaker Horror",7,8).
mana_value("Hullbreaker Horror",7).
cost_symbol("Hullbreaker Horror",1,u).
cost_symbol("Hullbreaker Horror",2,u).
identity("Hullbreaker Horror",u).
printed("Hullbreaker Horror",type(creature)).
printed("Hullbreaker Horror",subtype(creature,"Kraken")).
printed("Hullbreaker Horror",subtype(creature,"Horror")).
printed("Hullbreaker Horror",color(u)).
printed("Hullbreaker Horror",keyword("flash")).
printed("Hullbreaker Horror",ability(("Hullbreaker Horror",1))).
ability(("Hullbreaker Horror",1),static).
governs(("Hullbreaker Horror",1),unread(countering),filter(self,anything),always).
printed("Hullbreaker Horror",ability(("Hullbreaker Horror",2))).
ability(("Hullbreaker Horror",2),triggered).
targeted(("Hullbreaker Horror",2)).
triggers(("Hullbreaker Horror",2),cast(you,filter(self,anything))).
mode_target(("Hullbreaker Horror",2),1,spell(opponents,filter(self,anything))).
mode_target(("Hullbreaker Horror",2),2,permanent(filter(battlefield(everyone),non(type(land))))).
target(("Hullbreaker Horror",2),1,0,1,spell(opponents,filter(self,anything))).
target(("Hullbreaker Horror",2),1,0,1,permanent(filter(battlefield(everyone),non(type(land))))).
target_limit(("Hullbreaker Horror",2),1,modal).
instruction(("Hullbreaker Horror",2),1,slot(1),might(presence)).
instruction(("Hullbreaker Horror",2),1,game,might(cards)).

card("Hullcarver").
legal("Hullcarver").
printed_size("Hullcarver",1,1).
mana_value("Hullcarver",1).
cost_symbol("Hullcarver",1,b).
identity("Hullcarver",b).
printed("Hullcarver",type(artifact)).
printed("Hullcarver",type(creature)).
printed("Hullcarver",subtype(creature,"Robot")).
printed("Hullcarver",subtype(creature,"Assassin")).
printed("Hullcarver",color(b)).
printed("Hullcarver",keyword("deathtouch")).

card("Hulldrifter").
legal("Hulldrifter").
printed_size("Hulldrifter",3,2).
mana_value("Hulldrifter",5).
cost_symbol("Hulldrifter",1,u).
cost_symbol("Hulldrifter",2,u).
identity("Hulldrifter",u).
printed("Hulldrifter",type(artifact)).
printed("Hulldrifter",subtype(artifact,"Vehicle")).
printed("Hulldrifter",color(u)).
printed("Hulldrifter",keyword("flying")).
printed("Hulldrifter",keyword("crew")).
printed("Hulldrifter",ability(("Hulldrifter",1))).
ability(("Hulldrifter",1),triggered).
triggers(("Hulldrifter",1),enters(filter(self,anything))).
instruction(("Hulldrifter",1),1,game,draw).
printed("Hulldrifter",ability(("Hulldrifter",2))).
ability(("Hulldrifter",2),activated).
lasting(("Hulldrifter",2)).
on_source(("Hulldrifter",2)).
continuous(("Hulldrifter",2),1,filter(target,anything),always).
change(("Hulldrifter",2),1,add(type(artifact))).
change(("Hulldrifter",2),1,add(type(creature))).
cost(("Hulldrifter",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Hulldrifter",2),1,self,begin(turn)).
instruction(("Hulldrifter",2),1,self,otherwise(brief(traits))).
instruction(("Hulldrifter",2),1,self,otherwise(brief(size))).
instruction(("Hulldrifter",2),1,self,otherwise(presence)).
instruction(("Hulldrifter",2),1,self,otherwise(counters)).

card("Hum of the Radix").
legal("Hum of the Radix").
mana_value("Hum of the Radix",4).
cost_symbol("Hum of the Radix",1,g).
cost_symbol("Hum of the Radix",2,g).
identity("Hum of the Radix",g).
printed("Hum of the Radix",type(enchantment)).
printed("Hum of the Radix",color(g)).
printed("Hum of the Radix",ability(("Hum of the Radix",1))).
ability(("Hum of the Radix",1),static).

card("Human").
token_card("Human").
printed_size("Human",1,1).
printed("Human",type(creature)).
printed("Human",subtype(creature,"Human")).
variant("Human","Human (1/1 red)").
variant("Human","Human (1/1 white)").
variant("Human","Human (1/1 white) (2)").
variant("Human","Human (1/1 white ward)").
printed("Human",ability(("Human",0))).
ability(("Human",0),static).
unmodelled(("Human",0),colors,filter(self,anything)).
unmodelled(("Human",0),keyword("ward"),filter(self,anything)).
unmodelled(("Human",0),nonmana_abilities,filter(self,anything)).

card("Human (1/1 red)").
true_name("Human (1/1 red)","Human").
token_card("Human (1/1 red)").
printed_size("Human (1/1 red)",1,1).
printed("Human (1/1 red)",type(creature)).
printed("Human (1/1 red)",subtype(creature,"Human")).
printed("Human (1/1 red)",color(r)).

card("Human (1/1 white)").
true_name("Human (1/1 white)","Human").
token_card("Human (1/1 white)").
printed_size("Human (1/1 white)",1,1).
printed("Human (1/1 white)",type(creature)).
printed("Human (1/1 white)",subtype(creature,"Human")).
printed("Human (1/1 white)",color(w)).

card("Human (1/1 white) (2)").
true_name("Human (1/1 white) (2)","Human").
token_card("Human (1/1 white) (2)").
printed_size("Human (1/1 white) (2)",1,1).
printed("Human (1/1 white) (2)",type(creature)).
printed("Human (1/1 white) (2)",subtype(creature,"Human")).
printed("Human (1/1 white) (2)",color(w)).
printed("Human (1/1 white) (2)",ability(("Human (1/1 white) (2)",1))).
ability(("Human (1/1 white) (2)",1),static).

card("Human (1/1 white ward)").
true_name("Human (1/1 white ward)","Human").
token_card("Human (1/1 white ward)").
printed_size("Human (1/1 white ward)",1,1).
printed("Human (1/1 white ward)",type(creature)).
printed("Human (1/1 white ward)",subtype(creature,"Human")).
printed("Human (1/1 white ward)",color(w)).
printed("Human (1/1 white ward)",keyword("ward")).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Human Citizen").
token_card("Human Citizen").
printed_size("Human Citizen",1,1).
printed("Human Citizen",type(creature)).
printed("Human Citizen",subtype(creature,"Human")).
printed("Human Citizen",subtype(creature,"Citizen")).
printed("Human Citizen",color(w)).
printed("Human Citizen",color(g)).

card("Human Cleric").
token_card("Human Cleric").
printed("Human Cleric",type(creature)).
printed("Human Cleric",subtype(creature,"Human")).
printed("Human Cleric",subtype(creature,"Cleric")).
printed("Human Cleric",color(w)).
variant("Human Cleric","Human Cleric (1/1 white black)").
variant("Human Cleric","Human Cleric (2/1 white red)").
printed("Human Cleric",ability(("Human Cleric",0))).
ability(("Human Cleric",0),static).
unmodelled(("Human Cleric",0),colors,filter(self,anything)).
unmodelled(("Human Cleric",0),keyword("haste"),filter(self,anything)).
unmodelled(("Human Cleric",0),keyword("lifelink"),filter(self,anything)).
unmodelled(("Human Cleric",0),size,filter(self,anything)).

card("Human Cleric (1/1 white black)").
true_name("Human Cleric (1/1 white black)","Human Cleric").
token_card("Human Cleric (1/1 white black)").
printed_size("Human Cleric (1/1 white black)",1,1).
printed("Human Cleric (1/1 white black)",type(creature)).
printed("Human Cleric (1/1 white black)",subtype(creature,"Human")).
printed("Human Cleric (1/1 white black)",subtype(creature,"Cleric")).
printed("Human Cleric (1/1 white black)",color(w)).
printed("Human Cleric (1/1 white black)",color(b)).

card("Human Cleric (2/1 white red)").
true_name("Human Cleric (2/1 white red)","Human Cleric").
token_card("Human Cleric (2/1 white red)").
printed_size("Human Cleric (2/1 white red)",2,1).
printed("Human Cleric (2/1 white red)",type(creature)).
printed("Human Cleric (2/1 white red)",subtype(creature,"Human")).
printed("Human Cleric (2/1 white red)",subtype(creature,"Cleric")).
printed("Human Cleric (2/1 white red)",color(w)).
printed("Human Cleric (2/1 white red)",color(r)).
printed("Human Cleric (2/1 white red)",keyword("lifelink")).
printed("Human Cleric (2/1 white red)",keyword("haste")).

card("Human Frailty").
legal("Human Frailty").
mana_value("Human Frailty",1).
cost_symbol("Human Frailty",1,b).
identity("Human Frailty",b).
printed("Human Frailty",type(instant)).
printed("Human Frailty",color(b)).
printed("Human Frailty",ability(("Human Frailty",1))).
ability(("Human Frailty",1),spell).
targeted(("Human Frailty",1)).
target(("Human Frailty",1),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Human"),type(creature))))).
instruction(("Human Frailty",1),1,slot(1),move(destroy)).

card("Human Knight").
token_card("Human Knight").
printed_size("Human Knight",2,2).
printed("Human Knight",type(creature)).
printed("Human Knight",subtype(creature,"Human")).
printed("Human Knight",subtype(creature,"Knight")).
variant("Human Knight","Human Knight (2/2 red)").
variant("Human Knight","Human Knight (2/2 white)").
printed("Human Knight",ability(("Human Knight",0))).
ability(("Human Knight",0),static).
unmodelled(("Human Knight",0),colors,filter(self,anything)).
unmodelled(("Human Knight",0),keyword("haste"),filter(self,anything)).
unmodelled(("Human Knight",0),keyword("trample"),filter(self,anything)).
unmodelled(("Human Knight",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Human Knight",0),size,filter(self,anything)).

card("Human Knight (2/2 red)").
true_name("Human Knight (2/2 red)","Human Knight").
token_card("Human Knight (2/2 red)").
printed_size("Human Knight (2/2 red)",2,2).
printed("Human Knight (2/2 red)",type(creature)).
printed("Human Knight (2/2 red)",subtype(creature,"Human")).
printed("Human Knight (2/2 red)",subtype(creature,"Knight")).
printed("Human Knight (2/2 red)",color(r)).
printed("Human Knight (2/2 red)",keyword("trample")).
printed("Human Knight (2/2 red)",keyword("haste")).

card("Human Knight (2/2 white)").
true_name("Human Knight (2/2 white)","Human Knight").
token_card("Human Knight (2/2 white)").
printed_size("Human Knight (2/2 white)",2,2).
printed("Human Knight (2/2 white)",type(creature)).
printed("Human Knight (2/2 white)",subtype(creature,"Human")).
printed("Human Knight (2/2 white)",subtype(creature,"Knight")).
printed("Human Knight (2/2 white)",color(w)).
printed("Human Knight (2/2 white)",ability(("Human Knight (2/2 white)",1))).
ability(("Human Knight (2/2 white)",1),static).
unmodelled(("Human Knight (2/2 white)",1),size,filter(self,anything)).

card("Human Monk").
token_card("Human Monk").
printed_size("Human Monk",1,1).
printed("Human Monk",type(creature)).
printed("Human Monk",subtype(creature,"Human")).
printed("Human Monk",subtype(creature,"Monk")).
printed("Human Monk",color(g)).
printed("Human Monk",ability(("Human Monk",1))).
ability(("Human Monk",1),activated).
tap_cost(("Human Monk",1)).
adds(("Human Monk",1),mana(g,1)).
instruction(("Human Monk",1),1,game,might(mana)).

card("Human Noble").
token_card("Human Noble").
printed_size("Human Noble",1,1).
printed("Human Noble",type(creature)).
printed("Human Noble",subtype(creature,"Human")).
printed("Human Noble",subtype(creature,"Noble")).
printed("Human Noble",color(w)).
printed("Human Noble",keyword("vanishing")).
printed("Human Noble",ability(("Human Noble",1))).
ability(("Human Noble",1),static).
governs(("Human Noble",1),unread(damage),filter(self,anything),always).
may_trigger(keyword("vanishing"),turn_begins(you)).
instruction(keyword("vanishing"),1,self,might(counters)).
instruction(keyword("vanishing"),1,self,might(presence)).
starts_with("Human Noble","time",3).

card("Human Rogue").
token_card("Human Rogue").
printed("Human Rogue",type(creature)).
printed("Human Rogue",subtype(creature,"Human")).
printed("Human Rogue",subtype(creature,"Rogue")).
variant("Human Rogue","Human Rogue (1/1 white)").
variant("Human Rogue","Human Rogue (2/2 black)").
variant("Human Rogue","Human Rogue (1/2 white red)").
printed("Human Rogue",ability(("Human Rogue",0))).
ability(("Human Rogue",0),static).
unmodelled(("Human Rogue",0),colors,filter(self,anything)).
unmodelled(("Human Rogue",0),keyword("haste"),filter(self,anything)).
unmodelled(("Human Rogue",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Human Rogue",0),size,filter(self,anything)).

card("Human Rogue (1/1 white)").
true_name("Human Rogue (1/1 white)","Human Rogue").
token_card("Human Rogue (1/1 white)").
printed_size("Human Rogue (1/1 white)",1,1).
printed("Human Rogue (1/1 white)",type(creature)).
printed("Human Rogue (1/1 white)",subtype(creature,"Human")).
printed("Human Rogue (1/1 white)",subtype(creature,"Rogue")).
printed("Human Rogue (1/1 white)",color(w)).

card("Human Rogue (1/2 white red)").
true_name("Human Rogue (1/2 white red)","Human Rogue").
token_card("Human Rogue (1/2 white red)").
printed_size("Human Rogue (1/2 white red)",1,2).
printed("Human Rogue (1/2 white red)",type(creature)).
printed("Human Rogue (1/2 white red)",subtype(creature,"Human")).
printed("Human Rogue (1/2 white red)",subtype(creature,"Rogue")).
printed("Human Rogue (1/2 white red)",color(w)).
printed("Human Rogue (1/2 white red)",color(r)).
printed("Human Rogue (1/2 white red)",keyword("haste")).
printed("Human Rogue (1/2 white red)",ability(("Human Rogue (1/2 white red)",1))).
ability(("Human Rogue (1/2 white red)",1),triggered).
targeted(("Human Rogue (1/2 white red)",1)).
may_trigger(("Human Rogue (1/2 white red)",1),enters(filter(self,anything))).
target(("Human Rogue (1/2 white red)",1),1,1,1,any).
instruction(("Human Rogue (1/2 white red)",1),1,slot(1),damage(1)).

card("Human Rogue (2/2 black)").
true_name("Human Rogue (2/2 black)","Human Rogue").
token_card("Human Rogue (2/2 black)").
printed_size("Human Rogue (2/2 black)",2,2).
printed("Human Rogue (2/2 black)",type(creature)).
printed("Human Rogue (2/2 black)",subtype(creature,"Human")).
printed("Human Rogue (2/2 black)",subtype(creature,"Rogue")).
printed("Human Rogue (2/2 black)",color(b)).

card("Human Soldier").
token_card("Human Soldier").
printed_size("Human Soldier",1,1).
printed("Human Soldier",type(creature)).
printed("Human Soldier",subtype(creature,"Human")).
printed("Human Soldier",subtype(creature,"Soldier")).
printed("Human Soldier",color(w)).
variant("Human Soldier","Human Soldier (1/1 white)").
variant("Human Soldier","Human Soldier (1/1 white green)").
printed("Human Soldier",ability(("Human Soldier",0))).
ability(("Human Soldier",0),static).
unmodelled(("Human Soldier",0),colors,filter(self,anything)).
unmodelled(("Human Soldier",0),keyword("training"),filter(self,anything)).

card("Human Soldier (1/1 white)").
true_name("Human Soldier (1/1 white)","Human Soldier").
token_card("Human Soldier (1/1 white)").
printed_size("Human Soldier (1/1 white)",1,1).
printed("Human Soldier (1/1 white)",type(creature)).
printed("Human Soldier (1/1 white)",subtype(creature,"Human")).
printed("Human Soldier (1/1 white)",subtype(creature,"Soldier")).
printed("Human Soldier (1/1 white)",color(w)).

card("Human Soldier (1/1 white green)").
true_name("Human Soldier (1/1 white green)","Human Soldier").
token_card("Human Soldier (1/1 white green)").
printed_size("Human Soldier (1/1 white green)",1,1).
printed("Human Soldier (1/1 white green)",type(creature)).
printed("Human Soldier (1/1 white green)",subtype(creature,"Human")).
printed("Human Soldier (1/1 white green)",subtype(creature,"Soldier")).
printed("Human Soldier (1/1 white green)",color(w)).
printed("Human Soldier (1/1 white green)",color(g)).
printed("Human Soldier (1/1 white green)",keyword("training")).

card("Human—Time Lord Meta-Crisis").
printed("Human—Time Lord Meta-Crisis",type(phenomenon)).
printed("Human—Time Lord Meta-Crisis",ability(("Human—Time Lord Meta-Crisis",1))).
ability(("Human—Time Lord Meta-Crisis",1),triggered).

card("Human Torch").
printed_size("Human Torch",3,2).
mana_value("Human Torch",4).
cost_symbol("Human Torch",1,r).
identity("Human Torch",w).
identity("Human Torch",u).
identity("Human Torch",r).
identity("Human Torch",g).
printed("Human Torch",supertype(legendary)).
printed("Human Torch",type(creature)).
printed("Human Torch",subtype(creature,"Human")).
printed("Human Torch",subtype(creature,"Hero")).
printed("Human Torch",color(r)).
printed("Human Torch",ability(("Human Torch",1))).
ability(("Human Torch",1),triggered).
lasting(("Human Torch",1)).
on_source(("Human Torch",1)).
continuous(("Human Torch",1),1,filter(target,anything),always).
change(("Human Torch",1),1,add(keyword("flying"))).
change(("Human Torch",1),1,add(keyword("double strike"))).
change(("Human Torch",1),1,add(keyword("haste"))).
may_trigger(("Human Torch",1),turn_ends(you)).
triggers_if(("Human Torch",1),unknown).
instruction(("Human Torch",1),1,self,grant("flying")).
instruction(("Human Torch",1),1,self,grant("double strike")).
instruction(("Human Torch",1),1,self,grant("haste")).
printed("Human Torch",ability(("Human Torch",2))).
ability(("Human Torch",2),triggered).

card("Human Torch, Johnny Storm").
printed_size("Human Torch, Johnny Storm",2,2).
mana_value("Human Torch, Johnny Storm",3).
cost_symbol("Human Torch, Johnny Storm",1,r).
identity("Human Torch, Johnny Storm",r).
printed("Human Torch, Johnny Storm",supertype(legendary)).
printed("Human Torch, Johnny Storm",type(creature)).
printed("Human Torch, Johnny Storm",subtype(creature,"Human")).
printed("Human Torch, Johnny Storm",subtype(creature,"Hero")).
printed("Human Torch, Johnny Storm",color(r)).
printed("Human Torch, Johnny Storm",keyword("flying")).
printed("Human Torch, Johnny Storm",ability(("Human Torch, Johnny Storm",1))).
ability(("Human Torch, Johnny Storm",1),triggered).
targeted(("Human Torch, Johnny Storm",1)).
may_trigger(("Human Torch, Johnny Storm",1),drawing).
may_trigger(("Human Torch, Johnny Storm",1),turn_begins(you)).
triggers_if(("Human Torch, Johnny Storm",1),exists(filter(except(battlefield(you),self),subtype(creature,"Hero")))).
target(("Human Torch, Johnny Storm",1),1,1,1,player(opponents)).
instruction(("Human Torch, Johnny Storm",1),1,slot(1),damage(1)).
printed("Human Torch, Johnny Storm",ability(("Human Torch, Johnny Storm",2))).
ability(("Human Torch, Johnny Storm",2),activated).
restriction(("Human Torch, Johnny Storm",2),once).
instruction(("Human Torch, Johnny Storm",2),1,self,put("+1/+1",3)).

card("Human Warrior").
token_card("Human Warrior").
printed("Human Warrior",type(creature)).
printed("Human Warrior",subtype(creature,"Human")).
printed("Human Warrior",subtype(creature,"Warrior")).
printed("Human Warrior",color(w)).
variant("Human Warrior","Human Warrior (1/1 white)").
variant("Human Warrior","Human Warrior (3/1 white red)").
printed("Human Warrior",ability(("Human Warrior",0))).
ability(("Human Warrior",0),static).
unmodelled(("Human Warrior",0),colors,filter(self,anything)).
unmodelled(("Human Warrior",0),keyword("haste"),filter(self,anything)).
unmodelled(("Human Warrior",0),keyword("trample"),filter(self,anything)).
unmodelled(("Human Warrior",0),size,filter(self,anything)).

card("Human Warrior (1/1 white)").
true_name("Human Warrior (1/1 white)","Human Warrior").
token_card("Human Warrior (1/1 white)").
printed_size("Human Warrior (1/1 white)",1,1).
printed("Human Warrior (1/1 white)",type(creature)).
printed("Human Warrior (1/1 white)",subtype(creature,"Human")).
printed("Human Warrior (1/1 white)",subtype(creature,"Warrior")).
printed("Human Warrior (1/1 white)",color(w)).

card("Human Warrior (3/1 white red)").
true_name("Human Warrior (3/1 white red)","Human Warrior").
token_card("Human Warrior (3/1 white red)").
printed_size("Human Warrior (3/1 white red)",3,1).
printed("Human Warrior (3/1 white red)",type(creature)).
printed("Human Warrior (3/1 white red)",subtype(creature,"Human")).
printed("Human Warrior (3/1 white red)",subtype(creature,"Warrior")).
printed("Human Warrior (3/1 white red)",color(w)).
printed("Human Warrior (3/1 white red)",color(r)).
printed("Human Warrior (3/1 white red)",keyword("trample")).
printed("Human Warrior (3/1 white red)",keyword("haste")).

card("Human Wizard").
token_card("Human Wizard").
printed_size("Human Wizard",1,1).
printed("Human Wizard",type(creature)).
printed("Human Wizard",subtype(creature,"Human")).
printed("Human Wizard",subtype(creature,"Wizard")).
printed("Human Wizard",color(u)).

card("Humble").
legal("Humble").
mana_value("Humble",2).
cost_symbol("Humble",1,w).
identity("Humble",w).
printed("Humble",type(instant)).
printed("Humble",color(w)).
printed("Humble",ability(("Humble",1))).
ability(("Humble",1),spell).
targeted(("Humble",1)).
lasting(("Humble",1)).
continuous(("Humble",1),1,filter(target,anything),always).
change(("Humble",1),1,clear(abilities)).
change(("Humble",1),1,set_size(0,1)).
target(("Humble",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Humble",1),1,slot(1),begin(turn)).
instruction(("Humble",1),1,all,otherwise(brief(size))).
instruction(("Humble",1),1,all,otherwise(presence)).
instruction(("Humble",1),1,all,otherwise(brief(traits))).

card("Humble Budoka").
legal("Humble Budoka").
printed_size("Humble Budoka",2,2).
mana_value("Humble Budoka",2).
cost_symbol("Humble Budoka",1,g).
identity("Humble Budoka",g).
printed("Humble Budoka",type(creature)).
printed("Humble Budoka",subtype(creature,"Human")).
printed("Humble Budoka",subtype(creature,"Monk")).
printed("Humble Budoka",color(g)).
printed("Humble Budoka",keyword("shroud")).

card("Humble Defector").
legal("Humble Defector").
printed_size("Humble Defector",2,1).
mana_value("Humble Defector",2).
cost_symbol("Humble Defector",1,r).
identity("Humble Defector",r).
printed("Humble Defector",type(creature)).
printed("Humble Defector",subtype(creature,"Human")).
printed("Humble Defector",subtype(creature,"Rogue")).
printed("Humble Defector",color(r)).
printed("Humble Defector",ability(("Humble Defector",1))).
ability(("Humble Defector",1),activated).
tap_cost(("Humble Defector",1)).
targeted(("Humble Defector",1)).
lasting(("Humble Defector",1)).
unmodelled(("Humble Defector",1),control,filter(battlefield(everyone),anything)).
restriction(("Humble Defector",1),only_if(your_turn)).
target(("Humble Defector",1),1,1,1,player(opponents)).
instruction(("Humble Defector",1),1,game,draw).
instruction(("Humble Defector",1),2,slot(1),might(control)).
instruction(("Humble Defector",1),2,self,might(control)).

card("Humble Naturalist").
legal("Humble Naturalist").
printed_size("Humble Naturalist",1,3).
mana_value("Humble Naturalist",2).
cost_symbol("Humble Naturalist",1,g).
identity("Humble Naturalist",g).
printed("Humble Naturalist",type(creature)).
printed("Humble Naturalist",subtype(creature,"Human")).
printed("Humble Naturalist",subtype(creature,"Druid")).
printed("Humble Naturalist",color(g)).
printed("Humble Naturalist",ability(("Humble Naturalist",1))).
ability(("Humble Naturalist",1),activated).
tap_cost(("Humble Naturalist",1)).
adds(("Humble Naturalist",1),mana(any_color,1)).
spending(("Humble Naturalist",1),only_to(cast(type(creature)))).
instruction(("Humble Naturalist",1),1,game,might(mana)).

card("Humble the Brute").
legal("Humble the Brute").
mana_value("Humble the Brute",5).
cost_symbol("Humble the Brute",1,w).
identity("Humble the Brute",w).
printed("Humble the Brute",type(instant)).
printed("Humble the Brute",color(w)).
printed("Humble the Brute",ability(("Humble the Brute",1))).
ability(("Humble the Brute",1),spell).
targeted(("Humble the Brute",1)).
target(("Humble the Brute",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
instruction(("Humble the Brute",1),1,slot(1),move(destroy)).
instruction(("Humble the Brute",1),2,game,might(newcomers)).

card("Humbler of Mortals").
legal("Humbler of Mortals").
printed_size("Humbler of Mortals",5,5).
mana_value("Humbler of Mortals",6).
cost_symbol("Humbler of Mortals",1,g).
cost_symbol("Humbler of Mortals",2,g).
identity("Humbler of Mortals",g).
printed("Humbler of Mortals",type(enchantment)).
printed("Humbler of Mortals",type(creature)).
printed("Humbler of Mortals",subtype(creature,"Elemental")).
printed("Humbler of Mortals",color(g)).
printed("Humbler of Mortals",ability(("Humbler of Mortals",1))).
ability(("Humbler of Mortals",1),triggered).
lasting(("Humbler of Mortals",1)).
continuous(("Humbler of Mortals",1),1,filter(battlefield(you),type(creature)),always).
change(("Humbler of Mortals",1),1,add(keyword("trample"))).
triggers(("Humbler of Mortals",1),enters(filter(self,anything))).
triggers(("Humbler of Mortals",1),enters(filter(except(battlefield(you),self),type(enchantment)))).
instruction(("Humbler of Mortals",1),1,each(filter(battlefield(you),type(creature))),grant("trample")).

card("Humbling Elder").
legal("Humbling Elder").
printed_size("Humbling Elder",1,2).
mana_value("Humbling Elder",1).
cost_symbol("Humbling Elder",1,u).
identity("Humbling Elder",u).
printed("Humbling Elder",type(creature)).
printed("Humbling Elder",subtype(creature,"Human")).
printed("Humbling Elder",subtype(creature,"Monk")).
printed("Humbling Elder",color(u)).
printed("Humbling Elder",keyword("flash")).
printed("Humbling Elder",ability(("Humbling Elder",1))).
ability(("Humbling Elder",1),triggered).
targeted(("Humbling Elder",1)).
lasting(("Humbling Elder",1)).
continuous(("Humbling Elder",1),1,filter(target,anything),always).
change(("Humbling Elder",1),1,boost(-2,0)).
triggers(("Humbling Elder",1),enters(filter(self,anything))).
target(("Humbling Elder",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Humbling Elder",1),1,slot(1),boost(-2,0)).

card("Humiliate").
legal("Humiliate").
mana_value("Humiliate",2).
cost_symbol("Humiliate",1,w).
cost_symbol("Humiliate",2,b).
identity("Humiliate",w).
identity("Humiliate",b).
printed("Humiliate",type(sorcery)).
printed("Humiliate",color(w)).
printed("Humiliate",color(b)).
printed("Humiliate",ability(("Humiliate",1))).
ability(("Humiliate",1),spell).
targeted(("Humiliate",1)).
target(("Humiliate",1),1,1,1,player(opponents)).
instruction(("Humiliate",1),1,game,might(cards)).
instruction(("Humiliate",1),1,all,might(counters)).

card("Humility").
legal("Humility").
mana_value("Humility",4).
cost_symbol("Humility",1,w).
cost_symbol("Humility",2,w).
identity("Humility",w).
printed("Humility",type(enchantment)).
printed("Humility",color(w)).
printed("Humility",ability(("Humility",1))).
ability(("Humility",1),static).
continuous(("Humility",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Humility",1),1,clear(abilities)).
change(("Humility",1),1,set_size(1,1)).
governs(("Humility",1),unread(shrinking),all,always).

card("Humming-").
printed_size("Humming-",2,3).
identity("Humming-",w).
printed("Humming-",type(creature)).
printed("Humming-",subtype(creature,"Bird")).
printed("Humming-",color(w)).
printed("Humming-",keyword("flying")).
printed("Humming-",keyword("augment")).
printed("Humming-",ability(("Humming-",1))).
ability(("Humming-",1),triggered).
frail("Humming-").

card("Humongulus").
legal("Humongulus").
printed_size("Humongulus",2,5).
mana_value("Humongulus",5).
cost_symbol("Humongulus",1,u).
identity("Humongulus",u).
printed("Humongulus",type(creature)).
printed("Humongulus",subtype(creature,"Homunculus")).
printed("Humongulus",color(u)).
printed("Humongulus",keyword("hexproof")).

card("Hunding Gjornersen").
legal("Hunding Gjornersen").
printed_size("Hunding Gjornersen",5,4).
mana_value("Hunding Gjornersen",6).
cost_symbol("Hunding Gjornersen",1,w).
cost_symbol("Hunding Gjornersen",2,u).
cost_symbol("Hunding Gjornersen",3,u).
identity("Hunding Gjornersen",w).
identity("Hunding Gjornersen",u).
printed("Hunding Gjornersen",supertype(legendary)).
printed("Hunding Gjornersen",type(creature)).
printed("Hunding Gjornersen",subtype(creature,"Human")).
printed("Hunding Gjornersen",subtype(creature,"Warrior")).
printed("Hunding Gjornersen",color(w)).
printed("Hunding Gjornersen",color(u)).
printed("Hunding Gjornersen",keyword("rampage")).

card("Hundred-Battle Veteran").
legal("Hundred-Battle Veteran").
printed_size("Hundred-Battle Veteran",4,2).
mana_value("Hundred-Battle Veteran",4).
cost_symbol("Hundred-Battle Veteran",1,b).
identity("Hundred-Battle Veteran",b).
printed("Hundred-Battle Veteran",type(creature)).
printed("Hundred-Battle Veteran",subtype(creature,"Zombie")).
printed("Hundred-Battle Veteran",subtype(creature,"Warrior")).
printed("Hundred-Battle Veteran",color(b)).
printed("Hundred-Battle Veteran",ability(("Hundred-Battle Veteran",1))).
ability(("Hundred-Battle Veteran",1),static).
unmodelled(("Hundred-Battle Veteran",1),size,filter(self,anything)).
printed("Hundred-Battle Veteran",ability(("Hundred-Battle Veteran",2))).
ability(("Hundred-Battle Veteran",2),static).

card("Hundred-Handed One").
legal("Hundred-Handed One").
printed_size("Hundred-Handed One",3,5).
mana_value("Hundred-Handed One",4).
cost_symbol("Hundred-Handed One",1,w).
cost_symbol("Hundred-Handed One",2,w).
identity("Hundred-Handed One",w).
printed("Hundred-Handed One",type(creature)).
printed("Hundred-Handed One",subtype(creature,"Giant")).
printed("Hundred-Handed One",color(w)).
printed("Hundred-Handed One",keyword("vigilance")).
printed("Hundred-Handed One",ability(("Hundred-Handed One",1))).
ability(("Hundred-Handed One",1),activated).
instruction(("Hundred-Handed One",1),1,self,might(traits)).
instruction(("Hundred-Handed One",1),1,self,might(size)).
instruction(("Hundred-Handed One",1),1,self,might(presence)).
instruction(("Hundred-Handed One",1),1,self,might(counters)).
printed("Hundred-Handed One",ability(("Hundred-Handed One",2))).
ability(("Hundred-Handed One",2),static).
continuous(("Hundred-Handed One",2),1,filter(self,anything),exists(filter(only(self,mark("monstrous")),anything))).
change(("Hundred-Handed One",2),1,add(keyword("reach"))).

card("Hundred-Talon Kami").
legal("Hundred-Talon Kami").
printed_size("Hundred-Talon Kami",2,3).
mana_value("Hundred-Talon Kami",5).
cost_symbol("Hundred-Talon Kami",1,w).
identity("Hundred-Talon Kami",w).
printed("Hundred-Talon Kami",type(creature)).
printed("Hundred-Talon Kami",subtype(creature,"Spirit")).
printed("Hundred-Talon Kami",color(w)).
printed("Hundred-Talon Kami",keyword("flying")).
printed("Hundred-Talon Kami",keyword("soulshift")).
triggers(keyword("soulshift"),dies(filter(self,anything))).
instruction(keyword("soulshift"),1,game,might(cards)).

card("Hundred-Talon Strike").
legal("Hundred-Talon Strike").
mana_value("Hundred-Talon Strike",1).
cost_symbol("Hundred-Talon Strike",1,w).
identity("Hundred-Talon Strike",w).
printed("Hundred-Talon Strike",type(instant)).
printed("Hundred-Talon Strike",subtype(instant,"Arcane")).
printed("Hundred-Talon Strike",color(w)).
printed("Hundred-Talon Strike",ability(("Hundred-Talon Strike",1))).
ability(("Hundred-Talon Strike",1),spell).
targeted(("Hundred-Talon Strike",1)).
lasting(("Hundred-Talon Strike",1)).
continuous(("Hundred-Talon Strike",1),1,filter(target,anything),always).
change(("Hundred-Talon Strike",1),1,boost(1,0)).
change(("Hundred-Talon Strike",1),1,add(keyword("first strike"))).
target(("Hundred-Talon Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hundred-Talon Strike",1),1,slot(1),boost(1,0)).
instruction(("Hundred-Talon Strike",1),1,slot(1),grant("first strike")).
instruction(("Hundred-Talon Strike",1),2,all,might(tapped)).

card("Hundroog").
legal("Hundroog").
printed_size("Hundroog",4,7).
mana_value("Hundroog",7).
cost_symbol("Hundroog",1,g).
identity("Hundroog",g).
printed("Hundroog",type(creature)).
printed("Hundroog",subtype(creature,"Beast")).
printed("Hundroog",color(g)).
printed("Hundroog",keyword("cycling")).
printed("Hundroog",ability(("Hundroog",1))).
ability(("Hundroog",1),activated).
cost(("Hundroog",1),give(discard,1,filter(self,anything))).
restriction(("Hundroog",1),elsewhere).

card("Hunger of the Howlpack").
legal("Hunger of the Howlpack").
mana_value("Hunger of the Howlpack",1).
cost_symbol("Hunger of the Howlpack",1,g).
identity("Hunger of the Howlpack",g).
printed("Hunger of the Howlpack",type(instant)).
printed("Hunger of the Howlpack",color(g)).
printed("Hunger of the Howlpack",ability(("Hunger of the Howlpack",1))).
ability(("Hunger of the Howlpack",1),spell).
targeted(("Hunger of the Howlpack",1)).
target(("Hunger of the Howlpack",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hunger of the Howlpack",1),1,slot(1),might(counters)).
instruction(("Hunger of the Howlpack",1),1,all,might(counters)).

card("Hunger of the Nim").
legal("Hunger of the Nim").
mana_value("Hunger of the Nim",2).
cost_symbol("Hunger of the Nim",1,b).
identity("Hunger of the Nim",b).
printed("Hunger of the Nim",type(sorcery)).
printed("Hunger of the Nim",color(b)).
printed("Hunger of the Nim",ability(("Hunger of the Nim",1))).
ability(("Hunger of the Nim",1),spell).
targeted(("Hunger of the Nim",1)).
lasting(("Hunger of the Nim",1)).
unmodelled(("Hunger of the Nim",1),size,filter(target,anything)).
target(("Hunger of the Nim",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hunger of the Nim",1),1,slot(1),might(brief(size))).

card("Hungering Hydra").
legal("Hungering Hydra").
printed_size("Hungering Hydra",0,0).
mana_value("Hungering Hydra",1).
cost_symbol("Hungering Hydra",1,g).
identity("Hungering Hydra",g).
printed("Hungering Hydra",type(creature)).
printed("Hungering Hydra",subtype(creature,"Hydra")).
printed("Hungering Hydra",color(g)).
printed("Hungering Hydra",ability(("Hungering Hydra",1))).
ability(("Hungering Hydra",1),static).
on_entering(("Hungering Hydra",1)).
instruction(("Hungering Hydra",1),1,self,put("+1/+1",x)).
printed("Hungering Hydra",ability(("Hungering Hydra",2))).
ability(("Hungering Hydra",2),static).
printed("Hungering Hydra",ability(("Hungering Hydra",3))).
ability(("Hungering Hydra",3),triggered).
may_trigger(("Hungering Hydra",3),damage).
instruction(("Hungering Hydra",3),1,all,might(counters)).
x_symbols("Hungering Hydra",1).
frail("Hungering Hydra").

card("Hungering Yeti").
legal("Hungering Yeti").
printed_size("Hungering Yeti",4,4).
mana_value("Hungering Yeti",5).
cost_symbol("Hungering Yeti",1,r).
identity("Hungering Yeti",r).
printed("Hungering Yeti",type(creature)).
printed("Hungering Yeti",subtype(creature,"Yeti")).
printed("Hungering Yeti",color(r)).
printed("Hungering Yeti",ability(("Hungering Yeti",1))).
ability(("Hungering Yeti",1),static).

card("Hungry Flames").
legal("Hungry Flames").
mana_value("Hungry Flames",3).
cost_symbol("Hungry Flames",1,r).
identity("Hungry Flames",r).
printed("Hungry Flames",type(instant)).
printed("Hungry Flames",color(r)).
printed("Hungry Flames",ability(("Hungry Flames",1))).
ability(("Hungry Flames",1),spell).
targeted(("Hungry Flames",1)).
target(("Hungry Flames",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Hungry Flames",1),2,1,1,player(everyone)).
target(("Hungry Flames",1),2,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Hungry Flames",1),1,slot(1),damage(3)).
instruction(("Hungry Flames",1),2,slot(2),damage(2)).

card("Hungry for More").
legal("Hungry for More").
mana_value("Hungry for More",2).
cost_symbol("Hungry for More",1,b).
cost_symbol("Hungry for More",2,r).
identity("Hungry for More",b).
identity("Hungry for More",r).
printed("Hungry for More",type(sorcery)).
printed("Hungry for More",color(b)).
printed("Hungry for More",color(r)).
printed("Hungry for More",keyword("flashback")).
printed("Hungry for More",ability(("Hungry for More",1))).
ability(("Hungry for More",1),spell).
instruction(("Hungry for More",1),1,game,might(newcomers)).
instruction(("Hungry for More",1),1,future,might(presence)).
instruction(("Hungry for More",1),1,game,might(cards)).

card("Hungry Ghoul").
legal("Hungry Ghoul").
printed_size("Hungry Ghoul",2,2).
mana_value("Hungry Ghoul",2).
cost_symbol("Hungry Ghoul",1,b).
identity("Hungry Ghoul",b).
printed("Hungry Ghoul",type(creature)).
printed("Hungry Ghoul",subtype(creature,"Zombie")).
printed("Hungry Ghoul",color(b)).
printed("Hungry Ghoul",ability(("Hungry Ghoul",1))).
ability(("Hungry Ghoul",1),activated).
cost(("Hungry Ghoul",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Hungry Ghoul",1),1,self,put("+1/+1",1)).

card("Hungry Graffalon").
printed_size("Hungry Graffalon",3,4).
mana_value("Hungry Graffalon",4).
cost_symbol("Hungry Graffalon",1,g).
identity("Hungry Graffalon",g).
printed("Hungry Graffalon",type(creature)).
printed("Hungry Graffalon",subtype(creature,"Giraffe")).
printed("Hungry Graffalon",color(g)).
printed("Hungry Graffalon",keyword("reach")).
printed("Hungry Graffalon",keyword("increment")).
may_trigger(keyword("increment"),cast(you,filter(self,anything))).
instruction(keyword("increment"),1,self,might(counters)).

card("Hungry Hungry Heifer").
printed_size("Hungry Hungry Heifer",3,3).
mana_value("Hungry Hungry Heifer",3).
cost_symbol("Hungry Hungry Heifer",1,g).
identity("Hungry Hungry Heifer",g).
printed("Hungry Hungry Heifer",type(creature)).
printed("Hungry Hungry Heifer",subtype(creature,"Cow")).
printed("Hungry Hungry Heifer",color(g)).
printed("Hungry Hungry Heifer",ability(("Hungry Hungry Heifer",1))).
ability(("Hungry Hungry Heifer",1),triggered).
may_trigger(("Hungry Hungry Heifer",1),turn_begins(you)).
instruction(("Hungry Hungry Heifer",1),1,all,might(counters)).
instruction(("Hungry Hungry Heifer",1),1,all,might(presence)).
instruction(("Hungry Hungry Heifer",1),1,self,might(presence)).
instruction(("Hungry Hungry Heifer",1),1,game,might(cards)).

card("Hungry Lynx").
legal("Hungry Lynx").
printed_size("Hungry Lynx",2,2).
mana_value("Hungry Lynx",2).
cost_symbol("Hungry Lynx",1,g).
identity("Hungry Lynx",g).
printed("Hungry Lynx",type(creature)).
printed("Hungry Lynx",subtype(creature,"Cat")).
printed("Hungry Lynx",color(g)).
printed("Hungry Lynx",ability(("Hungry Lynx",1))).
ability(("Hungry Lynx",1),static).
continuous(("Hungry Lynx",1),1,filter(battlefield(you),subtype(creature,"Cat")),always).
change(("Hungry Lynx",1),1,add(keyword("protection from rats"))).
printed("Hungry Lynx",ability(("Hungry Lynx",2))).
ability(("Hungry Lynx",2),triggered).
targeted(("Hungry Lynx",2)).
may_trigger(("Hungry Lynx",2),turn_ends(you)).
target(("Hungry Lynx",2),1,1,1,player(opponents)).
instruction(("Hungry Lynx",2),1,game,might(newcomers)).
printed("Hungry Lynx",ability(("Hungry Lynx",3))).
ability(("Hungry Lynx",3),triggered).
triggers(("Hungry Lynx",3),dies(filter(battlefield(everyone),subtype(creature,"Rat")))).
instruction(("Hungry Lynx",3),1,each(filter(battlefield(you),subtype(creature,"Cat"))),put("+1/+1",1)).
shield(keyword("protection from rats"),protection,filter(self,subtype(creature,"Rat"))).

card("Hungry Megasloth").
legal("Hungry Megasloth").
printed_size("Hungry Megasloth",3,3).
mana_value("Hungry Megasloth",3).
cost_symbol("Hungry Megasloth",1,g).
identity("Hungry Megasloth",g).
printed("Hungry Megasloth",type(creature)).
printed("Hungry Megasloth",subtype(creature,"Sloth")).
printed("Hungry Megasloth",subtype(creature,"Beast")).
printed("Hungry Megasloth",color(g)).
printed("Hungry Megasloth",keyword("reach")).
printed("Hungry Megasloth",ability(("Hungry Megasloth",1))).
ability(("Hungry Megasloth",1),activated).
tap_cost(("Hungry Megasloth",1)).
instruction(("Hungry Megasloth",1),1,self,put("+1/+1",1)).

card("Hungry Mist").
legal("Hungry Mist").
printed_size("Hungry Mist",6,2).
mana_value("Hungry Mist",4).
cost_symbol("Hungry Mist",1,g).
cost_symbol("Hungry Mist",2,g).
identity("Hungry Mist",g).
printed("Hungry Mist",type(creature)).
printed("Hungry Mist",subtype(creature,"Elemental")).
printed("Hungry Mist",color(g)).
printed("Hungry Mist",ability(("Hungry Mist",1))).
ability(("Hungry Mist",1),triggered).
may_trigger(("Hungry Mist",1),turn_begins(you)).
instruction(("Hungry Mist",1),1,self,might(presence)).
instruction(("Hungry Mist",1),1,game,might(cards)).

card("Hungry Ridgewolf").
legal("Hungry Ridgewolf").
printed_size("Hungry Ridgewolf",2,2).
mana_value("Hungry Ridgewolf",2).
cost_symbol("Hungry Ridgewolf",1,r).
identity("Hungry Ridgewolf",r).
printed("Hungry Ridgewolf",type(creature)).
printed("Hungry Ridgewolf",subtype(creature,"Wolf")).
printed("Hungry Ridgewolf",color(r)).
printed("Hungry Ridgewolf",ability(("Hungry Ridgewolf",1))).
ability(("Hungry Ridgewolf",1),static).
continuous(("Hungry Ridgewolf",1),1,filter(self,anything),either(exists(filter(except(battlefield(you),self),subtype(creature,"Wolf"))),exists(filter(except(battlefield(you),self),subtype(creature,"Werewolf"))))).
change(("Hungry Ridgewolf",1),1,boost(1,0)).
change(("Hungry Ridgewolf",1),1,add(keyword("trample"))).

card("Hungry Spriggan").
legal("Hungry Spriggan").
printed_size("Hungry Spriggan",1,1).
mana_value("Hungry Spriggan",3).
cost_symbol("Hungry Spriggan",1,g).
identity("Hungry Spriggan",g).
printed("Hungry Spriggan",type(creature)).
printed("Hungry Spriggan",subtype(creature,"Goblin")).
printed("Hungry Spriggan",subtype(creature,"Warrior")).
printed("Hungry Spriggan",color(g)).
printed("Hungry Spriggan",keyword("trample")).
printed("Hungry Spriggan",ability(("Hungry Spriggan",1))).
ability(("Hungry Spriggan",1),triggered).
lasting(("Hungry Spriggan",1)).
on_source(("Hungry Spriggan",1)).
continuous(("Hungry Spriggan",1),1,filter(target,anything),always).
change(("Hungry Spriggan",1),1,boost(3,3)).

card("Hunt Down").
legal("Hunt Down").
mana_value("Hunt Down",1).
cost_symbol("Hunt Down",1,g).
identity("Hunt Down",g).
printed("Hunt Down",type(sorcery)).
printed("Hunt Down",color(g)).
printed("Hunt Down",ability(("Hunt Down",1))).
ability(("Hunt Down",1),spell).
targeted(("Hunt Down",1)).
target(("Hunt Down",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Hunt Down",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Hunt for Specimens").
legal("Hunt for Specimens").
mana_value("Hunt for Specimens",2).
cost_symbol("Hunt for Specimens",1,b).
identity("Hunt for Specimens",b).
printed("Hunt for Specimens",type(sorcery)).
printed("Hunt for Specimens",color(b)).
printed("Hunt for Specimens",ability(("Hunt for Specimens",1))).
ability(("Hunt for Specimens",1),spell).
instruction(("Hunt for Specimens",1),1,future,might(anything)).

card("Hunt the Hunter").
legal("Hunt the Hunter").
mana_value("Hunt the Hunter",1).
cost_symbol("Hunt the Hunter",1,g).
identity("Hunt the Hunter",g).
printed("Hunt the Hunter",type(sorcery)).
printed("Hunt the Hunter",color(g)).
printed("Hunt the Hunter",ability(("Hunt the Hunter",1))).
ability(("Hunt the Hunter",1),spell).
targeted(("Hunt the Hunter",1)).
lasting(("Hunt the Hunter",1)).
continuous(("Hunt the Hunter",1),1,filter(target,anything),always).
change(("Hunt the Hunter",1),1,boost(2,2)).
target(("Hunt the Hunter",1),1,1,1,permanent(filter(battlefield(you),both(color(g),type(creature))))).
target(("Hunt the Hunter",1),2,1,1,permanent(filter(battlefield(opponents),both(color(g),type(creature))))).
instruction(("Hunt the Hunter",1),1,slot(1),boost(2,2)).
instruction(("Hunt the Hunter",1),2,slot(2),might(presence)).
instruction(("Hunt the Hunter",1),2,slot(1),might(presence)).
instruction(("Hunt the Hunter",1),2,game,might(cards)).

card("Hunt the Weak").
legal("Hunt the Weak").
mana_value("Hunt the Weak",4).
cost_symbol("Hunt the Weak",1,g).
identity("Hunt the Weak",g).
printed("Hunt the Weak",type(sorcery)).
printed("Hunt the Weak",color(g)).
printed("Hunt the Weak",ability(("Hunt the Weak",1))).
ability(("Hunt the Weak",1),spell).
targeted(("Hunt the Weak",1)).
target(("Hunt the Weak",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Hunt the Weak",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Hunt the Weak",1),1,slot(1),put("+1/+1",1)).
instruction(("Hunt the Weak",1),2,slot(2),might(presence)).
instruction(("Hunt the Weak",1),2,slot(1),might(presence)).
instruction(("Hunt the Weak",1),2,game,might(cards)).

card("Hunted Bonebrute").
legal("Hunted Bonebrute").
printed_size("Hunted Bonebrute",6,2).
mana_value("Hunted Bonebrute",3).
cost_symbol("Hunted Bonebrute",1,b).
identity("Hunted Bonebrute",b).
printed("Hunted Bonebrute",type(creature)).
printed("Hunted Bonebrute",subtype(creature,"Skeleton")).
printed("Hunted Bonebrute",subtype(creature,"Beast")).
printed("Hunted Bonebrute",color(b)).
printed("Hunted Bonebrute",keyword("menace")).
printed("Hunted Bonebrute",keyword("disguise")).
printed("Hunted Bonebrute",ability(("Hunted Bonebrute",1))).
ability(("Hunted Bonebrute",1),triggered).
targeted(("Hunted Bonebrute",1)).
triggers(("Hunted Bonebrute",1),enters(filter(self,anything))).
target(("Hunted Bonebrute",1),1,1,1,player(opponents)).
instruction(("Hunted Bonebrute",1),1,game,might(newcomers)).
printed("Hunted Bonebrute",ability(("Hunted Bonebrute",2))).
ability(("Hunted Bonebrute",2),triggered).
triggers(("Hunted Bonebrute",2),dies(filter(self,anything))).
instruction(("Hunted Bonebrute",2),1,players(opponents),lose_life(3)).

card("Hunted by The Family").
legal("Hunted by The Family").
mana_value("Hunted by The Family",7).
cost_symbol("Hunted by The Family",1,u).
cost_symbol("Hunted by The Family",2,u).
identity("Hunted by The Family",u).
printed("Hunted by The Family",type(sorcery)).
printed("Hunted by The Family",color(u)).
printed("Hunted by The Family",ability(("Hunted by The Family",1))).
ability(("Hunted by The Family",1),spell).
targeted(("Hunted by The Family",1)).
lasting(("Hunted by The Family",1)).
unmodelled(("Hunted by The Family",1),types,filter(target,anything)).
unmodelled(("Hunted by The Family",1),colors,filter(target,anything)).
unmodelled(("Hunted by The Family",1),subtypes(creature),filter(target,anything)).
unmodelled(("Hunted by The Family",1),type(creature),filter(target,anything)).
unmodelled(("Hunted by The Family",1),size,filter(target,anything)).
unmodelled(("Hunted by The Family",1),abilities,filter(target,anything)).
target(("Hunted by The Family",1),1,0,4,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Hunted by The Family",1),1,future,might(anything)).

card("Hunted Dragon").
legal("Hunted Dragon").
printed_size("Hunted Dragon",6,6).
mana_value("Hunted Dragon",5).
cost_symbol("Hunted Dragon",1,r).
cost_symbol("Hunted Dragon",2,r).
identity("Hunted Dragon",r).
printed("Hunted Dragon",type(creature)).
printed("Hunted Dragon",subtype(creature,"Dragon")).
printed("Hunted Dragon",color(r)).
printed("Hunted Dragon",keyword("flying")).
printed("Hunted Dragon",keyword("haste")).
printed("Hunted Dragon",ability(("Hunted Dragon",1))).
ability(("Hunted Dragon",1),triggered).
targeted(("Hunted Dragon",1)).
triggers(("Hunted Dragon",1),enters(filter(self,anything))).
target(("Hunted Dragon",1),1,1,1,player(opponents)).
instruction(("Hunted Dragon",1),1,game,might(newcomers)).

card("Hunted Ghoul").
legal("Hunted Ghoul").
printed_size("Hunted Ghoul",1,2).
mana_value("Hunted Ghoul",1).
cost_symbol("Hunted Ghoul",1,b).
identity("Hunted Ghoul",b).
printed("Hunted Ghoul",type(creature)).
printed("Hunted Ghoul",subtype(creature,"Zombie")).
printed("Hunted Ghoul",color(b)).
printed("Hunted Ghoul",ability(("Hunted Ghoul",1))).
ability(("Hunted Ghoul",1),static).

card("Hunted Horror").
legal("Hunted Horror").
printed_size("Hunted Horror",7,7).
mana_value("Hunted Horror",2).
cost_symbol("Hunted Horror",1,b).
cost_symbol("Hunted Horror",2,b).
identity("Hunted Horror",b).
printed("Hunted Horror",type(creature)).
printed("Hunted Horror",subtype(creature,"Horror")).
printed("Hunted Horror",color(b)).
printed("Hunted Horror",keyword("trample")).
printed("Hunted Horror",ability(("Hunted Horror",1))).
ability(("Hunted Horror",1),triggered).
targeted(("Hunted Horror",1)).
triggers(("Hunted Horror",1),enters(filter(self,anything))).
target(("Hunted Horror",1),1,1,1,player(opponents)).
instruction(("Hunted Horror",1),1,game,might(newcomers)).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Hunted Lammasu").
legal("Hunted Lammasu").
printed_size("Hunted Lammasu",5,5).
mana_value("Hunted Lammasu",4).
cost_symbol("Hunted Lammasu",1,w).
cost_symbol("Hunted Lammasu",2,w).
identity("Hunted Lammasu",w).
printed("Hunted Lammasu",type(creature)).
printed("Hunted Lammasu",subtype(creature,"Lammasu")).
printed("Hunted Lammasu",color(w)).
printed("Hunted Lammasu",keyword("flying")).
printed("Hunted Lammasu",ability(("Hunted Lammasu",1))).
ability(("Hunted Lammasu",1),triggered).
targeted(("Hunted Lammasu",1)).
triggers(("Hunted Lammasu",1),enters(filter(self,anything))).
target(("Hunted Lammasu",1),1,1,1,player(opponents)).
instruction(("Hunted Lammasu",1),1,game,might(newcomers)).

card("Hunted Nightmare").
legal("Hunted Nightmare").
printed_size("Hunted Nightmare",4,5).
mana_value("Hunted Nightmare",3).
cost_symbol("Hunted Nightmare",1,b).
cost_symbol("Hunted Nightmare",2,b).
identity("Hunted Nightmare",b).
printed("Hunted Nightmare",type(creature)).
printed("Hunted Nightmare",subtype(creature,"Nightmare")).
printed("Hunted Nightmare",color(b)).
printed("Hunted Nightmare",keyword("menace")).
printed("Hunted Nightmare",ability(("Hunted Nightmare",1))).
ability(("Hunted Nightmare",1),triggered).
targeted(("Hunted Nightmare",1)).
triggers(("Hunted Nightmare",1),enters(filter(self,anything))).
target(("Hunted Nightmare",1),1,1,1,player(opponents)).
instruction(("Hunted Nightmare",1),1,all,might(counters)).

card("Hunted Phantasm").
legal("Hunted Phantasm").
printed_size("Hunted Phantasm",4,6).
mana_value("Hunted Phantasm",3).
cost_symbol("Hunted Phantasm",1,u).
cost_symbol("Hunted Phantasm",2,u).
identity("Hunted Phantasm",u).
printed("Hunted Phantasm",type(creature)).
printed("Hunted Phantasm",subtype(creature,"Spirit")).
printed("Hunted Phantasm",color(u)).
printed("Hunted Phantasm",ability(("Hunted Phantasm",1))).
ability(("Hunted Phantasm",1),static).
printed("Hunted Phantasm",ability(("Hunted Phantasm",2))).
ability(("Hunted Phantasm",2),triggered).
targeted(("Hunted Phantasm",2)).
triggers(("Hunted Phantasm",2),enters(filter(self,anything))).
target(("Hunted Phantasm",2),1,1,1,player(opponents)).
instruction(("Hunted Phantasm",2),1,game,might(newcomers)).

card("Hunted Troll").
legal("Hunted Troll").
printed_size("Hunted Troll",8,4).
mana_value("Hunted Troll",4).
cost_symbol("Hunted Troll",1,g).
cost_symbol("Hunted Troll",2,g).
identity("Hunted Troll",g).
printed("Hunted Troll",type(creature)).
printed("Hunted Troll",subtype(creature,"Troll")).
printed("Hunted Troll",subtype(creature,"Warrior")).
printed("Hunted Troll",color(g)).
printed("Hunted Troll",ability(("Hunted Troll",1))).
ability(("Hunted Troll",1),triggered).
targeted(("Hunted Troll",1)).
triggers(("Hunted Troll",1),enters(filter(self,anything))).
target(("Hunted Troll",1),1,1,1,player(opponents)).
instruction(("Hunted Troll",1),1,game,might(newcomers)).
printed("Hunted Troll",ability(("Hunted Troll",2))).
ability(("Hunted Troll",2),activated).
instruction(("Hunted Troll",2),1,self,might(shield)).

card("Hunted Witness").
legal("Hunted Witness").
printed_size("Hunted Witness",1,1).
mana_value("Hunted Witness",1).
cost_symbol("Hunted Witness",1,w).
identity("Hunted Witness",w).
printed("Hunted Witness",type(creature)).
printed("Hunted Witness",subtype(creature,"Human")).
printed("Hunted Witness",color(w)).
printed("Hunted Witness",ability(("Hunted Witness",1))).
ability(("Hunted Witness",1),triggered).
triggers(("Hunted Witness",1),dies(filter(self,anything))).
instruction(("Hunted Witness",1),1,game,might(newcomers)).

card("Hunted Wumpus").
legal("Hunted Wumpus").
printed_size("Hunted Wumpus",6,6).
mana_value("Hunted Wumpus",4).
cost_symbol("Hunted Wumpus",1,g).
identity("Hunted Wumpus",g).
printed("Hunted Wumpus",type(creature)).
printed("Hunted Wumpus",subtype(creature,"Beast")).
printed("Hunted Wumpus",color(g)).
printed("Hunted Wumpus",ability(("Hunted Wumpus",1))).
ability(("Hunted Wumpus",1),triggered).
triggers(("Hunted Wumpus",1),enters(filter(self,anything))).
instruction(("Hunted Wumpus",1),1,future,might(anything)).

card("Hunter of Eyeblights").
legal("Hunter of Eyeblights").
printed_size("Hunter of Eyeblights",3,3).
mana_value("Hunter of Eyeblights",5).
cost_symbol("Hunter of Eyeblights",1,b).
cost_symbol("Hunter of Eyeblights",2,b).
identity("Hunter of Eyeblights",b).
printed("Hunter of Eyeblights",type(creature)).
printed("Hunter of Eyeblights",subtype(creature,"Elf")).
printed("Hunter of Eyeblights",subtype(creature,"Assassin")).
printed("Hunter of Eyeblights",color(b)).
printed("Hunter of Eyeblights",ability(("Hunter of Eyeblights",1))).
ability(("Hunter of Eyeblights",1),triggered).
targeted(("Hunter of Eyeblights",1)).
triggers(("Hunter of Eyeblights",1),enters(filter(self,anything))).
target(("Hunter of Eyeblights",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Hunter of Eyeblights",1),1,slot(1),put("+1/+1",1)).
printed("Hunter of Eyeblights",ability(("Hunter of Eyeblights",2))).
ability(("Hunter of Eyeblights",2),activated).
tap_cost(("Hunter of Eyeblights",2)).
targeted(("Hunter of Eyeblights",2)).
target(("Hunter of Eyeblights",2),1,1,1,permanent(filter(only(battlefield(everyone),counter(any)),type(creature)))).
instruction(("Hunter of Eyeblights",2),1,slot(1),move(destroy)).

card("Hunter Sliver").
legal("Hunter Sliver").
printed_size("Hunter Sliver",1,1).
mana_value("Hunter Sliver",2).
cost_symbol("Hunter Sliver",1,r).
identity("Hunter Sliver",r).
printed("Hunter Sliver",type(creature)).
printed("Hunter Sliver",subtype(creature,"Sliver")).
printed("Hunter Sliver",color(r)).
printed("Hunter Sliver",ability(("Hunter Sliver",1))).
ability(("Hunter Sliver",1),static).
continuous(("Hunter Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Hunter Sliver",1),1,add(keyword("provoke"))).

card("Hunter's Ambush").
legal("Hunter's Ambush").
mana_value("Hunter's Ambush",3).
cost_symbol("Hunter's Ambush",1,g).
identity("Hunter's Ambush",g).
printed("Hunter's Ambush",type(instant)).
printed("Hunter's Ambush",color(g)).
printed("Hunter's Ambush",ability(("Hunter's Ambush",1))).
ability(("Hunter's Ambush",1),spell).
instruction(("Hunter's Ambush",1),1,future,might(shield)).

card("Hunter's Blowgun").
legal("Hunter's Blowgun").
mana_value("Hunter's Blowgun",1).
printed("Hunter's Blowgun",type(artifact)).
printed("Hunter's Blowgun",subtype(artifact,"Equipment")).
printed("Hunter's Blowgun",keyword("equip")).
printed("Hunter's Blowgun",ability(("Hunter's Blowgun",1))).
ability(("Hunter's Blowgun",1),static).
continuous(("Hunter's Blowgun",1),1,filter(attached,anything),always).
change(("Hunter's Blowgun",1),1,boost(1,1)).
printed("Hunter's Blowgun",ability(("Hunter's Blowgun",2))).
ability(("Hunter's Blowgun",2),static).
continuous(("Hunter's Blowgun",2),1,filter(attached,anything),your_turn).
change(("Hunter's Blowgun",2),1,add(keyword("deathtouch"))).
continuous(("Hunter's Blowgun",2),2,filter(attached,anything),non(your_turn)).
change(("Hunter's Blowgun",2),2,add(keyword("reach"))).
printed("Hunter's Blowgun",ability(("Hunter's Blowgun",3))).
ability(("Hunter's Blowgun",3),activated).
targeted(("Hunter's Blowgun",3)).
target(("Hunter's Blowgun",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hunter's Blowgun",3),1,slot(1),attach).

card("Hunter's Bow").
legal("Hunter's Bow").
mana_value("Hunter's Bow",2).
cost_symbol("Hunter's Bow",1,g).
identity("Hunter's Bow",g).
printed("Hunter's Bow",type(artifact)).
printed("Hunter's Bow",subtype(artifact,"Equipment")).
printed("Hunter's Bow",color(g)).
printed("Hunter's Bow",keyword("equip")).
printed("Hunter's Bow",ability(("Hunter's Bow",1))).
ability(("Hunter's Bow",1),triggered).
targeted(("Hunter's Bow",1)).
triggers(("Hunter's Bow",1),enters(filter(self,anything))).
target(("Hunter's Bow",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Hunter's Bow",1),2,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Hunter's Bow",1),1,all,might(traits)).
instruction(("Hunter's Bow",1),1,all,might(size)).
instruction(("Hunter's Bow",1),1,all,might(presence)).
instruction(("Hunter's Bow",1),1,slot(2),might(damage)).
instruction(("Hunter's Bow",1),1,slot(1),might(damage)).
instruction(("Hunter's Bow",1),1,game,might(life)).
printed("Hunter's Bow",ability(("Hunter's Bow",2))).
ability(("Hunter's Bow",2),static).
continuous(("Hunter's Bow",2),1,filter(attached,anything),always).
change(("Hunter's Bow",2),1,add(keyword("reach"))).
change(("Hunter's Bow",2),1,add(keyword("ward"))).
printed("Hunter's Bow",ability(("Hunter's Bow",3))).
ability(("Hunter's Bow",3),activated).
targeted(("Hunter's Bow",3)).
target(("Hunter's Bow",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hunter's Bow",3),1,slot(1),attach).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Hunter's Edge").
legal("Hunter's Edge").
mana_value("Hunter's Edge",4).
cost_symbol("Hunter's Edge",1,g).
identity("Hunter's Edge",g).
printed("Hunter's Edge",type(sorcery)).
printed("Hunter's Edge",color(g)).
printed("Hunter's Edge",ability(("Hunter's Edge",1))).
ability(("Hunter's Edge",1),spell).
targeted(("Hunter's Edge",1)).
target(("Hunter's Edge",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Hunter's Edge",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Hunter's Edge",1),1,slot(1),put("+1/+1",1)).
instruction(("Hunter's Edge",1),2,slot(2),might(damage)).
instruction(("Hunter's Edge",1),2,slot(1),might(damage)).
instruction(("Hunter's Edge",1),2,game,might(life)).

card("Hunters' Feast").
legal("Hunters' Feast").
mana_value("Hunters' Feast",4).
cost_symbol("Hunters' Feast",1,g).
identity("Hunters' Feast",g).
printed("Hunters' Feast",type(sorcery)).
printed("Hunters' Feast",color(g)).
printed("Hunters' Feast",ability(("Hunters' Feast",1))).
ability(("Hunters' Feast",1),spell).
targeted(("Hunters' Feast",1)).
target(("Hunters' Feast",1),1,0,many,player(everyone)).
instruction(("Hunters' Feast",1),1,game,might(life)).

card("Hunter's Insight").
legal("Hunter's Insight").
mana_value("Hunter's Insight",3).
cost_symbol("Hunter's Insight",1,g).
identity("Hunter's Insight",g).
printed("Hunter's Insight",type(instant)).
printed("Hunter's Insight",color(g)).
printed("Hunter's Insight",ability(("Hunter's Insight",1))).
ability(("Hunter's Insight",1),spell).
targeted(("Hunter's Insight",1)).
target(("Hunter's Insight",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hunter's Insight",1),1,future,might(damage)).
instruction(("Hunter's Insight",1),1,game,might(life)).
instruction(("Hunter's Insight",1),1,game,might(cards)).

card("Hunter's Mark").
legal("Hunter's Mark").
mana_value("Hunter's Mark",4).
cost_symbol("Hunter's Mark",1,g).
identity("Hunter's Mark",g).
printed("Hunter's Mark",type(instant)).
printed("Hunter's Mark",color(g)).
printed("Hunter's Mark",ability(("Hunter's Mark",1))).
ability(("Hunter's Mark",1),spell).
targeted(("Hunter's Mark",1)).
lasting(("Hunter's Mark",1)).
unmodelled(("Hunter's Mark",1),size,filter(target,anything)).
governs(("Hunter's Mark",1),unread(countering),filter(self,anything),always).
target(("Hunter's Mark",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Hunter's Mark",1),2,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
instruction(("Hunter's Mark",1),1,slot(1),boost(1,1)).
instruction(("Hunter's Mark",1),2,slot(2),might(damage)).
instruction(("Hunter's Mark",1),2,game,might(life)).

card("Hunter's Prowess").
legal("Hunter's Prowess").
mana_value("Hunter's Prowess",5).
cost_symbol("Hunter's Prowess",1,g).
identity("Hunter's Prowess",g).
printed("Hunter's Prowess",type(sorcery)).
printed("Hunter's Prowess",color(g)).
printed("Hunter's Prowess",ability(("Hunter's Prowess",1))).
ability(("Hunter's Prowess",1),spell).
targeted(("Hunter's Prowess",1)).
lasting(("Hunter's Prowess",1)).
ability(("Hunter's Prowess",2),triggered).
continuous(("Hunter's Prowess",1),1,filter(target,anything),always).
change(("Hunter's Prowess",1),1,boost(3,3)).
change(("Hunter's Prowess",1),1,add(keyword("trample"))).
change(("Hunter's Prowess",1),1,add(ability(("Hunter's Prowess",2)))).
target(("Hunter's Prowess",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hunter's Prowess",1),1,slot(1),might(brief(size))).
instruction(("Hunter's Prowess",1),1,slot(1),might(brief(traits))).

card("Hunter's Talent").
legal("Hunter's Talent").
mana_value("Hunter's Talent",2).
cost_symbol("Hunter's Talent",1,g).
identity("Hunter's Talent",g).
printed("Hunter's Talent",type(enchantment)).
printed("Hunter's Talent",subtype(enchantment,"Class")).
printed("Hunter's Talent",color(g)).
printed("Hunter's Talent",ability(("Hunter's Talent",1))).
ability(("Hunter's Talent",1),triggered).
targeted(("Hunter's Talent",1)).
triggers(("Hunter's Talent",1),enters(filter(self,anything))).
target(("Hunter's Talent",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Hunter's Talent",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Hunter's Talent",1),1,slot(1),might(damage)).
instruction(("Hunter's Talent",1),1,slot(2),might(damage)).
instruction(("Hunter's Talent",1),1,game,might(life)).
printed("Hunter's Talent",ability(("Hunter's Talent",2))).
ability(("Hunter's Talent",2),activated).
instruction(("Hunter's Talent",2),1,future,might(anything)).
printed("Hunter's Talent",ability(("Hunter's Talent",3))).
ability(("Hunter's Talent",3),static).
ability(("Hunter's Talent",6),triggered).
targeted(("Hunter's Talent",6)).
lasting(("Hunter's Talent",6)).
continuous(("Hunter's Talent",6),1,filter(target,anything),always).
change(("Hunter's Talent",6),1,boost(1,0)).
change(("Hunter's Talent",6),1,add(keyword("trample"))).
continuous(("Hunter's Talent",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Hunter's Talent",3),1,add(ability(("Hunter's Talent",6)))).
printed("Hunter's Talent",ability(("Hunter's Talent",4))).
ability(("Hunter's Talent",4),activated).
instruction(("Hunter's Talent",4),1,future,might(anything)).
printed("Hunter's Talent",ability(("Hunter's Talent",5))).
ability(("Hunter's Talent",5),static).
ability(("Hunter's Talent",7),triggered).
may_trigger(("Hunter's Talent",7),turn_ends(you)).
triggers_if(("Hunter's Talent",7),exists(filter(battlefield(you),both(type(creature),at_least(power,4))))).
instruction(("Hunter's Talent",7),1,game,draw).
continuous(("Hunter's Talent",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Hunter's Talent",5),1,add(ability(("Hunter's Talent",7)))).

card("Hunting Cheetah").
legal("Hunting Cheetah").
printed_size("Hunting Cheetah",2,3).
mana_value("Hunting Cheetah",3).
cost_symbol("Hunting Cheetah",1,g).
identity("Hunting Cheetah",g).
printed("Hunting Cheetah",type(creature)).
printed("Hunting Cheetah",subtype(creature,"Cat")).
printed("Hunting Cheetah",color(g)).
printed("Hunting Cheetah",ability(("Hunting Cheetah",1))).
ability(("Hunting Cheetah",1),triggered).
may_trigger(("Hunting Cheetah",1),damage).
instruction(("Hunting Cheetah",1),1,game,might(cards)).

card("Hunting Drake").
legal("Hunting Drake").
printed_size("Hunting Drake",2,2).
mana_value("Hunting Drake",5).
cost_symbol("Hunting Drake",1,u).
identity("Hunting Drake",u).
printed("Hunting Drake",type(creature)).
printed("Hunting Drake",subtype(creature,"Drake")).
printed("Hunting Drake",color(u)).
printed("Hunting Drake",keyword("flying")).
printed("Hunting Drake",ability(("Hunting Drake",1))).
ability(("Hunting Drake",1),triggered).
targeted(("Hunting Drake",1)).
triggers(("Hunting Drake",1),enters(filter(self,anything))).
target(("Hunting Drake",1),1,1,1,permanent(filter(battlefield(everyone),either(both(color(r),type(creature)),both(color(g),type(creature)))))).
instruction(("Hunting Drake",1),1,slot(1),might(presence)).
instruction(("Hunting Drake",1),1,self,might(presence)).
instruction(("Hunting Drake",1),1,game,might(cards)).

card("Hunting Grounds").
legal("Hunting Grounds").
mana_value("Hunting Grounds",2).
cost_symbol("Hunting Grounds",1,g).
cost_symbol("Hunting Grounds",2,w).
identity("Hunting Grounds",w).
identity("Hunting Grounds",g).
printed("Hunting Grounds",type(enchantment)).
printed("Hunting Grounds",color(w)).
printed("Hunting Grounds",color(g)).
printed("Hunting Grounds",ability(("Hunting Grounds",1))).
ability(("Hunting Grounds",1),static).
ability(("Hunting Grounds",2),triggered).
triggers(("Hunting Grounds",2),cast(opponents,filter(self,anything))).
instruction(("Hunting Grounds",2),1,future,might(anything)).
continuous(("Hunting Grounds",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Hunting Grounds",1),1,add(ability(("Hunting Grounds",2)))).

card("Hunting Kavu").
legal("Hunting Kavu").
printed_size("Hunting Kavu",2,3).
mana_value("Hunting Kavu",3).
cost_symbol("Hunting Kavu",1,r).
cost_symbol("Hunting Kavu",2,g).
identity("Hunting Kavu",r).
identity("Hunting Kavu",g).
printed("Hunting Kavu",type(creature)).
printed("Hunting Kavu",subtype(creature,"Kavu")).
printed("Hunting Kavu",color(r)).
printed("Hunting Kavu",color(g)).
printed("Hunting Kavu",ability(("Hunting Kavu",1))).
ability(("Hunting Kavu",1),activated).
tap_cost(("Hunting Kavu",1)).
targeted(("Hunting Kavu",1)).
target(("Hunting Kavu",1),1,1,1,roughly(permanent(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))))).
instruction(("Hunting Kavu",1),1,self,move(exile)).
instruction(("Hunting Kavu",1),1,slot(1),move(exile)).

card("Hunting Moa").
legal("Hunting Moa").
printed_size("Hunting Moa",3,2).
mana_value("Hunting Moa",3).
cost_symbol("Hunting Moa",1,g).
identity("Hunting Moa",g).
printed("Hunting Moa",type(creature)).
printed("Hunting Moa",subtype(creature,"Bird")).
printed("Hunting Moa",subtype(creature,"Beast")).
printed("Hunting Moa",color(g)).
printed("Hunting Moa",keyword("echo")).
printed("Hunting Moa",ability(("Hunting Moa",1))).
ability(("Hunting Moa",1),triggered).
targeted(("Hunting Moa",1)).
triggers(("Hunting Moa",1),enters(filter(self,anything))).
triggers(("Hunting Moa",1),dies(filter(self,anything))).
target(("Hunting Moa",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hunting Moa",1),1,slot(1),put("+1/+1",1)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Hunting Pack").
legal("Hunting Pack").
mana_value("Hunting Pack",7).
cost_symbol("Hunting Pack",1,g).
cost_symbol("Hunting Pack",2,g).
identity("Hunting Pack",g).
printed("Hunting Pack",type(instant)).
printed("Hunting Pack",color(g)).
printed("Hunting Pack",keyword("storm")).
printed("Hunting Pack",ability(("Hunting Pack",1))).
ability(("Hunting Pack",1),spell).
instruction(("Hunting Pack",1),1,game,might(newcomers)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Hunting Triad").
legal("Hunting Triad").
mana_value("Hunting Triad",4).
cost_symbol("Hunting Triad",1,g).
identity("Hunting Triad",g).
printed("Hunting Triad",type(kindred)).
printed("Hunting Triad",type(sorcery)).
printed("Hunting Triad",subtype(creature,"Elf")).
printed("Hunting Triad",color(g)).
printed("Hunting Triad",keyword("reinforce")).
printed("Hunting Triad",ability(("Hunting Triad",1))).
ability(("Hunting Triad",1),spell).
instruction(("Hunting Triad",1),1,game,might(newcomers)).

card("Hunting Velociraptor").
legal("Hunting Velociraptor").
printed_size("Hunting Velociraptor",3,2).
mana_value("Hunting Velociraptor",3).
cost_symbol("Hunting Velociraptor",1,r).
identity("Hunting Velociraptor",r).
printed("Hunting Velociraptor",type(creature)).
printed("Hunting Velociraptor",subtype(creature,"Dinosaur")).
printed("Hunting Velociraptor",color(r)).
printed("Hunting Velociraptor",keyword("first strike")).
printed("Hunting Velociraptor",ability(("Hunting Velociraptor",1))).
ability(("Hunting Velociraptor",1),static).

card("Hunting Wilds").
legal("Hunting Wilds").
mana_value("Hunting Wilds",4).
cost_symbol("Hunting Wilds",1,g).
identity("Hunting Wilds",g).
printed("Hunting Wilds",type(sorcery)).
printed("Hunting Wilds",color(g)).
printed("Hunting Wilds",keyword("kicker")).
printed("Hunting Wilds",ability(("Hunting Wilds",1))).
ability(("Hunting Wilds",1),spell).
lasting(("Hunting Wilds",1)).
continuous(("Hunting Wilds",1),1,filter(target,anything),always).
change(("Hunting Wilds",1),1,clear(colors)).
change(("Hunting Wilds",1),1,add(color(g))).
change(("Hunting Wilds",1),1,add(type(creature))).
change(("Hunting Wilds",1),1,set_size(3,3)).
change(("Hunting Wilds",1),1,add(keyword("haste"))).
instruction(("Hunting Wilds",1),1,game,might(newcomers)).
instruction(("Hunting Wilds",1),1,game,might(cards)).
instruction(("Hunting Wilds",1),1,game,might(life)).
instruction(("Hunting Wilds",1),2,future,might(anything)).
instruction(("Hunting Wilds",1),3,all,might(traits)).
instruction(("Hunting Wilds",1),3,all,might(size)).
instruction(("Hunting Wilds",1),3,all,might(presence)).
instruction(("Hunting Wilds",1),3,all,might(counters)).
guard(("Hunting Wilds",1),2,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Huntmaster Liger").
legal("Huntmaster Liger").
printed_size("Huntmaster Liger",3,4).
mana_value("Huntmaster Liger",4).
cost_symbol("Huntmaster Liger",1,w).
identity("Huntmaster Liger",w).
printed("Huntmaster Liger",type(creature)).
printed("Huntmaster Liger",subtype(creature,"Cat")).
printed("Huntmaster Liger",color(w)).
printed("Huntmaster Liger",keyword("mutate")).
printed("Huntmaster Liger",ability(("Huntmaster Liger",1))).
ability(("Huntmaster Liger",1),triggered).
lasting(("Huntmaster Liger",1)).
unmodelled(("Huntmaster Liger",1),size,filter(except(battlefield(you),self),type(creature))).

card("Huntmaster of the Fells").
legal("Huntmaster of the Fells").
printed_size("Huntmaster of the Fells",2,2).
mana_value("Huntmaster of the Fells",4).
cost_symbol("Huntmaster of the Fells",1,r).
cost_symbol("Huntmaster of the Fells",2,g).
identity("Huntmaster of the Fells",r).
identity("Huntmaster of the Fells",g).
printed("Huntmaster of the Fells",type(creature)).
printed("Huntmaster of the Fells",subtype(creature,"Human")).
printed("Huntmaster of the Fells",subtype(creature,"Werewolf")).
printed("Huntmaster of the Fells",color(r)).
printed("Huntmaster of the Fells",color(g)).
printed("Huntmaster of the Fells",ability(("Huntmaster of the Fells",1))).
ability(("Huntmaster of the Fells",1),triggered).
triggers(("Huntmaster of the Fells",1),enters(filter(self,anything))).
may_trigger(("Huntmaster of the Fells",1),effect).
instruction(("Huntmaster of the Fells",1),1,game,might(newcomers)).
instruction(("Huntmaster of the Fells",1),2,players(you),gain_life(2)).
printed("Huntmaster of the Fells",ability(("Huntmaster of the Fells",2))).
ability(("Huntmaster of the Fells",2),triggered).
may_trigger(("Huntmaster of the Fells",2),turn_begins(everyone)).
triggers_if(("Huntmaster of the Fells",2),unknown).
instruction(("Huntmaster of the Fells",2),1,self,might(traits)).
instruction(("Huntmaster of the Fells",2),1,self,might(size)).
instruction(("Huntmaster of the Fells",2),1,self,might(presence)).
instruction(("Huntmaster of the Fells",2),1,self,might(counters)).
face_of("Huntmaster of the Fells","Huntmaster of the Fells // Ravager of the Fells",1).

card("Hurkyl, Master Wizard").
legal("Hurkyl, Master Wizard").
printed_size("Hurkyl, Master Wizard",2,4).
mana_value("Hurkyl, Master Wizard",3).
cost_symbol("Hurkyl, Master Wizard",1,u).
cost_symbol("Hurkyl, Master Wizard",2,u).
identity("Hurkyl, Master Wizard",u).
printed("Hurkyl, Master Wizard",supertype(legendary)).
printed("Hurkyl, Master Wizard",type(creature)).
printed("Hurkyl, Master Wizard",subtype(creature,"Human")).
printed("Hurkyl, Master Wizard",subtype(creature,"Wizard")).
printed("Hurkyl, Master Wizard",subtype(creature,"Advisor")).
printed("Hurkyl, Master Wizard",color(u)).
printed("Hurkyl, Master Wizard",ability(("Hurkyl, Master Wizard",1))).
ability(("Hurkyl, Master Wizard",1),triggered).
may_trigger(("Hurkyl, Master Wizard",1),turn_ends(you)).
triggers_if(("Hurkyl, Master Wizard",1),unknown).
instruction(("Hurkyl, Master Wizard",1),1,all,might(presence)).
instruction(("Hurkyl, Master Wizard",1),1,game,might(cards)).

card("Hurkyl's Final Meditation").
legal("Hurkyl's Final Meditation").
mana_value("Hurkyl's Final Meditation",7).
cost_symbol("Hurkyl's Final Meditation",1,u).
cost_symbol("Hurkyl's Final Meditation",2,u).
cost_symbol("Hurkyl's Final Meditation",3,u).
identity("Hurkyl's Final Meditation",u).
printed("Hurkyl's Final Meditation",type(instant)).
printed("Hurkyl's Final Meditation",color(u)).
printed("Hurkyl's Final Meditation",ability(("Hurkyl's Final Meditation",1))).
ability(("Hurkyl's Final Meditation",1),spell).
instruction(("Hurkyl's Final Meditation",1),1,each(filter(battlefield(everyone),non(type(land)))),move(bounce)).
instruction(("Hurkyl's Final Meditation",1),2,future,might(anything)).

card("Hurkyl's Prodigy").
printed_size("Hurkyl's Prodigy",1,4).
mana_value("Hurkyl's Prodigy",3).
cost_symbol("Hurkyl's Prodigy",1,u).
identity("Hurkyl's Prodigy",u).
printed("Hurkyl's Prodigy",type(creature)).
printed("Hurkyl's Prodigy",subtype(creature,"Human")).
printed("Hurkyl's Prodigy",subtype(creature,"Soldier")).
printed("Hurkyl's Prodigy",color(u)).
printed("Hurkyl's Prodigy",ability(("Hurkyl's Prodigy",1))).
ability(("Hurkyl's Prodigy",1),triggered).
triggers(("Hurkyl's Prodigy",1),enters(filter(self,anything))).
instruction(("Hurkyl's Prodigy",1),1,game,might(newcomers)).
printed("Hurkyl's Prodigy",ability(("Hurkyl's Prodigy",2))).
ability(("Hurkyl's Prodigy",2),triggered).
lasting(("Hurkyl's Prodigy",2)).
unmodelled(("Hurkyl's Prodigy",2),size,filter(target,anything)).

card("Hurkyl's Recall").
legal("Hurkyl's Recall").
mana_value("Hurkyl's Recall",2).
cost_symbol("Hurkyl's Recall",1,u).
identity("Hurkyl's Recall",u).
printed("Hurkyl's Recall",type(instant)).
printed("Hurkyl's Recall",color(u)).
printed("Hurkyl's Recall",ability(("Hurkyl's Recall",1))).
ability(("Hurkyl's Recall",1),spell).
targeted(("Hurkyl's Recall",1)).
target(("Hurkyl's Recall",1),1,1,1,unknown).
instruction(("Hurkyl's Recall",1),1,all,might(presence)).
instruction(("Hurkyl's Recall",1),1,game,might(cards)).

card("Hurl into History").
legal("Hurl into History").
mana_value("Hurl into History",5).
cost_symbol("Hurl into History",1,u).
cost_symbol("Hurl into History",2,u).
identity("Hurl into History",u).
printed("Hurl into History",type(instant)).
printed("Hurl into History",color(u)).
printed("Hurl into History",ability(("Hurl into History",1))).
ability(("Hurl into History",1),spell).
targeted(("Hurl into History",1)).
target(("Hurl into History",1),1,1,1,spell(everyone,filter(self,either(type(artifact),type(creature))))).
instruction(("Hurl into History",1),1,slot(1),cancel).
instruction(("Hurl into History",1),2,future,might(anything)).

card("Hurl Through Hell").
legal("Hurl Through Hell").
mana_value("Hurl Through Hell",4).
cost_symbol("Hurl Through Hell",1,b).
cost_symbol("Hurl Through Hell",2,r).
identity("Hurl Through Hell",b).
identity("Hurl Through Hell",r).
printed("Hurl Through Hell",type(instant)).
printed("Hurl Through Hell",color(b)).
printed("Hurl Through Hell",color(r)).
printed("Hurl Through Hell",ability(("Hurl Through Hell",1))).
ability(("Hurl Through Hell",1),spell).
targeted(("Hurl Through Hell",1)).
target(("Hurl Through Hell",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hurl Through Hell",1),1,slot(1),move(exile)).

card("Hurler Cyclops").
legal("Hurler Cyclops").
printed_size("Hurler Cyclops",5,4).
mana_value("Hurler Cyclops",5).
cost_symbol("Hurler Cyclops",1,r).
cost_symbol("Hurler Cyclops",2,r).
identity("Hurler Cyclops",r).
printed("Hurler Cyclops",type(creature)).
printed("Hurler Cyclops",subtype(creature,"Cyclops")).
printed("Hurler Cyclops",color(r)).
printed("Hurler Cyclops",ability(("Hurler Cyclops",1))).
ability(("Hurler Cyclops",1),activated).
targeted(("Hurler Cyclops",1)).
cost(("Hurler Cyclops",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
target(("Hurler Cyclops",1),1,1,1,any).
instruction(("Hurler Cyclops",1),1,slot(1),damage(1)).

card("Hurloon Battle Hymn").
legal("Hurloon Battle Hymn").
mana_value("Hurloon Battle Hymn",3).
cost_symbol("Hurloon Battle Hymn",1,r).
identity("Hurloon Battle Hymn",w).
identity("Hurloon Battle Hymn",r).
printed("Hurloon Battle Hymn",type(instant)).
printed("Hurloon Battle Hymn",color(r)).
printed("Hurloon Battle Hymn",keyword("kicker")).
printed("Hurloon Battle Hymn",ability(("Hurloon Battle Hymn",1))).
ability(("Hurloon Battle Hymn",1),spell).
targeted(("Hurloon Battle Hymn",1)).
target(("Hurloon Battle Hymn",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Hurloon Battle Hymn",1),1,slot(1),damage(4)).
instruction(("Hurloon Battle Hymn",1),2,players(you),gain_life(4)).
guard(("Hurloon Battle Hymn",1),2,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Hurloon Minotaur").
legal("Hurloon Minotaur").
printed_size("Hurloon Minotaur",2,3).
mana_value("Hurloon Minotaur",3).
cost_symbol("Hurloon Minotaur",1,r).
cost_symbol("Hurloon Minotaur",2,r).
identity("Hurloon Minotaur",r).
printed("Hurloon Minotaur",type(creature)).
printed("Hurloon Minotaur",subtype(creature,"Minotaur")).
printed("Hurloon Minotaur",color(r)).

card("Hurloon Shaman").
legal("Hurloon Shaman").
printed_size("Hurloon Shaman",2,3).
mana_value("Hurloon Shaman",3).
cost_symbol("Hurloon Shaman",1,r).
cost_symbol("Hurloon Shaman",2,r).
identity("Hurloon Shaman",r).
printed("Hurloon Shaman",type(creature)).
printed("Hurloon Shaman",subtype(creature,"Minotaur")).
printed("Hurloon Shaman",subtype(creature,"Shaman")).
printed("Hurloon Shaman",color(r)).
printed("Hurloon Shaman",ability(("Hurloon Shaman",1))).
ability(("Hurloon Shaman",1),triggered).
triggers(("Hurloon Shaman",1),dies(filter(self,anything))).
instruction(("Hurloon Shaman",1),1,each(filter(battlefield(everyone),type(land))),might(presence)).
instruction(("Hurloon Shaman",1),1,game,might(cards)).

card("Hurloon Wrangler").
printed_size("Hurloon Wrangler",2,2).
mana_value("Hurloon Wrangler",3).
cost_symbol("Hurloon Wrangler",1,r).
identity("Hurloon Wrangler",r).
printed("Hurloon Wrangler",type(creature)).
printed("Hurloon Wrangler",subtype(creature,"Minotaur")).
printed("Hurloon Wrangler",color(r)).
printed("Hurloon Wrangler",keyword("denimwalk")).

card("Hurly-Burly").
legal("Hurly-Burly").
mana_value("Hurly-Burly",2).
cost_symbol("Hurly-Burly",1,r).
identity("Hurly-Burly",r).
printed("Hurly-Burly",type(sorcery)).
printed("Hurly-Burly",color(r)).
printed("Hurly-Burly",ability(("Hurly-Burly",1))).
ability(("Hurly-Burly",1),spell).
instruction(("Hurly-Burly",1),1,all,might(damage)).
instruction(("Hurly-Burly",1),1,game,might(life)).

card("Hurr Jackal").
legal("Hurr Jackal").
printed_size("Hurr Jackal",1,1).
mana_value("Hurr Jackal",1).
cost_symbol("Hurr Jackal",1,r).
identity("Hurr Jackal",r).
printed("Hurr Jackal",type(creature)).
printed("Hurr Jackal",subtype(creature,"Jackal")).
printed("Hurr Jackal",color(r)).
printed("Hurr Jackal",ability(("Hurr Jackal",1))).
ability(("Hurr Jackal",1),activated).
tap_cost(("Hurr Jackal",1)).
targeted(("Hurr Jackal",1)).
target(("Hurr Jackal",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Hurricane").
legal("Hurricane").
mana_value("Hurricane",1).
cost_symbol("Hurricane",1,g).
identity("Hurricane",g).
printed("Hurricane",type(sorcery)).
printed("Hurricane",color(g)).
printed("Hurricane",ability(("Hurricane",1))).
ability(("Hurricane",1),spell).
instruction(("Hurricane",1),1,each(filter(battlefield(everyone),both(type(creature),keyword("flying")))),damage(x)).
instruction(("Hurricane",1),1,players(everyone),damage(x)).
x_symbols("Hurricane",1).

card("Hurska Sweet-Tooth").
legal("Hurska Sweet-Tooth").
printed_size("Hurska Sweet-Tooth",3,3).
mana_value("Hurska Sweet-Tooth",3).
cost_symbol("Hurska Sweet-Tooth",1,g).
identity("Hurska Sweet-Tooth",w).
identity("Hurska Sweet-Tooth",g).
printed("Hurska Sweet-Tooth",supertype(legendary)).
printed("Hurska Sweet-Tooth",type(creature)).
printed("Hurska Sweet-Tooth",subtype(creature,"Bear")).
printed("Hurska Sweet-Tooth",color(g)).
printed("Hurska Sweet-Tooth",ability(("Hurska Sweet-Tooth",1))).
ability(("Hurska Sweet-Tooth",1),triggered).
printed("Hurska Sweet-Tooth",ability(("Hurska Sweet-Tooth",2))).
ability(("Hurska Sweet-Tooth",2),triggered).
lasting(("Hurska Sweet-Tooth",2)).
unmodelled(("Hurska Sweet-Tooth",2),size,filter(target,anything)).
may_trigger(("Hurska Sweet-Tooth",2),life).
instruction(("Hurska Sweet-Tooth",2),1,all,might(brief(size))).

card("Hush").
legal("Hush").
mana_value("Hush",4).
cost_symbol("Hush",1,g).
identity("Hush",g).
printed("Hush",type(sorcery)).
printed("Hush",color(g)).
printed("Hush",keyword("cycling")).
printed("Hush",ability(("Hush",1))).
ability(("Hush",1),spell).
instruction(("Hush",1),1,each(filter(battlefield(everyone),type(enchantment))),move(destroy)).
printed("Hush",ability(("Hush",2))).
ability(("Hush",2),activated).
cost(("Hush",2),give(discard,1,filter(self,anything))).
restriction(("Hush",2),elsewhere).

card("Hushbringer").
legal("Hushbringer").
printed_size("Hushbringer",1,2).
mana_value("Hushbringer",2).
cost_symbol("Hushbringer",1,w).
identity("Hushbringer",w).
printed("Hushbringer",type(creature)).
printed("Hushbringer",subtype(creature,"Faerie")).
printed("Hushbringer",color(w)).
printed("Hushbringer",keyword("flying")).
printed("Hushbringer",keyword("lifelink")).
printed("Hushbringer",ability(("Hushbringer",1))).
ability(("Hushbringer",1),static).
governs(("Hushbringer",1),unread(triggering),all,always).

card("Hushwing Gryff").
legal("Hushwing Gryff").
printed_size("Hushwing Gryff",2,1).
mana_value("Hushwing Gryff",3).
cost_symbol("Hushwing Gryff",1,w).
identity("Hushwing Gryff",w).
printed("Hushwing Gryff",type(creature)).
printed("Hushwing Gryff",subtype(creature,"Hippogriff")).
printed("Hushwing Gryff",color(w)).
printed("Hushwing Gryff",keyword("flash")).
printed("Hushwing Gryff",keyword("flying")).
printed("Hushwing Gryff",ability(("Hushwing Gryff",1))).
ability(("Hushwing Gryff",1),static).
governs(("Hushwing Gryff",1),enters_unnoticed,filter(battlefield(everyone),type(creature)),always).

card("Hushwood Verge").
legal("Hushwood Verge").
identity("Hushwood Verge",w).
identity("Hushwood Verge",g).
printed("Hushwood Verge",type(land)).
printed("Hushwood Verge",ability(("Hushwood Verge",1))).
ability(("Hushwood Verge",1),activated).
tap_cost(("Hushwood Verge",1)).
adds(("Hushwood Verge",1),mana(g,1)).
instruction(("Hushwood Verge",1),1,game,might(mana)).
printed("Hushwood Verge",ability(("Hushwood Verge",2))).
ability(("Hushwood Verge",2),activated).
tap_cost(("Hushwood Verge",2)).
adds(("Hushwood Verge",2),mana(w,1)).
restriction(("Hushwood Verge",2),only_if(either(exists(filter(battlefield(you),subtype(land,"Forest"))),exists(filter(battlefield(you),subtype(land,"Plains")))))).
instruction(("Hushwood Verge",2),1,game,might(mana)).

card("Huskburster Swarm").
legal("Huskburster Swarm").
printed_size("Huskburster Swarm",6,6).
mana_value("Huskburster Swarm",8).
cost_symbol("Huskburster Swarm",1,b).
identity("Huskburster Swarm",b).
printed("Huskburster Swarm",type(creature)).
printed("Huskburster Swarm",subtype(creature,"Elemental")).
printed("Huskburster Swarm",subtype(creature,"Insect")).
printed("Huskburster Swarm",color(b)).
printed("Huskburster Swarm",keyword("menace")).
printed("Huskburster Swarm",keyword("deathtouch")).
printed("Huskburster Swarm",ability(("Huskburster Swarm",1))).
ability(("Huskburster Swarm",1),static).

card("Hussar Patrol").
legal("Hussar Patrol").
printed_size("Hussar Patrol",2,4).
mana_value("Hussar Patrol",4).
cost_symbol("Hussar Patrol",1,w).
cost_symbol("Hussar Patrol",2,u).
identity("Hussar Patrol",w).
identity("Hussar Patrol",u).
printed("Hussar Patrol",type(creature)).
printed("Hussar Patrol",subtype(creature,"Human")).
printed("Hussar Patrol",subtype(creature,"Knight")).
printed("Hussar Patrol",color(w)).
printed("Hussar Patrol",color(u)).
printed("Hussar Patrol",keyword("flash")).
printed("Hussar Patrol",keyword("vigilance")).

card("Hustle").
legal("Hustle").
mana_value("Hustle",1).
cost_symbol("Hustle",1,u).
cost_symbol("Hustle",1,r).
identity("Hustle",u).
identity("Hustle",r).
identity("Hustle",g).
printed("Hustle",type(instant)).
printed("Hustle",color(u)).
printed("Hustle",color(r)).
printed("Hustle",ability(("Hustle",1))).
ability(("Hustle",1),spell).
targeted(("Hustle",1)).
target(("Hustle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
face_of("Hustle","Hustle // Bustle",1).

card("Hustle // Bustle").
legal("Hustle // Bustle").
mana_value("Hustle // Bustle",7).
cost_symbol("Hustle // Bustle",1,u).
cost_symbol("Hustle // Bustle",1,r).
cost_symbol("Hustle // Bustle",2,r).
cost_symbol("Hustle // Bustle",2,g).
cost_symbol("Hustle // Bustle",3,r).
cost_symbol("Hustle // Bustle",3,g).
identity("Hustle // Bustle",u).
identity("Hustle // Bustle",r).
identity("Hustle // Bustle",g).
printed("Hustle // Bustle",type(instant)).
printed("Hustle // Bustle",type(sorcery)).
printed("Hustle // Bustle",color(u)).
printed("Hustle // Bustle",color(r)).
printed("Hustle // Bustle",color(g)).

card("Hyalopterous Lemure").
legal("Hyalopterous Lemure").
printed_size("Hyalopterous Lemure",4,3).
mana_value("Hyalopterous Lemure",5).
cost_symbol("Hyalopterous Lemure",1,b).
identity("Hyalopterous Lemure",b).
printed("Hyalopterous Lemure",type(creature)).
printed("Hyalopterous Lemure",subtype(creature,"Spirit")).
printed("Hyalopterous Lemure",color(b)).
printed("Hyalopterous Lemure",ability(("Hyalopterous Lemure",1))).
ability(("Hyalopterous Lemure",1),activated).
lasting(("Hyalopterous Lemure",1)).
on_source(("Hyalopterous Lemure",1)).
continuous(("Hyalopterous Lemure",1),1,filter(target,anything),always).
change(("Hyalopterous Lemure",1),1,boost(-1,0)).
change(("Hyalopterous Lemure",1),1,add(keyword("flying"))).
instruction(("Hyalopterous Lemure",1),1,self,boost(-1,0)).
instruction(("Hyalopterous Lemure",1),1,self,grant("flying")).

card("Hydaelyn, the Mothercrystal").
legal("Hydaelyn, the Mothercrystal").
printed_size("Hydaelyn, the Mothercrystal",4,4).
mana_value("Hydaelyn, the Mothercrystal",3).
costless("Hydaelyn, the Mothercrystal").
identity("Hydaelyn, the Mothercrystal",w).
printed("Hydaelyn, the Mothercrystal",supertype(legendary)).
printed("Hydaelyn, the Mothercrystal",type(creature)).
printed("Hydaelyn, the Mothercrystal",subtype(creature,"God")).
printed("Hydaelyn, the Mothercrystal",color(w)).
printed("Hydaelyn, the Mothercrystal",keyword("indestructible")).
printed("Hydaelyn, the Mothercrystal",ability(("Hydaelyn, the Mothercrystal",1))).
ability(("Hydaelyn, the Mothercrystal",1),triggered).
targeted(("Hydaelyn, the Mothercrystal",1)).
lasting(("Hydaelyn, the Mothercrystal",1)).
continuous(("Hydaelyn, the Mothercrystal",1),1,filter(target,anything),always).
change(("Hydaelyn, the Mothercrystal",1),1,add(keyword("indestructible"))).
may_trigger(("Hydaelyn, the Mothercrystal",1),turn_ends(you)).
target(("Hydaelyn, the Mothercrystal",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Hydaelyn, the Mothercrystal",1),1,not_source).
instruction(("Hydaelyn, the Mothercrystal",1),1,slot(1),put("+1/+1",1)).
instruction(("Hydaelyn, the Mothercrystal",1),2,slot(1),might(traits)).
instruction(("Hydaelyn, the Mothercrystal",1),2,game,might(cards)).
face_of("Hydaelyn, the Mothercrystal","Venat, Heart of Hydaelyn // Hydaelyn, the Mothercrystal",2).

card("Hydra").
token_card("Hydra").
printed_size("Hydra",0,0).
printed("Hydra",type(creature)).
printed("Hydra",subtype(creature,"Hydra")).
printed("Hydra",color(g)).
frail("Hydra").
variant("Hydra","Hydra (0/0 green)").
variant("Hydra","Hydra (0/0 green) (2)").
variant("Hydra","Hydra (0/0 black green)").
printed("Hydra",ability(("Hydra",0))).
ability(("Hydra",0),static).
unmodelled(("Hydra",0),colors,filter(self,anything)).
unmodelled(("Hydra",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Hydra",0),size,filter(self,anything)).

card("Hydra (0/0 black green)").
true_name("Hydra (0/0 black green)","Hydra").
token_card("Hydra (0/0 black green)").
printed_size("Hydra (0/0 black green)",0,0).
printed("Hydra (0/0 black green)",type(creature)).
printed("Hydra (0/0 black green)",subtype(creature,"Hydra")).
printed("Hydra (0/0 black green)",color(b)).
printed("Hydra (0/0 black green)",color(g)).
frail("Hydra (0/0 black green)").
printed("Hydra (0/0 black green)",ability(("Hydra (0/0 black green)",1))).
ability(("Hydra (0/0 black green)",1),static).
unmodelled(("Hydra (0/0 black green)",1),size,filter(self,anything)).

card("Hydra (0/0 green)").
true_name("Hydra (0/0 green)","Hydra").
token_card("Hydra (0/0 green)").
printed_size("Hydra (0/0 green)",0,0).
printed("Hydra (0/0 green)",type(creature)).
printed("Hydra (0/0 green)",subtype(creature,"Hydra")).
printed("Hydra (0/0 green)",color(g)).
frail("Hydra (0/0 green)").

card("Hydra (0/0 green) (2)").
true_name("Hydra (0/0 green) (2)","Hydra").
token_card("Hydra (0/0 green) (2)").
printed_size("Hydra (0/0 green) (2)",0,0).
printed("Hydra (0/0 green) (2)",type(creature)).
printed("Hydra (0/0 green) (2)",subtype(creature,"Hydra")).
printed("Hydra (0/0 green) (2)",color(g)).
frail("Hydra (0/0 green) (2)").
printed("Hydra (0/0 green) (2)",ability(("Hydra (0/0 green) (2)",1))).
ability(("Hydra (0/0 green) (2)",1),static).
unmodelled(("Hydra (0/0 green) (2)",1),size,filter(self,anything)).

card("HYDRA Assault Robot").
printed_size("HYDRA Assault Robot",1,3).
mana_value("HYDRA Assault Robot",2).
cost_symbol("HYDRA Assault Robot",1,r).
identity("HYDRA Assault Robot",r).
printed("HYDRA Assault Robot",type(artifact)).
printed("HYDRA Assault Robot",type(creature)).
printed("HYDRA Assault Robot",subtype(creature,"Robot")).
printed("HYDRA Assault Robot",subtype(creature,"Villain")).
printed("HYDRA Assault Robot",color(r)).
printed("HYDRA Assault Robot",ability(("HYDRA Assault Robot",1))).
ability(("HYDRA Assault Robot",1),triggered).
targeted(("HYDRA Assault Robot",1)).
triggers(("HYDRA Assault Robot",1),enters(filter(except(battlefield(you),self),either(subtype(creature,"Villain"),type(artifact))))).
target(("HYDRA Assault Robot",1),1,1,1,player(opponents)).
instruction(("HYDRA Assault Robot",1),1,slot(1),damage(1)).

card("Hydra Broodmaster").
legal("Hydra Broodmaster").
printed_size("Hydra Broodmaster",7,7).
mana_value("Hydra Broodmaster",6).
cost_symbol("Hydra Broodmaster",1,g).
cost_symbol("Hydra Broodmaster",2,g).
identity("Hydra Broodmaster",g).
printed("Hydra Broodmaster",type(creature)).
printed("Hydra Broodmaster",subtype(creature,"Hydra")).
printed("Hydra Broodmaster",color(g)).
printed("Hydra Broodmaster",ability(("Hydra Broodmaster",1))).
ability(("Hydra Broodmaster",1),activated).
cost(("Hydra Broodmaster",1),x).
instruction(("Hydra Broodmaster",1),1,self,might(traits)).
instruction(("Hydra Broodmaster",1),1,self,might(size)).
instruction(("Hydra Broodmaster",1),1,self,might(presence)).
instruction(("Hydra Broodmaster",1),1,self,might(counters)).
printed("Hydra Broodmaster",ability(("Hydra Broodmaster",2))).
ability(("Hydra Broodmaster",2),triggered).

card("HYDRA Disintegrator").
mana_value("HYDRA Disintegrator",5).
cost_symbol("HYDRA Disintegrator",1,b).
identity("HYDRA Disintegrator",b).
printed("HYDRA Disintegrator",type(artifact)).
printed("HYDRA Disintegrator",subtype(artifact,"Equipment")).
printed("HYDRA Disintegrator",color(b)).
printed("HYDRA Disintegrator",keyword("equip")).
printed("HYDRA Disintegrator",ability(("HYDRA Disintegrator",1))).
ability(("HYDRA Disintegrator",1),triggered).
triggers(("HYDRA Disintegrator",1),enters(filter(self,anything))).
instruction(("HYDRA Disintegrator",1),1,game,might(newcomers)).
instruction(("HYDRA Disintegrator",1),1,all,might(traits)).
instruction(("HYDRA Disintegrator",1),1,all,might(size)).
instruction(("HYDRA Disintegrator",1),1,all,might(presence)).
printed("HYDRA Disintegrator",ability(("HYDRA Disintegrator",2))).
ability(("HYDRA Disintegrator",2),static).
continuous(("HYDRA Disintegrator",2),1,filter(attached,anything),always).
change(("HYDRA Disintegrator",2),1,boost(3,3)).
printed("HYDRA Disintegrator",ability(("HYDRA Disintegrator",3))).
ability(("HYDRA Disintegrator",3),activated).
targeted(("HYDRA Disintegrator",3)).
target(("HYDRA Disintegrator",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("HYDRA Disintegrator",3),1,slot(1),attach).

card("Hydra Head").
token_card("Hydra Head").
printed_size("Hydra Head",0,3).
printed("Hydra Head",type(creature)).
printed("Hydra Head",subtype(creature,"Head")).
printed("Hydra Head",ability(("Hydra Head",1))).
ability(("Hydra Head",1),triggered).
triggers(("Hydra Head",1),leaves(filter(self,anything))).
instruction(("Hydra Head",1),1,players(everyone),gain_life(2)).

card("HYDRA Infiltration").
mana_value("HYDRA Infiltration",4).
cost_symbol("HYDRA Infiltration",1,b).
identity("HYDRA Infiltration",b).
printed("HYDRA Infiltration",type(enchantment)).
printed("HYDRA Infiltration",color(b)).
printed("HYDRA Infiltration",ability(("HYDRA Infiltration",1))).
ability(("HYDRA Infiltration",1),triggered).
targeted(("HYDRA Infiltration",1)).
triggers(("HYDRA Infiltration",1),enters(filter(self,anything))).
target(("HYDRA Infiltration",1),1,1,1,player(opponents)).
instruction(("HYDRA Infiltration",1),1,game,might(cards)).
printed("HYDRA Infiltration",ability(("HYDRA Infiltration",2))).
ability(("HYDRA Infiltration",2),triggered).
targeted(("HYDRA Infiltration",2)).

card("Hydra Omnivore").
legal("Hydra Omnivore").
printed_size("Hydra Omnivore",8,8).
mana_value("Hydra Omnivore",6).
cost_symbol("Hydra Omnivore",1,g).
cost_symbol("Hydra Omnivore",2,g).
identity("Hydra Omnivore",g).
printed("Hydra Omnivore",type(creature)).
printed("Hydra Omnivore",subtype(creature,"Hydra")).
printed("Hydra Omnivore",color(g)).
printed("Hydra Omnivore",ability(("Hydra Omnivore",1))).
ability(("Hydra Omnivore",1),triggered).

card("Hydra Trainer").
legal("Hydra Trainer").
printed_size("Hydra Trainer",1,1).
mana_value("Hydra Trainer",2).
cost_symbol("Hydra Trainer",1,g).
identity("Hydra Trainer",g).
printed("Hydra Trainer",type(creature)).
printed("Hydra Trainer",subtype(creature,"Human")).
printed("Hydra Trainer",subtype(creature,"Warrior")).
printed("Hydra Trainer",color(g)).
printed("Hydra Trainer",ability(("Hydra Trainer",1))).
ability(("Hydra Trainer",1),static).
ability(("Hydra Trainer",3),static).
lasting(("Hydra Trainer",3)).
unmodelled(("Hydra Trainer",3),size,filter(target,anything)).
printed("Hydra Trainer",ability(("Hydra Trainer",2))).
ability(("Hydra Trainer",2),activated).
instruction(("Hydra Trainer",2),1,self,might(counters)).

card("HYDRA Troopers").
printed_size("HYDRA Troopers",3,2).
mana_value("HYDRA Troopers",3).
cost_symbol("HYDRA Troopers",1,b).
identity("HYDRA Troopers",b).
printed("HYDRA Troopers",type(creature)).
printed("HYDRA Troopers",subtype(creature,"Human")).
printed("HYDRA Troopers",subtype(creature,"Soldier")).
printed("HYDRA Troopers",subtype(creature,"Villain")).
printed("HYDRA Troopers",color(b)).
printed("HYDRA Troopers",ability(("HYDRA Troopers",1))).
ability(("HYDRA Troopers",1),triggered).
triggers(("HYDRA Troopers",1),enters(filter(self,anything))).
instruction(("HYDRA Troopers",1),1,game,might(newcomers)).
instruction(("HYDRA Troopers",1),1,game,might(cards)).

card("Hydradoodle").
printed_size("Hydradoodle",0,0).
mana_value("Hydradoodle",2).
cost_symbol("Hydradoodle",1,g).
cost_symbol("Hydradoodle",2,g).
identity("Hydradoodle",g).
printed("Hydradoodle",type(creature)).
printed("Hydradoodle",subtype(creature,"Hydra")).
printed("Hydradoodle",subtype(creature,"Dog")).
printed("Hydradoodle",color(g)).
printed("Hydradoodle",keyword("reach")).
printed("Hydradoodle",keyword("trample")).
printed("Hydradoodle",ability(("Hydradoodle",1))).
ability(("Hydradoodle",1),static).
on_entering(("Hydradoodle",1)).
instruction(("Hydradoodle",1),2,self,might(counters)).
x_symbols("Hydradoodle",2).
frail("Hydradoodle").

card("Hydra's Growth").
legal("Hydra's Growth").
mana_value("Hydra's Growth",3).
cost_symbol("Hydra's Growth",1,g).
identity("Hydra's Growth",g).
printed("Hydra's Growth",type(enchantment)).
printed("Hydra's Growth",subtype(enchantment,"Aura")).
printed("Hydra's Growth",color(g)).
printed("Hydra's Growth",keyword("enchant")).
printed("Hydra's Growth",ability(("Hydra's Growth",1))).
ability(("Hydra's Growth",1),static).
enchants(("Hydra's Growth",1)).
target(("Hydra's Growth",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Hydra's Growth",ability(("Hydra's Growth",2))).
ability(("Hydra's Growth",2),triggered).
triggers(("Hydra's Growth",2),enters(filter(self,anything))).
instruction(("Hydra's Growth",2),1,each(filter(attached,anything)),put("+1/+1",1)).
printed("Hydra's Growth",ability(("Hydra's Growth",3))).
ability(("Hydra's Growth",3),triggered).
may_trigger(("Hydra's Growth",3),turn_begins(you)).
instruction(("Hydra's Growth",3),1,all,might(counters)).

card("Hydra's Impenetrable Hide").
printed("Hydra's Impenetrable Hide",type(sorcery)).
printed("Hydra's Impenetrable Hide",ability(("Hydra's Impenetrable Hide",1))).
ability(("Hydra's Impenetrable Hide",1),spell).
lasting(("Hydra's Impenetrable Hide",1)).
unmodelled(("Hydra's Impenetrable Hide",1),keyword("indestructible"),filter(battlefield(everyone),subtype(creature,"Head"))).
instruction(("Hydra's Impenetrable Hide",1),1,all,might(traits)).

card("Hydraulic Helper").
printed_size("Hydraulic Helper",2,3).
mana_value("Hydraulic Helper",2).
cost_symbol("Hydraulic Helper",1,u).
identity("Hydraulic Helper",u).
printed("Hydraulic Helper",type(artifact)).
printed("Hydraulic Helper",type(creature)).
printed("Hydraulic Helper",subtype(creature,"Robot")).
printed("Hydraulic Helper",color(u)).
printed("Hydraulic Helper",keyword("defender")).
printed("Hydraulic Helper",ability(("Hydraulic Helper",1))).
ability(("Hydraulic Helper",1),activated).
tap_cost(("Hydraulic Helper",1)).
adds(("Hydraulic Helper",1),mana(u,1)).
spending(("Hydraulic Helper",1),not_to(cast(non(type(artifact))))).
instruction(("Hydraulic Helper",1),1,future,might(anything)).

card("Hydro-Channeler").
printed_size("Hydro-Channeler",1,3).
mana_value("Hydro-Channeler",2).
cost_symbol("Hydro-Channeler",1,u).
identity("Hydro-Channeler",u).
printed("Hydro-Channeler",type(creature)).
printed("Hydro-Channeler",subtype(creature,"Merfolk")).
printed("Hydro-Channeler",subtype(creature,"Wizard")).
printed("Hydro-Channeler",color(u)).
printed("Hydro-Channeler",ability(("Hydro-Channeler",1))).
ability(("Hydro-Channeler",1),activated).
tap_cost(("Hydro-Channeler",1)).
adds(("Hydro-Channeler",1),mana(u,1)).
spending(("Hydro-Channeler",1),only_to(cast(either(type(instant),type(sorcery))))).
instruction(("Hydro-Channeler",1),1,game,might(mana)).
printed("Hydro-Channeler",ability(("Hydro-Channeler",2))).
ability(("Hydro-Channeler",2),activated).
tap_cost(("Hydro-Channeler",2)).
adds(("Hydro-Channeler",2),mana(any_color,1)).
spending(("Hydro-Channeler",2),only_to(cast(either(type(instant),type(sorcery))))).
instruction(("Hydro-Channeler",2),1,game,might(mana)).

card("Hydro-Man, Fluid Felon").
legal("Hydro-Man, Fluid Felon").
printed_size("Hydro-Man, Fluid Felon",2,2).
mana_value("Hydro-Man, Fluid Felon",2).
cost_symbol("Hydro-Man, Fluid Felon",1,u).
cost_symbol("Hydro-Man, Fluid Felon",2,u).
identity("Hydro-Man, Fluid Felon",u).
printed("Hydro-Man, Fluid Felon",supertype(legendary)).
printed("Hydro-Man, Fluid Felon",type(creature)).
printed("Hydro-Man, Fluid Felon",subtype(creature,"Elemental")).
printed("Hydro-Man, Fluid Felon",subtype(creature,"Villain")).
printed("Hydro-Man, Fluid Felon",color(u)).
printed("Hydro-Man, Fluid Felon",ability(("Hydro-Man, Fluid Felon",1))).
ability(("Hydro-Man, Fluid Felon",1),triggered).
lasting(("Hydro-Man, Fluid Felon",1)).
continuous(("Hydro-Man, Fluid Felon",1),1,filter(target,anything),always).
change(("Hydro-Man, Fluid Felon",1),1,boost(1,1)).
triggers(("Hydro-Man, Fluid Felon",1),cast(you,filter(self,color(u)))).
triggers_if(("Hydro-Man, Fluid Felon",1),exists(filter(self,type(creature)))).
instruction(("Hydro-Man, Fluid Felon",1),1,all,might(brief(size))).
printed("Hydro-Man, Fluid Felon",ability(("Hydro-Man, Fluid Felon",2))).
ability(("Hydro-Man, Fluid Felon",2),triggered).
lasting(("Hydro-Man, Fluid Felon",2)).
ability(("Hydro-Man, Fluid Felon",3),activated).
tap_cost(("Hydro-Man, Fluid Felon",3)).
adds(("Hydro-Man, Fluid Felon",3),mana(u,1)).
instruction(("Hydro-Man, Fluid Felon",3),1,game,might(mana)).
continuous(("Hydro-Man, Fluid Felon",2),1,filter(target,anything),always).
change(("Hydro-Man, Fluid Felon",2),1,clear(types)).
change(("Hydro-Man, Fluid Felon",2),1,add(type(land))).
change(("Hydro-Man, Fluid Felon",2),1,add(ability(("Hydro-Man, Fluid Felon",3)))).
may_trigger(("Hydro-Man, Fluid Felon",2),turn_ends(you)).
instruction(("Hydro-Man, Fluid Felon",2),1,self,untap).
instruction(("Hydro-Man, Fluid Felon",2),2,self,might(traits)).
instruction(("Hydro-Man, Fluid Felon",2),2,self,might(size)).
instruction(("Hydro-Man, Fluid Felon",2),2,self,might(presence)).
instruction(("Hydro-Man, Fluid Felon",2),2,self,might(counters)).

card("Hydroblast").
legal("Hydroblast").
mana_value("Hydroblast",1).
cost_symbol("Hydroblast",1,u).
identity("Hydroblast",u).
printed("Hydroblast",type(instant)).
printed("Hydroblast",color(u)).
printed("Hydroblast",ability(("Hydroblast",1))).
ability(("Hydroblast",1),spell).
targeted(("Hydroblast",1)).
mode_target(("Hydroblast",1),1,spell(everyone,filter(self,anything))).
mode_target(("Hydroblast",1),2,permanent(filter(battlefield(everyone),anything))).
target(("Hydroblast",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Hydroblast",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target_limit(("Hydroblast",1),1,modal).
instruction(("Hydroblast",1),1,slot(1),might(stack)).
instruction(("Hydroblast",1),1,slot(1),might(presence)).
instruction(("Hydroblast",1),1,game,might(cards)).

card("Hydroelectric Laboratory").
legal("Hydroelectric Laboratory").
identity("Hydroelectric Laboratory",u).
printed("Hydroelectric Laboratory",type(land)).
printed("Hydroelectric Laboratory",ability(("Hydroelectric Laboratory",1))).
ability(("Hydroelectric Laboratory",1),static).
on_entering(("Hydroelectric Laboratory",1)).
instruction(("Hydroelectric Laboratory",1),1,game,might(life)).
instruction(("Hydroelectric Laboratory",1),2,self,tap).
guard(("Hydroelectric Laboratory",1),2,only_if(unknown)).
printed("Hydroelectric Laboratory",ability(("Hydroelectric Laboratory",2))).
ability(("Hydroelectric Laboratory",2),activated).
tap_cost(("Hydroelectric Laboratory",2)).
adds(("Hydroelectric Laboratory",2),mana(u,1)).
instruction(("Hydroelectric Laboratory",2),1,game,might(mana)).
face_of("Hydroelectric Laboratory","Hydroelectric Specimen // Hydroelectric Laboratory",2).

card("Hydroelectric Specimen").
legal("Hydroelectric Specimen").
printed_size("Hydroelectric Specimen",1,4).
mana_value("Hydroelectric Specimen",3).
cost_symbol("Hydroelectric Specimen",1,u).
identity("Hydroelectric Specimen",u).
printed("Hydroelectric Specimen",type(creature)).
printed("Hydroelectric Specimen",subtype(creature,"Weird")).
printed("Hydroelectric Specimen",color(u)).
printed("Hydroelectric Specimen",keyword("flash")).
printed("Hydroelectric Specimen",ability(("Hydroelectric Specimen",1))).
ability(("Hydroelectric Specimen",1),triggered).
targeted(("Hydroelectric Specimen",1)).
triggers(("Hydroelectric Specimen",1),enters(filter(self,anything))).
target(("Hydroelectric Specimen",1),1,1,1,roughly(spell(everyone,filter(self,either(type(instant),type(sorcery)))))).
instruction(("Hydroelectric Specimen",1),1,all,might(stack)).
face_of("Hydroelectric Specimen","Hydroelectric Specimen // Hydroelectric Laboratory",1).

card("Hydroform").
legal("Hydroform").
mana_value("Hydroform",2).
cost_symbol("Hydroform",1,g).
cost_symbol("Hydroform",2,u).
identity("Hydroform",u).
identity("Hydroform",g).
printed("Hydroform",type(instant)).
printed("Hydroform",color(u)).
printed("Hydroform",color(g)).
printed("Hydroform",ability(("Hydroform",1))).
ability(("Hydroform",1),spell).
targeted(("Hydroform",1)).
lasting(("Hydroform",1)).
continuous(("Hydroform",1),1,filter(target,anything),always).
change(("Hydroform",1),1,add(subtype(creature,"Elemental"))).
change(("Hydroform",1),1,add(type(creature))).
change(("Hydroform",1),1,set_size(3,3)).
change(("Hydroform",1),1,add(keyword("flying"))).
target(("Hydroform",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Hydroform",1),1,slot(1),begin(turn)).
instruction(("Hydroform",1),1,slot(1),otherwise(brief(traits))).
instruction(("Hydroform",1),1,slot(1),otherwise(brief(size))).
instruction(("Hydroform",1),1,slot(1),otherwise(presence)).
instruction(("Hydroform",1),1,slot(1),otherwise(counters)).

card("Hydroid Krasis").
legal("Hydroid Krasis").
printed_size("Hydroid Krasis",0,0).
mana_value("Hydroid Krasis",2).
cost_symbol("Hydroid Krasis",1,g).
cost_symbol("Hydroid Krasis",2,u).
identity("Hydroid Krasis",u).
identity("Hydroid Krasis",g).
printed("Hydroid Krasis",type(creature)).
printed("Hydroid Krasis",subtype(creature,"Jellyfish")).
printed("Hydroid Krasis",subtype(creature,"Hydra")).
printed("Hydroid Krasis",subtype(creature,"Beast")).
printed("Hydroid Krasis",color(u)).
printed("Hydroid Krasis",color(g)).
printed("Hydroid Krasis",keyword("flying")).
printed("Hydroid Krasis",keyword("trample")).
printed("Hydroid Krasis",ability(("Hydroid Krasis",1))).
ability(("Hydroid Krasis",1),triggered).
triggers(("Hydroid Krasis",1),cast_itself).
instruction(("Hydroid Krasis",1),1,game,might(life)).
instruction(("Hydroid Krasis",1),2,game,draw).
printed("Hydroid Krasis",ability(("Hydroid Krasis",2))).
ability(("Hydroid Krasis",2),static).
on_entering(("Hydroid Krasis",2)).
instruction(("Hydroid Krasis",2),1,self,put("+1/+1",x)).
x_symbols("Hydroid Krasis",1).
frail("Hydroid Krasis").

card("Hydrolash").
legal("Hydrolash").
mana_value("Hydrolash",3).
cost_symbol("Hydrolash",1,u).
identity("Hydrolash",u).
printed("Hydrolash",type(instant)).
printed("Hydrolash",color(u)).
printed("Hydrolash",ability(("Hydrolash",1))).
ability(("Hydrolash",1),spell).
lasting(("Hydrolash",1)).
continuous(("Hydrolash",1),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Hydrolash",1),1,boost(-2,0)).
instruction(("Hydrolash",1),1,each(filter(only(battlefield(everyone),attacking),type(creature))),boost(-2,0)).
instruction(("Hydrolash",1),2,game,draw).

card("Hydromorph Guardian").
legal("Hydromorph Guardian").
printed_size("Hydromorph Guardian",2,2).
mana_value("Hydromorph Guardian",3).
cost_symbol("Hydromorph Guardian",1,u).
identity("Hydromorph Guardian",u).
printed("Hydromorph Guardian",type(creature)).
printed("Hydromorph Guardian",subtype(creature,"Elemental")).
printed("Hydromorph Guardian",color(u)).
printed("Hydromorph Guardian",ability(("Hydromorph Guardian",1))).
ability(("Hydromorph Guardian",1),activated).
targeted(("Hydromorph Guardian",1)).
cost(("Hydromorph Guardian",1),give(sacrifice,1,filter(self,anything))).
target(("Hydromorph Guardian",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
instruction(("Hydromorph Guardian",1),1,slot(1),cancel).

card("Hydromorph Gull").
legal("Hydromorph Gull").
printed_size("Hydromorph Gull",3,3).
mana_value("Hydromorph Gull",5).
cost_symbol("Hydromorph Gull",1,u).
cost_symbol("Hydromorph Gull",2,u).
identity("Hydromorph Gull",u).
printed("Hydromorph Gull",type(creature)).
printed("Hydromorph Gull",subtype(creature,"Elemental")).
printed("Hydromorph Gull",subtype(creature,"Bird")).
printed("Hydromorph Gull",color(u)).
printed("Hydromorph Gull",keyword("flying")).
printed("Hydromorph Gull",ability(("Hydromorph Gull",1))).
ability(("Hydromorph Gull",1),activated).
targeted(("Hydromorph Gull",1)).
cost(("Hydromorph Gull",1),give(sacrifice,1,filter(self,anything))).
target(("Hydromorph Gull",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
instruction(("Hydromorph Gull",1),1,slot(1),cancel).

card("Hydroponics Architect").
printed_size("Hydroponics Architect",1,2).
mana_value("Hydroponics Architect",1).
cost_symbol("Hydroponics Architect",1,u).
identity("Hydroponics Architect",u).
printed("Hydroponics Architect",type(creature)).
printed("Hydroponics Architect",subtype(creature,"Insect")).
printed("Hydroponics Architect",color(u)).
printed("Hydroponics Architect",keyword("flying")).
printed("Hydroponics Architect",ability(("Hydroponics Architect",1))).
ability(("Hydroponics Architect",1),triggered).
lasting(("Hydroponics Architect",1)).
unmodelled(("Hydroponics Architect",1),supertype(basic),filter(battlefield(everyone),anything)).
unmodelled(("Hydroponics Architect",1),subtypes(land),filter(battlefield(everyone),anything)).
unmodelled(("Hydroponics Architect",1),nonmana_abilities,filter(battlefield(everyone),anything)).
unmodelled(("Hydroponics Architect",1),supertype(basic),filter(elsewhere(everyone),anything)).
unmodelled(("Hydroponics Architect",1),subtypes(land),filter(elsewhere(everyone),anything)).
unmodelled(("Hydroponics Architect",1),nonmana_abilities,filter(elsewhere(everyone),anything)).

card("Hydrosurge").
legal("Hydrosurge").
mana_value("Hydrosurge",1).
cost_symbol("Hydrosurge",1,u).
identity("Hydrosurge",u).
printed("Hydrosurge",type(instant)).
printed("Hydrosurge",color(u)).
printed("Hydrosurge",ability(("Hydrosurge",1))).
ability(("Hydrosurge",1),spell).
targeted(("Hydrosurge",1)).
lasting(("Hydrosurge",1)).
continuous(("Hydrosurge",1),1,filter(target,anything),always).
change(("Hydrosurge",1),1,boost(-5,0)).
target(("Hydrosurge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hydrosurge",1),1,slot(1),boost(-5,0)).

card("Hyena Pack").
legal("Hyena Pack").
printed_size("Hyena Pack",3,4).
mana_value("Hyena Pack",4).
cost_symbol("Hyena Pack",1,r).
cost_symbol("Hyena Pack",2,r).
identity("Hyena Pack",r).
printed("Hyena Pack",type(creature)).
printed("Hyena Pack",subtype(creature,"Hyena")).
printed("Hyena Pack",color(r)).

card("Hyena Umbra").
legal("Hyena Umbra").
mana_value("Hyena Umbra",1).
cost_symbol("Hyena Umbra",1,w).
identity("Hyena Umbra",w).
printed("Hyena Umbra",type(enchantment)).
printed("Hyena Umbra",subtype(enchantment,"Aura")).
printed("Hyena Umbra",color(w)).
printed("Hyena Umbra",keyword("enchant")).
printed("Hyena Umbra",keyword("umbra armor")).
printed("Hyena Umbra",ability(("Hyena Umbra",1))).
ability(("Hyena Umbra",1),static).
enchants(("Hyena Umbra",1)).
target(("Hyena Umbra",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Hyena Umbra",ability(("Hyena Umbra",2))).
ability(("Hyena Umbra",2),static).
continuous(("Hyena Umbra",2),1,filter(attached,anything),always).
change(("Hyena Umbra",2),1,boost(1,1)).
change(("Hyena Umbra",2),1,add(keyword("first strike"))).
governs(keyword("umbra armor"),unread(destroying),filter(attached,anything),always).

card("Hylda of the Icy Crown").
legal("Hylda of the Icy Crown").
printed_size("Hylda of the Icy Crown",3,4).
mana_value("Hylda of the Icy Crown",4).
cost_symbol("Hylda of the Icy Crown",1,w).
cost_symbol("Hylda of the Icy Crown",2,u).
identity("Hylda of the Icy Crown",w).
identity("Hylda of the Icy Crown",u).
printed("Hylda of the Icy Crown",supertype(legendary)).
printed("Hylda of the Icy Crown",type(creature)).
printed("Hylda of the Icy Crown",subtype(creature,"Human")).
printed("Hylda of the Icy Crown",subtype(creature,"Warlock")).
printed("Hylda of the Icy Crown",color(w)).
printed("Hylda of the Icy Crown",color(u)).
printed("Hylda of the Icy Crown",ability(("Hylda of the Icy Crown",1))).
ability(("Hylda of the Icy Crown",1),triggered).
may_trigger(("Hylda of the Icy Crown",1),tapping).
instruction(("Hylda of the Icy Crown",1),1,game,might(newcomers)).
instruction(("Hylda of the Icy Crown",1),1,all,might(counters)).
instruction(("Hylda of the Icy Crown",1),1,game,might(cards)).

card("Hylda's Crown of Winter").
legal("Hylda's Crown of Winter").
mana_value("Hylda's Crown of Winter",3).
printed("Hylda's Crown of Winter",supertype(legendary)).
printed("Hylda's Crown of Winter",type(artifact)).
printed("Hylda's Crown of Winter",ability(("Hylda's Crown of Winter",1))).
ability(("Hylda's Crown of Winter",1),activated).
tap_cost(("Hylda's Crown of Winter",1)).
targeted(("Hylda's Crown of Winter",1)).
target(("Hylda's Crown of Winter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hylda's Crown of Winter",1),1,slot(1),tap).
printed("Hylda's Crown of Winter",ability(("Hylda's Crown of Winter",2))).
ability(("Hylda's Crown of Winter",2),activated).
cost(("Hylda's Crown of Winter",2),give(sacrifice,1,filter(self,anything))).
instruction(("Hylda's Crown of Winter",2),1,game,might(cards)).

card("Hylderblade").
legal("Hylderblade").
mana_value("Hylderblade",1).
cost_symbol("Hylderblade",1,b).
identity("Hylderblade",b).
printed("Hylderblade",type(artifact)).
printed("Hylderblade",subtype(artifact,"Equipment")).
printed("Hylderblade",color(b)).
printed("Hylderblade",keyword("equip")).
printed("Hylderblade",ability(("Hylderblade",1))).
ability(("Hylderblade",1),static).
continuous(("Hylderblade",1),1,filter(attached,anything),always).
change(("Hylderblade",1),1,boost(3,1)).
printed("Hylderblade",ability(("Hylderblade",2))).
ability(("Hylderblade",2),triggered).
targeted(("Hylderblade",2)).
may_trigger(("Hylderblade",2),turn_ends(you)).
triggers_if(("Hylderblade",2),unknown).
target(("Hylderblade",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hylderblade",2),1,slot(1),attach).
printed("Hylderblade",ability(("Hylderblade",3))).
ability(("Hylderblade",3),activated).
targeted(("Hylderblade",3)).
target(("Hylderblade",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hylderblade",3),1,slot(1),attach).

card("Hymn of Rebirth").
legal("Hymn of Rebirth").
mana_value("Hymn of Rebirth",5).
cost_symbol("Hymn of Rebirth",1,g).
cost_symbol("Hymn of Rebirth",2,w).
identity("Hymn of Rebirth",w).
identity("Hymn of Rebirth",g).
printed("Hymn of Rebirth",type(sorcery)).
printed("Hymn of Rebirth",color(w)).
printed("Hymn of Rebirth",color(g)).
printed("Hymn of Rebirth",ability(("Hymn of Rebirth",1))).
ability(("Hymn of Rebirth",1),spell).
targeted(("Hymn of Rebirth",1)).
target(("Hymn of Rebirth",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Hymn of Rebirth",1),1,future,might(anything)).

card("Hymn of the Faller").
legal("Hymn of the Faller").
mana_value("Hymn of the Faller",2).
cost_symbol("Hymn of the Faller",1,b).
identity("Hymn of the Faller",b).
printed("Hymn of the Faller",type(sorcery)).
printed("Hymn of the Faller",color(b)).
printed("Hymn of the Faller",ability(("Hymn of the Faller",1))).
ability(("Hymn of the Faller",1),spell).
instruction(("Hymn of the Faller",1),1,game,might(cards)).
instruction(("Hymn of the Faller",1),2,game,draw).
instruction(("Hymn of the Faller",1),3,game,might(life)).

card("Hymn of the Wilds").
legal("Hymn of the Wilds").
printed("Hymn of the Wilds",type(conspiracy)).
printed("Hymn of the Wilds",ability(("Hymn of the Wilds",1))).
ability(("Hymn of the Wilds",1),static).
printed("Hymn of the Wilds",ability(("Hymn of the Wilds",2))).
ability(("Hymn of the Wilds",2),static).
governs(("Hymn of the Wilds",2),no_casting(filter(self,either(type(instant),type(sorcery)))),players(you),always).

card("Hymn to the Ages").
mana_value("Hymn to the Ages",2).
cost_symbol("Hymn to the Ages",1,u).
identity("Hymn to the Ages",u).
printed("Hymn to the Ages",type(instant)).
printed("Hymn to the Ages",subtype(instant,"Chorus")).
printed("Hymn to the Ages",color(u)).
printed("Hymn to the Ages",keyword("starting intensity")).
printed("Hymn to the Ages",ability(("Hymn to the Ages",1))).
ability(("Hymn to the Ages",1),spell).
instruction(("Hymn to the Ages",1),1,future,might(anything)).

card("Hymn to Tourach").
legal("Hymn to Tourach").
mana_value("Hymn to Tourach",2).
cost_symbol("Hymn to Tourach",1,b).
cost_symbol("Hymn to Tourach",2,b).
identity("Hymn to Tourach",b).
printed("Hymn to Tourach",type(sorcery)).
printed("Hymn to Tourach",color(b)).
printed("Hymn to Tourach",ability(("Hymn to Tourach",1))).
ability(("Hymn to Tourach",1),spell).
targeted(("Hymn to Tourach",1)).
target(("Hymn to Tourach",1),1,1,1,player(everyone)).
instruction(("Hymn to Tourach",1),1,game,might(cards)).

card("Hypergenesis").
legal("Hypergenesis").
identity("Hypergenesis",g).
printed("Hypergenesis",type(sorcery)).
printed("Hypergenesis",color(g)).
printed("Hypergenesis",keyword("suspend")).
printed("Hypergenesis",ability(("Hypergenesis",1))).
ability(("Hypergenesis",1),spell).
instruction(("Hypergenesis",1),1,future,might(anything)).

card("Hyperion Blacksmith").
legal("Hyperion Blacksmith").
printed_size("Hyperion Blacksmith",2,2).
mana_value("Hyperion Blacksmith",3).
cost_symbol("Hyperion Blacksmith",1,r).
cost_symbol("Hyperion Blacksmith",2,r).
identity("Hyperion Blacksmith",r).
printed("Hyperion Blacksmith",type(creature)).
printed("Hyperion Blacksmith",subtype(creature,"Human")).
printed("Hyperion Blacksmith",subtype(creature,"Artificer")).
printed("Hyperion Blacksmith",color(r)).
printed("Hyperion Blacksmith",ability(("Hyperion Blacksmith",1))).
ability(("Hyperion Blacksmith",1),activated).
tap_cost(("Hyperion Blacksmith",1)).
targeted(("Hyperion Blacksmith",1)).
target(("Hyperion Blacksmith",1),1,1,1,permanent(filter(battlefield(opponents),type(artifact)))).
instruction(("Hyperion Blacksmith",1),1,slot(1),might(tapped)).

card("Hyperion, Supreme Hero").
printed_size("Hyperion, Supreme Hero",7,7).
mana_value("Hyperion, Supreme Hero",7).
cost_symbol("Hyperion, Supreme Hero",1,w).
cost_symbol("Hyperion, Supreme Hero",2,w).
cost_symbol("Hyperion, Supreme Hero",3,w).
identity("Hyperion, Supreme Hero",w).
printed("Hyperion, Supreme Hero",supertype(legendary)).
printed("Hyperion, Supreme Hero",type(creature)).
printed("Hyperion, Supreme Hero",subtype(creature,"Eternal")).
printed("Hyperion, Supreme Hero",subtype(creature,"Hero")).
printed("Hyperion, Supreme Hero",color(w)).
printed("Hyperion, Supreme Hero",keyword("flash")).
printed("Hyperion, Supreme Hero",keyword("flying")).
printed("Hyperion, Supreme Hero",ability(("Hyperion, Supreme Hero",1))).
ability(("Hyperion, Supreme Hero",1),static).
governs(("Hyperion, Supreme Hero",1),unread(damage),all,always).

card("Hyperion's Atomic Vision").
mana_value("Hyperion's Atomic Vision",2).
cost_symbol("Hyperion's Atomic Vision",1,w).
identity("Hyperion's Atomic Vision",w).
printed("Hyperion's Atomic Vision",type(instant)).
printed("Hyperion's Atomic Vision",color(w)).
printed("Hyperion's Atomic Vision",ability(("Hyperion's Atomic Vision",1))).
ability(("Hyperion's Atomic Vision",1),spell).
targeted(("Hyperion's Atomic Vision",1)).
target(("Hyperion's Atomic Vision",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Hyperion's Atomic Vision",1),1,slot(1),move(destroy)).

card("Hypersonic Dragon").
legal("Hypersonic Dragon").
printed_size("Hypersonic Dragon",4,4).
mana_value("Hypersonic Dragon",5).
cost_symbol("Hypersonic Dragon",1,u).
cost_symbol("Hypersonic Dragon",2,r).
identity("Hypersonic Dragon",u).
identity("Hypersonic Dragon",r).
printed("Hypersonic Dragon",type(creature)).
printed("Hypersonic Dragon",subtype(creature,"Dragon")).
printed("Hypersonic Dragon",color(u)).
printed("Hypersonic Dragon",color(r)).
printed("Hypersonic Dragon",keyword("flying")).
printed("Hypersonic Dragon",keyword("haste")).
printed("Hypersonic Dragon",ability(("Hypersonic Dragon",1))).
ability(("Hypersonic Dragon",1),static).

card("Hypervolt Grasp").
legal("Hypervolt Grasp").
mana_value("Hypervolt Grasp",3).
cost_symbol("Hypervolt Grasp",1,r).
identity("Hypervolt Grasp",u).
identity("Hypervolt Grasp",r).
printed("Hypervolt Grasp",type(enchantment)).
printed("Hypervolt Grasp",subtype(enchantment,"Aura")).
printed("Hypervolt Grasp",color(r)).
printed("Hypervolt Grasp",keyword("enchant")).
printed("Hypervolt Grasp",ability(("Hypervolt Grasp",1))).
ability(("Hypervolt Grasp",1),static).
enchants(("Hypervolt Grasp",1)).
target(("Hypervolt Grasp",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Hypervolt Grasp",ability(("Hypervolt Grasp",2))).
ability(("Hypervolt Grasp",2),static).
ability(("Hypervolt Grasp",4),activated).
tap_cost(("Hypervolt Grasp",4)).
targeted(("Hypervolt Grasp",4)).
target(("Hypervolt Grasp",4),1,1,1,any).
instruction(("Hypervolt Grasp",4),1,slot(1),damage(1)).
continuous(("Hypervolt Grasp",2),1,filter(attached,anything),always).
change(("Hypervolt Grasp",2),1,add(ability(("Hypervolt Grasp",4)))).
printed("Hypervolt Grasp",ability(("Hypervolt Grasp",3))).
ability(("Hypervolt Grasp",3),activated).
instruction(("Hypervolt Grasp",3),1,self,move(bounce)).

card("Hypnotic Cloud").
legal("Hypnotic Cloud").
mana_value("Hypnotic Cloud",2).
cost_symbol("Hypnotic Cloud",1,b).
identity("Hypnotic Cloud",b).
printed("Hypnotic Cloud",type(sorcery)).
printed("Hypnotic Cloud",color(b)).
printed("Hypnotic Cloud",keyword("kicker")).
printed("Hypnotic Cloud",ability(("Hypnotic Cloud",1))).
ability(("Hypnotic Cloud",1),spell).
targeted(("Hypnotic Cloud",1)).
target(("Hypnotic Cloud",1),1,1,1,player(everyone)).
instruction(("Hypnotic Cloud",1),1,game,might(cards)).

card("Hypnotic Grifter").
legal("Hypnotic Grifter").
printed_size("Hypnotic Grifter",1,2).
mana_value("Hypnotic Grifter",1).
cost_symbol("Hypnotic Grifter",1,u).
identity("Hypnotic Grifter",u).
printed("Hypnotic Grifter",type(creature)).
printed("Hypnotic Grifter",subtype(creature,"Human")).
printed("Hypnotic Grifter",subtype(creature,"Rogue")).
printed("Hypnotic Grifter",color(u)).
printed("Hypnotic Grifter",ability(("Hypnotic Grifter",1))).
ability(("Hypnotic Grifter",1),activated).
instruction(("Hypnotic Grifter",1),1,game,might(cards)).
instruction(("Hypnotic Grifter",1),1,self,might(counters)).

card("Hypnotic Pattern").
mana_value("Hypnotic Pattern",1).
cost_symbol("Hypnotic Pattern",1,u).
identity("Hypnotic Pattern",u).
printed("Hypnotic Pattern",type(instant)).
printed("Hypnotic Pattern",color(u)).
printed("Hypnotic Pattern",ability(("Hypnotic Pattern",1))).
ability(("Hypnotic Pattern",1),spell).
targeted(("Hypnotic Pattern",1)).
lasting(("Hypnotic Pattern",1)).
unmodelled(("Hypnotic Pattern",1),size,filter(target,anything)).
target(("Hypnotic Pattern",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Hypnotic Pattern",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hypnotic Pattern",1),1,slot(1),might(size)).
instruction(("Hypnotic Pattern",1),1,slot(1),might(presence)).
instruction(("Hypnotic Pattern",1),2,slot(2),boost(-2,0)).

card("Hypnotic Siren").
legal("Hypnotic Siren").
printed_size("Hypnotic Siren",1,1).
mana_value("Hypnotic Siren",1).
cost_symbol("Hypnotic Siren",1,u).
identity("Hypnotic Siren",u).
printed("Hypnotic Siren",type(enchantment)).
printed("Hypnotic Siren",type(creature)).
printed("Hypnotic Siren",subtype(creature,"Siren")).
printed("Hypnotic Siren",color(u)).
printed("Hypnotic Siren",keyword("bestow")).
printed("Hypnotic Siren",keyword("flying")).
printed("Hypnotic Siren",ability(("Hypnotic Siren",1))).
ability(("Hypnotic Siren",1),static).
continuous(("Hypnotic Siren",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Hypnotic Siren",1),1,clear(types)).
change(("Hypnotic Siren",1),1,clear(subtypes(enchantment))).
change(("Hypnotic Siren",1),1,add(subtype(enchantment,"Aura"))).
change(("Hypnotic Siren",1),1,add(type(enchantment))).
printed("Hypnotic Siren",ability(("Hypnotic Siren",2))).
ability(("Hypnotic Siren",2),static).
continuous(("Hypnotic Siren",2),1,filter(attached,anything),always).
change(("Hypnotic Siren",2),1,take_control).
printed("Hypnotic Siren",ability(("Hypnotic Siren",3))).
ability(("Hypnotic Siren",3),static).
continuous(("Hypnotic Siren",3),1,filter(attached,anything),always).
change(("Hypnotic Siren",3),1,boost(1,1)).
change(("Hypnotic Siren",3),1,add(keyword("flying"))).

card("Hypnotic Specter").
legal("Hypnotic Specter").
printed_size("Hypnotic Specter",2,2).
mana_value("Hypnotic Specter",3).
cost_symbol("Hypnotic Specter",1,b).
cost_symbol("Hypnotic Specter",2,b).
identity("Hypnotic Specter",b).
printed("Hypnotic Specter",type(creature)).
printed("Hypnotic Specter",subtype(creature,"Specter")).
printed("Hypnotic Specter",color(b)).
printed("Hypnotic Specter",keyword("flying")).
printed("Hypnotic Specter",ability(("Hypnotic Specter",1))).
ability(("Hypnotic Specter",1),triggered).
may_trigger(("Hypnotic Specter",1),damage).
instruction(("Hypnotic Specter",1),1,game,might(cards)).

card("Hypnotic Sprite").
legal("Hypnotic Sprite").
printed_size("Hypnotic Sprite",2,1).
mana_value("Hypnotic Sprite",2).
cost_symbol("Hypnotic Sprite",1,u).
cost_symbol("Hypnotic Sprite",2,u).
identity("Hypnotic Sprite",u).
printed("Hypnotic Sprite",type(creature)).
printed("Hypnotic Sprite",subtype(creature,"Faerie")).
printed("Hypnotic Sprite",color(u)).
printed("Hypnotic Sprite",keyword("flying")).
face_of("Hypnotic Sprite","Hypnotic Sprite // Mesmeric Glare",1).

card("Hypnotic Swirly Disc").
printed("Hypnotic Swirly Disc",type(artifact)).
printed("Hypnotic Swirly Disc",subtype(artifact,"Contraption")).
printed("Hypnotic Swirly Disc",ability(("Hypnotic Swirly Disc",1))).
ability(("Hypnotic Swirly Disc",1),triggered).
targeted(("Hypnotic Swirly Disc",1)).

card("Hypnox").
legal("Hypnox").
printed_size("Hypnox",8,8).
mana_value("Hypnox",11).
cost_symbol("Hypnox",1,b).
cost_symbol("Hypnox",2,b).
cost_symbol("Hypnox",3,b).
identity("Hypnox",b).
printed("Hypnox",type(creature)).
printed("Hypnox",subtype(creature,"Nightmare")).
printed("Hypnox",subtype(creature,"Horror")).
printed("Hypnox",color(b)).
printed("Hypnox",keyword("flying")).
printed("Hypnox",ability(("Hypnox",1))).
ability(("Hypnox",1),triggered).
targeted(("Hypnox",1)).
triggers(("Hypnox",1),enters(filter(self,anything))).
triggers_if(("Hypnox",1),exists(filter(only(self,mark("cast_from_hand")),anything))).
target(("Hypnox",1),1,1,1,player(opponents)).
instruction(("Hypnox",1),1,slot(1),might(presence)).
instruction(("Hypnox",1),1,game,might(cards)).
printed("Hypnox",ability(("Hypnox",2))).
ability(("Hypnox",2),triggered).
triggers(("Hypnox",2),leaves(filter(self,anything))).
instruction(("Hypnox",2),1,game,might(cards)).

card("Hypochondria").
legal("Hypochondria").
mana_value("Hypochondria",2).
cost_symbol("Hypochondria",1,w).
identity("Hypochondria",w).
printed("Hypochondria",type(enchantment)).
printed("Hypochondria",color(w)).
printed("Hypochondria",ability(("Hypochondria",1))).
ability(("Hypochondria",1),activated).
targeted(("Hypochondria",1)).
cost(("Hypochondria",1),give(discard,1,filter(hand(you),anything))).
target(("Hypochondria",1),1,1,1,any).
instruction(("Hypochondria",1),1,future,might(shield)).
printed("Hypochondria",ability(("Hypochondria",2))).
ability(("Hypochondria",2),activated).
targeted(("Hypochondria",2)).
cost(("Hypochondria",2),give(sacrifice,1,filter(self,anything))).
target(("Hypochondria",2),1,1,1,any).
instruction(("Hypochondria",2),1,future,might(shield)).

card("Hypothesizzle").
legal("Hypothesizzle").
mana_value("Hypothesizzle",5).
cost_symbol("Hypothesizzle",1,u).
cost_symbol("Hypothesizzle",2,r).
identity("Hypothesizzle",u).
identity("Hypothesizzle",r).
printed("Hypothesizzle",type(instant)).
printed("Hypothesizzle",color(u)).
printed("Hypothesizzle",color(r)).
printed("Hypothesizzle",ability(("Hypothesizzle",1))).
ability(("Hypothesizzle",1),spell).
instruction(("Hypothesizzle",1),1,game,draw).
instruction(("Hypothesizzle",1),2,game,might(cards)).
instruction(("Hypothesizzle",1),2,all,might(damage)).
instruction(("Hypothesizzle",1),2,game,might(life)).

card("Hyrax Tower Scout").
legal("Hyrax Tower Scout").
printed_size("Hyrax Tower Scout",3,3).
mana_value("Hyrax Tower Scout",3).
cost_symbol("Hyrax Tower Scout",1,g).
identity("Hyrax Tower Scout",g).
printed("Hyrax Tower Scout",type(creature)).
printed("Hyrax Tower Scout",subtype(creature,"Human")).
printed("Hyrax Tower Scout",subtype(creature,"Scout")).
printed("Hyrax Tower Scout",color(g)).
printed("Hyrax Tower Scout",ability(("Hyrax Tower Scout",1))).
ability(("Hyrax Tower Scout",1),triggered).
targeted(("Hyrax Tower Scout",1)).
triggers(("Hyrax Tower Scout",1),enters(filter(self,anything))).
target(("Hyrax Tower Scout",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hyrax Tower Scout",1),1,slot(1),untap).

card("Hysterical Blindness").
legal("Hysterical Blindness").
mana_value("Hysterical Blindness",3).
cost_symbol("Hysterical Blindness",1,u).
identity("Hysterical Blindness",u).
printed("Hysterical Blindness",type(instant)).
printed("Hysterical Blindness",color(u)).
printed("Hysterical Blindness",ability(("Hysterical Blindness",1))).
ability(("Hysterical Blindness",1),spell).
lasting(("Hysterical Blindness",1)).
continuous(("Hysterical Blindness",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Hysterical Blindness",1),1,boost(-4,0)).
instruction(("Hysterical Blindness",1),1,each(filter(battlefield(opponents),type(creature))),boost(-4,0)).

card("Hystrodon").
legal("Hystrodon").
printed_size("Hystrodon",3,4).
mana_value("Hystrodon",5).
cost_symbol("Hystrodon",1,g).
identity("Hystrodon",g).
printed("Hystrodon",type(creature)).
printed("Hystrodon",subtype(creature,"Beast")).
printed("Hystrodon",color(g)).
printed("Hystrodon",keyword("trample")).
printed("Hystrodon",keyword("morph")).
printed("Hystrodon",ability(("Hystrodon",1))).
ability(("Hystrodon",1),triggered).

card("Hythonia the Cruel").
legal("Hythonia the Cruel").
printed_size("Hythonia the Cruel",4,6).
mana_value("Hythonia the Cruel",6).
cost_symbol("Hythonia the Cruel",1,b).
cost_symbol("Hythonia the Cruel",2,b).
identity("Hythonia the Cruel",b).
printed("Hythonia the Cruel",supertype(legendary)).
printed("Hythonia the Cruel",type(creature)).
printed("Hythonia the Cruel",subtype(creature,"Gorgon")).
printed("Hythonia the Cruel",color(b)).
printed("Hythonia the Cruel",keyword("deathtouch")).
printed("Hythonia the Cruel",ability(("Hythonia the Cruel",1))).
ability(("Hythonia the Cruel",1),activated).
instruction(("Hythonia the Cruel",1),1,self,might(traits)).
instruction(("Hythonia the Cruel",1),1,self,might(size)).
instruction(("Hythonia the Cruel",1),1,self,might(presence)).
instruction(("Hythonia the Cruel",1),1,self,might(counters)).
printed("Hythonia the Cruel",ability(("Hythonia the Cruel",2))).
ability(("Hythonia the Cruel",2),triggered).

