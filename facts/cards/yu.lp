% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Yuan Shao, the Indecisive").
legal("Yuan Shao, the Indecisive").
printed_size("Yuan Shao, the Indecisive",2,3).
mana_value("Yuan Shao, the Indecisive",5).
cost_symbol("Yuan Shao, the Indecisive",1,r).
identity("Yuan Shao, the Indecisive",r).
printed("Yuan Shao, the Indecisive",supertype(legendary)).
printed("Yuan Shao, the Indecisive",type(creature)).
printed("Yuan Shao, the Indecisive",subtype(creature,"Human")).
printed("Yuan Shao, the Indecisive",subtype(creature,"Soldier")).
printed("Yuan Shao, the Indecisive",color(r)).
printed("Yuan Shao, the Indecisive",keyword("horsemanship")).
printed("Yuan Shao, the Indecisive",ability(("Yuan Shao, the Indecisive",1))).
ability(("Yuan Shao, the Indecisive",1),static).

card("Yuan Shao's Infantry").
legal("Yuan Shao's Infantry").
printed_size("Yuan Shao's Infantry",2,2).
mana_value("Yuan Shao's Infantry",4).
cost_symbol("Yuan Shao's Infantry",1,r).
identity("Yuan Shao's Infantry",r).
printed("Yuan Shao's Infantry",type(creature)).
printed("Yuan Shao's Infantry",subtype(creature,"Human")).
printed("Yuan Shao's Infantry",subtype(creature,"Soldier")).
printed("Yuan Shao's Infantry",color(r)).
printed("Yuan Shao's Infantry",ability(("Yuan Shao's Infantry",1))).
ability(("Yuan Shao's Infantry",1),triggered).

card("Yuan-Ti Fang-Blade").
legal("Yuan-Ti Fang-Blade").
printed_size("Yuan-Ti Fang-Blade",2,2).
mana_value("Yuan-Ti Fang-Blade",3).
cost_symbol("Yuan-Ti Fang-Blade",1,b).
identity("Yuan-Ti Fang-Blade",b).
printed("Yuan-Ti Fang-Blade",type(creature)).
printed("Yuan-Ti Fang-Blade",subtype(creature,"Snake")).
printed("Yuan-Ti Fang-Blade",subtype(creature,"Rogue")).
printed("Yuan-Ti Fang-Blade",color(b)).
printed("Yuan-Ti Fang-Blade",keyword("deathtouch")).
printed("Yuan-Ti Fang-Blade",ability(("Yuan-Ti Fang-Blade",1))).
ability(("Yuan-Ti Fang-Blade",1),triggered).

card("Yuan-Ti Malison").
legal("Yuan-Ti Malison").
printed_size("Yuan-Ti Malison",2,1).
mana_value("Yuan-Ti Malison",2).
cost_symbol("Yuan-Ti Malison",1,u).
identity("Yuan-Ti Malison",u).
printed("Yuan-Ti Malison",type(creature)).
printed("Yuan-Ti Malison",subtype(creature,"Snake")).
printed("Yuan-Ti Malison",subtype(creature,"Rogue")).
printed("Yuan-Ti Malison",color(u)).
printed("Yuan-Ti Malison",ability(("Yuan-Ti Malison",1))).
ability(("Yuan-Ti Malison",1),static).
printed("Yuan-Ti Malison",ability(("Yuan-Ti Malison",2))).
ability(("Yuan-Ti Malison",2),triggered).

card("Yuan-Ti Scaleshield").
mana_value("Yuan-Ti Scaleshield",3).
cost_symbol("Yuan-Ti Scaleshield",1,g).
identity("Yuan-Ti Scaleshield",g).
printed("Yuan-Ti Scaleshield",type(instant)).
printed("Yuan-Ti Scaleshield",color(g)).
printed("Yuan-Ti Scaleshield",ability(("Yuan-Ti Scaleshield",1))).
ability(("Yuan-Ti Scaleshield",1),spell).
lasting(("Yuan-Ti Scaleshield",1)).
continuous(("Yuan-Ti Scaleshield",1),1,filter(battlefield(you),anything),always).
change(("Yuan-Ti Scaleshield",1),1,add(keyword("hexproof"))).
change(("Yuan-Ti Scaleshield",1),1,add(keyword("indestructible"))).
instruction(("Yuan-Ti Scaleshield",1),1,each(filter(battlefield(you),anything)),grant("hexproof")).
instruction(("Yuan-Ti Scaleshield",1),1,each(filter(battlefield(you),anything)),grant("indestructible")).
instruction(("Yuan-Ti Scaleshield",1),2,all,might(brief(traits))).
instruction(("Yuan-Ti Scaleshield",1),2,game,might(cards)).

