% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Gabriel Angelfire").
legal("Gabriel Angelfire").
printed_size("Gabriel Angelfire",4,4).
mana_value("Gabriel Angelfire",7).
cost_symbol("Gabriel Angelfire",1,g).
cost_symbol("Gabriel Angelfire",2,g).
cost_symbol("Gabriel Angelfire",3,w).
cost_symbol("Gabriel Angelfire",4,w).
identity("Gabriel Angelfire",w).
identity("Gabriel Angelfire",g).
printed("Gabriel Angelfire",supertype(legendary)).
printed("Gabriel Angelfire",type(creature)).
printed("Gabriel Angelfire",subtype(creature,"Angel")).
printed("Gabriel Angelfire",color(w)).
printed("Gabriel Angelfire",color(g)).
printed("Gabriel Angelfire",ability(("Gabriel Angelfire",1))).
ability(("Gabriel Angelfire",1),triggered).
lasting(("Gabriel Angelfire",1)).
on_source(("Gabriel Angelfire",1)).
unmodelled(("Gabriel Angelfire",1),keywords,filter(target,anything)).
may_trigger(("Gabriel Angelfire",1),turn_begins(you)).
instruction(("Gabriel Angelfire",1),1,self,might(traits)).

card("Gaddock Teeg").
legal("Gaddock Teeg").
printed_size("Gaddock Teeg",2,2).
mana_value("Gaddock Teeg",2).
cost_symbol("Gaddock Teeg",1,g).
cost_symbol("Gaddock Teeg",2,w).
identity("Gaddock Teeg",w).
identity("Gaddock Teeg",g).
printed("Gaddock Teeg",supertype(legendary)).
printed("Gaddock Teeg",type(creature)).
printed("Gaddock Teeg",subtype(creature,"Kithkin")).
printed("Gaddock Teeg",subtype(creature,"Advisor")).
printed("Gaddock Teeg",color(w)).
printed("Gaddock Teeg",color(g)).
printed("Gaddock Teeg",ability(("Gaddock Teeg",1))).
ability(("Gaddock Teeg",1),static).
governs(("Gaddock Teeg",1),unread(casting),all,always).
printed("Gaddock Teeg",ability(("Gaddock Teeg",2))).
ability(("Gaddock Teeg",2),static).
governs(("Gaddock Teeg",2),unread(casting),all,always).

card("Gadget Technician").
legal("Gadget Technician").
printed_size("Gadget Technician",3,2).
mana_value("Gadget Technician",4).
cost_symbol("Gadget Technician",1,u).
cost_symbol("Gadget Technician",2,r).
identity("Gadget Technician",u).
identity("Gadget Technician",r).
printed("Gadget Technician",type(creature)).
printed("Gadget Technician",subtype(creature,"Goblin")).
printed("Gadget Technician",subtype(creature,"Artificer")).
printed("Gadget Technician",color(u)).
printed("Gadget Technician",color(r)).
printed("Gadget Technician",keyword("disguise")).
printed("Gadget Technician",ability(("Gadget Technician",1))).
ability(("Gadget Technician",1),triggered).
triggers(("Gadget Technician",1),enters(filter(self,anything))).
instruction(("Gadget Technician",1),1,game,might(newcomers)).

card("Gadrak, the Crown-Scourge").
legal("Gadrak, the Crown-Scourge").
printed_size("Gadrak, the Crown-Scourge",5,4).
mana_value("Gadrak, the Crown-Scourge",3).
cost_symbol("Gadrak, the Crown-Scourge",1,r).
identity("Gadrak, the Crown-Scourge",r).
printed("Gadrak, the Crown-Scourge",supertype(legendary)).
printed("Gadrak, the Crown-Scourge",type(creature)).
printed("Gadrak, the Crown-Scourge",subtype(creature,"Dragon")).
printed("Gadrak, the Crown-Scourge",color(r)).
printed("Gadrak, the Crown-Scourge",keyword("flying")).
printed("Gadrak, the Crown-Scourge",ability(("Gadrak, the Crown-Scourge",1))).
ability(("Gadrak, the Crown-Scourge",1),static).
printed("Gadrak, the Crown-Scourge",ability(("Gadrak, the Crown-Scourge",2))).
ability(("Gadrak, the Crown-Scourge",2),triggered).
may_trigger(("Gadrak, the Crown-Scourge",2),turn_ends(you)).
instruction(("Gadrak, the Crown-Scourge",2),1,game,might(newcomers)).

