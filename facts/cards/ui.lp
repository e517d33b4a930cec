% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Ukkima, Stalking Shadow").
legal("Ukkima, Stalking Shadow").
printed_size("Ukkima, Stalking Shadow",2,2).
mana_value("Ukkima, Stalking Shadow",3).
cost_symbol("Ukkima, Stalking Shadow",1,u).
cost_symbol("Ukkima, Stalking Shadow",2,b).
identity("Ukkima, Stalking Shadow",u).
identity("Ukkima, Stalking Shadow",b).
printed("Ukkima, Stalking Shadow",supertype(legendary)).
printed("Ukkima, Stalking Shadow",type(creature)).
printed("Ukkima, Stalking Shadow",subtype(creature,"Whale")).
printed("Ukkima, Stalking Shadow",subtype(creature,"Wolf")).
printed("Ukkima, Stalking Shadow",color(u)).
printed("Ukkima, Stalking Shadow",color(b)).
printed("Ukkima, Stalking Shadow",keyword("partner")).
printed("Ukkima, Stalking Shadow",ability(("Ukkima, Stalking Shadow",1))).
ability(("Ukkima, Stalking Shadow",1),static).
printed("Ukkima, Stalking Shadow",ability(("Ukkima, Stalking Shadow",2))).
ability(("Ukkima, Stalking Shadow",2),triggered).
targeted(("Ukkima, Stalking Shadow",2)).
triggers(("Ukkima, Stalking Shadow",2),leaves(filter(self,anything))).
target(("Ukkima, Stalking Shadow",2),1,1,1,player(everyone)).
instruction(("Ukkima, Stalking Shadow",2),1,slot(1),might(damage)).
instruction(("Ukkima, Stalking Shadow",2),1,game,might(life)).

card("Uktabi Drake").
legal("Uktabi Drake").
printed_size("Uktabi Drake",2,1).
mana_value("Uktabi Drake",1).
cost_symbol("Uktabi Drake",1,g).
identity("Uktabi Drake",g).
printed("Uktabi Drake",type(creature)).
printed("Uktabi Drake",subtype(creature,"Drake")).
printed("Uktabi Drake",color(g)).
printed("Uktabi Drake",keyword("flying")).
printed("Uktabi Drake",keyword("haste")).
printed("Uktabi Drake",keyword("echo")).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Uktabi Efreet").
legal("Uktabi Efreet").
printed_size("Uktabi Efreet",5,4).
mana_value("Uktabi Efreet",4).
cost_symbol("Uktabi Efreet",1,g).
cost_symbol("Uktabi Efreet",2,g).
identity("Uktabi Efreet",g).
printed("Uktabi Efreet",type(creature)).
printed("Uktabi Efreet",subtype(creature,"Efreet")).
printed("Uktabi Efreet",color(g)).
printed("Uktabi Efreet",keyword("cumulative upkeep")).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Uktabi Faerie").
legal("Uktabi Faerie").
printed_size("Uktabi Faerie",1,1).
mana_value("Uktabi Faerie",2).
cost_symbol("Uktabi Faerie",1,g).
identity("Uktabi Faerie",g).
printed("Uktabi Faerie",type(creature)).
printed("Uktabi Faerie",subtype(creature,"Faerie")).
printed("Uktabi Faerie",color(g)).
printed("Uktabi Faerie",keyword("flying")).
printed("Uktabi Faerie",ability(("Uktabi Faerie",1))).
ability(("Uktabi Faerie",1),activated).
targeted(("Uktabi Faerie",1)).
cost(("Uktabi Faerie",1),give(sacrifice,1,filter(self,anything))).
target(("Uktabi Faerie",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Uktabi Faerie",1),1,slot(1),move(destroy)).

card("Uktabi Kong").
printed_size("Uktabi Kong",8,8).
mana_value("Uktabi Kong",8).
cost_symbol("Uktabi Kong",1,g).
cost_symbol("Uktabi Kong",2,g).
cost_symbol("Uktabi Kong",3,g).
identity("Uktabi Kong",g).
printed("Uktabi Kong",type(creature)).
printed("Uktabi Kong",subtype(creature,"Ape")).
printed("Uktabi Kong",color(g)).
printed("Uktabi Kong",keyword("trample")).
printed("Uktabi Kong",ability(("Uktabi Kong",1))).
ability(("Uktabi Kong",1),triggered).
triggers(("Uktabi Kong",1),enters(filter(self,anything))).
instruction(("Uktabi Kong",1),1,each(filter(battlefield(everyone),type(artifact))),move(destroy)).
printed("Uktabi Kong",ability(("Uktabi Kong",2))).
ability(("Uktabi Kong",2),activated).
cost(("Uktabi Kong",2),give(tap,2,filter(battlefield(you),subtype(creature,"Ape")))).
instruction(("Uktabi Kong",2),1,game,might(newcomers)).

card("Uktabi Orangutan").
legal("Uktabi Orangutan").
printed_size("Uktabi Orangutan",2,2).
mana_value("Uktabi Orangutan",3).
cost_symbol("Uktabi Orangutan",1,g).
identity("Uktabi Orangutan",g).
printed("Uktabi Orangutan",type(creature)).
printed("Uktabi Orangutan",subtype(creature,"Ape")).
printed("Uktabi Orangutan",color(g)).
printed("Uktabi Orangutan",ability(("Uktabi Orangutan",1))).
ability(("Uktabi Orangutan",1),triggered).
targeted(("Uktabi Orangutan",1)).
triggers(("Uktabi Orangutan",1),enters(filter(self,anything))).
target(("Uktabi Orangutan",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Uktabi Orangutan",1),1,slot(1),move(destroy)).

card("Uktabi Wildcats").
legal("Uktabi Wildcats").
printed_size("Uktabi Wildcats",0,0).
mana_value("Uktabi Wildcats",5).
cost_symbol("Uktabi Wildcats",1,g).
identity("Uktabi Wildcats",g).
printed("Uktabi Wildcats",type(creature)).
printed("Uktabi Wildcats",subtype(creature,"Cat")).
printed("Uktabi Wildcats",color(g)).
printed("Uktabi Wildcats",ability(("Uktabi Wildcats",1))).
ability(("Uktabi Wildcats",1),static).
continuous(("Uktabi Wildcats",1),1,filter(self,anything),always).
change(("Uktabi Wildcats",1),1,define_size(count(filter(battlefield(you),subtype(land,"Forest"))),count(filter(battlefield(you),subtype(land,"Forest"))))).
printed("Uktabi Wildcats",ability(("Uktabi Wildcats",2))).
ability(("Uktabi Wildcats",2),activated).
cost(("Uktabi Wildcats",2),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Forest")))).
instruction(("Uktabi Wildcats",2),1,self,might(shield)).
frail("Uktabi Wildcats").

card("Ukud Cobra").
legal("Ukud Cobra").
printed_size("Ukud Cobra",2,5).
mana_value("Ukud Cobra",4).
cost_symbol("Ukud Cobra",1,b).
identity("Ukud Cobra",b).
printed("Ukud Cobra",type(creature)).
printed("Ukud Cobra",subtype(creature,"Snake")).
printed("Ukud Cobra",color(b)).
printed("Ukud Cobra",keyword("deathtouch")).

card("Ulalek, Fused Atrocity").
legal("Ulalek, Fused Atrocity").
printed_size("Ulalek, Fused Atrocity",2,5).
mana_value("Ulalek, Fused Atrocity",5).
cost_symbol("Ulalek, Fused Atrocity",1,c).
cost_symbol("Ulalek, Fused Atrocity",1,w).
cost_symbol("Ulalek, Fused Atrocity",2,c).
cost_symbol("Ulalek, Fused Atrocity",2,u).
cost_symbol("Ulalek, Fused Atrocity",3,c).
cost_symbol("Ulalek, Fused Atrocity",3,b).
cost_symbol("Ulalek, Fused Atrocity",4,c).
cost_symbol("Ulalek, Fused Atrocity",4,r).
cost_symbol("Ulalek, Fused Atrocity",5,c).
cost_symbol("Ulalek, Fused Atrocity",5,g).
identity("Ulalek, Fused Atrocity",w).
identity("Ulalek, Fused Atrocity",u).
identity("Ulalek, Fused Atrocity",b).
identity("Ulalek, Fused Atrocity",r).
identity("Ulalek, Fused Atrocity",g).
printed("Ulalek, Fused Atrocity",supertype(legendary)).
printed("Ulalek, Fused Atrocity",type(creature)).
printed("Ulalek, Fused Atrocity",subtype(creature,"Eldrazi")).
printed("Ulalek, Fused Atrocity",keyword("devoid")).
printed("Ulalek, Fused Atrocity",ability(("Ulalek, Fused Atrocity",1))).
ability(("Ulalek, Fused Atrocity",1),triggered).
triggers(("Ulalek, Fused Atrocity",1),cast(you,filter(self,subtype(creature,"Eldrazi")))).
instruction(("Ulalek, Fused Atrocity",1),1,future,might(anything)).

card("Ulamog, the Ceaseless Hunger").
legal("Ulamog, the Ceaseless Hunger").
printed_size("Ulamog, the Ceaseless Hunger",10,10).
mana_value("Ulamog, the Ceaseless Hunger",10).
printed("Ulamog, the Ceaseless Hunger",supertype(legendary)).
printed("Ulamog, the Ceaseless Hunger",type(creature)).
printed("Ulamog, the Ceaseless Hunger",subtype(creature,"Eldrazi")).
printed("Ulamog, the Ceaseless Hunger",keyword("indestructible")).
printed("Ulamog, the Ceaseless Hunger",ability(("Ulamog, the Ceaseless Hunger",1))).
ability(("Ulamog, the Ceaseless Hunger",1),triggered).
targeted(("Ulamog, the Ceaseless Hunger",1)).
triggers(("Ulamog, the Ceaseless Hunger",1),cast_itself).
target(("Ulamog, the Ceaseless Hunger",1),1,2,2,permanent(filter(battlefield(everyone),anything))).
instruction(("Ulamog, the Ceaseless Hunger",1),1,slot(1),move(exile)).
printed("Ulamog, the Ceaseless Hunger",ability(("Ulamog, the Ceaseless Hunger",2))).
ability(("Ulamog, the Ceaseless Hunger",2),triggered).

card("Ulamog, the Defiler").
legal("Ulamog, the Defiler").
printed_size("Ulamog, the Defiler",7,7).
mana_value("Ulamog, the Defiler",10).
printed("Ulamog, the Defiler",supertype(legendary)).
printed("Ulamog, the Defiler",type(creature)).
printed("Ulamog, the Defiler",subtype(creature,"Eldrazi")).
printed("Ulamog, the Defiler",keyword("ward")).
printed("Ulamog, the Defiler",ability(("Ulamog, the Defiler",1))).
ability(("Ulamog, the Defiler",1),triggered).
targeted(("Ulamog, the Defiler",1)).
triggers(("Ulamog, the Defiler",1),cast_itself).
target(("Ulamog, the Defiler",1),1,1,1,player(opponents)).
instruction(("Ulamog, the Defiler",1),1,slot(1),might(presence)).
instruction(("Ulamog, the Defiler",1),1,game,might(cards)).
printed("Ulamog, the Defiler",ability(("Ulamog, the Defiler",2))).
ability(("Ulamog, the Defiler",2),static).
on_entering(("Ulamog, the Defiler",2)).
instruction(("Ulamog, the Defiler",2),1,self,put("+1/+1",greatest(mana_value,filter(exile(everyone),anything)))).
printed("Ulamog, the Defiler",ability(("Ulamog, the Defiler",3))).
ability(("Ulamog, the Defiler",3),static).
continuous(("Ulamog, the Defiler",3),1,filter(self,anything),always).
change(("Ulamog, the Defiler",3),1,add(keyword("annihilator"))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Ulamog, the Infinite Gyre").
legal("Ulamog, the Infinite Gyre").
printed_size("Ulamog, the Infinite Gyre",10,10).
mana_value("Ulamog, the Infinite Gyre",11).
printed("Ulamog, the Infinite Gyre",supertype(legendary)).
printed("Ulamog, the Infinite Gyre",type(creature)).
printed("Ulamog, the Infinite Gyre",subtype(creature,"Eldrazi")).
printed("Ulamog, the Infinite Gyre",keyword("indestructible")).
printed("Ulamog, the Infinite Gyre",keyword("annihilator")).
printed("Ulamog, the Infinite Gyre",ability(("Ulamog, the Infinite Gyre",1))).
ability(("Ulamog, the Infinite Gyre",1),triggered).
targeted(("Ulamog, the Infinite Gyre",1)).
triggers(("Ulamog, the Infinite Gyre",1),cast_itself).
target(("Ulamog, the Infinite Gyre",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Ulamog, the Infinite Gyre",1),1,slot(1),move(destroy)).
printed("Ulamog, the Infinite Gyre",ability(("Ulamog, the Infinite Gyre",2))).
ability(("Ulamog, the Infinite Gyre",2),triggered).
triggers(("Ulamog, the Infinite Gyre",2),dies(filter(self,anything))).
instruction(("Ulamog, the Infinite Gyre",2),1,game,might(cards)).

card("Ulamog's Crusher").
legal("Ulamog's Crusher").
printed_size("Ulamog's Crusher",8,8).
mana_value("Ulamog's Crusher",8).
printed("Ulamog's Crusher",type(creature)).
printed("Ulamog's Crusher",subtype(creature,"Eldrazi")).
printed("Ulamog's Crusher",keyword("annihilator")).
printed("Ulamog's Crusher",ability(("Ulamog's Crusher",1))).
ability(("Ulamog's Crusher",1),static).

card("Ulamog's Despoiler").
legal("Ulamog's Despoiler").
printed_size("Ulamog's Despoiler",5,5).
mana_value("Ulamog's Despoiler",6).
printed("Ulamog's Despoiler",type(creature)).
printed("Ulamog's Despoiler",subtype(creature,"Eldrazi")).
printed("Ulamog's Despoiler",subtype(creature,"Processor")).
printed("Ulamog's Despoiler",ability(("Ulamog's Despoiler",1))).
ability(("Ulamog's Despoiler",1),static).
on_entering(("Ulamog's Despoiler",1)).
instruction(("Ulamog's Despoiler",1),1,self,might(presence)).
instruction(("Ulamog's Despoiler",1),1,game,might(cards)).
instruction(("Ulamog's Despoiler",1),2,self,put("+1/+1",4)).
guard(("Ulamog's Despoiler",1),2,only_if(unknown)).

card("Ulamog's Dreadsire").
legal("Ulamog's Dreadsire").
printed_size("Ulamog's Dreadsire",10,10).
mana_value("Ulamog's Dreadsire",10).
printed("Ulamog's Dreadsire",type(creature)).
printed("Ulamog's Dreadsire",subtype(creature,"Eldrazi")).
printed("Ulamog's Dreadsire",keyword("vigilance")).
printed("Ulamog's Dreadsire",keyword("ward")).
printed("Ulamog's Dreadsire",ability(("Ulamog's Dreadsire",1))).
ability(("Ulamog's Dreadsire",1),activated).
tap_cost(("Ulamog's Dreadsire",1)).
instruction(("Ulamog's Dreadsire",1),1,game,might(newcomers)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Ulamog's Nullifier").
legal("Ulamog's Nullifier").
printed_size("Ulamog's Nullifier",2,3).
mana_value("Ulamog's Nullifier",4).
cost_symbol("Ulamog's Nullifier",1,u).
cost_symbol("Ulamog's Nullifier",2,b).
identity("Ulamog's Nullifier",u).
identity("Ulamog's Nullifier",b).
printed("Ulamog's Nullifier",type(creature)).
printed("Ulamog's Nullifier",subtype(creature,"Eldrazi")).
printed("Ulamog's Nullifier",subtype(creature,"Processor")).
printed("Ulamog's Nullifier",keyword("devoid")).
printed("Ulamog's Nullifier",keyword("flash")).
printed("Ulamog's Nullifier",keyword("flying")).
printed("Ulamog's Nullifier",ability(("Ulamog's Nullifier",1))).
ability(("Ulamog's Nullifier",1),triggered).
targeted(("Ulamog's Nullifier",1)).
triggers(("Ulamog's Nullifier",1),enters(filter(self,anything))).
target(("Ulamog's Nullifier",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Ulamog's Nullifier",1),1,game,might(cards)).
instruction(("Ulamog's Nullifier",1),1,slot(1),might(stack)).

card("Ulamog's Reclaimer").
legal("Ulamog's Reclaimer").
printed_size("Ulamog's Reclaimer",2,5).
mana_value("Ulamog's Reclaimer",5).
cost_symbol("Ulamog's Reclaimer",1,u).
identity("Ulamog's Reclaimer",u).
printed("Ulamog's Reclaimer",type(creature)).
printed("Ulamog's Reclaimer",subtype(creature,"Eldrazi")).
printed("Ulamog's Reclaimer",subtype(creature,"Processor")).
printed("Ulamog's Reclaimer",keyword("devoid")).
printed("Ulamog's Reclaimer",ability(("Ulamog's Reclaimer",1))).
ability(("Ulamog's Reclaimer",1),triggered).
targeted(("Ulamog's Reclaimer",1)).
triggers(("Ulamog's Reclaimer",1),enters(filter(self,anything))).
target(("Ulamog's Reclaimer",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Ulamog's Reclaimer",1),1,game,might(cards)).
instruction(("Ulamog's Reclaimer",1),1,slot(1),might(presence)).

card("Ulasht, the Hate Seed").
legal("Ulasht, the Hate Seed").
printed_size("Ulasht, the Hate Seed",0,0).
mana_value("Ulasht, the Hate Seed",4).
cost_symbol("Ulasht, the Hate Seed",1,r).
cost_symbol("Ulasht, the Hate Seed",2,g).
identity("Ulasht, the Hate Seed",r).
identity("Ulasht, the Hate Seed",g).
printed("Ulasht, the Hate Seed",supertype(legendary)).
printed("Ulasht, the Hate Seed",type(creature)).
printed("Ulasht, the Hate Seed",subtype(creature,"Hellion")).
printed("Ulasht, the Hate Seed",subtype(creature,"Hydra")).
printed("Ulasht, the Hate Seed",color(r)).
printed("Ulasht, the Hate Seed",color(g)).
printed("Ulasht, the Hate Seed",ability(("Ulasht, the Hate Seed",1))).
ability(("Ulasht, the Hate Seed",1),static).
on_entering(("Ulasht, the Hate Seed",1)).
instruction(("Ulasht, the Hate Seed",1),1,self,might(counters)).
printed("Ulasht, the Hate Seed",ability(("Ulasht, the Hate Seed",2))).
ability(("Ulasht, the Hate Seed",2),activated).
targeted(("Ulasht, the Hate Seed",2)).
cost(("Ulasht, the Hate Seed",2),remove("+1/+1",1)).
mode_target(("Ulasht, the Hate Seed",2),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Ulasht, the Hate Seed",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Ulasht, the Hate Seed",2),1,modal).
instruction(("Ulasht, the Hate Seed",2),1,slot(1),might(damage)).
instruction(("Ulasht, the Hate Seed",2),1,game,might(life)).
instruction(("Ulasht, the Hate Seed",2),1,game,might(newcomers)).
frail("Ulasht, the Hate Seed").

card("Ulcerate").
legal("Ulcerate").
mana_value("Ulcerate",1).
cost_symbol("Ulcerate",1,b).
identity("Ulcerate",b).
printed("Ulcerate",type(instant)).
printed("Ulcerate",color(b)).
printed("Ulcerate",ability(("Ulcerate",1))).
ability(("Ulcerate",1),spell).
targeted(("Ulcerate",1)).
lasting(("Ulcerate",1)).
continuous(("Ulcerate",1),1,filter(target,anything),always).
change(("Ulcerate",1),1,boost(-3,-3)).
target(("Ulcerate",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ulcerate",1),1,slot(1),boost(-3,-3)).
instruction(("Ulcerate",1),2,players(you),lose_life(3)).

card("Ulder Ravengard, Marshal").
printed_size("Ulder Ravengard, Marshal",3,3).
mana_value("Ulder Ravengard, Marshal",3).
cost_symbol("Ulder Ravengard, Marshal",1,r).
cost_symbol("Ulder Ravengard, Marshal",2,w).
identity("Ulder Ravengard, Marshal",w).
identity("Ulder Ravengard, Marshal",r).
printed("Ulder Ravengard, Marshal",supertype(legendary)).
printed("Ulder Ravengard, Marshal",type(creature)).
printed("Ulder Ravengard, Marshal",subtype(creature,"Human")).
printed("Ulder Ravengard, Marshal",subtype(creature,"Noble")).
printed("Ulder Ravengard, Marshal",subtype(creature,"Soldier")).
printed("Ulder Ravengard, Marshal",color(w)).
printed("Ulder Ravengard, Marshal",color(r)).
printed("Ulder Ravengard, Marshal",ability(("Ulder Ravengard, Marshal",1))).
ability(("Ulder Ravengard, Marshal",1),triggered).
targeted(("Ulder Ravengard, Marshal",1)).
lasting(("Ulder Ravengard, Marshal",1)).
continuous(("Ulder Ravengard, Marshal",1),1,filter(target,anything),always).
change(("Ulder Ravengard, Marshal",1),1,add(keyword("double team"))).
may_trigger(("Ulder Ravengard, Marshal",1),enters(filter(self,anything))).
target(("Ulder Ravengard, Marshal",1),1,1,1,permanent(filter(except(battlefield(you),token),type(creature)))).
target_limit(("Ulder Ravengard, Marshal",1),1,not_source).
instruction(("Ulder Ravengard, Marshal",1),1,slot(1),grant("double team")).
printed("Ulder Ravengard, Marshal",ability(("Ulder Ravengard, Marshal",2))).
ability(("Ulder Ravengard, Marshal",2),triggered).
targeted(("Ulder Ravengard, Marshal",2)).

card("Ulgrotha Charm").
mana_value("Ulgrotha Charm",3).
cost_symbol("Ulgrotha Charm",1,u).
identity("Ulgrotha Charm",u).
printed("Ulgrotha Charm",type(instant)).
printed("Ulgrotha Charm",color(u)).
printed("Ulgrotha Charm",ability(("Ulgrotha Charm",1))).
ability(("Ulgrotha Charm",1),spell).
instruction(("Ulgrotha Charm",1),1,future,might(anything)).

card("Ulna Alley Shopkeep").
printed_size("Ulna Alley Shopkeep",2,3).
mana_value("Ulna Alley Shopkeep",3).
cost_symbol("Ulna Alley Shopkeep",1,b).
identity("Ulna Alley Shopkeep",b).
printed("Ulna Alley Shopkeep",type(creature)).
printed("Ulna Alley Shopkeep",subtype(creature,"Goblin")).
printed("Ulna Alley Shopkeep",subtype(creature,"Warlock")).
printed("Ulna Alley Shopkeep",color(b)).
printed("Ulna Alley Shopkeep",keyword("menace")).
printed("Ulna Alley Shopkeep",ability(("Ulna Alley Shopkeep",1))).
ability(("Ulna Alley Shopkeep",1),static).
continuous(("Ulna Alley Shopkeep",1),1,filter(self,anything),at_least(stat(you,"life_gained"),1)).
change(("Ulna Alley Shopkeep",1),1,boost(2,0)).

card("Ulrich of the Krallenhorde").
legal("Ulrich of the Krallenhorde").
printed_size("Ulrich of the Krallenhorde",4,4).
mana_value("Ulrich of the Krallenhorde",5).
cost_symbol("Ulrich of the Krallenhorde",1,r).
cost_symbol("Ulrich of the Krallenhorde",2,g).
identity("Ulrich of the Krallenhorde",r).
identity("Ulrich of the Krallenhorde",g).
printed("Ulrich of the Krallenhorde",supertype(legendary)).
printed("Ulrich of the Krallenhorde",type(creature)).
printed("Ulrich of the Krallenhorde",subtype(creature,"Human")).
printed("Ulrich of the Krallenhorde",subtype(creature,"Werewolf")).
printed("Ulrich of the Krallenhorde",color(r)).
printed("Ulrich of the Krallenhorde",color(g)).
printed("Ulrich of the Krallenhorde",ability(("Ulrich of the Krallenhorde",1))).
ability(("Ulrich of the Krallenhorde",1),triggered).
targeted(("Ulrich of the Krallenhorde",1)).
lasting(("Ulrich of the Krallenhorde",1)).
continuous(("Ulrich of the Krallenhorde",1),1,filter(target,anything),always).
change(("Ulrich of the Krallenhorde",1),1,boost(4,4)).
triggers(("Ulrich of the Krallenhorde",1),enters(filter(self,anything))).
may_trigger(("Ulrich of the Krallenhorde",1),effect).
target(("Ulrich of the Krallenhorde",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ulrich of the Krallenhorde",1),1,slot(1),boost(4,4)).
printed("Ulrich of the Krallenhorde",ability(("Ulrich of the Krallenhorde",2))).
ability(("Ulrich of the Krallenhorde",2),triggered).
may_trigger(("Ulrich of the Krallenhorde",2),turn_begins(everyone)).
triggers_if(("Ulrich of the Krallenhorde",2),unknown).
instruction(("Ulrich of the Krallenhorde",2),1,self,might(traits)).
instruction(("Ulrich of the Krallenhorde",2),1,self,might(size)).
instruction(("Ulrich of the Krallenhorde",2),1,self,might(presence)).
instruction(("Ulrich of the Krallenhorde",2),1,self,might(counters)).
face_of("Ulrich of the Krallenhorde","Ulrich of the Krallenhorde // Ulrich, Uncontested Alpha",1).

card("Ulrich, Uncontested Alpha").
legal("Ulrich, Uncontested Alpha").
printed_size("Ulrich, Uncontested Alpha",6,6).
mana_value("Ulrich, Uncontested Alpha",5).
costless("Ulrich, Uncontested Alpha").
identity("Ulrich, Uncontested Alpha",r).
identity("Ulrich, Uncontested Alpha",g).
printed("Ulrich, Uncontested Alpha",supertype(legendary)).
printed("Ulrich, Uncontested Alpha",type(creature)).
printed("Ulrich, Uncontested Alpha",subtype(creature,"Werewolf")).
printed("Ulrich, Uncontested Alpha",color(r)).
printed("Ulrich, Uncontested Alpha",color(g)).
printed("Ulrich, Uncontested Alpha",ability(("Ulrich, Uncontested Alpha",1))).
ability(("Ulrich, Uncontested Alpha",1),triggered).
targeted(("Ulrich, Uncontested Alpha",1)).
printed("Ulrich, Uncontested Alpha",ability(("Ulrich, Uncontested Alpha",2))).
ability(("Ulrich, Uncontested Alpha",2),triggered).
may_trigger(("Ulrich, Uncontested Alpha",2),turn_begins(everyone)).
triggers_if(("Ulrich, Uncontested Alpha",2),unknown).
instruction(("Ulrich, Uncontested Alpha",2),1,self,might(traits)).
instruction(("Ulrich, Uncontested Alpha",2),1,self,might(size)).
instruction(("Ulrich, Uncontested Alpha",2),1,self,might(presence)).
instruction(("Ulrich, Uncontested Alpha",2),1,self,might(counters)).
face_of("Ulrich, Uncontested Alpha","Ulrich of the Krallenhorde // Ulrich, Uncontested Alpha",2).

card("Ulrich's Kindred").
legal("Ulrich's Kindred").
printed_size("Ulrich's Kindred",3,2).
mana_value("Ulrich's Kindred",3).
cost_symbol("Ulrich's Kindred",1,r).
identity("Ulrich's Kindred",r).
identity("Ulrich's Kindred",g).
printed("Ulrich's Kindred",type(creature)).
printed("Ulrich's Kindred",subtype(creature,"Wolf")).
printed("Ulrich's Kindred",color(r)).
printed("Ulrich's Kindred",keyword("trample")).
printed("Ulrich's Kindred",ability(("Ulrich's Kindred",1))).
ability(("Ulrich's Kindred",1),activated).
targeted(("Ulrich's Kindred",1)).
lasting(("Ulrich's Kindred",1)).
continuous(("Ulrich's Kindred",1),1,filter(target,anything),always).
change(("Ulrich's Kindred",1),1,add(keyword("indestructible"))).
target(("Ulrich's Kindred",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),either(subtype(creature,"Wolf"),subtype(creature,"Werewolf"))))).
instruction(("Ulrich's Kindred",1),1,slot(1),grant("indestructible")).

card("Ultima").
legal("Ultima").
mana_value("Ultima",5).
cost_symbol("Ultima",1,w).
cost_symbol("Ultima",2,w).
identity("Ultima",w).
printed("Ultima",type(sorcery)).
printed("Ultima",color(w)).
printed("Ultima",ability(("Ultima",1))).
ability(("Ultima",1),spell).
instruction(("Ultima",1),1,each(filter(battlefield(everyone),either(type(artifact),type(creature)))),move(destroy)).
instruction(("Ultima",1),2,future,might(anything)).

card("Ultima, Origin of Oblivion").
legal("Ultima, Origin of Oblivion").
printed_size("Ultima, Origin of Oblivion",4,4).
mana_value("Ultima, Origin of Oblivion",5).
printed("Ultima, Origin of Oblivion",supertype(legendary)).
printed("Ultima, Origin of Oblivion",type(creature)).
printed("Ultima, Origin of Oblivion",subtype(creature,"God")).
printed("Ultima, Origin of Oblivion",keyword("flying")).
printed("Ultima, Origin of Oblivion",ability(("Ultima, Origin of Oblivion",1))).
ability(("Ultima, Origin of Oblivion",1),triggered).
targeted(("Ultima, Origin of Oblivion",1)).
lasting(("Ultima, Origin of Oblivion",1)).
ability(("Ultima, Origin of Oblivion",3),activated).
tap_cost(("Ultima, Origin of Oblivion",3)).
adds(("Ultima, Origin of Oblivion",3),mana(c,1)).
instruction(("Ultima, Origin of Oblivion",3),1,game,might(mana)).
continuous(("Ultima, Origin of Oblivion",1),1,filter(only(target,counter("blight")),anything),always).
change(("Ultima, Origin of Oblivion",1),1,clear(subtypes(land))).
change(("Ultima, Origin of Oblivion",1),1,clear(abilities)).
change(("Ultima, Origin of Oblivion",1),1,add(ability(("Ultima, Origin of Oblivion",3)))).
printed("Ultima, Origin of Oblivion",ability(("Ultima, Origin of Oblivion",4))).
ability(("Ultima, Origin of Oblivion",4),static).
ability(("Ultima, Origin of Oblivion",5),activated).
tap_cost(("Ultima, Origin of Oblivion",5)).
adds(("Ultima, Origin of Oblivion",5),mana(c,1)).
instruction(("Ultima, Origin of Oblivion",5),1,game,might(mana)).
continuous(("Ultima, Origin of Oblivion",4),1,filter(only(battlefield(everyone),counter("blight")),type(land)),always).
change(("Ultima, Origin of Oblivion",4),1,clear(subtypes(land))).
change(("Ultima, Origin of Oblivion",4),1,clear(abilities)).
change(("Ultima, Origin of Oblivion",4),1,add(ability(("Ultima, Origin of Oblivion",5)))).
printed("Ultima, Origin of Oblivion",ability(("Ultima, Origin of Oblivion",2))).
ability(("Ultima, Origin of Oblivion",2),triggered).
adds(("Ultima, Origin of Oblivion",2),mana(c,1)).
tap_trigger(("Ultima, Origin of Oblivion",2),filter(battlefield(you),type(land)),always,tapped_for_type(c)).
may_trigger(("Ultima, Origin of Oblivion",2),mana).
instruction(("Ultima, Origin of Oblivion",2),1,game,might(mana)).
unread_trigger(("Ultima, Origin of Oblivion",2),filter(battlefield(everyone),anything),mana).

card("Ultima Weapon").
legal("Ultima Weapon").
mana_value("Ultima Weapon",7).
printed("Ultima Weapon",supertype(legendary)).
printed("Ultima Weapon",type(artifact)).
printed("Ultima Weapon",subtype(artifact,"Equipment")).
printed("Ultima Weapon",keyword("equip")).
printed("Ultima Weapon",ability(("Ultima Weapon",1))).
ability(("Ultima Weapon",1),triggered).
targeted(("Ultima Weapon",1)).
printed("Ultima Weapon",ability(("Ultima Weapon",2))).
ability(("Ultima Weapon",2),static).
continuous(("Ultima Weapon",2),1,filter(attached,anything),always).
change(("Ultima Weapon",2),1,boost(7,7)).
printed("Ultima Weapon",ability(("Ultima Weapon",3))).
ability(("Ultima Weapon",3),activated).
targeted(("Ultima Weapon",3)).
target(("Ultima Weapon",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ultima Weapon",3),1,slot(1),attach).

card("Ultimate Alliance").
mana_value("Ultimate Alliance",1).
cost_symbol("Ultimate Alliance",1,w).
identity("Ultimate Alliance",w).
printed("Ultimate Alliance",type(instant)).
printed("Ultimate Alliance",color(w)).
printed("Ultimate Alliance",ability(("Ultimate Alliance",1))).
ability(("Ultimate Alliance",1),spell).
targeted(("Ultimate Alliance",1)).
target(("Ultimate Alliance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ultimate Alliance",1),1,slot(1),might(damage)).
instruction(("Ultimate Alliance",1),1,game,might(life)).

card("Ultimate Green Goblin").
legal("Ultimate Green Goblin").
printed_size("Ultimate Green Goblin",5,4).
mana_value("Ultimate Green Goblin",3).
cost_symbol("Ultimate Green Goblin",1,b).
cost_symbol("Ultimate Green Goblin",1,r).
cost_symbol("Ultimate Green Goblin",2,b).
cost_symbol("Ultimate Green Goblin",2,r).
identity("Ultimate Green Goblin",b).
identity("Ultimate Green Goblin",r).
printed("Ultimate Green Goblin",supertype(legendary)).
printed("Ultimate Green Goblin",type(creature)).
printed("Ultimate Green Goblin",subtype(creature,"Goblin")).
printed("Ultimate Green Goblin",subtype(creature,"Villain")).
printed("Ultimate Green Goblin",color(b)).
printed("Ultimate Green Goblin",color(r)).
printed("Ultimate Green Goblin",keyword("mayhem")).
printed("Ultimate Green Goblin",ability(("Ultimate Green Goblin",1))).
ability(("Ultimate Green Goblin",1),triggered).
may_trigger(("Ultimate Green Goblin",1),turn_begins(you)).
instruction(("Ultimate Green Goblin",1),1,game,might(cards)).
instruction(("Ultimate Green Goblin",1),1,game,might(newcomers)).

card("Ultimate Magic: Holy").
legal("Ultimate Magic: Holy").
mana_value("Ultimate Magic: Holy",3).
cost_symbol("Ultimate Magic: Holy",1,w).
identity("Ultimate Magic: Holy",w).
printed("Ultimate Magic: Holy",type(instant)).
printed("Ultimate Magic: Holy",color(w)).
printed("Ultimate Magic: Holy",keyword("foretell")).
printed("Ultimate Magic: Holy",ability(("Ultimate Magic: Holy",1))).
ability(("Ultimate Magic: Holy",1),spell).
lasting(("Ultimate Magic: Holy",1)).
continuous(("Ultimate Magic: Holy",1),1,filter(battlefield(you),anything),always).
change(("Ultimate Magic: Holy",1),1,add(keyword("indestructible"))).
instruction(("Ultimate Magic: Holy",1),1,each(filter(battlefield(you),anything)),grant("indestructible")).
instruction(("Ultimate Magic: Holy",1),2,future,might(shield)).
instruction(("Ultimate Magic: Holy",1),2,self,might(shield)).

card("Ultimate Magic: Meteor").
legal("Ultimate Magic: Meteor").
mana_value("Ultimate Magic: Meteor",6).
cost_symbol("Ultimate Magic: Meteor",1,r).
identity("Ultimate Magic: Meteor",r).
printed("Ultimate Magic: Meteor",type(sorcery)).
printed("Ultimate Magic: Meteor",color(r)).
printed("Ultimate Magic: Meteor",keyword("foretell")).
printed("Ultimate Magic: Meteor",ability(("Ultimate Magic: Meteor",1))).
ability(("Ultimate Magic: Meteor",1),spell).
instruction(("Ultimate Magic: Meteor",1),1,each(filter(battlefield(everyone),type(creature))),damage(7)).
instruction(("Ultimate Magic: Meteor",1),2,all,might(presence)).
instruction(("Ultimate Magic: Meteor",1),2,game,might(cards)).

card("Ultimate Nullification").
mana_value("Ultimate Nullification",5).
cost_symbol("Ultimate Nullification",1,w).
identity("Ultimate Nullification",w).
printed("Ultimate Nullification",type(sorcery)).
printed("Ultimate Nullification",color(w)).
printed("Ultimate Nullification",ability(("Ultimate Nullification",1))).
ability(("Ultimate Nullification",1),spell).
on_casting(("Ultimate Nullification",1)).
cost(("Ultimate Nullification",1),give(sacrifice,1,filter(battlefield(everyone),both(supertype(legendary),type(creature))))).
instruction(("Ultimate Nullification",1),1,all,might(presence)).
instruction(("Ultimate Nullification",1),1,game,might(cards)).
instruction(("Ultimate Nullification",1),1,self,might(presence)).

card("Ultimate Price").
legal("Ultimate Price").
mana_value("Ultimate Price",2).
cost_symbol("Ultimate Price",1,b).
identity("Ultimate Price",b).
printed("Ultimate Price",type(instant)).
printed("Ultimate Price",color(b)).
printed("Ultimate Price",ability(("Ultimate Price",1))).
ability(("Ultimate Price",1),spell).
targeted(("Ultimate Price",1)).
target(("Ultimate Price",1),1,1,1,permanent(filter(battlefield(everyone),both(both(at_least(color_count,1),non(at_least(color_count,2))),type(creature))))).
instruction(("Ultimate Price",1),1,slot(1),move(destroy)).

card("Ultimate Spider-Man").
legal("Ultimate Spider-Man").
printed_size("Ultimate Spider-Man",4,3).
mana_value("Ultimate Spider-Man",6).
cost_symbol("Ultimate Spider-Man",1,r).
cost_symbol("Ultimate Spider-Man",2,g).
cost_symbol("Ultimate Spider-Man",3,w).
identity("Ultimate Spider-Man",w).
identity("Ultimate Spider-Man",r).
identity("Ultimate Spider-Man",g).
printed("Ultimate Spider-Man",supertype(legendary)).
printed("Ultimate Spider-Man",type(creature)).
printed("Ultimate Spider-Man",subtype(creature,"Spider")).
printed("Ultimate Spider-Man",subtype(creature,"Human")).
printed("Ultimate Spider-Man",subtype(creature,"Hero")).
printed("Ultimate Spider-Man",color(w)).
printed("Ultimate Spider-Man",color(r)).
printed("Ultimate Spider-Man",color(g)).
printed("Ultimate Spider-Man",keyword("first strike")).
printed("Ultimate Spider-Man",keyword("haste")).
printed("Ultimate Spider-Man",ability(("Ultimate Spider-Man",1))).
ability(("Ultimate Spider-Man",1),activated).
lasting(("Ultimate Spider-Man",1)).
continuous(("Ultimate Spider-Man",1),1,filter(target,anything),always).
change(("Ultimate Spider-Man",1),1,add(keyword("hexproof"))).
change(("Ultimate Spider-Man",1),1,clear(colors)).
instruction(("Ultimate Spider-Man",1),1,self,put("+1/+1",1)).
instruction(("Ultimate Spider-Man",1),2,self,might(brief(traits))).
instruction(("Ultimate Spider-Man",1),2,self,might(brief(size))).
instruction(("Ultimate Spider-Man",1),2,self,might(presence)).
instruction(("Ultimate Spider-Man",1),2,self,might(counters)).
printed("Ultimate Spider-Man",ability(("Ultimate Spider-Man",2))).
ability(("Ultimate Spider-Man",2),triggered).
face_of("Ultimate Spider-Man","Miles Morales // Ultimate Spider-Man",2).

card("Ultimecia, Omnipotent").
legal("Ultimecia, Omnipotent").
printed_size("Ultimecia, Omnipotent",7,7).
mana_value("Ultimecia, Omnipotent",5).
costless("Ultimecia, Omnipotent").
identity("Ultimecia, Omnipotent",u).
identity("Ultimecia, Omnipotent",b).
printed("Ultimecia, Omnipotent",supertype(legendary)).
printed("Ultimecia, Omnipotent",type(creature)).
printed("Ultimecia, Omnipotent",subtype(creature,"Nightmare")).
printed("Ultimecia, Omnipotent",subtype(creature,"Warlock")).
printed("Ultimecia, Omnipotent",color(u)).
printed("Ultimecia, Omnipotent",color(b)).
printed("Ultimecia, Omnipotent",keyword("menace")).
printed("Ultimecia, Omnipotent",ability(("Ultimecia, Omnipotent",1))).
ability(("Ultimecia, Omnipotent",1),triggered).
face_of("Ultimecia, Omnipotent","Ultimecia, Time Sorceress // Ultimecia, Omnipotent",2).

card("Ultimecia, Temporal Threat").
legal("Ultimecia, Temporal Threat").
printed_size("Ultimecia, Temporal Threat",4,4).
mana_value("Ultimecia, Temporal Threat",6).
cost_symbol("Ultimecia, Temporal Threat",1,u).
cost_symbol("Ultimecia, Temporal Threat",2,u).
identity("Ultimecia, Temporal Threat",u).
printed("Ultimecia, Temporal Threat",supertype(legendary)).
printed("Ultimecia, Temporal Threat",type(creature)).
printed("Ultimecia, Temporal Threat",subtype(creature,"Human")).
printed("Ultimecia, Temporal Threat",subtype(creature,"Warlock")).
printed("Ultimecia, Temporal Threat",color(u)).
printed("Ultimecia, Temporal Threat",ability(("Ultimecia, Temporal Threat",1))).
ability(("Ultimecia, Temporal Threat",1),triggered).
triggers(("Ultimecia, Temporal Threat",1),enters(filter(self,anything))).
instruction(("Ultimecia, Temporal Threat",1),1,each(filter(battlefield(opponents),type(creature))),tap).
printed("Ultimecia, Temporal Threat",ability(("Ultimecia, Temporal Threat",2))).
ability(("Ultimecia, Temporal Threat",2),triggered).

card("Ultimecia, Time Sorceress").
legal("Ultimecia, Time Sorceress").
printed_size("Ultimecia, Time Sorceress",4,5).
mana_value("Ultimecia, Time Sorceress",5).
cost_symbol("Ultimecia, Time Sorceress",1,u).
cost_symbol("Ultimecia, Time Sorceress",2,b).
identity("Ultimecia, Time Sorceress",u).
identity("Ultimecia, Time Sorceress",b).
printed("Ultimecia, Time Sorceress",supertype(legendary)).
printed("Ultimecia, Time Sorceress",type(creature)).
printed("Ultimecia, Time Sorceress",subtype(creature,"Human")).
printed("Ultimecia, Time Sorceress",subtype(creature,"Warlock")).
printed("Ultimecia, Time Sorceress",color(u)).
printed("Ultimecia, Time Sorceress",color(b)).
printed("Ultimecia, Time Sorceress",ability(("Ultimecia, Time Sorceress",1))).
ability(("Ultimecia, Time Sorceress",1),triggered).
triggers(("Ultimecia, Time Sorceress",1),enters(filter(self,anything))).
instruction(("Ultimecia, Time Sorceress",1),1,game,might(cards)).
printed("Ultimecia, Time Sorceress",ability(("Ultimecia, Time Sorceress",2))).
ability(("Ultimecia, Time Sorceress",2),triggered).
may_trigger(("Ultimecia, Time Sorceress",2),turn_ends(you)).
instruction(("Ultimecia, Time Sorceress",2),1,game,might(cards)).
instruction(("Ultimecia, Time Sorceress",2),1,self,might(traits)).
instruction(("Ultimecia, Time Sorceress",2),1,self,might(size)).
instruction(("Ultimecia, Time Sorceress",2),1,self,might(presence)).
instruction(("Ultimecia, Time Sorceress",2),1,self,might(counters)).
face_of("Ultimecia, Time Sorceress","Ultimecia, Time Sorceress // Ultimecia, Omnipotent",1).

card("Ultimo, Civilization's End").
printed_size("Ultimo, Civilization's End",6,5).
mana_value("Ultimo, Civilization's End",6).
cost_symbol("Ultimo, Civilization's End",1,b).
cost_symbol("Ultimo, Civilization's End",2,b).
identity("Ultimo, Civilization's End",b).
printed("Ultimo, Civilization's End",supertype(legendary)).
printed("Ultimo, Civilization's End",type(artifact)).
printed("Ultimo, Civilization's End",type(creature)).
printed("Ultimo, Civilization's End",subtype(creature,"Robot")).
printed("Ultimo, Civilization's End",subtype(creature,"Villain")).
printed("Ultimo, Civilization's End",color(b)).
printed("Ultimo, Civilization's End",keyword("menace")).
printed("Ultimo, Civilization's End",ability(("Ultimo, Civilization's End",1))).
ability(("Ultimo, Civilization's End",1),triggered).
triggers(("Ultimo, Civilization's End",1),enters(filter(self,anything))).
instruction(("Ultimo, Civilization's End",1),1,each(filter(battlefield(opponents),type(creature))),might(presence)).
instruction(("Ultimo, Civilization's End",1),1,game,might(cards)).
printed("Ultimo, Civilization's End",ability(("Ultimo, Civilization's End",2))).
ability(("Ultimo, Civilization's End",2),activated).
cost(("Ultimo, Civilization's End",2),give(discard,1,filter(self,anything))).
restriction(("Ultimo, Civilization's End",2),elsewhere).

card("Ultra Magnus, Armored Carrier").
legal("Ultra Magnus, Armored Carrier").
printed_size("Ultra Magnus, Armored Carrier",4,7).
mana_value("Ultra Magnus, Armored Carrier",7).
costless("Ultra Magnus, Armored Carrier").
identity("Ultra Magnus, Armored Carrier",w).
identity("Ultra Magnus, Armored Carrier",r).
identity("Ultra Magnus, Armored Carrier",g).
printed("Ultra Magnus, Armored Carrier",supertype(legendary)).
printed("Ultra Magnus, Armored Carrier",type(artifact)).
printed("Ultra Magnus, Armored Carrier",subtype(artifact,"Vehicle")).
printed("Ultra Magnus, Armored Carrier",color(w)).
printed("Ultra Magnus, Armored Carrier",color(r)).
printed("Ultra Magnus, Armored Carrier",color(g)).
printed("Ultra Magnus, Armored Carrier",keyword("living metal")).
printed("Ultra Magnus, Armored Carrier",keyword("haste")).
printed("Ultra Magnus, Armored Carrier",ability(("Ultra Magnus, Armored Carrier",1))).
ability(("Ultra Magnus, Armored Carrier",1),static).
continuous(("Ultra Magnus, Armored Carrier",1),1,filter(self,anything),your_turn).
change(("Ultra Magnus, Armored Carrier",1),1,add(type(artifact))).
change(("Ultra Magnus, Armored Carrier",1),1,add(type(creature))).
printed("Ultra Magnus, Armored Carrier",ability(("Ultra Magnus, Armored Carrier",2))).
ability(("Ultra Magnus, Armored Carrier",2),triggered).
lasting(("Ultra Magnus, Armored Carrier",2)).
continuous(("Ultra Magnus, Armored Carrier",2),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("Ultra Magnus, Armored Carrier",2),1,add(keyword("indestructible"))).
face_of("Ultra Magnus, Armored Carrier","Ultra Magnus, Tactician // Ultra Magnus, Armored Carrier",2).

card("Ultra Magnus, Tactician").
legal("Ultra Magnus, Tactician").
printed_size("Ultra Magnus, Tactician",7,7).
mana_value("Ultra Magnus, Tactician",7).
cost_symbol("Ultra Magnus, Tactician",1,r).
cost_symbol("Ultra Magnus, Tactician",2,g).
cost_symbol("Ultra Magnus, Tactician",3,w).
identity("Ultra Magnus, Tactician",w).
identity("Ultra Magnus, Tactician",r).
identity("Ultra Magnus, Tactician",g).
printed("Ultra Magnus, Tactician",supertype(legendary)).
printed("Ultra Magnus, Tactician",type(artifact)).
printed("Ultra Magnus, Tactician",type(creature)).
printed("Ultra Magnus, Tactician",subtype(creature,"Robot")).
printed("Ultra Magnus, Tactician",color(w)).
printed("Ultra Magnus, Tactician",color(r)).
printed("Ultra Magnus, Tactician",color(g)).
printed("Ultra Magnus, Tactician",keyword("more than meets the eye")).
printed("Ultra Magnus, Tactician",keyword("ward")).
printed("Ultra Magnus, Tactician",ability(("Ultra Magnus, Tactician",1))).
ability(("Ultra Magnus, Tactician",1),triggered).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
face_of("Ultra Magnus, Tactician","Ultra Magnus, Tactician // Ultra Magnus, Armored Carrier",1).

card("Ultramarines Honour Guard").
legal("Ultramarines Honour Guard").
printed_size("Ultramarines Honour Guard",2,2).
mana_value("Ultramarines Honour Guard",4).
cost_symbol("Ultramarines Honour Guard",1,w).
identity("Ultramarines Honour Guard",w).
printed("Ultramarines Honour Guard",type(creature)).
printed("Ultramarines Honour Guard",subtype(creature,"Astartes")).
printed("Ultramarines Honour Guard",subtype(creature,"Warrior")).
printed("Ultramarines Honour Guard",color(w)).
printed("Ultramarines Honour Guard",keyword("squad")).
printed("Ultramarines Honour Guard",ability(("Ultramarines Honour Guard",1))).
ability(("Ultramarines Honour Guard",1),static).
continuous(("Ultramarines Honour Guard",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Ultramarines Honour Guard",1),1,boost(1,1)).

card("Ultramarines Honour Guard Token").
true_name("Ultramarines Honour Guard Token","Ultramarines Honour Guard").
token_card("Ultramarines Honour Guard Token").
printed_size("Ultramarines Honour Guard Token",2,2).
printed("Ultramarines Honour Guard Token",type(creature)).
printed("Ultramarines Honour Guard Token",subtype(creature,"Astartes")).
printed("Ultramarines Honour Guard Token",subtype(creature,"Warrior")).
printed("Ultramarines Honour Guard Token",color(w)).
printed("Ultramarines Honour Guard Token",ability(("Ultramarines Honour Guard Token",1))).
ability(("Ultramarines Honour Guard Token",1),static).
continuous(("Ultramarines Honour Guard Token",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Ultramarines Honour Guard Token",1),1,boost(1,1)).

card("Ultron, Artificial Malevolence").
printed_size("Ultron, Artificial Malevolence",2,4).
mana_value("Ultron, Artificial Malevolence",3).
printed("Ultron, Artificial Malevolence",supertype(legendary)).
printed("Ultron, Artificial Malevolence",type(artifact)).
printed("Ultron, Artificial Malevolence",type(creature)).
printed("Ultron, Artificial Malevolence",subtype(creature,"Robot")).
printed("Ultron, Artificial Malevolence",subtype(creature,"Villain")).
printed("Ultron, Artificial Malevolence",ability(("Ultron, Artificial Malevolence",1))).
ability(("Ultron, Artificial Malevolence",1),triggered).
lasting(("Ultron, Artificial Malevolence",1)).
continuous(("Ultron, Artificial Malevolence",1),1,filter(target,anything),always).
change(("Ultron, Artificial Malevolence",1),1,add(subtype(creature,"Robot"))).
change(("Ultron, Artificial Malevolence",1),1,add(subtype(creature,"Villain"))).
change(("Ultron, Artificial Malevolence",1),1,add(type(creature))).
change(("Ultron, Artificial Malevolence",1),1,set_size(2,2)).
triggers(("Ultron, Artificial Malevolence",1),enters(filter(except(except(battlefield(you),self),token),type(artifact)))).
instruction(("Ultron, Artificial Malevolence",1),1,future,might(anything)).

card("Ultron Drone").
printed_size("Ultron Drone",2,3).
mana_value("Ultron Drone",3).
printed("Ultron Drone",type(artifact)).
printed("Ultron Drone",type(creature)).
printed("Ultron Drone",subtype(creature,"Robot")).
printed("Ultron Drone",subtype(creature,"Villain")).
printed("Ultron Drone",ability(("Ultron Drone",1))).
ability(("Ultron Drone",1),activated).
restriction(("Ultron Drone",1),once).
instruction(("Ultron Drone",1),1,self,put("+1/+1",2)).
instruction(("Ultron Drone",1),2,game,might(newcomers)).

card("Ultron, Machine Overlord").
printed_size("Ultron, Machine Overlord",4,4).
mana_value("Ultron, Machine Overlord",5).
printed("Ultron, Machine Overlord",supertype(legendary)).
printed("Ultron, Machine Overlord",type(artifact)).
printed("Ultron, Machine Overlord",type(creature)).
printed("Ultron, Machine Overlord",subtype(creature,"Robot")).
printed("Ultron, Machine Overlord",subtype(creature,"Villain")).
printed("Ultron, Machine Overlord",keyword("flying")).
printed("Ultron, Machine Overlord",ability(("Ultron, Machine Overlord",1))).
ability(("Ultron, Machine Overlord",1),static).
continuous(("Ultron, Machine Overlord",1),1,filter(except(battlefield(you),self),either(subtype(creature,"Robot"),subtype(creature,"Construct"))),always).
change(("Ultron, Machine Overlord",1),1,boost(2,2)).

card("Ultron the Annihilator").
printed_size("Ultron the Annihilator",3,4).
mana_value("Ultron the Annihilator",5).
cost_symbol("Ultron the Annihilator",1,b).
cost_symbol("Ultron the Annihilator",2,b).
identity("Ultron the Annihilator",b).
printed("Ultron the Annihilator",supertype(legendary)).
printed("Ultron the Annihilator",type(artifact)).
printed("Ultron the Annihilator",type(creature)).
printed("Ultron the Annihilator",subtype(creature,"Robot")).
printed("Ultron the Annihilator",subtype(creature,"Villain")).
printed("Ultron the Annihilator",color(b)).
printed("Ultron the Annihilator",keyword("flying")).
printed("Ultron the Annihilator",ability(("Ultron the Annihilator",1))).
ability(("Ultron the Annihilator",1),triggered).
triggers(("Ultron the Annihilator",1),enters(filter(self,anything))).
instruction(("Ultron the Annihilator",1),1,game,might(newcomers)).
printed("Ultron the Annihilator",ability(("Ultron the Annihilator",2))).
ability(("Ultron the Annihilator",2),triggered).
may_trigger(("Ultron the Annihilator",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Ultron the Annihilator",2),cards).
instruction(("Ultron the Annihilator",2),1,players(opponents),lose_life(1)).

card("Ultron, Unlimited").
printed_size("Ultron, Unlimited",2,2).
mana_value("Ultron, Unlimited",3).
cost_symbol("Ultron, Unlimited",1,u).
cost_symbol("Ultron, Unlimited",2,b).
identity("Ultron, Unlimited",u).
identity("Ultron, Unlimited",b).
printed("Ultron, Unlimited",supertype(legendary)).
printed("Ultron, Unlimited",type(artifact)).
printed("Ultron, Unlimited",type(creature)).
printed("Ultron, Unlimited",subtype(creature,"Robot")).
printed("Ultron, Unlimited",subtype(creature,"Villain")).
printed("Ultron, Unlimited",color(u)).
printed("Ultron, Unlimited",color(b)).
printed("Ultron, Unlimited",keyword("flying")).
printed("Ultron, Unlimited",ability(("Ultron, Unlimited",1))).
ability(("Ultron, Unlimited",1),triggered).
printed("Ultron, Unlimited",ability(("Ultron, Unlimited",2))).
ability(("Ultron, Unlimited",2),triggered).
may_trigger(("Ultron, Unlimited",2),cards).
instruction(("Ultron, Unlimited",2),1,game,might(newcomers)).

card("Ultron's Auxiliary").
printed_size("Ultron's Auxiliary",1,1).
mana_value("Ultron's Auxiliary",2).
cost_symbol("Ultron's Auxiliary",1,b).
identity("Ultron's Auxiliary",b).
printed("Ultron's Auxiliary",type(artifact)).
printed("Ultron's Auxiliary",type(creature)).
printed("Ultron's Auxiliary",subtype(creature,"Robot")).
printed("Ultron's Auxiliary",subtype(creature,"Villain")).
printed("Ultron's Auxiliary",color(b)).
printed("Ultron's Auxiliary",keyword("menace")).
printed("Ultron's Auxiliary",ability(("Ultron's Auxiliary",1))).
ability(("Ultron's Auxiliary",1),triggered).
may_trigger(("Ultron's Auxiliary",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Ultron's Auxiliary",1),cards).
instruction(("Ultron's Auxiliary",1),1,self,put("+1/+1",1)).

card("Ultros, Obnoxious Octopus").
legal("Ultros, Obnoxious Octopus").
printed_size("Ultros, Obnoxious Octopus",2,1).
mana_value("Ultros, Obnoxious Octopus",2).
cost_symbol("Ultros, Obnoxious Octopus",1,u).
identity("Ultros, Obnoxious Octopus",u).
printed("Ultros, Obnoxious Octopus",supertype(legendary)).
printed("Ultros, Obnoxious Octopus",type(creature)).
printed("Ultros, Obnoxious Octopus",subtype(creature,"Octopus")).
printed("Ultros, Obnoxious Octopus",color(u)).
printed("Ultros, Obnoxious Octopus",ability(("Ultros, Obnoxious Octopus",1))).
ability(("Ultros, Obnoxious Octopus",1),triggered).
targeted(("Ultros, Obnoxious Octopus",1)).
triggers(("Ultros, Obnoxious Octopus",1),cast(you,filter(self,non(type(creature))))).
triggers_if(("Ultros, Obnoxious Octopus",1),unknown).
target(("Ultros, Obnoxious Octopus",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Ultros, Obnoxious Octopus",1),1,slot(1),tap).
instruction(("Ultros, Obnoxious Octopus",1),2,slot(1),put("stun",1)).
printed("Ultros, Obnoxious Octopus",ability(("Ultros, Obnoxious Octopus",2))).
ability(("Ultros, Obnoxious Octopus",2),triggered).
triggers(("Ultros, Obnoxious Octopus",2),cast(you,filter(self,non(type(creature))))).
triggers_if(("Ultros, Obnoxious Octopus",2),unknown).
instruction(("Ultros, Obnoxious Octopus",2),1,self,put("+1/+1",8)).

card("Ulvenwald Abomination").
legal("Ulvenwald Abomination").
printed_size("Ulvenwald Abomination",4,6).
mana_value("Ulvenwald Abomination",2).
costless("Ulvenwald Abomination").
identity("Ulvenwald Abomination",g).
printed("Ulvenwald Abomination",type(creature)).
printed("Ulvenwald Abomination",subtype(creature,"Eldrazi")).
printed("Ulvenwald Abomination",subtype(creature,"Werewolf")).
printed("Ulvenwald Abomination",ability(("Ulvenwald Abomination",1))).
ability(("Ulvenwald Abomination",1),activated).
tap_cost(("Ulvenwald Abomination",1)).
adds(("Ulvenwald Abomination",1),mana(c,2)).
instruction(("Ulvenwald Abomination",1),1,game,might(mana)).
face_of("Ulvenwald Abomination","Ulvenwald Captive // Ulvenwald Abomination",2).

card("Ulvenwald Bear").
legal("Ulvenwald Bear").
printed_size("Ulvenwald Bear",2,2).
mana_value("Ulvenwald Bear",3).
cost_symbol("Ulvenwald Bear",1,g).
identity("Ulvenwald Bear",g).
printed("Ulvenwald Bear",type(creature)).
printed("Ulvenwald Bear",subtype(creature,"Bear")).
printed("Ulvenwald Bear",color(g)).
printed("Ulvenwald Bear",ability(("Ulvenwald Bear",1))).
ability(("Ulvenwald Bear",1),triggered).
targeted(("Ulvenwald Bear",1)).
triggers(("Ulvenwald Bear",1),enters(filter(self,anything))).
triggers_if(("Ulvenwald Bear",1),unknown).
target(("Ulvenwald Bear",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ulvenwald Bear",1),1,slot(1),put("+1/+1",2)).

card("Ulvenwald Behemoth").
legal("Ulvenwald Behemoth").
printed_size("Ulvenwald Behemoth",8,8).
mana_value("Ulvenwald Behemoth",4).
costless("Ulvenwald Behemoth").
identity("Ulvenwald Behemoth",g).
printed("Ulvenwald Behemoth",type(creature)).
printed("Ulvenwald Behemoth",subtype(creature,"Beast")).
printed("Ulvenwald Behemoth",subtype(creature,"Horror")).
printed("Ulvenwald Behemoth",color(g)).
printed("Ulvenwald Behemoth",keyword("trample")).
printed("Ulvenwald Behemoth",keyword("haste")).
printed("Ulvenwald Behemoth",ability(("Ulvenwald Behemoth",1))).
ability(("Ulvenwald Behemoth",1),static).
continuous(("Ulvenwald Behemoth",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Ulvenwald Behemoth",1),1,boost(1,1)).
change(("Ulvenwald Behemoth",1),1,add(keyword("trample"))).
change(("Ulvenwald Behemoth",1),1,add(keyword("haste"))).
face_of("Ulvenwald Behemoth","Ulvenwald Oddity // Ulvenwald Behemoth",2).

card("Ulvenwald Captive").
legal("Ulvenwald Captive").
printed_size("Ulvenwald Captive",1,2).
mana_value("Ulvenwald Captive",2).
cost_symbol("Ulvenwald Captive",1,g).
identity("Ulvenwald Captive",g).
printed("Ulvenwald Captive",type(creature)).
printed("Ulvenwald Captive",subtype(creature,"Werewolf")).
printed("Ulvenwald Captive",subtype(creature,"Horror")).
printed("Ulvenwald Captive",color(g)).
printed("Ulvenwald Captive",keyword("defender")).
printed("Ulvenwald Captive",ability(("Ulvenwald Captive",1))).
ability(("Ulvenwald Captive",1),activated).
tap_cost(("Ulvenwald Captive",1)).
adds(("Ulvenwald Captive",1),mana(g,1)).
instruction(("Ulvenwald Captive",1),1,game,might(mana)).
printed("Ulvenwald Captive",ability(("Ulvenwald Captive",2))).
ability(("Ulvenwald Captive",2),activated).
instruction(("Ulvenwald Captive",2),1,self,might(traits)).
instruction(("Ulvenwald Captive",2),1,self,might(size)).
instruction(("Ulvenwald Captive",2),1,self,might(presence)).
instruction(("Ulvenwald Captive",2),1,self,might(counters)).
face_of("Ulvenwald Captive","Ulvenwald Captive // Ulvenwald Abomination",1).

card("Ulvenwald Hydra").
legal("Ulvenwald Hydra").
printed_size("Ulvenwald Hydra",0,0).
mana_value("Ulvenwald Hydra",6).
cost_symbol("Ulvenwald Hydra",1,g).
cost_symbol("Ulvenwald Hydra",2,g).
identity("Ulvenwald Hydra",g).
printed("Ulvenwald Hydra",type(creature)).
printed("Ulvenwald Hydra",subtype(creature,"Hydra")).
printed("Ulvenwald Hydra",color(g)).
printed("Ulvenwald Hydra",keyword("reach")).
printed("Ulvenwald Hydra",ability(("Ulvenwald Hydra",1))).
ability(("Ulvenwald Hydra",1),static).
continuous(("Ulvenwald Hydra",1),1,filter(self,anything),always).
change(("Ulvenwald Hydra",1),1,define_size(count(filter(battlefield(you),type(land))),count(filter(battlefield(you),type(land))))).
printed("Ulvenwald Hydra",ability(("Ulvenwald Hydra",2))).
ability(("Ulvenwald Hydra",2),triggered).
triggers(("Ulvenwald Hydra",2),enters(filter(self,anything))).
instruction(("Ulvenwald Hydra",2),1,future,might(anything)).
frail("Ulvenwald Hydra").

card("Ulvenwald Mysteries").
legal("Ulvenwald Mysteries").
mana_value("Ulvenwald Mysteries",3).
cost_symbol("Ulvenwald Mysteries",1,g).
identity("Ulvenwald Mysteries",g).
printed("Ulvenwald Mysteries",type(enchantment)).
printed("Ulvenwald Mysteries",color(g)).
printed("Ulvenwald Mysteries",ability(("Ulvenwald Mysteries",1))).
ability(("Ulvenwald Mysteries",1),triggered).
triggers(("Ulvenwald Mysteries",1),dies(filter(except(battlefield(you),token),type(creature)))).
instruction(("Ulvenwald Mysteries",1),1,game,might(newcomers)).
printed("Ulvenwald Mysteries",ability(("Ulvenwald Mysteries",2))).
ability(("Ulvenwald Mysteries",2),triggered).
may_trigger(("Ulvenwald Mysteries",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Ulvenwald Mysteries",2),1,game,might(newcomers)).

card("Ulvenwald Mystics").
legal("Ulvenwald Mystics").
printed_size("Ulvenwald Mystics",3,3).
mana_value("Ulvenwald Mystics",4).
cost_symbol("Ulvenwald Mystics",1,g).
cost_symbol("Ulvenwald Mystics",2,g).
identity("Ulvenwald Mystics",g).
printed("Ulvenwald Mystics",type(creature)).
printed("Ulvenwald Mystics",subtype(creature,"Human")).
printed("Ulvenwald Mystics",subtype(creature,"Shaman")).
printed("Ulvenwald Mystics",subtype(creature,"Werewolf")).
printed("Ulvenwald Mystics",color(g)).
printed("Ulvenwald Mystics",ability(("Ulvenwald Mystics",1))).
ability(("Ulvenwald Mystics",1),triggered).
may_trigger(("Ulvenwald Mystics",1),turn_begins(everyone)).
triggers_if(("Ulvenwald Mystics",1),unknown).
instruction(("Ulvenwald Mystics",1),1,self,might(traits)).
instruction(("Ulvenwald Mystics",1),1,self,might(size)).
instruction(("Ulvenwald Mystics",1),1,self,might(presence)).
instruction(("Ulvenwald Mystics",1),1,self,might(counters)).
face_of("Ulvenwald Mystics","Ulvenwald Mystics // Ulvenwald Primordials",1).

card("Ulvenwald Observer").
legal("Ulvenwald Observer").
printed_size("Ulvenwald Observer",6,6).
mana_value("Ulvenwald Observer",6).
cost_symbol("Ulvenwald Observer",1,g).
cost_symbol("Ulvenwald Observer",2,g).
identity("Ulvenwald Observer",g).
printed("Ulvenwald Observer",type(creature)).
printed("Ulvenwald Observer",subtype(creature,"Treefolk")).
printed("Ulvenwald Observer",color(g)).
printed("Ulvenwald Observer",ability(("Ulvenwald Observer",1))).
ability(("Ulvenwald Observer",1),triggered).
triggers(("Ulvenwald Observer",1),dies(filter(battlefield(you),both(type(creature),at_least(toughness,4))))).
instruction(("Ulvenwald Observer",1),1,game,draw).

card("Ulvenwald Oddity").
legal("Ulvenwald Oddity").
printed_size("Ulvenwald Oddity",4,4).
mana_value("Ulvenwald Oddity",4).
cost_symbol("Ulvenwald Oddity",1,g).
cost_symbol("Ulvenwald Oddity",2,g).
identity("Ulvenwald Oddity",g).
printed("Ulvenwald Oddity",type(creature)).
printed("Ulvenwald Oddity",subtype(creature,"Beast")).
printed("Ulvenwald Oddity",color(g)).
printed("Ulvenwald Oddity",keyword("trample")).
printed("Ulvenwald Oddity",keyword("haste")).
printed("Ulvenwald Oddity",ability(("Ulvenwald Oddity",1))).
ability(("Ulvenwald Oddity",1),activated).
instruction(("Ulvenwald Oddity",1),1,self,might(traits)).
instruction(("Ulvenwald Oddity",1),1,self,might(size)).
instruction(("Ulvenwald Oddity",1),1,self,might(presence)).
instruction(("Ulvenwald Oddity",1),1,self,might(counters)).
face_of("Ulvenwald Oddity","Ulvenwald Oddity // Ulvenwald Behemoth",1).

card("Ulvenwald Primordials").
legal("Ulvenwald Primordials").
printed_size("Ulvenwald Primordials",5,5).
mana_value("Ulvenwald Primordials",4).
costless("Ulvenwald Primordials").
identity("Ulvenwald Primordials",g).
printed("Ulvenwald Primordials",type(creature)).
printed("Ulvenwald Primordials",subtype(creature,"Werewolf")).
printed("Ulvenwald Primordials",color(g)).
printed("Ulvenwald Primordials",ability(("Ulvenwald Primordials",1))).
ability(("Ulvenwald Primordials",1),activated).
instruction(("Ulvenwald Primordials",1),1,self,might(shield)).
printed("Ulvenwald Primordials",ability(("Ulvenwald Primordials",2))).
ability(("Ulvenwald Primordials",2),triggered).
may_trigger(("Ulvenwald Primordials",2),turn_begins(everyone)).
triggers_if(("Ulvenwald Primordials",2),unknown).
instruction(("Ulvenwald Primordials",2),1,self,might(traits)).
instruction(("Ulvenwald Primordials",2),1,self,might(size)).
instruction(("Ulvenwald Primordials",2),1,self,might(presence)).
instruction(("Ulvenwald Primordials",2),1,self,might(counters)).
face_of("Ulvenwald Primordials","Ulvenwald Mystics // Ulvenwald Primordials",2).

card("Ulvenwald Tracker").
legal("Ulvenwald Tracker").
printed_size("Ulvenwald Tracker",1,1).
mana_value("Ulvenwald Tracker",1).
cost_symbol("Ulvenwald Tracker",1,g).
identity("Ulvenwald Tracker",g).
printed("Ulvenwald Tracker",type(creature)).
printed("Ulvenwald Tracker",subtype(creature,"Human")).
printed("Ulvenwald Tracker",subtype(creature,"Shaman")).
printed("Ulvenwald Tracker",color(g)).
printed("Ulvenwald Tracker",ability(("Ulvenwald Tracker",1))).
ability(("Ulvenwald Tracker",1),activated).
tap_cost(("Ulvenwald Tracker",1)).
targeted(("Ulvenwald Tracker",1)).
target(("Ulvenwald Tracker",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Ulvenwald Tracker",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Ulvenwald Tracker",1),2,distinct).
instruction(("Ulvenwald Tracker",1),1,slot(1),might(presence)).
instruction(("Ulvenwald Tracker",1),1,slot(2),might(presence)).
instruction(("Ulvenwald Tracker",1),1,game,might(cards)).

card("Umara Entangler").
legal("Umara Entangler").
printed_size("Umara Entangler",2,1).
mana_value("Umara Entangler",2).
cost_symbol("Umara Entangler",1,u).
identity("Umara Entangler",u).
printed("Umara Entangler",type(creature)).
printed("Umara Entangler",subtype(creature,"Merfolk")).
printed("Umara Entangler",subtype(creature,"Rogue")).
printed("Umara Entangler",subtype(creature,"Ally")).
printed("Umara Entangler",color(u)).
printed("Umara Entangler",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Umara Mystic").
legal("Umara Mystic").
printed_size("Umara Mystic",1,3).
mana_value("Umara Mystic",3).
cost_symbol("Umara Mystic",1,u).
cost_symbol("Umara Mystic",2,r).
identity("Umara Mystic",u).
identity("Umara Mystic",r).
printed("Umara Mystic",type(creature)).
printed("Umara Mystic",subtype(creature,"Merfolk")).
printed("Umara Mystic",subtype(creature,"Wizard")).
printed("Umara Mystic",color(u)).
printed("Umara Mystic",color(r)).
printed("Umara Mystic",keyword("flying")).
printed("Umara Mystic",ability(("Umara Mystic",1))).
ability(("Umara Mystic",1),triggered).
lasting(("Umara Mystic",1)).
on_source(("Umara Mystic",1)).
continuous(("Umara Mystic",1),1,filter(target,anything),always).
change(("Umara Mystic",1),1,boost(2,0)).
triggers(("Umara Mystic",1),cast(you,filter(self,either(either(type(instant),type(sorcery)),subtype(creature,"Wizard"))))).
instruction(("Umara Mystic",1),1,self,boost(2,0)).

card("Umara Raptor").
legal("Umara Raptor").
printed_size("Umara Raptor",1,1).
mana_value("Umara Raptor",3).
cost_symbol("Umara Raptor",1,u).
identity("Umara Raptor",u).
printed("Umara Raptor",type(creature)).
printed("Umara Raptor",subtype(creature,"Bird")).
printed("Umara Raptor",subtype(creature,"Ally")).
printed("Umara Raptor",color(u)).
printed("Umara Raptor",keyword("flying")).
printed("Umara Raptor",ability(("Umara Raptor",1))).
ability(("Umara Raptor",1),triggered).
triggers(("Umara Raptor",1),enters(filter(self,anything))).
triggers(("Umara Raptor",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Umara Raptor",1),1,self,might(counters)).

card("Umara Skyfalls").
legal("Umara Skyfalls").
identity("Umara Skyfalls",u).
printed("Umara Skyfalls",type(land)).
printed("Umara Skyfalls",ability(("Umara Skyfalls",1))).
ability(("Umara Skyfalls",1),static).
on_entering(("Umara Skyfalls",1)).
instruction(("Umara Skyfalls",1),1,self,tap).
printed("Umara Skyfalls",ability(("Umara Skyfalls",2))).
ability(("Umara Skyfalls",2),activated).
tap_cost(("Umara Skyfalls",2)).
adds(("Umara Skyfalls",2),mana(u,1)).
instruction(("Umara Skyfalls",2),1,game,might(mana)).
face_of("Umara Skyfalls","Umara Wizard // Umara Skyfalls",2).

card("Umara Wizard").
legal("Umara Wizard").
printed_size("Umara Wizard",4,3).
mana_value("Umara Wizard",5).
cost_symbol("Umara Wizard",1,u).
identity("Umara Wizard",u).
printed("Umara Wizard",type(creature)).
printed("Umara Wizard",subtype(creature,"Merfolk")).
printed("Umara Wizard",subtype(creature,"Wizard")).
printed("Umara Wizard",color(u)).
printed("Umara Wizard",ability(("Umara Wizard",1))).
ability(("Umara Wizard",1),triggered).
lasting(("Umara Wizard",1)).
on_source(("Umara Wizard",1)).
continuous(("Umara Wizard",1),1,filter(target,anything),always).
change(("Umara Wizard",1),1,add(keyword("flying"))).
triggers(("Umara Wizard",1),cast(you,filter(self,either(either(type(instant),type(sorcery)),subtype(creature,"Wizard"))))).
instruction(("Umara Wizard",1),1,self,grant("flying")).
face_of("Umara Wizard","Umara Wizard // Umara Skyfalls",1).

card("Umaro, Raging Yeti").
legal("Umaro, Raging Yeti").
printed_size("Umaro, Raging Yeti",6,6).
mana_value("Umaro, Raging Yeti",6).
cost_symbol("Umaro, Raging Yeti",1,r).
identity("Umaro, Raging Yeti",r).
printed("Umaro, Raging Yeti",supertype(legendary)).
printed("Umaro, Raging Yeti",type(creature)).
printed("Umaro, Raging Yeti",subtype(creature,"Yeti")).
printed("Umaro, Raging Yeti",subtype(creature,"Berserker")).
printed("Umaro, Raging Yeti",color(r)).
printed("Umaro, Raging Yeti",keyword("trample")).
printed("Umaro, Raging Yeti",ability(("Umaro, Raging Yeti",1))).
ability(("Umaro, Raging Yeti",1),triggered).
targeted(("Umaro, Raging Yeti",1)).
lasting(("Umaro, Raging Yeti",1)).
unmodelled(("Umaro, Raging Yeti",1),size,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Umaro, Raging Yeti",1),keyword("trample"),filter(except(battlefield(you),self),type(creature))).
may_trigger(("Umaro, Raging Yeti",1),turn_ends(you)).
target(("Umaro, Raging Yeti",1),1,0,many,any).
target_limit(("Umaro, Raging Yeti",1),1,uncounted).
instruction(("Umaro, Raging Yeti",1),1,all,might(brief(size))).
instruction(("Umaro, Raging Yeti",1),1,all,might(brief(traits))).
instruction(("Umaro, Raging Yeti",1),1,game,might(cards)).
instruction(("Umaro, Raging Yeti",1),1,slot(1),might(damage)).
instruction(("Umaro, Raging Yeti",1),1,game,might(life)).

card("Umbilicus").
legal("Umbilicus").
mana_value("Umbilicus",4).
printed("Umbilicus",type(artifact)).
printed("Umbilicus",ability(("Umbilicus",1))).
ability(("Umbilicus",1),triggered).
may_trigger(("Umbilicus",1),turn_begins(everyone)).
instruction(("Umbilicus",1),1,game,might(life)).
instruction(("Umbilicus",1),1,all,might(presence)).
instruction(("Umbilicus",1),1,game,might(cards)).

card("Umbra Mystic").
legal("Umbra Mystic").
printed_size("Umbra Mystic",2,2).
mana_value("Umbra Mystic",3).
cost_symbol("Umbra Mystic",1,w).
identity("Umbra Mystic",w).
printed("Umbra Mystic",type(creature)).
printed("Umbra Mystic",subtype(creature,"Human")).
printed("Umbra Mystic",subtype(creature,"Wizard")).
printed("Umbra Mystic",color(w)).
printed("Umbra Mystic",ability(("Umbra Mystic",1))).
ability(("Umbra Mystic",1),static).
unmodelled(("Umbra Mystic",1),keyword("umbra armor"),filter(battlefield(everyone),subtype(enchantment,"Aura"))).
governs(keyword("umbra armor"),unread(destroying),filter(attached,anything),always).

card("Umbra Stalker").
legal("Umbra Stalker").
printed_size("Umbra Stalker",0,0).
mana_value("Umbra Stalker",7).
cost_symbol("Umbra Stalker",1,b).
cost_symbol("Umbra Stalker",2,b).
cost_symbol("Umbra Stalker",3,b).
identity("Umbra Stalker",b).
printed("Umbra Stalker",type(creature)).
printed("Umbra Stalker",subtype(creature,"Elemental")).
printed("Umbra Stalker",color(b)).
printed("Umbra Stalker",ability(("Umbra Stalker",1))).
ability(("Umbra Stalker",1),static).
continuous(("Umbra Stalker",1),1,filter(self,anything),always).
change(("Umbra Stalker",1),1,define_size(total(symbols(b),filter(graveyard(you),anything)),total(symbols(b),filter(graveyard(you),anything)))).
frail("Umbra Stalker").

card("Umbral Collar Zealot").
legal("Umbral Collar Zealot").
printed_size("Umbral Collar Zealot",3,2).
mana_value("Umbral Collar Zealot",2).
cost_symbol("Umbral Collar Zealot",1,b).
identity("Umbral Collar Zealot",b).
printed("Umbral Collar Zealot",type(creature)).
printed("Umbral Collar Zealot",subtype(creature,"Human")).
printed("Umbral Collar Zealot",subtype(creature,"Cleric")).
printed("Umbral Collar Zealot",color(b)).
printed("Umbral Collar Zealot",ability(("Umbral Collar Zealot",1))).
ability(("Umbral Collar Zealot",1),activated).
cost(("Umbral Collar Zealot",1),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(creature),type(artifact))))).
instruction(("Umbral Collar Zealot",1),1,game,might(cards)).

card("Umbral Expanse").
identity("Umbral Expanse",w).
identity("Umbral Expanse",b).
printed("Umbral Expanse",type(land)).
printed("Umbral Expanse",subtype(land,"Plains")).
printed("Umbral Expanse",subtype(land,"Swamp")).
printed("Umbral Expanse",keyword("cycling")).
printed("Umbral Expanse",ability(("Umbral Expanse",1))).
ability(("Umbral Expanse",1),static).
on_entering(("Umbral Expanse",1)).
instruction(("Umbral Expanse",1),1,self,tap).
printed("Umbral Expanse",ability(("Umbral Expanse",2))).
ability(("Umbral Expanse",2),activated).
cost(("Umbral Expanse",2),give(discard,1,filter(self,anything))).
restriction(("Umbral Expanse",2),elsewhere).

card("Umbral Juke").
legal("Umbral Juke").
mana_value("Umbral Juke",3).
cost_symbol("Umbral Juke",1,b).
identity("Umbral Juke",b).
printed("Umbral Juke",type(instant)).
printed("Umbral Juke",color(b)).
printed("Umbral Juke",ability(("Umbral Juke",1))).
ability(("Umbral Juke",1),spell).
mode_target(("Umbral Juke",1),1,player(everyone)).
target(("Umbral Juke",1),1,0,1,player(everyone)).
target_limit(("Umbral Juke",1),1,modal).
instruction(("Umbral Juke",1),1,all,might(presence)).
instruction(("Umbral Juke",1),1,game,might(cards)).
instruction(("Umbral Juke",1),1,game,might(newcomers)).

card("Umbral Mantle").
legal("Umbral Mantle").
mana_value("Umbral Mantle",3).
printed("Umbral Mantle",type(artifact)).
printed("Umbral Mantle",subtype(artifact,"Equipment")).
printed("Umbral Mantle",keyword("equip")).
printed("Umbral Mantle",ability(("Umbral Mantle",1))).
ability(("Umbral Mantle",1),static).
ability(("Umbral Mantle",3),activated).
lasting(("Umbral Mantle",3)).
on_source(("Umbral Mantle",3)).
continuous(("Umbral Mantle",3),1,filter(target,anything),always).
change(("Umbral Mantle",3),1,boost(2,2)).
cost(("Umbral Mantle",3),untap).
instruction(("Umbral Mantle",3),1,self,boost(2,2)).
continuous(("Umbral Mantle",1),1,filter(attached,anything),always).
change(("Umbral Mantle",1),1,add(ability(("Umbral Mantle",3)))).
printed("Umbral Mantle",ability(("Umbral Mantle",2))).
ability(("Umbral Mantle",2),activated).
targeted(("Umbral Mantle",2)).
target(("Umbral Mantle",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Umbral Mantle",2),1,slot(1),attach).

card("Umbris, Fear Manifest").
legal("Umbris, Fear Manifest").
printed_size("Umbris, Fear Manifest",1,1).
mana_value("Umbris, Fear Manifest",5).
cost_symbol("Umbris, Fear Manifest",1,u).
cost_symbol("Umbris, Fear Manifest",2,b).
identity("Umbris, Fear Manifest",u).
identity("Umbris, Fear Manifest",b).
printed("Umbris, Fear Manifest",supertype(legendary)).
printed("Umbris, Fear Manifest",type(creature)).
printed("Umbris, Fear Manifest",subtype(creature,"Nightmare")).
printed("Umbris, Fear Manifest",subtype(creature,"Horror")).
printed("Umbris, Fear Manifest",color(u)).
printed("Umbris, Fear Manifest",color(b)).
printed("Umbris, Fear Manifest",ability(("Umbris, Fear Manifest",1))).
ability(("Umbris, Fear Manifest",1),static).
continuous(("Umbris, Fear Manifest",1),1,filter(self,anything),always).
change(("Umbris, Fear Manifest",1),1,boost(count(filter(exile(opponents),anything)),count(filter(exile(opponents),anything)))).
printed("Umbris, Fear Manifest",ability(("Umbris, Fear Manifest",2))).
ability(("Umbris, Fear Manifest",2),triggered).
targeted(("Umbris, Fear Manifest",2)).
triggers(("Umbris, Fear Manifest",2),enters(filter(self,anything))).
triggers(("Umbris, Fear Manifest",2),enters(filter(except(battlefield(you),self),either(subtype(creature,"Nightmare"),subtype(creature,"Horror"))))).
target(("Umbris, Fear Manifest",2),1,1,1,player(opponents)).
instruction(("Umbris, Fear Manifest",2),1,slot(1),might(presence)).
instruction(("Umbris, Fear Manifest",2),1,game,might(cards)).

card("Umezawa's Charm").
legal("Umezawa's Charm").
mana_value("Umezawa's Charm",2).
cost_symbol("Umezawa's Charm",1,b).
identity("Umezawa's Charm",b).
printed("Umezawa's Charm",type(instant)).
printed("Umezawa's Charm",color(b)).
printed("Umezawa's Charm",ability(("Umezawa's Charm",1))).
ability(("Umezawa's Charm",1),spell).
ability(("Umezawa's Charm",2),spell).
lasting(("Umezawa's Charm",2)).
continuous(("Umezawa's Charm",2),1,filter(target,anything),always).
change(("Umezawa's Charm",2),1,boost(2,2)).
ability(("Umezawa's Charm",3),spell).
lasting(("Umezawa's Charm",3)).
continuous(("Umezawa's Charm",3),1,filter(target,anything),always).
change(("Umezawa's Charm",3),1,boost(-1,-1)).
mode_target(("Umezawa's Charm",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Umezawa's Charm",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Umezawa's Charm",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Umezawa's Charm",1),1,modal).
instruction(("Umezawa's Charm",1),1,slot(1),might(brief(size))).
instruction(("Umezawa's Charm",1),1,slot(1),might(presence)).
instruction(("Umezawa's Charm",1),1,game,might(life)).

card("Umezawa's Jitte").
legal("Umezawa's Jitte").
mana_value("Umezawa's Jitte",2).
printed("Umezawa's Jitte",supertype(legendary)).
printed("Umezawa's Jitte",type(artifact)).
printed("Umezawa's Jitte",subtype(artifact,"Equipment")).
printed("Umezawa's Jitte",keyword("equip")).
printed("Umezawa's Jitte",ability(("Umezawa's Jitte",1))).
ability(("Umezawa's Jitte",1),triggered).
printed("Umezawa's Jitte",ability(("Umezawa's Jitte",2))).
ability(("Umezawa's Jitte",2),activated).
ability(("Umezawa's Jitte",4),activated).
lasting(("Umezawa's Jitte",4)).
continuous(("Umezawa's Jitte",4),1,filter(target,anything),always).
change(("Umezawa's Jitte",4),1,boost(2,2)).
ability(("Umezawa's Jitte",5),activated).
lasting(("Umezawa's Jitte",5)).
continuous(("Umezawa's Jitte",5),1,filter(target,anything),always).
change(("Umezawa's Jitte",5),1,boost(-1,-1)).
cost(("Umezawa's Jitte",2),remove("charge",1)).
mode_target(("Umezawa's Jitte",2),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Umezawa's Jitte",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Umezawa's Jitte",2),1,modal).
instruction(("Umezawa's Jitte",2),1,all,might(brief(size))).
instruction(("Umezawa's Jitte",2),1,slot(1),might(brief(size))).
instruction(("Umezawa's Jitte",2),1,slot(1),might(presence)).
instruction(("Umezawa's Jitte",2),1,game,might(life)).
printed("Umezawa's Jitte",ability(("Umezawa's Jitte",3))).
ability(("Umezawa's Jitte",3),activated).
targeted(("Umezawa's Jitte",3)).
target(("Umezawa's Jitte",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Umezawa's Jitte",3),1,slot(1),attach).

card("Umori, the Collector").
legal("Umori, the Collector").
printed_size("Umori, the Collector",4,5).
mana_value("Umori, the Collector",4).
cost_symbol("Umori, the Collector",1,b).
cost_symbol("Umori, the Collector",1,g).
cost_symbol("Umori, the Collector",2,b).
cost_symbol("Umori, the Collector",2,g).
identity("Umori, the Collector",b).
identity("Umori, the Collector",g).
printed("Umori, the Collector",supertype(legendary)).
printed("Umori, the Collector",type(creature)).
printed("Umori, the Collector",subtype(creature,"Ooze")).
printed("Umori, the Collector",color(b)).
printed("Umori, the Collector",color(g)).
printed("Umori, the Collector",keyword("companion")).
choice("Umori, the Collector",type,card_types).
printed("Umori, the Collector",ability(("Umori, the Collector",1))).
ability(("Umori, the Collector",1),static).
printed("Umori, the Collector",ability(("Umori, the Collector",2))).
ability(("Umori, the Collector",2),static).

card("Unable to Scream").
legal("Unable to Scream").
mana_value("Unable to Scream",1).
cost_symbol("Unable to Scream",1,u).
identity("Unable to Scream",u).
printed("Unable to Scream",type(enchantment)).
printed("Unable to Scream",subtype(enchantment,"Aura")).
printed("Unable to Scream",color(u)).
printed("Unable to Scream",keyword("enchant")).
printed("Unable to Scream",ability(("Unable to Scream",1))).
ability(("Unable to Scream",1),static).
enchants(("Unable to Scream",1)).
target(("Unable to Scream",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Unable to Scream",ability(("Unable to Scream",2))).
ability(("Unable to Scream",2),static).
continuous(("Unable to Scream",2),1,filter(attached,anything),always).
change(("Unable to Scream",2),1,clear(abilities)).
change(("Unable to Scream",2),1,add(subtype(creature,"Toy"))).
change(("Unable to Scream",2),1,add(type(artifact))).
change(("Unable to Scream",2),1,add(type(creature))).
change(("Unable to Scream",2),1,set_size(0,2)).
governs(("Unable to Scream",2),unread(shrinking),filter(attached,anything),always).
printed("Unable to Scream",ability(("Unable to Scream",3))).
ability(("Unable to Scream",3),static).

card("Unagi's Spray").
mana_value("Unagi's Spray",1).
cost_symbol("Unagi's Spray",1,u).
identity("Unagi's Spray",u).
printed("Unagi's Spray",type(instant)).
printed("Unagi's Spray",color(u)).
printed("Unagi's Spray",ability(("Unagi's Spray",1))).
ability(("Unagi's Spray",1),spell).
targeted(("Unagi's Spray",1)).
lasting(("Unagi's Spray",1)).
continuous(("Unagi's Spray",1),1,filter(target,anything),always).
change(("Unagi's Spray",1),1,boost(-4,0)).
target(("Unagi's Spray",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Unagi's Spray",1),1,slot(1),boost(-4,0)).
instruction(("Unagi's Spray",1),2,game,might(cards)).
guard(("Unagi's Spray",1),2,only_if(exists(filter(battlefield(you),subtype(creature,"Fish"))))).

card("Unassuming Gelatinous Serpent").
printed("Unassuming Gelatinous Serpent",ability(("Unassuming Gelatinous Serpent",1))).
ability(("Unassuming Gelatinous Serpent",1),triggered).
targeted(("Unassuming Gelatinous Serpent",1)).
triggers(("Unassuming Gelatinous Serpent",1),dies(filter(self,anything))).
target(("Unassuming Gelatinous Serpent",1),1,1,1,card(filter(graveyard(you),both(non(type(creature)),non(type(land)))))).
instruction(("Unassuming Gelatinous Serpent",1),1,slot(1),might(presence)).
instruction(("Unassuming Gelatinous Serpent",1),1,game,might(cards)).
printed("Unassuming Gelatinous Serpent",ability(("Unassuming Gelatinous Serpent",2))).
ability(("Unassuming Gelatinous Serpent",2),triggered).
printed("Unassuming Gelatinous Serpent",ability(("Unassuming Gelatinous Serpent",3))).
ability(("Unassuming Gelatinous Serpent",3),static).
unmodelled(("Unassuming Gelatinous Serpent",3),size,filter(battlefield(everyone),anything)).
printed("Unassuming Gelatinous Serpent",ability(("Unassuming Gelatinous Serpent",4))).
ability(("Unassuming Gelatinous Serpent",4),static).
unmodelled(("Unassuming Gelatinous Serpent",4),size,filter(battlefield(everyone),anything)).

card("Unassuming Sage").
legal("Unassuming Sage").
printed_size("Unassuming Sage",2,2).
mana_value("Unassuming Sage",2).
cost_symbol("Unassuming Sage",1,w).
identity("Unassuming Sage",w).
printed("Unassuming Sage",type(creature)).
printed("Unassuming Sage",subtype(creature,"Human")).
printed("Unassuming Sage",subtype(creature,"Peasant")).
printed("Unassuming Sage",subtype(creature,"Wizard")).
printed("Unassuming Sage",color(w)).
printed("Unassuming Sage",ability(("Unassuming Sage",1))).
ability(("Unassuming Sage",1),triggered).
triggers(("Unassuming Sage",1),enters(filter(self,anything))).
instruction(("Unassuming Sage",1),1,future,might(anything)).

card("Unauthorized Exit").
legal("Unauthorized Exit").
mana_value("Unauthorized Exit",2).
cost_symbol("Unauthorized Exit",1,u).
identity("Unauthorized Exit",u).
printed("Unauthorized Exit",type(instant)).
printed("Unauthorized Exit",color(u)).
printed("Unauthorized Exit",ability(("Unauthorized Exit",1))).
ability(("Unauthorized Exit",1),spell).
targeted(("Unauthorized Exit",1)).
target(("Unauthorized Exit",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Unauthorized Exit",1),1,slot(1),move(bounce)).
instruction(("Unauthorized Exit",1),2,game,might(cards)).

card("Unbender Tine").
legal("Unbender Tine").
mana_value("Unbender Tine",4).
cost_symbol("Unbender Tine",1,w).
cost_symbol("Unbender Tine",2,u).
identity("Unbender Tine",w).
identity("Unbender Tine",u).
printed("Unbender Tine",type(artifact)).
printed("Unbender Tine",color(w)).
printed("Unbender Tine",color(u)).
printed("Unbender Tine",ability(("Unbender Tine",1))).
ability(("Unbender Tine",1),activated).
tap_cost(("Unbender Tine",1)).
targeted(("Unbender Tine",1)).
target(("Unbender Tine",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target_limit(("Unbender Tine",1),1,not_source).
instruction(("Unbender Tine",1),1,slot(1),untap).

card("Unblinking Bleb").
legal("Unblinking Bleb").
printed_size("Unblinking Bleb",1,3).
mana_value("Unblinking Bleb",4).
cost_symbol("Unblinking Bleb",1,u).
identity("Unblinking Bleb",u).
printed("Unblinking Bleb",type(creature)).
printed("Unblinking Bleb",subtype(creature,"Illusion")).
printed("Unblinking Bleb",color(u)).
printed("Unblinking Bleb",keyword("morph")).
printed("Unblinking Bleb",ability(("Unblinking Bleb",1))).
ability(("Unblinking Bleb",1),triggered).

card("Unblinking Observer").
legal("Unblinking Observer").
printed_size("Unblinking Observer",2,1).
mana_value("Unblinking Observer",2).
cost_symbol("Unblinking Observer",1,u).
identity("Unblinking Observer",u).
printed("Unblinking Observer",type(creature)).
printed("Unblinking Observer",subtype(creature,"Homunculus")).
printed("Unblinking Observer",color(u)).
printed("Unblinking Observer",ability(("Unblinking Observer",1))).
ability(("Unblinking Observer",1),activated).
tap_cost(("Unblinking Observer",1)).
adds(("Unblinking Observer",1),mana(u,1)).
spending(("Unblinking Observer",1),only_to(either(other,cast(either(type(instant),type(sorcery)))))).
instruction(("Unblinking Observer",1),1,game,might(mana)).

card("Unbound Flourishing").
legal("Unbound Flourishing").
mana_value("Unbound Flourishing",3).
cost_symbol("Unbound Flourishing",1,g).
identity("Unbound Flourishing",g).
printed("Unbound Flourishing",type(enchantment)).
printed("Unbound Flourishing",color(g)).
printed("Unbound Flourishing",ability(("Unbound Flourishing",1))).
ability(("Unbound Flourishing",1),triggered).
may_trigger(("Unbound Flourishing",1),cast(you,filter(self,anything))).
instruction(("Unbound Flourishing",1),1,future,might(anything)).
printed("Unbound Flourishing",ability(("Unbound Flourishing",2))).
ability(("Unbound Flourishing",2),triggered).
may_trigger(("Unbound Flourishing",2),cast(you,filter(self,anything))).
may_trigger(("Unbound Flourishing",2),activated).
triggers_if(("Unbound Flourishing",2),unknown).
instruction(("Unbound Flourishing",2),1,future,might(anything)).

card("Unbounded Potential").
legal("Unbounded Potential").
mana_value("Unbounded Potential",2).
cost_symbol("Unbounded Potential",1,w).
identity("Unbounded Potential",w).
printed("Unbounded Potential",type(instant)).
printed("Unbounded Potential",color(w)).
printed("Unbounded Potential",keyword("entwine")).
printed("Unbounded Potential",ability(("Unbounded Potential",1))).
ability(("Unbounded Potential",1),spell).
targeted(("Unbounded Potential",1)).
target(("Unbounded Potential",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Unbounded Potential",1),1,uncounted).
instruction(("Unbounded Potential",1),1,slot(1),might(counters)).
instruction(("Unbounded Potential",1),1,all,might(counters)).
instruction(("Unbounded Potential",1),1,all,might(presence)).
instruction(("Unbounded Potential",1),1,game,might(life)).

card("Unbreakable Bond").
legal("Unbreakable Bond").
mana_value("Unbreakable Bond",5).
cost_symbol("Unbreakable Bond",1,b).
identity("Unbreakable Bond",b).
printed("Unbreakable Bond",type(sorcery)).
printed("Unbreakable Bond",color(b)).
printed("Unbreakable Bond",ability(("Unbreakable Bond",1))).
ability(("Unbreakable Bond",1),spell).
targeted(("Unbreakable Bond",1)).
target(("Unbreakable Bond",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Unbreakable Bond",1),1,future,might(anything)).

card("Unbreakable Formation").
legal("Unbreakable Formation").
mana_value("Unbreakable Formation",3).
cost_symbol("Unbreakable Formation",1,w).
identity("Unbreakable Formation",w).
printed("Unbreakable Formation",type(instant)).
printed("Unbreakable Formation",color(w)).
printed("Unbreakable Formation",ability(("Unbreakable Formation",1))).
ability(("Unbreakable Formation",1),spell).
lasting(("Unbreakable Formation",1)).
unmodelled(("Unbreakable Formation",1),keyword("indestructible"),filter(battlefield(you),type(creature))).
unmodelled(("Unbreakable Formation",1),keyword("vigilance"),filter(battlefield(you),type(creature))).
instruction(("Unbreakable Formation",1),1,each(filter(battlefield(you),type(creature))),grant("indestructible")).
instruction(("Unbreakable Formation",1),2,all,might(counters)).
instruction(("Unbreakable Formation",1),2,self,might(counters)).
instruction(("Unbreakable Formation",1),2,all,might(brief(traits))).
instruction(("Unbreakable Formation",1),2,self,might(brief(traits))).

card("Unbreakable Remnant").
printed_size("Unbreakable Remnant",2,1).
mana_value("Unbreakable Remnant",1).
cost_symbol("Unbreakable Remnant",1,w).
identity("Unbreakable Remnant",w).
printed("Unbreakable Remnant",type(creature)).
printed("Unbreakable Remnant",subtype(creature,"Spirit")).
printed("Unbreakable Remnant",subtype(creature,"Soldier")).
printed("Unbreakable Remnant",color(w)).
printed("Unbreakable Remnant",keyword("escape")).
printed("Unbreakable Remnant",ability(("Unbreakable Remnant",1))).
ability(("Unbreakable Remnant",1),triggered).
lasting(("Unbreakable Remnant",1)).
unmodelled(("Unbreakable Remnant",1),size,filter(elsewhere(everyone),anything)).
may_trigger(("Unbreakable Remnant",1),cast(you,filter(self,anything))).
may_trigger(("Unbreakable Remnant",1),cards).
instruction(("Unbreakable Remnant",1),1,self,might(size)).

card("Unbreathing Horde").
legal("Unbreathing Horde").
printed_size("Unbreathing Horde",0,0).
mana_value("Unbreathing Horde",3).
cost_symbol("Unbreathing Horde",1,b).
identity("Unbreathing Horde",b).
printed("Unbreathing Horde",type(creature)).
printed("Unbreathing Horde",subtype(creature,"Zombie")).
printed("Unbreathing Horde",color(b)).
printed("Unbreathing Horde",ability(("Unbreathing Horde",1))).
ability(("Unbreathing Horde",1),static).
on_entering(("Unbreathing Horde",1)).
instruction(("Unbreathing Horde",1),1,self,put("+1/+1",count(filter(union(except(except(battlefield(you),self),self),graveyard(you)),subtype(creature,"Zombie"))))).
printed("Unbreathing Horde",ability(("Unbreathing Horde",2))).
ability(("Unbreathing Horde",2),static).
governs(("Unbreathing Horde",2),unread(damage),filter(self,anything),always).
frail("Unbreathing Horde").

card("Unbridled Growth").
legal("Unbridled Growth").
mana_value("Unbridled Growth",1).
cost_symbol("Unbridled Growth",1,g).
identity("Unbridled Growth",g).
printed("Unbridled Growth",type(enchantment)).
printed("Unbridled Growth",subtype(enchantment,"Aura")).
printed("Unbridled Growth",color(g)).
printed("Unbridled Growth",keyword("enchant")).
printed("Unbridled Growth",ability(("Unbridled Growth",1))).
ability(("Unbridled Growth",1),static).
enchants(("Unbridled Growth",1)).
target(("Unbridled Growth",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Unbridled Growth",ability(("Unbridled Growth",2))).
ability(("Unbridled Growth",2),static).
ability(("Unbridled Growth",4),activated).
tap_cost(("Unbridled Growth",4)).
adds(("Unbridled Growth",4),mana(any_color,1)).
instruction(("Unbridled Growth",4),1,game,might(mana)).
continuous(("Unbridled Growth",2),1,filter(attached,anything),always).
change(("Unbridled Growth",2),1,add(ability(("Unbridled Growth",4)))).
printed("Unbridled Growth",ability(("Unbridled Growth",3))).
ability(("Unbridled Growth",3),activated).
cost(("Unbridled Growth",3),give(sacrifice,1,filter(self,anything))).
instruction(("Unbridled Growth",3),1,game,draw).

card("Unburden").
legal("Unburden").
mana_value("Unburden",3).
cost_symbol("Unburden",1,b).
cost_symbol("Unburden",2,b).
identity("Unburden",b).
printed("Unburden",type(sorcery)).
printed("Unburden",color(b)).
printed("Unburden",keyword("cycling")).
printed("Unburden",ability(("Unburden",1))).
ability(("Unburden",1),spell).
targeted(("Unburden",1)).
target(("Unburden",1),1,1,1,player(everyone)).
instruction(("Unburden",1),1,game,might(cards)).
printed("Unburden",ability(("Unburden",2))).
ability(("Unburden",2),activated).
cost(("Unburden",2),give(discard,1,filter(self,anything))).
restriction(("Unburden",2),elsewhere).

card("Unburial Rites").
legal("Unburial Rites").
mana_value("Unburial Rites",5).
cost_symbol("Unburial Rites",1,b).
identity("Unburial Rites",w).
identity("Unburial Rites",b).
printed("Unburial Rites",type(sorcery)).
printed("Unburial Rites",color(b)).
printed("Unburial Rites",keyword("flashback")).
printed("Unburial Rites",ability(("Unburial Rites",1))).
ability(("Unburial Rites",1),spell).
targeted(("Unburial Rites",1)).
target(("Unburial Rites",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Unburial Rites",1),1,future,might(anything)).

card("Unburied Earthcarver").
legal("Unburied Earthcarver").
printed_size("Unburied Earthcarver",2,2).
mana_value("Unburied Earthcarver",2).
cost_symbol("Unburied Earthcarver",1,b).
identity("Unburied Earthcarver",b).
printed("Unburied Earthcarver",type(creature)).
printed("Unburied Earthcarver",subtype(creature,"Human")).
printed("Unburied Earthcarver",subtype(creature,"Warrior")).
printed("Unburied Earthcarver",color(b)).
printed("Unburied Earthcarver",ability(("Unburied Earthcarver",1))).
ability(("Unburied Earthcarver",1),activated).
cost(("Unburied Earthcarver",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Unburied Earthcarver",1),1,self,put("+1/+1",1)).

card("Unbury").
mana_value("Unbury",2).
cost_symbol("Unbury",1,b).
identity("Unbury",b).
printed("Unbury",type(instant)).
printed("Unbury",color(b)).
printed("Unbury",ability(("Unbury",1))).
ability(("Unbury",1),spell).
targeted(("Unbury",1)).
target(("Unbury",1),1,0,many,card(filter(graveyard(you),type(creature)))).
target(("Unbury",1),1,0,many,roughly(card(unknown))).
target_limit(("Unbury",1),1,uncounted).
instruction(("Unbury",1),1,slot(1),might(presence)).
instruction(("Unbury",1),1,game,might(cards)).

card("Uncage the Menagerie").
legal("Uncage the Menagerie").
mana_value("Uncage the Menagerie",2).
cost_symbol("Uncage the Menagerie",1,g).
cost_symbol("Uncage the Menagerie",2,g).
identity("Uncage the Menagerie",g).
printed("Uncage the Menagerie",type(sorcery)).
printed("Uncage the Menagerie",color(g)).
printed("Uncage the Menagerie",ability(("Uncage the Menagerie",1))).
ability(("Uncage the Menagerie",1),spell).
instruction(("Uncage the Menagerie",1),1,game,might(cards)).
x_symbols("Uncage the Menagerie",1).

card("Uncaged Fury").
legal("Uncaged Fury").
mana_value("Uncaged Fury",3).
cost_symbol("Uncaged Fury",1,r).
identity("Uncaged Fury",r).
printed("Uncaged Fury",type(instant)).
printed("Uncaged Fury",color(r)).
printed("Uncaged Fury",ability(("Uncaged Fury",1))).
ability(("Uncaged Fury",1),spell).
targeted(("Uncaged Fury",1)).
lasting(("Uncaged Fury",1)).
continuous(("Uncaged Fury",1),1,filter(target,anything),always).
change(("Uncaged Fury",1),1,boost(1,1)).
change(("Uncaged Fury",1),1,add(keyword("double strike"))).
target(("Uncaged Fury",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Uncaged Fury",1),1,slot(1),boost(1,1)).
instruction(("Uncaged Fury",1),1,slot(1),grant("double strike")).

card("Uncanny Speed").
legal("Uncanny Speed").
mana_value("Uncanny Speed",2).
cost_symbol("Uncanny Speed",1,r).
identity("Uncanny Speed",r).
printed("Uncanny Speed",type(instant)).
printed("Uncanny Speed",color(r)).
printed("Uncanny Speed",ability(("Uncanny Speed",1))).
ability(("Uncanny Speed",1),spell).
targeted(("Uncanny Speed",1)).
lasting(("Uncanny Speed",1)).
continuous(("Uncanny Speed",1),1,filter(target,anything),always).
change(("Uncanny Speed",1),1,boost(3,0)).
change(("Uncanny Speed",1),1,add(keyword("haste"))).
target(("Uncanny Speed",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Uncanny Speed",1),1,slot(1),boost(3,0)).
instruction(("Uncanny Speed",1),1,slot(1),grant("haste")).

card("Unchained Berserker").
legal("Unchained Berserker").
printed_size("Unchained Berserker",1,1).
mana_value("Unchained Berserker",2).
cost_symbol("Unchained Berserker",1,r).
identity("Unchained Berserker",r).
printed("Unchained Berserker",type(creature)).
printed("Unchained Berserker",subtype(creature,"Human")).
printed("Unchained Berserker",subtype(creature,"Berserker")).
printed("Unchained Berserker",color(r)).
printed("Unchained Berserker",keyword("protection from white")).
printed("Unchained Berserker",ability(("Unchained Berserker",1))).
ability(("Unchained Berserker",1),static).
continuous(("Unchained Berserker",1),1,filter(self,anything),exists(filter(only(self,attacking),anything))).
change(("Unchained Berserker",1),1,boost(2,0)).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Uncharted Haven").
legal("Uncharted Haven").
printed("Uncharted Haven",type(land)).
choice("Uncharted Haven",color,colors).
printed("Uncharted Haven",ability(("Uncharted Haven",1))).
ability(("Uncharted Haven",1),static).
on_entering(("Uncharted Haven",1)).
instruction(("Uncharted Haven",1),1,self,tap).
printed("Uncharted Haven",ability(("Uncharted Haven",2))).
ability(("Uncharted Haven",2),activated).
tap_cost(("Uncharted Haven",2)).
adds(("Uncharted Haven",2),mana(chosen(color),1)).
instruction(("Uncharted Haven",2),1,game,might(mana)).

card("Uncharted Voyage").
legal("Uncharted Voyage").
mana_value("Uncharted Voyage",4).
cost_symbol("Uncharted Voyage",1,u).
identity("Uncharted Voyage",u).
printed("Uncharted Voyage",type(instant)).
printed("Uncharted Voyage",color(u)).
printed("Uncharted Voyage",ability(("Uncharted Voyage",1))).
ability(("Uncharted Voyage",1),spell).
targeted(("Uncharted Voyage",1)).
target(("Uncharted Voyage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Uncharted Voyage",1),1,slot(1),might(presence)).
instruction(("Uncharted Voyage",1),1,game,might(cards)).

card("Unchecked Growth").
legal("Unchecked Growth").
mana_value("Unchecked Growth",3).
cost_symbol("Unchecked Growth",1,g).
identity("Unchecked Growth",g).
printed("Unchecked Growth",type(instant)).
printed("Unchecked Growth",subtype(instant,"Arcane")).
printed("Unchecked Growth",color(g)).
printed("Unchecked Growth",ability(("Unchecked Growth",1))).
ability(("Unchecked Growth",1),spell).
targeted(("Unchecked Growth",1)).
lasting(("Unchecked Growth",1)).
unmodelled(("Unchecked Growth",1),size,filter(target,anything)).
unmodelled(("Unchecked Growth",1),keyword("trample"),filter(target,anything)).
target(("Unchecked Growth",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Unchecked Growth",1),1,slot(1),boost(4,4)).
instruction(("Unchecked Growth",1),2,slot(1),might(brief(traits))).

card("Uncivil Unrest").
legal("Uncivil Unrest").
mana_value("Uncivil Unrest",5).
cost_symbol("Uncivil Unrest",1,r).
identity("Uncivil Unrest",r).
printed("Uncivil Unrest",type(enchantment)).
printed("Uncivil Unrest",color(r)).
printed("Uncivil Unrest",ability(("Uncivil Unrest",1))).
ability(("Uncivil Unrest",1),static).
ability(("Uncivil Unrest",3),static).
continuous(("Uncivil Unrest",1),1,filter(except(battlefield(you),token),type(creature)),always).
change(("Uncivil Unrest",1),1,add(keyword("riot"))).
change(("Uncivil Unrest",1),1,add(ability(("Uncivil Unrest",3)))).
printed("Uncivil Unrest",ability(("Uncivil Unrest",2))).
ability(("Uncivil Unrest",2),static).
governs(("Uncivil Unrest",2),unread(damage),all,always).
on_entering(keyword("riot")).
instruction(keyword("riot"),1,self,might(counters)).
instruction(keyword("riot"),1,self,might(traits)).

card("Unclaimed Battle Axe").
mana_value("Unclaimed Battle Axe",2).
cost_symbol("Unclaimed Battle Axe",1,r).
identity("Unclaimed Battle Axe",r).
printed("Unclaimed Battle Axe",type(artifact)).
printed("Unclaimed Battle Axe",subtype(artifact,"Equipment")).
printed("Unclaimed Battle Axe",color(r)).
printed("Unclaimed Battle Axe",keyword("equip")).
printed("Unclaimed Battle Axe",ability(("Unclaimed Battle Axe",1))).
ability(("Unclaimed Battle Axe",1),static).
unmodelled(("Unclaimed Battle Axe",1),abilities,filter(self,anything)).
unmodelled(("Unclaimed Battle Axe",1),size,filter(self,anything)).
printed("Unclaimed Battle Axe",ability(("Unclaimed Battle Axe",2))).
ability(("Unclaimed Battle Axe",2),static).
unmodelled(("Unclaimed Battle Axe",2),keyword("living weapon"),filter(self,anything)).
printed("Unclaimed Battle Axe",ability(("Unclaimed Battle Axe",3))).
ability(("Unclaimed Battle Axe",3),static).
continuous(("Unclaimed Battle Axe",3),1,filter(attached,anything),always).
change(("Unclaimed Battle Axe",3),1,boost(2,1)).
change(("Unclaimed Battle Axe",3),1,add(keyword("trample"))).
printed("Unclaimed Battle Axe",ability(("Unclaimed Battle Axe",4))).
ability(("Unclaimed Battle Axe",4),activated).
targeted(("Unclaimed Battle Axe",4)).
target(("Unclaimed Battle Axe",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Unclaimed Battle Axe",4),1,slot(1),attach).
triggers(keyword("for mirrodin"),enters(filter(self,anything))).
instruction(keyword("for mirrodin"),1,game,might(newcomers)).
triggers(keyword("living weapon"),enters(filter(self,anything))).
instruction(keyword("living weapon"),1,game,might(newcomers)).

card("Unclaimed Bird").
printed_size("Unclaimed Bird",3,4).
mana_value("Unclaimed Bird",4).
cost_symbol("Unclaimed Bird",1,u).
identity("Unclaimed Bird",u).
printed("Unclaimed Bird",type(creature)).
printed("Unclaimed Bird",subtype(creature,"Bird")).
printed("Unclaimed Bird",color(u)).
printed("Unclaimed Bird",keyword("flying")).
printed("Unclaimed Bird",ability(("Unclaimed Bird",1))).
ability(("Unclaimed Bird",1),triggered).
may_trigger(("Unclaimed Bird",1),enters(filter(self,anything))).
triggers_if(("Unclaimed Bird",1),unknown).
instruction(("Unclaimed Bird",1),1,all,might(counters)).
instruction(("Unclaimed Bird",1),1,all,might(presence)).
instruction(("Unclaimed Bird",1),1,game,might(life)).

card("Unclaimed Blessing").
mana_value("Unclaimed Blessing",1).
cost_symbol("Unclaimed Blessing",1,b).
identity("Unclaimed Blessing",b).
printed("Unclaimed Blessing",type(instant)).
printed("Unclaimed Blessing",color(b)).
printed("Unclaimed Blessing",ability(("Unclaimed Blessing",1))).
ability(("Unclaimed Blessing",1),spell).
targeted(("Unclaimed Blessing",1)).
lasting(("Unclaimed Blessing",1)).
unmodelled(("Unclaimed Blessing",1),keyword("lifelink"),filter(target,anything)).
unmodelled(("Unclaimed Blessing",1),keyword("deathtouch"),filter(target,anything)).
target(("Unclaimed Blessing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Unclaimed Blessing",1),1,slot(1),might(counters)).
instruction(("Unclaimed Blessing",1),1,all,might(counters)).
instruction(("Unclaimed Blessing",1),1,slot(1),might(brief(traits))).
instruction(("Unclaimed Blessing",1),1,all,might(brief(traits))).

card("Unclaimed Cat").
printed_size("Unclaimed Cat",3,3).
mana_value("Unclaimed Cat",3).
cost_symbol("Unclaimed Cat",1,w).
identity("Unclaimed Cat",w).
printed("Unclaimed Cat",type(creature)).
printed("Unclaimed Cat",subtype(creature,"Cat")).
printed("Unclaimed Cat",color(w)).
printed("Unclaimed Cat",ability(("Unclaimed Cat",1))).
ability(("Unclaimed Cat",1),static).
unmodelled(("Unclaimed Cat",1),keyword("lifelink"),filter(self,anything)).
printed("Unclaimed Cat",ability(("Unclaimed Cat",2))).
ability(("Unclaimed Cat",2),static).
unmodelled(("Unclaimed Cat",2),keyword("toxic"),filter(self,anything)).

card("Unclaimed Tanadon").
printed_size("Unclaimed Tanadon",8,6).
mana_value("Unclaimed Tanadon",7).
cost_symbol("Unclaimed Tanadon",1,g).
cost_symbol("Unclaimed Tanadon",2,g).
identity("Unclaimed Tanadon",g).
printed("Unclaimed Tanadon",type(artifact)).
printed("Unclaimed Tanadon",type(creature)).
printed("Unclaimed Tanadon",subtype(creature,"Beast")).
printed("Unclaimed Tanadon",color(g)).
printed("Unclaimed Tanadon",ability(("Unclaimed Tanadon",1))).
ability(("Unclaimed Tanadon",1),static).
printed("Unclaimed Tanadon",ability(("Unclaimed Tanadon",2))).
ability(("Unclaimed Tanadon",2),static).
unmodelled(("Unclaimed Tanadon",2),subtypes(creature),filter(battlefield(everyone),anything)).

card("Unclaimed Territory").
legal("Unclaimed Territory").
printed("Unclaimed Territory",type(land)).
choice("Unclaimed Territory",type,creature_types).
printed("Unclaimed Territory",ability(("Unclaimed Territory",1))).
ability(("Unclaimed Territory",1),static).
printed("Unclaimed Territory",ability(("Unclaimed Territory",2))).
ability(("Unclaimed Territory",2),activated).
tap_cost(("Unclaimed Territory",2)).
adds(("Unclaimed Territory",2),mana(c,1)).
instruction(("Unclaimed Territory",2),1,game,might(mana)).
printed("Unclaimed Territory",ability(("Unclaimed Territory",3))).
ability(("Unclaimed Territory",3),activated).
tap_cost(("Unclaimed Territory",3)).
adds(("Unclaimed Territory",3),mana(any_color,1)).
spending(("Unclaimed Territory",3),only_to(cast(type(creature)))).
spending(("Unclaimed Territory",3),only_to(other)).
instruction(("Unclaimed Territory",3),1,game,might(mana)).

card("Uncle Iroh").
printed_size("Uncle Iroh",4,2).
mana_value("Uncle Iroh",3).
cost_symbol("Uncle Iroh",1,r).
cost_symbol("Uncle Iroh",1,g).
cost_symbol("Uncle Iroh",2,r).
cost_symbol("Uncle Iroh",2,g).
identity("Uncle Iroh",r).
identity("Uncle Iroh",g).
printed("Uncle Iroh",supertype(legendary)).
printed("Uncle Iroh",type(creature)).
printed("Uncle Iroh",subtype(creature,"Human")).
printed("Uncle Iroh",subtype(creature,"Noble")).
printed("Uncle Iroh",subtype(creature,"Ally")).
printed("Uncle Iroh",color(r)).
printed("Uncle Iroh",color(g)).
printed("Uncle Iroh",keyword("firebending")).
printed("Uncle Iroh",ability(("Uncle Iroh",1))).
ability(("Uncle Iroh",1),triggered).
adds(("Uncle Iroh",1),mana(r,1)).
printed("Uncle Iroh",ability(("Uncle Iroh",2))).
ability(("Uncle Iroh",2),static).

card("Uncle Istvan").
legal("Uncle Istvan").
printed_size("Uncle Istvan",1,3).
mana_value("Uncle Istvan",4).
cost_symbol("Uncle Istvan",1,b).
cost_symbol("Uncle Istvan",2,b).
cost_symbol("Uncle Istvan",3,b).
identity("Uncle Istvan",b).
printed("Uncle Istvan",type(creature)).
printed("Uncle Istvan",subtype(creature,"Human")).
printed("Uncle Istvan",color(b)).
printed("Uncle Istvan",ability(("Uncle Istvan",1))).
ability(("Uncle Istvan",1),static).
governs(("Uncle Istvan",1),unread(damage),all,always).

card("Uncle's Musings").
mana_value("Uncle's Musings",4).
cost_symbol("Uncle's Musings",1,g).
cost_symbol("Uncle's Musings",2,g).
identity("Uncle's Musings",g).
printed("Uncle's Musings",type(sorcery)).
printed("Uncle's Musings",color(g)).
printed("Uncle's Musings",ability(("Uncle's Musings",1))).
ability(("Uncle's Musings",1),spell).
instruction(("Uncle's Musings",1),1,self,might(presence)).
instruction(("Uncle's Musings",1),1,game,might(cards)).
instruction(("Uncle's Musings",1),2,self,move(exile)).

card("Uncomfortable Chill").
legal("Uncomfortable Chill").
mana_value("Uncomfortable Chill",3).
cost_symbol("Uncomfortable Chill",1,u).
identity("Uncomfortable Chill",u).
printed("Uncomfortable Chill",type(instant)).
printed("Uncomfortable Chill",color(u)).
printed("Uncomfortable Chill",ability(("Uncomfortable Chill",1))).
ability(("Uncomfortable Chill",1),spell).
lasting(("Uncomfortable Chill",1)).
continuous(("Uncomfortable Chill",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Uncomfortable Chill",1),1,boost(-2,0)).
instruction(("Uncomfortable Chill",1),1,each(filter(battlefield(opponents),type(creature))),boost(-2,0)).
instruction(("Uncomfortable Chill",1),2,game,draw).

card("Uncontrollable Anger").
legal("Uncontrollable Anger").
mana_value("Uncontrollable Anger",4).
cost_symbol("Uncontrollable Anger",1,r).
cost_symbol("Uncontrollable Anger",2,r).
identity("Uncontrollable Anger",r).
printed("Uncontrollable Anger",type(enchantment)).
printed("Uncontrollable Anger",subtype(enchantment,"Aura")).
printed("Uncontrollable Anger",color(r)).
printed("Uncontrollable Anger",keyword("flash")).
printed("Uncontrollable Anger",keyword("enchant")).
printed("Uncontrollable Anger",ability(("Uncontrollable Anger",1))).
ability(("Uncontrollable Anger",1),static).
enchants(("Uncontrollable Anger",1)).
target(("Uncontrollable Anger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Uncontrollable Anger",ability(("Uncontrollable Anger",2))).
ability(("Uncontrollable Anger",2),static).
continuous(("Uncontrollable Anger",2),1,filter(attached,anything),always).
change(("Uncontrollable Anger",2),1,boost(2,2)).

card("Uncontrolled Infestation").
legal("Uncontrolled Infestation").
mana_value("Uncontrolled Infestation",2).
cost_symbol("Uncontrolled Infestation",1,r).
identity("Uncontrolled Infestation",r).
printed("Uncontrolled Infestation",type(enchantment)).
printed("Uncontrolled Infestation",subtype(enchantment,"Aura")).
printed("Uncontrolled Infestation",color(r)).
printed("Uncontrolled Infestation",keyword("enchant")).
printed("Uncontrolled Infestation",ability(("Uncontrolled Infestation",1))).
ability(("Uncontrolled Infestation",1),static).
enchants(("Uncontrolled Infestation",1)).
target(("Uncontrolled Infestation",1),1,1,1,permanent(filter(battlefield(everyone),both(non(supertype(basic)),type(land))))).
printed("Uncontrolled Infestation",ability(("Uncontrolled Infestation",2))).
ability(("Uncontrolled Infestation",2),triggered).
triggers(("Uncontrolled Infestation",2),taps(filter(attached,anything))).
instruction(("Uncontrolled Infestation",2),1,subject,move(destroy)).
other_trigger(("Uncontrolled Infestation",2),filter(attached,anything),always,becomes_tapped).
trigger_effect(("Uncontrolled Infestation",2),1,other).

card("Unconventional Tactics").
legal("Unconventional Tactics").
mana_value("Unconventional Tactics",3).
cost_symbol("Unconventional Tactics",1,w).
identity("Unconventional Tactics",w).
printed("Unconventional Tactics",type(sorcery)).
printed("Unconventional Tactics",color(w)).
printed("Unconventional Tactics",ability(("Unconventional Tactics",1))).
ability(("Unconventional Tactics",1),spell).
targeted(("Unconventional Tactics",1)).
lasting(("Unconventional Tactics",1)).
continuous(("Unconventional Tactics",1),1,filter(target,anything),always).
change(("Unconventional Tactics",1),1,boost(3,3)).
change(("Unconventional Tactics",1),1,add(keyword("flying"))).
target(("Unconventional Tactics",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Unconventional Tactics",1),1,slot(1),boost(3,3)).
instruction(("Unconventional Tactics",1),1,slot(1),grant("flying")).
instruction(("Unconventional Tactics",1),2,self,might(presence)).
instruction(("Unconventional Tactics",1),2,game,might(cards)).

card("Uncovered Clues").
legal("Uncovered Clues").
mana_value("Uncovered Clues",3).
cost_symbol("Uncovered Clues",1,u).
identity("Uncovered Clues",u).
printed("Uncovered Clues",type(sorcery)).
printed("Uncovered Clues",color(u)).
printed("Uncovered Clues",ability(("Uncovered Clues",1))).
ability(("Uncovered Clues",1),spell).
instruction(("Uncovered Clues",1),1,game,might(cards)).

card("Unctus, Grand Metatect").
legal("Unctus, Grand Metatect").
printed_size("Unctus, Grand Metatect",2,4).
mana_value("Unctus, Grand Metatect",3).
cost_symbol("Unctus, Grand Metatect",1,u).
cost_symbol("Unctus, Grand Metatect",2,u).
identity("Unctus, Grand Metatect",u).
printed("Unctus, Grand Metatect",supertype(legendary)).
printed("Unctus, Grand Metatect",type(artifact)).
printed("Unctus, Grand Metatect",type(creature)).
printed("Unctus, Grand Metatect",subtype(creature,"Phyrexian")).
printed("Unctus, Grand Metatect",subtype(creature,"Vedalken")).
printed("Unctus, Grand Metatect",color(u)).
printed("Unctus, Grand Metatect",ability(("Unctus, Grand Metatect",1))).
ability(("Unctus, Grand Metatect",1),static).
ability(("Unctus, Grand Metatect",4),triggered).
triggers(("Unctus, Grand Metatect",4),taps(filter(self,anything))).
instruction(("Unctus, Grand Metatect",4),1,game,draw).
instruction(("Unctus, Grand Metatect",4),2,game,might(cards)).
other_trigger(("Unctus, Grand Metatect",4),filter(self,anything),always,becomes_tapped).
trigger_effect(("Unctus, Grand Metatect",4),1,other).
continuous(("Unctus, Grand Metatect",1),1,filter(except(battlefield(you),self),both(color(u),type(creature))),always).
change(("Unctus, Grand Metatect",1),1,add(ability(("Unctus, Grand Metatect",4)))).
printed("Unctus, Grand Metatect",ability(("Unctus, Grand Metatect",2))).
ability(("Unctus, Grand Metatect",2),static).
continuous(("Unctus, Grand Metatect",2),1,filter(except(battlefield(you),self),both(type(artifact),type(creature))),always).
change(("Unctus, Grand Metatect",2),1,boost(1,1)).
printed("Unctus, Grand Metatect",ability(("Unctus, Grand Metatect",3))).
ability(("Unctus, Grand Metatect",3),activated).
targeted(("Unctus, Grand Metatect",3)).
lasting(("Unctus, Grand Metatect",3)).
continuous(("Unctus, Grand Metatect",3),1,filter(target,anything),always).
change(("Unctus, Grand Metatect",3),1,add(color(u))).
change(("Unctus, Grand Metatect",3),1,add(type(artifact))).
target(("Unctus, Grand Metatect",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Unctus, Grand Metatect",3),1,slot(1),begin(turn)).
instruction(("Unctus, Grand Metatect",3),1,slot(1),otherwise(brief(traits))).
instruction(("Unctus, Grand Metatect",3),1,slot(1),otherwise(brief(size))).
instruction(("Unctus, Grand Metatect",3),1,slot(1),otherwise(presence)).
instruction(("Unctus, Grand Metatect",3),1,slot(1),otherwise(counters)).

card("Unctus's Retrofitter").
legal("Unctus's Retrofitter").
printed_size("Unctus's Retrofitter",2,3).
mana_value("Unctus's Retrofitter",3).
cost_symbol("Unctus's Retrofitter",1,u).
identity("Unctus's Retrofitter",u).
printed("Unctus's Retrofitter",type(creature)).
printed("Unctus's Retrofitter",subtype(creature,"Phyrexian")).
printed("Unctus's Retrofitter",subtype(creature,"Artificer")).
printed("Unctus's Retrofitter",color(u)).
printed("Unctus's Retrofitter",keyword("toxic")).
printed("Unctus's Retrofitter",ability(("Unctus's Retrofitter",1))).
ability(("Unctus's Retrofitter",1),triggered).
targeted(("Unctus's Retrofitter",1)).
lasting(("Unctus's Retrofitter",1)).
continuous(("Unctus's Retrofitter",1),1,filter(target,anything),always).
change(("Unctus's Retrofitter",1),1,add(type(artifact))).
change(("Unctus's Retrofitter",1),1,add(type(creature))).
change(("Unctus's Retrofitter",1),1,set_size(4,4)).
triggers(("Unctus's Retrofitter",1),enters(filter(self,anything))).
target(("Unctus's Retrofitter",1),1,0,1,permanent(filter(battlefield(you),type(artifact)))).
instruction(("Unctus's Retrofitter",1),1,all,might(size)).
instruction(("Unctus's Retrofitter",1),1,all,might(presence)).
instruction(("Unctus's Retrofitter",1),1,all,might(traits)).
instruction(("Unctus's Retrofitter",1),1,all,might(counters)).

card("Undead Alchemist").
legal("Undead Alchemist").
printed_size("Undead Alchemist",4,2).
mana_value("Undead Alchemist",4).
cost_symbol("Undead Alchemist",1,u).
identity("Undead Alchemist",u).
printed("Undead Alchemist",type(creature)).
printed("Undead Alchemist",subtype(creature,"Zombie")).
printed("Undead Alchemist",color(u)).
printed("Undead Alchemist",ability(("Undead Alchemist",1))).
ability(("Undead Alchemist",1),static).
printed("Undead Alchemist",ability(("Undead Alchemist",2))).
ability(("Undead Alchemist",2),triggered).
may_trigger(("Undead Alchemist",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Undead Alchemist",2),cards).
may_trigger(("Undead Alchemist",2),effect).
instruction(("Undead Alchemist",2),1,game,might(cards)).
instruction(("Undead Alchemist",2),1,game,might(newcomers)).

card("Undead Augur").
legal("Undead Augur").
printed_size("Undead Augur",2,2).
mana_value("Undead Augur",2).
cost_symbol("Undead Augur",1,b).
cost_symbol("Undead Augur",2,b).
identity("Undead Augur",b).
printed("Undead Augur",type(creature)).
printed("Undead Augur",subtype(creature,"Zombie")).
printed("Undead Augur",subtype(creature,"Wizard")).
printed("Undead Augur",color(b)).
printed("Undead Augur",ability(("Undead Augur",1))).
ability(("Undead Augur",1),triggered).
triggers(("Undead Augur",1),dies(filter(self,anything))).
triggers(("Undead Augur",1),dies(filter(except(battlefield(you),self),subtype(creature,"Zombie")))).
instruction(("Undead Augur",1),1,game,draw).
instruction(("Undead Augur",1),2,players(you),lose_life(1)).

card("Undead Butler").
legal("Undead Butler").
printed_size("Undead Butler",1,2).
mana_value("Undead Butler",2).
cost_symbol("Undead Butler",1,b).
identity("Undead Butler",b).
printed("Undead Butler",type(creature)).
printed("Undead Butler",subtype(creature,"Zombie")).
printed("Undead Butler",color(b)).
printed("Undead Butler",ability(("Undead Butler",1))).
ability(("Undead Butler",1),triggered).
triggers(("Undead Butler",1),enters(filter(self,anything))).
instruction(("Undead Butler",1),1,game,might(cards)).
printed("Undead Butler",ability(("Undead Butler",2))).
ability(("Undead Butler",2),triggered).
triggers(("Undead Butler",2),dies(filter(self,anything))).
instruction(("Undead Butler",2),1,self,might(presence)).
instruction(("Undead Butler",2),1,game,might(cards)).

card("Undead Executioner").
legal("Undead Executioner").
printed_size("Undead Executioner",2,2).
mana_value("Undead Executioner",4).
cost_symbol("Undead Executioner",1,b).
identity("Undead Executioner",b).
printed("Undead Executioner",type(creature)).
printed("Undead Executioner",subtype(creature,"Zombie")).
printed("Undead Executioner",color(b)).
printed("Undead Executioner",ability(("Undead Executioner",1))).
ability(("Undead Executioner",1),triggered).
targeted(("Undead Executioner",1)).
lasting(("Undead Executioner",1)).
continuous(("Undead Executioner",1),1,filter(target,anything),always).
change(("Undead Executioner",1),1,boost(-2,-2)).
triggers(("Undead Executioner",1),dies(filter(self,anything))).
target(("Undead Executioner",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Undead Executioner",1),1,slot(1),might(brief(size))).
instruction(("Undead Executioner",1),1,slot(1),might(presence)).

card("Undead Gladiator").
legal("Undead Gladiator").
printed_size("Undead Gladiator",3,1).
mana_value("Undead Gladiator",3).
cost_symbol("Undead Gladiator",1,b).
cost_symbol("Undead Gladiator",2,b).
identity("Undead Gladiator",b).
printed("Undead Gladiator",type(creature)).
printed("Undead Gladiator",subtype(creature,"Zombie")).
printed("Undead Gladiator",subtype(creature,"Barbarian")).
printed("Undead Gladiator",color(b)).
printed("Undead Gladiator",keyword("cycling")).
printed("Undead Gladiator",ability(("Undead Gladiator",1))).
ability(("Undead Gladiator",1),activated).
cost(("Undead Gladiator",1),give(discard,1,filter(hand(you),anything))).
restriction(("Undead Gladiator",1),elsewhere).
restriction(("Undead Gladiator",1),only_if(your_turn)).
printed("Undead Gladiator",ability(("Undead Gladiator",2))).
ability(("Undead Gladiator",2),activated).
cost(("Undead Gladiator",2),give(discard,1,filter(self,anything))).
restriction(("Undead Gladiator",2),elsewhere).

card("Undead Hand Ninja").
printed_size("Undead Hand Ninja",2,1).
mana_value("Undead Hand Ninja",2).
cost_symbol("Undead Hand Ninja",1,b).
identity("Undead Hand Ninja",b).
printed("Undead Hand Ninja",type(creature)).
printed("Undead Hand Ninja",subtype(creature,"Zombie")).
printed("Undead Hand Ninja",subtype(creature,"Ninja")).
printed("Undead Hand Ninja",subtype(creature,"Villain")).
printed("Undead Hand Ninja",color(b)).
printed("Undead Hand Ninja",keyword("deathtouch")).
printed("Undead Hand Ninja",ability(("Undead Hand Ninja",1))).
ability(("Undead Hand Ninja",1),triggered).
may_trigger(("Undead Hand Ninja",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Undead Hand Ninja",1),cards).
instruction(("Undead Hand Ninja",1),1,players(opponents),lose_life(1)).
instruction(("Undead Hand Ninja",1),2,players(you),gain_life(1)).

card("Undead Leotau").
legal("Undead Leotau").
printed_size("Undead Leotau",3,4).
mana_value("Undead Leotau",6).
cost_symbol("Undead Leotau",1,b).
identity("Undead Leotau",b).
identity("Undead Leotau",r).
printed("Undead Leotau",type(creature)).
printed("Undead Leotau",subtype(creature,"Zombie")).
printed("Undead Leotau",subtype(creature,"Cat")).
printed("Undead Leotau",color(b)).
printed("Undead Leotau",keyword("unearth")).
printed("Undead Leotau",ability(("Undead Leotau",1))).
ability(("Undead Leotau",1),activated).
lasting(("Undead Leotau",1)).
on_source(("Undead Leotau",1)).
continuous(("Undead Leotau",1),1,filter(target,anything),always).
change(("Undead Leotau",1),1,boost(1,-1)).
instruction(("Undead Leotau",1),1,self,boost(1,-1)).

card("Undead Minotaur").
legal("Undead Minotaur").
printed_size("Undead Minotaur",2,3).
mana_value("Undead Minotaur",3).
cost_symbol("Undead Minotaur",1,b).
identity("Undead Minotaur",b).
printed("Undead Minotaur",type(creature)).
printed("Undead Minotaur",subtype(creature,"Zombie")).
printed("Undead Minotaur",subtype(creature,"Minotaur")).
printed("Undead Minotaur",color(b)).

card("Undead Servant").
legal("Undead Servant").
printed_size("Undead Servant",3,2).
mana_value("Undead Servant",4).
cost_symbol("Undead Servant",1,b).
identity("Undead Servant",b).
printed("Undead Servant",type(creature)).
printed("Undead Servant",subtype(creature,"Zombie")).
printed("Undead Servant",color(b)).
printed("Undead Servant",ability(("Undead Servant",1))).
ability(("Undead Servant",1),triggered).
triggers(("Undead Servant",1),enters(filter(self,anything))).
instruction(("Undead Servant",1),1,game,might(newcomers)).

card("Undead Slayer").
legal("Undead Slayer").
printed_size("Undead Slayer",2,2).
mana_value("Undead Slayer",3).
cost_symbol("Undead Slayer",1,w).
identity("Undead Slayer",w).
printed("Undead Slayer",type(creature)).
printed("Undead Slayer",subtype(creature,"Human")).
printed("Undead Slayer",subtype(creature,"Cleric")).
printed("Undead Slayer",color(w)).
printed("Undead Slayer",ability(("Undead Slayer",1))).
ability(("Undead Slayer",1),activated).
tap_cost(("Undead Slayer",1)).
targeted(("Undead Slayer",1)).
target(("Undead Slayer",1),1,1,1,permanent(filter(battlefield(everyone),either(either(subtype(creature,"Skeleton"),subtype(creature,"Vampire")),subtype(creature,"Zombie"))))).
instruction(("Undead Slayer",1),1,slot(1),move(exile)).

card("Undead Sprinter").
legal("Undead Sprinter").
printed_size("Undead Sprinter",2,2).
mana_value("Undead Sprinter",2).
cost_symbol("Undead Sprinter",1,b).
cost_symbol("Undead Sprinter",2,r).
identity("Undead Sprinter",b).
identity("Undead Sprinter",r).
printed("Undead Sprinter",type(creature)).
printed("Undead Sprinter",subtype(creature,"Zombie")).
printed("Undead Sprinter",color(b)).
printed("Undead Sprinter",color(r)).
printed("Undead Sprinter",keyword("trample")).
printed("Undead Sprinter",keyword("haste")).
printed("Undead Sprinter",ability(("Undead Sprinter",1))).
ability(("Undead Sprinter",1),static).

card("Undead Warchief").
legal("Undead Warchief").
printed_size("Undead Warchief",1,1).
mana_value("Undead Warchief",4).
cost_symbol("Undead Warchief",1,b).
cost_symbol("Undead Warchief",2,b).
identity("Undead Warchief",b).
printed("Undead Warchief",type(creature)).
printed("Undead Warchief",subtype(creature,"Zombie")).
printed("Undead Warchief",color(b)).
printed("Undead Warchief",ability(("Undead Warchief",1))).
ability(("Undead Warchief",1),static).
printed("Undead Warchief",ability(("Undead Warchief",2))).
ability(("Undead Warchief",2),static).
continuous(("Undead Warchief",2),1,filter(battlefield(you),both(subtype(creature,"Zombie"),type(creature))),always).
change(("Undead Warchief",2),1,boost(2,1)).

card("Under-Construction Skyscraper").
identity("Under-Construction Skyscraper",w).
identity("Under-Construction Skyscraper",b).
identity("Under-Construction Skyscraper",g).
printed("Under-Construction Skyscraper",type(land)).
printed("Under-Construction Skyscraper",keyword("level up")).
printed("Under-Construction Skyscraper",ability(("Under-Construction Skyscraper",1))).
ability(("Under-Construction Skyscraper",1),activated).
instruction(("Under-Construction Skyscraper",1),1,self,put("level",1)).
printed("Under-Construction Skyscraper",ability(("Under-Construction Skyscraper",2))).
ability(("Under-Construction Skyscraper",2),activated).
tap_cost(("Under-Construction Skyscraper",2)).
adds(("Under-Construction Skyscraper",2),mana(c,1)).
instruction(("Under-Construction Skyscraper",2),1,game,might(mana)).
printed("Under-Construction Skyscraper",ability(("Under-Construction Skyscraper",3))).
ability(("Under-Construction Skyscraper",3),static).
ability(("Under-Construction Skyscraper",5),activated).
tap_cost(("Under-Construction Skyscraper",5)).
adds(("Under-Construction Skyscraper",5),mana(or(or(or(w,b),g),c),1)).
instruction(("Under-Construction Skyscraper",5),1,game,might(mana)).
continuous(("Under-Construction Skyscraper",3),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),1),non(at_least(total(counters("level"),filter(self,anything)),8)))).
change(("Under-Construction Skyscraper",3),1,add(ability(("Under-Construction Skyscraper",5)))).
printed("Under-Construction Skyscraper",ability(("Under-Construction Skyscraper",4))).
ability(("Under-Construction Skyscraper",4),static).
ability(("Under-Construction Skyscraper",6),activated).
tap_cost(("Under-Construction Skyscraper",6)).
adds(("Under-Construction Skyscraper",6),mana(or(or(or(w,b),g),c),1)).
instruction(("Under-Construction Skyscraper",6),1,game,might(mana)).
continuous(("Under-Construction Skyscraper",4),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),8)).
change(("Under-Construction Skyscraper",4),1,add(ability(("Under-Construction Skyscraper",6)))).

card("Under the Skin").
legal("Under the Skin").
mana_value("Under the Skin",3).
cost_symbol("Under the Skin",1,g).
identity("Under the Skin",g).
printed("Under the Skin",type(sorcery)).
printed("Under the Skin",color(g)).
printed("Under the Skin",ability(("Under the Skin",1))).
ability(("Under the Skin",1),spell).
instruction(("Under the Skin",1),1,game,might(newcomers)).
instruction(("Under the Skin",1),1,game,might(cards)).

card("Underbridge Warlock").
printed_size("Underbridge Warlock",5,4).
mana_value("Underbridge Warlock",5).
cost_symbol("Underbridge Warlock",1,b).
cost_symbol("Underbridge Warlock",2,b).
identity("Underbridge Warlock",b).
printed("Underbridge Warlock",type(creature)).
printed("Underbridge Warlock",subtype(creature,"Ogre")).
printed("Underbridge Warlock",subtype(creature,"Warlock")).
printed("Underbridge Warlock",color(b)).
printed("Underbridge Warlock",keyword("deathtouch")).
printed("Underbridge Warlock",ability(("Underbridge Warlock",1))).
ability(("Underbridge Warlock",1),triggered).
triggers(("Underbridge Warlock",1),enters(filter(self,anything))).
instruction(("Underbridge Warlock",1),1,future,might(anything)).
printed("Underbridge Warlock",ability(("Underbridge Warlock",2))).
ability(("Underbridge Warlock",2),triggered).
may_trigger(("Underbridge Warlock",2),turn_ends(you)).
triggers_if(("Underbridge Warlock",2),unknown).
instruction(("Underbridge Warlock",2),1,game,might(cards)).
instruction(("Underbridge Warlock",2),1,game,might(life)).

card("Undercellar Myconid").
legal("Undercellar Myconid").
printed_size("Undercellar Myconid",1,2).
mana_value("Undercellar Myconid",3).
cost_symbol("Undercellar Myconid",1,g).
identity("Undercellar Myconid",g).
printed("Undercellar Myconid",type(creature)).
printed("Undercellar Myconid",subtype(creature,"Fungus")).
printed("Undercellar Myconid",color(g)).
printed("Undercellar Myconid",ability(("Undercellar Myconid",1))).
ability(("Undercellar Myconid",1),triggered).
triggers(("Undercellar Myconid",1),enters(filter(self,anything))).
triggers(("Undercellar Myconid",1),dies(filter(self,anything))).
instruction(("Undercellar Myconid",1),1,game,might(newcomers)).
printed("Undercellar Myconid",ability(("Undercellar Myconid",2))).
ability(("Undercellar Myconid",2),activated).
tap_cost(("Undercellar Myconid",2)).
adds(("Undercellar Myconid",2),mana(any_color,1)).
instruction(("Undercellar Myconid",2),1,game,might(mana)).

card("Undercellar Sweep").
legal("Undercellar Sweep").
mana_value("Undercellar Sweep",5).
cost_symbol("Undercellar Sweep",1,w).
identity("Undercellar Sweep",w).
printed("Undercellar Sweep",type(enchantment)).
printed("Undercellar Sweep",color(w)).
printed("Undercellar Sweep",ability(("Undercellar Sweep",1))).
ability(("Undercellar Sweep",1),triggered).
triggers(("Undercellar Sweep",1),enters(filter(self,anything))).
instruction(("Undercellar Sweep",1),1,future,might(anything)).
printed("Undercellar Sweep",ability(("Undercellar Sweep",2))).
ability(("Undercellar Sweep",2),triggered).

card("Undercity Dire Rat").
legal("Undercity Dire Rat").
printed_size("Undercity Dire Rat",2,2).
mana_value("Undercity Dire Rat",2).
cost_symbol("Undercity Dire Rat",1,b).
identity("Undercity Dire Rat",b).
printed("Undercity Dire Rat",type(creature)).
printed("Undercity Dire Rat",subtype(creature,"Rat")).
printed("Undercity Dire Rat",color(b)).
printed("Undercity Dire Rat",ability(("Undercity Dire Rat",1))).
ability(("Undercity Dire Rat",1),triggered).
triggers(("Undercity Dire Rat",1),dies(filter(self,anything))).
instruction(("Undercity Dire Rat",1),1,game,might(newcomers)).

card("Undercity Eliminator").
legal("Undercity Eliminator").
printed_size("Undercity Eliminator",3,3).
mana_value("Undercity Eliminator",5).
cost_symbol("Undercity Eliminator",1,b).
cost_symbol("Undercity Eliminator",2,b).
identity("Undercity Eliminator",b).
printed("Undercity Eliminator",type(creature)).
printed("Undercity Eliminator",subtype(creature,"Gorgon")).
printed("Undercity Eliminator",subtype(creature,"Assassin")).
printed("Undercity Eliminator",color(b)).
printed("Undercity Eliminator",ability(("Undercity Eliminator",1))).
ability(("Undercity Eliminator",1),triggered).
triggers(("Undercity Eliminator",1),enters(filter(self,anything))).
instruction(("Undercity Eliminator",1),1,all,might(presence)).
instruction(("Undercity Eliminator",1),1,game,might(cards)).

card("Undercity Informer").
legal("Undercity Informer").
printed_size("Undercity Informer",2,3).
mana_value("Undercity Informer",3).
cost_symbol("Undercity Informer",1,b).
identity("Undercity Informer",b).
printed("Undercity Informer",type(creature)).
printed("Undercity Informer",subtype(creature,"Human")).
printed("Undercity Informer",subtype(creature,"Rogue")).
printed("Undercity Informer",color(b)).
printed("Undercity Informer",ability(("Undercity Informer",1))).
ability(("Undercity Informer",1),activated).
targeted(("Undercity Informer",1)).
cost(("Undercity Informer",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Undercity Informer",1),1,1,1,player(everyone)).
instruction(("Undercity Informer",1),1,game,might(cards)).

card("Undercity Necrolisk").
legal("Undercity Necrolisk").
printed_size("Undercity Necrolisk",3,3).
mana_value("Undercity Necrolisk",4).
cost_symbol("Undercity Necrolisk",1,b).
identity("Undercity Necrolisk",b).
printed("Undercity Necrolisk",type(creature)).
printed("Undercity Necrolisk",subtype(creature,"Zombie")).
printed("Undercity Necrolisk",subtype(creature,"Lizard")).
printed("Undercity Necrolisk",color(b)).
printed("Undercity Necrolisk",ability(("Undercity Necrolisk",1))).
ability(("Undercity Necrolisk",1),activated).
lasting(("Undercity Necrolisk",1)).
continuous(("Undercity Necrolisk",1),1,filter(target,anything),always).
change(("Undercity Necrolisk",1),1,add(keyword("menace"))).
cost(("Undercity Necrolisk",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Undercity Necrolisk",1),1,self,put("+1/+1",1)).
instruction(("Undercity Necrolisk",1),2,all,might(brief(traits))).
instruction(("Undercity Necrolisk",1),2,self,might(brief(traits))).

card("Undercity Plague").
legal("Undercity Plague").
mana_value("Undercity Plague",6).
cost_symbol("Undercity Plague",1,b).
cost_symbol("Undercity Plague",2,b).
identity("Undercity Plague",b).
printed("Undercity Plague",type(sorcery)).
printed("Undercity Plague",color(b)).
printed("Undercity Plague",keyword("cipher")).
printed("Undercity Plague",ability(("Undercity Plague",1))).
ability(("Undercity Plague",1),spell).
targeted(("Undercity Plague",1)).
target(("Undercity Plague",1),1,1,1,player(everyone)).
instruction(("Undercity Plague",1),1,all,might(presence)).
instruction(("Undercity Plague",1),1,game,might(cards)).
instruction(("Undercity Plague",1),1,game,might(life)).

card("Undercity Plunder").
mana_value("Undercity Plunder",2).
cost_symbol("Undercity Plunder",1,b).
identity("Undercity Plunder",b).
printed("Undercity Plunder",type(sorcery)).
printed("Undercity Plunder",color(b)).
printed("Undercity Plunder",ability(("Undercity Plunder",1))).
ability(("Undercity Plunder",1),spell).
targeted(("Undercity Plunder",1)).
lasting(("Undercity Plunder",1)).
unmodelled(("Undercity Plunder",1),nonmana_abilities,filter(target,anything)).
target(("Undercity Plunder",1),1,1,1,player(opponents)).
instruction(("Undercity Plunder",1),1,game,might(cards)).
instruction(("Undercity Plunder",1),1,slot(1),might(traits)).

card("Undercity Reaches").
printed("Undercity Reaches",type(plane)).
printed("Undercity Reaches",subtype(plane,"Ravnica")).
printed("Undercity Reaches",ability(("Undercity Reaches",1))).
ability(("Undercity Reaches",1),triggered).
printed("Undercity Reaches",ability(("Undercity Reaches",2))).
ability(("Undercity Reaches",2),triggered).

card("Undercity Scavenger").
legal("Undercity Scavenger").
printed_size("Undercity Scavenger",3,3).
mana_value("Undercity Scavenger",4).
cost_symbol("Undercity Scavenger",1,b).
identity("Undercity Scavenger",b).
printed("Undercity Scavenger",type(creature)).
printed("Undercity Scavenger",subtype(creature,"Ogre")).
printed("Undercity Scavenger",subtype(creature,"Warrior")).
printed("Undercity Scavenger",color(b)).
printed("Undercity Scavenger",ability(("Undercity Scavenger",1))).
ability(("Undercity Scavenger",1),triggered).
triggers(("Undercity Scavenger",1),enters(filter(self,anything))).
instruction(("Undercity Scavenger",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Undercity Scavenger",1),1,game,might(cards)).
instruction(("Undercity Scavenger",1),1,self,might(counters)).

card("Undercity Scrounger").
legal("Undercity Scrounger").
printed_size("Undercity Scrounger",1,4).
mana_value("Undercity Scrounger",3).
cost_symbol("Undercity Scrounger",1,b).
identity("Undercity Scrounger",b).
printed("Undercity Scrounger",type(artifact)).
printed("Undercity Scrounger",type(creature)).
printed("Undercity Scrounger",subtype(creature,"Human")).
printed("Undercity Scrounger",subtype(creature,"Rogue")).
printed("Undercity Scrounger",color(b)).
printed("Undercity Scrounger",ability(("Undercity Scrounger",1))).
ability(("Undercity Scrounger",1),activated).
tap_cost(("Undercity Scrounger",1)).
restriction(("Undercity Scrounger",1),only_if(unknown)).
instruction(("Undercity Scrounger",1),1,game,might(newcomers)).

card("Undercity Sewers").
legal("Undercity Sewers").
identity("Undercity Sewers",u).
identity("Undercity Sewers",b).
printed("Undercity Sewers",type(land)).
printed("Undercity Sewers",subtype(land,"Island")).
printed("Undercity Sewers",subtype(land,"Swamp")).
printed("Undercity Sewers",ability(("Undercity Sewers",1))).
ability(("Undercity Sewers",1),static).
on_entering(("Undercity Sewers",1)).
instruction(("Undercity Sewers",1),1,self,tap).
printed("Undercity Sewers",ability(("Undercity Sewers",2))).
ability(("Undercity Sewers",2),triggered).
triggers(("Undercity Sewers",2),enters(filter(self,anything))).
instruction(("Undercity Sewers",2),1,game,might(cards)).

card("Undercity Shade").
legal("Undercity Shade").
printed_size("Undercity Shade",1,1).
mana_value("Undercity Shade",5).
cost_symbol("Undercity Shade",1,b).
identity("Undercity Shade",b).
printed("Undercity Shade",type(creature)).
printed("Undercity Shade",subtype(creature,"Shade")).
printed("Undercity Shade",color(b)).
printed("Undercity Shade",keyword("fear")).
printed("Undercity Shade",ability(("Undercity Shade",1))).
ability(("Undercity Shade",1),activated).
lasting(("Undercity Shade",1)).
on_source(("Undercity Shade",1)).
continuous(("Undercity Shade",1),1,filter(target,anything),always).
change(("Undercity Shade",1),1,boost(1,1)).
instruction(("Undercity Shade",1),1,self,boost(1,1)).

card("Undercity Troll").
legal("Undercity Troll").
printed_size("Undercity Troll",2,2).
mana_value("Undercity Troll",2).
cost_symbol("Undercity Troll",1,g).
identity("Undercity Troll",g).
printed("Undercity Troll",type(creature)).
printed("Undercity Troll",subtype(creature,"Troll")).
printed("Undercity Troll",color(g)).
printed("Undercity Troll",keyword("renown")).
printed("Undercity Troll",ability(("Undercity Troll",1))).
ability(("Undercity Troll",1),activated).
instruction(("Undercity Troll",1),1,self,might(shield)).

card("Undercity Upheaval").
legal("Undercity Upheaval").
mana_value("Undercity Upheaval",3).
cost_symbol("Undercity Upheaval",1,g).
cost_symbol("Undercity Upheaval",2,g).
identity("Undercity Upheaval",g).
printed("Undercity Upheaval",type(sorcery)).
printed("Undercity Upheaval",color(g)).
printed("Undercity Upheaval",ability(("Undercity Upheaval",1))).
ability(("Undercity Upheaval",1),spell).
targeted(("Undercity Upheaval",1)).
lasting(("Undercity Upheaval",1)).
continuous(("Undercity Upheaval",1),1,filter(battlefield(you),type(creature)),always).
change(("Undercity Upheaval",1),1,add(keyword("vigilance"))).
target(("Undercity Upheaval",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
instruction(("Undercity Upheaval",1),1,slot(1),might(counters)).
instruction(("Undercity Upheaval",1),2,each(filter(battlefield(you),type(creature))),grant("vigilance")).

card("Undercity Uprising").
legal("Undercity Uprising").
mana_value("Undercity Uprising",4).
cost_symbol("Undercity Uprising",1,b).
cost_symbol("Undercity Uprising",2,g).
identity("Undercity Uprising",b).
identity("Undercity Uprising",g).
printed("Undercity Uprising",type(sorcery)).
printed("Undercity Uprising",color(b)).
printed("Undercity Uprising",color(g)).
printed("Undercity Uprising",ability(("Undercity Uprising",1))).
ability(("Undercity Uprising",1),spell).
targeted(("Undercity Uprising",1)).
lasting(("Undercity Uprising",1)).
continuous(("Undercity Uprising",1),1,filter(battlefield(you),type(creature)),always).
change(("Undercity Uprising",1),1,add(keyword("deathtouch"))).
target(("Undercity Uprising",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Undercity Uprising",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Undercity Uprising",1),1,each(filter(battlefield(you),type(creature))),grant("deathtouch")).
instruction(("Undercity Uprising",1),2,slot(1),might(presence)).
instruction(("Undercity Uprising",1),2,slot(2),might(presence)).
instruction(("Undercity Uprising",1),2,game,might(cards)).

card("Undercity's Embrace").
legal("Undercity's Embrace").
mana_value("Undercity's Embrace",3).
cost_symbol("Undercity's Embrace",1,b).
identity("Undercity's Embrace",b).
printed("Undercity's Embrace",type(instant)).
printed("Undercity's Embrace",color(b)).
printed("Undercity's Embrace",ability(("Undercity's Embrace",1))).
ability(("Undercity's Embrace",1),spell).
targeted(("Undercity's Embrace",1)).
target(("Undercity's Embrace",1),1,1,1,player(opponents)).
instruction(("Undercity's Embrace",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Undercity's Embrace",1),1,game,might(cards)).
instruction(("Undercity's Embrace",1),2,players(you),gain_life(4)).
guard(("Undercity's Embrace",1),2,only_if(exists(filter(battlefield(you),both(type(creature),at_least(power,4)))))).

card("Undercover Butler").
legal("Undercover Butler").
printed_size("Undercover Butler",2,3).
mana_value("Undercover Butler",3).
cost_symbol("Undercover Butler",1,u).
cost_symbol("Undercover Butler",1,b).
identity("Undercover Butler",u).
identity("Undercover Butler",b).
printed("Undercover Butler",type(creature)).
printed("Undercover Butler",subtype(creature,"Human")).
printed("Undercover Butler",subtype(creature,"Rogue")).
printed("Undercover Butler",color(u)).
printed("Undercover Butler",color(b)).
printed("Undercover Butler",ability(("Undercover Butler",1))).
ability(("Undercover Butler",1),triggered).
may_trigger(("Undercover Butler",1),life).

card("Undercover Crocodelf").
legal("Undercover Crocodelf").
printed_size("Undercover Crocodelf",5,5).
mana_value("Undercover Crocodelf",6).
cost_symbol("Undercover Crocodelf",1,g).
cost_symbol("Undercover Crocodelf",2,u).
identity("Undercover Crocodelf",u).
identity("Undercover Crocodelf",g).
printed("Undercover Crocodelf",type(creature)).
printed("Undercover Crocodelf",subtype(creature,"Elf")).
printed("Undercover Crocodelf",subtype(creature,"Crocodile")).
printed("Undercover Crocodelf",subtype(creature,"Detective")).
printed("Undercover Crocodelf",color(u)).
printed("Undercover Crocodelf",color(g)).
printed("Undercover Crocodelf",keyword("disguise")).
printed("Undercover Crocodelf",ability(("Undercover Crocodelf",1))).
ability(("Undercover Crocodelf",1),triggered).

card("Undercover Operative").
legal("Undercover Operative").
printed_size("Undercover Operative",0,0).
mana_value("Undercover Operative",4).
cost_symbol("Undercover Operative",1,u).
cost_symbol("Undercover Operative",2,u).
identity("Undercover Operative",u).
printed("Undercover Operative",type(creature)).
printed("Undercover Operative",subtype(creature,"Shapeshifter")).
printed("Undercover Operative",subtype(creature,"Rogue")).
printed("Undercover Operative",color(u)).
printed("Undercover Operative",ability(("Undercover Operative",1))).
ability(("Undercover Operative",1),static).
on_entering(("Undercover Operative",1)).
enters_as_copy(("Undercover Operative",1),filter(battlefield(everyone),type(creature))).
instruction(("Undercover Operative",1),1,self,might(counters)).
frail("Undercover Operative").

card("Undercover Skrull").
printed_size("Undercover Skrull",1,1).
mana_value("Undercover Skrull",2).
cost_symbol("Undercover Skrull",1,g).
identity("Undercover Skrull",g).
printed("Undercover Skrull",type(creature)).
printed("Undercover Skrull",subtype(creature,"Skrull")).
printed("Undercover Skrull",subtype(creature,"Shapeshifter")).
printed("Undercover Skrull",subtype(creature,"Villain")).
printed("Undercover Skrull",color(g)).
printed("Undercover Skrull",ability(("Undercover Skrull",1))).
ability(("Undercover Skrull",1),static).
continuous(("Undercover Skrull",1),1,filter(self,anything),at_least(count(filter(graveyard(you),type(creature))),2)).
change(("Undercover Skrull",1),1,boost(2,2)).
change(("Undercover Skrull",1),1,add(every(creature))).
printed("Undercover Skrull",ability(("Undercover Skrull",2))).
ability(("Undercover Skrull",2),activated).
tap_cost(("Undercover Skrull",2)).
adds(("Undercover Skrull",2),mana(any_color,1)).
instruction(("Undercover Skrull",2),1,game,might(mana)).

card("Underdark Basilisk").
legal("Underdark Basilisk").
printed_size("Underdark Basilisk",1,2).
mana_value("Underdark Basilisk",2).
cost_symbol("Underdark Basilisk",1,g).
identity("Underdark Basilisk",g).
printed("Underdark Basilisk",type(creature)).
printed("Underdark Basilisk",subtype(creature,"Basilisk")).
printed("Underdark Basilisk",color(g)).
printed("Underdark Basilisk",keyword("deathtouch")).

card("Underdark Beholder").
printed_size("Underdark Beholder",6,6).
mana_value("Underdark Beholder",6).
cost_symbol("Underdark Beholder",1,b).
cost_symbol("Underdark Beholder",2,b).
identity("Underdark Beholder",b).
printed("Underdark Beholder",type(creature)).
printed("Underdark Beholder",subtype(creature,"Beholder")).
printed("Underdark Beholder",color(b)).
printed("Underdark Beholder",ability(("Underdark Beholder",1))).
ability(("Underdark Beholder",1),static).
on_entering(("Underdark Beholder",1)).
instruction(("Underdark Beholder",1),1,self,put("eyestalk",10)).
printed("Underdark Beholder",ability(("Underdark Beholder",2))).
ability(("Underdark Beholder",2),static).
governs(("Underdark Beholder",2),unread(damage),filter(self,anything),always).
printed("Underdark Beholder",ability(("Underdark Beholder",3))).
ability(("Underdark Beholder",3),triggered).

card("Underdark Explorer").
legal("Underdark Explorer").
printed_size("Underdark Explorer",5,3).
mana_value("Underdark Explorer",5).
cost_symbol("Underdark Explorer",1,b).
identity("Underdark Explorer",b).
printed("Underdark Explorer",type(creature)).
printed("Underdark Explorer",subtype(creature,"Lizard")).
printed("Underdark Explorer",subtype(creature,"Warrior")).
printed("Underdark Explorer",color(b)).
printed("Underdark Explorer",keyword("menace")).
printed("Underdark Explorer",ability(("Underdark Explorer",1))).
ability(("Underdark Explorer",1),triggered).
triggers(("Underdark Explorer",1),enters(filter(self,anything))).
instruction(("Underdark Explorer",1),1,future,might(anything)).

card("Underdark Rift").
legal("Underdark Rift").
printed("Underdark Rift",type(land)).
printed("Underdark Rift",ability(("Underdark Rift",1))).
ability(("Underdark Rift",1),activated).
tap_cost(("Underdark Rift",1)).
adds(("Underdark Rift",1),mana(c,1)).
instruction(("Underdark Rift",1),1,game,might(mana)).
printed("Underdark Rift",ability(("Underdark Rift",2))).
ability(("Underdark Rift",2),activated).
tap_cost(("Underdark Rift",2)).
targeted(("Underdark Rift",2)).
cost(("Underdark Rift",2),give(exile,1,filter(self,anything))).
target(("Underdark Rift",2),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(planeswalker))))).
instruction(("Underdark Rift",2),1,slot(1),might(presence)).
instruction(("Underdark Rift",2),1,game,might(cards)).

card("Underdog Racer").
printed_size("Underdog Racer",5,5).
mana_value("Underdog Racer",5).
cost_symbol("Underdog Racer",1,g).
identity("Underdog Racer",g).
printed("Underdog Racer",type(creature)).
printed("Underdog Racer",subtype(creature,"Dog")).
printed("Underdog Racer",subtype(creature,"Pilot")).
printed("Underdog Racer",color(g)).
printed("Underdog Racer",ability(("Underdog Racer",1))).
ability(("Underdog Racer",1),static).
printed("Underdog Racer",ability(("Underdog Racer",2))).
ability(("Underdog Racer",2),triggered).
targeted(("Underdog Racer",2)).
triggers(("Underdog Racer",2),enters(filter(self,anything))).
target(("Underdog Racer",2),1,1,1,permanent(filter(battlefield(opponents),type(artifact)))).
instruction(("Underdog Racer",2),1,slot(1),move(destroy)).

card("Underdome").
printed("Underdome",type(land)).
printed("Underdome",ability(("Underdome",1))).
ability(("Underdome",1),activated).
tap_cost(("Underdome",1)).
adds(("Underdome",1),mana(c,1)).
instruction(("Underdome",1),1,game,might(mana)).
printed("Underdome",ability(("Underdome",2))).
ability(("Underdome",2),activated).
tap_cost(("Underdome",2)).
adds(("Underdome",2),mana(any_color,1)).
spending(("Underdome",2),only_to(other)).
instruction(("Underdome",2),1,game,might(mana)).

card("Underfoot Underdogs").
legal("Underfoot Underdogs").
printed_size("Underfoot Underdogs",1,2).
mana_value("Underfoot Underdogs",3).
cost_symbol("Underfoot Underdogs",1,r).
identity("Underfoot Underdogs",r).
printed("Underfoot Underdogs",type(creature)).
printed("Underfoot Underdogs",subtype(creature,"Goblin")).
printed("Underfoot Underdogs",subtype(creature,"Warrior")).
printed("Underfoot Underdogs",color(r)).
printed("Underfoot Underdogs",ability(("Underfoot Underdogs",1))).
ability(("Underfoot Underdogs",1),triggered).
triggers(("Underfoot Underdogs",1),enters(filter(self,anything))).
instruction(("Underfoot Underdogs",1),1,game,might(newcomers)).
printed("Underfoot Underdogs",ability(("Underfoot Underdogs",2))).
ability(("Underfoot Underdogs",2),activated).
tap_cost(("Underfoot Underdogs",2)).
targeted(("Underfoot Underdogs",2)).
target(("Underfoot Underdogs",2),1,1,1,permanent(filter(battlefield(you),both(type(creature),non(at_least(power,3)))))).

card("Underground Mortuary").
legal("Underground Mortuary").
identity("Underground Mortuary",b).
identity("Underground Mortuary",g).
printed("Underground Mortuary",type(land)).
printed("Underground Mortuary",subtype(land,"Swamp")).
printed("Underground Mortuary",subtype(land,"Forest")).
printed("Underground Mortuary",ability(("Underground Mortuary",1))).
ability(("Underground Mortuary",1),static).
on_entering(("Underground Mortuary",1)).
instruction(("Underground Mortuary",1),1,self,tap).
printed("Underground Mortuary",ability(("Underground Mortuary",2))).
ability(("Underground Mortuary",2),triggered).
triggers(("Underground Mortuary",2),enters(filter(self,anything))).
instruction(("Underground Mortuary",2),1,game,might(cards)).

card("Underground River").
legal("Underground River").
identity("Underground River",u).
identity("Underground River",b).
printed("Underground River",type(land)).
printed("Underground River",ability(("Underground River",1))).
ability(("Underground River",1),activated).
tap_cost(("Underground River",1)).
adds(("Underground River",1),mana(c,1)).
instruction(("Underground River",1),1,game,might(mana)).
printed("Underground River",ability(("Underground River",2))).
ability(("Underground River",2),activated).
tap_cost(("Underground River",2)).
adds(("Underground River",2),mana(or(u,b),1)).
instruction(("Underground River",2),1,game,might(mana)).
instruction(("Underground River",2),2,players(you),damage(1)).

card("Underground Sea").
legal("Underground Sea").
identity("Underground Sea",u).
identity("Underground Sea",b).
printed("Underground Sea",type(land)).
printed("Underground Sea",subtype(land,"Island")).
printed("Underground Sea",subtype(land,"Swamp")).

card("Undergrowth").
legal("Undergrowth").
mana_value("Undergrowth",1).
cost_symbol("Undergrowth",1,g).
identity("Undergrowth",r).
identity("Undergrowth",g).
printed("Undergrowth",type(instant)).
printed("Undergrowth",color(g)).
printed("Undergrowth",ability(("Undergrowth",1))).
ability(("Undergrowth",1),spell).
instruction(("Undergrowth",1),1,future,might(shield)).
instruction(("Undergrowth",1),1,self,might(shield)).

card("Undergrowth Champion").
legal("Undergrowth Champion").
printed_size("Undergrowth Champion",2,2).
mana_value("Undergrowth Champion",3).
cost_symbol("Undergrowth Champion",1,g).
cost_symbol("Undergrowth Champion",2,g).
identity("Undergrowth Champion",g).
printed("Undergrowth Champion",type(creature)).
printed("Undergrowth Champion",subtype(creature,"Elemental")).
printed("Undergrowth Champion",color(g)).
printed("Undergrowth Champion",ability(("Undergrowth Champion",1))).
ability(("Undergrowth Champion",1),static).
governs(("Undergrowth Champion",1),unread(damage),filter(self,anything),always).
printed("Undergrowth Champion",ability(("Undergrowth Champion",2))).
ability(("Undergrowth Champion",2),triggered).
triggers(("Undergrowth Champion",2),enters(filter(battlefield(you),type(land)))).
instruction(("Undergrowth Champion",2),1,self,put("+1/+1",1)).

card("Undergrowth Leopard").
legal("Undergrowth Leopard").
printed_size("Undergrowth Leopard",2,2).
mana_value("Undergrowth Leopard",2).
cost_symbol("Undergrowth Leopard",1,g).
identity("Undergrowth Leopard",g).
printed("Undergrowth Leopard",type(creature)).
printed("Undergrowth Leopard",subtype(creature,"Cat")).
printed("Undergrowth Leopard",color(g)).
printed("Undergrowth Leopard",keyword("vigilance")).
printed("Undergrowth Leopard",ability(("Undergrowth Leopard",1))).
ability(("Undergrowth Leopard",1),activated).
targeted(("Undergrowth Leopard",1)).
cost(("Undergrowth Leopard",1),give(sacrifice,1,filter(self,anything))).
target(("Undergrowth Leopard",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Undergrowth Leopard",1),1,slot(1),move(destroy)).

card("Undergrowth Recon").
legal("Undergrowth Recon").
mana_value("Undergrowth Recon",3).
cost_symbol("Undergrowth Recon",1,g).
cost_symbol("Undergrowth Recon",2,g).
identity("Undergrowth Recon",g).
printed("Undergrowth Recon",type(enchantment)).
printed("Undergrowth Recon",color(g)).
printed("Undergrowth Recon",ability(("Undergrowth Recon",1))).
ability(("Undergrowth Recon",1),triggered).
targeted(("Undergrowth Recon",1)).
may_trigger(("Undergrowth Recon",1),turn_begins(you)).
target(("Undergrowth Recon",1),1,1,1,card(filter(graveyard(you),type(land)))).
instruction(("Undergrowth Recon",1),1,future,might(anything)).

card("Undergrowth Scavenger").
legal("Undergrowth Scavenger").
printed_size("Undergrowth Scavenger",0,0).
mana_value("Undergrowth Scavenger",4).
cost_symbol("Undergrowth Scavenger",1,g).
identity("Undergrowth Scavenger",g).
printed("Undergrowth Scavenger",type(creature)).
printed("Undergrowth Scavenger",subtype(creature,"Fungus")).
printed("Undergrowth Scavenger",subtype(creature,"Horror")).
printed("Undergrowth Scavenger",color(g)).
printed("Undergrowth Scavenger",ability(("Undergrowth Scavenger",1))).
ability(("Undergrowth Scavenger",1),static).
on_entering(("Undergrowth Scavenger",1)).
instruction(("Undergrowth Scavenger",1),1,self,put("+1/+1",count(filter(graveyard(everyone),type(creature))))).
frail("Undergrowth Scavenger").

card("Undergrowth Stadium").
legal("Undergrowth Stadium").
identity("Undergrowth Stadium",b).
identity("Undergrowth Stadium",g).
printed("Undergrowth Stadium",type(land)).
printed("Undergrowth Stadium",ability(("Undergrowth Stadium",1))).
ability(("Undergrowth Stadium",1),static).
on_entering(("Undergrowth Stadium",1)).
instruction(("Undergrowth Stadium",1),1,self,tap).
guard(("Undergrowth Stadium",1),1,only_if(non(at_least(players(opponents),2)))).
printed("Undergrowth Stadium",ability(("Undergrowth Stadium",2))).
ability(("Undergrowth Stadium",2),activated).
tap_cost(("Undergrowth Stadium",2)).
adds(("Undergrowth Stadium",2),mana(or(b,g),1)).
instruction(("Undergrowth Stadium",2),1,game,might(mana)).

card("Underhanded Designs").
legal("Underhanded Designs").
mana_value("Underhanded Designs",2).
cost_symbol("Underhanded Designs",1,b).
identity("Underhanded Designs",b).
printed("Underhanded Designs",type(enchantment)).
printed("Underhanded Designs",color(b)).
printed("Underhanded Designs",ability(("Underhanded Designs",1))).
ability(("Underhanded Designs",1),triggered).
triggers(("Underhanded Designs",1),enters(filter(battlefield(you),type(artifact)))).
instruction(("Underhanded Designs",1),1,game,might(life)).
printed("Underhanded Designs",ability(("Underhanded Designs",2))).
ability(("Underhanded Designs",2),activated).
targeted(("Underhanded Designs",2)).
cost(("Underhanded Designs",2),give(sacrifice,1,filter(self,anything))).
restriction(("Underhanded Designs",2),only_if(at_least(count(filter(battlefield(you),type(artifact))),2))).
target(("Underhanded Designs",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Underhanded Designs",2),1,slot(1),move(destroy)).

card("Undermine").
legal("Undermine").
mana_value("Undermine",3).
cost_symbol("Undermine",1,u).
cost_symbol("Undermine",2,u).
cost_symbol("Undermine",3,b).
identity("Undermine",u).
identity("Undermine",b).
printed("Undermine",type(instant)).
printed("Undermine",color(u)).
printed("Undermine",color(b)).
printed("Undermine",ability(("Undermine",1))).
ability(("Undermine",1),spell).
targeted(("Undermine",1)).
target(("Undermine",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Undermine",1),1,slot(1),cancel).
instruction(("Undermine",1),2,game,might(life)).

card("Undermountain Adventurer").
legal("Undermountain Adventurer").
printed_size("Undermountain Adventurer",3,4).
mana_value("Undermountain Adventurer",4).
cost_symbol("Undermountain Adventurer",1,g).
identity("Undermountain Adventurer",g).
printed("Undermountain Adventurer",type(creature)).
printed("Undermountain Adventurer",subtype(creature,"Giant")).
printed("Undermountain Adventurer",subtype(creature,"Warrior")).
printed("Undermountain Adventurer",color(g)).
printed("Undermountain Adventurer",keyword("vigilance")).
printed("Undermountain Adventurer",ability(("Undermountain Adventurer",1))).
ability(("Undermountain Adventurer",1),triggered).
triggers(("Undermountain Adventurer",1),enters(filter(self,anything))).
instruction(("Undermountain Adventurer",1),1,future,might(anything)).
printed("Undermountain Adventurer",ability(("Undermountain Adventurer",2))).
ability(("Undermountain Adventurer",2),activated).
tap_cost(("Undermountain Adventurer",2)).
adds(("Undermountain Adventurer",2),if(at_least(stat(you,"dungeons_completed"),1),mana(g,6),mana(g,2))).
instruction(("Undermountain Adventurer",2),1,game,might(mana)).

card("Underrealm Lich").
legal("Underrealm Lich").
printed_size("Underrealm Lich",4,3).
mana_value("Underrealm Lich",5).
cost_symbol("Underrealm Lich",1,b).
cost_symbol("Underrealm Lich",2,g).
identity("Underrealm Lich",b).
identity("Underrealm Lich",g).
printed("Underrealm Lich",type(creature)).
printed("Underrealm Lich",subtype(creature,"Zombie")).
printed("Underrealm Lich",subtype(creature,"Elf")).
printed("Underrealm Lich",subtype(creature,"Shaman")).
printed("Underrealm Lich",color(b)).
printed("Underrealm Lich",color(g)).
printed("Underrealm Lich",ability(("Underrealm Lich",1))).
ability(("Underrealm Lich",1),static).
printed("Underrealm Lich",ability(("Underrealm Lich",2))).
ability(("Underrealm Lich",2),activated).
lasting(("Underrealm Lich",2)).
on_source(("Underrealm Lich",2)).
continuous(("Underrealm Lich",2),1,filter(target,anything),always).
change(("Underrealm Lich",2),1,add(keyword("indestructible"))).
cost(("Underrealm Lich",2),pay("life",4)).
instruction(("Underrealm Lich",2),1,self,grant("indestructible")).
instruction(("Underrealm Lich",2),2,self,tap).

card("Undersea Invader").
legal("Undersea Invader").
printed_size("Undersea Invader",5,6).
mana_value("Undersea Invader",6).
cost_symbol("Undersea Invader",1,u).
cost_symbol("Undersea Invader",2,u).
identity("Undersea Invader",u).
printed("Undersea Invader",type(creature)).
printed("Undersea Invader",subtype(creature,"Giant")).
printed("Undersea Invader",subtype(creature,"Rogue")).
printed("Undersea Invader",color(u)).
printed("Undersea Invader",keyword("flash")).
printed("Undersea Invader",ability(("Undersea Invader",1))).
ability(("Undersea Invader",1),static).
on_entering(("Undersea Invader",1)).
instruction(("Undersea Invader",1),1,self,tap).

card("Undersimplify").
mana_value("Undersimplify",2).
cost_symbol("Undersimplify",1,u).
identity("Undersimplify",u).
printed("Undersimplify",type(instant)).
printed("Undersimplify",color(u)).
printed("Undersimplify",ability(("Undersimplify",1))).
ability(("Undersimplify",1),spell).
targeted(("Undersimplify",1)).
lasting(("Undersimplify",1)).
unmodelled(("Undersimplify",1),size,filter(target,anything)).
target(("Undersimplify",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Undersimplify",1),1,slot(1),might(size)).
instruction(("Undersimplify",1),1,slot(1),might(presence)).
instruction(("Undersimplify",1),1,slot(1),might(stack)).
instruction(("Undersimplify",1),1,all,might(stack)).

card("Undertaker").
legal("Undertaker").
printed_size("Undertaker",1,1).
mana_value("Undertaker",2).
cost_symbol("Undertaker",1,b).
identity("Undertaker",b).
printed("Undertaker",type(creature)).
printed("Undertaker",subtype(creature,"Human")).
printed("Undertaker",subtype(creature,"Spellshaper")).
printed("Undertaker",color(b)).
printed("Undertaker",ability(("Undertaker",1))).
ability(("Undertaker",1),activated).
tap_cost(("Undertaker",1)).
targeted(("Undertaker",1)).
cost(("Undertaker",1),give(discard,1,filter(hand(you),anything))).
target(("Undertaker",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Undertaker",1),1,slot(1),might(presence)).
instruction(("Undertaker",1),1,game,might(cards)).

card("Undertow").
legal("Undertow").
mana_value("Undertow",3).
cost_symbol("Undertow",1,u).
identity("Undertow",u).
printed("Undertow",type(enchantment)).
printed("Undertow",color(u)).
printed("Undertow",ability(("Undertow",1))).
ability(("Undertow",1),static).

card("Underwater Tunnel").
legal("Underwater Tunnel").
mana_value("Underwater Tunnel",1).
cost_symbol("Underwater Tunnel",1,u).
identity("Underwater Tunnel",u).
printed("Underwater Tunnel",type(enchantment)).
printed("Underwater Tunnel",subtype(enchantment,"Room")).
printed("Underwater Tunnel",color(u)).
printed("Underwater Tunnel",ability(("Underwater Tunnel",1))).
ability(("Underwater Tunnel",1),triggered).
triggers(("Underwater Tunnel",1),enters(filter(self,anything))).
instruction(("Underwater Tunnel",1),1,game,might(cards)).
face_of("Underwater Tunnel","Underwater Tunnel // Slimy Aquarium",1).

card("Underwater Tunnel // Slimy Aquarium").
legal("Underwater Tunnel // Slimy Aquarium").
mana_value("Underwater Tunnel // Slimy Aquarium",5).
cost_symbol("Underwater Tunnel // Slimy Aquarium",1,u).
cost_symbol("Underwater Tunnel // Slimy Aquarium",2,u).
identity("Underwater Tunnel // Slimy Aquarium",u).
printed("Underwater Tunnel // Slimy Aquarium",type(enchantment)).
printed("Underwater Tunnel // Slimy Aquarium",subtype(enchantment,"Room")).
printed("Underwater Tunnel // Slimy Aquarium",color(u)).
printed("Underwater Tunnel // Slimy Aquarium",ability(("Underwater Tunnel // Slimy Aquarium",1))).
ability(("Underwater Tunnel // Slimy Aquarium",1),triggered).
triggers(("Underwater Tunnel // Slimy Aquarium",1),enters(filter(self,anything))).
instruction(("Underwater Tunnel // Slimy Aquarium",1),1,game,might(cards)).
printed("Underwater Tunnel // Slimy Aquarium",ability(("Underwater Tunnel // Slimy Aquarium",2))).
ability(("Underwater Tunnel // Slimy Aquarium",2),triggered).
triggers(("Underwater Tunnel // Slimy Aquarium",2),enters(filter(self,anything))).
instruction(("Underwater Tunnel // Slimy Aquarium",2),1,game,might(newcomers)).
instruction(("Underwater Tunnel // Slimy Aquarium",2),1,game,might(cards)).
instruction(("Underwater Tunnel // Slimy Aquarium",2),1,self,might(counters)).

card("Underworld Breach").
legal("Underworld Breach").
mana_value("Underworld Breach",2).
cost_symbol("Underworld Breach",1,r).
identity("Underworld Breach",r).
printed("Underworld Breach",type(enchantment)).
printed("Underworld Breach",color(r)).
printed("Underworld Breach",ability(("Underworld Breach",1))).
ability(("Underworld Breach",1),static).
continuous(("Underworld Breach",1),1,filter(graveyard(you),non(type(land))),always).
change(("Underworld Breach",1),1,add(keyword("escape"))).
printed("Underworld Breach",ability(("Underworld Breach",2))).
ability(("Underworld Breach",2),triggered).
may_trigger(("Underworld Breach",2),turn_ends(everyone)).
instruction(("Underworld Breach",2),1,self,move(sacrifice)).

card("Underworld Cerberus").
legal("Underworld Cerberus").
printed_size("Underworld Cerberus",6,6).
mana_value("Underworld Cerberus",5).
cost_symbol("Underworld Cerberus",1,b).
cost_symbol("Underworld Cerberus",2,r).
identity("Underworld Cerberus",b).
identity("Underworld Cerberus",r).
printed("Underworld Cerberus",type(creature)).
printed("Underworld Cerberus",subtype(creature,"Dog")).
printed("Underworld Cerberus",color(b)).
printed("Underworld Cerberus",color(r)).
printed("Underworld Cerberus",ability(("Underworld Cerberus",1))).
ability(("Underworld Cerberus",1),static).
printed("Underworld Cerberus",ability(("Underworld Cerberus",2))).
ability(("Underworld Cerberus",2),static).
governs(("Underworld Cerberus",2),unread(targeting),all,always).
printed("Underworld Cerberus",ability(("Underworld Cerberus",3))).
ability(("Underworld Cerberus",3),triggered).
triggers(("Underworld Cerberus",3),dies(filter(self,anything))).
instruction(("Underworld Cerberus",3),1,game,might(cards)).

card("Underworld Charger").
legal("Underworld Charger").
printed_size("Underworld Charger",3,3).
mana_value("Underworld Charger",3).
cost_symbol("Underworld Charger",1,b).
identity("Underworld Charger",b).
printed("Underworld Charger",type(creature)).
printed("Underworld Charger",subtype(creature,"Nightmare")).
printed("Underworld Charger",subtype(creature,"Horse")).
printed("Underworld Charger",color(b)).
printed("Underworld Charger",keyword("escape")).
printed("Underworld Charger",ability(("Underworld Charger",1))).
ability(("Underworld Charger",1),static).
printed("Underworld Charger",ability(("Underworld Charger",2))).
ability(("Underworld Charger",2),static).

card("Underworld Coinsmith").
legal("Underworld Coinsmith").
printed_size("Underworld Coinsmith",2,2).
mana_value("Underworld Coinsmith",2).
cost_symbol("Underworld Coinsmith",1,w).
cost_symbol("Underworld Coinsmith",2,b).
identity("Underworld Coinsmith",w).
identity("Underworld Coinsmith",b).
printed("Underworld Coinsmith",type(enchantment)).
printed("Underworld Coinsmith",type(creature)).
printed("Underworld Coinsmith",subtype(creature,"Human")).
printed("Underworld Coinsmith",subtype(creature,"Cleric")).
printed("Underworld Coinsmith",color(w)).
printed("Underworld Coinsmith",color(b)).
printed("Underworld Coinsmith",ability(("Underworld Coinsmith",1))).
ability(("Underworld Coinsmith",1),triggered).
triggers(("Underworld Coinsmith",1),enters(filter(self,anything))).
triggers(("Underworld Coinsmith",1),enters(filter(except(battlefield(you),self),type(enchantment)))).
instruction(("Underworld Coinsmith",1),1,players(you),gain_life(1)).
printed("Underworld Coinsmith",ability(("Underworld Coinsmith",2))).
ability(("Underworld Coinsmith",2),activated).
cost(("Underworld Coinsmith",2),pay("life",1)).
instruction(("Underworld Coinsmith",2),1,players(opponents),lose_life(1)).

card("Underworld Connections").
legal("Underworld Connections").
mana_value("Underworld Connections",3).
cost_symbol("Underworld Connections",1,b).
cost_symbol("Underworld Connections",2,b).
identity("Underworld Connections",b).
printed("Underworld Connections",type(enchantment)).
printed("Underworld Connections",subtype(enchantment,"Aura")).
printed("Underworld Connections",color(b)).
printed("Underworld Connections",keyword("enchant")).
printed("Underworld Connections",ability(("Underworld Connections",1))).
ability(("Underworld Connections",1),static).
enchants(("Underworld Connections",1)).
target(("Underworld Connections",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Underworld Connections",ability(("Underworld Connections",2))).
ability(("Underworld Connections",2),static).
ability(("Underworld Connections",3),activated).
tap_cost(("Underworld Connections",3)).
cost(("Underworld Connections",3),pay("life",1)).
instruction(("Underworld Connections",3),1,game,draw).
continuous(("Underworld Connections",2),1,filter(attached,anything),always).
change(("Underworld Connections",2),1,add(ability(("Underworld Connections",3)))).

card("Underworld Dreams").
legal("Underworld Dreams").
mana_value("Underworld Dreams",3).
cost_symbol("Underworld Dreams",1,b).
cost_symbol("Underworld Dreams",2,b).
cost_symbol("Underworld Dreams",3,b).
identity("Underworld Dreams",b).
printed("Underworld Dreams",type(enchantment)).
printed("Underworld Dreams",color(b)).
printed("Underworld Dreams",ability(("Underworld Dreams",1))).
ability(("Underworld Dreams",1),triggered).
may_trigger(("Underworld Dreams",1),drawing).
may_trigger(("Underworld Dreams",1),turn_begins(opponents)).
instruction(("Underworld Dreams",1),1,self,might(damage)).
instruction(("Underworld Dreams",1),1,game,might(life)).

card("Underworld Fires").
legal("Underworld Fires").
mana_value("Underworld Fires",2).
cost_symbol("Underworld Fires",1,r).
identity("Underworld Fires",r).
printed("Underworld Fires",type(sorcery)).
printed("Underworld Fires",color(r)).
printed("Underworld Fires",ability(("Underworld Fires",1))).
ability(("Underworld Fires",1),spell).
instruction(("Underworld Fires",1),1,all,might(damage)).
instruction(("Underworld Fires",1),1,game,might(life)).
instruction(("Underworld Fires",1),1,all,might(presence)).
instruction(("Underworld Fires",1),1,game,might(cards)).

card("Underworld Hermit").
legal("Underworld Hermit").
printed_size("Underworld Hermit",3,3).
mana_value("Underworld Hermit",6).
cost_symbol("Underworld Hermit",1,b).
cost_symbol("Underworld Hermit",2,b).
identity("Underworld Hermit",b).
printed("Underworld Hermit",type(creature)).
printed("Underworld Hermit",subtype(creature,"Human")).
printed("Underworld Hermit",subtype(creature,"Peasant")).
printed("Underworld Hermit",color(b)).
printed("Underworld Hermit",ability(("Underworld Hermit",1))).
ability(("Underworld Hermit",1),triggered).
triggers(("Underworld Hermit",1),enters(filter(self,anything))).
instruction(("Underworld Hermit",1),1,game,might(newcomers)).

card("Underworld Rage-Hound").
legal("Underworld Rage-Hound").
printed_size("Underworld Rage-Hound",3,1).
mana_value("Underworld Rage-Hound",2).
cost_symbol("Underworld Rage-Hound",1,r).
identity("Underworld Rage-Hound",r).
printed("Underworld Rage-Hound",type(creature)).
printed("Underworld Rage-Hound",subtype(creature,"Elemental")).
printed("Underworld Rage-Hound",subtype(creature,"Dog")).
printed("Underworld Rage-Hound",color(r)).
printed("Underworld Rage-Hound",keyword("escape")).
printed("Underworld Rage-Hound",ability(("Underworld Rage-Hound",1))).
ability(("Underworld Rage-Hound",1),static).
printed("Underworld Rage-Hound",ability(("Underworld Rage-Hound",2))).
ability(("Underworld Rage-Hound",2),static).

card("Underworld Sentinel").
legal("Underworld Sentinel").
printed_size("Underworld Sentinel",4,5).
mana_value("Underworld Sentinel",5).
cost_symbol("Underworld Sentinel",1,b).
cost_symbol("Underworld Sentinel",2,b).
identity("Underworld Sentinel",b).
printed("Underworld Sentinel",type(creature)).
printed("Underworld Sentinel",subtype(creature,"Skeleton")).
printed("Underworld Sentinel",subtype(creature,"Soldier")).
printed("Underworld Sentinel",color(b)).
printed("Underworld Sentinel",ability(("Underworld Sentinel",1))).
ability(("Underworld Sentinel",1),triggered).
targeted(("Underworld Sentinel",1)).
printed("Underworld Sentinel",ability(("Underworld Sentinel",2))).
ability(("Underworld Sentinel",2),triggered).
triggers(("Underworld Sentinel",2),dies(filter(self,anything))).
instruction(("Underworld Sentinel",2),1,future,might(anything)).

card("Undiscovered Paradise").
legal("Undiscovered Paradise").
printed("Undiscovered Paradise",type(land)).
printed("Undiscovered Paradise",ability(("Undiscovered Paradise",1))).
ability(("Undiscovered Paradise",1),activated).
tap_cost(("Undiscovered Paradise",1)).
adds(("Undiscovered Paradise",1),mana(any_color,1)).
instruction(("Undiscovered Paradise",1),1,game,might(mana)).
instruction(("Undiscovered Paradise",1),1,all,might(tapped)).
instruction(("Undiscovered Paradise",1),1,all,might(presence)).
instruction(("Undiscovered Paradise",1),1,game,might(cards)).

card("Undo").
legal("Undo").
mana_value("Undo",3).
cost_symbol("Undo",1,u).
cost_symbol("Undo",2,u).
identity("Undo",u).
printed("Undo",type(sorcery)).
printed("Undo",color(u)).
printed("Undo",ability(("Undo",1))).
ability(("Undo",1),spell).
targeted(("Undo",1)).
target(("Undo",1),1,2,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Undo",1),1,slot(1),move(bounce)).

card("Undying Beast").
legal("Undying Beast").
printed_size("Undying Beast",3,2).
mana_value("Undying Beast",4).
cost_symbol("Undying Beast",1,b).
identity("Undying Beast",b).
printed("Undying Beast",type(creature)).
printed("Undying Beast",subtype(creature,"Beast")).
printed("Undying Beast",color(b)).
printed("Undying Beast",ability(("Undying Beast",1))).
ability(("Undying Beast",1),triggered).
triggers(("Undying Beast",1),dies(filter(self,anything))).
instruction(("Undying Beast",1),1,self,might(presence)).
instruction(("Undying Beast",1),1,game,might(cards)).

card("Undying Evil").
legal("Undying Evil").
mana_value("Undying Evil",1).
cost_symbol("Undying Evil",1,b).
identity("Undying Evil",b).
printed("Undying Evil",type(instant)).
printed("Undying Evil",color(b)).
printed("Undying Evil",ability(("Undying Evil",1))).
ability(("Undying Evil",1),spell).
targeted(("Undying Evil",1)).
lasting(("Undying Evil",1)).
continuous(("Undying Evil",1),1,filter(target,anything),always).
change(("Undying Evil",1),1,add(keyword("undying"))).
target(("Undying Evil",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Undying Evil",1),1,slot(1),grant("undying")).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Undying Flames").
legal("Undying Flames").
mana_value("Undying Flames",6).
cost_symbol("Undying Flames",1,r).
cost_symbol("Undying Flames",2,r).
identity("Undying Flames",r).
printed("Undying Flames",type(sorcery)).
printed("Undying Flames",color(r)).
printed("Undying Flames",keyword("epic")).
printed("Undying Flames",ability(("Undying Flames",1))).
ability(("Undying Flames",1),spell).
targeted(("Undying Flames",1)).
target(("Undying Flames",1),1,1,1,any).
instruction(("Undying Flames",1),1,game,might(cards)).
instruction(("Undying Flames",1),1,slot(1),might(damage)).
instruction(("Undying Flames",1),1,game,might(life)).

card("Undying Malice").
legal("Undying Malice").
mana_value("Undying Malice",1).
cost_symbol("Undying Malice",1,b).
identity("Undying Malice",b).
printed("Undying Malice",type(instant)).
printed("Undying Malice",color(b)).
printed("Undying Malice",ability(("Undying Malice",1))).
ability(("Undying Malice",1),spell).
targeted(("Undying Malice",1)).
lasting(("Undying Malice",1)).
ability(("Undying Malice",2),triggered).
triggers(("Undying Malice",2),dies(filter(self,anything))).
instruction(("Undying Malice",2),1,future,might(anything)).
continuous(("Undying Malice",1),1,filter(target,anything),always).
change(("Undying Malice",1),1,add(ability(("Undying Malice",2)))).
target(("Undying Malice",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Undying Malice",1),1,slot(1),begin(turn)).
instruction(("Undying Malice",1),1,slot(1),otherwise(brief(traits))).

card("Undying Rage").
legal("Undying Rage").
mana_value("Undying Rage",3).
cost_symbol("Undying Rage",1,r).
identity("Undying Rage",r).
printed("Undying Rage",type(enchantment)).
printed("Undying Rage",subtype(enchantment,"Aura")).
printed("Undying Rage",color(r)).
printed("Undying Rage",keyword("enchant")).
printed("Undying Rage",ability(("Undying Rage",1))).
ability(("Undying Rage",1),static).
enchants(("Undying Rage",1)).
target(("Undying Rage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Undying Rage",ability(("Undying Rage",2))).
ability(("Undying Rage",2),static).
continuous(("Undying Rage",2),1,filter(attached,anything),always).
change(("Undying Rage",2),1,boost(2,2)).
printed("Undying Rage",ability(("Undying Rage",3))).
ability(("Undying Rage",3),triggered).
triggers(("Undying Rage",3),dies(filter(self,anything))).
instruction(("Undying Rage",3),1,self,move(bounce)).

card("Unearth").
legal("Unearth").
mana_value("Unearth",1).
cost_symbol("Unearth",1,b).
identity("Unearth",b).
printed("Unearth",type(sorcery)).
printed("Unearth",color(b)).
printed("Unearth",keyword("cycling")).
printed("Unearth",ability(("Unearth",1))).
ability(("Unearth",1),spell).
targeted(("Unearth",1)).
target(("Unearth",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Unearth",1),1,future,might(anything)).
printed("Unearth",ability(("Unearth",2))).
ability(("Unearth",2),activated).
cost(("Unearth",2),give(discard,1,filter(self,anything))).
restriction(("Unearth",2),elsewhere).

card("Unearthly Blizzard").
legal("Unearthly Blizzard").
mana_value("Unearthly Blizzard",3).
cost_symbol("Unearthly Blizzard",1,r).
identity("Unearthly Blizzard",r).
printed("Unearthly Blizzard",type(sorcery)).
printed("Unearthly Blizzard",subtype(instant,"Arcane")).
printed("Unearthly Blizzard",color(r)).
printed("Unearthly Blizzard",ability(("Unearthly Blizzard",1))).
ability(("Unearthly Blizzard",1),spell).
targeted(("Unearthly Blizzard",1)).
target(("Unearthly Blizzard",1),1,0,3,permanent(filter(battlefield(everyone),type(creature)))).

card("Uneasy Alliance").
mana_value("Uneasy Alliance",2).
cost_symbol("Uneasy Alliance",1,w).
identity("Uneasy Alliance",w).
printed("Uneasy Alliance",type(enchantment)).
printed("Uneasy Alliance",subtype(enchantment,"Aura")).
printed("Uneasy Alliance",color(w)).
printed("Uneasy Alliance",keyword("enchant")).
printed("Uneasy Alliance",ability(("Uneasy Alliance",1))).
ability(("Uneasy Alliance",1),static).
enchants(("Uneasy Alliance",1)).
target(("Uneasy Alliance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Uneasy Alliance",ability(("Uneasy Alliance",2))).
ability(("Uneasy Alliance",2),static).
printed("Uneasy Alliance",ability(("Uneasy Alliance",3))).
ability(("Uneasy Alliance",3),activated).
cost(("Uneasy Alliance",3),give(sacrifice,1,filter(self,anything))).
instruction(("Uneasy Alliance",3),1,each(filter(attached,anything)),move(exile)).
instruction(("Uneasy Alliance",3),2,game,might(newcomers)).

card("Unending Whisper").
legal("Unending Whisper").
mana_value("Unending Whisper",1).
cost_symbol("Unending Whisper",1,u).
identity("Unending Whisper",u).
printed("Unending Whisper",type(sorcery)).
printed("Unending Whisper",color(u)).
printed("Unending Whisper",keyword("harmonize")).
printed("Unending Whisper",ability(("Unending Whisper",1))).
ability(("Unending Whisper",1),spell).
instruction(("Unending Whisper",1),1,game,draw).

card("Unerring Sling").
legal("Unerring Sling").
mana_value("Unerring Sling",3).
printed("Unerring Sling",type(artifact)).
printed("Unerring Sling",ability(("Unerring Sling",1))).
ability(("Unerring Sling",1),activated).
tap_cost(("Unerring Sling",1)).
targeted(("Unerring Sling",1)).
cost(("Unerring Sling",1),give(tap,1,filter(battlefield(you),type(creature)))).
target(("Unerring Sling",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),both(type(creature),keyword("flying"))))).
instruction(("Unerring Sling",1),1,slot(1),might(damage)).
instruction(("Unerring Sling",1),1,game,might(life)).

card("Unesh, Criosphinx Sovereign").
legal("Unesh, Criosphinx Sovereign").
printed_size("Unesh, Criosphinx Sovereign",4,4).
mana_value("Unesh, Criosphinx Sovereign",6).
cost_symbol("Unesh, Criosphinx Sovereign",1,u).
cost_symbol("Unesh, Criosphinx Sovereign",2,u).
identity("Unesh, Criosphinx Sovereign",u).
printed("Unesh, Criosphinx Sovereign",supertype(legendary)).
printed("Unesh, Criosphinx Sovereign",type(creature)).
printed("Unesh, Criosphinx Sovereign",subtype(creature,"Sphinx")).
printed("Unesh, Criosphinx Sovereign",color(u)).
printed("Unesh, Criosphinx Sovereign",keyword("flying")).
printed("Unesh, Criosphinx Sovereign",ability(("Unesh, Criosphinx Sovereign",1))).
ability(("Unesh, Criosphinx Sovereign",1),static).
printed("Unesh, Criosphinx Sovereign",ability(("Unesh, Criosphinx Sovereign",2))).
ability(("Unesh, Criosphinx Sovereign",2),triggered).
triggers(("Unesh, Criosphinx Sovereign",2),enters(filter(self,anything))).
triggers(("Unesh, Criosphinx Sovereign",2),enters(filter(except(battlefield(you),self),subtype(creature,"Sphinx")))).
instruction(("Unesh, Criosphinx Sovereign",2),1,game,might(cards)).

card("Unexpected Allies").
mana_value("Unexpected Allies",2).
cost_symbol("Unexpected Allies",1,r).
identity("Unexpected Allies",r).
printed("Unexpected Allies",type(sorcery)).
printed("Unexpected Allies",color(r)).
printed("Unexpected Allies",ability(("Unexpected Allies",1))).
ability(("Unexpected Allies",1),spell).
targeted(("Unexpected Allies",1)).
lasting(("Unexpected Allies",1)).
unmodelled(("Unexpected Allies",1),size,filter(target,anything)).
unmodelled(("Unexpected Allies",1),keyword("double team"),filter(target,anything)).
unmodelled(("Unexpected Allies",1),keyword("first strike"),filter(target,anything)).
target(("Unexpected Allies",1),1,1,1,permanent(filter(except(battlefield(you),token),type(creature)))).
instruction(("Unexpected Allies",1),1,slot(1),boost(2,0)).
instruction(("Unexpected Allies",1),1,slot(1),grant("double team")).
instruction(("Unexpected Allies",1),2,all,might(brief(traits))).

card("Unexpected Assistance").
mana_value("Unexpected Assistance",5).
cost_symbol("Unexpected Assistance",1,u).
cost_symbol("Unexpected Assistance",2,u).
identity("Unexpected Assistance",u).
printed("Unexpected Assistance",type(instant)).
printed("Unexpected Assistance",color(u)).
printed("Unexpected Assistance",keyword("convoke")).
printed("Unexpected Assistance",ability(("Unexpected Assistance",1))).
ability(("Unexpected Assistance",1),spell).
instruction(("Unexpected Assistance",1),1,game,draw).
instruction(("Unexpected Assistance",1),2,game,might(cards)).

card("Unexpected Conversion").
mana_value("Unexpected Conversion",3).
cost_symbol("Unexpected Conversion",1,u).
identity("Unexpected Conversion",u).
printed("Unexpected Conversion",type(sorcery)).
printed("Unexpected Conversion",color(u)).
printed("Unexpected Conversion",ability(("Unexpected Conversion",1))).
ability(("Unexpected Conversion",1),spell).
instruction(("Unexpected Conversion",1),1,game,draw).
instruction(("Unexpected Conversion",1),2,game,might(cards)).

card("Unexpected Fangs").
legal("Unexpected Fangs").
mana_value("Unexpected Fangs",2).
cost_symbol("Unexpected Fangs",1,b).
identity("Unexpected Fangs",b).
printed("Unexpected Fangs",type(instant)).
printed("Unexpected Fangs",color(b)).
printed("Unexpected Fangs",ability(("Unexpected Fangs",1))).
ability(("Unexpected Fangs",1),spell).
targeted(("Unexpected Fangs",1)).
target(("Unexpected Fangs",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Unexpected Fangs",1),1,slot(1),might(counters)).

card("Unexpected Potential").
legal("Unexpected Potential").
printed("Unexpected Potential",type(conspiracy)).
printed("Unexpected Potential",keyword("hidden agenda")).
printed("Unexpected Potential",ability(("Unexpected Potential",1))).
ability(("Unexpected Potential",1),static).

card("Unexpected Request").
legal("Unexpected Request").
mana_value("Unexpected Request",3).
cost_symbol("Unexpected Request",1,r).
identity("Unexpected Request",r).
printed("Unexpected Request",type(sorcery)).
printed("Unexpected Request",color(r)).
printed("Unexpected Request",ability(("Unexpected Request",1))).
ability(("Unexpected Request",1),spell).
targeted(("Unexpected Request",1)).
lasting(("Unexpected Request",1)).
continuous(("Unexpected Request",1),1,filter(target,anything),always).
change(("Unexpected Request",1),1,take_control).
change(("Unexpected Request",1),1,add(keyword("haste"))).
target(("Unexpected Request",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Unexpected Request",1),1,slot(1),seize(turn)).
instruction(("Unexpected Request",1),2,slot(1),untap).
instruction(("Unexpected Request",1),3,slot(1),grant("haste")).
instruction(("Unexpected Request",1),4,all,might(traits)).
instruction(("Unexpected Request",1),4,all,might(size)).
instruction(("Unexpected Request",1),4,all,might(presence)).

card("Unexpected Results").
legal("Unexpected Results").
mana_value("Unexpected Results",4).
cost_symbol("Unexpected Results",1,g).
cost_symbol("Unexpected Results",2,u).
identity("Unexpected Results",u).
identity("Unexpected Results",g).
printed("Unexpected Results",type(sorcery)).
printed("Unexpected Results",color(u)).
printed("Unexpected Results",color(g)).
printed("Unexpected Results",ability(("Unexpected Results",1))).
ability(("Unexpected Results",1),spell).
instruction(("Unexpected Results",1),1,future,might(anything)).

card("Unexpected Windfall").
legal("Unexpected Windfall").
mana_value("Unexpected Windfall",4).
cost_symbol("Unexpected Windfall",1,r).
cost_symbol("Unexpected Windfall",2,r).
identity("Unexpected Windfall",r).
printed("Unexpected Windfall",type(instant)).
printed("Unexpected Windfall",color(r)).
printed("Unexpected Windfall",ability(("Unexpected Windfall",1))).
ability(("Unexpected Windfall",1),spell).
on_casting(("Unexpected Windfall",1)).
cost(("Unexpected Windfall",1),give(discard,1,filter(hand(you),anything))).
instruction(("Unexpected Windfall",1),1,game,draw).
instruction(("Unexpected Windfall",1),2,game,might(newcomers)).

card("Unexpectedly Absent").
legal("Unexpectedly Absent").
mana_value("Unexpectedly Absent",2).
cost_symbol("Unexpectedly Absent",1,w).
cost_symbol("Unexpectedly Absent",2,w).
identity("Unexpectedly Absent",w).
printed("Unexpectedly Absent",type(instant)).
printed("Unexpectedly Absent",color(w)).
printed("Unexpectedly Absent",ability(("Unexpectedly Absent",1))).
ability(("Unexpectedly Absent",1),spell).
targeted(("Unexpectedly Absent",1)).
target(("Unexpectedly Absent",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Unexpectedly Absent",1),1,slot(1),might(presence)).
instruction(("Unexpectedly Absent",1),1,game,might(cards)).
x_symbols("Unexpectedly Absent",1).

card("Unexplained Absence").
legal("Unexplained Absence").
mana_value("Unexplained Absence",4).
cost_symbol("Unexplained Absence",1,w).
identity("Unexplained Absence",w).
printed("Unexplained Absence",type(instant)).
printed("Unexplained Absence",color(w)).
printed("Unexplained Absence",ability(("Unexplained Absence",1))).
ability(("Unexplained Absence",1),spell).
targeted(("Unexplained Absence",1)).
target(("Unexplained Absence",1),1,0,many,roughly(permanent(filter(battlefield(everyone),non(type(land)))))).
target_limit(("Unexplained Absence",1),1,uncounted).
instruction(("Unexplained Absence",1),1,slot(1),might(presence)).
instruction(("Unexplained Absence",1),1,game,might(cards)).
instruction(("Unexplained Absence",1),1,game,might(newcomers)).

card("Unexplained Disappearance").
legal("Unexplained Disappearance").
mana_value("Unexplained Disappearance",2).
cost_symbol("Unexplained Disappearance",1,u).
identity("Unexplained Disappearance",u).
printed("Unexplained Disappearance",type(instant)).
printed("Unexplained Disappearance",color(u)).
printed("Unexplained Disappearance",ability(("Unexplained Disappearance",1))).
ability(("Unexplained Disappearance",1),spell).
targeted(("Unexplained Disappearance",1)).
target(("Unexplained Disappearance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Unexplained Disappearance",1),1,slot(1),move(bounce)).
instruction(("Unexplained Disappearance",1),2,game,might(cards)).

card("Unexplained Vision").
legal("Unexplained Vision").
mana_value("Unexplained Vision",5).
cost_symbol("Unexplained Vision",1,u).
identity("Unexplained Vision",u).
printed("Unexplained Vision",type(sorcery)).
printed("Unexplained Vision",color(u)).
printed("Unexplained Vision",ability(("Unexplained Vision",1))).
ability(("Unexplained Vision",1),spell).
instruction(("Unexplained Vision",1),1,game,draw).

card("Unfathomable Truths").
legal("Unfathomable Truths").
mana_value("Unfathomable Truths",5).
cost_symbol("Unfathomable Truths",1,u).
identity("Unfathomable Truths",u).
printed("Unfathomable Truths",type(instant)).
printed("Unfathomable Truths",keyword("devoid")).
printed("Unfathomable Truths",ability(("Unfathomable Truths",1))).
ability(("Unfathomable Truths",1),spell).
instruction(("Unfathomable Truths",1),1,game,draw).
instruction(("Unfathomable Truths",1),2,game,might(newcomers)).

card("Unfinished Business").
legal("Unfinished Business").
mana_value("Unfinished Business",5).
cost_symbol("Unfinished Business",1,w).
cost_symbol("Unfinished Business",2,w).
identity("Unfinished Business",w).
printed("Unfinished Business",type(sorcery)).
printed("Unfinished Business",color(w)).
printed("Unfinished Business",ability(("Unfinished Business",1))).
ability(("Unfinished Business",1),spell).
targeted(("Unfinished Business",1)).
target(("Unfinished Business",1),1,1,1,card(filter(graveyard(you),type(creature)))).
target(("Unfinished Business",1),2,0,2,permanent(filter(battlefield(everyone),subtype(enchantment,"Aura")))).
instruction(("Unfinished Business",1),1,future,might(anything)).

card("Unflinching Courage").
legal("Unflinching Courage").
mana_value("Unflinching Courage",3).
cost_symbol("Unflinching Courage",1,g).
cost_symbol("Unflinching Courage",2,w).
identity("Unflinching Courage",w).
identity("Unflinching Courage",g).
printed("Unflinching Courage",type(enchantment)).
printed("Unflinching Courage",subtype(enchantment,"Aura")).
printed("Unflinching Courage",color(w)).
printed("Unflinching Courage",color(g)).
printed("Unflinching Courage",keyword("enchant")).
printed("Unflinching Courage",ability(("Unflinching Courage",1))).
ability(("Unflinching Courage",1),static).
enchants(("Unflinching Courage",1)).
target(("Unflinching Courage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Unflinching Courage",ability(("Unflinching Courage",2))).
ability(("Unflinching Courage",2),static).
continuous(("Unflinching Courage",2),1,filter(attached,anything),always).
change(("Unflinching Courage",2),1,boost(2,2)).
change(("Unflinching Courage",2),1,add(keyword("trample"))).
change(("Unflinching Courage",2),1,add(keyword("lifelink"))).

card("Unforge").
legal("Unforge").
mana_value("Unforge",3).
cost_symbol("Unforge",1,r).
identity("Unforge",r).
printed("Unforge",type(instant)).
printed("Unforge",color(r)).
printed("Unforge",ability(("Unforge",1))).
ability(("Unforge",1),spell).
targeted(("Unforge",1)).
target(("Unforge",1),1,1,1,permanent(filter(battlefield(everyone),subtype(artifact,"Equipment")))).
instruction(("Unforge",1),1,slot(1),move(destroy)).
instruction(("Unforge",1),2,slot(1),might(damage)).
instruction(("Unforge",1),2,game,might(life)).

card("Unforgiving Aim").
mana_value("Unforgiving Aim",3).
cost_symbol("Unforgiving Aim",1,g).
identity("Unforgiving Aim",g).
printed("Unforgiving Aim",type(instant)).
printed("Unforgiving Aim",color(g)).
printed("Unforgiving Aim",ability(("Unforgiving Aim",1))).
ability(("Unforgiving Aim",1),spell).
targeted(("Unforgiving Aim",1)).
mode_target(("Unforgiving Aim",1),1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
mode_target(("Unforgiving Aim",1),2,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Unforgiving Aim",1),1,0,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
target(("Unforgiving Aim",1),1,0,1,permanent(filter(battlefield(everyone),type(enchantment)))).
target_limit(("Unforgiving Aim",1),1,modal).
instruction(("Unforgiving Aim",1),1,slot(1),might(presence)).
instruction(("Unforgiving Aim",1),1,game,might(cards)).
instruction(("Unforgiving Aim",1),1,game,might(newcomers)).

card("Unforgiving One").
legal("Unforgiving One").
printed_size("Unforgiving One",2,3).
mana_value("Unforgiving One",3).
cost_symbol("Unforgiving One",1,b).
identity("Unforgiving One",b).
printed("Unforgiving One",type(creature)).
printed("Unforgiving One",subtype(creature,"Spirit")).
printed("Unforgiving One",color(b)).
printed("Unforgiving One",keyword("menace")).
printed("Unforgiving One",ability(("Unforgiving One",1))).
ability(("Unforgiving One",1),triggered).
targeted(("Unforgiving One",1)).

card("Unforgiving Overtake").
mana_value("Unforgiving Overtake",3).
cost_symbol("Unforgiving Overtake",1,b).
identity("Unforgiving Overtake",b).
printed("Unforgiving Overtake",type(sorcery)).
printed("Unforgiving Overtake",color(b)).
printed("Unforgiving Overtake",ability(("Unforgiving Overtake",1))).
ability(("Unforgiving Overtake",1),spell).
targeted(("Unforgiving Overtake",1)).
target(("Unforgiving Overtake",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Vehicle"))))).
instruction(("Unforgiving Overtake",1),1,slot(1),move(destroy)).
instruction(("Unforgiving Overtake",1),2,game,might(life)).

card("Unfortunate Accident").
legal("Unfortunate Accident").
mana_value("Unfortunate Accident",1).
cost_symbol("Unfortunate Accident",1,b).
identity("Unfortunate Accident",b).
printed("Unfortunate Accident",type(instant)).
printed("Unfortunate Accident",color(b)).
printed("Unfortunate Accident",keyword("spree")).
printed("Unfortunate Accident",ability(("Unfortunate Accident",1))).
ability(("Unfortunate Accident",1),spell).
targeted(("Unfortunate Accident",1)).
mode_target(("Unfortunate Accident",1),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Unfortunate Accident",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Unfortunate Accident",1),1,modal).
instruction(("Unfortunate Accident",1),1,slot(1),might(presence)).
instruction(("Unfortunate Accident",1),1,game,might(cards)).
instruction(("Unfortunate Accident",1),1,game,might(newcomers)).

card("Unfriendly Fire").
legal("Unfriendly Fire").
mana_value("Unfriendly Fire",5).
cost_symbol("Unfriendly Fire",1,r).
identity("Unfriendly Fire",r).
printed("Unfriendly Fire",type(instant)).
printed("Unfriendly Fire",color(r)).
printed("Unfriendly Fire",ability(("Unfriendly Fire",1))).
ability(("Unfriendly Fire",1),spell).
targeted(("Unfriendly Fire",1)).
target(("Unfriendly Fire",1),1,1,1,any).
instruction(("Unfriendly Fire",1),1,slot(1),damage(4)).

card("Unfulfilled Desires").
legal("Unfulfilled Desires").
mana_value("Unfulfilled Desires",3).
cost_symbol("Unfulfilled Desires",1,u).
cost_symbol("Unfulfilled Desires",2,b).
identity("Unfulfilled Desires",u).
identity("Unfulfilled Desires",b).
printed("Unfulfilled Desires",type(enchantment)).
printed("Unfulfilled Desires",color(u)).
printed("Unfulfilled Desires",color(b)).
printed("Unfulfilled Desires",ability(("Unfulfilled Desires",1))).
ability(("Unfulfilled Desires",1),activated).
cost(("Unfulfilled Desires",1),pay("life",1)).
instruction(("Unfulfilled Desires",1),1,game,draw).
instruction(("Unfulfilled Desires",1),2,game,might(cards)).

card("Unglued Pea-Brained Dinosaur").
printed("Unglued Pea-Brained Dinosaur",ability(("Unglued Pea-Brained Dinosaur",1))).
ability(("Unglued Pea-Brained Dinosaur",1),activated).
tap_cost(("Unglued Pea-Brained Dinosaur",1)).
adds(("Unglued Pea-Brained Dinosaur",1),mana(c,2)).
spending(("Unglued Pea-Brained Dinosaur",1),only_to(cast(type(creature)))).
instruction(("Unglued Pea-Brained Dinosaur",1),1,game,might(mana)).
printed("Unglued Pea-Brained Dinosaur",ability(("Unglued Pea-Brained Dinosaur",2))).
ability(("Unglued Pea-Brained Dinosaur",2),triggered).
targeted(("Unglued Pea-Brained Dinosaur",2)).
lasting(("Unglued Pea-Brained Dinosaur",2)).
continuous(("Unglued Pea-Brained Dinosaur",2),1,filter(target,anything),always).
change(("Unglued Pea-Brained Dinosaur",2),1,add(type(artifact))).
change(("Unglued Pea-Brained Dinosaur",2),1,add(type(creature))).
change(("Unglued Pea-Brained Dinosaur",2),1,set_size(4,4)).
change(("Unglued Pea-Brained Dinosaur",2),1,add(keyword("flying"))).
may_trigger(("Unglued Pea-Brained Dinosaur",2),turn_ends(you)).
target(("Unglued Pea-Brained Dinosaur",2),1,1,1,permanent(filter(battlefield(you),both(non(type(creature)),type(artifact))))).
instruction(("Unglued Pea-Brained Dinosaur",2),1,slot(1),begin(turn)).
instruction(("Unglued Pea-Brained Dinosaur",2),1,slot(1),otherwise(brief(traits))).
instruction(("Unglued Pea-Brained Dinosaur",2),1,slot(1),otherwise(brief(size))).
instruction(("Unglued Pea-Brained Dinosaur",2),1,slot(1),otherwise(presence)).
instruction(("Unglued Pea-Brained Dinosaur",2),1,slot(1),otherwise(counters)).
printed("Unglued Pea-Brained Dinosaur",ability(("Unglued Pea-Brained Dinosaur",3))).
ability(("Unglued Pea-Brained Dinosaur",3),static).
unmodelled(("Unglued Pea-Brained Dinosaur",3),size,filter(battlefield(everyone),anything)).
printed("Unglued Pea-Brained Dinosaur",ability(("Unglued Pea-Brained Dinosaur",4))).
ability(("Unglued Pea-Brained Dinosaur",4),static).
unmodelled(("Unglued Pea-Brained Dinosaur",4),size,filter(battlefield(everyone),anything)).

card("Unhallowed Cathar").
legal("Unhallowed Cathar").
printed_size("Unhallowed Cathar",2,1).
mana_value("Unhallowed Cathar",2).
costless("Unhallowed Cathar").
identity("Unhallowed Cathar",w).
identity("Unhallowed Cathar",b).
printed("Unhallowed Cathar",type(creature)).
printed("Unhallowed Cathar",subtype(creature,"Zombie")).
printed("Unhallowed Cathar",subtype(creature,"Soldier")).
printed("Unhallowed Cathar",color(b)).
printed("Unhallowed Cathar",ability(("Unhallowed Cathar",1))).
ability(("Unhallowed Cathar",1),static).
face_of("Unhallowed Cathar","Loyal Cathar // Unhallowed Cathar",2).

card("Unhallowed Pact").
legal("Unhallowed Pact").
mana_value("Unhallowed Pact",3).
cost_symbol("Unhallowed Pact",1,b).
identity("Unhallowed Pact",b).
printed("Unhallowed Pact",type(enchantment)).
printed("Unhallowed Pact",subtype(enchantment,"Aura")).
printed("Unhallowed Pact",color(b)).
printed("Unhallowed Pact",keyword("enchant")).
printed("Unhallowed Pact",ability(("Unhallowed Pact",1))).
ability(("Unhallowed Pact",1),static).
enchants(("Unhallowed Pact",1)).
target(("Unhallowed Pact",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Unhallowed Pact",ability(("Unhallowed Pact",2))).
ability(("Unhallowed Pact",2),triggered).
triggers(("Unhallowed Pact",2),dies(filter(attached,anything))).
instruction(("Unhallowed Pact",2),1,future,might(anything)).

card("Unhallowed Phalanx").
legal("Unhallowed Phalanx").
printed_size("Unhallowed Phalanx",1,13).
mana_value("Unhallowed Phalanx",5).
cost_symbol("Unhallowed Phalanx",1,b).
identity("Unhallowed Phalanx",b).
printed("Unhallowed Phalanx",type(creature)).
printed("Unhallowed Phalanx",subtype(creature,"Zombie")).
printed("Unhallowed Phalanx",subtype(creature,"Soldier")).
printed("Unhallowed Phalanx",color(b)).
printed("Unhallowed Phalanx",ability(("Unhallowed Phalanx",1))).
ability(("Unhallowed Phalanx",1),static).
on_entering(("Unhallowed Phalanx",1)).
instruction(("Unhallowed Phalanx",1),1,self,tap).

card("Unhinge").
legal("Unhinge").
mana_value("Unhinge",3).
cost_symbol("Unhinge",1,b).
identity("Unhinge",b).
printed("Unhinge",type(sorcery)).
printed("Unhinge",color(b)).
printed("Unhinge",ability(("Unhinge",1))).
ability(("Unhinge",1),spell).
targeted(("Unhinge",1)).
target(("Unhinge",1),1,1,1,player(everyone)).
instruction(("Unhinge",1),1,game,might(cards)).
instruction(("Unhinge",1),2,game,draw).

card("Unhinged Beast Hunt").
printed("Unhinged Beast Hunt",ability(("Unhinged Beast Hunt",1))).
ability(("Unhinged Beast Hunt",1),activated).
tap_cost(("Unhinged Beast Hunt",1)).
instruction(("Unhinged Beast Hunt",1),1,players(you),gain_life(1)).
printed("Unhinged Beast Hunt",ability(("Unhinged Beast Hunt",2))).
ability(("Unhinged Beast Hunt",2),triggered).
printed("Unhinged Beast Hunt",ability(("Unhinged Beast Hunt",3))).
ability(("Unhinged Beast Hunt",3),static).
unmodelled(("Unhinged Beast Hunt",3),size,filter(battlefield(everyone),anything)).
printed("Unhinged Beast Hunt",ability(("Unhinged Beast Hunt",4))).
ability(("Unhinged Beast Hunt",4),static).
unmodelled(("Unhinged Beast Hunt",4),size,filter(battlefield(everyone),anything)).

card("Unholy Annex").
legal("Unholy Annex").
mana_value("Unholy Annex",3).
cost_symbol("Unholy Annex",1,b).
identity("Unholy Annex",b).
printed("Unholy Annex",type(enchantment)).
printed("Unholy Annex",subtype(enchantment,"Room")).
printed("Unholy Annex",color(b)).
printed("Unholy Annex",ability(("Unholy Annex",1))).
ability(("Unholy Annex",1),triggered).
may_trigger(("Unholy Annex",1),turn_ends(you)).
instruction(("Unholy Annex",1),1,game,might(cards)).
instruction(("Unholy Annex",1),1,game,might(life)).
face_of("Unholy Annex","Unholy Annex // Ritual Chamber",1).

card("Unholy Annex // Ritual Chamber").
legal("Unholy Annex // Ritual Chamber").
mana_value("Unholy Annex // Ritual Chamber",8).
cost_symbol("Unholy Annex // Ritual Chamber",1,b).
cost_symbol("Unholy Annex // Ritual Chamber",2,b).
cost_symbol("Unholy Annex // Ritual Chamber",3,b).
identity("Unholy Annex // Ritual Chamber",b).
printed("Unholy Annex // Ritual Chamber",type(enchantment)).
printed("Unholy Annex // Ritual Chamber",subtype(enchantment,"Room")).
printed("Unholy Annex // Ritual Chamber",color(b)).
printed("Unholy Annex // Ritual Chamber",ability(("Unholy Annex // Ritual Chamber",1))).
ability(("Unholy Annex // Ritual Chamber",1),triggered).
may_trigger(("Unholy Annex // Ritual Chamber",1),turn_ends(you)).
instruction(("Unholy Annex // Ritual Chamber",1),1,game,might(cards)).
instruction(("Unholy Annex // Ritual Chamber",1),1,game,might(life)).
printed("Unholy Annex // Ritual Chamber",ability(("Unholy Annex // Ritual Chamber",2))).
ability(("Unholy Annex // Ritual Chamber",2),triggered).
triggers(("Unholy Annex // Ritual Chamber",2),enters(filter(self,anything))).
instruction(("Unholy Annex // Ritual Chamber",2),1,game,might(newcomers)).

card("Unholy Citadel").
legal("Unholy Citadel").
printed("Unholy Citadel",type(land)).
printed("Unholy Citadel",ability(("Unholy Citadel",1))).
ability(("Unholy Citadel",1),static).
continuous(("Unholy Citadel",1),1,filter(battlefield(you),both(both(color(b),supertype(legendary)),type(creature))),always).
change(("Unholy Citadel",1),1,add(keyword("bands with other"))).

card("Unholy Fiend").
legal("Unholy Fiend").
printed_size("Unholy Fiend",3,3).
mana_value("Unholy Fiend",2).
costless("Unholy Fiend").
identity("Unholy Fiend",w).
identity("Unholy Fiend",b).
printed("Unholy Fiend",type(creature)).
printed("Unholy Fiend",subtype(creature,"Horror")).
printed("Unholy Fiend",color(b)).
printed("Unholy Fiend",ability(("Unholy Fiend",1))).
ability(("Unholy Fiend",1),triggered).
may_trigger(("Unholy Fiend",1),turn_ends(you)).
instruction(("Unholy Fiend",1),1,players(you),lose_life(1)).
face_of("Unholy Fiend","Cloistered Youth // Unholy Fiend",2).

card("Unholy Grotto").
legal("Unholy Grotto").
identity("Unholy Grotto",b).
printed("Unholy Grotto",type(land)).
printed("Unholy Grotto",ability(("Unholy Grotto",1))).
ability(("Unholy Grotto",1),activated).
tap_cost(("Unholy Grotto",1)).
adds(("Unholy Grotto",1),mana(c,1)).
instruction(("Unholy Grotto",1),1,game,might(mana)).
printed("Unholy Grotto",ability(("Unholy Grotto",2))).
ability(("Unholy Grotto",2),activated).
tap_cost(("Unholy Grotto",2)).
targeted(("Unholy Grotto",2)).
target(("Unholy Grotto",2),1,1,1,card(filter(graveyard(you),subtype(creature,"Zombie")))).
instruction(("Unholy Grotto",2),1,slot(1),might(presence)).
instruction(("Unholy Grotto",2),1,game,might(cards)).

card("Unholy Heat").
legal("Unholy Heat").
mana_value("Unholy Heat",1).
cost_symbol("Unholy Heat",1,r).
identity("Unholy Heat",r).
printed("Unholy Heat",type(instant)).
printed("Unholy Heat",color(r)).
printed("Unholy Heat",ability(("Unholy Heat",1))).
ability(("Unholy Heat",1),spell).
targeted(("Unholy Heat",1)).
target(("Unholy Heat",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Unholy Heat",1),1,slot(1),might(damage)).
instruction(("Unholy Heat",1),1,game,might(life)).

card("Unholy Hunger").
legal("Unholy Hunger").
mana_value("Unholy Hunger",5).
cost_symbol("Unholy Hunger",1,b).
cost_symbol("Unholy Hunger",2,b).
identity("Unholy Hunger",b).
printed("Unholy Hunger",type(instant)).
printed("Unholy Hunger",color(b)).
printed("Unholy Hunger",ability(("Unholy Hunger",1))).
ability(("Unholy Hunger",1),spell).
targeted(("Unholy Hunger",1)).
target(("Unholy Hunger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Unholy Hunger",1),1,slot(1),move(destroy)).
instruction(("Unholy Hunger",1),2,players(you),gain_life(2)).
guard(("Unholy Hunger",1),2,only_if(at_least(count(filter(graveyard(you),either(type(instant),type(sorcery)))),2))).

card("Unholy Indenture").
legal("Unholy Indenture").
mana_value("Unholy Indenture",3).
cost_symbol("Unholy Indenture",1,b).
identity("Unholy Indenture",b).
printed("Unholy Indenture",type(enchantment)).
printed("Unholy Indenture",subtype(enchantment,"Aura")).
printed("Unholy Indenture",color(b)).
printed("Unholy Indenture",keyword("enchant")).
printed("Unholy Indenture",ability(("Unholy Indenture",1))).
ability(("Unholy Indenture",1),static).
enchants(("Unholy Indenture",1)).
target(("Unholy Indenture",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Unholy Indenture",ability(("Unholy Indenture",2))).
ability(("Unholy Indenture",2),triggered).
triggers(("Unholy Indenture",2),dies(filter(attached,anything))).
instruction(("Unholy Indenture",2),1,future,might(anything)).

card("Unholy Officiant").
legal("Unholy Officiant").
printed_size("Unholy Officiant",1,2).
mana_value("Unholy Officiant",1).
cost_symbol("Unholy Officiant",1,w).
identity("Unholy Officiant",w).
printed("Unholy Officiant",type(creature)).
printed("Unholy Officiant",subtype(creature,"Vampire")).
printed("Unholy Officiant",subtype(creature,"Cleric")).
printed("Unholy Officiant",color(w)).
printed("Unholy Officiant",keyword("vigilance")).
printed("Unholy Officiant",ability(("Unholy Officiant",1))).
ability(("Unholy Officiant",1),activated).
instruction(("Unholy Officiant",1),1,self,put("+1/+1",1)).

card("Unholy Strength").
legal("Unholy Strength").
mana_value("Unholy Strength",1).
cost_symbol("Unholy Strength",1,b).
identity("Unholy Strength",b).
printed("Unholy Strength",type(enchantment)).
printed("Unholy Strength",subtype(enchantment,"Aura")).
printed("Unholy Strength",color(b)).
printed("Unholy Strength",keyword("enchant")).
printed("Unholy Strength",ability(("Unholy Strength",1))).
ability(("Unholy Strength",1),static).
enchants(("Unholy Strength",1)).
target(("Unholy Strength",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Unholy Strength",ability(("Unholy Strength",2))).
ability(("Unholy Strength",2),static).
continuous(("Unholy Strength",2),1,filter(attached,anything),always).
change(("Unholy Strength",2),1,boost(2,1)).

card("Unicycle").
printed_size("Unicycle",3,1).
mana_value("Unicycle",2).
printed("Unicycle",type(artifact)).
printed("Unicycle",subtype(artifact,"Equipment")).
printed("Unicycle",subtype(artifact,"Vehicle")).
printed("Unicycle",keyword("first strike")).
printed("Unicycle",keyword("haste")).
printed("Unicycle",keyword("equip")).
printed("Unicycle",keyword("crew")).
printed("Unicycle",ability(("Unicycle",1))).
ability(("Unicycle",1),static).
continuous(("Unicycle",1),1,filter(attached,anything),always).
change(("Unicycle",1),1,add(keyword("first strike"))).
change(("Unicycle",1),1,add(keyword("haste"))).
printed("Unicycle",ability(("Unicycle",2))).
ability(("Unicycle",2),activated).
targeted(("Unicycle",2)).
target(("Unicycle",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Unicycle",2),1,slot(1),attach).
printed("Unicycle",ability(("Unicycle",3))).
ability(("Unicycle",3),activated).
lasting(("Unicycle",3)).
on_source(("Unicycle",3)).
continuous(("Unicycle",3),1,filter(target,anything),always).
change(("Unicycle",3),1,add(type(artifact))).
change(("Unicycle",3),1,add(type(creature))).
cost(("Unicycle",3),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Unicycle",3),1,self,begin(turn)).
instruction(("Unicycle",3),1,self,otherwise(brief(traits))).
instruction(("Unicycle",3),1,self,otherwise(brief(size))).
instruction(("Unicycle",3),1,self,otherwise(presence)).
instruction(("Unicycle",3),1,self,otherwise(counters)).

card("Unicycling Automaton").
printed_size("Unicycling Automaton",3,2).
mana_value("Unicycling Automaton",3).
printed("Unicycling Automaton",type(creature)).
printed("Unicycling Automaton",subtype(creature,"Construct")).
printed("Unicycling Automaton",keyword("basic landcycling")).
printed("Unicycling Automaton",ability(("Unicycling Automaton",1))).
ability(("Unicycling Automaton",1),triggered).
lasting(("Unicycling Automaton",1)).
unmodelled(("Unicycling Automaton",1),keywords,filter(target,anything)).
may_trigger(("Unicycling Automaton",1),enters(filter(self,anything))).
instruction(("Unicycling Automaton",1),1,future,might(counters)).
instruction(("Unicycling Automaton",1),1,all,might(brief(traits))).
printed("Unicycling Automaton",ability(("Unicycling Automaton",2))).
ability(("Unicycling Automaton",2),activated).
cost(("Unicycling Automaton",2),give(discard,1,filter(self,anything))).
restriction(("Unicycling Automaton",2),elsewhere).

card("Unidentified Hovership").
legal("Unidentified Hovership").
printed_size("Unidentified Hovership",2,2).
mana_value("Unidentified Hovership",3).
cost_symbol("Unidentified Hovership",1,w).
cost_symbol("Unidentified Hovership",2,w).
identity("Unidentified Hovership",w).
printed("Unidentified Hovership",type(artifact)).
printed("Unidentified Hovership",subtype(artifact,"Vehicle")).
printed("Unidentified Hovership",color(w)).
printed("Unidentified Hovership",keyword("flying")).
printed("Unidentified Hovership",keyword("crew")).
printed("Unidentified Hovership",ability(("Unidentified Hovership",1))).
ability(("Unidentified Hovership",1),triggered).
targeted(("Unidentified Hovership",1)).
triggers(("Unidentified Hovership",1),enters(filter(self,anything))).
target(("Unidentified Hovership",1),1,0,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(toughness,6)))))).
instruction(("Unidentified Hovership",1),1,slot(1),move(exile)).
printed("Unidentified Hovership",ability(("Unidentified Hovership",2))).
ability(("Unidentified Hovership",2),triggered).
triggers(("Unidentified Hovership",2),leaves(filter(self,anything))).
instruction(("Unidentified Hovership",2),1,game,might(newcomers)).
instruction(("Unidentified Hovership",2),1,game,might(cards)).
printed("Unidentified Hovership",ability(("Unidentified Hovership",3))).
ability(("Unidentified Hovership",3),activated).
lasting(("Unidentified Hovership",3)).
on_source(("Unidentified Hovership",3)).
continuous(("Unidentified Hovership",3),1,filter(target,anything),always).
change(("Unidentified Hovership",3),1,add(type(artifact))).
change(("Unidentified Hovership",3),1,add(type(creature))).
cost(("Unidentified Hovership",3),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Unidentified Hovership",3),1,self,begin(turn)).
instruction(("Unidentified Hovership",3),1,self,otherwise(brief(traits))).
instruction(("Unidentified Hovership",3),1,self,otherwise(brief(size))).
instruction(("Unidentified Hovership",3),1,self,otherwise(presence)).
instruction(("Unidentified Hovership",3),1,self,otherwise(counters)).

card("Unified Front").
legal("Unified Front").
mana_value("Unified Front",4).
cost_symbol("Unified Front",1,w).
identity("Unified Front",w).
printed("Unified Front",type(sorcery)).
printed("Unified Front",color(w)).
printed("Unified Front",ability(("Unified Front",1))).
ability(("Unified Front",1),spell).
instruction(("Unified Front",1),1,game,might(newcomers)).

card("Unified Lunge").
printed("Unified Lunge",type(sorcery)).
printed("Unified Lunge",ability(("Unified Lunge",1))).
ability(("Unified Lunge",1),spell).
instruction(("Unified Lunge",1),1,all,might(damage)).
instruction(("Unified Lunge",1),1,game,might(life)).

card("Unified Strike").
legal("Unified Strike").
mana_value("Unified Strike",1).
cost_symbol("Unified Strike",1,w).
identity("Unified Strike",w).
printed("Unified Strike",type(instant)).
printed("Unified Strike",color(w)).
printed("Unified Strike",ability(("Unified Strike",1))).
ability(("Unified Strike",1),spell).
targeted(("Unified Strike",1)).
target(("Unified Strike",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Unified Strike",1),1,all,might(presence)).
instruction(("Unified Strike",1),1,game,might(cards)).

card("Unified Will").
legal("Unified Will").
mana_value("Unified Will",2).
cost_symbol("Unified Will",1,u).
identity("Unified Will",u).
printed("Unified Will",type(instant)).
printed("Unified Will",color(u)).
printed("Unified Will",ability(("Unified Will",1))).
ability(("Unified Will",1),spell).
targeted(("Unified Will",1)).
target(("Unified Will",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Unified Will",1),1,all,might(stack)).

card("Unifying Theory").
legal("Unifying Theory").
mana_value("Unifying Theory",2).
cost_symbol("Unifying Theory",1,u).
identity("Unifying Theory",u).
printed("Unifying Theory",type(enchantment)).
printed("Unifying Theory",color(u)).
printed("Unifying Theory",ability(("Unifying Theory",1))).
ability(("Unifying Theory",1),triggered).
triggers(("Unifying Theory",1),cast(everyone,filter(self,anything))).
instruction(("Unifying Theory",1),1,game,might(cards)).

card("Unimpeded Trespasser").
legal("Unimpeded Trespasser").
printed_size("Unimpeded Trespasser",3,3).
mana_value("Unimpeded Trespasser",3).
costless("Unimpeded Trespasser").
identity("Unimpeded Trespasser",u).
printed("Unimpeded Trespasser",type(creature)).
printed("Unimpeded Trespasser",subtype(creature,"Spirit")).
printed("Unimpeded Trespasser",color(u)).
printed("Unimpeded Trespasser",ability(("Unimpeded Trespasser",1))).
ability(("Unimpeded Trespasser",1),static).
face_of("Unimpeded Trespasser","Uninvited Geist // Unimpeded Trespasser",2).

card("Uninvited Geist").
legal("Uninvited Geist").
printed_size("Uninvited Geist",2,2).
mana_value("Uninvited Geist",3).
cost_symbol("Uninvited Geist",1,u).
identity("Uninvited Geist",u).
printed("Uninvited Geist",type(creature)).
printed("Uninvited Geist",subtype(creature,"Spirit")).
printed("Uninvited Geist",color(u)).
printed("Uninvited Geist",keyword("skulk")).
printed("Uninvited Geist",ability(("Uninvited Geist",1))).
ability(("Uninvited Geist",1),triggered).
face_of("Uninvited Geist","Uninvited Geist // Unimpeded Trespasser",1).

card("Union of the Third Path").
legal("Union of the Third Path").
mana_value("Union of the Third Path",3).
cost_symbol("Union of the Third Path",1,w).
identity("Union of the Third Path",w).
printed("Union of the Third Path",type(instant)).
printed("Union of the Third Path",color(w)).
printed("Union of the Third Path",ability(("Union of the Third Path",1))).
ability(("Union of the Third Path",1),spell).
instruction(("Union of the Third Path",1),1,game,might(life)).
instruction(("Union of the Third Path",1),1,game,might(cards)).

card("Unique Charmed Pants").
printed("Unique Charmed Pants",ability(("Unique Charmed Pants",1))).
ability(("Unique Charmed Pants",1),activated).
tap_cost(("Unique Charmed Pants",1)).
adds(("Unique Charmed Pants",1),mana(any_color,1)).
instruction(("Unique Charmed Pants",1),1,game,might(mana)).
printed("Unique Charmed Pants",ability(("Unique Charmed Pants",2))).
ability(("Unique Charmed Pants",2),triggered).
lasting(("Unique Charmed Pants",2)).
on_source(("Unique Charmed Pants",2)).
unmodelled(("Unique Charmed Pants",2),size,filter(target,anything)).
printed("Unique Charmed Pants",ability(("Unique Charmed Pants",3))).
ability(("Unique Charmed Pants",3),static).
unmodelled(("Unique Charmed Pants",3),size,filter(battlefield(everyone),anything)).
printed("Unique Charmed Pants",ability(("Unique Charmed Pants",4))).
ability(("Unique Charmed Pants",4),static).
unmodelled(("Unique Charmed Pants",4),size,filter(battlefield(everyone),anything)).

card("UNIT Headquarters").
printed("UNIT Headquarters",type(plane)).
printed("UNIT Headquarters",subtype(plane,"Earth")).
printed("UNIT Headquarters",ability(("UNIT Headquarters",1))).
ability(("UNIT Headquarters",1),triggered).
may_trigger(("UNIT Headquarters",1),turn_begins(you)).
instruction(("UNIT Headquarters",1),1,game,might(newcomers)).
printed("UNIT Headquarters",ability(("UNIT Headquarters",2))).
ability(("UNIT Headquarters",2),triggered).

card("Unite the Coalition").
legal("Unite the Coalition").
mana_value("Unite the Coalition",7).
cost_symbol("Unite the Coalition",1,w).
cost_symbol("Unite the Coalition",2,u).
cost_symbol("Unite the Coalition",3,b).
cost_symbol("Unite the Coalition",4,r).
cost_symbol("Unite the Coalition",5,g).
identity("Unite the Coalition",w).
identity("Unite the Coalition",u).
identity("Unite the Coalition",b).
identity("Unite the Coalition",r).
identity("Unite the Coalition",g).
printed("Unite the Coalition",type(instant)).
printed("Unite the Coalition",color(w)).
printed("Unite the Coalition",color(u)).
printed("Unite the Coalition",color(b)).
printed("Unite the Coalition",color(r)).
printed("Unite the Coalition",color(g)).
printed("Unite the Coalition",ability(("Unite the Coalition",1))).
ability(("Unite the Coalition",1),spell).
targeted(("Unite the Coalition",1)).
target(("Unite the Coalition",1),1,0,many,permanent(filter(battlefield(everyone),anything))).
target(("Unite the Coalition",1),1,0,many,player(everyone)).
target(("Unite the Coalition",1),1,0,many,any).
target(("Unite the Coalition",1),1,0,many,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target_limit(("Unite the Coalition",1),1,uncounted).
instruction(("Unite the Coalition",1),1,slot(1),might(presence)).
instruction(("Unite the Coalition",1),1,game,might(cards)).
instruction(("Unite the Coalition",1),1,slot(1),might(damage)).
instruction(("Unite the Coalition",1),1,game,might(life)).

card("United Battlefront").
legal("United Battlefront").
mana_value("United Battlefront",4).
cost_symbol("United Battlefront",1,w).
identity("United Battlefront",w).
printed("United Battlefront",type(sorcery)).
printed("United Battlefront",color(w)).
printed("United Battlefront",ability(("United Battlefront",1))).
ability(("United Battlefront",1),spell).
instruction(("United Battlefront",1),1,future,might(anything)).

card("United Front").
mana_value("United Front",2).
cost_symbol("United Front",1,w).
cost_symbol("United Front",2,w).
identity("United Front",w).
printed("United Front",type(sorcery)).
printed("United Front",color(w)).
printed("United Front",ability(("United Front",1))).
ability(("United Front",1),spell).
instruction(("United Front",1),1,game,might(newcomers)).
instruction(("United Front",1),2,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).
x_symbols("United Front",1).

card("Unity of Purpose").
legal("Unity of Purpose").
mana_value("Unity of Purpose",4).
cost_symbol("Unity of Purpose",1,u).
identity("Unity of Purpose",u).
printed("Unity of Purpose",type(instant)).
printed("Unity of Purpose",color(u)).
printed("Unity of Purpose",ability(("Unity of Purpose",1))).
ability(("Unity of Purpose",1),spell).
instruction(("Unity of Purpose",1),1,all,might(counters)).
instruction(("Unity of Purpose",1),1,game,might(newcomers)).
instruction(("Unity of Purpose",1),2,each(filter(only(battlefield(you),counter("+1/+1")),type(creature))),untap).

card("Universal Automaton").
legal("Universal Automaton").
printed_size("Universal Automaton",1,1).
mana_value("Universal Automaton",1).
printed("Universal Automaton",type(artifact)).
printed("Universal Automaton",type(creature)).
printed("Universal Automaton",subtype(creature,"Shapeshifter")).
printed("Universal Automaton",keyword("changeling")).
printed("Universal Automaton",every(creature)).

card("Universal Solvent").
legal("Universal Solvent").
mana_value("Universal Solvent",1).
printed("Universal Solvent",type(artifact)).
printed("Universal Solvent",ability(("Universal Solvent",1))).
ability(("Universal Solvent",1),activated).
tap_cost(("Universal Solvent",1)).
targeted(("Universal Solvent",1)).
cost(("Universal Solvent",1),give(sacrifice,1,filter(self,anything))).
target(("Universal Solvent",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Universal Solvent",1),1,slot(1),move(destroy)).

card("Universal Surveillance").
legal("Universal Surveillance").
mana_value("Universal Surveillance",3).
cost_symbol("Universal Surveillance",1,u).
cost_symbol("Universal Surveillance",2,u).
cost_symbol("Universal Surveillance",3,u).
identity("Universal Surveillance",u).
printed("Universal Surveillance",type(sorcery)).
printed("Universal Surveillance",color(u)).
printed("Universal Surveillance",keyword("improvise")).
printed("Universal Surveillance",ability(("Universal Surveillance",1))).
ability(("Universal Surveillance",1),spell).
instruction(("Universal Surveillance",1),1,game,draw).
x_symbols("Universal Surveillance",1).

card("University Campus").
legal("University Campus").
identity("University Campus",w).
identity("University Campus",u).
printed("University Campus",type(land)).
printed("University Campus",ability(("University Campus",1))).
ability(("University Campus",1),static).
on_entering(("University Campus",1)).
instruction(("University Campus",1),1,self,tap).
printed("University Campus",ability(("University Campus",2))).
ability(("University Campus",2),activated).
tap_cost(("University Campus",2)).
adds(("University Campus",2),mana(or(w,u),1)).
instruction(("University Campus",2),1,game,might(mana)).
printed("University Campus",ability(("University Campus",3))).
ability(("University Campus",3),activated).
tap_cost(("University Campus",3)).
instruction(("University Campus",3),1,game,might(cards)).

card("Unknown Event").
printed("Unknown Event",type(phenomenon)).
printed("Unknown Event",ability(("Unknown Event",1))).
ability(("Unknown Event",1),triggered).

card("Unknown Event Shores").
printed("Unknown Event Shores",type(land)).
printed("Unknown Event Shores",ability(("Unknown Event Shores",1))).
ability(("Unknown Event Shores",1),triggered).
may_trigger(("Unknown Event Shores",1),state(unknown)).
printed("Unknown Event Shores",ability(("Unknown Event Shores",2))).
ability(("Unknown Event Shores",2),activated).
tap_cost(("Unknown Event Shores",2)).
unmodelled(("Unknown Event Shores",2),mana,filter(self,anything)).
instruction(("Unknown Event Shores",2),1,game,might(mana)).
printed("Unknown Event Shores",ability(("Unknown Event Shores",3))).
ability(("Unknown Event Shores",3),activated).
tap_cost(("Unknown Event Shores",3)).
adds(("Unknown Event Shores",3),mana(any_color,1)).
instruction(("Unknown Event Shores",3),1,game,might(mana)).

card("Unknown Shores").
legal("Unknown Shores").
printed("Unknown Shores",type(land)).
printed("Unknown Shores",ability(("Unknown Shores",1))).
ability(("Unknown Shores",1),activated).
tap_cost(("Unknown Shores",1)).
adds(("Unknown Shores",1),mana(c,1)).
instruction(("Unknown Shores",1),1,game,might(mana)).
printed("Unknown Shores",ability(("Unknown Shores",2))).
ability(("Unknown Shores",2),activated).
tap_cost(("Unknown Shores",2)).
adds(("Unknown Shores",2),mana(any_color,1)).
instruction(("Unknown Shores",2),1,game,might(mana)).

card("Unlawful Entry").
legal("Unlawful Entry").
mana_value("Unlawful Entry",2).
cost_symbol("Unlawful Entry",1,u).
identity("Unlawful Entry",u).
printed("Unlawful Entry",type(instant)).
printed("Unlawful Entry",color(u)).
printed("Unlawful Entry",ability(("Unlawful Entry",1))).
ability(("Unlawful Entry",1),spell).
targeted(("Unlawful Entry",1)).
lasting(("Unlawful Entry",1)).
continuous(("Unlawful Entry",1),1,filter(target,anything),always).
change(("Unlawful Entry",1),1,boost(1,0)).
change(("Unlawful Entry",1),1,add(keyword("flying"))).
target(("Unlawful Entry",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Unlawful Entry",1),1,slot(1),boost(1,0)).
instruction(("Unlawful Entry",1),1,slot(1),grant("flying")).
instruction(("Unlawful Entry",1),2,future,might(presence)).
instruction(("Unlawful Entry",1),2,game,might(cards)).

card("Unleash Fury").
legal("Unleash Fury").
mana_value("Unleash Fury",2).
cost_symbol("Unleash Fury",1,r).
identity("Unleash Fury",r).
printed("Unleash Fury",type(instant)).
printed("Unleash Fury",color(r)).
printed("Unleash Fury",ability(("Unleash Fury",1))).
ability(("Unleash Fury",1),spell).
targeted(("Unleash Fury",1)).
lasting(("Unleash Fury",1)).
unmodelled(("Unleash Fury",1),size,filter(target,anything)).
target(("Unleash Fury",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Unleash Fury",1),1,slot(1),might(brief(size))).
instruction(("Unleash Fury",1),1,slot(1),might(presence)).

card("Unleash Shell").
legal("Unleash Shell").
mana_value("Unleash Shell",5).
cost_symbol("Unleash Shell",1,r).
cost_symbol("Unleash Shell",2,r).
identity("Unleash Shell",r).
printed("Unleash Shell",type(instant)).
printed("Unleash Shell",color(r)).
printed("Unleash Shell",ability(("Unleash Shell",1))).
ability(("Unleash Shell",1),spell).
targeted(("Unleash Shell",1)).
target(("Unleash Shell",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Unleash Shell",1),1,slot(1),damage(5)).
instruction(("Unleash Shell",1),2,slot(1),might(damage)).
instruction(("Unleash Shell",1),2,game,might(life)).

card("Unleash the Flux").
printed("Unleash the Flux",type(phenomenon)).
printed("Unleash the Flux",ability(("Unleash the Flux",1))).
ability(("Unleash the Flux",1),triggered).

card("Unleash the Inferno").
legal("Unleash the Inferno").
mana_value("Unleash the Inferno",4).
cost_symbol("Unleash the Inferno",1,b).
cost_symbol("Unleash the Inferno",2,r).
cost_symbol("Unleash the Inferno",3,g).
identity("Unleash the Inferno",b).
identity("Unleash the Inferno",r).
identity("Unleash the Inferno",g).
printed("Unleash the Inferno",type(instant)).
printed("Unleash the Inferno",color(b)).
printed("Unleash the Inferno",color(r)).
printed("Unleash the Inferno",color(g)).
printed("Unleash the Inferno",ability(("Unleash the Inferno",1))).
ability(("Unleash the Inferno",1),spell).
targeted(("Unleash the Inferno",1)).
target(("Unleash the Inferno",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Unleash the Inferno",1),1,slot(1),damage(7)).
instruction(("Unleash the Inferno",1),2,future,might(presence)).
instruction(("Unleash the Inferno",1),2,game,might(cards)).
instruction(("Unleash the Inferno",1),2,future,might(damage)).
instruction(("Unleash the Inferno",1),2,game,might(life)).

card("Unlicensed Disintegration").
legal("Unlicensed Disintegration").
mana_value("Unlicensed Disintegration",3).
cost_symbol("Unlicensed Disintegration",1,b).
cost_symbol("Unlicensed Disintegration",2,r).
identity("Unlicensed Disintegration",b).
identity("Unlicensed Disintegration",r).
printed("Unlicensed Disintegration",type(instant)).
printed("Unlicensed Disintegration",color(b)).
printed("Unlicensed Disintegration",color(r)).
printed("Unlicensed Disintegration",ability(("Unlicensed Disintegration",1))).
ability(("Unlicensed Disintegration",1),spell).
targeted(("Unlicensed Disintegration",1)).
target(("Unlicensed Disintegration",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Unlicensed Disintegration",1),1,slot(1),move(destroy)).
instruction(("Unlicensed Disintegration",1),2,slot(1),might(damage)).
instruction(("Unlicensed Disintegration",1),2,game,might(life)).
guard(("Unlicensed Disintegration",1),2,only_if(exists(filter(battlefield(you),type(artifact))))).

card("Unlicensed Hearse").
legal("Unlicensed Hearse").
printed_size("Unlicensed Hearse",0,0).
mana_value("Unlicensed Hearse",2).
printed("Unlicensed Hearse",type(artifact)).
printed("Unlicensed Hearse",subtype(artifact,"Vehicle")).
printed("Unlicensed Hearse",keyword("crew")).
printed("Unlicensed Hearse",ability(("Unlicensed Hearse",1))).
ability(("Unlicensed Hearse",1),activated).
tap_cost(("Unlicensed Hearse",1)).
targeted(("Unlicensed Hearse",1)).
target(("Unlicensed Hearse",1),1,0,2,roughly(card(unknown))).
instruction(("Unlicensed Hearse",1),1,slot(1),move(exile)).
printed("Unlicensed Hearse",ability(("Unlicensed Hearse",2))).
ability(("Unlicensed Hearse",2),static).
continuous(("Unlicensed Hearse",2),1,filter(self,anything),always).
change(("Unlicensed Hearse",2),1,define_size(count(filter(exiled_with,anything)),count(filter(exiled_with,anything)))).
printed("Unlicensed Hearse",ability(("Unlicensed Hearse",3))).
ability(("Unlicensed Hearse",3),activated).
lasting(("Unlicensed Hearse",3)).
on_source(("Unlicensed Hearse",3)).
continuous(("Unlicensed Hearse",3),1,filter(target,anything),always).
change(("Unlicensed Hearse",3),1,add(type(artifact))).
change(("Unlicensed Hearse",3),1,add(type(creature))).
cost(("Unlicensed Hearse",3),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Unlicensed Hearse",3),1,self,begin(turn)).
instruction(("Unlicensed Hearse",3),1,self,otherwise(brief(traits))).
instruction(("Unlicensed Hearse",3),1,self,otherwise(brief(size))).
instruction(("Unlicensed Hearse",3),1,self,otherwise(presence)).
instruction(("Unlicensed Hearse",3),1,self,otherwise(counters)).
frail("Unlicensed Hearse").

card("Unlikely Aid").
legal("Unlikely Aid").
mana_value("Unlikely Aid",2).
cost_symbol("Unlikely Aid",1,b).
identity("Unlikely Aid",b).
printed("Unlikely Aid",type(instant)).
printed("Unlikely Aid",color(b)).
printed("Unlikely Aid",ability(("Unlikely Aid",1))).
ability(("Unlikely Aid",1),spell).
targeted(("Unlikely Aid",1)).
lasting(("Unlikely Aid",1)).
continuous(("Unlikely Aid",1),1,filter(target,anything),always).
change(("Unlikely Aid",1),1,boost(2,0)).
change(("Unlikely Aid",1),1,add(keyword("indestructible"))).
target(("Unlikely Aid",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Unlikely Aid",1),1,slot(1),boost(2,0)).
instruction(("Unlikely Aid",1),1,slot(1),grant("indestructible")).

card("Unlikely Alliance").
legal("Unlikely Alliance").
mana_value("Unlikely Alliance",2).
cost_symbol("Unlikely Alliance",1,w).
identity("Unlikely Alliance",w).
printed("Unlikely Alliance",type(enchantment)).
printed("Unlikely Alliance",color(w)).
printed("Unlikely Alliance",ability(("Unlikely Alliance",1))).
ability(("Unlikely Alliance",1),activated).
targeted(("Unlikely Alliance",1)).
lasting(("Unlikely Alliance",1)).
continuous(("Unlikely Alliance",1),1,filter(target,anything),always).
change(("Unlikely Alliance",1),1,boost(0,2)).
target(("Unlikely Alliance",1),1,1,1,unknown).
instruction(("Unlikely Alliance",1),1,slot(1),boost(0,2)).

card("Unlikely Meeting").
legal("Unlikely Meeting").
mana_value("Unlikely Meeting",3).
cost_symbol("Unlikely Meeting",1,u).
identity("Unlikely Meeting",u).
printed("Unlikely Meeting",type(sorcery)).
printed("Unlikely Meeting",subtype(instant,"Adventure")).
printed("Unlikely Meeting",color(u)).
printed("Unlikely Meeting",ability(("Unlikely Meeting",1))).
ability(("Unlikely Meeting",1),spell).
instruction(("Unlikely Meeting",1),1,game,might(cards)).
face_of("Unlikely Meeting","Twice Upon a Time // Unlikely Meeting",2).

card("Unliving Legionnaire").
printed_size("Unliving Legionnaire",3,2).
mana_value("Unliving Legionnaire",4).
cost_symbol("Unliving Legionnaire",1,b).
identity("Unliving Legionnaire",b).
printed("Unliving Legionnaire",type(creature)).
printed("Unliving Legionnaire",subtype(creature,"Vampire")).
printed("Unliving Legionnaire",subtype(creature,"Villain")).
printed("Unliving Legionnaire",color(b)).
printed("Unliving Legionnaire",keyword("flying")).
printed("Unliving Legionnaire",ability(("Unliving Legionnaire",1))).
ability(("Unliving Legionnaire",1),activated).
targeted(("Unliving Legionnaire",1)).
restriction(("Unliving Legionnaire",1),once).
target(("Unliving Legionnaire",1),1,0,1,card(filter(graveyard(you),type(creature)))).
instruction(("Unliving Legionnaire",1),1,slot(1),might(presence)).
instruction(("Unliving Legionnaire",1),1,game,might(cards)).
instruction(("Unliving Legionnaire",1),2,self,put("+1/+1",2)).

card("Unliving Psychopath").
legal("Unliving Psychopath").
printed_size("Unliving Psychopath",0,4).
mana_value("Unliving Psychopath",4).
cost_symbol("Unliving Psychopath",1,b).
cost_symbol("Unliving Psychopath",2,b).
identity("Unliving Psychopath",b).
printed("Unliving Psychopath",type(creature)).
printed("Unliving Psychopath",subtype(creature,"Zombie")).
printed("Unliving Psychopath",subtype(creature,"Assassin")).
printed("Unliving Psychopath",color(b)).
printed("Unliving Psychopath",ability(("Unliving Psychopath",1))).
ability(("Unliving Psychopath",1),activated).
lasting(("Unliving Psychopath",1)).
on_source(("Unliving Psychopath",1)).
continuous(("Unliving Psychopath",1),1,filter(target,anything),always).
change(("Unliving Psychopath",1),1,boost(1,-1)).
instruction(("Unliving Psychopath",1),1,self,boost(1,-1)).
printed("Unliving Psychopath",ability(("Unliving Psychopath",2))).
ability(("Unliving Psychopath",2),activated).
tap_cost(("Unliving Psychopath",2)).
targeted(("Unliving Psychopath",2)).
target(("Unliving Psychopath",2),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Unliving Psychopath",2),1,slot(1),might(presence)).
instruction(("Unliving Psychopath",2),1,game,might(cards)).

card("Unlucky Cabbage Merchant").
printed_size("Unlucky Cabbage Merchant",2,2).
mana_value("Unlucky Cabbage Merchant",2).
cost_symbol("Unlucky Cabbage Merchant",1,g).
identity("Unlucky Cabbage Merchant",g).
printed("Unlucky Cabbage Merchant",type(creature)).
printed("Unlucky Cabbage Merchant",subtype(creature,"Human")).
printed("Unlucky Cabbage Merchant",subtype(creature,"Citizen")).
printed("Unlucky Cabbage Merchant",color(g)).
printed("Unlucky Cabbage Merchant",ability(("Unlucky Cabbage Merchant",1))).
ability(("Unlucky Cabbage Merchant",1),triggered).
triggers(("Unlucky Cabbage Merchant",1),enters(filter(self,anything))).
instruction(("Unlucky Cabbage Merchant",1),1,game,might(newcomers)).
printed("Unlucky Cabbage Merchant",ability(("Unlucky Cabbage Merchant",2))).
ability(("Unlucky Cabbage Merchant",2),triggered).
may_trigger(("Unlucky Cabbage Merchant",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Unlucky Cabbage Merchant",2),1,game,might(newcomers)).
instruction(("Unlucky Cabbage Merchant",2),1,game,might(cards)).
instruction(("Unlucky Cabbage Merchant",2),1,self,might(presence)).
instruction(("Unlucky Cabbage Merchant",2),1,all,might(presence)).

card("Unlucky Drop").
legal("Unlucky Drop").
mana_value("Unlucky Drop",4).
cost_symbol("Unlucky Drop",1,u).
identity("Unlucky Drop",u).
printed("Unlucky Drop",type(instant)).
printed("Unlucky Drop",color(u)).
printed("Unlucky Drop",ability(("Unlucky Drop",1))).
ability(("Unlucky Drop",1),spell).
targeted(("Unlucky Drop",1)).
target(("Unlucky Drop",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Unlucky Drop",1),1,slot(1),might(presence)).
instruction(("Unlucky Drop",1),1,game,might(cards)).

card("Unlucky Witness").
legal("Unlucky Witness").
printed_size("Unlucky Witness",1,1).
mana_value("Unlucky Witness",1).
cost_symbol("Unlucky Witness",1,r).
identity("Unlucky Witness",r).
printed("Unlucky Witness",type(creature)).
printed("Unlucky Witness",subtype(creature,"Human")).
printed("Unlucky Witness",subtype(creature,"Citizen")).
printed("Unlucky Witness",color(r)).
printed("Unlucky Witness",ability(("Unlucky Witness",1))).
ability(("Unlucky Witness",1),triggered).
triggers(("Unlucky Witness",1),dies(filter(self,anything))).
instruction(("Unlucky Witness",1),1,game,might(cards)).

card("Unmake").
legal("Unmake").
mana_value("Unmake",3).
cost_symbol("Unmake",1,w).
cost_symbol("Unmake",1,b).
cost_symbol("Unmake",2,w).
cost_symbol("Unmake",2,b).
cost_symbol("Unmake",3,w).
cost_symbol("Unmake",3,b).
identity("Unmake",w).
identity("Unmake",b).
printed("Unmake",type(instant)).
printed("Unmake",color(w)).
printed("Unmake",color(b)).
printed("Unmake",ability(("Unmake",1))).
ability(("Unmake",1),spell).
targeted(("Unmake",1)).
target(("Unmake",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Unmake",1),1,slot(1),move(exile)).

card("Unmake the Graves").
legal("Unmake the Graves").
mana_value("Unmake the Graves",5).
cost_symbol("Unmake the Graves",1,b).
identity("Unmake the Graves",b).
printed("Unmake the Graves",type(instant)).
printed("Unmake the Graves",color(b)).
printed("Unmake the Graves",keyword("convoke")).
printed("Unmake the Graves",ability(("Unmake the Graves",1))).
ability(("Unmake the Graves",1),spell).
targeted(("Unmake the Graves",1)).
target(("Unmake the Graves",1),1,0,2,card(filter(graveyard(you),type(creature)))).
instruction(("Unmake the Graves",1),1,slot(1),might(presence)).
instruction(("Unmake the Graves",1),1,game,might(cards)).

card("Unmarked Grave").
legal("Unmarked Grave").
mana_value("Unmarked Grave",2).
cost_symbol("Unmarked Grave",1,b).
identity("Unmarked Grave",b).
printed("Unmarked Grave",type(sorcery)).
printed("Unmarked Grave",color(b)).
printed("Unmarked Grave",ability(("Unmarked Grave",1))).
ability(("Unmarked Grave",1),spell).
instruction(("Unmarked Grave",1),1,game,might(cards)).

card("Unmask").
legal("Unmask").
mana_value("Unmask",4).
cost_symbol("Unmask",1,b).
identity("Unmask",b).
printed("Unmask",type(sorcery)).
printed("Unmask",color(b)).
printed("Unmask",ability(("Unmask",1))).
ability(("Unmask",1),spell).
targeted(("Unmask",1)).
target(("Unmask",1),1,1,1,player(everyone)).
instruction(("Unmask",1),1,game,might(cards)).

card("Unmoored Ego").
legal("Unmoored Ego").
mana_value("Unmoored Ego",3).
cost_symbol("Unmoored Ego",1,u).
cost_symbol("Unmoored Ego",2,b).
identity("Unmoored Ego",u).
identity("Unmoored Ego",b).
printed("Unmoored Ego",type(sorcery)).
printed("Unmoored Ego",color(u)).
printed("Unmoored Ego",color(b)).
printed("Unmoored Ego",ability(("Unmoored Ego",1))).
ability(("Unmoored Ego",1),spell).
targeted(("Unmoored Ego",1)).
target(("Unmoored Ego",1),1,1,1,player(opponents)).
instruction(("Unmoored Ego",1),1,slot(1),might(presence)).
instruction(("Unmoored Ego",1),1,game,might(cards)).

card("Unnatural Aggression").
legal("Unnatural Aggression").
mana_value("Unnatural Aggression",3).
cost_symbol("Unnatural Aggression",1,g).
identity("Unnatural Aggression",g).
printed("Unnatural Aggression",type(instant)).
printed("Unnatural Aggression",keyword("devoid")).
printed("Unnatural Aggression",ability(("Unnatural Aggression",1))).
ability(("Unnatural Aggression",1),spell).
targeted(("Unnatural Aggression",1)).
target(("Unnatural Aggression",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Unnatural Aggression",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Unnatural Aggression",1),1,slot(1),might(presence)).
instruction(("Unnatural Aggression",1),1,slot(2),might(presence)).
instruction(("Unnatural Aggression",1),1,game,might(cards)).

card("Unnatural Endurance").
legal("Unnatural Endurance").
mana_value("Unnatural Endurance",1).
cost_symbol("Unnatural Endurance",1,b).
identity("Unnatural Endurance",b).
printed("Unnatural Endurance",type(instant)).
printed("Unnatural Endurance",keyword("devoid")).
printed("Unnatural Endurance",ability(("Unnatural Endurance",1))).
ability(("Unnatural Endurance",1),spell).
targeted(("Unnatural Endurance",1)).
lasting(("Unnatural Endurance",1)).
continuous(("Unnatural Endurance",1),1,filter(target,anything),always).
change(("Unnatural Endurance",1),1,boost(2,0)).
target(("Unnatural Endurance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Unnatural Endurance",1),1,slot(1),boost(2,0)).
instruction(("Unnatural Endurance",1),2,slot(1),might(shield)).

card("Unnatural Growth").
legal("Unnatural Growth").
mana_value("Unnatural Growth",5).
cost_symbol("Unnatural Growth",1,g).
cost_symbol("Unnatural Growth",2,g).
cost_symbol("Unnatural Growth",3,g).
cost_symbol("Unnatural Growth",4,g).
identity("Unnatural Growth",g).
printed("Unnatural Growth",type(enchantment)).
printed("Unnatural Growth",color(g)).
printed("Unnatural Growth",ability(("Unnatural Growth",1))).
ability(("Unnatural Growth",1),triggered).
lasting(("Unnatural Growth",1)).
unmodelled(("Unnatural Growth",1),size,filter(battlefield(everyone),anything)).
may_trigger(("Unnatural Growth",1),turn_ends(everyone)).
instruction(("Unnatural Growth",1),1,all,might(brief(size))).
instruction(("Unnatural Growth",1),1,all,might(presence)).

card("Unnatural Hunger").
legal("Unnatural Hunger").
mana_value("Unnatural Hunger",5).
cost_symbol("Unnatural Hunger",1,b).
cost_symbol("Unnatural Hunger",2,b).
identity("Unnatural Hunger",b).
printed("Unnatural Hunger",type(enchantment)).
printed("Unnatural Hunger",subtype(enchantment,"Aura")).
printed("Unnatural Hunger",color(b)).
printed("Unnatural Hunger",keyword("enchant")).
printed("Unnatural Hunger",ability(("Unnatural Hunger",1))).
ability(("Unnatural Hunger",1),static).
enchants(("Unnatural Hunger",1)).
target(("Unnatural Hunger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Unnatural Hunger",ability(("Unnatural Hunger",2))).
ability(("Unnatural Hunger",2),triggered).
may_trigger(("Unnatural Hunger",2),turn_begins(everyone)).
instruction(("Unnatural Hunger",2),1,all,might(presence)).
instruction(("Unnatural Hunger",2),1,game,might(cards)).
instruction(("Unnatural Hunger",2),1,all,might(damage)).
instruction(("Unnatural Hunger",2),1,game,might(life)).

card("Unnatural Moonrise").
legal("Unnatural Moonrise").
mana_value("Unnatural Moonrise",2).
cost_symbol("Unnatural Moonrise",1,r).
cost_symbol("Unnatural Moonrise",2,g).
identity("Unnatural Moonrise",r).
identity("Unnatural Moonrise",g).
printed("Unnatural Moonrise",type(sorcery)).
printed("Unnatural Moonrise",color(r)).
printed("Unnatural Moonrise",color(g)).
printed("Unnatural Moonrise",keyword("flashback")).
printed("Unnatural Moonrise",ability(("Unnatural Moonrise",1))).
ability(("Unnatural Moonrise",1),spell).
targeted(("Unnatural Moonrise",1)).
lasting(("Unnatural Moonrise",1)).
unmodelled(("Unnatural Moonrise",1),size,filter(target,anything)).
unmodelled(("Unnatural Moonrise",1),keyword("trample"),filter(target,anything)).
unmodelled(("Unnatural Moonrise",1),nonmana_abilities,filter(target,anything)).
target(("Unnatural Moonrise",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Unnatural Moonrise",1),1,future,might(anything)).

card("Unnatural Predation").
legal("Unnatural Predation").
mana_value("Unnatural Predation",1).
cost_symbol("Unnatural Predation",1,g).
identity("Unnatural Predation",g).
printed("Unnatural Predation",type(instant)).
printed("Unnatural Predation",color(g)).
printed("Unnatural Predation",ability(("Unnatural Predation",1))).
ability(("Unnatural Predation",1),spell).
targeted(("Unnatural Predation",1)).
lasting(("Unnatural Predation",1)).
continuous(("Unnatural Predation",1),1,filter(target,anything),always).
change(("Unnatural Predation",1),1,boost(1,1)).
change(("Unnatural Predation",1),1,add(keyword("trample"))).
target(("Unnatural Predation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Unnatural Predation",1),1,slot(1),boost(1,1)).
instruction(("Unnatural Predation",1),1,slot(1),grant("trample")).

card("Unnatural Restoration").
legal("Unnatural Restoration").
mana_value("Unnatural Restoration",2).
cost_symbol("Unnatural Restoration",1,g).
identity("Unnatural Restoration",g).
printed("Unnatural Restoration",type(sorcery)).
printed("Unnatural Restoration",color(g)).
printed("Unnatural Restoration",ability(("Unnatural Restoration",1))).
ability(("Unnatural Restoration",1),spell).
targeted(("Unnatural Restoration",1)).
target(("Unnatural Restoration",1),1,1,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Unnatural Restoration",1),1,slot(1),might(presence)).
instruction(("Unnatural Restoration",1),1,game,might(cards)).
instruction(("Unnatural Restoration",1),1,all,might(counters)).
instruction(("Unnatural Restoration",1),1,all,might(presence)).
instruction(("Unnatural Restoration",1),1,game,might(life)).

card("Unnatural Selection").
legal("Unnatural Selection").
mana_value("Unnatural Selection",2).
cost_symbol("Unnatural Selection",1,u).
identity("Unnatural Selection",u).
printed("Unnatural Selection",type(enchantment)).
printed("Unnatural Selection",color(u)).
printed("Unnatural Selection",ability(("Unnatural Selection",1))).
ability(("Unnatural Selection",1),activated).
targeted(("Unnatural Selection",1)).
lasting(("Unnatural Selection",1)).
choice("Unnatural Selection",type,creature_types).
continuous(("Unnatural Selection",1),1,filter(target,anything),always).
change(("Unnatural Selection",1),1,clear(subtypes(creature))).
change(("Unnatural Selection",1),1,add_chosen(type,subtypes(creature))).
target(("Unnatural Selection",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Unnatural Selection",1),1,slot(1),might(brief(traits))).
instruction(("Unnatural Selection",1),1,all,might(brief(traits))).
instruction(("Unnatural Selection",1),1,slot(1),might(brief(size))).
instruction(("Unnatural Selection",1),1,all,might(brief(size))).
instruction(("Unnatural Selection",1),1,slot(1),might(presence)).
instruction(("Unnatural Selection",1),1,all,might(presence)).
instruction(("Unnatural Selection",1),1,slot(1),might(counters)).
instruction(("Unnatural Selection",1),1,all,might(counters)).

card("Unnatural Speed").
legal("Unnatural Speed").
mana_value("Unnatural Speed",1).
cost_symbol("Unnatural Speed",1,r).
identity("Unnatural Speed",r).
printed("Unnatural Speed",type(instant)).
printed("Unnatural Speed",subtype(instant,"Arcane")).
printed("Unnatural Speed",color(r)).
printed("Unnatural Speed",ability(("Unnatural Speed",1))).
ability(("Unnatural Speed",1),spell).
targeted(("Unnatural Speed",1)).
lasting(("Unnatural Speed",1)).
continuous(("Unnatural Speed",1),1,filter(target,anything),always).
change(("Unnatural Speed",1),1,add(keyword("haste"))).
target(("Unnatural Speed",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Unnatural Speed",1),1,slot(1),grant("haste")).

card("Unnatural Summons").
mana_value("Unnatural Summons",3).
cost_symbol("Unnatural Summons",1,g).
cost_symbol("Unnatural Summons",2,u).
identity("Unnatural Summons",u).
identity("Unnatural Summons",g).
printed("Unnatural Summons",type(sorcery)).
printed("Unnatural Summons",color(u)).
printed("Unnatural Summons",color(g)).
printed("Unnatural Summons",keyword("rebound")).
printed("Unnatural Summons",ability(("Unnatural Summons",1))).
ability(("Unnatural Summons",1),spell).
instruction(("Unnatural Summons",1),1,game,might(newcomers)).
instruction(("Unnatural Summons",1),1,game,might(cards)).

card("Unnerve").
legal("Unnerve").
mana_value("Unnerve",4).
cost_symbol("Unnerve",1,b).
identity("Unnerve",b).
printed("Unnerve",type(sorcery)).
printed("Unnerve",color(b)).
printed("Unnerve",ability(("Unnerve",1))).
ability(("Unnerve",1),spell).
instruction(("Unnerve",1),1,game,might(cards)).

card("Unnerving Assault").
legal("Unnerving Assault").
mana_value("Unnerving Assault",3).
cost_symbol("Unnerving Assault",1,u).
cost_symbol("Unnerving Assault",1,r).
identity("Unnerving Assault",u).
identity("Unnerving Assault",r).
printed("Unnerving Assault",type(instant)).
printed("Unnerving Assault",color(u)).
printed("Unnerving Assault",color(r)).
printed("Unnerving Assault",ability(("Unnerving Assault",1))).
ability(("Unnerving Assault",1),spell).
lasting(("Unnerving Assault",1)).
unmodelled(("Unnerving Assault",1),size,filter(battlefield(opponents),type(creature))).
instruction(("Unnerving Assault",1),1,all,might(brief(size))).
instruction(("Unnerving Assault",1),1,all,might(presence)).

card("Unnerving Grasp").
legal("Unnerving Grasp").
mana_value("Unnerving Grasp",3).
cost_symbol("Unnerving Grasp",1,u).
identity("Unnerving Grasp",u).
printed("Unnerving Grasp",type(sorcery)).
printed("Unnerving Grasp",color(u)).
printed("Unnerving Grasp",ability(("Unnerving Grasp",1))).
ability(("Unnerving Grasp",1),spell).
targeted(("Unnerving Grasp",1)).
target(("Unnerving Grasp",1),1,0,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Unnerving Grasp",1),1,slot(1),move(bounce)).
instruction(("Unnerving Grasp",1),2,game,might(newcomers)).
instruction(("Unnerving Grasp",1),2,game,might(cards)).

card("Unpredictable Cyclone").
legal("Unpredictable Cyclone").
mana_value("Unpredictable Cyclone",5).
cost_symbol("Unpredictable Cyclone",1,r).
cost_symbol("Unpredictable Cyclone",2,r).
identity("Unpredictable Cyclone",r).
printed("Unpredictable Cyclone",type(enchantment)).
printed("Unpredictable Cyclone",color(r)).
printed("Unpredictable Cyclone",keyword("cycling")).
printed("Unpredictable Cyclone",ability(("Unpredictable Cyclone",1))).
ability(("Unpredictable Cyclone",1),static).
printed("Unpredictable Cyclone",ability(("Unpredictable Cyclone",2))).
ability(("Unpredictable Cyclone",2),activated).
cost(("Unpredictable Cyclone",2),give(discard,1,filter(self,anything))).
restriction(("Unpredictable Cyclone",2),elsewhere).

card("Unquenchable Fury").
legal("Unquenchable Fury").
mana_value("Unquenchable Fury",3).
cost_symbol("Unquenchable Fury",1,r).
identity("Unquenchable Fury",r).
printed("Unquenchable Fury",type(enchantment)).
printed("Unquenchable Fury",subtype(enchantment,"Aura")).
printed("Unquenchable Fury",color(r)).
printed("Unquenchable Fury",keyword("enchant")).
printed("Unquenchable Fury",ability(("Unquenchable Fury",1))).
ability(("Unquenchable Fury",1),static).
enchants(("Unquenchable Fury",1)).
target(("Unquenchable Fury",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Unquenchable Fury",ability(("Unquenchable Fury",2))).
ability(("Unquenchable Fury",2),static).
ability(("Unquenchable Fury",4),triggered).
continuous(("Unquenchable Fury",2),1,filter(attached,anything),always).
change(("Unquenchable Fury",2),1,add(ability(("Unquenchable Fury",4)))).
printed("Unquenchable Fury",ability(("Unquenchable Fury",3))).
ability(("Unquenchable Fury",3),triggered).
may_trigger(("Unquenchable Fury",3),leaves(filter(self,anything))).
may_trigger(("Unquenchable Fury",3),cards).
instruction(("Unquenchable Fury",3),1,game,might(cards)).

card("Unquenchable Fury (2)").
true_name("Unquenchable Fury (2)","Unquenchable Fury").
printed("Unquenchable Fury (2)",type(sorcery)).
printed("Unquenchable Fury (2)",ability(("Unquenchable Fury (2)",1))).
ability(("Unquenchable Fury (2)",1),spell).

card("Unquenchable Thirst").
legal("Unquenchable Thirst").
mana_value("Unquenchable Thirst",2).
cost_symbol("Unquenchable Thirst",1,u).
identity("Unquenchable Thirst",u).
printed("Unquenchable Thirst",type(enchantment)).
printed("Unquenchable Thirst",subtype(enchantment,"Aura")).
printed("Unquenchable Thirst",color(u)).
printed("Unquenchable Thirst",keyword("enchant")).
printed("Unquenchable Thirst",ability(("Unquenchable Thirst",1))).
ability(("Unquenchable Thirst",1),static).
enchants(("Unquenchable Thirst",1)).
target(("Unquenchable Thirst",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Unquenchable Thirst",ability(("Unquenchable Thirst",2))).
ability(("Unquenchable Thirst",2),triggered).
triggers(("Unquenchable Thirst",2),enters(filter(self,anything))).
triggers_if(("Unquenchable Thirst",2),either(exists(filter(battlefield(you),subtype(land,"Desert"))),exists(filter(graveyard(you),subtype(land,"Desert"))))).
instruction(("Unquenchable Thirst",2),1,each(filter(attached,anything)),tap).
printed("Unquenchable Thirst",ability(("Unquenchable Thirst",3))).
ability(("Unquenchable Thirst",3),static).
governs(("Unquenchable Thirst",3),stays_tapped,filter(attached,anything),always).

card("Unquestioned Authority").
legal("Unquestioned Authority").
mana_value("Unquestioned Authority",3).
cost_symbol("Unquestioned Authority",1,w).
identity("Unquestioned Authority",w).
printed("Unquestioned Authority",type(enchantment)).
printed("Unquestioned Authority",subtype(enchantment,"Aura")).
printed("Unquestioned Authority",color(w)).
printed("Unquestioned Authority",keyword("enchant")).
printed("Unquestioned Authority",ability(("Unquestioned Authority",1))).
ability(("Unquestioned Authority",1),static).
enchants(("Unquestioned Authority",1)).
target(("Unquestioned Authority",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Unquestioned Authority",ability(("Unquestioned Authority",2))).
ability(("Unquestioned Authority",2),triggered).
triggers(("Unquestioned Authority",2),enters(filter(self,anything))).
instruction(("Unquestioned Authority",2),1,game,draw).
printed("Unquestioned Authority",ability(("Unquestioned Authority",3))).
ability(("Unquestioned Authority",3),static).
continuous(("Unquestioned Authority",3),1,filter(attached,anything),always).
change(("Unquestioned Authority",3),1,add(keyword("protection from creatures"))).
shield(keyword("protection from creatures"),protection,filter(self,type(creature))).

card("Unravel").
legal("Unravel").
mana_value("Unravel",3).
cost_symbol("Unravel",1,u).
cost_symbol("Unravel",2,u).
identity("Unravel",u).
printed("Unravel",type(instant)).
printed("Unravel",color(u)).
printed("Unravel",ability(("Unravel",1))).
ability(("Unravel",1),spell).
targeted(("Unravel",1)).
target(("Unravel",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Unravel",1),1,slot(1),cancel).
instruction(("Unravel",1),2,game,might(cards)).

card("Unravel the Aether").
legal("Unravel the Aether").
mana_value("Unravel the Aether",2).
cost_symbol("Unravel the Aether",1,g).
identity("Unravel the Aether",g).
printed("Unravel the Aether",type(instant)).
printed("Unravel the Aether",color(g)).
printed("Unravel the Aether",ability(("Unravel the Aether",1))).
ability(("Unravel the Aether",1),spell).
targeted(("Unravel the Aether",1)).
target(("Unravel the Aether",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Unravel the Aether",1),1,slot(1),might(presence)).
instruction(("Unravel the Aether",1),1,game,might(cards)).

card("Unraveling Mummy").
legal("Unraveling Mummy").
printed_size("Unraveling Mummy",2,3).
mana_value("Unraveling Mummy",3).
cost_symbol("Unraveling Mummy",1,w).
cost_symbol("Unraveling Mummy",2,b).
identity("Unraveling Mummy",w).
identity("Unraveling Mummy",b).
printed("Unraveling Mummy",type(creature)).
printed("Unraveling Mummy",subtype(creature,"Zombie")).
printed("Unraveling Mummy",color(w)).
printed("Unraveling Mummy",color(b)).
printed("Unraveling Mummy",ability(("Unraveling Mummy",1))).
ability(("Unraveling Mummy",1),activated).
targeted(("Unraveling Mummy",1)).
lasting(("Unraveling Mummy",1)).
continuous(("Unraveling Mummy",1),1,filter(target,anything),always).
change(("Unraveling Mummy",1),1,add(keyword("lifelink"))).
target(("Unraveling Mummy",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),subtype(creature,"Zombie")))).
instruction(("Unraveling Mummy",1),1,slot(1),grant("lifelink")).
printed("Unraveling Mummy",ability(("Unraveling Mummy",2))).
ability(("Unraveling Mummy",2),activated).
targeted(("Unraveling Mummy",2)).
lasting(("Unraveling Mummy",2)).
continuous(("Unraveling Mummy",2),1,filter(target,anything),always).
change(("Unraveling Mummy",2),1,add(keyword("deathtouch"))).
target(("Unraveling Mummy",2),1,1,1,permanent(filter(only(battlefield(everyone),attacking),subtype(creature,"Zombie")))).
instruction(("Unraveling Mummy",2),1,slot(1),grant("deathtouch")).

card("Unrooted Ancestor").
legal("Unrooted Ancestor").
printed_size("Unrooted Ancestor",3,2).
mana_value("Unrooted Ancestor",3).
cost_symbol("Unrooted Ancestor",1,b).
identity("Unrooted Ancestor",b).
printed("Unrooted Ancestor",type(creature)).
printed("Unrooted Ancestor",subtype(creature,"Spirit")).
printed("Unrooted Ancestor",subtype(creature,"Cleric")).
printed("Unrooted Ancestor",color(b)).
printed("Unrooted Ancestor",keyword("flash")).
printed("Unrooted Ancestor",ability(("Unrooted Ancestor",1))).
ability(("Unrooted Ancestor",1),activated).
lasting(("Unrooted Ancestor",1)).
on_source(("Unrooted Ancestor",1)).
continuous(("Unrooted Ancestor",1),1,filter(target,anything),always).
change(("Unrooted Ancestor",1),1,add(keyword("indestructible"))).
cost(("Unrooted Ancestor",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Unrooted Ancestor",1),1,self,grant("indestructible")).
instruction(("Unrooted Ancestor",1),2,all,might(tapped)).
instruction(("Unrooted Ancestor",1),2,self,might(tapped)).

card("Unruly Catapult").
legal("Unruly Catapult").
printed_size("Unruly Catapult",0,4).
mana_value("Unruly Catapult",3).
cost_symbol("Unruly Catapult",1,r).
identity("Unruly Catapult",r).
printed("Unruly Catapult",type(artifact)).
printed("Unruly Catapult",type(creature)).
printed("Unruly Catapult",subtype(creature,"Construct")).
printed("Unruly Catapult",color(r)).
printed("Unruly Catapult",keyword("defender")).
printed("Unruly Catapult",ability(("Unruly Catapult",1))).
ability(("Unruly Catapult",1),activated).
tap_cost(("Unruly Catapult",1)).
instruction(("Unruly Catapult",1),1,players(opponents),damage(1)).
printed("Unruly Catapult",ability(("Unruly Catapult",2))).
ability(("Unruly Catapult",2),triggered).
triggers(("Unruly Catapult",2),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Unruly Catapult",2),1,self,untap).

card("Unruly Krasis").
legal("Unruly Krasis").
printed_size("Unruly Krasis",4,4).
mana_value("Unruly Krasis",3).
cost_symbol("Unruly Krasis",1,g).
cost_symbol("Unruly Krasis",2,u).
identity("Unruly Krasis",u).
identity("Unruly Krasis",g).
printed("Unruly Krasis",type(creature)).
printed("Unruly Krasis",subtype(creature,"Shark")).
printed("Unruly Krasis",subtype(creature,"Octopus")).
printed("Unruly Krasis",subtype(creature,"Lizard")).
printed("Unruly Krasis",color(u)).
printed("Unruly Krasis",color(g)).
printed("Unruly Krasis",keyword("trample")).
printed("Unruly Krasis",ability(("Unruly Krasis",1))).
ability(("Unruly Krasis",1),triggered).
targeted(("Unruly Krasis",1)).
lasting(("Unruly Krasis",1)).
unmodelled(("Unruly Krasis",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Unruly Krasis",1),size,filter(target,anything)).
printed("Unruly Krasis",ability(("Unruly Krasis",2))).
ability(("Unruly Krasis",2),activated).
instruction(("Unruly Krasis",2),1,self,might(counters)).

card("Unruly Mob").
legal("Unruly Mob").
printed_size("Unruly Mob",1,1).
mana_value("Unruly Mob",2).
cost_symbol("Unruly Mob",1,w).
identity("Unruly Mob",w).
printed("Unruly Mob",type(creature)).
printed("Unruly Mob",subtype(creature,"Human")).
printed("Unruly Mob",color(w)).
printed("Unruly Mob",ability(("Unruly Mob",1))).
ability(("Unruly Mob",1),triggered).
triggers(("Unruly Mob",1),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Unruly Mob",1),1,self,put("+1/+1",1)).

card("Unsanctioned Ancient Juggler").
printed("Unsanctioned Ancient Juggler",keyword("indestructible")).
printed("Unsanctioned Ancient Juggler",ability(("Unsanctioned Ancient Juggler",1))).
ability(("Unsanctioned Ancient Juggler",1),triggered).
printed("Unsanctioned Ancient Juggler",ability(("Unsanctioned Ancient Juggler",2))).
ability(("Unsanctioned Ancient Juggler",2),static).
unmodelled(("Unsanctioned Ancient Juggler",2),size,filter(battlefield(everyone),anything)).
printed("Unsanctioned Ancient Juggler",ability(("Unsanctioned Ancient Juggler",3))).
ability(("Unsanctioned Ancient Juggler",3),static).
unmodelled(("Unsanctioned Ancient Juggler",3),size,filter(battlefield(everyone),anything)).

card("Unsavory Kitchen").
identity("Unsavory Kitchen",r).
unreadable("Unsavory Kitchen").
printed("Unsavory Kitchen",ability(("Unsavory Kitchen",1))).
ability(("Unsavory Kitchen",1),static).
unmodelled(("Unsavory Kitchen",1),colors,filter(self,anything)).
unmodelled(("Unsavory Kitchen",1),types,filter(self,anything)).
printed("Unsavory Kitchen",ability(("Unsavory Kitchen",2))).
ability(("Unsavory Kitchen",2),static).
unmodelled(("Unsavory Kitchen",2),mana,filter(self,anything)).
unmodelled(("Unsavory Kitchen",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Unsavory Kitchen",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Unsavory Kitchen",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Unsavory Kitchen",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Unsavory Kitchen",2),name,filter(battlefield(everyone),anything)).
unmodelled(("Unsavory Kitchen",2),control,filter(battlefield(everyone),anything)).
unmodelled(("Unsavory Kitchen",2),mana_of_others,filter(battlefield(everyone),anything)).
face_of("Unsavory Kitchen","Crude Abattoir // Unsavory Kitchen",2).

card("Unscrupulous Agent").
legal("Unscrupulous Agent").
printed_size("Unscrupulous Agent",1,1).
mana_value("Unscrupulous Agent",2).
cost_symbol("Unscrupulous Agent",1,b).
identity("Unscrupulous Agent",b).
printed("Unscrupulous Agent",type(creature)).
printed("Unscrupulous Agent",subtype(creature,"Elf")).
printed("Unscrupulous Agent",subtype(creature,"Detective")).
printed("Unscrupulous Agent",color(b)).
printed("Unscrupulous Agent",ability(("Unscrupulous Agent",1))).
ability(("Unscrupulous Agent",1),triggered).
targeted(("Unscrupulous Agent",1)).
triggers(("Unscrupulous Agent",1),enters(filter(self,anything))).
target(("Unscrupulous Agent",1),1,1,1,player(opponents)).
instruction(("Unscrupulous Agent",1),1,slot(1),might(presence)).
instruction(("Unscrupulous Agent",1),1,game,might(cards)).

card("Unscrupulous Contractor").
legal("Unscrupulous Contractor").
printed_size("Unscrupulous Contractor",3,2).
mana_value("Unscrupulous Contractor",3).
cost_symbol("Unscrupulous Contractor",1,b).
identity("Unscrupulous Contractor",b).
printed("Unscrupulous Contractor",type(creature)).
printed("Unscrupulous Contractor",subtype(creature,"Human")).
printed("Unscrupulous Contractor",subtype(creature,"Assassin")).
printed("Unscrupulous Contractor",color(b)).
printed("Unscrupulous Contractor",keyword("plot")).
printed("Unscrupulous Contractor",ability(("Unscrupulous Contractor",1))).
ability(("Unscrupulous Contractor",1),triggered).
triggers(("Unscrupulous Contractor",1),enters(filter(self,anything))).
instruction(("Unscrupulous Contractor",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Unscrupulous Contractor",1),1,game,might(cards)).
instruction(("Unscrupulous Contractor",1),1,game,might(life)).

card("Unscythe, Killer of Kings").
legal("Unscythe, Killer of Kings").
mana_value("Unscythe, Killer of Kings",4).
cost_symbol("Unscythe, Killer of Kings",1,u).
cost_symbol("Unscythe, Killer of Kings",2,b).
cost_symbol("Unscythe, Killer of Kings",3,b).
cost_symbol("Unscythe, Killer of Kings",4,r).
identity("Unscythe, Killer of Kings",u).
identity("Unscythe, Killer of Kings",b).
identity("Unscythe, Killer of Kings",r).
printed("Unscythe, Killer of Kings",supertype(legendary)).
printed("Unscythe, Killer of Kings",type(artifact)).
printed("Unscythe, Killer of Kings",subtype(artifact,"Equipment")).
printed("Unscythe, Killer of Kings",color(u)).
printed("Unscythe, Killer of Kings",color(b)).
printed("Unscythe, Killer of Kings",color(r)).
printed("Unscythe, Killer of Kings",keyword("equip")).
printed("Unscythe, Killer of Kings",ability(("Unscythe, Killer of Kings",1))).
ability(("Unscythe, Killer of Kings",1),static).
continuous(("Unscythe, Killer of Kings",1),1,filter(attached,anything),always).
change(("Unscythe, Killer of Kings",1),1,boost(3,3)).
change(("Unscythe, Killer of Kings",1),1,add(keyword("first strike"))).
printed("Unscythe, Killer of Kings",ability(("Unscythe, Killer of Kings",2))).
ability(("Unscythe, Killer of Kings",2),triggered).
may_trigger(("Unscythe, Killer of Kings",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Unscythe, Killer of Kings",2),damage).
instruction(("Unscythe, Killer of Kings",2),1,game,might(cards)).
instruction(("Unscythe, Killer of Kings",2),1,game,might(newcomers)).
printed("Unscythe, Killer of Kings",ability(("Unscythe, Killer of Kings",3))).
ability(("Unscythe, Killer of Kings",3),activated).
targeted(("Unscythe, Killer of Kings",3)).
target(("Unscythe, Killer of Kings",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Unscythe, Killer of Kings",3),1,slot(1),attach).

card("Unseal the Necropolis").
legal("Unseal the Necropolis").
mana_value("Unseal the Necropolis",3).
cost_symbol("Unseal the Necropolis",1,b).
identity("Unseal the Necropolis",b).
printed("Unseal the Necropolis",type(instant)).
printed("Unseal the Necropolis",color(b)).
printed("Unseal the Necropolis",ability(("Unseal the Necropolis",1))).
ability(("Unseal the Necropolis",1),spell).
instruction(("Unseal the Necropolis",1),1,game,might(cards)).

card("Unseen Walker").
legal("Unseen Walker").
printed_size("Unseen Walker",1,1).
mana_value("Unseen Walker",2).
cost_symbol("Unseen Walker",1,g).
identity("Unseen Walker",g).
printed("Unseen Walker",type(creature)).
printed("Unseen Walker",subtype(creature,"Dryad")).
printed("Unseen Walker",color(g)).
printed("Unseen Walker",keyword("forestwalk")).
printed("Unseen Walker",ability(("Unseen Walker",1))).
ability(("Unseen Walker",1),activated).
targeted(("Unseen Walker",1)).
lasting(("Unseen Walker",1)).
continuous(("Unseen Walker",1),1,filter(target,anything),always).
change(("Unseen Walker",1),1,add(keyword("forestwalk"))).
target(("Unseen Walker",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Unseen Walker",1),1,slot(1),might(brief(traits))).

card("Unsettled Mariner").
legal("Unsettled Mariner").
printed_size("Unsettled Mariner",2,2).
mana_value("Unsettled Mariner",2).
cost_symbol("Unsettled Mariner",1,w).
cost_symbol("Unsettled Mariner",2,u).
identity("Unsettled Mariner",w).
identity("Unsettled Mariner",u).
printed("Unsettled Mariner",type(creature)).
printed("Unsettled Mariner",subtype(creature,"Shapeshifter")).
printed("Unsettled Mariner",color(w)).
printed("Unsettled Mariner",color(u)).
printed("Unsettled Mariner",keyword("changeling")).
printed("Unsettled Mariner",every(creature)).
printed("Unsettled Mariner",ability(("Unsettled Mariner",1))).
ability(("Unsettled Mariner",1),triggered).
may_trigger(("Unsettled Mariner",1),targeted).
instruction(("Unsettled Mariner",1),1,all,might(stack)).

card("Unsettling Twins").
legal("Unsettling Twins").
printed_size("Unsettling Twins",2,2).
mana_value("Unsettling Twins",4).
cost_symbol("Unsettling Twins",1,w).
identity("Unsettling Twins",w).
printed("Unsettling Twins",type(creature)).
printed("Unsettling Twins",subtype(creature,"Human")).
printed("Unsettling Twins",color(w)).
printed("Unsettling Twins",ability(("Unsettling Twins",1))).
ability(("Unsettling Twins",1),triggered).
triggers(("Unsettling Twins",1),enters(filter(self,anything))).
instruction(("Unsettling Twins",1),1,game,might(newcomers)).
instruction(("Unsettling Twins",1),1,game,might(cards)).

card("Unshakable Tail").
legal("Unshakable Tail").
printed_size("Unshakable Tail",3,2).
mana_value("Unshakable Tail",3).
cost_symbol("Unshakable Tail",1,b).
identity("Unshakable Tail",b).
printed("Unshakable Tail",type(creature)).
printed("Unshakable Tail",subtype(creature,"Zombie")).
printed("Unshakable Tail",subtype(creature,"Detective")).
printed("Unshakable Tail",color(b)).
printed("Unshakable Tail",ability(("Unshakable Tail",1))).
ability(("Unshakable Tail",1),triggered).
triggers(("Unshakable Tail",1),enters(filter(self,anything))).
may_trigger(("Unshakable Tail",1),turn_begins(you)).
instruction(("Unshakable Tail",1),1,game,might(cards)).
printed("Unshakable Tail",ability(("Unshakable Tail",2))).
ability(("Unshakable Tail",2),triggered).
may_trigger(("Unshakable Tail",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Unshakable Tail",2),cards).
may_trigger(("Unshakable Tail",2),effect).
instruction(("Unshakable Tail",2),1,game,might(newcomers)).
printed("Unshakable Tail",ability(("Unshakable Tail",3))).
ability(("Unshakable Tail",3),activated).
cost(("Unshakable Tail",3),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Clue")))).
restriction(("Unshakable Tail",3),elsewhere).

card("Unsparing Boltcaster").
legal("Unsparing Boltcaster").
printed_size("Unsparing Boltcaster",3,3).
mana_value("Unsparing Boltcaster",3).
cost_symbol("Unsparing Boltcaster",1,r).
identity("Unsparing Boltcaster",r).
printed("Unsparing Boltcaster",type(creature)).
printed("Unsparing Boltcaster",subtype(creature,"Ogre")).
printed("Unsparing Boltcaster",subtype(creature,"Wizard")).
printed("Unsparing Boltcaster",color(r)).
printed("Unsparing Boltcaster",ability(("Unsparing Boltcaster",1))).
ability(("Unsparing Boltcaster",1),triggered).
targeted(("Unsparing Boltcaster",1)).
triggers(("Unsparing Boltcaster",1),enters(filter(self,anything))).
target(("Unsparing Boltcaster",1),1,1,1,roughly(permanent(filter(battlefield(opponents),type(creature))))).
instruction(("Unsparing Boltcaster",1),1,slot(1),might(damage)).
instruction(("Unsparing Boltcaster",1),1,game,might(life)).

card("Unspeakable Symbol").
legal("Unspeakable Symbol").
mana_value("Unspeakable Symbol",3).
cost_symbol("Unspeakable Symbol",1,b).
cost_symbol("Unspeakable Symbol",2,b).
identity("Unspeakable Symbol",b).
printed("Unspeakable Symbol",type(enchantment)).
printed("Unspeakable Symbol",color(b)).
printed("Unspeakable Symbol",ability(("Unspeakable Symbol",1))).
ability(("Unspeakable Symbol",1),activated).
targeted(("Unspeakable Symbol",1)).
cost(("Unspeakable Symbol",1),pay("life",3)).
target(("Unspeakable Symbol",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Unspeakable Symbol",1),1,slot(1),put("+1/+1",1)).

card("Unstable Amulet").
legal("Unstable Amulet").
mana_value("Unstable Amulet",2).
cost_symbol("Unstable Amulet",1,r).
identity("Unstable Amulet",r).
printed("Unstable Amulet",type(artifact)).
printed("Unstable Amulet",color(r)).
printed("Unstable Amulet",ability(("Unstable Amulet",1))).
ability(("Unstable Amulet",1),triggered).
triggers(("Unstable Amulet",1),enters(filter(self,anything))).
instruction(("Unstable Amulet",1),1,game,might(life)).
printed("Unstable Amulet",ability(("Unstable Amulet",2))).
ability(("Unstable Amulet",2),triggered).
may_trigger(("Unstable Amulet",2),cast(you,filter(self,anything))).
instruction(("Unstable Amulet",2),1,players(opponents),damage(1)).
printed("Unstable Amulet",ability(("Unstable Amulet",3))).
ability(("Unstable Amulet",3),activated).
tap_cost(("Unstable Amulet",3)).
cost(("Unstable Amulet",3),pay("energy",2)).
instruction(("Unstable Amulet",3),1,game,might(cards)).
instruction(("Unstable Amulet",3),1,self,might(presence)).

card("Unstable Experiment").
legal("Unstable Experiment").
mana_value("Unstable Experiment",2).
cost_symbol("Unstable Experiment",1,u).
identity("Unstable Experiment",u).
printed("Unstable Experiment",type(instant)).
printed("Unstable Experiment",color(u)).
printed("Unstable Experiment",ability(("Unstable Experiment",1))).
ability(("Unstable Experiment",1),spell).
targeted(("Unstable Experiment",1)).
target(("Unstable Experiment",1),1,1,1,player(everyone)).
target(("Unstable Experiment",1),2,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Unstable Experiment",1),1,game,might(cards)).
instruction(("Unstable Experiment",1),1,slot(1),might(counters)).
instruction(("Unstable Experiment",1),1,slot(2),might(counters)).

card("Unstable Footing").
legal("Unstable Footing").
mana_value("Unstable Footing",1).
cost_symbol("Unstable Footing",1,r).
identity("Unstable Footing",r).
printed("Unstable Footing",type(instant)).
printed("Unstable Footing",color(r)).
printed("Unstable Footing",keyword("kicker")).
printed("Unstable Footing",ability(("Unstable Footing",1))).
ability(("Unstable Footing",1),spell).
targeted(("Unstable Footing",1)).
target(("Unstable Footing",1),1,0,many,player(everyone)).
target(("Unstable Footing",1),1,0,many,permanent(filter(battlefield(everyone),type(planeswalker)))).
target_limit(("Unstable Footing",1),1,uncounted).
instruction(("Unstable Footing",1),1,self,might(brief(shield))).
instruction(("Unstable Footing",1),1,slot(1),might(damage)).
instruction(("Unstable Footing",1),1,self,might(damage)).
instruction(("Unstable Footing",1),1,game,might(life)).

card("Unstable Frontier").
legal("Unstable Frontier").
printed("Unstable Frontier",type(land)).
printed("Unstable Frontier",ability(("Unstable Frontier",1))).
ability(("Unstable Frontier",1),activated).
tap_cost(("Unstable Frontier",1)).
adds(("Unstable Frontier",1),mana(c,1)).
instruction(("Unstable Frontier",1),1,game,might(mana)).
printed("Unstable Frontier",ability(("Unstable Frontier",2))).
ability(("Unstable Frontier",2),activated).
tap_cost(("Unstable Frontier",2)).
targeted(("Unstable Frontier",2)).
lasting(("Unstable Frontier",2)).
choice("Unstable Frontier",type,basic_land_types).
continuous(("Unstable Frontier",2),1,filter(target,anything),always).
change(("Unstable Frontier",2),1,clear(subtypes(land))).
change(("Unstable Frontier",2),1,add_chosen(type,subtypes(land))).
target(("Unstable Frontier",2),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Unstable Frontier",2),1,slot(1),begin(turn)).
instruction(("Unstable Frontier",2),1,all,otherwise(brief(traits))).
instruction(("Unstable Frontier",2),1,all,otherwise(brief(size))).
instruction(("Unstable Frontier",2),1,all,otherwise(presence)).
instruction(("Unstable Frontier",2),1,all,otherwise(counters)).

card("Unstable Glyphbridge").
legal("Unstable Glyphbridge").
mana_value("Unstable Glyphbridge",5).
cost_symbol("Unstable Glyphbridge",1,w).
cost_symbol("Unstable Glyphbridge",2,w).
identity("Unstable Glyphbridge",w).
printed("Unstable Glyphbridge",type(artifact)).
printed("Unstable Glyphbridge",color(w)).
printed("Unstable Glyphbridge",keyword("craft")).
printed("Unstable Glyphbridge",ability(("Unstable Glyphbridge",1))).
ability(("Unstable Glyphbridge",1),triggered).
triggers(("Unstable Glyphbridge",1),enters(filter(self,anything))).
triggers_if(("Unstable Glyphbridge",1),exists(filter(only(self,mark("cast")),anything))).
instruction(("Unstable Glyphbridge",1),1,all,might(presence)).
instruction(("Unstable Glyphbridge",1),1,game,might(cards)).
face_of("Unstable Glyphbridge","Unstable Glyphbridge // Sandswirl Wanderglyph",1).

card("Unstable Hulk").
legal("Unstable Hulk").
printed_size("Unstable Hulk",2,2).
mana_value("Unstable Hulk",3).
cost_symbol("Unstable Hulk",1,r).
cost_symbol("Unstable Hulk",2,r).
identity("Unstable Hulk",r).
printed("Unstable Hulk",type(creature)).
printed("Unstable Hulk",subtype(creature,"Goblin")).
printed("Unstable Hulk",subtype(creature,"Mutant")).
printed("Unstable Hulk",color(r)).
printed("Unstable Hulk",keyword("morph")).
printed("Unstable Hulk",ability(("Unstable Hulk",1))).
ability(("Unstable Hulk",1),triggered).
lasting(("Unstable Hulk",1)).
continuous(("Unstable Hulk",1),1,filter(target,anything),always).
change(("Unstable Hulk",1),1,boost(6,6)).
change(("Unstable Hulk",1),1,add(keyword("trample"))).

card("Unstable Molecule Suit").
mana_value("Unstable Molecule Suit",3).
printed("Unstable Molecule Suit",type(artifact)).
printed("Unstable Molecule Suit",subtype(artifact,"Equipment")).
printed("Unstable Molecule Suit",keyword("equip")).
printed("Unstable Molecule Suit",ability(("Unstable Molecule Suit",1))).
ability(("Unstable Molecule Suit",1),static).
continuous(("Unstable Molecule Suit",1),1,filter(attached,anything),always).
change(("Unstable Molecule Suit",1),1,boost(2,2)).
change(("Unstable Molecule Suit",1),1,add(keyword("indestructible"))).
printed("Unstable Molecule Suit",ability(("Unstable Molecule Suit",2))).
ability(("Unstable Molecule Suit",2),activated).
targeted(("Unstable Molecule Suit",2)).
target(("Unstable Molecule Suit",2),1,1,1,permanent(filter(only(battlefield(you),commander),type(creature)))).
instruction(("Unstable Molecule Suit",2),1,slot(1),attach).
printed("Unstable Molecule Suit",ability(("Unstable Molecule Suit",3))).
ability(("Unstable Molecule Suit",3),activated).
targeted(("Unstable Molecule Suit",3)).
target(("Unstable Molecule Suit",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Unstable Molecule Suit",3),1,slot(1),attach).

card("Unstable Mutation").
legal("Unstable Mutation").
mana_value("Unstable Mutation",1).
cost_symbol("Unstable Mutation",1,u).
identity("Unstable Mutation",u).
printed("Unstable Mutation",type(enchantment)).
printed("Unstable Mutation",subtype(enchantment,"Aura")).
printed("Unstable Mutation",color(u)).
printed("Unstable Mutation",keyword("enchant")).
printed("Unstable Mutation",ability(("Unstable Mutation",1))).
ability(("Unstable Mutation",1),static).
enchants(("Unstable Mutation",1)).
target(("Unstable Mutation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Unstable Mutation",ability(("Unstable Mutation",2))).
ability(("Unstable Mutation",2),static).
continuous(("Unstable Mutation",2),1,filter(attached,anything),always).
change(("Unstable Mutation",2),1,boost(3,3)).
printed("Unstable Mutation",ability(("Unstable Mutation",3))).
ability(("Unstable Mutation",3),triggered).
may_trigger(("Unstable Mutation",3),turn_begins(everyone)).
instruction(("Unstable Mutation",3),1,self,might(counters)).

card("Unstable Obelisk").
legal("Unstable Obelisk").
mana_value("Unstable Obelisk",3).
printed("Unstable Obelisk",type(artifact)).
printed("Unstable Obelisk",ability(("Unstable Obelisk",1))).
ability(("Unstable Obelisk",1),activated).
tap_cost(("Unstable Obelisk",1)).
adds(("Unstable Obelisk",1),mana(c,1)).
instruction(("Unstable Obelisk",1),1,game,might(mana)).
printed("Unstable Obelisk",ability(("Unstable Obelisk",2))).
ability(("Unstable Obelisk",2),activated).
tap_cost(("Unstable Obelisk",2)).
targeted(("Unstable Obelisk",2)).
cost(("Unstable Obelisk",2),give(sacrifice,1,filter(self,anything))).
target(("Unstable Obelisk",2),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Unstable Obelisk",2),1,slot(1),move(destroy)).

card("Unstable Robot Dragon").
printed("Unstable Robot Dragon",ability(("Unstable Robot Dragon",1))).
ability(("Unstable Robot Dragon",1),activated).
lasting(("Unstable Robot Dragon",1)).
on_source(("Unstable Robot Dragon",1)).
continuous(("Unstable Robot Dragon",1),1,filter(target,anything),always).
change(("Unstable Robot Dragon",1),1,switch_size).
instruction(("Unstable Robot Dragon",1),1,self,might(brief(size))).
instruction(("Unstable Robot Dragon",1),1,self,might(presence)).
printed("Unstable Robot Dragon",ability(("Unstable Robot Dragon",2))).
ability(("Unstable Robot Dragon",2),triggered).
lasting(("Unstable Robot Dragon",2)).
on_source(("Unstable Robot Dragon",2)).
continuous(("Unstable Robot Dragon",2),1,filter(target,anything),always).
change(("Unstable Robot Dragon",2),1,boost(5,5)).
printed("Unstable Robot Dragon",ability(("Unstable Robot Dragon",3))).
ability(("Unstable Robot Dragon",3),static).
unmodelled(("Unstable Robot Dragon",3),size,filter(battlefield(everyone),anything)).
printed("Unstable Robot Dragon",ability(("Unstable Robot Dragon",4))).
ability(("Unstable Robot Dragon",4),static).
unmodelled(("Unstable Robot Dragon",4),size,filter(battlefield(everyone),anything)).

card("Unstable Shapeshifter").
legal("Unstable Shapeshifter").
printed_size("Unstable Shapeshifter",0,1).
mana_value("Unstable Shapeshifter",4).
cost_symbol("Unstable Shapeshifter",1,u).
identity("Unstable Shapeshifter",u).
printed("Unstable Shapeshifter",type(creature)).
printed("Unstable Shapeshifter",subtype(creature,"Shapeshifter")).
printed("Unstable Shapeshifter",color(u)).
printed("Unstable Shapeshifter",ability(("Unstable Shapeshifter",1))).
ability(("Unstable Shapeshifter",1),triggered).
lasting(("Unstable Shapeshifter",1)).
on_source(("Unstable Shapeshifter",1)).
unmodelled(("Unstable Shapeshifter",1),types,filter(target,anything)).
unmodelled(("Unstable Shapeshifter",1),colors,filter(target,anything)).
unmodelled(("Unstable Shapeshifter",1),abilities,filter(target,anything)).
unmodelled(("Unstable Shapeshifter",1),size,filter(target,anything)).
unmodelled(("Unstable Shapeshifter",1),name,filter(target,anything)).
triggers(("Unstable Shapeshifter",1),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Unstable Shapeshifter",1),1,future,might(anything)).
copy_exception("Unstable Shapeshifter",add(ability(("Unstable Shapeshifter",1)))).

card("Unstickerify").
mana_value("Unstickerify",1).
cost_symbol("Unstickerify",1,w).
identity("Unstickerify",w).
printed("Unstickerify",type(enchantment)).
printed("Unstickerify",subtype(enchantment,"Aura")).
printed("Unstickerify",color(w)).
printed("Unstickerify",keyword("enchant")).
printed("Unstickerify",ability(("Unstickerify",1))).
ability(("Unstickerify",1),static).
enchants(("Unstickerify",1)).
target(("Unstickerify",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
printed("Unstickerify",ability(("Unstickerify",2))).
ability(("Unstickerify",2),static).
printed("Unstickerify",ability(("Unstickerify",3))).
ability(("Unstickerify",3),static).

card("Unstoppable Ash").
legal("Unstoppable Ash").
printed_size("Unstoppable Ash",5,5).
mana_value("Unstoppable Ash",4).
cost_symbol("Unstoppable Ash",1,g).
identity("Unstoppable Ash",g).
printed("Unstoppable Ash",type(creature)).
printed("Unstoppable Ash",subtype(creature,"Treefolk")).
printed("Unstoppable Ash",subtype(creature,"Warrior")).
printed("Unstoppable Ash",color(g)).
printed("Unstoppable Ash",keyword("trample")).
printed("Unstoppable Ash",keyword("champion")).
printed("Unstoppable Ash",ability(("Unstoppable Ash",1))).
ability(("Unstoppable Ash",1),triggered).
lasting(("Unstoppable Ash",1)).
continuous(("Unstoppable Ash",1),1,filter(target,anything),always).
change(("Unstoppable Ash",1),1,boost(0,5)).
returns_exiled("Unstoppable Ash").
triggers(keyword("champion"),enters(filter(self,anything))).
instruction(keyword("champion"),1,all,might(presence)).
instruction(keyword("champion"),1,game,might(cards)).

card("Unstoppable Ogre").
legal("Unstoppable Ogre").
printed_size("Unstoppable Ogre",4,1).
mana_value("Unstoppable Ogre",3).
cost_symbol("Unstoppable Ogre",1,r).
identity("Unstoppable Ogre",r).
printed("Unstoppable Ogre",type(artifact)).
printed("Unstoppable Ogre",type(creature)).
printed("Unstoppable Ogre",subtype(creature,"Ogre")).
printed("Unstoppable Ogre",subtype(creature,"Warrior")).
printed("Unstoppable Ogre",color(r)).
printed("Unstoppable Ogre",ability(("Unstoppable Ogre",1))).
ability(("Unstoppable Ogre",1),triggered).
targeted(("Unstoppable Ogre",1)).
triggers(("Unstoppable Ogre",1),enters(filter(self,anything))).
target(("Unstoppable Ogre",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Unstoppable Plan").
legal("Unstoppable Plan").
mana_value("Unstoppable Plan",3).
cost_symbol("Unstoppable Plan",1,u).
identity("Unstoppable Plan",u).
printed("Unstoppable Plan",type(enchantment)).
printed("Unstoppable Plan",color(u)).
printed("Unstoppable Plan",ability(("Unstoppable Plan",1))).
ability(("Unstoppable Plan",1),triggered).
may_trigger(("Unstoppable Plan",1),turn_ends(you)).
instruction(("Unstoppable Plan",1),1,each(filter(battlefield(you),non(type(land)))),untap).

card("Unstoppable Slasher").
legal("Unstoppable Slasher").
printed_size("Unstoppable Slasher",2,3).
mana_value("Unstoppable Slasher",3).
cost_symbol("Unstoppable Slasher",1,b).
identity("Unstoppable Slasher",b).
printed("Unstoppable Slasher",type(creature)).
printed("Unstoppable Slasher",subtype(creature,"Zombie")).
printed("Unstoppable Slasher",subtype(creature,"Assassin")).
printed("Unstoppable Slasher",color(b)).
printed("Unstoppable Slasher",keyword("deathtouch")).
printed("Unstoppable Slasher",ability(("Unstoppable Slasher",1))).
ability(("Unstoppable Slasher",1),triggered).
printed("Unstoppable Slasher",ability(("Unstoppable Slasher",2))).
ability(("Unstoppable Slasher",2),triggered).
triggers(("Unstoppable Slasher",2),dies(filter(self,anything))).
triggers_if(("Unstoppable Slasher",2),unknown).
instruction(("Unstoppable Slasher",2),1,future,might(anything)).

card("Unsubstantiate").
legal("Unsubstantiate").
mana_value("Unsubstantiate",2).
cost_symbol("Unsubstantiate",1,u).
identity("Unsubstantiate",u).
printed("Unsubstantiate",type(instant)).
printed("Unsubstantiate",color(u)).
printed("Unsubstantiate",ability(("Unsubstantiate",1))).
ability(("Unsubstantiate",1),spell).
targeted(("Unsubstantiate",1)).
target(("Unsubstantiate",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Unsubstantiate",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Unsubstantiate",1),1,slot(1),move(bounce)).

card("Unsubtle Mockery").
mana_value("Unsubtle Mockery",3).
cost_symbol("Unsubtle Mockery",1,r).
identity("Unsubtle Mockery",r).
printed("Unsubtle Mockery",type(instant)).
printed("Unsubtle Mockery",color(r)).
printed("Unsubtle Mockery",ability(("Unsubtle Mockery",1))).
ability(("Unsubtle Mockery",1),spell).
targeted(("Unsubtle Mockery",1)).
target(("Unsubtle Mockery",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Unsubtle Mockery",1),1,slot(1),damage(4)).
instruction(("Unsubtle Mockery",1),2,game,might(cards)).

card("Unsummon").
legal("Unsummon").
mana_value("Unsummon",1).
cost_symbol("Unsummon",1,u).
identity("Unsummon",u).
printed("Unsummon",type(instant)).
printed("Unsummon",color(u)).
printed("Unsummon",ability(("Unsummon",1))).
ability(("Unsummon",1),spell).
targeted(("Unsummon",1)).
target(("Unsummon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Unsummon",1),1,slot(1),move(bounce)).

card("Unswerving Sloth").
legal("Unswerving Sloth").
printed_size("Unswerving Sloth",5,5).
mana_value("Unswerving Sloth",5).
cost_symbol("Unswerving Sloth",1,w).
cost_symbol("Unswerving Sloth",2,w).
identity("Unswerving Sloth",w).
printed("Unswerving Sloth",type(creature)).
printed("Unswerving Sloth",subtype(creature,"Sloth")).
printed("Unswerving Sloth",subtype(creature,"Mount")).
printed("Unswerving Sloth",color(w)).
printed("Unswerving Sloth",keyword("saddle")).
printed("Unswerving Sloth",ability(("Unswerving Sloth",1))).
ability(("Unswerving Sloth",1),triggered).
lasting(("Unswerving Sloth",1)).
continuous(("Unswerving Sloth",1),1,filter(target,anything),always).
change(("Unswerving Sloth",1),1,add(keyword("indestructible"))).
printed("Unswerving Sloth",ability(("Unswerving Sloth",2))).
ability(("Unswerving Sloth",2),activated).
cost(("Unswerving Sloth",2),crew(4,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Unswerving Sloth",2),1,self,might(brief(traits))).
instruction(("Unswerving Sloth",2),1,self,might(brief(size))).
instruction(("Unswerving Sloth",2),1,self,might(presence)).
instruction(("Unswerving Sloth",2),1,self,might(counters)).

card("Untaidake, the Cloud Keeper").
legal("Untaidake, the Cloud Keeper").
printed("Untaidake, the Cloud Keeper",supertype(legendary)).
printed("Untaidake, the Cloud Keeper",type(land)).
printed("Untaidake, the Cloud Keeper",ability(("Untaidake, the Cloud Keeper",1))).
ability(("Untaidake, the Cloud Keeper",1),static).
on_entering(("Untaidake, the Cloud Keeper",1)).
instruction(("Untaidake, the Cloud Keeper",1),1,self,tap).
printed("Untaidake, the Cloud Keeper",ability(("Untaidake, the Cloud Keeper",2))).
ability(("Untaidake, the Cloud Keeper",2),activated).
tap_cost(("Untaidake, the Cloud Keeper",2)).
adds(("Untaidake, the Cloud Keeper",2),mana(c,2)).
spending(("Untaidake, the Cloud Keeper",2),only_to(cast(supertype(legendary)))).
cost(("Untaidake, the Cloud Keeper",2),pay("life",2)).
instruction(("Untaidake, the Cloud Keeper",2),1,game,might(mana)).

card("Untamed Hunger").
legal("Untamed Hunger").
mana_value("Untamed Hunger",3).
cost_symbol("Untamed Hunger",1,b).
identity("Untamed Hunger",b).
printed("Untamed Hunger",type(enchantment)).
printed("Untamed Hunger",subtype(enchantment,"Aura")).
printed("Untamed Hunger",color(b)).
printed("Untamed Hunger",keyword("enchant")).
printed("Untamed Hunger",ability(("Untamed Hunger",1))).
ability(("Untamed Hunger",1),static).
enchants(("Untamed Hunger",1)).
target(("Untamed Hunger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Untamed Hunger",ability(("Untamed Hunger",2))).
ability(("Untamed Hunger",2),static).
continuous(("Untamed Hunger",2),1,filter(attached,anything),always).
change(("Untamed Hunger",2),1,boost(2,1)).
change(("Untamed Hunger",2),1,add(keyword("menace"))).

card("Untamed Kavu").
legal("Untamed Kavu").
printed_size("Untamed Kavu",2,2).
mana_value("Untamed Kavu",2).
cost_symbol("Untamed Kavu",1,g).
identity("Untamed Kavu",g).
printed("Untamed Kavu",type(creature)).
printed("Untamed Kavu",subtype(creature,"Kavu")).
printed("Untamed Kavu",color(g)).
printed("Untamed Kavu",keyword("kicker")).
printed("Untamed Kavu",keyword("vigilance")).
printed("Untamed Kavu",keyword("trample")).
printed("Untamed Kavu",ability(("Untamed Kavu",1))).
ability(("Untamed Kavu",1),static).
on_entering(("Untamed Kavu",1)).
instruction(("Untamed Kavu",1),1,self,put("+1/+1",3)).
guard(("Untamed Kavu",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Untamed Might").
legal("Untamed Might").
mana_value("Untamed Might",1).
cost_symbol("Untamed Might",1,g).
identity("Untamed Might",g).
printed("Untamed Might",type(instant)).
printed("Untamed Might",color(g)).
printed("Untamed Might",ability(("Untamed Might",1))).
ability(("Untamed Might",1),spell).
targeted(("Untamed Might",1)).
lasting(("Untamed Might",1)).
unmodelled(("Untamed Might",1),size,filter(target,anything)).
target(("Untamed Might",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Untamed Might",1),1,slot(1),boost(x,x)).
x_symbols("Untamed Might",1).

card("Untamed Pup").
legal("Untamed Pup").
printed_size("Untamed Pup",4,4).
mana_value("Untamed Pup",3).
costless("Untamed Pup").
identity("Untamed Pup",g).
printed("Untamed Pup",type(creature)).
printed("Untamed Pup",subtype(creature,"Werewolf")).
printed("Untamed Pup",color(g)).
printed("Untamed Pup",keyword("trample")).
printed("Untamed Pup",keyword("nightbound")).
printed("Untamed Pup",ability(("Untamed Pup",1))).
ability(("Untamed Pup",1),static).
continuous(("Untamed Pup",1),1,filter(except(battlefield(you),self),either(subtype(creature,"Wolf"),subtype(creature,"Werewolf"))),always).
change(("Untamed Pup",1),1,add(keyword("trample"))).
printed("Untamed Pup",ability(("Untamed Pup",2))).
ability(("Untamed Pup",2),activated).
targeted(("Untamed Pup",2)).
target(("Untamed Pup",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Untamed Pup",2),1,slot(1),put("+1/+1",1)).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Untamed Pup","Hound Tamer // Untamed Pup",2).

card("Untamed Wilds").
legal("Untamed Wilds").
mana_value("Untamed Wilds",3).
cost_symbol("Untamed Wilds",1,g).
identity("Untamed Wilds",g).
printed("Untamed Wilds",type(sorcery)).
printed("Untamed Wilds",color(g)).
printed("Untamed Wilds",ability(("Untamed Wilds",1))).
ability(("Untamed Wilds",1),spell).
instruction(("Untamed Wilds",1),1,game,might(newcomers)).
instruction(("Untamed Wilds",1),1,game,might(cards)).

card("Untap, Upkeep, Draw").
mana_value("Untap, Upkeep, Draw",2).
cost_symbol("Untap, Upkeep, Draw",1,u).
identity("Untap, Upkeep, Draw",u).
printed("Untap, Upkeep, Draw",type(sorcery)).
printed("Untap, Upkeep, Draw",color(u)).
printed("Untap, Upkeep, Draw",keyword("entwine")).
printed("Untap, Upkeep, Draw",ability(("Untap, Upkeep, Draw",1))).
ability(("Untap, Upkeep, Draw",1),spell).
instruction(("Untap, Upkeep, Draw",1),1,self,might(tapped)).
instruction(("Untap, Upkeep, Draw",1),1,self,might(traits)).
instruction(("Untap, Upkeep, Draw",1),1,self,might(size)).
instruction(("Untap, Upkeep, Draw",1),1,self,might(presence)).
instruction(("Untap, Upkeep, Draw",1),1,self,might(counters)).
instruction(("Untap, Upkeep, Draw",1),1,game,might(cards)).

card("Untethered Express").
legal("Untethered Express").
printed_size("Untethered Express",4,4).
mana_value("Untethered Express",4).
printed("Untethered Express",type(artifact)).
printed("Untethered Express",subtype(artifact,"Vehicle")).
printed("Untethered Express",keyword("trample")).
printed("Untethered Express",keyword("crew")).
printed("Untethered Express",ability(("Untethered Express",1))).
ability(("Untethered Express",1),triggered).
printed("Untethered Express",ability(("Untethered Express",2))).
ability(("Untethered Express",2),activated).
lasting(("Untethered Express",2)).
on_source(("Untethered Express",2)).
continuous(("Untethered Express",2),1,filter(target,anything),always).
change(("Untethered Express",2),1,add(type(artifact))).
change(("Untethered Express",2),1,add(type(creature))).
cost(("Untethered Express",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Untethered Express",2),1,self,begin(turn)).
instruction(("Untethered Express",2),1,self,otherwise(brief(traits))).
instruction(("Untethered Express",2),1,self,otherwise(brief(size))).
instruction(("Untethered Express",2),1,self,otherwise(presence)).
instruction(("Untethered Express",2),1,self,otherwise(counters)).

card("Untimely Malfunction").
legal("Untimely Malfunction").
mana_value("Untimely Malfunction",2).
cost_symbol("Untimely Malfunction",1,r).
identity("Untimely Malfunction",r).
printed("Untimely Malfunction",type(instant)).
printed("Untimely Malfunction",color(r)).
printed("Untimely Malfunction",ability(("Untimely Malfunction",1))).
ability(("Untimely Malfunction",1),spell).
targeted(("Untimely Malfunction",1)).
target(("Untimely Malfunction",1),1,0,many,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Untimely Malfunction",1),1,0,many,roughly(spell(everyone,filter(self,anything)))).
target(("Untimely Malfunction",1),1,0,many,roughly(ability(everyone,activated))).
target(("Untimely Malfunction",1),1,0,many,roughly(ability(everyone,triggered))).
target(("Untimely Malfunction",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Untimely Malfunction",1),1,uncounted).
instruction(("Untimely Malfunction",1),1,slot(1),might(presence)).
instruction(("Untimely Malfunction",1),1,game,might(cards)).
instruction(("Untimely Malfunction",1),1,all,might(stack)).

card("Unwanted Remake").
legal("Unwanted Remake").
mana_value("Unwanted Remake",1).
cost_symbol("Unwanted Remake",1,w).
identity("Unwanted Remake",w).
printed("Unwanted Remake",type(instant)).
printed("Unwanted Remake",color(w)).
printed("Unwanted Remake",ability(("Unwanted Remake",1))).
ability(("Unwanted Remake",1),spell).
targeted(("Unwanted Remake",1)).
target(("Unwanted Remake",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Unwanted Remake",1),1,slot(1),move(destroy)).
instruction(("Unwanted Remake",1),2,game,might(newcomers)).
instruction(("Unwanted Remake",1),2,game,might(cards)).

card("Unwavering Initiate").
legal("Unwavering Initiate").
printed_size("Unwavering Initiate",3,2).
mana_value("Unwavering Initiate",3).
cost_symbol("Unwavering Initiate",1,w).
identity("Unwavering Initiate",w).
printed("Unwavering Initiate",type(creature)).
printed("Unwavering Initiate",subtype(creature,"Human")).
printed("Unwavering Initiate",subtype(creature,"Warrior")).
printed("Unwavering Initiate",color(w)).
printed("Unwavering Initiate",keyword("vigilance")).
printed("Unwavering Initiate",keyword("embalm")).

card("Unwavering Initiate Token").
true_name("Unwavering Initiate Token","Unwavering Initiate").
token_card("Unwavering Initiate Token").
printed_size("Unwavering Initiate Token",3,2).
printed("Unwavering Initiate Token",type(creature)).
printed("Unwavering Initiate Token",subtype(creature,"Zombie")).
printed("Unwavering Initiate Token",subtype(creature,"Human")).
printed("Unwavering Initiate Token",subtype(creature,"Warrior")).
printed("Unwavering Initiate Token",color(w)).
printed("Unwavering Initiate Token",keyword("vigilance")).

card("Unwelcome Sprite").
printed_size("Unwelcome Sprite",2,1).
mana_value("Unwelcome Sprite",2).
cost_symbol("Unwelcome Sprite",1,u).
identity("Unwelcome Sprite",u).
printed("Unwelcome Sprite",type(creature)).
printed("Unwelcome Sprite",subtype(creature,"Faerie")).
printed("Unwelcome Sprite",subtype(creature,"Rogue")).
printed("Unwelcome Sprite",color(u)).
printed("Unwelcome Sprite",keyword("flying")).
printed("Unwelcome Sprite",ability(("Unwelcome Sprite",1))).
ability(("Unwelcome Sprite",1),triggered).
may_trigger(("Unwelcome Sprite",1),cast(you,filter(self,anything))).
instruction(("Unwelcome Sprite",1),1,game,might(cards)).

card("Unwilling Ingredient").
legal("Unwilling Ingredient").
printed_size("Unwilling Ingredient",1,1).
mana_value("Unwilling Ingredient",1).
cost_symbol("Unwilling Ingredient",1,b).
identity("Unwilling Ingredient",b).
printed("Unwilling Ingredient",type(creature)).
printed("Unwilling Ingredient",subtype(creature,"Frog")).
printed("Unwilling Ingredient",color(b)).
printed("Unwilling Ingredient",keyword("menace")).
printed("Unwilling Ingredient",ability(("Unwilling Ingredient",1))).
ability(("Unwilling Ingredient",1),activated).
cost(("Unwilling Ingredient",1),give(exile,1,filter(self,anything))).
restriction(("Unwilling Ingredient",1),elsewhere).

card("Unwilling Recruit").
legal("Unwilling Recruit").
mana_value("Unwilling Recruit",3).
cost_symbol("Unwilling Recruit",1,r).
cost_symbol("Unwilling Recruit",2,r).
cost_symbol("Unwilling Recruit",3,r).
identity("Unwilling Recruit",r).
printed("Unwilling Recruit",type(sorcery)).
printed("Unwilling Recruit",color(r)).
printed("Unwilling Recruit",ability(("Unwilling Recruit",1))).
ability(("Unwilling Recruit",1),spell).
targeted(("Unwilling Recruit",1)).
lasting(("Unwilling Recruit",1)).
continuous(("Unwilling Recruit",1),1,filter(target,anything),always).
change(("Unwilling Recruit",1),1,take_control).
change(("Unwilling Recruit",1),1,add(keyword("haste"))).
unmodelled(("Unwilling Recruit",1),size,filter(target,anything)).
target(("Unwilling Recruit",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Unwilling Recruit",1),1,slot(1),seize(turn)).
instruction(("Unwilling Recruit",1),2,slot(1),untap).
instruction(("Unwilling Recruit",1),3,slot(1),boost(x,0)).
instruction(("Unwilling Recruit",1),3,slot(1),grant("haste")).
x_symbols("Unwilling Recruit",1).

card("Unwilling Vessel").
legal("Unwilling Vessel").
printed_size("Unwilling Vessel",3,2).
mana_value("Unwilling Vessel",3).
cost_symbol("Unwilling Vessel",1,u).
identity("Unwilling Vessel",u).
printed("Unwilling Vessel",type(creature)).
printed("Unwilling Vessel",subtype(creature,"Human")).
printed("Unwilling Vessel",subtype(creature,"Wizard")).
printed("Unwilling Vessel",color(u)).
printed("Unwilling Vessel",keyword("vigilance")).
printed("Unwilling Vessel",ability(("Unwilling Vessel",1))).
ability(("Unwilling Vessel",1),triggered).
triggers(("Unwilling Vessel",1),enters(filter(battlefield(you),type(enchantment)))).
instruction(("Unwilling Vessel",1),1,self,put("possession",1)).
printed("Unwilling Vessel",ability(("Unwilling Vessel",2))).
ability(("Unwilling Vessel",2),triggered).
triggers(("Unwilling Vessel",2),dies(filter(self,anything))).
instruction(("Unwilling Vessel",2),1,game,might(newcomers)).

card("Unwind").
legal("Unwind").
mana_value("Unwind",3).
cost_symbol("Unwind",1,u).
identity("Unwind",u).
printed("Unwind",type(instant)).
printed("Unwind",color(u)).
printed("Unwind",ability(("Unwind",1))).
ability(("Unwind",1),spell).
targeted(("Unwind",1)).
target(("Unwind",1),1,1,1,spell(everyone,filter(self,non(type(creature))))).
instruction(("Unwind",1),1,slot(1),cancel).
instruction(("Unwind",1),2,all,might(tapped)).

card("Unwinding Clock").
legal("Unwinding Clock").
mana_value("Unwinding Clock",4).
printed("Unwinding Clock",type(artifact)).
printed("Unwinding Clock",ability(("Unwinding Clock",1))).
ability(("Unwinding Clock",1),static).
governs(("Unwinding Clock",1),untaps_each_turn,filter(battlefield(you),type(artifact)),always).

card("Unworthy Dead").
legal("Unworthy Dead").
printed_size("Unworthy Dead",1,1).
mana_value("Unworthy Dead",2).
cost_symbol("Unworthy Dead",1,b).
identity("Unworthy Dead",b).
printed("Unworthy Dead",type(creature)).
printed("Unworthy Dead",subtype(creature,"Phyrexian")).
printed("Unworthy Dead",subtype(creature,"Skeleton")).
printed("Unworthy Dead",color(b)).
printed("Unworthy Dead",ability(("Unworthy Dead",1))).
ability(("Unworthy Dead",1),activated).
instruction(("Unworthy Dead",1),1,self,might(shield)).

card("Unyaro").
printed("Unyaro",type(plane)).
printed("Unyaro",subtype(plane,"Zhalfir")).
printed("Unyaro",ability(("Unyaro",1))).
ability(("Unyaro",1),triggered).
may_trigger(("Unyaro",1),turn_ends(you)).
triggers_if(("Unyaro",1),unknown).
instruction(("Unyaro",1),1,each(filter(battlefield(everyone),type(creature))),untap).
instruction(("Unyaro",1),2,self,might(presence)).
instruction(("Unyaro",1),2,all,might(presence)).
instruction(("Unyaro",1),2,game,might(cards)).
printed("Unyaro",ability(("Unyaro",2))).
ability(("Unyaro",2),triggered).

card("Unyaro Bee Sting").
legal("Unyaro Bee Sting").
mana_value("Unyaro Bee Sting",4).
cost_symbol("Unyaro Bee Sting",1,g).
identity("Unyaro Bee Sting",g).
printed("Unyaro Bee Sting",type(sorcery)).
printed("Unyaro Bee Sting",color(g)).
printed("Unyaro Bee Sting",ability(("Unyaro Bee Sting",1))).
ability(("Unyaro Bee Sting",1),spell).
targeted(("Unyaro Bee Sting",1)).
target(("Unyaro Bee Sting",1),1,1,1,any).
instruction(("Unyaro Bee Sting",1),1,slot(1),damage(2)).

card("Unyaro Bees").
legal("Unyaro Bees").
printed_size("Unyaro Bees",0,1).
mana_value("Unyaro Bees",3).
cost_symbol("Unyaro Bees",1,g).
cost_symbol("Unyaro Bees",2,g).
cost_symbol("Unyaro Bees",3,g).
identity("Unyaro Bees",g).
printed("Unyaro Bees",type(creature)).
printed("Unyaro Bees",subtype(creature,"Insect")).
printed("Unyaro Bees",color(g)).
printed("Unyaro Bees",keyword("flying")).
printed("Unyaro Bees",ability(("Unyaro Bees",1))).
ability(("Unyaro Bees",1),activated).
lasting(("Unyaro Bees",1)).
on_source(("Unyaro Bees",1)).
continuous(("Unyaro Bees",1),1,filter(target,anything),always).
change(("Unyaro Bees",1),1,boost(1,1)).
instruction(("Unyaro Bees",1),1,self,boost(1,1)).
printed("Unyaro Bees",ability(("Unyaro Bees",2))).
ability(("Unyaro Bees",2),activated).
targeted(("Unyaro Bees",2)).
cost(("Unyaro Bees",2),give(sacrifice,1,filter(self,anything))).
target(("Unyaro Bees",2),1,1,1,any).
instruction(("Unyaro Bees",2),1,slot(1),damage(2)).

card("Unyaro Griffin").
legal("Unyaro Griffin").
printed_size("Unyaro Griffin",2,2).
mana_value("Unyaro Griffin",4).
cost_symbol("Unyaro Griffin",1,w).
identity("Unyaro Griffin",w).
printed("Unyaro Griffin",type(creature)).
printed("Unyaro Griffin",subtype(creature,"Griffin")).
printed("Unyaro Griffin",color(w)).
printed("Unyaro Griffin",keyword("flying")).
printed("Unyaro Griffin",ability(("Unyaro Griffin",1))).
ability(("Unyaro Griffin",1),activated).
targeted(("Unyaro Griffin",1)).
cost(("Unyaro Griffin",1),give(sacrifice,1,filter(self,anything))).
target(("Unyaro Griffin",1),1,1,1,spell(everyone,filter(self,either(both(color(r),type(instant)),both(color(r),type(sorcery)))))).
instruction(("Unyaro Griffin",1),1,slot(1),cancel).

card("Unyielding Gatekeeper").
legal("Unyielding Gatekeeper").
printed_size("Unyielding Gatekeeper",3,2).
mana_value("Unyielding Gatekeeper",2).
cost_symbol("Unyielding Gatekeeper",1,w).
identity("Unyielding Gatekeeper",w).
printed("Unyielding Gatekeeper",type(creature)).
printed("Unyielding Gatekeeper",subtype(creature,"Elephant")).
printed("Unyielding Gatekeeper",subtype(creature,"Cleric")).
printed("Unyielding Gatekeeper",color(w)).
printed("Unyielding Gatekeeper",keyword("disguise")).
printed("Unyielding Gatekeeper",ability(("Unyielding Gatekeeper",1))).
ability(("Unyielding Gatekeeper",1),triggered).
targeted(("Unyielding Gatekeeper",1)).

card("Unyielding Krumar").
legal("Unyielding Krumar").
printed_size("Unyielding Krumar",3,3).
mana_value("Unyielding Krumar",4).
cost_symbol("Unyielding Krumar",1,b).
identity("Unyielding Krumar",w).
identity("Unyielding Krumar",b).
printed("Unyielding Krumar",type(creature)).
printed("Unyielding Krumar",subtype(creature,"Orc")).
printed("Unyielding Krumar",subtype(creature,"Warrior")).
printed("Unyielding Krumar",color(b)).
printed("Unyielding Krumar",ability(("Unyielding Krumar",1))).
ability(("Unyielding Krumar",1),activated).
lasting(("Unyielding Krumar",1)).
on_source(("Unyielding Krumar",1)).
continuous(("Unyielding Krumar",1),1,filter(target,anything),always).
change(("Unyielding Krumar",1),1,add(keyword("first strike"))).
instruction(("Unyielding Krumar",1),1,self,grant("first strike")).

