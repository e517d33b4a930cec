% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Xu-Ifit, Osteoharmonist").
legal("Xu-Ifit, Osteoharmonist").
printed_size("Xu-Ifit, Osteoharmonist",2,3).
mana_value("Xu-Ifit, Osteoharmonist",3).
cost_symbol("Xu-Ifit, Osteoharmonist",1,b).
cost_symbol("Xu-Ifit, Osteoharmonist",2,b).
identity("Xu-Ifit, Osteoharmonist",b).
printed("Xu-Ifit, Osteoharmonist",supertype(legendary)).
printed("Xu-Ifit, Osteoharmonist",type(creature)).
printed("Xu-Ifit, Osteoharmonist",subtype(creature,"Human")).
printed("Xu-Ifit, Osteoharmonist",subtype(creature,"Wizard")).
printed("Xu-Ifit, Osteoharmonist",color(b)).
printed("Xu-Ifit, Osteoharmonist",ability(("Xu-Ifit, Osteoharmonist",1))).
ability(("Xu-Ifit, Osteoharmonist",1),activated).
tap_cost(("Xu-Ifit, Osteoharmonist",1)).
targeted(("Xu-Ifit, Osteoharmonist",1)).
lasting(("Xu-Ifit, Osteoharmonist",1)).
continuous(("Xu-Ifit, Osteoharmonist",1),1,filter(target,anything),always).
change(("Xu-Ifit, Osteoharmonist",1),1,add(subtype(creature,"Skeleton"))).
target(("Xu-Ifit, Osteoharmonist",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Xu-Ifit, Osteoharmonist",1),1,future,might(anything)).

card("Xun Yu, Wei Advisor").
legal("Xun Yu, Wei Advisor").
printed_size("Xun Yu, Wei Advisor",1,1).
mana_value("Xun Yu, Wei Advisor",3).
cost_symbol("Xun Yu, Wei Advisor",1,b).
cost_symbol("Xun Yu, Wei Advisor",2,b).
identity("Xun Yu, Wei Advisor",b).
printed("Xun Yu, Wei Advisor",supertype(legendary)).
printed("Xun Yu, Wei Advisor",type(creature)).
printed("Xun Yu, Wei Advisor",subtype(creature,"Human")).
printed("Xun Yu, Wei Advisor",subtype(creature,"Advisor")).
printed("Xun Yu, Wei Advisor",color(b)).
printed("Xun Yu, Wei Advisor",ability(("Xun Yu, Wei Advisor",1))).
ability(("Xun Yu, Wei Advisor",1),activated).
tap_cost(("Xun Yu, Wei Advisor",1)).
targeted(("Xun Yu, Wei Advisor",1)).
lasting(("Xun Yu, Wei Advisor",1)).
continuous(("Xun Yu, Wei Advisor",1),1,filter(target,anything),always).
change(("Xun Yu, Wei Advisor",1),1,boost(2,0)).
restriction(("Xun Yu, Wei Advisor",1),only_if(your_turn)).
target(("Xun Yu, Wei Advisor",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Xun Yu, Wei Advisor",1),1,slot(1),boost(2,0)).

card("Xyris, the Writhing Storm").
legal("Xyris, the Writhing Storm").
printed_size("Xyris, the Writhing Storm",3,5).
mana_value("Xyris, the Writhing Storm",5).
cost_symbol("Xyris, the Writhing Storm",1,g).
cost_symbol("Xyris, the Writhing Storm",2,u).
cost_symbol("Xyris, the Writhing Storm",3,r).
identity("Xyris, the Writhing Storm",u).
identity("Xyris, the Writhing Storm",r).
identity("Xyris, the Writhing Storm",g).
printed("Xyris, the Writhing Storm",supertype(legendary)).
printed("Xyris, the Writhing Storm",type(creature)).
printed("Xyris, the Writhing Storm",subtype(creature,"Snake")).
printed("Xyris, the Writhing Storm",subtype(creature,"Leviathan")).
printed("Xyris, the Writhing Storm",color(u)).
printed("Xyris, the Writhing Storm",color(r)).
printed("Xyris, the Writhing Storm",color(g)).
printed("Xyris, the Writhing Storm",keyword("flying")).
printed("Xyris, the Writhing Storm",ability(("Xyris, the Writhing Storm",1))).
ability(("Xyris, the Writhing Storm",1),triggered).
may_trigger(("Xyris, the Writhing Storm",1),drawing).
instruction(("Xyris, the Writhing Storm",1),1,game,might(newcomers)).
printed("Xyris, the Writhing Storm",ability(("Xyris, the Writhing Storm",2))).
ability(("Xyris, the Writhing Storm",2),triggered).

card("Xyru Specter").
printed_size("Xyru Specter",2,2).
mana_value("Xyru Specter",4).
cost_symbol("Xyru Specter",1,b).
cost_symbol("Xyru Specter",2,b).
identity("Xyru Specter",b).
printed("Xyru Specter",color(b)).
printed("Xyru Specter",keyword("flying")).
printed("Xyru Specter",ability(("Xyru Specter",1))).
ability(("Xyru Specter",1),triggered).
may_trigger(("Xyru Specter",1),damage).
instruction(("Xyru Specter",1),1,game,might(cards)).

