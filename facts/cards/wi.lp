% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Wibbly-wobbly, Timey-wimey").
legal("Wibbly-wobbly, Timey-wimey").
mana_value("Wibbly-wobbly, Timey-wimey",2).
cost_symbol("Wibbly-wobbly, Timey-wimey",1,u).
identity("Wibbly-wobbly, Timey-wimey",u).
printed("Wibbly-wobbly, Timey-wimey",type(sorcery)).
printed("Wibbly-wobbly, Timey-wimey",color(u)).
printed("Wibbly-wobbly, Timey-wimey",ability(("Wibbly-wobbly, Timey-wimey",1))).
ability(("Wibbly-wobbly, Timey-wimey",1),spell).
instruction(("Wibbly-wobbly, Timey-wimey",1),1,all,might(counters)).
instruction(("Wibbly-wobbly, Timey-wimey",1),1,all,might(presence)).
instruction(("Wibbly-wobbly, Timey-wimey",1),1,game,might(life)).
instruction(("Wibbly-wobbly, Timey-wimey",1),2,game,draw).

card("Wiccan, Rising Magician").
printed_size("Wiccan, Rising Magician",4,4).
mana_value("Wiccan, Rising Magician",5).
cost_symbol("Wiccan, Rising Magician",1,u).
identity("Wiccan, Rising Magician",u).
printed("Wiccan, Rising Magician",supertype(legendary)).
printed("Wiccan, Rising Magician",type(creature)).
printed("Wiccan, Rising Magician",subtype(creature,"Mutant")).
printed("Wiccan, Rising Magician",subtype(creature,"Warlock")).
printed("Wiccan, Rising Magician",subtype(creature,"Hero")).
printed("Wiccan, Rising Magician",color(u)).
printed("Wiccan, Rising Magician",keyword("flying")).
printed("Wiccan, Rising Magician",ability(("Wiccan, Rising Magician",1))).
ability(("Wiccan, Rising Magician",1),triggered).
targeted(("Wiccan, Rising Magician",1)).
triggers(("Wiccan, Rising Magician",1),cast(you,filter(self,non(type(creature))))).
target(("Wiccan, Rising Magician",1),1,1,1,permanent(filter(except(battlefield(everyone),token),non(type(land))))).
target_limit(("Wiccan, Rising Magician",1),1,not_source).
instruction(("Wiccan, Rising Magician",1),1,slot(1),move(exile)).
instruction(("Wiccan, Rising Magician",1),2,future,might(anything)).

card("Wiccan, Young Avenger").
printed_size("Wiccan, Young Avenger",3,3).
mana_value("Wiccan, Young Avenger",4).
cost_symbol("Wiccan, Young Avenger",1,r).
identity("Wiccan, Young Avenger",r).
printed("Wiccan, Young Avenger",supertype(legendary)).
printed("Wiccan, Young Avenger",type(creature)).
printed("Wiccan, Young Avenger",subtype(creature,"Mutant")).
printed("Wiccan, Young Avenger",subtype(creature,"Warlock")).
printed("Wiccan, Young Avenger",subtype(creature,"Hero")).
printed("Wiccan, Young Avenger",color(r)).
printed("Wiccan, Young Avenger",ability(("Wiccan, Young Avenger",1))).
ability(("Wiccan, Young Avenger",1),triggered).
triggers(("Wiccan, Young Avenger",1),cast(you,filter(self,non(type(creature))))).
instruction(("Wiccan, Young Avenger",1),1,game,might(cards)).

card("Wick, the Whorled Mind").
legal("Wick, the Whorled Mind").
printed_size("Wick, the Whorled Mind",2,4).
mana_value("Wick, the Whorled Mind",4).
cost_symbol("Wick, the Whorled Mind",1,b).
identity("Wick, the Whorled Mind",u).
identity("Wick, the Whorled Mind",b).
identity("Wick, the Whorled Mind",r).
printed("Wick, the Whorled Mind",supertype(legendary)).
printed("Wick, the Whorled Mind",type(creature)).
printed("Wick, the Whorled Mind",subtype(creature,"Rat")).
printed("Wick, the Whorled Mind",subtype(creature,"Warlock")).
printed("Wick, the Whorled Mind",color(b)).
printed("Wick, the Whorled Mind",ability(("Wick, the Whorled Mind",1))).
ability(("Wick, the Whorled Mind",1),triggered).
triggers(("Wick, the Whorled Mind",1),enters(filter(self,anything))).
triggers(("Wick, the Whorled Mind",1),enters(filter(except(battlefield(you),self),subtype(creature,"Rat")))).
instruction(("Wick, the Whorled Mind",1),1,game,might(newcomers)).
instruction(("Wick, the Whorled Mind",1),1,all,might(counters)).
printed("Wick, the Whorled Mind",ability(("Wick, the Whorled Mind",2))).
ability(("Wick, the Whorled Mind",2),activated).
cost(("Wick, the Whorled Mind",2),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Snail")))).
instruction(("Wick, the Whorled Mind",2),1,self,might(damage)).
instruction(("Wick, the Whorled Mind",2),1,game,might(life)).
instruction(("Wick, the Whorled Mind",2),1,game,might(cards)).

card("Wicked").
token_card("Wicked").
printed("Wicked",type(enchantment)).
printed("Wicked",subtype(enchantment,"Aura")).
printed("Wicked",subtype(enchantment,"Role")).
printed("Wicked",keyword("enchant")).
printed("Wicked",ability(("Wicked",1))).
ability(("Wicked",1),static).
enchants(("Wicked",1)).
target(("Wicked",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Wicked",ability(("Wicked",2))).
ability(("Wicked",2),static).
continuous(("Wicked",2),1,filter(attached,anything),always).
change(("Wicked",2),1,boost(1,1)).
printed("Wicked",ability(("Wicked",3))).
ability(("Wicked",3),triggered).
triggers(("Wicked",3),dies(filter(self,anything))).
instruction(("Wicked",3),1,players(opponents),lose_life(1)).

card("Wicked Akuba").
legal("Wicked Akuba").
printed_size("Wicked Akuba",2,2).
mana_value("Wicked Akuba",2).
cost_symbol("Wicked Akuba",1,b).
cost_symbol("Wicked Akuba",2,b).
identity("Wicked Akuba",b).
printed("Wicked Akuba",type(creature)).
printed("Wicked Akuba",subtype(creature,"Spirit")).
printed("Wicked Akuba",color(b)).
printed("Wicked Akuba",ability(("Wicked Akuba",1))).
ability(("Wicked Akuba",1),activated).
targeted(("Wicked Akuba",1)).
target(("Wicked Akuba",1),1,1,1,roughly(player(everyone))).
instruction(("Wicked Akuba",1),1,game,might(life)).

card("Wicked Guardian").
legal("Wicked Guardian").
printed_size("Wicked Guardian",4,2).
mana_value("Wicked Guardian",4).
cost_symbol("Wicked Guardian",1,b).
identity("Wicked Guardian",b).
printed("Wicked Guardian",type(creature)).
printed("Wicked Guardian",subtype(creature,"Human")).
printed("Wicked Guardian",subtype(creature,"Noble")).
printed("Wicked Guardian",color(b)).
printed("Wicked Guardian",ability(("Wicked Guardian",1))).
ability(("Wicked Guardian",1),triggered).
triggers(("Wicked Guardian",1),enters(filter(self,anything))).
instruction(("Wicked Guardian",1),1,all,might(damage)).
instruction(("Wicked Guardian",1),1,game,might(life)).
instruction(("Wicked Guardian",1),1,game,might(cards)).

card("Wicked Pact").
legal("Wicked Pact").
mana_value("Wicked Pact",3).
cost_symbol("Wicked Pact",1,b).
cost_symbol("Wicked Pact",2,b).
identity("Wicked Pact",b).
printed("Wicked Pact",type(sorcery)).
printed("Wicked Pact",color(b)).
printed("Wicked Pact",ability(("Wicked Pact",1))).
ability(("Wicked Pact",1),spell).
targeted(("Wicked Pact",1)).
target(("Wicked Pact",1),1,2,2,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Wicked Pact",1),1,slot(1),move(destroy)).
instruction(("Wicked Pact",1),2,players(you),lose_life(5)).

card("Wicked Reward").
legal("Wicked Reward").
mana_value("Wicked Reward",2).
cost_symbol("Wicked Reward",1,b).
identity("Wicked Reward",b).
printed("Wicked Reward",type(instant)).
printed("Wicked Reward",color(b)).
printed("Wicked Reward",ability(("Wicked Reward",1))).
ability(("Wicked Reward",1),spell).
targeted(("Wicked Reward",1)).
lasting(("Wicked Reward",1)).
continuous(("Wicked Reward",1),1,filter(target,anything),always).
change(("Wicked Reward",1),1,boost(4,2)).
on_casting(("Wicked Reward",1)).
cost(("Wicked Reward",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Wicked Reward",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wicked Reward",1),1,slot(1),boost(4,2)).

card("Wicked Slumber").
legal("Wicked Slumber").
mana_value("Wicked Slumber",4).
cost_symbol("Wicked Slumber",1,u).
identity("Wicked Slumber",u).
printed("Wicked Slumber",type(instant)).
printed("Wicked Slumber",color(u)).
printed("Wicked Slumber",keyword("convoke")).
printed("Wicked Slumber",ability(("Wicked Slumber",1))).
ability(("Wicked Slumber",1),spell).
targeted(("Wicked Slumber",1)).
target(("Wicked Slumber",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wicked Slumber",1),1,slot(1),tap).
instruction(("Wicked Slumber",1),2,slot(1),might(untapping)).
instruction(("Wicked Slumber",1),2,slot(1),might(counters)).

card("Wicked Visitor").
legal("Wicked Visitor").
printed_size("Wicked Visitor",2,2).
mana_value("Wicked Visitor",2).
cost_symbol("Wicked Visitor",1,b).
identity("Wicked Visitor",b).
printed("Wicked Visitor",type(creature)).
printed("Wicked Visitor",subtype(creature,"Nightmare")).
printed("Wicked Visitor",color(b)).
printed("Wicked Visitor",ability(("Wicked Visitor",1))).
ability(("Wicked Visitor",1),triggered).
triggers(("Wicked Visitor",1),dies(filter(battlefield(you),type(enchantment)))).
instruction(("Wicked Visitor",1),1,players(opponents),lose_life(1)).

card("Wicked Wolf").
legal("Wicked Wolf").
printed_size("Wicked Wolf",3,3).
mana_value("Wicked Wolf",4).
cost_symbol("Wicked Wolf",1,g).
cost_symbol("Wicked Wolf",2,g).
identity("Wicked Wolf",g).
printed("Wicked Wolf",type(creature)).
printed("Wicked Wolf",subtype(creature,"Wolf")).
printed("Wicked Wolf",color(g)).
printed("Wicked Wolf",ability(("Wicked Wolf",1))).
ability(("Wicked Wolf",1),triggered).
targeted(("Wicked Wolf",1)).
triggers(("Wicked Wolf",1),enters(filter(self,anything))).
target(("Wicked Wolf",1),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Wicked Wolf",1),1,slot(1),might(presence)).
instruction(("Wicked Wolf",1),1,self,might(presence)).
instruction(("Wicked Wolf",1),1,game,might(cards)).
printed("Wicked Wolf",ability(("Wicked Wolf",2))).
ability(("Wicked Wolf",2),activated).
lasting(("Wicked Wolf",2)).
continuous(("Wicked Wolf",2),1,filter(target,anything),always).
change(("Wicked Wolf",2),1,add(keyword("indestructible"))).
cost(("Wicked Wolf",2),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Food")))).
instruction(("Wicked Wolf",2),1,self,put("+1/+1",1)).
instruction(("Wicked Wolf",2),2,self,grant("indestructible")).
instruction(("Wicked Wolf",2),3,self,tap).

card("Wicker Picker").
legal("Wicker Picker").
printed_size("Wicker Picker",2,3).
mana_value("Wicker Picker",3).
printed("Wicker Picker",type(artifact)).
printed("Wicker Picker",type(creature)).
printed("Wicker Picker",subtype(creature,"Scarecrow")).
printed("Wicker Picker",subtype(creature,"Guest")).
printed("Wicker Picker",ability(("Wicker Picker",1))).
ability(("Wicker Picker",1),static).

card("Wicker Warcrawler").
legal("Wicker Warcrawler").
printed_size("Wicker Warcrawler",6,6).
mana_value("Wicker Warcrawler",5).
printed("Wicker Warcrawler",type(artifact)).
printed("Wicker Warcrawler",type(creature)).
printed("Wicker Warcrawler",subtype(creature,"Scarecrow")).
printed("Wicker Warcrawler",ability(("Wicker Warcrawler",1))).
ability(("Wicker Warcrawler",1),triggered).

card("Wicker Witch").
legal("Wicker Witch").
printed_size("Wicker Witch",3,1).
mana_value("Wicker Witch",3).
printed("Wicker Witch",type(artifact)).
printed("Wicker Witch",type(creature)).
printed("Wicker Witch",subtype(creature,"Scarecrow")).

card("Wickerbough Elder").
legal("Wickerbough Elder").
printed_size("Wickerbough Elder",4,4).
mana_value("Wickerbough Elder",4).
cost_symbol("Wickerbough Elder",1,g).
identity("Wickerbough Elder",g).
printed("Wickerbough Elder",type(creature)).
printed("Wickerbough Elder",subtype(creature,"Treefolk")).
printed("Wickerbough Elder",subtype(creature,"Shaman")).
printed("Wickerbough Elder",color(g)).
printed("Wickerbough Elder",ability(("Wickerbough Elder",1))).
ability(("Wickerbough Elder",1),static).
on_entering(("Wickerbough Elder",1)).
instruction(("Wickerbough Elder",1),1,self,put("-1/-1",1)).
printed("Wickerbough Elder",ability(("Wickerbough Elder",2))).
ability(("Wickerbough Elder",2),activated).
targeted(("Wickerbough Elder",2)).
cost(("Wickerbough Elder",2),remove("-1/-1",1)).
target(("Wickerbough Elder",2),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Wickerbough Elder",2),1,slot(1),move(destroy)).

card("Wickerfolk Indomitable").
legal("Wickerfolk Indomitable").
printed_size("Wickerfolk Indomitable",4,3).
mana_value("Wickerfolk Indomitable",4).
cost_symbol("Wickerfolk Indomitable",1,b).
identity("Wickerfolk Indomitable",b).
printed("Wickerfolk Indomitable",type(artifact)).
printed("Wickerfolk Indomitable",type(creature)).
printed("Wickerfolk Indomitable",subtype(creature,"Scarecrow")).
printed("Wickerfolk Indomitable",color(b)).
printed("Wickerfolk Indomitable",ability(("Wickerfolk Indomitable",1))).
ability(("Wickerfolk Indomitable",1),static).

card("Wickerfolk Thresher").
legal("Wickerfolk Thresher").
printed_size("Wickerfolk Thresher",5,4).
mana_value("Wickerfolk Thresher",4).
cost_symbol("Wickerfolk Thresher",1,g).
identity("Wickerfolk Thresher",g).
printed("Wickerfolk Thresher",type(artifact)).
printed("Wickerfolk Thresher",type(creature)).
printed("Wickerfolk Thresher",subtype(creature,"Scarecrow")).
printed("Wickerfolk Thresher",color(g)).
printed("Wickerfolk Thresher",ability(("Wickerfolk Thresher",1))).
ability(("Wickerfolk Thresher",1),triggered).

card("Wickersmith's Tools").
mana_value("Wickersmith's Tools",3).
printed("Wickersmith's Tools",type(artifact)).
printed("Wickersmith's Tools",ability(("Wickersmith's Tools",1))).
ability(("Wickersmith's Tools",1),triggered).
may_trigger(("Wickersmith's Tools",1),gets_counters(filter(battlefield(everyone),type(creature)))).
instruction(("Wickersmith's Tools",1),1,self,put("charge",1)).
printed("Wickersmith's Tools",ability(("Wickersmith's Tools",2))).
ability(("Wickersmith's Tools",2),activated).
tap_cost(("Wickersmith's Tools",2)).
adds(("Wickersmith's Tools",2),mana(any_color,1)).
instruction(("Wickersmith's Tools",2),1,game,might(mana)).
printed("Wickersmith's Tools",ability(("Wickersmith's Tools",3))).
ability(("Wickersmith's Tools",3),activated).
tap_cost(("Wickersmith's Tools",3)).
cost(("Wickersmith's Tools",3),give(sacrifice,1,filter(self,anything))).
instruction(("Wickersmith's Tools",3),1,game,might(newcomers)).

card("Wickerwing Effigy").
printed_size("Wickerwing Effigy",1,4).
mana_value("Wickerwing Effigy",3).
printed("Wickerwing Effigy",type(artifact)).
printed("Wickerwing Effigy",type(creature)).
printed("Wickerwing Effigy",subtype(creature,"Scarecrow")).
printed("Wickerwing Effigy",keyword("defender")).
printed("Wickerwing Effigy",ability(("Wickerwing Effigy",1))).
ability(("Wickerwing Effigy",1),static).
printed("Wickerwing Effigy",ability(("Wickerwing Effigy",2))).
ability(("Wickerwing Effigy",2),static).
printed("Wickerwing Effigy",ability(("Wickerwing Effigy",3))).
ability(("Wickerwing Effigy",3),triggered).
lasting(("Wickerwing Effigy",3)).
continuous(("Wickerwing Effigy",3),1,filter(target,anything),always).
change(("Wickerwing Effigy",3),1,add(color(b))).
change(("Wickerwing Effigy",3),1,add(subtype(creature,"Bird"))).
change(("Wickerwing Effigy",3),1,add(keyword("flying"))).
change(("Wickerwing Effigy",3),1,set_size(1,1)).
may_trigger(("Wickerwing Effigy",3),cast(you,filter(self,anything))).
instruction(("Wickerwing Effigy",3),1,all,might(size)).
instruction(("Wickerwing Effigy",3),1,all,might(presence)).
instruction(("Wickerwing Effigy",3),1,all,might(traits)).
instruction(("Wickerwing Effigy",3),1,all,might(counters)).

card("Wick's Patrol").
legal("Wick's Patrol").
printed_size("Wick's Patrol",5,3).
mana_value("Wick's Patrol",6).
cost_symbol("Wick's Patrol",1,b).
cost_symbol("Wick's Patrol",2,b).
identity("Wick's Patrol",b).
printed("Wick's Patrol",type(creature)).
printed("Wick's Patrol",subtype(creature,"Rat")).
printed("Wick's Patrol",subtype(creature,"Warlock")).
printed("Wick's Patrol",color(b)).
printed("Wick's Patrol",ability(("Wick's Patrol",1))).
ability(("Wick's Patrol",1),triggered).
lasting(("Wick's Patrol",1)).
unmodelled(("Wick's Patrol",1),size,filter(target,anything)).
triggers(("Wick's Patrol",1),enters(filter(self,anything))).
instruction(("Wick's Patrol",1),1,game,might(cards)).
instruction(("Wick's Patrol",1),1,all,might(brief(size))).
instruction(("Wick's Patrol",1),1,all,might(presence)).

card("Widespread Brutality").
legal("Widespread Brutality").
mana_value("Widespread Brutality",4).
cost_symbol("Widespread Brutality",1,b).
cost_symbol("Widespread Brutality",2,r).
cost_symbol("Widespread Brutality",3,r).
identity("Widespread Brutality",b).
identity("Widespread Brutality",r).
printed("Widespread Brutality",type(sorcery)).
printed("Widespread Brutality",color(b)).
printed("Widespread Brutality",color(r)).
printed("Widespread Brutality",ability(("Widespread Brutality",1))).
ability(("Widespread Brutality",1),spell).
lasting(("Widespread Brutality",1)).
continuous(("Widespread Brutality",1),1,filter(target,anything),always).
change(("Widespread Brutality",1),1,add(subtype(creature,"Zombie"))).
instruction(("Widespread Brutality",1),1,all,might(damage)).
instruction(("Widespread Brutality",1),1,game,might(life)).
instruction(("Widespread Brutality",1),1,all,might(counters)).
instruction(("Widespread Brutality",1),1,game,might(newcomers)).

card("Widespread Panic").
legal("Widespread Panic").
mana_value("Widespread Panic",3).
cost_symbol("Widespread Panic",1,r).
identity("Widespread Panic",r).
printed("Widespread Panic",type(enchantment)).
printed("Widespread Panic",color(r)).
printed("Widespread Panic",ability(("Widespread Panic",1))).
ability(("Widespread Panic",1),triggered).
may_trigger(("Widespread Panic",1),effect).
instruction(("Widespread Panic",1),1,game,might(cards)).

card("Widespread Thieving").
legal("Widespread Thieving").
mana_value("Widespread Thieving",3).
cost_symbol("Widespread Thieving",1,r).
identity("Widespread Thieving",w).
identity("Widespread Thieving",u).
identity("Widespread Thieving",b).
identity("Widespread Thieving",r).
identity("Widespread Thieving",g).
printed("Widespread Thieving",type(enchantment)).
printed("Widespread Thieving",color(r)).
printed("Widespread Thieving",keyword("hideaway")).
printed("Widespread Thieving",ability(("Widespread Thieving",1))).
ability(("Widespread Thieving",1),triggered).
triggers(("Widespread Thieving",1),cast(you,filter(self,at_least(color_count,2)))).
instruction(("Widespread Thieving",1),1,game,might(newcomers)).
triggers(keyword("hideaway"),enters(filter(self,anything))).
instruction(keyword("hideaway"),1,game,might(cards)).

card("Widget Contraption").
printed("Widget Contraption",type(artifact)).
printed("Widget Contraption",subtype(artifact,"Contraption")).
printed("Widget Contraption",ability(("Widget Contraption",1))).
ability(("Widget Contraption",1),triggered).

card("Widow's Bite").
mana_value("Widow's Bite",2).
cost_symbol("Widow's Bite",1,b).
identity("Widow's Bite",b).
printed("Widow's Bite",type(instant)).
printed("Widow's Bite",color(b)).
printed("Widow's Bite",keyword("teamwork")).
printed("Widow's Bite",ability(("Widow's Bite",1))).
ability(("Widow's Bite",1),spell).
ability(("Widow's Bite",2),spell).
lasting(("Widow's Bite",2)).
continuous(("Widow's Bite",2),1,filter(target,anything),always).
change(("Widow's Bite",2),1,add(keyword("deathtouch"))).
ability(("Widow's Bite",3),spell).
lasting(("Widow's Bite",3)).
continuous(("Widow's Bite",3),1,filter(target,anything),always).
change(("Widow's Bite",3),1,boost(-2,-2)).
target(("Widow's Bite",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Widow's Bite",1),1,uncounted).
instruction(("Widow's Bite",1),1,slot(1),might(brief(traits))).
instruction(("Widow's Bite",1),1,slot(1),might(brief(size))).
instruction(("Widow's Bite",1),1,slot(1),might(presence)).

card("Widow's Walk").
legal("Widow's Walk").
mana_value("Widow's Walk",4).
cost_symbol("Widow's Walk",1,b).
identity("Widow's Walk",b).
printed("Widow's Walk",type(enchantment)).
printed("Widow's Walk",subtype(enchantment,"Room")).
printed("Widow's Walk",color(b)).
printed("Widow's Walk",ability(("Widow's Walk",1))).
ability(("Widow's Walk",1),triggered).
lasting(("Widow's Walk",1)).
continuous(("Widow's Walk",1),1,filter(target,anything),always).
change(("Widow's Walk",1),1,boost(1,0)).
change(("Widow's Walk",1),1,add(keyword("deathtouch"))).
face_of("Widow's Walk","Derelict Attic // Widow's Walk",2).

card("Wielding the Green Dragon").
legal("Wielding the Green Dragon").
mana_value("Wielding the Green Dragon",2).
cost_symbol("Wielding the Green Dragon",1,g).
identity("Wielding the Green Dragon",g).
printed("Wielding the Green Dragon",type(sorcery)).
printed("Wielding the Green Dragon",color(g)).
printed("Wielding the Green Dragon",ability(("Wielding the Green Dragon",1))).
ability(("Wielding the Green Dragon",1),spell).
targeted(("Wielding the Green Dragon",1)).
lasting(("Wielding the Green Dragon",1)).
continuous(("Wielding the Green Dragon",1),1,filter(target,anything),always).
change(("Wielding the Green Dragon",1),1,boost(4,4)).
target(("Wielding the Green Dragon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wielding the Green Dragon",1),1,slot(1),boost(4,4)).

card("Wight").
legal("Wight").
printed_size("Wight",3,2).
mana_value("Wight",2).
cost_symbol("Wight",1,b).
identity("Wight",b).
printed("Wight",type(creature)).
printed("Wight",subtype(creature,"Zombie")).
printed("Wight",subtype(creature,"Soldier")).
printed("Wight",color(b)).
printed("Wight",ability(("Wight",1))).
ability(("Wight",1),static).
on_entering(("Wight",1)).
instruction(("Wight",1),1,self,tap).
printed("Wight",ability(("Wight",2))).
ability(("Wight",2),triggered).
may_trigger(("Wight",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Wight",2),damage).
instruction(("Wight",2),1,game,might(cards)).
instruction(("Wight",2),1,game,might(newcomers)).

card("Wight of Precinct Six").
legal("Wight of Precinct Six").
printed_size("Wight of Precinct Six",1,1).
mana_value("Wight of Precinct Six",2).
cost_symbol("Wight of Precinct Six",1,b).
identity("Wight of Precinct Six",b).
printed("Wight of Precinct Six",type(creature)).
printed("Wight of Precinct Six",subtype(creature,"Zombie")).
printed("Wight of Precinct Six",color(b)).
printed("Wight of Precinct Six",ability(("Wight of Precinct Six",1))).
ability(("Wight of Precinct Six",1),static).
continuous(("Wight of Precinct Six",1),1,filter(self,anything),always).
change(("Wight of Precinct Six",1),1,boost(count(filter(graveyard(opponents),type(creature))),count(filter(graveyard(opponents),type(creature))))).

card("Wight of the Reliquary").
legal("Wight of the Reliquary").
printed_size("Wight of the Reliquary",2,2).
mana_value("Wight of the Reliquary",2).
cost_symbol("Wight of the Reliquary",1,b).
cost_symbol("Wight of the Reliquary",2,g).
identity("Wight of the Reliquary",b).
identity("Wight of the Reliquary",g).
printed("Wight of the Reliquary",type(creature)).
printed("Wight of the Reliquary",subtype(creature,"Zombie")).
printed("Wight of the Reliquary",subtype(creature,"Knight")).
printed("Wight of the Reliquary",color(b)).
printed("Wight of the Reliquary",color(g)).
printed("Wight of the Reliquary",keyword("vigilance")).
printed("Wight of the Reliquary",ability(("Wight of the Reliquary",1))).
ability(("Wight of the Reliquary",1),static).
continuous(("Wight of the Reliquary",1),1,filter(self,anything),always).
change(("Wight of the Reliquary",1),1,boost(count(filter(graveyard(you),type(creature))),count(filter(graveyard(you),type(creature))))).
printed("Wight of the Reliquary",ability(("Wight of the Reliquary",2))).
ability(("Wight of the Reliquary",2),activated).
tap_cost(("Wight of the Reliquary",2)).
cost(("Wight of the Reliquary",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Wight of the Reliquary",2),1,future,might(anything)).

card("Wiitigo").
legal("Wiitigo").
printed_size("Wiitigo",0,0).
mana_value("Wiitigo",6).
cost_symbol("Wiitigo",1,g).
cost_symbol("Wiitigo",2,g).
cost_symbol("Wiitigo",3,g).
identity("Wiitigo",g).
printed("Wiitigo",type(creature)).
printed("Wiitigo",subtype(creature,"Yeti")).
printed("Wiitigo",color(g)).
printed("Wiitigo",ability(("Wiitigo",1))).
ability(("Wiitigo",1),static).
on_entering(("Wiitigo",1)).
instruction(("Wiitigo",1),1,self,put("+1/+1",6)).
printed("Wiitigo",ability(("Wiitigo",2))).
ability(("Wiitigo",2),triggered).
may_trigger(("Wiitigo",2),turn_begins(you)).
instruction(("Wiitigo",2),1,self,might(counters)).
instruction(("Wiitigo",2),1,self,might(traits)).
instruction(("Wiitigo",2),1,self,might(presence)).
frail("Wiitigo").

card("Wild Aesthir").
legal("Wild Aesthir").
printed_size("Wild Aesthir",1,1).
mana_value("Wild Aesthir",3).
cost_symbol("Wild Aesthir",1,w).
identity("Wild Aesthir",w).
printed("Wild Aesthir",type(creature)).
printed("Wild Aesthir",subtype(creature,"Bird")).
printed("Wild Aesthir",color(w)).
printed("Wild Aesthir",keyword("flying")).
printed("Wild Aesthir",keyword("first strike")).
printed("Wild Aesthir",ability(("Wild Aesthir",1))).
ability(("Wild Aesthir",1),activated).
lasting(("Wild Aesthir",1)).
on_source(("Wild Aesthir",1)).
continuous(("Wild Aesthir",1),1,filter(target,anything),always).
change(("Wild Aesthir",1),1,boost(2,0)).
restriction(("Wild Aesthir",1),each_turn(1)).
instruction(("Wild Aesthir",1),1,self,boost(2,0)).

card("Wild Beastmaster").
legal("Wild Beastmaster").
printed_size("Wild Beastmaster",1,1).
mana_value("Wild Beastmaster",3).
cost_symbol("Wild Beastmaster",1,g).
identity("Wild Beastmaster",g).
printed("Wild Beastmaster",type(creature)).
printed("Wild Beastmaster",subtype(creature,"Human")).
printed("Wild Beastmaster",subtype(creature,"Shaman")).
printed("Wild Beastmaster",color(g)).
printed("Wild Beastmaster",ability(("Wild Beastmaster",1))).
ability(("Wild Beastmaster",1),triggered).
lasting(("Wild Beastmaster",1)).
unmodelled(("Wild Beastmaster",1),size,filter(except(battlefield(you),self),type(creature))).

card("Wild Cantor").
legal("Wild Cantor").
printed_size("Wild Cantor",1,1).
mana_value("Wild Cantor",1).
cost_symbol("Wild Cantor",1,r).
cost_symbol("Wild Cantor",1,g).
identity("Wild Cantor",r).
identity("Wild Cantor",g).
printed("Wild Cantor",type(creature)).
printed("Wild Cantor",subtype(creature,"Human")).
printed("Wild Cantor",subtype(creature,"Druid")).
printed("Wild Cantor",color(r)).
printed("Wild Cantor",color(g)).
printed("Wild Cantor",ability(("Wild Cantor",1))).
ability(("Wild Cantor",1),activated).
adds(("Wild Cantor",1),mana(any_color,1)).
sacrifices_source(("Wild Cantor",1)).
cost(("Wild Cantor",1),give(sacrifice,1,filter(self,anything))).
instruction(("Wild Cantor",1),1,game,might(mana)).

card("Wild Celebrants").
legal("Wild Celebrants").
printed_size("Wild Celebrants",5,3).
mana_value("Wild Celebrants",5).
cost_symbol("Wild Celebrants",1,r).
cost_symbol("Wild Celebrants",2,r).
identity("Wild Celebrants",r).
printed("Wild Celebrants",type(creature)).
printed("Wild Celebrants",subtype(creature,"Satyr")).
printed("Wild Celebrants",color(r)).
printed("Wild Celebrants",ability(("Wild Celebrants",1))).
ability(("Wild Celebrants",1),triggered).
targeted(("Wild Celebrants",1)).
triggers(("Wild Celebrants",1),enters(filter(self,anything))).
target(("Wild Celebrants",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Wild Celebrants",1),1,slot(1),might(presence)).
instruction(("Wild Celebrants",1),1,game,might(cards)).

card("Wild Ceratok").
legal("Wild Ceratok").
printed_size("Wild Ceratok",4,3).
mana_value("Wild Ceratok",4).
cost_symbol("Wild Ceratok",1,g).
identity("Wild Ceratok",g).
printed("Wild Ceratok",type(creature)).
printed("Wild Ceratok",subtype(creature,"Rhino")).
printed("Wild Ceratok",color(g)).

card("Wild Colos").
legal("Wild Colos").
printed_size("Wild Colos",2,2).
mana_value("Wild Colos",3).
cost_symbol("Wild Colos",1,r).
identity("Wild Colos",r).
printed("Wild Colos",type(creature)).
printed("Wild Colos",subtype(creature,"Goat")).
printed("Wild Colos",subtype(creature,"Beast")).
printed("Wild Colos",color(r)).
printed("Wild Colos",keyword("haste")).

card("Wild Crocodile").
printed_size("Wild Crocodile",1,1).
mana_value("Wild Crocodile",2).
cost_symbol("Wild Crocodile",1,g).
identity("Wild Crocodile",g).
printed("Wild Crocodile",type(creature)).
printed("Wild Crocodile",subtype(creature,"Crocodile")).
printed("Wild Crocodile",color(g)).
printed("Wild Crocodile",ability(("Wild Crocodile",1))).
ability(("Wild Crocodile",1),triggered).
triggers(("Wild Crocodile",1),enters(filter(self,anything))).
instruction(("Wild Crocodile",1),1,game,might(cards)).

card("Wild Defiance").
legal("Wild Defiance").
mana_value("Wild Defiance",3).
cost_symbol("Wild Defiance",1,g).
identity("Wild Defiance",g).
printed("Wild Defiance",type(enchantment)).
printed("Wild Defiance",color(g)).
printed("Wild Defiance",ability(("Wild Defiance",1))).
ability(("Wild Defiance",1),triggered).
lasting(("Wild Defiance",1)).
continuous(("Wild Defiance",1),1,filter(target,anything),always).
change(("Wild Defiance",1),1,boost(3,3)).
may_trigger(("Wild Defiance",1),targeted(filter(battlefield(you),type(creature)),everyone)).
instruction(("Wild Defiance",1),1,all,might(brief(size))).

card("Wild Dogs").
legal("Wild Dogs").
printed_size("Wild Dogs",2,1).
mana_value("Wild Dogs",1).
cost_symbol("Wild Dogs",1,g).
identity("Wild Dogs",g).
printed("Wild Dogs",type(creature)).
printed("Wild Dogs",subtype(creature,"Dog")).
printed("Wild Dogs",color(g)).
printed("Wild Dogs",keyword("cycling")).
printed("Wild Dogs",ability(("Wild Dogs",1))).
ability(("Wild Dogs",1),triggered).
lasting(("Wild Dogs",1)).
unmodelled(("Wild Dogs",1),control,filter(target,anything)).
may_trigger(("Wild Dogs",1),turn_begins(you)).
triggers_if(("Wild Dogs",1),unknown).
instruction(("Wild Dogs",1),1,self,might(control)).
instruction(("Wild Dogs",1),1,game,might(life)).
printed("Wild Dogs",ability(("Wild Dogs",2))).
ability(("Wild Dogs",2),activated).
cost(("Wild Dogs",2),give(discard,1,filter(self,anything))).
restriction(("Wild Dogs",2),elsewhere).

card("Wild Elephant").
legal("Wild Elephant").
printed_size("Wild Elephant",3,3).
mana_value("Wild Elephant",4).
cost_symbol("Wild Elephant",1,g).
identity("Wild Elephant",g).
printed("Wild Elephant",type(creature)).
printed("Wild Elephant",subtype(creature,"Elephant")).
printed("Wild Elephant",color(g)).
printed("Wild Elephant",keyword("trample")).

card("Wild Endeavor").
legal("Wild Endeavor").
mana_value("Wild Endeavor",6).
cost_symbol("Wild Endeavor",1,g).
cost_symbol("Wild Endeavor",2,g).
identity("Wild Endeavor",g).
printed("Wild Endeavor",type(sorcery)).
printed("Wild Endeavor",color(g)).
printed("Wild Endeavor",ability(("Wild Endeavor",1))).
ability(("Wild Endeavor",1),spell).
instruction(("Wild Endeavor",1),1,game,might(newcomers)).
instruction(("Wild Endeavor",1),1,game,might(cards)).

card("Wild Evocation").
legal("Wild Evocation").
mana_value("Wild Evocation",6).
cost_symbol("Wild Evocation",1,r).
identity("Wild Evocation",r).
printed("Wild Evocation",type(enchantment)).
printed("Wild Evocation",color(r)).
printed("Wild Evocation",ability(("Wild Evocation",1))).
ability(("Wild Evocation",1),triggered).
may_trigger(("Wild Evocation",1),turn_begins(everyone)).
instruction(("Wild Evocation",1),1,future,might(anything)).

card("Wild-Field Scarecrow").
legal("Wild-Field Scarecrow").
printed_size("Wild-Field Scarecrow",1,4).
mana_value("Wild-Field Scarecrow",3).
printed("Wild-Field Scarecrow",type(artifact)).
printed("Wild-Field Scarecrow",type(creature)).
printed("Wild-Field Scarecrow",subtype(creature,"Scarecrow")).
printed("Wild-Field Scarecrow",keyword("defender")).
printed("Wild-Field Scarecrow",ability(("Wild-Field Scarecrow",1))).
ability(("Wild-Field Scarecrow",1),activated).
cost(("Wild-Field Scarecrow",1),give(sacrifice,1,filter(self,anything))).
instruction(("Wild-Field Scarecrow",1),1,game,might(cards)).

card("Wild Goose Chase").
identity("Wild Goose Chase",u).
identity("Wild Goose Chase",g).
unreadable("Wild Goose Chase").
printed("Wild Goose Chase",ability(("Wild Goose Chase",1))).
ability(("Wild Goose Chase",1),static).
unmodelled(("Wild Goose Chase",1),colors,filter(self,anything)).
unmodelled(("Wild Goose Chase",1),types,filter(self,anything)).
printed("Wild Goose Chase",ability(("Wild Goose Chase",2))).
ability(("Wild Goose Chase",2),static).
unmodelled(("Wild Goose Chase",2),mana,filter(self,anything)).
unmodelled(("Wild Goose Chase",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Wild Goose Chase",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Wild Goose Chase",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Wild Goose Chase",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Wild Goose Chase",2),name,filter(battlefield(everyone),anything)).
unmodelled(("Wild Goose Chase",2),control,filter(battlefield(everyone),anything)).
unmodelled(("Wild Goose Chase",2),mana_of_others,filter(battlefield(everyone),anything)).
face_of("Wild Goose Chase","Albiorix, Goose Tyrant // Wild Goose Chase",2).

card("Wild Griffin").
legal("Wild Griffin").
printed_size("Wild Griffin",2,2).
mana_value("Wild Griffin",3).
cost_symbol("Wild Griffin",1,w).
identity("Wild Griffin",w).
printed("Wild Griffin",type(creature)).
printed("Wild Griffin",subtype(creature,"Griffin")).
printed("Wild Griffin",color(w)).
printed("Wild Griffin",keyword("flying")).

card("Wild Growth").
legal("Wild Growth").
mana_value("Wild Growth",1).
cost_symbol("Wild Growth",1,g).
identity("Wild Growth",g).
printed("Wild Growth",type(enchantment)).
printed("Wild Growth",subtype(enchantment,"Aura")).
printed("Wild Growth",color(g)).
printed("Wild Growth",keyword("enchant")).
printed("Wild Growth",ability(("Wild Growth",1))).
ability(("Wild Growth",1),static).
enchants(("Wild Growth",1)).
target(("Wild Growth",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Wild Growth",ability(("Wild Growth",2))).
ability(("Wild Growth",2),triggered).
adds(("Wild Growth",2),mana(g,1)).
tap_trigger(("Wild Growth",2),filter(attached,anything),always,tapped).
may_trigger(("Wild Growth",2),mana).
instruction(("Wild Growth",2),1,game,might(mana)).
receiver(("Wild Growth",2),tapper).
unread_trigger(("Wild Growth",2),filter(battlefield(everyone),anything),mana).

card("Wild Guess").
legal("Wild Guess").
mana_value("Wild Guess",2).
cost_symbol("Wild Guess",1,r).
cost_symbol("Wild Guess",2,r).
identity("Wild Guess",r).
printed("Wild Guess",type(sorcery)).
printed("Wild Guess",color(r)).
printed("Wild Guess",ability(("Wild Guess",1))).
ability(("Wild Guess",1),spell).
on_casting(("Wild Guess",1)).
cost(("Wild Guess",1),give(discard,1,filter(hand(you),anything))).
instruction(("Wild Guess",1),1,game,draw).

card("Wild Hunger").
legal("Wild Hunger").
mana_value("Wild Hunger",3).
cost_symbol("Wild Hunger",1,g).
identity("Wild Hunger",r).
identity("Wild Hunger",g).
printed("Wild Hunger",type(instant)).
printed("Wild Hunger",color(g)).
printed("Wild Hunger",keyword("flashback")).
printed("Wild Hunger",ability(("Wild Hunger",1))).
ability(("Wild Hunger",1),spell).
targeted(("Wild Hunger",1)).
lasting(("Wild Hunger",1)).
continuous(("Wild Hunger",1),1,filter(target,anything),always).
change(("Wild Hunger",1),1,boost(3,1)).
change(("Wild Hunger",1),1,add(keyword("trample"))).
target(("Wild Hunger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wild Hunger",1),1,slot(1),boost(3,1)).
instruction(("Wild Hunger",1),1,slot(1),grant("trample")).

card("Wild Hypothesis").
mana_value("Wild Hypothesis",1).
cost_symbol("Wild Hypothesis",1,g).
identity("Wild Hypothesis",g).
printed("Wild Hypothesis",type(sorcery)).
printed("Wild Hypothesis",color(g)).
printed("Wild Hypothesis",ability(("Wild Hypothesis",1))).
ability(("Wild Hypothesis",1),spell).
instruction(("Wild Hypothesis",1),1,game,might(newcomers)).
instruction(("Wild Hypothesis",1),1,self,might(counters)).
instruction(("Wild Hypothesis",1),1,game,might(cards)).
x_symbols("Wild Hypothesis",1).

card("Wild Idea").
mana_value("Wild Idea",5).
cost_symbol("Wild Idea",1,u).
cost_symbol("Wild Idea",2,r).
identity("Wild Idea",u).
identity("Wild Idea",r).
printed("Wild Idea",type(sorcery)).
printed("Wild Idea",color(u)).
printed("Wild Idea",color(r)).
unreadable("Wild Idea").
printed("Wild Idea",ability(("Wild Idea",1))).
ability(("Wild Idea",1),static).
unmodelled(("Wild Idea",1),mana,filter(self,anything)).
unmodelled(("Wild Idea",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Wild Idea",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Wild Idea",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Wild Idea",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Wild Idea",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Wild Idea",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Wild Idea",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Wild Idea",1)).
face_of("Wild Idea","Sanar, Unfinished Genius // Wild Idea",2).

card("Wild Instincts").
legal("Wild Instincts").
mana_value("Wild Instincts",4).
cost_symbol("Wild Instincts",1,g).
identity("Wild Instincts",g).
printed("Wild Instincts",type(sorcery)).
printed("Wild Instincts",color(g)).
printed("Wild Instincts",ability(("Wild Instincts",1))).
ability(("Wild Instincts",1),spell).
targeted(("Wild Instincts",1)).
lasting(("Wild Instincts",1)).
continuous(("Wild Instincts",1),1,filter(target,anything),always).
change(("Wild Instincts",1),1,boost(2,2)).
target(("Wild Instincts",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Wild Instincts",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Wild Instincts",1),1,slot(1),boost(2,2)).
instruction(("Wild Instincts",1),2,slot(2),might(presence)).
instruction(("Wild Instincts",1),2,slot(1),might(presence)).
instruction(("Wild Instincts",1),2,game,might(cards)).

card("Wild Jhovall").
legal("Wild Jhovall").
printed_size("Wild Jhovall",3,3).
mana_value("Wild Jhovall",4).
cost_symbol("Wild Jhovall",1,r).
identity("Wild Jhovall",r).
printed("Wild Jhovall",type(creature)).
printed("Wild Jhovall",subtype(creature,"Cat")).
printed("Wild Jhovall",color(r)).

card("Wild Leotau").
legal("Wild Leotau").
printed_size("Wild Leotau",5,4).
mana_value("Wild Leotau",4).
cost_symbol("Wild Leotau",1,g).
cost_symbol("Wild Leotau",2,g).
identity("Wild Leotau",g).
printed("Wild Leotau",type(creature)).
printed("Wild Leotau",subtype(creature,"Cat")).
printed("Wild Leotau",color(g)).
printed("Wild Leotau",ability(("Wild Leotau",1))).
ability(("Wild Leotau",1),triggered).
may_trigger(("Wild Leotau",1),turn_begins(you)).
instruction(("Wild Leotau",1),1,self,might(presence)).
instruction(("Wild Leotau",1),1,game,might(cards)).

card("Wild Maenads").
token_card("Wild Maenads").
printed_size("Wild Maenads",3,1).
printed("Wild Maenads",type(creature)).
printed("Wild Maenads",subtype(creature,"Human")).
printed("Wild Maenads",subtype(creature,"Reveler")).
printed("Wild Maenads",keyword("first strike")).
printed("Wild Maenads",ability(("Wild Maenads",1))).
ability(("Wild Maenads",1),triggered).
triggers(("Wild Maenads",1),leaves(filter(self,anything))).
instruction(("Wild Maenads",1),1,players(everyone),gain_life(3)).

card("Wild-Magic Sorcerer").
legal("Wild-Magic Sorcerer").
printed_size("Wild-Magic Sorcerer",4,3).
mana_value("Wild-Magic Sorcerer",4).
cost_symbol("Wild-Magic Sorcerer",1,r).
identity("Wild-Magic Sorcerer",r).
printed("Wild-Magic Sorcerer",type(creature)).
printed("Wild-Magic Sorcerer",subtype(creature,"Orc")).
printed("Wild-Magic Sorcerer",subtype(creature,"Shaman")).
printed("Wild-Magic Sorcerer",subtype(creature,"Sorcerer")).
printed("Wild-Magic Sorcerer",color(r)).
printed("Wild-Magic Sorcerer",ability(("Wild-Magic Sorcerer",1))).
ability(("Wild-Magic Sorcerer",1),static).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Wild Magic Surge").
legal("Wild Magic Surge").
mana_value("Wild Magic Surge",2).
cost_symbol("Wild Magic Surge",1,r).
cost_symbol("Wild Magic Surge",2,r).
identity("Wild Magic Surge",r).
printed("Wild Magic Surge",type(instant)).
printed("Wild Magic Surge",color(r)).
printed("Wild Magic Surge",ability(("Wild Magic Surge",1))).
ability(("Wild Magic Surge",1),spell).
targeted(("Wild Magic Surge",1)).
target(("Wild Magic Surge",1),1,1,1,permanent(filter(battlefield(opponents),anything))).
instruction(("Wild Magic Surge",1),1,slot(1),move(destroy)).
instruction(("Wild Magic Surge",1),2,future,might(anything)).

card("Wild Mammoth").
legal("Wild Mammoth").
printed_size("Wild Mammoth",3,4).
mana_value("Wild Mammoth",3).
cost_symbol("Wild Mammoth",1,g).
identity("Wild Mammoth",g).
printed("Wild Mammoth",type(creature)).
printed("Wild Mammoth",subtype(creature,"Elephant")).
printed("Wild Mammoth",color(g)).
printed("Wild Mammoth",ability(("Wild Mammoth",1))).
ability(("Wild Mammoth",1),triggered).
lasting(("Wild Mammoth",1)).
unmodelled(("Wild Mammoth",1),control,filter(target,anything)).
may_trigger(("Wild Mammoth",1),turn_begins(you)).
triggers_if(("Wild Mammoth",1),unknown).
instruction(("Wild Mammoth",1),1,all,might(control)).

card("Wild Might").
legal("Wild Might").
mana_value("Wild Might",2).
cost_symbol("Wild Might",1,g).
identity("Wild Might",g).
printed("Wild Might",type(instant)).
printed("Wild Might",color(g)).
printed("Wild Might",ability(("Wild Might",1))).
ability(("Wild Might",1),spell).
targeted(("Wild Might",1)).
lasting(("Wild Might",1)).
unmodelled(("Wild Might",1),size,filter(target,anything)).
target(("Wild Might",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wild Might",1),1,slot(1),boost(1,1)).

card("Wild Mongrel").
legal("Wild Mongrel").
printed_size("Wild Mongrel",2,2).
mana_value("Wild Mongrel",2).
cost_symbol("Wild Mongrel",1,g).
identity("Wild Mongrel",g).
printed("Wild Mongrel",type(creature)).
printed("Wild Mongrel",subtype(creature,"Dog")).
printed("Wild Mongrel",color(g)).
printed("Wild Mongrel",ability(("Wild Mongrel",1))).
ability(("Wild Mongrel",1),activated).
lasting(("Wild Mongrel",1)).
on_source(("Wild Mongrel",1)).
choice("Wild Mongrel",color,colors).
continuous(("Wild Mongrel",1),1,filter(target,anything),always).
change(("Wild Mongrel",1),1,boost(1,1)).
change(("Wild Mongrel",1),1,clear(colors)).
change(("Wild Mongrel",1),1,add_chosen(color,colors)).
cost(("Wild Mongrel",1),give(discard,1,filter(hand(you),anything))).
instruction(("Wild Mongrel",1),1,self,might(brief(size))).
instruction(("Wild Mongrel",1),1,self,might(brief(traits))).
instruction(("Wild Mongrel",1),1,self,might(presence)).
instruction(("Wild Mongrel",1),1,self,might(counters)).

card("Wild Nacatl").
legal("Wild Nacatl").
printed_size("Wild Nacatl",1,1).
mana_value("Wild Nacatl",1).
cost_symbol("Wild Nacatl",1,g).
identity("Wild Nacatl",g).
printed("Wild Nacatl",type(creature)).
printed("Wild Nacatl",subtype(creature,"Cat")).
printed("Wild Nacatl",subtype(creature,"Warrior")).
printed("Wild Nacatl",color(g)).
printed("Wild Nacatl",ability(("Wild Nacatl",1))).
ability(("Wild Nacatl",1),static).
continuous(("Wild Nacatl",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Mountain")))).
change(("Wild Nacatl",1),1,boost(1,1)).
printed("Wild Nacatl",ability(("Wild Nacatl",2))).
ability(("Wild Nacatl",2),static).
continuous(("Wild Nacatl",2),1,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Plains")))).
change(("Wild Nacatl",2),1,boost(1,1)).

card("Wild Ogre Bupkis").
printed("Wild Ogre Bupkis",ability(("Wild Ogre Bupkis",1))).
ability(("Wild Ogre Bupkis",1),triggered).
printed("Wild Ogre Bupkis",ability(("Wild Ogre Bupkis",2))).
ability(("Wild Ogre Bupkis",2),static).
continuous(("Wild Ogre Bupkis",2),1,filter(self,anything),at_least(count(filter(battlefield(you),type(artifact))),3)).
change(("Wild Ogre Bupkis",2),1,add(keyword("protection from noncreature permanents"))).
printed("Wild Ogre Bupkis",ability(("Wild Ogre Bupkis",3))).
ability(("Wild Ogre Bupkis",3),static).
unmodelled(("Wild Ogre Bupkis",3),size,filter(battlefield(everyone),anything)).
printed("Wild Ogre Bupkis",ability(("Wild Ogre Bupkis",4))).
ability(("Wild Ogre Bupkis",4),static).
unmodelled(("Wild Ogre Bupkis",4),size,filter(battlefield(everyone),anything)).
shield(keyword("protection from noncreature permanents"),protection,filter(self,non(type(creature)))).

card("Wild Onslaught").
legal("Wild Onslaught").
mana_value("Wild Onslaught",4).
cost_symbol("Wild Onslaught",1,g).
identity("Wild Onslaught",g).
printed("Wild Onslaught",type(instant)).
printed("Wild Onslaught",color(g)).
printed("Wild Onslaught",keyword("kicker")).
printed("Wild Onslaught",ability(("Wild Onslaught",1))).
ability(("Wild Onslaught",1),spell).
instruction(("Wild Onslaught",1),1,all,might(counters)).

card("Wild Ox").
legal("Wild Ox").
printed_size("Wild Ox",3,3).
mana_value("Wild Ox",4).
cost_symbol("Wild Ox",1,g).
identity("Wild Ox",g).
printed("Wild Ox",type(creature)).
printed("Wild Ox",subtype(creature,"Ox")).
printed("Wild Ox",color(g)).
printed("Wild Ox",keyword("swampwalk")).

card("Wild Pack Squad").
legal("Wild Pack Squad").
printed_size("Wild Pack Squad",2,3).
mana_value("Wild Pack Squad",3).
cost_symbol("Wild Pack Squad",1,w).
identity("Wild Pack Squad",w).
printed("Wild Pack Squad",type(creature)).
printed("Wild Pack Squad",subtype(creature,"Human")).
printed("Wild Pack Squad",subtype(creature,"Mercenary")).
printed("Wild Pack Squad",color(w)).
printed("Wild Pack Squad",ability(("Wild Pack Squad",1))).
ability(("Wild Pack Squad",1),triggered).
targeted(("Wild Pack Squad",1)).
lasting(("Wild Pack Squad",1)).
continuous(("Wild Pack Squad",1),1,filter(target,anything),always).
change(("Wild Pack Squad",1),1,add(keyword("first strike"))).
change(("Wild Pack Squad",1),1,add(keyword("vigilance"))).
may_trigger(("Wild Pack Squad",1),turn_ends(you)).
target(("Wild Pack Squad",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wild Pack Squad",1),1,slot(1),grant("first strike")).
instruction(("Wild Pack Squad",1),1,slot(1),grant("vigilance")).

card("Wild Pair").
legal("Wild Pair").
mana_value("Wild Pair",6).
cost_symbol("Wild Pair",1,g).
cost_symbol("Wild Pair",2,g).
identity("Wild Pair",g).
printed("Wild Pair",type(enchantment)).
printed("Wild Pair",color(g)).
printed("Wild Pair",ability(("Wild Pair",1))).
ability(("Wild Pair",1),triggered).
triggers(("Wild Pair",1),enters(filter(battlefield(everyone),type(creature)))).
triggers_if(("Wild Pair",1),unknown).
instruction(("Wild Pair",1),1,future,might(anything)).

card("Wild Research").
legal("Wild Research").
mana_value("Wild Research",3).
cost_symbol("Wild Research",1,r).
identity("Wild Research",w).
identity("Wild Research",u).
identity("Wild Research",r).
printed("Wild Research",type(enchantment)).
printed("Wild Research",color(r)).
printed("Wild Research",ability(("Wild Research",1))).
ability(("Wild Research",1),activated).
instruction(("Wild Research",1),1,game,might(cards)).
printed("Wild Research",ability(("Wild Research",2))).
ability(("Wild Research",2),activated).
instruction(("Wild Research",2),1,game,might(cards)).

card("Wild Ricochet").
legal("Wild Ricochet").
mana_value("Wild Ricochet",4).
cost_symbol("Wild Ricochet",1,r).
cost_symbol("Wild Ricochet",2,r).
identity("Wild Ricochet",r).
printed("Wild Ricochet",type(instant)).
printed("Wild Ricochet",color(r)).
printed("Wild Ricochet",ability(("Wild Ricochet",1))).
ability(("Wild Ricochet",1),spell).
targeted(("Wild Ricochet",1)).
target(("Wild Ricochet",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Wild Ricochet",1),1,slot(1),retarget).
instruction(("Wild Ricochet",1),2,future,might(anything)).

card("Wild Ride").
legal("Wild Ride").
mana_value("Wild Ride",1).
cost_symbol("Wild Ride",1,r).
identity("Wild Ride",r).
printed("Wild Ride",type(sorcery)).
printed("Wild Ride",color(r)).
printed("Wild Ride",keyword("harmonize")).
printed("Wild Ride",ability(("Wild Ride",1))).
ability(("Wild Ride",1),spell).
targeted(("Wild Ride",1)).
lasting(("Wild Ride",1)).
continuous(("Wild Ride",1),1,filter(target,anything),always).
change(("Wild Ride",1),1,boost(3,0)).
change(("Wild Ride",1),1,add(keyword("haste"))).
target(("Wild Ride",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wild Ride",1),1,slot(1),boost(3,0)).
instruction(("Wild Ride",1),1,slot(1),grant("haste")).

card("Wild Roads").
legal("Wild Roads").
identity("Wild Roads",g).
printed("Wild Roads",type(land)).
printed("Wild Roads",ability(("Wild Roads",1))).
ability(("Wild Roads",1),static).
on_entering(("Wild Roads",1)).
instruction(("Wild Roads",1),1,self,tap).
guard(("Wild Roads",1),1,only_if(non(either(exists(filter(except(battlefield(you),self),subtype(creature,"Mount"))),exists(filter(except(battlefield(you),self),subtype(artifact,"Vehicle"))))))).
printed("Wild Roads",ability(("Wild Roads",2))).
ability(("Wild Roads",2),activated).
tap_cost(("Wild Roads",2)).
adds(("Wild Roads",2),mana(g,1)).
instruction(("Wild Roads",2),1,game,might(mana)).
printed("Wild Roads",ability(("Wild Roads",3))).
ability(("Wild Roads",3),activated).
tap_cost(("Wild Roads",3)).
cost(("Wild Roads",3),give(sacrifice,1,filter(self,anything))).
instruction(("Wild Roads",3),1,future,might(anything)).

card("Wild Shape").
legal("Wild Shape").
mana_value("Wild Shape",1).
cost_symbol("Wild Shape",1,g).
identity("Wild Shape",g).
printed("Wild Shape",type(instant)).
printed("Wild Shape",color(g)).
printed("Wild Shape",ability(("Wild Shape",1))).
ability(("Wild Shape",1),spell).
targeted(("Wild Shape",1)).
lasting(("Wild Shape",1)).
unmodelled(("Wild Shape",1),size,filter(target,anything)).
unmodelled(("Wild Shape",1),subtypes(creature),filter(target,anything)).
unmodelled(("Wild Shape",1),keywords,filter(target,anything)).
target(("Wild Shape",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Wild Shape",1),1,uncounted).
instruction(("Wild Shape",1),1,future,might(anything)).

card("Wild Slash").
legal("Wild Slash").
mana_value("Wild Slash",1).
cost_symbol("Wild Slash",1,r).
identity("Wild Slash",r).
printed("Wild Slash",type(instant)).
printed("Wild Slash",color(r)).
printed("Wild Slash",ability(("Wild Slash",1))).
ability(("Wild Slash",1),spell).
targeted(("Wild Slash",1)).
target(("Wild Slash",1),1,1,1,any).
instruction(("Wild Slash",1),1,self,might(brief(shield))).
instruction(("Wild Slash",1),2,slot(1),damage(2)).
guard(("Wild Slash",1),1,only_if(exists(filter(battlefield(you),both(type(creature),at_least(power,4)))))).

card("Wild Swing").
legal("Wild Swing").
mana_value("Wild Swing",4).
cost_symbol("Wild Swing",1,r).
identity("Wild Swing",r).
printed("Wild Swing",type(sorcery)).
printed("Wild Swing",color(r)).
printed("Wild Swing",ability(("Wild Swing",1))).
ability(("Wild Swing",1),spell).
targeted(("Wild Swing",1)).
target(("Wild Swing",1),1,3,3,permanent(filter(battlefield(everyone),non(type(enchantment))))).
instruction(("Wild Swing",1),1,slot(1),might(presence)).
instruction(("Wild Swing",1),1,game,might(cards)).

card("Wild Unraveling").
mana_value("Wild Unraveling",2).
cost_symbol("Wild Unraveling",1,u).
cost_symbol("Wild Unraveling",2,u).
identity("Wild Unraveling",u).
printed("Wild Unraveling",type(instant)).
printed("Wild Unraveling",color(u)).
printed("Wild Unraveling",ability(("Wild Unraveling",1))).
ability(("Wild Unraveling",1),spell).
targeted(("Wild Unraveling",1)).
on_casting(("Wild Unraveling",1)).
cost(("Wild Unraveling",1),unknown).
target(("Wild Unraveling",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Wild Unraveling",1),1,slot(1),cancel).

card("Wild Wanderer").
legal("Wild Wanderer").
printed_size("Wild Wanderer",3,2).
mana_value("Wild Wanderer",4).
cost_symbol("Wild Wanderer",1,g).
identity("Wild Wanderer",g).
printed("Wild Wanderer",type(creature)).
printed("Wild Wanderer",subtype(creature,"Elf")).
printed("Wild Wanderer",subtype(creature,"Druid")).
printed("Wild Wanderer",color(g)).
printed("Wild Wanderer",ability(("Wild Wanderer",1))).
ability(("Wild Wanderer",1),triggered).
triggers(("Wild Wanderer",1),enters(filter(self,anything))).
instruction(("Wild Wanderer",1),1,game,might(newcomers)).
instruction(("Wild Wanderer",1),1,game,might(cards)).

card("Wild Wasteland").
legal("Wild Wasteland").
mana_value("Wild Wasteland",3).
cost_symbol("Wild Wasteland",1,r).
identity("Wild Wasteland",r).
printed("Wild Wasteland",type(enchantment)).
printed("Wild Wasteland",color(r)).
printed("Wild Wasteland",ability(("Wild Wasteland",1))).
ability(("Wild Wasteland",1),static).
printed("Wild Wasteland",ability(("Wild Wasteland",2))).
ability(("Wild Wasteland",2),triggered).
may_trigger(("Wild Wasteland",2),turn_begins(you)).
instruction(("Wild Wasteland",2),1,game,might(cards)).

card("Wild Wurm").
legal("Wild Wurm").
printed_size("Wild Wurm",5,4).
mana_value("Wild Wurm",4).
cost_symbol("Wild Wurm",1,r).
identity("Wild Wurm",r).
printed("Wild Wurm",type(creature)).
printed("Wild Wurm",subtype(creature,"Wurm")).
printed("Wild Wurm",color(r)).
printed("Wild Wurm",ability(("Wild Wurm",1))).
ability(("Wild Wurm",1),triggered).
triggers(("Wild Wurm",1),enters(filter(self,anything))).
instruction(("Wild Wurm",1),1,self,might(presence)).
instruction(("Wild Wurm",1),1,game,might(cards)).

card("Wildblood Pack").
legal("Wildblood Pack").
printed_size("Wildblood Pack",5,5).
mana_value("Wildblood Pack",4).
costless("Wildblood Pack").
identity("Wildblood Pack",r).
printed("Wildblood Pack",type(creature)).
printed("Wildblood Pack",subtype(creature,"Werewolf")).
printed("Wildblood Pack",color(r)).
printed("Wildblood Pack",keyword("trample")).
printed("Wildblood Pack",ability(("Wildblood Pack",1))).
ability(("Wildblood Pack",1),static).
continuous(("Wildblood Pack",1),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("Wildblood Pack",1),1,boost(3,0)).
printed("Wildblood Pack",ability(("Wildblood Pack",2))).
ability(("Wildblood Pack",2),triggered).
may_trigger(("Wildblood Pack",2),turn_begins(everyone)).
triggers_if(("Wildblood Pack",2),unknown).
instruction(("Wildblood Pack",2),1,self,might(traits)).
instruction(("Wildblood Pack",2),1,self,might(size)).
instruction(("Wildblood Pack",2),1,self,might(presence)).
instruction(("Wildblood Pack",2),1,self,might(counters)).
face_of("Wildblood Pack","Instigator Gang // Wildblood Pack",2).

card("Wildborn Preserver").
legal("Wildborn Preserver").
printed_size("Wildborn Preserver",2,2).
mana_value("Wildborn Preserver",2).
cost_symbol("Wildborn Preserver",1,g).
identity("Wildborn Preserver",g).
printed("Wildborn Preserver",type(creature)).
printed("Wildborn Preserver",subtype(creature,"Elf")).
printed("Wildborn Preserver",subtype(creature,"Archer")).
printed("Wildborn Preserver",color(g)).
printed("Wildborn Preserver",keyword("flash")).
printed("Wildborn Preserver",keyword("reach")).
printed("Wildborn Preserver",ability(("Wildborn Preserver",1))).
ability(("Wildborn Preserver",1),triggered).
triggers(("Wildborn Preserver",1),enters(filter(except(battlefield(you),self),both(non(subtype(creature,"Human")),type(creature))))).
instruction(("Wildborn Preserver",1),1,self,might(counters)).

card("Wildcall").
legal("Wildcall").
mana_value("Wildcall",2).
cost_symbol("Wildcall",1,g).
cost_symbol("Wildcall",2,g).
identity("Wildcall",g).
printed("Wildcall",type(sorcery)).
printed("Wildcall",color(g)).
printed("Wildcall",ability(("Wildcall",1))).
ability(("Wildcall",1),spell).
instruction(("Wildcall",1),1,game,might(newcomers)).
instruction(("Wildcall",1),1,game,might(cards)).
instruction(("Wildcall",1),1,self,might(counters)).
x_symbols("Wildcall",1).

card("Wilderness Elemental").
legal("Wilderness Elemental").
printed_size("Wilderness Elemental",0,3).
mana_value("Wilderness Elemental",3).
cost_symbol("Wilderness Elemental",1,r).
cost_symbol("Wilderness Elemental",2,g).
identity("Wilderness Elemental",r).
identity("Wilderness Elemental",g).
printed("Wilderness Elemental",type(creature)).
printed("Wilderness Elemental",subtype(creature,"Elemental")).
printed("Wilderness Elemental",color(r)).
printed("Wilderness Elemental",color(g)).
printed("Wilderness Elemental",keyword("trample")).
printed("Wilderness Elemental",ability(("Wilderness Elemental",1))).
ability(("Wilderness Elemental",1),static).
continuous(("Wilderness Elemental",1),1,filter(self,anything),always).
change(("Wilderness Elemental",1),1,define_size(count(filter(battlefield(opponents),both(non(supertype(basic)),type(land)))),same)).

card("Wilderness Hypnotist").
legal("Wilderness Hypnotist").
printed_size("Wilderness Hypnotist",1,3).
mana_value("Wilderness Hypnotist",4).
cost_symbol("Wilderness Hypnotist",1,u).
cost_symbol("Wilderness Hypnotist",2,u).
identity("Wilderness Hypnotist",u).
printed("Wilderness Hypnotist",type(creature)).
printed("Wilderness Hypnotist",subtype(creature,"Merfolk")).
printed("Wilderness Hypnotist",subtype(creature,"Wizard")).
printed("Wilderness Hypnotist",color(u)).
printed("Wilderness Hypnotist",ability(("Wilderness Hypnotist",1))).
ability(("Wilderness Hypnotist",1),activated).
tap_cost(("Wilderness Hypnotist",1)).
targeted(("Wilderness Hypnotist",1)).
lasting(("Wilderness Hypnotist",1)).
continuous(("Wilderness Hypnotist",1),1,filter(target,anything),always).
change(("Wilderness Hypnotist",1),1,boost(-2,0)).
target(("Wilderness Hypnotist",1),1,1,1,permanent(filter(battlefield(everyone),either(both(color(r),type(creature)),both(color(g),type(creature)))))).
instruction(("Wilderness Hypnotist",1),1,slot(1),boost(-2,0)).

card("Wilderness Reclamation").
legal("Wilderness Reclamation").
mana_value("Wilderness Reclamation",4).
cost_symbol("Wilderness Reclamation",1,g).
identity("Wilderness Reclamation",g).
printed("Wilderness Reclamation",type(enchantment)).
printed("Wilderness Reclamation",color(g)).
printed("Wilderness Reclamation",ability(("Wilderness Reclamation",1))).
ability(("Wilderness Reclamation",1),triggered).
may_trigger(("Wilderness Reclamation",1),turn_ends(you)).
instruction(("Wilderness Reclamation",1),1,each(filter(battlefield(you),type(land))),untap).

card("Wildest Dreams").
legal("Wildest Dreams").
mana_value("Wildest Dreams",1).
cost_symbol("Wildest Dreams",1,g).
identity("Wildest Dreams",g).
printed("Wildest Dreams",type(sorcery)).
printed("Wildest Dreams",color(g)).
printed("Wildest Dreams",ability(("Wildest Dreams",1))).
ability(("Wildest Dreams",1),spell).
targeted(("Wildest Dreams",1)).
target(("Wildest Dreams",1),1,x,x,card(filter(graveyard(you),anything))).
instruction(("Wildest Dreams",1),1,slot(1),might(presence)).
instruction(("Wildest Dreams",1),1,game,might(cards)).
instruction(("Wildest Dreams",1),2,self,move(exile)).
x_symbols("Wildest Dreams",2).

card("Wildfield Borderpost").
legal("Wildfield Borderpost").
mana_value("Wildfield Borderpost",3).
cost_symbol("Wildfield Borderpost",1,g).
cost_symbol("Wildfield Borderpost",2,w).
identity("Wildfield Borderpost",w).
identity("Wildfield Borderpost",g).
printed("Wildfield Borderpost",type(artifact)).
printed("Wildfield Borderpost",color(w)).
printed("Wildfield Borderpost",color(g)).
printed("Wildfield Borderpost",ability(("Wildfield Borderpost",1))).
ability(("Wildfield Borderpost",1),static).
printed("Wildfield Borderpost",ability(("Wildfield Borderpost",2))).
ability(("Wildfield Borderpost",2),static).
on_entering(("Wildfield Borderpost",2)).
instruction(("Wildfield Borderpost",2),1,self,tap).
printed("Wildfield Borderpost",ability(("Wildfield Borderpost",3))).
ability(("Wildfield Borderpost",3),activated).
tap_cost(("Wildfield Borderpost",3)).
adds(("Wildfield Borderpost",3),mana(or(g,w),1)).
instruction(("Wildfield Borderpost",3),1,game,might(mana)).

card("Wildfire").
legal("Wildfire").
mana_value("Wildfire",6).
cost_symbol("Wildfire",1,r).
cost_symbol("Wildfire",2,r).
identity("Wildfire",r).
printed("Wildfire",type(sorcery)).
printed("Wildfire",color(r)).
printed("Wildfire",ability(("Wildfire",1))).
ability(("Wildfire",1),spell).
instruction(("Wildfire",1),1,all,might(presence)).
instruction(("Wildfire",1),1,game,might(cards)).
instruction(("Wildfire",1),2,each(filter(battlefield(everyone),type(creature))),damage(4)).

card("Wildfire Awakener").
legal("Wildfire Awakener").
printed_size("Wildfire Awakener",3,2).
mana_value("Wildfire Awakener",3).
cost_symbol("Wildfire Awakener",1,r).
cost_symbol("Wildfire Awakener",2,w).
identity("Wildfire Awakener",w).
identity("Wildfire Awakener",r).
printed("Wildfire Awakener",type(creature)).
printed("Wildfire Awakener",subtype(creature,"Human")).
printed("Wildfire Awakener",subtype(creature,"Wizard")).
printed("Wildfire Awakener",color(w)).
printed("Wildfire Awakener",color(r)).
printed("Wildfire Awakener",keyword("convoke")).
printed("Wildfire Awakener",ability(("Wildfire Awakener",1))).
ability(("Wildfire Awakener",1),triggered).
triggers(("Wildfire Awakener",1),enters(filter(self,anything))).
instruction(("Wildfire Awakener",1),1,future,might(anything)).
x_symbols("Wildfire Awakener",1).

card("Wildfire Cerberus").
legal("Wildfire Cerberus").
printed_size("Wildfire Cerberus",4,3).
mana_value("Wildfire Cerberus",5).
cost_symbol("Wildfire Cerberus",1,r).
identity("Wildfire Cerberus",r).
printed("Wildfire Cerberus",type(creature)).
printed("Wildfire Cerberus",subtype(creature,"Dog")).
printed("Wildfire Cerberus",color(r)).
printed("Wildfire Cerberus",ability(("Wildfire Cerberus",1))).
ability(("Wildfire Cerberus",1),activated).
instruction(("Wildfire Cerberus",1),1,self,might(traits)).
instruction(("Wildfire Cerberus",1),1,self,might(size)).
instruction(("Wildfire Cerberus",1),1,self,might(presence)).
instruction(("Wildfire Cerberus",1),1,self,might(counters)).
printed("Wildfire Cerberus",ability(("Wildfire Cerberus",2))).
ability(("Wildfire Cerberus",2),triggered).

card("Wildfire Devils").
legal("Wildfire Devils").
printed_size("Wildfire Devils",4,2).
mana_value("Wildfire Devils",4).
cost_symbol("Wildfire Devils",1,r).
identity("Wildfire Devils",r).
printed("Wildfire Devils",type(creature)).
printed("Wildfire Devils",subtype(creature,"Devil")).
printed("Wildfire Devils",color(r)).
printed("Wildfire Devils",ability(("Wildfire Devils",1))).
ability(("Wildfire Devils",1),triggered).
triggers(("Wildfire Devils",1),enters(filter(self,anything))).
may_trigger(("Wildfire Devils",1),turn_begins(you)).
instruction(("Wildfire Devils",1),1,future,might(anything)).

card("Wildfire Elemental").
legal("Wildfire Elemental").
printed_size("Wildfire Elemental",3,3).
mana_value("Wildfire Elemental",4).
cost_symbol("Wildfire Elemental",1,r).
cost_symbol("Wildfire Elemental",2,r).
identity("Wildfire Elemental",r).
printed("Wildfire Elemental",type(creature)).
printed("Wildfire Elemental",subtype(creature,"Elemental")).
printed("Wildfire Elemental",color(r)).
printed("Wildfire Elemental",ability(("Wildfire Elemental",1))).
ability(("Wildfire Elemental",1),triggered).
lasting(("Wildfire Elemental",1)).
continuous(("Wildfire Elemental",1),1,filter(battlefield(you),type(creature)),always).
change(("Wildfire Elemental",1),1,boost(1,0)).

card("Wildfire Emissary").
legal("Wildfire Emissary").
printed_size("Wildfire Emissary",2,4).
mana_value("Wildfire Emissary",4).
cost_symbol("Wildfire Emissary",1,r).
identity("Wildfire Emissary",r).
printed("Wildfire Emissary",type(creature)).
printed("Wildfire Emissary",subtype(creature,"Efreet")).
printed("Wildfire Emissary",color(r)).
printed("Wildfire Emissary",keyword("protection from white")).
printed("Wildfire Emissary",ability(("Wildfire Emissary",1))).
ability(("Wildfire Emissary",1),activated).
lasting(("Wildfire Emissary",1)).
on_source(("Wildfire Emissary",1)).
continuous(("Wildfire Emissary",1),1,filter(target,anything),always).
change(("Wildfire Emissary",1),1,boost(1,0)).
instruction(("Wildfire Emissary",1),1,self,boost(1,0)).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Wildfire Eternal").
legal("Wildfire Eternal").
printed_size("Wildfire Eternal",1,4).
mana_value("Wildfire Eternal",4).
cost_symbol("Wildfire Eternal",1,r).
identity("Wildfire Eternal",r).
printed("Wildfire Eternal",type(creature)).
printed("Wildfire Eternal",subtype(creature,"Zombie")).
printed("Wildfire Eternal",subtype(creature,"Jackal")).
printed("Wildfire Eternal",subtype(creature,"Cleric")).
printed("Wildfire Eternal",color(r)).
printed("Wildfire Eternal",keyword("afflict")).
printed("Wildfire Eternal",ability(("Wildfire Eternal",1))).
ability(("Wildfire Eternal",1),triggered).

card("Wildfire Howl").
legal("Wildfire Howl").
mana_value("Wildfire Howl",3).
cost_symbol("Wildfire Howl",1,r).
cost_symbol("Wildfire Howl",2,r).
identity("Wildfire Howl",r).
printed("Wildfire Howl",type(sorcery)).
printed("Wildfire Howl",color(r)).
printed("Wildfire Howl",keyword("gift")).
printed("Wildfire Howl",ability(("Wildfire Howl",1))).
ability(("Wildfire Howl",1),spell).
targeted(("Wildfire Howl",1)).
target(("Wildfire Howl",1),1,0,many,any).
target_limit(("Wildfire Howl",1),1,uncounted).
instruction(("Wildfire Howl",1),1,all,might(damage)).
instruction(("Wildfire Howl",1),1,game,might(life)).

card("Wildfire Wickerfolk").
legal("Wildfire Wickerfolk").
printed_size("Wildfire Wickerfolk",3,2).
mana_value("Wildfire Wickerfolk",2).
cost_symbol("Wildfire Wickerfolk",1,r).
cost_symbol("Wildfire Wickerfolk",2,g).
identity("Wildfire Wickerfolk",r).
identity("Wildfire Wickerfolk",g).
printed("Wildfire Wickerfolk",type(artifact)).
printed("Wildfire Wickerfolk",type(creature)).
printed("Wildfire Wickerfolk",subtype(creature,"Scarecrow")).
printed("Wildfire Wickerfolk",color(r)).
printed("Wildfire Wickerfolk",color(g)).
printed("Wildfire Wickerfolk",keyword("haste")).
printed("Wildfire Wickerfolk",ability(("Wildfire Wickerfolk",1))).
ability(("Wildfire Wickerfolk",1),static).
continuous(("Wildfire Wickerfolk",1),1,filter(self,anything),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
change(("Wildfire Wickerfolk",1),1,boost(1,1)).
change(("Wildfire Wickerfolk",1),1,add(keyword("trample"))).

card("Wildgrove Summoner").
printed_size("Wildgrove Summoner",4,7).
mana_value("Wildgrove Summoner",5).
cost_symbol("Wildgrove Summoner",1,g).
cost_symbol("Wildgrove Summoner",2,g).
cost_symbol("Wildgrove Summoner",3,g).
identity("Wildgrove Summoner",g).
printed("Wildgrove Summoner",type(creature)).
printed("Wildgrove Summoner",subtype(creature,"Treefolk")).
printed("Wildgrove Summoner",subtype(creature,"Druid")).
printed("Wildgrove Summoner",color(g)).
printed("Wildgrove Summoner",ability(("Wildgrove Summoner",1))).
ability(("Wildgrove Summoner",1),triggered).
lasting(("Wildgrove Summoner",1)).
unmodelled(("Wildgrove Summoner",1),subtypes(creature),filter(battlefield(everyone),anything)).
unmodelled(("Wildgrove Summoner",1),type(creature),filter(battlefield(everyone),anything)).
unmodelled(("Wildgrove Summoner",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Wildgrove Summoner",1),keyword("reach"),filter(battlefield(everyone),anything)).
unmodelled(("Wildgrove Summoner",1),keyword("haste"),filter(battlefield(everyone),anything)).
unmodelled(("Wildgrove Summoner",1),subtypes(creature),filter(elsewhere(everyone),anything)).
unmodelled(("Wildgrove Summoner",1),type(creature),filter(elsewhere(everyone),anything)).
unmodelled(("Wildgrove Summoner",1),size,filter(elsewhere(everyone),anything)).
unmodelled(("Wildgrove Summoner",1),keyword("reach"),filter(elsewhere(everyone),anything)).
unmodelled(("Wildgrove Summoner",1),keyword("haste"),filter(elsewhere(everyone),anything)).
triggers(("Wildgrove Summoner",1),enters(filter(self,anything))).
instruction(("Wildgrove Summoner",1),1,all,might(traits)).
instruction(("Wildgrove Summoner",1),1,all,might(size)).
instruction(("Wildgrove Summoner",1),1,all,might(presence)).
instruction(("Wildgrove Summoner",1),1,all,might(counters)).
printed("Wildgrove Summoner",ability(("Wildgrove Summoner",2))).
ability(("Wildgrove Summoner",2),triggered).
triggers(("Wildgrove Summoner",2),dies(filter(self,anything))).
instruction(("Wildgrove Summoner",2),1,future,might(anything)).

card("Wildgrowth Archaic").
printed_size("Wildgrowth Archaic",0,0).
mana_value("Wildgrowth Archaic",4).
cost_symbol("Wildgrowth Archaic",1,g).
cost_symbol("Wildgrowth Archaic",1,generic(2)).
cost_symbol("Wildgrowth Archaic",2,g).
cost_symbol("Wildgrowth Archaic",2,generic(2)).
identity("Wildgrowth Archaic",g).
printed("Wildgrowth Archaic",type(creature)).
printed("Wildgrowth Archaic",subtype(creature,"Avatar")).
printed("Wildgrowth Archaic",color(g)).
printed("Wildgrowth Archaic",keyword("trample")).
printed("Wildgrowth Archaic",keyword("reach")).
printed("Wildgrowth Archaic",ability(("Wildgrowth Archaic",1))).
ability(("Wildgrowth Archaic",1),static).
on_entering(("Wildgrowth Archaic",1)).
instruction(("Wildgrowth Archaic",1),1,self,might(counters)).
printed("Wildgrowth Archaic",ability(("Wildgrowth Archaic",2))).
ability(("Wildgrowth Archaic",2),triggered).
triggers(("Wildgrowth Archaic",2),cast(you,filter(self,type(creature)))).
instruction(("Wildgrowth Archaic",2),1,future,might(counters)).
frail("Wildgrowth Archaic").

card("Wildgrowth Walker").
legal("Wildgrowth Walker").
printed_size("Wildgrowth Walker",1,3).
mana_value("Wildgrowth Walker",2).
cost_symbol("Wildgrowth Walker",1,g).
identity("Wildgrowth Walker",g).
printed("Wildgrowth Walker",type(creature)).
printed("Wildgrowth Walker",subtype(creature,"Elemental")).
printed("Wildgrowth Walker",color(g)).
printed("Wildgrowth Walker",ability(("Wildgrowth Walker",1))).
ability(("Wildgrowth Walker",1),triggered).
may_trigger(("Wildgrowth Walker",1),cards).
instruction(("Wildgrowth Walker",1),1,self,put("+1/+1",1)).
instruction(("Wildgrowth Walker",1),2,players(you),gain_life(3)).

card("Wildheart Invoker").
legal("Wildheart Invoker").
printed_size("Wildheart Invoker",4,3).
mana_value("Wildheart Invoker",4).
cost_symbol("Wildheart Invoker",1,g).
cost_symbol("Wildheart Invoker",2,g).
identity("Wildheart Invoker",g).
printed("Wildheart Invoker",type(creature)).
printed("Wildheart Invoker",subtype(creature,"Elf")).
printed("Wildheart Invoker",subtype(creature,"Shaman")).
printed("Wildheart Invoker",color(g)).
printed("Wildheart Invoker",ability(("Wildheart Invoker",1))).
ability(("Wildheart Invoker",1),activated).
targeted(("Wildheart Invoker",1)).
lasting(("Wildheart Invoker",1)).
continuous(("Wildheart Invoker",1),1,filter(target,anything),always).
change(("Wildheart Invoker",1),1,boost(5,5)).
change(("Wildheart Invoker",1),1,add(keyword("trample"))).
target(("Wildheart Invoker",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wildheart Invoker",1),1,slot(1),boost(5,5)).
instruction(("Wildheart Invoker",1),1,slot(1),grant("trample")).

card("Wildsear, Scouring Maw").
legal("Wildsear, Scouring Maw").
printed_size("Wildsear, Scouring Maw",6,6).
mana_value("Wildsear, Scouring Maw",5).
cost_symbol("Wildsear, Scouring Maw",1,r).
cost_symbol("Wildsear, Scouring Maw",2,g).
identity("Wildsear, Scouring Maw",r).
identity("Wildsear, Scouring Maw",g).
printed("Wildsear, Scouring Maw",supertype(legendary)).
printed("Wildsear, Scouring Maw",type(creature)).
printed("Wildsear, Scouring Maw",subtype(creature,"Elemental")).
printed("Wildsear, Scouring Maw",subtype(creature,"Wolf")).
printed("Wildsear, Scouring Maw",color(r)).
printed("Wildsear, Scouring Maw",color(g)).
printed("Wildsear, Scouring Maw",keyword("trample")).
printed("Wildsear, Scouring Maw",ability(("Wildsear, Scouring Maw",1))).
ability(("Wildsear, Scouring Maw",1),static).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Wildsize").
legal("Wildsize").
mana_value("Wildsize",3).
cost_symbol("Wildsize",1,g).
identity("Wildsize",g).
printed("Wildsize",type(instant)).
printed("Wildsize",color(g)).
printed("Wildsize",ability(("Wildsize",1))).
ability(("Wildsize",1),spell).
targeted(("Wildsize",1)).
lasting(("Wildsize",1)).
continuous(("Wildsize",1),1,filter(target,anything),always).
change(("Wildsize",1),1,boost(2,2)).
change(("Wildsize",1),1,add(keyword("trample"))).
target(("Wildsize",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wildsize",1),1,slot(1),boost(2,2)).
instruction(("Wildsize",1),1,slot(1),grant("trample")).
instruction(("Wildsize",1),2,game,draw).

card("Wildslayer Elves").
legal("Wildslayer Elves").
printed_size("Wildslayer Elves",3,3).
mana_value("Wildslayer Elves",4).
cost_symbol("Wildslayer Elves",1,g).
identity("Wildslayer Elves",g).
printed("Wildslayer Elves",type(creature)).
printed("Wildslayer Elves",subtype(creature,"Elf")).
printed("Wildslayer Elves",subtype(creature,"Warrior")).
printed("Wildslayer Elves",color(g)).
printed("Wildslayer Elves",keyword("wither")).

card("Wildsong Howler").
legal("Wildsong Howler").
printed_size("Wildsong Howler",4,4).
mana_value("Wildsong Howler",4).
costless("Wildsong Howler").
identity("Wildsong Howler",g).
printed("Wildsong Howler",type(creature)).
printed("Wildsong Howler",subtype(creature,"Werewolf")).
printed("Wildsong Howler",color(g)).
printed("Wildsong Howler",keyword("nightbound")).
printed("Wildsong Howler",ability(("Wildsong Howler",1))).
ability(("Wildsong Howler",1),triggered).
triggers(("Wildsong Howler",1),enters(filter(self,anything))).
may_trigger(("Wildsong Howler",1),effect).
instruction(("Wildsong Howler",1),1,game,might(cards)).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Wildsong Howler","Howlpack Piper // Wildsong Howler",2).

card("Wildvine Pummeler").
printed_size("Wildvine Pummeler",6,5).
mana_value("Wildvine Pummeler",7).
cost_symbol("Wildvine Pummeler",1,g).
identity("Wildvine Pummeler",g).
printed("Wildvine Pummeler",type(creature)).
printed("Wildvine Pummeler",subtype(creature,"Giant")).
printed("Wildvine Pummeler",subtype(creature,"Berserker")).
printed("Wildvine Pummeler",color(g)).
printed("Wildvine Pummeler",keyword("reach")).
printed("Wildvine Pummeler",keyword("trample")).
printed("Wildvine Pummeler",ability(("Wildvine Pummeler",1))).
ability(("Wildvine Pummeler",1),static).

card("Wildwood Escort").
legal("Wildwood Escort").
printed_size("Wildwood Escort",3,3).
mana_value("Wildwood Escort",5).
cost_symbol("Wildwood Escort",1,g).
identity("Wildwood Escort",g).
printed("Wildwood Escort",type(creature)).
printed("Wildwood Escort",subtype(creature,"Elf")).
printed("Wildwood Escort",subtype(creature,"Warrior")).
printed("Wildwood Escort",color(g)).
printed("Wildwood Escort",ability(("Wildwood Escort",1))).
ability(("Wildwood Escort",1),triggered).
targeted(("Wildwood Escort",1)).
triggers(("Wildwood Escort",1),enters(filter(self,anything))).
target(("Wildwood Escort",1),1,1,1,card(filter(graveyard(you),either(type(creature),type(battle))))).
instruction(("Wildwood Escort",1),1,slot(1),might(presence)).
instruction(("Wildwood Escort",1),1,game,might(cards)).
printed("Wildwood Escort",ability(("Wildwood Escort",2))).
ability(("Wildwood Escort",2),static).
governs(("Wildwood Escort",2),unread(leaving),filter(self,anything),always).

card("Wildwood Geist").
legal("Wildwood Geist").
printed_size("Wildwood Geist",3,3).
mana_value("Wildwood Geist",5).
cost_symbol("Wildwood Geist",1,g).
identity("Wildwood Geist",g).
printed("Wildwood Geist",type(creature)).
printed("Wildwood Geist",subtype(creature,"Spirit")).
printed("Wildwood Geist",color(g)).
printed("Wildwood Geist",ability(("Wildwood Geist",1))).
ability(("Wildwood Geist",1),static).
continuous(("Wildwood Geist",1),1,filter(self,anything),your_turn).
change(("Wildwood Geist",1),1,boost(2,2)).

card("Wildwood Mentor").
legal("Wildwood Mentor").
printed_size("Wildwood Mentor",1,1).
mana_value("Wildwood Mentor",3).
cost_symbol("Wildwood Mentor",1,g).
identity("Wildwood Mentor",g).
printed("Wildwood Mentor",type(creature)).
printed("Wildwood Mentor",subtype(creature,"Treefolk")).
printed("Wildwood Mentor",color(g)).
printed("Wildwood Mentor",ability(("Wildwood Mentor",1))).
ability(("Wildwood Mentor",1),triggered).
triggers(("Wildwood Mentor",1),enters(filter(only(battlefield(you),token),anything))).
instruction(("Wildwood Mentor",1),1,self,put("+1/+1",1)).
printed("Wildwood Mentor",ability(("Wildwood Mentor",2))).
ability(("Wildwood Mentor",2),triggered).
targeted(("Wildwood Mentor",2)).
lasting(("Wildwood Mentor",2)).
unmodelled(("Wildwood Mentor",2),size,filter(target,anything)).

card("Wildwood Patrol").
legal("Wildwood Patrol").
printed_size("Wildwood Patrol",4,2).
mana_value("Wildwood Patrol",3).
cost_symbol("Wildwood Patrol",1,g).
identity("Wildwood Patrol",g).
printed("Wildwood Patrol",type(creature)).
printed("Wildwood Patrol",subtype(creature,"Centaur")).
printed("Wildwood Patrol",subtype(creature,"Scout")).
printed("Wildwood Patrol",color(g)).
printed("Wildwood Patrol",keyword("trample")).

card("Wildwood Rebirth").
legal("Wildwood Rebirth").
mana_value("Wildwood Rebirth",2).
cost_symbol("Wildwood Rebirth",1,g).
identity("Wildwood Rebirth",g).
printed("Wildwood Rebirth",type(instant)).
printed("Wildwood Rebirth",color(g)).
printed("Wildwood Rebirth",ability(("Wildwood Rebirth",1))).
ability(("Wildwood Rebirth",1),spell).
targeted(("Wildwood Rebirth",1)).
target(("Wildwood Rebirth",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Wildwood Rebirth",1),1,slot(1),might(presence)).
instruction(("Wildwood Rebirth",1),1,game,might(cards)).

card("Wildwood Scourge").
legal("Wildwood Scourge").
printed_size("Wildwood Scourge",0,0).
mana_value("Wildwood Scourge",1).
cost_symbol("Wildwood Scourge",1,g).
identity("Wildwood Scourge",g).
printed("Wildwood Scourge",type(creature)).
printed("Wildwood Scourge",subtype(creature,"Hydra")).
printed("Wildwood Scourge",color(g)).
printed("Wildwood Scourge",ability(("Wildwood Scourge",1))).
ability(("Wildwood Scourge",1),static).
on_entering(("Wildwood Scourge",1)).
instruction(("Wildwood Scourge",1),1,self,put("+1/+1",x)).
printed("Wildwood Scourge",ability(("Wildwood Scourge",2))).
ability(("Wildwood Scourge",2),triggered).
may_trigger(("Wildwood Scourge",2),gets_counters(filter(except(battlefield(you),self),both(non(subtype(creature,"Hydra")),type(creature))))).
instruction(("Wildwood Scourge",2),1,self,put("+1/+1",1)).
x_symbols("Wildwood Scourge",1).
frail("Wildwood Scourge").

card("Wildwood Tracker").
legal("Wildwood Tracker").
printed_size("Wildwood Tracker",1,1).
mana_value("Wildwood Tracker",1).
cost_symbol("Wildwood Tracker",1,g).
identity("Wildwood Tracker",g).
printed("Wildwood Tracker",type(creature)).
printed("Wildwood Tracker",subtype(creature,"Elf")).
printed("Wildwood Tracker",subtype(creature,"Warrior")).
printed("Wildwood Tracker",color(g)).
printed("Wildwood Tracker",ability(("Wildwood Tracker",1))).
ability(("Wildwood Tracker",1),triggered).
lasting(("Wildwood Tracker",1)).
on_source(("Wildwood Tracker",1)).
continuous(("Wildwood Tracker",1),1,filter(target,anything),always).
change(("Wildwood Tracker",1),1,boost(1,1)).

card("Wilfred Mott").
legal("Wilfred Mott").
printed_size("Wilfred Mott",2,4).
mana_value("Wilfred Mott",4).
cost_symbol("Wilfred Mott",1,w).
identity("Wilfred Mott",w).
printed("Wilfred Mott",supertype(legendary)).
printed("Wilfred Mott",type(creature)).
printed("Wilfred Mott",subtype(creature,"Human")).
printed("Wilfred Mott",subtype(creature,"Soldier")).
printed("Wilfred Mott",color(w)).
printed("Wilfred Mott",ability(("Wilfred Mott",1))).
ability(("Wilfred Mott",1),triggered).
may_trigger(("Wilfred Mott",1),turn_begins(you)).
instruction(("Wilfred Mott",1),1,self,put("time",1)).
instruction(("Wilfred Mott",1),2,future,might(anything)).

card("Wilhelt, the Rotcleaver").
legal("Wilhelt, the Rotcleaver").
printed_size("Wilhelt, the Rotcleaver",3,3).
mana_value("Wilhelt, the Rotcleaver",4).
cost_symbol("Wilhelt, the Rotcleaver",1,u).
cost_symbol("Wilhelt, the Rotcleaver",2,b).
identity("Wilhelt, the Rotcleaver",u).
identity("Wilhelt, the Rotcleaver",b).
printed("Wilhelt, the Rotcleaver",supertype(legendary)).
printed("Wilhelt, the Rotcleaver",type(creature)).
printed("Wilhelt, the Rotcleaver",subtype(creature,"Zombie")).
printed("Wilhelt, the Rotcleaver",subtype(creature,"Warrior")).
printed("Wilhelt, the Rotcleaver",color(u)).
printed("Wilhelt, the Rotcleaver",color(b)).
printed("Wilhelt, the Rotcleaver",ability(("Wilhelt, the Rotcleaver",1))).
ability(("Wilhelt, the Rotcleaver",1),triggered).
triggers(("Wilhelt, the Rotcleaver",1),dies(filter(except(battlefield(you),self),subtype(creature,"Zombie")))).
triggers_if(("Wilhelt, the Rotcleaver",1),unknown).
instruction(("Wilhelt, the Rotcleaver",1),1,game,might(newcomers)).
printed("Wilhelt, the Rotcleaver",ability(("Wilhelt, the Rotcleaver",2))).
ability(("Wilhelt, the Rotcleaver",2),triggered).
may_trigger(("Wilhelt, the Rotcleaver",2),turn_ends(you)).
instruction(("Wilhelt, the Rotcleaver",2),1,all,might(presence)).
instruction(("Wilhelt, the Rotcleaver",2),1,game,might(cards)).

card("Will-Forged Golem").
legal("Will-Forged Golem").
printed_size("Will-Forged Golem",4,4).
mana_value("Will-Forged Golem",6).
printed("Will-Forged Golem",type(artifact)).
printed("Will-Forged Golem",type(creature)).
printed("Will-Forged Golem",subtype(creature,"Golem")).
printed("Will-Forged Golem",keyword("convoke")).

card("Will Kenrith").
legal("Will Kenrith").
mana_value("Will Kenrith",6).
cost_symbol("Will Kenrith",1,u).
cost_symbol("Will Kenrith",2,u).
identity("Will Kenrith",u).
printed("Will Kenrith",supertype(legendary)).
printed("Will Kenrith",type(planeswalker)).
printed("Will Kenrith",subtype(planeswalker,"Will")).
printed("Will Kenrith",color(u)).
printed("Will Kenrith",keyword("partner")).
printed("Will Kenrith",ability(("Will Kenrith",1))).
ability(("Will Kenrith",1),loyalty).
targeted(("Will Kenrith",1)).
lasting(("Will Kenrith",1)).
continuous(("Will Kenrith",1),1,filter(target,anything),always).
change(("Will Kenrith",1),1,set_size(0,3)).
change(("Will Kenrith",1),1,clear(abilities)).
cost(("Will Kenrith",1),put("loyalty",2)).
target(("Will Kenrith",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Will Kenrith",1),1,all,might(size)).
instruction(("Will Kenrith",1),1,all,might(presence)).
instruction(("Will Kenrith",1),1,all,might(traits)).
printed("Will Kenrith",ability(("Will Kenrith",2))).
ability(("Will Kenrith",2),loyalty).
targeted(("Will Kenrith",2)).
cost(("Will Kenrith",2),remove("loyalty",2)).
target(("Will Kenrith",2),1,1,1,player(everyone)).
instruction(("Will Kenrith",2),1,game,might(cards)).
printed("Will Kenrith",ability(("Will Kenrith",3))).
ability(("Will Kenrith",3),loyalty).
targeted(("Will Kenrith",3)).
cost(("Will Kenrith",3),remove("loyalty",8)).
target(("Will Kenrith",3),1,1,1,player(everyone)).
instruction(("Will Kenrith",3),1,future,might(anything)).
printed("Will Kenrith",ability(("Will Kenrith",4))).
ability(("Will Kenrith",4),static).
starts_with("Will Kenrith","loyalty",4).

card("Will Kenrith Emblem").
token_card("Will Kenrith Emblem").
printed("Will Kenrith Emblem",ability(("Will Kenrith Emblem",1))).
ability(("Will Kenrith Emblem",1),triggered).

card("Will-o'-the-Wisp").
legal("Will-o'-the-Wisp").
printed_size("Will-o'-the-Wisp",0,1).
mana_value("Will-o'-the-Wisp",1).
cost_symbol("Will-o'-the-Wisp",1,b).
identity("Will-o'-the-Wisp",b).
printed("Will-o'-the-Wisp",type(creature)).
printed("Will-o'-the-Wisp",subtype(creature,"Spirit")).
printed("Will-o'-the-Wisp",color(b)).
printed("Will-o'-the-Wisp",keyword("flying")).
printed("Will-o'-the-Wisp",ability(("Will-o'-the-Wisp",1))).
ability(("Will-o'-the-Wisp",1),activated).
instruction(("Will-o'-the-Wisp",1),1,self,might(shield)).

card("Will of the Abzan").
legal("Will of the Abzan").
mana_value("Will of the Abzan",4).
cost_symbol("Will of the Abzan",1,b).
identity("Will of the Abzan",b).
printed("Will of the Abzan",type(sorcery)).
printed("Will of the Abzan",color(b)).
printed("Will of the Abzan",ability(("Will of the Abzan",1))).
ability(("Will of the Abzan",1),spell).
targeted(("Will of the Abzan",1)).
target(("Will of the Abzan",1),1,0,many,player(opponents)).
target(("Will of the Abzan",1),1,0,many,card(filter(graveyard(you),type(creature)))).
target_limit(("Will of the Abzan",1),1,uncounted).
instruction(("Will of the Abzan",1),1,future,might(anything)).

card("Will of the All-Hunter").
legal("Will of the All-Hunter").
mana_value("Will of the All-Hunter",2).
cost_symbol("Will of the All-Hunter",1,w).
identity("Will of the All-Hunter",w).
printed("Will of the All-Hunter",type(instant)).
printed("Will of the All-Hunter",color(w)).
printed("Will of the All-Hunter",keyword("cycling")).
printed("Will of the All-Hunter",ability(("Will of the All-Hunter",1))).
ability(("Will of the All-Hunter",1),spell).
targeted(("Will of the All-Hunter",1)).
lasting(("Will of the All-Hunter",1)).
continuous(("Will of the All-Hunter",1),1,filter(target,anything),always).
change(("Will of the All-Hunter",1),1,boost(2,2)).
target(("Will of the All-Hunter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Will of the All-Hunter",1),1,slot(1),might(brief(size))).
instruction(("Will of the All-Hunter",1),1,slot(1),might(counters)).
printed("Will of the All-Hunter",ability(("Will of the All-Hunter",2))).
ability(("Will of the All-Hunter",2),activated).
cost(("Will of the All-Hunter",2),give(discard,1,filter(self,anything))).
restriction(("Will of the All-Hunter",2),elsewhere).

card("Will of the Jeskai").
legal("Will of the Jeskai").
mana_value("Will of the Jeskai",4).
cost_symbol("Will of the Jeskai",1,r).
identity("Will of the Jeskai",r).
printed("Will of the Jeskai",type(sorcery)).
printed("Will of the Jeskai",color(r)).
printed("Will of the Jeskai",ability(("Will of the Jeskai",1))).
ability(("Will of the Jeskai",1),spell).
lasting(("Will of the Jeskai",1)).
continuous(("Will of the Jeskai",1),1,filter(graveyard(you),either(type(instant),type(sorcery))),always).
change(("Will of the Jeskai",1),1,add(keyword("flashback"))).
instruction(("Will of the Jeskai",1),1,future,might(anything)).

card("Will of the Mardu").
legal("Will of the Mardu").
mana_value("Will of the Mardu",3).
cost_symbol("Will of the Mardu",1,w).
identity("Will of the Mardu",w).
printed("Will of the Mardu",type(instant)).
printed("Will of the Mardu",color(w)).
printed("Will of the Mardu",ability(("Will of the Mardu",1))).
ability(("Will of the Mardu",1),spell).
targeted(("Will of the Mardu",1)).
target(("Will of the Mardu",1),1,0,many,unknown).
target(("Will of the Mardu",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Will of the Mardu",1),1,uncounted).
instruction(("Will of the Mardu",1),1,game,might(newcomers)).
instruction(("Will of the Mardu",1),1,slot(1),might(damage)).
instruction(("Will of the Mardu",1),1,game,might(life)).

card("Will of the Naga").
legal("Will of the Naga").
mana_value("Will of the Naga",6).
cost_symbol("Will of the Naga",1,u).
cost_symbol("Will of the Naga",2,u).
identity("Will of the Naga",u).
printed("Will of the Naga",type(instant)).
printed("Will of the Naga",color(u)).
printed("Will of the Naga",keyword("delve")).
printed("Will of the Naga",ability(("Will of the Naga",1))).
ability(("Will of the Naga",1),spell).
targeted(("Will of the Naga",1)).
target(("Will of the Naga",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Will of the Naga",1),1,slot(1),tap).
instruction(("Will of the Naga",1),2,slot(1),hold).

card("Will of the Sultai").
legal("Will of the Sultai").
mana_value("Will of the Sultai",5).
cost_symbol("Will of the Sultai",1,g).
identity("Will of the Sultai",g).
printed("Will of the Sultai",type(sorcery)).
printed("Will of the Sultai",color(g)).
printed("Will of the Sultai",ability(("Will of the Sultai",1))).
ability(("Will of the Sultai",1),spell).
targeted(("Will of the Sultai",1)).
lasting(("Will of the Sultai",1)).
continuous(("Will of the Sultai",1),1,filter(target,anything),always).
change(("Will of the Sultai",1),1,add(keyword("trample"))).
target(("Will of the Sultai",1),1,0,many,player(everyone)).
target(("Will of the Sultai",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Will of the Sultai",1),1,uncounted).
instruction(("Will of the Sultai",1),1,future,might(anything)).

card("Will of the Temur").
legal("Will of the Temur").
mana_value("Will of the Temur",6).
cost_symbol("Will of the Temur",1,u).
identity("Will of the Temur",u).
printed("Will of the Temur",type(sorcery)).
printed("Will of the Temur",color(u)).
printed("Will of the Temur",ability(("Will of the Temur",1))).
ability(("Will of the Temur",1),spell).
targeted(("Will of the Temur",1)).
target(("Will of the Temur",1),1,0,many,permanent(filter(battlefield(everyone),anything))).
target(("Will of the Temur",1),1,0,many,player(everyone)).
target_limit(("Will of the Temur",1),1,uncounted).
instruction(("Will of the Temur",1),1,future,might(anything)).

card("Will, Scholar of Frost").
legal("Will, Scholar of Frost").
mana_value("Will, Scholar of Frost",5).
cost_symbol("Will, Scholar of Frost",1,u).
identity("Will, Scholar of Frost",u).
identity("Will, Scholar of Frost",r).
printed("Will, Scholar of Frost",supertype(legendary)).
printed("Will, Scholar of Frost",type(planeswalker)).
printed("Will, Scholar of Frost",subtype(planeswalker,"Will")).
printed("Will, Scholar of Frost",color(u)).
printed("Will, Scholar of Frost",ability(("Will, Scholar of Frost",1))).
ability(("Will, Scholar of Frost",1),static).
printed("Will, Scholar of Frost",ability(("Will, Scholar of Frost",2))).
ability(("Will, Scholar of Frost",2),loyalty).
targeted(("Will, Scholar of Frost",2)).
lasting(("Will, Scholar of Frost",2)).
continuous(("Will, Scholar of Frost",2),1,filter(target,anything),always).
change(("Will, Scholar of Frost",2),1,set_size(0,2)).
cost(("Will, Scholar of Frost",2),put("loyalty",1)).
target(("Will, Scholar of Frost",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Will, Scholar of Frost",2),1,slot(1),might(size)).
instruction(("Will, Scholar of Frost",2),1,slot(1),might(presence)).
instruction(("Will, Scholar of Frost",2),1,slot(1),might(traits)).
printed("Will, Scholar of Frost",ability(("Will, Scholar of Frost",3))).
ability(("Will, Scholar of Frost",3),loyalty).
cost(("Will, Scholar of Frost",3),remove("loyalty",3)).
instruction(("Will, Scholar of Frost",3),1,game,draw).
printed("Will, Scholar of Frost",ability(("Will, Scholar of Frost",4))).
ability(("Will, Scholar of Frost",4),loyalty).
targeted(("Will, Scholar of Frost",4)).
cost(("Will, Scholar of Frost",4),remove("loyalty",7)).
target(("Will, Scholar of Frost",4),1,0,5,permanent(filter(battlefield(everyone),anything))).
instruction(("Will, Scholar of Frost",4),1,slot(1),move(exile)).
instruction(("Will, Scholar of Frost",4),2,game,might(newcomers)).
starts_with("Will, Scholar of Frost","loyalty",4).
face_of("Will, Scholar of Frost","Rowan, Scholar of Sparks // Will, Scholar of Frost",2).

card("Will, Scion of Peace").
legal("Will, Scion of Peace").
printed_size("Will, Scion of Peace",2,4).
mana_value("Will, Scion of Peace",3).
cost_symbol("Will, Scion of Peace",1,w).
cost_symbol("Will, Scion of Peace",2,u).
identity("Will, Scion of Peace",w).
identity("Will, Scion of Peace",u).
printed("Will, Scion of Peace",supertype(legendary)).
printed("Will, Scion of Peace",type(creature)).
printed("Will, Scion of Peace",subtype(creature,"Human")).
printed("Will, Scion of Peace",subtype(creature,"Wizard")).
printed("Will, Scion of Peace",color(w)).
printed("Will, Scion of Peace",color(u)).
printed("Will, Scion of Peace",keyword("vigilance")).
printed("Will, Scion of Peace",ability(("Will, Scion of Peace",1))).
ability(("Will, Scion of Peace",1),activated).
tap_cost(("Will, Scion of Peace",1)).

card("Willbender").
legal("Willbender").
printed_size("Willbender",1,2).
mana_value("Willbender",2).
cost_symbol("Willbender",1,u).
identity("Willbender",u).
printed("Willbender",type(creature)).
printed("Willbender",subtype(creature,"Human")).
printed("Willbender",subtype(creature,"Wizard")).
printed("Willbender",color(u)).
printed("Willbender",keyword("morph")).
printed("Willbender",ability(("Willbender",1))).
ability(("Willbender",1),triggered).
targeted(("Willbender",1)).

card("Willbreaker").
legal("Willbreaker").
printed_size("Willbreaker",2,3).
mana_value("Willbreaker",5).
cost_symbol("Willbreaker",1,u).
cost_symbol("Willbreaker",2,u).
identity("Willbreaker",u).
printed("Willbreaker",type(creature)).
printed("Willbreaker",subtype(creature,"Human")).
printed("Willbreaker",subtype(creature,"Wizard")).
printed("Willbreaker",color(u)).
printed("Willbreaker",ability(("Willbreaker",1))).
ability(("Willbreaker",1),triggered).
lasting(("Willbreaker",1)).
continuous(("Willbreaker",1),1,filter(target,anything),always).
change(("Willbreaker",1),1,take_control).
may_trigger(("Willbreaker",1),targeted(filter(battlefield(opponents),type(creature)),everyone)).
instruction(("Willbreaker",1),1,self,might(control)).
instruction(("Willbreaker",1),1,all,might(control)).

card("Willie Lumpkin, Postman").
printed_size("Willie Lumpkin, Postman",1,3).
mana_value("Willie Lumpkin, Postman",2).
cost_symbol("Willie Lumpkin, Postman",1,w).
cost_symbol("Willie Lumpkin, Postman",2,u).
identity("Willie Lumpkin, Postman",w).
identity("Willie Lumpkin, Postman",u).
printed("Willie Lumpkin, Postman",supertype(legendary)).
printed("Willie Lumpkin, Postman",type(creature)).
printed("Willie Lumpkin, Postman",subtype(creature,"Human")).
printed("Willie Lumpkin, Postman",subtype(creature,"Citizen")).
printed("Willie Lumpkin, Postman",color(w)).
printed("Willie Lumpkin, Postman",color(u)).
printed("Willie Lumpkin, Postman",ability(("Willie Lumpkin, Postman",1))).
ability(("Willie Lumpkin, Postman",1),static).
printed("Willie Lumpkin, Postman",ability(("Willie Lumpkin, Postman",2))).
ability(("Willie Lumpkin, Postman",2),triggered).

card("Willing").
legal("Willing").
mana_value("Willing",3).
cost_symbol("Willing",1,w).
cost_symbol("Willing",2,b).
identity("Willing",w).
identity("Willing",b).
identity("Willing",g).
printed("Willing",type(instant)).
printed("Willing",color(w)).
printed("Willing",color(b)).
printed("Willing",keyword("fuse")).
printed("Willing",ability(("Willing",1))).
ability(("Willing",1),spell).
lasting(("Willing",1)).
continuous(("Willing",1),1,filter(battlefield(you),type(creature)),always).
change(("Willing",1),1,add(keyword("deathtouch"))).
change(("Willing",1),1,add(keyword("lifelink"))).
instruction(("Willing",1),1,each(filter(battlefield(you),type(creature))),grant("deathtouch")).
instruction(("Willing",1),1,each(filter(battlefield(you),type(creature))),grant("lifelink")).
face_of("Willing","Ready // Willing",2).

card("Willing Test Subject").
printed_size("Willing Test Subject",2,2).
mana_value("Willing Test Subject",3).
cost_symbol("Willing Test Subject",1,g).
identity("Willing Test Subject",g).
printed("Willing Test Subject",type(creature)).
printed("Willing Test Subject",subtype(creature,"Spider")).
printed("Willing Test Subject",subtype(creature,"Monkey")).
printed("Willing Test Subject",subtype(creature,"Scientist")).
printed("Willing Test Subject",color(g)).
printed("Willing Test Subject",keyword("reach")).
printed("Willing Test Subject",ability(("Willing Test Subject",1))).
ability(("Willing Test Subject",1),triggered).
may_trigger(("Willing Test Subject",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Willing Test Subject",1),effect).
instruction(("Willing Test Subject",1),1,self,put("+1/+1",1)).
printed("Willing Test Subject",ability(("Willing Test Subject",2))).
ability(("Willing Test Subject",2),activated).

card("Willow Dryad").
legal("Willow Dryad").
printed_size("Willow Dryad",1,1).
mana_value("Willow Dryad",1).
cost_symbol("Willow Dryad",1,g).
identity("Willow Dryad",g).
printed("Willow Dryad",type(creature)).
printed("Willow Dryad",subtype(creature,"Dryad")).
printed("Willow Dryad",color(g)).
printed("Willow Dryad",keyword("forestwalk")).

card("Willow Elf").
legal("Willow Elf").
printed_size("Willow Elf",1,1).
mana_value("Willow Elf",1).
cost_symbol("Willow Elf",1,g).
identity("Willow Elf",g).
printed("Willow Elf",type(creature)).
printed("Willow Elf",subtype(creature,"Elf")).
printed("Willow Elf",color(g)).

card("Willow Faerie").
legal("Willow Faerie").
printed_size("Willow Faerie",1,2).
mana_value("Willow Faerie",2).
cost_symbol("Willow Faerie",1,g).
identity("Willow Faerie",g).
printed("Willow Faerie",type(creature)).
printed("Willow Faerie",subtype(creature,"Faerie")).
printed("Willow Faerie",color(g)).
printed("Willow Faerie",keyword("flying")).

card("Willow Geist").
legal("Willow Geist").
printed_size("Willow Geist",1,1).
mana_value("Willow Geist",1).
cost_symbol("Willow Geist",1,g).
identity("Willow Geist",g).
printed("Willow Geist",type(creature)).
printed("Willow Geist",subtype(creature,"Treefolk")).
printed("Willow Geist",subtype(creature,"Spirit")).
printed("Willow Geist",color(g)).
printed("Willow Geist",keyword("trample")).
printed("Willow Geist",ability(("Willow Geist",1))).
ability(("Willow Geist",1),triggered).
may_trigger(("Willow Geist",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Willow Geist",1),cards).
instruction(("Willow Geist",1),1,self,put("+1/+1",1)).
printed("Willow Geist",ability(("Willow Geist",2))).
ability(("Willow Geist",2),triggered).
triggers(("Willow Geist",2),dies(filter(self,anything))).
instruction(("Willow Geist",2),1,game,might(life)).

card("Willow Priestess").
legal("Willow Priestess").
printed_size("Willow Priestess",2,2).
mana_value("Willow Priestess",4).
cost_symbol("Willow Priestess",1,g).
cost_symbol("Willow Priestess",2,g).
identity("Willow Priestess",g).
printed("Willow Priestess",type(creature)).
printed("Willow Priestess",subtype(creature,"Faerie")).
printed("Willow Priestess",subtype(creature,"Druid")).
printed("Willow Priestess",color(g)).
printed("Willow Priestess",ability(("Willow Priestess",1))).
ability(("Willow Priestess",1),activated).
tap_cost(("Willow Priestess",1)).
instruction(("Willow Priestess",1),1,future,might(anything)).
printed("Willow Priestess",ability(("Willow Priestess",2))).
ability(("Willow Priestess",2),activated).
targeted(("Willow Priestess",2)).
lasting(("Willow Priestess",2)).
continuous(("Willow Priestess",2),1,filter(target,anything),always).
change(("Willow Priestess",2),1,add(keyword("protection from black"))).
target(("Willow Priestess",2),1,1,1,permanent(filter(battlefield(everyone),both(color(g),type(creature))))).
instruction(("Willow Priestess",2),1,slot(1),grant("protection from black")).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Willow Satyr").
legal("Willow Satyr").
printed_size("Willow Satyr",1,1).
mana_value("Willow Satyr",4).
cost_symbol("Willow Satyr",1,g).
cost_symbol("Willow Satyr",2,g).
identity("Willow Satyr",g).
printed("Willow Satyr",type(creature)).
printed("Willow Satyr",subtype(creature,"Satyr")).
printed("Willow Satyr",color(g)).
printed("Willow Satyr",ability(("Willow Satyr",1))).
ability(("Willow Satyr",1),static).
governs(("Willow Satyr",1),unread(untapping),filter(self,anything),always).
printed("Willow Satyr",ability(("Willow Satyr",2))).
ability(("Willow Satyr",2),activated).
tap_cost(("Willow Satyr",2)).
targeted(("Willow Satyr",2)).
lasting(("Willow Satyr",2)).
continuous(("Willow Satyr",2),1,filter(target,anything),always).
change(("Willow Satyr",2),1,take_control).
target(("Willow Satyr",2),1,1,1,permanent(filter(battlefield(everyone),both(supertype(legendary),type(creature))))).
instruction(("Willow Satyr",2),1,slot(1),might(control)).
instruction(("Willow Satyr",2),1,self,might(control)).

card("Willow-Wind").
legal("Willow-Wind").
printed_size("Willow-Wind",3,4).
mana_value("Willow-Wind",5).
cost_symbol("Willow-Wind",1,u).
identity("Willow-Wind",u).
printed("Willow-Wind",type(creature)).
printed("Willow-Wind",subtype(creature,"Elemental")).
printed("Willow-Wind",color(u)).
printed("Willow-Wind",keyword("flying")).
printed("Willow-Wind",ability(("Willow-Wind",1))).
ability(("Willow-Wind",1),triggered).
triggers(("Willow-Wind",1),enters(filter(self,anything))).

card("Willowdusk, Essence Seer").
legal("Willowdusk, Essence Seer").
printed_size("Willowdusk, Essence Seer",3,3).
mana_value("Willowdusk, Essence Seer",3).
cost_symbol("Willowdusk, Essence Seer",1,b).
cost_symbol("Willowdusk, Essence Seer",2,g).
identity("Willowdusk, Essence Seer",b).
identity("Willowdusk, Essence Seer",g).
printed("Willowdusk, Essence Seer",supertype(legendary)).
printed("Willowdusk, Essence Seer",type(creature)).
printed("Willowdusk, Essence Seer",subtype(creature,"Dryad")).
printed("Willowdusk, Essence Seer",subtype(creature,"Druid")).
printed("Willowdusk, Essence Seer",color(b)).
printed("Willowdusk, Essence Seer",color(g)).
printed("Willowdusk, Essence Seer",ability(("Willowdusk, Essence Seer",1))).
ability(("Willowdusk, Essence Seer",1),activated).
tap_cost(("Willowdusk, Essence Seer",1)).
targeted(("Willowdusk, Essence Seer",1)).
target(("Willowdusk, Essence Seer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Willowdusk, Essence Seer",1),1,not_source).
instruction(("Willowdusk, Essence Seer",1),1,slot(1),might(counters)).

card("Willowrush Verge").
legal("Willowrush Verge").
identity("Willowrush Verge",u).
identity("Willowrush Verge",g).
printed("Willowrush Verge",type(land)).
printed("Willowrush Verge",ability(("Willowrush Verge",1))).
ability(("Willowrush Verge",1),activated).
tap_cost(("Willowrush Verge",1)).
adds(("Willowrush Verge",1),mana(u,1)).
instruction(("Willowrush Verge",1),1,game,might(mana)).
printed("Willowrush Verge",ability(("Willowrush Verge",2))).
ability(("Willowrush Verge",2),activated).
tap_cost(("Willowrush Verge",2)).
adds(("Willowrush Verge",2),mana(g,1)).
restriction(("Willowrush Verge",2),only_if(either(exists(filter(battlefield(you),subtype(land,"Forest"))),exists(filter(battlefield(you),subtype(land,"Island")))))).
instruction(("Willowrush Verge",2),1,game,might(mana)).

card("Wilson, Ardent Bear").
printed_size("Wilson, Ardent Bear",2,3).
mana_value("Wilson, Ardent Bear",3).
cost_symbol("Wilson, Ardent Bear",1,r).
cost_symbol("Wilson, Ardent Bear",2,g).
identity("Wilson, Ardent Bear",r).
identity("Wilson, Ardent Bear",g).
printed("Wilson, Ardent Bear",supertype(legendary)).
printed("Wilson, Ardent Bear",type(creature)).
printed("Wilson, Ardent Bear",subtype(creature,"Bear")).
printed("Wilson, Ardent Bear",subtype(creature,"Warrior")).
printed("Wilson, Ardent Bear",color(r)).
printed("Wilson, Ardent Bear",color(g)).
printed("Wilson, Ardent Bear",keyword("double strike")).
printed("Wilson, Ardent Bear",keyword("reach")).
printed("Wilson, Ardent Bear",keyword("trample")).
printed("Wilson, Ardent Bear",keyword("ward")).
printed("Wilson, Ardent Bear",ability(("Wilson, Ardent Bear",1))).
ability(("Wilson, Ardent Bear",1),activated).
targeted(("Wilson, Ardent Bear",1)).
lasting(("Wilson, Ardent Bear",1)).
continuous(("Wilson, Ardent Bear",1),1,filter(target,anything),always).
change(("Wilson, Ardent Bear",1),1,add(keyword("double strike"))).
cost(("Wilson, Ardent Bear",1),give(exile,1,filter(self,anything))).
restriction(("Wilson, Ardent Bear",1),elsewhere).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Wilson, Bear Comrade").
printed_size("Wilson, Bear Comrade",2,2).
mana_value("Wilson, Bear Comrade",2).
cost_symbol("Wilson, Bear Comrade",1,g).
identity("Wilson, Bear Comrade",g).
printed("Wilson, Bear Comrade",supertype(legendary)).
printed("Wilson, Bear Comrade",type(creature)).
printed("Wilson, Bear Comrade",subtype(creature,"Bear")).
printed("Wilson, Bear Comrade",subtype(creature,"Warrior")).
printed("Wilson, Bear Comrade",color(g)).
printed("Wilson, Bear Comrade",keyword("reach")).
printed("Wilson, Bear Comrade",keyword("trample")).
printed("Wilson, Bear Comrade",keyword("ward")).
printed("Wilson, Bear Comrade",keyword("specialize")).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Wilson, Fearsome Bear").
printed_size("Wilson, Fearsome Bear",4,4).
mana_value("Wilson, Fearsome Bear",3).
cost_symbol("Wilson, Fearsome Bear",1,b).
cost_symbol("Wilson, Fearsome Bear",2,g).
identity("Wilson, Fearsome Bear",b).
identity("Wilson, Fearsome Bear",g).
printed("Wilson, Fearsome Bear",supertype(legendary)).
printed("Wilson, Fearsome Bear",type(creature)).
printed("Wilson, Fearsome Bear",subtype(creature,"Bear")).
printed("Wilson, Fearsome Bear",subtype(creature,"Warrior")).
printed("Wilson, Fearsome Bear",color(b)).
printed("Wilson, Fearsome Bear",color(g)).
printed("Wilson, Fearsome Bear",keyword("menace")).
printed("Wilson, Fearsome Bear",keyword("reach")).
printed("Wilson, Fearsome Bear",keyword("trample")).
printed("Wilson, Fearsome Bear",keyword("ward")).
printed("Wilson, Fearsome Bear",ability(("Wilson, Fearsome Bear",1))).
ability(("Wilson, Fearsome Bear",1),activated).
targeted(("Wilson, Fearsome Bear",1)).
lasting(("Wilson, Fearsome Bear",1)).
continuous(("Wilson, Fearsome Bear",1),1,filter(target,anything),always).
change(("Wilson, Fearsome Bear",1),1,add(keyword("menace"))).
cost(("Wilson, Fearsome Bear",1),give(exile,1,filter(self,anything))).
restriction(("Wilson, Fearsome Bear",1),elsewhere).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Wilson, Majestic Bear").
printed_size("Wilson, Majestic Bear",5,5).
mana_value("Wilson, Majestic Bear",3).
cost_symbol("Wilson, Majestic Bear",1,g).
cost_symbol("Wilson, Majestic Bear",2,g).
identity("Wilson, Majestic Bear",g).
printed("Wilson, Majestic Bear",supertype(legendary)).
printed("Wilson, Majestic Bear",type(creature)).
printed("Wilson, Majestic Bear",subtype(creature,"Bear")).
printed("Wilson, Majestic Bear",subtype(creature,"Warrior")).
printed("Wilson, Majestic Bear",color(g)).
printed("Wilson, Majestic Bear",keyword("reach")).
printed("Wilson, Majestic Bear",keyword("trample")).
printed("Wilson, Majestic Bear",keyword("ward")).
printed("Wilson, Majestic Bear",ability(("Wilson, Majestic Bear",1))).
ability(("Wilson, Majestic Bear",1),activated).
targeted(("Wilson, Majestic Bear",1)).
lasting(("Wilson, Majestic Bear",1)).
continuous(("Wilson, Majestic Bear",1),1,filter(target,anything),always).
change(("Wilson, Majestic Bear",1),1,boost(1,1)).
change(("Wilson, Majestic Bear",1),1,add(keyword("reach"))).
change(("Wilson, Majestic Bear",1),1,add(keyword("trample"))).
change(("Wilson, Majestic Bear",1),1,add(keyword("ward"))).
cost(("Wilson, Majestic Bear",1),give(exile,1,filter(self,anything))).
restriction(("Wilson, Majestic Bear",1),elsewhere).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Wilson, Refined Grizzly").
legal("Wilson, Refined Grizzly").
printed_size("Wilson, Refined Grizzly",2,2).
mana_value("Wilson, Refined Grizzly",2).
cost_symbol("Wilson, Refined Grizzly",1,g).
identity("Wilson, Refined Grizzly",g).
printed("Wilson, Refined Grizzly",supertype(legendary)).
printed("Wilson, Refined Grizzly",type(creature)).
printed("Wilson, Refined Grizzly",subtype(creature,"Bear")).
printed("Wilson, Refined Grizzly",subtype(creature,"Warrior")).
printed("Wilson, Refined Grizzly",color(g)).
printed("Wilson, Refined Grizzly",keyword("vigilance")).
printed("Wilson, Refined Grizzly",keyword("reach")).
printed("Wilson, Refined Grizzly",keyword("trample")).
printed("Wilson, Refined Grizzly",keyword("ward")).
printed("Wilson, Refined Grizzly",keyword("choose a background")).
printed("Wilson, Refined Grizzly",ability(("Wilson, Refined Grizzly",1))).
ability(("Wilson, Refined Grizzly",1),static).
governs(("Wilson, Refined Grizzly",1),unread(countering),filter(self,anything),always).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Wilson, Subtle Bear").
printed_size("Wilson, Subtle Bear",3,3).
mana_value("Wilson, Subtle Bear",3).
cost_symbol("Wilson, Subtle Bear",1,g).
cost_symbol("Wilson, Subtle Bear",2,u).
identity("Wilson, Subtle Bear",u).
identity("Wilson, Subtle Bear",g).
printed("Wilson, Subtle Bear",supertype(legendary)).
printed("Wilson, Subtle Bear",type(creature)).
printed("Wilson, Subtle Bear",subtype(creature,"Bear")).
printed("Wilson, Subtle Bear",subtype(creature,"Warrior")).
printed("Wilson, Subtle Bear",color(u)).
printed("Wilson, Subtle Bear",color(g)).
printed("Wilson, Subtle Bear",keyword("reach")).
printed("Wilson, Subtle Bear",keyword("trample")).
printed("Wilson, Subtle Bear",keyword("ward")).
printed("Wilson, Subtle Bear",ability(("Wilson, Subtle Bear",1))).
ability(("Wilson, Subtle Bear",1),static).
printed("Wilson, Subtle Bear",ability(("Wilson, Subtle Bear",2))).
ability(("Wilson, Subtle Bear",2),activated).
targeted(("Wilson, Subtle Bear",2)).
lasting(("Wilson, Subtle Bear",2)).
ability(("Wilson, Subtle Bear",3),static).
continuous(("Wilson, Subtle Bear",2),1,filter(target,anything),always).
change(("Wilson, Subtle Bear",2),1,add(ability(("Wilson, Subtle Bear",3)))).
cost(("Wilson, Subtle Bear",2),give(exile,1,filter(self,anything))).
restriction(("Wilson, Subtle Bear",2),elsewhere).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Wilson, Urbane Bear").
printed_size("Wilson, Urbane Bear",3,4).
mana_value("Wilson, Urbane Bear",3).
cost_symbol("Wilson, Urbane Bear",1,g).
cost_symbol("Wilson, Urbane Bear",2,w).
identity("Wilson, Urbane Bear",w).
identity("Wilson, Urbane Bear",g).
printed("Wilson, Urbane Bear",supertype(legendary)).
printed("Wilson, Urbane Bear",type(creature)).
printed("Wilson, Urbane Bear",subtype(creature,"Bear")).
printed("Wilson, Urbane Bear",subtype(creature,"Warrior")).
printed("Wilson, Urbane Bear",color(w)).
printed("Wilson, Urbane Bear",color(g)).
printed("Wilson, Urbane Bear",keyword("reach")).
printed("Wilson, Urbane Bear",keyword("trample")).
printed("Wilson, Urbane Bear",keyword("lifelink")).
printed("Wilson, Urbane Bear",keyword("ward")).
printed("Wilson, Urbane Bear",ability(("Wilson, Urbane Bear",1))).
ability(("Wilson, Urbane Bear",1),activated).
targeted(("Wilson, Urbane Bear",1)).
lasting(("Wilson, Urbane Bear",1)).
continuous(("Wilson, Urbane Bear",1),1,filter(target,anything),always).
change(("Wilson, Urbane Bear",1),1,add(keyword("lifelink"))).
cost(("Wilson, Urbane Bear",1),give(exile,1,filter(self,anything))).
restriction(("Wilson, Urbane Bear",1),elsewhere).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Wilt").
legal("Wilt").
mana_value("Wilt",2).
cost_symbol("Wilt",1,g).
identity("Wilt",g).
printed("Wilt",type(instant)).
printed("Wilt",color(g)).
printed("Wilt",keyword("cycling")).
printed("Wilt",ability(("Wilt",1))).
ability(("Wilt",1),spell).
targeted(("Wilt",1)).
target(("Wilt",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Wilt",1),1,slot(1),move(destroy)).
printed("Wilt",ability(("Wilt",2))).
ability(("Wilt",2),activated).
cost(("Wilt",2),give(discard,1,filter(self,anything))).
restriction(("Wilt",2),elsewhere).

card("Wilt in the Heat").
mana_value("Wilt in the Heat",4).
cost_symbol("Wilt in the Heat",1,r).
cost_symbol("Wilt in the Heat",2,w).
identity("Wilt in the Heat",w).
identity("Wilt in the Heat",r).
printed("Wilt in the Heat",type(instant)).
printed("Wilt in the Heat",color(w)).
printed("Wilt in the Heat",color(r)).
printed("Wilt in the Heat",ability(("Wilt in the Heat",1))).
ability(("Wilt in the Heat",1),spell).
targeted(("Wilt in the Heat",1)).
target(("Wilt in the Heat",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wilt in the Heat",1),1,slot(1),might(damage)).
instruction(("Wilt in the Heat",1),1,game,might(life)).
instruction(("Wilt in the Heat",1),1,slot(1),might(presence)).
instruction(("Wilt in the Heat",1),1,self,might(presence)).
instruction(("Wilt in the Heat",1),1,game,might(cards)).

card("Wilt-Leaf Cavaliers").
legal("Wilt-Leaf Cavaliers").
printed_size("Wilt-Leaf Cavaliers",3,4).
mana_value("Wilt-Leaf Cavaliers",3).
cost_symbol("Wilt-Leaf Cavaliers",1,g).
cost_symbol("Wilt-Leaf Cavaliers",1,w).
cost_symbol("Wilt-Leaf Cavaliers",2,g).
cost_symbol("Wilt-Leaf Cavaliers",2,w).
cost_symbol("Wilt-Leaf Cavaliers",3,g).
cost_symbol("Wilt-Leaf Cavaliers",3,w).
identity("Wilt-Leaf Cavaliers",w).
identity("Wilt-Leaf Cavaliers",g).
printed("Wilt-Leaf Cavaliers",type(creature)).
printed("Wilt-Leaf Cavaliers",subtype(creature,"Elf")).
printed("Wilt-Leaf Cavaliers",subtype(creature,"Knight")).
printed("Wilt-Leaf Cavaliers",color(w)).
printed("Wilt-Leaf Cavaliers",color(g)).
printed("Wilt-Leaf Cavaliers",keyword("vigilance")).

card("Wilt-Leaf Liege").
legal("Wilt-Leaf Liege").
printed_size("Wilt-Leaf Liege",4,4).
mana_value("Wilt-Leaf Liege",4).
cost_symbol("Wilt-Leaf Liege",1,g).
cost_symbol("Wilt-Leaf Liege",1,w).
cost_symbol("Wilt-Leaf Liege",2,g).
cost_symbol("Wilt-Leaf Liege",2,w).
cost_symbol("Wilt-Leaf Liege",3,g).
cost_symbol("Wilt-Leaf Liege",3,w).
identity("Wilt-Leaf Liege",w).
identity("Wilt-Leaf Liege",g).
printed("Wilt-Leaf Liege",type(creature)).
printed("Wilt-Leaf Liege",subtype(creature,"Elf")).
printed("Wilt-Leaf Liege",subtype(creature,"Knight")).
printed("Wilt-Leaf Liege",color(w)).
printed("Wilt-Leaf Liege",color(g)).
printed("Wilt-Leaf Liege",ability(("Wilt-Leaf Liege",1))).
ability(("Wilt-Leaf Liege",1),static).
continuous(("Wilt-Leaf Liege",1),1,filter(except(battlefield(you),self),both(color(g),type(creature))),always).
change(("Wilt-Leaf Liege",1),1,boost(1,1)).
printed("Wilt-Leaf Liege",ability(("Wilt-Leaf Liege",2))).
ability(("Wilt-Leaf Liege",2),static).
continuous(("Wilt-Leaf Liege",2),1,filter(except(battlefield(you),self),both(color(w),type(creature))),always).
change(("Wilt-Leaf Liege",2),1,boost(1,1)).
printed("Wilt-Leaf Liege",ability(("Wilt-Leaf Liege",3))).
ability(("Wilt-Leaf Liege",3),static).

card("Wily Bandar").
legal("Wily Bandar").
printed_size("Wily Bandar",1,1).
mana_value("Wily Bandar",1).
cost_symbol("Wily Bandar",1,g).
identity("Wily Bandar",g).
printed("Wily Bandar",type(creature)).
printed("Wily Bandar",subtype(creature,"Cat")).
printed("Wily Bandar",subtype(creature,"Monkey")).
printed("Wily Bandar",color(g)).
printed("Wily Bandar",ability(("Wily Bandar",1))).
ability(("Wily Bandar",1),activated).
lasting(("Wily Bandar",1)).
on_source(("Wily Bandar",1)).
continuous(("Wily Bandar",1),1,filter(target,anything),always).
change(("Wily Bandar",1),1,add(keyword("indestructible"))).
instruction(("Wily Bandar",1),1,self,grant("indestructible")).

card("Wily Goblin").
legal("Wily Goblin").
printed_size("Wily Goblin",1,1).
mana_value("Wily Goblin",2).
cost_symbol("Wily Goblin",1,r).
cost_symbol("Wily Goblin",2,r).
identity("Wily Goblin",r).
printed("Wily Goblin",type(creature)).
printed("Wily Goblin",subtype(creature,"Goblin")).
printed("Wily Goblin",subtype(creature,"Pirate")).
printed("Wily Goblin",color(r)).
printed("Wily Goblin",ability(("Wily Goblin",1))).
ability(("Wily Goblin",1),triggered).
triggers(("Wily Goblin",1),enters(filter(self,anything))).
instruction(("Wily Goblin",1),1,game,might(newcomers)).

card("Wind Dancer").
legal("Wind Dancer").
printed_size("Wind Dancer",1,1).
mana_value("Wind Dancer",2).
cost_symbol("Wind Dancer",1,u).
identity("Wind Dancer",u).
printed("Wind Dancer",type(creature)).
printed("Wind Dancer",subtype(creature,"Faerie")).
printed("Wind Dancer",color(u)).
printed("Wind Dancer",keyword("flying")).
printed("Wind Dancer",ability(("Wind Dancer",1))).
ability(("Wind Dancer",1),activated).
tap_cost(("Wind Dancer",1)).
targeted(("Wind Dancer",1)).
lasting(("Wind Dancer",1)).
continuous(("Wind Dancer",1),1,filter(target,anything),always).
change(("Wind Dancer",1),1,add(keyword("flying"))).
target(("Wind Dancer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wind Dancer",1),1,slot(1),grant("flying")).

card("Wind Drake").
legal("Wind Drake").
printed_size("Wind Drake",2,2).
mana_value("Wind Drake",3).
cost_symbol("Wind Drake",1,u).
identity("Wind Drake",u).
printed("Wind Drake",type(creature)).
printed("Wind Drake",subtype(creature,"Drake")).
printed("Wind Drake",color(u)).
printed("Wind Drake",keyword("flying")).

card("Wind-Kin Raiders").
legal("Wind-Kin Raiders").
printed_size("Wind-Kin Raiders",4,3).
mana_value("Wind-Kin Raiders",6).
cost_symbol("Wind-Kin Raiders",1,u).
cost_symbol("Wind-Kin Raiders",2,u).
identity("Wind-Kin Raiders",u).
printed("Wind-Kin Raiders",type(creature)).
printed("Wind-Kin Raiders",subtype(creature,"Human")).
printed("Wind-Kin Raiders",subtype(creature,"Artificer")).
printed("Wind-Kin Raiders",color(u)).
printed("Wind-Kin Raiders",keyword("improvise")).
printed("Wind-Kin Raiders",keyword("flying")).

card("Wind Sail").
legal("Wind Sail").
mana_value("Wind Sail",2).
cost_symbol("Wind Sail",1,u).
identity("Wind Sail",u).
printed("Wind Sail",type(sorcery)).
printed("Wind Sail",color(u)).
printed("Wind Sail",ability(("Wind Sail",1))).
ability(("Wind Sail",1),spell).
targeted(("Wind Sail",1)).
lasting(("Wind Sail",1)).
continuous(("Wind Sail",1),1,filter(target,anything),always).
change(("Wind Sail",1),1,add(keyword("flying"))).
target(("Wind Sail",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wind Sail",1),1,slot(1),grant("flying")).

card("Wind-Scarred Crag").
legal("Wind-Scarred Crag").
identity("Wind-Scarred Crag",w).
identity("Wind-Scarred Crag",r).
printed("Wind-Scarred Crag",type(land)).
printed("Wind-Scarred Crag",ability(("Wind-Scarred Crag",1))).
ability(("Wind-Scarred Crag",1),static).
on_entering(("Wind-Scarred Crag",1)).
instruction(("Wind-Scarred Crag",1),1,self,tap).
printed("Wind-Scarred Crag",ability(("Wind-Scarred Crag",2))).
ability(("Wind-Scarred Crag",2),triggered).
triggers(("Wind-Scarred Crag",2),enters(filter(self,anything))).
instruction(("Wind-Scarred Crag",2),1,players(you),gain_life(1)).
printed("Wind-Scarred Crag",ability(("Wind-Scarred Crag",3))).
ability(("Wind-Scarred Crag",3),activated).
tap_cost(("Wind-Scarred Crag",3)).
adds(("Wind-Scarred Crag",3),mana(or(r,w),1)).
instruction(("Wind-Scarred Crag",3),1,game,might(mana)).

card("Wind Shear").
legal("Wind Shear").
mana_value("Wind Shear",3).
cost_symbol("Wind Shear",1,g).
identity("Wind Shear",g).
printed("Wind Shear",type(instant)).
printed("Wind Shear",color(g)).
printed("Wind Shear",ability(("Wind Shear",1))).
ability(("Wind Shear",1),spell).
lasting(("Wind Shear",1)).
continuous(("Wind Shear",1),1,filter(only(battlefield(everyone),attacking),both(type(creature),keyword("flying"))),always).
change(("Wind Shear",1),1,boost(-2,-2)).
change(("Wind Shear",1),1,remove(keyword("flying"))).
instruction(("Wind Shear",1),1,all,might(brief(size))).
instruction(("Wind Shear",1),1,all,might(presence)).
instruction(("Wind Shear",1),1,all,might(brief(traits))).

card("Wind Spirit").
legal("Wind Spirit").
printed_size("Wind Spirit",3,2).
mana_value("Wind Spirit",5).
cost_symbol("Wind Spirit",1,u).
identity("Wind Spirit",u).
printed("Wind Spirit",type(creature)).
printed("Wind Spirit",subtype(creature,"Elemental")).
printed("Wind Spirit",subtype(creature,"Spirit")).
printed("Wind Spirit",color(u)).
printed("Wind Spirit",keyword("flying")).
printed("Wind Spirit",keyword("menace")).

card("Wind Strider").
legal("Wind Strider").
printed_size("Wind Strider",3,3).
mana_value("Wind Strider",5).
cost_symbol("Wind Strider",1,u).
identity("Wind Strider",u).
printed("Wind Strider",type(creature)).
printed("Wind Strider",subtype(creature,"Merfolk")).
printed("Wind Strider",subtype(creature,"Wizard")).
printed("Wind Strider",color(u)).
printed("Wind Strider",keyword("flash")).
printed("Wind Strider",keyword("flying")).

card("Wind Zendikon").
legal("Wind Zendikon").
mana_value("Wind Zendikon",1).
cost_symbol("Wind Zendikon",1,u).
identity("Wind Zendikon",u).
printed("Wind Zendikon",type(enchantment)).
printed("Wind Zendikon",subtype(enchantment,"Aura")).
printed("Wind Zendikon",color(u)).
printed("Wind Zendikon",keyword("enchant")).
printed("Wind Zendikon",ability(("Wind Zendikon",1))).
ability(("Wind Zendikon",1),static).
enchants(("Wind Zendikon",1)).
target(("Wind Zendikon",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Wind Zendikon",ability(("Wind Zendikon",2))).
ability(("Wind Zendikon",2),static).
continuous(("Wind Zendikon",2),1,filter(attached,anything),always).
change(("Wind Zendikon",2),1,clear(colors)).
change(("Wind Zendikon",2),1,add(color(u))).
change(("Wind Zendikon",2),1,add(subtype(creature,"Elemental"))).
change(("Wind Zendikon",2),1,add(type(creature))).
change(("Wind Zendikon",2),1,set_size(2,2)).
change(("Wind Zendikon",2),1,add(keyword("flying"))).
printed("Wind Zendikon",ability(("Wind Zendikon",3))).
ability(("Wind Zendikon",3),triggered).
triggers(("Wind Zendikon",3),dies(filter(attached,anything))).
instruction(("Wind Zendikon",3),1,game,might(cards)).

card("Windborn Muse").
legal("Windborn Muse").
printed_size("Windborn Muse",2,3).
mana_value("Windborn Muse",4).
cost_symbol("Windborn Muse",1,w).
identity("Windborn Muse",w).
printed("Windborn Muse",type(creature)).
printed("Windborn Muse",subtype(creature,"Spirit")).
printed("Windborn Muse",color(w)).
printed("Windborn Muse",keyword("flying")).
printed("Windborn Muse",ability(("Windborn Muse",1))).
ability(("Windborn Muse",1),static).

card("Windborne Charge").
legal("Windborne Charge").
mana_value("Windborne Charge",4).
cost_symbol("Windborne Charge",1,w).
cost_symbol("Windborne Charge",2,w).
identity("Windborne Charge",w).
printed("Windborne Charge",type(sorcery)).
printed("Windborne Charge",color(w)).
printed("Windborne Charge",ability(("Windborne Charge",1))).
ability(("Windborne Charge",1),spell).
targeted(("Windborne Charge",1)).
lasting(("Windborne Charge",1)).
continuous(("Windborne Charge",1),1,filter(target,anything),always).
change(("Windborne Charge",1),1,boost(2,2)).
change(("Windborne Charge",1),1,add(keyword("flying"))).
target(("Windborne Charge",1),1,2,2,permanent(filter(battlefield(you),type(creature)))).
instruction(("Windborne Charge",1),1,slot(1),boost(2,2)).
instruction(("Windborne Charge",1),1,slot(1),grant("flying")).

card("Windbrisk Heights").
legal("Windbrisk Heights").
identity("Windbrisk Heights",w).
printed("Windbrisk Heights",type(land)).
printed("Windbrisk Heights",keyword("hideaway")).
printed("Windbrisk Heights",ability(("Windbrisk Heights",1))).
ability(("Windbrisk Heights",1),static).
on_entering(("Windbrisk Heights",1)).
instruction(("Windbrisk Heights",1),1,self,tap).
printed("Windbrisk Heights",ability(("Windbrisk Heights",2))).
ability(("Windbrisk Heights",2),activated).
tap_cost(("Windbrisk Heights",2)).
adds(("Windbrisk Heights",2),mana(w,1)).
instruction(("Windbrisk Heights",2),1,game,might(mana)).
printed("Windbrisk Heights",ability(("Windbrisk Heights",3))).
ability(("Windbrisk Heights",3),activated).
tap_cost(("Windbrisk Heights",3)).
triggers(keyword("hideaway"),enters(filter(self,anything))).
instruction(keyword("hideaway"),1,game,might(cards)).

card("Windbrisk Raptor").
legal("Windbrisk Raptor").
printed_size("Windbrisk Raptor",5,7).
mana_value("Windbrisk Raptor",7).
cost_symbol("Windbrisk Raptor",1,w).
cost_symbol("Windbrisk Raptor",2,w).
identity("Windbrisk Raptor",w).
printed("Windbrisk Raptor",type(creature)).
printed("Windbrisk Raptor",subtype(creature,"Bird")).
printed("Windbrisk Raptor",color(w)).
printed("Windbrisk Raptor",keyword("flying")).
printed("Windbrisk Raptor",ability(("Windbrisk Raptor",1))).
ability(("Windbrisk Raptor",1),static).
continuous(("Windbrisk Raptor",1),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("Windbrisk Raptor",1),1,add(keyword("lifelink"))).

card("Windcaller Aven").
legal("Windcaller Aven").
printed_size("Windcaller Aven",4,3).
mana_value("Windcaller Aven",6).
cost_symbol("Windcaller Aven",1,u).
cost_symbol("Windcaller Aven",2,u).
identity("Windcaller Aven",u).
printed("Windcaller Aven",type(creature)).
printed("Windcaller Aven",subtype(creature,"Bird")).
printed("Windcaller Aven",subtype(creature,"Wizard")).
printed("Windcaller Aven",color(u)).
printed("Windcaller Aven",keyword("flying")).
printed("Windcaller Aven",keyword("cycling")).
printed("Windcaller Aven",ability(("Windcaller Aven",1))).
ability(("Windcaller Aven",1),activated).
cost(("Windcaller Aven",1),give(discard,1,filter(self,anything))).
restriction(("Windcaller Aven",1),elsewhere).
printed("Windcaller Aven",ability(("Windcaller Aven",2))).
ability(("Windcaller Aven",2),triggered).
targeted(("Windcaller Aven",2)).
lasting(("Windcaller Aven",2)).
continuous(("Windcaller Aven",2),1,filter(target,anything),always).
change(("Windcaller Aven",2),1,add(keyword("flying"))).

card("Windcrag Siege").
legal("Windcrag Siege").
mana_value("Windcrag Siege",3).
cost_symbol("Windcrag Siege",1,r).
cost_symbol("Windcrag Siege",2,w).
identity("Windcrag Siege",w).
identity("Windcrag Siege",r).
printed("Windcrag Siege",type(enchantment)).
printed("Windcrag Siege",color(w)).
printed("Windcrag Siege",color(r)).
choice("Windcrag Siege",mode,value("mardu")).
choice("Windcrag Siege",mode,value("jeskai")).
printed("Windcrag Siege",ability(("Windcrag Siege",1))).
ability(("Windcrag Siege",1),static).
printed("Windcrag Siege",ability(("Windcrag Siege",2))).
ability(("Windcrag Siege",2),static).
governs(("Windcrag Siege",2),unread(triggering),all,always).
printed("Windcrag Siege",ability(("Windcrag Siege",3))).
ability(("Windcrag Siege",3),static).
ability(("Windcrag Siege",4),triggered).
lasting(("Windcrag Siege",4)).
continuous(("Windcrag Siege",4),1,filter(target,anything),always).
change(("Windcrag Siege",4),1,add(keyword("lifelink"))).
change(("Windcrag Siege",4),1,add(keyword("haste"))).
may_trigger(("Windcrag Siege",4),turn_begins(you)).
instruction(("Windcrag Siege",4),1,future,might(anything)).
continuous(("Windcrag Siege",3),1,filter(self,anything),chose(mode,"jeskai")).
change(("Windcrag Siege",3),1,add(ability(("Windcrag Siege",4)))).

card("Windfall").
legal("Windfall").
mana_value("Windfall",3).
cost_symbol("Windfall",1,u).
identity("Windfall",u).
printed("Windfall",type(sorcery)).
printed("Windfall",color(u)).
printed("Windfall",ability(("Windfall",1))).
ability(("Windfall",1),spell).
instruction(("Windfall",1),1,game,might(cards)).

card("Windgrace Acolyte").
legal("Windgrace Acolyte").
printed_size("Windgrace Acolyte",3,2).
mana_value("Windgrace Acolyte",5).
cost_symbol("Windgrace Acolyte",1,b).
identity("Windgrace Acolyte",b).
printed("Windgrace Acolyte",type(creature)).
printed("Windgrace Acolyte",subtype(creature,"Cat")).
printed("Windgrace Acolyte",subtype(creature,"Warrior")).
printed("Windgrace Acolyte",color(b)).
printed("Windgrace Acolyte",keyword("flying")).
printed("Windgrace Acolyte",ability(("Windgrace Acolyte",1))).
ability(("Windgrace Acolyte",1),triggered).
triggers(("Windgrace Acolyte",1),enters(filter(self,anything))).
instruction(("Windgrace Acolyte",1),1,game,might(cards)).
instruction(("Windgrace Acolyte",1),2,players(you),gain_life(3)).

card("Windgrace's Judgment").
legal("Windgrace's Judgment").
mana_value("Windgrace's Judgment",5).
cost_symbol("Windgrace's Judgment",1,b).
cost_symbol("Windgrace's Judgment",2,g).
identity("Windgrace's Judgment",b).
identity("Windgrace's Judgment",g).
printed("Windgrace's Judgment",type(instant)).
printed("Windgrace's Judgment",color(b)).
printed("Windgrace's Judgment",color(g)).
printed("Windgrace's Judgment",ability(("Windgrace's Judgment",1))).
ability(("Windgrace's Judgment",1),spell).
targeted(("Windgrace's Judgment",1)).
target(("Windgrace's Judgment",1),1,1,1,roughly(permanent(filter(battlefield(everyone),non(type(land)))))).
instruction(("Windgrace's Judgment",1),1,slot(1),might(presence)).
instruction(("Windgrace's Judgment",1),1,game,might(cards)).

card("Winding Canyons").
legal("Winding Canyons").
printed("Winding Canyons",type(land)).
printed("Winding Canyons",ability(("Winding Canyons",1))).
ability(("Winding Canyons",1),activated).
tap_cost(("Winding Canyons",1)).
adds(("Winding Canyons",1),mana(c,1)).
instruction(("Winding Canyons",1),1,game,might(mana)).
printed("Winding Canyons",ability(("Winding Canyons",2))).
ability(("Winding Canyons",2),activated).
tap_cost(("Winding Canyons",2)).

card("Winding Constrictor").
legal("Winding Constrictor").
printed_size("Winding Constrictor",2,3).
mana_value("Winding Constrictor",2).
cost_symbol("Winding Constrictor",1,b).
cost_symbol("Winding Constrictor",2,g).
identity("Winding Constrictor",b).
identity("Winding Constrictor",g).
printed("Winding Constrictor",type(creature)).
printed("Winding Constrictor",subtype(creature,"Snake")).
printed("Winding Constrictor",color(b)).
printed("Winding Constrictor",color(g)).
printed("Winding Constrictor",ability(("Winding Constrictor",1))).
ability(("Winding Constrictor",1),static).
governs(("Winding Constrictor",1),more_counters(any,plus_one),filter(battlefield(you),either(type(artifact),type(creature))),always).
printed("Winding Constrictor",ability(("Winding Constrictor",2))).
ability(("Winding Constrictor",2),static).

card("Winding Way").
legal("Winding Way").
mana_value("Winding Way",2).
cost_symbol("Winding Way",1,g).
identity("Winding Way",g).
printed("Winding Way",type(sorcery)).
printed("Winding Way",color(g)).
printed("Winding Way",ability(("Winding Way",1))).
ability(("Winding Way",1),spell).
instruction(("Winding Way",1),1,game,might(cards)).

card("Winding Wurm").
legal("Winding Wurm").
printed_size("Winding Wurm",6,6).
mana_value("Winding Wurm",5).
cost_symbol("Winding Wurm",1,g).
identity("Winding Wurm",g).
printed("Winding Wurm",type(creature)).
printed("Winding Wurm",subtype(creature,"Wurm")).
printed("Winding Wurm",color(g)).
printed("Winding Wurm",keyword("echo")).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Windmill Farm").
printed("Windmill Farm",type(plane)).
printed("Windmill Farm",subtype(plane,"Amsterdam")).
printed("Windmill Farm",ability(("Windmill Farm",1))).
ability(("Windmill Farm",1),triggered).
may_trigger(("Windmill Farm",1),turn_begins(you)).
instruction(("Windmill Farm",1),1,all,might(traits)).
instruction(("Windmill Farm",1),1,game,might(newcomers)).
printed("Windmill Farm",ability(("Windmill Farm",2))).
ability(("Windmill Farm",2),activated).
cost(("Windmill Farm",2),unknown).
instruction(("Windmill Farm",2),1,future,might(anything)).

card("Windmill Slam").
mana_value("Windmill Slam",7).
printed("Windmill Slam",type(sorcery)).
printed("Windmill Slam",keyword("miracle")).
printed("Windmill Slam",ability(("Windmill Slam",1))).
ability(("Windmill Slam",1),spell).
instruction(("Windmill Slam",1),1,game,might(newcomers)).
instruction(("Windmill Slam",1),1,all,might(damage)).
instruction(("Windmill Slam",1),1,game,might(life)).

card("Windreader Sphinx").
legal("Windreader Sphinx").
printed_size("Windreader Sphinx",3,7).
mana_value("Windreader Sphinx",7).
cost_symbol("Windreader Sphinx",1,u).
cost_symbol("Windreader Sphinx",2,u).
identity("Windreader Sphinx",u).
printed("Windreader Sphinx",type(creature)).
printed("Windreader Sphinx",subtype(creature,"Sphinx")).
printed("Windreader Sphinx",color(u)).
printed("Windreader Sphinx",keyword("flying")).
printed("Windreader Sphinx",ability(("Windreader Sphinx",1))).
ability(("Windreader Sphinx",1),triggered).

card("Windreaper Falcon").
legal("Windreaper Falcon").
printed_size("Windreaper Falcon",1,1).
mana_value("Windreaper Falcon",3).
cost_symbol("Windreaper Falcon",1,r).
cost_symbol("Windreaper Falcon",2,g).
identity("Windreaper Falcon",r).
identity("Windreaper Falcon",g).
printed("Windreaper Falcon",type(creature)).
printed("Windreaper Falcon",subtype(creature,"Bird")).
printed("Windreaper Falcon",color(r)).
printed("Windreaper Falcon",color(g)).
printed("Windreaper Falcon",keyword("flying")).
printed("Windreaper Falcon",keyword("protection from blue")).
shield(keyword("protection from blue"),protection,filter(self,color(u))).

card("Windreaver").
legal("Windreaver").
printed_size("Windreaver",1,3).
mana_value("Windreaver",5).
cost_symbol("Windreaver",1,w).
cost_symbol("Windreaver",2,u).
identity("Windreaver",w).
identity("Windreaver",u).
printed("Windreaver",type(creature)).
printed("Windreaver",subtype(creature,"Elemental")).
printed("Windreaver",color(w)).
printed("Windreaver",color(u)).
printed("Windreaver",keyword("flying")).
printed("Windreaver",ability(("Windreaver",1))).
ability(("Windreaver",1),activated).
lasting(("Windreaver",1)).
on_source(("Windreaver",1)).
continuous(("Windreaver",1),1,filter(target,anything),always).
change(("Windreaver",1),1,add(keyword("vigilance"))).
instruction(("Windreaver",1),1,self,grant("vigilance")).
printed("Windreaver",ability(("Windreaver",2))).
ability(("Windreaver",2),activated).
lasting(("Windreaver",2)).
on_source(("Windreaver",2)).
continuous(("Windreaver",2),1,filter(target,anything),always).
change(("Windreaver",2),1,boost(0,1)).
instruction(("Windreaver",2),1,self,boost(0,1)).
printed("Windreaver",ability(("Windreaver",3))).
ability(("Windreaver",3),activated).
lasting(("Windreaver",3)).
on_source(("Windreaver",3)).
continuous(("Windreaver",3),1,filter(target,anything),always).
change(("Windreaver",3),1,switch_size).
instruction(("Windreaver",3),1,self,might(brief(size))).
instruction(("Windreaver",3),1,self,might(presence)).
printed("Windreaver",ability(("Windreaver",4))).
ability(("Windreaver",4),activated).
instruction(("Windreaver",4),1,self,move(bounce)).

card("Windriddle Palaces").
printed("Windriddle Palaces",type(plane)).
printed("Windriddle Palaces",subtype(plane,"Belenon")).
printed("Windriddle Palaces",ability(("Windriddle Palaces",1))).
ability(("Windriddle Palaces",1),static).
printed("Windriddle Palaces",ability(("Windriddle Palaces",2))).
ability(("Windriddle Palaces",2),static).
printed("Windriddle Palaces",ability(("Windriddle Palaces",3))).
ability(("Windriddle Palaces",3),triggered).

card("Windrider Eel").
legal("Windrider Eel").
printed_size("Windrider Eel",2,2).
mana_value("Windrider Eel",4).
cost_symbol("Windrider Eel",1,u).
identity("Windrider Eel",u).
printed("Windrider Eel",type(creature)).
printed("Windrider Eel",subtype(creature,"Fish")).
printed("Windrider Eel",color(u)).
printed("Windrider Eel",keyword("flying")).
printed("Windrider Eel",ability(("Windrider Eel",1))).
ability(("Windrider Eel",1),triggered).
lasting(("Windrider Eel",1)).
on_source(("Windrider Eel",1)).
continuous(("Windrider Eel",1),1,filter(target,anything),always).
change(("Windrider Eel",1),1,boost(2,2)).
triggers(("Windrider Eel",1),enters(filter(battlefield(you),type(land)))).
instruction(("Windrider Eel",1),1,self,boost(2,2)).

card("Windrider Patrol").
legal("Windrider Patrol").
printed_size("Windrider Patrol",4,3).
mana_value("Windrider Patrol",5).
cost_symbol("Windrider Patrol",1,u).
cost_symbol("Windrider Patrol",2,u).
identity("Windrider Patrol",u).
printed("Windrider Patrol",type(creature)).
printed("Windrider Patrol",subtype(creature,"Merfolk")).
printed("Windrider Patrol",subtype(creature,"Wizard")).
printed("Windrider Patrol",color(u)).
printed("Windrider Patrol",keyword("flying")).
printed("Windrider Patrol",ability(("Windrider Patrol",1))).
ability(("Windrider Patrol",1),triggered).

card("Windrider Wizard").
legal("Windrider Wizard").
printed_size("Windrider Wizard",2,2).
mana_value("Windrider Wizard",3).
cost_symbol("Windrider Wizard",1,u).
identity("Windrider Wizard",u).
printed("Windrider Wizard",type(creature)).
printed("Windrider Wizard",subtype(creature,"Human")).
printed("Windrider Wizard",subtype(creature,"Wizard")).
printed("Windrider Wizard",color(u)).
printed("Windrider Wizard",keyword("flying")).
printed("Windrider Wizard",ability(("Windrider Wizard",1))).
ability(("Windrider Wizard",1),triggered).
triggers(("Windrider Wizard",1),cast(you,filter(self,either(either(type(instant),type(sorcery)),subtype(creature,"Wizard"))))).
instruction(("Windrider Wizard",1),1,game,might(cards)).

card("Winds of Abandon").
legal("Winds of Abandon").
mana_value("Winds of Abandon",2).
cost_symbol("Winds of Abandon",1,w).
identity("Winds of Abandon",w).
printed("Winds of Abandon",type(sorcery)).
printed("Winds of Abandon",color(w)).
printed("Winds of Abandon",keyword("overload")).
printed("Winds of Abandon",ability(("Winds of Abandon",1))).
ability(("Winds of Abandon",1),spell).
targeted(("Winds of Abandon",1)).
target(("Winds of Abandon",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Winds of Abandon",1),1,slot(1),move(exile)).
instruction(("Winds of Abandon",1),2,future,might(anything)).

card("Winds of Change").
legal("Winds of Change").
mana_value("Winds of Change",1).
cost_symbol("Winds of Change",1,r).
identity("Winds of Change",r).
printed("Winds of Change",type(sorcery)).
printed("Winds of Change",color(r)).
printed("Winds of Change",ability(("Winds of Change",1))).
ability(("Winds of Change",1),spell).
instruction(("Winds of Change",1),1,game,might(cards)).

card("Winds of Qal Sisma").
legal("Winds of Qal Sisma").
mana_value("Winds of Qal Sisma",2).
cost_symbol("Winds of Qal Sisma",1,g).
identity("Winds of Qal Sisma",g).
printed("Winds of Qal Sisma",type(instant)).
printed("Winds of Qal Sisma",color(g)).
printed("Winds of Qal Sisma",ability(("Winds of Qal Sisma",1))).
ability(("Winds of Qal Sisma",1),spell).
instruction(("Winds of Qal Sisma",1),1,future,might(shield)).

card("Winds of Rath").
legal("Winds of Rath").
mana_value("Winds of Rath",5).
cost_symbol("Winds of Rath",1,w).
cost_symbol("Winds of Rath",2,w).
identity("Winds of Rath",w).
printed("Winds of Rath",type(sorcery)).
printed("Winds of Rath",color(w)).
printed("Winds of Rath",ability(("Winds of Rath",1))).
ability(("Winds of Rath",1),spell).
instruction(("Winds of Rath",1),1,each(filter(except(battlefield(everyone),enchanted),type(creature))),move(destroy)).

card("Winds of Rebuke").
legal("Winds of Rebuke").
mana_value("Winds of Rebuke",2).
cost_symbol("Winds of Rebuke",1,u).
identity("Winds of Rebuke",u).
printed("Winds of Rebuke",type(instant)).
printed("Winds of Rebuke",color(u)).
printed("Winds of Rebuke",ability(("Winds of Rebuke",1))).
ability(("Winds of Rebuke",1),spell).
targeted(("Winds of Rebuke",1)).
target(("Winds of Rebuke",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Winds of Rebuke",1),1,slot(1),move(bounce)).
instruction(("Winds of Rebuke",1),2,game,might(cards)).

card("Windscouter").
legal("Windscouter").
printed_size("Windscouter",3,3).
mana_value("Windscouter",4).
cost_symbol("Windscouter",1,u).
identity("Windscouter",u).
printed("Windscouter",type(creature)).
printed("Windscouter",subtype(creature,"Human")).
printed("Windscouter",subtype(creature,"Scout")).
printed("Windscouter",color(u)).
printed("Windscouter",keyword("flying")).
printed("Windscouter",ability(("Windscouter",1))).
ability(("Windscouter",1),triggered).

card("Windseeker Centaur").
legal("Windseeker Centaur").
printed_size("Windseeker Centaur",2,2).
mana_value("Windseeker Centaur",3).
cost_symbol("Windseeker Centaur",1,r).
cost_symbol("Windseeker Centaur",2,r).
identity("Windseeker Centaur",r).
printed("Windseeker Centaur",type(creature)).
printed("Windseeker Centaur",subtype(creature,"Centaur")).
printed("Windseeker Centaur",color(r)).
printed("Windseeker Centaur",keyword("vigilance")).

card("Windshaper Planetar").
legal("Windshaper Planetar").
printed_size("Windshaper Planetar",4,4).
mana_value("Windshaper Planetar",5).
cost_symbol("Windshaper Planetar",1,w).
identity("Windshaper Planetar",w).
printed("Windshaper Planetar",type(creature)).
printed("Windshaper Planetar",subtype(creature,"Angel")).
printed("Windshaper Planetar",color(w)).
printed("Windshaper Planetar",keyword("flash")).
printed("Windshaper Planetar",keyword("flying")).
printed("Windshaper Planetar",ability(("Windshaper Planetar",1))).
ability(("Windshaper Planetar",1),triggered).
may_trigger(("Windshaper Planetar",1),enters(filter(self,anything))).
instruction(("Windshaper Planetar",1),1,future,might(anything)).

card("Windstorm").
legal("Windstorm").
mana_value("Windstorm",1).
cost_symbol("Windstorm",1,g).
identity("Windstorm",g).
printed("Windstorm",type(instant)).
printed("Windstorm",color(g)).
printed("Windstorm",ability(("Windstorm",1))).
ability(("Windstorm",1),spell).
instruction(("Windstorm",1),1,each(filter(battlefield(everyone),both(type(creature),keyword("flying")))),damage(x)).
x_symbols("Windstorm",1).

card("Windstorm Drake").
legal("Windstorm Drake").
printed_size("Windstorm Drake",3,3).
mana_value("Windstorm Drake",5).
cost_symbol("Windstorm Drake",1,u).
identity("Windstorm Drake",u).
printed("Windstorm Drake",type(creature)).
printed("Windstorm Drake",subtype(creature,"Drake")).
printed("Windstorm Drake",color(u)).
printed("Windstorm Drake",keyword("flying")).
printed("Windstorm Drake",ability(("Windstorm Drake",1))).
ability(("Windstorm Drake",1),static).
continuous(("Windstorm Drake",1),1,filter(except(battlefield(you),self),both(type(creature),keyword("flying"))),always).
change(("Windstorm Drake",1),1,boost(1,0)).

card("Windswept Heath").
legal("Windswept Heath").
printed("Windswept Heath",type(land)).
printed("Windswept Heath",ability(("Windswept Heath",1))).
ability(("Windswept Heath",1),activated).
tap_cost(("Windswept Heath",1)).
cost(("Windswept Heath",1),pay("life",1)).
cost(("Windswept Heath",1),give(sacrifice,1,filter(self,anything))).
instruction(("Windswept Heath",1),1,game,might(newcomers)).
instruction(("Windswept Heath",1),1,game,might(cards)).
instruction(("Windswept Heath",1),1,game,might(life)).
instruction(("Windswept Heath",1),1,all,might(counters)).

card("Windswift Slice").
legal("Windswift Slice").
mana_value("Windswift Slice",3).
cost_symbol("Windswift Slice",1,g).
identity("Windswift Slice",g).
printed("Windswift Slice",type(instant)).
printed("Windswift Slice",color(g)).
printed("Windswift Slice",ability(("Windswift Slice",1))).
ability(("Windswift Slice",1),spell).
targeted(("Windswift Slice",1)).
target(("Windswift Slice",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Windswift Slice",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Windswift Slice",1),1,slot(1),might(damage)).
instruction(("Windswift Slice",1),1,slot(2),might(damage)).
instruction(("Windswift Slice",1),1,game,might(life)).
instruction(("Windswift Slice",1),1,game,might(newcomers)).

card("Windurst, Federation Center").
legal("Windurst, Federation Center").
identity("Windurst, Federation Center",w).
identity("Windurst, Federation Center",g).
printed("Windurst, Federation Center",type(land)).
printed("Windurst, Federation Center",subtype(land,"Town")).
printed("Windurst, Federation Center",ability(("Windurst, Federation Center",1))).
ability(("Windurst, Federation Center",1),static).
on_entering(("Windurst, Federation Center",1)).
instruction(("Windurst, Federation Center",1),1,self,tap).
printed("Windurst, Federation Center",ability(("Windurst, Federation Center",2))).
ability(("Windurst, Federation Center",2),activated).
tap_cost(("Windurst, Federation Center",2)).
adds(("Windurst, Federation Center",2),mana(or(g,w),1)).
instruction(("Windurst, Federation Center",2),1,game,might(mana)).

card("Windwright Mage").
legal("Windwright Mage").
printed_size("Windwright Mage",2,2).
mana_value("Windwright Mage",3).
cost_symbol("Windwright Mage",1,w).
cost_symbol("Windwright Mage",2,u).
cost_symbol("Windwright Mage",3,b).
identity("Windwright Mage",w).
identity("Windwright Mage",u).
identity("Windwright Mage",b).
printed("Windwright Mage",type(artifact)).
printed("Windwright Mage",type(creature)).
printed("Windwright Mage",subtype(creature,"Human")).
printed("Windwright Mage",subtype(creature,"Wizard")).
printed("Windwright Mage",color(w)).
printed("Windwright Mage",color(u)).
printed("Windwright Mage",color(b)).
printed("Windwright Mage",keyword("lifelink")).
printed("Windwright Mage",ability(("Windwright Mage",1))).
ability(("Windwright Mage",1),static).
continuous(("Windwright Mage",1),1,filter(self,anything),exists(filter(graveyard(you),type(artifact)))).
change(("Windwright Mage",1),1,add(keyword("flying"))).

card("Windy City Aven").
printed_size("Windy City Aven",4,3).
mana_value("Windy City Aven",4).
cost_symbol("Windy City Aven",1,u).
cost_symbol("Windy City Aven",2,u).
identity("Windy City Aven",u).
printed("Windy City Aven",type(creature)).
printed("Windy City Aven",subtype(creature,"Bird")).
printed("Windy City Aven",subtype(creature,"Warrior")).
printed("Windy City Aven",color(u)).
printed("Windy City Aven",keyword("flying")).
printed("Windy City Aven",ability(("Windy City Aven",1))).
ability(("Windy City Aven",1),activated).
cost(("Windy City Aven",1),unknown).
instruction(("Windy City Aven",1),1,future,might(anything)).
printed("Windy City Aven",ability(("Windy City Aven",2))).
ability(("Windy City Aven",2),triggered).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

card("Windy City Elemental").
printed_size("Windy City Elemental",4,4).
mana_value("Windy City Elemental",5).
cost_symbol("Windy City Elemental",1,w).
cost_symbol("Windy City Elemental",2,w).
identity("Windy City Elemental",w).
printed("Windy City Elemental",type(creature)).
printed("Windy City Elemental",subtype(creature,"Elemental")).
printed("Windy City Elemental",color(w)).
printed("Windy City Elemental",keyword("flying")).
printed("Windy City Elemental",keyword("ascend")).
printed("Windy City Elemental",ability(("Windy City Elemental",1))).
ability(("Windy City Elemental",1),triggered).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

card("Wine of Blood and Iron").
legal("Wine of Blood and Iron").
mana_value("Wine of Blood and Iron",3).
printed("Wine of Blood and Iron",type(artifact)).
printed("Wine of Blood and Iron",ability(("Wine of Blood and Iron",1))).
ability(("Wine of Blood and Iron",1),activated).
targeted(("Wine of Blood and Iron",1)).
lasting(("Wine of Blood and Iron",1)).
unmodelled(("Wine of Blood and Iron",1),size,filter(target,anything)).
target(("Wine of Blood and Iron",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wine of Blood and Iron",1),1,slot(1),might(brief(size))).
instruction(("Wine of Blood and Iron",1),1,future,might(presence)).
instruction(("Wine of Blood and Iron",1),1,game,might(cards)).

card("Wing Commando").
legal("Wing Commando").
printed_size("Wing Commando",2,2).
mana_value("Wing Commando",3).
cost_symbol("Wing Commando",1,u).
identity("Wing Commando",u).
printed("Wing Commando",type(creature)).
printed("Wing Commando",subtype(creature,"Human")).
printed("Wing Commando",subtype(creature,"Soldier")).
printed("Wing Commando",color(u)).
printed("Wing Commando",keyword("flying")).
printed("Wing Commando",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Wing It").
legal("Wing It").
mana_value("Wing It",2).
cost_symbol("Wing It",1,w).
identity("Wing It",w).
printed("Wing It",type(instant)).
printed("Wing It",color(w)).
printed("Wing It",ability(("Wing It",1))).
ability(("Wing It",1),spell).
targeted(("Wing It",1)).
lasting(("Wing It",1)).
continuous(("Wing It",1),1,filter(target,anything),always).
change(("Wing It",1),1,boost(2,2)).
target(("Wing It",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wing It",1),1,slot(1),boost(2,2)).
instruction(("Wing It",1),2,slot(1),put("flying",1)).

card("Wing Puncture").
legal("Wing Puncture").
mana_value("Wing Puncture",1).
cost_symbol("Wing Puncture",1,g).
identity("Wing Puncture",g).
printed("Wing Puncture",type(instant)).
printed("Wing Puncture",color(g)).
printed("Wing Puncture",ability(("Wing Puncture",1))).
ability(("Wing Puncture",1),spell).
targeted(("Wing Puncture",1)).
target(("Wing Puncture",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Wing Puncture",1),2,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Wing Puncture",1),1,slot(1),might(damage)).
instruction(("Wing Puncture",1),1,slot(2),might(damage)).
instruction(("Wing Puncture",1),1,game,might(life)).

card("Wing Shards").
legal("Wing Shards").
mana_value("Wing Shards",3).
cost_symbol("Wing Shards",1,w).
cost_symbol("Wing Shards",2,w).
identity("Wing Shards",w).
printed("Wing Shards",type(instant)).
printed("Wing Shards",color(w)).
printed("Wing Shards",keyword("storm")).
printed("Wing Shards",ability(("Wing Shards",1))).
ability(("Wing Shards",1),spell).
targeted(("Wing Shards",1)).
target(("Wing Shards",1),1,1,1,player(everyone)).
instruction(("Wing Shards",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Wing Shards",1),1,game,might(cards)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Wing Shredder").
legal("Wing Shredder").
printed_size("Wing Shredder",3,5).
mana_value("Wing Shredder",3).
costless("Wing Shredder").
identity("Wing Shredder",g).
printed("Wing Shredder",type(creature)).
printed("Wing Shredder",subtype(creature,"Werewolf")).
printed("Wing Shredder",color(g)).
printed("Wing Shredder",keyword("reach")).
printed("Wing Shredder",keyword("nightbound")).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Wing Shredder","Bird Admirer // Wing Shredder",2).

card("Wing Snare").
legal("Wing Snare").
mana_value("Wing Snare",3).
cost_symbol("Wing Snare",1,g).
identity("Wing Snare",g).
printed("Wing Snare",type(sorcery)).
printed("Wing Snare",color(g)).
printed("Wing Snare",ability(("Wing Snare",1))).
ability(("Wing Snare",1),spell).
targeted(("Wing Snare",1)).
target(("Wing Snare",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Wing Snare",1),1,slot(1),move(destroy)).

card("Wing Splicer").
legal("Wing Splicer").
printed_size("Wing Splicer",1,1).
mana_value("Wing Splicer",4).
cost_symbol("Wing Splicer",1,u).
identity("Wing Splicer",u).
printed("Wing Splicer",type(creature)).
printed("Wing Splicer",subtype(creature,"Phyrexian")).
printed("Wing Splicer",subtype(creature,"Human")).
printed("Wing Splicer",subtype(creature,"Artificer")).
printed("Wing Splicer",color(u)).
printed("Wing Splicer",ability(("Wing Splicer",1))).
ability(("Wing Splicer",1),triggered).
triggers(("Wing Splicer",1),enters(filter(self,anything))).
instruction(("Wing Splicer",1),1,game,might(newcomers)).
printed("Wing Splicer",ability(("Wing Splicer",2))).
ability(("Wing Splicer",2),static).
continuous(("Wing Splicer",2),1,filter(battlefield(you),both(subtype(creature,"Golem"),type(creature))),always).
change(("Wing Splicer",2),1,add(keyword("flying"))).

card("Wing Storm").
legal("Wing Storm").
mana_value("Wing Storm",3).
cost_symbol("Wing Storm",1,g).
identity("Wing Storm",g).
printed("Wing Storm",type(sorcery)).
printed("Wing Storm",color(g)).
printed("Wing Storm",ability(("Wing Storm",1))).
ability(("Wing Storm",1),spell).
instruction(("Wing Storm",1),1,self,might(damage)).
instruction(("Wing Storm",1),1,game,might(life)).

card("Wingbane Vantasaur").
printed_size("Wingbane Vantasaur",4,5).
mana_value("Wingbane Vantasaur",4).
cost_symbol("Wingbane Vantasaur",1,g).
cost_symbol("Wingbane Vantasaur",2,g).
identity("Wingbane Vantasaur",g).
printed("Wingbane Vantasaur",type(creature)).
printed("Wingbane Vantasaur",subtype(creature,"Dinosaur")).
printed("Wingbane Vantasaur",color(g)).
printed("Wingbane Vantasaur",keyword("reach")).
printed("Wingbane Vantasaur",ability(("Wingbane Vantasaur",1))).
ability(("Wingbane Vantasaur",1),triggered).
triggers(("Wingbane Vantasaur",1),enters(filter(self,anything))).
instruction(("Wingbane Vantasaur",1),1,game,might(cards)).

card("Wingbeat Warrior").
legal("Wingbeat Warrior").
printed_size("Wingbeat Warrior",2,1).
mana_value("Wingbeat Warrior",3).
cost_symbol("Wingbeat Warrior",1,w).
identity("Wingbeat Warrior",w).
printed("Wingbeat Warrior",type(creature)).
printed("Wingbeat Warrior",subtype(creature,"Bird")).
printed("Wingbeat Warrior",subtype(creature,"Soldier")).
printed("Wingbeat Warrior",subtype(creature,"Warrior")).
printed("Wingbeat Warrior",color(w)).
printed("Wingbeat Warrior",keyword("flying")).
printed("Wingbeat Warrior",keyword("morph")).
printed("Wingbeat Warrior",ability(("Wingbeat Warrior",1))).
ability(("Wingbeat Warrior",1),triggered).
targeted(("Wingbeat Warrior",1)).
lasting(("Wingbeat Warrior",1)).
continuous(("Wingbeat Warrior",1),1,filter(target,anything),always).
change(("Wingbeat Warrior",1),1,add(keyword("first strike"))).

card("Wingblade Disciple").
legal("Wingblade Disciple").
printed_size("Wingblade Disciple",2,2).
mana_value("Wingblade Disciple",3).
cost_symbol("Wingblade Disciple",1,u).
identity("Wingblade Disciple",u).
printed("Wingblade Disciple",type(creature)).
printed("Wingblade Disciple",subtype(creature,"Human")).
printed("Wingblade Disciple",subtype(creature,"Monk")).
printed("Wingblade Disciple",color(u)).
printed("Wingblade Disciple",keyword("flying")).
printed("Wingblade Disciple",ability(("Wingblade Disciple",1))).
ability(("Wingblade Disciple",1),triggered).
may_trigger(("Wingblade Disciple",1),cast(you,filter(self,anything))).
instruction(("Wingblade Disciple",1),1,game,might(newcomers)).

card("Wingbright Thief").
printed_size("Wingbright Thief",2,2).
mana_value("Wingbright Thief",2).
cost_symbol("Wingbright Thief",1,w).
cost_symbol("Wingbright Thief",2,u).
identity("Wingbright Thief",w).
identity("Wingbright Thief",u).
printed("Wingbright Thief",type(enchantment)).
printed("Wingbright Thief",type(creature)).
printed("Wingbright Thief",subtype(creature,"Bird")).
printed("Wingbright Thief",subtype(creature,"Glimmer")).
printed("Wingbright Thief",color(w)).
printed("Wingbright Thief",color(u)).
printed("Wingbright Thief",keyword("flying")).
printed("Wingbright Thief",ability(("Wingbright Thief",1))).
ability(("Wingbright Thief",1),triggered).
targeted(("Wingbright Thief",1)).
lasting(("Wingbright Thief",1)).
unmodelled(("Wingbright Thief",1),nonmana_abilities,filter(target,anything)).
triggers(("Wingbright Thief",1),enters(filter(self,anything))).
target(("Wingbright Thief",1),1,1,1,player(opponents)).

card("Wingcrafter").
legal("Wingcrafter").
printed_size("Wingcrafter",1,1).
mana_value("Wingcrafter",1).
cost_symbol("Wingcrafter",1,u).
identity("Wingcrafter",u).
printed("Wingcrafter",type(creature)).
printed("Wingcrafter",subtype(creature,"Human")).
printed("Wingcrafter",subtype(creature,"Wizard")).
printed("Wingcrafter",color(u)).
printed("Wingcrafter",keyword("soulbond")).
printed("Wingcrafter",ability(("Wingcrafter",1))).
ability(("Wingcrafter",1),static).
unmodelled(("Wingcrafter",1),keyword("flying"),filter(only(battlefield(you),mark("paired")),type(creature))).

card("Winged Boots").
legal("Winged Boots").
mana_value("Winged Boots",2).
cost_symbol("Winged Boots",1,u).
identity("Winged Boots",u).
printed("Winged Boots",type(artifact)).
printed("Winged Boots",subtype(artifact,"Equipment")).
printed("Winged Boots",color(u)).
printed("Winged Boots",keyword("equip")).
printed("Winged Boots",ability(("Winged Boots",1))).
ability(("Winged Boots",1),static).
continuous(("Winged Boots",1),1,filter(attached,anything),always).
change(("Winged Boots",1),1,add(keyword("flying"))).
change(("Winged Boots",1),1,add(keyword("ward"))).
printed("Winged Boots",ability(("Winged Boots",2))).
ability(("Winged Boots",2),activated).
targeted(("Winged Boots",2)).
target(("Winged Boots",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Winged Boots",2),1,slot(1),attach).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Winged Coatl").
legal("Winged Coatl").
printed_size("Winged Coatl",1,1).
mana_value("Winged Coatl",3).
cost_symbol("Winged Coatl",1,g).
cost_symbol("Winged Coatl",2,u).
identity("Winged Coatl",u).
identity("Winged Coatl",g).
printed("Winged Coatl",type(creature)).
printed("Winged Coatl",subtype(creature,"Snake")).
printed("Winged Coatl",color(u)).
printed("Winged Coatl",color(g)).
printed("Winged Coatl",keyword("flash")).
printed("Winged Coatl",keyword("flying")).
printed("Winged Coatl",keyword("deathtouch")).

card("Winged Hive Tyrant").
legal("Winged Hive Tyrant").
printed_size("Winged Hive Tyrant",4,4).
mana_value("Winged Hive Tyrant",5).
cost_symbol("Winged Hive Tyrant",1,u).
cost_symbol("Winged Hive Tyrant",2,r).
identity("Winged Hive Tyrant",u).
identity("Winged Hive Tyrant",r).
printed("Winged Hive Tyrant",type(creature)).
printed("Winged Hive Tyrant",subtype(creature,"Tyranid")).
printed("Winged Hive Tyrant",color(u)).
printed("Winged Hive Tyrant",color(r)).
printed("Winged Hive Tyrant",keyword("flying")).
printed("Winged Hive Tyrant",keyword("haste")).
printed("Winged Hive Tyrant",ability(("Winged Hive Tyrant",1))).
ability(("Winged Hive Tyrant",1),static).
continuous(("Winged Hive Tyrant",1),1,filter(only(except(battlefield(you),self),counter(any)),type(creature)),always).
change(("Winged Hive Tyrant",1),1,add(keyword("flying"))).
change(("Winged Hive Tyrant",1),1,add(keyword("haste"))).

card("Winged Portent").
legal("Winged Portent").
mana_value("Winged Portent",3).
cost_symbol("Winged Portent",1,u).
cost_symbol("Winged Portent",2,u).
identity("Winged Portent",u).
identity("Winged Portent",g).
printed("Winged Portent",type(instant)).
printed("Winged Portent",color(u)).
printed("Winged Portent",keyword("cleave")).
printed("Winged Portent",ability(("Winged Portent",1))).
ability(("Winged Portent",1),spell).
instruction(("Winged Portent",1),1,game,might(cards)).

card("Winged Shepherd").
legal("Winged Shepherd").
printed_size("Winged Shepherd",3,3).
mana_value("Winged Shepherd",6).
cost_symbol("Winged Shepherd",1,w).
identity("Winged Shepherd",w).
printed("Winged Shepherd",type(creature)).
printed("Winged Shepherd",subtype(creature,"Angel")).
printed("Winged Shepherd",color(w)).
printed("Winged Shepherd",keyword("flying")).
printed("Winged Shepherd",keyword("vigilance")).
printed("Winged Shepherd",keyword("cycling")).
printed("Winged Shepherd",ability(("Winged Shepherd",1))).
ability(("Winged Shepherd",1),activated).
cost(("Winged Shepherd",1),give(discard,1,filter(self,anything))).
restriction(("Winged Shepherd",1),elsewhere).

card("Winged Sliver").
legal("Winged Sliver").
printed_size("Winged Sliver",1,1).
mana_value("Winged Sliver",2).
cost_symbol("Winged Sliver",1,u).
identity("Winged Sliver",u).
printed("Winged Sliver",type(creature)).
printed("Winged Sliver",subtype(creature,"Sliver")).
printed("Winged Sliver",color(u)).
printed("Winged Sliver",ability(("Winged Sliver",1))).
ability(("Winged Sliver",1),static).
continuous(("Winged Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Winged Sliver",1),1,add(keyword("flying"))).

card("Winged Temple of Orazca").
legal("Winged Temple of Orazca").
mana_value("Winged Temple of Orazca",3).
costless("Winged Temple of Orazca").
identity("Winged Temple of Orazca",u).
identity("Winged Temple of Orazca",g).
printed("Winged Temple of Orazca",supertype(legendary)).
printed("Winged Temple of Orazca",type(land)).
printed("Winged Temple of Orazca",ability(("Winged Temple of Orazca",1))).
ability(("Winged Temple of Orazca",1),activated).
tap_cost(("Winged Temple of Orazca",1)).
adds(("Winged Temple of Orazca",1),mana(any_color,1)).
instruction(("Winged Temple of Orazca",1),1,game,might(mana)).
printed("Winged Temple of Orazca",ability(("Winged Temple of Orazca",2))).
ability(("Winged Temple of Orazca",2),activated).
tap_cost(("Winged Temple of Orazca",2)).
targeted(("Winged Temple of Orazca",2)).
lasting(("Winged Temple of Orazca",2)).
continuous(("Winged Temple of Orazca",2),1,filter(target,anything),always).
change(("Winged Temple of Orazca",2),1,add(keyword("flying"))).
unmodelled(("Winged Temple of Orazca",2),size,filter(target,anything)).
target(("Winged Temple of Orazca",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Winged Temple of Orazca",2),1,slot(1),might(brief(size))).
instruction(("Winged Temple of Orazca",2),1,slot(1),might(brief(traits))).
face_of("Winged Temple of Orazca","Hadana's Climb // Winged Temple of Orazca",2).

card("Winged Words").
legal("Winged Words").
mana_value("Winged Words",3).
cost_symbol("Winged Words",1,u).
identity("Winged Words",u).
printed("Winged Words",type(sorcery)).
printed("Winged Words",color(u)).
printed("Winged Words",ability(("Winged Words",1))).
ability(("Winged Words",1),spell).
instruction(("Winged Words",1),1,game,draw).

card("Wingfold Pteron").
legal("Wingfold Pteron").
printed_size("Wingfold Pteron",3,6).
mana_value("Wingfold Pteron",6).
cost_symbol("Wingfold Pteron",1,u).
identity("Wingfold Pteron",u).
printed("Wingfold Pteron",type(creature)).
printed("Wingfold Pteron",subtype(creature,"Dinosaur")).
printed("Wingfold Pteron",color(u)).
printed("Wingfold Pteron",ability(("Wingfold Pteron",1))).
ability(("Wingfold Pteron",1),static).
on_entering(("Wingfold Pteron",1)).
instruction(("Wingfold Pteron",1),1,self,might(counters)).
instruction(("Wingfold Pteron",1),1,self,might(traits)).

card("Wingmantle Chaplain").
legal("Wingmantle Chaplain").
printed_size("Wingmantle Chaplain",0,3).
mana_value("Wingmantle Chaplain",4).
cost_symbol("Wingmantle Chaplain",1,w).
identity("Wingmantle Chaplain",w).
printed("Wingmantle Chaplain",type(creature)).
printed("Wingmantle Chaplain",subtype(creature,"Human")).
printed("Wingmantle Chaplain",subtype(creature,"Cleric")).
printed("Wingmantle Chaplain",color(w)).
printed("Wingmantle Chaplain",keyword("defender")).
printed("Wingmantle Chaplain",ability(("Wingmantle Chaplain",1))).
ability(("Wingmantle Chaplain",1),triggered).
triggers(("Wingmantle Chaplain",1),enters(filter(self,anything))).
instruction(("Wingmantle Chaplain",1),1,game,might(newcomers)).
printed("Wingmantle Chaplain",ability(("Wingmantle Chaplain",2))).
ability(("Wingmantle Chaplain",2),triggered).
triggers(("Wingmantle Chaplain",2),enters(filter(except(battlefield(you),self),both(type(creature),keyword("defender"))))).
instruction(("Wingmantle Chaplain",2),1,game,might(newcomers)).

card("Wingmate Roc").
legal("Wingmate Roc").
printed_size("Wingmate Roc",3,4).
mana_value("Wingmate Roc",5).
cost_symbol("Wingmate Roc",1,w).
cost_symbol("Wingmate Roc",2,w).
identity("Wingmate Roc",w).
printed("Wingmate Roc",type(creature)).
printed("Wingmate Roc",subtype(creature,"Bird")).
printed("Wingmate Roc",color(w)).
printed("Wingmate Roc",keyword("flying")).
printed("Wingmate Roc",ability(("Wingmate Roc",1))).
ability(("Wingmate Roc",1),triggered).
triggers(("Wingmate Roc",1),enters(filter(self,anything))).
triggers_if(("Wingmate Roc",1),at_least(stat(you,"attackers"),1)).
instruction(("Wingmate Roc",1),1,game,might(newcomers)).
printed("Wingmate Roc",ability(("Wingmate Roc",2))).
ability(("Wingmate Roc",2),triggered).

card("Wingnut, Bat on the Belfry").
printed_size("Wingnut, Bat on the Belfry",1,2).
mana_value("Wingnut, Bat on the Belfry",2).
cost_symbol("Wingnut, Bat on the Belfry",1,r).
identity("Wingnut, Bat on the Belfry",r).
printed("Wingnut, Bat on the Belfry",supertype(legendary)).
printed("Wingnut, Bat on the Belfry",type(creature)).
printed("Wingnut, Bat on the Belfry",subtype(creature,"Bat")).
printed("Wingnut, Bat on the Belfry",subtype(creature,"Mutant")).
printed("Wingnut, Bat on the Belfry",color(r)).
printed("Wingnut, Bat on the Belfry",ability(("Wingnut, Bat on the Belfry",1))).
ability(("Wingnut, Bat on the Belfry",1),triggered).
lasting(("Wingnut, Bat on the Belfry",1)).
on_source(("Wingnut, Bat on the Belfry",1)).
unmodelled(("Wingnut, Bat on the Belfry",1),keyword("flying"),filter(target,anything)).
unmodelled(("Wingnut, Bat on the Belfry",1),keyword("menace"),filter(target,anything)).
unmodelled(("Wingnut, Bat on the Belfry",1),keyword("haste"),filter(target,anything)).
triggers(("Wingnut, Bat on the Belfry",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Wingnut, Bat on the Belfry",1),1,self,might(brief(traits))).
printed("Wingnut, Bat on the Belfry",ability(("Wingnut, Bat on the Belfry",2))).
ability(("Wingnut, Bat on the Belfry",2),triggered).
lasting(("Wingnut, Bat on the Belfry",2)).
unmodelled(("Wingnut, Bat on the Belfry",2),size,filter(only(except(battlefield(everyone),self),attacking),type(creature))).

card("Wingrattle Scarecrow").
legal("Wingrattle Scarecrow").
printed_size("Wingrattle Scarecrow",2,2).
mana_value("Wingrattle Scarecrow",3).
printed("Wingrattle Scarecrow",type(artifact)).
printed("Wingrattle Scarecrow",type(creature)).
printed("Wingrattle Scarecrow",subtype(creature,"Scarecrow")).
printed("Wingrattle Scarecrow",ability(("Wingrattle Scarecrow",1))).
ability(("Wingrattle Scarecrow",1),static).
continuous(("Wingrattle Scarecrow",1),1,filter(self,anything),exists(filter(battlefield(you),both(color(u),type(creature))))).
change(("Wingrattle Scarecrow",1),1,add(keyword("flying"))).
printed("Wingrattle Scarecrow",ability(("Wingrattle Scarecrow",2))).
ability(("Wingrattle Scarecrow",2),static).
continuous(("Wingrattle Scarecrow",2),1,filter(self,anything),exists(filter(battlefield(you),both(color(b),type(creature))))).
change(("Wingrattle Scarecrow",2),1,add(keyword("persist"))).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Wings of Aesthir").
legal("Wings of Aesthir").
mana_value("Wings of Aesthir",2).
cost_symbol("Wings of Aesthir",1,w).
cost_symbol("Wings of Aesthir",2,u).
identity("Wings of Aesthir",w).
identity("Wings of Aesthir",u).
printed("Wings of Aesthir",type(enchantment)).
printed("Wings of Aesthir",subtype(enchantment,"Aura")).
printed("Wings of Aesthir",color(w)).
printed("Wings of Aesthir",color(u)).
printed("Wings of Aesthir",keyword("enchant")).
printed("Wings of Aesthir",ability(("Wings of Aesthir",1))).
ability(("Wings of Aesthir",1),static).
enchants(("Wings of Aesthir",1)).
target(("Wings of Aesthir",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Wings of Aesthir",ability(("Wings of Aesthir",2))).
ability(("Wings of Aesthir",2),static).
continuous(("Wings of Aesthir",2),1,filter(attached,anything),always).
change(("Wings of Aesthir",2),1,boost(1,0)).
change(("Wings of Aesthir",2),1,add(keyword("flying"))).
change(("Wings of Aesthir",2),1,add(keyword("first strike"))).

card("Wings of Hope").
legal("Wings of Hope").
mana_value("Wings of Hope",2).
cost_symbol("Wings of Hope",1,w).
cost_symbol("Wings of Hope",2,u).
identity("Wings of Hope",w).
identity("Wings of Hope",u).
printed("Wings of Hope",type(enchantment)).
printed("Wings of Hope",subtype(enchantment,"Aura")).
printed("Wings of Hope",color(w)).
printed("Wings of Hope",color(u)).
printed("Wings of Hope",keyword("enchant")).
printed("Wings of Hope",ability(("Wings of Hope",1))).
ability(("Wings of Hope",1),static).
enchants(("Wings of Hope",1)).
target(("Wings of Hope",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Wings of Hope",ability(("Wings of Hope",2))).
ability(("Wings of Hope",2),static).
continuous(("Wings of Hope",2),1,filter(attached,anything),always).
change(("Wings of Hope",2),1,boost(1,3)).
change(("Wings of Hope",2),1,add(keyword("flying"))).

card("Wings of Hubris").
legal("Wings of Hubris").
mana_value("Wings of Hubris",2).
printed("Wings of Hubris",type(artifact)).
printed("Wings of Hubris",subtype(artifact,"Equipment")).
printed("Wings of Hubris",keyword("equip")).
printed("Wings of Hubris",ability(("Wings of Hubris",1))).
ability(("Wings of Hubris",1),static).
continuous(("Wings of Hubris",1),1,filter(attached,anything),always).
change(("Wings of Hubris",1),1,add(keyword("flying"))).
printed("Wings of Hubris",ability(("Wings of Hubris",2))).
ability(("Wings of Hubris",2),activated).
cost(("Wings of Hubris",2),give(sacrifice,1,filter(self,anything))).
instruction(("Wings of Hubris",2),1,future,might(presence)).
instruction(("Wings of Hubris",2),1,game,might(cards)).
printed("Wings of Hubris",ability(("Wings of Hubris",3))).
ability(("Wings of Hubris",3),activated).
targeted(("Wings of Hubris",3)).
target(("Wings of Hubris",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Wings of Hubris",3),1,slot(1),attach).

card("Wings of the Cosmos").
legal("Wings of the Cosmos").
mana_value("Wings of the Cosmos",1).
cost_symbol("Wings of the Cosmos",1,w).
identity("Wings of the Cosmos",w).
printed("Wings of the Cosmos",type(instant)).
printed("Wings of the Cosmos",color(w)).
printed("Wings of the Cosmos",ability(("Wings of the Cosmos",1))).
ability(("Wings of the Cosmos",1),spell).
targeted(("Wings of the Cosmos",1)).
lasting(("Wings of the Cosmos",1)).
continuous(("Wings of the Cosmos",1),1,filter(target,anything),always).
change(("Wings of the Cosmos",1),1,boost(1,3)).
change(("Wings of the Cosmos",1),1,add(keyword("flying"))).
target(("Wings of the Cosmos",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wings of the Cosmos",1),1,slot(1),boost(1,3)).
instruction(("Wings of the Cosmos",1),1,slot(1),grant("flying")).
instruction(("Wings of the Cosmos",1),2,slot(1),untap).

card("Wings of the Guard").
legal("Wings of the Guard").
printed_size("Wings of the Guard",1,1).
mana_value("Wings of the Guard",2).
cost_symbol("Wings of the Guard",1,w).
identity("Wings of the Guard",w).
printed("Wings of the Guard",type(creature)).
printed("Wings of the Guard",subtype(creature,"Bird")).
printed("Wings of the Guard",color(w)).
printed("Wings of the Guard",keyword("flying")).
printed("Wings of the Guard",keyword("melee")).

card("Wings of Velis Vel").
legal("Wings of Velis Vel").
mana_value("Wings of Velis Vel",2).
cost_symbol("Wings of Velis Vel",1,u).
identity("Wings of Velis Vel",u).
printed("Wings of Velis Vel",type(kindred)).
printed("Wings of Velis Vel",type(instant)).
printed("Wings of Velis Vel",subtype(creature,"Shapeshifter")).
printed("Wings of Velis Vel",color(u)).
printed("Wings of Velis Vel",keyword("changeling")).
printed("Wings of Velis Vel",every(creature)).
printed("Wings of Velis Vel",ability(("Wings of Velis Vel",1))).
ability(("Wings of Velis Vel",1),spell).
targeted(("Wings of Velis Vel",1)).
lasting(("Wings of Velis Vel",1)).
continuous(("Wings of Velis Vel",1),1,filter(target,anything),always).
change(("Wings of Velis Vel",1),1,set_size(4,4)).
change(("Wings of Velis Vel",1),1,add(every(creature))).
change(("Wings of Velis Vel",1),1,add(keyword("flying"))).
target(("Wings of Velis Vel",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wings of Velis Vel",1),1,all,might(brief(size))).
instruction(("Wings of Velis Vel",1),1,all,might(presence)).
instruction(("Wings of Velis Vel",1),1,all,might(brief(traits))).

card("Wingshield Agent").
legal("Wingshield Agent").
printed_size("Wingshield Agent",2,3).
mana_value("Wingshield Agent",3).
cost_symbol("Wingshield Agent",1,u).
identity("Wingshield Agent",u).
printed("Wingshield Agent",type(creature)).
printed("Wingshield Agent",subtype(creature,"Human")).
printed("Wingshield Agent",subtype(creature,"Soldier")).
printed("Wingshield Agent",color(u)).
printed("Wingshield Agent",ability(("Wingshield Agent",1))).
ability(("Wingshield Agent",1),static).
on_entering(("Wingshield Agent",1)).
instruction(("Wingshield Agent",1),1,self,put("shield",1)).
printed("Wingshield Agent",ability(("Wingshield Agent",2))).
ability(("Wingshield Agent",2),triggered).
targeted(("Wingshield Agent",2)).
lasting(("Wingshield Agent",2)).
continuous(("Wingshield Agent",2),1,filter(target,anything),always).
change(("Wingshield Agent",2),1,add(keyword("flying"))).

card("Wingspan Mentor").
legal("Wingspan Mentor").
printed_size("Wingspan Mentor",1,3).
mana_value("Wingspan Mentor",3).
cost_symbol("Wingspan Mentor",1,u).
identity("Wingspan Mentor",u).
printed("Wingspan Mentor",type(creature)).
printed("Wingspan Mentor",subtype(creature,"Human")).
printed("Wingspan Mentor",subtype(creature,"Wizard")).
printed("Wingspan Mentor",color(u)).
printed("Wingspan Mentor",ability(("Wingspan Mentor",1))).
ability(("Wingspan Mentor",1),triggered).
targeted(("Wingspan Mentor",1)).
triggers(("Wingspan Mentor",1),enters(filter(self,anything))).
target(("Wingspan Mentor",1),1,1,1,permanent(filter(battlefield(you),both(non(subtype(creature,"Human")),type(creature))))).
instruction(("Wingspan Mentor",1),1,slot(1),put("flying",1)).
printed("Wingspan Mentor",ability(("Wingspan Mentor",2))).
ability(("Wingspan Mentor",2),activated).
tap_cost(("Wingspan Mentor",2)).
instruction(("Wingspan Mentor",2),1,each(filter(battlefield(you),both(type(creature),keyword("flying")))),put("+1/+1",1)).

card("Wingspan Stride").
legal("Wingspan Stride").
mana_value("Wingspan Stride",1).
cost_symbol("Wingspan Stride",1,u).
identity("Wingspan Stride",u).
printed("Wingspan Stride",type(enchantment)).
printed("Wingspan Stride",subtype(enchantment,"Aura")).
printed("Wingspan Stride",color(u)).
printed("Wingspan Stride",keyword("enchant")).
printed("Wingspan Stride",ability(("Wingspan Stride",1))).
ability(("Wingspan Stride",1),static).
enchants(("Wingspan Stride",1)).
target(("Wingspan Stride",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Wingspan Stride",ability(("Wingspan Stride",2))).
ability(("Wingspan Stride",2),static).
continuous(("Wingspan Stride",2),1,filter(attached,anything),always).
change(("Wingspan Stride",2),1,boost(1,1)).
change(("Wingspan Stride",2),1,add(keyword("flying"))).
printed("Wingspan Stride",ability(("Wingspan Stride",3))).
ability(("Wingspan Stride",3),activated).
instruction(("Wingspan Stride",3),1,self,move(bounce)).

card("Wingsteed Rider").
legal("Wingsteed Rider").
printed_size("Wingsteed Rider",2,2).
mana_value("Wingsteed Rider",3).
cost_symbol("Wingsteed Rider",1,w).
cost_symbol("Wingsteed Rider",2,w).
identity("Wingsteed Rider",w).
printed("Wingsteed Rider",type(creature)).
printed("Wingsteed Rider",subtype(creature,"Human")).
printed("Wingsteed Rider",subtype(creature,"Knight")).
printed("Wingsteed Rider",color(w)).
printed("Wingsteed Rider",keyword("flying")).
printed("Wingsteed Rider",ability(("Wingsteed Rider",1))).
ability(("Wingsteed Rider",1),triggered).
may_trigger(("Wingsteed Rider",1),cast(you,filter(self,anything))).
instruction(("Wingsteed Rider",1),1,self,put("+1/+1",1)).

card("Wingsteed Trainer").
printed_size("Wingsteed Trainer",2,3).
mana_value("Wingsteed Trainer",4).
cost_symbol("Wingsteed Trainer",1,w).
identity("Wingsteed Trainer",w).
printed("Wingsteed Trainer",type(creature)).
printed("Wingsteed Trainer",subtype(creature,"Human")).
printed("Wingsteed Trainer",color(w)).
printed("Wingsteed Trainer",ability(("Wingsteed Trainer",1))).
ability(("Wingsteed Trainer",1),triggered).
may_trigger(("Wingsteed Trainer",1),enters(filter(battlefield(everyone),anything))).
instruction(("Wingsteed Trainer",1),1,game,might(cards)).

card("Winnow").
legal("Winnow").
mana_value("Winnow",2).
cost_symbol("Winnow",1,w).
identity("Winnow",w).
printed("Winnow",type(instant)).
printed("Winnow",color(w)).
printed("Winnow",ability(("Winnow",1))).
ability(("Winnow",1),spell).
targeted(("Winnow",1)).
target(("Winnow",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Winnow",1),1,all,might(presence)).
instruction(("Winnow",1),1,game,might(cards)).
instruction(("Winnow",1),2,game,draw).

card("Winnower Patrol").
legal("Winnower Patrol").
printed_size("Winnower Patrol",3,2).
mana_value("Winnower Patrol",3).
cost_symbol("Winnower Patrol",1,g).
identity("Winnower Patrol",g).
printed("Winnower Patrol",type(creature)).
printed("Winnower Patrol",subtype(creature,"Elf")).
printed("Winnower Patrol",subtype(creature,"Warrior")).
printed("Winnower Patrol",color(g)).
printed("Winnower Patrol",ability(("Winnower Patrol",1))).
ability(("Winnower Patrol",1),triggered).
may_trigger(("Winnower Patrol",1),turn_begins(you)).
instruction(("Winnower Patrol",1),1,self,might(counters)).

card("Winnowing").
mana_value("Winnowing",6).
cost_symbol("Winnowing",1,w).
cost_symbol("Winnowing",2,w).
identity("Winnowing",w).
printed("Winnowing",type(sorcery)).
printed("Winnowing",color(w)).
printed("Winnowing",keyword("convoke")).
printed("Winnowing",ability(("Winnowing",1))).
ability(("Winnowing",1),spell).
instruction(("Winnowing",1),1,all,might(presence)).
instruction(("Winnowing",1),1,game,might(cards)).

card("Winnowing Forces").
legal("Winnowing Forces").
printed_size("Winnowing Forces",0,0).
mana_value("Winnowing Forces",6).
costless("Winnowing Forces").
identity("Winnowing Forces",b).
identity("Winnowing Forces",g).
printed("Winnowing Forces",type(creature)).
printed("Winnowing Forces",subtype(creature,"Elf")).
printed("Winnowing Forces",subtype(creature,"Warrior")).
printed("Winnowing Forces",color(b)).
printed("Winnowing Forces",color(g)).
printed("Winnowing Forces",ability(("Winnowing Forces",1))).
ability(("Winnowing Forces",1),static).
continuous(("Winnowing Forces",1),1,filter(self,anything),always).
change(("Winnowing Forces",1),1,define_size(count(filter(battlefield(you),type(land))),count(filter(battlefield(you),type(land))))).
frail("Winnowing Forces").
face_of("Winnowing Forces","Invasion of Lorwyn // Winnowing Forces",2).

card("Winota, Joiner of Forces").
legal("Winota, Joiner of Forces").
printed_size("Winota, Joiner of Forces",4,4).
mana_value("Winota, Joiner of Forces",4).
cost_symbol("Winota, Joiner of Forces",1,r).
cost_symbol("Winota, Joiner of Forces",2,w).
identity("Winota, Joiner of Forces",w).
identity("Winota, Joiner of Forces",r).
printed("Winota, Joiner of Forces",supertype(legendary)).
printed("Winota, Joiner of Forces",type(creature)).
printed("Winota, Joiner of Forces",subtype(creature,"Human")).
printed("Winota, Joiner of Forces",subtype(creature,"Warrior")).
printed("Winota, Joiner of Forces",color(w)).
printed("Winota, Joiner of Forces",color(r)).
printed("Winota, Joiner of Forces",ability(("Winota, Joiner of Forces",1))).
ability(("Winota, Joiner of Forces",1),triggered).
lasting(("Winota, Joiner of Forces",1)).
continuous(("Winota, Joiner of Forces",1),1,filter(target,anything),always).
change(("Winota, Joiner of Forces",1),1,add(keyword("indestructible"))).

card("Winter Blast").
legal("Winter Blast").
mana_value("Winter Blast",1).
cost_symbol("Winter Blast",1,g).
identity("Winter Blast",g).
printed("Winter Blast",type(sorcery)).
printed("Winter Blast",color(g)).
printed("Winter Blast",ability(("Winter Blast",1))).
ability(("Winter Blast",1),spell).
targeted(("Winter Blast",1)).
target(("Winter Blast",1),1,x,x,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Winter Blast",1),1,slot(1),tap).
instruction(("Winter Blast",1),2,slot(1),might(damage)).
instruction(("Winter Blast",1),2,game,might(life)).
x_symbols("Winter Blast",1).

card("Winter, Cursed Rider").
legal("Winter, Cursed Rider").
printed_size("Winter, Cursed Rider",3,2).
mana_value("Winter, Cursed Rider",2).
cost_symbol("Winter, Cursed Rider",1,u).
cost_symbol("Winter, Cursed Rider",2,b).
identity("Winter, Cursed Rider",u).
identity("Winter, Cursed Rider",b).
printed("Winter, Cursed Rider",supertype(legendary)).
printed("Winter, Cursed Rider",type(creature)).
printed("Winter, Cursed Rider",subtype(creature,"Human")).
printed("Winter, Cursed Rider",subtype(creature,"Warlock")).
printed("Winter, Cursed Rider",color(u)).
printed("Winter, Cursed Rider",color(b)).
printed("Winter, Cursed Rider",keyword("ward")).
printed("Winter, Cursed Rider",ability(("Winter, Cursed Rider",1))).
ability(("Winter, Cursed Rider",1),static).
continuous(("Winter, Cursed Rider",1),1,filter(battlefield(you),type(artifact)),always).
change(("Winter, Cursed Rider",1),1,add(keyword("ward"))).
printed("Winter, Cursed Rider",ability(("Winter, Cursed Rider",2))).
ability(("Winter, Cursed Rider",2),activated).
tap_cost(("Winter, Cursed Rider",2)).
lasting(("Winter, Cursed Rider",2)).
unmodelled(("Winter, Cursed Rider",2),size,filter(except(battlefield(everyone),self),both(non(type(artifact)),type(creature)))).
cost(("Winter, Cursed Rider",2),x).
cost(("Winter, Cursed Rider",2),give(exile,x,filter(graveyard(you),type(artifact)))).
restriction(("Winter, Cursed Rider",2),once).
instruction(("Winter, Cursed Rider",2),1,each(filter(except(battlefield(everyone),self),both(non(type(artifact)),type(creature)))),boost(difference(0,x),difference(0,x))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Winter, Cynical Opportunist").
legal("Winter, Cynical Opportunist").
printed_size("Winter, Cynical Opportunist",2,5).
mana_value("Winter, Cynical Opportunist",4).
cost_symbol("Winter, Cynical Opportunist",1,b).
cost_symbol("Winter, Cynical Opportunist",2,g).
identity("Winter, Cynical Opportunist",b).
identity("Winter, Cynical Opportunist",g).
printed("Winter, Cynical Opportunist",supertype(legendary)).
printed("Winter, Cynical Opportunist",type(creature)).
printed("Winter, Cynical Opportunist",subtype(creature,"Human")).
printed("Winter, Cynical Opportunist",subtype(creature,"Warlock")).
printed("Winter, Cynical Opportunist",color(b)).
printed("Winter, Cynical Opportunist",color(g)).
printed("Winter, Cynical Opportunist",keyword("deathtouch")).
printed("Winter, Cynical Opportunist",ability(("Winter, Cynical Opportunist",1))).
ability(("Winter, Cynical Opportunist",1),triggered).
printed("Winter, Cynical Opportunist",ability(("Winter, Cynical Opportunist",2))).
ability(("Winter, Cynical Opportunist",2),triggered).
may_trigger(("Winter, Cynical Opportunist",2),turn_ends(you)).
instruction(("Winter, Cynical Opportunist",2),1,future,might(anything)).

card("Winter Eladrin").
legal("Winter Eladrin").
printed_size("Winter Eladrin",2,2).
mana_value("Winter Eladrin",3).
cost_symbol("Winter Eladrin",1,u).
identity("Winter Eladrin",u).
printed("Winter Eladrin",type(creature)).
printed("Winter Eladrin",subtype(creature,"Faerie")).
printed("Winter Eladrin",subtype(creature,"Elf")).
printed("Winter Eladrin",subtype(creature,"Wizard")).
printed("Winter Eladrin",color(u)).
printed("Winter Eladrin",ability(("Winter Eladrin",1))).
ability(("Winter Eladrin",1),triggered).
targeted(("Winter Eladrin",1)).
triggers(("Winter Eladrin",1),enters(filter(self,anything))).
target(("Winter Eladrin",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Winter Eladrin",1),1,not_source).
instruction(("Winter Eladrin",1),1,slot(1),move(bounce)).

card("Winter, Misanthropic Guide").
legal("Winter, Misanthropic Guide").
printed_size("Winter, Misanthropic Guide",3,4).
mana_value("Winter, Misanthropic Guide",4).
cost_symbol("Winter, Misanthropic Guide",1,b).
cost_symbol("Winter, Misanthropic Guide",2,r).
cost_symbol("Winter, Misanthropic Guide",3,g).
identity("Winter, Misanthropic Guide",b).
identity("Winter, Misanthropic Guide",r).
identity("Winter, Misanthropic Guide",g).
printed("Winter, Misanthropic Guide",supertype(legendary)).
printed("Winter, Misanthropic Guide",type(creature)).
printed("Winter, Misanthropic Guide",subtype(creature,"Human")).
printed("Winter, Misanthropic Guide",subtype(creature,"Warlock")).
printed("Winter, Misanthropic Guide",color(b)).
printed("Winter, Misanthropic Guide",color(r)).
printed("Winter, Misanthropic Guide",color(g)).
printed("Winter, Misanthropic Guide",keyword("ward")).
printed("Winter, Misanthropic Guide",ability(("Winter, Misanthropic Guide",1))).
ability(("Winter, Misanthropic Guide",1),triggered).
may_trigger(("Winter, Misanthropic Guide",1),turn_begins(you)).
instruction(("Winter, Misanthropic Guide",1),1,game,might(cards)).
printed("Winter, Misanthropic Guide",ability(("Winter, Misanthropic Guide",2))).
ability(("Winter, Misanthropic Guide",2),static).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Winter Moon").
legal("Winter Moon").
mana_value("Winter Moon",2).
printed("Winter Moon",type(artifact)).
printed("Winter Moon",ability(("Winter Moon",1))).
ability(("Winter Moon",1),static).
governs(("Winter Moon",1),unread(untapping),filter(battlefield(everyone),both(non(supertype(basic)),type(land))),always).

card("Winter Orb").
legal("Winter Orb").
mana_value("Winter Orb",2).
printed("Winter Orb",type(artifact)).
printed("Winter Orb",ability(("Winter Orb",1))).
ability(("Winter Orb",1),static).
governs(("Winter Orb",1),unread(untapping),filter(battlefield(everyone),type(land)),always).

card("Winter Sky").
legal("Winter Sky").
mana_value("Winter Sky",1).
cost_symbol("Winter Sky",1,r).
identity("Winter Sky",r).
printed("Winter Sky",type(sorcery)).
printed("Winter Sky",color(r)).
printed("Winter Sky",ability(("Winter Sky",1))).
ability(("Winter Sky",1),spell).
instruction(("Winter Sky",1),1,all,might(damage)).
instruction(("Winter Sky",1),1,game,might(life)).
instruction(("Winter Sky",1),1,game,might(cards)).

card("Winter Soldier, Bucky Barnes").
printed_size("Winter Soldier, Bucky Barnes",2,2).
mana_value("Winter Soldier, Bucky Barnes",1).
cost_symbol("Winter Soldier, Bucky Barnes",1,w).
identity("Winter Soldier, Bucky Barnes",w).
printed("Winter Soldier, Bucky Barnes",supertype(legendary)).
printed("Winter Soldier, Bucky Barnes",type(creature)).
printed("Winter Soldier, Bucky Barnes",subtype(creature,"Human")).
printed("Winter Soldier, Bucky Barnes",subtype(creature,"Soldier")).
printed("Winter Soldier, Bucky Barnes",subtype(creature,"Hero")).
printed("Winter Soldier, Bucky Barnes",color(w)).
printed("Winter Soldier, Bucky Barnes",ability(("Winter Soldier, Bucky Barnes",1))).
ability(("Winter Soldier, Bucky Barnes",1),static).
on_entering(("Winter Soldier, Bucky Barnes",1)).
instruction(("Winter Soldier, Bucky Barnes",1),1,self,tap).

card("Winter Soldier, Icy Assassin").
printed_size("Winter Soldier, Icy Assassin",2,2).
mana_value("Winter Soldier, Icy Assassin",2).
cost_symbol("Winter Soldier, Icy Assassin",1,w).
cost_symbol("Winter Soldier, Icy Assassin",2,b).
identity("Winter Soldier, Icy Assassin",w).
identity("Winter Soldier, Icy Assassin",b).
printed("Winter Soldier, Icy Assassin",supertype(legendary)).
printed("Winter Soldier, Icy Assassin",type(creature)).
printed("Winter Soldier, Icy Assassin",subtype(creature,"Human")).
printed("Winter Soldier, Icy Assassin",subtype(creature,"Assassin")).
printed("Winter Soldier, Icy Assassin",subtype(creature,"Villain")).
printed("Winter Soldier, Icy Assassin",color(w)).
printed("Winter Soldier, Icy Assassin",color(b)).
printed("Winter Soldier, Icy Assassin",keyword("vigilance")).
printed("Winter Soldier, Icy Assassin",keyword("menace")).
printed("Winter Soldier, Icy Assassin",ability(("Winter Soldier, Icy Assassin",1))).
ability(("Winter Soldier, Icy Assassin",1),static).
continuous(("Winter Soldier, Icy Assassin",1),1,filter(self,anything),always).
change(("Winter Soldier, Icy Assassin",1),1,boost(product(2,count(filter(attachments,subtype(artifact,"Equipment")))),0)).
printed("Winter Soldier, Icy Assassin",ability(("Winter Soldier, Icy Assassin",2))).
ability(("Winter Soldier, Icy Assassin",2),activated).
restriction(("Winter Soldier, Icy Assassin",2),elsewhere).

card("Winter Soldier, Reborn Avenger").
printed_size("Winter Soldier, Reborn Avenger",3,5).
mana_value("Winter Soldier, Reborn Avenger",5).
cost_symbol("Winter Soldier, Reborn Avenger",1,w).
identity("Winter Soldier, Reborn Avenger",w).
printed("Winter Soldier, Reborn Avenger",supertype(legendary)).
printed("Winter Soldier, Reborn Avenger",type(creature)).
printed("Winter Soldier, Reborn Avenger",subtype(creature,"Human")).
printed("Winter Soldier, Reborn Avenger",subtype(creature,"Soldier")).
printed("Winter Soldier, Reborn Avenger",subtype(creature,"Hero")).
printed("Winter Soldier, Reborn Avenger",color(w)).
printed("Winter Soldier, Reborn Avenger",ability(("Winter Soldier, Reborn Avenger",1))).
ability(("Winter Soldier, Reborn Avenger",1),triggered).
targeted(("Winter Soldier, Reborn Avenger",1)).

card("Winterflame").
legal("Winterflame").
mana_value("Winterflame",3).
cost_symbol("Winterflame",1,u).
cost_symbol("Winterflame",2,r).
identity("Winterflame",u).
identity("Winterflame",r).
printed("Winterflame",type(instant)).
printed("Winterflame",color(u)).
printed("Winterflame",color(r)).
printed("Winterflame",ability(("Winterflame",1))).
ability(("Winterflame",1),spell).
targeted(("Winterflame",1)).
mode_target(("Winterflame",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Winterflame",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Winterflame",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Winterflame",1),1,modal).
instruction(("Winterflame",1),1,slot(1),might(tapped)).
instruction(("Winterflame",1),1,slot(1),might(damage)).
instruction(("Winterflame",1),1,game,might(life)).

card("Wintermoon Mesa").
legal("Wintermoon Mesa").
printed("Wintermoon Mesa",type(land)).
printed("Wintermoon Mesa",ability(("Wintermoon Mesa",1))).
ability(("Wintermoon Mesa",1),static).
on_entering(("Wintermoon Mesa",1)).
instruction(("Wintermoon Mesa",1),1,self,tap).
printed("Wintermoon Mesa",ability(("Wintermoon Mesa",2))).
ability(("Wintermoon Mesa",2),activated).
tap_cost(("Wintermoon Mesa",2)).
adds(("Wintermoon Mesa",2),mana(c,1)).
instruction(("Wintermoon Mesa",2),1,game,might(mana)).
printed("Wintermoon Mesa",ability(("Wintermoon Mesa",3))).
ability(("Wintermoon Mesa",3),activated).
tap_cost(("Wintermoon Mesa",3)).
targeted(("Wintermoon Mesa",3)).
cost(("Wintermoon Mesa",3),give(sacrifice,1,filter(self,anything))).
target(("Wintermoon Mesa",3),1,2,2,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Wintermoon Mesa",3),1,slot(1),tap).

card("Wintermoor Commander").
legal("Wintermoor Commander").
printed_size("Wintermoor Commander",2,0).
mana_value("Wintermoor Commander",2).
cost_symbol("Wintermoor Commander",1,w).
cost_symbol("Wintermoor Commander",2,b).
identity("Wintermoor Commander",w).
identity("Wintermoor Commander",b).
printed("Wintermoor Commander",type(creature)).
printed("Wintermoor Commander",subtype(creature,"Human")).
printed("Wintermoor Commander",subtype(creature,"Knight")).
printed("Wintermoor Commander",color(w)).
printed("Wintermoor Commander",color(b)).
printed("Wintermoor Commander",keyword("deathtouch")).
printed("Wintermoor Commander",ability(("Wintermoor Commander",1))).
ability(("Wintermoor Commander",1),static).
continuous(("Wintermoor Commander",1),1,filter(self,anything),always).
change(("Wintermoor Commander",1),1,define_size(same,count(filter(battlefield(you),subtype(creature,"Knight"))))).
printed("Wintermoor Commander",ability(("Wintermoor Commander",2))).
ability(("Wintermoor Commander",2),triggered).
targeted(("Wintermoor Commander",2)).
lasting(("Wintermoor Commander",2)).
continuous(("Wintermoor Commander",2),1,filter(target,anything),always).
change(("Wintermoor Commander",2),1,add(keyword("indestructible"))).
frail("Wintermoor Commander").

card("Winternight Stories").
legal("Winternight Stories").
mana_value("Winternight Stories",3).
cost_symbol("Winternight Stories",1,u).
identity("Winternight Stories",u).
printed("Winternight Stories",type(sorcery)).
printed("Winternight Stories",color(u)).
printed("Winternight Stories",keyword("harmonize")).
printed("Winternight Stories",ability(("Winternight Stories",1))).
ability(("Winternight Stories",1),spell).
instruction(("Winternight Stories",1),1,game,draw).
instruction(("Winternight Stories",1),2,game,might(cards)).

card("Winter's Chill").
legal("Winter's Chill").
mana_value("Winter's Chill",1).
cost_symbol("Winter's Chill",1,u).
identity("Winter's Chill",u).
printed("Winter's Chill",type(instant)).
printed("Winter's Chill",color(u)).
printed("Winter's Chill",ability(("Winter's Chill",1))).
ability(("Winter's Chill",1),spell).
targeted(("Winter's Chill",1)).
on_casting(("Winter's Chill",1)).
restriction(("Winter's Chill",1),only_if(unknown)).
target(("Winter's Chill",1),1,x,x,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Winter's Chill",1),1,slot(1),might(presence)).
instruction(("Winter's Chill",1),1,game,might(cards)).
instruction(("Winter's Chill",1),1,future,might(shield)).
x_symbols("Winter's Chill",1).

card("Winter's Demonmech").
printed_size("Winter's Demonmech",4,4).
mana_value("Winter's Demonmech",5).
printed("Winter's Demonmech",type(artifact)).
printed("Winter's Demonmech",type(creature)).
printed("Winter's Demonmech",subtype(creature,"Horror")).
printed("Winter's Demonmech",keyword("flying")).
printed("Winter's Demonmech",ability(("Winter's Demonmech",1))).
ability(("Winter's Demonmech",1),static).
printed("Winter's Demonmech",ability(("Winter's Demonmech",2))).
ability(("Winter's Demonmech",2),triggered).

card("Winter's Grasp").
legal("Winter's Grasp").
mana_value("Winter's Grasp",3).
cost_symbol("Winter's Grasp",1,g).
cost_symbol("Winter's Grasp",2,g).
identity("Winter's Grasp",g).
printed("Winter's Grasp",type(sorcery)).
printed("Winter's Grasp",color(g)).
printed("Winter's Grasp",ability(("Winter's Grasp",1))).
ability(("Winter's Grasp",1),spell).
targeted(("Winter's Grasp",1)).
target(("Winter's Grasp",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Winter's Grasp",1),1,slot(1),move(destroy)).

card("Winter's Intervention").
legal("Winter's Intervention").
mana_value("Winter's Intervention",2).
cost_symbol("Winter's Intervention",1,b).
identity("Winter's Intervention",b).
printed("Winter's Intervention",type(instant)).
printed("Winter's Intervention",color(b)).
printed("Winter's Intervention",ability(("Winter's Intervention",1))).
ability(("Winter's Intervention",1),spell).
targeted(("Winter's Intervention",1)).
target(("Winter's Intervention",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Winter's Intervention",1),1,slot(1),damage(2)).
instruction(("Winter's Intervention",1),2,players(you),gain_life(2)).

card("Winter's Night").
legal("Winter's Night").
mana_value("Winter's Night",3).
cost_symbol("Winter's Night",1,r).
cost_symbol("Winter's Night",2,g).
cost_symbol("Winter's Night",3,w).
identity("Winter's Night",w).
identity("Winter's Night",r).
identity("Winter's Night",g).
printed("Winter's Night",supertype(world)).
printed("Winter's Night",type(enchantment)).
printed("Winter's Night",color(w)).
printed("Winter's Night",color(r)).
printed("Winter's Night",color(g)).
printed("Winter's Night",ability(("Winter's Night",1))).
ability(("Winter's Night",1),triggered).
adds(("Winter's Night",1),mana(produced,1)).
tap_trigger(("Winter's Night",1),filter(battlefield(everyone),both(supertype(snow),type(land))),always,tapped).
may_trigger(("Winter's Night",1),mana).
instruction(("Winter's Night",1),1,game,might(mana)).
instruction(("Winter's Night",1),2,subject,hold).
receiver(("Winter's Night",1),tapper).
trigger_effect(("Winter's Night",1),1,stay_tapped).
unread_trigger(("Winter's Night",1),filter(battlefield(everyone),anything),mana).

card("Winter's Rest").
legal("Winter's Rest").
mana_value("Winter's Rest",2).
cost_symbol("Winter's Rest",1,u).
identity("Winter's Rest",u).
printed("Winter's Rest",supertype(snow)).
printed("Winter's Rest",type(enchantment)).
printed("Winter's Rest",subtype(enchantment,"Aura")).
printed("Winter's Rest",color(u)).
printed("Winter's Rest",keyword("enchant")).
printed("Winter's Rest",ability(("Winter's Rest",1))).
ability(("Winter's Rest",1),static).
enchants(("Winter's Rest",1)).
target(("Winter's Rest",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Winter's Rest",ability(("Winter's Rest",2))).
ability(("Winter's Rest",2),triggered).
triggers(("Winter's Rest",2),enters(filter(self,anything))).
instruction(("Winter's Rest",2),1,each(filter(attached,anything)),tap).
printed("Winter's Rest",ability(("Winter's Rest",3))).
ability(("Winter's Rest",3),static).
governs(("Winter's Rest",3),stays_tapped,filter(attached,anything),exists(filter(except(battlefield(you),self),supertype(snow)))).

card("Winterthorn Blessing").
legal("Winterthorn Blessing").
mana_value("Winterthorn Blessing",2).
cost_symbol("Winterthorn Blessing",1,g).
cost_symbol("Winterthorn Blessing",2,u).
identity("Winterthorn Blessing",u).
identity("Winterthorn Blessing",g).
printed("Winterthorn Blessing",type(sorcery)).
printed("Winterthorn Blessing",color(u)).
printed("Winterthorn Blessing",color(g)).
printed("Winterthorn Blessing",keyword("flashback")).
printed("Winterthorn Blessing",ability(("Winterthorn Blessing",1))).
ability(("Winterthorn Blessing",1),spell).
targeted(("Winterthorn Blessing",1)).
target(("Winterthorn Blessing",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target(("Winterthorn Blessing",1),1,0,many,permanent(filter(battlefield(opponents),type(creature)))).
target_limit(("Winterthorn Blessing",1),1,uncounted).
instruction(("Winterthorn Blessing",1),1,slot(1),might(counters)).
instruction(("Winterthorn Blessing",1),1,slot(1),might(tapped)).
instruction(("Winterthorn Blessing",1),1,slot(1),might(untapping)).

card("Wipe Away").
legal("Wipe Away").
mana_value("Wipe Away",3).
cost_symbol("Wipe Away",1,u).
cost_symbol("Wipe Away",2,u).
identity("Wipe Away",u).
printed("Wipe Away",type(instant)).
printed("Wipe Away",color(u)).
printed("Wipe Away",keyword("split second")).
printed("Wipe Away",ability(("Wipe Away",1))).
ability(("Wipe Away",1),spell).
targeted(("Wipe Away",1)).
target(("Wipe Away",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Wipe Away",1),1,slot(1),move(bounce)).

card("Wipe Clean").
legal("Wipe Clean").
mana_value("Wipe Clean",2).
cost_symbol("Wipe Clean",1,w).
identity("Wipe Clean",w).
printed("Wipe Clean",type(instant)).
printed("Wipe Clean",color(w)).
printed("Wipe Clean",keyword("cycling")).
printed("Wipe Clean",ability(("Wipe Clean",1))).
ability(("Wipe Clean",1),spell).
targeted(("Wipe Clean",1)).
target(("Wipe Clean",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Wipe Clean",1),1,slot(1),move(exile)).
printed("Wipe Clean",ability(("Wipe Clean",2))).
ability(("Wipe Clean",2),activated).
cost(("Wipe Clean",2),give(discard,1,filter(self,anything))).
restriction(("Wipe Clean",2),elsewhere).

card("Wire Surgeons").
legal("Wire Surgeons").
printed_size("Wire Surgeons",6,5).
mana_value("Wire Surgeons",6).
cost_symbol("Wire Surgeons",1,b).
cost_symbol("Wire Surgeons",2,b).
identity("Wire Surgeons",b).
printed("Wire Surgeons",type(creature)).
printed("Wire Surgeons",subtype(creature,"Human")).
printed("Wire Surgeons",subtype(creature,"Artificer")).
printed("Wire Surgeons",color(b)).
printed("Wire Surgeons",keyword("fear")).
printed("Wire Surgeons",ability(("Wire Surgeons",1))).
ability(("Wire Surgeons",1),static).
continuous(("Wire Surgeons",1),1,filter(graveyard(you),both(type(artifact),type(creature))),always).
change(("Wire Surgeons",1),1,add(keyword("encore"))).

card("Wirecat").
legal("Wirecat").
printed_size("Wirecat",4,3).
mana_value("Wirecat",4).
printed("Wirecat",type(artifact)).
printed("Wirecat",type(creature)).
printed("Wirecat",subtype(creature,"Cat")).
printed("Wirecat",ability(("Wirecat",1))).
ability(("Wirecat",1),static).

card("Wirefly Hive").
legal("Wirefly Hive").
mana_value("Wirefly Hive",3).
printed("Wirefly Hive",type(artifact)).
printed("Wirefly Hive",ability(("Wirefly Hive",1))).
ability(("Wirefly Hive",1),activated).
tap_cost(("Wirefly Hive",1)).
instruction(("Wirefly Hive",1),1,game,might(newcomers)).
instruction(("Wirefly Hive",1),1,all,might(presence)).
instruction(("Wirefly Hive",1),1,game,might(cards)).

card("Wiretapping").
legal("Wiretapping").
mana_value("Wiretapping",5).
cost_symbol("Wiretapping",1,u).
identity("Wiretapping",u).
printed("Wiretapping",type(enchantment)).
printed("Wiretapping",color(u)).
printed("Wiretapping",keyword("hideaway")).
printed("Wiretapping",ability(("Wiretapping",1))).
ability(("Wiretapping",1),triggered).
may_trigger(("Wiretapping",1),drawing).
may_trigger(("Wiretapping",1),turn_begins(you)).
instruction(("Wiretapping",1),1,game,draw).
triggers(keyword("hideaway"),enters(filter(self,anything))).
instruction(keyword("hideaway"),1,game,might(cards)).

card("Wirewood Channeler").
legal("Wirewood Channeler").
printed_size("Wirewood Channeler",2,2).
mana_value("Wirewood Channeler",4).
cost_symbol("Wirewood Channeler",1,g).
identity("Wirewood Channeler",g).
printed("Wirewood Channeler",type(creature)).
printed("Wirewood Channeler",subtype(creature,"Elf")).
printed("Wirewood Channeler",subtype(creature,"Druid")).
printed("Wirewood Channeler",color(g)).
printed("Wirewood Channeler",ability(("Wirewood Channeler",1))).
ability(("Wirewood Channeler",1),activated).
tap_cost(("Wirewood Channeler",1)).
adds(("Wirewood Channeler",1),mana(any_color,count(filter(battlefield(everyone),subtype(creature,"Elf"))))).
instruction(("Wirewood Channeler",1),1,game,might(mana)).

card("Wirewood Elf").
legal("Wirewood Elf").
printed_size("Wirewood Elf",1,2).
mana_value("Wirewood Elf",2).
cost_symbol("Wirewood Elf",1,g).
identity("Wirewood Elf",g).
printed("Wirewood Elf",type(creature)).
printed("Wirewood Elf",subtype(creature,"Elf")).
printed("Wirewood Elf",subtype(creature,"Druid")).
printed("Wirewood Elf",color(g)).
printed("Wirewood Elf",ability(("Wirewood Elf",1))).
ability(("Wirewood Elf",1),activated).
tap_cost(("Wirewood Elf",1)).
adds(("Wirewood Elf",1),mana(g,1)).
instruction(("Wirewood Elf",1),1,game,might(mana)).

card("Wirewood Guardian").
legal("Wirewood Guardian").
printed_size("Wirewood Guardian",6,6).
mana_value("Wirewood Guardian",7).
cost_symbol("Wirewood Guardian",1,g).
cost_symbol("Wirewood Guardian",2,g).
identity("Wirewood Guardian",g).
printed("Wirewood Guardian",type(creature)).
printed("Wirewood Guardian",subtype(creature,"Elf")).
printed("Wirewood Guardian",subtype(creature,"Mutant")).
printed("Wirewood Guardian",color(g)).
printed("Wirewood Guardian",keyword("forestcycling")).
printed("Wirewood Guardian",ability(("Wirewood Guardian",1))).
ability(("Wirewood Guardian",1),activated).
cost(("Wirewood Guardian",1),give(discard,1,filter(self,anything))).
restriction(("Wirewood Guardian",1),elsewhere).

card("Wirewood Herald").
legal("Wirewood Herald").
printed_size("Wirewood Herald",1,1).
mana_value("Wirewood Herald",2).
cost_symbol("Wirewood Herald",1,g).
identity("Wirewood Herald",g).
printed("Wirewood Herald",type(creature)).
printed("Wirewood Herald",subtype(creature,"Elf")).
printed("Wirewood Herald",color(g)).
printed("Wirewood Herald",ability(("Wirewood Herald",1))).
ability(("Wirewood Herald",1),triggered).
triggers(("Wirewood Herald",1),dies(filter(self,anything))).
instruction(("Wirewood Herald",1),1,game,might(cards)).

card("Wirewood Hivemaster").
legal("Wirewood Hivemaster").
printed_size("Wirewood Hivemaster",1,1).
mana_value("Wirewood Hivemaster",2).
cost_symbol("Wirewood Hivemaster",1,g).
identity("Wirewood Hivemaster",g).
printed("Wirewood Hivemaster",type(creature)).
printed("Wirewood Hivemaster",subtype(creature,"Elf")).
printed("Wirewood Hivemaster",color(g)).
printed("Wirewood Hivemaster",ability(("Wirewood Hivemaster",1))).
ability(("Wirewood Hivemaster",1),triggered).
triggers(("Wirewood Hivemaster",1),enters(filter(except(except(battlefield(everyone),self),token),subtype(creature,"Elf")))).
instruction(("Wirewood Hivemaster",1),1,game,might(newcomers)).

card("Wirewood Lodge").
legal("Wirewood Lodge").
identity("Wirewood Lodge",g).
printed("Wirewood Lodge",type(land)).
printed("Wirewood Lodge",ability(("Wirewood Lodge",1))).
ability(("Wirewood Lodge",1),activated).
tap_cost(("Wirewood Lodge",1)).
adds(("Wirewood Lodge",1),mana(c,1)).
instruction(("Wirewood Lodge",1),1,game,might(mana)).
printed("Wirewood Lodge",ability(("Wirewood Lodge",2))).
ability(("Wirewood Lodge",2),activated).
tap_cost(("Wirewood Lodge",2)).
targeted(("Wirewood Lodge",2)).
target(("Wirewood Lodge",2),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Elf")))).
instruction(("Wirewood Lodge",2),1,slot(1),untap).

card("Wirewood Pride").
legal("Wirewood Pride").
mana_value("Wirewood Pride",1).
cost_symbol("Wirewood Pride",1,g).
identity("Wirewood Pride",g).
printed("Wirewood Pride",type(instant)).
printed("Wirewood Pride",color(g)).
printed("Wirewood Pride",ability(("Wirewood Pride",1))).
ability(("Wirewood Pride",1),spell).
targeted(("Wirewood Pride",1)).
lasting(("Wirewood Pride",1)).
unmodelled(("Wirewood Pride",1),size,filter(target,anything)).
target(("Wirewood Pride",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wirewood Pride",1),1,all,might(brief(size))).

card("Wirewood Savage").
legal("Wirewood Savage").
printed_size("Wirewood Savage",2,2).
mana_value("Wirewood Savage",3).
cost_symbol("Wirewood Savage",1,g).
identity("Wirewood Savage",g).
printed("Wirewood Savage",type(creature)).
printed("Wirewood Savage",subtype(creature,"Elf")).
printed("Wirewood Savage",color(g)).
printed("Wirewood Savage",ability(("Wirewood Savage",1))).
ability(("Wirewood Savage",1),triggered).
triggers(("Wirewood Savage",1),enters(filter(battlefield(everyone),subtype(creature,"Beast")))).
instruction(("Wirewood Savage",1),1,game,might(cards)).

card("Wirewood Symbiote").
legal("Wirewood Symbiote").
printed_size("Wirewood Symbiote",1,1).
mana_value("Wirewood Symbiote",1).
cost_symbol("Wirewood Symbiote",1,g).
identity("Wirewood Symbiote",g).
printed("Wirewood Symbiote",type(creature)).
printed("Wirewood Symbiote",subtype(creature,"Insect")).
printed("Wirewood Symbiote",color(g)).
printed("Wirewood Symbiote",ability(("Wirewood Symbiote",1))).
ability(("Wirewood Symbiote",1),activated).
targeted(("Wirewood Symbiote",1)).
cost(("Wirewood Symbiote",1),give(bounce,1,filter(battlefield(you),subtype(creature,"Elf")))).
restriction(("Wirewood Symbiote",1),each_turn(1)).
target(("Wirewood Symbiote",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wirewood Symbiote",1),1,slot(1),untap).

card("Wisdom of Ages").
mana_value("Wisdom of Ages",7).
cost_symbol("Wisdom of Ages",1,u).
cost_symbol("Wisdom of Ages",2,u).
cost_symbol("Wisdom of Ages",3,u).
identity("Wisdom of Ages",u).
printed("Wisdom of Ages",type(sorcery)).
printed("Wisdom of Ages",color(u)).
printed("Wisdom of Ages",ability(("Wisdom of Ages",1))).
ability(("Wisdom of Ages",1),spell).
instruction(("Wisdom of Ages",1),1,future,might(anything)).
instruction(("Wisdom of Ages",1),2,self,move(exile)).

card("Wisecrack").
legal("Wisecrack").
mana_value("Wisecrack",3).
cost_symbol("Wisecrack",1,r).
identity("Wisecrack",r).
printed("Wisecrack",type(instant)).
printed("Wisecrack",color(r)).
printed("Wisecrack",ability(("Wisecrack",1))).
ability(("Wisecrack",1),spell).
targeted(("Wisecrack",1)).
target(("Wisecrack",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wisecrack",1),1,slot(1),might(damage)).
instruction(("Wisecrack",1),1,game,might(life)).

card("Wisedrafter's Will").
mana_value("Wisedrafter's Will",1).
cost_symbol("Wisedrafter's Will",1,u).
identity("Wisedrafter's Will",u).
printed("Wisedrafter's Will",type(enchantment)).
printed("Wisedrafter's Will",color(u)).
printed("Wisedrafter's Will",ability(("Wisedrafter's Will",1))).
ability(("Wisedrafter's Will",1),static).
printed("Wisedrafter's Will",ability(("Wisedrafter's Will",2))).
ability(("Wisedrafter's Will",2),activated).
cost(("Wisedrafter's Will",2),give(sacrifice,1,filter(self,anything))).
instruction(("Wisedrafter's Will",2),1,game,draw).
printed("Wisedrafter's Will",ability(("Wisedrafter's Will",3))).
ability(("Wisedrafter's Will",3),activated).
targeted(("Wisedrafter's Will",3)).
cost(("Wisedrafter's Will",3),give(sacrifice,1,filter(self,anything))).
target(("Wisedrafter's Will",3),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Wisedrafter's Will",3),1,slot(1),cancel).

card("Wish").
legal("Wish").
mana_value("Wish",3).
cost_symbol("Wish",1,r).
identity("Wish",r).
printed("Wish",type(sorcery)).
printed("Wish",color(r)).
printed("Wish",ability(("Wish",1))).
ability(("Wish",1),spell).

card("Wish Good Luck").
mana_value("Wish Good Luck",2).
cost_symbol("Wish Good Luck",1,r).
cost_symbol("Wish Good Luck",2,g).
identity("Wish Good Luck",r).
identity("Wish Good Luck",g).
printed("Wish Good Luck",type(sorcery)).
printed("Wish Good Luck",color(r)).
printed("Wish Good Luck",color(g)).
printed("Wish Good Luck",ability(("Wish Good Luck",1))).
ability(("Wish Good Luck",1),spell).
instruction(("Wish Good Luck",1),1,game,might(newcomers)).

card("Wishclaw Talisman").
legal("Wishclaw Talisman").
mana_value("Wishclaw Talisman",2).
cost_symbol("Wishclaw Talisman",1,b).
identity("Wishclaw Talisman",b).
printed("Wishclaw Talisman",type(artifact)).
printed("Wishclaw Talisman",color(b)).
printed("Wishclaw Talisman",ability(("Wishclaw Talisman",1))).
ability(("Wishclaw Talisman",1),static).
on_entering(("Wishclaw Talisman",1)).
instruction(("Wishclaw Talisman",1),1,self,put("wish",3)).
printed("Wishclaw Talisman",ability(("Wishclaw Talisman",2))).
ability(("Wishclaw Talisman",2),activated).
tap_cost(("Wishclaw Talisman",2)).
lasting(("Wishclaw Talisman",2)).
unmodelled(("Wishclaw Talisman",2),control,filter(battlefield(everyone),anything)).
cost(("Wishclaw Talisman",2),remove("wish",1)).
restriction(("Wishclaw Talisman",2),only_if(your_turn)).
instruction(("Wishclaw Talisman",2),1,game,might(cards)).
instruction(("Wishclaw Talisman",2),1,self,might(control)).

card("Wishcoin Crab").
legal("Wishcoin Crab").
printed_size("Wishcoin Crab",2,5).
mana_value("Wishcoin Crab",4).
cost_symbol("Wishcoin Crab",1,u).
identity("Wishcoin Crab",u).
printed("Wishcoin Crab",type(creature)).
printed("Wishcoin Crab",subtype(creature,"Crab")).
printed("Wishcoin Crab",color(u)).

card("Wishful Merfolk").
legal("Wishful Merfolk").
printed_size("Wishful Merfolk",3,2).
mana_value("Wishful Merfolk",2).
cost_symbol("Wishful Merfolk",1,u).
identity("Wishful Merfolk",u).
printed("Wishful Merfolk",type(creature)).
printed("Wishful Merfolk",subtype(creature,"Merfolk")).
printed("Wishful Merfolk",color(u)).
printed("Wishful Merfolk",keyword("defender")).
printed("Wishful Merfolk",ability(("Wishful Merfolk",1))).
ability(("Wishful Merfolk",1),activated).
lasting(("Wishful Merfolk",1)).
on_source(("Wishful Merfolk",1)).
continuous(("Wishful Merfolk",1),1,filter(target,anything),always).
change(("Wishful Merfolk",1),1,remove(keyword("defender"))).
change(("Wishful Merfolk",1),1,clear(subtypes(creature))).
change(("Wishful Merfolk",1),1,add(subtype(creature,"Human"))).
instruction(("Wishful Merfolk",1),1,self,begin(turn)).
instruction(("Wishful Merfolk",1),1,self,otherwise(brief(traits))).
instruction(("Wishful Merfolk",1),1,self,otherwise(brief(size))).
instruction(("Wishful Merfolk",1),1,self,otherwise(presence)).
instruction(("Wishful Merfolk",1),1,self,otherwise(counters)).

card("Wishing Well").
legal("Wishing Well").
mana_value("Wishing Well",4).
cost_symbol("Wishing Well",1,u).
identity("Wishing Well",u).
printed("Wishing Well",type(artifact)).
printed("Wishing Well",color(u)).
printed("Wishing Well",ability(("Wishing Well",1))).
ability(("Wishing Well",1),activated).
tap_cost(("Wishing Well",1)).
instruction(("Wishing Well",1),1,self,might(counters)).
instruction(("Wishing Well",1),1,self,might(presence)).
instruction(("Wishing Well",1),1,game,might(cards)).

card("Wishmonger").
legal("Wishmonger").
printed_size("Wishmonger",3,3).
mana_value("Wishmonger",4).
cost_symbol("Wishmonger",1,w).
identity("Wishmonger",w).
printed("Wishmonger",type(creature)).
printed("Wishmonger",subtype(creature,"Unicorn")).
printed("Wishmonger",subtype(creature,"Monger")).
printed("Wishmonger",color(w)).
printed("Wishmonger",ability(("Wishmonger",1))).
ability(("Wishmonger",1),activated).
targeted(("Wishmonger",1)).
lasting(("Wishmonger",1)).
continuous(("Wishmonger",1),1,filter(target,anything),always).
change(("Wishmonger",1),1,add(keyword("protection from the color of its controller's choice"))).
restriction(("Wishmonger",1),activator(everyone)).
target(("Wishmonger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wishmonger",1),1,slot(1),might(brief(traits))).
shield(keyword("protection from the color of its controller's choice"),protection,unknown).

card("Wispdrinker Vampire").
legal("Wispdrinker Vampire").
printed_size("Wispdrinker Vampire",2,4).
mana_value("Wispdrinker Vampire",4).
cost_symbol("Wispdrinker Vampire",1,w).
cost_symbol("Wispdrinker Vampire",2,b).
identity("Wispdrinker Vampire",w).
identity("Wispdrinker Vampire",b).
printed("Wispdrinker Vampire",type(creature)).
printed("Wispdrinker Vampire",subtype(creature,"Vampire")).
printed("Wispdrinker Vampire",subtype(creature,"Rogue")).
printed("Wispdrinker Vampire",color(w)).
printed("Wispdrinker Vampire",color(b)).
printed("Wispdrinker Vampire",keyword("flying")).
printed("Wispdrinker Vampire",ability(("Wispdrinker Vampire",1))).
ability(("Wispdrinker Vampire",1),triggered).
triggers(("Wispdrinker Vampire",1),enters(filter(except(battlefield(you),self),both(type(creature),non(at_least(power,3)))))).
instruction(("Wispdrinker Vampire",1),1,players(opponents),lose_life(1)).
instruction(("Wispdrinker Vampire",1),2,players(you),gain_life(1)).
printed("Wispdrinker Vampire",ability(("Wispdrinker Vampire",2))).
ability(("Wispdrinker Vampire",2),activated).
lasting(("Wispdrinker Vampire",2)).
unmodelled(("Wispdrinker Vampire",2),keyword("deathtouch"),filter(battlefield(you),type(creature))).
unmodelled(("Wispdrinker Vampire",2),keyword("lifelink"),filter(battlefield(you),type(creature))).
instruction(("Wispdrinker Vampire",2),1,each(filter(battlefield(you),both(type(creature),non(at_least(power,3))))),grant("deathtouch")).
instruction(("Wispdrinker Vampire",2),1,each(filter(battlefield(you),both(type(creature),non(at_least(power,3))))),grant("lifelink")).

card("Wispmare").
legal("Wispmare").
printed_size("Wispmare",1,3).
mana_value("Wispmare",3).
cost_symbol("Wispmare",1,w).
identity("Wispmare",w).
printed("Wispmare",type(creature)).
printed("Wispmare",subtype(creature,"Elemental")).
printed("Wispmare",color(w)).
printed("Wispmare",keyword("flying")).
printed("Wispmare",keyword("evoke")).
printed("Wispmare",ability(("Wispmare",1))).
ability(("Wispmare",1),triggered).
targeted(("Wispmare",1)).
triggers(("Wispmare",1),enters(filter(self,anything))).
target(("Wispmare",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Wispmare",1),1,slot(1),move(destroy)).

card("Wispweaver Angel").
legal("Wispweaver Angel").
printed_size("Wispweaver Angel",4,4).
mana_value("Wispweaver Angel",6).
cost_symbol("Wispweaver Angel",1,w).
cost_symbol("Wispweaver Angel",2,w).
identity("Wispweaver Angel",w).
printed("Wispweaver Angel",type(creature)).
printed("Wispweaver Angel",subtype(creature,"Angel")).
printed("Wispweaver Angel",color(w)).
printed("Wispweaver Angel",keyword("flying")).
printed("Wispweaver Angel",ability(("Wispweaver Angel",1))).
ability(("Wispweaver Angel",1),triggered).
targeted(("Wispweaver Angel",1)).
triggers(("Wispweaver Angel",1),enters(filter(self,anything))).
target(("Wispweaver Angel",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Wispweaver Angel",1),1,not_source).
instruction(("Wispweaver Angel",1),1,future,might(anything)).

card("Wistful Puppeteer").
printed_size("Wistful Puppeteer",2,2).
mana_value("Wistful Puppeteer",4).
cost_symbol("Wistful Puppeteer",1,u).
identity("Wistful Puppeteer",u).
printed("Wistful Puppeteer",type(creature)).
printed("Wistful Puppeteer",subtype(creature,"Human")).
printed("Wistful Puppeteer",subtype(creature,"Artificer")).
printed("Wistful Puppeteer",color(u)).
printed("Wistful Puppeteer",ability(("Wistful Puppeteer",1))).
ability(("Wistful Puppeteer",1),triggered).
targeted(("Wistful Puppeteer",1)).
may_trigger(("Wistful Puppeteer",1),enters(filter(self,anything))).
target(("Wistful Puppeteer",1),1,0,1,permanent(filter(battlefield(you),both(non(type(creature)),type(artifact))))).
instruction(("Wistful Puppeteer",1),1,game,might(newcomers)).
printed("Wistful Puppeteer",ability(("Wistful Puppeteer",2))).
ability(("Wistful Puppeteer",2),triggered).

card("Wistful Selkie").
legal("Wistful Selkie").
printed_size("Wistful Selkie",2,2).
mana_value("Wistful Selkie",3).
cost_symbol("Wistful Selkie",1,g).
cost_symbol("Wistful Selkie",1,u).
cost_symbol("Wistful Selkie",2,g).
cost_symbol("Wistful Selkie",2,u).
cost_symbol("Wistful Selkie",3,g).
cost_symbol("Wistful Selkie",3,u).
identity("Wistful Selkie",u).
identity("Wistful Selkie",g).
printed("Wistful Selkie",type(creature)).
printed("Wistful Selkie",subtype(creature,"Merfolk")).
printed("Wistful Selkie",subtype(creature,"Wizard")).
printed("Wistful Selkie",color(u)).
printed("Wistful Selkie",color(g)).
printed("Wistful Selkie",ability(("Wistful Selkie",1))).
ability(("Wistful Selkie",1),triggered).
triggers(("Wistful Selkie",1),enters(filter(self,anything))).
instruction(("Wistful Selkie",1),1,game,draw).

card("Wistful Thinking").
legal("Wistful Thinking").
mana_value("Wistful Thinking",3).
cost_symbol("Wistful Thinking",1,u).
identity("Wistful Thinking",u).
printed("Wistful Thinking",type(sorcery)).
printed("Wistful Thinking",color(u)).
printed("Wistful Thinking",ability(("Wistful Thinking",1))).
ability(("Wistful Thinking",1),spell).
targeted(("Wistful Thinking",1)).
target(("Wistful Thinking",1),1,1,1,player(everyone)).
instruction(("Wistful Thinking",1),1,game,might(cards)).

card("Wistfulness").
printed_size("Wistfulness",6,5).
mana_value("Wistfulness",5).
cost_symbol("Wistfulness",1,g).
cost_symbol("Wistfulness",1,u).
cost_symbol("Wistfulness",2,g).
cost_symbol("Wistfulness",2,u).
identity("Wistfulness",u).
identity("Wistfulness",g).
printed("Wistfulness",type(creature)).
printed("Wistfulness",subtype(creature,"Elemental")).
printed("Wistfulness",subtype(creature,"Incarnation")).
printed("Wistfulness",color(u)).
printed("Wistfulness",color(g)).
printed("Wistfulness",keyword("evoke")).
printed("Wistfulness",ability(("Wistfulness",1))).
ability(("Wistfulness",1),triggered).
targeted(("Wistfulness",1)).
triggers(("Wistfulness",1),enters(filter(self,anything))).
triggers_if(("Wistfulness",1),unknown).
target(("Wistfulness",1),1,1,1,permanent(filter(battlefield(opponents),either(type(artifact),type(enchantment))))).
instruction(("Wistfulness",1),1,slot(1),move(exile)).
printed("Wistfulness",ability(("Wistfulness",2))).
ability(("Wistfulness",2),triggered).
triggers(("Wistfulness",2),enters(filter(self,anything))).
triggers_if(("Wistfulness",2),unknown).
instruction(("Wistfulness",2),1,game,draw).
instruction(("Wistfulness",2),2,game,might(cards)).

card("Witch-Blessed Meadow").
legal("Witch-Blessed Meadow").
identity("Witch-Blessed Meadow",w).
printed("Witch-Blessed Meadow",type(land)).
printed("Witch-Blessed Meadow",ability(("Witch-Blessed Meadow",1))).
ability(("Witch-Blessed Meadow",1),static).
on_entering(("Witch-Blessed Meadow",1)).
instruction(("Witch-Blessed Meadow",1),1,game,might(life)).
instruction(("Witch-Blessed Meadow",1),2,self,tap).
guard(("Witch-Blessed Meadow",1),2,only_if(unknown)).
printed("Witch-Blessed Meadow",ability(("Witch-Blessed Meadow",2))).
ability(("Witch-Blessed Meadow",2),activated).
tap_cost(("Witch-Blessed Meadow",2)).
adds(("Witch-Blessed Meadow",2),mana(w,1)).
instruction(("Witch-Blessed Meadow",2),1,game,might(mana)).
face_of("Witch-Blessed Meadow","Witch Enchanter // Witch-Blessed Meadow",2).

card("Witch Enchanter").
legal("Witch Enchanter").
printed_size("Witch Enchanter",2,2).
mana_value("Witch Enchanter",4).
cost_symbol("Witch Enchanter",1,w).
identity("Witch Enchanter",w).
printed("Witch Enchanter",type(creature)).
printed("Witch Enchanter",subtype(creature,"Human")).
printed("Witch Enchanter",subtype(creature,"Warlock")).
printed("Witch Enchanter",color(w)).
printed("Witch Enchanter",ability(("Witch Enchanter",1))).
ability(("Witch Enchanter",1),triggered).
targeted(("Witch Enchanter",1)).
triggers(("Witch Enchanter",1),enters(filter(self,anything))).
target(("Witch Enchanter",1),1,1,1,permanent(filter(battlefield(opponents),either(type(artifact),type(enchantment))))).
instruction(("Witch Enchanter",1),1,slot(1),move(destroy)).
face_of("Witch Enchanter","Witch Enchanter // Witch-Blessed Meadow",1).

card("Witch Engine").
legal("Witch Engine").
printed_size("Witch Engine",4,4).
mana_value("Witch Engine",6).
cost_symbol("Witch Engine",1,b).
identity("Witch Engine",b).
printed("Witch Engine",type(creature)).
printed("Witch Engine",subtype(creature,"Horror")).
printed("Witch Engine",color(b)).
printed("Witch Engine",keyword("swampwalk")).
printed("Witch Engine",ability(("Witch Engine",1))).
ability(("Witch Engine",1),activated).
tap_cost(("Witch Engine",1)).
targeted(("Witch Engine",1)).
adds(("Witch Engine",1),mana(b,4)).
lasting(("Witch Engine",1)).
unmodelled(("Witch Engine",1),control,filter(battlefield(everyone),anything)).
target(("Witch Engine",1),1,1,1,player(opponents)).
instruction(("Witch Engine",1),1,game,might(mana)).
instruction(("Witch Engine",1),1,slot(1),might(control)).
instruction(("Witch Engine",1),1,self,might(control)).

card("Witch Hunt").
legal("Witch Hunt").
mana_value("Witch Hunt",5).
cost_symbol("Witch Hunt",1,r).
identity("Witch Hunt",r).
printed("Witch Hunt",type(enchantment)).
printed("Witch Hunt",color(r)).
printed("Witch Hunt",ability(("Witch Hunt",1))).
ability(("Witch Hunt",1),static).
governs(("Witch Hunt",1),unread(life),all,always).
printed("Witch Hunt",ability(("Witch Hunt",2))).
ability(("Witch Hunt",2),triggered).
may_trigger(("Witch Hunt",2),turn_begins(you)).
instruction(("Witch Hunt",2),1,players(you),damage(4)).
printed("Witch Hunt",ability(("Witch Hunt",3))).
ability(("Witch Hunt",3),triggered).
targeted(("Witch Hunt",3)).
lasting(("Witch Hunt",3)).
unmodelled(("Witch Hunt",3),control,filter(battlefield(everyone),anything)).
may_trigger(("Witch Hunt",3),turn_ends(you)).
target(("Witch Hunt",3),1,1,1,roughly(player(opponents))).
instruction(("Witch Hunt",3),1,slot(1),might(control)).
instruction(("Witch Hunt",3),1,self,might(control)).

card("Witch Hunter").
legal("Witch Hunter").
printed_size("Witch Hunter",1,1).
mana_value("Witch Hunter",4).
cost_symbol("Witch Hunter",1,w).
cost_symbol("Witch Hunter",2,w).
identity("Witch Hunter",w).
printed("Witch Hunter",type(creature)).
printed("Witch Hunter",subtype(creature,"Human")).
printed("Witch Hunter",subtype(creature,"Cleric")).
printed("Witch Hunter",color(w)).
printed("Witch Hunter",ability(("Witch Hunter",1))).
ability(("Witch Hunter",1),activated).
tap_cost(("Witch Hunter",1)).
targeted(("Witch Hunter",1)).
target(("Witch Hunter",1),1,1,1,player(everyone)).
target(("Witch Hunter",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Witch Hunter",1),1,slot(1),damage(1)).
printed("Witch Hunter",ability(("Witch Hunter",2))).
ability(("Witch Hunter",2),activated).
tap_cost(("Witch Hunter",2)).
targeted(("Witch Hunter",2)).
target(("Witch Hunter",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Witch Hunter",2),1,slot(1),move(bounce)).

card("Witch-king, Bringer of Ruin").
legal("Witch-king, Bringer of Ruin").
printed_size("Witch-king, Bringer of Ruin",5,3).
mana_value("Witch-king, Bringer of Ruin",6).
cost_symbol("Witch-king, Bringer of Ruin",1,b).
cost_symbol("Witch-king, Bringer of Ruin",2,b).
identity("Witch-king, Bringer of Ruin",b).
printed("Witch-king, Bringer of Ruin",supertype(legendary)).
printed("Witch-king, Bringer of Ruin",type(creature)).
printed("Witch-king, Bringer of Ruin",subtype(creature,"Wraith")).
printed("Witch-king, Bringer of Ruin",subtype(creature,"Noble")).
printed("Witch-king, Bringer of Ruin",color(b)).
printed("Witch-king, Bringer of Ruin",keyword("flying")).
printed("Witch-king, Bringer of Ruin",ability(("Witch-king, Bringer of Ruin",1))).
ability(("Witch-king, Bringer of Ruin",1),triggered).

card("Witch-king of Angmar").
legal("Witch-king of Angmar").
printed_size("Witch-king of Angmar",5,3).
mana_value("Witch-king of Angmar",5).
cost_symbol("Witch-king of Angmar",1,b).
cost_symbol("Witch-king of Angmar",2,b).
identity("Witch-king of Angmar",b).
printed("Witch-king of Angmar",supertype(legendary)).
printed("Witch-king of Angmar",type(creature)).
printed("Witch-king of Angmar",subtype(creature,"Wraith")).
printed("Witch-king of Angmar",subtype(creature,"Noble")).
printed("Witch-king of Angmar",color(b)).
printed("Witch-king of Angmar",keyword("flying")).
printed("Witch-king of Angmar",ability(("Witch-king of Angmar",1))).
ability(("Witch-king of Angmar",1),triggered).
lasting(("Witch-king of Angmar",1)).
continuous(("Witch-king of Angmar",1),1,filter(target,anything),always).
change(("Witch-king of Angmar",1),1,add(supertype(legendary))).
printed("Witch-king of Angmar",ability(("Witch-king of Angmar",2))).
ability(("Witch-king of Angmar",2),activated).
lasting(("Witch-king of Angmar",2)).
on_source(("Witch-king of Angmar",2)).
continuous(("Witch-king of Angmar",2),1,filter(target,anything),always).
change(("Witch-king of Angmar",2),1,add(keyword("indestructible"))).
cost(("Witch-king of Angmar",2),give(discard,1,filter(hand(you),anything))).
instruction(("Witch-king of Angmar",2),1,self,grant("indestructible")).
instruction(("Witch-king of Angmar",2),2,self,tap).

card("Witch-king, Sky Scourge").
legal("Witch-king, Sky Scourge").
printed_size("Witch-king, Sky Scourge",5,5).
mana_value("Witch-king, Sky Scourge",7).
cost_symbol("Witch-king, Sky Scourge",1,b).
cost_symbol("Witch-king, Sky Scourge",2,r).
identity("Witch-king, Sky Scourge",b).
identity("Witch-king, Sky Scourge",r).
printed("Witch-king, Sky Scourge",supertype(legendary)).
printed("Witch-king, Sky Scourge",type(creature)).
printed("Witch-king, Sky Scourge",subtype(creature,"Wraith")).
printed("Witch-king, Sky Scourge",subtype(creature,"Noble")).
printed("Witch-king, Sky Scourge",color(b)).
printed("Witch-king, Sky Scourge",color(r)).
printed("Witch-king, Sky Scourge",keyword("flying")).
printed("Witch-king, Sky Scourge",keyword("undying")).
printed("Witch-king, Sky Scourge",ability(("Witch-king, Sky Scourge",1))).
ability(("Witch-king, Sky Scourge",1),triggered).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Witch-Maw Nephilim").
legal("Witch-Maw Nephilim").
printed_size("Witch-Maw Nephilim",1,1).
mana_value("Witch-Maw Nephilim",4).
cost_symbol("Witch-Maw Nephilim",1,g).
cost_symbol("Witch-Maw Nephilim",2,w).
cost_symbol("Witch-Maw Nephilim",3,u).
cost_symbol("Witch-Maw Nephilim",4,b).
identity("Witch-Maw Nephilim",w).
identity("Witch-Maw Nephilim",u).
identity("Witch-Maw Nephilim",b).
identity("Witch-Maw Nephilim",g).
printed("Witch-Maw Nephilim",type(creature)).
printed("Witch-Maw Nephilim",subtype(creature,"Nephilim")).
printed("Witch-Maw Nephilim",color(w)).
printed("Witch-Maw Nephilim",color(u)).
printed("Witch-Maw Nephilim",color(b)).
printed("Witch-Maw Nephilim",color(g)).
printed("Witch-Maw Nephilim",ability(("Witch-Maw Nephilim",1))).
ability(("Witch-Maw Nephilim",1),triggered).
triggers(("Witch-Maw Nephilim",1),cast(you,filter(self,anything))).
instruction(("Witch-Maw Nephilim",1),1,self,might(counters)).
printed("Witch-Maw Nephilim",ability(("Witch-Maw Nephilim",2))).
ability(("Witch-Maw Nephilim",2),triggered).
lasting(("Witch-Maw Nephilim",2)).
on_source(("Witch-Maw Nephilim",2)).
continuous(("Witch-Maw Nephilim",2),1,filter(target,anything),always).
change(("Witch-Maw Nephilim",2),1,add(keyword("trample"))).

card("Witch of the Moors").
legal("Witch of the Moors").
printed_size("Witch of the Moors",4,4).
mana_value("Witch of the Moors",5).
cost_symbol("Witch of the Moors",1,b).
cost_symbol("Witch of the Moors",2,b).
identity("Witch of the Moors",b).
printed("Witch of the Moors",type(creature)).
printed("Witch of the Moors",subtype(creature,"Human")).
printed("Witch of the Moors",subtype(creature,"Warlock")).
printed("Witch of the Moors",color(b)).
printed("Witch of the Moors",keyword("deathtouch")).
printed("Witch of the Moors",ability(("Witch of the Moors",1))).
ability(("Witch of the Moors",1),triggered).
targeted(("Witch of the Moors",1)).
may_trigger(("Witch of the Moors",1),turn_ends(you)).
triggers_if(("Witch of the Moors",1),at_least(stat(you,"life_gained"),1)).
target(("Witch of the Moors",1),1,0,1,card(filter(graveyard(you),type(creature)))).
instruction(("Witch of the Moors",1),1,all,might(presence)).
instruction(("Witch of the Moors",1),1,game,might(cards)).

card("Witchbane Orb").
legal("Witchbane Orb").
mana_value("Witchbane Orb",4).
printed("Witchbane Orb",type(artifact)).
printed("Witchbane Orb",ability(("Witchbane Orb",1))).
ability(("Witchbane Orb",1),triggered).
triggers(("Witchbane Orb",1),enters(filter(self,anything))).
instruction(("Witchbane Orb",1),1,all,might(presence)).
instruction(("Witchbane Orb",1),1,game,might(cards)).
printed("Witchbane Orb",ability(("Witchbane Orb",2))).
ability(("Witchbane Orb",2),static).
governs(("Witchbane Orb",2),hexproof,players(you),always).

card("Witches' Eye").
legal("Witches' Eye").
mana_value("Witches' Eye",1).
printed("Witches' Eye",type(artifact)).
printed("Witches' Eye",subtype(artifact,"Equipment")).
printed("Witches' Eye",keyword("equip")).
printed("Witches' Eye",ability(("Witches' Eye",1))).
ability(("Witches' Eye",1),static).
ability(("Witches' Eye",3),activated).
tap_cost(("Witches' Eye",3)).
continuous(("Witches' Eye",1),1,filter(attached,anything),always).
change(("Witches' Eye",1),1,add(ability(("Witches' Eye",3)))).
printed("Witches' Eye",ability(("Witches' Eye",2))).
ability(("Witches' Eye",2),activated).
targeted(("Witches' Eye",2)).
target(("Witches' Eye",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Witches' Eye",2),1,slot(1),attach).

card("Witching Well").
legal("Witching Well").
mana_value("Witching Well",1).
cost_symbol("Witching Well",1,u).
identity("Witching Well",u).
printed("Witching Well",type(artifact)).
printed("Witching Well",color(u)).
printed("Witching Well",ability(("Witching Well",1))).
ability(("Witching Well",1),triggered).
triggers(("Witching Well",1),enters(filter(self,anything))).
printed("Witching Well",ability(("Witching Well",2))).
ability(("Witching Well",2),activated).
cost(("Witching Well",2),give(sacrifice,1,filter(self,anything))).
instruction(("Witching Well",2),1,game,draw).

card("Witch's Cauldron").
legal("Witch's Cauldron").
mana_value("Witch's Cauldron",1).
cost_symbol("Witch's Cauldron",1,b).
identity("Witch's Cauldron",b).
printed("Witch's Cauldron",type(artifact)).
printed("Witch's Cauldron",color(b)).
printed("Witch's Cauldron",ability(("Witch's Cauldron",1))).
ability(("Witch's Cauldron",1),activated).
tap_cost(("Witch's Cauldron",1)).
cost(("Witch's Cauldron",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Witch's Cauldron",1),1,players(you),gain_life(1)).
instruction(("Witch's Cauldron",1),2,game,draw).

card("Witch's Clinic").
legal("Witch's Clinic").
printed("Witch's Clinic",type(land)).
printed("Witch's Clinic",ability(("Witch's Clinic",1))).
ability(("Witch's Clinic",1),activated).
tap_cost(("Witch's Clinic",1)).
adds(("Witch's Clinic",1),mana(c,1)).
instruction(("Witch's Clinic",1),1,game,might(mana)).
printed("Witch's Clinic",ability(("Witch's Clinic",2))).
ability(("Witch's Clinic",2),activated).
tap_cost(("Witch's Clinic",2)).
targeted(("Witch's Clinic",2)).
lasting(("Witch's Clinic",2)).
continuous(("Witch's Clinic",2),1,filter(target,anything),always).
change(("Witch's Clinic",2),1,add(keyword("lifelink"))).
target(("Witch's Clinic",2),1,1,1,permanent(filter(only(battlefield(everyone),commander),anything))).
instruction(("Witch's Clinic",2),1,slot(1),grant("lifelink")).

card("Witch's Cottage").
legal("Witch's Cottage").
identity("Witch's Cottage",b).
printed("Witch's Cottage",type(land)).
printed("Witch's Cottage",subtype(land,"Swamp")).
printed("Witch's Cottage",ability(("Witch's Cottage",1))).
ability(("Witch's Cottage",1),static).
on_entering(("Witch's Cottage",1)).
instruction(("Witch's Cottage",1),1,self,tap).
guard(("Witch's Cottage",1),1,only_if(non(at_least(count(filter(except(except(battlefield(you),self),self),subtype(land,"Swamp"))),3)))).
printed("Witch's Cottage",ability(("Witch's Cottage",2))).
ability(("Witch's Cottage",2),triggered).
targeted(("Witch's Cottage",2)).
may_trigger(("Witch's Cottage",2),enters(filter(self,anything))).
may_trigger(("Witch's Cottage",2),tapping).
target(("Witch's Cottage",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Witch's Cottage",2),1,slot(1),might(presence)).
instruction(("Witch's Cottage",2),1,game,might(cards)).

card("Witch's Familiar").
legal("Witch's Familiar").
printed_size("Witch's Familiar",2,3).
mana_value("Witch's Familiar",3).
cost_symbol("Witch's Familiar",1,b).
identity("Witch's Familiar",b).
printed("Witch's Familiar",type(creature)).
printed("Witch's Familiar",subtype(creature,"Frog")).
printed("Witch's Familiar",color(b)).

card("Witch's Mark").
legal("Witch's Mark").
mana_value("Witch's Mark",2).
cost_symbol("Witch's Mark",1,r).
identity("Witch's Mark",r).
printed("Witch's Mark",type(sorcery)).
printed("Witch's Mark",color(r)).
printed("Witch's Mark",ability(("Witch's Mark",1))).
ability(("Witch's Mark",1),spell).
targeted(("Witch's Mark",1)).
target(("Witch's Mark",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Witch's Mark",1),1,future,might(anything)).

card("Witch's Mist").
legal("Witch's Mist").
mana_value("Witch's Mist",3).
cost_symbol("Witch's Mist",1,b).
identity("Witch's Mist",b).
printed("Witch's Mist",type(enchantment)).
printed("Witch's Mist",color(b)).
printed("Witch's Mist",ability(("Witch's Mist",1))).
ability(("Witch's Mist",1),activated).
tap_cost(("Witch's Mist",1)).
targeted(("Witch's Mist",1)).
target(("Witch's Mist",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Witch's Mist",1),1,slot(1),might(presence)).
instruction(("Witch's Mist",1),1,game,might(cards)).

card("Witch's Oven").
legal("Witch's Oven").
mana_value("Witch's Oven",1).
printed("Witch's Oven",type(artifact)).
printed("Witch's Oven",ability(("Witch's Oven",1))).
ability(("Witch's Oven",1),activated).
tap_cost(("Witch's Oven",1)).
cost(("Witch's Oven",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Witch's Oven",1),1,game,might(newcomers)).

card("Witch's Vengeance").
legal("Witch's Vengeance").
mana_value("Witch's Vengeance",3).
cost_symbol("Witch's Vengeance",1,b).
cost_symbol("Witch's Vengeance",2,b).
identity("Witch's Vengeance",b).
printed("Witch's Vengeance",type(sorcery)).
printed("Witch's Vengeance",color(b)).
printed("Witch's Vengeance",ability(("Witch's Vengeance",1))).
ability(("Witch's Vengeance",1),spell).
lasting(("Witch's Vengeance",1)).
unmodelled(("Witch's Vengeance",1),size,filter(battlefield(everyone),type(creature))).
instruction(("Witch's Vengeance",1),1,all,might(brief(size))).
instruction(("Witch's Vengeance",1),1,all,might(presence)).

card("Witch's Web").
legal("Witch's Web").
mana_value("Witch's Web",2).
cost_symbol("Witch's Web",1,g).
identity("Witch's Web",g).
printed("Witch's Web",type(instant)).
printed("Witch's Web",color(g)).
printed("Witch's Web",ability(("Witch's Web",1))).
ability(("Witch's Web",1),spell).
targeted(("Witch's Web",1)).
lasting(("Witch's Web",1)).
continuous(("Witch's Web",1),1,filter(target,anything),always).
change(("Witch's Web",1),1,boost(3,3)).
change(("Witch's Web",1),1,add(keyword("reach"))).
target(("Witch's Web",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Witch's Web",1),1,slot(1),boost(3,3)).
instruction(("Witch's Web",1),1,slot(1),grant("reach")).
instruction(("Witch's Web",1),2,slot(1),untap).

card("Witchstalker").
legal("Witchstalker").
printed_size("Witchstalker",3,3).
mana_value("Witchstalker",3).
cost_symbol("Witchstalker",1,g).
cost_symbol("Witchstalker",2,g).
identity("Witchstalker",g).
printed("Witchstalker",type(creature)).
printed("Witchstalker",subtype(creature,"Wolf")).
printed("Witchstalker",color(g)).
printed("Witchstalker",keyword("hexproof")).
printed("Witchstalker",ability(("Witchstalker",1))).
ability(("Witchstalker",1),triggered).
may_trigger(("Witchstalker",1),cast(opponents,filter(self,anything))).
instruction(("Witchstalker",1),1,self,put("+1/+1",1)).

card("Witchstalker Frenzy").
legal("Witchstalker Frenzy").
mana_value("Witchstalker Frenzy",4).
cost_symbol("Witchstalker Frenzy",1,r).
identity("Witchstalker Frenzy",r).
printed("Witchstalker Frenzy",type(instant)).
printed("Witchstalker Frenzy",color(r)).
printed("Witchstalker Frenzy",ability(("Witchstalker Frenzy",1))).
ability(("Witchstalker Frenzy",1),spell).
targeted(("Witchstalker Frenzy",1)).
target(("Witchstalker Frenzy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Witchstalker Frenzy",1),1,slot(1),damage(5)).

card("With Great Power . . .").
legal("With Great Power . . .").
mana_value("With Great Power . . .",4).
cost_symbol("With Great Power . . .",1,w).
identity("With Great Power . . .",w).
printed("With Great Power . . .",type(enchantment)).
printed("With Great Power . . .",subtype(enchantment,"Aura")).
printed("With Great Power . . .",color(w)).
printed("With Great Power . . .",keyword("enchant")).
printed("With Great Power . . .",ability(("With Great Power . . .",1))).
ability(("With Great Power . . .",1),static).
enchants(("With Great Power . . .",1)).
target(("With Great Power . . .",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("With Great Power . . .",ability(("With Great Power . . .",2))).
ability(("With Great Power . . .",2),static).
unmodelled(("With Great Power . . .",2),size,filter(attached,anything)).
printed("With Great Power . . .",ability(("With Great Power . . .",3))).
ability(("With Great Power . . .",3),static).
governs(("With Great Power . . .",3),unread(damage),all,always).
governs(("With Great Power . . .",3),unread(redirecting),filter(attached,anything),always).

card("Withdraw").
legal("Withdraw").
mana_value("Withdraw",2).
cost_symbol("Withdraw",1,u).
cost_symbol("Withdraw",2,u).
identity("Withdraw",u).
printed("Withdraw",type(instant)).
printed("Withdraw",color(u)).
printed("Withdraw",ability(("Withdraw",1))).
ability(("Withdraw",1),spell).
targeted(("Withdraw",1)).
target(("Withdraw",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Withdraw",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Withdraw",1),2,distinct).
instruction(("Withdraw",1),1,slot(1),move(bounce)).
instruction(("Withdraw",1),2,slot(2),might(presence)).
instruction(("Withdraw",1),2,game,might(cards)).

card("Withengar Unbound").
legal("Withengar Unbound").
printed_size("Withengar Unbound",13,13).
mana_value("Withengar Unbound",7).
costless("Withengar Unbound").
identity("Withengar Unbound",b).
printed("Withengar Unbound",supertype(legendary)).
printed("Withengar Unbound",type(creature)).
printed("Withengar Unbound",subtype(creature,"Demon")).
printed("Withengar Unbound",color(b)).
printed("Withengar Unbound",keyword("flying")).
printed("Withengar Unbound",keyword("intimidate")).
printed("Withengar Unbound",keyword("trample")).
printed("Withengar Unbound",ability(("Withengar Unbound",1))).
ability(("Withengar Unbound",1),triggered).
may_trigger(("Withengar Unbound",1),state(unknown)).
instruction(("Withengar Unbound",1),1,self,might(counters)).
face_of("Withengar Unbound","Elbrus, the Binding Blade // Withengar Unbound",2).

card("Wither and Bloom").
legal("Wither and Bloom").
mana_value("Wither and Bloom",2).
cost_symbol("Wither and Bloom",1,b).
identity("Wither and Bloom",b).
printed("Wither and Bloom",type(instant)).
printed("Wither and Bloom",color(b)).
printed("Wither and Bloom",ability(("Wither and Bloom",1))).
ability(("Wither and Bloom",1),spell).
targeted(("Wither and Bloom",1)).
lasting(("Wither and Bloom",1)).
continuous(("Wither and Bloom",1),1,filter(target,anything),always).
change(("Wither and Bloom",1),1,boost(-3,-3)).
target(("Wither and Bloom",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wither and Bloom",1),1,slot(1),boost(-3,-3)).
printed("Wither and Bloom",ability(("Wither and Bloom",2))).
ability(("Wither and Bloom",2),activated).
targeted(("Wither and Bloom",2)).
cost(("Wither and Bloom",2),give(exile,1,filter(self,anything))).
restriction(("Wither and Bloom",2),elsewhere).

card("Witherbloom Apprentice").
legal("Witherbloom Apprentice").
printed_size("Witherbloom Apprentice",2,2).
mana_value("Witherbloom Apprentice",2).
cost_symbol("Witherbloom Apprentice",1,b).
cost_symbol("Witherbloom Apprentice",2,g).
identity("Witherbloom Apprentice",b).
identity("Witherbloom Apprentice",g).
printed("Witherbloom Apprentice",type(creature)).
printed("Witherbloom Apprentice",subtype(creature,"Human")).
printed("Witherbloom Apprentice",subtype(creature,"Druid")).
printed("Witherbloom Apprentice",color(b)).
printed("Witherbloom Apprentice",color(g)).
printed("Witherbloom Apprentice",ability(("Witherbloom Apprentice",1))).
ability(("Witherbloom Apprentice",1),triggered).
triggers(("Witherbloom Apprentice",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Witherbloom Apprentice",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Witherbloom Apprentice",1),1,players(opponents),lose_life(1)).
instruction(("Witherbloom Apprentice",1),2,players(you),gain_life(1)).

card("Witherbloom Campus").
legal("Witherbloom Campus").
identity("Witherbloom Campus",b).
identity("Witherbloom Campus",g).
printed("Witherbloom Campus",type(land)).
printed("Witherbloom Campus",ability(("Witherbloom Campus",1))).
ability(("Witherbloom Campus",1),static).
on_entering(("Witherbloom Campus",1)).
instruction(("Witherbloom Campus",1),1,self,tap).
printed("Witherbloom Campus",ability(("Witherbloom Campus",2))).
ability(("Witherbloom Campus",2),activated).
tap_cost(("Witherbloom Campus",2)).
adds(("Witherbloom Campus",2),mana(or(b,g),1)).
instruction(("Witherbloom Campus",2),1,game,might(mana)).
printed("Witherbloom Campus",ability(("Witherbloom Campus",3))).
ability(("Witherbloom Campus",3),activated).
tap_cost(("Witherbloom Campus",3)).

card("Witherbloom Charm").
mana_value("Witherbloom Charm",2).
cost_symbol("Witherbloom Charm",1,b).
cost_symbol("Witherbloom Charm",2,g).
identity("Witherbloom Charm",b).
identity("Witherbloom Charm",g).
printed("Witherbloom Charm",type(instant)).
printed("Witherbloom Charm",color(b)).
printed("Witherbloom Charm",color(g)).
printed("Witherbloom Charm",ability(("Witherbloom Charm",1))).
ability(("Witherbloom Charm",1),spell).
targeted(("Witherbloom Charm",1)).
mode_target(("Witherbloom Charm",1),1,permanent(filter(battlefield(everyone),both(non(type(land)),non(at_least(mana_value,3)))))).
target(("Witherbloom Charm",1),1,0,1,permanent(filter(battlefield(everyone),both(non(type(land)),non(at_least(mana_value,3)))))).
target_limit(("Witherbloom Charm",1),1,modal).
instruction(("Witherbloom Charm",1),1,all,might(presence)).
instruction(("Witherbloom Charm",1),1,game,might(cards)).
instruction(("Witherbloom Charm",1),1,game,might(life)).
instruction(("Witherbloom Charm",1),1,slot(1),might(presence)).

card("Witherbloom Command").
legal("Witherbloom Command").
mana_value("Witherbloom Command",2).
cost_symbol("Witherbloom Command",1,b).
cost_symbol("Witherbloom Command",2,g).
identity("Witherbloom Command",b).
identity("Witherbloom Command",g).
printed("Witherbloom Command",type(sorcery)).
printed("Witherbloom Command",color(b)).
printed("Witherbloom Command",color(g)).
printed("Witherbloom Command",ability(("Witherbloom Command",1))).
ability(("Witherbloom Command",1),spell).
targeted(("Witherbloom Command",1)).
lasting(("Witherbloom Command",1)).
continuous(("Witherbloom Command",1),1,filter(target,anything),always).
change(("Witherbloom Command",1),1,boost(-3,-1)).
mode_target(("Witherbloom Command",1),1,player(everyone)).
mode_target(("Witherbloom Command",1),2,permanent(filter(battlefield(everyone),both(both(non(type(creature)),non(type(land))),non(at_least(mana_value,3)))))).
mode_target(("Witherbloom Command",1),3,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Witherbloom Command",1),4,player(opponents)).
target(("Witherbloom Command",1),1,2,2,player(everyone)).
target(("Witherbloom Command",1),1,2,2,permanent(filter(battlefield(everyone),both(both(non(type(creature)),non(type(land))),non(at_least(mana_value,3)))))).
target(("Witherbloom Command",1),1,2,2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Witherbloom Command",1),1,2,2,player(opponents)).
target_limit(("Witherbloom Command",1),1,modal).
instruction(("Witherbloom Command",1),1,slot(1),might(presence)).
instruction(("Witherbloom Command",1),1,game,might(cards)).
instruction(("Witherbloom Command",1),1,slot(1),might(brief(size))).
instruction(("Witherbloom Command",1),1,game,might(life)).

card("Witherbloom Pledgemage").
legal("Witherbloom Pledgemage").
printed_size("Witherbloom Pledgemage",5,5).
mana_value("Witherbloom Pledgemage",5).
cost_symbol("Witherbloom Pledgemage",1,b).
cost_symbol("Witherbloom Pledgemage",1,g).
cost_symbol("Witherbloom Pledgemage",2,b).
cost_symbol("Witherbloom Pledgemage",2,g).
identity("Witherbloom Pledgemage",b).
identity("Witherbloom Pledgemage",g).
printed("Witherbloom Pledgemage",type(creature)).
printed("Witherbloom Pledgemage",subtype(creature,"Treefolk")).
printed("Witherbloom Pledgemage",subtype(creature,"Warlock")).
printed("Witherbloom Pledgemage",color(b)).
printed("Witherbloom Pledgemage",color(g)).
printed("Witherbloom Pledgemage",ability(("Witherbloom Pledgemage",1))).
ability(("Witherbloom Pledgemage",1),triggered).
triggers(("Witherbloom Pledgemage",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Witherbloom Pledgemage",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Witherbloom Pledgemage",1),1,players(you),gain_life(1)).

card("Witherbloom, the Balancer").
printed_size("Witherbloom, the Balancer",5,5).
mana_value("Witherbloom, the Balancer",8).
cost_symbol("Witherbloom, the Balancer",1,b).
cost_symbol("Witherbloom, the Balancer",2,g).
identity("Witherbloom, the Balancer",b).
identity("Witherbloom, the Balancer",g).
printed("Witherbloom, the Balancer",supertype(legendary)).
printed("Witherbloom, the Balancer",type(creature)).
printed("Witherbloom, the Balancer",subtype(creature,"Elder")).
printed("Witherbloom, the Balancer",subtype(creature,"Dragon")).
printed("Witherbloom, the Balancer",color(b)).
printed("Witherbloom, the Balancer",color(g)).
printed("Witherbloom, the Balancer",keyword("affinity")).
printed("Witherbloom, the Balancer",keyword("flying")).
printed("Witherbloom, the Balancer",keyword("deathtouch")).
printed("Witherbloom, the Balancer",ability(("Witherbloom, the Balancer",1))).
ability(("Witherbloom, the Balancer",1),static).

card("Withercrown").
legal("Withercrown").
mana_value("Withercrown",2).
cost_symbol("Withercrown",1,b).
identity("Withercrown",b).
printed("Withercrown",type(enchantment)).
printed("Withercrown",subtype(enchantment,"Aura")).
printed("Withercrown",color(b)).
printed("Withercrown",keyword("enchant")).
printed("Withercrown",ability(("Withercrown",1))).
ability(("Withercrown",1),static).
enchants(("Withercrown",1)).
target(("Withercrown",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Withercrown",ability(("Withercrown",2))).
ability(("Withercrown",2),static).
ability(("Withercrown",3),triggered).
may_trigger(("Withercrown",3),turn_begins(you)).
instruction(("Withercrown",3),1,self,might(presence)).
instruction(("Withercrown",3),1,game,might(cards)).
instruction(("Withercrown",3),1,game,might(life)).
continuous(("Withercrown",2),1,filter(attached,anything),always).
change(("Withercrown",2),1,set_size(0,same)).
change(("Withercrown",2),1,add(ability(("Withercrown",3)))).
governs(("Withercrown",2),unread(shrinking),filter(attached,anything),always).

card("Withered Wretch").
legal("Withered Wretch").
printed_size("Withered Wretch",2,2).
mana_value("Withered Wretch",2).
cost_symbol("Withered Wretch",1,b).
cost_symbol("Withered Wretch",2,b).
identity("Withered Wretch",b).
printed("Withered Wretch",type(creature)).
printed("Withered Wretch",subtype(creature,"Zombie")).
printed("Withered Wretch",subtype(creature,"Cleric")).
printed("Withered Wretch",color(b)).
printed("Withered Wretch",ability(("Withered Wretch",1))).
ability(("Withered Wretch",1),activated).
targeted(("Withered Wretch",1)).
target(("Withered Wretch",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Withered Wretch",1),1,slot(1),move(exile)).

card("Withering Boon").
legal("Withering Boon").
mana_value("Withering Boon",2).
cost_symbol("Withering Boon",1,b).
identity("Withering Boon",b).
printed("Withering Boon",type(instant)).
printed("Withering Boon",color(b)).
printed("Withering Boon",ability(("Withering Boon",1))).
ability(("Withering Boon",1),spell).
targeted(("Withering Boon",1)).
on_casting(("Withering Boon",1)).
cost(("Withering Boon",1),pay("life",3)).
target(("Withering Boon",1),1,1,1,spell(everyone,filter(self,type(creature)))).
instruction(("Withering Boon",1),1,slot(1),cancel).

card("Withering Curse").
mana_value("Withering Curse",3).
cost_symbol("Withering Curse",1,b).
cost_symbol("Withering Curse",2,b).
identity("Withering Curse",b).
printed("Withering Curse",type(sorcery)).
printed("Withering Curse",color(b)).
printed("Withering Curse",ability(("Withering Curse",1))).
ability(("Withering Curse",1),spell).
lasting(("Withering Curse",1)).
continuous(("Withering Curse",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Withering Curse",1),1,boost(-2,-2)).
instruction(("Withering Curse",1),1,all,might(brief(size))).
instruction(("Withering Curse",1),1,all,might(presence)).
instruction(("Withering Curse",1),1,game,might(cards)).

card("Withering Gaze").
legal("Withering Gaze").
mana_value("Withering Gaze",3).
cost_symbol("Withering Gaze",1,u).
identity("Withering Gaze",u).
printed("Withering Gaze",type(sorcery)).
printed("Withering Gaze",color(u)).
printed("Withering Gaze",ability(("Withering Gaze",1))).
ability(("Withering Gaze",1),spell).
targeted(("Withering Gaze",1)).
target(("Withering Gaze",1),1,1,1,player(opponents)).
instruction(("Withering Gaze",1),1,game,might(cards)).

card("Withering Hex").
legal("Withering Hex").
mana_value("Withering Hex",1).
cost_symbol("Withering Hex",1,b).
identity("Withering Hex",b).
printed("Withering Hex",type(enchantment)).
printed("Withering Hex",subtype(enchantment,"Aura")).
printed("Withering Hex",color(b)).
printed("Withering Hex",keyword("enchant")).
printed("Withering Hex",ability(("Withering Hex",1))).
ability(("Withering Hex",1),static).
enchants(("Withering Hex",1)).
target(("Withering Hex",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Withering Hex",ability(("Withering Hex",2))).
ability(("Withering Hex",2),triggered).
printed("Withering Hex",ability(("Withering Hex",3))).
ability(("Withering Hex",3),static).
continuous(("Withering Hex",3),1,filter(attached,anything),always).
change(("Withering Hex",3),1,boost(product(-1,total(counters("plague"),filter(self,anything))),product(-1,total(counters("plague"),filter(self,anything))))).
governs(("Withering Hex",3),unread(shrinking),all,always).

card("Withering Torment").
legal("Withering Torment").
mana_value("Withering Torment",3).
cost_symbol("Withering Torment",1,b).
identity("Withering Torment",b).
printed("Withering Torment",type(instant)).
printed("Withering Torment",color(b)).
printed("Withering Torment",ability(("Withering Torment",1))).
ability(("Withering Torment",1),spell).
targeted(("Withering Torment",1)).
target(("Withering Torment",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(enchantment))))).
instruction(("Withering Torment",1),1,slot(1),move(destroy)).
instruction(("Withering Torment",1),2,players(you),lose_life(2)).

card("Withering Wisps").
legal("Withering Wisps").
mana_value("Withering Wisps",3).
cost_symbol("Withering Wisps",1,b).
cost_symbol("Withering Wisps",2,b).
identity("Withering Wisps",b).
printed("Withering Wisps",type(enchantment)).
printed("Withering Wisps",color(b)).
printed("Withering Wisps",ability(("Withering Wisps",1))).
ability(("Withering Wisps",1),triggered).
may_trigger(("Withering Wisps",1),turn_ends(everyone)).
triggers_if(("Withering Wisps",1),non(exists(filter(battlefield(everyone),type(creature))))).
instruction(("Withering Wisps",1),1,self,move(sacrifice)).
printed("Withering Wisps",ability(("Withering Wisps",2))).
ability(("Withering Wisps",2),activated).
restriction(("Withering Wisps",2),only_if(unknown)).
instruction(("Withering Wisps",2),1,each(filter(battlefield(everyone),type(creature))),damage(1)).
instruction(("Withering Wisps",2),1,players(everyone),damage(1)).

card("Witherscale Wurm").
legal("Witherscale Wurm").
printed_size("Witherscale Wurm",9,9).
mana_value("Witherscale Wurm",6).
cost_symbol("Witherscale Wurm",1,g).
cost_symbol("Witherscale Wurm",2,g).
identity("Witherscale Wurm",g).
printed("Witherscale Wurm",type(creature)).
printed("Witherscale Wurm",subtype(creature,"Wurm")).
printed("Witherscale Wurm",color(g)).
printed("Witherscale Wurm",ability(("Witherscale Wurm",1))).
ability(("Witherscale Wurm",1),triggered).
lasting(("Witherscale Wurm",1)).
continuous(("Witherscale Wurm",1),1,filter(target,anything),always).
change(("Witherscale Wurm",1),1,add(keyword("wither"))).
printed("Witherscale Wurm",ability(("Witherscale Wurm",2))).
ability(("Witherscale Wurm",2),triggered).
may_trigger(("Witherscale Wurm",2),damage).
instruction(("Witherscale Wurm",2),1,all,might(counters)).
instruction(("Witherscale Wurm",2),1,all,might(presence)).

card("Within Range").
legal("Within Range").
mana_value("Within Range",4).
cost_symbol("Within Range",1,b).
identity("Within Range",b).
printed("Within Range",type(enchantment)).
printed("Within Range",color(b)).
printed("Within Range",ability(("Within Range",1))).
ability(("Within Range",1),triggered).
triggers(("Within Range",1),enters(filter(self,anything))).
instruction(("Within Range",1),1,game,might(newcomers)).
printed("Within Range",ability(("Within Range",2))).
ability(("Within Range",2),triggered).

card("Without Weakness").
legal("Without Weakness").
mana_value("Without Weakness",2).
cost_symbol("Without Weakness",1,b).
identity("Without Weakness",b).
printed("Without Weakness",type(instant)).
printed("Without Weakness",color(b)).
printed("Without Weakness",keyword("cycling")).
printed("Without Weakness",ability(("Without Weakness",1))).
ability(("Without Weakness",1),spell).
targeted(("Without Weakness",1)).
lasting(("Without Weakness",1)).
continuous(("Without Weakness",1),1,filter(target,anything),always).
change(("Without Weakness",1),1,add(keyword("indestructible"))).
target(("Without Weakness",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Without Weakness",1),1,slot(1),grant("indestructible")).
printed("Without Weakness",ability(("Without Weakness",2))).
ability(("Without Weakness",2),activated).
cost(("Without Weakness",2),give(discard,1,filter(self,anything))).
restriction(("Without Weakness",2),elsewhere).

card("Withstand").
legal("Withstand").
mana_value("Withstand",3).
cost_symbol("Withstand",1,w).
identity("Withstand",w).
printed("Withstand",type(instant)).
printed("Withstand",color(w)).
printed("Withstand",ability(("Withstand",1))).
ability(("Withstand",1),spell).
targeted(("Withstand",1)).
target(("Withstand",1),1,1,1,any).
instruction(("Withstand",1),1,future,might(shield)).
instruction(("Withstand",1),2,game,draw).

card("Withstand Death").
legal("Withstand Death").
mana_value("Withstand Death",1).
cost_symbol("Withstand Death",1,g).
identity("Withstand Death",g).
printed("Withstand Death",type(instant)).
printed("Withstand Death",color(g)).
printed("Withstand Death",ability(("Withstand Death",1))).
ability(("Withstand Death",1),spell).
targeted(("Withstand Death",1)).
lasting(("Withstand Death",1)).
continuous(("Withstand Death",1),1,filter(target,anything),always).
change(("Withstand Death",1),1,add(keyword("indestructible"))).
target(("Withstand Death",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Withstand Death",1),1,slot(1),grant("indestructible")).

card("Witness of the Ages").
legal("Witness of the Ages").
printed_size("Witness of the Ages",4,4).
mana_value("Witness of the Ages",6).
printed("Witness of the Ages",type(artifact)).
printed("Witness of the Ages",type(creature)).
printed("Witness of the Ages",subtype(creature,"Golem")).
printed("Witness of the Ages",keyword("morph")).

card("Witness of Tomorrows").
legal("Witness of Tomorrows").
printed_size("Witness of Tomorrows",3,4).
mana_value("Witness of Tomorrows",5).
cost_symbol("Witness of Tomorrows",1,u).
identity("Witness of Tomorrows",u).
printed("Witness of Tomorrows",type(enchantment)).
printed("Witness of Tomorrows",type(creature)).
printed("Witness of Tomorrows",subtype(creature,"Sphinx")).
printed("Witness of Tomorrows",color(u)).
printed("Witness of Tomorrows",keyword("flying")).
printed("Witness of Tomorrows",ability(("Witness of Tomorrows",1))).
ability(("Witness of Tomorrows",1),activated).

card("Witness Protection").
legal("Witness Protection").
mana_value("Witness Protection",1).
cost_symbol("Witness Protection",1,u).
identity("Witness Protection",u).
printed("Witness Protection",type(enchantment)).
printed("Witness Protection",subtype(enchantment,"Aura")).
printed("Witness Protection",color(u)).
printed("Witness Protection",keyword("enchant")).
printed("Witness Protection",ability(("Witness Protection",1))).
ability(("Witness Protection",1),static).
enchants(("Witness Protection",1)).
target(("Witness Protection",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Witness Protection",ability(("Witness Protection",2))).
ability(("Witness Protection",2),static).
continuous(("Witness Protection",2),1,filter(attached,anything),always).
change(("Witness Protection",2),1,clear(abilities)).
change(("Witness Protection",2),1,clear(types)).
change(("Witness Protection",2),1,clear(colors)).
change(("Witness Protection",2),1,clear(subtypes(creature))).
change(("Witness Protection",2),1,add(color(g))).
change(("Witness Protection",2),1,add(color(w))).
change(("Witness Protection",2),1,add(subtype(creature,"Citizen"))).
change(("Witness Protection",2),1,add(type(creature))).
change(("Witness Protection",2),1,set_size(1,1)).
unmodelled(("Witness Protection",2),name,filter(attached,anything)).
governs(("Witness Protection",2),unread(shrinking),filter(attached,anything),always).

card("Witness the End").
legal("Witness the End").
mana_value("Witness the End",4).
cost_symbol("Witness the End",1,b).
identity("Witness the End",b).
printed("Witness the End",type(sorcery)).
printed("Witness the End",keyword("devoid")).
printed("Witness the End",ability(("Witness the End",1))).
ability(("Witness the End",1),spell).
targeted(("Witness the End",1)).
target(("Witness the End",1),1,1,1,player(opponents)).
instruction(("Witness the End",1),1,slot(1),might(presence)).
instruction(("Witness the End",1),1,game,might(cards)).
instruction(("Witness the End",1),1,game,might(life)).

card("Witness the Future").
legal("Witness the Future").
mana_value("Witness the Future",3).
cost_symbol("Witness the Future",1,u).
identity("Witness the Future",u).
printed("Witness the Future",type(sorcery)).
printed("Witness the Future",color(u)).
printed("Witness the Future",ability(("Witness the Future",1))).
ability(("Witness the Future",1),spell).
targeted(("Witness the Future",1)).
target(("Witness the Future",1),1,1,1,player(everyone)).
target(("Witness the Future",1),2,0,4,roughly(card(unknown))).
instruction(("Witness the Future",1),1,slot(1),might(presence)).
instruction(("Witness the Future",1),1,slot(2),might(presence)).
instruction(("Witness the Future",1),1,game,might(cards)).

card("Wit's End").
legal("Wit's End").
mana_value("Wit's End",7).
cost_symbol("Wit's End",1,b).
cost_symbol("Wit's End",2,b).
identity("Wit's End",b).
printed("Wit's End",type(sorcery)).
printed("Wit's End",color(b)).
printed("Wit's End",ability(("Wit's End",1))).
ability(("Wit's End",1),spell).
targeted(("Wit's End",1)).
target(("Wit's End",1),1,1,1,player(everyone)).
instruction(("Wit's End",1),1,game,might(cards)).

card("Witty Demon").
printed_size("Witty Demon",4,3).
mana_value("Witty Demon",3).
cost_symbol("Witty Demon",1,b).
cost_symbol("Witty Demon",2,b).
identity("Witty Demon",b).
printed("Witty Demon",type(creature)).
printed("Witty Demon",subtype(creature,"Demon")).
printed("Witty Demon",color(b)).
printed("Witty Demon",keyword("flying")).
printed("Witty Demon",ability(("Witty Demon",1))).
ability(("Witty Demon",1),triggered).
triggers(("Witty Demon",1),enters(filter(self,anything))).
triggers_if(("Witty Demon",1),unknown).
instruction(("Witty Demon",1),1,game,might(cards)).
instruction(("Witty Demon",1),1,self,might(damage)).
instruction(("Witty Demon",1),1,game,might(life)).

card("Witty Roastmaster").
legal("Witty Roastmaster").
printed_size("Witty Roastmaster",3,2).
mana_value("Witty Roastmaster",3).
cost_symbol("Witty Roastmaster",1,r).
identity("Witty Roastmaster",r).
printed("Witty Roastmaster",type(creature)).
printed("Witty Roastmaster",subtype(creature,"Devil")).
printed("Witty Roastmaster",subtype(creature,"Citizen")).
printed("Witty Roastmaster",color(r)).
printed("Witty Roastmaster",ability(("Witty Roastmaster",1))).
ability(("Witty Roastmaster",1),triggered).
triggers(("Witty Roastmaster",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Witty Roastmaster",1),1,players(opponents),damage(1)).

card("Wizard").
token_card("Wizard").
printed("Wizard",type(creature)).
printed("Wizard",subtype(creature,"Wizard")).
variant("Wizard","Wizard (2/2 blue)").
variant("Wizard","Wizard (0/1 black)").
variant("Wizard","Wizard (1/1 red)").
variant("Wizard","Wizard (1/1 blue)").
printed("Wizard",ability(("Wizard",0))).
ability(("Wizard",0),static).
unmodelled(("Wizard",0),colors,filter(self,anything)).
unmodelled(("Wizard",0),mana,filter(self,anything)).
unmodelled(("Wizard",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Wizard",0),size,filter(self,anything)).

card("Wizard (0/1 black)").
true_name("Wizard (0/1 black)","Wizard").
token_card("Wizard (0/1 black)").
printed_size("Wizard (0/1 black)",0,1).
printed("Wizard (0/1 black)",type(creature)).
printed("Wizard (0/1 black)",subtype(creature,"Wizard")).
printed("Wizard (0/1 black)",color(b)).
printed("Wizard (0/1 black)",ability(("Wizard (0/1 black)",1))).
ability(("Wizard (0/1 black)",1),triggered).
triggers(("Wizard (0/1 black)",1),cast(you,filter(self,non(type(creature))))).
instruction(("Wizard (0/1 black)",1),1,players(opponents),damage(1)).

card("Wizard (1/1 blue)").
true_name("Wizard (1/1 blue)","Wizard").
token_card("Wizard (1/1 blue)").
printed_size("Wizard (1/1 blue)",1,1).
printed("Wizard (1/1 blue)",type(creature)).
printed("Wizard (1/1 blue)",subtype(creature,"Wizard")).
printed("Wizard (1/1 blue)",color(u)).
printed("Wizard (1/1 blue)",ability(("Wizard (1/1 blue)",1))).
ability(("Wizard (1/1 blue)",1),activated).
targeted(("Wizard (1/1 blue)",1)).
cost(("Wizard (1/1 blue)",1),give(sacrifice,1,filter(self,anything))).
target(("Wizard (1/1 blue)",1),1,1,1,spell(everyone,filter(self,non(type(creature))))).
instruction(("Wizard (1/1 blue)",1),1,slot(1),might(stack)).
instruction(("Wizard (1/1 blue)",1),1,self,might(stack)).

card("Wizard (1/1 red)").
true_name("Wizard (1/1 red)","Wizard").
token_card("Wizard (1/1 red)").
printed_size("Wizard (1/1 red)",1,1).
printed("Wizard (1/1 red)",type(creature)).
printed("Wizard (1/1 red)",subtype(creature,"Wizard")).
printed("Wizard (1/1 red)",color(r)).
printed("Wizard (1/1 red)",ability(("Wizard (1/1 red)",1))).
ability(("Wizard (1/1 red)",1),activated).
tap_cost(("Wizard (1/1 red)",1)).
adds(("Wizard (1/1 red)",1),mana(r,1)).
spending(("Wizard (1/1 red)",1),only_to(cast(type(planeswalker)))).
instruction(("Wizard (1/1 red)",1),1,game,might(mana)).

card("Wizard (2/2 blue)").
true_name("Wizard (2/2 blue)","Wizard").
token_card("Wizard (2/2 blue)").
printed_size("Wizard (2/2 blue)",2,2).
printed("Wizard (2/2 blue)",type(creature)).
printed("Wizard (2/2 blue)",subtype(creature,"Wizard")).
printed("Wizard (2/2 blue)",color(u)).

card("Wizard Class").
legal("Wizard Class").
mana_value("Wizard Class",1).
cost_symbol("Wizard Class",1,u).
identity("Wizard Class",u).
printed("Wizard Class",type(enchantment)).
printed("Wizard Class",subtype(enchantment,"Class")).
printed("Wizard Class",color(u)).
printed("Wizard Class",ability(("Wizard Class",1))).
ability(("Wizard Class",1),static).
printed("Wizard Class",ability(("Wizard Class",2))).
ability(("Wizard Class",2),activated).
instruction(("Wizard Class",2),1,future,might(anything)).
printed("Wizard Class",ability(("Wizard Class",3))).
ability(("Wizard Class",3),static).
ability(("Wizard Class",6),triggered).
may_trigger(("Wizard Class",6),effect).
instruction(("Wizard Class",6),1,game,draw).
continuous(("Wizard Class",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Wizard Class",3),1,add(ability(("Wizard Class",6)))).
printed("Wizard Class",ability(("Wizard Class",4))).
ability(("Wizard Class",4),activated).
instruction(("Wizard Class",4),1,future,might(anything)).
printed("Wizard Class",ability(("Wizard Class",5))).
ability(("Wizard Class",5),static).
ability(("Wizard Class",7),triggered).
targeted(("Wizard Class",7)).
may_trigger(("Wizard Class",7),drawing).
may_trigger(("Wizard Class",7),turn_begins(you)).
target(("Wizard Class",7),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Wizard Class",7),1,slot(1),put("+1/+1",1)).
continuous(("Wizard Class",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Wizard Class",5),1,add(ability(("Wizard Class",7)))).

card("Wizard from Beyond").
mana_value("Wizard from Beyond",5).
cost_symbol("Wizard from Beyond",1,w).
cost_symbol("Wizard from Beyond",2,u).
cost_symbol("Wizard from Beyond",3,b).
cost_symbol("Wizard from Beyond",4,r).
cost_symbol("Wizard from Beyond",5,g).
identity("Wizard from Beyond",w).
identity("Wizard from Beyond",u).
identity("Wizard from Beyond",b).
identity("Wizard from Beyond",r).
identity("Wizard from Beyond",g).
printed("Wizard from Beyond",supertype(legendary)).
printed("Wizard from Beyond",type(enchantment)).
printed("Wizard from Beyond",subtype(enchantment,"Background")).
printed("Wizard from Beyond",color(w)).
printed("Wizard from Beyond",color(u)).
printed("Wizard from Beyond",color(b)).
printed("Wizard from Beyond",color(r)).
printed("Wizard from Beyond",color(g)).
printed("Wizard from Beyond",ability(("Wizard from Beyond",1))).
ability(("Wizard from Beyond",1),static).
unmodelled(("Wizard from Beyond",1),supertype(legendary),filter(battlefield(everyone),anything)).
printed("Wizard from Beyond",ability(("Wizard from Beyond",2))).
ability(("Wizard from Beyond",2),static).
continuous(("Wizard from Beyond",2),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Wizard from Beyond",2),1,add(subtype(creature,"Cleric"))).
change(("Wizard from Beyond",2),1,add(subtype(creature,"Rogue"))).
change(("Wizard from Beyond",2),1,add(subtype(creature,"Warrior"))).
change(("Wizard from Beyond",2),1,add(subtype(creature,"Wizard"))).
printed("Wizard from Beyond",ability(("Wizard from Beyond",3))).
ability(("Wizard from Beyond",3),static).
governs(("Wizard from Beyond",3),unread(triggering),all,always).

card("Wizard Mentor").
legal("Wizard Mentor").
printed_size("Wizard Mentor",2,2).
mana_value("Wizard Mentor",3).
cost_symbol("Wizard Mentor",1,u).
identity("Wizard Mentor",u).
printed("Wizard Mentor",type(creature)).
printed("Wizard Mentor",subtype(creature,"Human")).
printed("Wizard Mentor",subtype(creature,"Wizard")).
printed("Wizard Mentor",color(u)).
printed("Wizard Mentor",ability(("Wizard Mentor",1))).
ability(("Wizard Mentor",1),activated).
tap_cost(("Wizard Mentor",1)).
targeted(("Wizard Mentor",1)).
target(("Wizard Mentor",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Wizard Mentor",1),1,self,move(bounce)).
instruction(("Wizard Mentor",1),1,slot(1),move(bounce)).

card("Wizard Replica").
legal("Wizard Replica").
printed_size("Wizard Replica",1,3).
mana_value("Wizard Replica",3).
identity("Wizard Replica",u).
printed("Wizard Replica",type(artifact)).
printed("Wizard Replica",type(creature)).
printed("Wizard Replica",subtype(creature,"Wizard")).
printed("Wizard Replica",keyword("flying")).
printed("Wizard Replica",ability(("Wizard Replica",1))).
ability(("Wizard Replica",1),activated).
targeted(("Wizard Replica",1)).
cost(("Wizard Replica",1),give(sacrifice,1,filter(self,anything))).
target(("Wizard Replica",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Wizard Replica",1),1,slot(1),might(stack)).
instruction(("Wizard Replica",1),1,self,might(stack)).

card("Wizard's Lightning").
legal("Wizard's Lightning").
mana_value("Wizard's Lightning",3).
cost_symbol("Wizard's Lightning",1,r).
identity("Wizard's Lightning",r).
printed("Wizard's Lightning",type(instant)).
printed("Wizard's Lightning",color(r)).
printed("Wizard's Lightning",ability(("Wizard's Lightning",1))).
ability(("Wizard's Lightning",1),spell).
targeted(("Wizard's Lightning",1)).
target(("Wizard's Lightning",1),1,1,1,any).
instruction(("Wizard's Lightning",1),1,slot(1),damage(3)).

card("Wizards of Thay").
legal("Wizards of Thay").
printed_size("Wizards of Thay",3,3).
mana_value("Wizards of Thay",4).
cost_symbol("Wizards of Thay",1,u).
identity("Wizards of Thay",u).
printed("Wizards of Thay",type(creature)).
printed("Wizards of Thay",subtype(creature,"Human")).
printed("Wizards of Thay",subtype(creature,"Wizard")).
printed("Wizards of Thay",color(u)).
printed("Wizards of Thay",keyword("myriad")).
printed("Wizards of Thay",ability(("Wizards of Thay",1))).
ability(("Wizards of Thay",1),static).
printed("Wizards of Thay",ability(("Wizards of Thay",2))).
ability(("Wizards of Thay",2),static).

card("Wizards of the _____").
legal("Wizards of the _____").
printed_size("Wizards of the _____",3,1).
mana_value("Wizards of the _____",4).
cost_symbol("Wizards of the _____",1,u).
cost_symbol("Wizards of the _____",2,u).
identity("Wizards of the _____",u).
printed("Wizards of the _____",type(creature)).
printed("Wizards of the _____",subtype(creature,"Human")).
printed("Wizards of the _____",subtype(creature,"Wizard")).
printed("Wizards of the _____",subtype(creature,"Performer")).
printed("Wizards of the _____",color(u)).
printed("Wizards of the _____",ability(("Wizards of the _____",1))).
ability(("Wizards of the _____",1),triggered).
triggers(("Wizards of the _____",1),enters(filter(self,anything))).
instruction(("Wizards of the _____",1),1,self,might(presence)).
instruction(("Wizards of the _____",1),1,game,might(cards)).

card("Wizard's Retort").
legal("Wizard's Retort").
mana_value("Wizard's Retort",3).
cost_symbol("Wizard's Retort",1,u).
cost_symbol("Wizard's Retort",2,u).
identity("Wizard's Retort",u).
printed("Wizard's Retort",type(instant)).
printed("Wizard's Retort",color(u)).
printed("Wizard's Retort",ability(("Wizard's Retort",1))).
ability(("Wizard's Retort",1),spell).
targeted(("Wizard's Retort",1)).
target(("Wizard's Retort",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Wizard's Retort",1),1,slot(1),cancel).

card("Wizard's Rockets").
legal("Wizard's Rockets").
mana_value("Wizard's Rockets",1).
printed("Wizard's Rockets",type(artifact)).
printed("Wizard's Rockets",ability(("Wizard's Rockets",1))).
ability(("Wizard's Rockets",1),static).
on_entering(("Wizard's Rockets",1)).
instruction(("Wizard's Rockets",1),1,self,tap).
printed("Wizard's Rockets",ability(("Wizard's Rockets",2))).
ability(("Wizard's Rockets",2),activated).
tap_cost(("Wizard's Rockets",2)).
adds(("Wizard's Rockets",2),combination(any_color,paid(any_amount))).
sacrifices_source(("Wizard's Rockets",2)).
cost(("Wizard's Rockets",2),x).
cost(("Wizard's Rockets",2),give(sacrifice,1,filter(self,anything))).
instruction(("Wizard's Rockets",2),1,game,might(mana)).
printed("Wizard's Rockets",ability(("Wizard's Rockets",3))).
ability(("Wizard's Rockets",3),triggered).
triggers(("Wizard's Rockets",3),dies(filter(self,anything))).
instruction(("Wizard's Rockets",3),1,game,draw).

card("Wizards' School").
legal("Wizards' School").
identity("Wizards' School",w).
identity("Wizards' School",u).
identity("Wizards' School",b).
printed("Wizards' School",type(land)).
printed("Wizards' School",ability(("Wizards' School",1))).
ability(("Wizards' School",1),activated).
tap_cost(("Wizards' School",1)).
adds(("Wizards' School",1),mana(c,1)).
instruction(("Wizards' School",1),1,game,might(mana)).
printed("Wizards' School",ability(("Wizards' School",2))).
ability(("Wizards' School",2),activated).
tap_cost(("Wizards' School",2)).
adds(("Wizards' School",2),mana(u,1)).
instruction(("Wizards' School",2),1,game,might(mana)).
printed("Wizards' School",ability(("Wizards' School",3))).
ability(("Wizards' School",3),activated).
tap_cost(("Wizards' School",3)).
adds(("Wizards' School",3),mana(or(w,b),1)).
instruction(("Wizards' School",3),1,game,might(mana)).

card("Wizard's Spellbook").
legal("Wizard's Spellbook").
mana_value("Wizard's Spellbook",7).
cost_symbol("Wizard's Spellbook",1,u).
cost_symbol("Wizard's Spellbook",2,u).
identity("Wizard's Spellbook",u).
printed("Wizard's Spellbook",type(artifact)).
printed("Wizard's Spellbook",subtype(artifact,"Book")).
printed("Wizard's Spellbook",color(u)).
printed("Wizard's Spellbook",ability(("Wizard's Spellbook",1))).
ability(("Wizard's Spellbook",1),activated).
tap_cost(("Wizard's Spellbook",1)).
targeted(("Wizard's Spellbook",1)).
target(("Wizard's Spellbook",1),1,0,many,card(filter(graveyard(everyone),either(type(instant),type(sorcery))))).
target_limit(("Wizard's Spellbook",1),1,uncounted).
instruction(("Wizard's Spellbook",1),1,future,might(anything)).

card("Wizened Arbiter").
printed_size("Wizened Arbiter",2,1).
mana_value("Wizened Arbiter",2).
cost_symbol("Wizened Arbiter",1,w).
cost_symbol("Wizened Arbiter",2,w).
identity("Wizened Arbiter",w).
printed("Wizened Arbiter",type(creature)).
printed("Wizened Arbiter",subtype(creature,"Human")).
printed("Wizened Arbiter",subtype(creature,"Soldier")).
printed("Wizened Arbiter",subtype(creature,"Wizard")).
printed("Wizened Arbiter",color(w)).
printed("Wizened Arbiter",ability(("Wizened Arbiter",1))).
ability(("Wizened Arbiter",1),triggered).
triggers(("Wizened Arbiter",1),enters(filter(self,anything))).
instruction(("Wizened Arbiter",1),1,future,might(anything)).

card("Wizened Cenn").
legal("Wizened Cenn").
printed_size("Wizened Cenn",2,2).
mana_value("Wizened Cenn",2).
cost_symbol("Wizened Cenn",1,w).
cost_symbol("Wizened Cenn",2,w).
identity("Wizened Cenn",w).
printed("Wizened Cenn",type(creature)).
printed("Wizened Cenn",subtype(creature,"Kithkin")).
printed("Wizened Cenn",subtype(creature,"Cleric")).
printed("Wizened Cenn",color(w)).
printed("Wizened Cenn",ability(("Wizened Cenn",1))).
ability(("Wizened Cenn",1),static).
continuous(("Wizened Cenn",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Kithkin"),type(creature))),always).
change(("Wizened Cenn",1),1,boost(1,1)).

card("Wizened Githzerai").
printed_size("Wizened Githzerai",2,1).
mana_value("Wizened Githzerai",2).
cost_symbol("Wizened Githzerai",1,u).
identity("Wizened Githzerai",u).
printed("Wizened Githzerai",type(creature)).
printed("Wizened Githzerai",subtype(creature,"Gith")).
printed("Wizened Githzerai",subtype(creature,"Monk")).
printed("Wizened Githzerai",color(u)).
printed("Wizened Githzerai",ability(("Wizened Githzerai",1))).
ability(("Wizened Githzerai",1),triggered).
lasting(("Wizened Githzerai",1)).
unmodelled(("Wizened Githzerai",1),size,filter(target,anything)).

card("Wizened Mentor").
legal("Wizened Mentor").
printed_size("Wizened Mentor",2,2).
mana_value("Wizened Mentor",2).
cost_symbol("Wizened Mentor",1,w).
identity("Wizened Mentor",w).
printed("Wizened Mentor",type(creature)).
printed("Wizened Mentor",subtype(creature,"Zombie")).
printed("Wizened Mentor",subtype(creature,"Cleric")).
printed("Wizened Mentor",color(w)).
printed("Wizened Mentor",ability(("Wizened Mentor",1))).
ability(("Wizened Mentor",1),triggered).
may_trigger(("Wizened Mentor",1),mana).
may_trigger(("Wizened Mentor",1),activated).
instruction(("Wizened Mentor",1),1,game,might(newcomers)).

card("Wizened Snitches").
legal("Wizened Snitches").
printed_size("Wizened Snitches",1,3).
mana_value("Wizened Snitches",4).
cost_symbol("Wizened Snitches",1,u).
identity("Wizened Snitches",u).
printed("Wizened Snitches",type(creature)).
printed("Wizened Snitches",subtype(creature,"Faerie")).
printed("Wizened Snitches",subtype(creature,"Rogue")).
printed("Wizened Snitches",color(u)).
printed("Wizened Snitches",keyword("flying")).
printed("Wizened Snitches",ability(("Wizened Snitches",1))).
ability(("Wizened Snitches",1),static).

card("W'Kabi, Shield of the Nation").
printed_size("W'Kabi, Shield of the Nation",2,3).
mana_value("W'Kabi, Shield of the Nation",2).
cost_symbol("W'Kabi, Shield of the Nation",1,g).
identity("W'Kabi, Shield of the Nation",g).
printed("W'Kabi, Shield of the Nation",supertype(legendary)).
printed("W'Kabi, Shield of the Nation",type(creature)).
printed("W'Kabi, Shield of the Nation",subtype(creature,"Human")).
printed("W'Kabi, Shield of the Nation",subtype(creature,"Warrior")).
printed("W'Kabi, Shield of the Nation",subtype(creature,"Hero")).
printed("W'Kabi, Shield of the Nation",color(g)).
printed("W'Kabi, Shield of the Nation",keyword("vigilance")).
printed("W'Kabi, Shield of the Nation",ability(("W'Kabi, Shield of the Nation",1))).
ability(("W'Kabi, Shield of the Nation",1),triggered).

