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
printed("Ugin, Eye of the Storms",ability(("Ugin, Eye of the Storms",2))).
ability(("Ugin, Eye of the Storms",2),triggered).
targeted(("Ugin, Eye of the Storms",2)).
printed("Ugin, Eye of the Storms",ability(("Ugin, Eye of the Storms",3))).
ability(("Ugin, Eye of the Storms",3),loyalty).
printed("Ugin, Eye of the Storms",ability(("Ugin, Eye of the Storms",4))).
ability(("Ugin, Eye of the Storms",4),loyalty).
adds(("Ugin, Eye of the Storms",4),mana(c,3)).
printed("Ugin, Eye of the Storms",ability(("Ugin, Eye of the Storms",5))).
ability(("Ugin, Eye of the Storms",5),loyalty).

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
printed("Ugin, the Ineffable",ability(("Ugin, the Ineffable",3))).
ability(("Ugin, the Ineffable",3),loyalty).
targeted(("Ugin, the Ineffable",3)).

card("Ugin, the Spirit Dragon").
legal("Ugin, the Spirit Dragon").
mana_value("Ugin, the Spirit Dragon",8).
printed("Ugin, the Spirit Dragon",supertype(legendary)).
printed("Ugin, the Spirit Dragon",type(planeswalker)).
printed("Ugin, the Spirit Dragon",subtype(planeswalker,"Ugin")).
printed("Ugin, the Spirit Dragon",ability(("Ugin, the Spirit Dragon",1))).
ability(("Ugin, the Spirit Dragon",1),loyalty).
targeted(("Ugin, the Spirit Dragon",1)).
printed("Ugin, the Spirit Dragon",ability(("Ugin, the Spirit Dragon",2))).
ability(("Ugin, the Spirit Dragon",2),loyalty).
printed("Ugin, the Spirit Dragon",ability(("Ugin, the Spirit Dragon",3))).
ability(("Ugin, the Spirit Dragon",3),loyalty).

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

card("Ugin's Conjurant").
legal("Ugin's Conjurant").
printed_size("Ugin's Conjurant",0,0).
printed("Ugin's Conjurant",type(creature)).
printed("Ugin's Conjurant",subtype(creature,"Spirit")).
printed("Ugin's Conjurant",subtype(creature,"Monk")).
printed("Ugin's Conjurant",ability(("Ugin's Conjurant",1))).
ability(("Ugin's Conjurant",1),static).
printed("Ugin's Conjurant",ability(("Ugin's Conjurant",2))).
ability(("Ugin's Conjurant",2),static).

card("Ugin's Construct").
legal("Ugin's Construct").
printed_size("Ugin's Construct",4,5).
mana_value("Ugin's Construct",4).
printed("Ugin's Construct",type(artifact)).
printed("Ugin's Construct",type(creature)).
printed("Ugin's Construct",subtype(creature,"Construct")).
printed("Ugin's Construct",ability(("Ugin's Construct",1))).
ability(("Ugin's Construct",1),triggered).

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

card("Ugin's Labyrinth").
legal("Ugin's Labyrinth").
printed("Ugin's Labyrinth",type(land)).
printed("Ugin's Labyrinth",ability(("Ugin's Labyrinth",1))).
ability(("Ugin's Labyrinth",1),triggered).
printed("Ugin's Labyrinth",ability(("Ugin's Labyrinth",2))).
ability(("Ugin's Labyrinth",2),activated).
tap_cost(("Ugin's Labyrinth",2)).
adds(("Ugin's Labyrinth",2),if(exists(filter(exiled_with,anything)),mana(c,2),mana(c,1))).
printed("Ugin's Labyrinth",ability(("Ugin's Labyrinth",3))).
ability(("Ugin's Labyrinth",3),activated).
tap_cost(("Ugin's Labyrinth",3)).

card("Ugin's Mastery").
legal("Ugin's Mastery").
mana_value("Ugin's Mastery",4).
printed("Ugin's Mastery",type(enchantment)).
printed("Ugin's Mastery",ability(("Ugin's Mastery",1))).
ability(("Ugin's Mastery",1),triggered).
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

