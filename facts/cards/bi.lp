% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Biblioplex Assistant").
legal("Biblioplex Assistant").
printed_size("Biblioplex Assistant",2,1).
mana_value("Biblioplex Assistant",4).
printed("Biblioplex Assistant",type(artifact)).
printed("Biblioplex Assistant",type(creature)).
printed("Biblioplex Assistant",subtype(creature,"Gargoyle")).
printed("Biblioplex Assistant",keyword("flying")).
printed("Biblioplex Assistant",ability(("Biblioplex Assistant",1))).
ability(("Biblioplex Assistant",1),triggered).
targeted(("Biblioplex Assistant",1)).
triggers(("Biblioplex Assistant",1),enters(filter(self,anything))).
target(("Biblioplex Assistant",1),1,0,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Biblioplex Assistant",1),1,slot(1),might(presence)).
instruction(("Biblioplex Assistant",1),1,game,might(cards)).

card("Biblioplex Kraken").
printed_size("Biblioplex Kraken",4,5).
mana_value("Biblioplex Kraken",5).
cost_symbol("Biblioplex Kraken",1,u).
identity("Biblioplex Kraken",u).
printed("Biblioplex Kraken",type(creature)).
printed("Biblioplex Kraken",subtype(creature,"Kraken")).
printed("Biblioplex Kraken",color(u)).
printed("Biblioplex Kraken",ability(("Biblioplex Kraken",1))).
ability(("Biblioplex Kraken",1),triggered).
triggers(("Biblioplex Kraken",1),enters(filter(self,anything))).
printed("Biblioplex Kraken",ability(("Biblioplex Kraken",2))).
ability(("Biblioplex Kraken",2),triggered).

card("Biblioplex Tomekeeper").
printed_size("Biblioplex Tomekeeper",3,4).
mana_value("Biblioplex Tomekeeper",4).
printed("Biblioplex Tomekeeper",type(artifact)).
printed("Biblioplex Tomekeeper",type(creature)).
printed("Biblioplex Tomekeeper",subtype(creature,"Construct")).
printed("Biblioplex Tomekeeper",ability(("Biblioplex Tomekeeper",1))).
ability(("Biblioplex Tomekeeper",1),triggered).
triggers(("Biblioplex Tomekeeper",1),enters(filter(self,anything))).
mode_target(("Biblioplex Tomekeeper",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Biblioplex Tomekeeper",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Biblioplex Tomekeeper",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Biblioplex Tomekeeper",1),1,modal).
instruction(("Biblioplex Tomekeeper",1),1,slot(1),might(traits)).
instruction(("Biblioplex Tomekeeper",1),1,slot(1),might(size)).
instruction(("Biblioplex Tomekeeper",1),1,slot(1),might(presence)).
instruction(("Biblioplex Tomekeeper",1),1,slot(1),might(counters)).

card("Bicycle Rack").
printed("Bicycle Rack",type(plane)).
printed("Bicycle Rack",subtype(plane,"Amsterdam")).
printed("Bicycle Rack",ability(("Bicycle Rack",1))).
ability(("Bicycle Rack",1),static).
unmodelled(("Bicycle Rack",1),nonmana_abilities,filter(elsewhere(everyone),anything)).
unmodelled(("Bicycle Rack",1),keyword("cycling"),filter(elsewhere(everyone),anything)).
printed("Bicycle Rack",ability(("Bicycle Rack",2))).
ability(("Bicycle Rack",2),activated).
lasting(("Bicycle Rack",2)).
ability(("Bicycle Rack",3),static).
continuous(("Bicycle Rack",2),1,filter(battlefield(you),type(creature)),always).
change(("Bicycle Rack",2),1,add(ability(("Bicycle Rack",3)))).
unmodelled(("Bicycle Rack",2),size,filter(battlefield(you),type(creature))).
cost(("Bicycle Rack",2),unknown).
instruction(("Bicycle Rack",2),1,all,might(brief(traits))).

card("Bident of Thassa").
legal("Bident of Thassa").
mana_value("Bident of Thassa",4).
cost_symbol("Bident of Thassa",1,u).
cost_symbol("Bident of Thassa",2,u).
identity("Bident of Thassa",u).
printed("Bident of Thassa",supertype(legendary)).
printed("Bident of Thassa",type(enchantment)).
printed("Bident of Thassa",type(artifact)).
printed("Bident of Thassa",color(u)).
printed("Bident of Thassa",ability(("Bident of Thassa",1))).
ability(("Bident of Thassa",1),triggered).
printed("Bident of Thassa",ability(("Bident of Thassa",2))).
ability(("Bident of Thassa",2),activated).
tap_cost(("Bident of Thassa",2)).

card("Bifurcate").
legal("Bifurcate").
mana_value("Bifurcate",4).
cost_symbol("Bifurcate",1,g).
identity("Bifurcate",g).
printed("Bifurcate",type(sorcery)).
printed("Bifurcate",color(g)).
printed("Bifurcate",ability(("Bifurcate",1))).
ability(("Bifurcate",1),spell).
targeted(("Bifurcate",1)).
target(("Bifurcate",1),1,1,1,permanent(filter(except(battlefield(everyone),token),type(creature)))).
instruction(("Bifurcate",1),1,future,might(anything)).

card("Big Apple, 3 a.m.").
printed("Big Apple, 3 a.m.",type(land)).
choice("Big Apple, 3 a.m.",color,colors).
printed("Big Apple, 3 a.m.",ability(("Big Apple, 3 a.m.",1))).
ability(("Big Apple, 3 a.m.",1),static).
on_entering(("Big Apple, 3 a.m.",1)).
instruction(("Big Apple, 3 a.m.",1),1,self,tap).
printed("Big Apple, 3 a.m.",ability(("Big Apple, 3 a.m.",2))).
ability(("Big Apple, 3 a.m.",2),activated).
tap_cost(("Big Apple, 3 a.m.",2)).
adds(("Big Apple, 3 a.m.",2),mana(chosen(color),1)).
instruction(("Big Apple, 3 a.m.",2),1,game,might(mana)).
printed("Big Apple, 3 a.m.",ability(("Big Apple, 3 a.m.",3))).
ability(("Big Apple, 3 a.m.",3),activated).
tap_cost(("Big Apple, 3 a.m.",3)).
instruction(("Big Apple, 3 a.m.",3),1,game,might(newcomers)).

card("Big Bertha").
printed_size("Big Bertha",1,1).
mana_value("Big Bertha",1).
cost_symbol("Big Bertha",1,g).
identity("Big Bertha",g).
printed("Big Bertha",supertype(legendary)).
printed("Big Bertha",type(creature)).
printed("Big Bertha",subtype(creature,"Mutant")).
printed("Big Bertha",subtype(creature,"Hero")).
printed("Big Bertha",color(g)).
printed("Big Bertha",keyword("vigilance")).
printed("Big Bertha",ability(("Big Bertha",1))).
ability(("Big Bertha",1),static).
on_entering(("Big Bertha",1)).
instruction(("Big Bertha",1),1,self,put("+1/+1",x)).
printed("Big Bertha",ability(("Big Bertha",2))).
ability(("Big Bertha",2),activated).
tap_cost(("Big Bertha",2)).
instruction(("Big Bertha",2),1,self,put("+1/+1",1)).
x_symbols("Big Bertha",1).

card("Big Boa Constrictor").
printed_size("Big Boa Constrictor",1,2).
mana_value("Big Boa Constrictor",4).
cost_symbol("Big Boa Constrictor",1,b).
identity("Big Boa Constrictor",b).
printed("Big Boa Constrictor",type(creature)).
printed("Big Boa Constrictor",subtype(creature,"Snake")).
printed("Big Boa Constrictor",color(b)).
printed("Big Boa Constrictor",ability(("Big Boa Constrictor",1))).
ability(("Big Boa Constrictor",1),triggered).
targeted(("Big Boa Constrictor",1)).
triggers(("Big Boa Constrictor",1),enters(filter(self,anything))).
target(("Big Boa Constrictor",1),1,1,1,player(opponents)).
instruction(("Big Boa Constrictor",1),1,game,might(life)).

card("Big Game Hunter").
legal("Big Game Hunter").
printed_size("Big Game Hunter",1,1).
mana_value("Big Game Hunter",3).
cost_symbol("Big Game Hunter",1,b).
cost_symbol("Big Game Hunter",2,b).
identity("Big Game Hunter",b).
printed("Big Game Hunter",type(creature)).
printed("Big Game Hunter",subtype(creature,"Human")).
printed("Big Game Hunter",subtype(creature,"Rebel")).
printed("Big Game Hunter",subtype(creature,"Assassin")).
printed("Big Game Hunter",color(b)).
printed("Big Game Hunter",keyword("madness")).
printed("Big Game Hunter",ability(("Big Game Hunter",1))).
ability(("Big Game Hunter",1),triggered).
targeted(("Big Game Hunter",1)).
triggers(("Big Game Hunter",1),enters(filter(self,anything))).
target(("Big Game Hunter",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
instruction(("Big Game Hunter",1),1,slot(1),move(destroy)).

card("Big Mother Mouser").
printed_size("Big Mother Mouser",0,0).
mana_value("Big Mother Mouser",4).
printed("Big Mother Mouser",type(artifact)).
printed("Big Mother Mouser",type(creature)).
printed("Big Mother Mouser",subtype(creature,"Robot")).
printed("Big Mother Mouser",ability(("Big Mother Mouser",1))).
ability(("Big Mother Mouser",1),static).
on_entering(("Big Mother Mouser",1)).
instruction(("Big Mother Mouser",1),1,self,put("+1/+1",2)).
printed("Big Mother Mouser",ability(("Big Mother Mouser",2))).
ability(("Big Mother Mouser",2),triggered).
printed("Big Mother Mouser",ability(("Big Mother Mouser",3))).
ability(("Big Mother Mouser",3),triggered).
triggers(("Big Mother Mouser",3),dies(filter(self,anything))).
instruction(("Big Mother Mouser",3),1,game,might(newcomers)).
frail("Big Mother Mouser").

card("Big Play").
legal("Big Play").
mana_value("Big Play",2).
cost_symbol("Big Play",1,g).
identity("Big Play",g).
printed("Big Play",type(instant)).
printed("Big Play",color(g)).
printed("Big Play",ability(("Big Play",1))).
ability(("Big Play",1),spell).
targeted(("Big Play",1)).
lasting(("Big Play",1)).
continuous(("Big Play",1),1,filter(target,anything),always).
change(("Big Play",1),1,boost(2,2)).
change(("Big Play",1),1,add(keyword("reach"))).
target(("Big Play",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Big Play",1),1,slot(1),boost(2,2)).
instruction(("Big Play",1),1,slot(1),grant("reach")).
instruction(("Big Play",1),2,slot(1),put("+1/+1",1)).

card("Big Score").
legal("Big Score").
mana_value("Big Score",4).
cost_symbol("Big Score",1,r).
identity("Big Score",r).
printed("Big Score",type(instant)).
printed("Big Score",color(r)).
printed("Big Score",ability(("Big Score",1))).
ability(("Big Score",1),spell).
on_casting(("Big Score",1)).
cost(("Big Score",1),give(discard,1,filter(hand(you),anything))).
instruction(("Big Score",1),1,game,draw).
instruction(("Big Score",1),2,game,might(newcomers)).

card("Big Spender").
printed_size("Big Spender",2,1).
mana_value("Big Spender",2).
cost_symbol("Big Spender",1,r).
identity("Big Spender",r).
printed("Big Spender",type(creature)).
printed("Big Spender",subtype(creature,"Devil")).
printed("Big Spender",subtype(creature,"Citizen")).
printed("Big Spender",color(r)).
printed("Big Spender",keyword("haste")).
printed("Big Spender",ability(("Big Spender",1))).
ability(("Big Spender",1),triggered).
printed("Big Spender",ability(("Big Spender",2))).
ability(("Big Spender",2),activated).
cost(("Big Spender",2),give(sacrifice,2,filter(battlefield(everyone),type(artifact)))).
instruction(("Big Spender",2),1,future,might(anything)).

card("Big Wheel").
printed_size("Big Wheel",4,4).
mana_value("Big Wheel",3).
cost_symbol("Big Wheel",1,r).
identity("Big Wheel",r).
printed("Big Wheel",type(artifact)).
printed("Big Wheel",subtype(artifact,"Vehicle")).
printed("Big Wheel",color(r)).
printed("Big Wheel",keyword("trample")).
printed("Big Wheel",keyword("crew")).
printed("Big Wheel",ability(("Big Wheel",1))).
ability(("Big Wheel",1),triggered).
triggers(("Big Wheel",1),enters(filter(self,anything))).
instruction(("Big Wheel",1),1,game,might(cards)).
printed("Big Wheel",ability(("Big Wheel",2))).
ability(("Big Wheel",2),activated).
lasting(("Big Wheel",2)).
on_source(("Big Wheel",2)).
continuous(("Big Wheel",2),1,filter(target,anything),always).
change(("Big Wheel",2),1,add(type(artifact))).
change(("Big Wheel",2),1,add(type(creature))).
cost(("Big Wheel",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Big Wheel",2),1,self,begin(turn)).
instruction(("Big Wheel",2),1,self,otherwise(brief(traits))).
instruction(("Big Wheel",2),1,self,otherwise(brief(size))).
instruction(("Big Wheel",2),1,self,otherwise(presence)).
instruction(("Big Wheel",2),1,self,otherwise(counters)).

card("Big Winner").
legal("Big Winner").
printed_size("Big Winner",5,2).
mana_value("Big Winner",4).
cost_symbol("Big Winner",1,r).
identity("Big Winner",r).
printed("Big Winner",type(creature)).
printed("Big Winner",subtype(creature,"Ogre")).
printed("Big Winner",subtype(creature,"Warrior")).
printed("Big Winner",subtype(creature,"Guest")).
printed("Big Winner",color(r)).
printed("Big Winner",ability(("Big Winner",1))).
ability(("Big Winner",1),static).
unmodelled(("Big Winner",1),keyword("trample"),filter(self,anything)).

card("Bigfin Bouncer").
legal("Bigfin Bouncer").
printed_size("Bigfin Bouncer",3,2).
mana_value("Bigfin Bouncer",4).
cost_symbol("Bigfin Bouncer",1,u).
identity("Bigfin Bouncer",u).
printed("Bigfin Bouncer",type(creature)).
printed("Bigfin Bouncer",subtype(creature,"Shark")).
printed("Bigfin Bouncer",subtype(creature,"Pirate")).
printed("Bigfin Bouncer",color(u)).
printed("Bigfin Bouncer",ability(("Bigfin Bouncer",1))).
ability(("Bigfin Bouncer",1),triggered).
targeted(("Bigfin Bouncer",1)).
triggers(("Bigfin Bouncer",1),enters(filter(self,anything))).
target(("Bigfin Bouncer",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Bigfin Bouncer",1),1,slot(1),move(bounce)).

card("Bigger on the Inside").
legal("Bigger on the Inside").
mana_value("Bigger on the Inside",5).
cost_symbol("Bigger on the Inside",1,r).
cost_symbol("Bigger on the Inside",2,g).
identity("Bigger on the Inside",r).
identity("Bigger on the Inside",g).
printed("Bigger on the Inside",type(enchantment)).
printed("Bigger on the Inside",subtype(enchantment,"Aura")).
printed("Bigger on the Inside",color(r)).
printed("Bigger on the Inside",color(g)).
printed("Bigger on the Inside",keyword("enchant")).
printed("Bigger on the Inside",ability(("Bigger on the Inside",1))).
ability(("Bigger on the Inside",1),static).
enchants(("Bigger on the Inside",1)).
target(("Bigger on the Inside",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(land))))).
printed("Bigger on the Inside",ability(("Bigger on the Inside",2))).
ability(("Bigger on the Inside",2),static).
ability(("Bigger on the Inside",3),activated).
tap_cost(("Bigger on the Inside",3)).
targeted(("Bigger on the Inside",3)).
adds(("Bigger on the Inside",3),mana(any_color,2)).
lasting(("Bigger on the Inside",3)).
unmodelled(("Bigger on the Inside",3),keyword("cascade"),filter(target,anything)).
target(("Bigger on the Inside",3),1,1,1,player(everyone)).
instruction(("Bigger on the Inside",3),1,future,might(anything)).
receiver(("Bigger on the Inside",3),any_player).
continuous(("Bigger on the Inside",2),1,filter(attached,anything),always).
change(("Bigger on the Inside",2),1,add(ability(("Bigger on the Inside",3)))).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Bighorner Rancher").
legal("Bighorner Rancher").
printed_size("Bighorner Rancher",2,5).
mana_value("Bighorner Rancher",5).
cost_symbol("Bighorner Rancher",1,g).
identity("Bighorner Rancher",g).
printed("Bighorner Rancher",type(creature)).
printed("Bighorner Rancher",subtype(creature,"Human")).
printed("Bighorner Rancher",subtype(creature,"Ranger")).
printed("Bighorner Rancher",color(g)).
printed("Bighorner Rancher",keyword("vigilance")).
printed("Bighorner Rancher",ability(("Bighorner Rancher",1))).
ability(("Bighorner Rancher",1),activated).
tap_cost(("Bighorner Rancher",1)).
adds(("Bighorner Rancher",1),mana(g,greatest(power,filter(battlefield(you),type(creature))))).
instruction(("Bighorner Rancher",1),1,game,might(mana)).
printed("Bighorner Rancher",ability(("Bighorner Rancher",2))).
ability(("Bighorner Rancher",2),activated).
cost(("Bighorner Rancher",2),give(sacrifice,1,filter(self,anything))).
instruction(("Bighorner Rancher",2),1,game,might(life)).

card("Bilbo, Birthday Celebrant").
legal("Bilbo, Birthday Celebrant").
printed_size("Bilbo, Birthday Celebrant",2,3).
mana_value("Bilbo, Birthday Celebrant",3).
cost_symbol("Bilbo, Birthday Celebrant",1,w).
cost_symbol("Bilbo, Birthday Celebrant",2,b).
cost_symbol("Bilbo, Birthday Celebrant",3,g).
identity("Bilbo, Birthday Celebrant",w).
identity("Bilbo, Birthday Celebrant",b).
identity("Bilbo, Birthday Celebrant",g).
printed("Bilbo, Birthday Celebrant",supertype(legendary)).
printed("Bilbo, Birthday Celebrant",type(creature)).
printed("Bilbo, Birthday Celebrant",subtype(creature,"Halfling")).
printed("Bilbo, Birthday Celebrant",subtype(creature,"Rogue")).
printed("Bilbo, Birthday Celebrant",color(w)).
printed("Bilbo, Birthday Celebrant",color(b)).
printed("Bilbo, Birthday Celebrant",color(g)).
printed("Bilbo, Birthday Celebrant",ability(("Bilbo, Birthday Celebrant",1))).
ability(("Bilbo, Birthday Celebrant",1),static).
governs(("Bilbo, Birthday Celebrant",1),unread(life),all,always).
printed("Bilbo, Birthday Celebrant",ability(("Bilbo, Birthday Celebrant",2))).
ability(("Bilbo, Birthday Celebrant",2),activated).
tap_cost(("Bilbo, Birthday Celebrant",2)).
cost(("Bilbo, Birthday Celebrant",2),give(exile,1,filter(self,anything))).
restriction(("Bilbo, Birthday Celebrant",2),only_if(at_least(stat(you,"life"),111))).
instruction(("Bilbo, Birthday Celebrant",2),1,future,might(anything)).

card("Bilbo, Luckwearer").
printed_size("Bilbo, Luckwearer",1,1).
mana_value("Bilbo, Luckwearer",2).
cost_symbol("Bilbo, Luckwearer",1,u).
identity("Bilbo, Luckwearer",u).
printed("Bilbo, Luckwearer",supertype(legendary)).
printed("Bilbo, Luckwearer",type(creature)).
printed("Bilbo, Luckwearer",subtype(creature,"Halfling")).
printed("Bilbo, Luckwearer",subtype(creature,"Rogue")).
printed("Bilbo, Luckwearer",color(u)).
printed("Bilbo, Luckwearer",ability(("Bilbo, Luckwearer",1))).
ability(("Bilbo, Luckwearer",1),static).
printed("Bilbo, Luckwearer",ability(("Bilbo, Luckwearer",2))).
ability(("Bilbo, Luckwearer",2),triggered).
face_of("Bilbo, Luckwearer","Bilbo, Luckwearer // Burglar's Plot",1).

card("Bilbo, Retired Burglar").
legal("Bilbo, Retired Burglar").
printed_size("Bilbo, Retired Burglar",1,3).
mana_value("Bilbo, Retired Burglar",3).
cost_symbol("Bilbo, Retired Burglar",1,u).
cost_symbol("Bilbo, Retired Burglar",2,r).
identity("Bilbo, Retired Burglar",u).
identity("Bilbo, Retired Burglar",r).
printed("Bilbo, Retired Burglar",supertype(legendary)).
printed("Bilbo, Retired Burglar",type(creature)).
printed("Bilbo, Retired Burglar",subtype(creature,"Halfling")).
printed("Bilbo, Retired Burglar",subtype(creature,"Rogue")).
printed("Bilbo, Retired Burglar",color(u)).
printed("Bilbo, Retired Burglar",color(r)).
printed("Bilbo, Retired Burglar",ability(("Bilbo, Retired Burglar",1))).
ability(("Bilbo, Retired Burglar",1),triggered).
lasting(("Bilbo, Retired Burglar",1)).
continuous(("Bilbo, Retired Burglar",1),1,filter(target,anything),always).
change(("Bilbo, Retired Burglar",1),1,add(supertype(legendary))).
triggers(("Bilbo, Retired Burglar",1),enters(filter(self,anything))).
triggers(("Bilbo, Retired Burglar",1),leaves(filter(self,anything))).
instruction(("Bilbo, Retired Burglar",1),1,future,might(anything)).
printed("Bilbo, Retired Burglar",ability(("Bilbo, Retired Burglar",2))).
ability(("Bilbo, Retired Burglar",2),triggered).

card("Bilbo, Thief in the Night").
printed_size("Bilbo, Thief in the Night",2,2).
mana_value("Bilbo, Thief in the Night",2).
cost_symbol("Bilbo, Thief in the Night",1,u).
identity("Bilbo, Thief in the Night",u).
printed("Bilbo, Thief in the Night",supertype(legendary)).
printed("Bilbo, Thief in the Night",type(creature)).
printed("Bilbo, Thief in the Night",subtype(creature,"Halfling")).
printed("Bilbo, Thief in the Night",subtype(creature,"Rogue")).
printed("Bilbo, Thief in the Night",color(u)).
printed("Bilbo, Thief in the Night",ability(("Bilbo, Thief in the Night",1))).
ability(("Bilbo, Thief in the Night",1),static).
printed("Bilbo, Thief in the Night",ability(("Bilbo, Thief in the Night",2))).
ability(("Bilbo, Thief in the Night",2),triggered).

card("Bilbo's Ring").
legal("Bilbo's Ring").
mana_value("Bilbo's Ring",3).
printed("Bilbo's Ring",supertype(legendary)).
printed("Bilbo's Ring",type(artifact)).
printed("Bilbo's Ring",subtype(artifact,"Equipment")).
printed("Bilbo's Ring",keyword("equip")).
printed("Bilbo's Ring",ability(("Bilbo's Ring",1))).
ability(("Bilbo's Ring",1),static).
continuous(("Bilbo's Ring",1),1,filter(attached,anything),your_turn).
change(("Bilbo's Ring",1),1,add(keyword("hexproof"))).
printed("Bilbo's Ring",ability(("Bilbo's Ring",2))).
ability(("Bilbo's Ring",2),triggered).
printed("Bilbo's Ring",ability(("Bilbo's Ring",3))).
ability(("Bilbo's Ring",3),activated).
targeted(("Bilbo's Ring",3)).
target(("Bilbo's Ring",3),1,1,1,permanent(filter(battlefield(you),both(subtype(creature,"Halfling"),type(creature))))).
instruction(("Bilbo's Ring",3),1,slot(1),attach).
printed("Bilbo's Ring",ability(("Bilbo's Ring",4))).
ability(("Bilbo's Ring",4),activated).
targeted(("Bilbo's Ring",4)).
target(("Bilbo's Ring",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bilbo's Ring",4),1,slot(1),attach).

card("Bile Blight").
legal("Bile Blight").
mana_value("Bile Blight",2).
cost_symbol("Bile Blight",1,b).
cost_symbol("Bile Blight",2,b).
identity("Bile Blight",b).
printed("Bile Blight",type(instant)).
printed("Bile Blight",color(b)).
printed("Bile Blight",ability(("Bile Blight",1))).
ability(("Bile Blight",1),spell).
targeted(("Bile Blight",1)).
lasting(("Bile Blight",1)).
unmodelled(("Bile Blight",1),size,filter(battlefield(everyone),anything)).
target(("Bile Blight",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bile Blight",1),1,all,might(brief(size))).
instruction(("Bile Blight",1),1,all,might(presence)).

card("Bile Urchin").
legal("Bile Urchin").
printed_size("Bile Urchin",1,1).
mana_value("Bile Urchin",1).
cost_symbol("Bile Urchin",1,b).
identity("Bile Urchin",b).
printed("Bile Urchin",type(creature)).
printed("Bile Urchin",subtype(creature,"Spirit")).
printed("Bile Urchin",color(b)).
printed("Bile Urchin",ability(("Bile Urchin",1))).
ability(("Bile Urchin",1),activated).
targeted(("Bile Urchin",1)).
cost(("Bile Urchin",1),give(sacrifice,1,filter(self,anything))).
target(("Bile Urchin",1),1,1,1,player(everyone)).
instruction(("Bile Urchin",1),1,slot(1),lose_life(1)).

card("Bile-Vial Boggart").
printed_size("Bile-Vial Boggart",1,1).
mana_value("Bile-Vial Boggart",1).
cost_symbol("Bile-Vial Boggart",1,b).
identity("Bile-Vial Boggart",b).
printed("Bile-Vial Boggart",type(creature)).
printed("Bile-Vial Boggart",subtype(creature,"Goblin")).
printed("Bile-Vial Boggart",subtype(creature,"Assassin")).
printed("Bile-Vial Boggart",color(b)).
printed("Bile-Vial Boggart",ability(("Bile-Vial Boggart",1))).
ability(("Bile-Vial Boggart",1),triggered).
targeted(("Bile-Vial Boggart",1)).
triggers(("Bile-Vial Boggart",1),dies(filter(self,anything))).
target(("Bile-Vial Boggart",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bile-Vial Boggart",1),1,slot(1),put("-1/-1",1)).

card("Bilious Skulldweller").
legal("Bilious Skulldweller").
printed_size("Bilious Skulldweller",1,1).
mana_value("Bilious Skulldweller",1).
cost_symbol("Bilious Skulldweller",1,b).
identity("Bilious Skulldweller",b).
printed("Bilious Skulldweller",type(creature)).
printed("Bilious Skulldweller",subtype(creature,"Phyrexian")).
printed("Bilious Skulldweller",subtype(creature,"Insect")).
printed("Bilious Skulldweller",color(b)).
printed("Bilious Skulldweller",keyword("deathtouch")).
printed("Bilious Skulldweller",keyword("toxic")).

card("Bill Ferny, Bree Swindler").
legal("Bill Ferny, Bree Swindler").
printed_size("Bill Ferny, Bree Swindler",2,1).
mana_value("Bill Ferny, Bree Swindler",2).
cost_symbol("Bill Ferny, Bree Swindler",1,u).
identity("Bill Ferny, Bree Swindler",u).
printed("Bill Ferny, Bree Swindler",supertype(legendary)).
printed("Bill Ferny, Bree Swindler",type(creature)).
printed("Bill Ferny, Bree Swindler",subtype(creature,"Human")).
printed("Bill Ferny, Bree Swindler",subtype(creature,"Rogue")).
printed("Bill Ferny, Bree Swindler",color(u)).
printed("Bill Ferny, Bree Swindler",ability(("Bill Ferny, Bree Swindler",1))).
ability(("Bill Ferny, Bree Swindler",1),triggered).
targeted(("Bill Ferny, Bree Swindler",1)).
lasting(("Bill Ferny, Bree Swindler",1)).
unmodelled(("Bill Ferny, Bree Swindler",1),control,filter(battlefield(everyone),anything)).

card("Bill Potts").
legal("Bill Potts").
printed_size("Bill Potts",2,4).
mana_value("Bill Potts",4).
cost_symbol("Bill Potts",1,r).
identity("Bill Potts",r).
printed("Bill Potts",supertype(legendary)).
printed("Bill Potts",type(creature)).
printed("Bill Potts",subtype(creature,"Human")).
printed("Bill Potts",color(r)).
printed("Bill Potts",keyword("doctor's companion")).
printed("Bill Potts",ability(("Bill Potts",1))).
ability(("Bill Potts",1),triggered).
may_trigger(("Bill Potts",1),cast(you,filter(self,anything))).
may_trigger(("Bill Potts",1),targeted).
may_trigger(("Bill Potts",1),activated).
instruction(("Bill Potts",1),1,future,might(anything)).

card("Bill the Pony").
legal("Bill the Pony").
printed_size("Bill the Pony",1,4).
mana_value("Bill the Pony",4).
cost_symbol("Bill the Pony",1,w).
identity("Bill the Pony",w).
printed("Bill the Pony",supertype(legendary)).
printed("Bill the Pony",type(creature)).
printed("Bill the Pony",subtype(creature,"Horse")).
printed("Bill the Pony",color(w)).
printed("Bill the Pony",ability(("Bill the Pony",1))).
ability(("Bill the Pony",1),triggered).
triggers(("Bill the Pony",1),enters(filter(self,anything))).
instruction(("Bill the Pony",1),1,game,might(newcomers)).
printed("Bill the Pony",ability(("Bill the Pony",2))).
ability(("Bill the Pony",2),activated).
targeted(("Bill the Pony",2)).
cost(("Bill the Pony",2),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Food")))).
target(("Bill the Pony",2),1,1,1,unknown).
instruction(("Bill the Pony",2),1,future,might(anything)).

card("Billiard Room").
legal("Billiard Room").
identity("Billiard Room",b).
identity("Billiard Room",r).
printed("Billiard Room",type(land)).
printed("Billiard Room",ability(("Billiard Room",1))).
ability(("Billiard Room",1),static).
on_entering(("Billiard Room",1)).
instruction(("Billiard Room",1),1,self,tap).
printed("Billiard Room",ability(("Billiard Room",2))).
ability(("Billiard Room",2),activated).
tap_cost(("Billiard Room",2)).
adds(("Billiard Room",2),mana(or(b,r),1)).
instruction(("Billiard Room",2),1,game,might(mana)).
printed("Billiard Room",ability(("Billiard Room",3))).
ability(("Billiard Room",3),activated).
tap_cost(("Billiard Room",3)).
instruction(("Billiard Room",3),1,game,might(newcomers)).

card("Billowing Shriekmass").
legal("Billowing Shriekmass").
printed_size("Billowing Shriekmass",2,3).
mana_value("Billowing Shriekmass",4).
cost_symbol("Billowing Shriekmass",1,b).
identity("Billowing Shriekmass",b).
printed("Billowing Shriekmass",type(creature)).
printed("Billowing Shriekmass",subtype(creature,"Spirit")).
printed("Billowing Shriekmass",color(b)).
printed("Billowing Shriekmass",keyword("flying")).
printed("Billowing Shriekmass",ability(("Billowing Shriekmass",1))).
ability(("Billowing Shriekmass",1),triggered).
triggers(("Billowing Shriekmass",1),enters(filter(self,anything))).
instruction(("Billowing Shriekmass",1),1,game,might(cards)).
printed("Billowing Shriekmass",ability(("Billowing Shriekmass",2))).
ability(("Billowing Shriekmass",2),static).
continuous(("Billowing Shriekmass",2),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Billowing Shriekmass",2),1,boost(2,1)).

card("Bin Chicken").
printed_size("Bin Chicken",3,2).
mana_value("Bin Chicken",5).
cost_symbol("Bin Chicken",1,b).
cost_symbol("Bin Chicken",2,b).
identity("Bin Chicken",b).
printed("Bin Chicken",type(creature)).
printed("Bin Chicken",subtype(creature,"Bird")).
printed("Bin Chicken",subtype(creature,"Pest")).
printed("Bin Chicken",color(b)).
printed("Bin Chicken",ability(("Bin Chicken",1))).
ability(("Bin Chicken",1),static).
printed("Bin Chicken",ability(("Bin Chicken",2))).
ability(("Bin Chicken",2),triggered).
lasting(("Bin Chicken",2)).
continuous(("Bin Chicken",2),1,filter(target,anything),always).
change(("Bin Chicken",2),1,add(subtype(creature,"Bird"))).
triggers(("Bin Chicken",2),enters(filter(self,anything))).
instruction(("Bin Chicken",2),1,game,might(newcomers)).
instruction(("Bin Chicken",2),1,all,might(counters)).
printed("Bin Chicken",ability(("Bin Chicken",3))).
ability(("Bin Chicken",3),activated).
cost(("Bin Chicken",3),give(exile,1,filter(graveyard(you),type(artifact)))).
restriction(("Bin Chicken",3),elsewhere).

card("Bind").
legal("Bind").
mana_value("Bind",2).
cost_symbol("Bind",1,g).
identity("Bind",g).
printed("Bind",type(instant)).
printed("Bind",color(g)).
printed("Bind",ability(("Bind",1))).
ability(("Bind",1),spell).
targeted(("Bind",1)).
target(("Bind",1),1,1,1,ability(everyone,activated)).
instruction(("Bind",1),1,slot(1),cancel).
instruction(("Bind",1),2,game,draw).

card("Bind (Liberate)").
true_name("Bind (Liberate)","Bind").
mana_value("Bind (Liberate)",2).
cost_symbol("Bind (Liberate)",1,g).
identity("Bind (Liberate)",w).
identity("Bind (Liberate)",g).
printed("Bind (Liberate)",type(instant)).
printed("Bind (Liberate)",color(g)).
printed("Bind (Liberate)",ability(("Bind (Liberate)",1))).
ability(("Bind (Liberate)",1),spell).
targeted(("Bind (Liberate)",1)).
target(("Bind (Liberate)",1),1,1,1,ability(everyone,activated)).
instruction(("Bind (Liberate)",1),1,slot(1),cancel).
instruction(("Bind (Liberate)",1),2,game,draw).
face_of("Bind (Liberate)","Bind // Liberate",1).

card("Bind // Liberate").
mana_value("Bind // Liberate",4).
cost_symbol("Bind // Liberate",1,g).
cost_symbol("Bind // Liberate",2,w).
identity("Bind // Liberate",w).
identity("Bind // Liberate",g).
printed("Bind // Liberate",type(instant)).
printed("Bind // Liberate",color(w)).
printed("Bind // Liberate",color(g)).

card("Bind Spirit").
legal("Bind Spirit").
mana_value("Bind Spirit",2).
cost_symbol("Bind Spirit",1,b).
identity("Bind Spirit",b).
printed("Bind Spirit",type(instant)).
printed("Bind Spirit",subtype(instant,"Adventure")).
printed("Bind Spirit",color(b)).
printed("Bind Spirit",ability(("Bind Spirit",1))).
ability(("Bind Spirit",1),spell).
targeted(("Bind Spirit",1)).
target(("Bind Spirit",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Bind Spirit",1),1,slot(1),might(presence)).
instruction(("Bind Spirit",1),1,game,might(cards)).
face_of("Bind Spirit","Ghost Lantern // Bind Spirit",2).

card("Bind the Monster").
legal("Bind the Monster").
mana_value("Bind the Monster",1).
cost_symbol("Bind the Monster",1,u).
identity("Bind the Monster",u).
printed("Bind the Monster",type(enchantment)).
printed("Bind the Monster",subtype(enchantment,"Aura")).
printed("Bind the Monster",color(u)).
printed("Bind the Monster",keyword("enchant")).
printed("Bind the Monster",ability(("Bind the Monster",1))).
ability(("Bind the Monster",1),static).
enchants(("Bind the Monster",1)).
target(("Bind the Monster",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Bind the Monster",ability(("Bind the Monster",2))).
ability(("Bind the Monster",2),triggered).
triggers(("Bind the Monster",2),enters(filter(self,anything))).
instruction(("Bind the Monster",2),1,each(filter(attached,anything)),tap).
instruction(("Bind the Monster",2),2,self,might(damage)).
instruction(("Bind the Monster",2),2,game,might(life)).
printed("Bind the Monster",ability(("Bind the Monster",3))).
ability(("Bind the Monster",3),static).
governs(("Bind the Monster",3),stays_tapped,filter(attached,anything),always).

card("Bind to Life").
mana_value("Bind to Life",5).
cost_symbol("Bind to Life",1,g).
identity("Bind to Life",g).
printed("Bind to Life",type(instant)).
printed("Bind to Life",color(g)).
unreadable("Bind to Life").
printed("Bind to Life",ability(("Bind to Life",1))).
ability(("Bind to Life",1),static).
unmodelled(("Bind to Life",1),mana,filter(self,anything)).
unmodelled(("Bind to Life",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Bind to Life",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Bind to Life",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Bind to Life",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Bind to Life",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Bind to Life",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Bind to Life",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Bind to Life",1)).
face_of("Bind to Life","Vastlands Scavenger // Bind to Life",2).

card("Bind to Secrecy").
mana_value("Bind to Secrecy",2).
cost_symbol("Bind to Secrecy",1,u).
cost_symbol("Bind to Secrecy",2,b).
identity("Bind to Secrecy",u).
identity("Bind to Secrecy",b).
printed("Bind to Secrecy",type(instant)).
printed("Bind to Secrecy",color(u)).
printed("Bind to Secrecy",color(b)).
printed("Bind to Secrecy",ability(("Bind to Secrecy",1))).
ability(("Bind to Secrecy",1),spell).
targeted(("Bind to Secrecy",1)).
lasting(("Bind to Secrecy",1)).
unmodelled(("Bind to Secrecy",1),nonmana_abilities,filter(target,anything)).
mode_target(("Bind to Secrecy",1),1,spell(everyone,filter(self,non(type(creature))))).
mode_target(("Bind to Secrecy",1),2,card(unknown)).
target(("Bind to Secrecy",1),1,1,1,spell(everyone,filter(self,non(type(creature))))).
target(("Bind to Secrecy",1),1,1,1,roughly(card(unknown))).
target_limit(("Bind to Secrecy",1),1,modal).
instruction(("Bind to Secrecy",1),1,future,might(anything)).

card("Binding Agony").
legal("Binding Agony").
mana_value("Binding Agony",2).
cost_symbol("Binding Agony",1,b).
identity("Binding Agony",b).
printed("Binding Agony",type(enchantment)).
printed("Binding Agony",subtype(enchantment,"Aura")).
printed("Binding Agony",color(b)).
printed("Binding Agony",keyword("enchant")).
printed("Binding Agony",ability(("Binding Agony",1))).
ability(("Binding Agony",1),static).
enchants(("Binding Agony",1)).
target(("Binding Agony",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Binding Agony",ability(("Binding Agony",2))).
ability(("Binding Agony",2),triggered).
may_trigger(("Binding Agony",2),damage).
instruction(("Binding Agony",2),1,all,might(damage)).
instruction(("Binding Agony",2),1,game,might(life)).

card("Binding Geist").
legal("Binding Geist").
printed_size("Binding Geist",3,1).
mana_value("Binding Geist",3).
cost_symbol("Binding Geist",1,u).
identity("Binding Geist",u).
printed("Binding Geist",type(creature)).
printed("Binding Geist",subtype(creature,"Spirit")).
printed("Binding Geist",color(u)).
printed("Binding Geist",keyword("disturb")).
printed("Binding Geist",ability(("Binding Geist",1))).
ability(("Binding Geist",1),triggered).
targeted(("Binding Geist",1)).
lasting(("Binding Geist",1)).
continuous(("Binding Geist",1),1,filter(target,anything),always).
change(("Binding Geist",1),1,boost(-2,0)).
face_of("Binding Geist","Binding Geist // Spectral Binding",1).

card("Binding Grasp").
legal("Binding Grasp").
mana_value("Binding Grasp",4).
cost_symbol("Binding Grasp",1,u).
identity("Binding Grasp",u).
printed("Binding Grasp",type(enchantment)).
printed("Binding Grasp",subtype(enchantment,"Aura")).
printed("Binding Grasp",color(u)).
printed("Binding Grasp",keyword("enchant")).
printed("Binding Grasp",ability(("Binding Grasp",1))).
ability(("Binding Grasp",1),static).
enchants(("Binding Grasp",1)).
target(("Binding Grasp",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Binding Grasp",ability(("Binding Grasp",2))).
ability(("Binding Grasp",2),triggered).
may_trigger(("Binding Grasp",2),turn_begins(you)).
instruction(("Binding Grasp",2),1,self,might(presence)).
instruction(("Binding Grasp",2),1,game,might(cards)).
printed("Binding Grasp",ability(("Binding Grasp",3))).
ability(("Binding Grasp",3),static).
continuous(("Binding Grasp",3),1,filter(attached,anything),always).
change(("Binding Grasp",3),1,take_control).
printed("Binding Grasp",ability(("Binding Grasp",4))).
ability(("Binding Grasp",4),static).
continuous(("Binding Grasp",4),1,filter(attached,anything),always).
change(("Binding Grasp",4),1,boost(0,1)).

card("Binding Mummy").
legal("Binding Mummy").
printed_size("Binding Mummy",2,2).
mana_value("Binding Mummy",2).
cost_symbol("Binding Mummy",1,w).
identity("Binding Mummy",w).
printed("Binding Mummy",type(creature)).
printed("Binding Mummy",subtype(creature,"Zombie")).
printed("Binding Mummy",color(w)).
printed("Binding Mummy",ability(("Binding Mummy",1))).
ability(("Binding Mummy",1),triggered).
targeted(("Binding Mummy",1)).
triggers(("Binding Mummy",1),enters(filter(except(battlefield(you),self),subtype(creature,"Zombie")))).
target(("Binding Mummy",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Binding Mummy",1),1,slot(1),might(tapped)).

card("Binding Negotiation").
legal("Binding Negotiation").
mana_value("Binding Negotiation",2).
cost_symbol("Binding Negotiation",1,b).
identity("Binding Negotiation",b).
printed("Binding Negotiation",type(sorcery)).
printed("Binding Negotiation",color(b)).
printed("Binding Negotiation",ability(("Binding Negotiation",1))).
ability(("Binding Negotiation",1),spell).
targeted(("Binding Negotiation",1)).
target(("Binding Negotiation",1),1,1,1,player(opponents)).
instruction(("Binding Negotiation",1),1,game,might(cards)).

card("Binding the Old Gods").
legal("Binding the Old Gods").
mana_value("Binding the Old Gods",4).
cost_symbol("Binding the Old Gods",1,b).
cost_symbol("Binding the Old Gods",2,g).
identity("Binding the Old Gods",b).
identity("Binding the Old Gods",g).
printed("Binding the Old Gods",type(enchantment)).
printed("Binding the Old Gods",subtype(enchantment,"Saga")).
printed("Binding the Old Gods",color(b)).
printed("Binding the Old Gods",color(g)).
printed("Binding the Old Gods",ability(("Binding the Old Gods",1))).
ability(("Binding the Old Gods",1),triggered).
targeted(("Binding the Old Gods",1)).
triggers(("Binding the Old Gods",1),enters(filter(self,anything))).
target(("Binding the Old Gods",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Binding the Old Gods",1),1,slot(1),move(destroy)).
printed("Binding the Old Gods",ability(("Binding the Old Gods",2))).
ability(("Binding the Old Gods",2),triggered).
may_trigger(("Binding the Old Gods",2),turn_begins(you)).
may_trigger(("Binding the Old Gods",2),more_lore).
instruction(("Binding the Old Gods",2),1,game,might(newcomers)).
instruction(("Binding the Old Gods",2),1,game,might(cards)).
instruction(("Binding the Old Gods",2),1,game,might(life)).
printed("Binding the Old Gods",ability(("Binding the Old Gods",3))).
ability(("Binding the Old Gods",3),triggered).
lasting(("Binding the Old Gods",3)).
continuous(("Binding the Old Gods",3),1,filter(battlefield(you),type(creature)),always).
change(("Binding the Old Gods",3),1,add(keyword("deathtouch"))).
may_trigger(("Binding the Old Gods",3),turn_begins(you)).
may_trigger(("Binding the Old Gods",3),more_lore).
instruction(("Binding the Old Gods",3),1,each(filter(battlefield(you),type(creature))),grant("deathtouch")).
starts_with("Binding the Old Gods","lore",1).

card("Bioengineered Future").
legal("Bioengineered Future").
mana_value("Bioengineered Future",3).
cost_symbol("Bioengineered Future",1,g).
cost_symbol("Bioengineered Future",2,g).
identity("Bioengineered Future",g).
printed("Bioengineered Future",type(enchantment)).
printed("Bioengineered Future",color(g)).
printed("Bioengineered Future",ability(("Bioengineered Future",1))).
ability(("Bioengineered Future",1),triggered).
triggers(("Bioengineered Future",1),enters(filter(self,anything))).
instruction(("Bioengineered Future",1),1,game,might(newcomers)).
printed("Bioengineered Future",ability(("Bioengineered Future",2))).
ability(("Bioengineered Future",2),static).
governs(("Bioengineered Future",2),unread(entering_counters),filter(battlefield(you),type(creature)),always).

card("Bioessence Hydra").
legal("Bioessence Hydra").
printed_size("Bioessence Hydra",4,4).
mana_value("Bioessence Hydra",5).
cost_symbol("Bioessence Hydra",1,g).
cost_symbol("Bioessence Hydra",2,u).
identity("Bioessence Hydra",u).
identity("Bioessence Hydra",g).
printed("Bioessence Hydra",type(creature)).
printed("Bioessence Hydra",subtype(creature,"Hydra")).
printed("Bioessence Hydra",subtype(creature,"Mutant")).
printed("Bioessence Hydra",color(u)).
printed("Bioessence Hydra",color(g)).
printed("Bioessence Hydra",keyword("trample")).
printed("Bioessence Hydra",ability(("Bioessence Hydra",1))).
ability(("Bioessence Hydra",1),static).
on_entering(("Bioessence Hydra",1)).
instruction(("Bioessence Hydra",1),1,self,put("+1/+1",total(counters("loyalty"),filter(except(battlefield(you),self),type(planeswalker))))).
printed("Bioessence Hydra",ability(("Bioessence Hydra",2))).
ability(("Bioessence Hydra",2),triggered).
may_trigger(("Bioessence Hydra",2),gets_counters(filter(battlefield(you),type(planeswalker)))).
instruction(("Bioessence Hydra",2),1,self,might(counters)).
instruction(("Bioessence Hydra",2),1,all,might(counters)).

card("Biogenic Ooze").
legal("Biogenic Ooze").
printed_size("Biogenic Ooze",2,2).
mana_value("Biogenic Ooze",5).
cost_symbol("Biogenic Ooze",1,g).
cost_symbol("Biogenic Ooze",2,g).
identity("Biogenic Ooze",g).
printed("Biogenic Ooze",type(creature)).
printed("Biogenic Ooze",subtype(creature,"Ooze")).
printed("Biogenic Ooze",color(g)).
printed("Biogenic Ooze",ability(("Biogenic Ooze",1))).
ability(("Biogenic Ooze",1),triggered).
triggers(("Biogenic Ooze",1),enters(filter(self,anything))).
instruction(("Biogenic Ooze",1),1,game,might(newcomers)).
printed("Biogenic Ooze",ability(("Biogenic Ooze",2))).
ability(("Biogenic Ooze",2),triggered).
may_trigger(("Biogenic Ooze",2),turn_ends(you)).
instruction(("Biogenic Ooze",2),1,each(filter(battlefield(you),subtype(creature,"Ooze"))),put("+1/+1",1)).
printed("Biogenic Ooze",ability(("Biogenic Ooze",3))).
ability(("Biogenic Ooze",3),activated).
instruction(("Biogenic Ooze",3),1,game,might(newcomers)).

card("Biogenic Upgrade").
legal("Biogenic Upgrade").
mana_value("Biogenic Upgrade",6).
cost_symbol("Biogenic Upgrade",1,g).
cost_symbol("Biogenic Upgrade",2,g).
identity("Biogenic Upgrade",g).
printed("Biogenic Upgrade",type(sorcery)).
printed("Biogenic Upgrade",color(g)).
printed("Biogenic Upgrade",ability(("Biogenic Upgrade",1))).
ability(("Biogenic Upgrade",1),spell).
targeted(("Biogenic Upgrade",1)).
target(("Biogenic Upgrade",1),1,1,3,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Biogenic Upgrade",1),1,slot(1),might(counters)).

card("Biolume Egg").
legal("Biolume Egg").
printed_size("Biolume Egg",0,4).
mana_value("Biolume Egg",3).
cost_symbol("Biolume Egg",1,u).
identity("Biolume Egg",u).
printed("Biolume Egg",type(creature)).
printed("Biolume Egg",subtype(creature,"Serpent")).
printed("Biolume Egg",subtype(creature,"Egg")).
printed("Biolume Egg",color(u)).
printed("Biolume Egg",keyword("defender")).
printed("Biolume Egg",ability(("Biolume Egg",1))).
ability(("Biolume Egg",1),triggered).
triggers(("Biolume Egg",1),enters(filter(self,anything))).
printed("Biolume Egg",ability(("Biolume Egg",2))).
ability(("Biolume Egg",2),triggered).
may_trigger(("Biolume Egg",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Biolume Egg",2),1,future,might(anything)).
face_of("Biolume Egg","Biolume Egg // Biolume Serpent",1).

card("Biolume Serpent").
legal("Biolume Serpent").
printed_size("Biolume Serpent",4,4).
mana_value("Biolume Serpent",3).
costless("Biolume Serpent").
identity("Biolume Serpent",u).
printed("Biolume Serpent",type(creature)).
printed("Biolume Serpent",subtype(creature,"Serpent")).
printed("Biolume Serpent",color(u)).
printed("Biolume Serpent",ability(("Biolume Serpent",1))).
ability(("Biolume Serpent",1),activated).
cost(("Biolume Serpent",1),give(sacrifice,2,filter(battlefield(everyone),subtype(land,"Island")))).
face_of("Biolume Serpent","Biolume Egg // Biolume Serpent",2).

card("Bioluminary").
legal("Bioluminary").
printed_size("Bioluminary",1,3).
mana_value("Bioluminary",3).
cost_symbol("Bioluminary",1,u).
identity("Bioluminary",u).
printed("Bioluminary",type(creature)).
printed("Bioluminary",subtype(creature,"Merfolk")).
printed("Bioluminary",subtype(creature,"Performer")).
printed("Bioluminary",color(u)).
printed("Bioluminary",ability(("Bioluminary",1))).
ability(("Bioluminary",1),triggered).

card("Biomancer's Familiar").
legal("Biomancer's Familiar").
printed_size("Biomancer's Familiar",2,2).
mana_value("Biomancer's Familiar",2).
cost_symbol("Biomancer's Familiar",1,g).
cost_symbol("Biomancer's Familiar",2,u).
identity("Biomancer's Familiar",u).
identity("Biomancer's Familiar",g).
printed("Biomancer's Familiar",type(creature)).
printed("Biomancer's Familiar",subtype(creature,"Mutant")).
printed("Biomancer's Familiar",color(u)).
printed("Biomancer's Familiar",color(g)).
printed("Biomancer's Familiar",ability(("Biomancer's Familiar",1))).
ability(("Biomancer's Familiar",1),static).
printed("Biomancer's Familiar",ability(("Biomancer's Familiar",2))).
ability(("Biomancer's Familiar",2),activated).
tap_cost(("Biomancer's Familiar",2)).
targeted(("Biomancer's Familiar",2)).
target(("Biomancer's Familiar",2),1,1,1,unknown).
instruction(("Biomancer's Familiar",2),1,future,might(counters)).

card("Biomantic Mastery").
legal("Biomantic Mastery").
mana_value("Biomantic Mastery",7).
cost_symbol("Biomantic Mastery",1,g).
cost_symbol("Biomantic Mastery",1,u).
cost_symbol("Biomantic Mastery",2,g).
cost_symbol("Biomantic Mastery",2,u).
cost_symbol("Biomantic Mastery",3,g).
cost_symbol("Biomantic Mastery",3,u).
identity("Biomantic Mastery",u).
identity("Biomantic Mastery",g).
printed("Biomantic Mastery",type(sorcery)).
printed("Biomantic Mastery",color(u)).
printed("Biomantic Mastery",color(g)).
printed("Biomantic Mastery",ability(("Biomantic Mastery",1))).
ability(("Biomantic Mastery",1),spell).
targeted(("Biomantic Mastery",1)).
target(("Biomantic Mastery",1),1,0,many,unknown).
target_limit(("Biomantic Mastery",1),1,uncounted).
instruction(("Biomantic Mastery",1),1,game,might(cards)).

card("Biomass Mutation").
legal("Biomass Mutation").
mana_value("Biomass Mutation",2).
cost_symbol("Biomass Mutation",1,g).
cost_symbol("Biomass Mutation",1,u).
cost_symbol("Biomass Mutation",2,g).
cost_symbol("Biomass Mutation",2,u).
identity("Biomass Mutation",u).
identity("Biomass Mutation",g).
printed("Biomass Mutation",type(instant)).
printed("Biomass Mutation",color(u)).
printed("Biomass Mutation",color(g)).
printed("Biomass Mutation",ability(("Biomass Mutation",1))).
ability(("Biomass Mutation",1),spell).
lasting(("Biomass Mutation",1)).
unmodelled(("Biomass Mutation",1),size,filter(battlefield(you),type(creature))).
instruction(("Biomass Mutation",1),1,all,might(brief(size))).
instruction(("Biomass Mutation",1),1,all,might(presence)).
instruction(("Biomass Mutation",1),1,all,might(brief(traits))).
x_symbols("Biomass Mutation",1).

card("Biomathematician").
legal("Biomathematician").
printed_size("Biomathematician",2,2).
mana_value("Biomathematician",3).
cost_symbol("Biomathematician",1,g).
cost_symbol("Biomathematician",2,u).
identity("Biomathematician",u).
identity("Biomathematician",g).
printed("Biomathematician",type(creature)).
printed("Biomathematician",subtype(creature,"Human")).
printed("Biomathematician",subtype(creature,"Wizard")).
printed("Biomathematician",color(u)).
printed("Biomathematician",color(g)).
printed("Biomathematician",ability(("Biomathematician",1))).
ability(("Biomathematician",1),triggered).
triggers(("Biomathematician",1),enters(filter(self,anything))).
instruction(("Biomathematician",1),1,game,might(newcomers)).
instruction(("Biomathematician",1),2,each(filter(battlefield(you),subtype(creature,"Fractal"))),put("+1/+1",1)).

card("Biomechan Engineer").
legal("Biomechan Engineer").
printed_size("Biomechan Engineer",2,2).
mana_value("Biomechan Engineer",2).
cost_symbol("Biomechan Engineer",1,g).
cost_symbol("Biomechan Engineer",2,u).
identity("Biomechan Engineer",u).
identity("Biomechan Engineer",g).
printed("Biomechan Engineer",type(creature)).
printed("Biomechan Engineer",subtype(creature,"Insect")).
printed("Biomechan Engineer",subtype(creature,"Artificer")).
printed("Biomechan Engineer",color(u)).
printed("Biomechan Engineer",color(g)).
printed("Biomechan Engineer",ability(("Biomechan Engineer",1))).
ability(("Biomechan Engineer",1),triggered).
triggers(("Biomechan Engineer",1),enters(filter(self,anything))).
instruction(("Biomechan Engineer",1),1,game,might(newcomers)).
printed("Biomechan Engineer",ability(("Biomechan Engineer",2))).
ability(("Biomechan Engineer",2),activated).
instruction(("Biomechan Engineer",2),1,game,draw).
instruction(("Biomechan Engineer",2),2,game,might(newcomers)).

card("Bionic Blow").
mana_value("Bionic Blow",2).
cost_symbol("Bionic Blow",1,r).
cost_symbol("Bionic Blow",2,r).
identity("Bionic Blow",r).
printed("Bionic Blow",type(sorcery)).
printed("Bionic Blow",color(r)).
printed("Bionic Blow",ability(("Bionic Blow",1))).
ability(("Bionic Blow",1),spell).
targeted(("Bionic Blow",1)).
lasting(("Bionic Blow",1)).
unmodelled(("Bionic Blow",1),size,filter(target,anything)).
target(("Bionic Blow",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Bionic Blow",1),2,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Bionic Blow",1),2,distinct).
instruction(("Bionic Blow",1),1,slot(1),boost(x,0)).
instruction(("Bionic Blow",1),2,slot(2),might(damage)).
instruction(("Bionic Blow",1),2,game,might(life)).
x_symbols("Bionic Blow",1).

card("Biophagus").
legal("Biophagus").
printed_size("Biophagus",1,3).
mana_value("Biophagus",2).
cost_symbol("Biophagus",1,g).
identity("Biophagus",g).
printed("Biophagus",type(creature)).
printed("Biophagus",subtype(creature,"Human")).
printed("Biophagus",subtype(creature,"Tyranid")).
printed("Biophagus",subtype(creature,"Wizard")).
printed("Biophagus",color(g)).
printed("Biophagus",ability(("Biophagus",1))).
ability(("Biophagus",1),activated).
tap_cost(("Biophagus",1)).
adds(("Biophagus",1),mana(any_color,1)).
instruction(("Biophagus",1),1,game,might(mana)).
instruction(("Biophagus",1),1,future,might(counters)).

card("Bioplasm").
legal("Bioplasm").
printed_size("Bioplasm",4,4).
mana_value("Bioplasm",5).
cost_symbol("Bioplasm",1,g).
cost_symbol("Bioplasm",2,g).
identity("Bioplasm",g).
printed("Bioplasm",type(creature)).
printed("Bioplasm",subtype(creature,"Ooze")).
printed("Bioplasm",color(g)).
printed("Bioplasm",ability(("Bioplasm",1))).
ability(("Bioplasm",1),triggered).
lasting(("Bioplasm",1)).
on_source(("Bioplasm",1)).
unmodelled(("Bioplasm",1),size,filter(target,anything)).

card("Biorganic Carapace").
legal("Biorganic Carapace").
mana_value("Biorganic Carapace",4).
cost_symbol("Biorganic Carapace",1,w).
cost_symbol("Biorganic Carapace",2,u).
identity("Biorganic Carapace",w).
identity("Biorganic Carapace",u).
printed("Biorganic Carapace",type(artifact)).
printed("Biorganic Carapace",subtype(artifact,"Equipment")).
printed("Biorganic Carapace",color(w)).
printed("Biorganic Carapace",color(u)).
printed("Biorganic Carapace",keyword("equip")).
printed("Biorganic Carapace",ability(("Biorganic Carapace",1))).
ability(("Biorganic Carapace",1),triggered).
targeted(("Biorganic Carapace",1)).
triggers(("Biorganic Carapace",1),enters(filter(self,anything))).
target(("Biorganic Carapace",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Biorganic Carapace",1),1,all,might(traits)).
instruction(("Biorganic Carapace",1),1,all,might(size)).
instruction(("Biorganic Carapace",1),1,all,might(presence)).
printed("Biorganic Carapace",ability(("Biorganic Carapace",2))).
ability(("Biorganic Carapace",2),static).
ability(("Biorganic Carapace",4),triggered).
continuous(("Biorganic Carapace",2),1,filter(attached,anything),always).
change(("Biorganic Carapace",2),1,boost(2,2)).
change(("Biorganic Carapace",2),1,add(ability(("Biorganic Carapace",4)))).
printed("Biorganic Carapace",ability(("Biorganic Carapace",3))).
ability(("Biorganic Carapace",3),activated).
targeted(("Biorganic Carapace",3)).
target(("Biorganic Carapace",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Biorganic Carapace",3),1,slot(1),attach).

card("Biorhythm").
legal("Biorhythm").
mana_value("Biorhythm",8).
cost_symbol("Biorhythm",1,g).
cost_symbol("Biorhythm",2,g).
identity("Biorhythm",g).
printed("Biorhythm",type(sorcery)).
printed("Biorhythm",color(g)).
printed("Biorhythm",ability(("Biorhythm",1))).
ability(("Biorhythm",1),spell).
instruction(("Biorhythm",1),1,all,might(traits)).
instruction(("Biorhythm",1),1,all,might(size)).
instruction(("Biorhythm",1),1,all,might(presence)).
instruction(("Biorhythm",1),1,all,might(counters)).
instruction(("Biorhythm",1),1,game,might(life)).

card("Bioshift").
legal("Bioshift").
mana_value("Bioshift",1).
cost_symbol("Bioshift",1,g).
cost_symbol("Bioshift",1,u).
identity("Bioshift",u).
identity("Bioshift",g).
printed("Bioshift",type(instant)).
printed("Bioshift",color(u)).
printed("Bioshift",color(g)).
printed("Bioshift",ability(("Bioshift",1))).
ability(("Bioshift",1),spell).
targeted(("Bioshift",1)).
target(("Bioshift",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Bioshift",1),2,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Bioshift",1),2,distinct).
instruction(("Bioshift",1),1,slot(1),might(counters)).
instruction(("Bioshift",1),1,slot(2),might(counters)).
instruction(("Bioshift",1),1,slot(1),might(presence)).
instruction(("Bioshift",1),1,slot(2),might(presence)).

card("Biosynthic Burst").
legal("Biosynthic Burst").
mana_value("Biosynthic Burst",2).
cost_symbol("Biosynthic Burst",1,g).
identity("Biosynthic Burst",g).
printed("Biosynthic Burst",type(instant)).
printed("Biosynthic Burst",color(g)).
printed("Biosynthic Burst",ability(("Biosynthic Burst",1))).
ability(("Biosynthic Burst",1),spell).
targeted(("Biosynthic Burst",1)).
lasting(("Biosynthic Burst",1)).
continuous(("Biosynthic Burst",1),1,filter(target,anything),always).
change(("Biosynthic Burst",1),1,add(keyword("reach"))).
change(("Biosynthic Burst",1),1,add(keyword("trample"))).
change(("Biosynthic Burst",1),1,add(keyword("indestructible"))).
target(("Biosynthic Burst",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Biosynthic Burst",1),1,slot(1),put("+1/+1",1)).
instruction(("Biosynthic Burst",1),2,slot(1),grant("reach")).
instruction(("Biosynthic Burst",1),2,slot(1),grant("trample")).
instruction(("Biosynthic Burst",1),2,slot(1),grant("indestructible")).
instruction(("Biosynthic Burst",1),3,slot(1),untap).

card("Biotech Specialist").
legal("Biotech Specialist").
printed_size("Biotech Specialist",1,3).
mana_value("Biotech Specialist",2).
cost_symbol("Biotech Specialist",1,r).
cost_symbol("Biotech Specialist",2,g).
identity("Biotech Specialist",r).
identity("Biotech Specialist",g).
printed("Biotech Specialist",type(creature)).
printed("Biotech Specialist",subtype(creature,"Insect")).
printed("Biotech Specialist",subtype(creature,"Scientist")).
printed("Biotech Specialist",color(r)).
printed("Biotech Specialist",color(g)).
printed("Biotech Specialist",ability(("Biotech Specialist",1))).
ability(("Biotech Specialist",1),triggered).
triggers(("Biotech Specialist",1),enters(filter(self,anything))).
instruction(("Biotech Specialist",1),1,game,might(newcomers)).
printed("Biotech Specialist",ability(("Biotech Specialist",2))).
ability(("Biotech Specialist",2),triggered).
targeted(("Biotech Specialist",2)).
may_trigger(("Biotech Specialist",2),leaves(filter(battlefield(everyone),anything))).
target(("Biotech Specialist",2),1,1,1,player(opponents)).
instruction(("Biotech Specialist",2),1,slot(1),damage(2)).

card("Biotransference").
legal("Biotransference").
mana_value("Biotransference",4).
cost_symbol("Biotransference",1,b).
cost_symbol("Biotransference",2,b).
identity("Biotransference",b).
printed("Biotransference",type(enchantment)).
printed("Biotransference",color(b)).
printed("Biotransference",ability(("Biotransference",1))).
ability(("Biotransference",1),static).
continuous(("Biotransference",1),1,filter(battlefield(you),type(creature)),always).
change(("Biotransference",1),1,add(type(artifact))).
continuous(("Biotransference",1),2,filter(elsewhere(you),type(creature)),always).
change(("Biotransference",1),2,add(type(artifact))).
printed("Biotransference",ability(("Biotransference",2))).
ability(("Biotransference",2),triggered).
triggers(("Biotransference",2),cast(you,filter(self,type(artifact)))).
instruction(("Biotransference",2),1,players(you),lose_life(1)).
instruction(("Biotransference",2),2,game,might(newcomers)).

card("Biovisionary").
legal("Biovisionary").
printed_size("Biovisionary",2,3).
mana_value("Biovisionary",3).
cost_symbol("Biovisionary",1,g).
cost_symbol("Biovisionary",2,u).
identity("Biovisionary",u).
identity("Biovisionary",g).
printed("Biovisionary",type(creature)).
printed("Biovisionary",subtype(creature,"Human")).
printed("Biovisionary",subtype(creature,"Wizard")).
printed("Biovisionary",color(u)).
printed("Biovisionary",color(g)).
printed("Biovisionary",ability(("Biovisionary",1))).
ability(("Biovisionary",1),triggered).
may_trigger(("Biovisionary",1),turn_ends(everyone)).
triggers_if(("Biovisionary",1),unknown).
instruction(("Biovisionary",1),1,game,might(rules)).

card("Biowaste Blob").
legal("Biowaste Blob").
printed_size("Biowaste Blob",0,0).
mana_value("Biowaste Blob",4).
cost_symbol("Biowaste Blob",1,g).
cost_symbol("Biowaste Blob",2,g).
identity("Biowaste Blob",g).
printed("Biowaste Blob",type(creature)).
printed("Biowaste Blob",subtype(creature,"Ooze")).
printed("Biowaste Blob",color(g)).
printed("Biowaste Blob",ability(("Biowaste Blob",1))).
ability(("Biowaste Blob",1),static).
continuous(("Biowaste Blob",1),1,filter(battlefield(you),subtype(creature,"Ooze")),always).
change(("Biowaste Blob",1),1,boost(1,1)).
printed("Biowaste Blob",ability(("Biowaste Blob",2))).
ability(("Biowaste Blob",2),triggered).
may_trigger(("Biowaste Blob",2),turn_begins(you)).
triggers_if(("Biowaste Blob",2),exists(filter(only(battlefield(you),commander),anything))).
instruction(("Biowaste Blob",2),1,future,might(anything)).
frail("Biowaste Blob").

card("Birchlore Rangers").
legal("Birchlore Rangers").
printed_size("Birchlore Rangers",1,1).
mana_value("Birchlore Rangers",1).
cost_symbol("Birchlore Rangers",1,g).
identity("Birchlore Rangers",g).
printed("Birchlore Rangers",type(creature)).
printed("Birchlore Rangers",subtype(creature,"Elf")).
printed("Birchlore Rangers",subtype(creature,"Druid")).
printed("Birchlore Rangers",subtype(creature,"Ranger")).
printed("Birchlore Rangers",color(g)).
printed("Birchlore Rangers",keyword("morph")).
printed("Birchlore Rangers",ability(("Birchlore Rangers",1))).
ability(("Birchlore Rangers",1),activated).
adds(("Birchlore Rangers",1),mana(any_color,1)).
cost(("Birchlore Rangers",1),give(tap,2,filter(battlefield(you),subtype(creature,"Elf")))).
instruction(("Birchlore Rangers",1),1,game,might(mana)).

card("Bird").
token_card("Bird").
printed("Bird",type(creature)).
printed("Bird",subtype(creature,"Bird")).
variant("Bird","Bird (1/1 blue flying)").
variant("Bird","Bird (1/1 white)").
variant("Bird","Bird (2/2 black)").
variant("Bird","Bird (2/2 blue flying)").
variant("Bird","Bird (3/3 white flying)").
variant("Bird","Bird (3/4 white)").
variant("Bird","Bird (1/1 white blue)").
variant("Bird","Bird (2/2 blue flying enchantment)").
variant("Bird","Bird (1/1 blue flying vigilance)").
variant("Bird","Bird (1/1 black)").
variant("Bird","Bird (1/1 blue flying) (2)").
variant("Bird","Bird (3/3 white flying) (2)").
variant("Bird","Bird (2/2 green)").
printed("Bird",ability(("Bird",0))).
ability(("Bird",0),static).
unmodelled(("Bird",0),colors,filter(self,anything)).
unmodelled(("Bird",0),keyword("flying"),filter(self,anything)).
unmodelled(("Bird",0),keyword("vigilance"),filter(self,anything)).
unmodelled(("Bird",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Bird",0),size,filter(self,anything)).
unmodelled(("Bird",0),type(enchantment),filter(self,anything)).

card("Bird (1/1 black)").
true_name("Bird (1/1 black)","Bird").
token_card("Bird (1/1 black)").
printed_size("Bird (1/1 black)",1,1).
printed("Bird (1/1 black)",type(creature)).
printed("Bird (1/1 black)",subtype(creature,"Bird")).
printed("Bird (1/1 black)",color(b)).
printed("Bird (1/1 black)",keyword("flying")).
printed("Bird (1/1 black)",ability(("Bird (1/1 black)",1))).
ability(("Bird (1/1 black)",1),static).

card("Bird (1/1 blue flying)").
true_name("Bird (1/1 blue flying)","Bird").
token_card("Bird (1/1 blue flying)").
printed_size("Bird (1/1 blue flying)",1,1).
printed("Bird (1/1 blue flying)",type(creature)).
printed("Bird (1/1 blue flying)",subtype(creature,"Bird")).
printed("Bird (1/1 blue flying)",color(u)).
printed("Bird (1/1 blue flying)",keyword("flying")).

card("Bird (1/1 blue flying) (2)").
true_name("Bird (1/1 blue flying) (2)","Bird").
token_card("Bird (1/1 blue flying) (2)").
printed_size("Bird (1/1 blue flying) (2)",1,1).
printed("Bird (1/1 blue flying) (2)",type(creature)).
printed("Bird (1/1 blue flying) (2)",subtype(creature,"Bird")).
printed("Bird (1/1 blue flying) (2)",color(u)).
printed("Bird (1/1 blue flying) (2)",keyword("flying")).
printed("Bird (1/1 blue flying) (2)",ability(("Bird (1/1 blue flying) (2)",1))).
ability(("Bird (1/1 blue flying) (2)",1),static).

card("Bird (1/1 blue flying vigilance)").
true_name("Bird (1/1 blue flying vigilance)","Bird").
token_card("Bird (1/1 blue flying vigilance)").
printed_size("Bird (1/1 blue flying vigilance)",1,1).
printed("Bird (1/1 blue flying vigilance)",type(creature)).
printed("Bird (1/1 blue flying vigilance)",subtype(creature,"Bird")).
printed("Bird (1/1 blue flying vigilance)",color(u)).
printed("Bird (1/1 blue flying vigilance)",keyword("flying")).
printed("Bird (1/1 blue flying vigilance)",keyword("vigilance")).

card("Bird (1/1 white)").
true_name("Bird (1/1 white)","Bird").
token_card("Bird (1/1 white)").
printed_size("Bird (1/1 white)",1,1).
printed("Bird (1/1 white)",type(creature)).
printed("Bird (1/1 white)",subtype(creature,"Bird")).
printed("Bird (1/1 white)",color(w)).
printed("Bird (1/1 white)",keyword("flying")).

card("Bird (1/1 white blue)").
true_name("Bird (1/1 white blue)","Bird").
token_card("Bird (1/1 white blue)").
printed_size("Bird (1/1 white blue)",1,1).
printed("Bird (1/1 white blue)",type(creature)).
printed("Bird (1/1 white blue)",subtype(creature,"Bird")).
printed("Bird (1/1 white blue)",color(w)).
printed("Bird (1/1 white blue)",color(u)).
printed("Bird (1/1 white blue)",keyword("flying")).

card("Bird (2/2 black)").
true_name("Bird (2/2 black)","Bird").
token_card("Bird (2/2 black)").
printed_size("Bird (2/2 black)",2,2).
printed("Bird (2/2 black)",type(creature)).
printed("Bird (2/2 black)",subtype(creature,"Bird")).
printed("Bird (2/2 black)",color(b)).
printed("Bird (2/2 black)",keyword("flying")).

card("Bird (2/2 blue flying)").
true_name("Bird (2/2 blue flying)","Bird").
token_card("Bird (2/2 blue flying)").
printed_size("Bird (2/2 blue flying)",2,2).
printed("Bird (2/2 blue flying)",type(creature)).
printed("Bird (2/2 blue flying)",subtype(creature,"Bird")).
printed("Bird (2/2 blue flying)",color(u)).
printed("Bird (2/2 blue flying)",keyword("flying")).

card("Bird (2/2 blue flying enchantment)").
true_name("Bird (2/2 blue flying enchantment)","Bird").
token_card("Bird (2/2 blue flying enchantment)").
printed_size("Bird (2/2 blue flying enchantment)",2,2).
printed("Bird (2/2 blue flying enchantment)",type(enchantment)).
printed("Bird (2/2 blue flying enchantment)",type(creature)).
printed("Bird (2/2 blue flying enchantment)",subtype(creature,"Bird")).
printed("Bird (2/2 blue flying enchantment)",color(u)).
printed("Bird (2/2 blue flying enchantment)",keyword("flying")).

card("Bird (2/2 green)").
true_name("Bird (2/2 green)","Bird").
token_card("Bird (2/2 green)").
printed_size("Bird (2/2 green)",2,2).
printed("Bird (2/2 green)",type(creature)).
printed("Bird (2/2 green)",subtype(creature,"Bird")).
printed("Bird (2/2 green)",color(g)).
printed("Bird (2/2 green)",ability(("Bird (2/2 green)",1))).
ability(("Bird (2/2 green)",1),triggered).
lasting(("Bird (2/2 green)",1)).
on_source(("Bird (2/2 green)",1)).
continuous(("Bird (2/2 green)",1),1,filter(target,anything),always).
change(("Bird (2/2 green)",1),1,boost(1,0)).
triggers(("Bird (2/2 green)",1),enters(filter(battlefield(you),type(land)))).
instruction(("Bird (2/2 green)",1),1,self,boost(1,0)).

card("Bird (3/3 white flying)").
true_name("Bird (3/3 white flying)","Bird").
token_card("Bird (3/3 white flying)").
printed_size("Bird (3/3 white flying)",3,3).
printed("Bird (3/3 white flying)",type(creature)).
printed("Bird (3/3 white flying)",subtype(creature,"Bird")).
printed("Bird (3/3 white flying)",color(w)).
printed("Bird (3/3 white flying)",keyword("flying")).

card("Bird (3/3 white flying) (2)").
true_name("Bird (3/3 white flying) (2)","Bird").
token_card("Bird (3/3 white flying) (2)").
printed_size("Bird (3/3 white flying) (2)",3,3).
printed("Bird (3/3 white flying) (2)",type(creature)).
printed("Bird (3/3 white flying) (2)",subtype(creature,"Bird")).
printed("Bird (3/3 white flying) (2)",color(w)).
printed("Bird (3/3 white flying) (2)",keyword("flying")).
printed("Bird (3/3 white flying) (2)",ability(("Bird (3/3 white flying) (2)",1))).
ability(("Bird (3/3 white flying) (2)",1),triggered).
targeted(("Bird (3/3 white flying) (2)",1)).
lasting(("Bird (3/3 white flying) (2)",1)).
continuous(("Bird (3/3 white flying) (2)",1),1,filter(target,anything),always).
change(("Bird (3/3 white flying) (2)",1),1,add(keyword("flying"))).

card("Bird (3/4 white)").
true_name("Bird (3/4 white)","Bird").
token_card("Bird (3/4 white)").
printed_size("Bird (3/4 white)",3,4).
printed("Bird (3/4 white)",type(creature)).
printed("Bird (3/4 white)",subtype(creature,"Bird")).
printed("Bird (3/4 white)",color(w)).
printed("Bird (3/4 white)",keyword("flying")).

card("Bird Admirer").
legal("Bird Admirer").
printed_size("Bird Admirer",1,4).
mana_value("Bird Admirer",3).
cost_symbol("Bird Admirer",1,g).
identity("Bird Admirer",g).
printed("Bird Admirer",type(creature)).
printed("Bird Admirer",subtype(creature,"Human")).
printed("Bird Admirer",subtype(creature,"Archer")).
printed("Bird Admirer",subtype(creature,"Werewolf")).
printed("Bird Admirer",color(g)).
printed("Bird Admirer",keyword("reach")).
printed("Bird Admirer",keyword("daybound")).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Bird Admirer","Bird Admirer // Wing Shredder",1).

card("Bird Illusion").
token_card("Bird Illusion").
printed_size("Bird Illusion",1,1).
printed("Bird Illusion",type(creature)).
printed("Bird Illusion",subtype(creature,"Bird")).
printed("Bird Illusion",subtype(creature,"Illusion")).
printed("Bird Illusion",color(u)).
printed("Bird Illusion",keyword("flying")).

card("Bird Maiden").
legal("Bird Maiden").
printed_size("Bird Maiden",1,2).
mana_value("Bird Maiden",3).
cost_symbol("Bird Maiden",1,r).
identity("Bird Maiden",r).
printed("Bird Maiden",type(creature)).
printed("Bird Maiden",subtype(creature,"Human")).
printed("Bird Maiden",subtype(creature,"Bird")).
printed("Bird Maiden",color(r)).
printed("Bird Maiden",keyword("flying")).

card("Bird Soldier").
token_card("Bird Soldier").
printed_size("Bird Soldier",1,1).
printed("Bird Soldier",type(creature)).
printed("Bird Soldier",subtype(creature,"Bird")).
printed("Bird Soldier",subtype(creature,"Soldier")).
printed("Bird Soldier",color(w)).
printed("Bird Soldier",keyword("flying")).

card("Birds of Paradise").
legal("Birds of Paradise").
printed_size("Birds of Paradise",0,1).
mana_value("Birds of Paradise",1).
cost_symbol("Birds of Paradise",1,g).
identity("Birds of Paradise",g).
printed("Birds of Paradise",type(creature)).
printed("Birds of Paradise",subtype(creature,"Bird")).
printed("Birds of Paradise",color(g)).
printed("Birds of Paradise",keyword("flying")).
printed("Birds of Paradise",ability(("Birds of Paradise",1))).
ability(("Birds of Paradise",1),activated).
tap_cost(("Birds of Paradise",1)).
adds(("Birds of Paradise",1),mana(any_color,1)).
instruction(("Birds of Paradise",1),1,game,might(mana)).

card("Birds of Paradise Avatar").
printed("Birds of Paradise Avatar",type(vanguard)).
printed("Birds of Paradise Avatar",ability(("Birds of Paradise Avatar",1))).
ability(("Birds of Paradise Avatar",1),static).
ability(("Birds of Paradise Avatar",2),activated).
tap_cost(("Birds of Paradise Avatar",2)).
adds(("Birds of Paradise Avatar",2),mana(any_color,1)).
instruction(("Birds of Paradise Avatar",2),1,game,might(mana)).
continuous(("Birds of Paradise Avatar",1),1,filter(battlefield(you),type(land)),always).
change(("Birds of Paradise Avatar",1),1,add(ability(("Birds of Paradise Avatar",2)))).

card("Birgi, God of Storytelling").
legal("Birgi, God of Storytelling").
printed_size("Birgi, God of Storytelling",3,3).
mana_value("Birgi, God of Storytelling",3).
cost_symbol("Birgi, God of Storytelling",1,r).
identity("Birgi, God of Storytelling",r).
printed("Birgi, God of Storytelling",supertype(legendary)).
printed("Birgi, God of Storytelling",type(creature)).
printed("Birgi, God of Storytelling",subtype(creature,"God")).
printed("Birgi, God of Storytelling",color(r)).
printed("Birgi, God of Storytelling",ability(("Birgi, God of Storytelling",1))).
ability(("Birgi, God of Storytelling",1),triggered).
adds(("Birgi, God of Storytelling",1),mana(r,1)).
triggers(("Birgi, God of Storytelling",1),cast(you,filter(self,anything))).
instruction(("Birgi, God of Storytelling",1),1,game,might(mana)).
instruction(("Birgi, God of Storytelling",1),1,self,might(brief(traits))).
printed("Birgi, God of Storytelling",ability(("Birgi, God of Storytelling",2))).
ability(("Birgi, God of Storytelling",2),static).
governs(("Birgi, God of Storytelling",2),unread(permitting),all,always).
face_of("Birgi, God of Storytelling","Birgi, God of Storytelling // Harnfel, Horn of Bounty",1).

card("Birnin Zana Plaza").
identity("Birnin Zana Plaza",w).
identity("Birnin Zana Plaza",g).
printed("Birnin Zana Plaza",type(land)).
printed("Birnin Zana Plaza",ability(("Birnin Zana Plaza",1))).
ability(("Birnin Zana Plaza",1),static).
on_entering(("Birnin Zana Plaza",1)).
instruction(("Birnin Zana Plaza",1),1,self,tap).
printed("Birnin Zana Plaza",ability(("Birnin Zana Plaza",2))).
ability(("Birnin Zana Plaza",2),triggered).
triggers(("Birnin Zana Plaza",2),enters(filter(self,anything))).
instruction(("Birnin Zana Plaza",2),1,players(you),gain_life(1)).
printed("Birnin Zana Plaza",ability(("Birnin Zana Plaza",3))).
ability(("Birnin Zana Plaza",3),activated).
tap_cost(("Birnin Zana Plaza",3)).
adds(("Birnin Zana Plaza",3),mana(or(g,w),1)).
instruction(("Birnin Zana Plaza",3),1,game,might(mana)).

card("Birth of the Imperium").
legal("Birth of the Imperium").
mana_value("Birth of the Imperium",5).
cost_symbol("Birth of the Imperium",1,w).
cost_symbol("Birth of the Imperium",2,u).
cost_symbol("Birth of the Imperium",3,b).
identity("Birth of the Imperium",w).
identity("Birth of the Imperium",u).
identity("Birth of the Imperium",b).
printed("Birth of the Imperium",type(enchantment)).
printed("Birth of the Imperium",subtype(enchantment,"Saga")).
printed("Birth of the Imperium",color(w)).
printed("Birth of the Imperium",color(u)).
printed("Birth of the Imperium",color(b)).
printed("Birth of the Imperium",ability(("Birth of the Imperium",1))).
ability(("Birth of the Imperium",1),triggered).
triggers(("Birth of the Imperium",1),enters(filter(self,anything))).
instruction(("Birth of the Imperium",1),1,game,might(newcomers)).
printed("Birth of the Imperium",ability(("Birth of the Imperium",2))).
ability(("Birth of the Imperium",2),triggered).
may_trigger(("Birth of the Imperium",2),turn_begins(you)).
may_trigger(("Birth of the Imperium",2),more_lore).
instruction(("Birth of the Imperium",2),1,each(filter(battlefield(opponents),type(creature))),might(presence)).
instruction(("Birth of the Imperium",2),1,game,might(cards)).
printed("Birth of the Imperium",ability(("Birth of the Imperium",3))).
ability(("Birth of the Imperium",3),triggered).
may_trigger(("Birth of the Imperium",3),turn_begins(you)).
may_trigger(("Birth of the Imperium",3),more_lore).
instruction(("Birth of the Imperium",3),1,game,might(cards)).
starts_with("Birth of the Imperium","lore",1).

card("Birthday Escape").
legal("Birthday Escape").
mana_value("Birthday Escape",1).
cost_symbol("Birthday Escape",1,u).
identity("Birthday Escape",u).
printed("Birthday Escape",type(sorcery)).
printed("Birthday Escape",color(u)).
printed("Birthday Escape",ability(("Birthday Escape",1))).
ability(("Birthday Escape",1),spell).
lasting(("Birthday Escape",1)).
continuous(("Birthday Escape",1),1,filter(target,anything),always).
change(("Birthday Escape",1),1,add(supertype(legendary))).
instruction(("Birthday Escape",1),1,game,draw).
instruction(("Birthday Escape",1),2,future,might(anything)).

card("Birthing Boughs").
legal("Birthing Boughs").
mana_value("Birthing Boughs",3).
printed("Birthing Boughs",type(artifact)).
printed("Birthing Boughs",ability(("Birthing Boughs",1))).
ability(("Birthing Boughs",1),activated).
tap_cost(("Birthing Boughs",1)).
instruction(("Birthing Boughs",1),1,game,might(newcomers)).

card("Birthing Hulk").
legal("Birthing Hulk").
printed_size("Birthing Hulk",5,4).
mana_value("Birthing Hulk",7).
cost_symbol("Birthing Hulk",1,g).
identity("Birthing Hulk",g).
printed("Birthing Hulk",type(creature)).
printed("Birthing Hulk",subtype(creature,"Eldrazi")).
printed("Birthing Hulk",subtype(creature,"Drone")).
printed("Birthing Hulk",keyword("devoid")).
printed("Birthing Hulk",ability(("Birthing Hulk",1))).
ability(("Birthing Hulk",1),triggered).
triggers(("Birthing Hulk",1),enters(filter(self,anything))).
instruction(("Birthing Hulk",1),1,game,might(newcomers)).
printed("Birthing Hulk",ability(("Birthing Hulk",2))).
ability(("Birthing Hulk",2),activated).
instruction(("Birthing Hulk",2),1,self,might(shield)).

card("Birthing Pod").
legal("Birthing Pod").
mana_value("Birthing Pod",4).
cost_symbol("Birthing Pod",1,g).
identity("Birthing Pod",g).
printed("Birthing Pod",type(artifact)).
printed("Birthing Pod",color(g)).
printed("Birthing Pod",ability(("Birthing Pod",1))).
ability(("Birthing Pod",1),activated).
tap_cost(("Birthing Pod",1)).
cost(("Birthing Pod",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Birthing Pod",1),1,future,might(anything)).

card("Birthing Ritual").
legal("Birthing Ritual").
mana_value("Birthing Ritual",2).
cost_symbol("Birthing Ritual",1,g).
identity("Birthing Ritual",g).
printed("Birthing Ritual",type(enchantment)).
printed("Birthing Ritual",color(g)).
printed("Birthing Ritual",ability(("Birthing Ritual",1))).
ability(("Birthing Ritual",1),triggered).
may_trigger(("Birthing Ritual",1),turn_ends(you)).
triggers_if(("Birthing Ritual",1),exists(filter(battlefield(you),type(creature)))).
instruction(("Birthing Ritual",1),1,future,might(anything)).

card("Birthright Boon").
legal("Birthright Boon").
mana_value("Birthright Boon",2).
cost_symbol("Birthright Boon",1,w).
identity("Birthright Boon",w).
identity("Birthright Boon",r).
printed("Birthright Boon",type(sorcery)).
printed("Birthright Boon",subtype(instant,"Adventure")).
printed("Birthright Boon",color(w)).
printed("Birthright Boon",ability(("Birthright Boon",1))).
ability(("Birthright Boon",1),spell).
instruction(("Birthright Boon",1),1,game,might(cards)).
face_of("Birthright Boon","Kellan, the Fae-Blooded // Birthright Boon",2).

card("Bishop of Binding").
legal("Bishop of Binding").
printed_size("Bishop of Binding",1,1).
mana_value("Bishop of Binding",4).
cost_symbol("Bishop of Binding",1,w).
identity("Bishop of Binding",w).
printed("Bishop of Binding",type(creature)).
printed("Bishop of Binding",subtype(creature,"Vampire")).
printed("Bishop of Binding",subtype(creature,"Cleric")).
printed("Bishop of Binding",color(w)).
printed("Bishop of Binding",ability(("Bishop of Binding",1))).
ability(("Bishop of Binding",1),triggered).
targeted(("Bishop of Binding",1)).
triggers(("Bishop of Binding",1),enters(filter(self,anything))).
target(("Bishop of Binding",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Bishop of Binding",1),1,slot(1),might(presence)).
instruction(("Bishop of Binding",1),1,game,might(cards)).
printed("Bishop of Binding",ability(("Bishop of Binding",2))).
ability(("Bishop of Binding",2),triggered).
targeted(("Bishop of Binding",2)).
lasting(("Bishop of Binding",2)).
unmodelled(("Bishop of Binding",2),size,filter(target,anything)).
returns_exiled("Bishop of Binding").

card("Bishop of Rebirth").
legal("Bishop of Rebirth").
printed_size("Bishop of Rebirth",3,4).
mana_value("Bishop of Rebirth",5).
cost_symbol("Bishop of Rebirth",1,w).
cost_symbol("Bishop of Rebirth",2,w).
identity("Bishop of Rebirth",w).
printed("Bishop of Rebirth",type(creature)).
printed("Bishop of Rebirth",subtype(creature,"Vampire")).
printed("Bishop of Rebirth",subtype(creature,"Cleric")).
printed("Bishop of Rebirth",color(w)).
printed("Bishop of Rebirth",keyword("vigilance")).
printed("Bishop of Rebirth",ability(("Bishop of Rebirth",1))).
ability(("Bishop of Rebirth",1),triggered).
targeted(("Bishop of Rebirth",1)).

card("Bishop of the Bloodstained").
legal("Bishop of the Bloodstained").
printed_size("Bishop of the Bloodstained",3,3).
mana_value("Bishop of the Bloodstained",5).
cost_symbol("Bishop of the Bloodstained",1,b).
cost_symbol("Bishop of the Bloodstained",2,b).
identity("Bishop of the Bloodstained",b).
printed("Bishop of the Bloodstained",type(creature)).
printed("Bishop of the Bloodstained",subtype(creature,"Vampire")).
printed("Bishop of the Bloodstained",subtype(creature,"Cleric")).
printed("Bishop of the Bloodstained",color(b)).
printed("Bishop of the Bloodstained",ability(("Bishop of the Bloodstained",1))).
ability(("Bishop of the Bloodstained",1),triggered).
targeted(("Bishop of the Bloodstained",1)).
triggers(("Bishop of the Bloodstained",1),enters(filter(self,anything))).
target(("Bishop of the Bloodstained",1),1,1,1,player(opponents)).
instruction(("Bishop of the Bloodstained",1),1,game,might(life)).

card("Bishop of Wings").
legal("Bishop of Wings").
printed_size("Bishop of Wings",1,4).
mana_value("Bishop of Wings",2).
cost_symbol("Bishop of Wings",1,w).
cost_symbol("Bishop of Wings",2,w).
identity("Bishop of Wings",w).
printed("Bishop of Wings",type(creature)).
printed("Bishop of Wings",subtype(creature,"Human")).
printed("Bishop of Wings",subtype(creature,"Cleric")).
printed("Bishop of Wings",color(w)).
printed("Bishop of Wings",ability(("Bishop of Wings",1))).
ability(("Bishop of Wings",1),triggered).
triggers(("Bishop of Wings",1),enters(filter(battlefield(you),subtype(creature,"Angel")))).
instruction(("Bishop of Wings",1),1,players(you),gain_life(4)).
printed("Bishop of Wings",ability(("Bishop of Wings",2))).
ability(("Bishop of Wings",2),triggered).
triggers(("Bishop of Wings",2),dies(filter(battlefield(you),subtype(creature,"Angel")))).
instruction(("Bishop of Wings",2),1,game,might(newcomers)).

card("Bishop's Soldier").
legal("Bishop's Soldier").
printed_size("Bishop's Soldier",2,2).
mana_value("Bishop's Soldier",2).
cost_symbol("Bishop's Soldier",1,w).
identity("Bishop's Soldier",w).
printed("Bishop's Soldier",type(creature)).
printed("Bishop's Soldier",subtype(creature,"Vampire")).
printed("Bishop's Soldier",subtype(creature,"Soldier")).
printed("Bishop's Soldier",color(w)).
printed("Bishop's Soldier",keyword("lifelink")).

card("Bismuth Mindrender").
legal("Bismuth Mindrender").
printed_size("Bismuth Mindrender",4,3).
mana_value("Bismuth Mindrender",4).
cost_symbol("Bismuth Mindrender",1,b).
identity("Bismuth Mindrender",b).
printed("Bismuth Mindrender",type(creature)).
printed("Bismuth Mindrender",subtype(creature,"Eldrazi")).
printed("Bismuth Mindrender",keyword("devoid")).
printed("Bismuth Mindrender",keyword("menace")).
printed("Bismuth Mindrender",ability(("Bismuth Mindrender",1))).
ability(("Bismuth Mindrender",1),triggered).

card("Bison Whistle").
mana_value("Bison Whistle",2).
cost_symbol("Bison Whistle",1,g).
identity("Bison Whistle",g).
printed("Bison Whistle",type(artifact)).
printed("Bison Whistle",color(g)).
printed("Bison Whistle",ability(("Bison Whistle",1))).
ability(("Bison Whistle",1),activated).
tap_cost(("Bison Whistle",1)).
instruction(("Bison Whistle",1),1,future,might(anything)).

card("Bite Down").
legal("Bite Down").
mana_value("Bite Down",2).
cost_symbol("Bite Down",1,g).
identity("Bite Down",g).
printed("Bite Down",type(instant)).
printed("Bite Down",color(g)).
printed("Bite Down",ability(("Bite Down",1))).
ability(("Bite Down",1),spell).
targeted(("Bite Down",1)).
target(("Bite Down",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Bite Down",1),2,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
instruction(("Bite Down",1),1,slot(1),might(damage)).
instruction(("Bite Down",1),1,slot(2),might(damage)).
instruction(("Bite Down",1),1,game,might(life)).

card("Bite Down on Crime").
legal("Bite Down on Crime").
mana_value("Bite Down on Crime",4).
cost_symbol("Bite Down on Crime",1,g).
identity("Bite Down on Crime",g).
printed("Bite Down on Crime",type(sorcery)).
printed("Bite Down on Crime",color(g)).
printed("Bite Down on Crime",ability(("Bite Down on Crime",1))).
ability(("Bite Down on Crime",1),spell).
targeted(("Bite Down on Crime",1)).
lasting(("Bite Down on Crime",1)).
unmodelled(("Bite Down on Crime",1),size,filter(target,anything)).
target(("Bite Down on Crime",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Bite Down on Crime",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Bite Down on Crime",1),1,slot(1),boost(2,0)).
instruction(("Bite Down on Crime",1),2,slot(2),might(damage)).
instruction(("Bite Down on Crime",1),2,game,might(life)).

card("Bite of the Black Rose").
legal("Bite of the Black Rose").
mana_value("Bite of the Black Rose",4).
cost_symbol("Bite of the Black Rose",1,b).
identity("Bite of the Black Rose",b).
printed("Bite of the Black Rose",type(sorcery)).
printed("Bite of the Black Rose",color(b)).
printed("Bite of the Black Rose",ability(("Bite of the Black Rose",1))).
ability(("Bite of the Black Rose",1),spell).
lasting(("Bite of the Black Rose",1)).
unmodelled(("Bite of the Black Rose",1),size,filter(battlefield(opponents),type(creature))).
instruction(("Bite of the Black Rose",1),1,all,might(brief(size))).
instruction(("Bite of the Black Rose",1),1,all,might(presence)).
instruction(("Bite of the Black Rose",1),1,game,might(cards)).

card("Biting-Palm Ninja").
legal("Biting-Palm Ninja").
printed_size("Biting-Palm Ninja",3,3).
mana_value("Biting-Palm Ninja",3).
cost_symbol("Biting-Palm Ninja",1,b).
identity("Biting-Palm Ninja",b).
printed("Biting-Palm Ninja",type(creature)).
printed("Biting-Palm Ninja",subtype(creature,"Human")).
printed("Biting-Palm Ninja",subtype(creature,"Ninja")).
printed("Biting-Palm Ninja",color(b)).
printed("Biting-Palm Ninja",keyword("ninjutsu")).
printed("Biting-Palm Ninja",ability(("Biting-Palm Ninja",1))).
ability(("Biting-Palm Ninja",1),static).
on_entering(("Biting-Palm Ninja",1)).
instruction(("Biting-Palm Ninja",1),1,self,put("menace",1)).
printed("Biting-Palm Ninja",ability(("Biting-Palm Ninja",2))).
ability(("Biting-Palm Ninja",2),triggered).

card("Biting Rain").
legal("Biting Rain").
mana_value("Biting Rain",4).
cost_symbol("Biting Rain",1,b).
cost_symbol("Biting Rain",2,b).
identity("Biting Rain",b).
printed("Biting Rain",type(sorcery)).
printed("Biting Rain",color(b)).
printed("Biting Rain",keyword("madness")).
printed("Biting Rain",ability(("Biting Rain",1))).
ability(("Biting Rain",1),spell).
lasting(("Biting Rain",1)).
continuous(("Biting Rain",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Biting Rain",1),1,boost(-2,-2)).
instruction(("Biting Rain",1),1,each(filter(battlefield(everyone),type(creature))),boost(-2,-2)).

card("Biting Remark").
printed_size("Biting Remark",3,3).
mana_value("Biting Remark",4).
cost_symbol("Biting Remark",1,u).
identity("Biting Remark",u).
printed("Biting Remark",type(creature)).
printed("Biting Remark",subtype(creature,"Elemental")).
printed("Biting Remark",color(u)).
printed("Biting Remark",keyword("flying")).
printed("Biting Remark",ability(("Biting Remark",1))).
ability(("Biting Remark",1),static).

card("Biting Tether").
legal("Biting Tether").
mana_value("Biting Tether",5).
cost_symbol("Biting Tether",1,u).
identity("Biting Tether",u).
printed("Biting Tether",type(enchantment)).
printed("Biting Tether",subtype(enchantment,"Aura")).
printed("Biting Tether",color(u)).
printed("Biting Tether",keyword("enchant")).
printed("Biting Tether",ability(("Biting Tether",1))).
ability(("Biting Tether",1),static).
enchants(("Biting Tether",1)).
target(("Biting Tether",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Biting Tether",ability(("Biting Tether",2))).
ability(("Biting Tether",2),static).
continuous(("Biting Tether",2),1,filter(attached,anything),always).
change(("Biting Tether",2),1,take_control).
printed("Biting Tether",ability(("Biting Tether",3))).
ability(("Biting Tether",3),triggered).
may_trigger(("Biting Tether",3),turn_begins(you)).
instruction(("Biting Tether",3),1,each(filter(attached,anything)),put("-1/-1",1)).

card("Bitter Chill").
legal("Bitter Chill").
mana_value("Bitter Chill",2).
cost_symbol("Bitter Chill",1,u).
identity("Bitter Chill",u).
printed("Bitter Chill",type(enchantment)).
printed("Bitter Chill",subtype(enchantment,"Aura")).
printed("Bitter Chill",color(u)).
printed("Bitter Chill",keyword("enchant")).
printed("Bitter Chill",ability(("Bitter Chill",1))).
ability(("Bitter Chill",1),static).
enchants(("Bitter Chill",1)).
target(("Bitter Chill",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Bitter Chill",ability(("Bitter Chill",2))).
ability(("Bitter Chill",2),triggered).
triggers(("Bitter Chill",2),enters(filter(self,anything))).
instruction(("Bitter Chill",2),1,each(filter(attached,anything)),tap).
printed("Bitter Chill",ability(("Bitter Chill",3))).
ability(("Bitter Chill",3),static).
governs(("Bitter Chill",3),stays_tapped,filter(attached,anything),always).
printed("Bitter Chill",ability(("Bitter Chill",4))).
ability(("Bitter Chill",4),triggered).
triggers(("Bitter Chill",4),dies(filter(self,anything))).
instruction(("Bitter Chill",4),1,game,might(cards)).

card("Bitter Downfall").
legal("Bitter Downfall").
mana_value("Bitter Downfall",4).
cost_symbol("Bitter Downfall",1,b).
identity("Bitter Downfall",b).
printed("Bitter Downfall",type(instant)).
printed("Bitter Downfall",color(b)).
printed("Bitter Downfall",ability(("Bitter Downfall",1))).
ability(("Bitter Downfall",1),spell).
targeted(("Bitter Downfall",1)).
target(("Bitter Downfall",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bitter Downfall",1),1,slot(1),move(destroy)).
instruction(("Bitter Downfall",1),2,game,might(life)).

card("Bitter Feud").
legal("Bitter Feud").
mana_value("Bitter Feud",5).
cost_symbol("Bitter Feud",1,r).
identity("Bitter Feud",r).
printed("Bitter Feud",type(enchantment)).
printed("Bitter Feud",color(r)).
printed("Bitter Feud",ability(("Bitter Feud",1))).
ability(("Bitter Feud",1),static).
printed("Bitter Feud",ability(("Bitter Feud",2))).
ability(("Bitter Feud",2),static).
governs(("Bitter Feud",2),unread(damage),all,always).

card("Bitter Ordeal").
legal("Bitter Ordeal").
mana_value("Bitter Ordeal",3).
cost_symbol("Bitter Ordeal",1,b).
identity("Bitter Ordeal",b).
printed("Bitter Ordeal",type(sorcery)).
printed("Bitter Ordeal",color(b)).
printed("Bitter Ordeal",keyword("gravestorm")).
printed("Bitter Ordeal",ability(("Bitter Ordeal",1))).
ability(("Bitter Ordeal",1),spell).
targeted(("Bitter Ordeal",1)).
target(("Bitter Ordeal",1),1,1,1,player(everyone)).
instruction(("Bitter Ordeal",1),1,slot(1),might(presence)).
instruction(("Bitter Ordeal",1),1,game,might(cards)).
may_trigger(keyword("gravestorm"),cast_itself).
instruction(keyword("gravestorm"),1,future,might(anything)).

card("Bitter Reunion").
legal("Bitter Reunion").
mana_value("Bitter Reunion",2).
cost_symbol("Bitter Reunion",1,r).
identity("Bitter Reunion",r).
printed("Bitter Reunion",type(enchantment)).
printed("Bitter Reunion",color(r)).
printed("Bitter Reunion",ability(("Bitter Reunion",1))).
ability(("Bitter Reunion",1),triggered).
triggers(("Bitter Reunion",1),enters(filter(self,anything))).
instruction(("Bitter Reunion",1),1,game,might(cards)).
printed("Bitter Reunion",ability(("Bitter Reunion",2))).
ability(("Bitter Reunion",2),activated).
lasting(("Bitter Reunion",2)).
continuous(("Bitter Reunion",2),1,filter(battlefield(you),type(creature)),always).
change(("Bitter Reunion",2),1,add(keyword("haste"))).
cost(("Bitter Reunion",2),give(sacrifice,1,filter(self,anything))).
instruction(("Bitter Reunion",2),1,each(filter(battlefield(you),type(creature))),grant("haste")).

card("Bitter Revelation").
legal("Bitter Revelation").
mana_value("Bitter Revelation",4).
cost_symbol("Bitter Revelation",1,b).
identity("Bitter Revelation",b).
printed("Bitter Revelation",type(sorcery)).
printed("Bitter Revelation",color(b)).
printed("Bitter Revelation",ability(("Bitter Revelation",1))).
ability(("Bitter Revelation",1),spell).
instruction(("Bitter Revelation",1),1,game,might(cards)).
instruction(("Bitter Revelation",1),2,players(you),lose_life(2)).

card("Bitter Triumph").
legal("Bitter Triumph").
mana_value("Bitter Triumph",2).
cost_symbol("Bitter Triumph",1,b).
identity("Bitter Triumph",b).
printed("Bitter Triumph",type(instant)).
printed("Bitter Triumph",color(b)).
printed("Bitter Triumph",ability(("Bitter Triumph",1))).
ability(("Bitter Triumph",1),spell).
targeted(("Bitter Triumph",1)).
on_casting(("Bitter Triumph",1)).
cost(("Bitter Triumph",1),unknown).
target(("Bitter Triumph",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Bitter Triumph",1),1,slot(1),move(destroy)).

card("Bitter Work").
mana_value("Bitter Work",3).
cost_symbol("Bitter Work",1,r).
cost_symbol("Bitter Work",2,g).
identity("Bitter Work",r).
identity("Bitter Work",g).
printed("Bitter Work",type(enchantment)).
printed("Bitter Work",color(r)).
printed("Bitter Work",color(g)).
printed("Bitter Work",ability(("Bitter Work",1))).
ability(("Bitter Work",1),triggered).
printed("Bitter Work",ability(("Bitter Work",2))).
ability(("Bitter Work",2),activated).
lasting(("Bitter Work",2)).
continuous(("Bitter Work",2),1,filter(target,anything),always).
change(("Bitter Work",2),1,add(type(creature))).
change(("Bitter Work",2),1,set_size(0,0)).
change(("Bitter Work",2),1,add(keyword("haste"))).
restriction(("Bitter Work",2),once).
restriction(("Bitter Work",2),only_if(your_turn)).
instruction(("Bitter Work",2),1,self,might(traits)).
instruction(("Bitter Work",2),1,self,might(size)).
instruction(("Bitter Work",2),1,self,might(presence)).
instruction(("Bitter Work",2),1,self,might(counters)).

card("Bitterblade Warrior").
legal("Bitterblade Warrior").
printed_size("Bitterblade Warrior",2,2).
mana_value("Bitterblade Warrior",2).
cost_symbol("Bitterblade Warrior",1,g).
identity("Bitterblade Warrior",g).
printed("Bitterblade Warrior",type(creature)).
printed("Bitterblade Warrior",subtype(creature,"Jackal")).
printed("Bitterblade Warrior",subtype(creature,"Warrior")).
printed("Bitterblade Warrior",color(g)).
printed("Bitterblade Warrior",ability(("Bitterblade Warrior",1))).
ability(("Bitterblade Warrior",1),static).
ability(("Bitterblade Warrior",2),static).
lasting(("Bitterblade Warrior",2)).
continuous(("Bitterblade Warrior",2),1,filter(target,anything),always).
change(("Bitterblade Warrior",2),1,boost(1,0)).
change(("Bitterblade Warrior",2),1,add(keyword("deathtouch"))).

card("Bitterbloom Bearer").
printed_size("Bitterbloom Bearer",1,1).
mana_value("Bitterbloom Bearer",2).
cost_symbol("Bitterbloom Bearer",1,b).
cost_symbol("Bitterbloom Bearer",2,b).
identity("Bitterbloom Bearer",b).
printed("Bitterbloom Bearer",type(creature)).
printed("Bitterbloom Bearer",subtype(creature,"Faerie")).
printed("Bitterbloom Bearer",subtype(creature,"Rogue")).
printed("Bitterbloom Bearer",color(b)).
printed("Bitterbloom Bearer",keyword("flash")).
printed("Bitterbloom Bearer",keyword("flying")).
printed("Bitterbloom Bearer",ability(("Bitterbloom Bearer",1))).
ability(("Bitterbloom Bearer",1),triggered).
may_trigger(("Bitterbloom Bearer",1),turn_begins(you)).
instruction(("Bitterbloom Bearer",1),1,players(you),lose_life(1)).
instruction(("Bitterbloom Bearer",1),2,game,might(newcomers)).

card("Bitterblossom").
legal("Bitterblossom").
mana_value("Bitterblossom",2).
cost_symbol("Bitterblossom",1,b).
identity("Bitterblossom",b).
printed("Bitterblossom",type(kindred)).
printed("Bitterblossom",type(enchantment)).
printed("Bitterblossom",subtype(creature,"Faerie")).
printed("Bitterblossom",color(b)).
printed("Bitterblossom",ability(("Bitterblossom",1))).
ability(("Bitterblossom",1),triggered).
may_trigger(("Bitterblossom",1),turn_begins(you)).
instruction(("Bitterblossom",1),1,players(you),lose_life(1)).
instruction(("Bitterblossom",1),2,game,might(newcomers)).

card("Bitterbow Sharpshooters").
legal("Bitterbow Sharpshooters").
printed_size("Bitterbow Sharpshooters",4,4).
mana_value("Bitterbow Sharpshooters",5).
cost_symbol("Bitterbow Sharpshooters",1,g).
identity("Bitterbow Sharpshooters",g).
printed("Bitterbow Sharpshooters",type(creature)).
printed("Bitterbow Sharpshooters",subtype(creature,"Jackal")).
printed("Bitterbow Sharpshooters",subtype(creature,"Archer")).
printed("Bitterbow Sharpshooters",color(g)).
printed("Bitterbow Sharpshooters",keyword("vigilance")).
printed("Bitterbow Sharpshooters",keyword("reach")).

card("Bitterheart Witch").
legal("Bitterheart Witch").
printed_size("Bitterheart Witch",1,2).
mana_value("Bitterheart Witch",5).
cost_symbol("Bitterheart Witch",1,b).
identity("Bitterheart Witch",b).
printed("Bitterheart Witch",type(creature)).
printed("Bitterheart Witch",subtype(creature,"Human")).
printed("Bitterheart Witch",subtype(creature,"Shaman")).
printed("Bitterheart Witch",color(b)).
printed("Bitterheart Witch",keyword("deathtouch")).
printed("Bitterheart Witch",ability(("Bitterheart Witch",1))).
ability(("Bitterheart Witch",1),triggered).
targeted(("Bitterheart Witch",1)).
triggers(("Bitterheart Witch",1),dies(filter(self,anything))).
target(("Bitterheart Witch",1),1,1,1,player(everyone)).
instruction(("Bitterheart Witch",1),1,future,might(anything)).

card("Bitterthorn, Nissa's Animus").
legal("Bitterthorn, Nissa's Animus").
mana_value("Bitterthorn, Nissa's Animus",3).
printed("Bitterthorn, Nissa's Animus",supertype(legendary)).
printed("Bitterthorn, Nissa's Animus",type(artifact)).
printed("Bitterthorn, Nissa's Animus",subtype(artifact,"Equipment")).
printed("Bitterthorn, Nissa's Animus",keyword("living weapon")).
printed("Bitterthorn, Nissa's Animus",keyword("equip")).
printed("Bitterthorn, Nissa's Animus",ability(("Bitterthorn, Nissa's Animus",1))).
ability(("Bitterthorn, Nissa's Animus",1),static).
continuous(("Bitterthorn, Nissa's Animus",1),1,filter(attached,anything),always).
change(("Bitterthorn, Nissa's Animus",1),1,boost(1,1)).
printed("Bitterthorn, Nissa's Animus",ability(("Bitterthorn, Nissa's Animus",2))).
ability(("Bitterthorn, Nissa's Animus",2),triggered).
printed("Bitterthorn, Nissa's Animus",ability(("Bitterthorn, Nissa's Animus",3))).
ability(("Bitterthorn, Nissa's Animus",3),activated).
targeted(("Bitterthorn, Nissa's Animus",3)).
target(("Bitterthorn, Nissa's Animus",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bitterthorn, Nissa's Animus",3),1,slot(1),attach).
triggers(keyword("living weapon"),enters(filter(self,anything))).
instruction(keyword("living weapon"),1,game,might(newcomers)).

card("Bituminous Blast").
legal("Bituminous Blast").
mana_value("Bituminous Blast",5).
cost_symbol("Bituminous Blast",1,b).
cost_symbol("Bituminous Blast",2,r).
identity("Bituminous Blast",b).
identity("Bituminous Blast",r).
printed("Bituminous Blast",type(instant)).
printed("Bituminous Blast",color(b)).
printed("Bituminous Blast",color(r)).
printed("Bituminous Blast",keyword("cascade")).
printed("Bituminous Blast",ability(("Bituminous Blast",1))).
ability(("Bituminous Blast",1),spell).
targeted(("Bituminous Blast",1)).
target(("Bituminous Blast",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bituminous Blast",1),1,slot(1),damage(4)).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Bjorna, Nightfall Alchemist").
legal("Bjorna, Nightfall Alchemist").
printed_size("Bjorna, Nightfall Alchemist",1,3).
mana_value("Bjorna, Nightfall Alchemist",2).
cost_symbol("Bjorna, Nightfall Alchemist",1,u).
cost_symbol("Bjorna, Nightfall Alchemist",2,r).
identity("Bjorna, Nightfall Alchemist",u).
identity("Bjorna, Nightfall Alchemist",r).
printed("Bjorna, Nightfall Alchemist",supertype(legendary)).
printed("Bjorna, Nightfall Alchemist",type(creature)).
printed("Bjorna, Nightfall Alchemist",subtype(creature,"Human")).
printed("Bjorna, Nightfall Alchemist",color(u)).
printed("Bjorna, Nightfall Alchemist",color(r)).
printed("Bjorna, Nightfall Alchemist",keyword("partner")).
printed("Bjorna, Nightfall Alchemist",ability(("Bjorna, Nightfall Alchemist",1))).
ability(("Bjorna, Nightfall Alchemist",1),activated).
tap_cost(("Bjorna, Nightfall Alchemist",1)).
targeted(("Bjorna, Nightfall Alchemist",1)).
cost(("Bjorna, Nightfall Alchemist",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
target(("Bjorna, Nightfall Alchemist",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bjorna, Nightfall Alchemist",1),1,slot(1),damage(1)).

card("Black Bolt, Inhuman King").
printed_size("Black Bolt, Inhuman King",3,3).
mana_value("Black Bolt, Inhuman King",4).
cost_symbol("Black Bolt, Inhuman King",1,w).
cost_symbol("Black Bolt, Inhuman King",2,u).
identity("Black Bolt, Inhuman King",w).
identity("Black Bolt, Inhuman King",u).
printed("Black Bolt, Inhuman King",supertype(legendary)).
printed("Black Bolt, Inhuman King",type(creature)).
printed("Black Bolt, Inhuman King",subtype(creature,"Inhuman")).
printed("Black Bolt, Inhuman King",subtype(creature,"Noble")).
printed("Black Bolt, Inhuman King",subtype(creature,"Hero")).
printed("Black Bolt, Inhuman King",color(w)).
printed("Black Bolt, Inhuman King",color(u)).
printed("Black Bolt, Inhuman King",keyword("flying")).
printed("Black Bolt, Inhuman King",ability(("Black Bolt, Inhuman King",1))).
ability(("Black Bolt, Inhuman King",1),triggered).
lasting(("Black Bolt, Inhuman King",1)).
on_source(("Black Bolt, Inhuman King",1)).
continuous(("Black Bolt, Inhuman King",1),1,filter(target,anything),always).
change(("Black Bolt, Inhuman King",1),1,boost(2,2)).
triggers(("Black Bolt, Inhuman King",1),cast(you,filter(self,non(type(creature))))).
instruction(("Black Bolt, Inhuman King",1),1,self,boost(2,2)).
printed("Black Bolt, Inhuman King",ability(("Black Bolt, Inhuman King",2))).
ability(("Black Bolt, Inhuman King",2),triggered).
targeted(("Black Bolt, Inhuman King",2)).
triggers(("Black Bolt, Inhuman King",2),targeted(filter(self,anything),opponents)).
target(("Black Bolt, Inhuman King",2),1,1,1,roughly(permanent(filter(battlefield(everyone),non(type(land)))))).
instruction(("Black Bolt, Inhuman King",2),1,slot(1),move(destroy)).

card("Black Carriage").
legal("Black Carriage").
printed_size("Black Carriage",4,4).
mana_value("Black Carriage",5).
cost_symbol("Black Carriage",1,b).
cost_symbol("Black Carriage",2,b).
identity("Black Carriage",b).
printed("Black Carriage",type(creature)).
printed("Black Carriage",subtype(creature,"Horse")).
printed("Black Carriage",color(b)).
printed("Black Carriage",keyword("trample")).
printed("Black Carriage",ability(("Black Carriage",1))).
ability(("Black Carriage",1),static).
governs(("Black Carriage",1),stays_tapped,filter(self,anything),always).
printed("Black Carriage",ability(("Black Carriage",2))).
ability(("Black Carriage",2),activated).
cost(("Black Carriage",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
restriction(("Black Carriage",2),only_if(your_turn)).
instruction(("Black Carriage",2),1,self,untap).

card("Black Cat").
legal("Black Cat").
printed_size("Black Cat",1,1).
mana_value("Black Cat",2).
cost_symbol("Black Cat",1,b).
identity("Black Cat",b).
printed("Black Cat",type(creature)).
printed("Black Cat",subtype(creature,"Zombie")).
printed("Black Cat",subtype(creature,"Cat")).
printed("Black Cat",color(b)).
printed("Black Cat",ability(("Black Cat",1))).
ability(("Black Cat",1),triggered).
targeted(("Black Cat",1)).
triggers(("Black Cat",1),dies(filter(self,anything))).
target(("Black Cat",1),1,1,1,player(opponents)).
instruction(("Black Cat",1),1,game,might(cards)).

card("Black Cat, Cunning Thief").
legal("Black Cat, Cunning Thief").
printed_size("Black Cat, Cunning Thief",2,3).
mana_value("Black Cat, Cunning Thief",5).
cost_symbol("Black Cat, Cunning Thief",1,b).
cost_symbol("Black Cat, Cunning Thief",2,b).
identity("Black Cat, Cunning Thief",b).
printed("Black Cat, Cunning Thief",supertype(legendary)).
printed("Black Cat, Cunning Thief",type(creature)).
printed("Black Cat, Cunning Thief",subtype(creature,"Human")).
printed("Black Cat, Cunning Thief",subtype(creature,"Rogue")).
printed("Black Cat, Cunning Thief",subtype(creature,"Villain")).
printed("Black Cat, Cunning Thief",color(b)).
printed("Black Cat, Cunning Thief",ability(("Black Cat, Cunning Thief",1))).
ability(("Black Cat, Cunning Thief",1),triggered).
targeted(("Black Cat, Cunning Thief",1)).
triggers(("Black Cat, Cunning Thief",1),enters(filter(self,anything))).
target(("Black Cat, Cunning Thief",1),1,1,1,player(opponents)).
instruction(("Black Cat, Cunning Thief",1),1,future,might(anything)).

card("Black Chocobo").
legal("Black Chocobo").
printed_size("Black Chocobo",2,2).
mana_value("Black Chocobo",2).
costless("Black Chocobo").
identity("Black Chocobo",g).
printed("Black Chocobo",type(creature)).
printed("Black Chocobo",subtype(creature,"Bird")).
printed("Black Chocobo",color(g)).
printed("Black Chocobo",ability(("Black Chocobo",1))).
ability(("Black Chocobo",1),triggered).
printed("Black Chocobo",ability(("Black Chocobo",2))).
ability(("Black Chocobo",2),triggered).
lasting(("Black Chocobo",2)).
continuous(("Black Chocobo",2),1,filter(battlefield(you),subtype(creature,"Bird")),always).
change(("Black Chocobo",2),1,boost(1,0)).
triggers(("Black Chocobo",2),enters(filter(battlefield(you),type(land)))).
instruction(("Black Chocobo",2),1,each(filter(battlefield(you),subtype(creature,"Bird"))),boost(1,0)).
face_of("Black Chocobo","Sidequest: Raise a Chocobo // Black Chocobo",2).

card("Black Dragon").
legal("Black Dragon").
printed_size("Black Dragon",4,4).
mana_value("Black Dragon",7).
cost_symbol("Black Dragon",1,b).
cost_symbol("Black Dragon",2,b).
identity("Black Dragon",b).
printed("Black Dragon",type(creature)).
printed("Black Dragon",subtype(creature,"Dragon")).
printed("Black Dragon",color(b)).
printed("Black Dragon",keyword("flying")).
printed("Black Dragon",ability(("Black Dragon",1))).
ability(("Black Dragon",1),triggered).
targeted(("Black Dragon",1)).
lasting(("Black Dragon",1)).
continuous(("Black Dragon",1),1,filter(target,anything),always).
change(("Black Dragon",1),1,boost(-3,-3)).
triggers(("Black Dragon",1),enters(filter(self,anything))).
target(("Black Dragon",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Black Dragon",1),1,slot(1),boost(-3,-3)).

card("Black Dragon Gate").
legal("Black Dragon Gate").
identity("Black Dragon Gate",b).
printed("Black Dragon Gate",type(land)).
printed("Black Dragon Gate",subtype(land,"Gate")).
choice("Black Dragon Gate",color,colors_but(b)).
printed("Black Dragon Gate",ability(("Black Dragon Gate",1))).
ability(("Black Dragon Gate",1),static).
on_entering(("Black Dragon Gate",1)).
instruction(("Black Dragon Gate",1),1,self,tap).
printed("Black Dragon Gate",ability(("Black Dragon Gate",2))).
ability(("Black Dragon Gate",2),static).
printed("Black Dragon Gate",ability(("Black Dragon Gate",3))).
ability(("Black Dragon Gate",3),activated).
tap_cost(("Black Dragon Gate",3)).
adds(("Black Dragon Gate",3),mana(or(b,chosen(color)),1)).
instruction(("Black Dragon Gate",3),1,game,might(mana)).

card("Black Hole").
legal("Black Hole").
mana_value("Black Hole",4).
cost_symbol("Black Hole",1,b).
identity("Black Hole",b).
printed("Black Hole",type(sorcery)).
printed("Black Hole",color(b)).
printed("Black Hole",ability(("Black Hole",1))).
ability(("Black Hole",1),spell).
targeted(("Black Hole",1)).
target(("Black Hole",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Black Hole",1),2,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Black Hole",1),2,distinct).
target_limit(("Black Hole",1),2,uncounted).
instruction(("Black Hole",1),1,future,might(anything)).

card("Black Knight").
legal("Black Knight").
printed_size("Black Knight",2,2).
mana_value("Black Knight",2).
cost_symbol("Black Knight",1,b).
cost_symbol("Black Knight",2,b).
identity("Black Knight",b).
printed("Black Knight",type(creature)).
printed("Black Knight",subtype(creature,"Human")).
printed("Black Knight",subtype(creature,"Knight")).
printed("Black Knight",color(b)).
printed("Black Knight",keyword("first strike")).
printed("Black Knight",keyword("protection from white")).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Black Lotus").
legal("Black Lotus").
printed("Black Lotus",type(artifact)).
printed("Black Lotus",ability(("Black Lotus",1))).
ability(("Black Lotus",1),activated).
tap_cost(("Black Lotus",1)).
adds(("Black Lotus",1),mana(any_color,3)).
sacrifices_source(("Black Lotus",1)).
cost(("Black Lotus",1),give(sacrifice,1,filter(self,anything))).
instruction(("Black Lotus",1),1,game,might(mana)).

card("Black Lotus Lounge").
printed("Black Lotus Lounge",type(plane)).
printed("Black Lotus Lounge",subtype(plane,"MagicCon")).
printed("Black Lotus Lounge",ability(("Black Lotus Lounge",1))).
ability(("Black Lotus Lounge",1),triggered).
may_trigger(("Black Lotus Lounge",1),turn_begins(you)).
instruction(("Black Lotus Lounge",1),1,game,might(newcomers)).
printed("Black Lotus Lounge",ability(("Black Lotus Lounge",2))).
ability(("Black Lotus Lounge",2),triggered).
may_trigger(("Black Lotus Lounge",2),state(unknown)).
instruction(("Black Lotus Lounge",2),1,game,might(cards)).

card("Black Mage's Rod").
legal("Black Mage's Rod").
mana_value("Black Mage's Rod",2).
cost_symbol("Black Mage's Rod",1,b).
identity("Black Mage's Rod",b).
printed("Black Mage's Rod",type(artifact)).
printed("Black Mage's Rod",subtype(artifact,"Equipment")).
printed("Black Mage's Rod",color(b)).
printed("Black Mage's Rod",keyword("job select")).
printed("Black Mage's Rod",keyword("equip")).
printed("Black Mage's Rod",ability(("Black Mage's Rod",1))).
ability(("Black Mage's Rod",1),static).
ability(("Black Mage's Rod",3),triggered).
triggers(("Black Mage's Rod",3),cast(you,filter(self,non(type(creature))))).
instruction(("Black Mage's Rod",3),1,players(opponents),damage(1)).
continuous(("Black Mage's Rod",1),1,filter(attached,anything),always).
change(("Black Mage's Rod",1),1,boost(1,0)).
change(("Black Mage's Rod",1),1,add(ability(("Black Mage's Rod",3)))).
change(("Black Mage's Rod",1),1,add(subtype(creature,"Wizard"))).
printed("Black Mage's Rod",ability(("Black Mage's Rod",2))).
ability(("Black Mage's Rod",2),activated).
targeted(("Black Mage's Rod",2)).
target(("Black Mage's Rod",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Black Mage's Rod",2),1,slot(1),attach).
triggers(keyword("job select"),enters(filter(self,anything))).
instruction(keyword("job select"),1,game,might(newcomers)).

card("Black Mana Battery").
legal("Black Mana Battery").
mana_value("Black Mana Battery",4).
identity("Black Mana Battery",b).
printed("Black Mana Battery",type(artifact)).
printed("Black Mana Battery",ability(("Black Mana Battery",1))).
ability(("Black Mana Battery",1),activated).
tap_cost(("Black Mana Battery",1)).
instruction(("Black Mana Battery",1),1,self,put("charge",1)).
printed("Black Mana Battery",ability(("Black Mana Battery",2))).
ability(("Black Mana Battery",2),activated).
tap_cost(("Black Mana Battery",2)).
adds(("Black Mana Battery",2),plus(mana(b,1),mana(b,paid(up_to(total(counters("charge"),filter(self,anything))))))).
cost(("Black Mana Battery",2),x).
cost(("Black Mana Battery",2),remove("charge",x)).
instruction(("Black Mana Battery",2),1,game,might(mana)).

card("Black Market").
legal("Black Market").
mana_value("Black Market",5).
cost_symbol("Black Market",1,b).
cost_symbol("Black Market",2,b).
identity("Black Market",b).
printed("Black Market",type(enchantment)).
printed("Black Market",color(b)).
printed("Black Market",ability(("Black Market",1))).
ability(("Black Market",1),triggered).
triggers(("Black Market",1),dies(filter(battlefield(everyone),type(creature)))).
instruction(("Black Market",1),1,self,put("charge",1)).
printed("Black Market",ability(("Black Market",2))).
ability(("Black Market",2),triggered).
adds(("Black Market",2),mana(b,total(counters("charge"),filter(self,anything)))).
may_trigger(("Black Market",2),turn_begins(you)).
instruction(("Black Market",2),1,game,might(mana)).

card("Black Market Connections").
legal("Black Market Connections").
mana_value("Black Market Connections",3).
cost_symbol("Black Market Connections",1,b).
identity("Black Market Connections",b).
printed("Black Market Connections",type(enchantment)).
printed("Black Market Connections",color(b)).
printed("Black Market Connections",ability(("Black Market Connections",1))).
ability(("Black Market Connections",1),triggered).
may_trigger(("Black Market Connections",1),turn_begins(you)).
instruction(("Black Market Connections",1),1,game,might(newcomers)).
instruction(("Black Market Connections",1),1,game,might(life)).
instruction(("Black Market Connections",1),1,game,might(cards)).

card("Black Market Tycoon").
legal("Black Market Tycoon").
printed_size("Black Market Tycoon",2,2).
mana_value("Black Market Tycoon",2).
cost_symbol("Black Market Tycoon",1,r).
cost_symbol("Black Market Tycoon",2,g).
identity("Black Market Tycoon",r).
identity("Black Market Tycoon",g).
printed("Black Market Tycoon",type(creature)).
printed("Black Market Tycoon",subtype(creature,"Cat")).
printed("Black Market Tycoon",subtype(creature,"Rogue")).
printed("Black Market Tycoon",color(r)).
printed("Black Market Tycoon",color(g)).
printed("Black Market Tycoon",ability(("Black Market Tycoon",1))).
ability(("Black Market Tycoon",1),triggered).
may_trigger(("Black Market Tycoon",1),turn_begins(you)).
instruction(("Black Market Tycoon",1),1,self,might(damage)).
instruction(("Black Market Tycoon",1),1,game,might(life)).
printed("Black Market Tycoon",ability(("Black Market Tycoon",2))).
ability(("Black Market Tycoon",2),activated).
tap_cost(("Black Market Tycoon",2)).
instruction(("Black Market Tycoon",2),1,game,might(newcomers)).

card("Black Oak of Odunos").
legal("Black Oak of Odunos").
printed_size("Black Oak of Odunos",0,5).
mana_value("Black Oak of Odunos",3).
cost_symbol("Black Oak of Odunos",1,b).
identity("Black Oak of Odunos",b).
printed("Black Oak of Odunos",type(creature)).
printed("Black Oak of Odunos",subtype(creature,"Zombie")).
printed("Black Oak of Odunos",subtype(creature,"Treefolk")).
printed("Black Oak of Odunos",color(b)).
printed("Black Oak of Odunos",keyword("defender")).
printed("Black Oak of Odunos",ability(("Black Oak of Odunos",1))).
ability(("Black Oak of Odunos",1),activated).
lasting(("Black Oak of Odunos",1)).
on_source(("Black Oak of Odunos",1)).
continuous(("Black Oak of Odunos",1),1,filter(target,anything),always).
change(("Black Oak of Odunos",1),1,boost(1,1)).
cost(("Black Oak of Odunos",1),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Black Oak of Odunos",1),1,self,boost(1,1)).

card("Black Panther, Claws of Bast").
printed_size("Black Panther, Claws of Bast",3,3).
mana_value("Black Panther, Claws of Bast",3).
cost_symbol("Black Panther, Claws of Bast",1,w).
identity("Black Panther, Claws of Bast",w).
printed("Black Panther, Claws of Bast",supertype(legendary)).
printed("Black Panther, Claws of Bast",type(creature)).
printed("Black Panther, Claws of Bast",subtype(creature,"Human")).
printed("Black Panther, Claws of Bast",subtype(creature,"Warrior")).
printed("Black Panther, Claws of Bast",subtype(creature,"Hero")).
printed("Black Panther, Claws of Bast",color(w)).
printed("Black Panther, Claws of Bast",keyword("lifelink")).
printed("Black Panther, Claws of Bast",ability(("Black Panther, Claws of Bast",1))).
ability(("Black Panther, Claws of Bast",1),triggered).

card("Black Panther, Hope Enduring").
mana_value("Black Panther, Hope Enduring",6).
cost_symbol("Black Panther, Hope Enduring",1,w).
cost_symbol("Black Panther, Hope Enduring",2,u).
identity("Black Panther, Hope Enduring",w).
identity("Black Panther, Hope Enduring",u).
printed("Black Panther, Hope Enduring",supertype(legendary)).
printed("Black Panther, Hope Enduring",type(creature)).
printed("Black Panther, Hope Enduring",subtype(creature,"Human")).
printed("Black Panther, Hope Enduring",subtype(creature,"Warrior")).
printed("Black Panther, Hope Enduring",subtype(creature,"Hero")).
printed("Black Panther, Hope Enduring",color(w)).
printed("Black Panther, Hope Enduring",color(u)).
unreadable("Black Panther, Hope Enduring").
printed("Black Panther, Hope Enduring",ability(("Black Panther, Hope Enduring",1))).
ability(("Black Panther, Hope Enduring",1),static).
unmodelled(("Black Panther, Hope Enduring",1),size,filter(self,anything)).
printed("Black Panther, Hope Enduring",ability(("Black Panther, Hope Enduring",2))).
ability(("Black Panther, Hope Enduring",2),static).
unmodelled(("Black Panther, Hope Enduring",2),mana,filter(self,anything)).
unmodelled(("Black Panther, Hope Enduring",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Black Panther, Hope Enduring",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Black Panther, Hope Enduring",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Black Panther, Hope Enduring",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Black Panther, Hope Enduring",2),name,filter(battlefield(everyone),anything)).
unmodelled(("Black Panther, Hope Enduring",2),control,filter(battlefield(everyone),anything)).
unmodelled(("Black Panther, Hope Enduring",2),mana_of_others,filter(battlefield(everyone),anything)).
face_of("Black Panther, Hope Enduring","King T'Challa // Black Panther, Hope Enduring",2).

card("Black Panther, Most Dangerous").
printed_size("Black Panther, Most Dangerous",3,3).
mana_value("Black Panther, Most Dangerous",3).
cost_symbol("Black Panther, Most Dangerous",1,w).
identity("Black Panther, Most Dangerous",w).
printed("Black Panther, Most Dangerous",supertype(legendary)).
printed("Black Panther, Most Dangerous",type(creature)).
printed("Black Panther, Most Dangerous",subtype(creature,"Human")).
printed("Black Panther, Most Dangerous",subtype(creature,"Warrior")).
printed("Black Panther, Most Dangerous",subtype(creature,"Hero")).
printed("Black Panther, Most Dangerous",color(w)).
printed("Black Panther, Most Dangerous",ability(("Black Panther, Most Dangerous",1))).
ability(("Black Panther, Most Dangerous",1),triggered).
targeted(("Black Panther, Most Dangerous",1)).
may_trigger(("Black Panther, Most Dangerous",1),damage).
target(("Black Panther, Most Dangerous",1),1,1,1,any).
target_limit(("Black Panther, Most Dangerous",1),1,not_source).
instruction(("Black Panther, Most Dangerous",1),1,slot(1),might(damage)).
instruction(("Black Panther, Most Dangerous",1),1,all,might(damage)).
instruction(("Black Panther, Most Dangerous",1),1,game,might(life)).
printed("Black Panther, Most Dangerous",ability(("Black Panther, Most Dangerous",2))).
ability(("Black Panther, Most Dangerous",2),activated).
lasting(("Black Panther, Most Dangerous",2)).
unmodelled(("Black Panther, Most Dangerous",2),size,filter(except(battlefield(you),self),type(creature))).
restriction(("Black Panther, Most Dangerous",2),once).
instruction(("Black Panther, Most Dangerous",2),1,self,put("+1/+1",2)).
instruction(("Black Panther, Most Dangerous",2),2,each(filter(except(battlefield(you),self),type(creature))),boost(2,2)).

card("Black Panther, Vanguard").
printed_size("Black Panther, Vanguard",4,4).
mana_value("Black Panther, Vanguard",4).
cost_symbol("Black Panther, Vanguard",1,g).
cost_symbol("Black Panther, Vanguard",2,w).
identity("Black Panther, Vanguard",w).
identity("Black Panther, Vanguard",g).
printed("Black Panther, Vanguard",supertype(legendary)).
printed("Black Panther, Vanguard",type(creature)).
printed("Black Panther, Vanguard",subtype(creature,"Human")).
printed("Black Panther, Vanguard",subtype(creature,"Warrior")).
printed("Black Panther, Vanguard",subtype(creature,"Hero")).
printed("Black Panther, Vanguard",color(w)).
printed("Black Panther, Vanguard",color(g)).
printed("Black Panther, Vanguard",ability(("Black Panther, Vanguard",1))).
ability(("Black Panther, Vanguard",1),triggered).
lasting(("Black Panther, Vanguard",1)).
continuous(("Black Panther, Vanguard",1),1,filter(battlefield(you),type(creature)),always).
change(("Black Panther, Vanguard",1),1,boost(1,1)).
triggers(("Black Panther, Vanguard",1),enters(filter(except(except(battlefield(you),self),token),subtype(creature,"Hero")))).
instruction(("Black Panther, Vanguard",1),1,game,might(newcomers)).
instruction(("Black Panther, Vanguard",1),1,all,might(brief(size))).

card("Black Panther, Wakandan King").
printed_size("Black Panther, Wakandan King",2,2).
mana_value("Black Panther, Wakandan King",2).
cost_symbol("Black Panther, Wakandan King",1,g).
cost_symbol("Black Panther, Wakandan King",2,w).
identity("Black Panther, Wakandan King",w).
identity("Black Panther, Wakandan King",g).
printed("Black Panther, Wakandan King",supertype(legendary)).
printed("Black Panther, Wakandan King",type(creature)).
printed("Black Panther, Wakandan King",subtype(creature,"Human")).
printed("Black Panther, Wakandan King",subtype(creature,"Noble")).
printed("Black Panther, Wakandan King",subtype(creature,"Hero")).
printed("Black Panther, Wakandan King",color(w)).
printed("Black Panther, Wakandan King",color(g)).
printed("Black Panther, Wakandan King",keyword("first strike")).
printed("Black Panther, Wakandan King",ability(("Black Panther, Wakandan King",1))).
ability(("Black Panther, Wakandan King",1),triggered).
targeted(("Black Panther, Wakandan King",1)).
triggers(("Black Panther, Wakandan King",1),enters(filter(self,anything))).
triggers(("Black Panther, Wakandan King",1),enters(filter(except(battlefield(you),self),type(creature)))).
target(("Black Panther, Wakandan King",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Black Panther, Wakandan King",1),1,slot(1),put("+1/+1",1)).
printed("Black Panther, Wakandan King",ability(("Black Panther, Wakandan King",2))).
ability(("Black Panther, Wakandan King",2),activated).
targeted(("Black Panther, Wakandan King",2)).
target(("Black Panther, Wakandan King",2),1,1,1,permanent(filter(battlefield(you),type(land)))).
target(("Black Panther, Wakandan King",2),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Black Panther, Wakandan King",2),1,slot(1),might(counters)).
instruction(("Black Panther, Wakandan King",2),1,slot(2),might(counters)).
instruction(("Black Panther, Wakandan King",2),1,slot(1),might(presence)).
instruction(("Black Panther, Wakandan King",2),1,slot(2),might(presence)).
instruction(("Black Panther, Wakandan King",2),1,game,might(life)).
instruction(("Black Panther, Wakandan King",2),1,game,might(cards)).

card("Black Poplar Shaman").
legal("Black Poplar Shaman").
printed_size("Black Poplar Shaman",1,3).
mana_value("Black Poplar Shaman",3).
cost_symbol("Black Poplar Shaman",1,b).
identity("Black Poplar Shaman",b).
printed("Black Poplar Shaman",type(creature)).
printed("Black Poplar Shaman",subtype(creature,"Treefolk")).
printed("Black Poplar Shaman",subtype(creature,"Shaman")).
printed("Black Poplar Shaman",color(b)).
printed("Black Poplar Shaman",ability(("Black Poplar Shaman",1))).
ability(("Black Poplar Shaman",1),activated).
targeted(("Black Poplar Shaman",1)).
target(("Black Poplar Shaman",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Treefolk")))).
instruction(("Black Poplar Shaman",1),1,slot(1),might(shield)).

card("Black Scarab").
legal("Black Scarab").
mana_value("Black Scarab",1).
cost_symbol("Black Scarab",1,w).
identity("Black Scarab",w).
printed("Black Scarab",type(enchantment)).
printed("Black Scarab",subtype(enchantment,"Aura")).
printed("Black Scarab",color(w)).
printed("Black Scarab",keyword("enchant")).
printed("Black Scarab",ability(("Black Scarab",1))).
ability(("Black Scarab",1),static).
enchants(("Black Scarab",1)).
target(("Black Scarab",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Black Scarab",ability(("Black Scarab",2))).
ability(("Black Scarab",2),static).
printed("Black Scarab",ability(("Black Scarab",3))).
ability(("Black Scarab",3),static).
continuous(("Black Scarab",3),1,filter(attached,anything),exists(filter(battlefield(opponents),color(b)))).
change(("Black Scarab",3),1,boost(2,2)).

card("Black Sun's Twilight").
legal("Black Sun's Twilight").
mana_value("Black Sun's Twilight",1).
cost_symbol("Black Sun's Twilight",1,b).
identity("Black Sun's Twilight",b).
printed("Black Sun's Twilight",type(instant)).
printed("Black Sun's Twilight",color(b)).
printed("Black Sun's Twilight",ability(("Black Sun's Twilight",1))).
ability(("Black Sun's Twilight",1),spell).
targeted(("Black Sun's Twilight",1)).
lasting(("Black Sun's Twilight",1)).
unmodelled(("Black Sun's Twilight",1),size,filter(target,anything)).
target(("Black Sun's Twilight",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Black Sun's Twilight",1),1,slot(1),boost(difference(0,x),difference(0,x))).
instruction(("Black Sun's Twilight",1),2,future,might(anything)).
guard(("Black Sun's Twilight",1),2,only_if(at_least(x,5))).
x_symbols("Black Sun's Twilight",1).

card("Black Sun's Zenith").
legal("Black Sun's Zenith").
mana_value("Black Sun's Zenith",2).
cost_symbol("Black Sun's Zenith",1,b).
cost_symbol("Black Sun's Zenith",2,b).
identity("Black Sun's Zenith",b).
printed("Black Sun's Zenith",type(sorcery)).
printed("Black Sun's Zenith",color(b)).
printed("Black Sun's Zenith",ability(("Black Sun's Zenith",1))).
ability(("Black Sun's Zenith",1),spell).
instruction(("Black Sun's Zenith",1),1,each(filter(battlefield(everyone),type(creature))),put("-1/-1",x)).
instruction(("Black Sun's Zenith",1),2,self,might(presence)).
instruction(("Black Sun's Zenith",1),2,game,might(cards)).
x_symbols("Black Sun's Zenith",1).

card("Black Tom Cassidy").
printed_size("Black Tom Cassidy",1,3).
mana_value("Black Tom Cassidy",2).
cost_symbol("Black Tom Cassidy",1,g).
identity("Black Tom Cassidy",g).
printed("Black Tom Cassidy",supertype(legendary)).
printed("Black Tom Cassidy",type(creature)).
printed("Black Tom Cassidy",subtype(creature,"Mutant")).
printed("Black Tom Cassidy",subtype(creature,"Villain")).
printed("Black Tom Cassidy",color(g)).
printed("Black Tom Cassidy",ability(("Black Tom Cassidy",1))).
ability(("Black Tom Cassidy",1),activated).
tap_cost(("Black Tom Cassidy",1)).
adds(("Black Tom Cassidy",1),mana(g,1)).
instruction(("Black Tom Cassidy",1),1,game,might(mana)).
instruction(("Black Tom Cassidy",1),2,players(you),gain_life(1)).
guard(("Black Tom Cassidy",1),2,only_if(exists(filter(except(battlefield(you),self),subtype(creature,"Mutant"))))).

card("Black Tulip").
printed("Black Tulip",type(artifact)).
printed("Black Tulip",ability(("Black Tulip",1))).
ability(("Black Tulip",1),activated).
tap_cost(("Black Tulip",1)).
adds(("Black Tulip",1),mana(any_color,3)).
sacrifices_source(("Black Tulip",1)).
cost(("Black Tulip",1),give(exile,1,filter(self,anything))).
restriction(("Black Tulip",1),only_if(unknown)).
instruction(("Black Tulip",1),1,game,might(mana)).

card("Black Vise").
legal("Black Vise").
mana_value("Black Vise",1).
printed("Black Vise",type(artifact)).
choice("Black Vise",player,opponents).
printed("Black Vise",ability(("Black Vise",1))).
ability(("Black Vise",1),static).
printed("Black Vise",ability(("Black Vise",2))).
ability(("Black Vise",2),triggered).
may_trigger(("Black Vise",2),turn_begins(everyone)).
instruction(("Black Vise",2),1,self,might(damage)).
instruction(("Black Vise",2),1,game,might(life)).

card("Black Waltz No. 3").
legal("Black Waltz No. 3").
printed_size("Black Waltz No. 3",2,2).
mana_value("Black Waltz No. 3",4).
cost_symbol("Black Waltz No. 3",1,b).
cost_symbol("Black Waltz No. 3",2,r).
identity("Black Waltz No. 3",b).
identity("Black Waltz No. 3",r).
printed("Black Waltz No. 3",supertype(legendary)).
printed("Black Waltz No. 3",type(creature)).
printed("Black Waltz No. 3",subtype(creature,"Wizard")).
printed("Black Waltz No. 3",color(b)).
printed("Black Waltz No. 3",color(r)).
printed("Black Waltz No. 3",keyword("flying")).
printed("Black Waltz No. 3",keyword("deathtouch")).
printed("Black Waltz No. 3",ability(("Black Waltz No. 3",1))).
ability(("Black Waltz No. 3",1),triggered).
triggers(("Black Waltz No. 3",1),cast(you,filter(self,non(type(creature))))).
instruction(("Black Waltz No. 3",1),1,players(opponents),damage(2)).

card("Black Ward").
legal("Black Ward").
mana_value("Black Ward",1).
cost_symbol("Black Ward",1,w).
identity("Black Ward",w).
printed("Black Ward",type(enchantment)).
printed("Black Ward",subtype(enchantment,"Aura")).
printed("Black Ward",color(w)).
printed("Black Ward",keyword("enchant")).
printed("Black Ward",ability(("Black Ward",1))).
ability(("Black Ward",1),static).
enchants(("Black Ward",1)).
target(("Black Ward",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Black Ward",ability(("Black Ward",2))).
ability(("Black Ward",2),static).
continuous(("Black Ward",2),1,filter(attached,anything),always).
change(("Black Ward",2),1,add(keyword("protection from black"))).
governs(("Black Ward",2),unread(detaching),filter(self,anything),always).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Black Widow, Agile Avenger").
printed_size("Black Widow, Agile Avenger",2,2).
mana_value("Black Widow, Agile Avenger",3).
cost_symbol("Black Widow, Agile Avenger",1,r).
cost_symbol("Black Widow, Agile Avenger",2,w).
identity("Black Widow, Agile Avenger",w).
identity("Black Widow, Agile Avenger",r).
printed("Black Widow, Agile Avenger",supertype(legendary)).
printed("Black Widow, Agile Avenger",type(creature)).
printed("Black Widow, Agile Avenger",subtype(creature,"Human")).
printed("Black Widow, Agile Avenger",subtype(creature,"Spy")).
printed("Black Widow, Agile Avenger",subtype(creature,"Hero")).
printed("Black Widow, Agile Avenger",color(w)).
printed("Black Widow, Agile Avenger",color(r)).
printed("Black Widow, Agile Avenger",keyword("menace")).
printed("Black Widow, Agile Avenger",ability(("Black Widow, Agile Avenger",1))).
ability(("Black Widow, Agile Avenger",1),triggered).
may_trigger(("Black Widow, Agile Avenger",1),drawing).
instruction(("Black Widow, Agile Avenger",1),1,self,put("+1/+1",1)).
instruction(("Black Widow, Agile Avenger",1),2,game,draw).

card("Black Widow, Daring Operative").
printed_size("Black Widow, Daring Operative",3,4).
mana_value("Black Widow, Daring Operative",5).
cost_symbol("Black Widow, Daring Operative",1,b).
identity("Black Widow, Daring Operative",b).
printed("Black Widow, Daring Operative",supertype(legendary)).
printed("Black Widow, Daring Operative",type(creature)).
printed("Black Widow, Daring Operative",subtype(creature,"Human")).
printed("Black Widow, Daring Operative",subtype(creature,"Spy")).
printed("Black Widow, Daring Operative",subtype(creature,"Hero")).
printed("Black Widow, Daring Operative",color(b)).
printed("Black Widow, Daring Operative",keyword("menace")).
printed("Black Widow, Daring Operative",ability(("Black Widow, Daring Operative",1))).
ability(("Black Widow, Daring Operative",1),triggered).
triggers(("Black Widow, Daring Operative",1),enters(filter(self,anything))).
instruction(("Black Widow, Daring Operative",1),1,game,might(cards)).
printed("Black Widow, Daring Operative",ability(("Black Widow, Daring Operative",2))).
ability(("Black Widow, Daring Operative",2),triggered).

card("Black Widow, Deadly Hunter").
printed_size("Black Widow, Deadly Hunter",3,3).
mana_value("Black Widow, Deadly Hunter",3).
cost_symbol("Black Widow, Deadly Hunter",1,b).
identity("Black Widow, Deadly Hunter",b).
printed("Black Widow, Deadly Hunter",supertype(legendary)).
printed("Black Widow, Deadly Hunter",type(creature)).
printed("Black Widow, Deadly Hunter",subtype(creature,"Human")).
printed("Black Widow, Deadly Hunter",subtype(creature,"Assassin")).
printed("Black Widow, Deadly Hunter",subtype(creature,"Hero")).
printed("Black Widow, Deadly Hunter",color(b)).
printed("Black Widow, Deadly Hunter",keyword("deathtouch")).
printed("Black Widow, Deadly Hunter",ability(("Black Widow, Deadly Hunter",1))).
ability(("Black Widow, Deadly Hunter",1),triggered).

card("Black Widow, Double Agent").
printed_size("Black Widow, Double Agent",3,2).
mana_value("Black Widow, Double Agent",3).
cost_symbol("Black Widow, Double Agent",1,w).
cost_symbol("Black Widow, Double Agent",2,b).
identity("Black Widow, Double Agent",w).
identity("Black Widow, Double Agent",b).
printed("Black Widow, Double Agent",supertype(legendary)).
printed("Black Widow, Double Agent",type(creature)).
printed("Black Widow, Double Agent",subtype(creature,"Human")).
printed("Black Widow, Double Agent",subtype(creature,"Hero")).
printed("Black Widow, Double Agent",subtype(creature,"Villain")).
printed("Black Widow, Double Agent",color(w)).
printed("Black Widow, Double Agent",color(b)).
printed("Black Widow, Double Agent",keyword("deathtouch")).
printed("Black Widow, Double Agent",ability(("Black Widow, Double Agent",1))).
ability(("Black Widow, Double Agent",1),triggered).
lasting(("Black Widow, Double Agent",1)).
continuous(("Black Widow, Double Agent",1),1,filter(target,anything),always).
change(("Black Widow, Double Agent",1),1,add(keyword("first strike"))).
change(("Black Widow, Double Agent",1),1,add(keyword("menace"))).

card("Black Widow, Intel Expert").
printed_size("Black Widow, Intel Expert",3,3).
mana_value("Black Widow, Intel Expert",3).
cost_symbol("Black Widow, Intel Expert",1,w).
identity("Black Widow, Intel Expert",w).
printed("Black Widow, Intel Expert",supertype(legendary)).
printed("Black Widow, Intel Expert",type(creature)).
printed("Black Widow, Intel Expert",subtype(creature,"Human")).
printed("Black Widow, Intel Expert",subtype(creature,"Spy")).
printed("Black Widow, Intel Expert",subtype(creature,"Hero")).
printed("Black Widow, Intel Expert",color(w)).
printed("Black Widow, Intel Expert",keyword("first strike")).
printed("Black Widow, Intel Expert",ability(("Black Widow, Intel Expert",1))).
ability(("Black Widow, Intel Expert",1),triggered).

card("Black Widow, Natasha Romanoff").
printed_size("Black Widow, Natasha Romanoff",2,2).
mana_value("Black Widow, Natasha Romanoff",2).
cost_symbol("Black Widow, Natasha Romanoff",1,r).
identity("Black Widow, Natasha Romanoff",r).
printed("Black Widow, Natasha Romanoff",supertype(legendary)).
printed("Black Widow, Natasha Romanoff",type(creature)).
printed("Black Widow, Natasha Romanoff",subtype(creature,"Human")).
printed("Black Widow, Natasha Romanoff",subtype(creature,"Assassin")).
printed("Black Widow, Natasha Romanoff",subtype(creature,"Hero")).
printed("Black Widow, Natasha Romanoff",color(r)).

card("Black Widow, Super Spy").
printed_size("Black Widow, Super Spy",2,1).
mana_value("Black Widow, Super Spy",2).
cost_symbol("Black Widow, Super Spy",1,b).
identity("Black Widow, Super Spy",b).
printed("Black Widow, Super Spy",supertype(legendary)).
printed("Black Widow, Super Spy",type(creature)).
printed("Black Widow, Super Spy",subtype(creature,"Human")).
printed("Black Widow, Super Spy",subtype(creature,"Spy")).
printed("Black Widow, Super Spy",subtype(creature,"Hero")).
printed("Black Widow, Super Spy",color(b)).
printed("Black Widow, Super Spy",keyword("menace")).
printed("Black Widow, Super Spy",ability(("Black Widow, Super Spy",1))).
ability(("Black Widow, Super Spy",1),triggered).

card("Blackblade Reforged").
legal("Blackblade Reforged").
mana_value("Blackblade Reforged",2).
printed("Blackblade Reforged",supertype(legendary)).
printed("Blackblade Reforged",type(artifact)).
printed("Blackblade Reforged",subtype(artifact,"Equipment")).
printed("Blackblade Reforged",keyword("equip")).
printed("Blackblade Reforged",ability(("Blackblade Reforged",1))).
ability(("Blackblade Reforged",1),static).
continuous(("Blackblade Reforged",1),1,filter(attached,anything),always).
change(("Blackblade Reforged",1),1,boost(count(filter(battlefield(you),type(land))),count(filter(battlefield(you),type(land))))).
printed("Blackblade Reforged",ability(("Blackblade Reforged",2))).
ability(("Blackblade Reforged",2),activated).
targeted(("Blackblade Reforged",2)).
target(("Blackblade Reforged",2),1,1,1,permanent(filter(battlefield(you),both(supertype(legendary),type(creature))))).
instruction(("Blackblade Reforged",2),1,slot(1),attach).
printed("Blackblade Reforged",ability(("Blackblade Reforged",3))).
ability(("Blackblade Reforged",3),activated).
targeted(("Blackblade Reforged",3)).
target(("Blackblade Reforged",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Blackblade Reforged",3),1,slot(1),attach).

card("Blackbloom Bog").
legal("Blackbloom Bog").
identity("Blackbloom Bog",b).
printed("Blackbloom Bog",type(land)).
printed("Blackbloom Bog",ability(("Blackbloom Bog",1))).
ability(("Blackbloom Bog",1),static).
on_entering(("Blackbloom Bog",1)).
instruction(("Blackbloom Bog",1),1,self,tap).
printed("Blackbloom Bog",ability(("Blackbloom Bog",2))).
ability(("Blackbloom Bog",2),activated).
tap_cost(("Blackbloom Bog",2)).
adds(("Blackbloom Bog",2),mana(b,1)).
instruction(("Blackbloom Bog",2),1,game,might(mana)).
face_of("Blackbloom Bog","Blackbloom Rogue // Blackbloom Bog",2).

card("Blackbloom Rogue").
legal("Blackbloom Rogue").
printed_size("Blackbloom Rogue",2,3).
mana_value("Blackbloom Rogue",3).
cost_symbol("Blackbloom Rogue",1,b).
identity("Blackbloom Rogue",b).
printed("Blackbloom Rogue",type(creature)).
printed("Blackbloom Rogue",subtype(creature,"Human")).
printed("Blackbloom Rogue",subtype(creature,"Rogue")).
printed("Blackbloom Rogue",color(b)).
printed("Blackbloom Rogue",keyword("menace")).
printed("Blackbloom Rogue",ability(("Blackbloom Rogue",1))).
ability(("Blackbloom Rogue",1),static).
unmodelled(("Blackbloom Rogue",1),size,filter(self,anything)).
face_of("Blackbloom Rogue","Blackbloom Rogue // Blackbloom Bog",1).

card("Blackcleave Cliffs").
legal("Blackcleave Cliffs").
identity("Blackcleave Cliffs",b).
identity("Blackcleave Cliffs",r).
printed("Blackcleave Cliffs",type(land)).
printed("Blackcleave Cliffs",ability(("Blackcleave Cliffs",1))).
ability(("Blackcleave Cliffs",1),static).
on_entering(("Blackcleave Cliffs",1)).
instruction(("Blackcleave Cliffs",1),1,self,tap).
guard(("Blackcleave Cliffs",1),1,only_if(non(non(at_least(count(filter(except(except(battlefield(you),self),self),type(land))),3))))).
printed("Blackcleave Cliffs",ability(("Blackcleave Cliffs",2))).
ability(("Blackcleave Cliffs",2),activated).
tap_cost(("Blackcleave Cliffs",2)).
adds(("Blackcleave Cliffs",2),mana(or(b,r),1)).
instruction(("Blackcleave Cliffs",2),1,game,might(mana)).

card("Blackcleave Goblin").
legal("Blackcleave Goblin").
printed_size("Blackcleave Goblin",2,1).
mana_value("Blackcleave Goblin",4).
cost_symbol("Blackcleave Goblin",1,b).
identity("Blackcleave Goblin",b).
printed("Blackcleave Goblin",type(creature)).
printed("Blackcleave Goblin",subtype(creature,"Phyrexian")).
printed("Blackcleave Goblin",subtype(creature,"Goblin")).
printed("Blackcleave Goblin",subtype(creature,"Zombie")).
printed("Blackcleave Goblin",color(b)).
printed("Blackcleave Goblin",keyword("haste")).
printed("Blackcleave Goblin",keyword("infect")).

card("Blacker Lotus").
printed("Blacker Lotus",type(artifact)).
printed("Blacker Lotus",ability(("Blacker Lotus",1))).
ability(("Blacker Lotus",1),activated).
tap_cost(("Blacker Lotus",1)).
adds(("Blacker Lotus",1),mana(any_color,4)).
instruction(("Blacker Lotus",1),1,future,might(anything)).

card("Blacklance Paragon").
legal("Blacklance Paragon").
printed_size("Blacklance Paragon",3,1).
mana_value("Blacklance Paragon",2).
cost_symbol("Blacklance Paragon",1,b).
identity("Blacklance Paragon",b).
printed("Blacklance Paragon",type(creature)).
printed("Blacklance Paragon",subtype(creature,"Human")).
printed("Blacklance Paragon",subtype(creature,"Knight")).
printed("Blacklance Paragon",color(b)).
printed("Blacklance Paragon",keyword("flash")).
printed("Blacklance Paragon",ability(("Blacklance Paragon",1))).
ability(("Blacklance Paragon",1),triggered).
targeted(("Blacklance Paragon",1)).
lasting(("Blacklance Paragon",1)).
continuous(("Blacklance Paragon",1),1,filter(target,anything),always).
change(("Blacklance Paragon",1),1,add(keyword("deathtouch"))).
change(("Blacklance Paragon",1),1,add(keyword("lifelink"))).
triggers(("Blacklance Paragon",1),enters(filter(self,anything))).
target(("Blacklance Paragon",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Knight")))).
instruction(("Blacklance Paragon",1),1,slot(1),grant("deathtouch")).
instruction(("Blacklance Paragon",1),1,slot(1),grant("lifelink")).

card("Blackmail").
legal("Blackmail").
mana_value("Blackmail",1).
cost_symbol("Blackmail",1,b).
identity("Blackmail",b).
printed("Blackmail",type(sorcery)).
printed("Blackmail",color(b)).
printed("Blackmail",ability(("Blackmail",1))).
ability(("Blackmail",1),spell).
targeted(("Blackmail",1)).
target(("Blackmail",1),1,1,1,player(everyone)).
instruction(("Blackmail",1),1,game,might(cards)).

card("Blacksmith's Skill").
legal("Blacksmith's Skill").
mana_value("Blacksmith's Skill",1).
cost_symbol("Blacksmith's Skill",1,w).
identity("Blacksmith's Skill",w).
printed("Blacksmith's Skill",type(instant)).
printed("Blacksmith's Skill",color(w)).
printed("Blacksmith's Skill",ability(("Blacksmith's Skill",1))).
ability(("Blacksmith's Skill",1),spell).
targeted(("Blacksmith's Skill",1)).
lasting(("Blacksmith's Skill",1)).
unmodelled(("Blacksmith's Skill",1),keyword("hexproof"),filter(target,anything)).
unmodelled(("Blacksmith's Skill",1),keyword("indestructible"),filter(target,anything)).
unmodelled(("Blacksmith's Skill",1),size,filter(target,anything)).
target(("Blacksmith's Skill",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Blacksmith's Skill",1),1,slot(1),grant("hexproof")).
instruction(("Blacksmith's Skill",1),1,slot(1),grant("indestructible")).
instruction(("Blacksmith's Skill",1),2,slot(1),might(brief(size))).

card("Blacksmith's Talent").
legal("Blacksmith's Talent").
mana_value("Blacksmith's Talent",1).
cost_symbol("Blacksmith's Talent",1,r).
identity("Blacksmith's Talent",r).
printed("Blacksmith's Talent",type(enchantment)).
printed("Blacksmith's Talent",subtype(enchantment,"Class")).
printed("Blacksmith's Talent",color(r)).
printed("Blacksmith's Talent",ability(("Blacksmith's Talent",1))).
ability(("Blacksmith's Talent",1),triggered).
triggers(("Blacksmith's Talent",1),enters(filter(self,anything))).
instruction(("Blacksmith's Talent",1),1,future,might(anything)).
printed("Blacksmith's Talent",ability(("Blacksmith's Talent",2))).
ability(("Blacksmith's Talent",2),activated).
instruction(("Blacksmith's Talent",2),1,future,might(anything)).
printed("Blacksmith's Talent",ability(("Blacksmith's Talent",3))).
ability(("Blacksmith's Talent",3),static).
ability(("Blacksmith's Talent",6),triggered).
targeted(("Blacksmith's Talent",6)).
may_trigger(("Blacksmith's Talent",6),turn_ends(you)).
target(("Blacksmith's Talent",6),1,1,1,permanent(filter(battlefield(you),subtype(artifact,"Equipment")))).
target(("Blacksmith's Talent",6),2,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Blacksmith's Talent",6),1,all,might(traits)).
instruction(("Blacksmith's Talent",6),1,all,might(size)).
instruction(("Blacksmith's Talent",6),1,all,might(presence)).
continuous(("Blacksmith's Talent",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Blacksmith's Talent",3),1,add(ability(("Blacksmith's Talent",6)))).
printed("Blacksmith's Talent",ability(("Blacksmith's Talent",4))).
ability(("Blacksmith's Talent",4),activated).
instruction(("Blacksmith's Talent",4),1,future,might(anything)).
printed("Blacksmith's Talent",ability(("Blacksmith's Talent",5))).
ability(("Blacksmith's Talent",5),static).
continuous(("Blacksmith's Talent",5),1,filter(only(battlefield(you),equipped),type(creature)),both(at_least(total(counters("level"),filter(self,anything)),3),your_turn)).
change(("Blacksmith's Talent",5),1,add(keyword("double strike"))).
change(("Blacksmith's Talent",5),1,add(keyword("haste"))).

card("Blacksnag Buzzard").
legal("Blacksnag Buzzard").
printed_size("Blacksnag Buzzard",2,1).
mana_value("Blacksnag Buzzard",3).
cost_symbol("Blacksnag Buzzard",1,b).
identity("Blacksnag Buzzard",b).
printed("Blacksnag Buzzard",type(creature)).
printed("Blacksnag Buzzard",subtype(creature,"Bird")).
printed("Blacksnag Buzzard",color(b)).
printed("Blacksnag Buzzard",keyword("flying")).
printed("Blacksnag Buzzard",keyword("plot")).
printed("Blacksnag Buzzard",ability(("Blacksnag Buzzard",1))).
ability(("Blacksnag Buzzard",1),static).
on_entering(("Blacksnag Buzzard",1)).
instruction(("Blacksnag Buzzard",1),1,self,put("+1/+1",1)).
guard(("Blacksnag Buzzard",1),1,only_if(unknown)).

card("Blade Banish").
legal("Blade Banish").
mana_value("Blade Banish",4).
cost_symbol("Blade Banish",1,w).
identity("Blade Banish",w).
printed("Blade Banish",type(instant)).
printed("Blade Banish",color(w)).
printed("Blade Banish",ability(("Blade Banish",1))).
ability(("Blade Banish",1),spell).
targeted(("Blade Banish",1)).
target(("Blade Banish",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
instruction(("Blade Banish",1),1,slot(1),move(exile)).

card("Blade-Blizzard Kitsune").
legal("Blade-Blizzard Kitsune").
printed_size("Blade-Blizzard Kitsune",2,2).
mana_value("Blade-Blizzard Kitsune",3).
cost_symbol("Blade-Blizzard Kitsune",1,w).
identity("Blade-Blizzard Kitsune",w).
printed("Blade-Blizzard Kitsune",type(creature)).
printed("Blade-Blizzard Kitsune",subtype(creature,"Fox")).
printed("Blade-Blizzard Kitsune",subtype(creature,"Ninja")).
printed("Blade-Blizzard Kitsune",color(w)).
printed("Blade-Blizzard Kitsune",keyword("ninjutsu")).
printed("Blade-Blizzard Kitsune",keyword("double strike")).

card("Blade Historian").
legal("Blade Historian").
printed_size("Blade Historian",2,3).
mana_value("Blade Historian",4).
cost_symbol("Blade Historian",1,r).
cost_symbol("Blade Historian",1,w).
cost_symbol("Blade Historian",2,r).
cost_symbol("Blade Historian",2,w).
cost_symbol("Blade Historian",3,r).
cost_symbol("Blade Historian",3,w).
cost_symbol("Blade Historian",4,r).
cost_symbol("Blade Historian",4,w).
identity("Blade Historian",w).
identity("Blade Historian",r).
printed("Blade Historian",type(creature)).
printed("Blade Historian",subtype(creature,"Human")).
printed("Blade Historian",subtype(creature,"Cleric")).
printed("Blade Historian",color(w)).
printed("Blade Historian",color(r)).
printed("Blade Historian",ability(("Blade Historian",1))).
ability(("Blade Historian",1),static).
continuous(("Blade Historian",1),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("Blade Historian",1),1,add(keyword("double strike"))).

card("Blade Instructor").
legal("Blade Instructor").
printed_size("Blade Instructor",3,1).
mana_value("Blade Instructor",3).
cost_symbol("Blade Instructor",1,w).
identity("Blade Instructor",w).
printed("Blade Instructor",type(creature)).
printed("Blade Instructor",subtype(creature,"Human")).
printed("Blade Instructor",subtype(creature,"Soldier")).
printed("Blade Instructor",color(w)).
printed("Blade Instructor",keyword("mentor")).

card("Blade Juggler").
legal("Blade Juggler").
printed_size("Blade Juggler",3,2).
mana_value("Blade Juggler",5).
cost_symbol("Blade Juggler",1,b).
identity("Blade Juggler",b).
printed("Blade Juggler",type(creature)).
printed("Blade Juggler",subtype(creature,"Human")).
printed("Blade Juggler",subtype(creature,"Rogue")).
printed("Blade Juggler",color(b)).
printed("Blade Juggler",keyword("spectacle")).
printed("Blade Juggler",ability(("Blade Juggler",1))).
ability(("Blade Juggler",1),triggered).
triggers(("Blade Juggler",1),enters(filter(self,anything))).
instruction(("Blade Juggler",1),1,players(you),damage(1)).
instruction(("Blade Juggler",1),2,game,draw).

card("Blade of Selves").
legal("Blade of Selves").
mana_value("Blade of Selves",2).
printed("Blade of Selves",type(artifact)).
printed("Blade of Selves",subtype(artifact,"Equipment")).
printed("Blade of Selves",keyword("equip")).
printed("Blade of Selves",ability(("Blade of Selves",1))).
ability(("Blade of Selves",1),static).
continuous(("Blade of Selves",1),1,filter(attached,anything),always).
change(("Blade of Selves",1),1,add(keyword("myriad"))).
printed("Blade of Selves",ability(("Blade of Selves",2))).
ability(("Blade of Selves",2),activated).
targeted(("Blade of Selves",2)).
target(("Blade of Selves",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Blade of Selves",2),1,slot(1),attach).

card("Blade of Shared Souls").
legal("Blade of Shared Souls").
mana_value("Blade of Shared Souls",3).
cost_symbol("Blade of Shared Souls",1,u).
identity("Blade of Shared Souls",u).
printed("Blade of Shared Souls",type(artifact)).
printed("Blade of Shared Souls",subtype(artifact,"Equipment")).
printed("Blade of Shared Souls",color(u)).
printed("Blade of Shared Souls",keyword("for mirrodin")).
printed("Blade of Shared Souls",keyword("equip")).
printed("Blade of Shared Souls",ability(("Blade of Shared Souls",1))).
ability(("Blade of Shared Souls",1),triggered).
targeted(("Blade of Shared Souls",1)).
lasting(("Blade of Shared Souls",1)).
unmodelled(("Blade of Shared Souls",1),types,filter(target,anything)).
unmodelled(("Blade of Shared Souls",1),colors,filter(target,anything)).
unmodelled(("Blade of Shared Souls",1),abilities,filter(target,anything)).
unmodelled(("Blade of Shared Souls",1),size,filter(target,anything)).
unmodelled(("Blade of Shared Souls",1),name,filter(target,anything)).
may_trigger(("Blade of Shared Souls",1),effect).
target(("Blade of Shared Souls",1),1,1,1,roughly(permanent(filter(battlefield(you),type(creature))))).
instruction(("Blade of Shared Souls",1),1,future,might(anything)).
printed("Blade of Shared Souls",ability(("Blade of Shared Souls",2))).
ability(("Blade of Shared Souls",2),activated).
targeted(("Blade of Shared Souls",2)).
target(("Blade of Shared Souls",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Blade of Shared Souls",2),1,slot(1),attach).
triggers(keyword("for mirrodin"),enters(filter(self,anything))).
instruction(keyword("for mirrodin"),1,game,might(newcomers)).

card("Blade of the Bloodchief").
legal("Blade of the Bloodchief").
mana_value("Blade of the Bloodchief",1).
printed("Blade of the Bloodchief",type(artifact)).
printed("Blade of the Bloodchief",subtype(artifact,"Equipment")).
printed("Blade of the Bloodchief",keyword("equip")).
printed("Blade of the Bloodchief",ability(("Blade of the Bloodchief",1))).
ability(("Blade of the Bloodchief",1),triggered).
triggers(("Blade of the Bloodchief",1),dies(filter(battlefield(everyone),type(creature)))).
instruction(("Blade of the Bloodchief",1),1,all,might(counters)).
printed("Blade of the Bloodchief",ability(("Blade of the Bloodchief",2))).
ability(("Blade of the Bloodchief",2),activated).
targeted(("Blade of the Bloodchief",2)).
target(("Blade of the Bloodchief",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Blade of the Bloodchief",2),1,slot(1),attach).

card("Blade of the Oni").
legal("Blade of the Oni").
printed_size("Blade of the Oni",3,1).
mana_value("Blade of the Oni",2).
cost_symbol("Blade of the Oni",1,b).
identity("Blade of the Oni",b).
printed("Blade of the Oni",type(artifact)).
printed("Blade of the Oni",type(creature)).
printed("Blade of the Oni",subtype(artifact,"Equipment")).
printed("Blade of the Oni",subtype(creature,"Demon")).
printed("Blade of the Oni",color(b)).
printed("Blade of the Oni",keyword("menace")).
printed("Blade of the Oni",keyword("reconfigure")).
printed("Blade of the Oni",ability(("Blade of the Oni",1))).
ability(("Blade of the Oni",1),static).
continuous(("Blade of the Oni",1),1,filter(attached,anything),always).
change(("Blade of the Oni",1),1,set_size(5,5)).
change(("Blade of the Oni",1),1,add(keyword("menace"))).
change(("Blade of the Oni",1),1,add(color(b))).
change(("Blade of the Oni",1),1,add(subtype(creature,"Demon"))).
governs(("Blade of the Oni",1),unread(shrinking),filter(attached,anything),always).
printed("Blade of the Oni",ability(("Blade of the Oni",2))).
ability(("Blade of the Oni",2),activated).
targeted(("Blade of the Oni",2)).
target(("Blade of the Oni",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Blade of the Oni",2),1,not_source).
instruction(("Blade of the Oni",2),1,slot(1),attach).
printed("Blade of the Oni",ability(("Blade of the Oni",3))).
ability(("Blade of the Oni",3),activated).
restriction(("Blade of the Oni",3),only_if(exists(filter(attached,type(creature))))).
instruction(("Blade of the Oni",3),1,all,might(traits)).
instruction(("Blade of the Oni",3),1,all,might(size)).
instruction(("Blade of the Oni",3),1,all,might(presence)).
printed("Blade of the Oni",ability(("Blade of the Oni",4))).
ability(("Blade of the Oni",4),static).
continuous(("Blade of the Oni",4),1,filter(self,anything),exists(filter(attached,type(creature)))).
change(("Blade of the Oni",4),1,remove(type(creature))).

card("Blade of the Sixth Pride").
legal("Blade of the Sixth Pride").
printed_size("Blade of the Sixth Pride",3,1).
mana_value("Blade of the Sixth Pride",2).
cost_symbol("Blade of the Sixth Pride",1,w).
identity("Blade of the Sixth Pride",w).
printed("Blade of the Sixth Pride",type(creature)).
printed("Blade of the Sixth Pride",subtype(creature,"Cat")).
printed("Blade of the Sixth Pride",subtype(creature,"Rebel")).
printed("Blade of the Sixth Pride",color(w)).

card("Blade of the Swarm").
legal("Blade of the Swarm").
printed_size("Blade of the Swarm",3,1).
mana_value("Blade of the Swarm",4).
cost_symbol("Blade of the Swarm",1,b).
identity("Blade of the Swarm",b).
printed("Blade of the Swarm",type(creature)).
printed("Blade of the Swarm",subtype(creature,"Insect")).
printed("Blade of the Swarm",subtype(creature,"Assassin")).
printed("Blade of the Swarm",color(b)).
printed("Blade of the Swarm",ability(("Blade of the Swarm",1))).
ability(("Blade of the Swarm",1),triggered).
targeted(("Blade of the Swarm",1)).
triggers(("Blade of the Swarm",1),enters(filter(self,anything))).
mode_target(("Blade of the Swarm",1),1,card(unknown)).
target(("Blade of the Swarm",1),1,0,1,roughly(card(unknown))).
target_limit(("Blade of the Swarm",1),1,modal).
instruction(("Blade of the Swarm",1),1,self,might(counters)).
instruction(("Blade of the Swarm",1),1,slot(1),might(presence)).
instruction(("Blade of the Swarm",1),1,self,might(presence)).
instruction(("Blade of the Swarm",1),1,game,might(cards)).

card("Blade Sliver").
legal("Blade Sliver").
printed_size("Blade Sliver",2,2).
mana_value("Blade Sliver",3).
cost_symbol("Blade Sliver",1,r).
identity("Blade Sliver",r).
printed("Blade Sliver",type(creature)).
printed("Blade Sliver",subtype(creature,"Sliver")).
printed("Blade Sliver",color(r)).
printed("Blade Sliver",ability(("Blade Sliver",1))).
ability(("Blade Sliver",1),static).
continuous(("Blade Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Blade Sliver",1),1,boost(1,0)).

card("Blade Splicer").
legal("Blade Splicer").
printed_size("Blade Splicer",1,1).
mana_value("Blade Splicer",3).
cost_symbol("Blade Splicer",1,w).
identity("Blade Splicer",w).
printed("Blade Splicer",type(creature)).
printed("Blade Splicer",subtype(creature,"Phyrexian")).
printed("Blade Splicer",subtype(creature,"Human")).
printed("Blade Splicer",subtype(creature,"Artificer")).
printed("Blade Splicer",color(w)).
printed("Blade Splicer",ability(("Blade Splicer",1))).
ability(("Blade Splicer",1),triggered).
triggers(("Blade Splicer",1),enters(filter(self,anything))).
instruction(("Blade Splicer",1),1,game,might(newcomers)).
printed("Blade Splicer",ability(("Blade Splicer",2))).
ability(("Blade Splicer",2),static).
continuous(("Blade Splicer",2),1,filter(battlefield(you),subtype(creature,"Golem")),always).
change(("Blade Splicer",2),1,add(keyword("first strike"))).

card("Blade-Tribe Berserkers").
legal("Blade-Tribe Berserkers").
printed_size("Blade-Tribe Berserkers",3,3).
mana_value("Blade-Tribe Berserkers",4).
cost_symbol("Blade-Tribe Berserkers",1,r).
identity("Blade-Tribe Berserkers",r).
printed("Blade-Tribe Berserkers",type(creature)).
printed("Blade-Tribe Berserkers",subtype(creature,"Human")).
printed("Blade-Tribe Berserkers",subtype(creature,"Berserker")).
printed("Blade-Tribe Berserkers",color(r)).
printed("Blade-Tribe Berserkers",ability(("Blade-Tribe Berserkers",1))).
ability(("Blade-Tribe Berserkers",1),triggered).
lasting(("Blade-Tribe Berserkers",1)).
on_source(("Blade-Tribe Berserkers",1)).
continuous(("Blade-Tribe Berserkers",1),1,filter(target,anything),always).
change(("Blade-Tribe Berserkers",1),1,boost(3,3)).
change(("Blade-Tribe Berserkers",1),1,add(keyword("haste"))).
triggers(("Blade-Tribe Berserkers",1),enters(filter(self,anything))).
triggers_if(("Blade-Tribe Berserkers",1),at_least(count(filter(battlefield(you),type(artifact))),3)).
instruction(("Blade-Tribe Berserkers",1),1,self,boost(3,3)).
instruction(("Blade-Tribe Berserkers",1),1,self,grant("haste")).

card("Bladeback Sliver").
legal("Bladeback Sliver").
printed_size("Bladeback Sliver",2,2).
mana_value("Bladeback Sliver",2).
cost_symbol("Bladeback Sliver",1,r).
identity("Bladeback Sliver",r).
printed("Bladeback Sliver",type(creature)).
printed("Bladeback Sliver",subtype(creature,"Sliver")).
printed("Bladeback Sliver",color(r)).
printed("Bladeback Sliver",ability(("Bladeback Sliver",1))).
ability(("Bladeback Sliver",1),static).
ability(("Bladeback Sliver",2),activated).
tap_cost(("Bladeback Sliver",2)).
targeted(("Bladeback Sliver",2)).
target(("Bladeback Sliver",2),1,1,1,player(everyone)).
target(("Bladeback Sliver",2),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Bladeback Sliver",2),1,slot(1),damage(1)).
continuous(("Bladeback Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),non(exists(filter(hand(you),anything)))).
change(("Bladeback Sliver",1),1,add(ability(("Bladeback Sliver",2)))).

card("Bladebrand").
legal("Bladebrand").
mana_value("Bladebrand",2).
cost_symbol("Bladebrand",1,b).
identity("Bladebrand",b).
printed("Bladebrand",type(instant)).
printed("Bladebrand",color(b)).
printed("Bladebrand",ability(("Bladebrand",1))).
ability(("Bladebrand",1),spell).
targeted(("Bladebrand",1)).
lasting(("Bladebrand",1)).
continuous(("Bladebrand",1),1,filter(target,anything),always).
change(("Bladebrand",1),1,add(keyword("deathtouch"))).
target(("Bladebrand",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bladebrand",1),1,slot(1),grant("deathtouch")).
instruction(("Bladebrand",1),2,game,draw).

card("Bladecoil Serpent").
legal("Bladecoil Serpent").
printed_size("Bladecoil Serpent",5,4).
mana_value("Bladecoil Serpent",6).
identity("Bladecoil Serpent",u).
identity("Bladecoil Serpent",b).
identity("Bladecoil Serpent",r).
printed("Bladecoil Serpent",type(artifact)).
printed("Bladecoil Serpent",type(creature)).
printed("Bladecoil Serpent",subtype(creature,"Serpent")).
printed("Bladecoil Serpent",ability(("Bladecoil Serpent",1))).
ability(("Bladecoil Serpent",1),triggered).
triggers(("Bladecoil Serpent",1),enters(filter(self,anything))).
instruction(("Bladecoil Serpent",1),1,game,might(cards)).
printed("Bladecoil Serpent",ability(("Bladecoil Serpent",2))).
ability(("Bladecoil Serpent",2),triggered).
triggers(("Bladecoil Serpent",2),enters(filter(self,anything))).
instruction(("Bladecoil Serpent",2),1,game,might(cards)).
printed("Bladecoil Serpent",ability(("Bladecoil Serpent",3))).
ability(("Bladecoil Serpent",3),triggered).
lasting(("Bladecoil Serpent",3)).
continuous(("Bladecoil Serpent",3),1,filter(target,anything),always).
change(("Bladecoil Serpent",3),1,add(keyword("trample"))).
change(("Bladecoil Serpent",3),1,add(keyword("haste"))).
unmodelled(("Bladecoil Serpent",3),size,filter(target,anything)).
triggers(("Bladecoil Serpent",3),enters(filter(self,anything))).
instruction(("Bladecoil Serpent",3),1,self,might(brief(size))).
instruction(("Bladecoil Serpent",3),1,self,might(brief(traits))).
x_symbols("Bladecoil Serpent",1).

card("Bladed Ambassador").
legal("Bladed Ambassador").
printed_size("Bladed Ambassador",3,1).
mana_value("Bladed Ambassador",2).
cost_symbol("Bladed Ambassador",1,w).
identity("Bladed Ambassador",w).
printed("Bladed Ambassador",type(creature)).
printed("Bladed Ambassador",subtype(creature,"Phyrexian")).
printed("Bladed Ambassador",subtype(creature,"Soldier")).
printed("Bladed Ambassador",color(w)).
printed("Bladed Ambassador",ability(("Bladed Ambassador",1))).
ability(("Bladed Ambassador",1),static).
on_entering(("Bladed Ambassador",1)).
instruction(("Bladed Ambassador",1),1,self,put("oil",1)).
printed("Bladed Ambassador",ability(("Bladed Ambassador",2))).
ability(("Bladed Ambassador",2),activated).
lasting(("Bladed Ambassador",2)).
on_source(("Bladed Ambassador",2)).
continuous(("Bladed Ambassador",2),1,filter(target,anything),always).
change(("Bladed Ambassador",2),1,add(keyword("indestructible"))).
cost(("Bladed Ambassador",2),remove("oil",1)).
instruction(("Bladed Ambassador",2),1,self,grant("indestructible")).

card("Bladed Battle-Fan").
legal("Bladed Battle-Fan").
mana_value("Bladed Battle-Fan",2).
cost_symbol("Bladed Battle-Fan",1,b).
identity("Bladed Battle-Fan",b).
printed("Bladed Battle-Fan",type(artifact)).
printed("Bladed Battle-Fan",subtype(artifact,"Equipment")).
printed("Bladed Battle-Fan",color(b)).
printed("Bladed Battle-Fan",keyword("flash")).
printed("Bladed Battle-Fan",keyword("equip")).
printed("Bladed Battle-Fan",ability(("Bladed Battle-Fan",1))).
ability(("Bladed Battle-Fan",1),triggered).
targeted(("Bladed Battle-Fan",1)).
lasting(("Bladed Battle-Fan",1)).
continuous(("Bladed Battle-Fan",1),1,filter(target,anything),always).
change(("Bladed Battle-Fan",1),1,add(keyword("indestructible"))).
triggers(("Bladed Battle-Fan",1),enters(filter(self,anything))).
target(("Bladed Battle-Fan",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bladed Battle-Fan",1),1,all,might(traits)).
instruction(("Bladed Battle-Fan",1),1,all,might(size)).
instruction(("Bladed Battle-Fan",1),1,all,might(presence)).
instruction(("Bladed Battle-Fan",1),2,slot(1),grant("indestructible")).
printed("Bladed Battle-Fan",ability(("Bladed Battle-Fan",2))).
ability(("Bladed Battle-Fan",2),static).
continuous(("Bladed Battle-Fan",2),1,filter(attached,anything),always).
change(("Bladed Battle-Fan",2),1,boost(1,0)).
printed("Bladed Battle-Fan",ability(("Bladed Battle-Fan",3))).
ability(("Bladed Battle-Fan",3),activated).
targeted(("Bladed Battle-Fan",3)).
target(("Bladed Battle-Fan",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bladed Battle-Fan",3),1,slot(1),attach).

card("Bladed Bracers").
legal("Bladed Bracers").
mana_value("Bladed Bracers",1).
printed("Bladed Bracers",type(artifact)).
printed("Bladed Bracers",subtype(artifact,"Equipment")).
printed("Bladed Bracers",keyword("equip")).
printed("Bladed Bracers",ability(("Bladed Bracers",1))).
ability(("Bladed Bracers",1),static).
continuous(("Bladed Bracers",1),1,filter(attached,anything),always).
change(("Bladed Bracers",1),1,boost(1,1)).
printed("Bladed Bracers",ability(("Bladed Bracers",2))).
ability(("Bladed Bracers",2),static).
continuous(("Bladed Bracers",2),1,filter(attached,anything),exists(filter(attached,either(subtype(creature,"Human"),subtype(creature,"Angel"))))).
change(("Bladed Bracers",2),1,add(keyword("vigilance"))).
printed("Bladed Bracers",ability(("Bladed Bracers",3))).
ability(("Bladed Bracers",3),activated).
targeted(("Bladed Bracers",3)).
target(("Bladed Bracers",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bladed Bracers",3),1,slot(1),attach).

card("Bladed Pinions").
legal("Bladed Pinions").
mana_value("Bladed Pinions",2).
printed("Bladed Pinions",type(artifact)).
printed("Bladed Pinions",subtype(artifact,"Equipment")).
printed("Bladed Pinions",keyword("equip")).
printed("Bladed Pinions",ability(("Bladed Pinions",1))).
ability(("Bladed Pinions",1),static).
continuous(("Bladed Pinions",1),1,filter(attached,anything),always).
change(("Bladed Pinions",1),1,add(keyword("flying"))).
change(("Bladed Pinions",1),1,add(keyword("first strike"))).
printed("Bladed Pinions",ability(("Bladed Pinions",2))).
ability(("Bladed Pinions",2),activated).
targeted(("Bladed Pinions",2)).
target(("Bladed Pinions",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bladed Pinions",2),1,slot(1),attach).

card("Bladed Sentinel").
legal("Bladed Sentinel").
printed_size("Bladed Sentinel",2,4).
mana_value("Bladed Sentinel",4).
identity("Bladed Sentinel",w).
printed("Bladed Sentinel",type(artifact)).
printed("Bladed Sentinel",type(creature)).
printed("Bladed Sentinel",subtype(creature,"Construct")).
printed("Bladed Sentinel",ability(("Bladed Sentinel",1))).
ability(("Bladed Sentinel",1),activated).
lasting(("Bladed Sentinel",1)).
on_source(("Bladed Sentinel",1)).
continuous(("Bladed Sentinel",1),1,filter(target,anything),always).
change(("Bladed Sentinel",1),1,add(keyword("vigilance"))).
instruction(("Bladed Sentinel",1),1,self,grant("vigilance")).

card("Bladegraft Aspirant").
legal("Bladegraft Aspirant").
printed_size("Bladegraft Aspirant",2,3).
mana_value("Bladegraft Aspirant",3).
cost_symbol("Bladegraft Aspirant",1,r).
identity("Bladegraft Aspirant",r).
printed("Bladegraft Aspirant",type(creature)).
printed("Bladegraft Aspirant",subtype(creature,"Phyrexian")).
printed("Bladegraft Aspirant",subtype(creature,"Warrior")).
printed("Bladegraft Aspirant",color(r)).
printed("Bladegraft Aspirant",keyword("menace")).
printed("Bladegraft Aspirant",ability(("Bladegraft Aspirant",1))).
ability(("Bladegraft Aspirant",1),static).
printed("Bladegraft Aspirant",ability(("Bladegraft Aspirant",2))).
ability(("Bladegraft Aspirant",2),static).

card("Bladegriff Prototype").
legal("Bladegriff Prototype").
printed_size("Bladegriff Prototype",3,2).
mana_value("Bladegriff Prototype",5).
printed("Bladegriff Prototype",type(artifact)).
printed("Bladegriff Prototype",type(creature)).
printed("Bladegriff Prototype",subtype(creature,"Griffin")).
printed("Bladegriff Prototype",keyword("flying")).
printed("Bladegriff Prototype",ability(("Bladegriff Prototype",1))).
ability(("Bladegriff Prototype",1),triggered).
targeted(("Bladegriff Prototype",1)).

card("Bladehold Cleaver").
mana_value("Bladehold Cleaver",4).
cost_symbol("Bladehold Cleaver",1,r).
cost_symbol("Bladehold Cleaver",2,w).
identity("Bladehold Cleaver",w).
identity("Bladehold Cleaver",r).
printed("Bladehold Cleaver",type(artifact)).
printed("Bladehold Cleaver",subtype(artifact,"Equipment")).
printed("Bladehold Cleaver",color(w)).
printed("Bladehold Cleaver",color(r)).
printed("Bladehold Cleaver",keyword("for mirrodin")).
printed("Bladehold Cleaver",keyword("equip")).
printed("Bladehold Cleaver",ability(("Bladehold Cleaver",1))).
ability(("Bladehold Cleaver",1),static).
continuous(("Bladehold Cleaver",1),1,filter(attached,anything),always).
change(("Bladehold Cleaver",1),1,boost(2,2)).
printed("Bladehold Cleaver",ability(("Bladehold Cleaver",2))).
ability(("Bladehold Cleaver",2),triggered).
triggers(("Bladehold Cleaver",2),dies(filter(attached,anything))).
instruction(("Bladehold Cleaver",2),1,future,might(anything)).
printed("Bladehold Cleaver",ability(("Bladehold Cleaver",3))).
ability(("Bladehold Cleaver",3),activated).
targeted(("Bladehold Cleaver",3)).
target(("Bladehold Cleaver",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bladehold Cleaver",3),1,slot(1),attach).
triggers(keyword("for mirrodin"),enters(filter(self,anything))).
instruction(keyword("for mirrodin"),1,game,might(newcomers)).

card("Bladehold War-Whip").
legal("Bladehold War-Whip").
mana_value("Bladehold War-Whip",3).
cost_symbol("Bladehold War-Whip",1,r).
cost_symbol("Bladehold War-Whip",2,w).
identity("Bladehold War-Whip",w).
identity("Bladehold War-Whip",r).
printed("Bladehold War-Whip",type(artifact)).
printed("Bladehold War-Whip",subtype(artifact,"Equipment")).
printed("Bladehold War-Whip",color(w)).
printed("Bladehold War-Whip",color(r)).
printed("Bladehold War-Whip",keyword("for mirrodin")).
printed("Bladehold War-Whip",keyword("equip")).
printed("Bladehold War-Whip",ability(("Bladehold War-Whip",1))).
ability(("Bladehold War-Whip",1),static).
printed("Bladehold War-Whip",ability(("Bladehold War-Whip",2))).
ability(("Bladehold War-Whip",2),static).
continuous(("Bladehold War-Whip",2),1,filter(attached,anything),always).
change(("Bladehold War-Whip",2),1,add(keyword("double strike"))).
printed("Bladehold War-Whip",ability(("Bladehold War-Whip",3))).
ability(("Bladehold War-Whip",3),activated).
targeted(("Bladehold War-Whip",3)).
target(("Bladehold War-Whip",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bladehold War-Whip",3),1,slot(1),attach).
triggers(keyword("for mirrodin"),enters(filter(self,anything))).
instruction(keyword("for mirrodin"),1,game,might(newcomers)).

card("Blademane Baku").
legal("Blademane Baku").
printed_size("Blademane Baku",1,1).
mana_value("Blademane Baku",2).
cost_symbol("Blademane Baku",1,r).
identity("Blademane Baku",r).
printed("Blademane Baku",type(creature)).
printed("Blademane Baku",subtype(creature,"Spirit")).
printed("Blademane Baku",color(r)).
printed("Blademane Baku",ability(("Blademane Baku",1))).
ability(("Blademane Baku",1),triggered).
triggers(("Blademane Baku",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Blademane Baku",1),1,self,might(counters)).
printed("Blademane Baku",ability(("Blademane Baku",2))).
ability(("Blademane Baku",2),activated).
lasting(("Blademane Baku",2)).
on_source(("Blademane Baku",2)).
unmodelled(("Blademane Baku",2),size,filter(target,anything)).
cost(("Blademane Baku",2),x).
cost(("Blademane Baku",2),remove("ki",x)).
instruction(("Blademane Baku",2),1,self,might(brief(size))).

card("Blades of Velis Vel").
legal("Blades of Velis Vel").
mana_value("Blades of Velis Vel",2).
cost_symbol("Blades of Velis Vel",1,r).
identity("Blades of Velis Vel",r).
printed("Blades of Velis Vel",type(kindred)).
printed("Blades of Velis Vel",type(instant)).
printed("Blades of Velis Vel",subtype(creature,"Shapeshifter")).
printed("Blades of Velis Vel",color(r)).
printed("Blades of Velis Vel",keyword("changeling")).
printed("Blades of Velis Vel",every(creature)).
printed("Blades of Velis Vel",ability(("Blades of Velis Vel",1))).
ability(("Blades of Velis Vel",1),spell).
targeted(("Blades of Velis Vel",1)).
lasting(("Blades of Velis Vel",1)).
continuous(("Blades of Velis Vel",1),1,filter(target,anything),always).
change(("Blades of Velis Vel",1),1,boost(2,0)).
change(("Blades of Velis Vel",1),1,add(every(creature))).
target(("Blades of Velis Vel",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blades of Velis Vel",1),1,all,might(brief(size))).
instruction(("Blades of Velis Vel",1),1,all,might(brief(traits))).

card("Bladestitched Skaab").
legal("Bladestitched Skaab").
printed_size("Bladestitched Skaab",2,3).
mana_value("Bladestitched Skaab",2).
cost_symbol("Bladestitched Skaab",1,u).
cost_symbol("Bladestitched Skaab",2,b).
identity("Bladestitched Skaab",u).
identity("Bladestitched Skaab",b).
printed("Bladestitched Skaab",type(creature)).
printed("Bladestitched Skaab",subtype(creature,"Zombie")).
printed("Bladestitched Skaab",subtype(creature,"Soldier")).
printed("Bladestitched Skaab",color(u)).
printed("Bladestitched Skaab",color(b)).
printed("Bladestitched Skaab",ability(("Bladestitched Skaab",1))).
ability(("Bladestitched Skaab",1),static).
continuous(("Bladestitched Skaab",1),1,filter(except(battlefield(you),self),subtype(creature,"Zombie")),always).
change(("Bladestitched Skaab",1),1,boost(1,0)).

card("Bladetusk Boar").
legal("Bladetusk Boar").
printed_size("Bladetusk Boar",3,2).
mana_value("Bladetusk Boar",4).
cost_symbol("Bladetusk Boar",1,r).
identity("Bladetusk Boar",r).
printed("Bladetusk Boar",type(creature)).
printed("Bladetusk Boar",subtype(creature,"Boar")).
printed("Bladetusk Boar",color(r)).
printed("Bladetusk Boar",keyword("intimidate")).

card("Bladewheel Chariot").
legal("Bladewheel Chariot").
printed_size("Bladewheel Chariot",5,5).
mana_value("Bladewheel Chariot",2).
costless("Bladewheel Chariot").
identity("Bladewheel Chariot",w).
printed("Bladewheel Chariot",type(artifact)).
printed("Bladewheel Chariot",subtype(artifact,"Vehicle")).
printed("Bladewheel Chariot",color(w)).
printed("Bladewheel Chariot",keyword("crew")).
printed("Bladewheel Chariot",ability(("Bladewheel Chariot",1))).
ability(("Bladewheel Chariot",1),activated).
lasting(("Bladewheel Chariot",1)).
on_source(("Bladewheel Chariot",1)).
continuous(("Bladewheel Chariot",1),1,filter(target,anything),always).
change(("Bladewheel Chariot",1),1,add(type(artifact))).
change(("Bladewheel Chariot",1),1,add(type(creature))).
cost(("Bladewheel Chariot",1),give(tap,2,filter(except(battlefield(you),self),type(artifact)))).
instruction(("Bladewheel Chariot",1),1,self,begin(turn)).
instruction(("Bladewheel Chariot",1),1,self,otherwise(brief(traits))).
instruction(("Bladewheel Chariot",1),1,self,otherwise(brief(size))).
instruction(("Bladewheel Chariot",1),1,self,otherwise(presence)).
instruction(("Bladewheel Chariot",1),1,self,otherwise(counters)).
printed("Bladewheel Chariot",ability(("Bladewheel Chariot",2))).
ability(("Bladewheel Chariot",2),activated).
lasting(("Bladewheel Chariot",2)).
on_source(("Bladewheel Chariot",2)).
continuous(("Bladewheel Chariot",2),1,filter(target,anything),always).
change(("Bladewheel Chariot",2),1,add(type(artifact))).
change(("Bladewheel Chariot",2),1,add(type(creature))).
cost(("Bladewheel Chariot",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Bladewheel Chariot",2),1,self,begin(turn)).
instruction(("Bladewheel Chariot",2),1,self,otherwise(brief(traits))).
instruction(("Bladewheel Chariot",2),1,self,otherwise(brief(size))).
instruction(("Bladewheel Chariot",2),1,self,otherwise(presence)).
instruction(("Bladewheel Chariot",2),1,self,otherwise(counters)).
face_of("Bladewheel Chariot","Spring-Loaded Sawblades // Bladewheel Chariot",2).

card("Bladewing, Deathless Tyrant").
legal("Bladewing, Deathless Tyrant").
printed_size("Bladewing, Deathless Tyrant",6,6).
mana_value("Bladewing, Deathless Tyrant",7).
cost_symbol("Bladewing, Deathless Tyrant",1,b).
cost_symbol("Bladewing, Deathless Tyrant",2,r).
identity("Bladewing, Deathless Tyrant",b).
identity("Bladewing, Deathless Tyrant",r).
printed("Bladewing, Deathless Tyrant",supertype(legendary)).
printed("Bladewing, Deathless Tyrant",type(creature)).
printed("Bladewing, Deathless Tyrant",subtype(creature,"Dragon")).
printed("Bladewing, Deathless Tyrant",subtype(creature,"Skeleton")).
printed("Bladewing, Deathless Tyrant",color(b)).
printed("Bladewing, Deathless Tyrant",color(r)).
printed("Bladewing, Deathless Tyrant",keyword("flying")).
printed("Bladewing, Deathless Tyrant",keyword("haste")).
printed("Bladewing, Deathless Tyrant",ability(("Bladewing, Deathless Tyrant",1))).
ability(("Bladewing, Deathless Tyrant",1),triggered).

card("Bladewing the Risen").
legal("Bladewing the Risen").
printed_size("Bladewing the Risen",4,4).
mana_value("Bladewing the Risen",7).
cost_symbol("Bladewing the Risen",1,b).
cost_symbol("Bladewing the Risen",2,b).
cost_symbol("Bladewing the Risen",3,r).
cost_symbol("Bladewing the Risen",4,r).
identity("Bladewing the Risen",b).
identity("Bladewing the Risen",r).
printed("Bladewing the Risen",supertype(legendary)).
printed("Bladewing the Risen",type(creature)).
printed("Bladewing the Risen",subtype(creature,"Zombie")).
printed("Bladewing the Risen",subtype(creature,"Dragon")).
printed("Bladewing the Risen",color(b)).
printed("Bladewing the Risen",color(r)).
printed("Bladewing the Risen",keyword("flying")).
printed("Bladewing the Risen",ability(("Bladewing the Risen",1))).
ability(("Bladewing the Risen",1),triggered).
targeted(("Bladewing the Risen",1)).
triggers(("Bladewing the Risen",1),enters(filter(self,anything))).
target(("Bladewing the Risen",1),1,1,1,card(filter(graveyard(you),both(subtype(creature,"Dragon"),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Bladewing the Risen",1),1,future,might(anything)).
printed("Bladewing the Risen",ability(("Bladewing the Risen",2))).
ability(("Bladewing the Risen",2),activated).
lasting(("Bladewing the Risen",2)).
continuous(("Bladewing the Risen",2),1,filter(battlefield(everyone),both(subtype(creature,"Dragon"),type(creature))),always).
change(("Bladewing the Risen",2),1,boost(1,1)).
instruction(("Bladewing the Risen",2),1,each(filter(battlefield(everyone),both(subtype(creature,"Dragon"),type(creature)))),boost(1,1)).

card("Bladewing's Thrall").
legal("Bladewing's Thrall").
printed_size("Bladewing's Thrall",3,3).
mana_value("Bladewing's Thrall",4).
cost_symbol("Bladewing's Thrall",1,b).
cost_symbol("Bladewing's Thrall",2,b).
identity("Bladewing's Thrall",b).
printed("Bladewing's Thrall",type(creature)).
printed("Bladewing's Thrall",subtype(creature,"Zombie")).
printed("Bladewing's Thrall",color(b)).
printed("Bladewing's Thrall",ability(("Bladewing's Thrall",1))).
ability(("Bladewing's Thrall",1),static).
continuous(("Bladewing's Thrall",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(creature,"Dragon")))).
change(("Bladewing's Thrall",1),1,add(keyword("flying"))).
printed("Bladewing's Thrall",ability(("Bladewing's Thrall",2))).
ability(("Bladewing's Thrall",2),triggered).
triggers(("Bladewing's Thrall",2),enters(filter(battlefield(everyone),subtype(creature,"Dragon")))).
works_elsewhere(("Bladewing's Thrall",2)).
instruction(("Bladewing's Thrall",2),1,future,might(anything)).

card("Blanchwood Armor").
legal("Blanchwood Armor").
mana_value("Blanchwood Armor",3).
cost_symbol("Blanchwood Armor",1,g).
identity("Blanchwood Armor",g).
printed("Blanchwood Armor",type(enchantment)).
printed("Blanchwood Armor",subtype(enchantment,"Aura")).
printed("Blanchwood Armor",color(g)).
printed("Blanchwood Armor",keyword("enchant")).
printed("Blanchwood Armor",ability(("Blanchwood Armor",1))).
ability(("Blanchwood Armor",1),static).
enchants(("Blanchwood Armor",1)).
target(("Blanchwood Armor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Blanchwood Armor",ability(("Blanchwood Armor",2))).
ability(("Blanchwood Armor",2),static).
continuous(("Blanchwood Armor",2),1,filter(attached,anything),always).
change(("Blanchwood Armor",2),1,boost(count(filter(battlefield(you),subtype(land,"Forest"))),count(filter(battlefield(you),subtype(land,"Forest"))))).

card("Blanchwood Prowler").
legal("Blanchwood Prowler").
printed_size("Blanchwood Prowler",1,1).
mana_value("Blanchwood Prowler",2).
cost_symbol("Blanchwood Prowler",1,g).
identity("Blanchwood Prowler",g).
printed("Blanchwood Prowler",type(creature)).
printed("Blanchwood Prowler",subtype(creature,"Elemental")).
printed("Blanchwood Prowler",color(g)).
printed("Blanchwood Prowler",ability(("Blanchwood Prowler",1))).
ability(("Blanchwood Prowler",1),triggered).
triggers(("Blanchwood Prowler",1),enters(filter(self,anything))).
instruction(("Blanchwood Prowler",1),1,game,might(cards)).
instruction(("Blanchwood Prowler",1),1,self,might(counters)).

card("Blanchwood Treefolk").
legal("Blanchwood Treefolk").
printed_size("Blanchwood Treefolk",4,5).
mana_value("Blanchwood Treefolk",5).
cost_symbol("Blanchwood Treefolk",1,g).
identity("Blanchwood Treefolk",g).
printed("Blanchwood Treefolk",type(creature)).
printed("Blanchwood Treefolk",subtype(creature,"Treefolk")).
printed("Blanchwood Treefolk",color(g)).

card("Blanket of Night").
legal("Blanket of Night").
mana_value("Blanket of Night",3).
cost_symbol("Blanket of Night",1,b).
cost_symbol("Blanket of Night",2,b).
identity("Blanket of Night",b).
printed("Blanket of Night",type(enchantment)).
printed("Blanket of Night",color(b)).
printed("Blanket of Night",ability(("Blanket of Night",1))).
ability(("Blanket of Night",1),static).
continuous(("Blanket of Night",1),1,filter(battlefield(everyone),type(land)),always).
change(("Blanket of Night",1),1,add(subtype(land,"Swamp"))).

card("Blaring Captain").
legal("Blaring Captain").
printed_size("Blaring Captain",2,2).
mana_value("Blaring Captain",4).
cost_symbol("Blaring Captain",1,b).
identity("Blaring Captain",b).
printed("Blaring Captain",type(creature)).
printed("Blaring Captain",subtype(creature,"Azra")).
printed("Blaring Captain",subtype(creature,"Warrior")).
printed("Blaring Captain",color(b)).
printed("Blaring Captain",keyword("partner")).
printed("Blaring Captain",ability(("Blaring Captain",1))).
ability(("Blaring Captain",1),triggered).
lasting(("Blaring Captain",1)).
continuous(("Blaring Captain",1),1,filter(only(battlefield(everyone),attacking),subtype(creature,"Warrior")),always).
change(("Blaring Captain",1),1,boost(1,1)).

card("Blaring Recruiter").
legal("Blaring Recruiter").
printed_size("Blaring Recruiter",2,2).
mana_value("Blaring Recruiter",4).
cost_symbol("Blaring Recruiter",1,w).
identity("Blaring Recruiter",w).
printed("Blaring Recruiter",type(creature)).
printed("Blaring Recruiter",subtype(creature,"Elf")).
printed("Blaring Recruiter",subtype(creature,"Warrior")).
printed("Blaring Recruiter",color(w)).
printed("Blaring Recruiter",keyword("partner")).
printed("Blaring Recruiter",ability(("Blaring Recruiter",1))).
ability(("Blaring Recruiter",1),activated).
instruction(("Blaring Recruiter",1),1,game,might(newcomers)).

card("Blasphemous Act").
legal("Blasphemous Act").
mana_value("Blasphemous Act",9).
cost_symbol("Blasphemous Act",1,r).
identity("Blasphemous Act",r).
printed("Blasphemous Act",type(sorcery)).
printed("Blasphemous Act",color(r)).
printed("Blasphemous Act",ability(("Blasphemous Act",1))).
ability(("Blasphemous Act",1),spell).
instruction(("Blasphemous Act",1),1,each(filter(battlefield(everyone),type(creature))),damage(13)).

card("Blasphemous Edict").
legal("Blasphemous Edict").
mana_value("Blasphemous Edict",5).
cost_symbol("Blasphemous Edict",1,b).
cost_symbol("Blasphemous Edict",2,b).
identity("Blasphemous Edict",b).
printed("Blasphemous Edict",type(sorcery)).
printed("Blasphemous Edict",color(b)).
printed("Blasphemous Edict",ability(("Blasphemous Edict",1))).
ability(("Blasphemous Edict",1),spell).
instruction(("Blasphemous Edict",1),1,all,might(presence)).
instruction(("Blasphemous Edict",1),1,game,might(cards)).

card("Blast from the Past").
mana_value("Blast from the Past",3).
cost_symbol("Blast from the Past",1,r).
identity("Blast from the Past",r).
printed("Blast from the Past",type(instant)).
printed("Blast from the Past",color(r)).
printed("Blast from the Past",keyword("madness")).
printed("Blast from the Past",keyword("cycling")).
printed("Blast from the Past",keyword("kicker")).
printed("Blast from the Past",keyword("flashback")).
printed("Blast from the Past",keyword("buyback")).
printed("Blast from the Past",ability(("Blast from the Past",1))).
ability(("Blast from the Past",1),activated).
cost(("Blast from the Past",1),give(discard,1,filter(self,anything))).
restriction(("Blast from the Past",1),elsewhere).
printed("Blast from the Past",ability(("Blast from the Past",2))).
ability(("Blast from the Past",2),spell).
targeted(("Blast from the Past",2)).
target(("Blast from the Past",2),1,1,1,any).
instruction(("Blast from the Past",2),1,slot(1),damage(2)).
instruction(("Blast from the Past",2),2,game,might(newcomers)).
guard(("Blast from the Past",2),2,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Blast-Furnace Hellkite").
legal("Blast-Furnace Hellkite").
printed_size("Blast-Furnace Hellkite",5,5).
mana_value("Blast-Furnace Hellkite",9).
cost_symbol("Blast-Furnace Hellkite",1,r).
cost_symbol("Blast-Furnace Hellkite",2,r).
identity("Blast-Furnace Hellkite",r).
printed("Blast-Furnace Hellkite",type(creature)).
printed("Blast-Furnace Hellkite",subtype(creature,"Dragon")).
printed("Blast-Furnace Hellkite",color(r)).
printed("Blast-Furnace Hellkite",keyword("artifact offering")).
printed("Blast-Furnace Hellkite",keyword("flying")).
printed("Blast-Furnace Hellkite",keyword("double strike")).
printed("Blast-Furnace Hellkite",ability(("Blast-Furnace Hellkite",1))).
ability(("Blast-Furnace Hellkite",1),static).
unmodelled(("Blast-Furnace Hellkite",1),keyword("double strike"),filter(battlefield(everyone),anything)).

card("Blast of Genius").
legal("Blast of Genius").
mana_value("Blast of Genius",6).
cost_symbol("Blast of Genius",1,u).
cost_symbol("Blast of Genius",2,r).
identity("Blast of Genius",u).
identity("Blast of Genius",r).
printed("Blast of Genius",type(sorcery)).
printed("Blast of Genius",color(u)).
printed("Blast of Genius",color(r)).
printed("Blast of Genius",ability(("Blast of Genius",1))).
ability(("Blast of Genius",1),spell).
targeted(("Blast of Genius",1)).
target(("Blast of Genius",1),1,1,1,any).
instruction(("Blast of Genius",1),1,game,draw).
instruction(("Blast of Genius",1),2,game,might(cards)).
instruction(("Blast of Genius",1),2,slot(1),might(damage)).
instruction(("Blast of Genius",1),2,game,might(life)).

card("Blast Zone").
legal("Blast Zone").
printed("Blast Zone",type(land)).
printed("Blast Zone",ability(("Blast Zone",1))).
ability(("Blast Zone",1),static).
on_entering(("Blast Zone",1)).
instruction(("Blast Zone",1),1,self,put("charge",1)).
printed("Blast Zone",ability(("Blast Zone",2))).
ability(("Blast Zone",2),activated).
tap_cost(("Blast Zone",2)).
adds(("Blast Zone",2),mana(c,1)).
instruction(("Blast Zone",2),1,game,might(mana)).
printed("Blast Zone",ability(("Blast Zone",3))).
ability(("Blast Zone",3),activated).
tap_cost(("Blast Zone",3)).
cost(("Blast Zone",3),x).
instruction(("Blast Zone",3),1,self,put("charge",x)).
printed("Blast Zone",ability(("Blast Zone",4))).
ability(("Blast Zone",4),activated).
tap_cost(("Blast Zone",4)).
cost(("Blast Zone",4),give(sacrifice,1,filter(self,anything))).
instruction(("Blast Zone",4),1,all,might(presence)).
instruction(("Blast Zone",4),1,game,might(cards)).

card("Blasted Landscape").
legal("Blasted Landscape").
printed("Blasted Landscape",type(land)).
printed("Blasted Landscape",keyword("cycling")).
printed("Blasted Landscape",ability(("Blasted Landscape",1))).
ability(("Blasted Landscape",1),activated).
tap_cost(("Blasted Landscape",1)).
adds(("Blasted Landscape",1),mana(c,1)).
instruction(("Blasted Landscape",1),1,game,might(mana)).
printed("Blasted Landscape",ability(("Blasted Landscape",2))).
ability(("Blasted Landscape",2),activated).
cost(("Blasted Landscape",2),give(discard,1,filter(self,anything))).
restriction(("Blasted Landscape",2),elsewhere).

card("Blaster, Combat DJ").
legal("Blaster, Combat DJ").
printed_size("Blaster, Combat DJ",3,3).
mana_value("Blaster, Combat DJ",5).
cost_symbol("Blaster, Combat DJ",1,r).
cost_symbol("Blaster, Combat DJ",2,g).
identity("Blaster, Combat DJ",r).
identity("Blaster, Combat DJ",g).
printed("Blaster, Combat DJ",supertype(legendary)).
printed("Blaster, Combat DJ",type(artifact)).
printed("Blaster, Combat DJ",type(creature)).
printed("Blaster, Combat DJ",subtype(creature,"Robot")).
printed("Blaster, Combat DJ",color(r)).
printed("Blaster, Combat DJ",color(g)).
printed("Blaster, Combat DJ",keyword("more than meets the eye")).
printed("Blaster, Combat DJ",ability(("Blaster, Combat DJ",1))).
ability(("Blaster, Combat DJ",1),static).
continuous(("Blaster, Combat DJ",1),1,filter(except(except(battlefield(you),self),token),either(both(type(artifact),type(creature)),subtype(artifact,"Vehicle"))),always).
change(("Blaster, Combat DJ",1),1,add(keyword("modular"))).
printed("Blaster, Combat DJ",ability(("Blaster, Combat DJ",2))).
ability(("Blaster, Combat DJ",2),triggered).
may_trigger(("Blaster, Combat DJ",2),gets_counters(filter(self,anything))).
instruction(("Blaster, Combat DJ",2),1,self,might(traits)).
instruction(("Blaster, Combat DJ",2),1,self,might(size)).
instruction(("Blaster, Combat DJ",2),1,self,might(presence)).
instruction(("Blaster, Combat DJ",2),1,self,might(counters)).
triggers(keyword("modular"),dies(filter(self,anything))).
instruction(keyword("modular"),1,all,might(counters)).
face_of("Blaster, Combat DJ","Blaster, Combat DJ // Blaster, Morale Booster",1).

card("Blaster Hulk").
legal("Blaster Hulk").
printed_size("Blaster Hulk",8,8).
mana_value("Blaster Hulk",8).
cost_symbol("Blaster Hulk",1,r).
cost_symbol("Blaster Hulk",2,r).
identity("Blaster Hulk",r).
printed("Blaster Hulk",type(artifact)).
printed("Blaster Hulk",type(creature)).
printed("Blaster Hulk",subtype(creature,"Pirate")).
printed("Blaster Hulk",color(r)).
printed("Blaster Hulk",keyword("haste")).
printed("Blaster Hulk",ability(("Blaster Hulk",1))).
ability(("Blaster Hulk",1),static).
printed("Blaster Hulk",ability(("Blaster Hulk",2))).
ability(("Blaster Hulk",2),triggered).

card("Blaster Mage").
legal("Blaster Mage").
printed_size("Blaster Mage",2,2).
mana_value("Blaster Mage",3).
cost_symbol("Blaster Mage",1,r).
identity("Blaster Mage",r).
printed("Blaster Mage",type(creature)).
printed("Blaster Mage",subtype(creature,"Human")).
printed("Blaster Mage",subtype(creature,"Spellshaper")).
printed("Blaster Mage",color(r)).
printed("Blaster Mage",ability(("Blaster Mage",1))).
ability(("Blaster Mage",1),activated).
tap_cost(("Blaster Mage",1)).
targeted(("Blaster Mage",1)).
cost(("Blaster Mage",1),give(discard,1,filter(hand(you),anything))).
target(("Blaster Mage",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Wall")))).
instruction(("Blaster Mage",1),1,slot(1),move(destroy)).

card("Blaster, Morale Booster").
legal("Blaster, Morale Booster").
mana_value("Blaster, Morale Booster",5).
costless("Blaster, Morale Booster").
identity("Blaster, Morale Booster",r).
identity("Blaster, Morale Booster",g).
printed("Blaster, Morale Booster",supertype(legendary)).
printed("Blaster, Morale Booster",type(artifact)).
printed("Blaster, Morale Booster",color(r)).
printed("Blaster, Morale Booster",color(g)).
printed("Blaster, Morale Booster",keyword("modular")).
printed("Blaster, Morale Booster",ability(("Blaster, Morale Booster",1))).
ability(("Blaster, Morale Booster",1),activated).
tap_cost(("Blaster, Morale Booster",1)).
targeted(("Blaster, Morale Booster",1)).
lasting(("Blaster, Morale Booster",1)).
continuous(("Blaster, Morale Booster",1),1,filter(target,anything),always).
change(("Blaster, Morale Booster",1),1,add(keyword("haste"))).
cost(("Blaster, Morale Booster",1),x).
target(("Blaster, Morale Booster",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Blaster, Morale Booster",1),1,not_source).
instruction(("Blaster, Morale Booster",1),1,slot(1),might(counters)).
instruction(("Blaster, Morale Booster",1),1,self,might(counters)).
instruction(("Blaster, Morale Booster",1),1,slot(1),might(presence)).
instruction(("Blaster, Morale Booster",1),1,self,might(presence)).
instruction(("Blaster, Morale Booster",1),2,slot(1),grant("haste")).
instruction(("Blaster, Morale Booster",1),3,slot(1),might(traits)).
instruction(("Blaster, Morale Booster",1),3,self,might(traits)).
instruction(("Blaster, Morale Booster",1),3,slot(1),might(size)).
instruction(("Blaster, Morale Booster",1),3,self,might(size)).
triggers(keyword("modular"),dies(filter(self,anything))).
instruction(keyword("modular"),1,all,might(counters)).
starts_with("Blaster, Morale Booster","+1/+1",3).
face_of("Blaster, Morale Booster","Blaster, Combat DJ // Blaster, Morale Booster",2).

card("Blastfire Bolt").
legal("Blastfire Bolt").
mana_value("Blastfire Bolt",6).
cost_symbol("Blastfire Bolt",1,r).
identity("Blastfire Bolt",r).
printed("Blastfire Bolt",type(instant)).
printed("Blastfire Bolt",color(r)).
printed("Blastfire Bolt",ability(("Blastfire Bolt",1))).
ability(("Blastfire Bolt",1),spell).
targeted(("Blastfire Bolt",1)).
target(("Blastfire Bolt",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blastfire Bolt",1),1,slot(1),damage(5)).
instruction(("Blastfire Bolt",1),2,all,might(presence)).
instruction(("Blastfire Bolt",1),2,game,might(cards)).

card("Blasting Station").
legal("Blasting Station").
mana_value("Blasting Station",3).
printed("Blasting Station",type(artifact)).
printed("Blasting Station",ability(("Blasting Station",1))).
ability(("Blasting Station",1),activated).
tap_cost(("Blasting Station",1)).
targeted(("Blasting Station",1)).
cost(("Blasting Station",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Blasting Station",1),1,1,1,any).
instruction(("Blasting Station",1),1,slot(1),damage(1)).
printed("Blasting Station",ability(("Blasting Station",2))).
ability(("Blasting Station",2),triggered).
triggers(("Blasting Station",2),enters(filter(battlefield(everyone),type(creature)))).
instruction(("Blasting Station",2),1,self,might(tapped)).

card("Blastoderm").
legal("Blastoderm").
printed_size("Blastoderm",5,5).
mana_value("Blastoderm",4).
cost_symbol("Blastoderm",1,g).
cost_symbol("Blastoderm",2,g).
identity("Blastoderm",g).
printed("Blastoderm",type(creature)).
printed("Blastoderm",subtype(creature,"Beast")).
printed("Blastoderm",color(g)).
printed("Blastoderm",keyword("shroud")).
printed("Blastoderm",keyword("fading")).
may_trigger(keyword("fading"),turn_begins(you)).
instruction(keyword("fading"),1,self,might(counters)).
instruction(keyword("fading"),1,self,might(presence)).
starts_with("Blastoderm","fade",3).

card("Blatant Thievery").
legal("Blatant Thievery").
mana_value("Blatant Thievery",7).
cost_symbol("Blatant Thievery",1,u).
cost_symbol("Blatant Thievery",2,u).
cost_symbol("Blatant Thievery",3,u).
identity("Blatant Thievery",u).
printed("Blatant Thievery",type(sorcery)).
printed("Blatant Thievery",color(u)).
printed("Blatant Thievery",ability(("Blatant Thievery",1))).
ability(("Blatant Thievery",1),spell).
targeted(("Blatant Thievery",1)).
lasting(("Blatant Thievery",1)).
continuous(("Blatant Thievery",1),1,filter(target,anything),always).
change(("Blatant Thievery",1),1,take_control).
target(("Blatant Thievery",1),1,0,many,roughly(permanent(filter(battlefield(everyone),anything)))).
target_limit(("Blatant Thievery",1),1,uncounted).
instruction(("Blatant Thievery",1),1,slot(1),might(control)).

card("Blaze").
legal("Blaze").
mana_value("Blaze",1).
cost_symbol("Blaze",1,r).
identity("Blaze",r).
printed("Blaze",type(sorcery)).
printed("Blaze",color(r)).
printed("Blaze",ability(("Blaze",1))).
ability(("Blaze",1),spell).
targeted(("Blaze",1)).
target(("Blaze",1),1,1,1,any).
instruction(("Blaze",1),1,slot(1),damage(x)).
x_symbols("Blaze",1).

card("Blaze Commando").
legal("Blaze Commando").
printed_size("Blaze Commando",5,3).
mana_value("Blaze Commando",5).
cost_symbol("Blaze Commando",1,r).
cost_symbol("Blaze Commando",2,w).
identity("Blaze Commando",w).
identity("Blaze Commando",r).
printed("Blaze Commando",type(creature)).
printed("Blaze Commando",subtype(creature,"Minotaur")).
printed("Blaze Commando",subtype(creature,"Soldier")).
printed("Blaze Commando",color(w)).
printed("Blaze Commando",color(r)).
printed("Blaze Commando",ability(("Blaze Commando",1))).
ability(("Blaze Commando",1),triggered).
may_trigger(("Blaze Commando",1),damage).
instruction(("Blaze Commando",1),1,game,might(newcomers)).

card("Blaze of Glory").
legal("Blaze of Glory").
mana_value("Blaze of Glory",1).
cost_symbol("Blaze of Glory",1,w).
identity("Blaze of Glory",w).
printed("Blaze of Glory",type(instant)).
printed("Blaze of Glory",color(w)).
printed("Blaze of Glory",ability(("Blaze of Glory",1))).
ability(("Blaze of Glory",1),spell).
targeted(("Blaze of Glory",1)).
target(("Blaze of Glory",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).

card("Blazemire Verge").
legal("Blazemire Verge").
identity("Blazemire Verge",b).
identity("Blazemire Verge",r).
printed("Blazemire Verge",type(land)).
printed("Blazemire Verge",ability(("Blazemire Verge",1))).
ability(("Blazemire Verge",1),activated).
tap_cost(("Blazemire Verge",1)).
adds(("Blazemire Verge",1),mana(b,1)).
instruction(("Blazemire Verge",1),1,game,might(mana)).
printed("Blazemire Verge",ability(("Blazemire Verge",2))).
ability(("Blazemire Verge",2),activated).
tap_cost(("Blazemire Verge",2)).
adds(("Blazemire Verge",2),mana(r,1)).
restriction(("Blazemire Verge",2),only_if(either(exists(filter(battlefield(you),subtype(land,"Swamp"))),exists(filter(battlefield(you),subtype(land,"Mountain")))))).
instruction(("Blazemire Verge",2),1,game,might(mana)).

card("Blazethorn Scarecrow").
legal("Blazethorn Scarecrow").
printed_size("Blazethorn Scarecrow",3,3).
mana_value("Blazethorn Scarecrow",5).
printed("Blazethorn Scarecrow",type(artifact)).
printed("Blazethorn Scarecrow",type(creature)).
printed("Blazethorn Scarecrow",subtype(creature,"Scarecrow")).
printed("Blazethorn Scarecrow",ability(("Blazethorn Scarecrow",1))).
ability(("Blazethorn Scarecrow",1),static).
continuous(("Blazethorn Scarecrow",1),1,filter(self,anything),exists(filter(battlefield(you),both(color(r),type(creature))))).
change(("Blazethorn Scarecrow",1),1,add(keyword("haste"))).
printed("Blazethorn Scarecrow",ability(("Blazethorn Scarecrow",2))).
ability(("Blazethorn Scarecrow",2),static).
continuous(("Blazethorn Scarecrow",2),1,filter(self,anything),exists(filter(battlefield(you),both(color(g),type(creature))))).
change(("Blazethorn Scarecrow",2),1,add(keyword("wither"))).

card("Blazing Archon").
legal("Blazing Archon").
printed_size("Blazing Archon",5,6).
mana_value("Blazing Archon",9).
cost_symbol("Blazing Archon",1,w).
cost_symbol("Blazing Archon",2,w).
cost_symbol("Blazing Archon",3,w).
identity("Blazing Archon",w).
printed("Blazing Archon",type(creature)).
printed("Blazing Archon",subtype(creature,"Archon")).
printed("Blazing Archon",color(w)).
printed("Blazing Archon",keyword("flying")).
printed("Blazing Archon",ability(("Blazing Archon",1))).
ability(("Blazing Archon",1),static).

card("Blazing Blade Askari").
legal("Blazing Blade Askari").
printed_size("Blazing Blade Askari",2,2).
mana_value("Blazing Blade Askari",3).
cost_symbol("Blazing Blade Askari",1,r).
identity("Blazing Blade Askari",r).
printed("Blazing Blade Askari",type(creature)).
printed("Blazing Blade Askari",subtype(creature,"Human")).
printed("Blazing Blade Askari",subtype(creature,"Knight")).
printed("Blazing Blade Askari",color(r)).
printed("Blazing Blade Askari",keyword("flanking")).
printed("Blazing Blade Askari",ability(("Blazing Blade Askari",1))).
ability(("Blazing Blade Askari",1),activated).
lasting(("Blazing Blade Askari",1)).
on_source(("Blazing Blade Askari",1)).
continuous(("Blazing Blade Askari",1),1,filter(target,anything),always).
change(("Blazing Blade Askari",1),1,clear(colors)).
instruction(("Blazing Blade Askari",1),1,self,begin(turn)).
instruction(("Blazing Blade Askari",1),1,self,otherwise(brief(traits))).
instruction(("Blazing Blade Askari",1),1,self,otherwise(brief(size))).
instruction(("Blazing Blade Askari",1),1,self,otherwise(presence)).
instruction(("Blazing Blade Askari",1),1,self,otherwise(counters)).

card("Blazing Bomb").
legal("Blazing Bomb").
printed_size("Blazing Bomb",1,1).
mana_value("Blazing Bomb",1).
cost_symbol("Blazing Bomb",1,r).
identity("Blazing Bomb",r).
printed("Blazing Bomb",type(creature)).
printed("Blazing Bomb",subtype(creature,"Elemental")).
printed("Blazing Bomb",color(r)).
printed("Blazing Bomb",ability(("Blazing Bomb",1))).
ability(("Blazing Bomb",1),triggered).
triggers(("Blazing Bomb",1),cast(you,filter(self,non(type(creature))))).
triggers_if(("Blazing Bomb",1),unknown).
instruction(("Blazing Bomb",1),1,self,put("+1/+1",1)).
printed("Blazing Bomb",ability(("Blazing Bomb",2))).
ability(("Blazing Bomb",2),activated).
tap_cost(("Blazing Bomb",2)).
targeted(("Blazing Bomb",2)).
cost(("Blazing Bomb",2),give(sacrifice,1,filter(self,anything))).
target(("Blazing Bomb",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blazing Bomb",2),1,slot(1),might(damage)).
instruction(("Blazing Bomb",2),1,game,might(life)).

card("Blazing Crescendo").
legal("Blazing Crescendo").
mana_value("Blazing Crescendo",2).
cost_symbol("Blazing Crescendo",1,r).
identity("Blazing Crescendo",r).
printed("Blazing Crescendo",type(instant)).
printed("Blazing Crescendo",color(r)).
printed("Blazing Crescendo",ability(("Blazing Crescendo",1))).
ability(("Blazing Crescendo",1),spell).
targeted(("Blazing Crescendo",1)).
lasting(("Blazing Crescendo",1)).
continuous(("Blazing Crescendo",1),1,filter(target,anything),always).
change(("Blazing Crescendo",1),1,boost(3,1)).
target(("Blazing Crescendo",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blazing Crescendo",1),1,slot(1),boost(3,1)).
instruction(("Blazing Crescendo",1),2,game,might(cards)).

card("Blazing Effigy").
legal("Blazing Effigy").
printed_size("Blazing Effigy",0,3).
mana_value("Blazing Effigy",2).
cost_symbol("Blazing Effigy",1,r).
identity("Blazing Effigy",r).
printed("Blazing Effigy",type(creature)).
printed("Blazing Effigy",subtype(creature,"Elemental")).
printed("Blazing Effigy",color(r)).
printed("Blazing Effigy",ability(("Blazing Effigy",1))).
ability(("Blazing Effigy",1),triggered).
targeted(("Blazing Effigy",1)).
triggers(("Blazing Effigy",1),dies(filter(self,anything))).
target(("Blazing Effigy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blazing Effigy",1),1,all,might(damage)).
instruction(("Blazing Effigy",1),1,game,might(life)).

card("Blazing Firesinger").
printed_size("Blazing Firesinger",2,3).
mana_value("Blazing Firesinger",3).
cost_symbol("Blazing Firesinger",1,r).
identity("Blazing Firesinger",r).
printed("Blazing Firesinger",type(creature)).
printed("Blazing Firesinger",subtype(creature,"Dwarf")).
printed("Blazing Firesinger",subtype(creature,"Bard")).
printed("Blazing Firesinger",color(r)).
printed("Blazing Firesinger",ability(("Blazing Firesinger",1))).
ability(("Blazing Firesinger",1),static).
face_of("Blazing Firesinger","Blazing Firesinger // Seething Song",1).

card("Blazing Hellhound").
legal("Blazing Hellhound").
printed_size("Blazing Hellhound",4,3).
mana_value("Blazing Hellhound",4).
cost_symbol("Blazing Hellhound",1,b).
cost_symbol("Blazing Hellhound",2,r).
identity("Blazing Hellhound",b).
identity("Blazing Hellhound",r).
printed("Blazing Hellhound",type(creature)).
printed("Blazing Hellhound",subtype(creature,"Elemental")).
printed("Blazing Hellhound",subtype(creature,"Dog")).
printed("Blazing Hellhound",color(b)).
printed("Blazing Hellhound",color(r)).
printed("Blazing Hellhound",ability(("Blazing Hellhound",1))).
ability(("Blazing Hellhound",1),activated).
targeted(("Blazing Hellhound",1)).
cost(("Blazing Hellhound",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
target(("Blazing Hellhound",1),1,1,1,any).
instruction(("Blazing Hellhound",1),1,slot(1),damage(1)).

card("Blazing Hope").
legal("Blazing Hope").
mana_value("Blazing Hope",1).
cost_symbol("Blazing Hope",1,w).
identity("Blazing Hope",w).
printed("Blazing Hope",type(instant)).
printed("Blazing Hope",color(w)).
printed("Blazing Hope",ability(("Blazing Hope",1))).
ability(("Blazing Hope",1),spell).
targeted(("Blazing Hope",1)).
target(("Blazing Hope",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Blazing Hope",1),1,slot(1),might(presence)).
instruction(("Blazing Hope",1),1,game,might(cards)).

card("Blazing Rootwalla").
legal("Blazing Rootwalla").
printed_size("Blazing Rootwalla",1,1).
mana_value("Blazing Rootwalla",1).
cost_symbol("Blazing Rootwalla",1,r).
identity("Blazing Rootwalla",r).
printed("Blazing Rootwalla",type(creature)).
printed("Blazing Rootwalla",subtype(creature,"Lizard")).
printed("Blazing Rootwalla",color(r)).
printed("Blazing Rootwalla",keyword("madness")).
printed("Blazing Rootwalla",ability(("Blazing Rootwalla",1))).
ability(("Blazing Rootwalla",1),activated).
lasting(("Blazing Rootwalla",1)).
on_source(("Blazing Rootwalla",1)).
continuous(("Blazing Rootwalla",1),1,filter(target,anything),always).
change(("Blazing Rootwalla",1),1,boost(2,0)).
restriction(("Blazing Rootwalla",1),each_turn(1)).
instruction(("Blazing Rootwalla",1),1,self,boost(2,0)).

card("Blazing Salvo").
legal("Blazing Salvo").
mana_value("Blazing Salvo",1).
cost_symbol("Blazing Salvo",1,r).
identity("Blazing Salvo",r).
printed("Blazing Salvo",type(instant)).
printed("Blazing Salvo",color(r)).
printed("Blazing Salvo",ability(("Blazing Salvo",1))).
ability(("Blazing Salvo",1),spell).
targeted(("Blazing Salvo",1)).
target(("Blazing Salvo",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blazing Salvo",1),1,slot(1),might(damage)).
instruction(("Blazing Salvo",1),1,self,might(damage)).
instruction(("Blazing Salvo",1),1,game,might(life)).

card("Blazing Shoal").
legal("Blazing Shoal").
mana_value("Blazing Shoal",2).
cost_symbol("Blazing Shoal",1,r).
cost_symbol("Blazing Shoal",2,r).
identity("Blazing Shoal",r).
printed("Blazing Shoal",type(instant)).
printed("Blazing Shoal",subtype(instant,"Arcane")).
printed("Blazing Shoal",color(r)).
printed("Blazing Shoal",ability(("Blazing Shoal",1))).
ability(("Blazing Shoal",1),spell).
targeted(("Blazing Shoal",1)).
lasting(("Blazing Shoal",1)).
unmodelled(("Blazing Shoal",1),size,filter(target,anything)).
target(("Blazing Shoal",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blazing Shoal",1),1,slot(1),boost(x,0)).
x_symbols("Blazing Shoal",1).

card("Blazing Specter").
legal("Blazing Specter").
printed_size("Blazing Specter",2,2).
mana_value("Blazing Specter",4).
cost_symbol("Blazing Specter",1,b).
cost_symbol("Blazing Specter",2,r).
identity("Blazing Specter",b).
identity("Blazing Specter",r).
printed("Blazing Specter",type(creature)).
printed("Blazing Specter",subtype(creature,"Specter")).
printed("Blazing Specter",color(b)).
printed("Blazing Specter",color(r)).
printed("Blazing Specter",keyword("flying")).
printed("Blazing Specter",keyword("haste")).
printed("Blazing Specter",ability(("Blazing Specter",1))).
ability(("Blazing Specter",1),triggered).

card("Blazing Sunsteel").
legal("Blazing Sunsteel").
mana_value("Blazing Sunsteel",2).
cost_symbol("Blazing Sunsteel",1,r).
identity("Blazing Sunsteel",r).
printed("Blazing Sunsteel",type(artifact)).
printed("Blazing Sunsteel",subtype(artifact,"Equipment")).
printed("Blazing Sunsteel",color(r)).
printed("Blazing Sunsteel",keyword("equip")).
printed("Blazing Sunsteel",ability(("Blazing Sunsteel",1))).
ability(("Blazing Sunsteel",1),static).
continuous(("Blazing Sunsteel",1),1,filter(attached,anything),always).
change(("Blazing Sunsteel",1),1,boost(players(opponents),0)).
printed("Blazing Sunsteel",ability(("Blazing Sunsteel",2))).
ability(("Blazing Sunsteel",2),triggered).
targeted(("Blazing Sunsteel",2)).
may_trigger(("Blazing Sunsteel",2),damage).
target(("Blazing Sunsteel",2),1,1,1,any).
instruction(("Blazing Sunsteel",2),1,slot(1),might(damage)).
instruction(("Blazing Sunsteel",2),1,all,might(damage)).
instruction(("Blazing Sunsteel",2),1,game,might(life)).
printed("Blazing Sunsteel",ability(("Blazing Sunsteel",3))).
ability(("Blazing Sunsteel",3),activated).
targeted(("Blazing Sunsteel",3)).
target(("Blazing Sunsteel",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Blazing Sunsteel",3),1,slot(1),attach).

card("Blazing Torch").
legal("Blazing Torch").
mana_value("Blazing Torch",1).
printed("Blazing Torch",type(artifact)).
printed("Blazing Torch",subtype(artifact,"Equipment")).
printed("Blazing Torch",keyword("equip")).
printed("Blazing Torch",ability(("Blazing Torch",1))).
ability(("Blazing Torch",1),static).
printed("Blazing Torch",ability(("Blazing Torch",2))).
ability(("Blazing Torch",2),static).
ability(("Blazing Torch",4),activated).
tap_cost(("Blazing Torch",4)).
targeted(("Blazing Torch",4)).
cost(("Blazing Torch",4),unknown).
target(("Blazing Torch",4),1,1,1,any).
instruction(("Blazing Torch",4),1,all,might(damage)).
instruction(("Blazing Torch",4),1,game,might(life)).
continuous(("Blazing Torch",2),1,filter(attached,anything),always).
change(("Blazing Torch",2),1,add(ability(("Blazing Torch",4)))).
printed("Blazing Torch",ability(("Blazing Torch",3))).
ability(("Blazing Torch",3),activated).
targeted(("Blazing Torch",3)).
target(("Blazing Torch",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Blazing Torch",3),1,slot(1),attach).

card("Blazing Volley").
legal("Blazing Volley").
mana_value("Blazing Volley",1).
cost_symbol("Blazing Volley",1,r).
identity("Blazing Volley",r).
printed("Blazing Volley",type(sorcery)).
printed("Blazing Volley",color(r)).
printed("Blazing Volley",ability(("Blazing Volley",1))).
ability(("Blazing Volley",1),spell).
instruction(("Blazing Volley",1),1,each(filter(battlefield(opponents),type(creature))),damage(1)).

card("Bleachbone Verge").
legal("Bleachbone Verge").
identity("Bleachbone Verge",w).
identity("Bleachbone Verge",b).
printed("Bleachbone Verge",type(land)).
printed("Bleachbone Verge",ability(("Bleachbone Verge",1))).
ability(("Bleachbone Verge",1),activated).
tap_cost(("Bleachbone Verge",1)).
adds(("Bleachbone Verge",1),mana(b,1)).
instruction(("Bleachbone Verge",1),1,game,might(mana)).
printed("Bleachbone Verge",ability(("Bleachbone Verge",2))).
ability(("Bleachbone Verge",2),activated).
tap_cost(("Bleachbone Verge",2)).
adds(("Bleachbone Verge",2),mana(w,1)).
restriction(("Bleachbone Verge",2),only_if(either(exists(filter(battlefield(you),subtype(land,"Plains"))),exists(filter(battlefield(you),subtype(land,"Swamp")))))).
instruction(("Bleachbone Verge",2),1,game,might(mana)).

card("Bleak Coven Vampires").
legal("Bleak Coven Vampires").
printed_size("Bleak Coven Vampires",4,3).
mana_value("Bleak Coven Vampires",5).
cost_symbol("Bleak Coven Vampires",1,b).
cost_symbol("Bleak Coven Vampires",2,b).
identity("Bleak Coven Vampires",b).
printed("Bleak Coven Vampires",type(creature)).
printed("Bleak Coven Vampires",subtype(creature,"Vampire")).
printed("Bleak Coven Vampires",subtype(creature,"Warrior")).
printed("Bleak Coven Vampires",color(b)).
printed("Bleak Coven Vampires",ability(("Bleak Coven Vampires",1))).
ability(("Bleak Coven Vampires",1),triggered).
targeted(("Bleak Coven Vampires",1)).
triggers(("Bleak Coven Vampires",1),enters(filter(self,anything))).
triggers_if(("Bleak Coven Vampires",1),at_least(count(filter(battlefield(you),type(artifact))),3)).
target(("Bleak Coven Vampires",1),1,1,1,player(everyone)).
instruction(("Bleak Coven Vampires",1),1,slot(1),lose_life(4)).
instruction(("Bleak Coven Vampires",1),2,players(you),gain_life(4)).

card("Blech, Loafing Pest").
printed_size("Blech, Loafing Pest",3,4).
mana_value("Blech, Loafing Pest",3).
cost_symbol("Blech, Loafing Pest",1,b).
cost_symbol("Blech, Loafing Pest",2,g).
identity("Blech, Loafing Pest",b).
identity("Blech, Loafing Pest",g).
printed("Blech, Loafing Pest",supertype(legendary)).
printed("Blech, Loafing Pest",type(creature)).
printed("Blech, Loafing Pest",subtype(creature,"Pest")).
printed("Blech, Loafing Pest",color(b)).
printed("Blech, Loafing Pest",color(g)).
printed("Blech, Loafing Pest",ability(("Blech, Loafing Pest",1))).
ability(("Blech, Loafing Pest",1),triggered).
may_trigger(("Blech, Loafing Pest",1),life).
instruction(("Blech, Loafing Pest",1),1,each(filter(battlefield(you),either(either(either(either(subtype(creature,"Pest"),subtype(creature,"Bat")),subtype(creature,"Insect")),subtype(creature,"Snake")),subtype(creature,"Spider")))),put("+1/+1",1)).

card("Bleed Dry").
legal("Bleed Dry").
mana_value("Bleed Dry",4).
cost_symbol("Bleed Dry",1,b).
cost_symbol("Bleed Dry",2,b).
identity("Bleed Dry",b).
printed("Bleed Dry",type(instant)).
printed("Bleed Dry",color(b)).
printed("Bleed Dry",ability(("Bleed Dry",1))).
ability(("Bleed Dry",1),spell).
targeted(("Bleed Dry",1)).
lasting(("Bleed Dry",1)).
continuous(("Bleed Dry",1),1,filter(target,anything),always).
change(("Bleed Dry",1),1,boost(-13,-13)).
target(("Bleed Dry",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bleed Dry",1),1,slot(1),might(brief(size))).
instruction(("Bleed Dry",1),1,slot(1),might(presence)).
instruction(("Bleed Dry",1),1,game,might(cards)).

card("Bleeding Edge").
legal("Bleeding Edge").
mana_value("Bleeding Edge",3).
cost_symbol("Bleeding Edge",1,b).
cost_symbol("Bleeding Edge",2,b).
identity("Bleeding Edge",b).
printed("Bleeding Edge",type(sorcery)).
printed("Bleeding Edge",color(b)).
printed("Bleeding Edge",ability(("Bleeding Edge",1))).
ability(("Bleeding Edge",1),spell).
targeted(("Bleeding Edge",1)).
lasting(("Bleeding Edge",1)).
unmodelled(("Bleeding Edge",1),size,filter(target,anything)).
unmodelled(("Bleeding Edge",1),subtypes(creature),filter(target,anything)).
target(("Bleeding Edge",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bleeding Edge",1),1,slot(1),boost(-2,-2)).
instruction(("Bleeding Edge",1),2,all,might(counters)).
instruction(("Bleeding Edge",1),2,game,might(newcomers)).

card("Bleeding Effect").
legal("Bleeding Effect").
mana_value("Bleeding Effect",4).
cost_symbol("Bleeding Effect",1,w).
cost_symbol("Bleeding Effect",2,b).
identity("Bleeding Effect",w).
identity("Bleeding Effect",b).
printed("Bleeding Effect",type(enchantment)).
printed("Bleeding Effect",color(w)).
printed("Bleeding Effect",color(b)).
printed("Bleeding Effect",ability(("Bleeding Effect",1))).
ability(("Bleeding Effect",1),triggered).
lasting(("Bleeding Effect",1)).
continuous(("Bleeding Effect",1),1,filter(battlefield(you),type(creature)),always).
change(("Bleeding Effect",1),1,add(keyword("flying"))).
unmodelled(("Bleeding Effect",1),keywords,filter(battlefield(you),type(creature))).
may_trigger(("Bleeding Effect",1),turn_ends(you)).
instruction(("Bleeding Effect",1),1,future,might(anything)).

card("Bleeding Woods").
legal("Bleeding Woods").
identity("Bleeding Woods",r).
identity("Bleeding Woods",g).
printed("Bleeding Woods",type(land)).
printed("Bleeding Woods",ability(("Bleeding Woods",1))).
ability(("Bleeding Woods",1),static).
on_entering(("Bleeding Woods",1)).
instruction(("Bleeding Woods",1),1,self,tap).
guard(("Bleeding Woods",1),1,only_if(unknown)).
printed("Bleeding Woods",ability(("Bleeding Woods",2))).
ability(("Bleeding Woods",2),activated).
tap_cost(("Bleeding Woods",2)).
adds(("Bleeding Woods",2),mana(or(r,g),1)).
instruction(("Bleeding Woods",2),1,game,might(mana)).

card("Blended Twistling").
printed_size("Blended Twistling",2,2).
mana_value("Blended Twistling",3).
cost_symbol("Blended Twistling",1,g).
cost_symbol("Blended Twistling",1,w).
identity("Blended Twistling",w).
identity("Blended Twistling",g).
printed("Blended Twistling",type(creature)).
printed("Blended Twistling",subtype(creature,"Shapeshifter")).
printed("Blended Twistling",color(w)).
printed("Blended Twistling",color(g)).
printed("Blended Twistling",keyword("changeling")).
printed("Blended Twistling",every(creature)).
printed("Blended Twistling",ability(("Blended Twistling",1))).
ability(("Blended Twistling",1),static).
unmodelled(("Blended Twistling",1),size,filter(self,anything)).

card("Blessed Alliance").
legal("Blessed Alliance").
mana_value("Blessed Alliance",2).
cost_symbol("Blessed Alliance",1,w).
identity("Blessed Alliance",w).
printed("Blessed Alliance",type(instant)).
printed("Blessed Alliance",color(w)).
printed("Blessed Alliance",keyword("escalate")).
printed("Blessed Alliance",ability(("Blessed Alliance",1))).
ability(("Blessed Alliance",1),spell).
targeted(("Blessed Alliance",1)).
target(("Blessed Alliance",1),1,0,many,player(everyone)).
target(("Blessed Alliance",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Blessed Alliance",1),1,0,many,player(opponents)).
target_limit(("Blessed Alliance",1),1,uncounted).
instruction(("Blessed Alliance",1),1,game,might(life)).
instruction(("Blessed Alliance",1),1,slot(1),might(tapped)).
instruction(("Blessed Alliance",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Blessed Alliance",1),1,game,might(cards)).

card("Blessed Breath").
legal("Blessed Breath").
mana_value("Blessed Breath",1).
cost_symbol("Blessed Breath",1,w).
identity("Blessed Breath",w).
printed("Blessed Breath",type(instant)).
printed("Blessed Breath",subtype(instant,"Arcane")).
printed("Blessed Breath",color(w)).
printed("Blessed Breath",keyword("splice")).
printed("Blessed Breath",ability(("Blessed Breath",1))).
ability(("Blessed Breath",1),spell).
targeted(("Blessed Breath",1)).
lasting(("Blessed Breath",1)).
continuous(("Blessed Breath",1),1,filter(target,anything),always).
change(("Blessed Breath",1),1,add(keyword("protection from the color of your choice"))).
target(("Blessed Breath",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Blessed Breath",1),1,slot(1),might(brief(traits))).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Blessed Defiance").
legal("Blessed Defiance").
mana_value("Blessed Defiance",1).
cost_symbol("Blessed Defiance",1,w).
identity("Blessed Defiance",w).
printed("Blessed Defiance",type(instant)).
printed("Blessed Defiance",color(w)).
printed("Blessed Defiance",ability(("Blessed Defiance",1))).
ability(("Blessed Defiance",1),spell).
targeted(("Blessed Defiance",1)).
lasting(("Blessed Defiance",1)).
continuous(("Blessed Defiance",1),1,filter(target,anything),always).
change(("Blessed Defiance",1),1,boost(2,0)).
change(("Blessed Defiance",1),1,add(keyword("lifelink"))).
target(("Blessed Defiance",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Blessed Defiance",1),1,slot(1),boost(2,0)).
instruction(("Blessed Defiance",1),1,slot(1),grant("lifelink")).
instruction(("Blessed Defiance",1),2,game,might(newcomers)).

card("Blessed Hippogriff").
legal("Blessed Hippogriff").
printed_size("Blessed Hippogriff",2,3).
mana_value("Blessed Hippogriff",4).
cost_symbol("Blessed Hippogriff",1,w).
identity("Blessed Hippogriff",w).
printed("Blessed Hippogriff",type(creature)).
printed("Blessed Hippogriff",subtype(creature,"Hippogriff")).
printed("Blessed Hippogriff",color(w)).
printed("Blessed Hippogriff",keyword("flying")).
printed("Blessed Hippogriff",ability(("Blessed Hippogriff",1))).
ability(("Blessed Hippogriff",1),triggered).
targeted(("Blessed Hippogriff",1)).
lasting(("Blessed Hippogriff",1)).
continuous(("Blessed Hippogriff",1),1,filter(target,anything),always).
change(("Blessed Hippogriff",1),1,add(keyword("flying"))).
face_of("Blessed Hippogriff","Blessed Hippogriff // Tyr's Blessing",1).

card("Blessed Light").
legal("Blessed Light").
mana_value("Blessed Light",5).
cost_symbol("Blessed Light",1,w).
identity("Blessed Light",w).
printed("Blessed Light",type(instant)).
printed("Blessed Light",color(w)).
printed("Blessed Light",ability(("Blessed Light",1))).
ability(("Blessed Light",1),spell).
targeted(("Blessed Light",1)).
target(("Blessed Light",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(enchantment))))).
instruction(("Blessed Light",1),1,slot(1),move(exile)).

card("Blessed Orator").
legal("Blessed Orator").
printed_size("Blessed Orator",1,4).
mana_value("Blessed Orator",4).
cost_symbol("Blessed Orator",1,w).
identity("Blessed Orator",w).
printed("Blessed Orator",type(creature)).
printed("Blessed Orator",subtype(creature,"Human")).
printed("Blessed Orator",subtype(creature,"Cleric")).
printed("Blessed Orator",color(w)).
printed("Blessed Orator",ability(("Blessed Orator",1))).
ability(("Blessed Orator",1),static).
continuous(("Blessed Orator",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Blessed Orator",1),1,boost(0,1)).

card("Blessed Reincarnation").
legal("Blessed Reincarnation").
mana_value("Blessed Reincarnation",4).
cost_symbol("Blessed Reincarnation",1,u).
identity("Blessed Reincarnation",u).
printed("Blessed Reincarnation",type(instant)).
printed("Blessed Reincarnation",color(u)).
printed("Blessed Reincarnation",keyword("rebound")).
printed("Blessed Reincarnation",ability(("Blessed Reincarnation",1))).
ability(("Blessed Reincarnation",1),spell).
targeted(("Blessed Reincarnation",1)).
target(("Blessed Reincarnation",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Blessed Reincarnation",1),1,slot(1),move(exile)).
instruction(("Blessed Reincarnation",1),2,future,might(anything)).

card("Blessed Respite").
legal("Blessed Respite").
mana_value("Blessed Respite",2).
cost_symbol("Blessed Respite",1,g).
identity("Blessed Respite",g).
printed("Blessed Respite",type(instant)).
printed("Blessed Respite",color(g)).
printed("Blessed Respite",ability(("Blessed Respite",1))).
ability(("Blessed Respite",1),spell).
targeted(("Blessed Respite",1)).
target(("Blessed Respite",1),1,1,1,player(everyone)).
instruction(("Blessed Respite",1),1,slot(1),might(presence)).
instruction(("Blessed Respite",1),1,game,might(cards)).
instruction(("Blessed Respite",1),1,future,might(shield)).

card("Blessed Reversal").
legal("Blessed Reversal").
mana_value("Blessed Reversal",2).
cost_symbol("Blessed Reversal",1,w).
identity("Blessed Reversal",w).
printed("Blessed Reversal",type(instant)).
printed("Blessed Reversal",color(w)).
printed("Blessed Reversal",ability(("Blessed Reversal",1))).
ability(("Blessed Reversal",1),spell).
instruction(("Blessed Reversal",1),1,game,might(life)).

card("Blessed Sanctuary").
legal("Blessed Sanctuary").
mana_value("Blessed Sanctuary",5).
cost_symbol("Blessed Sanctuary",1,w).
cost_symbol("Blessed Sanctuary",2,w).
identity("Blessed Sanctuary",w).
printed("Blessed Sanctuary",type(enchantment)).
printed("Blessed Sanctuary",color(w)).
printed("Blessed Sanctuary",ability(("Blessed Sanctuary",1))).
ability(("Blessed Sanctuary",1),static).
governs(("Blessed Sanctuary",1),unread(damage),all,always).
printed("Blessed Sanctuary",ability(("Blessed Sanctuary",2))).
ability(("Blessed Sanctuary",2),triggered).
triggers(("Blessed Sanctuary",2),enters(filter(except(battlefield(you),token),type(creature)))).
instruction(("Blessed Sanctuary",2),1,game,might(newcomers)).

card("Blessed Spirits").
legal("Blessed Spirits").
printed_size("Blessed Spirits",2,2).
mana_value("Blessed Spirits",3).
cost_symbol("Blessed Spirits",1,w).
identity("Blessed Spirits",w).
printed("Blessed Spirits",type(creature)).
printed("Blessed Spirits",subtype(creature,"Spirit")).
printed("Blessed Spirits",color(w)).
printed("Blessed Spirits",keyword("flying")).
printed("Blessed Spirits",ability(("Blessed Spirits",1))).
ability(("Blessed Spirits",1),triggered).
triggers(("Blessed Spirits",1),cast(you,filter(self,type(enchantment)))).
instruction(("Blessed Spirits",1),1,self,put("+1/+1",1)).

card("Blessed Wind").
legal("Blessed Wind").
mana_value("Blessed Wind",9).
cost_symbol("Blessed Wind",1,w).
cost_symbol("Blessed Wind",2,w).
identity("Blessed Wind",w).
printed("Blessed Wind",type(sorcery)).
printed("Blessed Wind",color(w)).
printed("Blessed Wind",ability(("Blessed Wind",1))).
ability(("Blessed Wind",1),spell).
targeted(("Blessed Wind",1)).
target(("Blessed Wind",1),1,1,1,player(everyone)).
instruction(("Blessed Wind",1),1,slot(1),might(traits)).
instruction(("Blessed Wind",1),1,slot(1),might(size)).
instruction(("Blessed Wind",1),1,slot(1),might(presence)).
instruction(("Blessed Wind",1),1,slot(1),might(counters)).
instruction(("Blessed Wind",1),1,game,might(life)).

card("Blessed Wine").
legal("Blessed Wine").
mana_value("Blessed Wine",2).
cost_symbol("Blessed Wine",1,w).
identity("Blessed Wine",w).
printed("Blessed Wine",type(instant)).
printed("Blessed Wine",color(w)).
printed("Blessed Wine",ability(("Blessed Wine",1))).
ability(("Blessed Wine",1),spell).
instruction(("Blessed Wine",1),1,players(you),gain_life(1)).
instruction(("Blessed Wine",1),2,game,might(cards)).

card("Blessing").
legal("Blessing").
mana_value("Blessing",2).
cost_symbol("Blessing",1,w).
cost_symbol("Blessing",2,w).
identity("Blessing",w).
printed("Blessing",type(enchantment)).
printed("Blessing",subtype(enchantment,"Aura")).
printed("Blessing",color(w)).
printed("Blessing",keyword("enchant")).
printed("Blessing",ability(("Blessing",1))).
ability(("Blessing",1),static).
enchants(("Blessing",1)).
target(("Blessing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Blessing",ability(("Blessing",2))).
ability(("Blessing",2),activated).
lasting(("Blessing",2)).
continuous(("Blessing",2),1,filter(target,anything),always).
change(("Blessing",2),1,boost(1,1)).
instruction(("Blessing",2),1,each(filter(attached,anything)),boost(1,1)).

card("Blessing of Belzenlok").
legal("Blessing of Belzenlok").
mana_value("Blessing of Belzenlok",1).
cost_symbol("Blessing of Belzenlok",1,b).
identity("Blessing of Belzenlok",b).
printed("Blessing of Belzenlok",type(instant)).
printed("Blessing of Belzenlok",color(b)).
printed("Blessing of Belzenlok",ability(("Blessing of Belzenlok",1))).
ability(("Blessing of Belzenlok",1),spell).
targeted(("Blessing of Belzenlok",1)).
lasting(("Blessing of Belzenlok",1)).
unmodelled(("Blessing of Belzenlok",1),size,filter(target,anything)).
unmodelled(("Blessing of Belzenlok",1),keyword("lifelink"),filter(target,anything)).
target(("Blessing of Belzenlok",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blessing of Belzenlok",1),1,slot(1),boost(2,1)).
instruction(("Blessing of Belzenlok",1),2,future,might(anything)).

card("Blessing of Frost").
legal("Blessing of Frost").
mana_value("Blessing of Frost",4).
cost_symbol("Blessing of Frost",1,g).
identity("Blessing of Frost",g).
printed("Blessing of Frost",supertype(snow)).
printed("Blessing of Frost",type(sorcery)).
printed("Blessing of Frost",color(g)).
printed("Blessing of Frost",ability(("Blessing of Frost",1))).
ability(("Blessing of Frost",1),spell).
instruction(("Blessing of Frost",1),1,all,might(counters)).
instruction(("Blessing of Frost",1),1,game,might(cards)).

card("Blessing of Leeches").
legal("Blessing of Leeches").
mana_value("Blessing of Leeches",3).
cost_symbol("Blessing of Leeches",1,b).
identity("Blessing of Leeches",b).
printed("Blessing of Leeches",type(enchantment)).
printed("Blessing of Leeches",subtype(enchantment,"Aura")).
printed("Blessing of Leeches",color(b)).
printed("Blessing of Leeches",keyword("flash")).
printed("Blessing of Leeches",keyword("enchant")).
printed("Blessing of Leeches",ability(("Blessing of Leeches",1))).
ability(("Blessing of Leeches",1),static).
enchants(("Blessing of Leeches",1)).
target(("Blessing of Leeches",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Blessing of Leeches",ability(("Blessing of Leeches",2))).
ability(("Blessing of Leeches",2),triggered).
may_trigger(("Blessing of Leeches",2),turn_begins(you)).
instruction(("Blessing of Leeches",2),1,players(you),lose_life(1)).
printed("Blessing of Leeches",ability(("Blessing of Leeches",3))).
ability(("Blessing of Leeches",3),activated).
instruction(("Blessing of Leeches",3),1,all,might(shield)).

card("Blessing of the Nephilim").
legal("Blessing of the Nephilim").
mana_value("Blessing of the Nephilim",1).
cost_symbol("Blessing of the Nephilim",1,w).
identity("Blessing of the Nephilim",w).
printed("Blessing of the Nephilim",type(enchantment)).
printed("Blessing of the Nephilim",subtype(enchantment,"Aura")).
printed("Blessing of the Nephilim",color(w)).
printed("Blessing of the Nephilim",keyword("enchant")).
printed("Blessing of the Nephilim",ability(("Blessing of the Nephilim",1))).
ability(("Blessing of the Nephilim",1),static).
enchants(("Blessing of the Nephilim",1)).
target(("Blessing of the Nephilim",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Blessing of the Nephilim",ability(("Blessing of the Nephilim",2))).
ability(("Blessing of the Nephilim",2),static).
unmodelled(("Blessing of the Nephilim",2),size,filter(attached,anything)).

card("Blessings of Nature").
legal("Blessings of Nature").
mana_value("Blessings of Nature",5).
cost_symbol("Blessings of Nature",1,g).
identity("Blessings of Nature",g).
printed("Blessings of Nature",type(sorcery)).
printed("Blessings of Nature",color(g)).
printed("Blessings of Nature",keyword("miracle")).
printed("Blessings of Nature",ability(("Blessings of Nature",1))).
ability(("Blessings of Nature",1),spell).
targeted(("Blessings of Nature",1)).
target(("Blessings of Nature",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blessings of Nature",1),1,slot(1),might(counters)).

card("Blex, Vexing Pest").
legal("Blex, Vexing Pest").
printed_size("Blex, Vexing Pest",3,2).
mana_value("Blex, Vexing Pest",3).
cost_symbol("Blex, Vexing Pest",1,g).
identity("Blex, Vexing Pest",b).
identity("Blex, Vexing Pest",g).
printed("Blex, Vexing Pest",supertype(legendary)).
printed("Blex, Vexing Pest",type(creature)).
printed("Blex, Vexing Pest",subtype(creature,"Pest")).
printed("Blex, Vexing Pest",color(g)).
printed("Blex, Vexing Pest",ability(("Blex, Vexing Pest",1))).
ability(("Blex, Vexing Pest",1),static).
continuous(("Blex, Vexing Pest",1),1,filter(except(battlefield(you),self),either(either(either(either(subtype(creature,"Pest"),subtype(creature,"Bat")),subtype(creature,"Insect")),subtype(creature,"Snake")),subtype(creature,"Spider"))),always).
change(("Blex, Vexing Pest",1),1,boost(1,1)).
printed("Blex, Vexing Pest",ability(("Blex, Vexing Pest",2))).
ability(("Blex, Vexing Pest",2),triggered).
triggers(("Blex, Vexing Pest",2),dies(filter(self,anything))).
instruction(("Blex, Vexing Pest",2),1,players(you),gain_life(4)).
face_of("Blex, Vexing Pest","Blex, Vexing Pest // Search for Blex",1).

card("Blight").
legal("Blight").
mana_value("Blight",2).
cost_symbol("Blight",1,b).
cost_symbol("Blight",2,b).
identity("Blight",b).
printed("Blight",type(enchantment)).
printed("Blight",subtype(enchantment,"Aura")).
printed("Blight",color(b)).
printed("Blight",keyword("enchant")).
printed("Blight",ability(("Blight",1))).
ability(("Blight",1),static).
enchants(("Blight",1)).
target(("Blight",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Blight",ability(("Blight",2))).
ability(("Blight",2),triggered).
triggers(("Blight",2),taps(filter(attached,anything))).
instruction(("Blight",2),1,subject,move(destroy)).
other_trigger(("Blight",2),filter(attached,anything),always,becomes_tapped).
trigger_effect(("Blight",2),1,other).

card("Blight-Breath Catoblepas").
legal("Blight-Breath Catoblepas").
printed_size("Blight-Breath Catoblepas",3,2).
mana_value("Blight-Breath Catoblepas",6).
cost_symbol("Blight-Breath Catoblepas",1,b).
cost_symbol("Blight-Breath Catoblepas",2,b).
identity("Blight-Breath Catoblepas",b).
printed("Blight-Breath Catoblepas",type(creature)).
printed("Blight-Breath Catoblepas",subtype(creature,"Beast")).
printed("Blight-Breath Catoblepas",color(b)).
printed("Blight-Breath Catoblepas",ability(("Blight-Breath Catoblepas",1))).
ability(("Blight-Breath Catoblepas",1),triggered).
targeted(("Blight-Breath Catoblepas",1)).
lasting(("Blight-Breath Catoblepas",1)).
unmodelled(("Blight-Breath Catoblepas",1),size,filter(target,anything)).
triggers(("Blight-Breath Catoblepas",1),enters(filter(self,anything))).
target(("Blight-Breath Catoblepas",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Blight-Breath Catoblepas",1),1,slot(1),might(brief(size))).
instruction(("Blight-Breath Catoblepas",1),1,slot(1),might(presence)).

card("Blight Grenade").
legal("Blight Grenade").
mana_value("Blight Grenade",5).
cost_symbol("Blight Grenade",1,b).
identity("Blight Grenade",b).
printed("Blight Grenade",type(sorcery)).
printed("Blight Grenade",color(b)).
printed("Blight Grenade",ability(("Blight Grenade",1))).
ability(("Blight Grenade",1),spell).
targeted(("Blight Grenade",1)).
lasting(("Blight Grenade",1)).
continuous(("Blight Grenade",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Blight Grenade",1),1,boost(-3,-3)).
target(("Blight Grenade",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blight Grenade",1),1,slot(1),move(destroy)).
instruction(("Blight Grenade",1),2,each(filter(battlefield(everyone),type(creature))),boost(-3,-3)).

card("Blight Herder").
legal("Blight Herder").
printed_size("Blight Herder",4,5).
mana_value("Blight Herder",5).
printed("Blight Herder",type(creature)).
printed("Blight Herder",subtype(creature,"Eldrazi")).
printed("Blight Herder",subtype(creature,"Processor")).
printed("Blight Herder",ability(("Blight Herder",1))).
ability(("Blight Herder",1),triggered).
triggers(("Blight Herder",1),cast_itself).
instruction(("Blight Herder",1),1,game,might(cards)).
instruction(("Blight Herder",1),1,game,might(newcomers)).

card("Blight Keeper").
legal("Blight Keeper").
printed_size("Blight Keeper",1,1).
mana_value("Blight Keeper",1).
cost_symbol("Blight Keeper",1,b).
identity("Blight Keeper",b).
printed("Blight Keeper",type(creature)).
printed("Blight Keeper",subtype(creature,"Bat")).
printed("Blight Keeper",subtype(creature,"Imp")).
printed("Blight Keeper",color(b)).
printed("Blight Keeper",keyword("flying")).
printed("Blight Keeper",ability(("Blight Keeper",1))).
ability(("Blight Keeper",1),activated).
tap_cost(("Blight Keeper",1)).
targeted(("Blight Keeper",1)).
cost(("Blight Keeper",1),give(sacrifice,1,filter(self,anything))).
target(("Blight Keeper",1),1,1,1,player(opponents)).
instruction(("Blight Keeper",1),1,slot(1),lose_life(4)).
instruction(("Blight Keeper",1),2,players(you),gain_life(4)).

card("Blight Mamba").
legal("Blight Mamba").
printed_size("Blight Mamba",1,1).
mana_value("Blight Mamba",2).
cost_symbol("Blight Mamba",1,g).
identity("Blight Mamba",g).
printed("Blight Mamba",type(creature)).
printed("Blight Mamba",subtype(creature,"Phyrexian")).
printed("Blight Mamba",subtype(creature,"Snake")).
printed("Blight Mamba",color(g)).
printed("Blight Mamba",keyword("infect")).
printed("Blight Mamba",ability(("Blight Mamba",1))).
ability(("Blight Mamba",1),activated).
instruction(("Blight Mamba",1),1,self,might(shield)).

card("Blight Mound").
legal("Blight Mound").
mana_value("Blight Mound",3).
cost_symbol("Blight Mound",1,b).
identity("Blight Mound",b).
printed("Blight Mound",type(enchantment)).
printed("Blight Mound",color(b)).
printed("Blight Mound",ability(("Blight Mound",1))).
ability(("Blight Mound",1),static).
continuous(("Blight Mound",1),1,filter(only(battlefield(you),attacking),subtype(creature,"Pest")),always).
change(("Blight Mound",1),1,boost(1,0)).
change(("Blight Mound",1),1,add(keyword("menace"))).
printed("Blight Mound",ability(("Blight Mound",2))).
ability(("Blight Mound",2),triggered).
triggers(("Blight Mound",2),dies(filter(except(battlefield(you),token),type(creature)))).
instruction(("Blight Mound",2),1,future,might(anything)).

card("Blight Pile").
legal("Blight Pile").
printed_size("Blight Pile",3,3).
mana_value("Blight Pile",2).
cost_symbol("Blight Pile",1,b).
identity("Blight Pile",b).
printed("Blight Pile",type(creature)).
printed("Blight Pile",subtype(creature,"Phyrexian")).
printed("Blight Pile",color(b)).
printed("Blight Pile",keyword("defender")).
printed("Blight Pile",ability(("Blight Pile",1))).
ability(("Blight Pile",1),activated).
tap_cost(("Blight Pile",1)).
instruction(("Blight Pile",1),1,game,might(life)).

card("Blight Rot").
mana_value("Blight Rot",3).
cost_symbol("Blight Rot",1,b).
identity("Blight Rot",b).
printed("Blight Rot",type(instant)).
printed("Blight Rot",color(b)).
printed("Blight Rot",ability(("Blight Rot",1))).
ability(("Blight Rot",1),spell).
targeted(("Blight Rot",1)).
target(("Blight Rot",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blight Rot",1),1,slot(1),put("-1/-1",4)).

card("Blight Sickle").
legal("Blight Sickle").
mana_value("Blight Sickle",2).
printed("Blight Sickle",type(artifact)).
printed("Blight Sickle",subtype(artifact,"Equipment")).
printed("Blight Sickle",keyword("equip")).
printed("Blight Sickle",ability(("Blight Sickle",1))).
ability(("Blight Sickle",1),static).
continuous(("Blight Sickle",1),1,filter(attached,anything),always).
change(("Blight Sickle",1),1,boost(1,0)).
change(("Blight Sickle",1),1,add(keyword("wither"))).
printed("Blight Sickle",ability(("Blight Sickle",2))).
ability(("Blight Sickle",2),activated).
targeted(("Blight Sickle",2)).
target(("Blight Sickle",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Blight Sickle",2),1,slot(1),attach).

card("Blight Titan").
legal("Blight Titan").
printed_size("Blight Titan",6,6).
mana_value("Blight Titan",6).
cost_symbol("Blight Titan",1,b).
cost_symbol("Blight Titan",2,b).
identity("Blight Titan",b).
printed("Blight Titan",type(creature)).
printed("Blight Titan",subtype(creature,"Phyrexian")).
printed("Blight Titan",subtype(creature,"Giant")).
printed("Blight Titan",color(b)).
printed("Blight Titan",keyword("deathtouch")).
printed("Blight Titan",ability(("Blight Titan",1))).
ability(("Blight Titan",1),triggered).
triggers(("Blight Titan",1),enters(filter(self,anything))).
instruction(("Blight Titan",1),1,game,might(cards)).
instruction(("Blight Titan",1),1,game,might(newcomers)).

card("Blightbeetle").
legal("Blightbeetle").
printed_size("Blightbeetle",1,1).
mana_value("Blightbeetle",2).
cost_symbol("Blightbeetle",1,b).
identity("Blightbeetle",b).
printed("Blightbeetle",type(creature)).
printed("Blightbeetle",subtype(creature,"Insect")).
printed("Blightbeetle",color(b)).
printed("Blightbeetle",keyword("protection from green")).
printed("Blightbeetle",ability(("Blightbeetle",1))).
ability(("Blightbeetle",1),static).
governs(("Blightbeetle",1),unread(counters),filter(battlefield(opponents),type(creature)),always).
shield(keyword("protection from green"),protection,filter(self,color(g))).

card("Blightbelly Rat").
legal("Blightbelly Rat").
printed_size("Blightbelly Rat",2,2).
mana_value("Blightbelly Rat",2).
cost_symbol("Blightbelly Rat",1,b).
identity("Blightbelly Rat",b).
printed("Blightbelly Rat",type(creature)).
printed("Blightbelly Rat",subtype(creature,"Phyrexian")).
printed("Blightbelly Rat",subtype(creature,"Rat")).
printed("Blightbelly Rat",color(b)).
printed("Blightbelly Rat",keyword("toxic")).
printed("Blightbelly Rat",ability(("Blightbelly Rat",1))).
ability(("Blightbelly Rat",1),triggered).
triggers(("Blightbelly Rat",1),dies(filter(self,anything))).
instruction(("Blightbelly Rat",1),1,all,might(counters)).
instruction(("Blightbelly Rat",1),1,all,might(presence)).
instruction(("Blightbelly Rat",1),1,game,might(life)).

card("Blightcaster").
legal("Blightcaster").
printed_size("Blightcaster",2,3).
mana_value("Blightcaster",4).
cost_symbol("Blightcaster",1,b).
identity("Blightcaster",b).
printed("Blightcaster",type(creature)).
printed("Blightcaster",subtype(creature,"Human")).
printed("Blightcaster",subtype(creature,"Wizard")).
printed("Blightcaster",color(b)).
printed("Blightcaster",ability(("Blightcaster",1))).
ability(("Blightcaster",1),triggered).
targeted(("Blightcaster",1)).
lasting(("Blightcaster",1)).
continuous(("Blightcaster",1),1,filter(target,anything),always).
change(("Blightcaster",1),1,boost(-2,-2)).
triggers(("Blightcaster",1),cast(you,filter(self,type(enchantment)))).
target(("Blightcaster",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blightcaster",1),1,slot(1),might(brief(size))).
instruction(("Blightcaster",1),1,slot(1),might(presence)).

card("Blighted Agent").
legal("Blighted Agent").
printed_size("Blighted Agent",1,1).
mana_value("Blighted Agent",2).
cost_symbol("Blighted Agent",1,u).
identity("Blighted Agent",u).
printed("Blighted Agent",type(creature)).
printed("Blighted Agent",subtype(creature,"Phyrexian")).
printed("Blighted Agent",subtype(creature,"Human")).
printed("Blighted Agent",subtype(creature,"Rogue")).
printed("Blighted Agent",color(u)).
printed("Blighted Agent",keyword("infect")).
printed("Blighted Agent",ability(("Blighted Agent",1))).
ability(("Blighted Agent",1),static).

card("Blighted Bat").
legal("Blighted Bat").
printed_size("Blighted Bat",2,1).
mana_value("Blighted Bat",3).
cost_symbol("Blighted Bat",1,b).
identity("Blighted Bat",b).
printed("Blighted Bat",type(creature)).
printed("Blighted Bat",subtype(creature,"Zombie")).
printed("Blighted Bat",subtype(creature,"Bat")).
printed("Blighted Bat",color(b)).
printed("Blighted Bat",keyword("flying")).
printed("Blighted Bat",ability(("Blighted Bat",1))).
ability(("Blighted Bat",1),activated).
lasting(("Blighted Bat",1)).
on_source(("Blighted Bat",1)).
continuous(("Blighted Bat",1),1,filter(target,anything),always).
change(("Blighted Bat",1),1,add(keyword("haste"))).
instruction(("Blighted Bat",1),1,self,grant("haste")).

card("Blighted Blackthorn").
printed_size("Blighted Blackthorn",3,7).
mana_value("Blighted Blackthorn",5).
cost_symbol("Blighted Blackthorn",1,b).
identity("Blighted Blackthorn",b).
printed("Blighted Blackthorn",type(creature)).
printed("Blighted Blackthorn",subtype(creature,"Treefolk")).
printed("Blighted Blackthorn",subtype(creature,"Warlock")).
printed("Blighted Blackthorn",color(b)).
printed("Blighted Blackthorn",ability(("Blighted Blackthorn",1))).
ability(("Blighted Blackthorn",1),triggered).
triggers(("Blighted Blackthorn",1),enters(filter(self,anything))).
instruction(("Blighted Blackthorn",1),1,all,might(counters)).
instruction(("Blighted Blackthorn",1),1,all,might(presence)).
instruction(("Blighted Blackthorn",1),1,game,might(life)).
instruction(("Blighted Blackthorn",1),1,game,might(cards)).

card("Blighted Burgeoning").
legal("Blighted Burgeoning").
mana_value("Blighted Burgeoning",3).
cost_symbol("Blighted Burgeoning",1,g).
identity("Blighted Burgeoning",g).
printed("Blighted Burgeoning",type(enchantment)).
printed("Blighted Burgeoning",subtype(enchantment,"Aura")).
printed("Blighted Burgeoning",color(g)).
printed("Blighted Burgeoning",keyword("enchant")).
printed("Blighted Burgeoning",ability(("Blighted Burgeoning",1))).
ability(("Blighted Burgeoning",1),static).
enchants(("Blighted Burgeoning",1)).
target(("Blighted Burgeoning",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Blighted Burgeoning",ability(("Blighted Burgeoning",2))).
ability(("Blighted Burgeoning",2),triggered).
triggers(("Blighted Burgeoning",2),enters(filter(self,anything))).
instruction(("Blighted Burgeoning",2),1,game,might(newcomers)).
printed("Blighted Burgeoning",ability(("Blighted Burgeoning",3))).
ability(("Blighted Burgeoning",3),triggered).
adds(("Blighted Burgeoning",3),mana(any_color,1)).
tap_trigger(("Blighted Burgeoning",3),filter(attached,anything),always,tapped).
may_trigger(("Blighted Burgeoning",3),mana).
instruction(("Blighted Burgeoning",3),1,game,might(mana)).
receiver(("Blighted Burgeoning",3),tapper).
unread_trigger(("Blighted Burgeoning",3),filter(battlefield(everyone),anything),mana).

card("Blighted Cataract").
legal("Blighted Cataract").
identity("Blighted Cataract",u).
printed("Blighted Cataract",type(land)).
printed("Blighted Cataract",ability(("Blighted Cataract",1))).
ability(("Blighted Cataract",1),activated).
tap_cost(("Blighted Cataract",1)).
adds(("Blighted Cataract",1),mana(c,1)).
instruction(("Blighted Cataract",1),1,game,might(mana)).
printed("Blighted Cataract",ability(("Blighted Cataract",2))).
ability(("Blighted Cataract",2),activated).
tap_cost(("Blighted Cataract",2)).
cost(("Blighted Cataract",2),give(sacrifice,1,filter(self,anything))).
instruction(("Blighted Cataract",2),1,game,draw).

card("Blighted Fen").
legal("Blighted Fen").
identity("Blighted Fen",b).
printed("Blighted Fen",type(land)).
printed("Blighted Fen",ability(("Blighted Fen",1))).
ability(("Blighted Fen",1),activated).
tap_cost(("Blighted Fen",1)).
adds(("Blighted Fen",1),mana(c,1)).
instruction(("Blighted Fen",1),1,game,might(mana)).
printed("Blighted Fen",ability(("Blighted Fen",2))).
ability(("Blighted Fen",2),activated).
tap_cost(("Blighted Fen",2)).
targeted(("Blighted Fen",2)).
cost(("Blighted Fen",2),give(sacrifice,1,filter(self,anything))).
target(("Blighted Fen",2),1,1,1,player(opponents)).
instruction(("Blighted Fen",2),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Blighted Fen",2),1,game,might(cards)).

card("Blighted Gorge").
legal("Blighted Gorge").
identity("Blighted Gorge",r).
printed("Blighted Gorge",type(land)).
printed("Blighted Gorge",ability(("Blighted Gorge",1))).
ability(("Blighted Gorge",1),activated).
tap_cost(("Blighted Gorge",1)).
adds(("Blighted Gorge",1),mana(c,1)).
instruction(("Blighted Gorge",1),1,game,might(mana)).
printed("Blighted Gorge",ability(("Blighted Gorge",2))).
ability(("Blighted Gorge",2),activated).
tap_cost(("Blighted Gorge",2)).
targeted(("Blighted Gorge",2)).
cost(("Blighted Gorge",2),give(sacrifice,1,filter(self,anything))).
target(("Blighted Gorge",2),1,1,1,any).
instruction(("Blighted Gorge",2),1,slot(1),damage(2)).

card("Blighted Nightmare").
mana_value("Blighted Nightmare",3).
cost_symbol("Blighted Nightmare",1,b).
identity("Blighted Nightmare",b).
printed("Blighted Nightmare",type(enchantment)).
printed("Blighted Nightmare",color(b)).
printed("Blighted Nightmare",ability(("Blighted Nightmare",1))).
ability(("Blighted Nightmare",1),triggered).
lasting(("Blighted Nightmare",1)).
unmodelled(("Blighted Nightmare",1),size,filter(elsewhere(everyone),type(creature))).
triggers(("Blighted Nightmare",1),enters(filter(self,anything))).
printed("Blighted Nightmare",ability(("Blighted Nightmare",2))).
ability(("Blighted Nightmare",2),activated).
targeted(("Blighted Nightmare",2)).
cost(("Blighted Nightmare",2),x).
cost(("Blighted Nightmare",2),unknown).
cost(("Blighted Nightmare",2),give(bounce,1,filter(self,anything))).
restriction(("Blighted Nightmare",2),only_if(unknown)).
target(("Blighted Nightmare",2),1,1,1,card(filter(graveyard(you),type(creature)))).
target_limit(("Blighted Nightmare",2),1,mana_value(0,x)).
instruction(("Blighted Nightmare",2),1,future,might(anything)).

card("Blighted Shaman").
legal("Blighted Shaman").
printed_size("Blighted Shaman",1,1).
mana_value("Blighted Shaman",2).
cost_symbol("Blighted Shaman",1,b).
identity("Blighted Shaman",b).
printed("Blighted Shaman",type(creature)).
printed("Blighted Shaman",subtype(creature,"Human")).
printed("Blighted Shaman",subtype(creature,"Cleric")).
printed("Blighted Shaman",subtype(creature,"Shaman")).
printed("Blighted Shaman",color(b)).
printed("Blighted Shaman",ability(("Blighted Shaman",1))).
ability(("Blighted Shaman",1),activated).
tap_cost(("Blighted Shaman",1)).
targeted(("Blighted Shaman",1)).
lasting(("Blighted Shaman",1)).
continuous(("Blighted Shaman",1),1,filter(target,anything),always).
change(("Blighted Shaman",1),1,boost(1,1)).
cost(("Blighted Shaman",1),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Swamp")))).
target(("Blighted Shaman",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blighted Shaman",1),1,slot(1),boost(1,1)).
printed("Blighted Shaman",ability(("Blighted Shaman",2))).
ability(("Blighted Shaman",2),activated).
tap_cost(("Blighted Shaman",2)).
targeted(("Blighted Shaman",2)).
lasting(("Blighted Shaman",2)).
continuous(("Blighted Shaman",2),1,filter(target,anything),always).
change(("Blighted Shaman",2),1,boost(2,2)).
cost(("Blighted Shaman",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Blighted Shaman",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blighted Shaman",2),1,slot(1),boost(2,2)).

card("Blighted Steppe").
legal("Blighted Steppe").
identity("Blighted Steppe",w).
printed("Blighted Steppe",type(land)).
printed("Blighted Steppe",ability(("Blighted Steppe",1))).
ability(("Blighted Steppe",1),activated).
tap_cost(("Blighted Steppe",1)).
adds(("Blighted Steppe",1),mana(c,1)).
instruction(("Blighted Steppe",1),1,game,might(mana)).
printed("Blighted Steppe",ability(("Blighted Steppe",2))).
ability(("Blighted Steppe",2),activated).
tap_cost(("Blighted Steppe",2)).
cost(("Blighted Steppe",2),give(sacrifice,1,filter(self,anything))).
instruction(("Blighted Steppe",2),1,game,might(life)).

card("Blighted Woodland").
legal("Blighted Woodland").
identity("Blighted Woodland",g).
printed("Blighted Woodland",type(land)).
printed("Blighted Woodland",ability(("Blighted Woodland",1))).
ability(("Blighted Woodland",1),activated).
tap_cost(("Blighted Woodland",1)).
adds(("Blighted Woodland",1),mana(c,1)).
instruction(("Blighted Woodland",1),1,game,might(mana)).
printed("Blighted Woodland",ability(("Blighted Woodland",2))).
ability(("Blighted Woodland",2),activated).
tap_cost(("Blighted Woodland",2)).
cost(("Blighted Woodland",2),give(sacrifice,1,filter(self,anything))).
instruction(("Blighted Woodland",2),1,game,might(newcomers)).
instruction(("Blighted Woodland",2),1,game,might(cards)).

card("Blightning").
legal("Blightning").
mana_value("Blightning",3).
cost_symbol("Blightning",1,b).
cost_symbol("Blightning",2,r).
identity("Blightning",b).
identity("Blightning",r).
printed("Blightning",type(sorcery)).
printed("Blightning",color(b)).
printed("Blightning",color(r)).
printed("Blightning",ability(("Blightning",1))).
ability(("Blightning",1),spell).
targeted(("Blightning",1)).
target(("Blightning",1),1,1,1,player(everyone)).
target(("Blightning",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Blightning",1),1,slot(1),damage(3)).
instruction(("Blightning",1),2,game,might(cards)).

card("Blightreaper Thallid").
legal("Blightreaper Thallid").
printed_size("Blightreaper Thallid",2,2).
mana_value("Blightreaper Thallid",2).
cost_symbol("Blightreaper Thallid",1,b).
identity("Blightreaper Thallid",b).
identity("Blightreaper Thallid",g).
printed("Blightreaper Thallid",type(creature)).
printed("Blightreaper Thallid",subtype(creature,"Fungus")).
printed("Blightreaper Thallid",color(b)).
printed("Blightreaper Thallid",ability(("Blightreaper Thallid",1))).
ability(("Blightreaper Thallid",1),activated).
instruction(("Blightreaper Thallid",1),1,self,might(traits)).
instruction(("Blightreaper Thallid",1),1,self,might(size)).
instruction(("Blightreaper Thallid",1),1,self,might(presence)).
instruction(("Blightreaper Thallid",1),1,self,might(counters)).
face_of("Blightreaper Thallid","Blightreaper Thallid // Blightsower Thallid",1).

card("Blightsoil Druid").
legal("Blightsoil Druid").
printed_size("Blightsoil Druid",1,2).
mana_value("Blightsoil Druid",2).
cost_symbol("Blightsoil Druid",1,b).
identity("Blightsoil Druid",b).
identity("Blightsoil Druid",g).
printed("Blightsoil Druid",type(creature)).
printed("Blightsoil Druid",subtype(creature,"Elf")).
printed("Blightsoil Druid",subtype(creature,"Druid")).
printed("Blightsoil Druid",color(b)).
printed("Blightsoil Druid",ability(("Blightsoil Druid",1))).
ability(("Blightsoil Druid",1),activated).
tap_cost(("Blightsoil Druid",1)).
adds(("Blightsoil Druid",1),mana(g,1)).
cost(("Blightsoil Druid",1),pay("life",1)).
instruction(("Blightsoil Druid",1),1,game,might(mana)).

card("Blightsower Thallid").
legal("Blightsower Thallid").
printed_size("Blightsower Thallid",3,3).
mana_value("Blightsower Thallid",2).
costless("Blightsower Thallid").
identity("Blightsower Thallid",b).
identity("Blightsower Thallid",g).
printed("Blightsower Thallid",type(creature)).
printed("Blightsower Thallid",subtype(creature,"Phyrexian")).
printed("Blightsower Thallid",subtype(creature,"Fungus")).
printed("Blightsower Thallid",color(b)).
printed("Blightsower Thallid",color(g)).
printed("Blightsower Thallid",ability(("Blightsower Thallid",1))).
ability(("Blightsower Thallid",1),triggered).
triggers(("Blightsower Thallid",1),dies(filter(self,anything))).
instruction(("Blightsower Thallid",1),1,game,might(newcomers)).
face_of("Blightsower Thallid","Blightreaper Thallid // Blightsower Thallid",2).

card("Blightspeaker").
legal("Blightspeaker").
printed_size("Blightspeaker",1,1).
mana_value("Blightspeaker",2).
cost_symbol("Blightspeaker",1,b).
identity("Blightspeaker",b).
printed("Blightspeaker",type(creature)).
printed("Blightspeaker",subtype(creature,"Human")).
printed("Blightspeaker",subtype(creature,"Rebel")).
printed("Blightspeaker",subtype(creature,"Cleric")).
printed("Blightspeaker",color(b)).
printed("Blightspeaker",ability(("Blightspeaker",1))).
ability(("Blightspeaker",1),activated).
tap_cost(("Blightspeaker",1)).
targeted(("Blightspeaker",1)).
target(("Blightspeaker",1),1,1,1,player(everyone)).
instruction(("Blightspeaker",1),1,slot(1),lose_life(1)).
printed("Blightspeaker",ability(("Blightspeaker",2))).
ability(("Blightspeaker",2),activated).
tap_cost(("Blightspeaker",2)).
instruction(("Blightspeaker",2),1,future,might(anything)).

card("Blightsteel Colossus").
legal("Blightsteel Colossus").
printed_size("Blightsteel Colossus",11,11).
mana_value("Blightsteel Colossus",12).
printed("Blightsteel Colossus",type(artifact)).
printed("Blightsteel Colossus",type(creature)).
printed("Blightsteel Colossus",subtype(creature,"Phyrexian")).
printed("Blightsteel Colossus",subtype(creature,"Golem")).
printed("Blightsteel Colossus",keyword("trample")).
printed("Blightsteel Colossus",keyword("infect")).
printed("Blightsteel Colossus",keyword("indestructible")).
printed("Blightsteel Colossus",ability(("Blightsteel Colossus",1))).
ability(("Blightsteel Colossus",1),static).
governs(("Blightsteel Colossus",1),unread(leaving),filter(self,anything),always).

card("Blightstep Pathway").
legal("Blightstep Pathway").
identity("Blightstep Pathway",b).
identity("Blightstep Pathway",r).
printed("Blightstep Pathway",type(land)).
printed("Blightstep Pathway",ability(("Blightstep Pathway",1))).
ability(("Blightstep Pathway",1),activated).
tap_cost(("Blightstep Pathway",1)).
adds(("Blightstep Pathway",1),mana(b,1)).
instruction(("Blightstep Pathway",1),1,game,might(mana)).
face_of("Blightstep Pathway","Blightstep Pathway // Searstep Pathway",1).

card("Blightwidow").
legal("Blightwidow").
printed_size("Blightwidow",2,4).
mana_value("Blightwidow",4).
cost_symbol("Blightwidow",1,g).
identity("Blightwidow",g).
printed("Blightwidow",type(creature)).
printed("Blightwidow",subtype(creature,"Phyrexian")).
printed("Blightwidow",subtype(creature,"Spider")).
printed("Blightwidow",color(g)).
printed("Blightwidow",keyword("reach")).
printed("Blightwidow",keyword("infect")).

card("Blightwing Bandit").
legal("Blightwing Bandit").
printed_size("Blightwing Bandit",2,2).
mana_value("Blightwing Bandit",4).
cost_symbol("Blightwing Bandit",1,b).
identity("Blightwing Bandit",b).
printed("Blightwing Bandit",type(creature)).
printed("Blightwing Bandit",subtype(creature,"Faerie")).
printed("Blightwing Bandit",subtype(creature,"Rogue")).
printed("Blightwing Bandit",color(b)).
printed("Blightwing Bandit",keyword("flying")).
printed("Blightwing Bandit",keyword("deathtouch")).
printed("Blightwing Bandit",ability(("Blightwing Bandit",1))).
ability(("Blightwing Bandit",1),triggered).
may_trigger(("Blightwing Bandit",1),cast(you,filter(self,anything))).
instruction(("Blightwing Bandit",1),1,game,might(cards)).

card("Blightwing Whelp").
printed_size("Blightwing Whelp",2,2).
mana_value("Blightwing Whelp",3).
cost_symbol("Blightwing Whelp",1,b).
identity("Blightwing Whelp",b).
printed("Blightwing Whelp",type(creature)).
printed("Blightwing Whelp",subtype(creature,"Phyrexian")).
printed("Blightwing Whelp",subtype(creature,"Imp")).
printed("Blightwing Whelp",color(b)).
printed("Blightwing Whelp",keyword("flying")).
printed("Blightwing Whelp",keyword("toxic")).
printed("Blightwing Whelp",ability(("Blightwing Whelp",1))).
ability(("Blightwing Whelp",1),activated).
lasting(("Blightwing Whelp",1)).
on_source(("Blightwing Whelp",1)).
continuous(("Blightwing Whelp",1),1,filter(target,anything),always).
change(("Blightwing Whelp",1),1,add(keyword("haste"))).
instruction(("Blightwing Whelp",1),1,self,grant("haste")).
printed("Blightwing Whelp",ability(("Blightwing Whelp",2))).
ability(("Blightwing Whelp",2),triggered).

card("Blim, Comedic Genius").
legal("Blim, Comedic Genius").
printed_size("Blim, Comedic Genius",4,3).
mana_value("Blim, Comedic Genius",4).
cost_symbol("Blim, Comedic Genius",1,b).
cost_symbol("Blim, Comedic Genius",2,r).
identity("Blim, Comedic Genius",b).
identity("Blim, Comedic Genius",r).
printed("Blim, Comedic Genius",supertype(legendary)).
printed("Blim, Comedic Genius",type(creature)).
printed("Blim, Comedic Genius",subtype(creature,"Imp")).
printed("Blim, Comedic Genius",color(b)).
printed("Blim, Comedic Genius",color(r)).
printed("Blim, Comedic Genius",keyword("flying")).
printed("Blim, Comedic Genius",ability(("Blim, Comedic Genius",1))).
ability(("Blim, Comedic Genius",1),triggered).
targeted(("Blim, Comedic Genius",1)).
lasting(("Blim, Comedic Genius",1)).
unmodelled(("Blim, Comedic Genius",1),control,filter(target,anything)).

card("Blind Creeper").
legal("Blind Creeper").
printed_size("Blind Creeper",3,3).
mana_value("Blind Creeper",2).
cost_symbol("Blind Creeper",1,b).
identity("Blind Creeper",b).
printed("Blind Creeper",type(creature)).
printed("Blind Creeper",subtype(creature,"Zombie")).
printed("Blind Creeper",subtype(creature,"Beast")).
printed("Blind Creeper",color(b)).
printed("Blind Creeper",ability(("Blind Creeper",1))).
ability(("Blind Creeper",1),triggered).
lasting(("Blind Creeper",1)).
on_source(("Blind Creeper",1)).
continuous(("Blind Creeper",1),1,filter(target,anything),always).
change(("Blind Creeper",1),1,boost(-1,-1)).
triggers(("Blind Creeper",1),cast(everyone,filter(self,anything))).
instruction(("Blind Creeper",1),1,self,boost(-1,-1)).

card("Blind Fury").
legal("Blind Fury").
mana_value("Blind Fury",4).
cost_symbol("Blind Fury",1,r).
cost_symbol("Blind Fury",2,r).
identity("Blind Fury",r).
printed("Blind Fury",type(instant)).
printed("Blind Fury",color(r)).
printed("Blind Fury",ability(("Blind Fury",1))).
ability(("Blind Fury",1),spell).
lasting(("Blind Fury",1)).
continuous(("Blind Fury",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Blind Fury",1),1,remove(keyword("trample"))).
instruction(("Blind Fury",1),1,all,might(brief(traits))).
instruction(("Blind Fury",1),1,all,might(damage)).
instruction(("Blind Fury",1),1,game,might(life)).

card("Blind Hunter").
legal("Blind Hunter").
printed_size("Blind Hunter",2,2).
mana_value("Blind Hunter",4).
cost_symbol("Blind Hunter",1,w).
cost_symbol("Blind Hunter",2,b).
identity("Blind Hunter",w).
identity("Blind Hunter",b).
printed("Blind Hunter",type(creature)).
printed("Blind Hunter",subtype(creature,"Bat")).
printed("Blind Hunter",color(w)).
printed("Blind Hunter",color(b)).
printed("Blind Hunter",keyword("flying")).
printed("Blind Hunter",keyword("haunt")).
printed("Blind Hunter",ability(("Blind Hunter",1))).
ability(("Blind Hunter",1),triggered).
targeted(("Blind Hunter",1)).
triggers(("Blind Hunter",1),enters(filter(self,anything))).
may_trigger(("Blind Hunter",1),leaves(filter(battlefield(everyone),anything))).
target(("Blind Hunter",1),1,1,1,player(everyone)).
instruction(("Blind Hunter",1),1,slot(1),lose_life(2)).
instruction(("Blind Hunter",1),2,players(you),gain_life(2)).
triggers(keyword("haunt"),dies(filter(self,anything))).
instruction(keyword("haunt"),1,game,might(cards)).

card("Blind Obedience").
legal("Blind Obedience").
mana_value("Blind Obedience",2).
cost_symbol("Blind Obedience",1,w).
identity("Blind Obedience",w).
printed("Blind Obedience",type(enchantment)).
printed("Blind Obedience",color(w)).
printed("Blind Obedience",keyword("extort")).
printed("Blind Obedience",ability(("Blind Obedience",1))).
ability(("Blind Obedience",1),static).
governs(("Blind Obedience",1),enters_tapped,filter(battlefield(opponents),either(type(artifact),type(creature))),always).
triggers(keyword("extort"),cast(you,filter(self,anything))).
instruction(keyword("extort"),1,game,might(life)).

card("Blind Phantasm").
legal("Blind Phantasm").
printed_size("Blind Phantasm",2,3).
mana_value("Blind Phantasm",3).
cost_symbol("Blind Phantasm",1,u).
identity("Blind Phantasm",u).
printed("Blind Phantasm",type(creature)).
printed("Blind Phantasm",subtype(creature,"Illusion")).
printed("Blind Phantasm",color(u)).

card("Blind Seer").
legal("Blind Seer").
printed_size("Blind Seer",3,3).
mana_value("Blind Seer",4).
cost_symbol("Blind Seer",1,u).
cost_symbol("Blind Seer",2,u).
identity("Blind Seer",u).
printed("Blind Seer",supertype(legendary)).
printed("Blind Seer",type(creature)).
printed("Blind Seer",subtype(creature,"Human")).
printed("Blind Seer",subtype(creature,"Wizard")).
printed("Blind Seer",color(u)).
printed("Blind Seer",ability(("Blind Seer",1))).
ability(("Blind Seer",1),activated).
targeted(("Blind Seer",1)).
lasting(("Blind Seer",1)).
choice("Blind Seer",color,colors).
continuous(("Blind Seer",1),1,filter(target,anything),always).
change(("Blind Seer",1),1,clear(colors)).
change(("Blind Seer",1),1,add_chosen(color,colors)).
target(("Blind Seer",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Blind Seer",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Blind Seer",1),1,slot(1),begin(turn)).
instruction(("Blind Seer",1),1,slot(1),otherwise(brief(traits))).
instruction(("Blind Seer",1),1,slot(1),otherwise(brief(size))).
instruction(("Blind Seer",1),1,slot(1),otherwise(presence)).
instruction(("Blind Seer",1),1,slot(1),otherwise(counters)).

card("Blind-Spot Giant").
legal("Blind-Spot Giant").
printed_size("Blind-Spot Giant",4,3).
mana_value("Blind-Spot Giant",3).
cost_symbol("Blind-Spot Giant",1,r).
identity("Blind-Spot Giant",r).
printed("Blind-Spot Giant",type(creature)).
printed("Blind-Spot Giant",subtype(creature,"Giant")).
printed("Blind-Spot Giant",subtype(creature,"Warrior")).
printed("Blind-Spot Giant",color(r)).
printed("Blind-Spot Giant",ability(("Blind-Spot Giant",1))).
ability(("Blind-Spot Giant",1),static).

card("Blind with Anger").
legal("Blind with Anger").
mana_value("Blind with Anger",4).
cost_symbol("Blind with Anger",1,r).
identity("Blind with Anger",r).
printed("Blind with Anger",type(instant)).
printed("Blind with Anger",subtype(instant,"Arcane")).
printed("Blind with Anger",color(r)).
printed("Blind with Anger",ability(("Blind with Anger",1))).
ability(("Blind with Anger",1),spell).
targeted(("Blind with Anger",1)).
lasting(("Blind with Anger",1)).
continuous(("Blind with Anger",1),1,filter(target,anything),always).
change(("Blind with Anger",1),1,take_control).
change(("Blind with Anger",1),1,add(keyword("haste"))).
target(("Blind with Anger",1),1,1,1,permanent(filter(battlefield(everyone),both(non(supertype(legendary)),type(creature))))).
instruction(("Blind with Anger",1),1,slot(1),untap).
instruction(("Blind with Anger",1),2,slot(1),seize(turn)).
instruction(("Blind with Anger",1),3,slot(1),grant("haste")).

card("Blind Zealot").
legal("Blind Zealot").
printed_size("Blind Zealot",2,2).
mana_value("Blind Zealot",3).
cost_symbol("Blind Zealot",1,b).
cost_symbol("Blind Zealot",2,b).
identity("Blind Zealot",b).
printed("Blind Zealot",type(creature)).
printed("Blind Zealot",subtype(creature,"Phyrexian")).
printed("Blind Zealot",subtype(creature,"Human")).
printed("Blind Zealot",subtype(creature,"Cleric")).
printed("Blind Zealot",color(b)).
printed("Blind Zealot",keyword("intimidate")).
printed("Blind Zealot",ability(("Blind Zealot",1))).
ability(("Blind Zealot",1),triggered).
targeted(("Blind Zealot",1)).

card("Blindblast").
legal("Blindblast").
mana_value("Blindblast",3).
cost_symbol("Blindblast",1,r).
identity("Blindblast",r).
printed("Blindblast",type(instant)).
printed("Blindblast",color(r)).
printed("Blindblast",ability(("Blindblast",1))).
ability(("Blindblast",1),spell).
targeted(("Blindblast",1)).
target(("Blindblast",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blindblast",1),1,slot(1),damage(1)).
instruction(("Blindblast",1),2,game,draw).

card("Blinding Angel").
legal("Blinding Angel").
printed_size("Blinding Angel",2,4).
mana_value("Blinding Angel",5).
cost_symbol("Blinding Angel",1,w).
cost_symbol("Blinding Angel",2,w).
identity("Blinding Angel",w).
printed("Blinding Angel",type(creature)).
printed("Blinding Angel",subtype(creature,"Angel")).
printed("Blinding Angel",color(w)).
printed("Blinding Angel",keyword("flying")).
printed("Blinding Angel",ability(("Blinding Angel",1))).
ability(("Blinding Angel",1),triggered).

card("Blinding Beam").
legal("Blinding Beam").
mana_value("Blinding Beam",3).
cost_symbol("Blinding Beam",1,w).
identity("Blinding Beam",w).
printed("Blinding Beam",type(instant)).
printed("Blinding Beam",color(w)).
printed("Blinding Beam",keyword("entwine")).
printed("Blinding Beam",ability(("Blinding Beam",1))).
ability(("Blinding Beam",1),spell).
targeted(("Blinding Beam",1)).
target(("Blinding Beam",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Blinding Beam",1),1,0,many,player(everyone)).
target_limit(("Blinding Beam",1),1,uncounted).
instruction(("Blinding Beam",1),1,slot(1),might(tapped)).
instruction(("Blinding Beam",1),1,all,might(tapped)).
instruction(("Blinding Beam",1),1,all,might(untapping)).

card("Blinding Drone").
legal("Blinding Drone").
printed_size("Blinding Drone",1,3).
mana_value("Blinding Drone",2).
cost_symbol("Blinding Drone",1,u).
identity("Blinding Drone",u).
printed("Blinding Drone",type(creature)).
printed("Blinding Drone",subtype(creature,"Eldrazi")).
printed("Blinding Drone",subtype(creature,"Drone")).
printed("Blinding Drone",keyword("devoid")).
printed("Blinding Drone",ability(("Blinding Drone",1))).
ability(("Blinding Drone",1),activated).
tap_cost(("Blinding Drone",1)).
targeted(("Blinding Drone",1)).
target(("Blinding Drone",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blinding Drone",1),1,slot(1),tap).

card("Blinding Flare").
legal("Blinding Flare").
mana_value("Blinding Flare",1).
cost_symbol("Blinding Flare",1,r).
identity("Blinding Flare",r).
printed("Blinding Flare",type(sorcery)).
printed("Blinding Flare",color(r)).
printed("Blinding Flare",ability(("Blinding Flare",1))).
ability(("Blinding Flare",1),spell).
targeted(("Blinding Flare",1)).
target(("Blinding Flare",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).

card("Blinding Fog").
legal("Blinding Fog").
mana_value("Blinding Fog",3).
cost_symbol("Blinding Fog",1,g).
identity("Blinding Fog",g).
printed("Blinding Fog",type(instant)).
printed("Blinding Fog",color(g)).
printed("Blinding Fog",ability(("Blinding Fog",1))).
ability(("Blinding Fog",1),spell).
lasting(("Blinding Fog",1)).
continuous(("Blinding Fog",1),1,filter(battlefield(you),type(creature)),always).
change(("Blinding Fog",1),1,add(keyword("hexproof"))).
instruction(("Blinding Fog",1),1,future,might(shield)).
instruction(("Blinding Fog",1),2,each(filter(battlefield(you),type(creature))),grant("hexproof")).

card("Blinding Light").
legal("Blinding Light").
mana_value("Blinding Light",3).
cost_symbol("Blinding Light",1,w).
identity("Blinding Light",w).
printed("Blinding Light",type(sorcery)).
printed("Blinding Light",color(w)).
printed("Blinding Light",ability(("Blinding Light",1))).
ability(("Blinding Light",1),spell).
instruction(("Blinding Light",1),1,each(filter(battlefield(everyone),both(non(color(w)),type(creature)))),tap).

card("Blinding Mage").
legal("Blinding Mage").
printed_size("Blinding Mage",1,2).
mana_value("Blinding Mage",2).
cost_symbol("Blinding Mage",1,w).
identity("Blinding Mage",w).
printed("Blinding Mage",type(creature)).
printed("Blinding Mage",subtype(creature,"Human")).
printed("Blinding Mage",subtype(creature,"Wizard")).
printed("Blinding Mage",color(w)).
printed("Blinding Mage",ability(("Blinding Mage",1))).
ability(("Blinding Mage",1),activated).
tap_cost(("Blinding Mage",1)).
targeted(("Blinding Mage",1)).
target(("Blinding Mage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blinding Mage",1),1,slot(1),tap).

card("Blinding Powder").
legal("Blinding Powder").
mana_value("Blinding Powder",1).
printed("Blinding Powder",type(artifact)).
printed("Blinding Powder",subtype(artifact,"Equipment")).
printed("Blinding Powder",keyword("equip")).
printed("Blinding Powder",ability(("Blinding Powder",1))).
ability(("Blinding Powder",1),static).
ability(("Blinding Powder",3),activated).
cost(("Blinding Powder",3),unknown).
instruction(("Blinding Powder",3),1,future,might(shield)).
continuous(("Blinding Powder",1),1,filter(attached,anything),always).
change(("Blinding Powder",1),1,add(ability(("Blinding Powder",3)))).
printed("Blinding Powder",ability(("Blinding Powder",2))).
ability(("Blinding Powder",2),activated).
targeted(("Blinding Powder",2)).
target(("Blinding Powder",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Blinding Powder",2),1,slot(1),attach).

card("Blinding Souleater").
legal("Blinding Souleater").
printed_size("Blinding Souleater",1,3).
mana_value("Blinding Souleater",3).
identity("Blinding Souleater",w).
printed("Blinding Souleater",type(artifact)).
printed("Blinding Souleater",type(creature)).
printed("Blinding Souleater",subtype(creature,"Phyrexian")).
printed("Blinding Souleater",subtype(creature,"Cleric")).
printed("Blinding Souleater",ability(("Blinding Souleater",1))).
ability(("Blinding Souleater",1),activated).
tap_cost(("Blinding Souleater",1)).
targeted(("Blinding Souleater",1)).
target(("Blinding Souleater",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blinding Souleater",1),1,slot(1),tap).

card("Blinding Spray").
legal("Blinding Spray").
mana_value("Blinding Spray",5).
cost_symbol("Blinding Spray",1,u).
identity("Blinding Spray",u).
printed("Blinding Spray",type(instant)).
printed("Blinding Spray",color(u)).
printed("Blinding Spray",ability(("Blinding Spray",1))).
ability(("Blinding Spray",1),spell).
lasting(("Blinding Spray",1)).
continuous(("Blinding Spray",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Blinding Spray",1),1,boost(-4,0)).
instruction(("Blinding Spray",1),1,each(filter(battlefield(opponents),type(creature))),boost(-4,0)).
instruction(("Blinding Spray",1),2,game,draw).

card("Blink").
legal("Blink").
mana_value("Blink",4).
cost_symbol("Blink",1,u).
cost_symbol("Blink",2,b).
identity("Blink",u).
identity("Blink",b).
printed("Blink",type(enchantment)).
printed("Blink",subtype(enchantment,"Saga")).
printed("Blink",color(u)).
printed("Blink",color(b)).
printed("Blink",ability(("Blink",1))).
ability(("Blink",1),triggered).
targeted(("Blink",1)).
triggers(("Blink",1),enters(filter(self,anything))).
may_trigger(("Blink",1),turn_begins(you)).
may_trigger(("Blink",1),more_lore).
target(("Blink",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blink",1),1,all,might(presence)).
instruction(("Blink",1),1,slot(1),might(presence)).
instruction(("Blink",1),1,game,might(cards)).
instruction(("Blink",1),1,game,might(newcomers)).
printed("Blink",ability(("Blink",2))).
ability(("Blink",2),triggered).
may_trigger(("Blink",2),turn_begins(you)).
may_trigger(("Blink",2),more_lore).
instruction(("Blink",2),1,future,might(anything)).
starts_with("Blink","lore",1).

card("Blink Dog").
legal("Blink Dog").
printed_size("Blink Dog",1,1).
mana_value("Blink Dog",3).
cost_symbol("Blink Dog",1,w).
identity("Blink Dog",w).
printed("Blink Dog",type(creature)).
printed("Blink Dog",subtype(creature,"Dog")).
printed("Blink Dog",color(w)).
printed("Blink Dog",keyword("double strike")).
printed("Blink Dog",ability(("Blink Dog",1))).
ability(("Blink Dog",1),activated).
instruction(("Blink Dog",1),1,self,might(presence)).
instruction(("Blink Dog",1),1,game,might(cards)).

card("Blink of an Eye").
legal("Blink of an Eye").
mana_value("Blink of an Eye",2).
cost_symbol("Blink of an Eye",1,u).
identity("Blink of an Eye",u).
printed("Blink of an Eye",type(instant)).
printed("Blink of an Eye",color(u)).
printed("Blink of an Eye",keyword("kicker")).
printed("Blink of an Eye",ability(("Blink of an Eye",1))).
ability(("Blink of an Eye",1),spell).
targeted(("Blink of an Eye",1)).
target(("Blink of an Eye",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Blink of an Eye",1),1,slot(1),move(bounce)).
instruction(("Blink of an Eye",1),2,game,draw).
guard(("Blink of an Eye",1),2,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Blinking Spirit").
legal("Blinking Spirit").
printed_size("Blinking Spirit",2,2).
mana_value("Blinking Spirit",4).
cost_symbol("Blinking Spirit",1,w).
identity("Blinking Spirit",w).
printed("Blinking Spirit",type(creature)).
printed("Blinking Spirit",subtype(creature,"Spirit")).
printed("Blinking Spirit",color(w)).
printed("Blinking Spirit",ability(("Blinking Spirit",1))).
ability(("Blinking Spirit",1),activated).
instruction(("Blinking Spirit",1),1,self,move(bounce)).

card("Blinkmoth Infusion").
legal("Blinkmoth Infusion").
mana_value("Blinkmoth Infusion",14).
cost_symbol("Blinkmoth Infusion",1,u).
cost_symbol("Blinkmoth Infusion",2,u).
identity("Blinkmoth Infusion",u).
printed("Blinkmoth Infusion",type(instant)).
printed("Blinkmoth Infusion",color(u)).
printed("Blinkmoth Infusion",keyword("affinity")).
printed("Blinkmoth Infusion",ability(("Blinkmoth Infusion",1))).
ability(("Blinkmoth Infusion",1),spell).
instruction(("Blinkmoth Infusion",1),1,each(filter(battlefield(everyone),type(artifact))),untap).

card("Blinkmoth Nexus").
legal("Blinkmoth Nexus").
printed("Blinkmoth Nexus",type(land)).
printed("Blinkmoth Nexus",ability(("Blinkmoth Nexus",1))).
ability(("Blinkmoth Nexus",1),activated).
tap_cost(("Blinkmoth Nexus",1)).
adds(("Blinkmoth Nexus",1),mana(c,1)).
instruction(("Blinkmoth Nexus",1),1,game,might(mana)).
printed("Blinkmoth Nexus",ability(("Blinkmoth Nexus",2))).
ability(("Blinkmoth Nexus",2),activated).
lasting(("Blinkmoth Nexus",2)).
on_source(("Blinkmoth Nexus",2)).
continuous(("Blinkmoth Nexus",2),1,filter(target,anything),always).
change(("Blinkmoth Nexus",2),1,add(subtype(creature,"Blinkmoth"))).
change(("Blinkmoth Nexus",2),1,add(type(artifact))).
change(("Blinkmoth Nexus",2),1,add(type(creature))).
change(("Blinkmoth Nexus",2),1,set_size(1,1)).
change(("Blinkmoth Nexus",2),1,add(keyword("flying"))).
instruction(("Blinkmoth Nexus",2),1,self,begin(turn)).
instruction(("Blinkmoth Nexus",2),1,self,otherwise(brief(traits))).
instruction(("Blinkmoth Nexus",2),1,self,otherwise(brief(size))).
instruction(("Blinkmoth Nexus",2),1,self,otherwise(presence)).
instruction(("Blinkmoth Nexus",2),1,self,otherwise(counters)).
printed("Blinkmoth Nexus",ability(("Blinkmoth Nexus",3))).
ability(("Blinkmoth Nexus",3),activated).
tap_cost(("Blinkmoth Nexus",3)).
targeted(("Blinkmoth Nexus",3)).
lasting(("Blinkmoth Nexus",3)).
continuous(("Blinkmoth Nexus",3),1,filter(target,anything),always).
change(("Blinkmoth Nexus",3),1,boost(1,1)).
target(("Blinkmoth Nexus",3),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Blinkmoth"),type(creature))))).
instruction(("Blinkmoth Nexus",3),1,slot(1),boost(1,1)).

card("Blinkmoth Urn").
legal("Blinkmoth Urn").
mana_value("Blinkmoth Urn",5).
printed("Blinkmoth Urn",type(artifact)).
printed("Blinkmoth Urn",ability(("Blinkmoth Urn",1))).
ability(("Blinkmoth Urn",1),triggered).
adds(("Blinkmoth Urn",1),for_player(everyone,if(exists(filter(except(self,tapped),anything)),mana(c,count(filter(battlefield(you),type(artifact)))),nothing))).
may_trigger(("Blinkmoth Urn",1),turn_begins(everyone)).
triggers_if(("Blinkmoth Urn",1),unknown).
instruction(("Blinkmoth Urn",1),1,game,might(mana)).

card("Blinkmoth Well").
legal("Blinkmoth Well").
printed("Blinkmoth Well",type(land)).
printed("Blinkmoth Well",ability(("Blinkmoth Well",1))).
ability(("Blinkmoth Well",1),activated).
tap_cost(("Blinkmoth Well",1)).
adds(("Blinkmoth Well",1),mana(c,1)).
instruction(("Blinkmoth Well",1),1,game,might(mana)).
printed("Blinkmoth Well",ability(("Blinkmoth Well",2))).
ability(("Blinkmoth Well",2),activated).
tap_cost(("Blinkmoth Well",2)).
targeted(("Blinkmoth Well",2)).
target(("Blinkmoth Well",2),1,1,1,permanent(filter(battlefield(everyone),both(non(type(creature)),type(artifact))))).
instruction(("Blinkmoth Well",2),1,slot(1),tap).

card("Blister Beetle").
legal("Blister Beetle").
printed_size("Blister Beetle",1,1).
mana_value("Blister Beetle",2).
cost_symbol("Blister Beetle",1,b).
identity("Blister Beetle",b).
printed("Blister Beetle",type(creature)).
printed("Blister Beetle",subtype(creature,"Insect")).
printed("Blister Beetle",color(b)).
printed("Blister Beetle",ability(("Blister Beetle",1))).
ability(("Blister Beetle",1),triggered).
targeted(("Blister Beetle",1)).
lasting(("Blister Beetle",1)).
continuous(("Blister Beetle",1),1,filter(target,anything),always).
change(("Blister Beetle",1),1,boost(-1,-1)).
triggers(("Blister Beetle",1),enters(filter(self,anything))).
target(("Blister Beetle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blister Beetle",1),1,slot(1),boost(-1,-1)).

card("Blistercoil Weird").
legal("Blistercoil Weird").
printed_size("Blistercoil Weird",1,1).
mana_value("Blistercoil Weird",1).
cost_symbol("Blistercoil Weird",1,u).
cost_symbol("Blistercoil Weird",1,r).
identity("Blistercoil Weird",u).
identity("Blistercoil Weird",r).
printed("Blistercoil Weird",type(creature)).
printed("Blistercoil Weird",subtype(creature,"Weird")).
printed("Blistercoil Weird",color(u)).
printed("Blistercoil Weird",color(r)).
printed("Blistercoil Weird",ability(("Blistercoil Weird",1))).
ability(("Blistercoil Weird",1),triggered).
lasting(("Blistercoil Weird",1)).
on_source(("Blistercoil Weird",1)).
continuous(("Blistercoil Weird",1),1,filter(target,anything),always).
change(("Blistercoil Weird",1),1,boost(1,1)).
triggers(("Blistercoil Weird",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Blistercoil Weird",1),1,self,boost(1,1)).
instruction(("Blistercoil Weird",1),2,all,might(tapped)).
instruction(("Blistercoil Weird",1),2,self,might(tapped)).

card("Blistergrub").
legal("Blistergrub").
printed_size("Blistergrub",2,2).
mana_value("Blistergrub",3).
cost_symbol("Blistergrub",1,b).
identity("Blistergrub",b).
printed("Blistergrub",type(creature)).
printed("Blistergrub",subtype(creature,"Phyrexian")).
printed("Blistergrub",subtype(creature,"Horror")).
printed("Blistergrub",color(b)).
printed("Blistergrub",keyword("swampwalk")).
printed("Blistergrub",ability(("Blistergrub",1))).
ability(("Blistergrub",1),triggered).
triggers(("Blistergrub",1),dies(filter(self,anything))).
instruction(("Blistergrub",1),1,players(opponents),lose_life(2)).

card("Blistering Barrier").
legal("Blistering Barrier").
printed_size("Blistering Barrier",5,2).
mana_value("Blistering Barrier",3).
cost_symbol("Blistering Barrier",1,r).
identity("Blistering Barrier",r).
printed("Blistering Barrier",type(creature)).
printed("Blistering Barrier",subtype(creature,"Wall")).
printed("Blistering Barrier",color(r)).
printed("Blistering Barrier",keyword("defender")).

card("Blistering Dieflyn").
legal("Blistering Dieflyn").
printed_size("Blistering Dieflyn",0,1).
mana_value("Blistering Dieflyn",4).
cost_symbol("Blistering Dieflyn",1,r).
identity("Blistering Dieflyn",b).
identity("Blistering Dieflyn",r).
printed("Blistering Dieflyn",type(creature)).
printed("Blistering Dieflyn",subtype(creature,"Imp")).
printed("Blistering Dieflyn",color(r)).
printed("Blistering Dieflyn",keyword("flying")).
printed("Blistering Dieflyn",ability(("Blistering Dieflyn",1))).
ability(("Blistering Dieflyn",1),activated).
lasting(("Blistering Dieflyn",1)).
on_source(("Blistering Dieflyn",1)).
continuous(("Blistering Dieflyn",1),1,filter(target,anything),always).
change(("Blistering Dieflyn",1),1,boost(1,0)).
instruction(("Blistering Dieflyn",1),1,self,boost(1,0)).

card("Blistering Firecat").
legal("Blistering Firecat").
printed_size("Blistering Firecat",7,1).
mana_value("Blistering Firecat",4).
cost_symbol("Blistering Firecat",1,r).
cost_symbol("Blistering Firecat",2,r).
cost_symbol("Blistering Firecat",3,r).
identity("Blistering Firecat",r).
printed("Blistering Firecat",type(creature)).
printed("Blistering Firecat",subtype(creature,"Elemental")).
printed("Blistering Firecat",subtype(creature,"Cat")).
printed("Blistering Firecat",color(r)).
printed("Blistering Firecat",keyword("trample")).
printed("Blistering Firecat",keyword("haste")).
printed("Blistering Firecat",keyword("morph")).
printed("Blistering Firecat",ability(("Blistering Firecat",1))).
ability(("Blistering Firecat",1),triggered).
may_trigger(("Blistering Firecat",1),turn_ends(everyone)).
instruction(("Blistering Firecat",1),1,self,move(sacrifice)).

card("Blisterpod").
legal("Blisterpod").
printed_size("Blisterpod",1,1).
mana_value("Blisterpod",1).
cost_symbol("Blisterpod",1,g).
identity("Blisterpod",g).
printed("Blisterpod",type(creature)).
printed("Blisterpod",subtype(creature,"Eldrazi")).
printed("Blisterpod",subtype(creature,"Drone")).
printed("Blisterpod",keyword("devoid")).
printed("Blisterpod",ability(("Blisterpod",1))).
ability(("Blisterpod",1),triggered).
triggers(("Blisterpod",1),dies(filter(self,anything))).
instruction(("Blisterpod",1),1,game,might(newcomers)).

card("Blisterspit Gremlin").
legal("Blisterspit Gremlin").
printed_size("Blisterspit Gremlin",1,1).
mana_value("Blisterspit Gremlin",1).
cost_symbol("Blisterspit Gremlin",1,r).
identity("Blisterspit Gremlin",r).
printed("Blisterspit Gremlin",type(creature)).
printed("Blisterspit Gremlin",subtype(creature,"Gremlin")).
printed("Blisterspit Gremlin",color(r)).
printed("Blisterspit Gremlin",ability(("Blisterspit Gremlin",1))).
ability(("Blisterspit Gremlin",1),activated).
tap_cost(("Blisterspit Gremlin",1)).
instruction(("Blisterspit Gremlin",1),1,players(opponents),damage(1)).
printed("Blisterspit Gremlin",ability(("Blisterspit Gremlin",2))).
ability(("Blisterspit Gremlin",2),triggered).
triggers(("Blisterspit Gremlin",2),cast(you,filter(self,non(type(creature))))).
instruction(("Blisterspit Gremlin",2),1,self,untap).

card("Blisterstick Shaman").
legal("Blisterstick Shaman").
printed_size("Blisterstick Shaman",2,1).
mana_value("Blisterstick Shaman",3).
cost_symbol("Blisterstick Shaman",1,r).
identity("Blisterstick Shaman",r).
printed("Blisterstick Shaman",type(creature)).
printed("Blisterstick Shaman",subtype(creature,"Goblin")).
printed("Blisterstick Shaman",subtype(creature,"Shaman")).
printed("Blisterstick Shaman",color(r)).
printed("Blisterstick Shaman",ability(("Blisterstick Shaman",1))).
ability(("Blisterstick Shaman",1),triggered).
targeted(("Blisterstick Shaman",1)).
triggers(("Blisterstick Shaman",1),enters(filter(self,anything))).
target(("Blisterstick Shaman",1),1,1,1,any).
instruction(("Blisterstick Shaman",1),1,slot(1),damage(1)).

card("Blitz Automaton").
legal("Blitz Automaton").
printed_size("Blitz Automaton",6,4).
mana_value("Blitz Automaton",7).
identity("Blitz Automaton",r).
printed("Blitz Automaton",type(artifact)).
printed("Blitz Automaton",type(creature)).
printed("Blitz Automaton",subtype(creature,"Construct")).
printed("Blitz Automaton",keyword("prototype")).
printed("Blitz Automaton",keyword("haste")).

card("Blitz Hellion").
legal("Blitz Hellion").
printed_size("Blitz Hellion",7,7).
mana_value("Blitz Hellion",5).
cost_symbol("Blitz Hellion",1,r).
cost_symbol("Blitz Hellion",2,g).
identity("Blitz Hellion",r).
identity("Blitz Hellion",g).
printed("Blitz Hellion",type(creature)).
printed("Blitz Hellion",subtype(creature,"Hellion")).
printed("Blitz Hellion",color(r)).
printed("Blitz Hellion",color(g)).
printed("Blitz Hellion",keyword("trample")).
printed("Blitz Hellion",keyword("haste")).
printed("Blitz Hellion",ability(("Blitz Hellion",1))).
ability(("Blitz Hellion",1),triggered).
may_trigger(("Blitz Hellion",1),turn_ends(everyone)).
instruction(("Blitz Hellion",1),1,self,might(presence)).
instruction(("Blitz Hellion",1),1,game,might(cards)).

card("Blitz Leech").
legal("Blitz Leech").
printed_size("Blitz Leech",5,2).
mana_value("Blitz Leech",6).
cost_symbol("Blitz Leech",1,b).
identity("Blitz Leech",b).
printed("Blitz Leech",type(creature)).
printed("Blitz Leech",subtype(creature,"Leech")).
printed("Blitz Leech",color(b)).
printed("Blitz Leech",keyword("flash")).
printed("Blitz Leech",ability(("Blitz Leech",1))).
ability(("Blitz Leech",1),triggered).
targeted(("Blitz Leech",1)).
lasting(("Blitz Leech",1)).
continuous(("Blitz Leech",1),1,filter(target,anything),always).
change(("Blitz Leech",1),1,boost(-2,-2)).
triggers(("Blitz Leech",1),enters(filter(self,anything))).
target(("Blitz Leech",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Blitz Leech",1),1,slot(1),boost(-2,-2)).
instruction(("Blitz Leech",1),2,slot(1),might(counters)).
instruction(("Blitz Leech",1),2,slot(1),might(presence)).

card("Blitz of the Thunder-Raptor").
legal("Blitz of the Thunder-Raptor").
mana_value("Blitz of the Thunder-Raptor",2).
cost_symbol("Blitz of the Thunder-Raptor",1,r).
identity("Blitz of the Thunder-Raptor",r).
printed("Blitz of the Thunder-Raptor",type(instant)).
printed("Blitz of the Thunder-Raptor",color(r)).
printed("Blitz of the Thunder-Raptor",ability(("Blitz of the Thunder-Raptor",1))).
ability(("Blitz of the Thunder-Raptor",1),spell).
targeted(("Blitz of the Thunder-Raptor",1)).
target(("Blitz of the Thunder-Raptor",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Blitz of the Thunder-Raptor",1),1,slot(1),might(damage)).
instruction(("Blitz of the Thunder-Raptor",1),1,game,might(life)).
instruction(("Blitz of the Thunder-Raptor",1),1,slot(1),might(presence)).
instruction(("Blitz of the Thunder-Raptor",1),1,self,might(presence)).
instruction(("Blitz of the Thunder-Raptor",1),1,game,might(cards)).

card("Blitzball").
legal("Blitzball").
mana_value("Blitzball",3).
printed("Blitzball",type(artifact)).
printed("Blitzball",ability(("Blitzball",1))).
ability(("Blitzball",1),activated).
tap_cost(("Blitzball",1)).
adds(("Blitzball",1),mana(any_color,1)).
instruction(("Blitzball",1),1,game,might(mana)).
printed("Blitzball",ability(("Blitzball",2))).
ability(("Blitzball",2),activated).
tap_cost(("Blitzball",2)).
cost(("Blitzball",2),give(sacrifice,1,filter(self,anything))).
restriction(("Blitzball",2),only_if(unknown)).
instruction(("Blitzball",2),1,game,draw).

card("Blitzball Shot").
legal("Blitzball Shot").
mana_value("Blitzball Shot",2).
cost_symbol("Blitzball Shot",1,g).
identity("Blitzball Shot",g).
printed("Blitzball Shot",type(instant)).
printed("Blitzball Shot",color(g)).
printed("Blitzball Shot",ability(("Blitzball Shot",1))).
ability(("Blitzball Shot",1),spell).
targeted(("Blitzball Shot",1)).
lasting(("Blitzball Shot",1)).
continuous(("Blitzball Shot",1),1,filter(target,anything),always).
change(("Blitzball Shot",1),1,boost(3,3)).
change(("Blitzball Shot",1),1,add(keyword("trample"))).
target(("Blitzball Shot",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blitzball Shot",1),1,slot(1),boost(3,3)).
instruction(("Blitzball Shot",1),1,slot(1),grant("trample")).

card("Blitzball Stadium").
legal("Blitzball Stadium").
mana_value("Blitzball Stadium",1).
cost_symbol("Blitzball Stadium",1,u).
identity("Blitzball Stadium",u).
printed("Blitzball Stadium",type(artifact)).
printed("Blitzball Stadium",color(u)).
printed("Blitzball Stadium",ability(("Blitzball Stadium",1))).
ability(("Blitzball Stadium",1),triggered).
triggers(("Blitzball Stadium",1),enters(filter(self,anything))).
instruction(("Blitzball Stadium",1),1,all,might(counters)).
instruction(("Blitzball Stadium",1),1,game,might(newcomers)).
printed("Blitzball Stadium",ability(("Blitzball Stadium",2))).
ability(("Blitzball Stadium",2),activated).
tap_cost(("Blitzball Stadium",2)).
targeted(("Blitzball Stadium",2)).
lasting(("Blitzball Stadium",2)).
ability(("Blitzball Stadium",3),triggered).
continuous(("Blitzball Stadium",2),1,filter(target,anything),always).
change(("Blitzball Stadium",2),1,add(ability(("Blitzball Stadium",3)))).
target(("Blitzball Stadium",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blitzball Stadium",2),1,slot(1),might(brief(traits))).
x_symbols("Blitzball Stadium",1).

card("Blitzwing, Adaptive Assailant").
legal("Blitzwing, Adaptive Assailant").
printed_size("Blitzwing, Adaptive Assailant",3,5).
mana_value("Blitzwing, Adaptive Assailant",6).
costless("Blitzwing, Adaptive Assailant").
identity("Blitzwing, Adaptive Assailant",b).
printed("Blitzwing, Adaptive Assailant",supertype(legendary)).
printed("Blitzwing, Adaptive Assailant",type(artifact)).
printed("Blitzwing, Adaptive Assailant",subtype(artifact,"Vehicle")).
printed("Blitzwing, Adaptive Assailant",color(b)).
printed("Blitzwing, Adaptive Assailant",keyword("living metal")).
printed("Blitzwing, Adaptive Assailant",ability(("Blitzwing, Adaptive Assailant",1))).
ability(("Blitzwing, Adaptive Assailant",1),static).
continuous(("Blitzwing, Adaptive Assailant",1),1,filter(self,anything),your_turn).
change(("Blitzwing, Adaptive Assailant",1),1,add(type(artifact))).
change(("Blitzwing, Adaptive Assailant",1),1,add(type(creature))).
printed("Blitzwing, Adaptive Assailant",ability(("Blitzwing, Adaptive Assailant",2))).
ability(("Blitzwing, Adaptive Assailant",2),triggered).
lasting(("Blitzwing, Adaptive Assailant",2)).
on_source(("Blitzwing, Adaptive Assailant",2)).
unmodelled(("Blitzwing, Adaptive Assailant",2),keywords,filter(target,anything)).
may_trigger(("Blitzwing, Adaptive Assailant",2),turn_ends(you)).
instruction(("Blitzwing, Adaptive Assailant",2),1,self,might(brief(traits))).
printed("Blitzwing, Adaptive Assailant",ability(("Blitzwing, Adaptive Assailant",3))).
ability(("Blitzwing, Adaptive Assailant",3),triggered).
face_of("Blitzwing, Adaptive Assailant","Blitzwing, Cruel Tormentor // Blitzwing, Adaptive Assailant",2).

card("Blitzwing, Cruel Tormentor").
legal("Blitzwing, Cruel Tormentor").
printed_size("Blitzwing, Cruel Tormentor",6,5).
mana_value("Blitzwing, Cruel Tormentor",6).
cost_symbol("Blitzwing, Cruel Tormentor",1,b).
identity("Blitzwing, Cruel Tormentor",b).
printed("Blitzwing, Cruel Tormentor",supertype(legendary)).
printed("Blitzwing, Cruel Tormentor",type(artifact)).
printed("Blitzwing, Cruel Tormentor",type(creature)).
printed("Blitzwing, Cruel Tormentor",subtype(creature,"Robot")).
printed("Blitzwing, Cruel Tormentor",color(b)).
printed("Blitzwing, Cruel Tormentor",keyword("more than meets the eye")).
printed("Blitzwing, Cruel Tormentor",ability(("Blitzwing, Cruel Tormentor",1))).
ability(("Blitzwing, Cruel Tormentor",1),triggered).
targeted(("Blitzwing, Cruel Tormentor",1)).
may_trigger(("Blitzwing, Cruel Tormentor",1),turn_ends(you)).
target(("Blitzwing, Cruel Tormentor",1),1,1,1,player(opponents)).
instruction(("Blitzwing, Cruel Tormentor",1),1,game,might(life)).
instruction(("Blitzwing, Cruel Tormentor",1),1,self,might(traits)).
instruction(("Blitzwing, Cruel Tormentor",1),1,self,might(size)).
instruction(("Blitzwing, Cruel Tormentor",1),1,self,might(presence)).
instruction(("Blitzwing, Cruel Tormentor",1),1,self,might(counters)).
face_of("Blitzwing, Cruel Tormentor","Blitzwing, Cruel Tormentor // Blitzwing, Adaptive Assailant",1).

card("Blizzard").
legal("Blizzard").
mana_value("Blizzard",2).
cost_symbol("Blizzard",1,g).
cost_symbol("Blizzard",2,g).
identity("Blizzard",g).
printed("Blizzard",type(enchantment)).
printed("Blizzard",color(g)).
printed("Blizzard",keyword("cumulative upkeep")).
printed("Blizzard",ability(("Blizzard",1))).
ability(("Blizzard",1),static).
on_casting(("Blizzard",1)).
restriction(("Blizzard",1),only_if(exists(filter(battlefield(you),both(supertype(snow),type(land)))))).
printed("Blizzard",ability(("Blizzard",2))).
ability(("Blizzard",2),static).
governs(("Blizzard",2),stays_tapped,filter(battlefield(everyone),both(type(creature),keyword("flying"))),always).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Blizzard Brawl").
legal("Blizzard Brawl").
mana_value("Blizzard Brawl",1).
cost_symbol("Blizzard Brawl",1,g).
identity("Blizzard Brawl",g).
printed("Blizzard Brawl",supertype(snow)).
printed("Blizzard Brawl",type(sorcery)).
printed("Blizzard Brawl",color(g)).
printed("Blizzard Brawl",ability(("Blizzard Brawl",1))).
ability(("Blizzard Brawl",1),spell).
targeted(("Blizzard Brawl",1)).
lasting(("Blizzard Brawl",1)).
unmodelled(("Blizzard Brawl",1),size,filter(target,anything)).
unmodelled(("Blizzard Brawl",1),keyword("indestructible"),filter(target,anything)).
target(("Blizzard Brawl",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Blizzard Brawl",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Blizzard Brawl",1),1,all,might(brief(size))).
instruction(("Blizzard Brawl",1),1,all,might(brief(traits))).
instruction(("Blizzard Brawl",1),2,slot(1),might(presence)).
instruction(("Blizzard Brawl",1),2,slot(2),might(presence)).
instruction(("Blizzard Brawl",1),2,all,might(presence)).
instruction(("Blizzard Brawl",1),2,game,might(cards)).
guard(("Blizzard Brawl",1),1,only_if(at_least(count(filter(battlefield(you),supertype(snow))),3))).

card("Blizzard Elemental").
legal("Blizzard Elemental").
printed_size("Blizzard Elemental",5,5).
mana_value("Blizzard Elemental",7).
cost_symbol("Blizzard Elemental",1,u).
cost_symbol("Blizzard Elemental",2,u).
identity("Blizzard Elemental",u).
printed("Blizzard Elemental",type(creature)).
printed("Blizzard Elemental",subtype(creature,"Elemental")).
printed("Blizzard Elemental",color(u)).
printed("Blizzard Elemental",keyword("flying")).
printed("Blizzard Elemental",ability(("Blizzard Elemental",1))).
ability(("Blizzard Elemental",1),activated).
instruction(("Blizzard Elemental",1),1,self,untap).

card("Blizzard Specter").
legal("Blizzard Specter").
printed_size("Blizzard Specter",2,3).
mana_value("Blizzard Specter",4).
cost_symbol("Blizzard Specter",1,u).
cost_symbol("Blizzard Specter",2,b).
identity("Blizzard Specter",u).
identity("Blizzard Specter",b).
printed("Blizzard Specter",supertype(snow)).
printed("Blizzard Specter",type(creature)).
printed("Blizzard Specter",subtype(creature,"Specter")).
printed("Blizzard Specter",color(u)).
printed("Blizzard Specter",color(b)).
printed("Blizzard Specter",keyword("flying")).
printed("Blizzard Specter",ability(("Blizzard Specter",1))).
ability(("Blizzard Specter",1),triggered).

card("Blizzard Strix").
legal("Blizzard Strix").
printed_size("Blizzard Strix",3,2).
mana_value("Blizzard Strix",5).
cost_symbol("Blizzard Strix",1,u).
identity("Blizzard Strix",u).
printed("Blizzard Strix",supertype(snow)).
printed("Blizzard Strix",type(creature)).
printed("Blizzard Strix",subtype(creature,"Bird")).
printed("Blizzard Strix",color(u)).
printed("Blizzard Strix",keyword("flash")).
printed("Blizzard Strix",keyword("flying")).
printed("Blizzard Strix",ability(("Blizzard Strix",1))).
ability(("Blizzard Strix",1),triggered).
targeted(("Blizzard Strix",1)).
triggers(("Blizzard Strix",1),enters(filter(self,anything))).
triggers_if(("Blizzard Strix",1),exists(filter(except(battlefield(you),self),supertype(snow)))).
target(("Blizzard Strix",1),1,1,1,permanent(filter(except(battlefield(everyone),self),anything))).
instruction(("Blizzard Strix",1),1,slot(1),move(exile)).
instruction(("Blizzard Strix",1),2,future,might(anything)).

card("Bloated Contaminator").
legal("Bloated Contaminator").
printed_size("Bloated Contaminator",4,4).
mana_value("Bloated Contaminator",3).
cost_symbol("Bloated Contaminator",1,g).
identity("Bloated Contaminator",g).
printed("Bloated Contaminator",type(creature)).
printed("Bloated Contaminator",subtype(creature,"Phyrexian")).
printed("Bloated Contaminator",subtype(creature,"Beast")).
printed("Bloated Contaminator",color(g)).
printed("Bloated Contaminator",keyword("trample")).
printed("Bloated Contaminator",keyword("toxic")).
printed("Bloated Contaminator",ability(("Bloated Contaminator",1))).
ability(("Bloated Contaminator",1),triggered).

card("Bloated Processor").
legal("Bloated Processor").
printed_size("Bloated Processor",3,2).
mana_value("Bloated Processor",3).
cost_symbol("Bloated Processor",1,b).
identity("Bloated Processor",b).
printed("Bloated Processor",type(creature)).
printed("Bloated Processor",subtype(creature,"Phyrexian")).
printed("Bloated Processor",color(b)).
printed("Bloated Processor",ability(("Bloated Processor",1))).
ability(("Bloated Processor",1),activated).
cost(("Bloated Processor",1),give(sacrifice,1,filter(except(battlefield(everyone),self),subtype(creature,"Phyrexian")))).
instruction(("Bloated Processor",1),1,self,put("+1/+1",1)).
printed("Bloated Processor",ability(("Bloated Processor",2))).
ability(("Bloated Processor",2),triggered).
triggers(("Bloated Processor",2),dies(filter(self,anything))).
instruction(("Bloated Processor",2),1,game,might(newcomers)).

card("Bloated Toad").
legal("Bloated Toad").
printed_size("Bloated Toad",2,2).
mana_value("Bloated Toad",3).
cost_symbol("Bloated Toad",1,g).
identity("Bloated Toad",g).
printed("Bloated Toad",type(creature)).
printed("Bloated Toad",subtype(creature,"Frog")).
printed("Bloated Toad",color(g)).
printed("Bloated Toad",keyword("protection from blue")).
printed("Bloated Toad",keyword("cycling")).
printed("Bloated Toad",ability(("Bloated Toad",1))).
ability(("Bloated Toad",1),activated).
cost(("Bloated Toad",1),give(discard,1,filter(self,anything))).
restriction(("Bloated Toad",1),elsewhere).
shield(keyword("protection from blue"),protection,filter(self,color(u))).

card("Bloatfly Swarm").
legal("Bloatfly Swarm").
printed_size("Bloatfly Swarm",0,0).
mana_value("Bloatfly Swarm",4).
cost_symbol("Bloatfly Swarm",1,b).
identity("Bloatfly Swarm",b).
printed("Bloatfly Swarm",type(creature)).
printed("Bloatfly Swarm",subtype(creature,"Insect")).
printed("Bloatfly Swarm",subtype(creature,"Mutant")).
printed("Bloatfly Swarm",color(b)).
printed("Bloatfly Swarm",keyword("flying")).
printed("Bloatfly Swarm",ability(("Bloatfly Swarm",1))).
ability(("Bloatfly Swarm",1),static).
on_entering(("Bloatfly Swarm",1)).
instruction(("Bloatfly Swarm",1),1,self,put("+1/+1",5)).
printed("Bloatfly Swarm",ability(("Bloatfly Swarm",2))).
ability(("Bloatfly Swarm",2),static).
governs(("Bloatfly Swarm",2),unread(damage),all,always).
frail("Bloatfly Swarm").

card("Blockade Runner").
legal("Blockade Runner").
printed_size("Blockade Runner",2,2).
mana_value("Blockade Runner",4).
cost_symbol("Blockade Runner",1,u).
identity("Blockade Runner",u).
printed("Blockade Runner",type(creature)).
printed("Blockade Runner",subtype(creature,"Merfolk")).
printed("Blockade Runner",color(u)).
printed("Blockade Runner",ability(("Blockade Runner",1))).
ability(("Blockade Runner",1),activated).

card("Blockbuster").
legal("Blockbuster").
mana_value("Blockbuster",5).
cost_symbol("Blockbuster",1,r).
cost_symbol("Blockbuster",2,r).
identity("Blockbuster",r).
printed("Blockbuster",type(enchantment)).
printed("Blockbuster",color(r)).
printed("Blockbuster",ability(("Blockbuster",1))).
ability(("Blockbuster",1),activated).
cost(("Blockbuster",1),give(sacrifice,1,filter(self,anything))).
instruction(("Blockbuster",1),1,each(filter(only(battlefield(everyone),tapped),type(creature))),damage(3)).
instruction(("Blockbuster",1),1,players(everyone),damage(3)).

card("Blood").
legal("Blood").
mana_value("Blood",2).
cost_symbol("Blood",1,r).
cost_symbol("Blood",2,g).
identity("Blood",b).
identity("Blood",r).
identity("Blood",g).
printed("Blood",type(sorcery)).
printed("Blood",color(r)).
printed("Blood",color(g)).
printed("Blood",keyword("fuse")).
printed("Blood",ability(("Blood",1))).
ability(("Blood",1),spell).
targeted(("Blood",1)).
target(("Blood",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Blood",1),2,1,1,any).
instruction(("Blood",1),1,slot(1),might(damage)).
instruction(("Blood",1),1,slot(2),might(damage)).
instruction(("Blood",1),1,game,might(life)).
face_of("Blood","Flesh // Blood",2).

card("Blood Age General").
legal("Blood Age General").
printed_size("Blood Age General",2,2).
mana_value("Blood Age General",2).
cost_symbol("Blood Age General",1,r).
identity("Blood Age General",r).
printed("Blood Age General",type(creature)).
printed("Blood Age General",subtype(creature,"Spirit")).
printed("Blood Age General",subtype(creature,"Warrior")).
printed("Blood Age General",color(r)).
printed("Blood Age General",ability(("Blood Age General",1))).
ability(("Blood Age General",1),activated).
tap_cost(("Blood Age General",1)).
lasting(("Blood Age General",1)).
continuous(("Blood Age General",1),1,filter(only(battlefield(everyone),attacking),subtype(creature,"Spirit")),always).
change(("Blood Age General",1),1,boost(1,0)).
instruction(("Blood Age General",1),1,each(filter(only(battlefield(everyone),attacking),subtype(creature,"Spirit"))),boost(1,0)).

card("Blood Age Muster").
mana_value("Blood Age Muster",2).
cost_symbol("Blood Age Muster",1,r).
cost_symbol("Blood Age Muster",2,w).
identity("Blood Age Muster",w).
identity("Blood Age Muster",r).
printed("Blood Age Muster",type(enchantment)).
printed("Blood Age Muster",color(w)).
printed("Blood Age Muster",color(r)).
printed("Blood Age Muster",ability(("Blood Age Muster",1))).
ability(("Blood Age Muster",1),triggered).
lasting(("Blood Age Muster",1)).
unmodelled(("Blood Age Muster",1),size,filter(target,anything)).
may_trigger(("Blood Age Muster",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Blood Age Muster",1),cards).
instruction(("Blood Age Muster",1),1,future,might(anything)).

card("Blood Artist").
legal("Blood Artist").
printed_size("Blood Artist",0,1).
mana_value("Blood Artist",2).
cost_symbol("Blood Artist",1,b).
identity("Blood Artist",b).
printed("Blood Artist",type(creature)).
printed("Blood Artist",subtype(creature,"Vampire")).
printed("Blood Artist",color(b)).
printed("Blood Artist",ability(("Blood Artist",1))).
ability(("Blood Artist",1),triggered).
targeted(("Blood Artist",1)).
triggers(("Blood Artist",1),dies(filter(self,anything))).
triggers(("Blood Artist",1),dies(filter(except(battlefield(everyone),self),type(creature)))).
target(("Blood Artist",1),1,1,1,player(everyone)).
instruction(("Blood Artist",1),1,slot(1),lose_life(1)).
instruction(("Blood Artist",1),2,players(you),gain_life(1)).

card("Blood Aspirant").
legal("Blood Aspirant").
printed_size("Blood Aspirant",1,1).
mana_value("Blood Aspirant",2).
cost_symbol("Blood Aspirant",1,r).
identity("Blood Aspirant",r).
printed("Blood Aspirant",type(creature)).
printed("Blood Aspirant",subtype(creature,"Satyr")).
printed("Blood Aspirant",subtype(creature,"Berserker")).
printed("Blood Aspirant",color(r)).
printed("Blood Aspirant",ability(("Blood Aspirant",1))).
ability(("Blood Aspirant",1),triggered).
may_trigger(("Blood Aspirant",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Blood Aspirant",1),1,self,put("+1/+1",1)).
printed("Blood Aspirant",ability(("Blood Aspirant",2))).
ability(("Blood Aspirant",2),activated).
tap_cost(("Blood Aspirant",2)).
targeted(("Blood Aspirant",2)).
cost(("Blood Aspirant",2),give(sacrifice,1,filter(battlefield(everyone),either(type(creature),type(enchantment))))).
target(("Blood Aspirant",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blood Aspirant",2),1,slot(1),damage(1)).

card("Blood Bairn").
legal("Blood Bairn").
printed_size("Blood Bairn",2,2).
mana_value("Blood Bairn",3).
cost_symbol("Blood Bairn",1,b).
identity("Blood Bairn",b).
printed("Blood Bairn",type(creature)).
printed("Blood Bairn",subtype(creature,"Vampire")).
printed("Blood Bairn",color(b)).
printed("Blood Bairn",ability(("Blood Bairn",1))).
ability(("Blood Bairn",1),activated).
lasting(("Blood Bairn",1)).
on_source(("Blood Bairn",1)).
continuous(("Blood Bairn",1),1,filter(target,anything),always).
change(("Blood Bairn",1),1,boost(2,2)).
cost(("Blood Bairn",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Blood Bairn",1),1,self,boost(2,2)).

card("Blood Baron of Vizkopa").
legal("Blood Baron of Vizkopa").
printed_size("Blood Baron of Vizkopa",4,4).
mana_value("Blood Baron of Vizkopa",5).
cost_symbol("Blood Baron of Vizkopa",1,w).
cost_symbol("Blood Baron of Vizkopa",2,b).
identity("Blood Baron of Vizkopa",w).
identity("Blood Baron of Vizkopa",b).
printed("Blood Baron of Vizkopa",type(creature)).
printed("Blood Baron of Vizkopa",subtype(creature,"Vampire")).
printed("Blood Baron of Vizkopa",color(w)).
printed("Blood Baron of Vizkopa",color(b)).
printed("Blood Baron of Vizkopa",keyword("lifelink")).
printed("Blood Baron of Vizkopa",keyword("protection from white")).
printed("Blood Baron of Vizkopa",keyword("protection from black")).
printed("Blood Baron of Vizkopa",ability(("Blood Baron of Vizkopa",1))).
ability(("Blood Baron of Vizkopa",1),static).
unmodelled(("Blood Baron of Vizkopa",1),size,filter(self,anything)).
unmodelled(("Blood Baron of Vizkopa",1),keyword("flying"),filter(self,anything)).
shield(keyword("protection from white"),protection,filter(self,color(w))).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Blood Beckoning").
legal("Blood Beckoning").
mana_value("Blood Beckoning",1).
cost_symbol("Blood Beckoning",1,b).
identity("Blood Beckoning",b).
printed("Blood Beckoning",type(sorcery)).
printed("Blood Beckoning",color(b)).
printed("Blood Beckoning",keyword("kicker")).
printed("Blood Beckoning",ability(("Blood Beckoning",1))).
ability(("Blood Beckoning",1),spell).
targeted(("Blood Beckoning",1)).
target(("Blood Beckoning",1),1,0,many,card(filter(graveyard(you),type(creature)))).
target_limit(("Blood Beckoning",1),1,uncounted).
instruction(("Blood Beckoning",1),1,slot(1),might(presence)).
instruction(("Blood Beckoning",1),1,game,might(cards)).

card("Blood Burglar").
legal("Blood Burglar").
printed_size("Blood Burglar",2,2).
mana_value("Blood Burglar",2).
cost_symbol("Blood Burglar",1,b).
identity("Blood Burglar",b).
printed("Blood Burglar",type(creature)).
printed("Blood Burglar",subtype(creature,"Vampire")).
printed("Blood Burglar",subtype(creature,"Rogue")).
printed("Blood Burglar",color(b)).
printed("Blood Burglar",ability(("Blood Burglar",1))).
ability(("Blood Burglar",1),static).
continuous(("Blood Burglar",1),1,filter(self,anything),your_turn).
change(("Blood Burglar",1),1,add(keyword("lifelink"))).

card("Blood Celebrant").
legal("Blood Celebrant").
printed_size("Blood Celebrant",1,1).
mana_value("Blood Celebrant",1).
cost_symbol("Blood Celebrant",1,b).
identity("Blood Celebrant",b).
printed("Blood Celebrant",type(creature)).
printed("Blood Celebrant",subtype(creature,"Human")).
printed("Blood Celebrant",subtype(creature,"Cleric")).
printed("Blood Celebrant",color(b)).
printed("Blood Celebrant",ability(("Blood Celebrant",1))).
ability(("Blood Celebrant",1),activated).
adds(("Blood Celebrant",1),mana(any_color,1)).
cost(("Blood Celebrant",1),pay("life",1)).
instruction(("Blood Celebrant",1),1,game,might(mana)).

card("Blood-Chin Fanatic").
legal("Blood-Chin Fanatic").
printed_size("Blood-Chin Fanatic",3,3).
mana_value("Blood-Chin Fanatic",3).
cost_symbol("Blood-Chin Fanatic",1,b).
cost_symbol("Blood-Chin Fanatic",2,b).
identity("Blood-Chin Fanatic",b).
printed("Blood-Chin Fanatic",type(creature)).
printed("Blood-Chin Fanatic",subtype(creature,"Orc")).
printed("Blood-Chin Fanatic",subtype(creature,"Warrior")).
printed("Blood-Chin Fanatic",color(b)).
printed("Blood-Chin Fanatic",ability(("Blood-Chin Fanatic",1))).
ability(("Blood-Chin Fanatic",1),activated).
targeted(("Blood-Chin Fanatic",1)).
cost(("Blood-Chin Fanatic",1),give(sacrifice,1,filter(except(battlefield(everyone),self),both(subtype(creature,"Warrior"),type(creature))))).
target(("Blood-Chin Fanatic",1),1,1,1,player(everyone)).
instruction(("Blood-Chin Fanatic",1),1,game,might(life)).

card("Blood-Chin Rager").
legal("Blood-Chin Rager").
printed_size("Blood-Chin Rager",2,2).
mana_value("Blood-Chin Rager",2).
cost_symbol("Blood-Chin Rager",1,b).
identity("Blood-Chin Rager",b).
printed("Blood-Chin Rager",type(creature)).
printed("Blood-Chin Rager",subtype(creature,"Human")).
printed("Blood-Chin Rager",subtype(creature,"Warrior")).
printed("Blood-Chin Rager",color(b)).
printed("Blood-Chin Rager",ability(("Blood-Chin Rager",1))).
ability(("Blood-Chin Rager",1),triggered).
lasting(("Blood-Chin Rager",1)).
continuous(("Blood-Chin Rager",1),1,filter(battlefield(you),both(subtype(creature,"Warrior"),type(creature))),always).
change(("Blood-Chin Rager",1),1,add(keyword("menace"))).

card("Blood Clock").
legal("Blood Clock").
mana_value("Blood Clock",4).
printed("Blood Clock",type(artifact)).
printed("Blood Clock",ability(("Blood Clock",1))).
ability(("Blood Clock",1),triggered).
may_trigger(("Blood Clock",1),turn_begins(everyone)).
instruction(("Blood Clock",1),1,all,might(presence)).
instruction(("Blood Clock",1),1,game,might(cards)).
instruction(("Blood Clock",1),1,game,might(life)).

card("Blood Crypt").
legal("Blood Crypt").
identity("Blood Crypt",b).
identity("Blood Crypt",r).
printed("Blood Crypt",type(land)).
printed("Blood Crypt",subtype(land,"Swamp")).
printed("Blood Crypt",subtype(land,"Mountain")).
printed("Blood Crypt",ability(("Blood Crypt",1))).
ability(("Blood Crypt",1),static).
on_entering(("Blood Crypt",1)).
instruction(("Blood Crypt",1),1,game,might(life)).
instruction(("Blood Crypt",1),2,self,tap).
guard(("Blood Crypt",1),2,only_if(unknown)).

card("Blood Cultist").
legal("Blood Cultist").
printed_size("Blood Cultist",1,1).
mana_value("Blood Cultist",3).
cost_symbol("Blood Cultist",1,b).
cost_symbol("Blood Cultist",2,r).
identity("Blood Cultist",b).
identity("Blood Cultist",r).
printed("Blood Cultist",type(creature)).
printed("Blood Cultist",subtype(creature,"Human")).
printed("Blood Cultist",subtype(creature,"Wizard")).
printed("Blood Cultist",color(b)).
printed("Blood Cultist",color(r)).
printed("Blood Cultist",ability(("Blood Cultist",1))).
ability(("Blood Cultist",1),activated).
tap_cost(("Blood Cultist",1)).
targeted(("Blood Cultist",1)).
target(("Blood Cultist",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blood Cultist",1),1,slot(1),damage(1)).
printed("Blood Cultist",ability(("Blood Cultist",2))).
ability(("Blood Cultist",2),triggered).
may_trigger(("Blood Cultist",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Blood Cultist",2),damage).
instruction(("Blood Cultist",2),1,self,put("+1/+1",1)).

card("Blood Curdle").
legal("Blood Curdle").
mana_value("Blood Curdle",4).
cost_symbol("Blood Curdle",1,b).
identity("Blood Curdle",b).
printed("Blood Curdle",type(instant)).
printed("Blood Curdle",color(b)).
printed("Blood Curdle",ability(("Blood Curdle",1))).
ability(("Blood Curdle",1),spell).
targeted(("Blood Curdle",1)).
target(("Blood Curdle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blood Curdle",1),1,slot(1),move(destroy)).
instruction(("Blood Curdle",1),2,all,might(counters)).

card("Blood-Cursed Knight").
legal("Blood-Cursed Knight").
printed_size("Blood-Cursed Knight",3,2).
mana_value("Blood-Cursed Knight",3).
cost_symbol("Blood-Cursed Knight",1,w).
cost_symbol("Blood-Cursed Knight",2,b).
identity("Blood-Cursed Knight",w).
identity("Blood-Cursed Knight",b).
printed("Blood-Cursed Knight",type(creature)).
printed("Blood-Cursed Knight",subtype(creature,"Vampire")).
printed("Blood-Cursed Knight",subtype(creature,"Knight")).
printed("Blood-Cursed Knight",color(w)).
printed("Blood-Cursed Knight",color(b)).
printed("Blood-Cursed Knight",ability(("Blood-Cursed Knight",1))).
ability(("Blood-Cursed Knight",1),static).
continuous(("Blood-Cursed Knight",1),1,filter(self,anything),exists(filter(battlefield(you),type(enchantment)))).
change(("Blood-Cursed Knight",1),1,boost(1,1)).
change(("Blood-Cursed Knight",1),1,add(keyword("lifelink"))).

card("Blood Divination").
legal("Blood Divination").
mana_value("Blood Divination",4).
cost_symbol("Blood Divination",1,b).
identity("Blood Divination",b).
printed("Blood Divination",type(sorcery)).
printed("Blood Divination",color(b)).
printed("Blood Divination",ability(("Blood Divination",1))).
ability(("Blood Divination",1),spell).
on_casting(("Blood Divination",1)).
cost(("Blood Divination",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Blood Divination",1),1,game,draw).

card("Blood Feud").
legal("Blood Feud").
mana_value("Blood Feud",6).
cost_symbol("Blood Feud",1,r).
cost_symbol("Blood Feud",2,r).
identity("Blood Feud",r).
printed("Blood Feud",type(sorcery)).
printed("Blood Feud",color(r)).
printed("Blood Feud",ability(("Blood Feud",1))).
ability(("Blood Feud",1),spell).
targeted(("Blood Feud",1)).
target(("Blood Feud",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Blood Feud",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Blood Feud",1),2,distinct).
instruction(("Blood Feud",1),1,slot(1),might(presence)).
instruction(("Blood Feud",1),1,slot(2),might(presence)).
instruction(("Blood Feud",1),1,game,might(cards)).

card("Blood for Bones").
legal("Blood for Bones").
mana_value("Blood for Bones",4).
cost_symbol("Blood for Bones",1,b).
identity("Blood for Bones",b).
printed("Blood for Bones",type(sorcery)).
printed("Blood for Bones",color(b)).
printed("Blood for Bones",ability(("Blood for Bones",1))).
ability(("Blood for Bones",1),spell).
on_casting(("Blood for Bones",1)).
cost(("Blood for Bones",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Blood for Bones",1),1,future,might(anything)).

card("Blood for the Blood God!").
legal("Blood for the Blood God!").
mana_value("Blood for the Blood God!",11).
cost_symbol("Blood for the Blood God!",1,b).
cost_symbol("Blood for the Blood God!",2,b).
cost_symbol("Blood for the Blood God!",3,r).
identity("Blood for the Blood God!",b).
identity("Blood for the Blood God!",r).
printed("Blood for the Blood God!",type(instant)).
printed("Blood for the Blood God!",color(b)).
printed("Blood for the Blood God!",color(r)).
printed("Blood for the Blood God!",ability(("Blood for the Blood God!",1))).
ability(("Blood for the Blood God!",1),spell).
instruction(("Blood for the Blood God!",1),1,game,might(cards)).
instruction(("Blood for the Blood God!",1),2,game,draw).
instruction(("Blood for the Blood God!",1),3,players(opponents),damage(8)).
instruction(("Blood for the Blood God!",1),4,self,move(exile)).

card("Blood Fountain").
legal("Blood Fountain").
mana_value("Blood Fountain",1).
cost_symbol("Blood Fountain",1,b).
identity("Blood Fountain",b).
printed("Blood Fountain",type(artifact)).
printed("Blood Fountain",color(b)).
printed("Blood Fountain",ability(("Blood Fountain",1))).
ability(("Blood Fountain",1),triggered).
triggers(("Blood Fountain",1),enters(filter(self,anything))).
instruction(("Blood Fountain",1),1,game,might(newcomers)).
printed("Blood Fountain",ability(("Blood Fountain",2))).
ability(("Blood Fountain",2),activated).
tap_cost(("Blood Fountain",2)).
targeted(("Blood Fountain",2)).
cost(("Blood Fountain",2),give(sacrifice,1,filter(self,anything))).
target(("Blood Fountain",2),1,0,2,card(filter(graveyard(you),type(creature)))).
instruction(("Blood Fountain",2),1,slot(1),might(presence)).
instruction(("Blood Fountain",2),1,game,might(cards)).

card("Blood Frenzy").
legal("Blood Frenzy").
mana_value("Blood Frenzy",2).
cost_symbol("Blood Frenzy",1,r).
identity("Blood Frenzy",r).
printed("Blood Frenzy",type(instant)).
printed("Blood Frenzy",color(r)).
printed("Blood Frenzy",ability(("Blood Frenzy",1))).
ability(("Blood Frenzy",1),spell).
targeted(("Blood Frenzy",1)).
lasting(("Blood Frenzy",1)).
continuous(("Blood Frenzy",1),1,filter(target,anything),always).
change(("Blood Frenzy",1),1,boost(4,0)).
target(("Blood Frenzy",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Blood Frenzy",1),1,slot(1),boost(4,0)).
instruction(("Blood Frenzy",1),2,future,might(presence)).
instruction(("Blood Frenzy",1),2,game,might(cards)).

card("Blood Funnel").
legal("Blood Funnel").
mana_value("Blood Funnel",2).
cost_symbol("Blood Funnel",1,b).
identity("Blood Funnel",b).
printed("Blood Funnel",type(enchantment)).
printed("Blood Funnel",color(b)).
printed("Blood Funnel",ability(("Blood Funnel",1))).
ability(("Blood Funnel",1),static).
printed("Blood Funnel",ability(("Blood Funnel",2))).
ability(("Blood Funnel",2),triggered).
triggers(("Blood Funnel",2),cast(you,filter(self,non(type(creature))))).
instruction(("Blood Funnel",2),1,all,might(presence)).
instruction(("Blood Funnel",2),1,game,might(cards)).
instruction(("Blood Funnel",2),1,all,might(stack)).

card("Blood Glutton").
legal("Blood Glutton").
printed_size("Blood Glutton",4,3).
mana_value("Blood Glutton",5).
cost_symbol("Blood Glutton",1,b).
identity("Blood Glutton",b).
printed("Blood Glutton",type(creature)).
printed("Blood Glutton",subtype(creature,"Vampire")).
printed("Blood Glutton",color(b)).
printed("Blood Glutton",keyword("lifelink")).

card("Blood Host").
legal("Blood Host").
printed_size("Blood Host",3,3).
mana_value("Blood Host",5).
cost_symbol("Blood Host",1,b).
cost_symbol("Blood Host",2,b).
identity("Blood Host",b).
printed("Blood Host",type(creature)).
printed("Blood Host",subtype(creature,"Vampire")).
printed("Blood Host",color(b)).
printed("Blood Host",ability(("Blood Host",1))).
ability(("Blood Host",1),activated).
cost(("Blood Host",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Blood Host",1),1,self,put("+1/+1",1)).
instruction(("Blood Host",1),2,players(you),gain_life(2)).

card("Blood Hound").
legal("Blood Hound").
printed_size("Blood Hound",1,1).
mana_value("Blood Hound",3).
cost_symbol("Blood Hound",1,r).
identity("Blood Hound",r).
printed("Blood Hound",type(creature)).
printed("Blood Hound",subtype(creature,"Dog")).
printed("Blood Hound",color(r)).
printed("Blood Hound",ability(("Blood Hound",1))).
ability(("Blood Hound",1),triggered).
may_trigger(("Blood Hound",1),damage).
instruction(("Blood Hound",1),1,self,might(counters)).
instruction(("Blood Hound",1),1,all,might(counters)).
printed("Blood Hound",ability(("Blood Hound",2))).
ability(("Blood Hound",2),triggered).
may_trigger(("Blood Hound",2),turn_ends(you)).
instruction(("Blood Hound",2),1,self,might(counters)).
instruction(("Blood Hound",2),1,self,might(presence)).

card("Blood Hustler").
legal("Blood Hustler").
printed_size("Blood Hustler",1,1).
mana_value("Blood Hustler",2).
cost_symbol("Blood Hustler",1,b).
identity("Blood Hustler",b).
printed("Blood Hustler",type(creature)).
printed("Blood Hustler",subtype(creature,"Vampire")).
printed("Blood Hustler",subtype(creature,"Rogue")).
printed("Blood Hustler",color(b)).
printed("Blood Hustler",ability(("Blood Hustler",1))).
ability(("Blood Hustler",1),triggered).
may_trigger(("Blood Hustler",1),targeted).
instruction(("Blood Hustler",1),1,self,put("+1/+1",1)).
printed("Blood Hustler",ability(("Blood Hustler",2))).
ability(("Blood Hustler",2),activated).
targeted(("Blood Hustler",2)).
target(("Blood Hustler",2),1,1,1,player(opponents)).
instruction(("Blood Hustler",2),1,slot(1),lose_life(1)).
instruction(("Blood Hustler",2),2,players(you),gain_life(1)).

card("Blood Hypnotist").
legal("Blood Hypnotist").
printed_size("Blood Hypnotist",3,3).
mana_value("Blood Hypnotist",3).
cost_symbol("Blood Hypnotist",1,r).
identity("Blood Hypnotist",r).
printed("Blood Hypnotist",type(creature)).
printed("Blood Hypnotist",subtype(creature,"Vampire")).
printed("Blood Hypnotist",color(r)).
printed("Blood Hypnotist",ability(("Blood Hypnotist",1))).
ability(("Blood Hypnotist",1),static).
printed("Blood Hypnotist",ability(("Blood Hypnotist",2))).
ability(("Blood Hypnotist",2),triggered).
targeted(("Blood Hypnotist",2)).
may_trigger(("Blood Hypnotist",2),leaves(filter(battlefield(everyone),anything))).
target(("Blood Hypnotist",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Blood Knight").
legal("Blood Knight").
printed_size("Blood Knight",2,2).
mana_value("Blood Knight",2).
cost_symbol("Blood Knight",1,r).
cost_symbol("Blood Knight",2,r).
identity("Blood Knight",r).
printed("Blood Knight",type(creature)).
printed("Blood Knight",subtype(creature,"Human")).
printed("Blood Knight",subtype(creature,"Knight")).
printed("Blood Knight",color(r)).
printed("Blood Knight",keyword("first strike")).
printed("Blood Knight",keyword("protection from white")).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Blood Lust").
legal("Blood Lust").
mana_value("Blood Lust",2).
cost_symbol("Blood Lust",1,r).
identity("Blood Lust",r).
printed("Blood Lust",type(instant)).
printed("Blood Lust",color(r)).
printed("Blood Lust",ability(("Blood Lust",1))).
ability(("Blood Lust",1),spell).
targeted(("Blood Lust",1)).
lasting(("Blood Lust",1)).
unmodelled(("Blood Lust",1),size,filter(target,anything)).
target(("Blood Lust",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blood Lust",1),1,self,might(brief(size))).
instruction(("Blood Lust",1),1,self,might(presence)).
instruction(("Blood Lust",1),1,slot(1),might(brief(size))).
instruction(("Blood Lust",1),1,slot(1),might(presence)).

card("Blood Mist").
legal("Blood Mist").
mana_value("Blood Mist",4).
cost_symbol("Blood Mist",1,r).
identity("Blood Mist",r).
printed("Blood Mist",type(enchantment)).
printed("Blood Mist",color(r)).
printed("Blood Mist",ability(("Blood Mist",1))).
ability(("Blood Mist",1),triggered).
targeted(("Blood Mist",1)).
lasting(("Blood Mist",1)).
continuous(("Blood Mist",1),1,filter(target,anything),always).
change(("Blood Mist",1),1,add(keyword("double strike"))).
may_trigger(("Blood Mist",1),turn_ends(you)).
target(("Blood Mist",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Blood Mist",1),1,slot(1),grant("double strike")).

card("Blood Money").
legal("Blood Money").
mana_value("Blood Money",7).
cost_symbol("Blood Money",1,b).
cost_symbol("Blood Money",2,b).
identity("Blood Money",b).
printed("Blood Money",type(sorcery)).
printed("Blood Money",color(b)).
printed("Blood Money",ability(("Blood Money",1))).
ability(("Blood Money",1),spell).
instruction(("Blood Money",1),1,each(filter(battlefield(everyone),type(creature))),move(destroy)).
instruction(("Blood Money",1),2,game,might(newcomers)).

card("Blood Moon").
legal("Blood Moon").
mana_value("Blood Moon",3).
cost_symbol("Blood Moon",1,r).
identity("Blood Moon",r).
printed("Blood Moon",type(enchantment)).
printed("Blood Moon",color(r)).
printed("Blood Moon",ability(("Blood Moon",1))).
ability(("Blood Moon",1),static).
continuous(("Blood Moon",1),1,filter(battlefield(everyone),both(non(supertype(basic)),type(land))),always).
change(("Blood Moon",1),1,clear(subtypes(land))).
change(("Blood Moon",1),1,add(subtype(land,"Mountain"))).

card("Blood Oath").
legal("Blood Oath").
mana_value("Blood Oath",4).
cost_symbol("Blood Oath",1,r).
identity("Blood Oath",r).
printed("Blood Oath",type(instant)).
printed("Blood Oath",color(r)).
printed("Blood Oath",ability(("Blood Oath",1))).
ability(("Blood Oath",1),spell).
targeted(("Blood Oath",1)).
target(("Blood Oath",1),1,1,1,player(opponents)).
instruction(("Blood Oath",1),1,self,might(damage)).
instruction(("Blood Oath",1),1,game,might(life)).

card("Blood of the Martyr").
legal("Blood of the Martyr").
mana_value("Blood of the Martyr",3).
cost_symbol("Blood of the Martyr",1,w).
cost_symbol("Blood of the Martyr",2,w).
cost_symbol("Blood of the Martyr",3,w).
identity("Blood of the Martyr",w).
printed("Blood of the Martyr",type(instant)).
printed("Blood of the Martyr",color(w)).
printed("Blood of the Martyr",ability(("Blood of the Martyr",1))).
ability(("Blood of the Martyr",1),spell).
instruction(("Blood of the Martyr",1),1,future,might(shield)).
instruction(("Blood of the Martyr",1),1,future,might(traits)).

card("Blood Ogre").
legal("Blood Ogre").
printed_size("Blood Ogre",2,2).
mana_value("Blood Ogre",3).
cost_symbol("Blood Ogre",1,r).
identity("Blood Ogre",r).
printed("Blood Ogre",type(creature)).
printed("Blood Ogre",subtype(creature,"Ogre")).
printed("Blood Ogre",subtype(creature,"Warrior")).
printed("Blood Ogre",color(r)).
printed("Blood Ogre",keyword("bloodthirst")).
printed("Blood Ogre",keyword("first strike")).
on_entering(keyword("bloodthirst")).
instruction(keyword("bloodthirst"),1,self,might(counters)).

card("Blood on the Snow").
legal("Blood on the Snow").
mana_value("Blood on the Snow",6).
cost_symbol("Blood on the Snow",1,b).
cost_symbol("Blood on the Snow",2,b).
identity("Blood on the Snow",b).
printed("Blood on the Snow",supertype(snow)).
printed("Blood on the Snow",type(sorcery)).
printed("Blood on the Snow",color(b)).
printed("Blood on the Snow",ability(("Blood on the Snow",1))).
ability(("Blood on the Snow",1),spell).
instruction(("Blood on the Snow",1),1,future,might(anything)).

card("Blood Operative").
legal("Blood Operative").
printed_size("Blood Operative",3,1).
mana_value("Blood Operative",3).
cost_symbol("Blood Operative",1,b).
cost_symbol("Blood Operative",2,b).
identity("Blood Operative",b).
printed("Blood Operative",type(creature)).
printed("Blood Operative",subtype(creature,"Vampire")).
printed("Blood Operative",subtype(creature,"Assassin")).
printed("Blood Operative",color(b)).
printed("Blood Operative",keyword("lifelink")).
printed("Blood Operative",ability(("Blood Operative",1))).
ability(("Blood Operative",1),triggered).
targeted(("Blood Operative",1)).
triggers(("Blood Operative",1),enters(filter(self,anything))).
target(("Blood Operative",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Blood Operative",1),1,slot(1),might(presence)).
instruction(("Blood Operative",1),1,game,might(cards)).
printed("Blood Operative",ability(("Blood Operative",2))).
ability(("Blood Operative",2),triggered).
may_trigger(("Blood Operative",2),cards).
works_elsewhere(("Blood Operative",2)).
triggers_if(("Blood Operative",2),unknown).
instruction(("Blood Operative",2),1,game,might(life)).
instruction(("Blood Operative",2),1,self,might(presence)).
instruction(("Blood Operative",2),1,game,might(cards)).

card("Blood Pact").
legal("Blood Pact").
mana_value("Blood Pact",3).
cost_symbol("Blood Pact",1,b).
identity("Blood Pact",b).
printed("Blood Pact",type(instant)).
printed("Blood Pact",color(b)).
printed("Blood Pact",ability(("Blood Pact",1))).
ability(("Blood Pact",1),spell).
targeted(("Blood Pact",1)).
target(("Blood Pact",1),1,1,1,player(everyone)).
instruction(("Blood Pact",1),1,game,might(life)).
instruction(("Blood Pact",1),1,game,might(cards)).

card("Blood Pet").
legal("Blood Pet").
printed_size("Blood Pet",1,1).
mana_value("Blood Pet",1).
cost_symbol("Blood Pet",1,b).
identity("Blood Pet",b).
printed("Blood Pet",type(creature)).
printed("Blood Pet",subtype(creature,"Thrull")).
printed("Blood Pet",color(b)).
printed("Blood Pet",ability(("Blood Pet",1))).
ability(("Blood Pet",1),activated).
adds(("Blood Pet",1),mana(b,1)).
sacrifices_source(("Blood Pet",1)).
cost(("Blood Pet",1),give(sacrifice,1,filter(self,anything))).
instruction(("Blood Pet",1),1,game,might(mana)).

card("Blood Petal Celebrant").
legal("Blood Petal Celebrant").
printed_size("Blood Petal Celebrant",2,1).
mana_value("Blood Petal Celebrant",2).
cost_symbol("Blood Petal Celebrant",1,r).
identity("Blood Petal Celebrant",r).
printed("Blood Petal Celebrant",type(creature)).
printed("Blood Petal Celebrant",subtype(creature,"Vampire")).
printed("Blood Petal Celebrant",color(r)).
printed("Blood Petal Celebrant",ability(("Blood Petal Celebrant",1))).
ability(("Blood Petal Celebrant",1),static).
continuous(("Blood Petal Celebrant",1),1,filter(self,anything),exists(filter(only(self,attacking),anything))).
change(("Blood Petal Celebrant",1),1,add(keyword("first strike"))).
printed("Blood Petal Celebrant",ability(("Blood Petal Celebrant",2))).
ability(("Blood Petal Celebrant",2),triggered).
triggers(("Blood Petal Celebrant",2),dies(filter(self,anything))).
instruction(("Blood Petal Celebrant",2),1,game,might(newcomers)).

card("Blood Poet").
printed_size("Blood Poet",3,2).
mana_value("Blood Poet",3).
cost_symbol("Blood Poet",1,b).
identity("Blood Poet",b).
printed("Blood Poet",type(creature)).
printed("Blood Poet",subtype(creature,"Vampire")).
printed("Blood Poet",subtype(creature,"Cleric")).
printed("Blood Poet",color(b)).
printed("Blood Poet",ability(("Blood Poet",1))).
ability(("Blood Poet",1),static).
printed("Blood Poet",ability(("Blood Poet",2))).
ability(("Blood Poet",2),loyalty).
lasting(("Blood Poet",2)).
on_source(("Blood Poet",2)).
continuous(("Blood Poet",2),1,filter(target,anything),always).
change(("Blood Poet",2),1,add(keyword("lifelink"))).
cost(("Blood Poet",2),put("loyalty",1)).
instruction(("Blood Poet",2),1,self,grant("lifelink")).
printed("Blood Poet",ability(("Blood Poet",3))).
ability(("Blood Poet",3),loyalty).
targeted(("Blood Poet",3)).
cost(("Blood Poet",3),remove("loyalty",3)).
target(("Blood Poet",3),1,1,1,player(opponents)).
instruction(("Blood Poet",3),1,game,might(cards)).
instruction(("Blood Poet",3),1,game,might(life)).

card("Blood Price").
legal("Blood Price").
mana_value("Blood Price",4).
cost_symbol("Blood Price",1,b).
identity("Blood Price",b).
printed("Blood Price",type(sorcery)).
printed("Blood Price",color(b)).
printed("Blood Price",ability(("Blood Price",1))).
ability(("Blood Price",1),spell).
instruction(("Blood Price",1),1,game,might(cards)).
instruction(("Blood Price",1),2,players(you),lose_life(2)).

card("Blood Reckoning").
legal("Blood Reckoning").
mana_value("Blood Reckoning",4).
cost_symbol("Blood Reckoning",1,b).
identity("Blood Reckoning",b).
printed("Blood Reckoning",type(enchantment)).
printed("Blood Reckoning",color(b)).
printed("Blood Reckoning",ability(("Blood Reckoning",1))).
ability(("Blood Reckoning",1),triggered).

card("Blood Researcher").
legal("Blood Researcher").
printed_size("Blood Researcher",2,2).
mana_value("Blood Researcher",3).
cost_symbol("Blood Researcher",1,b).
cost_symbol("Blood Researcher",2,g).
identity("Blood Researcher",b).
identity("Blood Researcher",g).
printed("Blood Researcher",type(creature)).
printed("Blood Researcher",subtype(creature,"Vampire")).
printed("Blood Researcher",subtype(creature,"Druid")).
printed("Blood Researcher",color(b)).
printed("Blood Researcher",color(g)).
printed("Blood Researcher",keyword("menace")).
printed("Blood Researcher",ability(("Blood Researcher",1))).
ability(("Blood Researcher",1),triggered).
may_trigger(("Blood Researcher",1),life).
instruction(("Blood Researcher",1),1,self,put("+1/+1",1)).

card("Blood Rites").
legal("Blood Rites").
mana_value("Blood Rites",5).
cost_symbol("Blood Rites",1,r).
cost_symbol("Blood Rites",2,r).
identity("Blood Rites",r).
printed("Blood Rites",type(enchantment)).
printed("Blood Rites",color(r)).
printed("Blood Rites",ability(("Blood Rites",1))).
ability(("Blood Rites",1),activated).
targeted(("Blood Rites",1)).
cost(("Blood Rites",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Blood Rites",1),1,1,1,any).
instruction(("Blood Rites",1),1,slot(1),damage(2)).

card("Blood Scrivener").
legal("Blood Scrivener").
printed_size("Blood Scrivener",2,1).
mana_value("Blood Scrivener",2).
cost_symbol("Blood Scrivener",1,b).
identity("Blood Scrivener",b).
printed("Blood Scrivener",type(creature)).
printed("Blood Scrivener",subtype(creature,"Zombie")).
printed("Blood Scrivener",subtype(creature,"Wizard")).
printed("Blood Scrivener",color(b)).
printed("Blood Scrivener",ability(("Blood Scrivener",1))).
ability(("Blood Scrivener",1),static).

card("Blood Seeker").
legal("Blood Seeker").
printed_size("Blood Seeker",1,1).
mana_value("Blood Seeker",2).
cost_symbol("Blood Seeker",1,b).
identity("Blood Seeker",b).
printed("Blood Seeker",type(creature)).
printed("Blood Seeker",subtype(creature,"Vampire")).
printed("Blood Seeker",subtype(creature,"Shaman")).
printed("Blood Seeker",color(b)).
printed("Blood Seeker",ability(("Blood Seeker",1))).
ability(("Blood Seeker",1),triggered).
triggers(("Blood Seeker",1),enters(filter(battlefield(opponents),type(creature)))).
instruction(("Blood Seeker",1),1,self,might(traits)).
instruction(("Blood Seeker",1),1,game,might(life)).

card("Blood Servitor").
legal("Blood Servitor").
printed_size("Blood Servitor",2,2).
mana_value("Blood Servitor",3).
printed("Blood Servitor",type(artifact)).
printed("Blood Servitor",type(creature)).
printed("Blood Servitor",subtype(creature,"Construct")).
printed("Blood Servitor",ability(("Blood Servitor",1))).
ability(("Blood Servitor",1),triggered).
triggers(("Blood Servitor",1),enters(filter(self,anything))).
instruction(("Blood Servitor",1),1,game,might(newcomers)).

card("Blood Spatter Analysis").
legal("Blood Spatter Analysis").
mana_value("Blood Spatter Analysis",2).
cost_symbol("Blood Spatter Analysis",1,b).
cost_symbol("Blood Spatter Analysis",2,r).
identity("Blood Spatter Analysis",b).
identity("Blood Spatter Analysis",r).
printed("Blood Spatter Analysis",type(enchantment)).
printed("Blood Spatter Analysis",color(b)).
printed("Blood Spatter Analysis",color(r)).
printed("Blood Spatter Analysis",ability(("Blood Spatter Analysis",1))).
ability(("Blood Spatter Analysis",1),triggered).
targeted(("Blood Spatter Analysis",1)).
triggers(("Blood Spatter Analysis",1),enters(filter(self,anything))).
target(("Blood Spatter Analysis",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Blood Spatter Analysis",1),1,slot(1),damage(3)).
printed("Blood Spatter Analysis",ability(("Blood Spatter Analysis",2))).
ability(("Blood Spatter Analysis",2),triggered).
may_trigger(("Blood Spatter Analysis",2),leaves(filter(battlefield(everyone),type(creature)))).
instruction(("Blood Spatter Analysis",2),1,game,might(cards)).
instruction(("Blood Spatter Analysis",2),2,self,put("bloodstain",1)).
instruction(("Blood Spatter Analysis",2),3,all,might(counters)).
instruction(("Blood Spatter Analysis",2),3,self,might(counters)).
instruction(("Blood Spatter Analysis",2),3,all,might(presence)).
instruction(("Blood Spatter Analysis",2),3,self,might(presence)).
instruction(("Blood Spatter Analysis",2),3,all,might(traits)).
instruction(("Blood Spatter Analysis",2),3,self,might(traits)).

card("Blood Speaker").
legal("Blood Speaker").
printed_size("Blood Speaker",3,2).
mana_value("Blood Speaker",4).
cost_symbol("Blood Speaker",1,b).
identity("Blood Speaker",b).
printed("Blood Speaker",type(creature)).
printed("Blood Speaker",subtype(creature,"Ogre")).
printed("Blood Speaker",subtype(creature,"Shaman")).
printed("Blood Speaker",color(b)).
printed("Blood Speaker",ability(("Blood Speaker",1))).
ability(("Blood Speaker",1),triggered).
may_trigger(("Blood Speaker",1),turn_begins(you)).
instruction(("Blood Speaker",1),1,self,might(presence)).
instruction(("Blood Speaker",1),1,game,might(cards)).
printed("Blood Speaker",ability(("Blood Speaker",2))).
ability(("Blood Speaker",2),triggered).
triggers(("Blood Speaker",2),enters(filter(battlefield(you),subtype(creature,"Demon")))).
works_elsewhere(("Blood Speaker",2)).
instruction(("Blood Speaker",2),1,self,might(presence)).
instruction(("Blood Speaker",2),1,game,might(cards)).

card("Blood Sun").
legal("Blood Sun").
mana_value("Blood Sun",3).
cost_symbol("Blood Sun",1,r).
identity("Blood Sun",r).
printed("Blood Sun",type(enchantment)).
printed("Blood Sun",color(r)).
printed("Blood Sun",ability(("Blood Sun",1))).
ability(("Blood Sun",1),triggered).
triggers(("Blood Sun",1),enters(filter(self,anything))).
instruction(("Blood Sun",1),1,game,draw).
printed("Blood Sun",ability(("Blood Sun",2))).
ability(("Blood Sun",2),static).
continuous(("Blood Sun",2),1,filter(battlefield(everyone),type(land)),always).
change(("Blood Sun",2),1,clear(nonmana_abilities)).

card("Blood Tithe").
legal("Blood Tithe").
mana_value("Blood Tithe",4).
cost_symbol("Blood Tithe",1,b).
identity("Blood Tithe",b).
printed("Blood Tithe",type(sorcery)).
printed("Blood Tithe",color(b)).
printed("Blood Tithe",ability(("Blood Tithe",1))).
ability(("Blood Tithe",1),spell).
instruction(("Blood Tithe",1),1,players(opponents),lose_life(3)).
instruction(("Blood Tithe",1),2,game,might(life)).

card("Blood Token").
true_name("Blood Token","Blood").
token_card("Blood Token").
printed("Blood Token",type(artifact)).
printed("Blood Token",subtype(artifact,"Blood")).
printed("Blood Token",ability(("Blood Token",1))).
ability(("Blood Token",1),activated).
tap_cost(("Blood Token",1)).
cost(("Blood Token",1),give(discard,1,filter(hand(you),anything))).
cost(("Blood Token",1),give(sacrifice,1,filter(self,anything))).
instruction(("Blood Token",1),1,game,draw).

card("Blood-Toll Harpy").
legal("Blood-Toll Harpy").
printed_size("Blood-Toll Harpy",2,1).
mana_value("Blood-Toll Harpy",3).
cost_symbol("Blood-Toll Harpy",1,b).
identity("Blood-Toll Harpy",b).
printed("Blood-Toll Harpy",type(creature)).
printed("Blood-Toll Harpy",subtype(creature,"Harpy")).
printed("Blood-Toll Harpy",color(b)).
printed("Blood-Toll Harpy",keyword("flying")).
printed("Blood-Toll Harpy",ability(("Blood-Toll Harpy",1))).
ability(("Blood-Toll Harpy",1),triggered).
triggers(("Blood-Toll Harpy",1),enters(filter(self,anything))).
instruction(("Blood-Toll Harpy",1),1,players(everyone),lose_life(1)).

card("Blood Tribute").
legal("Blood Tribute").
mana_value("Blood Tribute",6).
cost_symbol("Blood Tribute",1,b).
cost_symbol("Blood Tribute",2,b).
identity("Blood Tribute",b).
printed("Blood Tribute",type(sorcery)).
printed("Blood Tribute",color(b)).
printed("Blood Tribute",keyword("kicker")).
printed("Blood Tribute",ability(("Blood Tribute",1))).
ability(("Blood Tribute",1),spell).
targeted(("Blood Tribute",1)).
target(("Blood Tribute",1),1,1,1,player(opponents)).
instruction(("Blood Tribute",1),1,game,might(life)).
instruction(("Blood Tribute",1),2,game,might(life)).
guard(("Blood Tribute",1),2,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Blood Tyrant").
legal("Blood Tyrant").
printed_size("Blood Tyrant",5,5).
mana_value("Blood Tyrant",7).
cost_symbol("Blood Tyrant",1,u).
cost_symbol("Blood Tyrant",2,b).
cost_symbol("Blood Tyrant",3,r).
identity("Blood Tyrant",u).
identity("Blood Tyrant",b).
identity("Blood Tyrant",r).
printed("Blood Tyrant",type(creature)).
printed("Blood Tyrant",subtype(creature,"Vampire")).
printed("Blood Tyrant",color(u)).
printed("Blood Tyrant",color(b)).
printed("Blood Tyrant",color(r)).
printed("Blood Tyrant",keyword("flying")).
printed("Blood Tyrant",keyword("trample")).
printed("Blood Tyrant",ability(("Blood Tyrant",1))).
ability(("Blood Tyrant",1),triggered).
may_trigger(("Blood Tyrant",1),turn_begins(you)).
instruction(("Blood Tyrant",1),1,players(everyone),lose_life(1)).
instruction(("Blood Tyrant",1),2,self,might(counters)).
printed("Blood Tyrant",ability(("Blood Tyrant",2))).
ability(("Blood Tyrant",2),triggered).
may_trigger(("Blood Tyrant",2),state(unknown)).
instruction(("Blood Tyrant",2),1,self,put("+1/+1",5)).

card("Blood Vassal").
legal("Blood Vassal").
printed_size("Blood Vassal",2,2).
mana_value("Blood Vassal",3).
cost_symbol("Blood Vassal",1,b).
identity("Blood Vassal",b).
printed("Blood Vassal",type(creature)).
printed("Blood Vassal",subtype(creature,"Thrull")).
printed("Blood Vassal",color(b)).
printed("Blood Vassal",ability(("Blood Vassal",1))).
ability(("Blood Vassal",1),activated).
adds(("Blood Vassal",1),mana(b,2)).
sacrifices_source(("Blood Vassal",1)).
cost(("Blood Vassal",1),give(sacrifice,1,filter(self,anything))).
instruction(("Blood Vassal",1),1,game,might(mana)).

card("Bloodbat Summoner").
legal("Bloodbat Summoner").
printed_size("Bloodbat Summoner",3,3).
mana_value("Bloodbat Summoner",2).
costless("Bloodbat Summoner").
identity("Bloodbat Summoner",b).
printed("Bloodbat Summoner",type(creature)).
printed("Bloodbat Summoner",subtype(creature,"Vampire")).
printed("Bloodbat Summoner",subtype(creature,"Wizard")).
printed("Bloodbat Summoner",color(b)).
printed("Bloodbat Summoner",keyword("flying")).
printed("Bloodbat Summoner",ability(("Bloodbat Summoner",1))).
ability(("Bloodbat Summoner",1),triggered).
targeted(("Bloodbat Summoner",1)).
lasting(("Bloodbat Summoner",1)).
continuous(("Bloodbat Summoner",1),1,filter(target,anything),always).
change(("Bloodbat Summoner",1),1,clear(colors)).
change(("Bloodbat Summoner",1),1,add(color(b))).
change(("Bloodbat Summoner",1),1,add(subtype(creature,"Bat"))).
change(("Bloodbat Summoner",1),1,add(type(creature))).
change(("Bloodbat Summoner",1),1,set_size(2,2)).
change(("Bloodbat Summoner",1),1,add(keyword("flying"))).
change(("Bloodbat Summoner",1),1,add(keyword("haste"))).
may_trigger(("Bloodbat Summoner",1),turn_ends(you)).
target(("Bloodbat Summoner",1),1,0,1,permanent(filter(only(battlefield(you),token),subtype(artifact,"Blood")))).
instruction(("Bloodbat Summoner",1),1,slot(1),begin(game)).
instruction(("Bloodbat Summoner",1),1,slot(1),otherwise(traits)).
instruction(("Bloodbat Summoner",1),1,slot(1),otherwise(size)).
instruction(("Bloodbat Summoner",1),1,slot(1),otherwise(presence)).
instruction(("Bloodbat Summoner",1),1,slot(1),otherwise(counters)).
face_of("Bloodbat Summoner","Voldaren Bloodcaster // Bloodbat Summoner",2).

card("Bloodboil Sorcerer").
legal("Bloodboil Sorcerer").
printed_size("Bloodboil Sorcerer",3,3).
mana_value("Bloodboil Sorcerer",4).
cost_symbol("Bloodboil Sorcerer",1,r).
identity("Bloodboil Sorcerer",r).
printed("Bloodboil Sorcerer",type(creature)).
printed("Bloodboil Sorcerer",subtype(creature,"Human")).
printed("Bloodboil Sorcerer",subtype(creature,"Shaman")).
printed("Bloodboil Sorcerer",subtype(creature,"Sorcerer")).
printed("Bloodboil Sorcerer",color(r)).
printed("Bloodboil Sorcerer",ability(("Bloodboil Sorcerer",1))).
ability(("Bloodboil Sorcerer",1),triggered).
triggers(("Bloodboil Sorcerer",1),enters(filter(self,anything))).
instruction(("Bloodboil Sorcerer",1),1,future,might(anything)).
printed("Bloodboil Sorcerer",ability(("Bloodboil Sorcerer",2))).
ability(("Bloodboil Sorcerer",2),activated).
targeted(("Bloodboil Sorcerer",2)).
cost(("Bloodboil Sorcerer",2),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(creature))))).
target(("Bloodboil Sorcerer",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Bloodbond March").
legal("Bloodbond March").
mana_value("Bloodbond March",4).
cost_symbol("Bloodbond March",1,b).
cost_symbol("Bloodbond March",2,g).
identity("Bloodbond March",b).
identity("Bloodbond March",g).
printed("Bloodbond March",type(enchantment)).
printed("Bloodbond March",color(b)).
printed("Bloodbond March",color(g)).
printed("Bloodbond March",ability(("Bloodbond March",1))).
ability(("Bloodbond March",1),triggered).
triggers(("Bloodbond March",1),cast(everyone,filter(self,type(creature)))).
instruction(("Bloodbond March",1),1,future,might(anything)).

card("Bloodbond Vampire").
legal("Bloodbond Vampire").
printed_size("Bloodbond Vampire",3,3).
mana_value("Bloodbond Vampire",4).
cost_symbol("Bloodbond Vampire",1,b).
cost_symbol("Bloodbond Vampire",2,b).
identity("Bloodbond Vampire",b).
printed("Bloodbond Vampire",type(creature)).
printed("Bloodbond Vampire",subtype(creature,"Vampire")).
printed("Bloodbond Vampire",subtype(creature,"Shaman")).
printed("Bloodbond Vampire",subtype(creature,"Ally")).
printed("Bloodbond Vampire",color(b)).
printed("Bloodbond Vampire",ability(("Bloodbond Vampire",1))).
ability(("Bloodbond Vampire",1),triggered).
may_trigger(("Bloodbond Vampire",1),life).
instruction(("Bloodbond Vampire",1),1,self,put("+1/+1",1)).

card("Bloodborn Scoundrels").
legal("Bloodborn Scoundrels").
printed_size("Bloodborn Scoundrels",4,4).
mana_value("Bloodborn Scoundrels",6).
cost_symbol("Bloodborn Scoundrels",1,b).
identity("Bloodborn Scoundrels",b).
printed("Bloodborn Scoundrels",type(creature)).
printed("Bloodborn Scoundrels",subtype(creature,"Vampire")).
printed("Bloodborn Scoundrels",subtype(creature,"Rogue")).
printed("Bloodborn Scoundrels",color(b)).
printed("Bloodborn Scoundrels",keyword("assist")).
printed("Bloodborn Scoundrels",ability(("Bloodborn Scoundrels",1))).
ability(("Bloodborn Scoundrels",1),triggered).
targeted(("Bloodborn Scoundrels",1)).
triggers(("Bloodborn Scoundrels",1),enters(filter(self,anything))).
target(("Bloodborn Scoundrels",1),1,1,1,player(opponents)).
instruction(("Bloodborn Scoundrels",1),1,slot(1),lose_life(2)).
instruction(("Bloodborn Scoundrels",1),2,players(you),gain_life(2)).

card("Bloodbraid Challenger").
legal("Bloodbraid Challenger").
printed_size("Bloodbraid Challenger",4,3).
mana_value("Bloodbraid Challenger",5).
cost_symbol("Bloodbraid Challenger",1,r).
cost_symbol("Bloodbraid Challenger",2,g).
identity("Bloodbraid Challenger",r).
identity("Bloodbraid Challenger",g).
printed("Bloodbraid Challenger",type(creature)).
printed("Bloodbraid Challenger",subtype(creature,"Elf")).
printed("Bloodbraid Challenger",subtype(creature,"Berserker")).
printed("Bloodbraid Challenger",color(r)).
printed("Bloodbraid Challenger",color(g)).
printed("Bloodbraid Challenger",keyword("cascade")).
printed("Bloodbraid Challenger",keyword("haste")).
printed("Bloodbraid Challenger",keyword("escape")).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Bloodbraid Elf").
legal("Bloodbraid Elf").
printed_size("Bloodbraid Elf",3,2).
mana_value("Bloodbraid Elf",4).
cost_symbol("Bloodbraid Elf",1,r).
cost_symbol("Bloodbraid Elf",2,g).
identity("Bloodbraid Elf",r).
identity("Bloodbraid Elf",g).
printed("Bloodbraid Elf",type(creature)).
printed("Bloodbraid Elf",subtype(creature,"Elf")).
printed("Bloodbraid Elf",subtype(creature,"Berserker")).
printed("Bloodbraid Elf",color(r)).
printed("Bloodbraid Elf",color(g)).
printed("Bloodbraid Elf",keyword("haste")).
printed("Bloodbraid Elf",keyword("cascade")).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Bloodbraid Marauder").
legal("Bloodbraid Marauder").
printed_size("Bloodbraid Marauder",3,1).
mana_value("Bloodbraid Marauder",2).
cost_symbol("Bloodbraid Marauder",1,r).
identity("Bloodbraid Marauder",r).
printed("Bloodbraid Marauder",type(creature)).
printed("Bloodbraid Marauder",subtype(creature,"Human")).
printed("Bloodbraid Marauder",subtype(creature,"Berserker")).
printed("Bloodbraid Marauder",color(r)).
printed("Bloodbraid Marauder",ability(("Bloodbraid Marauder",1))).
ability(("Bloodbraid Marauder",1),static).
printed("Bloodbraid Marauder",ability(("Bloodbraid Marauder",2))).
ability(("Bloodbraid Marauder",2),static).
continuous(("Bloodbraid Marauder",2),1,filter(self,anything),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
change(("Bloodbraid Marauder",2),1,add(keyword("cascade"))).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Bloodbriar").
legal("Bloodbriar").
printed_size("Bloodbriar",2,3).
mana_value("Bloodbriar",3).
cost_symbol("Bloodbriar",1,g).
identity("Bloodbriar",g).
printed("Bloodbriar",type(creature)).
printed("Bloodbriar",subtype(creature,"Plant")).
printed("Bloodbriar",subtype(creature,"Elemental")).
printed("Bloodbriar",color(g)).
printed("Bloodbriar",ability(("Bloodbriar",1))).
ability(("Bloodbriar",1),triggered).
may_trigger(("Bloodbriar",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Bloodbriar",1),1,self,put("+1/+1",1)).

card("Bloodchief Ascension").
legal("Bloodchief Ascension").
mana_value("Bloodchief Ascension",1).
cost_symbol("Bloodchief Ascension",1,b).
identity("Bloodchief Ascension",b).
printed("Bloodchief Ascension",type(enchantment)).
printed("Bloodchief Ascension",color(b)).
printed("Bloodchief Ascension",ability(("Bloodchief Ascension",1))).
ability(("Bloodchief Ascension",1),triggered).
may_trigger(("Bloodchief Ascension",1),turn_ends(everyone)).
triggers_if(("Bloodchief Ascension",1),unknown).
instruction(("Bloodchief Ascension",1),1,self,might(counters)).
printed("Bloodchief Ascension",ability(("Bloodchief Ascension",2))).
ability(("Bloodchief Ascension",2),triggered).
may_trigger(("Bloodchief Ascension",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Bloodchief Ascension",2),cards).
triggers_if(("Bloodchief Ascension",2),unknown).
instruction(("Bloodchief Ascension",2),1,self,might(traits)).
instruction(("Bloodchief Ascension",2),1,game,might(life)).

card("Bloodchief's Thirst").
legal("Bloodchief's Thirst").
mana_value("Bloodchief's Thirst",1).
cost_symbol("Bloodchief's Thirst",1,b).
identity("Bloodchief's Thirst",b).
printed("Bloodchief's Thirst",type(sorcery)).
printed("Bloodchief's Thirst",color(b)).
printed("Bloodchief's Thirst",keyword("kicker")).
printed("Bloodchief's Thirst",ability(("Bloodchief's Thirst",1))).
ability(("Bloodchief's Thirst",1),spell).
targeted(("Bloodchief's Thirst",1)).
target(("Bloodchief's Thirst",1),1,0,many,permanent(filter(battlefield(everyone),either(both(type(creature),non(at_least(mana_value,3))),both(type(planeswalker),non(at_least(mana_value,3))))))).
target(("Bloodchief's Thirst",1),1,0,many,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target_limit(("Bloodchief's Thirst",1),1,uncounted).
instruction(("Bloodchief's Thirst",1),1,slot(1),might(presence)).
instruction(("Bloodchief's Thirst",1),1,game,might(cards)).

card("Bloodcrazed Goblin").
legal("Bloodcrazed Goblin").
printed_size("Bloodcrazed Goblin",2,2).
mana_value("Bloodcrazed Goblin",1).
cost_symbol("Bloodcrazed Goblin",1,r).
identity("Bloodcrazed Goblin",r).
printed("Bloodcrazed Goblin",type(creature)).
printed("Bloodcrazed Goblin",subtype(creature,"Goblin")).
printed("Bloodcrazed Goblin",subtype(creature,"Berserker")).
printed("Bloodcrazed Goblin",color(r)).
printed("Bloodcrazed Goblin",ability(("Bloodcrazed Goblin",1))).
ability(("Bloodcrazed Goblin",1),static).

card("Bloodcrazed Hoplite").
legal("Bloodcrazed Hoplite").
printed_size("Bloodcrazed Hoplite",2,1).
mana_value("Bloodcrazed Hoplite",2).
cost_symbol("Bloodcrazed Hoplite",1,b).
identity("Bloodcrazed Hoplite",b).
printed("Bloodcrazed Hoplite",type(creature)).
printed("Bloodcrazed Hoplite",subtype(creature,"Human")).
printed("Bloodcrazed Hoplite",subtype(creature,"Soldier")).
printed("Bloodcrazed Hoplite",color(b)).
printed("Bloodcrazed Hoplite",ability(("Bloodcrazed Hoplite",1))).
ability(("Bloodcrazed Hoplite",1),triggered).
may_trigger(("Bloodcrazed Hoplite",1),cast(you,filter(self,anything))).
instruction(("Bloodcrazed Hoplite",1),1,all,might(counters)).
printed("Bloodcrazed Hoplite",ability(("Bloodcrazed Hoplite",2))).
ability(("Bloodcrazed Hoplite",2),triggered).
targeted(("Bloodcrazed Hoplite",2)).
may_trigger(("Bloodcrazed Hoplite",2),gets_counters(filter(self,anything))).
target(("Bloodcrazed Hoplite",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Bloodcrazed Hoplite",2),1,slot(1),might(counters)).
instruction(("Bloodcrazed Hoplite",2),1,slot(1),might(presence)).

card("Bloodcrazed Neonate").
legal("Bloodcrazed Neonate").
printed_size("Bloodcrazed Neonate",2,1).
mana_value("Bloodcrazed Neonate",2).
cost_symbol("Bloodcrazed Neonate",1,r).
identity("Bloodcrazed Neonate",r).
printed("Bloodcrazed Neonate",type(creature)).
printed("Bloodcrazed Neonate",subtype(creature,"Vampire")).
printed("Bloodcrazed Neonate",color(r)).
printed("Bloodcrazed Neonate",ability(("Bloodcrazed Neonate",1))).
ability(("Bloodcrazed Neonate",1),static).
printed("Bloodcrazed Neonate",ability(("Bloodcrazed Neonate",2))).
ability(("Bloodcrazed Neonate",2),triggered).

card("Bloodcrazed Paladin").
legal("Bloodcrazed Paladin").
printed_size("Bloodcrazed Paladin",1,1).
mana_value("Bloodcrazed Paladin",2).
cost_symbol("Bloodcrazed Paladin",1,b).
identity("Bloodcrazed Paladin",b).
printed("Bloodcrazed Paladin",type(creature)).
printed("Bloodcrazed Paladin",subtype(creature,"Vampire")).
printed("Bloodcrazed Paladin",subtype(creature,"Knight")).
printed("Bloodcrazed Paladin",color(b)).
printed("Bloodcrazed Paladin",keyword("flash")).
printed("Bloodcrazed Paladin",ability(("Bloodcrazed Paladin",1))).
ability(("Bloodcrazed Paladin",1),static).
on_entering(("Bloodcrazed Paladin",1)).
instruction(("Bloodcrazed Paladin",1),1,self,might(counters)).

card("Bloodcrazed Socialite").
legal("Bloodcrazed Socialite").
printed_size("Bloodcrazed Socialite",3,3).
mana_value("Bloodcrazed Socialite",4).
cost_symbol("Bloodcrazed Socialite",1,b).
identity("Bloodcrazed Socialite",b).
printed("Bloodcrazed Socialite",type(creature)).
printed("Bloodcrazed Socialite",subtype(creature,"Vampire")).
printed("Bloodcrazed Socialite",color(b)).
printed("Bloodcrazed Socialite",keyword("menace")).
printed("Bloodcrazed Socialite",ability(("Bloodcrazed Socialite",1))).
ability(("Bloodcrazed Socialite",1),triggered).
triggers(("Bloodcrazed Socialite",1),enters(filter(self,anything))).
instruction(("Bloodcrazed Socialite",1),1,game,might(newcomers)).
printed("Bloodcrazed Socialite",ability(("Bloodcrazed Socialite",2))).
ability(("Bloodcrazed Socialite",2),triggered).
lasting(("Bloodcrazed Socialite",2)).
continuous(("Bloodcrazed Socialite",2),1,filter(target,anything),always).
change(("Bloodcrazed Socialite",2),1,boost(2,2)).

card("Bloodcrusher of Khorne").
legal("Bloodcrusher of Khorne").
printed_size("Bloodcrusher of Khorne",3,3).
mana_value("Bloodcrusher of Khorne",4).
cost_symbol("Bloodcrusher of Khorne",1,r).
identity("Bloodcrusher of Khorne",r).
printed("Bloodcrusher of Khorne",type(creature)).
printed("Bloodcrusher of Khorne",subtype(creature,"Demon")).
printed("Bloodcrusher of Khorne",subtype(creature,"Knight")).
printed("Bloodcrusher of Khorne",color(r)).
printed("Bloodcrusher of Khorne",keyword("trample")).
printed("Bloodcrusher of Khorne",ability(("Bloodcrusher of Khorne",1))).
ability(("Bloodcrusher of Khorne",1),static).
continuous(("Bloodcrusher of Khorne",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Bloodcrusher of Khorne",1),1,add(keyword("trample"))).

card("Bloodcurdler").
legal("Bloodcurdler").
printed_size("Bloodcurdler",1,1).
mana_value("Bloodcurdler",2).
cost_symbol("Bloodcurdler",1,b).
identity("Bloodcurdler",b).
printed("Bloodcurdler",type(creature)).
printed("Bloodcurdler",subtype(creature,"Horror")).
printed("Bloodcurdler",color(b)).
printed("Bloodcurdler",keyword("flying")).
printed("Bloodcurdler",ability(("Bloodcurdler",1))).
ability(("Bloodcurdler",1),triggered).
may_trigger(("Bloodcurdler",1),turn_begins(you)).
instruction(("Bloodcurdler",1),1,game,might(cards)).
printed("Bloodcurdler",ability(("Bloodcurdler",2))).
ability(("Bloodcurdler",2),static).
ability(("Bloodcurdler",3),triggered).
may_trigger(("Bloodcurdler",3),turn_ends(you)).
instruction(("Bloodcurdler",3),1,game,might(cards)).
continuous(("Bloodcurdler",2),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Bloodcurdler",2),1,boost(1,1)).
change(("Bloodcurdler",2),1,add(ability(("Bloodcurdler",3)))).

card("Bloodcurdling Scream").
legal("Bloodcurdling Scream").
mana_value("Bloodcurdling Scream",1).
cost_symbol("Bloodcurdling Scream",1,b).
identity("Bloodcurdling Scream",b).
printed("Bloodcurdling Scream",type(sorcery)).
printed("Bloodcurdling Scream",color(b)).
printed("Bloodcurdling Scream",ability(("Bloodcurdling Scream",1))).
ability(("Bloodcurdling Scream",1),spell).
targeted(("Bloodcurdling Scream",1)).
lasting(("Bloodcurdling Scream",1)).
unmodelled(("Bloodcurdling Scream",1),size,filter(target,anything)).
target(("Bloodcurdling Scream",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bloodcurdling Scream",1),1,slot(1),boost(x,0)).
x_symbols("Bloodcurdling Scream",1).

card("Bloodfeather Phoenix").
legal("Bloodfeather Phoenix").
printed_size("Bloodfeather Phoenix",2,2).
mana_value("Bloodfeather Phoenix",2).
cost_symbol("Bloodfeather Phoenix",1,r).
identity("Bloodfeather Phoenix",r).
printed("Bloodfeather Phoenix",type(creature)).
printed("Bloodfeather Phoenix",subtype(creature,"Phoenix")).
printed("Bloodfeather Phoenix",color(r)).
printed("Bloodfeather Phoenix",keyword("flying")).
printed("Bloodfeather Phoenix",ability(("Bloodfeather Phoenix",1))).
ability(("Bloodfeather Phoenix",1),static).
printed("Bloodfeather Phoenix",ability(("Bloodfeather Phoenix",2))).
ability(("Bloodfeather Phoenix",2),triggered).
lasting(("Bloodfeather Phoenix",2)).
continuous(("Bloodfeather Phoenix",2),1,filter(target,anything),always).
change(("Bloodfeather Phoenix",2),1,add(keyword("haste"))).
may_trigger(("Bloodfeather Phoenix",2),damage).
instruction(("Bloodfeather Phoenix",2),1,future,might(anything)).

card("Bloodfell Caves").
legal("Bloodfell Caves").
identity("Bloodfell Caves",b).
identity("Bloodfell Caves",r).
printed("Bloodfell Caves",type(land)).
printed("Bloodfell Caves",ability(("Bloodfell Caves",1))).
ability(("Bloodfell Caves",1),static).
on_entering(("Bloodfell Caves",1)).
instruction(("Bloodfell Caves",1),1,self,tap).
printed("Bloodfell Caves",ability(("Bloodfell Caves",2))).
ability(("Bloodfell Caves",2),triggered).
triggers(("Bloodfell Caves",2),enters(filter(self,anything))).
instruction(("Bloodfell Caves",2),1,players(you),gain_life(1)).
printed("Bloodfell Caves",ability(("Bloodfell Caves",3))).
ability(("Bloodfell Caves",3),activated).
tap_cost(("Bloodfell Caves",3)).
adds(("Bloodfell Caves",3),mana(or(b,r),1)).
instruction(("Bloodfell Caves",3),1,game,might(mana)).

card("Bloodfire Colossus").
legal("Bloodfire Colossus").
printed_size("Bloodfire Colossus",6,6).
mana_value("Bloodfire Colossus",8).
cost_symbol("Bloodfire Colossus",1,r).
cost_symbol("Bloodfire Colossus",2,r).
identity("Bloodfire Colossus",r).
printed("Bloodfire Colossus",type(creature)).
printed("Bloodfire Colossus",subtype(creature,"Giant")).
printed("Bloodfire Colossus",color(r)).
printed("Bloodfire Colossus",ability(("Bloodfire Colossus",1))).
ability(("Bloodfire Colossus",1),activated).
cost(("Bloodfire Colossus",1),give(sacrifice,1,filter(self,anything))).
instruction(("Bloodfire Colossus",1),1,each(filter(battlefield(everyone),type(creature))),damage(6)).
instruction(("Bloodfire Colossus",1),1,players(everyone),damage(6)).

card("Bloodfire Dwarf").
legal("Bloodfire Dwarf").
printed_size("Bloodfire Dwarf",1,1).
mana_value("Bloodfire Dwarf",1).
cost_symbol("Bloodfire Dwarf",1,r).
identity("Bloodfire Dwarf",r).
printed("Bloodfire Dwarf",type(creature)).
printed("Bloodfire Dwarf",subtype(creature,"Dwarf")).
printed("Bloodfire Dwarf",color(r)).
printed("Bloodfire Dwarf",ability(("Bloodfire Dwarf",1))).
ability(("Bloodfire Dwarf",1),activated).
cost(("Bloodfire Dwarf",1),give(sacrifice,1,filter(self,anything))).
instruction(("Bloodfire Dwarf",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(1)).

card("Bloodfire Enforcers").
legal("Bloodfire Enforcers").
printed_size("Bloodfire Enforcers",5,2).
mana_value("Bloodfire Enforcers",4).
cost_symbol("Bloodfire Enforcers",1,r).
identity("Bloodfire Enforcers",r).
printed("Bloodfire Enforcers",type(creature)).
printed("Bloodfire Enforcers",subtype(creature,"Human")).
printed("Bloodfire Enforcers",subtype(creature,"Monk")).
printed("Bloodfire Enforcers",color(r)).
printed("Bloodfire Enforcers",ability(("Bloodfire Enforcers",1))).
ability(("Bloodfire Enforcers",1),static).
unmodelled(("Bloodfire Enforcers",1),keyword("first strike"),filter(self,anything)).
unmodelled(("Bloodfire Enforcers",1),keyword("trample"),filter(self,anything)).

card("Bloodfire Expert").
legal("Bloodfire Expert").
printed_size("Bloodfire Expert",3,1).
mana_value("Bloodfire Expert",3).
cost_symbol("Bloodfire Expert",1,r).
identity("Bloodfire Expert",r).
printed("Bloodfire Expert",type(creature)).
printed("Bloodfire Expert",subtype(creature,"Efreet")).
printed("Bloodfire Expert",subtype(creature,"Monk")).
printed("Bloodfire Expert",color(r)).
printed("Bloodfire Expert",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Bloodfire Infusion").
legal("Bloodfire Infusion").
mana_value("Bloodfire Infusion",3).
cost_symbol("Bloodfire Infusion",1,r).
identity("Bloodfire Infusion",r).
printed("Bloodfire Infusion",type(enchantment)).
printed("Bloodfire Infusion",subtype(enchantment,"Aura")).
printed("Bloodfire Infusion",color(r)).
printed("Bloodfire Infusion",keyword("enchant")).
printed("Bloodfire Infusion",ability(("Bloodfire Infusion",1))).
ability(("Bloodfire Infusion",1),static).
enchants(("Bloodfire Infusion",1)).
target(("Bloodfire Infusion",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Bloodfire Infusion",ability(("Bloodfire Infusion",2))).
ability(("Bloodfire Infusion",2),activated).
cost(("Bloodfire Infusion",2),give(sacrifice,1,filter(attached,anything))).
instruction(("Bloodfire Infusion",2),1,all,might(damage)).
instruction(("Bloodfire Infusion",2),1,game,might(life)).

card("Bloodfire Kavu").
legal("Bloodfire Kavu").
printed_size("Bloodfire Kavu",2,2).
mana_value("Bloodfire Kavu",4).
cost_symbol("Bloodfire Kavu",1,r).
cost_symbol("Bloodfire Kavu",2,r).
identity("Bloodfire Kavu",r).
printed("Bloodfire Kavu",type(creature)).
printed("Bloodfire Kavu",subtype(creature,"Kavu")).
printed("Bloodfire Kavu",color(r)).
printed("Bloodfire Kavu",ability(("Bloodfire Kavu",1))).
ability(("Bloodfire Kavu",1),activated).
cost(("Bloodfire Kavu",1),give(sacrifice,1,filter(self,anything))).
instruction(("Bloodfire Kavu",1),1,each(filter(battlefield(everyone),type(creature))),damage(2)).

card("Bloodfire Mentor").
legal("Bloodfire Mentor").
printed_size("Bloodfire Mentor",0,5).
mana_value("Bloodfire Mentor",3).
cost_symbol("Bloodfire Mentor",1,r).
identity("Bloodfire Mentor",u).
identity("Bloodfire Mentor",r).
printed("Bloodfire Mentor",type(creature)).
printed("Bloodfire Mentor",subtype(creature,"Efreet")).
printed("Bloodfire Mentor",subtype(creature,"Shaman")).
printed("Bloodfire Mentor",color(r)).
printed("Bloodfire Mentor",ability(("Bloodfire Mentor",1))).
ability(("Bloodfire Mentor",1),activated).
tap_cost(("Bloodfire Mentor",1)).
instruction(("Bloodfire Mentor",1),1,game,draw).
instruction(("Bloodfire Mentor",1),2,game,might(cards)).

card("Bloodflow Connoisseur").
legal("Bloodflow Connoisseur").
printed_size("Bloodflow Connoisseur",1,1).
mana_value("Bloodflow Connoisseur",3).
cost_symbol("Bloodflow Connoisseur",1,b).
identity("Bloodflow Connoisseur",b).
printed("Bloodflow Connoisseur",type(creature)).
printed("Bloodflow Connoisseur",subtype(creature,"Vampire")).
printed("Bloodflow Connoisseur",color(b)).
printed("Bloodflow Connoisseur",ability(("Bloodflow Connoisseur",1))).
ability(("Bloodflow Connoisseur",1),activated).
cost(("Bloodflow Connoisseur",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Bloodflow Connoisseur",1),1,self,put("+1/+1",1)).

card("Bloodforged Battle-Axe").
legal("Bloodforged Battle-Axe").
mana_value("Bloodforged Battle-Axe",1).
printed("Bloodforged Battle-Axe",type(artifact)).
printed("Bloodforged Battle-Axe",subtype(artifact,"Equipment")).
printed("Bloodforged Battle-Axe",keyword("equip")).
printed("Bloodforged Battle-Axe",ability(("Bloodforged Battle-Axe",1))).
ability(("Bloodforged Battle-Axe",1),static).
continuous(("Bloodforged Battle-Axe",1),1,filter(attached,anything),always).
change(("Bloodforged Battle-Axe",1),1,boost(2,0)).
printed("Bloodforged Battle-Axe",ability(("Bloodforged Battle-Axe",2))).
ability(("Bloodforged Battle-Axe",2),triggered).
printed("Bloodforged Battle-Axe",ability(("Bloodforged Battle-Axe",3))).
ability(("Bloodforged Battle-Axe",3),activated).
targeted(("Bloodforged Battle-Axe",3)).
target(("Bloodforged Battle-Axe",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bloodforged Battle-Axe",3),1,slot(1),attach).

card("Bloodfray Giant").
legal("Bloodfray Giant").
printed_size("Bloodfray Giant",4,3).
mana_value("Bloodfray Giant",4).
cost_symbol("Bloodfray Giant",1,r).
cost_symbol("Bloodfray Giant",2,r).
identity("Bloodfray Giant",r).
printed("Bloodfray Giant",type(creature)).
printed("Bloodfray Giant",subtype(creature,"Giant")).
printed("Bloodfray Giant",color(r)).
printed("Bloodfray Giant",keyword("trample")).
printed("Bloodfray Giant",keyword("unleash")).
on_entering(keyword("unleash")).
instruction(keyword("unleash"),1,self,might(counters)).

card("Bloodghast").
legal("Bloodghast").
printed_size("Bloodghast",2,1).
mana_value("Bloodghast",2).
cost_symbol("Bloodghast",1,b).
cost_symbol("Bloodghast",2,b).
identity("Bloodghast",b).
printed("Bloodghast",type(creature)).
printed("Bloodghast",subtype(creature,"Vampire")).
printed("Bloodghast",subtype(creature,"Spirit")).
printed("Bloodghast",color(b)).
printed("Bloodghast",ability(("Bloodghast",1))).
ability(("Bloodghast",1),static).
printed("Bloodghast",ability(("Bloodghast",2))).
ability(("Bloodghast",2),static).
unmodelled(("Bloodghast",2),keyword("haste"),filter(self,anything)).
printed("Bloodghast",ability(("Bloodghast",3))).
ability(("Bloodghast",3),triggered).
triggers(("Bloodghast",3),enters(filter(battlefield(you),type(land)))).
works_elsewhere(("Bloodghast",3)).
instruction(("Bloodghast",3),1,future,might(anything)).

card("Bloodgift Demon").
legal("Bloodgift Demon").
printed_size("Bloodgift Demon",5,4).
mana_value("Bloodgift Demon",5).
cost_symbol("Bloodgift Demon",1,b).
cost_symbol("Bloodgift Demon",2,b).
identity("Bloodgift Demon",b).
printed("Bloodgift Demon",type(creature)).
printed("Bloodgift Demon",subtype(creature,"Demon")).
printed("Bloodgift Demon",color(b)).
printed("Bloodgift Demon",keyword("flying")).
printed("Bloodgift Demon",ability(("Bloodgift Demon",1))).
ability(("Bloodgift Demon",1),triggered).
targeted(("Bloodgift Demon",1)).
may_trigger(("Bloodgift Demon",1),turn_begins(you)).
target(("Bloodgift Demon",1),1,1,1,player(everyone)).
instruction(("Bloodgift Demon",1),1,game,might(life)).
instruction(("Bloodgift Demon",1),1,game,might(cards)).

card("Bloodhall Ooze").
legal("Bloodhall Ooze").
printed_size("Bloodhall Ooze",1,1).
mana_value("Bloodhall Ooze",1).
cost_symbol("Bloodhall Ooze",1,r).
identity("Bloodhall Ooze",r).
printed("Bloodhall Ooze",type(creature)).
printed("Bloodhall Ooze",subtype(creature,"Ooze")).
printed("Bloodhall Ooze",color(r)).
printed("Bloodhall Ooze",ability(("Bloodhall Ooze",1))).
ability(("Bloodhall Ooze",1),triggered).
may_trigger(("Bloodhall Ooze",1),turn_begins(you)).
triggers_if(("Bloodhall Ooze",1),exists(filter(battlefield(you),color(b)))).
instruction(("Bloodhall Ooze",1),1,self,might(counters)).
printed("Bloodhall Ooze",ability(("Bloodhall Ooze",2))).
ability(("Bloodhall Ooze",2),triggered).
may_trigger(("Bloodhall Ooze",2),turn_begins(you)).
triggers_if(("Bloodhall Ooze",2),exists(filter(battlefield(you),color(g)))).
instruction(("Bloodhall Ooze",2),1,self,might(counters)).

card("Bloodhall Priest").
legal("Bloodhall Priest").
printed_size("Bloodhall Priest",4,4).
mana_value("Bloodhall Priest",4).
cost_symbol("Bloodhall Priest",1,b).
cost_symbol("Bloodhall Priest",2,r).
identity("Bloodhall Priest",b).
identity("Bloodhall Priest",r).
printed("Bloodhall Priest",type(creature)).
printed("Bloodhall Priest",subtype(creature,"Vampire")).
printed("Bloodhall Priest",subtype(creature,"Cleric")).
printed("Bloodhall Priest",color(b)).
printed("Bloodhall Priest",color(r)).
printed("Bloodhall Priest",keyword("madness")).
printed("Bloodhall Priest",ability(("Bloodhall Priest",1))).
ability(("Bloodhall Priest",1),triggered).
targeted(("Bloodhall Priest",1)).
triggers(("Bloodhall Priest",1),enters(filter(self,anything))).
triggers_if(("Bloodhall Priest",1),non(exists(filter(hand(you),anything)))).
target(("Bloodhall Priest",1),1,1,1,any).
instruction(("Bloodhall Priest",1),1,slot(1),damage(2)).

card("Bloodhaze Wolverine").
legal("Bloodhaze Wolverine").
printed_size("Bloodhaze Wolverine",2,1).
mana_value("Bloodhaze Wolverine",2).
cost_symbol("Bloodhaze Wolverine",1,r).
identity("Bloodhaze Wolverine",r).
printed("Bloodhaze Wolverine",type(creature)).
printed("Bloodhaze Wolverine",subtype(creature,"Wolverine")).
printed("Bloodhaze Wolverine",color(r)).
printed("Bloodhaze Wolverine",ability(("Bloodhaze Wolverine",1))).
ability(("Bloodhaze Wolverine",1),triggered).
lasting(("Bloodhaze Wolverine",1)).
on_source(("Bloodhaze Wolverine",1)).
continuous(("Bloodhaze Wolverine",1),1,filter(target,anything),always).
change(("Bloodhaze Wolverine",1),1,boost(1,1)).
change(("Bloodhaze Wolverine",1),1,add(keyword("first strike"))).
may_trigger(("Bloodhaze Wolverine",1),drawing).
instruction(("Bloodhaze Wolverine",1),1,self,boost(1,1)).
instruction(("Bloodhaze Wolverine",1),1,self,grant("first strike")).

card("Bloodhill Bastion").
printed("Bloodhill Bastion",type(plane)).
printed("Bloodhill Bastion",subtype(plane,"Equilor")).
printed("Bloodhill Bastion",ability(("Bloodhill Bastion",1))).
ability(("Bloodhill Bastion",1),triggered).
lasting(("Bloodhill Bastion",1)).
continuous(("Bloodhill Bastion",1),1,filter(target,anything),always).
change(("Bloodhill Bastion",1),1,add(keyword("double strike"))).
change(("Bloodhill Bastion",1),1,add(keyword("haste"))).
triggers(("Bloodhill Bastion",1),enters(filter(battlefield(everyone),type(creature)))).
instruction(("Bloodhill Bastion",1),1,subject,grant("double strike")).
instruction(("Bloodhill Bastion",1),1,subject,grant("haste")).
printed("Bloodhill Bastion",ability(("Bloodhill Bastion",2))).
ability(("Bloodhill Bastion",2),triggered).
targeted(("Bloodhill Bastion",2)).

card("Bloodhunter Bat").
legal("Bloodhunter Bat").
printed_size("Bloodhunter Bat",2,2).
mana_value("Bloodhunter Bat",4).
cost_symbol("Bloodhunter Bat",1,b).
identity("Bloodhunter Bat",b).
printed("Bloodhunter Bat",type(creature)).
printed("Bloodhunter Bat",subtype(creature,"Bat")).
printed("Bloodhunter Bat",color(b)).
printed("Bloodhunter Bat",keyword("flying")).
printed("Bloodhunter Bat",ability(("Bloodhunter Bat",1))).
ability(("Bloodhunter Bat",1),triggered).
targeted(("Bloodhunter Bat",1)).
triggers(("Bloodhunter Bat",1),enters(filter(self,anything))).
target(("Bloodhunter Bat",1),1,1,1,player(everyone)).
instruction(("Bloodhunter Bat",1),1,slot(1),lose_life(2)).
instruction(("Bloodhunter Bat",1),2,players(you),gain_life(2)).

card("Bloodhusk Ritualist").
legal("Bloodhusk Ritualist").
printed_size("Bloodhusk Ritualist",2,2).
mana_value("Bloodhusk Ritualist",3).
cost_symbol("Bloodhusk Ritualist",1,b).
identity("Bloodhusk Ritualist",b).
printed("Bloodhusk Ritualist",type(creature)).
printed("Bloodhusk Ritualist",subtype(creature,"Vampire")).
printed("Bloodhusk Ritualist",subtype(creature,"Shaman")).
printed("Bloodhusk Ritualist",color(b)).
printed("Bloodhusk Ritualist",keyword("multikicker")).
printed("Bloodhusk Ritualist",ability(("Bloodhusk Ritualist",1))).
ability(("Bloodhusk Ritualist",1),triggered).
targeted(("Bloodhusk Ritualist",1)).
triggers(("Bloodhusk Ritualist",1),enters(filter(self,anything))).
target(("Bloodhusk Ritualist",1),1,1,1,player(opponents)).
instruction(("Bloodhusk Ritualist",1),1,game,might(cards)).

card("Bloodied Ghost").
legal("Bloodied Ghost").
printed_size("Bloodied Ghost",3,3).
mana_value("Bloodied Ghost",3).
cost_symbol("Bloodied Ghost",1,w).
cost_symbol("Bloodied Ghost",1,b).
cost_symbol("Bloodied Ghost",2,w).
cost_symbol("Bloodied Ghost",2,b).
identity("Bloodied Ghost",w).
identity("Bloodied Ghost",b).
printed("Bloodied Ghost",type(creature)).
printed("Bloodied Ghost",subtype(creature,"Spirit")).
printed("Bloodied Ghost",color(w)).
printed("Bloodied Ghost",color(b)).
printed("Bloodied Ghost",keyword("flying")).
printed("Bloodied Ghost",ability(("Bloodied Ghost",1))).
ability(("Bloodied Ghost",1),static).
on_entering(("Bloodied Ghost",1)).
instruction(("Bloodied Ghost",1),1,self,put("-1/-1",1)).

card("Bloodletter").
printed_size("Bloodletter",2,3).
mana_value("Bloodletter",3).
cost_symbol("Bloodletter",1,b).
identity("Bloodletter",b).
printed("Bloodletter",type(creature)).
printed("Bloodletter",subtype(creature,"Zombie")).
printed("Bloodletter",color(b)).
printed("Bloodletter",ability(("Bloodletter",1))).
ability(("Bloodletter",1),triggered).
may_trigger(("Bloodletter",1),state(unknown)).
instruction(("Bloodletter",1),1,self,move(sacrifice)).
instruction(("Bloodletter",1),2,all,might(damage)).
instruction(("Bloodletter",1),2,game,might(life)).

card("Bloodletter of Aclazotz").
legal("Bloodletter of Aclazotz").
printed_size("Bloodletter of Aclazotz",2,4).
mana_value("Bloodletter of Aclazotz",4).
cost_symbol("Bloodletter of Aclazotz",1,b).
cost_symbol("Bloodletter of Aclazotz",2,b).
cost_symbol("Bloodletter of Aclazotz",3,b).
identity("Bloodletter of Aclazotz",b).
printed("Bloodletter of Aclazotz",type(creature)).
printed("Bloodletter of Aclazotz",subtype(creature,"Vampire")).
printed("Bloodletter of Aclazotz",subtype(creature,"Demon")).
printed("Bloodletter of Aclazotz",color(b)).
printed("Bloodletter of Aclazotz",keyword("flying")).
printed("Bloodletter of Aclazotz",ability(("Bloodletter of Aclazotz",1))).
ability(("Bloodletter of Aclazotz",1),static).
governs(("Bloodletter of Aclazotz",1),unread(life),all,always).

card("Bloodletter Quill").
legal("Bloodletter Quill").
mana_value("Bloodletter Quill",3).
identity("Bloodletter Quill",u).
identity("Bloodletter Quill",b).
printed("Bloodletter Quill",type(artifact)).
printed("Bloodletter Quill",ability(("Bloodletter Quill",1))).
ability(("Bloodletter Quill",1),activated).
tap_cost(("Bloodletter Quill",1)).
cost(("Bloodletter Quill",1),put("blood",1)).
instruction(("Bloodletter Quill",1),1,game,might(life)).
instruction(("Bloodletter Quill",1),1,game,might(cards)).
printed("Bloodletter Quill",ability(("Bloodletter Quill",2))).
ability(("Bloodletter Quill",2),activated).
instruction(("Bloodletter Quill",2),1,self,might(counters)).
instruction(("Bloodletter Quill",2),1,self,might(presence)).

card("Bloodletting").
mana_value("Bloodletting",1).
cost_symbol("Bloodletting",1,b).
identity("Bloodletting",b).
printed("Bloodletting",type(sorcery)).
printed("Bloodletting",color(b)).
unreadable("Bloodletting").
printed("Bloodletting",ability(("Bloodletting",1))).
ability(("Bloodletting",1),static).
unmodelled(("Bloodletting",1),mana,filter(self,anything)).
unmodelled(("Bloodletting",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Bloodletting",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Bloodletting",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Bloodletting",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Bloodletting",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Bloodletting",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Bloodletting",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Bloodletting",1)).
face_of("Bloodletting","Leech Collector // Bloodletting",2).

card("Bloodline Bidding").
mana_value("Bloodline Bidding",8).
cost_symbol("Bloodline Bidding",1,b).
cost_symbol("Bloodline Bidding",2,b).
identity("Bloodline Bidding",b).
printed("Bloodline Bidding",type(sorcery)).
printed("Bloodline Bidding",color(b)).
printed("Bloodline Bidding",keyword("convoke")).
printed("Bloodline Bidding",ability(("Bloodline Bidding",1))).
ability(("Bloodline Bidding",1),spell).
instruction(("Bloodline Bidding",1),1,future,might(anything)).

card("Bloodline Culling").
legal("Bloodline Culling").
mana_value("Bloodline Culling",3).
cost_symbol("Bloodline Culling",1,b).
cost_symbol("Bloodline Culling",2,b).
identity("Bloodline Culling",b).
printed("Bloodline Culling",type(instant)).
printed("Bloodline Culling",color(b)).
printed("Bloodline Culling",ability(("Bloodline Culling",1))).
ability(("Bloodline Culling",1),spell).
ability(("Bloodline Culling",2),spell).
lasting(("Bloodline Culling",2)).
continuous(("Bloodline Culling",2),1,filter(target,anything),always).
change(("Bloodline Culling",2),1,boost(-5,-5)).
ability(("Bloodline Culling",3),spell).
lasting(("Bloodline Culling",3)).
continuous(("Bloodline Culling",3),1,filter(only(battlefield(everyone),token),type(creature)),always).
change(("Bloodline Culling",3),1,boost(-2,-2)).
mode_target(("Bloodline Culling",1),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Bloodline Culling",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Bloodline Culling",1),1,modal).
instruction(("Bloodline Culling",1),1,slot(1),might(brief(size))).
instruction(("Bloodline Culling",1),1,slot(1),might(presence)).
instruction(("Bloodline Culling",1),1,all,might(brief(size))).
instruction(("Bloodline Culling",1),1,all,might(presence)).

card("Bloodline Keeper").
legal("Bloodline Keeper").
printed_size("Bloodline Keeper",3,3).
mana_value("Bloodline Keeper",4).
cost_symbol("Bloodline Keeper",1,b).
cost_symbol("Bloodline Keeper",2,b).
identity("Bloodline Keeper",b).
printed("Bloodline Keeper",type(creature)).
printed("Bloodline Keeper",subtype(creature,"Vampire")).
printed("Bloodline Keeper",color(b)).
printed("Bloodline Keeper",keyword("flying")).
printed("Bloodline Keeper",ability(("Bloodline Keeper",1))).
ability(("Bloodline Keeper",1),activated).
tap_cost(("Bloodline Keeper",1)).
instruction(("Bloodline Keeper",1),1,game,might(newcomers)).
printed("Bloodline Keeper",ability(("Bloodline Keeper",2))).
ability(("Bloodline Keeper",2),activated).
restriction(("Bloodline Keeper",2),only_if(at_least(count(filter(battlefield(you),subtype(creature,"Vampire"))),5))).
instruction(("Bloodline Keeper",2),1,self,might(traits)).
instruction(("Bloodline Keeper",2),1,self,might(size)).
instruction(("Bloodline Keeper",2),1,self,might(presence)).
instruction(("Bloodline Keeper",2),1,self,might(counters)).
face_of("Bloodline Keeper","Bloodline Keeper // Lord of Lineage",1).

card("Bloodline Necromancer").
legal("Bloodline Necromancer").
printed_size("Bloodline Necromancer",3,2).
mana_value("Bloodline Necromancer",5).
cost_symbol("Bloodline Necromancer",1,b).
identity("Bloodline Necromancer",b).
printed("Bloodline Necromancer",type(creature)).
printed("Bloodline Necromancer",subtype(creature,"Vampire")).
printed("Bloodline Necromancer",subtype(creature,"Wizard")).
printed("Bloodline Necromancer",color(b)).
printed("Bloodline Necromancer",keyword("lifelink")).
printed("Bloodline Necromancer",ability(("Bloodline Necromancer",1))).
ability(("Bloodline Necromancer",1),triggered).
targeted(("Bloodline Necromancer",1)).
triggers(("Bloodline Necromancer",1),enters(filter(self,anything))).
target(("Bloodline Necromancer",1),1,1,1,card(filter(graveyard(you),either(both(subtype(creature,"Vampire"),type(creature)),both(subtype(creature,"Wizard"),type(creature)))))).
instruction(("Bloodline Necromancer",1),1,future,might(anything)).

card("Bloodline Pretender").
legal("Bloodline Pretender").
printed_size("Bloodline Pretender",2,2).
mana_value("Bloodline Pretender",3).
printed("Bloodline Pretender",type(artifact)).
printed("Bloodline Pretender",type(creature)).
printed("Bloodline Pretender",subtype(creature,"Shapeshifter")).
printed("Bloodline Pretender",keyword("changeling")).
printed("Bloodline Pretender",every(creature)).
choice("Bloodline Pretender",type,creature_types).
printed("Bloodline Pretender",ability(("Bloodline Pretender",1))).
ability(("Bloodline Pretender",1),static).
printed("Bloodline Pretender",ability(("Bloodline Pretender",2))).
ability(("Bloodline Pretender",2),triggered).
may_trigger(("Bloodline Pretender",2),enters(filter(battlefield(everyone),anything))).
instruction(("Bloodline Pretender",2),1,self,put("+1/+1",1)).

card("Bloodline Recollector").
printed_size("Bloodline Recollector",2,2).
mana_value("Bloodline Recollector",2).
cost_symbol("Bloodline Recollector",1,b).
identity("Bloodline Recollector",b).
printed("Bloodline Recollector",type(creature)).
printed("Bloodline Recollector",subtype(creature,"Vampire")).
printed("Bloodline Recollector",subtype(creature,"Warlock")).
printed("Bloodline Recollector",color(b)).
printed("Bloodline Recollector",ability(("Bloodline Recollector",1))).
ability(("Bloodline Recollector",1),triggered).
may_trigger(("Bloodline Recollector",1),turn_ends(everyone)).
triggers_if(("Bloodline Recollector",1),unknown).
instruction(("Bloodline Recollector",1),1,self,begin(game)).
instruction(("Bloodline Recollector",1),1,self,otherwise(traits)).
instruction(("Bloodline Recollector",1),1,self,otherwise(size)).
instruction(("Bloodline Recollector",1),1,self,otherwise(presence)).
instruction(("Bloodline Recollector",1),1,self,otherwise(counters)).
face_of("Bloodline Recollector","Bloodline Recollector // Ancestral Craving",1).

card("Bloodline Shaman").
legal("Bloodline Shaman").
printed_size("Bloodline Shaman",1,1).
mana_value("Bloodline Shaman",2).
cost_symbol("Bloodline Shaman",1,g).
identity("Bloodline Shaman",g).
printed("Bloodline Shaman",type(creature)).
printed("Bloodline Shaman",subtype(creature,"Elf")).
printed("Bloodline Shaman",subtype(creature,"Wizard")).
printed("Bloodline Shaman",subtype(creature,"Shaman")).
printed("Bloodline Shaman",color(g)).
printed("Bloodline Shaman",ability(("Bloodline Shaman",1))).
ability(("Bloodline Shaman",1),activated).
tap_cost(("Bloodline Shaman",1)).
instruction(("Bloodline Shaman",1),1,game,might(cards)).

card("Bloodlord of Vaasgoth").
legal("Bloodlord of Vaasgoth").
printed_size("Bloodlord of Vaasgoth",3,3).
mana_value("Bloodlord of Vaasgoth",5).
cost_symbol("Bloodlord of Vaasgoth",1,b).
cost_symbol("Bloodlord of Vaasgoth",2,b).
identity("Bloodlord of Vaasgoth",b).
printed("Bloodlord of Vaasgoth",type(creature)).
printed("Bloodlord of Vaasgoth",subtype(creature,"Vampire")).
printed("Bloodlord of Vaasgoth",subtype(creature,"Warrior")).
printed("Bloodlord of Vaasgoth",color(b)).
printed("Bloodlord of Vaasgoth",keyword("bloodthirst")).
printed("Bloodlord of Vaasgoth",keyword("flying")).
printed("Bloodlord of Vaasgoth",ability(("Bloodlord of Vaasgoth",1))).
ability(("Bloodlord of Vaasgoth",1),triggered).
lasting(("Bloodlord of Vaasgoth",1)).
continuous(("Bloodlord of Vaasgoth",1),1,filter(target,anything),always).
change(("Bloodlord of Vaasgoth",1),1,add(keyword("bloodthirst"))).
triggers(("Bloodlord of Vaasgoth",1),cast(you,filter(self,both(subtype(creature,"Vampire"),type(creature))))).
instruction(("Bloodlord of Vaasgoth",1),1,all,might(traits)).
on_entering(keyword("bloodthirst")).
instruction(keyword("bloodthirst"),1,self,might(counters)).

card("Bloodlust Inciter").
legal("Bloodlust Inciter").
printed_size("Bloodlust Inciter",1,1).
mana_value("Bloodlust Inciter",1).
cost_symbol("Bloodlust Inciter",1,r).
identity("Bloodlust Inciter",r).
printed("Bloodlust Inciter",type(creature)).
printed("Bloodlust Inciter",subtype(creature,"Human")).
printed("Bloodlust Inciter",subtype(creature,"Warrior")).
printed("Bloodlust Inciter",color(r)).
printed("Bloodlust Inciter",ability(("Bloodlust Inciter",1))).
ability(("Bloodlust Inciter",1),activated).
tap_cost(("Bloodlust Inciter",1)).
targeted(("Bloodlust Inciter",1)).
lasting(("Bloodlust Inciter",1)).
continuous(("Bloodlust Inciter",1),1,filter(target,anything),always).
change(("Bloodlust Inciter",1),1,add(keyword("haste"))).
target(("Bloodlust Inciter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bloodlust Inciter",1),1,slot(1),grant("haste")).

card("Bloodmad Vampire").
legal("Bloodmad Vampire").
printed_size("Bloodmad Vampire",4,1).
mana_value("Bloodmad Vampire",3).
cost_symbol("Bloodmad Vampire",1,r).
identity("Bloodmad Vampire",r).
printed("Bloodmad Vampire",type(creature)).
printed("Bloodmad Vampire",subtype(creature,"Vampire")).
printed("Bloodmad Vampire",subtype(creature,"Berserker")).
printed("Bloodmad Vampire",color(r)).
printed("Bloodmad Vampire",keyword("madness")).
printed("Bloodmad Vampire",ability(("Bloodmad Vampire",1))).
ability(("Bloodmad Vampire",1),triggered).

card("Bloodmark Mentor").
legal("Bloodmark Mentor").
printed_size("Bloodmark Mentor",1,1).
mana_value("Bloodmark Mentor",2).
cost_symbol("Bloodmark Mentor",1,r).
identity("Bloodmark Mentor",r).
printed("Bloodmark Mentor",type(creature)).
printed("Bloodmark Mentor",subtype(creature,"Goblin")).
printed("Bloodmark Mentor",subtype(creature,"Warrior")).
printed("Bloodmark Mentor",color(r)).
printed("Bloodmark Mentor",ability(("Bloodmark Mentor",1))).
ability(("Bloodmark Mentor",1),static).
continuous(("Bloodmark Mentor",1),1,filter(battlefield(you),both(color(r),type(creature))),always).
change(("Bloodmark Mentor",1),1,add(keyword("first strike"))).

card("Bloodmist Infiltrator").
legal("Bloodmist Infiltrator").
printed_size("Bloodmist Infiltrator",3,1).
mana_value("Bloodmist Infiltrator",3).
cost_symbol("Bloodmist Infiltrator",1,b).
identity("Bloodmist Infiltrator",b).
printed("Bloodmist Infiltrator",type(creature)).
printed("Bloodmist Infiltrator",subtype(creature,"Vampire")).
printed("Bloodmist Infiltrator",color(b)).
printed("Bloodmist Infiltrator",ability(("Bloodmist Infiltrator",1))).
ability(("Bloodmist Infiltrator",1),triggered).

card("Bloodpyre Elemental").
legal("Bloodpyre Elemental").
printed_size("Bloodpyre Elemental",4,1).
mana_value("Bloodpyre Elemental",5).
cost_symbol("Bloodpyre Elemental",1,r).
identity("Bloodpyre Elemental",r).
printed("Bloodpyre Elemental",type(creature)).
printed("Bloodpyre Elemental",subtype(creature,"Elemental")).
printed("Bloodpyre Elemental",color(r)).
printed("Bloodpyre Elemental",ability(("Bloodpyre Elemental",1))).
ability(("Bloodpyre Elemental",1),activated).
targeted(("Bloodpyre Elemental",1)).
cost(("Bloodpyre Elemental",1),give(sacrifice,1,filter(self,anything))).
target(("Bloodpyre Elemental",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bloodpyre Elemental",1),1,slot(1),damage(4)).

card("Bloodrage Alpha").
printed_size("Bloodrage Alpha",4,4).
mana_value("Bloodrage Alpha",4).
cost_symbol("Bloodrage Alpha",1,r).
identity("Bloodrage Alpha",r).
printed("Bloodrage Alpha",type(creature)).
printed("Bloodrage Alpha",subtype(creature,"Wolf")).
printed("Bloodrage Alpha",color(r)).
printed("Bloodrage Alpha",ability(("Bloodrage Alpha",1))).
ability(("Bloodrage Alpha",1),triggered).
targeted(("Bloodrage Alpha",1)).
triggers(("Bloodrage Alpha",1),enters(filter(self,anything))).
target(("Bloodrage Alpha",1),1,0,many,roughly(permanent(filter(battlefield(you),either(subtype(creature,"Wolf"),subtype(creature,"Werewolf")))))).
target(("Bloodrage Alpha",1),1,0,many,permanent(filter(battlefield(opponents),type(creature)))).
target_limit(("Bloodrage Alpha",1),1,uncounted).
instruction(("Bloodrage Alpha",1),1,future,might(anything)).

card("Bloodrage Brawler").
legal("Bloodrage Brawler").
printed_size("Bloodrage Brawler",4,3).
mana_value("Bloodrage Brawler",2).
cost_symbol("Bloodrage Brawler",1,r).
identity("Bloodrage Brawler",r).
printed("Bloodrage Brawler",type(creature)).
printed("Bloodrage Brawler",subtype(creature,"Minotaur")).
printed("Bloodrage Brawler",subtype(creature,"Warrior")).
printed("Bloodrage Brawler",color(r)).
printed("Bloodrage Brawler",ability(("Bloodrage Brawler",1))).
ability(("Bloodrage Brawler",1),triggered).
triggers(("Bloodrage Brawler",1),enters(filter(self,anything))).
instruction(("Bloodrage Brawler",1),1,game,might(cards)).

card("Bloodrage Vampire").
legal("Bloodrage Vampire").
printed_size("Bloodrage Vampire",3,1).
mana_value("Bloodrage Vampire",3).
cost_symbol("Bloodrage Vampire",1,b).
identity("Bloodrage Vampire",b).
printed("Bloodrage Vampire",type(creature)).
printed("Bloodrage Vampire",subtype(creature,"Vampire")).
printed("Bloodrage Vampire",color(b)).
printed("Bloodrage Vampire",keyword("bloodthirst")).
on_entering(keyword("bloodthirst")).
instruction(keyword("bloodthirst"),1,self,might(counters)).

card("Bloodrite Invoker").
legal("Bloodrite Invoker").
printed_size("Bloodrite Invoker",3,1).
mana_value("Bloodrite Invoker",3).
cost_symbol("Bloodrite Invoker",1,b).
identity("Bloodrite Invoker",b).
printed("Bloodrite Invoker",type(creature)).
printed("Bloodrite Invoker",subtype(creature,"Vampire")).
printed("Bloodrite Invoker",subtype(creature,"Shaman")).
printed("Bloodrite Invoker",color(b)).
printed("Bloodrite Invoker",ability(("Bloodrite Invoker",1))).
ability(("Bloodrite Invoker",1),activated).
targeted(("Bloodrite Invoker",1)).
target(("Bloodrite Invoker",1),1,1,1,player(everyone)).
instruction(("Bloodrite Invoker",1),1,slot(1),lose_life(3)).
instruction(("Bloodrite Invoker",1),2,players(you),gain_life(3)).

card("Bloodrock Cyclops").
legal("Bloodrock Cyclops").
printed_size("Bloodrock Cyclops",3,3).
mana_value("Bloodrock Cyclops",3).
cost_symbol("Bloodrock Cyclops",1,r).
identity("Bloodrock Cyclops",r).
printed("Bloodrock Cyclops",type(creature)).
printed("Bloodrock Cyclops",subtype(creature,"Cyclops")).
printed("Bloodrock Cyclops",color(r)).
printed("Bloodrock Cyclops",ability(("Bloodrock Cyclops",1))).
ability(("Bloodrock Cyclops",1),static).

card("Bloodroot Apothecary").
legal("Bloodroot Apothecary").
printed_size("Bloodroot Apothecary",3,3).
mana_value("Bloodroot Apothecary",3).
cost_symbol("Bloodroot Apothecary",1,g).
identity("Bloodroot Apothecary",g).
printed("Bloodroot Apothecary",type(creature)).
printed("Bloodroot Apothecary",subtype(creature,"Squirrel")).
printed("Bloodroot Apothecary",subtype(creature,"Druid")).
printed("Bloodroot Apothecary",color(g)).
printed("Bloodroot Apothecary",keyword("toxic")).
printed("Bloodroot Apothecary",ability(("Bloodroot Apothecary",1))).
ability(("Bloodroot Apothecary",1),triggered).
targeted(("Bloodroot Apothecary",1)).
triggers(("Bloodroot Apothecary",1),enters(filter(self,anything))).
target(("Bloodroot Apothecary",1),1,1,1,player(opponents)).
instruction(("Bloodroot Apothecary",1),1,game,might(newcomers)).
printed("Bloodroot Apothecary",ability(("Bloodroot Apothecary",2))).
ability(("Bloodroot Apothecary",2),triggered).
may_trigger(("Bloodroot Apothecary",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Bloodroot Apothecary",2),1,self,might(counters)).
instruction(("Bloodroot Apothecary",2),1,game,might(life)).

card("Bloodscale Prowler").
legal("Bloodscale Prowler").
printed_size("Bloodscale Prowler",3,1).
mana_value("Bloodscale Prowler",3).
cost_symbol("Bloodscale Prowler",1,r).
identity("Bloodscale Prowler",r).
printed("Bloodscale Prowler",type(creature)).
printed("Bloodscale Prowler",subtype(creature,"Lizard")).
printed("Bloodscale Prowler",subtype(creature,"Warrior")).
printed("Bloodscale Prowler",color(r)).
printed("Bloodscale Prowler",keyword("bloodthirst")).
on_entering(keyword("bloodthirst")).
instruction(keyword("bloodthirst"),1,self,might(counters)).

card("Bloodscent").
legal("Bloodscent").
mana_value("Bloodscent",4).
cost_symbol("Bloodscent",1,g).
identity("Bloodscent",g).
printed("Bloodscent",type(instant)).
printed("Bloodscent",color(g)).
printed("Bloodscent",ability(("Bloodscent",1))).
ability(("Bloodscent",1),spell).
targeted(("Bloodscent",1)).
target(("Bloodscent",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bloodscent",1),1,future,might(anything)).

card("Bloodshed Fever").
legal("Bloodshed Fever").
mana_value("Bloodshed Fever",1).
cost_symbol("Bloodshed Fever",1,r).
identity("Bloodshed Fever",r).
printed("Bloodshed Fever",type(enchantment)).
printed("Bloodshed Fever",subtype(enchantment,"Aura")).
printed("Bloodshed Fever",color(r)).
printed("Bloodshed Fever",keyword("enchant")).
printed("Bloodshed Fever",ability(("Bloodshed Fever",1))).
ability(("Bloodshed Fever",1),static).
enchants(("Bloodshed Fever",1)).
target(("Bloodshed Fever",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Bloodshed Fever",ability(("Bloodshed Fever",2))).
ability(("Bloodshed Fever",2),static).

card("Bloodshot Cyclops").
legal("Bloodshot Cyclops").
printed_size("Bloodshot Cyclops",4,4).
mana_value("Bloodshot Cyclops",6).
cost_symbol("Bloodshot Cyclops",1,r).
identity("Bloodshot Cyclops",r).
printed("Bloodshot Cyclops",type(creature)).
printed("Bloodshot Cyclops",subtype(creature,"Cyclops")).
printed("Bloodshot Cyclops",subtype(creature,"Giant")).
printed("Bloodshot Cyclops",color(r)).
printed("Bloodshot Cyclops",ability(("Bloodshot Cyclops",1))).
ability(("Bloodshot Cyclops",1),activated).
tap_cost(("Bloodshot Cyclops",1)).
targeted(("Bloodshot Cyclops",1)).
cost(("Bloodshot Cyclops",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Bloodshot Cyclops",1),1,1,1,any).
instruction(("Bloodshot Cyclops",1),1,slot(1),might(damage)).
instruction(("Bloodshot Cyclops",1),1,game,might(life)).

card("Bloodshot Trainee").
legal("Bloodshot Trainee").
printed_size("Bloodshot Trainee",2,3).
mana_value("Bloodshot Trainee",4).
cost_symbol("Bloodshot Trainee",1,r).
identity("Bloodshot Trainee",r).
printed("Bloodshot Trainee",type(creature)).
printed("Bloodshot Trainee",subtype(creature,"Goblin")).
printed("Bloodshot Trainee",subtype(creature,"Warrior")).
printed("Bloodshot Trainee",color(r)).
printed("Bloodshot Trainee",ability(("Bloodshot Trainee",1))).
ability(("Bloodshot Trainee",1),activated).
tap_cost(("Bloodshot Trainee",1)).
targeted(("Bloodshot Trainee",1)).
restriction(("Bloodshot Trainee",1),only_if(at_least(total(power,filter(self,anything)),4))).
target(("Bloodshot Trainee",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bloodshot Trainee",1),1,slot(1),damage(4)).

card("Bloodsky Berserker").
legal("Bloodsky Berserker").
printed_size("Bloodsky Berserker",1,1).
mana_value("Bloodsky Berserker",2).
cost_symbol("Bloodsky Berserker",1,b).
identity("Bloodsky Berserker",b).
printed("Bloodsky Berserker",type(creature)).
printed("Bloodsky Berserker",subtype(creature,"Human")).
printed("Bloodsky Berserker",subtype(creature,"Berserker")).
printed("Bloodsky Berserker",color(b)).
printed("Bloodsky Berserker",ability(("Bloodsky Berserker",1))).
ability(("Bloodsky Berserker",1),triggered).
lasting(("Bloodsky Berserker",1)).
continuous(("Bloodsky Berserker",1),1,filter(target,anything),always).
change(("Bloodsky Berserker",1),1,add(keyword("menace"))).
may_trigger(("Bloodsky Berserker",1),cast(you,filter(self,anything))).
instruction(("Bloodsky Berserker",1),1,self,put("+1/+1",2)).
instruction(("Bloodsky Berserker",1),2,all,might(brief(traits))).
instruction(("Bloodsky Berserker",1),2,self,might(brief(traits))).

card("Bloodsoaked Altar").
legal("Bloodsoaked Altar").
mana_value("Bloodsoaked Altar",6).
cost_symbol("Bloodsoaked Altar",1,b).
cost_symbol("Bloodsoaked Altar",2,b).
identity("Bloodsoaked Altar",b).
printed("Bloodsoaked Altar",type(artifact)).
printed("Bloodsoaked Altar",color(b)).
printed("Bloodsoaked Altar",ability(("Bloodsoaked Altar",1))).
ability(("Bloodsoaked Altar",1),activated).
tap_cost(("Bloodsoaked Altar",1)).
cost(("Bloodsoaked Altar",1),pay("life",2)).
cost(("Bloodsoaked Altar",1),give(discard,1,filter(hand(you),anything))).
cost(("Bloodsoaked Altar",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Bloodsoaked Altar",1),1,game,might(newcomers)).

card("Bloodsoaked Champion").
legal("Bloodsoaked Champion").
printed_size("Bloodsoaked Champion",2,1).
mana_value("Bloodsoaked Champion",1).
cost_symbol("Bloodsoaked Champion",1,b).
identity("Bloodsoaked Champion",b).
printed("Bloodsoaked Champion",type(creature)).
printed("Bloodsoaked Champion",subtype(creature,"Human")).
printed("Bloodsoaked Champion",subtype(creature,"Warrior")).
printed("Bloodsoaked Champion",color(b)).
printed("Bloodsoaked Champion",ability(("Bloodsoaked Champion",1))).
ability(("Bloodsoaked Champion",1),static).
printed("Bloodsoaked Champion",ability(("Bloodsoaked Champion",2))).
ability(("Bloodsoaked Champion",2),activated).
restriction(("Bloodsoaked Champion",2),elsewhere).
restriction(("Bloodsoaked Champion",2),only_if(at_least(stat(you,"attackers"),1))).

card("Bloodsoaked Insight").
legal("Bloodsoaked Insight").
mana_value("Bloodsoaked Insight",7).
cost_symbol("Bloodsoaked Insight",1,b).
cost_symbol("Bloodsoaked Insight",1,r).
cost_symbol("Bloodsoaked Insight",2,b).
cost_symbol("Bloodsoaked Insight",2,r).
identity("Bloodsoaked Insight",b).
identity("Bloodsoaked Insight",r).
printed("Bloodsoaked Insight",type(sorcery)).
printed("Bloodsoaked Insight",color(b)).
printed("Bloodsoaked Insight",color(r)).
printed("Bloodsoaked Insight",ability(("Bloodsoaked Insight",1))).
ability(("Bloodsoaked Insight",1),spell).
targeted(("Bloodsoaked Insight",1)).
target(("Bloodsoaked Insight",1),1,1,1,player(opponents)).
instruction(("Bloodsoaked Insight",1),1,future,might(anything)).
face_of("Bloodsoaked Insight","Bloodsoaked Insight // Sanguine Morass",1).

card("Bloodsoaked Reveler").
legal("Bloodsoaked Reveler").
printed_size("Bloodsoaked Reveler",3,3).
mana_value("Bloodsoaked Reveler",2).
costless("Bloodsoaked Reveler").
identity("Bloodsoaked Reveler",b).
printed("Bloodsoaked Reveler",type(creature)).
printed("Bloodsoaked Reveler",subtype(creature,"Vampire")).
printed("Bloodsoaked Reveler",color(b)).
printed("Bloodsoaked Reveler",ability(("Bloodsoaked Reveler",1))).
ability(("Bloodsoaked Reveler",1),triggered).
may_trigger(("Bloodsoaked Reveler",1),turn_ends(you)).
triggers_if(("Bloodsoaked Reveler",1),at_least(stat(you,"life_gained"),1)).
instruction(("Bloodsoaked Reveler",1),1,game,might(newcomers)).
printed("Bloodsoaked Reveler",ability(("Bloodsoaked Reveler",2))).
ability(("Bloodsoaked Reveler",2),activated).
instruction(("Bloodsoaked Reveler",2),1,players(opponents),lose_life(2)).
instruction(("Bloodsoaked Reveler",2),2,players(you),gain_life(2)).
face_of("Bloodsoaked Reveler","Restless Bloodseeker // Bloodsoaked Reveler",2).

card("Bloodspatter Vampire").
printed_size("Bloodspatter Vampire",2,1).
mana_value("Bloodspatter Vampire",2).
cost_symbol("Bloodspatter Vampire",1,b).
identity("Bloodspatter Vampire",b).
printed("Bloodspatter Vampire",type(creature)).
printed("Bloodspatter Vampire",subtype(creature,"Vampire")).
printed("Bloodspatter Vampire",color(b)).
printed("Bloodspatter Vampire",keyword("flying")).
printed("Bloodspatter Vampire",ability(("Bloodspatter Vampire",1))).
ability(("Bloodspatter Vampire",1),static).

card("Bloodspore Thrinax").
legal("Bloodspore Thrinax").
printed_size("Bloodspore Thrinax",2,2).
mana_value("Bloodspore Thrinax",4).
cost_symbol("Bloodspore Thrinax",1,g).
cost_symbol("Bloodspore Thrinax",2,g).
identity("Bloodspore Thrinax",g).
printed("Bloodspore Thrinax",type(creature)).
printed("Bloodspore Thrinax",subtype(creature,"Lizard")).
printed("Bloodspore Thrinax",color(g)).
printed("Bloodspore Thrinax",keyword("devour")).
printed("Bloodspore Thrinax",ability(("Bloodspore Thrinax",1))).
ability(("Bloodspore Thrinax",1),static).
governs(("Bloodspore Thrinax",1),unread(entering_counters),filter(except(battlefield(you),self),type(creature)),always).
on_entering(keyword("devour")).
instruction(keyword("devour"),1,self,might(counters)).
instruction(keyword("devour"),1,all,might(presence)).

card("Bloodsprout Talisman").
mana_value("Bloodsprout Talisman",2).
cost_symbol("Bloodsprout Talisman",1,b).
cost_symbol("Bloodsprout Talisman",2,g).
identity("Bloodsprout Talisman",b).
identity("Bloodsprout Talisman",g).
printed("Bloodsprout Talisman",type(artifact)).
printed("Bloodsprout Talisman",color(b)).
printed("Bloodsprout Talisman",color(g)).
printed("Bloodsprout Talisman",ability(("Bloodsprout Talisman",1))).
ability(("Bloodsprout Talisman",1),static).
on_entering(("Bloodsprout Talisman",1)).
instruction(("Bloodsprout Talisman",1),1,self,tap).
printed("Bloodsprout Talisman",ability(("Bloodsprout Talisman",2))).
ability(("Bloodsprout Talisman",2),activated).
tap_cost(("Bloodsprout Talisman",2)).
lasting(("Bloodsprout Talisman",2)).
unmodelled(("Bloodsprout Talisman",2),nonmana_abilities,filter(target,anything)).
cost(("Bloodsprout Talisman",2),pay("life",1)).
instruction(("Bloodsprout Talisman",2),1,self,might(traits)).

card("Bloodstained Mire").
legal("Bloodstained Mire").
printed("Bloodstained Mire",type(land)).
printed("Bloodstained Mire",ability(("Bloodstained Mire",1))).
ability(("Bloodstained Mire",1),activated).
tap_cost(("Bloodstained Mire",1)).
cost(("Bloodstained Mire",1),pay("life",1)).
cost(("Bloodstained Mire",1),give(sacrifice,1,filter(self,anything))).
instruction(("Bloodstained Mire",1),1,game,might(newcomers)).
instruction(("Bloodstained Mire",1),1,game,might(cards)).
instruction(("Bloodstained Mire",1),1,game,might(life)).

card("Bloodstoke Howler").
legal("Bloodstoke Howler").
printed_size("Bloodstoke Howler",3,4).
mana_value("Bloodstoke Howler",6).
cost_symbol("Bloodstoke Howler",1,r).
identity("Bloodstoke Howler",r).
printed("Bloodstoke Howler",type(creature)).
printed("Bloodstoke Howler",subtype(creature,"Beast")).
printed("Bloodstoke Howler",color(r)).
printed("Bloodstoke Howler",keyword("morph")).
printed("Bloodstoke Howler",ability(("Bloodstoke Howler",1))).
ability(("Bloodstoke Howler",1),triggered).
lasting(("Bloodstoke Howler",1)).
continuous(("Bloodstoke Howler",1),1,filter(battlefield(you),both(subtype(creature,"Beast"),type(creature))),always).
change(("Bloodstoke Howler",1),1,boost(3,0)).

card("Bloodstone Cameo").
legal("Bloodstone Cameo").
mana_value("Bloodstone Cameo",3).
identity("Bloodstone Cameo",b).
identity("Bloodstone Cameo",r).
printed("Bloodstone Cameo",type(artifact)).
printed("Bloodstone Cameo",ability(("Bloodstone Cameo",1))).
ability(("Bloodstone Cameo",1),activated).
tap_cost(("Bloodstone Cameo",1)).
adds(("Bloodstone Cameo",1),mana(or(b,r),1)).
instruction(("Bloodstone Cameo",1),1,game,might(mana)).

card("Bloodstone Goblin").
legal("Bloodstone Goblin").
printed_size("Bloodstone Goblin",2,2).
mana_value("Bloodstone Goblin",2).
cost_symbol("Bloodstone Goblin",1,r).
identity("Bloodstone Goblin",r).
printed("Bloodstone Goblin",type(creature)).
printed("Bloodstone Goblin",subtype(creature,"Goblin")).
printed("Bloodstone Goblin",subtype(creature,"Warrior")).
printed("Bloodstone Goblin",color(r)).
printed("Bloodstone Goblin",ability(("Bloodstone Goblin",1))).
ability(("Bloodstone Goblin",1),triggered).
lasting(("Bloodstone Goblin",1)).
on_source(("Bloodstone Goblin",1)).
continuous(("Bloodstone Goblin",1),1,filter(target,anything),always).
change(("Bloodstone Goblin",1),1,boost(1,1)).
change(("Bloodstone Goblin",1),1,add(keyword("menace"))).
triggers(("Bloodstone Goblin",1),cast(you,filter(self,anything))).
triggers_if(("Bloodstone Goblin",1),unknown).
instruction(("Bloodstone Goblin",1),1,self,boost(1,1)).
instruction(("Bloodstone Goblin",1),1,self,grant("menace")).

card("Bloodsworn Knight").
legal("Bloodsworn Knight").
printed_size("Bloodsworn Knight",0,0).
mana_value("Bloodsworn Knight",4).
costless("Bloodsworn Knight").
identity("Bloodsworn Knight",b).
printed("Bloodsworn Knight",type(creature)).
printed("Bloodsworn Knight",subtype(creature,"Vampire")).
printed("Bloodsworn Knight",subtype(creature,"Knight")).
printed("Bloodsworn Knight",color(b)).
printed("Bloodsworn Knight",ability(("Bloodsworn Knight",1))).
ability(("Bloodsworn Knight",1),static).
continuous(("Bloodsworn Knight",1),1,filter(self,anything),always).
change(("Bloodsworn Knight",1),1,define_size(count(filter(graveyard(you),type(creature))),count(filter(graveyard(you),type(creature))))).
printed("Bloodsworn Knight",ability(("Bloodsworn Knight",2))).
ability(("Bloodsworn Knight",2),activated).
lasting(("Bloodsworn Knight",2)).
on_source(("Bloodsworn Knight",2)).
continuous(("Bloodsworn Knight",2),1,filter(target,anything),always).
change(("Bloodsworn Knight",2),1,add(keyword("indestructible"))).
cost(("Bloodsworn Knight",2),give(discard,1,filter(hand(you),anything))).
instruction(("Bloodsworn Knight",2),1,self,grant("indestructible")).
instruction(("Bloodsworn Knight",2),2,self,tap).
frail("Bloodsworn Knight").
face_of("Bloodsworn Knight","Bloodsworn Squire // Bloodsworn Knight",2).

card("Bloodsworn Squire").
legal("Bloodsworn Squire").
printed_size("Bloodsworn Squire",3,3).
mana_value("Bloodsworn Squire",4).
cost_symbol("Bloodsworn Squire",1,b).
identity("Bloodsworn Squire",b).
printed("Bloodsworn Squire",type(creature)).
printed("Bloodsworn Squire",subtype(creature,"Vampire")).
printed("Bloodsworn Squire",subtype(creature,"Soldier")).
printed("Bloodsworn Squire",color(b)).
printed("Bloodsworn Squire",ability(("Bloodsworn Squire",1))).
ability(("Bloodsworn Squire",1),activated).
lasting(("Bloodsworn Squire",1)).
on_source(("Bloodsworn Squire",1)).
continuous(("Bloodsworn Squire",1),1,filter(target,anything),always).
change(("Bloodsworn Squire",1),1,add(keyword("indestructible"))).
cost(("Bloodsworn Squire",1),give(discard,1,filter(hand(you),anything))).
instruction(("Bloodsworn Squire",1),1,self,grant("indestructible")).
instruction(("Bloodsworn Squire",1),2,self,tap).
instruction(("Bloodsworn Squire",1),3,self,might(traits)).
instruction(("Bloodsworn Squire",1),3,self,might(size)).
instruction(("Bloodsworn Squire",1),3,self,might(presence)).
instruction(("Bloodsworn Squire",1),3,self,might(counters)).
guard(("Bloodsworn Squire",1),3,only_if(at_least(count(filter(graveyard(you),type(creature))),4))).
face_of("Bloodsworn Squire","Bloodsworn Squire // Bloodsworn Knight",1).

card("Bloodsworn Steward").
legal("Bloodsworn Steward").
printed_size("Bloodsworn Steward",4,4).
mana_value("Bloodsworn Steward",4).
cost_symbol("Bloodsworn Steward",1,r).
cost_symbol("Bloodsworn Steward",2,r).
identity("Bloodsworn Steward",r).
printed("Bloodsworn Steward",type(creature)).
printed("Bloodsworn Steward",subtype(creature,"Vampire")).
printed("Bloodsworn Steward",subtype(creature,"Knight")).
printed("Bloodsworn Steward",color(r)).
printed("Bloodsworn Steward",keyword("flying")).
printed("Bloodsworn Steward",ability(("Bloodsworn Steward",1))).
ability(("Bloodsworn Steward",1),static).
continuous(("Bloodsworn Steward",1),1,filter(only(battlefield(you),commander),type(creature)),always).
change(("Bloodsworn Steward",1),1,boost(2,2)).
change(("Bloodsworn Steward",1),1,add(keyword("haste"))).

card("Bloodtallow Candle").
legal("Bloodtallow Candle").
mana_value("Bloodtallow Candle",1).
printed("Bloodtallow Candle",type(artifact)).
printed("Bloodtallow Candle",ability(("Bloodtallow Candle",1))).
ability(("Bloodtallow Candle",1),activated).
tap_cost(("Bloodtallow Candle",1)).
targeted(("Bloodtallow Candle",1)).
lasting(("Bloodtallow Candle",1)).
continuous(("Bloodtallow Candle",1),1,filter(target,anything),always).
change(("Bloodtallow Candle",1),1,boost(-5,-5)).
cost(("Bloodtallow Candle",1),give(sacrifice,1,filter(self,anything))).
target(("Bloodtallow Candle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bloodtallow Candle",1),1,slot(1),boost(-5,-5)).

card("Bloodthirster").
legal("Bloodthirster").
printed_size("Bloodthirster",6,6).
mana_value("Bloodthirster",6).
cost_symbol("Bloodthirster",1,r).
identity("Bloodthirster",r).
printed("Bloodthirster",type(creature)).
printed("Bloodthirster",subtype(creature,"Demon")).
printed("Bloodthirster",color(r)).
printed("Bloodthirster",keyword("flying")).
printed("Bloodthirster",keyword("trample")).
printed("Bloodthirster",ability(("Bloodthirster",1))).
ability(("Bloodthirster",1),triggered).
printed("Bloodthirster",ability(("Bloodthirster",2))).
ability(("Bloodthirster",2),static).

card("Bloodthirsty Adversary").
legal("Bloodthirsty Adversary").
printed_size("Bloodthirsty Adversary",2,2).
mana_value("Bloodthirsty Adversary",2).
cost_symbol("Bloodthirsty Adversary",1,r).
identity("Bloodthirsty Adversary",r).
printed("Bloodthirsty Adversary",type(creature)).
printed("Bloodthirsty Adversary",subtype(creature,"Vampire")).
printed("Bloodthirsty Adversary",color(r)).
printed("Bloodthirsty Adversary",keyword("haste")).
printed("Bloodthirsty Adversary",ability(("Bloodthirsty Adversary",1))).
ability(("Bloodthirsty Adversary",1),triggered).
triggers(("Bloodthirsty Adversary",1),enters(filter(self,anything))).
instruction(("Bloodthirsty Adversary",1),1,future,might(anything)).

card("Bloodthirsty Aerialist").
legal("Bloodthirsty Aerialist").
printed_size("Bloodthirsty Aerialist",2,3).
mana_value("Bloodthirsty Aerialist",3).
cost_symbol("Bloodthirsty Aerialist",1,b).
cost_symbol("Bloodthirsty Aerialist",2,b).
identity("Bloodthirsty Aerialist",b).
printed("Bloodthirsty Aerialist",type(creature)).
printed("Bloodthirsty Aerialist",subtype(creature,"Vampire")).
printed("Bloodthirsty Aerialist",subtype(creature,"Rogue")).
printed("Bloodthirsty Aerialist",color(b)).
printed("Bloodthirsty Aerialist",keyword("flying")).
printed("Bloodthirsty Aerialist",ability(("Bloodthirsty Aerialist",1))).
ability(("Bloodthirsty Aerialist",1),triggered).
may_trigger(("Bloodthirsty Aerialist",1),life).
instruction(("Bloodthirsty Aerialist",1),1,self,put("+1/+1",1)).

card("Bloodthirsty Blade").
legal("Bloodthirsty Blade").
mana_value("Bloodthirsty Blade",2).
printed("Bloodthirsty Blade",type(artifact)).
printed("Bloodthirsty Blade",subtype(artifact,"Equipment")).
printed("Bloodthirsty Blade",ability(("Bloodthirsty Blade",1))).
ability(("Bloodthirsty Blade",1),static).
continuous(("Bloodthirsty Blade",1),1,filter(attached,anything),always).
change(("Bloodthirsty Blade",1),1,boost(2,0)).
printed("Bloodthirsty Blade",ability(("Bloodthirsty Blade",2))).
ability(("Bloodthirsty Blade",2),activated).
targeted(("Bloodthirsty Blade",2)).
target(("Bloodthirsty Blade",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Bloodthirsty Blade",2),1,slot(1),attach).

card("Bloodthirsty Conqueror").
legal("Bloodthirsty Conqueror").
printed_size("Bloodthirsty Conqueror",5,5).
mana_value("Bloodthirsty Conqueror",5).
cost_symbol("Bloodthirsty Conqueror",1,b).
cost_symbol("Bloodthirsty Conqueror",2,b).
identity("Bloodthirsty Conqueror",b).
printed("Bloodthirsty Conqueror",type(creature)).
printed("Bloodthirsty Conqueror",subtype(creature,"Vampire")).
printed("Bloodthirsty Conqueror",subtype(creature,"Knight")).
printed("Bloodthirsty Conqueror",color(b)).
printed("Bloodthirsty Conqueror",keyword("flying")).
printed("Bloodthirsty Conqueror",keyword("deathtouch")).
printed("Bloodthirsty Conqueror",ability(("Bloodthirsty Conqueror",1))).
ability(("Bloodthirsty Conqueror",1),triggered).
may_trigger(("Bloodthirsty Conqueror",1),life).
instruction(("Bloodthirsty Conqueror",1),1,game,might(life)).

card("Bloodthirsty Ogre").
legal("Bloodthirsty Ogre").
printed_size("Bloodthirsty Ogre",3,1).
mana_value("Bloodthirsty Ogre",3).
cost_symbol("Bloodthirsty Ogre",1,b).
identity("Bloodthirsty Ogre",b).
printed("Bloodthirsty Ogre",type(creature)).
printed("Bloodthirsty Ogre",subtype(creature,"Ogre")).
printed("Bloodthirsty Ogre",subtype(creature,"Warrior")).
printed("Bloodthirsty Ogre",subtype(creature,"Shaman")).
printed("Bloodthirsty Ogre",color(b)).
printed("Bloodthirsty Ogre",ability(("Bloodthirsty Ogre",1))).
ability(("Bloodthirsty Ogre",1),activated).
tap_cost(("Bloodthirsty Ogre",1)).
instruction(("Bloodthirsty Ogre",1),1,self,put("devotion",1)).
printed("Bloodthirsty Ogre",ability(("Bloodthirsty Ogre",2))).
ability(("Bloodthirsty Ogre",2),activated).
tap_cost(("Bloodthirsty Ogre",2)).
targeted(("Bloodthirsty Ogre",2)).
lasting(("Bloodthirsty Ogre",2)).
unmodelled(("Bloodthirsty Ogre",2),size,filter(target,anything)).
restriction(("Bloodthirsty Ogre",2),only_if(exists(filter(battlefield(you),subtype(creature,"Demon"))))).
target(("Bloodthirsty Ogre",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bloodthirsty Ogre",2),1,slot(1),might(brief(size))).
instruction(("Bloodthirsty Ogre",2),1,self,might(brief(size))).
instruction(("Bloodthirsty Ogre",2),1,slot(1),might(presence)).
instruction(("Bloodthirsty Ogre",2),1,self,might(presence)).

card("Bloodthorn Flail").
legal("Bloodthorn Flail").
mana_value("Bloodthorn Flail",1).
cost_symbol("Bloodthorn Flail",1,b).
identity("Bloodthorn Flail",b).
printed("Bloodthorn Flail",type(artifact)).
printed("Bloodthorn Flail",subtype(artifact,"Equipment")).
printed("Bloodthorn Flail",color(b)).
printed("Bloodthorn Flail",keyword("equip")).
printed("Bloodthorn Flail",ability(("Bloodthorn Flail",1))).
ability(("Bloodthorn Flail",1),static).
continuous(("Bloodthorn Flail",1),1,filter(attached,anything),always).
change(("Bloodthorn Flail",1),1,boost(2,1)).
printed("Bloodthorn Flail",ability(("Bloodthorn Flail",2))).
ability(("Bloodthorn Flail",2),activated).
targeted(("Bloodthorn Flail",2)).
cost(("Bloodthorn Flail",2),unknown).
target(("Bloodthorn Flail",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bloodthorn Flail",2),1,slot(1),attach).

card("Bloodthorn Taunter").
legal("Bloodthorn Taunter").
printed_size("Bloodthorn Taunter",1,1).
mana_value("Bloodthorn Taunter",2).
cost_symbol("Bloodthorn Taunter",1,r).
identity("Bloodthorn Taunter",r).
printed("Bloodthorn Taunter",type(creature)).
printed("Bloodthorn Taunter",subtype(creature,"Human")).
printed("Bloodthorn Taunter",subtype(creature,"Scout")).
printed("Bloodthorn Taunter",color(r)).
printed("Bloodthorn Taunter",keyword("haste")).
printed("Bloodthorn Taunter",ability(("Bloodthorn Taunter",1))).
ability(("Bloodthorn Taunter",1),activated).
tap_cost(("Bloodthorn Taunter",1)).
targeted(("Bloodthorn Taunter",1)).
lasting(("Bloodthorn Taunter",1)).
continuous(("Bloodthorn Taunter",1),1,filter(target,anything),always).
change(("Bloodthorn Taunter",1),1,add(keyword("haste"))).
target(("Bloodthorn Taunter",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,5))))).
instruction(("Bloodthorn Taunter",1),1,slot(1),grant("haste")).

card("Bloodthrone Vampire").
legal("Bloodthrone Vampire").
printed_size("Bloodthrone Vampire",1,1).
mana_value("Bloodthrone Vampire",2).
cost_symbol("Bloodthrone Vampire",1,b).
identity("Bloodthrone Vampire",b).
printed("Bloodthrone Vampire",type(creature)).
printed("Bloodthrone Vampire",subtype(creature,"Vampire")).
printed("Bloodthrone Vampire",color(b)).
printed("Bloodthrone Vampire",ability(("Bloodthrone Vampire",1))).
ability(("Bloodthrone Vampire",1),activated).
lasting(("Bloodthrone Vampire",1)).
on_source(("Bloodthrone Vampire",1)).
continuous(("Bloodthrone Vampire",1),1,filter(target,anything),always).
change(("Bloodthrone Vampire",1),1,boost(2,2)).
cost(("Bloodthrone Vampire",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Bloodthrone Vampire",1),1,self,boost(2,2)).

card("Bloodtithe Collector").
legal("Bloodtithe Collector").
printed_size("Bloodtithe Collector",3,4).
mana_value("Bloodtithe Collector",5).
cost_symbol("Bloodtithe Collector",1,b).
identity("Bloodtithe Collector",b).
printed("Bloodtithe Collector",type(creature)).
printed("Bloodtithe Collector",subtype(creature,"Vampire")).
printed("Bloodtithe Collector",subtype(creature,"Noble")).
printed("Bloodtithe Collector",color(b)).
printed("Bloodtithe Collector",keyword("flying")).
printed("Bloodtithe Collector",ability(("Bloodtithe Collector",1))).
ability(("Bloodtithe Collector",1),triggered).
triggers(("Bloodtithe Collector",1),enters(filter(self,anything))).
triggers_if(("Bloodtithe Collector",1),at_least(players_with(opponents,"life_lost"),1)).
instruction(("Bloodtithe Collector",1),1,game,might(cards)).

card("Bloodtithe Harvester").
legal("Bloodtithe Harvester").
printed_size("Bloodtithe Harvester",3,2).
mana_value("Bloodtithe Harvester",2).
cost_symbol("Bloodtithe Harvester",1,b).
cost_symbol("Bloodtithe Harvester",2,r).
identity("Bloodtithe Harvester",b).
identity("Bloodtithe Harvester",r).
printed("Bloodtithe Harvester",type(creature)).
printed("Bloodtithe Harvester",subtype(creature,"Vampire")).
printed("Bloodtithe Harvester",color(b)).
printed("Bloodtithe Harvester",color(r)).
printed("Bloodtithe Harvester",ability(("Bloodtithe Harvester",1))).
ability(("Bloodtithe Harvester",1),triggered).
triggers(("Bloodtithe Harvester",1),enters(filter(self,anything))).
instruction(("Bloodtithe Harvester",1),1,game,might(newcomers)).
printed("Bloodtithe Harvester",ability(("Bloodtithe Harvester",2))).
ability(("Bloodtithe Harvester",2),activated).
tap_cost(("Bloodtithe Harvester",2)).
targeted(("Bloodtithe Harvester",2)).
lasting(("Bloodtithe Harvester",2)).
unmodelled(("Bloodtithe Harvester",2),size,filter(target,anything)).
cost(("Bloodtithe Harvester",2),give(sacrifice,1,filter(self,anything))).
target(("Bloodtithe Harvester",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bloodtithe Harvester",2),1,slot(1),might(brief(size))).
instruction(("Bloodtithe Harvester",2),1,slot(1),might(presence)).

card("Bloodtracker").
legal("Bloodtracker").
printed_size("Bloodtracker",2,2).
mana_value("Bloodtracker",4).
cost_symbol("Bloodtracker",1,b).
identity("Bloodtracker",b).
printed("Bloodtracker",type(creature)).
printed("Bloodtracker",subtype(creature,"Vampire")).
printed("Bloodtracker",subtype(creature,"Wizard")).
printed("Bloodtracker",color(b)).
printed("Bloodtracker",keyword("flying")).
printed("Bloodtracker",ability(("Bloodtracker",1))).
ability(("Bloodtracker",1),activated).
cost(("Bloodtracker",1),pay("life",2)).
instruction(("Bloodtracker",1),1,self,put("+1/+1",1)).
printed("Bloodtracker",ability(("Bloodtracker",2))).
ability(("Bloodtracker",2),triggered).
triggers(("Bloodtracker",2),leaves(filter(self,anything))).
instruction(("Bloodtracker",2),1,game,might(cards)).

card("Bloodvial Purveyor").
legal("Bloodvial Purveyor").
printed_size("Bloodvial Purveyor",5,6).
mana_value("Bloodvial Purveyor",4).
cost_symbol("Bloodvial Purveyor",1,b).
cost_symbol("Bloodvial Purveyor",2,b).
identity("Bloodvial Purveyor",b).
printed("Bloodvial Purveyor",type(creature)).
printed("Bloodvial Purveyor",subtype(creature,"Vampire")).
printed("Bloodvial Purveyor",color(b)).
printed("Bloodvial Purveyor",keyword("flying")).
printed("Bloodvial Purveyor",keyword("trample")).
printed("Bloodvial Purveyor",ability(("Bloodvial Purveyor",1))).
ability(("Bloodvial Purveyor",1),triggered).
triggers(("Bloodvial Purveyor",1),cast(opponents,filter(self,anything))).
instruction(("Bloodvial Purveyor",1),1,game,might(newcomers)).
printed("Bloodvial Purveyor",ability(("Bloodvial Purveyor",2))).
ability(("Bloodvial Purveyor",2),triggered).
lasting(("Bloodvial Purveyor",2)).
on_source(("Bloodvial Purveyor",2)).
unmodelled(("Bloodvial Purveyor",2),size,filter(target,anything)).

card("Bloodwater Entity").
legal("Bloodwater Entity").
printed_size("Bloodwater Entity",2,2).
mana_value("Bloodwater Entity",3).
cost_symbol("Bloodwater Entity",1,u).
cost_symbol("Bloodwater Entity",2,r).
identity("Bloodwater Entity",u).
identity("Bloodwater Entity",r).
printed("Bloodwater Entity",type(creature)).
printed("Bloodwater Entity",subtype(creature,"Elemental")).
printed("Bloodwater Entity",color(u)).
printed("Bloodwater Entity",color(r)).
printed("Bloodwater Entity",keyword("flying")).
printed("Bloodwater Entity",keyword("prowess")).
printed("Bloodwater Entity",ability(("Bloodwater Entity",1))).
ability(("Bloodwater Entity",1),triggered).
targeted(("Bloodwater Entity",1)).
triggers(("Bloodwater Entity",1),enters(filter(self,anything))).
target(("Bloodwater Entity",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Bloodwater Entity",1),1,slot(1),might(presence)).
instruction(("Bloodwater Entity",1),1,game,might(cards)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Bloody Betrayal").
legal("Bloody Betrayal").
mana_value("Bloody Betrayal",3).
cost_symbol("Bloody Betrayal",1,r).
identity("Bloody Betrayal",r).
printed("Bloody Betrayal",type(sorcery)).
printed("Bloody Betrayal",color(r)).
printed("Bloody Betrayal",ability(("Bloody Betrayal",1))).
ability(("Bloody Betrayal",1),spell).
targeted(("Bloody Betrayal",1)).
lasting(("Bloody Betrayal",1)).
continuous(("Bloody Betrayal",1),1,filter(target,anything),always).
change(("Bloody Betrayal",1),1,take_control).
change(("Bloody Betrayal",1),1,add(keyword("haste"))).
target(("Bloody Betrayal",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bloody Betrayal",1),1,slot(1),seize(turn)).
instruction(("Bloody Betrayal",1),2,slot(1),untap).
instruction(("Bloody Betrayal",1),3,slot(1),grant("haste")).
instruction(("Bloody Betrayal",1),4,game,might(newcomers)).

card("Bloom Hulk").
legal("Bloom Hulk").
printed_size("Bloom Hulk",4,4).
mana_value("Bloom Hulk",4).
cost_symbol("Bloom Hulk",1,g).
identity("Bloom Hulk",g).
printed("Bloom Hulk",type(creature)).
printed("Bloom Hulk",subtype(creature,"Plant")).
printed("Bloom Hulk",subtype(creature,"Elemental")).
printed("Bloom Hulk",color(g)).
printed("Bloom Hulk",ability(("Bloom Hulk",1))).
ability(("Bloom Hulk",1),triggered).
triggers(("Bloom Hulk",1),enters(filter(self,anything))).
instruction(("Bloom Hulk",1),1,all,might(counters)).
instruction(("Bloom Hulk",1),1,all,might(presence)).
instruction(("Bloom Hulk",1),1,game,might(life)).

card("Bloom Tender").
legal("Bloom Tender").
printed_size("Bloom Tender",1,1).
mana_value("Bloom Tender",2).
cost_symbol("Bloom Tender",1,g).
identity("Bloom Tender",g).
printed("Bloom Tender",type(creature)).
printed("Bloom Tender",subtype(creature,"Elf")).
printed("Bloom Tender",subtype(creature,"Druid")).
printed("Bloom Tender",color(g)).
printed("Bloom Tender",ability(("Bloom Tender",1))).
ability(("Bloom Tender",1),activated).
tap_cost(("Bloom Tender",1)).
adds(("Bloom Tender",1),one_of_each(colors_among(filter(battlefield(you),anything)))).
instruction(("Bloom Tender",1),1,game,might(mana)).

card("Blooming Blast").
legal("Blooming Blast").
mana_value("Blooming Blast",2).
cost_symbol("Blooming Blast",1,r).
identity("Blooming Blast",r).
printed("Blooming Blast",type(instant)).
printed("Blooming Blast",color(r)).
printed("Blooming Blast",keyword("gift")).
printed("Blooming Blast",ability(("Blooming Blast",1))).
ability(("Blooming Blast",1),spell).
targeted(("Blooming Blast",1)).
target(("Blooming Blast",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blooming Blast",1),1,slot(1),damage(2)).
instruction(("Blooming Blast",1),2,self,might(damage)).
instruction(("Blooming Blast",1),2,slot(1),might(damage)).
instruction(("Blooming Blast",1),2,game,might(life)).

card("Blooming Cactusfolk").
printed_size("Blooming Cactusfolk",5,5).
mana_value("Blooming Cactusfolk",5).
cost_symbol("Blooming Cactusfolk",1,g).
cost_symbol("Blooming Cactusfolk",2,g).
identity("Blooming Cactusfolk",g).
printed("Blooming Cactusfolk",type(creature)).
printed("Blooming Cactusfolk",subtype(creature,"Plant")).
printed("Blooming Cactusfolk",subtype(creature,"Druid")).
printed("Blooming Cactusfolk",color(g)).
printed("Blooming Cactusfolk",keyword("trample")).
printed("Blooming Cactusfolk",ability(("Blooming Cactusfolk",1))).
ability(("Blooming Cactusfolk",1),triggered).
lasting(("Blooming Cactusfolk",1)).
unmodelled(("Blooming Cactusfolk",1),nonmana_abilities,filter(elsewhere(everyone),non(type(land)))).
may_trigger(("Blooming Cactusfolk",1),turn_ends(you)).

card("Blooming Marsh").
legal("Blooming Marsh").
identity("Blooming Marsh",b).
identity("Blooming Marsh",g).
printed("Blooming Marsh",type(land)).
printed("Blooming Marsh",ability(("Blooming Marsh",1))).
ability(("Blooming Marsh",1),static).
on_entering(("Blooming Marsh",1)).
instruction(("Blooming Marsh",1),1,self,tap).
guard(("Blooming Marsh",1),1,only_if(non(non(at_least(count(filter(except(except(battlefield(you),self),self),type(land))),3))))).
printed("Blooming Marsh",ability(("Blooming Marsh",2))).
ability(("Blooming Marsh",2),activated).
tap_cost(("Blooming Marsh",2)).
adds(("Blooming Marsh",2),mana(or(b,g),1)).
instruction(("Blooming Marsh",2),1,game,might(mana)).

card("Blooming Stinger").
legal("Blooming Stinger").
printed_size("Blooming Stinger",2,2).
mana_value("Blooming Stinger",2).
cost_symbol("Blooming Stinger",1,g).
identity("Blooming Stinger",g).
printed("Blooming Stinger",type(creature)).
printed("Blooming Stinger",subtype(creature,"Plant")).
printed("Blooming Stinger",subtype(creature,"Scorpion")).
printed("Blooming Stinger",color(g)).
printed("Blooming Stinger",keyword("deathtouch")).
printed("Blooming Stinger",ability(("Blooming Stinger",1))).
ability(("Blooming Stinger",1),triggered).
targeted(("Blooming Stinger",1)).
lasting(("Blooming Stinger",1)).
continuous(("Blooming Stinger",1),1,filter(target,anything),always).
change(("Blooming Stinger",1),1,add(keyword("deathtouch"))).
triggers(("Blooming Stinger",1),enters(filter(self,anything))).
target(("Blooming Stinger",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Blooming Stinger",1),1,not_source).
instruction(("Blooming Stinger",1),1,slot(1),grant("deathtouch")).

card("Bloomvine Regent").
legal("Bloomvine Regent").
printed_size("Bloomvine Regent",4,5).
mana_value("Bloomvine Regent",5).
cost_symbol("Bloomvine Regent",1,g).
cost_symbol("Bloomvine Regent",2,g).
identity("Bloomvine Regent",g).
printed("Bloomvine Regent",type(creature)).
printed("Bloomvine Regent",subtype(creature,"Dragon")).
printed("Bloomvine Regent",color(g)).
printed("Bloomvine Regent",keyword("flying")).
printed("Bloomvine Regent",ability(("Bloomvine Regent",1))).
ability(("Bloomvine Regent",1),triggered).
triggers(("Bloomvine Regent",1),enters(filter(self,anything))).
triggers(("Bloomvine Regent",1),enters(filter(except(battlefield(you),self),subtype(creature,"Dragon")))).
instruction(("Bloomvine Regent",1),1,players(you),gain_life(3)).
face_of("Bloomvine Regent","Bloomvine Regent // Claim Territory",1).

card("Bloomwielder Dryads").
legal("Bloomwielder Dryads").
printed_size("Bloomwielder Dryads",3,3).
mana_value("Bloomwielder Dryads",4).
costless("Bloomwielder Dryads").
identity("Bloomwielder Dryads",w).
identity("Bloomwielder Dryads",g).
printed("Bloomwielder Dryads",type(creature)).
printed("Bloomwielder Dryads",subtype(creature,"Dryad")).
printed("Bloomwielder Dryads",color(w)).
printed("Bloomwielder Dryads",color(g)).
printed("Bloomwielder Dryads",keyword("ward")).
printed("Bloomwielder Dryads",ability(("Bloomwielder Dryads",1))).
ability(("Bloomwielder Dryads",1),triggered).
targeted(("Bloomwielder Dryads",1)).
may_trigger(("Bloomwielder Dryads",1),turn_ends(you)).
target(("Bloomwielder Dryads",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bloomwielder Dryads",1),1,slot(1),put("+1/+1",1)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
face_of("Bloomwielder Dryads","Invasion of Moag // Bloomwielder Dryads",2).

card("Blorbian Buddy").
legal("Blorbian Buddy").
printed_size("Blorbian Buddy",1,1).
mana_value("Blorbian Buddy",1).
cost_symbol("Blorbian Buddy",1,g).
identity("Blorbian Buddy",g).
printed("Blorbian Buddy",type(creature)).
printed("Blorbian Buddy",subtype(creature,"Alien")).
printed("Blorbian Buddy",subtype(creature,"Guest")).
printed("Blorbian Buddy",color(g)).
printed("Blorbian Buddy",keyword("trample")).
printed("Blorbian Buddy",ability(("Blorbian Buddy",1))).
ability(("Blorbian Buddy",1),activated).
tap_cost(("Blorbian Buddy",1)).
instruction(("Blorbian Buddy",1),1,future,might(anything)).

card("Blossom-Clad Werewolf").
legal("Blossom-Clad Werewolf").
printed_size("Blossom-Clad Werewolf",3,4).
mana_value("Blossom-Clad Werewolf",3).
costless("Blossom-Clad Werewolf").
identity("Blossom-Clad Werewolf",g).
printed("Blossom-Clad Werewolf",type(creature)).
printed("Blossom-Clad Werewolf",subtype(creature,"Werewolf")).
printed("Blossom-Clad Werewolf",color(g)).
printed("Blossom-Clad Werewolf",keyword("nightbound")).
printed("Blossom-Clad Werewolf",ability(("Blossom-Clad Werewolf",1))).
ability(("Blossom-Clad Werewolf",1),activated).
tap_cost(("Blossom-Clad Werewolf",1)).
adds(("Blossom-Clad Werewolf",1),mana(any_color,2)).
instruction(("Blossom-Clad Werewolf",1),1,game,might(mana)).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Blossom-Clad Werewolf","Weaver of Blossoms // Blossom-Clad Werewolf",2).

card("Blossom Dryad").
legal("Blossom Dryad").
printed_size("Blossom Dryad",2,2).
mana_value("Blossom Dryad",3).
cost_symbol("Blossom Dryad",1,g).
identity("Blossom Dryad",g).
printed("Blossom Dryad",type(creature)).
printed("Blossom Dryad",subtype(creature,"Dryad")).
printed("Blossom Dryad",color(g)).
printed("Blossom Dryad",ability(("Blossom Dryad",1))).
ability(("Blossom Dryad",1),activated).
tap_cost(("Blossom Dryad",1)).
targeted(("Blossom Dryad",1)).
target(("Blossom Dryad",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Blossom Dryad",1),1,slot(1),untap).

card("Blossom Prancer").
legal("Blossom Prancer").
printed_size("Blossom Prancer",4,4).
mana_value("Blossom Prancer",5).
cost_symbol("Blossom Prancer",1,g).
cost_symbol("Blossom Prancer",2,g).
identity("Blossom Prancer",g).
printed("Blossom Prancer",type(creature)).
printed("Blossom Prancer",subtype(creature,"Spirit")).
printed("Blossom Prancer",color(g)).
printed("Blossom Prancer",keyword("reach")).
printed("Blossom Prancer",ability(("Blossom Prancer",1))).
ability(("Blossom Prancer",1),triggered).
triggers(("Blossom Prancer",1),enters(filter(self,anything))).
instruction(("Blossom Prancer",1),1,game,might(cards)).
instruction(("Blossom Prancer",1),1,game,might(life)).

card("Blossombind").
mana_value("Blossombind",2).
cost_symbol("Blossombind",1,u).
identity("Blossombind",u).
printed("Blossombind",type(enchantment)).
printed("Blossombind",subtype(enchantment,"Aura")).
printed("Blossombind",color(u)).
printed("Blossombind",keyword("enchant")).
printed("Blossombind",ability(("Blossombind",1))).
ability(("Blossombind",1),static).
enchants(("Blossombind",1)).
target(("Blossombind",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Blossombind",ability(("Blossombind",2))).
ability(("Blossombind",2),triggered).
triggers(("Blossombind",2),enters(filter(self,anything))).
instruction(("Blossombind",2),1,each(filter(attached,anything)),tap).
printed("Blossombind",ability(("Blossombind",3))).
ability(("Blossombind",3),static).
governs(("Blossombind",3),unread(activating),filter(attached,anything),always).
governs(("Blossombind",3),unread(tapping),filter(attached,anything),always).
governs(("Blossombind",3),unread(counters),filter(attached,anything),always).
governs(("Blossombind",3),unread(untapping),filter(attached,anything),always).

card("Blossoming Bogbeast").
legal("Blossoming Bogbeast").
printed_size("Blossoming Bogbeast",3,3).
mana_value("Blossoming Bogbeast",5).
cost_symbol("Blossoming Bogbeast",1,g).
identity("Blossoming Bogbeast",g).
printed("Blossoming Bogbeast",type(creature)).
printed("Blossoming Bogbeast",subtype(creature,"Beast")).
printed("Blossoming Bogbeast",color(g)).
printed("Blossoming Bogbeast",ability(("Blossoming Bogbeast",1))).
ability(("Blossoming Bogbeast",1),triggered).
lasting(("Blossoming Bogbeast",1)).
unmodelled(("Blossoming Bogbeast",1),keyword("trample"),filter(battlefield(everyone),anything)).
unmodelled(("Blossoming Bogbeast",1),size,filter(battlefield(everyone),anything)).

card("Blossoming Calm").
legal("Blossoming Calm").
mana_value("Blossoming Calm",1).
cost_symbol("Blossoming Calm",1,w).
identity("Blossoming Calm",w).
printed("Blossoming Calm",type(instant)).
printed("Blossoming Calm",color(w)).
printed("Blossoming Calm",keyword("rebound")).
printed("Blossoming Calm",ability(("Blossoming Calm",1))).
ability(("Blossoming Calm",1),spell).
instruction(("Blossoming Calm",1),1,self,might(traits)).
instruction(("Blossoming Calm",1),1,players(you),might(traits)).
instruction(("Blossoming Calm",1),2,players(you),gain_life(2)).

card("Blossoming Defense").
legal("Blossoming Defense").
mana_value("Blossoming Defense",1).
cost_symbol("Blossoming Defense",1,g).
identity("Blossoming Defense",g).
printed("Blossoming Defense",type(instant)).
printed("Blossoming Defense",color(g)).
printed("Blossoming Defense",ability(("Blossoming Defense",1))).
ability(("Blossoming Defense",1),spell).
targeted(("Blossoming Defense",1)).
lasting(("Blossoming Defense",1)).
continuous(("Blossoming Defense",1),1,filter(target,anything),always).
change(("Blossoming Defense",1),1,boost(2,2)).
change(("Blossoming Defense",1),1,add(keyword("hexproof"))).
target(("Blossoming Defense",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Blossoming Defense",1),1,slot(1),boost(2,2)).
instruction(("Blossoming Defense",1),1,slot(1),grant("hexproof")).

card("Blossoming Sands").
legal("Blossoming Sands").
identity("Blossoming Sands",w).
identity("Blossoming Sands",g).
printed("Blossoming Sands",type(land)).
printed("Blossoming Sands",ability(("Blossoming Sands",1))).
ability(("Blossoming Sands",1),static).
on_entering(("Blossoming Sands",1)).
instruction(("Blossoming Sands",1),1,self,tap).
printed("Blossoming Sands",ability(("Blossoming Sands",2))).
ability(("Blossoming Sands",2),triggered).
triggers(("Blossoming Sands",2),enters(filter(self,anything))).
instruction(("Blossoming Sands",2),1,players(you),gain_life(1)).
printed("Blossoming Sands",ability(("Blossoming Sands",3))).
ability(("Blossoming Sands",3),activated).
tap_cost(("Blossoming Sands",3)).
adds(("Blossoming Sands",3),mana(or(g,w),1)).
instruction(("Blossoming Sands",3),1,game,might(mana)).

card("Blossoming Tortoise").
legal("Blossoming Tortoise").
printed_size("Blossoming Tortoise",3,3).
mana_value("Blossoming Tortoise",4).
cost_symbol("Blossoming Tortoise",1,g).
cost_symbol("Blossoming Tortoise",2,g).
identity("Blossoming Tortoise",g).
printed("Blossoming Tortoise",type(creature)).
printed("Blossoming Tortoise",subtype(creature,"Turtle")).
printed("Blossoming Tortoise",color(g)).
printed("Blossoming Tortoise",ability(("Blossoming Tortoise",1))).
ability(("Blossoming Tortoise",1),triggered).
triggers(("Blossoming Tortoise",1),enters(filter(self,anything))).
instruction(("Blossoming Tortoise",1),1,future,might(anything)).
printed("Blossoming Tortoise",ability(("Blossoming Tortoise",2))).
ability(("Blossoming Tortoise",2),static).
printed("Blossoming Tortoise",ability(("Blossoming Tortoise",3))).
ability(("Blossoming Tortoise",3),static).
continuous(("Blossoming Tortoise",3),1,filter(battlefield(you),both(type(land),type(creature))),always).
change(("Blossoming Tortoise",3),1,boost(1,1)).

card("Blossoming Wreath").
legal("Blossoming Wreath").
mana_value("Blossoming Wreath",1).
cost_symbol("Blossoming Wreath",1,g).
identity("Blossoming Wreath",g).
printed("Blossoming Wreath",type(instant)).
printed("Blossoming Wreath",color(g)).
printed("Blossoming Wreath",ability(("Blossoming Wreath",1))).
ability(("Blossoming Wreath",1),spell).
instruction(("Blossoming Wreath",1),1,game,might(life)).

card("Blot Out").
legal("Blot Out").
mana_value("Blot Out",3).
cost_symbol("Blot Out",1,b).
identity("Blot Out",b).
printed("Blot Out",type(instant)).
printed("Blot Out",color(b)).
printed("Blot Out",ability(("Blot Out",1))).
ability(("Blot Out",1),spell).
targeted(("Blot Out",1)).
target(("Blot Out",1),1,1,1,player(opponents)).
instruction(("Blot Out",1),1,all,might(presence)).
instruction(("Blot Out",1),1,game,might(cards)).

card("Blot Out the Sky").
legal("Blot Out the Sky").
mana_value("Blot Out the Sky",2).
cost_symbol("Blot Out the Sky",1,w).
cost_symbol("Blot Out the Sky",2,b).
identity("Blot Out the Sky",w).
identity("Blot Out the Sky",b).
printed("Blot Out the Sky",type(sorcery)).
printed("Blot Out the Sky",color(w)).
printed("Blot Out the Sky",color(b)).
printed("Blot Out the Sky",ability(("Blot Out the Sky",1))).
ability(("Blot Out the Sky",1),spell).
instruction(("Blot Out the Sky",1),1,game,might(newcomers)).
instruction(("Blot Out the Sky",1),2,each(filter(battlefield(everyone),both(non(type(creature)),non(type(land))))),move(destroy)).
guard(("Blot Out the Sky",1),2,only_if(at_least(x,6))).
x_symbols("Blot Out the Sky",1).

card("Blow Off Steam").
legal("Blow Off Steam").
mana_value("Blow Off Steam",1).
cost_symbol("Blow Off Steam",1,r).
identity("Blow Off Steam",u).
identity("Blow Off Steam",r).
printed("Blow Off Steam",type(instant)).
printed("Blow Off Steam",subtype(instant,"Adventure")).
printed("Blow Off Steam",color(r)).
printed("Blow Off Steam",ability(("Blow Off Steam",1))).
ability(("Blow Off Steam",1),spell).
targeted(("Blow Off Steam",1)).
target(("Blow Off Steam",1),1,1,1,any).
instruction(("Blow Off Steam",1),1,slot(1),damage(1)).
face_of("Blow Off Steam","Frolicking Familiar // Blow Off Steam",2).

card("Blow Your House Down").
legal("Blow Your House Down").
mana_value("Blow Your House Down",3).
cost_symbol("Blow Your House Down",1,r).
identity("Blow Your House Down",r).
printed("Blow Your House Down",type(sorcery)).
printed("Blow Your House Down",color(r)).
printed("Blow Your House Down",ability(("Blow Your House Down",1))).
ability(("Blow Your House Down",1),spell).
targeted(("Blow Your House Down",1)).
target(("Blow Your House Down",1),1,0,3,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blow Your House Down",1),1,all,might(presence)).
instruction(("Blow Your House Down",1),1,game,might(cards)).

card("Blowfly Infestation").
legal("Blowfly Infestation").
mana_value("Blowfly Infestation",3).
cost_symbol("Blowfly Infestation",1,b).
identity("Blowfly Infestation",b).
printed("Blowfly Infestation",type(enchantment)).
printed("Blowfly Infestation",color(b)).
printed("Blowfly Infestation",ability(("Blowfly Infestation",1))).
ability(("Blowfly Infestation",1),triggered).
targeted(("Blowfly Infestation",1)).
triggers(("Blowfly Infestation",1),dies(filter(battlefield(everyone),type(creature)))).
triggers_if(("Blowfly Infestation",1),unknown).
target(("Blowfly Infestation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blowfly Infestation",1),1,slot(1),put("-1/-1",1)).

card("Blu, Mansion Prince").
printed_size("Blu, Mansion Prince",2,3).
mana_value("Blu, Mansion Prince",4).
cost_symbol("Blu, Mansion Prince",1,u).
identity("Blu, Mansion Prince",u).
printed("Blu, Mansion Prince",supertype(legendary)).
printed("Blu, Mansion Prince",type(creature)).
printed("Blu, Mansion Prince",subtype(creature,"Human")).
printed("Blu, Mansion Prince",subtype(creature,"Noble")).
printed("Blu, Mansion Prince",color(u)).
printed("Blu, Mansion Prince",ability(("Blu, Mansion Prince",1))).
ability(("Blu, Mansion Prince",1),triggered).
triggers(("Blu, Mansion Prince",1),enters(filter(self,anything))).
instruction(("Blu, Mansion Prince",1),1,game,might(newcomers)).
printed("Blu, Mansion Prince",ability(("Blu, Mansion Prince",2))).
ability(("Blu, Mansion Prince",2),triggered).
may_trigger(("Blu, Mansion Prince",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Blu, Mansion Prince",2),1,future,might(anything)).

card("Bludgeon Brawl").
legal("Bludgeon Brawl").
mana_value("Bludgeon Brawl",3).
cost_symbol("Bludgeon Brawl",1,r).
identity("Bludgeon Brawl",r).
printed("Bludgeon Brawl",type(enchantment)).
printed("Bludgeon Brawl",color(r)).
printed("Bludgeon Brawl",ability(("Bludgeon Brawl",1))).
ability(("Bludgeon Brawl",1),static).
ability(("Bludgeon Brawl",2),activated).
targeted(("Bludgeon Brawl",2)).
cost(("Bludgeon Brawl",2),x).
target(("Bludgeon Brawl",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bludgeon Brawl",2),1,slot(1),attach).
ability(("Bludgeon Brawl",3),static).
continuous(("Bludgeon Brawl",1),1,filter(battlefield(everyone),both(both(non(type(creature)),non(subtype(artifact,"Equipment"))),type(artifact))),always).
change(("Bludgeon Brawl",1),1,clear(subtypes(artifact))).
change(("Bludgeon Brawl",1),1,add(subtype(artifact,"Equipment"))).
change(("Bludgeon Brawl",1),1,add(keyword("equip"))).
change(("Bludgeon Brawl",1),1,add(ability(("Bludgeon Brawl",2)))).
change(("Bludgeon Brawl",1),1,add(ability(("Bludgeon Brawl",3)))).
unmodelled(("Bludgeon Brawl",1),size,filter(union(only(battlefield(everyone),equipped),only(battlefield(everyone),enchanted)),anything)).

card("Blue Dragon").
legal("Blue Dragon").
printed_size("Blue Dragon",5,5).
mana_value("Blue Dragon",7).
cost_symbol("Blue Dragon",1,u).
cost_symbol("Blue Dragon",2,u).
identity("Blue Dragon",u).
printed("Blue Dragon",type(creature)).
printed("Blue Dragon",subtype(creature,"Dragon")).
printed("Blue Dragon",color(u)).
printed("Blue Dragon",keyword("flying")).
printed("Blue Dragon",ability(("Blue Dragon",1))).
ability(("Blue Dragon",1),triggered).
targeted(("Blue Dragon",1)).
lasting(("Blue Dragon",1)).
unmodelled(("Blue Dragon",1),size,filter(target,anything)).
triggers(("Blue Dragon",1),enters(filter(self,anything))).
target(("Blue Dragon",1),1,0,many,permanent(filter(battlefield(opponents),type(creature)))).
target(("Blue Dragon",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Blue Dragon",1),1,uncounted).
instruction(("Blue Dragon",1),1,slot(1),might(size)).
instruction(("Blue Dragon",1),1,slot(1),might(presence)).

card("Blue Elemental Blast").
legal("Blue Elemental Blast").
mana_value("Blue Elemental Blast",1).
cost_symbol("Blue Elemental Blast",1,u).
identity("Blue Elemental Blast",u).
printed("Blue Elemental Blast",type(instant)).
printed("Blue Elemental Blast",color(u)).
printed("Blue Elemental Blast",ability(("Blue Elemental Blast",1))).
ability(("Blue Elemental Blast",1),spell).
targeted(("Blue Elemental Blast",1)).
mode_target(("Blue Elemental Blast",1),1,spell(everyone,filter(self,color(r)))).
mode_target(("Blue Elemental Blast",1),2,permanent(filter(battlefield(everyone),color(r)))).
target(("Blue Elemental Blast",1),1,1,1,spell(everyone,filter(self,color(r)))).
target(("Blue Elemental Blast",1),1,1,1,permanent(filter(battlefield(everyone),color(r)))).
target_limit(("Blue Elemental Blast",1),1,modal).
instruction(("Blue Elemental Blast",1),1,slot(1),might(stack)).
instruction(("Blue Elemental Blast",1),1,slot(1),might(presence)).
instruction(("Blue Elemental Blast",1),1,game,might(cards)).

card("Blue Horror").
token_card("Blue Horror").
printed_size("Blue Horror",2,2).
printed("Blue Horror",type(creature)).
printed("Blue Horror",subtype(creature,"Demon")).
printed("Blue Horror",subtype(creature,"Horror")).
printed("Blue Horror",color(u)).
printed("Blue Horror",color(r)).
printed("Blue Horror",ability(("Blue Horror",1))).
ability(("Blue Horror",1),triggered).
targeted(("Blue Horror",1)).
triggers(("Blue Horror",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
target(("Blue Horror",1),1,1,1,any).
instruction(("Blue Horror",1),1,slot(1),damage(1)).

card("Blue, Loyal Raptor").
legal("Blue, Loyal Raptor").
printed_size("Blue, Loyal Raptor",5,4).
mana_value("Blue, Loyal Raptor",4).
cost_symbol("Blue, Loyal Raptor",1,g).
cost_symbol("Blue, Loyal Raptor",2,u).
identity("Blue, Loyal Raptor",u).
identity("Blue, Loyal Raptor",g).
printed("Blue, Loyal Raptor",supertype(legendary)).
printed("Blue, Loyal Raptor",type(creature)).
printed("Blue, Loyal Raptor",subtype(creature,"Dinosaur")).
printed("Blue, Loyal Raptor",color(u)).
printed("Blue, Loyal Raptor",color(g)).
printed("Blue, Loyal Raptor",keyword("partner")).
printed("Blue, Loyal Raptor",ability(("Blue, Loyal Raptor",1))).
ability(("Blue, Loyal Raptor",1),static).
governs(("Blue, Loyal Raptor",1),unread(entering_counters),all,always).

card("Blue Mage's Cane").
legal("Blue Mage's Cane").
mana_value("Blue Mage's Cane",3).
cost_symbol("Blue Mage's Cane",1,u).
identity("Blue Mage's Cane",u).
printed("Blue Mage's Cane",type(artifact)).
printed("Blue Mage's Cane",subtype(artifact,"Equipment")).
printed("Blue Mage's Cane",color(u)).
printed("Blue Mage's Cane",keyword("job select")).
printed("Blue Mage's Cane",keyword("equip")).
printed("Blue Mage's Cane",ability(("Blue Mage's Cane",1))).
ability(("Blue Mage's Cane",1),static).
ability(("Blue Mage's Cane",3),triggered).
targeted(("Blue Mage's Cane",3)).
continuous(("Blue Mage's Cane",1),1,filter(attached,anything),always).
change(("Blue Mage's Cane",1),1,boost(0,2)).
change(("Blue Mage's Cane",1),1,add(subtype(creature,"Wizard"))).
change(("Blue Mage's Cane",1),1,add(ability(("Blue Mage's Cane",3)))).
printed("Blue Mage's Cane",ability(("Blue Mage's Cane",2))).
ability(("Blue Mage's Cane",2),activated).
targeted(("Blue Mage's Cane",2)).
target(("Blue Mage's Cane",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Blue Mage's Cane",2),1,slot(1),attach).
triggers(keyword("job select"),enters(filter(self,anything))).
instruction(keyword("job select"),1,game,might(newcomers)).

card("Blue Mana Battery").
legal("Blue Mana Battery").
mana_value("Blue Mana Battery",4).
identity("Blue Mana Battery",u).
printed("Blue Mana Battery",type(artifact)).
printed("Blue Mana Battery",ability(("Blue Mana Battery",1))).
ability(("Blue Mana Battery",1),activated).
tap_cost(("Blue Mana Battery",1)).
instruction(("Blue Mana Battery",1),1,self,put("charge",1)).
printed("Blue Mana Battery",ability(("Blue Mana Battery",2))).
ability(("Blue Mana Battery",2),activated).
tap_cost(("Blue Mana Battery",2)).
adds(("Blue Mana Battery",2),plus(mana(u,1),mana(u,paid(up_to(total(counters("charge"),filter(self,anything))))))).
cost(("Blue Mana Battery",2),x).
cost(("Blue Mana Battery",2),remove("charge",x)).
instruction(("Blue Mana Battery",2),1,game,might(mana)).

card("Blue Marvel, Adam Brashear").
printed_size("Blue Marvel, Adam Brashear",3,5).
mana_value("Blue Marvel, Adam Brashear",5).
cost_symbol("Blue Marvel, Adam Brashear",1,u).
cost_symbol("Blue Marvel, Adam Brashear",2,u).
identity("Blue Marvel, Adam Brashear",u).
printed("Blue Marvel, Adam Brashear",supertype(legendary)).
printed("Blue Marvel, Adam Brashear",type(creature)).
printed("Blue Marvel, Adam Brashear",subtype(creature,"Human")).
printed("Blue Marvel, Adam Brashear",subtype(creature,"Scientist")).
printed("Blue Marvel, Adam Brashear",subtype(creature,"Hero")).
printed("Blue Marvel, Adam Brashear",color(u)).
printed("Blue Marvel, Adam Brashear",keyword("flying")).
printed("Blue Marvel, Adam Brashear",keyword("ward")).
printed("Blue Marvel, Adam Brashear",ability(("Blue Marvel, Adam Brashear",1))).
ability(("Blue Marvel, Adam Brashear",1),triggered).
may_trigger(("Blue Marvel, Adam Brashear",1),drawing).
instruction(("Blue Marvel, Adam Brashear",1),1,self,put("+1/+1",1)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Blue Ribbon").
mana_value("Blue Ribbon",1).
printed("Blue Ribbon",type(artifact)).
printed("Blue Ribbon",subtype(artifact,"Equipment")).
printed("Blue Ribbon",keyword("equip")).
printed("Blue Ribbon",ability(("Blue Ribbon",1))).
ability(("Blue Ribbon",1),triggered).
triggers(("Blue Ribbon",1),enters(filter(self,anything))).
instruction(("Blue Ribbon",1),1,future,might(anything)).
printed("Blue Ribbon",ability(("Blue Ribbon",2))).
ability(("Blue Ribbon",2),static).
unmodelled(("Blue Ribbon",2),abilities,filter(attached,anything)).
unmodelled(("Blue Ribbon",2),size,filter(attached,anything)).
printed("Blue Ribbon",ability(("Blue Ribbon",3))).
ability(("Blue Ribbon",3),activated).
targeted(("Blue Ribbon",3)).
target(("Blue Ribbon",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Blue Ribbon",3),1,slot(1),attach).

card("Blue Scarab").
legal("Blue Scarab").
mana_value("Blue Scarab",1).
cost_symbol("Blue Scarab",1,w).
identity("Blue Scarab",w).
printed("Blue Scarab",type(enchantment)).
printed("Blue Scarab",subtype(enchantment,"Aura")).
printed("Blue Scarab",color(w)).
printed("Blue Scarab",keyword("enchant")).
printed("Blue Scarab",ability(("Blue Scarab",1))).
ability(("Blue Scarab",1),static).
enchants(("Blue Scarab",1)).
target(("Blue Scarab",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Blue Scarab",ability(("Blue Scarab",2))).
ability(("Blue Scarab",2),static).
printed("Blue Scarab",ability(("Blue Scarab",3))).
ability(("Blue Scarab",3),static).
continuous(("Blue Scarab",3),1,filter(attached,anything),exists(filter(battlefield(opponents),color(u)))).
change(("Blue Scarab",3),1,boost(2,2)).

card("Blue Screen of Death").
mana_value("Blue Screen of Death",6).
cost_symbol("Blue Screen of Death",1,u).
cost_symbol("Blue Screen of Death",2,b).
identity("Blue Screen of Death",u).
identity("Blue Screen of Death",b).
printed("Blue Screen of Death",supertype(legendary)).
printed("Blue Screen of Death",type(instant)).
printed("Blue Screen of Death",type(artifact)).
printed("Blue Screen of Death",type(enchantment)).
printed("Blue Screen of Death",color(u)).
printed("Blue Screen of Death",color(b)).
printed("Blue Screen of Death",ability(("Blue Screen of Death",1))).
ability(("Blue Screen of Death",1),spell).
instruction(("Blue Screen of Death",1),1,self,might(counters)).
printed("Blue Screen of Death",ability(("Blue Screen of Death",2))).
ability(("Blue Screen of Death",2),activated).
instruction(("Blue Screen of Death",2),1,self,might(counters)).
instruction(("Blue Screen of Death",2),1,self,might(presence)).
printed("Blue Screen of Death",ability(("Blue Screen of Death",3))).
ability(("Blue Screen of Death",3),triggered).
may_trigger(("Blue Screen of Death",3),counters).
instruction(("Blue Screen of Death",3),1,all,might(presence)).
instruction(("Blue Screen of Death",3),1,game,might(cards)).
instruction(("Blue Screen of Death",3),1,game,might(life)).

card("Blue Sun's Twilight").
legal("Blue Sun's Twilight").
mana_value("Blue Sun's Twilight",2).
cost_symbol("Blue Sun's Twilight",1,u).
cost_symbol("Blue Sun's Twilight",2,u).
identity("Blue Sun's Twilight",u).
printed("Blue Sun's Twilight",type(sorcery)).
printed("Blue Sun's Twilight",color(u)).
printed("Blue Sun's Twilight",ability(("Blue Sun's Twilight",1))).
ability(("Blue Sun's Twilight",1),spell).
targeted(("Blue Sun's Twilight",1)).
lasting(("Blue Sun's Twilight",1)).
continuous(("Blue Sun's Twilight",1),1,filter(target,anything),always).
change(("Blue Sun's Twilight",1),1,take_control).
target(("Blue Sun's Twilight",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Blue Sun's Twilight",1),1,mana_value(0,x)).
instruction(("Blue Sun's Twilight",1),1,slot(1),seize(game)).
instruction(("Blue Sun's Twilight",1),2,future,might(anything)).
guard(("Blue Sun's Twilight",1),2,only_if(at_least(x,5))).
x_symbols("Blue Sun's Twilight",1).

card("Blue Sun's Zenith").
legal("Blue Sun's Zenith").
mana_value("Blue Sun's Zenith",3).
cost_symbol("Blue Sun's Zenith",1,u).
cost_symbol("Blue Sun's Zenith",2,u).
cost_symbol("Blue Sun's Zenith",3,u).
identity("Blue Sun's Zenith",u).
printed("Blue Sun's Zenith",type(instant)).
printed("Blue Sun's Zenith",color(u)).
printed("Blue Sun's Zenith",ability(("Blue Sun's Zenith",1))).
ability(("Blue Sun's Zenith",1),spell).
targeted(("Blue Sun's Zenith",1)).
target(("Blue Sun's Zenith",1),1,1,1,player(everyone)).
instruction(("Blue Sun's Zenith",1),1,game,might(cards)).
instruction(("Blue Sun's Zenith",1),1,self,might(presence)).
x_symbols("Blue Sun's Zenith",1).

card("Blue Ward").
legal("Blue Ward").
mana_value("Blue Ward",1).
cost_symbol("Blue Ward",1,w).
identity("Blue Ward",w).
printed("Blue Ward",type(enchantment)).
printed("Blue Ward",subtype(enchantment,"Aura")).
printed("Blue Ward",color(w)).
printed("Blue Ward",keyword("enchant")).
printed("Blue Ward",ability(("Blue Ward",1))).
ability(("Blue Ward",1),static).
enchants(("Blue Ward",1)).
target(("Blue Ward",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Blue Ward",ability(("Blue Ward",2))).
ability(("Blue Ward",2),static).
continuous(("Blue Ward",2),1,filter(attached,anything),always).
change(("Blue Ward",2),1,add(keyword("protection from blue"))).
governs(("Blue Ward",2),unread(detaching),filter(self,anything),always).
shield(keyword("protection from blue"),protection,filter(self,color(u))).

card("Blufferfish").
printed_size("Blufferfish",3,6).
mana_value("Blufferfish",6).
cost_symbol("Blufferfish",1,u).
cost_symbol("Blufferfish",2,u).
identity("Blufferfish",u).
printed("Blufferfish",type(creature)).
printed("Blufferfish",subtype(creature,"Fish")).
printed("Blufferfish",color(u)).
printed("Blufferfish",ability(("Blufferfish",1))).
ability(("Blufferfish",1),activated).
lasting(("Blufferfish",1)).
on_source(("Blufferfish",1)).
continuous(("Blufferfish",1),1,filter(target,anything),always).
change(("Blufferfish",1),1,boost(2,0)).
instruction(("Blufferfish",1),1,future,might(anything)).

card("Blunt the Assault").
legal("Blunt the Assault").
mana_value("Blunt the Assault",4).
cost_symbol("Blunt the Assault",1,g).
identity("Blunt the Assault",g).
printed("Blunt the Assault",type(instant)).
printed("Blunt the Assault",color(g)).
printed("Blunt the Assault",ability(("Blunt the Assault",1))).
ability(("Blunt the Assault",1),spell).
instruction(("Blunt the Assault",1),1,game,might(life)).
instruction(("Blunt the Assault",1),1,future,might(shield)).

card("Blur").
legal("Blur").
mana_value("Blur",3).
cost_symbol("Blur",1,u).
identity("Blur",u).
printed("Blur",type(instant)).
printed("Blur",color(u)).
printed("Blur",ability(("Blur",1))).
ability(("Blur",1),spell).
targeted(("Blur",1)).
target(("Blur",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Blur",1),1,future,might(anything)).
instruction(("Blur",1),2,game,draw).

card("Blur of Blades").
legal("Blur of Blades").
mana_value("Blur of Blades",2).
cost_symbol("Blur of Blades",1,r).
identity("Blur of Blades",r).
printed("Blur of Blades",type(instant)).
printed("Blur of Blades",color(r)).
printed("Blur of Blades",ability(("Blur of Blades",1))).
ability(("Blur of Blades",1),spell).
targeted(("Blur of Blades",1)).
target(("Blur of Blades",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Blur of Blades",1),1,slot(1),put("-1/-1",1)).
instruction(("Blur of Blades",1),2,slot(1),might(damage)).
instruction(("Blur of Blades",1),2,game,might(life)).

card("Blur of Heroism").
mana_value("Blur of Heroism",3).
cost_symbol("Blur of Heroism",1,w).
identity("Blur of Heroism",w).
printed("Blur of Heroism",type(enchantment)).
printed("Blur of Heroism",color(w)).
printed("Blur of Heroism",ability(("Blur of Heroism",1))).
ability(("Blur of Heroism",1),triggered).
triggers(("Blur of Heroism",1),enters(filter(self,anything))).
instruction(("Blur of Heroism",1),1,game,draw).
printed("Blur of Heroism",ability(("Blur of Heroism",2))).
ability(("Blur of Heroism",2),static).

card("Blur Sliver").
legal("Blur Sliver").
printed_size("Blur Sliver",2,2).
mana_value("Blur Sliver",3).
cost_symbol("Blur Sliver",1,r).
identity("Blur Sliver",r).
printed("Blur Sliver",type(creature)).
printed("Blur Sliver",subtype(creature,"Sliver")).
printed("Blur Sliver",color(r)).
printed("Blur Sliver",ability(("Blur Sliver",1))).
ability(("Blur Sliver",1),static).
continuous(("Blur Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Blur Sliver",1),1,add(keyword("haste"))).

card("Blurred Mongoose").
legal("Blurred Mongoose").
printed_size("Blurred Mongoose",2,1).
mana_value("Blurred Mongoose",2).
cost_symbol("Blurred Mongoose",1,g).
identity("Blurred Mongoose",g).
printed("Blurred Mongoose",type(creature)).
printed("Blurred Mongoose",subtype(creature,"Mongoose")).
printed("Blurred Mongoose",color(g)).
printed("Blurred Mongoose",keyword("shroud")).
printed("Blurred Mongoose",ability(("Blurred Mongoose",1))).
ability(("Blurred Mongoose",1),static).
governs(("Blurred Mongoose",1),unread(countering),filter(self,anything),always).

card("Blurry Beeble").
printed_size("Blurry Beeble",1,1).
mana_value("Blurry Beeble",1).
cost_symbol("Blurry Beeble",1,u).
identity("Blurry Beeble",u).
printed("Blurry Beeble",type(artifact)).
printed("Blurry Beeble",type(creature)).
printed("Blurry Beeble",subtype(creature,"Cyborg")).
printed("Blurry Beeble",subtype(creature,"Beeble")).
printed("Blurry Beeble",color(u)).
printed("Blurry Beeble",ability(("Blurry Beeble",1))).
ability(("Blurry Beeble",1),static).
printed("Blurry Beeble",ability(("Blurry Beeble",2))).
ability(("Blurry Beeble",2),triggered).

card("Blurry Visionary").
printed_size("Blurry Visionary",3,2).
mana_value("Blurry Visionary",4).
cost_symbol("Blurry Visionary",1,u).
identity("Blurry Visionary",u).
printed("Blurry Visionary",type(creature)).
printed("Blurry Visionary",subtype(creature,"Human")).
printed("Blurry Visionary",subtype(creature,"Wizard")).
printed("Blurry Visionary",color(u)).
printed("Blurry Visionary",ability(("Blurry Visionary",1))).
ability(("Blurry Visionary",1),triggered).
may_trigger(("Blurry Visionary",1),enters(filter(self,anything))).
instruction(("Blurry Visionary",1),1,game,might(cards)).

card("Blustering Barnyard").
printed("Blustering Barnyard",type(land)).
printed("Blustering Barnyard",subtype(land,"Barnyard")).
printed("Blustering Barnyard",keyword("storm")).
printed("Blustering Barnyard",ability(("Blustering Barnyard",1))).
ability(("Blustering Barnyard",1),activated).
tap_cost(("Blustering Barnyard",1)).
adds(("Blustering Barnyard",1),mana(any_color,1)).
instruction(("Blustering Barnyard",1),1,game,might(life)).
instruction(("Blustering Barnyard",1),1,game,might(mana)).
printed("Blustering Barnyard",ability(("Blustering Barnyard",2))).
ability(("Blustering Barnyard",2),activated).
cost(("Blustering Barnyard",2),give(discard,1,filter(self,anything))).
restriction(("Blustering Barnyard",2),elsewhere).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Blustersquall").
legal("Blustersquall").
mana_value("Blustersquall",1).
cost_symbol("Blustersquall",1,u).
identity("Blustersquall",u).
printed("Blustersquall",type(instant)).
printed("Blustersquall",color(u)).
printed("Blustersquall",keyword("overload")).
printed("Blustersquall",ability(("Blustersquall",1))).
ability(("Blustersquall",1),spell).
targeted(("Blustersquall",1)).
target(("Blustersquall",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Blustersquall",1),1,slot(1),tap).