card("Yue, the Moon Spirit").
printed_size("Yue, the Moon Spirit",3,3).
mana_value("Yue, the Moon Spirit",4).
cost_symbol("Yue, the Moon Spirit",1,u).
identity("Yue, the Moon Spirit",u).
printed("Yue, the Moon Spirit",supertype(legendary)).
printed("Yue, the Moon Spirit",type(creature)).
printed("Yue, the Moon Spirit",subtype(creature,"Spirit")).
printed("Yue, the Moon Spirit",subtype(creature,"Ally")).
printed("Yue, the Moon Spirit",color(u)).
printed("Yue, the Moon Spirit",keyword("flying")).
printed("Yue, the Moon Spirit",keyword("vigilance")).
printed("Yue, the Moon Spirit",ability(("Yue, the Moon Spirit",1))).
ability(("Yue, the Moon Spirit",1),activated).
tap_cost(("Yue, the Moon Spirit",1)).
instruction(("Yue, the Moon Spirit",1),1,future,might(anything)).

card("Yuffie, Materia Hunter").
legal("Yuffie, Materia Hunter").
printed_size("Yuffie, Materia Hunter",3,3).
mana_value("Yuffie, Materia Hunter",3).
cost_symbol("Yuffie, Materia Hunter",1,r).
identity("Yuffie, Materia Hunter",r).
printed("Yuffie, Materia Hunter",supertype(legendary)).
printed("Yuffie, Materia Hunter",type(creature)).
printed("Yuffie, Materia Hunter",subtype(creature,"Human")).
printed("Yuffie, Materia Hunter",subtype(creature,"Ninja")).
printed("Yuffie, Materia Hunter",color(r)).
printed("Yuffie, Materia Hunter",keyword("ninjutsu")).
printed("Yuffie, Materia Hunter",ability(("Yuffie, Materia Hunter",1))).
ability(("Yuffie, Materia Hunter",1),triggered).
targeted(("Yuffie, Materia Hunter",1)).
lasting(("Yuffie, Materia Hunter",1)).
continuous(("Yuffie, Materia Hunter",1),1,filter(target,anything),always).
change(("Yuffie, Materia Hunter",1),1,take_control).
triggers(("Yuffie, Materia Hunter",1),enters(filter(self,anything))).
target(("Yuffie, Materia Hunter",1),1,1,1,permanent(filter(battlefield(everyone),both(non(type(creature)),type(artifact))))).
instruction(("Yuffie, Materia Hunter",1),1,slot(1),might(control)).
instruction(("Yuffie, Materia Hunter",1),1,self,might(control)).
instruction(("Yuffie, Materia Hunter",1),1,all,might(traits)).
instruction(("Yuffie, Materia Hunter",1),1,all,might(size)).
instruction(("Yuffie, Materia Hunter",1),1,all,might(presence)).

