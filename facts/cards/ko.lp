% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Koala-Sheep").
printed_size("Koala-Sheep",3,2).
mana_value("Koala-Sheep",3).
cost_symbol("Koala-Sheep",1,w).
identity("Koala-Sheep",w).
printed("Koala-Sheep",type(creature)).
printed("Koala-Sheep",subtype(creature,"Bear")).
printed("Koala-Sheep",subtype(creature,"Sheep")).
printed("Koala-Sheep",color(w)).
printed("Koala-Sheep",ability(("Koala-Sheep",1))).
ability(("Koala-Sheep",1),triggered).
triggers(("Koala-Sheep",1),enters(filter(self,anything))).
instruction(("Koala-Sheep",1),1,players(you),gain_life(3)).

card("Kobold Drill Sergeant").
legal("Kobold Drill Sergeant").
printed_size("Kobold Drill Sergeant",1,2).
mana_value("Kobold Drill Sergeant",2).
cost_symbol("Kobold Drill Sergeant",1,r).
identity("Kobold Drill Sergeant",r).
printed("Kobold Drill Sergeant",type(creature)).
printed("Kobold Drill Sergeant",subtype(creature,"Kobold")).
printed("Kobold Drill Sergeant",subtype(creature,"Soldier")).
printed("Kobold Drill Sergeant",color(r)).
printed("Kobold Drill Sergeant",ability(("Kobold Drill Sergeant",1))).
ability(("Kobold Drill Sergeant",1),static).
continuous(("Kobold Drill Sergeant",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Kobold"),type(creature))),always).
change(("Kobold Drill Sergeant",1),1,boost(0,1)).
change(("Kobold Drill Sergeant",1),1,add(keyword("trample"))).

card("Kobold Overlord").
legal("Kobold Overlord").
printed_size("Kobold Overlord",1,2).
mana_value("Kobold Overlord",2).
cost_symbol("Kobold Overlord",1,r).
identity("Kobold Overlord",r).
printed("Kobold Overlord",type(creature)).
printed("Kobold Overlord",subtype(creature,"Kobold")).
printed("Kobold Overlord",color(r)).
printed("Kobold Overlord",keyword("first strike")).
printed("Kobold Overlord",ability(("Kobold Overlord",1))).
ability(("Kobold Overlord",1),static).
continuous(("Kobold Overlord",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Kobold"),type(creature))),always).
change(("Kobold Overlord",1),1,add(keyword("first strike"))).

card("Kobold Taskmaster").
legal("Kobold Taskmaster").
printed_size("Kobold Taskmaster",1,2).
mana_value("Kobold Taskmaster",2).
cost_symbol("Kobold Taskmaster",1,r).
identity("Kobold Taskmaster",r).
printed("Kobold Taskmaster",type(creature)).
printed("Kobold Taskmaster",subtype(creature,"Kobold")).
printed("Kobold Taskmaster",color(r)).
printed("Kobold Taskmaster",ability(("Kobold Taskmaster",1))).
ability(("Kobold Taskmaster",1),static).
continuous(("Kobold Taskmaster",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Kobold"),type(creature))),always).
change(("Kobold Taskmaster",1),1,boost(1,0)).

card("Kobold Warcaller").
printed_size("Kobold Warcaller",1,1).
mana_value("Kobold Warcaller",1).
cost_symbol("Kobold Warcaller",1,r).
identity("Kobold Warcaller",r).
printed("Kobold Warcaller",type(creature)).
printed("Kobold Warcaller",subtype(creature,"Kobold")).
printed("Kobold Warcaller",color(r)).
printed("Kobold Warcaller",ability(("Kobold Warcaller",1))).
ability(("Kobold Warcaller",1),activated).
tap_cost(("Kobold Warcaller",1)).
lasting(("Kobold Warcaller",1)).
unmodelled(("Kobold Warcaller",1),keyword("haste"),filter(target,anything)).
instruction(("Kobold Warcaller",1),1,self,might(traits)).

card("Kobolds of Kher Keep").
legal("Kobolds of Kher Keep").
printed_size("Kobolds of Kher Keep",0,1).
identity("Kobolds of Kher Keep",r).
printed("Kobolds of Kher Keep",type(creature)).
printed("Kobolds of Kher Keep",subtype(creature,"Kobold")).
printed("Kobolds of Kher Keep",color(r)).

card("Kobolds of Kher Keep Token").
true_name("Kobolds of Kher Keep Token","Kobolds of Kher Keep").
token_card("Kobolds of Kher Keep Token").
printed_size("Kobolds of Kher Keep Token",0,1).
printed("Kobolds of Kher Keep Token",type(creature)).
printed("Kobolds of Kher Keep Token",subtype(creature,"Kobold")).
printed("Kobolds of Kher Keep Token",color(r)).

card("Kodama of the Center Tree").
legal("Kodama of the Center Tree").
printed_size("Kodama of the Center Tree",0,0).
mana_value("Kodama of the Center Tree",5).
cost_symbol("Kodama of the Center Tree",1,g).
identity("Kodama of the Center Tree",g).
printed("Kodama of the Center Tree",supertype(legendary)).
printed("Kodama of the Center Tree",type(creature)).
printed("Kodama of the Center Tree",subtype(creature,"Spirit")).
printed("Kodama of the Center Tree",color(g)).
printed("Kodama of the Center Tree",ability(("Kodama of the Center Tree",1))).
ability(("Kodama of the Center Tree",1),static).
continuous(("Kodama of the Center Tree",1),1,filter(self,anything),always).
change(("Kodama of the Center Tree",1),1,define_size(count(filter(battlefield(you),subtype(creature,"Spirit"))),count(filter(battlefield(you),subtype(creature,"Spirit"))))).
printed("Kodama of the Center Tree",ability(("Kodama of the Center Tree",2))).
ability(("Kodama of the Center Tree",2),static).
continuous(("Kodama of the Center Tree",2),1,filter(self,anything),always).
change(("Kodama of the Center Tree",2),1,add(keyword("soulshift"))).
frail("Kodama of the Center Tree").
triggers(keyword("soulshift"),dies(filter(self,anything))).
instruction(keyword("soulshift"),1,game,might(cards)).

card("Kodama of the East Tree").
legal("Kodama of the East Tree").
printed_size("Kodama of the East Tree",6,6).
mana_value("Kodama of the East Tree",6).
cost_symbol("Kodama of the East Tree",1,g).
cost_symbol("Kodama of the East Tree",2,g).
identity("Kodama of the East Tree",g).
printed("Kodama of the East Tree",supertype(legendary)).
printed("Kodama of the East Tree",type(creature)).
printed("Kodama of the East Tree",subtype(creature,"Spirit")).
printed("Kodama of the East Tree",color(g)).
printed("Kodama of the East Tree",keyword("reach")).
printed("Kodama of the East Tree",keyword("partner")).
printed("Kodama of the East Tree",ability(("Kodama of the East Tree",1))).
ability(("Kodama of the East Tree",1),triggered).
triggers(("Kodama of the East Tree",1),enters(filter(except(battlefield(you),self),anything))).
triggers_if(("Kodama of the East Tree",1),unknown).
instruction(("Kodama of the East Tree",1),1,future,might(anything)).

card("Kodama of the North Tree").
legal("Kodama of the North Tree").
printed_size("Kodama of the North Tree",6,4).
mana_value("Kodama of the North Tree",5).
cost_symbol("Kodama of the North Tree",1,g).
cost_symbol("Kodama of the North Tree",2,g).
cost_symbol("Kodama of the North Tree",3,g).
identity("Kodama of the North Tree",g).
printed("Kodama of the North Tree",supertype(legendary)).
printed("Kodama of the North Tree",type(creature)).
printed("Kodama of the North Tree",subtype(creature,"Spirit")).
printed("Kodama of the North Tree",color(g)).
printed("Kodama of the North Tree",keyword("trample")).
printed("Kodama of the North Tree",keyword("shroud")).

card("Kodama of the South Tree").
legal("Kodama of the South Tree").
printed_size("Kodama of the South Tree",4,4).
mana_value("Kodama of the South Tree",4).
cost_symbol("Kodama of the South Tree",1,g).
cost_symbol("Kodama of the South Tree",2,g).
identity("Kodama of the South Tree",g).
printed("Kodama of the South Tree",supertype(legendary)).
printed("Kodama of the South Tree",type(creature)).
printed("Kodama of the South Tree",subtype(creature,"Spirit")).
printed("Kodama of the South Tree",color(g)).
printed("Kodama of the South Tree",ability(("Kodama of the South Tree",1))).
ability(("Kodama of the South Tree",1),triggered).
lasting(("Kodama of the South Tree",1)).
unmodelled(("Kodama of the South Tree",1),size,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Kodama of the South Tree",1),keyword("trample"),filter(except(battlefield(you),self),type(creature))).
triggers(("Kodama of the South Tree",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Kodama of the South Tree",1),1,each(filter(except(battlefield(you),self),type(creature))),boost(1,1)).
instruction(("Kodama of the South Tree",1),1,each(filter(except(battlefield(you),self),type(creature))),grant("trample")).

card("Kodama of the West Tree").
legal("Kodama of the West Tree").
printed_size("Kodama of the West Tree",3,3).
mana_value("Kodama of the West Tree",3).
cost_symbol("Kodama of the West Tree",1,g).
identity("Kodama of the West Tree",g).
printed("Kodama of the West Tree",supertype(legendary)).
printed("Kodama of the West Tree",type(creature)).
printed("Kodama of the West Tree",subtype(creature,"Spirit")).
printed("Kodama of the West Tree",color(g)).
printed("Kodama of the West Tree",keyword("reach")).
printed("Kodama of the West Tree",ability(("Kodama of the West Tree",1))).
ability(("Kodama of the West Tree",1),static).
continuous(("Kodama of the West Tree",1),1,filter(only(battlefield(you),modified),type(creature)),always).
change(("Kodama of the West Tree",1),1,add(keyword("trample"))).
printed("Kodama of the West Tree",ability(("Kodama of the West Tree",2))).
ability(("Kodama of the West Tree",2),triggered).

card("Kodama's Might").
legal("Kodama's Might").
mana_value("Kodama's Might",1).
cost_symbol("Kodama's Might",1,g).
identity("Kodama's Might",g).
printed("Kodama's Might",type(instant)).
printed("Kodama's Might",subtype(instant,"Arcane")).
printed("Kodama's Might",color(g)).
printed("Kodama's Might",keyword("splice")).
printed("Kodama's Might",ability(("Kodama's Might",1))).
ability(("Kodama's Might",1),spell).
targeted(("Kodama's Might",1)).
lasting(("Kodama's Might",1)).
continuous(("Kodama's Might",1),1,filter(target,anything),always).
change(("Kodama's Might",1),1,boost(2,2)).
target(("Kodama's Might",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kodama's Might",1),1,slot(1),boost(2,2)).

card("Kodama's Reach").
legal("Kodama's Reach").
mana_value("Kodama's Reach",3).
cost_symbol("Kodama's Reach",1,g).
identity("Kodama's Reach",g).
printed("Kodama's Reach",type(sorcery)).
printed("Kodama's Reach",subtype(instant,"Arcane")).
printed("Kodama's Reach",color(g)).
printed("Kodama's Reach",ability(("Kodama's Reach",1))).
ability(("Kodama's Reach",1),spell).
instruction(("Kodama's Reach",1),1,game,might(newcomers)).
instruction(("Kodama's Reach",1),1,game,might(cards)).

card("Kogla and Yidaro").
legal("Kogla and Yidaro").
printed_size("Kogla and Yidaro",7,7).
mana_value("Kogla and Yidaro",6).
cost_symbol("Kogla and Yidaro",1,r).
cost_symbol("Kogla and Yidaro",2,r).
cost_symbol("Kogla and Yidaro",3,g).
cost_symbol("Kogla and Yidaro",4,g).
identity("Kogla and Yidaro",r).
identity("Kogla and Yidaro",g).
printed("Kogla and Yidaro",supertype(legendary)).
printed("Kogla and Yidaro",type(creature)).
printed("Kogla and Yidaro",subtype(creature,"Ape")).
printed("Kogla and Yidaro",subtype(creature,"Dinosaur")).
printed("Kogla and Yidaro",subtype(creature,"Turtle")).
printed("Kogla and Yidaro",color(r)).
printed("Kogla and Yidaro",color(g)).
printed("Kogla and Yidaro",ability(("Kogla and Yidaro",1))).
ability(("Kogla and Yidaro",1),triggered).
targeted(("Kogla and Yidaro",1)).
lasting(("Kogla and Yidaro",1)).
continuous(("Kogla and Yidaro",1),1,filter(target,anything),always).
change(("Kogla and Yidaro",1),1,add(keyword("trample"))).
change(("Kogla and Yidaro",1),1,add(keyword("haste"))).
triggers(("Kogla and Yidaro",1),enters(filter(self,anything))).
mode_target(("Kogla and Yidaro",1),1,permanent(filter(battlefield(opponents),type(creature)))).
target(("Kogla and Yidaro",1),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
target_limit(("Kogla and Yidaro",1),1,modal).
instruction(("Kogla and Yidaro",1),1,self,might(brief(traits))).
instruction(("Kogla and Yidaro",1),1,slot(1),might(presence)).
instruction(("Kogla and Yidaro",1),1,self,might(presence)).
instruction(("Kogla and Yidaro",1),1,game,might(cards)).
printed("Kogla and Yidaro",ability(("Kogla and Yidaro",2))).
ability(("Kogla and Yidaro",2),activated).
targeted(("Kogla and Yidaro",2)).
cost(("Kogla and Yidaro",2),give(discard,1,filter(self,anything))).
restriction(("Kogla and Yidaro",2),elsewhere).

card("Kogla, the Titan Ape").
legal("Kogla, the Titan Ape").
printed_size("Kogla, the Titan Ape",7,6).
mana_value("Kogla, the Titan Ape",6).
cost_symbol("Kogla, the Titan Ape",1,g).
cost_symbol("Kogla, the Titan Ape",2,g).
cost_symbol("Kogla, the Titan Ape",3,g).
identity("Kogla, the Titan Ape",g).
printed("Kogla, the Titan Ape",supertype(legendary)).
printed("Kogla, the Titan Ape",type(creature)).
printed("Kogla, the Titan Ape",subtype(creature,"Ape")).
printed("Kogla, the Titan Ape",color(g)).
printed("Kogla, the Titan Ape",ability(("Kogla, the Titan Ape",1))).
ability(("Kogla, the Titan Ape",1),triggered).
targeted(("Kogla, the Titan Ape",1)).
triggers(("Kogla, the Titan Ape",1),enters(filter(self,anything))).
target(("Kogla, the Titan Ape",1),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Kogla, the Titan Ape",1),1,slot(1),might(presence)).
instruction(("Kogla, the Titan Ape",1),1,self,might(presence)).
instruction(("Kogla, the Titan Ape",1),1,game,might(cards)).
printed("Kogla, the Titan Ape",ability(("Kogla, the Titan Ape",2))).
ability(("Kogla, the Titan Ape",2),triggered).
targeted(("Kogla, the Titan Ape",2)).
printed("Kogla, the Titan Ape",ability(("Kogla, the Titan Ape",3))).
ability(("Kogla, the Titan Ape",3),activated).
targeted(("Kogla, the Titan Ape",3)).
lasting(("Kogla, the Titan Ape",3)).
on_source(("Kogla, the Titan Ape",3)).
continuous(("Kogla, the Titan Ape",3),1,filter(target,anything),always).
change(("Kogla, the Titan Ape",3),1,add(keyword("indestructible"))).
target(("Kogla, the Titan Ape",3),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Human")))).
instruction(("Kogla, the Titan Ape",3),1,slot(1),move(bounce)).
instruction(("Kogla, the Titan Ape",3),2,self,grant("indestructible")).

card("Koh, the Face Stealer").
printed_size("Koh, the Face Stealer",6,6).
mana_value("Koh, the Face Stealer",6).
cost_symbol("Koh, the Face Stealer",1,b).
cost_symbol("Koh, the Face Stealer",2,b).
identity("Koh, the Face Stealer",b).
printed("Koh, the Face Stealer",supertype(legendary)).
printed("Koh, the Face Stealer",type(creature)).
printed("Koh, the Face Stealer",subtype(creature,"Shapeshifter")).
printed("Koh, the Face Stealer",subtype(creature,"Spirit")).
printed("Koh, the Face Stealer",color(b)).
printed("Koh, the Face Stealer",ability(("Koh, the Face Stealer",1))).
ability(("Koh, the Face Stealer",1),triggered).
targeted(("Koh, the Face Stealer",1)).
triggers(("Koh, the Face Stealer",1),enters(filter(self,anything))).
target(("Koh, the Face Stealer",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Koh, the Face Stealer",1),1,not_source).
instruction(("Koh, the Face Stealer",1),1,slot(1),move(exile)).
printed("Koh, the Face Stealer",ability(("Koh, the Face Stealer",2))).
ability(("Koh, the Face Stealer",2),triggered).
triggers(("Koh, the Face Stealer",2),dies(filter(except(except(battlefield(everyone),self),token),type(creature)))).
instruction(("Koh, the Face Stealer",2),1,all,might(presence)).
instruction(("Koh, the Face Stealer",2),1,game,might(cards)).
printed("Koh, the Face Stealer",ability(("Koh, the Face Stealer",3))).
ability(("Koh, the Face Stealer",3),activated).
cost(("Koh, the Face Stealer",3),pay("life",1)).
printed("Koh, the Face Stealer",ability(("Koh, the Face Stealer",4))).
ability(("Koh, the Face Stealer",4),static).
unmodelled(("Koh, the Face Stealer",4),abilities,filter(self,anything)).

card("Koilos Roc").
legal("Koilos Roc").
printed_size("Koilos Roc",3,3).
mana_value("Koilos Roc",5).
cost_symbol("Koilos Roc",1,u).
identity("Koilos Roc",u).
printed("Koilos Roc",type(creature)).
printed("Koilos Roc",subtype(creature,"Bird")).
printed("Koilos Roc",color(u)).
printed("Koilos Roc",keyword("flash")).
printed("Koilos Roc",keyword("flying")).
printed("Koilos Roc",ability(("Koilos Roc",1))).
ability(("Koilos Roc",1),triggered).
triggers(("Koilos Roc",1),enters(filter(self,anything))).
instruction(("Koilos Roc",1),1,game,might(newcomers)).

card("Kokusho, the Evening Star").
legal("Kokusho, the Evening Star").
printed_size("Kokusho, the Evening Star",5,5).
mana_value("Kokusho, the Evening Star",6).
cost_symbol("Kokusho, the Evening Star",1,b).
cost_symbol("Kokusho, the Evening Star",2,b).
identity("Kokusho, the Evening Star",b).
printed("Kokusho, the Evening Star",supertype(legendary)).
printed("Kokusho, the Evening Star",type(creature)).
printed("Kokusho, the Evening Star",subtype(creature,"Dragon")).
printed("Kokusho, the Evening Star",subtype(creature,"Spirit")).
printed("Kokusho, the Evening Star",color(b)).
printed("Kokusho, the Evening Star",keyword("flying")).
printed("Kokusho, the Evening Star",ability(("Kokusho, the Evening Star",1))).
ability(("Kokusho, the Evening Star",1),triggered).
triggers(("Kokusho, the Evening Star",1),dies(filter(self,anything))).
instruction(("Kokusho, the Evening Star",1),1,players(opponents),lose_life(5)).
instruction(("Kokusho, the Evening Star",1),2,game,might(life)).

card("Kolaghan Aspirant").
legal("Kolaghan Aspirant").
printed_size("Kolaghan Aspirant",2,1).
mana_value("Kolaghan Aspirant",2).
cost_symbol("Kolaghan Aspirant",1,r).
identity("Kolaghan Aspirant",r).
printed("Kolaghan Aspirant",type(creature)).
printed("Kolaghan Aspirant",subtype(creature,"Human")).
printed("Kolaghan Aspirant",subtype(creature,"Warrior")).
printed("Kolaghan Aspirant",color(r)).
printed("Kolaghan Aspirant",ability(("Kolaghan Aspirant",1))).
ability(("Kolaghan Aspirant",1),triggered).

card("Kolaghan Forerunners").
legal("Kolaghan Forerunners").
printed_size("Kolaghan Forerunners",0,3).
mana_value("Kolaghan Forerunners",3).
cost_symbol("Kolaghan Forerunners",1,r).
identity("Kolaghan Forerunners",r).
printed("Kolaghan Forerunners",type(creature)).
printed("Kolaghan Forerunners",subtype(creature,"Human")).
printed("Kolaghan Forerunners",subtype(creature,"Berserker")).
printed("Kolaghan Forerunners",color(r)).
printed("Kolaghan Forerunners",keyword("trample")).
printed("Kolaghan Forerunners",keyword("dash")).
printed("Kolaghan Forerunners",ability(("Kolaghan Forerunners",1))).
ability(("Kolaghan Forerunners",1),static).
continuous(("Kolaghan Forerunners",1),1,filter(self,anything),always).
change(("Kolaghan Forerunners",1),1,define_size(count(filter(battlefield(you),type(creature))),same)).

card("Kolaghan Monument").
legal("Kolaghan Monument").
mana_value("Kolaghan Monument",3).
identity("Kolaghan Monument",b).
identity("Kolaghan Monument",r).
printed("Kolaghan Monument",type(artifact)).
printed("Kolaghan Monument",ability(("Kolaghan Monument",1))).
ability(("Kolaghan Monument",1),activated).
tap_cost(("Kolaghan Monument",1)).
adds(("Kolaghan Monument",1),mana(or(b,r),1)).
instruction(("Kolaghan Monument",1),1,game,might(mana)).
printed("Kolaghan Monument",ability(("Kolaghan Monument",2))).
ability(("Kolaghan Monument",2),activated).
lasting(("Kolaghan Monument",2)).
on_source(("Kolaghan Monument",2)).
continuous(("Kolaghan Monument",2),1,filter(target,anything),always).
change(("Kolaghan Monument",2),1,clear(colors)).
change(("Kolaghan Monument",2),1,clear(subtypes(creature))).
change(("Kolaghan Monument",2),1,add(color(b))).
change(("Kolaghan Monument",2),1,add(color(r))).
change(("Kolaghan Monument",2),1,add(subtype(creature,"Dragon"))).
change(("Kolaghan Monument",2),1,add(type(artifact))).
change(("Kolaghan Monument",2),1,add(type(creature))).
change(("Kolaghan Monument",2),1,set_size(4,4)).
change(("Kolaghan Monument",2),1,add(keyword("flying"))).
instruction(("Kolaghan Monument",2),1,self,begin(turn)).
instruction(("Kolaghan Monument",2),1,self,otherwise(brief(traits))).
instruction(("Kolaghan Monument",2),1,self,otherwise(brief(size))).
instruction(("Kolaghan Monument",2),1,self,otherwise(presence)).
instruction(("Kolaghan Monument",2),1,self,otherwise(counters)).

card("Kolaghan Skirmisher").
legal("Kolaghan Skirmisher").
printed_size("Kolaghan Skirmisher",2,2).
mana_value("Kolaghan Skirmisher",2).
cost_symbol("Kolaghan Skirmisher",1,b).
identity("Kolaghan Skirmisher",b).
printed("Kolaghan Skirmisher",type(creature)).
printed("Kolaghan Skirmisher",subtype(creature,"Human")).
printed("Kolaghan Skirmisher",subtype(creature,"Warrior")).
printed("Kolaghan Skirmisher",color(b)).
printed("Kolaghan Skirmisher",keyword("dash")).

card("Kolaghan Stormsinger").
legal("Kolaghan Stormsinger").
printed_size("Kolaghan Stormsinger",1,1).
mana_value("Kolaghan Stormsinger",1).
cost_symbol("Kolaghan Stormsinger",1,r).
identity("Kolaghan Stormsinger",r).
printed("Kolaghan Stormsinger",type(creature)).
printed("Kolaghan Stormsinger",subtype(creature,"Human")).
printed("Kolaghan Stormsinger",subtype(creature,"Shaman")).
printed("Kolaghan Stormsinger",color(r)).
printed("Kolaghan Stormsinger",keyword("haste")).
printed("Kolaghan Stormsinger",keyword("megamorph")).
printed("Kolaghan Stormsinger",ability(("Kolaghan Stormsinger",1))).
ability(("Kolaghan Stormsinger",1),triggered).
targeted(("Kolaghan Stormsinger",1)).
lasting(("Kolaghan Stormsinger",1)).
continuous(("Kolaghan Stormsinger",1),1,filter(target,anything),always).
change(("Kolaghan Stormsinger",1),1,add(keyword("haste"))).

card("Kolaghan, the Storm's Fury").
legal("Kolaghan, the Storm's Fury").
printed_size("Kolaghan, the Storm's Fury",4,5).
mana_value("Kolaghan, the Storm's Fury",5).
cost_symbol("Kolaghan, the Storm's Fury",1,b).
cost_symbol("Kolaghan, the Storm's Fury",2,r).
identity("Kolaghan, the Storm's Fury",b).
identity("Kolaghan, the Storm's Fury",r).
printed("Kolaghan, the Storm's Fury",supertype(legendary)).
printed("Kolaghan, the Storm's Fury",type(creature)).
printed("Kolaghan, the Storm's Fury",subtype(creature,"Dragon")).
printed("Kolaghan, the Storm's Fury",color(b)).
printed("Kolaghan, the Storm's Fury",color(r)).
printed("Kolaghan, the Storm's Fury",keyword("flying")).
printed("Kolaghan, the Storm's Fury",keyword("dash")).
printed("Kolaghan, the Storm's Fury",ability(("Kolaghan, the Storm's Fury",1))).
ability(("Kolaghan, the Storm's Fury",1),triggered).
lasting(("Kolaghan, the Storm's Fury",1)).
continuous(("Kolaghan, the Storm's Fury",1),1,filter(battlefield(you),type(creature)),always).
change(("Kolaghan, the Storm's Fury",1),1,boost(1,0)).

card("Kolaghan Warmonger").
legal("Kolaghan Warmonger").
printed_size("Kolaghan Warmonger",3,2).
mana_value("Kolaghan Warmonger",3).
cost_symbol("Kolaghan Warmonger",1,r).
identity("Kolaghan Warmonger",r).
printed("Kolaghan Warmonger",type(creature)).
printed("Kolaghan Warmonger",subtype(creature,"Ogre")).
printed("Kolaghan Warmonger",subtype(creature,"Warrior")).
printed("Kolaghan Warmonger",color(r)).
printed("Kolaghan Warmonger",keyword("haste")).
printed("Kolaghan Warmonger",ability(("Kolaghan Warmonger",1))).
ability(("Kolaghan Warmonger",1),triggered).

card("Kolaghan's Command").
legal("Kolaghan's Command").
mana_value("Kolaghan's Command",3).
cost_symbol("Kolaghan's Command",1,b).
cost_symbol("Kolaghan's Command",2,r).
identity("Kolaghan's Command",b).
identity("Kolaghan's Command",r).
printed("Kolaghan's Command",type(instant)).
printed("Kolaghan's Command",color(b)).
printed("Kolaghan's Command",color(r)).
printed("Kolaghan's Command",ability(("Kolaghan's Command",1))).
ability(("Kolaghan's Command",1),spell).
targeted(("Kolaghan's Command",1)).
mode_target(("Kolaghan's Command",1),1,card(filter(graveyard(you),type(creature)))).
mode_target(("Kolaghan's Command",1),2,player(everyone)).
mode_target(("Kolaghan's Command",1),3,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Kolaghan's Command",1),4,any).
target(("Kolaghan's Command",1),1,2,2,card(filter(graveyard(you),type(creature)))).
target(("Kolaghan's Command",1),1,2,2,player(everyone)).
target(("Kolaghan's Command",1),1,2,2,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Kolaghan's Command",1),1,2,2,any).
target_limit(("Kolaghan's Command",1),1,modal).
instruction(("Kolaghan's Command",1),1,slot(1),might(presence)).
instruction(("Kolaghan's Command",1),1,game,might(cards)).
instruction(("Kolaghan's Command",1),1,slot(1),might(damage)).
instruction(("Kolaghan's Command",1),1,game,might(life)).

card("Koll, the Forgemaster").
legal("Koll, the Forgemaster").
printed_size("Koll, the Forgemaster",2,2).
mana_value("Koll, the Forgemaster",2).
cost_symbol("Koll, the Forgemaster",1,r).
cost_symbol("Koll, the Forgemaster",2,w).
identity("Koll, the Forgemaster",w).
identity("Koll, the Forgemaster",r).
printed("Koll, the Forgemaster",supertype(legendary)).
printed("Koll, the Forgemaster",type(creature)).
printed("Koll, the Forgemaster",subtype(creature,"Dwarf")).
printed("Koll, the Forgemaster",subtype(creature,"Warrior")).
printed("Koll, the Forgemaster",color(w)).
printed("Koll, the Forgemaster",color(r)).
printed("Koll, the Forgemaster",ability(("Koll, the Forgemaster",1))).
ability(("Koll, the Forgemaster",1),triggered).
triggers(("Koll, the Forgemaster",1),dies(filter(except(except(battlefield(you),self),token),type(creature)))).
triggers_if(("Koll, the Forgemaster",1),unknown).
instruction(("Koll, the Forgemaster",1),1,game,might(cards)).
printed("Koll, the Forgemaster",ability(("Koll, the Forgemaster",2))).
ability(("Koll, the Forgemaster",2),static).
unmodelled(("Koll, the Forgemaster",2),size,filter(battlefield(everyone),anything)).

card("Kolodin, Triumph Caster").
legal("Kolodin, Triumph Caster").
printed_size("Kolodin, Triumph Caster",2,3).
mana_value("Kolodin, Triumph Caster",2).
cost_symbol("Kolodin, Triumph Caster",1,r).
cost_symbol("Kolodin, Triumph Caster",2,w).
identity("Kolodin, Triumph Caster",w).
identity("Kolodin, Triumph Caster",r).
printed("Kolodin, Triumph Caster",supertype(legendary)).
printed("Kolodin, Triumph Caster",type(creature)).
printed("Kolodin, Triumph Caster",subtype(creature,"Human")).
printed("Kolodin, Triumph Caster",subtype(creature,"Pilot")).
printed("Kolodin, Triumph Caster",color(w)).
printed("Kolodin, Triumph Caster",color(r)).
printed("Kolodin, Triumph Caster",ability(("Kolodin, Triumph Caster",1))).
ability(("Kolodin, Triumph Caster",1),static).
continuous(("Kolodin, Triumph Caster",1),1,filter(battlefield(you),either(subtype(creature,"Mount"),subtype(artifact,"Vehicle"))),always).
change(("Kolodin, Triumph Caster",1),1,add(keyword("haste"))).
printed("Kolodin, Triumph Caster",ability(("Kolodin, Triumph Caster",2))).
ability(("Kolodin, Triumph Caster",2),triggered).
triggers(("Kolodin, Triumph Caster",2),enters(filter(battlefield(you),subtype(creature,"Mount")))).
instruction(("Kolodin, Triumph Caster",2),1,subject,might(brief(traits))).
instruction(("Kolodin, Triumph Caster",2),1,subject,might(brief(size))).
instruction(("Kolodin, Triumph Caster",2),1,subject,might(presence)).
instruction(("Kolodin, Triumph Caster",2),1,subject,might(counters)).
printed("Kolodin, Triumph Caster",ability(("Kolodin, Triumph Caster",3))).
ability(("Kolodin, Triumph Caster",3),triggered).
lasting(("Kolodin, Triumph Caster",3)).
continuous(("Kolodin, Triumph Caster",3),1,filter(target,anything),always).
change(("Kolodin, Triumph Caster",3),1,add(type(artifact))).
change(("Kolodin, Triumph Caster",3),1,add(type(creature))).
triggers(("Kolodin, Triumph Caster",3),enters(filter(battlefield(you),subtype(artifact,"Vehicle")))).
instruction(("Kolodin, Triumph Caster",3),1,subject,might(brief(traits))).
instruction(("Kolodin, Triumph Caster",3),1,subject,might(brief(size))).
instruction(("Kolodin, Triumph Caster",3),1,subject,might(presence)).
instruction(("Kolodin, Triumph Caster",3),1,subject,might(counters)).

card("Kolvori, God of Kinship").
legal("Kolvori, God of Kinship").
printed_size("Kolvori, God of Kinship",2,4).
mana_value("Kolvori, God of Kinship",4).
cost_symbol("Kolvori, God of Kinship",1,g).
cost_symbol("Kolvori, God of Kinship",2,g).
identity("Kolvori, God of Kinship",g).
printed("Kolvori, God of Kinship",supertype(legendary)).
printed("Kolvori, God of Kinship",type(creature)).
printed("Kolvori, God of Kinship",subtype(creature,"God")).
printed("Kolvori, God of Kinship",color(g)).
printed("Kolvori, God of Kinship",ability(("Kolvori, God of Kinship",1))).
ability(("Kolvori, God of Kinship",1),static).
continuous(("Kolvori, God of Kinship",1),1,filter(self,anything),at_least(count(filter(battlefield(you),both(supertype(legendary),type(creature)))),3)).
change(("Kolvori, God of Kinship",1),1,boost(4,2)).
change(("Kolvori, God of Kinship",1),1,add(keyword("vigilance"))).
printed("Kolvori, God of Kinship",ability(("Kolvori, God of Kinship",2))).
ability(("Kolvori, God of Kinship",2),activated).
tap_cost(("Kolvori, God of Kinship",2)).
instruction(("Kolvori, God of Kinship",2),1,game,might(cards)).
face_of("Kolvori, God of Kinship","Kolvori, God of Kinship // The Ringhart Crest",1).

card("Koma and Toski, Compleated").
printed_size("Koma and Toski, Compleated",7,7).
mana_value("Koma and Toski, Compleated",8).
cost_symbol("Koma and Toski, Compleated",1,u).
cost_symbol("Koma and Toski, Compleated",2,g).
identity("Koma and Toski, Compleated",u).
identity("Koma and Toski, Compleated",g).
printed("Koma and Toski, Compleated",supertype(legendary)).
printed("Koma and Toski, Compleated",type(creature)).
printed("Koma and Toski, Compleated",subtype(creature,"Phyrexian")).
printed("Koma and Toski, Compleated",subtype(creature,"Serpent")).
printed("Koma and Toski, Compleated",subtype(creature,"Squirrel")).
printed("Koma and Toski, Compleated",color(u)).
printed("Koma and Toski, Compleated",color(g)).
printed("Koma and Toski, Compleated",ability(("Koma and Toski, Compleated",1))).
ability(("Koma and Toski, Compleated",1),static).
governs(("Koma and Toski, Compleated",1),unread(countering),filter(self,anything),always).
printed("Koma and Toski, Compleated",ability(("Koma and Toski, Compleated",2))).
ability(("Koma and Toski, Compleated",2),triggered).
may_trigger(("Koma and Toski, Compleated",2),turn_begins(everyone)).
instruction(("Koma and Toski, Compleated",2),1,future,might(anything)).
printed("Koma and Toski, Compleated",ability(("Koma and Toski, Compleated",3))).
ability(("Koma and Toski, Compleated",3),activated).
ability(("Koma and Toski, Compleated",4),activated).
lasting(("Koma and Toski, Compleated",4)).
governs(("Koma and Toski, Compleated",4),forbid(all),filter(target,anything),always).
ability(("Koma and Toski, Compleated",5),activated).
lasting(("Koma and Toski, Compleated",5)).
on_source(("Koma and Toski, Compleated",5)).
continuous(("Koma and Toski, Compleated",5),1,filter(target,anything),always).
change(("Koma and Toski, Compleated",5),1,add(keyword("indestructible"))).
cost(("Koma and Toski, Compleated",3),give(sacrifice,1,filter(except(battlefield(everyone),self),either(subtype(creature,"Serpent"),subtype(creature,"Squirrel"))))).
mode_target(("Koma and Toski, Compleated",3),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Koma and Toski, Compleated",3),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Koma and Toski, Compleated",3),1,modal).
instruction(("Koma and Toski, Compleated",3),1,future,might(brief(traits))).
instruction(("Koma and Toski, Compleated",3),1,self,might(brief(traits))).

card("Koma, Cosmos Serpent").
legal("Koma, Cosmos Serpent").
printed_size("Koma, Cosmos Serpent",6,6).
mana_value("Koma, Cosmos Serpent",7).
cost_symbol("Koma, Cosmos Serpent",1,g).
cost_symbol("Koma, Cosmos Serpent",2,g).
cost_symbol("Koma, Cosmos Serpent",3,u).
cost_symbol("Koma, Cosmos Serpent",4,u).
identity("Koma, Cosmos Serpent",u).
identity("Koma, Cosmos Serpent",g).
printed("Koma, Cosmos Serpent",supertype(legendary)).
printed("Koma, Cosmos Serpent",type(creature)).
printed("Koma, Cosmos Serpent",subtype(creature,"Serpent")).
printed("Koma, Cosmos Serpent",color(u)).
printed("Koma, Cosmos Serpent",color(g)).
printed("Koma, Cosmos Serpent",ability(("Koma, Cosmos Serpent",1))).
ability(("Koma, Cosmos Serpent",1),static).
governs(("Koma, Cosmos Serpent",1),unread(countering),filter(self,anything),always).
printed("Koma, Cosmos Serpent",ability(("Koma, Cosmos Serpent",2))).
ability(("Koma, Cosmos Serpent",2),triggered).
may_trigger(("Koma, Cosmos Serpent",2),turn_begins(everyone)).
instruction(("Koma, Cosmos Serpent",2),1,game,might(newcomers)).
printed("Koma, Cosmos Serpent",ability(("Koma, Cosmos Serpent",3))).
ability(("Koma, Cosmos Serpent",3),activated).
targeted(("Koma, Cosmos Serpent",3)).
ability(("Koma, Cosmos Serpent",4),activated).
lasting(("Koma, Cosmos Serpent",4)).
governs(("Koma, Cosmos Serpent",4),forbid(all),filter(target,anything),always).
ability(("Koma, Cosmos Serpent",5),activated).
lasting(("Koma, Cosmos Serpent",5)).
on_source(("Koma, Cosmos Serpent",5)).
continuous(("Koma, Cosmos Serpent",5),1,filter(target,anything),always).
change(("Koma, Cosmos Serpent",5),1,add(keyword("indestructible"))).
cost(("Koma, Cosmos Serpent",3),give(sacrifice,1,filter(except(battlefield(everyone),self),subtype(creature,"Serpent")))).
mode_target(("Koma, Cosmos Serpent",3),1,permanent(filter(battlefield(everyone),anything))).
target(("Koma, Cosmos Serpent",3),1,0,1,permanent(filter(battlefield(everyone),anything))).
target_limit(("Koma, Cosmos Serpent",3),1,modal).
instruction(("Koma, Cosmos Serpent",3),1,slot(1),might(tapped)).
instruction(("Koma, Cosmos Serpent",3),1,future,might(brief(traits))).
instruction(("Koma, Cosmos Serpent",3),1,self,might(brief(traits))).

card("Koma, World-Eater").
legal("Koma, World-Eater").
printed_size("Koma, World-Eater",8,12).
mana_value("Koma, World-Eater",7).
cost_symbol("Koma, World-Eater",1,g).
cost_symbol("Koma, World-Eater",2,g).
cost_symbol("Koma, World-Eater",3,u).
cost_symbol("Koma, World-Eater",4,u).
identity("Koma, World-Eater",u).
identity("Koma, World-Eater",g).
printed("Koma, World-Eater",supertype(legendary)).
printed("Koma, World-Eater",type(creature)).
printed("Koma, World-Eater",subtype(creature,"Serpent")).
printed("Koma, World-Eater",color(u)).
printed("Koma, World-Eater",color(g)).
printed("Koma, World-Eater",keyword("trample")).
printed("Koma, World-Eater",keyword("ward")).
printed("Koma, World-Eater",ability(("Koma, World-Eater",1))).
ability(("Koma, World-Eater",1),static).
governs(("Koma, World-Eater",1),unread(countering),filter(self,anything),always).
printed("Koma, World-Eater",ability(("Koma, World-Eater",2))).
ability(("Koma, World-Eater",2),triggered).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Komainu Battle Armor").
legal("Komainu Battle Armor").
printed_size("Komainu Battle Armor",2,2).
mana_value("Komainu Battle Armor",3).
cost_symbol("Komainu Battle Armor",1,r).
identity("Komainu Battle Armor",r).
printed("Komainu Battle Armor",type(artifact)).
printed("Komainu Battle Armor",type(creature)).
printed("Komainu Battle Armor",subtype(artifact,"Equipment")).
printed("Komainu Battle Armor",subtype(creature,"Dog")).
printed("Komainu Battle Armor",color(r)).
printed("Komainu Battle Armor",keyword("menace")).
printed("Komainu Battle Armor",keyword("reconfigure")).
printed("Komainu Battle Armor",ability(("Komainu Battle Armor",1))).
ability(("Komainu Battle Armor",1),static).
continuous(("Komainu Battle Armor",1),1,filter(attached,anything),always).
change(("Komainu Battle Armor",1),1,boost(2,2)).
change(("Komainu Battle Armor",1),1,add(keyword("menace"))).
printed("Komainu Battle Armor",ability(("Komainu Battle Armor",2))).
ability(("Komainu Battle Armor",2),triggered).
printed("Komainu Battle Armor",ability(("Komainu Battle Armor",3))).
ability(("Komainu Battle Armor",3),activated).
targeted(("Komainu Battle Armor",3)).
target(("Komainu Battle Armor",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Komainu Battle Armor",3),1,not_source).
instruction(("Komainu Battle Armor",3),1,slot(1),attach).
printed("Komainu Battle Armor",ability(("Komainu Battle Armor",4))).
ability(("Komainu Battle Armor",4),activated).
restriction(("Komainu Battle Armor",4),only_if(exists(filter(attached,type(creature))))).
instruction(("Komainu Battle Armor",4),1,all,might(traits)).
instruction(("Komainu Battle Armor",4),1,all,might(size)).
instruction(("Komainu Battle Armor",4),1,all,might(presence)).
printed("Komainu Battle Armor",ability(("Komainu Battle Armor",5))).
ability(("Komainu Battle Armor",5),static).
continuous(("Komainu Battle Armor",5),1,filter(self,anything),exists(filter(attached,type(creature)))).
change(("Komainu Battle Armor",5),1,remove(type(creature))).

card("Koma's Coil").
token_card("Koma's Coil").
printed_size("Koma's Coil",3,3).
printed("Koma's Coil",type(creature)).
printed("Koma's Coil",subtype(creature,"Serpent")).
printed("Koma's Coil",color(u)).

card("Koma's Faithful").
legal("Koma's Faithful").
printed_size("Koma's Faithful",3,1).
mana_value("Koma's Faithful",3).
cost_symbol("Koma's Faithful",1,b).
identity("Koma's Faithful",b).
printed("Koma's Faithful",type(creature)).
printed("Koma's Faithful",subtype(creature,"Elf")).
printed("Koma's Faithful",subtype(creature,"Cleric")).
printed("Koma's Faithful",color(b)).
printed("Koma's Faithful",keyword("lifelink")).
printed("Koma's Faithful",ability(("Koma's Faithful",1))).
ability(("Koma's Faithful",1),triggered).
triggers(("Koma's Faithful",1),dies(filter(self,anything))).
instruction(("Koma's Faithful",1),1,game,might(cards)).

card("Komodo Rhino").
printed_size("Komodo Rhino",5,2).
mana_value("Komodo Rhino",4).
cost_symbol("Komodo Rhino",1,r).
identity("Komodo Rhino",r).
printed("Komodo Rhino",type(creature)).
printed("Komodo Rhino",subtype(creature,"Lizard")).
printed("Komodo Rhino",subtype(creature,"Rhino")).
printed("Komodo Rhino",color(r)).
printed("Komodo Rhino",keyword("trample")).

card("Kona, Rescue Beastie").
legal("Kona, Rescue Beastie").
printed_size("Kona, Rescue Beastie",4,3).
mana_value("Kona, Rescue Beastie",4).
cost_symbol("Kona, Rescue Beastie",1,g).
identity("Kona, Rescue Beastie",g).
printed("Kona, Rescue Beastie",supertype(legendary)).
printed("Kona, Rescue Beastie",type(creature)).
printed("Kona, Rescue Beastie",subtype(creature,"Beast")).
printed("Kona, Rescue Beastie",subtype(creature,"Survivor")).
printed("Kona, Rescue Beastie",color(g)).
printed("Kona, Rescue Beastie",ability(("Kona, Rescue Beastie",1))).
ability(("Kona, Rescue Beastie",1),triggered).
may_trigger(("Kona, Rescue Beastie",1),turn_ends(you)).
triggers_if(("Kona, Rescue Beastie",1),exists(filter(only(self,tapped),anything))).
instruction(("Kona, Rescue Beastie",1),1,future,might(anything)).

card("Konda, Lord of Eiganjo").
legal("Konda, Lord of Eiganjo").
printed_size("Konda, Lord of Eiganjo",3,3).
mana_value("Konda, Lord of Eiganjo",7).
cost_symbol("Konda, Lord of Eiganjo",1,w).
cost_symbol("Konda, Lord of Eiganjo",2,w).
identity("Konda, Lord of Eiganjo",w).
printed("Konda, Lord of Eiganjo",supertype(legendary)).
printed("Konda, Lord of Eiganjo",type(creature)).
printed("Konda, Lord of Eiganjo",subtype(creature,"Human")).
printed("Konda, Lord of Eiganjo",subtype(creature,"Samurai")).
printed("Konda, Lord of Eiganjo",color(w)).
printed("Konda, Lord of Eiganjo",keyword("vigilance")).
printed("Konda, Lord of Eiganjo",keyword("indestructible")).
printed("Konda, Lord of Eiganjo",keyword("bushido")).

card("Konda's Banner").
legal("Konda's Banner").
mana_value("Konda's Banner",2).
printed("Konda's Banner",supertype(legendary)).
printed("Konda's Banner",type(artifact)).
printed("Konda's Banner",subtype(artifact,"Equipment")).
printed("Konda's Banner",keyword("equip")).
printed("Konda's Banner",ability(("Konda's Banner",1))).
ability(("Konda's Banner",1),static).
printed("Konda's Banner",ability(("Konda's Banner",2))).
ability(("Konda's Banner",2),static).
unmodelled(("Konda's Banner",2),size,filter(battlefield(everyone),type(creature))).
printed("Konda's Banner",ability(("Konda's Banner",3))).
ability(("Konda's Banner",3),static).
unmodelled(("Konda's Banner",3),size,filter(battlefield(everyone),type(creature))).
printed("Konda's Banner",ability(("Konda's Banner",4))).
ability(("Konda's Banner",4),activated).
targeted(("Konda's Banner",4)).
target(("Konda's Banner",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Konda's Banner",4),1,slot(1),attach).

card("Konda's Hatamoto").
legal("Konda's Hatamoto").
printed_size("Konda's Hatamoto",1,2).
mana_value("Konda's Hatamoto",2).
cost_symbol("Konda's Hatamoto",1,w).
identity("Konda's Hatamoto",w).
printed("Konda's Hatamoto",type(creature)).
printed("Konda's Hatamoto",subtype(creature,"Human")).
printed("Konda's Hatamoto",subtype(creature,"Samurai")).
printed("Konda's Hatamoto",color(w)).
printed("Konda's Hatamoto",keyword("bushido")).
printed("Konda's Hatamoto",ability(("Konda's Hatamoto",1))).
ability(("Konda's Hatamoto",1),static).
continuous(("Konda's Hatamoto",1),1,filter(self,anything),exists(filter(battlefield(you),both(supertype(legendary),subtype(creature,"Samurai"))))).
change(("Konda's Hatamoto",1),1,boost(1,2)).
change(("Konda's Hatamoto",1),1,add(keyword("vigilance"))).

card("Kongming, \"Sleeping Dragon\"").
legal("Kongming, \"Sleeping Dragon\"").
printed_size("Kongming, \"Sleeping Dragon\"",2,2).
mana_value("Kongming, \"Sleeping Dragon\"",4).
cost_symbol("Kongming, \"Sleeping Dragon\"",1,w).
cost_symbol("Kongming, \"Sleeping Dragon\"",2,w).
identity("Kongming, \"Sleeping Dragon\"",w).
printed("Kongming, \"Sleeping Dragon\"",supertype(legendary)).
printed("Kongming, \"Sleeping Dragon\"",type(creature)).
printed("Kongming, \"Sleeping Dragon\"",subtype(creature,"Human")).
printed("Kongming, \"Sleeping Dragon\"",subtype(creature,"Advisor")).
printed("Kongming, \"Sleeping Dragon\"",color(w)).
printed("Kongming, \"Sleeping Dragon\"",ability(("Kongming, \"Sleeping Dragon\"",1))).
ability(("Kongming, \"Sleeping Dragon\"",1),static).
continuous(("Kongming, \"Sleeping Dragon\"",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Kongming, \"Sleeping Dragon\"",1),1,boost(1,1)).

card("Kongming's Contraptions").
legal("Kongming's Contraptions").
printed_size("Kongming's Contraptions",2,4).
mana_value("Kongming's Contraptions",4).
cost_symbol("Kongming's Contraptions",1,w).
identity("Kongming's Contraptions",w).
printed("Kongming's Contraptions",type(creature)).
printed("Kongming's Contraptions",subtype(creature,"Human")).
printed("Kongming's Contraptions",subtype(creature,"Soldier")).
printed("Kongming's Contraptions",color(w)).
printed("Kongming's Contraptions",ability(("Kongming's Contraptions",1))).
ability(("Kongming's Contraptions",1),activated).
tap_cost(("Kongming's Contraptions",1)).
targeted(("Kongming's Contraptions",1)).
restriction(("Kongming's Contraptions",1),only_if(unknown)).
target(("Kongming's Contraptions",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Kongming's Contraptions",1),1,slot(1),damage(2)).

card("Kookus").
legal("Kookus").
printed_size("Kookus",3,5).
mana_value("Kookus",5).
cost_symbol("Kookus",1,r).
cost_symbol("Kookus",2,r).
identity("Kookus",r).
printed("Kookus",type(creature)).
printed("Kookus",subtype(creature,"Djinn")).
printed("Kookus",color(r)).
printed("Kookus",keyword("trample")).
printed("Kookus",ability(("Kookus",1))).
ability(("Kookus",1),triggered).
may_trigger(("Kookus",1),turn_begins(you)).
triggers_if(("Kookus",1),unknown).
instruction(("Kookus",1),1,self,might(damage)).
instruction(("Kookus",1),1,game,might(life)).
printed("Kookus",ability(("Kookus",2))).
ability(("Kookus",2),activated).
lasting(("Kookus",2)).
on_source(("Kookus",2)).
continuous(("Kookus",2),1,filter(target,anything),always).
change(("Kookus",2),1,boost(1,0)).
instruction(("Kookus",2),1,self,boost(1,0)).

card("Kopala, Warden of Waves").
legal("Kopala, Warden of Waves").
printed_size("Kopala, Warden of Waves",2,2).
mana_value("Kopala, Warden of Waves",3).
cost_symbol("Kopala, Warden of Waves",1,u).
cost_symbol("Kopala, Warden of Waves",2,u).
identity("Kopala, Warden of Waves",u).
printed("Kopala, Warden of Waves",supertype(legendary)).
printed("Kopala, Warden of Waves",type(creature)).
printed("Kopala, Warden of Waves",subtype(creature,"Merfolk")).
printed("Kopala, Warden of Waves",subtype(creature,"Wizard")).
printed("Kopala, Warden of Waves",color(u)).
printed("Kopala, Warden of Waves",ability(("Kopala, Warden of Waves",1))).
ability(("Kopala, Warden of Waves",1),static).
printed("Kopala, Warden of Waves",ability(("Kopala, Warden of Waves",2))).
ability(("Kopala, Warden of Waves",2),static).

card("Kor Aeronaut").
legal("Kor Aeronaut").
printed_size("Kor Aeronaut",2,2).
mana_value("Kor Aeronaut",2).
cost_symbol("Kor Aeronaut",1,w).
cost_symbol("Kor Aeronaut",2,w).
identity("Kor Aeronaut",w).
printed("Kor Aeronaut",type(creature)).
printed("Kor Aeronaut",subtype(creature,"Kor")).
printed("Kor Aeronaut",subtype(creature,"Soldier")).
printed("Kor Aeronaut",color(w)).
printed("Kor Aeronaut",keyword("kicker")).
printed("Kor Aeronaut",keyword("flying")).
printed("Kor Aeronaut",ability(("Kor Aeronaut",1))).
ability(("Kor Aeronaut",1),triggered).
targeted(("Kor Aeronaut",1)).
lasting(("Kor Aeronaut",1)).
continuous(("Kor Aeronaut",1),1,filter(target,anything),always).
change(("Kor Aeronaut",1),1,add(keyword("flying"))).
triggers(("Kor Aeronaut",1),enters(filter(self,anything))).
triggers_if(("Kor Aeronaut",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Kor Aeronaut",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kor Aeronaut",1),1,slot(1),grant("flying")).

card("Kor Ally").
token_card("Kor Ally").
printed_size("Kor Ally",1,1).
printed("Kor Ally",type(creature)).
printed("Kor Ally",subtype(creature,"Kor")).
printed("Kor Ally",subtype(creature,"Ally")).
printed("Kor Ally",color(w)).

card("Kor Blademaster").
legal("Kor Blademaster").
printed_size("Kor Blademaster",1,1).
mana_value("Kor Blademaster",2).
cost_symbol("Kor Blademaster",1,w).
identity("Kor Blademaster",w).
printed("Kor Blademaster",type(creature)).
printed("Kor Blademaster",subtype(creature,"Kor")).
printed("Kor Blademaster",subtype(creature,"Warrior")).
printed("Kor Blademaster",color(w)).
printed("Kor Blademaster",keyword("double strike")).
printed("Kor Blademaster",ability(("Kor Blademaster",1))).
ability(("Kor Blademaster",1),static).
continuous(("Kor Blademaster",1),1,filter(only(battlefield(you),equipped),subtype(creature,"Warrior")),always).
change(("Kor Blademaster",1),1,add(keyword("double strike"))).

card("Kor Bladewhirl").
legal("Kor Bladewhirl").
printed_size("Kor Bladewhirl",2,2).
mana_value("Kor Bladewhirl",2).
cost_symbol("Kor Bladewhirl",1,w).
identity("Kor Bladewhirl",w).
printed("Kor Bladewhirl",type(creature)).
printed("Kor Bladewhirl",subtype(creature,"Kor")).
printed("Kor Bladewhirl",subtype(creature,"Soldier")).
printed("Kor Bladewhirl",subtype(creature,"Ally")).
printed("Kor Bladewhirl",color(w)).
printed("Kor Bladewhirl",ability(("Kor Bladewhirl",1))).
ability(("Kor Bladewhirl",1),triggered).
lasting(("Kor Bladewhirl",1)).
continuous(("Kor Bladewhirl",1),1,filter(battlefield(you),type(creature)),always).
change(("Kor Bladewhirl",1),1,add(keyword("first strike"))).
triggers(("Kor Bladewhirl",1),enters(filter(self,anything))).
triggers(("Kor Bladewhirl",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Kor Bladewhirl",1),1,each(filter(battlefield(you),type(creature))),grant("first strike")).

card("Kor Cartographer").
legal("Kor Cartographer").
printed_size("Kor Cartographer",2,2).
mana_value("Kor Cartographer",4).
cost_symbol("Kor Cartographer",1,w).
identity("Kor Cartographer",w).
printed("Kor Cartographer",type(creature)).
printed("Kor Cartographer",subtype(creature,"Kor")).
printed("Kor Cartographer",subtype(creature,"Scout")).
printed("Kor Cartographer",color(w)).
printed("Kor Cartographer",ability(("Kor Cartographer",1))).
ability(("Kor Cartographer",1),triggered).
triggers(("Kor Cartographer",1),enters(filter(self,anything))).
instruction(("Kor Cartographer",1),1,game,might(newcomers)).
instruction(("Kor Cartographer",1),1,game,might(cards)).
instruction(("Kor Cartographer",1),1,game,might(life)).
instruction(("Kor Cartographer",1),1,all,might(counters)).

card("Kor Castigator").
legal("Kor Castigator").
printed_size("Kor Castigator",3,1).
mana_value("Kor Castigator",2).
cost_symbol("Kor Castigator",1,w).
identity("Kor Castigator",w).
printed("Kor Castigator",type(creature)).
printed("Kor Castigator",subtype(creature,"Kor")).
printed("Kor Castigator",subtype(creature,"Wizard")).
printed("Kor Castigator",subtype(creature,"Ally")).
printed("Kor Castigator",color(w)).
printed("Kor Castigator",ability(("Kor Castigator",1))).
ability(("Kor Castigator",1),static).

card("Kor Celebrant").
legal("Kor Celebrant").
printed_size("Kor Celebrant",1,4).
mana_value("Kor Celebrant",3).
cost_symbol("Kor Celebrant",1,w).
identity("Kor Celebrant",w).
printed("Kor Celebrant",type(creature)).
printed("Kor Celebrant",subtype(creature,"Kor")).
printed("Kor Celebrant",subtype(creature,"Cleric")).
printed("Kor Celebrant",color(w)).
printed("Kor Celebrant",ability(("Kor Celebrant",1))).
ability(("Kor Celebrant",1),triggered).
triggers(("Kor Celebrant",1),enters(filter(self,anything))).
triggers(("Kor Celebrant",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Kor Celebrant",1),1,players(you),gain_life(1)).

card("Kor Chant").
legal("Kor Chant").
mana_value("Kor Chant",3).
cost_symbol("Kor Chant",1,w).
identity("Kor Chant",w).
printed("Kor Chant",type(instant)).
printed("Kor Chant",color(w)).
printed("Kor Chant",ability(("Kor Chant",1))).
ability(("Kor Chant",1),spell).
targeted(("Kor Chant",1)).
target(("Kor Chant",1),1,1,1,unknown).
target(("Kor Chant",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Kor Chant",1),2,distinct).
instruction(("Kor Chant",1),1,future,might(shield)).
instruction(("Kor Chant",1),1,slot(2),might(redirecting)).

card("Kor Dirge").
legal("Kor Dirge").
mana_value("Kor Dirge",3).
cost_symbol("Kor Dirge",1,b).
identity("Kor Dirge",b).
printed("Kor Dirge",type(instant)).
printed("Kor Dirge",color(b)).
printed("Kor Dirge",ability(("Kor Dirge",1))).
ability(("Kor Dirge",1),spell).
targeted(("Kor Dirge",1)).
target(("Kor Dirge",1),1,1,1,unknown).
target(("Kor Dirge",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Kor Dirge",1),2,distinct).
instruction(("Kor Dirge",1),1,future,might(shield)).
instruction(("Kor Dirge",1),1,slot(2),might(redirecting)).

card("Kor Duelist").
legal("Kor Duelist").
printed_size("Kor Duelist",1,1).
mana_value("Kor Duelist",1).
cost_symbol("Kor Duelist",1,w).
identity("Kor Duelist",w).
printed("Kor Duelist",type(creature)).
printed("Kor Duelist",subtype(creature,"Kor")).
printed("Kor Duelist",subtype(creature,"Soldier")).
printed("Kor Duelist",color(w)).
printed("Kor Duelist",ability(("Kor Duelist",1))).
ability(("Kor Duelist",1),static).
continuous(("Kor Duelist",1),1,filter(self,anything),exists(filter(only(self,equipped),anything))).
change(("Kor Duelist",1),1,add(keyword("double strike"))).

card("Kor Entanglers").
legal("Kor Entanglers").
printed_size("Kor Entanglers",3,4).
mana_value("Kor Entanglers",5).
cost_symbol("Kor Entanglers",1,w).
identity("Kor Entanglers",w).
printed("Kor Entanglers",type(creature)).
printed("Kor Entanglers",subtype(creature,"Kor")).
printed("Kor Entanglers",subtype(creature,"Soldier")).
printed("Kor Entanglers",subtype(creature,"Ally")).
printed("Kor Entanglers",color(w)).
printed("Kor Entanglers",ability(("Kor Entanglers",1))).
ability(("Kor Entanglers",1),triggered).
targeted(("Kor Entanglers",1)).
triggers(("Kor Entanglers",1),enters(filter(self,anything))).
triggers(("Kor Entanglers",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
target(("Kor Entanglers",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Kor Entanglers",1),1,slot(1),tap).

card("Kor Firewalker").
legal("Kor Firewalker").
printed_size("Kor Firewalker",2,2).
mana_value("Kor Firewalker",2).
cost_symbol("Kor Firewalker",1,w).
cost_symbol("Kor Firewalker",2,w).
identity("Kor Firewalker",w).
printed("Kor Firewalker",type(creature)).
printed("Kor Firewalker",subtype(creature,"Kor")).
printed("Kor Firewalker",subtype(creature,"Soldier")).
printed("Kor Firewalker",color(w)).
printed("Kor Firewalker",keyword("protection from red")).
printed("Kor Firewalker",ability(("Kor Firewalker",1))).
ability(("Kor Firewalker",1),triggered).
triggers(("Kor Firewalker",1),cast(everyone,filter(self,color(r)))).
instruction(("Kor Firewalker",1),1,game,might(life)).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Kor Halberd").
legal("Kor Halberd").
mana_value("Kor Halberd",1).
cost_symbol("Kor Halberd",1,w).
identity("Kor Halberd",w).
printed("Kor Halberd",type(artifact)).
printed("Kor Halberd",subtype(artifact,"Equipment")).
printed("Kor Halberd",color(w)).
printed("Kor Halberd",keyword("equip")).
printed("Kor Halberd",ability(("Kor Halberd",1))).
ability(("Kor Halberd",1),static).
continuous(("Kor Halberd",1),1,filter(attached,anything),always).
change(("Kor Halberd",1),1,boost(1,1)).
change(("Kor Halberd",1),1,add(keyword("vigilance"))).
printed("Kor Halberd",ability(("Kor Halberd",2))).
ability(("Kor Halberd",2),activated).
targeted(("Kor Halberd",2)).
target(("Kor Halberd",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Kor Halberd",2),1,slot(1),attach).

card("Kor Haven").
legal("Kor Haven").
identity("Kor Haven",w).
printed("Kor Haven",supertype(legendary)).
printed("Kor Haven",type(land)).
printed("Kor Haven",ability(("Kor Haven",1))).
ability(("Kor Haven",1),activated).
tap_cost(("Kor Haven",1)).
adds(("Kor Haven",1),mana(c,1)).
instruction(("Kor Haven",1),1,game,might(mana)).
printed("Kor Haven",ability(("Kor Haven",2))).
ability(("Kor Haven",2),activated).
tap_cost(("Kor Haven",2)).
targeted(("Kor Haven",2)).
target(("Kor Haven",2),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Kor Haven",2),1,future,might(shield)).

card("Kor Hookmaster").
legal("Kor Hookmaster").
printed_size("Kor Hookmaster",2,2).
mana_value("Kor Hookmaster",3).
cost_symbol("Kor Hookmaster",1,w).
identity("Kor Hookmaster",w).
printed("Kor Hookmaster",type(creature)).
printed("Kor Hookmaster",subtype(creature,"Kor")).
printed("Kor Hookmaster",subtype(creature,"Soldier")).
printed("Kor Hookmaster",color(w)).
printed("Kor Hookmaster",ability(("Kor Hookmaster",1))).
ability(("Kor Hookmaster",1),triggered).
targeted(("Kor Hookmaster",1)).
triggers(("Kor Hookmaster",1),enters(filter(self,anything))).
target(("Kor Hookmaster",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Kor Hookmaster",1),1,slot(1),tap).
instruction(("Kor Hookmaster",1),2,slot(1),hold).

card("Kor Line-Slinger").
legal("Kor Line-Slinger").
printed_size("Kor Line-Slinger",0,1).
mana_value("Kor Line-Slinger",2).
cost_symbol("Kor Line-Slinger",1,w).
identity("Kor Line-Slinger",w).
printed("Kor Line-Slinger",type(creature)).
printed("Kor Line-Slinger",subtype(creature,"Kor")).
printed("Kor Line-Slinger",subtype(creature,"Scout")).
printed("Kor Line-Slinger",color(w)).
printed("Kor Line-Slinger",ability(("Kor Line-Slinger",1))).
ability(("Kor Line-Slinger",1),activated).
tap_cost(("Kor Line-Slinger",1)).
targeted(("Kor Line-Slinger",1)).
target(("Kor Line-Slinger",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,4)))))).
instruction(("Kor Line-Slinger",1),1,slot(1),tap).

card("Kor Outfitter").
legal("Kor Outfitter").
printed_size("Kor Outfitter",2,2).
mana_value("Kor Outfitter",2).
cost_symbol("Kor Outfitter",1,w).
cost_symbol("Kor Outfitter",2,w).
identity("Kor Outfitter",w).
printed("Kor Outfitter",type(creature)).
printed("Kor Outfitter",subtype(creature,"Kor")).
printed("Kor Outfitter",subtype(creature,"Soldier")).
printed("Kor Outfitter",color(w)).
printed("Kor Outfitter",ability(("Kor Outfitter",1))).
ability(("Kor Outfitter",1),triggered).
targeted(("Kor Outfitter",1)).
triggers(("Kor Outfitter",1),enters(filter(self,anything))).
target(("Kor Outfitter",1),1,1,1,permanent(filter(battlefield(you),subtype(artifact,"Equipment")))).
target(("Kor Outfitter",1),2,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Kor Outfitter",1),1,all,might(traits)).
instruction(("Kor Outfitter",1),1,all,might(size)).
instruction(("Kor Outfitter",1),1,all,might(presence)).

card("Kor Sanctifiers").
legal("Kor Sanctifiers").
printed_size("Kor Sanctifiers",2,3).
mana_value("Kor Sanctifiers",3).
cost_symbol("Kor Sanctifiers",1,w).
identity("Kor Sanctifiers",w).
printed("Kor Sanctifiers",type(creature)).
printed("Kor Sanctifiers",subtype(creature,"Kor")).
printed("Kor Sanctifiers",subtype(creature,"Cleric")).
printed("Kor Sanctifiers",color(w)).
printed("Kor Sanctifiers",keyword("kicker")).
printed("Kor Sanctifiers",ability(("Kor Sanctifiers",1))).
ability(("Kor Sanctifiers",1),triggered).
targeted(("Kor Sanctifiers",1)).
triggers(("Kor Sanctifiers",1),enters(filter(self,anything))).
triggers_if(("Kor Sanctifiers",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Kor Sanctifiers",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Kor Sanctifiers",1),1,slot(1),move(destroy)).

card("Kor Scythemaster").
legal("Kor Scythemaster").
printed_size("Kor Scythemaster",3,1).
mana_value("Kor Scythemaster",3).
cost_symbol("Kor Scythemaster",1,w).
identity("Kor Scythemaster",w).
printed("Kor Scythemaster",type(creature)).
printed("Kor Scythemaster",subtype(creature,"Kor")).
printed("Kor Scythemaster",subtype(creature,"Soldier")).
printed("Kor Scythemaster",subtype(creature,"Ally")).
printed("Kor Scythemaster",color(w)).
printed("Kor Scythemaster",ability(("Kor Scythemaster",1))).
ability(("Kor Scythemaster",1),static).
continuous(("Kor Scythemaster",1),1,filter(self,anything),exists(filter(only(self,attacking),anything))).
change(("Kor Scythemaster",1),1,add(keyword("first strike"))).

card("Kor Sky Climber").
legal("Kor Sky Climber").
printed_size("Kor Sky Climber",3,2).
mana_value("Kor Sky Climber",3).
cost_symbol("Kor Sky Climber",1,w).
identity("Kor Sky Climber",w).
printed("Kor Sky Climber",type(creature)).
printed("Kor Sky Climber",subtype(creature,"Kor")).
printed("Kor Sky Climber",subtype(creature,"Soldier")).
printed("Kor Sky Climber",subtype(creature,"Ally")).
printed("Kor Sky Climber",color(w)).
printed("Kor Sky Climber",ability(("Kor Sky Climber",1))).
ability(("Kor Sky Climber",1),activated).
lasting(("Kor Sky Climber",1)).
on_source(("Kor Sky Climber",1)).
continuous(("Kor Sky Climber",1),1,filter(target,anything),always).
change(("Kor Sky Climber",1),1,add(keyword("flying"))).
instruction(("Kor Sky Climber",1),1,self,grant("flying")).

card("Kor Skyfisher").
legal("Kor Skyfisher").
printed_size("Kor Skyfisher",2,3).
mana_value("Kor Skyfisher",2).
cost_symbol("Kor Skyfisher",1,w).
identity("Kor Skyfisher",w).
printed("Kor Skyfisher",type(creature)).
printed("Kor Skyfisher",subtype(creature,"Kor")).
printed("Kor Skyfisher",subtype(creature,"Soldier")).
printed("Kor Skyfisher",color(w)).
printed("Kor Skyfisher",keyword("flying")).
printed("Kor Skyfisher",ability(("Kor Skyfisher",1))).
ability(("Kor Skyfisher",1),triggered).
triggers(("Kor Skyfisher",1),enters(filter(self,anything))).
instruction(("Kor Skyfisher",1),1,all,might(presence)).
instruction(("Kor Skyfisher",1),1,game,might(cards)).

card("Kor Soldier").
token_card("Kor Soldier").
printed_size("Kor Soldier",1,1).
printed("Kor Soldier",type(creature)).
printed("Kor Soldier",subtype(creature,"Kor")).
printed("Kor Soldier",subtype(creature,"Soldier")).
printed("Kor Soldier",color(w)).

card("Kor Spiritdancer").
legal("Kor Spiritdancer").
printed_size("Kor Spiritdancer",0,2).
mana_value("Kor Spiritdancer",2).
cost_symbol("Kor Spiritdancer",1,w).
identity("Kor Spiritdancer",w).
printed("Kor Spiritdancer",type(creature)).
printed("Kor Spiritdancer",subtype(creature,"Kor")).
printed("Kor Spiritdancer",subtype(creature,"Wizard")).
printed("Kor Spiritdancer",color(w)).
printed("Kor Spiritdancer",ability(("Kor Spiritdancer",1))).
ability(("Kor Spiritdancer",1),static).
continuous(("Kor Spiritdancer",1),1,filter(self,anything),always).
change(("Kor Spiritdancer",1),1,boost(product(2,count(filter(attachments,subtype(enchantment,"Aura")))),product(2,count(filter(attachments,subtype(enchantment,"Aura")))))).
printed("Kor Spiritdancer",ability(("Kor Spiritdancer",2))).
ability(("Kor Spiritdancer",2),triggered).
triggers(("Kor Spiritdancer",2),cast(you,filter(self,subtype(enchantment,"Aura")))).
instruction(("Kor Spiritdancer",2),1,game,might(cards)).

card("Kor Warrior").
token_card("Kor Warrior").
printed_size("Kor Warrior",1,1).
printed("Kor Warrior",type(creature)).
printed("Kor Warrior",subtype(creature,"Kor")).
printed("Kor Warrior",subtype(creature,"Warrior")).
printed("Kor Warrior",color(w)).

card("Korlash, Heir to Blackblade").
legal("Korlash, Heir to Blackblade").
printed_size("Korlash, Heir to Blackblade",0,0).
mana_value("Korlash, Heir to Blackblade",4).
cost_symbol("Korlash, Heir to Blackblade",1,b).
cost_symbol("Korlash, Heir to Blackblade",2,b).
identity("Korlash, Heir to Blackblade",b).
printed("Korlash, Heir to Blackblade",supertype(legendary)).
printed("Korlash, Heir to Blackblade",type(creature)).
printed("Korlash, Heir to Blackblade",subtype(creature,"Zombie")).
printed("Korlash, Heir to Blackblade",subtype(creature,"Warrior")).
printed("Korlash, Heir to Blackblade",color(b)).
printed("Korlash, Heir to Blackblade",ability(("Korlash, Heir to Blackblade",1))).
ability(("Korlash, Heir to Blackblade",1),static).
continuous(("Korlash, Heir to Blackblade",1),1,filter(self,anything),always).
change(("Korlash, Heir to Blackblade",1),1,define_size(count(filter(battlefield(you),subtype(land,"Swamp"))),count(filter(battlefield(you),subtype(land,"Swamp"))))).
printed("Korlash, Heir to Blackblade",ability(("Korlash, Heir to Blackblade",2))).
ability(("Korlash, Heir to Blackblade",2),activated).
instruction(("Korlash, Heir to Blackblade",2),1,self,might(shield)).
printed("Korlash, Heir to Blackblade",ability(("Korlash, Heir to Blackblade",3))).
ability(("Korlash, Heir to Blackblade",3),activated).
cost(("Korlash, Heir to Blackblade",3),unknown).
instruction(("Korlash, Heir to Blackblade",3),1,game,might(newcomers)).
instruction(("Korlash, Heir to Blackblade",3),1,game,might(cards)).
instruction(("Korlash, Heir to Blackblade",3),1,game,might(life)).
frail("Korlash, Heir to Blackblade").

card("Korlessa, Scale Singer").
legal("Korlessa, Scale Singer").
printed_size("Korlessa, Scale Singer",1,4).
mana_value("Korlessa, Scale Singer",2).
cost_symbol("Korlessa, Scale Singer",1,g).
cost_symbol("Korlessa, Scale Singer",2,u).
identity("Korlessa, Scale Singer",u).
identity("Korlessa, Scale Singer",g).
printed("Korlessa, Scale Singer",supertype(legendary)).
printed("Korlessa, Scale Singer",type(creature)).
printed("Korlessa, Scale Singer",subtype(creature,"Dragon")).
printed("Korlessa, Scale Singer",subtype(creature,"Bard")).
printed("Korlessa, Scale Singer",color(u)).
printed("Korlessa, Scale Singer",color(g)).
printed("Korlessa, Scale Singer",ability(("Korlessa, Scale Singer",1))).
ability(("Korlessa, Scale Singer",1),static).
printed("Korlessa, Scale Singer",ability(("Korlessa, Scale Singer",2))).
ability(("Korlessa, Scale Singer",2),static).

card("Kormus Bell").
legal("Kormus Bell").
mana_value("Kormus Bell",4).
printed("Kormus Bell",type(artifact)).
printed("Kormus Bell",ability(("Kormus Bell",1))).
ability(("Kormus Bell",1),static).
continuous(("Kormus Bell",1),1,filter(battlefield(everyone),subtype(land,"Swamp")),always).
change(("Kormus Bell",1),1,clear(colors)).
change(("Kormus Bell",1),1,add(color(b))).
change(("Kormus Bell",1),1,add(type(creature))).
change(("Kormus Bell",1),1,set_size(1,1)).

card("Korozda Gorgon").
legal("Korozda Gorgon").
printed_size("Korozda Gorgon",2,5).
mana_value("Korozda Gorgon",5).
cost_symbol("Korozda Gorgon",1,b).
cost_symbol("Korozda Gorgon",2,g).
identity("Korozda Gorgon",b).
identity("Korozda Gorgon",g).
printed("Korozda Gorgon",type(creature)).
printed("Korozda Gorgon",subtype(creature,"Gorgon")).
printed("Korozda Gorgon",color(b)).
printed("Korozda Gorgon",color(g)).
printed("Korozda Gorgon",keyword("deathtouch")).
printed("Korozda Gorgon",ability(("Korozda Gorgon",1))).
ability(("Korozda Gorgon",1),activated).
targeted(("Korozda Gorgon",1)).
lasting(("Korozda Gorgon",1)).
continuous(("Korozda Gorgon",1),1,filter(target,anything),always).
change(("Korozda Gorgon",1),1,boost(-1,-1)).
cost(("Korozda Gorgon",1),unknown).
target(("Korozda Gorgon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Korozda Gorgon",1),1,slot(1),boost(-1,-1)).

card("Korozda Guildmage").
legal("Korozda Guildmage").
printed_size("Korozda Guildmage",2,2).
mana_value("Korozda Guildmage",2).
cost_symbol("Korozda Guildmage",1,b).
cost_symbol("Korozda Guildmage",2,g).
identity("Korozda Guildmage",b).
identity("Korozda Guildmage",g).
printed("Korozda Guildmage",type(creature)).
printed("Korozda Guildmage",subtype(creature,"Elf")).
printed("Korozda Guildmage",subtype(creature,"Shaman")).
printed("Korozda Guildmage",color(b)).
printed("Korozda Guildmage",color(g)).
printed("Korozda Guildmage",ability(("Korozda Guildmage",1))).
ability(("Korozda Guildmage",1),activated).
targeted(("Korozda Guildmage",1)).
lasting(("Korozda Guildmage",1)).
continuous(("Korozda Guildmage",1),1,filter(target,anything),always).
change(("Korozda Guildmage",1),1,boost(1,1)).
change(("Korozda Guildmage",1),1,add(keyword("intimidate"))).
target(("Korozda Guildmage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Korozda Guildmage",1),1,slot(1),boost(1,1)).
instruction(("Korozda Guildmage",1),1,slot(1),grant("intimidate")).
printed("Korozda Guildmage",ability(("Korozda Guildmage",2))).
ability(("Korozda Guildmage",2),activated).
cost(("Korozda Guildmage",2),give(sacrifice,1,filter(except(battlefield(everyone),token),type(creature)))).
instruction(("Korozda Guildmage",2),1,game,might(newcomers)).

card("Korozda Monitor").
legal("Korozda Monitor").
printed_size("Korozda Monitor",3,3).
mana_value("Korozda Monitor",4).
cost_symbol("Korozda Monitor",1,g).
cost_symbol("Korozda Monitor",2,g).
identity("Korozda Monitor",g).
printed("Korozda Monitor",type(creature)).
printed("Korozda Monitor",subtype(creature,"Lizard")).
printed("Korozda Monitor",color(g)).
printed("Korozda Monitor",keyword("trample")).
printed("Korozda Monitor",keyword("scavenge")).

card("Korvold and the Noble Thief").
legal("Korvold and the Noble Thief").
mana_value("Korvold and the Noble Thief",4).
cost_symbol("Korvold and the Noble Thief",1,r).
identity("Korvold and the Noble Thief",r).
printed("Korvold and the Noble Thief",type(enchantment)).
printed("Korvold and the Noble Thief",subtype(enchantment,"Saga")).
printed("Korvold and the Noble Thief",color(r)).
printed("Korvold and the Noble Thief",ability(("Korvold and the Noble Thief",1))).
ability(("Korvold and the Noble Thief",1),triggered).
triggers(("Korvold and the Noble Thief",1),enters(filter(self,anything))).
may_trigger(("Korvold and the Noble Thief",1),turn_begins(you)).
may_trigger(("Korvold and the Noble Thief",1),more_lore).
instruction(("Korvold and the Noble Thief",1),1,game,might(newcomers)).
printed("Korvold and the Noble Thief",ability(("Korvold and the Noble Thief",2))).
ability(("Korvold and the Noble Thief",2),triggered).
targeted(("Korvold and the Noble Thief",2)).
may_trigger(("Korvold and the Noble Thief",2),turn_begins(you)).
may_trigger(("Korvold and the Noble Thief",2),more_lore).
target(("Korvold and the Noble Thief",2),1,1,1,player(opponents)).
instruction(("Korvold and the Noble Thief",2),1,slot(1),might(presence)).
instruction(("Korvold and the Noble Thief",2),1,game,might(cards)).
starts_with("Korvold and the Noble Thief","lore",1).

card("Korvold, Fae-Cursed King").
legal("Korvold, Fae-Cursed King").
printed_size("Korvold, Fae-Cursed King",4,4).
mana_value("Korvold, Fae-Cursed King",5).
cost_symbol("Korvold, Fae-Cursed King",1,b).
cost_symbol("Korvold, Fae-Cursed King",2,r).
cost_symbol("Korvold, Fae-Cursed King",3,g).
identity("Korvold, Fae-Cursed King",b).
identity("Korvold, Fae-Cursed King",r).
identity("Korvold, Fae-Cursed King",g).
printed("Korvold, Fae-Cursed King",supertype(legendary)).
printed("Korvold, Fae-Cursed King",type(creature)).
printed("Korvold, Fae-Cursed King",subtype(creature,"Dragon")).
printed("Korvold, Fae-Cursed King",subtype(creature,"Noble")).
printed("Korvold, Fae-Cursed King",color(b)).
printed("Korvold, Fae-Cursed King",color(r)).
printed("Korvold, Fae-Cursed King",color(g)).
printed("Korvold, Fae-Cursed King",keyword("flying")).
printed("Korvold, Fae-Cursed King",ability(("Korvold, Fae-Cursed King",1))).
ability(("Korvold, Fae-Cursed King",1),triggered).
triggers(("Korvold, Fae-Cursed King",1),enters(filter(self,anything))).
instruction(("Korvold, Fae-Cursed King",1),1,all,might(presence)).
instruction(("Korvold, Fae-Cursed King",1),1,game,might(cards)).
printed("Korvold, Fae-Cursed King",ability(("Korvold, Fae-Cursed King",2))).
ability(("Korvold, Fae-Cursed King",2),triggered).
may_trigger(("Korvold, Fae-Cursed King",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Korvold, Fae-Cursed King",2),1,self,put("+1/+1",1)).
instruction(("Korvold, Fae-Cursed King",2),2,game,draw).

card("Korvold, Gleeful Glutton").
legal("Korvold, Gleeful Glutton").
printed_size("Korvold, Gleeful Glutton",4,4).
mana_value("Korvold, Gleeful Glutton",8).
cost_symbol("Korvold, Gleeful Glutton",1,b).
cost_symbol("Korvold, Gleeful Glutton",2,r).
cost_symbol("Korvold, Gleeful Glutton",3,g).
identity("Korvold, Gleeful Glutton",b).
identity("Korvold, Gleeful Glutton",r).
identity("Korvold, Gleeful Glutton",g).
printed("Korvold, Gleeful Glutton",supertype(legendary)).
printed("Korvold, Gleeful Glutton",type(creature)).
printed("Korvold, Gleeful Glutton",subtype(creature,"Dragon")).
printed("Korvold, Gleeful Glutton",subtype(creature,"Noble")).
printed("Korvold, Gleeful Glutton",color(b)).
printed("Korvold, Gleeful Glutton",color(r)).
printed("Korvold, Gleeful Glutton",color(g)).
printed("Korvold, Gleeful Glutton",keyword("flying")).
printed("Korvold, Gleeful Glutton",keyword("trample")).
printed("Korvold, Gleeful Glutton",keyword("haste")).
printed("Korvold, Gleeful Glutton",ability(("Korvold, Gleeful Glutton",1))).
ability(("Korvold, Gleeful Glutton",1),static).
printed("Korvold, Gleeful Glutton",ability(("Korvold, Gleeful Glutton",2))).
ability(("Korvold, Gleeful Glutton",2),triggered).

card("Kosei, Penitent Warlord").
legal("Kosei, Penitent Warlord").
printed_size("Kosei, Penitent Warlord",0,5).
mana_value("Kosei, Penitent Warlord",3).
cost_symbol("Kosei, Penitent Warlord",1,g).
cost_symbol("Kosei, Penitent Warlord",2,g).
identity("Kosei, Penitent Warlord",g).
printed("Kosei, Penitent Warlord",supertype(legendary)).
printed("Kosei, Penitent Warlord",type(creature)).
printed("Kosei, Penitent Warlord",subtype(creature,"Ogre")).
printed("Kosei, Penitent Warlord",subtype(creature,"Samurai")).
printed("Kosei, Penitent Warlord",color(g)).
printed("Kosei, Penitent Warlord",ability(("Kosei, Penitent Warlord",1))).
ability(("Kosei, Penitent Warlord",1),static).
ability(("Kosei, Penitent Warlord",2),triggered).
continuous(("Kosei, Penitent Warlord",1),1,filter(self,anything),exists(filter(only(self,enchanted),anything))).
change(("Kosei, Penitent Warlord",1),1,add(ability(("Kosei, Penitent Warlord",2)))).

card("Koskun Falls").
legal("Koskun Falls").
mana_value("Koskun Falls",4).
cost_symbol("Koskun Falls",1,b).
cost_symbol("Koskun Falls",2,b).
identity("Koskun Falls",b).
printed("Koskun Falls",supertype(world)).
printed("Koskun Falls",type(enchantment)).
printed("Koskun Falls",color(b)).
printed("Koskun Falls",ability(("Koskun Falls",1))).
ability(("Koskun Falls",1),triggered).
may_trigger(("Koskun Falls",1),turn_begins(you)).
instruction(("Koskun Falls",1),1,all,might(tapped)).
instruction(("Koskun Falls",1),1,all,might(presence)).
instruction(("Koskun Falls",1),1,game,might(cards)).
printed("Koskun Falls",ability(("Koskun Falls",2))).
ability(("Koskun Falls",2),static).

card("Koskun Keep").
legal("Koskun Keep").
identity("Koskun Keep",b).
identity("Koskun Keep",r).
identity("Koskun Keep",g).
printed("Koskun Keep",type(land)).
printed("Koskun Keep",ability(("Koskun Keep",1))).
ability(("Koskun Keep",1),activated).
tap_cost(("Koskun Keep",1)).
adds(("Koskun Keep",1),mana(c,1)).
instruction(("Koskun Keep",1),1,game,might(mana)).
printed("Koskun Keep",ability(("Koskun Keep",2))).
ability(("Koskun Keep",2),activated).
tap_cost(("Koskun Keep",2)).
adds(("Koskun Keep",2),mana(r,1)).
instruction(("Koskun Keep",2),1,game,might(mana)).
printed("Koskun Keep",ability(("Koskun Keep",3))).
ability(("Koskun Keep",3),activated).
tap_cost(("Koskun Keep",3)).
adds(("Koskun Keep",3),mana(or(b,g),1)).
instruction(("Koskun Keep",3),1,game,might(mana)).

card("Koth, Fire of Resistance").
legal("Koth, Fire of Resistance").
mana_value("Koth, Fire of Resistance",4).
cost_symbol("Koth, Fire of Resistance",1,r).
cost_symbol("Koth, Fire of Resistance",2,r).
identity("Koth, Fire of Resistance",r).
printed("Koth, Fire of Resistance",supertype(legendary)).
printed("Koth, Fire of Resistance",type(planeswalker)).
printed("Koth, Fire of Resistance",subtype(planeswalker,"Koth")).
printed("Koth, Fire of Resistance",color(r)).
printed("Koth, Fire of Resistance",ability(("Koth, Fire of Resistance",1))).
ability(("Koth, Fire of Resistance",1),loyalty).
cost(("Koth, Fire of Resistance",1),put("loyalty",2)).
instruction(("Koth, Fire of Resistance",1),1,game,might(cards)).
printed("Koth, Fire of Resistance",ability(("Koth, Fire of Resistance",2))).
ability(("Koth, Fire of Resistance",2),loyalty).
targeted(("Koth, Fire of Resistance",2)).
cost(("Koth, Fire of Resistance",2),remove("loyalty",3)).
target(("Koth, Fire of Resistance",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Koth, Fire of Resistance",2),1,slot(1),might(damage)).
instruction(("Koth, Fire of Resistance",2),1,game,might(life)).
printed("Koth, Fire of Resistance",ability(("Koth, Fire of Resistance",3))).
ability(("Koth, Fire of Resistance",3),loyalty).
cost(("Koth, Fire of Resistance",3),remove("loyalty",7)).
instruction(("Koth, Fire of Resistance",3),1,future,might(anything)).
starts_with("Koth, Fire of Resistance","loyalty",4).

card("Koth, Fire of Resistance Emblem").
token_card("Koth, Fire of Resistance Emblem").
printed("Koth, Fire of Resistance Emblem",ability(("Koth, Fire of Resistance Emblem",1))).
ability(("Koth, Fire of Resistance Emblem",1),triggered).

card("Koth of the Hammer").
legal("Koth of the Hammer").
mana_value("Koth of the Hammer",4).
cost_symbol("Koth of the Hammer",1,r).
cost_symbol("Koth of the Hammer",2,r).
identity("Koth of the Hammer",r).
printed("Koth of the Hammer",supertype(legendary)).
printed("Koth of the Hammer",type(planeswalker)).
printed("Koth of the Hammer",subtype(planeswalker,"Koth")).
printed("Koth of the Hammer",color(r)).
printed("Koth of the Hammer",ability(("Koth of the Hammer",1))).
ability(("Koth of the Hammer",1),loyalty).
targeted(("Koth of the Hammer",1)).
lasting(("Koth of the Hammer",1)).
continuous(("Koth of the Hammer",1),1,filter(target,anything),always).
change(("Koth of the Hammer",1),1,clear(colors)).
change(("Koth of the Hammer",1),1,add(color(r))).
change(("Koth of the Hammer",1),1,add(subtype(creature,"Elemental"))).
change(("Koth of the Hammer",1),1,add(type(creature))).
change(("Koth of the Hammer",1),1,set_size(4,4)).
cost(("Koth of the Hammer",1),put("loyalty",1)).
target(("Koth of the Hammer",1),1,1,1,permanent(filter(battlefield(everyone),subtype(land,"Mountain")))).
instruction(("Koth of the Hammer",1),1,slot(1),untap).
instruction(("Koth of the Hammer",1),2,slot(1),might(brief(traits))).
instruction(("Koth of the Hammer",1),2,slot(1),might(brief(size))).
instruction(("Koth of the Hammer",1),2,slot(1),might(presence)).
instruction(("Koth of the Hammer",1),2,slot(1),might(counters)).
instruction(("Koth of the Hammer",1),2,slot(1),might(traits)).
instruction(("Koth of the Hammer",1),2,slot(1),might(size)).
printed("Koth of the Hammer",ability(("Koth of the Hammer",2))).
ability(("Koth of the Hammer",2),loyalty).
adds(("Koth of the Hammer",2),mana(r,count(filter(battlefield(you),subtype(land,"Mountain"))))).
cost(("Koth of the Hammer",2),remove("loyalty",2)).
instruction(("Koth of the Hammer",2),1,game,might(mana)).
printed("Koth of the Hammer",ability(("Koth of the Hammer",3))).
ability(("Koth of the Hammer",3),loyalty).
lasting(("Koth of the Hammer",3)).
emblem(("Koth of the Hammer",3)).
ability(("Koth of the Hammer",4),activated).
tap_cost(("Koth of the Hammer",4)).
targeted(("Koth of the Hammer",4)).
target(("Koth of the Hammer",4),1,1,1,any).
instruction(("Koth of the Hammer",4),1,slot(1),damage(1)).
continuous(("Koth of the Hammer",3),1,filter(battlefield(you),subtype(land,"Mountain")),always).
change(("Koth of the Hammer",3),1,add(ability(("Koth of the Hammer",4)))).
cost(("Koth of the Hammer",3),remove("loyalty",5)).
instruction(("Koth of the Hammer",3),1,future,might(anything)).
starts_with("Koth of the Hammer","loyalty",3).

card("Koth of the Hammer Emblem").
token_card("Koth of the Hammer Emblem").
printed("Koth of the Hammer Emblem",ability(("Koth of the Hammer Emblem",1))).
ability(("Koth of the Hammer Emblem",1),static).
lasting(("Koth of the Hammer Emblem",1)).
emblem(("Koth of the Hammer Emblem",1)).
ability(("Koth of the Hammer Emblem",2),activated).
tap_cost(("Koth of the Hammer Emblem",2)).
targeted(("Koth of the Hammer Emblem",2)).
target(("Koth of the Hammer Emblem",2),1,1,1,any).
instruction(("Koth of the Hammer Emblem",2),1,slot(1),damage(1)).
continuous(("Koth of the Hammer Emblem",1),1,filter(battlefield(you),subtype(land,"Mountain")),always).
change(("Koth of the Hammer Emblem",1),1,add(ability(("Koth of the Hammer Emblem",2)))).

card("Kothophed, Soul Hoarder").
legal("Kothophed, Soul Hoarder").
printed_size("Kothophed, Soul Hoarder",6,6).
mana_value("Kothophed, Soul Hoarder",6).
cost_symbol("Kothophed, Soul Hoarder",1,b).
cost_symbol("Kothophed, Soul Hoarder",2,b).
identity("Kothophed, Soul Hoarder",b).
printed("Kothophed, Soul Hoarder",supertype(legendary)).
printed("Kothophed, Soul Hoarder",type(creature)).
printed("Kothophed, Soul Hoarder",subtype(creature,"Demon")).
printed("Kothophed, Soul Hoarder",color(b)).
printed("Kothophed, Soul Hoarder",keyword("flying")).
printed("Kothophed, Soul Hoarder",ability(("Kothophed, Soul Hoarder",1))).
ability(("Kothophed, Soul Hoarder",1),triggered).
may_trigger(("Kothophed, Soul Hoarder",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Kothophed, Soul Hoarder",1),cards).
instruction(("Kothophed, Soul Hoarder",1),1,game,draw).
instruction(("Kothophed, Soul Hoarder",1),2,players(you),lose_life(1)).

card("Koth's Courier").
legal("Koth's Courier").
printed_size("Koth's Courier",2,3).
mana_value("Koth's Courier",3).
cost_symbol("Koth's Courier",1,r).
cost_symbol("Koth's Courier",2,r).
identity("Koth's Courier",r).
printed("Koth's Courier",type(creature)).
printed("Koth's Courier",subtype(creature,"Human")).
printed("Koth's Courier",subtype(creature,"Rogue")).
printed("Koth's Courier",color(r)).
printed("Koth's Courier",keyword("forestwalk")).

card("Kotis, Sibsig Champion").
legal("Kotis, Sibsig Champion").
printed_size("Kotis, Sibsig Champion",3,3).
mana_value("Kotis, Sibsig Champion",3).
cost_symbol("Kotis, Sibsig Champion",1,b).
cost_symbol("Kotis, Sibsig Champion",2,g).
cost_symbol("Kotis, Sibsig Champion",3,u).
identity("Kotis, Sibsig Champion",u).
identity("Kotis, Sibsig Champion",b).
identity("Kotis, Sibsig Champion",g).
printed("Kotis, Sibsig Champion",supertype(legendary)).
printed("Kotis, Sibsig Champion",type(creature)).
printed("Kotis, Sibsig Champion",subtype(creature,"Zombie")).
printed("Kotis, Sibsig Champion",subtype(creature,"Warrior")).
printed("Kotis, Sibsig Champion",color(u)).
printed("Kotis, Sibsig Champion",color(b)).
printed("Kotis, Sibsig Champion",color(g)).
printed("Kotis, Sibsig Champion",ability(("Kotis, Sibsig Champion",1))).
ability(("Kotis, Sibsig Champion",1),static).
printed("Kotis, Sibsig Champion",ability(("Kotis, Sibsig Champion",2))).
ability(("Kotis, Sibsig Champion",2),triggered).
may_trigger(("Kotis, Sibsig Champion",2),enters(filter(battlefield(you),type(creature)))).
triggers_if(("Kotis, Sibsig Champion",2),unknown).
instruction(("Kotis, Sibsig Champion",2),1,self,put("+1/+1",2)).

card("Kotis, the Fangkeeper").
legal("Kotis, the Fangkeeper").
printed_size("Kotis, the Fangkeeper",2,1).
mana_value("Kotis, the Fangkeeper",4).
cost_symbol("Kotis, the Fangkeeper",1,b).
cost_symbol("Kotis, the Fangkeeper",2,g).
cost_symbol("Kotis, the Fangkeeper",3,u).
identity("Kotis, the Fangkeeper",u).
identity("Kotis, the Fangkeeper",b).
identity("Kotis, the Fangkeeper",g).
printed("Kotis, the Fangkeeper",supertype(legendary)).
printed("Kotis, the Fangkeeper",type(creature)).
printed("Kotis, the Fangkeeper",subtype(creature,"Zombie")).
printed("Kotis, the Fangkeeper",subtype(creature,"Warrior")).
printed("Kotis, the Fangkeeper",color(u)).
printed("Kotis, the Fangkeeper",color(b)).
printed("Kotis, the Fangkeeper",color(g)).
printed("Kotis, the Fangkeeper",keyword("indestructible")).
printed("Kotis, the Fangkeeper",ability(("Kotis, the Fangkeeper",1))).
ability(("Kotis, the Fangkeeper",1),triggered).

card("Kotori, Pilot Prodigy").
legal("Kotori, Pilot Prodigy").
printed_size("Kotori, Pilot Prodigy",2,4).
mana_value("Kotori, Pilot Prodigy",3).
cost_symbol("Kotori, Pilot Prodigy",1,w).
cost_symbol("Kotori, Pilot Prodigy",2,u).
identity("Kotori, Pilot Prodigy",w).
identity("Kotori, Pilot Prodigy",u).
printed("Kotori, Pilot Prodigy",supertype(legendary)).
printed("Kotori, Pilot Prodigy",type(creature)).
printed("Kotori, Pilot Prodigy",subtype(creature,"Moonfolk")).
printed("Kotori, Pilot Prodigy",subtype(creature,"Pilot")).
printed("Kotori, Pilot Prodigy",color(w)).
printed("Kotori, Pilot Prodigy",color(u)).
printed("Kotori, Pilot Prodigy",ability(("Kotori, Pilot Prodigy",1))).
ability(("Kotori, Pilot Prodigy",1),static).
ability(("Kotori, Pilot Prodigy",3),activated).
lasting(("Kotori, Pilot Prodigy",3)).
on_source(("Kotori, Pilot Prodigy",3)).
continuous(("Kotori, Pilot Prodigy",3),1,filter(target,anything),always).
change(("Kotori, Pilot Prodigy",3),1,add(type(artifact))).
change(("Kotori, Pilot Prodigy",3),1,add(type(creature))).
cost(("Kotori, Pilot Prodigy",3),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Kotori, Pilot Prodigy",3),1,self,begin(turn)).
instruction(("Kotori, Pilot Prodigy",3),1,self,otherwise(brief(traits))).
instruction(("Kotori, Pilot Prodigy",3),1,self,otherwise(brief(size))).
instruction(("Kotori, Pilot Prodigy",3),1,self,otherwise(presence)).
instruction(("Kotori, Pilot Prodigy",3),1,self,otherwise(counters)).
continuous(("Kotori, Pilot Prodigy",1),1,filter(battlefield(you),subtype(artifact,"Vehicle")),always).
change(("Kotori, Pilot Prodigy",1),1,add(keyword("crew"))).
change(("Kotori, Pilot Prodigy",1),1,add(ability(("Kotori, Pilot Prodigy",3)))).
printed("Kotori, Pilot Prodigy",ability(("Kotori, Pilot Prodigy",2))).
ability(("Kotori, Pilot Prodigy",2),triggered).
targeted(("Kotori, Pilot Prodigy",2)).
lasting(("Kotori, Pilot Prodigy",2)).
continuous(("Kotori, Pilot Prodigy",2),1,filter(target,anything),always).
change(("Kotori, Pilot Prodigy",2),1,add(keyword("lifelink"))).
change(("Kotori, Pilot Prodigy",2),1,add(keyword("vigilance"))).
may_trigger(("Kotori, Pilot Prodigy",2),turn_ends(you)).
target(("Kotori, Pilot Prodigy",2),1,1,1,permanent(filter(battlefield(you),both(type(artifact),type(creature))))).
instruction(("Kotori, Pilot Prodigy",2),1,slot(1),grant("lifelink")).
instruction(("Kotori, Pilot Prodigy",2),1,slot(1),grant("vigilance")).

card("Kotose, the Silent Spider").
legal("Kotose, the Silent Spider").
printed_size("Kotose, the Silent Spider",4,4).
mana_value("Kotose, the Silent Spider",5).
cost_symbol("Kotose, the Silent Spider",1,u).
cost_symbol("Kotose, the Silent Spider",2,b).
identity("Kotose, the Silent Spider",u).
identity("Kotose, the Silent Spider",b).
printed("Kotose, the Silent Spider",supertype(legendary)).
printed("Kotose, the Silent Spider",type(creature)).
printed("Kotose, the Silent Spider",subtype(creature,"Human")).
printed("Kotose, the Silent Spider",subtype(creature,"Ninja")).
printed("Kotose, the Silent Spider",color(u)).
printed("Kotose, the Silent Spider",color(b)).
printed("Kotose, the Silent Spider",ability(("Kotose, the Silent Spider",1))).
ability(("Kotose, the Silent Spider",1),triggered).
targeted(("Kotose, the Silent Spider",1)).
triggers(("Kotose, the Silent Spider",1),enters(filter(self,anything))).
target(("Kotose, the Silent Spider",1),1,1,1,roughly(card(unknown))).
instruction(("Kotose, the Silent Spider",1),1,slot(1),might(presence)).
instruction(("Kotose, the Silent Spider",1),1,game,might(cards)).

card("Koya, Death from Above").
printed_size("Koya, Death from Above",2,1).
mana_value("Koya, Death from Above",3).
cost_symbol("Koya, Death from Above",1,w).
identity("Koya, Death from Above",w).
identity("Koya, Death from Above",b).
printed("Koya, Death from Above",supertype(legendary)).
printed("Koya, Death from Above",type(creature)).
printed("Koya, Death from Above",subtype(creature,"Mutant")).
printed("Koya, Death from Above",subtype(creature,"Ninja")).
printed("Koya, Death from Above",subtype(creature,"Bird")).
printed("Koya, Death from Above",color(w)).
printed("Koya, Death from Above",keyword("flying")).
printed("Koya, Death from Above",ability(("Koya, Death from Above",1))).
ability(("Koya, Death from Above",1),triggered).
targeted(("Koya, Death from Above",1)).
triggers(("Koya, Death from Above",1),enters(filter(self,anything))).
target(("Koya, Death from Above",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Koya, Death from Above",1),1,not_source).
instruction(("Koya, Death from Above",1),1,slot(1),move(exile)).
instruction(("Koya, Death from Above",1),2,future,might(anything)).

card("Kozilek, Butcher of Truth").
legal("Kozilek, Butcher of Truth").
printed_size("Kozilek, Butcher of Truth",12,12).
mana_value("Kozilek, Butcher of Truth",10).
printed("Kozilek, Butcher of Truth",supertype(legendary)).
printed("Kozilek, Butcher of Truth",type(creature)).
printed("Kozilek, Butcher of Truth",subtype(creature,"Eldrazi")).
printed("Kozilek, Butcher of Truth",keyword("annihilator")).
printed("Kozilek, Butcher of Truth",ability(("Kozilek, Butcher of Truth",1))).
ability(("Kozilek, Butcher of Truth",1),triggered).
triggers(("Kozilek, Butcher of Truth",1),cast_itself).
instruction(("Kozilek, Butcher of Truth",1),1,game,draw).
printed("Kozilek, Butcher of Truth",ability(("Kozilek, Butcher of Truth",2))).
ability(("Kozilek, Butcher of Truth",2),triggered).
triggers(("Kozilek, Butcher of Truth",2),dies(filter(self,anything))).
instruction(("Kozilek, Butcher of Truth",2),1,game,might(cards)).

card("Kozilek, Compleated").
printed_size("Kozilek, Compleated",12,12).
mana_value("Kozilek, Compleated",10).
cost_symbol("Kozilek, Compleated",1,c).
cost_symbol("Kozilek, Compleated",2,c).
printed("Kozilek, Compleated",supertype(legendary)).
printed("Kozilek, Compleated",type(creature)).
printed("Kozilek, Compleated",subtype(creature,"Phyrexian")).
printed("Kozilek, Compleated",subtype(creature,"Eldrazi")).
printed("Kozilek, Compleated",ability(("Kozilek, Compleated",1))).
ability(("Kozilek, Compleated",1),triggered).
triggers(("Kozilek, Compleated",1),cast_itself).
instruction(("Kozilek, Compleated",1),1,game,might(life)).
instruction(("Kozilek, Compleated",1),1,game,might(cards)).
printed("Kozilek, Compleated",ability(("Kozilek, Compleated",2))).
ability(("Kozilek, Compleated",2),triggered).

card("Kozilek, the Broken Reality").
legal("Kozilek, the Broken Reality").
printed_size("Kozilek, the Broken Reality",9,9).
mana_value("Kozilek, the Broken Reality",9).
printed("Kozilek, the Broken Reality",supertype(legendary)).
printed("Kozilek, the Broken Reality",type(creature)).
printed("Kozilek, the Broken Reality",subtype(creature,"Eldrazi")).
printed("Kozilek, the Broken Reality",ability(("Kozilek, the Broken Reality",1))).
ability(("Kozilek, the Broken Reality",1),triggered).
targeted(("Kozilek, the Broken Reality",1)).
triggers(("Kozilek, the Broken Reality",1),cast_itself).
target(("Kozilek, the Broken Reality",1),1,0,2,player(everyone)).
instruction(("Kozilek, the Broken Reality",1),1,game,might(newcomers)).
instruction(("Kozilek, the Broken Reality",1),1,game,might(cards)).
printed("Kozilek, the Broken Reality",ability(("Kozilek, the Broken Reality",2))).
ability(("Kozilek, the Broken Reality",2),static).
continuous(("Kozilek, the Broken Reality",2),1,filter(except(battlefield(you),self),both(non(at_least(color_count,1)),type(creature))),always).
change(("Kozilek, the Broken Reality",2),1,boost(3,2)).

card("Kozilek, the Great Distortion").
legal("Kozilek, the Great Distortion").
printed_size("Kozilek, the Great Distortion",12,12).
mana_value("Kozilek, the Great Distortion",10).
cost_symbol("Kozilek, the Great Distortion",1,c).
cost_symbol("Kozilek, the Great Distortion",2,c).
printed("Kozilek, the Great Distortion",supertype(legendary)).
printed("Kozilek, the Great Distortion",type(creature)).
printed("Kozilek, the Great Distortion",subtype(creature,"Eldrazi")).
printed("Kozilek, the Great Distortion",keyword("menace")).
printed("Kozilek, the Great Distortion",ability(("Kozilek, the Great Distortion",1))).
ability(("Kozilek, the Great Distortion",1),triggered).
triggers(("Kozilek, the Great Distortion",1),cast_itself).
triggers_if(("Kozilek, the Great Distortion",1),non(at_least(count(filter(hand(you),anything)),7))).
instruction(("Kozilek, the Great Distortion",1),1,game,might(cards)).
printed("Kozilek, the Great Distortion",ability(("Kozilek, the Great Distortion",2))).
ability(("Kozilek, the Great Distortion",2),activated).
targeted(("Kozilek, the Great Distortion",2)).
cost(("Kozilek, the Great Distortion",2),x).
cost(("Kozilek, the Great Distortion",2),unknown).
target(("Kozilek, the Great Distortion",2),1,1,1,spell(everyone,filter(self,anything))).
target_limit(("Kozilek, the Great Distortion",2),1,mana_value(x,x)).
instruction(("Kozilek, the Great Distortion",2),1,slot(1),cancel).

card("Kozilek's Channeler").
legal("Kozilek's Channeler").
printed_size("Kozilek's Channeler",4,4).
mana_value("Kozilek's Channeler",5).
printed("Kozilek's Channeler",type(creature)).
printed("Kozilek's Channeler",subtype(creature,"Eldrazi")).
printed("Kozilek's Channeler",ability(("Kozilek's Channeler",1))).
ability(("Kozilek's Channeler",1),activated).
tap_cost(("Kozilek's Channeler",1)).
adds(("Kozilek's Channeler",1),mana(c,2)).
instruction(("Kozilek's Channeler",1),1,game,might(mana)).

card("Kozilek's Command").
legal("Kozilek's Command").
mana_value("Kozilek's Command",2).
cost_symbol("Kozilek's Command",1,c).
cost_symbol("Kozilek's Command",2,c).
printed("Kozilek's Command",type(kindred)).
printed("Kozilek's Command",type(instant)).
printed("Kozilek's Command",subtype(creature,"Eldrazi")).
printed("Kozilek's Command",ability(("Kozilek's Command",1))).
ability(("Kozilek's Command",1),spell).
targeted(("Kozilek's Command",1)).
target(("Kozilek's Command",1),1,0,many,player(everyone)).
target(("Kozilek's Command",1),1,0,many,unknown).
target(("Kozilek's Command",1),1,0,many,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target(("Kozilek's Command",1),1,0,many,card(filter(graveyard(everyone),anything))).
target_limit(("Kozilek's Command",1),1,uncounted).
instruction(("Kozilek's Command",1),1,game,might(newcomers)).
instruction(("Kozilek's Command",1),1,game,might(cards)).
instruction(("Kozilek's Command",1),1,slot(1),might(presence)).
x_symbols("Kozilek's Command",1).

card("Kozilek's Pathfinder").
legal("Kozilek's Pathfinder").
printed_size("Kozilek's Pathfinder",5,5).
mana_value("Kozilek's Pathfinder",6).
printed("Kozilek's Pathfinder",type(creature)).
printed("Kozilek's Pathfinder",subtype(creature,"Eldrazi")).
printed("Kozilek's Pathfinder",ability(("Kozilek's Pathfinder",1))).
ability(("Kozilek's Pathfinder",1),activated).
targeted(("Kozilek's Pathfinder",1)).
target(("Kozilek's Pathfinder",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Kozilek's Predator").
legal("Kozilek's Predator").
printed_size("Kozilek's Predator",3,3).
mana_value("Kozilek's Predator",4).
cost_symbol("Kozilek's Predator",1,g).
identity("Kozilek's Predator",g).
printed("Kozilek's Predator",type(creature)).
printed("Kozilek's Predator",subtype(creature,"Eldrazi")).
printed("Kozilek's Predator",subtype(creature,"Drone")).
printed("Kozilek's Predator",color(g)).
printed("Kozilek's Predator",ability(("Kozilek's Predator",1))).
ability(("Kozilek's Predator",1),triggered).
triggers(("Kozilek's Predator",1),enters(filter(self,anything))).
instruction(("Kozilek's Predator",1),1,game,might(newcomers)).

card("Kozilek's Return").
legal("Kozilek's Return").
mana_value("Kozilek's Return",3).
cost_symbol("Kozilek's Return",1,r).
identity("Kozilek's Return",r).
printed("Kozilek's Return",type(instant)).
printed("Kozilek's Return",keyword("devoid")).
printed("Kozilek's Return",ability(("Kozilek's Return",1))).
ability(("Kozilek's Return",1),spell).
instruction(("Kozilek's Return",1),1,each(filter(battlefield(everyone),type(creature))),damage(2)).
instruction(("Kozilek's Return",1),2,future,might(presence)).
instruction(("Kozilek's Return",1),2,game,might(cards)).
instruction(("Kozilek's Return",1),2,all,might(damage)).
instruction(("Kozilek's Return",1),2,game,might(life)).

card("Kozilek's Sentinel").
legal("Kozilek's Sentinel").
printed_size("Kozilek's Sentinel",1,4).
mana_value("Kozilek's Sentinel",2).
cost_symbol("Kozilek's Sentinel",1,r).
identity("Kozilek's Sentinel",r).
printed("Kozilek's Sentinel",type(creature)).
printed("Kozilek's Sentinel",subtype(creature,"Eldrazi")).
printed("Kozilek's Sentinel",subtype(creature,"Drone")).
printed("Kozilek's Sentinel",keyword("devoid")).
printed("Kozilek's Sentinel",ability(("Kozilek's Sentinel",1))).
ability(("Kozilek's Sentinel",1),triggered).
lasting(("Kozilek's Sentinel",1)).
on_source(("Kozilek's Sentinel",1)).
continuous(("Kozilek's Sentinel",1),1,filter(target,anything),always).
change(("Kozilek's Sentinel",1),1,boost(1,0)).
triggers(("Kozilek's Sentinel",1),cast(you,filter(self,non(at_least(color_count,1))))).
instruction(("Kozilek's Sentinel",1),1,self,boost(1,0)).

card("Kozilek's Shrieker").
legal("Kozilek's Shrieker").
printed_size("Kozilek's Shrieker",3,2).
mana_value("Kozilek's Shrieker",3).
cost_symbol("Kozilek's Shrieker",1,b).
identity("Kozilek's Shrieker",b).
printed("Kozilek's Shrieker",type(creature)).
printed("Kozilek's Shrieker",subtype(creature,"Eldrazi")).
printed("Kozilek's Shrieker",subtype(creature,"Drone")).
printed("Kozilek's Shrieker",keyword("devoid")).
printed("Kozilek's Shrieker",ability(("Kozilek's Shrieker",1))).
ability(("Kozilek's Shrieker",1),activated).
lasting(("Kozilek's Shrieker",1)).
on_source(("Kozilek's Shrieker",1)).
continuous(("Kozilek's Shrieker",1),1,filter(target,anything),always).
change(("Kozilek's Shrieker",1),1,boost(1,0)).
change(("Kozilek's Shrieker",1),1,add(keyword("menace"))).
instruction(("Kozilek's Shrieker",1),1,self,boost(1,0)).
instruction(("Kozilek's Shrieker",1),1,self,grant("menace")).

card("Kozilek's Translator").
legal("Kozilek's Translator").
printed_size("Kozilek's Translator",3,5).
mana_value("Kozilek's Translator",5).
cost_symbol("Kozilek's Translator",1,b).
identity("Kozilek's Translator",b).
printed("Kozilek's Translator",type(creature)).
printed("Kozilek's Translator",subtype(creature,"Eldrazi")).
printed("Kozilek's Translator",subtype(creature,"Drone")).
printed("Kozilek's Translator",keyword("devoid")).
printed("Kozilek's Translator",ability(("Kozilek's Translator",1))).
ability(("Kozilek's Translator",1),activated).
adds(("Kozilek's Translator",1),mana(c,1)).
cost(("Kozilek's Translator",1),pay("life",1)).
restriction(("Kozilek's Translator",1),each_turn(1)).
instruction(("Kozilek's Translator",1),1,game,might(mana)).

card("Kozilek's Unsealing").
legal("Kozilek's Unsealing").
mana_value("Kozilek's Unsealing",3).
cost_symbol("Kozilek's Unsealing",1,u).
identity("Kozilek's Unsealing",u).
printed("Kozilek's Unsealing",type(enchantment)).
printed("Kozilek's Unsealing",keyword("devoid")).
printed("Kozilek's Unsealing",ability(("Kozilek's Unsealing",1))).
ability(("Kozilek's Unsealing",1),triggered).
may_trigger(("Kozilek's Unsealing",1),cast(you,filter(self,anything))).
instruction(("Kozilek's Unsealing",1),1,game,might(newcomers)).
printed("Kozilek's Unsealing",ability(("Kozilek's Unsealing",2))).
ability(("Kozilek's Unsealing",2),triggered).
may_trigger(("Kozilek's Unsealing",2),cast(you,filter(self,anything))).
instruction(("Kozilek's Unsealing",2),1,game,draw).

card("Kragma Butcher").
legal("Kragma Butcher").
printed_size("Kragma Butcher",2,3).
mana_value("Kragma Butcher",3).
cost_symbol("Kragma Butcher",1,r).
identity("Kragma Butcher",r).
printed("Kragma Butcher",type(creature)).
printed("Kragma Butcher",subtype(creature,"Minotaur")).
printed("Kragma Butcher",subtype(creature,"Warrior")).
printed("Kragma Butcher",color(r)).
printed("Kragma Butcher",ability(("Kragma Butcher",1))).
ability(("Kragma Butcher",1),triggered).
lasting(("Kragma Butcher",1)).
continuous(("Kragma Butcher",1),1,filter(target,anything),always).
change(("Kragma Butcher",1),1,boost(2,0)).
triggers(("Kragma Butcher",1),untaps(filter(self,anything))).
instruction(("Kragma Butcher",1),1,self,boost(2,0)).

card("Kragma Warcaller").
legal("Kragma Warcaller").
printed_size("Kragma Warcaller",2,3).
mana_value("Kragma Warcaller",5).
cost_symbol("Kragma Warcaller",1,b).
cost_symbol("Kragma Warcaller",2,r).
identity("Kragma Warcaller",b).
identity("Kragma Warcaller",r).
printed("Kragma Warcaller",type(creature)).
printed("Kragma Warcaller",subtype(creature,"Minotaur")).
printed("Kragma Warcaller",subtype(creature,"Warrior")).
printed("Kragma Warcaller",color(b)).
printed("Kragma Warcaller",color(r)).
printed("Kragma Warcaller",ability(("Kragma Warcaller",1))).
ability(("Kragma Warcaller",1),static).
continuous(("Kragma Warcaller",1),1,filter(battlefield(you),both(subtype(creature,"Minotaur"),type(creature))),always).
change(("Kragma Warcaller",1),1,add(keyword("haste"))).
printed("Kragma Warcaller",ability(("Kragma Warcaller",2))).
ability(("Kragma Warcaller",2),triggered).
lasting(("Kragma Warcaller",2)).
continuous(("Kragma Warcaller",2),1,filter(target,anything),always).
change(("Kragma Warcaller",2),1,boost(2,0)).

card("Kraken").
token_card("Kraken").
printed("Kraken",type(creature)).
printed("Kraken",subtype(creature,"Kraken")).
printed("Kraken",color(u)).
variant("Kraken","Kraken (8/8 blue)").
variant("Kraken","Kraken (9/9 blue)").
variant("Kraken","Kraken (1/1 blue)").
variant("Kraken","Kraken (8/8 blue hexproof)").
printed("Kraken",ability(("Kraken",0))).
ability(("Kraken",0),static).
unmodelled(("Kraken",0),keyword("hexproof"),filter(self,anything)).
unmodelled(("Kraken",0),keyword("trample"),filter(self,anything)).
unmodelled(("Kraken",0),size,filter(self,anything)).

card("Kraken (1/1 blue)").
true_name("Kraken (1/1 blue)","Kraken").
token_card("Kraken (1/1 blue)").
printed_size("Kraken (1/1 blue)",1,1).
printed("Kraken (1/1 blue)",type(creature)).
printed("Kraken (1/1 blue)",subtype(creature,"Kraken")).
printed("Kraken (1/1 blue)",color(u)).
printed("Kraken (1/1 blue)",keyword("trample")).

card("Kraken (8/8 blue)").
true_name("Kraken (8/8 blue)","Kraken").
token_card("Kraken (8/8 blue)").
printed_size("Kraken (8/8 blue)",8,8).
printed("Kraken (8/8 blue)",type(creature)).
printed("Kraken (8/8 blue)",subtype(creature,"Kraken")).
printed("Kraken (8/8 blue)",color(u)).

card("Kraken (8/8 blue hexproof)").
true_name("Kraken (8/8 blue hexproof)","Kraken").
token_card("Kraken (8/8 blue hexproof)").
printed_size("Kraken (8/8 blue hexproof)",8,8).
printed("Kraken (8/8 blue hexproof)",type(creature)).
printed("Kraken (8/8 blue hexproof)",subtype(creature,"Kraken")).
printed("Kraken (8/8 blue hexproof)",color(u)).
printed("Kraken (8/8 blue hexproof)",keyword("hexproof")).

card("Kraken (9/9 blue)").
true_name("Kraken (9/9 blue)","Kraken").
token_card("Kraken (9/9 blue)").
printed_size("Kraken (9/9 blue)",9,9).
printed("Kraken (9/9 blue)",type(creature)).
printed("Kraken (9/9 blue)",subtype(creature,"Kraken")).
printed("Kraken (9/9 blue)",color(u)).

card("Kraken Hatchling").
legal("Kraken Hatchling").
printed_size("Kraken Hatchling",0,4).
mana_value("Kraken Hatchling",1).
cost_symbol("Kraken Hatchling",1,u).
identity("Kraken Hatchling",u).
printed("Kraken Hatchling",type(creature)).
printed("Kraken Hatchling",subtype(creature,"Kraken")).
printed("Kraken Hatchling",color(u)).

card("Kraken of the Straits").
legal("Kraken of the Straits").
printed_size("Kraken of the Straits",6,6).
mana_value("Kraken of the Straits",7).
cost_symbol("Kraken of the Straits",1,u).
cost_symbol("Kraken of the Straits",2,u).
identity("Kraken of the Straits",u).
printed("Kraken of the Straits",type(creature)).
printed("Kraken of the Straits",subtype(creature,"Kraken")).
printed("Kraken of the Straits",color(u)).
printed("Kraken of the Straits",ability(("Kraken of the Straits",1))).
ability(("Kraken of the Straits",1),static).

card("Kraken's Eye").
legal("Kraken's Eye").
mana_value("Kraken's Eye",2).
printed("Kraken's Eye",type(artifact)).
printed("Kraken's Eye",ability(("Kraken's Eye",1))).
ability(("Kraken's Eye",1),triggered).
triggers(("Kraken's Eye",1),cast(everyone,filter(self,color(u)))).
instruction(("Kraken's Eye",1),1,game,might(life)).

card("Krakilin").
legal("Krakilin").
printed_size("Krakilin",0,0).
mana_value("Krakilin",2).
cost_symbol("Krakilin",1,g).
cost_symbol("Krakilin",2,g).
identity("Krakilin",g).
printed("Krakilin",type(creature)).
printed("Krakilin",subtype(creature,"Beast")).
printed("Krakilin",color(g)).
printed("Krakilin",ability(("Krakilin",1))).
ability(("Krakilin",1),static).
on_entering(("Krakilin",1)).
instruction(("Krakilin",1),1,self,put("+1/+1",x)).
printed("Krakilin",ability(("Krakilin",2))).
ability(("Krakilin",2),activated).
instruction(("Krakilin",2),1,self,might(shield)).
x_symbols("Krakilin",1).
frail("Krakilin").

card("Krallenhorde Howler").
legal("Krallenhorde Howler").
printed_size("Krallenhorde Howler",3,3).
mana_value("Krallenhorde Howler",2).
costless("Krallenhorde Howler").
identity("Krallenhorde Howler",g).
printed("Krallenhorde Howler",type(creature)).
printed("Krallenhorde Howler",subtype(creature,"Werewolf")).
printed("Krallenhorde Howler",color(g)).
printed("Krallenhorde Howler",ability(("Krallenhorde Howler",1))).
ability(("Krallenhorde Howler",1),static).
printed("Krallenhorde Howler",ability(("Krallenhorde Howler",2))).
ability(("Krallenhorde Howler",2),triggered).
may_trigger(("Krallenhorde Howler",2),turn_begins(everyone)).
triggers_if(("Krallenhorde Howler",2),unknown).
instruction(("Krallenhorde Howler",2),1,self,might(traits)).
instruction(("Krallenhorde Howler",2),1,self,might(size)).
instruction(("Krallenhorde Howler",2),1,self,might(presence)).
instruction(("Krallenhorde Howler",2),1,self,might(counters)).
face_of("Krallenhorde Howler","Duskwatch Recruiter // Krallenhorde Howler",2).

card("Krallenhorde Killer").
legal("Krallenhorde Killer").
printed_size("Krallenhorde Killer",2,2).
mana_value("Krallenhorde Killer",1).
costless("Krallenhorde Killer").
identity("Krallenhorde Killer",g).
printed("Krallenhorde Killer",type(creature)).
printed("Krallenhorde Killer",subtype(creature,"Werewolf")).
printed("Krallenhorde Killer",color(g)).
printed("Krallenhorde Killer",ability(("Krallenhorde Killer",1))).
ability(("Krallenhorde Killer",1),activated).
lasting(("Krallenhorde Killer",1)).
on_source(("Krallenhorde Killer",1)).
continuous(("Krallenhorde Killer",1),1,filter(target,anything),always).
change(("Krallenhorde Killer",1),1,boost(4,4)).
restriction(("Krallenhorde Killer",1),each_turn(1)).
instruction(("Krallenhorde Killer",1),1,self,boost(4,4)).
printed("Krallenhorde Killer",ability(("Krallenhorde Killer",2))).
ability(("Krallenhorde Killer",2),triggered).
may_trigger(("Krallenhorde Killer",2),turn_begins(everyone)).
triggers_if(("Krallenhorde Killer",2),unknown).
instruction(("Krallenhorde Killer",2),1,self,might(traits)).
instruction(("Krallenhorde Killer",2),1,self,might(size)).
instruction(("Krallenhorde Killer",2),1,self,might(presence)).
instruction(("Krallenhorde Killer",2),1,self,might(counters)).
face_of("Krallenhorde Killer","Wolfbitten Captive // Krallenhorde Killer",2).

card("Krallenhorde Wantons").
legal("Krallenhorde Wantons").
printed_size("Krallenhorde Wantons",7,7).
mana_value("Krallenhorde Wantons",5).
costless("Krallenhorde Wantons").
identity("Krallenhorde Wantons",g).
printed("Krallenhorde Wantons",type(creature)).
printed("Krallenhorde Wantons",subtype(creature,"Werewolf")).
printed("Krallenhorde Wantons",color(g)).
printed("Krallenhorde Wantons",ability(("Krallenhorde Wantons",1))).
ability(("Krallenhorde Wantons",1),triggered).
may_trigger(("Krallenhorde Wantons",1),turn_begins(everyone)).
triggers_if(("Krallenhorde Wantons",1),unknown).
instruction(("Krallenhorde Wantons",1),1,self,might(traits)).
instruction(("Krallenhorde Wantons",1),1,self,might(size)).
instruction(("Krallenhorde Wantons",1),1,self,might(presence)).
instruction(("Krallenhorde Wantons",1),1,self,might(counters)).
face_of("Krallenhorde Wantons","Grizzled Outcasts // Krallenhorde Wantons",2).

card("Krang, Master Mind").
printed_size("Krang, Master Mind",1,4).
mana_value("Krang, Master Mind",8).
cost_symbol("Krang, Master Mind",1,u).
cost_symbol("Krang, Master Mind",2,u).
identity("Krang, Master Mind",u).
printed("Krang, Master Mind",supertype(legendary)).
printed("Krang, Master Mind",type(artifact)).
printed("Krang, Master Mind",type(creature)).
printed("Krang, Master Mind",subtype(creature,"Utrom")).
printed("Krang, Master Mind",subtype(creature,"Warrior")).
printed("Krang, Master Mind",color(u)).
printed("Krang, Master Mind",keyword("affinity")).
printed("Krang, Master Mind",ability(("Krang, Master Mind",1))).
ability(("Krang, Master Mind",1),triggered).
triggers(("Krang, Master Mind",1),enters(filter(self,anything))).
triggers_if(("Krang, Master Mind",1),non(at_least(count(filter(hand(you),anything)),4))).
instruction(("Krang, Master Mind",1),1,game,might(cards)).
printed("Krang, Master Mind",ability(("Krang, Master Mind",2))).
ability(("Krang, Master Mind",2),static).
continuous(("Krang, Master Mind",2),1,filter(self,anything),always).
change(("Krang, Master Mind",2),1,boost(count(filter(except(battlefield(you),self),type(artifact))),0)).

card("Krang & Shredder").
printed_size("Krang & Shredder",6,7).
mana_value("Krang & Shredder",6).
cost_symbol("Krang & Shredder",1,u).
cost_symbol("Krang & Shredder",1,b).
cost_symbol("Krang & Shredder",2,u).
cost_symbol("Krang & Shredder",2,b).
identity("Krang & Shredder",u).
identity("Krang & Shredder",b).
printed("Krang & Shredder",supertype(legendary)).
printed("Krang & Shredder",type(creature)).
printed("Krang & Shredder",subtype(creature,"Utrom")).
printed("Krang & Shredder",subtype(creature,"Human")).
printed("Krang & Shredder",subtype(creature,"Ninja")).
printed("Krang & Shredder",color(u)).
printed("Krang & Shredder",color(b)).
printed("Krang & Shredder",ability(("Krang & Shredder",1))).
ability(("Krang & Shredder",1),triggered).
may_trigger(("Krang & Shredder",1),enters(filter(battlefield(everyone),anything))).
instruction(("Krang & Shredder",1),1,game,might(cards)).
printed("Krang & Shredder",ability(("Krang & Shredder",2))).
ability(("Krang & Shredder",2),triggered).
may_trigger(("Krang & Shredder",2),turn_ends(you)).
triggers_if(("Krang & Shredder",2),at_least(stat(you,"permanents_left"),1)).
instruction(("Krang & Shredder",2),1,future,might(anything)).

card("Krang, the All-Powerful").
printed_size("Krang, the All-Powerful",3,3).
mana_value("Krang, the All-Powerful",5).
cost_symbol("Krang, the All-Powerful",1,u).
identity("Krang, the All-Powerful",u).
printed("Krang, the All-Powerful",supertype(legendary)).
printed("Krang, the All-Powerful",type(artifact)).
printed("Krang, the All-Powerful",type(creature)).
printed("Krang, the All-Powerful",subtype(creature,"Utrom")).
printed("Krang, the All-Powerful",subtype(creature,"Robot")).
printed("Krang, the All-Powerful",color(u)).
printed("Krang, the All-Powerful",ability(("Krang, the All-Powerful",1))).
ability(("Krang, the All-Powerful",1),static).
governs(("Krang, the All-Powerful",1),unread(triggering),all,always).
printed("Krang, the All-Powerful",ability(("Krang, the All-Powerful",2))).
ability(("Krang, the All-Powerful",2),triggered).
may_trigger(("Krang, the All-Powerful",2),drawing).
instruction(("Krang, the All-Powerful",2),1,self,put("+1/+1",1)).

card("Krang, Utrom Warlord").
printed_size("Krang, Utrom Warlord",9,9).
mana_value("Krang, Utrom Warlord",9).
printed("Krang, Utrom Warlord",supertype(legendary)).
printed("Krang, Utrom Warlord",type(artifact)).
printed("Krang, Utrom Warlord",type(creature)).
printed("Krang, Utrom Warlord",subtype(creature,"Utrom")).
printed("Krang, Utrom Warlord",subtype(creature,"Robot")).
printed("Krang, Utrom Warlord",keyword("flying")).
printed("Krang, Utrom Warlord",keyword("trample")).
printed("Krang, Utrom Warlord",keyword("indestructible")).
printed("Krang, Utrom Warlord",keyword("haste")).
printed("Krang, Utrom Warlord",ability(("Krang, Utrom Warlord",1))).
ability(("Krang, Utrom Warlord",1),static).
continuous(("Krang, Utrom Warlord",1),1,filter(except(battlefield(you),self),both(type(artifact),type(creature))),always).
change(("Krang, Utrom Warlord",1),1,add(keyword("flying"))).
change(("Krang, Utrom Warlord",1),1,add(keyword("trample"))).
change(("Krang, Utrom Warlord",1),1,add(keyword("indestructible"))).
change(("Krang, Utrom Warlord",1),1,add(keyword("haste"))).

card("Kranioceros").
legal("Kranioceros").
printed_size("Kranioceros",5,2).
mana_value("Kranioceros",5).
cost_symbol("Kranioceros",1,r).
identity("Kranioceros",w).
identity("Kranioceros",r).
printed("Kranioceros",type(creature)).
printed("Kranioceros",subtype(creature,"Beast")).
printed("Kranioceros",color(r)).
printed("Kranioceros",ability(("Kranioceros",1))).
ability(("Kranioceros",1),activated).
lasting(("Kranioceros",1)).
on_source(("Kranioceros",1)).
continuous(("Kranioceros",1),1,filter(target,anything),always).
change(("Kranioceros",1),1,boost(0,3)).
instruction(("Kranioceros",1),1,self,boost(0,3)).

card("Krark-Clan Engineers").
legal("Krark-Clan Engineers").
printed_size("Krark-Clan Engineers",2,2).
mana_value("Krark-Clan Engineers",4).
cost_symbol("Krark-Clan Engineers",1,r).
identity("Krark-Clan Engineers",r).
printed("Krark-Clan Engineers",type(creature)).
printed("Krark-Clan Engineers",subtype(creature,"Goblin")).
printed("Krark-Clan Engineers",subtype(creature,"Artificer")).
printed("Krark-Clan Engineers",color(r)).
printed("Krark-Clan Engineers",ability(("Krark-Clan Engineers",1))).
ability(("Krark-Clan Engineers",1),activated).
targeted(("Krark-Clan Engineers",1)).
cost(("Krark-Clan Engineers",1),give(sacrifice,2,filter(battlefield(everyone),type(artifact)))).
target(("Krark-Clan Engineers",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Krark-Clan Engineers",1),1,slot(1),move(destroy)).

card("Krark-Clan Grunt").
legal("Krark-Clan Grunt").
printed_size("Krark-Clan Grunt",2,2).
mana_value("Krark-Clan Grunt",3).
cost_symbol("Krark-Clan Grunt",1,r).
identity("Krark-Clan Grunt",r).
printed("Krark-Clan Grunt",type(creature)).
printed("Krark-Clan Grunt",subtype(creature,"Goblin")).
printed("Krark-Clan Grunt",subtype(creature,"Warrior")).
printed("Krark-Clan Grunt",color(r)).
printed("Krark-Clan Grunt",ability(("Krark-Clan Grunt",1))).
ability(("Krark-Clan Grunt",1),activated).
lasting(("Krark-Clan Grunt",1)).
on_source(("Krark-Clan Grunt",1)).
continuous(("Krark-Clan Grunt",1),1,filter(target,anything),always).
change(("Krark-Clan Grunt",1),1,boost(1,0)).
change(("Krark-Clan Grunt",1),1,add(keyword("first strike"))).
cost(("Krark-Clan Grunt",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Krark-Clan Grunt",1),1,self,boost(1,0)).
instruction(("Krark-Clan Grunt",1),1,self,grant("first strike")).

card("Krark-Clan Ironworks").
legal("Krark-Clan Ironworks").
mana_value("Krark-Clan Ironworks",4).
printed("Krark-Clan Ironworks",type(artifact)).
printed("Krark-Clan Ironworks",ability(("Krark-Clan Ironworks",1))).
ability(("Krark-Clan Ironworks",1),activated).
adds(("Krark-Clan Ironworks",1),mana(c,2)).
cost(("Krark-Clan Ironworks",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Krark-Clan Ironworks",1),1,game,might(mana)).

card("Krark-Clan Ogre").
legal("Krark-Clan Ogre").
printed_size("Krark-Clan Ogre",3,3).
mana_value("Krark-Clan Ogre",5).
cost_symbol("Krark-Clan Ogre",1,r).
cost_symbol("Krark-Clan Ogre",2,r).
identity("Krark-Clan Ogre",r).
printed("Krark-Clan Ogre",type(creature)).
printed("Krark-Clan Ogre",subtype(creature,"Ogre")).
printed("Krark-Clan Ogre",color(r)).
printed("Krark-Clan Ogre",ability(("Krark-Clan Ogre",1))).
ability(("Krark-Clan Ogre",1),activated).
targeted(("Krark-Clan Ogre",1)).
cost(("Krark-Clan Ogre",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
target(("Krark-Clan Ogre",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Krark-Clan Shaman").
legal("Krark-Clan Shaman").
printed_size("Krark-Clan Shaman",1,1).
mana_value("Krark-Clan Shaman",1).
cost_symbol("Krark-Clan Shaman",1,r).
identity("Krark-Clan Shaman",r).
printed("Krark-Clan Shaman",type(creature)).
printed("Krark-Clan Shaman",subtype(creature,"Goblin")).
printed("Krark-Clan Shaman",subtype(creature,"Shaman")).
printed("Krark-Clan Shaman",color(r)).
printed("Krark-Clan Shaman",ability(("Krark-Clan Shaman",1))).
ability(("Krark-Clan Shaman",1),activated).
cost(("Krark-Clan Shaman",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Krark-Clan Shaman",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(1)).

card("Krark-Clan Stoker").
legal("Krark-Clan Stoker").
printed_size("Krark-Clan Stoker",2,2).
mana_value("Krark-Clan Stoker",3).
cost_symbol("Krark-Clan Stoker",1,r).
identity("Krark-Clan Stoker",r).
printed("Krark-Clan Stoker",type(creature)).
printed("Krark-Clan Stoker",subtype(creature,"Goblin")).
printed("Krark-Clan Stoker",subtype(creature,"Shaman")).
printed("Krark-Clan Stoker",color(r)).
printed("Krark-Clan Stoker",ability(("Krark-Clan Stoker",1))).
ability(("Krark-Clan Stoker",1),activated).
tap_cost(("Krark-Clan Stoker",1)).
adds(("Krark-Clan Stoker",1),mana(r,2)).
cost(("Krark-Clan Stoker",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Krark-Clan Stoker",1),1,game,might(mana)).

card("Krark, the Thumbless").
legal("Krark, the Thumbless").
printed_size("Krark, the Thumbless",2,2).
mana_value("Krark, the Thumbless",2).
cost_symbol("Krark, the Thumbless",1,r).
identity("Krark, the Thumbless",r).
printed("Krark, the Thumbless",supertype(legendary)).
printed("Krark, the Thumbless",type(creature)).
printed("Krark, the Thumbless",subtype(creature,"Goblin")).
printed("Krark, the Thumbless",subtype(creature,"Wizard")).
printed("Krark, the Thumbless",color(r)).
printed("Krark, the Thumbless",keyword("partner")).
printed("Krark, the Thumbless",ability(("Krark, the Thumbless",1))).
ability(("Krark, the Thumbless",1),triggered).
triggers(("Krark, the Thumbless",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Krark, the Thumbless",1),1,future,might(anything)).

card("Krark's Other Thumb").
mana_value("Krark's Other Thumb",2).
printed("Krark's Other Thumb",supertype(legendary)).
printed("Krark's Other Thumb",type(artifact)).
printed("Krark's Other Thumb",ability(("Krark's Other Thumb",1))).
ability(("Krark's Other Thumb",1),static).

card("Krark's Thumb").
legal("Krark's Thumb").
mana_value("Krark's Thumb",2).
printed("Krark's Thumb",supertype(legendary)).
printed("Krark's Thumb",type(artifact)).
printed("Krark's Thumb",ability(("Krark's Thumb",1))).
ability(("Krark's Thumb",1),static).

card("Krasis Incubation").
legal("Krasis Incubation").
mana_value("Krasis Incubation",4).
cost_symbol("Krasis Incubation",1,g).
cost_symbol("Krasis Incubation",2,u).
identity("Krasis Incubation",u).
identity("Krasis Incubation",g).
printed("Krasis Incubation",type(enchantment)).
printed("Krasis Incubation",subtype(enchantment,"Aura")).
printed("Krasis Incubation",color(u)).
printed("Krasis Incubation",color(g)).
printed("Krasis Incubation",keyword("enchant")).
printed("Krasis Incubation",ability(("Krasis Incubation",1))).
ability(("Krasis Incubation",1),static).
enchants(("Krasis Incubation",1)).
target(("Krasis Incubation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Krasis Incubation",ability(("Krasis Incubation",2))).
ability(("Krasis Incubation",2),static).
governs(("Krasis Incubation",2),forbid(all),filter(attached,anything),always).
printed("Krasis Incubation",ability(("Krasis Incubation",3))).
ability(("Krasis Incubation",3),activated).
cost(("Krasis Incubation",3),give(bounce,1,filter(self,anything))).
instruction(("Krasis Incubation",3),1,each(filter(attached,anything)),put("+1/+1",2)).

card("Kratos, God of War").
printed_size("Kratos, God of War",2,3).
mana_value("Kratos, God of War",3).
cost_symbol("Kratos, God of War",1,r).
cost_symbol("Kratos, God of War",2,r).
cost_symbol("Kratos, God of War",3,r).
identity("Kratos, God of War",r).
printed("Kratos, God of War",supertype(legendary)).
printed("Kratos, God of War",type(creature)).
printed("Kratos, God of War",subtype(creature,"God")).
printed("Kratos, God of War",subtype(creature,"Warrior")).
printed("Kratos, God of War",color(r)).
printed("Kratos, God of War",keyword("double strike")).
printed("Kratos, God of War",ability(("Kratos, God of War",1))).
ability(("Kratos, God of War",1),static).
continuous(("Kratos, God of War",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Kratos, God of War",1),1,add(keyword("haste"))).
printed("Kratos, God of War",ability(("Kratos, God of War",2))).
ability(("Kratos, God of War",2),triggered).
may_trigger(("Kratos, God of War",2),turn_ends(everyone)).
instruction(("Kratos, God of War",2),1,self,might(damage)).
instruction(("Kratos, God of War",2),1,game,might(life)).

card("Kratos, Stoic Father").
printed_size("Kratos, Stoic Father",4,4).
mana_value("Kratos, Stoic Father",4).
cost_symbol("Kratos, Stoic Father",1,r).
cost_symbol("Kratos, Stoic Father",2,w).
identity("Kratos, Stoic Father",w).
identity("Kratos, Stoic Father",r).
printed("Kratos, Stoic Father",supertype(legendary)).
printed("Kratos, Stoic Father",type(creature)).
printed("Kratos, Stoic Father",subtype(creature,"God")).
printed("Kratos, Stoic Father",subtype(creature,"Warrior")).
printed("Kratos, Stoic Father",color(w)).
printed("Kratos, Stoic Father",color(r)).
printed("Kratos, Stoic Father",keyword("partner")).
printed("Kratos, Stoic Father",ability(("Kratos, Stoic Father",1))).
ability(("Kratos, Stoic Father",1),triggered).
triggers(("Kratos, Stoic Father",1),dies(filter(battlefield(everyone),subtype(creature,"God")))).
instruction(("Kratos, Stoic Father",1),1,self,might(counters)).
instruction(("Kratos, Stoic Father",1),1,game,might(life)).
printed("Kratos, Stoic Father",ability(("Kratos, Stoic Father",2))).
ability(("Kratos, Stoic Father",2),triggered).
targeted(("Kratos, Stoic Father",2)).
may_trigger(("Kratos, Stoic Father",2),turn_ends(you)).
target(("Kratos, Stoic Father",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kratos, Stoic Father",2),1,slot(1),might(counters)).

card("Kraul Foragers").
legal("Kraul Foragers").
printed_size("Kraul Foragers",4,4).
mana_value("Kraul Foragers",5).
cost_symbol("Kraul Foragers",1,g).
identity("Kraul Foragers",g).
printed("Kraul Foragers",type(creature)).
printed("Kraul Foragers",subtype(creature,"Insect")).
printed("Kraul Foragers",subtype(creature,"Scout")).
printed("Kraul Foragers",color(g)).
printed("Kraul Foragers",ability(("Kraul Foragers",1))).
ability(("Kraul Foragers",1),triggered).
triggers(("Kraul Foragers",1),enters(filter(self,anything))).
instruction(("Kraul Foragers",1),1,game,might(life)).

card("Kraul Harpooner").
legal("Kraul Harpooner").
printed_size("Kraul Harpooner",3,2).
mana_value("Kraul Harpooner",2).
cost_symbol("Kraul Harpooner",1,g).
identity("Kraul Harpooner",g).
printed("Kraul Harpooner",type(creature)).
printed("Kraul Harpooner",subtype(creature,"Insect")).
printed("Kraul Harpooner",subtype(creature,"Warrior")).
printed("Kraul Harpooner",color(g)).
printed("Kraul Harpooner",keyword("reach")).
printed("Kraul Harpooner",ability(("Kraul Harpooner",1))).
ability(("Kraul Harpooner",1),triggered).
targeted(("Kraul Harpooner",1)).
lasting(("Kraul Harpooner",1)).
on_source(("Kraul Harpooner",1)).
unmodelled(("Kraul Harpooner",1),size,filter(target,anything)).
triggers(("Kraul Harpooner",1),enters(filter(self,anything))).
target(("Kraul Harpooner",1),1,0,1,permanent(filter(battlefield(opponents),both(type(creature),keyword("flying"))))).
instruction(("Kraul Harpooner",1),1,self,might(presence)).
instruction(("Kraul Harpooner",1),1,slot(1),might(presence)).
instruction(("Kraul Harpooner",1),1,game,might(cards)).
instruction(("Kraul Harpooner",1),1,self,might(brief(size))).
instruction(("Kraul Harpooner",1),1,slot(1),might(brief(size))).

card("Kraul Raider").
legal("Kraul Raider").
printed_size("Kraul Raider",2,3).
mana_value("Kraul Raider",3).
cost_symbol("Kraul Raider",1,b).
identity("Kraul Raider",b).
printed("Kraul Raider",type(creature)).
printed("Kraul Raider",subtype(creature,"Insect")).
printed("Kraul Raider",subtype(creature,"Warrior")).
printed("Kraul Raider",color(b)).
printed("Kraul Raider",keyword("menace")).

card("Kraul Stinger").
legal("Kraul Stinger").
printed_size("Kraul Stinger",2,2).
mana_value("Kraul Stinger",3).
cost_symbol("Kraul Stinger",1,g).
identity("Kraul Stinger",g).
printed("Kraul Stinger",type(creature)).
printed("Kraul Stinger",subtype(creature,"Insect")).
printed("Kraul Stinger",subtype(creature,"Assassin")).
printed("Kraul Stinger",color(g)).
printed("Kraul Stinger",keyword("deathtouch")).

card("Kraul Swarm").
legal("Kraul Swarm").
printed_size("Kraul Swarm",4,1).
mana_value("Kraul Swarm",5).
cost_symbol("Kraul Swarm",1,b).
identity("Kraul Swarm",b).
printed("Kraul Swarm",type(creature)).
printed("Kraul Swarm",subtype(creature,"Insect")).
printed("Kraul Swarm",subtype(creature,"Warrior")).
printed("Kraul Swarm",color(b)).
printed("Kraul Swarm",keyword("flying")).
printed("Kraul Swarm",ability(("Kraul Swarm",1))).
ability(("Kraul Swarm",1),activated).
cost(("Kraul Swarm",1),give(discard,1,filter(hand(you),type(creature)))).
restriction(("Kraul Swarm",1),elsewhere).

card("Kraul Warrior").
legal("Kraul Warrior").
printed_size("Kraul Warrior",2,2).
mana_value("Kraul Warrior",2).
cost_symbol("Kraul Warrior",1,g).
identity("Kraul Warrior",g).
printed("Kraul Warrior",type(creature)).
printed("Kraul Warrior",subtype(creature,"Insect")).
printed("Kraul Warrior",subtype(creature,"Warrior")).
printed("Kraul Warrior",color(g)).
printed("Kraul Warrior",ability(("Kraul Warrior",1))).
ability(("Kraul Warrior",1),activated).
lasting(("Kraul Warrior",1)).
on_source(("Kraul Warrior",1)).
continuous(("Kraul Warrior",1),1,filter(target,anything),always).
change(("Kraul Warrior",1),1,boost(3,3)).
instruction(("Kraul Warrior",1),1,self,boost(3,3)).

card("Kraul Whipcracker").
legal("Kraul Whipcracker").
printed_size("Kraul Whipcracker",3,2).
mana_value("Kraul Whipcracker",2).
cost_symbol("Kraul Whipcracker",1,b).
cost_symbol("Kraul Whipcracker",2,g).
identity("Kraul Whipcracker",b).
identity("Kraul Whipcracker",g).
printed("Kraul Whipcracker",type(creature)).
printed("Kraul Whipcracker",subtype(creature,"Insect")).
printed("Kraul Whipcracker",subtype(creature,"Assassin")).
printed("Kraul Whipcracker",color(b)).
printed("Kraul Whipcracker",color(g)).
printed("Kraul Whipcracker",keyword("reach")).
printed("Kraul Whipcracker",ability(("Kraul Whipcracker",1))).
ability(("Kraul Whipcracker",1),triggered).
targeted(("Kraul Whipcracker",1)).
triggers(("Kraul Whipcracker",1),enters(filter(self,anything))).
target(("Kraul Whipcracker",1),1,1,1,permanent(filter(only(battlefield(opponents),token),anything))).
instruction(("Kraul Whipcracker",1),1,slot(1),move(destroy)).

card("Kraum, Ludevic's Opus").
legal("Kraum, Ludevic's Opus").
printed_size("Kraum, Ludevic's Opus",4,4).
mana_value("Kraum, Ludevic's Opus",5).
cost_symbol("Kraum, Ludevic's Opus",1,u).
cost_symbol("Kraum, Ludevic's Opus",2,r).
identity("Kraum, Ludevic's Opus",u).
identity("Kraum, Ludevic's Opus",r).
printed("Kraum, Ludevic's Opus",supertype(legendary)).
printed("Kraum, Ludevic's Opus",type(creature)).
printed("Kraum, Ludevic's Opus",subtype(creature,"Zombie")).
printed("Kraum, Ludevic's Opus",subtype(creature,"Horror")).
printed("Kraum, Ludevic's Opus",color(u)).
printed("Kraum, Ludevic's Opus",color(r)).
printed("Kraum, Ludevic's Opus",keyword("flying")).
printed("Kraum, Ludevic's Opus",keyword("haste")).
printed("Kraum, Ludevic's Opus",keyword("partner")).
printed("Kraum, Ludevic's Opus",ability(("Kraum, Ludevic's Opus",1))).
ability(("Kraum, Ludevic's Opus",1),triggered).
may_trigger(("Kraum, Ludevic's Opus",1),cast(opponents,filter(self,anything))).
instruction(("Kraum, Ludevic's Opus",1),1,game,draw).

card("Kraum, Violent Cacophony").
legal("Kraum, Violent Cacophony").
printed_size("Kraum, Violent Cacophony",2,3).
mana_value("Kraum, Violent Cacophony",4).
cost_symbol("Kraum, Violent Cacophony",1,u).
cost_symbol("Kraum, Violent Cacophony",2,r).
identity("Kraum, Violent Cacophony",u).
identity("Kraum, Violent Cacophony",r).
printed("Kraum, Violent Cacophony",supertype(legendary)).
printed("Kraum, Violent Cacophony",type(creature)).
printed("Kraum, Violent Cacophony",subtype(creature,"Zombie")).
printed("Kraum, Violent Cacophony",subtype(creature,"Horror")).
printed("Kraum, Violent Cacophony",color(u)).
printed("Kraum, Violent Cacophony",color(r)).
printed("Kraum, Violent Cacophony",keyword("flying")).
printed("Kraum, Violent Cacophony",ability(("Kraum, Violent Cacophony",1))).
ability(("Kraum, Violent Cacophony",1),triggered).
may_trigger(("Kraum, Violent Cacophony",1),cast(you,filter(self,anything))).
instruction(("Kraum, Violent Cacophony",1),1,self,put("+1/+1",1)).
instruction(("Kraum, Violent Cacophony",1),2,game,draw).

card("Krav, the Unredeemed").
legal("Krav, the Unredeemed").
printed_size("Krav, the Unredeemed",3,3).
mana_value("Krav, the Unredeemed",5).
cost_symbol("Krav, the Unredeemed",1,b).
identity("Krav, the Unredeemed",b).
printed("Krav, the Unredeemed",supertype(legendary)).
printed("Krav, the Unredeemed",type(creature)).
printed("Krav, the Unredeemed",subtype(creature,"Demon")).
printed("Krav, the Unredeemed",color(b)).
printed("Krav, the Unredeemed",keyword("partner")).
printed("Krav, the Unredeemed",ability(("Krav, the Unredeemed",1))).
ability(("Krav, the Unredeemed",1),activated).
targeted(("Krav, the Unredeemed",1)).
cost(("Krav, the Unredeemed",1),x).
cost(("Krav, the Unredeemed",1),give(sacrifice,x,filter(battlefield(everyone),type(creature)))).
target(("Krav, the Unredeemed",1),1,1,1,player(everyone)).
instruction(("Krav, the Unredeemed",1),1,game,might(life)).
instruction(("Krav, the Unredeemed",1),1,game,might(cards)).
instruction(("Krav, the Unredeemed",1),2,self,put("+1/+1",x)).

card("Kraven, Proud Predator").
legal("Kraven, Proud Predator").
printed_size("Kraven, Proud Predator",0,4).
mana_value("Kraven, Proud Predator",3).
cost_symbol("Kraven, Proud Predator",1,r).
cost_symbol("Kraven, Proud Predator",2,g).
identity("Kraven, Proud Predator",r).
identity("Kraven, Proud Predator",g).
printed("Kraven, Proud Predator",supertype(legendary)).
printed("Kraven, Proud Predator",type(creature)).
printed("Kraven, Proud Predator",subtype(creature,"Human")).
printed("Kraven, Proud Predator",subtype(creature,"Warrior")).
printed("Kraven, Proud Predator",subtype(creature,"Villain")).
printed("Kraven, Proud Predator",color(r)).
printed("Kraven, Proud Predator",color(g)).
printed("Kraven, Proud Predator",keyword("vigilance")).
printed("Kraven, Proud Predator",ability(("Kraven, Proud Predator",1))).
ability(("Kraven, Proud Predator",1),static).
continuous(("Kraven, Proud Predator",1),1,filter(self,anything),always).
change(("Kraven, Proud Predator",1),1,define_size(greatest(mana_value,filter(battlefield(you),anything)),same)).

card("Kraven the Hunter").
legal("Kraven the Hunter").
printed_size("Kraven the Hunter",4,3).
mana_value("Kraven the Hunter",3).
cost_symbol("Kraven the Hunter",1,b).
cost_symbol("Kraven the Hunter",2,g).
identity("Kraven the Hunter",b).
identity("Kraven the Hunter",g).
printed("Kraven the Hunter",supertype(legendary)).
printed("Kraven the Hunter",type(creature)).
printed("Kraven the Hunter",subtype(creature,"Human")).
printed("Kraven the Hunter",subtype(creature,"Warrior")).
printed("Kraven the Hunter",subtype(creature,"Villain")).
printed("Kraven the Hunter",color(b)).
printed("Kraven the Hunter",color(g)).
printed("Kraven the Hunter",keyword("trample")).
printed("Kraven the Hunter",ability(("Kraven the Hunter",1))).
ability(("Kraven the Hunter",1),triggered).
may_trigger(("Kraven the Hunter",1),leaves(filter(battlefield(opponents),type(creature)))).
instruction(("Kraven the Hunter",1),1,game,draw).
instruction(("Kraven the Hunter",1),2,self,put("+1/+1",1)).

card("Kraven's Cats").
legal("Kraven's Cats").
printed_size("Kraven's Cats",2,2).
mana_value("Kraven's Cats",2).
cost_symbol("Kraven's Cats",1,g).
identity("Kraven's Cats",g).
printed("Kraven's Cats",type(creature)).
printed("Kraven's Cats",subtype(creature,"Cat")).
printed("Kraven's Cats",subtype(creature,"Villain")).
printed("Kraven's Cats",color(g)).
printed("Kraven's Cats",ability(("Kraven's Cats",1))).
ability(("Kraven's Cats",1),activated).
lasting(("Kraven's Cats",1)).
on_source(("Kraven's Cats",1)).
continuous(("Kraven's Cats",1),1,filter(target,anything),always).
change(("Kraven's Cats",1),1,boost(2,2)).
restriction(("Kraven's Cats",1),each_turn(1)).
instruction(("Kraven's Cats",1),1,self,boost(2,2)).

card("Kraven's Last Hunt").
legal("Kraven's Last Hunt").
mana_value("Kraven's Last Hunt",4).
cost_symbol("Kraven's Last Hunt",1,g).
identity("Kraven's Last Hunt",g).
printed("Kraven's Last Hunt",type(enchantment)).
printed("Kraven's Last Hunt",subtype(enchantment,"Saga")).
printed("Kraven's Last Hunt",color(g)).
printed("Kraven's Last Hunt",ability(("Kraven's Last Hunt",1))).
ability(("Kraven's Last Hunt",1),triggered).
triggers(("Kraven's Last Hunt",1),enters(filter(self,anything))).
instruction(("Kraven's Last Hunt",1),1,game,might(cards)).
instruction(("Kraven's Last Hunt",1),1,all,might(damage)).
instruction(("Kraven's Last Hunt",1),1,game,might(life)).
printed("Kraven's Last Hunt",ability(("Kraven's Last Hunt",2))).
ability(("Kraven's Last Hunt",2),triggered).
targeted(("Kraven's Last Hunt",2)).
lasting(("Kraven's Last Hunt",2)).
continuous(("Kraven's Last Hunt",2),1,filter(target,anything),always).
change(("Kraven's Last Hunt",2),1,boost(2,2)).
may_trigger(("Kraven's Last Hunt",2),turn_begins(you)).
may_trigger(("Kraven's Last Hunt",2),more_lore).
target(("Kraven's Last Hunt",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Kraven's Last Hunt",2),1,slot(1),boost(2,2)).
printed("Kraven's Last Hunt",ability(("Kraven's Last Hunt",3))).
ability(("Kraven's Last Hunt",3),triggered).
targeted(("Kraven's Last Hunt",3)).
may_trigger(("Kraven's Last Hunt",3),turn_begins(you)).
may_trigger(("Kraven's Last Hunt",3),more_lore).
target(("Kraven's Last Hunt",3),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Kraven's Last Hunt",3),1,slot(1),might(presence)).
instruction(("Kraven's Last Hunt",3),1,game,might(cards)).
starts_with("Kraven's Last Hunt","lore",1).

card("Krazy Kow").
printed_size("Krazy Kow",3,3).
mana_value("Krazy Kow",4).
cost_symbol("Krazy Kow",1,r).
identity("Krazy Kow",r).
printed("Krazy Kow",type(creature)).
printed("Krazy Kow",subtype(creature,"Cow")).
printed("Krazy Kow",color(r)).
printed("Krazy Kow",ability(("Krazy Kow",1))).
ability(("Krazy Kow",1),triggered).
may_trigger(("Krazy Kow",1),turn_begins(you)).
instruction(("Krazy Kow",1),1,all,might(presence)).
instruction(("Krazy Kow",1),1,game,might(cards)).
instruction(("Krazy Kow",1),1,all,might(damage)).
instruction(("Krazy Kow",1),1,game,might(life)).

card("Kree Commandos").
printed_size("Kree Commandos",2,1).
mana_value("Kree Commandos",3).
cost_symbol("Kree Commandos",1,w).
identity("Kree Commandos",w).
printed("Kree Commandos",type(creature)).
printed("Kree Commandos",subtype(creature,"Kree")).
printed("Kree Commandos",subtype(creature,"Soldier")).
printed("Kree Commandos",subtype(creature,"Villain")).
printed("Kree Commandos",color(w)).
printed("Kree Commandos",keyword("flying")).
printed("Kree Commandos",keyword("vigilance")).
printed("Kree Commandos",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Kree Sentinel").
printed_size("Kree Sentinel",5,5).
mana_value("Kree Sentinel",5).
cost_symbol("Kree Sentinel",1,r).
identity("Kree Sentinel",r).
printed("Kree Sentinel",type(artifact)).
printed("Kree Sentinel",type(creature)).
printed("Kree Sentinel",subtype(creature,"Kree")).
printed("Kree Sentinel",subtype(creature,"Robot")).
printed("Kree Sentinel",subtype(creature,"Villain")).
printed("Kree Sentinel",color(r)).
printed("Kree Sentinel",keyword("reach")).
printed("Kree Sentinel",keyword("basic landcycling")).
printed("Kree Sentinel",ability(("Kree Sentinel",1))).
ability(("Kree Sentinel",1),activated).
cost(("Kree Sentinel",1),give(discard,1,filter(self,anything))).
restriction(("Kree Sentinel",1),elsewhere).

card("Krenko, Baron of Tin Street").
legal("Krenko, Baron of Tin Street").
printed_size("Krenko, Baron of Tin Street",3,3).
mana_value("Krenko, Baron of Tin Street",3).
cost_symbol("Krenko, Baron of Tin Street",1,r).
identity("Krenko, Baron of Tin Street",r).
printed("Krenko, Baron of Tin Street",supertype(legendary)).
printed("Krenko, Baron of Tin Street",type(creature)).
printed("Krenko, Baron of Tin Street",subtype(creature,"Goblin")).
printed("Krenko, Baron of Tin Street",color(r)).
printed("Krenko, Baron of Tin Street",keyword("haste")).
printed("Krenko, Baron of Tin Street",ability(("Krenko, Baron of Tin Street",1))).
ability(("Krenko, Baron of Tin Street",1),activated).
tap_cost(("Krenko, Baron of Tin Street",1)).
cost(("Krenko, Baron of Tin Street",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Krenko, Baron of Tin Street",1),1,each(filter(battlefield(you),subtype(creature,"Goblin"))),put("+1/+1",1)).
printed("Krenko, Baron of Tin Street",ability(("Krenko, Baron of Tin Street",2))).
ability(("Krenko, Baron of Tin Street",2),triggered).
lasting(("Krenko, Baron of Tin Street",2)).
continuous(("Krenko, Baron of Tin Street",2),1,filter(target,anything),always).
change(("Krenko, Baron of Tin Street",2),1,add(keyword("haste"))).
triggers(("Krenko, Baron of Tin Street",2),dies(filter(battlefield(everyone),type(artifact)))).
instruction(("Krenko, Baron of Tin Street",2),1,game,might(newcomers)).
instruction(("Krenko, Baron of Tin Street",2),1,all,might(brief(traits))).

card("Krenko, Mob Boss").
legal("Krenko, Mob Boss").
printed_size("Krenko, Mob Boss",3,3).
mana_value("Krenko, Mob Boss",4).
cost_symbol("Krenko, Mob Boss",1,r).
cost_symbol("Krenko, Mob Boss",2,r).
identity("Krenko, Mob Boss",r).
printed("Krenko, Mob Boss",supertype(legendary)).
printed("Krenko, Mob Boss",type(creature)).
printed("Krenko, Mob Boss",subtype(creature,"Goblin")).
printed("Krenko, Mob Boss",subtype(creature,"Warrior")).
printed("Krenko, Mob Boss",color(r)).
printed("Krenko, Mob Boss",ability(("Krenko, Mob Boss",1))).
ability(("Krenko, Mob Boss",1),activated).
tap_cost(("Krenko, Mob Boss",1)).
instruction(("Krenko, Mob Boss",1),1,game,might(newcomers)).

card("Krenko, Tin Street Kingpin").
legal("Krenko, Tin Street Kingpin").
printed_size("Krenko, Tin Street Kingpin",1,2).
mana_value("Krenko, Tin Street Kingpin",3).
cost_symbol("Krenko, Tin Street Kingpin",1,r).
identity("Krenko, Tin Street Kingpin",r).
printed("Krenko, Tin Street Kingpin",supertype(legendary)).
printed("Krenko, Tin Street Kingpin",type(creature)).
printed("Krenko, Tin Street Kingpin",subtype(creature,"Goblin")).
printed("Krenko, Tin Street Kingpin",color(r)).
printed("Krenko, Tin Street Kingpin",ability(("Krenko, Tin Street Kingpin",1))).
ability(("Krenko, Tin Street Kingpin",1),triggered).

card("Krenko's Buzzcrusher").
legal("Krenko's Buzzcrusher").
printed_size("Krenko's Buzzcrusher",4,4).
mana_value("Krenko's Buzzcrusher",4).
cost_symbol("Krenko's Buzzcrusher",1,r).
cost_symbol("Krenko's Buzzcrusher",2,r).
identity("Krenko's Buzzcrusher",r).
printed("Krenko's Buzzcrusher",type(artifact)).
printed("Krenko's Buzzcrusher",type(creature)).
printed("Krenko's Buzzcrusher",subtype(creature,"Insect")).
printed("Krenko's Buzzcrusher",subtype(creature,"Thopter")).
printed("Krenko's Buzzcrusher",color(r)).
printed("Krenko's Buzzcrusher",keyword("flying")).
printed("Krenko's Buzzcrusher",keyword("trample")).
printed("Krenko's Buzzcrusher",ability(("Krenko's Buzzcrusher",1))).
ability(("Krenko's Buzzcrusher",1),triggered).
triggers(("Krenko's Buzzcrusher",1),enters(filter(self,anything))).
instruction(("Krenko's Buzzcrusher",1),1,all,might(presence)).
instruction(("Krenko's Buzzcrusher",1),1,game,might(cards)).
instruction(("Krenko's Buzzcrusher",1),1,game,might(newcomers)).

card("Krenko's Command").
legal("Krenko's Command").
mana_value("Krenko's Command",2).
cost_symbol("Krenko's Command",1,r).
identity("Krenko's Command",r).
printed("Krenko's Command",type(sorcery)).
printed("Krenko's Command",color(r)).
printed("Krenko's Command",ability(("Krenko's Command",1))).
ability(("Krenko's Command",1),spell).
instruction(("Krenko's Command",1),1,game,might(newcomers)).

card("Krenko's Enforcer").
legal("Krenko's Enforcer").
printed_size("Krenko's Enforcer",2,2).
mana_value("Krenko's Enforcer",3).
cost_symbol("Krenko's Enforcer",1,r).
cost_symbol("Krenko's Enforcer",2,r).
identity("Krenko's Enforcer",r).
printed("Krenko's Enforcer",type(creature)).
printed("Krenko's Enforcer",subtype(creature,"Goblin")).
printed("Krenko's Enforcer",subtype(creature,"Warrior")).
printed("Krenko's Enforcer",color(r)).
printed("Krenko's Enforcer",keyword("intimidate")).

card("Kresh the Bloodbraided").
legal("Kresh the Bloodbraided").
printed_size("Kresh the Bloodbraided",3,3).
mana_value("Kresh the Bloodbraided",5).
cost_symbol("Kresh the Bloodbraided",1,b).
cost_symbol("Kresh the Bloodbraided",2,r).
cost_symbol("Kresh the Bloodbraided",3,g).
identity("Kresh the Bloodbraided",b).
identity("Kresh the Bloodbraided",r).
identity("Kresh the Bloodbraided",g).
printed("Kresh the Bloodbraided",supertype(legendary)).
printed("Kresh the Bloodbraided",type(creature)).
printed("Kresh the Bloodbraided",subtype(creature,"Human")).
printed("Kresh the Bloodbraided",subtype(creature,"Warrior")).
printed("Kresh the Bloodbraided",color(b)).
printed("Kresh the Bloodbraided",color(r)).
printed("Kresh the Bloodbraided",color(g)).
printed("Kresh the Bloodbraided",ability(("Kresh the Bloodbraided",1))).
ability(("Kresh the Bloodbraided",1),triggered).
triggers(("Kresh the Bloodbraided",1),dies(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Kresh the Bloodbraided",1),1,self,might(counters)).

card("Kresh the Bloodbraided Avatar").
printed("Kresh the Bloodbraided Avatar",type(vanguard)).
printed("Kresh the Bloodbraided Avatar",ability(("Kresh the Bloodbraided Avatar",1))).
ability(("Kresh the Bloodbraided Avatar",1),triggered).
may_trigger(("Kresh the Bloodbraided Avatar",1),state(unknown)).
instruction(("Kresh the Bloodbraided Avatar",1),1,game,might(newcomers)).

card("Krile Baldesion").
legal("Krile Baldesion").
printed_size("Krile Baldesion",2,1).
mana_value("Krile Baldesion",2).
cost_symbol("Krile Baldesion",1,w).
cost_symbol("Krile Baldesion",2,u).
identity("Krile Baldesion",w).
identity("Krile Baldesion",u).
printed("Krile Baldesion",supertype(legendary)).
printed("Krile Baldesion",type(creature)).
printed("Krile Baldesion",subtype(creature,"Dwarf")).
printed("Krile Baldesion",subtype(creature,"Wizard")).
printed("Krile Baldesion",color(w)).
printed("Krile Baldesion",color(u)).
printed("Krile Baldesion",keyword("lifelink")).
printed("Krile Baldesion",ability(("Krile Baldesion",1))).
ability(("Krile Baldesion",1),triggered).
targeted(("Krile Baldesion",1)).
may_trigger(("Krile Baldesion",1),cast(you,filter(self,non(type(creature))))).
target(("Krile Baldesion",1),1,1,1,roughly(card(unknown))).
instruction(("Krile Baldesion",1),1,future,might(anything)).

card("Kris Mage").
legal("Kris Mage").
printed_size("Kris Mage",1,1).
mana_value("Kris Mage",1).
cost_symbol("Kris Mage",1,r).
identity("Kris Mage",r).
printed("Kris Mage",type(creature)).
printed("Kris Mage",subtype(creature,"Human")).
printed("Kris Mage",subtype(creature,"Spellshaper")).
printed("Kris Mage",color(r)).
printed("Kris Mage",ability(("Kris Mage",1))).
ability(("Kris Mage",1),activated).
tap_cost(("Kris Mage",1)).
targeted(("Kris Mage",1)).
cost(("Kris Mage",1),give(discard,1,filter(hand(you),anything))).
target(("Kris Mage",1),1,1,1,any).
instruction(("Kris Mage",1),1,slot(1),damage(1)).

card("Kronch Wrangler").
legal("Kronch Wrangler").
printed_size("Kronch Wrangler",2,1).
mana_value("Kronch Wrangler",2).
cost_symbol("Kronch Wrangler",1,g).
identity("Kronch Wrangler",g).
printed("Kronch Wrangler",type(creature)).
printed("Kronch Wrangler",subtype(creature,"Human")).
printed("Kronch Wrangler",subtype(creature,"Warrior")).
printed("Kronch Wrangler",color(g)).
printed("Kronch Wrangler",keyword("trample")).
printed("Kronch Wrangler",ability(("Kronch Wrangler",1))).
ability(("Kronch Wrangler",1),triggered).
triggers(("Kronch Wrangler",1),enters(filter(battlefield(you),both(type(creature),at_least(power,4))))).
instruction(("Kronch Wrangler",1),1,self,put("+1/+1",1)).

card("Krond the Dawn-Clad").
legal("Krond the Dawn-Clad").
printed_size("Krond the Dawn-Clad",6,6).
mana_value("Krond the Dawn-Clad",6).
cost_symbol("Krond the Dawn-Clad",1,g).
cost_symbol("Krond the Dawn-Clad",2,g).
cost_symbol("Krond the Dawn-Clad",3,g).
cost_symbol("Krond the Dawn-Clad",4,w).
cost_symbol("Krond the Dawn-Clad",5,w).
cost_symbol("Krond the Dawn-Clad",6,w).
identity("Krond the Dawn-Clad",w).
identity("Krond the Dawn-Clad",g).
printed("Krond the Dawn-Clad",supertype(legendary)).
printed("Krond the Dawn-Clad",type(creature)).
printed("Krond the Dawn-Clad",subtype(creature,"Archon")).
printed("Krond the Dawn-Clad",color(w)).
printed("Krond the Dawn-Clad",color(g)).
printed("Krond the Dawn-Clad",keyword("flying")).
printed("Krond the Dawn-Clad",keyword("vigilance")).
printed("Krond the Dawn-Clad",ability(("Krond the Dawn-Clad",1))).
ability(("Krond the Dawn-Clad",1),triggered).
targeted(("Krond the Dawn-Clad",1)).

card("Kros, Defense Contractor").
legal("Kros, Defense Contractor").
printed_size("Kros, Defense Contractor",2,4).
mana_value("Kros, Defense Contractor",4).
cost_symbol("Kros, Defense Contractor",1,g).
cost_symbol("Kros, Defense Contractor",2,w).
cost_symbol("Kros, Defense Contractor",3,u).
identity("Kros, Defense Contractor",w).
identity("Kros, Defense Contractor",u).
identity("Kros, Defense Contractor",g).
printed("Kros, Defense Contractor",supertype(legendary)).
printed("Kros, Defense Contractor",type(creature)).
printed("Kros, Defense Contractor",subtype(creature,"Cat")).
printed("Kros, Defense Contractor",subtype(creature,"Advisor")).
printed("Kros, Defense Contractor",color(w)).
printed("Kros, Defense Contractor",color(u)).
printed("Kros, Defense Contractor",color(g)).
printed("Kros, Defense Contractor",ability(("Kros, Defense Contractor",1))).
ability(("Kros, Defense Contractor",1),triggered).
targeted(("Kros, Defense Contractor",1)).
may_trigger(("Kros, Defense Contractor",1),turn_begins(you)).
target(("Kros, Defense Contractor",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Kros, Defense Contractor",1),1,slot(1),put("shield",1)).
printed("Kros, Defense Contractor",ability(("Kros, Defense Contractor",2))).
ability(("Kros, Defense Contractor",2),triggered).
lasting(("Kros, Defense Contractor",2)).
continuous(("Kros, Defense Contractor",2),1,filter(target,anything),always).
change(("Kros, Defense Contractor",2),1,add(keyword("trample"))).
may_trigger(("Kros, Defense Contractor",2),gets_counters(filter(battlefield(opponents),type(creature)))).
instruction(("Kros, Defense Contractor",2),1,all,might(tapped)).
instruction(("Kros, Defense Contractor",2),1,all,might(traits)).

card("Krosa").
identity("Krosa",w).
identity("Krosa",u).
identity("Krosa",b).
identity("Krosa",r).
identity("Krosa",g).
printed("Krosa",type(plane)).
printed("Krosa",subtype(plane,"Dominaria")).
printed("Krosa",ability(("Krosa",1))).
ability(("Krosa",1),static).
continuous(("Krosa",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Krosa",1),1,boost(2,2)).
printed("Krosa",ability(("Krosa",2))).
ability(("Krosa",2),triggered).
adds(("Krosa",2),choose(plus(plus(plus(plus(mana(w,1),mana(u,1)),mana(b,1)),mana(r,1)),mana(g,1)),nothing)).

card("Krosan Adaptation").
mana_value("Krosan Adaptation",1).
cost_symbol("Krosan Adaptation",1,g).
identity("Krosan Adaptation",g).
printed("Krosan Adaptation",type(enchantment)).
printed("Krosan Adaptation",subtype(enchantment,"Aura")).
printed("Krosan Adaptation",color(g)).
printed("Krosan Adaptation",keyword("enchant")).
printed("Krosan Adaptation",keyword("storm")).
printed("Krosan Adaptation",ability(("Krosan Adaptation",1))).
ability(("Krosan Adaptation",1),static).
enchants(("Krosan Adaptation",1)).
target(("Krosan Adaptation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Krosan Adaptation",ability(("Krosan Adaptation",2))).
ability(("Krosan Adaptation",2),static).
continuous(("Krosan Adaptation",2),1,filter(attached,anything),always).
change(("Krosan Adaptation",2),1,boost(1,0)).
change(("Krosan Adaptation",2),1,add(keyword("vigilance"))).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Krosan Archer").
legal("Krosan Archer").
printed_size("Krosan Archer",2,3).
mana_value("Krosan Archer",4).
cost_symbol("Krosan Archer",1,g).
identity("Krosan Archer",g).
printed("Krosan Archer",type(creature)).
printed("Krosan Archer",subtype(creature,"Centaur")).
printed("Krosan Archer",subtype(creature,"Archer")).
printed("Krosan Archer",color(g)).
printed("Krosan Archer",keyword("reach")).
printed("Krosan Archer",ability(("Krosan Archer",1))).
ability(("Krosan Archer",1),activated).
lasting(("Krosan Archer",1)).
on_source(("Krosan Archer",1)).
continuous(("Krosan Archer",1),1,filter(target,anything),always).
change(("Krosan Archer",1),1,boost(0,2)).
cost(("Krosan Archer",1),give(discard,1,filter(hand(you),anything))).
instruction(("Krosan Archer",1),1,self,boost(0,2)).

card("Krosan Avenger").
legal("Krosan Avenger").
printed_size("Krosan Avenger",3,1).
mana_value("Krosan Avenger",3).
cost_symbol("Krosan Avenger",1,g).
identity("Krosan Avenger",g).
printed("Krosan Avenger",type(creature)).
printed("Krosan Avenger",subtype(creature,"Human")).
printed("Krosan Avenger",subtype(creature,"Druid")).
printed("Krosan Avenger",color(g)).
printed("Krosan Avenger",keyword("trample")).
printed("Krosan Avenger",ability(("Krosan Avenger",1))).
ability(("Krosan Avenger",1),activated).
restriction(("Krosan Avenger",1),only_if(at_least(count(filter(graveyard(you),anything)),7))).
instruction(("Krosan Avenger",1),1,self,might(shield)).

card("Krosan Beast").
legal("Krosan Beast").
printed_size("Krosan Beast",1,1).
mana_value("Krosan Beast",4).
cost_symbol("Krosan Beast",1,g).
identity("Krosan Beast",g).
printed("Krosan Beast",type(creature)).
printed("Krosan Beast",subtype(creature,"Squirrel")).
printed("Krosan Beast",subtype(creature,"Beast")).
printed("Krosan Beast",color(g)).
printed("Krosan Beast",ability(("Krosan Beast",1))).
ability(("Krosan Beast",1),static).
continuous(("Krosan Beast",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Krosan Beast",1),1,boost(7,7)).

card("Krosan Cloudscraper").
legal("Krosan Cloudscraper").
printed_size("Krosan Cloudscraper",13,13).
mana_value("Krosan Cloudscraper",10).
cost_symbol("Krosan Cloudscraper",1,g).
cost_symbol("Krosan Cloudscraper",2,g).
cost_symbol("Krosan Cloudscraper",3,g).
identity("Krosan Cloudscraper",g).
printed("Krosan Cloudscraper",type(creature)).
printed("Krosan Cloudscraper",subtype(creature,"Beast")).
printed("Krosan Cloudscraper",subtype(creature,"Mutant")).
printed("Krosan Cloudscraper",color(g)).
printed("Krosan Cloudscraper",keyword("morph")).
printed("Krosan Cloudscraper",ability(("Krosan Cloudscraper",1))).
ability(("Krosan Cloudscraper",1),triggered).
may_trigger(("Krosan Cloudscraper",1),turn_begins(you)).
instruction(("Krosan Cloudscraper",1),1,self,might(presence)).
instruction(("Krosan Cloudscraper",1),1,game,might(cards)).

card("Krosan Colossus").
legal("Krosan Colossus").
printed_size("Krosan Colossus",9,9).
mana_value("Krosan Colossus",9).
cost_symbol("Krosan Colossus",1,g).
cost_symbol("Krosan Colossus",2,g).
cost_symbol("Krosan Colossus",3,g).
identity("Krosan Colossus",g).
printed("Krosan Colossus",type(creature)).
printed("Krosan Colossus",subtype(creature,"Beast")).
printed("Krosan Colossus",color(g)).
printed("Krosan Colossus",keyword("morph")).

card("Krosan Constrictor").
legal("Krosan Constrictor").
printed_size("Krosan Constrictor",2,2).
mana_value("Krosan Constrictor",4).
cost_symbol("Krosan Constrictor",1,g).
identity("Krosan Constrictor",g).
printed("Krosan Constrictor",type(creature)).
printed("Krosan Constrictor",subtype(creature,"Snake")).
printed("Krosan Constrictor",color(g)).
printed("Krosan Constrictor",keyword("swampwalk")).
printed("Krosan Constrictor",ability(("Krosan Constrictor",1))).
ability(("Krosan Constrictor",1),activated).
tap_cost(("Krosan Constrictor",1)).
targeted(("Krosan Constrictor",1)).
lasting(("Krosan Constrictor",1)).
continuous(("Krosan Constrictor",1),1,filter(target,anything),always).
change(("Krosan Constrictor",1),1,boost(-2,0)).
target(("Krosan Constrictor",1),1,1,1,permanent(filter(battlefield(everyone),both(color(b),type(creature))))).
instruction(("Krosan Constrictor",1),1,slot(1),boost(-2,0)).

card("Krosan Drover").
legal("Krosan Drover").
printed_size("Krosan Drover",2,2).
mana_value("Krosan Drover",4).
cost_symbol("Krosan Drover",1,g).
identity("Krosan Drover",g).
printed("Krosan Drover",type(creature)).
printed("Krosan Drover",subtype(creature,"Elf")).
printed("Krosan Drover",color(g)).
printed("Krosan Drover",ability(("Krosan Drover",1))).
ability(("Krosan Drover",1),static).

card("Krosan Druid").
legal("Krosan Druid").
printed_size("Krosan Druid",2,3).
mana_value("Krosan Druid",3).
cost_symbol("Krosan Druid",1,g).
identity("Krosan Druid",g).
printed("Krosan Druid",type(creature)).
printed("Krosan Druid",subtype(creature,"Centaur")).
printed("Krosan Druid",subtype(creature,"Druid")).
printed("Krosan Druid",color(g)).
printed("Krosan Druid",keyword("kicker")).
printed("Krosan Druid",ability(("Krosan Druid",1))).
ability(("Krosan Druid",1),triggered).
triggers(("Krosan Druid",1),enters(filter(self,anything))).
triggers_if(("Krosan Druid",1),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Krosan Druid",1),1,players(you),gain_life(10)).

card("Krosan Grip").
legal("Krosan Grip").
mana_value("Krosan Grip",3).
cost_symbol("Krosan Grip",1,g).
identity("Krosan Grip",g).
printed("Krosan Grip",type(instant)).
printed("Krosan Grip",color(g)).
printed("Krosan Grip",keyword("split second")).
printed("Krosan Grip",ability(("Krosan Grip",1))).
ability(("Krosan Grip",1),spell).
targeted(("Krosan Grip",1)).
target(("Krosan Grip",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Krosan Grip",1),1,slot(1),move(destroy)).

card("Krosan Groundshaker").
legal("Krosan Groundshaker").
printed_size("Krosan Groundshaker",6,6).
mana_value("Krosan Groundshaker",7).
cost_symbol("Krosan Groundshaker",1,g).
cost_symbol("Krosan Groundshaker",2,g).
cost_symbol("Krosan Groundshaker",3,g).
identity("Krosan Groundshaker",g).
printed("Krosan Groundshaker",type(creature)).
printed("Krosan Groundshaker",subtype(creature,"Beast")).
printed("Krosan Groundshaker",color(g)).
printed("Krosan Groundshaker",ability(("Krosan Groundshaker",1))).
ability(("Krosan Groundshaker",1),activated).
targeted(("Krosan Groundshaker",1)).
lasting(("Krosan Groundshaker",1)).
continuous(("Krosan Groundshaker",1),1,filter(target,anything),always).
change(("Krosan Groundshaker",1),1,add(keyword("trample"))).
target(("Krosan Groundshaker",1),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Beast"),type(creature))))).
instruction(("Krosan Groundshaker",1),1,slot(1),grant("trample")).

card("Krosan Reclamation").
legal("Krosan Reclamation").
mana_value("Krosan Reclamation",2).
cost_symbol("Krosan Reclamation",1,g).
identity("Krosan Reclamation",g).
printed("Krosan Reclamation",type(instant)).
printed("Krosan Reclamation",color(g)).
printed("Krosan Reclamation",keyword("flashback")).
printed("Krosan Reclamation",ability(("Krosan Reclamation",1))).
ability(("Krosan Reclamation",1),spell).
targeted(("Krosan Reclamation",1)).
target(("Krosan Reclamation",1),1,1,1,player(everyone)).
target(("Krosan Reclamation",1),2,0,2,roughly(card(unknown))).
instruction(("Krosan Reclamation",1),1,slot(1),might(presence)).
instruction(("Krosan Reclamation",1),1,slot(2),might(presence)).
instruction(("Krosan Reclamation",1),1,game,might(cards)).

card("Krosan Restorer").
legal("Krosan Restorer").
printed_size("Krosan Restorer",1,2).
mana_value("Krosan Restorer",3).
cost_symbol("Krosan Restorer",1,g).
identity("Krosan Restorer",g).
printed("Krosan Restorer",type(creature)).
printed("Krosan Restorer",subtype(creature,"Human")).
printed("Krosan Restorer",subtype(creature,"Druid")).
printed("Krosan Restorer",color(g)).
printed("Krosan Restorer",ability(("Krosan Restorer",1))).
ability(("Krosan Restorer",1),activated).
tap_cost(("Krosan Restorer",1)).
targeted(("Krosan Restorer",1)).
target(("Krosan Restorer",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Krosan Restorer",1),1,slot(1),untap).
printed("Krosan Restorer",ability(("Krosan Restorer",2))).
ability(("Krosan Restorer",2),activated).
tap_cost(("Krosan Restorer",2)).
targeted(("Krosan Restorer",2)).
restriction(("Krosan Restorer",2),only_if(at_least(count(filter(graveyard(you),anything)),7))).
target(("Krosan Restorer",2),1,0,3,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Krosan Restorer",2),1,slot(1),untap).

card("Krosan Tusker").
legal("Krosan Tusker").
printed_size("Krosan Tusker",6,5).
mana_value("Krosan Tusker",7).
cost_symbol("Krosan Tusker",1,g).
cost_symbol("Krosan Tusker",2,g).
identity("Krosan Tusker",g).
printed("Krosan Tusker",type(creature)).
printed("Krosan Tusker",subtype(creature,"Boar")).
printed("Krosan Tusker",subtype(creature,"Beast")).
printed("Krosan Tusker",color(g)).
printed("Krosan Tusker",keyword("cycling")).
printed("Krosan Tusker",ability(("Krosan Tusker",1))).
ability(("Krosan Tusker",1),activated).
cost(("Krosan Tusker",1),give(discard,1,filter(self,anything))).
restriction(("Krosan Tusker",1),elsewhere).
printed("Krosan Tusker",ability(("Krosan Tusker",2))).
ability(("Krosan Tusker",2),triggered).

card("Krosan Verge").
legal("Krosan Verge").
printed("Krosan Verge",type(land)).
printed("Krosan Verge",ability(("Krosan Verge",1))).
ability(("Krosan Verge",1),static).
on_entering(("Krosan Verge",1)).
instruction(("Krosan Verge",1),1,self,tap).
printed("Krosan Verge",ability(("Krosan Verge",2))).
ability(("Krosan Verge",2),activated).
tap_cost(("Krosan Verge",2)).
adds(("Krosan Verge",2),mana(c,1)).
instruction(("Krosan Verge",2),1,game,might(mana)).
printed("Krosan Verge",ability(("Krosan Verge",3))).
ability(("Krosan Verge",3),activated).
tap_cost(("Krosan Verge",3)).
cost(("Krosan Verge",3),give(sacrifice,1,filter(self,anything))).
instruction(("Krosan Verge",3),1,game,might(newcomers)).
instruction(("Krosan Verge",3),1,game,might(cards)).
instruction(("Krosan Verge",3),1,game,might(life)).
instruction(("Krosan Verge",3),1,all,might(counters)).

card("Krosan Vorine").
legal("Krosan Vorine").
printed_size("Krosan Vorine",3,2).
mana_value("Krosan Vorine",4).
cost_symbol("Krosan Vorine",1,g).
identity("Krosan Vorine",g).
printed("Krosan Vorine",type(creature)).
printed("Krosan Vorine",subtype(creature,"Cat")).
printed("Krosan Vorine",subtype(creature,"Beast")).
printed("Krosan Vorine",color(g)).
printed("Krosan Vorine",keyword("provoke")).
printed("Krosan Vorine",ability(("Krosan Vorine",1))).
ability(("Krosan Vorine",1),static).

card("Krosan Warchief").
legal("Krosan Warchief").
printed_size("Krosan Warchief",2,2).
mana_value("Krosan Warchief",3).
cost_symbol("Krosan Warchief",1,g).
identity("Krosan Warchief",g).
printed("Krosan Warchief",type(creature)).
printed("Krosan Warchief",subtype(creature,"Beast")).
printed("Krosan Warchief",color(g)).
printed("Krosan Warchief",ability(("Krosan Warchief",1))).
ability(("Krosan Warchief",1),static).
printed("Krosan Warchief",ability(("Krosan Warchief",2))).
ability(("Krosan Warchief",2),activated).
targeted(("Krosan Warchief",2)).
target(("Krosan Warchief",2),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Beast")))).
instruction(("Krosan Warchief",2),1,slot(1),might(shield)).

card("Krosan Wayfarer").
legal("Krosan Wayfarer").
printed_size("Krosan Wayfarer",1,1).
mana_value("Krosan Wayfarer",1).
cost_symbol("Krosan Wayfarer",1,g).
identity("Krosan Wayfarer",g).
printed("Krosan Wayfarer",type(creature)).
printed("Krosan Wayfarer",subtype(creature,"Human")).
printed("Krosan Wayfarer",subtype(creature,"Druid")).
printed("Krosan Wayfarer",color(g)).
printed("Krosan Wayfarer",ability(("Krosan Wayfarer",1))).
ability(("Krosan Wayfarer",1),activated).
cost(("Krosan Wayfarer",1),give(sacrifice,1,filter(self,anything))).
instruction(("Krosan Wayfarer",1),1,future,might(anything)).

card("Krothuss, Lord of the Deep").
legal("Krothuss, Lord of the Deep").
printed_size("Krothuss, Lord of the Deep",3,5).
mana_value("Krothuss, Lord of the Deep",3).
costless("Krothuss, Lord of the Deep").
identity("Krothuss, Lord of the Deep",u).
identity("Krothuss, Lord of the Deep",b).
printed("Krothuss, Lord of the Deep",supertype(legendary)).
printed("Krothuss, Lord of the Deep",type(creature)).
printed("Krothuss, Lord of the Deep",subtype(creature,"Kraken")).
printed("Krothuss, Lord of the Deep",subtype(creature,"Horror")).
printed("Krothuss, Lord of the Deep",color(u)).
printed("Krothuss, Lord of the Deep",color(b)).
printed("Krothuss, Lord of the Deep",keyword("flying")).
printed("Krothuss, Lord of the Deep",ability(("Krothuss, Lord of the Deep",1))).
ability(("Krothuss, Lord of the Deep",1),triggered).
targeted(("Krothuss, Lord of the Deep",1)).
face_of("Krothuss, Lord of the Deep","Runo Stromkirk // Krothuss, Lord of the Deep",2).

card("Krotiq Nestguard").
legal("Krotiq Nestguard").
printed_size("Krotiq Nestguard",4,4).
mana_value("Krotiq Nestguard",3).
cost_symbol("Krotiq Nestguard",1,g).
identity("Krotiq Nestguard",g).
printed("Krotiq Nestguard",type(creature)).
printed("Krotiq Nestguard",subtype(creature,"Insect")).
printed("Krotiq Nestguard",color(g)).
printed("Krotiq Nestguard",keyword("defender")).
printed("Krotiq Nestguard",ability(("Krotiq Nestguard",1))).
ability(("Krotiq Nestguard",1),activated).
instruction(("Krotiq Nestguard",1),1,self,might(brief(traits))).

card("Krovikan Elementalist").
legal("Krovikan Elementalist").
printed_size("Krovikan Elementalist",1,1).
mana_value("Krovikan Elementalist",2).
cost_symbol("Krovikan Elementalist",1,b).
cost_symbol("Krovikan Elementalist",2,b).
identity("Krovikan Elementalist",u).
identity("Krovikan Elementalist",b).
identity("Krovikan Elementalist",r).
printed("Krovikan Elementalist",type(creature)).
printed("Krovikan Elementalist",subtype(creature,"Human")).
printed("Krovikan Elementalist",subtype(creature,"Wizard")).
printed("Krovikan Elementalist",color(b)).
printed("Krovikan Elementalist",ability(("Krovikan Elementalist",1))).
ability(("Krovikan Elementalist",1),activated).
targeted(("Krovikan Elementalist",1)).
lasting(("Krovikan Elementalist",1)).
continuous(("Krovikan Elementalist",1),1,filter(target,anything),always).
change(("Krovikan Elementalist",1),1,boost(1,0)).
target(("Krovikan Elementalist",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Krovikan Elementalist",1),1,slot(1),boost(1,0)).
printed("Krovikan Elementalist",ability(("Krovikan Elementalist",2))).
ability(("Krovikan Elementalist",2),activated).
targeted(("Krovikan Elementalist",2)).
lasting(("Krovikan Elementalist",2)).
continuous(("Krovikan Elementalist",2),1,filter(target,anything),always).
change(("Krovikan Elementalist",2),1,add(keyword("flying"))).
target(("Krovikan Elementalist",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Krovikan Elementalist",2),1,slot(1),grant("flying")).
instruction(("Krovikan Elementalist",2),2,future,might(presence)).
instruction(("Krovikan Elementalist",2),2,game,might(cards)).

card("Krovikan Fetish").
legal("Krovikan Fetish").
mana_value("Krovikan Fetish",3).
cost_symbol("Krovikan Fetish",1,b).
identity("Krovikan Fetish",b).
printed("Krovikan Fetish",type(enchantment)).
printed("Krovikan Fetish",subtype(enchantment,"Aura")).
printed("Krovikan Fetish",color(b)).
printed("Krovikan Fetish",keyword("enchant")).
printed("Krovikan Fetish",ability(("Krovikan Fetish",1))).
ability(("Krovikan Fetish",1),static).
enchants(("Krovikan Fetish",1)).
target(("Krovikan Fetish",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Krovikan Fetish",ability(("Krovikan Fetish",2))).
ability(("Krovikan Fetish",2),triggered).
triggers(("Krovikan Fetish",2),enters(filter(self,anything))).
instruction(("Krovikan Fetish",2),1,game,might(cards)).
printed("Krovikan Fetish",ability(("Krovikan Fetish",3))).
ability(("Krovikan Fetish",3),static).
continuous(("Krovikan Fetish",3),1,filter(attached,anything),always).
change(("Krovikan Fetish",3),1,boost(1,1)).

card("Krovikan Horror").
legal("Krovikan Horror").
printed_size("Krovikan Horror",2,2).
mana_value("Krovikan Horror",4).
cost_symbol("Krovikan Horror",1,b).
identity("Krovikan Horror",b).
printed("Krovikan Horror",type(creature)).
printed("Krovikan Horror",subtype(creature,"Horror")).
printed("Krovikan Horror",subtype(creature,"Spirit")).
printed("Krovikan Horror",color(b)).
printed("Krovikan Horror",ability(("Krovikan Horror",1))).
ability(("Krovikan Horror",1),triggered).
may_trigger(("Krovikan Horror",1),turn_ends(everyone)).
works_elsewhere(("Krovikan Horror",1)).
triggers_if(("Krovikan Horror",1),unknown).
instruction(("Krovikan Horror",1),1,self,might(presence)).
instruction(("Krovikan Horror",1),1,game,might(cards)).
printed("Krovikan Horror",ability(("Krovikan Horror",2))).
ability(("Krovikan Horror",2),activated).
targeted(("Krovikan Horror",2)).
cost(("Krovikan Horror",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Krovikan Horror",2),1,1,1,any).
instruction(("Krovikan Horror",2),1,slot(1),damage(1)).

card("Krovikan Mist").
legal("Krovikan Mist").
printed_size("Krovikan Mist",0,0).
mana_value("Krovikan Mist",2).
cost_symbol("Krovikan Mist",1,u).
identity("Krovikan Mist",u).
printed("Krovikan Mist",type(creature)).
printed("Krovikan Mist",subtype(creature,"Illusion")).
printed("Krovikan Mist",color(u)).
printed("Krovikan Mist",keyword("flying")).
printed("Krovikan Mist",ability(("Krovikan Mist",1))).
ability(("Krovikan Mist",1),static).
continuous(("Krovikan Mist",1),1,filter(self,anything),always).
change(("Krovikan Mist",1),1,define_size(count(filter(battlefield(everyone),subtype(creature,"Illusion"))),count(filter(battlefield(everyone),subtype(creature,"Illusion"))))).
frail("Krovikan Mist").

card("Krovikan Plague").
legal("Krovikan Plague").
mana_value("Krovikan Plague",3).
cost_symbol("Krovikan Plague",1,b).
identity("Krovikan Plague",b).
printed("Krovikan Plague",type(enchantment)).
printed("Krovikan Plague",subtype(enchantment,"Aura")).
printed("Krovikan Plague",color(b)).
printed("Krovikan Plague",keyword("enchant")).
printed("Krovikan Plague",ability(("Krovikan Plague",1))).
ability(("Krovikan Plague",1),static).
enchants(("Krovikan Plague",1)).
target(("Krovikan Plague",1),1,1,1,permanent(filter(battlefield(you),both(non(subtype(creature,"Wall")),type(creature))))).
printed("Krovikan Plague",ability(("Krovikan Plague",2))).
ability(("Krovikan Plague",2),triggered).
triggers(("Krovikan Plague",2),enters(filter(self,anything))).
instruction(("Krovikan Plague",2),1,game,might(cards)).
printed("Krovikan Plague",ability(("Krovikan Plague",3))).
ability(("Krovikan Plague",3),activated).
targeted(("Krovikan Plague",3)).
cost(("Krovikan Plague",3),give(tap,1,filter(attached,anything))).
restriction(("Krovikan Plague",3),only_if(exists(filter(except(attached,tapped),anything)))).
target(("Krovikan Plague",3),1,1,1,any).
instruction(("Krovikan Plague",3),1,slot(1),damage(1)).
instruction(("Krovikan Plague",3),2,each(filter(attached,anything)),put("-0/-1",1)).

card("Krovikan Rot").
legal("Krovikan Rot").
mana_value("Krovikan Rot",3).
cost_symbol("Krovikan Rot",1,b).
identity("Krovikan Rot",b).
printed("Krovikan Rot",type(instant)).
printed("Krovikan Rot",color(b)).
printed("Krovikan Rot",keyword("recover")).
printed("Krovikan Rot",ability(("Krovikan Rot",1))).
ability(("Krovikan Rot",1),spell).
targeted(("Krovikan Rot",1)).
target(("Krovikan Rot",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).
instruction(("Krovikan Rot",1),1,slot(1),move(destroy)).

card("Krovikan Scoundrel").
legal("Krovikan Scoundrel").
printed_size("Krovikan Scoundrel",2,1).
mana_value("Krovikan Scoundrel",2).
cost_symbol("Krovikan Scoundrel",1,b).
identity("Krovikan Scoundrel",b).
printed("Krovikan Scoundrel",type(creature)).
printed("Krovikan Scoundrel",subtype(creature,"Human")).
printed("Krovikan Scoundrel",subtype(creature,"Rogue")).
printed("Krovikan Scoundrel",color(b)).

card("Krovikan Sorcerer").
legal("Krovikan Sorcerer").
printed_size("Krovikan Sorcerer",1,1).
mana_value("Krovikan Sorcerer",3).
cost_symbol("Krovikan Sorcerer",1,u).
identity("Krovikan Sorcerer",u).
printed("Krovikan Sorcerer",type(creature)).
printed("Krovikan Sorcerer",subtype(creature,"Human")).
printed("Krovikan Sorcerer",subtype(creature,"Wizard")).
printed("Krovikan Sorcerer",subtype(creature,"Sorcerer")).
printed("Krovikan Sorcerer",color(u)).
printed("Krovikan Sorcerer",ability(("Krovikan Sorcerer",1))).
ability(("Krovikan Sorcerer",1),activated).
tap_cost(("Krovikan Sorcerer",1)).
cost(("Krovikan Sorcerer",1),give(discard,1,filter(hand(you),non(color(b))))).
instruction(("Krovikan Sorcerer",1),1,game,draw).
printed("Krovikan Sorcerer",ability(("Krovikan Sorcerer",2))).
ability(("Krovikan Sorcerer",2),activated).
tap_cost(("Krovikan Sorcerer",2)).
cost(("Krovikan Sorcerer",2),give(discard,1,filter(hand(you),color(b)))).
instruction(("Krovikan Sorcerer",2),1,game,draw).
instruction(("Krovikan Sorcerer",2),2,game,might(cards)).

card("Krovikan Vampire").
legal("Krovikan Vampire").
printed_size("Krovikan Vampire",3,3).
mana_value("Krovikan Vampire",5).
cost_symbol("Krovikan Vampire",1,b).
cost_symbol("Krovikan Vampire",2,b).
identity("Krovikan Vampire",b).
printed("Krovikan Vampire",type(creature)).
printed("Krovikan Vampire",subtype(creature,"Vampire")).
printed("Krovikan Vampire",color(b)).
printed("Krovikan Vampire",ability(("Krovikan Vampire",1))).
ability(("Krovikan Vampire",1),triggered).
may_trigger(("Krovikan Vampire",1),turn_ends(everyone)).
triggers_if(("Krovikan Vampire",1),unknown).
instruction(("Krovikan Vampire",1),1,future,might(anything)).

card("Krovikan Whispers").
legal("Krovikan Whispers").
mana_value("Krovikan Whispers",4).
cost_symbol("Krovikan Whispers",1,u).
identity("Krovikan Whispers",u).
identity("Krovikan Whispers",b).
printed("Krovikan Whispers",type(enchantment)).
printed("Krovikan Whispers",subtype(enchantment,"Aura")).
printed("Krovikan Whispers",color(u)).
printed("Krovikan Whispers",keyword("enchant")).
printed("Krovikan Whispers",keyword("cumulative upkeep")).
printed("Krovikan Whispers",ability(("Krovikan Whispers",1))).
ability(("Krovikan Whispers",1),static).
enchants(("Krovikan Whispers",1)).
target(("Krovikan Whispers",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Krovikan Whispers",ability(("Krovikan Whispers",2))).
ability(("Krovikan Whispers",2),static).
continuous(("Krovikan Whispers",2),1,filter(attached,anything),always).
change(("Krovikan Whispers",2),1,take_control).
printed("Krovikan Whispers",ability(("Krovikan Whispers",3))).
ability(("Krovikan Whispers",3),triggered).
triggers(("Krovikan Whispers",3),dies(filter(self,anything))).
instruction(("Krovikan Whispers",3),1,game,might(life)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Krovod Haunch").
legal("Krovod Haunch").
mana_value("Krovod Haunch",1).
cost_symbol("Krovod Haunch",1,w).
identity("Krovod Haunch",w).
printed("Krovod Haunch",type(artifact)).
printed("Krovod Haunch",subtype(artifact,"Food")).
printed("Krovod Haunch",subtype(artifact,"Equipment")).
printed("Krovod Haunch",color(w)).
printed("Krovod Haunch",keyword("equip")).
printed("Krovod Haunch",ability(("Krovod Haunch",1))).
ability(("Krovod Haunch",1),static).
continuous(("Krovod Haunch",1),1,filter(attached,anything),always).
change(("Krovod Haunch",1),1,boost(2,0)).
printed("Krovod Haunch",ability(("Krovod Haunch",2))).
ability(("Krovod Haunch",2),activated).
tap_cost(("Krovod Haunch",2)).
cost(("Krovod Haunch",2),give(sacrifice,1,filter(self,anything))).
instruction(("Krovod Haunch",2),1,players(you),gain_life(3)).
printed("Krovod Haunch",ability(("Krovod Haunch",3))).
ability(("Krovod Haunch",3),triggered).
triggers(("Krovod Haunch",3),dies(filter(self,anything))).
instruction(("Krovod Haunch",3),1,game,might(newcomers)).
printed("Krovod Haunch",ability(("Krovod Haunch",4))).
ability(("Krovod Haunch",4),activated).
targeted(("Krovod Haunch",4)).
target(("Krovod Haunch",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Krovod Haunch",4),1,slot(1),attach).

card("Kroxa and Kunoros").
legal("Kroxa and Kunoros").
printed_size("Kroxa and Kunoros",6,6).
mana_value("Kroxa and Kunoros",6).
cost_symbol("Kroxa and Kunoros",1,r).
cost_symbol("Kroxa and Kunoros",2,w).
cost_symbol("Kroxa and Kunoros",3,b).
identity("Kroxa and Kunoros",w).
identity("Kroxa and Kunoros",b).
identity("Kroxa and Kunoros",r).
printed("Kroxa and Kunoros",supertype(legendary)).
printed("Kroxa and Kunoros",type(creature)).
printed("Kroxa and Kunoros",subtype(creature,"Elder")).
printed("Kroxa and Kunoros",subtype(creature,"Giant")).
printed("Kroxa and Kunoros",subtype(creature,"Dog")).
printed("Kroxa and Kunoros",color(w)).
printed("Kroxa and Kunoros",color(b)).
printed("Kroxa and Kunoros",color(r)).
printed("Kroxa and Kunoros",keyword("vigilance")).
printed("Kroxa and Kunoros",keyword("menace")).
printed("Kroxa and Kunoros",keyword("lifelink")).
printed("Kroxa and Kunoros",ability(("Kroxa and Kunoros",1))).
ability(("Kroxa and Kunoros",1),triggered).
triggers(("Kroxa and Kunoros",1),enters(filter(self,anything))).
instruction(("Kroxa and Kunoros",1),1,future,might(anything)).

card("Kroxa, Titan of Death's Hunger").
legal("Kroxa, Titan of Death's Hunger").
printed_size("Kroxa, Titan of Death's Hunger",6,6).
mana_value("Kroxa, Titan of Death's Hunger",2).
cost_symbol("Kroxa, Titan of Death's Hunger",1,b).
cost_symbol("Kroxa, Titan of Death's Hunger",2,r).
identity("Kroxa, Titan of Death's Hunger",b).
identity("Kroxa, Titan of Death's Hunger",r).
printed("Kroxa, Titan of Death's Hunger",supertype(legendary)).
printed("Kroxa, Titan of Death's Hunger",type(creature)).
printed("Kroxa, Titan of Death's Hunger",subtype(creature,"Elder")).
printed("Kroxa, Titan of Death's Hunger",subtype(creature,"Giant")).
printed("Kroxa, Titan of Death's Hunger",color(b)).
printed("Kroxa, Titan of Death's Hunger",color(r)).
printed("Kroxa, Titan of Death's Hunger",keyword("escape")).
printed("Kroxa, Titan of Death's Hunger",ability(("Kroxa, Titan of Death's Hunger",1))).
ability(("Kroxa, Titan of Death's Hunger",1),triggered).
triggers(("Kroxa, Titan of Death's Hunger",1),enters(filter(self,anything))).
instruction(("Kroxa, Titan of Death's Hunger",1),1,self,might(presence)).
instruction(("Kroxa, Titan of Death's Hunger",1),1,game,might(cards)).
printed("Kroxa, Titan of Death's Hunger",ability(("Kroxa, Titan of Death's Hunger",2))).
ability(("Kroxa, Titan of Death's Hunger",2),triggered).
triggers(("Kroxa, Titan of Death's Hunger",2),enters(filter(self,anything))).
instruction(("Kroxa, Titan of Death's Hunger",2),1,game,might(life)).
instruction(("Kroxa, Titan of Death's Hunger",2),1,game,might(cards)).

card("K'rrik, Son of Yawgmoth").
legal("K'rrik, Son of Yawgmoth").
printed_size("K'rrik, Son of Yawgmoth",2,2).
mana_value("K'rrik, Son of Yawgmoth",7).
cost_symbol("K'rrik, Son of Yawgmoth",1,b).
cost_symbol("K'rrik, Son of Yawgmoth",2,b).
cost_symbol("K'rrik, Son of Yawgmoth",3,b).
identity("K'rrik, Son of Yawgmoth",b).
printed("K'rrik, Son of Yawgmoth",supertype(legendary)).
printed("K'rrik, Son of Yawgmoth",type(creature)).
printed("K'rrik, Son of Yawgmoth",subtype(creature,"Phyrexian")).
printed("K'rrik, Son of Yawgmoth",subtype(creature,"Horror")).
printed("K'rrik, Son of Yawgmoth",subtype(creature,"Minion")).
printed("K'rrik, Son of Yawgmoth",color(b)).
printed("K'rrik, Son of Yawgmoth",keyword("lifelink")).
printed("K'rrik, Son of Yawgmoth",ability(("K'rrik, Son of Yawgmoth",1))).
ability(("K'rrik, Son of Yawgmoth",1),static).
printed("K'rrik, Son of Yawgmoth",ability(("K'rrik, Son of Yawgmoth",2))).
ability(("K'rrik, Son of Yawgmoth",2),triggered).
triggers(("K'rrik, Son of Yawgmoth",2),cast(you,filter(self,color(b)))).
instruction(("K'rrik, Son of Yawgmoth",2),1,self,put("+1/+1",1)).

card("Kruin Outlaw").
legal("Kruin Outlaw").
printed_size("Kruin Outlaw",2,2).
mana_value("Kruin Outlaw",3).
cost_symbol("Kruin Outlaw",1,r).
cost_symbol("Kruin Outlaw",2,r).
identity("Kruin Outlaw",r).
printed("Kruin Outlaw",type(creature)).
printed("Kruin Outlaw",subtype(creature,"Human")).
printed("Kruin Outlaw",subtype(creature,"Rogue")).
printed("Kruin Outlaw",subtype(creature,"Werewolf")).
printed("Kruin Outlaw",color(r)).
printed("Kruin Outlaw",keyword("first strike")).
printed("Kruin Outlaw",ability(("Kruin Outlaw",1))).
ability(("Kruin Outlaw",1),triggered).
may_trigger(("Kruin Outlaw",1),turn_begins(everyone)).
triggers_if(("Kruin Outlaw",1),unknown).
instruction(("Kruin Outlaw",1),1,self,might(traits)).
instruction(("Kruin Outlaw",1),1,self,might(size)).
instruction(("Kruin Outlaw",1),1,self,might(presence)).
instruction(("Kruin Outlaw",1),1,self,might(counters)).
face_of("Kruin Outlaw","Kruin Outlaw // Terror of Kruin Pass",1).

card("Kruin Striker").
legal("Kruin Striker").
printed_size("Kruin Striker",2,1).
mana_value("Kruin Striker",2).
cost_symbol("Kruin Striker",1,r).
identity("Kruin Striker",r).
printed("Kruin Striker",type(creature)).
printed("Kruin Striker",subtype(creature,"Human")).
printed("Kruin Striker",subtype(creature,"Warrior")).
printed("Kruin Striker",color(r)).
printed("Kruin Striker",ability(("Kruin Striker",1))).
ability(("Kruin Striker",1),triggered).
lasting(("Kruin Striker",1)).
on_source(("Kruin Striker",1)).
continuous(("Kruin Striker",1),1,filter(target,anything),always).
change(("Kruin Striker",1),1,boost(1,0)).
change(("Kruin Striker",1),1,add(keyword("trample"))).
triggers(("Kruin Striker",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Kruin Striker",1),1,self,boost(1,0)).
instruction(("Kruin Striker",1),1,self,grant("trample")).

card("Krumar Bond-Kin").
legal("Krumar Bond-Kin").
printed_size("Krumar Bond-Kin",5,3).
mana_value("Krumar Bond-Kin",5).
cost_symbol("Krumar Bond-Kin",1,b).
cost_symbol("Krumar Bond-Kin",2,b).
identity("Krumar Bond-Kin",b).
printed("Krumar Bond-Kin",type(creature)).
printed("Krumar Bond-Kin",subtype(creature,"Orc")).
printed("Krumar Bond-Kin",subtype(creature,"Warrior")).
printed("Krumar Bond-Kin",color(b)).
printed("Krumar Bond-Kin",keyword("morph")).

card("Krumar Initiate").
legal("Krumar Initiate").
printed_size("Krumar Initiate",2,2).
mana_value("Krumar Initiate",2).
cost_symbol("Krumar Initiate",1,b).
identity("Krumar Initiate",b).
printed("Krumar Initiate",type(creature)).
printed("Krumar Initiate",subtype(creature,"Human")).
printed("Krumar Initiate",subtype(creature,"Cleric")).
printed("Krumar Initiate",color(b)).
printed("Krumar Initiate",ability(("Krumar Initiate",1))).
ability(("Krumar Initiate",1),activated).
tap_cost(("Krumar Initiate",1)).
cost(("Krumar Initiate",1),x).
cost(("Krumar Initiate",1),pay("life",x)).
instruction(("Krumar Initiate",1),1,self,might(counters)).
instruction(("Krumar Initiate",1),1,game,might(newcomers)).

card("Kruphix, God of Horizons").
legal("Kruphix, God of Horizons").
printed_size("Kruphix, God of Horizons",4,7).
mana_value("Kruphix, God of Horizons",5).
cost_symbol("Kruphix, God of Horizons",1,g).
cost_symbol("Kruphix, God of Horizons",2,u).
identity("Kruphix, God of Horizons",u).
identity("Kruphix, God of Horizons",g).
printed("Kruphix, God of Horizons",supertype(legendary)).
printed("Kruphix, God of Horizons",type(enchantment)).
printed("Kruphix, God of Horizons",type(creature)).
printed("Kruphix, God of Horizons",subtype(creature,"God")).
printed("Kruphix, God of Horizons",color(u)).
printed("Kruphix, God of Horizons",color(g)).
printed("Kruphix, God of Horizons",keyword("indestructible")).
printed("Kruphix, God of Horizons",ability(("Kruphix, God of Horizons",1))).
ability(("Kruphix, God of Horizons",1),static).
continuous(("Kruphix, God of Horizons",1),1,filter(self,anything),non(at_least(sum(total(symbols(or(g,u)),filter(battlefield(you),anything)),devotion_bonus),7))).
change(("Kruphix, God of Horizons",1),1,remove(type(creature))).
printed("Kruphix, God of Horizons",ability(("Kruphix, God of Horizons",2))).
ability(("Kruphix, God of Horizons",2),static).
printed("Kruphix, God of Horizons",ability(("Kruphix, God of Horizons",3))).
ability(("Kruphix, God of Horizons",3),static).
ability(("Kruphix, God of Horizons",4),static).
lasting(("Kruphix, God of Horizons",4)).
unmodelled(("Kruphix, God of Horizons",4),colors,filter(target,anything)).
governs(("Kruphix, God of Horizons",3),unread(emptying),all,always).

card("Kruphix's Insight").
legal("Kruphix's Insight").
mana_value("Kruphix's Insight",3).
cost_symbol("Kruphix's Insight",1,g).
identity("Kruphix's Insight",g).
printed("Kruphix's Insight",type(sorcery)).
printed("Kruphix's Insight",color(g)).
printed("Kruphix's Insight",ability(("Kruphix's Insight",1))).
ability(("Kruphix's Insight",1),spell).
instruction(("Kruphix's Insight",1),1,game,might(cards)).

card("Kry Shield").
legal("Kry Shield").
mana_value("Kry Shield",2).
printed("Kry Shield",type(artifact)).
printed("Kry Shield",ability(("Kry Shield",1))).
ability(("Kry Shield",1),activated).
tap_cost(("Kry Shield",1)).
targeted(("Kry Shield",1)).
lasting(("Kry Shield",1)).
unmodelled(("Kry Shield",1),size,filter(target,anything)).
target(("Kry Shield",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Kry Shield",1),1,future,might(shield)).
instruction(("Kry Shield",1),1,slot(1),might(brief(size))).

card("Krydle of Baldur's Gate").
legal("Krydle of Baldur's Gate").
printed_size("Krydle of Baldur's Gate",1,3).
mana_value("Krydle of Baldur's Gate",2).
cost_symbol("Krydle of Baldur's Gate",1,u).
cost_symbol("Krydle of Baldur's Gate",2,b).
identity("Krydle of Baldur's Gate",u).
identity("Krydle of Baldur's Gate",b).
printed("Krydle of Baldur's Gate",supertype(legendary)).
printed("Krydle of Baldur's Gate",type(creature)).
printed("Krydle of Baldur's Gate",subtype(creature,"Human")).
printed("Krydle of Baldur's Gate",subtype(creature,"Elf")).
printed("Krydle of Baldur's Gate",subtype(creature,"Rogue")).
printed("Krydle of Baldur's Gate",color(u)).
printed("Krydle of Baldur's Gate",color(b)).
printed("Krydle of Baldur's Gate",ability(("Krydle of Baldur's Gate",1))).
ability(("Krydle of Baldur's Gate",1),triggered).
printed("Krydle of Baldur's Gate",ability(("Krydle of Baldur's Gate",2))).
ability(("Krydle of Baldur's Gate",2),triggered).
targeted(("Krydle of Baldur's Gate",2)).

