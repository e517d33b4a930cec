% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Jiang Yanggu").
legal("Jiang Yanggu").
mana_value("Jiang Yanggu",5).
cost_symbol("Jiang Yanggu",1,g).
identity("Jiang Yanggu",g).
printed("Jiang Yanggu",supertype(legendary)).
printed("Jiang Yanggu",type(planeswalker)).
printed("Jiang Yanggu",subtype(planeswalker,"Yanggu")).
printed("Jiang Yanggu",color(g)).
printed("Jiang Yanggu",ability(("Jiang Yanggu",1))).
ability(("Jiang Yanggu",1),loyalty).
targeted(("Jiang Yanggu",1)).
lasting(("Jiang Yanggu",1)).
continuous(("Jiang Yanggu",1),1,filter(target,anything),always).
change(("Jiang Yanggu",1),1,boost(2,2)).
cost(("Jiang Yanggu",1),put("loyalty",1)).
target(("Jiang Yanggu",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jiang Yanggu",1),1,slot(1),boost(2,2)).
printed("Jiang Yanggu",ability(("Jiang Yanggu",2))).
ability(("Jiang Yanggu",2),loyalty).
cost(("Jiang Yanggu",2),remove("loyalty",1)).
instruction(("Jiang Yanggu",2),1,game,might(newcomers)).
guard(("Jiang Yanggu",2),1,only_if(non(exists(filter(only(battlefield(you),named("Mowu")),type(creature)))))).
printed("Jiang Yanggu",ability(("Jiang Yanggu",3))).
ability(("Jiang Yanggu",3),loyalty).
targeted(("Jiang Yanggu",3)).
lasting(("Jiang Yanggu",3)).
continuous(("Jiang Yanggu",3),1,filter(target,anything),always).
change(("Jiang Yanggu",3),1,add(keyword("trample"))).
unmodelled(("Jiang Yanggu",3),size,filter(target,anything)).
cost(("Jiang Yanggu",3),remove("loyalty",5)).
target(("Jiang Yanggu",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jiang Yanggu",3),1,slot(1),might(brief(size))).
instruction(("Jiang Yanggu",3),1,slot(1),might(brief(traits))).
starts_with("Jiang Yanggu","loyalty",4).

card("Jiang Yanggu, Wildcrafter").
legal("Jiang Yanggu, Wildcrafter").
mana_value("Jiang Yanggu, Wildcrafter",3).
cost_symbol("Jiang Yanggu, Wildcrafter",1,g).
identity("Jiang Yanggu, Wildcrafter",g).
printed("Jiang Yanggu, Wildcrafter",supertype(legendary)).
printed("Jiang Yanggu, Wildcrafter",type(planeswalker)).
printed("Jiang Yanggu, Wildcrafter",subtype(planeswalker,"Yanggu")).
printed("Jiang Yanggu, Wildcrafter",color(g)).
printed("Jiang Yanggu, Wildcrafter",ability(("Jiang Yanggu, Wildcrafter",1))).
ability(("Jiang Yanggu, Wildcrafter",1),static).
ability(("Jiang Yanggu, Wildcrafter",3),activated).
tap_cost(("Jiang Yanggu, Wildcrafter",3)).
adds(("Jiang Yanggu, Wildcrafter",3),mana(any_color,1)).
instruction(("Jiang Yanggu, Wildcrafter",3),1,game,might(mana)).
continuous(("Jiang Yanggu, Wildcrafter",1),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("Jiang Yanggu, Wildcrafter",1),1,add(ability(("Jiang Yanggu, Wildcrafter",3)))).
printed("Jiang Yanggu, Wildcrafter",ability(("Jiang Yanggu, Wildcrafter",2))).
ability(("Jiang Yanggu, Wildcrafter",2),loyalty).
targeted(("Jiang Yanggu, Wildcrafter",2)).
cost(("Jiang Yanggu, Wildcrafter",2),remove("loyalty",1)).
target(("Jiang Yanggu, Wildcrafter",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jiang Yanggu, Wildcrafter",2),1,slot(1),put("+1/+1",1)).
starts_with("Jiang Yanggu, Wildcrafter","loyalty",3).

card("Jibbirik Omnivore").
legal("Jibbirik Omnivore").
printed_size("Jibbirik Omnivore",3,2).
mana_value("Jibbirik Omnivore",2).
cost_symbol("Jibbirik Omnivore",1,g).
identity("Jibbirik Omnivore",g).
printed("Jibbirik Omnivore",type(creature)).
printed("Jibbirik Omnivore",subtype(creature,"Beast")).
printed("Jibbirik Omnivore",color(g)).

card("Jidoor, Aristocratic Capital").
legal("Jidoor, Aristocratic Capital").
mana_value("Jidoor, Aristocratic Capital",6).
cost_symbol("Jidoor, Aristocratic Capital",1,u).
cost_symbol("Jidoor, Aristocratic Capital",2,u).
identity("Jidoor, Aristocratic Capital",u).
printed("Jidoor, Aristocratic Capital",type(land)).
printed("Jidoor, Aristocratic Capital",subtype(land,"Town")).
printed("Jidoor, Aristocratic Capital",color(u)).
printed("Jidoor, Aristocratic Capital",ability(("Jidoor, Aristocratic Capital",1))).
ability(("Jidoor, Aristocratic Capital",1),static).
on_entering(("Jidoor, Aristocratic Capital",1)).
instruction(("Jidoor, Aristocratic Capital",1),1,self,tap).
printed("Jidoor, Aristocratic Capital",ability(("Jidoor, Aristocratic Capital",2))).
ability(("Jidoor, Aristocratic Capital",2),activated).
tap_cost(("Jidoor, Aristocratic Capital",2)).
adds(("Jidoor, Aristocratic Capital",2),mana(u,1)).
instruction(("Jidoor, Aristocratic Capital",2),1,game,might(mana)).
face_of("Jidoor, Aristocratic Capital","Jidoor, Aristocratic Capital // Overture",1).

card("Jiffy, Vehicle Repairer").
printed_size("Jiffy, Vehicle Repairer",3,2).
mana_value("Jiffy, Vehicle Repairer",2).
cost_symbol("Jiffy, Vehicle Repairer",1,r).
cost_symbol("Jiffy, Vehicle Repairer",2,w).
identity("Jiffy, Vehicle Repairer",w).
identity("Jiffy, Vehicle Repairer",r).
printed("Jiffy, Vehicle Repairer",supertype(legendary)).
printed("Jiffy, Vehicle Repairer",type(creature)).
printed("Jiffy, Vehicle Repairer",subtype(creature,"Dwarf")).
printed("Jiffy, Vehicle Repairer",subtype(creature,"Artificer")).
printed("Jiffy, Vehicle Repairer",color(w)).
printed("Jiffy, Vehicle Repairer",color(r)).
printed("Jiffy, Vehicle Repairer",ability(("Jiffy, Vehicle Repairer",1))).
ability(("Jiffy, Vehicle Repairer",1),static).
continuous(("Jiffy, Vehicle Repairer",1),1,filter(graveyard(you),subtype(artifact,"Vehicle")),always).
change(("Jiffy, Vehicle Repairer",1),1,add(keyword("jump-start"))).
printed("Jiffy, Vehicle Repairer",ability(("Jiffy, Vehicle Repairer",2))).
ability(("Jiffy, Vehicle Repairer",2),static).

card("Jihad").
legal("Jihad").
mana_value("Jihad",3).
cost_symbol("Jihad",1,w).
cost_symbol("Jihad",2,w).
cost_symbol("Jihad",3,w).
identity("Jihad",w).
printed("Jihad",type(enchantment)).
printed("Jihad",color(w)).
choice("Jihad",color,colors).
choice("Jihad",player,opponents).
printed("Jihad",ability(("Jihad",1))).
ability(("Jihad",1),static).
printed("Jihad",ability(("Jihad",2))).
ability(("Jihad",2),static).
unmodelled(("Jihad",2),size,filter(battlefield(everyone),both(color(w),type(creature)))).
printed("Jihad",ability(("Jihad",3))).
ability(("Jihad",3),triggered).
may_trigger(("Jihad",3),state(unknown)).
instruction(("Jihad",3),1,self,move(sacrifice)).

card("Jill, Shiva's Dominant").
legal("Jill, Shiva's Dominant").
printed_size("Jill, Shiva's Dominant",2,2).
mana_value("Jill, Shiva's Dominant",3).
cost_symbol("Jill, Shiva's Dominant",1,u).
identity("Jill, Shiva's Dominant",u).
printed("Jill, Shiva's Dominant",supertype(legendary)).
printed("Jill, Shiva's Dominant",type(creature)).
printed("Jill, Shiva's Dominant",subtype(creature,"Human")).
printed("Jill, Shiva's Dominant",subtype(creature,"Noble")).
printed("Jill, Shiva's Dominant",subtype(creature,"Warrior")).
printed("Jill, Shiva's Dominant",color(u)).
printed("Jill, Shiva's Dominant",ability(("Jill, Shiva's Dominant",1))).
ability(("Jill, Shiva's Dominant",1),triggered).
targeted(("Jill, Shiva's Dominant",1)).
triggers(("Jill, Shiva's Dominant",1),enters(filter(self,anything))).
target(("Jill, Shiva's Dominant",1),1,0,1,permanent(filter(battlefield(everyone),non(type(land))))).
target_limit(("Jill, Shiva's Dominant",1),1,not_source).
instruction(("Jill, Shiva's Dominant",1),1,slot(1),move(bounce)).
printed("Jill, Shiva's Dominant",ability(("Jill, Shiva's Dominant",2))).
ability(("Jill, Shiva's Dominant",2),activated).
tap_cost(("Jill, Shiva's Dominant",2)).
instruction(("Jill, Shiva's Dominant",2),1,future,might(anything)).
face_of("Jill, Shiva's Dominant","Jill, Shiva's Dominant // Shiva, Warden of Ice",1).

card("Jilt").
legal("Jilt").
mana_value("Jilt",2).
cost_symbol("Jilt",1,u).
identity("Jilt",u).
identity("Jilt",r).
printed("Jilt",type(instant)).
printed("Jilt",color(u)).
printed("Jilt",keyword("kicker")).
printed("Jilt",ability(("Jilt",1))).
ability(("Jilt",1),spell).
targeted(("Jilt",1)).
target(("Jilt",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Jilt",1),1,uncounted).
instruction(("Jilt",1),1,slot(1),might(presence)).
instruction(("Jilt",1),1,game,might(cards)).
instruction(("Jilt",1),1,slot(1),might(damage)).
instruction(("Jilt",1),1,self,might(damage)).
instruction(("Jilt",1),1,game,might(life)).

card("Jin-Gitaxias").
legal("Jin-Gitaxias").
printed_size("Jin-Gitaxias",5,5).
mana_value("Jin-Gitaxias",5).
cost_symbol("Jin-Gitaxias",1,u).
cost_symbol("Jin-Gitaxias",2,u).
identity("Jin-Gitaxias",u).
printed("Jin-Gitaxias",supertype(legendary)).
printed("Jin-Gitaxias",type(creature)).
printed("Jin-Gitaxias",subtype(creature,"Phyrexian")).
printed("Jin-Gitaxias",subtype(creature,"Praetor")).
printed("Jin-Gitaxias",color(u)).
printed("Jin-Gitaxias",keyword("ward")).
printed("Jin-Gitaxias",ability(("Jin-Gitaxias",1))).
ability(("Jin-Gitaxias",1),triggered).
may_trigger(("Jin-Gitaxias",1),cast(you,filter(self,anything))).
instruction(("Jin-Gitaxias",1),1,game,draw).
printed("Jin-Gitaxias",ability(("Jin-Gitaxias",2))).
ability(("Jin-Gitaxias",2),activated).
restriction(("Jin-Gitaxias",2),only_if(at_least(count(filter(hand(you),anything)),7))).
instruction(("Jin-Gitaxias",2),1,future,might(anything)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
face_of("Jin-Gitaxias","Jin-Gitaxias // The Great Synthesis",1).

card("Jin-Gitaxias, Core Augur").
legal("Jin-Gitaxias, Core Augur").
printed_size("Jin-Gitaxias, Core Augur",5,4).
mana_value("Jin-Gitaxias, Core Augur",10).
cost_symbol("Jin-Gitaxias, Core Augur",1,u).
cost_symbol("Jin-Gitaxias, Core Augur",2,u).
identity("Jin-Gitaxias, Core Augur",u).
printed("Jin-Gitaxias, Core Augur",supertype(legendary)).
printed("Jin-Gitaxias, Core Augur",type(creature)).
printed("Jin-Gitaxias, Core Augur",subtype(creature,"Phyrexian")).
printed("Jin-Gitaxias, Core Augur",subtype(creature,"Praetor")).
printed("Jin-Gitaxias, Core Augur",color(u)).
printed("Jin-Gitaxias, Core Augur",keyword("flash")).
printed("Jin-Gitaxias, Core Augur",ability(("Jin-Gitaxias, Core Augur",1))).
ability(("Jin-Gitaxias, Core Augur",1),triggered).
may_trigger(("Jin-Gitaxias, Core Augur",1),turn_ends(you)).
instruction(("Jin-Gitaxias, Core Augur",1),1,game,draw).
printed("Jin-Gitaxias, Core Augur",ability(("Jin-Gitaxias, Core Augur",2))).
ability(("Jin-Gitaxias, Core Augur",2),static).

card("Jin-Gitaxias, Progress Tyrant").
legal("Jin-Gitaxias, Progress Tyrant").
printed_size("Jin-Gitaxias, Progress Tyrant",5,5).
mana_value("Jin-Gitaxias, Progress Tyrant",7).
cost_symbol("Jin-Gitaxias, Progress Tyrant",1,u).
cost_symbol("Jin-Gitaxias, Progress Tyrant",2,u).
identity("Jin-Gitaxias, Progress Tyrant",u).
printed("Jin-Gitaxias, Progress Tyrant",supertype(legendary)).
printed("Jin-Gitaxias, Progress Tyrant",type(creature)).
printed("Jin-Gitaxias, Progress Tyrant",subtype(creature,"Phyrexian")).
printed("Jin-Gitaxias, Progress Tyrant",subtype(creature,"Praetor")).
printed("Jin-Gitaxias, Progress Tyrant",color(u)).
printed("Jin-Gitaxias, Progress Tyrant",ability(("Jin-Gitaxias, Progress Tyrant",1))).
ability(("Jin-Gitaxias, Progress Tyrant",1),triggered).
may_trigger(("Jin-Gitaxias, Progress Tyrant",1),cast(you,filter(self,either(either(type(artifact),type(instant)),type(sorcery))))).
instruction(("Jin-Gitaxias, Progress Tyrant",1),1,future,might(anything)).
printed("Jin-Gitaxias, Progress Tyrant",ability(("Jin-Gitaxias, Progress Tyrant",2))).
ability(("Jin-Gitaxias, Progress Tyrant",2),triggered).
may_trigger(("Jin-Gitaxias, Progress Tyrant",2),cast(opponents,filter(self,either(either(type(artifact),type(instant)),type(sorcery))))).
instruction(("Jin-Gitaxias, Progress Tyrant",2),1,all,might(stack)).

card("Jin Sakai, Ghost of Tsushima").
printed_size("Jin Sakai, Ghost of Tsushima",2,4).
mana_value("Jin Sakai, Ghost of Tsushima",4).
cost_symbol("Jin Sakai, Ghost of Tsushima",1,w).
cost_symbol("Jin Sakai, Ghost of Tsushima",2,u).
cost_symbol("Jin Sakai, Ghost of Tsushima",3,b).
identity("Jin Sakai, Ghost of Tsushima",w).
identity("Jin Sakai, Ghost of Tsushima",u).
identity("Jin Sakai, Ghost of Tsushima",b).
printed("Jin Sakai, Ghost of Tsushima",supertype(legendary)).
printed("Jin Sakai, Ghost of Tsushima",type(creature)).
printed("Jin Sakai, Ghost of Tsushima",subtype(creature,"Human")).
printed("Jin Sakai, Ghost of Tsushima",subtype(creature,"Samurai")).
printed("Jin Sakai, Ghost of Tsushima",color(w)).
printed("Jin Sakai, Ghost of Tsushima",color(u)).
printed("Jin Sakai, Ghost of Tsushima",color(b)).
printed("Jin Sakai, Ghost of Tsushima",ability(("Jin Sakai, Ghost of Tsushima",1))).
ability(("Jin Sakai, Ghost of Tsushima",1),triggered).
printed("Jin Sakai, Ghost of Tsushima",ability(("Jin Sakai, Ghost of Tsushima",2))).
ability(("Jin Sakai, Ghost of Tsushima",2),triggered).
lasting(("Jin Sakai, Ghost of Tsushima",2)).
continuous(("Jin Sakai, Ghost of Tsushima",2),1,filter(target,anything),always).
change(("Jin Sakai, Ghost of Tsushima",2),1,add(keyword("double strike"))).

card("Jinnie Fay, Jetmir's Second").
legal("Jinnie Fay, Jetmir's Second").
printed_size("Jinnie Fay, Jetmir's Second",3,3).
mana_value("Jinnie Fay, Jetmir's Second",3).
cost_symbol("Jinnie Fay, Jetmir's Second",1,r).
cost_symbol("Jinnie Fay, Jetmir's Second",1,g).
cost_symbol("Jinnie Fay, Jetmir's Second",2,g).
cost_symbol("Jinnie Fay, Jetmir's Second",3,g).
cost_symbol("Jinnie Fay, Jetmir's Second",3,w).
identity("Jinnie Fay, Jetmir's Second",w).
identity("Jinnie Fay, Jetmir's Second",r).
identity("Jinnie Fay, Jetmir's Second",g).
printed("Jinnie Fay, Jetmir's Second",supertype(legendary)).
printed("Jinnie Fay, Jetmir's Second",type(creature)).
printed("Jinnie Fay, Jetmir's Second",subtype(creature,"Elf")).
printed("Jinnie Fay, Jetmir's Second",subtype(creature,"Druid")).
printed("Jinnie Fay, Jetmir's Second",color(w)).
printed("Jinnie Fay, Jetmir's Second",color(r)).
printed("Jinnie Fay, Jetmir's Second",color(g)).
printed("Jinnie Fay, Jetmir's Second",ability(("Jinnie Fay, Jetmir's Second",1))).
ability(("Jinnie Fay, Jetmir's Second",1),static).

card("Jinx").
legal("Jinx").
mana_value("Jinx",2).
cost_symbol("Jinx",1,u).
identity("Jinx",u).
printed("Jinx",type(instant)).
printed("Jinx",color(u)).
printed("Jinx",ability(("Jinx",1))).
ability(("Jinx",1),spell).
targeted(("Jinx",1)).
lasting(("Jinx",1)).
choice("Jinx",type,basic_land_types).
continuous(("Jinx",1),1,filter(target,anything),always).
change(("Jinx",1),1,clear(subtypes(land))).
change(("Jinx",1),1,add_chosen(type,subtypes(land))).
target(("Jinx",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Jinx",1),1,all,might(brief(traits))).
instruction(("Jinx",1),1,all,might(brief(size))).
instruction(("Jinx",1),1,all,might(presence)).
instruction(("Jinx",1),1,all,might(counters)).
instruction(("Jinx",1),1,game,might(cards)).

card("Jinxed Choker").
legal("Jinxed Choker").
mana_value("Jinxed Choker",3).
printed("Jinxed Choker",type(artifact)).
printed("Jinxed Choker",ability(("Jinxed Choker",1))).
ability(("Jinxed Choker",1),triggered).
targeted(("Jinxed Choker",1)).
lasting(("Jinxed Choker",1)).
unmodelled(("Jinxed Choker",1),control,filter(battlefield(everyone),anything)).
may_trigger(("Jinxed Choker",1),turn_ends(you)).
target(("Jinxed Choker",1),1,1,1,player(opponents)).
instruction(("Jinxed Choker",1),1,slot(1),might(control)).
instruction(("Jinxed Choker",1),1,self,might(control)).
instruction(("Jinxed Choker",1),1,slot(1),might(counters)).
instruction(("Jinxed Choker",1),1,self,might(counters)).
printed("Jinxed Choker",ability(("Jinxed Choker",2))).
ability(("Jinxed Choker",2),triggered).
may_trigger(("Jinxed Choker",2),turn_begins(you)).
instruction(("Jinxed Choker",2),1,self,might(damage)).
instruction(("Jinxed Choker",2),1,game,might(life)).
printed("Jinxed Choker",ability(("Jinxed Choker",3))).
ability(("Jinxed Choker",3),activated).
instruction(("Jinxed Choker",3),1,self,might(counters)).

card("Jinxed Idol").
legal("Jinxed Idol").
mana_value("Jinxed Idol",2).
printed("Jinxed Idol",type(artifact)).
printed("Jinxed Idol",ability(("Jinxed Idol",1))).
ability(("Jinxed Idol",1),triggered).
may_trigger(("Jinxed Idol",1),turn_begins(you)).
instruction(("Jinxed Idol",1),1,players(you),damage(2)).
printed("Jinxed Idol",ability(("Jinxed Idol",2))).
ability(("Jinxed Idol",2),activated).
targeted(("Jinxed Idol",2)).
lasting(("Jinxed Idol",2)).
unmodelled(("Jinxed Idol",2),control,filter(battlefield(everyone),anything)).
cost(("Jinxed Idol",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Jinxed Idol",2),1,1,1,player(opponents)).
instruction(("Jinxed Idol",2),1,slot(1),might(control)).
instruction(("Jinxed Idol",2),1,self,might(control)).

card("Jinxed Ring").
legal("Jinxed Ring").
mana_value("Jinxed Ring",2).
printed("Jinxed Ring",type(artifact)).
printed("Jinxed Ring",ability(("Jinxed Ring",1))).
ability(("Jinxed Ring",1),triggered).
may_trigger(("Jinxed Ring",1),leaves(filter(except(battlefield(everyone),token),anything))).
may_trigger(("Jinxed Ring",1),cards).
instruction(("Jinxed Ring",1),1,players(you),damage(1)).
printed("Jinxed Ring",ability(("Jinxed Ring",2))).
ability(("Jinxed Ring",2),activated).
targeted(("Jinxed Ring",2)).
lasting(("Jinxed Ring",2)).
unmodelled(("Jinxed Ring",2),control,filter(battlefield(everyone),anything)).
cost(("Jinxed Ring",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Jinxed Ring",2),1,1,1,player(opponents)).
instruction(("Jinxed Ring",2),1,slot(1),might(control)).
instruction(("Jinxed Ring",2),1,self,might(control)).

card("Jirina, Dauntless General").
legal("Jirina, Dauntless General").
printed_size("Jirina, Dauntless General",2,2).
mana_value("Jirina, Dauntless General",2).
cost_symbol("Jirina, Dauntless General",1,w).
cost_symbol("Jirina, Dauntless General",2,b).
identity("Jirina, Dauntless General",w).
identity("Jirina, Dauntless General",b).
printed("Jirina, Dauntless General",supertype(legendary)).
printed("Jirina, Dauntless General",type(creature)).
printed("Jirina, Dauntless General",subtype(creature,"Human")).
printed("Jirina, Dauntless General",subtype(creature,"Soldier")).
printed("Jirina, Dauntless General",color(w)).
printed("Jirina, Dauntless General",color(b)).
printed("Jirina, Dauntless General",ability(("Jirina, Dauntless General",1))).
ability(("Jirina, Dauntless General",1),triggered).
targeted(("Jirina, Dauntless General",1)).
triggers(("Jirina, Dauntless General",1),enters(filter(self,anything))).
target(("Jirina, Dauntless General",1),1,1,1,player(everyone)).
instruction(("Jirina, Dauntless General",1),1,slot(1),might(presence)).
instruction(("Jirina, Dauntless General",1),1,game,might(cards)).
printed("Jirina, Dauntless General",ability(("Jirina, Dauntless General",2))).
ability(("Jirina, Dauntless General",2),activated).
lasting(("Jirina, Dauntless General",2)).
continuous(("Jirina, Dauntless General",2),1,filter(battlefield(you),subtype(creature,"Human")),always).
change(("Jirina, Dauntless General",2),1,add(keyword("hexproof"))).
change(("Jirina, Dauntless General",2),1,add(keyword("indestructible"))).
cost(("Jirina, Dauntless General",2),give(sacrifice,1,filter(self,anything))).
instruction(("Jirina, Dauntless General",2),1,each(filter(battlefield(you),subtype(creature,"Human"))),grant("hexproof")).
instruction(("Jirina, Dauntless General",2),1,each(filter(battlefield(you),subtype(creature,"Human"))),grant("indestructible")).

card("Jirina Kudro").
legal("Jirina Kudro").
printed_size("Jirina Kudro",3,3).
mana_value("Jirina Kudro",4).
cost_symbol("Jirina Kudro",1,r).
cost_symbol("Jirina Kudro",2,w).
cost_symbol("Jirina Kudro",3,b).
identity("Jirina Kudro",w).
identity("Jirina Kudro",b).
identity("Jirina Kudro",r).
printed("Jirina Kudro",supertype(legendary)).
printed("Jirina Kudro",type(creature)).
printed("Jirina Kudro",subtype(creature,"Human")).
printed("Jirina Kudro",subtype(creature,"Soldier")).
printed("Jirina Kudro",color(w)).
printed("Jirina Kudro",color(b)).
printed("Jirina Kudro",color(r)).
printed("Jirina Kudro",ability(("Jirina Kudro",1))).
ability(("Jirina Kudro",1),triggered).
triggers(("Jirina Kudro",1),enters(filter(self,anything))).
instruction(("Jirina Kudro",1),1,game,might(newcomers)).
printed("Jirina Kudro",ability(("Jirina Kudro",2))).
ability(("Jirina Kudro",2),static).
continuous(("Jirina Kudro",2),1,filter(except(battlefield(you),self),subtype(creature,"Human")),always).
change(("Jirina Kudro",2),1,boost(2,0)).

card("Jitte and Divining Top").
mana_value("Jitte and Divining Top",2).
printed("Jitte and Divining Top",supertype(legendary)).
printed("Jitte and Divining Top",type(artifact)).
printed("Jitte and Divining Top",subtype(artifact,"Equipment")).
printed("Jitte and Divining Top",keyword("equip")).
printed("Jitte and Divining Top",ability(("Jitte and Divining Top",1))).
ability(("Jitte and Divining Top",1),triggered).
printed("Jitte and Divining Top",ability(("Jitte and Divining Top",2))).
ability(("Jitte and Divining Top",2),activated).
cost(("Jitte and Divining Top",2),remove("charge",1)).
instruction(("Jitte and Divining Top",2),1,game,might(life)).
instruction(("Jitte and Divining Top",2),1,self,might(tapped)).
instruction(("Jitte and Divining Top",2),1,self,might(presence)).
instruction(("Jitte and Divining Top",2),1,game,might(cards)).
printed("Jitte and Divining Top",ability(("Jitte and Divining Top",3))).
ability(("Jitte and Divining Top",3),activated).
targeted(("Jitte and Divining Top",3)).
target(("Jitte and Divining Top",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Jitte and Divining Top",3),1,slot(1),attach).

card("Jiwari, the Earth Aflame").
legal("Jiwari, the Earth Aflame").
printed_size("Jiwari, the Earth Aflame",3,3).
mana_value("Jiwari, the Earth Aflame",5).
cost_symbol("Jiwari, the Earth Aflame",1,r).
cost_symbol("Jiwari, the Earth Aflame",2,r).
identity("Jiwari, the Earth Aflame",r).
printed("Jiwari, the Earth Aflame",supertype(legendary)).
printed("Jiwari, the Earth Aflame",type(creature)).
printed("Jiwari, the Earth Aflame",subtype(creature,"Spirit")).
printed("Jiwari, the Earth Aflame",color(r)).
printed("Jiwari, the Earth Aflame",ability(("Jiwari, the Earth Aflame",1))).
ability(("Jiwari, the Earth Aflame",1),activated).
tap_cost(("Jiwari, the Earth Aflame",1)).
targeted(("Jiwari, the Earth Aflame",1)).
cost(("Jiwari, the Earth Aflame",1),x).
target(("Jiwari, the Earth Aflame",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(keyword("flying")))))).
instruction(("Jiwari, the Earth Aflame",1),1,slot(1),damage(x)).
printed("Jiwari, the Earth Aflame",ability(("Jiwari, the Earth Aflame",2))).
ability(("Jiwari, the Earth Aflame",2),activated).
cost(("Jiwari, the Earth Aflame",2),x).
cost(("Jiwari, the Earth Aflame",2),give(discard,1,filter(self,anything))).
restriction(("Jiwari, the Earth Aflame",2),elsewhere).

