% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Qal Sisma Behemoth").
legal("Qal Sisma Behemoth").
printed_size("Qal Sisma Behemoth",5,5).
mana_value("Qal Sisma Behemoth",3).
cost_symbol("Qal Sisma Behemoth",1,r).
identity("Qal Sisma Behemoth",r).
printed("Qal Sisma Behemoth",type(creature)).
printed("Qal Sisma Behemoth",subtype(creature,"Ogre")).
printed("Qal Sisma Behemoth",subtype(creature,"Warrior")).
printed("Qal Sisma Behemoth",color(r)).
printed("Qal Sisma Behemoth",ability(("Qal Sisma Behemoth",1))).
ability(("Qal Sisma Behemoth",1),static).

card("Qala, Ajani's Pridemate").
legal("Qala, Ajani's Pridemate").
printed_size("Qala, Ajani's Pridemate",3,3).
mana_value("Qala, Ajani's Pridemate",4).
cost_symbol("Qala, Ajani's Pridemate",1,w).
identity("Qala, Ajani's Pridemate",w).
printed("Qala, Ajani's Pridemate",supertype(legendary)).
printed("Qala, Ajani's Pridemate",type(creature)).
printed("Qala, Ajani's Pridemate",subtype(creature,"Cat")).
printed("Qala, Ajani's Pridemate",subtype(creature,"Warrior")).
printed("Qala, Ajani's Pridemate",color(w)).
printed("Qala, Ajani's Pridemate",ability(("Qala, Ajani's Pridemate",1))).
ability(("Qala, Ajani's Pridemate",1),triggered).
lasting(("Qala, Ajani's Pridemate",1)).
unmodelled(("Qala, Ajani's Pridemate",1),size,filter(only(except(battlefield(you),self),attacking),type(creature))).
printed("Qala, Ajani's Pridemate",ability(("Qala, Ajani's Pridemate",2))).
ability(("Qala, Ajani's Pridemate",2),triggered).
may_trigger(("Qala, Ajani's Pridemate",2),life).
instruction(("Qala, Ajani's Pridemate",2),1,self,put("+1/+1",1)).
printed("Qala, Ajani's Pridemate",ability(("Qala, Ajani's Pridemate",3))).
ability(("Qala, Ajani's Pridemate",3),activated).
instruction(("Qala, Ajani's Pridemate",3),1,players(you),gain_life(1)).

card("Qarsi Deceiver").
legal("Qarsi Deceiver").
printed_size("Qarsi Deceiver",0,4).
mana_value("Qarsi Deceiver",2).
cost_symbol("Qarsi Deceiver",1,u).
identity("Qarsi Deceiver",u).
printed("Qarsi Deceiver",type(creature)).
printed("Qarsi Deceiver",subtype(creature,"Snake")).
printed("Qarsi Deceiver",subtype(creature,"Wizard")).
printed("Qarsi Deceiver",color(u)).
printed("Qarsi Deceiver",ability(("Qarsi Deceiver",1))).
ability(("Qarsi Deceiver",1),activated).
tap_cost(("Qarsi Deceiver",1)).
adds(("Qarsi Deceiver",1),mana(c,1)).
spending(("Qarsi Deceiver",1),only_to(other)).
instruction(("Qarsi Deceiver",1),1,game,might(mana)).

