% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Kianne, Corrupted Memory").
legal("Kianne, Corrupted Memory").
printed_size("Kianne, Corrupted Memory",2,2).
mana_value("Kianne, Corrupted Memory",4).
cost_symbol("Kianne, Corrupted Memory",1,g).
cost_symbol("Kianne, Corrupted Memory",2,u).
identity("Kianne, Corrupted Memory",u).
identity("Kianne, Corrupted Memory",g).
printed("Kianne, Corrupted Memory",supertype(legendary)).
printed("Kianne, Corrupted Memory",type(creature)).
printed("Kianne, Corrupted Memory",subtype(creature,"Illusion")).
printed("Kianne, Corrupted Memory",color(u)).
printed("Kianne, Corrupted Memory",color(g)).
printed("Kianne, Corrupted Memory",ability(("Kianne, Corrupted Memory",1))).
ability(("Kianne, Corrupted Memory",1),static).
printed("Kianne, Corrupted Memory",ability(("Kianne, Corrupted Memory",2))).
ability(("Kianne, Corrupted Memory",2),static).
printed("Kianne, Corrupted Memory",ability(("Kianne, Corrupted Memory",3))).
ability(("Kianne, Corrupted Memory",3),triggered).
may_trigger(("Kianne, Corrupted Memory",3),drawing).
may_trigger(("Kianne, Corrupted Memory",3),turn_begins(you)).
instruction(("Kianne, Corrupted Memory",3),1,self,put("+1/+1",1)).

card("Kianne, Dean of Substance").
legal("Kianne, Dean of Substance").
printed_size("Kianne, Dean of Substance",2,2).
mana_value("Kianne, Dean of Substance",3).
cost_symbol("Kianne, Dean of Substance",1,g).
identity("Kianne, Dean of Substance",u).
identity("Kianne, Dean of Substance",g).
printed("Kianne, Dean of Substance",supertype(legendary)).
printed("Kianne, Dean of Substance",type(creature)).
printed("Kianne, Dean of Substance",subtype(creature,"Elf")).
printed("Kianne, Dean of Substance",subtype(creature,"Druid")).
printed("Kianne, Dean of Substance",color(g)).
printed("Kianne, Dean of Substance",ability(("Kianne, Dean of Substance",1))).
ability(("Kianne, Dean of Substance",1),activated).
tap_cost(("Kianne, Dean of Substance",1)).
instruction(("Kianne, Dean of Substance",1),1,game,might(cards)).
instruction(("Kianne, Dean of Substance",1),1,self,might(counters)).
printed("Kianne, Dean of Substance",ability(("Kianne, Dean of Substance",2))).
ability(("Kianne, Dean of Substance",2),activated).
instruction(("Kianne, Dean of Substance",2),1,game,might(newcomers)).
instruction(("Kianne, Dean of Substance",2),1,self,might(counters)).
face_of("Kianne, Dean of Substance","Kianne, Dean of Substance // Imbraham, Dean of Theory",1).

card("Kibo, Uktabi Prince").
printed_size("Kibo, Uktabi Prince",2,2).
mana_value("Kibo, Uktabi Prince",3).
cost_symbol("Kibo, Uktabi Prince",1,g).
identity("Kibo, Uktabi Prince",r).
identity("Kibo, Uktabi Prince",g).
printed("Kibo, Uktabi Prince",supertype(legendary)).
printed("Kibo, Uktabi Prince",type(creature)).
printed("Kibo, Uktabi Prince",subtype(creature,"Monkey")).
printed("Kibo, Uktabi Prince",subtype(creature,"Noble")).
printed("Kibo, Uktabi Prince",color(g)).
printed("Kibo, Uktabi Prince",ability(("Kibo, Uktabi Prince",1))).
ability(("Kibo, Uktabi Prince",1),activated).
tap_cost(("Kibo, Uktabi Prince",1)).
instruction(("Kibo, Uktabi Prince",1),1,game,might(newcomers)).
printed("Kibo, Uktabi Prince",ability(("Kibo, Uktabi Prince",2))).
ability(("Kibo, Uktabi Prince",2),triggered).
triggers(("Kibo, Uktabi Prince",2),dies(filter(battlefield(opponents),type(artifact)))).
instruction(("Kibo, Uktabi Prince",2),1,each(filter(battlefield(you),both(type(creature),either(subtype(creature,"Ape"),subtype(creature,"Monkey"))))),put("+1/+1",1)).
printed("Kibo, Uktabi Prince",ability(("Kibo, Uktabi Prince",3))).
ability(("Kibo, Uktabi Prince",3),triggered).

