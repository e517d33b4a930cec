% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Lu Bu, Master-at-Arms").
legal("Lu Bu, Master-at-Arms").
printed_size("Lu Bu, Master-at-Arms",4,3).
mana_value("Lu Bu, Master-at-Arms",6).
cost_symbol("Lu Bu, Master-at-Arms",1,r).
identity("Lu Bu, Master-at-Arms",r).
printed("Lu Bu, Master-at-Arms",supertype(legendary)).
printed("Lu Bu, Master-at-Arms",type(creature)).
printed("Lu Bu, Master-at-Arms",subtype(creature,"Human")).
printed("Lu Bu, Master-at-Arms",subtype(creature,"Soldier")).
printed("Lu Bu, Master-at-Arms",subtype(creature,"Warrior")).
printed("Lu Bu, Master-at-Arms",color(r)).
printed("Lu Bu, Master-at-Arms",keyword("haste")).
printed("Lu Bu, Master-at-Arms",keyword("horsemanship")).

card("Lu Meng, Wu General").
legal("Lu Meng, Wu General").
printed_size("Lu Meng, Wu General",4,4).
mana_value("Lu Meng, Wu General",5).
cost_symbol("Lu Meng, Wu General",1,u).
cost_symbol("Lu Meng, Wu General",2,u).
identity("Lu Meng, Wu General",u).
printed("Lu Meng, Wu General",supertype(legendary)).
printed("Lu Meng, Wu General",type(creature)).
printed("Lu Meng, Wu General",subtype(creature,"Human")).
printed("Lu Meng, Wu General",subtype(creature,"Soldier")).
printed("Lu Meng, Wu General",color(u)).
printed("Lu Meng, Wu General",keyword("horsemanship")).

card("Lu Su, Wu Advisor").
legal("Lu Su, Wu Advisor").
printed_size("Lu Su, Wu Advisor",1,2).
mana_value("Lu Su, Wu Advisor",5).
cost_symbol("Lu Su, Wu Advisor",1,u).
cost_symbol("Lu Su, Wu Advisor",2,u).
identity("Lu Su, Wu Advisor",u).
printed("Lu Su, Wu Advisor",supertype(legendary)).
printed("Lu Su, Wu Advisor",type(creature)).
printed("Lu Su, Wu Advisor",subtype(creature,"Human")).
printed("Lu Su, Wu Advisor",subtype(creature,"Advisor")).
printed("Lu Su, Wu Advisor",color(u)).
printed("Lu Su, Wu Advisor",ability(("Lu Su, Wu Advisor",1))).
ability(("Lu Su, Wu Advisor",1),activated).
tap_cost(("Lu Su, Wu Advisor",1)).
restriction(("Lu Su, Wu Advisor",1),only_if(your_turn)).
instruction(("Lu Su, Wu Advisor",1),1,game,draw).

card("Lu Xun, Scholar General").
legal("Lu Xun, Scholar General").
printed_size("Lu Xun, Scholar General",1,3).
mana_value("Lu Xun, Scholar General",4).
cost_symbol("Lu Xun, Scholar General",1,u).
cost_symbol("Lu Xun, Scholar General",2,u).
identity("Lu Xun, Scholar General",u).
printed("Lu Xun, Scholar General",supertype(legendary)).
printed("Lu Xun, Scholar General",type(creature)).
printed("Lu Xun, Scholar General",subtype(creature,"Human")).
printed("Lu Xun, Scholar General",subtype(creature,"Soldier")).
printed("Lu Xun, Scholar General",color(u)).
printed("Lu Xun, Scholar General",keyword("horsemanship")).
printed("Lu Xun, Scholar General",ability(("Lu Xun, Scholar General",1))).
ability(("Lu Xun, Scholar General",1),triggered).
may_trigger(("Lu Xun, Scholar General",1),damage).
instruction(("Lu Xun, Scholar General",1),1,game,might(cards)).

card("Lucent Liminid").
legal("Lucent Liminid").
printed_size("Lucent Liminid",3,3).
mana_value("Lucent Liminid",5).
cost_symbol("Lucent Liminid",1,w).
cost_symbol("Lucent Liminid",2,w).
identity("Lucent Liminid",w).
printed("Lucent Liminid",type(enchantment)).
printed("Lucent Liminid",type(creature)).
printed("Lucent Liminid",subtype(creature,"Elemental")).
printed("Lucent Liminid",color(w)).
printed("Lucent Liminid",keyword("flying")).

card("Lucid Dreams").
legal("Lucid Dreams").
mana_value("Lucid Dreams",5).
cost_symbol("Lucid Dreams",1,u).
cost_symbol("Lucid Dreams",2,u).
identity("Lucid Dreams",u).
printed("Lucid Dreams",type(sorcery)).
printed("Lucid Dreams",color(u)).
printed("Lucid Dreams",ability(("Lucid Dreams",1))).
ability(("Lucid Dreams",1),spell).
instruction(("Lucid Dreams",1),1,game,might(cards)).

