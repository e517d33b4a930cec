% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Qilin's Blessing").
legal("Qilin's Blessing").
mana_value("Qilin's Blessing",1).
cost_symbol("Qilin's Blessing",1,w).
identity("Qilin's Blessing",w).
printed("Qilin's Blessing",type(instant)).
printed("Qilin's Blessing",color(w)).
printed("Qilin's Blessing",ability(("Qilin's Blessing",1))).
ability(("Qilin's Blessing",1),spell).
targeted(("Qilin's Blessing",1)).
lasting(("Qilin's Blessing",1)).
continuous(("Qilin's Blessing",1),1,filter(target,anything),always).
change(("Qilin's Blessing",1),1,boost(2,2)).
target(("Qilin's Blessing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Qilin's Blessing",1),1,slot(1),boost(2,2)).

card("Qiqirn Merchant").
legal("Qiqirn Merchant").
printed_size("Qiqirn Merchant",1,4).
mana_value("Qiqirn Merchant",3).
cost_symbol("Qiqirn Merchant",1,u).
identity("Qiqirn Merchant",u).
printed("Qiqirn Merchant",type(creature)).
printed("Qiqirn Merchant",subtype(creature,"Beast")).
printed("Qiqirn Merchant",subtype(creature,"Citizen")).
printed("Qiqirn Merchant",color(u)).
printed("Qiqirn Merchant",ability(("Qiqirn Merchant",1))).
ability(("Qiqirn Merchant",1),activated).
tap_cost(("Qiqirn Merchant",1)).
instruction(("Qiqirn Merchant",1),1,game,draw).
instruction(("Qiqirn Merchant",1),2,game,might(cards)).
printed("Qiqirn Merchant",ability(("Qiqirn Merchant",2))).
ability(("Qiqirn Merchant",2),activated).
tap_cost(("Qiqirn Merchant",2)).
cost(("Qiqirn Merchant",2),give(sacrifice,1,filter(self,anything))).
instruction(("Qiqirn Merchant",2),1,game,draw).