card("Yuki-Onna").
legal("Yuki-Onna").
printed_size("Yuki-Onna",3,1).
mana_value("Yuki-Onna",4).
cost_symbol("Yuki-Onna",1,r).
identity("Yuki-Onna",r).
printed("Yuki-Onna",type(creature)).
printed("Yuki-Onna",subtype(creature,"Spirit")).
printed("Yuki-Onna",color(r)).
printed("Yuki-Onna",ability(("Yuki-Onna",1))).
ability(("Yuki-Onna",1),triggered).
targeted(("Yuki-Onna",1)).
triggers(("Yuki-Onna",1),enters(filter(self,anything))).
target(("Yuki-Onna",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Yuki-Onna",1),1,slot(1),move(destroy)).
printed("Yuki-Onna",ability(("Yuki-Onna",2))).
ability(("Yuki-Onna",2),triggered).
triggers(("Yuki-Onna",2),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Yuki-Onna",2),1,self,might(presence)).
instruction(("Yuki-Onna",2),1,game,might(cards)).

card("Yukora, the Prisoner").
legal("Yukora, the Prisoner").
printed_size("Yukora, the Prisoner",5,5).
mana_value("Yukora, the Prisoner",4).
cost_symbol("Yukora, the Prisoner",1,b).
cost_symbol("Yukora, the Prisoner",2,b).
identity("Yukora, the Prisoner",b).
printed("Yukora, the Prisoner",supertype(legendary)).
printed("Yukora, the Prisoner",type(creature)).
printed("Yukora, the Prisoner",subtype(creature,"Demon")).
printed("Yukora, the Prisoner",subtype(creature,"Spirit")).
printed("Yukora, the Prisoner",color(b)).
printed("Yukora, the Prisoner",ability(("Yukora, the Prisoner",1))).
ability(("Yukora, the Prisoner",1),triggered).
triggers(("Yukora, the Prisoner",1),leaves(filter(self,anything))).
instruction(("Yukora, the Prisoner",1),1,each(filter(battlefield(you),both(non(subtype(creature,"Ogre")),type(creature)))),move(sacrifice)).

card("Yule Ooze").
printed_size("Yule Ooze",1,1).
mana_value("Yule Ooze",4).
cost_symbol("Yule Ooze",1,r).
cost_symbol("Yule Ooze",2,g).
identity("Yule Ooze",r).
identity("Yule Ooze",g).
printed("Yule Ooze",type(creature)).
printed("Yule Ooze",subtype(creature,"Ooze")).
printed("Yule Ooze",color(r)).
printed("Yule Ooze",color(g)).
printed("Yule Ooze",ability(("Yule Ooze",1))).
ability(("Yule Ooze",1),triggered).
may_trigger(("Yule Ooze",1),turn_begins(you)).
instruction(("Yule Ooze",1),1,all,might(presence)).
instruction(("Yule Ooze",1),1,game,might(cards)).
instruction(("Yule Ooze",1),1,self,might(counters)).
printed("Yule Ooze",ability(("Yule Ooze",2))).
ability(("Yule Ooze",2),activated).
cost(("Yule Ooze",2),unknown).
instruction(("Yule Ooze",2),1,self,might(shield)).

card("Yuma, Proud Protector").
legal("Yuma, Proud Protector").
printed_size("Yuma, Proud Protector",6,6).
mana_value("Yuma, Proud Protector",8).
cost_symbol("Yuma, Proud Protector",1,r).
cost_symbol("Yuma, Proud Protector",2,g).
cost_symbol("Yuma, Proud Protector",3,w).
identity("Yuma, Proud Protector",w).
identity("Yuma, Proud Protector",r).
identity("Yuma, Proud Protector",g).
printed("Yuma, Proud Protector",supertype(legendary)).
printed("Yuma, Proud Protector",type(creature)).
printed("Yuma, Proud Protector",subtype(creature,"Human")).
printed("Yuma, Proud Protector",subtype(creature,"Ranger")).
printed("Yuma, Proud Protector",color(w)).
printed("Yuma, Proud Protector",color(r)).
printed("Yuma, Proud Protector",color(g)).
printed("Yuma, Proud Protector",ability(("Yuma, Proud Protector",1))).
ability(("Yuma, Proud Protector",1),static).
printed("Yuma, Proud Protector",ability(("Yuma, Proud Protector",2))).
ability(("Yuma, Proud Protector",2),triggered).
triggers(("Yuma, Proud Protector",2),enters(filter(self,anything))).
instruction(("Yuma, Proud Protector",2),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Yuma, Proud Protector",2),1,game,might(cards)).
printed("Yuma, Proud Protector",ability(("Yuma, Proud Protector",3))).
ability(("Yuma, Proud Protector",3),triggered).
may_trigger(("Yuma, Proud Protector",3),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Yuma, Proud Protector",3),cards).
instruction(("Yuma, Proud Protector",3),1,game,might(newcomers)).

card("Yuna, Grand Summoner").
legal("Yuna, Grand Summoner").
printed_size("Yuna, Grand Summoner",1,5).
mana_value("Yuna, Grand Summoner",4).
cost_symbol("Yuna, Grand Summoner",1,g).
cost_symbol("Yuna, Grand Summoner",2,w).
cost_symbol("Yuna, Grand Summoner",3,u).
identity("Yuna, Grand Summoner",w).
identity("Yuna, Grand Summoner",u).
identity("Yuna, Grand Summoner",g).
printed("Yuna, Grand Summoner",supertype(legendary)).
printed("Yuna, Grand Summoner",type(creature)).
printed("Yuna, Grand Summoner",subtype(creature,"Human")).
printed("Yuna, Grand Summoner",subtype(creature,"Cleric")).
printed("Yuna, Grand Summoner",color(w)).
printed("Yuna, Grand Summoner",color(u)).
printed("Yuna, Grand Summoner",color(g)).
printed("Yuna, Grand Summoner",ability(("Yuna, Grand Summoner",1))).
ability(("Yuna, Grand Summoner",1),activated).
tap_cost(("Yuna, Grand Summoner",1)).
adds(("Yuna, Grand Summoner",1),mana(any_color,1)).
instruction(("Yuna, Grand Summoner",1),1,game,might(mana)).
instruction(("Yuna, Grand Summoner",1),1,future,might(counters)).
printed("Yuna, Grand Summoner",ability(("Yuna, Grand Summoner",2))).
ability(("Yuna, Grand Summoner",2),triggered).
targeted(("Yuna, Grand Summoner",2)).
triggers(("Yuna, Grand Summoner",2),dies(filter(except(battlefield(you),self),anything))).
triggers_if(("Yuna, Grand Summoner",2),unknown).
target(("Yuna, Grand Summoner",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Yuna, Grand Summoner",2),1,slot(1),might(counters)).
instruction(("Yuna, Grand Summoner",2),1,all,might(counters)).

card("Yuna, Hope of Spira").
legal("Yuna, Hope of Spira").
printed_size("Yuna, Hope of Spira",3,5).
mana_value("Yuna, Hope of Spira",5).
cost_symbol("Yuna, Hope of Spira",1,g).
cost_symbol("Yuna, Hope of Spira",2,w).
identity("Yuna, Hope of Spira",w).
identity("Yuna, Hope of Spira",g).
printed("Yuna, Hope of Spira",supertype(legendary)).
printed("Yuna, Hope of Spira",type(creature)).
printed("Yuna, Hope of Spira",subtype(creature,"Human")).
printed("Yuna, Hope of Spira",subtype(creature,"Cleric")).
printed("Yuna, Hope of Spira",color(w)).
printed("Yuna, Hope of Spira",color(g)).
printed("Yuna, Hope of Spira",ability(("Yuna, Hope of Spira",1))).
ability(("Yuna, Hope of Spira",1),static).
continuous(("Yuna, Hope of Spira",1),1,filter(self,anything),your_turn).
change(("Yuna, Hope of Spira",1),1,add(keyword("trample"))).
change(("Yuna, Hope of Spira",1),1,add(keyword("lifelink"))).
change(("Yuna, Hope of Spira",1),1,add(keyword("ward"))).
continuous(("Yuna, Hope of Spira",1),2,filter(battlefield(you),both(type(enchantment),type(creature))),your_turn).
change(("Yuna, Hope of Spira",1),2,add(keyword("trample"))).
change(("Yuna, Hope of Spira",1),2,add(keyword("lifelink"))).
change(("Yuna, Hope of Spira",1),2,add(keyword("ward"))).
printed("Yuna, Hope of Spira",ability(("Yuna, Hope of Spira",2))).
ability(("Yuna, Hope of Spira",2),triggered).
targeted(("Yuna, Hope of Spira",2)).
may_trigger(("Yuna, Hope of Spira",2),turn_ends(you)).
target(("Yuna, Hope of Spira",2),1,0,1,card(filter(graveyard(you),type(enchantment)))).
instruction(("Yuna, Hope of Spira",2),1,future,might(anything)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Yuna's Decision").
legal("Yuna's Decision").
mana_value("Yuna's Decision",4).
cost_symbol("Yuna's Decision",1,g).
identity("Yuna's Decision",g).
printed("Yuna's Decision",type(sorcery)).
printed("Yuna's Decision",color(g)).
printed("Yuna's Decision",ability(("Yuna's Decision",1))).
ability(("Yuna's Decision",1),spell).
targeted(("Yuna's Decision",1)).
target(("Yuna's Decision",1),1,0,many,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
target_limit(("Yuna's Decision",1),1,uncounted).
instruction(("Yuna's Decision",1),1,future,might(anything)).

card("Yuna's Whistle").
legal("Yuna's Whistle").
mana_value("Yuna's Whistle",3).
cost_symbol("Yuna's Whistle",1,g).
cost_symbol("Yuna's Whistle",2,g).
identity("Yuna's Whistle",g).
printed("Yuna's Whistle",type(instant)).
printed("Yuna's Whistle",color(g)).
printed("Yuna's Whistle",ability(("Yuna's Whistle",1))).
ability(("Yuna's Whistle",1),spell).
instruction(("Yuna's Whistle",1),1,game,might(cards)).
instruction(("Yuna's Whistle",1),1,future,might(counters)).

card("Yuriko, the Tiger's Shadow").
legal("Yuriko, the Tiger's Shadow").
printed_size("Yuriko, the Tiger's Shadow",1,3).
mana_value("Yuriko, the Tiger's Shadow",3).
cost_symbol("Yuriko, the Tiger's Shadow",1,u).
cost_symbol("Yuriko, the Tiger's Shadow",2,b).
identity("Yuriko, the Tiger's Shadow",u).
identity("Yuriko, the Tiger's Shadow",b).
printed("Yuriko, the Tiger's Shadow",supertype(legendary)).
printed("Yuriko, the Tiger's Shadow",type(creature)).
printed("Yuriko, the Tiger's Shadow",subtype(creature,"Human")).
printed("Yuriko, the Tiger's Shadow",subtype(creature,"Ninja")).
printed("Yuriko, the Tiger's Shadow",color(u)).
printed("Yuriko, the Tiger's Shadow",color(b)).
printed("Yuriko, the Tiger's Shadow",keyword("commander ninjutsu")).
printed("Yuriko, the Tiger's Shadow",ability(("Yuriko, the Tiger's Shadow",1))).
ability(("Yuriko, the Tiger's Shadow",1),triggered).

card("Yurlok of Scorch Thrash").
legal("Yurlok of Scorch Thrash").
printed_size("Yurlok of Scorch Thrash",4,4).
mana_value("Yurlok of Scorch Thrash",4).
cost_symbol("Yurlok of Scorch Thrash",1,b).
cost_symbol("Yurlok of Scorch Thrash",2,r).
cost_symbol("Yurlok of Scorch Thrash",3,g).
identity("Yurlok of Scorch Thrash",b).
identity("Yurlok of Scorch Thrash",r).
identity("Yurlok of Scorch Thrash",g).
printed("Yurlok of Scorch Thrash",supertype(legendary)).
printed("Yurlok of Scorch Thrash",type(creature)).
printed("Yurlok of Scorch Thrash",subtype(creature,"Lizard")).
printed("Yurlok of Scorch Thrash",subtype(creature,"Shaman")).
printed("Yurlok of Scorch Thrash",color(b)).
printed("Yurlok of Scorch Thrash",color(r)).
printed("Yurlok of Scorch Thrash",color(g)).
printed("Yurlok of Scorch Thrash",keyword("vigilance")).
printed("Yurlok of Scorch Thrash",ability(("Yurlok of Scorch Thrash",1))).
ability(("Yurlok of Scorch Thrash",1),static).
printed("Yurlok of Scorch Thrash",ability(("Yurlok of Scorch Thrash",2))).
ability(("Yurlok of Scorch Thrash",2),activated).
tap_cost(("Yurlok of Scorch Thrash",2)).
adds(("Yurlok of Scorch Thrash",2),plus(plus(mana(b,1),mana(r,1)),mana(g,1))).
instruction(("Yurlok of Scorch Thrash",2),1,game,might(mana)).
receiver(("Yurlok of Scorch Thrash",2),everyone).

card("Yusri, Fortune's Flame").
legal("Yusri, Fortune's Flame").
printed_size("Yusri, Fortune's Flame",2,3).
mana_value("Yusri, Fortune's Flame",3).
cost_symbol("Yusri, Fortune's Flame",1,u).
cost_symbol("Yusri, Fortune's Flame",2,r).
identity("Yusri, Fortune's Flame",u).
identity("Yusri, Fortune's Flame",r).
printed("Yusri, Fortune's Flame",supertype(legendary)).
printed("Yusri, Fortune's Flame",type(creature)).
printed("Yusri, Fortune's Flame",subtype(creature,"Efreet")).
printed("Yusri, Fortune's Flame",color(u)).
printed("Yusri, Fortune's Flame",color(r)).
printed("Yusri, Fortune's Flame",keyword("flying")).
printed("Yusri, Fortune's Flame",ability(("Yusri, Fortune's Flame",1))).
ability(("Yusri, Fortune's Flame",1),triggered).

card("Yuyan Archers").
printed_size("Yuyan Archers",3,1).
mana_value("Yuyan Archers",2).
cost_symbol("Yuyan Archers",1,r).
identity("Yuyan Archers",r).
printed("Yuyan Archers",type(creature)).
printed("Yuyan Archers",subtype(creature,"Human")).
printed("Yuyan Archers",subtype(creature,"Archer")).
printed("Yuyan Archers",color(r)).
printed("Yuyan Archers",keyword("reach")).
printed("Yuyan Archers",ability(("Yuyan Archers",1))).
ability(("Yuyan Archers",1),triggered).
triggers(("Yuyan Archers",1),enters(filter(self,anything))).
instruction(("Yuyan Archers",1),1,game,might(cards)).