card("Kibo's Bananamobile").
printed_size("Kibo's Bananamobile",6,6).
mana_value("Kibo's Bananamobile",5).
printed("Kibo's Bananamobile",supertype(legendary)).
printed("Kibo's Bananamobile",type(artifact)).
printed("Kibo's Bananamobile",subtype(artifact,"Vehicle")).
printed("Kibo's Bananamobile",keyword("crew")).
printed("Kibo's Bananamobile",ability(("Kibo's Bananamobile",1))).
ability(("Kibo's Bananamobile",1),triggered).
triggers(("Kibo's Bananamobile",1),enters(filter(self,anything))).
instruction(("Kibo's Bananamobile",1),1,game,might(newcomers)).
printed("Kibo's Bananamobile",ability(("Kibo's Bananamobile",2))).
ability(("Kibo's Bananamobile",2),triggered).
targeted(("Kibo's Bananamobile",2)).
may_trigger(("Kibo's Bananamobile",2),leaves(filter(battlefield(everyone),anything))).
target(("Kibo's Bananamobile",2),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Kibo's Bananamobile",2),1,slot(1),might(damage)).
instruction(("Kibo's Bananamobile",2),1,all,might(damage)).
instruction(("Kibo's Bananamobile",2),1,game,might(life)).
printed("Kibo's Bananamobile",ability(("Kibo's Bananamobile",3))).
ability(("Kibo's Bananamobile",3),activated).
lasting(("Kibo's Bananamobile",3)).
on_source(("Kibo's Bananamobile",3)).
continuous(("Kibo's Bananamobile",3),1,filter(target,anything),always).
change(("Kibo's Bananamobile",3),1,add(type(artifact))).
change(("Kibo's Bananamobile",3),1,add(type(creature))).
cost(("Kibo's Bananamobile",3),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Kibo's Bananamobile",3),1,self,begin(turn)).
instruction(("Kibo's Bananamobile",3),1,self,otherwise(brief(traits))).
instruction(("Kibo's Bananamobile",3),1,self,otherwise(brief(size))).
instruction(("Kibo's Bananamobile",3),1,self,otherwise(presence)).
instruction(("Kibo's Bananamobile",3),1,self,otherwise(counters)).

card("Kick in the Door").
legal("Kick in the Door").
mana_value("Kick in the Door",1).
cost_symbol("Kick in the Door",1,r).
identity("Kick in the Door",r).
printed("Kick in the Door",type(sorcery)).
printed("Kick in the Door",color(r)).
printed("Kick in the Door",ability(("Kick in the Door",1))).
ability(("Kick in the Door",1),spell).
targeted(("Kick in the Door",1)).
lasting(("Kick in the Door",1)).
continuous(("Kick in the Door",1),1,filter(target,anything),always).
change(("Kick in the Door",1),1,add(keyword("haste"))).
target(("Kick in the Door",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kick in the Door",1),1,slot(1),put("+1/+1",1)).
instruction(("Kick in the Door",1),2,future,might(anything)).

card("Kickoff Celebrations").
legal("Kickoff Celebrations").
mana_value("Kickoff Celebrations",2).
cost_symbol("Kickoff Celebrations",1,r).
identity("Kickoff Celebrations",r).
printed("Kickoff Celebrations",type(enchantment)).
printed("Kickoff Celebrations",color(r)).
printed("Kickoff Celebrations",keyword("start your engines")).
printed("Kickoff Celebrations",ability(("Kickoff Celebrations",1))).
ability(("Kickoff Celebrations",1),triggered).
triggers(("Kickoff Celebrations",1),enters(filter(self,anything))).
instruction(("Kickoff Celebrations",1),1,game,might(cards)).
printed("Kickoff Celebrations",ability(("Kickoff Celebrations",2))).
ability(("Kickoff Celebrations",2),static).
ability(("Kickoff Celebrations",3),activated).
lasting(("Kickoff Celebrations",3)).
continuous(("Kickoff Celebrations",3),1,filter(battlefield(you),either(type(creature),subtype(artifact,"Vehicle"))),always).
change(("Kickoff Celebrations",3),1,add(keyword("haste"))).
cost(("Kickoff Celebrations",3),give(sacrifice,1,filter(self,anything))).
instruction(("Kickoff Celebrations",3),1,each(filter(battlefield(you),either(type(creature),subtype(artifact,"Vehicle")))),grant("haste")).
continuous(("Kickoff Celebrations",2),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Kickoff Celebrations",2),1,add(ability(("Kickoff Celebrations",3)))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Kid Loki").
printed_size("Kid Loki",1,1).
mana_value("Kid Loki",1).
cost_symbol("Kid Loki",1,u).
identity("Kid Loki",u).
printed("Kid Loki",supertype(legendary)).
printed("Kid Loki",type(creature)).
printed("Kid Loki",subtype(creature,"God")).
printed("Kid Loki",subtype(creature,"Hero")).
printed("Kid Loki",subtype(creature,"Villain")).
printed("Kid Loki",color(u)).
printed("Kid Loki",ability(("Kid Loki",1))).
ability(("Kid Loki",1),static).
unmodelled(("Kid Loki",1),keyword("hexproof"),filter(battlefield(you),type(creature))).
printed("Kid Loki",ability(("Kid Loki",2))).
ability(("Kid Loki",2),triggered).
may_trigger(("Kid Loki",2),drawing).
instruction(("Kid Loki",2),1,self,put("+1/+1",1)).

card("Kiddie Coaster").
printed("Kiddie Coaster",type(artifact)).
printed("Kiddie Coaster",subtype(artifact,"Attraction")).
printed("Kiddie Coaster",ability(("Kiddie Coaster",1))).
ability(("Kiddie Coaster",1),static).
ability(("Kiddie Coaster",2),static).
lasting(("Kiddie Coaster",2)).
continuous(("Kiddie Coaster",2),1,filter(battlefield(you),type(creature)),always).
change(("Kiddie Coaster",2),1,boost(1,0)).

card("Kiki-Jiki, Mirror Breaker").
legal("Kiki-Jiki, Mirror Breaker").
printed_size("Kiki-Jiki, Mirror Breaker",2,2).
mana_value("Kiki-Jiki, Mirror Breaker",5).
cost_symbol("Kiki-Jiki, Mirror Breaker",1,r).
cost_symbol("Kiki-Jiki, Mirror Breaker",2,r).
cost_symbol("Kiki-Jiki, Mirror Breaker",3,r).
identity("Kiki-Jiki, Mirror Breaker",r).
printed("Kiki-Jiki, Mirror Breaker",supertype(legendary)).
printed("Kiki-Jiki, Mirror Breaker",type(creature)).
printed("Kiki-Jiki, Mirror Breaker",subtype(creature,"Goblin")).
printed("Kiki-Jiki, Mirror Breaker",subtype(creature,"Shaman")).
printed("Kiki-Jiki, Mirror Breaker",color(r)).
printed("Kiki-Jiki, Mirror Breaker",keyword("haste")).
printed("Kiki-Jiki, Mirror Breaker",ability(("Kiki-Jiki, Mirror Breaker",1))).
ability(("Kiki-Jiki, Mirror Breaker",1),activated).
tap_cost(("Kiki-Jiki, Mirror Breaker",1)).
targeted(("Kiki-Jiki, Mirror Breaker",1)).
target(("Kiki-Jiki, Mirror Breaker",1),1,1,1,permanent(filter(battlefield(you),both(non(supertype(legendary)),type(creature))))).
instruction(("Kiki-Jiki, Mirror Breaker",1),1,future,might(anything)).

card("Kiku, Night's Flower").
legal("Kiku, Night's Flower").
printed_size("Kiku, Night's Flower",1,1).
mana_value("Kiku, Night's Flower",2).
cost_symbol("Kiku, Night's Flower",1,b).
cost_symbol("Kiku, Night's Flower",2,b).
identity("Kiku, Night's Flower",b).
printed("Kiku, Night's Flower",supertype(legendary)).
printed("Kiku, Night's Flower",type(creature)).
printed("Kiku, Night's Flower",subtype(creature,"Human")).
printed("Kiku, Night's Flower",subtype(creature,"Assassin")).
printed("Kiku, Night's Flower",color(b)).
printed("Kiku, Night's Flower",ability(("Kiku, Night's Flower",1))).
ability(("Kiku, Night's Flower",1),activated).
tap_cost(("Kiku, Night's Flower",1)).
targeted(("Kiku, Night's Flower",1)).
target(("Kiku, Night's Flower",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kiku, Night's Flower",1),1,slot(1),might(damage)).
instruction(("Kiku, Night's Flower",1),1,game,might(life)).

card("Kiku's Shadow").
legal("Kiku's Shadow").
mana_value("Kiku's Shadow",2).
cost_symbol("Kiku's Shadow",1,b).
cost_symbol("Kiku's Shadow",2,b).
identity("Kiku's Shadow",b).
printed("Kiku's Shadow",type(sorcery)).
printed("Kiku's Shadow",color(b)).
printed("Kiku's Shadow",ability(("Kiku's Shadow",1))).
ability(("Kiku's Shadow",1),spell).
targeted(("Kiku's Shadow",1)).
target(("Kiku's Shadow",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kiku's Shadow",1),1,slot(1),might(damage)).
instruction(("Kiku's Shadow",1),1,game,might(life)).

card("Kill! Destroy!").
mana_value("Kill! Destroy!",3).
cost_symbol("Kill! Destroy!",1,b).
cost_symbol("Kill! Destroy!",2,b).
identity("Kill! Destroy!",b).
printed("Kill! Destroy!",type(instant)).
printed("Kill! Destroy!",color(b)).
printed("Kill! Destroy!",ability(("Kill! Destroy!",1))).
ability(("Kill! Destroy!",1),spell).
targeted(("Kill! Destroy!",1)).
target(("Kill! Destroy!",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Kill! Destroy!",1),1,slot(1),move(destroy)).
instruction(("Kill! Destroy!",1),2,all,might(presence)).
instruction(("Kill! Destroy!",1),2,game,might(cards)).

card("Kill! Maim! Burn!").
legal("Kill! Maim! Burn!").
mana_value("Kill! Maim! Burn!",5).
cost_symbol("Kill! Maim! Burn!",1,b).
cost_symbol("Kill! Maim! Burn!",2,r).
identity("Kill! Maim! Burn!",b).
identity("Kill! Maim! Burn!",r).
printed("Kill! Maim! Burn!",type(instant)).
printed("Kill! Maim! Burn!",color(b)).
printed("Kill! Maim! Burn!",color(r)).
printed("Kill! Maim! Burn!",ability(("Kill! Maim! Burn!",1))).
ability(("Kill! Maim! Burn!",1),spell).
targeted(("Kill! Maim! Burn!",1)).
mode_target(("Kill! Maim! Burn!",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Kill! Maim! Burn!",1),2,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Kill! Maim! Burn!",1),3,player(everyone)).
target(("Kill! Maim! Burn!",1),1,1,3,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Kill! Maim! Burn!",1),1,1,3,permanent(filter(battlefield(everyone),type(creature)))).
target(("Kill! Maim! Burn!",1),1,1,3,player(everyone)).
target_limit(("Kill! Maim! Burn!",1),1,modal).
instruction(("Kill! Maim! Burn!",1),1,slot(1),might(presence)).
instruction(("Kill! Maim! Burn!",1),1,game,might(cards)).
instruction(("Kill! Maim! Burn!",1),1,slot(1),might(damage)).
instruction(("Kill! Maim! Burn!",1),1,game,might(life)).

card("Kill Shot").
legal("Kill Shot").
mana_value("Kill Shot",3).
cost_symbol("Kill Shot",1,w).
identity("Kill Shot",w).
printed("Kill Shot",type(instant)).
printed("Kill Shot",color(w)).
printed("Kill Shot",ability(("Kill Shot",1))).
ability(("Kill Shot",1),spell).
targeted(("Kill Shot",1)).
target(("Kill Shot",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Kill Shot",1),1,slot(1),move(destroy)).

card("Kill-Suit Cultist").
legal("Kill-Suit Cultist").
printed_size("Kill-Suit Cultist",1,1).
mana_value("Kill-Suit Cultist",1).
cost_symbol("Kill-Suit Cultist",1,r).
identity("Kill-Suit Cultist",b).
identity("Kill-Suit Cultist",r).
printed("Kill-Suit Cultist",type(creature)).
printed("Kill-Suit Cultist",subtype(creature,"Goblin")).
printed("Kill-Suit Cultist",subtype(creature,"Berserker")).
printed("Kill-Suit Cultist",color(r)).
printed("Kill-Suit Cultist",ability(("Kill-Suit Cultist",1))).
ability(("Kill-Suit Cultist",1),static).
printed("Kill-Suit Cultist",ability(("Kill-Suit Cultist",2))).
ability(("Kill-Suit Cultist",2),activated).
targeted(("Kill-Suit Cultist",2)).
cost(("Kill-Suit Cultist",2),give(sacrifice,1,filter(self,anything))).
target(("Kill-Suit Cultist",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kill-Suit Cultist",2),1,future,might(presence)).
instruction(("Kill-Suit Cultist",2),1,game,might(cards)).
instruction(("Kill-Suit Cultist",2),1,future,might(shield)).

card("Kill Switch").
legal("Kill Switch").
mana_value("Kill Switch",3).
printed("Kill Switch",type(artifact)).
printed("Kill Switch",ability(("Kill Switch",1))).
ability(("Kill Switch",1),activated).
tap_cost(("Kill Switch",1)).
instruction(("Kill Switch",1),1,each(filter(except(battlefield(everyone),self),type(artifact))),tap).
instruction(("Kill Switch",1),2,self,might(tapped)).
instruction(("Kill Switch",1),2,all,might(tapped)).
instruction(("Kill Switch",1),2,self,might(untapping)).
instruction(("Kill Switch",1),2,all,might(untapping)).

card("Kill-Zone Acrobat").
legal("Kill-Zone Acrobat").
printed_size("Kill-Zone Acrobat",3,2).
mana_value("Kill-Zone Acrobat",3).
cost_symbol("Kill-Zone Acrobat",1,b).
identity("Kill-Zone Acrobat",b).
printed("Kill-Zone Acrobat",type(creature)).
printed("Kill-Zone Acrobat",subtype(creature,"Human")).
printed("Kill-Zone Acrobat",subtype(creature,"Soldier")).
printed("Kill-Zone Acrobat",color(b)).
printed("Kill-Zone Acrobat",ability(("Kill-Zone Acrobat",1))).
ability(("Kill-Zone Acrobat",1),triggered).
lasting(("Kill-Zone Acrobat",1)).
on_source(("Kill-Zone Acrobat",1)).
continuous(("Kill-Zone Acrobat",1),1,filter(target,anything),always).
change(("Kill-Zone Acrobat",1),1,add(keyword("flying"))).

card("Killer").
legal("Killer").
mana_value("Killer",4).
cost_symbol("Killer",1,r).
cost_symbol("Killer",2,r).
identity("Killer",r).
printed("Killer",type(sorcery)).
printed("Killer",color(r)).
printed("Killer",ability(("Killer",1))).
ability(("Killer",1),spell).
targeted(("Killer",1)).
target(("Killer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Killer",1),1,all,might(damage)).
instruction(("Killer",1),1,game,might(life)).
face_of("Killer","Coward // Killer",2).

card("Killer Bees").
legal("Killer Bees").
printed_size("Killer Bees",0,1).
mana_value("Killer Bees",3).
cost_symbol("Killer Bees",1,g).
cost_symbol("Killer Bees",2,g).
identity("Killer Bees",g).
printed("Killer Bees",type(creature)).
printed("Killer Bees",subtype(creature,"Insect")).
printed("Killer Bees",color(g)).
printed("Killer Bees",keyword("flying")).
printed("Killer Bees",ability(("Killer Bees",1))).
ability(("Killer Bees",1),activated).
lasting(("Killer Bees",1)).
on_source(("Killer Bees",1)).
continuous(("Killer Bees",1),1,filter(target,anything),always).
change(("Killer Bees",1),1,boost(1,1)).
instruction(("Killer Bees",1),1,self,boost(1,1)).

card("Killer Cosplay").
mana_value("Killer Cosplay",1).
cost_symbol("Killer Cosplay",1,g).
identity("Killer Cosplay",g).
printed("Killer Cosplay",type(artifact)).
printed("Killer Cosplay",subtype(artifact,"Equipment")).
printed("Killer Cosplay",color(g)).
printed("Killer Cosplay",keyword("equip")).
printed("Killer Cosplay",ability(("Killer Cosplay",1))).
ability(("Killer Cosplay",1),triggered).
lasting(("Killer Cosplay",1)).
unmodelled(("Killer Cosplay",1),types,filter(target,anything)).
unmodelled(("Killer Cosplay",1),colors,filter(target,anything)).
unmodelled(("Killer Cosplay",1),abilities,filter(target,anything)).
unmodelled(("Killer Cosplay",1),size,filter(target,anything)).
unmodelled(("Killer Cosplay",1),name,filter(target,anything)).
may_trigger(("Killer Cosplay",1),effect).
instruction(("Killer Cosplay",1),1,future,might(anything)).
printed("Killer Cosplay",ability(("Killer Cosplay",2))).
ability(("Killer Cosplay",2),activated).
targeted(("Killer Cosplay",2)).
target(("Killer Cosplay",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Killer Cosplay",2),1,slot(1),attach).

card("Killer Instinct").
legal("Killer Instinct").
mana_value("Killer Instinct",6).
cost_symbol("Killer Instinct",1,r).
cost_symbol("Killer Instinct",2,g).
identity("Killer Instinct",r).
identity("Killer Instinct",g).
printed("Killer Instinct",type(enchantment)).
printed("Killer Instinct",color(r)).
printed("Killer Instinct",color(g)).
printed("Killer Instinct",ability(("Killer Instinct",1))).
ability(("Killer Instinct",1),triggered).
lasting(("Killer Instinct",1)).
continuous(("Killer Instinct",1),1,filter(target,anything),always).
change(("Killer Instinct",1),1,add(keyword("haste"))).
may_trigger(("Killer Instinct",1),turn_begins(you)).
instruction(("Killer Instinct",1),1,future,might(anything)).

card("Killer Service").
legal("Killer Service").
mana_value("Killer Service",3).
cost_symbol("Killer Service",1,g).
identity("Killer Service",g).
printed("Killer Service",type(enchantment)).
printed("Killer Service",color(g)).
printed("Killer Service",ability(("Killer Service",1))).
ability(("Killer Service",1),triggered).
triggers(("Killer Service",1),enters(filter(self,anything))).
instruction(("Killer Service",1),1,game,might(newcomers)).
printed("Killer Service",ability(("Killer Service",2))).
ability(("Killer Service",2),triggered).
may_trigger(("Killer Service",2),turn_ends(you)).
instruction(("Killer Service",2),1,all,might(presence)).
instruction(("Killer Service",2),1,game,might(cards)).
instruction(("Killer Service",2),1,game,might(newcomers)).

card("Killer Whale").
legal("Killer Whale").
printed_size("Killer Whale",3,5).
mana_value("Killer Whale",5).
cost_symbol("Killer Whale",1,u).
cost_symbol("Killer Whale",2,u).
identity("Killer Whale",u).
printed("Killer Whale",type(creature)).
printed("Killer Whale",subtype(creature,"Whale")).
printed("Killer Whale",color(u)).
printed("Killer Whale",ability(("Killer Whale",1))).
ability(("Killer Whale",1),activated).
lasting(("Killer Whale",1)).
on_source(("Killer Whale",1)).
continuous(("Killer Whale",1),1,filter(target,anything),always).
change(("Killer Whale",1),1,add(keyword("flying"))).
instruction(("Killer Whale",1),1,self,grant("flying")).

card("Killer's Mask").
legal("Killer's Mask").
mana_value("Killer's Mask",3).
cost_symbol("Killer's Mask",1,b).
identity("Killer's Mask",b).
printed("Killer's Mask",type(artifact)).
printed("Killer's Mask",subtype(artifact,"Equipment")).
printed("Killer's Mask",color(b)).
printed("Killer's Mask",keyword("equip")).
printed("Killer's Mask",ability(("Killer's Mask",1))).
ability(("Killer's Mask",1),triggered).
triggers(("Killer's Mask",1),enters(filter(self,anything))).
instruction(("Killer's Mask",1),1,game,might(newcomers)).
instruction(("Killer's Mask",1),1,game,might(cards)).
instruction(("Killer's Mask",1),1,all,might(traits)).
instruction(("Killer's Mask",1),1,all,might(size)).
instruction(("Killer's Mask",1),1,all,might(presence)).
printed("Killer's Mask",ability(("Killer's Mask",2))).
ability(("Killer's Mask",2),static).
continuous(("Killer's Mask",2),1,filter(attached,anything),always).
change(("Killer's Mask",2),1,add(keyword("menace"))).
printed("Killer's Mask",ability(("Killer's Mask",3))).
ability(("Killer's Mask",3),activated).
targeted(("Killer's Mask",3)).
target(("Killer's Mask",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Killer's Mask",3),1,slot(1),attach).

card("Killian, Decisive Mentor").
printed_size("Killian, Decisive Mentor",2,3).
mana_value("Killian, Decisive Mentor",3).
cost_symbol("Killian, Decisive Mentor",1,w).
cost_symbol("Killian, Decisive Mentor",2,b).
identity("Killian, Decisive Mentor",w).
identity("Killian, Decisive Mentor",b).
printed("Killian, Decisive Mentor",supertype(legendary)).
printed("Killian, Decisive Mentor",type(creature)).
printed("Killian, Decisive Mentor",subtype(creature,"Human")).
printed("Killian, Decisive Mentor",subtype(creature,"Warlock")).
printed("Killian, Decisive Mentor",color(w)).
printed("Killian, Decisive Mentor",color(b)).
printed("Killian, Decisive Mentor",ability(("Killian, Decisive Mentor",1))).
ability(("Killian, Decisive Mentor",1),triggered).
targeted(("Killian, Decisive Mentor",1)).
triggers(("Killian, Decisive Mentor",1),enters(filter(battlefield(you),type(enchantment)))).
target(("Killian, Decisive Mentor",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Killian, Decisive Mentor",1),1,slot(1),might(tapped)).
instruction(("Killian, Decisive Mentor",1),1,subject,might(tapped)).
printed("Killian, Decisive Mentor",ability(("Killian, Decisive Mentor",2))).
ability(("Killian, Decisive Mentor",2),triggered).

card("Killian, Ink Duelist").
legal("Killian, Ink Duelist").
printed_size("Killian, Ink Duelist",2,2).
mana_value("Killian, Ink Duelist",2).
cost_symbol("Killian, Ink Duelist",1,w).
cost_symbol("Killian, Ink Duelist",2,b).
identity("Killian, Ink Duelist",w).
identity("Killian, Ink Duelist",b).
printed("Killian, Ink Duelist",supertype(legendary)).
printed("Killian, Ink Duelist",type(creature)).
printed("Killian, Ink Duelist",subtype(creature,"Human")).
printed("Killian, Ink Duelist",subtype(creature,"Warlock")).
printed("Killian, Ink Duelist",color(w)).
printed("Killian, Ink Duelist",color(b)).
printed("Killian, Ink Duelist",keyword("lifelink")).
printed("Killian, Ink Duelist",keyword("menace")).
printed("Killian, Ink Duelist",ability(("Killian, Ink Duelist",1))).
ability(("Killian, Ink Duelist",1),static).

card("Killian's Confidence").
mana_value("Killian's Confidence",2).
cost_symbol("Killian's Confidence",1,w).
cost_symbol("Killian's Confidence",2,b).
identity("Killian's Confidence",w).
identity("Killian's Confidence",b).
printed("Killian's Confidence",type(sorcery)).
printed("Killian's Confidence",color(w)).
printed("Killian's Confidence",color(b)).
printed("Killian's Confidence",ability(("Killian's Confidence",1))).
ability(("Killian's Confidence",1),spell).
targeted(("Killian's Confidence",1)).
lasting(("Killian's Confidence",1)).
continuous(("Killian's Confidence",1),1,filter(target,anything),always).
change(("Killian's Confidence",1),1,boost(1,1)).
target(("Killian's Confidence",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Killian's Confidence",1),1,slot(1),boost(1,1)).
instruction(("Killian's Confidence",1),2,game,draw).
instruction(("Killian's Confidence",1),3,future,might(damage)).
instruction(("Killian's Confidence",1),3,game,might(life)).
instruction(("Killian's Confidence",1),3,self,might(presence)).
instruction(("Killian's Confidence",1),3,game,might(cards)).

card("Killing Glare").
legal("Killing Glare").
mana_value("Killing Glare",1).
cost_symbol("Killing Glare",1,b).
identity("Killing Glare",b).
printed("Killing Glare",type(instant)).
printed("Killing Glare",color(b)).
printed("Killing Glare",ability(("Killing Glare",1))).
ability(("Killing Glare",1),spell).
targeted(("Killing Glare",1)).
target(("Killing Glare",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Killing Glare",1),1,slot(1),move(destroy)).
x_symbols("Killing Glare",1).

card("Killing Wave").
legal("Killing Wave").
mana_value("Killing Wave",1).
cost_symbol("Killing Wave",1,b).
identity("Killing Wave",b).
printed("Killing Wave",type(sorcery)).
printed("Killing Wave",color(b)).
printed("Killing Wave",ability(("Killing Wave",1))).
ability(("Killing Wave",1),spell).
instruction(("Killing Wave",1),1,all,might(presence)).
instruction(("Killing Wave",1),1,game,might(cards)).
instruction(("Killing Wave",1),1,game,might(life)).
x_symbols("Killing Wave",1).

card("Killmonger, Ruthless Usurper").
printed_size("Killmonger, Ruthless Usurper",3,3).
mana_value("Killmonger, Ruthless Usurper",3).
cost_symbol("Killmonger, Ruthless Usurper",1,r).
identity("Killmonger, Ruthless Usurper",r).
printed("Killmonger, Ruthless Usurper",supertype(legendary)).
printed("Killmonger, Ruthless Usurper",type(creature)).
printed("Killmonger, Ruthless Usurper",subtype(creature,"Human")).
printed("Killmonger, Ruthless Usurper",subtype(creature,"Villain")).
printed("Killmonger, Ruthless Usurper",color(r)).
printed("Killmonger, Ruthless Usurper",keyword("trample")).
printed("Killmonger, Ruthless Usurper",ability(("Killmonger, Ruthless Usurper",1))).
ability(("Killmonger, Ruthless Usurper",1),triggered).
lasting(("Killmonger, Ruthless Usurper",1)).
on_source(("Killmonger, Ruthless Usurper",1)).
unmodelled(("Killmonger, Ruthless Usurper",1),size,filter(target,anything)).
printed("Killmonger, Ruthless Usurper",ability(("Killmonger, Ruthless Usurper",2))).
ability(("Killmonger, Ruthless Usurper",2),triggered).

card("Killmonger, Scourge of Wakanda").
printed_size("Killmonger, Scourge of Wakanda",3,3).
mana_value("Killmonger, Scourge of Wakanda",4).
cost_symbol("Killmonger, Scourge of Wakanda",1,b).
cost_symbol("Killmonger, Scourge of Wakanda",2,g).
identity("Killmonger, Scourge of Wakanda",b).
identity("Killmonger, Scourge of Wakanda",g).
printed("Killmonger, Scourge of Wakanda",supertype(legendary)).
printed("Killmonger, Scourge of Wakanda",type(creature)).
printed("Killmonger, Scourge of Wakanda",subtype(creature,"Human")).
printed("Killmonger, Scourge of Wakanda",subtype(creature,"Mercenary")).
printed("Killmonger, Scourge of Wakanda",subtype(creature,"Villain")).
printed("Killmonger, Scourge of Wakanda",color(b)).
printed("Killmonger, Scourge of Wakanda",color(g)).
printed("Killmonger, Scourge of Wakanda",ability(("Killmonger, Scourge of Wakanda",1))).
ability(("Killmonger, Scourge of Wakanda",1),triggered).
triggers(("Killmonger, Scourge of Wakanda",1),enters(filter(self,anything))).
instruction(("Killmonger, Scourge of Wakanda",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Killmonger, Scourge of Wakanda",1),1,game,might(cards)).
instruction(("Killmonger, Scourge of Wakanda",1),1,all,might(presence)).
printed("Killmonger, Scourge of Wakanda",ability(("Killmonger, Scourge of Wakanda",2))).
ability(("Killmonger, Scourge of Wakanda",2),static).
continuous(("Killmonger, Scourge of Wakanda",2),1,filter(self,anything),at_least(count(filter(graveyard(you),type(creature))),2)).
change(("Killmonger, Scourge of Wakanda",2),1,boost(2,1)).

card("Kiln Fiend").
legal("Kiln Fiend").
printed_size("Kiln Fiend",1,2).
mana_value("Kiln Fiend",2).
cost_symbol("Kiln Fiend",1,r).
identity("Kiln Fiend",r).
printed("Kiln Fiend",type(creature)).
printed("Kiln Fiend",subtype(creature,"Elemental")).
printed("Kiln Fiend",subtype(creature,"Beast")).
printed("Kiln Fiend",color(r)).
printed("Kiln Fiend",ability(("Kiln Fiend",1))).
ability(("Kiln Fiend",1),triggered).
lasting(("Kiln Fiend",1)).
on_source(("Kiln Fiend",1)).
continuous(("Kiln Fiend",1),1,filter(target,anything),always).
change(("Kiln Fiend",1),1,boost(3,0)).
triggers(("Kiln Fiend",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Kiln Fiend",1),1,self,boost(3,0)).

card("Kiln Walker").
legal("Kiln Walker").
printed_size("Kiln Walker",0,3).
mana_value("Kiln Walker",3).
printed("Kiln Walker",type(artifact)).
printed("Kiln Walker",type(creature)).
printed("Kiln Walker",subtype(creature,"Phyrexian")).
printed("Kiln Walker",subtype(creature,"Construct")).
printed("Kiln Walker",ability(("Kiln Walker",1))).
ability(("Kiln Walker",1),triggered).
lasting(("Kiln Walker",1)).
on_source(("Kiln Walker",1)).
continuous(("Kiln Walker",1),1,filter(target,anything),always).
change(("Kiln Walker",1),1,boost(3,0)).

card("Kilnmouth Dragon").
legal("Kilnmouth Dragon").
printed_size("Kilnmouth Dragon",5,5).
mana_value("Kilnmouth Dragon",7).
cost_symbol("Kilnmouth Dragon",1,r).
cost_symbol("Kilnmouth Dragon",2,r).
identity("Kilnmouth Dragon",r).
printed("Kilnmouth Dragon",type(creature)).
printed("Kilnmouth Dragon",subtype(creature,"Dragon")).
printed("Kilnmouth Dragon",color(r)).
printed("Kilnmouth Dragon",keyword("amplify")).
printed("Kilnmouth Dragon",keyword("flying")).
printed("Kilnmouth Dragon",ability(("Kilnmouth Dragon",1))).
ability(("Kilnmouth Dragon",1),activated).
tap_cost(("Kilnmouth Dragon",1)).
targeted(("Kilnmouth Dragon",1)).
target(("Kilnmouth Dragon",1),1,1,1,any).
instruction(("Kilnmouth Dragon",1),1,slot(1),might(damage)).
instruction(("Kilnmouth Dragon",1),1,game,might(life)).
on_entering(keyword("amplify")).
instruction(keyword("amplify"),1,self,might(counters)).

card("Kilnspire District").
identity("Kilnspire District",r).
printed("Kilnspire District",type(plane)).
printed("Kilnspire District",subtype(plane,"Ravnica")).
printed("Kilnspire District",ability(("Kilnspire District",1))).
ability(("Kilnspire District",1),triggered).
unmodelled(("Kilnspire District",1),mana,filter(self,anything)).
may_trigger(("Kilnspire District",1),turn_begins(you)).
instruction(("Kilnspire District",1),1,self,might(counters)).
instruction(("Kilnspire District",1),1,all,might(counters)).
instruction(("Kilnspire District",1),1,game,might(mana)).
printed("Kilnspire District",ability(("Kilnspire District",2))).
ability(("Kilnspire District",2),triggered).
targeted(("Kilnspire District",2)).

card("Kilo, Apogee Mind").
legal("Kilo, Apogee Mind").
printed_size("Kilo, Apogee Mind",3,3).
mana_value("Kilo, Apogee Mind",3).
cost_symbol("Kilo, Apogee Mind",1,u).
cost_symbol("Kilo, Apogee Mind",2,r).
cost_symbol("Kilo, Apogee Mind",3,w).
identity("Kilo, Apogee Mind",w).
identity("Kilo, Apogee Mind",u).
identity("Kilo, Apogee Mind",r).
printed("Kilo, Apogee Mind",supertype(legendary)).
printed("Kilo, Apogee Mind",type(artifact)).
printed("Kilo, Apogee Mind",type(creature)).
printed("Kilo, Apogee Mind",subtype(creature,"Robot")).
printed("Kilo, Apogee Mind",subtype(creature,"Artificer")).
printed("Kilo, Apogee Mind",color(w)).
printed("Kilo, Apogee Mind",color(u)).
printed("Kilo, Apogee Mind",color(r)).
printed("Kilo, Apogee Mind",keyword("haste")).
printed("Kilo, Apogee Mind",ability(("Kilo, Apogee Mind",1))).
ability(("Kilo, Apogee Mind",1),triggered).
triggers(("Kilo, Apogee Mind",1),taps(filter(self,anything))).
instruction(("Kilo, Apogee Mind",1),1,all,might(counters)).
instruction(("Kilo, Apogee Mind",1),1,all,might(presence)).
instruction(("Kilo, Apogee Mind",1),1,game,might(life)).
other_trigger(("Kilo, Apogee Mind",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Kilo, Apogee Mind",1),1,other).

card("Kimahri, Valiant Guardian").
legal("Kimahri, Valiant Guardian").
printed_size("Kimahri, Valiant Guardian",3,3).
mana_value("Kimahri, Valiant Guardian",4).
cost_symbol("Kimahri, Valiant Guardian",1,g).
cost_symbol("Kimahri, Valiant Guardian",2,u).
identity("Kimahri, Valiant Guardian",u).
identity("Kimahri, Valiant Guardian",g).
printed("Kimahri, Valiant Guardian",supertype(legendary)).
printed("Kimahri, Valiant Guardian",type(creature)).
printed("Kimahri, Valiant Guardian",subtype(creature,"Cat")).
printed("Kimahri, Valiant Guardian",subtype(creature,"Warrior")).
printed("Kimahri, Valiant Guardian",color(u)).
printed("Kimahri, Valiant Guardian",color(g)).
printed("Kimahri, Valiant Guardian",keyword("vigilance")).
printed("Kimahri, Valiant Guardian",ability(("Kimahri, Valiant Guardian",1))).
ability(("Kimahri, Valiant Guardian",1),triggered).
targeted(("Kimahri, Valiant Guardian",1)).
lasting(("Kimahri, Valiant Guardian",1)).
unmodelled(("Kimahri, Valiant Guardian",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Kimahri, Valiant Guardian",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Kimahri, Valiant Guardian",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Kimahri, Valiant Guardian",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Kimahri, Valiant Guardian",1),name,filter(battlefield(everyone),anything)).
may_trigger(("Kimahri, Valiant Guardian",1),turn_ends(you)).
target(("Kimahri, Valiant Guardian",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Kimahri, Valiant Guardian",1),1,self,put("+1/+1",1)).
instruction(("Kimahri, Valiant Guardian",1),2,slot(1),tap).
instruction(("Kimahri, Valiant Guardian",1),3,future,might(anything)).
copy_exception("Kimahri, Valiant Guardian",keep_name).
copy_exception("Kimahri, Valiant Guardian",add(keyword("vigilance"))).
copy_exception("Kimahri, Valiant Guardian",add(ability(("Kimahri, Valiant Guardian",1)))).

card("Kimoyo Beads").
mana_value("Kimoyo Beads",4).
printed("Kimoyo Beads",type(artifact)).
printed("Kimoyo Beads",ability(("Kimoyo Beads",1))).
ability(("Kimoyo Beads",1),triggered).
may_trigger(("Kimoyo Beads",1),turn_ends(you)).
instruction(("Kimoyo Beads",1),1,future,might(anything)).

card("Kin-Tree Invocation").
legal("Kin-Tree Invocation").
mana_value("Kin-Tree Invocation",2).
cost_symbol("Kin-Tree Invocation",1,b).
cost_symbol("Kin-Tree Invocation",2,g).
identity("Kin-Tree Invocation",b).
identity("Kin-Tree Invocation",g).
printed("Kin-Tree Invocation",type(sorcery)).
printed("Kin-Tree Invocation",color(b)).
printed("Kin-Tree Invocation",color(g)).
printed("Kin-Tree Invocation",ability(("Kin-Tree Invocation",1))).
ability(("Kin-Tree Invocation",1),spell).
instruction(("Kin-Tree Invocation",1),1,game,might(newcomers)).

card("Kin-Tree Nurturer").
legal("Kin-Tree Nurturer").
printed_size("Kin-Tree Nurturer",2,1).
mana_value("Kin-Tree Nurturer",3).
cost_symbol("Kin-Tree Nurturer",1,b).
identity("Kin-Tree Nurturer",b).
printed("Kin-Tree Nurturer",type(creature)).
printed("Kin-Tree Nurturer",subtype(creature,"Human")).
printed("Kin-Tree Nurturer",subtype(creature,"Druid")).
printed("Kin-Tree Nurturer",color(b)).
printed("Kin-Tree Nurturer",keyword("lifelink")).
printed("Kin-Tree Nurturer",ability(("Kin-Tree Nurturer",1))).
ability(("Kin-Tree Nurturer",1),triggered).
triggers(("Kin-Tree Nurturer",1),enters(filter(self,anything))).
instruction(("Kin-Tree Nurturer",1),1,self,might(counters)).
instruction(("Kin-Tree Nurturer",1),1,game,might(newcomers)).

card("Kin-Tree Severance").
legal("Kin-Tree Severance").
mana_value("Kin-Tree Severance",6).
cost_symbol("Kin-Tree Severance",1,w).
cost_symbol("Kin-Tree Severance",1,generic(2)).
cost_symbol("Kin-Tree Severance",2,b).
cost_symbol("Kin-Tree Severance",2,generic(2)).
cost_symbol("Kin-Tree Severance",3,g).
cost_symbol("Kin-Tree Severance",3,generic(2)).
identity("Kin-Tree Severance",w).
identity("Kin-Tree Severance",b).
identity("Kin-Tree Severance",g).
printed("Kin-Tree Severance",type(instant)).
printed("Kin-Tree Severance",color(w)).
printed("Kin-Tree Severance",color(b)).
printed("Kin-Tree Severance",color(g)).
printed("Kin-Tree Severance",ability(("Kin-Tree Severance",1))).
ability(("Kin-Tree Severance",1),spell).
targeted(("Kin-Tree Severance",1)).
target(("Kin-Tree Severance",1),1,1,1,permanent(filter(battlefield(everyone),at_least(mana_value,3)))).
instruction(("Kin-Tree Severance",1),1,slot(1),move(exile)).

card("Kin-Tree Warden").
legal("Kin-Tree Warden").
printed_size("Kin-Tree Warden",1,1).
mana_value("Kin-Tree Warden",1).
cost_symbol("Kin-Tree Warden",1,g).
identity("Kin-Tree Warden",g).
printed("Kin-Tree Warden",type(creature)).
printed("Kin-Tree Warden",subtype(creature,"Human")).
printed("Kin-Tree Warden",subtype(creature,"Warrior")).
printed("Kin-Tree Warden",color(g)).
printed("Kin-Tree Warden",keyword("morph")).
printed("Kin-Tree Warden",ability(("Kin-Tree Warden",1))).
ability(("Kin-Tree Warden",1),activated).
instruction(("Kin-Tree Warden",1),1,self,might(shield)).

card("Kinbinding").
mana_value("Kinbinding",5).
cost_symbol("Kinbinding",1,w).
cost_symbol("Kinbinding",2,w).
identity("Kinbinding",w).
printed("Kinbinding",type(enchantment)).
printed("Kinbinding",color(w)).
printed("Kinbinding",ability(("Kinbinding",1))).
ability(("Kinbinding",1),static).
unmodelled(("Kinbinding",1),size,filter(battlefield(you),type(creature))).
printed("Kinbinding",ability(("Kinbinding",2))).
ability(("Kinbinding",2),triggered).
may_trigger(("Kinbinding",2),turn_ends(you)).
instruction(("Kinbinding",2),1,game,might(newcomers)).

card("Kindercatch").
legal("Kindercatch").
printed_size("Kindercatch",6,6).
mana_value("Kindercatch",6).
cost_symbol("Kindercatch",1,g).
cost_symbol("Kindercatch",2,g).
cost_symbol("Kindercatch",3,g).
identity("Kindercatch",g).
printed("Kindercatch",type(creature)).
printed("Kindercatch",subtype(creature,"Spirit")).
printed("Kindercatch",color(g)).

card("Kindle").
legal("Kindle").
mana_value("Kindle",2).
cost_symbol("Kindle",1,r).
identity("Kindle",r).
printed("Kindle",type(instant)).
printed("Kindle",color(r)).
printed("Kindle",ability(("Kindle",1))).
ability(("Kindle",1),spell).
targeted(("Kindle",1)).
target(("Kindle",1),1,1,1,any).
instruction(("Kindle",1),1,slot(1),might(damage)).
instruction(("Kindle",1),1,game,might(life)).

card("Kindle the Carnage").
legal("Kindle the Carnage").
mana_value("Kindle the Carnage",3).
cost_symbol("Kindle the Carnage",1,r).
cost_symbol("Kindle the Carnage",2,r).
identity("Kindle the Carnage",r).
printed("Kindle the Carnage",type(sorcery)).
printed("Kindle the Carnage",color(r)).
printed("Kindle the Carnage",ability(("Kindle the Carnage",1))).
ability(("Kindle the Carnage",1),spell).
instruction(("Kindle the Carnage",1),1,future,might(anything)).

card("Kindle the Inner Flame").
mana_value("Kindle the Inner Flame",4).
cost_symbol("Kindle the Inner Flame",1,r).
identity("Kindle the Inner Flame",r).
printed("Kindle the Inner Flame",type(kindred)).
printed("Kindle the Inner Flame",type(sorcery)).
printed("Kindle the Inner Flame",subtype(creature,"Elemental")).
printed("Kindle the Inner Flame",color(r)).
printed("Kindle the Inner Flame",keyword("flashback")).
printed("Kindle the Inner Flame",ability(("Kindle the Inner Flame",1))).
ability(("Kindle the Inner Flame",1),spell).
targeted(("Kindle the Inner Flame",1)).
target(("Kindle the Inner Flame",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Kindle the Inner Flame",1),1,future,might(anything)).

card("Kindled Fury").
legal("Kindled Fury").
mana_value("Kindled Fury",1).
cost_symbol("Kindled Fury",1,r).
identity("Kindled Fury",r).
printed("Kindled Fury",type(instant)).
printed("Kindled Fury",color(r)).
printed("Kindled Fury",ability(("Kindled Fury",1))).
ability(("Kindled Fury",1),spell).
targeted(("Kindled Fury",1)).
lasting(("Kindled Fury",1)).
continuous(("Kindled Fury",1),1,filter(target,anything),always).
change(("Kindled Fury",1),1,boost(1,0)).
change(("Kindled Fury",1),1,add(keyword("first strike"))).
target(("Kindled Fury",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kindled Fury",1),1,slot(1),boost(1,0)).
instruction(("Kindled Fury",1),1,slot(1),grant("first strike")).

card("Kindled Heroism").
legal("Kindled Heroism").
mana_value("Kindled Heroism",1).
cost_symbol("Kindled Heroism",1,r).
identity("Kindled Heroism",r).
printed("Kindled Heroism",type(instant)).
printed("Kindled Heroism",color(r)).
printed("Kindled Heroism",ability(("Kindled Heroism",1))).
ability(("Kindled Heroism",1),spell).
targeted(("Kindled Heroism",1)).
lasting(("Kindled Heroism",1)).
continuous(("Kindled Heroism",1),1,filter(target,anything),always).
change(("Kindled Heroism",1),1,boost(1,0)).
change(("Kindled Heroism",1),1,add(keyword("first strike"))).
target(("Kindled Heroism",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kindled Heroism",1),1,slot(1),boost(1,0)).
instruction(("Kindled Heroism",1),1,slot(1),grant("first strike")).

card("Kindlespark Duo").
legal("Kindlespark Duo").
printed_size("Kindlespark Duo",1,3).
mana_value("Kindlespark Duo",3).
cost_symbol("Kindlespark Duo",1,r).
identity("Kindlespark Duo",r).
printed("Kindlespark Duo",type(creature)).
printed("Kindlespark Duo",subtype(creature,"Lizard")).
printed("Kindlespark Duo",subtype(creature,"Otter")).
printed("Kindlespark Duo",color(r)).
printed("Kindlespark Duo",ability(("Kindlespark Duo",1))).
ability(("Kindlespark Duo",1),activated).
tap_cost(("Kindlespark Duo",1)).
targeted(("Kindlespark Duo",1)).
target(("Kindlespark Duo",1),1,1,1,player(opponents)).
instruction(("Kindlespark Duo",1),1,slot(1),damage(1)).
printed("Kindlespark Duo",ability(("Kindlespark Duo",2))).
ability(("Kindlespark Duo",2),triggered).
triggers(("Kindlespark Duo",2),cast(you,filter(self,non(type(creature))))).
instruction(("Kindlespark Duo",2),1,self,untap).

card("Kindly Ancestor").
legal("Kindly Ancestor").
printed_size("Kindly Ancestor",2,3).
mana_value("Kindly Ancestor",3).
cost_symbol("Kindly Ancestor",1,w).
identity("Kindly Ancestor",w).
printed("Kindly Ancestor",type(creature)).
printed("Kindly Ancestor",subtype(creature,"Spirit")).
printed("Kindly Ancestor",color(w)).
printed("Kindly Ancestor",keyword("lifelink")).
printed("Kindly Ancestor",keyword("disturb")).
face_of("Kindly Ancestor","Kindly Ancestor // Ancestor's Embrace",1).

card("Kindly Cognician").
printed_size("Kindly Cognician",1,3).
mana_value("Kindly Cognician",2).
cost_symbol("Kindly Cognician",1,u).
identity("Kindly Cognician",u).
printed("Kindly Cognician",type(artifact)).
printed("Kindly Cognician",type(creature)).
printed("Kindly Cognician",subtype(creature,"Cyborg")).
printed("Kindly Cognician",subtype(creature,"Artificer")).
printed("Kindly Cognician",color(u)).
printed("Kindly Cognician",ability(("Kindly Cognician",1))).
ability(("Kindly Cognician",1),static).

card("Kindly Customer").
printed_size("Kindly Customer",1,1).
mana_value("Kindly Customer",2).
cost_symbol("Kindly Customer",1,w).
identity("Kindly Customer",w).
printed("Kindly Customer",type(creature)).
printed("Kindly Customer",subtype(creature,"Human")).
printed("Kindly Customer",subtype(creature,"Citizen")).
printed("Kindly Customer",color(w)).
printed("Kindly Customer",ability(("Kindly Customer",1))).
ability(("Kindly Customer",1),triggered).
triggers(("Kindly Customer",1),enters(filter(self,anything))).
instruction(("Kindly Customer",1),1,game,draw).

card("Kindly Stranger").
legal("Kindly Stranger").
printed_size("Kindly Stranger",2,3).
mana_value("Kindly Stranger",3).
cost_symbol("Kindly Stranger",1,b).
identity("Kindly Stranger",b).
printed("Kindly Stranger",type(creature)).
printed("Kindly Stranger",subtype(creature,"Human")).
printed("Kindly Stranger",color(b)).
printed("Kindly Stranger",ability(("Kindly Stranger",1))).
ability(("Kindly Stranger",1),activated).
restriction(("Kindly Stranger",1),only_if(at_least(variety(card_types,filter(graveyard(you),anything)),4))).
instruction(("Kindly Stranger",1),1,self,might(traits)).
instruction(("Kindly Stranger",1),1,self,might(size)).
instruction(("Kindly Stranger",1),1,self,might(presence)).
instruction(("Kindly Stranger",1),1,self,might(counters)).
face_of("Kindly Stranger","Kindly Stranger // Demon-Possessed Witch",1).

card("Kindred Boon").
legal("Kindred Boon").
mana_value("Kindred Boon",4).
cost_symbol("Kindred Boon",1,w).
cost_symbol("Kindred Boon",2,w).
identity("Kindred Boon",w).
printed("Kindred Boon",type(enchantment)).
printed("Kindred Boon",color(w)).
choice("Kindred Boon",type,creature_types).
printed("Kindred Boon",ability(("Kindred Boon",1))).
ability(("Kindred Boon",1),static).
printed("Kindred Boon",ability(("Kindred Boon",2))).
ability(("Kindred Boon",2),activated).
targeted(("Kindred Boon",2)).
target(("Kindred Boon",2),1,1,1,roughly(permanent(filter(battlefield(you),type(creature))))).
instruction(("Kindred Boon",2),1,slot(1),put("divinity",1)).
printed("Kindred Boon",ability(("Kindred Boon",3))).
ability(("Kindred Boon",3),static).
continuous(("Kindred Boon",3),1,filter(only(battlefield(you),counter("divinity")),type(creature)),always).
change(("Kindred Boon",3),1,add(keyword("indestructible"))).

card("Kindred Charge").
legal("Kindred Charge").
mana_value("Kindred Charge",6).
cost_symbol("Kindred Charge",1,r).
cost_symbol("Kindred Charge",2,r).
identity("Kindred Charge",r).
printed("Kindred Charge",type(sorcery)).
printed("Kindred Charge",color(r)).
printed("Kindred Charge",ability(("Kindred Charge",1))).
ability(("Kindred Charge",1),spell).
lasting(("Kindred Charge",1)).
choice("Kindred Charge",type,creature_types).
continuous(("Kindred Charge",1),1,filter(target,anything),always).
change(("Kindred Charge",1),1,add(keyword("haste"))).
instruction(("Kindred Charge",1),1,future,might(anything)).

card("Kindred Denial").
mana_value("Kindred Denial",4).
cost_symbol("Kindred Denial",1,u).
cost_symbol("Kindred Denial",2,u).
identity("Kindred Denial",u).
printed("Kindred Denial",type(instant)).
printed("Kindred Denial",color(u)).
printed("Kindred Denial",ability(("Kindred Denial",1))).
ability(("Kindred Denial",1),spell).
targeted(("Kindred Denial",1)).
target(("Kindred Denial",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Kindred Denial",1),1,slot(1),cancel).
instruction(("Kindred Denial",1),2,game,might(cards)).

card("Kindred Discovery").
legal("Kindred Discovery").
mana_value("Kindred Discovery",5).
cost_symbol("Kindred Discovery",1,u).
cost_symbol("Kindred Discovery",2,u).
identity("Kindred Discovery",u).
printed("Kindred Discovery",type(enchantment)).
printed("Kindred Discovery",color(u)).
choice("Kindred Discovery",type,creature_types).
printed("Kindred Discovery",ability(("Kindred Discovery",1))).
ability(("Kindred Discovery",1),static).
printed("Kindred Discovery",ability(("Kindred Discovery",2))).
ability(("Kindred Discovery",2),triggered).
may_trigger(("Kindred Discovery",2),enters(filter(battlefield(everyone),anything))).
instruction(("Kindred Discovery",2),1,game,draw).

card("Kindred Dominance").
legal("Kindred Dominance").
mana_value("Kindred Dominance",7).
cost_symbol("Kindred Dominance",1,b).
cost_symbol("Kindred Dominance",2,b).
identity("Kindred Dominance",b).
printed("Kindred Dominance",type(sorcery)).
printed("Kindred Dominance",color(b)).
printed("Kindred Dominance",ability(("Kindred Dominance",1))).
ability(("Kindred Dominance",1),spell).
instruction(("Kindred Dominance",1),1,all,might(presence)).
instruction(("Kindred Dominance",1),1,game,might(cards)).

card("Kindred Summons").
legal("Kindred Summons").
mana_value("Kindred Summons",7).
cost_symbol("Kindred Summons",1,g).
cost_symbol("Kindred Summons",2,g).
identity("Kindred Summons",g).
printed("Kindred Summons",type(instant)).
printed("Kindred Summons",color(g)).
printed("Kindred Summons",ability(("Kindred Summons",1))).
ability(("Kindred Summons",1),spell).
instruction(("Kindred Summons",1),1,future,might(anything)).

card("Kindslaver").
mana_value("Kindslaver",5).
printed("Kindslaver",supertype(legendary)).
printed("Kindslaver",type(artifact)).
printed("Kindslaver",ability(("Kindslaver",1))).
ability(("Kindslaver",1),activated).
tap_cost(("Kindslaver",1)).
targeted(("Kindslaver",1)).
cost(("Kindslaver",1),give(sacrifice,1,filter(self,anything))).
target(("Kindslaver",1),1,1,1,unknown).
instruction(("Kindslaver",1),1,future,might(anything)).

card("Kinetic Augur").
legal("Kinetic Augur").
printed_size("Kinetic Augur",0,4).
mana_value("Kinetic Augur",4).
cost_symbol("Kinetic Augur",1,r).
identity("Kinetic Augur",r).
printed("Kinetic Augur",type(creature)).
printed("Kinetic Augur",subtype(creature,"Human")).
printed("Kinetic Augur",subtype(creature,"Shaman")).
printed("Kinetic Augur",color(r)).
printed("Kinetic Augur",keyword("trample")).
printed("Kinetic Augur",ability(("Kinetic Augur",1))).
ability(("Kinetic Augur",1),static).
continuous(("Kinetic Augur",1),1,filter(self,anything),always).
change(("Kinetic Augur",1),1,define_size(count(filter(graveyard(you),either(type(instant),type(sorcery)))),same)).
printed("Kinetic Augur",ability(("Kinetic Augur",2))).
ability(("Kinetic Augur",2),triggered).
triggers(("Kinetic Augur",2),enters(filter(self,anything))).
instruction(("Kinetic Augur",2),1,game,might(cards)).

card("Kinetic Ooze").
printed_size("Kinetic Ooze",0,0).
mana_value("Kinetic Ooze",1).
cost_symbol("Kinetic Ooze",1,g).
identity("Kinetic Ooze",g).
printed("Kinetic Ooze",type(creature)).
printed("Kinetic Ooze",subtype(creature,"Ooze")).
printed("Kinetic Ooze",color(g)).
printed("Kinetic Ooze",ability(("Kinetic Ooze",1))).
ability(("Kinetic Ooze",1),static).
on_entering(("Kinetic Ooze",1)).
instruction(("Kinetic Ooze",1),1,self,put("+1/+1",x)).
printed("Kinetic Ooze",ability(("Kinetic Ooze",2))).
ability(("Kinetic Ooze",2),triggered).
targeted(("Kinetic Ooze",2)).
triggers(("Kinetic Ooze",2),enters(filter(self,anything))).
target(("Kinetic Ooze",2),1,0,many,roughly(permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment)))))).
target(("Kinetic Ooze",2),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Kinetic Ooze",2),1,uncounted).
instruction(("Kinetic Ooze",2),1,slot(1),might(presence)).
instruction(("Kinetic Ooze",2),1,game,might(cards)).
instruction(("Kinetic Ooze",2),1,slot(1),might(counters)).
x_symbols("Kinetic Ooze",1).
frail("Kinetic Ooze").

card("King Cheetah").
legal("King Cheetah").
printed_size("King Cheetah",3,2).
mana_value("King Cheetah",4).
cost_symbol("King Cheetah",1,g).
identity("King Cheetah",g).
printed("King Cheetah",type(creature)).
printed("King Cheetah",subtype(creature,"Cat")).
printed("King Cheetah",color(g)).
printed("King Cheetah",keyword("flash")).

card("King Crab").
legal("King Crab").
printed_size("King Crab",4,5).
mana_value("King Crab",6).
cost_symbol("King Crab",1,u).
cost_symbol("King Crab",2,u).
identity("King Crab",u).
printed("King Crab",type(creature)).
printed("King Crab",subtype(creature,"Crab")).
printed("King Crab",color(u)).
printed("King Crab",ability(("King Crab",1))).
ability(("King Crab",1),activated).
tap_cost(("King Crab",1)).
targeted(("King Crab",1)).
target(("King Crab",1),1,1,1,permanent(filter(battlefield(everyone),both(color(g),type(creature))))).
instruction(("King Crab",1),1,slot(1),might(presence)).
instruction(("King Crab",1),1,game,might(cards)).

card("King Darien XLVIII").
legal("King Darien XLVIII").
printed_size("King Darien XLVIII",2,3).
mana_value("King Darien XLVIII",3).
cost_symbol("King Darien XLVIII",1,g).
cost_symbol("King Darien XLVIII",2,w).
identity("King Darien XLVIII",w).
identity("King Darien XLVIII",g).
printed("King Darien XLVIII",supertype(legendary)).
printed("King Darien XLVIII",type(creature)).
printed("King Darien XLVIII",subtype(creature,"Human")).
printed("King Darien XLVIII",subtype(creature,"Soldier")).
printed("King Darien XLVIII",color(w)).
printed("King Darien XLVIII",color(g)).
printed("King Darien XLVIII",ability(("King Darien XLVIII",1))).
ability(("King Darien XLVIII",1),static).
continuous(("King Darien XLVIII",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("King Darien XLVIII",1),1,boost(1,1)).
printed("King Darien XLVIII",ability(("King Darien XLVIII",2))).
ability(("King Darien XLVIII",2),activated).
instruction(("King Darien XLVIII",2),1,all,might(counters)).
instruction(("King Darien XLVIII",2),1,game,might(newcomers)).
printed("King Darien XLVIII",ability(("King Darien XLVIII",3))).
ability(("King Darien XLVIII",3),activated).
lasting(("King Darien XLVIII",3)).
continuous(("King Darien XLVIII",3),1,filter(only(battlefield(you),token),type(creature)),always).
change(("King Darien XLVIII",3),1,add(keyword("hexproof"))).
change(("King Darien XLVIII",3),1,add(keyword("indestructible"))).
cost(("King Darien XLVIII",3),unknown).
instruction(("King Darien XLVIII",3),1,each(filter(only(battlefield(you),token),type(creature))),grant("hexproof")).
instruction(("King Darien XLVIII",3),1,each(filter(only(battlefield(you),token),type(creature))),grant("indestructible")).

card("King Harald's Revenge").
legal("King Harald's Revenge").
mana_value("King Harald's Revenge",3).
cost_symbol("King Harald's Revenge",1,g).
identity("King Harald's Revenge",g).
printed("King Harald's Revenge",type(sorcery)).
printed("King Harald's Revenge",color(g)).
printed("King Harald's Revenge",ability(("King Harald's Revenge",1))).
ability(("King Harald's Revenge",1),spell).
targeted(("King Harald's Revenge",1)).
lasting(("King Harald's Revenge",1)).
continuous(("King Harald's Revenge",1),1,filter(target,anything),always).
change(("King Harald's Revenge",1),1,add(keyword("trample"))).
unmodelled(("King Harald's Revenge",1),size,filter(target,anything)).
target(("King Harald's Revenge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("King Harald's Revenge",1),1,slot(1),might(brief(size))).
instruction(("King Harald's Revenge",1),1,slot(1),might(brief(traits))).

card("King Macar, the Gold-Cursed").
legal("King Macar, the Gold-Cursed").
printed_size("King Macar, the Gold-Cursed",2,3).
mana_value("King Macar, the Gold-Cursed",4).
cost_symbol("King Macar, the Gold-Cursed",1,b).
cost_symbol("King Macar, the Gold-Cursed",2,b).
identity("King Macar, the Gold-Cursed",b).
printed("King Macar, the Gold-Cursed",supertype(legendary)).
printed("King Macar, the Gold-Cursed",type(creature)).
printed("King Macar, the Gold-Cursed",subtype(creature,"Human")).
printed("King Macar, the Gold-Cursed",subtype(creature,"Noble")).
printed("King Macar, the Gold-Cursed",color(b)).
printed("King Macar, the Gold-Cursed",ability(("King Macar, the Gold-Cursed",1))).
ability(("King Macar, the Gold-Cursed",1),triggered).
targeted(("King Macar, the Gold-Cursed",1)).
triggers(("King Macar, the Gold-Cursed",1),untaps(filter(self,anything))).
target(("King Macar, the Gold-Cursed",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("King Macar, the Gold-Cursed",1),1,slot(1),might(presence)).
instruction(("King Macar, the Gold-Cursed",1),1,game,might(cards)).
instruction(("King Macar, the Gold-Cursed",1),1,game,might(newcomers)).

card("King Narfi's Betrayal").
legal("King Narfi's Betrayal").
mana_value("King Narfi's Betrayal",3).
cost_symbol("King Narfi's Betrayal",1,u).
cost_symbol("King Narfi's Betrayal",2,b).
identity("King Narfi's Betrayal",u).
identity("King Narfi's Betrayal",b).
printed("King Narfi's Betrayal",type(enchantment)).
printed("King Narfi's Betrayal",subtype(enchantment,"Saga")).
printed("King Narfi's Betrayal",color(u)).
printed("King Narfi's Betrayal",color(b)).
printed("King Narfi's Betrayal",ability(("King Narfi's Betrayal",1))).
ability(("King Narfi's Betrayal",1),triggered).
triggers(("King Narfi's Betrayal",1),enters(filter(self,anything))).
instruction(("King Narfi's Betrayal",1),1,game,might(cards)).
printed("King Narfi's Betrayal",ability(("King Narfi's Betrayal",2))).
ability(("King Narfi's Betrayal",2),triggered).
may_trigger(("King Narfi's Betrayal",2),turn_begins(you)).
may_trigger(("King Narfi's Betrayal",2),more_lore).
starts_with("King Narfi's Betrayal","lore",1).

card("King of the Oathbreakers").
legal("King of the Oathbreakers").
printed_size("King of the Oathbreakers",3,3).
mana_value("King of the Oathbreakers",4).
cost_symbol("King of the Oathbreakers",1,w).
cost_symbol("King of the Oathbreakers",2,b).
identity("King of the Oathbreakers",w).
identity("King of the Oathbreakers",b).
printed("King of the Oathbreakers",supertype(legendary)).
printed("King of the Oathbreakers",type(creature)).
printed("King of the Oathbreakers",subtype(creature,"Spirit")).
printed("King of the Oathbreakers",subtype(creature,"Noble")).
printed("King of the Oathbreakers",color(w)).
printed("King of the Oathbreakers",color(b)).
printed("King of the Oathbreakers",keyword("flying")).
printed("King of the Oathbreakers",ability(("King of the Oathbreakers",1))).
ability(("King of the Oathbreakers",1),triggered).
may_trigger(("King of the Oathbreakers",1),targeted(filter(self,anything),everyone)).
may_trigger(("King of the Oathbreakers",1),targeted(filter(except(battlefield(you),self),subtype(creature,"Spirit")),everyone)).
instruction(("King of the Oathbreakers",1),1,all,might(presence)).
instruction(("King of the Oathbreakers",1),1,game,might(cards)).
printed("King of the Oathbreakers",ability(("King of the Oathbreakers",2))).
ability(("King of the Oathbreakers",2),triggered).
may_trigger(("King of the Oathbreakers",2),effect).
instruction(("King of the Oathbreakers",2),1,game,might(newcomers)).

card("King of the Pride").
legal("King of the Pride").
printed_size("King of the Pride",2,1).
mana_value("King of the Pride",3).
cost_symbol("King of the Pride",1,w).
identity("King of the Pride",w).
printed("King of the Pride",type(creature)).
printed("King of the Pride",subtype(creature,"Cat")).
printed("King of the Pride",color(w)).
printed("King of the Pride",ability(("King of the Pride",1))).
ability(("King of the Pride",1),static).
continuous(("King of the Pride",1),1,filter(except(battlefield(you),self),subtype(creature,"Cat")),always).
change(("King of the Pride",1),1,boost(2,1)).

card("King Solomon's Frogs").
mana_value("King Solomon's Frogs",4).
cost_symbol("King Solomon's Frogs",1,w).
identity("King Solomon's Frogs",w).
printed("King Solomon's Frogs",supertype(legendary)).
printed("King Solomon's Frogs",type(artifact)).
printed("King Solomon's Frogs",color(w)).
printed("King Solomon's Frogs",keyword("flash")).
printed("King Solomon's Frogs",ability(("King Solomon's Frogs",1))).
ability(("King Solomon's Frogs",1),triggered).
targeted(("King Solomon's Frogs",1)).
triggers(("King Solomon's Frogs",1),enters(filter(self,anything))).
triggers_if(("King Solomon's Frogs",1),exists(filter(only(self,mark("cast")),anything))).
target(("King Solomon's Frogs",1),1,0,many,roughly(permanent(filter(battlefield(everyone),anything)))).
target_limit(("King Solomon's Frogs",1),1,uncounted).
instruction(("King Solomon's Frogs",1),1,slot(1),might(presence)).
instruction(("King Solomon's Frogs",1),1,game,might(cards)).
printed("King Solomon's Frogs",ability(("King Solomon's Frogs",2))).
ability(("King Solomon's Frogs",2),activated).
tap_cost(("King Solomon's Frogs",2)).
cost(("King Solomon's Frogs",2),give(exile,1,filter(self,anything))).
instruction(("King Solomon's Frogs",2),1,game,might(life)).

card("King Suleiman").
legal("King Suleiman").
printed_size("King Suleiman",1,1).
mana_value("King Suleiman",2).
cost_symbol("King Suleiman",1,w).
identity("King Suleiman",w).
printed("King Suleiman",type(creature)).
printed("King Suleiman",subtype(creature,"Human")).
printed("King Suleiman",subtype(creature,"Noble")).
printed("King Suleiman",color(w)).
printed("King Suleiman",ability(("King Suleiman",1))).
ability(("King Suleiman",1),activated).
tap_cost(("King Suleiman",1)).
targeted(("King Suleiman",1)).
target(("King Suleiman",1),1,1,1,permanent(filter(battlefield(everyone),either(subtype(creature,"Djinn"),subtype(creature,"Efreet"))))).
instruction(("King Suleiman",1),1,slot(1),move(destroy)).

card("King T'Challa").
printed_size("King T'Challa",3,2).
mana_value("King T'Challa",3).
cost_symbol("King T'Challa",1,w).
cost_symbol("King T'Challa",2,u).
identity("King T'Challa",w).
identity("King T'Challa",u).
printed("King T'Challa",supertype(legendary)).
printed("King T'Challa",type(creature)).
printed("King T'Challa",subtype(creature,"Human")).
printed("King T'Challa",subtype(creature,"Noble")).
printed("King T'Challa",subtype(creature,"Hero")).
printed("King T'Challa",color(w)).
printed("King T'Challa",color(u)).
printed("King T'Challa",keyword("flash")).
printed("King T'Challa",ability(("King T'Challa",1))).
ability(("King T'Challa",1),triggered).
may_trigger(("King T'Challa",1),drawing).
instruction(("King T'Challa",1),1,game,draw).
printed("King T'Challa",ability(("King T'Challa",2))).
ability(("King T'Challa",2),activated).
instruction(("King T'Challa",2),1,self,might(traits)).
instruction(("King T'Challa",2),1,self,might(size)).
instruction(("King T'Challa",2),1,self,might(presence)).
instruction(("King T'Challa",2),1,self,might(counters)).
face_of("King T'Challa","King T'Challa // Black Panther, Hope Enduring",1).

card("Kingfisher").
legal("Kingfisher").
printed_size("Kingfisher",2,2).
mana_value("Kingfisher",4).
cost_symbol("Kingfisher",1,u).
identity("Kingfisher",u).
printed("Kingfisher",type(creature)).
printed("Kingfisher",subtype(creature,"Bird")).
printed("Kingfisher",color(u)).
printed("Kingfisher",keyword("flying")).
printed("Kingfisher",ability(("Kingfisher",1))).
ability(("Kingfisher",1),triggered).
triggers(("Kingfisher",1),dies(filter(self,anything))).
instruction(("Kingfisher",1),1,game,draw).

card("Kingpin, Wilson Fisk").
printed_size("Kingpin, Wilson Fisk",3,6).
mana_value("Kingpin, Wilson Fisk",4).
cost_symbol("Kingpin, Wilson Fisk",1,b).
identity("Kingpin, Wilson Fisk",b).
printed("Kingpin, Wilson Fisk",supertype(legendary)).
printed("Kingpin, Wilson Fisk",type(creature)).
printed("Kingpin, Wilson Fisk",subtype(creature,"Human")).
printed("Kingpin, Wilson Fisk",subtype(creature,"Villain")).
printed("Kingpin, Wilson Fisk",color(b)).
printed("Kingpin, Wilson Fisk",keyword("menace")).
printed("Kingpin, Wilson Fisk",ability(("Kingpin, Wilson Fisk",1))).
ability(("Kingpin, Wilson Fisk",1),triggered).
may_trigger(("Kingpin, Wilson Fisk",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Kingpin, Wilson Fisk",1),1,game,might(newcomers)).

card("Kingpin's Enforcers").
printed_size("Kingpin's Enforcers",2,3).
mana_value("Kingpin's Enforcers",3).
cost_symbol("Kingpin's Enforcers",1,b).
identity("Kingpin's Enforcers",b).
printed("Kingpin's Enforcers",type(creature)).
printed("Kingpin's Enforcers",subtype(creature,"Human")).
printed("Kingpin's Enforcers",subtype(creature,"Villain")).
printed("Kingpin's Enforcers",color(b)).
printed("Kingpin's Enforcers",keyword("lifelink")).
printed("Kingpin's Enforcers",ability(("Kingpin's Enforcers",1))).
ability(("Kingpin's Enforcers",1),activated).
cost(("Kingpin's Enforcers",1),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Kingpin's Enforcers",1),1,game,draw).

card("Kingpin's Pet").
legal("Kingpin's Pet").
printed_size("Kingpin's Pet",2,2).
mana_value("Kingpin's Pet",3).
cost_symbol("Kingpin's Pet",1,w).
cost_symbol("Kingpin's Pet",2,b).
identity("Kingpin's Pet",w).
identity("Kingpin's Pet",b).
printed("Kingpin's Pet",type(creature)).
printed("Kingpin's Pet",subtype(creature,"Thrull")).
printed("Kingpin's Pet",color(w)).
printed("Kingpin's Pet",color(b)).
printed("Kingpin's Pet",keyword("flying")).
printed("Kingpin's Pet",keyword("extort")).
triggers(keyword("extort"),cast(you,filter(self,anything))).
instruction(keyword("extort"),1,game,might(life)).

card("King's Assassin").
legal("King's Assassin").
printed_size("King's Assassin",1,1).
mana_value("King's Assassin",3).
cost_symbol("King's Assassin",1,b).
cost_symbol("King's Assassin",2,b).
identity("King's Assassin",b).
printed("King's Assassin",type(creature)).
printed("King's Assassin",subtype(creature,"Human")).
printed("King's Assassin",subtype(creature,"Assassin")).
printed("King's Assassin",color(b)).
printed("King's Assassin",ability(("King's Assassin",1))).
ability(("King's Assassin",1),activated).
tap_cost(("King's Assassin",1)).
targeted(("King's Assassin",1)).
restriction(("King's Assassin",1),only_if(your_turn)).
target(("King's Assassin",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("King's Assassin",1),1,slot(1),move(destroy)).

card("Kinjalli's Caller").
legal("Kinjalli's Caller").
printed_size("Kinjalli's Caller",0,3).
mana_value("Kinjalli's Caller",1).
cost_symbol("Kinjalli's Caller",1,w).
identity("Kinjalli's Caller",w).
printed("Kinjalli's Caller",type(creature)).
printed("Kinjalli's Caller",subtype(creature,"Human")).
printed("Kinjalli's Caller",subtype(creature,"Cleric")).
printed("Kinjalli's Caller",color(w)).
printed("Kinjalli's Caller",ability(("Kinjalli's Caller",1))).
ability(("Kinjalli's Caller",1),static).

card("Kinjalli's Dawnrunner").
legal("Kinjalli's Dawnrunner").
printed_size("Kinjalli's Dawnrunner",1,1).
mana_value("Kinjalli's Dawnrunner",3).
cost_symbol("Kinjalli's Dawnrunner",1,w).
identity("Kinjalli's Dawnrunner",w).
printed("Kinjalli's Dawnrunner",type(creature)).
printed("Kinjalli's Dawnrunner",subtype(creature,"Human")).
printed("Kinjalli's Dawnrunner",subtype(creature,"Scout")).
printed("Kinjalli's Dawnrunner",color(w)).
printed("Kinjalli's Dawnrunner",keyword("double strike")).
printed("Kinjalli's Dawnrunner",ability(("Kinjalli's Dawnrunner",1))).
ability(("Kinjalli's Dawnrunner",1),triggered).
triggers(("Kinjalli's Dawnrunner",1),enters(filter(self,anything))).
instruction(("Kinjalli's Dawnrunner",1),1,game,might(cards)).
instruction(("Kinjalli's Dawnrunner",1),1,self,might(counters)).

card("Kinjalli's Sunwing").
legal("Kinjalli's Sunwing").
printed_size("Kinjalli's Sunwing",2,3).
mana_value("Kinjalli's Sunwing",3).
cost_symbol("Kinjalli's Sunwing",1,w).
identity("Kinjalli's Sunwing",w).
printed("Kinjalli's Sunwing",type(creature)).
printed("Kinjalli's Sunwing",subtype(creature,"Dinosaur")).
printed("Kinjalli's Sunwing",color(w)).
printed("Kinjalli's Sunwing",keyword("flying")).
printed("Kinjalli's Sunwing",ability(("Kinjalli's Sunwing",1))).
ability(("Kinjalli's Sunwing",1),static).
governs(("Kinjalli's Sunwing",1),enters_tapped,filter(battlefield(opponents),type(creature)),always).

card("Kinnan, Bonder Prodigy").
legal("Kinnan, Bonder Prodigy").
printed_size("Kinnan, Bonder Prodigy",2,2).
mana_value("Kinnan, Bonder Prodigy",2).
cost_symbol("Kinnan, Bonder Prodigy",1,g).
cost_symbol("Kinnan, Bonder Prodigy",2,u).
identity("Kinnan, Bonder Prodigy",u).
identity("Kinnan, Bonder Prodigy",g).
printed("Kinnan, Bonder Prodigy",supertype(legendary)).
printed("Kinnan, Bonder Prodigy",type(creature)).
printed("Kinnan, Bonder Prodigy",subtype(creature,"Human")).
printed("Kinnan, Bonder Prodigy",subtype(creature,"Druid")).
printed("Kinnan, Bonder Prodigy",color(u)).
printed("Kinnan, Bonder Prodigy",color(g)).
printed("Kinnan, Bonder Prodigy",ability(("Kinnan, Bonder Prodigy",1))).
ability(("Kinnan, Bonder Prodigy",1),triggered).
adds(("Kinnan, Bonder Prodigy",1),mana(produced,1)).
tap_trigger(("Kinnan, Bonder Prodigy",1),filter(battlefield(you),non(type(land))),always,tapped).
may_trigger(("Kinnan, Bonder Prodigy",1),mana).
instruction(("Kinnan, Bonder Prodigy",1),1,game,might(mana)).
unread_trigger(("Kinnan, Bonder Prodigy",1),filter(battlefield(everyone),anything),mana).
printed("Kinnan, Bonder Prodigy",ability(("Kinnan, Bonder Prodigy",2))).
ability(("Kinnan, Bonder Prodigy",2),activated).
instruction(("Kinnan, Bonder Prodigy",2),1,future,might(anything)).

card("Kinsbaile Aspirant").
printed_size("Kinsbaile Aspirant",2,1).
mana_value("Kinsbaile Aspirant",1).
cost_symbol("Kinsbaile Aspirant",1,w).
identity("Kinsbaile Aspirant",w).
printed("Kinsbaile Aspirant",type(creature)).
printed("Kinsbaile Aspirant",subtype(creature,"Kithkin")).
printed("Kinsbaile Aspirant",subtype(creature,"Citizen")).
printed("Kinsbaile Aspirant",color(w)).
printed("Kinsbaile Aspirant",ability(("Kinsbaile Aspirant",1))).
ability(("Kinsbaile Aspirant",1),static).
on_casting(("Kinsbaile Aspirant",1)).
cost(("Kinsbaile Aspirant",1),unknown).
printed("Kinsbaile Aspirant",ability(("Kinsbaile Aspirant",2))).
ability(("Kinsbaile Aspirant",2),triggered).
lasting(("Kinsbaile Aspirant",2)).
on_source(("Kinsbaile Aspirant",2)).
continuous(("Kinsbaile Aspirant",2),1,filter(target,anything),always).
change(("Kinsbaile Aspirant",2),1,boost(1,1)).
triggers(("Kinsbaile Aspirant",2),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Kinsbaile Aspirant",2),1,self,boost(1,1)).

card("Kinsbaile Balloonist").
legal("Kinsbaile Balloonist").
printed_size("Kinsbaile Balloonist",2,2).
mana_value("Kinsbaile Balloonist",4).
cost_symbol("Kinsbaile Balloonist",1,w).
identity("Kinsbaile Balloonist",w).
printed("Kinsbaile Balloonist",type(creature)).
printed("Kinsbaile Balloonist",subtype(creature,"Kithkin")).
printed("Kinsbaile Balloonist",subtype(creature,"Soldier")).
printed("Kinsbaile Balloonist",color(w)).
printed("Kinsbaile Balloonist",keyword("flying")).
printed("Kinsbaile Balloonist",ability(("Kinsbaile Balloonist",1))).
ability(("Kinsbaile Balloonist",1),triggered).
targeted(("Kinsbaile Balloonist",1)).
lasting(("Kinsbaile Balloonist",1)).
continuous(("Kinsbaile Balloonist",1),1,filter(target,anything),always).
change(("Kinsbaile Balloonist",1),1,add(keyword("flying"))).

card("Kinsbaile Borderguard").
legal("Kinsbaile Borderguard").
printed_size("Kinsbaile Borderguard",1,1).
mana_value("Kinsbaile Borderguard",3).
cost_symbol("Kinsbaile Borderguard",1,w).
cost_symbol("Kinsbaile Borderguard",2,w).
identity("Kinsbaile Borderguard",w).
printed("Kinsbaile Borderguard",type(creature)).
printed("Kinsbaile Borderguard",subtype(creature,"Kithkin")).
printed("Kinsbaile Borderguard",subtype(creature,"Soldier")).
printed("Kinsbaile Borderguard",color(w)).
printed("Kinsbaile Borderguard",ability(("Kinsbaile Borderguard",1))).
ability(("Kinsbaile Borderguard",1),static).
on_entering(("Kinsbaile Borderguard",1)).
instruction(("Kinsbaile Borderguard",1),1,self,put("+1/+1",count(filter(except(except(battlefield(you),self),self),subtype(creature,"Kithkin"))))).
printed("Kinsbaile Borderguard",ability(("Kinsbaile Borderguard",2))).
ability(("Kinsbaile Borderguard",2),triggered).
triggers(("Kinsbaile Borderguard",2),dies(filter(self,anything))).
instruction(("Kinsbaile Borderguard",2),1,game,might(newcomers)).

card("Kinsbaile Cavalier").
legal("Kinsbaile Cavalier").
printed_size("Kinsbaile Cavalier",2,2).
mana_value("Kinsbaile Cavalier",4).
cost_symbol("Kinsbaile Cavalier",1,w).
identity("Kinsbaile Cavalier",w).
printed("Kinsbaile Cavalier",type(creature)).
printed("Kinsbaile Cavalier",subtype(creature,"Kithkin")).
printed("Kinsbaile Cavalier",subtype(creature,"Knight")).
printed("Kinsbaile Cavalier",color(w)).
printed("Kinsbaile Cavalier",ability(("Kinsbaile Cavalier",1))).
ability(("Kinsbaile Cavalier",1),static).
continuous(("Kinsbaile Cavalier",1),1,filter(battlefield(you),both(subtype(creature,"Knight"),type(creature))),always).
change(("Kinsbaile Cavalier",1),1,add(keyword("double strike"))).

card("Kinsbaile Courier").
legal("Kinsbaile Courier").
printed_size("Kinsbaile Courier",2,1).
mana_value("Kinsbaile Courier",3).
cost_symbol("Kinsbaile Courier",1,w).
identity("Kinsbaile Courier",w).
printed("Kinsbaile Courier",type(creature)).
printed("Kinsbaile Courier",subtype(creature,"Kithkin")).
printed("Kinsbaile Courier",subtype(creature,"Soldier")).
printed("Kinsbaile Courier",color(w)).
printed("Kinsbaile Courier",keyword("encore")).
printed("Kinsbaile Courier",ability(("Kinsbaile Courier",1))).
ability(("Kinsbaile Courier",1),triggered).
targeted(("Kinsbaile Courier",1)).
triggers(("Kinsbaile Courier",1),enters(filter(self,anything))).
target(("Kinsbaile Courier",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kinsbaile Courier",1),1,slot(1),put("+1/+1",1)).

card("Kinsbaile Skirmisher").
legal("Kinsbaile Skirmisher").
printed_size("Kinsbaile Skirmisher",2,2).
mana_value("Kinsbaile Skirmisher",2).
cost_symbol("Kinsbaile Skirmisher",1,w).
identity("Kinsbaile Skirmisher",w).
printed("Kinsbaile Skirmisher",type(creature)).
printed("Kinsbaile Skirmisher",subtype(creature,"Kithkin")).
printed("Kinsbaile Skirmisher",subtype(creature,"Soldier")).
printed("Kinsbaile Skirmisher",color(w)).
printed("Kinsbaile Skirmisher",ability(("Kinsbaile Skirmisher",1))).
ability(("Kinsbaile Skirmisher",1),triggered).
targeted(("Kinsbaile Skirmisher",1)).
lasting(("Kinsbaile Skirmisher",1)).
continuous(("Kinsbaile Skirmisher",1),1,filter(target,anything),always).
change(("Kinsbaile Skirmisher",1),1,boost(1,1)).
triggers(("Kinsbaile Skirmisher",1),enters(filter(self,anything))).
target(("Kinsbaile Skirmisher",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kinsbaile Skirmisher",1),1,slot(1),boost(1,1)).

card("Kinscaer Harpoonist").
legal("Kinscaer Harpoonist").
printed_size("Kinscaer Harpoonist",2,2).
mana_value("Kinscaer Harpoonist",4).
cost_symbol("Kinscaer Harpoonist",1,u).
identity("Kinscaer Harpoonist",u).
printed("Kinscaer Harpoonist",type(creature)).
printed("Kinscaer Harpoonist",subtype(creature,"Kithkin")).
printed("Kinscaer Harpoonist",subtype(creature,"Soldier")).
printed("Kinscaer Harpoonist",color(u)).
printed("Kinscaer Harpoonist",keyword("flying")).
printed("Kinscaer Harpoonist",ability(("Kinscaer Harpoonist",1))).
ability(("Kinscaer Harpoonist",1),triggered).
targeted(("Kinscaer Harpoonist",1)).
lasting(("Kinscaer Harpoonist",1)).
continuous(("Kinscaer Harpoonist",1),1,filter(target,anything),always).
change(("Kinscaer Harpoonist",1),1,remove(keyword("flying"))).

card("Kinscaer Sentry").
printed_size("Kinscaer Sentry",2,2).
mana_value("Kinscaer Sentry",2).
cost_symbol("Kinscaer Sentry",1,w).
identity("Kinscaer Sentry",w).
printed("Kinscaer Sentry",type(creature)).
printed("Kinscaer Sentry",subtype(creature,"Kithkin")).
printed("Kinscaer Sentry",subtype(creature,"Soldier")).
printed("Kinscaer Sentry",color(w)).
printed("Kinscaer Sentry",keyword("first strike")).
printed("Kinscaer Sentry",keyword("lifelink")).
printed("Kinscaer Sentry",ability(("Kinscaer Sentry",1))).
ability(("Kinscaer Sentry",1),triggered).

card("Kinzu of the Bleak Coven").
legal("Kinzu of the Bleak Coven").
printed_size("Kinzu of the Bleak Coven",5,4).
mana_value("Kinzu of the Bleak Coven",5).
cost_symbol("Kinzu of the Bleak Coven",1,b).
identity("Kinzu of the Bleak Coven",b).
printed("Kinzu of the Bleak Coven",supertype(legendary)).
printed("Kinzu of the Bleak Coven",type(creature)).
printed("Kinzu of the Bleak Coven",subtype(creature,"Phyrexian")).
printed("Kinzu of the Bleak Coven",subtype(creature,"Vampire")).
printed("Kinzu of the Bleak Coven",color(b)).
printed("Kinzu of the Bleak Coven",keyword("flying")).
printed("Kinzu of the Bleak Coven",ability(("Kinzu of the Bleak Coven",1))).
ability(("Kinzu of the Bleak Coven",1),triggered).
triggers(("Kinzu of the Bleak Coven",1),dies(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Kinzu of the Bleak Coven",1),1,future,might(anything)).

card("Kiora, Behemoth Beckoner").
legal("Kiora, Behemoth Beckoner").
mana_value("Kiora, Behemoth Beckoner",3).
cost_symbol("Kiora, Behemoth Beckoner",1,g).
cost_symbol("Kiora, Behemoth Beckoner",1,u).
identity("Kiora, Behemoth Beckoner",u).
identity("Kiora, Behemoth Beckoner",g).
printed("Kiora, Behemoth Beckoner",supertype(legendary)).
printed("Kiora, Behemoth Beckoner",type(planeswalker)).
printed("Kiora, Behemoth Beckoner",subtype(planeswalker,"Kiora")).
printed("Kiora, Behemoth Beckoner",color(u)).
printed("Kiora, Behemoth Beckoner",color(g)).
printed("Kiora, Behemoth Beckoner",ability(("Kiora, Behemoth Beckoner",1))).
ability(("Kiora, Behemoth Beckoner",1),triggered).
triggers(("Kiora, Behemoth Beckoner",1),enters(filter(battlefield(you),both(type(creature),at_least(power,4))))).
instruction(("Kiora, Behemoth Beckoner",1),1,game,draw).
printed("Kiora, Behemoth Beckoner",ability(("Kiora, Behemoth Beckoner",2))).
ability(("Kiora, Behemoth Beckoner",2),loyalty).
targeted(("Kiora, Behemoth Beckoner",2)).
cost(("Kiora, Behemoth Beckoner",2),remove("loyalty",1)).
target(("Kiora, Behemoth Beckoner",2),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Kiora, Behemoth Beckoner",2),1,slot(1),untap).
starts_with("Kiora, Behemoth Beckoner","loyalty",7).

card("Kiora Bests the Sea God").
legal("Kiora Bests the Sea God").
mana_value("Kiora Bests the Sea God",7).
cost_symbol("Kiora Bests the Sea God",1,u).
cost_symbol("Kiora Bests the Sea God",2,u).
identity("Kiora Bests the Sea God",u).
printed("Kiora Bests the Sea God",type(enchantment)).
printed("Kiora Bests the Sea God",subtype(enchantment,"Saga")).
printed("Kiora Bests the Sea God",color(u)).
printed("Kiora Bests the Sea God",ability(("Kiora Bests the Sea God",1))).
ability(("Kiora Bests the Sea God",1),triggered).
triggers(("Kiora Bests the Sea God",1),enters(filter(self,anything))).
instruction(("Kiora Bests the Sea God",1),1,game,might(newcomers)).
printed("Kiora Bests the Sea God",ability(("Kiora Bests the Sea God",2))).
ability(("Kiora Bests the Sea God",2),triggered).
targeted(("Kiora Bests the Sea God",2)).
may_trigger(("Kiora Bests the Sea God",2),turn_begins(you)).
may_trigger(("Kiora Bests the Sea God",2),more_lore).
target(("Kiora Bests the Sea God",2),1,1,1,unknown).
instruction(("Kiora Bests the Sea God",2),1,all,might(tapped)).
instruction(("Kiora Bests the Sea God",2),1,all,might(untapping)).
printed("Kiora Bests the Sea God",ability(("Kiora Bests the Sea God",3))).
ability(("Kiora Bests the Sea God",3),triggered).
targeted(("Kiora Bests the Sea God",3)).
lasting(("Kiora Bests the Sea God",3)).
continuous(("Kiora Bests the Sea God",3),1,filter(target,anything),always).
change(("Kiora Bests the Sea God",3),1,take_control).
may_trigger(("Kiora Bests the Sea God",3),turn_begins(you)).
may_trigger(("Kiora Bests the Sea God",3),more_lore).
target(("Kiora Bests the Sea God",3),1,1,1,permanent(filter(battlefield(opponents),anything))).
instruction(("Kiora Bests the Sea God",3),1,slot(1),seize(game)).
instruction(("Kiora Bests the Sea God",3),2,all,might(tapped)).
instruction(("Kiora Bests the Sea God",3),2,slot(1),might(tapped)).
starts_with("Kiora Bests the Sea God","lore",1).

card("Kiora, Master of the Depths").
legal("Kiora, Master of the Depths").
mana_value("Kiora, Master of the Depths",4).
cost_symbol("Kiora, Master of the Depths",1,g).
cost_symbol("Kiora, Master of the Depths",2,u).
identity("Kiora, Master of the Depths",u).
identity("Kiora, Master of the Depths",g).
printed("Kiora, Master of the Depths",supertype(legendary)).
printed("Kiora, Master of the Depths",type(planeswalker)).
printed("Kiora, Master of the Depths",subtype(planeswalker,"Kiora")).
printed("Kiora, Master of the Depths",color(u)).
printed("Kiora, Master of the Depths",color(g)).
printed("Kiora, Master of the Depths",ability(("Kiora, Master of the Depths",1))).
ability(("Kiora, Master of the Depths",1),loyalty).
targeted(("Kiora, Master of the Depths",1)).
cost(("Kiora, Master of the Depths",1),put("loyalty",1)).
target(("Kiora, Master of the Depths",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Kiora, Master of the Depths",1),1,0,many,permanent(filter(battlefield(everyone),type(land)))).
target_limit(("Kiora, Master of the Depths",1),1,uncounted).
instruction(("Kiora, Master of the Depths",1),1,slot(1),might(tapped)).
printed("Kiora, Master of the Depths",ability(("Kiora, Master of the Depths",2))).
ability(("Kiora, Master of the Depths",2),loyalty).
cost(("Kiora, Master of the Depths",2),remove("loyalty",2)).
instruction(("Kiora, Master of the Depths",2),1,game,might(cards)).
printed("Kiora, Master of the Depths",ability(("Kiora, Master of the Depths",3))).
ability(("Kiora, Master of the Depths",3),loyalty).
cost(("Kiora, Master of the Depths",3),remove("loyalty",8)).
instruction(("Kiora, Master of the Depths",3),1,future,might(anything)).
starts_with("Kiora, Master of the Depths","loyalty",4).

card("Kiora, Master of the Depths Emblem").
token_card("Kiora, Master of the Depths Emblem").
printed("Kiora, Master of the Depths Emblem",ability(("Kiora, Master of the Depths Emblem",1))).
ability(("Kiora, Master of the Depths Emblem",1),triggered).

card("Kiora, Sovereign of the Deep").
legal("Kiora, Sovereign of the Deep").
printed_size("Kiora, Sovereign of the Deep",4,5).
mana_value("Kiora, Sovereign of the Deep",5).
cost_symbol("Kiora, Sovereign of the Deep",1,g).
cost_symbol("Kiora, Sovereign of the Deep",2,u).
identity("Kiora, Sovereign of the Deep",u).
identity("Kiora, Sovereign of the Deep",g).
printed("Kiora, Sovereign of the Deep",supertype(legendary)).
printed("Kiora, Sovereign of the Deep",type(creature)).
printed("Kiora, Sovereign of the Deep",subtype(creature,"Merfolk")).
printed("Kiora, Sovereign of the Deep",subtype(creature,"Noble")).
printed("Kiora, Sovereign of the Deep",color(u)).
printed("Kiora, Sovereign of the Deep",color(g)).
printed("Kiora, Sovereign of the Deep",keyword("vigilance")).
printed("Kiora, Sovereign of the Deep",keyword("ward")).
printed("Kiora, Sovereign of the Deep",ability(("Kiora, Sovereign of the Deep",1))).
ability(("Kiora, Sovereign of the Deep",1),triggered).
may_trigger(("Kiora, Sovereign of the Deep",1),cast(you,filter(self,anything))).
instruction(("Kiora, Sovereign of the Deep",1),1,future,might(anything)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Kiora, the Crashing Wave").
legal("Kiora, the Crashing Wave").
mana_value("Kiora, the Crashing Wave",4).
cost_symbol("Kiora, the Crashing Wave",1,g).
cost_symbol("Kiora, the Crashing Wave",2,u).
identity("Kiora, the Crashing Wave",u).
identity("Kiora, the Crashing Wave",g).
printed("Kiora, the Crashing Wave",supertype(legendary)).
printed("Kiora, the Crashing Wave",type(planeswalker)).
printed("Kiora, the Crashing Wave",subtype(planeswalker,"Kiora")).
printed("Kiora, the Crashing Wave",color(u)).
printed("Kiora, the Crashing Wave",color(g)).
printed("Kiora, the Crashing Wave",ability(("Kiora, the Crashing Wave",1))).
ability(("Kiora, the Crashing Wave",1),loyalty).
targeted(("Kiora, the Crashing Wave",1)).
cost(("Kiora, the Crashing Wave",1),put("loyalty",1)).
target(("Kiora, the Crashing Wave",1),1,1,1,permanent(filter(battlefield(opponents),anything))).
instruction(("Kiora, the Crashing Wave",1),1,future,might(shield)).
printed("Kiora, the Crashing Wave",ability(("Kiora, the Crashing Wave",2))).
ability(("Kiora, the Crashing Wave",2),loyalty).
cost(("Kiora, the Crashing Wave",2),remove("loyalty",1)).
instruction(("Kiora, the Crashing Wave",2),1,game,draw).
printed("Kiora, the Crashing Wave",ability(("Kiora, the Crashing Wave",3))).
ability(("Kiora, the Crashing Wave",3),loyalty).
cost(("Kiora, the Crashing Wave",3),remove("loyalty",5)).
instruction(("Kiora, the Crashing Wave",3),1,future,might(anything)).
starts_with("Kiora, the Crashing Wave","loyalty",2).

card("Kiora, the Crashing Wave Emblem").
token_card("Kiora, the Crashing Wave Emblem").
printed("Kiora, the Crashing Wave Emblem",ability(("Kiora, the Crashing Wave Emblem",1))).
ability(("Kiora, the Crashing Wave Emblem",1),triggered).

card("Kiora, the Rising Tide").
legal("Kiora, the Rising Tide").
printed_size("Kiora, the Rising Tide",3,2).
mana_value("Kiora, the Rising Tide",3).
cost_symbol("Kiora, the Rising Tide",1,u).
identity("Kiora, the Rising Tide",u).
printed("Kiora, the Rising Tide",supertype(legendary)).
printed("Kiora, the Rising Tide",type(creature)).
printed("Kiora, the Rising Tide",subtype(creature,"Merfolk")).
printed("Kiora, the Rising Tide",subtype(creature,"Noble")).
printed("Kiora, the Rising Tide",color(u)).
printed("Kiora, the Rising Tide",ability(("Kiora, the Rising Tide",1))).
ability(("Kiora, the Rising Tide",1),triggered).
triggers(("Kiora, the Rising Tide",1),enters(filter(self,anything))).
instruction(("Kiora, the Rising Tide",1),1,game,draw).
instruction(("Kiora, the Rising Tide",1),2,game,might(cards)).
printed("Kiora, the Rising Tide",ability(("Kiora, the Rising Tide",2))).
ability(("Kiora, the Rising Tide",2),triggered).

card("Kiora, the Tide's Fury").
mana_value("Kiora, the Tide's Fury",4).
cost_symbol("Kiora, the Tide's Fury",1,u).
identity("Kiora, the Tide's Fury",u).
printed("Kiora, the Tide's Fury",supertype(legendary)).
printed("Kiora, the Tide's Fury",type(planeswalker)).
printed("Kiora, the Tide's Fury",subtype(planeswalker,"Kiora")).
printed("Kiora, the Tide's Fury",color(u)).
printed("Kiora, the Tide's Fury",ability(("Kiora, the Tide's Fury",1))).
ability(("Kiora, the Tide's Fury",1),loyalty).
cost(("Kiora, the Tide's Fury",1),put("loyalty",1)).
instruction(("Kiora, the Tide's Fury",1),1,game,might(cards)).
printed("Kiora, the Tide's Fury",ability(("Kiora, the Tide's Fury",2))).
ability(("Kiora, the Tide's Fury",2),loyalty).
targeted(("Kiora, the Tide's Fury",2)).
cost(("Kiora, the Tide's Fury",2),put("loyalty",1)).
target(("Kiora, the Tide's Fury",2),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(land))))).
instruction(("Kiora, the Tide's Fury",2),1,slot(1),untap).
instruction(("Kiora, the Tide's Fury",2),2,future,might(shield)).
printed("Kiora, the Tide's Fury",ability(("Kiora, the Tide's Fury",3))).
ability(("Kiora, the Tide's Fury",3),loyalty).
cost(("Kiora, the Tide's Fury",3),remove("loyalty",3)).
instruction(("Kiora, the Tide's Fury",3),1,all,might(presence)).
instruction(("Kiora, the Tide's Fury",3),1,game,might(cards)).
instruction(("Kiora, the Tide's Fury",3),1,game,might(newcomers)).
starts_with("Kiora, the Tide's Fury","loyalty",4).

card("Kiora's Dambreaker").
legal("Kiora's Dambreaker").
printed_size("Kiora's Dambreaker",5,6).
mana_value("Kiora's Dambreaker",6).
cost_symbol("Kiora's Dambreaker",1,u).
identity("Kiora's Dambreaker",u).
printed("Kiora's Dambreaker",type(creature)).
printed("Kiora's Dambreaker",subtype(creature,"Leviathan")).
printed("Kiora's Dambreaker",color(u)).
printed("Kiora's Dambreaker",ability(("Kiora's Dambreaker",1))).
ability(("Kiora's Dambreaker",1),triggered).
triggers(("Kiora's Dambreaker",1),enters(filter(self,anything))).
instruction(("Kiora's Dambreaker",1),1,all,might(counters)).
instruction(("Kiora's Dambreaker",1),1,all,might(presence)).
instruction(("Kiora's Dambreaker",1),1,game,might(life)).

card("Kiora's Dismissal").
legal("Kiora's Dismissal").
mana_value("Kiora's Dismissal",1).
cost_symbol("Kiora's Dismissal",1,u).
identity("Kiora's Dismissal",u).
printed("Kiora's Dismissal",type(instant)).
printed("Kiora's Dismissal",color(u)).
printed("Kiora's Dismissal",ability(("Kiora's Dismissal",1))).
ability(("Kiora's Dismissal",1),spell).
targeted(("Kiora's Dismissal",1)).
target(("Kiora's Dismissal",1),1,0,many,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Kiora's Dismissal",1),1,slot(1),move(bounce)).

card("Kiora's Follower").
legal("Kiora's Follower").
printed_size("Kiora's Follower",2,2).
mana_value("Kiora's Follower",2).
cost_symbol("Kiora's Follower",1,g).
cost_symbol("Kiora's Follower",2,u).
identity("Kiora's Follower",u).
identity("Kiora's Follower",g).
printed("Kiora's Follower",type(creature)).
printed("Kiora's Follower",subtype(creature,"Merfolk")).
printed("Kiora's Follower",color(u)).
printed("Kiora's Follower",color(g)).
printed("Kiora's Follower",ability(("Kiora's Follower",1))).
ability(("Kiora's Follower",1),activated).
tap_cost(("Kiora's Follower",1)).
targeted(("Kiora's Follower",1)).
target(("Kiora's Follower",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target_limit(("Kiora's Follower",1),1,not_source).
instruction(("Kiora's Follower",1),1,slot(1),untap).

card("Kira, Great Glass-Spinner").
legal("Kira, Great Glass-Spinner").
printed_size("Kira, Great Glass-Spinner",2,2).
mana_value("Kira, Great Glass-Spinner",3).
cost_symbol("Kira, Great Glass-Spinner",1,u).
cost_symbol("Kira, Great Glass-Spinner",2,u).
identity("Kira, Great Glass-Spinner",u).
printed("Kira, Great Glass-Spinner",supertype(legendary)).
printed("Kira, Great Glass-Spinner",type(creature)).
printed("Kira, Great Glass-Spinner",subtype(creature,"Spirit")).
printed("Kira, Great Glass-Spinner",color(u)).
printed("Kira, Great Glass-Spinner",keyword("flying")).
printed("Kira, Great Glass-Spinner",ability(("Kira, Great Glass-Spinner",1))).
ability(("Kira, Great Glass-Spinner",1),static).
ability(("Kira, Great Glass-Spinner",2),triggered).
may_trigger(("Kira, Great Glass-Spinner",2),targeted(filter(self,anything),everyone)).
instruction(("Kira, Great Glass-Spinner",2),1,all,might(stack)).
continuous(("Kira, Great Glass-Spinner",1),1,filter(battlefield(you),type(creature)),always).
change(("Kira, Great Glass-Spinner",1),1,add(ability(("Kira, Great Glass-Spinner",2)))).

card("Kird Ape").
legal("Kird Ape").
printed_size("Kird Ape",1,1).
mana_value("Kird Ape",1).
cost_symbol("Kird Ape",1,r).
identity("Kird Ape",r).
printed("Kird Ape",type(creature)).
printed("Kird Ape",subtype(creature,"Ape")).
printed("Kird Ape",color(r)).
printed("Kird Ape",ability(("Kird Ape",1))).
ability(("Kird Ape",1),static).
continuous(("Kird Ape",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Forest")))).
change(("Kird Ape",1),1,boost(1,2)).

card("Kird Chieftain").
legal("Kird Chieftain").
printed_size("Kird Chieftain",3,3).
mana_value("Kird Chieftain",4).
cost_symbol("Kird Chieftain",1,r).
identity("Kird Chieftain",r).
identity("Kird Chieftain",g).
printed("Kird Chieftain",type(creature)).
printed("Kird Chieftain",subtype(creature,"Ape")).
printed("Kird Chieftain",color(r)).
printed("Kird Chieftain",ability(("Kird Chieftain",1))).
ability(("Kird Chieftain",1),static).
continuous(("Kird Chieftain",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Forest")))).
change(("Kird Chieftain",1),1,boost(1,1)).
printed("Kird Chieftain",ability(("Kird Chieftain",2))).
ability(("Kird Chieftain",2),activated).
targeted(("Kird Chieftain",2)).
lasting(("Kird Chieftain",2)).
continuous(("Kird Chieftain",2),1,filter(target,anything),always).
change(("Kird Chieftain",2),1,boost(2,2)).
change(("Kird Chieftain",2),1,add(keyword("trample"))).
target(("Kird Chieftain",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kird Chieftain",2),1,slot(1),boost(2,2)).
instruction(("Kird Chieftain",2),1,slot(1),grant("trample")).

card("Kiri-Onna").
legal("Kiri-Onna").
printed_size("Kiri-Onna",2,2).
mana_value("Kiri-Onna",5).
cost_symbol("Kiri-Onna",1,u).
identity("Kiri-Onna",u).
printed("Kiri-Onna",type(creature)).
printed("Kiri-Onna",subtype(creature,"Spirit")).
printed("Kiri-Onna",color(u)).
printed("Kiri-Onna",ability(("Kiri-Onna",1))).
ability(("Kiri-Onna",1),triggered).
targeted(("Kiri-Onna",1)).
triggers(("Kiri-Onna",1),enters(filter(self,anything))).
target(("Kiri-Onna",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kiri-Onna",1),1,slot(1),move(bounce)).
printed("Kiri-Onna",ability(("Kiri-Onna",2))).
ability(("Kiri-Onna",2),triggered).
triggers(("Kiri-Onna",2),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Kiri-Onna",2),1,self,might(presence)).
instruction(("Kiri-Onna",2),1,game,might(cards)).

card("Kirin-Touched Orochi").
legal("Kirin-Touched Orochi").
printed_size("Kirin-Touched Orochi",1,1).
mana_value("Kirin-Touched Orochi",2).
costless("Kirin-Touched Orochi").
identity("Kirin-Touched Orochi",g).
printed("Kirin-Touched Orochi",type(enchantment)).
printed("Kirin-Touched Orochi",type(creature)).
printed("Kirin-Touched Orochi",subtype(creature,"Snake")).
printed("Kirin-Touched Orochi",subtype(creature,"Monk")).
printed("Kirin-Touched Orochi",color(g)).
printed("Kirin-Touched Orochi",ability(("Kirin-Touched Orochi",1))).
ability(("Kirin-Touched Orochi",1),triggered).
targeted(("Kirin-Touched Orochi",1)).
face_of("Kirin-Touched Orochi","Teachings of the Kirin // Kirin-Touched Orochi",2).

card("Kirol, Attentive First-Year").
printed_size("Kirol, Attentive First-Year",3,3).
mana_value("Kirol, Attentive First-Year",3).
cost_symbol("Kirol, Attentive First-Year",1,r).
cost_symbol("Kirol, Attentive First-Year",1,w).
cost_symbol("Kirol, Attentive First-Year",2,r).
cost_symbol("Kirol, Attentive First-Year",2,w).
identity("Kirol, Attentive First-Year",w).
identity("Kirol, Attentive First-Year",r).
printed("Kirol, Attentive First-Year",supertype(legendary)).
printed("Kirol, Attentive First-Year",type(creature)).
printed("Kirol, Attentive First-Year",subtype(creature,"Vampire")).
printed("Kirol, Attentive First-Year",subtype(creature,"Cleric")).
printed("Kirol, Attentive First-Year",color(w)).
printed("Kirol, Attentive First-Year",color(r)).
printed("Kirol, Attentive First-Year",ability(("Kirol, Attentive First-Year",1))).
ability(("Kirol, Attentive First-Year",1),activated).
targeted(("Kirol, Attentive First-Year",1)).
cost(("Kirol, Attentive First-Year",1),give(tap,2,filter(battlefield(you),type(creature)))).
restriction(("Kirol, Attentive First-Year",1),each_turn(1)).
target(("Kirol, Attentive First-Year",1),1,1,1,ability(you,triggered)).
instruction(("Kirol, Attentive First-Year",1),1,future,might(anything)).

card("Kirol, History Buff").
printed_size("Kirol, History Buff",2,3).
mana_value("Kirol, History Buff",2).
cost_symbol("Kirol, History Buff",1,r).
cost_symbol("Kirol, History Buff",2,w).
identity("Kirol, History Buff",w).
identity("Kirol, History Buff",r).
printed("Kirol, History Buff",supertype(legendary)).
printed("Kirol, History Buff",type(creature)).
printed("Kirol, History Buff",subtype(creature,"Vampire")).
printed("Kirol, History Buff",subtype(creature,"Cleric")).
printed("Kirol, History Buff",color(w)).
printed("Kirol, History Buff",color(r)).
printed("Kirol, History Buff",ability(("Kirol, History Buff",1))).
ability(("Kirol, History Buff",1),triggered).
may_trigger(("Kirol, History Buff",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Kirol, History Buff",1),cards).
instruction(("Kirol, History Buff",1),1,self,begin(game)).
instruction(("Kirol, History Buff",1),1,self,otherwise(traits)).
instruction(("Kirol, History Buff",1),1,self,otherwise(size)).
instruction(("Kirol, History Buff",1),1,self,otherwise(presence)).
instruction(("Kirol, History Buff",1),1,self,otherwise(counters)).
face_of("Kirol, History Buff","Kirol, History Buff // Pack a Punch",1).

card("Kirri, Talented Sprout").
legal("Kirri, Talented Sprout").
printed_size("Kirri, Talented Sprout",0,3).
mana_value("Kirri, Talented Sprout",4).
cost_symbol("Kirri, Talented Sprout",1,r).
cost_symbol("Kirri, Talented Sprout",2,g).
cost_symbol("Kirri, Talented Sprout",3,w).
identity("Kirri, Talented Sprout",w).
identity("Kirri, Talented Sprout",r).
identity("Kirri, Talented Sprout",g).
printed("Kirri, Talented Sprout",supertype(legendary)).
printed("Kirri, Talented Sprout",type(creature)).
printed("Kirri, Talented Sprout",subtype(creature,"Plant")).
printed("Kirri, Talented Sprout",subtype(creature,"Druid")).
printed("Kirri, Talented Sprout",color(w)).
printed("Kirri, Talented Sprout",color(r)).
printed("Kirri, Talented Sprout",color(g)).
printed("Kirri, Talented Sprout",ability(("Kirri, Talented Sprout",1))).
ability(("Kirri, Talented Sprout",1),static).
continuous(("Kirri, Talented Sprout",1),1,filter(except(battlefield(you),self),either(subtype(creature,"Plant"),subtype(creature,"Treefolk"))),always).
change(("Kirri, Talented Sprout",1),1,boost(2,0)).
printed("Kirri, Talented Sprout",ability(("Kirri, Talented Sprout",2))).
ability(("Kirri, Talented Sprout",2),triggered).
targeted(("Kirri, Talented Sprout",2)).
may_trigger(("Kirri, Talented Sprout",2),turn_begins(you)).
target(("Kirri, Talented Sprout",2),1,1,1,card(filter(graveyard(you),either(either(subtype(creature,"Plant"),subtype(creature,"Treefolk")),type(land))))).
instruction(("Kirri, Talented Sprout",2),1,slot(1),might(presence)).
instruction(("Kirri, Talented Sprout",2),1,game,might(cards)).

card("Kirtar's Desire").
legal("Kirtar's Desire").
mana_value("Kirtar's Desire",1).
cost_symbol("Kirtar's Desire",1,w).
identity("Kirtar's Desire",w).
printed("Kirtar's Desire",type(enchantment)).
printed("Kirtar's Desire",subtype(enchantment,"Aura")).
printed("Kirtar's Desire",color(w)).
printed("Kirtar's Desire",keyword("enchant")).
printed("Kirtar's Desire",ability(("Kirtar's Desire",1))).
ability(("Kirtar's Desire",1),static).
enchants(("Kirtar's Desire",1)).
target(("Kirtar's Desire",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Kirtar's Desire",ability(("Kirtar's Desire",2))).
ability(("Kirtar's Desire",2),static).
printed("Kirtar's Desire",ability(("Kirtar's Desire",3))).
ability(("Kirtar's Desire",3),static).

card("Kirtar's Wrath").
legal("Kirtar's Wrath").
mana_value("Kirtar's Wrath",6).
cost_symbol("Kirtar's Wrath",1,w).
cost_symbol("Kirtar's Wrath",2,w).
identity("Kirtar's Wrath",w).
printed("Kirtar's Wrath",type(sorcery)).
printed("Kirtar's Wrath",color(w)).
printed("Kirtar's Wrath",ability(("Kirtar's Wrath",1))).
ability(("Kirtar's Wrath",1),spell).
instruction(("Kirtar's Wrath",1),1,all,might(presence)).
instruction(("Kirtar's Wrath",1),1,game,might(cards)).
instruction(("Kirtar's Wrath",1),1,game,might(newcomers)).

card("Kishla Skimmer").
legal("Kishla Skimmer").
printed_size("Kishla Skimmer",2,2).
mana_value("Kishla Skimmer",2).
cost_symbol("Kishla Skimmer",1,g).
cost_symbol("Kishla Skimmer",2,u).
identity("Kishla Skimmer",u).
identity("Kishla Skimmer",g).
printed("Kishla Skimmer",type(creature)).
printed("Kishla Skimmer",subtype(creature,"Bird")).
printed("Kishla Skimmer",subtype(creature,"Scout")).
printed("Kishla Skimmer",color(u)).
printed("Kishla Skimmer",color(g)).
printed("Kishla Skimmer",keyword("flying")).
printed("Kishla Skimmer",ability(("Kishla Skimmer",1))).
ability(("Kishla Skimmer",1),triggered).
may_trigger(("Kishla Skimmer",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Kishla Skimmer",1),cards).
instruction(("Kishla Skimmer",1),1,game,draw).

card("Kishla Trawlers").
legal("Kishla Trawlers").
printed_size("Kishla Trawlers",3,2).
mana_value("Kishla Trawlers",3).
cost_symbol("Kishla Trawlers",1,u).
identity("Kishla Trawlers",u).
printed("Kishla Trawlers",type(creature)).
printed("Kishla Trawlers",subtype(creature,"Human")).
printed("Kishla Trawlers",subtype(creature,"Citizen")).
printed("Kishla Trawlers",color(u)).
printed("Kishla Trawlers",ability(("Kishla Trawlers",1))).
ability(("Kishla Trawlers",1),triggered).
triggers(("Kishla Trawlers",1),enters(filter(self,anything))).
instruction(("Kishla Trawlers",1),1,game,might(cards)).

card("Kishla Village").
legal("Kishla Village").
identity("Kishla Village",g).
printed("Kishla Village",type(land)).
printed("Kishla Village",ability(("Kishla Village",1))).
ability(("Kishla Village",1),static).
on_entering(("Kishla Village",1)).
instruction(("Kishla Village",1),1,self,tap).
guard(("Kishla Village",1),1,only_if(non(either(exists(filter(except(battlefield(you),self),subtype(land,"Island"))),exists(filter(except(battlefield(you),self),subtype(land,"Swamp"))))))).
printed("Kishla Village",ability(("Kishla Village",2))).
ability(("Kishla Village",2),activated).
tap_cost(("Kishla Village",2)).
adds(("Kishla Village",2),mana(g,1)).
instruction(("Kishla Village",2),1,game,might(mana)).
printed("Kishla Village",ability(("Kishla Village",3))).
ability(("Kishla Village",3),activated).
tap_cost(("Kishla Village",3)).
instruction(("Kishla Village",3),1,game,might(cards)).

card("Kismet").
legal("Kismet").
mana_value("Kismet",4).
cost_symbol("Kismet",1,w).
identity("Kismet",w).
printed("Kismet",type(enchantment)).
printed("Kismet",color(w)).
printed("Kismet",ability(("Kismet",1))).
ability(("Kismet",1),static).
governs(("Kismet",1),enters_tapped,filter(battlefield(opponents),either(either(type(artifact),type(creature)),type(land))),always).

card("Kiss of Death").
legal("Kiss of Death").
mana_value("Kiss of Death",6).
cost_symbol("Kiss of Death",1,b).
cost_symbol("Kiss of Death",2,b).
identity("Kiss of Death",b).
printed("Kiss of Death",type(sorcery)).
printed("Kiss of Death",color(b)).
printed("Kiss of Death",ability(("Kiss of Death",1))).
ability(("Kiss of Death",1),spell).
targeted(("Kiss of Death",1)).
target(("Kiss of Death",1),1,1,1,player(opponents)).
target(("Kiss of Death",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Kiss of Death",1),1,slot(1),damage(4)).
instruction(("Kiss of Death",1),2,players(you),gain_life(4)).

card("Kiss of the Amesha").
legal("Kiss of the Amesha").
mana_value("Kiss of the Amesha",6).
cost_symbol("Kiss of the Amesha",1,w).
cost_symbol("Kiss of the Amesha",2,u).
identity("Kiss of the Amesha",w).
identity("Kiss of the Amesha",u).
printed("Kiss of the Amesha",type(sorcery)).
printed("Kiss of the Amesha",color(w)).
printed("Kiss of the Amesha",color(u)).
printed("Kiss of the Amesha",ability(("Kiss of the Amesha",1))).
ability(("Kiss of the Amesha",1),spell).
targeted(("Kiss of the Amesha",1)).
target(("Kiss of the Amesha",1),1,1,1,player(everyone)).
instruction(("Kiss of the Amesha",1),1,slot(1),gain_life(7)).
instruction(("Kiss of the Amesha",1),2,game,might(cards)).

card("Kitchen").
legal("Kitchen").
identity("Kitchen",u).
identity("Kitchen",g).
printed("Kitchen",type(land)).
printed("Kitchen",ability(("Kitchen",1))).
ability(("Kitchen",1),static).
on_entering(("Kitchen",1)).
instruction(("Kitchen",1),1,self,tap).
printed("Kitchen",ability(("Kitchen",2))).
ability(("Kitchen",2),activated).
tap_cost(("Kitchen",2)).
adds(("Kitchen",2),mana(or(g,u),1)).
instruction(("Kitchen",2),1,game,might(mana)).
printed("Kitchen",ability(("Kitchen",3))).
ability(("Kitchen",3),activated).
tap_cost(("Kitchen",3)).
instruction(("Kitchen",3),1,game,might(newcomers)).

card("Kitchen Finks").
legal("Kitchen Finks").
printed_size("Kitchen Finks",3,2).
mana_value("Kitchen Finks",3).
cost_symbol("Kitchen Finks",1,g).
cost_symbol("Kitchen Finks",1,w).
cost_symbol("Kitchen Finks",2,g).
cost_symbol("Kitchen Finks",2,w).
identity("Kitchen Finks",w).
identity("Kitchen Finks",g).
printed("Kitchen Finks",type(creature)).
printed("Kitchen Finks",subtype(creature,"Ouphe")).
printed("Kitchen Finks",color(w)).
printed("Kitchen Finks",color(g)).
printed("Kitchen Finks",keyword("persist")).
printed("Kitchen Finks",ability(("Kitchen Finks",1))).
ability(("Kitchen Finks",1),triggered).
triggers(("Kitchen Finks",1),enters(filter(self,anything))).
instruction(("Kitchen Finks",1),1,players(you),gain_life(2)).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Kitchen Imp").
legal("Kitchen Imp").
printed_size("Kitchen Imp",2,2).
mana_value("Kitchen Imp",4).
cost_symbol("Kitchen Imp",1,b).
identity("Kitchen Imp",b).
printed("Kitchen Imp",type(creature)).
printed("Kitchen Imp",subtype(creature,"Imp")).
printed("Kitchen Imp",color(b)).
printed("Kitchen Imp",keyword("flying")).
printed("Kitchen Imp",keyword("haste")).
printed("Kitchen Imp",keyword("madness")).

card("Kite Shield").
legal("Kite Shield").
printed("Kite Shield",type(artifact)).
printed("Kite Shield",subtype(artifact,"Equipment")).
printed("Kite Shield",keyword("equip")).
printed("Kite Shield",ability(("Kite Shield",1))).
ability(("Kite Shield",1),static).
continuous(("Kite Shield",1),1,filter(attached,anything),always).
change(("Kite Shield",1),1,boost(0,3)).
printed("Kite Shield",ability(("Kite Shield",2))).
ability(("Kite Shield",2),activated).
targeted(("Kite Shield",2)).
target(("Kite Shield",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Kite Shield",2),1,slot(1),attach).

card("Kitesail").
legal("Kitesail").
mana_value("Kitesail",2).
printed("Kitesail",type(artifact)).
printed("Kitesail",subtype(artifact,"Equipment")).
printed("Kitesail",keyword("equip")).
printed("Kitesail",ability(("Kitesail",1))).
ability(("Kitesail",1),static).
continuous(("Kitesail",1),1,filter(attached,anything),always).
change(("Kitesail",1),1,boost(1,0)).
change(("Kitesail",1),1,add(keyword("flying"))).
printed("Kitesail",ability(("Kitesail",2))).
ability(("Kitesail",2),activated).
targeted(("Kitesail",2)).
target(("Kitesail",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Kitesail",2),1,slot(1),attach).

card("Kitesail Apprentice").
legal("Kitesail Apprentice").
printed_size("Kitesail Apprentice",1,1).
mana_value("Kitesail Apprentice",1).
cost_symbol("Kitesail Apprentice",1,w).
identity("Kitesail Apprentice",w).
printed("Kitesail Apprentice",type(creature)).
printed("Kitesail Apprentice",subtype(creature,"Kor")).
printed("Kitesail Apprentice",subtype(creature,"Soldier")).
printed("Kitesail Apprentice",color(w)).
printed("Kitesail Apprentice",ability(("Kitesail Apprentice",1))).
ability(("Kitesail Apprentice",1),static).
continuous(("Kitesail Apprentice",1),1,filter(self,anything),exists(filter(only(self,equipped),anything))).
change(("Kitesail Apprentice",1),1,boost(1,1)).
change(("Kitesail Apprentice",1),1,add(keyword("flying"))).

card("Kitesail Cleric").
legal("Kitesail Cleric").
printed_size("Kitesail Cleric",1,1).
mana_value("Kitesail Cleric",1).
cost_symbol("Kitesail Cleric",1,w).
identity("Kitesail Cleric",w).
printed("Kitesail Cleric",type(creature)).
printed("Kitesail Cleric",subtype(creature,"Kor")).
printed("Kitesail Cleric",subtype(creature,"Cleric")).
printed("Kitesail Cleric",color(w)).
printed("Kitesail Cleric",keyword("kicker")).
printed("Kitesail Cleric",keyword("flying")).
printed("Kitesail Cleric",ability(("Kitesail Cleric",1))).
ability(("Kitesail Cleric",1),triggered).
targeted(("Kitesail Cleric",1)).
triggers(("Kitesail Cleric",1),enters(filter(self,anything))).
triggers_if(("Kitesail Cleric",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Kitesail Cleric",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kitesail Cleric",1),1,slot(1),tap).

card("Kitesail Corsair").
legal("Kitesail Corsair").
printed_size("Kitesail Corsair",2,1).
mana_value("Kitesail Corsair",2).
cost_symbol("Kitesail Corsair",1,u).
identity("Kitesail Corsair",u).
printed("Kitesail Corsair",type(creature)).
printed("Kitesail Corsair",subtype(creature,"Human")).
printed("Kitesail Corsair",subtype(creature,"Pirate")).
printed("Kitesail Corsair",color(u)).
printed("Kitesail Corsair",ability(("Kitesail Corsair",1))).
ability(("Kitesail Corsair",1),static).
continuous(("Kitesail Corsair",1),1,filter(self,anything),exists(filter(only(self,attacking),anything))).
change(("Kitesail Corsair",1),1,add(keyword("flying"))).

card("Kitesail Freebooter").
legal("Kitesail Freebooter").
printed_size("Kitesail Freebooter",1,2).
mana_value("Kitesail Freebooter",2).
cost_symbol("Kitesail Freebooter",1,b).
identity("Kitesail Freebooter",b).
printed("Kitesail Freebooter",type(creature)).
printed("Kitesail Freebooter",subtype(creature,"Human")).
printed("Kitesail Freebooter",subtype(creature,"Pirate")).
printed("Kitesail Freebooter",color(b)).
printed("Kitesail Freebooter",keyword("flying")).
printed("Kitesail Freebooter",ability(("Kitesail Freebooter",1))).
ability(("Kitesail Freebooter",1),triggered).
targeted(("Kitesail Freebooter",1)).
triggers(("Kitesail Freebooter",1),enters(filter(self,anything))).
target(("Kitesail Freebooter",1),1,1,1,player(opponents)).
instruction(("Kitesail Freebooter",1),1,self,might(presence)).
instruction(("Kitesail Freebooter",1),1,game,might(cards)).
returns_exiled("Kitesail Freebooter").

card("Kitesail Larcenist").
legal("Kitesail Larcenist").
printed_size("Kitesail Larcenist",2,3).
mana_value("Kitesail Larcenist",3).
cost_symbol("Kitesail Larcenist",1,u).
identity("Kitesail Larcenist",u).
printed("Kitesail Larcenist",type(creature)).
printed("Kitesail Larcenist",subtype(creature,"Human")).
printed("Kitesail Larcenist",subtype(creature,"Pirate")).
printed("Kitesail Larcenist",color(u)).
printed("Kitesail Larcenist",keyword("flying")).
printed("Kitesail Larcenist",keyword("ward")).
printed("Kitesail Larcenist",ability(("Kitesail Larcenist",1))).
ability(("Kitesail Larcenist",1),triggered).
targeted(("Kitesail Larcenist",1)).
lasting(("Kitesail Larcenist",1)).
unmodelled(("Kitesail Larcenist",1),types,filter(target,anything)).
unmodelled(("Kitesail Larcenist",1),subtypes(artifact),filter(target,anything)).
unmodelled(("Kitesail Larcenist",1),type(artifact),filter(target,anything)).
unmodelled(("Kitesail Larcenist",1),mana,filter(target,anything)).
unmodelled(("Kitesail Larcenist",1),abilities,filter(target,anything)).
triggers(("Kitesail Larcenist",1),enters(filter(self,anything))).
target(("Kitesail Larcenist",1),1,0,many,roughly(permanent(filter(battlefield(everyone),either(type(artifact),type(creature)))))).
target_limit(("Kitesail Larcenist",1),1,not_source).
target_limit(("Kitesail Larcenist",1),1,uncounted).
instruction(("Kitesail Larcenist",1),1,all,might(traits)).
instruction(("Kitesail Larcenist",1),1,all,might(size)).
instruction(("Kitesail Larcenist",1),1,all,might(presence)).
instruction(("Kitesail Larcenist",1),1,all,might(counters)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Kitesail Scout").
legal("Kitesail Scout").
printed_size("Kitesail Scout",1,1).
mana_value("Kitesail Scout",1).
cost_symbol("Kitesail Scout",1,w).
identity("Kitesail Scout",w).
printed("Kitesail Scout",type(creature)).
printed("Kitesail Scout",subtype(creature,"Kor")).
printed("Kitesail Scout",subtype(creature,"Scout")).
printed("Kitesail Scout",color(w)).
printed("Kitesail Scout",keyword("flying")).

card("Kitesail Skirmisher").
legal("Kitesail Skirmisher").
printed_size("Kitesail Skirmisher",3,1).
mana_value("Kitesail Skirmisher",4).
cost_symbol("Kitesail Skirmisher",1,u).
identity("Kitesail Skirmisher",u).
printed("Kitesail Skirmisher",type(creature)).
printed("Kitesail Skirmisher",subtype(creature,"Human")).
printed("Kitesail Skirmisher",subtype(creature,"Pirate")).
printed("Kitesail Skirmisher",color(u)).
printed("Kitesail Skirmisher",keyword("flying")).
printed("Kitesail Skirmisher",keyword("encore")).
printed("Kitesail Skirmisher",ability(("Kitesail Skirmisher",1))).
ability(("Kitesail Skirmisher",1),triggered).
targeted(("Kitesail Skirmisher",1)).
lasting(("Kitesail Skirmisher",1)).
continuous(("Kitesail Skirmisher",1),1,filter(target,anything),always).
change(("Kitesail Skirmisher",1),1,add(keyword("flying"))).

card("Kithkeeper").
printed_size("Kithkeeper",3,3).
mana_value("Kithkeeper",7).
cost_symbol("Kithkeeper",1,w).
identity("Kithkeeper",w).
printed("Kithkeeper",type(creature)).
printed("Kithkeeper",subtype(creature,"Elemental")).
printed("Kithkeeper",color(w)).
printed("Kithkeeper",ability(("Kithkeeper",1))).
ability(("Kithkeeper",1),triggered).
triggers(("Kithkeeper",1),enters(filter(self,anything))).
instruction(("Kithkeeper",1),1,game,might(newcomers)).
printed("Kithkeeper",ability(("Kithkeeper",2))).
ability(("Kithkeeper",2),activated).
lasting(("Kithkeeper",2)).
on_source(("Kithkeeper",2)).
continuous(("Kithkeeper",2),1,filter(target,anything),always).
change(("Kithkeeper",2),1,boost(3,0)).
change(("Kithkeeper",2),1,add(keyword("flying"))).
cost(("Kithkeeper",2),give(tap,3,filter(battlefield(you),type(creature)))).
instruction(("Kithkeeper",2),1,self,boost(3,0)).
instruction(("Kithkeeper",2),1,self,grant("flying")).

card("Kithkin Armor").
legal("Kithkin Armor").
mana_value("Kithkin Armor",1).
cost_symbol("Kithkin Armor",1,w).
identity("Kithkin Armor",w).
printed("Kithkin Armor",type(enchantment)).
printed("Kithkin Armor",subtype(enchantment,"Aura")).
printed("Kithkin Armor",color(w)).
printed("Kithkin Armor",keyword("enchant")).
printed("Kithkin Armor",ability(("Kithkin Armor",1))).
ability(("Kithkin Armor",1),static).
enchants(("Kithkin Armor",1)).
target(("Kithkin Armor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Kithkin Armor",ability(("Kithkin Armor",2))).
ability(("Kithkin Armor",2),static).
printed("Kithkin Armor",ability(("Kithkin Armor",3))).
ability(("Kithkin Armor",3),activated).
cost(("Kithkin Armor",3),give(sacrifice,1,filter(self,anything))).
instruction(("Kithkin Armor",3),1,future,might(damage)).
instruction(("Kithkin Armor",3),1,game,might(life)).
instruction(("Kithkin Armor",3),1,future,might(shield)).

card("Kithkin Billyrider").
legal("Kithkin Billyrider").
printed_size("Kithkin Billyrider",1,3).
mana_value("Kithkin Billyrider",3).
cost_symbol("Kithkin Billyrider",1,w).
identity("Kithkin Billyrider",w).
printed("Kithkin Billyrider",type(creature)).
printed("Kithkin Billyrider",subtype(creature,"Kithkin")).
printed("Kithkin Billyrider",subtype(creature,"Knight")).
printed("Kithkin Billyrider",color(w)).
printed("Kithkin Billyrider",keyword("double strike")).

card("Kithkin Brinefarer").
printed_size("Kithkin Brinefarer",3,3).
mana_value("Kithkin Brinefarer",3).
cost_symbol("Kithkin Brinefarer",1,g).
cost_symbol("Kithkin Brinefarer",2,w).
identity("Kithkin Brinefarer",w).
identity("Kithkin Brinefarer",g).
printed("Kithkin Brinefarer",type(creature)).
printed("Kithkin Brinefarer",subtype(creature,"Kithkin")).
printed("Kithkin Brinefarer",subtype(creature,"Warrior")).
printed("Kithkin Brinefarer",color(w)).
printed("Kithkin Brinefarer",color(g)).
printed("Kithkin Brinefarer",ability(("Kithkin Brinefarer",1))).
ability(("Kithkin Brinefarer",1),triggered).
may_trigger(("Kithkin Brinefarer",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Kithkin Brinefarer",1),effect).
instruction(("Kithkin Brinefarer",1),1,game,might(cards)).
printed("Kithkin Brinefarer",ability(("Kithkin Brinefarer",2))).
ability(("Kithkin Brinefarer",2),triggered).
lasting(("Kithkin Brinefarer",2)).
unmodelled(("Kithkin Brinefarer",2),size,filter(elsewhere(everyone),both(subtype(creature,"Kithkin"),type(creature)))).

card("Kithkin Daggerdare").
legal("Kithkin Daggerdare").
printed_size("Kithkin Daggerdare",1,1).
mana_value("Kithkin Daggerdare",2).
cost_symbol("Kithkin Daggerdare",1,g).
identity("Kithkin Daggerdare",g).
printed("Kithkin Daggerdare",type(creature)).
printed("Kithkin Daggerdare",subtype(creature,"Kithkin")).
printed("Kithkin Daggerdare",subtype(creature,"Soldier")).
printed("Kithkin Daggerdare",color(g)).
printed("Kithkin Daggerdare",ability(("Kithkin Daggerdare",1))).
ability(("Kithkin Daggerdare",1),activated).
tap_cost(("Kithkin Daggerdare",1)).
targeted(("Kithkin Daggerdare",1)).
lasting(("Kithkin Daggerdare",1)).
continuous(("Kithkin Daggerdare",1),1,filter(target,anything),always).
change(("Kithkin Daggerdare",1),1,boost(2,2)).
target(("Kithkin Daggerdare",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Kithkin Daggerdare",1),1,slot(1),boost(2,2)).

card("Kithkin Greatheart").
legal("Kithkin Greatheart").
printed_size("Kithkin Greatheart",2,1).
mana_value("Kithkin Greatheart",2).
cost_symbol("Kithkin Greatheart",1,w).
identity("Kithkin Greatheart",w).
printed("Kithkin Greatheart",type(creature)).
printed("Kithkin Greatheart",subtype(creature,"Kithkin")).
printed("Kithkin Greatheart",subtype(creature,"Soldier")).
printed("Kithkin Greatheart",color(w)).
printed("Kithkin Greatheart",ability(("Kithkin Greatheart",1))).
ability(("Kithkin Greatheart",1),static).
continuous(("Kithkin Greatheart",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(creature,"Giant")))).
change(("Kithkin Greatheart",1),1,boost(1,1)).
change(("Kithkin Greatheart",1),1,add(keyword("first strike"))).

card("Kithkin Harbinger").
legal("Kithkin Harbinger").
printed_size("Kithkin Harbinger",1,3).
mana_value("Kithkin Harbinger",3).
cost_symbol("Kithkin Harbinger",1,w).
identity("Kithkin Harbinger",w).
printed("Kithkin Harbinger",type(creature)).
printed("Kithkin Harbinger",subtype(creature,"Kithkin")).
printed("Kithkin Harbinger",subtype(creature,"Wizard")).
printed("Kithkin Harbinger",color(w)).
printed("Kithkin Harbinger",ability(("Kithkin Harbinger",1))).
ability(("Kithkin Harbinger",1),triggered).
triggers(("Kithkin Harbinger",1),enters(filter(self,anything))).
instruction(("Kithkin Harbinger",1),1,game,might(cards)).

card("Kithkin Healer").
legal("Kithkin Healer").
printed_size("Kithkin Healer",2,2).
mana_value("Kithkin Healer",3).
cost_symbol("Kithkin Healer",1,w).
identity("Kithkin Healer",w).
printed("Kithkin Healer",type(creature)).
printed("Kithkin Healer",subtype(creature,"Kithkin")).
printed("Kithkin Healer",subtype(creature,"Cleric")).
printed("Kithkin Healer",color(w)).
printed("Kithkin Healer",ability(("Kithkin Healer",1))).
ability(("Kithkin Healer",1),activated).
tap_cost(("Kithkin Healer",1)).
targeted(("Kithkin Healer",1)).
target(("Kithkin Healer",1),1,1,1,any).
instruction(("Kithkin Healer",1),1,future,might(shield)).

card("Kithkin Mourncaller").
legal("Kithkin Mourncaller").
printed_size("Kithkin Mourncaller",2,2).
mana_value("Kithkin Mourncaller",3).
cost_symbol("Kithkin Mourncaller",1,g).
identity("Kithkin Mourncaller",g).
printed("Kithkin Mourncaller",type(creature)).
printed("Kithkin Mourncaller",subtype(creature,"Kithkin")).
printed("Kithkin Mourncaller",subtype(creature,"Scout")).
printed("Kithkin Mourncaller",color(g)).
printed("Kithkin Mourncaller",ability(("Kithkin Mourncaller",1))).
ability(("Kithkin Mourncaller",1),triggered).
may_trigger(("Kithkin Mourncaller",1),leaves(filter(only(battlefield(everyone),attacking),either(subtype(creature,"Kithkin"),subtype(creature,"Elf"))))).
may_trigger(("Kithkin Mourncaller",1),cards).
instruction(("Kithkin Mourncaller",1),1,game,might(cards)).

card("Kithkin Rabble").
legal("Kithkin Rabble").
printed_size("Kithkin Rabble",0,0).
mana_value("Kithkin Rabble",4).
cost_symbol("Kithkin Rabble",1,w).
identity("Kithkin Rabble",w).
printed("Kithkin Rabble",type(creature)).
printed("Kithkin Rabble",subtype(creature,"Kithkin")).
printed("Kithkin Rabble",color(w)).
printed("Kithkin Rabble",keyword("vigilance")).
printed("Kithkin Rabble",ability(("Kithkin Rabble",1))).
ability(("Kithkin Rabble",1),static).
continuous(("Kithkin Rabble",1),1,filter(self,anything),always).
change(("Kithkin Rabble",1),1,define_size(count(filter(battlefield(you),color(w))),count(filter(battlefield(you),color(w))))).
frail("Kithkin Rabble").

card("Kithkin Shielddare").
legal("Kithkin Shielddare").
printed_size("Kithkin Shielddare",1,1).
mana_value("Kithkin Shielddare",2).
cost_symbol("Kithkin Shielddare",1,w).
identity("Kithkin Shielddare",w).
printed("Kithkin Shielddare",type(creature)).
printed("Kithkin Shielddare",subtype(creature,"Kithkin")).
printed("Kithkin Shielddare",subtype(creature,"Soldier")).
printed("Kithkin Shielddare",color(w)).
printed("Kithkin Shielddare",ability(("Kithkin Shielddare",1))).
ability(("Kithkin Shielddare",1),activated).
tap_cost(("Kithkin Shielddare",1)).
targeted(("Kithkin Shielddare",1)).
lasting(("Kithkin Shielddare",1)).
continuous(("Kithkin Shielddare",1),1,filter(target,anything),always).
change(("Kithkin Shielddare",1),1,boost(2,2)).
target(("Kithkin Shielddare",1),1,1,1,permanent(filter(only(battlefield(everyone),mark("blocking")),type(creature)))).
instruction(("Kithkin Shielddare",1),1,slot(1),boost(2,2)).

card("Kithkin Soldier").
token_card("Kithkin Soldier").
printed_size("Kithkin Soldier",1,1).
printed("Kithkin Soldier",type(creature)).
printed("Kithkin Soldier",subtype(creature,"Kithkin")).
printed("Kithkin Soldier",subtype(creature,"Soldier")).
printed("Kithkin Soldier",color(w)).

card("Kithkin Spellduster").
legal("Kithkin Spellduster").
printed_size("Kithkin Spellduster",2,3).
mana_value("Kithkin Spellduster",5).
cost_symbol("Kithkin Spellduster",1,w).
identity("Kithkin Spellduster",w).
printed("Kithkin Spellduster",type(creature)).
printed("Kithkin Spellduster",subtype(creature,"Kithkin")).
printed("Kithkin Spellduster",subtype(creature,"Wizard")).
printed("Kithkin Spellduster",color(w)).
printed("Kithkin Spellduster",keyword("flying")).
printed("Kithkin Spellduster",keyword("persist")).
printed("Kithkin Spellduster",ability(("Kithkin Spellduster",1))).
ability(("Kithkin Spellduster",1),activated).
targeted(("Kithkin Spellduster",1)).
cost(("Kithkin Spellduster",1),give(sacrifice,1,filter(self,anything))).
target(("Kithkin Spellduster",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Kithkin Spellduster",1),1,slot(1),move(destroy)).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Kithkin Zealot").
legal("Kithkin Zealot").
printed_size("Kithkin Zealot",1,3).
mana_value("Kithkin Zealot",2).
cost_symbol("Kithkin Zealot",1,w).
identity("Kithkin Zealot",w).
printed("Kithkin Zealot",type(creature)).
printed("Kithkin Zealot",subtype(creature,"Kithkin")).
printed("Kithkin Zealot",subtype(creature,"Cleric")).
printed("Kithkin Zealot",color(w)).
printed("Kithkin Zealot",ability(("Kithkin Zealot",1))).
ability(("Kithkin Zealot",1),triggered).
targeted(("Kithkin Zealot",1)).
triggers(("Kithkin Zealot",1),enters(filter(self,anything))).
target(("Kithkin Zealot",1),1,1,1,unknown).
instruction(("Kithkin Zealot",1),1,game,might(life)).

card("Kithkin Zephyrnaut").
legal("Kithkin Zephyrnaut").
printed_size("Kithkin Zephyrnaut",2,2).
mana_value("Kithkin Zephyrnaut",3).
cost_symbol("Kithkin Zephyrnaut",1,w).
identity("Kithkin Zephyrnaut",w).
printed("Kithkin Zephyrnaut",type(creature)).
printed("Kithkin Zephyrnaut",subtype(creature,"Kithkin")).
printed("Kithkin Zephyrnaut",subtype(creature,"Soldier")).
printed("Kithkin Zephyrnaut",color(w)).
printed("Kithkin Zephyrnaut",ability(("Kithkin Zephyrnaut",1))).
ability(("Kithkin Zephyrnaut",1),triggered).
lasting(("Kithkin Zephyrnaut",1)).
on_source(("Kithkin Zephyrnaut",1)).
continuous(("Kithkin Zephyrnaut",1),1,filter(target,anything),always).
change(("Kithkin Zephyrnaut",1),1,boost(2,2)).
change(("Kithkin Zephyrnaut",1),1,add(keyword("flying"))).
change(("Kithkin Zephyrnaut",1),1,add(keyword("vigilance"))).
may_trigger(("Kithkin Zephyrnaut",1),turn_begins(you)).
instruction(("Kithkin Zephyrnaut",1),1,self,might(brief(size))).
instruction(("Kithkin Zephyrnaut",1),1,self,might(brief(traits))).

card("Kitnap").
legal("Kitnap").
mana_value("Kitnap",4).
cost_symbol("Kitnap",1,u).
cost_symbol("Kitnap",2,u).
identity("Kitnap",u).
printed("Kitnap",type(enchantment)).
printed("Kitnap",subtype(enchantment,"Aura")).
printed("Kitnap",color(u)).
printed("Kitnap",keyword("gift")).
printed("Kitnap",keyword("enchant")).
printed("Kitnap",ability(("Kitnap",1))).
ability(("Kitnap",1),static).
enchants(("Kitnap",1)).
target(("Kitnap",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Kitnap",ability(("Kitnap",2))).
ability(("Kitnap",2),triggered).
triggers(("Kitnap",2),enters(filter(self,anything))).
instruction(("Kitnap",2),1,each(filter(attached,anything)),tap).
instruction(("Kitnap",2),2,self,might(untapping)).
instruction(("Kitnap",2),2,all,might(untapping)).
instruction(("Kitnap",2),2,self,might(counters)).
instruction(("Kitnap",2),2,all,might(counters)).
printed("Kitnap",ability(("Kitnap",3))).
ability(("Kitnap",3),static).
continuous(("Kitnap",3),1,filter(attached,anything),always).
change(("Kitnap",3),1,take_control).

card("Kitsa, Otterball Elite").
legal("Kitsa, Otterball Elite").
printed_size("Kitsa, Otterball Elite",1,3).
mana_value("Kitsa, Otterball Elite",2).
cost_symbol("Kitsa, Otterball Elite",1,u).
identity("Kitsa, Otterball Elite",u).
printed("Kitsa, Otterball Elite",supertype(legendary)).
printed("Kitsa, Otterball Elite",type(creature)).
printed("Kitsa, Otterball Elite",subtype(creature,"Otter")).
printed("Kitsa, Otterball Elite",subtype(creature,"Wizard")).
printed("Kitsa, Otterball Elite",color(u)).
printed("Kitsa, Otterball Elite",keyword("vigilance")).
printed("Kitsa, Otterball Elite",keyword("prowess")).
printed("Kitsa, Otterball Elite",ability(("Kitsa, Otterball Elite",1))).
ability(("Kitsa, Otterball Elite",1),activated).
tap_cost(("Kitsa, Otterball Elite",1)).
instruction(("Kitsa, Otterball Elite",1),1,game,draw).
instruction(("Kitsa, Otterball Elite",1),2,game,might(cards)).
printed("Kitsa, Otterball Elite",ability(("Kitsa, Otterball Elite",2))).
ability(("Kitsa, Otterball Elite",2),activated).
tap_cost(("Kitsa, Otterball Elite",2)).
targeted(("Kitsa, Otterball Elite",2)).
restriction(("Kitsa, Otterball Elite",2),only_if(at_least(total(power,filter(self,anything)),3))).
target(("Kitsa, Otterball Elite",2),1,1,1,spell(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Kitsa, Otterball Elite",2),1,future,might(anything)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Kitsune Ace").
legal("Kitsune Ace").
printed_size("Kitsune Ace",2,2).
mana_value("Kitsune Ace",2).
cost_symbol("Kitsune Ace",1,w).
identity("Kitsune Ace",w).
printed("Kitsune Ace",type(creature)).
printed("Kitsune Ace",subtype(creature,"Fox")).
printed("Kitsune Ace",subtype(creature,"Pilot")).
printed("Kitsune Ace",color(w)).
printed("Kitsune Ace",ability(("Kitsune Ace",1))).
ability(("Kitsune Ace",1),triggered).
lasting(("Kitsune Ace",1)).
continuous(("Kitsune Ace",1),1,filter(target,anything),always).
change(("Kitsune Ace",1),1,add(keyword("first strike"))).

card("Kitsune Blademaster").
legal("Kitsune Blademaster").
printed_size("Kitsune Blademaster",2,2).
mana_value("Kitsune Blademaster",3).
cost_symbol("Kitsune Blademaster",1,w).
identity("Kitsune Blademaster",w).
printed("Kitsune Blademaster",type(creature)).
printed("Kitsune Blademaster",subtype(creature,"Fox")).
printed("Kitsune Blademaster",subtype(creature,"Samurai")).
printed("Kitsune Blademaster",color(w)).
printed("Kitsune Blademaster",keyword("first strike")).
printed("Kitsune Blademaster",keyword("bushido")).

card("Kitsune Bonesetter").
legal("Kitsune Bonesetter").
printed_size("Kitsune Bonesetter",0,1).
mana_value("Kitsune Bonesetter",3).
cost_symbol("Kitsune Bonesetter",1,w).
identity("Kitsune Bonesetter",w).
printed("Kitsune Bonesetter",type(creature)).
printed("Kitsune Bonesetter",subtype(creature,"Fox")).
printed("Kitsune Bonesetter",subtype(creature,"Cleric")).
printed("Kitsune Bonesetter",color(w)).
printed("Kitsune Bonesetter",ability(("Kitsune Bonesetter",1))).
ability(("Kitsune Bonesetter",1),activated).
tap_cost(("Kitsune Bonesetter",1)).
targeted(("Kitsune Bonesetter",1)).
restriction(("Kitsune Bonesetter",1),only_if(unknown)).
target(("Kitsune Bonesetter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kitsune Bonesetter",1),1,future,might(shield)).

card("Kitsune Dawnblade").
legal("Kitsune Dawnblade").
printed_size("Kitsune Dawnblade",2,3).
mana_value("Kitsune Dawnblade",5).
cost_symbol("Kitsune Dawnblade",1,w).
identity("Kitsune Dawnblade",w).
printed("Kitsune Dawnblade",type(creature)).
printed("Kitsune Dawnblade",subtype(creature,"Fox")).
printed("Kitsune Dawnblade",subtype(creature,"Samurai")).
printed("Kitsune Dawnblade",color(w)).
printed("Kitsune Dawnblade",keyword("bushido")).
printed("Kitsune Dawnblade",ability(("Kitsune Dawnblade",1))).
ability(("Kitsune Dawnblade",1),triggered).
targeted(("Kitsune Dawnblade",1)).
triggers(("Kitsune Dawnblade",1),enters(filter(self,anything))).
target(("Kitsune Dawnblade",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kitsune Dawnblade",1),1,slot(1),might(tapped)).

card("Kitsune Diviner").
legal("Kitsune Diviner").
printed_size("Kitsune Diviner",0,1).
mana_value("Kitsune Diviner",1).
cost_symbol("Kitsune Diviner",1,w).
identity("Kitsune Diviner",w).
printed("Kitsune Diviner",type(creature)).
printed("Kitsune Diviner",subtype(creature,"Fox")).
printed("Kitsune Diviner",subtype(creature,"Cleric")).
printed("Kitsune Diviner",color(w)).
printed("Kitsune Diviner",ability(("Kitsune Diviner",1))).
ability(("Kitsune Diviner",1),activated).
tap_cost(("Kitsune Diviner",1)).
targeted(("Kitsune Diviner",1)).
target(("Kitsune Diviner",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Spirit")))).
instruction(("Kitsune Diviner",1),1,slot(1),tap).

card("Kitsune, Dragon's Daughter").
printed_size("Kitsune, Dragon's Daughter",6,6).
mana_value("Kitsune, Dragon's Daughter",6).
cost_symbol("Kitsune, Dragon's Daughter",1,u).
cost_symbol("Kitsune, Dragon's Daughter",2,u).
identity("Kitsune, Dragon's Daughter",u).
printed("Kitsune, Dragon's Daughter",supertype(legendary)).
printed("Kitsune, Dragon's Daughter",type(creature)).
printed("Kitsune, Dragon's Daughter",subtype(creature,"Fox")).
printed("Kitsune, Dragon's Daughter",subtype(creature,"Warlock")).
printed("Kitsune, Dragon's Daughter",subtype(creature,"Avatar")).
printed("Kitsune, Dragon's Daughter",color(u)).
printed("Kitsune, Dragon's Daughter",keyword("vigilance")).
printed("Kitsune, Dragon's Daughter",ability(("Kitsune, Dragon's Daughter",1))).
ability(("Kitsune, Dragon's Daughter",1),triggered).
targeted(("Kitsune, Dragon's Daughter",1)).
lasting(("Kitsune, Dragon's Daughter",1)).
unmodelled(("Kitsune, Dragon's Daughter",1),control,filter(battlefield(everyone),anything)).
triggers(("Kitsune, Dragon's Daughter",1),enters(filter(self,anything))).
target(("Kitsune, Dragon's Daughter",1),1,2,2,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Kitsune, Dragon's Daughter",1),1,not_source).
instruction(("Kitsune, Dragon's Daughter",1),1,slot(1),might(control)).

card("Kitsune Healer").
legal("Kitsune Healer").
printed_size("Kitsune Healer",2,2).
mana_value("Kitsune Healer",4).
cost_symbol("Kitsune Healer",1,w).
identity("Kitsune Healer",w).
printed("Kitsune Healer",type(creature)).
printed("Kitsune Healer",subtype(creature,"Fox")).
printed("Kitsune Healer",subtype(creature,"Cleric")).
printed("Kitsune Healer",color(w)).
printed("Kitsune Healer",ability(("Kitsune Healer",1))).
ability(("Kitsune Healer",1),activated).
tap_cost(("Kitsune Healer",1)).
targeted(("Kitsune Healer",1)).
target(("Kitsune Healer",1),1,1,1,any).
instruction(("Kitsune Healer",1),1,future,might(shield)).
printed("Kitsune Healer",ability(("Kitsune Healer",2))).
ability(("Kitsune Healer",2),activated).
tap_cost(("Kitsune Healer",2)).
targeted(("Kitsune Healer",2)).
target(("Kitsune Healer",2),1,1,1,permanent(filter(battlefield(everyone),both(supertype(legendary),type(creature))))).
instruction(("Kitsune Healer",2),1,future,might(shield)).

card("Kitsune Loreweaver").
legal("Kitsune Loreweaver").
printed_size("Kitsune Loreweaver",2,1).
mana_value("Kitsune Loreweaver",2).
cost_symbol("Kitsune Loreweaver",1,w).
identity("Kitsune Loreweaver",w).
printed("Kitsune Loreweaver",type(creature)).
printed("Kitsune Loreweaver",subtype(creature,"Fox")).
printed("Kitsune Loreweaver",subtype(creature,"Cleric")).
printed("Kitsune Loreweaver",color(w)).
printed("Kitsune Loreweaver",ability(("Kitsune Loreweaver",1))).
ability(("Kitsune Loreweaver",1),activated).
lasting(("Kitsune Loreweaver",1)).
on_source(("Kitsune Loreweaver",1)).
unmodelled(("Kitsune Loreweaver",1),size,filter(target,anything)).
instruction(("Kitsune Loreweaver",1),1,self,might(brief(size))).

card("Kitsune Mystic").
legal("Kitsune Mystic").
printed_size("Kitsune Mystic",2,3).
mana_value("Kitsune Mystic",4).
cost_symbol("Kitsune Mystic",1,w).
identity("Kitsune Mystic",w).
printed("Kitsune Mystic",type(creature)).
printed("Kitsune Mystic",subtype(creature,"Fox")).
printed("Kitsune Mystic",subtype(creature,"Wizard")).
printed("Kitsune Mystic",color(w)).
printed("Kitsune Mystic",ability(("Kitsune Mystic",1))).
ability(("Kitsune Mystic",1),triggered).
may_trigger(("Kitsune Mystic",1),turn_ends(everyone)).
triggers_if(("Kitsune Mystic",1),unknown).
instruction(("Kitsune Mystic",1),1,self,might(traits)).
instruction(("Kitsune Mystic",1),1,self,might(size)).
instruction(("Kitsune Mystic",1),1,self,might(presence)).
instruction(("Kitsune Mystic",1),1,self,might(counters)).
face_of("Kitsune Mystic","Kitsune Mystic // Autumn-Tail, Kitsune Sage",1).

card("Kitsune Palliator").
legal("Kitsune Palliator").
printed_size("Kitsune Palliator",0,2).
mana_value("Kitsune Palliator",3).
cost_symbol("Kitsune Palliator",1,w).
identity("Kitsune Palliator",w).
printed("Kitsune Palliator",type(creature)).
printed("Kitsune Palliator",subtype(creature,"Fox")).
printed("Kitsune Palliator",subtype(creature,"Cleric")).
printed("Kitsune Palliator",color(w)).
printed("Kitsune Palliator",ability(("Kitsune Palliator",1))).
ability(("Kitsune Palliator",1),activated).
tap_cost(("Kitsune Palliator",1)).
instruction(("Kitsune Palliator",1),1,future,might(shield)).

card("Kitsune Riftwalker").
legal("Kitsune Riftwalker").
printed_size("Kitsune Riftwalker",2,1).
mana_value("Kitsune Riftwalker",3).
cost_symbol("Kitsune Riftwalker",1,w).
cost_symbol("Kitsune Riftwalker",2,w).
identity("Kitsune Riftwalker",w).
printed("Kitsune Riftwalker",type(creature)).
printed("Kitsune Riftwalker",subtype(creature,"Fox")).
printed("Kitsune Riftwalker",subtype(creature,"Wizard")).
printed("Kitsune Riftwalker",color(w)).
printed("Kitsune Riftwalker",keyword("protection from spirits")).
printed("Kitsune Riftwalker",keyword("protection from arcane")).
shield(keyword("protection from spirits"),protection,filter(self,subtype(creature,"Spirit"))).
shield(keyword("protection from arcane"),protection,filter(self,subtype(instant,"Arcane"))).

card("Kitsune's Technique").
mana_value("Kitsune's Technique",6).
cost_symbol("Kitsune's Technique",1,u).
cost_symbol("Kitsune's Technique",2,u).
identity("Kitsune's Technique",u).
printed("Kitsune's Technique",type(instant)).
printed("Kitsune's Technique",color(u)).
printed("Kitsune's Technique",keyword("sneak")).
printed("Kitsune's Technique",ability(("Kitsune's Technique",1))).
ability(("Kitsune's Technique",1),spell).
targeted(("Kitsune's Technique",1)).
target(("Kitsune's Technique",1),1,1,1,player(opponents)).
instruction(("Kitsune's Technique",1),1,game,might(cards)).

card("Kitt Kanto, Mayhem Diva").
legal("Kitt Kanto, Mayhem Diva").
printed_size("Kitt Kanto, Mayhem Diva",3,3).
mana_value("Kitt Kanto, Mayhem Diva",4).
cost_symbol("Kitt Kanto, Mayhem Diva",1,r).
cost_symbol("Kitt Kanto, Mayhem Diva",2,g).
cost_symbol("Kitt Kanto, Mayhem Diva",3,w).
identity("Kitt Kanto, Mayhem Diva",w).
identity("Kitt Kanto, Mayhem Diva",r).
identity("Kitt Kanto, Mayhem Diva",g).
printed("Kitt Kanto, Mayhem Diva",supertype(legendary)).
printed("Kitt Kanto, Mayhem Diva",type(creature)).
printed("Kitt Kanto, Mayhem Diva",subtype(creature,"Cat")).
printed("Kitt Kanto, Mayhem Diva",subtype(creature,"Bard")).
printed("Kitt Kanto, Mayhem Diva",subtype(creature,"Druid")).
printed("Kitt Kanto, Mayhem Diva",color(w)).
printed("Kitt Kanto, Mayhem Diva",color(r)).
printed("Kitt Kanto, Mayhem Diva",color(g)).
printed("Kitt Kanto, Mayhem Diva",ability(("Kitt Kanto, Mayhem Diva",1))).
ability(("Kitt Kanto, Mayhem Diva",1),triggered).
triggers(("Kitt Kanto, Mayhem Diva",1),enters(filter(self,anything))).
instruction(("Kitt Kanto, Mayhem Diva",1),1,game,might(newcomers)).
printed("Kitt Kanto, Mayhem Diva",ability(("Kitt Kanto, Mayhem Diva",2))).
ability(("Kitt Kanto, Mayhem Diva",2),triggered).
lasting(("Kitt Kanto, Mayhem Diva",2)).
continuous(("Kitt Kanto, Mayhem Diva",2),1,filter(target,anything),always).
change(("Kitt Kanto, Mayhem Diva",2),1,boost(2,2)).
change(("Kitt Kanto, Mayhem Diva",2),1,add(keyword("trample"))).
may_trigger(("Kitt Kanto, Mayhem Diva",2),turn_ends(everyone)).
instruction(("Kitt Kanto, Mayhem Diva",2),1,all,might(tapped)).
instruction(("Kitt Kanto, Mayhem Diva",2),1,all,might(brief(size))).
instruction(("Kitt Kanto, Mayhem Diva",2),1,all,might(brief(traits))).

card("Kiyomaro, First to Stand").
legal("Kiyomaro, First to Stand").
printed_size("Kiyomaro, First to Stand",0,0).
mana_value("Kiyomaro, First to Stand",5).
cost_symbol("Kiyomaro, First to Stand",1,w).
cost_symbol("Kiyomaro, First to Stand",2,w).
identity("Kiyomaro, First to Stand",w).
printed("Kiyomaro, First to Stand",supertype(legendary)).
printed("Kiyomaro, First to Stand",type(creature)).
printed("Kiyomaro, First to Stand",subtype(creature,"Spirit")).
printed("Kiyomaro, First to Stand",color(w)).
printed("Kiyomaro, First to Stand",ability(("Kiyomaro, First to Stand",1))).
ability(("Kiyomaro, First to Stand",1),static).
continuous(("Kiyomaro, First to Stand",1),1,filter(self,anything),always).
change(("Kiyomaro, First to Stand",1),1,define_size(count(filter(hand(you),anything)),count(filter(hand(you),anything)))).
printed("Kiyomaro, First to Stand",ability(("Kiyomaro, First to Stand",2))).
ability(("Kiyomaro, First to Stand",2),static).
continuous(("Kiyomaro, First to Stand",2),1,filter(self,anything),at_least(count(filter(hand(you),anything)),4)).
change(("Kiyomaro, First to Stand",2),1,add(keyword("vigilance"))).
printed("Kiyomaro, First to Stand",ability(("Kiyomaro, First to Stand",3))).
ability(("Kiyomaro, First to Stand",3),triggered).
may_trigger(("Kiyomaro, First to Stand",3),damage).
triggers_if(("Kiyomaro, First to Stand",3),unknown).
instruction(("Kiyomaro, First to Stand",3),1,players(you),gain_life(7)).
frail("Kiyomaro, First to Stand").

card("Kjeldoran Dead").
legal("Kjeldoran Dead").
printed_size("Kjeldoran Dead",3,1).
mana_value("Kjeldoran Dead",1).
cost_symbol("Kjeldoran Dead",1,b).
identity("Kjeldoran Dead",b).
printed("Kjeldoran Dead",type(creature)).
printed("Kjeldoran Dead",subtype(creature,"Skeleton")).
printed("Kjeldoran Dead",color(b)).
printed("Kjeldoran Dead",ability(("Kjeldoran Dead",1))).
ability(("Kjeldoran Dead",1),triggered).
triggers(("Kjeldoran Dead",1),enters(filter(self,anything))).
instruction(("Kjeldoran Dead",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Kjeldoran Dead",1),1,game,might(cards)).
printed("Kjeldoran Dead",ability(("Kjeldoran Dead",2))).
ability(("Kjeldoran Dead",2),activated).
instruction(("Kjeldoran Dead",2),1,self,might(shield)).

card("Kjeldoran Elite Guard").
legal("Kjeldoran Elite Guard").
printed_size("Kjeldoran Elite Guard",2,2).
mana_value("Kjeldoran Elite Guard",4).
cost_symbol("Kjeldoran Elite Guard",1,w).
identity("Kjeldoran Elite Guard",w).
printed("Kjeldoran Elite Guard",type(creature)).
printed("Kjeldoran Elite Guard",subtype(creature,"Human")).
printed("Kjeldoran Elite Guard",subtype(creature,"Soldier")).
printed("Kjeldoran Elite Guard",color(w)).
printed("Kjeldoran Elite Guard",ability(("Kjeldoran Elite Guard",1))).
ability(("Kjeldoran Elite Guard",1),activated).
tap_cost(("Kjeldoran Elite Guard",1)).
targeted(("Kjeldoran Elite Guard",1)).
lasting(("Kjeldoran Elite Guard",1)).
continuous(("Kjeldoran Elite Guard",1),1,filter(target,anything),always).
change(("Kjeldoran Elite Guard",1),1,boost(2,2)).
target(("Kjeldoran Elite Guard",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kjeldoran Elite Guard",1),1,slot(1),boost(2,2)).
instruction(("Kjeldoran Elite Guard",1),2,future,might(presence)).
instruction(("Kjeldoran Elite Guard",1),2,game,might(cards)).

card("Kjeldoran Escort").
legal("Kjeldoran Escort").
printed_size("Kjeldoran Escort",2,3).
mana_value("Kjeldoran Escort",4).
cost_symbol("Kjeldoran Escort",1,w).
cost_symbol("Kjeldoran Escort",2,w).
identity("Kjeldoran Escort",w).
printed("Kjeldoran Escort",type(creature)).
printed("Kjeldoran Escort",subtype(creature,"Human")).
printed("Kjeldoran Escort",subtype(creature,"Soldier")).
printed("Kjeldoran Escort",color(w)).
printed("Kjeldoran Escort",keyword("banding")).

card("Kjeldoran Frostbeast").
legal("Kjeldoran Frostbeast").
printed_size("Kjeldoran Frostbeast",2,4).
mana_value("Kjeldoran Frostbeast",5).
cost_symbol("Kjeldoran Frostbeast",1,g).
cost_symbol("Kjeldoran Frostbeast",2,w).
identity("Kjeldoran Frostbeast",w).
identity("Kjeldoran Frostbeast",g).
printed("Kjeldoran Frostbeast",type(creature)).
printed("Kjeldoran Frostbeast",subtype(creature,"Elemental")).
printed("Kjeldoran Frostbeast",subtype(creature,"Beast")).
printed("Kjeldoran Frostbeast",color(w)).
printed("Kjeldoran Frostbeast",color(g)).
printed("Kjeldoran Frostbeast",ability(("Kjeldoran Frostbeast",1))).
ability(("Kjeldoran Frostbeast",1),triggered).

card("Kjeldoran Gargoyle").
legal("Kjeldoran Gargoyle").
printed_size("Kjeldoran Gargoyle",3,3).
mana_value("Kjeldoran Gargoyle",6).
cost_symbol("Kjeldoran Gargoyle",1,w).
identity("Kjeldoran Gargoyle",w).
printed("Kjeldoran Gargoyle",type(creature)).
printed("Kjeldoran Gargoyle",subtype(creature,"Gargoyle")).
printed("Kjeldoran Gargoyle",color(w)).
printed("Kjeldoran Gargoyle",keyword("flying")).
printed("Kjeldoran Gargoyle",keyword("first strike")).
printed("Kjeldoran Gargoyle",ability(("Kjeldoran Gargoyle",1))).
ability(("Kjeldoran Gargoyle",1),triggered).
may_trigger(("Kjeldoran Gargoyle",1),damage).
instruction(("Kjeldoran Gargoyle",1),1,game,might(life)).

card("Kjeldoran Guard").
legal("Kjeldoran Guard").
printed_size("Kjeldoran Guard",1,1).
mana_value("Kjeldoran Guard",2).
cost_symbol("Kjeldoran Guard",1,w).
identity("Kjeldoran Guard",w).
printed("Kjeldoran Guard",type(creature)).
printed("Kjeldoran Guard",subtype(creature,"Human")).
printed("Kjeldoran Guard",subtype(creature,"Soldier")).
printed("Kjeldoran Guard",color(w)).
printed("Kjeldoran Guard",ability(("Kjeldoran Guard",1))).
ability(("Kjeldoran Guard",1),activated).
tap_cost(("Kjeldoran Guard",1)).
targeted(("Kjeldoran Guard",1)).
lasting(("Kjeldoran Guard",1)).
continuous(("Kjeldoran Guard",1),1,filter(target,anything),always).
change(("Kjeldoran Guard",1),1,boost(1,1)).
restriction(("Kjeldoran Guard",1),only_if(unknown)).
target(("Kjeldoran Guard",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kjeldoran Guard",1),1,slot(1),boost(1,1)).
instruction(("Kjeldoran Guard",1),2,future,might(presence)).
instruction(("Kjeldoran Guard",1),2,game,might(cards)).

card("Kjeldoran Home Guard").
legal("Kjeldoran Home Guard").
printed_size("Kjeldoran Home Guard",1,6).
mana_value("Kjeldoran Home Guard",4).
cost_symbol("Kjeldoran Home Guard",1,w).
identity("Kjeldoran Home Guard",w).
printed("Kjeldoran Home Guard",type(creature)).
printed("Kjeldoran Home Guard",subtype(creature,"Human")).
printed("Kjeldoran Home Guard",subtype(creature,"Soldier")).
printed("Kjeldoran Home Guard",color(w)).
printed("Kjeldoran Home Guard",ability(("Kjeldoran Home Guard",1))).
ability(("Kjeldoran Home Guard",1),triggered).

card("Kjeldoran Javelineer").
legal("Kjeldoran Javelineer").
printed_size("Kjeldoran Javelineer",1,2).
mana_value("Kjeldoran Javelineer",1).
cost_symbol("Kjeldoran Javelineer",1,w).
identity("Kjeldoran Javelineer",w).
printed("Kjeldoran Javelineer",type(creature)).
printed("Kjeldoran Javelineer",subtype(creature,"Human")).
printed("Kjeldoran Javelineer",subtype(creature,"Soldier")).
printed("Kjeldoran Javelineer",color(w)).
printed("Kjeldoran Javelineer",keyword("cumulative upkeep")).
printed("Kjeldoran Javelineer",ability(("Kjeldoran Javelineer",1))).
ability(("Kjeldoran Javelineer",1),activated).
tap_cost(("Kjeldoran Javelineer",1)).
targeted(("Kjeldoran Javelineer",1)).
target(("Kjeldoran Javelineer",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Kjeldoran Javelineer",1),1,slot(1),might(damage)).
instruction(("Kjeldoran Javelineer",1),1,game,might(life)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Kjeldoran Knight").
legal("Kjeldoran Knight").
printed_size("Kjeldoran Knight",1,1).
mana_value("Kjeldoran Knight",2).
cost_symbol("Kjeldoran Knight",1,w).
cost_symbol("Kjeldoran Knight",2,w).
identity("Kjeldoran Knight",w).
printed("Kjeldoran Knight",type(creature)).
printed("Kjeldoran Knight",subtype(creature,"Human")).
printed("Kjeldoran Knight",subtype(creature,"Knight")).
printed("Kjeldoran Knight",color(w)).
printed("Kjeldoran Knight",keyword("banding")).
printed("Kjeldoran Knight",ability(("Kjeldoran Knight",1))).
ability(("Kjeldoran Knight",1),activated).
lasting(("Kjeldoran Knight",1)).
on_source(("Kjeldoran Knight",1)).
continuous(("Kjeldoran Knight",1),1,filter(target,anything),always).
change(("Kjeldoran Knight",1),1,boost(1,0)).
instruction(("Kjeldoran Knight",1),1,self,boost(1,0)).
printed("Kjeldoran Knight",ability(("Kjeldoran Knight",2))).
ability(("Kjeldoran Knight",2),activated).
lasting(("Kjeldoran Knight",2)).
on_source(("Kjeldoran Knight",2)).
continuous(("Kjeldoran Knight",2),1,filter(target,anything),always).
change(("Kjeldoran Knight",2),1,boost(0,2)).
instruction(("Kjeldoran Knight",2),1,self,boost(0,2)).

card("Kjeldoran Outpost").
legal("Kjeldoran Outpost").
identity("Kjeldoran Outpost",w).
printed("Kjeldoran Outpost",type(land)).
printed("Kjeldoran Outpost",ability(("Kjeldoran Outpost",1))).
ability(("Kjeldoran Outpost",1),static).
on_entering(("Kjeldoran Outpost",1)).
instruction(("Kjeldoran Outpost",1),1,self,might(presence)).
instruction(("Kjeldoran Outpost",1),1,all,might(presence)).
instruction(("Kjeldoran Outpost",1),1,game,might(cards)).
guard(("Kjeldoran Outpost",1),1,only_if(unknown)).
guard(("Kjeldoran Outpost",1),2,only_if(unknown)).
instruction(("Kjeldoran Outpost",1),3,self,might(presence)).
guard(("Kjeldoran Outpost",1),3,only_if(unknown)).
printed("Kjeldoran Outpost",ability(("Kjeldoran Outpost",2))).
ability(("Kjeldoran Outpost",2),activated).
tap_cost(("Kjeldoran Outpost",2)).
adds(("Kjeldoran Outpost",2),mana(w,1)).
instruction(("Kjeldoran Outpost",2),1,game,might(mana)).
printed("Kjeldoran Outpost",ability(("Kjeldoran Outpost",3))).
ability(("Kjeldoran Outpost",3),activated).
tap_cost(("Kjeldoran Outpost",3)).
instruction(("Kjeldoran Outpost",3),1,game,might(newcomers)).

card("Kjeldoran Outrider").
legal("Kjeldoran Outrider").
printed_size("Kjeldoran Outrider",2,2).
mana_value("Kjeldoran Outrider",2).
cost_symbol("Kjeldoran Outrider",1,w).
identity("Kjeldoran Outrider",w).
printed("Kjeldoran Outrider",type(creature)).
printed("Kjeldoran Outrider",subtype(creature,"Human")).
printed("Kjeldoran Outrider",subtype(creature,"Soldier")).
printed("Kjeldoran Outrider",color(w)).
printed("Kjeldoran Outrider",ability(("Kjeldoran Outrider",1))).
ability(("Kjeldoran Outrider",1),activated).
lasting(("Kjeldoran Outrider",1)).
on_source(("Kjeldoran Outrider",1)).
continuous(("Kjeldoran Outrider",1),1,filter(target,anything),always).
change(("Kjeldoran Outrider",1),1,boost(0,1)).
instruction(("Kjeldoran Outrider",1),1,self,boost(0,1)).

card("Kjeldoran Phalanx").
legal("Kjeldoran Phalanx").
printed_size("Kjeldoran Phalanx",2,5).
mana_value("Kjeldoran Phalanx",6).
cost_symbol("Kjeldoran Phalanx",1,w).
identity("Kjeldoran Phalanx",w).
printed("Kjeldoran Phalanx",type(creature)).
printed("Kjeldoran Phalanx",subtype(creature,"Human")).
printed("Kjeldoran Phalanx",subtype(creature,"Soldier")).
printed("Kjeldoran Phalanx",color(w)).
printed("Kjeldoran Phalanx",keyword("first strike")).
printed("Kjeldoran Phalanx",keyword("banding")).

card("Kjeldoran Pride").
legal("Kjeldoran Pride").
mana_value("Kjeldoran Pride",2).
cost_symbol("Kjeldoran Pride",1,w).
identity("Kjeldoran Pride",w).
identity("Kjeldoran Pride",u).
printed("Kjeldoran Pride",type(enchantment)).
printed("Kjeldoran Pride",subtype(enchantment,"Aura")).
printed("Kjeldoran Pride",color(w)).
printed("Kjeldoran Pride",keyword("enchant")).
printed("Kjeldoran Pride",ability(("Kjeldoran Pride",1))).
ability(("Kjeldoran Pride",1),static).
enchants(("Kjeldoran Pride",1)).
target(("Kjeldoran Pride",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Kjeldoran Pride",ability(("Kjeldoran Pride",2))).
ability(("Kjeldoran Pride",2),static).
continuous(("Kjeldoran Pride",2),1,filter(attached,anything),always).
change(("Kjeldoran Pride",2),1,boost(1,2)).
printed("Kjeldoran Pride",ability(("Kjeldoran Pride",3))).
ability(("Kjeldoran Pride",3),activated).
targeted(("Kjeldoran Pride",3)).
target(("Kjeldoran Pride",3),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Kjeldoran Pride",3),1,slot(1),attach).

card("Kjeldoran Royal Guard").
legal("Kjeldoran Royal Guard").
printed_size("Kjeldoran Royal Guard",2,5).
mana_value("Kjeldoran Royal Guard",5).
cost_symbol("Kjeldoran Royal Guard",1,w).
cost_symbol("Kjeldoran Royal Guard",2,w).
identity("Kjeldoran Royal Guard",w).
printed("Kjeldoran Royal Guard",type(creature)).
printed("Kjeldoran Royal Guard",subtype(creature,"Human")).
printed("Kjeldoran Royal Guard",subtype(creature,"Soldier")).
printed("Kjeldoran Royal Guard",color(w)).
printed("Kjeldoran Royal Guard",ability(("Kjeldoran Royal Guard",1))).
ability(("Kjeldoran Royal Guard",1),activated).
tap_cost(("Kjeldoran Royal Guard",1)).
instruction(("Kjeldoran Royal Guard",1),1,future,might(shield)).
instruction(("Kjeldoran Royal Guard",1),1,self,might(redirecting)).

card("Kjeldoran Skycaptain").
legal("Kjeldoran Skycaptain").
printed_size("Kjeldoran Skycaptain",2,2).
mana_value("Kjeldoran Skycaptain",5).
cost_symbol("Kjeldoran Skycaptain",1,w).
identity("Kjeldoran Skycaptain",w).
printed("Kjeldoran Skycaptain",type(creature)).
printed("Kjeldoran Skycaptain",subtype(creature,"Human")).
printed("Kjeldoran Skycaptain",subtype(creature,"Soldier")).
printed("Kjeldoran Skycaptain",color(w)).
printed("Kjeldoran Skycaptain",keyword("flying")).
printed("Kjeldoran Skycaptain",keyword("first strike")).
printed("Kjeldoran Skycaptain",keyword("banding")).

card("Kjeldoran Skyknight").
legal("Kjeldoran Skyknight").
printed_size("Kjeldoran Skyknight",1,1).
mana_value("Kjeldoran Skyknight",3).
cost_symbol("Kjeldoran Skyknight",1,w).
identity("Kjeldoran Skyknight",w).
printed("Kjeldoran Skyknight",type(creature)).
printed("Kjeldoran Skyknight",subtype(creature,"Human")).
printed("Kjeldoran Skyknight",subtype(creature,"Knight")).
printed("Kjeldoran Skyknight",color(w)).
printed("Kjeldoran Skyknight",keyword("flying")).
printed("Kjeldoran Skyknight",keyword("first strike")).
printed("Kjeldoran Skyknight",keyword("banding")).

card("Kjeldoran War Cry").
legal("Kjeldoran War Cry").
mana_value("Kjeldoran War Cry",2).
cost_symbol("Kjeldoran War Cry",1,w).
identity("Kjeldoran War Cry",w).
printed("Kjeldoran War Cry",type(instant)).
printed("Kjeldoran War Cry",color(w)).
printed("Kjeldoran War Cry",ability(("Kjeldoran War Cry",1))).
ability(("Kjeldoran War Cry",1),spell).
lasting(("Kjeldoran War Cry",1)).
unmodelled(("Kjeldoran War Cry",1),size,filter(battlefield(you),type(creature))).
instruction(("Kjeldoran War Cry",1),1,all,might(brief(size))).

card("Kjeldoran Warrior").
legal("Kjeldoran Warrior").
printed_size("Kjeldoran Warrior",1,1).
mana_value("Kjeldoran Warrior",1).
cost_symbol("Kjeldoran Warrior",1,w).
identity("Kjeldoran Warrior",w).
printed("Kjeldoran Warrior",type(creature)).
printed("Kjeldoran Warrior",subtype(creature,"Human")).
printed("Kjeldoran Warrior",subtype(creature,"Warrior")).
printed("Kjeldoran Warrior",color(w)).
printed("Kjeldoran Warrior",keyword("banding")).

card("Klauth, Unrivaled Ancient").
legal("Klauth, Unrivaled Ancient").
printed_size("Klauth, Unrivaled Ancient",4,4).
mana_value("Klauth, Unrivaled Ancient",7).
cost_symbol("Klauth, Unrivaled Ancient",1,r).
cost_symbol("Klauth, Unrivaled Ancient",2,g).
identity("Klauth, Unrivaled Ancient",r).
identity("Klauth, Unrivaled Ancient",g).
printed("Klauth, Unrivaled Ancient",supertype(legendary)).
printed("Klauth, Unrivaled Ancient",type(creature)).
printed("Klauth, Unrivaled Ancient",subtype(creature,"Dragon")).
printed("Klauth, Unrivaled Ancient",color(r)).
printed("Klauth, Unrivaled Ancient",color(g)).
printed("Klauth, Unrivaled Ancient",keyword("flying")).
printed("Klauth, Unrivaled Ancient",keyword("haste")).
printed("Klauth, Unrivaled Ancient",ability(("Klauth, Unrivaled Ancient",1))).
ability(("Klauth, Unrivaled Ancient",1),triggered).
adds(("Klauth, Unrivaled Ancient",1),combination(any_color,total(power,filter(only(battlefield(everyone),attacking),type(creature))))).
spending(("Klauth, Unrivaled Ancient",1),only_to(cast(anything))).

card("Klauth's Will").
legal("Klauth's Will").
mana_value("Klauth's Will",3).
cost_symbol("Klauth's Will",1,r).
cost_symbol("Klauth's Will",2,r).
cost_symbol("Klauth's Will",3,g).
identity("Klauth's Will",r).
identity("Klauth's Will",g).
printed("Klauth's Will",type(instant)).
printed("Klauth's Will",color(r)).
printed("Klauth's Will",color(g)).
printed("Klauth's Will",ability(("Klauth's Will",1))).
ability(("Klauth's Will",1),spell).
targeted(("Klauth's Will",1)).
target(("Klauth's Will",1),1,0,many,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Klauth's Will",1),1,uncounted).
instruction(("Klauth's Will",1),1,all,might(damage)).
instruction(("Klauth's Will",1),1,game,might(life)).
instruction(("Klauth's Will",1),1,all,might(presence)).
instruction(("Klauth's Will",1),1,game,might(cards)).
x_symbols("Klauth's Will",1).

card("Klaw, Master of Sound").
printed_size("Klaw, Master of Sound",3,3).
mana_value("Klaw, Master of Sound",3).
cost_symbol("Klaw, Master of Sound",1,b).
identity("Klaw, Master of Sound",b).
printed("Klaw, Master of Sound",supertype(legendary)).
printed("Klaw, Master of Sound",type(creature)).
printed("Klaw, Master of Sound",subtype(creature,"Elemental")).
printed("Klaw, Master of Sound",subtype(creature,"Rogue")).
printed("Klaw, Master of Sound",subtype(creature,"Villain")).
printed("Klaw, Master of Sound",color(b)).
printed("Klaw, Master of Sound",keyword("deathtouch")).
printed("Klaw, Master of Sound",ability(("Klaw, Master of Sound",1))).
ability(("Klaw, Master of Sound",1),triggered).
lasting(("Klaw, Master of Sound",1)).
on_source(("Klaw, Master of Sound",1)).
continuous(("Klaw, Master of Sound",1),1,filter(target,anything),always).
change(("Klaw, Master of Sound",1),1,add(keyword("indestructible"))).
may_trigger(("Klaw, Master of Sound",1),enters(filter(battlefield(everyone),anything))).
may_trigger(("Klaw, Master of Sound",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Klaw, Master of Sound",1),cast(everyone,filter(self,anything))).
instruction(("Klaw, Master of Sound",1),1,self,grant("indestructible")).
printed("Klaw, Master of Sound",ability(("Klaw, Master of Sound",2))).
ability(("Klaw, Master of Sound",2),triggered).

card("Klaw, Sonic Subjugator").
printed_size("Klaw, Sonic Subjugator",2,2).
mana_value("Klaw, Sonic Subjugator",3).
cost_symbol("Klaw, Sonic Subjugator",1,b).
identity("Klaw, Sonic Subjugator",b).
printed("Klaw, Sonic Subjugator",supertype(legendary)).
printed("Klaw, Sonic Subjugator",type(creature)).
printed("Klaw, Sonic Subjugator",subtype(creature,"Human")).
printed("Klaw, Sonic Subjugator",subtype(creature,"Rogue")).
printed("Klaw, Sonic Subjugator",subtype(creature,"Villain")).
printed("Klaw, Sonic Subjugator",color(b)).
printed("Klaw, Sonic Subjugator",ability(("Klaw, Sonic Subjugator",1))).
ability(("Klaw, Sonic Subjugator",1),triggered).
targeted(("Klaw, Sonic Subjugator",1)).
triggers(("Klaw, Sonic Subjugator",1),enters(filter(self,anything))).
target(("Klaw, Sonic Subjugator",1),1,1,1,player(everyone)).
instruction(("Klaw, Sonic Subjugator",1),1,game,might(cards)).

card("Klement, Death Acolyte").
printed_size("Klement, Death Acolyte",3,3).
mana_value("Klement, Death Acolyte",3).
cost_symbol("Klement, Death Acolyte",1,w).
cost_symbol("Klement, Death Acolyte",2,b).
identity("Klement, Death Acolyte",w).
identity("Klement, Death Acolyte",b).
printed("Klement, Death Acolyte",supertype(legendary)).
printed("Klement, Death Acolyte",type(creature)).
printed("Klement, Death Acolyte",subtype(creature,"Tiefling")).
printed("Klement, Death Acolyte",subtype(creature,"Cleric")).
printed("Klement, Death Acolyte",color(w)).
printed("Klement, Death Acolyte",color(b)).
printed("Klement, Death Acolyte",ability(("Klement, Death Acolyte",1))).
ability(("Klement, Death Acolyte",1),triggered).

card("Klement, Knowledge Acolyte").
printed_size("Klement, Knowledge Acolyte",3,4).
mana_value("Klement, Knowledge Acolyte",3).
cost_symbol("Klement, Knowledge Acolyte",1,w).
cost_symbol("Klement, Knowledge Acolyte",2,u).
identity("Klement, Knowledge Acolyte",w).
identity("Klement, Knowledge Acolyte",u).
printed("Klement, Knowledge Acolyte",supertype(legendary)).
printed("Klement, Knowledge Acolyte",type(creature)).
printed("Klement, Knowledge Acolyte",subtype(creature,"Tiefling")).
printed("Klement, Knowledge Acolyte",subtype(creature,"Cleric")).
printed("Klement, Knowledge Acolyte",color(w)).
printed("Klement, Knowledge Acolyte",color(u)).
printed("Klement, Knowledge Acolyte",keyword("vigilance")).
printed("Klement, Knowledge Acolyte",ability(("Klement, Knowledge Acolyte",1))).
ability(("Klement, Knowledge Acolyte",1),triggered).

card("Klement, Life Acolyte").
printed_size("Klement, Life Acolyte",3,3).
mana_value("Klement, Life Acolyte",3).
cost_symbol("Klement, Life Acolyte",1,w).
cost_symbol("Klement, Life Acolyte",2,w).
identity("Klement, Life Acolyte",w).
printed("Klement, Life Acolyte",supertype(legendary)).
printed("Klement, Life Acolyte",type(creature)).
printed("Klement, Life Acolyte",subtype(creature,"Tiefling")).
printed("Klement, Life Acolyte",subtype(creature,"Cleric")).
printed("Klement, Life Acolyte",color(w)).
printed("Klement, Life Acolyte",keyword("lifelink")).
printed("Klement, Life Acolyte",ability(("Klement, Life Acolyte",1))).
ability(("Klement, Life Acolyte",1),triggered).

card("Klement, Nature Acolyte").
printed_size("Klement, Nature Acolyte",4,4).
mana_value("Klement, Nature Acolyte",3).
cost_symbol("Klement, Nature Acolyte",1,g).
cost_symbol("Klement, Nature Acolyte",2,w).
identity("Klement, Nature Acolyte",w).
identity("Klement, Nature Acolyte",g).
printed("Klement, Nature Acolyte",supertype(legendary)).
printed("Klement, Nature Acolyte",type(creature)).
printed("Klement, Nature Acolyte",subtype(creature,"Tiefling")).
printed("Klement, Nature Acolyte",subtype(creature,"Cleric")).
printed("Klement, Nature Acolyte",color(w)).
printed("Klement, Nature Acolyte",color(g)).
printed("Klement, Nature Acolyte",ability(("Klement, Nature Acolyte",1))).
ability(("Klement, Nature Acolyte",1),triggered).
triggers(("Klement, Nature Acolyte",1),leaves(filter(self,anything))).
instruction(("Klement, Nature Acolyte",1),1,game,might(newcomers)).

card("Klement, Novice Acolyte").
printed_size("Klement, Novice Acolyte",2,2).
mana_value("Klement, Novice Acolyte",2).
cost_symbol("Klement, Novice Acolyte",1,w).
identity("Klement, Novice Acolyte",w).
printed("Klement, Novice Acolyte",supertype(legendary)).
printed("Klement, Novice Acolyte",type(creature)).
printed("Klement, Novice Acolyte",subtype(creature,"Tiefling")).
printed("Klement, Novice Acolyte",subtype(creature,"Cleric")).
printed("Klement, Novice Acolyte",color(w)).
printed("Klement, Novice Acolyte",keyword("specialize")).
printed("Klement, Novice Acolyte",ability(("Klement, Novice Acolyte",1))).
ability(("Klement, Novice Acolyte",1),triggered).
lasting(("Klement, Novice Acolyte",1)).
unmodelled(("Klement, Novice Acolyte",1),size,filter(elsewhere(everyone),type(creature))).
triggers(("Klement, Novice Acolyte",1),enters(filter(self,anything))).

card("Klement, Tempest Acolyte").
printed_size("Klement, Tempest Acolyte",2,3).
mana_value("Klement, Tempest Acolyte",3).
cost_symbol("Klement, Tempest Acolyte",1,r).
cost_symbol("Klement, Tempest Acolyte",2,w).
identity("Klement, Tempest Acolyte",w).
identity("Klement, Tempest Acolyte",r).
printed("Klement, Tempest Acolyte",supertype(legendary)).
printed("Klement, Tempest Acolyte",type(creature)).
printed("Klement, Tempest Acolyte",subtype(creature,"Tiefling")).
printed("Klement, Tempest Acolyte",subtype(creature,"Cleric")).
printed("Klement, Tempest Acolyte",color(w)).
printed("Klement, Tempest Acolyte",color(r)).
printed("Klement, Tempest Acolyte",keyword("double strike")).
printed("Klement, Tempest Acolyte",ability(("Klement, Tempest Acolyte",1))).
ability(("Klement, Tempest Acolyte",1),triggered).
targeted(("Klement, Tempest Acolyte",1)).
may_trigger(("Klement, Tempest Acolyte",1),damage).
target(("Klement, Tempest Acolyte",1),1,1,1,any).
instruction(("Klement, Tempest Acolyte",1),1,slot(1),might(damage)).
instruction(("Klement, Tempest Acolyte",1),1,all,might(damage)).
instruction(("Klement, Tempest Acolyte",1),1,game,might(life)).

card("Klothys, God of Destiny").
legal("Klothys, God of Destiny").
printed_size("Klothys, God of Destiny",4,5).
mana_value("Klothys, God of Destiny",3).
cost_symbol("Klothys, God of Destiny",1,r).
cost_symbol("Klothys, God of Destiny",2,g).
identity("Klothys, God of Destiny",r).
identity("Klothys, God of Destiny",g).
printed("Klothys, God of Destiny",supertype(legendary)).
printed("Klothys, God of Destiny",type(enchantment)).
printed("Klothys, God of Destiny",type(creature)).
printed("Klothys, God of Destiny",subtype(creature,"God")).
printed("Klothys, God of Destiny",color(r)).
printed("Klothys, God of Destiny",color(g)).
printed("Klothys, God of Destiny",keyword("indestructible")).
printed("Klothys, God of Destiny",ability(("Klothys, God of Destiny",1))).
ability(("Klothys, God of Destiny",1),static).
continuous(("Klothys, God of Destiny",1),1,filter(self,anything),non(at_least(sum(total(symbols(or(r,g)),filter(battlefield(you),anything)),devotion_bonus),7))).
change(("Klothys, God of Destiny",1),1,remove(type(creature))).
printed("Klothys, God of Destiny",ability(("Klothys, God of Destiny",2))).
ability(("Klothys, God of Destiny",2),triggered).
targeted(("Klothys, God of Destiny",2)).
adds(("Klothys, God of Destiny",2),if(exists(filter(graveyard(everyone),type(land))),choose(mana(or(r,g),1),nothing),nothing)).
may_trigger(("Klothys, God of Destiny",2),turn_begins(you)).
target(("Klothys, God of Destiny",2),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Klothys, God of Destiny",2),1,slot(1),might(presence)).
instruction(("Klothys, God of Destiny",2),1,game,might(cards)).
instruction(("Klothys, God of Destiny",2),1,game,might(mana)).
instruction(("Klothys, God of Destiny",2),1,self,might(damage)).
instruction(("Klothys, God of Destiny",2),1,game,might(life)).

card("Klothys's Design").
legal("Klothys's Design").
mana_value("Klothys's Design",6).
cost_symbol("Klothys's Design",1,g).
identity("Klothys's Design",g).
printed("Klothys's Design",type(sorcery)).
printed("Klothys's Design",color(g)).
printed("Klothys's Design",ability(("Klothys's Design",1))).
ability(("Klothys's Design",1),spell).
lasting(("Klothys's Design",1)).
unmodelled(("Klothys's Design",1),size,filter(battlefield(you),type(creature))).
instruction(("Klothys's Design",1),1,all,might(brief(size))).

card("Knacksaw Clique").
legal("Knacksaw Clique").
printed_size("Knacksaw Clique",1,4).
mana_value("Knacksaw Clique",4).
cost_symbol("Knacksaw Clique",1,u).
identity("Knacksaw Clique",u).
printed("Knacksaw Clique",type(creature)).
printed("Knacksaw Clique",subtype(creature,"Faerie")).
printed("Knacksaw Clique",subtype(creature,"Rogue")).
printed("Knacksaw Clique",color(u)).
printed("Knacksaw Clique",keyword("flying")).
printed("Knacksaw Clique",ability(("Knacksaw Clique",1))).
ability(("Knacksaw Clique",1),activated).
targeted(("Knacksaw Clique",1)).
cost(("Knacksaw Clique",1),untap).
target(("Knacksaw Clique",1),1,1,1,player(opponents)).
instruction(("Knacksaw Clique",1),1,slot(1),might(presence)).
instruction(("Knacksaw Clique",1),1,game,might(cards)).

card("Kneel Before My Legions").
printed("Kneel Before My Legions",type(scheme)).
printed("Kneel Before My Legions",ability(("Kneel Before My Legions",1))).
ability(("Kneel Before My Legions",1),triggered).
lasting(("Kneel Before My Legions",1)).
continuous(("Kneel Before My Legions",1),1,filter(battlefield(you),type(creature)),always).
change(("Kneel Before My Legions",1),1,boost(3,3)).
change(("Kneel Before My Legions",1),1,add(keyword("vigilance"))).
change(("Kneel Before My Legions",1),1,add(keyword("trample"))).

card("Knickknack Ouphe").
legal("Knickknack Ouphe").
printed_size("Knickknack Ouphe",1,1).
mana_value("Knickknack Ouphe",1).
cost_symbol("Knickknack Ouphe",1,g).
identity("Knickknack Ouphe",g).
printed("Knickknack Ouphe",type(creature)).
printed("Knickknack Ouphe",subtype(creature,"Ouphe")).
printed("Knickknack Ouphe",color(g)).
printed("Knickknack Ouphe",ability(("Knickknack Ouphe",1))).
ability(("Knickknack Ouphe",1),static).
on_entering(("Knickknack Ouphe",1)).
instruction(("Knickknack Ouphe",1),1,self,put("+1/+1",x)).
printed("Knickknack Ouphe",ability(("Knickknack Ouphe",2))).
ability(("Knickknack Ouphe",2),triggered).
triggers(("Knickknack Ouphe",2),enters(filter(self,anything))).
instruction(("Knickknack Ouphe",2),1,future,might(anything)).
x_symbols("Knickknack Ouphe",1).

card("Knife").
legal("Knife").
mana_value("Knife",1).
cost_symbol("Knife",1,r).
identity("Knife",r).
printed("Knife",type(artifact)).
printed("Knife",subtype(artifact,"Clue")).
printed("Knife",subtype(artifact,"Equipment")).
printed("Knife",color(r)).
printed("Knife",keyword("equip")).
printed("Knife",ability(("Knife",1))).
ability(("Knife",1),static).
continuous(("Knife",1),1,filter(attached,anything),your_turn).
change(("Knife",1),1,boost(1,0)).
change(("Knife",1),1,add(keyword("first strike"))).
printed("Knife",ability(("Knife",2))).
ability(("Knife",2),activated).
cost(("Knife",2),give(sacrifice,1,filter(self,anything))).
instruction(("Knife",2),1,game,draw).
printed("Knife",ability(("Knife",3))).
ability(("Knife",3),activated).
targeted(("Knife",3)).
target(("Knife",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Knife",3),1,slot(1),attach).

card("Knife and Death").
mana_value("Knife and Death",4).
cost_symbol("Knife and Death",1,b).
cost_symbol("Knife and Death",2,b).
identity("Knife and Death",b).
printed("Knife and Death",type(sorcery)).
printed("Knife and Death",color(b)).
printed("Knife and Death",ability(("Knife and Death",1))).
ability(("Knife and Death",1),spell).
instruction(("Knife and Death",1),1,future,might(anything)).

card("Knight").
token_card("Knight").
printed("Knight",type(creature)).
printed("Knight",subtype(creature,"Knight")).
variant("Knight","Knight (2/2 white)").
variant("Knight","Knight (3/3 white)").
variant("Knight","Knight (2/2 white vigilance)").
variant("Knight","Knight (2/2 white first strike)").
variant("Knight","Knight (2/2 white blue)").
variant("Knight","Knight (2/2 white protection from red)").
variant("Knight","Knight (2/2 black)").
printed("Knight",ability(("Knight",0))).
ability(("Knight",0),static).
unmodelled(("Knight",0),colors,filter(self,anything)).
unmodelled(("Knight",0),keyword("first strike"),filter(self,anything)).
unmodelled(("Knight",0),keyword("flanking"),filter(self,anything)).
unmodelled(("Knight",0),keyword("haste"),filter(self,anything)).
unmodelled(("Knight",0),keyword("protection from red"),filter(self,anything)).
unmodelled(("Knight",0),keyword("protection from white"),filter(self,anything)).
unmodelled(("Knight",0),keyword("vigilance"),filter(self,anything)).
unmodelled(("Knight",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Knight",0),size,filter(self,anything)).

card("Knight (2/2 black)").
true_name("Knight (2/2 black)","Knight").
token_card("Knight (2/2 black)").
printed_size("Knight (2/2 black)",2,2).
printed("Knight (2/2 black)",type(creature)).
printed("Knight (2/2 black)",subtype(creature,"Knight")).
printed("Knight (2/2 black)",color(b)).
printed("Knight (2/2 black)",keyword("protection from white")).
printed("Knight (2/2 black)",keyword("haste")).
printed("Knight (2/2 black)",keyword("flanking")).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Knight (2/2 white)").
true_name("Knight (2/2 white)","Knight").
token_card("Knight (2/2 white)").
printed_size("Knight (2/2 white)",2,2).
printed("Knight (2/2 white)",type(creature)).
printed("Knight (2/2 white)",subtype(creature,"Knight")).
printed("Knight (2/2 white)",color(w)).

card("Knight (2/2 white blue)").
true_name("Knight (2/2 white blue)","Knight").
token_card("Knight (2/2 white blue)").
printed_size("Knight (2/2 white blue)",2,2).
printed("Knight (2/2 white blue)",type(creature)).
printed("Knight (2/2 white blue)",subtype(creature,"Knight")).
printed("Knight (2/2 white blue)",color(w)).
printed("Knight (2/2 white blue)",color(u)).
printed("Knight (2/2 white blue)",keyword("vigilance")).

card("Knight (2/2 white first strike)").
true_name("Knight (2/2 white first strike)","Knight").
token_card("Knight (2/2 white first strike)").
printed_size("Knight (2/2 white first strike)",2,2).
printed("Knight (2/2 white first strike)",type(creature)).
printed("Knight (2/2 white first strike)",subtype(creature,"Knight")).
printed("Knight (2/2 white first strike)",color(w)).
printed("Knight (2/2 white first strike)",keyword("first strike")).

card("Knight (2/2 white protection from red)").
true_name("Knight (2/2 white protection from red)","Knight").
token_card("Knight (2/2 white protection from red)").
printed_size("Knight (2/2 white protection from red)",2,2).
printed("Knight (2/2 white protection from red)",type(creature)).
printed("Knight (2/2 white protection from red)",subtype(creature,"Knight")).
printed("Knight (2/2 white protection from red)",color(w)).
printed("Knight (2/2 white protection from red)",keyword("protection from red")).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Knight (2/2 white vigilance)").
true_name("Knight (2/2 white vigilance)","Knight").
token_card("Knight (2/2 white vigilance)").
printed_size("Knight (2/2 white vigilance)",2,2).
printed("Knight (2/2 white vigilance)",type(creature)).
printed("Knight (2/2 white vigilance)",subtype(creature,"Knight")).
printed("Knight (2/2 white vigilance)",color(w)).
printed("Knight (2/2 white vigilance)",keyword("vigilance")).

card("Knight (3/3 white)").
true_name("Knight (3/3 white)","Knight").
token_card("Knight (3/3 white)").
printed_size("Knight (3/3 white)",3,3).
printed("Knight (3/3 white)",type(creature)).
printed("Knight (3/3 white)",subtype(creature,"Knight")).
printed("Knight (3/3 white)",color(w)).

card("Knight Ally").
token_card("Knight Ally").
printed_size("Knight Ally",2,2).
printed("Knight Ally",type(creature)).
printed("Knight Ally",subtype(creature,"Knight")).
printed("Knight Ally",subtype(creature,"Ally")).
printed("Knight Ally",color(w)).

card("Knight-Captain of Eos").
legal("Knight-Captain of Eos").
printed_size("Knight-Captain of Eos",2,2).
mana_value("Knight-Captain of Eos",5).
cost_symbol("Knight-Captain of Eos",1,w).
identity("Knight-Captain of Eos",w).
printed("Knight-Captain of Eos",type(creature)).
printed("Knight-Captain of Eos",subtype(creature,"Human")).
printed("Knight-Captain of Eos",subtype(creature,"Knight")).
printed("Knight-Captain of Eos",color(w)).
printed("Knight-Captain of Eos",ability(("Knight-Captain of Eos",1))).
ability(("Knight-Captain of Eos",1),triggered).
triggers(("Knight-Captain of Eos",1),enters(filter(self,anything))).
instruction(("Knight-Captain of Eos",1),1,game,might(newcomers)).
printed("Knight-Captain of Eos",ability(("Knight-Captain of Eos",2))).
ability(("Knight-Captain of Eos",2),activated).
cost(("Knight-Captain of Eos",2),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Soldier")))).
instruction(("Knight-Captain of Eos",2),1,future,might(shield)).

card("Knight Errant").
legal("Knight Errant").
printed_size("Knight Errant",2,2).
mana_value("Knight Errant",2).
cost_symbol("Knight Errant",1,w).
identity("Knight Errant",w).
printed("Knight Errant",type(creature)).
printed("Knight Errant",subtype(creature,"Human")).
printed("Knight Errant",subtype(creature,"Knight")).
printed("Knight Errant",color(w)).

card("Knight-Errant of Eos").
legal("Knight-Errant of Eos").
printed_size("Knight-Errant of Eos",4,4).
mana_value("Knight-Errant of Eos",5).
cost_symbol("Knight-Errant of Eos",1,w).
identity("Knight-Errant of Eos",w).
printed("Knight-Errant of Eos",type(creature)).
printed("Knight-Errant of Eos",subtype(creature,"Human")).
printed("Knight-Errant of Eos",subtype(creature,"Knight")).
printed("Knight-Errant of Eos",color(w)).
printed("Knight-Errant of Eos",keyword("convoke")).
printed("Knight-Errant of Eos",ability(("Knight-Errant of Eos",1))).
ability(("Knight-Errant of Eos",1),triggered).
triggers(("Knight-Errant of Eos",1),enters(filter(self,anything))).
instruction(("Knight-Errant of Eos",1),1,game,might(cards)).

card("Knight Exemplar").
legal("Knight Exemplar").
printed_size("Knight Exemplar",2,2).
mana_value("Knight Exemplar",3).
cost_symbol("Knight Exemplar",1,w).
cost_symbol("Knight Exemplar",2,w).
identity("Knight Exemplar",w).
printed("Knight Exemplar",type(creature)).
printed("Knight Exemplar",subtype(creature,"Human")).
printed("Knight Exemplar",subtype(creature,"Knight")).
printed("Knight Exemplar",color(w)).
printed("Knight Exemplar",keyword("first strike")).
printed("Knight Exemplar",ability(("Knight Exemplar",1))).
ability(("Knight Exemplar",1),static).
continuous(("Knight Exemplar",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Knight"),type(creature))),always).
change(("Knight Exemplar",1),1,boost(1,1)).
change(("Knight Exemplar",1),1,add(keyword("indestructible"))).

card("Knight in _____ Armor").
printed_size("Knight in _____ Armor",2,1).
mana_value("Knight in _____ Armor",2).
cost_symbol("Knight in _____ Armor",1,w).
identity("Knight in _____ Armor",w).
printed("Knight in _____ Armor",type(creature)).
printed("Knight in _____ Armor",subtype(creature,"Human")).
printed("Knight in _____ Armor",subtype(creature,"Knight")).
printed("Knight in _____ Armor",subtype(creature,"Performer")).
printed("Knight in _____ Armor",color(w)).
printed("Knight in _____ Armor",keyword("first strike")).
printed("Knight in _____ Armor",ability(("Knight in _____ Armor",1))).
ability(("Knight in _____ Armor",1),static).
printed("Knight in _____ Armor",ability(("Knight in _____ Armor",2))).
ability(("Knight in _____ Armor",2),static).
continuous(("Knight in _____ Armor",2),1,filter(self,anything),always).
change(("Knight in _____ Armor",2),1,add(keyword("protection from names that start with the same letter as a name sticker on it"))).
shield(keyword("protection from names that start with the same letter as a name sticker on it"),protection,unknown).

card("Knight Luminary").
legal("Knight Luminary").
printed_size("Knight Luminary",3,2).
mana_value("Knight Luminary",4).
cost_symbol("Knight Luminary",1,w).
identity("Knight Luminary",w).
printed("Knight Luminary",type(creature)).
printed("Knight Luminary",subtype(creature,"Human")).
printed("Knight Luminary",subtype(creature,"Knight")).
printed("Knight Luminary",color(w)).
printed("Knight Luminary",keyword("warp")).
printed("Knight Luminary",ability(("Knight Luminary",1))).
ability(("Knight Luminary",1),triggered).
triggers(("Knight Luminary",1),enters(filter(self,anything))).
instruction(("Knight Luminary",1),1,game,might(newcomers)).

card("Knight of Autumn").
legal("Knight of Autumn").
printed_size("Knight of Autumn",2,1).
mana_value("Knight of Autumn",3).
cost_symbol("Knight of Autumn",1,g).
cost_symbol("Knight of Autumn",2,w).
identity("Knight of Autumn",w).
identity("Knight of Autumn",g).
printed("Knight of Autumn",type(creature)).
printed("Knight of Autumn",subtype(creature,"Dryad")).
printed("Knight of Autumn",subtype(creature,"Knight")).
printed("Knight of Autumn",color(w)).
printed("Knight of Autumn",color(g)).
printed("Knight of Autumn",ability(("Knight of Autumn",1))).
ability(("Knight of Autumn",1),triggered).
targeted(("Knight of Autumn",1)).
triggers(("Knight of Autumn",1),enters(filter(self,anything))).
mode_target(("Knight of Autumn",1),1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target(("Knight of Autumn",1),1,0,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target_limit(("Knight of Autumn",1),1,modal).
instruction(("Knight of Autumn",1),1,self,might(counters)).
instruction(("Knight of Autumn",1),1,slot(1),might(presence)).
instruction(("Knight of Autumn",1),1,game,might(cards)).
instruction(("Knight of Autumn",1),1,game,might(life)).

card("Knight of Cliffhaven").
legal("Knight of Cliffhaven").
printed_size("Knight of Cliffhaven",2,2).
mana_value("Knight of Cliffhaven",2).
cost_symbol("Knight of Cliffhaven",1,w).
identity("Knight of Cliffhaven",w).
printed("Knight of Cliffhaven",type(creature)).
printed("Knight of Cliffhaven",subtype(creature,"Kor")).
printed("Knight of Cliffhaven",subtype(creature,"Knight")).
printed("Knight of Cliffhaven",color(w)).
printed("Knight of Cliffhaven",keyword("level up")).
printed("Knight of Cliffhaven",ability(("Knight of Cliffhaven",1))).
ability(("Knight of Cliffhaven",1),activated).
instruction(("Knight of Cliffhaven",1),1,self,put("level",1)).
printed("Knight of Cliffhaven",ability(("Knight of Cliffhaven",2))).
ability(("Knight of Cliffhaven",2),static).
continuous(("Knight of Cliffhaven",2),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),1),non(at_least(total(counters("level"),filter(self,anything)),4)))).
change(("Knight of Cliffhaven",2),1,set_size(2,3)).
governs(("Knight of Cliffhaven",2),unread(shrinking),filter(self,anything),always).
printed("Knight of Cliffhaven",ability(("Knight of Cliffhaven",3))).
ability(("Knight of Cliffhaven",3),static).
continuous(("Knight of Cliffhaven",3),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),1),non(at_least(total(counters("level"),filter(self,anything)),4)))).
change(("Knight of Cliffhaven",3),1,add(keyword("flying"))).
printed("Knight of Cliffhaven",ability(("Knight of Cliffhaven",4))).
ability(("Knight of Cliffhaven",4),static).
continuous(("Knight of Cliffhaven",4),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),4)).
change(("Knight of Cliffhaven",4),1,set_size(4,4)).
governs(("Knight of Cliffhaven",4),unread(shrinking),filter(self,anything),always).
printed("Knight of Cliffhaven",ability(("Knight of Cliffhaven",5))).
ability(("Knight of Cliffhaven",5),static).
continuous(("Knight of Cliffhaven",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),4)).
change(("Knight of Cliffhaven",5),1,add(keyword("flying"))).
change(("Knight of Cliffhaven",5),1,add(keyword("vigilance"))).

card("Knight of Dawn").
legal("Knight of Dawn").
printed_size("Knight of Dawn",2,2).
mana_value("Knight of Dawn",3).
cost_symbol("Knight of Dawn",1,w).
cost_symbol("Knight of Dawn",2,w).
identity("Knight of Dawn",w).
printed("Knight of Dawn",type(creature)).
printed("Knight of Dawn",subtype(creature,"Human")).
printed("Knight of Dawn",subtype(creature,"Knight")).
printed("Knight of Dawn",color(w)).
printed("Knight of Dawn",keyword("first strike")).
printed("Knight of Dawn",ability(("Knight of Dawn",1))).
ability(("Knight of Dawn",1),activated).
lasting(("Knight of Dawn",1)).
on_source(("Knight of Dawn",1)).
continuous(("Knight of Dawn",1),1,filter(target,anything),always).
change(("Knight of Dawn",1),1,add(keyword("protection from the color of your choice"))).
instruction(("Knight of Dawn",1),1,self,might(brief(traits))).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Knight of Dawn's Light").
legal("Knight of Dawn's Light").
printed_size("Knight of Dawn's Light",2,2).
mana_value("Knight of Dawn's Light",2).
cost_symbol("Knight of Dawn's Light",1,w).
identity("Knight of Dawn's Light",w).
printed("Knight of Dawn's Light",type(creature)).
printed("Knight of Dawn's Light",subtype(creature,"Human")).
printed("Knight of Dawn's Light",subtype(creature,"Knight")).
printed("Knight of Dawn's Light",color(w)).
printed("Knight of Dawn's Light",keyword("first strike")).
printed("Knight of Dawn's Light",ability(("Knight of Dawn's Light",1))).
ability(("Knight of Dawn's Light",1),static).
governs(("Knight of Dawn's Light",1),unread(life),all,always).
printed("Knight of Dawn's Light",ability(("Knight of Dawn's Light",2))).
ability(("Knight of Dawn's Light",2),activated).
lasting(("Knight of Dawn's Light",2)).
on_source(("Knight of Dawn's Light",2)).
continuous(("Knight of Dawn's Light",2),1,filter(target,anything),always).
change(("Knight of Dawn's Light",2),1,boost(1,1)).
instruction(("Knight of Dawn's Light",2),1,self,boost(1,1)).

card("Knight of Doves").
legal("Knight of Doves").
printed_size("Knight of Doves",1,3).
mana_value("Knight of Doves",3).
cost_symbol("Knight of Doves",1,w).
identity("Knight of Doves",w).
printed("Knight of Doves",type(creature)).
printed("Knight of Doves",subtype(creature,"Human")).
printed("Knight of Doves",subtype(creature,"Knight")).
printed("Knight of Doves",color(w)).
printed("Knight of Doves",ability(("Knight of Doves",1))).
ability(("Knight of Doves",1),triggered).
triggers(("Knight of Doves",1),dies(filter(battlefield(you),type(enchantment)))).
instruction(("Knight of Doves",1),1,game,might(newcomers)).

card("Knight of Dusk").
legal("Knight of Dusk").
printed_size("Knight of Dusk",2,2).
mana_value("Knight of Dusk",3).
cost_symbol("Knight of Dusk",1,b).
cost_symbol("Knight of Dusk",2,b).
identity("Knight of Dusk",b).
printed("Knight of Dusk",type(creature)).
printed("Knight of Dusk",subtype(creature,"Human")).
printed("Knight of Dusk",subtype(creature,"Knight")).
printed("Knight of Dusk",color(b)).
printed("Knight of Dusk",ability(("Knight of Dusk",1))).
ability(("Knight of Dusk",1),activated).
targeted(("Knight of Dusk",1)).
target(("Knight of Dusk",1),1,1,1,permanent(filter(self,anything))).
instruction(("Knight of Dusk",1),1,slot(1),move(destroy)).

card("Knight of Dusk's Shadow").
legal("Knight of Dusk's Shadow").
printed_size("Knight of Dusk's Shadow",2,2).
mana_value("Knight of Dusk's Shadow",2).
cost_symbol("Knight of Dusk's Shadow",1,b).
identity("Knight of Dusk's Shadow",b).
printed("Knight of Dusk's Shadow",type(creature)).
printed("Knight of Dusk's Shadow",subtype(creature,"Human")).
printed("Knight of Dusk's Shadow",subtype(creature,"Knight")).
printed("Knight of Dusk's Shadow",color(b)).
printed("Knight of Dusk's Shadow",keyword("menace")).
printed("Knight of Dusk's Shadow",ability(("Knight of Dusk's Shadow",1))).
ability(("Knight of Dusk's Shadow",1),static).
governs(("Knight of Dusk's Shadow",1),unread(life),all,always).
printed("Knight of Dusk's Shadow",ability(("Knight of Dusk's Shadow",2))).
ability(("Knight of Dusk's Shadow",2),activated).
lasting(("Knight of Dusk's Shadow",2)).
on_source(("Knight of Dusk's Shadow",2)).
continuous(("Knight of Dusk's Shadow",2),1,filter(target,anything),always).
change(("Knight of Dusk's Shadow",2),1,boost(1,1)).
instruction(("Knight of Dusk's Shadow",2),1,self,boost(1,1)).

card("Knight of Glory").
legal("Knight of Glory").
printed_size("Knight of Glory",2,1).
mana_value("Knight of Glory",2).
cost_symbol("Knight of Glory",1,w).
identity("Knight of Glory",w).
printed("Knight of Glory",type(creature)).
printed("Knight of Glory",subtype(creature,"Human")).
printed("Knight of Glory",subtype(creature,"Knight")).
printed("Knight of Glory",color(w)).
printed("Knight of Glory",keyword("protection from black")).
printed("Knight of Glory",keyword("exalted")).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Knight of Grace").
legal("Knight of Grace").
printed_size("Knight of Grace",2,2).
mana_value("Knight of Grace",2).
cost_symbol("Knight of Grace",1,w).
identity("Knight of Grace",w).
printed("Knight of Grace",type(creature)).
printed("Knight of Grace",subtype(creature,"Human")).
printed("Knight of Grace",subtype(creature,"Knight")).
printed("Knight of Grace",color(w)).
printed("Knight of Grace",keyword("first strike")).
printed("Knight of Grace",keyword("hexproof from black")).
printed("Knight of Grace",ability(("Knight of Grace",1))).
ability(("Knight of Grace",1),static).
continuous(("Knight of Grace",1),1,filter(self,anything),exists(filter(battlefield(everyone),color(b)))).
change(("Knight of Grace",1),1,boost(1,0)).
shield(keyword("hexproof from black"),hexproof,filter(self,color(b))).

card("Knight of Infamy").
legal("Knight of Infamy").
printed_size("Knight of Infamy",2,1).
mana_value("Knight of Infamy",2).
cost_symbol("Knight of Infamy",1,b).
identity("Knight of Infamy",b).
printed("Knight of Infamy",type(creature)).
printed("Knight of Infamy",subtype(creature,"Human")).
printed("Knight of Infamy",subtype(creature,"Knight")).
printed("Knight of Infamy",color(b)).
printed("Knight of Infamy",keyword("protection from white")).
printed("Knight of Infamy",keyword("exalted")).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Knight of Lost Causes").
printed_size("Knight of Lost Causes",2,2).
mana_value("Knight of Lost Causes",2).
cost_symbol("Knight of Lost Causes",1,w).
cost_symbol("Knight of Lost Causes",2,w).
identity("Knight of Lost Causes",w).
printed("Knight of Lost Causes",type(creature)).
printed("Knight of Lost Causes",subtype(creature,"Human")).
printed("Knight of Lost Causes",subtype(creature,"Knight")).
printed("Knight of Lost Causes",color(w)).
printed("Knight of Lost Causes",keyword("vigilance")).
printed("Knight of Lost Causes",ability(("Knight of Lost Causes",1))).
ability(("Knight of Lost Causes",1),static).
unmodelled(("Knight of Lost Causes",1),size,filter(self,anything)).
unmodelled(("Knight of Lost Causes",1),keyword("indestructible"),filter(self,anything)).

card("Knight of Malice").
legal("Knight of Malice").
printed_size("Knight of Malice",2,2).
mana_value("Knight of Malice",2).
cost_symbol("Knight of Malice",1,b).
identity("Knight of Malice",b).
printed("Knight of Malice",type(creature)).
printed("Knight of Malice",subtype(creature,"Human")).
printed("Knight of Malice",subtype(creature,"Knight")).
printed("Knight of Malice",color(b)).
printed("Knight of Malice",keyword("first strike")).
printed("Knight of Malice",keyword("hexproof from white")).
printed("Knight of Malice",ability(("Knight of Malice",1))).
ability(("Knight of Malice",1),static).
continuous(("Knight of Malice",1),1,filter(self,anything),exists(filter(battlefield(everyone),color(w)))).
change(("Knight of Malice",1),1,boost(1,0)).
shield(keyword("hexproof from white"),hexproof,filter(self,color(w))).

card("Knight of Meadowgrain").
legal("Knight of Meadowgrain").
printed_size("Knight of Meadowgrain",2,2).
mana_value("Knight of Meadowgrain",2).
cost_symbol("Knight of Meadowgrain",1,w).
cost_symbol("Knight of Meadowgrain",2,w).
identity("Knight of Meadowgrain",w).
printed("Knight of Meadowgrain",type(creature)).
printed("Knight of Meadowgrain",subtype(creature,"Kithkin")).
printed("Knight of Meadowgrain",subtype(creature,"Knight")).
printed("Knight of Meadowgrain",color(w)).
printed("Knight of Meadowgrain",keyword("first strike")).
printed("Knight of Meadowgrain",keyword("lifelink")).

card("Knight of New Alara").
legal("Knight of New Alara").
printed_size("Knight of New Alara",2,2).
mana_value("Knight of New Alara",4).
cost_symbol("Knight of New Alara",1,g).
cost_symbol("Knight of New Alara",2,w).
identity("Knight of New Alara",w).
identity("Knight of New Alara",g).
printed("Knight of New Alara",type(creature)).
printed("Knight of New Alara",subtype(creature,"Human")).
printed("Knight of New Alara",subtype(creature,"Knight")).
printed("Knight of New Alara",color(w)).
printed("Knight of New Alara",color(g)).
printed("Knight of New Alara",ability(("Knight of New Alara",1))).
ability(("Knight of New Alara",1),static).
unmodelled(("Knight of New Alara",1),size,filter(except(battlefield(you),self),both(at_least(color_count,2),type(creature)))).

card("Knight of New Benalia").
legal("Knight of New Benalia").
printed_size("Knight of New Benalia",3,1).
mana_value("Knight of New Benalia",2).
cost_symbol("Knight of New Benalia",1,w).
identity("Knight of New Benalia",w).
printed("Knight of New Benalia",type(creature)).
printed("Knight of New Benalia",subtype(creature,"Human")).
printed("Knight of New Benalia",subtype(creature,"Knight")).
printed("Knight of New Benalia",color(w)).

card("Knight of Obligation").
legal("Knight of Obligation").
printed_size("Knight of Obligation",2,4).
mana_value("Knight of Obligation",4).
cost_symbol("Knight of Obligation",1,w).
identity("Knight of Obligation",w).
printed("Knight of Obligation",type(creature)).
printed("Knight of Obligation",subtype(creature,"Human")).
printed("Knight of Obligation",subtype(creature,"Knight")).
printed("Knight of Obligation",color(w)).
printed("Knight of Obligation",keyword("vigilance")).
printed("Knight of Obligation",keyword("extort")).
triggers(keyword("extort"),cast(you,filter(self,anything))).
instruction(keyword("extort"),1,game,might(life)).

card("Knight of Old Benalia").
legal("Knight of Old Benalia").
printed_size("Knight of Old Benalia",3,3).
mana_value("Knight of Old Benalia",5).
cost_symbol("Knight of Old Benalia",1,w).
cost_symbol("Knight of Old Benalia",2,w).
identity("Knight of Old Benalia",w).
printed("Knight of Old Benalia",type(creature)).
printed("Knight of Old Benalia",subtype(creature,"Human")).
printed("Knight of Old Benalia",subtype(creature,"Knight")).
printed("Knight of Old Benalia",color(w)).
printed("Knight of Old Benalia",keyword("suspend")).
printed("Knight of Old Benalia",ability(("Knight of Old Benalia",1))).
ability(("Knight of Old Benalia",1),triggered).
lasting(("Knight of Old Benalia",1)).
unmodelled(("Knight of Old Benalia",1),size,filter(except(battlefield(you),self),type(creature))).
triggers(("Knight of Old Benalia",1),enters(filter(self,anything))).
instruction(("Knight of Old Benalia",1),1,each(filter(except(battlefield(you),self),type(creature))),boost(1,1)).

card("Knight of Sorrows").
legal("Knight of Sorrows").
printed_size("Knight of Sorrows",3,3).
mana_value("Knight of Sorrows",5).
cost_symbol("Knight of Sorrows",1,w).
identity("Knight of Sorrows",w).
printed("Knight of Sorrows",type(creature)).
printed("Knight of Sorrows",subtype(creature,"Human")).
printed("Knight of Sorrows",subtype(creature,"Knight")).
printed("Knight of Sorrows",color(w)).
printed("Knight of Sorrows",keyword("afterlife")).
printed("Knight of Sorrows",ability(("Knight of Sorrows",1))).
ability(("Knight of Sorrows",1),static).
triggers(keyword("afterlife"),dies(filter(self,anything))).
instruction(keyword("afterlife"),1,game,might(newcomers)).

card("Knight of Stromgald").
legal("Knight of Stromgald").
printed_size("Knight of Stromgald",2,1).
mana_value("Knight of Stromgald",2).
cost_symbol("Knight of Stromgald",1,b).
cost_symbol("Knight of Stromgald",2,b).
identity("Knight of Stromgald",b).
printed("Knight of Stromgald",type(creature)).
printed("Knight of Stromgald",subtype(creature,"Human")).
printed("Knight of Stromgald",subtype(creature,"Knight")).
printed("Knight of Stromgald",color(b)).
printed("Knight of Stromgald",keyword("protection from white")).
printed("Knight of Stromgald",ability(("Knight of Stromgald",1))).
ability(("Knight of Stromgald",1),activated).
lasting(("Knight of Stromgald",1)).
on_source(("Knight of Stromgald",1)).
continuous(("Knight of Stromgald",1),1,filter(target,anything),always).
change(("Knight of Stromgald",1),1,add(keyword("first strike"))).
instruction(("Knight of Stromgald",1),1,self,grant("first strike")).
printed("Knight of Stromgald",ability(("Knight of Stromgald",2))).
ability(("Knight of Stromgald",2),activated).
lasting(("Knight of Stromgald",2)).
on_source(("Knight of Stromgald",2)).
continuous(("Knight of Stromgald",2),1,filter(target,anything),always).
change(("Knight of Stromgald",2),1,boost(1,0)).
instruction(("Knight of Stromgald",2),1,self,boost(1,0)).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Knight of Sursi").
legal("Knight of Sursi").
printed_size("Knight of Sursi",2,2).
mana_value("Knight of Sursi",4).
cost_symbol("Knight of Sursi",1,w).
identity("Knight of Sursi",w).
printed("Knight of Sursi",type(creature)).
printed("Knight of Sursi",subtype(creature,"Human")).
printed("Knight of Sursi",subtype(creature,"Knight")).
printed("Knight of Sursi",color(w)).
printed("Knight of Sursi",keyword("flying")).
printed("Knight of Sursi",keyword("flanking")).
printed("Knight of Sursi",keyword("suspend")).

card("Knight of the Ebon Legion").
legal("Knight of the Ebon Legion").
printed_size("Knight of the Ebon Legion",1,2).
mana_value("Knight of the Ebon Legion",1).
cost_symbol("Knight of the Ebon Legion",1,b).
identity("Knight of the Ebon Legion",b).
printed("Knight of the Ebon Legion",type(creature)).
printed("Knight of the Ebon Legion",subtype(creature,"Vampire")).
printed("Knight of the Ebon Legion",subtype(creature,"Knight")).
printed("Knight of the Ebon Legion",color(b)).
printed("Knight of the Ebon Legion",ability(("Knight of the Ebon Legion",1))).
ability(("Knight of the Ebon Legion",1),activated).
lasting(("Knight of the Ebon Legion",1)).
on_source(("Knight of the Ebon Legion",1)).
continuous(("Knight of the Ebon Legion",1),1,filter(target,anything),always).
change(("Knight of the Ebon Legion",1),1,boost(3,3)).
change(("Knight of the Ebon Legion",1),1,add(keyword("deathtouch"))).
instruction(("Knight of the Ebon Legion",1),1,self,boost(3,3)).
instruction(("Knight of the Ebon Legion",1),1,self,grant("deathtouch")).
printed("Knight of the Ebon Legion",ability(("Knight of the Ebon Legion",2))).
ability(("Knight of the Ebon Legion",2),triggered).
may_trigger(("Knight of the Ebon Legion",2),turn_ends(you)).
triggers_if(("Knight of the Ebon Legion",2),unknown).
instruction(("Knight of the Ebon Legion",2),1,self,put("+1/+1",1)).

card("Knight of the Hokey Pokey").
printed_size("Knight of the Hokey Pokey",2,2).
mana_value("Knight of the Hokey Pokey",2).
cost_symbol("Knight of the Hokey Pokey",1,w).
cost_symbol("Knight of the Hokey Pokey",2,w).
identity("Knight of the Hokey Pokey",w).
printed("Knight of the Hokey Pokey",type(creature)).
printed("Knight of the Hokey Pokey",subtype(creature,"Knight")).
printed("Knight of the Hokey Pokey",color(w)).
printed("Knight of the Hokey Pokey",keyword("first strike")).
printed("Knight of the Hokey Pokey",ability(("Knight of the Hokey Pokey",1))).
ability(("Knight of the Hokey Pokey",1),activated).
cost(("Knight of the Hokey Pokey",1),unknown).
instruction(("Knight of the Hokey Pokey",1),1,future,might(shield)).

card("Knight of the Holy Nimbus").
legal("Knight of the Holy Nimbus").
printed_size("Knight of the Holy Nimbus",2,2).
mana_value("Knight of the Holy Nimbus",2).
cost_symbol("Knight of the Holy Nimbus",1,w).
cost_symbol("Knight of the Holy Nimbus",2,w).
identity("Knight of the Holy Nimbus",w).
printed("Knight of the Holy Nimbus",type(creature)).
printed("Knight of the Holy Nimbus",subtype(creature,"Human")).
printed("Knight of the Holy Nimbus",subtype(creature,"Rebel")).
printed("Knight of the Holy Nimbus",subtype(creature,"Knight")).
printed("Knight of the Holy Nimbus",color(w)).
printed("Knight of the Holy Nimbus",keyword("flanking")).
printed("Knight of the Holy Nimbus",ability(("Knight of the Holy Nimbus",1))).
ability(("Knight of the Holy Nimbus",1),static).
governs(("Knight of the Holy Nimbus",1),unread(destroying),filter(self,anything),always).
printed("Knight of the Holy Nimbus",ability(("Knight of the Holy Nimbus",2))).
ability(("Knight of the Holy Nimbus",2),activated).
restriction(("Knight of the Holy Nimbus",2),activator(opponents)).

card("Knight of the Keep").
legal("Knight of the Keep").
printed_size("Knight of the Keep",3,2).
mana_value("Knight of the Keep",3).
cost_symbol("Knight of the Keep",1,w).
identity("Knight of the Keep",w).
printed("Knight of the Keep",type(creature)).
printed("Knight of the Keep",subtype(creature,"Human")).
printed("Knight of the Keep",subtype(creature,"Knight")).
printed("Knight of the Keep",color(w)).

card("Knight of the Kitchen Sink").
printed_size("Knight of the Kitchen Sink",2,2).
mana_value("Knight of the Kitchen Sink",2).
cost_symbol("Knight of the Kitchen Sink",1,w).
cost_symbol("Knight of the Kitchen Sink",2,w).
identity("Knight of the Kitchen Sink",w).
printed("Knight of the Kitchen Sink",type(artifact)).
printed("Knight of the Kitchen Sink",type(creature)).
printed("Knight of the Kitchen Sink",subtype(creature,"Cyborg")).
printed("Knight of the Kitchen Sink",subtype(creature,"Knight")).
printed("Knight of the Kitchen Sink",color(w)).
printed("Knight of the Kitchen Sink",keyword("first strike")).
printed("Knight of the Kitchen Sink",keyword("protection from black borders")).
shield(keyword("protection from black borders"),protection,unknown).

card("Knight of the Kitchen Sink (2)").
true_name("Knight of the Kitchen Sink (2)","Knight of the Kitchen Sink").
printed_size("Knight of the Kitchen Sink (2)",2,2).
mana_value("Knight of the Kitchen Sink (2)",2).
cost_symbol("Knight of the Kitchen Sink (2)",1,w).
cost_symbol("Knight of the Kitchen Sink (2)",2,w).
identity("Knight of the Kitchen Sink (2)",w).
printed("Knight of the Kitchen Sink (2)",type(artifact)).
printed("Knight of the Kitchen Sink (2)",type(creature)).
printed("Knight of the Kitchen Sink (2)",subtype(creature,"Cyborg")).
printed("Knight of the Kitchen Sink (2)",subtype(creature,"Knight")).
printed("Knight of the Kitchen Sink (2)",color(w)).
printed("Knight of the Kitchen Sink (2)",keyword("first strike")).
printed("Knight of the Kitchen Sink (2)",keyword("protection from even collector numbers")).
shield(keyword("protection from even collector numbers"),protection,unknown).

card("Knight of the Kitchen Sink (3)").
true_name("Knight of the Kitchen Sink (3)","Knight of the Kitchen Sink").
printed_size("Knight of the Kitchen Sink (3)",2,2).
mana_value("Knight of the Kitchen Sink (3)",2).
cost_symbol("Knight of the Kitchen Sink (3)",1,w).
cost_symbol("Knight of the Kitchen Sink (3)",2,w).
identity("Knight of the Kitchen Sink (3)",w).
printed("Knight of the Kitchen Sink (3)",type(artifact)).
printed("Knight of the Kitchen Sink (3)",type(creature)).
printed("Knight of the Kitchen Sink (3)",subtype(creature,"Cyborg")).
printed("Knight of the Kitchen Sink (3)",subtype(creature,"Knight")).
printed("Knight of the Kitchen Sink (3)",color(w)).
printed("Knight of the Kitchen Sink (3)",keyword("first strike")).
printed("Knight of the Kitchen Sink (3)",keyword("protection from loose lips")).
shield(keyword("protection from loose lips"),protection,unknown).

card("Knight of the Kitchen Sink (4)").
true_name("Knight of the Kitchen Sink (4)","Knight of the Kitchen Sink").
printed_size("Knight of the Kitchen Sink (4)",2,2).
mana_value("Knight of the Kitchen Sink (4)",2).
cost_symbol("Knight of the Kitchen Sink (4)",1,w).
cost_symbol("Knight of the Kitchen Sink (4)",2,w).
identity("Knight of the Kitchen Sink (4)",w).
printed("Knight of the Kitchen Sink (4)",type(artifact)).
printed("Knight of the Kitchen Sink (4)",type(creature)).
printed("Knight of the Kitchen Sink (4)",subtype(creature,"Cyborg")).
printed("Knight of the Kitchen Sink (4)",subtype(creature,"Knight")).
printed("Knight of the Kitchen Sink (4)",color(w)).
printed("Knight of the Kitchen Sink (4)",keyword("first strike")).
printed("Knight of the Kitchen Sink (4)",keyword("protection from odd collector numbers")).
shield(keyword("protection from odd collector numbers"),protection,unknown).

card("Knight of the Kitchen Sink (5)").
true_name("Knight of the Kitchen Sink (5)","Knight of the Kitchen Sink").
printed_size("Knight of the Kitchen Sink (5)",2,2).
mana_value("Knight of the Kitchen Sink (5)",2).
cost_symbol("Knight of the Kitchen Sink (5)",1,w).
cost_symbol("Knight of the Kitchen Sink (5)",2,w).
identity("Knight of the Kitchen Sink (5)",w).
printed("Knight of the Kitchen Sink (5)",type(artifact)).
printed("Knight of the Kitchen Sink (5)",type(creature)).
printed("Knight of the Kitchen Sink (5)",subtype(creature,"Cyborg")).
printed("Knight of the Kitchen Sink (5)",subtype(creature,"Knight")).
printed("Knight of the Kitchen Sink (5)",color(w)).
printed("Knight of the Kitchen Sink (5)",keyword("first strike")).
printed("Knight of the Kitchen Sink (5)",keyword("protection from two-word names")).
shield(keyword("protection from two-word names"),protection,unknown).

card("Knight of the Kitchen Sink (6)").
true_name("Knight of the Kitchen Sink (6)","Knight of the Kitchen Sink").
printed_size("Knight of the Kitchen Sink (6)",2,2).
mana_value("Knight of the Kitchen Sink (6)",2).
cost_symbol("Knight of the Kitchen Sink (6)",1,w).
cost_symbol("Knight of the Kitchen Sink (6)",2,w).
identity("Knight of the Kitchen Sink (6)",w).
printed("Knight of the Kitchen Sink (6)",type(artifact)).
printed("Knight of the Kitchen Sink (6)",type(creature)).
printed("Knight of the Kitchen Sink (6)",subtype(creature,"Cyborg")).
printed("Knight of the Kitchen Sink (6)",subtype(creature,"Knight")).
printed("Knight of the Kitchen Sink (6)",color(w)).
printed("Knight of the Kitchen Sink (6)",keyword("first strike")).
printed("Knight of the Kitchen Sink (6)",keyword("protection from watermarks")).
shield(keyword("protection from watermarks"),protection,unknown).

card("Knight of the Last Breath").
legal("Knight of the Last Breath").
printed_size("Knight of the Last Breath",4,4).
mana_value("Knight of the Last Breath",7).
cost_symbol("Knight of the Last Breath",1,w).
cost_symbol("Knight of the Last Breath",2,b).
identity("Knight of the Last Breath",w).
identity("Knight of the Last Breath",b).
printed("Knight of the Last Breath",type(creature)).
printed("Knight of the Last Breath",subtype(creature,"Giant")).
printed("Knight of the Last Breath",subtype(creature,"Knight")).
printed("Knight of the Last Breath",color(w)).
printed("Knight of the Last Breath",color(b)).
printed("Knight of the Last Breath",keyword("afterlife")).
printed("Knight of the Last Breath",ability(("Knight of the Last Breath",1))).
ability(("Knight of the Last Breath",1),activated).
cost(("Knight of the Last Breath",1),give(sacrifice,1,filter(except(except(battlefield(everyone),self),token),type(creature)))).
instruction(("Knight of the Last Breath",1),1,game,might(newcomers)).
triggers(keyword("afterlife"),dies(filter(self,anything))).
instruction(keyword("afterlife"),1,game,might(newcomers)).

card("Knight of the Mists").
legal("Knight of the Mists").
printed_size("Knight of the Mists",2,2).
mana_value("Knight of the Mists",3).
cost_symbol("Knight of the Mists",1,u).
identity("Knight of the Mists",u).
printed("Knight of the Mists",type(creature)).
printed("Knight of the Mists",subtype(creature,"Human")).
printed("Knight of the Mists",subtype(creature,"Knight")).
printed("Knight of the Mists",color(u)).
printed("Knight of the Mists",keyword("flanking")).
printed("Knight of the Mists",ability(("Knight of the Mists",1))).
ability(("Knight of the Mists",1),triggered).
targeted(("Knight of the Mists",1)).
triggers(("Knight of the Mists",1),enters(filter(self,anything))).
target(("Knight of the Mists",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Knight")))).
instruction(("Knight of the Mists",1),1,slot(1),might(presence)).
instruction(("Knight of the Mists",1),1,self,might(presence)).
instruction(("Knight of the Mists",1),1,game,might(cards)).

card("Knight of the New Coalition").
legal("Knight of the New Coalition").
printed_size("Knight of the New Coalition",2,2).
mana_value("Knight of the New Coalition",4).
cost_symbol("Knight of the New Coalition",1,w).
identity("Knight of the New Coalition",w).
printed("Knight of the New Coalition",type(creature)).
printed("Knight of the New Coalition",subtype(creature,"Human")).
printed("Knight of the New Coalition",subtype(creature,"Knight")).
printed("Knight of the New Coalition",color(w)).
printed("Knight of the New Coalition",keyword("vigilance")).
printed("Knight of the New Coalition",ability(("Knight of the New Coalition",1))).
ability(("Knight of the New Coalition",1),triggered).
triggers(("Knight of the New Coalition",1),enters(filter(self,anything))).
instruction(("Knight of the New Coalition",1),1,game,might(newcomers)).

card("Knight of the Pilgrim's Road").
legal("Knight of the Pilgrim's Road").
printed_size("Knight of the Pilgrim's Road",3,2).
mana_value("Knight of the Pilgrim's Road",3).
cost_symbol("Knight of the Pilgrim's Road",1,w).
identity("Knight of the Pilgrim's Road",w).
printed("Knight of the Pilgrim's Road",type(creature)).
printed("Knight of the Pilgrim's Road",subtype(creature,"Human")).
printed("Knight of the Pilgrim's Road",subtype(creature,"Knight")).
printed("Knight of the Pilgrim's Road",color(w)).
printed("Knight of the Pilgrim's Road",keyword("renown")).

card("Knight of the Reliquary").
legal("Knight of the Reliquary").
printed_size("Knight of the Reliquary",2,2).
mana_value("Knight of the Reliquary",3).
cost_symbol("Knight of the Reliquary",1,g).
cost_symbol("Knight of the Reliquary",2,w).
identity("Knight of the Reliquary",w).
identity("Knight of the Reliquary",g).
printed("Knight of the Reliquary",type(creature)).
printed("Knight of the Reliquary",subtype(creature,"Human")).
printed("Knight of the Reliquary",subtype(creature,"Knight")).
printed("Knight of the Reliquary",color(w)).
printed("Knight of the Reliquary",color(g)).
printed("Knight of the Reliquary",ability(("Knight of the Reliquary",1))).
ability(("Knight of the Reliquary",1),static).
continuous(("Knight of the Reliquary",1),1,filter(self,anything),always).
change(("Knight of the Reliquary",1),1,boost(count(filter(graveyard(you),type(land))),count(filter(graveyard(you),type(land))))).
printed("Knight of the Reliquary",ability(("Knight of the Reliquary",2))).
ability(("Knight of the Reliquary",2),activated).
tap_cost(("Knight of the Reliquary",2)).
cost(("Knight of the Reliquary",2),give(sacrifice,1,filter(battlefield(everyone),either(subtype(land,"Forest"),subtype(land,"Plains"))))).
instruction(("Knight of the Reliquary",2),1,future,might(anything)).

card("Knight of the Skyward Eye").
legal("Knight of the Skyward Eye").
printed_size("Knight of the Skyward Eye",2,2).
mana_value("Knight of the Skyward Eye",2).
cost_symbol("Knight of the Skyward Eye",1,w).
identity("Knight of the Skyward Eye",w).
identity("Knight of the Skyward Eye",g).
printed("Knight of the Skyward Eye",type(creature)).
printed("Knight of the Skyward Eye",subtype(creature,"Human")).
printed("Knight of the Skyward Eye",subtype(creature,"Knight")).
printed("Knight of the Skyward Eye",color(w)).
printed("Knight of the Skyward Eye",ability(("Knight of the Skyward Eye",1))).
ability(("Knight of the Skyward Eye",1),activated).
lasting(("Knight of the Skyward Eye",1)).
on_source(("Knight of the Skyward Eye",1)).
continuous(("Knight of the Skyward Eye",1),1,filter(target,anything),always).
change(("Knight of the Skyward Eye",1),1,boost(3,3)).
restriction(("Knight of the Skyward Eye",1),each_turn(1)).
instruction(("Knight of the Skyward Eye",1),1,self,boost(3,3)).

card("Knight of the Stampede").
legal("Knight of the Stampede").
printed_size("Knight of the Stampede",2,4).
mana_value("Knight of the Stampede",4).
cost_symbol("Knight of the Stampede",1,g).
identity("Knight of the Stampede",g).
printed("Knight of the Stampede",type(creature)).
printed("Knight of the Stampede",subtype(creature,"Human")).
printed("Knight of the Stampede",subtype(creature,"Knight")).
printed("Knight of the Stampede",color(g)).
printed("Knight of the Stampede",ability(("Knight of the Stampede",1))).
ability(("Knight of the Stampede",1),static).

card("Knight of the Tusk").
legal("Knight of the Tusk").
printed_size("Knight of the Tusk",3,7).
mana_value("Knight of the Tusk",6).
cost_symbol("Knight of the Tusk",1,w).
cost_symbol("Knight of the Tusk",2,w).
identity("Knight of the Tusk",w).
printed("Knight of the Tusk",type(creature)).
printed("Knight of the Tusk",subtype(creature,"Human")).
printed("Knight of the Tusk",subtype(creature,"Knight")).
printed("Knight of the Tusk",color(w)).
printed("Knight of the Tusk",keyword("vigilance")).

card("Knight of the White Orchid").
legal("Knight of the White Orchid").
printed_size("Knight of the White Orchid",2,2).
mana_value("Knight of the White Orchid",2).
cost_symbol("Knight of the White Orchid",1,w).
cost_symbol("Knight of the White Orchid",2,w).
identity("Knight of the White Orchid",w).
printed("Knight of the White Orchid",type(creature)).
printed("Knight of the White Orchid",subtype(creature,"Human")).
printed("Knight of the White Orchid",subtype(creature,"Knight")).
printed("Knight of the White Orchid",color(w)).
printed("Knight of the White Orchid",keyword("first strike")).
printed("Knight of the White Orchid",ability(("Knight of the White Orchid",1))).
ability(("Knight of the White Orchid",1),triggered).
triggers(("Knight of the White Orchid",1),enters(filter(self,anything))).
triggers_if(("Knight of the White Orchid",1),unknown).
instruction(("Knight of the White Orchid",1),1,game,might(newcomers)).
instruction(("Knight of the White Orchid",1),1,game,might(cards)).
instruction(("Knight of the White Orchid",1),1,game,might(life)).
instruction(("Knight of the White Orchid",1),1,all,might(counters)).

card("Knight of the Widget").
printed_size("Knight of the Widget",0,0).
mana_value("Knight of the Widget",3).
cost_symbol("Knight of the Widget",1,w).
identity("Knight of the Widget",w).
printed("Knight of the Widget",type(artifact)).
printed("Knight of the Widget",type(creature)).
printed("Knight of the Widget",subtype(creature,"Cyborg")).
printed("Knight of the Widget",subtype(creature,"Knight")).
printed("Knight of the Widget",color(w)).
printed("Knight of the Widget",keyword("vigilance")).
printed("Knight of the Widget",ability(("Knight of the Widget",1))).
ability(("Knight of the Widget",1),static).
unmodelled(("Knight of the Widget",1),size,filter(self,anything)).
frail("Knight of the Widget").

card("Knight of Valor").
legal("Knight of Valor").
printed_size("Knight of Valor",2,2).
mana_value("Knight of Valor",3).
cost_symbol("Knight of Valor",1,w).
identity("Knight of Valor",w).
printed("Knight of Valor",type(creature)).
printed("Knight of Valor",subtype(creature,"Human")).
printed("Knight of Valor",subtype(creature,"Knight")).
printed("Knight of Valor",color(w)).
printed("Knight of Valor",keyword("flanking")).
printed("Knight of Valor",ability(("Knight of Valor",1))).
ability(("Knight of Valor",1),activated).
lasting(("Knight of Valor",1)).
unmodelled(("Knight of Valor",1),size,filter(battlefield(everyone),both(type(creature),non(keyword("flanking"))))).
restriction(("Knight of Valor",1),each_turn(1)).
instruction(("Knight of Valor",1),1,all,might(brief(size))).
instruction(("Knight of Valor",1),1,all,might(presence)).

card("Knight of Wundagore").
printed_size("Knight of Wundagore",2,1).
mana_value("Knight of Wundagore",2).
cost_symbol("Knight of Wundagore",1,g).
identity("Knight of Wundagore",g).
printed("Knight of Wundagore",type(creature)).
printed("Knight of Wundagore",subtype(creature,"Cat")).
printed("Knight of Wundagore",subtype(creature,"Knight")).
printed("Knight of Wundagore",subtype(creature,"Villain")).
printed("Knight of Wundagore",color(g)).
printed("Knight of Wundagore",keyword("trample")).
printed("Knight of Wundagore",ability(("Knight of Wundagore",1))).
ability(("Knight of Wundagore",1),triggered).
may_trigger(("Knight of Wundagore",1),gets_counters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Knight of Wundagore",1),1,self,put("+1/+1",1)).

card("Knight Paladin").
legal("Knight Paladin").
printed_size("Knight Paladin",6,6).
mana_value("Knight Paladin",5).
printed("Knight Paladin",type(artifact)).
printed("Knight Paladin",subtype(artifact,"Vehicle")).
printed("Knight Paladin",keyword("trample")).
printed("Knight Paladin",keyword("crew")).
printed("Knight Paladin",ability(("Knight Paladin",1))).
ability(("Knight Paladin",1),triggered).
triggers(("Knight Paladin",1),enters(filter(self,anything))).
instruction(("Knight Paladin",1),1,players(opponents),damage(4)).
printed("Knight Paladin",ability(("Knight Paladin",2))).
ability(("Knight Paladin",2),activated).
lasting(("Knight Paladin",2)).
on_source(("Knight Paladin",2)).
continuous(("Knight Paladin",2),1,filter(target,anything),always).
change(("Knight Paladin",2),1,add(type(artifact))).
change(("Knight Paladin",2),1,add(type(creature))).
cost(("Knight Paladin",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Knight Paladin",2),1,self,begin(turn)).
instruction(("Knight Paladin",2),1,self,otherwise(brief(traits))).
instruction(("Knight Paladin",2),1,self,otherwise(brief(size))).
instruction(("Knight Paladin",2),1,self,otherwise(presence)).
instruction(("Knight Paladin",2),1,self,otherwise(counters)).

card("Knight Rampager").
legal("Knight Rampager").
printed_size("Knight Rampager",6,5).
mana_value("Knight Rampager",5).
cost_symbol("Knight Rampager",1,r).
identity("Knight Rampager",r).
printed("Knight Rampager",type(artifact)).
printed("Knight Rampager",type(creature)).
printed("Knight Rampager",subtype(creature,"Knight")).
printed("Knight Rampager",color(r)).
printed("Knight Rampager",keyword("trample")).
printed("Knight Rampager",ability(("Knight Rampager",1))).
ability(("Knight Rampager",1),triggered).
may_trigger(("Knight Rampager",1),turn_ends(you)).
printed("Knight Rampager",ability(("Knight Rampager",2))).
ability(("Knight Rampager",2),triggered).
targeted(("Knight Rampager",2)).
triggers(("Knight Rampager",2),dies(filter(self,anything))).
target(("Knight Rampager",2),1,1,1,roughly(player(opponents))).
instruction(("Knight Rampager",2),1,slot(1),might(damage)).
instruction(("Knight Rampager",2),1,game,might(life)).

card("Knight Watch").
legal("Knight Watch").
mana_value("Knight Watch",5).
cost_symbol("Knight Watch",1,w).
identity("Knight Watch",w).
printed("Knight Watch",type(sorcery)).
printed("Knight Watch",color(w)).
printed("Knight Watch",ability(("Knight Watch",1))).
ability(("Knight Watch",1),spell).
instruction(("Knight Watch",1),1,game,might(newcomers)).

card("Knighted Myr").
legal("Knighted Myr").
printed_size("Knighted Myr",2,2).
mana_value("Knighted Myr",3).
cost_symbol("Knighted Myr",1,w).
identity("Knighted Myr",w).
printed("Knighted Myr",type(artifact)).
printed("Knighted Myr",type(creature)).
printed("Knighted Myr",subtype(creature,"Myr")).
printed("Knighted Myr",subtype(creature,"Knight")).
printed("Knighted Myr",color(w)).
printed("Knighted Myr",ability(("Knighted Myr",1))).
ability(("Knighted Myr",1),activated).
instruction(("Knighted Myr",1),1,self,might(counters)).
printed("Knighted Myr",ability(("Knighted Myr",2))).
ability(("Knighted Myr",2),triggered).
lasting(("Knighted Myr",2)).
continuous(("Knighted Myr",2),1,filter(target,anything),always).
change(("Knighted Myr",2),1,add(keyword("double strike"))).
may_trigger(("Knighted Myr",2),gets_counters(filter(self,anything))).
instruction(("Knighted Myr",2),1,self,grant("double strike")).

card("Knightfisher").
legal("Knightfisher").
printed_size("Knightfisher",4,5).
mana_value("Knightfisher",5).
cost_symbol("Knightfisher",1,u).
cost_symbol("Knightfisher",2,u).
identity("Knightfisher",u).
printed("Knightfisher",type(creature)).
printed("Knightfisher",subtype(creature,"Bird")).
printed("Knightfisher",subtype(creature,"Knight")).
printed("Knightfisher",color(u)).
printed("Knightfisher",keyword("flying")).
printed("Knightfisher",ability(("Knightfisher",1))).
ability(("Knightfisher",1),triggered).
triggers(("Knightfisher",1),enters(filter(except(except(battlefield(you),self),token),subtype(creature,"Bird")))).
instruction(("Knightfisher",1),1,game,might(newcomers)).

card("Knighthood").
legal("Knighthood").
mana_value("Knighthood",3).
cost_symbol("Knighthood",1,w).
identity("Knighthood",w).
printed("Knighthood",type(enchantment)).
printed("Knighthood",color(w)).
printed("Knighthood",ability(("Knighthood",1))).
ability(("Knighthood",1),static).
continuous(("Knighthood",1),1,filter(battlefield(you),type(creature)),always).
change(("Knighthood",1),1,add(keyword("first strike"))).

card("Knightly Valor").
legal("Knightly Valor").
mana_value("Knightly Valor",5).
cost_symbol("Knightly Valor",1,w).
identity("Knightly Valor",w).
printed("Knightly Valor",type(enchantment)).
printed("Knightly Valor",subtype(enchantment,"Aura")).
printed("Knightly Valor",color(w)).
printed("Knightly Valor",keyword("enchant")).
printed("Knightly Valor",ability(("Knightly Valor",1))).
ability(("Knightly Valor",1),static).
enchants(("Knightly Valor",1)).
target(("Knightly Valor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Knightly Valor",ability(("Knightly Valor",2))).
ability(("Knightly Valor",2),triggered).
triggers(("Knightly Valor",2),enters(filter(self,anything))).
instruction(("Knightly Valor",2),1,game,might(newcomers)).
printed("Knightly Valor",ability(("Knightly Valor",3))).
ability(("Knightly Valor",3),static).
continuous(("Knightly Valor",3),1,filter(attached,anything),always).
change(("Knightly Valor",3),1,boost(2,2)).
change(("Knightly Valor",3),1,add(keyword("vigilance"))).

card("Knights' Charge").
legal("Knights' Charge").
mana_value("Knights' Charge",3).
cost_symbol("Knights' Charge",1,w).
cost_symbol("Knights' Charge",2,b).
identity("Knights' Charge",w).
identity("Knights' Charge",b).
printed("Knights' Charge",type(enchantment)).
printed("Knights' Charge",color(w)).
printed("Knights' Charge",color(b)).
printed("Knights' Charge",ability(("Knights' Charge",1))).
ability(("Knights' Charge",1),triggered).
printed("Knights' Charge",ability(("Knights' Charge",2))).
ability(("Knights' Charge",2),activated).
cost(("Knights' Charge",2),give(sacrifice,1,filter(self,anything))).
instruction(("Knights' Charge",2),1,future,might(anything)).

card("Knights of Dol Amroth").
legal("Knights of Dol Amroth").
printed_size("Knights of Dol Amroth",3,3).
mana_value("Knights of Dol Amroth",4).
cost_symbol("Knights of Dol Amroth",1,u).
identity("Knights of Dol Amroth",u).
printed("Knights of Dol Amroth",type(creature)).
printed("Knights of Dol Amroth",subtype(creature,"Human")).
printed("Knights of Dol Amroth",subtype(creature,"Knight")).
printed("Knights of Dol Amroth",color(u)).
printed("Knights of Dol Amroth",ability(("Knights of Dol Amroth",1))).
ability(("Knights of Dol Amroth",1),triggered).
may_trigger(("Knights of Dol Amroth",1),drawing).
instruction(("Knights of Dol Amroth",1),1,self,put("+1/+1",1)).

card("Knights of the Black Rose").
legal("Knights of the Black Rose").
printed_size("Knights of the Black Rose",4,4).
mana_value("Knights of the Black Rose",5).
cost_symbol("Knights of the Black Rose",1,w).
cost_symbol("Knights of the Black Rose",2,b).
identity("Knights of the Black Rose",w).
identity("Knights of the Black Rose",b).
printed("Knights of the Black Rose",type(creature)).
printed("Knights of the Black Rose",subtype(creature,"Human")).
printed("Knights of the Black Rose",subtype(creature,"Knight")).
printed("Knights of the Black Rose",color(w)).
printed("Knights of the Black Rose",color(b)).
printed("Knights of the Black Rose",ability(("Knights of the Black Rose",1))).
ability(("Knights of the Black Rose",1),triggered).
triggers(("Knights of the Black Rose",1),enters(filter(self,anything))).
instruction(("Knights of the Black Rose",1),1,game,might(life)).
printed("Knights of the Black Rose",ability(("Knights of the Black Rose",2))).
ability(("Knights of the Black Rose",2),triggered).
may_trigger(("Knights of the Black Rose",2),state(unknown)).
triggers_if(("Knights of the Black Rose",2),unknown).
instruction(("Knights of the Black Rose",2),1,game,might(life)).
instruction(("Knights of the Black Rose",2),2,players(you),gain_life(2)).

card("Knights of Thorn").
legal("Knights of Thorn").
printed_size("Knights of Thorn",2,2).
mana_value("Knights of Thorn",4).
cost_symbol("Knights of Thorn",1,w).
identity("Knights of Thorn",w).
printed("Knights of Thorn",type(creature)).
printed("Knights of Thorn",subtype(creature,"Human")).
printed("Knights of Thorn",subtype(creature,"Knight")).
printed("Knights of Thorn",color(w)).
printed("Knights of Thorn",keyword("protection from red")).
printed("Knights of Thorn",keyword("banding")).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Knight's Pledge").
legal("Knight's Pledge").
mana_value("Knight's Pledge",2).
cost_symbol("Knight's Pledge",1,w).
identity("Knight's Pledge",w).
printed("Knight's Pledge",type(enchantment)).
printed("Knight's Pledge",subtype(enchantment,"Aura")).
printed("Knight's Pledge",color(w)).
printed("Knight's Pledge",keyword("enchant")).
printed("Knight's Pledge",ability(("Knight's Pledge",1))).
ability(("Knight's Pledge",1),static).
enchants(("Knight's Pledge",1)).
target(("Knight's Pledge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Knight's Pledge",ability(("Knight's Pledge",2))).
ability(("Knight's Pledge",2),static).
continuous(("Knight's Pledge",2),1,filter(attached,anything),always).
change(("Knight's Pledge",2),1,boost(2,2)).

card("Knockout Blow").
legal("Knockout Blow").
mana_value("Knockout Blow",3).
cost_symbol("Knockout Blow",1,w).
identity("Knockout Blow",w).
printed("Knockout Blow",type(instant)).
printed("Knockout Blow",color(w)).
printed("Knockout Blow",ability(("Knockout Blow",1))).
ability(("Knockout Blow",1),spell).
targeted(("Knockout Blow",1)).
target(("Knockout Blow",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Knockout Blow",1),1,slot(1),damage(4)).
instruction(("Knockout Blow",1),2,players(you),gain_life(2)).

card("Knockout Maneuver").
legal("Knockout Maneuver").
mana_value("Knockout Maneuver",3).
cost_symbol("Knockout Maneuver",1,g).
identity("Knockout Maneuver",g).
printed("Knockout Maneuver",type(sorcery)).
printed("Knockout Maneuver",color(g)).
printed("Knockout Maneuver",ability(("Knockout Maneuver",1))).
ability(("Knockout Maneuver",1),spell).
targeted(("Knockout Maneuver",1)).
target(("Knockout Maneuver",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Knockout Maneuver",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Knockout Maneuver",1),1,slot(1),might(counters)).
instruction(("Knockout Maneuver",1),1,slot(2),might(counters)).
instruction(("Knockout Maneuver",1),1,slot(1),might(damage)).
instruction(("Knockout Maneuver",1),1,slot(2),might(damage)).
instruction(("Knockout Maneuver",1),1,game,might(life)).

card("Knollspine Dragon").
legal("Knollspine Dragon").
printed_size("Knollspine Dragon",7,5).
mana_value("Knollspine Dragon",7).
cost_symbol("Knollspine Dragon",1,r).
cost_symbol("Knollspine Dragon",2,r).
identity("Knollspine Dragon",r).
printed("Knollspine Dragon",type(creature)).
printed("Knollspine Dragon",subtype(creature,"Dragon")).
printed("Knollspine Dragon",color(r)).
printed("Knollspine Dragon",keyword("flying")).
printed("Knollspine Dragon",ability(("Knollspine Dragon",1))).
ability(("Knollspine Dragon",1),triggered).
targeted(("Knollspine Dragon",1)).
triggers(("Knollspine Dragon",1),enters(filter(self,anything))).
target(("Knollspine Dragon",1),1,1,1,player(opponents)).
instruction(("Knollspine Dragon",1),1,game,might(cards)).

card("Knollspine Invocation").
legal("Knollspine Invocation").
mana_value("Knollspine Invocation",3).
cost_symbol("Knollspine Invocation",1,r).
cost_symbol("Knollspine Invocation",2,r).
identity("Knollspine Invocation",r).
printed("Knollspine Invocation",type(enchantment)).
printed("Knollspine Invocation",color(r)).
printed("Knollspine Invocation",ability(("Knollspine Invocation",1))).
ability(("Knollspine Invocation",1),activated).
targeted(("Knollspine Invocation",1)).
cost(("Knollspine Invocation",1),x).
cost(("Knollspine Invocation",1),unknown).
target(("Knollspine Invocation",1),1,1,1,any).
instruction(("Knollspine Invocation",1),1,slot(1),damage(x)).

card("Knotvine Mystic").
legal("Knotvine Mystic").
printed_size("Knotvine Mystic",2,2).
mana_value("Knotvine Mystic",3).
cost_symbol("Knotvine Mystic",1,r).
cost_symbol("Knotvine Mystic",2,g).
cost_symbol("Knotvine Mystic",3,w).
identity("Knotvine Mystic",w).
identity("Knotvine Mystic",r).
identity("Knotvine Mystic",g).
printed("Knotvine Mystic",type(creature)).
printed("Knotvine Mystic",subtype(creature,"Elf")).
printed("Knotvine Mystic",subtype(creature,"Druid")).
printed("Knotvine Mystic",color(w)).
printed("Knotvine Mystic",color(r)).
printed("Knotvine Mystic",color(g)).
printed("Knotvine Mystic",ability(("Knotvine Mystic",1))).
ability(("Knotvine Mystic",1),activated).
tap_cost(("Knotvine Mystic",1)).
adds(("Knotvine Mystic",1),plus(plus(mana(r,1),mana(g,1)),mana(w,1))).
instruction(("Knotvine Mystic",1),1,game,might(mana)).

card("Knotvine Paladin").
legal("Knotvine Paladin").
printed_size("Knotvine Paladin",2,2).
mana_value("Knotvine Paladin",2).
cost_symbol("Knotvine Paladin",1,g).
cost_symbol("Knotvine Paladin",2,w).
identity("Knotvine Paladin",w).
identity("Knotvine Paladin",g).
printed("Knotvine Paladin",type(creature)).
printed("Knotvine Paladin",subtype(creature,"Human")).
printed("Knotvine Paladin",subtype(creature,"Knight")).
printed("Knotvine Paladin",color(w)).
printed("Knotvine Paladin",color(g)).
printed("Knotvine Paladin",ability(("Knotvine Paladin",1))).
ability(("Knotvine Paladin",1),triggered).
lasting(("Knotvine Paladin",1)).
on_source(("Knotvine Paladin",1)).
unmodelled(("Knotvine Paladin",1),size,filter(target,anything)).

card("Know Evil").
printed("Know Evil",type(scheme)).
printed("Know Evil",ability(("Know Evil",1))).
ability(("Know Evil",1),triggered).
targeted(("Know Evil",1)).

card("Know Naught but Fire").
printed("Know Naught but Fire",type(scheme)).
printed("Know Naught but Fire",ability(("Know Naught but Fire",1))).
ability(("Know Naught but Fire",1),triggered).

card("Knowing").
mana_value("Knowing",5).
cost_symbol("Knowing",1,u).
cost_symbol("Knowing",2,u).
identity("Knowing",u).
identity("Knowing",r).
printed("Knowing",type(sorcery)).
printed("Knowing",color(u)).
printed("Knowing",ability(("Knowing",1))).
ability(("Knowing",1),spell).
instruction(("Knowing",1),1,game,draw).
face_of("Knowing","Knowing // Half the Battle",1).

card("Knowing // Half the Battle").
mana_value("Knowing // Half the Battle",8).
cost_symbol("Knowing // Half the Battle",1,u).
cost_symbol("Knowing // Half the Battle",2,u).
cost_symbol("Knowing // Half the Battle",3,r).
identity("Knowing // Half the Battle",u).
identity("Knowing // Half the Battle",r).
printed("Knowing // Half the Battle",type(sorcery)).
printed("Knowing // Half the Battle",color(u)).
printed("Knowing // Half the Battle",color(r)).

card("Knowledge and Power").
legal("Knowledge and Power").
mana_value("Knowledge and Power",5).
cost_symbol("Knowledge and Power",1,r).
identity("Knowledge and Power",r).
printed("Knowledge and Power",type(enchantment)).
printed("Knowledge and Power",color(r)).
printed("Knowledge and Power",ability(("Knowledge and Power",1))).
ability(("Knowledge and Power",1),triggered).
targeted(("Knowledge and Power",1)).
may_trigger(("Knowledge and Power",1),effect).
target(("Knowledge and Power",1),1,1,1,any).
instruction(("Knowledge and Power",1),1,slot(1),might(damage)).
instruction(("Knowledge and Power",1),1,game,might(life)).

card("Knowledge Exploitation").
legal("Knowledge Exploitation").
mana_value("Knowledge Exploitation",7).
cost_symbol("Knowledge Exploitation",1,u).
cost_symbol("Knowledge Exploitation",2,u).
identity("Knowledge Exploitation",u).
printed("Knowledge Exploitation",type(kindred)).
printed("Knowledge Exploitation",type(sorcery)).
printed("Knowledge Exploitation",subtype(creature,"Rogue")).
printed("Knowledge Exploitation",color(u)).
printed("Knowledge Exploitation",keyword("prowl")).
printed("Knowledge Exploitation",ability(("Knowledge Exploitation",1))).
ability(("Knowledge Exploitation",1),spell).
targeted(("Knowledge Exploitation",1)).
target(("Knowledge Exploitation",1),1,1,1,player(opponents)).
instruction(("Knowledge Exploitation",1),1,future,might(anything)).

card("Knowledge Is Power").
legal("Knowledge Is Power").
mana_value("Knowledge Is Power",5).
cost_symbol("Knowledge Is Power",1,w).
cost_symbol("Knowledge Is Power",2,u).
identity("Knowledge Is Power",w).
identity("Knowledge Is Power",u).
printed("Knowledge Is Power",type(enchantment)).
printed("Knowledge Is Power",color(w)).
printed("Knowledge Is Power",color(u)).
printed("Knowledge Is Power",ability(("Knowledge Is Power",1))).
ability(("Knowledge Is Power",1),static).
continuous(("Knowledge Is Power",1),1,filter(battlefield(you),type(creature)),always).
change(("Knowledge Is Power",1),1,boost(stat(you,"cards_drawn"),stat(you,"cards_drawn"))).

card("Knowledge Pool").
legal("Knowledge Pool").
mana_value("Knowledge Pool",6).
printed("Knowledge Pool",type(artifact)).
printed("Knowledge Pool",ability(("Knowledge Pool",1))).
ability(("Knowledge Pool",1),triggered).
triggers(("Knowledge Pool",1),enters(filter(self,anything))).
instruction(("Knowledge Pool",1),1,game,might(cards)).
printed("Knowledge Pool",ability(("Knowledge Pool",2))).
ability(("Knowledge Pool",2),triggered).
may_trigger(("Knowledge Pool",2),cast(everyone,filter(self,anything))).
instruction(("Knowledge Pool",2),1,future,might(anything)).

card("Knowledge Seeker").
printed_size("Knowledge Seeker",2,1).
mana_value("Knowledge Seeker",2).
cost_symbol("Knowledge Seeker",1,u).
identity("Knowledge Seeker",u).
printed("Knowledge Seeker",type(creature)).
printed("Knowledge Seeker",subtype(creature,"Fox")).
printed("Knowledge Seeker",subtype(creature,"Spirit")).
printed("Knowledge Seeker",color(u)).
printed("Knowledge Seeker",keyword("vigilance")).
printed("Knowledge Seeker",ability(("Knowledge Seeker",1))).
ability(("Knowledge Seeker",1),triggered).
may_trigger(("Knowledge Seeker",1),drawing).
instruction(("Knowledge Seeker",1),1,self,put("+1/+1",1)).
printed("Knowledge Seeker",ability(("Knowledge Seeker",2))).
ability(("Knowledge Seeker",2),triggered).
triggers(("Knowledge Seeker",2),dies(filter(self,anything))).
instruction(("Knowledge Seeker",2),1,game,might(newcomers)).

card("Knowledge Vault").
legal("Knowledge Vault").
mana_value("Knowledge Vault",4).
printed("Knowledge Vault",type(artifact)).
printed("Knowledge Vault",ability(("Knowledge Vault",1))).
ability(("Knowledge Vault",1),activated).
tap_cost(("Knowledge Vault",1)).
instruction(("Knowledge Vault",1),1,game,might(cards)).
printed("Knowledge Vault",ability(("Knowledge Vault",2))).
ability(("Knowledge Vault",2),activated).
instruction(("Knowledge Vault",2),1,self,move(sacrifice)).
instruction(("Knowledge Vault",2),2,self,might(presence)).
instruction(("Knowledge Vault",2),2,game,might(cards)).
printed("Knowledge Vault",ability(("Knowledge Vault",3))).
ability(("Knowledge Vault",3),triggered).
triggers(("Knowledge Vault",3),leaves(filter(self,anything))).
instruction(("Knowledge Vault",3),1,game,might(cards)).

card("Knucklebone Witch").
legal("Knucklebone Witch").
printed_size("Knucklebone Witch",1,1).
mana_value("Knucklebone Witch",1).
cost_symbol("Knucklebone Witch",1,b).
identity("Knucklebone Witch",b).
printed("Knucklebone Witch",type(creature)).
printed("Knucklebone Witch",subtype(creature,"Goblin")).
printed("Knucklebone Witch",subtype(creature,"Shaman")).
printed("Knucklebone Witch",color(b)).
printed("Knucklebone Witch",ability(("Knucklebone Witch",1))).
ability(("Knucklebone Witch",1),triggered).
triggers(("Knucklebone Witch",1),dies(filter(battlefield(you),subtype(creature,"Goblin")))).
instruction(("Knucklebone Witch",1),1,self,might(counters)).

card("Knuckles the Echidna").
printed_size("Knuckles the Echidna",2,4).
mana_value("Knuckles the Echidna",4).
cost_symbol("Knuckles the Echidna",1,r).
cost_symbol("Knuckles the Echidna",2,r).
identity("Knuckles the Echidna",r).
printed("Knuckles the Echidna",supertype(legendary)).
printed("Knuckles the Echidna",type(creature)).
printed("Knuckles the Echidna",subtype(creature,"Echidna")).
printed("Knuckles the Echidna",subtype(creature,"Warrior")).
printed("Knuckles the Echidna",color(r)).
printed("Knuckles the Echidna",keyword("double strike")).
printed("Knuckles the Echidna",keyword("trample")).
printed("Knuckles the Echidna",keyword("haste")).
printed("Knuckles the Echidna",ability(("Knuckles the Echidna",1))).
ability(("Knuckles the Echidna",1),triggered).
printed("Knuckles the Echidna",ability(("Knuckles the Echidna",2))).
ability(("Knuckles the Echidna",2),triggered).
may_trigger(("Knuckles the Echidna",2),turn_begins(you)).
triggers_if(("Knuckles the Echidna",2),at_least(count(filter(battlefield(you),type(artifact))),30)).
instruction(("Knuckles the Echidna",2),1,game,might(rules)).