card("Gadwick, the Wizened").
legal("Gadwick, the Wizened").
printed_size("Gadwick, the Wizened",3,3).
mana_value("Gadwick, the Wizened",3).
cost_symbol("Gadwick, the Wizened",1,u).
cost_symbol("Gadwick, the Wizened",2,u).
cost_symbol("Gadwick, the Wizened",3,u).
identity("Gadwick, the Wizened",u).
printed("Gadwick, the Wizened",supertype(legendary)).
printed("Gadwick, the Wizened",type(creature)).
printed("Gadwick, the Wizened",subtype(creature,"Human")).
printed("Gadwick, the Wizened",subtype(creature,"Wizard")).
printed("Gadwick, the Wizened",color(u)).
printed("Gadwick, the Wizened",ability(("Gadwick, the Wizened",1))).
ability(("Gadwick, the Wizened",1),triggered).
triggers(("Gadwick, the Wizened",1),enters(filter(self,anything))).
instruction(("Gadwick, the Wizened",1),1,game,draw).
printed("Gadwick, the Wizened",ability(("Gadwick, the Wizened",2))).
ability(("Gadwick, the Wizened",2),triggered).
targeted(("Gadwick, the Wizened",2)).
triggers(("Gadwick, the Wizened",2),cast(you,filter(self,color(u)))).
target(("Gadwick, the Wizened",2),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Gadwick, the Wizened",2),1,slot(1),tap).
x_symbols("Gadwick, the Wizened",1).

card("Gadwick's First Duel").
legal("Gadwick's First Duel").
mana_value("Gadwick's First Duel",2).
cost_symbol("Gadwick's First Duel",1,u).
identity("Gadwick's First Duel",u).
printed("Gadwick's First Duel",type(enchantment)).
printed("Gadwick's First Duel",subtype(enchantment,"Saga")).
printed("Gadwick's First Duel",color(u)).
printed("Gadwick's First Duel",ability(("Gadwick's First Duel",1))).
ability(("Gadwick's First Duel",1),triggered).
targeted(("Gadwick's First Duel",1)).
triggers(("Gadwick's First Duel",1),enters(filter(self,anything))).
target(("Gadwick's First Duel",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gadwick's First Duel",1),1,future,might(anything)).
printed("Gadwick's First Duel",ability(("Gadwick's First Duel",2))).
ability(("Gadwick's First Duel",2),triggered).
may_trigger(("Gadwick's First Duel",2),turn_begins(you)).
may_trigger(("Gadwick's First Duel",2),more_lore).
printed("Gadwick's First Duel",ability(("Gadwick's First Duel",3))).
ability(("Gadwick's First Duel",3),triggered).
may_trigger(("Gadwick's First Duel",3),turn_begins(you)).
may_trigger(("Gadwick's First Duel",3),more_lore).
instruction(("Gadwick's First Duel",3),1,future,might(anything)).
starts_with("Gadwick's First Duel","lore",1).

card("Gaea's Anthem").
legal("Gaea's Anthem").
mana_value("Gaea's Anthem",3).
cost_symbol("Gaea's Anthem",1,g).
cost_symbol("Gaea's Anthem",2,g).
identity("Gaea's Anthem",g).
printed("Gaea's Anthem",type(enchantment)).
printed("Gaea's Anthem",color(g)).
printed("Gaea's Anthem",ability(("Gaea's Anthem",1))).
ability(("Gaea's Anthem",1),static).
continuous(("Gaea's Anthem",1),1,filter(battlefield(you),type(creature)),always).
change(("Gaea's Anthem",1),1,boost(1,1)).

card("Gaea's Avenger").
legal("Gaea's Avenger").
printed_size("Gaea's Avenger",1,1).
mana_value("Gaea's Avenger",3).
cost_symbol("Gaea's Avenger",1,g).
cost_symbol("Gaea's Avenger",2,g).
identity("Gaea's Avenger",g).
printed("Gaea's Avenger",type(creature)).
printed("Gaea's Avenger",subtype(creature,"Treefolk")).
printed("Gaea's Avenger",color(g)).
printed("Gaea's Avenger",ability(("Gaea's Avenger",1))).
ability(("Gaea's Avenger",1),static).
continuous(("Gaea's Avenger",1),1,filter(self,anything),always).
change(("Gaea's Avenger",1),1,define_size(sum(1,count(filter(battlefield(opponents),type(artifact)))),sum(1,count(filter(battlefield(opponents),type(artifact)))))).
frail("Gaea's Avenger").

card("Gaea's Balance").
legal("Gaea's Balance").
mana_value("Gaea's Balance",4).
cost_symbol("Gaea's Balance",1,g).
identity("Gaea's Balance",g).
printed("Gaea's Balance",type(sorcery)).
printed("Gaea's Balance",color(g)).
printed("Gaea's Balance",ability(("Gaea's Balance",1))).
ability(("Gaea's Balance",1),spell).
on_casting(("Gaea's Balance",1)).
cost(("Gaea's Balance",1),give(sacrifice,5,filter(battlefield(everyone),type(land)))).
instruction(("Gaea's Balance",1),1,future,might(anything)).

card("Gaea's Blessing").
legal("Gaea's Blessing").
mana_value("Gaea's Blessing",2).
cost_symbol("Gaea's Blessing",1,g).
identity("Gaea's Blessing",g).
printed("Gaea's Blessing",type(sorcery)).
printed("Gaea's Blessing",color(g)).
printed("Gaea's Blessing",ability(("Gaea's Blessing",1))).
ability(("Gaea's Blessing",1),spell).
targeted(("Gaea's Blessing",1)).
target(("Gaea's Blessing",1),1,1,1,player(everyone)).
target(("Gaea's Blessing",1),2,0,3,roughly(card(unknown))).
instruction(("Gaea's Blessing",1),1,slot(1),might(presence)).
instruction(("Gaea's Blessing",1),1,slot(2),might(presence)).
instruction(("Gaea's Blessing",1),1,game,might(cards)).
instruction(("Gaea's Blessing",1),2,game,draw).
printed("Gaea's Blessing",ability(("Gaea's Blessing",2))).
ability(("Gaea's Blessing",2),triggered).
may_trigger(("Gaea's Blessing",2),leaves(filter(self,anything))).
may_trigger(("Gaea's Blessing",2),cards).
may_trigger(("Gaea's Blessing",2),effect).
instruction(("Gaea's Blessing",2),1,game,might(cards)).

card("Gaea's Bounty").
legal("Gaea's Bounty").
mana_value("Gaea's Bounty",3).
cost_symbol("Gaea's Bounty",1,g).
identity("Gaea's Bounty",g).
printed("Gaea's Bounty",type(sorcery)).
printed("Gaea's Bounty",color(g)).
printed("Gaea's Bounty",ability(("Gaea's Bounty",1))).
ability(("Gaea's Bounty",1),spell).
instruction(("Gaea's Bounty",1),1,game,might(cards)).

card("Gaea's Courser").
legal("Gaea's Courser").
printed_size("Gaea's Courser",4,5).
mana_value("Gaea's Courser",5).
cost_symbol("Gaea's Courser",1,g).
identity("Gaea's Courser",g).
printed("Gaea's Courser",type(creature)).
printed("Gaea's Courser",subtype(creature,"Centaur")).
printed("Gaea's Courser",subtype(creature,"Soldier")).
printed("Gaea's Courser",color(g)).
printed("Gaea's Courser",ability(("Gaea's Courser",1))).
ability(("Gaea's Courser",1),triggered).

card("Gaea's Cradle").
legal("Gaea's Cradle").
identity("Gaea's Cradle",g).
printed("Gaea's Cradle",supertype(legendary)).
printed("Gaea's Cradle",type(land)).
printed("Gaea's Cradle",ability(("Gaea's Cradle",1))).
ability(("Gaea's Cradle",1),activated).
tap_cost(("Gaea's Cradle",1)).
adds(("Gaea's Cradle",1),mana(g,count(filter(battlefield(you),type(creature))))).
instruction(("Gaea's Cradle",1),1,game,might(mana)).

card("Gaea's Embrace").
legal("Gaea's Embrace").
mana_value("Gaea's Embrace",4).
cost_symbol("Gaea's Embrace",1,g).
cost_symbol("Gaea's Embrace",2,g).
identity("Gaea's Embrace",g).
printed("Gaea's Embrace",type(enchantment)).
printed("Gaea's Embrace",subtype(enchantment,"Aura")).
printed("Gaea's Embrace",color(g)).
printed("Gaea's Embrace",keyword("enchant")).
printed("Gaea's Embrace",ability(("Gaea's Embrace",1))).
ability(("Gaea's Embrace",1),static).
enchants(("Gaea's Embrace",1)).
target(("Gaea's Embrace",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Gaea's Embrace",ability(("Gaea's Embrace",2))).
ability(("Gaea's Embrace",2),static).
continuous(("Gaea's Embrace",2),1,filter(attached,anything),always).
change(("Gaea's Embrace",2),1,boost(3,3)).
change(("Gaea's Embrace",2),1,add(keyword("trample"))).
printed("Gaea's Embrace",ability(("Gaea's Embrace",3))).
ability(("Gaea's Embrace",3),activated).
instruction(("Gaea's Embrace",3),1,all,might(shield)).

card("Gaea's Gift").
legal("Gaea's Gift").
mana_value("Gaea's Gift",2).
cost_symbol("Gaea's Gift",1,g).
identity("Gaea's Gift",g).
printed("Gaea's Gift",type(instant)).
printed("Gaea's Gift",color(g)).
printed("Gaea's Gift",ability(("Gaea's Gift",1))).
ability(("Gaea's Gift",1),spell).
targeted(("Gaea's Gift",1)).
lasting(("Gaea's Gift",1)).
continuous(("Gaea's Gift",1),1,filter(target,anything),always).
change(("Gaea's Gift",1),1,add(keyword("reach"))).
change(("Gaea's Gift",1),1,add(keyword("trample"))).
change(("Gaea's Gift",1),1,add(keyword("hexproof"))).
change(("Gaea's Gift",1),1,add(keyword("indestructible"))).
target(("Gaea's Gift",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Gaea's Gift",1),1,slot(1),put("+1/+1",1)).
instruction(("Gaea's Gift",1),2,slot(1),grant("reach")).
instruction(("Gaea's Gift",1),2,slot(1),grant("trample")).
instruction(("Gaea's Gift",1),2,slot(1),grant("hexproof")).
instruction(("Gaea's Gift",1),2,slot(1),grant("indestructible")).

card("Gaea's Herald").
legal("Gaea's Herald").
printed_size("Gaea's Herald",1,1).
mana_value("Gaea's Herald",2).
cost_symbol("Gaea's Herald",1,g).
identity("Gaea's Herald",g).
printed("Gaea's Herald",type(creature)).
printed("Gaea's Herald",subtype(creature,"Elf")).
printed("Gaea's Herald",color(g)).
printed("Gaea's Herald",ability(("Gaea's Herald",1))).
ability(("Gaea's Herald",1),static).
governs(("Gaea's Herald",1),unread(countering),all,always).

card("Gaea's Liege").
legal("Gaea's Liege").
printed_size("Gaea's Liege",0,0).
mana_value("Gaea's Liege",6).
cost_symbol("Gaea's Liege",1,g).
cost_symbol("Gaea's Liege",2,g).
cost_symbol("Gaea's Liege",3,g).
identity("Gaea's Liege",g).
printed("Gaea's Liege",type(creature)).
printed("Gaea's Liege",subtype(creature,"Avatar")).
printed("Gaea's Liege",color(g)).
printed("Gaea's Liege",ability(("Gaea's Liege",1))).
ability(("Gaea's Liege",1),static).
unmodelled(("Gaea's Liege",1),size,filter(self,anything)).
printed("Gaea's Liege",ability(("Gaea's Liege",2))).
ability(("Gaea's Liege",2),activated).
tap_cost(("Gaea's Liege",2)).
targeted(("Gaea's Liege",2)).
lasting(("Gaea's Liege",2)).
continuous(("Gaea's Liege",2),1,filter(target,anything),always).
change(("Gaea's Liege",2),1,clear(subtypes(land))).
change(("Gaea's Liege",2),1,add(subtype(land,"Forest"))).
target(("Gaea's Liege",2),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Gaea's Liege",2),1,slot(1),might(traits)).
instruction(("Gaea's Liege",2),1,slot(1),might(size)).
instruction(("Gaea's Liege",2),1,slot(1),might(presence)).
instruction(("Gaea's Liege",2),1,slot(1),might(counters)).
frail("Gaea's Liege").

card("Gaea's Might").
legal("Gaea's Might").
mana_value("Gaea's Might",1).
cost_symbol("Gaea's Might",1,g).
identity("Gaea's Might",g).
printed("Gaea's Might",type(instant)).
printed("Gaea's Might",color(g)).
printed("Gaea's Might",ability(("Gaea's Might",1))).
ability(("Gaea's Might",1),spell).
targeted(("Gaea's Might",1)).
lasting(("Gaea's Might",1)).
unmodelled(("Gaea's Might",1),size,filter(target,anything)).
target(("Gaea's Might",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gaea's Might",1),1,slot(1),might(brief(size))).

card("Gaea's Protector").
legal("Gaea's Protector").
printed_size("Gaea's Protector",4,2).
mana_value("Gaea's Protector",4).
cost_symbol("Gaea's Protector",1,g).
identity("Gaea's Protector",g).
printed("Gaea's Protector",type(creature)).
printed("Gaea's Protector",subtype(creature,"Elemental")).
printed("Gaea's Protector",subtype(creature,"Warrior")).
printed("Gaea's Protector",color(g)).
printed("Gaea's Protector",ability(("Gaea's Protector",1))).
ability(("Gaea's Protector",1),static).

card("Gaea's Revenge").
legal("Gaea's Revenge").
printed_size("Gaea's Revenge",8,5).
mana_value("Gaea's Revenge",7).
cost_symbol("Gaea's Revenge",1,g).
cost_symbol("Gaea's Revenge",2,g).
identity("Gaea's Revenge",g).
printed("Gaea's Revenge",type(creature)).
printed("Gaea's Revenge",subtype(creature,"Elemental")).
printed("Gaea's Revenge",color(g)).
printed("Gaea's Revenge",keyword("haste")).
printed("Gaea's Revenge",ability(("Gaea's Revenge",1))).
ability(("Gaea's Revenge",1),static).
governs(("Gaea's Revenge",1),unread(countering),filter(self,anything),always).
printed("Gaea's Revenge",ability(("Gaea's Revenge",2))).
ability(("Gaea's Revenge",2),static).
governs(("Gaea's Revenge",2),unread(targeting),filter(self,anything),always).

card("Gaea's Skyfolk").
legal("Gaea's Skyfolk").
printed_size("Gaea's Skyfolk",2,2).
mana_value("Gaea's Skyfolk",2).
cost_symbol("Gaea's Skyfolk",1,g).
cost_symbol("Gaea's Skyfolk",2,u).
identity("Gaea's Skyfolk",u).
identity("Gaea's Skyfolk",g).
printed("Gaea's Skyfolk",type(creature)).
printed("Gaea's Skyfolk",subtype(creature,"Elf")).
printed("Gaea's Skyfolk",subtype(creature,"Merfolk")).
printed("Gaea's Skyfolk",color(u)).
printed("Gaea's Skyfolk",color(g)).
printed("Gaea's Skyfolk",keyword("flying")).

card("Gaea's Touch").
legal("Gaea's Touch").
mana_value("Gaea's Touch",2).
cost_symbol("Gaea's Touch",1,g).
cost_symbol("Gaea's Touch",2,g).
identity("Gaea's Touch",g).
printed("Gaea's Touch",type(enchantment)).
printed("Gaea's Touch",color(g)).
printed("Gaea's Touch",ability(("Gaea's Touch",1))).
ability(("Gaea's Touch",1),activated).
restriction(("Gaea's Touch",1),each_turn(1)).
instruction(("Gaea's Touch",1),1,game,might(newcomers)).
instruction(("Gaea's Touch",1),1,game,might(cards)).
printed("Gaea's Touch",ability(("Gaea's Touch",2))).
ability(("Gaea's Touch",2),activated).
adds(("Gaea's Touch",2),mana(g,2)).
sacrifices_source(("Gaea's Touch",2)).
cost(("Gaea's Touch",2),give(sacrifice,1,filter(self,anything))).
instruction(("Gaea's Touch",2),1,game,might(mana)).

card("Gaea's Will").
legal("Gaea's Will").
identity("Gaea's Will",g).
printed("Gaea's Will",type(sorcery)).
printed("Gaea's Will",color(g)).
printed("Gaea's Will",keyword("suspend")).
printed("Gaea's Will",ability(("Gaea's Will",1))).
ability(("Gaea's Will",1),spell).
instruction(("Gaea's Will",1),1,game,might(cards)).

card("Gaelicat").
legal("Gaelicat").
printed_size("Gaelicat",1,3).
mana_value("Gaelicat",3).
cost_symbol("Gaelicat",1,w).
identity("Gaelicat",w).
printed("Gaelicat",type(creature)).
printed("Gaelicat",subtype(creature,"Cat")).
printed("Gaelicat",color(w)).
printed("Gaelicat",keyword("flying")).
printed("Gaelicat",keyword("vigilance")).
printed("Gaelicat",ability(("Gaelicat",1))).
ability(("Gaelicat",1),static).
continuous(("Gaelicat",1),1,filter(self,anything),at_least(count(filter(battlefield(you),type(artifact))),2)).
change(("Gaelicat",1),1,boost(2,0)).

card("Gahiji, Honored One").
legal("Gahiji, Honored One").
printed_size("Gahiji, Honored One",4,4).
mana_value("Gahiji, Honored One",5).
cost_symbol("Gahiji, Honored One",1,r).
cost_symbol("Gahiji, Honored One",2,g).
cost_symbol("Gahiji, Honored One",3,w).
identity("Gahiji, Honored One",w).
identity("Gahiji, Honored One",r).
identity("Gahiji, Honored One",g).
printed("Gahiji, Honored One",supertype(legendary)).
printed("Gahiji, Honored One",type(creature)).
printed("Gahiji, Honored One",subtype(creature,"Beast")).
printed("Gahiji, Honored One",color(w)).
printed("Gahiji, Honored One",color(r)).
printed("Gahiji, Honored One",color(g)).
printed("Gahiji, Honored One",ability(("Gahiji, Honored One",1))).
ability(("Gahiji, Honored One",1),triggered).
lasting(("Gahiji, Honored One",1)).
continuous(("Gahiji, Honored One",1),1,filter(target,anything),always).
change(("Gahiji, Honored One",1),1,boost(2,0)).

card("Gainsay").
legal("Gainsay").
mana_value("Gainsay",2).
cost_symbol("Gainsay",1,u).
identity("Gainsay",u).
printed("Gainsay",type(instant)).
printed("Gainsay",color(u)).
printed("Gainsay",ability(("Gainsay",1))).
ability(("Gainsay",1),spell).
targeted(("Gainsay",1)).
target(("Gainsay",1),1,1,1,spell(everyone,filter(self,color(u)))).
instruction(("Gainsay",1),1,slot(1),cancel).

card("Gaius van Baelsar").
legal("Gaius van Baelsar").
printed_size("Gaius van Baelsar",3,2).
mana_value("Gaius van Baelsar",4).
cost_symbol("Gaius van Baelsar",1,b).
cost_symbol("Gaius van Baelsar",2,b).
identity("Gaius van Baelsar",b).
printed("Gaius van Baelsar",supertype(legendary)).
printed("Gaius van Baelsar",type(creature)).
printed("Gaius van Baelsar",subtype(creature,"Human")).
printed("Gaius van Baelsar",subtype(creature,"Soldier")).
printed("Gaius van Baelsar",color(b)).
printed("Gaius van Baelsar",ability(("Gaius van Baelsar",1))).
ability(("Gaius van Baelsar",1),triggered).
triggers(("Gaius van Baelsar",1),enters(filter(self,anything))).
instruction(("Gaius van Baelsar",1),1,all,might(presence)).
instruction(("Gaius van Baelsar",1),1,game,might(cards)).
instruction(("Gaius van Baelsar",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Gaius van Baelsar",1),1,each(filter(battlefield(everyone),type(enchantment))),might(presence)).

card("Gala Greeters").
legal("Gala Greeters").
printed_size("Gala Greeters",1,1).
mana_value("Gala Greeters",2).
cost_symbol("Gala Greeters",1,g).
identity("Gala Greeters",g).
printed("Gala Greeters",type(creature)).
printed("Gala Greeters",subtype(creature,"Elf")).
printed("Gala Greeters",subtype(creature,"Druid")).
printed("Gala Greeters",color(g)).
printed("Gala Greeters",ability(("Gala Greeters",1))).
ability(("Gala Greeters",1),triggered).
triggers(("Gala Greeters",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Gala Greeters",1),1,self,might(counters)).
instruction(("Gala Greeters",1),1,game,might(newcomers)).
instruction(("Gala Greeters",1),1,game,might(life)).

card("Galactic Wayfarer").
legal("Galactic Wayfarer").
printed_size("Galactic Wayfarer",3,3).
mana_value("Galactic Wayfarer",3).
cost_symbol("Galactic Wayfarer",1,g).
identity("Galactic Wayfarer",g).
printed("Galactic Wayfarer",type(creature)).
printed("Galactic Wayfarer",subtype(creature,"Human")).
printed("Galactic Wayfarer",subtype(creature,"Scout")).
printed("Galactic Wayfarer",color(g)).
printed("Galactic Wayfarer",ability(("Galactic Wayfarer",1))).
ability(("Galactic Wayfarer",1),triggered).
triggers(("Galactic Wayfarer",1),enters(filter(self,anything))).
instruction(("Galactic Wayfarer",1),1,game,might(newcomers)).

card("Galactus, Devourer of Worlds").
printed_size("Galactus, Devourer of Worlds",12,12).
mana_value("Galactus, Devourer of Worlds",10).
printed("Galactus, Devourer of Worlds",supertype(legendary)).
printed("Galactus, Devourer of Worlds",type(creature)).
printed("Galactus, Devourer of Worlds",subtype(creature,"Elder")).
printed("Galactus, Devourer of Worlds",subtype(creature,"Alien")).
printed("Galactus, Devourer of Worlds",keyword("flying")).
printed("Galactus, Devourer of Worlds",keyword("trample")).
printed("Galactus, Devourer of Worlds",keyword("indestructible")).
printed("Galactus, Devourer of Worlds",ability(("Galactus, Devourer of Worlds",1))).
ability(("Galactus, Devourer of Worlds",1),triggered).
targeted(("Galactus, Devourer of Worlds",1)).
triggers(("Galactus, Devourer of Worlds",1),enters(filter(self,anything))).
target(("Galactus, Devourer of Worlds",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Galactus, Devourer of Worlds",1),1,slot(1),move(exile)).
printed("Galactus, Devourer of Worlds",ability(("Galactus, Devourer of Worlds",2))).
ability(("Galactus, Devourer of Worlds",2),static).

card("Galadhrim Ambush").
legal("Galadhrim Ambush").
mana_value("Galadhrim Ambush",4).
cost_symbol("Galadhrim Ambush",1,g).
identity("Galadhrim Ambush",g).
printed("Galadhrim Ambush",type(instant)).
printed("Galadhrim Ambush",color(g)).
printed("Galadhrim Ambush",ability(("Galadhrim Ambush",1))).
ability(("Galadhrim Ambush",1),spell).
instruction(("Galadhrim Ambush",1),1,game,might(newcomers)).
instruction(("Galadhrim Ambush",1),1,future,might(shield)).

card("Galadhrim Bow").
legal("Galadhrim Bow").
mana_value("Galadhrim Bow",3).
cost_symbol("Galadhrim Bow",1,g).
identity("Galadhrim Bow",g).
printed("Galadhrim Bow",type(artifact)).
printed("Galadhrim Bow",subtype(artifact,"Equipment")).
printed("Galadhrim Bow",color(g)).
printed("Galadhrim Bow",keyword("flash")).
printed("Galadhrim Bow",keyword("equip")).
printed("Galadhrim Bow",ability(("Galadhrim Bow",1))).
ability(("Galadhrim Bow",1),triggered).
targeted(("Galadhrim Bow",1)).
triggers(("Galadhrim Bow",1),enters(filter(self,anything))).
target(("Galadhrim Bow",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Galadhrim Bow",1),1,all,might(traits)).
instruction(("Galadhrim Bow",1),1,all,might(size)).
instruction(("Galadhrim Bow",1),1,all,might(presence)).
instruction(("Galadhrim Bow",1),2,slot(1),untap).
printed("Galadhrim Bow",ability(("Galadhrim Bow",2))).
ability(("Galadhrim Bow",2),static).
continuous(("Galadhrim Bow",2),1,filter(attached,anything),always).
change(("Galadhrim Bow",2),1,boost(1,2)).
change(("Galadhrim Bow",2),1,add(keyword("reach"))).
printed("Galadhrim Bow",ability(("Galadhrim Bow",3))).
ability(("Galadhrim Bow",3),activated).
targeted(("Galadhrim Bow",3)).
target(("Galadhrim Bow",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Galadhrim Bow",3),1,slot(1),attach).

card("Galadhrim Brigade").
legal("Galadhrim Brigade").
printed_size("Galadhrim Brigade",2,2).
mana_value("Galadhrim Brigade",3).
cost_symbol("Galadhrim Brigade",1,g).
identity("Galadhrim Brigade",g).
printed("Galadhrim Brigade",type(creature)).
printed("Galadhrim Brigade",subtype(creature,"Elf")).
printed("Galadhrim Brigade",subtype(creature,"Soldier")).
printed("Galadhrim Brigade",color(g)).
printed("Galadhrim Brigade",keyword("squad")).
printed("Galadhrim Brigade",ability(("Galadhrim Brigade",1))).
ability(("Galadhrim Brigade",1),static).
continuous(("Galadhrim Brigade",1),1,filter(except(battlefield(you),self),subtype(creature,"Elf")),always).
change(("Galadhrim Brigade",1),1,boost(1,1)).

card("Galadhrim Guide").
legal("Galadhrim Guide").
printed_size("Galadhrim Guide",3,4).
mana_value("Galadhrim Guide",4).
cost_symbol("Galadhrim Guide",1,g).
identity("Galadhrim Guide",g).
printed("Galadhrim Guide",type(creature)).
printed("Galadhrim Guide",subtype(creature,"Elf")).
printed("Galadhrim Guide",subtype(creature,"Scout")).
printed("Galadhrim Guide",color(g)).
printed("Galadhrim Guide",ability(("Galadhrim Guide",1))).
ability(("Galadhrim Guide",1),triggered).
triggers(("Galadhrim Guide",1),enters(filter(self,anything))).

card("Galadriel, Elven-Queen").
legal("Galadriel, Elven-Queen").
printed_size("Galadriel, Elven-Queen",4,5).
mana_value("Galadriel, Elven-Queen",4).
cost_symbol("Galadriel, Elven-Queen",1,g).
cost_symbol("Galadriel, Elven-Queen",2,u).
identity("Galadriel, Elven-Queen",u).
identity("Galadriel, Elven-Queen",g).
printed("Galadriel, Elven-Queen",supertype(legendary)).
printed("Galadriel, Elven-Queen",type(creature)).
printed("Galadriel, Elven-Queen",subtype(creature,"Elf")).
printed("Galadriel, Elven-Queen",subtype(creature,"Noble")).
printed("Galadriel, Elven-Queen",color(u)).
printed("Galadriel, Elven-Queen",color(g)).
printed("Galadriel, Elven-Queen",ability(("Galadriel, Elven-Queen",1))).
ability(("Galadriel, Elven-Queen",1),triggered).
lasting(("Galadriel, Elven-Queen",1)).
unmodelled(("Galadriel, Elven-Queen",1),supertype(legendary),filter(target,anything)).
may_trigger(("Galadriel, Elven-Queen",1),turn_ends(you)).
triggers_if(("Galadriel, Elven-Queen",1),unknown).
instruction(("Galadriel, Elven-Queen",1),1,future,might(anything)).

card("Galadriel, Gift-Giver").
legal("Galadriel, Gift-Giver").
printed_size("Galadriel, Gift-Giver",4,4).
mana_value("Galadriel, Gift-Giver",5).
cost_symbol("Galadriel, Gift-Giver",1,g).
cost_symbol("Galadriel, Gift-Giver",2,g).
identity("Galadriel, Gift-Giver",g).
printed("Galadriel, Gift-Giver",supertype(legendary)).
printed("Galadriel, Gift-Giver",type(creature)).
printed("Galadriel, Gift-Giver",subtype(creature,"Elf")).
printed("Galadriel, Gift-Giver",subtype(creature,"Noble")).
printed("Galadriel, Gift-Giver",color(g)).
printed("Galadriel, Gift-Giver",ability(("Galadriel, Gift-Giver",1))).
ability(("Galadriel, Gift-Giver",1),triggered).
targeted(("Galadriel, Gift-Giver",1)).
triggers(("Galadriel, Gift-Giver",1),enters(filter(self,anything))).
target(("Galadriel, Gift-Giver",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Galadriel, Gift-Giver",1),1,not_source).
target_limit(("Galadriel, Gift-Giver",1),1,uncounted).
instruction(("Galadriel, Gift-Giver",1),1,slot(1),might(counters)).
instruction(("Galadriel, Gift-Giver",1),1,game,might(newcomers)).

card("Galadriel, Light of Valinor").
legal("Galadriel, Light of Valinor").
printed_size("Galadriel, Light of Valinor",3,3).
mana_value("Galadriel, Light of Valinor",5).
cost_symbol("Galadriel, Light of Valinor",1,g).
cost_symbol("Galadriel, Light of Valinor",2,w).
cost_symbol("Galadriel, Light of Valinor",3,u).
identity("Galadriel, Light of Valinor",w).
identity("Galadriel, Light of Valinor",u).
identity("Galadriel, Light of Valinor",g).
printed("Galadriel, Light of Valinor",supertype(legendary)).
printed("Galadriel, Light of Valinor",type(creature)).
printed("Galadriel, Light of Valinor",subtype(creature,"Elf")).
printed("Galadriel, Light of Valinor",subtype(creature,"Noble")).
printed("Galadriel, Light of Valinor",color(w)).
printed("Galadriel, Light of Valinor",color(u)).
printed("Galadriel, Light of Valinor",color(g)).
printed("Galadriel, Light of Valinor",ability(("Galadriel, Light of Valinor",1))).
ability(("Galadriel, Light of Valinor",1),triggered).
moves_library(("Galadriel, Light of Valinor",1)).
adds(("Galadriel, Light of Valinor",1),choose(mana(g,3),nothing)).
triggers(("Galadriel, Light of Valinor",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Galadriel, Light of Valinor",1),1,game,might(mana)).
instruction(("Galadriel, Light of Valinor",1),1,all,might(counters)).
instruction(("Galadriel, Light of Valinor",1),1,game,might(cards)).

card("Galadriel of Lothlórien").
legal("Galadriel of Lothlórien").
printed_size("Galadriel of Lothlórien",3,3).
mana_value("Galadriel of Lothlórien",3).
cost_symbol("Galadriel of Lothlórien",1,g).
cost_symbol("Galadriel of Lothlórien",2,u).
identity("Galadriel of Lothlórien",u).
identity("Galadriel of Lothlórien",g).
printed("Galadriel of Lothlórien",supertype(legendary)).
printed("Galadriel of Lothlórien",type(creature)).
printed("Galadriel of Lothlórien",subtype(creature,"Elf")).
printed("Galadriel of Lothlórien",subtype(creature,"Noble")).
printed("Galadriel of Lothlórien",color(u)).
printed("Galadriel of Lothlórien",color(g)).
printed("Galadriel of Lothlórien",ability(("Galadriel of Lothlórien",1))).
ability(("Galadriel of Lothlórien",1),triggered).
may_trigger(("Galadriel of Lothlórien",1),effect).
triggers_if(("Galadriel of Lothlórien",1),unknown).
printed("Galadriel of Lothlórien",ability(("Galadriel of Lothlórien",2))).
ability(("Galadriel of Lothlórien",2),triggered).
may_trigger(("Galadriel of Lothlórien",2),effect).
instruction(("Galadriel of Lothlórien",2),1,future,might(anything)).

card("Galadriel's Dismissal").
legal("Galadriel's Dismissal").
mana_value("Galadriel's Dismissal",1).
cost_symbol("Galadriel's Dismissal",1,w).
identity("Galadriel's Dismissal",w).
printed("Galadriel's Dismissal",type(instant)).
printed("Galadriel's Dismissal",color(w)).
printed("Galadriel's Dismissal",keyword("kicker")).
printed("Galadriel's Dismissal",ability(("Galadriel's Dismissal",1))).
ability(("Galadriel's Dismissal",1),spell).
targeted(("Galadriel's Dismissal",1)).
target(("Galadriel's Dismissal",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Galadriel's Dismissal",1),1,0,many,unknown).
target_limit(("Galadriel's Dismissal",1),1,uncounted).
instruction(("Galadriel's Dismissal",1),1,slot(1),might(presence)).
instruction(("Galadriel's Dismissal",1),1,game,might(cards)).
instruction(("Galadriel's Dismissal",1),1,all,might(presence)).

card("Galathul Galecaller").
printed_size("Galathul Galecaller",2,1).
mana_value("Galathul Galecaller",2).
cost_symbol("Galathul Galecaller",1,u).
identity("Galathul Galecaller",u).
printed("Galathul Galecaller",type(creature)).
printed("Galathul Galecaller",subtype(creature,"Bird")).
printed("Galathul Galecaller",subtype(creature,"Wizard")).
printed("Galathul Galecaller",color(u)).
printed("Galathul Galecaller",keyword("flash")).
printed("Galathul Galecaller",keyword("flying")).
printed("Galathul Galecaller",ability(("Galathul Galecaller",1))).
ability(("Galathul Galecaller",1),triggered).
face_of("Galathul Galecaller","Galathul Galecaller // Corvid Squall",1).

card("Galazeth Prismari").
legal("Galazeth Prismari").
printed_size("Galazeth Prismari",3,4).
mana_value("Galazeth Prismari",4).
cost_symbol("Galazeth Prismari",1,u).
cost_symbol("Galazeth Prismari",2,r).
identity("Galazeth Prismari",u).
identity("Galazeth Prismari",r).
printed("Galazeth Prismari",supertype(legendary)).
printed("Galazeth Prismari",type(creature)).
printed("Galazeth Prismari",subtype(creature,"Elder")).
printed("Galazeth Prismari",subtype(creature,"Dragon")).
printed("Galazeth Prismari",color(u)).
printed("Galazeth Prismari",color(r)).
printed("Galazeth Prismari",keyword("flying")).
printed("Galazeth Prismari",ability(("Galazeth Prismari",1))).
ability(("Galazeth Prismari",1),triggered).
triggers(("Galazeth Prismari",1),enters(filter(self,anything))).
instruction(("Galazeth Prismari",1),1,game,might(newcomers)).
printed("Galazeth Prismari",ability(("Galazeth Prismari",2))).
ability(("Galazeth Prismari",2),static).
ability(("Galazeth Prismari",3),activated).
tap_cost(("Galazeth Prismari",3)).
adds(("Galazeth Prismari",3),mana(any_color,1)).
spending(("Galazeth Prismari",3),only_to(cast(either(type(instant),type(sorcery))))).
instruction(("Galazeth Prismari",3),1,game,might(mana)).
continuous(("Galazeth Prismari",2),1,filter(battlefield(you),type(artifact)),always).
change(("Galazeth Prismari",2),1,add(ability(("Galazeth Prismari",3)))).

card("Gale, Abyssal Conduit").
printed_size("Gale, Abyssal Conduit",4,5).
mana_value("Gale, Abyssal Conduit",5).
cost_symbol("Gale, Abyssal Conduit",1,u).
cost_symbol("Gale, Abyssal Conduit",2,b).
identity("Gale, Abyssal Conduit",u).
identity("Gale, Abyssal Conduit",b).
printed("Gale, Abyssal Conduit",supertype(legendary)).
printed("Gale, Abyssal Conduit",type(creature)).
printed("Gale, Abyssal Conduit",subtype(creature,"Human")).
printed("Gale, Abyssal Conduit",subtype(creature,"Wizard")).
printed("Gale, Abyssal Conduit",color(u)).
printed("Gale, Abyssal Conduit",color(b)).
printed("Gale, Abyssal Conduit",ability(("Gale, Abyssal Conduit",1))).
ability(("Gale, Abyssal Conduit",1),triggered).
triggers(("Gale, Abyssal Conduit",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Gale, Abyssal Conduit",1),1,players(opponents),lose_life(2)).

card("Gale, Conduit of the Arcane").
printed_size("Gale, Conduit of the Arcane",2,3).
mana_value("Gale, Conduit of the Arcane",4).
cost_symbol("Gale, Conduit of the Arcane",1,u).
identity("Gale, Conduit of the Arcane",u).
printed("Gale, Conduit of the Arcane",supertype(legendary)).
printed("Gale, Conduit of the Arcane",type(creature)).
printed("Gale, Conduit of the Arcane",subtype(creature,"Human")).
printed("Gale, Conduit of the Arcane",subtype(creature,"Wizard")).
printed("Gale, Conduit of the Arcane",color(u)).
printed("Gale, Conduit of the Arcane",keyword("specialize")).
printed("Gale, Conduit of the Arcane",ability(("Gale, Conduit of the Arcane",1))).
ability(("Gale, Conduit of the Arcane",1),triggered).
targeted(("Gale, Conduit of the Arcane",1)).
triggers(("Gale, Conduit of the Arcane",1),enters(filter(self,anything))).
triggers_if(("Gale, Conduit of the Arcane",1),exists(filter(only(self,mark("cast")),anything))).
target(("Gale, Conduit of the Arcane",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Gale, Conduit of the Arcane",1),1,slot(1),might(presence)).
instruction(("Gale, Conduit of the Arcane",1),1,game,might(cards)).

card("Gale Force").
legal("Gale Force").
mana_value("Gale Force",5).
cost_symbol("Gale Force",1,g).
identity("Gale Force",g).
printed("Gale Force",type(sorcery)).
printed("Gale Force",color(g)).
printed("Gale Force",ability(("Gale Force",1))).
ability(("Gale Force",1),spell).
instruction(("Gale Force",1),1,each(filter(battlefield(everyone),both(type(creature),keyword("flying")))),damage(5)).

card("Gale, Holy Conduit").
printed_size("Gale, Holy Conduit",4,5).
mana_value("Gale, Holy Conduit",5).
cost_symbol("Gale, Holy Conduit",1,w).
cost_symbol("Gale, Holy Conduit",2,u).
identity("Gale, Holy Conduit",w).
identity("Gale, Holy Conduit",u).
printed("Gale, Holy Conduit",supertype(legendary)).
printed("Gale, Holy Conduit",type(creature)).
printed("Gale, Holy Conduit",subtype(creature,"Human")).
printed("Gale, Holy Conduit",subtype(creature,"Wizard")).
printed("Gale, Holy Conduit",color(w)).
printed("Gale, Holy Conduit",color(u)).
printed("Gale, Holy Conduit",ability(("Gale, Holy Conduit",1))).
ability(("Gale, Holy Conduit",1),triggered).
triggers(("Gale, Holy Conduit",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Gale, Holy Conduit",1),1,game,might(newcomers)).

card("Gale, Primeval Conduit").
printed_size("Gale, Primeval Conduit",4,5).
mana_value("Gale, Primeval Conduit",5).
cost_symbol("Gale, Primeval Conduit",1,g).
cost_symbol("Gale, Primeval Conduit",2,u).
identity("Gale, Primeval Conduit",u).
identity("Gale, Primeval Conduit",g).
printed("Gale, Primeval Conduit",supertype(legendary)).
printed("Gale, Primeval Conduit",type(creature)).
printed("Gale, Primeval Conduit",subtype(creature,"Human")).
printed("Gale, Primeval Conduit",subtype(creature,"Wizard")).
printed("Gale, Primeval Conduit",color(u)).
printed("Gale, Primeval Conduit",color(g)).
printed("Gale, Primeval Conduit",ability(("Gale, Primeval Conduit",1))).
ability(("Gale, Primeval Conduit",1),triggered).
targeted(("Gale, Primeval Conduit",1)).
triggers(("Gale, Primeval Conduit",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
target(("Gale, Primeval Conduit",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gale, Primeval Conduit",1),1,slot(1),put("+1/+1",2)).

card("Gale, Storm Conduit").
printed_size("Gale, Storm Conduit",4,5).
mana_value("Gale, Storm Conduit",5).
cost_symbol("Gale, Storm Conduit",1,u).
cost_symbol("Gale, Storm Conduit",2,r).
identity("Gale, Storm Conduit",u).
identity("Gale, Storm Conduit",r).
printed("Gale, Storm Conduit",supertype(legendary)).
printed("Gale, Storm Conduit",type(creature)).
printed("Gale, Storm Conduit",subtype(creature,"Human")).
printed("Gale, Storm Conduit",subtype(creature,"Wizard")).
printed("Gale, Storm Conduit",color(u)).
printed("Gale, Storm Conduit",color(r)).
printed("Gale, Storm Conduit",ability(("Gale, Storm Conduit",1))).
ability(("Gale, Storm Conduit",1),triggered).
lasting(("Gale, Storm Conduit",1)).
unmodelled(("Gale, Storm Conduit",1),nonmana_abilities,filter(target,anything)).
unmodelled(("Gale, Storm Conduit",1),size,filter(battlefield(everyone),type(creature))).
triggers(("Gale, Storm Conduit",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Gale, Storm Conduit",1),1,self,might(traits)).

card("Gale Swooper").
legal("Gale Swooper").
printed_size("Gale Swooper",3,2).
mana_value("Gale Swooper",4).
cost_symbol("Gale Swooper",1,w).
identity("Gale Swooper",w).
printed("Gale Swooper",type(creature)).
printed("Gale Swooper",subtype(creature,"Griffin")).
printed("Gale Swooper",color(w)).
printed("Gale Swooper",keyword("flying")).
printed("Gale Swooper",ability(("Gale Swooper",1))).
ability(("Gale Swooper",1),triggered).
targeted(("Gale Swooper",1)).
lasting(("Gale Swooper",1)).
continuous(("Gale Swooper",1),1,filter(target,anything),always).
change(("Gale Swooper",1),1,add(keyword("flying"))).
triggers(("Gale Swooper",1),enters(filter(self,anything))).
target(("Gale Swooper",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gale Swooper",1),1,slot(1),grant("flying")).

card("Gale, Temporal Conduit").
printed_size("Gale, Temporal Conduit",4,5).
mana_value("Gale, Temporal Conduit",5).
cost_symbol("Gale, Temporal Conduit",1,u).
cost_symbol("Gale, Temporal Conduit",2,u).
identity("Gale, Temporal Conduit",u).
printed("Gale, Temporal Conduit",supertype(legendary)).
printed("Gale, Temporal Conduit",type(creature)).
printed("Gale, Temporal Conduit",subtype(creature,"Human")).
printed("Gale, Temporal Conduit",subtype(creature,"Wizard")).
printed("Gale, Temporal Conduit",color(u)).
printed("Gale, Temporal Conduit",ability(("Gale, Temporal Conduit",1))).
ability(("Gale, Temporal Conduit",1),triggered).
triggers(("Gale, Temporal Conduit",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Gale, Temporal Conduit",1),1,game,draw).
instruction(("Gale, Temporal Conduit",1),2,game,might(cards)).

card("Gale, Waterdeep Prodigy").
legal("Gale, Waterdeep Prodigy").
printed_size("Gale, Waterdeep Prodigy",1,3).
mana_value("Gale, Waterdeep Prodigy",3).
cost_symbol("Gale, Waterdeep Prodigy",1,u).
identity("Gale, Waterdeep Prodigy",u).
printed("Gale, Waterdeep Prodigy",supertype(legendary)).
printed("Gale, Waterdeep Prodigy",type(creature)).
printed("Gale, Waterdeep Prodigy",subtype(creature,"Human")).
printed("Gale, Waterdeep Prodigy",subtype(creature,"Wizard")).
printed("Gale, Waterdeep Prodigy",color(u)).
printed("Gale, Waterdeep Prodigy",keyword("choose a background")).
printed("Gale, Waterdeep Prodigy",ability(("Gale, Waterdeep Prodigy",1))).
ability(("Gale, Waterdeep Prodigy",1),triggered).
targeted(("Gale, Waterdeep Prodigy",1)).
may_trigger(("Gale, Waterdeep Prodigy",1),cast(you,filter(self,anything))).
target(("Gale, Waterdeep Prodigy",1),1,0,1,roughly(card(unknown))).
instruction(("Gale, Waterdeep Prodigy",1),1,future,might(anything)).

card("Galea, Kindler of Hope").
legal("Galea, Kindler of Hope").
printed_size("Galea, Kindler of Hope",4,4).
mana_value("Galea, Kindler of Hope",4).
cost_symbol("Galea, Kindler of Hope",1,g).
cost_symbol("Galea, Kindler of Hope",2,w).
cost_symbol("Galea, Kindler of Hope",3,u).
identity("Galea, Kindler of Hope",w).
identity("Galea, Kindler of Hope",u).
identity("Galea, Kindler of Hope",g).
printed("Galea, Kindler of Hope",supertype(legendary)).
printed("Galea, Kindler of Hope",type(creature)).
printed("Galea, Kindler of Hope",subtype(creature,"Elf")).
printed("Galea, Kindler of Hope",subtype(creature,"Knight")).
printed("Galea, Kindler of Hope",color(w)).
printed("Galea, Kindler of Hope",color(u)).
printed("Galea, Kindler of Hope",color(g)).
printed("Galea, Kindler of Hope",keyword("vigilance")).
printed("Galea, Kindler of Hope",ability(("Galea, Kindler of Hope",1))).
ability(("Galea, Kindler of Hope",1),static).
printed("Galea, Kindler of Hope",ability(("Galea, Kindler of Hope",2))).
ability(("Galea, Kindler of Hope",2),static).
ability(("Galea, Kindler of Hope",3),static).
lasting(("Galea, Kindler of Hope",3)).
ability(("Galea, Kindler of Hope",4),triggered).
targeted(("Galea, Kindler of Hope",4)).
triggers(("Galea, Kindler of Hope",4),enters(filter(self,anything))).
target(("Galea, Kindler of Hope",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Galea, Kindler of Hope",4),1,all,might(traits)).
instruction(("Galea, Kindler of Hope",4),1,all,might(size)).
instruction(("Galea, Kindler of Hope",4),1,all,might(presence)).
continuous(("Galea, Kindler of Hope",3),1,filter(target,anything),always).
change(("Galea, Kindler of Hope",3),1,add(ability(("Galea, Kindler of Hope",4)))).

card("Galecaster Colossus").
legal("Galecaster Colossus").
printed_size("Galecaster Colossus",5,6).
mana_value("Galecaster Colossus",7).
cost_symbol("Galecaster Colossus",1,u).
cost_symbol("Galecaster Colossus",2,u).
identity("Galecaster Colossus",u).
printed("Galecaster Colossus",type(creature)).
printed("Galecaster Colossus",subtype(creature,"Giant")).
printed("Galecaster Colossus",subtype(creature,"Wizard")).
printed("Galecaster Colossus",color(u)).
printed("Galecaster Colossus",ability(("Galecaster Colossus",1))).
ability(("Galecaster Colossus",1),activated).
targeted(("Galecaster Colossus",1)).
cost(("Galecaster Colossus",1),give(tap,1,filter(battlefield(you),subtype(creature,"Wizard")))).
target(("Galecaster Colossus",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Galecaster Colossus",1),1,slot(1),move(bounce)).

card("Galedrifter").
legal("Galedrifter").
printed_size("Galedrifter",3,2).
mana_value("Galedrifter",4).
cost_symbol("Galedrifter",1,u).
identity("Galedrifter",u).
printed("Galedrifter",type(creature)).
printed("Galedrifter",subtype(creature,"Hippogriff")).
printed("Galedrifter",color(u)).
printed("Galedrifter",keyword("flying")).
printed("Galedrifter",keyword("disturb")).
face_of("Galedrifter","Galedrifter // Waildrifter",1).

card("Galepowder Mage").
legal("Galepowder Mage").
printed_size("Galepowder Mage",3,3).
mana_value("Galepowder Mage",4).
cost_symbol("Galepowder Mage",1,w).
identity("Galepowder Mage",w).
printed("Galepowder Mage",type(creature)).
printed("Galepowder Mage",subtype(creature,"Kithkin")).
printed("Galepowder Mage",subtype(creature,"Wizard")).
printed("Galepowder Mage",color(w)).
printed("Galepowder Mage",keyword("flying")).
printed("Galepowder Mage",ability(("Galepowder Mage",1))).
ability(("Galepowder Mage",1),triggered).
targeted(("Galepowder Mage",1)).

card("Galerider Sliver").
legal("Galerider Sliver").
printed_size("Galerider Sliver",1,1).
mana_value("Galerider Sliver",1).
cost_symbol("Galerider Sliver",1,u).
identity("Galerider Sliver",u).
printed("Galerider Sliver",type(creature)).
printed("Galerider Sliver",subtype(creature,"Sliver")).
printed("Galerider Sliver",color(u)).
printed("Galerider Sliver",ability(("Galerider Sliver",1))).
ability(("Galerider Sliver",1),static).
continuous(("Galerider Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Galerider Sliver",1),1,add(keyword("flying"))).

card("Gale's Redirection").
legal("Gale's Redirection").
mana_value("Gale's Redirection",5).
cost_symbol("Gale's Redirection",1,u).
cost_symbol("Gale's Redirection",2,u).
identity("Gale's Redirection",u).
printed("Gale's Redirection",type(instant)).
printed("Gale's Redirection",color(u)).
printed("Gale's Redirection",ability(("Gale's Redirection",1))).
ability(("Gale's Redirection",1),spell).
targeted(("Gale's Redirection",1)).
unmodelled(("Gale's Redirection",1),mana,filter(self,anything)).
target(("Gale's Redirection",1),1,0,many,spell(everyone,filter(self,anything))).
target_limit(("Gale's Redirection",1),1,uncounted).
instruction(("Gale's Redirection",1),1,future,might(anything)).

card("Galestrike").
legal("Galestrike").
mana_value("Galestrike",3).
cost_symbol("Galestrike",1,u).
identity("Galestrike",u).
printed("Galestrike",type(instant)).
printed("Galestrike",color(u)).
printed("Galestrike",ability(("Galestrike",1))).
ability(("Galestrike",1),spell).
targeted(("Galestrike",1)).
target(("Galestrike",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Galestrike",1),1,slot(1),move(bounce)).
instruction(("Galestrike",1),2,game,draw).

card("Galewind Moose").
legal("Galewind Moose").
printed_size("Galewind Moose",6,6).
mana_value("Galewind Moose",6).
cost_symbol("Galewind Moose",1,g).
cost_symbol("Galewind Moose",2,g).
identity("Galewind Moose",g).
printed("Galewind Moose",type(creature)).
printed("Galewind Moose",subtype(creature,"Elemental")).
printed("Galewind Moose",subtype(creature,"Elk")).
printed("Galewind Moose",color(g)).
printed("Galewind Moose",keyword("flash")).
printed("Galewind Moose",keyword("vigilance")).
printed("Galewind Moose",keyword("reach")).
printed("Galewind Moose",keyword("trample")).

card("Galian Beast").
legal("Galian Beast").
printed_size("Galian Beast",3,2).
mana_value("Galian Beast",4).
costless("Galian Beast").
identity("Galian Beast",b).
printed("Galian Beast",supertype(legendary)).
printed("Galian Beast",type(creature)).
printed("Galian Beast",subtype(creature,"Werewolf")).
printed("Galian Beast",subtype(creature,"Beast")).
printed("Galian Beast",color(b)).
printed("Galian Beast",keyword("trample")).
printed("Galian Beast",keyword("lifelink")).
printed("Galian Beast",ability(("Galian Beast",1))).
ability(("Galian Beast",1),triggered).
triggers(("Galian Beast",1),dies(filter(self,anything))).
instruction(("Galian Beast",1),1,future,might(anything)).
face_of("Galian Beast","Vincent Valentine // Galian Beast",2).

card("Galina's Knight").
legal("Galina's Knight").
printed_size("Galina's Knight",2,2).
mana_value("Galina's Knight",2).
cost_symbol("Galina's Knight",1,w).
cost_symbol("Galina's Knight",2,u).
identity("Galina's Knight",w).
identity("Galina's Knight",u).
printed("Galina's Knight",type(creature)).
printed("Galina's Knight",subtype(creature,"Merfolk")).
printed("Galina's Knight",subtype(creature,"Knight")).
printed("Galina's Knight",color(w)).
printed("Galina's Knight",color(u)).
printed("Galina's Knight",keyword("protection from red")).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Gallant Cavalry").
legal("Gallant Cavalry").
printed_size("Gallant Cavalry",2,2).
mana_value("Gallant Cavalry",4).
cost_symbol("Gallant Cavalry",1,w).
identity("Gallant Cavalry",w).
printed("Gallant Cavalry",type(creature)).
printed("Gallant Cavalry",subtype(creature,"Human")).
printed("Gallant Cavalry",subtype(creature,"Knight")).
printed("Gallant Cavalry",color(w)).
printed("Gallant Cavalry",keyword("vigilance")).
printed("Gallant Cavalry",ability(("Gallant Cavalry",1))).
ability(("Gallant Cavalry",1),triggered).
triggers(("Gallant Cavalry",1),enters(filter(self,anything))).
instruction(("Gallant Cavalry",1),1,game,might(newcomers)).

card("Gallant Citizen").
legal("Gallant Citizen").
printed_size("Gallant Citizen",1,1).
mana_value("Gallant Citizen",2).
cost_symbol("Gallant Citizen",1,g).
cost_symbol("Gallant Citizen",1,w).
cost_symbol("Gallant Citizen",2,g).
cost_symbol("Gallant Citizen",2,w).
identity("Gallant Citizen",w).
identity("Gallant Citizen",g).
printed("Gallant Citizen",type(creature)).
printed("Gallant Citizen",subtype(creature,"Human")).
printed("Gallant Citizen",subtype(creature,"Citizen")).
printed("Gallant Citizen",color(w)).
printed("Gallant Citizen",color(g)).
printed("Gallant Citizen",ability(("Gallant Citizen",1))).
ability(("Gallant Citizen",1),triggered).
triggers(("Gallant Citizen",1),enters(filter(self,anything))).
instruction(("Gallant Citizen",1),1,game,draw).

card("Gallant Fowlknight").
printed_size("Gallant Fowlknight",3,4).
mana_value("Gallant Fowlknight",4).
cost_symbol("Gallant Fowlknight",1,w).
identity("Gallant Fowlknight",w).
printed("Gallant Fowlknight",type(creature)).
printed("Gallant Fowlknight",subtype(creature,"Kithkin")).
printed("Gallant Fowlknight",subtype(creature,"Knight")).
printed("Gallant Fowlknight",color(w)).
printed("Gallant Fowlknight",ability(("Gallant Fowlknight",1))).
ability(("Gallant Fowlknight",1),triggered).
lasting(("Gallant Fowlknight",1)).
continuous(("Gallant Fowlknight",1),1,filter(battlefield(you),type(creature)),always).
change(("Gallant Fowlknight",1),1,boost(1,0)).
continuous(("Gallant Fowlknight",1),2,filter(battlefield(you),both(subtype(creature,"Kithkin"),type(creature))),always).
change(("Gallant Fowlknight",1),2,add(keyword("first strike"))).
triggers(("Gallant Fowlknight",1),enters(filter(self,anything))).
instruction(("Gallant Fowlknight",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).
instruction(("Gallant Fowlknight",1),2,all,might(brief(traits))).

card("Gallant Pie-Wielder").
legal("Gallant Pie-Wielder").
printed_size("Gallant Pie-Wielder",2,3).
mana_value("Gallant Pie-Wielder",3).
cost_symbol("Gallant Pie-Wielder",1,w).
identity("Gallant Pie-Wielder",w).
printed("Gallant Pie-Wielder",type(creature)).
printed("Gallant Pie-Wielder",subtype(creature,"Dwarf")).
printed("Gallant Pie-Wielder",subtype(creature,"Knight")).
printed("Gallant Pie-Wielder",color(w)).
printed("Gallant Pie-Wielder",keyword("first strike")).
printed("Gallant Pie-Wielder",ability(("Gallant Pie-Wielder",1))).
ability(("Gallant Pie-Wielder",1),static).
unmodelled(("Gallant Pie-Wielder",1),keyword("double strike"),filter(self,anything)).

card("Gallant Strike").
legal("Gallant Strike").
mana_value("Gallant Strike",2).
cost_symbol("Gallant Strike",1,w).
identity("Gallant Strike",w).
printed("Gallant Strike",type(instant)).
printed("Gallant Strike",color(w)).
printed("Gallant Strike",keyword("cycling")).
printed("Gallant Strike",ability(("Gallant Strike",1))).
ability(("Gallant Strike",1),spell).
targeted(("Gallant Strike",1)).
target(("Gallant Strike",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(toughness,4))))).
instruction(("Gallant Strike",1),1,slot(1),move(destroy)).
printed("Gallant Strike",ability(("Gallant Strike",2))).
ability(("Gallant Strike",2),activated).
cost(("Gallant Strike",2),give(discard,1,filter(self,anything))).
restriction(("Gallant Strike",2),elsewhere).

card("Gallantry").
legal("Gallantry").
mana_value("Gallantry",2).
cost_symbol("Gallantry",1,w).
identity("Gallantry",w).
printed("Gallantry",type(instant)).
printed("Gallantry",color(w)).
printed("Gallantry",ability(("Gallantry",1))).
ability(("Gallantry",1),spell).
targeted(("Gallantry",1)).
lasting(("Gallantry",1)).
continuous(("Gallantry",1),1,filter(target,anything),always).
change(("Gallantry",1),1,boost(4,4)).
target(("Gallantry",1),1,1,1,permanent(filter(only(battlefield(everyone),mark("blocking")),type(creature)))).
instruction(("Gallantry",1),1,slot(1),boost(4,4)).
instruction(("Gallantry",1),2,game,draw).

card("Gallery of Legends").
printed("Gallery of Legends",type(artifact)).
printed("Gallery of Legends",subtype(artifact,"Attraction")).
printed("Gallery of Legends",ability(("Gallery of Legends",1))).
ability(("Gallery of Legends",1),static).
ability(("Gallery of Legends",2),static).
lasting(("Gallery of Legends",2)).
continuous(("Gallery of Legends",2),1,filter(target,anything),always).
change(("Gallery of Legends",2),1,add(keyword("haste"))).

card("Gallia of the Endless Dance").
legal("Gallia of the Endless Dance").
printed_size("Gallia of the Endless Dance",2,2).
mana_value("Gallia of the Endless Dance",2).
cost_symbol("Gallia of the Endless Dance",1,r).
cost_symbol("Gallia of the Endless Dance",2,g).
identity("Gallia of the Endless Dance",r).
identity("Gallia of the Endless Dance",g).
printed("Gallia of the Endless Dance",supertype(legendary)).
printed("Gallia of the Endless Dance",type(creature)).
printed("Gallia of the Endless Dance",subtype(creature,"Satyr")).
printed("Gallia of the Endless Dance",color(r)).
printed("Gallia of the Endless Dance",color(g)).
printed("Gallia of the Endless Dance",keyword("haste")).
printed("Gallia of the Endless Dance",ability(("Gallia of the Endless Dance",1))).
ability(("Gallia of the Endless Dance",1),static).
continuous(("Gallia of the Endless Dance",1),1,filter(except(battlefield(you),self),subtype(creature,"Satyr")),always).
change(("Gallia of the Endless Dance",1),1,boost(1,1)).
change(("Gallia of the Endless Dance",1),1,add(keyword("haste"))).
printed("Gallia of the Endless Dance",ability(("Gallia of the Endless Dance",2))).
ability(("Gallia of the Endless Dance",2),triggered).

card("Gallifrey Council Chamber").
legal("Gallifrey Council Chamber").
printed("Gallifrey Council Chamber",supertype(legendary)).
printed("Gallifrey Council Chamber",type(land)).
printed("Gallifrey Council Chamber",ability(("Gallifrey Council Chamber",1))).
ability(("Gallifrey Council Chamber",1),triggered).
triggers(("Gallifrey Council Chamber",1),enters(filter(self,anything))).
instruction(("Gallifrey Council Chamber",1),1,game,might(cards)).
printed("Gallifrey Council Chamber",ability(("Gallifrey Council Chamber",2))).
ability(("Gallifrey Council Chamber",2),activated).
tap_cost(("Gallifrey Council Chamber",2)).
adds(("Gallifrey Council Chamber",2),mana(c,1)).
instruction(("Gallifrey Council Chamber",2),1,game,might(mana)).
printed("Gallifrey Council Chamber",ability(("Gallifrey Council Chamber",3))).
ability(("Gallifrey Council Chamber",3),activated).
tap_cost(("Gallifrey Council Chamber",3)).
adds(("Gallifrey Council Chamber",3),mana(any_color,1)).
spending(("Gallifrey Council Chamber",3),only_to(either(cast(either(subtype(creature,"Time Lord"),subtype(creature,"Alien"))),activate(either(subtype(creature,"Time Lord"),subtype(creature,"Alien")))))).
instruction(("Gallifrey Council Chamber",3),1,game,might(mana)).

card("Gallifrey Falls").
legal("Gallifrey Falls").
mana_value("Gallifrey Falls",6).
cost_symbol("Gallifrey Falls",1,r).
cost_symbol("Gallifrey Falls",2,r).
identity("Gallifrey Falls",w).
identity("Gallifrey Falls",r).
printed("Gallifrey Falls",type(instant)).
printed("Gallifrey Falls",color(r)).
printed("Gallifrey Falls",keyword("fuse")).
printed("Gallifrey Falls",ability(("Gallifrey Falls",1))).
ability(("Gallifrey Falls",1),spell).
instruction(("Gallifrey Falls",1),1,all,might(damage)).
instruction(("Gallifrey Falls",1),1,game,might(life)).
instruction(("Gallifrey Falls",1),1,all,might(presence)).
instruction(("Gallifrey Falls",1),1,game,might(cards)).
face_of("Gallifrey Falls","Gallifrey Falls // No More",1).

card("Gallifrey Falls // No More").
legal("Gallifrey Falls // No More").
mana_value("Gallifrey Falls // No More",9).
cost_symbol("Gallifrey Falls // No More",1,r).
cost_symbol("Gallifrey Falls // No More",2,r).
cost_symbol("Gallifrey Falls // No More",3,w).
identity("Gallifrey Falls // No More",w).
identity("Gallifrey Falls // No More",r).
printed("Gallifrey Falls // No More",type(instant)).
printed("Gallifrey Falls // No More",color(w)).
printed("Gallifrey Falls // No More",color(r)).

card("Gallifrey Stands").
legal("Gallifrey Stands").
mana_value("Gallifrey Stands",6).
cost_symbol("Gallifrey Stands",1,w).
cost_symbol("Gallifrey Stands",2,u).
identity("Gallifrey Stands",w).
identity("Gallifrey Stands",u).
printed("Gallifrey Stands",supertype(legendary)).
printed("Gallifrey Stands",type(enchantment)).
printed("Gallifrey Stands",color(w)).
printed("Gallifrey Stands",color(u)).
printed("Gallifrey Stands",ability(("Gallifrey Stands",1))).
ability(("Gallifrey Stands",1),triggered).
triggers(("Gallifrey Stands",1),enters(filter(self,anything))).
instruction(("Gallifrey Stands",1),1,game,might(cards)).
printed("Gallifrey Stands",ability(("Gallifrey Stands",2))).
ability(("Gallifrey Stands",2),triggered).
may_trigger(("Gallifrey Stands",2),turn_begins(you)).
instruction(("Gallifrey Stands",2),1,future,might(anything)).
instruction(("Gallifrey Stands",2),2,game,might(rules)).
guard(("Gallifrey Stands",2),2,only_if(at_least(count(filter(battlefield(you),subtype(creature,"Doctor"))),13))).

card("Galloping Lizrog").
legal("Galloping Lizrog").
printed_size("Galloping Lizrog",3,3).
mana_value("Galloping Lizrog",5).
cost_symbol("Galloping Lizrog",1,g).
cost_symbol("Galloping Lizrog",2,u).
identity("Galloping Lizrog",u).
identity("Galloping Lizrog",g).
printed("Galloping Lizrog",type(creature)).
printed("Galloping Lizrog",subtype(creature,"Frog")).
printed("Galloping Lizrog",subtype(creature,"Lizard")).
printed("Galloping Lizrog",color(u)).
printed("Galloping Lizrog",color(g)).
printed("Galloping Lizrog",keyword("trample")).
printed("Galloping Lizrog",ability(("Galloping Lizrog",1))).
ability(("Galloping Lizrog",1),triggered).
triggers(("Galloping Lizrog",1),enters(filter(self,anything))).
instruction(("Galloping Lizrog",1),1,all,might(counters)).
instruction(("Galloping Lizrog",1),1,all,might(presence)).
instruction(("Galloping Lizrog",1),1,self,might(counters)).

card("Gallowbraid").
legal("Gallowbraid").
printed_size("Gallowbraid",5,5).
mana_value("Gallowbraid",5).
cost_symbol("Gallowbraid",1,b).
cost_symbol("Gallowbraid",2,b).
identity("Gallowbraid",b).
printed("Gallowbraid",supertype(legendary)).
printed("Gallowbraid",type(creature)).
printed("Gallowbraid",subtype(creature,"Phyrexian")).
printed("Gallowbraid",subtype(creature,"Horror")).
printed("Gallowbraid",color(b)).
printed("Gallowbraid",keyword("trample")).
printed("Gallowbraid",keyword("cumulative upkeep")).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Gallows at Willow Hill").
legal("Gallows at Willow Hill").
mana_value("Gallows at Willow Hill",3).
printed("Gallows at Willow Hill",type(artifact)).
printed("Gallows at Willow Hill",ability(("Gallows at Willow Hill",1))).
ability(("Gallows at Willow Hill",1),activated).
tap_cost(("Gallows at Willow Hill",1)).
targeted(("Gallows at Willow Hill",1)).
cost(("Gallows at Willow Hill",1),give(tap,3,filter(battlefield(you),subtype(creature,"Human")))).
target(("Gallows at Willow Hill",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gallows at Willow Hill",1),1,slot(1),move(destroy)).
instruction(("Gallows at Willow Hill",1),2,game,might(newcomers)).

card("Gallows Warden").
legal("Gallows Warden").
printed_size("Gallows Warden",3,3).
mana_value("Gallows Warden",5).
cost_symbol("Gallows Warden",1,w).
identity("Gallows Warden",w).
printed("Gallows Warden",type(creature)).
printed("Gallows Warden",subtype(creature,"Spirit")).
printed("Gallows Warden",color(w)).
printed("Gallows Warden",keyword("flying")).
printed("Gallows Warden",ability(("Gallows Warden",1))).
ability(("Gallows Warden",1),static).
continuous(("Gallows Warden",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Spirit"),type(creature))),always).
change(("Gallows Warden",1),1,boost(0,1)).

card("Galuf's Final Act").
legal("Galuf's Final Act").
mana_value("Galuf's Final Act",2).
cost_symbol("Galuf's Final Act",1,g).
identity("Galuf's Final Act",g).
printed("Galuf's Final Act",type(instant)).
printed("Galuf's Final Act",color(g)).
printed("Galuf's Final Act",ability(("Galuf's Final Act",1))).
ability(("Galuf's Final Act",1),spell).
targeted(("Galuf's Final Act",1)).
lasting(("Galuf's Final Act",1)).
ability(("Galuf's Final Act",2),triggered).
targeted(("Galuf's Final Act",2)).
triggers(("Galuf's Final Act",2),dies(filter(self,anything))).
target(("Galuf's Final Act",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Galuf's Final Act",2),1,slot(1),might(counters)).
continuous(("Galuf's Final Act",1),1,filter(target,anything),always).
change(("Galuf's Final Act",1),1,boost(1,0)).
change(("Galuf's Final Act",1),1,add(ability(("Galuf's Final Act",2)))).
target(("Galuf's Final Act",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Galuf's Final Act",1),1,slot(1),might(brief(size))).
instruction(("Galuf's Final Act",1),1,slot(1),might(brief(traits))).

card("Galvanic Alchemist").
legal("Galvanic Alchemist").
printed_size("Galvanic Alchemist",1,4).
mana_value("Galvanic Alchemist",3).
cost_symbol("Galvanic Alchemist",1,u).
identity("Galvanic Alchemist",u).
printed("Galvanic Alchemist",type(creature)).
printed("Galvanic Alchemist",subtype(creature,"Human")).
printed("Galvanic Alchemist",subtype(creature,"Wizard")).
printed("Galvanic Alchemist",color(u)).
printed("Galvanic Alchemist",keyword("soulbond")).
printed("Galvanic Alchemist",ability(("Galvanic Alchemist",1))).
ability(("Galvanic Alchemist",1),static).
unmodelled(("Galvanic Alchemist",1),nonmana_abilities,filter(only(battlefield(you),mark("paired")),type(creature))).

card("Galvanic Arc").
legal("Galvanic Arc").
mana_value("Galvanic Arc",3).
cost_symbol("Galvanic Arc",1,r).
identity("Galvanic Arc",r).
printed("Galvanic Arc",type(enchantment)).
printed("Galvanic Arc",subtype(enchantment,"Aura")).
printed("Galvanic Arc",color(r)).
printed("Galvanic Arc",keyword("enchant")).
printed("Galvanic Arc",ability(("Galvanic Arc",1))).
ability(("Galvanic Arc",1),static).
enchants(("Galvanic Arc",1)).
target(("Galvanic Arc",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Galvanic Arc",ability(("Galvanic Arc",2))).
ability(("Galvanic Arc",2),triggered).
targeted(("Galvanic Arc",2)).
triggers(("Galvanic Arc",2),enters(filter(self,anything))).
target(("Galvanic Arc",2),1,1,1,any).
instruction(("Galvanic Arc",2),1,slot(1),damage(3)).
printed("Galvanic Arc",ability(("Galvanic Arc",3))).
ability(("Galvanic Arc",3),static).
continuous(("Galvanic Arc",3),1,filter(attached,anything),always).
change(("Galvanic Arc",3),1,add(keyword("first strike"))).

card("Galvanic Blast").
legal("Galvanic Blast").
mana_value("Galvanic Blast",1).
cost_symbol("Galvanic Blast",1,r).
identity("Galvanic Blast",r).
printed("Galvanic Blast",type(instant)).
printed("Galvanic Blast",color(r)).
printed("Galvanic Blast",ability(("Galvanic Blast",1))).
ability(("Galvanic Blast",1),spell).
targeted(("Galvanic Blast",1)).
target(("Galvanic Blast",1),1,1,1,any).
instruction(("Galvanic Blast",1),1,slot(1),might(damage)).
instruction(("Galvanic Blast",1),1,game,might(life)).
instruction(("Galvanic Blast",1),1,all,might(damage)).

card("Galvanic Bombardment").
legal("Galvanic Bombardment").
mana_value("Galvanic Bombardment",1).
cost_symbol("Galvanic Bombardment",1,r).
identity("Galvanic Bombardment",r).
printed("Galvanic Bombardment",type(instant)).
printed("Galvanic Bombardment",color(r)).
printed("Galvanic Bombardment",ability(("Galvanic Bombardment",1))).
ability(("Galvanic Bombardment",1),spell).
targeted(("Galvanic Bombardment",1)).
target(("Galvanic Bombardment",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Galvanic Bombardment",1),1,slot(1),might(damage)).
instruction(("Galvanic Bombardment",1),1,game,might(life)).

card("Galvanic Discharge").
legal("Galvanic Discharge").
mana_value("Galvanic Discharge",1).
cost_symbol("Galvanic Discharge",1,r).
identity("Galvanic Discharge",r).
printed("Galvanic Discharge",type(instant)).
printed("Galvanic Discharge",color(r)).
printed("Galvanic Discharge",ability(("Galvanic Discharge",1))).
ability(("Galvanic Discharge",1),spell).
targeted(("Galvanic Discharge",1)).
target(("Galvanic Discharge",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Galvanic Discharge",1),1,game,might(life)).
instruction(("Galvanic Discharge",1),1,slot(1),might(damage)).

card("Galvanic Giant").
legal("Galvanic Giant").
printed_size("Galvanic Giant",3,3).
mana_value("Galvanic Giant",4).
cost_symbol("Galvanic Giant",1,u).
identity("Galvanic Giant",u).
printed("Galvanic Giant",type(creature)).
printed("Galvanic Giant",subtype(creature,"Giant")).
printed("Galvanic Giant",subtype(creature,"Wizard")).
printed("Galvanic Giant",color(u)).
printed("Galvanic Giant",ability(("Galvanic Giant",1))).
ability(("Galvanic Giant",1),triggered).
targeted(("Galvanic Giant",1)).
may_trigger(("Galvanic Giant",1),cast(you,filter(self,anything))).
target(("Galvanic Giant",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Galvanic Giant",1),1,slot(1),tap).
instruction(("Galvanic Giant",1),2,slot(1),put("stun",1)).
face_of("Galvanic Giant","Galvanic Giant // Storm Reading",1).

card("Galvanic Iteration").
legal("Galvanic Iteration").
mana_value("Galvanic Iteration",2).
cost_symbol("Galvanic Iteration",1,u).
cost_symbol("Galvanic Iteration",2,r).
identity("Galvanic Iteration",u).
identity("Galvanic Iteration",r).
printed("Galvanic Iteration",type(instant)).
printed("Galvanic Iteration",color(u)).
printed("Galvanic Iteration",color(r)).
printed("Galvanic Iteration",keyword("flashback")).
printed("Galvanic Iteration",ability(("Galvanic Iteration",1))).
ability(("Galvanic Iteration",1),spell).
instruction(("Galvanic Iteration",1),1,future,might(anything)).

card("Galvanic Juggernaut").
legal("Galvanic Juggernaut").
printed_size("Galvanic Juggernaut",5,5).
mana_value("Galvanic Juggernaut",4).
printed("Galvanic Juggernaut",type(artifact)).
printed("Galvanic Juggernaut",type(creature)).
printed("Galvanic Juggernaut",subtype(creature,"Juggernaut")).
printed("Galvanic Juggernaut",ability(("Galvanic Juggernaut",1))).
ability(("Galvanic Juggernaut",1),static).
printed("Galvanic Juggernaut",ability(("Galvanic Juggernaut",2))).
ability(("Galvanic Juggernaut",2),static).
governs(("Galvanic Juggernaut",2),stays_tapped,filter(self,anything),always).
printed("Galvanic Juggernaut",ability(("Galvanic Juggernaut",3))).
ability(("Galvanic Juggernaut",3),triggered).
triggers(("Galvanic Juggernaut",3),dies(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Galvanic Juggernaut",3),1,self,untap).

card("Galvanic Key").
legal("Galvanic Key").
mana_value("Galvanic Key",2).
printed("Galvanic Key",type(artifact)).
printed("Galvanic Key",keyword("flash")).
printed("Galvanic Key",ability(("Galvanic Key",1))).
ability(("Galvanic Key",1),activated).
tap_cost(("Galvanic Key",1)).
targeted(("Galvanic Key",1)).
target(("Galvanic Key",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Galvanic Key",1),1,slot(1),untap).

card("Galvanic Relay").
legal("Galvanic Relay").
mana_value("Galvanic Relay",3).
cost_symbol("Galvanic Relay",1,r).
identity("Galvanic Relay",r).
printed("Galvanic Relay",type(sorcery)).
printed("Galvanic Relay",color(r)).
printed("Galvanic Relay",keyword("storm")).
printed("Galvanic Relay",ability(("Galvanic Relay",1))).
ability(("Galvanic Relay",1),spell).
instruction(("Galvanic Relay",1),1,game,might(cards)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Galvanize").
legal("Galvanize").
mana_value("Galvanize",2).
cost_symbol("Galvanize",1,r).
identity("Galvanize",r).
printed("Galvanize",type(instant)).
printed("Galvanize",color(r)).
printed("Galvanize",ability(("Galvanize",1))).
ability(("Galvanize",1),spell).
targeted(("Galvanize",1)).
target(("Galvanize",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Galvanize",1),1,slot(1),might(damage)).
instruction(("Galvanize",1),1,game,might(life)).

card("Galvanizing Sawship").
legal("Galvanizing Sawship").
printed_size("Galvanizing Sawship",6,5).
mana_value("Galvanizing Sawship",6).
cost_symbol("Galvanizing Sawship",1,r).
identity("Galvanizing Sawship",r).
printed("Galvanizing Sawship",type(artifact)).
printed("Galvanizing Sawship",subtype(artifact,"Spacecraft")).
printed("Galvanizing Sawship",color(r)).
printed("Galvanizing Sawship",keyword("station")).
printed("Galvanizing Sawship",ability(("Galvanizing Sawship",1))).
ability(("Galvanizing Sawship",1),activated).
cost(("Galvanizing Sawship",1),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Galvanizing Sawship",1),1,self,might(counters)).
printed("Galvanizing Sawship",ability(("Galvanizing Sawship",2))).
ability(("Galvanizing Sawship",2),static).
continuous(("Galvanizing Sawship",2),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),3)).
change(("Galvanizing Sawship",2),1,add(type(creature))).
printed("Galvanizing Sawship",ability(("Galvanizing Sawship",3))).
ability(("Galvanizing Sawship",3),static).
continuous(("Galvanizing Sawship",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),3)).
change(("Galvanizing Sawship",3),1,add(keyword("flying"))).
change(("Galvanizing Sawship",3),1,add(keyword("haste"))).

card("Galvanoth").
legal("Galvanoth").
printed_size("Galvanoth",3,3).
mana_value("Galvanoth",5).
cost_symbol("Galvanoth",1,r).
cost_symbol("Galvanoth",2,r).
identity("Galvanoth",r).
printed("Galvanoth",type(creature)).
printed("Galvanoth",subtype(creature,"Beast")).
printed("Galvanoth",color(r)).
printed("Galvanoth",ability(("Galvanoth",1))).
ability(("Galvanoth",1),triggered).
may_trigger(("Galvanoth",1),turn_begins(you)).
instruction(("Galvanoth",1),1,future,might(anything)).

card("Gamble").
legal("Gamble").
mana_value("Gamble",1).
cost_symbol("Gamble",1,r).
identity("Gamble",r).
printed("Gamble",type(sorcery)).
printed("Gamble",color(r)).
printed("Gamble",ability(("Gamble",1))).
ability(("Gamble",1),spell).
instruction(("Gamble",1),1,game,might(cards)).

card("Game Knights Live").
printed("Game Knights Live",type(plane)).
printed("Game Knights Live",subtype(plane,"MagicCon")).
printed("Game Knights Live",ability(("Game Knights Live",1))).
ability(("Game Knights Live",1),triggered).
lasting(("Game Knights Live",1)).
unmodelled(("Game Knights Live",1),subtypes(creature),filter(target,anything)).
may_trigger(("Game Knights Live",1),cast(everyone,filter(self,anything))).
instruction(("Game Knights Live",1),1,future,might(anything)).
printed("Game Knights Live",ability(("Game Knights Live",2))).
ability(("Game Knights Live",2),static).
continuous(("Game Knights Live",2),1,filter(battlefield(you),subtype(creature,"Knight")),always).
change(("Game Knights Live",2),1,add(keyword("double strike"))).
change(("Game Knights Live",2),1,add(keyword("trample"))).
printed("Game Knights Live",ability(("Game Knights Live",3))).
ability(("Game Knights Live",3),triggered).
lasting(("Game Knights Live",3)).
ability(("Game Knights Live",4),triggered).
continuous(("Game Knights Live",3),1,filter(only(battlefield(you),commander),anything),always).
change(("Game Knights Live",3),1,add(ability(("Game Knights Live",4)))).

card("Game of Chaos").
legal("Game of Chaos").
mana_value("Game of Chaos",3).
cost_symbol("Game of Chaos",1,r).
cost_symbol("Game of Chaos",2,r).
cost_symbol("Game of Chaos",3,r).
identity("Game of Chaos",r).
printed("Game of Chaos",type(sorcery)).
printed("Game of Chaos",color(r)).
printed("Game of Chaos",ability(("Game of Chaos",1))).
ability(("Game of Chaos",1),spell).
targeted(("Game of Chaos",1)).
target(("Game of Chaos",1),1,1,1,player(opponents)).
instruction(("Game of Chaos",1),1,game,might(life)).

card("Game Over").
mana_value("Game Over",5).
cost_symbol("Game Over",1,b).
cost_symbol("Game Over",2,b).
identity("Game Over",b).
printed("Game Over",type(sorcery)).
printed("Game Over",color(b)).
printed("Game Over",ability(("Game Over",1))).
ability(("Game Over",1),spell).
instruction(("Game Over",1),1,each(filter(battlefield(everyone),type(creature))),move(destroy)).

card("Game Plan").
legal("Game Plan").
mana_value("Game Plan",6).
cost_symbol("Game Plan",1,u).
identity("Game Plan",u).
printed("Game Plan",type(sorcery)).
printed("Game Plan",color(u)).
printed("Game Plan",keyword("assist")).
printed("Game Plan",ability(("Game Plan",1))).
ability(("Game Plan",1),spell).
instruction(("Game Plan",1),1,game,might(cards)).
instruction(("Game Plan",1),2,self,move(exile)).

card("Game Preserve").
legal("Game Preserve").
mana_value("Game Preserve",3).
cost_symbol("Game Preserve",1,g).
identity("Game Preserve",g).
printed("Game Preserve",type(enchantment)).
printed("Game Preserve",color(g)).
printed("Game Preserve",ability(("Game Preserve",1))).
ability(("Game Preserve",1),triggered).
may_trigger(("Game Preserve",1),turn_begins(you)).
instruction(("Game Preserve",1),1,future,might(anything)).

card("Game Trail").
legal("Game Trail").
identity("Game Trail",r).
identity("Game Trail",g).
printed("Game Trail",type(land)).
printed("Game Trail",ability(("Game Trail",1))).
ability(("Game Trail",1),static).
on_entering(("Game Trail",1)).
instruction(("Game Trail",1),2,self,tap).
guard(("Game Trail",1),2,only_if(unknown)).
printed("Game Trail",ability(("Game Trail",2))).
ability(("Game Trail",2),activated).
tap_cost(("Game Trail",2)).
adds(("Game Trail",2),mana(or(r,g),1)).
instruction(("Game Trail",2),1,game,might(mana)).

card("Game-Trail Changeling").
legal("Game-Trail Changeling").
printed_size("Game-Trail Changeling",4,4).
mana_value("Game-Trail Changeling",5).
cost_symbol("Game-Trail Changeling",1,g).
cost_symbol("Game-Trail Changeling",2,g).
identity("Game-Trail Changeling",g).
printed("Game-Trail Changeling",type(creature)).
printed("Game-Trail Changeling",subtype(creature,"Shapeshifter")).
printed("Game-Trail Changeling",color(g)).
printed("Game-Trail Changeling",keyword("changeling")).
printed("Game-Trail Changeling",every(creature)).
printed("Game-Trail Changeling",keyword("trample")).

card("Gamekeeper").
legal("Gamekeeper").
printed_size("Gamekeeper",2,2).
mana_value("Gamekeeper",4).
cost_symbol("Gamekeeper",1,g).
identity("Gamekeeper",g).
printed("Gamekeeper",type(creature)).
printed("Gamekeeper",subtype(creature,"Elf")).
printed("Gamekeeper",color(g)).
printed("Gamekeeper",ability(("Gamekeeper",1))).
ability(("Gamekeeper",1),triggered).
triggers(("Gamekeeper",1),dies(filter(self,anything))).
instruction(("Gamekeeper",1),1,future,might(anything)).

card("Gamma Grotesque").
printed_size("Gamma Grotesque",3,3).
mana_value("Gamma Grotesque",3).
cost_symbol("Gamma Grotesque",1,g).
identity("Gamma Grotesque",g).
printed("Gamma Grotesque",type(creature)).
printed("Gamma Grotesque",subtype(creature,"Gamma")).
printed("Gamma Grotesque",subtype(creature,"Horror")).
printed("Gamma Grotesque",subtype(creature,"Villain")).
printed("Gamma Grotesque",color(g)).
printed("Gamma Grotesque",keyword("vigilance")).
printed("Gamma Grotesque",ability(("Gamma Grotesque",1))).
ability(("Gamma Grotesque",1),activated).
restriction(("Gamma Grotesque",1),once).
instruction(("Gamma Grotesque",1),1,self,put("+1/+1",3)).
instruction(("Gamma Grotesque",1),2,game,might(cards)).

card("Ganax, Astral Hunter").
legal("Ganax, Astral Hunter").
printed_size("Ganax, Astral Hunter",3,4).
mana_value("Ganax, Astral Hunter",5).
cost_symbol("Ganax, Astral Hunter",1,r).
identity("Ganax, Astral Hunter",r).
printed("Ganax, Astral Hunter",supertype(legendary)).
printed("Ganax, Astral Hunter",type(creature)).
printed("Ganax, Astral Hunter",subtype(creature,"Dragon")).
printed("Ganax, Astral Hunter",color(r)).
printed("Ganax, Astral Hunter",keyword("flying")).
printed("Ganax, Astral Hunter",keyword("choose a background")).
printed("Ganax, Astral Hunter",ability(("Ganax, Astral Hunter",1))).
ability(("Ganax, Astral Hunter",1),triggered).
triggers(("Ganax, Astral Hunter",1),enters(filter(self,anything))).
triggers(("Ganax, Astral Hunter",1),enters(filter(except(battlefield(you),self),subtype(creature,"Dragon")))).
instruction(("Ganax, Astral Hunter",1),1,game,might(newcomers)).

card("Gandalf, Friend of the Shire").
legal("Gandalf, Friend of the Shire").
printed_size("Gandalf, Friend of the Shire",2,4).
mana_value("Gandalf, Friend of the Shire",4).
cost_symbol("Gandalf, Friend of the Shire",1,u).
identity("Gandalf, Friend of the Shire",u).
printed("Gandalf, Friend of the Shire",supertype(legendary)).
printed("Gandalf, Friend of the Shire",type(creature)).
printed("Gandalf, Friend of the Shire",subtype(creature,"Avatar")).
printed("Gandalf, Friend of the Shire",subtype(creature,"Wizard")).
printed("Gandalf, Friend of the Shire",color(u)).
printed("Gandalf, Friend of the Shire",keyword("flash")).
printed("Gandalf, Friend of the Shire",ability(("Gandalf, Friend of the Shire",1))).
ability(("Gandalf, Friend of the Shire",1),static).
printed("Gandalf, Friend of the Shire",ability(("Gandalf, Friend of the Shire",2))).
ability(("Gandalf, Friend of the Shire",2),triggered).
may_trigger(("Gandalf, Friend of the Shire",2),effect).
triggers_if(("Gandalf, Friend of the Shire",2),unknown).
instruction(("Gandalf, Friend of the Shire",2),1,game,draw).

card("Gandalf of the Secret Fire").
legal("Gandalf of the Secret Fire").
printed_size("Gandalf of the Secret Fire",3,4).
mana_value("Gandalf of the Secret Fire",4).
cost_symbol("Gandalf of the Secret Fire",1,u).
cost_symbol("Gandalf of the Secret Fire",2,r).
cost_symbol("Gandalf of the Secret Fire",3,w).
identity("Gandalf of the Secret Fire",w).
identity("Gandalf of the Secret Fire",u).
identity("Gandalf of the Secret Fire",r).
printed("Gandalf of the Secret Fire",supertype(legendary)).
printed("Gandalf of the Secret Fire",type(creature)).
printed("Gandalf of the Secret Fire",subtype(creature,"Avatar")).
printed("Gandalf of the Secret Fire",subtype(creature,"Wizard")).
printed("Gandalf of the Secret Fire",color(w)).
printed("Gandalf of the Secret Fire",color(u)).
printed("Gandalf of the Secret Fire",color(r)).
printed("Gandalf of the Secret Fire",ability(("Gandalf of the Secret Fire",1))).
ability(("Gandalf of the Secret Fire",1),triggered).
lasting(("Gandalf of the Secret Fire",1)).
unmodelled(("Gandalf of the Secret Fire",1),keyword("suspend"),filter(target,anything)).
may_trigger(("Gandalf of the Secret Fire",1),cast(you,filter(self,anything))).
instruction(("Gandalf of the Secret Fire",1),1,all,might(counters)).
instruction(("Gandalf of the Secret Fire",1),1,all,might(presence)).
instruction(("Gandalf of the Secret Fire",1),1,game,might(cards)).
instruction(("Gandalf of the Secret Fire",1),1,all,might(traits)).

card("Gandalf the Grey").
legal("Gandalf the Grey").
printed_size("Gandalf the Grey",3,4).
mana_value("Gandalf the Grey",5).
cost_symbol("Gandalf the Grey",1,u).
cost_symbol("Gandalf the Grey",2,r).
identity("Gandalf the Grey",u).
identity("Gandalf the Grey",r).
printed("Gandalf the Grey",supertype(legendary)).
printed("Gandalf the Grey",type(creature)).
printed("Gandalf the Grey",subtype(creature,"Avatar")).
printed("Gandalf the Grey",subtype(creature,"Wizard")).
printed("Gandalf the Grey",color(u)).
printed("Gandalf the Grey",color(r)).
printed("Gandalf the Grey",ability(("Gandalf the Grey",1))).
ability(("Gandalf the Grey",1),triggered).
targeted(("Gandalf the Grey",1)).
triggers(("Gandalf the Grey",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
target(("Gandalf the Grey",1),1,0,many,permanent(filter(battlefield(everyone),anything))).
target(("Gandalf the Grey",1),1,0,many,spell(you,filter(self,either(type(instant),type(sorcery))))).
target_limit(("Gandalf the Grey",1),1,uncounted).
instruction(("Gandalf the Grey",1),1,future,might(anything)).

card("Gandalf the White").
legal("Gandalf the White").
printed_size("Gandalf the White",4,5).
mana_value("Gandalf the White",5).
cost_symbol("Gandalf the White",1,w).
cost_symbol("Gandalf the White",2,w).
identity("Gandalf the White",w).
printed("Gandalf the White",supertype(legendary)).
printed("Gandalf the White",type(creature)).
printed("Gandalf the White",subtype(creature,"Avatar")).
printed("Gandalf the White",subtype(creature,"Wizard")).
printed("Gandalf the White",color(w)).
printed("Gandalf the White",keyword("flash")).
printed("Gandalf the White",ability(("Gandalf the White",1))).
ability(("Gandalf the White",1),static).
printed("Gandalf the White",ability(("Gandalf the White",2))).
ability(("Gandalf the White",2),static).
governs(("Gandalf the White",2),unread(triggering),all,always).

card("Gandalf, Westward Voyager").
legal("Gandalf, Westward Voyager").
printed_size("Gandalf, Westward Voyager",5,5).
mana_value("Gandalf, Westward Voyager",5).
cost_symbol("Gandalf, Westward Voyager",1,g).
cost_symbol("Gandalf, Westward Voyager",2,u).
identity("Gandalf, Westward Voyager",u).
identity("Gandalf, Westward Voyager",g).
printed("Gandalf, Westward Voyager",supertype(legendary)).
printed("Gandalf, Westward Voyager",type(creature)).
printed("Gandalf, Westward Voyager",subtype(creature,"Avatar")).
printed("Gandalf, Westward Voyager",subtype(creature,"Wizard")).
printed("Gandalf, Westward Voyager",color(u)).
printed("Gandalf, Westward Voyager",color(g)).
printed("Gandalf, Westward Voyager",ability(("Gandalf, Westward Voyager",1))).
ability(("Gandalf, Westward Voyager",1),triggered).
may_trigger(("Gandalf, Westward Voyager",1),cast(you,filter(self,anything))).
instruction(("Gandalf, Westward Voyager",1),1,future,might(anything)).

card("Gandalf, White Rider").
legal("Gandalf, White Rider").
printed_size("Gandalf, White Rider",3,3).
mana_value("Gandalf, White Rider",4).
cost_symbol("Gandalf, White Rider",1,w).
identity("Gandalf, White Rider",w).
printed("Gandalf, White Rider",supertype(legendary)).
printed("Gandalf, White Rider",type(creature)).
printed("Gandalf, White Rider",subtype(creature,"Avatar")).
printed("Gandalf, White Rider",subtype(creature,"Wizard")).
printed("Gandalf, White Rider",color(w)).
printed("Gandalf, White Rider",keyword("vigilance")).
printed("Gandalf, White Rider",ability(("Gandalf, White Rider",1))).
ability(("Gandalf, White Rider",1),triggered).
lasting(("Gandalf, White Rider",1)).
continuous(("Gandalf, White Rider",1),1,filter(battlefield(you),type(creature)),always).
change(("Gandalf, White Rider",1),1,boost(1,0)).
triggers(("Gandalf, White Rider",1),cast(you,filter(self,anything))).
instruction(("Gandalf, White Rider",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).
printed("Gandalf, White Rider",ability(("Gandalf, White Rider",2))).
ability(("Gandalf, White Rider",2),triggered).
triggers(("Gandalf, White Rider",2),dies(filter(self,anything))).
instruction(("Gandalf, White Rider",2),1,game,might(cards)).

card("Gandalf's Sanction").
legal("Gandalf's Sanction").
mana_value("Gandalf's Sanction",3).
cost_symbol("Gandalf's Sanction",1,u).
cost_symbol("Gandalf's Sanction",2,r).
identity("Gandalf's Sanction",u).
identity("Gandalf's Sanction",r).
printed("Gandalf's Sanction",type(sorcery)).
printed("Gandalf's Sanction",color(u)).
printed("Gandalf's Sanction",color(r)).
printed("Gandalf's Sanction",ability(("Gandalf's Sanction",1))).
ability(("Gandalf's Sanction",1),spell).
targeted(("Gandalf's Sanction",1)).
target(("Gandalf's Sanction",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gandalf's Sanction",1),1,future,might(anything)).

card("Gang of Devils").
legal("Gang of Devils").
printed_size("Gang of Devils",3,3).
mana_value("Gang of Devils",6).
cost_symbol("Gang of Devils",1,r).
identity("Gang of Devils",r).
printed("Gang of Devils",type(creature)).
printed("Gang of Devils",subtype(creature,"Devil")).
printed("Gang of Devils",color(r)).
printed("Gang of Devils",ability(("Gang of Devils",1))).
ability(("Gang of Devils",1),triggered).
targeted(("Gang of Devils",1)).
triggers(("Gang of Devils",1),dies(filter(self,anything))).
target(("Gang of Devils",1),1,1,3,any).
instruction(("Gang of Devils",1),1,slot(1),might(damage)).
instruction(("Gang of Devils",1),1,game,might(life)).

card("Gang of Elk").
legal("Gang of Elk").
printed_size("Gang of Elk",5,4).
mana_value("Gang of Elk",6).
cost_symbol("Gang of Elk",1,g).
identity("Gang of Elk",g).
printed("Gang of Elk",type(creature)).
printed("Gang of Elk",subtype(creature,"Elk")).
printed("Gang of Elk",subtype(creature,"Beast")).
printed("Gang of Elk",color(g)).
printed("Gang of Elk",ability(("Gang of Elk",1))).
ability(("Gang of Elk",1),triggered).
lasting(("Gang of Elk",1)).
on_source(("Gang of Elk",1)).
unmodelled(("Gang of Elk",1),size,filter(target,anything)).

card("Gang Up").
legal("Gang Up").
mana_value("Gang Up",1).
cost_symbol("Gang Up",1,b).
identity("Gang Up",b).
printed("Gang Up",type(instant)).
printed("Gang Up",color(b)).
printed("Gang Up",keyword("assist")).
printed("Gang Up",ability(("Gang Up",1))).
ability(("Gang Up",1),spell).
targeted(("Gang Up",1)).
target(("Gang Up",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Gang Up",1),1,slot(1),move(destroy)).
x_symbols("Gang Up",1).

card("Gangly Stompling").
printed_size("Gangly Stompling",4,2).
mana_value("Gangly Stompling",3).
cost_symbol("Gangly Stompling",1,r).
cost_symbol("Gangly Stompling",1,g).
identity("Gangly Stompling",r).
identity("Gangly Stompling",g).
printed("Gangly Stompling",type(creature)).
printed("Gangly Stompling",subtype(creature,"Shapeshifter")).
printed("Gangly Stompling",color(r)).
printed("Gangly Stompling",color(g)).
printed("Gangly Stompling",keyword("changeling")).
printed("Gangly Stompling",every(creature)).
printed("Gangly Stompling",keyword("trample")).

card("Gangrenous Goliath").
legal("Gangrenous Goliath").
printed_size("Gangrenous Goliath",4,4).
mana_value("Gangrenous Goliath",5).
cost_symbol("Gangrenous Goliath",1,b).
cost_symbol("Gangrenous Goliath",2,b).
identity("Gangrenous Goliath",b).
printed("Gangrenous Goliath",type(creature)).
printed("Gangrenous Goliath",subtype(creature,"Zombie")).
printed("Gangrenous Goliath",subtype(creature,"Giant")).
printed("Gangrenous Goliath",color(b)).
printed("Gangrenous Goliath",ability(("Gangrenous Goliath",1))).
ability(("Gangrenous Goliath",1),activated).
cost(("Gangrenous Goliath",1),give(tap,3,filter(battlefield(you),subtype(creature,"Cleric")))).
restriction(("Gangrenous Goliath",1),elsewhere).

card("Gangrenous Zombies").
legal("Gangrenous Zombies").
printed_size("Gangrenous Zombies",2,2).
mana_value("Gangrenous Zombies",3).
cost_symbol("Gangrenous Zombies",1,b).
cost_symbol("Gangrenous Zombies",2,b).
identity("Gangrenous Zombies",b).
printed("Gangrenous Zombies",type(creature)).
printed("Gangrenous Zombies",subtype(creature,"Zombie")).
printed("Gangrenous Zombies",color(b)).
printed("Gangrenous Zombies",ability(("Gangrenous Zombies",1))).
ability(("Gangrenous Zombies",1),activated).
tap_cost(("Gangrenous Zombies",1)).
cost(("Gangrenous Zombies",1),give(sacrifice,1,filter(self,anything))).
instruction(("Gangrenous Zombies",1),1,all,might(damage)).
instruction(("Gangrenous Zombies",1),1,game,might(life)).

card("Garbage Elemental").
printed_size("Garbage Elemental",2,4).
mana_value("Garbage Elemental",5).
cost_symbol("Garbage Elemental",1,r).
identity("Garbage Elemental",r).
printed("Garbage Elemental",type(creature)).
printed("Garbage Elemental",subtype(creature,"Elemental")).
printed("Garbage Elemental",color(r)).
printed("Garbage Elemental",keyword("frenzy")).
printed("Garbage Elemental",ability(("Garbage Elemental",1))).
ability(("Garbage Elemental",1),static).

card("Garbage Elemental (2)").
true_name("Garbage Elemental (2)","Garbage Elemental").
printed_size("Garbage Elemental (2)",3,1).
mana_value("Garbage Elemental (2)",5).
cost_symbol("Garbage Elemental (2)",1,r).
identity("Garbage Elemental (2)",r).
printed("Garbage Elemental (2)",type(creature)).
printed("Garbage Elemental (2)",subtype(creature,"Elemental")).
printed("Garbage Elemental (2)",subtype(creature,"Rigger")).
printed("Garbage Elemental (2)",color(r)).
printed("Garbage Elemental (2)",keyword("undying")).
printed("Garbage Elemental (2)",ability(("Garbage Elemental (2)",1))).
ability(("Garbage Elemental (2)",1),triggered).
triggers(("Garbage Elemental (2)",1),enters(filter(self,anything))).
instruction(("Garbage Elemental (2)",1),1,future,might(anything)).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Garbage Elemental (3)").
true_name("Garbage Elemental (3)","Garbage Elemental").
printed_size("Garbage Elemental (3)",3,2).
mana_value("Garbage Elemental (3)",5).
cost_symbol("Garbage Elemental (3)",1,r).
identity("Garbage Elemental (3)",r).
printed("Garbage Elemental (3)",type(creature)).
printed("Garbage Elemental (3)",subtype(creature,"Elemental")).
printed("Garbage Elemental (3)",color(r)).
printed("Garbage Elemental (3)",keyword("battle cry")).
printed("Garbage Elemental (3)",ability(("Garbage Elemental (3)",1))).
ability(("Garbage Elemental (3)",1),triggered).
triggers(("Garbage Elemental (3)",1),enters(filter(self,anything))).
instruction(("Garbage Elemental (3)",1),1,game,might(newcomers)).

card("Garbage Elemental (4)").
true_name("Garbage Elemental (4)","Garbage Elemental").
printed_size("Garbage Elemental (4)",3,3).
mana_value("Garbage Elemental (4)",5).
cost_symbol("Garbage Elemental (4)",1,r).
identity("Garbage Elemental (4)",r).
printed("Garbage Elemental (4)",type(creature)).
printed("Garbage Elemental (4)",subtype(creature,"Elemental")).
printed("Garbage Elemental (4)",color(r)).
printed("Garbage Elemental (4)",keyword("cascade")).
printed("Garbage Elemental (4)",ability(("Garbage Elemental (4)",1))).
ability(("Garbage Elemental (4)",1),triggered).
targeted(("Garbage Elemental (4)",1)).
triggers(("Garbage Elemental (4)",1),enters(filter(self,anything))).
target(("Garbage Elemental (4)",1),1,1,1,player(opponents)).
target(("Garbage Elemental (4)",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Garbage Elemental (4)",1),1,slot(1),might(damage)).
instruction(("Garbage Elemental (4)",1),1,game,might(life)).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Garbage Elemental (5)").
true_name("Garbage Elemental (5)","Garbage Elemental").
printed_size("Garbage Elemental (5)",4,3).
mana_value("Garbage Elemental (5)",5).
cost_symbol("Garbage Elemental (5)",1,r).
identity("Garbage Elemental (5)",r).
printed("Garbage Elemental (5)",type(creature)).
printed("Garbage Elemental (5)",subtype(creature,"Elemental")).
printed("Garbage Elemental (5)",color(r)).
printed("Garbage Elemental (5)",keyword("unleash")).
printed("Garbage Elemental (5)",ability(("Garbage Elemental (5)",1))).
ability(("Garbage Elemental (5)",1),static).
unmodelled(("Garbage Elemental (5)",1),keyword("menace"),filter(battlefield(you),type(creature))).
on_entering(keyword("unleash")).
instruction(keyword("unleash"),1,self,might(counters)).

card("Garbage Elemental (6)").
true_name("Garbage Elemental (6)","Garbage Elemental").
printed_size("Garbage Elemental (6)",6,5).
mana_value("Garbage Elemental (6)",5).
cost_symbol("Garbage Elemental (6)",1,r).
identity("Garbage Elemental (6)",r).
printed("Garbage Elemental (6)",type(creature)).
printed("Garbage Elemental (6)",subtype(creature,"Elemental")).
printed("Garbage Elemental (6)",color(r)).
printed("Garbage Elemental (6)",ability(("Garbage Elemental (6)",1))).
ability(("Garbage Elemental (6)",1),static).
printed("Garbage Elemental (6)",ability(("Garbage Elemental (6)",2))).
ability(("Garbage Elemental (6)",2),triggered).
targeted(("Garbage Elemental (6)",2)).

card("Garbage Fire").
legal("Garbage Fire").
mana_value("Garbage Fire",3).
cost_symbol("Garbage Fire",1,r).
identity("Garbage Fire",r).
printed("Garbage Fire",type(instant)).
printed("Garbage Fire",color(r)).
printed("Garbage Fire",ability(("Garbage Fire",1))).
ability(("Garbage Fire",1),spell).
targeted(("Garbage Fire",1)).
target(("Garbage Fire",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Garbage Fire",1),1,slot(1),might(damage)).
instruction(("Garbage Fire",1),1,game,might(life)).

card("Garden of Freyalise").
legal("Garden of Freyalise").
identity("Garden of Freyalise",g).
printed("Garden of Freyalise",type(land)).
printed("Garden of Freyalise",ability(("Garden of Freyalise",1))).
ability(("Garden of Freyalise",1),static).
on_entering(("Garden of Freyalise",1)).
instruction(("Garden of Freyalise",1),1,game,might(life)).
instruction(("Garden of Freyalise",1),2,self,tap).
guard(("Garden of Freyalise",1),2,only_if(unknown)).
printed("Garden of Freyalise",ability(("Garden of Freyalise",2))).
ability(("Garden of Freyalise",2),activated).
tap_cost(("Garden of Freyalise",2)).
adds(("Garden of Freyalise",2),mana(g,1)).
instruction(("Garden of Freyalise",2),1,game,might(mana)).
face_of("Garden of Freyalise","Disciple of Freyalise // Garden of Freyalise",2).

card("Gardens of Tranquil Repose").
printed("Gardens of Tranquil Repose",type(plane)).
printed("Gardens of Tranquil Repose",subtype(plane,"Necros")).
printed("Gardens of Tranquil Repose",ability(("Gardens of Tranquil Repose",1))).
ability(("Gardens of Tranquil Repose",1),triggered).
triggers(("Gardens of Tranquil Repose",1),dies(filter(battlefield(everyone),type(creature)))).
instruction(("Gardens of Tranquil Repose",1),1,all,might(presence)).
instruction(("Gardens of Tranquil Repose",1),1,game,might(cards)).
printed("Gardens of Tranquil Repose",ability(("Gardens of Tranquil Repose",2))).
ability(("Gardens of Tranquil Repose",2),triggered).

card("Garenbrig Carver").
legal("Garenbrig Carver").
printed_size("Garenbrig Carver",3,2).
mana_value("Garenbrig Carver",4).
cost_symbol("Garenbrig Carver",1,g).
identity("Garenbrig Carver",g).
printed("Garenbrig Carver",type(creature)).
printed("Garenbrig Carver",subtype(creature,"Human")).
printed("Garenbrig Carver",subtype(creature,"Warrior")).
printed("Garenbrig Carver",color(g)).
face_of("Garenbrig Carver","Garenbrig Carver // Shield's Might",1).

card("Garenbrig Growth").
legal("Garenbrig Growth").
mana_value("Garenbrig Growth",1).
cost_symbol("Garenbrig Growth",1,g).
identity("Garenbrig Growth",g).
printed("Garenbrig Growth",type(sorcery)).
printed("Garenbrig Growth",subtype(instant,"Adventure")).
printed("Garenbrig Growth",color(g)).
printed("Garenbrig Growth",ability(("Garenbrig Growth",1))).
ability(("Garenbrig Growth",1),spell).
targeted(("Garenbrig Growth",1)).
target(("Garenbrig Growth",1),1,1,1,card(filter(graveyard(you),either(type(creature),type(land))))).
instruction(("Garenbrig Growth",1),1,slot(1),might(presence)).
instruction(("Garenbrig Growth",1),1,game,might(cards)).
face_of("Garenbrig Growth","Virtue of Strength // Garenbrig Growth",2).

card("Garenbrig Paladin").
legal("Garenbrig Paladin").
printed_size("Garenbrig Paladin",4,4).
mana_value("Garenbrig Paladin",5).
cost_symbol("Garenbrig Paladin",1,g).
identity("Garenbrig Paladin",g).
printed("Garenbrig Paladin",type(creature)).
printed("Garenbrig Paladin",subtype(creature,"Giant")).
printed("Garenbrig Paladin",subtype(creature,"Knight")).
printed("Garenbrig Paladin",color(g)).
printed("Garenbrig Paladin",ability(("Garenbrig Paladin",1))).
ability(("Garenbrig Paladin",1),static).
on_entering(("Garenbrig Paladin",1)).
instruction(("Garenbrig Paladin",1),1,self,put("+1/+1",1)).
guard(("Garenbrig Paladin",1),1,only_if(unknown)).
printed("Garenbrig Paladin",ability(("Garenbrig Paladin",2))).
ability(("Garenbrig Paladin",2),static).

card("Garenbrig Squire").
legal("Garenbrig Squire").
printed_size("Garenbrig Squire",2,2).
mana_value("Garenbrig Squire",2).
cost_symbol("Garenbrig Squire",1,g).
identity("Garenbrig Squire",g).
printed("Garenbrig Squire",type(creature)).
printed("Garenbrig Squire",subtype(creature,"Human")).
printed("Garenbrig Squire",subtype(creature,"Soldier")).
printed("Garenbrig Squire",color(g)).
printed("Garenbrig Squire",ability(("Garenbrig Squire",1))).
ability(("Garenbrig Squire",1),triggered).
lasting(("Garenbrig Squire",1)).
on_source(("Garenbrig Squire",1)).
continuous(("Garenbrig Squire",1),1,filter(target,anything),always).
change(("Garenbrig Squire",1),1,boost(1,1)).
may_trigger(("Garenbrig Squire",1),cast(you,filter(self,anything))).
instruction(("Garenbrig Squire",1),1,self,boost(1,1)).

card("Gargadon").
legal("Gargadon").
printed_size("Gargadon",7,5).
mana_value("Gargadon",7).
cost_symbol("Gargadon",1,r).
cost_symbol("Gargadon",2,r).
identity("Gargadon",r).
printed("Gargadon",type(creature)).
printed("Gargadon",subtype(creature,"Beast")).
printed("Gargadon",color(r)).
printed("Gargadon",keyword("trample")).
printed("Gargadon",keyword("suspend")).

card("Gargantuan Gorilla").
legal("Gargantuan Gorilla").
printed_size("Gargantuan Gorilla",7,7).
mana_value("Gargantuan Gorilla",7).
cost_symbol("Gargantuan Gorilla",1,g).
cost_symbol("Gargantuan Gorilla",2,g).
cost_symbol("Gargantuan Gorilla",3,g).
identity("Gargantuan Gorilla",g).
printed("Gargantuan Gorilla",type(creature)).
printed("Gargantuan Gorilla",subtype(creature,"Ape")).
printed("Gargantuan Gorilla",color(g)).
printed("Gargantuan Gorilla",ability(("Gargantuan Gorilla",1))).
ability(("Gargantuan Gorilla",1),triggered).
lasting(("Gargantuan Gorilla",1)).
on_source(("Gargantuan Gorilla",1)).
continuous(("Gargantuan Gorilla",1),1,filter(target,anything),always).
change(("Gargantuan Gorilla",1),1,add(keyword("trample"))).
may_trigger(("Gargantuan Gorilla",1),turn_begins(you)).
instruction(("Gargantuan Gorilla",1),1,all,might(presence)).
instruction(("Gargantuan Gorilla",1),1,game,might(cards)).
instruction(("Gargantuan Gorilla",1),1,self,might(brief(traits))).
instruction(("Gargantuan Gorilla",1),1,self,might(presence)).
instruction(("Gargantuan Gorilla",1),1,self,might(damage)).
instruction(("Gargantuan Gorilla",1),1,all,might(damage)).
instruction(("Gargantuan Gorilla",1),1,game,might(life)).
printed("Gargantuan Gorilla",ability(("Gargantuan Gorilla",2))).
ability(("Gargantuan Gorilla",2),activated).
tap_cost(("Gargantuan Gorilla",2)).
targeted(("Gargantuan Gorilla",2)).
target(("Gargantuan Gorilla",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Gargantuan Gorilla",2),1,not_source).
instruction(("Gargantuan Gorilla",2),1,slot(1),damage(total(power,filter(self,anything)))).
instruction(("Gargantuan Gorilla",2),2,self,might(damage)).
instruction(("Gargantuan Gorilla",2),2,slot(1),might(damage)).
instruction(("Gargantuan Gorilla",2),2,game,might(life)).

card("Gargantuan Leech").
legal("Gargantuan Leech").
printed_size("Gargantuan Leech",5,5).
mana_value("Gargantuan Leech",8).
cost_symbol("Gargantuan Leech",1,b).
identity("Gargantuan Leech",b).
printed("Gargantuan Leech",type(creature)).
printed("Gargantuan Leech",subtype(creature,"Leech")).
printed("Gargantuan Leech",color(b)).
printed("Gargantuan Leech",keyword("lifelink")).
printed("Gargantuan Leech",ability(("Gargantuan Leech",1))).
ability(("Gargantuan Leech",1),static).

card("Gargantuan Slabhorn").
legal("Gargantuan Slabhorn").
printed_size("Gargantuan Slabhorn",4,4).
mana_value("Gargantuan Slabhorn",2).
costless("Gargantuan Slabhorn").
identity("Gargantuan Slabhorn",u).
identity("Gargantuan Slabhorn",g).
printed("Gargantuan Slabhorn",type(creature)).
printed("Gargantuan Slabhorn",subtype(creature,"Beast")).
printed("Gargantuan Slabhorn",color(u)).
printed("Gargantuan Slabhorn",color(g)).
printed("Gargantuan Slabhorn",keyword("trample")).
printed("Gargantuan Slabhorn",keyword("ward")).
printed("Gargantuan Slabhorn",ability(("Gargantuan Slabhorn",1))).
ability(("Gargantuan Slabhorn",1),static).
unmodelled(("Gargantuan Slabhorn",1),keyword("trample"),filter(except(battlefield(everyone),self),anything)).
unmodelled(("Gargantuan Slabhorn",1),keyword("ward"),filter(except(battlefield(everyone),self),anything)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
face_of("Gargantuan Slabhorn","Invasion of Pyrulea // Gargantuan Slabhorn",2).

card("Gargos, Vicious Watcher").
legal("Gargos, Vicious Watcher").
printed_size("Gargos, Vicious Watcher",8,7).
mana_value("Gargos, Vicious Watcher",6).
cost_symbol("Gargos, Vicious Watcher",1,g).
cost_symbol("Gargos, Vicious Watcher",2,g).
cost_symbol("Gargos, Vicious Watcher",3,g).
identity("Gargos, Vicious Watcher",g).
printed("Gargos, Vicious Watcher",supertype(legendary)).
printed("Gargos, Vicious Watcher",type(creature)).
printed("Gargos, Vicious Watcher",subtype(creature,"Hydra")).
printed("Gargos, Vicious Watcher",color(g)).
printed("Gargos, Vicious Watcher",keyword("vigilance")).
printed("Gargos, Vicious Watcher",ability(("Gargos, Vicious Watcher",1))).
ability(("Gargos, Vicious Watcher",1),static).
printed("Gargos, Vicious Watcher",ability(("Gargos, Vicious Watcher",2))).
ability(("Gargos, Vicious Watcher",2),triggered).
targeted(("Gargos, Vicious Watcher",2)).
may_trigger(("Gargos, Vicious Watcher",2),targeted(filter(battlefield(you),type(creature)),everyone)).
target(("Gargos, Vicious Watcher",2),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Gargos, Vicious Watcher",2),1,slot(1),might(presence)).
instruction(("Gargos, Vicious Watcher",2),1,self,might(presence)).
instruction(("Gargos, Vicious Watcher",2),1,game,might(cards)).

card("Gargoyle").
token_card("Gargoyle").
printed_size("Gargoyle",3,4).
printed("Gargoyle",type(artifact)).
printed("Gargoyle",type(creature)).
printed("Gargoyle",subtype(creature,"Gargoyle")).
printed("Gargoyle",keyword("flying")).

card("Gargoyle Castle").
legal("Gargoyle Castle").
printed("Gargoyle Castle",type(land)).
printed("Gargoyle Castle",ability(("Gargoyle Castle",1))).
ability(("Gargoyle Castle",1),activated).
tap_cost(("Gargoyle Castle",1)).
adds(("Gargoyle Castle",1),mana(c,1)).
instruction(("Gargoyle Castle",1),1,game,might(mana)).
printed("Gargoyle Castle",ability(("Gargoyle Castle",2))).
ability(("Gargoyle Castle",2),activated).
tap_cost(("Gargoyle Castle",2)).
cost(("Gargoyle Castle",2),give(sacrifice,1,filter(self,anything))).
instruction(("Gargoyle Castle",2),1,game,might(newcomers)).

card("Gargoyle Flock").
legal("Gargoyle Flock").
printed_size("Gargoyle Flock",2,2).
mana_value("Gargoyle Flock",4).
cost_symbol("Gargoyle Flock",1,g).
cost_symbol("Gargoyle Flock",2,u).
identity("Gargoyle Flock",u).
identity("Gargoyle Flock",g).
printed("Gargoyle Flock",type(creature)).
printed("Gargoyle Flock",subtype(creature,"Tyranid")).
printed("Gargoyle Flock",subtype(creature,"Gargoyle")).
printed("Gargoyle Flock",color(u)).
printed("Gargoyle Flock",color(g)).
printed("Gargoyle Flock",keyword("flying")).
printed("Gargoyle Flock",ability(("Gargoyle Flock",1))).
ability(("Gargoyle Flock",1),triggered).
may_trigger(("Gargoyle Flock",1),turn_ends(you)).
triggers_if(("Gargoyle Flock",1),unknown).
instruction(("Gargoyle Flock",1),1,game,might(newcomers)).

card("Gargoyle Sentinel").
legal("Gargoyle Sentinel").
printed_size("Gargoyle Sentinel",3,3).
mana_value("Gargoyle Sentinel",3).
printed("Gargoyle Sentinel",type(artifact)).
printed("Gargoyle Sentinel",type(creature)).
printed("Gargoyle Sentinel",subtype(creature,"Gargoyle")).
printed("Gargoyle Sentinel",keyword("defender")).
printed("Gargoyle Sentinel",ability(("Gargoyle Sentinel",1))).
ability(("Gargoyle Sentinel",1),activated).
lasting(("Gargoyle Sentinel",1)).
on_source(("Gargoyle Sentinel",1)).
continuous(("Gargoyle Sentinel",1),1,filter(target,anything),always).
change(("Gargoyle Sentinel",1),1,remove(keyword("defender"))).
change(("Gargoyle Sentinel",1),1,add(keyword("flying"))).
instruction(("Gargoyle Sentinel",1),1,self,might(brief(traits))).

card("Garland, Knight of Cornelia").
legal("Garland, Knight of Cornelia").
printed_size("Garland, Knight of Cornelia",3,2).
mana_value("Garland, Knight of Cornelia",2).
cost_symbol("Garland, Knight of Cornelia",1,b).
cost_symbol("Garland, Knight of Cornelia",2,r).
identity("Garland, Knight of Cornelia",b).
identity("Garland, Knight of Cornelia",r).
printed("Garland, Knight of Cornelia",supertype(legendary)).
printed("Garland, Knight of Cornelia",type(creature)).
printed("Garland, Knight of Cornelia",subtype(creature,"Human")).
printed("Garland, Knight of Cornelia",subtype(creature,"Knight")).
printed("Garland, Knight of Cornelia",color(b)).
printed("Garland, Knight of Cornelia",color(r)).
printed("Garland, Knight of Cornelia",ability(("Garland, Knight of Cornelia",1))).
ability(("Garland, Knight of Cornelia",1),triggered).
triggers(("Garland, Knight of Cornelia",1),cast(you,filter(self,non(type(creature))))).
instruction(("Garland, Knight of Cornelia",1),1,game,might(cards)).
printed("Garland, Knight of Cornelia",ability(("Garland, Knight of Cornelia",2))).
ability(("Garland, Knight of Cornelia",2),activated).
restriction(("Garland, Knight of Cornelia",2),elsewhere).
face_of("Garland, Knight of Cornelia","Garland, Knight of Cornelia // Chaos, the Endless",1).

card("Garland, Royal Kidnapper").
printed_size("Garland, Royal Kidnapper",3,4).
mana_value("Garland, Royal Kidnapper",4).
cost_symbol("Garland, Royal Kidnapper",1,u).
cost_symbol("Garland, Royal Kidnapper",2,b).
identity("Garland, Royal Kidnapper",u).
identity("Garland, Royal Kidnapper",b).
printed("Garland, Royal Kidnapper",supertype(legendary)).
printed("Garland, Royal Kidnapper",type(creature)).
printed("Garland, Royal Kidnapper",subtype(creature,"Human")).
printed("Garland, Royal Kidnapper",subtype(creature,"Knight")).
printed("Garland, Royal Kidnapper",color(u)).
printed("Garland, Royal Kidnapper",color(b)).
printed("Garland, Royal Kidnapper",ability(("Garland, Royal Kidnapper",1))).
ability(("Garland, Royal Kidnapper",1),triggered).
targeted(("Garland, Royal Kidnapper",1)).
triggers(("Garland, Royal Kidnapper",1),enters(filter(self,anything))).
target(("Garland, Royal Kidnapper",1),1,1,1,player(opponents)).
instruction(("Garland, Royal Kidnapper",1),1,slot(1),begin(game)).
instruction(("Garland, Royal Kidnapper",1),1,game,otherwise(life)).
printed("Garland, Royal Kidnapper",ability(("Garland, Royal Kidnapper",2))).
ability(("Garland, Royal Kidnapper",2),triggered).
targeted(("Garland, Royal Kidnapper",2)).
lasting(("Garland, Royal Kidnapper",2)).
continuous(("Garland, Royal Kidnapper",2),1,filter(target,anything),always).
change(("Garland, Royal Kidnapper",2),1,take_control).
may_trigger(("Garland, Royal Kidnapper",2),state(unknown)).
target(("Garland, Royal Kidnapper",2),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Garland, Royal Kidnapper",2),1,slot(1),might(control)).
instruction(("Garland, Royal Kidnapper",2),1,all,might(control)).
instruction(("Garland, Royal Kidnapper",2),1,game,might(life)).
printed("Garland, Royal Kidnapper",ability(("Garland, Royal Kidnapper",3))).
ability(("Garland, Royal Kidnapper",3),static).
continuous(("Garland, Royal Kidnapper",3),1,filter(except(battlefield(you),owned),type(creature)),always).
change(("Garland, Royal Kidnapper",3),1,boost(2,2)).
governs(("Garland, Royal Kidnapper",3),unread(paying),all,always).

card("Garna, Bloodfist of Keld").
legal("Garna, Bloodfist of Keld").
printed_size("Garna, Bloodfist of Keld",4,3).
mana_value("Garna, Bloodfist of Keld",4).
cost_symbol("Garna, Bloodfist of Keld",1,b).
cost_symbol("Garna, Bloodfist of Keld",2,r).
cost_symbol("Garna, Bloodfist of Keld",3,r).
identity("Garna, Bloodfist of Keld",b).
identity("Garna, Bloodfist of Keld",r).
printed("Garna, Bloodfist of Keld",supertype(legendary)).
printed("Garna, Bloodfist of Keld",type(creature)).
printed("Garna, Bloodfist of Keld",subtype(creature,"Human")).
printed("Garna, Bloodfist of Keld",subtype(creature,"Berserker")).
printed("Garna, Bloodfist of Keld",color(b)).
printed("Garna, Bloodfist of Keld",color(r)).
printed("Garna, Bloodfist of Keld",ability(("Garna, Bloodfist of Keld",1))).
ability(("Garna, Bloodfist of Keld",1),triggered).
triggers(("Garna, Bloodfist of Keld",1),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Garna, Bloodfist of Keld",1),1,game,might(cards)).
instruction(("Garna, Bloodfist of Keld",1),1,self,might(damage)).
instruction(("Garna, Bloodfist of Keld",1),1,game,might(life)).

card("Garna, the Bloodflame").
legal("Garna, the Bloodflame").
printed_size("Garna, the Bloodflame",3,3).
mana_value("Garna, the Bloodflame",5).
cost_symbol("Garna, the Bloodflame",1,b).
cost_symbol("Garna, the Bloodflame",2,r).
identity("Garna, the Bloodflame",b).
identity("Garna, the Bloodflame",r).
printed("Garna, the Bloodflame",supertype(legendary)).
printed("Garna, the Bloodflame",type(creature)).
printed("Garna, the Bloodflame",subtype(creature,"Human")).
printed("Garna, the Bloodflame",subtype(creature,"Warrior")).
printed("Garna, the Bloodflame",color(b)).
printed("Garna, the Bloodflame",color(r)).
printed("Garna, the Bloodflame",keyword("flash")).
printed("Garna, the Bloodflame",ability(("Garna, the Bloodflame",1))).
ability(("Garna, the Bloodflame",1),triggered).
triggers(("Garna, the Bloodflame",1),enters(filter(self,anything))).
instruction(("Garna, the Bloodflame",1),1,game,might(cards)).
printed("Garna, the Bloodflame",ability(("Garna, the Bloodflame",2))).
ability(("Garna, the Bloodflame",2),static).
continuous(("Garna, the Bloodflame",2),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Garna, the Bloodflame",2),1,add(keyword("haste"))).

card("Garnet, Princess of Alexandria").
legal("Garnet, Princess of Alexandria").
printed_size("Garnet, Princess of Alexandria",2,2).
mana_value("Garnet, Princess of Alexandria",2).
cost_symbol("Garnet, Princess of Alexandria",1,g).
cost_symbol("Garnet, Princess of Alexandria",2,w).
identity("Garnet, Princess of Alexandria",w).
identity("Garnet, Princess of Alexandria",g).
printed("Garnet, Princess of Alexandria",supertype(legendary)).
printed("Garnet, Princess of Alexandria",type(creature)).
printed("Garnet, Princess of Alexandria",subtype(creature,"Human")).
printed("Garnet, Princess of Alexandria",subtype(creature,"Noble")).
printed("Garnet, Princess of Alexandria",subtype(creature,"Cleric")).
printed("Garnet, Princess of Alexandria",color(w)).
printed("Garnet, Princess of Alexandria",color(g)).
printed("Garnet, Princess of Alexandria",keyword("lifelink")).
printed("Garnet, Princess of Alexandria",ability(("Garnet, Princess of Alexandria",1))).
ability(("Garnet, Princess of Alexandria",1),triggered).

card("Garrison Cat").
legal("Garrison Cat").
printed_size("Garrison Cat",1,1).
mana_value("Garrison Cat",1).
cost_symbol("Garrison Cat",1,w).
identity("Garrison Cat",w).
printed("Garrison Cat",type(creature)).
printed("Garrison Cat",subtype(creature,"Cat")).
printed("Garrison Cat",color(w)).
printed("Garrison Cat",ability(("Garrison Cat",1))).
ability(("Garrison Cat",1),triggered).
triggers(("Garrison Cat",1),dies(filter(self,anything))).
instruction(("Garrison Cat",1),1,game,might(newcomers)).

card("Garrison Excavator").
printed_size("Garrison Excavator",3,4).
mana_value("Garrison Excavator",4).
cost_symbol("Garrison Excavator",1,r).
identity("Garrison Excavator",r).
printed("Garrison Excavator",type(creature)).
printed("Garrison Excavator",subtype(creature,"Orc")).
printed("Garrison Excavator",subtype(creature,"Sorcerer")).
printed("Garrison Excavator",color(r)).
printed("Garrison Excavator",keyword("menace")).
printed("Garrison Excavator",ability(("Garrison Excavator",1))).
ability(("Garrison Excavator",1),triggered).
may_trigger(("Garrison Excavator",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Garrison Excavator",1),cards).
instruction(("Garrison Excavator",1),1,game,might(newcomers)).

card("Garrison Griffin").
legal("Garrison Griffin").
printed_size("Garrison Griffin",2,2).
mana_value("Garrison Griffin",3).
cost_symbol("Garrison Griffin",1,w).
identity("Garrison Griffin",w).
printed("Garrison Griffin",type(creature)).
printed("Garrison Griffin",subtype(creature,"Griffin")).
printed("Garrison Griffin",color(w)).
printed("Garrison Griffin",keyword("flying")).
printed("Garrison Griffin",ability(("Garrison Griffin",1))).
ability(("Garrison Griffin",1),triggered).
targeted(("Garrison Griffin",1)).
lasting(("Garrison Griffin",1)).
continuous(("Garrison Griffin",1),1,filter(target,anything),always).
change(("Garrison Griffin",1),1,add(keyword("flying"))).

card("Garrison Sergeant").
legal("Garrison Sergeant").
printed_size("Garrison Sergeant",3,3).
mana_value("Garrison Sergeant",5).
cost_symbol("Garrison Sergeant",1,r).
cost_symbol("Garrison Sergeant",2,w).
identity("Garrison Sergeant",w).
identity("Garrison Sergeant",r).
printed("Garrison Sergeant",type(creature)).
printed("Garrison Sergeant",subtype(creature,"Lizard")).
printed("Garrison Sergeant",subtype(creature,"Soldier")).
printed("Garrison Sergeant",color(w)).
printed("Garrison Sergeant",color(r)).
printed("Garrison Sergeant",ability(("Garrison Sergeant",1))).
ability(("Garrison Sergeant",1),static).
continuous(("Garrison Sergeant",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Gate")))).
change(("Garrison Sergeant",1),1,add(keyword("double strike"))).

card("Garruk, Apex Predator").
legal("Garruk, Apex Predator").
mana_value("Garruk, Apex Predator",7).
cost_symbol("Garruk, Apex Predator",1,b).
cost_symbol("Garruk, Apex Predator",2,g).
identity("Garruk, Apex Predator",b).
identity("Garruk, Apex Predator",g).
printed("Garruk, Apex Predator",supertype(legendary)).
printed("Garruk, Apex Predator",type(planeswalker)).
printed("Garruk, Apex Predator",subtype(planeswalker,"Garruk")).
printed("Garruk, Apex Predator",color(b)).
printed("Garruk, Apex Predator",color(g)).
printed("Garruk, Apex Predator",ability(("Garruk, Apex Predator",1))).
ability(("Garruk, Apex Predator",1),loyalty).
targeted(("Garruk, Apex Predator",1)).
cost(("Garruk, Apex Predator",1),put("loyalty",1)).
target(("Garruk, Apex Predator",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
target_limit(("Garruk, Apex Predator",1),1,not_source).
instruction(("Garruk, Apex Predator",1),1,slot(1),move(destroy)).
printed("Garruk, Apex Predator",ability(("Garruk, Apex Predator",2))).
ability(("Garruk, Apex Predator",2),loyalty).
cost(("Garruk, Apex Predator",2),put("loyalty",1)).
instruction(("Garruk, Apex Predator",2),1,game,might(newcomers)).
printed("Garruk, Apex Predator",ability(("Garruk, Apex Predator",3))).
ability(("Garruk, Apex Predator",3),loyalty).
targeted(("Garruk, Apex Predator",3)).
cost(("Garruk, Apex Predator",3),remove("loyalty",3)).
target(("Garruk, Apex Predator",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Garruk, Apex Predator",3),1,slot(1),move(destroy)).
instruction(("Garruk, Apex Predator",3),2,game,might(life)).
printed("Garruk, Apex Predator",ability(("Garruk, Apex Predator",4))).
ability(("Garruk, Apex Predator",4),loyalty).
targeted(("Garruk, Apex Predator",4)).
cost(("Garruk, Apex Predator",4),remove("loyalty",8)).
target(("Garruk, Apex Predator",4),1,1,1,player(opponents)).
instruction(("Garruk, Apex Predator",4),1,future,might(anything)).
starts_with("Garruk, Apex Predator","loyalty",5).

card("Garruk, Apex Predator Emblem").
token_card("Garruk, Apex Predator Emblem").
printed("Garruk, Apex Predator Emblem",ability(("Garruk, Apex Predator Emblem",1))).
ability(("Garruk, Apex Predator Emblem",1),triggered).

card("Garruk, Caller of Beasts").
legal("Garruk, Caller of Beasts").
mana_value("Garruk, Caller of Beasts",6).
cost_symbol("Garruk, Caller of Beasts",1,g).
cost_symbol("Garruk, Caller of Beasts",2,g).
identity("Garruk, Caller of Beasts",g).
printed("Garruk, Caller of Beasts",supertype(legendary)).
printed("Garruk, Caller of Beasts",type(planeswalker)).
printed("Garruk, Caller of Beasts",subtype(planeswalker,"Garruk")).
printed("Garruk, Caller of Beasts",color(g)).
printed("Garruk, Caller of Beasts",ability(("Garruk, Caller of Beasts",1))).
ability(("Garruk, Caller of Beasts",1),loyalty).
cost(("Garruk, Caller of Beasts",1),put("loyalty",1)).
instruction(("Garruk, Caller of Beasts",1),1,game,might(cards)).
printed("Garruk, Caller of Beasts",ability(("Garruk, Caller of Beasts",2))).
ability(("Garruk, Caller of Beasts",2),loyalty).
cost(("Garruk, Caller of Beasts",2),remove("loyalty",3)).
instruction(("Garruk, Caller of Beasts",2),1,future,might(anything)).
printed("Garruk, Caller of Beasts",ability(("Garruk, Caller of Beasts",3))).
ability(("Garruk, Caller of Beasts",3),loyalty).
cost(("Garruk, Caller of Beasts",3),remove("loyalty",7)).
instruction(("Garruk, Caller of Beasts",3),1,future,might(anything)).
starts_with("Garruk, Caller of Beasts","loyalty",4).

card("Garruk, Caller of Beasts Emblem").
token_card("Garruk, Caller of Beasts Emblem").
printed("Garruk, Caller of Beasts Emblem",ability(("Garruk, Caller of Beasts Emblem",1))).
ability(("Garruk, Caller of Beasts Emblem",1),triggered).

card("Garruk, Cursed Huntsman").
legal("Garruk, Cursed Huntsman").
mana_value("Garruk, Cursed Huntsman",6).
cost_symbol("Garruk, Cursed Huntsman",1,b).
cost_symbol("Garruk, Cursed Huntsman",2,g).
identity("Garruk, Cursed Huntsman",b).
identity("Garruk, Cursed Huntsman",g).
printed("Garruk, Cursed Huntsman",supertype(legendary)).
printed("Garruk, Cursed Huntsman",type(planeswalker)).
printed("Garruk, Cursed Huntsman",subtype(planeswalker,"Garruk")).
printed("Garruk, Cursed Huntsman",color(b)).
printed("Garruk, Cursed Huntsman",color(g)).
printed("Garruk, Cursed Huntsman",ability(("Garruk, Cursed Huntsman",1))).
ability(("Garruk, Cursed Huntsman",1),loyalty).
instruction(("Garruk, Cursed Huntsman",1),1,future,might(anything)).
printed("Garruk, Cursed Huntsman",ability(("Garruk, Cursed Huntsman",2))).
ability(("Garruk, Cursed Huntsman",2),loyalty).
targeted(("Garruk, Cursed Huntsman",2)).
cost(("Garruk, Cursed Huntsman",2),remove("loyalty",3)).
target(("Garruk, Cursed Huntsman",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Garruk, Cursed Huntsman",2),1,slot(1),move(destroy)).
instruction(("Garruk, Cursed Huntsman",2),2,game,draw).
printed("Garruk, Cursed Huntsman",ability(("Garruk, Cursed Huntsman",3))).
ability(("Garruk, Cursed Huntsman",3),loyalty).
lasting(("Garruk, Cursed Huntsman",3)).
emblem(("Garruk, Cursed Huntsman",3)).
continuous(("Garruk, Cursed Huntsman",3),1,filter(battlefield(you),type(creature)),always).
change(("Garruk, Cursed Huntsman",3),1,boost(3,3)).
change(("Garruk, Cursed Huntsman",3),1,add(keyword("trample"))).
cost(("Garruk, Cursed Huntsman",3),remove("loyalty",6)).
instruction(("Garruk, Cursed Huntsman",3),1,future,might(anything)).
starts_with("Garruk, Cursed Huntsman","loyalty",5).

card("Garruk, Cursed Huntsman Emblem").
token_card("Garruk, Cursed Huntsman Emblem").
printed("Garruk, Cursed Huntsman Emblem",ability(("Garruk, Cursed Huntsman Emblem",1))).
ability(("Garruk, Cursed Huntsman Emblem",1),static).
lasting(("Garruk, Cursed Huntsman Emblem",1)).
emblem(("Garruk, Cursed Huntsman Emblem",1)).
continuous(("Garruk, Cursed Huntsman Emblem",1),1,filter(battlefield(you),type(creature)),always).
change(("Garruk, Cursed Huntsman Emblem",1),1,boost(3,3)).
change(("Garruk, Cursed Huntsman Emblem",1),1,add(keyword("trample"))).

card("Garruk, Primal Hunter").
legal("Garruk, Primal Hunter").
mana_value("Garruk, Primal Hunter",5).
cost_symbol("Garruk, Primal Hunter",1,g).
cost_symbol("Garruk, Primal Hunter",2,g).
cost_symbol("Garruk, Primal Hunter",3,g).
identity("Garruk, Primal Hunter",g).
printed("Garruk, Primal Hunter",supertype(legendary)).
printed("Garruk, Primal Hunter",type(planeswalker)).
printed("Garruk, Primal Hunter",subtype(planeswalker,"Garruk")).
printed("Garruk, Primal Hunter",color(g)).
printed("Garruk, Primal Hunter",ability(("Garruk, Primal Hunter",1))).
ability(("Garruk, Primal Hunter",1),loyalty).
cost(("Garruk, Primal Hunter",1),put("loyalty",1)).
instruction(("Garruk, Primal Hunter",1),1,game,might(newcomers)).
printed("Garruk, Primal Hunter",ability(("Garruk, Primal Hunter",2))).
ability(("Garruk, Primal Hunter",2),loyalty).
cost(("Garruk, Primal Hunter",2),remove("loyalty",3)).
instruction(("Garruk, Primal Hunter",2),1,game,might(cards)).
printed("Garruk, Primal Hunter",ability(("Garruk, Primal Hunter",3))).
ability(("Garruk, Primal Hunter",3),loyalty).
cost(("Garruk, Primal Hunter",3),remove("loyalty",6)).
instruction(("Garruk, Primal Hunter",3),1,game,might(newcomers)).
starts_with("Garruk, Primal Hunter","loyalty",3).

card("Garruk Relentless").
legal("Garruk Relentless").
mana_value("Garruk Relentless",4).
cost_symbol("Garruk Relentless",1,g).
identity("Garruk Relentless",b).
identity("Garruk Relentless",g).
printed("Garruk Relentless",supertype(legendary)).
printed("Garruk Relentless",type(planeswalker)).
printed("Garruk Relentless",subtype(planeswalker,"Garruk")).
printed("Garruk Relentless",color(g)).
printed("Garruk Relentless",ability(("Garruk Relentless",1))).
ability(("Garruk Relentless",1),triggered).
may_trigger(("Garruk Relentless",1),counters).
instruction(("Garruk Relentless",1),1,all,might(traits)).
instruction(("Garruk Relentless",1),1,all,might(size)).
instruction(("Garruk Relentless",1),1,all,might(presence)).
instruction(("Garruk Relentless",1),1,all,might(counters)).
printed("Garruk Relentless",ability(("Garruk Relentless",2))).
ability(("Garruk Relentless",2),loyalty).
targeted(("Garruk Relentless",2)).
target(("Garruk Relentless",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Garruk Relentless",2),1,slot(1),damage(3)).
instruction(("Garruk Relentless",2),2,slot(1),might(damage)).
instruction(("Garruk Relentless",2),2,self,might(damage)).
instruction(("Garruk Relentless",2),2,game,might(life)).
printed("Garruk Relentless",ability(("Garruk Relentless",3))).
ability(("Garruk Relentless",3),loyalty).
instruction(("Garruk Relentless",3),1,game,might(newcomers)).
starts_with("Garruk Relentless","loyalty",3).
face_of("Garruk Relentless","Garruk Relentless // Garruk, the Veil-Cursed",1).

card("Garruk, Savage Herald").
legal("Garruk, Savage Herald").
mana_value("Garruk, Savage Herald",6).
cost_symbol("Garruk, Savage Herald",1,g).
cost_symbol("Garruk, Savage Herald",2,g).
identity("Garruk, Savage Herald",g).
printed("Garruk, Savage Herald",supertype(legendary)).
printed("Garruk, Savage Herald",type(planeswalker)).
printed("Garruk, Savage Herald",subtype(planeswalker,"Garruk")).
printed("Garruk, Savage Herald",color(g)).
printed("Garruk, Savage Herald",ability(("Garruk, Savage Herald",1))).
ability(("Garruk, Savage Herald",1),loyalty).
cost(("Garruk, Savage Herald",1),put("loyalty",1)).
instruction(("Garruk, Savage Herald",1),1,game,might(cards)).
printed("Garruk, Savage Herald",ability(("Garruk, Savage Herald",2))).
ability(("Garruk, Savage Herald",2),loyalty).
targeted(("Garruk, Savage Herald",2)).
cost(("Garruk, Savage Herald",2),remove("loyalty",2)).
target(("Garruk, Savage Herald",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Garruk, Savage Herald",2),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Garruk, Savage Herald",2),2,distinct).
instruction(("Garruk, Savage Herald",2),1,slot(1),might(damage)).
instruction(("Garruk, Savage Herald",2),1,slot(2),might(damage)).
instruction(("Garruk, Savage Herald",2),1,game,might(life)).
printed("Garruk, Savage Herald",ability(("Garruk, Savage Herald",3))).
ability(("Garruk, Savage Herald",3),loyalty).
lasting(("Garruk, Savage Herald",3)).
ability(("Garruk, Savage Herald",4),static).
continuous(("Garruk, Savage Herald",3),1,filter(battlefield(you),type(creature)),always).
change(("Garruk, Savage Herald",3),1,add(ability(("Garruk, Savage Herald",4)))).
cost(("Garruk, Savage Herald",3),remove("loyalty",7)).
instruction(("Garruk, Savage Herald",3),1,game,begin(turn)).
instruction(("Garruk, Savage Herald",3),1,all,otherwise(brief(traits))).
starts_with("Garruk, Savage Herald","loyalty",5).

card("Garruk the Slayer").
identity("Garruk the Slayer",b).
identity("Garruk the Slayer",g).
printed("Garruk the Slayer",supertype(legendary)).
printed("Garruk the Slayer",type(planeswalker)).
printed("Garruk the Slayer",subtype(planeswalker,"Garruk")).
printed("Garruk the Slayer",color(b)).
printed("Garruk the Slayer",color(g)).
printed("Garruk the Slayer",ability(("Garruk the Slayer",1))).
ability(("Garruk the Slayer",1),loyalty).
instruction(("Garruk the Slayer",1),1,future,might(anything)).
printed("Garruk the Slayer",ability(("Garruk the Slayer",2))).
ability(("Garruk the Slayer",2),loyalty).
targeted(("Garruk the Slayer",2)).
lasting(("Garruk the Slayer",2)).
continuous(("Garruk the Slayer",2),1,filter(target,anything),always).
change(("Garruk the Slayer",2),1,boost(1,0)).
change(("Garruk the Slayer",2),1,add(keyword("deathtouch"))).
cost(("Garruk the Slayer",2),put("loyalty",4)).
target(("Garruk the Slayer",2),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Wolf"),type(creature))))).
instruction(("Garruk the Slayer",2),1,slot(1),boost(1,0)).
instruction(("Garruk the Slayer",2),1,slot(1),grant("deathtouch")).
printed("Garruk the Slayer",ability(("Garruk the Slayer",3))).
ability(("Garruk the Slayer",3),loyalty).
targeted(("Garruk the Slayer",3)).
cost(("Garruk the Slayer",3),remove("loyalty",10)).
target(("Garruk the Slayer",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Garruk the Slayer",3),1,slot(1),move(destroy)).
instruction(("Garruk the Slayer",3),2,self,might(counters)).
printed("Garruk the Slayer",ability(("Garruk the Slayer",4))).
ability(("Garruk the Slayer",4),loyalty).
cost(("Garruk the Slayer",4),remove("loyalty",25)).
instruction(("Garruk the Slayer",4),1,all,might(presence)).
instruction(("Garruk the Slayer",4),1,game,might(cards)).
starts_with("Garruk the Slayer","loyalty",20).

card("Garruk, the Veil-Cursed").
legal("Garruk, the Veil-Cursed").
mana_value("Garruk, the Veil-Cursed",4).
costless("Garruk, the Veil-Cursed").
identity("Garruk, the Veil-Cursed",b).
identity("Garruk, the Veil-Cursed",g).
printed("Garruk, the Veil-Cursed",supertype(legendary)).
printed("Garruk, the Veil-Cursed",type(planeswalker)).
printed("Garruk, the Veil-Cursed",subtype(planeswalker,"Garruk")).
printed("Garruk, the Veil-Cursed",color(b)).
printed("Garruk, the Veil-Cursed",color(g)).
printed("Garruk, the Veil-Cursed",ability(("Garruk, the Veil-Cursed",1))).
ability(("Garruk, the Veil-Cursed",1),loyalty).
cost(("Garruk, the Veil-Cursed",1),put("loyalty",1)).
instruction(("Garruk, the Veil-Cursed",1),1,game,might(newcomers)).
printed("Garruk, the Veil-Cursed",ability(("Garruk, the Veil-Cursed",2))).
ability(("Garruk, the Veil-Cursed",2),loyalty).
cost(("Garruk, the Veil-Cursed",2),remove("loyalty",1)).
instruction(("Garruk, the Veil-Cursed",2),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Garruk, the Veil-Cursed",2),1,game,might(cards)).
printed("Garruk, the Veil-Cursed",ability(("Garruk, the Veil-Cursed",3))).
ability(("Garruk, the Veil-Cursed",3),loyalty).
lasting(("Garruk, the Veil-Cursed",3)).
continuous(("Garruk, the Veil-Cursed",3),1,filter(battlefield(you),type(creature)),always).
change(("Garruk, the Veil-Cursed",3),1,add(keyword("trample"))).
unmodelled(("Garruk, the Veil-Cursed",3),size,filter(battlefield(you),type(creature))).
cost(("Garruk, the Veil-Cursed",3),remove("loyalty",3)).
instruction(("Garruk, the Veil-Cursed",3),1,all,might(brief(size))).
instruction(("Garruk, the Veil-Cursed",3),1,all,might(brief(traits))).
face_of("Garruk, the Veil-Cursed","Garruk Relentless // Garruk, the Veil-Cursed",2).

card("Garruk, Unleashed").
legal("Garruk, Unleashed").
mana_value("Garruk, Unleashed",4).
cost_symbol("Garruk, Unleashed",1,g).
cost_symbol("Garruk, Unleashed",2,g).
identity("Garruk, Unleashed",g).
printed("Garruk, Unleashed",supertype(legendary)).
printed("Garruk, Unleashed",type(planeswalker)).
printed("Garruk, Unleashed",subtype(planeswalker,"Garruk")).
printed("Garruk, Unleashed",color(g)).
printed("Garruk, Unleashed",ability(("Garruk, Unleashed",1))).
ability(("Garruk, Unleashed",1),loyalty).
targeted(("Garruk, Unleashed",1)).
lasting(("Garruk, Unleashed",1)).
continuous(("Garruk, Unleashed",1),1,filter(target,anything),always).
change(("Garruk, Unleashed",1),1,boost(3,3)).
change(("Garruk, Unleashed",1),1,add(keyword("trample"))).
cost(("Garruk, Unleashed",1),put("loyalty",1)).
target(("Garruk, Unleashed",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Garruk, Unleashed",1),1,slot(1),boost(3,3)).
instruction(("Garruk, Unleashed",1),1,slot(1),grant("trample")).
printed("Garruk, Unleashed",ability(("Garruk, Unleashed",2))).
ability(("Garruk, Unleashed",2),loyalty).
cost(("Garruk, Unleashed",2),remove("loyalty",2)).
instruction(("Garruk, Unleashed",2),1,game,might(newcomers)).
instruction(("Garruk, Unleashed",2),1,self,might(counters)).
printed("Garruk, Unleashed",ability(("Garruk, Unleashed",3))).
ability(("Garruk, Unleashed",3),loyalty).
cost(("Garruk, Unleashed",3),remove("loyalty",7)).
instruction(("Garruk, Unleashed",3),1,future,might(anything)).
starts_with("Garruk, Unleashed","loyalty",4).

card("Garruk, Unleashed Emblem").
token_card("Garruk, Unleashed Emblem").
printed("Garruk, Unleashed Emblem",ability(("Garruk, Unleashed Emblem",1))).
ability(("Garruk, Unleashed Emblem",1),triggered).

card("Garruk Wildspeaker").
legal("Garruk Wildspeaker").
mana_value("Garruk Wildspeaker",4).
cost_symbol("Garruk Wildspeaker",1,g).
cost_symbol("Garruk Wildspeaker",2,g).
identity("Garruk Wildspeaker",g).
printed("Garruk Wildspeaker",supertype(legendary)).
printed("Garruk Wildspeaker",type(planeswalker)).
printed("Garruk Wildspeaker",subtype(planeswalker,"Garruk")).
printed("Garruk Wildspeaker",color(g)).
printed("Garruk Wildspeaker",ability(("Garruk Wildspeaker",1))).
ability(("Garruk Wildspeaker",1),loyalty).
targeted(("Garruk Wildspeaker",1)).
cost(("Garruk Wildspeaker",1),put("loyalty",1)).
target(("Garruk Wildspeaker",1),1,2,2,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Garruk Wildspeaker",1),1,slot(1),untap).
printed("Garruk Wildspeaker",ability(("Garruk Wildspeaker",2))).
ability(("Garruk Wildspeaker",2),loyalty).
cost(("Garruk Wildspeaker",2),remove("loyalty",1)).
instruction(("Garruk Wildspeaker",2),1,game,might(newcomers)).
printed("Garruk Wildspeaker",ability(("Garruk Wildspeaker",3))).
ability(("Garruk Wildspeaker",3),loyalty).
lasting(("Garruk Wildspeaker",3)).
continuous(("Garruk Wildspeaker",3),1,filter(battlefield(you),type(creature)),always).
change(("Garruk Wildspeaker",3),1,boost(3,3)).
change(("Garruk Wildspeaker",3),1,add(keyword("trample"))).
cost(("Garruk Wildspeaker",3),remove("loyalty",4)).
instruction(("Garruk Wildspeaker",3),1,each(filter(battlefield(you),type(creature))),boost(3,3)).
instruction(("Garruk Wildspeaker",3),1,each(filter(battlefield(you),type(creature))),grant("trample")).
starts_with("Garruk Wildspeaker","loyalty",3).

card("Garruk, Wrath of the Wilds").
mana_value("Garruk, Wrath of the Wilds",4).
cost_symbol("Garruk, Wrath of the Wilds",1,g).
cost_symbol("Garruk, Wrath of the Wilds",2,g).
identity("Garruk, Wrath of the Wilds",g).
printed("Garruk, Wrath of the Wilds",supertype(legendary)).
printed("Garruk, Wrath of the Wilds",type(planeswalker)).
printed("Garruk, Wrath of the Wilds",subtype(planeswalker,"Garruk")).
printed("Garruk, Wrath of the Wilds",color(g)).
printed("Garruk, Wrath of the Wilds",ability(("Garruk, Wrath of the Wilds",1))).
ability(("Garruk, Wrath of the Wilds",1),loyalty).
lasting(("Garruk, Wrath of the Wilds",1)).
unmodelled(("Garruk, Wrath of the Wilds",1),size,filter(target,anything)).
unmodelled(("Garruk, Wrath of the Wilds",1),nonmana_abilities,filter(battlefield(everyone),anything)).
cost(("Garruk, Wrath of the Wilds",1),put("loyalty",1)).
instruction(("Garruk, Wrath of the Wilds",1),1,self,might(size)).
instruction(("Garruk, Wrath of the Wilds",1),1,self,might(traits)).
printed("Garruk, Wrath of the Wilds",ability(("Garruk, Wrath of the Wilds",2))).
ability(("Garruk, Wrath of the Wilds",2),loyalty).
cost(("Garruk, Wrath of the Wilds",2),remove("loyalty",1)).
instruction(("Garruk, Wrath of the Wilds",2),1,future,might(anything)).
printed("Garruk, Wrath of the Wilds",ability(("Garruk, Wrath of the Wilds",3))).
ability(("Garruk, Wrath of the Wilds",3),loyalty).
lasting(("Garruk, Wrath of the Wilds",3)).
continuous(("Garruk, Wrath of the Wilds",3),1,filter(battlefield(you),type(creature)),always).
change(("Garruk, Wrath of the Wilds",3),1,boost(3,3)).
change(("Garruk, Wrath of the Wilds",3),1,add(keyword("trample"))).
cost(("Garruk, Wrath of the Wilds",3),remove("loyalty",6)).
instruction(("Garruk, Wrath of the Wilds",3),1,all,might(brief(size))).
instruction(("Garruk, Wrath of the Wilds",3),1,all,might(brief(traits))).
starts_with("Garruk, Wrath of the Wilds","loyalty",4).

card("Garruk's Companion").
legal("Garruk's Companion").
printed_size("Garruk's Companion",3,2).
mana_value("Garruk's Companion",2).
cost_symbol("Garruk's Companion",1,g).
cost_symbol("Garruk's Companion",2,g).
identity("Garruk's Companion",g).
printed("Garruk's Companion",type(creature)).
printed("Garruk's Companion",subtype(creature,"Beast")).
printed("Garruk's Companion",color(g)).
printed("Garruk's Companion",keyword("trample")).

card("Garruk's Gorehorn").
legal("Garruk's Gorehorn").
printed_size("Garruk's Gorehorn",7,3).
mana_value("Garruk's Gorehorn",5).
cost_symbol("Garruk's Gorehorn",1,g).
identity("Garruk's Gorehorn",g).
printed("Garruk's Gorehorn",type(creature)).
printed("Garruk's Gorehorn",subtype(creature,"Beast")).
printed("Garruk's Gorehorn",color(g)).

card("Garruk's Harbinger").
legal("Garruk's Harbinger").
printed_size("Garruk's Harbinger",4,3).
mana_value("Garruk's Harbinger",3).
cost_symbol("Garruk's Harbinger",1,g).
cost_symbol("Garruk's Harbinger",2,g).
identity("Garruk's Harbinger",g).
printed("Garruk's Harbinger",type(creature)).
printed("Garruk's Harbinger",subtype(creature,"Beast")).
printed("Garruk's Harbinger",color(g)).
printed("Garruk's Harbinger",keyword("hexproof from black")).
printed("Garruk's Harbinger",ability(("Garruk's Harbinger",1))).
ability(("Garruk's Harbinger",1),triggered).
shield(keyword("hexproof from black"),hexproof,filter(self,color(b))).

card("Garruk's Horde").
legal("Garruk's Horde").
printed_size("Garruk's Horde",7,7).
mana_value("Garruk's Horde",7).
cost_symbol("Garruk's Horde",1,g).
cost_symbol("Garruk's Horde",2,g).
identity("Garruk's Horde",g).
printed("Garruk's Horde",type(creature)).
printed("Garruk's Horde",subtype(creature,"Beast")).
printed("Garruk's Horde",color(g)).
printed("Garruk's Horde",keyword("trample")).
printed("Garruk's Horde",ability(("Garruk's Horde",1))).
ability(("Garruk's Horde",1),static).
printed("Garruk's Horde",ability(("Garruk's Horde",2))).
ability(("Garruk's Horde",2),static).

card("Garruk's Lost Wolf").
printed_size("Garruk's Lost Wolf",2,2).
mana_value("Garruk's Lost Wolf",4).
cost_symbol("Garruk's Lost Wolf",1,g).
identity("Garruk's Lost Wolf",g).
printed("Garruk's Lost Wolf",type(creature)).
printed("Garruk's Lost Wolf",subtype(creature,"Wolf")).
printed("Garruk's Lost Wolf",color(g)).
printed("Garruk's Lost Wolf",ability(("Garruk's Lost Wolf",1))).
ability(("Garruk's Lost Wolf",1),triggered).
targeted(("Garruk's Lost Wolf",1)).
may_trigger(("Garruk's Lost Wolf",1),enters(filter(self,anything))).
target(("Garruk's Lost Wolf",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Garruk's Lost Wolf",1),1,not_source).
instruction(("Garruk's Lost Wolf",1),1,future,might(anything)).
face_of("Garruk's Lost Wolf","Garruk's Lost Wolf // Hey, Has Anyone Seen Garruk?",1).

card("Garruk's Packleader").
legal("Garruk's Packleader").
printed_size("Garruk's Packleader",4,4).
mana_value("Garruk's Packleader",5).
cost_symbol("Garruk's Packleader",1,g).
identity("Garruk's Packleader",g).
printed("Garruk's Packleader",type(creature)).
printed("Garruk's Packleader",subtype(creature,"Beast")).
printed("Garruk's Packleader",color(g)).
printed("Garruk's Packleader",ability(("Garruk's Packleader",1))).
ability(("Garruk's Packleader",1),triggered).
triggers(("Garruk's Packleader",1),enters(filter(except(battlefield(you),self),both(type(creature),at_least(power,3))))).
instruction(("Garruk's Packleader",1),1,game,might(cards)).

card("Garruk's Uprising").
legal("Garruk's Uprising").
mana_value("Garruk's Uprising",3).
cost_symbol("Garruk's Uprising",1,g).
identity("Garruk's Uprising",g).
printed("Garruk's Uprising",type(enchantment)).
printed("Garruk's Uprising",color(g)).
printed("Garruk's Uprising",ability(("Garruk's Uprising",1))).
ability(("Garruk's Uprising",1),triggered).
triggers(("Garruk's Uprising",1),enters(filter(self,anything))).
triggers_if(("Garruk's Uprising",1),exists(filter(battlefield(you),both(type(creature),at_least(power,4))))).
instruction(("Garruk's Uprising",1),1,game,draw).
printed("Garruk's Uprising",ability(("Garruk's Uprising",2))).
ability(("Garruk's Uprising",2),static).
continuous(("Garruk's Uprising",2),1,filter(battlefield(you),type(creature)),always).
change(("Garruk's Uprising",2),1,add(keyword("trample"))).
printed("Garruk's Uprising",ability(("Garruk's Uprising",3))).
ability(("Garruk's Uprising",3),triggered).
triggers(("Garruk's Uprising",3),enters(filter(battlefield(you),both(type(creature),at_least(power,4))))).
instruction(("Garruk's Uprising",3),1,game,draw).

card("Garruk's Warsteed").
legal("Garruk's Warsteed").
printed_size("Garruk's Warsteed",3,5).
mana_value("Garruk's Warsteed",5).
cost_symbol("Garruk's Warsteed",1,g).
cost_symbol("Garruk's Warsteed",2,g).
identity("Garruk's Warsteed",g).
printed("Garruk's Warsteed",type(creature)).
printed("Garruk's Warsteed",subtype(creature,"Rhino")).
printed("Garruk's Warsteed",color(g)).
printed("Garruk's Warsteed",keyword("vigilance")).
printed("Garruk's Warsteed",ability(("Garruk's Warsteed",1))).
ability(("Garruk's Warsteed",1),triggered).
triggers(("Garruk's Warsteed",1),enters(filter(self,anything))).
instruction(("Garruk's Warsteed",1),1,game,might(cards)).

card("Garrulous Sycophant").
legal("Garrulous Sycophant").
printed_size("Garrulous Sycophant",1,4).
mana_value("Garrulous Sycophant",3).
cost_symbol("Garrulous Sycophant",1,b).
identity("Garrulous Sycophant",b).
printed("Garrulous Sycophant",type(creature)).
printed("Garrulous Sycophant",subtype(creature,"Human")).
printed("Garrulous Sycophant",subtype(creature,"Advisor")).
printed("Garrulous Sycophant",color(b)).
printed("Garrulous Sycophant",ability(("Garrulous Sycophant",1))).
ability(("Garrulous Sycophant",1),triggered).
may_trigger(("Garrulous Sycophant",1),turn_ends(you)).
triggers_if(("Garrulous Sycophant",1),at_least(stat(you,"monarch"),1)).
instruction(("Garrulous Sycophant",1),1,players(opponents),lose_life(1)).
instruction(("Garrulous Sycophant",1),2,players(you),gain_life(1)).

card("Garth One-Eye").
legal("Garth One-Eye").
printed_size("Garth One-Eye",5,5).
mana_value("Garth One-Eye",5).
cost_symbol("Garth One-Eye",1,w).
cost_symbol("Garth One-Eye",2,u).
cost_symbol("Garth One-Eye",3,b).
cost_symbol("Garth One-Eye",4,r).
cost_symbol("Garth One-Eye",5,g).
identity("Garth One-Eye",w).
identity("Garth One-Eye",u).
identity("Garth One-Eye",b).
identity("Garth One-Eye",r).
identity("Garth One-Eye",g).
printed("Garth One-Eye",supertype(legendary)).
printed("Garth One-Eye",type(creature)).
printed("Garth One-Eye",subtype(creature,"Human")).
printed("Garth One-Eye",subtype(creature,"Wizard")).
printed("Garth One-Eye",color(w)).
printed("Garth One-Eye",color(u)).
printed("Garth One-Eye",color(b)).
printed("Garth One-Eye",color(r)).
printed("Garth One-Eye",color(g)).
printed("Garth One-Eye",ability(("Garth One-Eye",1))).
ability(("Garth One-Eye",1),activated).
tap_cost(("Garth One-Eye",1)).
instruction(("Garth One-Eye",1),1,future,might(anything)).

card("Gary Clone").
legal("Gary Clone").
printed_size("Gary Clone",1,3).
mana_value("Gary Clone",2).
cost_symbol("Gary Clone",1,w).
identity("Gary Clone",w).
printed("Gary Clone",type(creature)).
printed("Gary Clone",subtype(creature,"Human")).
printed("Gary Clone",subtype(creature,"Citizen")).
printed("Gary Clone",color(w)).
printed("Gary Clone",keyword("squad")).
printed("Gary Clone",ability(("Gary Clone",1))).
ability(("Gary Clone",1),triggered).
lasting(("Gary Clone",1)).
continuous(("Gary Clone",1),1,filter(only(battlefield(you),named("Gary Clone")),type(creature)),always).
change(("Gary Clone",1),1,boost(1,0)).

card("Garza Zol, Plague Queen").
legal("Garza Zol, Plague Queen").
printed_size("Garza Zol, Plague Queen",5,5).
mana_value("Garza Zol, Plague Queen",7).
cost_symbol("Garza Zol, Plague Queen",1,u).
cost_symbol("Garza Zol, Plague Queen",2,b).
cost_symbol("Garza Zol, Plague Queen",3,r).
identity("Garza Zol, Plague Queen",u).
identity("Garza Zol, Plague Queen",b).
identity("Garza Zol, Plague Queen",r).
printed("Garza Zol, Plague Queen",supertype(legendary)).
printed("Garza Zol, Plague Queen",type(creature)).
printed("Garza Zol, Plague Queen",subtype(creature,"Vampire")).
printed("Garza Zol, Plague Queen",subtype(creature,"Noble")).
printed("Garza Zol, Plague Queen",color(u)).
printed("Garza Zol, Plague Queen",color(b)).
printed("Garza Zol, Plague Queen",color(r)).
printed("Garza Zol, Plague Queen",keyword("flying")).
printed("Garza Zol, Plague Queen",keyword("haste")).
printed("Garza Zol, Plague Queen",ability(("Garza Zol, Plague Queen",1))).
ability(("Garza Zol, Plague Queen",1),triggered).
may_trigger(("Garza Zol, Plague Queen",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Garza Zol, Plague Queen",1),damage).
instruction(("Garza Zol, Plague Queen",1),1,self,put("+1/+1",1)).
printed("Garza Zol, Plague Queen",ability(("Garza Zol, Plague Queen",2))).
ability(("Garza Zol, Plague Queen",2),triggered).

card("Garza's Assassin").
legal("Garza's Assassin").
printed_size("Garza's Assassin",2,2).
mana_value("Garza's Assassin",3).
cost_symbol("Garza's Assassin",1,b).
cost_symbol("Garza's Assassin",2,b).
cost_symbol("Garza's Assassin",3,b).
identity("Garza's Assassin",b).
printed("Garza's Assassin",type(creature)).
printed("Garza's Assassin",subtype(creature,"Human")).
printed("Garza's Assassin",subtype(creature,"Assassin")).
printed("Garza's Assassin",color(b)).
printed("Garza's Assassin",keyword("recover")).
printed("Garza's Assassin",ability(("Garza's Assassin",1))).
ability(("Garza's Assassin",1),activated).
targeted(("Garza's Assassin",1)).
cost(("Garza's Assassin",1),give(sacrifice,1,filter(self,anything))).
target(("Garza's Assassin",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Garza's Assassin",1),1,slot(1),move(destroy)).

card("Gas Guzzler").
legal("Gas Guzzler").
printed_size("Gas Guzzler",2,1).
mana_value("Gas Guzzler",1).
cost_symbol("Gas Guzzler",1,b).
identity("Gas Guzzler",b).
printed("Gas Guzzler",type(creature)).
printed("Gas Guzzler",subtype(creature,"Vampire")).
printed("Gas Guzzler",subtype(creature,"Rogue")).
printed("Gas Guzzler",color(b)).
printed("Gas Guzzler",keyword("start your engines")).
printed("Gas Guzzler",ability(("Gas Guzzler",1))).
ability(("Gas Guzzler",1),static).
on_entering(("Gas Guzzler",1)).
instruction(("Gas Guzzler",1),1,self,tap).
printed("Gas Guzzler",ability(("Gas Guzzler",2))).
ability(("Gas Guzzler",2),static).
ability(("Gas Guzzler",3),activated).
cost(("Gas Guzzler",3),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(creature),subtype(artifact,"Vehicle"))))).
instruction(("Gas Guzzler",3),1,game,draw).
continuous(("Gas Guzzler",2),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Gas Guzzler",2),1,add(ability(("Gas Guzzler",3)))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Gaseous Form").
legal("Gaseous Form").
mana_value("Gaseous Form",3).
cost_symbol("Gaseous Form",1,u).
identity("Gaseous Form",u).
printed("Gaseous Form",type(enchantment)).
printed("Gaseous Form",subtype(enchantment,"Aura")).
printed("Gaseous Form",color(u)).
printed("Gaseous Form",keyword("enchant")).
printed("Gaseous Form",ability(("Gaseous Form",1))).
ability(("Gaseous Form",1),static).
enchants(("Gaseous Form",1)).
target(("Gaseous Form",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Gaseous Form",ability(("Gaseous Form",2))).
ability(("Gaseous Form",2),static).
governs(("Gaseous Form",2),unread(damage),filter(attached,anything),always).

card("Gastal Blockbuster").
legal("Gastal Blockbuster").
printed_size("Gastal Blockbuster",3,2).
mana_value("Gastal Blockbuster",3).
cost_symbol("Gastal Blockbuster",1,r).
identity("Gastal Blockbuster",r).
printed("Gastal Blockbuster",type(creature)).
printed("Gastal Blockbuster",subtype(creature,"Human")).
printed("Gastal Blockbuster",subtype(creature,"Berserker")).
printed("Gastal Blockbuster",color(r)).
printed("Gastal Blockbuster",ability(("Gastal Blockbuster",1))).
ability(("Gastal Blockbuster",1),triggered).
triggers(("Gastal Blockbuster",1),enters(filter(self,anything))).
instruction(("Gastal Blockbuster",1),1,all,might(presence)).
instruction(("Gastal Blockbuster",1),1,game,might(cards)).

card("Gastal Raider").
legal("Gastal Raider").
printed_size("Gastal Raider",2,1).
mana_value("Gastal Raider",3).
cost_symbol("Gastal Raider",1,b).
identity("Gastal Raider",b).
printed("Gastal Raider",type(creature)).
printed("Gastal Raider",subtype(creature,"Vampire")).
printed("Gastal Raider",subtype(creature,"Rogue")).
printed("Gastal Raider",color(b)).
printed("Gastal Raider",keyword("start your engines")).
printed("Gastal Raider",ability(("Gastal Raider",1))).
ability(("Gastal Raider",1),triggered).
targeted(("Gastal Raider",1)).
triggers(("Gastal Raider",1),enters(filter(self,anything))).
target(("Gastal Raider",1),1,1,1,player(opponents)).
instruction(("Gastal Raider",1),1,game,might(cards)).
printed("Gastal Raider",ability(("Gastal Raider",2))).
ability(("Gastal Raider",2),static).
continuous(("Gastal Raider",2),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Gastal Raider",2),1,boost(1,1)).
change(("Gastal Raider",2),1,add(keyword("menace"))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Gastal Thrillroller").
legal("Gastal Thrillroller").
printed_size("Gastal Thrillroller",4,2).
mana_value("Gastal Thrillroller",3).
cost_symbol("Gastal Thrillroller",1,r).
identity("Gastal Thrillroller",r).
printed("Gastal Thrillroller",type(artifact)).
printed("Gastal Thrillroller",subtype(artifact,"Vehicle")).
printed("Gastal Thrillroller",color(r)).
printed("Gastal Thrillroller",keyword("trample")).
printed("Gastal Thrillroller",keyword("haste")).
printed("Gastal Thrillroller",keyword("crew")).
printed("Gastal Thrillroller",ability(("Gastal Thrillroller",1))).
ability(("Gastal Thrillroller",1),triggered).
lasting(("Gastal Thrillroller",1)).
on_source(("Gastal Thrillroller",1)).
continuous(("Gastal Thrillroller",1),1,filter(target,anything),always).
change(("Gastal Thrillroller",1),1,add(type(artifact))).
change(("Gastal Thrillroller",1),1,add(type(creature))).
triggers(("Gastal Thrillroller",1),enters(filter(self,anything))).
instruction(("Gastal Thrillroller",1),1,self,might(brief(traits))).
instruction(("Gastal Thrillroller",1),1,self,might(brief(size))).
instruction(("Gastal Thrillroller",1),1,self,might(presence)).
instruction(("Gastal Thrillroller",1),1,self,might(counters)).
printed("Gastal Thrillroller",ability(("Gastal Thrillroller",2))).
ability(("Gastal Thrillroller",2),activated).
lasting(("Gastal Thrillroller",2)).
on_source(("Gastal Thrillroller",2)).
continuous(("Gastal Thrillroller",2),1,filter(target,anything),always).
change(("Gastal Thrillroller",2),1,add(type(artifact))).
change(("Gastal Thrillroller",2),1,add(type(creature))).
cost(("Gastal Thrillroller",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Gastal Thrillroller",2),1,self,begin(turn)).
instruction(("Gastal Thrillroller",2),1,self,otherwise(brief(traits))).
instruction(("Gastal Thrillroller",2),1,self,otherwise(brief(size))).
instruction(("Gastal Thrillroller",2),1,self,otherwise(presence)).
instruction(("Gastal Thrillroller",2),1,self,otherwise(counters)).
printed("Gastal Thrillroller",ability(("Gastal Thrillroller",3))).
ability(("Gastal Thrillroller",3),activated).
cost(("Gastal Thrillroller",3),give(discard,1,filter(hand(you),anything))).
restriction(("Gastal Thrillroller",3),elsewhere).

card("Gastal Thrillseeker").
legal("Gastal Thrillseeker").
printed_size("Gastal Thrillseeker",2,3).
mana_value("Gastal Thrillseeker",2).
cost_symbol("Gastal Thrillseeker",1,b).
cost_symbol("Gastal Thrillseeker",2,r).
identity("Gastal Thrillseeker",b).
identity("Gastal Thrillseeker",r).
printed("Gastal Thrillseeker",type(creature)).
printed("Gastal Thrillseeker",subtype(creature,"Lizard")).
printed("Gastal Thrillseeker",subtype(creature,"Berserker")).
printed("Gastal Thrillseeker",color(b)).
printed("Gastal Thrillseeker",color(r)).
printed("Gastal Thrillseeker",keyword("start your engines")).
printed("Gastal Thrillseeker",ability(("Gastal Thrillseeker",1))).
ability(("Gastal Thrillseeker",1),triggered).
targeted(("Gastal Thrillseeker",1)).
triggers(("Gastal Thrillseeker",1),enters(filter(self,anything))).
target(("Gastal Thrillseeker",1),1,1,1,player(opponents)).
instruction(("Gastal Thrillseeker",1),1,slot(1),damage(1)).
instruction(("Gastal Thrillseeker",1),2,players(you),gain_life(1)).
printed("Gastal Thrillseeker",ability(("Gastal Thrillseeker",2))).
ability(("Gastal Thrillseeker",2),static).
continuous(("Gastal Thrillseeker",2),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Gastal Thrillseeker",2),1,add(keyword("deathtouch"))).
change(("Gastal Thrillseeker",2),1,add(keyword("haste"))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Gate Colossus").
legal("Gate Colossus").
printed_size("Gate Colossus",8,8).
mana_value("Gate Colossus",8).
printed("Gate Colossus",type(artifact)).
printed("Gate Colossus",type(creature)).
printed("Gate Colossus",subtype(creature,"Construct")).
printed("Gate Colossus",keyword("affinity")).
printed("Gate Colossus",ability(("Gate Colossus",1))).
ability(("Gate Colossus",1),static).
printed("Gate Colossus",ability(("Gate Colossus",2))).
ability(("Gate Colossus",2),triggered).
triggers(("Gate Colossus",2),enters(filter(battlefield(you),subtype(land,"Gate")))).
works_elsewhere(("Gate Colossus",2)).
instruction(("Gate Colossus",2),1,self,might(presence)).
instruction(("Gate Colossus",2),1,game,might(cards)).

card("Gate Hound").
legal("Gate Hound").
printed_size("Gate Hound",1,1).
mana_value("Gate Hound",3).
cost_symbol("Gate Hound",1,w).
identity("Gate Hound",w).
printed("Gate Hound",type(creature)).
printed("Gate Hound",subtype(creature,"Dog")).
printed("Gate Hound",color(w)).
printed("Gate Hound",ability(("Gate Hound",1))).
ability(("Gate Hound",1),static).
continuous(("Gate Hound",1),1,filter(battlefield(you),type(creature)),exists(filter(only(self,enchanted),anything))).
change(("Gate Hound",1),1,add(keyword("vigilance"))).

card("Gate of the Black Dragon").
identity("Gate of the Black Dragon",b).
printed("Gate of the Black Dragon",type(land)).
printed("Gate of the Black Dragon",subtype(land,"Swamp")).
printed("Gate of the Black Dragon",subtype(land,"Gate")).
printed("Gate of the Black Dragon",ability(("Gate of the Black Dragon",1))).
ability(("Gate of the Black Dragon",1),static).
on_entering(("Gate of the Black Dragon",1)).
instruction(("Gate of the Black Dragon",1),1,self,tap).
printed("Gate of the Black Dragon",ability(("Gate of the Black Dragon",2))).
ability(("Gate of the Black Dragon",2),activated).
tap_cost(("Gate of the Black Dragon",2)).
restriction(("Gate of the Black Dragon",2),once).
instruction(("Gate of the Black Dragon",2),1,game,might(cards)).

card("Gate Smasher").
legal("Gate Smasher").
mana_value("Gate Smasher",3).
printed("Gate Smasher",type(artifact)).
printed("Gate Smasher",subtype(artifact,"Equipment")).
printed("Gate Smasher",keyword("equip")).
printed("Gate Smasher",ability(("Gate Smasher",1))).
ability(("Gate Smasher",1),static).
printed("Gate Smasher",ability(("Gate Smasher",2))).
ability(("Gate Smasher",2),static).
continuous(("Gate Smasher",2),1,filter(attached,anything),always).
change(("Gate Smasher",2),1,boost(3,0)).
change(("Gate Smasher",2),1,add(keyword("trample"))).
printed("Gate Smasher",ability(("Gate Smasher",3))).
ability(("Gate Smasher",3),activated).
targeted(("Gate Smasher",3)).
target(("Gate Smasher",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Gate Smasher",3),1,slot(1),attach).

card("Gate to Manorborn").
identity("Gate to Manorborn",g).
printed("Gate to Manorborn",type(land)).
printed("Gate to Manorborn",subtype(land,"Forest")).
printed("Gate to Manorborn",subtype(land,"Gate")).
printed("Gate to Manorborn",ability(("Gate to Manorborn",1))).
ability(("Gate to Manorborn",1),static).
on_entering(("Gate to Manorborn",1)).
instruction(("Gate to Manorborn",1),1,self,tap).
printed("Gate to Manorborn",ability(("Gate to Manorborn",2))).
ability(("Gate to Manorborn",2),activated).
tap_cost(("Gate to Manorborn",2)).
restriction(("Gate to Manorborn",2),once).
instruction(("Gate to Manorborn",2),1,game,might(cards)).

card("Gate to Phyrexia").
legal("Gate to Phyrexia").
mana_value("Gate to Phyrexia",2).
cost_symbol("Gate to Phyrexia",1,b).
cost_symbol("Gate to Phyrexia",2,b).
identity("Gate to Phyrexia",b).
printed("Gate to Phyrexia",type(enchantment)).
printed("Gate to Phyrexia",color(b)).
printed("Gate to Phyrexia",ability(("Gate to Phyrexia",1))).
ability(("Gate to Phyrexia",1),activated).
targeted(("Gate to Phyrexia",1)).
cost(("Gate to Phyrexia",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
restriction(("Gate to Phyrexia",1),only_if(your_turn)).
restriction(("Gate to Phyrexia",1),each_turn(1)).
target(("Gate to Phyrexia",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Gate to Phyrexia",1),1,slot(1),move(destroy)).

card("Gate to Seatower").
identity("Gate to Seatower",u).
printed("Gate to Seatower",type(land)).
printed("Gate to Seatower",subtype(land,"Island")).
printed("Gate to Seatower",subtype(land,"Gate")).
printed("Gate to Seatower",ability(("Gate to Seatower",1))).
ability(("Gate to Seatower",1),static).
on_entering(("Gate to Seatower",1)).
instruction(("Gate to Seatower",1),1,self,tap).
printed("Gate to Seatower",ability(("Gate to Seatower",2))).
ability(("Gate to Seatower",2),activated).
tap_cost(("Gate to Seatower",2)).
restriction(("Gate to Seatower",2),once).
instruction(("Gate to Seatower",2),1,game,might(cards)).

card("Gate to the Aether").
legal("Gate to the Aether").
mana_value("Gate to the Aether",6).
printed("Gate to the Aether",type(artifact)).
printed("Gate to the Aether",ability(("Gate to the Aether",1))).
ability(("Gate to the Aether",1),triggered).
may_trigger(("Gate to the Aether",1),turn_begins(everyone)).
instruction(("Gate to the Aether",1),1,future,might(anything)).

card("Gate to the Afterlife").
legal("Gate to the Afterlife").
mana_value("Gate to the Afterlife",3).
printed("Gate to the Afterlife",type(artifact)).
printed("Gate to the Afterlife",ability(("Gate to the Afterlife",1))).
ability(("Gate to the Afterlife",1),triggered).
triggers(("Gate to the Afterlife",1),dies(filter(except(battlefield(you),token),type(creature)))).
instruction(("Gate to the Afterlife",1),1,players(you),gain_life(1)).
instruction(("Gate to the Afterlife",1),2,game,might(cards)).
printed("Gate to the Afterlife",ability(("Gate to the Afterlife",2))).
ability(("Gate to the Afterlife",2),activated).
tap_cost(("Gate to the Afterlife",2)).
cost(("Gate to the Afterlife",2),give(sacrifice,1,filter(self,anything))).
restriction(("Gate to the Afterlife",2),only_if(at_least(count(filter(graveyard(you),type(creature))),6))).
instruction(("Gate to the Afterlife",2),1,future,might(anything)).

card("Gate to the Citadel").
identity("Gate to the Citadel",w).
printed("Gate to the Citadel",type(land)).
printed("Gate to the Citadel",subtype(land,"Plains")).
printed("Gate to the Citadel",subtype(land,"Gate")).
printed("Gate to the Citadel",ability(("Gate to the Citadel",1))).
ability(("Gate to the Citadel",1),static).
on_entering(("Gate to the Citadel",1)).
instruction(("Gate to the Citadel",1),1,self,tap).
printed("Gate to the Citadel",ability(("Gate to the Citadel",2))).
ability(("Gate to the Citadel",2),activated).
tap_cost(("Gate to the Citadel",2)).
restriction(("Gate to the Citadel",2),once).
instruction(("Gate to the Citadel",2),1,game,might(cards)).

card("Gate to Tumbledown").
identity("Gate to Tumbledown",r).
printed("Gate to Tumbledown",type(land)).
printed("Gate to Tumbledown",subtype(land,"Mountain")).
printed("Gate to Tumbledown",subtype(land,"Gate")).
printed("Gate to Tumbledown",ability(("Gate to Tumbledown",1))).
ability(("Gate to Tumbledown",1),static).
on_entering(("Gate to Tumbledown",1)).
instruction(("Gate to Tumbledown",1),1,self,tap).
printed("Gate to Tumbledown",ability(("Gate to Tumbledown",2))).
ability(("Gate to Tumbledown",2),activated).
tap_cost(("Gate to Tumbledown",2)).
restriction(("Gate to Tumbledown",2),once).
instruction(("Gate to Tumbledown",2),1,game,might(cards)).

card("Gatebreaker Ram").
legal("Gatebreaker Ram").
printed_size("Gatebreaker Ram",2,2).
mana_value("Gatebreaker Ram",3).
cost_symbol("Gatebreaker Ram",1,g).
identity("Gatebreaker Ram",g).
printed("Gatebreaker Ram",type(creature)).
printed("Gatebreaker Ram",subtype(creature,"Sheep")).
printed("Gatebreaker Ram",color(g)).
printed("Gatebreaker Ram",ability(("Gatebreaker Ram",1))).
ability(("Gatebreaker Ram",1),static).
continuous(("Gatebreaker Ram",1),1,filter(self,anything),always).
change(("Gatebreaker Ram",1),1,boost(count(filter(battlefield(you),subtype(land,"Gate"))),count(filter(battlefield(you),subtype(land,"Gate"))))).
printed("Gatebreaker Ram",ability(("Gatebreaker Ram",2))).
ability(("Gatebreaker Ram",2),static).
continuous(("Gatebreaker Ram",2),1,filter(self,anything),at_least(count(filter(battlefield(you),subtype(land,"Gate"))),2)).
change(("Gatebreaker Ram",2),1,add(keyword("vigilance"))).
change(("Gatebreaker Ram",2),1,add(keyword("trample"))).

card("Gatecreeper Vine").
legal("Gatecreeper Vine").
printed_size("Gatecreeper Vine",0,2).
mana_value("Gatecreeper Vine",2).
cost_symbol("Gatecreeper Vine",1,g).
identity("Gatecreeper Vine",g).
printed("Gatecreeper Vine",type(creature)).
printed("Gatecreeper Vine",subtype(creature,"Plant")).
printed("Gatecreeper Vine",color(g)).
printed("Gatecreeper Vine",keyword("defender")).
printed("Gatecreeper Vine",ability(("Gatecreeper Vine",1))).
ability(("Gatecreeper Vine",1),triggered).
triggers(("Gatecreeper Vine",1),enters(filter(self,anything))).
instruction(("Gatecreeper Vine",1),1,game,might(cards)).

card("Gatekeeper Gargoyle").
legal("Gatekeeper Gargoyle").
printed_size("Gatekeeper Gargoyle",3,3).
mana_value("Gatekeeper Gargoyle",6).
printed("Gatekeeper Gargoyle",type(artifact)).
printed("Gatekeeper Gargoyle",type(creature)).
printed("Gatekeeper Gargoyle",subtype(creature,"Gargoyle")).
printed("Gatekeeper Gargoyle",keyword("flying")).
printed("Gatekeeper Gargoyle",ability(("Gatekeeper Gargoyle",1))).
ability(("Gatekeeper Gargoyle",1),static).
on_entering(("Gatekeeper Gargoyle",1)).
instruction(("Gatekeeper Gargoyle",1),1,self,put("+1/+1",count(filter(except(battlefield(you),self),subtype(land,"Gate"))))).

card("Gatekeeper of Malakir").
legal("Gatekeeper of Malakir").
printed_size("Gatekeeper of Malakir",2,2).
mana_value("Gatekeeper of Malakir",2).
cost_symbol("Gatekeeper of Malakir",1,b).
cost_symbol("Gatekeeper of Malakir",2,b).
identity("Gatekeeper of Malakir",b).
printed("Gatekeeper of Malakir",type(creature)).
printed("Gatekeeper of Malakir",subtype(creature,"Vampire")).
printed("Gatekeeper of Malakir",subtype(creature,"Warrior")).
printed("Gatekeeper of Malakir",color(b)).
printed("Gatekeeper of Malakir",keyword("kicker")).
printed("Gatekeeper of Malakir",ability(("Gatekeeper of Malakir",1))).
ability(("Gatekeeper of Malakir",1),triggered).
targeted(("Gatekeeper of Malakir",1)).
triggers(("Gatekeeper of Malakir",1),enters(filter(self,anything))).
triggers_if(("Gatekeeper of Malakir",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Gatekeeper of Malakir",1),1,1,1,player(everyone)).
instruction(("Gatekeeper of Malakir",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Gatekeeper of Malakir",1),1,game,might(cards)).

card("Gates Ablaze").
legal("Gates Ablaze").
mana_value("Gates Ablaze",3).
cost_symbol("Gates Ablaze",1,r).
identity("Gates Ablaze",r).
printed("Gates Ablaze",type(sorcery)).
printed("Gates Ablaze",color(r)).
printed("Gates Ablaze",ability(("Gates Ablaze",1))).
ability(("Gates Ablaze",1),spell).
instruction(("Gates Ablaze",1),1,all,might(damage)).
instruction(("Gates Ablaze",1),1,game,might(life)).

card("Gates of Istfell").
legal("Gates of Istfell").
identity("Gates of Istfell",w).
identity("Gates of Istfell",u).
printed("Gates of Istfell",type(land)).
printed("Gates of Istfell",ability(("Gates of Istfell",1))).
ability(("Gates of Istfell",1),static).
on_entering(("Gates of Istfell",1)).
instruction(("Gates of Istfell",1),1,self,tap).
printed("Gates of Istfell",ability(("Gates of Istfell",2))).
ability(("Gates of Istfell",2),activated).
tap_cost(("Gates of Istfell",2)).
adds(("Gates of Istfell",2),mana(w,1)).
instruction(("Gates of Istfell",2),1,game,might(mana)).
printed("Gates of Istfell",ability(("Gates of Istfell",3))).
ability(("Gates of Istfell",3),activated).
tap_cost(("Gates of Istfell",3)).
cost(("Gates of Istfell",3),give(sacrifice,1,filter(self,anything))).
instruction(("Gates of Istfell",3),1,players(you),gain_life(2)).
instruction(("Gates of Istfell",3),2,game,draw).

card("Gatewatch Beacon").
legal("Gatewatch Beacon").
mana_value("Gatewatch Beacon",3).
cost_symbol("Gatewatch Beacon",1,w).
identity("Gatewatch Beacon",w).
printed("Gatewatch Beacon",type(artifact)).
printed("Gatewatch Beacon",color(w)).
printed("Gatewatch Beacon",ability(("Gatewatch Beacon",1))).
ability(("Gatewatch Beacon",1),static).
on_entering(("Gatewatch Beacon",1)).
instruction(("Gatewatch Beacon",1),1,self,put("loyalty",3)).
printed("Gatewatch Beacon",ability(("Gatewatch Beacon",2))).
ability(("Gatewatch Beacon",2),activated).
tap_cost(("Gatewatch Beacon",2)).
adds(("Gatewatch Beacon",2),mana(w,1)).
instruction(("Gatewatch Beacon",2),1,game,might(mana)).
printed("Gatewatch Beacon",ability(("Gatewatch Beacon",3))).
ability(("Gatewatch Beacon",3),triggered).
triggers(("Gatewatch Beacon",3),enters(filter(battlefield(you),type(planeswalker)))).
triggers_if(("Gatewatch Beacon",3),unknown).
instruction(("Gatewatch Beacon",3),1,self,might(counters)).
instruction(("Gatewatch Beacon",3),1,subject,might(counters)).
instruction(("Gatewatch Beacon",3),1,self,might(presence)).
instruction(("Gatewatch Beacon",3),1,subject,might(presence)).

card("Gateway Plaza").
legal("Gateway Plaza").
printed("Gateway Plaza",type(land)).
printed("Gateway Plaza",subtype(land,"Gate")).
printed("Gateway Plaza",ability(("Gateway Plaza",1))).
ability(("Gateway Plaza",1),static).
on_entering(("Gateway Plaza",1)).
instruction(("Gateway Plaza",1),1,self,tap).
printed("Gateway Plaza",ability(("Gateway Plaza",2))).
ability(("Gateway Plaza",2),triggered).
triggers(("Gateway Plaza",2),enters(filter(self,anything))).
instruction(("Gateway Plaza",2),1,self,might(presence)).
instruction(("Gateway Plaza",2),1,game,might(cards)).
printed("Gateway Plaza",ability(("Gateway Plaza",3))).
ability(("Gateway Plaza",3),activated).
tap_cost(("Gateway Plaza",3)).
adds(("Gateway Plaza",3),mana(any_color,1)).
instruction(("Gateway Plaza",3),1,game,might(mana)).

card("Gateway Shade").
legal("Gateway Shade").
printed_size("Gateway Shade",1,1).
mana_value("Gateway Shade",3).
cost_symbol("Gateway Shade",1,b).
identity("Gateway Shade",b).
printed("Gateway Shade",type(creature)).
printed("Gateway Shade",subtype(creature,"Shade")).
printed("Gateway Shade",color(b)).
printed("Gateway Shade",ability(("Gateway Shade",1))).
ability(("Gateway Shade",1),activated).
lasting(("Gateway Shade",1)).
on_source(("Gateway Shade",1)).
continuous(("Gateway Shade",1),1,filter(target,anything),always).
change(("Gateway Shade",1),1,boost(1,1)).
instruction(("Gateway Shade",1),1,self,boost(1,1)).
printed("Gateway Shade",ability(("Gateway Shade",2))).
ability(("Gateway Shade",2),activated).
lasting(("Gateway Shade",2)).
on_source(("Gateway Shade",2)).
continuous(("Gateway Shade",2),1,filter(target,anything),always).
change(("Gateway Shade",2),1,boost(2,2)).
cost(("Gateway Shade",2),give(tap,1,filter(battlefield(you),subtype(land,"Gate")))).
instruction(("Gateway Shade",2),1,self,boost(2,2)).

card("Gateway Sneak").
legal("Gateway Sneak").
printed_size("Gateway Sneak",1,3).
mana_value("Gateway Sneak",3).
cost_symbol("Gateway Sneak",1,u).
identity("Gateway Sneak",u).
printed("Gateway Sneak",type(creature)).
printed("Gateway Sneak",subtype(creature,"Vedalken")).
printed("Gateway Sneak",subtype(creature,"Rogue")).
printed("Gateway Sneak",color(u)).
printed("Gateway Sneak",ability(("Gateway Sneak",1))).
ability(("Gateway Sneak",1),triggered).
triggers(("Gateway Sneak",1),enters(filter(battlefield(you),subtype(land,"Gate")))).
printed("Gateway Sneak",ability(("Gateway Sneak",2))).
ability(("Gateway Sneak",2),triggered).

card("Gathan Raiders").
legal("Gathan Raiders").
printed_size("Gathan Raiders",3,3).
mana_value("Gathan Raiders",5).
cost_symbol("Gathan Raiders",1,r).
cost_symbol("Gathan Raiders",2,r).
identity("Gathan Raiders",r).
printed("Gathan Raiders",type(creature)).
printed("Gathan Raiders",subtype(creature,"Human")).
printed("Gathan Raiders",subtype(creature,"Warrior")).
printed("Gathan Raiders",color(r)).
printed("Gathan Raiders",keyword("morph")).
printed("Gathan Raiders",ability(("Gathan Raiders",1))).
ability(("Gathan Raiders",1),static).
continuous(("Gathan Raiders",1),1,filter(self,anything),non(exists(filter(hand(you),anything)))).
change(("Gathan Raiders",1),1,boost(2,2)).

card("Gather Courage").
legal("Gather Courage").
mana_value("Gather Courage",1).
cost_symbol("Gather Courage",1,g).
identity("Gather Courage",g).
printed("Gather Courage",type(instant)).
printed("Gather Courage",color(g)).
printed("Gather Courage",keyword("convoke")).
printed("Gather Courage",ability(("Gather Courage",1))).
ability(("Gather Courage",1),spell).
targeted(("Gather Courage",1)).
lasting(("Gather Courage",1)).
continuous(("Gather Courage",1),1,filter(target,anything),always).
change(("Gather Courage",1),1,boost(2,2)).
target(("Gather Courage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gather Courage",1),1,slot(1),boost(2,2)).

card("Gather Specimens").
legal("Gather Specimens").
mana_value("Gather Specimens",6).
cost_symbol("Gather Specimens",1,u).
cost_symbol("Gather Specimens",2,u).
cost_symbol("Gather Specimens",3,u).
identity("Gather Specimens",u).
printed("Gather Specimens",type(instant)).
printed("Gather Specimens",color(u)).
printed("Gather Specimens",ability(("Gather Specimens",1))).
ability(("Gather Specimens",1),spell).
instruction(("Gather Specimens",1),1,future,might(anything)).

card("Gather the Pack").
legal("Gather the Pack").
mana_value("Gather the Pack",2).
cost_symbol("Gather the Pack",1,g).
identity("Gather the Pack",g).
printed("Gather the Pack",type(sorcery)).
printed("Gather the Pack",color(g)).
printed("Gather the Pack",ability(("Gather the Pack",1))).
ability(("Gather the Pack",1),spell).
instruction(("Gather the Pack",1),1,game,might(cards)).

card("Gather the Townsfolk").
legal("Gather the Townsfolk").
mana_value("Gather the Townsfolk",2).
cost_symbol("Gather the Townsfolk",1,w).
identity("Gather the Townsfolk",w).
printed("Gather the Townsfolk",type(sorcery)).
printed("Gather the Townsfolk",color(w)).
printed("Gather the Townsfolk",ability(("Gather the Townsfolk",1))).
ability(("Gather the Townsfolk",1),spell).
instruction(("Gather the Townsfolk",1),1,game,might(newcomers)).

card("Gather, the Townsfolk").
mana_value("Gather, the Townsfolk",2).
cost_symbol("Gather, the Townsfolk",1,w).
identity("Gather, the Townsfolk",w).
printed("Gather, the Townsfolk",type(sorcery)).
printed("Gather, the Townsfolk",color(w)).
printed("Gather, the Townsfolk",ability(("Gather, the Townsfolk",1))).
ability(("Gather, the Townsfolk",1),spell).
instruction(("Gather, the Townsfolk",1),1,future,might(anything)).

card("Gather the White Lotus").
mana_value("Gather the White Lotus",5).
cost_symbol("Gather the White Lotus",1,w).
identity("Gather the White Lotus",w).
printed("Gather the White Lotus",type(sorcery)).
printed("Gather the White Lotus",color(w)).
printed("Gather the White Lotus",ability(("Gather the White Lotus",1))).
ability(("Gather the White Lotus",1),spell).
instruction(("Gather the White Lotus",1),1,game,might(newcomers)).

card("Gatherer of Graces").
legal("Gatherer of Graces").
printed_size("Gatherer of Graces",1,2).
mana_value("Gatherer of Graces",2).
cost_symbol("Gatherer of Graces",1,g).
identity("Gatherer of Graces",g).
printed("Gatherer of Graces",type(creature)).
printed("Gatherer of Graces",subtype(creature,"Human")).
printed("Gatherer of Graces",subtype(creature,"Druid")).
printed("Gatherer of Graces",color(g)).
printed("Gatherer of Graces",ability(("Gatherer of Graces",1))).
ability(("Gatherer of Graces",1),static).
continuous(("Gatherer of Graces",1),1,filter(self,anything),always).
change(("Gatherer of Graces",1),1,boost(count(filter(attachments,subtype(enchantment,"Aura"))),count(filter(attachments,subtype(enchantment,"Aura"))))).
printed("Gatherer of Graces",ability(("Gatherer of Graces",2))).
ability(("Gatherer of Graces",2),activated).
cost(("Gatherer of Graces",2),give(sacrifice,1,filter(battlefield(everyone),subtype(enchantment,"Aura")))).
instruction(("Gatherer of Graces",2),1,self,might(shield)).

card("Gathering Place").
identity("Gathering Place",w).
identity("Gathering Place",g).
printed("Gathering Place",type(land)).
printed("Gathering Place",ability(("Gathering Place",1))).
ability(("Gathering Place",1),activated).
tap_cost(("Gathering Place",1)).
adds(("Gathering Place",1),mana(c,1)).
instruction(("Gathering Place",1),1,game,might(mana)).
printed("Gathering Place",ability(("Gathering Place",2))).
ability(("Gathering Place",2),activated).
tap_cost(("Gathering Place",2)).
adds(("Gathering Place",2),mana(or(g,w),1)).
restriction(("Gathering Place",2),only_if(either(exists(filter(only(self,mark("entered_this_turn")),anything)),exists(filter(battlefield(you),both(supertype(basic),type(land))))))).
instruction(("Gathering Place",2),1,game,might(mana)).

card("Gathering Stone").
mana_value("Gathering Stone",4).
printed("Gathering Stone",type(artifact)).
choice("Gathering Stone",type,creature_types).
printed("Gathering Stone",ability(("Gathering Stone",1))).
ability(("Gathering Stone",1),static).
printed("Gathering Stone",ability(("Gathering Stone",2))).
ability(("Gathering Stone",2),static).
printed("Gathering Stone",ability(("Gathering Stone",3))).
ability(("Gathering Stone",3),triggered).
triggers(("Gathering Stone",3),enters(filter(self,anything))).
may_trigger(("Gathering Stone",3),turn_begins(you)).
instruction(("Gathering Stone",3),1,game,might(cards)).

card("Gathering Throng").
legal("Gathering Throng").
printed_size("Gathering Throng",3,1).
mana_value("Gathering Throng",3).
cost_symbol("Gathering Throng",1,w).
identity("Gathering Throng",w).
printed("Gathering Throng",type(creature)).
printed("Gathering Throng",subtype(creature,"Human")).
printed("Gathering Throng",subtype(creature,"Citizen")).
printed("Gathering Throng",color(w)).
printed("Gathering Throng",ability(("Gathering Throng",1))).
ability(("Gathering Throng",1),triggered).
triggers(("Gathering Throng",1),enters(filter(self,anything))).
instruction(("Gathering Throng",1),1,self,might(presence)).
instruction(("Gathering Throng",1),1,game,might(cards)).

card("Gatstaf Arsonists").
legal("Gatstaf Arsonists").
printed_size("Gatstaf Arsonists",5,4).
mana_value("Gatstaf Arsonists",5).
cost_symbol("Gatstaf Arsonists",1,r).
identity("Gatstaf Arsonists",r).
printed("Gatstaf Arsonists",type(creature)).
printed("Gatstaf Arsonists",subtype(creature,"Human")).
printed("Gatstaf Arsonists",subtype(creature,"Werewolf")).
printed("Gatstaf Arsonists",color(r)).
printed("Gatstaf Arsonists",ability(("Gatstaf Arsonists",1))).
ability(("Gatstaf Arsonists",1),triggered).
may_trigger(("Gatstaf Arsonists",1),turn_begins(everyone)).
triggers_if(("Gatstaf Arsonists",1),unknown).
instruction(("Gatstaf Arsonists",1),1,self,might(traits)).
instruction(("Gatstaf Arsonists",1),1,self,might(size)).
instruction(("Gatstaf Arsonists",1),1,self,might(presence)).
instruction(("Gatstaf Arsonists",1),1,self,might(counters)).
face_of("Gatstaf Arsonists","Gatstaf Arsonists // Gatstaf Ravagers",1).

card("Gatstaf Howler").
legal("Gatstaf Howler").
printed_size("Gatstaf Howler",3,3).
mana_value("Gatstaf Howler",2).
costless("Gatstaf Howler").
identity("Gatstaf Howler",g).
printed("Gatstaf Howler",type(creature)).
printed("Gatstaf Howler",subtype(creature,"Werewolf")).
printed("Gatstaf Howler",color(g)).
printed("Gatstaf Howler",keyword("intimidate")).
printed("Gatstaf Howler",ability(("Gatstaf Howler",1))).
ability(("Gatstaf Howler",1),triggered).
may_trigger(("Gatstaf Howler",1),turn_begins(everyone)).
triggers_if(("Gatstaf Howler",1),unknown).
instruction(("Gatstaf Howler",1),1,self,might(traits)).
instruction(("Gatstaf Howler",1),1,self,might(size)).
instruction(("Gatstaf Howler",1),1,self,might(presence)).
instruction(("Gatstaf Howler",1),1,self,might(counters)).
face_of("Gatstaf Howler","Gatstaf Shepherd // Gatstaf Howler",2).

card("Gatstaf Ravagers").
legal("Gatstaf Ravagers").
printed_size("Gatstaf Ravagers",6,5).
mana_value("Gatstaf Ravagers",5).
costless("Gatstaf Ravagers").
identity("Gatstaf Ravagers",r).
printed("Gatstaf Ravagers",type(creature)).
printed("Gatstaf Ravagers",subtype(creature,"Werewolf")).
printed("Gatstaf Ravagers",color(r)).
printed("Gatstaf Ravagers",keyword("menace")).
printed("Gatstaf Ravagers",ability(("Gatstaf Ravagers",1))).
ability(("Gatstaf Ravagers",1),triggered).
may_trigger(("Gatstaf Ravagers",1),turn_begins(everyone)).
triggers_if(("Gatstaf Ravagers",1),unknown).
instruction(("Gatstaf Ravagers",1),1,self,might(traits)).
instruction(("Gatstaf Ravagers",1),1,self,might(size)).
instruction(("Gatstaf Ravagers",1),1,self,might(presence)).
instruction(("Gatstaf Ravagers",1),1,self,might(counters)).
face_of("Gatstaf Ravagers","Gatstaf Arsonists // Gatstaf Ravagers",2).

card("Gatstaf Shepherd").
legal("Gatstaf Shepherd").
printed_size("Gatstaf Shepherd",2,2).
mana_value("Gatstaf Shepherd",2).
cost_symbol("Gatstaf Shepherd",1,g).
identity("Gatstaf Shepherd",g).
printed("Gatstaf Shepherd",type(creature)).
printed("Gatstaf Shepherd",subtype(creature,"Human")).
printed("Gatstaf Shepherd",subtype(creature,"Werewolf")).
printed("Gatstaf Shepherd",color(g)).
printed("Gatstaf Shepherd",ability(("Gatstaf Shepherd",1))).
ability(("Gatstaf Shepherd",1),triggered).
may_trigger(("Gatstaf Shepherd",1),turn_begins(everyone)).
triggers_if(("Gatstaf Shepherd",1),unknown).
instruction(("Gatstaf Shepherd",1),1,self,might(traits)).
instruction(("Gatstaf Shepherd",1),1,self,might(size)).
instruction(("Gatstaf Shepherd",1),1,self,might(presence)).
instruction(("Gatstaf Shepherd",1),1,self,might(counters)).
face_of("Gatstaf Shepherd","Gatstaf Shepherd // Gatstaf Howler",1).

card("Gatta and Luzzu").
legal("Gatta and Luzzu").
printed_size("Gatta and Luzzu",1,1).
mana_value("Gatta and Luzzu",3).
cost_symbol("Gatta and Luzzu",1,w).
identity("Gatta and Luzzu",w).
printed("Gatta and Luzzu",supertype(legendary)).
printed("Gatta and Luzzu",type(creature)).
printed("Gatta and Luzzu",subtype(creature,"Human")).
printed("Gatta and Luzzu",subtype(creature,"Soldier")).
printed("Gatta and Luzzu",color(w)).
printed("Gatta and Luzzu",keyword("flash")).
printed("Gatta and Luzzu",ability(("Gatta and Luzzu",1))).
ability(("Gatta and Luzzu",1),triggered).
targeted(("Gatta and Luzzu",1)).
triggers(("Gatta and Luzzu",1),enters(filter(self,anything))).
target(("Gatta and Luzzu",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Gatta and Luzzu",1),1,self,might(counters)).
instruction(("Gatta and Luzzu",1),1,slot(1),might(counters)).
instruction(("Gatta and Luzzu",1),1,self,might(shield)).
instruction(("Gatta and Luzzu",1),1,slot(1),might(shield)).

card("Gau, Feral Youth").
legal("Gau, Feral Youth").
printed_size("Gau, Feral Youth",2,2).
mana_value("Gau, Feral Youth",2).
cost_symbol("Gau, Feral Youth",1,r).
identity("Gau, Feral Youth",r).
printed("Gau, Feral Youth",supertype(legendary)).
printed("Gau, Feral Youth",type(creature)).
printed("Gau, Feral Youth",subtype(creature,"Human")).
printed("Gau, Feral Youth",subtype(creature,"Berserker")).
printed("Gau, Feral Youth",color(r)).
printed("Gau, Feral Youth",ability(("Gau, Feral Youth",1))).
ability(("Gau, Feral Youth",1),triggered).
printed("Gau, Feral Youth",ability(("Gau, Feral Youth",2))).
ability(("Gau, Feral Youth",2),triggered).
may_trigger(("Gau, Feral Youth",2),turn_ends(everyone)).
triggers_if(("Gau, Feral Youth",2),unknown).
instruction(("Gau, Feral Youth",2),1,players(opponents),damage(total(power,filter(self,anything)))).

card("Gauntlet of Might").
legal("Gauntlet of Might").
mana_value("Gauntlet of Might",4).
identity("Gauntlet of Might",r).
printed("Gauntlet of Might",type(artifact)).
printed("Gauntlet of Might",ability(("Gauntlet of Might",1))).
ability(("Gauntlet of Might",1),static).
continuous(("Gauntlet of Might",1),1,filter(battlefield(everyone),both(color(r),type(creature))),always).
change(("Gauntlet of Might",1),1,boost(1,1)).
printed("Gauntlet of Might",ability(("Gauntlet of Might",2))).
ability(("Gauntlet of Might",2),triggered).
adds(("Gauntlet of Might",2),mana(r,1)).
tap_trigger(("Gauntlet of Might",2),filter(battlefield(everyone),subtype(land,"Mountain")),always,tapped).
may_trigger(("Gauntlet of Might",2),mana).
instruction(("Gauntlet of Might",2),1,game,might(mana)).
receiver(("Gauntlet of Might",2),tapper).
unread_trigger(("Gauntlet of Might",2),filter(battlefield(everyone),anything),mana).

card("Gauntlet of Power").
legal("Gauntlet of Power").
mana_value("Gauntlet of Power",5).
printed("Gauntlet of Power",type(artifact)).
choice("Gauntlet of Power",color,colors).
printed("Gauntlet of Power",ability(("Gauntlet of Power",1))).
ability(("Gauntlet of Power",1),static).
printed("Gauntlet of Power",ability(("Gauntlet of Power",2))).
ability(("Gauntlet of Power",2),static).
continuous(("Gauntlet of Power",2),1,of_chosen(color,colors,battlefield(everyone),type(creature)),always).
change(("Gauntlet of Power",2),1,boost(1,1)).
printed("Gauntlet of Power",ability(("Gauntlet of Power",3))).
ability(("Gauntlet of Power",3),triggered).
adds(("Gauntlet of Power",3),mana(chosen(color),1)).
tap_trigger(("Gauntlet of Power",3),filter(battlefield(everyone),both(supertype(basic),type(land))),always,tapped_for_type(chosen(color))).
may_trigger(("Gauntlet of Power",3),mana).
instruction(("Gauntlet of Power",3),1,game,might(mana)).
receiver(("Gauntlet of Power",3),tapper).
unread_trigger(("Gauntlet of Power",3),filter(battlefield(everyone),anything),mana).

card("Gauntlets of Chaos").
legal("Gauntlets of Chaos").
mana_value("Gauntlets of Chaos",5).
printed("Gauntlets of Chaos",type(artifact)).
printed("Gauntlets of Chaos",ability(("Gauntlets of Chaos",1))).
ability(("Gauntlets of Chaos",1),activated).
targeted(("Gauntlets of Chaos",1)).
lasting(("Gauntlets of Chaos",1)).
unmodelled(("Gauntlets of Chaos",1),control,filter(target,anything)).
cost(("Gauntlets of Chaos",1),give(sacrifice,1,filter(self,anything))).
target(("Gauntlets of Chaos",1),1,1,1,permanent(filter(battlefield(you),either(either(type(artifact),type(creature)),type(land))))).
target(("Gauntlets of Chaos",1),2,1,1,roughly(permanent(filter(battlefield(opponents),anything)))).
instruction(("Gauntlets of Chaos",1),1,slot(1),might(control)).
instruction(("Gauntlets of Chaos",1),1,slot(2),might(control)).
instruction(("Gauntlets of Chaos",1),1,all,might(presence)).
instruction(("Gauntlets of Chaos",1),1,game,might(cards)).

card("Gauntlets of Light").
legal("Gauntlets of Light").
mana_value("Gauntlets of Light",3).
cost_symbol("Gauntlets of Light",1,w).
identity("Gauntlets of Light",w).
printed("Gauntlets of Light",type(enchantment)).
printed("Gauntlets of Light",subtype(enchantment,"Aura")).
printed("Gauntlets of Light",color(w)).
printed("Gauntlets of Light",keyword("enchant")).
printed("Gauntlets of Light",ability(("Gauntlets of Light",1))).
ability(("Gauntlets of Light",1),static).
enchants(("Gauntlets of Light",1)).
target(("Gauntlets of Light",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Gauntlets of Light",ability(("Gauntlets of Light",2))).
ability(("Gauntlets of Light",2),static).
continuous(("Gauntlets of Light",2),1,filter(attached,anything),always).
change(("Gauntlets of Light",2),1,boost(0,2)).
printed("Gauntlets of Light",ability(("Gauntlets of Light",3))).
ability(("Gauntlets of Light",3),static).
ability(("Gauntlets of Light",4),activated).
instruction(("Gauntlets of Light",4),1,self,untap).
continuous(("Gauntlets of Light",3),1,filter(attached,anything),always).
change(("Gauntlets of Light",3),1,add(ability(("Gauntlets of Light",4)))).

card("Gavel of the Righteous").
legal("Gavel of the Righteous").
mana_value("Gavel of the Righteous",2).
printed("Gavel of the Righteous",type(artifact)).
printed("Gavel of the Righteous",subtype(artifact,"Equipment")).
printed("Gavel of the Righteous",keyword("equip")).
printed("Gavel of the Righteous",ability(("Gavel of the Righteous",1))).
ability(("Gavel of the Righteous",1),triggered).
may_trigger(("Gavel of the Righteous",1),turn_ends(you)).
instruction(("Gavel of the Righteous",1),1,self,put("charge",1)).
printed("Gavel of the Righteous",ability(("Gavel of the Righteous",2))).
ability(("Gavel of the Righteous",2),static).
continuous(("Gavel of the Righteous",2),1,filter(attached,anything),always).
change(("Gavel of the Righteous",2),1,boost(total(counters(any),filter(self,anything)),total(counters(any),filter(self,anything)))).
printed("Gavel of the Righteous",ability(("Gavel of the Righteous",3))).
ability(("Gavel of the Righteous",3),static).
continuous(("Gavel of the Righteous",3),1,filter(attached,anything),at_least(total(counters(any),filter(self,anything)),4)).
change(("Gavel of the Righteous",3),1,add(keyword("double strike"))).
printed("Gavel of the Righteous",ability(("Gavel of the Righteous",4))).
ability(("Gavel of the Righteous",4),activated).
targeted(("Gavel of the Righteous",4)).
cost(("Gavel of the Righteous",4),unknown).
target(("Gavel of the Righteous",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Gavel of the Righteous",4),1,slot(1),attach).

card("Gavi, Nest Warden").
legal("Gavi, Nest Warden").
printed_size("Gavi, Nest Warden",2,5).
mana_value("Gavi, Nest Warden",5).
cost_symbol("Gavi, Nest Warden",1,u).
cost_symbol("Gavi, Nest Warden",2,r).
cost_symbol("Gavi, Nest Warden",3,w).
identity("Gavi, Nest Warden",w).
identity("Gavi, Nest Warden",u).
identity("Gavi, Nest Warden",r).
printed("Gavi, Nest Warden",supertype(legendary)).
printed("Gavi, Nest Warden",type(creature)).
printed("Gavi, Nest Warden",subtype(creature,"Human")).
printed("Gavi, Nest Warden",subtype(creature,"Shaman")).
printed("Gavi, Nest Warden",color(w)).
printed("Gavi, Nest Warden",color(u)).
printed("Gavi, Nest Warden",color(r)).
printed("Gavi, Nest Warden",ability(("Gavi, Nest Warden",1))).
ability(("Gavi, Nest Warden",1),static).
printed("Gavi, Nest Warden",ability(("Gavi, Nest Warden",2))).
ability(("Gavi, Nest Warden",2),triggered).
may_trigger(("Gavi, Nest Warden",2),drawing).
instruction(("Gavi, Nest Warden",2),1,game,might(newcomers)).

card("Gavony").
printed("Gavony",type(plane)).
printed("Gavony",subtype(plane,"Innistrad")).
printed("Gavony",ability(("Gavony",1))).
ability(("Gavony",1),static).
continuous(("Gavony",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Gavony",1),1,add(keyword("vigilance"))).
printed("Gavony",ability(("Gavony",2))).
ability(("Gavony",2),triggered).
lasting(("Gavony",2)).
continuous(("Gavony",2),1,filter(battlefield(you),type(creature)),always).
change(("Gavony",2),1,add(keyword("indestructible"))).

card("Gavony Dawnguard").
legal("Gavony Dawnguard").
printed_size("Gavony Dawnguard",3,3).
mana_value("Gavony Dawnguard",3).
cost_symbol("Gavony Dawnguard",1,w).
cost_symbol("Gavony Dawnguard",2,w).
identity("Gavony Dawnguard",w).
printed("Gavony Dawnguard",type(creature)).
printed("Gavony Dawnguard",subtype(creature,"Human")).
printed("Gavony Dawnguard",subtype(creature,"Soldier")).
printed("Gavony Dawnguard",color(w)).
printed("Gavony Dawnguard",keyword("ward")).
printed("Gavony Dawnguard",ability(("Gavony Dawnguard",1))).
ability(("Gavony Dawnguard",1),static).
on_entering(("Gavony Dawnguard",1)).
instruction(("Gavony Dawnguard",1),1,self,might(traits)).
instruction(("Gavony Dawnguard",1),1,self,might(size)).
guard(("Gavony Dawnguard",1),1,only_if(unknown)).
printed("Gavony Dawnguard",ability(("Gavony Dawnguard",2))).
ability(("Gavony Dawnguard",2),triggered).
may_trigger(("Gavony Dawnguard",2),effect).
instruction(("Gavony Dawnguard",2),1,game,might(cards)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Gavony Ironwright").
legal("Gavony Ironwright").
printed_size("Gavony Ironwright",1,4).
mana_value("Gavony Ironwright",3).
cost_symbol("Gavony Ironwright",1,w).
identity("Gavony Ironwright",w).
printed("Gavony Ironwright",type(creature)).
printed("Gavony Ironwright",subtype(creature,"Human")).
printed("Gavony Ironwright",subtype(creature,"Soldier")).
printed("Gavony Ironwright",color(w)).
printed("Gavony Ironwright",ability(("Gavony Ironwright",1))).
ability(("Gavony Ironwright",1),static).
continuous(("Gavony Ironwright",1),1,filter(except(battlefield(you),self),type(creature)),non(at_least(stat(you,"life"),6))).
change(("Gavony Ironwright",1),1,boost(1,4)).

card("Gavony Silversmith").
legal("Gavony Silversmith").
printed_size("Gavony Silversmith",2,3).
mana_value("Gavony Silversmith",4).
cost_symbol("Gavony Silversmith",1,w).
identity("Gavony Silversmith",w).
printed("Gavony Silversmith",type(creature)).
printed("Gavony Silversmith",subtype(creature,"Human")).
printed("Gavony Silversmith",subtype(creature,"Soldier")).
printed("Gavony Silversmith",color(w)).
printed("Gavony Silversmith",ability(("Gavony Silversmith",1))).
ability(("Gavony Silversmith",1),triggered).
targeted(("Gavony Silversmith",1)).
triggers(("Gavony Silversmith",1),enters(filter(self,anything))).
target(("Gavony Silversmith",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gavony Silversmith",1),1,slot(1),put("+1/+1",1)).

card("Gavony Township").
legal("Gavony Township").
identity("Gavony Township",w).
identity("Gavony Township",g).
printed("Gavony Township",type(land)).
printed("Gavony Township",ability(("Gavony Township",1))).
ability(("Gavony Township",1),activated).
tap_cost(("Gavony Township",1)).
adds(("Gavony Township",1),mana(c,1)).
instruction(("Gavony Township",1),1,game,might(mana)).
printed("Gavony Township",ability(("Gavony Township",2))).
ability(("Gavony Township",2),activated).
tap_cost(("Gavony Township",2)).
instruction(("Gavony Township",2),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).

card("Gavony Trapper").
legal("Gavony Trapper").
printed_size("Gavony Trapper",0,2).
mana_value("Gavony Trapper",1).
cost_symbol("Gavony Trapper",1,w).
identity("Gavony Trapper",w).
printed("Gavony Trapper",type(creature)).
printed("Gavony Trapper",subtype(creature,"Human")).
printed("Gavony Trapper",subtype(creature,"Soldier")).
printed("Gavony Trapper",color(w)).
printed("Gavony Trapper",ability(("Gavony Trapper",1))).
ability(("Gavony Trapper",1),activated).
tap_cost(("Gavony Trapper",1)).
targeted(("Gavony Trapper",1)).
target(("Gavony Trapper",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gavony Trapper",1),1,slot(1),tap).

card("Gavony Unhallowed").
legal("Gavony Unhallowed").
printed_size("Gavony Unhallowed",2,4).
mana_value("Gavony Unhallowed",4).
cost_symbol("Gavony Unhallowed",1,b).
identity("Gavony Unhallowed",b).
printed("Gavony Unhallowed",type(creature)).
printed("Gavony Unhallowed",subtype(creature,"Zombie")).
printed("Gavony Unhallowed",color(b)).
printed("Gavony Unhallowed",ability(("Gavony Unhallowed",1))).
ability(("Gavony Unhallowed",1),triggered).
triggers(("Gavony Unhallowed",1),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Gavony Unhallowed",1),1,self,put("+1/+1",1)).

card("Gaze of Adamaro").
legal("Gaze of Adamaro").
mana_value("Gaze of Adamaro",4).
cost_symbol("Gaze of Adamaro",1,r).
cost_symbol("Gaze of Adamaro",2,r).
identity("Gaze of Adamaro",r).
printed("Gaze of Adamaro",type(instant)).
printed("Gaze of Adamaro",subtype(instant,"Arcane")).
printed("Gaze of Adamaro",color(r)).
printed("Gaze of Adamaro",ability(("Gaze of Adamaro",1))).
ability(("Gaze of Adamaro",1),spell).
targeted(("Gaze of Adamaro",1)).
target(("Gaze of Adamaro",1),1,1,1,player(everyone)).
instruction(("Gaze of Adamaro",1),1,slot(1),might(damage)).
instruction(("Gaze of Adamaro",1),1,game,might(life)).

card("Gaze of Granite").
legal("Gaze of Granite").
mana_value("Gaze of Granite",3).
cost_symbol("Gaze of Granite",1,b).
cost_symbol("Gaze of Granite",2,b).
cost_symbol("Gaze of Granite",3,g).
identity("Gaze of Granite",b).
identity("Gaze of Granite",g).
printed("Gaze of Granite",type(sorcery)).
printed("Gaze of Granite",color(b)).
printed("Gaze of Granite",color(g)).
printed("Gaze of Granite",ability(("Gaze of Granite",1))).
ability(("Gaze of Granite",1),spell).
instruction(("Gaze of Granite",1),1,all,might(presence)).
instruction(("Gaze of Granite",1),1,game,might(cards)).
x_symbols("Gaze of Granite",1).

card("Gaze of Justice").
legal("Gaze of Justice").
mana_value("Gaze of Justice",1).
cost_symbol("Gaze of Justice",1,w).
identity("Gaze of Justice",w).
printed("Gaze of Justice",type(sorcery)).
printed("Gaze of Justice",color(w)).
printed("Gaze of Justice",keyword("flashback")).
printed("Gaze of Justice",ability(("Gaze of Justice",1))).
ability(("Gaze of Justice",1),spell).
targeted(("Gaze of Justice",1)).
on_casting(("Gaze of Justice",1)).
cost(("Gaze of Justice",1),give(tap,3,filter(battlefield(you),both(color(w),type(creature))))).
target(("Gaze of Justice",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gaze of Justice",1),1,slot(1),move(exile)).

card("Gaze of Pain").
legal("Gaze of Pain").
mana_value("Gaze of Pain",2).
cost_symbol("Gaze of Pain",1,b).
identity("Gaze of Pain",b).
printed("Gaze of Pain",type(sorcery)).
printed("Gaze of Pain",color(b)).
printed("Gaze of Pain",ability(("Gaze of Pain",1))).
ability(("Gaze of Pain",1),spell).
targeted(("Gaze of Pain",1)).
instruction(("Gaze of Pain",1),1,future,might(damage)).
instruction(("Gaze of Pain",1),1,game,might(life)).

card("Gaze of the Gorgon").
legal("Gaze of the Gorgon").
mana_value("Gaze of the Gorgon",4).
cost_symbol("Gaze of the Gorgon",1,b).
cost_symbol("Gaze of the Gorgon",1,g).
identity("Gaze of the Gorgon",b).
identity("Gaze of the Gorgon",g).
printed("Gaze of the Gorgon",type(instant)).
printed("Gaze of the Gorgon",color(b)).
printed("Gaze of the Gorgon",color(g)).
printed("Gaze of the Gorgon",ability(("Gaze of the Gorgon",1))).
ability(("Gaze of the Gorgon",1),spell).
targeted(("Gaze of the Gorgon",1)).
target(("Gaze of the Gorgon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gaze of the Gorgon",1),1,slot(1),might(shield)).
instruction(("Gaze of the Gorgon",1),1,all,might(presence)).
instruction(("Gaze of the Gorgon",1),1,game,might(cards)).

