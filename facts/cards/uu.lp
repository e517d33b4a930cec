% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Uurg, Spawn of Turg").
legal("Uurg, Spawn of Turg").
printed_size("Uurg, Spawn of Turg",0,5).
mana_value("Uurg, Spawn of Turg",3).
cost_symbol("Uurg, Spawn of Turg",1,b).
cost_symbol("Uurg, Spawn of Turg",2,b).
cost_symbol("Uurg, Spawn of Turg",3,g).
identity("Uurg, Spawn of Turg",b).
identity("Uurg, Spawn of Turg",g).
printed("Uurg, Spawn of Turg",supertype(legendary)).
printed("Uurg, Spawn of Turg",type(creature)).
printed("Uurg, Spawn of Turg",subtype(creature,"Frog")).
printed("Uurg, Spawn of Turg",subtype(creature,"Beast")).
printed("Uurg, Spawn of Turg",color(b)).
printed("Uurg, Spawn of Turg",color(g)).
printed("Uurg, Spawn of Turg",ability(("Uurg, Spawn of Turg",1))).
ability(("Uurg, Spawn of Turg",1),static).
continuous(("Uurg, Spawn of Turg",1),1,filter(self,anything),always).
change(("Uurg, Spawn of Turg",1),1,define_size(count(filter(graveyard(you),type(land))),same)).
printed("Uurg, Spawn of Turg",ability(("Uurg, Spawn of Turg",2))).
ability(("Uurg, Spawn of Turg",2),triggered).
may_trigger(("Uurg, Spawn of Turg",2),turn_begins(you)).
instruction(("Uurg, Spawn of Turg",2),1,game,might(cards)).
printed("Uurg, Spawn of Turg",ability(("Uurg, Spawn of Turg",3))).
ability(("Uurg, Spawn of Turg",3),activated).
cost(("Uurg, Spawn of Turg",3),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("Uurg, Spawn of Turg",3),1,players(you),gain_life(2)).

card("Uvilda, Dean of Perfection").
legal("Uvilda, Dean of Perfection").
printed_size("Uvilda, Dean of Perfection",2,2).
mana_value("Uvilda, Dean of Perfection",3).
cost_symbol("Uvilda, Dean of Perfection",1,u).
identity("Uvilda, Dean of Perfection",u).
identity("Uvilda, Dean of Perfection",r).
printed("Uvilda, Dean of Perfection",supertype(legendary)).
printed("Uvilda, Dean of Perfection",type(creature)).
printed("Uvilda, Dean of Perfection",subtype(creature,"Djinn")).
printed("Uvilda, Dean of Perfection",subtype(creature,"Wizard")).
printed("Uvilda, Dean of Perfection",color(u)).
printed("Uvilda, Dean of Perfection",ability(("Uvilda, Dean of Perfection",1))).
ability(("Uvilda, Dean of Perfection",1),activated).
tap_cost(("Uvilda, Dean of Perfection",1)).
lasting(("Uvilda, Dean of Perfection",1)).
ability(("Uvilda, Dean of Perfection",2),triggered).
may_trigger(("Uvilda, Dean of Perfection",2),turn_begins(you)).
works_elsewhere(("Uvilda, Dean of Perfection",2)).
triggers_if(("Uvilda, Dean of Perfection",2),unknown).
instruction(("Uvilda, Dean of Perfection",2),1,all,might(counters)).
instruction(("Uvilda, Dean of Perfection",2),1,all,might(presence)).
ability(("Uvilda, Dean of Perfection",3),triggered).
may_trigger(("Uvilda, Dean of Perfection",3),loses_counters(filter(self,anything))).
triggers_if(("Uvilda, Dean of Perfection",3),unknown).
instruction(("Uvilda, Dean of Perfection",3),1,future,might(anything)).
continuous(("Uvilda, Dean of Perfection",1),1,filter(target,anything),always).
change(("Uvilda, Dean of Perfection",1),1,add(ability(("Uvilda, Dean of Perfection",2)))).
change(("Uvilda, Dean of Perfection",1),1,add(ability(("Uvilda, Dean of Perfection",3)))).
instruction(("Uvilda, Dean of Perfection",1),1,self,might(counters)).
instruction(("Uvilda, Dean of Perfection",1),1,self,might(presence)).
instruction(("Uvilda, Dean of Perfection",1),1,game,might(cards)).
instruction(("Uvilda, Dean of Perfection",1),1,self,might(traits)).
face_of("Uvilda, Dean of Perfection","Uvilda, Dean of Perfection // Nassari, Dean of Expression",1).

card("Uyo, Silent Prophet").
legal("Uyo, Silent Prophet").
printed_size("Uyo, Silent Prophet",4,4).
mana_value("Uyo, Silent Prophet",6).
cost_symbol("Uyo, Silent Prophet",1,u).
cost_symbol("Uyo, Silent Prophet",2,u).
identity("Uyo, Silent Prophet",u).
printed("Uyo, Silent Prophet",supertype(legendary)).
printed("Uyo, Silent Prophet",type(creature)).
printed("Uyo, Silent Prophet",subtype(creature,"Moonfolk")).
printed("Uyo, Silent Prophet",subtype(creature,"Wizard")).
printed("Uyo, Silent Prophet",color(u)).
printed("Uyo, Silent Prophet",keyword("flying")).
printed("Uyo, Silent Prophet",ability(("Uyo, Silent Prophet",1))).
ability(("Uyo, Silent Prophet",1),activated).
targeted(("Uyo, Silent Prophet",1)).
cost(("Uyo, Silent Prophet",1),give(bounce,2,filter(battlefield(you),type(land)))).
target(("Uyo, Silent Prophet",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Uyo, Silent Prophet",1),1,future,might(anything)).

