% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Ugin, Eye of the Storms").
legal("Ugin, Eye of the Storms").
mana_value("Ugin, Eye of the Storms",7).
printed("Ugin, Eye of the Storms",supertype(legendary)).
printed("Ugin, Eye of the Storms",type(planeswalker)).
printed("Ugin, Eye of the Storms",subtype(planeswalker,"Ugin")).
printed("Ugin, Eye of the Storms",ability(("Ugin, Eye of the Storms",1))).
ability(("Ugin, Eye of the Storms",1),triggered).
targeted(("Ugin, Eye of the Storms",1)).
triggers(("Ugin, Eye of the Storms",1),cast_itself).
target(("Ugin, Eye of the Storms",1),1,0,1,roughly(permanent(filter(battlefield(everyone),anything)))).
instruction(("Ugin, Eye of the Storms",1),1,slot(1),move(exile)).
printed("Ugin, Eye of the Storms",ability(("Ugin, Eye of the Storms",2))).
ability(("Ugin, Eye of the Storms",2),triggered).
targeted(("Ugin, Eye of the Storms",2)).
triggers(("Ugin, Eye of the Storms",2),cast(you,filter(self,non(at_least(color_count,1))))).
target(("Ugin, Eye of the Storms",2),1,0,1,roughly(permanent(filter(battlefield(everyone),anything)))).
instruction(("Ugin, Eye of the Storms",2),1,slot(1),move(exile)).
printed("Ugin, Eye of the Storms",ability(("Ugin, Eye of the Storms",3))).
ability(("Ugin, Eye of the Storms",3),loyalty).
cost(("Ugin, Eye of the Storms",3),put("loyalty",2)).
instruction(("Ugin, Eye of the Storms",3),1,players(you),gain_life(3)).
instruction(("Ugin, Eye of the Storms",3),2,game,draw).
printed("Ugin, Eye of the Storms",ability(("Ugin, Eye of the Storms",4))).
ability(("Ugin, Eye of the Storms",4),loyalty).
adds(("Ugin, Eye of the Storms",4),mana(c,3)).
instruction(("Ugin, Eye of the Storms",4),1,game,might(mana)).
printed("Ugin, Eye of the Storms",ability(("Ugin, Eye of the Storms",5))).
ability(("Ugin, Eye of the Storms",5),loyalty).
cost(("Ugin, Eye of the Storms",5),remove("loyalty",11)).
instruction(("Ugin, Eye of the Storms",5),1,future,might(anything)).
starts_with("Ugin, Eye of the Storms","loyalty",7).

card("Ugin, the Ineffable").
legal("Ugin, the Ineffable").
mana_value("Ugin, the Ineffable",6).
printed("Ugin, the Ineffable",supertype(legendary)).
printed("Ugin, the Ineffable",type(planeswalker)).
printed("Ugin, the Ineffable",subtype(planeswalker,"Ugin")).
printed("Ugin, the Ineffable",ability(("Ugin, the Ineffable",1))).
ability(("Ugin, the Ineffable",1),static).
printed("Ugin, the Ineffable",ability(("Ugin, the Ineffable",2))).
ability(("Ugin, the Ineffable",2),loyalty).
cost(("Ugin, the Ineffable",2),put("loyalty",1)).
instruction(("Ugin, the Ineffable",2),1,game,might(cards)).
instruction(("Ugin, the Ineffable",2),1,game,might(newcomers)).
instruction(("Ugin, the Ineffable",2),1,future,might(presence)).
printed("Ugin, the Ineffable",ability(("Ugin, the Ineffable",3))).
ability(("Ugin, the Ineffable",3),loyalty).
targeted(("Ugin, the Ineffable",3)).
cost(("Ugin, the Ineffable",3),remove("loyalty",3)).
target(("Ugin, the Ineffable",3),1,1,1,roughly(permanent(filter(battlefield(everyone),anything)))).
instruction(("Ugin, the Ineffable",3),1,slot(1),move(destroy)).
starts_with("Ugin, the Ineffable","loyalty",4).

