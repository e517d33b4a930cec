% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Xiahou Dun, the One-Eyed").
legal("Xiahou Dun, the One-Eyed").
printed_size("Xiahou Dun, the One-Eyed",3,2).
mana_value("Xiahou Dun, the One-Eyed",4).
cost_symbol("Xiahou Dun, the One-Eyed",1,b).
cost_symbol("Xiahou Dun, the One-Eyed",2,b).
identity("Xiahou Dun, the One-Eyed",b).
printed("Xiahou Dun, the One-Eyed",supertype(legendary)).
printed("Xiahou Dun, the One-Eyed",type(creature)).
printed("Xiahou Dun, the One-Eyed",subtype(creature,"Human")).
printed("Xiahou Dun, the One-Eyed",subtype(creature,"Soldier")).
printed("Xiahou Dun, the One-Eyed",color(b)).
printed("Xiahou Dun, the One-Eyed",keyword("horsemanship")).
printed("Xiahou Dun, the One-Eyed",ability(("Xiahou Dun, the One-Eyed",1))).
ability(("Xiahou Dun, the One-Eyed",1),activated).
targeted(("Xiahou Dun, the One-Eyed",1)).
cost(("Xiahou Dun, the One-Eyed",1),give(sacrifice,1,filter(self,anything))).
restriction(("Xiahou Dun, the One-Eyed",1),only_if(your_turn)).
target(("Xiahou Dun, the One-Eyed",1),1,1,1,card(filter(graveyard(you),color(b)))).
instruction(("Xiahou Dun, the One-Eyed",1),1,slot(1),might(presence)).
instruction(("Xiahou Dun, the One-Eyed",1),1,game,might(cards)).

card("Xira Arien").
legal("Xira Arien").
printed_size("Xira Arien",1,2).
mana_value("Xira Arien",3).
cost_symbol("Xira Arien",1,b).
cost_symbol("Xira Arien",2,r).
cost_symbol("Xira Arien",3,g).
identity("Xira Arien",b).
identity("Xira Arien",r).
identity("Xira Arien",g).
printed("Xira Arien",supertype(legendary)).
printed("Xira Arien",type(creature)).
printed("Xira Arien",subtype(creature,"Insect")).
printed("Xira Arien",subtype(creature,"Wizard")).
printed("Xira Arien",color(b)).
printed("Xira Arien",color(r)).
printed("Xira Arien",color(g)).
printed("Xira Arien",keyword("flying")).
printed("Xira Arien",ability(("Xira Arien",1))).
ability(("Xira Arien",1),activated).
tap_cost(("Xira Arien",1)).
targeted(("Xira Arien",1)).
target(("Xira Arien",1),1,1,1,player(everyone)).
instruction(("Xira Arien",1),1,game,might(cards)).

card("Xira, the Golden Sting").
legal("Xira, the Golden Sting").
printed_size("Xira, the Golden Sting",3,3).
mana_value("Xira, the Golden Sting",4).
cost_symbol("Xira, the Golden Sting",1,b).
cost_symbol("Xira, the Golden Sting",2,r).
cost_symbol("Xira, the Golden Sting",3,g).
identity("Xira, the Golden Sting",b).
identity("Xira, the Golden Sting",r).
identity("Xira, the Golden Sting",g).
printed("Xira, the Golden Sting",supertype(legendary)).
printed("Xira, the Golden Sting",type(creature)).
printed("Xira, the Golden Sting",subtype(creature,"Insect")).
printed("Xira, the Golden Sting",subtype(creature,"Assassin")).
printed("Xira, the Golden Sting",color(b)).
printed("Xira, the Golden Sting",color(r)).
printed("Xira, the Golden Sting",color(g)).
printed("Xira, the Golden Sting",keyword("flying")).
printed("Xira, the Golden Sting",keyword("haste")).
printed("Xira, the Golden Sting",ability(("Xira, the Golden Sting",1))).
ability(("Xira, the Golden Sting",1),triggered).
targeted(("Xira, the Golden Sting",1)).