card("Lucius the Eternal").
legal("Lucius the Eternal").
printed_size("Lucius the Eternal",5,3).
mana_value("Lucius the Eternal",5).
cost_symbol("Lucius the Eternal",1,b).
cost_symbol("Lucius the Eternal",2,r).
identity("Lucius the Eternal",b).
identity("Lucius the Eternal",r).
printed("Lucius the Eternal",supertype(legendary)).
printed("Lucius the Eternal",type(creature)).
printed("Lucius the Eternal",subtype(creature,"Astartes")).
printed("Lucius the Eternal",subtype(creature,"Warrior")).
printed("Lucius the Eternal",color(b)).
printed("Lucius the Eternal",color(r)).
printed("Lucius the Eternal",keyword("haste")).
printed("Lucius the Eternal",ability(("Lucius the Eternal",1))).
ability(("Lucius the Eternal",1),triggered).
targeted(("Lucius the Eternal",1)).
triggers(("Lucius the Eternal",1),dies(filter(self,anything))).
target(("Lucius the Eternal",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Lucius the Eternal",1),1,future,might(anything)).

card("Luck Bobblehead").
legal("Luck Bobblehead").
mana_value("Luck Bobblehead",3).
printed("Luck Bobblehead",type(artifact)).
printed("Luck Bobblehead",subtype(artifact,"Bobblehead")).
printed("Luck Bobblehead",ability(("Luck Bobblehead",1))).
ability(("Luck Bobblehead",1),activated).
tap_cost(("Luck Bobblehead",1)).
adds(("Luck Bobblehead",1),mana(any_color,1)).
instruction(("Luck Bobblehead",1),1,game,might(mana)).
printed("Luck Bobblehead",ability(("Luck Bobblehead",2))).
ability(("Luck Bobblehead",2),activated).
tap_cost(("Luck Bobblehead",2)).
instruction(("Luck Bobblehead",2),1,game,might(newcomers)).
instruction(("Luck Bobblehead",2),1,game,might(rules)).

card("Lucky Clover").
legal("Lucky Clover").
mana_value("Lucky Clover",2).
printed("Lucky Clover",type(artifact)).
printed("Lucky Clover",ability(("Lucky Clover",1))).
ability(("Lucky Clover",1),triggered).
triggers(("Lucky Clover",1),cast(you,filter(self,either(both(subtype(instant,"Adventure"),type(instant)),type(sorcery))))).
instruction(("Lucky Clover",1),1,future,might(anything)).

card("Lucky Offering").
legal("Lucky Offering").
mana_value("Lucky Offering",1).
cost_symbol("Lucky Offering",1,w).
identity("Lucky Offering",w).
printed("Lucky Offering",type(sorcery)).
printed("Lucky Offering",color(w)).
printed("Lucky Offering",ability(("Lucky Offering",1))).
ability(("Lucky Offering",1),spell).
targeted(("Lucky Offering",1)).
target(("Lucky Offering",1),1,1,1,permanent(filter(battlefield(everyone),both(type(artifact),non(at_least(mana_value,4)))))).
instruction(("Lucky Offering",1),1,slot(1),move(destroy)).
instruction(("Lucky Offering",1),2,players(you),gain_life(3)).

card("Lucky the Pizza Dog").
printed_size("Lucky the Pizza Dog",2,2).
mana_value("Lucky the Pizza Dog",2).
cost_symbol("Lucky the Pizza Dog",1,g).
identity("Lucky the Pizza Dog",g).
printed("Lucky the Pizza Dog",supertype(legendary)).
printed("Lucky the Pizza Dog",type(creature)).
printed("Lucky the Pizza Dog",subtype(creature,"Dog")).
printed("Lucky the Pizza Dog",color(g)).
printed("Lucky the Pizza Dog",ability(("Lucky the Pizza Dog",1))).
ability(("Lucky the Pizza Dog",1),triggered).
triggers(("Lucky the Pizza Dog",1),cast(you,filter(self,either(either(subtype(creature,"Cat"),subtype(creature,"Dog")),subtype(creature,"Hero"))))).
instruction(("Lucky the Pizza Dog",1),1,game,might(newcomers)).
printed("Lucky the Pizza Dog",ability(("Lucky the Pizza Dog",2))).
ability(("Lucky the Pizza Dog",2),triggered).
may_trigger(("Lucky the Pizza Dog",2),turn_ends(everyone)).
triggers_if(("Lucky the Pizza Dog",2),at_least(stat(you,"life_gained"),1)).
instruction(("Lucky the Pizza Dog",2),1,self,put("+1/+1",1)).

card("Lucy MacLean, Positively Armed").
printed_size("Lucy MacLean, Positively Armed",3,5).
mana_value("Lucy MacLean, Positively Armed",5).
cost_symbol("Lucy MacLean, Positively Armed",1,w).
identity("Lucy MacLean, Positively Armed",w).
printed("Lucy MacLean, Positively Armed",supertype(legendary)).
printed("Lucy MacLean, Positively Armed",type(creature)).
printed("Lucy MacLean, Positively Armed",subtype(creature,"Human")).
printed("Lucy MacLean, Positively Armed",subtype(creature,"Survivor")).
printed("Lucy MacLean, Positively Armed",color(w)).
printed("Lucy MacLean, Positively Armed",ability(("Lucy MacLean, Positively Armed",1))).
ability(("Lucy MacLean, Positively Armed",1),static).

card("Ludevic, Necro-Alchemist").
legal("Ludevic, Necro-Alchemist").
printed_size("Ludevic, Necro-Alchemist",1,4).
mana_value("Ludevic, Necro-Alchemist",3).
cost_symbol("Ludevic, Necro-Alchemist",1,u).
cost_symbol("Ludevic, Necro-Alchemist",2,r).
identity("Ludevic, Necro-Alchemist",u).
identity("Ludevic, Necro-Alchemist",r).
printed("Ludevic, Necro-Alchemist",supertype(legendary)).
printed("Ludevic, Necro-Alchemist",type(creature)).
printed("Ludevic, Necro-Alchemist",subtype(creature,"Human")).
printed("Ludevic, Necro-Alchemist",subtype(creature,"Wizard")).
printed("Ludevic, Necro-Alchemist",color(u)).
printed("Ludevic, Necro-Alchemist",color(r)).
printed("Ludevic, Necro-Alchemist",keyword("partner")).
printed("Ludevic, Necro-Alchemist",ability(("Ludevic, Necro-Alchemist",1))).
ability(("Ludevic, Necro-Alchemist",1),triggered).
may_trigger(("Ludevic, Necro-Alchemist",1),turn_ends(everyone)).
instruction(("Ludevic, Necro-Alchemist",1),1,game,might(life)).
instruction(("Ludevic, Necro-Alchemist",1),1,game,might(cards)).

card("Ludevic, Necrogenius").
legal("Ludevic, Necrogenius").
printed_size("Ludevic, Necrogenius",2,3).
mana_value("Ludevic, Necrogenius",2).
cost_symbol("Ludevic, Necrogenius",1,u).
cost_symbol("Ludevic, Necrogenius",2,b).
identity("Ludevic, Necrogenius",u).
identity("Ludevic, Necrogenius",b).
printed("Ludevic, Necrogenius",supertype(legendary)).
printed("Ludevic, Necrogenius",type(creature)).
printed("Ludevic, Necrogenius",subtype(creature,"Human")).
printed("Ludevic, Necrogenius",subtype(creature,"Wizard")).
printed("Ludevic, Necrogenius",color(u)).
printed("Ludevic, Necrogenius",color(b)).
printed("Ludevic, Necrogenius",ability(("Ludevic, Necrogenius",1))).
ability(("Ludevic, Necrogenius",1),triggered).
triggers(("Ludevic, Necrogenius",1),enters(filter(self,anything))).
instruction(("Ludevic, Necrogenius",1),1,game,might(cards)).
printed("Ludevic, Necrogenius",ability(("Ludevic, Necrogenius",2))).
ability(("Ludevic, Necrogenius",2),activated).
cost(("Ludevic, Necrogenius",2),x).
cost(("Ludevic, Necrogenius",2),give(exile,x,filter(graveyard(you),type(creature)))).
restriction(("Ludevic, Necrogenius",2),positive_x).
instruction(("Ludevic, Necrogenius",2),1,self,might(traits)).
instruction(("Ludevic, Necrogenius",2),1,self,might(size)).
instruction(("Ludevic, Necrogenius",2),1,self,might(presence)).
instruction(("Ludevic, Necrogenius",2),1,self,might(counters)).
face_of("Ludevic, Necrogenius","Ludevic, Necrogenius // Olag, Ludevic's Hubris",1).

card("Ludevic's Abomination").
legal("Ludevic's Abomination").
printed_size("Ludevic's Abomination",13,13).
mana_value("Ludevic's Abomination",2).
costless("Ludevic's Abomination").
identity("Ludevic's Abomination",u).
printed("Ludevic's Abomination",type(creature)).
printed("Ludevic's Abomination",subtype(creature,"Lizard")).
printed("Ludevic's Abomination",subtype(creature,"Horror")).
printed("Ludevic's Abomination",color(u)).
printed("Ludevic's Abomination",keyword("trample")).
face_of("Ludevic's Abomination","Ludevic's Test Subject // Ludevic's Abomination",2).

card("Ludevic's Test Subject").
legal("Ludevic's Test Subject").
printed_size("Ludevic's Test Subject",0,3).
mana_value("Ludevic's Test Subject",2).
cost_symbol("Ludevic's Test Subject",1,u).
identity("Ludevic's Test Subject",u).
printed("Ludevic's Test Subject",type(creature)).
printed("Ludevic's Test Subject",subtype(creature,"Lizard")).
printed("Ludevic's Test Subject",subtype(creature,"Egg")).
printed("Ludevic's Test Subject",color(u)).
printed("Ludevic's Test Subject",keyword("defender")).
printed("Ludevic's Test Subject",ability(("Ludevic's Test Subject",1))).
ability(("Ludevic's Test Subject",1),activated).
instruction(("Ludevic's Test Subject",1),1,self,put("hatchling",1)).
instruction(("Ludevic's Test Subject",1),2,self,might(traits)).
instruction(("Ludevic's Test Subject",1),2,self,might(size)).
instruction(("Ludevic's Test Subject",1),2,self,might(presence)).
instruction(("Ludevic's Test Subject",1),2,self,might(counters)).
face_of("Ludevic's Test Subject","Ludevic's Test Subject // Ludevic's Abomination",1).

card("Lukamina, Bear Form").
printed_size("Lukamina, Bear Form",4,4).
mana_value("Lukamina, Bear Form",4).
cost_symbol("Lukamina, Bear Form",1,g).
cost_symbol("Lukamina, Bear Form",2,g).
identity("Lukamina, Bear Form",g).
printed("Lukamina, Bear Form",supertype(legendary)).
printed("Lukamina, Bear Form",type(creature)).
printed("Lukamina, Bear Form",subtype(creature,"Bear")).
printed("Lukamina, Bear Form",subtype(creature,"Druid")).
printed("Lukamina, Bear Form",color(g)).
printed("Lukamina, Bear Form",keyword("trample")).
printed("Lukamina, Bear Form",ability(("Lukamina, Bear Form",1))).
ability(("Lukamina, Bear Form",1),static).
continuous(("Lukamina, Bear Form",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Lukamina, Bear Form",1),1,boost(1,1)).
change(("Lukamina, Bear Form",1),1,add(keyword("trample"))).
printed("Lukamina, Bear Form",ability(("Lukamina, Bear Form",2))).
ability(("Lukamina, Bear Form",2),triggered).
triggers(("Lukamina, Bear Form",2),dies(filter(self,anything))).
instruction(("Lukamina, Bear Form",2),1,future,might(anything)).

card("Lukamina, Crocodile Form").
printed_size("Lukamina, Crocodile Form",4,4).
mana_value("Lukamina, Crocodile Form",4).
cost_symbol("Lukamina, Crocodile Form",1,g).
cost_symbol("Lukamina, Crocodile Form",2,u).
identity("Lukamina, Crocodile Form",u).
identity("Lukamina, Crocodile Form",g).
printed("Lukamina, Crocodile Form",supertype(legendary)).
printed("Lukamina, Crocodile Form",type(creature)).
printed("Lukamina, Crocodile Form",subtype(creature,"Crocodile")).
printed("Lukamina, Crocodile Form",subtype(creature,"Druid")).
printed("Lukamina, Crocodile Form",color(u)).
printed("Lukamina, Crocodile Form",color(g)).
printed("Lukamina, Crocodile Form",ability(("Lukamina, Crocodile Form",1))).
ability(("Lukamina, Crocodile Form",1),triggered).
targeted(("Lukamina, Crocodile Form",1)).
printed("Lukamina, Crocodile Form",ability(("Lukamina, Crocodile Form",2))).
ability(("Lukamina, Crocodile Form",2),triggered).
triggers(("Lukamina, Crocodile Form",2),dies(filter(self,anything))).
instruction(("Lukamina, Crocodile Form",2),1,future,might(anything)).

card("Lukamina, Hawk Form").
printed_size("Lukamina, Hawk Form",4,4).
mana_value("Lukamina, Hawk Form",4).
cost_symbol("Lukamina, Hawk Form",1,g).
cost_symbol("Lukamina, Hawk Form",2,w).
identity("Lukamina, Hawk Form",w).
identity("Lukamina, Hawk Form",g).
printed("Lukamina, Hawk Form",supertype(legendary)).
printed("Lukamina, Hawk Form",type(creature)).
printed("Lukamina, Hawk Form",subtype(creature,"Bird")).
printed("Lukamina, Hawk Form",subtype(creature,"Druid")).
printed("Lukamina, Hawk Form",color(w)).
printed("Lukamina, Hawk Form",color(g)).
printed("Lukamina, Hawk Form",keyword("flying")).
printed("Lukamina, Hawk Form",keyword("lifelink")).
printed("Lukamina, Hawk Form",ability(("Lukamina, Hawk Form",1))).
ability(("Lukamina, Hawk Form",1),triggered).
triggers(("Lukamina, Hawk Form",1),dies(filter(self,anything))).
instruction(("Lukamina, Hawk Form",1),1,future,might(anything)).

card("Lukamina, Moon Druid").
printed_size("Lukamina, Moon Druid",2,2).
mana_value("Lukamina, Moon Druid",3).
cost_symbol("Lukamina, Moon Druid",1,g).
identity("Lukamina, Moon Druid",g).
printed("Lukamina, Moon Druid",supertype(legendary)).
printed("Lukamina, Moon Druid",type(creature)).
printed("Lukamina, Moon Druid",subtype(creature,"Human")).
printed("Lukamina, Moon Druid",subtype(creature,"Druid")).
printed("Lukamina, Moon Druid",color(g)).
printed("Lukamina, Moon Druid",keyword("specialize")).
printed("Lukamina, Moon Druid",ability(("Lukamina, Moon Druid",1))).
ability(("Lukamina, Moon Druid",1),triggered).
triggers(("Lukamina, Moon Druid",1),enters(filter(self,anything))).
triggers_if(("Lukamina, Moon Druid",1),exists(filter(only(self,mark("cast")),anything))).
instruction(("Lukamina, Moon Druid",1),1,game,might(cards)).

card("Lukamina, Scorpion Form").
printed_size("Lukamina, Scorpion Form",4,4).
mana_value("Lukamina, Scorpion Form",4).
cost_symbol("Lukamina, Scorpion Form",1,b).
cost_symbol("Lukamina, Scorpion Form",2,g).
identity("Lukamina, Scorpion Form",b).
identity("Lukamina, Scorpion Form",g).
printed("Lukamina, Scorpion Form",supertype(legendary)).
printed("Lukamina, Scorpion Form",type(creature)).
printed("Lukamina, Scorpion Form",subtype(creature,"Scorpion")).
printed("Lukamina, Scorpion Form",subtype(creature,"Druid")).
printed("Lukamina, Scorpion Form",color(b)).
printed("Lukamina, Scorpion Form",color(g)).
printed("Lukamina, Scorpion Form",keyword("deathtouch")).
printed("Lukamina, Scorpion Form",ability(("Lukamina, Scorpion Form",1))).
ability(("Lukamina, Scorpion Form",1),static).
printed("Lukamina, Scorpion Form",ability(("Lukamina, Scorpion Form",2))).
ability(("Lukamina, Scorpion Form",2),triggered).
triggers(("Lukamina, Scorpion Form",2),dies(filter(self,anything))).
instruction(("Lukamina, Scorpion Form",2),1,future,might(anything)).

card("Lukamina, Wolf Form").
printed_size("Lukamina, Wolf Form",4,4).
mana_value("Lukamina, Wolf Form",4).
cost_symbol("Lukamina, Wolf Form",1,r).
cost_symbol("Lukamina, Wolf Form",2,g).
identity("Lukamina, Wolf Form",r).
identity("Lukamina, Wolf Form",g).
printed("Lukamina, Wolf Form",supertype(legendary)).
printed("Lukamina, Wolf Form",type(creature)).
printed("Lukamina, Wolf Form",subtype(creature,"Wolf")).
printed("Lukamina, Wolf Form",subtype(creature,"Druid")).
printed("Lukamina, Wolf Form",color(r)).
printed("Lukamina, Wolf Form",color(g)).
printed("Lukamina, Wolf Form",keyword("menace")).
printed("Lukamina, Wolf Form",ability(("Lukamina, Wolf Form",1))).
ability(("Lukamina, Wolf Form",1),triggered).
printed("Lukamina, Wolf Form",ability(("Lukamina, Wolf Form",2))).
ability(("Lukamina, Wolf Form",2),triggered).
triggers(("Lukamina, Wolf Form",2),dies(filter(self,anything))).
instruction(("Lukamina, Wolf Form",2),1,future,might(anything)).

card("Luke Cage, Hero for Hire").
printed_size("Luke Cage, Hero for Hire",4,4).
mana_value("Luke Cage, Hero for Hire",4).
cost_symbol("Luke Cage, Hero for Hire",1,r).
cost_symbol("Luke Cage, Hero for Hire",2,r).
identity("Luke Cage, Hero for Hire",r).
printed("Luke Cage, Hero for Hire",supertype(legendary)).
printed("Luke Cage, Hero for Hire",type(creature)).
printed("Luke Cage, Hero for Hire",subtype(creature,"Human")).
printed("Luke Cage, Hero for Hire",subtype(creature,"Mercenary")).
printed("Luke Cage, Hero for Hire",subtype(creature,"Hero")).
printed("Luke Cage, Hero for Hire",color(r)).
printed("Luke Cage, Hero for Hire",keyword("trample")).
printed("Luke Cage, Hero for Hire",ability(("Luke Cage, Hero for Hire",1))).
ability(("Luke Cage, Hero for Hire",1),triggered).
may_trigger(("Luke Cage, Hero for Hire",1),turn_ends(you)).
instruction(("Luke Cage, Hero for Hire",1),1,game,might(newcomers)).

card("Luke Cage, Power Man").
printed_size("Luke Cage, Power Man",2,5).
mana_value("Luke Cage, Power Man",4).
cost_symbol("Luke Cage, Power Man",1,w).
identity("Luke Cage, Power Man",w).
printed("Luke Cage, Power Man",supertype(legendary)).
printed("Luke Cage, Power Man",type(creature)).
printed("Luke Cage, Power Man",subtype(creature,"Human")).
printed("Luke Cage, Power Man",subtype(creature,"Hero")).
printed("Luke Cage, Power Man",color(w)).
printed("Luke Cage, Power Man",ability(("Luke Cage, Power Man",1))).
ability(("Luke Cage, Power Man",1),triggered).
lasting(("Luke Cage, Power Man",1)).
on_source(("Luke Cage, Power Man",1)).
continuous(("Luke Cage, Power Man",1),1,filter(target,anything),always).
change(("Luke Cage, Power Man",1),1,boost(2,0)).
change(("Luke Cage, Power Man",1),1,add(keyword("indestructible"))).

card("Lukka, Bound to Ruin").
legal("Lukka, Bound to Ruin").
mana_value("Lukka, Bound to Ruin",5).
cost_symbol("Lukka, Bound to Ruin",1,r).
cost_symbol("Lukka, Bound to Ruin",2,r).
cost_symbol("Lukka, Bound to Ruin",2,g).
cost_symbol("Lukka, Bound to Ruin",3,g).
identity("Lukka, Bound to Ruin",r).
identity("Lukka, Bound to Ruin",g).
printed("Lukka, Bound to Ruin",supertype(legendary)).
printed("Lukka, Bound to Ruin",type(planeswalker)).
printed("Lukka, Bound to Ruin",subtype(planeswalker,"Lukka")).
printed("Lukka, Bound to Ruin",color(r)).
printed("Lukka, Bound to Ruin",color(g)).
printed("Lukka, Bound to Ruin",keyword("compleated")).
printed("Lukka, Bound to Ruin",ability(("Lukka, Bound to Ruin",1))).
ability(("Lukka, Bound to Ruin",1),loyalty).
adds(("Lukka, Bound to Ruin",1),plus(mana(r,1),mana(g,1))).
spending(("Lukka, Bound to Ruin",1),only_to(either(cast(type(creature)),activate(type(creature))))).
cost(("Lukka, Bound to Ruin",1),put("loyalty",1)).
instruction(("Lukka, Bound to Ruin",1),1,game,might(mana)).
printed("Lukka, Bound to Ruin",ability(("Lukka, Bound to Ruin",2))).
ability(("Lukka, Bound to Ruin",2),loyalty).
cost(("Lukka, Bound to Ruin",2),remove("loyalty",1)).
instruction(("Lukka, Bound to Ruin",2),1,game,might(newcomers)).
printed("Lukka, Bound to Ruin",ability(("Lukka, Bound to Ruin",3))).
ability(("Lukka, Bound to Ruin",3),loyalty).
targeted(("Lukka, Bound to Ruin",3)).
cost(("Lukka, Bound to Ruin",3),remove("loyalty",4)).
target(("Lukka, Bound to Ruin",3),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lukka, Bound to Ruin",3),1,all,might(damage)).
instruction(("Lukka, Bound to Ruin",3),1,game,might(life)).
starts_with("Lukka, Bound to Ruin","loyalty",5).

card("Lukka, Coppercoat Outcast").
legal("Lukka, Coppercoat Outcast").
mana_value("Lukka, Coppercoat Outcast",5).
cost_symbol("Lukka, Coppercoat Outcast",1,r).
cost_symbol("Lukka, Coppercoat Outcast",2,r).
identity("Lukka, Coppercoat Outcast",r).
printed("Lukka, Coppercoat Outcast",supertype(legendary)).
printed("Lukka, Coppercoat Outcast",type(planeswalker)).
printed("Lukka, Coppercoat Outcast",subtype(planeswalker,"Lukka")).
printed("Lukka, Coppercoat Outcast",color(r)).
printed("Lukka, Coppercoat Outcast",ability(("Lukka, Coppercoat Outcast",1))).
ability(("Lukka, Coppercoat Outcast",1),loyalty).
lasting(("Lukka, Coppercoat Outcast",1)).
unmodelled(("Lukka, Coppercoat Outcast",1),nonmana_abilities,filter(elsewhere(everyone),type(creature))).
cost(("Lukka, Coppercoat Outcast",1),put("loyalty",1)).
instruction(("Lukka, Coppercoat Outcast",1),1,game,might(cards)).
printed("Lukka, Coppercoat Outcast",ability(("Lukka, Coppercoat Outcast",2))).
ability(("Lukka, Coppercoat Outcast",2),loyalty).
targeted(("Lukka, Coppercoat Outcast",2)).
cost(("Lukka, Coppercoat Outcast",2),remove("loyalty",2)).
target(("Lukka, Coppercoat Outcast",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Lukka, Coppercoat Outcast",2),1,future,might(anything)).
printed("Lukka, Coppercoat Outcast",ability(("Lukka, Coppercoat Outcast",3))).
ability(("Lukka, Coppercoat Outcast",3),loyalty).
cost(("Lukka, Coppercoat Outcast",3),remove("loyalty",7)).
instruction(("Lukka, Coppercoat Outcast",3),1,all,might(damage)).
instruction(("Lukka, Coppercoat Outcast",3),1,game,might(life)).
starts_with("Lukka, Coppercoat Outcast","loyalty",5).

card("Lukka, Wayward Bonder").
legal("Lukka, Wayward Bonder").
mana_value("Lukka, Wayward Bonder",6).
cost_symbol("Lukka, Wayward Bonder",1,r).
cost_symbol("Lukka, Wayward Bonder",2,r).
identity("Lukka, Wayward Bonder",w).
identity("Lukka, Wayward Bonder",r).
printed("Lukka, Wayward Bonder",supertype(legendary)).
printed("Lukka, Wayward Bonder",type(planeswalker)).
printed("Lukka, Wayward Bonder",subtype(planeswalker,"Lukka")).
printed("Lukka, Wayward Bonder",color(r)).
printed("Lukka, Wayward Bonder",ability(("Lukka, Wayward Bonder",1))).
ability(("Lukka, Wayward Bonder",1),loyalty).
cost(("Lukka, Wayward Bonder",1),put("loyalty",1)).
instruction(("Lukka, Wayward Bonder",1),1,game,might(cards)).
printed("Lukka, Wayward Bonder",ability(("Lukka, Wayward Bonder",2))).
ability(("Lukka, Wayward Bonder",2),loyalty).
targeted(("Lukka, Wayward Bonder",2)).
lasting(("Lukka, Wayward Bonder",2)).
continuous(("Lukka, Wayward Bonder",2),1,filter(target,anything),always).
change(("Lukka, Wayward Bonder",2),1,add(keyword("haste"))).
cost(("Lukka, Wayward Bonder",2),remove("loyalty",2)).
target(("Lukka, Wayward Bonder",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Lukka, Wayward Bonder",2),1,future,might(anything)).
printed("Lukka, Wayward Bonder",ability(("Lukka, Wayward Bonder",3))).
ability(("Lukka, Wayward Bonder",3),loyalty).
cost(("Lukka, Wayward Bonder",3),remove("loyalty",7)).
instruction(("Lukka, Wayward Bonder",3),1,future,might(anything)).
starts_with("Lukka, Wayward Bonder","loyalty",5).
face_of("Lukka, Wayward Bonder","Mila, Crafty Companion // Lukka, Wayward Bonder",2).

card("Lukka, Wayward Bonder Emblem").
token_card("Lukka, Wayward Bonder Emblem").
printed("Lukka, Wayward Bonder Emblem",ability(("Lukka, Wayward Bonder Emblem",1))).
ability(("Lukka, Wayward Bonder Emblem",1),triggered).

card("Lull").
legal("Lull").
mana_value("Lull",2).
cost_symbol("Lull",1,g).
identity("Lull",g).
printed("Lull",type(instant)).
printed("Lull",color(g)).
printed("Lull",keyword("cycling")).
printed("Lull",ability(("Lull",1))).
ability(("Lull",1),spell).
instruction(("Lull",1),1,future,might(shield)).
printed("Lull",ability(("Lull",2))).
ability(("Lull",2),activated).
cost(("Lull",2),give(discard,1,filter(self,anything))).
restriction(("Lull",2),elsewhere).

card("Lullmage Mentor").
legal("Lullmage Mentor").
printed_size("Lullmage Mentor",2,2).
mana_value("Lullmage Mentor",3).
cost_symbol("Lullmage Mentor",1,u).
cost_symbol("Lullmage Mentor",2,u).
identity("Lullmage Mentor",u).
printed("Lullmage Mentor",type(creature)).
printed("Lullmage Mentor",subtype(creature,"Merfolk")).
printed("Lullmage Mentor",subtype(creature,"Wizard")).
printed("Lullmage Mentor",color(u)).
printed("Lullmage Mentor",ability(("Lullmage Mentor",1))).
ability(("Lullmage Mentor",1),triggered).
may_trigger(("Lullmage Mentor",1),counters).
instruction(("Lullmage Mentor",1),1,game,might(newcomers)).
printed("Lullmage Mentor",ability(("Lullmage Mentor",2))).
ability(("Lullmage Mentor",2),activated).
targeted(("Lullmage Mentor",2)).
cost(("Lullmage Mentor",2),give(tap,7,filter(battlefield(you),subtype(creature,"Merfolk")))).
target(("Lullmage Mentor",2),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Lullmage Mentor",2),1,slot(1),cancel).

card("Lullmage's Domination").
legal("Lullmage's Domination").
mana_value("Lullmage's Domination",3).
cost_symbol("Lullmage's Domination",1,u).
cost_symbol("Lullmage's Domination",2,u).
cost_symbol("Lullmage's Domination",3,u).
identity("Lullmage's Domination",u).
printed("Lullmage's Domination",type(sorcery)).
printed("Lullmage's Domination",color(u)).
printed("Lullmage's Domination",ability(("Lullmage's Domination",1))).
ability(("Lullmage's Domination",1),spell).
targeted(("Lullmage's Domination",1)).
lasting(("Lullmage's Domination",1)).
unmodelled(("Lullmage's Domination",1),control,filter(target,anything)).
target(("Lullmage's Domination",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Lullmage's Domination",1),1,slot(1),seize(game)).
x_symbols("Lullmage's Domination",1).

card("Lullmage's Familiar").
legal("Lullmage's Familiar").
printed_size("Lullmage's Familiar",2,4).
mana_value("Lullmage's Familiar",3).
cost_symbol("Lullmage's Familiar",1,g).
cost_symbol("Lullmage's Familiar",2,u).
identity("Lullmage's Familiar",u).
identity("Lullmage's Familiar",g).
printed("Lullmage's Familiar",type(creature)).
printed("Lullmage's Familiar",subtype(creature,"Beast")).
printed("Lullmage's Familiar",color(u)).
printed("Lullmage's Familiar",color(g)).
printed("Lullmage's Familiar",ability(("Lullmage's Familiar",1))).
ability(("Lullmage's Familiar",1),activated).
tap_cost(("Lullmage's Familiar",1)).
adds(("Lullmage's Familiar",1),mana(or(g,u),1)).
instruction(("Lullmage's Familiar",1),1,game,might(mana)).
printed("Lullmage's Familiar",ability(("Lullmage's Familiar",2))).
ability(("Lullmage's Familiar",2),triggered).
may_trigger(("Lullmage's Familiar",2),cast(you,filter(self,anything))).
instruction(("Lullmage's Familiar",2),1,players(you),gain_life(2)).

card("Lulu, Curious Hollyphant").
printed_size("Lulu, Curious Hollyphant",2,4).
mana_value("Lulu, Curious Hollyphant",4).
cost_symbol("Lulu, Curious Hollyphant",1,w).
cost_symbol("Lulu, Curious Hollyphant",2,u).
identity("Lulu, Curious Hollyphant",w).
identity("Lulu, Curious Hollyphant",u).
printed("Lulu, Curious Hollyphant",supertype(legendary)).
printed("Lulu, Curious Hollyphant",type(creature)).
printed("Lulu, Curious Hollyphant",subtype(creature,"Elephant")).
printed("Lulu, Curious Hollyphant",subtype(creature,"Angel")).
printed("Lulu, Curious Hollyphant",color(w)).
printed("Lulu, Curious Hollyphant",color(u)).
printed("Lulu, Curious Hollyphant",keyword("flying")).
printed("Lulu, Curious Hollyphant",ability(("Lulu, Curious Hollyphant",1))).
ability(("Lulu, Curious Hollyphant",1),triggered).

card("Lulu, Forgetful Hollyphant").
printed_size("Lulu, Forgetful Hollyphant",1,3).
mana_value("Lulu, Forgetful Hollyphant",3).
cost_symbol("Lulu, Forgetful Hollyphant",1,w).
identity("Lulu, Forgetful Hollyphant",w).
printed("Lulu, Forgetful Hollyphant",supertype(legendary)).
printed("Lulu, Forgetful Hollyphant",type(creature)).
printed("Lulu, Forgetful Hollyphant",subtype(creature,"Elephant")).
printed("Lulu, Forgetful Hollyphant",subtype(creature,"Angel")).
printed("Lulu, Forgetful Hollyphant",color(w)).
printed("Lulu, Forgetful Hollyphant",keyword("flying")).
printed("Lulu, Forgetful Hollyphant",keyword("specialize")).
printed("Lulu, Forgetful Hollyphant",ability(("Lulu, Forgetful Hollyphant",1))).
ability(("Lulu, Forgetful Hollyphant",1),triggered).
triggers(("Lulu, Forgetful Hollyphant",1),enters(filter(self,anything))).
instruction(("Lulu, Forgetful Hollyphant",1),1,future,might(anything)).

card("Lulu, Helpful Hollyphant").
printed_size("Lulu, Helpful Hollyphant",2,4).
mana_value("Lulu, Helpful Hollyphant",4).
cost_symbol("Lulu, Helpful Hollyphant",1,w).
cost_symbol("Lulu, Helpful Hollyphant",2,w).
identity("Lulu, Helpful Hollyphant",w).
printed("Lulu, Helpful Hollyphant",supertype(legendary)).
printed("Lulu, Helpful Hollyphant",type(creature)).
printed("Lulu, Helpful Hollyphant",subtype(creature,"Elephant")).
printed("Lulu, Helpful Hollyphant",subtype(creature,"Angel")).
printed("Lulu, Helpful Hollyphant",color(w)).
printed("Lulu, Helpful Hollyphant",keyword("flying")).
printed("Lulu, Helpful Hollyphant",ability(("Lulu, Helpful Hollyphant",1))).
ability(("Lulu, Helpful Hollyphant",1),triggered).

card("Lulu, Inspiring Hollyphant").
printed_size("Lulu, Inspiring Hollyphant",2,4).
mana_value("Lulu, Inspiring Hollyphant",4).
cost_symbol("Lulu, Inspiring Hollyphant",1,r).
cost_symbol("Lulu, Inspiring Hollyphant",2,w).
identity("Lulu, Inspiring Hollyphant",w).
identity("Lulu, Inspiring Hollyphant",r).
printed("Lulu, Inspiring Hollyphant",supertype(legendary)).
printed("Lulu, Inspiring Hollyphant",type(creature)).
printed("Lulu, Inspiring Hollyphant",subtype(creature,"Elephant")).
printed("Lulu, Inspiring Hollyphant",subtype(creature,"Angel")).
printed("Lulu, Inspiring Hollyphant",color(w)).
printed("Lulu, Inspiring Hollyphant",color(r)).
printed("Lulu, Inspiring Hollyphant",keyword("flying")).
printed("Lulu, Inspiring Hollyphant",ability(("Lulu, Inspiring Hollyphant",1))).
ability(("Lulu, Inspiring Hollyphant",1),triggered).

card("Lulu, Loyal Hollyphant").
legal("Lulu, Loyal Hollyphant").
printed_size("Lulu, Loyal Hollyphant",3,2).
mana_value("Lulu, Loyal Hollyphant",4).
cost_symbol("Lulu, Loyal Hollyphant",1,w).
identity("Lulu, Loyal Hollyphant",w).
printed("Lulu, Loyal Hollyphant",supertype(legendary)).
printed("Lulu, Loyal Hollyphant",type(creature)).
printed("Lulu, Loyal Hollyphant",subtype(creature,"Elephant")).
printed("Lulu, Loyal Hollyphant",subtype(creature,"Angel")).
printed("Lulu, Loyal Hollyphant",color(w)).
printed("Lulu, Loyal Hollyphant",keyword("flying")).
printed("Lulu, Loyal Hollyphant",keyword("choose a background")).
printed("Lulu, Loyal Hollyphant",ability(("Lulu, Loyal Hollyphant",1))).
ability(("Lulu, Loyal Hollyphant",1),triggered).
may_trigger(("Lulu, Loyal Hollyphant",1),turn_ends(you)).
triggers_if(("Lulu, Loyal Hollyphant",1),at_least(stat(you,"permanents_left"),1)).
instruction(("Lulu, Loyal Hollyphant",1),1,each(filter(only(battlefield(you),tapped),type(creature))),put("+1/+1",1)).
instruction(("Lulu, Loyal Hollyphant",1),2,all,might(tapped)).

card("Lulu, Stern Guardian").
legal("Lulu, Stern Guardian").
printed_size("Lulu, Stern Guardian",2,3).
mana_value("Lulu, Stern Guardian",3).
cost_symbol("Lulu, Stern Guardian",1,u).
identity("Lulu, Stern Guardian",u).
printed("Lulu, Stern Guardian",supertype(legendary)).
printed("Lulu, Stern Guardian",type(creature)).
printed("Lulu, Stern Guardian",subtype(creature,"Human")).
printed("Lulu, Stern Guardian",subtype(creature,"Wizard")).
printed("Lulu, Stern Guardian",color(u)).
printed("Lulu, Stern Guardian",ability(("Lulu, Stern Guardian",1))).
ability(("Lulu, Stern Guardian",1),triggered).
targeted(("Lulu, Stern Guardian",1)).
printed("Lulu, Stern Guardian",ability(("Lulu, Stern Guardian",2))).
ability(("Lulu, Stern Guardian",2),activated).
instruction(("Lulu, Stern Guardian",2),1,all,might(counters)).
instruction(("Lulu, Stern Guardian",2),1,all,might(presence)).
instruction(("Lulu, Stern Guardian",2),1,game,might(life)).

card("Lulu, Vengeful Hollyphant").
printed_size("Lulu, Vengeful Hollyphant",2,4).
mana_value("Lulu, Vengeful Hollyphant",4).
cost_symbol("Lulu, Vengeful Hollyphant",1,w).
cost_symbol("Lulu, Vengeful Hollyphant",2,b).
identity("Lulu, Vengeful Hollyphant",w).
identity("Lulu, Vengeful Hollyphant",b).
printed("Lulu, Vengeful Hollyphant",supertype(legendary)).
printed("Lulu, Vengeful Hollyphant",type(creature)).
printed("Lulu, Vengeful Hollyphant",subtype(creature,"Elephant")).
printed("Lulu, Vengeful Hollyphant",subtype(creature,"Angel")).
printed("Lulu, Vengeful Hollyphant",color(w)).
printed("Lulu, Vengeful Hollyphant",color(b)).
printed("Lulu, Vengeful Hollyphant",keyword("flying")).
printed("Lulu, Vengeful Hollyphant",ability(("Lulu, Vengeful Hollyphant",1))).
ability(("Lulu, Vengeful Hollyphant",1),triggered).

card("Lulu, Wild Hollyphant").
printed_size("Lulu, Wild Hollyphant",2,4).
mana_value("Lulu, Wild Hollyphant",4).
cost_symbol("Lulu, Wild Hollyphant",1,g).
cost_symbol("Lulu, Wild Hollyphant",2,w).
identity("Lulu, Wild Hollyphant",w).
identity("Lulu, Wild Hollyphant",g).
printed("Lulu, Wild Hollyphant",supertype(legendary)).
printed("Lulu, Wild Hollyphant",type(creature)).
printed("Lulu, Wild Hollyphant",subtype(creature,"Elephant")).
printed("Lulu, Wild Hollyphant",subtype(creature,"Angel")).
printed("Lulu, Wild Hollyphant",color(w)).
printed("Lulu, Wild Hollyphant",color(g)).
printed("Lulu, Wild Hollyphant",keyword("flying")).
printed("Lulu, Wild Hollyphant",ability(("Lulu, Wild Hollyphant",1))).
ability(("Lulu, Wild Hollyphant",1),triggered).
lasting(("Lulu, Wild Hollyphant",1)).
continuous(("Lulu, Wild Hollyphant",1),1,filter(target,anything),always).
change(("Lulu, Wild Hollyphant",1),1,boost(2,2)).

card("Lumaret's Favor").
mana_value("Lumaret's Favor",2).
cost_symbol("Lumaret's Favor",1,g).
identity("Lumaret's Favor",g).
printed("Lumaret's Favor",type(instant)).
printed("Lumaret's Favor",color(g)).
printed("Lumaret's Favor",ability(("Lumaret's Favor",1))).
ability(("Lumaret's Favor",1),triggered).
triggers(("Lumaret's Favor",1),cast_itself).
instruction(("Lumaret's Favor",1),1,future,might(anything)).
printed("Lumaret's Favor",ability(("Lumaret's Favor",2))).
ability(("Lumaret's Favor",2),spell).
targeted(("Lumaret's Favor",2)).
lasting(("Lumaret's Favor",2)).
continuous(("Lumaret's Favor",2),1,filter(target,anything),always).
change(("Lumaret's Favor",2),1,boost(2,4)).
target(("Lumaret's Favor",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lumaret's Favor",2),1,slot(1),boost(2,4)).

card("Lumbering Battlement").
legal("Lumbering Battlement").
printed_size("Lumbering Battlement",4,5).
mana_value("Lumbering Battlement",5).
cost_symbol("Lumbering Battlement",1,w).
identity("Lumbering Battlement",w).
printed("Lumbering Battlement",type(creature)).
printed("Lumbering Battlement",subtype(creature,"Beast")).
printed("Lumbering Battlement",color(w)).
printed("Lumbering Battlement",keyword("vigilance")).
printed("Lumbering Battlement",ability(("Lumbering Battlement",1))).
ability(("Lumbering Battlement",1),triggered).
triggers(("Lumbering Battlement",1),enters(filter(self,anything))).
instruction(("Lumbering Battlement",1),1,all,might(presence)).
instruction(("Lumbering Battlement",1),1,game,might(cards)).
printed("Lumbering Battlement",ability(("Lumbering Battlement",2))).
ability(("Lumbering Battlement",2),static).
continuous(("Lumbering Battlement",2),1,filter(self,anything),always).
change(("Lumbering Battlement",2),1,boost(product(2,count(filter(exiled_with,anything))),product(2,count(filter(exiled_with,anything))))).
returns_exiled("Lumbering Battlement").

card("Lumbering Falls").
legal("Lumbering Falls").
identity("Lumbering Falls",u).
identity("Lumbering Falls",g).
printed("Lumbering Falls",type(land)).
printed("Lumbering Falls",ability(("Lumbering Falls",1))).
ability(("Lumbering Falls",1),static).
on_entering(("Lumbering Falls",1)).
instruction(("Lumbering Falls",1),1,self,tap).
printed("Lumbering Falls",ability(("Lumbering Falls",2))).
ability(("Lumbering Falls",2),activated).
tap_cost(("Lumbering Falls",2)).
adds(("Lumbering Falls",2),mana(or(g,u),1)).
instruction(("Lumbering Falls",2),1,game,might(mana)).
printed("Lumbering Falls",ability(("Lumbering Falls",3))).
ability(("Lumbering Falls",3),activated).
lasting(("Lumbering Falls",3)).
on_source(("Lumbering Falls",3)).
continuous(("Lumbering Falls",3),1,filter(target,anything),always).
change(("Lumbering Falls",3),1,clear(colors)).
change(("Lumbering Falls",3),1,add(color(g))).
change(("Lumbering Falls",3),1,add(color(u))).
change(("Lumbering Falls",3),1,add(subtype(creature,"Elemental"))).
change(("Lumbering Falls",3),1,add(type(creature))).
change(("Lumbering Falls",3),1,set_size(3,3)).
change(("Lumbering Falls",3),1,add(keyword("hexproof"))).
instruction(("Lumbering Falls",3),1,self,begin(turn)).
instruction(("Lumbering Falls",3),1,self,otherwise(brief(traits))).
instruction(("Lumbering Falls",3),1,self,otherwise(brief(size))).
instruction(("Lumbering Falls",3),1,self,otherwise(presence)).
instruction(("Lumbering Falls",3),1,self,otherwise(counters)).

card("Lumbering Laundry").
legal("Lumbering Laundry").
printed_size("Lumbering Laundry",4,5).
mana_value("Lumbering Laundry",5).
printed("Lumbering Laundry",type(artifact)).
printed("Lumbering Laundry",type(creature)).
printed("Lumbering Laundry",subtype(creature,"Golem")).
printed("Lumbering Laundry",keyword("disguise")).
printed("Lumbering Laundry",ability(("Lumbering Laundry",1))).
ability(("Lumbering Laundry",1),activated).

card("Lumbering Lightshield").
printed_size("Lumbering Lightshield",1,4).
mana_value("Lumbering Lightshield",2).
cost_symbol("Lumbering Lightshield",1,w).
identity("Lumbering Lightshield",w).
printed("Lumbering Lightshield",type(creature)).
printed("Lumbering Lightshield",subtype(creature,"Illusion")).
printed("Lumbering Lightshield",color(w)).
printed("Lumbering Lightshield",ability(("Lumbering Lightshield",1))).
ability(("Lumbering Lightshield",1),triggered).
targeted(("Lumbering Lightshield",1)).
lasting(("Lumbering Lightshield",1)).
unmodelled(("Lumbering Lightshield",1),nonmana_abilities,filter(target,anything)).
triggers(("Lumbering Lightshield",1),enters(filter(self,anything))).
target(("Lumbering Lightshield",1),1,1,1,player(opponents)).
instruction(("Lumbering Lightshield",1),1,self,might(traits)).
instruction(("Lumbering Lightshield",1),1,slot(1),might(traits)).

card("Lumbering Megasloth").
legal("Lumbering Megasloth").
printed_size("Lumbering Megasloth",8,8).
mana_value("Lumbering Megasloth",12).
cost_symbol("Lumbering Megasloth",1,g).
cost_symbol("Lumbering Megasloth",2,g).
identity("Lumbering Megasloth",g).
printed("Lumbering Megasloth",type(creature)).
printed("Lumbering Megasloth",subtype(creature,"Sloth")).
printed("Lumbering Megasloth",subtype(creature,"Mutant")).
printed("Lumbering Megasloth",color(g)).
printed("Lumbering Megasloth",keyword("trample")).
printed("Lumbering Megasloth",ability(("Lumbering Megasloth",1))).
ability(("Lumbering Megasloth",1),static).
printed("Lumbering Megasloth",ability(("Lumbering Megasloth",2))).
ability(("Lumbering Megasloth",2),static).
on_entering(("Lumbering Megasloth",2)).
instruction(("Lumbering Megasloth",2),1,self,tap).

card("Lumbering Satyr").
legal("Lumbering Satyr").
printed_size("Lumbering Satyr",5,4).
mana_value("Lumbering Satyr",4).
cost_symbol("Lumbering Satyr",1,g).
cost_symbol("Lumbering Satyr",2,g).
identity("Lumbering Satyr",g).
printed("Lumbering Satyr",type(creature)).
printed("Lumbering Satyr",subtype(creature,"Satyr")).
printed("Lumbering Satyr",subtype(creature,"Beast")).
printed("Lumbering Satyr",color(g)).
printed("Lumbering Satyr",ability(("Lumbering Satyr",1))).
ability(("Lumbering Satyr",1),static).
continuous(("Lumbering Satyr",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Lumbering Satyr",1),1,add(keyword("forestwalk"))).

card("Lumbering Worldwagon").
legal("Lumbering Worldwagon").
printed_size("Lumbering Worldwagon",0,4).
mana_value("Lumbering Worldwagon",3).
cost_symbol("Lumbering Worldwagon",1,g).
identity("Lumbering Worldwagon",g).
printed("Lumbering Worldwagon",type(artifact)).
printed("Lumbering Worldwagon",subtype(artifact,"Vehicle")).
printed("Lumbering Worldwagon",color(g)).
printed("Lumbering Worldwagon",keyword("crew")).
printed("Lumbering Worldwagon",ability(("Lumbering Worldwagon",1))).
ability(("Lumbering Worldwagon",1),static).
continuous(("Lumbering Worldwagon",1),1,filter(self,anything),always).
change(("Lumbering Worldwagon",1),1,define_size(count(filter(battlefield(you),type(land))),same)).
printed("Lumbering Worldwagon",ability(("Lumbering Worldwagon",2))).
ability(("Lumbering Worldwagon",2),triggered).
triggers(("Lumbering Worldwagon",2),enters(filter(self,anything))).
instruction(("Lumbering Worldwagon",2),1,game,might(newcomers)).
instruction(("Lumbering Worldwagon",2),1,game,might(cards)).
printed("Lumbering Worldwagon",ability(("Lumbering Worldwagon",3))).
ability(("Lumbering Worldwagon",3),activated).
lasting(("Lumbering Worldwagon",3)).
on_source(("Lumbering Worldwagon",3)).
continuous(("Lumbering Worldwagon",3),1,filter(target,anything),always).
change(("Lumbering Worldwagon",3),1,add(type(artifact))).
change(("Lumbering Worldwagon",3),1,add(type(creature))).
cost(("Lumbering Worldwagon",3),crew(4,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Lumbering Worldwagon",3),1,self,begin(turn)).
instruction(("Lumbering Worldwagon",3),1,self,otherwise(brief(traits))).
instruction(("Lumbering Worldwagon",3),1,self,otherwise(brief(size))).
instruction(("Lumbering Worldwagon",3),1,self,otherwise(presence)).
instruction(("Lumbering Worldwagon",3),1,self,otherwise(counters)).

card("Lumberknot").
legal("Lumberknot").
printed_size("Lumberknot",1,1).
mana_value("Lumberknot",4).
cost_symbol("Lumberknot",1,g).
cost_symbol("Lumberknot",2,g).
identity("Lumberknot",g).
printed("Lumberknot",type(creature)).
printed("Lumberknot",subtype(creature,"Treefolk")).
printed("Lumberknot",color(g)).
printed("Lumberknot",keyword("hexproof")).
printed("Lumberknot",ability(("Lumberknot",1))).
ability(("Lumberknot",1),triggered).
triggers(("Lumberknot",1),dies(filter(battlefield(everyone),type(creature)))).
instruction(("Lumberknot",1),1,self,put("+1/+1",1)).

card("Lumen-Class Frigate").
legal("Lumen-Class Frigate").
printed_size("Lumen-Class Frigate",3,5).
mana_value("Lumen-Class Frigate",2).
cost_symbol("Lumen-Class Frigate",1,w).
identity("Lumen-Class Frigate",w).
printed("Lumen-Class Frigate",type(artifact)).
printed("Lumen-Class Frigate",subtype(artifact,"Spacecraft")).
printed("Lumen-Class Frigate",color(w)).
printed("Lumen-Class Frigate",keyword("station")).
printed("Lumen-Class Frigate",ability(("Lumen-Class Frigate",1))).
ability(("Lumen-Class Frigate",1),activated).
cost(("Lumen-Class Frigate",1),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Lumen-Class Frigate",1),1,self,might(counters)).
printed("Lumen-Class Frigate",ability(("Lumen-Class Frigate",2))).
ability(("Lumen-Class Frigate",2),static).
continuous(("Lumen-Class Frigate",2),1,filter(except(battlefield(you),self),type(creature)),at_least(total(counters("charge"),filter(self,anything)),2)).
change(("Lumen-Class Frigate",2),1,boost(1,1)).
printed("Lumen-Class Frigate",ability(("Lumen-Class Frigate",3))).
ability(("Lumen-Class Frigate",3),static).
continuous(("Lumen-Class Frigate",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),12)).
change(("Lumen-Class Frigate",3),1,add(type(creature))).
printed("Lumen-Class Frigate",ability(("Lumen-Class Frigate",4))).
ability(("Lumen-Class Frigate",4),static).
continuous(("Lumen-Class Frigate",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),12)).
change(("Lumen-Class Frigate",4),1,add(keyword("flying"))).
change(("Lumen-Class Frigate",4),1,add(keyword("lifelink"))).

card("Lumengrid Augur").
legal("Lumengrid Augur").
printed_size("Lumengrid Augur",2,2).
mana_value("Lumengrid Augur",4).
cost_symbol("Lumengrid Augur",1,u).
identity("Lumengrid Augur",u).
printed("Lumengrid Augur",type(creature)).
printed("Lumengrid Augur",subtype(creature,"Vedalken")).
printed("Lumengrid Augur",subtype(creature,"Wizard")).
printed("Lumengrid Augur",color(u)).
printed("Lumengrid Augur",ability(("Lumengrid Augur",1))).
ability(("Lumengrid Augur",1),activated).
tap_cost(("Lumengrid Augur",1)).
targeted(("Lumengrid Augur",1)).
target(("Lumengrid Augur",1),1,1,1,player(everyone)).
instruction(("Lumengrid Augur",1),1,game,might(cards)).
instruction(("Lumengrid Augur",1),1,self,might(tapped)).

card("Lumengrid Drake").
legal("Lumengrid Drake").
printed_size("Lumengrid Drake",2,2).
mana_value("Lumengrid Drake",4).
cost_symbol("Lumengrid Drake",1,u).
identity("Lumengrid Drake",u).
printed("Lumengrid Drake",type(creature)).
printed("Lumengrid Drake",subtype(creature,"Drake")).
printed("Lumengrid Drake",color(u)).
printed("Lumengrid Drake",keyword("flying")).
printed("Lumengrid Drake",ability(("Lumengrid Drake",1))).
ability(("Lumengrid Drake",1),triggered).
targeted(("Lumengrid Drake",1)).
triggers(("Lumengrid Drake",1),enters(filter(self,anything))).
triggers_if(("Lumengrid Drake",1),at_least(count(filter(battlefield(you),type(artifact))),3)).
target(("Lumengrid Drake",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lumengrid Drake",1),1,slot(1),move(bounce)).

card("Lumengrid Gargoyle").
legal("Lumengrid Gargoyle").
printed_size("Lumengrid Gargoyle",4,4).
mana_value("Lumengrid Gargoyle",6).
printed("Lumengrid Gargoyle",type(artifact)).
printed("Lumengrid Gargoyle",type(creature)).
printed("Lumengrid Gargoyle",subtype(creature,"Gargoyle")).
printed("Lumengrid Gargoyle",keyword("flying")).

card("Lumengrid Sentinel").
legal("Lumengrid Sentinel").
printed_size("Lumengrid Sentinel",1,2).
mana_value("Lumengrid Sentinel",3).
cost_symbol("Lumengrid Sentinel",1,u).
identity("Lumengrid Sentinel",u).
printed("Lumengrid Sentinel",type(creature)).
printed("Lumengrid Sentinel",subtype(creature,"Human")).
printed("Lumengrid Sentinel",subtype(creature,"Wizard")).
printed("Lumengrid Sentinel",color(u)).
printed("Lumengrid Sentinel",keyword("flying")).
printed("Lumengrid Sentinel",ability(("Lumengrid Sentinel",1))).
ability(("Lumengrid Sentinel",1),triggered).
targeted(("Lumengrid Sentinel",1)).
triggers(("Lumengrid Sentinel",1),enters(filter(battlefield(you),type(artifact)))).
target(("Lumengrid Sentinel",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Lumengrid Sentinel",1),1,slot(1),might(tapped)).

card("Lumengrid Warden").
legal("Lumengrid Warden").
printed_size("Lumengrid Warden",1,3).
mana_value("Lumengrid Warden",2).
cost_symbol("Lumengrid Warden",1,u).
identity("Lumengrid Warden",u).
printed("Lumengrid Warden",type(creature)).
printed("Lumengrid Warden",subtype(creature,"Human")).
printed("Lumengrid Warden",subtype(creature,"Wizard")).
printed("Lumengrid Warden",color(u)).

card("Luminarch Ascension").
legal("Luminarch Ascension").
mana_value("Luminarch Ascension",2).
cost_symbol("Luminarch Ascension",1,w).
identity("Luminarch Ascension",w).
printed("Luminarch Ascension",type(enchantment)).
printed("Luminarch Ascension",color(w)).
printed("Luminarch Ascension",ability(("Luminarch Ascension",1))).
ability(("Luminarch Ascension",1),triggered).
may_trigger(("Luminarch Ascension",1),turn_ends(opponents)).
triggers_if(("Luminarch Ascension",1),unknown).
instruction(("Luminarch Ascension",1),1,self,might(counters)).
printed("Luminarch Ascension",ability(("Luminarch Ascension",2))).
ability(("Luminarch Ascension",2),activated).
restriction(("Luminarch Ascension",2),only_if(at_least(total(counters("quest"),filter(self,anything)),4))).
instruction(("Luminarch Ascension",2),1,game,might(newcomers)).

card("Luminarch Aspirant").
legal("Luminarch Aspirant").
printed_size("Luminarch Aspirant",1,1).
mana_value("Luminarch Aspirant",2).
cost_symbol("Luminarch Aspirant",1,w).
identity("Luminarch Aspirant",w).
printed("Luminarch Aspirant",type(creature)).
printed("Luminarch Aspirant",subtype(creature,"Human")).
printed("Luminarch Aspirant",subtype(creature,"Cleric")).
printed("Luminarch Aspirant",color(w)).
printed("Luminarch Aspirant",ability(("Luminarch Aspirant",1))).
ability(("Luminarch Aspirant",1),triggered).
targeted(("Luminarch Aspirant",1)).
may_trigger(("Luminarch Aspirant",1),turn_ends(you)).
target(("Luminarch Aspirant",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Luminarch Aspirant",1),1,slot(1),put("+1/+1",1)).

card("Luminate Primordial").
legal("Luminate Primordial").
printed_size("Luminate Primordial",4,7).
mana_value("Luminate Primordial",7).
cost_symbol("Luminate Primordial",1,w).
cost_symbol("Luminate Primordial",2,w).
identity("Luminate Primordial",w).
printed("Luminate Primordial",type(creature)).
printed("Luminate Primordial",subtype(creature,"Avatar")).
printed("Luminate Primordial",color(w)).
printed("Luminate Primordial",keyword("vigilance")).
printed("Luminate Primordial",ability(("Luminate Primordial",1))).
ability(("Luminate Primordial",1),triggered).
targeted(("Luminate Primordial",1)).
triggers(("Luminate Primordial",1),enters(filter(self,anything))).
target(("Luminate Primordial",1),1,0,many,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Luminate Primordial",1),1,uncounted).
instruction(("Luminate Primordial",1),1,slot(1),might(presence)).
instruction(("Luminate Primordial",1),1,game,might(cards)).
instruction(("Luminate Primordial",1),1,game,might(life)).

card("Luminesce").
legal("Luminesce").
mana_value("Luminesce",1).
cost_symbol("Luminesce",1,w).
identity("Luminesce",w).
printed("Luminesce",type(instant)).
printed("Luminesce",color(w)).
printed("Luminesce",ability(("Luminesce",1))).
ability(("Luminesce",1),spell).
instruction(("Luminesce",1),1,future,might(shield)).

card("Luminescent Rain").
legal("Luminescent Rain").
mana_value("Luminescent Rain",3).
cost_symbol("Luminescent Rain",1,g).
identity("Luminescent Rain",g).
printed("Luminescent Rain",type(instant)).
printed("Luminescent Rain",color(g)).
printed("Luminescent Rain",ability(("Luminescent Rain",1))).
ability(("Luminescent Rain",1),spell).
instruction(("Luminescent Rain",1),1,game,might(life)).

card("Luminollusk").
printed_size("Luminollusk",2,4).
mana_value("Luminollusk",4).
cost_symbol("Luminollusk",1,g).
identity("Luminollusk",g).
printed("Luminollusk",type(creature)).
printed("Luminollusk",subtype(creature,"Elemental")).
printed("Luminollusk",color(g)).
printed("Luminollusk",keyword("deathtouch")).
printed("Luminollusk",ability(("Luminollusk",1))).
ability(("Luminollusk",1),triggered).
triggers(("Luminollusk",1),enters(filter(self,anything))).
instruction(("Luminollusk",1),1,game,might(life)).

card("Luminous Angel").
legal("Luminous Angel").
printed_size("Luminous Angel",4,4).
mana_value("Luminous Angel",7).
cost_symbol("Luminous Angel",1,w).
cost_symbol("Luminous Angel",2,w).
cost_symbol("Luminous Angel",3,w).
identity("Luminous Angel",w).
printed("Luminous Angel",type(creature)).
printed("Luminous Angel",subtype(creature,"Angel")).
printed("Luminous Angel",color(w)).
printed("Luminous Angel",keyword("flying")).
printed("Luminous Angel",ability(("Luminous Angel",1))).
ability(("Luminous Angel",1),triggered).
may_trigger(("Luminous Angel",1),turn_begins(you)).
instruction(("Luminous Angel",1),1,game,might(newcomers)).

card("Luminous Bonds").
legal("Luminous Bonds").
mana_value("Luminous Bonds",3).
cost_symbol("Luminous Bonds",1,w).
identity("Luminous Bonds",w).
printed("Luminous Bonds",type(enchantment)).
printed("Luminous Bonds",subtype(enchantment,"Aura")).
printed("Luminous Bonds",color(w)).
printed("Luminous Bonds",keyword("enchant")).
printed("Luminous Bonds",ability(("Luminous Bonds",1))).
ability(("Luminous Bonds",1),static).
enchants(("Luminous Bonds",1)).
target(("Luminous Bonds",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Luminous Bonds",ability(("Luminous Bonds",2))).
ability(("Luminous Bonds",2),static).

card("Luminous Broodmoth").
legal("Luminous Broodmoth").
printed_size("Luminous Broodmoth",3,4).
mana_value("Luminous Broodmoth",4).
cost_symbol("Luminous Broodmoth",1,w).
cost_symbol("Luminous Broodmoth",2,w).
identity("Luminous Broodmoth",w).
printed("Luminous Broodmoth",type(creature)).
printed("Luminous Broodmoth",subtype(creature,"Insect")).
printed("Luminous Broodmoth",color(w)).
printed("Luminous Broodmoth",keyword("flying")).
printed("Luminous Broodmoth",ability(("Luminous Broodmoth",1))).
ability(("Luminous Broodmoth",1),triggered).
triggers(("Luminous Broodmoth",1),dies(filter(battlefield(you),both(type(creature),non(keyword("flying")))))).
instruction(("Luminous Broodmoth",1),1,future,might(anything)).

card("Luminous Guardian").
legal("Luminous Guardian").
printed_size("Luminous Guardian",1,4).
mana_value("Luminous Guardian",4).
cost_symbol("Luminous Guardian",1,w).
identity("Luminous Guardian",w).
printed("Luminous Guardian",type(creature)).
printed("Luminous Guardian",subtype(creature,"Human")).
printed("Luminous Guardian",subtype(creature,"Nomad")).
printed("Luminous Guardian",color(w)).
printed("Luminous Guardian",ability(("Luminous Guardian",1))).
ability(("Luminous Guardian",1),activated).
lasting(("Luminous Guardian",1)).
on_source(("Luminous Guardian",1)).
continuous(("Luminous Guardian",1),1,filter(target,anything),always).
change(("Luminous Guardian",1),1,boost(0,1)).
instruction(("Luminous Guardian",1),1,self,boost(0,1)).
printed("Luminous Guardian",ability(("Luminous Guardian",2))).
ability(("Luminous Guardian",2),activated).

card("Luminous Phantom").
legal("Luminous Phantom").
printed_size("Luminous Phantom",1,1).
mana_value("Luminous Phantom",1).
costless("Luminous Phantom").
identity("Luminous Phantom",w).
printed("Luminous Phantom",type(creature)).
printed("Luminous Phantom",subtype(creature,"Spirit")).
printed("Luminous Phantom",subtype(creature,"Cleric")).
printed("Luminous Phantom",color(w)).
printed("Luminous Phantom",keyword("flying")).
printed("Luminous Phantom",ability(("Luminous Phantom",1))).
ability(("Luminous Phantom",1),triggered).
triggers(("Luminous Phantom",1),leaves(filter(except(battlefield(you),self),type(creature)))).
instruction(("Luminous Phantom",1),1,players(you),gain_life(1)).
printed("Luminous Phantom",ability(("Luminous Phantom",2))).
ability(("Luminous Phantom",2),static).
governs(("Luminous Phantom",2),unread(leaving),filter(self,anything),always).
face_of("Luminous Phantom","Lunarch Veteran // Luminous Phantom",2).

card("Luminous Rebuke").
legal("Luminous Rebuke").
mana_value("Luminous Rebuke",5).
cost_symbol("Luminous Rebuke",1,w).
identity("Luminous Rebuke",w).
printed("Luminous Rebuke",type(instant)).
printed("Luminous Rebuke",color(w)).
printed("Luminous Rebuke",ability(("Luminous Rebuke",1))).
ability(("Luminous Rebuke",1),spell).
targeted(("Luminous Rebuke",1)).
target(("Luminous Rebuke",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Luminous Rebuke",1),1,slot(1),move(destroy)).

card("Luminous Wake").
legal("Luminous Wake").
mana_value("Luminous Wake",3).
cost_symbol("Luminous Wake",1,w).
identity("Luminous Wake",w).
printed("Luminous Wake",type(enchantment)).
printed("Luminous Wake",subtype(enchantment,"Aura")).
printed("Luminous Wake",color(w)).
printed("Luminous Wake",keyword("enchant")).
printed("Luminous Wake",ability(("Luminous Wake",1))).
ability(("Luminous Wake",1),static).
enchants(("Luminous Wake",1)).
target(("Luminous Wake",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Luminous Wake",ability(("Luminous Wake",2))).
ability(("Luminous Wake",2),triggered).

card("Lumithread Field").
legal("Lumithread Field").
mana_value("Lumithread Field",2).
cost_symbol("Lumithread Field",1,w).
identity("Lumithread Field",w).
printed("Lumithread Field",type(enchantment)).
printed("Lumithread Field",color(w)).
printed("Lumithread Field",keyword("morph")).
printed("Lumithread Field",ability(("Lumithread Field",1))).
ability(("Lumithread Field",1),static).
continuous(("Lumithread Field",1),1,filter(battlefield(you),type(creature)),always).
change(("Lumithread Field",1),1,boost(0,1)).

card("Lumra, Bellow of the Woods").
legal("Lumra, Bellow of the Woods").
printed_size("Lumra, Bellow of the Woods",0,0).
mana_value("Lumra, Bellow of the Woods",6).
cost_symbol("Lumra, Bellow of the Woods",1,g).
cost_symbol("Lumra, Bellow of the Woods",2,g).
identity("Lumra, Bellow of the Woods",g).
printed("Lumra, Bellow of the Woods",supertype(legendary)).
printed("Lumra, Bellow of the Woods",type(creature)).
printed("Lumra, Bellow of the Woods",subtype(creature,"Elemental")).
printed("Lumra, Bellow of the Woods",subtype(creature,"Bear")).
printed("Lumra, Bellow of the Woods",color(g)).
printed("Lumra, Bellow of the Woods",keyword("vigilance")).
printed("Lumra, Bellow of the Woods",keyword("reach")).
printed("Lumra, Bellow of the Woods",ability(("Lumra, Bellow of the Woods",1))).
ability(("Lumra, Bellow of the Woods",1),static).
continuous(("Lumra, Bellow of the Woods",1),1,filter(self,anything),always).
change(("Lumra, Bellow of the Woods",1),1,define_size(count(filter(battlefield(you),type(land))),count(filter(battlefield(you),type(land))))).
printed("Lumra, Bellow of the Woods",ability(("Lumra, Bellow of the Woods",2))).
ability(("Lumra, Bellow of the Woods",2),triggered).
triggers(("Lumra, Bellow of the Woods",2),enters(filter(self,anything))).
instruction(("Lumra, Bellow of the Woods",2),1,future,might(anything)).
frail("Lumra, Bellow of the Woods").

card("Lunar Avenger").
legal("Lunar Avenger").
printed_size("Lunar Avenger",2,2).
mana_value("Lunar Avenger",7).
printed("Lunar Avenger",type(artifact)).
printed("Lunar Avenger",type(creature)).
printed("Lunar Avenger",subtype(creature,"Golem")).
printed("Lunar Avenger",keyword("sunburst")).
printed("Lunar Avenger",ability(("Lunar Avenger",1))).
ability(("Lunar Avenger",1),activated).
lasting(("Lunar Avenger",1)).
on_source(("Lunar Avenger",1)).
unmodelled(("Lunar Avenger",1),keyword("flying"),filter(target,anything)).
unmodelled(("Lunar Avenger",1),keyword("first strike"),filter(target,anything)).
unmodelled(("Lunar Avenger",1),keyword("haste"),filter(target,anything)).
cost(("Lunar Avenger",1),remove("+1/+1",1)).
instruction(("Lunar Avenger",1),1,self,might(brief(traits))).
on_entering(keyword("sunburst")).
instruction(keyword("sunburst"),1,self,might(counters)).

card("Lunar Convocation").
legal("Lunar Convocation").
mana_value("Lunar Convocation",2).
cost_symbol("Lunar Convocation",1,w).
cost_symbol("Lunar Convocation",2,b).
identity("Lunar Convocation",w).
identity("Lunar Convocation",b).
printed("Lunar Convocation",type(enchantment)).
printed("Lunar Convocation",color(w)).
printed("Lunar Convocation",color(b)).
printed("Lunar Convocation",ability(("Lunar Convocation",1))).
ability(("Lunar Convocation",1),triggered).
may_trigger(("Lunar Convocation",1),turn_ends(you)).
triggers_if(("Lunar Convocation",1),at_least(stat(you,"life_gained"),1)).
instruction(("Lunar Convocation",1),1,players(opponents),lose_life(1)).
printed("Lunar Convocation",ability(("Lunar Convocation",2))).
ability(("Lunar Convocation",2),triggered).
may_trigger(("Lunar Convocation",2),turn_ends(you)).
triggers_if(("Lunar Convocation",2),unknown).
instruction(("Lunar Convocation",2),1,game,might(newcomers)).
printed("Lunar Convocation",ability(("Lunar Convocation",3))).
ability(("Lunar Convocation",3),activated).
cost(("Lunar Convocation",3),pay("life",2)).
instruction(("Lunar Convocation",3),1,game,draw).

card("Lunar Force").
legal("Lunar Force").
mana_value("Lunar Force",3).
cost_symbol("Lunar Force",1,u).
identity("Lunar Force",u).
printed("Lunar Force",type(enchantment)).
printed("Lunar Force",color(u)).
printed("Lunar Force",ability(("Lunar Force",1))).
ability(("Lunar Force",1),triggered).
triggers(("Lunar Force",1),cast(opponents,filter(self,anything))).
instruction(("Lunar Force",1),1,self,might(presence)).
instruction(("Lunar Force",1),1,all,might(presence)).
instruction(("Lunar Force",1),1,game,might(cards)).
instruction(("Lunar Force",1),1,self,might(stack)).
instruction(("Lunar Force",1),1,all,might(stack)).

card("Lunar Frenzy").
legal("Lunar Frenzy").
mana_value("Lunar Frenzy",1).
cost_symbol("Lunar Frenzy",1,r).
identity("Lunar Frenzy",r).
printed("Lunar Frenzy",type(instant)).
printed("Lunar Frenzy",color(r)).
printed("Lunar Frenzy",ability(("Lunar Frenzy",1))).
ability(("Lunar Frenzy",1),spell).
targeted(("Lunar Frenzy",1)).
lasting(("Lunar Frenzy",1)).
continuous(("Lunar Frenzy",1),1,filter(target,anything),always).
change(("Lunar Frenzy",1),1,add(keyword("first strike"))).
change(("Lunar Frenzy",1),1,add(keyword("trample"))).
unmodelled(("Lunar Frenzy",1),size,filter(target,anything)).
target(("Lunar Frenzy",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Lunar Frenzy",1),1,slot(1),boost(x,0)).
instruction(("Lunar Frenzy",1),1,slot(1),grant("first strike")).
instruction(("Lunar Frenzy",1),1,slot(1),grant("trample")).
x_symbols("Lunar Frenzy",1).

card("Lunar Hatchling").
legal("Lunar Hatchling").
printed_size("Lunar Hatchling",6,6).
mana_value("Lunar Hatchling",6).
cost_symbol("Lunar Hatchling",1,g).
cost_symbol("Lunar Hatchling",2,u).
identity("Lunar Hatchling",u).
identity("Lunar Hatchling",g).
printed("Lunar Hatchling",type(creature)).
printed("Lunar Hatchling",subtype(creature,"Alien")).
printed("Lunar Hatchling",subtype(creature,"Beast")).
printed("Lunar Hatchling",color(u)).
printed("Lunar Hatchling",color(g)).
printed("Lunar Hatchling",keyword("flying")).
printed("Lunar Hatchling",keyword("trample")).
printed("Lunar Hatchling",keyword("basic landcycling")).
printed("Lunar Hatchling",keyword("escape")).
printed("Lunar Hatchling",ability(("Lunar Hatchling",1))).
ability(("Lunar Hatchling",1),activated).
cost(("Lunar Hatchling",1),give(discard,1,filter(self,anything))).
restriction(("Lunar Hatchling",1),elsewhere).

card("Lunar Insight").
legal("Lunar Insight").
mana_value("Lunar Insight",3).
cost_symbol("Lunar Insight",1,u).
identity("Lunar Insight",u).
printed("Lunar Insight",type(sorcery)).
printed("Lunar Insight",color(u)).
printed("Lunar Insight",ability(("Lunar Insight",1))).
ability(("Lunar Insight",1),spell).
instruction(("Lunar Insight",1),1,game,might(cards)).

card("Lunar Mystic").
legal("Lunar Mystic").
printed_size("Lunar Mystic",2,2).
mana_value("Lunar Mystic",4).
cost_symbol("Lunar Mystic",1,u).
cost_symbol("Lunar Mystic",2,u).
identity("Lunar Mystic",u).
printed("Lunar Mystic",type(creature)).
printed("Lunar Mystic",subtype(creature,"Human")).
printed("Lunar Mystic",subtype(creature,"Wizard")).
printed("Lunar Mystic",color(u)).
printed("Lunar Mystic",ability(("Lunar Mystic",1))).
ability(("Lunar Mystic",1),triggered).
triggers(("Lunar Mystic",1),cast(you,filter(self,type(instant)))).
instruction(("Lunar Mystic",1),1,game,might(cards)).

card("Lunar Rejection").
legal("Lunar Rejection").
mana_value("Lunar Rejection",2).
cost_symbol("Lunar Rejection",1,u).
identity("Lunar Rejection",u).
printed("Lunar Rejection",type(instant)).
printed("Lunar Rejection",color(u)).
printed("Lunar Rejection",keyword("cleave")).
printed("Lunar Rejection",ability(("Lunar Rejection",1))).
ability(("Lunar Rejection",1),spell).
targeted(("Lunar Rejection",1)).
target(("Lunar Rejection",1),1,1,1,unknown).
instruction(("Lunar Rejection",1),1,slot(1),move(bounce)).
instruction(("Lunar Rejection",1),2,game,draw).

card("Lunarch Inquisitors").
legal("Lunarch Inquisitors").
printed_size("Lunarch Inquisitors",4,4).
mana_value("Lunarch Inquisitors",4).
costless("Lunarch Inquisitors").
identity("Lunarch Inquisitors",w).
printed("Lunarch Inquisitors",type(creature)).
printed("Lunarch Inquisitors",subtype(creature,"Human")).
printed("Lunarch Inquisitors",subtype(creature,"Cleric")).
printed("Lunarch Inquisitors",color(w)).
printed("Lunarch Inquisitors",ability(("Lunarch Inquisitors",1))).
ability(("Lunarch Inquisitors",1),triggered).
targeted(("Lunarch Inquisitors",1)).
returns_exiled("Lunarch Inquisitors").
face_of("Lunarch Inquisitors","Avacynian Missionaries // Lunarch Inquisitors",2).

card("Lunarch Mantle").
legal("Lunarch Mantle").
mana_value("Lunarch Mantle",2).
cost_symbol("Lunarch Mantle",1,w).
identity("Lunarch Mantle",w).
printed("Lunarch Mantle",type(enchantment)).
printed("Lunarch Mantle",subtype(enchantment,"Aura")).
printed("Lunarch Mantle",color(w)).
printed("Lunarch Mantle",keyword("enchant")).
printed("Lunarch Mantle",ability(("Lunarch Mantle",1))).
ability(("Lunarch Mantle",1),static).
enchants(("Lunarch Mantle",1)).
target(("Lunarch Mantle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Lunarch Mantle",ability(("Lunarch Mantle",2))).
ability(("Lunarch Mantle",2),static).
ability(("Lunarch Mantle",3),activated).
lasting(("Lunarch Mantle",3)).
on_source(("Lunarch Mantle",3)).
continuous(("Lunarch Mantle",3),1,filter(target,anything),always).
change(("Lunarch Mantle",3),1,add(keyword("flying"))).
cost(("Lunarch Mantle",3),give(sacrifice,1,filter(battlefield(everyone),anything))).
instruction(("Lunarch Mantle",3),1,self,grant("flying")).
continuous(("Lunarch Mantle",2),1,filter(attached,anything),always).
change(("Lunarch Mantle",2),1,boost(2,2)).
change(("Lunarch Mantle",2),1,add(ability(("Lunarch Mantle",3)))).

card("Lunarch Veteran").
legal("Lunarch Veteran").
printed_size("Lunarch Veteran",1,1).
mana_value("Lunarch Veteran",1).
cost_symbol("Lunarch Veteran",1,w).
identity("Lunarch Veteran",w).
printed("Lunarch Veteran",type(creature)).
printed("Lunarch Veteran",subtype(creature,"Human")).
printed("Lunarch Veteran",subtype(creature,"Cleric")).
printed("Lunarch Veteran",color(w)).
printed("Lunarch Veteran",keyword("disturb")).
printed("Lunarch Veteran",ability(("Lunarch Veteran",1))).
ability(("Lunarch Veteran",1),triggered).
triggers(("Lunarch Veteran",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Lunarch Veteran",1),1,players(you),gain_life(1)).
face_of("Lunarch Veteran","Lunarch Veteran // Luminous Phantom",1).

card("Lunatic Pandora").
legal("Lunatic Pandora").
mana_value("Lunatic Pandora",1).
printed("Lunatic Pandora",supertype(legendary)).
printed("Lunatic Pandora",type(artifact)).
printed("Lunatic Pandora",ability(("Lunatic Pandora",1))).
ability(("Lunatic Pandora",1),activated).
tap_cost(("Lunatic Pandora",1)).
instruction(("Lunatic Pandora",1),1,game,might(cards)).
printed("Lunatic Pandora",ability(("Lunatic Pandora",2))).
ability(("Lunatic Pandora",2),activated).
tap_cost(("Lunatic Pandora",2)).
targeted(("Lunatic Pandora",2)).
cost(("Lunatic Pandora",2),give(sacrifice,1,filter(self,anything))).
target(("Lunatic Pandora",2),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Lunatic Pandora",2),1,slot(1),move(destroy)).

card("Lunge").
legal("Lunge").
mana_value("Lunge",3).
cost_symbol("Lunge",1,r).
identity("Lunge",r).
printed("Lunge",type(instant)).
printed("Lunge",color(r)).
printed("Lunge",ability(("Lunge",1))).
ability(("Lunge",1),spell).
targeted(("Lunge",1)).
target(("Lunge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Lunge",1),2,1,1,player(everyone)).
target(("Lunge",1),2,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Lunge",1),1,slot(1),damage(2)).
instruction(("Lunge",1),2,slot(2),damage(2)).

card("Lunk Errant").
legal("Lunk Errant").
printed_size("Lunk Errant",4,4).
mana_value("Lunk Errant",6).
cost_symbol("Lunk Errant",1,r).
identity("Lunk Errant",r).
printed("Lunk Errant",type(creature)).
printed("Lunk Errant",subtype(creature,"Giant")).
printed("Lunk Errant",subtype(creature,"Warrior")).
printed("Lunk Errant",color(r)).
printed("Lunk Errant",ability(("Lunk Errant",1))).
ability(("Lunk Errant",1),triggered).
lasting(("Lunk Errant",1)).
on_source(("Lunk Errant",1)).
continuous(("Lunk Errant",1),1,filter(target,anything),always).
change(("Lunk Errant",1),1,boost(1,1)).
change(("Lunk Errant",1),1,add(keyword("trample"))).

card("Lupari Shield").
legal("Lupari Shield").
mana_value("Lupari Shield",2).
cost_symbol("Lupari Shield",1,g).
identity("Lupari Shield",g).
printed("Lupari Shield",type(sorcery)).
printed("Lupari Shield",subtype(instant,"Adventure")).
printed("Lupari Shield",color(g)).
printed("Lupari Shield",ability(("Lupari Shield",1))).
ability(("Lupari Shield",1),spell).
lasting(("Lupari Shield",1)).
continuous(("Lupari Shield",1),1,filter(battlefield(you),subtype(creature,"Human")),always).
change(("Lupari Shield",1),1,add(keyword("indestructible"))).
instruction(("Lupari Shield",1),1,self,might(traits)).
face_of("Lupari Shield","Karvanista, Loyal Lupari // Lupari Shield",2).

card("Lupine Harbingers").
printed_size("Lupine Harbingers",4,4).
mana_value("Lupine Harbingers",4).
cost_symbol("Lupine Harbingers",1,g).
identity("Lupine Harbingers",g).
printed("Lupine Harbingers",type(creature)).
printed("Lupine Harbingers",subtype(creature,"Wolf")).
printed("Lupine Harbingers",color(g)).
printed("Lupine Harbingers",keyword("trample")).
printed("Lupine Harbingers",keyword("haste")).
printed("Lupine Harbingers",keyword("foretell")).
printed("Lupine Harbingers",ability(("Lupine Harbingers",1))).
ability(("Lupine Harbingers",1),static).
on_entering(("Lupine Harbingers",1)).
instruction(("Lupine Harbingers",1),1,self,might(counters)).

card("Lupine Prototype").
legal("Lupine Prototype").
printed_size("Lupine Prototype",5,5).
mana_value("Lupine Prototype",2).
printed("Lupine Prototype",type(artifact)).
printed("Lupine Prototype",type(creature)).
printed("Lupine Prototype",subtype(creature,"Wolf")).
printed("Lupine Prototype",subtype(creature,"Construct")).
printed("Lupine Prototype",ability(("Lupine Prototype",1))).
ability(("Lupine Prototype",1),static).

card("Lupinflower Village").
legal("Lupinflower Village").
identity("Lupinflower Village",w).
printed("Lupinflower Village",type(land)).
printed("Lupinflower Village",ability(("Lupinflower Village",1))).
ability(("Lupinflower Village",1),activated).
tap_cost(("Lupinflower Village",1)).
adds(("Lupinflower Village",1),mana(c,1)).
instruction(("Lupinflower Village",1),1,game,might(mana)).
printed("Lupinflower Village",ability(("Lupinflower Village",2))).
ability(("Lupinflower Village",2),activated).
tap_cost(("Lupinflower Village",2)).
adds(("Lupinflower Village",2),mana(w,1)).
spending(("Lupinflower Village",2),only_to(cast(type(creature)))).
instruction(("Lupinflower Village",2),1,game,might(mana)).
printed("Lupinflower Village",ability(("Lupinflower Village",3))).
ability(("Lupinflower Village",3),activated).
tap_cost(("Lupinflower Village",3)).
cost(("Lupinflower Village",3),give(sacrifice,1,filter(self,anything))).
instruction(("Lupinflower Village",3),1,all,might(presence)).
instruction(("Lupinflower Village",3),1,game,might(cards)).

card("Lurching Rotbeast").
legal("Lurching Rotbeast").
printed_size("Lurching Rotbeast",4,2).
mana_value("Lurching Rotbeast",4).
cost_symbol("Lurching Rotbeast",1,b).
identity("Lurching Rotbeast",b).
printed("Lurching Rotbeast",type(creature)).
printed("Lurching Rotbeast",subtype(creature,"Zombie")).
printed("Lurching Rotbeast",subtype(creature,"Beast")).
printed("Lurching Rotbeast",color(b)).
printed("Lurching Rotbeast",keyword("cycling")).
printed("Lurching Rotbeast",ability(("Lurching Rotbeast",1))).
ability(("Lurching Rotbeast",1),activated).
cost(("Lurching Rotbeast",1),give(discard,1,filter(self,anything))).
restriction(("Lurching Rotbeast",1),elsewhere).

card("Lure").
legal("Lure").
mana_value("Lure",3).
cost_symbol("Lure",1,g).
cost_symbol("Lure",2,g).
identity("Lure",g).
printed("Lure",type(enchantment)).
printed("Lure",subtype(enchantment,"Aura")).
printed("Lure",color(g)).
printed("Lure",keyword("enchant")).
printed("Lure",ability(("Lure",1))).
ability(("Lure",1),static).
enchants(("Lure",1)).
target(("Lure",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Lure",ability(("Lure",2))).
ability(("Lure",2),static).

card("Lure of Prey").
legal("Lure of Prey").
mana_value("Lure of Prey",4).
cost_symbol("Lure of Prey",1,g).
cost_symbol("Lure of Prey",2,g).
identity("Lure of Prey",g).
printed("Lure of Prey",type(instant)).
printed("Lure of Prey",color(g)).
printed("Lure of Prey",ability(("Lure of Prey",1))).
ability(("Lure of Prey",1),spell).
on_casting(("Lure of Prey",1)).
restriction(("Lure of Prey",1),only_if(unknown)).
instruction(("Lure of Prey",1),1,future,might(anything)).

card("Lurebound Scarecrow").
legal("Lurebound Scarecrow").
printed_size("Lurebound Scarecrow",4,4).
mana_value("Lurebound Scarecrow",3).
printed("Lurebound Scarecrow",type(artifact)).
printed("Lurebound Scarecrow",type(creature)).
printed("Lurebound Scarecrow",subtype(creature,"Scarecrow")).
choice("Lurebound Scarecrow",color,colors).
printed("Lurebound Scarecrow",ability(("Lurebound Scarecrow",1))).
ability(("Lurebound Scarecrow",1),static).
printed("Lurebound Scarecrow",ability(("Lurebound Scarecrow",2))).
ability(("Lurebound Scarecrow",2),triggered).
may_trigger(("Lurebound Scarecrow",2),state(unknown)).
instruction(("Lurebound Scarecrow",2),1,self,move(sacrifice)).

card("Lurker").
legal("Lurker").
printed_size("Lurker",2,3).
mana_value("Lurker",3).
cost_symbol("Lurker",1,g).
identity("Lurker",g).
printed("Lurker",type(creature)).
printed("Lurker",subtype(creature,"Beast")).
printed("Lurker",color(g)).
printed("Lurker",ability(("Lurker",1))).
ability(("Lurker",1),static).
governs(("Lurker",1),unread(targeting),filter(self,anything),always).

card("Lurker in the Deep").
printed_size("Lurker in the Deep",7,7).
mana_value("Lurker in the Deep",6).
cost_symbol("Lurker in the Deep",1,u).
cost_symbol("Lurker in the Deep",2,u).
cost_symbol("Lurker in the Deep",3,u).
identity("Lurker in the Deep",u).
printed("Lurker in the Deep",type(enchantment)).
printed("Lurker in the Deep",type(creature)).
printed("Lurker in the Deep",subtype(creature,"Fish")).
printed("Lurker in the Deep",subtype(creature,"Illusion")).
printed("Lurker in the Deep",color(u)).
printed("Lurker in the Deep",keyword("impending")).
printed("Lurker in the Deep",ability(("Lurker in the Deep",1))).
ability(("Lurker in the Deep",1),static).
continuous(("Lurker in the Deep",1),1,filter(self,anything),at_least(total(counters("time"),filter(self,anything)),1)).
change(("Lurker in the Deep",1),1,remove(type(creature))).
printed("Lurker in the Deep",ability(("Lurker in the Deep",2))).
ability(("Lurker in the Deep",2),triggered).
triggers(("Lurker in the Deep",2),enters(filter(self,anything))).
instruction(("Lurker in the Deep",2),1,game,might(cards)).
printed("Lurker in the Deep",ability(("Lurker in the Deep",3))).
ability(("Lurker in the Deep",3),triggered).
may_trigger(("Lurker in the Deep",3),state(unknown)).
instruction(("Lurker in the Deep",3),1,game,might(cards)).
instruction(("Lurker in the Deep",3),1,game,might(newcomers)).

card("Lurking Arynx").
legal("Lurking Arynx").
printed_size("Lurking Arynx",3,5).
mana_value("Lurking Arynx",5).
cost_symbol("Lurking Arynx",1,g).
identity("Lurking Arynx",g).
printed("Lurking Arynx",type(creature)).
printed("Lurking Arynx",subtype(creature,"Cat")).
printed("Lurking Arynx",subtype(creature,"Beast")).
printed("Lurking Arynx",color(g)).
printed("Lurking Arynx",ability(("Lurking Arynx",1))).
ability(("Lurking Arynx",1),activated).
targeted(("Lurking Arynx",1)).
restriction(("Lurking Arynx",1),only_if(unknown)).
target(("Lurking Arynx",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Lurking Automaton").
legal("Lurking Automaton").
printed_size("Lurking Automaton",0,0).
mana_value("Lurking Automaton",5).
printed("Lurking Automaton",type(artifact)).
printed("Lurking Automaton",type(creature)).
printed("Lurking Automaton",subtype(creature,"Construct")).
printed("Lurking Automaton",ability(("Lurking Automaton",1))).
ability(("Lurking Automaton",1),static).
printed("Lurking Automaton",ability(("Lurking Automaton",2))).
ability(("Lurking Automaton",2),static).
on_entering(("Lurking Automaton",2)).
instruction(("Lurking Automaton",2),1,self,might(counters)).
frail("Lurking Automaton").

card("Lurking Chupacabra").
legal("Lurking Chupacabra").
printed_size("Lurking Chupacabra",2,3).
mana_value("Lurking Chupacabra",4).
cost_symbol("Lurking Chupacabra",1,b).
identity("Lurking Chupacabra",b).
printed("Lurking Chupacabra",type(creature)).
printed("Lurking Chupacabra",subtype(creature,"Beast")).
printed("Lurking Chupacabra",subtype(creature,"Horror")).
printed("Lurking Chupacabra",color(b)).
printed("Lurking Chupacabra",ability(("Lurking Chupacabra",1))).
ability(("Lurking Chupacabra",1),triggered).
targeted(("Lurking Chupacabra",1)).
lasting(("Lurking Chupacabra",1)).
continuous(("Lurking Chupacabra",1),1,filter(target,anything),always).
change(("Lurking Chupacabra",1),1,boost(-2,-2)).
may_trigger(("Lurking Chupacabra",1),cards).
target(("Lurking Chupacabra",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Lurking Chupacabra",1),1,slot(1),boost(-2,-2)).

card("Lurking Crocodile").
legal("Lurking Crocodile").
printed_size("Lurking Crocodile",2,2).
mana_value("Lurking Crocodile",3).
cost_symbol("Lurking Crocodile",1,g).
identity("Lurking Crocodile",g).
printed("Lurking Crocodile",type(creature)).
printed("Lurking Crocodile",subtype(creature,"Crocodile")).
printed("Lurking Crocodile",color(g)).
printed("Lurking Crocodile",keyword("bloodthirst")).
printed("Lurking Crocodile",keyword("islandwalk")).
on_entering(keyword("bloodthirst")).
instruction(keyword("bloodthirst"),1,self,might(counters)).

card("Lurking Deadeye").
legal("Lurking Deadeye").
printed_size("Lurking Deadeye",4,2).
mana_value("Lurking Deadeye",4).
cost_symbol("Lurking Deadeye",1,b).
identity("Lurking Deadeye",b).
printed("Lurking Deadeye",type(creature)).
printed("Lurking Deadeye",subtype(creature,"Human")).
printed("Lurking Deadeye",subtype(creature,"Assassin")).
printed("Lurking Deadeye",color(b)).
printed("Lurking Deadeye",keyword("flash")).
printed("Lurking Deadeye",ability(("Lurking Deadeye",1))).
ability(("Lurking Deadeye",1),triggered).
targeted(("Lurking Deadeye",1)).
triggers(("Lurking Deadeye",1),enters(filter(self,anything))).
target(("Lurking Deadeye",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Lurking Deadeye",1),1,slot(1),might(presence)).
instruction(("Lurking Deadeye",1),1,game,might(cards)).

card("Lurking Evil").
legal("Lurking Evil").
mana_value("Lurking Evil",3).
cost_symbol("Lurking Evil",1,b).
cost_symbol("Lurking Evil",2,b).
cost_symbol("Lurking Evil",3,b).
identity("Lurking Evil",b).
printed("Lurking Evil",type(enchantment)).
printed("Lurking Evil",color(b)).
printed("Lurking Evil",ability(("Lurking Evil",1))).
ability(("Lurking Evil",1),activated).
lasting(("Lurking Evil",1)).
on_source(("Lurking Evil",1)).
continuous(("Lurking Evil",1),1,filter(target,anything),always).
change(("Lurking Evil",1),1,clear(types)).
change(("Lurking Evil",1),1,clear(subtypes(creature))).
change(("Lurking Evil",1),1,add(subtype(creature,"Phyrexian"))).
change(("Lurking Evil",1),1,add(subtype(creature,"Horror"))).
change(("Lurking Evil",1),1,add(type(creature))).
change(("Lurking Evil",1),1,set_size(4,4)).
change(("Lurking Evil",1),1,add(keyword("flying"))).
cost(("Lurking Evil",1),unknown).
instruction(("Lurking Evil",1),1,self,begin(game)).
instruction(("Lurking Evil",1),1,self,otherwise(traits)).
instruction(("Lurking Evil",1),1,self,otherwise(size)).
instruction(("Lurking Evil",1),1,self,otherwise(presence)).
instruction(("Lurking Evil",1),1,self,otherwise(counters)).

card("Lurking Green Dragon").
legal("Lurking Green Dragon").
printed_size("Lurking Green Dragon",4,4).
mana_value("Lurking Green Dragon",4).
cost_symbol("Lurking Green Dragon",1,g).
identity("Lurking Green Dragon",g).
printed("Lurking Green Dragon",type(creature)).
printed("Lurking Green Dragon",subtype(creature,"Dragon")).
printed("Lurking Green Dragon",color(g)).
printed("Lurking Green Dragon",keyword("flying")).
printed("Lurking Green Dragon",ability(("Lurking Green Dragon",1))).
ability(("Lurking Green Dragon",1),static).

card("Lurking Informant").
legal("Lurking Informant").
printed_size("Lurking Informant",1,2).
mana_value("Lurking Informant",2).
cost_symbol("Lurking Informant",1,u).
cost_symbol("Lurking Informant",1,b).
identity("Lurking Informant",u).
identity("Lurking Informant",b).
printed("Lurking Informant",type(creature)).
printed("Lurking Informant",subtype(creature,"Human")).
printed("Lurking Informant",subtype(creature,"Rogue")).
printed("Lurking Informant",color(u)).
printed("Lurking Informant",color(b)).
printed("Lurking Informant",ability(("Lurking Informant",1))).
ability(("Lurking Informant",1),activated).
tap_cost(("Lurking Informant",1)).
targeted(("Lurking Informant",1)).
target(("Lurking Informant",1),1,1,1,player(everyone)).
instruction(("Lurking Informant",1),1,game,might(cards)).

card("Lurking Jackals").
legal("Lurking Jackals").
mana_value("Lurking Jackals",1).
cost_symbol("Lurking Jackals",1,b).
identity("Lurking Jackals",b).
printed("Lurking Jackals",type(enchantment)).
printed("Lurking Jackals",color(b)).
printed("Lurking Jackals",ability(("Lurking Jackals",1))).
ability(("Lurking Jackals",1),triggered).
lasting(("Lurking Jackals",1)).
continuous(("Lurking Jackals",1),1,filter(target,anything),always).
change(("Lurking Jackals",1),1,clear(types)).
change(("Lurking Jackals",1),1,clear(subtypes(creature))).
change(("Lurking Jackals",1),1,add(subtype(creature,"Jackal"))).
change(("Lurking Jackals",1),1,add(type(creature))).
change(("Lurking Jackals",1),1,set_size(3,2)).
may_trigger(("Lurking Jackals",1),life).
triggers_if(("Lurking Jackals",1),exists(filter(self,type(enchantment)))).
instruction(("Lurking Jackals",1),1,all,might(traits)).
instruction(("Lurking Jackals",1),1,all,might(size)).
instruction(("Lurking Jackals",1),1,all,might(presence)).
instruction(("Lurking Jackals",1),1,all,might(counters)).

card("Lurking Lizards").
legal("Lurking Lizards").
printed_size("Lurking Lizards",1,3).
mana_value("Lurking Lizards",2).
cost_symbol("Lurking Lizards",1,g).
identity("Lurking Lizards",g).
printed("Lurking Lizards",type(creature)).
printed("Lurking Lizards",subtype(creature,"Lizard")).
printed("Lurking Lizards",subtype(creature,"Villain")).
printed("Lurking Lizards",color(g)).
printed("Lurking Lizards",keyword("trample")).
printed("Lurking Lizards",ability(("Lurking Lizards",1))).
ability(("Lurking Lizards",1),triggered).
may_trigger(("Lurking Lizards",1),cast(you,filter(self,anything))).
instruction(("Lurking Lizards",1),1,self,put("+1/+1",1)).

card("Lurking Nightstalker").
legal("Lurking Nightstalker").
printed_size("Lurking Nightstalker",1,1).
mana_value("Lurking Nightstalker",2).
cost_symbol("Lurking Nightstalker",1,b).
cost_symbol("Lurking Nightstalker",2,b).
identity("Lurking Nightstalker",b).
printed("Lurking Nightstalker",type(creature)).
printed("Lurking Nightstalker",subtype(creature,"Nightstalker")).
printed("Lurking Nightstalker",color(b)).
printed("Lurking Nightstalker",ability(("Lurking Nightstalker",1))).
ability(("Lurking Nightstalker",1),triggered).
lasting(("Lurking Nightstalker",1)).
on_source(("Lurking Nightstalker",1)).
continuous(("Lurking Nightstalker",1),1,filter(target,anything),always).
change(("Lurking Nightstalker",1),1,boost(2,0)).

card("Lurking Predators").
legal("Lurking Predators").
mana_value("Lurking Predators",6).
cost_symbol("Lurking Predators",1,g).
cost_symbol("Lurking Predators",2,g).
identity("Lurking Predators",g).
printed("Lurking Predators",type(enchantment)).
printed("Lurking Predators",color(g)).
printed("Lurking Predators",ability(("Lurking Predators",1))).
ability(("Lurking Predators",1),triggered).
triggers(("Lurking Predators",1),cast(opponents,filter(self,anything))).
instruction(("Lurking Predators",1),1,future,might(anything)).

card("Lurking Roper").
legal("Lurking Roper").
printed_size("Lurking Roper",4,5).
mana_value("Lurking Roper",3).
cost_symbol("Lurking Roper",1,g).
identity("Lurking Roper",g).
printed("Lurking Roper",type(creature)).
printed("Lurking Roper",subtype(creature,"Horror")).
printed("Lurking Roper",color(g)).
printed("Lurking Roper",ability(("Lurking Roper",1))).
ability(("Lurking Roper",1),static).
governs(("Lurking Roper",1),stays_tapped,filter(self,anything),always).
printed("Lurking Roper",ability(("Lurking Roper",2))).
ability(("Lurking Roper",2),triggered).
may_trigger(("Lurking Roper",2),life).
instruction(("Lurking Roper",2),1,self,untap).

card("Lurking Skirge").
legal("Lurking Skirge").
mana_value("Lurking Skirge",2).
cost_symbol("Lurking Skirge",1,b).
identity("Lurking Skirge",b).
printed("Lurking Skirge",type(enchantment)).
printed("Lurking Skirge",color(b)).
printed("Lurking Skirge",ability(("Lurking Skirge",1))).
ability(("Lurking Skirge",1),triggered).
lasting(("Lurking Skirge",1)).
continuous(("Lurking Skirge",1),1,filter(target,anything),always).
change(("Lurking Skirge",1),1,clear(types)).
change(("Lurking Skirge",1),1,clear(subtypes(creature))).
change(("Lurking Skirge",1),1,add(subtype(creature,"Phyrexian"))).
change(("Lurking Skirge",1),1,add(subtype(creature,"Imp"))).
change(("Lurking Skirge",1),1,add(type(creature))).
change(("Lurking Skirge",1),1,set_size(3,2)).
change(("Lurking Skirge",1),1,add(keyword("flying"))).
may_trigger(("Lurking Skirge",1),leaves(filter(battlefield(everyone),type(creature)))).
may_trigger(("Lurking Skirge",1),cards).
triggers_if(("Lurking Skirge",1),unknown).
instruction(("Lurking Skirge",1),1,all,might(traits)).
instruction(("Lurking Skirge",1),1,all,might(size)).
instruction(("Lurking Skirge",1),1,all,might(presence)).
instruction(("Lurking Skirge",1),1,all,might(counters)).

card("Lurking Spinecrawler").
printed_size("Lurking Spinecrawler",5,4).
mana_value("Lurking Spinecrawler",4).
cost_symbol("Lurking Spinecrawler",1,b).
identity("Lurking Spinecrawler",b).
printed("Lurking Spinecrawler",type(creature)).
printed("Lurking Spinecrawler",subtype(creature,"Horror")).
printed("Lurking Spinecrawler",color(b)).
printed("Lurking Spinecrawler",ability(("Lurking Spinecrawler",1))).
ability(("Lurking Spinecrawler",1),triggered).
lasting(("Lurking Spinecrawler",1)).
unmodelled(("Lurking Spinecrawler",1),nonmana_abilities,filter(target,anything)).
triggers(("Lurking Spinecrawler",1),enters(filter(self,anything))).
printed("Lurking Spinecrawler",ability(("Lurking Spinecrawler",2))).
ability(("Lurking Spinecrawler",2),triggered).
triggers(("Lurking Spinecrawler",2),cast(you,filter(self,at_least(color_count,2)))).
instruction(("Lurking Spinecrawler",2),1,game,might(life)).

card("Lurrus of the Dream-Den").
legal("Lurrus of the Dream-Den").
printed_size("Lurrus of the Dream-Den",3,2).
mana_value("Lurrus of the Dream-Den",3).
cost_symbol("Lurrus of the Dream-Den",1,w).
cost_symbol("Lurrus of the Dream-Den",1,b).
cost_symbol("Lurrus of the Dream-Den",2,w).
cost_symbol("Lurrus of the Dream-Den",2,b).
identity("Lurrus of the Dream-Den",w).
identity("Lurrus of the Dream-Den",b).
printed("Lurrus of the Dream-Den",supertype(legendary)).
printed("Lurrus of the Dream-Den",type(creature)).
printed("Lurrus of the Dream-Den",subtype(creature,"Cat")).
printed("Lurrus of the Dream-Den",subtype(creature,"Nightmare")).
printed("Lurrus of the Dream-Den",color(w)).
printed("Lurrus of the Dream-Den",color(b)).
printed("Lurrus of the Dream-Den",keyword("companion")).
printed("Lurrus of the Dream-Den",keyword("lifelink")).
printed("Lurrus of the Dream-Den",ability(("Lurrus of the Dream-Den",1))).
ability(("Lurrus of the Dream-Den",1),static).

card("Lush Growth").
legal("Lush Growth").
mana_value("Lush Growth",1).
cost_symbol("Lush Growth",1,g).
identity("Lush Growth",g).
printed("Lush Growth",type(enchantment)).
printed("Lush Growth",subtype(enchantment,"Aura")).
printed("Lush Growth",color(g)).
printed("Lush Growth",keyword("enchant")).
printed("Lush Growth",ability(("Lush Growth",1))).
ability(("Lush Growth",1),static).
enchants(("Lush Growth",1)).
target(("Lush Growth",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Lush Growth",ability(("Lush Growth",2))).
ability(("Lush Growth",2),static).
continuous(("Lush Growth",2),1,filter(attached,anything),always).
change(("Lush Growth",2),1,clear(subtypes(land))).
change(("Lush Growth",2),1,add(subtype(land,"Mountain"))).
change(("Lush Growth",2),1,add(subtype(land,"Forest"))).
change(("Lush Growth",2),1,add(subtype(land,"Plains"))).

card("Lush Oasis").
legal("Lush Oasis").
identity("Lush Oasis",u).
identity("Lush Oasis",g).
printed("Lush Oasis",type(land)).
printed("Lush Oasis",subtype(land,"Desert")).
printed("Lush Oasis",ability(("Lush Oasis",1))).
ability(("Lush Oasis",1),static).
on_entering(("Lush Oasis",1)).
instruction(("Lush Oasis",1),1,self,tap).
printed("Lush Oasis",ability(("Lush Oasis",2))).
ability(("Lush Oasis",2),triggered).
targeted(("Lush Oasis",2)).
triggers(("Lush Oasis",2),enters(filter(self,anything))).
target(("Lush Oasis",2),1,1,1,player(opponents)).
instruction(("Lush Oasis",2),1,slot(1),damage(1)).
printed("Lush Oasis",ability(("Lush Oasis",3))).
ability(("Lush Oasis",3),activated).
tap_cost(("Lush Oasis",3)).
adds(("Lush Oasis",3),mana(or(g,u),1)).
instruction(("Lush Oasis",3),1,game,might(mana)).

card("Lush Portico").
legal("Lush Portico").
identity("Lush Portico",w).
identity("Lush Portico",g).
printed("Lush Portico",type(land)).
printed("Lush Portico",subtype(land,"Forest")).
printed("Lush Portico",subtype(land,"Plains")).
printed("Lush Portico",ability(("Lush Portico",1))).
ability(("Lush Portico",1),static).
on_entering(("Lush Portico",1)).
instruction(("Lush Portico",1),1,self,tap).
printed("Lush Portico",ability(("Lush Portico",2))).
ability(("Lush Portico",2),triggered).
triggers(("Lush Portico",2),enters(filter(self,anything))).
instruction(("Lush Portico",2),1,game,might(cards)).

card("Lust for War").
legal("Lust for War").
mana_value("Lust for War",3).
cost_symbol("Lust for War",1,r).
identity("Lust for War",r).
printed("Lust for War",type(enchantment)).
printed("Lust for War",subtype(enchantment,"Aura")).
printed("Lust for War",color(r)).
printed("Lust for War",keyword("enchant")).
printed("Lust for War",ability(("Lust for War",1))).
ability(("Lust for War",1),static).
enchants(("Lust for War",1)).
target(("Lust for War",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Lust for War",ability(("Lust for War",2))).
ability(("Lust for War",2),triggered).
triggers(("Lust for War",2),taps(filter(attached,anything))).
instruction(("Lust for War",2),1,subject,might(damage)).
instruction(("Lust for War",2),1,game,might(life)).
other_trigger(("Lust for War",2),filter(attached,anything),always,becomes_tapped).
trigger_effect(("Lust for War",2),1,other).
printed("Lust for War",ability(("Lust for War",3))).
ability(("Lust for War",3),static).

card("Lutri, Pauper Otter").
printed_size("Lutri, Pauper Otter",3,4).
mana_value("Lutri, Pauper Otter",5).
cost_symbol("Lutri, Pauper Otter",1,u).
cost_symbol("Lutri, Pauper Otter",1,r).
cost_symbol("Lutri, Pauper Otter",2,u).
cost_symbol("Lutri, Pauper Otter",2,r).
identity("Lutri, Pauper Otter",u).
identity("Lutri, Pauper Otter",r).
printed("Lutri, Pauper Otter",supertype(legendary)).
printed("Lutri, Pauper Otter",type(creature)).
printed("Lutri, Pauper Otter",subtype(creature,"Elemental")).
printed("Lutri, Pauper Otter",subtype(creature,"Otter")).
printed("Lutri, Pauper Otter",color(u)).
printed("Lutri, Pauper Otter",color(r)).
printed("Lutri, Pauper Otter",keyword("companion")).
printed("Lutri, Pauper Otter",ability(("Lutri, Pauper Otter",1))).
ability(("Lutri, Pauper Otter",1),triggered).
may_trigger(("Lutri, Pauper Otter",1),enters(filter(self,anything))).
instruction(("Lutri, Pauper Otter",1),1,game,might(cards)).
instruction(("Lutri, Pauper Otter",1),2,game,draw).

card("Lutri, the Spellchaser").
legal("Lutri, the Spellchaser").
printed_size("Lutri, the Spellchaser",3,2).
mana_value("Lutri, the Spellchaser",3).
cost_symbol("Lutri, the Spellchaser",1,u).
cost_symbol("Lutri, the Spellchaser",1,r).
cost_symbol("Lutri, the Spellchaser",2,u).
cost_symbol("Lutri, the Spellchaser",2,r).
identity("Lutri, the Spellchaser",u).
identity("Lutri, the Spellchaser",r).
printed("Lutri, the Spellchaser",supertype(legendary)).
printed("Lutri, the Spellchaser",type(creature)).
printed("Lutri, the Spellchaser",subtype(creature,"Elemental")).
printed("Lutri, the Spellchaser",subtype(creature,"Otter")).
printed("Lutri, the Spellchaser",color(u)).
printed("Lutri, the Spellchaser",color(r)).
printed("Lutri, the Spellchaser",keyword("companion")).
printed("Lutri, the Spellchaser",keyword("flash")).
printed("Lutri, the Spellchaser",ability(("Lutri, the Spellchaser",1))).
ability(("Lutri, the Spellchaser",1),triggered).
targeted(("Lutri, the Spellchaser",1)).
triggers(("Lutri, the Spellchaser",1),enters(filter(self,anything))).
triggers_if(("Lutri, the Spellchaser",1),exists(filter(only(self,mark("cast")),anything))).
target(("Lutri, the Spellchaser",1),1,1,1,spell(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Lutri, the Spellchaser",1),1,future,might(anything)).

card("Lux Artillery").
legal("Lux Artillery").
mana_value("Lux Artillery",4).
printed("Lux Artillery",type(artifact)).
printed("Lux Artillery",ability(("Lux Artillery",1))).
ability(("Lux Artillery",1),triggered).
lasting(("Lux Artillery",1)).
continuous(("Lux Artillery",1),1,filter(target,anything),always).
change(("Lux Artillery",1),1,add(keyword("sunburst"))).
triggers(("Lux Artillery",1),cast(you,filter(self,both(type(artifact),type(creature))))).
instruction(("Lux Artillery",1),1,all,might(traits)).
printed("Lux Artillery",ability(("Lux Artillery",2))).
ability(("Lux Artillery",2),triggered).
may_trigger(("Lux Artillery",2),turn_ends(you)).
triggers_if(("Lux Artillery",2),at_least(total(counters(any),filter(battlefield(you),either(type(artifact),type(creature)))),30)).
instruction(("Lux Artillery",2),1,players(opponents),damage(10)).
on_entering(keyword("sunburst")).
instruction(keyword("sunburst"),1,self,might(counters)).

card("Lux Cannon").
legal("Lux Cannon").
mana_value("Lux Cannon",4).
printed("Lux Cannon",type(artifact)).
printed("Lux Cannon",ability(("Lux Cannon",1))).
ability(("Lux Cannon",1),activated).
tap_cost(("Lux Cannon",1)).
instruction(("Lux Cannon",1),1,self,put("charge",1)).
printed("Lux Cannon",ability(("Lux Cannon",2))).
ability(("Lux Cannon",2),activated).
tap_cost(("Lux Cannon",2)).
targeted(("Lux Cannon",2)).
cost(("Lux Cannon",2),remove("charge",3)).
target(("Lux Cannon",2),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Lux Cannon",2),1,slot(1),move(destroy)).

card("Luxa River Shrine").
legal("Luxa River Shrine").
mana_value("Luxa River Shrine",3).
printed("Luxa River Shrine",type(artifact)).
printed("Luxa River Shrine",ability(("Luxa River Shrine",1))).
ability(("Luxa River Shrine",1),activated).
tap_cost(("Luxa River Shrine",1)).
instruction(("Luxa River Shrine",1),1,players(you),gain_life(1)).
instruction(("Luxa River Shrine",1),2,self,put("brick",1)).
printed("Luxa River Shrine",ability(("Luxa River Shrine",2))).
ability(("Luxa River Shrine",2),activated).
tap_cost(("Luxa River Shrine",2)).
restriction(("Luxa River Shrine",2),only_if(at_least(total(counters("brick"),filter(self,anything)),3))).
instruction(("Luxa River Shrine",2),1,players(you),gain_life(2)).

card("Luxior and Shadowspear").
mana_value("Luxior and Shadowspear",2).
printed("Luxior and Shadowspear",supertype(legendary)).
printed("Luxior and Shadowspear",type(artifact)).
printed("Luxior and Shadowspear",subtype(artifact,"Equipment")).
printed("Luxior and Shadowspear",keyword("equip")).
printed("Luxior and Shadowspear",ability(("Luxior and Shadowspear",1))).
ability(("Luxior and Shadowspear",1),static).
continuous(("Luxior and Shadowspear",1),1,filter(attached,anything),always).
change(("Luxior and Shadowspear",1),1,boost(total(counters(any),filter(attached,anything)),total(counters(any),filter(attached,anything)))).
change(("Luxior and Shadowspear",1),1,add(keyword("trample"))).
change(("Luxior and Shadowspear",1),1,add(keyword("lifelink"))).
printed("Luxior and Shadowspear",ability(("Luxior and Shadowspear",2))).
ability(("Luxior and Shadowspear",2),activated).
lasting(("Luxior and Shadowspear",2)).
continuous(("Luxior and Shadowspear",2),1,filter(battlefield(opponents),anything),always).
change(("Luxior and Shadowspear",2),1,remove(keyword("hexproof"))).
change(("Luxior and Shadowspear",2),1,remove(keyword("indestructible"))).
instruction(("Luxior and Shadowspear",2),1,all,might(brief(traits))).
printed("Luxior and Shadowspear",ability(("Luxior and Shadowspear",3))).
ability(("Luxior and Shadowspear",3),static).
continuous(("Luxior and Shadowspear",3),1,filter(attached,anything),always).
change(("Luxior and Shadowspear",3),1,remove(type(planeswalker))).
change(("Luxior and Shadowspear",3),1,add(type(creature))).
printed("Luxior and Shadowspear",ability(("Luxior and Shadowspear",4))).
ability(("Luxior and Shadowspear",4),activated).
targeted(("Luxior and Shadowspear",4)).
target(("Luxior and Shadowspear",4),1,1,1,permanent(filter(battlefield(you),either(type(creature),type(planeswalker))))).
instruction(("Luxior and Shadowspear",4),1,slot(1),attach).

card("Luxior, Giada's Gift").
legal("Luxior, Giada's Gift").
mana_value("Luxior, Giada's Gift",1).
printed("Luxior, Giada's Gift",supertype(legendary)).
printed("Luxior, Giada's Gift",type(artifact)).
printed("Luxior, Giada's Gift",subtype(artifact,"Equipment")).
printed("Luxior, Giada's Gift",keyword("equip")).
printed("Luxior, Giada's Gift",ability(("Luxior, Giada's Gift",1))).
ability(("Luxior, Giada's Gift",1),static).
continuous(("Luxior, Giada's Gift",1),1,filter(attached,anything),always).
change(("Luxior, Giada's Gift",1),1,boost(total(counters(any),filter(attached,anything)),total(counters(any),filter(attached,anything)))).
printed("Luxior, Giada's Gift",ability(("Luxior, Giada's Gift",2))).
ability(("Luxior, Giada's Gift",2),static).
continuous(("Luxior, Giada's Gift",2),1,filter(attached,anything),always).
change(("Luxior, Giada's Gift",2),1,remove(type(planeswalker))).
change(("Luxior, Giada's Gift",2),1,add(type(creature))).
printed("Luxior, Giada's Gift",ability(("Luxior, Giada's Gift",3))).
ability(("Luxior, Giada's Gift",3),activated).
targeted(("Luxior, Giada's Gift",3)).
target(("Luxior, Giada's Gift",3),1,1,1,permanent(filter(battlefield(you),type(planeswalker)))).
instruction(("Luxior, Giada's Gift",3),1,slot(1),attach).
printed("Luxior, Giada's Gift",ability(("Luxior, Giada's Gift",4))).
ability(("Luxior, Giada's Gift",4),activated).
targeted(("Luxior, Giada's Gift",4)).
target(("Luxior, Giada's Gift",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Luxior, Giada's Gift",4),1,slot(1),attach).

card("Luxior, Ignited").
mana_value("Luxior, Ignited",4).
printed("Luxior, Ignited",supertype(legendary)).
printed("Luxior, Ignited",type(artifact)).
printed("Luxior, Ignited",type(planeswalker)).
printed("Luxior, Ignited",subtype(artifact,"Equipment")).
printed("Luxior, Ignited",subtype(planeswalker,"Luxior")).
printed("Luxior, Ignited",ability(("Luxior, Ignited",1))).
ability(("Luxior, Ignited",1),static).
continuous(("Luxior, Ignited",1),1,filter(attached,anything),always).
change(("Luxior, Ignited",1),1,boost(total(counters(any),filter(self,anything)),total(counters(any),filter(self,anything)))).
printed("Luxior, Ignited",ability(("Luxior, Ignited",2))).
ability(("Luxior, Ignited",2),loyalty).
targeted(("Luxior, Ignited",2)).
cost(("Luxior, Ignited",2),put("loyalty",1)).
target(("Luxior, Ignited",2),1,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Luxior, Ignited",2),1,slot(1),attach).
printed("Luxior, Ignited",ability(("Luxior, Ignited",3))).
ability(("Luxior, Ignited",3),loyalty).
lasting(("Luxior, Ignited",3)).
continuous(("Luxior, Ignited",3),1,filter(target,anything),always).
change(("Luxior, Ignited",3),1,boost(2,2)).
change(("Luxior, Ignited",3),1,add(keyword("double strike"))).
cost(("Luxior, Ignited",3),remove("loyalty",2)).
instruction(("Luxior, Ignited",3),1,each(filter(attached,anything)),boost(2,2)).
instruction(("Luxior, Ignited",3),1,each(filter(attached,anything)),grant("double strike")).
starts_with("Luxior, Ignited","loyalty",1).

card("Luxknight Breacher").
legal("Luxknight Breacher").
printed_size("Luxknight Breacher",2,2).
mana_value("Luxknight Breacher",4).
cost_symbol("Luxknight Breacher",1,w).
identity("Luxknight Breacher",w).
printed("Luxknight Breacher",type(creature)).
printed("Luxknight Breacher",subtype(creature,"Human")).
printed("Luxknight Breacher",subtype(creature,"Knight")).
printed("Luxknight Breacher",color(w)).
printed("Luxknight Breacher",ability(("Luxknight Breacher",1))).
ability(("Luxknight Breacher",1),static).
on_entering(("Luxknight Breacher",1)).
instruction(("Luxknight Breacher",1),1,self,put("+1/+1",count(filter(except(except(battlefield(you),self),self),either(type(creature),type(artifact)))))).

card("Luxurious Libation").
legal("Luxurious Libation").
mana_value("Luxurious Libation",1).
cost_symbol("Luxurious Libation",1,g).
identity("Luxurious Libation",g).
printed("Luxurious Libation",type(instant)).
printed("Luxurious Libation",color(g)).
printed("Luxurious Libation",ability(("Luxurious Libation",1))).
ability(("Luxurious Libation",1),spell).
targeted(("Luxurious Libation",1)).
lasting(("Luxurious Libation",1)).
unmodelled(("Luxurious Libation",1),size,filter(target,anything)).
target(("Luxurious Libation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Luxurious Libation",1),1,slot(1),boost(x,x)).
instruction(("Luxurious Libation",1),2,game,might(newcomers)).
x_symbols("Luxurious Libation",1).

card("Luxurious Locomotive").
legal("Luxurious Locomotive").
printed_size("Luxurious Locomotive",6,5).
mana_value("Luxurious Locomotive",5).
printed("Luxurious Locomotive",type(artifact)).
printed("Luxurious Locomotive",subtype(artifact,"Vehicle")).
printed("Luxurious Locomotive",keyword("crew")).
printed("Luxurious Locomotive",ability(("Luxurious Locomotive",1))).
ability(("Luxurious Locomotive",1),triggered).
printed("Luxurious Locomotive",ability(("Luxurious Locomotive",2))).
ability(("Luxurious Locomotive",2),activated).
lasting(("Luxurious Locomotive",2)).
on_source(("Luxurious Locomotive",2)).
continuous(("Luxurious Locomotive",2),1,filter(target,anything),always).
change(("Luxurious Locomotive",2),1,add(type(artifact))).
change(("Luxurious Locomotive",2),1,add(type(creature))).
cost(("Luxurious Locomotive",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
restriction(("Luxurious Locomotive",2),each_turn(1)).
instruction(("Luxurious Locomotive",2),1,self,begin(turn)).
instruction(("Luxurious Locomotive",2),1,self,otherwise(brief(traits))).
instruction(("Luxurious Locomotive",2),1,self,otherwise(brief(size))).
instruction(("Luxurious Locomotive",2),1,self,otherwise(presence)).
instruction(("Luxurious Locomotive",2),1,self,otherwise(counters)).

card("Luxury Suite").
legal("Luxury Suite").
identity("Luxury Suite",b).
identity("Luxury Suite",r).
printed("Luxury Suite",type(land)).
printed("Luxury Suite",ability(("Luxury Suite",1))).
ability(("Luxury Suite",1),static).
on_entering(("Luxury Suite",1)).
instruction(("Luxury Suite",1),1,self,tap).
guard(("Luxury Suite",1),1,only_if(non(at_least(players(opponents),2)))).
printed("Luxury Suite",ability(("Luxury Suite",2))).
ability(("Luxury Suite",2),activated).
tap_cost(("Luxury Suite",2)).
adds(("Luxury Suite",2),mana(or(b,r),1)).
instruction(("Luxury Suite",2),1,game,might(mana)).

card("Lychguard").
legal("Lychguard").
printed_size("Lychguard",2,3).
mana_value("Lychguard",3).
cost_symbol("Lychguard",1,b).
identity("Lychguard",b).
printed("Lychguard",type(artifact)).
printed("Lychguard",type(creature)).
printed("Lychguard",subtype(creature,"Necron")).
printed("Lychguard",color(b)).
printed("Lychguard",ability(("Lychguard",1))).
ability(("Lychguard",1),activated).
cost(("Lychguard",1),give(sacrifice,1,filter(self,anything))).
instruction(("Lychguard",1),1,game,might(cards)).

card("Lydari Druid").
printed_size("Lydari Druid",2,2).
mana_value("Lydari Druid",3).
cost_symbol("Lydari Druid",1,g).
identity("Lydari Druid",g).
printed("Lydari Druid",type(creature)).
printed("Lydari Druid",subtype(creature,"Druid")).
printed("Lydari Druid",color(g)).
printed("Lydari Druid",ability(("Lydari Druid",1))).
ability(("Lydari Druid",1),triggered).
lasting(("Lydari Druid",1)).
choice("Lydari Druid",type,basic_land_types).
unmodelled(("Lydari Druid",1),subtypes(land),filter(target,anything)).
triggers(("Lydari Druid",1),enters(filter(self,anything))).
instruction(("Lydari Druid",1),1,all,might(traits)).
instruction(("Lydari Druid",1),1,all,might(size)).
instruction(("Lydari Druid",1),1,all,might(presence)).
instruction(("Lydari Druid",1),1,all,might(counters)).

card("Lydari Elephant").
printed_size("Lydari Elephant",0,0).
mana_value("Lydari Elephant",5).
cost_symbol("Lydari Elephant",1,g).
identity("Lydari Elephant",g).
printed("Lydari Elephant",type(creature)).
printed("Lydari Elephant",subtype(creature,"Elephant")).
printed("Lydari Elephant",color(g)).
printed("Lydari Elephant",ability(("Lydari Elephant",1))).
ability(("Lydari Elephant",1),static).
unmodelled(("Lydari Elephant",1),size,filter(self,anything)).
unmodelled(("Lydari Elephant",1),size,filter(battlefield(everyone),anything)).
on_entering(("Lydari Elephant",1)).
instruction(("Lydari Elephant",1),2,self,might(size)).
frail("Lydari Elephant").

card("Lydia Frye").
legal("Lydia Frye").
printed_size("Lydia Frye",3,2).
mana_value("Lydia Frye",3).
cost_symbol("Lydia Frye",1,u).
cost_symbol("Lydia Frye",1,b).
identity("Lydia Frye",u).
identity("Lydia Frye",b).
printed("Lydia Frye",supertype(legendary)).
printed("Lydia Frye",type(creature)).
printed("Lydia Frye",subtype(creature,"Human")).
printed("Lydia Frye",subtype(creature,"Assassin")).
printed("Lydia Frye",color(u)).
printed("Lydia Frye",color(b)).
printed("Lydia Frye",ability(("Lydia Frye",1))).
ability(("Lydia Frye",1),static).
printed("Lydia Frye",ability(("Lydia Frye",2))).
ability(("Lydia Frye",2),triggered).
may_trigger(("Lydia Frye",2),turn_ends(you)).
instruction(("Lydia Frye",2),1,game,might(cards)).

card("Lyev Decree").
legal("Lyev Decree").
mana_value("Lyev Decree",2).
cost_symbol("Lyev Decree",1,w).
identity("Lyev Decree",w).
printed("Lyev Decree",type(sorcery)).
printed("Lyev Decree",color(w)).
printed("Lyev Decree",ability(("Lyev Decree",1))).
ability(("Lyev Decree",1),spell).
targeted(("Lyev Decree",1)).
lasting(("Lyev Decree",1)).
governs(("Lyev Decree",1),forbid(all),filter(target,anything),always).
target(("Lyev Decree",1),1,0,2,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Lyev Decree",1),1,slot(1),might(traits)).
instruction(("Lyev Decree",1),1,slot(1),might(size)).
instruction(("Lyev Decree",1),1,slot(1),might(presence)).
instruction(("Lyev Decree",1),1,slot(1),might(counters)).

card("Lyev Skyknight").
legal("Lyev Skyknight").
printed_size("Lyev Skyknight",3,1).
mana_value("Lyev Skyknight",3).
cost_symbol("Lyev Skyknight",1,w).
cost_symbol("Lyev Skyknight",2,u).
identity("Lyev Skyknight",w).
identity("Lyev Skyknight",u).
printed("Lyev Skyknight",type(creature)).
printed("Lyev Skyknight",subtype(creature,"Human")).
printed("Lyev Skyknight",subtype(creature,"Knight")).
printed("Lyev Skyknight",color(w)).
printed("Lyev Skyknight",color(u)).
printed("Lyev Skyknight",keyword("flying")).
printed("Lyev Skyknight",ability(("Lyev Skyknight",1))).
ability(("Lyev Skyknight",1),triggered).
targeted(("Lyev Skyknight",1)).
lasting(("Lyev Skyknight",1)).
governs(("Lyev Skyknight",1),forbid(all),filter(target,anything),always).
triggers(("Lyev Skyknight",1),enters(filter(self,anything))).
target(("Lyev Skyknight",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Lyev Skyknight",1),1,slot(1),might(traits)).
instruction(("Lyev Skyknight",1),1,slot(1),might(size)).
instruction(("Lyev Skyknight",1),1,slot(1),might(presence)).
instruction(("Lyev Skyknight",1),1,slot(1),might(counters)).

card("Lyla, Holographic Assistant").
legal("Lyla, Holographic Assistant").
printed_size("Lyla, Holographic Assistant",2,2).
mana_value("Lyla, Holographic Assistant",4).
cost_symbol("Lyla, Holographic Assistant",1,u).
identity("Lyla, Holographic Assistant",u).
printed("Lyla, Holographic Assistant",supertype(legendary)).
printed("Lyla, Holographic Assistant",type(artifact)).
printed("Lyla, Holographic Assistant",type(creature)).
printed("Lyla, Holographic Assistant",subtype(creature,"Illusion")).
printed("Lyla, Holographic Assistant",subtype(creature,"Advisor")).
printed("Lyla, Holographic Assistant",color(u)).
printed("Lyla, Holographic Assistant",ability(("Lyla, Holographic Assistant",1))).
ability(("Lyla, Holographic Assistant",1),triggered).
targeted(("Lyla, Holographic Assistant",1)).
may_trigger(("Lyla, Holographic Assistant",1),drawing).
may_trigger(("Lyla, Holographic Assistant",1),turn_begins(you)).
target(("Lyla, Holographic Assistant",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lyla, Holographic Assistant",1),1,slot(1),put("+1/+1",1)).

card("Lymph Sliver").
legal("Lymph Sliver").
printed_size("Lymph Sliver",3,3).
mana_value("Lymph Sliver",5).
cost_symbol("Lymph Sliver",1,w).
identity("Lymph Sliver",w).
printed("Lymph Sliver",type(creature)).
printed("Lymph Sliver",subtype(creature,"Sliver")).
printed("Lymph Sliver",color(w)).
printed("Lymph Sliver",ability(("Lymph Sliver",1))).
ability(("Lymph Sliver",1),static).
continuous(("Lymph Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Lymph Sliver",1),1,add(keyword("absorb"))).
governs(keyword("absorb"),unread(damage),filter(self,anything),always).

card("Lyna").
printed("Lyna",type(vanguard)).
printed("Lyna",ability(("Lyna",1))).
ability(("Lyna",1),static).
continuous(("Lyna",1),1,filter(battlefield(you),type(creature)),always).
change(("Lyna",1),1,add(keyword("shadow"))).

card("Lynde, Cheerful Tormentor").
legal("Lynde, Cheerful Tormentor").
printed_size("Lynde, Cheerful Tormentor",2,4).
mana_value("Lynde, Cheerful Tormentor",4).
cost_symbol("Lynde, Cheerful Tormentor",1,u).
cost_symbol("Lynde, Cheerful Tormentor",2,b).
cost_symbol("Lynde, Cheerful Tormentor",3,r).
identity("Lynde, Cheerful Tormentor",u).
identity("Lynde, Cheerful Tormentor",b).
identity("Lynde, Cheerful Tormentor",r).
printed("Lynde, Cheerful Tormentor",supertype(legendary)).
printed("Lynde, Cheerful Tormentor",type(creature)).
printed("Lynde, Cheerful Tormentor",subtype(creature,"Human")).
printed("Lynde, Cheerful Tormentor",subtype(creature,"Warlock")).
printed("Lynde, Cheerful Tormentor",color(u)).
printed("Lynde, Cheerful Tormentor",color(b)).
printed("Lynde, Cheerful Tormentor",color(r)).
printed("Lynde, Cheerful Tormentor",keyword("deathtouch")).
printed("Lynde, Cheerful Tormentor",ability(("Lynde, Cheerful Tormentor",1))).
ability(("Lynde, Cheerful Tormentor",1),triggered).
may_trigger(("Lynde, Cheerful Tormentor",1),leaves(filter(battlefield(everyone),subtype(enchantment,"Curse")))).
may_trigger(("Lynde, Cheerful Tormentor",1),cards).
instruction(("Lynde, Cheerful Tormentor",1),1,future,might(anything)).
printed("Lynde, Cheerful Tormentor",ability(("Lynde, Cheerful Tormentor",2))).
ability(("Lynde, Cheerful Tormentor",2),triggered).
may_trigger(("Lynde, Cheerful Tormentor",2),turn_begins(you)).
instruction(("Lynde, Cheerful Tormentor",2),1,all,might(traits)).
instruction(("Lynde, Cheerful Tormentor",2),1,all,might(size)).
instruction(("Lynde, Cheerful Tormentor",2),1,all,might(presence)).
instruction(("Lynde, Cheerful Tormentor",2),1,game,might(cards)).

card("Lynx").
legal("Lynx").
printed_size("Lynx",2,1).
mana_value("Lynx",2).
cost_symbol("Lynx",1,g).
identity("Lynx",g).
printed("Lynx",type(creature)).
printed("Lynx",subtype(creature,"Cat")).
printed("Lynx",color(g)).
printed("Lynx",keyword("forestwalk")).

card("Lyra Dawnbringer").
legal("Lyra Dawnbringer").
printed_size("Lyra Dawnbringer",5,5).
mana_value("Lyra Dawnbringer",5).
cost_symbol("Lyra Dawnbringer",1,w).
cost_symbol("Lyra Dawnbringer",2,w).
identity("Lyra Dawnbringer",w).
printed("Lyra Dawnbringer",supertype(legendary)).
printed("Lyra Dawnbringer",type(creature)).
printed("Lyra Dawnbringer",subtype(creature,"Angel")).
printed("Lyra Dawnbringer",color(w)).
printed("Lyra Dawnbringer",keyword("flying")).
printed("Lyra Dawnbringer",keyword("first strike")).
printed("Lyra Dawnbringer",keyword("lifelink")).
printed("Lyra Dawnbringer",ability(("Lyra Dawnbringer",1))).
ability(("Lyra Dawnbringer",1),static).
continuous(("Lyra Dawnbringer",1),1,filter(except(battlefield(you),self),subtype(creature,"Angel")),always).
change(("Lyra Dawnbringer",1),1,boost(1,1)).
change(("Lyra Dawnbringer",1),1,add(keyword("lifelink"))).

card("Lys Alana Bowmaster").
legal("Lys Alana Bowmaster").
printed_size("Lys Alana Bowmaster",2,2).
mana_value("Lys Alana Bowmaster",3).
cost_symbol("Lys Alana Bowmaster",1,g).
identity("Lys Alana Bowmaster",g).
printed("Lys Alana Bowmaster",type(creature)).
printed("Lys Alana Bowmaster",subtype(creature,"Elf")).
printed("Lys Alana Bowmaster",subtype(creature,"Archer")).
printed("Lys Alana Bowmaster",color(g)).
printed("Lys Alana Bowmaster",keyword("reach")).
printed("Lys Alana Bowmaster",ability(("Lys Alana Bowmaster",1))).
ability(("Lys Alana Bowmaster",1),triggered).
targeted(("Lys Alana Bowmaster",1)).
triggers(("Lys Alana Bowmaster",1),cast(you,filter(self,subtype(creature,"Elf")))).
target(("Lys Alana Bowmaster",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Lys Alana Bowmaster",1),1,slot(1),might(damage)).
instruction(("Lys Alana Bowmaster",1),1,self,might(damage)).
instruction(("Lys Alana Bowmaster",1),1,game,might(life)).

card("Lys Alana Dignitary").
printed_size("Lys Alana Dignitary",2,3).
mana_value("Lys Alana Dignitary",2).
cost_symbol("Lys Alana Dignitary",1,g).
identity("Lys Alana Dignitary",g).
printed("Lys Alana Dignitary",type(creature)).
printed("Lys Alana Dignitary",subtype(creature,"Elf")).
printed("Lys Alana Dignitary",subtype(creature,"Advisor")).
printed("Lys Alana Dignitary",color(g)).
printed("Lys Alana Dignitary",ability(("Lys Alana Dignitary",1))).
ability(("Lys Alana Dignitary",1),static).
on_casting(("Lys Alana Dignitary",1)).
cost(("Lys Alana Dignitary",1),unknown).
printed("Lys Alana Dignitary",ability(("Lys Alana Dignitary",2))).
ability(("Lys Alana Dignitary",2),activated).
tap_cost(("Lys Alana Dignitary",2)).
adds(("Lys Alana Dignitary",2),mana(g,2)).
restriction(("Lys Alana Dignitary",2),only_if(exists(filter(graveyard(you),subtype(creature,"Elf"))))).
instruction(("Lys Alana Dignitary",2),1,game,might(mana)).

card("Lys Alana Huntmaster").
legal("Lys Alana Huntmaster").
printed_size("Lys Alana Huntmaster",3,3).
mana_value("Lys Alana Huntmaster",4).
cost_symbol("Lys Alana Huntmaster",1,g).
cost_symbol("Lys Alana Huntmaster",2,g).
identity("Lys Alana Huntmaster",g).
printed("Lys Alana Huntmaster",type(creature)).
printed("Lys Alana Huntmaster",subtype(creature,"Elf")).
printed("Lys Alana Huntmaster",subtype(creature,"Warrior")).
printed("Lys Alana Huntmaster",color(g)).
printed("Lys Alana Huntmaster",ability(("Lys Alana Huntmaster",1))).
ability(("Lys Alana Huntmaster",1),triggered).
triggers(("Lys Alana Huntmaster",1),cast(you,filter(self,subtype(creature,"Elf")))).
instruction(("Lys Alana Huntmaster",1),1,game,might(newcomers)).

card("Lys Alana Informant").
printed_size("Lys Alana Informant",3,1).
mana_value("Lys Alana Informant",2).
cost_symbol("Lys Alana Informant",1,g).
identity("Lys Alana Informant",g).
printed("Lys Alana Informant",type(creature)).
printed("Lys Alana Informant",subtype(creature,"Elf")).
printed("Lys Alana Informant",subtype(creature,"Scout")).
printed("Lys Alana Informant",color(g)).
printed("Lys Alana Informant",ability(("Lys Alana Informant",1))).
ability(("Lys Alana Informant",1),triggered).
triggers(("Lys Alana Informant",1),enters(filter(self,anything))).
triggers(("Lys Alana Informant",1),dies(filter(self,anything))).
instruction(("Lys Alana Informant",1),1,game,might(cards)).

card("Lys Alana Scarblade").
legal("Lys Alana Scarblade").
printed_size("Lys Alana Scarblade",1,1).
mana_value("Lys Alana Scarblade",3).
cost_symbol("Lys Alana Scarblade",1,b).
identity("Lys Alana Scarblade",b).
printed("Lys Alana Scarblade",type(creature)).
printed("Lys Alana Scarblade",subtype(creature,"Elf")).
printed("Lys Alana Scarblade",subtype(creature,"Assassin")).
printed("Lys Alana Scarblade",color(b)).
printed("Lys Alana Scarblade",ability(("Lys Alana Scarblade",1))).
ability(("Lys Alana Scarblade",1),activated).
tap_cost(("Lys Alana Scarblade",1)).
targeted(("Lys Alana Scarblade",1)).
lasting(("Lys Alana Scarblade",1)).
unmodelled(("Lys Alana Scarblade",1),size,filter(target,anything)).
cost(("Lys Alana Scarblade",1),give(discard,1,filter(hand(you),subtype(creature,"Elf")))).
target(("Lys Alana Scarblade",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lys Alana Scarblade",1),1,slot(1),might(brief(size))).
instruction(("Lys Alana Scarblade",1),1,slot(1),might(presence)).

card("Lyse Hext").
legal("Lyse Hext").
printed_size("Lyse Hext",2,2).
mana_value("Lyse Hext",3).
cost_symbol("Lyse Hext",1,w).
cost_symbol("Lyse Hext",2,u).
identity("Lyse Hext",w).
identity("Lyse Hext",u).
printed("Lyse Hext",supertype(legendary)).
printed("Lyse Hext",type(creature)).
printed("Lyse Hext",subtype(creature,"Human")).
printed("Lyse Hext",subtype(creature,"Rebel")).
printed("Lyse Hext",subtype(creature,"Monk")).
printed("Lyse Hext",color(w)).
printed("Lyse Hext",color(u)).
printed("Lyse Hext",keyword("prowess")).
printed("Lyse Hext",ability(("Lyse Hext",1))).
ability(("Lyse Hext",1),static).
printed("Lyse Hext",ability(("Lyse Hext",2))).
ability(("Lyse Hext",2),static).
unmodelled(("Lyse Hext",2),keyword("double strike"),filter(self,anything)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Lyzolda, the Blood Witch").
legal("Lyzolda, the Blood Witch").
printed_size("Lyzolda, the Blood Witch",3,1).
mana_value("Lyzolda, the Blood Witch",3).
cost_symbol("Lyzolda, the Blood Witch",1,b).
cost_symbol("Lyzolda, the Blood Witch",2,r).
identity("Lyzolda, the Blood Witch",b).
identity("Lyzolda, the Blood Witch",r).
printed("Lyzolda, the Blood Witch",supertype(legendary)).
printed("Lyzolda, the Blood Witch",type(creature)).
printed("Lyzolda, the Blood Witch",subtype(creature,"Human")).
printed("Lyzolda, the Blood Witch",subtype(creature,"Cleric")).
printed("Lyzolda, the Blood Witch",color(b)).
printed("Lyzolda, the Blood Witch",color(r)).
printed("Lyzolda, the Blood Witch",ability(("Lyzolda, the Blood Witch",1))).
ability(("Lyzolda, the Blood Witch",1),activated).
targeted(("Lyzolda, the Blood Witch",1)).
cost(("Lyzolda, the Blood Witch",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Lyzolda, the Blood Witch",1),1,1,1,any).
instruction(("Lyzolda, the Blood Witch",1),1,all,might(damage)).
instruction(("Lyzolda, the Blood Witch",1),1,game,might(life)).
instruction(("Lyzolda, the Blood Witch",1),1,game,might(cards)).

card("Lyzolda, the Blood Witch Avatar").
printed("Lyzolda, the Blood Witch Avatar",type(vanguard)).
printed("Lyzolda, the Blood Witch Avatar",ability(("Lyzolda, the Blood Witch Avatar",1))).
ability(("Lyzolda, the Blood Witch Avatar",1),static).
governs(("Lyzolda, the Blood Witch Avatar",1),unread(damage),all,always).
printed("Lyzolda, the Blood Witch Avatar",ability(("Lyzolda, the Blood Witch Avatar",2))).
ability(("Lyzolda, the Blood Witch Avatar",2),triggered).
may_trigger(("Lyzolda, the Blood Witch Avatar",2),turn_ends(you)).
triggers_if(("Lyzolda, the Blood Witch Avatar",2),non(exists(filter(hand(you),anything)))).
instruction(("Lyzolda, the Blood Witch Avatar",2),1,game,might(cards)).