card("Ugin, the Spirit Dragon").
legal("Ugin, the Spirit Dragon").
mana_value("Ugin, the Spirit Dragon",8).
printed("Ugin, the Spirit Dragon",supertype(legendary)).
printed("Ugin, the Spirit Dragon",type(planeswalker)).
printed("Ugin, the Spirit Dragon",subtype(planeswalker,"Ugin")).
printed("Ugin, the Spirit Dragon",ability(("Ugin, the Spirit Dragon",1))).
ability(("Ugin, the Spirit Dragon",1),loyalty).
targeted(("Ugin, the Spirit Dragon",1)).
cost(("Ugin, the Spirit Dragon",1),put("loyalty",2)).
target(("Ugin, the Spirit Dragon",1),1,1,1,any).
instruction(("Ugin, the Spirit Dragon",1),1,slot(1),damage(3)).
printed("Ugin, the Spirit Dragon",ability(("Ugin, the Spirit Dragon",2))).
ability(("Ugin, the Spirit Dragon",2),loyalty).
cost(("Ugin, the Spirit Dragon",2),x).
cost(("Ugin, the Spirit Dragon",2),remove("loyalty",x)).
instruction(("Ugin, the Spirit Dragon",2),1,all,might(presence)).
instruction(("Ugin, the Spirit Dragon",2),1,game,might(cards)).
printed("Ugin, the Spirit Dragon",ability(("Ugin, the Spirit Dragon",3))).
ability(("Ugin, the Spirit Dragon",3),loyalty).
cost(("Ugin, the Spirit Dragon",3),remove("loyalty",10)).
instruction(("Ugin, the Spirit Dragon",3),1,future,might(anything)).
starts_with("Ugin, the Spirit Dragon","loyalty",7).

