% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("B.F.M. (Big Furry Monster)").
identity("B.F.M. (Big Furry Monster)",b).
printed("B.F.M. (Big Furry Monster)",type(creature)).
printed("B.F.M. (Big Furry Monster)",subtype(creature,"The")).
printed("B.F.M. (Big Furry Monster)",subtype(creature,"Biggest,")).
printed("B.F.M. (Big Furry Monster)",subtype(creature,"Baddest,")).
printed("B.F.M. (Big Furry Monster)",subtype(creature,"Nastiest,")).
printed("B.F.M. (Big Furry Monster)",color(b)).
printed("B.F.M. (Big Furry Monster)",ability(("B.F.M. (Big Furry Monster)",1))).
ability(("B.F.M. (Big Furry Monster)",1),static).
printed("B.F.M. (Big Furry Monster)",ability(("B.F.M. (Big Furry Monster)",2))).
ability(("B.F.M. (Big Furry Monster)",2),static).
printed("B.F.M. (Big Furry Monster)",ability(("B.F.M. (Big Furry Monster)",3))).
ability(("B.F.M. (Big Furry Monster)",3),static).
printed("B.F.M. (Big Furry Monster)",ability(("B.F.M. (Big Furry Monster)",4))).
ability(("B.F.M. (Big Furry Monster)",4),static).
unmodelled(("B.F.M. (Big Furry Monster)",4),size,filter(self,anything)).

card("B.F.M. (Big Furry Monster) (2)").
true_name("B.F.M. (Big Furry Monster) (2)","B.F.M. (Big Furry Monster)").
printed_size("B.F.M. (Big Furry Monster) (2)",99,99).
mana_value("B.F.M. (Big Furry Monster) (2)",15).
cost_symbol("B.F.M. (Big Furry Monster) (2)",1,b).
cost_symbol("B.F.M. (Big Furry Monster) (2)",2,b).
cost_symbol("B.F.M. (Big Furry Monster) (2)",3,b).
cost_symbol("B.F.M. (Big Furry Monster) (2)",4,b).
cost_symbol("B.F.M. (Big Furry Monster) (2)",5,b).
cost_symbol("B.F.M. (Big Furry Monster) (2)",6,b).
cost_symbol("B.F.M. (Big Furry Monster) (2)",7,b).
cost_symbol("B.F.M. (Big Furry Monster) (2)",8,b).
cost_symbol("B.F.M. (Big Furry Monster) (2)",9,b).
cost_symbol("B.F.M. (Big Furry Monster) (2)",10,b).
cost_symbol("B.F.M. (Big Furry Monster) (2)",11,b).
cost_symbol("B.F.M. (Big Furry Monster) (2)",12,b).
cost_symbol("B.F.M. (Big Furry Monster) (2)",13,b).
cost_symbol("B.F.M. (Big Furry Monster) (2)",14,b).
cost_symbol("B.F.M. (Big Furry Monster) (2)",15,b).
identity("B.F.M. (Big Furry Monster) (2)",b).
printed("B.F.M. (Big Furry Monster) (2)",type(creature)).
printed("B.F.M. (Big Furry Monster) (2)",color(b)).
printed("B.F.M. (Big Furry Monster) (2)",ability(("B.F.M. (Big Furry Monster) (2)",1))).
ability(("B.F.M. (Big Furry Monster) (2)",1),static).
printed("B.F.M. (Big Furry Monster) (2)",ability(("B.F.M. (Big Furry Monster) (2)",2))).
ability(("B.F.M. (Big Furry Monster) (2)",2),static).
unmodelled(("B.F.M. (Big Furry Monster) (2)",2),types,filter(battlefield(everyone),anything)).

card("B-I-N-G-O").
printed_size("B-I-N-G-O",1,1).
mana_value("B-I-N-G-O",2).
cost_symbol("B-I-N-G-O",1,g).
identity("B-I-N-G-O",g).
printed("B-I-N-G-O",type(creature)).
printed("B-I-N-G-O",subtype(creature,"Dog")).
printed("B-I-N-G-O",color(g)).
printed("B-I-N-G-O",keyword("trample")).
printed("B-I-N-G-O",ability(("B-I-N-G-O",1))).
ability(("B-I-N-G-O",1),triggered).
triggers(("B-I-N-G-O",1),cast(everyone,filter(self,anything))).
instruction(("B-I-N-G-O",1),1,all,might(counters)).
printed("B-I-N-G-O",ability(("B-I-N-G-O",2))).
ability(("B-I-N-G-O",2),static).
unmodelled(("B-I-N-G-O",2),size,filter(self,anything)).

card("B.O.B. (Bevy of Beebles)").
mana_value("B.O.B. (Bevy of Beebles)",5).
cost_symbol("B.O.B. (Bevy of Beebles)",1,u).
cost_symbol("B.O.B. (Bevy of Beebles)",2,u).
identity("B.O.B. (Bevy of Beebles)",u).
printed("B.O.B. (Bevy of Beebles)",supertype(legendary)).
printed("B.O.B. (Bevy of Beebles)",type(planeswalker)).
printed("B.O.B. (Bevy of Beebles)",subtype(planeswalker,"B.O.B.")).
printed("B.O.B. (Bevy of Beebles)",color(u)).
printed("B.O.B. (Bevy of Beebles)",ability(("B.O.B. (Bevy of Beebles)",1))).
ability(("B.O.B. (Bevy of Beebles)",1),static).
printed("B.O.B. (Bevy of Beebles)",ability(("B.O.B. (Bevy of Beebles)",2))).
ability(("B.O.B. (Bevy of Beebles)",2),static).
unmodelled(("B.O.B. (Bevy of Beebles)",2),subtypes(creature),filter(battlefield(everyone),anything)).
printed("B.O.B. (Bevy of Beebles)",ability(("B.O.B. (Bevy of Beebles)",3))).
ability(("B.O.B. (Bevy of Beebles)",3),loyalty).
targeted(("B.O.B. (Bevy of Beebles)",3)).
cost(("B.O.B. (Bevy of Beebles)",3),put("loyalty",1)).
target(("B.O.B. (Bevy of Beebles)",3),1,0,many,permanent(filter(battlefield(everyone),subtype(creature,"Beeble")))).
target_limit(("B.O.B. (Bevy of Beebles)",3),1,uncounted).
printed("B.O.B. (Bevy of Beebles)",ability(("B.O.B. (Bevy of Beebles)",4))).
ability(("B.O.B. (Bevy of Beebles)",4),loyalty).
cost(("B.O.B. (Bevy of Beebles)",4),remove("loyalty",1)).
instruction(("B.O.B. (Bevy of Beebles)",4),1,game,draw).
starts_with("B.O.B. (Bevy of Beebles)","loyalty",unknown).

card("Ba Sing Se").
identity("Ba Sing Se",g).
printed("Ba Sing Se",type(land)).
printed("Ba Sing Se",ability(("Ba Sing Se",1))).
ability(("Ba Sing Se",1),static).
on_entering(("Ba Sing Se",1)).
instruction(("Ba Sing Se",1),1,self,tap).
guard(("Ba Sing Se",1),1,only_if(non(exists(filter(except(battlefield(you),self),both(supertype(basic),type(land))))))).
printed("Ba Sing Se",ability(("Ba Sing Se",2))).
ability(("Ba Sing Se",2),activated).
tap_cost(("Ba Sing Se",2)).
adds(("Ba Sing Se",2),mana(g,1)).
instruction(("Ba Sing Se",2),1,game,might(mana)).
printed("Ba Sing Se",ability(("Ba Sing Se",3))).
ability(("Ba Sing Se",3),activated).
tap_cost(("Ba Sing Se",3)).
lasting(("Ba Sing Se",3)).
continuous(("Ba Sing Se",3),1,filter(target,anything),always).
change(("Ba Sing Se",3),1,add(type(creature))).
change(("Ba Sing Se",3),1,set_size(0,0)).
change(("Ba Sing Se",3),1,add(keyword("haste"))).
instruction(("Ba Sing Se",3),1,self,might(traits)).
instruction(("Ba Sing Se",3),1,self,might(size)).
instruction(("Ba Sing Se",3),1,self,might(presence)).
instruction(("Ba Sing Se",3),1,self,might(counters)).

card("Baaallerina").
legal("Baaallerina").
printed_size("Baaallerina",3,3).
mana_value("Baaallerina",4).
cost_symbol("Baaallerina",1,u).
identity("Baaallerina",u).
printed("Baaallerina",type(creature)).
printed("Baaallerina",subtype(creature,"Sheep")).
printed("Baaallerina",subtype(creature,"Performer")).
printed("Baaallerina",color(u)).
printed("Baaallerina",keyword("flying")).
printed("Baaallerina",ability(("Baaallerina",1))).
ability(("Baaallerina",1),triggered).
triggers(("Baaallerina",1),enters(filter(self,anything))).
instruction(("Baaallerina",1),1,future,might(anything)).
printed("Baaallerina",ability(("Baaallerina",2))).
ability(("Baaallerina",2),activated).
targeted(("Baaallerina",2)).
lasting(("Baaallerina",2)).
continuous(("Baaallerina",2),1,filter(target,anything),always).
change(("Baaallerina",2),1,add(keyword("flying"))).
target(("Baaallerina",2),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Baaallerina",2),1,not_source).
instruction(("Baaallerina",2),1,slot(1),grant("flying")).

card("Baba Lysaga, Night Witch").
legal("Baba Lysaga, Night Witch").
printed_size("Baba Lysaga, Night Witch",3,3).
mana_value("Baba Lysaga, Night Witch",3).
cost_symbol("Baba Lysaga, Night Witch",1,b).
cost_symbol("Baba Lysaga, Night Witch",2,g).
identity("Baba Lysaga, Night Witch",b).
identity("Baba Lysaga, Night Witch",g).
printed("Baba Lysaga, Night Witch",supertype(legendary)).
printed("Baba Lysaga, Night Witch",type(creature)).
printed("Baba Lysaga, Night Witch",subtype(creature,"Human")).
printed("Baba Lysaga, Night Witch",subtype(creature,"Warlock")).
printed("Baba Lysaga, Night Witch",color(b)).
printed("Baba Lysaga, Night Witch",color(g)).
printed("Baba Lysaga, Night Witch",ability(("Baba Lysaga, Night Witch",1))).
ability(("Baba Lysaga, Night Witch",1),activated).
tap_cost(("Baba Lysaga, Night Witch",1)).
cost(("Baba Lysaga, Night Witch",1),unknown).
instruction(("Baba Lysaga, Night Witch",1),1,game,might(life)).
instruction(("Baba Lysaga, Night Witch",1),1,game,might(cards)).

card("Baboon Spirit").
printed_size("Baboon Spirit",2,4).
mana_value("Baboon Spirit",3).
cost_symbol("Baboon Spirit",1,u).
identity("Baboon Spirit",u).
printed("Baboon Spirit",type(creature)).
printed("Baboon Spirit",subtype(creature,"Monkey")).
printed("Baboon Spirit",subtype(creature,"Spirit")).
printed("Baboon Spirit",color(u)).
printed("Baboon Spirit",ability(("Baboon Spirit",1))).
ability(("Baboon Spirit",1),triggered).
triggers(("Baboon Spirit",1),enters(filter(except(except(battlefield(you),self),token),subtype(creature,"Spirit")))).
instruction(("Baboon Spirit",1),1,game,might(newcomers)).
printed("Baboon Spirit",ability(("Baboon Spirit",2))).
ability(("Baboon Spirit",2),activated).
targeted(("Baboon Spirit",2)).
target(("Baboon Spirit",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Baboon Spirit",2),1,not_source).
instruction(("Baboon Spirit",2),1,slot(1),move(exile)).
instruction(("Baboon Spirit",2),2,future,might(anything)).

card("Back-Alley Gardener").
printed_size("Back-Alley Gardener",3,4).
mana_value("Back-Alley Gardener",3).
cost_symbol("Back-Alley Gardener",1,r).
cost_symbol("Back-Alley Gardener",2,g).
cost_symbol("Back-Alley Gardener",3,w).
identity("Back-Alley Gardener",w).
identity("Back-Alley Gardener",r).
identity("Back-Alley Gardener",g).
printed("Back-Alley Gardener",type(creature)).
printed("Back-Alley Gardener",subtype(creature,"Elf")).
printed("Back-Alley Gardener",subtype(creature,"Druid")).
printed("Back-Alley Gardener",color(w)).
printed("Back-Alley Gardener",color(r)).
printed("Back-Alley Gardener",color(g)).
printed("Back-Alley Gardener",ability(("Back-Alley Gardener",1))).
ability(("Back-Alley Gardener",1),triggered).
may_trigger(("Back-Alley Gardener",1),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Back-Alley Gardener",1),1,future,might(anything)).

card("Back for More").
legal("Back for More").
mana_value("Back for More",6).
cost_symbol("Back for More",1,b).
cost_symbol("Back for More",2,g).
identity("Back for More",b).
identity("Back for More",g).
printed("Back for More",type(instant)).
printed("Back for More",color(b)).
printed("Back for More",color(g)).
printed("Back for More",ability(("Back for More",1))).
ability(("Back for More",1),spell).
targeted(("Back for More",1)).
target(("Back for More",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Back for More",1),1,future,might(anything)).

card("Back for Seconds").
legal("Back for Seconds").
mana_value("Back for Seconds",3).
cost_symbol("Back for Seconds",1,b).
identity("Back for Seconds",b).
printed("Back for Seconds",type(sorcery)).
printed("Back for Seconds",color(b)).
printed("Back for Seconds",keyword("bargain")).
printed("Back for Seconds",ability(("Back for Seconds",1))).
ability(("Back for Seconds",1),spell).
targeted(("Back for Seconds",1)).
target(("Back for Seconds",1),1,0,2,card(filter(graveyard(you),type(creature)))).
instruction(("Back for Seconds",1),1,future,might(anything)).

card("Back from the Brink").
legal("Back from the Brink").
mana_value("Back from the Brink",6).
cost_symbol("Back from the Brink",1,u).
cost_symbol("Back from the Brink",2,u).
identity("Back from the Brink",u).
printed("Back from the Brink",type(enchantment)).
printed("Back from the Brink",color(u)).
printed("Back from the Brink",ability(("Back from the Brink",1))).
ability(("Back from the Brink",1),activated).
cost(("Back from the Brink",1),give(exile,1,filter(graveyard(you),type(creature)))).
cost(("Back from the Brink",1),unknown).
instruction(("Back from the Brink",1),1,future,might(anything)).

card("Back in Town").
legal("Back in Town").
mana_value("Back in Town",3).
cost_symbol("Back in Town",1,b).
identity("Back in Town",b).
printed("Back in Town",type(sorcery)).
printed("Back in Town",color(b)).
printed("Back in Town",ability(("Back in Town",1))).
ability(("Back in Town",1),spell).
targeted(("Back in Town",1)).
target(("Back in Town",1),1,x,x,card(filter(graveyard(you),both(either(subtype(creature,"Assassin"),either(subtype(creature,"Mercenary"),either(subtype(creature,"Pirate"),either(subtype(creature,"Rogue"),subtype(creature,"Warlock"))))),type(creature))))).
instruction(("Back in Town",1),1,future,might(anything)).
x_symbols("Back in Town",1).

card("Back on Track").
legal("Back on Track").
mana_value("Back on Track",5).
cost_symbol("Back on Track",1,b).
identity("Back on Track",b).
printed("Back on Track",type(sorcery)).
printed("Back on Track",color(b)).
printed("Back on Track",ability(("Back on Track",1))).
ability(("Back on Track",1),spell).
targeted(("Back on Track",1)).
target(("Back on Track",1),1,1,1,card(filter(graveyard(you),either(type(creature),subtype(artifact,"Vehicle"))))).
instruction(("Back on Track",1),1,future,might(anything)).

card("Back to Basics").
legal("Back to Basics").
mana_value("Back to Basics",3).
cost_symbol("Back to Basics",1,u).
identity("Back to Basics",u).
printed("Back to Basics",type(enchantment)).
printed("Back to Basics",color(u)).
printed("Back to Basics",ability(("Back to Basics",1))).
ability(("Back to Basics",1),static).
governs(("Back to Basics",1),stays_tapped,filter(battlefield(everyone),both(non(supertype(basic)),type(land))),always).

card("Back to Nature").
legal("Back to Nature").
mana_value("Back to Nature",2).
cost_symbol("Back to Nature",1,g).
identity("Back to Nature",g).
printed("Back to Nature",type(instant)).
printed("Back to Nature",color(g)).
printed("Back to Nature",ability(("Back to Nature",1))).
ability(("Back to Nature",1),spell).
instruction(("Back to Nature",1),1,each(filter(battlefield(everyone),type(enchantment))),move(destroy)).

card("Backdraft").
legal("Backdraft").
mana_value("Backdraft",2).
cost_symbol("Backdraft",1,r).
identity("Backdraft",r).
printed("Backdraft",type(instant)).
printed("Backdraft",color(r)).
printed("Backdraft",ability(("Backdraft",1))).
ability(("Backdraft",1),spell).
instruction(("Backdraft",1),1,self,might(damage)).
instruction(("Backdraft",1),1,game,might(life)).

card("Backdraft Hellkite").
legal("Backdraft Hellkite").
printed_size("Backdraft Hellkite",4,4).
mana_value("Backdraft Hellkite",5).
cost_symbol("Backdraft Hellkite",1,r).
cost_symbol("Backdraft Hellkite",2,r).
identity("Backdraft Hellkite",r).
printed("Backdraft Hellkite",type(creature)).
printed("Backdraft Hellkite",subtype(creature,"Dragon")).
printed("Backdraft Hellkite",color(r)).
printed("Backdraft Hellkite",keyword("flying")).
printed("Backdraft Hellkite",ability(("Backdraft Hellkite",1))).
ability(("Backdraft Hellkite",1),triggered).
lasting(("Backdraft Hellkite",1)).
continuous(("Backdraft Hellkite",1),1,filter(graveyard(you),either(type(instant),type(sorcery))),always).
change(("Backdraft Hellkite",1),1,add(keyword("flashback"))).

card("Backfire").
legal("Backfire").
mana_value("Backfire",1).
cost_symbol("Backfire",1,u).
identity("Backfire",u).
printed("Backfire",type(enchantment)).
printed("Backfire",subtype(enchantment,"Aura")).
printed("Backfire",color(u)).
printed("Backfire",keyword("enchant")).
printed("Backfire",ability(("Backfire",1))).
ability(("Backfire",1),static).
enchants(("Backfire",1)).
target(("Backfire",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Backfire",ability(("Backfire",2))).
ability(("Backfire",2),triggered).
may_trigger(("Backfire",2),damage).
instruction(("Backfire",2),1,all,might(damage)).
instruction(("Backfire",2),1,game,might(life)).

card("Backlash").
legal("Backlash").
mana_value("Backlash",3).
cost_symbol("Backlash",1,b).
cost_symbol("Backlash",2,r).
identity("Backlash",b).
identity("Backlash",r).
printed("Backlash",type(instant)).
printed("Backlash",color(b)).
printed("Backlash",color(r)).
printed("Backlash",ability(("Backlash",1))).
ability(("Backlash",1),spell).
targeted(("Backlash",1)).
target(("Backlash",1),1,1,1,permanent(filter(except(battlefield(everyone),tapped),type(creature)))).
instruction(("Backlash",1),1,slot(1),tap).
instruction(("Backlash",1),2,slot(1),might(damage)).
instruction(("Backlash",1),2,game,might(life)).

card("Backsies").
mana_value("Backsies",2).
cost_symbol("Backsies",1,b).
identity("Backsies",u).
identity("Backsies",b).
printed("Backsies",type(instant)).
printed("Backsies",color(b)).
printed("Backsies",keyword("fuse")).
printed("Backsies",ability(("Backsies",1))).
ability(("Backsies",1),spell).
instruction(("Backsies",1),1,self,might(counters)).
face_of("Backsies","Takesies // Backsies",2).

card("Backslide").
legal("Backslide").
mana_value("Backslide",2).
cost_symbol("Backslide",1,u).
identity("Backslide",u).
printed("Backslide",type(instant)).
printed("Backslide",color(u)).
printed("Backslide",keyword("cycling")).
printed("Backslide",ability(("Backslide",1))).
ability(("Backslide",1),spell).
targeted(("Backslide",1)).
target(("Backslide",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Backslide",1),1,future,might(anything)).
printed("Backslide",ability(("Backslide",2))).
ability(("Backslide",2),activated).
cost(("Backslide",2),give(discard,1,filter(self,anything))).
restriction(("Backslide",2),elsewhere).

card("Backstreet Bruiser").
legal("Backstreet Bruiser").
printed_size("Backstreet Bruiser",3,3).
mana_value("Backstreet Bruiser",2).
cost_symbol("Backstreet Bruiser",1,u).
identity("Backstreet Bruiser",u).
printed("Backstreet Bruiser",type(creature)).
printed("Backstreet Bruiser",subtype(creature,"Octopus")).
printed("Backstreet Bruiser",subtype(creature,"Rogue")).
printed("Backstreet Bruiser",color(u)).
printed("Backstreet Bruiser",keyword("defender")).
printed("Backstreet Bruiser",ability(("Backstreet Bruiser",1))).
ability(("Backstreet Bruiser",1),static).

card("Backup Agent").
legal("Backup Agent").
printed_size("Backup Agent",1,1).
mana_value("Backup Agent",2).
cost_symbol("Backup Agent",1,w).
identity("Backup Agent",w).
printed("Backup Agent",type(creature)).
printed("Backup Agent",subtype(creature,"Human")).
printed("Backup Agent",subtype(creature,"Citizen")).
printed("Backup Agent",color(w)).
printed("Backup Agent",ability(("Backup Agent",1))).
ability(("Backup Agent",1),triggered).
targeted(("Backup Agent",1)).
triggers(("Backup Agent",1),enters(filter(self,anything))).
target(("Backup Agent",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Backup Agent",1),1,slot(1),put("+1/+1",1)).

card("Backup Plan").
legal("Backup Plan").
printed("Backup Plan",type(conspiracy)).
printed("Backup Plan",ability(("Backup Plan",1))).
ability(("Backup Plan",1),static).

card("Backwoods Survivalists").
legal("Backwoods Survivalists").
printed_size("Backwoods Survivalists",4,3).
mana_value("Backwoods Survivalists",4).
cost_symbol("Backwoods Survivalists",1,g).
identity("Backwoods Survivalists",g).
printed("Backwoods Survivalists",type(creature)).
printed("Backwoods Survivalists",subtype(creature,"Human")).
printed("Backwoods Survivalists",subtype(creature,"Warrior")).
printed("Backwoods Survivalists",color(g)).
printed("Backwoods Survivalists",ability(("Backwoods Survivalists",1))).
ability(("Backwoods Survivalists",1),static).
continuous(("Backwoods Survivalists",1),1,filter(self,anything),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
change(("Backwoods Survivalists",1),1,boost(1,1)).
change(("Backwoods Survivalists",1),1,add(keyword("trample"))).

card("Bad Ass").
printed_size("Bad Ass",3,1).
mana_value("Bad Ass",4).
cost_symbol("Bad Ass",1,b).
cost_symbol("Bad Ass",2,b).
identity("Bad Ass",b).
printed("Bad Ass",type(creature)).
printed("Bad Ass",subtype(creature,"Donkey")).
printed("Bad Ass",subtype(creature,"Zombie")).
printed("Bad Ass",color(b)).
printed("Bad Ass",ability(("Bad Ass",1))).
ability(("Bad Ass",1),activated).
cost(("Bad Ass",1),unknown).
instruction(("Bad Ass",1),1,self,might(shield)).

card("Bad Deal").
legal("Bad Deal").
mana_value("Bad Deal",6).
cost_symbol("Bad Deal",1,b).
cost_symbol("Bad Deal",2,b).
identity("Bad Deal",b).
printed("Bad Deal",type(sorcery)).
printed("Bad Deal",color(b)).
printed("Bad Deal",ability(("Bad Deal",1))).
ability(("Bad Deal",1),spell).
instruction(("Bad Deal",1),1,game,might(cards)).
instruction(("Bad Deal",1),2,players(everyone),lose_life(2)).

card("Bad Knight").
printed_size("Bad Knight",2,2).
mana_value("Bad Knight",2).
cost_symbol("Bad Knight",1,b).
cost_symbol("Bad Knight",2,b).
identity("Bad Knight",b).
printed("Bad Knight",type(creature)).
printed("Bad Knight",subtype(creature,"Phyrexian")).
printed("Bad Knight",subtype(creature,"Knight")).
printed("Bad Knight",color(b)).
printed("Bad Knight",keyword("first strike")).
printed("Bad Knight",ability(("Bad Knight",1))).
ability(("Bad Knight",1),static).
on_casting(("Bad Knight",1)).
restriction(("Bad Knight",1),only_if(unknown)).
printed("Bad Knight",ability(("Bad Knight",2))).
ability(("Bad Knight",2),static).
unmodelled(("Bad Knight",2),subtypes(creature),filter(battlefield(everyone),anything)).

card("Bad Moon").
legal("Bad Moon").
mana_value("Bad Moon",2).
cost_symbol("Bad Moon",1,b).
identity("Bad Moon",b).
printed("Bad Moon",type(enchantment)).
printed("Bad Moon",color(b)).
printed("Bad Moon",ability(("Bad Moon",1))).
ability(("Bad Moon",1),static).
continuous(("Bad Moon",1),1,filter(battlefield(everyone),both(color(b),type(creature))),always).
change(("Bad Moon",1),1,boost(1,1)).

card("Bad River").
legal("Bad River").
printed("Bad River",type(land)).
printed("Bad River",ability(("Bad River",1))).
ability(("Bad River",1),static).
on_entering(("Bad River",1)).
instruction(("Bad River",1),1,self,tap).
printed("Bad River",ability(("Bad River",2))).
ability(("Bad River",2),activated).
tap_cost(("Bad River",2)).
cost(("Bad River",2),give(sacrifice,1,filter(self,anything))).
instruction(("Bad River",2),1,game,might(newcomers)).
instruction(("Bad River",2),1,game,might(cards)).
instruction(("Bad River",2),1,game,might(life)).

card("Bad Wolf Bay").
printed("Bad Wolf Bay",type(plane)).
printed("Bad Wolf Bay",subtype(plane,"Earth")).
printed("Bad Wolf Bay",ability(("Bad Wolf Bay",1))).
ability(("Bad Wolf Bay",1),triggered).
targeted(("Bad Wolf Bay",1)).
may_trigger(("Bad Wolf Bay",1),turn_ends(you)).
target(("Bad Wolf Bay",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bad Wolf Bay",1),1,slot(1),move(exile)).
instruction(("Bad Wolf Bay",1),2,future,might(anything)).
printed("Bad Wolf Bay",ability(("Bad Wolf Bay",2))).
ability(("Bad Wolf Bay",2),triggered).

card("Badger").
token_card("Badger").
printed_size("Badger",3,3).
printed("Badger",type(creature)).
printed("Badger",subtype(creature,"Badger")).
printed("Badger",color(g)).

card("Badgermole").
printed_size("Badgermole",4,4).
mana_value("Badgermole",5).
cost_symbol("Badgermole",1,g).
identity("Badgermole",g).
printed("Badgermole",type(creature)).
printed("Badgermole",subtype(creature,"Badger")).
printed("Badgermole",subtype(creature,"Mole")).
printed("Badgermole",color(g)).
printed("Badgermole",ability(("Badgermole",1))).
ability(("Badgermole",1),triggered).
lasting(("Badgermole",1)).
continuous(("Badgermole",1),1,filter(target,anything),always).
change(("Badgermole",1),1,add(type(creature))).
change(("Badgermole",1),1,set_size(0,0)).
change(("Badgermole",1),1,add(keyword("haste"))).
triggers(("Badgermole",1),enters(filter(self,anything))).
instruction(("Badgermole",1),1,self,might(traits)).
instruction(("Badgermole",1),1,self,might(size)).
instruction(("Badgermole",1),1,self,might(presence)).
instruction(("Badgermole",1),1,self,might(counters)).
printed("Badgermole",ability(("Badgermole",2))).
ability(("Badgermole",2),static).
continuous(("Badgermole",2),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("Badgermole",2),1,add(keyword("trample"))).

card("Badgermole Cub").
printed_size("Badgermole Cub",2,2).
mana_value("Badgermole Cub",2).
cost_symbol("Badgermole Cub",1,g).
identity("Badgermole Cub",g).
printed("Badgermole Cub",type(creature)).
printed("Badgermole Cub",subtype(creature,"Badger")).
printed("Badgermole Cub",subtype(creature,"Mole")).
printed("Badgermole Cub",color(g)).
printed("Badgermole Cub",ability(("Badgermole Cub",1))).
ability(("Badgermole Cub",1),triggered).
lasting(("Badgermole Cub",1)).
continuous(("Badgermole Cub",1),1,filter(target,anything),always).
change(("Badgermole Cub",1),1,add(type(creature))).
change(("Badgermole Cub",1),1,set_size(0,0)).
change(("Badgermole Cub",1),1,add(keyword("haste"))).
triggers(("Badgermole Cub",1),enters(filter(self,anything))).
instruction(("Badgermole Cub",1),1,self,might(traits)).
instruction(("Badgermole Cub",1),1,self,might(size)).
instruction(("Badgermole Cub",1),1,self,might(presence)).
instruction(("Badgermole Cub",1),1,self,might(counters)).
printed("Badgermole Cub",ability(("Badgermole Cub",2))).
ability(("Badgermole Cub",2),triggered).
adds(("Badgermole Cub",2),mana(g,1)).
tap_trigger(("Badgermole Cub",2),filter(battlefield(you),type(creature)),always,tapped).
may_trigger(("Badgermole Cub",2),mana).
instruction(("Badgermole Cub",2),1,game,might(mana)).
unread_trigger(("Badgermole Cub",2),filter(battlefield(everyone),anything),mana).

card("Badlands").
legal("Badlands").
identity("Badlands",b).
identity("Badlands",r).
printed("Badlands",type(land)).
printed("Badlands",subtype(land,"Swamp")).
printed("Badlands",subtype(land,"Mountain")).

card("Badlands Revival").
legal("Badlands Revival").
mana_value("Badlands Revival",5).
cost_symbol("Badlands Revival",1,b).
cost_symbol("Badlands Revival",2,g).
identity("Badlands Revival",b).
identity("Badlands Revival",g).
printed("Badlands Revival",type(sorcery)).
printed("Badlands Revival",color(b)).
printed("Badlands Revival",color(g)).
printed("Badlands Revival",ability(("Badlands Revival",1))).
ability(("Badlands Revival",1),spell).
targeted(("Badlands Revival",1)).
target(("Badlands Revival",1),1,0,many,card(filter(graveyard(you),type(creature)))).
target(("Badlands Revival",1),1,0,many,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
target_limit(("Badlands Revival",1),1,uncounted).
instruction(("Badlands Revival",1),1,future,might(anything)).

card("Baeloth Barrityl, Entertainer").
legal("Baeloth Barrityl, Entertainer").
printed_size("Baeloth Barrityl, Entertainer",2,5).
mana_value("Baeloth Barrityl, Entertainer",5).
cost_symbol("Baeloth Barrityl, Entertainer",1,r).
identity("Baeloth Barrityl, Entertainer",r).
printed("Baeloth Barrityl, Entertainer",supertype(legendary)).
printed("Baeloth Barrityl, Entertainer",type(creature)).
printed("Baeloth Barrityl, Entertainer",subtype(creature,"Elf")).
printed("Baeloth Barrityl, Entertainer",subtype(creature,"Shaman")).
printed("Baeloth Barrityl, Entertainer",color(r)).
printed("Baeloth Barrityl, Entertainer",keyword("choose a background")).
printed("Baeloth Barrityl, Entertainer",ability(("Baeloth Barrityl, Entertainer",1))).
ability(("Baeloth Barrityl, Entertainer",1),static).
unmodelled(("Baeloth Barrityl, Entertainer",1),size,filter(battlefield(opponents),type(creature))).
printed("Baeloth Barrityl, Entertainer",ability(("Baeloth Barrityl, Entertainer",2))).
ability(("Baeloth Barrityl, Entertainer",2),triggered).
may_trigger(("Baeloth Barrityl, Entertainer",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Baeloth Barrityl, Entertainer",2),1,game,might(newcomers)).

card("Baffling Defenses").
mana_value("Baffling Defenses",2).
cost_symbol("Baffling Defenses",1,w).
identity("Baffling Defenses",w).
printed("Baffling Defenses",type(instant)).
printed("Baffling Defenses",color(w)).
printed("Baffling Defenses",ability(("Baffling Defenses",1))).
ability(("Baffling Defenses",1),spell).
targeted(("Baffling Defenses",1)).
lasting(("Baffling Defenses",1)).
unmodelled(("Baffling Defenses",1),size,filter(target,anything)).
target(("Baffling Defenses",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Baffling Defenses",1),1,slot(1),might(size)).
instruction(("Baffling Defenses",1),1,slot(1),might(presence)).
instruction(("Baffling Defenses",1),1,slot(1),might(traits)).
instruction(("Baffling Defenses",1),1,slot(1),might(counters)).

card("Baffling End").
legal("Baffling End").
mana_value("Baffling End",2).
cost_symbol("Baffling End",1,w).
identity("Baffling End",w).
printed("Baffling End",type(enchantment)).
printed("Baffling End",color(w)).
printed("Baffling End",ability(("Baffling End",1))).
ability(("Baffling End",1),triggered).
targeted(("Baffling End",1)).
triggers(("Baffling End",1),enters(filter(self,anything))).
target(("Baffling End",1),1,1,1,permanent(filter(battlefield(opponents),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Baffling End",1),1,slot(1),move(exile)).
printed("Baffling End",ability(("Baffling End",2))).
ability(("Baffling End",2),triggered).
targeted(("Baffling End",2)).
triggers(("Baffling End",2),leaves(filter(self,anything))).
target(("Baffling End",2),1,1,1,player(opponents)).
instruction(("Baffling End",2),1,game,might(newcomers)).

card("Bag Check").
mana_value("Bag Check",3).
cost_symbol("Bag Check",1,u).
cost_symbol("Bag Check",2,u).
identity("Bag Check",u).
printed("Bag Check",type(instant)).
printed("Bag Check",color(u)).
printed("Bag Check",ability(("Bag Check",1))).
ability(("Bag Check",1),spell).
targeted(("Bag Check",1)).
target(("Bag Check",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Bag Check",1),1,slot(1),might(stack)).
instruction(("Bag Check",1),1,game,might(cards)).

card("Bag End Porter").
legal("Bag End Porter").
printed_size("Bag End Porter",4,4).
mana_value("Bag End Porter",4).
cost_symbol("Bag End Porter",1,g).
identity("Bag End Porter",g).
printed("Bag End Porter",type(creature)).
printed("Bag End Porter",subtype(creature,"Dwarf")).
printed("Bag End Porter",color(g)).
printed("Bag End Porter",ability(("Bag End Porter",1))).
ability(("Bag End Porter",1),triggered).
lasting(("Bag End Porter",1)).
on_source(("Bag End Porter",1)).
unmodelled(("Bag End Porter",1),size,filter(target,anything)).

card("Bag of Devouring").
legal("Bag of Devouring").
mana_value("Bag of Devouring",1).
cost_symbol("Bag of Devouring",1,b).
identity("Bag of Devouring",b).
printed("Bag of Devouring",type(artifact)).
printed("Bag of Devouring",color(b)).
printed("Bag of Devouring",ability(("Bag of Devouring",1))).
ability(("Bag of Devouring",1),triggered).
may_trigger(("Bag of Devouring",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Bag of Devouring",1),1,all,might(presence)).
instruction(("Bag of Devouring",1),1,game,might(cards)).
printed("Bag of Devouring",ability(("Bag of Devouring",2))).
ability(("Bag of Devouring",2),activated).
tap_cost(("Bag of Devouring",2)).
cost(("Bag of Devouring",2),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(artifact),type(creature))))).
instruction(("Bag of Devouring",2),1,game,draw).
printed("Bag of Devouring",ability(("Bag of Devouring",3))).
ability(("Bag of Devouring",3),activated).
tap_cost(("Bag of Devouring",3)).
cost(("Bag of Devouring",3),give(sacrifice,1,filter(self,anything))).
instruction(("Bag of Devouring",3),1,self,might(presence)).
instruction(("Bag of Devouring",3),1,game,might(cards)).

card("Bag of Holding").
legal("Bag of Holding").
mana_value("Bag of Holding",1).
printed("Bag of Holding",type(artifact)).
printed("Bag of Holding",ability(("Bag of Holding",1))).
ability(("Bag of Holding",1),triggered).
may_trigger(("Bag of Holding",1),cards).
instruction(("Bag of Holding",1),1,game,might(cards)).
printed("Bag of Holding",ability(("Bag of Holding",2))).
ability(("Bag of Holding",2),activated).
tap_cost(("Bag of Holding",2)).
instruction(("Bag of Holding",2),1,game,draw).
instruction(("Bag of Holding",2),2,game,might(cards)).
printed("Bag of Holding",ability(("Bag of Holding",3))).
ability(("Bag of Holding",3),activated).
tap_cost(("Bag of Holding",3)).
cost(("Bag of Holding",3),give(sacrifice,1,filter(self,anything))).
instruction(("Bag of Holding",3),1,self,might(presence)).
instruction(("Bag of Holding",3),1,game,might(cards)).

card("Bag of Stroopwafels").
mana_value("Bag of Stroopwafels",3).
printed("Bag of Stroopwafels",type(artifact)).
printed("Bag of Stroopwafels",subtype(artifact,"Food")).
printed("Bag of Stroopwafels",ability(("Bag of Stroopwafels",1))).
ability(("Bag of Stroopwafels",1),static).
on_entering(("Bag of Stroopwafels",1)).
instruction(("Bag of Stroopwafels",1),1,self,put("stroopwafel",8)).
printed("Bag of Stroopwafels",ability(("Bag of Stroopwafels",2))).
ability(("Bag of Stroopwafels",2),activated).
tap_cost(("Bag of Stroopwafels",2)).
cost(("Bag of Stroopwafels",2),remove("stroopwafel",1)).
instruction(("Bag of Stroopwafels",2),1,players(you),gain_life(3)).
instruction(("Bag of Stroopwafels",2),2,game,draw).

card("Bag of Tricks").
legal("Bag of Tricks").
mana_value("Bag of Tricks",2).
cost_symbol("Bag of Tricks",1,g).
identity("Bag of Tricks",g).
printed("Bag of Tricks",type(artifact)).
printed("Bag of Tricks",color(g)).
printed("Bag of Tricks",ability(("Bag of Tricks",1))).
ability(("Bag of Tricks",1),activated).
tap_cost(("Bag of Tricks",1)).
instruction(("Bag of Tricks",1),1,future,might(anything)).

card("Bagel and Schmear").
legal("Bagel and Schmear").
mana_value("Bagel and Schmear",1).
identity("Bagel and Schmear",w).
printed("Bagel and Schmear",type(artifact)).
printed("Bagel and Schmear",subtype(artifact,"Food")).
printed("Bagel and Schmear",ability(("Bagel and Schmear",1))).
ability(("Bagel and Schmear",1),activated).
tap_cost(("Bagel and Schmear",1)).
targeted(("Bagel and Schmear",1)).
cost(("Bagel and Schmear",1),give(sacrifice,1,filter(self,anything))).
target(("Bagel and Schmear",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bagel and Schmear",1),1,slot(1),put("+1/+1",1)).
instruction(("Bagel and Schmear",1),2,game,draw).
printed("Bagel and Schmear",ability(("Bagel and Schmear",2))).
ability(("Bagel and Schmear",2),activated).
tap_cost(("Bagel and Schmear",2)).
cost(("Bagel and Schmear",2),give(sacrifice,1,filter(self,anything))).
instruction(("Bagel and Schmear",2),1,players(you),gain_life(3)).
instruction(("Bagel and Schmear",2),2,game,draw).

card("Bahamut, Warden of Light").
legal("Bahamut, Warden of Light").
printed_size("Bahamut, Warden of Light",5,5).
mana_value("Bahamut, Warden of Light",4).
costless("Bahamut, Warden of Light").
identity("Bahamut, Warden of Light",w).
printed("Bahamut, Warden of Light",supertype(legendary)).
printed("Bahamut, Warden of Light",type(enchantment)).
printed("Bahamut, Warden of Light",type(creature)).
printed("Bahamut, Warden of Light",subtype(enchantment,"Saga")).
printed("Bahamut, Warden of Light",subtype(creature,"Dragon")).
printed("Bahamut, Warden of Light",color(w)).
printed("Bahamut, Warden of Light",keyword("flying")).
printed("Bahamut, Warden of Light",ability(("Bahamut, Warden of Light",1))).
ability(("Bahamut, Warden of Light",1),triggered).
lasting(("Bahamut, Warden of Light",1)).
continuous(("Bahamut, Warden of Light",1),1,filter(target,anything),always).
change(("Bahamut, Warden of Light",1),1,add(keyword("flying"))).
triggers(("Bahamut, Warden of Light",1),enters(filter(self,anything))).
may_trigger(("Bahamut, Warden of Light",1),turn_begins(you)).
may_trigger(("Bahamut, Warden of Light",1),more_lore).
instruction(("Bahamut, Warden of Light",1),1,each(filter(except(battlefield(you),self),type(creature))),put("+1/+1",1)).
instruction(("Bahamut, Warden of Light",1),2,all,might(brief(traits))).
printed("Bahamut, Warden of Light",ability(("Bahamut, Warden of Light",2))).
ability(("Bahamut, Warden of Light",2),triggered).
targeted(("Bahamut, Warden of Light",2)).
may_trigger(("Bahamut, Warden of Light",2),turn_begins(you)).
may_trigger(("Bahamut, Warden of Light",2),more_lore).
target(("Bahamut, Warden of Light",2),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Bahamut, Warden of Light",2),1,slot(1),move(destroy)).
instruction(("Bahamut, Warden of Light",2),2,future,might(anything)).
starts_with("Bahamut, Warden of Light","lore",1).
face_of("Bahamut, Warden of Light","Dion, Bahamut's Dominant // Bahamut, Warden of Light",2).

card("Bail Out").
mana_value("Bail Out",1).
cost_symbol("Bail Out",1,b).
identity("Bail Out",b).
printed("Bail Out",type(instant)).
printed("Bail Out",color(b)).
printed("Bail Out",keyword("overload")).
printed("Bail Out",ability(("Bail Out",1))).
ability(("Bail Out",1),spell).
targeted(("Bail Out",1)).
lasting(("Bail Out",1)).
ability(("Bail Out",2),triggered).
triggers(("Bail Out",2),dies(filter(self,anything))).
instruction(("Bail Out",2),1,future,might(anything)).
continuous(("Bail Out",1),1,filter(target,anything),always).
change(("Bail Out",1),1,add(ability(("Bail Out",2)))).
target(("Bail Out",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bail Out",1),1,slot(1),begin(turn)).
instruction(("Bail Out",1),1,slot(1),otherwise(brief(traits))).

card("Baird, Argivian Recruiter").
legal("Baird, Argivian Recruiter").
printed_size("Baird, Argivian Recruiter",2,2).
mana_value("Baird, Argivian Recruiter",2).
cost_symbol("Baird, Argivian Recruiter",1,r).
cost_symbol("Baird, Argivian Recruiter",2,w).
identity("Baird, Argivian Recruiter",w).
identity("Baird, Argivian Recruiter",r).
printed("Baird, Argivian Recruiter",supertype(legendary)).
printed("Baird, Argivian Recruiter",type(creature)).
printed("Baird, Argivian Recruiter",subtype(creature,"Human")).
printed("Baird, Argivian Recruiter",subtype(creature,"Soldier")).
printed("Baird, Argivian Recruiter",color(w)).
printed("Baird, Argivian Recruiter",color(r)).
printed("Baird, Argivian Recruiter",ability(("Baird, Argivian Recruiter",1))).
ability(("Baird, Argivian Recruiter",1),triggered).
may_trigger(("Baird, Argivian Recruiter",1),turn_ends(you)).
triggers_if(("Baird, Argivian Recruiter",1),unknown).
instruction(("Baird, Argivian Recruiter",1),1,game,might(newcomers)).

card("Baird, Steward of Argive").
legal("Baird, Steward of Argive").
printed_size("Baird, Steward of Argive",2,4).
mana_value("Baird, Steward of Argive",4).
cost_symbol("Baird, Steward of Argive",1,w).
cost_symbol("Baird, Steward of Argive",2,w).
identity("Baird, Steward of Argive",w).
printed("Baird, Steward of Argive",supertype(legendary)).
printed("Baird, Steward of Argive",type(creature)).
printed("Baird, Steward of Argive",subtype(creature,"Human")).
printed("Baird, Steward of Argive",subtype(creature,"Soldier")).
printed("Baird, Steward of Argive",color(w)).
printed("Baird, Steward of Argive",keyword("vigilance")).
printed("Baird, Steward of Argive",ability(("Baird, Steward of Argive",1))).
ability(("Baird, Steward of Argive",1),static).

card("Baithook Angler").
legal("Baithook Angler").
printed_size("Baithook Angler",2,1).
mana_value("Baithook Angler",2).
cost_symbol("Baithook Angler",1,u).
identity("Baithook Angler",u).
printed("Baithook Angler",type(creature)).
printed("Baithook Angler",subtype(creature,"Human")).
printed("Baithook Angler",subtype(creature,"Peasant")).
printed("Baithook Angler",color(u)).
printed("Baithook Angler",keyword("disturb")).
face_of("Baithook Angler","Baithook Angler // Hook-Haunt Drifter",1).

card("Bake into a Pie").
legal("Bake into a Pie").
mana_value("Bake into a Pie",4).
cost_symbol("Bake into a Pie",1,b).
cost_symbol("Bake into a Pie",2,b).
identity("Bake into a Pie",b).
printed("Bake into a Pie",type(instant)).
printed("Bake into a Pie",color(b)).
printed("Bake into a Pie",ability(("Bake into a Pie",1))).
ability(("Bake into a Pie",1),spell).
targeted(("Bake into a Pie",1)).
target(("Bake into a Pie",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bake into a Pie",1),1,slot(1),move(destroy)).
instruction(("Bake into a Pie",1),2,game,might(newcomers)).

card("Bakersbane Duo").
legal("Bakersbane Duo").
printed_size("Bakersbane Duo",2,2).
mana_value("Bakersbane Duo",2).
cost_symbol("Bakersbane Duo",1,g).
identity("Bakersbane Duo",g).
printed("Bakersbane Duo",type(creature)).
printed("Bakersbane Duo",subtype(creature,"Squirrel")).
printed("Bakersbane Duo",subtype(creature,"Raccoon")).
printed("Bakersbane Duo",color(g)).
printed("Bakersbane Duo",ability(("Bakersbane Duo",1))).
ability(("Bakersbane Duo",1),triggered).
triggers(("Bakersbane Duo",1),enters(filter(self,anything))).
instruction(("Bakersbane Duo",1),1,game,might(newcomers)).
printed("Bakersbane Duo",ability(("Bakersbane Duo",2))).
ability(("Bakersbane Duo",2),triggered).
lasting(("Bakersbane Duo",2)).
on_source(("Bakersbane Duo",2)).
continuous(("Bakersbane Duo",2),1,filter(target,anything),always).
change(("Bakersbane Duo",2),1,boost(1,1)).
may_trigger(("Bakersbane Duo",2),cast(everyone,filter(self,anything))).
instruction(("Bakersbane Duo",2),1,self,boost(1,1)).

card("Bakery Raid").
legal("Bakery Raid").
mana_value("Bakery Raid",1).
cost_symbol("Bakery Raid",1,g).
identity("Bakery Raid",g).
printed("Bakery Raid",type(sorcery)).
printed("Bakery Raid",subtype(instant,"Adventure")).
printed("Bakery Raid",color(g)).
printed("Bakery Raid",ability(("Bakery Raid",1))).
ability(("Bakery Raid",1),spell).
instruction(("Bakery Raid",1),1,game,might(newcomers)).
face_of("Bakery Raid","Hollow Scavenger // Bakery Raid",2).

card("Baki's Curse").
legal("Baki's Curse").
mana_value("Baki's Curse",4).
cost_symbol("Baki's Curse",1,u).
cost_symbol("Baki's Curse",2,u).
identity("Baki's Curse",u).
printed("Baki's Curse",type(sorcery)).
printed("Baki's Curse",color(u)).
printed("Baki's Curse",ability(("Baki's Curse",1))).
ability(("Baki's Curse",1),spell).
instruction(("Baki's Curse",1),1,all,might(damage)).
instruction(("Baki's Curse",1),1,game,might(life)).

card("Baku Altar").
legal("Baku Altar").
mana_value("Baku Altar",2).
printed("Baku Altar",type(artifact)).
printed("Baku Altar",ability(("Baku Altar",1))).
ability(("Baku Altar",1),triggered).
triggers(("Baku Altar",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Baku Altar",1),1,self,might(counters)).
printed("Baku Altar",ability(("Baku Altar",2))).
ability(("Baku Altar",2),activated).
tap_cost(("Baku Altar",2)).
cost(("Baku Altar",2),remove("ki",1)).
instruction(("Baku Altar",2),1,game,might(newcomers)).

card("Bala Ged Recovery").
legal("Bala Ged Recovery").
mana_value("Bala Ged Recovery",3).
cost_symbol("Bala Ged Recovery",1,g).
identity("Bala Ged Recovery",g).
printed("Bala Ged Recovery",type(sorcery)).
printed("Bala Ged Recovery",color(g)).
printed("Bala Ged Recovery",ability(("Bala Ged Recovery",1))).
ability(("Bala Ged Recovery",1),spell).
targeted(("Bala Ged Recovery",1)).
target(("Bala Ged Recovery",1),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Bala Ged Recovery",1),1,slot(1),might(presence)).
instruction(("Bala Ged Recovery",1),1,game,might(cards)).
face_of("Bala Ged Recovery","Bala Ged Recovery // Bala Ged Sanctuary",1).

card("Bala Ged Sanctuary").
legal("Bala Ged Sanctuary").
identity("Bala Ged Sanctuary",g).
printed("Bala Ged Sanctuary",type(land)).
printed("Bala Ged Sanctuary",ability(("Bala Ged Sanctuary",1))).
ability(("Bala Ged Sanctuary",1),static).
on_entering(("Bala Ged Sanctuary",1)).
instruction(("Bala Ged Sanctuary",1),1,self,tap).
printed("Bala Ged Sanctuary",ability(("Bala Ged Sanctuary",2))).
ability(("Bala Ged Sanctuary",2),activated).
tap_cost(("Bala Ged Sanctuary",2)).
adds(("Bala Ged Sanctuary",2),mana(g,1)).
instruction(("Bala Ged Sanctuary",2),1,game,might(mana)).
face_of("Bala Ged Sanctuary","Bala Ged Recovery // Bala Ged Sanctuary",2).

card("Bala Ged Scorpion").
legal("Bala Ged Scorpion").
printed_size("Bala Ged Scorpion",2,3).
mana_value("Bala Ged Scorpion",4).
cost_symbol("Bala Ged Scorpion",1,b).
identity("Bala Ged Scorpion",b).
printed("Bala Ged Scorpion",type(creature)).
printed("Bala Ged Scorpion",subtype(creature,"Scorpion")).
printed("Bala Ged Scorpion",color(b)).
printed("Bala Ged Scorpion",ability(("Bala Ged Scorpion",1))).
ability(("Bala Ged Scorpion",1),triggered).
targeted(("Bala Ged Scorpion",1)).
triggers(("Bala Ged Scorpion",1),enters(filter(self,anything))).
target(("Bala Ged Scorpion",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,2)))))).
instruction(("Bala Ged Scorpion",1),1,slot(1),might(presence)).
instruction(("Bala Ged Scorpion",1),1,game,might(cards)).

card("Bala Ged Thief").
legal("Bala Ged Thief").
printed_size("Bala Ged Thief",2,2).
mana_value("Bala Ged Thief",4).
cost_symbol("Bala Ged Thief",1,b).
identity("Bala Ged Thief",b).
printed("Bala Ged Thief",type(creature)).
printed("Bala Ged Thief",subtype(creature,"Human")).
printed("Bala Ged Thief",subtype(creature,"Rogue")).
printed("Bala Ged Thief",subtype(creature,"Ally")).
printed("Bala Ged Thief",color(b)).
printed("Bala Ged Thief",ability(("Bala Ged Thief",1))).
ability(("Bala Ged Thief",1),triggered).
targeted(("Bala Ged Thief",1)).
triggers(("Bala Ged Thief",1),enters(filter(self,anything))).
triggers(("Bala Ged Thief",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
target(("Bala Ged Thief",1),1,1,1,player(everyone)).
instruction(("Bala Ged Thief",1),1,game,might(cards)).

card("Balamb Garden, Airborne").
legal("Balamb Garden, Airborne").
printed_size("Balamb Garden, Airborne",5,4).
identity("Balamb Garden, Airborne",u).
identity("Balamb Garden, Airborne",g).
printed("Balamb Garden, Airborne",supertype(legendary)).
printed("Balamb Garden, Airborne",type(artifact)).
printed("Balamb Garden, Airborne",subtype(artifact,"Vehicle")).
printed("Balamb Garden, Airborne",keyword("flying")).
printed("Balamb Garden, Airborne",keyword("crew")).
printed("Balamb Garden, Airborne",ability(("Balamb Garden, Airborne",1))).
ability(("Balamb Garden, Airborne",1),triggered).
printed("Balamb Garden, Airborne",ability(("Balamb Garden, Airborne",2))).
ability(("Balamb Garden, Airborne",2),activated).
lasting(("Balamb Garden, Airborne",2)).
on_source(("Balamb Garden, Airborne",2)).
continuous(("Balamb Garden, Airborne",2),1,filter(target,anything),always).
change(("Balamb Garden, Airborne",2),1,add(type(artifact))).
change(("Balamb Garden, Airborne",2),1,add(type(creature))).
cost(("Balamb Garden, Airborne",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Balamb Garden, Airborne",2),1,self,begin(turn)).
instruction(("Balamb Garden, Airborne",2),1,self,otherwise(brief(traits))).
instruction(("Balamb Garden, Airborne",2),1,self,otherwise(brief(size))).
instruction(("Balamb Garden, Airborne",2),1,self,otherwise(presence)).
instruction(("Balamb Garden, Airborne",2),1,self,otherwise(counters)).
face_of("Balamb Garden, Airborne","Balamb Garden, SeeD Academy // Balamb Garden, Airborne",2).

card("Balamb Garden, SeeD Academy").
legal("Balamb Garden, SeeD Academy").
identity("Balamb Garden, SeeD Academy",u).
identity("Balamb Garden, SeeD Academy",g).
printed("Balamb Garden, SeeD Academy",type(land)).
printed("Balamb Garden, SeeD Academy",subtype(land,"Town")).
printed("Balamb Garden, SeeD Academy",ability(("Balamb Garden, SeeD Academy",1))).
ability(("Balamb Garden, SeeD Academy",1),static).
on_entering(("Balamb Garden, SeeD Academy",1)).
instruction(("Balamb Garden, SeeD Academy",1),1,self,tap).
printed("Balamb Garden, SeeD Academy",ability(("Balamb Garden, SeeD Academy",2))).
ability(("Balamb Garden, SeeD Academy",2),activated).
tap_cost(("Balamb Garden, SeeD Academy",2)).
adds(("Balamb Garden, SeeD Academy",2),mana(or(g,u),1)).
instruction(("Balamb Garden, SeeD Academy",2),1,game,might(mana)).
printed("Balamb Garden, SeeD Academy",ability(("Balamb Garden, SeeD Academy",3))).
ability(("Balamb Garden, SeeD Academy",3),activated).
tap_cost(("Balamb Garden, SeeD Academy",3)).
instruction(("Balamb Garden, SeeD Academy",3),1,self,might(traits)).
instruction(("Balamb Garden, SeeD Academy",3),1,self,might(size)).
instruction(("Balamb Garden, SeeD Academy",3),1,self,might(presence)).
instruction(("Balamb Garden, SeeD Academy",3),1,self,might(counters)).
face_of("Balamb Garden, SeeD Academy","Balamb Garden, SeeD Academy // Balamb Garden, Airborne",1).

card("Balamb T-Rexaur").
legal("Balamb T-Rexaur").
printed_size("Balamb T-Rexaur",6,6).
mana_value("Balamb T-Rexaur",6).
cost_symbol("Balamb T-Rexaur",1,g).
cost_symbol("Balamb T-Rexaur",2,g).
identity("Balamb T-Rexaur",g).
printed("Balamb T-Rexaur",type(creature)).
printed("Balamb T-Rexaur",subtype(creature,"Dinosaur")).
printed("Balamb T-Rexaur",color(g)).
printed("Balamb T-Rexaur",keyword("trample")).
printed("Balamb T-Rexaur",keyword("forestcycling")).
printed("Balamb T-Rexaur",ability(("Balamb T-Rexaur",1))).
ability(("Balamb T-Rexaur",1),triggered).
triggers(("Balamb T-Rexaur",1),enters(filter(self,anything))).
instruction(("Balamb T-Rexaur",1),1,players(you),gain_life(3)).
printed("Balamb T-Rexaur",ability(("Balamb T-Rexaur",2))).
ability(("Balamb T-Rexaur",2),activated).
cost(("Balamb T-Rexaur",2),give(discard,1,filter(self,anything))).
restriction(("Balamb T-Rexaur",2),elsewhere).

card("Balan, Wandering Knight").
legal("Balan, Wandering Knight").
printed_size("Balan, Wandering Knight",3,3).
mana_value("Balan, Wandering Knight",4).
cost_symbol("Balan, Wandering Knight",1,w).
cost_symbol("Balan, Wandering Knight",2,w).
identity("Balan, Wandering Knight",w).
printed("Balan, Wandering Knight",supertype(legendary)).
printed("Balan, Wandering Knight",type(creature)).
printed("Balan, Wandering Knight",subtype(creature,"Cat")).
printed("Balan, Wandering Knight",subtype(creature,"Knight")).
printed("Balan, Wandering Knight",color(w)).
printed("Balan, Wandering Knight",keyword("first strike")).
printed("Balan, Wandering Knight",ability(("Balan, Wandering Knight",1))).
ability(("Balan, Wandering Knight",1),static).
unmodelled(("Balan, Wandering Knight",1),keyword("double strike"),filter(self,anything)).
printed("Balan, Wandering Knight",ability(("Balan, Wandering Knight",2))).
ability(("Balan, Wandering Knight",2),activated).
instruction(("Balan, Wandering Knight",2),1,all,might(traits)).
instruction(("Balan, Wandering Knight",2),1,all,might(size)).
instruction(("Balan, Wandering Knight",2),1,all,might(presence)).

card("Balance").
legal("Balance").
mana_value("Balance",2).
cost_symbol("Balance",1,w).
identity("Balance",w).
printed("Balance",type(sorcery)).
printed("Balance",color(w)).
printed("Balance",ability(("Balance",1))).
ability(("Balance",1),spell).
instruction(("Balance",1),1,all,might(presence)).
instruction(("Balance",1),1,game,might(cards)).

card("Balance of Power").
legal("Balance of Power").
mana_value("Balance of Power",5).
cost_symbol("Balance of Power",1,u).
cost_symbol("Balance of Power",2,u).
identity("Balance of Power",u).
printed("Balance of Power",type(sorcery)).
printed("Balance of Power",color(u)).
printed("Balance of Power",ability(("Balance of Power",1))).
ability(("Balance of Power",1),spell).
targeted(("Balance of Power",1)).
target(("Balance of Power",1),1,1,1,player(opponents)).
instruction(("Balance of Power",1),1,game,might(cards)).

card("Balancing Act").
legal("Balancing Act").
mana_value("Balancing Act",4).
cost_symbol("Balancing Act",1,w).
cost_symbol("Balancing Act",2,w).
identity("Balancing Act",w).
printed("Balancing Act",type(sorcery)).
printed("Balancing Act",color(w)).
printed("Balancing Act",ability(("Balancing Act",1))).
ability(("Balancing Act",1),spell).
instruction(("Balancing Act",1),1,all,might(presence)).
instruction(("Balancing Act",1),1,game,might(cards)).

card("Baldin, Century Herdmaster").
legal("Baldin, Century Herdmaster").
printed_size("Baldin, Century Herdmaster",0,7).
mana_value("Baldin, Century Herdmaster",6).
cost_symbol("Baldin, Century Herdmaster",1,w).
cost_symbol("Baldin, Century Herdmaster",2,w).
identity("Baldin, Century Herdmaster",w).
printed("Baldin, Century Herdmaster",supertype(legendary)).
printed("Baldin, Century Herdmaster",type(creature)).
printed("Baldin, Century Herdmaster",subtype(creature,"Human")).
printed("Baldin, Century Herdmaster",subtype(creature,"Warrior")).
printed("Baldin, Century Herdmaster",color(w)).
printed("Baldin, Century Herdmaster",ability(("Baldin, Century Herdmaster",1))).
ability(("Baldin, Century Herdmaster",1),static).
printed("Baldin, Century Herdmaster",ability(("Baldin, Century Herdmaster",2))).
ability(("Baldin, Century Herdmaster",2),triggered).
targeted(("Baldin, Century Herdmaster",2)).
lasting(("Baldin, Century Herdmaster",2)).
unmodelled(("Baldin, Century Herdmaster",2),size,filter(target,anything)).

card("Baldur's Gate").
legal("Baldur's Gate").
printed("Baldur's Gate",supertype(legendary)).
printed("Baldur's Gate",type(land)).
printed("Baldur's Gate",subtype(land,"Gate")).
printed("Baldur's Gate",ability(("Baldur's Gate",1))).
ability(("Baldur's Gate",1),activated).
tap_cost(("Baldur's Gate",1)).
adds(("Baldur's Gate",1),mana(c,1)).
instruction(("Baldur's Gate",1),1,game,might(mana)).
printed("Baldur's Gate",ability(("Baldur's Gate",2))).
ability(("Baldur's Gate",2),activated).
tap_cost(("Baldur's Gate",2)).
adds(("Baldur's Gate",2),mana(any_color,count(filter(except(battlefield(you),self),subtype(land,"Gate"))))).
instruction(("Baldur's Gate",2),1,game,might(mana)).

card("Baldur's Gate Wilderness").
printed("Baldur's Gate Wilderness",type(dungeon)).
printed("Baldur's Gate Wilderness",ability(("Baldur's Gate Wilderness",1))).
ability(("Baldur's Gate Wilderness",1),static).
printed("Baldur's Gate Wilderness",ability(("Baldur's Gate Wilderness",2))).
ability(("Baldur's Gate Wilderness",2),static).
printed("Baldur's Gate Wilderness",ability(("Baldur's Gate Wilderness",3))).
ability(("Baldur's Gate Wilderness",3),static).
printed("Baldur's Gate Wilderness",ability(("Baldur's Gate Wilderness",4))).
ability(("Baldur's Gate Wilderness",4),static).
printed("Baldur's Gate Wilderness",ability(("Baldur's Gate Wilderness",5))).
ability(("Baldur's Gate Wilderness",5),static).
printed("Baldur's Gate Wilderness",ability(("Baldur's Gate Wilderness",6))).
ability(("Baldur's Gate Wilderness",6),static).
printed("Baldur's Gate Wilderness",ability(("Baldur's Gate Wilderness",7))).
ability(("Baldur's Gate Wilderness",7),static).
printed("Baldur's Gate Wilderness",ability(("Baldur's Gate Wilderness",8))).
ability(("Baldur's Gate Wilderness",8),static).
printed("Baldur's Gate Wilderness",ability(("Baldur's Gate Wilderness",9))).
ability(("Baldur's Gate Wilderness",9),static).
printed("Baldur's Gate Wilderness",ability(("Baldur's Gate Wilderness",10))).
ability(("Baldur's Gate Wilderness",10),static).
printed("Baldur's Gate Wilderness",ability(("Baldur's Gate Wilderness",11))).
ability(("Baldur's Gate Wilderness",11),static).
printed("Baldur's Gate Wilderness",ability(("Baldur's Gate Wilderness",12))).
ability(("Baldur's Gate Wilderness",12),static).
printed("Baldur's Gate Wilderness",ability(("Baldur's Gate Wilderness",13))).
ability(("Baldur's Gate Wilderness",13),static).
printed("Baldur's Gate Wilderness",ability(("Baldur's Gate Wilderness",14))).
ability(("Baldur's Gate Wilderness",14),static).
printed("Baldur's Gate Wilderness",ability(("Baldur's Gate Wilderness",15))).
ability(("Baldur's Gate Wilderness",15),static).
printed("Baldur's Gate Wilderness",ability(("Baldur's Gate Wilderness",16))).
ability(("Baldur's Gate Wilderness",16),static).
printed("Baldur's Gate Wilderness",ability(("Baldur's Gate Wilderness",17))).
ability(("Baldur's Gate Wilderness",17),static).
ability(("Baldur's Gate Wilderness",20),static).
lasting(("Baldur's Gate Wilderness",20)).
emblem(("Baldur's Gate Wilderness",20)).
continuous(("Baldur's Gate Wilderness",20),1,filter(battlefield(you),type(creature)),always).
change(("Baldur's Gate Wilderness",20),1,boost(2,2)).
change(("Baldur's Gate Wilderness",20),1,add(keyword("trample"))).
printed("Baldur's Gate Wilderness",ability(("Baldur's Gate Wilderness",18))).
ability(("Baldur's Gate Wilderness",18),static).
printed("Baldur's Gate Wilderness",ability(("Baldur's Gate Wilderness",19))).
ability(("Baldur's Gate Wilderness",19),static).
ability(("Baldur's Gate Wilderness",21),static).
lasting(("Baldur's Gate Wilderness",21)).
continuous(("Baldur's Gate Wilderness",21),1,filter(battlefield(opponents),type(creature)),always).
change(("Baldur's Gate Wilderness",21),1,boost(-5,-5)).
governs(("Baldur's Gate Wilderness",19),unread(shrinking),all,always).

card("Balduvian Atrocity").
legal("Balduvian Atrocity").
printed_size("Balduvian Atrocity",2,3).
mana_value("Balduvian Atrocity",3).
cost_symbol("Balduvian Atrocity",1,b).
identity("Balduvian Atrocity",b).
identity("Balduvian Atrocity",r).
printed("Balduvian Atrocity",type(creature)).
printed("Balduvian Atrocity",subtype(creature,"Phyrexian")).
printed("Balduvian Atrocity",subtype(creature,"Berserker")).
printed("Balduvian Atrocity",color(b)).
printed("Balduvian Atrocity",keyword("kicker")).
printed("Balduvian Atrocity",keyword("menace")).
printed("Balduvian Atrocity",ability(("Balduvian Atrocity",1))).
ability(("Balduvian Atrocity",1),triggered).
targeted(("Balduvian Atrocity",1)).
lasting(("Balduvian Atrocity",1)).
continuous(("Balduvian Atrocity",1),1,filter(target,anything),always).
change(("Balduvian Atrocity",1),1,add(keyword("haste"))).
triggers(("Balduvian Atrocity",1),enters(filter(self,anything))).
triggers_if(("Balduvian Atrocity",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Balduvian Atrocity",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Balduvian Atrocity",1),1,future,might(anything)).

card("Balduvian Barbarians").
legal("Balduvian Barbarians").
printed_size("Balduvian Barbarians",3,2).
mana_value("Balduvian Barbarians",3).
cost_symbol("Balduvian Barbarians",1,r).
cost_symbol("Balduvian Barbarians",2,r).
identity("Balduvian Barbarians",r).
printed("Balduvian Barbarians",type(creature)).
printed("Balduvian Barbarians",subtype(creature,"Human")).
printed("Balduvian Barbarians",subtype(creature,"Barbarian")).
printed("Balduvian Barbarians",color(r)).

card("Balduvian Bears").
legal("Balduvian Bears").
printed_size("Balduvian Bears",2,2).
mana_value("Balduvian Bears",2).
cost_symbol("Balduvian Bears",1,g).
identity("Balduvian Bears",g).
printed("Balduvian Bears",type(creature)).
printed("Balduvian Bears",subtype(creature,"Bear")).
printed("Balduvian Bears",color(g)).

card("Balduvian Berserker").
legal("Balduvian Berserker").
printed_size("Balduvian Berserker",1,3).
mana_value("Balduvian Berserker",3).
cost_symbol("Balduvian Berserker",1,r).
identity("Balduvian Berserker",r).
printed("Balduvian Berserker",type(creature)).
printed("Balduvian Berserker",subtype(creature,"Kor")).
printed("Balduvian Berserker",subtype(creature,"Berserker")).
printed("Balduvian Berserker",color(r)).
printed("Balduvian Berserker",keyword("enlist")).
printed("Balduvian Berserker",ability(("Balduvian Berserker",1))).
ability(("Balduvian Berserker",1),triggered).
targeted(("Balduvian Berserker",1)).
triggers(("Balduvian Berserker",1),dies(filter(self,anything))).
target(("Balduvian Berserker",1),1,1,1,any).
instruction(("Balduvian Berserker",1),1,slot(1),might(damage)).
instruction(("Balduvian Berserker",1),1,game,might(life)).

card("Balduvian Conjurer").
legal("Balduvian Conjurer").
printed_size("Balduvian Conjurer",0,2).
mana_value("Balduvian Conjurer",2).
cost_symbol("Balduvian Conjurer",1,u).
identity("Balduvian Conjurer",u).
printed("Balduvian Conjurer",type(creature)).
printed("Balduvian Conjurer",subtype(creature,"Human")).
printed("Balduvian Conjurer",subtype(creature,"Wizard")).
printed("Balduvian Conjurer",color(u)).
printed("Balduvian Conjurer",ability(("Balduvian Conjurer",1))).
ability(("Balduvian Conjurer",1),activated).
tap_cost(("Balduvian Conjurer",1)).
targeted(("Balduvian Conjurer",1)).
lasting(("Balduvian Conjurer",1)).
continuous(("Balduvian Conjurer",1),1,filter(target,anything),always).
change(("Balduvian Conjurer",1),1,add(type(creature))).
change(("Balduvian Conjurer",1),1,set_size(2,2)).
target(("Balduvian Conjurer",1),1,1,1,permanent(filter(battlefield(everyone),both(supertype(snow),type(land))))).
instruction(("Balduvian Conjurer",1),1,slot(1),begin(turn)).
instruction(("Balduvian Conjurer",1),1,slot(1),otherwise(brief(traits))).
instruction(("Balduvian Conjurer",1),1,slot(1),otherwise(brief(size))).
instruction(("Balduvian Conjurer",1),1,slot(1),otherwise(presence)).
instruction(("Balduvian Conjurer",1),1,slot(1),otherwise(counters)).

card("Balduvian Dead").
legal("Balduvian Dead").
printed_size("Balduvian Dead",2,3).
mana_value("Balduvian Dead",4).
cost_symbol("Balduvian Dead",1,b).
identity("Balduvian Dead",b).
identity("Balduvian Dead",r).
printed("Balduvian Dead",type(creature)).
printed("Balduvian Dead",subtype(creature,"Zombie")).
printed("Balduvian Dead",color(b)).
printed("Balduvian Dead",ability(("Balduvian Dead",1))).
ability(("Balduvian Dead",1),activated).
cost(("Balduvian Dead",1),give(exile,1,filter(graveyard(you),type(creature)))).
instruction(("Balduvian Dead",1),1,game,might(newcomers)).
instruction(("Balduvian Dead",1),1,future,might(presence)).
instruction(("Balduvian Dead",1),1,game,might(cards)).

card("Balduvian Fallen").
legal("Balduvian Fallen").
printed_size("Balduvian Fallen",3,5).
mana_value("Balduvian Fallen",4).
cost_symbol("Balduvian Fallen",1,b).
identity("Balduvian Fallen",b).
identity("Balduvian Fallen",r).
printed("Balduvian Fallen",type(creature)).
printed("Balduvian Fallen",subtype(creature,"Zombie")).
printed("Balduvian Fallen",color(b)).
printed("Balduvian Fallen",keyword("cumulative upkeep")).
printed("Balduvian Fallen",ability(("Balduvian Fallen",1))).
ability(("Balduvian Fallen",1),triggered).
lasting(("Balduvian Fallen",1)).
unmodelled(("Balduvian Fallen",1),size,filter(target,anything)).
may_trigger(("Balduvian Fallen",1),state(unknown)).
instruction(("Balduvian Fallen",1),1,all,might(brief(size))).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Balduvian Frostwaker").
legal("Balduvian Frostwaker").
printed_size("Balduvian Frostwaker",1,1).
mana_value("Balduvian Frostwaker",3).
cost_symbol("Balduvian Frostwaker",1,u).
identity("Balduvian Frostwaker",u).
printed("Balduvian Frostwaker",type(creature)).
printed("Balduvian Frostwaker",subtype(creature,"Human")).
printed("Balduvian Frostwaker",subtype(creature,"Wizard")).
printed("Balduvian Frostwaker",color(u)).
printed("Balduvian Frostwaker",ability(("Balduvian Frostwaker",1))).
ability(("Balduvian Frostwaker",1),activated).
tap_cost(("Balduvian Frostwaker",1)).
targeted(("Balduvian Frostwaker",1)).
lasting(("Balduvian Frostwaker",1)).
continuous(("Balduvian Frostwaker",1),1,filter(target,anything),always).
change(("Balduvian Frostwaker",1),1,clear(colors)).
change(("Balduvian Frostwaker",1),1,add(color(u))).
change(("Balduvian Frostwaker",1),1,add(subtype(creature,"Elemental"))).
change(("Balduvian Frostwaker",1),1,add(type(creature))).
change(("Balduvian Frostwaker",1),1,set_size(2,2)).
change(("Balduvian Frostwaker",1),1,add(keyword("flying"))).
target(("Balduvian Frostwaker",1),1,1,1,permanent(filter(battlefield(everyone),both(supertype(snow),type(land))))).
instruction(("Balduvian Frostwaker",1),1,slot(1),begin(game)).
instruction(("Balduvian Frostwaker",1),1,slot(1),otherwise(traits)).
instruction(("Balduvian Frostwaker",1),1,slot(1),otherwise(size)).
instruction(("Balduvian Frostwaker",1),1,slot(1),otherwise(presence)).
instruction(("Balduvian Frostwaker",1),1,slot(1),otherwise(counters)).

card("Balduvian Horde").
legal("Balduvian Horde").
printed_size("Balduvian Horde",5,5).
mana_value("Balduvian Horde",4).
cost_symbol("Balduvian Horde",1,r).
cost_symbol("Balduvian Horde",2,r).
identity("Balduvian Horde",r).
printed("Balduvian Horde",type(creature)).
printed("Balduvian Horde",subtype(creature,"Human")).
printed("Balduvian Horde",subtype(creature,"Barbarian")).
printed("Balduvian Horde",color(r)).
printed("Balduvian Horde",ability(("Balduvian Horde",1))).
ability(("Balduvian Horde",1),triggered).
triggers(("Balduvian Horde",1),enters(filter(self,anything))).
instruction(("Balduvian Horde",1),1,game,might(cards)).

card("Balduvian Hydra").
legal("Balduvian Hydra").
printed_size("Balduvian Hydra",0,1).
mana_value("Balduvian Hydra",2).
cost_symbol("Balduvian Hydra",1,r).
cost_symbol("Balduvian Hydra",2,r).
identity("Balduvian Hydra",r).
printed("Balduvian Hydra",type(creature)).
printed("Balduvian Hydra",subtype(creature,"Hydra")).
printed("Balduvian Hydra",color(r)).
printed("Balduvian Hydra",ability(("Balduvian Hydra",1))).
ability(("Balduvian Hydra",1),static).
on_entering(("Balduvian Hydra",1)).
instruction(("Balduvian Hydra",1),1,self,put("+1/+0",x)).
printed("Balduvian Hydra",ability(("Balduvian Hydra",2))).
ability(("Balduvian Hydra",2),activated).
cost(("Balduvian Hydra",2),remove("+1/+0",1)).
instruction(("Balduvian Hydra",2),1,future,might(shield)).
printed("Balduvian Hydra",ability(("Balduvian Hydra",3))).
ability(("Balduvian Hydra",3),activated).
restriction(("Balduvian Hydra",3),only_if(your_turn)).
instruction(("Balduvian Hydra",3),1,self,put("+1/+0",1)).
x_symbols("Balduvian Hydra",1).

card("Balduvian Rage").
legal("Balduvian Rage").
mana_value("Balduvian Rage",1).
cost_symbol("Balduvian Rage",1,r).
identity("Balduvian Rage",r).
printed("Balduvian Rage",type(instant)).
printed("Balduvian Rage",color(r)).
printed("Balduvian Rage",ability(("Balduvian Rage",1))).
ability(("Balduvian Rage",1),spell).
targeted(("Balduvian Rage",1)).
lasting(("Balduvian Rage",1)).
unmodelled(("Balduvian Rage",1),size,filter(target,anything)).
target(("Balduvian Rage",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Balduvian Rage",1),1,slot(1),boost(x,0)).
instruction(("Balduvian Rage",1),2,game,might(cards)).
x_symbols("Balduvian Rage",1).

card("Balduvian Shaman").
legal("Balduvian Shaman").
printed_size("Balduvian Shaman",1,1).
mana_value("Balduvian Shaman",1).
cost_symbol("Balduvian Shaman",1,u).
identity("Balduvian Shaman",u).
printed("Balduvian Shaman",type(creature)).
printed("Balduvian Shaman",subtype(creature,"Human")).
printed("Balduvian Shaman",subtype(creature,"Cleric")).
printed("Balduvian Shaman",subtype(creature,"Shaman")).
printed("Balduvian Shaman",color(u)).
printed("Balduvian Shaman",ability(("Balduvian Shaman",1))).
ability(("Balduvian Shaman",1),activated).
tap_cost(("Balduvian Shaman",1)).
targeted(("Balduvian Shaman",1)).
lasting(("Balduvian Shaman",1)).
continuous(("Balduvian Shaman",1),1,filter(target,anything),always).
change(("Balduvian Shaman",1),1,add(keyword("cumulative upkeep"))).
unmodelled(("Balduvian Shaman",1),types,filter(target,anything)).
unmodelled(("Balduvian Shaman",1),colors,filter(target,anything)).
unmodelled(("Balduvian Shaman",1),abilities,filter(target,anything)).
unmodelled(("Balduvian Shaman",1),size,filter(target,anything)).
unmodelled(("Balduvian Shaman",1),name,filter(target,anything)).
unmodelled(("Balduvian Shaman",1),mana,filter(target,anything)).
target(("Balduvian Shaman",1),1,1,1,roughly(permanent(filter(battlefield(you),both(color(w),type(enchantment)))))).
instruction(("Balduvian Shaman",1),1,slot(1),might(traits)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Balduvian Trading Post").
legal("Balduvian Trading Post").
identity("Balduvian Trading Post",r).
printed("Balduvian Trading Post",type(land)).
printed("Balduvian Trading Post",ability(("Balduvian Trading Post",1))).
ability(("Balduvian Trading Post",1),static).
on_entering(("Balduvian Trading Post",1)).
instruction(("Balduvian Trading Post",1),1,self,might(tapped)).
instruction(("Balduvian Trading Post",1),1,self,might(presence)).
instruction(("Balduvian Trading Post",1),1,all,might(presence)).
instruction(("Balduvian Trading Post",1),1,game,might(cards)).
guard(("Balduvian Trading Post",1),1,only_if(unknown)).
guard(("Balduvian Trading Post",1),2,only_if(unknown)).
instruction(("Balduvian Trading Post",1),3,self,might(presence)).
guard(("Balduvian Trading Post",1),3,only_if(unknown)).
printed("Balduvian Trading Post",ability(("Balduvian Trading Post",2))).
ability(("Balduvian Trading Post",2),activated).
tap_cost(("Balduvian Trading Post",2)).
adds(("Balduvian Trading Post",2),plus(mana(c,1),mana(r,1))).
instruction(("Balduvian Trading Post",2),1,game,might(mana)).
printed("Balduvian Trading Post",ability(("Balduvian Trading Post",3))).
ability(("Balduvian Trading Post",3),activated).
tap_cost(("Balduvian Trading Post",3)).
targeted(("Balduvian Trading Post",3)).
target(("Balduvian Trading Post",3),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Balduvian Trading Post",3),1,slot(1),damage(1)).

card("Balduvian War-Makers").
legal("Balduvian War-Makers").
printed_size("Balduvian War-Makers",3,3).
mana_value("Balduvian War-Makers",5).
cost_symbol("Balduvian War-Makers",1,r).
identity("Balduvian War-Makers",r).
printed("Balduvian War-Makers",type(creature)).
printed("Balduvian War-Makers",subtype(creature,"Human")).
printed("Balduvian War-Makers",subtype(creature,"Barbarian")).
printed("Balduvian War-Makers",color(r)).
printed("Balduvian War-Makers",keyword("haste")).
printed("Balduvian War-Makers",keyword("rampage")).

card("Balduvian Warlord").
legal("Balduvian Warlord").
printed_size("Balduvian Warlord",3,2).
mana_value("Balduvian Warlord",4).
cost_symbol("Balduvian Warlord",1,r).
identity("Balduvian Warlord",r).
printed("Balduvian Warlord",type(creature)).
printed("Balduvian Warlord",subtype(creature,"Human")).
printed("Balduvian Warlord",subtype(creature,"Barbarian")).
printed("Balduvian Warlord",color(r)).
printed("Balduvian Warlord",ability(("Balduvian Warlord",1))).
ability(("Balduvian Warlord",1),activated).
tap_cost(("Balduvian Warlord",1)).
targeted(("Balduvian Warlord",1)).
target(("Balduvian Warlord",1),1,1,1,roughly(permanent(filter(only(battlefield(everyone),mark("blocking")),type(creature))))).
instruction(("Balduvian Warlord",1),1,future,might(anything)).

card("Balefire Dragon").
legal("Balefire Dragon").
printed_size("Balefire Dragon",6,6).
mana_value("Balefire Dragon",7).
cost_symbol("Balefire Dragon",1,r).
cost_symbol("Balefire Dragon",2,r).
identity("Balefire Dragon",r).
printed("Balefire Dragon",type(creature)).
printed("Balefire Dragon",subtype(creature,"Dragon")).
printed("Balefire Dragon",color(r)).
printed("Balefire Dragon",keyword("flying")).
printed("Balefire Dragon",ability(("Balefire Dragon",1))).
ability(("Balefire Dragon",1),triggered).

card("Balefire Liege").
legal("Balefire Liege").
printed_size("Balefire Liege",2,4).
mana_value("Balefire Liege",5).
cost_symbol("Balefire Liege",1,r).
cost_symbol("Balefire Liege",1,w).
cost_symbol("Balefire Liege",2,r).
cost_symbol("Balefire Liege",2,w).
cost_symbol("Balefire Liege",3,r).
cost_symbol("Balefire Liege",3,w).
identity("Balefire Liege",w).
identity("Balefire Liege",r).
printed("Balefire Liege",type(creature)).
printed("Balefire Liege",subtype(creature,"Spirit")).
printed("Balefire Liege",subtype(creature,"Horror")).
printed("Balefire Liege",color(w)).
printed("Balefire Liege",color(r)).
printed("Balefire Liege",ability(("Balefire Liege",1))).
ability(("Balefire Liege",1),static).
continuous(("Balefire Liege",1),1,filter(except(battlefield(you),self),both(color(r),type(creature))),always).
change(("Balefire Liege",1),1,boost(1,1)).
printed("Balefire Liege",ability(("Balefire Liege",2))).
ability(("Balefire Liege",2),static).
continuous(("Balefire Liege",2),1,filter(except(battlefield(you),self),both(color(w),type(creature))),always).
change(("Balefire Liege",2),1,boost(1,1)).
printed("Balefire Liege",ability(("Balefire Liege",3))).
ability(("Balefire Liege",3),triggered).
targeted(("Balefire Liege",3)).
triggers(("Balefire Liege",3),cast(you,filter(self,color(r)))).
target(("Balefire Liege",3),1,1,1,player(everyone)).
target(("Balefire Liege",3),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Balefire Liege",3),1,slot(1),damage(3)).
printed("Balefire Liege",ability(("Balefire Liege",4))).
ability(("Balefire Liege",4),triggered).
triggers(("Balefire Liege",4),cast(you,filter(self,color(w)))).
instruction(("Balefire Liege",4),1,players(you),gain_life(3)).

card("Baleful Ammit").
legal("Baleful Ammit").
printed_size("Baleful Ammit",4,3).
mana_value("Baleful Ammit",3).
cost_symbol("Baleful Ammit",1,b).
identity("Baleful Ammit",b).
printed("Baleful Ammit",type(creature)).
printed("Baleful Ammit",subtype(creature,"Crocodile")).
printed("Baleful Ammit",subtype(creature,"Demon")).
printed("Baleful Ammit",color(b)).
printed("Baleful Ammit",keyword("lifelink")).
printed("Baleful Ammit",ability(("Baleful Ammit",1))).
ability(("Baleful Ammit",1),triggered).
targeted(("Baleful Ammit",1)).
triggers(("Baleful Ammit",1),enters(filter(self,anything))).
target(("Baleful Ammit",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Baleful Ammit",1),1,slot(1),put("-1/-1",1)).

card("Baleful Beholder").
legal("Baleful Beholder").
printed_size("Baleful Beholder",6,5).
mana_value("Baleful Beholder",6).
cost_symbol("Baleful Beholder",1,b).
cost_symbol("Baleful Beholder",2,b).
identity("Baleful Beholder",b).
printed("Baleful Beholder",type(creature)).
printed("Baleful Beholder",subtype(creature,"Beholder")).
printed("Baleful Beholder",color(b)).
printed("Baleful Beholder",ability(("Baleful Beholder",1))).
ability(("Baleful Beholder",1),triggered).
lasting(("Baleful Beholder",1)).
continuous(("Baleful Beholder",1),1,filter(battlefield(you),type(creature)),always).
change(("Baleful Beholder",1),1,add(keyword("menace"))).
triggers(("Baleful Beholder",1),enters(filter(self,anything))).
instruction(("Baleful Beholder",1),1,each(filter(battlefield(opponents),type(enchantment))),might(presence)).
instruction(("Baleful Beholder",1),1,game,might(cards)).
instruction(("Baleful Beholder",1),1,all,might(brief(traits))).

card("Baleful Eidolon").
legal("Baleful Eidolon").
printed_size("Baleful Eidolon",1,1).
mana_value("Baleful Eidolon",2).
cost_symbol("Baleful Eidolon",1,b).
identity("Baleful Eidolon",b).
printed("Baleful Eidolon",type(enchantment)).
printed("Baleful Eidolon",type(creature)).
printed("Baleful Eidolon",subtype(creature,"Spirit")).
printed("Baleful Eidolon",color(b)).
printed("Baleful Eidolon",keyword("bestow")).
printed("Baleful Eidolon",keyword("deathtouch")).
printed("Baleful Eidolon",ability(("Baleful Eidolon",1))).
ability(("Baleful Eidolon",1),static).
continuous(("Baleful Eidolon",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Baleful Eidolon",1),1,clear(types)).
change(("Baleful Eidolon",1),1,clear(subtypes(enchantment))).
change(("Baleful Eidolon",1),1,add(subtype(enchantment,"Aura"))).
change(("Baleful Eidolon",1),1,add(type(enchantment))).
printed("Baleful Eidolon",ability(("Baleful Eidolon",2))).
ability(("Baleful Eidolon",2),static).
continuous(("Baleful Eidolon",2),1,filter(attached,anything),always).
change(("Baleful Eidolon",2),1,boost(1,1)).
change(("Baleful Eidolon",2),1,add(keyword("deathtouch"))).

card("Baleful Force").
legal("Baleful Force").
printed_size("Baleful Force",7,7).
mana_value("Baleful Force",8).
cost_symbol("Baleful Force",1,b).
cost_symbol("Baleful Force",2,b).
cost_symbol("Baleful Force",3,b).
identity("Baleful Force",b).
printed("Baleful Force",type(creature)).
printed("Baleful Force",subtype(creature,"Elemental")).
printed("Baleful Force",color(b)).
printed("Baleful Force",ability(("Baleful Force",1))).
ability(("Baleful Force",1),triggered).
may_trigger(("Baleful Force",1),turn_begins(everyone)).
instruction(("Baleful Force",1),1,game,draw).
instruction(("Baleful Force",1),2,players(you),lose_life(1)).

card("Baleful Mastery").
legal("Baleful Mastery").
mana_value("Baleful Mastery",4).
cost_symbol("Baleful Mastery",1,b).
identity("Baleful Mastery",b).
printed("Baleful Mastery",type(instant)).
printed("Baleful Mastery",color(b)).
printed("Baleful Mastery",ability(("Baleful Mastery",1))).
ability(("Baleful Mastery",1),spell).
targeted(("Baleful Mastery",1)).
target(("Baleful Mastery",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Baleful Mastery",1),1,game,might(cards)).
instruction(("Baleful Mastery",1),2,slot(1),move(exile)).

card("Baleful Stare").
legal("Baleful Stare").
mana_value("Baleful Stare",3).
cost_symbol("Baleful Stare",1,u).
identity("Baleful Stare",u).
printed("Baleful Stare",type(sorcery)).
printed("Baleful Stare",color(u)).
printed("Baleful Stare",ability(("Baleful Stare",1))).
ability(("Baleful Stare",1),spell).
targeted(("Baleful Stare",1)).
target(("Baleful Stare",1),1,1,1,player(opponents)).
instruction(("Baleful Stare",1),1,game,might(cards)).

card("Baleful Strix").
legal("Baleful Strix").
printed_size("Baleful Strix",1,1).
mana_value("Baleful Strix",2).
cost_symbol("Baleful Strix",1,u).
cost_symbol("Baleful Strix",2,b).
identity("Baleful Strix",u).
identity("Baleful Strix",b).
printed("Baleful Strix",type(artifact)).
printed("Baleful Strix",type(creature)).
printed("Baleful Strix",subtype(creature,"Bird")).
printed("Baleful Strix",color(u)).
printed("Baleful Strix",color(b)).
printed("Baleful Strix",keyword("flying")).
printed("Baleful Strix",keyword("deathtouch")).
printed("Baleful Strix",ability(("Baleful Strix",1))).
ability(("Baleful Strix",1),triggered).
triggers(("Baleful Strix",1),enters(filter(self,anything))).
instruction(("Baleful Strix",1),1,game,draw).

card("Balemurk Leech").
legal("Balemurk Leech").
printed_size("Balemurk Leech",2,2).
mana_value("Balemurk Leech",2).
cost_symbol("Balemurk Leech",1,b).
identity("Balemurk Leech",b).
printed("Balemurk Leech",type(creature)).
printed("Balemurk Leech",subtype(creature,"Leech")).
printed("Balemurk Leech",color(b)).
printed("Balemurk Leech",ability(("Balemurk Leech",1))).
ability(("Balemurk Leech",1),triggered).
triggers(("Balemurk Leech",1),enters(filter(battlefield(you),type(enchantment)))).
instruction(("Balemurk Leech",1),1,players(opponents),lose_life(1)).

card("Ball Lightning").
legal("Ball Lightning").
printed_size("Ball Lightning",6,1).
mana_value("Ball Lightning",3).
cost_symbol("Ball Lightning",1,r).
cost_symbol("Ball Lightning",2,r).
cost_symbol("Ball Lightning",3,r).
identity("Ball Lightning",r).
printed("Ball Lightning",type(creature)).
printed("Ball Lightning",subtype(creature,"Elemental")).
printed("Ball Lightning",color(r)).
printed("Ball Lightning",keyword("trample")).
printed("Ball Lightning",keyword("haste")).
printed("Ball Lightning",ability(("Ball Lightning",1))).
ability(("Ball Lightning",1),triggered).
may_trigger(("Ball Lightning",1),turn_ends(everyone)).
instruction(("Ball Lightning",1),1,self,move(sacrifice)).

card("Ballad of the Black Flag").
legal("Ballad of the Black Flag").
mana_value("Ballad of the Black Flag",3).
cost_symbol("Ballad of the Black Flag",1,u).
cost_symbol("Ballad of the Black Flag",2,u).
identity("Ballad of the Black Flag",u).
printed("Ballad of the Black Flag",type(enchantment)).
printed("Ballad of the Black Flag",subtype(enchantment,"Saga")).
printed("Ballad of the Black Flag",color(u)).
printed("Ballad of the Black Flag",ability(("Ballad of the Black Flag",1))).
ability(("Ballad of the Black Flag",1),triggered).
triggers(("Ballad of the Black Flag",1),enters(filter(self,anything))).
may_trigger(("Ballad of the Black Flag",1),turn_begins(you)).
may_trigger(("Ballad of the Black Flag",1),more_lore).
instruction(("Ballad of the Black Flag",1),1,game,might(cards)).
printed("Ballad of the Black Flag",ability(("Ballad of the Black Flag",2))).
ability(("Ballad of the Black Flag",2),triggered).
may_trigger(("Ballad of the Black Flag",2),turn_begins(you)).
may_trigger(("Ballad of the Black Flag",2),more_lore).
starts_with("Ballad of the Black Flag","lore",1).

card("Ballista Charger").
legal("Ballista Charger").
printed_size("Ballista Charger",6,6).
mana_value("Ballista Charger",5).
printed("Ballista Charger",type(artifact)).
printed("Ballista Charger",subtype(artifact,"Vehicle")).
printed("Ballista Charger",keyword("crew")).
printed("Ballista Charger",ability(("Ballista Charger",1))).
ability(("Ballista Charger",1),triggered).
targeted(("Ballista Charger",1)).
printed("Ballista Charger",ability(("Ballista Charger",2))).
ability(("Ballista Charger",2),activated).
lasting(("Ballista Charger",2)).
on_source(("Ballista Charger",2)).
continuous(("Ballista Charger",2),1,filter(target,anything),always).
change(("Ballista Charger",2),1,add(type(artifact))).
change(("Ballista Charger",2),1,add(type(creature))).
cost(("Ballista Charger",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Ballista Charger",2),1,self,begin(turn)).
instruction(("Ballista Charger",2),1,self,otherwise(brief(traits))).
instruction(("Ballista Charger",2),1,self,otherwise(brief(size))).
instruction(("Ballista Charger",2),1,self,otherwise(presence)).
instruction(("Ballista Charger",2),1,self,otherwise(counters)).

card("Ballista Squad").
legal("Ballista Squad").
printed_size("Ballista Squad",2,2).
mana_value("Ballista Squad",4).
cost_symbol("Ballista Squad",1,w).
identity("Ballista Squad",w).
printed("Ballista Squad",type(creature)).
printed("Ballista Squad",subtype(creature,"Human")).
printed("Ballista Squad",subtype(creature,"Rebel")).
printed("Ballista Squad",color(w)).
printed("Ballista Squad",ability(("Ballista Squad",1))).
ability(("Ballista Squad",1),activated).
tap_cost(("Ballista Squad",1)).
targeted(("Ballista Squad",1)).
cost(("Ballista Squad",1),x).
target(("Ballista Squad",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Ballista Squad",1),1,slot(1),damage(x)).

card("Ballista Watcher").
legal("Ballista Watcher").
printed_size("Ballista Watcher",4,3).
mana_value("Ballista Watcher",4).
cost_symbol("Ballista Watcher",1,r).
cost_symbol("Ballista Watcher",2,r).
identity("Ballista Watcher",r).
printed("Ballista Watcher",type(creature)).
printed("Ballista Watcher",subtype(creature,"Human")).
printed("Ballista Watcher",subtype(creature,"Soldier")).
printed("Ballista Watcher",subtype(creature,"Werewolf")).
printed("Ballista Watcher",color(r)).
printed("Ballista Watcher",keyword("daybound")).
printed("Ballista Watcher",ability(("Ballista Watcher",1))).
ability(("Ballista Watcher",1),activated).
tap_cost(("Ballista Watcher",1)).
targeted(("Ballista Watcher",1)).
target(("Ballista Watcher",1),1,1,1,any).
instruction(("Ballista Watcher",1),1,slot(1),damage(1)).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Ballista Watcher","Ballista Watcher // Ballista Wielder",1).

card("Ballista Wielder").
legal("Ballista Wielder").
printed_size("Ballista Wielder",5,5).
mana_value("Ballista Wielder",4).
costless("Ballista Wielder").
identity("Ballista Wielder",r).
printed("Ballista Wielder",type(creature)).
printed("Ballista Wielder",subtype(creature,"Werewolf")).
printed("Ballista Wielder",color(r)).
printed("Ballista Wielder",keyword("nightbound")).
printed("Ballista Wielder",ability(("Ballista Wielder",1))).
ability(("Ballista Wielder",1),activated).
targeted(("Ballista Wielder",1)).
target(("Ballista Wielder",1),1,1,1,any).
instruction(("Ballista Wielder",1),1,slot(1),damage(1)).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Ballista Wielder","Ballista Watcher // Ballista Wielder",2).

card("Ballistic Boulder").
token_card("Ballistic Boulder").
printed_size("Ballistic Boulder",2,1).
printed("Ballistic Boulder",type(artifact)).
printed("Ballistic Boulder",type(creature)).
printed("Ballistic Boulder",subtype(creature,"Construct")).
printed("Ballistic Boulder",keyword("flying")).

card("Balloon").
token_card("Balloon").
printed_size("Balloon",1,1).
printed("Balloon",type(creature)).
printed("Balloon",subtype(creature,"Balloon")).
printed("Balloon",color(r)).
printed("Balloon",keyword("flying")).

card("Balloon Peddler").
legal("Balloon Peddler").
printed_size("Balloon Peddler",2,2).
mana_value("Balloon Peddler",3).
cost_symbol("Balloon Peddler",1,u).
identity("Balloon Peddler",u).
printed("Balloon Peddler",type(creature)).
printed("Balloon Peddler",subtype(creature,"Human")).
printed("Balloon Peddler",subtype(creature,"Spellshaper")).
printed("Balloon Peddler",color(u)).
printed("Balloon Peddler",ability(("Balloon Peddler",1))).
ability(("Balloon Peddler",1),activated).
tap_cost(("Balloon Peddler",1)).
targeted(("Balloon Peddler",1)).
lasting(("Balloon Peddler",1)).
continuous(("Balloon Peddler",1),1,filter(target,anything),always).
change(("Balloon Peddler",1),1,add(keyword("flying"))).
cost(("Balloon Peddler",1),give(discard,1,filter(hand(you),anything))).
target(("Balloon Peddler",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Balloon Peddler",1),1,slot(1),grant("flying")).

card("Balloon Stand").
printed("Balloon Stand",type(artifact)).
printed("Balloon Stand",subtype(artifact,"Attraction")).
printed("Balloon Stand",ability(("Balloon Stand",1))).
ability(("Balloon Stand",1),static).
ability(("Balloon Stand",2),static).
lasting(("Balloon Stand",2)).
continuous(("Balloon Stand",2),1,filter(target,anything),always).
change(("Balloon Stand",2),1,add(keyword("flying"))).

card("Ballot Broker").
legal("Ballot Broker").
printed_size("Ballot Broker",2,3).
mana_value("Ballot Broker",3).
cost_symbol("Ballot Broker",1,w).
identity("Ballot Broker",w).
printed("Ballot Broker",type(creature)).
printed("Ballot Broker",subtype(creature,"Human")).
printed("Ballot Broker",subtype(creature,"Advisor")).
printed("Ballot Broker",color(w)).
printed("Ballot Broker",ability(("Ballot Broker",1))).
ability(("Ballot Broker",1),static).

card("Ballroom").
legal("Ballroom").
identity("Ballroom",w).
identity("Ballroom",b).
printed("Ballroom",type(land)).
printed("Ballroom",ability(("Ballroom",1))).
ability(("Ballroom",1),static).
on_entering(("Ballroom",1)).
instruction(("Ballroom",1),1,self,tap).
printed("Ballroom",ability(("Ballroom",2))).
ability(("Ballroom",2),activated).
tap_cost(("Ballroom",2)).
adds(("Ballroom",2),mana(or(w,b),1)).
instruction(("Ballroom",2),1,game,might(mana)).
printed("Ballroom",ability(("Ballroom",3))).
ability(("Ballroom",3),activated).
tap_cost(("Ballroom",3)).
instruction(("Ballroom",3),1,game,might(newcomers)).

card("Ballroom Brawlers").
legal("Ballroom Brawlers").
printed_size("Ballroom Brawlers",3,5).
mana_value("Ballroom Brawlers",5).
cost_symbol("Ballroom Brawlers",1,w).
cost_symbol("Ballroom Brawlers",2,w).
identity("Ballroom Brawlers",w).
printed("Ballroom Brawlers",type(creature)).
printed("Ballroom Brawlers",subtype(creature,"Human")).
printed("Ballroom Brawlers",subtype(creature,"Warrior")).
printed("Ballroom Brawlers",color(w)).
printed("Ballroom Brawlers",ability(("Ballroom Brawlers",1))).
ability(("Ballroom Brawlers",1),triggered).
targeted(("Ballroom Brawlers",1)).
lasting(("Ballroom Brawlers",1)).
unmodelled(("Ballroom Brawlers",1),keyword("first strike"),filter(battlefield(everyone),anything)).
unmodelled(("Ballroom Brawlers",1),keyword("lifelink"),filter(battlefield(everyone),anything)).

card("Ballynock Cohort").
legal("Ballynock Cohort").
printed_size("Ballynock Cohort",2,2).
mana_value("Ballynock Cohort",3).
cost_symbol("Ballynock Cohort",1,w).
identity("Ballynock Cohort",w).
printed("Ballynock Cohort",type(creature)).
printed("Ballynock Cohort",subtype(creature,"Kithkin")).
printed("Ballynock Cohort",subtype(creature,"Soldier")).
printed("Ballynock Cohort",color(w)).
printed("Ballynock Cohort",keyword("first strike")).
printed("Ballynock Cohort",ability(("Ballynock Cohort",1))).
ability(("Ballynock Cohort",1),static).
continuous(("Ballynock Cohort",1),1,filter(self,anything),exists(filter(except(battlefield(you),self),both(color(w),type(creature))))).
change(("Ballynock Cohort",1),1,boost(1,1)).

card("Ballynock Trapper").
legal("Ballynock Trapper").
printed_size("Ballynock Trapper",2,2).
mana_value("Ballynock Trapper",4).
cost_symbol("Ballynock Trapper",1,w).
identity("Ballynock Trapper",w).
printed("Ballynock Trapper",type(creature)).
printed("Ballynock Trapper",subtype(creature,"Kithkin")).
printed("Ballynock Trapper",subtype(creature,"Soldier")).
printed("Ballynock Trapper",color(w)).
printed("Ballynock Trapper",ability(("Ballynock Trapper",1))).
ability(("Ballynock Trapper",1),activated).
tap_cost(("Ballynock Trapper",1)).
targeted(("Ballynock Trapper",1)).
target(("Ballynock Trapper",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ballynock Trapper",1),1,slot(1),tap).
printed("Ballynock Trapper",ability(("Ballynock Trapper",2))).
ability(("Ballynock Trapper",2),triggered).
triggers(("Ballynock Trapper",2),cast(you,filter(self,color(w)))).
instruction(("Ballynock Trapper",2),1,self,might(tapped)).

card("Ballyrush Banneret").
legal("Ballyrush Banneret").
printed_size("Ballyrush Banneret",2,1).
mana_value("Ballyrush Banneret",2).
cost_symbol("Ballyrush Banneret",1,w).
identity("Ballyrush Banneret",w).
printed("Ballyrush Banneret",type(creature)).
printed("Ballyrush Banneret",subtype(creature,"Kithkin")).
printed("Ballyrush Banneret",subtype(creature,"Soldier")).
printed("Ballyrush Banneret",color(w)).
printed("Ballyrush Banneret",ability(("Ballyrush Banneret",1))).
ability(("Ballyrush Banneret",1),static).

card("Balm of Restoration").
legal("Balm of Restoration").
mana_value("Balm of Restoration",2).
printed("Balm of Restoration",type(artifact)).
printed("Balm of Restoration",ability(("Balm of Restoration",1))).
ability(("Balm of Restoration",1),activated).
tap_cost(("Balm of Restoration",1)).
targeted(("Balm of Restoration",1)).
cost(("Balm of Restoration",1),give(sacrifice,1,filter(self,anything))).
mode_target(("Balm of Restoration",1),1,any).
target(("Balm of Restoration",1),1,0,1,any).
target_limit(("Balm of Restoration",1),1,modal).
instruction(("Balm of Restoration",1),1,game,might(life)).
instruction(("Balm of Restoration",1),1,future,might(shield)).

card("Balmor, Battlemage Captain").
legal("Balmor, Battlemage Captain").
printed_size("Balmor, Battlemage Captain",1,3).
mana_value("Balmor, Battlemage Captain",2).
cost_symbol("Balmor, Battlemage Captain",1,u).
cost_symbol("Balmor, Battlemage Captain",2,r).
identity("Balmor, Battlemage Captain",u).
identity("Balmor, Battlemage Captain",r).
printed("Balmor, Battlemage Captain",supertype(legendary)).
printed("Balmor, Battlemage Captain",type(creature)).
printed("Balmor, Battlemage Captain",subtype(creature,"Bird")).
printed("Balmor, Battlemage Captain",subtype(creature,"Wizard")).
printed("Balmor, Battlemage Captain",color(u)).
printed("Balmor, Battlemage Captain",color(r)).
printed("Balmor, Battlemage Captain",keyword("flying")).
printed("Balmor, Battlemage Captain",ability(("Balmor, Battlemage Captain",1))).
ability(("Balmor, Battlemage Captain",1),triggered).
lasting(("Balmor, Battlemage Captain",1)).
continuous(("Balmor, Battlemage Captain",1),1,filter(battlefield(you),type(creature)),always).
change(("Balmor, Battlemage Captain",1),1,boost(1,0)).
change(("Balmor, Battlemage Captain",1),1,add(keyword("trample"))).
triggers(("Balmor, Battlemage Captain",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Balmor, Battlemage Captain",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).
instruction(("Balmor, Battlemage Captain",1),1,each(filter(battlefield(you),type(creature))),grant("trample")).

card("Balor").
legal("Balor").
printed_size("Balor",5,5).
mana_value("Balor",5).
cost_symbol("Balor",1,r).
cost_symbol("Balor",2,r).
identity("Balor",r).
printed("Balor",type(creature)).
printed("Balor",subtype(creature,"Demon")).
printed("Balor",color(r)).
printed("Balor",keyword("flying")).
printed("Balor",ability(("Balor",1))).
ability(("Balor",1),triggered).
targeted(("Balor",1)).
triggers(("Balor",1),dies(filter(self,anything))).
target(("Balor",1),1,0,many,player(opponents)).
target_limit(("Balor",1),1,uncounted).
instruction(("Balor",1),1,future,might(anything)).

card("Baloth Cage Trap").
legal("Baloth Cage Trap").
mana_value("Baloth Cage Trap",5).
cost_symbol("Baloth Cage Trap",1,g).
cost_symbol("Baloth Cage Trap",2,g).
identity("Baloth Cage Trap",g).
printed("Baloth Cage Trap",type(instant)).
printed("Baloth Cage Trap",subtype(instant,"Trap")).
printed("Baloth Cage Trap",color(g)).
printed("Baloth Cage Trap",ability(("Baloth Cage Trap",1))).
ability(("Baloth Cage Trap",1),spell).
instruction(("Baloth Cage Trap",1),1,game,might(newcomers)).

card("Baloth Gorger").
legal("Baloth Gorger").
printed_size("Baloth Gorger",4,4).
mana_value("Baloth Gorger",4).
cost_symbol("Baloth Gorger",1,g).
cost_symbol("Baloth Gorger",2,g).
identity("Baloth Gorger",g).
printed("Baloth Gorger",type(creature)).
printed("Baloth Gorger",subtype(creature,"Beast")).
printed("Baloth Gorger",color(g)).
printed("Baloth Gorger",keyword("kicker")).
printed("Baloth Gorger",ability(("Baloth Gorger",1))).
ability(("Baloth Gorger",1),static).
on_entering(("Baloth Gorger",1)).
instruction(("Baloth Gorger",1),1,self,put("+1/+1",3)).
guard(("Baloth Gorger",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Baloth Null").
legal("Baloth Null").
printed_size("Baloth Null",4,5).
mana_value("Baloth Null",6).
cost_symbol("Baloth Null",1,b).
cost_symbol("Baloth Null",2,g).
identity("Baloth Null",b).
identity("Baloth Null",g).
printed("Baloth Null",type(creature)).
printed("Baloth Null",subtype(creature,"Zombie")).
printed("Baloth Null",subtype(creature,"Beast")).
printed("Baloth Null",color(b)).
printed("Baloth Null",color(g)).
printed("Baloth Null",ability(("Baloth Null",1))).
ability(("Baloth Null",1),triggered).
targeted(("Baloth Null",1)).
triggers(("Baloth Null",1),enters(filter(self,anything))).
target(("Baloth Null",1),1,0,2,card(filter(graveyard(you),type(creature)))).
instruction(("Baloth Null",1),1,slot(1),might(presence)).
instruction(("Baloth Null",1),1,game,might(cards)).

card("Baloth Packhunter").
printed_size("Baloth Packhunter",3,3).
mana_value("Baloth Packhunter",4).
cost_symbol("Baloth Packhunter",1,g).
identity("Baloth Packhunter",g).
printed("Baloth Packhunter",type(creature)).
printed("Baloth Packhunter",subtype(creature,"Beast")).
printed("Baloth Packhunter",color(g)).
printed("Baloth Packhunter",keyword("trample")).
printed("Baloth Packhunter",ability(("Baloth Packhunter",1))).
ability(("Baloth Packhunter",1),triggered).
triggers(("Baloth Packhunter",1),enters(filter(self,anything))).
instruction(("Baloth Packhunter",1),1,all,might(counters)).

card("Baloth Prime").
legal("Baloth Prime").
printed_size("Baloth Prime",10,10).
mana_value("Baloth Prime",4).
cost_symbol("Baloth Prime",1,g).
identity("Baloth Prime",g).
printed("Baloth Prime",type(creature)).
printed("Baloth Prime",subtype(creature,"Beast")).
printed("Baloth Prime",color(g)).
printed("Baloth Prime",ability(("Baloth Prime",1))).
ability(("Baloth Prime",1),static).
on_entering(("Baloth Prime",1)).
instruction(("Baloth Prime",1),1,self,put("stun",6)).
instruction(("Baloth Prime",1),1,self,tap).
printed("Baloth Prime",ability(("Baloth Prime",2))).
ability(("Baloth Prime",2),triggered).
may_trigger(("Baloth Prime",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Baloth Prime",2),1,game,might(newcomers)).
instruction(("Baloth Prime",2),2,self,untap).
printed("Baloth Prime",ability(("Baloth Prime",3))).
ability(("Baloth Prime",3),activated).
cost(("Baloth Prime",3),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("Baloth Prime",3),1,players(you),gain_life(2)).

card("Baloth Pup").
legal("Baloth Pup").
printed_size("Baloth Pup",3,1).
mana_value("Baloth Pup",2).
cost_symbol("Baloth Pup",1,g).
identity("Baloth Pup",g).
printed("Baloth Pup",type(creature)).
printed("Baloth Pup",subtype(creature,"Beast")).
printed("Baloth Pup",color(g)).
printed("Baloth Pup",ability(("Baloth Pup",1))).
ability(("Baloth Pup",1),static).
continuous(("Baloth Pup",1),1,filter(self,anything),at_least(total(counters("+1/+1"),filter(self,anything)),1)).
change(("Baloth Pup",1),1,add(keyword("trample"))).

card("Baloth Woodcrasher").
legal("Baloth Woodcrasher").
printed_size("Baloth Woodcrasher",4,4).
mana_value("Baloth Woodcrasher",6).
cost_symbol("Baloth Woodcrasher",1,g).
cost_symbol("Baloth Woodcrasher",2,g).
identity("Baloth Woodcrasher",g).
printed("Baloth Woodcrasher",type(creature)).
printed("Baloth Woodcrasher",subtype(creature,"Beast")).
printed("Baloth Woodcrasher",color(g)).
printed("Baloth Woodcrasher",ability(("Baloth Woodcrasher",1))).
ability(("Baloth Woodcrasher",1),triggered).
lasting(("Baloth Woodcrasher",1)).
on_source(("Baloth Woodcrasher",1)).
continuous(("Baloth Woodcrasher",1),1,filter(target,anything),always).
change(("Baloth Woodcrasher",1),1,boost(4,4)).
change(("Baloth Woodcrasher",1),1,add(keyword("trample"))).
triggers(("Baloth Woodcrasher",1),enters(filter(battlefield(you),type(land)))).
instruction(("Baloth Woodcrasher",1),1,self,boost(4,4)).
instruction(("Baloth Woodcrasher",1),1,self,grant("trample")).

card("Balshan Beguiler").
legal("Balshan Beguiler").
printed_size("Balshan Beguiler",1,1).
mana_value("Balshan Beguiler",3).
cost_symbol("Balshan Beguiler",1,u).
identity("Balshan Beguiler",u).
printed("Balshan Beguiler",type(creature)).
printed("Balshan Beguiler",subtype(creature,"Human")).
printed("Balshan Beguiler",subtype(creature,"Wizard")).
printed("Balshan Beguiler",color(u)).
printed("Balshan Beguiler",ability(("Balshan Beguiler",1))).
ability(("Balshan Beguiler",1),triggered).

card("Balshan Collaborator").
legal("Balshan Collaborator").
printed_size("Balshan Collaborator",2,2).
mana_value("Balshan Collaborator",4).
cost_symbol("Balshan Collaborator",1,u).
identity("Balshan Collaborator",u).
identity("Balshan Collaborator",b).
printed("Balshan Collaborator",type(creature)).
printed("Balshan Collaborator",subtype(creature,"Bird")).
printed("Balshan Collaborator",subtype(creature,"Soldier")).
printed("Balshan Collaborator",color(u)).
printed("Balshan Collaborator",keyword("flying")).
printed("Balshan Collaborator",ability(("Balshan Collaborator",1))).
ability(("Balshan Collaborator",1),activated).
lasting(("Balshan Collaborator",1)).
on_source(("Balshan Collaborator",1)).
continuous(("Balshan Collaborator",1),1,filter(target,anything),always).
change(("Balshan Collaborator",1),1,boost(1,1)).
instruction(("Balshan Collaborator",1),1,self,boost(1,1)).

card("Balshan Griffin").
legal("Balshan Griffin").
printed_size("Balshan Griffin",3,2).
mana_value("Balshan Griffin",5).
cost_symbol("Balshan Griffin",1,u).
cost_symbol("Balshan Griffin",2,u).
identity("Balshan Griffin",u).
printed("Balshan Griffin",type(creature)).
printed("Balshan Griffin",subtype(creature,"Griffin")).
printed("Balshan Griffin",color(u)).
printed("Balshan Griffin",keyword("flying")).
printed("Balshan Griffin",ability(("Balshan Griffin",1))).
ability(("Balshan Griffin",1),activated).
cost(("Balshan Griffin",1),give(discard,1,filter(hand(you),anything))).
instruction(("Balshan Griffin",1),1,self,move(bounce)).

card("Balthier and Fran").
legal("Balthier and Fran").
printed_size("Balthier and Fran",4,3).
mana_value("Balthier and Fran",3).
cost_symbol("Balthier and Fran",1,r).
cost_symbol("Balthier and Fran",2,g).
identity("Balthier and Fran",r).
identity("Balthier and Fran",g).
printed("Balthier and Fran",supertype(legendary)).
printed("Balthier and Fran",type(creature)).
printed("Balthier and Fran",subtype(creature,"Human")).
printed("Balthier and Fran",subtype(creature,"Rabbit")).
printed("Balthier and Fran",color(r)).
printed("Balthier and Fran",color(g)).
printed("Balthier and Fran",keyword("reach")).
printed("Balthier and Fran",ability(("Balthier and Fran",1))).
ability(("Balthier and Fran",1),static).
continuous(("Balthier and Fran",1),1,filter(battlefield(you),subtype(artifact,"Vehicle")),always).
change(("Balthier and Fran",1),1,boost(1,1)).
change(("Balthier and Fran",1),1,add(keyword("vigilance"))).
change(("Balthier and Fran",1),1,add(keyword("reach"))).
printed("Balthier and Fran",ability(("Balthier and Fran",2))).
ability(("Balthier and Fran",2),triggered).

card("Balthor the Defiled").
legal("Balthor the Defiled").
printed_size("Balthor the Defiled",2,2).
mana_value("Balthor the Defiled",4).
cost_symbol("Balthor the Defiled",1,b).
cost_symbol("Balthor the Defiled",2,b).
identity("Balthor the Defiled",b).
printed("Balthor the Defiled",supertype(legendary)).
printed("Balthor the Defiled",type(creature)).
printed("Balthor the Defiled",subtype(creature,"Zombie")).
printed("Balthor the Defiled",subtype(creature,"Dwarf")).
printed("Balthor the Defiled",color(b)).
printed("Balthor the Defiled",ability(("Balthor the Defiled",1))).
ability(("Balthor the Defiled",1),static).
continuous(("Balthor the Defiled",1),1,filter(battlefield(everyone),both(subtype(creature,"Minion"),type(creature))),always).
change(("Balthor the Defiled",1),1,boost(1,1)).
printed("Balthor the Defiled",ability(("Balthor the Defiled",2))).
ability(("Balthor the Defiled",2),activated).
cost(("Balthor the Defiled",2),give(exile,1,filter(self,anything))).
instruction(("Balthor the Defiled",2),1,future,might(anything)).

card("Balthor the Stout").
legal("Balthor the Stout").
printed_size("Balthor the Stout",2,2).
mana_value("Balthor the Stout",3).
cost_symbol("Balthor the Stout",1,r).
cost_symbol("Balthor the Stout",2,r).
identity("Balthor the Stout",r).
printed("Balthor the Stout",supertype(legendary)).
printed("Balthor the Stout",type(creature)).
printed("Balthor the Stout",subtype(creature,"Dwarf")).
printed("Balthor the Stout",subtype(creature,"Barbarian")).
printed("Balthor the Stout",color(r)).
printed("Balthor the Stout",ability(("Balthor the Stout",1))).
ability(("Balthor the Stout",1),static).
continuous(("Balthor the Stout",1),1,filter(except(battlefield(everyone),self),both(subtype(creature,"Barbarian"),type(creature))),always).
change(("Balthor the Stout",1),1,boost(1,1)).
printed("Balthor the Stout",ability(("Balthor the Stout",2))).
ability(("Balthor the Stout",2),activated).
targeted(("Balthor the Stout",2)).
lasting(("Balthor the Stout",2)).
continuous(("Balthor the Stout",2),1,filter(target,anything),always).
change(("Balthor the Stout",2),1,boost(1,0)).
target(("Balthor the Stout",2),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Barbarian"),type(creature))))).
target_limit(("Balthor the Stout",2),1,not_source).
instruction(("Balthor the Stout",2),1,slot(1),boost(1,0)).

card("Balustrade Spy").
legal("Balustrade Spy").
printed_size("Balustrade Spy",2,3).
mana_value("Balustrade Spy",4).
cost_symbol("Balustrade Spy",1,b).
identity("Balustrade Spy",b).
printed("Balustrade Spy",type(creature)).
printed("Balustrade Spy",subtype(creature,"Vampire")).
printed("Balustrade Spy",subtype(creature,"Rogue")).
printed("Balustrade Spy",color(b)).
printed("Balustrade Spy",keyword("flying")).
printed("Balustrade Spy",ability(("Balustrade Spy",1))).
ability(("Balustrade Spy",1),triggered).
targeted(("Balustrade Spy",1)).
triggers(("Balustrade Spy",1),enters(filter(self,anything))).
target(("Balustrade Spy",1),1,1,1,player(everyone)).
instruction(("Balustrade Spy",1),1,game,might(cards)).

card("Balustrade Wurm").
legal("Balustrade Wurm").
printed_size("Balustrade Wurm",5,5).
mana_value("Balustrade Wurm",5).
cost_symbol("Balustrade Wurm",1,g).
cost_symbol("Balustrade Wurm",2,g).
identity("Balustrade Wurm",g).
printed("Balustrade Wurm",type(creature)).
printed("Balustrade Wurm",subtype(creature,"Wurm")).
printed("Balustrade Wurm",color(g)).
printed("Balustrade Wurm",keyword("trample")).
printed("Balustrade Wurm",keyword("haste")).
printed("Balustrade Wurm",ability(("Balustrade Wurm",1))).
ability(("Balustrade Wurm",1),static).
governs(("Balustrade Wurm",1),unread(countering),filter(self,anything),always).
printed("Balustrade Wurm",ability(("Balustrade Wurm",2))).
ability(("Balustrade Wurm",2),activated).
restriction(("Balustrade Wurm",2),elsewhere).
restriction(("Balustrade Wurm",2),only_if(at_least(variety(card_types,filter(graveyard(you),anything)),4))).

card("Bamboo Grove Archer").
legal("Bamboo Grove Archer").
printed_size("Bamboo Grove Archer",3,3).
mana_value("Bamboo Grove Archer",2).
cost_symbol("Bamboo Grove Archer",1,g).
identity("Bamboo Grove Archer",g).
printed("Bamboo Grove Archer",type(enchantment)).
printed("Bamboo Grove Archer",type(creature)).
printed("Bamboo Grove Archer",subtype(creature,"Snake")).
printed("Bamboo Grove Archer",subtype(creature,"Archer")).
printed("Bamboo Grove Archer",color(g)).
printed("Bamboo Grove Archer",keyword("defender")).
printed("Bamboo Grove Archer",keyword("reach")).
printed("Bamboo Grove Archer",ability(("Bamboo Grove Archer",1))).
ability(("Bamboo Grove Archer",1),activated).
targeted(("Bamboo Grove Archer",1)).
cost(("Bamboo Grove Archer",1),give(discard,1,filter(self,anything))).
restriction(("Bamboo Grove Archer",1),elsewhere).

card("Bamboozle").
legal("Bamboozle").
mana_value("Bamboozle",3).
cost_symbol("Bamboozle",1,u).
identity("Bamboozle",u).
printed("Bamboozle",type(sorcery)).
printed("Bamboozle",color(u)).
printed("Bamboozle",ability(("Bamboozle",1))).
ability(("Bamboozle",1),spell).
targeted(("Bamboozle",1)).
target(("Bamboozle",1),1,1,1,player(everyone)).
instruction(("Bamboozle",1),1,game,might(cards)).

card("Bamboozling Beeble").
legal("Bamboozling Beeble").
printed_size("Bamboozling Beeble",1,1).
mana_value("Bamboozling Beeble",1).
cost_symbol("Bamboozling Beeble",1,u).
identity("Bamboozling Beeble",u).
printed("Bamboozling Beeble",type(creature)).
printed("Bamboozling Beeble",subtype(creature,"Beeble")).
printed("Bamboozling Beeble",color(u)).
printed("Bamboozling Beeble",keyword("protection from robots")).
printed("Bamboozling Beeble",ability(("Bamboozling Beeble",1))).
ability(("Bamboozling Beeble",1),activated).
tap_cost(("Bamboozling Beeble",1)).
targeted(("Bamboozling Beeble",1)).
target(("Bamboozling Beeble",1),1,1,1,unknown).
shield(keyword("protection from robots"),protection,filter(self,subtype(creature,"Robot"))).

card("Band Together").
legal("Band Together").
mana_value("Band Together",3).
cost_symbol("Band Together",1,g).
identity("Band Together",g).
printed("Band Together",type(instant)).
printed("Band Together",color(g)).
printed("Band Together",ability(("Band Together",1))).
ability(("Band Together",1),spell).
targeted(("Band Together",1)).
target(("Band Together",1),1,0,2,permanent(filter(battlefield(you),type(creature)))).
target(("Band Together",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Band Together",1),2,distinct).
instruction(("Band Together",1),1,slot(1),might(damage)).
instruction(("Band Together",1),1,slot(2),might(damage)).
instruction(("Band Together",1),1,game,might(life)).

card("Bandage").
legal("Bandage").
mana_value("Bandage",1).
cost_symbol("Bandage",1,w).
identity("Bandage",w).
printed("Bandage",type(instant)).
printed("Bandage",color(w)).
printed("Bandage",ability(("Bandage",1))).
ability(("Bandage",1),spell).
targeted(("Bandage",1)).
target(("Bandage",1),1,1,1,any).
instruction(("Bandage",1),1,future,might(shield)).
instruction(("Bandage",1),2,game,draw).

card("Banding Sliver").
printed_size("Banding Sliver",3,3).
mana_value("Banding Sliver",5).
cost_symbol("Banding Sliver",1,w).
cost_symbol("Banding Sliver",2,w).
identity("Banding Sliver",w).
printed("Banding Sliver",type(creature)).
printed("Banding Sliver",subtype(creature,"Sliver")).
printed("Banding Sliver",color(w)).
printed("Banding Sliver",ability(("Banding Sliver",1))).
ability(("Banding Sliver",1),static).
continuous(("Banding Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Banding Sliver",1),1,add(keyword("banding"))).

card("Bandit's Haul").
legal("Bandit's Haul").
mana_value("Bandit's Haul",3).
printed("Bandit's Haul",type(artifact)).
printed("Bandit's Haul",ability(("Bandit's Haul",1))).
ability(("Bandit's Haul",1),triggered).
may_trigger(("Bandit's Haul",1),targeted).
instruction(("Bandit's Haul",1),1,self,put("loot",1)).
printed("Bandit's Haul",ability(("Bandit's Haul",2))).
ability(("Bandit's Haul",2),activated).
tap_cost(("Bandit's Haul",2)).
adds(("Bandit's Haul",2),mana(any_color,1)).
instruction(("Bandit's Haul",2),1,game,might(mana)).
printed("Bandit's Haul",ability(("Bandit's Haul",3))).
ability(("Bandit's Haul",3),activated).
tap_cost(("Bandit's Haul",3)).
cost(("Bandit's Haul",3),remove("loot",2)).
instruction(("Bandit's Haul",3),1,game,draw).

card("Bandit's Talent").
legal("Bandit's Talent").
mana_value("Bandit's Talent",2).
cost_symbol("Bandit's Talent",1,b).
identity("Bandit's Talent",b).
printed("Bandit's Talent",type(enchantment)).
printed("Bandit's Talent",subtype(enchantment,"Class")).
printed("Bandit's Talent",color(b)).
printed("Bandit's Talent",ability(("Bandit's Talent",1))).
ability(("Bandit's Talent",1),triggered).
triggers(("Bandit's Talent",1),enters(filter(self,anything))).
instruction(("Bandit's Talent",1),1,game,might(cards)).
printed("Bandit's Talent",ability(("Bandit's Talent",2))).
ability(("Bandit's Talent",2),activated).
instruction(("Bandit's Talent",2),1,future,might(anything)).
printed("Bandit's Talent",ability(("Bandit's Talent",3))).
ability(("Bandit's Talent",3),static).
ability(("Bandit's Talent",6),triggered).
may_trigger(("Bandit's Talent",6),turn_begins(opponents)).
triggers_if(("Bandit's Talent",6),unknown).
instruction(("Bandit's Talent",6),1,game,might(life)).
continuous(("Bandit's Talent",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Bandit's Talent",3),1,add(ability(("Bandit's Talent",6)))).
printed("Bandit's Talent",ability(("Bandit's Talent",4))).
ability(("Bandit's Talent",4),activated).
instruction(("Bandit's Talent",4),1,future,might(anything)).
printed("Bandit's Talent",ability(("Bandit's Talent",5))).
ability(("Bandit's Talent",5),static).
ability(("Bandit's Talent",7),triggered).
may_trigger(("Bandit's Talent",7),turn_begins(you)).
instruction(("Bandit's Talent",7),1,game,might(cards)).
continuous(("Bandit's Talent",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Bandit's Talent",5),1,add(ability(("Bandit's Talent",7)))).

card("Bane Alley Blackguard").
legal("Bane Alley Blackguard").
printed_size("Bane Alley Blackguard",1,3).
mana_value("Bane Alley Blackguard",2).
cost_symbol("Bane Alley Blackguard",1,b).
identity("Bane Alley Blackguard",b).
printed("Bane Alley Blackguard",type(creature)).
printed("Bane Alley Blackguard",subtype(creature,"Human")).
printed("Bane Alley Blackguard",subtype(creature,"Rogue")).
printed("Bane Alley Blackguard",color(b)).

card("Bane Alley Broker").
legal("Bane Alley Broker").
printed_size("Bane Alley Broker",0,3).
mana_value("Bane Alley Broker",3).
cost_symbol("Bane Alley Broker",1,u).
cost_symbol("Bane Alley Broker",2,b).
identity("Bane Alley Broker",u).
identity("Bane Alley Broker",b).
printed("Bane Alley Broker",type(creature)).
printed("Bane Alley Broker",subtype(creature,"Human")).
printed("Bane Alley Broker",subtype(creature,"Rogue")).
printed("Bane Alley Broker",color(u)).
printed("Bane Alley Broker",color(b)).
printed("Bane Alley Broker",ability(("Bane Alley Broker",1))).
ability(("Bane Alley Broker",1),activated).
tap_cost(("Bane Alley Broker",1)).
instruction(("Bane Alley Broker",1),1,game,might(cards)).
printed("Bane Alley Broker",ability(("Bane Alley Broker",2))).
ability(("Bane Alley Broker",2),static).
printed("Bane Alley Broker",ability(("Bane Alley Broker",3))).
ability(("Bane Alley Broker",3),activated).
tap_cost(("Bane Alley Broker",3)).
instruction(("Bane Alley Broker",3),1,self,might(presence)).
instruction(("Bane Alley Broker",3),1,game,might(cards)).

card("Bane, Lord of Darkness").
legal("Bane, Lord of Darkness").
printed_size("Bane, Lord of Darkness",5,2).
mana_value("Bane, Lord of Darkness",4).
cost_symbol("Bane, Lord of Darkness",1,w).
cost_symbol("Bane, Lord of Darkness",2,u).
cost_symbol("Bane, Lord of Darkness",3,b).
identity("Bane, Lord of Darkness",w).
identity("Bane, Lord of Darkness",u).
identity("Bane, Lord of Darkness",b).
printed("Bane, Lord of Darkness",supertype(legendary)).
printed("Bane, Lord of Darkness",type(creature)).
printed("Bane, Lord of Darkness",subtype(creature,"God")).
printed("Bane, Lord of Darkness",color(w)).
printed("Bane, Lord of Darkness",color(u)).
printed("Bane, Lord of Darkness",color(b)).
printed("Bane, Lord of Darkness",ability(("Bane, Lord of Darkness",1))).
ability(("Bane, Lord of Darkness",1),static).
unmodelled(("Bane, Lord of Darkness",1),keyword("indestructible"),filter(self,anything)).
printed("Bane, Lord of Darkness",ability(("Bane, Lord of Darkness",2))).
ability(("Bane, Lord of Darkness",2),triggered).
targeted(("Bane, Lord of Darkness",2)).
triggers(("Bane, Lord of Darkness",2),dies(filter(except(except(battlefield(you),self),token),type(creature)))).
target(("Bane, Lord of Darkness",2),1,1,1,player(opponents)).
instruction(("Bane, Lord of Darkness",2),1,future,might(anything)).

card("Bane of Bala Ged").
legal("Bane of Bala Ged").
printed_size("Bane of Bala Ged",7,5).
mana_value("Bane of Bala Ged",7).
printed("Bane of Bala Ged",type(creature)).
printed("Bane of Bala Ged",subtype(creature,"Eldrazi")).
printed("Bane of Bala Ged",ability(("Bane of Bala Ged",1))).
ability(("Bane of Bala Ged",1),triggered).

card("Bane of Hanweir").
legal("Bane of Hanweir").
printed_size("Bane of Hanweir",5,5).
mana_value("Bane of Hanweir",3).
costless("Bane of Hanweir").
identity("Bane of Hanweir",r).
printed("Bane of Hanweir",type(creature)).
printed("Bane of Hanweir",subtype(creature,"Werewolf")).
printed("Bane of Hanweir",color(r)).
printed("Bane of Hanweir",ability(("Bane of Hanweir",1))).
ability(("Bane of Hanweir",1),static).
printed("Bane of Hanweir",ability(("Bane of Hanweir",2))).
ability(("Bane of Hanweir",2),triggered).
may_trigger(("Bane of Hanweir",2),turn_begins(everyone)).
triggers_if(("Bane of Hanweir",2),unknown).
instruction(("Bane of Hanweir",2),1,self,might(traits)).
instruction(("Bane of Hanweir",2),1,self,might(size)).
instruction(("Bane of Hanweir",2),1,self,might(presence)).
instruction(("Bane of Hanweir",2),1,self,might(counters)).
face_of("Bane of Hanweir","Hanweir Watchkeep // Bane of Hanweir",2).

card("Bane of Progress").
legal("Bane of Progress").
printed_size("Bane of Progress",2,2).
mana_value("Bane of Progress",6).
cost_symbol("Bane of Progress",1,g).
cost_symbol("Bane of Progress",2,g).
identity("Bane of Progress",g).
printed("Bane of Progress",type(creature)).
printed("Bane of Progress",subtype(creature,"Elemental")).
printed("Bane of Progress",color(g)).
printed("Bane of Progress",ability(("Bane of Progress",1))).
ability(("Bane of Progress",1),triggered).
triggers(("Bane of Progress",1),enters(filter(self,anything))).
instruction(("Bane of Progress",1),1,each(filter(battlefield(everyone),either(type(artifact),type(enchantment)))),move(destroy)).
instruction(("Bane of Progress",1),2,self,might(counters)).

card("Bane of the Living").
legal("Bane of the Living").
printed_size("Bane of the Living",4,3).
mana_value("Bane of the Living",4).
cost_symbol("Bane of the Living",1,b).
cost_symbol("Bane of the Living",2,b).
identity("Bane of the Living",b).
printed("Bane of the Living",type(creature)).
printed("Bane of the Living",subtype(creature,"Insect")).
printed("Bane of the Living",color(b)).
printed("Bane of the Living",keyword("morph")).
printed("Bane of the Living",ability(("Bane of the Living",1))).
ability(("Bane of the Living",1),triggered).
lasting(("Bane of the Living",1)).
unmodelled(("Bane of the Living",1),size,filter(battlefield(everyone),type(creature))).

card("Baneblade Scoundrel").
legal("Baneblade Scoundrel").
printed_size("Baneblade Scoundrel",4,3).
mana_value("Baneblade Scoundrel",4).
cost_symbol("Baneblade Scoundrel",1,b).
identity("Baneblade Scoundrel",b).
printed("Baneblade Scoundrel",type(creature)).
printed("Baneblade Scoundrel",subtype(creature,"Human")).
printed("Baneblade Scoundrel",subtype(creature,"Rogue")).
printed("Baneblade Scoundrel",subtype(creature,"Werewolf")).
printed("Baneblade Scoundrel",color(b)).
printed("Baneblade Scoundrel",keyword("daybound")).
printed("Baneblade Scoundrel",ability(("Baneblade Scoundrel",1))).
ability(("Baneblade Scoundrel",1),triggered).
lasting(("Baneblade Scoundrel",1)).
continuous(("Baneblade Scoundrel",1),1,filter(target,anything),always).
change(("Baneblade Scoundrel",1),1,boost(-1,-1)).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Baneblade Scoundrel","Baneblade Scoundrel // Baneclaw Marauder",1).

card("Baneclaw Marauder").
legal("Baneclaw Marauder").
printed_size("Baneclaw Marauder",5,4).
mana_value("Baneclaw Marauder",4).
costless("Baneclaw Marauder").
identity("Baneclaw Marauder",b).
printed("Baneclaw Marauder",type(creature)).
printed("Baneclaw Marauder",subtype(creature,"Werewolf")).
printed("Baneclaw Marauder",color(b)).
printed("Baneclaw Marauder",keyword("nightbound")).
printed("Baneclaw Marauder",ability(("Baneclaw Marauder",1))).
ability(("Baneclaw Marauder",1),triggered).
lasting(("Baneclaw Marauder",1)).
continuous(("Baneclaw Marauder",1),1,filter(target,anything),always).
change(("Baneclaw Marauder",1),1,boost(-1,-1)).
printed("Baneclaw Marauder",ability(("Baneclaw Marauder",2))).
ability(("Baneclaw Marauder",2),triggered).
triggers(("Baneclaw Marauder",2),dies(filter(self,anything))).
instruction(("Baneclaw Marauder",2),1,game,might(life)).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Baneclaw Marauder","Baneblade Scoundrel // Baneclaw Marauder",2).

card("Banefire").
legal("Banefire").
mana_value("Banefire",1).
cost_symbol("Banefire",1,r).
identity("Banefire",r).
printed("Banefire",type(sorcery)).
printed("Banefire",color(r)).
printed("Banefire",ability(("Banefire",1))).
ability(("Banefire",1),spell).
targeted(("Banefire",1)).
target(("Banefire",1),1,1,1,any).
instruction(("Banefire",1),1,slot(1),damage(x)).
instruction(("Banefire",1),2,self,might(shield)).
instruction(("Banefire",1),2,self,might(stack)).
guard(("Banefire",1),2,only_if(at_least(x,5))).
x_symbols("Banefire",1).

card("Baneful Omen").
legal("Baneful Omen").
mana_value("Baneful Omen",7).
cost_symbol("Baneful Omen",1,b).
cost_symbol("Baneful Omen",2,b).
cost_symbol("Baneful Omen",3,b).
identity("Baneful Omen",b).
printed("Baneful Omen",type(enchantment)).
printed("Baneful Omen",color(b)).
printed("Baneful Omen",ability(("Baneful Omen",1))).
ability(("Baneful Omen",1),triggered).
may_trigger(("Baneful Omen",1),turn_ends(you)).
instruction(("Baneful Omen",1),1,game,might(life)).

card("Banehound").
legal("Banehound").
printed_size("Banehound",1,1).
mana_value("Banehound",1).
cost_symbol("Banehound",1,b).
identity("Banehound",b).
printed("Banehound",type(creature)).
printed("Banehound",subtype(creature,"Nightmare")).
printed("Banehound",subtype(creature,"Dog")).
printed("Banehound",color(b)).
printed("Banehound",keyword("lifelink")).
printed("Banehound",keyword("haste")).

card("Bane's Contingency").
legal("Bane's Contingency").
mana_value("Bane's Contingency",3).
cost_symbol("Bane's Contingency",1,u).
cost_symbol("Bane's Contingency",2,u).
identity("Bane's Contingency",u).
printed("Bane's Contingency",type(instant)).
printed("Bane's Contingency",color(u)).
printed("Bane's Contingency",ability(("Bane's Contingency",1))).
ability(("Bane's Contingency",1),spell).
targeted(("Bane's Contingency",1)).
target(("Bane's Contingency",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Bane's Contingency",1),1,slot(1),might(stack)).
instruction(("Bane's Contingency",1),1,game,might(cards)).

card("Bane's Invoker").
legal("Bane's Invoker").
printed_size("Bane's Invoker",2,2).
mana_value("Bane's Invoker",2).
cost_symbol("Bane's Invoker",1,w).
identity("Bane's Invoker",w).
printed("Bane's Invoker",type(creature)).
printed("Bane's Invoker",subtype(creature,"Human")).
printed("Bane's Invoker",subtype(creature,"Cleric")).
printed("Bane's Invoker",color(w)).
printed("Bane's Invoker",ability(("Bane's Invoker",1))).
ability(("Bane's Invoker",1),activated).
targeted(("Bane's Invoker",1)).
lasting(("Bane's Invoker",1)).
continuous(("Bane's Invoker",1),1,filter(target,anything),always).
change(("Bane's Invoker",1),1,boost(2,2)).
change(("Bane's Invoker",1),1,add(keyword("flying"))).
target(("Bane's Invoker",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bane's Invoker",1),1,slot(1),boost(2,2)).
instruction(("Bane's Invoker",1),1,slot(1),grant("flying")).

card("Baneslayer Angel").
legal("Baneslayer Angel").
printed_size("Baneslayer Angel",5,5).
mana_value("Baneslayer Angel",5).
cost_symbol("Baneslayer Angel",1,w).
cost_symbol("Baneslayer Angel",2,w).
identity("Baneslayer Angel",w).
printed("Baneslayer Angel",type(creature)).
printed("Baneslayer Angel",subtype(creature,"Angel")).
printed("Baneslayer Angel",color(w)).
printed("Baneslayer Angel",keyword("flying")).
printed("Baneslayer Angel",keyword("first strike")).
printed("Baneslayer Angel",keyword("lifelink")).
printed("Baneslayer Angel",keyword("protection from demons")).
printed("Baneslayer Angel",keyword("protection from dragons")).
shield(keyword("protection from demons"),protection,filter(self,subtype(creature,"Demon"))).
shield(keyword("protection from dragons"),protection,filter(self,subtype(creature,"Dragon"))).

card("Baneslayer Aspirant").
printed_size("Baneslayer Aspirant",2,2).
mana_value("Baneslayer Aspirant",2).
cost_symbol("Baneslayer Aspirant",1,w).
identity("Baneslayer Aspirant",w).
printed("Baneslayer Aspirant",type(creature)).
printed("Baneslayer Aspirant",subtype(creature,"Human")).
printed("Baneslayer Aspirant",subtype(creature,"Soldier")).
printed("Baneslayer Aspirant",color(w)).
printed("Baneslayer Aspirant",ability(("Baneslayer Aspirant",1))).
ability(("Baneslayer Aspirant",1),static).
unmodelled(("Baneslayer Aspirant",1),size,filter(self,anything)).
unmodelled(("Baneslayer Aspirant",1),keyword("flying"),filter(self,anything)).
unmodelled(("Baneslayer Aspirant",1),keyword("first strike"),filter(self,anything)).
unmodelled(("Baneslayer Aspirant",1),keyword("lifelink"),filter(self,anything)).

card("Banewasp Affliction").
legal("Banewasp Affliction").
mana_value("Banewasp Affliction",2).
cost_symbol("Banewasp Affliction",1,b).
identity("Banewasp Affliction",b).
printed("Banewasp Affliction",type(enchantment)).
printed("Banewasp Affliction",subtype(enchantment,"Aura")).
printed("Banewasp Affliction",color(b)).
printed("Banewasp Affliction",keyword("enchant")).
printed("Banewasp Affliction",ability(("Banewasp Affliction",1))).
ability(("Banewasp Affliction",1),static).
enchants(("Banewasp Affliction",1)).
target(("Banewasp Affliction",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Banewasp Affliction",ability(("Banewasp Affliction",2))).
ability(("Banewasp Affliction",2),triggered).
triggers(("Banewasp Affliction",2),dies(filter(attached,anything))).
instruction(("Banewasp Affliction",2),1,game,might(life)).

card("Banewhip Punisher").
legal("Banewhip Punisher").
printed_size("Banewhip Punisher",2,2).
mana_value("Banewhip Punisher",3).
cost_symbol("Banewhip Punisher",1,b).
identity("Banewhip Punisher",b).
printed("Banewhip Punisher",type(creature)).
printed("Banewhip Punisher",subtype(creature,"Human")).
printed("Banewhip Punisher",subtype(creature,"Warrior")).
printed("Banewhip Punisher",color(b)).
printed("Banewhip Punisher",ability(("Banewhip Punisher",1))).
ability(("Banewhip Punisher",1),triggered).
targeted(("Banewhip Punisher",1)).
triggers(("Banewhip Punisher",1),enters(filter(self,anything))).
target(("Banewhip Punisher",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Banewhip Punisher",1),1,slot(1),might(counters)).
printed("Banewhip Punisher",ability(("Banewhip Punisher",2))).
ability(("Banewhip Punisher",2),activated).
targeted(("Banewhip Punisher",2)).
cost(("Banewhip Punisher",2),give(sacrifice,1,filter(self,anything))).
target(("Banewhip Punisher",2),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Banewhip Punisher",2),1,slot(1),might(counters)).
instruction(("Banewhip Punisher",2),1,self,might(counters)).
instruction(("Banewhip Punisher",2),1,slot(1),might(presence)).
instruction(("Banewhip Punisher",2),1,self,might(presence)).
instruction(("Banewhip Punisher",2),1,game,might(cards)).
instruction(("Banewhip Punisher",2),1,slot(1),might(traits)).
instruction(("Banewhip Punisher",2),1,self,might(traits)).

card("Banish from Edoras").
legal("Banish from Edoras").
mana_value("Banish from Edoras",5).
cost_symbol("Banish from Edoras",1,w).
identity("Banish from Edoras",w).
printed("Banish from Edoras",type(sorcery)).
printed("Banish from Edoras",color(w)).
printed("Banish from Edoras",ability(("Banish from Edoras",1))).
ability(("Banish from Edoras",1),spell).
targeted(("Banish from Edoras",1)).
target(("Banish from Edoras",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Banish from Edoras",1),1,slot(1),move(exile)).

card("Banish into Fable").
legal("Banish into Fable").
mana_value("Banish into Fable",6).
cost_symbol("Banish into Fable",1,w).
cost_symbol("Banish into Fable",2,u).
identity("Banish into Fable",w).
identity("Banish into Fable",u).
printed("Banish into Fable",type(instant)).
printed("Banish into Fable",color(w)).
printed("Banish into Fable",color(u)).
printed("Banish into Fable",ability(("Banish into Fable",1))).
ability(("Banish into Fable",1),triggered).
may_trigger(("Banish into Fable",1),cast(you,filter(self,anything))).
instruction(("Banish into Fable",1),1,future,might(anything)).
printed("Banish into Fable",ability(("Banish into Fable",2))).
ability(("Banish into Fable",2),spell).
targeted(("Banish into Fable",2)).
target(("Banish into Fable",2),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Banish into Fable",2),1,slot(1),move(bounce)).
instruction(("Banish into Fable",2),2,game,might(newcomers)).

card("Banish to Another Universe").
legal("Banish to Another Universe").
mana_value("Banish to Another Universe",5).
cost_symbol("Banish to Another Universe",1,w).
identity("Banish to Another Universe",w).
printed("Banish to Another Universe",type(enchantment)).
printed("Banish to Another Universe",color(w)).
printed("Banish to Another Universe",keyword("affinity")).
printed("Banish to Another Universe",ability(("Banish to Another Universe",1))).
ability(("Banish to Another Universe",1),triggered).
targeted(("Banish to Another Universe",1)).
triggers(("Banish to Another Universe",1),enters(filter(self,anything))).
target(("Banish to Another Universe",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Banish to Another Universe",1),1,slot(1),might(presence)).
instruction(("Banish to Another Universe",1),1,game,might(cards)).
returns_exiled("Banish to Another Universe").

card("Banisher Priest").
legal("Banisher Priest").
printed_size("Banisher Priest",2,2).
mana_value("Banisher Priest",3).
cost_symbol("Banisher Priest",1,w).
cost_symbol("Banisher Priest",2,w).
identity("Banisher Priest",w).
printed("Banisher Priest",type(creature)).
printed("Banisher Priest",subtype(creature,"Human")).
printed("Banisher Priest",subtype(creature,"Cleric")).
printed("Banisher Priest",color(w)).
printed("Banisher Priest",ability(("Banisher Priest",1))).
ability(("Banisher Priest",1),triggered).
targeted(("Banisher Priest",1)).
triggers(("Banisher Priest",1),enters(filter(self,anything))).
target(("Banisher Priest",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Banisher Priest",1),1,slot(1),might(presence)).
instruction(("Banisher Priest",1),1,game,might(cards)).
returns_exiled("Banisher Priest").

card("Banishing Betrayal").
mana_value("Banishing Betrayal",2).
cost_symbol("Banishing Betrayal",1,u).
identity("Banishing Betrayal",u).
printed("Banishing Betrayal",type(instant)).
printed("Banishing Betrayal",color(u)).
printed("Banishing Betrayal",ability(("Banishing Betrayal",1))).
ability(("Banishing Betrayal",1),spell).
targeted(("Banishing Betrayal",1)).
target(("Banishing Betrayal",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Banishing Betrayal",1),1,slot(1),move(bounce)).
instruction(("Banishing Betrayal",1),2,game,might(cards)).

card("Banishing Coils").
legal("Banishing Coils").
mana_value("Banishing Coils",3).
cost_symbol("Banishing Coils",1,w).
identity("Banishing Coils",w).
printed("Banishing Coils",type(instant)).
printed("Banishing Coils",subtype(instant,"Adventure")).
printed("Banishing Coils",color(w)).
printed("Banishing Coils",ability(("Banishing Coils",1))).
ability(("Banishing Coils",1),spell).
targeted(("Banishing Coils",1)).
target(("Banishing Coils",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Banishing Coils",1),1,slot(1),move(exile)).
face_of("Banishing Coils","Guardian Naga // Banishing Coils",2).

card("Banishing Knack").
legal("Banishing Knack").
mana_value("Banishing Knack",1).
cost_symbol("Banishing Knack",1,u).
identity("Banishing Knack",u).
printed("Banishing Knack",type(instant)).
printed("Banishing Knack",color(u)).
printed("Banishing Knack",ability(("Banishing Knack",1))).
ability(("Banishing Knack",1),spell).
targeted(("Banishing Knack",1)).
lasting(("Banishing Knack",1)).
ability(("Banishing Knack",2),activated).
tap_cost(("Banishing Knack",2)).
targeted(("Banishing Knack",2)).
target(("Banishing Knack",2),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Banishing Knack",2),1,slot(1),move(bounce)).
continuous(("Banishing Knack",1),1,filter(target,anything),always).
change(("Banishing Knack",1),1,add(ability(("Banishing Knack",2)))).
target(("Banishing Knack",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Banishing Knack",1),1,slot(1),begin(turn)).
instruction(("Banishing Knack",1),1,slot(1),otherwise(brief(traits))).

card("Banishing Light").
legal("Banishing Light").
mana_value("Banishing Light",3).
cost_symbol("Banishing Light",1,w).
identity("Banishing Light",w).
printed("Banishing Light",type(enchantment)).
printed("Banishing Light",color(w)).
printed("Banishing Light",ability(("Banishing Light",1))).
ability(("Banishing Light",1),triggered).
targeted(("Banishing Light",1)).
triggers(("Banishing Light",1),enters(filter(self,anything))).
target(("Banishing Light",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Banishing Light",1),1,slot(1),might(presence)).
instruction(("Banishing Light",1),1,game,might(cards)).
returns_exiled("Banishing Light").

card("Banishing Slash").
legal("Banishing Slash").
mana_value("Banishing Slash",2).
cost_symbol("Banishing Slash",1,w).
cost_symbol("Banishing Slash",2,w).
identity("Banishing Slash",w).
printed("Banishing Slash",type(sorcery)).
printed("Banishing Slash",color(w)).
printed("Banishing Slash",ability(("Banishing Slash",1))).
ability(("Banishing Slash",1),spell).
targeted(("Banishing Slash",1)).
target(("Banishing Slash",1),1,0,1,unknown).
instruction(("Banishing Slash",1),1,slot(1),move(destroy)).
instruction(("Banishing Slash",1),2,game,might(newcomers)).
guard(("Banishing Slash",1),2,only_if(both(exists(filter(battlefield(you),type(artifact))),exists(filter(battlefield(you),type(enchantment)))))).

card("Banishing Stroke").
legal("Banishing Stroke").
mana_value("Banishing Stroke",6).
cost_symbol("Banishing Stroke",1,w).
identity("Banishing Stroke",w).
printed("Banishing Stroke",type(instant)).
printed("Banishing Stroke",color(w)).
printed("Banishing Stroke",keyword("miracle")).
printed("Banishing Stroke",ability(("Banishing Stroke",1))).
ability(("Banishing Stroke",1),spell).
targeted(("Banishing Stroke",1)).
target(("Banishing Stroke",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(enchantment))))).
instruction(("Banishing Stroke",1),1,slot(1),might(presence)).
instruction(("Banishing Stroke",1),1,game,might(cards)).

card("Banishment").
legal("Banishment").
mana_value("Banishment",4).
cost_symbol("Banishment",1,w).
identity("Banishment",w).
printed("Banishment",type(enchantment)).
printed("Banishment",color(w)).
printed("Banishment",keyword("flash")).
printed("Banishment",ability(("Banishment",1))).
ability(("Banishment",1),triggered).
targeted(("Banishment",1)).
triggers(("Banishment",1),enters(filter(self,anything))).
target(("Banishment",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Banishment",1),1,all,might(presence)).
instruction(("Banishment",1),1,self,might(presence)).
instruction(("Banishment",1),1,game,might(cards)).
returns_exiled("Banishment").

card("Banishment Decree").
legal("Banishment Decree").
mana_value("Banishment Decree",5).
cost_symbol("Banishment Decree",1,w).
cost_symbol("Banishment Decree",2,w).
identity("Banishment Decree",w).
printed("Banishment Decree",type(instant)).
printed("Banishment Decree",color(w)).
printed("Banishment Decree",ability(("Banishment Decree",1))).
ability(("Banishment Decree",1),spell).
targeted(("Banishment Decree",1)).
target(("Banishment Decree",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(enchantment))))).
instruction(("Banishment Decree",1),1,slot(1),might(presence)).
instruction(("Banishment Decree",1),1,game,might(cards)).

card("Bank Job").
mana_value("Bank Job",3).
cost_symbol("Bank Job",1,b).
cost_symbol("Bank Job",2,r).
identity("Bank Job",b).
identity("Bank Job",r).
printed("Bank Job",type(enchantment)).
printed("Bank Job",color(b)).
printed("Bank Job",color(r)).
printed("Bank Job",ability(("Bank Job",1))).
ability(("Bank Job",1),triggered).
may_trigger(("Bank Job",1),turn_begins(you)).
instruction(("Bank Job",1),1,future,might(anything)).

card("Bankrupt in Blood").
legal("Bankrupt in Blood").
mana_value("Bankrupt in Blood",2).
cost_symbol("Bankrupt in Blood",1,b).
identity("Bankrupt in Blood",b).
printed("Bankrupt in Blood",type(sorcery)).
printed("Bankrupt in Blood",color(b)).
printed("Bankrupt in Blood",ability(("Bankrupt in Blood",1))).
ability(("Bankrupt in Blood",1),spell).
on_casting(("Bankrupt in Blood",1)).
cost(("Bankrupt in Blood",1),give(sacrifice,2,filter(battlefield(everyone),type(creature)))).
instruction(("Bankrupt in Blood",1),1,game,draw).

card("Banned Eldraine Card").
mana_value("Banned Eldraine Card",1).
printed("Banned Eldraine Card",type(sorcery)).
printed("Banned Eldraine Card",ability(("Banned Eldraine Card",1))).
ability(("Banned Eldraine Card",1),spell).
instruction(("Banned Eldraine Card",1),1,future,might(anything)).

card("Banner of Kinship").
legal("Banner of Kinship").
mana_value("Banner of Kinship",5).
printed("Banner of Kinship",type(artifact)).
choice("Banner of Kinship",type,creature_types).
printed("Banner of Kinship",ability(("Banner of Kinship",1))).
ability(("Banner of Kinship",1),static).
on_entering(("Banner of Kinship",1)).
instruction(("Banner of Kinship",1),2,self,might(counters)).
printed("Banner of Kinship",ability(("Banner of Kinship",2))).
ability(("Banner of Kinship",2),static).
continuous(("Banner of Kinship",2),1,of_chosen(type,subtypes(creature),battlefield(you),type(creature)),always).
change(("Banner of Kinship",2),1,boost(total(counters("fellowship"),filter(self,anything)),total(counters("fellowship"),filter(self,anything)))).

card("Bannerhide Krushok").
legal("Bannerhide Krushok").
printed_size("Bannerhide Krushok",4,4).
mana_value("Bannerhide Krushok",4).
cost_symbol("Bannerhide Krushok",1,g).
identity("Bannerhide Krushok",g).
printed("Bannerhide Krushok",type(creature)).
printed("Bannerhide Krushok",subtype(creature,"Beast")).
printed("Bannerhide Krushok",color(g)).
printed("Bannerhide Krushok",keyword("trample")).
printed("Bannerhide Krushok",keyword("reinforce")).
printed("Bannerhide Krushok",keyword("scavenge")).

card("Banners Raised").
legal("Banners Raised").
mana_value("Banners Raised",1).
cost_symbol("Banners Raised",1,r).
identity("Banners Raised",r).
printed("Banners Raised",type(instant)).
printed("Banners Raised",color(r)).
printed("Banners Raised",ability(("Banners Raised",1))).
ability(("Banners Raised",1),spell).
lasting(("Banners Raised",1)).
continuous(("Banners Raised",1),1,filter(battlefield(you),type(creature)),always).
change(("Banners Raised",1),1,boost(1,0)).
instruction(("Banners Raised",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).

card("Banon, the Returners' Leader").
legal("Banon, the Returners' Leader").
printed_size("Banon, the Returners' Leader",1,3).
mana_value("Banon, the Returners' Leader",2).
cost_symbol("Banon, the Returners' Leader",1,r).
cost_symbol("Banon, the Returners' Leader",2,w).
identity("Banon, the Returners' Leader",w).
identity("Banon, the Returners' Leader",r).
printed("Banon, the Returners' Leader",supertype(legendary)).
printed("Banon, the Returners' Leader",type(creature)).
printed("Banon, the Returners' Leader",subtype(creature,"Human")).
printed("Banon, the Returners' Leader",subtype(creature,"Cleric")).
printed("Banon, the Returners' Leader",subtype(creature,"Rebel")).
printed("Banon, the Returners' Leader",color(w)).
printed("Banon, the Returners' Leader",color(r)).
printed("Banon, the Returners' Leader",ability(("Banon, the Returners' Leader",1))).
ability(("Banon, the Returners' Leader",1),static).
printed("Banon, the Returners' Leader",ability(("Banon, the Returners' Leader",2))).
ability(("Banon, the Returners' Leader",2),triggered).

card("Banquet Guests").
legal("Banquet Guests").
printed_size("Banquet Guests",0,0).
mana_value("Banquet Guests",2).
cost_symbol("Banquet Guests",1,g).
cost_symbol("Banquet Guests",2,w).
identity("Banquet Guests",w).
identity("Banquet Guests",g).
printed("Banquet Guests",type(creature)).
printed("Banquet Guests",subtype(creature,"Halfling")).
printed("Banquet Guests",subtype(creature,"Citizen")).
printed("Banquet Guests",color(w)).
printed("Banquet Guests",color(g)).
printed("Banquet Guests",keyword("affinity")).
printed("Banquet Guests",keyword("trample")).
printed("Banquet Guests",ability(("Banquet Guests",1))).
ability(("Banquet Guests",1),static).
on_entering(("Banquet Guests",1)).
instruction(("Banquet Guests",1),1,self,put("+1/+1",product(2,x))).
printed("Banquet Guests",ability(("Banquet Guests",2))).
ability(("Banquet Guests",2),activated).
lasting(("Banquet Guests",2)).
on_source(("Banquet Guests",2)).
continuous(("Banquet Guests",2),1,filter(target,anything),always).
change(("Banquet Guests",2),1,add(keyword("indestructible"))).
cost(("Banquet Guests",2),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Food")))).
instruction(("Banquet Guests",2),1,self,grant("indestructible")).
x_symbols("Banquet Guests",1).
frail("Banquet Guests").

card("Banshee").
legal("Banshee").
printed_size("Banshee",0,1).
mana_value("Banshee",4).
cost_symbol("Banshee",1,b).
cost_symbol("Banshee",2,b).
identity("Banshee",b).
printed("Banshee",type(creature)).
printed("Banshee",subtype(creature,"Spirit")).
printed("Banshee",color(b)).
printed("Banshee",ability(("Banshee",1))).
ability(("Banshee",1),activated).
tap_cost(("Banshee",1)).
targeted(("Banshee",1)).
cost(("Banshee",1),x).
target(("Banshee",1),1,1,1,any).
instruction(("Banshee",1),1,slot(1),might(damage)).
instruction(("Banshee",1),1,game,might(life)).

card("Banshee of the Dread Choir").
legal("Banshee of the Dread Choir").
printed_size("Banshee of the Dread Choir",4,4).
mana_value("Banshee of the Dread Choir",5).
cost_symbol("Banshee of the Dread Choir",1,b).
cost_symbol("Banshee of the Dread Choir",2,b).
identity("Banshee of the Dread Choir",b).
printed("Banshee of the Dread Choir",type(creature)).
printed("Banshee of the Dread Choir",subtype(creature,"Spirit")).
printed("Banshee of the Dread Choir",color(b)).
printed("Banshee of the Dread Choir",keyword("myriad")).
printed("Banshee of the Dread Choir",ability(("Banshee of the Dread Choir",1))).
ability(("Banshee of the Dread Choir",1),triggered).

card("Banshee's Blade").
legal("Banshee's Blade").
mana_value("Banshee's Blade",2).
printed("Banshee's Blade",type(artifact)).
printed("Banshee's Blade",subtype(artifact,"Equipment")).
printed("Banshee's Blade",keyword("equip")).
printed("Banshee's Blade",ability(("Banshee's Blade",1))).
ability(("Banshee's Blade",1),static).
continuous(("Banshee's Blade",1),1,filter(attached,anything),always).
change(("Banshee's Blade",1),1,boost(total(counters("charge"),filter(self,anything)),total(counters("charge"),filter(self,anything)))).
printed("Banshee's Blade",ability(("Banshee's Blade",2))).
ability(("Banshee's Blade",2),triggered).
printed("Banshee's Blade",ability(("Banshee's Blade",3))).
ability(("Banshee's Blade",3),activated).
targeted(("Banshee's Blade",3)).
target(("Banshee's Blade",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Banshee's Blade",3),1,slot(1),attach).

card("Bant").
printed("Bant",type(plane)).
printed("Bant",subtype(plane,"Alara")).
printed("Bant",ability(("Bant",1))).
ability(("Bant",1),static).
continuous(("Bant",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Bant",1),1,add(keyword("exalted"))).
printed("Bant",ability(("Bant",2))).
ability(("Bant",2),triggered).
targeted(("Bant",2)).
lasting(("Bant",2)).
continuous(("Bant",2),1,filter(only(target,counter("divinity")),anything),always).
change(("Bant",2),1,add(keyword("indestructible"))).

card("Bant Battlemage").
legal("Bant Battlemage").
printed_size("Bant Battlemage",2,2).
mana_value("Bant Battlemage",3).
cost_symbol("Bant Battlemage",1,w).
identity("Bant Battlemage",w).
identity("Bant Battlemage",u).
identity("Bant Battlemage",g).
printed("Bant Battlemage",type(creature)).
printed("Bant Battlemage",subtype(creature,"Human")).
printed("Bant Battlemage",subtype(creature,"Wizard")).
printed("Bant Battlemage",color(w)).
printed("Bant Battlemage",ability(("Bant Battlemage",1))).
ability(("Bant Battlemage",1),activated).
tap_cost(("Bant Battlemage",1)).
targeted(("Bant Battlemage",1)).
lasting(("Bant Battlemage",1)).
continuous(("Bant Battlemage",1),1,filter(target,anything),always).
change(("Bant Battlemage",1),1,add(keyword("trample"))).
target(("Bant Battlemage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bant Battlemage",1),1,slot(1),grant("trample")).
printed("Bant Battlemage",ability(("Bant Battlemage",2))).
ability(("Bant Battlemage",2),activated).
tap_cost(("Bant Battlemage",2)).
targeted(("Bant Battlemage",2)).
lasting(("Bant Battlemage",2)).
continuous(("Bant Battlemage",2),1,filter(target,anything),always).
change(("Bant Battlemage",2),1,add(keyword("flying"))).
target(("Bant Battlemage",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bant Battlemage",2),1,slot(1),grant("flying")).

card("Bant Charm").
legal("Bant Charm").
mana_value("Bant Charm",3).
cost_symbol("Bant Charm",1,g).
cost_symbol("Bant Charm",2,w).
cost_symbol("Bant Charm",3,u).
identity("Bant Charm",w).
identity("Bant Charm",u).
identity("Bant Charm",g).
printed("Bant Charm",type(instant)).
printed("Bant Charm",color(w)).
printed("Bant Charm",color(u)).
printed("Bant Charm",color(g)).
printed("Bant Charm",ability(("Bant Charm",1))).
ability(("Bant Charm",1),spell).
targeted(("Bant Charm",1)).
mode_target(("Bant Charm",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Bant Charm",1),2,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Bant Charm",1),3,spell(everyone,filter(self,type(instant)))).
target(("Bant Charm",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Bant Charm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Bant Charm",1),1,1,1,spell(everyone,filter(self,type(instant)))).
target_limit(("Bant Charm",1),1,modal).
instruction(("Bant Charm",1),1,slot(1),might(presence)).
instruction(("Bant Charm",1),1,game,might(cards)).
instruction(("Bant Charm",1),1,slot(1),might(stack)).

card("Bant Panorama").
legal("Bant Panorama").
printed("Bant Panorama",type(land)).
printed("Bant Panorama",ability(("Bant Panorama",1))).
ability(("Bant Panorama",1),activated).
tap_cost(("Bant Panorama",1)).
adds(("Bant Panorama",1),mana(c,1)).
instruction(("Bant Panorama",1),1,game,might(mana)).
printed("Bant Panorama",ability(("Bant Panorama",2))).
ability(("Bant Panorama",2),activated).
tap_cost(("Bant Panorama",2)).
cost(("Bant Panorama",2),give(sacrifice,1,filter(self,anything))).
instruction(("Bant Panorama",2),1,future,might(anything)).

card("Bant Sojourners").
legal("Bant Sojourners").
printed_size("Bant Sojourners",2,4).
mana_value("Bant Sojourners",4).
cost_symbol("Bant Sojourners",1,g).
cost_symbol("Bant Sojourners",2,w).
cost_symbol("Bant Sojourners",3,u).
identity("Bant Sojourners",w).
identity("Bant Sojourners",u).
identity("Bant Sojourners",g).
printed("Bant Sojourners",type(creature)).
printed("Bant Sojourners",subtype(creature,"Human")).
printed("Bant Sojourners",subtype(creature,"Soldier")).
printed("Bant Sojourners",color(w)).
printed("Bant Sojourners",color(u)).
printed("Bant Sojourners",color(g)).
printed("Bant Sojourners",keyword("cycling")).
printed("Bant Sojourners",ability(("Bant Sojourners",1))).
ability(("Bant Sojourners",1),triggered).
triggers(("Bant Sojourners",1),dies(filter(self,anything))).
instruction(("Bant Sojourners",1),1,game,might(newcomers)).
printed("Bant Sojourners",ability(("Bant Sojourners",2))).
ability(("Bant Sojourners",2),activated).
cost(("Bant Sojourners",2),give(discard,1,filter(self,anything))).
restriction(("Bant Sojourners",2),elsewhere).

card("Bant Sureblade").
legal("Bant Sureblade").
printed_size("Bant Sureblade",2,1).
mana_value("Bant Sureblade",2).
cost_symbol("Bant Sureblade",1,g).
cost_symbol("Bant Sureblade",1,u).
cost_symbol("Bant Sureblade",2,w).
identity("Bant Sureblade",w).
identity("Bant Sureblade",u).
identity("Bant Sureblade",g).
printed("Bant Sureblade",type(creature)).
printed("Bant Sureblade",subtype(creature,"Human")).
printed("Bant Sureblade",subtype(creature,"Soldier")).
printed("Bant Sureblade",color(w)).
printed("Bant Sureblade",color(u)).
printed("Bant Sureblade",color(g)).
printed("Bant Sureblade",ability(("Bant Sureblade",1))).
ability(("Bant Sureblade",1),static).
continuous(("Bant Sureblade",1),1,filter(self,anything),exists(filter(except(battlefield(you),self),at_least(color_count,2)))).
change(("Bant Sureblade",1),1,boost(1,1)).
change(("Bant Sureblade",1),1,add(keyword("first strike"))).

card("Bar Entry").
mana_value("Bar Entry",4).
cost_symbol("Bar Entry",1,w).
identity("Bar Entry",w).
printed("Bar Entry",type(instant)).
printed("Bar Entry",color(w)).
printed("Bar Entry",ability(("Bar Entry",1))).
ability(("Bar Entry",1),spell).
targeted(("Bar Entry",1)).
mode_target(("Bar Entry",1),1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
mode_target(("Bar Entry",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Bar Entry",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
target(("Bar Entry",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Bar Entry",1),1,modal).
instruction(("Bar Entry",1),1,slot(1),might(presence)).
instruction(("Bar Entry",1),1,game,might(cards)).

card("Bar the Door").
legal("Bar the Door").
mana_value("Bar the Door",3).
cost_symbol("Bar the Door",1,w).
identity("Bar the Door",w).
printed("Bar the Door",type(instant)).
printed("Bar the Door",color(w)).
printed("Bar the Door",ability(("Bar the Door",1))).
ability(("Bar the Door",1),spell).
lasting(("Bar the Door",1)).
continuous(("Bar the Door",1),1,filter(battlefield(you),type(creature)),always).
change(("Bar the Door",1),1,boost(0,4)).
instruction(("Bar the Door",1),1,each(filter(battlefield(you),type(creature))),boost(0,4)).

card("Bar the Gate").
legal("Bar the Gate").
mana_value("Bar the Gate",3).
cost_symbol("Bar the Gate",1,u).
identity("Bar the Gate",u).
printed("Bar the Gate",type(instant)).
printed("Bar the Gate",color(u)).
printed("Bar the Gate",ability(("Bar the Gate",1))).
ability(("Bar the Gate",1),spell).
targeted(("Bar the Gate",1)).
target(("Bar the Gate",1),1,1,1,spell(everyone,filter(self,either(type(creature),type(planeswalker))))).
instruction(("Bar the Gate",1),1,slot(1),cancel).
instruction(("Bar the Gate",1),2,future,might(anything)).

card("Barad-dûr").
legal("Barad-dûr").
identity("Barad-dûr",b).
printed("Barad-dûr",supertype(legendary)).
printed("Barad-dûr",type(land)).
printed("Barad-dûr",ability(("Barad-dûr",1))).
ability(("Barad-dûr",1),static).
on_entering(("Barad-dûr",1)).
instruction(("Barad-dûr",1),1,self,tap).
guard(("Barad-dûr",1),1,only_if(non(exists(filter(except(battlefield(you),self),both(supertype(legendary),type(creature))))))).
printed("Barad-dûr",ability(("Barad-dûr",2))).
ability(("Barad-dûr",2),activated).
tap_cost(("Barad-dûr",2)).
adds(("Barad-dûr",2),mana(b,1)).
instruction(("Barad-dûr",2),1,game,might(mana)).
printed("Barad-dûr",ability(("Barad-dûr",3))).
ability(("Barad-dûr",3),activated).
tap_cost(("Barad-dûr",3)).
lasting(("Barad-dûr",3)).
continuous(("Barad-dûr",3),1,filter(target,anything),always).
change(("Barad-dûr",3),1,add(subtype(creature,"Orc"))).
cost(("Barad-dûr",3),x).
restriction(("Barad-dûr",3),only_if(unknown)).
instruction(("Barad-dûr",3),1,all,might(counters)).
instruction(("Barad-dûr",3),1,game,might(newcomers)).

card("Baral and Kari Zev").
legal("Baral and Kari Zev").
printed_size("Baral and Kari Zev",2,4).
mana_value("Baral and Kari Zev",3).
cost_symbol("Baral and Kari Zev",1,u).
cost_symbol("Baral and Kari Zev",2,r).
identity("Baral and Kari Zev",u).
identity("Baral and Kari Zev",r).
printed("Baral and Kari Zev",supertype(legendary)).
printed("Baral and Kari Zev",type(creature)).
printed("Baral and Kari Zev",subtype(creature,"Human")).
printed("Baral and Kari Zev",color(u)).
printed("Baral and Kari Zev",color(r)).
printed("Baral and Kari Zev",keyword("first strike")).
printed("Baral and Kari Zev",keyword("menace")).
printed("Baral and Kari Zev",ability(("Baral and Kari Zev",1))).
ability(("Baral and Kari Zev",1),triggered).
lasting(("Baral and Kari Zev",1)).
continuous(("Baral and Kari Zev",1),1,filter(target,anything),always).
change(("Baral and Kari Zev",1),1,add(keyword("haste"))).
may_trigger(("Baral and Kari Zev",1),cast(you,filter(self,anything))).
instruction(("Baral and Kari Zev",1),1,future,might(anything)).

card("Baral, Chief of Compliance").
legal("Baral, Chief of Compliance").
printed_size("Baral, Chief of Compliance",1,3).
mana_value("Baral, Chief of Compliance",2).
cost_symbol("Baral, Chief of Compliance",1,u).
identity("Baral, Chief of Compliance",u).
printed("Baral, Chief of Compliance",supertype(legendary)).
printed("Baral, Chief of Compliance",type(creature)).
printed("Baral, Chief of Compliance",subtype(creature,"Human")).
printed("Baral, Chief of Compliance",subtype(creature,"Wizard")).
printed("Baral, Chief of Compliance",color(u)).
printed("Baral, Chief of Compliance",ability(("Baral, Chief of Compliance",1))).
ability(("Baral, Chief of Compliance",1),static).
printed("Baral, Chief of Compliance",ability(("Baral, Chief of Compliance",2))).
ability(("Baral, Chief of Compliance",2),triggered).
may_trigger(("Baral, Chief of Compliance",2),counters).
instruction(("Baral, Chief of Compliance",2),1,game,might(cards)).

card("Baral's Expertise").
legal("Baral's Expertise").
mana_value("Baral's Expertise",5).
cost_symbol("Baral's Expertise",1,u).
cost_symbol("Baral's Expertise",2,u).
identity("Baral's Expertise",u).
printed("Baral's Expertise",type(sorcery)).
printed("Baral's Expertise",color(u)).
printed("Baral's Expertise",ability(("Baral's Expertise",1))).
ability(("Baral's Expertise",1),spell).
targeted(("Baral's Expertise",1)).
target(("Baral's Expertise",1),1,0,3,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Baral's Expertise",1),1,future,might(anything)).

card("Barbara Wright").
legal("Barbara Wright").
printed_size("Barbara Wright",1,3).
mana_value("Barbara Wright",2).
cost_symbol("Barbara Wright",1,w).
identity("Barbara Wright",w).
printed("Barbara Wright",supertype(legendary)).
printed("Barbara Wright",type(creature)).
printed("Barbara Wright",subtype(creature,"Human")).
printed("Barbara Wright",subtype(creature,"Advisor")).
printed("Barbara Wright",color(w)).
printed("Barbara Wright",keyword("doctor's companion")).
printed("Barbara Wright",ability(("Barbara Wright",1))).
ability(("Barbara Wright",1),static).
continuous(("Barbara Wright",1),1,filter(battlefield(you),subtype(enchantment,"Saga")),always).
change(("Barbara Wright",1),1,add(keyword("read ahead"))).
on_entering(keyword("read ahead")).
instruction(keyword("read ahead"),1,self,might(counters)).

card("Barbarian Bully").
legal("Barbarian Bully").
printed_size("Barbarian Bully",2,2).
mana_value("Barbarian Bully",3).
cost_symbol("Barbarian Bully",1,r).
identity("Barbarian Bully",r).
printed("Barbarian Bully",type(creature)).
printed("Barbarian Bully",subtype(creature,"Human")).
printed("Barbarian Bully",subtype(creature,"Barbarian")).
printed("Barbarian Bully",color(r)).
printed("Barbarian Bully",ability(("Barbarian Bully",1))).
ability(("Barbarian Bully",1),activated).
lasting(("Barbarian Bully",1)).
on_source(("Barbarian Bully",1)).
continuous(("Barbarian Bully",1),1,filter(target,anything),always).
change(("Barbarian Bully",1),1,boost(2,2)).
cost(("Barbarian Bully",1),give(discard,1,filter(hand(you),anything))).
restriction(("Barbarian Bully",1),each_turn(1)).
instruction(("Barbarian Bully",1),1,self,might(damage)).
instruction(("Barbarian Bully",1),1,game,might(life)).
instruction(("Barbarian Bully",1),1,self,might(brief(size))).

card("Barbarian Class").
legal("Barbarian Class").
mana_value("Barbarian Class",1).
cost_symbol("Barbarian Class",1,r).
identity("Barbarian Class",r).
printed("Barbarian Class",type(enchantment)).
printed("Barbarian Class",subtype(enchantment,"Class")).
printed("Barbarian Class",color(r)).
printed("Barbarian Class",ability(("Barbarian Class",1))).
ability(("Barbarian Class",1),static).
printed("Barbarian Class",ability(("Barbarian Class",2))).
ability(("Barbarian Class",2),activated).
instruction(("Barbarian Class",2),1,future,might(anything)).
printed("Barbarian Class",ability(("Barbarian Class",3))).
ability(("Barbarian Class",3),static).
ability(("Barbarian Class",6),triggered).
targeted(("Barbarian Class",6)).
lasting(("Barbarian Class",6)).
continuous(("Barbarian Class",6),1,filter(target,anything),always).
change(("Barbarian Class",6),1,boost(2,0)).
change(("Barbarian Class",6),1,add(keyword("menace"))).
may_trigger(("Barbarian Class",6),effect).
target(("Barbarian Class",6),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Barbarian Class",6),1,slot(1),boost(2,0)).
instruction(("Barbarian Class",6),1,slot(1),grant("menace")).
continuous(("Barbarian Class",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Barbarian Class",3),1,add(ability(("Barbarian Class",6)))).
printed("Barbarian Class",ability(("Barbarian Class",4))).
ability(("Barbarian Class",4),activated).
instruction(("Barbarian Class",4),1,future,might(anything)).
printed("Barbarian Class",ability(("Barbarian Class",5))).
ability(("Barbarian Class",5),static).
continuous(("Barbarian Class",5),1,filter(battlefield(you),type(creature)),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Barbarian Class",5),1,add(keyword("haste"))).

card("Barbarian General").
legal("Barbarian General").
printed_size("Barbarian General",3,2).
mana_value("Barbarian General",5).
cost_symbol("Barbarian General",1,r).
identity("Barbarian General",r).
printed("Barbarian General",type(creature)).
printed("Barbarian General",subtype(creature,"Human")).
printed("Barbarian General",subtype(creature,"Barbarian")).
printed("Barbarian General",subtype(creature,"Soldier")).
printed("Barbarian General",color(r)).
printed("Barbarian General",keyword("horsemanship")).

card("Barbarian Guides").
legal("Barbarian Guides").
printed_size("Barbarian Guides",1,2).
mana_value("Barbarian Guides",3).
cost_symbol("Barbarian Guides",1,r).
identity("Barbarian Guides",r).
printed("Barbarian Guides",type(creature)).
printed("Barbarian Guides",subtype(creature,"Human")).
printed("Barbarian Guides",subtype(creature,"Barbarian")).
printed("Barbarian Guides",color(r)).
printed("Barbarian Guides",ability(("Barbarian Guides",1))).
ability(("Barbarian Guides",1),activated).
tap_cost(("Barbarian Guides",1)).
targeted(("Barbarian Guides",1)).
lasting(("Barbarian Guides",1)).
choice("Barbarian Guides",type,land_types).
unmodelled(("Barbarian Guides",1),keyword("snow landwalk"),filter(target,anything)).
target(("Barbarian Guides",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Barbarian Guides",1),1,all,might(brief(traits))).
instruction(("Barbarian Guides",1),1,future,might(presence)).
instruction(("Barbarian Guides",1),1,game,might(cards)).

card("Barbarian Horde").
legal("Barbarian Horde").
printed_size("Barbarian Horde",3,3).
mana_value("Barbarian Horde",4).
cost_symbol("Barbarian Horde",1,r).
identity("Barbarian Horde",r).
printed("Barbarian Horde",type(creature)).
printed("Barbarian Horde",subtype(creature,"Human")).
printed("Barbarian Horde",subtype(creature,"Barbarian")).
printed("Barbarian Horde",subtype(creature,"Soldier")).
printed("Barbarian Horde",color(r)).

card("Barbarian Lunatic").
legal("Barbarian Lunatic").
printed_size("Barbarian Lunatic",2,1).
mana_value("Barbarian Lunatic",3).
cost_symbol("Barbarian Lunatic",1,r).
identity("Barbarian Lunatic",r).
printed("Barbarian Lunatic",type(creature)).
printed("Barbarian Lunatic",subtype(creature,"Human")).
printed("Barbarian Lunatic",subtype(creature,"Barbarian")).
printed("Barbarian Lunatic",color(r)).
printed("Barbarian Lunatic",ability(("Barbarian Lunatic",1))).
ability(("Barbarian Lunatic",1),activated).
targeted(("Barbarian Lunatic",1)).
cost(("Barbarian Lunatic",1),give(sacrifice,1,filter(self,anything))).
target(("Barbarian Lunatic",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Barbarian Lunatic",1),1,slot(1),damage(2)).

card("Barbarian Outcast").
legal("Barbarian Outcast").
printed_size("Barbarian Outcast",2,2).
mana_value("Barbarian Outcast",2).
cost_symbol("Barbarian Outcast",1,r).
identity("Barbarian Outcast",r).
printed("Barbarian Outcast",type(creature)).
printed("Barbarian Outcast",subtype(creature,"Human")).
printed("Barbarian Outcast",subtype(creature,"Barbarian")).
printed("Barbarian Outcast",subtype(creature,"Beast")).
printed("Barbarian Outcast",color(r)).
printed("Barbarian Outcast",ability(("Barbarian Outcast",1))).
ability(("Barbarian Outcast",1),triggered).
may_trigger(("Barbarian Outcast",1),state(non(exists(filter(battlefield(you),subtype(land,"Swamp")))))).
instruction(("Barbarian Outcast",1),1,self,move(sacrifice)).

card("Barbarian Riftcutter").
legal("Barbarian Riftcutter").
printed_size("Barbarian Riftcutter",3,3).
mana_value("Barbarian Riftcutter",5).
cost_symbol("Barbarian Riftcutter",1,r).
identity("Barbarian Riftcutter",r).
printed("Barbarian Riftcutter",type(creature)).
printed("Barbarian Riftcutter",subtype(creature,"Human")).
printed("Barbarian Riftcutter",subtype(creature,"Barbarian")).
printed("Barbarian Riftcutter",color(r)).
printed("Barbarian Riftcutter",ability(("Barbarian Riftcutter",1))).
ability(("Barbarian Riftcutter",1),activated).
targeted(("Barbarian Riftcutter",1)).
cost(("Barbarian Riftcutter",1),give(sacrifice,1,filter(self,anything))).
target(("Barbarian Riftcutter",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Barbarian Riftcutter",1),1,slot(1),move(destroy)).

card("Barbarian Ring").
legal("Barbarian Ring").
identity("Barbarian Ring",r).
printed("Barbarian Ring",type(land)).
printed("Barbarian Ring",ability(("Barbarian Ring",1))).
ability(("Barbarian Ring",1),activated).
tap_cost(("Barbarian Ring",1)).
adds(("Barbarian Ring",1),mana(r,1)).
instruction(("Barbarian Ring",1),1,game,might(mana)).
instruction(("Barbarian Ring",1),2,players(you),damage(1)).
printed("Barbarian Ring",ability(("Barbarian Ring",2))).
ability(("Barbarian Ring",2),activated).
tap_cost(("Barbarian Ring",2)).
targeted(("Barbarian Ring",2)).
cost(("Barbarian Ring",2),give(sacrifice,1,filter(self,anything))).
restriction(("Barbarian Ring",2),only_if(at_least(count(filter(graveyard(you),anything)),7))).
target(("Barbarian Ring",2),1,1,1,any).
instruction(("Barbarian Ring",2),1,slot(1),damage(2)).

card("Barbary Apes").
legal("Barbary Apes").
printed_size("Barbary Apes",2,2).
mana_value("Barbary Apes",2).
cost_symbol("Barbary Apes",1,g).
identity("Barbary Apes",g).
printed("Barbary Apes",type(creature)).
printed("Barbary Apes",subtype(creature,"Ape")).
printed("Barbary Apes",color(g)).

card("Barbed-Back Wurm").
legal("Barbed-Back Wurm").
printed_size("Barbed-Back Wurm",4,3).
mana_value("Barbed-Back Wurm",5).
cost_symbol("Barbed-Back Wurm",1,b).
identity("Barbed-Back Wurm",b).
printed("Barbed-Back Wurm",type(creature)).
printed("Barbed-Back Wurm",subtype(creature,"Wurm")).
printed("Barbed-Back Wurm",color(b)).
printed("Barbed-Back Wurm",ability(("Barbed-Back Wurm",1))).
ability(("Barbed-Back Wurm",1),activated).
targeted(("Barbed-Back Wurm",1)).
lasting(("Barbed-Back Wurm",1)).
on_source(("Barbed-Back Wurm",1)).
continuous(("Barbed-Back Wurm",1),1,filter(target,anything),always).
change(("Barbed-Back Wurm",1),1,boost(-1,-1)).
target(("Barbed-Back Wurm",1),1,1,1,permanent(filter(self,anything))).
instruction(("Barbed-Back Wurm",1),1,slot(1),boost(-1,-1)).

card("Barbed Batterfist").
legal("Barbed Batterfist").
mana_value("Barbed Batterfist",2).
cost_symbol("Barbed Batterfist",1,r).
identity("Barbed Batterfist",r).
printed("Barbed Batterfist",type(artifact)).
printed("Barbed Batterfist",subtype(artifact,"Equipment")).
printed("Barbed Batterfist",color(r)).
printed("Barbed Batterfist",keyword("for mirrodin")).
printed("Barbed Batterfist",keyword("equip")).
printed("Barbed Batterfist",ability(("Barbed Batterfist",1))).
ability(("Barbed Batterfist",1),static).
continuous(("Barbed Batterfist",1),1,filter(attached,anything),always).
change(("Barbed Batterfist",1),1,boost(1,-1)).
governs(("Barbed Batterfist",1),unread(shrinking),filter(attached,anything),always).
printed("Barbed Batterfist",ability(("Barbed Batterfist",2))).
ability(("Barbed Batterfist",2),activated).
targeted(("Barbed Batterfist",2)).
target(("Barbed Batterfist",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Barbed Batterfist",2),1,slot(1),attach).
triggers(keyword("for mirrodin"),enters(filter(self,anything))).
instruction(keyword("for mirrodin"),1,game,might(newcomers)).

card("Barbed Battlegear").
legal("Barbed Battlegear").
mana_value("Barbed Battlegear",3).
printed("Barbed Battlegear",type(artifact)).
printed("Barbed Battlegear",subtype(artifact,"Equipment")).
printed("Barbed Battlegear",keyword("equip")).
printed("Barbed Battlegear",ability(("Barbed Battlegear",1))).
ability(("Barbed Battlegear",1),static).
continuous(("Barbed Battlegear",1),1,filter(attached,anything),always).
change(("Barbed Battlegear",1),1,boost(4,-1)).
governs(("Barbed Battlegear",1),unread(shrinking),filter(attached,anything),always).
printed("Barbed Battlegear",ability(("Barbed Battlegear",2))).
ability(("Barbed Battlegear",2),activated).
targeted(("Barbed Battlegear",2)).
target(("Barbed Battlegear",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Barbed Battlegear",2),1,slot(1),attach).

card("Barbed Bloodletter").
mana_value("Barbed Bloodletter",2).
cost_symbol("Barbed Bloodletter",1,b).
identity("Barbed Bloodletter",b).
printed("Barbed Bloodletter",type(artifact)).
printed("Barbed Bloodletter",subtype(artifact,"Equipment")).
printed("Barbed Bloodletter",color(b)).
printed("Barbed Bloodletter",keyword("flash")).
printed("Barbed Bloodletter",keyword("equip")).
printed("Barbed Bloodletter",ability(("Barbed Bloodletter",1))).
ability(("Barbed Bloodletter",1),triggered).
targeted(("Barbed Bloodletter",1)).
lasting(("Barbed Bloodletter",1)).
continuous(("Barbed Bloodletter",1),1,filter(target,anything),always).
change(("Barbed Bloodletter",1),1,add(keyword("wither"))).
triggers(("Barbed Bloodletter",1),enters(filter(self,anything))).
target(("Barbed Bloodletter",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Barbed Bloodletter",1),1,all,might(traits)).
instruction(("Barbed Bloodletter",1),1,all,might(size)).
instruction(("Barbed Bloodletter",1),1,all,might(presence)).
instruction(("Barbed Bloodletter",1),2,slot(1),grant("wither")).
printed("Barbed Bloodletter",ability(("Barbed Bloodletter",2))).
ability(("Barbed Bloodletter",2),static).
continuous(("Barbed Bloodletter",2),1,filter(attached,anything),always).
change(("Barbed Bloodletter",2),1,boost(1,2)).
printed("Barbed Bloodletter",ability(("Barbed Bloodletter",3))).
ability(("Barbed Bloodletter",3),activated).
targeted(("Barbed Bloodletter",3)).
target(("Barbed Bloodletter",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Barbed Bloodletter",3),1,slot(1),attach).

card("Barbed Field").
legal("Barbed Field").
mana_value("Barbed Field",4).
cost_symbol("Barbed Field",1,r).
cost_symbol("Barbed Field",2,r).
identity("Barbed Field",r).
printed("Barbed Field",type(enchantment)).
printed("Barbed Field",subtype(enchantment,"Aura")).
printed("Barbed Field",color(r)).
printed("Barbed Field",keyword("enchant")).
printed("Barbed Field",ability(("Barbed Field",1))).
ability(("Barbed Field",1),static).
enchants(("Barbed Field",1)).
target(("Barbed Field",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Barbed Field",ability(("Barbed Field",2))).
ability(("Barbed Field",2),static).
ability(("Barbed Field",3),activated).
tap_cost(("Barbed Field",3)).
targeted(("Barbed Field",3)).
target(("Barbed Field",3),1,1,1,any).
instruction(("Barbed Field",3),1,slot(1),damage(1)).
continuous(("Barbed Field",2),1,filter(attached,anything),always).
change(("Barbed Field",2),1,add(ability(("Barbed Field",3)))).

card("Barbed Foliage").
legal("Barbed Foliage").
mana_value("Barbed Foliage",4).
cost_symbol("Barbed Foliage",1,g).
cost_symbol("Barbed Foliage",2,g).
identity("Barbed Foliage",g).
printed("Barbed Foliage",type(enchantment)).
printed("Barbed Foliage",color(g)).
printed("Barbed Foliage",ability(("Barbed Foliage",1))).
ability(("Barbed Foliage",1),triggered).
lasting(("Barbed Foliage",1)).
continuous(("Barbed Foliage",1),1,filter(target,anything),always).
change(("Barbed Foliage",1),1,remove(keyword("flanking"))).
printed("Barbed Foliage",ability(("Barbed Foliage",2))).
ability(("Barbed Foliage",2),triggered).

card("Barbed Lightning").
legal("Barbed Lightning").
mana_value("Barbed Lightning",3).
cost_symbol("Barbed Lightning",1,r).
identity("Barbed Lightning",r).
printed("Barbed Lightning",type(instant)).
printed("Barbed Lightning",color(r)).
printed("Barbed Lightning",keyword("entwine")).
printed("Barbed Lightning",ability(("Barbed Lightning",1))).
ability(("Barbed Lightning",1),spell).
targeted(("Barbed Lightning",1)).
mode_target(("Barbed Lightning",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Barbed Lightning",1),2,player(everyone)).
mode_target(("Barbed Lightning",1),2,permanent(filter(battlefield(everyone),type(planeswalker)))).
target(("Barbed Lightning",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Barbed Lightning",1),1,1,1,player(everyone)).
target(("Barbed Lightning",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
target_limit(("Barbed Lightning",1),1,modal).
instruction(("Barbed Lightning",1),1,slot(1),might(damage)).
instruction(("Barbed Lightning",1),1,game,might(life)).

card("Barbed Servitor").
legal("Barbed Servitor").
printed_size("Barbed Servitor",1,1).
mana_value("Barbed Servitor",4).
cost_symbol("Barbed Servitor",1,b).
identity("Barbed Servitor",b).
printed("Barbed Servitor",type(artifact)).
printed("Barbed Servitor",type(creature)).
printed("Barbed Servitor",subtype(creature,"Construct")).
printed("Barbed Servitor",color(b)).
printed("Barbed Servitor",keyword("indestructible")).
printed("Barbed Servitor",ability(("Barbed Servitor",1))).
ability(("Barbed Servitor",1),triggered).
triggers(("Barbed Servitor",1),enters(filter(self,anything))).
instruction(("Barbed Servitor",1),1,self,might(traits)).
printed("Barbed Servitor",ability(("Barbed Servitor",2))).
ability(("Barbed Servitor",2),triggered).
printed("Barbed Servitor",ability(("Barbed Servitor",3))).
ability(("Barbed Servitor",3),triggered).
targeted(("Barbed Servitor",3)).
may_trigger(("Barbed Servitor",3),damage).
target(("Barbed Servitor",3),1,1,1,player(opponents)).
instruction(("Barbed Servitor",3),1,game,might(life)).

card("Barbed Sextant").
legal("Barbed Sextant").
mana_value("Barbed Sextant",1).
printed("Barbed Sextant",type(artifact)).
printed("Barbed Sextant",ability(("Barbed Sextant",1))).
ability(("Barbed Sextant",1),activated).
tap_cost(("Barbed Sextant",1)).
adds(("Barbed Sextant",1),mana(any_color,1)).
sacrifices_source(("Barbed Sextant",1)).
cost(("Barbed Sextant",1),give(sacrifice,1,filter(self,anything))).
instruction(("Barbed Sextant",1),1,game,might(mana)).
instruction(("Barbed Sextant",1),1,game,might(cards)).

card("Barbed Shocker").
legal("Barbed Shocker").
printed_size("Barbed Shocker",2,2).
mana_value("Barbed Shocker",4).
cost_symbol("Barbed Shocker",1,r).
identity("Barbed Shocker",r).
printed("Barbed Shocker",type(creature)).
printed("Barbed Shocker",subtype(creature,"Insect")).
printed("Barbed Shocker",color(r)).
printed("Barbed Shocker",keyword("trample")).
printed("Barbed Shocker",keyword("haste")).
printed("Barbed Shocker",ability(("Barbed Shocker",1))).
ability(("Barbed Shocker",1),triggered).
may_trigger(("Barbed Shocker",1),damage).
instruction(("Barbed Shocker",1),1,game,might(cards)).

card("Barbed Sliver").
legal("Barbed Sliver").
printed_size("Barbed Sliver",2,2).
mana_value("Barbed Sliver",3).
cost_symbol("Barbed Sliver",1,r).
identity("Barbed Sliver",r).
printed("Barbed Sliver",type(creature)).
printed("Barbed Sliver",subtype(creature,"Sliver")).
printed("Barbed Sliver",color(r)).
printed("Barbed Sliver",ability(("Barbed Sliver",1))).
ability(("Barbed Sliver",1),static).
ability(("Barbed Sliver",2),activated).
lasting(("Barbed Sliver",2)).
on_source(("Barbed Sliver",2)).
continuous(("Barbed Sliver",2),1,filter(target,anything),always).
change(("Barbed Sliver",2),1,boost(1,0)).
instruction(("Barbed Sliver",2),1,self,boost(1,0)).
continuous(("Barbed Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Barbed Sliver",1),1,add(ability(("Barbed Sliver",2)))).

card("Barbed Spike").
legal("Barbed Spike").
mana_value("Barbed Spike",2).
cost_symbol("Barbed Spike",1,w).
identity("Barbed Spike",w).
printed("Barbed Spike",type(artifact)).
printed("Barbed Spike",subtype(artifact,"Equipment")).
printed("Barbed Spike",color(w)).
printed("Barbed Spike",keyword("equip")).
printed("Barbed Spike",ability(("Barbed Spike",1))).
ability(("Barbed Spike",1),triggered).
triggers(("Barbed Spike",1),enters(filter(self,anything))).
instruction(("Barbed Spike",1),1,game,might(newcomers)).
instruction(("Barbed Spike",1),1,all,might(traits)).
instruction(("Barbed Spike",1),1,all,might(size)).
instruction(("Barbed Spike",1),1,all,might(presence)).
printed("Barbed Spike",ability(("Barbed Spike",2))).
ability(("Barbed Spike",2),static).
continuous(("Barbed Spike",2),1,filter(attached,anything),always).
change(("Barbed Spike",2),1,boost(1,0)).
printed("Barbed Spike",ability(("Barbed Spike",3))).
ability(("Barbed Spike",3),activated).
targeted(("Barbed Spike",3)).
target(("Barbed Spike",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Barbed Spike",3),1,slot(1),attach).

card("Barbed Wire").
legal("Barbed Wire").
mana_value("Barbed Wire",3).
printed("Barbed Wire",type(artifact)).
printed("Barbed Wire",ability(("Barbed Wire",1))).
ability(("Barbed Wire",1),triggered).
may_trigger(("Barbed Wire",1),turn_begins(everyone)).
instruction(("Barbed Wire",1),1,self,might(damage)).
instruction(("Barbed Wire",1),1,game,might(life)).
printed("Barbed Wire",ability(("Barbed Wire",2))).
ability(("Barbed Wire",2),activated).
instruction(("Barbed Wire",2),1,future,might(shield)).

card("Barbflare Gremlin").
legal("Barbflare Gremlin").
printed_size("Barbflare Gremlin",3,2).
mana_value("Barbflare Gremlin",4).
cost_symbol("Barbflare Gremlin",1,r).
identity("Barbflare Gremlin",r).
printed("Barbflare Gremlin",type(creature)).
printed("Barbflare Gremlin",subtype(creature,"Gremlin")).
printed("Barbflare Gremlin",color(r)).
printed("Barbflare Gremlin",keyword("first strike")).
printed("Barbflare Gremlin",keyword("haste")).
printed("Barbflare Gremlin",ability(("Barbflare Gremlin",1))).
ability(("Barbflare Gremlin",1),triggered).
adds(("Barbflare Gremlin",1),if(exists(filter(only(self,tapped),anything)),mana(produced,1),nothing)).
tap_trigger(("Barbflare Gremlin",1),filter(battlefield(everyone),type(land)),exists(filter(only(self,tapped),anything)),tapped).
may_trigger(("Barbflare Gremlin",1),mana).
triggers_if(("Barbflare Gremlin",1),unknown).
instruction(("Barbflare Gremlin",1),1,game,might(mana)).
instruction(("Barbflare Gremlin",1),1,subject,might(damage)).
instruction(("Barbflare Gremlin",1),1,game,might(life)).
receiver(("Barbflare Gremlin",1),tapper).
trigger_effect(("Barbflare Gremlin",1),1,damage(tapper,1)).
unread_trigger(("Barbflare Gremlin",1),filter(battlefield(everyone),anything),mana).

card("Barbtooth Wurm").
legal("Barbtooth Wurm").
printed_size("Barbtooth Wurm",6,4).
mana_value("Barbtooth Wurm",6).
cost_symbol("Barbtooth Wurm",1,g).
identity("Barbtooth Wurm",g).
printed("Barbtooth Wurm",type(creature)).
printed("Barbtooth Wurm",subtype(creature,"Wurm")).
printed("Barbtooth Wurm",color(g)).

card("Barce, Friend Finder").
printed_size("Barce, Friend Finder",2,3).
mana_value("Barce, Friend Finder",3).
cost_symbol("Barce, Friend Finder",1,u).
identity("Barce, Friend Finder",u).
printed("Barce, Friend Finder",supertype(legendary)).
printed("Barce, Friend Finder",type(creature)).
printed("Barce, Friend Finder",subtype(creature,"Human")).
printed("Barce, Friend Finder",subtype(creature,"Wizard")).
printed("Barce, Friend Finder",color(u)).
printed("Barce, Friend Finder",ability(("Barce, Friend Finder",1))).
ability(("Barce, Friend Finder",1),static).
printed("Barce, Friend Finder",ability(("Barce, Friend Finder",2))).
ability(("Barce, Friend Finder",2),triggered).
triggers(("Barce, Friend Finder",2),dies(filter(except(battlefield(you),self),both(supertype(legendary),type(creature))))).
instruction(("Barce, Friend Finder",2),1,future,might(anything)).

card("Bard Class").
legal("Bard Class").
mana_value("Bard Class",2).
cost_symbol("Bard Class",1,r).
cost_symbol("Bard Class",2,g).
identity("Bard Class",r).
identity("Bard Class",g).
printed("Bard Class",type(enchantment)).
printed("Bard Class",subtype(enchantment,"Class")).
printed("Bard Class",color(r)).
printed("Bard Class",color(g)).
printed("Bard Class",ability(("Bard Class",1))).
ability(("Bard Class",1),static).
governs(("Bard Class",1),unread(entering_counters),filter(battlefield(you),both(supertype(legendary),type(creature))),always).
printed("Bard Class",ability(("Bard Class",2))).
ability(("Bard Class",2),activated).
instruction(("Bard Class",2),1,future,might(anything)).
printed("Bard Class",ability(("Bard Class",3))).
ability(("Bard Class",3),static).
printed("Bard Class",ability(("Bard Class",4))).
ability(("Bard Class",4),activated).
instruction(("Bard Class",4),1,future,might(anything)).
printed("Bard Class",ability(("Bard Class",5))).
ability(("Bard Class",5),static).
ability(("Bard Class",6),triggered).
triggers(("Bard Class",6),cast(you,filter(self,supertype(legendary)))).
instruction(("Bard Class",6),1,game,might(cards)).
continuous(("Bard Class",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Bard Class",5),1,add(ability(("Bard Class",6)))).

card("Bard's Bow").
legal("Bard's Bow").
mana_value("Bard's Bow",3).
cost_symbol("Bard's Bow",1,g).
identity("Bard's Bow",g).
printed("Bard's Bow",type(artifact)).
printed("Bard's Bow",subtype(artifact,"Equipment")).
printed("Bard's Bow",color(g)).
printed("Bard's Bow",keyword("job select")).
printed("Bard's Bow",keyword("equip")).
printed("Bard's Bow",ability(("Bard's Bow",1))).
ability(("Bard's Bow",1),static).
continuous(("Bard's Bow",1),1,filter(attached,anything),always).
change(("Bard's Bow",1),1,boost(2,2)).
change(("Bard's Bow",1),1,add(keyword("reach"))).
change(("Bard's Bow",1),1,add(subtype(creature,"Bard"))).
printed("Bard's Bow",ability(("Bard's Bow",2))).
ability(("Bard's Bow",2),activated).
targeted(("Bard's Bow",2)).
target(("Bard's Bow",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bard's Bow",2),1,slot(1),attach).
triggers(keyword("job select"),enters(filter(self,anything))).
instruction(keyword("job select"),1,game,might(newcomers)).

card("Bargain").
legal("Bargain").
mana_value("Bargain",3).
cost_symbol("Bargain",1,w).
identity("Bargain",w).
printed("Bargain",type(sorcery)).
printed("Bargain",color(w)).
printed("Bargain",ability(("Bargain",1))).
ability(("Bargain",1),spell).
targeted(("Bargain",1)).
target(("Bargain",1),1,1,1,player(opponents)).
instruction(("Bargain",1),1,game,might(cards)).
instruction(("Bargain",1),2,players(you),gain_life(7)).

card("Bargaining Table").
legal("Bargaining Table").
mana_value("Bargaining Table",5).
printed("Bargaining Table",type(artifact)).
printed("Bargaining Table",ability(("Bargaining Table",1))).
ability(("Bargaining Table",1),activated).
tap_cost(("Bargaining Table",1)).
instruction(("Bargaining Table",1),1,game,draw).
instruction(("Bargaining Table",1),2,future,might(anything)).

card("Barge In").
legal("Barge In").
mana_value("Barge In",1).
cost_symbol("Barge In",1,r).
identity("Barge In",r).
printed("Barge In",type(instant)).
printed("Barge In",color(r)).
printed("Barge In",ability(("Barge In",1))).
ability(("Barge In",1),spell).
targeted(("Barge In",1)).
lasting(("Barge In",1)).
continuous(("Barge In",1),1,filter(target,anything),always).
change(("Barge In",1),1,boost(2,2)).
continuous(("Barge In",1),2,filter(only(battlefield(everyone),attacking),both(non(subtype(creature,"Human")),type(creature))),always).
change(("Barge In",1),2,add(keyword("trample"))).
target(("Barge In",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Barge In",1),1,slot(1),boost(2,2)).
instruction(("Barge In",1),2,each(filter(only(battlefield(everyone),attacking),both(non(subtype(creature,"Human")),type(creature)))),grant("trample")).

card("Barging Sergeant").
legal("Barging Sergeant").
printed_size("Barging Sergeant",4,2).
mana_value("Barging Sergeant",5).
cost_symbol("Barging Sergeant",1,r).
identity("Barging Sergeant",r).
printed("Barging Sergeant",type(creature)).
printed("Barging Sergeant",subtype(creature,"Minotaur")).
printed("Barging Sergeant",subtype(creature,"Soldier")).
printed("Barging Sergeant",color(r)).
printed("Barging Sergeant",keyword("haste")).
printed("Barging Sergeant",keyword("mentor")).

card("Barishi").
legal("Barishi").
printed_size("Barishi",4,3).
mana_value("Barishi",4).
cost_symbol("Barishi",1,g).
cost_symbol("Barishi",2,g).
identity("Barishi",g).
printed("Barishi",type(creature)).
printed("Barishi",subtype(creature,"Elemental")).
printed("Barishi",color(g)).
printed("Barishi",ability(("Barishi",1))).
ability(("Barishi",1),triggered).
triggers(("Barishi",1),dies(filter(self,anything))).
instruction(("Barishi",1),1,game,might(cards)).

card("Bark-Knuckle Boxer").
legal("Bark-Knuckle Boxer").
printed_size("Bark-Knuckle Boxer",3,2).
mana_value("Bark-Knuckle Boxer",2).
cost_symbol("Bark-Knuckle Boxer",1,g).
identity("Bark-Knuckle Boxer",g).
printed("Bark-Knuckle Boxer",type(creature)).
printed("Bark-Knuckle Boxer",subtype(creature,"Raccoon")).
printed("Bark-Knuckle Boxer",subtype(creature,"Berserker")).
printed("Bark-Knuckle Boxer",color(g)).
printed("Bark-Knuckle Boxer",ability(("Bark-Knuckle Boxer",1))).
ability(("Bark-Knuckle Boxer",1),triggered).
lasting(("Bark-Knuckle Boxer",1)).
on_source(("Bark-Knuckle Boxer",1)).
continuous(("Bark-Knuckle Boxer",1),1,filter(target,anything),always).
change(("Bark-Knuckle Boxer",1),1,add(keyword("indestructible"))).
may_trigger(("Bark-Knuckle Boxer",1),cast(everyone,filter(self,anything))).
instruction(("Bark-Knuckle Boxer",1),1,self,grant("indestructible")).

card("Bark of Doran").
mana_value("Bark of Doran",2).
cost_symbol("Bark of Doran",1,w).
identity("Bark of Doran",w).
printed("Bark of Doran",type(artifact)).
printed("Bark of Doran",subtype(artifact,"Equipment")).
printed("Bark of Doran",color(w)).
printed("Bark of Doran",keyword("equip")).
printed("Bark of Doran",ability(("Bark of Doran",1))).
ability(("Bark of Doran",1),static).
continuous(("Bark of Doran",1),1,filter(attached,anything),always).
change(("Bark of Doran",1),1,boost(0,1)).
printed("Bark of Doran",ability(("Bark of Doran",2))).
ability(("Bark of Doran",2),static).
printed("Bark of Doran",ability(("Bark of Doran",3))).
ability(("Bark of Doran",3),activated).
targeted(("Bark of Doran",3)).
target(("Bark of Doran",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bark of Doran",3),1,slot(1),attach).

card("Barkchannel Pathway").
legal("Barkchannel Pathway").
identity("Barkchannel Pathway",u).
identity("Barkchannel Pathway",g).
printed("Barkchannel Pathway",type(land)).
printed("Barkchannel Pathway",ability(("Barkchannel Pathway",1))).
ability(("Barkchannel Pathway",1),activated).
tap_cost(("Barkchannel Pathway",1)).
adds(("Barkchannel Pathway",1),mana(g,1)).
instruction(("Barkchannel Pathway",1),1,game,might(mana)).
face_of("Barkchannel Pathway","Barkchannel Pathway // Tidechannel Pathway",1).

card("Barkform Harvester").
legal("Barkform Harvester").
printed_size("Barkform Harvester",2,3).
mana_value("Barkform Harvester",3).
printed("Barkform Harvester",type(artifact)).
printed("Barkform Harvester",type(creature)).
printed("Barkform Harvester",subtype(creature,"Shapeshifter")).
printed("Barkform Harvester",keyword("changeling")).
printed("Barkform Harvester",every(creature)).
printed("Barkform Harvester",keyword("reach")).
printed("Barkform Harvester",ability(("Barkform Harvester",1))).
ability(("Barkform Harvester",1),activated).
targeted(("Barkform Harvester",1)).
target(("Barkform Harvester",1),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Barkform Harvester",1),1,slot(1),might(presence)).
instruction(("Barkform Harvester",1),1,game,might(cards)).

card("Barkhide Mauler").
legal("Barkhide Mauler").
printed_size("Barkhide Mauler",4,4).
mana_value("Barkhide Mauler",5).
cost_symbol("Barkhide Mauler",1,g).
identity("Barkhide Mauler",g).
printed("Barkhide Mauler",type(creature)).
printed("Barkhide Mauler",subtype(creature,"Beast")).
printed("Barkhide Mauler",color(g)).
printed("Barkhide Mauler",keyword("cycling")).
printed("Barkhide Mauler",ability(("Barkhide Mauler",1))).
ability(("Barkhide Mauler",1),activated).
cost(("Barkhide Mauler",1),give(discard,1,filter(self,anything))).
restriction(("Barkhide Mauler",1),elsewhere).

card("Barkhide Troll").
legal("Barkhide Troll").
printed_size("Barkhide Troll",2,2).
mana_value("Barkhide Troll",2).
cost_symbol("Barkhide Troll",1,g).
cost_symbol("Barkhide Troll",2,g).
identity("Barkhide Troll",g).
printed("Barkhide Troll",type(creature)).
printed("Barkhide Troll",subtype(creature,"Troll")).
printed("Barkhide Troll",color(g)).
printed("Barkhide Troll",ability(("Barkhide Troll",1))).
ability(("Barkhide Troll",1),static).
on_entering(("Barkhide Troll",1)).
instruction(("Barkhide Troll",1),1,self,put("+1/+1",1)).
printed("Barkhide Troll",ability(("Barkhide Troll",2))).
ability(("Barkhide Troll",2),activated).
lasting(("Barkhide Troll",2)).
on_source(("Barkhide Troll",2)).
continuous(("Barkhide Troll",2),1,filter(target,anything),always).
change(("Barkhide Troll",2),1,add(keyword("hexproof"))).
cost(("Barkhide Troll",2),remove("+1/+1",1)).
instruction(("Barkhide Troll",2),1,self,grant("hexproof")).

card("Barkshell Blessing").
legal("Barkshell Blessing").
mana_value("Barkshell Blessing",1).
cost_symbol("Barkshell Blessing",1,g).
cost_symbol("Barkshell Blessing",1,w).
identity("Barkshell Blessing",w).
identity("Barkshell Blessing",g).
printed("Barkshell Blessing",type(instant)).
printed("Barkshell Blessing",color(w)).
printed("Barkshell Blessing",color(g)).
printed("Barkshell Blessing",keyword("conspire")).
printed("Barkshell Blessing",ability(("Barkshell Blessing",1))).
ability(("Barkshell Blessing",1),spell).
targeted(("Barkshell Blessing",1)).
lasting(("Barkshell Blessing",1)).
continuous(("Barkshell Blessing",1),1,filter(target,anything),always).
change(("Barkshell Blessing",1),1,boost(2,2)).
target(("Barkshell Blessing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Barkshell Blessing",1),1,slot(1),boost(2,2)).

card("Barktooth Warbeard").
legal("Barktooth Warbeard").
printed_size("Barktooth Warbeard",6,5).
mana_value("Barktooth Warbeard",7).
cost_symbol("Barktooth Warbeard",1,b).
cost_symbol("Barktooth Warbeard",2,r).
cost_symbol("Barktooth Warbeard",3,r).
identity("Barktooth Warbeard",b).
identity("Barktooth Warbeard",r).
printed("Barktooth Warbeard",supertype(legendary)).
printed("Barktooth Warbeard",type(creature)).
printed("Barktooth Warbeard",subtype(creature,"Human")).
printed("Barktooth Warbeard",subtype(creature,"Warrior")).
printed("Barktooth Warbeard",color(b)).
printed("Barktooth Warbeard",color(r)).

card("Barkweave Crusher").
legal("Barkweave Crusher").
printed_size("Barkweave Crusher",2,5).
mana_value("Barkweave Crusher",4).
cost_symbol("Barkweave Crusher",1,g).
identity("Barkweave Crusher",g).
printed("Barkweave Crusher",type(creature)).
printed("Barkweave Crusher",subtype(creature,"Elemental")).
printed("Barkweave Crusher",subtype(creature,"Warrior")).
printed("Barkweave Crusher",color(g)).
printed("Barkweave Crusher",keyword("enlist")).

card("Barl's Cage").
legal("Barl's Cage").
mana_value("Barl's Cage",4).
printed("Barl's Cage",type(artifact)).
printed("Barl's Cage",ability(("Barl's Cage",1))).
ability(("Barl's Cage",1),activated).
targeted(("Barl's Cage",1)).
target(("Barl's Cage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Barl's Cage",1),1,slot(1),hold).

card("Baron, Airship Kingdom").
legal("Baron, Airship Kingdom").
identity("Baron, Airship Kingdom",u).
identity("Baron, Airship Kingdom",r).
printed("Baron, Airship Kingdom",type(land)).
printed("Baron, Airship Kingdom",subtype(land,"Town")).
printed("Baron, Airship Kingdom",ability(("Baron, Airship Kingdom",1))).
ability(("Baron, Airship Kingdom",1),static).
on_entering(("Baron, Airship Kingdom",1)).
instruction(("Baron, Airship Kingdom",1),1,self,tap).
printed("Baron, Airship Kingdom",ability(("Baron, Airship Kingdom",2))).
ability(("Baron, Airship Kingdom",2),activated).
tap_cost(("Baron, Airship Kingdom",2)).
adds(("Baron, Airship Kingdom",2),mana(or(u,r),1)).
instruction(("Baron, Airship Kingdom",2),1,game,might(mana)).

card("Baron Bertram Graywater").
legal("Baron Bertram Graywater").
printed_size("Baron Bertram Graywater",3,4).
mana_value("Baron Bertram Graywater",4).
cost_symbol("Baron Bertram Graywater",1,w).
cost_symbol("Baron Bertram Graywater",2,b).
identity("Baron Bertram Graywater",w).
identity("Baron Bertram Graywater",b).
printed("Baron Bertram Graywater",supertype(legendary)).
printed("Baron Bertram Graywater",type(creature)).
printed("Baron Bertram Graywater",subtype(creature,"Vampire")).
printed("Baron Bertram Graywater",subtype(creature,"Noble")).
printed("Baron Bertram Graywater",color(w)).
printed("Baron Bertram Graywater",color(b)).
printed("Baron Bertram Graywater",ability(("Baron Bertram Graywater",1))).
ability(("Baron Bertram Graywater",1),triggered).
may_trigger(("Baron Bertram Graywater",1),enters(filter(only(battlefield(you),token),anything))).
instruction(("Baron Bertram Graywater",1),1,game,might(newcomers)).
printed("Baron Bertram Graywater",ability(("Baron Bertram Graywater",2))).
ability(("Baron Bertram Graywater",2),activated).
cost(("Baron Bertram Graywater",2),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(creature),type(artifact))))).
instruction(("Baron Bertram Graywater",2),1,game,draw).

card("Baron Helmut Zemo").
printed_size("Baron Helmut Zemo",3,3).
mana_value("Baron Helmut Zemo",3).
cost_symbol("Baron Helmut Zemo",1,b).
cost_symbol("Baron Helmut Zemo",2,b).
cost_symbol("Baron Helmut Zemo",3,b).
identity("Baron Helmut Zemo",b).
printed("Baron Helmut Zemo",supertype(legendary)).
printed("Baron Helmut Zemo",type(creature)).
printed("Baron Helmut Zemo",subtype(creature,"Human")).
printed("Baron Helmut Zemo",subtype(creature,"Noble")).
printed("Baron Helmut Zemo",subtype(creature,"Villain")).
printed("Baron Helmut Zemo",color(b)).
printed("Baron Helmut Zemo",ability(("Baron Helmut Zemo",1))).
ability(("Baron Helmut Zemo",1),triggered).
may_trigger(("Baron Helmut Zemo",1),cast(you,filter(self,anything))).
instruction(("Baron Helmut Zemo",1),1,game,might(cards)).
instruction(("Baron Helmut Zemo",1),1,self,might(counters)).
printed("Baron Helmut Zemo",ability(("Baron Helmut Zemo",2))).
ability(("Baron Helmut Zemo",2),activated).
cost(("Baron Helmut Zemo",2),unknown).
restriction(("Baron Helmut Zemo",2),each_turn(1)).
restriction(("Baron Helmut Zemo",2),only_if(exists(filter(only(self,attacking),anything)))).
instruction(("Baron Helmut Zemo",2),1,future,might(anything)).

card("Baron Sengir").
legal("Baron Sengir").
printed_size("Baron Sengir",5,5).
mana_value("Baron Sengir",8).
cost_symbol("Baron Sengir",1,b).
cost_symbol("Baron Sengir",2,b).
cost_symbol("Baron Sengir",3,b).
identity("Baron Sengir",b).
printed("Baron Sengir",supertype(legendary)).
printed("Baron Sengir",type(creature)).
printed("Baron Sengir",subtype(creature,"Vampire")).
printed("Baron Sengir",subtype(creature,"Noble")).
printed("Baron Sengir",color(b)).
printed("Baron Sengir",keyword("flying")).
printed("Baron Sengir",ability(("Baron Sengir",1))).
ability(("Baron Sengir",1),triggered).
may_trigger(("Baron Sengir",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Baron Sengir",1),damage).
instruction(("Baron Sengir",1),1,self,put("+2/+2",1)).
printed("Baron Sengir",ability(("Baron Sengir",2))).
ability(("Baron Sengir",2),activated).
tap_cost(("Baron Sengir",2)).
targeted(("Baron Sengir",2)).
target(("Baron Sengir",2),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Vampire")))).
target_limit(("Baron Sengir",2),1,not_source).
instruction(("Baron Sengir",2),1,slot(1),might(shield)).

card("Baron Strucker, HYDRA Overlord").
printed_size("Baron Strucker, HYDRA Overlord",2,2).
mana_value("Baron Strucker, HYDRA Overlord",3).
cost_symbol("Baron Strucker, HYDRA Overlord",1,b).
identity("Baron Strucker, HYDRA Overlord",b).
printed("Baron Strucker, HYDRA Overlord",supertype(legendary)).
printed("Baron Strucker, HYDRA Overlord",type(creature)).
printed("Baron Strucker, HYDRA Overlord",subtype(creature,"Human")).
printed("Baron Strucker, HYDRA Overlord",subtype(creature,"Villain")).
printed("Baron Strucker, HYDRA Overlord",color(b)).
printed("Baron Strucker, HYDRA Overlord",ability(("Baron Strucker, HYDRA Overlord",1))).
ability(("Baron Strucker, HYDRA Overlord",1),static).
printed("Baron Strucker, HYDRA Overlord",ability(("Baron Strucker, HYDRA Overlord",2))).
ability(("Baron Strucker, HYDRA Overlord",2),triggered).
may_trigger(("Baron Strucker, HYDRA Overlord",2),enters(filter(except(battlefield(you),self),subtype(creature,"Villain")))).
instruction(("Baron Strucker, HYDRA Overlord",2),1,future,might(anything)).

card("Baron Von Count").
printed_size("Baron Von Count",3,3).
mana_value("Baron Von Count",3).
cost_symbol("Baron Von Count",1,b).
cost_symbol("Baron Von Count",2,r).
identity("Baron Von Count",b).
identity("Baron Von Count",r).
printed("Baron Von Count",supertype(legendary)).
printed("Baron Von Count",type(creature)).
printed("Baron Von Count",subtype(creature,"Human")).
printed("Baron Von Count",subtype(creature,"Villain")).
printed("Baron Von Count",color(b)).
printed("Baron Von Count",color(r)).
printed("Baron Von Count",ability(("Baron Von Count",1))).
ability(("Baron Von Count",1),static).
on_entering(("Baron Von Count",1)).
instruction(("Baron Von Count",1),1,self,might(counters)).
printed("Baron Von Count",ability(("Baron Von Count",2))).
ability(("Baron Von Count",2),triggered).
may_trigger(("Baron Von Count",2),cast(you,filter(self,anything))).
instruction(("Baron Von Count",2),1,self,might(counters)).
instruction(("Baron Von Count",2),1,self,might(presence)).
printed("Baron Von Count",ability(("Baron Von Count",3))).
ability(("Baron Von Count",3),triggered).
targeted(("Baron Von Count",3)).
may_trigger(("Baron Von Count",3),counters).
target(("Baron Von Count",3),1,1,1,player(everyone)).
instruction(("Baron Von Count",3),1,slot(1),move(destroy)).
instruction(("Baron Von Count",3),2,all,might(counters)).
instruction(("Baron Von Count",3),2,slot(1),might(counters)).

card("Barony Vampire").
legal("Barony Vampire").
printed_size("Barony Vampire",3,2).
mana_value("Barony Vampire",3).
cost_symbol("Barony Vampire",1,b).
identity("Barony Vampire",b).
printed("Barony Vampire",type(creature)).
printed("Barony Vampire",subtype(creature,"Vampire")).
printed("Barony Vampire",color(b)).

card("Barracks of the Thousand").
legal("Barracks of the Thousand").
mana_value("Barracks of the Thousand",4).
costless("Barracks of the Thousand").
identity("Barracks of the Thousand",w).
printed("Barracks of the Thousand",supertype(legendary)).
printed("Barracks of the Thousand",type(artifact)).
printed("Barracks of the Thousand",type(land)).
printed("Barracks of the Thousand",ability(("Barracks of the Thousand",1))).
ability(("Barracks of the Thousand",1),activated).
tap_cost(("Barracks of the Thousand",1)).
adds(("Barracks of the Thousand",1),mana(w,1)).
instruction(("Barracks of the Thousand",1),1,game,might(mana)).
printed("Barracks of the Thousand",ability(("Barracks of the Thousand",2))).
ability(("Barracks of the Thousand",2),triggered).
may_trigger(("Barracks of the Thousand",2),cast(you,filter(self,anything))).
instruction(("Barracks of the Thousand",2),1,game,might(newcomers)).
face_of("Barracks of the Thousand","Thousand Moons Smithy // Barracks of the Thousand",2).

card("Barrage of Boulders").
legal("Barrage of Boulders").
mana_value("Barrage of Boulders",3).
cost_symbol("Barrage of Boulders",1,r).
identity("Barrage of Boulders",r).
printed("Barrage of Boulders",type(sorcery)).
printed("Barrage of Boulders",color(r)).
printed("Barrage of Boulders",ability(("Barrage of Boulders",1))).
ability(("Barrage of Boulders",1),spell).
instruction(("Barrage of Boulders",1),1,each(filter(battlefield(opponents),type(creature))),damage(1)).

card("Barrage of Expendables").
legal("Barrage of Expendables").
mana_value("Barrage of Expendables",1).
cost_symbol("Barrage of Expendables",1,r).
identity("Barrage of Expendables",r).
printed("Barrage of Expendables",type(enchantment)).
printed("Barrage of Expendables",color(r)).
printed("Barrage of Expendables",ability(("Barrage of Expendables",1))).
ability(("Barrage of Expendables",1),activated).
targeted(("Barrage of Expendables",1)).
cost(("Barrage of Expendables",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Barrage of Expendables",1),1,1,1,any).
instruction(("Barrage of Expendables",1),1,slot(1),damage(1)).

card("Barrage Ogre").
legal("Barrage Ogre").
printed_size("Barrage Ogre",3,3).
mana_value("Barrage Ogre",5).
cost_symbol("Barrage Ogre",1,r).
cost_symbol("Barrage Ogre",2,r).
identity("Barrage Ogre",r).
printed("Barrage Ogre",type(creature)).
printed("Barrage Ogre",subtype(creature,"Ogre")).
printed("Barrage Ogre",subtype(creature,"Warrior")).
printed("Barrage Ogre",color(r)).
printed("Barrage Ogre",ability(("Barrage Ogre",1))).
ability(("Barrage Ogre",1),activated).
tap_cost(("Barrage Ogre",1)).
targeted(("Barrage Ogre",1)).
cost(("Barrage Ogre",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
target(("Barrage Ogre",1),1,1,1,any).
instruction(("Barrage Ogre",1),1,slot(1),damage(2)).

card("Barrage Tyrant").
legal("Barrage Tyrant").
printed_size("Barrage Tyrant",5,3).
mana_value("Barrage Tyrant",5).
cost_symbol("Barrage Tyrant",1,r).
identity("Barrage Tyrant",r).
printed("Barrage Tyrant",type(creature)).
printed("Barrage Tyrant",subtype(creature,"Eldrazi")).
printed("Barrage Tyrant",keyword("devoid")).
printed("Barrage Tyrant",ability(("Barrage Tyrant",1))).
ability(("Barrage Tyrant",1),activated).
targeted(("Barrage Tyrant",1)).
cost(("Barrage Tyrant",1),give(sacrifice,1,filter(except(battlefield(everyone),self),both(non(at_least(color_count,1)),type(creature))))).
target(("Barrage Tyrant",1),1,1,1,any).
instruction(("Barrage Tyrant",1),1,slot(1),might(damage)).
instruction(("Barrage Tyrant",1),1,game,might(life)).

card("Barrel Down Sokenzan").
legal("Barrel Down Sokenzan").
mana_value("Barrel Down Sokenzan",3).
cost_symbol("Barrel Down Sokenzan",1,r).
identity("Barrel Down Sokenzan",r).
printed("Barrel Down Sokenzan",type(instant)).
printed("Barrel Down Sokenzan",subtype(instant,"Arcane")).
printed("Barrel Down Sokenzan",color(r)).
printed("Barrel Down Sokenzan",ability(("Barrel Down Sokenzan",1))).
ability(("Barrel Down Sokenzan",1),spell).
targeted(("Barrel Down Sokenzan",1)).
target(("Barrel Down Sokenzan",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Barrel Down Sokenzan",1),1,all,might(presence)).
instruction(("Barrel Down Sokenzan",1),1,game,might(cards)).
instruction(("Barrel Down Sokenzan",1),1,slot(1),might(damage)).
instruction(("Barrel Down Sokenzan",1),1,game,might(life)).

card("Barreling Attack").
legal("Barreling Attack").
mana_value("Barreling Attack",4).
cost_symbol("Barreling Attack",1,r).
cost_symbol("Barreling Attack",2,r).
identity("Barreling Attack",r).
printed("Barreling Attack",type(instant)).
printed("Barreling Attack",color(r)).
printed("Barreling Attack",ability(("Barreling Attack",1))).
ability(("Barreling Attack",1),spell).
targeted(("Barreling Attack",1)).
lasting(("Barreling Attack",1)).
unmodelled(("Barreling Attack",1),keyword("trample"),filter(target,anything)).
unmodelled(("Barreling Attack",1),size,filter(target,anything)).
target(("Barreling Attack",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Barreling Attack",1),1,slot(1),grant("trample")).
instruction(("Barreling Attack",1),2,future,might(size)).

card("Barrels of Blasting Jelly").
mana_value("Barrels of Blasting Jelly",1).
printed("Barrels of Blasting Jelly",type(artifact)).
printed("Barrels of Blasting Jelly",ability(("Barrels of Blasting Jelly",1))).
ability(("Barrels of Blasting Jelly",1),activated).
adds(("Barrels of Blasting Jelly",1),mana(any_color,1)).
restriction(("Barrels of Blasting Jelly",1),each_turn(1)).
instruction(("Barrels of Blasting Jelly",1),1,game,might(mana)).
printed("Barrels of Blasting Jelly",ability(("Barrels of Blasting Jelly",2))).
ability(("Barrels of Blasting Jelly",2),activated).
tap_cost(("Barrels of Blasting Jelly",2)).
targeted(("Barrels of Blasting Jelly",2)).
cost(("Barrels of Blasting Jelly",2),give(sacrifice,1,filter(self,anything))).
target(("Barrels of Blasting Jelly",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Barrels of Blasting Jelly",2),1,slot(1),damage(5)).

card("Barren Glory").
legal("Barren Glory").
mana_value("Barren Glory",6).
cost_symbol("Barren Glory",1,w).
cost_symbol("Barren Glory",2,w).
identity("Barren Glory",w).
printed("Barren Glory",type(enchantment)).
printed("Barren Glory",color(w)).
printed("Barren Glory",ability(("Barren Glory",1))).
ability(("Barren Glory",1),triggered).
may_trigger(("Barren Glory",1),turn_begins(you)).
triggers_if(("Barren Glory",1),unknown).
instruction(("Barren Glory",1),1,game,might(rules)).

card("Barren Moor").
legal("Barren Moor").
identity("Barren Moor",b).
printed("Barren Moor",type(land)).
printed("Barren Moor",keyword("cycling")).
printed("Barren Moor",ability(("Barren Moor",1))).
ability(("Barren Moor",1),static).
on_entering(("Barren Moor",1)).
instruction(("Barren Moor",1),1,self,tap).
printed("Barren Moor",ability(("Barren Moor",2))).
ability(("Barren Moor",2),activated).
tap_cost(("Barren Moor",2)).
adds(("Barren Moor",2),mana(b,1)).
instruction(("Barren Moor",2),1,game,might(mana)).
printed("Barren Moor",ability(("Barren Moor",3))).
ability(("Barren Moor",3),activated).
cost(("Barren Moor",3),give(discard,1,filter(self,anything))).
restriction(("Barren Moor",3),elsewhere).

card("Barrensteppe Siege").
legal("Barrensteppe Siege").
mana_value("Barrensteppe Siege",4).
cost_symbol("Barrensteppe Siege",1,w).
cost_symbol("Barrensteppe Siege",2,b).
identity("Barrensteppe Siege",w).
identity("Barrensteppe Siege",b).
printed("Barrensteppe Siege",type(enchantment)).
printed("Barrensteppe Siege",color(w)).
printed("Barrensteppe Siege",color(b)).
choice("Barrensteppe Siege",mode,value("abzan")).
choice("Barrensteppe Siege",mode,value("mardu")).
printed("Barrensteppe Siege",ability(("Barrensteppe Siege",1))).
ability(("Barrensteppe Siege",1),static).
printed("Barrensteppe Siege",ability(("Barrensteppe Siege",2))).
ability(("Barrensteppe Siege",2),static).
ability(("Barrensteppe Siege",4),triggered).
may_trigger(("Barrensteppe Siege",4),turn_ends(you)).
instruction(("Barrensteppe Siege",4),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).
continuous(("Barrensteppe Siege",2),1,filter(self,anything),chose(mode,"abzan")).
change(("Barrensteppe Siege",2),1,add(ability(("Barrensteppe Siege",4)))).
printed("Barrensteppe Siege",ability(("Barrensteppe Siege",3))).
ability(("Barrensteppe Siege",3),static).
ability(("Barrensteppe Siege",5),triggered).
may_trigger(("Barrensteppe Siege",5),turn_ends(you)).
triggers_if(("Barrensteppe Siege",5),unknown).
instruction(("Barrensteppe Siege",5),1,each(filter(battlefield(opponents),type(creature))),might(presence)).
instruction(("Barrensteppe Siege",5),1,game,might(cards)).
continuous(("Barrensteppe Siege",3),1,filter(self,anything),chose(mode,"mardu")).
change(("Barrensteppe Siege",3),1,add(ability(("Barrensteppe Siege",5)))).

card("Barrenton Cragtreads").
legal("Barrenton Cragtreads").
printed_size("Barrenton Cragtreads",3,3).
mana_value("Barrenton Cragtreads",4).
cost_symbol("Barrenton Cragtreads",1,w).
cost_symbol("Barrenton Cragtreads",1,u).
cost_symbol("Barrenton Cragtreads",2,w).
cost_symbol("Barrenton Cragtreads",2,u).
identity("Barrenton Cragtreads",w).
identity("Barrenton Cragtreads",u).
printed("Barrenton Cragtreads",type(creature)).
printed("Barrenton Cragtreads",subtype(creature,"Kithkin")).
printed("Barrenton Cragtreads",subtype(creature,"Scout")).
printed("Barrenton Cragtreads",color(w)).
printed("Barrenton Cragtreads",color(u)).
printed("Barrenton Cragtreads",ability(("Barrenton Cragtreads",1))).
ability(("Barrenton Cragtreads",1),static).

card("Barrenton Medic").
legal("Barrenton Medic").
printed_size("Barrenton Medic",0,4).
mana_value("Barrenton Medic",5).
cost_symbol("Barrenton Medic",1,w).
identity("Barrenton Medic",w).
printed("Barrenton Medic",type(creature)).
printed("Barrenton Medic",subtype(creature,"Kithkin")).
printed("Barrenton Medic",subtype(creature,"Cleric")).
printed("Barrenton Medic",color(w)).
printed("Barrenton Medic",ability(("Barrenton Medic",1))).
ability(("Barrenton Medic",1),activated).
tap_cost(("Barrenton Medic",1)).
targeted(("Barrenton Medic",1)).
target(("Barrenton Medic",1),1,1,1,any).
instruction(("Barrenton Medic",1),1,future,might(shield)).
printed("Barrenton Medic",ability(("Barrenton Medic",2))).
ability(("Barrenton Medic",2),activated).
cost(("Barrenton Medic",2),put("-1/-1",1)).
instruction(("Barrenton Medic",2),1,self,untap).

card("Barret, Avalanche Leader").
legal("Barret, Avalanche Leader").
printed_size("Barret, Avalanche Leader",4,4).
mana_value("Barret, Avalanche Leader",4).
cost_symbol("Barret, Avalanche Leader",1,r).
cost_symbol("Barret, Avalanche Leader",2,g).
identity("Barret, Avalanche Leader",r).
identity("Barret, Avalanche Leader",g).
printed("Barret, Avalanche Leader",supertype(legendary)).
printed("Barret, Avalanche Leader",type(creature)).
printed("Barret, Avalanche Leader",subtype(creature,"Human")).
printed("Barret, Avalanche Leader",subtype(creature,"Rebel")).
printed("Barret, Avalanche Leader",color(r)).
printed("Barret, Avalanche Leader",color(g)).
printed("Barret, Avalanche Leader",keyword("reach")).
printed("Barret, Avalanche Leader",ability(("Barret, Avalanche Leader",1))).
ability(("Barret, Avalanche Leader",1),triggered).
triggers(("Barret, Avalanche Leader",1),enters(filter(battlefield(you),subtype(artifact,"Equipment")))).
instruction(("Barret, Avalanche Leader",1),1,game,might(newcomers)).
printed("Barret, Avalanche Leader",ability(("Barret, Avalanche Leader",2))).
ability(("Barret, Avalanche Leader",2),triggered).
targeted(("Barret, Avalanche Leader",2)).
may_trigger(("Barret, Avalanche Leader",2),turn_ends(you)).
target(("Barret, Avalanche Leader",2),1,0,1,permanent(filter(battlefield(you),subtype(artifact,"Equipment")))).
target(("Barret, Avalanche Leader",2),2,1,1,permanent(filter(battlefield(you),subtype(creature,"Rebel")))).
instruction(("Barret, Avalanche Leader",2),1,all,might(traits)).
instruction(("Barret, Avalanche Leader",2),1,all,might(size)).
instruction(("Barret, Avalanche Leader",2),1,all,might(presence)).

card("Barret Wallace").
legal("Barret Wallace").
printed_size("Barret Wallace",4,4).
mana_value("Barret Wallace",4).
cost_symbol("Barret Wallace",1,r).
identity("Barret Wallace",r).
printed("Barret Wallace",supertype(legendary)).
printed("Barret Wallace",type(creature)).
printed("Barret Wallace",subtype(creature,"Human")).
printed("Barret Wallace",subtype(creature,"Rebel")).
printed("Barret Wallace",color(r)).
printed("Barret Wallace",keyword("reach")).
printed("Barret Wallace",ability(("Barret Wallace",1))).
ability(("Barret Wallace",1),triggered).

card("Barricade Breaker").
legal("Barricade Breaker").
printed_size("Barricade Breaker",7,5).
mana_value("Barricade Breaker",7).
printed("Barricade Breaker",type(artifact)).
printed("Barricade Breaker",type(creature)).
printed("Barricade Breaker",subtype(creature,"Juggernaut")).
printed("Barricade Breaker",keyword("improvise")).
printed("Barricade Breaker",ability(("Barricade Breaker",1))).
ability(("Barricade Breaker",1),static).

card("Barrier Breach").
legal("Barrier Breach").
mana_value("Barrier Breach",3).
cost_symbol("Barrier Breach",1,g).
identity("Barrier Breach",g).
printed("Barrier Breach",type(instant)).
printed("Barrier Breach",color(g)).
printed("Barrier Breach",keyword("cycling")).
printed("Barrier Breach",ability(("Barrier Breach",1))).
ability(("Barrier Breach",1),spell).
targeted(("Barrier Breach",1)).
target(("Barrier Breach",1),1,0,3,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Barrier Breach",1),1,slot(1),move(exile)).
printed("Barrier Breach",ability(("Barrier Breach",2))).
ability(("Barrier Breach",2),activated).
cost(("Barrier Breach",2),give(discard,1,filter(self,anything))).
restriction(("Barrier Breach",2),elsewhere).

card("Barrier of Bones").
legal("Barrier of Bones").
printed_size("Barrier of Bones",0,3).
mana_value("Barrier of Bones",1).
cost_symbol("Barrier of Bones",1,b).
identity("Barrier of Bones",b).
printed("Barrier of Bones",type(creature)).
printed("Barrier of Bones",subtype(creature,"Skeleton")).
printed("Barrier of Bones",subtype(creature,"Wall")).
printed("Barrier of Bones",color(b)).
printed("Barrier of Bones",keyword("defender")).
printed("Barrier of Bones",ability(("Barrier of Bones",1))).
ability(("Barrier of Bones",1),triggered).
triggers(("Barrier of Bones",1),enters(filter(self,anything))).
instruction(("Barrier of Bones",1),1,game,might(cards)).

card("Barrin").
printed("Barrin",type(vanguard)).
printed("Barrin",ability(("Barrin",1))).
ability(("Barrin",1),activated).
targeted(("Barrin",1)).
cost(("Barrin",1),give(sacrifice,1,filter(battlefield(everyone),anything))).
target(("Barrin",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Barrin",1),1,slot(1),move(bounce)).

card("Barrin, Master Wizard").
legal("Barrin, Master Wizard").
printed_size("Barrin, Master Wizard",1,1).
mana_value("Barrin, Master Wizard",3).
cost_symbol("Barrin, Master Wizard",1,u).
cost_symbol("Barrin, Master Wizard",2,u).
identity("Barrin, Master Wizard",u).
printed("Barrin, Master Wizard",supertype(legendary)).
printed("Barrin, Master Wizard",type(creature)).
printed("Barrin, Master Wizard",subtype(creature,"Human")).
printed("Barrin, Master Wizard",subtype(creature,"Wizard")).
printed("Barrin, Master Wizard",color(u)).
printed("Barrin, Master Wizard",ability(("Barrin, Master Wizard",1))).
ability(("Barrin, Master Wizard",1),activated).
targeted(("Barrin, Master Wizard",1)).
cost(("Barrin, Master Wizard",1),give(sacrifice,1,filter(battlefield(everyone),anything))).
target(("Barrin, Master Wizard",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Barrin, Master Wizard",1),1,slot(1),move(bounce)).

card("Barrin, Tolarian Archmage").
legal("Barrin, Tolarian Archmage").
printed_size("Barrin, Tolarian Archmage",2,2).
mana_value("Barrin, Tolarian Archmage",3).
cost_symbol("Barrin, Tolarian Archmage",1,u).
cost_symbol("Barrin, Tolarian Archmage",2,u).
identity("Barrin, Tolarian Archmage",u).
printed("Barrin, Tolarian Archmage",supertype(legendary)).
printed("Barrin, Tolarian Archmage",type(creature)).
printed("Barrin, Tolarian Archmage",subtype(creature,"Human")).
printed("Barrin, Tolarian Archmage",subtype(creature,"Wizard")).
printed("Barrin, Tolarian Archmage",color(u)).
printed("Barrin, Tolarian Archmage",ability(("Barrin, Tolarian Archmage",1))).
ability(("Barrin, Tolarian Archmage",1),triggered).
targeted(("Barrin, Tolarian Archmage",1)).
triggers(("Barrin, Tolarian Archmage",1),enters(filter(self,anything))).
target(("Barrin, Tolarian Archmage",1),1,0,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target_limit(("Barrin, Tolarian Archmage",1),1,not_source).
instruction(("Barrin, Tolarian Archmage",1),1,slot(1),move(bounce)).
printed("Barrin, Tolarian Archmage",ability(("Barrin, Tolarian Archmage",2))).
ability(("Barrin, Tolarian Archmage",2),triggered).
may_trigger(("Barrin, Tolarian Archmage",2),turn_ends(you)).
triggers_if(("Barrin, Tolarian Archmage",2),unknown).
instruction(("Barrin, Tolarian Archmage",2),1,game,draw).

card("Barrin's Codex").
legal("Barrin's Codex").
mana_value("Barrin's Codex",4).
printed("Barrin's Codex",type(artifact)).
printed("Barrin's Codex",subtype(artifact,"Book")).
printed("Barrin's Codex",ability(("Barrin's Codex",1))).
ability(("Barrin's Codex",1),triggered).
may_trigger(("Barrin's Codex",1),turn_begins(you)).
instruction(("Barrin's Codex",1),1,self,might(counters)).
printed("Barrin's Codex",ability(("Barrin's Codex",2))).
ability(("Barrin's Codex",2),activated).
tap_cost(("Barrin's Codex",2)).
cost(("Barrin's Codex",2),give(sacrifice,1,filter(self,anything))).
instruction(("Barrin's Codex",2),1,game,might(cards)).

card("Barrin's Spite").
legal("Barrin's Spite").
mana_value("Barrin's Spite",4).
cost_symbol("Barrin's Spite",1,u).
cost_symbol("Barrin's Spite",2,b).
identity("Barrin's Spite",u).
identity("Barrin's Spite",b).
printed("Barrin's Spite",type(sorcery)).
printed("Barrin's Spite",color(u)).
printed("Barrin's Spite",color(b)).
printed("Barrin's Spite",ability(("Barrin's Spite",1))).
ability(("Barrin's Spite",1),spell).
targeted(("Barrin's Spite",1)).
target(("Barrin's Spite",1),1,2,2,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Barrin's Spite",1),1,slot(1),might(presence)).
instruction(("Barrin's Spite",1),1,game,might(cards)).

card("Barrin's Unmaking").
legal("Barrin's Unmaking").
mana_value("Barrin's Unmaking",2).
cost_symbol("Barrin's Unmaking",1,u).
identity("Barrin's Unmaking",u).
printed("Barrin's Unmaking",type(instant)).
printed("Barrin's Unmaking",color(u)).
printed("Barrin's Unmaking",ability(("Barrin's Unmaking",1))).
ability(("Barrin's Unmaking",1),spell).
targeted(("Barrin's Unmaking",1)).
target(("Barrin's Unmaking",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Barrin's Unmaking",1),1,all,might(presence)).
instruction(("Barrin's Unmaking",1),1,game,might(cards)).

card("Barroom Brawl").
legal("Barroom Brawl").
mana_value("Barroom Brawl",2).
cost_symbol("Barroom Brawl",1,g).
identity("Barroom Brawl",g).
printed("Barroom Brawl",type(sorcery)).
printed("Barroom Brawl",color(g)).
printed("Barroom Brawl",ability(("Barroom Brawl",1))).
ability(("Barroom Brawl",1),spell).
targeted(("Barroom Brawl",1)).
target(("Barroom Brawl",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Barroom Brawl",1),2,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Barroom Brawl",1),1,future,might(anything)).

card("Barrow-Blade").
legal("Barrow-Blade").
mana_value("Barrow-Blade",1).
printed("Barrow-Blade",type(artifact)).
printed("Barrow-Blade",subtype(artifact,"Equipment")).
printed("Barrow-Blade",keyword("equip")).
printed("Barrow-Blade",ability(("Barrow-Blade",1))).
ability(("Barrow-Blade",1),static).
continuous(("Barrow-Blade",1),1,filter(attached,anything),always).
change(("Barrow-Blade",1),1,boost(1,1)).
printed("Barrow-Blade",ability(("Barrow-Blade",2))).
ability(("Barrow-Blade",2),triggered).
lasting(("Barrow-Blade",2)).
continuous(("Barrow-Blade",2),1,filter(target,anything),always).
change(("Barrow-Blade",2),1,clear(abilities)).
printed("Barrow-Blade",ability(("Barrow-Blade",3))).
ability(("Barrow-Blade",3),activated).
targeted(("Barrow-Blade",3)).
target(("Barrow-Blade",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Barrow-Blade",3),1,slot(1),attach).

card("Barrow Ghoul").
legal("Barrow Ghoul").
printed_size("Barrow Ghoul",4,4).
mana_value("Barrow Ghoul",2).
cost_symbol("Barrow Ghoul",1,b).
identity("Barrow Ghoul",b).
printed("Barrow Ghoul",type(creature)).
printed("Barrow Ghoul",subtype(creature,"Zombie")).
printed("Barrow Ghoul",color(b)).
printed("Barrow Ghoul",ability(("Barrow Ghoul",1))).
ability(("Barrow Ghoul",1),triggered).
may_trigger(("Barrow Ghoul",1),turn_begins(you)).
instruction(("Barrow Ghoul",1),1,self,might(presence)).
instruction(("Barrow Ghoul",1),1,game,might(cards)).

card("Barrow Naughty").
legal("Barrow Naughty").
printed_size("Barrow Naughty",1,3).
mana_value("Barrow Naughty",2).
cost_symbol("Barrow Naughty",1,b).
identity("Barrow Naughty",b).
printed("Barrow Naughty",type(creature)).
printed("Barrow Naughty",subtype(creature,"Faerie")).
printed("Barrow Naughty",color(b)).
printed("Barrow Naughty",keyword("flying")).
printed("Barrow Naughty",ability(("Barrow Naughty",1))).
ability(("Barrow Naughty",1),static).
continuous(("Barrow Naughty",1),1,filter(self,anything),exists(filter(except(battlefield(you),self),subtype(creature,"Faerie")))).
change(("Barrow Naughty",1),1,add(keyword("lifelink"))).
printed("Barrow Naughty",ability(("Barrow Naughty",2))).
ability(("Barrow Naughty",2),activated).
lasting(("Barrow Naughty",2)).
on_source(("Barrow Naughty",2)).
continuous(("Barrow Naughty",2),1,filter(target,anything),always).
change(("Barrow Naughty",2),1,boost(1,0)).
instruction(("Barrow Naughty",2),1,self,boost(1,0)).

card("Barrow Witches").
legal("Barrow Witches").
printed_size("Barrow Witches",3,4).
mana_value("Barrow Witches",5).
cost_symbol("Barrow Witches",1,b).
identity("Barrow Witches",b).
printed("Barrow Witches",type(creature)).
printed("Barrow Witches",subtype(creature,"Human")).
printed("Barrow Witches",subtype(creature,"Warlock")).
printed("Barrow Witches",color(b)).
printed("Barrow Witches",ability(("Barrow Witches",1))).
ability(("Barrow Witches",1),triggered).
targeted(("Barrow Witches",1)).
triggers(("Barrow Witches",1),enters(filter(self,anything))).
target(("Barrow Witches",1),1,1,1,card(filter(graveyard(you),subtype(creature,"Knight")))).
instruction(("Barrow Witches",1),1,slot(1),might(presence)).
instruction(("Barrow Witches",1),1,game,might(cards)).

card("Barrowgoyf").
legal("Barrowgoyf").
printed_size("Barrowgoyf",0,1).
mana_value("Barrowgoyf",3).
cost_symbol("Barrowgoyf",1,b).
identity("Barrowgoyf",b).
printed("Barrowgoyf",type(creature)).
printed("Barrowgoyf",subtype(creature,"Lhurgoyf")).
printed("Barrowgoyf",color(b)).
printed("Barrowgoyf",keyword("deathtouch")).
printed("Barrowgoyf",keyword("lifelink")).
printed("Barrowgoyf",ability(("Barrowgoyf",1))).
ability(("Barrowgoyf",1),static).
continuous(("Barrowgoyf",1),1,filter(self,anything),always).
change(("Barrowgoyf",1),1,define_size(variety(card_types,filter(graveyard(everyone),anything)),sum(variety(card_types,filter(graveyard(everyone),anything)),1))).
printed("Barrowgoyf",ability(("Barrowgoyf",2))).
ability(("Barrowgoyf",2),triggered).
frail("Barrowgoyf").

card("Barrowin of Clan Undurr").
legal("Barrowin of Clan Undurr").
printed_size("Barrowin of Clan Undurr",3,3).
mana_value("Barrowin of Clan Undurr",4).
cost_symbol("Barrowin of Clan Undurr",1,w).
cost_symbol("Barrowin of Clan Undurr",2,b).
identity("Barrowin of Clan Undurr",w).
identity("Barrowin of Clan Undurr",b).
printed("Barrowin of Clan Undurr",supertype(legendary)).
printed("Barrowin of Clan Undurr",type(creature)).
printed("Barrowin of Clan Undurr",subtype(creature,"Dwarf")).
printed("Barrowin of Clan Undurr",subtype(creature,"Cleric")).
printed("Barrowin of Clan Undurr",color(w)).
printed("Barrowin of Clan Undurr",color(b)).
printed("Barrowin of Clan Undurr",ability(("Barrowin of Clan Undurr",1))).
ability(("Barrowin of Clan Undurr",1),triggered).
triggers(("Barrowin of Clan Undurr",1),enters(filter(self,anything))).
instruction(("Barrowin of Clan Undurr",1),1,future,might(anything)).
printed("Barrowin of Clan Undurr",ability(("Barrowin of Clan Undurr",2))).
ability(("Barrowin of Clan Undurr",2),triggered).

card("Barry's Land").
printed("Barry's Land",supertype(basic)).
printed("Barry's Land",type(land)).
printed("Barry's Land",subtype(land,"Cloud")).
printed("Barry's Land",ability(("Barry's Land",1))).
ability(("Barry's Land",1),activated).
tap_cost(("Barry's Land",1)).
adds(("Barry's Land",1),mana(c,1)).
instruction(("Barry's Land",1),1,game,might(mana)).

card("Bartel Runeaxe").
legal("Bartel Runeaxe").
printed_size("Bartel Runeaxe",6,5).
mana_value("Bartel Runeaxe",6).
cost_symbol("Bartel Runeaxe",1,b).
cost_symbol("Bartel Runeaxe",2,r).
cost_symbol("Bartel Runeaxe",3,g).
identity("Bartel Runeaxe",b).
identity("Bartel Runeaxe",r).
identity("Bartel Runeaxe",g).
printed("Bartel Runeaxe",supertype(legendary)).
printed("Bartel Runeaxe",type(creature)).
printed("Bartel Runeaxe",subtype(creature,"Giant")).
printed("Bartel Runeaxe",subtype(creature,"Warrior")).
printed("Bartel Runeaxe",color(b)).
printed("Bartel Runeaxe",color(r)).
printed("Bartel Runeaxe",color(g)).
printed("Bartel Runeaxe",keyword("vigilance")).
printed("Bartel Runeaxe",ability(("Bartel Runeaxe",1))).
ability(("Bartel Runeaxe",1),static).
governs(("Bartel Runeaxe",1),unread(targeting),filter(self,anything),always).

card("Barter in Blood").
legal("Barter in Blood").
mana_value("Barter in Blood",4).
cost_symbol("Barter in Blood",1,b).
cost_symbol("Barter in Blood",2,b).
identity("Barter in Blood",b).
printed("Barter in Blood",type(sorcery)).
printed("Barter in Blood",color(b)).
printed("Barter in Blood",ability(("Barter in Blood",1))).
ability(("Barter in Blood",1),spell).
instruction(("Barter in Blood",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Barter in Blood",1),1,game,might(cards)).

card("Bartered Cow").
legal("Bartered Cow").
printed_size("Bartered Cow",3,3).
mana_value("Bartered Cow",4).
cost_symbol("Bartered Cow",1,w).
identity("Bartered Cow",w).
printed("Bartered Cow",type(creature)).
printed("Bartered Cow",subtype(creature,"Ox")).
printed("Bartered Cow",color(w)).
printed("Bartered Cow",ability(("Bartered Cow",1))).
ability(("Bartered Cow",1),triggered).
triggers(("Bartered Cow",1),dies(filter(self,anything))).
may_trigger(("Bartered Cow",1),cards).
instruction(("Bartered Cow",1),1,game,might(newcomers)).

card("Bartizan Bats").
legal("Bartizan Bats").
printed_size("Bartizan Bats",3,1).
mana_value("Bartizan Bats",4).
cost_symbol("Bartizan Bats",1,b).
identity("Bartizan Bats",b).
printed("Bartizan Bats",type(creature)).
printed("Bartizan Bats",subtype(creature,"Bat")).
printed("Bartizan Bats",color(b)).
printed("Bartizan Bats",keyword("flying")).

card("Bartolomé del Presidio").
legal("Bartolomé del Presidio").
printed_size("Bartolomé del Presidio",2,1).
mana_value("Bartolomé del Presidio",2).
cost_symbol("Bartolomé del Presidio",1,w).
cost_symbol("Bartolomé del Presidio",2,b).
identity("Bartolomé del Presidio",w).
identity("Bartolomé del Presidio",b).
printed("Bartolomé del Presidio",supertype(legendary)).
printed("Bartolomé del Presidio",type(creature)).
printed("Bartolomé del Presidio",subtype(creature,"Vampire")).
printed("Bartolomé del Presidio",subtype(creature,"Knight")).
printed("Bartolomé del Presidio",color(w)).
printed("Bartolomé del Presidio",color(b)).
printed("Bartolomé del Presidio",ability(("Bartolomé del Presidio",1))).
ability(("Bartolomé del Presidio",1),activated).
cost(("Bartolomé del Presidio",1),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(creature),type(artifact))))).
instruction(("Bartolomé del Presidio",1),1,self,put("+1/+1",1)).

card("Bartz and Boko").
legal("Bartz and Boko").
printed_size("Bartz and Boko",4,3).
mana_value("Bartz and Boko",5).
cost_symbol("Bartz and Boko",1,g).
cost_symbol("Bartz and Boko",2,g).
identity("Bartz and Boko",g).
printed("Bartz and Boko",supertype(legendary)).
printed("Bartz and Boko",type(creature)).
printed("Bartz and Boko",subtype(creature,"Human")).
printed("Bartz and Boko",subtype(creature,"Bird")).
printed("Bartz and Boko",color(g)).
printed("Bartz and Boko",keyword("affinity")).
printed("Bartz and Boko",ability(("Bartz and Boko",1))).
ability(("Bartz and Boko",1),triggered).
targeted(("Bartz and Boko",1)).
triggers(("Bartz and Boko",1),enters(filter(self,anything))).
target(("Bartz and Boko",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Bartz and Boko",1),1,all,might(damage)).
instruction(("Bartz and Boko",1),1,game,might(life)).

card("Baru, Fist of Krosa").
legal("Baru, Fist of Krosa").
printed_size("Baru, Fist of Krosa",4,4).
mana_value("Baru, Fist of Krosa",5).
cost_symbol("Baru, Fist of Krosa",1,g).
cost_symbol("Baru, Fist of Krosa",2,g).
identity("Baru, Fist of Krosa",g).
printed("Baru, Fist of Krosa",supertype(legendary)).
printed("Baru, Fist of Krosa",type(creature)).
printed("Baru, Fist of Krosa",subtype(creature,"Human")).
printed("Baru, Fist of Krosa",subtype(creature,"Druid")).
printed("Baru, Fist of Krosa",color(g)).
printed("Baru, Fist of Krosa",ability(("Baru, Fist of Krosa",1))).
ability(("Baru, Fist of Krosa",1),triggered).
lasting(("Baru, Fist of Krosa",1)).
continuous(("Baru, Fist of Krosa",1),1,filter(battlefield(you),both(color(g),type(creature))),always).
change(("Baru, Fist of Krosa",1),1,boost(1,1)).
change(("Baru, Fist of Krosa",1),1,add(keyword("trample"))).
triggers(("Baru, Fist of Krosa",1),enters(filter(battlefield(everyone),subtype(land,"Forest")))).
instruction(("Baru, Fist of Krosa",1),1,each(filter(battlefield(you),both(color(g),type(creature)))),boost(1,1)).
instruction(("Baru, Fist of Krosa",1),1,each(filter(battlefield(you),both(color(g),type(creature)))),grant("trample")).
printed("Baru, Fist of Krosa",ability(("Baru, Fist of Krosa",2))).
ability(("Baru, Fist of Krosa",2),activated).
cost(("Baru, Fist of Krosa",2),unknown).
instruction(("Baru, Fist of Krosa",2),1,game,might(newcomers)).

card("Baru, Wurmspeaker").
legal("Baru, Wurmspeaker").
printed_size("Baru, Wurmspeaker",3,3).
mana_value("Baru, Wurmspeaker",4).
cost_symbol("Baru, Wurmspeaker",1,g).
cost_symbol("Baru, Wurmspeaker",2,g).
identity("Baru, Wurmspeaker",g).
printed("Baru, Wurmspeaker",supertype(legendary)).
printed("Baru, Wurmspeaker",type(creature)).
printed("Baru, Wurmspeaker",subtype(creature,"Human")).
printed("Baru, Wurmspeaker",subtype(creature,"Druid")).
printed("Baru, Wurmspeaker",color(g)).
printed("Baru, Wurmspeaker",ability(("Baru, Wurmspeaker",1))).
ability(("Baru, Wurmspeaker",1),static).
continuous(("Baru, Wurmspeaker",1),1,filter(battlefield(you),subtype(creature,"Wurm")),always).
change(("Baru, Wurmspeaker",1),1,boost(2,2)).
change(("Baru, Wurmspeaker",1),1,add(keyword("trample"))).
printed("Baru, Wurmspeaker",ability(("Baru, Wurmspeaker",2))).
ability(("Baru, Wurmspeaker",2),activated).
tap_cost(("Baru, Wurmspeaker",2)).
instruction(("Baru, Wurmspeaker",2),1,game,might(newcomers)).

card("Basal Sliver").
legal("Basal Sliver").
printed_size("Basal Sliver",2,2).
mana_value("Basal Sliver",3).
cost_symbol("Basal Sliver",1,b).
identity("Basal Sliver",b).
printed("Basal Sliver",type(creature)).
printed("Basal Sliver",subtype(creature,"Sliver")).
printed("Basal Sliver",color(b)).
printed("Basal Sliver",ability(("Basal Sliver",1))).
ability(("Basal Sliver",1),static).
ability(("Basal Sliver",2),activated).
adds(("Basal Sliver",2),mana(b,2)).
sacrifices_source(("Basal Sliver",2)).
cost(("Basal Sliver",2),give(sacrifice,1,filter(self,anything))).
instruction(("Basal Sliver",2),1,game,might(mana)).
continuous(("Basal Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Basal Sliver",1),1,add(ability(("Basal Sliver",2)))).

card("Basal Thrull").
legal("Basal Thrull").
printed_size("Basal Thrull",1,2).
mana_value("Basal Thrull",2).
cost_symbol("Basal Thrull",1,b).
cost_symbol("Basal Thrull",2,b).
identity("Basal Thrull",b).
printed("Basal Thrull",type(creature)).
printed("Basal Thrull",subtype(creature,"Thrull")).
printed("Basal Thrull",color(b)).
printed("Basal Thrull",ability(("Basal Thrull",1))).
ability(("Basal Thrull",1),activated).
tap_cost(("Basal Thrull",1)).
adds(("Basal Thrull",1),mana(b,2)).
sacrifices_source(("Basal Thrull",1)).
cost(("Basal Thrull",1),give(sacrifice,1,filter(self,anything))).
instruction(("Basal Thrull",1),1,game,might(mana)).

card("Basalt Gargoyle").
legal("Basalt Gargoyle").
printed_size("Basalt Gargoyle",3,2).
mana_value("Basalt Gargoyle",3).
cost_symbol("Basalt Gargoyle",1,r).
identity("Basalt Gargoyle",r).
printed("Basalt Gargoyle",type(creature)).
printed("Basalt Gargoyle",subtype(creature,"Gargoyle")).
printed("Basalt Gargoyle",color(r)).
printed("Basalt Gargoyle",keyword("flying")).
printed("Basalt Gargoyle",keyword("echo")).
printed("Basalt Gargoyle",ability(("Basalt Gargoyle",1))).
ability(("Basalt Gargoyle",1),activated).
lasting(("Basalt Gargoyle",1)).
on_source(("Basalt Gargoyle",1)).
continuous(("Basalt Gargoyle",1),1,filter(target,anything),always).
change(("Basalt Gargoyle",1),1,boost(0,1)).
instruction(("Basalt Gargoyle",1),1,self,boost(0,1)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Basalt Golem").
legal("Basalt Golem").
printed_size("Basalt Golem",2,4).
mana_value("Basalt Golem",5).
printed("Basalt Golem",type(artifact)).
printed("Basalt Golem",type(creature)).
printed("Basalt Golem",subtype(creature,"Golem")).
printed("Basalt Golem",ability(("Basalt Golem",1))).
ability(("Basalt Golem",1),static).
printed("Basalt Golem",ability(("Basalt Golem",2))).
ability(("Basalt Golem",2),triggered).

card("Basalt Monolith").
legal("Basalt Monolith").
mana_value("Basalt Monolith",3).
printed("Basalt Monolith",type(artifact)).
printed("Basalt Monolith",ability(("Basalt Monolith",1))).
ability(("Basalt Monolith",1),static).
governs(("Basalt Monolith",1),stays_tapped,filter(self,anything),always).
printed("Basalt Monolith",ability(("Basalt Monolith",2))).
ability(("Basalt Monolith",2),activated).
tap_cost(("Basalt Monolith",2)).
adds(("Basalt Monolith",2),mana(c,3)).
instruction(("Basalt Monolith",2),1,game,might(mana)).
printed("Basalt Monolith",ability(("Basalt Monolith",3))).
ability(("Basalt Monolith",3),activated).
instruction(("Basalt Monolith",3),1,self,untap).

card("Basalt Ravager").
legal("Basalt Ravager").
printed_size("Basalt Ravager",4,2).
mana_value("Basalt Ravager",4).
cost_symbol("Basalt Ravager",1,r).
identity("Basalt Ravager",r).
printed("Basalt Ravager",type(creature)).
printed("Basalt Ravager",subtype(creature,"Giant")).
printed("Basalt Ravager",subtype(creature,"Wizard")).
printed("Basalt Ravager",color(r)).
printed("Basalt Ravager",ability(("Basalt Ravager",1))).
ability(("Basalt Ravager",1),triggered).
targeted(("Basalt Ravager",1)).
triggers(("Basalt Ravager",1),enters(filter(self,anything))).
target(("Basalt Ravager",1),1,1,1,any).
instruction(("Basalt Ravager",1),1,slot(1),might(damage)).
instruction(("Basalt Ravager",1),1,game,might(life)).

card("Basandra, Battle Seraph").
legal("Basandra, Battle Seraph").
printed_size("Basandra, Battle Seraph",4,4).
mana_value("Basandra, Battle Seraph",5).
cost_symbol("Basandra, Battle Seraph",1,r).
cost_symbol("Basandra, Battle Seraph",2,w).
identity("Basandra, Battle Seraph",w).
identity("Basandra, Battle Seraph",r).
printed("Basandra, Battle Seraph",supertype(legendary)).
printed("Basandra, Battle Seraph",type(creature)).
printed("Basandra, Battle Seraph",subtype(creature,"Angel")).
printed("Basandra, Battle Seraph",color(w)).
printed("Basandra, Battle Seraph",color(r)).
printed("Basandra, Battle Seraph",keyword("flying")).
printed("Basandra, Battle Seraph",ability(("Basandra, Battle Seraph",1))).
ability(("Basandra, Battle Seraph",1),static).
governs(("Basandra, Battle Seraph",1),unread(casting),all,always).
printed("Basandra, Battle Seraph",ability(("Basandra, Battle Seraph",2))).
ability(("Basandra, Battle Seraph",2),activated).
targeted(("Basandra, Battle Seraph",2)).
target(("Basandra, Battle Seraph",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Base Camp").
legal("Base Camp").
printed("Base Camp",type(land)).
printed("Base Camp",ability(("Base Camp",1))).
ability(("Base Camp",1),static).
on_entering(("Base Camp",1)).
instruction(("Base Camp",1),1,self,tap).
printed("Base Camp",ability(("Base Camp",2))).
ability(("Base Camp",2),activated).
tap_cost(("Base Camp",2)).
adds(("Base Camp",2),mana(c,1)).
instruction(("Base Camp",2),1,game,might(mana)).
printed("Base Camp",ability(("Base Camp",3))).
ability(("Base Camp",3),activated).
tap_cost(("Base Camp",3)).
adds(("Base Camp",3),mana(any_color,1)).
spending(("Base Camp",3),only_to(either(cast(either(either(either(subtype(creature,"Cleric"),subtype(creature,"Rogue")),subtype(creature,"Warrior")),subtype(creature,"Wizard"))),activate(either(either(either(subtype(creature,"Cleric"),subtype(creature,"Rogue")),subtype(creature,"Warrior")),subtype(creature,"Wizard")))))).
instruction(("Base Camp",3),1,game,might(mana)).

card("Baseball Bat").
legal("Baseball Bat").
mana_value("Baseball Bat",2).
cost_symbol("Baseball Bat",1,g).
cost_symbol("Baseball Bat",2,w).
identity("Baseball Bat",w).
identity("Baseball Bat",g).
printed("Baseball Bat",type(artifact)).
printed("Baseball Bat",subtype(artifact,"Equipment")).
printed("Baseball Bat",color(w)).
printed("Baseball Bat",color(g)).
printed("Baseball Bat",keyword("equip")).
printed("Baseball Bat",ability(("Baseball Bat",1))).
ability(("Baseball Bat",1),triggered).
targeted(("Baseball Bat",1)).
triggers(("Baseball Bat",1),enters(filter(self,anything))).
target(("Baseball Bat",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Baseball Bat",1),1,all,might(traits)).
instruction(("Baseball Bat",1),1,all,might(size)).
instruction(("Baseball Bat",1),1,all,might(presence)).
printed("Baseball Bat",ability(("Baseball Bat",2))).
ability(("Baseball Bat",2),static).
continuous(("Baseball Bat",2),1,filter(attached,anything),always).
change(("Baseball Bat",2),1,boost(1,1)).
printed("Baseball Bat",ability(("Baseball Bat",3))).
ability(("Baseball Bat",3),triggered).
targeted(("Baseball Bat",3)).
printed("Baseball Bat",ability(("Baseball Bat",4))).
ability(("Baseball Bat",4),activated).
targeted(("Baseball Bat",4)).
target(("Baseball Bat",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Baseball Bat",4),1,slot(1),attach).

card("Bash to Bits").
legal("Bash to Bits").
mana_value("Bash to Bits",4).
cost_symbol("Bash to Bits",1,r).
identity("Bash to Bits",r).
printed("Bash to Bits",type(instant)).
printed("Bash to Bits",color(r)).
printed("Bash to Bits",keyword("flashback")).
printed("Bash to Bits",ability(("Bash to Bits",1))).
ability(("Bash to Bits",1),spell).
targeted(("Bash to Bits",1)).
target(("Bash to Bits",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Bash to Bits",1),1,slot(1),move(destroy)).

card("Bashful Beastie").
legal("Bashful Beastie").
printed_size("Bashful Beastie",5,4).
mana_value("Bashful Beastie",5).
cost_symbol("Bashful Beastie",1,g).
identity("Bashful Beastie",g).
printed("Bashful Beastie",type(creature)).
printed("Bashful Beastie",subtype(creature,"Beast")).
printed("Bashful Beastie",color(g)).
printed("Bashful Beastie",ability(("Bashful Beastie",1))).
ability(("Bashful Beastie",1),triggered).
triggers(("Bashful Beastie",1),dies(filter(self,anything))).
instruction(("Bashful Beastie",1),1,game,might(newcomers)).
instruction(("Bashful Beastie",1),1,game,might(cards)).

card("Basic Conjuration").
legal("Basic Conjuration").
mana_value("Basic Conjuration",3).
cost_symbol("Basic Conjuration",1,g).
cost_symbol("Basic Conjuration",2,g).
identity("Basic Conjuration",g).
printed("Basic Conjuration",type(sorcery)).
printed("Basic Conjuration",subtype(instant,"Lesson")).
printed("Basic Conjuration",color(g)).
printed("Basic Conjuration",ability(("Basic Conjuration",1))).
ability(("Basic Conjuration",1),spell).
instruction(("Basic Conjuration",1),1,game,might(cards)).
instruction(("Basic Conjuration",1),2,players(you),gain_life(3)).

card("Basilica Bell-Haunt").
legal("Basilica Bell-Haunt").
printed_size("Basilica Bell-Haunt",3,4).
mana_value("Basilica Bell-Haunt",4).
cost_symbol("Basilica Bell-Haunt",1,w).
cost_symbol("Basilica Bell-Haunt",2,w).
cost_symbol("Basilica Bell-Haunt",3,b).
cost_symbol("Basilica Bell-Haunt",4,b).
identity("Basilica Bell-Haunt",w).
identity("Basilica Bell-Haunt",b).
printed("Basilica Bell-Haunt",type(creature)).
printed("Basilica Bell-Haunt",subtype(creature,"Spirit")).
printed("Basilica Bell-Haunt",color(w)).
printed("Basilica Bell-Haunt",color(b)).
printed("Basilica Bell-Haunt",ability(("Basilica Bell-Haunt",1))).
ability(("Basilica Bell-Haunt",1),triggered).
triggers(("Basilica Bell-Haunt",1),enters(filter(self,anything))).
instruction(("Basilica Bell-Haunt",1),1,game,might(cards)).
instruction(("Basilica Bell-Haunt",1),2,players(you),gain_life(3)).

card("Basilica Guards").
legal("Basilica Guards").
printed_size("Basilica Guards",1,4).
mana_value("Basilica Guards",3).
cost_symbol("Basilica Guards",1,w).
identity("Basilica Guards",w).
printed("Basilica Guards",type(creature)).
printed("Basilica Guards",subtype(creature,"Human")).
printed("Basilica Guards",subtype(creature,"Soldier")).
printed("Basilica Guards",color(w)).
printed("Basilica Guards",keyword("defender")).
printed("Basilica Guards",keyword("extort")).
triggers(keyword("extort"),cast(you,filter(self,anything))).
instruction(keyword("extort"),1,game,might(life)).

card("Basilica Screecher").
legal("Basilica Screecher").
printed_size("Basilica Screecher",1,2).
mana_value("Basilica Screecher",2).
cost_symbol("Basilica Screecher",1,b).
identity("Basilica Screecher",b).
printed("Basilica Screecher",type(creature)).
printed("Basilica Screecher",subtype(creature,"Bat")).
printed("Basilica Screecher",color(b)).
printed("Basilica Screecher",keyword("flying")).
printed("Basilica Screecher",keyword("extort")).
triggers(keyword("extort"),cast(you,filter(self,anything))).
instruction(keyword("extort"),1,game,might(life)).

card("Basilica Shepherd").
legal("Basilica Shepherd").
printed_size("Basilica Shepherd",3,3).
mana_value("Basilica Shepherd",5).
cost_symbol("Basilica Shepherd",1,w).
cost_symbol("Basilica Shepherd",2,w).
identity("Basilica Shepherd",w).
printed("Basilica Shepherd",type(creature)).
printed("Basilica Shepherd",subtype(creature,"Phyrexian")).
printed("Basilica Shepherd",subtype(creature,"Angel")).
printed("Basilica Shepherd",color(w)).
printed("Basilica Shepherd",keyword("flying")).
printed("Basilica Shepherd",ability(("Basilica Shepherd",1))).
ability(("Basilica Shepherd",1),triggered).
triggers(("Basilica Shepherd",1),enters(filter(self,anything))).
instruction(("Basilica Shepherd",1),1,game,might(newcomers)).

card("Basilica Skullbomb").
legal("Basilica Skullbomb").
mana_value("Basilica Skullbomb",1).
identity("Basilica Skullbomb",w).
printed("Basilica Skullbomb",type(artifact)).
printed("Basilica Skullbomb",ability(("Basilica Skullbomb",1))).
ability(("Basilica Skullbomb",1),activated).
cost(("Basilica Skullbomb",1),give(sacrifice,1,filter(self,anything))).
instruction(("Basilica Skullbomb",1),1,game,draw).
printed("Basilica Skullbomb",ability(("Basilica Skullbomb",2))).
ability(("Basilica Skullbomb",2),activated).
targeted(("Basilica Skullbomb",2)).
lasting(("Basilica Skullbomb",2)).
continuous(("Basilica Skullbomb",2),1,filter(target,anything),always).
change(("Basilica Skullbomb",2),1,boost(2,2)).
change(("Basilica Skullbomb",2),1,add(keyword("flying"))).
cost(("Basilica Skullbomb",2),give(sacrifice,1,filter(self,anything))).
target(("Basilica Skullbomb",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Basilica Skullbomb",2),1,slot(1),boost(2,2)).
instruction(("Basilica Skullbomb",2),1,slot(1),grant("flying")).
instruction(("Basilica Skullbomb",2),2,game,draw).

card("Basilica Stalker").
legal("Basilica Stalker").
printed_size("Basilica Stalker",3,4).
mana_value("Basilica Stalker",6).
cost_symbol("Basilica Stalker",1,b).
identity("Basilica Stalker",b).
printed("Basilica Stalker",type(creature)).
printed("Basilica Stalker",subtype(creature,"Vampire")).
printed("Basilica Stalker",subtype(creature,"Detective")).
printed("Basilica Stalker",color(b)).
printed("Basilica Stalker",keyword("flying")).
printed("Basilica Stalker",keyword("disguise")).
printed("Basilica Stalker",ability(("Basilica Stalker",1))).
ability(("Basilica Stalker",1),triggered).

card("Basilisk Collar").
legal("Basilisk Collar").
mana_value("Basilisk Collar",1).
printed("Basilisk Collar",type(artifact)).
printed("Basilisk Collar",subtype(artifact,"Equipment")).
printed("Basilisk Collar",keyword("equip")).
printed("Basilisk Collar",ability(("Basilisk Collar",1))).
ability(("Basilisk Collar",1),static).
continuous(("Basilisk Collar",1),1,filter(attached,anything),always).
change(("Basilisk Collar",1),1,add(keyword("deathtouch"))).
change(("Basilisk Collar",1),1,add(keyword("lifelink"))).
printed("Basilisk Collar",ability(("Basilisk Collar",2))).
ability(("Basilisk Collar",2),activated).
targeted(("Basilisk Collar",2)).
target(("Basilisk Collar",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Basilisk Collar",2),1,slot(1),attach).

card("Basilisk Gate").
legal("Basilisk Gate").
printed("Basilisk Gate",type(land)).
printed("Basilisk Gate",subtype(land,"Gate")).
printed("Basilisk Gate",ability(("Basilisk Gate",1))).
ability(("Basilisk Gate",1),activated).
tap_cost(("Basilisk Gate",1)).
adds(("Basilisk Gate",1),mana(c,1)).
instruction(("Basilisk Gate",1),1,game,might(mana)).
printed("Basilisk Gate",ability(("Basilisk Gate",2))).
ability(("Basilisk Gate",2),activated).
tap_cost(("Basilisk Gate",2)).
targeted(("Basilisk Gate",2)).
lasting(("Basilisk Gate",2)).
unmodelled(("Basilisk Gate",2),size,filter(target,anything)).
target(("Basilisk Gate",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Basilisk Gate",2),1,slot(1),might(brief(size))).

card("Basim Ibn Ishaq").
legal("Basim Ibn Ishaq").
printed_size("Basim Ibn Ishaq",2,2).
mana_value("Basim Ibn Ishaq",2).
cost_symbol("Basim Ibn Ishaq",1,u).
cost_symbol("Basim Ibn Ishaq",2,b).
identity("Basim Ibn Ishaq",u).
identity("Basim Ibn Ishaq",b).
printed("Basim Ibn Ishaq",supertype(legendary)).
printed("Basim Ibn Ishaq",type(creature)).
printed("Basim Ibn Ishaq",subtype(creature,"Human")).
printed("Basim Ibn Ishaq",subtype(creature,"Assassin")).
printed("Basim Ibn Ishaq",color(u)).
printed("Basim Ibn Ishaq",color(b)).
printed("Basim Ibn Ishaq",ability(("Basim Ibn Ishaq",1))).
ability(("Basim Ibn Ishaq",1),triggered).
may_trigger(("Basim Ibn Ishaq",1),cast(you,filter(self,either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
instruction(("Basim Ibn Ishaq",1),1,game,draw).
printed("Basim Ibn Ishaq",ability(("Basim Ibn Ishaq",2))).
ability(("Basim Ibn Ishaq",2),triggered).

card("Basking Broodscale").
legal("Basking Broodscale").
printed_size("Basking Broodscale",2,2).
mana_value("Basking Broodscale",2).
cost_symbol("Basking Broodscale",1,g).
identity("Basking Broodscale",g).
printed("Basking Broodscale",type(creature)).
printed("Basking Broodscale",subtype(creature,"Eldrazi")).
printed("Basking Broodscale",subtype(creature,"Lizard")).
printed("Basking Broodscale",keyword("devoid")).
printed("Basking Broodscale",ability(("Basking Broodscale",1))).
ability(("Basking Broodscale",1),activated).
instruction(("Basking Broodscale",1),1,self,might(counters)).
printed("Basking Broodscale",ability(("Basking Broodscale",2))).
ability(("Basking Broodscale",2),triggered).
may_trigger(("Basking Broodscale",2),gets_counters(filter(self,anything))).
instruction(("Basking Broodscale",2),1,game,might(newcomers)).

card("Basking Capybara").
legal("Basking Capybara").
printed_size("Basking Capybara",1,3).
mana_value("Basking Capybara",2).
cost_symbol("Basking Capybara",1,g).
identity("Basking Capybara",g).
printed("Basking Capybara",type(creature)).
printed("Basking Capybara",subtype(creature,"Capybara")).
printed("Basking Capybara",color(g)).
printed("Basking Capybara",ability(("Basking Capybara",1))).
ability(("Basking Capybara",1),static).
continuous(("Basking Capybara",1),1,filter(self,anything),at_least(count(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))),4)).
change(("Basking Capybara",1),1,boost(3,0)).

card("Basking Rootwalla").
legal("Basking Rootwalla").
printed_size("Basking Rootwalla",1,1).
mana_value("Basking Rootwalla",1).
cost_symbol("Basking Rootwalla",1,g).
identity("Basking Rootwalla",g).
printed("Basking Rootwalla",type(creature)).
printed("Basking Rootwalla",subtype(creature,"Lizard")).
printed("Basking Rootwalla",color(g)).
printed("Basking Rootwalla",keyword("madness")).
printed("Basking Rootwalla",ability(("Basking Rootwalla",1))).
ability(("Basking Rootwalla",1),activated).
lasting(("Basking Rootwalla",1)).
on_source(("Basking Rootwalla",1)).
continuous(("Basking Rootwalla",1),1,filter(target,anything),always).
change(("Basking Rootwalla",1),1,boost(2,2)).
restriction(("Basking Rootwalla",1),each_turn(1)).
instruction(("Basking Rootwalla",1),1,self,boost(2,2)).

card("Basri, Devoted Paladin").
legal("Basri, Devoted Paladin").
mana_value("Basri, Devoted Paladin",6).
cost_symbol("Basri, Devoted Paladin",1,w).
cost_symbol("Basri, Devoted Paladin",2,w).
identity("Basri, Devoted Paladin",w).
printed("Basri, Devoted Paladin",supertype(legendary)).
printed("Basri, Devoted Paladin",type(planeswalker)).
printed("Basri, Devoted Paladin",subtype(planeswalker,"Basri")).
printed("Basri, Devoted Paladin",color(w)).
printed("Basri, Devoted Paladin",ability(("Basri, Devoted Paladin",1))).
ability(("Basri, Devoted Paladin",1),loyalty).
targeted(("Basri, Devoted Paladin",1)).
lasting(("Basri, Devoted Paladin",1)).
continuous(("Basri, Devoted Paladin",1),1,filter(target,anything),always).
change(("Basri, Devoted Paladin",1),1,add(keyword("vigilance"))).
cost(("Basri, Devoted Paladin",1),put("loyalty",1)).
target(("Basri, Devoted Paladin",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Basri, Devoted Paladin",1),1,slot(1),put("+1/+1",1)).
instruction(("Basri, Devoted Paladin",1),2,slot(1),grant("vigilance")).
printed("Basri, Devoted Paladin",ability(("Basri, Devoted Paladin",2))).
ability(("Basri, Devoted Paladin",2),loyalty).
cost(("Basri, Devoted Paladin",2),remove("loyalty",1)).
instruction(("Basri, Devoted Paladin",2),1,future,might(counters)).
printed("Basri, Devoted Paladin",ability(("Basri, Devoted Paladin",3))).
ability(("Basri, Devoted Paladin",3),loyalty).
lasting(("Basri, Devoted Paladin",3)).
continuous(("Basri, Devoted Paladin",3),1,filter(battlefield(you),type(creature)),always).
change(("Basri, Devoted Paladin",3),1,boost(2,2)).
change(("Basri, Devoted Paladin",3),1,add(keyword("flying"))).
cost(("Basri, Devoted Paladin",3),remove("loyalty",6)).
instruction(("Basri, Devoted Paladin",3),1,each(filter(battlefield(you),type(creature))),boost(2,2)).
instruction(("Basri, Devoted Paladin",3),1,each(filter(battlefield(you),type(creature))),grant("flying")).
starts_with("Basri, Devoted Paladin","loyalty",4).

card("Basri Ket").
legal("Basri Ket").
mana_value("Basri Ket",3).
cost_symbol("Basri Ket",1,w).
cost_symbol("Basri Ket",2,w).
identity("Basri Ket",w).
printed("Basri Ket",supertype(legendary)).
printed("Basri Ket",type(planeswalker)).
printed("Basri Ket",subtype(planeswalker,"Basri")).
printed("Basri Ket",color(w)).
printed("Basri Ket",ability(("Basri Ket",1))).
ability(("Basri Ket",1),loyalty).
targeted(("Basri Ket",1)).
lasting(("Basri Ket",1)).
continuous(("Basri Ket",1),1,filter(target,anything),always).
change(("Basri Ket",1),1,add(keyword("indestructible"))).
cost(("Basri Ket",1),put("loyalty",1)).
target(("Basri Ket",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Basri Ket",1),1,slot(1),put("+1/+1",1)).
instruction(("Basri Ket",1),2,slot(1),grant("indestructible")).
printed("Basri Ket",ability(("Basri Ket",2))).
ability(("Basri Ket",2),loyalty).
cost(("Basri Ket",2),remove("loyalty",2)).
instruction(("Basri Ket",2),1,game,might(newcomers)).
printed("Basri Ket",ability(("Basri Ket",3))).
ability(("Basri Ket",3),loyalty).
cost(("Basri Ket",3),remove("loyalty",6)).
instruction(("Basri Ket",3),1,future,might(anything)).
starts_with("Basri Ket","loyalty",3).

card("Basri Ket Emblem").
token_card("Basri Ket Emblem").
printed("Basri Ket Emblem",ability(("Basri Ket Emblem",1))).
ability(("Basri Ket Emblem",1),triggered).

card("Basri, Tomorrow's Champion").
legal("Basri, Tomorrow's Champion").
printed_size("Basri, Tomorrow's Champion",2,1).
mana_value("Basri, Tomorrow's Champion",1).
cost_symbol("Basri, Tomorrow's Champion",1,w).
identity("Basri, Tomorrow's Champion",w).
printed("Basri, Tomorrow's Champion",supertype(legendary)).
printed("Basri, Tomorrow's Champion",type(creature)).
printed("Basri, Tomorrow's Champion",subtype(creature,"Human")).
printed("Basri, Tomorrow's Champion",subtype(creature,"Knight")).
printed("Basri, Tomorrow's Champion",color(w)).
printed("Basri, Tomorrow's Champion",keyword("cycling")).
printed("Basri, Tomorrow's Champion",ability(("Basri, Tomorrow's Champion",1))).
ability(("Basri, Tomorrow's Champion",1),activated).
tap_cost(("Basri, Tomorrow's Champion",1)).
cost(("Basri, Tomorrow's Champion",1),exert).
instruction(("Basri, Tomorrow's Champion",1),1,game,might(newcomers)).
printed("Basri, Tomorrow's Champion",ability(("Basri, Tomorrow's Champion",2))).
ability(("Basri, Tomorrow's Champion",2),activated).
cost(("Basri, Tomorrow's Champion",2),give(discard,1,filter(self,anything))).
restriction(("Basri, Tomorrow's Champion",2),elsewhere).
printed("Basri, Tomorrow's Champion",ability(("Basri, Tomorrow's Champion",3))).
ability(("Basri, Tomorrow's Champion",3),triggered).
lasting(("Basri, Tomorrow's Champion",3)).
continuous(("Basri, Tomorrow's Champion",3),1,filter(battlefield(you),subtype(creature,"Cat")),always).
change(("Basri, Tomorrow's Champion",3),1,add(keyword("hexproof"))).
change(("Basri, Tomorrow's Champion",3),1,add(keyword("indestructible"))).

card("Basri's Acolyte").
legal("Basri's Acolyte").
printed_size("Basri's Acolyte",2,3).
mana_value("Basri's Acolyte",4).
cost_symbol("Basri's Acolyte",1,w).
cost_symbol("Basri's Acolyte",2,w).
identity("Basri's Acolyte",w).
printed("Basri's Acolyte",type(creature)).
printed("Basri's Acolyte",subtype(creature,"Cat")).
printed("Basri's Acolyte",subtype(creature,"Cleric")).
printed("Basri's Acolyte",color(w)).
printed("Basri's Acolyte",keyword("lifelink")).
printed("Basri's Acolyte",ability(("Basri's Acolyte",1))).
ability(("Basri's Acolyte",1),triggered).
targeted(("Basri's Acolyte",1)).
triggers(("Basri's Acolyte",1),enters(filter(self,anything))).
target(("Basri's Acolyte",1),1,0,2,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Basri's Acolyte",1),1,not_source).
instruction(("Basri's Acolyte",1),1,slot(1),put("+1/+1",1)).

card("Basri's Aegis").
legal("Basri's Aegis").
mana_value("Basri's Aegis",4).
cost_symbol("Basri's Aegis",1,w).
cost_symbol("Basri's Aegis",2,w).
identity("Basri's Aegis",w).
printed("Basri's Aegis",type(sorcery)).
printed("Basri's Aegis",color(w)).
printed("Basri's Aegis",ability(("Basri's Aegis",1))).
ability(("Basri's Aegis",1),spell).
targeted(("Basri's Aegis",1)).
target(("Basri's Aegis",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Basri's Aegis",1),1,slot(1),put("+1/+1",1)).
instruction(("Basri's Aegis",1),2,game,might(cards)).

card("Basri's Lieutenant").
legal("Basri's Lieutenant").
printed_size("Basri's Lieutenant",3,4).
mana_value("Basri's Lieutenant",4).
cost_symbol("Basri's Lieutenant",1,w).
identity("Basri's Lieutenant",w).
printed("Basri's Lieutenant",type(creature)).
printed("Basri's Lieutenant",subtype(creature,"Human")).
printed("Basri's Lieutenant",subtype(creature,"Knight")).
printed("Basri's Lieutenant",color(w)).
printed("Basri's Lieutenant",keyword("vigilance")).
printed("Basri's Lieutenant",keyword("protection from multicolored")).
printed("Basri's Lieutenant",ability(("Basri's Lieutenant",1))).
ability(("Basri's Lieutenant",1),triggered).
targeted(("Basri's Lieutenant",1)).
triggers(("Basri's Lieutenant",1),enters(filter(self,anything))).
target(("Basri's Lieutenant",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Basri's Lieutenant",1),1,slot(1),put("+1/+1",1)).
printed("Basri's Lieutenant",ability(("Basri's Lieutenant",2))).
ability(("Basri's Lieutenant",2),triggered).
triggers(("Basri's Lieutenant",2),dies(filter(self,anything))).
triggers(("Basri's Lieutenant",2),dies(filter(except(battlefield(you),self),type(creature)))).
triggers_if(("Basri's Lieutenant",2),unknown).
instruction(("Basri's Lieutenant",2),1,game,might(newcomers)).
shield(keyword("protection from multicolored"),protection,filter(self,at_least(color_count,2))).

card("Basri's Solidarity").
legal("Basri's Solidarity").
mana_value("Basri's Solidarity",2).
cost_symbol("Basri's Solidarity",1,w).
identity("Basri's Solidarity",w).
printed("Basri's Solidarity",type(sorcery)).
printed("Basri's Solidarity",color(w)).
printed("Basri's Solidarity",ability(("Basri's Solidarity",1))).
ability(("Basri's Solidarity",1),spell).
instruction(("Basri's Solidarity",1),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).

card("Bassara Tower Archer").
legal("Bassara Tower Archer").
printed_size("Bassara Tower Archer",2,1).
mana_value("Bassara Tower Archer",2).
cost_symbol("Bassara Tower Archer",1,g).
cost_symbol("Bassara Tower Archer",2,g).
identity("Bassara Tower Archer",g).
printed("Bassara Tower Archer",type(creature)).
printed("Bassara Tower Archer",subtype(creature,"Human")).
printed("Bassara Tower Archer",subtype(creature,"Archer")).
printed("Bassara Tower Archer",color(g)).
printed("Bassara Tower Archer",keyword("hexproof")).
printed("Bassara Tower Archer",keyword("reach")).

card("Bast, Panther Goddess").
printed_size("Bast, Panther Goddess",4,4).
mana_value("Bast, Panther Goddess",4).
cost_symbol("Bast, Panther Goddess",1,g).
cost_symbol("Bast, Panther Goddess",2,w).
identity("Bast, Panther Goddess",w).
identity("Bast, Panther Goddess",g).
printed("Bast, Panther Goddess",supertype(legendary)).
printed("Bast, Panther Goddess",type(creature)).
printed("Bast, Panther Goddess",subtype(creature,"Cat")).
printed("Bast, Panther Goddess",subtype(creature,"God")).
printed("Bast, Panther Goddess",color(w)).
printed("Bast, Panther Goddess",color(g)).
printed("Bast, Panther Goddess",keyword("reach")).
printed("Bast, Panther Goddess",keyword("trample")).
printed("Bast, Panther Goddess",keyword("indestructible")).
printed("Bast, Panther Goddess",ability(("Bast, Panther Goddess",1))).
ability(("Bast, Panther Goddess",1),static).
printed("Bast, Panther Goddess",ability(("Bast, Panther Goddess",2))).
ability(("Bast, Panther Goddess",2),triggered).
targeted(("Bast, Panther Goddess",2)).
lasting(("Bast, Panther Goddess",2)).
unmodelled(("Bast, Panther Goddess",2),size,filter(target,anything)).

card("Bastion Enforcer").
legal("Bastion Enforcer").
printed_size("Bastion Enforcer",3,2).
mana_value("Bastion Enforcer",3).
cost_symbol("Bastion Enforcer",1,w).
identity("Bastion Enforcer",w).
printed("Bastion Enforcer",type(creature)).
printed("Bastion Enforcer",subtype(creature,"Dwarf")).
printed("Bastion Enforcer",subtype(creature,"Soldier")).
printed("Bastion Enforcer",color(w)).

card("Bastion Inventor").
legal("Bastion Inventor").
printed_size("Bastion Inventor",4,4).
mana_value("Bastion Inventor",6).
cost_symbol("Bastion Inventor",1,u).
identity("Bastion Inventor",u).
printed("Bastion Inventor",type(creature)).
printed("Bastion Inventor",subtype(creature,"Vedalken")).
printed("Bastion Inventor",subtype(creature,"Artificer")).
printed("Bastion Inventor",color(u)).
printed("Bastion Inventor",keyword("improvise")).
printed("Bastion Inventor",keyword("hexproof")).

card("Bastion Mastodon").
legal("Bastion Mastodon").
printed_size("Bastion Mastodon",4,5).
mana_value("Bastion Mastodon",5).
identity("Bastion Mastodon",w).
printed("Bastion Mastodon",type(artifact)).
printed("Bastion Mastodon",type(creature)).
printed("Bastion Mastodon",subtype(creature,"Elephant")).
printed("Bastion Mastodon",ability(("Bastion Mastodon",1))).
ability(("Bastion Mastodon",1),activated).
lasting(("Bastion Mastodon",1)).
on_source(("Bastion Mastodon",1)).
continuous(("Bastion Mastodon",1),1,filter(target,anything),always).
change(("Bastion Mastodon",1),1,add(keyword("vigilance"))).
instruction(("Bastion Mastodon",1),1,self,grant("vigilance")).

card("Bastion of Remembrance").
legal("Bastion of Remembrance").
mana_value("Bastion of Remembrance",3).
cost_symbol("Bastion of Remembrance",1,b).
identity("Bastion of Remembrance",b).
printed("Bastion of Remembrance",type(enchantment)).
printed("Bastion of Remembrance",color(b)).
printed("Bastion of Remembrance",ability(("Bastion of Remembrance",1))).
ability(("Bastion of Remembrance",1),triggered).
triggers(("Bastion of Remembrance",1),enters(filter(self,anything))).
instruction(("Bastion of Remembrance",1),1,game,might(newcomers)).
printed("Bastion of Remembrance",ability(("Bastion of Remembrance",2))).
ability(("Bastion of Remembrance",2),triggered).
triggers(("Bastion of Remembrance",2),dies(filter(battlefield(you),type(creature)))).
instruction(("Bastion of Remembrance",2),1,players(opponents),lose_life(1)).
instruction(("Bastion of Remembrance",2),2,players(you),gain_life(1)).

card("Bastion Protector").
legal("Bastion Protector").
printed_size("Bastion Protector",3,3).
mana_value("Bastion Protector",3).
cost_symbol("Bastion Protector",1,w).
identity("Bastion Protector",w).
printed("Bastion Protector",type(creature)).
printed("Bastion Protector",subtype(creature,"Human")).
printed("Bastion Protector",subtype(creature,"Soldier")).
printed("Bastion Protector",color(w)).
printed("Bastion Protector",ability(("Bastion Protector",1))).
ability(("Bastion Protector",1),static).
continuous(("Bastion Protector",1),1,filter(only(battlefield(you),commander),type(creature)),always).
change(("Bastion Protector",1),1,boost(2,2)).
change(("Bastion Protector",1),1,add(keyword("indestructible"))).

card("Bat").
token_card("Bat").
printed("Bat",type(creature)).
printed("Bat",subtype(creature,"Bat")).
printed("Bat",color(b)).
printed("Bat",keyword("flying")).
variant("Bat","Bat (1/1 black)").
variant("Bat","Bat (2/1 black)").
variant("Bat","Bat (1/2 black)").
printed("Bat",ability(("Bat",0))).
ability(("Bat",0),static).
unmodelled(("Bat",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Bat",0),size,filter(self,anything)).

card("Bat-").
printed_size("Bat-",1,1).
identity("Bat-",b).
printed("Bat-",type(creature)).
printed("Bat-",subtype(creature,"Bat")).
printed("Bat-",color(b)).
printed("Bat-",keyword("flying")).
printed("Bat-",keyword("augment")).
printed("Bat-",ability(("Bat-",1))).
ability(("Bat-",1),triggered).
may_trigger(("Bat-",1),turn_ends(everyone)).
instruction(("Bat-",1),1,game,might(life)).
frail("Bat-").

card("Bat (1/1 black)").
true_name("Bat (1/1 black)","Bat").
token_card("Bat (1/1 black)").
printed_size("Bat (1/1 black)",1,1).
printed("Bat (1/1 black)",type(creature)).
printed("Bat (1/1 black)",subtype(creature,"Bat")).
printed("Bat (1/1 black)",color(b)).
printed("Bat (1/1 black)",keyword("flying")).

card("Bat (1/2 black)").
true_name("Bat (1/2 black)","Bat").
token_card("Bat (1/2 black)").
printed_size("Bat (1/2 black)",1,2).
printed("Bat (1/2 black)",type(creature)).
printed("Bat (1/2 black)",subtype(creature,"Bat")).
printed("Bat (1/2 black)",color(b)).
printed("Bat (1/2 black)",keyword("flying")).
printed("Bat (1/2 black)",ability(("Bat (1/2 black)",1))).
ability(("Bat (1/2 black)",1),activated).
cost(("Bat (1/2 black)",1),give(sacrifice,1,filter(self,anything))).
instruction(("Bat (1/2 black)",1),1,future,might(anything)).

card("Bat (2/1 black)").
true_name("Bat (2/1 black)","Bat").
token_card("Bat (2/1 black)").
printed_size("Bat (2/1 black)",2,1).
printed("Bat (2/1 black)",type(creature)).
printed("Bat (2/1 black)",subtype(creature,"Bat")).
printed("Bat (2/1 black)",color(b)).
printed("Bat (2/1 black)",keyword("flying")).

card("Bat Colony").
legal("Bat Colony").
mana_value("Bat Colony",3).
cost_symbol("Bat Colony",1,w).
identity("Bat Colony",w).
printed("Bat Colony",type(enchantment)).
printed("Bat Colony",color(w)).
printed("Bat Colony",ability(("Bat Colony",1))).
ability(("Bat Colony",1),triggered).
triggers(("Bat Colony",1),enters(filter(self,anything))).
instruction(("Bat Colony",1),1,game,might(newcomers)).
printed("Bat Colony",ability(("Bat Colony",2))).
ability(("Bat Colony",2),triggered).
targeted(("Bat Colony",2)).
triggers(("Bat Colony",2),enters(filter(battlefield(you),subtype(land,"Cave")))).
target(("Bat Colony",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bat Colony",2),1,slot(1),put("+1/+1",1)).

card("Bat Whisperer").
legal("Bat Whisperer").
printed_size("Bat Whisperer",4,2).
mana_value("Bat Whisperer",4).
cost_symbol("Bat Whisperer",1,b).
identity("Bat Whisperer",b).
printed("Bat Whisperer",type(creature)).
printed("Bat Whisperer",subtype(creature,"Vampire")).
printed("Bat Whisperer",color(b)).
printed("Bat Whisperer",ability(("Bat Whisperer",1))).
ability(("Bat Whisperer",1),triggered).
triggers(("Bat Whisperer",1),enters(filter(self,anything))).
triggers_if(("Bat Whisperer",1),at_least(players_with(opponents,"life_lost"),1)).
instruction(("Bat Whisperer",1),1,game,might(newcomers)).

card("Bathe in Dragonfire").
legal("Bathe in Dragonfire").
mana_value("Bathe in Dragonfire",3).
cost_symbol("Bathe in Dragonfire",1,r).
identity("Bathe in Dragonfire",r).
printed("Bathe in Dragonfire",type(sorcery)).
printed("Bathe in Dragonfire",color(r)).
printed("Bathe in Dragonfire",ability(("Bathe in Dragonfire",1))).
ability(("Bathe in Dragonfire",1),spell).
targeted(("Bathe in Dragonfire",1)).
target(("Bathe in Dragonfire",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bathe in Dragonfire",1),1,slot(1),damage(4)).

card("Bathe in Gold").
legal("Bathe in Gold").
mana_value("Bathe in Gold",2).
cost_symbol("Bathe in Gold",1,r).
identity("Bathe in Gold",r).
printed("Bathe in Gold",type(instant)).
printed("Bathe in Gold",subtype(instant,"Adventure")).
printed("Bathe in Gold",color(r)).
printed("Bathe in Gold",ability(("Bathe in Gold",1))).
ability(("Bathe in Gold",1),spell).
instruction(("Bathe in Gold",1),1,game,might(newcomers)).
face_of("Bathe in Gold","Young Red Dragon // Bathe in Gold",2).

card("Bathe in Light").
legal("Bathe in Light").
mana_value("Bathe in Light",2).
cost_symbol("Bathe in Light",1,w).
identity("Bathe in Light",w).
printed("Bathe in Light",type(instant)).
printed("Bathe in Light",color(w)).
printed("Bathe in Light",ability(("Bathe in Light",1))).
ability(("Bathe in Light",1),spell).
targeted(("Bathe in Light",1)).
lasting(("Bathe in Light",1)).
choice("Bathe in Light",color,colors).
unmodelled(("Bathe in Light",1),keyword("protection from the chosen color"),filter(battlefield(everyone),anything)).
target(("Bathe in Light",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bathe in Light",1),1,all,might(brief(traits))).
shield(keyword("protection from the chosen color"),protection,unknown).

card("Baton of Courage").
legal("Baton of Courage").
mana_value("Baton of Courage",3).
printed("Baton of Courage",type(artifact)).
printed("Baton of Courage",keyword("flash")).
printed("Baton of Courage",keyword("sunburst")).
printed("Baton of Courage",ability(("Baton of Courage",1))).
ability(("Baton of Courage",1),activated).
targeted(("Baton of Courage",1)).
lasting(("Baton of Courage",1)).
continuous(("Baton of Courage",1),1,filter(target,anything),always).
change(("Baton of Courage",1),1,boost(1,1)).
cost(("Baton of Courage",1),remove("charge",1)).
target(("Baton of Courage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Baton of Courage",1),1,slot(1),boost(1,1)).
on_entering(keyword("sunburst")).
instruction(keyword("sunburst"),1,self,might(counters)).

card("Baton of Morale").
legal("Baton of Morale").
mana_value("Baton of Morale",2).
printed("Baton of Morale",type(artifact)).
printed("Baton of Morale",ability(("Baton of Morale",1))).
ability(("Baton of Morale",1),activated).
targeted(("Baton of Morale",1)).
lasting(("Baton of Morale",1)).
continuous(("Baton of Morale",1),1,filter(target,anything),always).
change(("Baton of Morale",1),1,add(keyword("banding"))).
target(("Baton of Morale",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Baton of Morale",1),1,slot(1),grant("banding")).

card("Batroc the Leaper").
printed_size("Batroc the Leaper",2,2).
mana_value("Batroc the Leaper",2).
cost_symbol("Batroc the Leaper",1,r).
identity("Batroc the Leaper",r).
printed("Batroc the Leaper",supertype(legendary)).
printed("Batroc the Leaper",type(creature)).
printed("Batroc the Leaper",subtype(creature,"Human")).
printed("Batroc the Leaper",subtype(creature,"Villain")).
printed("Batroc the Leaper",color(r)).
printed("Batroc the Leaper",keyword("multikicker")).
printed("Batroc the Leaper",ability(("Batroc the Leaper",1))).
ability(("Batroc the Leaper",1),static).
on_entering(("Batroc the Leaper",1)).
instruction(("Batroc the Leaper",1),1,self,might(counters)).
printed("Batroc the Leaper",ability(("Batroc the Leaper",2))).
ability(("Batroc the Leaper",2),triggered).
targeted(("Batroc the Leaper",2)).
triggers(("Batroc the Leaper",2),enters(filter(self,anything))).
target(("Batroc the Leaper",2),1,0,many,any).
target_limit(("Batroc the Leaper",2),1,uncounted).
instruction(("Batroc the Leaper",2),1,slot(1),might(damage)).
instruction(("Batroc the Leaper",2),1,game,might(life)).

card("Battalion Foot Soldier").
legal("Battalion Foot Soldier").
printed_size("Battalion Foot Soldier",2,2).
mana_value("Battalion Foot Soldier",3).
cost_symbol("Battalion Foot Soldier",1,w).
identity("Battalion Foot Soldier",w).
printed("Battalion Foot Soldier",type(creature)).
printed("Battalion Foot Soldier",subtype(creature,"Human")).
printed("Battalion Foot Soldier",subtype(creature,"Soldier")).
printed("Battalion Foot Soldier",color(w)).
printed("Battalion Foot Soldier",ability(("Battalion Foot Soldier",1))).
ability(("Battalion Foot Soldier",1),triggered).
triggers(("Battalion Foot Soldier",1),enters(filter(self,anything))).
instruction(("Battalion Foot Soldier",1),1,self,might(presence)).
instruction(("Battalion Foot Soldier",1),1,game,might(cards)).

card("Batterbone").
legal("Batterbone").
mana_value("Batterbone",2).
printed("Batterbone",type(artifact)).
printed("Batterbone",subtype(artifact,"Equipment")).
printed("Batterbone",keyword("living weapon")).
printed("Batterbone",keyword("equip")).
printed("Batterbone",ability(("Batterbone",1))).
ability(("Batterbone",1),static).
continuous(("Batterbone",1),1,filter(attached,anything),always).
change(("Batterbone",1),1,boost(1,1)).
change(("Batterbone",1),1,add(keyword("vigilance"))).
change(("Batterbone",1),1,add(keyword("lifelink"))).
printed("Batterbone",ability(("Batterbone",2))).
ability(("Batterbone",2),activated).
targeted(("Batterbone",2)).
target(("Batterbone",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Batterbone",2),1,slot(1),attach).
triggers(keyword("living weapon"),enters(filter(self,anything))).
instruction(keyword("living weapon"),1,game,might(newcomers)).

card("Battered Golem").
legal("Battered Golem").
printed_size("Battered Golem",3,2).
mana_value("Battered Golem",3).
printed("Battered Golem",type(artifact)).
printed("Battered Golem",type(creature)).
printed("Battered Golem",subtype(creature,"Golem")).
printed("Battered Golem",ability(("Battered Golem",1))).
ability(("Battered Golem",1),static).
governs(("Battered Golem",1),stays_tapped,filter(self,anything),always).
printed("Battered Golem",ability(("Battered Golem",2))).
ability(("Battered Golem",2),triggered).
triggers(("Battered Golem",2),enters(filter(battlefield(everyone),type(artifact)))).
instruction(("Battered Golem",2),1,self,might(tapped)).

card("Batterhorn").
legal("Batterhorn").
printed_size("Batterhorn",4,3).
mana_value("Batterhorn",5).
cost_symbol("Batterhorn",1,r).
identity("Batterhorn",r).
printed("Batterhorn",type(creature)).
printed("Batterhorn",subtype(creature,"Beast")).
printed("Batterhorn",color(r)).
printed("Batterhorn",ability(("Batterhorn",1))).
ability(("Batterhorn",1),triggered).
targeted(("Batterhorn",1)).
triggers(("Batterhorn",1),enters(filter(self,anything))).
target(("Batterhorn",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Batterhorn",1),1,slot(1),might(presence)).
instruction(("Batterhorn",1),1,game,might(cards)).

card("Battering Craghorn").
legal("Battering Craghorn").
printed_size("Battering Craghorn",3,1).
mana_value("Battering Craghorn",4).
cost_symbol("Battering Craghorn",1,r).
cost_symbol("Battering Craghorn",2,r).
identity("Battering Craghorn",r).
printed("Battering Craghorn",type(creature)).
printed("Battering Craghorn",subtype(creature,"Goat")).
printed("Battering Craghorn",subtype(creature,"Beast")).
printed("Battering Craghorn",color(r)).
printed("Battering Craghorn",keyword("first strike")).
printed("Battering Craghorn",keyword("morph")).

card("Battering Krasis").
legal("Battering Krasis").
printed_size("Battering Krasis",2,1).
mana_value("Battering Krasis",3).
cost_symbol("Battering Krasis",1,g).
identity("Battering Krasis",g).
printed("Battering Krasis",type(creature)).
printed("Battering Krasis",subtype(creature,"Shark")).
printed("Battering Krasis",subtype(creature,"Beast")).
printed("Battering Krasis",color(g)).
printed("Battering Krasis",keyword("trample")).
printed("Battering Krasis",keyword("evolve")).
may_trigger(keyword("evolve"),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(keyword("evolve"),1,self,might(counters)).

card("Battering Ram").
legal("Battering Ram").
printed_size("Battering Ram",1,1).
mana_value("Battering Ram",2).
printed("Battering Ram",type(artifact)).
printed("Battering Ram",type(creature)).
printed("Battering Ram",subtype(creature,"Construct")).
printed("Battering Ram",ability(("Battering Ram",1))).
ability(("Battering Ram",1),triggered).
lasting(("Battering Ram",1)).
on_source(("Battering Ram",1)).
continuous(("Battering Ram",1),1,filter(target,anything),always).
change(("Battering Ram",1),1,add(keyword("banding"))).
may_trigger(("Battering Ram",1),turn_ends(you)).
instruction(("Battering Ram",1),1,self,might(traits)).
printed("Battering Ram",ability(("Battering Ram",2))).
ability(("Battering Ram",2),triggered).

card("Battering Sliver").
legal("Battering Sliver").
printed_size("Battering Sliver",4,4).
mana_value("Battering Sliver",6).
cost_symbol("Battering Sliver",1,r).
identity("Battering Sliver",r).
printed("Battering Sliver",type(creature)).
printed("Battering Sliver",subtype(creature,"Sliver")).
printed("Battering Sliver",color(r)).
printed("Battering Sliver",ability(("Battering Sliver",1))).
ability(("Battering Sliver",1),static).
continuous(("Battering Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Battering Sliver",1),1,add(keyword("trample"))).

card("Battering Wurm").
legal("Battering Wurm").
printed_size("Battering Wurm",4,3).
mana_value("Battering Wurm",7).
cost_symbol("Battering Wurm",1,g).
identity("Battering Wurm",g).
printed("Battering Wurm",type(creature)).
printed("Battering Wurm",subtype(creature,"Wurm")).
printed("Battering Wurm",color(g)).
printed("Battering Wurm",keyword("bloodthirst")).
printed("Battering Wurm",ability(("Battering Wurm",1))).
ability(("Battering Wurm",1),static).
on_entering(keyword("bloodthirst")).
instruction(keyword("bloodthirst"),1,self,might(counters)).

card("Battershield Warrior").
legal("Battershield Warrior").
printed_size("Battershield Warrior",2,2).
mana_value("Battershield Warrior",3).
cost_symbol("Battershield Warrior",1,w).
identity("Battershield Warrior",w).
printed("Battershield Warrior",type(creature)).
printed("Battershield Warrior",subtype(creature,"Human")).
printed("Battershield Warrior",subtype(creature,"Warrior")).
printed("Battershield Warrior",color(w)).
printed("Battershield Warrior",ability(("Battershield Warrior",1))).
ability(("Battershield Warrior",1),activated).
lasting(("Battershield Warrior",1)).
continuous(("Battershield Warrior",1),1,filter(battlefield(you),type(creature)),always).
change(("Battershield Warrior",1),1,boost(1,1)).
restriction(("Battershield Warrior",1),each_turn(1)).
restriction(("Battershield Warrior",1),only_if(exists(filter(only(self,attacking),anything)))).
instruction(("Battershield Warrior",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Batterskull").
legal("Batterskull").
mana_value("Batterskull",5).
printed("Batterskull",type(artifact)).
printed("Batterskull",subtype(artifact,"Equipment")).
printed("Batterskull",keyword("living weapon")).
printed("Batterskull",keyword("equip")).
printed("Batterskull",ability(("Batterskull",1))).
ability(("Batterskull",1),static).
continuous(("Batterskull",1),1,filter(attached,anything),always).
change(("Batterskull",1),1,boost(4,4)).
change(("Batterskull",1),1,add(keyword("vigilance"))).
change(("Batterskull",1),1,add(keyword("lifelink"))).
printed("Batterskull",ability(("Batterskull",2))).
ability(("Batterskull",2),activated).
instruction(("Batterskull",2),1,self,move(bounce)).
printed("Batterskull",ability(("Batterskull",3))).
ability(("Batterskull",3),activated).
targeted(("Batterskull",3)).
target(("Batterskull",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Batterskull",3),1,slot(1),attach).
triggers(keyword("living weapon"),enters(filter(self,anything))).
instruction(keyword("living weapon"),1,game,might(newcomers)).

card("Battery").
legal("Battery").
mana_value("Battery",4).
cost_symbol("Battery",1,g).
identity("Battery",r).
identity("Battery",g).
printed("Battery",type(sorcery)).
printed("Battery",color(g)).
printed("Battery",ability(("Battery",1))).
ability(("Battery",1),spell).
instruction(("Battery",1),1,game,might(newcomers)).
face_of("Battery","Assault // Battery",2).

card("Battery Bearer").
legal("Battery Bearer").
printed_size("Battery Bearer",3,4).
mana_value("Battery Bearer",4).
cost_symbol("Battery Bearer",1,g).
cost_symbol("Battery Bearer",2,u).
identity("Battery Bearer",u).
identity("Battery Bearer",g).
printed("Battery Bearer",type(creature)).
printed("Battery Bearer",subtype(creature,"Human")).
printed("Battery Bearer",subtype(creature,"Artificer")).
printed("Battery Bearer",color(u)).
printed("Battery Bearer",color(g)).
printed("Battery Bearer",ability(("Battery Bearer",1))).
ability(("Battery Bearer",1),static).
ability(("Battery Bearer",3),activated).
tap_cost(("Battery Bearer",3)).
adds(("Battery Bearer",3),mana(c,1)).
spending(("Battery Bearer",3),not_to(cast(non(type(artifact))))).
instruction(("Battery Bearer",3),1,future,might(anything)).
continuous(("Battery Bearer",1),1,filter(battlefield(you),type(creature)),always).
change(("Battery Bearer",1),1,add(ability(("Battery Bearer",3)))).
printed("Battery Bearer",ability(("Battery Bearer",2))).
ability(("Battery Bearer",2),triggered).
may_trigger(("Battery Bearer",2),cast(you,filter(self,anything))).
instruction(("Battery Bearer",2),1,game,draw).

card("Battle Angels of Tyr").
legal("Battle Angels of Tyr").
printed_size("Battle Angels of Tyr",4,4).
mana_value("Battle Angels of Tyr",4).
cost_symbol("Battle Angels of Tyr",1,w).
cost_symbol("Battle Angels of Tyr",2,w).
identity("Battle Angels of Tyr",w).
printed("Battle Angels of Tyr",type(creature)).
printed("Battle Angels of Tyr",subtype(creature,"Angel")).
printed("Battle Angels of Tyr",subtype(creature,"Knight")).
printed("Battle Angels of Tyr",color(w)).
printed("Battle Angels of Tyr",keyword("flying")).
printed("Battle Angels of Tyr",keyword("myriad")).
printed("Battle Angels of Tyr",ability(("Battle Angels of Tyr",1))).
ability(("Battle Angels of Tyr",1),triggered).

card("Battle at the Bridge").
legal("Battle at the Bridge").
mana_value("Battle at the Bridge",1).
cost_symbol("Battle at the Bridge",1,b).
identity("Battle at the Bridge",b).
printed("Battle at the Bridge",type(sorcery)).
printed("Battle at the Bridge",color(b)).
printed("Battle at the Bridge",keyword("improvise")).
printed("Battle at the Bridge",ability(("Battle at the Bridge",1))).
ability(("Battle at the Bridge",1),spell).
targeted(("Battle at the Bridge",1)).
lasting(("Battle at the Bridge",1)).
unmodelled(("Battle at the Bridge",1),size,filter(target,anything)).
target(("Battle at the Bridge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Battle at the Bridge",1),1,slot(1),boost(difference(0,x),difference(0,x))).
instruction(("Battle at the Bridge",1),2,players(you),gain_life(x)).
x_symbols("Battle at the Bridge",1).

card("Battle at the Helvault").
legal("Battle at the Helvault").
mana_value("Battle at the Helvault",6).
cost_symbol("Battle at the Helvault",1,w).
cost_symbol("Battle at the Helvault",2,w).
identity("Battle at the Helvault",w).
printed("Battle at the Helvault",type(enchantment)).
printed("Battle at the Helvault",subtype(enchantment,"Saga")).
printed("Battle at the Helvault",color(w)).
printed("Battle at the Helvault",ability(("Battle at the Helvault",1))).
ability(("Battle at the Helvault",1),triggered).
targeted(("Battle at the Helvault",1)).
triggers(("Battle at the Helvault",1),enters(filter(self,anything))).
may_trigger(("Battle at the Helvault",1),turn_begins(you)).
may_trigger(("Battle at the Helvault",1),more_lore).
target(("Battle at the Helvault",1),1,0,many,roughly(permanent(filter(battlefield(everyone),both(non(subtype(enchantment,"Saga")),non(type(land))))))).
target_limit(("Battle at the Helvault",1),1,uncounted).
instruction(("Battle at the Helvault",1),1,slot(1),might(presence)).
instruction(("Battle at the Helvault",1),1,game,might(cards)).
printed("Battle at the Helvault",ability(("Battle at the Helvault",2))).
ability(("Battle at the Helvault",2),triggered).
may_trigger(("Battle at the Helvault",2),turn_begins(you)).
may_trigger(("Battle at the Helvault",2),more_lore).
instruction(("Battle at the Helvault",2),1,game,might(newcomers)).
starts_with("Battle at the Helvault","lore",1).
returns_exiled("Battle at the Helvault").

card("Battle Brawler").
legal("Battle Brawler").
printed_size("Battle Brawler",2,2).
mana_value("Battle Brawler",2).
cost_symbol("Battle Brawler",1,b).
identity("Battle Brawler",b).
printed("Battle Brawler",type(creature)).
printed("Battle Brawler",subtype(creature,"Orc")).
printed("Battle Brawler",subtype(creature,"Warrior")).
printed("Battle Brawler",color(b)).
printed("Battle Brawler",ability(("Battle Brawler",1))).
ability(("Battle Brawler",1),static).
continuous(("Battle Brawler",1),1,filter(self,anything),either(exists(filter(battlefield(you),color(r))),exists(filter(battlefield(you),color(w))))).
change(("Battle Brawler",1),1,boost(1,0)).
change(("Battle Brawler",1),1,add(keyword("first strike"))).

card("Battle Cry").
legal("Battle Cry").
mana_value("Battle Cry",3).
cost_symbol("Battle Cry",1,w).
identity("Battle Cry",w).
printed("Battle Cry",type(instant)).
printed("Battle Cry",color(w)).
printed("Battle Cry",ability(("Battle Cry",1))).
ability(("Battle Cry",1),spell).
lasting(("Battle Cry",1)).
unmodelled(("Battle Cry",1),size,filter(target,anything)).
instruction(("Battle Cry",1),1,each(filter(battlefield(you),both(color(w),type(creature)))),untap).
instruction(("Battle Cry",1),2,future,might(size)).

card("Battle Cry Goblin").
legal("Battle Cry Goblin").
printed_size("Battle Cry Goblin",2,2).
mana_value("Battle Cry Goblin",2).
cost_symbol("Battle Cry Goblin",1,r).
identity("Battle Cry Goblin",r).
printed("Battle Cry Goblin",type(creature)).
printed("Battle Cry Goblin",subtype(creature,"Goblin")).
printed("Battle Cry Goblin",color(r)).
printed("Battle Cry Goblin",ability(("Battle Cry Goblin",1))).
ability(("Battle Cry Goblin",1),activated).
lasting(("Battle Cry Goblin",1)).
continuous(("Battle Cry Goblin",1),1,filter(battlefield(you),subtype(creature,"Goblin")),always).
change(("Battle Cry Goblin",1),1,boost(1,0)).
change(("Battle Cry Goblin",1),1,add(keyword("haste"))).
instruction(("Battle Cry Goblin",1),1,each(filter(battlefield(you),subtype(creature,"Goblin"))),boost(1,0)).
instruction(("Battle Cry Goblin",1),1,each(filter(battlefield(you),subtype(creature,"Goblin"))),grant("haste")).
printed("Battle Cry Goblin",ability(("Battle Cry Goblin",2))).
ability(("Battle Cry Goblin",2),triggered).

card("Battle Display").
legal("Battle Display").
mana_value("Battle Display",1).
cost_symbol("Battle Display",1,r).
identity("Battle Display",r).
printed("Battle Display",type(sorcery)).
printed("Battle Display",subtype(instant,"Adventure")).
printed("Battle Display",color(r)).
printed("Battle Display",ability(("Battle Display",1))).
ability(("Battle Display",1),spell).
targeted(("Battle Display",1)).
target(("Battle Display",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Battle Display",1),1,slot(1),move(destroy)).
face_of("Battle Display","Embereth Shieldbreaker // Battle Display",2).

card("Battle for Bretagard").
legal("Battle for Bretagard").
mana_value("Battle for Bretagard",3).
cost_symbol("Battle for Bretagard",1,g).
cost_symbol("Battle for Bretagard",2,w).
identity("Battle for Bretagard",w).
identity("Battle for Bretagard",g).
printed("Battle for Bretagard",type(enchantment)).
printed("Battle for Bretagard",subtype(enchantment,"Saga")).
printed("Battle for Bretagard",color(w)).
printed("Battle for Bretagard",color(g)).
printed("Battle for Bretagard",ability(("Battle for Bretagard",1))).
ability(("Battle for Bretagard",1),triggered).
triggers(("Battle for Bretagard",1),enters(filter(self,anything))).
instruction(("Battle for Bretagard",1),1,game,might(newcomers)).
printed("Battle for Bretagard",ability(("Battle for Bretagard",2))).
ability(("Battle for Bretagard",2),triggered).
may_trigger(("Battle for Bretagard",2),turn_begins(you)).
may_trigger(("Battle for Bretagard",2),more_lore).
instruction(("Battle for Bretagard",2),1,game,might(newcomers)).
printed("Battle for Bretagard",ability(("Battle for Bretagard",3))).
ability(("Battle for Bretagard",3),triggered).
may_trigger(("Battle for Bretagard",3),turn_begins(you)).
may_trigger(("Battle for Bretagard",3),more_lore).
instruction(("Battle for Bretagard",3),1,future,might(anything)).
starts_with("Battle for Bretagard","lore",1).

card("Battle Frenzy").
legal("Battle Frenzy").
mana_value("Battle Frenzy",3).
cost_symbol("Battle Frenzy",1,r).
identity("Battle Frenzy",r).
printed("Battle Frenzy",type(instant)).
printed("Battle Frenzy",color(r)).
printed("Battle Frenzy",ability(("Battle Frenzy",1))).
ability(("Battle Frenzy",1),spell).
lasting(("Battle Frenzy",1)).
continuous(("Battle Frenzy",1),1,filter(battlefield(you),both(color(g),type(creature))),always).
change(("Battle Frenzy",1),1,boost(1,1)).
continuous(("Battle Frenzy",1),2,filter(battlefield(you),both(non(color(g)),type(creature))),always).
change(("Battle Frenzy",1),2,boost(1,0)).
instruction(("Battle Frenzy",1),1,each(filter(battlefield(you),both(color(g),type(creature)))),boost(1,1)).
instruction(("Battle Frenzy",1),2,each(filter(battlefield(you),both(non(color(g)),type(creature)))),boost(1,0)).

card("Battle Hurda").
legal("Battle Hurda").
printed_size("Battle Hurda",3,3).
mana_value("Battle Hurda",5).
cost_symbol("Battle Hurda",1,w).
identity("Battle Hurda",w).
printed("Battle Hurda",type(creature)).
printed("Battle Hurda",subtype(creature,"Giant")).
printed("Battle Hurda",color(w)).
printed("Battle Hurda",keyword("first strike")).

card("Battle Hymn").
legal("Battle Hymn").
mana_value("Battle Hymn",2).
cost_symbol("Battle Hymn",1,r).
identity("Battle Hymn",r).
printed("Battle Hymn",type(instant)).
printed("Battle Hymn",color(r)).
printed("Battle Hymn",ability(("Battle Hymn",1))).
ability(("Battle Hymn",1),spell).
adds(("Battle Hymn",1),mana(r,count(filter(battlefield(you),type(creature))))).
instruction(("Battle Hymn",1),1,game,might(mana)).

card("Battle-Mad Ronin").
legal("Battle-Mad Ronin").
printed_size("Battle-Mad Ronin",1,1).
mana_value("Battle-Mad Ronin",2).
cost_symbol("Battle-Mad Ronin",1,r).
identity("Battle-Mad Ronin",r).
printed("Battle-Mad Ronin",type(creature)).
printed("Battle-Mad Ronin",subtype(creature,"Human")).
printed("Battle-Mad Ronin",subtype(creature,"Samurai")).
printed("Battle-Mad Ronin",color(r)).
printed("Battle-Mad Ronin",keyword("bushido")).
printed("Battle-Mad Ronin",ability(("Battle-Mad Ronin",1))).
ability(("Battle-Mad Ronin",1),static).

card("Battle Mammoth").
legal("Battle Mammoth").
printed_size("Battle Mammoth",6,5).
mana_value("Battle Mammoth",5).
cost_symbol("Battle Mammoth",1,g).
cost_symbol("Battle Mammoth",2,g).
identity("Battle Mammoth",g).
printed("Battle Mammoth",type(creature)).
printed("Battle Mammoth",subtype(creature,"Elephant")).
printed("Battle Mammoth",color(g)).
printed("Battle Mammoth",keyword("trample")).
printed("Battle Mammoth",keyword("foretell")).
printed("Battle Mammoth",ability(("Battle Mammoth",1))).
ability(("Battle Mammoth",1),triggered).
triggers(("Battle Mammoth",1),targeted(filter(battlefield(you),anything),opponents)).
instruction(("Battle Mammoth",1),1,game,might(cards)).

card("Battle Mastery").
legal("Battle Mastery").
mana_value("Battle Mastery",3).
cost_symbol("Battle Mastery",1,w).
identity("Battle Mastery",w).
printed("Battle Mastery",type(enchantment)).
printed("Battle Mastery",subtype(enchantment,"Aura")).
printed("Battle Mastery",color(w)).
printed("Battle Mastery",keyword("enchant")).
printed("Battle Mastery",ability(("Battle Mastery",1))).
ability(("Battle Mastery",1),static).
enchants(("Battle Mastery",1)).
target(("Battle Mastery",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Battle Mastery",ability(("Battle Mastery",2))).
ability(("Battle Mastery",2),static).
continuous(("Battle Mastery",2),1,filter(attached,anything),always).
change(("Battle Mastery",2),1,add(keyword("double strike"))).

card("Battle Menu").
legal("Battle Menu").
mana_value("Battle Menu",2).
cost_symbol("Battle Menu",1,w).
identity("Battle Menu",w).
printed("Battle Menu",type(instant)).
printed("Battle Menu",color(w)).
printed("Battle Menu",ability(("Battle Menu",1))).
ability(("Battle Menu",1),spell).
targeted(("Battle Menu",1)).
lasting(("Battle Menu",1)).
continuous(("Battle Menu",1),1,filter(target,anything),always).
change(("Battle Menu",1),1,boost(0,4)).
mode_target(("Battle Menu",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Battle Menu",1),2,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
target(("Battle Menu",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Battle Menu",1),1,0,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
target_limit(("Battle Menu",1),1,modal).
instruction(("Battle Menu",1),1,game,might(newcomers)).
instruction(("Battle Menu",1),1,slot(1),might(brief(size))).
instruction(("Battle Menu",1),1,slot(1),might(presence)).
instruction(("Battle Menu",1),1,game,might(cards)).
instruction(("Battle Menu",1),1,game,might(life)).

card("Battle Myrsphere").
printed_size("Battle Myrsphere",4,7).
mana_value("Battle Myrsphere",7).
printed("Battle Myrsphere",type(artifact)).
printed("Battle Myrsphere",type(creature)).
printed("Battle Myrsphere",subtype(creature,"Phyrexian")).
printed("Battle Myrsphere",subtype(creature,"Myr")).
printed("Battle Myrsphere",ability(("Battle Myrsphere",1))).
ability(("Battle Myrsphere",1),triggered).
may_trigger(("Battle Myrsphere",1),enters(filter(self,anything))).
instruction(("Battle Myrsphere",1),1,future,might(anything)).
printed("Battle Myrsphere",ability(("Battle Myrsphere",2))).
ability(("Battle Myrsphere",2),triggered).
lasting(("Battle Myrsphere",2)).
on_source(("Battle Myrsphere",2)).
unmodelled(("Battle Myrsphere",2),size,filter(target,anything)).

card("Battle of Frost and Fire").
legal("Battle of Frost and Fire").
mana_value("Battle of Frost and Fire",5).
cost_symbol("Battle of Frost and Fire",1,u).
cost_symbol("Battle of Frost and Fire",2,r).
identity("Battle of Frost and Fire",u).
identity("Battle of Frost and Fire",r).
printed("Battle of Frost and Fire",type(enchantment)).
printed("Battle of Frost and Fire",subtype(enchantment,"Saga")).
printed("Battle of Frost and Fire",color(u)).
printed("Battle of Frost and Fire",color(r)).
printed("Battle of Frost and Fire",ability(("Battle of Frost and Fire",1))).
ability(("Battle of Frost and Fire",1),triggered).
triggers(("Battle of Frost and Fire",1),enters(filter(self,anything))).
instruction(("Battle of Frost and Fire",1),1,each(filter(battlefield(everyone),both(non(subtype(creature,"Giant")),type(creature)))),damage(4)).
instruction(("Battle of Frost and Fire",1),1,each(filter(battlefield(everyone),type(planeswalker))),damage(4)).
printed("Battle of Frost and Fire",ability(("Battle of Frost and Fire",2))).
ability(("Battle of Frost and Fire",2),triggered).
may_trigger(("Battle of Frost and Fire",2),turn_begins(you)).
may_trigger(("Battle of Frost and Fire",2),more_lore).
printed("Battle of Frost and Fire",ability(("Battle of Frost and Fire",3))).
ability(("Battle of Frost and Fire",3),triggered).
may_trigger(("Battle of Frost and Fire",3),turn_begins(you)).
may_trigger(("Battle of Frost and Fire",3),more_lore).
instruction(("Battle of Frost and Fire",3),1,game,might(cards)).
starts_with("Battle of Frost and Fire","lore",1).

card("Battle of Hoover Dam").
legal("Battle of Hoover Dam").
mana_value("Battle of Hoover Dam",4).
cost_symbol("Battle of Hoover Dam",1,w).
identity("Battle of Hoover Dam",w).
printed("Battle of Hoover Dam",type(enchantment)).
printed("Battle of Hoover Dam",color(w)).
printed("Battle of Hoover Dam",ability(("Battle of Hoover Dam",1))).
ability(("Battle of Hoover Dam",1),static).
printed("Battle of Hoover Dam",ability(("Battle of Hoover Dam",2))).
ability(("Battle of Hoover Dam",2),static).
unmodelled(("Battle of Hoover Dam",2),nonmana_abilities,filter(self,anything)).
printed("Battle of Hoover Dam",ability(("Battle of Hoover Dam",3))).
ability(("Battle of Hoover Dam",3),static).
unmodelled(("Battle of Hoover Dam",3),nonmana_abilities,filter(self,anything)).

card("Battle of Wits").
legal("Battle of Wits").
mana_value("Battle of Wits",5).
cost_symbol("Battle of Wits",1,u).
cost_symbol("Battle of Wits",2,u).
identity("Battle of Wits",u).
printed("Battle of Wits",type(enchantment)).
printed("Battle of Wits",color(u)).
printed("Battle of Wits",ability(("Battle of Wits",1))).
ability(("Battle of Wits",1),triggered).
may_trigger(("Battle of Wits",1),turn_begins(you)).
triggers_if(("Battle of Wits",1),unknown).
instruction(("Battle of Wits",1),1,game,might(rules)).

card("Battle Plan").
legal("Battle Plan").
mana_value("Battle Plan",4).
cost_symbol("Battle Plan",1,r).
identity("Battle Plan",r).
printed("Battle Plan",type(enchantment)).
printed("Battle Plan",color(r)).
printed("Battle Plan",keyword("basic landcycling")).
printed("Battle Plan",ability(("Battle Plan",1))).
ability(("Battle Plan",1),triggered).
targeted(("Battle Plan",1)).
lasting(("Battle Plan",1)).
continuous(("Battle Plan",1),1,filter(target,anything),always).
change(("Battle Plan",1),1,boost(2,0)).
may_trigger(("Battle Plan",1),turn_ends(you)).
target(("Battle Plan",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Battle Plan",1),1,slot(1),boost(2,0)).
printed("Battle Plan",ability(("Battle Plan",2))).
ability(("Battle Plan",2),activated).
cost(("Battle Plan",2),give(discard,1,filter(self,anything))).
restriction(("Battle Plan",2),elsewhere).

card("Battle-Rage Blessing").
legal("Battle-Rage Blessing").
mana_value("Battle-Rage Blessing",2).
cost_symbol("Battle-Rage Blessing",1,b).
identity("Battle-Rage Blessing",b).
printed("Battle-Rage Blessing",type(instant)).
printed("Battle-Rage Blessing",color(b)).
printed("Battle-Rage Blessing",ability(("Battle-Rage Blessing",1))).
ability(("Battle-Rage Blessing",1),spell).
targeted(("Battle-Rage Blessing",1)).
lasting(("Battle-Rage Blessing",1)).
continuous(("Battle-Rage Blessing",1),1,filter(target,anything),always).
change(("Battle-Rage Blessing",1),1,add(keyword("deathtouch"))).
change(("Battle-Rage Blessing",1),1,add(keyword("indestructible"))).
target(("Battle-Rage Blessing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Battle-Rage Blessing",1),1,slot(1),grant("deathtouch")).
instruction(("Battle-Rage Blessing",1),1,slot(1),grant("indestructible")).

card("Battle Rampart").
legal("Battle Rampart").
printed_size("Battle Rampart",1,3).
mana_value("Battle Rampart",3).
cost_symbol("Battle Rampart",1,r).
identity("Battle Rampart",r).
printed("Battle Rampart",type(creature)).
printed("Battle Rampart",subtype(creature,"Wall")).
printed("Battle Rampart",color(r)).
printed("Battle Rampart",keyword("defender")).
printed("Battle Rampart",ability(("Battle Rampart",1))).
ability(("Battle Rampart",1),activated).
tap_cost(("Battle Rampart",1)).
targeted(("Battle Rampart",1)).
lasting(("Battle Rampart",1)).
continuous(("Battle Rampart",1),1,filter(target,anything),always).
change(("Battle Rampart",1),1,add(keyword("haste"))).
target(("Battle Rampart",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Battle Rampart",1),1,slot(1),grant("haste")).

card("Battle-Rattle Shaman").
legal("Battle-Rattle Shaman").
printed_size("Battle-Rattle Shaman",2,2).
mana_value("Battle-Rattle Shaman",4).
cost_symbol("Battle-Rattle Shaman",1,r).
identity("Battle-Rattle Shaman",r).
printed("Battle-Rattle Shaman",type(creature)).
printed("Battle-Rattle Shaman",subtype(creature,"Goblin")).
printed("Battle-Rattle Shaman",subtype(creature,"Shaman")).
printed("Battle-Rattle Shaman",color(r)).
printed("Battle-Rattle Shaman",ability(("Battle-Rattle Shaman",1))).
ability(("Battle-Rattle Shaman",1),triggered).
targeted(("Battle-Rattle Shaman",1)).
lasting(("Battle-Rattle Shaman",1)).
continuous(("Battle-Rattle Shaman",1),1,filter(target,anything),always).
change(("Battle-Rattle Shaman",1),1,boost(2,0)).
may_trigger(("Battle-Rattle Shaman",1),turn_ends(you)).
target(("Battle-Rattle Shaman",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Battle-Rattle Shaman",1),1,slot(1),might(brief(size))).

card("Battle-Scarred Goblin").
legal("Battle-Scarred Goblin").
printed_size("Battle-Scarred Goblin",2,2).
mana_value("Battle-Scarred Goblin",2).
cost_symbol("Battle-Scarred Goblin",1,r).
identity("Battle-Scarred Goblin",r).
printed("Battle-Scarred Goblin",type(creature)).
printed("Battle-Scarred Goblin",subtype(creature,"Goblin")).
printed("Battle-Scarred Goblin",subtype(creature,"Warrior")).
printed("Battle-Scarred Goblin",color(r)).
printed("Battle-Scarred Goblin",ability(("Battle-Scarred Goblin",1))).
ability(("Battle-Scarred Goblin",1),triggered).

card("Battle Screech").
legal("Battle Screech").
mana_value("Battle Screech",4).
cost_symbol("Battle Screech",1,w).
cost_symbol("Battle Screech",2,w).
identity("Battle Screech",w).
printed("Battle Screech",type(sorcery)).
printed("Battle Screech",color(w)).
printed("Battle Screech",keyword("flashback")).
printed("Battle Screech",ability(("Battle Screech",1))).
ability(("Battle Screech",1),spell).
instruction(("Battle Screech",1),1,game,might(newcomers)).

card("Battle Sliver").
legal("Battle Sliver").
printed_size("Battle Sliver",3,3).
mana_value("Battle Sliver",5).
cost_symbol("Battle Sliver",1,r).
identity("Battle Sliver",r).
printed("Battle Sliver",type(creature)).
printed("Battle Sliver",subtype(creature,"Sliver")).
printed("Battle Sliver",color(r)).
printed("Battle Sliver",ability(("Battle Sliver",1))).
ability(("Battle Sliver",1),static).
continuous(("Battle Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Battle Sliver",1),1,boost(2,0)).

card("Battle Squadron").
legal("Battle Squadron").
printed_size("Battle Squadron",0,0).
mana_value("Battle Squadron",5).
cost_symbol("Battle Squadron",1,r).
cost_symbol("Battle Squadron",2,r).
identity("Battle Squadron",r).
printed("Battle Squadron",type(creature)).
printed("Battle Squadron",subtype(creature,"Goblin")).
printed("Battle Squadron",color(r)).
printed("Battle Squadron",keyword("flying")).
printed("Battle Squadron",ability(("Battle Squadron",1))).
ability(("Battle Squadron",1),static).
continuous(("Battle Squadron",1),1,filter(self,anything),always).
change(("Battle Squadron",1),1,define_size(count(filter(battlefield(you),type(creature))),count(filter(battlefield(you),type(creature))))).
frail("Battle Squadron").

card("Battle Strain").
legal("Battle Strain").
mana_value("Battle Strain",2).
cost_symbol("Battle Strain",1,r).
identity("Battle Strain",r).
printed("Battle Strain",type(enchantment)).
printed("Battle Strain",color(r)).
printed("Battle Strain",ability(("Battle Strain",1))).
ability(("Battle Strain",1),triggered).

card("Battlefield Butcher").
legal("Battlefield Butcher").
printed_size("Battlefield Butcher",1,4).
mana_value("Battlefield Butcher",3).
cost_symbol("Battlefield Butcher",1,b).
identity("Battlefield Butcher",b).
printed("Battlefield Butcher",type(creature)).
printed("Battlefield Butcher",subtype(creature,"Human")).
printed("Battlefield Butcher",subtype(creature,"Soldier")).
printed("Battlefield Butcher",color(b)).
printed("Battlefield Butcher",ability(("Battlefield Butcher",1))).
ability(("Battlefield Butcher",1),activated).
tap_cost(("Battlefield Butcher",1)).
instruction(("Battlefield Butcher",1),1,players(opponents),lose_life(2)).

card("Battlefield Forge").
legal("Battlefield Forge").
identity("Battlefield Forge",w).
identity("Battlefield Forge",r).
printed("Battlefield Forge",type(land)).
printed("Battlefield Forge",ability(("Battlefield Forge",1))).
ability(("Battlefield Forge",1),activated).
tap_cost(("Battlefield Forge",1)).
adds(("Battlefield Forge",1),mana(c,1)).
instruction(("Battlefield Forge",1),1,game,might(mana)).
printed("Battlefield Forge",ability(("Battlefield Forge",2))).
ability(("Battlefield Forge",2),activated).
tap_cost(("Battlefield Forge",2)).
adds(("Battlefield Forge",2),mana(or(r,w),1)).
instruction(("Battlefield Forge",2),1,game,might(mana)).
instruction(("Battlefield Forge",2),2,players(you),damage(1)).

card("Battlefield Improvisation").
legal("Battlefield Improvisation").
mana_value("Battlefield Improvisation",2).
cost_symbol("Battlefield Improvisation",1,w).
identity("Battlefield Improvisation",w).
printed("Battlefield Improvisation",type(instant)).
printed("Battlefield Improvisation",color(w)).
printed("Battlefield Improvisation",ability(("Battlefield Improvisation",1))).
ability(("Battlefield Improvisation",1),spell).
targeted(("Battlefield Improvisation",1)).
lasting(("Battlefield Improvisation",1)).
continuous(("Battlefield Improvisation",1),1,filter(target,anything),always).
change(("Battlefield Improvisation",1),1,boost(2,2)).
target(("Battlefield Improvisation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Battlefield Improvisation",1),1,slot(1),boost(2,2)).
instruction(("Battlefield Improvisation",1),2,all,might(traits)).
instruction(("Battlefield Improvisation",1),2,all,might(size)).
instruction(("Battlefield Improvisation",1),2,all,might(presence)).

card("Battlefield Medic").
legal("Battlefield Medic").
printed_size("Battlefield Medic",1,1).
mana_value("Battlefield Medic",2).
cost_symbol("Battlefield Medic",1,w).
identity("Battlefield Medic",w).
printed("Battlefield Medic",type(creature)).
printed("Battlefield Medic",subtype(creature,"Human")).
printed("Battlefield Medic",subtype(creature,"Cleric")).
printed("Battlefield Medic",color(w)).
printed("Battlefield Medic",ability(("Battlefield Medic",1))).
ability(("Battlefield Medic",1),activated).
tap_cost(("Battlefield Medic",1)).
targeted(("Battlefield Medic",1)).
target(("Battlefield Medic",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Battlefield Medic",1),1,future,might(shield)).

card("Battlefield Percher").
legal("Battlefield Percher").
printed_size("Battlefield Percher",2,2).
mana_value("Battlefield Percher",5).
cost_symbol("Battlefield Percher",1,b).
cost_symbol("Battlefield Percher",2,b).
identity("Battlefield Percher",b).
printed("Battlefield Percher",type(creature)).
printed("Battlefield Percher",subtype(creature,"Bird")).
printed("Battlefield Percher",color(b)).
printed("Battlefield Percher",keyword("flying")).
printed("Battlefield Percher",ability(("Battlefield Percher",1))).
ability(("Battlefield Percher",1),static).
printed("Battlefield Percher",ability(("Battlefield Percher",2))).
ability(("Battlefield Percher",2),activated).
lasting(("Battlefield Percher",2)).
on_source(("Battlefield Percher",2)).
continuous(("Battlefield Percher",2),1,filter(target,anything),always).
change(("Battlefield Percher",2),1,boost(1,1)).
instruction(("Battlefield Percher",2),1,self,boost(1,1)).

card("Battlefield Promotion").
legal("Battlefield Promotion").
mana_value("Battlefield Promotion",2).
cost_symbol("Battlefield Promotion",1,w).
identity("Battlefield Promotion",w).
printed("Battlefield Promotion",type(instant)).
printed("Battlefield Promotion",color(w)).
printed("Battlefield Promotion",ability(("Battlefield Promotion",1))).
ability(("Battlefield Promotion",1),spell).
targeted(("Battlefield Promotion",1)).
lasting(("Battlefield Promotion",1)).
continuous(("Battlefield Promotion",1),1,filter(target,anything),always).
change(("Battlefield Promotion",1),1,add(keyword("first strike"))).
target(("Battlefield Promotion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Battlefield Promotion",1),1,slot(1),put("+1/+1",1)).
instruction(("Battlefield Promotion",1),2,slot(1),grant("first strike")).
instruction(("Battlefield Promotion",1),3,players(you),gain_life(2)).

card("Battlefield Raptor").
legal("Battlefield Raptor").
printed_size("Battlefield Raptor",1,2).
mana_value("Battlefield Raptor",1).
cost_symbol("Battlefield Raptor",1,w).
identity("Battlefield Raptor",w).
printed("Battlefield Raptor",type(creature)).
printed("Battlefield Raptor",subtype(creature,"Bird")).
printed("Battlefield Raptor",color(w)).
printed("Battlefield Raptor",keyword("flying")).
printed("Battlefield Raptor",keyword("first strike")).

card("Battlefield Scavenger").
legal("Battlefield Scavenger").
printed_size("Battlefield Scavenger",2,2).
mana_value("Battlefield Scavenger",2).
cost_symbol("Battlefield Scavenger",1,r).
identity("Battlefield Scavenger",r).
printed("Battlefield Scavenger",type(creature)).
printed("Battlefield Scavenger",subtype(creature,"Jackal")).
printed("Battlefield Scavenger",subtype(creature,"Rogue")).
printed("Battlefield Scavenger",color(r)).
printed("Battlefield Scavenger",ability(("Battlefield Scavenger",1))).
ability(("Battlefield Scavenger",1),static).
printed("Battlefield Scavenger",ability(("Battlefield Scavenger",2))).
ability(("Battlefield Scavenger",2),triggered).
may_trigger(("Battlefield Scavenger",2),tapping).
instruction(("Battlefield Scavenger",2),1,game,might(cards)).

card("Battlefield Scrounger").
legal("Battlefield Scrounger").
printed_size("Battlefield Scrounger",3,3).
mana_value("Battlefield Scrounger",5).
cost_symbol("Battlefield Scrounger",1,g).
cost_symbol("Battlefield Scrounger",2,g).
identity("Battlefield Scrounger",g).
printed("Battlefield Scrounger",type(creature)).
printed("Battlefield Scrounger",subtype(creature,"Centaur")).
printed("Battlefield Scrounger",color(g)).
printed("Battlefield Scrounger",ability(("Battlefield Scrounger",1))).
ability(("Battlefield Scrounger",1),activated).
lasting(("Battlefield Scrounger",1)).
on_source(("Battlefield Scrounger",1)).
continuous(("Battlefield Scrounger",1),1,filter(target,anything),always).
change(("Battlefield Scrounger",1),1,boost(3,3)).
cost(("Battlefield Scrounger",1),unknown).
restriction(("Battlefield Scrounger",1),each_turn(1)).
restriction(("Battlefield Scrounger",1),only_if(at_least(count(filter(graveyard(you),anything)),7))).
instruction(("Battlefield Scrounger",1),1,self,boost(3,3)).

card("Battlefield Thaumaturge").
legal("Battlefield Thaumaturge").
printed_size("Battlefield Thaumaturge",2,1).
mana_value("Battlefield Thaumaturge",2).
cost_symbol("Battlefield Thaumaturge",1,u).
identity("Battlefield Thaumaturge",u).
printed("Battlefield Thaumaturge",type(creature)).
printed("Battlefield Thaumaturge",subtype(creature,"Human")).
printed("Battlefield Thaumaturge",subtype(creature,"Wizard")).
printed("Battlefield Thaumaturge",color(u)).
printed("Battlefield Thaumaturge",ability(("Battlefield Thaumaturge",1))).
ability(("Battlefield Thaumaturge",1),static).
printed("Battlefield Thaumaturge",ability(("Battlefield Thaumaturge",2))).
ability(("Battlefield Thaumaturge",2),triggered).
lasting(("Battlefield Thaumaturge",2)).
on_source(("Battlefield Thaumaturge",2)).
continuous(("Battlefield Thaumaturge",2),1,filter(target,anything),always).
change(("Battlefield Thaumaturge",2),1,add(keyword("hexproof"))).
may_trigger(("Battlefield Thaumaturge",2),cast(you,filter(self,anything))).
instruction(("Battlefield Thaumaturge",2),1,self,grant("hexproof")).

card("Battleflight Eagle").
legal("Battleflight Eagle").
printed_size("Battleflight Eagle",2,2).
mana_value("Battleflight Eagle",5).
cost_symbol("Battleflight Eagle",1,w).
identity("Battleflight Eagle",w).
printed("Battleflight Eagle",type(creature)).
printed("Battleflight Eagle",subtype(creature,"Bird")).
printed("Battleflight Eagle",color(w)).
printed("Battleflight Eagle",keyword("flying")).
printed("Battleflight Eagle",ability(("Battleflight Eagle",1))).
ability(("Battleflight Eagle",1),triggered).
targeted(("Battleflight Eagle",1)).
lasting(("Battleflight Eagle",1)).
continuous(("Battleflight Eagle",1),1,filter(target,anything),always).
change(("Battleflight Eagle",1),1,boost(2,2)).
change(("Battleflight Eagle",1),1,add(keyword("flying"))).
triggers(("Battleflight Eagle",1),enters(filter(self,anything))).
target(("Battleflight Eagle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Battleflight Eagle",1),1,slot(1),boost(2,2)).
instruction(("Battleflight Eagle",1),1,slot(1),grant("flying")).

card("Battlefly Swarm").
legal("Battlefly Swarm").
printed_size("Battlefly Swarm",1,1).
mana_value("Battlefly Swarm",1).
cost_symbol("Battlefly Swarm",1,b).
identity("Battlefly Swarm",b).
printed("Battlefly Swarm",type(creature)).
printed("Battlefly Swarm",subtype(creature,"Phyrexian")).
printed("Battlefly Swarm",subtype(creature,"Insect")).
printed("Battlefly Swarm",color(b)).
printed("Battlefly Swarm",keyword("flying")).
printed("Battlefly Swarm",ability(("Battlefly Swarm",1))).
ability(("Battlefly Swarm",1),activated).
lasting(("Battlefly Swarm",1)).
on_source(("Battlefly Swarm",1)).
continuous(("Battlefly Swarm",1),1,filter(target,anything),always).
change(("Battlefly Swarm",1),1,add(keyword("deathtouch"))).
instruction(("Battlefly Swarm",1),1,self,grant("deathtouch")).

card("Battlefront Krushok").
legal("Battlefront Krushok").
printed_size("Battlefront Krushok",3,4).
mana_value("Battlefront Krushok",5).
cost_symbol("Battlefront Krushok",1,g).
identity("Battlefront Krushok",g).
printed("Battlefront Krushok",type(creature)).
printed("Battlefront Krushok",subtype(creature,"Beast")).
printed("Battlefront Krushok",color(g)).
printed("Battlefront Krushok",ability(("Battlefront Krushok",1))).
ability(("Battlefront Krushok",1),static).
printed("Battlefront Krushok",ability(("Battlefront Krushok",2))).
ability(("Battlefront Krushok",2),static).

card("Battlegate Mimic").
legal("Battlegate Mimic").
printed_size("Battlegate Mimic",2,1).
mana_value("Battlegate Mimic",2).
cost_symbol("Battlegate Mimic",1,r).
cost_symbol("Battlegate Mimic",1,w).
identity("Battlegate Mimic",w).
identity("Battlegate Mimic",r).
printed("Battlegate Mimic",type(creature)).
printed("Battlegate Mimic",subtype(creature,"Shapeshifter")).
printed("Battlegate Mimic",color(w)).
printed("Battlegate Mimic",color(r)).
printed("Battlegate Mimic",ability(("Battlegate Mimic",1))).
ability(("Battlegate Mimic",1),triggered).
lasting(("Battlegate Mimic",1)).
on_source(("Battlegate Mimic",1)).
continuous(("Battlegate Mimic",1),1,filter(target,anything),always).
change(("Battlegate Mimic",1),1,set_size(4,2)).
change(("Battlegate Mimic",1),1,add(keyword("first strike"))).
may_trigger(("Battlegate Mimic",1),cast(you,filter(self,anything))).
instruction(("Battlegate Mimic",1),1,self,might(brief(size))).
instruction(("Battlegate Mimic",1),1,self,might(presence)).
instruction(("Battlegate Mimic",1),1,self,might(brief(traits))).

card("Battlegrace Angel").
legal("Battlegrace Angel").
printed_size("Battlegrace Angel",4,4).
mana_value("Battlegrace Angel",5).
cost_symbol("Battlegrace Angel",1,w).
cost_symbol("Battlegrace Angel",2,w).
identity("Battlegrace Angel",w).
printed("Battlegrace Angel",type(creature)).
printed("Battlegrace Angel",subtype(creature,"Angel")).
printed("Battlegrace Angel",color(w)).
printed("Battlegrace Angel",keyword("flying")).
printed("Battlegrace Angel",keyword("exalted")).
printed("Battlegrace Angel",ability(("Battlegrace Angel",1))).
ability(("Battlegrace Angel",1),triggered).
lasting(("Battlegrace Angel",1)).
continuous(("Battlegrace Angel",1),1,filter(target,anything),always).
change(("Battlegrace Angel",1),1,add(keyword("lifelink"))).

card("Battleground Geist").
legal("Battleground Geist").
printed_size("Battleground Geist",3,3).
mana_value("Battleground Geist",5).
cost_symbol("Battleground Geist",1,u).
identity("Battleground Geist",u).
printed("Battleground Geist",type(creature)).
printed("Battleground Geist",subtype(creature,"Spirit")).
printed("Battleground Geist",color(u)).
printed("Battleground Geist",keyword("flying")).
printed("Battleground Geist",ability(("Battleground Geist",1))).
ability(("Battleground Geist",1),static).
continuous(("Battleground Geist",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Spirit"),type(creature))),always).
change(("Battleground Geist",1),1,boost(1,0)).

card("Battlegrowth").
legal("Battlegrowth").
mana_value("Battlegrowth",1).
cost_symbol("Battlegrowth",1,g).
identity("Battlegrowth",g).
printed("Battlegrowth",type(instant)).
printed("Battlegrowth",color(g)).
printed("Battlegrowth",ability(("Battlegrowth",1))).
ability(("Battlegrowth",1),spell).
targeted(("Battlegrowth",1)).
target(("Battlegrowth",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Battlegrowth",1),1,slot(1),put("+1/+1",1)).

card("Battlemage's Bracers").
legal("Battlemage's Bracers").
mana_value("Battlemage's Bracers",3).
cost_symbol("Battlemage's Bracers",1,r).
identity("Battlemage's Bracers",r).
printed("Battlemage's Bracers",type(artifact)).
printed("Battlemage's Bracers",subtype(artifact,"Equipment")).
printed("Battlemage's Bracers",color(r)).
printed("Battlemage's Bracers",keyword("equip")).
printed("Battlemage's Bracers",ability(("Battlemage's Bracers",1))).
ability(("Battlemage's Bracers",1),static).
continuous(("Battlemage's Bracers",1),1,filter(attached,anything),always).
change(("Battlemage's Bracers",1),1,add(keyword("haste"))).
printed("Battlemage's Bracers",ability(("Battlemage's Bracers",2))).
ability(("Battlemage's Bracers",2),triggered).
may_trigger(("Battlemage's Bracers",2),activated).
triggers_if(("Battlemage's Bracers",2),unknown).
instruction(("Battlemage's Bracers",2),1,future,might(anything)).
printed("Battlemage's Bracers",ability(("Battlemage's Bracers",3))).
ability(("Battlemage's Bracers",3),activated).
targeted(("Battlemage's Bracers",3)).
target(("Battlemage's Bracers",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Battlemage's Bracers",3),1,slot(1),attach).

card("Battlesong Berserker").
legal("Battlesong Berserker").
printed_size("Battlesong Berserker",3,4).
mana_value("Battlesong Berserker",4).
cost_symbol("Battlesong Berserker",1,r).
identity("Battlesong Berserker",r).
printed("Battlesong Berserker",type(creature)).
printed("Battlesong Berserker",subtype(creature,"Human")).
printed("Battlesong Berserker",subtype(creature,"Berserker")).
printed("Battlesong Berserker",color(r)).
printed("Battlesong Berserker",ability(("Battlesong Berserker",1))).
ability(("Battlesong Berserker",1),triggered).
targeted(("Battlesong Berserker",1)).
lasting(("Battlesong Berserker",1)).
continuous(("Battlesong Berserker",1),1,filter(target,anything),always).
change(("Battlesong Berserker",1),1,boost(1,0)).
change(("Battlesong Berserker",1),1,add(keyword("menace"))).

card("Battletide Alchemist").
legal("Battletide Alchemist").
printed_size("Battletide Alchemist",3,4).
mana_value("Battletide Alchemist",5).
cost_symbol("Battletide Alchemist",1,w).
cost_symbol("Battletide Alchemist",2,w).
identity("Battletide Alchemist",w).
printed("Battletide Alchemist",type(creature)).
printed("Battletide Alchemist",subtype(creature,"Kithkin")).
printed("Battletide Alchemist",subtype(creature,"Cleric")).
printed("Battletide Alchemist",color(w)).
printed("Battletide Alchemist",ability(("Battletide Alchemist",1))).
ability(("Battletide Alchemist",1),static).
governs(("Battletide Alchemist",1),unread(damage),all,always).

card("Battlewand Oak").
legal("Battlewand Oak").
printed_size("Battlewand Oak",1,3).
mana_value("Battlewand Oak",3).
cost_symbol("Battlewand Oak",1,g).
identity("Battlewand Oak",g).
printed("Battlewand Oak",type(creature)).
printed("Battlewand Oak",subtype(creature,"Treefolk")).
printed("Battlewand Oak",subtype(creature,"Warrior")).
printed("Battlewand Oak",color(g)).
printed("Battlewand Oak",ability(("Battlewand Oak",1))).
ability(("Battlewand Oak",1),triggered).
lasting(("Battlewand Oak",1)).
on_source(("Battlewand Oak",1)).
continuous(("Battlewand Oak",1),1,filter(target,anything),always).
change(("Battlewand Oak",1),1,boost(2,2)).
triggers(("Battlewand Oak",1),enters(filter(battlefield(you),subtype(land,"Forest")))).
instruction(("Battlewand Oak",1),1,self,boost(2,2)).
printed("Battlewand Oak",ability(("Battlewand Oak",2))).
ability(("Battlewand Oak",2),triggered).
lasting(("Battlewand Oak",2)).
on_source(("Battlewand Oak",2)).
continuous(("Battlewand Oak",2),1,filter(target,anything),always).
change(("Battlewand Oak",2),1,boost(2,2)).
triggers(("Battlewand Oak",2),cast(you,filter(self,subtype(creature,"Treefolk")))).
instruction(("Battlewand Oak",2),1,self,boost(2,2)).

card("Battlewing Mystic").
legal("Battlewing Mystic").
printed_size("Battlewing Mystic",2,1).
mana_value("Battlewing Mystic",2).
cost_symbol("Battlewing Mystic",1,u).
identity("Battlewing Mystic",u).
identity("Battlewing Mystic",r).
printed("Battlewing Mystic",type(creature)).
printed("Battlewing Mystic",subtype(creature,"Bird")).
printed("Battlewing Mystic",subtype(creature,"Wizard")).
printed("Battlewing Mystic",color(u)).
printed("Battlewing Mystic",keyword("kicker")).
printed("Battlewing Mystic",keyword("flying")).
printed("Battlewing Mystic",ability(("Battlewing Mystic",1))).
ability(("Battlewing Mystic",1),triggered).
triggers(("Battlewing Mystic",1),enters(filter(self,anything))).
triggers_if(("Battlewing Mystic",1),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Battlewing Mystic",1),1,game,might(cards)).
instruction(("Battlewing Mystic",1),2,game,draw).

card("Battlewise Aven").
legal("Battlewise Aven").
printed_size("Battlewise Aven",2,2).
mana_value("Battlewise Aven",4).
cost_symbol("Battlewise Aven",1,w).
identity("Battlewise Aven",w).
printed("Battlewise Aven",type(creature)).
printed("Battlewise Aven",subtype(creature,"Bird")).
printed("Battlewise Aven",subtype(creature,"Soldier")).
printed("Battlewise Aven",color(w)).
printed("Battlewise Aven",keyword("flying")).
printed("Battlewise Aven",ability(("Battlewise Aven",1))).
ability(("Battlewise Aven",1),static).
continuous(("Battlewise Aven",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Battlewise Aven",1),1,boost(1,1)).
change(("Battlewise Aven",1),1,add(keyword("first strike"))).

card("Battlewise Hoplite").
legal("Battlewise Hoplite").
printed_size("Battlewise Hoplite",2,2).
mana_value("Battlewise Hoplite",2).
cost_symbol("Battlewise Hoplite",1,w).
cost_symbol("Battlewise Hoplite",2,u).
identity("Battlewise Hoplite",w).
identity("Battlewise Hoplite",u).
printed("Battlewise Hoplite",type(creature)).
printed("Battlewise Hoplite",subtype(creature,"Human")).
printed("Battlewise Hoplite",subtype(creature,"Soldier")).
printed("Battlewise Hoplite",color(w)).
printed("Battlewise Hoplite",color(u)).
printed("Battlewise Hoplite",ability(("Battlewise Hoplite",1))).
ability(("Battlewise Hoplite",1),triggered).
may_trigger(("Battlewise Hoplite",1),cast(you,filter(self,anything))).
instruction(("Battlewise Hoplite",1),1,self,put("+1/+1",1)).

card("Battlewise Valor").
legal("Battlewise Valor").
mana_value("Battlewise Valor",2).
cost_symbol("Battlewise Valor",1,w).
identity("Battlewise Valor",w).
printed("Battlewise Valor",type(instant)).
printed("Battlewise Valor",color(w)).
printed("Battlewise Valor",ability(("Battlewise Valor",1))).
ability(("Battlewise Valor",1),spell).
targeted(("Battlewise Valor",1)).
lasting(("Battlewise Valor",1)).
continuous(("Battlewise Valor",1),1,filter(target,anything),always).
change(("Battlewise Valor",1),1,boost(2,2)).
target(("Battlewise Valor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Battlewise Valor",1),1,slot(1),boost(2,2)).

card("Batwing Brume").
legal("Batwing Brume").
mana_value("Batwing Brume",2).
cost_symbol("Batwing Brume",1,w).
cost_symbol("Batwing Brume",1,b).
identity("Batwing Brume",w).
identity("Batwing Brume",b).
printed("Batwing Brume",type(instant)).
printed("Batwing Brume",color(w)).
printed("Batwing Brume",color(b)).
printed("Batwing Brume",ability(("Batwing Brume",1))).
ability(("Batwing Brume",1),spell).
instruction(("Batwing Brume",1),1,future,might(shield)).
instruction(("Batwing Brume",1),1,game,might(life)).

card("Baxter Building").
printed("Baxter Building",type(land)).
printed("Baxter Building",ability(("Baxter Building",1))).
ability(("Baxter Building",1),activated).
tap_cost(("Baxter Building",1)).
adds(("Baxter Building",1),mana(c,1)).
instruction(("Baxter Building",1),1,game,might(mana)).
printed("Baxter Building",ability(("Baxter Building",2))).
ability(("Baxter Building",2),activated).
tap_cost(("Baxter Building",2)).
adds(("Baxter Building",2),combination(any_color,4)).
instruction(("Baxter Building",2),1,game,might(mana)).
printed("Baxter Building",ability(("Baxter Building",3))).
ability(("Baxter Building",3),activated).
tap_cost(("Baxter Building",3)).
restriction(("Baxter Building",3),only_if(exists(filter(battlefield(you),both(type(creature),at_least(toughness,4)))))).
instruction(("Baxter Building",3),1,game,draw).

card("Baxter, Fly in the Ointment").
printed_size("Baxter, Fly in the Ointment",2,2).
mana_value("Baxter, Fly in the Ointment",4).
cost_symbol("Baxter, Fly in the Ointment",1,u).
identity("Baxter, Fly in the Ointment",u).
printed("Baxter, Fly in the Ointment",supertype(legendary)).
printed("Baxter, Fly in the Ointment",type(creature)).
printed("Baxter, Fly in the Ointment",subtype(creature,"Insect")).
printed("Baxter, Fly in the Ointment",subtype(creature,"Mutant")).
printed("Baxter, Fly in the Ointment",subtype(creature,"Scientist")).
printed("Baxter, Fly in the Ointment",color(u)).
printed("Baxter, Fly in the Ointment",ability(("Baxter, Fly in the Ointment",1))).
ability(("Baxter, Fly in the Ointment",1),triggered).
lasting(("Baxter, Fly in the Ointment",1)).
continuous(("Baxter, Fly in the Ointment",1),1,filter(only(battlefield(you),counter(any)),type(creature)),always).
change(("Baxter, Fly in the Ointment",1),1,add(keyword("flying"))).
triggers(("Baxter, Fly in the Ointment",1),enters(filter(self,anything))).
instruction(("Baxter, Fly in the Ointment",1),1,each(filter(only(battlefield(you),counter(any)),type(creature))),grant("flying")).
printed("Baxter, Fly in the Ointment",ability(("Baxter, Fly in the Ointment",2))).
ability(("Baxter, Fly in the Ointment",2),triggered).
may_trigger(("Baxter, Fly in the Ointment",2),drawing).
may_trigger(("Baxter, Fly in the Ointment",2),turn_begins(you)).
instruction(("Baxter, Fly in the Ointment",2),1,self,put("+1/+1",1)).

card("Baxter Stockman").
printed_size("Baxter Stockman",3,3).
mana_value("Baxter Stockman",5).
cost_symbol("Baxter Stockman",1,u).
cost_symbol("Baxter Stockman",2,r).
identity("Baxter Stockman",u).
identity("Baxter Stockman",r).
printed("Baxter Stockman",supertype(legendary)).
printed("Baxter Stockman",type(creature)).
printed("Baxter Stockman",subtype(creature,"Human")).
printed("Baxter Stockman",subtype(creature,"Scientist")).
printed("Baxter Stockman",color(u)).
printed("Baxter Stockman",color(r)).
printed("Baxter Stockman",ability(("Baxter Stockman",1))).
ability(("Baxter Stockman",1),triggered).
triggers(("Baxter Stockman",1),enters(filter(self,anything))).
instruction(("Baxter Stockman",1),1,game,might(newcomers)).
printed("Baxter Stockman",ability(("Baxter Stockman",2))).
ability(("Baxter Stockman",2),triggered).
targeted(("Baxter Stockman",2)).
lasting(("Baxter Stockman",2)).
continuous(("Baxter Stockman",2),1,filter(target,anything),always).
change(("Baxter Stockman",2),1,boost(3,0)).
change(("Baxter Stockman",2),1,add(keyword("first strike"))).
change(("Baxter Stockman",2),1,add(keyword("vigilance"))).
may_trigger(("Baxter Stockman",2),turn_ends(you)).
target(("Baxter Stockman",2),1,1,1,permanent(filter(battlefield(you),both(type(artifact),type(creature))))).
instruction(("Baxter Stockman",2),1,slot(1),boost(3,0)).
instruction(("Baxter Stockman",2),1,slot(1),grant("first strike")).
instruction(("Baxter Stockman",2),1,slot(1),grant("vigilance")).

card("Bay Falcon").
legal("Bay Falcon").
printed_size("Bay Falcon",1,1).
mana_value("Bay Falcon",2).
cost_symbol("Bay Falcon",1,u).
identity("Bay Falcon",u).
printed("Bay Falcon",type(creature)).
printed("Bay Falcon",subtype(creature,"Bird")).
printed("Bay Falcon",color(u)).
printed("Bay Falcon",keyword("flying")).
printed("Bay Falcon",keyword("vigilance")).

card("Bayek of Siwa").
legal("Bayek of Siwa").
printed_size("Bayek of Siwa",3,4).
mana_value("Bayek of Siwa",5).
cost_symbol("Bayek of Siwa",1,r).
cost_symbol("Bayek of Siwa",2,w).
identity("Bayek of Siwa",w).
identity("Bayek of Siwa",r).
printed("Bayek of Siwa",supertype(legendary)).
printed("Bayek of Siwa",type(creature)).
printed("Bayek of Siwa",subtype(creature,"Human")).
printed("Bayek of Siwa",subtype(creature,"Assassin")).
printed("Bayek of Siwa",color(w)).
printed("Bayek of Siwa",color(r)).
printed("Bayek of Siwa",keyword("double strike")).
printed("Bayek of Siwa",keyword("disguise")).
printed("Bayek of Siwa",ability(("Bayek of Siwa",1))).
ability(("Bayek of Siwa",1),static).
continuous(("Bayek of Siwa",1),1,filter(except(battlefield(you),self),both(either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga"))),type(creature))),your_turn).
change(("Bayek of Siwa",1),1,add(keyword("double strike"))).

card("Baylen, the Haymaker").
legal("Baylen, the Haymaker").
printed_size("Baylen, the Haymaker",4,3).
mana_value("Baylen, the Haymaker",3).
cost_symbol("Baylen, the Haymaker",1,r).
cost_symbol("Baylen, the Haymaker",2,g).
cost_symbol("Baylen, the Haymaker",3,w).
identity("Baylen, the Haymaker",w).
identity("Baylen, the Haymaker",r).
identity("Baylen, the Haymaker",g).
printed("Baylen, the Haymaker",supertype(legendary)).
printed("Baylen, the Haymaker",type(creature)).
printed("Baylen, the Haymaker",subtype(creature,"Rabbit")).
printed("Baylen, the Haymaker",subtype(creature,"Warrior")).
printed("Baylen, the Haymaker",color(w)).
printed("Baylen, the Haymaker",color(r)).
printed("Baylen, the Haymaker",color(g)).
printed("Baylen, the Haymaker",ability(("Baylen, the Haymaker",1))).
ability(("Baylen, the Haymaker",1),activated).
adds(("Baylen, the Haymaker",1),mana(any_color,1)).
cost(("Baylen, the Haymaker",1),give(tap,2,filter(only(battlefield(you),token),anything))).
instruction(("Baylen, the Haymaker",1),1,game,might(mana)).
printed("Baylen, the Haymaker",ability(("Baylen, the Haymaker",2))).
ability(("Baylen, the Haymaker",2),activated).
cost(("Baylen, the Haymaker",2),give(tap,3,filter(only(battlefield(you),token),anything))).
instruction(("Baylen, the Haymaker",2),1,game,draw).
printed("Baylen, the Haymaker",ability(("Baylen, the Haymaker",3))).
ability(("Baylen, the Haymaker",3),activated).
lasting(("Baylen, the Haymaker",3)).
continuous(("Baylen, the Haymaker",3),1,filter(target,anything),always).
change(("Baylen, the Haymaker",3),1,add(keyword("trample"))).
cost(("Baylen, the Haymaker",3),give(tap,4,filter(only(battlefield(you),token),anything))).
instruction(("Baylen, the Haymaker",3),1,self,put("+1/+1",3)).
instruction(("Baylen, the Haymaker",3),2,self,grant("trample")).

card("Bayou").
legal("Bayou").
identity("Bayou",b).
identity("Bayou",g).
printed("Bayou",type(land)).
printed("Bayou",subtype(land,"Swamp")).
printed("Bayou",subtype(land,"Forest")).

card("Bayou Dragonfly").
legal("Bayou Dragonfly").
printed_size("Bayou Dragonfly",1,1).
mana_value("Bayou Dragonfly",2).
cost_symbol("Bayou Dragonfly",1,g).
identity("Bayou Dragonfly",g).
printed("Bayou Dragonfly",type(creature)).
printed("Bayou Dragonfly",subtype(creature,"Insect")).
printed("Bayou Dragonfly",color(g)).
printed("Bayou Dragonfly",keyword("flying")).
printed("Bayou Dragonfly",keyword("swampwalk")).

card("Bayou Groff").
legal("Bayou Groff").
printed_size("Bayou Groff",5,4).
mana_value("Bayou Groff",2).
cost_symbol("Bayou Groff",1,g).
identity("Bayou Groff",g).
printed("Bayou Groff",type(creature)).
printed("Bayou Groff",subtype(creature,"Plant")).
printed("Bayou Groff",subtype(creature,"Dog")).
printed("Bayou Groff",color(g)).
printed("Bayou Groff",ability(("Bayou Groff",1))).
ability(("Bayou Groff",1),static).
on_casting(("Bayou Groff",1)).
cost(("Bayou Groff",1),unknown).

card("Bazaar Krovod").
legal("Bazaar Krovod").
printed_size("Bazaar Krovod",2,5).
mana_value("Bazaar Krovod",5).
cost_symbol("Bazaar Krovod",1,w).
identity("Bazaar Krovod",w).
printed("Bazaar Krovod",type(creature)).
printed("Bazaar Krovod",subtype(creature,"Beast")).
printed("Bazaar Krovod",color(w)).
printed("Bazaar Krovod",ability(("Bazaar Krovod",1))).
ability(("Bazaar Krovod",1),triggered).
targeted(("Bazaar Krovod",1)).
lasting(("Bazaar Krovod",1)).
continuous(("Bazaar Krovod",1),1,filter(target,anything),always).
change(("Bazaar Krovod",1),1,boost(0,2)).

card("Bazaar of Baghdad").
legal("Bazaar of Baghdad").
printed("Bazaar of Baghdad",type(land)).
printed("Bazaar of Baghdad",ability(("Bazaar of Baghdad",1))).
ability(("Bazaar of Baghdad",1),activated).
tap_cost(("Bazaar of Baghdad",1)).
instruction(("Bazaar of Baghdad",1),1,game,draw).
instruction(("Bazaar of Baghdad",1),2,game,might(cards)).

card("Bazaar of Wonders").
legal("Bazaar of Wonders").
mana_value("Bazaar of Wonders",5).
cost_symbol("Bazaar of Wonders",1,u).
cost_symbol("Bazaar of Wonders",2,u).
identity("Bazaar of Wonders",u).
printed("Bazaar of Wonders",supertype(world)).
printed("Bazaar of Wonders",type(enchantment)).
printed("Bazaar of Wonders",color(u)).
printed("Bazaar of Wonders",ability(("Bazaar of Wonders",1))).
ability(("Bazaar of Wonders",1),triggered).
triggers(("Bazaar of Wonders",1),enters(filter(self,anything))).
instruction(("Bazaar of Wonders",1),1,game,might(cards)).
printed("Bazaar of Wonders",ability(("Bazaar of Wonders",2))).
ability(("Bazaar of Wonders",2),triggered).
triggers(("Bazaar of Wonders",2),cast(everyone,filter(self,anything))).
instruction(("Bazaar of Wonders",2),1,all,might(stack)).

card("Bazaar Trademage").
legal("Bazaar Trademage").
printed_size("Bazaar Trademage",3,4).
mana_value("Bazaar Trademage",3).
cost_symbol("Bazaar Trademage",1,u).
identity("Bazaar Trademage",u).
printed("Bazaar Trademage",type(creature)).
printed("Bazaar Trademage",subtype(creature,"Human")).
printed("Bazaar Trademage",subtype(creature,"Wizard")).
printed("Bazaar Trademage",color(u)).
printed("Bazaar Trademage",keyword("flying")).
printed("Bazaar Trademage",ability(("Bazaar Trademage",1))).
ability(("Bazaar Trademage",1),triggered).
triggers(("Bazaar Trademage",1),enters(filter(self,anything))).
instruction(("Bazaar Trademage",1),1,game,draw).
instruction(("Bazaar Trademage",1),2,game,might(cards)).

card("Bazaar Trader").
legal("Bazaar Trader").
printed_size("Bazaar Trader",1,1).
mana_value("Bazaar Trader",2).
cost_symbol("Bazaar Trader",1,r).
identity("Bazaar Trader",r).
printed("Bazaar Trader",type(creature)).
printed("Bazaar Trader",subtype(creature,"Goblin")).
printed("Bazaar Trader",color(r)).
printed("Bazaar Trader",ability(("Bazaar Trader",1))).
ability(("Bazaar Trader",1),activated).
tap_cost(("Bazaar Trader",1)).
targeted(("Bazaar Trader",1)).
lasting(("Bazaar Trader",1)).
unmodelled(("Bazaar Trader",1),control,filter(battlefield(everyone),anything)).
target(("Bazaar Trader",1),1,1,1,player(everyone)).
target(("Bazaar Trader",1),2,1,1,permanent(filter(battlefield(you),either(either(type(artifact),type(creature)),type(land))))).
instruction(("Bazaar Trader",1),1,slot(1),might(control)).
instruction(("Bazaar Trader",1),1,slot(2),might(control)).