card("Qarsi High Priest").
legal("Qarsi High Priest").
printed_size("Qarsi High Priest",0,2).
mana_value("Qarsi High Priest",1).
cost_symbol("Qarsi High Priest",1,b).
identity("Qarsi High Priest",b).
printed("Qarsi High Priest",type(creature)).
printed("Qarsi High Priest",subtype(creature,"Human")).
printed("Qarsi High Priest",subtype(creature,"Cleric")).
printed("Qarsi High Priest",color(b)).
printed("Qarsi High Priest",ability(("Qarsi High Priest",1))).
ability(("Qarsi High Priest",1),activated).
tap_cost(("Qarsi High Priest",1)).
cost(("Qarsi High Priest",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Qarsi High Priest",1),1,game,might(newcomers)).
instruction(("Qarsi High Priest",1),1,game,might(cards)).

card("Qarsi Revenant").
legal("Qarsi Revenant").
printed_size("Qarsi Revenant",3,3).
mana_value("Qarsi Revenant",3).
cost_symbol("Qarsi Revenant",1,b).
cost_symbol("Qarsi Revenant",2,b).
identity("Qarsi Revenant",b).
printed("Qarsi Revenant",type(creature)).
printed("Qarsi Revenant",subtype(creature,"Vampire")).
printed("Qarsi Revenant",color(b)).
printed("Qarsi Revenant",keyword("flying")).
printed("Qarsi Revenant",keyword("deathtouch")).
printed("Qarsi Revenant",keyword("lifelink")).
printed("Qarsi Revenant",ability(("Qarsi Revenant",1))).
ability(("Qarsi Revenant",1),activated).
targeted(("Qarsi Revenant",1)).
cost(("Qarsi Revenant",1),give(exile,1,filter(self,anything))).
restriction(("Qarsi Revenant",1),elsewhere).

card("Qarsi Sadist").
legal("Qarsi Sadist").
printed_size("Qarsi Sadist",1,3).
mana_value("Qarsi Sadist",2).
cost_symbol("Qarsi Sadist",1,b).
identity("Qarsi Sadist",b).
printed("Qarsi Sadist",type(creature)).
printed("Qarsi Sadist",subtype(creature,"Human")).
printed("Qarsi Sadist",subtype(creature,"Cleric")).
printed("Qarsi Sadist",color(b)).
printed("Qarsi Sadist",keyword("exploit")).
printed("Qarsi Sadist",ability(("Qarsi Sadist",1))).
ability(("Qarsi Sadist",1),triggered).
targeted(("Qarsi Sadist",1)).
may_trigger(("Qarsi Sadist",1),leaves(filter(battlefield(everyone),anything))).
target(("Qarsi Sadist",1),1,1,1,player(opponents)).
instruction(("Qarsi Sadist",1),1,slot(1),lose_life(2)).
instruction(("Qarsi Sadist",1),2,players(you),gain_life(2)).
triggers(keyword("exploit"),enters(filter(self,anything))).
instruction(keyword("exploit"),1,all,might(presence)).
instruction(keyword("exploit"),1,game,might(cards)).

card("Qasali Ambusher").
legal("Qasali Ambusher").
printed_size("Qasali Ambusher",2,3).
mana_value("Qasali Ambusher",3).
cost_symbol("Qasali Ambusher",1,g).
cost_symbol("Qasali Ambusher",2,w).
identity("Qasali Ambusher",w).
identity("Qasali Ambusher",g).
printed("Qasali Ambusher",type(creature)).
printed("Qasali Ambusher",subtype(creature,"Cat")).
printed("Qasali Ambusher",subtype(creature,"Warrior")).
printed("Qasali Ambusher",color(w)).
printed("Qasali Ambusher",color(g)).
printed("Qasali Ambusher",keyword("reach")).
printed("Qasali Ambusher",ability(("Qasali Ambusher",1))).
ability(("Qasali Ambusher",1),static).

card("Qasali Pridemage").
legal("Qasali Pridemage").
printed_size("Qasali Pridemage",2,2).
mana_value("Qasali Pridemage",2).
cost_symbol("Qasali Pridemage",1,g).
cost_symbol("Qasali Pridemage",2,w).
identity("Qasali Pridemage",w).
identity("Qasali Pridemage",g).
printed("Qasali Pridemage",type(creature)).
printed("Qasali Pridemage",subtype(creature,"Cat")).
printed("Qasali Pridemage",subtype(creature,"Wizard")).
printed("Qasali Pridemage",color(w)).
printed("Qasali Pridemage",color(g)).
printed("Qasali Pridemage",keyword("exalted")).
printed("Qasali Pridemage",ability(("Qasali Pridemage",1))).
ability(("Qasali Pridemage",1),activated).
targeted(("Qasali Pridemage",1)).
cost(("Qasali Pridemage",1),give(sacrifice,1,filter(self,anything))).
target(("Qasali Pridemage",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Qasali Pridemage",1),1,slot(1),move(destroy)).

card("Qasali Slingers").
legal("Qasali Slingers").
printed_size("Qasali Slingers",3,5).
mana_value("Qasali Slingers",5).
cost_symbol("Qasali Slingers",1,g).
identity("Qasali Slingers",g).
printed("Qasali Slingers",type(creature)).
printed("Qasali Slingers",subtype(creature,"Cat")).
printed("Qasali Slingers",subtype(creature,"Warrior")).
printed("Qasali Slingers",color(g)).
printed("Qasali Slingers",keyword("reach")).
printed("Qasali Slingers",ability(("Qasali Slingers",1))).
ability(("Qasali Slingers",1),triggered).
targeted(("Qasali Slingers",1)).
triggers(("Qasali Slingers",1),enters(filter(self,anything))).
triggers(("Qasali Slingers",1),enters(filter(except(battlefield(you),self),subtype(creature,"Cat")))).
target(("Qasali Slingers",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Qasali Slingers",1),1,slot(1),might(presence)).
instruction(("Qasali Slingers",1),1,game,might(cards)).