card("Ugin's Binding").
legal("Ugin's Binding").
mana_value("Ugin's Binding",3).
cost_symbol("Ugin's Binding",1,u).
identity("Ugin's Binding",u).
printed("Ugin's Binding",type(instant)).
printed("Ugin's Binding",keyword("devoid")).
printed("Ugin's Binding",ability(("Ugin's Binding",1))).
ability(("Ugin's Binding",1),spell).
targeted(("Ugin's Binding",1)).
target(("Ugin's Binding",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Ugin's Binding",1),1,slot(1),move(bounce)).
instruction(("Ugin's Binding",1),2,future,might(presence)).
instruction(("Ugin's Binding",1),2,game,might(cards)).
instruction(("Ugin's Binding",1),2,all,might(presence)).

card("Ugin's Conjurant").
legal("Ugin's Conjurant").
printed_size("Ugin's Conjurant",0,0).
printed("Ugin's Conjurant",type(creature)).
printed("Ugin's Conjurant",subtype(creature,"Spirit")).
printed("Ugin's Conjurant",subtype(creature,"Monk")).
printed("Ugin's Conjurant",ability(("Ugin's Conjurant",1))).
ability(("Ugin's Conjurant",1),static).
on_entering(("Ugin's Conjurant",1)).
instruction(("Ugin's Conjurant",1),1,self,put("+1/+1",x)).
printed("Ugin's Conjurant",ability(("Ugin's Conjurant",2))).
ability(("Ugin's Conjurant",2),static).
governs(("Ugin's Conjurant",2),unread(damage),filter(self,anything),always).
x_symbols("Ugin's Conjurant",1).
frail("Ugin's Conjurant").

card("Ugin's Construct").
legal("Ugin's Construct").
printed_size("Ugin's Construct",4,5).
mana_value("Ugin's Construct",4).
printed("Ugin's Construct",type(artifact)).
printed("Ugin's Construct",type(creature)).
printed("Ugin's Construct",subtype(creature,"Construct")).
printed("Ugin's Construct",ability(("Ugin's Construct",1))).
ability(("Ugin's Construct",1),triggered).
triggers(("Ugin's Construct",1),enters(filter(self,anything))).
instruction(("Ugin's Construct",1),1,all,might(presence)).
instruction(("Ugin's Construct",1),1,game,might(cards)).

card("Ugin's Insight").
legal("Ugin's Insight").
mana_value("Ugin's Insight",5).
cost_symbol("Ugin's Insight",1,u).
cost_symbol("Ugin's Insight",2,u).
identity("Ugin's Insight",u).
printed("Ugin's Insight",type(sorcery)).
printed("Ugin's Insight",color(u)).
printed("Ugin's Insight",ability(("Ugin's Insight",1))).
ability(("Ugin's Insight",1),spell).
instruction(("Ugin's Insight",1),1,game,might(cards)).

card("Ugin's Labyrinth").
legal("Ugin's Labyrinth").
printed("Ugin's Labyrinth",type(land)).
printed("Ugin's Labyrinth",ability(("Ugin's Labyrinth",1))).
ability(("Ugin's Labyrinth",1),triggered).
triggers(("Ugin's Labyrinth",1),enters(filter(self,anything))).
instruction(("Ugin's Labyrinth",1),1,game,might(cards)).
printed("Ugin's Labyrinth",ability(("Ugin's Labyrinth",2))).
ability(("Ugin's Labyrinth",2),activated).
tap_cost(("Ugin's Labyrinth",2)).
adds(("Ugin's Labyrinth",2),if(exists(filter(exiled_with,anything)),mana(c,2),mana(c,1))).
instruction(("Ugin's Labyrinth",2),1,game,might(mana)).
printed("Ugin's Labyrinth",ability(("Ugin's Labyrinth",3))).
ability(("Ugin's Labyrinth",3),activated).
tap_cost(("Ugin's Labyrinth",3)).
instruction(("Ugin's Labyrinth",3),1,game,might(cards)).

card("Ugin's Mastery").
legal("Ugin's Mastery").
mana_value("Ugin's Mastery",4).
printed("Ugin's Mastery",type(enchantment)).
printed("Ugin's Mastery",ability(("Ugin's Mastery",1))).
ability(("Ugin's Mastery",1),triggered).
triggers(("Ugin's Mastery",1),cast(you,filter(self,both(non(at_least(color_count,1)),type(creature))))).
instruction(("Ugin's Mastery",1),1,game,might(newcomers)).
instruction(("Ugin's Mastery",1),1,game,might(cards)).
printed("Ugin's Mastery",ability(("Ugin's Mastery",2))).
ability(("Ugin's Mastery",2),triggered).

card("Ugin's Nexus").
legal("Ugin's Nexus").
mana_value("Ugin's Nexus",5).
printed("Ugin's Nexus",supertype(legendary)).
printed("Ugin's Nexus",type(artifact)).
printed("Ugin's Nexus",ability(("Ugin's Nexus",1))).
ability(("Ugin's Nexus",1),static).
printed("Ugin's Nexus",ability(("Ugin's Nexus",2))).
ability(("Ugin's Nexus",2),static).
governs(("Ugin's Nexus",2),unread(leaving),filter(self,anything),always).

card("Uglúk of the White Hand").
legal("Uglúk of the White Hand").
printed_size("Uglúk of the White Hand",3,3).
mana_value("Uglúk of the White Hand",4).
cost_symbol("Uglúk of the White Hand",1,b).
cost_symbol("Uglúk of the White Hand",2,r).
identity("Uglúk of the White Hand",b).
identity("Uglúk of the White Hand",r).
printed("Uglúk of the White Hand",supertype(legendary)).
printed("Uglúk of the White Hand",type(creature)).
printed("Uglúk of the White Hand",subtype(creature,"Orc")).
printed("Uglúk of the White Hand",subtype(creature,"Soldier")).
printed("Uglúk of the White Hand",color(b)).
printed("Uglúk of the White Hand",color(r)).
printed("Uglúk of the White Hand",ability(("Uglúk of the White Hand",1))).
ability(("Uglúk of the White Hand",1),triggered).
triggers(("Uglúk of the White Hand",1),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Uglúk of the White Hand",1),1,self,might(counters)).

card("Uh, Squen & Cragg Made a Card").
mana_value("Uh, Squen & Cragg Made a Card",2).
cost_symbol("Uh, Squen & Cragg Made a Card",1,b).
cost_symbol("Uh, Squen & Cragg Made a Card",1,g).
identity("Uh, Squen & Cragg Made a Card",b).
identity("Uh, Squen & Cragg Made a Card",g).
printed("Uh, Squen & Cragg Made a Card",type(enchantment)).
printed("Uh, Squen & Cragg Made a Card",color(b)).
printed("Uh, Squen & Cragg Made a Card",color(g)).
printed("Uh, Squen & Cragg Made a Card",ability(("Uh, Squen & Cragg Made a Card",1))).
ability(("Uh, Squen & Cragg Made a Card",1),static).

