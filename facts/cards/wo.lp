% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Woe Strider").
legal("Woe Strider").
printed_size("Woe Strider",3,2).
mana_value("Woe Strider",3).
cost_symbol("Woe Strider",1,b).
identity("Woe Strider",b).
printed("Woe Strider",type(creature)).
printed("Woe Strider",subtype(creature,"Horror")).
printed("Woe Strider",color(b)).
printed("Woe Strider",keyword("escape")).
printed("Woe Strider",ability(("Woe Strider",1))).
ability(("Woe Strider",1),triggered).
triggers(("Woe Strider",1),enters(filter(self,anything))).
instruction(("Woe Strider",1),1,game,might(newcomers)).
printed("Woe Strider",ability(("Woe Strider",2))).
ability(("Woe Strider",2),activated).
cost(("Woe Strider",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
printed("Woe Strider",ability(("Woe Strider",3))).
ability(("Woe Strider",3),static).

card("Woebearer").
legal("Woebearer").
printed_size("Woebearer",2,3).
mana_value("Woebearer",5).
cost_symbol("Woebearer",1,b).
identity("Woebearer",b).
printed("Woebearer",type(creature)).
printed("Woebearer",subtype(creature,"Zombie")).
printed("Woebearer",color(b)).
printed("Woebearer",keyword("fear")).
printed("Woebearer",ability(("Woebearer",1))).
ability(("Woebearer",1),triggered).
targeted(("Woebearer",1)).

card("Woebringer Demon").
legal("Woebringer Demon").
printed_size("Woebringer Demon",4,4).
mana_value("Woebringer Demon",5).
cost_symbol("Woebringer Demon",1,b).
cost_symbol("Woebringer Demon",2,b).
identity("Woebringer Demon",b).
printed("Woebringer Demon",type(creature)).
printed("Woebringer Demon",subtype(creature,"Demon")).
printed("Woebringer Demon",color(b)).
printed("Woebringer Demon",keyword("flying")).
printed("Woebringer Demon",ability(("Woebringer Demon",1))).
ability(("Woebringer Demon",1),triggered).
may_trigger(("Woebringer Demon",1),turn_begins(everyone)).
instruction(("Woebringer Demon",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Woebringer Demon",1),1,game,might(cards)).
instruction(("Woebringer Demon",1),1,self,might(presence)).

card("Woeleecher").
legal("Woeleecher").
printed_size("Woeleecher",3,5).
mana_value("Woeleecher",6).
cost_symbol("Woeleecher",1,w).
identity("Woeleecher",w).
printed("Woeleecher",type(creature)).
printed("Woeleecher",subtype(creature,"Elemental")).
printed("Woeleecher",color(w)).
printed("Woeleecher",ability(("Woeleecher",1))).
ability(("Woeleecher",1),activated).
tap_cost(("Woeleecher",1)).
targeted(("Woeleecher",1)).
target(("Woeleecher",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Woeleecher",1),1,slot(1),might(counters)).
instruction(("Woeleecher",1),1,slot(1),might(presence)).
instruction(("Woeleecher",1),1,game,might(life)).

card("Wojek Apothecary").
legal("Wojek Apothecary").
printed_size("Wojek Apothecary",1,1).
mana_value("Wojek Apothecary",4).
cost_symbol("Wojek Apothecary",1,w).
cost_symbol("Wojek Apothecary",2,w).
identity("Wojek Apothecary",w).
printed("Wojek Apothecary",type(creature)).
printed("Wojek Apothecary",subtype(creature,"Human")).
printed("Wojek Apothecary",subtype(creature,"Cleric")).
printed("Wojek Apothecary",color(w)).
printed("Wojek Apothecary",ability(("Wojek Apothecary",1))).
ability(("Wojek Apothecary",1),activated).
tap_cost(("Wojek Apothecary",1)).
targeted(("Wojek Apothecary",1)).
target(("Wojek Apothecary",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wojek Apothecary",1),1,future,might(shield)).

card("Wojek Bodyguard").
legal("Wojek Bodyguard").
printed_size("Wojek Bodyguard",3,3).
mana_value("Wojek Bodyguard",3).
cost_symbol("Wojek Bodyguard",1,r).
identity("Wojek Bodyguard",r).
printed("Wojek Bodyguard",type(creature)).
printed("Wojek Bodyguard",subtype(creature,"Human")).
printed("Wojek Bodyguard",subtype(creature,"Soldier")).
printed("Wojek Bodyguard",color(r)).
printed("Wojek Bodyguard",keyword("mentor")).
printed("Wojek Bodyguard",ability(("Wojek Bodyguard",1))).
ability(("Wojek Bodyguard",1),static).

card("Wojek Embermage").
legal("Wojek Embermage").
printed_size("Wojek Embermage",1,2).
mana_value("Wojek Embermage",4).
cost_symbol("Wojek Embermage",1,r).
identity("Wojek Embermage",r).
printed("Wojek Embermage",type(creature)).
printed("Wojek Embermage",subtype(creature,"Human")).
printed("Wojek Embermage",subtype(creature,"Wizard")).
printed("Wojek Embermage",color(r)).
printed("Wojek Embermage",ability(("Wojek Embermage",1))).
ability(("Wojek Embermage",1),activated).
tap_cost(("Wojek Embermage",1)).
targeted(("Wojek Embermage",1)).
target(("Wojek Embermage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wojek Embermage",1),1,all,might(damage)).
instruction(("Wojek Embermage",1),1,game,might(life)).

card("Wojek Halberdiers").
legal("Wojek Halberdiers").
printed_size("Wojek Halberdiers",3,2).
mana_value("Wojek Halberdiers",2).
cost_symbol("Wojek Halberdiers",1,r).
cost_symbol("Wojek Halberdiers",2,w).
identity("Wojek Halberdiers",w).
identity("Wojek Halberdiers",r).
printed("Wojek Halberdiers",type(creature)).
printed("Wojek Halberdiers",subtype(creature,"Human")).
printed("Wojek Halberdiers",subtype(creature,"Soldier")).
printed("Wojek Halberdiers",color(w)).
printed("Wojek Halberdiers",color(r)).
printed("Wojek Halberdiers",ability(("Wojek Halberdiers",1))).
ability(("Wojek Halberdiers",1),triggered).
lasting(("Wojek Halberdiers",1)).
on_source(("Wojek Halberdiers",1)).
continuous(("Wojek Halberdiers",1),1,filter(target,anything),always).
change(("Wojek Halberdiers",1),1,add(keyword("first strike"))).

card("Wojek Investigator").
legal("Wojek Investigator").
printed_size("Wojek Investigator",2,4).
mana_value("Wojek Investigator",3).
cost_symbol("Wojek Investigator",1,w).
identity("Wojek Investigator",w).
printed("Wojek Investigator",type(creature)).
printed("Wojek Investigator",subtype(creature,"Angel")).
printed("Wojek Investigator",subtype(creature,"Detective")).
printed("Wojek Investigator",color(w)).
printed("Wojek Investigator",keyword("flying")).
printed("Wojek Investigator",keyword("vigilance")).
printed("Wojek Investigator",ability(("Wojek Investigator",1))).
ability(("Wojek Investigator",1),triggered).
may_trigger(("Wojek Investigator",1),turn_begins(you)).
instruction(("Wojek Investigator",1),1,game,might(newcomers)).

card("Wojek Siren").
legal("Wojek Siren").
mana_value("Wojek Siren",1).
cost_symbol("Wojek Siren",1,w).
identity("Wojek Siren",w).
printed("Wojek Siren",type(instant)).
printed("Wojek Siren",color(w)).
printed("Wojek Siren",ability(("Wojek Siren",1))).
ability(("Wojek Siren",1),spell).
targeted(("Wojek Siren",1)).
lasting(("Wojek Siren",1)).
unmodelled(("Wojek Siren",1),size,filter(battlefield(everyone),anything)).
target(("Wojek Siren",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wojek Siren",1),1,all,might(brief(size))).

card("Wolf").
token_card("Wolf").
printed("Wolf",type(creature)).
printed("Wolf",subtype(creature,"Wolf")).
variant("Wolf","Wolf (2/2 green)").
variant("Wolf","Wolf (3/2 red)").
variant("Wolf","Wolf (1/1 black)").
variant("Wolf","Wolf (2/2 black green)").
printed("Wolf",ability(("Wolf",0))).
ability(("Wolf",0),static).
unmodelled(("Wolf",0),colors,filter(self,anything)).
unmodelled(("Wolf",0),keyword("deathtouch"),filter(self,anything)).
unmodelled(("Wolf",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Wolf",0),size,filter(self,anything)).

card("Wolf (1/1 black)").
true_name("Wolf (1/1 black)","Wolf").
token_card("Wolf (1/1 black)").
printed_size("Wolf (1/1 black)",1,1).
printed("Wolf (1/1 black)",type(creature)).
printed("Wolf (1/1 black)",subtype(creature,"Wolf")).
printed("Wolf (1/1 black)",color(b)).
printed("Wolf (1/1 black)",keyword("deathtouch")).

card("Wolf (2/2 black green)").
true_name("Wolf (2/2 black green)","Wolf").
token_card("Wolf (2/2 black green)").
printed_size("Wolf (2/2 black green)",2,2).
printed("Wolf (2/2 black green)",type(creature)).
printed("Wolf (2/2 black green)",subtype(creature,"Wolf")).
printed("Wolf (2/2 black green)",color(b)).
printed("Wolf (2/2 black green)",color(g)).
printed("Wolf (2/2 black green)",ability(("Wolf (2/2 black green)",1))).
ability(("Wolf (2/2 black green)",1),triggered).
triggers(("Wolf (2/2 black green)",1),dies(filter(self,anything))).
instruction(("Wolf (2/2 black green)",1),1,each(filter(battlefield(you),subtype(planeswalker,"Garruk"))),put("loyalty",1)).

card("Wolf (2/2 green)").
true_name("Wolf (2/2 green)","Wolf").
token_card("Wolf (2/2 green)").
printed_size("Wolf (2/2 green)",2,2).
printed("Wolf (2/2 green)",type(creature)).
printed("Wolf (2/2 green)",subtype(creature,"Wolf")).
printed("Wolf (2/2 green)",color(g)).

card("Wolf (3/2 red)").
true_name("Wolf (3/2 red)","Wolf").
token_card("Wolf (3/2 red)").
printed_size("Wolf (3/2 red)",3,2).
printed("Wolf (3/2 red)",type(creature)).
printed("Wolf (3/2 red)",subtype(creature,"Wolf")).
printed("Wolf (3/2 red)",color(r)).

card("Wolf Cove Villager").
printed_size("Wolf Cove Villager",2,2).
mana_value("Wolf Cove Villager",1).
cost_symbol("Wolf Cove Villager",1,w).
identity("Wolf Cove Villager",w).
printed("Wolf Cove Villager",type(creature)).
printed("Wolf Cove Villager",subtype(creature,"Human")).
printed("Wolf Cove Villager",subtype(creature,"Peasant")).
printed("Wolf Cove Villager",color(w)).
printed("Wolf Cove Villager",ability(("Wolf Cove Villager",1))).
ability(("Wolf Cove Villager",1),static).
on_entering(("Wolf Cove Villager",1)).
instruction(("Wolf Cove Villager",1),1,self,tap).

card("Wolf in _____ Clothing").
legal("Wolf in _____ Clothing").
printed_size("Wolf in _____ Clothing",2,3).
mana_value("Wolf in _____ Clothing",4).
cost_symbol("Wolf in _____ Clothing",1,b).
identity("Wolf in _____ Clothing",b).
printed("Wolf in _____ Clothing",type(creature)).
printed("Wolf in _____ Clothing",subtype(creature,"Wolf")).
printed("Wolf in _____ Clothing",subtype(creature,"Guest")).
printed("Wolf in _____ Clothing",color(b)).
printed("Wolf in _____ Clothing",ability(("Wolf in _____ Clothing",1))).
ability(("Wolf in _____ Clothing",1),triggered).
lasting(("Wolf in _____ Clothing",1)).
continuous(("Wolf in _____ Clothing",1),1,filter(target,anything),always).
change(("Wolf in _____ Clothing",1),1,boost(-1,-1)).
triggers(("Wolf in _____ Clothing",1),enters(filter(self,anything))).
instruction(("Wolf in _____ Clothing",1),1,future,might(anything)).

card("Wolf of Devil's Breach").
legal("Wolf of Devil's Breach").
printed_size("Wolf of Devil's Breach",5,5).
mana_value("Wolf of Devil's Breach",5).
cost_symbol("Wolf of Devil's Breach",1,r).
cost_symbol("Wolf of Devil's Breach",2,r).
identity("Wolf of Devil's Breach",r).
printed("Wolf of Devil's Breach",type(creature)).
printed("Wolf of Devil's Breach",subtype(creature,"Elemental")).
printed("Wolf of Devil's Breach",subtype(creature,"Wolf")).
printed("Wolf of Devil's Breach",color(r)).
printed("Wolf of Devil's Breach",ability(("Wolf of Devil's Breach",1))).
ability(("Wolf of Devil's Breach",1),triggered).
targeted(("Wolf of Devil's Breach",1)).

card("Wolf Pack").
legal("Wolf Pack").
printed_size("Wolf Pack",7,6).
mana_value("Wolf Pack",8).
cost_symbol("Wolf Pack",1,g).
cost_symbol("Wolf Pack",2,g).
identity("Wolf Pack",g).
printed("Wolf Pack",type(creature)).
printed("Wolf Pack",subtype(creature,"Wolf")).
printed("Wolf Pack",color(g)).
printed("Wolf Pack",ability(("Wolf Pack",1))).
ability(("Wolf Pack",1),static).

card("Wolf-Skull Shaman").
legal("Wolf-Skull Shaman").
printed_size("Wolf-Skull Shaman",2,2).
mana_value("Wolf-Skull Shaman",2).
cost_symbol("Wolf-Skull Shaman",1,g).
identity("Wolf-Skull Shaman",g).
printed("Wolf-Skull Shaman",type(creature)).
printed("Wolf-Skull Shaman",subtype(creature,"Elf")).
printed("Wolf-Skull Shaman",subtype(creature,"Shaman")).
printed("Wolf-Skull Shaman",color(g)).
printed("Wolf-Skull Shaman",ability(("Wolf-Skull Shaman",1))).
ability(("Wolf-Skull Shaman",1),triggered).
may_trigger(("Wolf-Skull Shaman",1),turn_begins(you)).
instruction(("Wolf-Skull Shaman",1),1,game,might(newcomers)).

card("Wolf Strike").
legal("Wolf Strike").
mana_value("Wolf Strike",3).
cost_symbol("Wolf Strike",1,g).
identity("Wolf Strike",g).
printed("Wolf Strike",type(instant)).
printed("Wolf Strike",color(g)).
printed("Wolf Strike",ability(("Wolf Strike",1))).
ability(("Wolf Strike",1),spell).
targeted(("Wolf Strike",1)).
lasting(("Wolf Strike",1)).
continuous(("Wolf Strike",1),1,filter(target,anything),always).
change(("Wolf Strike",1),1,boost(2,0)).
target(("Wolf Strike",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Wolf Strike",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Wolf Strike",1),1,slot(1),might(brief(size))).
instruction(("Wolf Strike",1),1,slot(2),might(damage)).
instruction(("Wolf Strike",1),1,game,might(life)).

card("Wolfbat").
printed_size("Wolfbat",2,2).
mana_value("Wolfbat",3).
cost_symbol("Wolfbat",1,b).
identity("Wolfbat",b).
printed("Wolfbat",type(creature)).
printed("Wolfbat",subtype(creature,"Wolf")).
printed("Wolfbat",subtype(creature,"Bat")).
printed("Wolfbat",color(b)).
printed("Wolfbat",keyword("flying")).
printed("Wolfbat",ability(("Wolfbat",1))).
ability(("Wolfbat",1),triggered).
may_trigger(("Wolfbat",1),drawing).
instruction(("Wolfbat",1),1,future,might(anything)).

card("Wolfbitten Captive").
legal("Wolfbitten Captive").
printed_size("Wolfbitten Captive",1,1).
mana_value("Wolfbitten Captive",1).
cost_symbol("Wolfbitten Captive",1,g).
identity("Wolfbitten Captive",g).
printed("Wolfbitten Captive",type(creature)).
printed("Wolfbitten Captive",subtype(creature,"Human")).
printed("Wolfbitten Captive",subtype(creature,"Werewolf")).
printed("Wolfbitten Captive",color(g)).
printed("Wolfbitten Captive",ability(("Wolfbitten Captive",1))).
ability(("Wolfbitten Captive",1),activated).
lasting(("Wolfbitten Captive",1)).
on_source(("Wolfbitten Captive",1)).
continuous(("Wolfbitten Captive",1),1,filter(target,anything),always).
change(("Wolfbitten Captive",1),1,boost(2,2)).
restriction(("Wolfbitten Captive",1),each_turn(1)).
instruction(("Wolfbitten Captive",1),1,self,boost(2,2)).
printed("Wolfbitten Captive",ability(("Wolfbitten Captive",2))).
ability(("Wolfbitten Captive",2),triggered).
may_trigger(("Wolfbitten Captive",2),turn_begins(everyone)).
triggers_if(("Wolfbitten Captive",2),unknown).
instruction(("Wolfbitten Captive",2),1,self,might(traits)).
instruction(("Wolfbitten Captive",2),1,self,might(size)).
instruction(("Wolfbitten Captive",2),1,self,might(presence)).
instruction(("Wolfbitten Captive",2),1,self,might(counters)).
face_of("Wolfbitten Captive","Wolfbitten Captive // Krallenhorde Killer",1).

card("Wolfbriar Elemental").
legal("Wolfbriar Elemental").
printed_size("Wolfbriar Elemental",4,4).
mana_value("Wolfbriar Elemental",4).
cost_symbol("Wolfbriar Elemental",1,g).
cost_symbol("Wolfbriar Elemental",2,g).
identity("Wolfbriar Elemental",g).
printed("Wolfbriar Elemental",type(creature)).
printed("Wolfbriar Elemental",subtype(creature,"Elemental")).
printed("Wolfbriar Elemental",color(g)).
printed("Wolfbriar Elemental",keyword("multikicker")).
printed("Wolfbriar Elemental",ability(("Wolfbriar Elemental",1))).
ability(("Wolfbriar Elemental",1),triggered).
triggers(("Wolfbriar Elemental",1),enters(filter(self,anything))).
instruction(("Wolfbriar Elemental",1),1,game,might(newcomers)).

card("Wolfcaller's Howl").
legal("Wolfcaller's Howl").
mana_value("Wolfcaller's Howl",4).
cost_symbol("Wolfcaller's Howl",1,g).
identity("Wolfcaller's Howl",g).
printed("Wolfcaller's Howl",type(enchantment)).
printed("Wolfcaller's Howl",color(g)).
printed("Wolfcaller's Howl",ability(("Wolfcaller's Howl",1))).
ability(("Wolfcaller's Howl",1),triggered).
may_trigger(("Wolfcaller's Howl",1),turn_begins(you)).
instruction(("Wolfcaller's Howl",1),1,game,might(newcomers)).

card("Wolfhunter's Quiver").
legal("Wolfhunter's Quiver").
mana_value("Wolfhunter's Quiver",1).
printed("Wolfhunter's Quiver",type(artifact)).
printed("Wolfhunter's Quiver",subtype(artifact,"Equipment")).
printed("Wolfhunter's Quiver",keyword("equip")).
printed("Wolfhunter's Quiver",ability(("Wolfhunter's Quiver",1))).
ability(("Wolfhunter's Quiver",1),static).
ability(("Wolfhunter's Quiver",3),activated).
tap_cost(("Wolfhunter's Quiver",3)).
targeted(("Wolfhunter's Quiver",3)).
target(("Wolfhunter's Quiver",3),1,1,1,any).
instruction(("Wolfhunter's Quiver",3),1,slot(1),damage(1)).
ability(("Wolfhunter's Quiver",4),activated).
tap_cost(("Wolfhunter's Quiver",4)).
targeted(("Wolfhunter's Quiver",4)).
target(("Wolfhunter's Quiver",4),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Werewolf"),type(creature))))).
instruction(("Wolfhunter's Quiver",4),1,slot(1),damage(3)).
continuous(("Wolfhunter's Quiver",1),1,filter(attached,anything),always).
change(("Wolfhunter's Quiver",1),1,add(ability(("Wolfhunter's Quiver",3)))).
change(("Wolfhunter's Quiver",1),1,add(ability(("Wolfhunter's Quiver",4)))).
printed("Wolfhunter's Quiver",ability(("Wolfhunter's Quiver",2))).
ability(("Wolfhunter's Quiver",2),activated).
targeted(("Wolfhunter's Quiver",2)).
target(("Wolfhunter's Quiver",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Wolfhunter's Quiver",2),1,slot(1),attach).

card("Wolfir Avenger").
legal("Wolfir Avenger").
printed_size("Wolfir Avenger",3,3).
mana_value("Wolfir Avenger",3).
cost_symbol("Wolfir Avenger",1,g).
cost_symbol("Wolfir Avenger",2,g).
identity("Wolfir Avenger",g).
printed("Wolfir Avenger",type(creature)).
printed("Wolfir Avenger",subtype(creature,"Wolf")).
printed("Wolfir Avenger",subtype(creature,"Warrior")).
printed("Wolfir Avenger",color(g)).
printed("Wolfir Avenger",keyword("flash")).
printed("Wolfir Avenger",ability(("Wolfir Avenger",1))).
ability(("Wolfir Avenger",1),activated).
instruction(("Wolfir Avenger",1),1,self,might(shield)).

card("Wolfir Silverheart").
legal("Wolfir Silverheart").
printed_size("Wolfir Silverheart",4,4).
mana_value("Wolfir Silverheart",5).
cost_symbol("Wolfir Silverheart",1,g).
cost_symbol("Wolfir Silverheart",2,g).
identity("Wolfir Silverheart",g).
printed("Wolfir Silverheart",type(creature)).
printed("Wolfir Silverheart",subtype(creature,"Wolf")).
printed("Wolfir Silverheart",subtype(creature,"Warrior")).
printed("Wolfir Silverheart",color(g)).
printed("Wolfir Silverheart",keyword("soulbond")).
printed("Wolfir Silverheart",ability(("Wolfir Silverheart",1))).
ability(("Wolfir Silverheart",1),static).
unmodelled(("Wolfir Silverheart",1),size,filter(only(battlefield(you),mark("paired")),type(creature))).

card("Wolfkin Bond").
legal("Wolfkin Bond").
mana_value("Wolfkin Bond",5).
cost_symbol("Wolfkin Bond",1,g).
identity("Wolfkin Bond",g).
printed("Wolfkin Bond",type(enchantment)).
printed("Wolfkin Bond",subtype(enchantment,"Aura")).
printed("Wolfkin Bond",color(g)).
printed("Wolfkin Bond",keyword("enchant")).
printed("Wolfkin Bond",ability(("Wolfkin Bond",1))).
ability(("Wolfkin Bond",1),static).
enchants(("Wolfkin Bond",1)).
target(("Wolfkin Bond",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Wolfkin Bond",ability(("Wolfkin Bond",2))).
ability(("Wolfkin Bond",2),triggered).
triggers(("Wolfkin Bond",2),enters(filter(self,anything))).
instruction(("Wolfkin Bond",2),1,game,might(newcomers)).
printed("Wolfkin Bond",ability(("Wolfkin Bond",3))).
ability(("Wolfkin Bond",3),static).
continuous(("Wolfkin Bond",3),1,filter(attached,anything),always).
change(("Wolfkin Bond",3),1,boost(2,2)).

card("Wolfkin Outcast").
legal("Wolfkin Outcast").
printed_size("Wolfkin Outcast",5,4).
mana_value("Wolfkin Outcast",6).
cost_symbol("Wolfkin Outcast",1,g).
identity("Wolfkin Outcast",g).
printed("Wolfkin Outcast",type(creature)).
printed("Wolfkin Outcast",subtype(creature,"Human")).
printed("Wolfkin Outcast",subtype(creature,"Werewolf")).
printed("Wolfkin Outcast",color(g)).
printed("Wolfkin Outcast",keyword("daybound")).
printed("Wolfkin Outcast",ability(("Wolfkin Outcast",1))).
ability(("Wolfkin Outcast",1),static).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Wolfkin Outcast","Wolfkin Outcast // Wedding Crasher",1).

card("Wolfrider's Saddle").
legal("Wolfrider's Saddle").
mana_value("Wolfrider's Saddle",4).
cost_symbol("Wolfrider's Saddle",1,g).
identity("Wolfrider's Saddle",g).
printed("Wolfrider's Saddle",type(artifact)).
printed("Wolfrider's Saddle",subtype(artifact,"Equipment")).
printed("Wolfrider's Saddle",color(g)).
printed("Wolfrider's Saddle",keyword("equip")).
printed("Wolfrider's Saddle",ability(("Wolfrider's Saddle",1))).
ability(("Wolfrider's Saddle",1),triggered).
triggers(("Wolfrider's Saddle",1),enters(filter(self,anything))).
instruction(("Wolfrider's Saddle",1),1,game,might(newcomers)).
instruction(("Wolfrider's Saddle",1),1,all,might(traits)).
instruction(("Wolfrider's Saddle",1),1,all,might(size)).
instruction(("Wolfrider's Saddle",1),1,all,might(presence)).
printed("Wolfrider's Saddle",ability(("Wolfrider's Saddle",2))).
ability(("Wolfrider's Saddle",2),static).
continuous(("Wolfrider's Saddle",2),1,filter(attached,anything),always).
change(("Wolfrider's Saddle",2),1,boost(1,1)).
printed("Wolfrider's Saddle",ability(("Wolfrider's Saddle",3))).
ability(("Wolfrider's Saddle",3),activated).
targeted(("Wolfrider's Saddle",3)).
target(("Wolfrider's Saddle",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Wolfrider's Saddle",3),1,slot(1),attach).

card("Wolf's Quarry").
legal("Wolf's Quarry").
mana_value("Wolf's Quarry",6).
cost_symbol("Wolf's Quarry",1,g).
cost_symbol("Wolf's Quarry",2,g).
identity("Wolf's Quarry",g).
printed("Wolf's Quarry",type(sorcery)).
printed("Wolf's Quarry",color(g)).
printed("Wolf's Quarry",ability(("Wolf's Quarry",1))).
ability(("Wolf's Quarry",1),spell).
instruction(("Wolf's Quarry",1),1,future,might(anything)).

card("Wolfsbane, Highland Hero").
printed_size("Wolfsbane, Highland Hero",2,2).
mana_value("Wolfsbane, Highland Hero",2).
cost_symbol("Wolfsbane, Highland Hero",1,g).
identity("Wolfsbane, Highland Hero",g).
printed("Wolfsbane, Highland Hero",supertype(legendary)).
printed("Wolfsbane, Highland Hero",type(creature)).
printed("Wolfsbane, Highland Hero",subtype(creature,"Mutant")).
printed("Wolfsbane, Highland Hero",subtype(creature,"Werewolf")).
printed("Wolfsbane, Highland Hero",subtype(creature,"Hero")).
printed("Wolfsbane, Highland Hero",color(g)).
printed("Wolfsbane, Highland Hero",keyword("trample")).
printed("Wolfsbane, Highland Hero",ability(("Wolfsbane, Highland Hero",1))).
ability(("Wolfsbane, Highland Hero",1),activated).
lasting(("Wolfsbane, Highland Hero",1)).
on_source(("Wolfsbane, Highland Hero",1)).
continuous(("Wolfsbane, Highland Hero",1),1,filter(target,anything),always).
change(("Wolfsbane, Highland Hero",1),1,boost(2,2)).
restriction(("Wolfsbane, Highland Hero",1),each_turn(1)).
instruction(("Wolfsbane, Highland Hero",1),1,self,boost(2,2)).

card("Wolfwillow Haven").
legal("Wolfwillow Haven").
mana_value("Wolfwillow Haven",2).
cost_symbol("Wolfwillow Haven",1,g).
identity("Wolfwillow Haven",g).
printed("Wolfwillow Haven",type(enchantment)).
printed("Wolfwillow Haven",subtype(enchantment,"Aura")).
printed("Wolfwillow Haven",color(g)).
printed("Wolfwillow Haven",keyword("enchant")).
printed("Wolfwillow Haven",ability(("Wolfwillow Haven",1))).
ability(("Wolfwillow Haven",1),static).
enchants(("Wolfwillow Haven",1)).
target(("Wolfwillow Haven",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Wolfwillow Haven",ability(("Wolfwillow Haven",2))).
ability(("Wolfwillow Haven",2),triggered).
adds(("Wolfwillow Haven",2),mana(g,1)).
tap_trigger(("Wolfwillow Haven",2),filter(attached,anything),always,tapped).
may_trigger(("Wolfwillow Haven",2),mana).
instruction(("Wolfwillow Haven",2),1,game,might(mana)).
receiver(("Wolfwillow Haven",2),tapper).
unread_trigger(("Wolfwillow Haven",2),filter(battlefield(everyone),anything),mana).
printed("Wolfwillow Haven",ability(("Wolfwillow Haven",3))).
ability(("Wolfwillow Haven",3),activated).
cost(("Wolfwillow Haven",3),give(sacrifice,1,filter(self,anything))).
restriction(("Wolfwillow Haven",3),only_if(your_turn)).
instruction(("Wolfwillow Haven",3),1,game,might(newcomers)).

card("Wolverine, Best There Is").
printed_size("Wolverine, Best There Is",2,2).
mana_value("Wolverine, Best There Is",3).
cost_symbol("Wolverine, Best There Is",1,r).
cost_symbol("Wolverine, Best There Is",2,g).
identity("Wolverine, Best There Is",r).
identity("Wolverine, Best There Is",g).
printed("Wolverine, Best There Is",supertype(legendary)).
printed("Wolverine, Best There Is",type(creature)).
printed("Wolverine, Best There Is",subtype(creature,"Mutant")).
printed("Wolverine, Best There Is",subtype(creature,"Berserker")).
printed("Wolverine, Best There Is",subtype(creature,"Hero")).
printed("Wolverine, Best There Is",color(r)).
printed("Wolverine, Best There Is",color(g)).
printed("Wolverine, Best There Is",ability(("Wolverine, Best There Is",1))).
ability(("Wolverine, Best There Is",1),static).
printed("Wolverine, Best There Is",ability(("Wolverine, Best There Is",2))).
ability(("Wolverine, Best There Is",2),triggered).
may_trigger(("Wolverine, Best There Is",2),turn_ends(everyone)).
triggers_if(("Wolverine, Best There Is",2),unknown).
instruction(("Wolverine, Best There Is",2),1,self,put("+1/+1",1)).
printed("Wolverine, Best There Is",ability(("Wolverine, Best There Is",3))).
ability(("Wolverine, Best There Is",3),activated).
instruction(("Wolverine, Best There Is",3),1,self,might(shield)).

card("Wolverine, Claws Out").
printed_size("Wolverine, Claws Out",2,5).
mana_value("Wolverine, Claws Out",4).
cost_symbol("Wolverine, Claws Out",1,g).
identity("Wolverine, Claws Out",g).
printed("Wolverine, Claws Out",supertype(legendary)).
printed("Wolverine, Claws Out",type(creature)).
printed("Wolverine, Claws Out",subtype(creature,"Mutant")).
printed("Wolverine, Claws Out",subtype(creature,"Berserker")).
printed("Wolverine, Claws Out",subtype(creature,"Hero")).
printed("Wolverine, Claws Out",color(g)).
printed("Wolverine, Claws Out",ability(("Wolverine, Claws Out",1))).
ability(("Wolverine, Claws Out",1),static).
printed("Wolverine, Claws Out",ability(("Wolverine, Claws Out",2))).
ability(("Wolverine, Claws Out",2),triggered).
lasting(("Wolverine, Claws Out",2)).
unmodelled(("Wolverine, Claws Out",2),size,filter(target,anything)).

card("Wolverine, Fierce Fighter").
printed_size("Wolverine, Fierce Fighter",3,5).
mana_value("Wolverine, Fierce Fighter",4).
cost_symbol("Wolverine, Fierce Fighter",1,r).
cost_symbol("Wolverine, Fierce Fighter",2,g).
identity("Wolverine, Fierce Fighter",r).
identity("Wolverine, Fierce Fighter",g).
printed("Wolverine, Fierce Fighter",supertype(legendary)).
printed("Wolverine, Fierce Fighter",type(creature)).
printed("Wolverine, Fierce Fighter",subtype(creature,"Mutant")).
printed("Wolverine, Fierce Fighter",subtype(creature,"Berserker")).
printed("Wolverine, Fierce Fighter",subtype(creature,"Hero")).
printed("Wolverine, Fierce Fighter",color(r)).
printed("Wolverine, Fierce Fighter",color(g)).
printed("Wolverine, Fierce Fighter",keyword("haste")).
printed("Wolverine, Fierce Fighter",ability(("Wolverine, Fierce Fighter",1))).
ability(("Wolverine, Fierce Fighter",1),triggered).
targeted(("Wolverine, Fierce Fighter",1)).
triggers(("Wolverine, Fierce Fighter",1),enters(filter(self,anything))).
target(("Wolverine, Fierce Fighter",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Wolverine, Fierce Fighter",1),1,not_source).
instruction(("Wolverine, Fierce Fighter",1),1,slot(1),might(presence)).
instruction(("Wolverine, Fierce Fighter",1),1,self,might(presence)).
instruction(("Wolverine, Fierce Fighter",1),1,game,might(cards)).
printed("Wolverine, Fierce Fighter",ability(("Wolverine, Fierce Fighter",2))).
ability(("Wolverine, Fierce Fighter",2),static).
governs(("Wolverine, Fierce Fighter",2),unread(damage),filter(self,anything),always).

card("Wolverine Pack").
legal("Wolverine Pack").
printed_size("Wolverine Pack",2,4).
mana_value("Wolverine Pack",4).
cost_symbol("Wolverine Pack",1,g).
cost_symbol("Wolverine Pack",2,g).
identity("Wolverine Pack",g).
printed("Wolverine Pack",type(creature)).
printed("Wolverine Pack",subtype(creature,"Wolverine")).
printed("Wolverine Pack",color(g)).
printed("Wolverine Pack",keyword("rampage")).

card("Wolverine Riders").
legal("Wolverine Riders").
printed_size("Wolverine Riders",4,4).
mana_value("Wolverine Riders",6).
cost_symbol("Wolverine Riders",1,g).
cost_symbol("Wolverine Riders",2,g).
identity("Wolverine Riders",g).
printed("Wolverine Riders",type(creature)).
printed("Wolverine Riders",subtype(creature,"Elf")).
printed("Wolverine Riders",subtype(creature,"Warrior")).
printed("Wolverine Riders",color(g)).
printed("Wolverine Riders",ability(("Wolverine Riders",1))).
ability(("Wolverine Riders",1),triggered).
may_trigger(("Wolverine Riders",1),turn_begins(everyone)).
instruction(("Wolverine Riders",1),1,game,might(newcomers)).
printed("Wolverine Riders",ability(("Wolverine Riders",2))).
ability(("Wolverine Riders",2),triggered).
triggers(("Wolverine Riders",2),enters(filter(except(battlefield(you),self),subtype(creature,"Elf")))).
instruction(("Wolverine Riders",2),1,game,might(life)).

card("Wonder").
legal("Wonder").
printed_size("Wonder",2,2).
mana_value("Wonder",4).
cost_symbol("Wonder",1,u).
identity("Wonder",u).
printed("Wonder",type(creature)).
printed("Wonder",subtype(creature,"Incarnation")).
printed("Wonder",color(u)).
printed("Wonder",keyword("flying")).
printed("Wonder",ability(("Wonder",1))).
ability(("Wonder",1),static).
works_from(("Wonder",1),graveyard).
continuous(("Wonder",1),1,filter(battlefield(you),type(creature)),exists(filter(battlefield(you),subtype(land,"Island")))).
change(("Wonder",1),1,add(keyword("flying"))).

card("Wonder Man, Hollywood Hero").
printed_size("Wonder Man, Hollywood Hero",4,4).
mana_value("Wonder Man, Hollywood Hero",5).
cost_symbol("Wonder Man, Hollywood Hero",1,r).
cost_symbol("Wonder Man, Hollywood Hero",2,r).
identity("Wonder Man, Hollywood Hero",r).
printed("Wonder Man, Hollywood Hero",supertype(legendary)).
printed("Wonder Man, Hollywood Hero",type(creature)).
printed("Wonder Man, Hollywood Hero",subtype(creature,"Human")).
printed("Wonder Man, Hollywood Hero",subtype(creature,"Performer")).
printed("Wonder Man, Hollywood Hero",subtype(creature,"Hero")).
printed("Wonder Man, Hollywood Hero",color(r)).
printed("Wonder Man, Hollywood Hero",keyword("flying")).
printed("Wonder Man, Hollywood Hero",ability(("Wonder Man, Hollywood Hero",1))).
ability(("Wonder Man, Hollywood Hero",1),static).
printed("Wonder Man, Hollywood Hero",ability(("Wonder Man, Hollywood Hero",2))).
ability(("Wonder Man, Hollywood Hero",2),activated).
restriction(("Wonder Man, Hollywood Hero",2),once).
instruction(("Wonder Man, Hollywood Hero",2),1,self,put("+1/+1",2)).

card("Wonderscape Sage").
legal("Wonderscape Sage").
printed_size("Wonderscape Sage",1,3).
mana_value("Wonderscape Sage",2).
cost_symbol("Wonderscape Sage",1,u).
identity("Wonderscape Sage",u).
printed("Wonderscape Sage",type(creature)).
printed("Wonderscape Sage",subtype(creature,"Moonfolk")).
printed("Wonderscape Sage",subtype(creature,"Wizard")).
printed("Wonderscape Sage",color(u)).
printed("Wonderscape Sage",keyword("flying")).
printed("Wonderscape Sage",ability(("Wonderscape Sage",1))).
ability(("Wonderscape Sage",1),activated).
tap_cost(("Wonderscape Sage",1)).
cost(("Wonderscape Sage",1),give(bounce,1,filter(battlefield(you),type(land)))).
instruction(("Wonderscape Sage",1),1,game,draw).
instruction(("Wonderscape Sage",1),2,game,might(cards)).

card("Wondrous Crucible").
legal("Wondrous Crucible").
mana_value("Wondrous Crucible",7).
printed("Wondrous Crucible",type(artifact)).
printed("Wondrous Crucible",ability(("Wondrous Crucible",1))).
ability(("Wondrous Crucible",1),static).
continuous(("Wondrous Crucible",1),1,filter(battlefield(you),anything),always).
change(("Wondrous Crucible",1),1,add(keyword("ward"))).
printed("Wondrous Crucible",ability(("Wondrous Crucible",2))).
ability(("Wondrous Crucible",2),triggered).
may_trigger(("Wondrous Crucible",2),turn_ends(you)).
instruction(("Wondrous Crucible",2),1,future,might(anything)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Wondrous Revival").
mana_value("Wondrous Revival",6).
cost_symbol("Wondrous Revival",1,w).
cost_symbol("Wondrous Revival",2,w).
identity("Wondrous Revival",w).
printed("Wondrous Revival",type(sorcery)).
printed("Wondrous Revival",color(w)).
printed("Wondrous Revival",ability(("Wondrous Revival",1))).
ability(("Wondrous Revival",1),spell).
targeted(("Wondrous Revival",1)).
target(("Wondrous Revival",1),1,0,3,card(filter(graveyard(you),both(subtype(creature,"Hero"),type(creature))))).
instruction(("Wondrous Revival",1),1,future,might(anything)).

card("Wood Elemental").
legal("Wood Elemental").
printed_size("Wood Elemental",0,0).
mana_value("Wood Elemental",4).
cost_symbol("Wood Elemental",1,g).
identity("Wood Elemental",g).
printed("Wood Elemental",type(creature)).
printed("Wood Elemental",subtype(creature,"Elemental")).
printed("Wood Elemental",color(g)).
printed("Wood Elemental",ability(("Wood Elemental",1))).
ability(("Wood Elemental",1),static).
on_entering(("Wood Elemental",1)).
instruction(("Wood Elemental",1),1,self,might(tapped)).
instruction(("Wood Elemental",1),1,all,might(presence)).
instruction(("Wood Elemental",1),1,game,might(cards)).
printed("Wood Elemental",ability(("Wood Elemental",2))).
ability(("Wood Elemental",2),static).
unmodelled(("Wood Elemental",2),size,filter(self,anything)).
frail("Wood Elemental").

card("Wood Elves").
legal("Wood Elves").
printed_size("Wood Elves",1,1).
mana_value("Wood Elves",3).
cost_symbol("Wood Elves",1,g).
identity("Wood Elves",g).
printed("Wood Elves",type(creature)).
printed("Wood Elves",subtype(creature,"Elf")).
printed("Wood Elves",subtype(creature,"Scout")).
printed("Wood Elves",color(g)).
printed("Wood Elves",ability(("Wood Elves",1))).
ability(("Wood Elves",1),triggered).
triggers(("Wood Elves",1),enters(filter(self,anything))).
instruction(("Wood Elves",1),1,game,might(newcomers)).
instruction(("Wood Elves",1),1,game,might(cards)).
instruction(("Wood Elves",1),1,game,might(life)).

card("Wood Sage").
legal("Wood Sage").
printed_size("Wood Sage",1,1).
mana_value("Wood Sage",2).
cost_symbol("Wood Sage",1,g).
cost_symbol("Wood Sage",2,u).
identity("Wood Sage",u).
identity("Wood Sage",g).
printed("Wood Sage",type(creature)).
printed("Wood Sage",subtype(creature,"Human")).
printed("Wood Sage",subtype(creature,"Druid")).
printed("Wood Sage",color(u)).
printed("Wood Sage",color(g)).
printed("Wood Sage",ability(("Wood Sage",1))).
ability(("Wood Sage",1),activated).
tap_cost(("Wood Sage",1)).
instruction(("Wood Sage",1),1,game,might(cards)).

card("Woodborn Behemoth").
legal("Woodborn Behemoth").
printed_size("Woodborn Behemoth",4,4).
mana_value("Woodborn Behemoth",5).
cost_symbol("Woodborn Behemoth",1,g).
cost_symbol("Woodborn Behemoth",2,g).
identity("Woodborn Behemoth",g).
printed("Woodborn Behemoth",type(creature)).
printed("Woodborn Behemoth",subtype(creature,"Elemental")).
printed("Woodborn Behemoth",color(g)).
printed("Woodborn Behemoth",ability(("Woodborn Behemoth",1))).
ability(("Woodborn Behemoth",1),static).
continuous(("Woodborn Behemoth",1),1,filter(self,anything),at_least(count(filter(battlefield(you),type(land))),8)).
change(("Woodborn Behemoth",1),1,boost(4,4)).
change(("Woodborn Behemoth",1),1,add(keyword("trample"))).

card("Woodcaller Automaton").
legal("Woodcaller Automaton").
printed_size("Woodcaller Automaton",8,8).
mana_value("Woodcaller Automaton",10).
identity("Woodcaller Automaton",g).
printed("Woodcaller Automaton",type(artifact)).
printed("Woodcaller Automaton",type(creature)).
printed("Woodcaller Automaton",subtype(creature,"Construct")).
printed("Woodcaller Automaton",keyword("prototype")).
printed("Woodcaller Automaton",ability(("Woodcaller Automaton",1))).
ability(("Woodcaller Automaton",1),triggered).
targeted(("Woodcaller Automaton",1)).
lasting(("Woodcaller Automaton",1)).
unmodelled(("Woodcaller Automaton",1),size,filter(target,anything)).
unmodelled(("Woodcaller Automaton",1),subtypes(creature),filter(target,anything)).
unmodelled(("Woodcaller Automaton",1),types,filter(target,anything)).
unmodelled(("Woodcaller Automaton",1),keyword("haste"),filter(target,anything)).
triggers(("Woodcaller Automaton",1),enters(filter(self,anything))).
triggers_if(("Woodcaller Automaton",1),exists(filter(only(self,mark("cast")),anything))).
target(("Woodcaller Automaton",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Woodcaller Automaton",1),1,slot(1),untap).
instruction(("Woodcaller Automaton",1),2,self,might(size)).
instruction(("Woodcaller Automaton",1),2,slot(1),might(size)).
instruction(("Woodcaller Automaton",1),2,self,might(presence)).
instruction(("Woodcaller Automaton",1),2,slot(1),might(presence)).
instruction(("Woodcaller Automaton",1),2,self,might(traits)).
instruction(("Woodcaller Automaton",1),2,slot(1),might(traits)).
instruction(("Woodcaller Automaton",1),2,self,might(counters)).
instruction(("Woodcaller Automaton",1),2,slot(1),might(counters)).

card("Woodcloaker").
legal("Woodcloaker").
printed_size("Woodcloaker",3,3).
mana_value("Woodcloaker",6).
cost_symbol("Woodcloaker",1,g).
identity("Woodcloaker",g).
printed("Woodcloaker",type(creature)).
printed("Woodcloaker",subtype(creature,"Elf")).
printed("Woodcloaker",color(g)).
printed("Woodcloaker",keyword("morph")).
printed("Woodcloaker",ability(("Woodcloaker",1))).
ability(("Woodcloaker",1),triggered).
targeted(("Woodcloaker",1)).
lasting(("Woodcloaker",1)).
continuous(("Woodcloaker",1),1,filter(target,anything),always).
change(("Woodcloaker",1),1,add(keyword("trample"))).

card("Woodcutter's Grit").
legal("Woodcutter's Grit").
mana_value("Woodcutter's Grit",3).
cost_symbol("Woodcutter's Grit",1,g).
identity("Woodcutter's Grit",g).
printed("Woodcutter's Grit",type(instant)).
printed("Woodcutter's Grit",color(g)).
printed("Woodcutter's Grit",ability(("Woodcutter's Grit",1))).
ability(("Woodcutter's Grit",1),spell).
targeted(("Woodcutter's Grit",1)).
lasting(("Woodcutter's Grit",1)).
continuous(("Woodcutter's Grit",1),1,filter(target,anything),always).
change(("Woodcutter's Grit",1),1,boost(3,3)).
change(("Woodcutter's Grit",1),1,add(keyword("hexproof"))).
target(("Woodcutter's Grit",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Woodcutter's Grit",1),1,slot(1),boost(3,3)).
instruction(("Woodcutter's Grit",1),1,slot(1),grant("hexproof")).

card("Wooded Bastion").
legal("Wooded Bastion").
identity("Wooded Bastion",w).
identity("Wooded Bastion",g).
printed("Wooded Bastion",type(land)).
printed("Wooded Bastion",ability(("Wooded Bastion",1))).
ability(("Wooded Bastion",1),activated).
tap_cost(("Wooded Bastion",1)).
adds(("Wooded Bastion",1),mana(c,1)).
instruction(("Wooded Bastion",1),1,game,might(mana)).
printed("Wooded Bastion",ability(("Wooded Bastion",2))).
ability(("Wooded Bastion",2),activated).
tap_cost(("Wooded Bastion",2)).
adds(("Wooded Bastion",2),choose(choose(mana(g,2),plus(mana(g,1),mana(w,1))),mana(w,2))).
instruction(("Wooded Bastion",2),1,game,might(mana)).

card("Wooded Foothills").
legal("Wooded Foothills").
printed("Wooded Foothills",type(land)).
printed("Wooded Foothills",ability(("Wooded Foothills",1))).
ability(("Wooded Foothills",1),activated).
tap_cost(("Wooded Foothills",1)).
cost(("Wooded Foothills",1),pay("life",1)).
cost(("Wooded Foothills",1),give(sacrifice,1,filter(self,anything))).
instruction(("Wooded Foothills",1),1,game,might(newcomers)).
instruction(("Wooded Foothills",1),1,game,might(cards)).
instruction(("Wooded Foothills",1),1,game,might(life)).

card("Wooded Ridgeline").
legal("Wooded Ridgeline").
identity("Wooded Ridgeline",r).
identity("Wooded Ridgeline",g).
printed("Wooded Ridgeline",type(land)).
printed("Wooded Ridgeline",subtype(land,"Mountain")).
printed("Wooded Ridgeline",subtype(land,"Forest")).
printed("Wooded Ridgeline",ability(("Wooded Ridgeline",1))).
ability(("Wooded Ridgeline",1),static).
on_entering(("Wooded Ridgeline",1)).
instruction(("Wooded Ridgeline",1),1,self,tap).

card("Wooden Cane").
mana_value("Wooden Cane",4).
cost_symbol("Wooden Cane",1,w).
identity("Wooden Cane",w).
printed("Wooden Cane",type(artifact)).
printed("Wooden Cane",subtype(artifact,"Equipment")).
printed("Wooden Cane",color(w)).
printed("Wooden Cane",keyword("equip")).
printed("Wooden Cane",ability(("Wooden Cane",1))).
ability(("Wooden Cane",1),triggered).
triggers(("Wooden Cane",1),enters(filter(self,anything))).
instruction(("Wooden Cane",1),1,game,might(newcomers)).
instruction(("Wooden Cane",1),1,all,might(traits)).
instruction(("Wooden Cane",1),1,all,might(size)).
instruction(("Wooden Cane",1),1,all,might(presence)).
printed("Wooden Cane",ability(("Wooden Cane",2))).
ability(("Wooden Cane",2),static).
continuous(("Wooden Cane",2),1,filter(attached,anything),always).
change(("Wooden Cane",2),1,boost(2,1)).
printed("Wooden Cane",ability(("Wooden Cane",3))).
ability(("Wooden Cane",3),activated).
targeted(("Wooden Cane",3)).
target(("Wooden Cane",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Wooden Cane",3),1,slot(1),attach).

card("Wooden Sphere").
legal("Wooden Sphere").
mana_value("Wooden Sphere",1).
printed("Wooden Sphere",type(artifact)).
printed("Wooden Sphere",ability(("Wooden Sphere",1))).
ability(("Wooden Sphere",1),triggered).
triggers(("Wooden Sphere",1),cast(everyone,filter(self,color(g)))).
instruction(("Wooden Sphere",1),1,game,might(life)).

card("Wooden Stake").
legal("Wooden Stake").
mana_value("Wooden Stake",2).
printed("Wooden Stake",type(artifact)).
printed("Wooden Stake",subtype(artifact,"Equipment")).
printed("Wooden Stake",keyword("equip")).
printed("Wooden Stake",ability(("Wooden Stake",1))).
ability(("Wooden Stake",1),static).
continuous(("Wooden Stake",1),1,filter(attached,anything),always).
change(("Wooden Stake",1),1,boost(1,0)).
printed("Wooden Stake",ability(("Wooden Stake",2))).
ability(("Wooden Stake",2),triggered).
printed("Wooden Stake",ability(("Wooden Stake",3))).
ability(("Wooden Stake",3),activated).
targeted(("Wooden Stake",3)).
target(("Wooden Stake",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Wooden Stake",3),1,slot(1),attach).

card("Woodfall Primus").
legal("Woodfall Primus").
printed_size("Woodfall Primus",6,6).
mana_value("Woodfall Primus",8).
cost_symbol("Woodfall Primus",1,g).
cost_symbol("Woodfall Primus",2,g).
cost_symbol("Woodfall Primus",3,g).
identity("Woodfall Primus",g).
printed("Woodfall Primus",type(creature)).
printed("Woodfall Primus",subtype(creature,"Treefolk")).
printed("Woodfall Primus",subtype(creature,"Shaman")).
printed("Woodfall Primus",color(g)).
printed("Woodfall Primus",keyword("trample")).
printed("Woodfall Primus",keyword("persist")).
printed("Woodfall Primus",ability(("Woodfall Primus",1))).
ability(("Woodfall Primus",1),triggered).
targeted(("Woodfall Primus",1)).
triggers(("Woodfall Primus",1),enters(filter(self,anything))).
target(("Woodfall Primus",1),1,1,1,permanent(filter(battlefield(everyone),non(type(creature))))).
instruction(("Woodfall Primus",1),1,slot(1),move(destroy)).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Woodland Acolyte").
legal("Woodland Acolyte").
printed_size("Woodland Acolyte",2,2).
mana_value("Woodland Acolyte",3).
cost_symbol("Woodland Acolyte",1,w).
identity("Woodland Acolyte",w).
identity("Woodland Acolyte",g).
printed("Woodland Acolyte",type(creature)).
printed("Woodland Acolyte",subtype(creature,"Human")).
printed("Woodland Acolyte",subtype(creature,"Cleric")).
printed("Woodland Acolyte",color(w)).
printed("Woodland Acolyte",ability(("Woodland Acolyte",1))).
ability(("Woodland Acolyte",1),triggered).
triggers(("Woodland Acolyte",1),enters(filter(self,anything))).
instruction(("Woodland Acolyte",1),1,game,draw).
face_of("Woodland Acolyte","Woodland Acolyte // Mend the Wilds",1).

card("Woodland Bellower").
legal("Woodland Bellower").
printed_size("Woodland Bellower",6,5).
mana_value("Woodland Bellower",6).
cost_symbol("Woodland Bellower",1,g).
cost_symbol("Woodland Bellower",2,g).
identity("Woodland Bellower",g).
printed("Woodland Bellower",type(creature)).
printed("Woodland Bellower",subtype(creature,"Beast")).
printed("Woodland Bellower",color(g)).
printed("Woodland Bellower",ability(("Woodland Bellower",1))).
ability(("Woodland Bellower",1),triggered).
triggers(("Woodland Bellower",1),enters(filter(self,anything))).
instruction(("Woodland Bellower",1),1,future,might(anything)).

card("Woodland Cemetery").
legal("Woodland Cemetery").
identity("Woodland Cemetery",b).
identity("Woodland Cemetery",g).
printed("Woodland Cemetery",type(land)).
printed("Woodland Cemetery",ability(("Woodland Cemetery",1))).
ability(("Woodland Cemetery",1),static).
on_entering(("Woodland Cemetery",1)).
instruction(("Woodland Cemetery",1),1,self,tap).
guard(("Woodland Cemetery",1),1,only_if(non(either(exists(filter(except(battlefield(you),self),subtype(land,"Swamp"))),exists(filter(except(battlefield(you),self),subtype(land,"Forest"))))))).
printed("Woodland Cemetery",ability(("Woodland Cemetery",2))).
ability(("Woodland Cemetery",2),activated).
tap_cost(("Woodland Cemetery",2)).
adds(("Woodland Cemetery",2),mana(or(b,g),1)).
instruction(("Woodland Cemetery",2),1,game,might(mana)).

card("Woodland Champion").
legal("Woodland Champion").
printed_size("Woodland Champion",2,2).
mana_value("Woodland Champion",2).
cost_symbol("Woodland Champion",1,g).
identity("Woodland Champion",g).
printed("Woodland Champion",type(creature)).
printed("Woodland Champion",subtype(creature,"Elf")).
printed("Woodland Champion",subtype(creature,"Scout")).
printed("Woodland Champion",color(g)).
printed("Woodland Champion",ability(("Woodland Champion",1))).
ability(("Woodland Champion",1),triggered).
may_trigger(("Woodland Champion",1),enters(filter(only(battlefield(you),token),anything))).
instruction(("Woodland Champion",1),1,self,might(counters)).
instruction(("Woodland Champion",1),1,subject,might(counters)).

card("Woodland Changeling").
legal("Woodland Changeling").
printed_size("Woodland Changeling",2,2).
mana_value("Woodland Changeling",2).
cost_symbol("Woodland Changeling",1,g).
identity("Woodland Changeling",g).
printed("Woodland Changeling",type(creature)).
printed("Woodland Changeling",subtype(creature,"Shapeshifter")).
printed("Woodland Changeling",color(g)).
printed("Woodland Changeling",keyword("changeling")).
printed("Woodland Changeling",every(creature)).

card("Woodland Chasm").
legal("Woodland Chasm").
identity("Woodland Chasm",b).
identity("Woodland Chasm",g).
printed("Woodland Chasm",supertype(snow)).
printed("Woodland Chasm",type(land)).
printed("Woodland Chasm",subtype(land,"Swamp")).
printed("Woodland Chasm",subtype(land,"Forest")).
printed("Woodland Chasm",ability(("Woodland Chasm",1))).
ability(("Woodland Chasm",1),static).
on_entering(("Woodland Chasm",1)).
instruction(("Woodland Chasm",1),1,self,tap).

card("Woodland Druid").
legal("Woodland Druid").
printed_size("Woodland Druid",1,2).
mana_value("Woodland Druid",1).
cost_symbol("Woodland Druid",1,g).
identity("Woodland Druid",g).
printed("Woodland Druid",type(creature)).
printed("Woodland Druid",subtype(creature,"Human")).
printed("Woodland Druid",subtype(creature,"Druid")).
printed("Woodland Druid",color(g)).

card("Woodland Guidance").
legal("Woodland Guidance").
mana_value("Woodland Guidance",4).
cost_symbol("Woodland Guidance",1,g).
identity("Woodland Guidance",g).
printed("Woodland Guidance",type(sorcery)).
printed("Woodland Guidance",color(g)).
printed("Woodland Guidance",ability(("Woodland Guidance",1))).
ability(("Woodland Guidance",1),spell).
targeted(("Woodland Guidance",1)).
target(("Woodland Guidance",1),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Woodland Guidance",1),1,slot(1),might(presence)).
instruction(("Woodland Guidance",1),1,game,might(cards)).
instruction(("Woodland Guidance",1),1,all,might(tapped)).
instruction(("Woodland Guidance",1),2,self,move(exile)).

card("Woodland Investigation").
mana_value("Woodland Investigation",1).
cost_symbol("Woodland Investigation",1,g).
identity("Woodland Investigation",g).
printed("Woodland Investigation",type(sorcery)).
printed("Woodland Investigation",color(g)).
printed("Woodland Investigation",ability(("Woodland Investigation",1))).
ability(("Woodland Investigation",1),spell).
lasting(("Woodland Investigation",1)).
unmodelled(("Woodland Investigation",1),subtypes(artifact),filter(target,anything)).
unmodelled(("Woodland Investigation",1),type(artifact),filter(target,anything)).
unmodelled(("Woodland Investigation",1),nonmana_abilities,filter(target,anything)).
instruction(("Woodland Investigation",1),1,game,might(cards)).
instruction(("Woodland Investigation",1),1,self,might(traits)).
instruction(("Woodland Investigation",1),1,self,might(size)).
instruction(("Woodland Investigation",1),1,self,might(presence)).
instruction(("Woodland Investigation",1),1,self,might(counters)).

card("Woodland Liege").
legal("Woodland Liege").
printed_size("Woodland Liege",2,2).
mana_value("Woodland Liege",3).
cost_symbol("Woodland Liege",1,g).
identity("Woodland Liege",g).
printed("Woodland Liege",type(creature)).
printed("Woodland Liege",subtype(creature,"Elf")).
printed("Woodland Liege",subtype(creature,"Druid")).
printed("Woodland Liege",subtype(creature,"Noble")).
printed("Woodland Liege",color(g)).
printed("Woodland Liege",ability(("Woodland Liege",1))).
ability(("Woodland Liege",1),triggered).
triggers(("Woodland Liege",1),enters(filter(battlefield(you),subtype(creature,"Beast")))).
instruction(("Woodland Liege",1),1,game,draw).

card("Woodland Mystic").
legal("Woodland Mystic").
printed_size("Woodland Mystic",1,1).
mana_value("Woodland Mystic",2).
cost_symbol("Woodland Mystic",1,g).
identity("Woodland Mystic",g).
printed("Woodland Mystic",type(creature)).
printed("Woodland Mystic",subtype(creature,"Elf")).
printed("Woodland Mystic",subtype(creature,"Druid")).
printed("Woodland Mystic",color(g)).
printed("Woodland Mystic",ability(("Woodland Mystic",1))).
ability(("Woodland Mystic",1),activated).
tap_cost(("Woodland Mystic",1)).
adds(("Woodland Mystic",1),mana(g,1)).
instruction(("Woodland Mystic",1),1,game,might(mana)).

card("Woodland Patrol").
legal("Woodland Patrol").
printed_size("Woodland Patrol",3,2).
mana_value("Woodland Patrol",3).
cost_symbol("Woodland Patrol",1,g).
identity("Woodland Patrol",g).
printed("Woodland Patrol",type(creature)).
printed("Woodland Patrol",subtype(creature,"Human")).
printed("Woodland Patrol",subtype(creature,"Scout")).
printed("Woodland Patrol",color(g)).
printed("Woodland Patrol",keyword("vigilance")).

card("Woodland Sleuth").
legal("Woodland Sleuth").
printed_size("Woodland Sleuth",2,3).
mana_value("Woodland Sleuth",4).
cost_symbol("Woodland Sleuth",1,g).
identity("Woodland Sleuth",g).
printed("Woodland Sleuth",type(creature)).
printed("Woodland Sleuth",subtype(creature,"Human")).
printed("Woodland Sleuth",subtype(creature,"Scout")).
printed("Woodland Sleuth",color(g)).
printed("Woodland Sleuth",ability(("Woodland Sleuth",1))).
ability(("Woodland Sleuth",1),triggered).
triggers(("Woodland Sleuth",1),enters(filter(self,anything))).
triggers_if(("Woodland Sleuth",1),unknown).
instruction(("Woodland Sleuth",1),1,game,might(cards)).

card("Woodland Stream").
legal("Woodland Stream").
identity("Woodland Stream",u).
identity("Woodland Stream",g).
printed("Woodland Stream",type(land)).
printed("Woodland Stream",ability(("Woodland Stream",1))).
ability(("Woodland Stream",1),static).
on_entering(("Woodland Stream",1)).
instruction(("Woodland Stream",1),1,self,tap).
printed("Woodland Stream",ability(("Woodland Stream",2))).
ability(("Woodland Stream",2),activated).
tap_cost(("Woodland Stream",2)).
adds(("Woodland Stream",2),mana(or(g,u),1)).
instruction(("Woodland Stream",2),1,game,might(mana)).

card("Woodland Wanderer").
legal("Woodland Wanderer").
printed_size("Woodland Wanderer",2,2).
mana_value("Woodland Wanderer",4).
cost_symbol("Woodland Wanderer",1,g).
identity("Woodland Wanderer",g).
printed("Woodland Wanderer",type(creature)).
printed("Woodland Wanderer",subtype(creature,"Elemental")).
printed("Woodland Wanderer",color(g)).
printed("Woodland Wanderer",keyword("vigilance")).
printed("Woodland Wanderer",keyword("trample")).
printed("Woodland Wanderer",ability(("Woodland Wanderer",1))).
ability(("Woodland Wanderer",1),static).
on_entering(("Woodland Wanderer",1)).
instruction(("Woodland Wanderer",1),1,self,might(counters)).

card("Woodlot Crawler").
legal("Woodlot Crawler").
printed_size("Woodlot Crawler",2,1).
mana_value("Woodlot Crawler",2).
cost_symbol("Woodlot Crawler",1,u).
cost_symbol("Woodlot Crawler",2,b).
identity("Woodlot Crawler",u).
identity("Woodlot Crawler",b).
printed("Woodlot Crawler",type(creature)).
printed("Woodlot Crawler",subtype(creature,"Insect")).
printed("Woodlot Crawler",color(u)).
printed("Woodlot Crawler",color(b)).
printed("Woodlot Crawler",keyword("forestwalk")).
printed("Woodlot Crawler",keyword("protection from green")).
shield(keyword("protection from green"),protection,filter(self,color(g))).

card("Woodlurker Mimic").
legal("Woodlurker Mimic").
printed_size("Woodlurker Mimic",2,1).
mana_value("Woodlurker Mimic",2).
cost_symbol("Woodlurker Mimic",1,b).
cost_symbol("Woodlurker Mimic",1,g).
identity("Woodlurker Mimic",b).
identity("Woodlurker Mimic",g).
printed("Woodlurker Mimic",type(creature)).
printed("Woodlurker Mimic",subtype(creature,"Shapeshifter")).
printed("Woodlurker Mimic",color(b)).
printed("Woodlurker Mimic",color(g)).
printed("Woodlurker Mimic",ability(("Woodlurker Mimic",1))).
ability(("Woodlurker Mimic",1),triggered).
lasting(("Woodlurker Mimic",1)).
on_source(("Woodlurker Mimic",1)).
continuous(("Woodlurker Mimic",1),1,filter(target,anything),always).
change(("Woodlurker Mimic",1),1,set_size(4,5)).
change(("Woodlurker Mimic",1),1,add(keyword("wither"))).
may_trigger(("Woodlurker Mimic",1),cast(you,filter(self,anything))).
instruction(("Woodlurker Mimic",1),1,self,might(brief(size))).
instruction(("Woodlurker Mimic",1),1,self,might(presence)).
instruction(("Woodlurker Mimic",1),1,self,might(brief(traits))).

card("Woodripper").
legal("Woodripper").
printed_size("Woodripper",4,6).
mana_value("Woodripper",5).
cost_symbol("Woodripper",1,g).
cost_symbol("Woodripper",2,g).
identity("Woodripper",g).
printed("Woodripper",type(creature)).
printed("Woodripper",subtype(creature,"Beast")).
printed("Woodripper",color(g)).
printed("Woodripper",keyword("fading")).
printed("Woodripper",ability(("Woodripper",1))).
ability(("Woodripper",1),activated).
targeted(("Woodripper",1)).
cost(("Woodripper",1),remove("fade",1)).
target(("Woodripper",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Woodripper",1),1,slot(1),move(destroy)).
may_trigger(keyword("fading"),turn_begins(you)).
instruction(keyword("fading"),1,self,might(counters)).
instruction(keyword("fading"),1,self,might(presence)).
starts_with("Woodripper","fade",3).

card("Woodvine Elemental").
legal("Woodvine Elemental").
printed_size("Woodvine Elemental",4,4).
mana_value("Woodvine Elemental",6).
cost_symbol("Woodvine Elemental",1,g).
cost_symbol("Woodvine Elemental",2,w).
identity("Woodvine Elemental",w).
identity("Woodvine Elemental",g).
printed("Woodvine Elemental",type(creature)).
printed("Woodvine Elemental",subtype(creature,"Elemental")).
printed("Woodvine Elemental",color(w)).
printed("Woodvine Elemental",color(g)).
printed("Woodvine Elemental",keyword("trample")).
printed("Woodvine Elemental",ability(("Woodvine Elemental",1))).
ability(("Woodvine Elemental",1),triggered).
lasting(("Woodvine Elemental",1)).
unmodelled(("Woodvine Elemental",1),size,filter(only(battlefield(you),attacking),type(creature))).

card("Woodweaver's Puzzleknot").
legal("Woodweaver's Puzzleknot").
mana_value("Woodweaver's Puzzleknot",2).
identity("Woodweaver's Puzzleknot",g).
printed("Woodweaver's Puzzleknot",type(artifact)).
printed("Woodweaver's Puzzleknot",ability(("Woodweaver's Puzzleknot",1))).
ability(("Woodweaver's Puzzleknot",1),triggered).
triggers(("Woodweaver's Puzzleknot",1),enters(filter(self,anything))).
instruction(("Woodweaver's Puzzleknot",1),1,game,might(life)).
printed("Woodweaver's Puzzleknot",ability(("Woodweaver's Puzzleknot",2))).
ability(("Woodweaver's Puzzleknot",2),activated).
cost(("Woodweaver's Puzzleknot",2),give(sacrifice,1,filter(self,anything))).
instruction(("Woodweaver's Puzzleknot",2),1,game,might(life)).

card("Woodwraith Corrupter").
legal("Woodwraith Corrupter").
printed_size("Woodwraith Corrupter",3,6).
mana_value("Woodwraith Corrupter",6).
cost_symbol("Woodwraith Corrupter",1,b).
cost_symbol("Woodwraith Corrupter",2,b).
cost_symbol("Woodwraith Corrupter",3,g).
identity("Woodwraith Corrupter",b).
identity("Woodwraith Corrupter",g).
printed("Woodwraith Corrupter",type(creature)).
printed("Woodwraith Corrupter",subtype(creature,"Elemental")).
printed("Woodwraith Corrupter",subtype(creature,"Horror")).
printed("Woodwraith Corrupter",color(b)).
printed("Woodwraith Corrupter",color(g)).
printed("Woodwraith Corrupter",ability(("Woodwraith Corrupter",1))).
ability(("Woodwraith Corrupter",1),activated).
tap_cost(("Woodwraith Corrupter",1)).
targeted(("Woodwraith Corrupter",1)).
lasting(("Woodwraith Corrupter",1)).
continuous(("Woodwraith Corrupter",1),1,filter(target,anything),always).
change(("Woodwraith Corrupter",1),1,clear(colors)).
change(("Woodwraith Corrupter",1),1,add(color(b))).
change(("Woodwraith Corrupter",1),1,add(color(g))).
change(("Woodwraith Corrupter",1),1,add(subtype(creature,"Elemental"))).
change(("Woodwraith Corrupter",1),1,add(subtype(creature,"Horror"))).
change(("Woodwraith Corrupter",1),1,add(type(creature))).
change(("Woodwraith Corrupter",1),1,set_size(4,4)).
target(("Woodwraith Corrupter",1),1,1,1,permanent(filter(battlefield(everyone),subtype(land,"Forest")))).
instruction(("Woodwraith Corrupter",1),1,slot(1),begin(game)).
instruction(("Woodwraith Corrupter",1),1,slot(1),otherwise(traits)).
instruction(("Woodwraith Corrupter",1),1,slot(1),otherwise(size)).
instruction(("Woodwraith Corrupter",1),1,slot(1),otherwise(presence)).
instruction(("Woodwraith Corrupter",1),1,slot(1),otherwise(counters)).

card("Woodwraith Strangler").
legal("Woodwraith Strangler").
printed_size("Woodwraith Strangler",2,2).
mana_value("Woodwraith Strangler",4).
cost_symbol("Woodwraith Strangler",1,b).
cost_symbol("Woodwraith Strangler",2,g).
identity("Woodwraith Strangler",b).
identity("Woodwraith Strangler",g).
printed("Woodwraith Strangler",type(creature)).
printed("Woodwraith Strangler",subtype(creature,"Plant")).
printed("Woodwraith Strangler",subtype(creature,"Zombie")).
printed("Woodwraith Strangler",color(b)).
printed("Woodwraith Strangler",color(g)).
printed("Woodwraith Strangler",ability(("Woodwraith Strangler",1))).
ability(("Woodwraith Strangler",1),activated).
cost(("Woodwraith Strangler",1),give(exile,1,filter(graveyard(you),type(creature)))).
instruction(("Woodwraith Strangler",1),1,self,might(shield)).

card("Woolly Loxodon").
legal("Woolly Loxodon").
printed_size("Woolly Loxodon",6,7).
mana_value("Woolly Loxodon",7).
cost_symbol("Woolly Loxodon",1,g).
cost_symbol("Woolly Loxodon",2,g).
identity("Woolly Loxodon",g).
printed("Woolly Loxodon",type(creature)).
printed("Woolly Loxodon",subtype(creature,"Elephant")).
printed("Woolly Loxodon",subtype(creature,"Warrior")).
printed("Woolly Loxodon",color(g)).
printed("Woolly Loxodon",keyword("morph")).

card("Woolly Mammoths").
legal("Woolly Mammoths").
printed_size("Woolly Mammoths",3,2).
mana_value("Woolly Mammoths",3).
cost_symbol("Woolly Mammoths",1,g).
cost_symbol("Woolly Mammoths",2,g).
identity("Woolly Mammoths",g).
printed("Woolly Mammoths",type(creature)).
printed("Woolly Mammoths",subtype(creature,"Elephant")).
printed("Woolly Mammoths",color(g)).
printed("Woolly Mammoths",ability(("Woolly Mammoths",1))).
ability(("Woolly Mammoths",1),static).
continuous(("Woolly Mammoths",1),1,filter(self,anything),exists(filter(battlefield(you),both(supertype(snow),type(land))))).
change(("Woolly Mammoths",1),1,add(keyword("trample"))).

card("Woolly Razorback").
legal("Woolly Razorback").
printed_size("Woolly Razorback",7,7).
mana_value("Woolly Razorback",4).
cost_symbol("Woolly Razorback",1,w).
cost_symbol("Woolly Razorback",2,w).
identity("Woolly Razorback",w).
printed("Woolly Razorback",type(creature)).
printed("Woolly Razorback",subtype(creature,"Boar")).
printed("Woolly Razorback",subtype(creature,"Beast")).
printed("Woolly Razorback",color(w)).
printed("Woolly Razorback",ability(("Woolly Razorback",1))).
ability(("Woolly Razorback",1),static).
on_entering(("Woolly Razorback",1)).
instruction(("Woolly Razorback",1),1,self,put("ice",3)).
printed("Woolly Razorback",ability(("Woolly Razorback",2))).
ability(("Woolly Razorback",2),static).
unmodelled(("Woolly Razorback",2),keyword("defender"),filter(battlefield(everyone),anything)).
governs(("Woolly Razorback",2),unread(damage),filter(self,anything),always).
printed("Woolly Razorback",ability(("Woolly Razorback",3))).
ability(("Woolly Razorback",3),triggered).

card("Woolly Spider").
legal("Woolly Spider").
printed_size("Woolly Spider",2,3).
mana_value("Woolly Spider",3).
cost_symbol("Woolly Spider",1,g).
cost_symbol("Woolly Spider",2,g).
identity("Woolly Spider",g).
printed("Woolly Spider",type(creature)).
printed("Woolly Spider",subtype(creature,"Spider")).
printed("Woolly Spider",color(g)).
printed("Woolly Spider",keyword("reach")).
printed("Woolly Spider",ability(("Woolly Spider",1))).
ability(("Woolly Spider",1),triggered).
lasting(("Woolly Spider",1)).
on_source(("Woolly Spider",1)).
continuous(("Woolly Spider",1),1,filter(target,anything),always).
change(("Woolly Spider",1),1,boost(0,2)).

card("Woolly Thoctar").
legal("Woolly Thoctar").
printed_size("Woolly Thoctar",5,4).
mana_value("Woolly Thoctar",3).
cost_symbol("Woolly Thoctar",1,r).
cost_symbol("Woolly Thoctar",2,g).
cost_symbol("Woolly Thoctar",3,w).
identity("Woolly Thoctar",w).
identity("Woolly Thoctar",r).
identity("Woolly Thoctar",g).
printed("Woolly Thoctar",type(creature)).
printed("Woolly Thoctar",subtype(creature,"Beast")).
printed("Woolly Thoctar",color(w)).
printed("Woolly Thoctar",color(r)).
printed("Woolly Thoctar",color(g)).

card("Word of Binding").
legal("Word of Binding").
mana_value("Word of Binding",2).
cost_symbol("Word of Binding",1,b).
cost_symbol("Word of Binding",2,b).
identity("Word of Binding",b).
printed("Word of Binding",type(sorcery)).
printed("Word of Binding",color(b)).
printed("Word of Binding",ability(("Word of Binding",1))).
ability(("Word of Binding",1),spell).
targeted(("Word of Binding",1)).
target(("Word of Binding",1),1,x,x,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Word of Binding",1),1,slot(1),tap).
x_symbols("Word of Binding",1).

card("Word of Blasting").
legal("Word of Blasting").
mana_value("Word of Blasting",2).
cost_symbol("Word of Blasting",1,r).
identity("Word of Blasting",r).
printed("Word of Blasting",type(instant)).
printed("Word of Blasting",color(r)).
printed("Word of Blasting",ability(("Word of Blasting",1))).
ability(("Word of Blasting",1),spell).
targeted(("Word of Blasting",1)).
target(("Word of Blasting",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Wall")))).
instruction(("Word of Blasting",1),1,slot(1),move(destroy)).
instruction(("Word of Blasting",1),2,all,might(damage)).
instruction(("Word of Blasting",1),2,game,might(life)).

card("Word of Command").
legal("Word of Command").
mana_value("Word of Command",2).
cost_symbol("Word of Command",1,b).
cost_symbol("Word of Command",2,b).
identity("Word of Command",b).
printed("Word of Command",type(instant)).
printed("Word of Command",color(b)).
printed("Word of Command",ability(("Word of Command",1))).
ability(("Word of Command",1),spell).
targeted(("Word of Command",1)).
lasting(("Word of Command",1)).
unmodelled(("Word of Command",1),mana_of_others,filter(battlefield(everyone),anything)).
target(("Word of Command",1),1,1,1,player(opponents)).
instruction(("Word of Command",1),1,future,might(anything)).

card("Word of Seizing").
legal("Word of Seizing").
mana_value("Word of Seizing",5).
cost_symbol("Word of Seizing",1,r).
cost_symbol("Word of Seizing",2,r).
identity("Word of Seizing",r).
printed("Word of Seizing",type(instant)).
printed("Word of Seizing",color(r)).
printed("Word of Seizing",keyword("split second")).
printed("Word of Seizing",ability(("Word of Seizing",1))).
ability(("Word of Seizing",1),spell).
targeted(("Word of Seizing",1)).
lasting(("Word of Seizing",1)).
continuous(("Word of Seizing",1),1,filter(target,anything),always).
change(("Word of Seizing",1),1,take_control).
change(("Word of Seizing",1),1,add(keyword("haste"))).
target(("Word of Seizing",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Word of Seizing",1),1,slot(1),untap).
instruction(("Word of Seizing",1),2,slot(1),seize(turn)).
instruction(("Word of Seizing",1),3,slot(1),grant("haste")).

card("Word of Undoing").
legal("Word of Undoing").
mana_value("Word of Undoing",1).
cost_symbol("Word of Undoing",1,u).
identity("Word of Undoing",u).
printed("Word of Undoing",type(instant)).
printed("Word of Undoing",color(u)).
printed("Word of Undoing",ability(("Word of Undoing",1))).
ability(("Word of Undoing",1),spell).
targeted(("Word of Undoing",1)).
target(("Word of Undoing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Word of Undoing",1),1,all,might(presence)).
instruction(("Word of Undoing",1),1,game,might(cards)).

card("Wordmail").
mana_value("Wordmail",1).
cost_symbol("Wordmail",1,w).
identity("Wordmail",w).
printed("Wordmail",type(enchantment)).
printed("Wordmail",subtype(enchantment,"Aura")).
printed("Wordmail",color(w)).
printed("Wordmail",keyword("enchant")).
printed("Wordmail",ability(("Wordmail",1))).
ability(("Wordmail",1),static).
enchants(("Wordmail",1)).
target(("Wordmail",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Wordmail",ability(("Wordmail",2))).
ability(("Wordmail",2),static).
unmodelled(("Wordmail",2),size,filter(attached,anything)).

card("Words of War").
legal("Words of War").
mana_value("Words of War",3).
cost_symbol("Words of War",1,r).
identity("Words of War",r).
printed("Words of War",type(enchantment)).
printed("Words of War",color(r)).
printed("Words of War",ability(("Words of War",1))).
ability(("Words of War",1),activated).
targeted(("Words of War",1)).
target(("Words of War",1),1,1,1,any).
instruction(("Words of War",1),1,future,might(damage)).
instruction(("Words of War",1),1,game,might(life)).
instruction(("Words of War",1),1,future,might(shield)).
instruction(("Words of War",1),1,game,might(cards)).

card("Words of Waste").
legal("Words of Waste").
mana_value("Words of Waste",3).
cost_symbol("Words of Waste",1,b).
identity("Words of Waste",b).
printed("Words of Waste",type(enchantment)).
printed("Words of Waste",color(b)).
printed("Words of Waste",ability(("Words of Waste",1))).
ability(("Words of Waste",1),activated).
instruction(("Words of Waste",1),1,game,might(cards)).

card("Words of Wilding").
legal("Words of Wilding").
mana_value("Words of Wilding",3).
cost_symbol("Words of Wilding",1,g).
identity("Words of Wilding",g).
printed("Words of Wilding",type(enchantment)).
printed("Words of Wilding",color(g)).
printed("Words of Wilding",ability(("Words of Wilding",1))).
ability(("Words of Wilding",1),activated).
instruction(("Words of Wilding",1),1,game,might(cards)).
instruction(("Words of Wilding",1),1,game,might(newcomers)).

card("Words of Wind").
legal("Words of Wind").
mana_value("Words of Wind",3).
cost_symbol("Words of Wind",1,u).
identity("Words of Wind",u).
printed("Words of Wind",type(enchantment)).
printed("Words of Wind",color(u)).
printed("Words of Wind",ability(("Words of Wind",1))).
ability(("Words of Wind",1),activated).
instruction(("Words of Wind",1),1,future,might(presence)).
instruction(("Words of Wind",1),1,game,might(cards)).

card("Words of Wisdom").
legal("Words of Wisdom").
mana_value("Words of Wisdom",2).
cost_symbol("Words of Wisdom",1,u).
identity("Words of Wisdom",u).
printed("Words of Wisdom",type(instant)).
printed("Words of Wisdom",color(u)).
printed("Words of Wisdom",ability(("Words of Wisdom",1))).
ability(("Words of Wisdom",1),spell).
instruction(("Words of Wisdom",1),1,game,might(cards)).

card("Words of Worship").
legal("Words of Worship").
mana_value("Words of Worship",3).
cost_symbol("Words of Worship",1,w).
identity("Words of Worship",w).
printed("Words of Worship",type(enchantment)).
printed("Words of Worship",color(w)).
printed("Words of Worship",ability(("Words of Worship",1))).
ability(("Words of Worship",1),activated).
instruction(("Words of Worship",1),1,game,might(life)).
instruction(("Words of Worship",1),1,game,might(cards)).

card("Work a Double").
mana_value("Work a Double",4).
cost_symbol("Work a Double",1,r).
cost_symbol("Work a Double",2,r).
identity("Work a Double",r).
printed("Work a Double",type(sorcery)).
printed("Work a Double",color(r)).
printed("Work a Double",ability(("Work a Double",1))).
ability(("Work a Double",1),spell).
instruction(("Work a Double",1),1,future,might(anything)).

card("Workhorse").
legal("Workhorse").
printed_size("Workhorse",0,0).
mana_value("Workhorse",6).
printed("Workhorse",type(artifact)).
printed("Workhorse",type(creature)).
printed("Workhorse",subtype(creature,"Horse")).
printed("Workhorse",ability(("Workhorse",1))).
ability(("Workhorse",1),static).
on_entering(("Workhorse",1)).
instruction(("Workhorse",1),1,self,put("+1/+1",4)).
printed("Workhorse",ability(("Workhorse",2))).
ability(("Workhorse",2),activated).
adds(("Workhorse",2),mana(c,1)).
cost(("Workhorse",2),remove("+1/+1",1)).
instruction(("Workhorse",2),1,game,might(mana)).
frail("Workhorse").

card("Working Stiff").
printed_size("Working Stiff",2,2).
mana_value("Working Stiff",2).
cost_symbol("Working Stiff",1,b).
identity("Working Stiff",b).
printed("Working Stiff",type(creature)).
printed("Working Stiff",subtype(creature,"Mummy")).
printed("Working Stiff",color(b)).
printed("Working Stiff",ability(("Working Stiff",1))).
ability(("Working Stiff",1),static).
printed("Working Stiff",ability(("Working Stiff",2))).
ability(("Working Stiff",2),triggered).
may_trigger(("Working Stiff",2),effect).
instruction(("Working Stiff",2),1,self,move(sacrifice)).

card("Workshop Assistant").
legal("Workshop Assistant").
printed_size("Workshop Assistant",1,2).
mana_value("Workshop Assistant",3).
printed("Workshop Assistant",type(artifact)).
printed("Workshop Assistant",type(creature)).
printed("Workshop Assistant",subtype(creature,"Construct")).
printed("Workshop Assistant",ability(("Workshop Assistant",1))).
ability(("Workshop Assistant",1),triggered).
targeted(("Workshop Assistant",1)).
triggers(("Workshop Assistant",1),dies(filter(self,anything))).
target(("Workshop Assistant",1),1,1,1,card(filter(graveyard(you),type(artifact)))).
target_limit(("Workshop Assistant",1),1,not_source).
instruction(("Workshop Assistant",1),1,slot(1),might(presence)).
instruction(("Workshop Assistant",1),1,game,might(cards)).

card("Workshop Elders").
legal("Workshop Elders").
printed_size("Workshop Elders",4,4).
mana_value("Workshop Elders",7).
cost_symbol("Workshop Elders",1,u).
identity("Workshop Elders",u).
printed("Workshop Elders",type(creature)).
printed("Workshop Elders",subtype(creature,"Human")).
printed("Workshop Elders",subtype(creature,"Artificer")).
printed("Workshop Elders",color(u)).
printed("Workshop Elders",ability(("Workshop Elders",1))).
ability(("Workshop Elders",1),static).
continuous(("Workshop Elders",1),1,filter(battlefield(you),both(type(artifact),type(creature))),always).
change(("Workshop Elders",1),1,add(keyword("flying"))).
printed("Workshop Elders",ability(("Workshop Elders",2))).
ability(("Workshop Elders",2),triggered).
targeted(("Workshop Elders",2)).
lasting(("Workshop Elders",2)).
continuous(("Workshop Elders",2),1,filter(target,anything),always).
change(("Workshop Elders",2),1,add(type(artifact))).
change(("Workshop Elders",2),1,add(type(creature))).
change(("Workshop Elders",2),1,set_size(0,0)).
may_trigger(("Workshop Elders",2),turn_ends(you)).
target(("Workshop Elders",2),1,1,1,permanent(filter(battlefield(you),both(non(type(creature)),type(artifact))))).
instruction(("Workshop Elders",2),1,slot(1),might(traits)).
instruction(("Workshop Elders",2),1,slot(1),might(size)).
instruction(("Workshop Elders",2),1,slot(1),might(presence)).
instruction(("Workshop Elders",2),1,slot(1),might(counters)).

card("Workshop Warchief").
legal("Workshop Warchief").
printed_size("Workshop Warchief",5,3).
mana_value("Workshop Warchief",5).
cost_symbol("Workshop Warchief",1,g).
cost_symbol("Workshop Warchief",2,g).
identity("Workshop Warchief",g).
printed("Workshop Warchief",type(creature)).
printed("Workshop Warchief",subtype(creature,"Rhino")).
printed("Workshop Warchief",subtype(creature,"Warrior")).
printed("Workshop Warchief",color(g)).
printed("Workshop Warchief",keyword("trample")).
printed("Workshop Warchief",keyword("blitz")).
printed("Workshop Warchief",ability(("Workshop Warchief",1))).
ability(("Workshop Warchief",1),triggered).
triggers(("Workshop Warchief",1),enters(filter(self,anything))).
instruction(("Workshop Warchief",1),1,players(you),gain_life(3)).
printed("Workshop Warchief",ability(("Workshop Warchief",2))).
ability(("Workshop Warchief",2),triggered).
triggers(("Workshop Warchief",2),dies(filter(self,anything))).
instruction(("Workshop Warchief",2),1,game,might(newcomers)).

card("World at War").
legal("World at War").
mana_value("World at War",5).
cost_symbol("World at War",1,r).
cost_symbol("World at War",2,r).
identity("World at War",r).
printed("World at War",type(sorcery)).
printed("World at War",color(r)).
printed("World at War",keyword("rebound")).
printed("World at War",ability(("World at War",1))).
ability(("World at War",1),spell).
instruction(("World at War",1),1,future,might(tapped)).

card("World-Bottling Kit").
mana_value("World-Bottling Kit",5).
printed("World-Bottling Kit",type(artifact)).
printed("World-Bottling Kit",ability(("World-Bottling Kit",1))).
ability(("World-Bottling Kit",1),activated).
cost(("World-Bottling Kit",1),give(sacrifice,1,filter(self,anything))).
instruction(("World-Bottling Kit",1),1,all,might(presence)).
instruction(("World-Bottling Kit",1),1,game,might(cards)).

card("World Breaker").
legal("World Breaker").
printed_size("World Breaker",5,7).
mana_value("World Breaker",7).
cost_symbol("World Breaker",1,g).
identity("World Breaker",g).
printed("World Breaker",type(creature)).
printed("World Breaker",subtype(creature,"Eldrazi")).
printed("World Breaker",keyword("devoid")).
printed("World Breaker",keyword("reach")).
printed("World Breaker",ability(("World Breaker",1))).
ability(("World Breaker",1),triggered).
targeted(("World Breaker",1)).
triggers(("World Breaker",1),cast_itself).
target(("World Breaker",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(enchantment)),type(land))))).
instruction(("World Breaker",1),1,slot(1),move(exile)).
printed("World Breaker",ability(("World Breaker",2))).
ability(("World Breaker",2),activated).
cost(("World Breaker",2),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
restriction(("World Breaker",2),elsewhere).

card("World Champion, Celestial Weapon").
legal("World Champion, Celestial Weapon").
mana_value("World Champion, Celestial Weapon",3).
costless("World Champion, Celestial Weapon").
identity("World Champion, Celestial Weapon",r).
printed("World Champion, Celestial Weapon",supertype(legendary)).
printed("World Champion, Celestial Weapon",type(artifact)).
printed("World Champion, Celestial Weapon",subtype(artifact,"Equipment")).
printed("World Champion, Celestial Weapon",color(r)).
printed("World Champion, Celestial Weapon",keyword("equip")).
printed("World Champion, Celestial Weapon",ability(("World Champion, Celestial Weapon",1))).
ability(("World Champion, Celestial Weapon",1),static).
continuous(("World Champion, Celestial Weapon",1),1,filter(attached,anything),always).
change(("World Champion, Celestial Weapon",1),1,boost(2,0)).
change(("World Champion, Celestial Weapon",1),1,add(keyword("double strike"))).
printed("World Champion, Celestial Weapon",ability(("World Champion, Celestial Weapon",2))).
ability(("World Champion, Celestial Weapon",2),activated).
targeted(("World Champion, Celestial Weapon",2)).
target(("World Champion, Celestial Weapon",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("World Champion, Celestial Weapon",2),1,slot(1),attach).
face_of("World Champion, Celestial Weapon","Sidequest: Play Blitzball // World Champion, Celestial Weapon",2).

card("World Map").
legal("World Map").
mana_value("World Map",1).
printed("World Map",type(artifact)).
printed("World Map",ability(("World Map",1))).
ability(("World Map",1),activated).
tap_cost(("World Map",1)).
cost(("World Map",1),give(sacrifice,1,filter(self,anything))).
instruction(("World Map",1),1,game,might(cards)).
printed("World Map",ability(("World Map",2))).
ability(("World Map",2),activated).
tap_cost(("World Map",2)).
cost(("World Map",2),give(sacrifice,1,filter(self,anything))).
instruction(("World Map",2),1,game,might(cards)).

card("World Queller").
legal("World Queller").
printed_size("World Queller",4,4).
mana_value("World Queller",5).
cost_symbol("World Queller",1,w).
cost_symbol("World Queller",2,w).
identity("World Queller",w).
printed("World Queller",type(creature)).
printed("World Queller",subtype(creature,"Avatar")).
printed("World Queller",color(w)).
printed("World Queller",ability(("World Queller",1))).
ability(("World Queller",1),triggered).
may_trigger(("World Queller",1),turn_begins(you)).
instruction(("World Queller",1),1,all,might(presence)).
instruction(("World Queller",1),1,game,might(cards)).

card("World Shaper").
legal("World Shaper").
printed_size("World Shaper",3,3).
mana_value("World Shaper",4).
cost_symbol("World Shaper",1,g).
identity("World Shaper",g).
printed("World Shaper",type(creature)).
printed("World Shaper",subtype(creature,"Merfolk")).
printed("World Shaper",subtype(creature,"Shaman")).
printed("World Shaper",color(g)).
printed("World Shaper",ability(("World Shaper",1))).
ability(("World Shaper",1),triggered).
printed("World Shaper",ability(("World Shaper",2))).
ability(("World Shaper",2),triggered).
triggers(("World Shaper",2),dies(filter(self,anything))).
instruction(("World Shaper",2),1,future,might(anything)).

card("World War Hulk").
mana_value("World War Hulk",5).
cost_symbol("World War Hulk",1,g).
cost_symbol("World War Hulk",2,g).
identity("World War Hulk",g).
printed("World War Hulk",type(enchantment)).
printed("World War Hulk",subtype(enchantment,"Saga")).
printed("World War Hulk",color(g)).
printed("World War Hulk",ability(("World War Hulk",1))).
ability(("World War Hulk",1),triggered).
triggers(("World War Hulk",1),enters(filter(self,anything))).
printed("World War Hulk",ability(("World War Hulk",2))).
ability(("World War Hulk",2),triggered).
targeted(("World War Hulk",2)).
may_trigger(("World War Hulk",2),turn_begins(you)).
may_trigger(("World War Hulk",2),more_lore).
target(("World War Hulk",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("World War Hulk",2),1,slot(1),put("+1/+1",3)).
printed("World War Hulk",ability(("World War Hulk",3))).
ability(("World War Hulk",3),triggered).
targeted(("World War Hulk",3)).
lasting(("World War Hulk",3)).
unmodelled(("World War Hulk",3),keyword("trample"),filter(battlefield(everyone),anything)).
may_trigger(("World War Hulk",3),turn_begins(you)).
may_trigger(("World War Hulk",3),more_lore).
target(("World War Hulk",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("World War Hulk",3),1,all,might(brief(size))).
instruction(("World War Hulk",3),1,slot(1),might(brief(size))).
instruction(("World War Hulk",3),1,all,might(presence)).
instruction(("World War Hulk",3),1,slot(1),might(presence)).
instruction(("World War Hulk",3),1,all,might(brief(traits))).
instruction(("World War Hulk",3),1,slot(1),might(brief(traits))).
starts_with("World War Hulk","lore",1).

card("World-Weary").
legal("World-Weary").
mana_value("World-Weary",5).
cost_symbol("World-Weary",1,b).
cost_symbol("World-Weary",2,b).
identity("World-Weary",b).
printed("World-Weary",type(enchantment)).
printed("World-Weary",subtype(enchantment,"Aura")).
printed("World-Weary",color(b)).
printed("World-Weary",keyword("enchant")).
printed("World-Weary",keyword("basic landcycling")).
printed("World-Weary",ability(("World-Weary",1))).
ability(("World-Weary",1),static).
enchants(("World-Weary",1)).
target(("World-Weary",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("World-Weary",ability(("World-Weary",2))).
ability(("World-Weary",2),static).
continuous(("World-Weary",2),1,filter(attached,anything),always).
change(("World-Weary",2),1,boost(-4,-4)).
governs(("World-Weary",2),unread(shrinking),filter(attached,anything),always).
printed("World-Weary",ability(("World-Weary",3))).
ability(("World-Weary",3),activated).
cost(("World-Weary",3),give(discard,1,filter(self,anything))).
restriction(("World-Weary",3),elsewhere).

card("Worldfire").
legal("Worldfire").
mana_value("Worldfire",9).
cost_symbol("Worldfire",1,r).
cost_symbol("Worldfire",2,r).
cost_symbol("Worldfire",3,r).
identity("Worldfire",r).
printed("Worldfire",type(sorcery)).
printed("Worldfire",color(r)).
printed("Worldfire",ability(("Worldfire",1))).
ability(("Worldfire",1),spell).
instruction(("Worldfire",1),1,each(filter(battlefield(everyone),anything)),move(exile)).
instruction(("Worldfire",1),2,game,might(cards)).
instruction(("Worldfire",1),2,self,might(traits)).
instruction(("Worldfire",1),2,self,might(size)).
instruction(("Worldfire",1),2,self,might(presence)).
instruction(("Worldfire",1),2,self,might(counters)).
instruction(("Worldfire",1),2,game,might(life)).

card("Worldgorger Dragon").
legal("Worldgorger Dragon").
printed_size("Worldgorger Dragon",7,7).
mana_value("Worldgorger Dragon",6).
cost_symbol("Worldgorger Dragon",1,r).
cost_symbol("Worldgorger Dragon",2,r).
cost_symbol("Worldgorger Dragon",3,r).
identity("Worldgorger Dragon",r).
printed("Worldgorger Dragon",type(creature)).
printed("Worldgorger Dragon",subtype(creature,"Nightmare")).
printed("Worldgorger Dragon",subtype(creature,"Dragon")).
printed("Worldgorger Dragon",color(r)).
printed("Worldgorger Dragon",keyword("flying")).
printed("Worldgorger Dragon",keyword("trample")).
printed("Worldgorger Dragon",ability(("Worldgorger Dragon",1))).
ability(("Worldgorger Dragon",1),triggered).
triggers(("Worldgorger Dragon",1),enters(filter(self,anything))).
instruction(("Worldgorger Dragon",1),1,each(filter(except(battlefield(you),self),anything)),move(exile)).
printed("Worldgorger Dragon",ability(("Worldgorger Dragon",2))).
ability(("Worldgorger Dragon",2),triggered).
triggers(("Worldgorger Dragon",2),leaves(filter(self,anything))).
instruction(("Worldgorger Dragon",2),1,future,might(anything)).

card("Worldheart Phoenix").
legal("Worldheart Phoenix").
printed_size("Worldheart Phoenix",2,2).
mana_value("Worldheart Phoenix",4).
cost_symbol("Worldheart Phoenix",1,r).
identity("Worldheart Phoenix",w).
identity("Worldheart Phoenix",u).
identity("Worldheart Phoenix",b).
identity("Worldheart Phoenix",r).
identity("Worldheart Phoenix",g).
printed("Worldheart Phoenix",type(creature)).
printed("Worldheart Phoenix",subtype(creature,"Phoenix")).
printed("Worldheart Phoenix",color(r)).
printed("Worldheart Phoenix",keyword("flying")).
printed("Worldheart Phoenix",ability(("Worldheart Phoenix",1))).
ability(("Worldheart Phoenix",1),static).

card("Worldknit").
legal("Worldknit").
printed("Worldknit",type(conspiracy)).
printed("Worldknit",ability(("Worldknit",1))).
ability(("Worldknit",1),static).
unmodelled(("Worldknit",1),mana,filter(battlefield(you),type(land))).

card("Worldly Counsel").
legal("Worldly Counsel").
mana_value("Worldly Counsel",2).
cost_symbol("Worldly Counsel",1,u).
identity("Worldly Counsel",u).
printed("Worldly Counsel",type(instant)).
printed("Worldly Counsel",color(u)).
printed("Worldly Counsel",ability(("Worldly Counsel",1))).
ability(("Worldly Counsel",1),spell).
instruction(("Worldly Counsel",1),1,game,might(cards)).

card("Worldly Tutor").
legal("Worldly Tutor").
mana_value("Worldly Tutor",1).
cost_symbol("Worldly Tutor",1,g).
identity("Worldly Tutor",g).
printed("Worldly Tutor",type(instant)).
printed("Worldly Tutor",color(g)).
printed("Worldly Tutor",ability(("Worldly Tutor",1))).
ability(("Worldly Tutor",1),spell).
instruction(("Worldly Tutor",1),1,future,might(anything)).

card("Worldpurge").
legal("Worldpurge").
mana_value("Worldpurge",8).
cost_symbol("Worldpurge",1,w).
cost_symbol("Worldpurge",1,u).
cost_symbol("Worldpurge",2,w).
cost_symbol("Worldpurge",2,u).
cost_symbol("Worldpurge",3,w).
cost_symbol("Worldpurge",3,u).
cost_symbol("Worldpurge",4,w).
cost_symbol("Worldpurge",4,u).
identity("Worldpurge",w).
identity("Worldpurge",u).
printed("Worldpurge",type(sorcery)).
printed("Worldpurge",color(w)).
printed("Worldpurge",color(u)).
printed("Worldpurge",ability(("Worldpurge",1))).
ability(("Worldpurge",1),spell).
instruction(("Worldpurge",1),1,each(filter(battlefield(everyone),anything)),move(bounce)).
instruction(("Worldpurge",1),2,game,might(cards)).
instruction(("Worldpurge",1),2,self,might(traits)).
instruction(("Worldpurge",1),2,game,might(mana)).

card("Worlds Within Worlds").
mana_value("Worlds Within Worlds",7).
cost_symbol("Worlds Within Worlds",1,g).
cost_symbol("Worlds Within Worlds",2,u).
identity("Worlds Within Worlds",u).
identity("Worlds Within Worlds",g).
printed("Worlds Within Worlds",type(sorcery)).
printed("Worlds Within Worlds",color(u)).
printed("Worlds Within Worlds",color(g)).
printed("Worlds Within Worlds",ability(("Worlds Within Worlds",1))).
ability(("Worlds Within Worlds",1),spell).
instruction(("Worlds Within Worlds",1),1,each(filter(battlefield(everyone),type(creature))),move(exile)).
instruction(("Worlds Within Worlds",1),2,future,might(anything)).
instruction(("Worlds Within Worlds",1),3,self,move(exile)).

card("Worldslayer").
legal("Worldslayer").
mana_value("Worldslayer",5).
printed("Worldslayer",type(artifact)).
printed("Worldslayer",subtype(artifact,"Equipment")).
printed("Worldslayer",keyword("equip")).
printed("Worldslayer",ability(("Worldslayer",1))).
ability(("Worldslayer",1),triggered).
printed("Worldslayer",ability(("Worldslayer",2))).
ability(("Worldslayer",2),activated).
targeted(("Worldslayer",2)).
target(("Worldslayer",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Worldslayer",2),1,slot(1),attach).

card("Worldsoul Colossus").
legal("Worldsoul Colossus").
printed_size("Worldsoul Colossus",0,0).
mana_value("Worldsoul Colossus",2).
cost_symbol("Worldsoul Colossus",1,g).
cost_symbol("Worldsoul Colossus",2,w).
identity("Worldsoul Colossus",w).
identity("Worldsoul Colossus",g).
printed("Worldsoul Colossus",type(creature)).
printed("Worldsoul Colossus",subtype(creature,"Elemental")).
printed("Worldsoul Colossus",color(w)).
printed("Worldsoul Colossus",color(g)).
printed("Worldsoul Colossus",keyword("convoke")).
printed("Worldsoul Colossus",ability(("Worldsoul Colossus",1))).
ability(("Worldsoul Colossus",1),static).
on_entering(("Worldsoul Colossus",1)).
instruction(("Worldsoul Colossus",1),1,self,put("+1/+1",x)).
x_symbols("Worldsoul Colossus",1).
frail("Worldsoul Colossus").

card("Worldsoul's Rage").
legal("Worldsoul's Rage").
mana_value("Worldsoul's Rage",2).
cost_symbol("Worldsoul's Rage",1,r).
cost_symbol("Worldsoul's Rage",2,g).
identity("Worldsoul's Rage",r).
identity("Worldsoul's Rage",g).
printed("Worldsoul's Rage",type(sorcery)).
printed("Worldsoul's Rage",color(r)).
printed("Worldsoul's Rage",color(g)).
printed("Worldsoul's Rage",ability(("Worldsoul's Rage",1))).
ability(("Worldsoul's Rage",1),spell).
targeted(("Worldsoul's Rage",1)).
target(("Worldsoul's Rage",1),1,1,1,any).
instruction(("Worldsoul's Rage",1),1,slot(1),damage(x)).
instruction(("Worldsoul's Rage",1),2,future,might(anything)).
x_symbols("Worldsoul's Rage",1).

card("Worldspine Wurm").
legal("Worldspine Wurm").
printed_size("Worldspine Wurm",15,15).
mana_value("Worldspine Wurm",11).
cost_symbol("Worldspine Wurm",1,g).
cost_symbol("Worldspine Wurm",2,g).
cost_symbol("Worldspine Wurm",3,g).
identity("Worldspine Wurm",g).
printed("Worldspine Wurm",type(creature)).
printed("Worldspine Wurm",subtype(creature,"Wurm")).
printed("Worldspine Wurm",color(g)).
printed("Worldspine Wurm",keyword("trample")).
printed("Worldspine Wurm",ability(("Worldspine Wurm",1))).
ability(("Worldspine Wurm",1),triggered).
triggers(("Worldspine Wurm",1),dies(filter(self,anything))).
instruction(("Worldspine Wurm",1),1,game,might(newcomers)).
printed("Worldspine Wurm",ability(("Worldspine Wurm",2))).
ability(("Worldspine Wurm",2),triggered).
triggers(("Worldspine Wurm",2),dies(filter(self,anything))).
instruction(("Worldspine Wurm",2),1,game,might(cards)).

card("Worldwalker Helm").
legal("Worldwalker Helm").
mana_value("Worldwalker Helm",3).
cost_symbol("Worldwalker Helm",1,u).
identity("Worldwalker Helm",u).
printed("Worldwalker Helm",type(artifact)).
printed("Worldwalker Helm",color(u)).
printed("Worldwalker Helm",ability(("Worldwalker Helm",1))).
ability(("Worldwalker Helm",1),static).
printed("Worldwalker Helm",ability(("Worldwalker Helm",2))).
ability(("Worldwalker Helm",2),activated).
tap_cost(("Worldwalker Helm",2)).
targeted(("Worldwalker Helm",2)).
target(("Worldwalker Helm",2),1,1,1,permanent(filter(only(battlefield(you),token),type(artifact)))).
instruction(("Worldwalker Helm",2),1,future,might(anything)).

card("Worldweave").
mana_value("Worldweave",3).
cost_symbol("Worldweave",1,g).
identity("Worldweave",g).
printed("Worldweave",type(enchantment)).
printed("Worldweave",color(g)).
printed("Worldweave",ability(("Worldweave",1))).
ability(("Worldweave",1),triggered).
triggers(("Worldweave",1),cast(you,filter(self,type(creature)))).
instruction(("Worldweave",1),1,future,might(anything)).

card("Worm").
token_card("Worm").
printed_size("Worm",1,1).
printed("Worm",type(creature)).
printed("Worm",subtype(creature,"Worm")).
printed("Worm",color(b)).
printed("Worm",color(g)).

card("Worm Harvest").
legal("Worm Harvest").
mana_value("Worm Harvest",5).
cost_symbol("Worm Harvest",1,b).
cost_symbol("Worm Harvest",1,g).
cost_symbol("Worm Harvest",2,b).
cost_symbol("Worm Harvest",2,g).
cost_symbol("Worm Harvest",3,b).
cost_symbol("Worm Harvest",3,g).
identity("Worm Harvest",b).
identity("Worm Harvest",g).
printed("Worm Harvest",type(sorcery)).
printed("Worm Harvest",color(b)).
printed("Worm Harvest",color(g)).
printed("Worm Harvest",keyword("retrace")).
printed("Worm Harvest",ability(("Worm Harvest",1))).
ability(("Worm Harvest",1),spell).
instruction(("Worm Harvest",1),1,game,might(newcomers)).

card("Wormfang Behemoth").
legal("Wormfang Behemoth").
printed_size("Wormfang Behemoth",5,5).
mana_value("Wormfang Behemoth",5).
cost_symbol("Wormfang Behemoth",1,u).
cost_symbol("Wormfang Behemoth",2,u).
identity("Wormfang Behemoth",u).
printed("Wormfang Behemoth",type(creature)).
printed("Wormfang Behemoth",subtype(creature,"Nightmare")).
printed("Wormfang Behemoth",subtype(creature,"Fish")).
printed("Wormfang Behemoth",subtype(creature,"Beast")).
printed("Wormfang Behemoth",color(u)).
printed("Wormfang Behemoth",ability(("Wormfang Behemoth",1))).
ability(("Wormfang Behemoth",1),triggered).
triggers(("Wormfang Behemoth",1),enters(filter(self,anything))).
instruction(("Wormfang Behemoth",1),1,game,might(cards)).
printed("Wormfang Behemoth",ability(("Wormfang Behemoth",2))).
ability(("Wormfang Behemoth",2),triggered).
triggers(("Wormfang Behemoth",2),leaves(filter(self,anything))).
instruction(("Wormfang Behemoth",2),1,game,might(cards)).

card("Wormfang Crab").
legal("Wormfang Crab").
printed_size("Wormfang Crab",3,6).
mana_value("Wormfang Crab",4).
cost_symbol("Wormfang Crab",1,u).
identity("Wormfang Crab",u).
printed("Wormfang Crab",type(creature)).
printed("Wormfang Crab",subtype(creature,"Nightmare")).
printed("Wormfang Crab",subtype(creature,"Crab")).
printed("Wormfang Crab",color(u)).
printed("Wormfang Crab",ability(("Wormfang Crab",1))).
ability(("Wormfang Crab",1),static).
printed("Wormfang Crab",ability(("Wormfang Crab",2))).
ability(("Wormfang Crab",2),triggered).
triggers(("Wormfang Crab",2),enters(filter(self,anything))).
instruction(("Wormfang Crab",2),1,all,might(presence)).
instruction(("Wormfang Crab",2),1,game,might(cards)).
printed("Wormfang Crab",ability(("Wormfang Crab",3))).
ability(("Wormfang Crab",3),triggered).
triggers(("Wormfang Crab",3),leaves(filter(self,anything))).
instruction(("Wormfang Crab",3),1,future,might(anything)).

card("Wormfang Drake").
legal("Wormfang Drake").
printed_size("Wormfang Drake",3,4).
mana_value("Wormfang Drake",3).
cost_symbol("Wormfang Drake",1,u).
identity("Wormfang Drake",u).
printed("Wormfang Drake",type(creature)).
printed("Wormfang Drake",subtype(creature,"Nightmare")).
printed("Wormfang Drake",subtype(creature,"Drake")).
printed("Wormfang Drake",color(u)).
printed("Wormfang Drake",keyword("flying")).
printed("Wormfang Drake",ability(("Wormfang Drake",1))).
ability(("Wormfang Drake",1),triggered).
triggers(("Wormfang Drake",1),enters(filter(self,anything))).
instruction(("Wormfang Drake",1),1,all,might(presence)).
instruction(("Wormfang Drake",1),1,game,might(cards)).
printed("Wormfang Drake",ability(("Wormfang Drake",2))).
ability(("Wormfang Drake",2),triggered).
triggers(("Wormfang Drake",2),leaves(filter(self,anything))).
instruction(("Wormfang Drake",2),1,future,might(anything)).

card("Wormfang Manta").
legal("Wormfang Manta").
printed_size("Wormfang Manta",6,1).
mana_value("Wormfang Manta",7).
cost_symbol("Wormfang Manta",1,u).
cost_symbol("Wormfang Manta",2,u).
identity("Wormfang Manta",u).
printed("Wormfang Manta",type(creature)).
printed("Wormfang Manta",subtype(creature,"Nightmare")).
printed("Wormfang Manta",subtype(creature,"Fish")).
printed("Wormfang Manta",subtype(creature,"Beast")).
printed("Wormfang Manta",color(u)).
printed("Wormfang Manta",keyword("flying")).
printed("Wormfang Manta",ability(("Wormfang Manta",1))).
ability(("Wormfang Manta",1),triggered).
triggers(("Wormfang Manta",1),enters(filter(self,anything))).
instruction(("Wormfang Manta",1),1,future,might(untapping)).
printed("Wormfang Manta",ability(("Wormfang Manta",2))).
ability(("Wormfang Manta",2),triggered).
triggers(("Wormfang Manta",2),leaves(filter(self,anything))).

card("Wormfang Newt").
legal("Wormfang Newt").
printed_size("Wormfang Newt",2,2).
mana_value("Wormfang Newt",2).
cost_symbol("Wormfang Newt",1,u).
identity("Wormfang Newt",u).
printed("Wormfang Newt",type(creature)).
printed("Wormfang Newt",subtype(creature,"Nightmare")).
printed("Wormfang Newt",subtype(creature,"Salamander")).
printed("Wormfang Newt",subtype(creature,"Beast")).
printed("Wormfang Newt",color(u)).
printed("Wormfang Newt",ability(("Wormfang Newt",1))).
ability(("Wormfang Newt",1),triggered).
triggers(("Wormfang Newt",1),enters(filter(self,anything))).
instruction(("Wormfang Newt",1),1,all,might(presence)).
instruction(("Wormfang Newt",1),1,game,might(cards)).
printed("Wormfang Newt",ability(("Wormfang Newt",2))).
ability(("Wormfang Newt",2),triggered).
triggers(("Wormfang Newt",2),leaves(filter(self,anything))).
instruction(("Wormfang Newt",2),1,future,might(anything)).

card("Wormfang Turtle").
legal("Wormfang Turtle").
printed_size("Wormfang Turtle",2,4).
mana_value("Wormfang Turtle",3).
cost_symbol("Wormfang Turtle",1,u).
identity("Wormfang Turtle",u).
printed("Wormfang Turtle",type(creature)).
printed("Wormfang Turtle",subtype(creature,"Nightmare")).
printed("Wormfang Turtle",subtype(creature,"Turtle")).
printed("Wormfang Turtle",subtype(creature,"Beast")).
printed("Wormfang Turtle",color(u)).
printed("Wormfang Turtle",ability(("Wormfang Turtle",1))).
ability(("Wormfang Turtle",1),triggered).
triggers(("Wormfang Turtle",1),enters(filter(self,anything))).
instruction(("Wormfang Turtle",1),1,all,might(presence)).
instruction(("Wormfang Turtle",1),1,game,might(cards)).
printed("Wormfang Turtle",ability(("Wormfang Turtle",2))).
ability(("Wormfang Turtle",2),triggered).
triggers(("Wormfang Turtle",2),leaves(filter(self,anything))).
instruction(("Wormfang Turtle",2),1,future,might(anything)).

card("Wormhole Serpent").
legal("Wormhole Serpent").
printed_size("Wormhole Serpent",3,5).
mana_value("Wormhole Serpent",5).
cost_symbol("Wormhole Serpent",1,u).
identity("Wormhole Serpent",u).
printed("Wormhole Serpent",type(creature)).
printed("Wormhole Serpent",subtype(creature,"Serpent")).
printed("Wormhole Serpent",color(u)).
printed("Wormhole Serpent",ability(("Wormhole Serpent",1))).
ability(("Wormhole Serpent",1),activated).
targeted(("Wormhole Serpent",1)).
target(("Wormhole Serpent",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Wormhole Warp").
mana_value("Wormhole Warp",3).
cost_symbol("Wormhole Warp",1,r).
identity("Wormhole Warp",r).
printed("Wormhole Warp",type(instant)).
printed("Wormhole Warp",color(r)).
printed("Wormhole Warp",ability(("Wormhole Warp",1))).
ability(("Wormhole Warp",1),spell).
targeted(("Wormhole Warp",1)).
target(("Wormhole Warp",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Wormhole Warp",1),1,slot(1),move(exile)).
instruction(("Wormhole Warp",1),2,future,might(anything)).

card("Worms of the Earth").
legal("Worms of the Earth").
mana_value("Worms of the Earth",5).
cost_symbol("Worms of the Earth",1,b).
cost_symbol("Worms of the Earth",2,b).
cost_symbol("Worms of the Earth",3,b).
identity("Worms of the Earth",b).
printed("Worms of the Earth",type(enchantment)).
printed("Worms of the Earth",color(b)).
printed("Worms of the Earth",ability(("Worms of the Earth",1))).
ability(("Worms of the Earth",1),static).
printed("Worms of the Earth",ability(("Worms of the Earth",2))).
ability(("Worms of the Earth",2),static).
governs(("Worms of the Earth",2),unread(entering),all,always).
printed("Worms of the Earth",ability(("Worms of the Earth",3))).
ability(("Worms of the Earth",3),triggered).
may_trigger(("Worms of the Earth",3),turn_begins(everyone)).
instruction(("Worms of the Earth",3),1,all,might(presence)).
instruction(("Worms of the Earth",3),1,game,might(cards)).
instruction(("Worms of the Earth",3),1,all,might(damage)).
instruction(("Worms of the Earth",3),1,game,might(life)).
instruction(("Worms of the Earth",3),1,self,might(presence)).

card("Wormwood Dryad").
legal("Wormwood Dryad").
printed_size("Wormwood Dryad",3,1).
mana_value("Wormwood Dryad",3).
cost_symbol("Wormwood Dryad",1,g).
identity("Wormwood Dryad",b).
identity("Wormwood Dryad",g).
printed("Wormwood Dryad",type(creature)).
printed("Wormwood Dryad",subtype(creature,"Dryad")).
printed("Wormwood Dryad",color(g)).
printed("Wormwood Dryad",ability(("Wormwood Dryad",1))).
ability(("Wormwood Dryad",1),activated).
lasting(("Wormwood Dryad",1)).
on_source(("Wormwood Dryad",1)).
continuous(("Wormwood Dryad",1),1,filter(target,anything),always).
change(("Wormwood Dryad",1),1,add(keyword("forestwalk"))).
instruction(("Wormwood Dryad",1),1,self,might(damage)).
instruction(("Wormwood Dryad",1),1,game,might(life)).
instruction(("Wormwood Dryad",1),1,self,might(brief(traits))).
printed("Wormwood Dryad",ability(("Wormwood Dryad",2))).
ability(("Wormwood Dryad",2),activated).
lasting(("Wormwood Dryad",2)).
on_source(("Wormwood Dryad",2)).
continuous(("Wormwood Dryad",2),1,filter(target,anything),always).
change(("Wormwood Dryad",2),1,add(keyword("swampwalk"))).
instruction(("Wormwood Dryad",2),1,self,might(damage)).
instruction(("Wormwood Dryad",2),1,game,might(life)).
instruction(("Wormwood Dryad",2),1,self,might(brief(traits))).

card("Wormwood Treefolk").
legal("Wormwood Treefolk").
printed_size("Wormwood Treefolk",4,4).
mana_value("Wormwood Treefolk",5).
cost_symbol("Wormwood Treefolk",1,g).
cost_symbol("Wormwood Treefolk",2,g).
identity("Wormwood Treefolk",b).
identity("Wormwood Treefolk",g).
printed("Wormwood Treefolk",type(creature)).
printed("Wormwood Treefolk",subtype(creature,"Treefolk")).
printed("Wormwood Treefolk",color(g)).
printed("Wormwood Treefolk",ability(("Wormwood Treefolk",1))).
ability(("Wormwood Treefolk",1),activated).
lasting(("Wormwood Treefolk",1)).
on_source(("Wormwood Treefolk",1)).
continuous(("Wormwood Treefolk",1),1,filter(target,anything),always).
change(("Wormwood Treefolk",1),1,add(keyword("forestwalk"))).
instruction(("Wormwood Treefolk",1),1,self,might(damage)).
instruction(("Wormwood Treefolk",1),1,game,might(life)).
instruction(("Wormwood Treefolk",1),1,self,might(brief(traits))).
printed("Wormwood Treefolk",ability(("Wormwood Treefolk",2))).
ability(("Wormwood Treefolk",2),activated).
lasting(("Wormwood Treefolk",2)).
on_source(("Wormwood Treefolk",2)).
continuous(("Wormwood Treefolk",2),1,filter(target,anything),always).
change(("Wormwood Treefolk",2),1,add(keyword("swampwalk"))).
instruction(("Wormwood Treefolk",2),1,self,might(damage)).
instruction(("Wormwood Treefolk",2),1,game,might(life)).
instruction(("Wormwood Treefolk",2),1,self,might(brief(traits))).

card("Worn Powerstone").
legal("Worn Powerstone").
mana_value("Worn Powerstone",3).
printed("Worn Powerstone",type(artifact)).
printed("Worn Powerstone",ability(("Worn Powerstone",1))).
ability(("Worn Powerstone",1),static).
on_entering(("Worn Powerstone",1)).
instruction(("Worn Powerstone",1),1,self,tap).
printed("Worn Powerstone",ability(("Worn Powerstone",2))).
ability(("Worn Powerstone",2),activated).
tap_cost(("Worn Powerstone",2)).
adds(("Worn Powerstone",2),mana(c,2)).
instruction(("Worn Powerstone",2),1,game,might(mana)).

card("Worry Beads").
legal("Worry Beads").
mana_value("Worry Beads",3).
printed("Worry Beads",type(artifact)).
printed("Worry Beads",ability(("Worry Beads",1))).
ability(("Worry Beads",1),triggered).
may_trigger(("Worry Beads",1),turn_begins(everyone)).
instruction(("Worry Beads",1),1,game,might(cards)).

card("Worship").
legal("Worship").
mana_value("Worship",4).
cost_symbol("Worship",1,w).
identity("Worship",w).
printed("Worship",type(enchantment)).
printed("Worship",color(w)).
printed("Worship",ability(("Worship",1))).
ability(("Worship",1),static).
governs(("Worship",1),unread(damage),all,always).

card("Worst Fears").
legal("Worst Fears").
mana_value("Worst Fears",8).
cost_symbol("Worst Fears",1,b).
identity("Worst Fears",b).
printed("Worst Fears",type(sorcery)).
printed("Worst Fears",color(b)).
printed("Worst Fears",ability(("Worst Fears",1))).
ability(("Worst Fears",1),spell).
targeted(("Worst Fears",1)).
target(("Worst Fears",1),1,1,1,unknown).
instruction(("Worst Fears",1),1,future,might(anything)).
instruction(("Worst Fears",1),2,self,move(exile)).

card("Wort, Boggart Auntie").
legal("Wort, Boggart Auntie").
printed_size("Wort, Boggart Auntie",3,3).
mana_value("Wort, Boggart Auntie",4).
cost_symbol("Wort, Boggart Auntie",1,b).
cost_symbol("Wort, Boggart Auntie",2,r).
identity("Wort, Boggart Auntie",b).
identity("Wort, Boggart Auntie",r).
printed("Wort, Boggart Auntie",supertype(legendary)).
printed("Wort, Boggart Auntie",type(creature)).
printed("Wort, Boggart Auntie",subtype(creature,"Goblin")).
printed("Wort, Boggart Auntie",subtype(creature,"Shaman")).
printed("Wort, Boggart Auntie",color(b)).
printed("Wort, Boggart Auntie",color(r)).
printed("Wort, Boggart Auntie",keyword("fear")).
printed("Wort, Boggart Auntie",ability(("Wort, Boggart Auntie",1))).
ability(("Wort, Boggart Auntie",1),triggered).
targeted(("Wort, Boggart Auntie",1)).
may_trigger(("Wort, Boggart Auntie",1),turn_begins(you)).
target(("Wort, Boggart Auntie",1),1,1,1,card(filter(graveyard(you),subtype(creature,"Goblin")))).
instruction(("Wort, Boggart Auntie",1),1,slot(1),might(presence)).
instruction(("Wort, Boggart Auntie",1),1,game,might(cards)).

card("Wort, the Raidmother").
legal("Wort, the Raidmother").
printed_size("Wort, the Raidmother",3,3).
mana_value("Wort, the Raidmother",6).
cost_symbol("Wort, the Raidmother",1,r).
cost_symbol("Wort, the Raidmother",1,g).
cost_symbol("Wort, the Raidmother",2,r).
cost_symbol("Wort, the Raidmother",2,g).
identity("Wort, the Raidmother",r).
identity("Wort, the Raidmother",g).
printed("Wort, the Raidmother",supertype(legendary)).
printed("Wort, the Raidmother",type(creature)).
printed("Wort, the Raidmother",subtype(creature,"Goblin")).
printed("Wort, the Raidmother",subtype(creature,"Shaman")).
printed("Wort, the Raidmother",color(r)).
printed("Wort, the Raidmother",color(g)).
printed("Wort, the Raidmother",ability(("Wort, the Raidmother",1))).
ability(("Wort, the Raidmother",1),triggered).
triggers(("Wort, the Raidmother",1),enters(filter(self,anything))).
instruction(("Wort, the Raidmother",1),1,game,might(newcomers)).
printed("Wort, the Raidmother",ability(("Wort, the Raidmother",2))).
ability(("Wort, the Raidmother",2),static).

card("Worthy Cause").
legal("Worthy Cause").
mana_value("Worthy Cause",1).
cost_symbol("Worthy Cause",1,w).
identity("Worthy Cause",w).
printed("Worthy Cause",type(instant)).
printed("Worthy Cause",color(w)).
printed("Worthy Cause",keyword("buyback")).
printed("Worthy Cause",ability(("Worthy Cause",1))).
ability(("Worthy Cause",1),spell).
on_casting(("Worthy Cause",1)).
cost(("Worthy Cause",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Worthy Cause",1),1,game,might(life)).

card("Worthy Cost").
legal("Worthy Cost").
mana_value("Worthy Cost",1).
cost_symbol("Worthy Cost",1,b).
identity("Worthy Cost",b).
printed("Worthy Cost",type(sorcery)).
printed("Worthy Cost",color(b)).
printed("Worthy Cost",ability(("Worthy Cost",1))).
ability(("Worthy Cost",1),spell).
targeted(("Worthy Cost",1)).
on_casting(("Worthy Cost",1)).
cost(("Worthy Cost",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Worthy Cost",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Worthy Cost",1),1,slot(1),move(exile)).

card("Worthy Knight").
legal("Worthy Knight").
printed_size("Worthy Knight",2,2).
mana_value("Worthy Knight",2).
cost_symbol("Worthy Knight",1,w).
identity("Worthy Knight",w).
printed("Worthy Knight",type(creature)).
printed("Worthy Knight",subtype(creature,"Human")).
printed("Worthy Knight",subtype(creature,"Knight")).
printed("Worthy Knight",color(w)).
printed("Worthy Knight",ability(("Worthy Knight",1))).
ability(("Worthy Knight",1),triggered).
triggers(("Worthy Knight",1),cast(you,filter(self,subtype(creature,"Knight")))).
instruction(("Worthy Knight",1),1,game,might(newcomers)).

card("Wose Pathfinder").
legal("Wose Pathfinder").
printed_size("Wose Pathfinder",1,1).
mana_value("Wose Pathfinder",2).
cost_symbol("Wose Pathfinder",1,g).
identity("Wose Pathfinder",g).
printed("Wose Pathfinder",type(creature)).
printed("Wose Pathfinder",subtype(creature,"Human")).
printed("Wose Pathfinder",subtype(creature,"Shaman")).
printed("Wose Pathfinder",color(g)).
printed("Wose Pathfinder",ability(("Wose Pathfinder",1))).
ability(("Wose Pathfinder",1),activated).
tap_cost(("Wose Pathfinder",1)).
adds(("Wose Pathfinder",1),mana(any_color,1)).
instruction(("Wose Pathfinder",1),1,game,might(mana)).
printed("Wose Pathfinder",ability(("Wose Pathfinder",2))).
ability(("Wose Pathfinder",2),activated).
tap_cost(("Wose Pathfinder",2)).
targeted(("Wose Pathfinder",2)).
lasting(("Wose Pathfinder",2)).
continuous(("Wose Pathfinder",2),1,filter(target,anything),always).
change(("Wose Pathfinder",2),1,boost(3,3)).
change(("Wose Pathfinder",2),1,add(keyword("trample"))).
target(("Wose Pathfinder",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Wose Pathfinder",2),1,not_source).
instruction(("Wose Pathfinder",2),1,slot(1),boost(3,3)).
instruction(("Wose Pathfinder",2),1,slot(1),grant("trample")).

card("Would You Have Done the Same?").
mana_value("Would You Have Done the Same?",1).
cost_symbol("Would You Have Done the Same?",1,b).
identity("Would You Have Done the Same?",b).
printed("Would You Have Done the Same?",type(instant)).
printed("Would You Have Done the Same?",color(b)).
printed("Would You Have Done the Same?",ability(("Would You Have Done the Same?",1))).
ability(("Would You Have Done the Same?",1),spell).
targeted(("Would You Have Done the Same?",1)).
on_casting(("Would You Have Done the Same?",1)).
restriction(("Would You Have Done the Same?",1),only_if(exists(filter(battlefield(you),type(creature))))).
target(("Would You Have Done the Same?",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Would You Have Done the Same?",1),1,slot(1),move(destroy)).
instruction(("Would You Have Done the Same?",1),2,game,might(newcomers)).

card("Wound Reflection").
legal("Wound Reflection").
mana_value("Wound Reflection",6).
cost_symbol("Wound Reflection",1,b).
identity("Wound Reflection",b).
printed("Wound Reflection",type(enchantment)).
printed("Wound Reflection",color(b)).
printed("Wound Reflection",ability(("Wound Reflection",1))).
ability(("Wound Reflection",1),triggered).
may_trigger(("Wound Reflection",1),turn_ends(everyone)).
instruction(("Wound Reflection",1),1,game,might(life)).

card("Wowzer, the Aspirational").
printed_size("Wowzer, the Aspirational",10,10).
mana_value("Wowzer, the Aspirational",7).
cost_symbol("Wowzer, the Aspirational",1,c).
cost_symbol("Wowzer, the Aspirational",2,w).
cost_symbol("Wowzer, the Aspirational",3,u).
cost_symbol("Wowzer, the Aspirational",4,b).
cost_symbol("Wowzer, the Aspirational",5,r).
cost_symbol("Wowzer, the Aspirational",6,g).
identity("Wowzer, the Aspirational",w).
identity("Wowzer, the Aspirational",u).
identity("Wowzer, the Aspirational",b).
identity("Wowzer, the Aspirational",r).
identity("Wowzer, the Aspirational",g).
printed("Wowzer, the Aspirational",supertype(legendary)).
printed("Wowzer, the Aspirational",supertype(snow)).
printed("Wowzer, the Aspirational",type(creature)).
printed("Wowzer, the Aspirational",subtype(creature,"Wurm")).
printed("Wowzer, the Aspirational",color(w)).
printed("Wowzer, the Aspirational",color(u)).
printed("Wowzer, the Aspirational",color(b)).
printed("Wowzer, the Aspirational",color(r)).
printed("Wowzer, the Aspirational",color(g)).
printed("Wowzer, the Aspirational",ability(("Wowzer, the Aspirational",1))).
ability(("Wowzer, the Aspirational",1),triggered).

card("Wrack with Madness").
legal("Wrack with Madness").
mana_value("Wrack with Madness",4).
cost_symbol("Wrack with Madness",1,r).
identity("Wrack with Madness",r).
printed("Wrack with Madness",type(sorcery)).
printed("Wrack with Madness",color(r)).
printed("Wrack with Madness",ability(("Wrack with Madness",1))).
ability(("Wrack with Madness",1),spell).
targeted(("Wrack with Madness",1)).
target(("Wrack with Madness",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wrack with Madness",1),1,slot(1),might(damage)).
instruction(("Wrack with Madness",1),1,game,might(life)).

card("Wraith").
token_card("Wraith").
printed_size("Wraith",3,3).
printed("Wraith",type(creature)).
printed("Wraith",subtype(creature,"Wraith")).
printed("Wraith",color(b)).
printed("Wraith",keyword("menace")).

card("Wraith, Vicious Vigilante").
legal("Wraith, Vicious Vigilante").
printed_size("Wraith, Vicious Vigilante",1,1).
mana_value("Wraith, Vicious Vigilante",3).
cost_symbol("Wraith, Vicious Vigilante",1,w).
cost_symbol("Wraith, Vicious Vigilante",2,u).
identity("Wraith, Vicious Vigilante",w).
identity("Wraith, Vicious Vigilante",u).
printed("Wraith, Vicious Vigilante",supertype(legendary)).
printed("Wraith, Vicious Vigilante",type(creature)).
printed("Wraith, Vicious Vigilante",subtype(creature,"Human")).
printed("Wraith, Vicious Vigilante",subtype(creature,"Detective")).
printed("Wraith, Vicious Vigilante",subtype(creature,"Hero")).
printed("Wraith, Vicious Vigilante",color(w)).
printed("Wraith, Vicious Vigilante",color(u)).
printed("Wraith, Vicious Vigilante",keyword("double strike")).
printed("Wraith, Vicious Vigilante",ability(("Wraith, Vicious Vigilante",1))).
ability(("Wraith, Vicious Vigilante",1),static).

card("Wrangle").
legal("Wrangle").
mana_value("Wrangle",2).
cost_symbol("Wrangle",1,r).
identity("Wrangle",r).
printed("Wrangle",type(sorcery)).
printed("Wrangle",color(r)).
printed("Wrangle",ability(("Wrangle",1))).
ability(("Wrangle",1),spell).
targeted(("Wrangle",1)).
lasting(("Wrangle",1)).
continuous(("Wrangle",1),1,filter(target,anything),always).
change(("Wrangle",1),1,take_control).
change(("Wrangle",1),1,add(keyword("haste"))).
target(("Wrangle",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,5)))))).
instruction(("Wrangle",1),1,slot(1),seize(turn)).
instruction(("Wrangle",1),2,slot(1),untap).
instruction(("Wrangle",1),3,slot(1),grant("haste")).

card("Wrangler of the Damned").
legal("Wrangler of the Damned").
printed_size("Wrangler of the Damned",1,4).
mana_value("Wrangler of the Damned",5).
cost_symbol("Wrangler of the Damned",1,w).
cost_symbol("Wrangler of the Damned",2,u).
identity("Wrangler of the Damned",w).
identity("Wrangler of the Damned",u).
printed("Wrangler of the Damned",type(creature)).
printed("Wrangler of the Damned",subtype(creature,"Human")).
printed("Wrangler of the Damned",subtype(creature,"Soldier")).
printed("Wrangler of the Damned",color(w)).
printed("Wrangler of the Damned",color(u)).
printed("Wrangler of the Damned",keyword("flash")).
printed("Wrangler of the Damned",ability(("Wrangler of the Damned",1))).
ability(("Wrangler of the Damned",1),triggered).
may_trigger(("Wrangler of the Damned",1),turn_ends(you)).
triggers_if(("Wrangler of the Damned",1),unknown).
instruction(("Wrangler of the Damned",1),1,game,might(newcomers)).

card("Wrap in Flames").
legal("Wrap in Flames").
mana_value("Wrap in Flames",4).
cost_symbol("Wrap in Flames",1,r).
identity("Wrap in Flames",r).
printed("Wrap in Flames",type(sorcery)).
printed("Wrap in Flames",color(r)).
printed("Wrap in Flames",ability(("Wrap in Flames",1))).
ability(("Wrap in Flames",1),spell).
targeted(("Wrap in Flames",1)).
target(("Wrap in Flames",1),1,0,3,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wrap in Flames",1),1,slot(1),damage(1)).

card("Wrap in Vigor").
legal("Wrap in Vigor").
mana_value("Wrap in Vigor",2).
cost_symbol("Wrap in Vigor",1,g).
identity("Wrap in Vigor",g).
printed("Wrap in Vigor",type(instant)).
printed("Wrap in Vigor",color(g)).
printed("Wrap in Vigor",ability(("Wrap in Vigor",1))).
ability(("Wrap in Vigor",1),spell).
instruction(("Wrap in Vigor",1),1,all,might(shield)).

card("Wrath of God").
legal("Wrath of God").
mana_value("Wrath of God",4).
cost_symbol("Wrath of God",1,w).
cost_symbol("Wrath of God",2,w).
identity("Wrath of God",w).
printed("Wrath of God",type(sorcery)).
printed("Wrath of God",color(w)).
printed("Wrath of God",ability(("Wrath of God",1))).
ability(("Wrath of God",1),spell).
instruction(("Wrath of God",1),1,each(filter(battlefield(everyone),type(creature))),move(destroy)).

card("Wrath of Leknif").
mana_value("Wrath of Leknif",4).
cost_symbol("Wrath of Leknif",1,w).
cost_symbol("Wrath of Leknif",2,w).
cost_symbol("Wrath of Leknif",3,u).
identity("Wrath of Leknif",w).
identity("Wrath of Leknif",u).
printed("Wrath of Leknif",type(sorcery)).
printed("Wrath of Leknif",color(w)).
printed("Wrath of Leknif",color(u)).
printed("Wrath of Leknif",ability(("Wrath of Leknif",1))).
ability(("Wrath of Leknif",1),spell).
instruction(("Wrath of Leknif",1),1,each(filter(battlefield(everyone),type(creature))),move(destroy)).
instruction(("Wrath of Leknif",1),2,all,might(tapped)).

card("Wrath of Marit Lage").
legal("Wrath of Marit Lage").
mana_value("Wrath of Marit Lage",5).
cost_symbol("Wrath of Marit Lage",1,u).
cost_symbol("Wrath of Marit Lage",2,u).
identity("Wrath of Marit Lage",u).
printed("Wrath of Marit Lage",type(enchantment)).
printed("Wrath of Marit Lage",color(u)).
printed("Wrath of Marit Lage",ability(("Wrath of Marit Lage",1))).
ability(("Wrath of Marit Lage",1),triggered).
triggers(("Wrath of Marit Lage",1),enters(filter(self,anything))).
instruction(("Wrath of Marit Lage",1),1,each(filter(battlefield(everyone),both(color(r),type(creature)))),tap).
printed("Wrath of Marit Lage",ability(("Wrath of Marit Lage",2))).
ability(("Wrath of Marit Lage",2),static).
governs(("Wrath of Marit Lage",2),stays_tapped,filter(battlefield(everyone),both(color(r),type(creature))),always).

card("Wrath of Oko").
mana_value("Wrath of Oko",4).
cost_symbol("Wrath of Oko",1,u).
cost_symbol("Wrath of Oko",2,u).
identity("Wrath of Oko",u).
printed("Wrath of Oko",type(sorcery)).
printed("Wrath of Oko",color(u)).
printed("Wrath of Oko",ability(("Wrath of Oko",1))).
ability(("Wrath of Oko",1),spell).
lasting(("Wrath of Oko",1)).
continuous(("Wrath of Oko",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Wrath of Oko",1),1,clear(abilities)).
change(("Wrath of Oko",1),1,clear(types)).
change(("Wrath of Oko",1),1,clear(colors)).
change(("Wrath of Oko",1),1,clear(subtypes(creature))).
change(("Wrath of Oko",1),1,add(color(g))).
change(("Wrath of Oko",1),1,add(subtype(creature,"Elk"))).
change(("Wrath of Oko",1),1,add(type(creature))).
change(("Wrath of Oko",1),1,set_size(3,3)).
instruction(("Wrath of Oko",1),1,game,begin(game)).
instruction(("Wrath of Oko",1),1,all,otherwise(size)).
instruction(("Wrath of Oko",1),1,all,otherwise(presence)).
instruction(("Wrath of Oko",1),1,all,otherwise(traits)).
instruction(("Wrath of Oko",1),1,all,otherwise(counters)).

card("Wrath of Sod").
mana_value("Wrath of Sod",4).
cost_symbol("Wrath of Sod",1,g).
cost_symbol("Wrath of Sod",2,w).
identity("Wrath of Sod",w).
identity("Wrath of Sod",g).
printed("Wrath of Sod",type(sorcery)).
printed("Wrath of Sod",color(w)).
printed("Wrath of Sod",color(g)).
printed("Wrath of Sod",ability(("Wrath of Sod",1))).
ability(("Wrath of Sod",1),spell).
instruction(("Wrath of Sod",1),1,each(filter(battlefield(everyone),type(creature))),put("manabond",1)).

card("Wrath of the Skies").
legal("Wrath of the Skies").
mana_value("Wrath of the Skies",2).
cost_symbol("Wrath of the Skies",1,w).
cost_symbol("Wrath of the Skies",2,w).
identity("Wrath of the Skies",w).
printed("Wrath of the Skies",type(sorcery)).
printed("Wrath of the Skies",color(w)).
printed("Wrath of the Skies",ability(("Wrath of the Skies",1))).
ability(("Wrath of the Skies",1),spell).
instruction(("Wrath of the Skies",1),1,game,might(life)).
instruction(("Wrath of the Skies",1),1,all,might(presence)).
instruction(("Wrath of the Skies",1),1,game,might(cards)).
x_symbols("Wrath of the Skies",1).

card("Wrathful Jailbreaker").
legal("Wrathful Jailbreaker").
printed_size("Wrathful Jailbreaker",6,6).
mana_value("Wrathful Jailbreaker",4).
costless("Wrathful Jailbreaker").
identity("Wrathful Jailbreaker",r).
printed("Wrathful Jailbreaker",type(creature)).
printed("Wrathful Jailbreaker",subtype(creature,"Werewolf")).
printed("Wrathful Jailbreaker",color(r)).
printed("Wrathful Jailbreaker",keyword("nightbound")).
printed("Wrathful Jailbreaker",ability(("Wrathful Jailbreaker",1))).
ability(("Wrathful Jailbreaker",1),static).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Wrathful Jailbreaker","Weary Prisoner // Wrathful Jailbreaker",2).

card("Wrathful Raptors").
legal("Wrathful Raptors").
printed_size("Wrathful Raptors",5,5).
mana_value("Wrathful Raptors",5).
cost_symbol("Wrathful Raptors",1,r).
identity("Wrathful Raptors",r).
printed("Wrathful Raptors",type(creature)).
printed("Wrathful Raptors",subtype(creature,"Dinosaur")).
printed("Wrathful Raptors",color(r)).
printed("Wrathful Raptors",keyword("trample")).
printed("Wrathful Raptors",ability(("Wrathful Raptors",1))).
ability(("Wrathful Raptors",1),triggered).
targeted(("Wrathful Raptors",1)).
may_trigger(("Wrathful Raptors",1),damage).
target(("Wrathful Raptors",1),1,1,1,roughly(any)).
instruction(("Wrathful Raptors",1),1,all,might(damage)).
instruction(("Wrathful Raptors",1),1,game,might(life)).

card("Wrathful Red Dragon").
legal("Wrathful Red Dragon").
printed_size("Wrathful Red Dragon",5,5).
mana_value("Wrathful Red Dragon",5).
cost_symbol("Wrathful Red Dragon",1,r).
cost_symbol("Wrathful Red Dragon",2,r).
identity("Wrathful Red Dragon",r).
printed("Wrathful Red Dragon",type(creature)).
printed("Wrathful Red Dragon",subtype(creature,"Dragon")).
printed("Wrathful Red Dragon",color(r)).
printed("Wrathful Red Dragon",keyword("flying")).
printed("Wrathful Red Dragon",ability(("Wrathful Red Dragon",1))).
ability(("Wrathful Red Dragon",1),triggered).
targeted(("Wrathful Red Dragon",1)).
may_trigger(("Wrathful Red Dragon",1),damage).
target(("Wrathful Red Dragon",1),1,1,1,roughly(any)).
instruction(("Wrathful Red Dragon",1),1,all,might(damage)).
instruction(("Wrathful Red Dragon",1),1,game,might(life)).

card("Wreak Havoc").
legal("Wreak Havoc").
mana_value("Wreak Havoc",4).
cost_symbol("Wreak Havoc",1,r).
cost_symbol("Wreak Havoc",2,g).
identity("Wreak Havoc",r).
identity("Wreak Havoc",g).
printed("Wreak Havoc",type(sorcery)).
printed("Wreak Havoc",color(r)).
printed("Wreak Havoc",color(g)).
printed("Wreak Havoc",ability(("Wreak Havoc",1))).
ability(("Wreak Havoc",1),spell).
targeted(("Wreak Havoc",1)).
governs(("Wreak Havoc",1),unread(countering),filter(self,anything),always).
target(("Wreak Havoc",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(land))))).
instruction(("Wreak Havoc",1),1,slot(1),move(destroy)).

card("Wreath of Geists").
legal("Wreath of Geists").
mana_value("Wreath of Geists",1).
cost_symbol("Wreath of Geists",1,g).
identity("Wreath of Geists",g).
printed("Wreath of Geists",type(enchantment)).
printed("Wreath of Geists",subtype(enchantment,"Aura")).
printed("Wreath of Geists",color(g)).
printed("Wreath of Geists",keyword("enchant")).
printed("Wreath of Geists",ability(("Wreath of Geists",1))).
ability(("Wreath of Geists",1),static).
enchants(("Wreath of Geists",1)).
target(("Wreath of Geists",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Wreath of Geists",ability(("Wreath of Geists",2))).
ability(("Wreath of Geists",2),static).
continuous(("Wreath of Geists",2),1,filter(attached,anything),always).
change(("Wreath of Geists",2),1,boost(count(filter(graveyard(you),type(creature))),count(filter(graveyard(you),type(creature))))).

card("Wreck and Rebuild").
legal("Wreck and Rebuild").
mana_value("Wreck and Rebuild",3).
cost_symbol("Wreck and Rebuild",1,r).
cost_symbol("Wreck and Rebuild",2,g).
identity("Wreck and Rebuild",r).
identity("Wreck and Rebuild",g).
printed("Wreck and Rebuild",type(sorcery)).
printed("Wreck and Rebuild",color(r)).
printed("Wreck and Rebuild",color(g)).
printed("Wreck and Rebuild",keyword("flashback")).
printed("Wreck and Rebuild",ability(("Wreck and Rebuild",1))).
ability(("Wreck and Rebuild",1),spell).
targeted(("Wreck and Rebuild",1)).
mode_target(("Wreck and Rebuild",1),1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target(("Wreck and Rebuild",1),1,0,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target_limit(("Wreck and Rebuild",1),1,modal).
instruction(("Wreck and Rebuild",1),1,future,might(anything)).

card("Wreck Hunter").
legal("Wreck Hunter").
printed_size("Wreck Hunter",2,2).
mana_value("Wreck Hunter",2).
cost_symbol("Wreck Hunter",1,b).
cost_symbol("Wreck Hunter",2,b).
identity("Wreck Hunter",b).
printed("Wreck Hunter",type(creature)).
printed("Wreck Hunter",subtype(creature,"Human")).
printed("Wreck Hunter",subtype(creature,"Artificer")).
printed("Wreck Hunter",color(b)).
printed("Wreck Hunter",keyword("flash")).
printed("Wreck Hunter",ability(("Wreck Hunter",1))).
ability(("Wreck Hunter",1),triggered).
targeted(("Wreck Hunter",1)).
triggers(("Wreck Hunter",1),enters(filter(self,anything))).
target(("Wreck Hunter",1),1,1,1,player(everyone)).
instruction(("Wreck Hunter",1),1,game,might(newcomers)).

card("Wreck Remover").
legal("Wreck Remover").
printed_size("Wreck Remover",3,4).
mana_value("Wreck Remover",4).
printed("Wreck Remover",type(artifact)).
printed("Wreck Remover",type(creature)).
printed("Wreck Remover",subtype(creature,"Construct")).
printed("Wreck Remover",keyword("cycling")).
printed("Wreck Remover",ability(("Wreck Remover",1))).
ability(("Wreck Remover",1),triggered).
targeted(("Wreck Remover",1)).
triggers(("Wreck Remover",1),enters(filter(self,anything))).
target(("Wreck Remover",1),1,0,1,card(filter(graveyard(everyone),anything))).
instruction(("Wreck Remover",1),1,slot(1),move(exile)).
instruction(("Wreck Remover",1),2,players(you),gain_life(1)).
printed("Wreck Remover",ability(("Wreck Remover",2))).
ability(("Wreck Remover",2),activated).
cost(("Wreck Remover",2),give(discard,1,filter(self,anything))).
restriction(("Wreck Remover",2),elsewhere).

card("Wreckage Wickerfolk").
legal("Wreckage Wickerfolk").
printed_size("Wreckage Wickerfolk",1,3).
mana_value("Wreckage Wickerfolk",2).
cost_symbol("Wreckage Wickerfolk",1,b).
identity("Wreckage Wickerfolk",b).
printed("Wreckage Wickerfolk",type(artifact)).
printed("Wreckage Wickerfolk",type(creature)).
printed("Wreckage Wickerfolk",subtype(creature,"Scarecrow")).
printed("Wreckage Wickerfolk",color(b)).
printed("Wreckage Wickerfolk",keyword("flying")).
printed("Wreckage Wickerfolk",ability(("Wreckage Wickerfolk",1))).
ability(("Wreckage Wickerfolk",1),triggered).
triggers(("Wreckage Wickerfolk",1),enters(filter(self,anything))).
instruction(("Wreckage Wickerfolk",1),1,game,might(cards)).

card("Wrecking Ball").
legal("Wrecking Ball").
mana_value("Wrecking Ball",4).
cost_symbol("Wrecking Ball",1,b).
cost_symbol("Wrecking Ball",2,r).
identity("Wrecking Ball",b).
identity("Wrecking Ball",r).
printed("Wrecking Ball",type(instant)).
printed("Wrecking Ball",color(b)).
printed("Wrecking Ball",color(r)).
printed("Wrecking Ball",ability(("Wrecking Ball",1))).
ability(("Wrecking Ball",1),spell).
targeted(("Wrecking Ball",1)).
target(("Wrecking Ball",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(land))))).
instruction(("Wrecking Ball",1),1,slot(1),move(destroy)).

card("Wrecking Ball Arm").
legal("Wrecking Ball Arm").
mana_value("Wrecking Ball Arm",2).
printed("Wrecking Ball Arm",supertype(legendary)).
printed("Wrecking Ball Arm",type(artifact)).
printed("Wrecking Ball Arm",subtype(artifact,"Equipment")).
printed("Wrecking Ball Arm",keyword("equip")).
printed("Wrecking Ball Arm",ability(("Wrecking Ball Arm",1))).
ability(("Wrecking Ball Arm",1),static).
continuous(("Wrecking Ball Arm",1),1,filter(attached,anything),always).
change(("Wrecking Ball Arm",1),1,set_size(7,7)).
governs(("Wrecking Ball Arm",1),unread(shrinking),all,always).
printed("Wrecking Ball Arm",ability(("Wrecking Ball Arm",2))).
ability(("Wrecking Ball Arm",2),activated).
targeted(("Wrecking Ball Arm",2)).
target(("Wrecking Ball Arm",2),1,1,1,permanent(filter(battlefield(you),both(supertype(legendary),type(creature))))).
instruction(("Wrecking Ball Arm",2),1,slot(1),attach).
printed("Wrecking Ball Arm",ability(("Wrecking Ball Arm",3))).
ability(("Wrecking Ball Arm",3),activated).
targeted(("Wrecking Ball Arm",3)).
target(("Wrecking Ball Arm",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Wrecking Ball Arm",3),1,slot(1),attach).

card("Wrecking Beast").
legal("Wrecking Beast").
printed_size("Wrecking Beast",6,6).
mana_value("Wrecking Beast",7).
cost_symbol("Wrecking Beast",1,g).
cost_symbol("Wrecking Beast",2,g).
identity("Wrecking Beast",g).
printed("Wrecking Beast",type(creature)).
printed("Wrecking Beast",subtype(creature,"Beast")).
printed("Wrecking Beast",color(g)).
printed("Wrecking Beast",keyword("riot")).
printed("Wrecking Beast",keyword("trample")).
printed("Wrecking Beast",ability(("Wrecking Beast",1))).
ability(("Wrecking Beast",1),static).
unmodelled(("Wrecking Beast",1),keyword("haste"),filter(self,anything)).
on_entering(keyword("riot")).
instruction(keyword("riot"),1,self,might(counters)).
instruction(keyword("riot"),1,self,might(traits)).

card("Wrecking Crew").
legal("Wrecking Crew").
printed_size("Wrecking Crew",4,5).
mana_value("Wrecking Crew",5).
cost_symbol("Wrecking Crew",1,r).
identity("Wrecking Crew",r).
printed("Wrecking Crew",type(creature)).
printed("Wrecking Crew",subtype(creature,"Human")).
printed("Wrecking Crew",subtype(creature,"Warrior")).
printed("Wrecking Crew",color(r)).
printed("Wrecking Crew",keyword("reach")).
printed("Wrecking Crew",keyword("trample")).

card("Wrecking Ogre").
legal("Wrecking Ogre").
printed_size("Wrecking Ogre",3,3).
mana_value("Wrecking Ogre",5).
cost_symbol("Wrecking Ogre",1,r).
identity("Wrecking Ogre",r).
printed("Wrecking Ogre",type(creature)).
printed("Wrecking Ogre",subtype(creature,"Ogre")).
printed("Wrecking Ogre",subtype(creature,"Warrior")).
printed("Wrecking Ogre",color(r)).
printed("Wrecking Ogre",keyword("double strike")).
printed("Wrecking Ogre",ability(("Wrecking Ogre",1))).
ability(("Wrecking Ogre",1),activated).
targeted(("Wrecking Ogre",1)).
lasting(("Wrecking Ogre",1)).
continuous(("Wrecking Ogre",1),1,filter(target,anything),always).
change(("Wrecking Ogre",1),1,boost(3,3)).
change(("Wrecking Ogre",1),1,add(keyword("double strike"))).
cost(("Wrecking Ogre",1),give(discard,1,filter(self,anything))).
restriction(("Wrecking Ogre",1),elsewhere).

card("Wrench").
legal("Wrench").
mana_value("Wrench",1).
cost_symbol("Wrench",1,w).
identity("Wrench",w).
printed("Wrench",type(artifact)).
printed("Wrench",subtype(artifact,"Clue")).
printed("Wrench",subtype(artifact,"Equipment")).
printed("Wrench",color(w)).
printed("Wrench",keyword("equip")).
printed("Wrench",ability(("Wrench",1))).
ability(("Wrench",1),static).
ability(("Wrench",4),activated).
tap_cost(("Wrench",4)).
targeted(("Wrench",4)).
target(("Wrench",4),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wrench",4),1,slot(1),tap).
continuous(("Wrench",1),1,filter(attached,anything),always).
change(("Wrench",1),1,boost(1,1)).
change(("Wrench",1),1,add(keyword("vigilance"))).
change(("Wrench",1),1,add(ability(("Wrench",4)))).
printed("Wrench",ability(("Wrench",2))).
ability(("Wrench",2),activated).
cost(("Wrench",2),give(sacrifice,1,filter(self,anything))).
instruction(("Wrench",2),1,game,draw).
printed("Wrench",ability(("Wrench",3))).
ability(("Wrench",3),activated).
targeted(("Wrench",3)).
target(("Wrench",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Wrench",3),1,slot(1),attach).

card("Wrench Mind").
legal("Wrench Mind").
mana_value("Wrench Mind",2).
cost_symbol("Wrench Mind",1,b).
cost_symbol("Wrench Mind",2,b).
identity("Wrench Mind",b).
printed("Wrench Mind",type(sorcery)).
printed("Wrench Mind",color(b)).
printed("Wrench Mind",ability(("Wrench Mind",1))).
ability(("Wrench Mind",1),spell).
targeted(("Wrench Mind",1)).
target(("Wrench Mind",1),1,1,1,player(everyone)).
instruction(("Wrench Mind",1),1,game,might(cards)).

card("Wrench-Rigger").
printed_size("Wrench-Rigger",1,1).
mana_value("Wrench-Rigger",1).
cost_symbol("Wrench-Rigger",1,r).
identity("Wrench-Rigger",r).
printed("Wrench-Rigger",type(creature)).
printed("Wrench-Rigger",subtype(creature,"Goblin")).
printed("Wrench-Rigger",subtype(creature,"Rigger")).
printed("Wrench-Rigger",color(r)).
printed("Wrench-Rigger",ability(("Wrench-Rigger",1))).
ability(("Wrench-Rigger",1),triggered).
triggers(("Wrench-Rigger",1),enters(filter(self,anything))).
instruction(("Wrench-Rigger",1),1,future,might(anything)).

card("Wrenn and One").
identity("Wrenn and One",g).
printed("Wrenn and One",type(land)).
printed("Wrenn and One",type(planeswalker)).
printed("Wrenn and One",subtype(planeswalker,"Wrenn")).
printed("Wrenn and One",color(g)).
printed("Wrenn and One",ability(("Wrenn and One",1))).
ability(("Wrenn and One",1),loyalty).
lasting(("Wrenn and One",1)).
on_source(("Wrenn and One",1)).
ability(("Wrenn and One",4),activated).
tap_cost(("Wrenn and One",4)).
adds(("Wrenn and One",4),mana(g,1)).
instruction(("Wrenn and One",4),1,game,might(mana)).
continuous(("Wrenn and One",1),1,filter(target,anything),always).
change(("Wrenn and One",1),1,add(ability(("Wrenn and One",4)))).
cost(("Wrenn and One",1),put("loyalty",1)).
instruction(("Wrenn and One",1),1,self,might(traits)).
printed("Wrenn and One",ability(("Wrenn and One",2))).
ability(("Wrenn and One",2),loyalty).
cost(("Wrenn and One",2),remove("loyalty",1)).
instruction(("Wrenn and One",2),1,game,might(newcomers)).
printed("Wrenn and One",ability(("Wrenn and One",3))).
ability(("Wrenn and One",3),loyalty).
cost(("Wrenn and One",3),remove("loyalty",4)).
instruction(("Wrenn and One",3),1,future,might(anything)).
starts_with("Wrenn and One","loyalty",1).

card("Wrenn and Realmbreaker").
legal("Wrenn and Realmbreaker").
mana_value("Wrenn and Realmbreaker",3).
cost_symbol("Wrenn and Realmbreaker",1,g).
cost_symbol("Wrenn and Realmbreaker",2,g).
identity("Wrenn and Realmbreaker",g).
printed("Wrenn and Realmbreaker",supertype(legendary)).
printed("Wrenn and Realmbreaker",type(planeswalker)).
printed("Wrenn and Realmbreaker",subtype(planeswalker,"Wrenn")).
printed("Wrenn and Realmbreaker",color(g)).
printed("Wrenn and Realmbreaker",ability(("Wrenn and Realmbreaker",1))).
ability(("Wrenn and Realmbreaker",1),static).
ability(("Wrenn and Realmbreaker",5),activated).
tap_cost(("Wrenn and Realmbreaker",5)).
adds(("Wrenn and Realmbreaker",5),mana(any_color,1)).
instruction(("Wrenn and Realmbreaker",5),1,game,might(mana)).
continuous(("Wrenn and Realmbreaker",1),1,filter(battlefield(you),type(land)),always).
change(("Wrenn and Realmbreaker",1),1,add(ability(("Wrenn and Realmbreaker",5)))).
printed("Wrenn and Realmbreaker",ability(("Wrenn and Realmbreaker",2))).
ability(("Wrenn and Realmbreaker",2),loyalty).
targeted(("Wrenn and Realmbreaker",2)).
lasting(("Wrenn and Realmbreaker",2)).
continuous(("Wrenn and Realmbreaker",2),1,filter(target,anything),always).
change(("Wrenn and Realmbreaker",2),1,add(subtype(creature,"Elemental"))).
change(("Wrenn and Realmbreaker",2),1,add(type(creature))).
change(("Wrenn and Realmbreaker",2),1,set_size(3,3)).
change(("Wrenn and Realmbreaker",2),1,add(keyword("vigilance"))).
change(("Wrenn and Realmbreaker",2),1,add(keyword("hexproof"))).
change(("Wrenn and Realmbreaker",2),1,add(keyword("haste"))).
cost(("Wrenn and Realmbreaker",2),put("loyalty",1)).
target(("Wrenn and Realmbreaker",2),1,0,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Wrenn and Realmbreaker",2),1,slot(1),might(traits)).
instruction(("Wrenn and Realmbreaker",2),1,slot(1),might(size)).
instruction(("Wrenn and Realmbreaker",2),1,slot(1),might(presence)).
instruction(("Wrenn and Realmbreaker",2),1,slot(1),might(counters)).
printed("Wrenn and Realmbreaker",ability(("Wrenn and Realmbreaker",3))).
ability(("Wrenn and Realmbreaker",3),loyalty).
cost(("Wrenn and Realmbreaker",3),remove("loyalty",2)).
instruction(("Wrenn and Realmbreaker",3),1,game,might(cards)).
printed("Wrenn and Realmbreaker",ability(("Wrenn and Realmbreaker",4))).
ability(("Wrenn and Realmbreaker",4),loyalty).
cost(("Wrenn and Realmbreaker",4),remove("loyalty",7)).
instruction(("Wrenn and Realmbreaker",4),1,future,might(anything)).
starts_with("Wrenn and Realmbreaker","loyalty",4).

card("Wrenn and Realmbreaker Emblem").
token_card("Wrenn and Realmbreaker Emblem").
printed("Wrenn and Realmbreaker Emblem",ability(("Wrenn and Realmbreaker Emblem",1))).
ability(("Wrenn and Realmbreaker Emblem",1),static).

card("Wrenn and Seven").
legal("Wrenn and Seven").
mana_value("Wrenn and Seven",5).
cost_symbol("Wrenn and Seven",1,g).
cost_symbol("Wrenn and Seven",2,g).
identity("Wrenn and Seven",g).
printed("Wrenn and Seven",supertype(legendary)).
printed("Wrenn and Seven",type(planeswalker)).
printed("Wrenn and Seven",subtype(planeswalker,"Wrenn")).
printed("Wrenn and Seven",color(g)).
printed("Wrenn and Seven",ability(("Wrenn and Seven",1))).
ability(("Wrenn and Seven",1),loyalty).
cost(("Wrenn and Seven",1),put("loyalty",1)).
instruction(("Wrenn and Seven",1),1,game,might(cards)).
printed("Wrenn and Seven",ability(("Wrenn and Seven",2))).
ability(("Wrenn and Seven",2),loyalty).
instruction(("Wrenn and Seven",2),1,future,might(anything)).
printed("Wrenn and Seven",ability(("Wrenn and Seven",3))).
ability(("Wrenn and Seven",3),loyalty).
cost(("Wrenn and Seven",3),remove("loyalty",3)).
instruction(("Wrenn and Seven",3),1,game,might(newcomers)).
printed("Wrenn and Seven",ability(("Wrenn and Seven",4))).
ability(("Wrenn and Seven",4),loyalty).
cost(("Wrenn and Seven",4),remove("loyalty",8)).
instruction(("Wrenn and Seven",4),1,future,might(anything)).
starts_with("Wrenn and Seven","loyalty",5).

card("Wrenn and Seven Emblem").
token_card("Wrenn and Seven Emblem").
printed("Wrenn and Seven Emblem",ability(("Wrenn and Seven Emblem",1))).
ability(("Wrenn and Seven Emblem",1),static).

card("Wrenn and Six").
legal("Wrenn and Six").
mana_value("Wrenn and Six",2).
cost_symbol("Wrenn and Six",1,r).
cost_symbol("Wrenn and Six",2,g).
identity("Wrenn and Six",r).
identity("Wrenn and Six",g).
printed("Wrenn and Six",supertype(legendary)).
printed("Wrenn and Six",type(planeswalker)).
printed("Wrenn and Six",subtype(planeswalker,"Wrenn")).
printed("Wrenn and Six",color(r)).
printed("Wrenn and Six",color(g)).
printed("Wrenn and Six",ability(("Wrenn and Six",1))).
ability(("Wrenn and Six",1),loyalty).
targeted(("Wrenn and Six",1)).
cost(("Wrenn and Six",1),put("loyalty",1)).
target(("Wrenn and Six",1),1,0,1,card(filter(graveyard(you),type(land)))).
instruction(("Wrenn and Six",1),1,slot(1),might(presence)).
instruction(("Wrenn and Six",1),1,game,might(cards)).
printed("Wrenn and Six",ability(("Wrenn and Six",2))).
ability(("Wrenn and Six",2),loyalty).
targeted(("Wrenn and Six",2)).
cost(("Wrenn and Six",2),remove("loyalty",1)).
target(("Wrenn and Six",2),1,1,1,any).
instruction(("Wrenn and Six",2),1,slot(1),damage(1)).
printed("Wrenn and Six",ability(("Wrenn and Six",3))).
ability(("Wrenn and Six",3),loyalty).
lasting(("Wrenn and Six",3)).
emblem(("Wrenn and Six",3)).
continuous(("Wrenn and Six",3),1,filter(graveyard(you),either(type(instant),type(sorcery))),always).
change(("Wrenn and Six",3),1,add(keyword("retrace"))).
cost(("Wrenn and Six",3),remove("loyalty",7)).
instruction(("Wrenn and Six",3),1,future,might(anything)).
starts_with("Wrenn and Six","loyalty",3).

card("Wrenn and Six Emblem").
token_card("Wrenn and Six Emblem").
printed("Wrenn and Six Emblem",ability(("Wrenn and Six Emblem",1))).
ability(("Wrenn and Six Emblem",1),static).
lasting(("Wrenn and Six Emblem",1)).
emblem(("Wrenn and Six Emblem",1)).
continuous(("Wrenn and Six Emblem",1),1,filter(graveyard(you),either(type(instant),type(sorcery))),always).
change(("Wrenn and Six Emblem",1),1,add(keyword("retrace"))).

card("Wrenn's Resolve").
legal("Wrenn's Resolve").
mana_value("Wrenn's Resolve",2).
cost_symbol("Wrenn's Resolve",1,r).
identity("Wrenn's Resolve",r).
printed("Wrenn's Resolve",type(sorcery)).
printed("Wrenn's Resolve",color(r)).
printed("Wrenn's Resolve",ability(("Wrenn's Resolve",1))).
ability(("Wrenn's Resolve",1),spell).
instruction(("Wrenn's Resolve",1),1,game,might(cards)).

card("Wren's Run Hydra").
legal("Wren's Run Hydra").
printed_size("Wren's Run Hydra",0,0).
mana_value("Wren's Run Hydra",1).
cost_symbol("Wren's Run Hydra",1,g).
identity("Wren's Run Hydra",g).
printed("Wren's Run Hydra",type(creature)).
printed("Wren's Run Hydra",subtype(creature,"Hydra")).
printed("Wren's Run Hydra",color(g)).
printed("Wren's Run Hydra",keyword("reach")).
printed("Wren's Run Hydra",keyword("reinforce")).
printed("Wren's Run Hydra",ability(("Wren's Run Hydra",1))).
ability(("Wren's Run Hydra",1),static).
on_entering(("Wren's Run Hydra",1)).
instruction(("Wren's Run Hydra",1),1,self,put("+1/+1",x)).
x_symbols("Wren's Run Hydra",1).
frail("Wren's Run Hydra").

card("Wren's Run Packmaster").
legal("Wren's Run Packmaster").
printed_size("Wren's Run Packmaster",5,5).
mana_value("Wren's Run Packmaster",4).
cost_symbol("Wren's Run Packmaster",1,g).
identity("Wren's Run Packmaster",g).
printed("Wren's Run Packmaster",type(creature)).
printed("Wren's Run Packmaster",subtype(creature,"Elf")).
printed("Wren's Run Packmaster",subtype(creature,"Warrior")).
printed("Wren's Run Packmaster",color(g)).
printed("Wren's Run Packmaster",keyword("champion")).
printed("Wren's Run Packmaster",ability(("Wren's Run Packmaster",1))).
ability(("Wren's Run Packmaster",1),activated).
instruction(("Wren's Run Packmaster",1),1,game,might(newcomers)).
printed("Wren's Run Packmaster",ability(("Wren's Run Packmaster",2))).
ability(("Wren's Run Packmaster",2),static).
continuous(("Wren's Run Packmaster",2),1,filter(battlefield(you),subtype(creature,"Wolf")),always).
change(("Wren's Run Packmaster",2),1,add(keyword("deathtouch"))).
returns_exiled("Wren's Run Packmaster").
triggers(keyword("champion"),enters(filter(self,anything))).
instruction(keyword("champion"),1,all,might(presence)).
instruction(keyword("champion"),1,game,might(cards)).

card("Wren's Run Vanquisher").
legal("Wren's Run Vanquisher").
printed_size("Wren's Run Vanquisher",3,3).
mana_value("Wren's Run Vanquisher",2).
cost_symbol("Wren's Run Vanquisher",1,g).
identity("Wren's Run Vanquisher",g).
printed("Wren's Run Vanquisher",type(creature)).
printed("Wren's Run Vanquisher",subtype(creature,"Elf")).
printed("Wren's Run Vanquisher",subtype(creature,"Warrior")).
printed("Wren's Run Vanquisher",color(g)).
printed("Wren's Run Vanquisher",keyword("deathtouch")).
printed("Wren's Run Vanquisher",ability(("Wren's Run Vanquisher",1))).
ability(("Wren's Run Vanquisher",1),static).
on_casting(("Wren's Run Vanquisher",1)).
cost(("Wren's Run Vanquisher",1),unknown).

card("Wretched Anurid").
legal("Wretched Anurid").
printed_size("Wretched Anurid",3,3).
mana_value("Wretched Anurid",2).
cost_symbol("Wretched Anurid",1,b).
identity("Wretched Anurid",b).
printed("Wretched Anurid",type(creature)).
printed("Wretched Anurid",subtype(creature,"Zombie")).
printed("Wretched Anurid",subtype(creature,"Frog")).
printed("Wretched Anurid",subtype(creature,"Beast")).
printed("Wretched Anurid",color(b)).
printed("Wretched Anurid",ability(("Wretched Anurid",1))).
ability(("Wretched Anurid",1),triggered).
triggers(("Wretched Anurid",1),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Wretched Anurid",1),1,players(you),lose_life(1)).

card("Wretched Banquet").
legal("Wretched Banquet").
mana_value("Wretched Banquet",1).
cost_symbol("Wretched Banquet",1,b).
identity("Wretched Banquet",b).
printed("Wretched Banquet",type(sorcery)).
printed("Wretched Banquet",color(b)).
printed("Wretched Banquet",ability(("Wretched Banquet",1))).
ability(("Wretched Banquet",1),spell).
targeted(("Wretched Banquet",1)).
target(("Wretched Banquet",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wretched Banquet",1),1,all,might(presence)).
instruction(("Wretched Banquet",1),1,game,might(cards)).
instruction(("Wretched Banquet",1),1,all,might(traits)).

card("Wretched Bonemass").
legal("Wretched Bonemass").
printed_size("Wretched Bonemass",0,0).
mana_value("Wretched Bonemass",3).
costless("Wretched Bonemass").
identity("Wretched Bonemass",b).
printed("Wretched Bonemass",type(creature)).
printed("Wretched Bonemass",subtype(creature,"Skeleton")).
printed("Wretched Bonemass",subtype(creature,"Horror")).
printed("Wretched Bonemass",color(b)).
printed("Wretched Bonemass",ability(("Wretched Bonemass",1))).
ability(("Wretched Bonemass",1),static).
unmodelled(("Wretched Bonemass",1),size,filter(self,anything)).
printed("Wretched Bonemass",ability(("Wretched Bonemass",2))).
ability(("Wretched Bonemass",2),static).
unmodelled(("Wretched Bonemass",2),keyword("flying"),filter(self,anything)).
unmodelled(("Wretched Bonemass",2),keywords,filter(self,anything)).
frail("Wretched Bonemass").
face_of("Wretched Bonemass","Altar of the Wretched // Wretched Bonemass",2).

card("Wretched Camel").
legal("Wretched Camel").
printed_size("Wretched Camel",2,1).
mana_value("Wretched Camel",2).
cost_symbol("Wretched Camel",1,b).
identity("Wretched Camel",b).
printed("Wretched Camel",type(creature)).
printed("Wretched Camel",subtype(creature,"Zombie")).
printed("Wretched Camel",subtype(creature,"Camel")).
printed("Wretched Camel",color(b)).
printed("Wretched Camel",ability(("Wretched Camel",1))).
ability(("Wretched Camel",1),triggered).
targeted(("Wretched Camel",1)).
triggers(("Wretched Camel",1),dies(filter(self,anything))).
triggers_if(("Wretched Camel",1),either(exists(filter(battlefield(you),subtype(land,"Desert"))),exists(filter(graveyard(you),subtype(land,"Desert"))))).
target(("Wretched Camel",1),1,1,1,player(everyone)).
instruction(("Wretched Camel",1),1,game,might(cards)).

card("Wretched Confluence").
legal("Wretched Confluence").
mana_value("Wretched Confluence",5).
cost_symbol("Wretched Confluence",1,b).
cost_symbol("Wretched Confluence",2,b).
identity("Wretched Confluence",b).
printed("Wretched Confluence",type(instant)).
printed("Wretched Confluence",color(b)).
printed("Wretched Confluence",ability(("Wretched Confluence",1))).
ability(("Wretched Confluence",1),spell).
targeted(("Wretched Confluence",1)).
lasting(("Wretched Confluence",1)).
continuous(("Wretched Confluence",1),1,filter(target,anything),always).
change(("Wretched Confluence",1),1,boost(-2,-2)).
target(("Wretched Confluence",1),1,0,many,player(everyone)).
target(("Wretched Confluence",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Wretched Confluence",1),1,0,many,card(filter(graveyard(you),type(creature)))).
target_limit(("Wretched Confluence",1),1,uncounted).
instruction(("Wretched Confluence",1),1,game,might(life)).
instruction(("Wretched Confluence",1),1,game,might(cards)).
instruction(("Wretched Confluence",1),1,slot(1),might(brief(size))).
instruction(("Wretched Confluence",1),1,slot(1),might(presence)).

card("Wretched Doll").
legal("Wretched Doll").
printed_size("Wretched Doll",3,1).
mana_value("Wretched Doll",2).
cost_symbol("Wretched Doll",1,b).
identity("Wretched Doll",b).
printed("Wretched Doll",type(artifact)).
printed("Wretched Doll",type(creature)).
printed("Wretched Doll",subtype(creature,"Toy")).
printed("Wretched Doll",color(b)).
printed("Wretched Doll",ability(("Wretched Doll",1))).
ability(("Wretched Doll",1),activated).
tap_cost(("Wretched Doll",1)).
instruction(("Wretched Doll",1),1,game,might(cards)).

card("Wretched Gryff").
legal("Wretched Gryff").
printed_size("Wretched Gryff",3,4).
mana_value("Wretched Gryff",7).
identity("Wretched Gryff",u).
printed("Wretched Gryff",type(creature)).
printed("Wretched Gryff",subtype(creature,"Eldrazi")).
printed("Wretched Gryff",subtype(creature,"Hippogriff")).
printed("Wretched Gryff",keyword("emerge")).
printed("Wretched Gryff",keyword("flying")).
printed("Wretched Gryff",ability(("Wretched Gryff",1))).
ability(("Wretched Gryff",1),triggered).
triggers(("Wretched Gryff",1),cast_itself).
instruction(("Wretched Gryff",1),1,game,draw).

card("Wretched Throng").
legal("Wretched Throng").
printed_size("Wretched Throng",2,1).
mana_value("Wretched Throng",2).
cost_symbol("Wretched Throng",1,u).
identity("Wretched Throng",u).
printed("Wretched Throng",type(creature)).
printed("Wretched Throng",subtype(creature,"Zombie")).
printed("Wretched Throng",subtype(creature,"Horror")).
printed("Wretched Throng",color(u)).
printed("Wretched Throng",ability(("Wretched Throng",1))).
ability(("Wretched Throng",1),triggered).
triggers(("Wretched Throng",1),dies(filter(self,anything))).
instruction(("Wretched Throng",1),1,self,might(presence)).
instruction(("Wretched Throng",1),1,game,might(cards)).

card("Wrexial, the Risen Deep").
legal("Wrexial, the Risen Deep").
printed_size("Wrexial, the Risen Deep",5,8).
mana_value("Wrexial, the Risen Deep",6).
cost_symbol("Wrexial, the Risen Deep",1,u).
cost_symbol("Wrexial, the Risen Deep",2,u).
cost_symbol("Wrexial, the Risen Deep",3,b).
identity("Wrexial, the Risen Deep",u).
identity("Wrexial, the Risen Deep",b).
printed("Wrexial, the Risen Deep",supertype(legendary)).
printed("Wrexial, the Risen Deep",type(creature)).
printed("Wrexial, the Risen Deep",subtype(creature,"Kraken")).
printed("Wrexial, the Risen Deep",color(u)).
printed("Wrexial, the Risen Deep",color(b)).
printed("Wrexial, the Risen Deep",keyword("islandwalk")).
printed("Wrexial, the Risen Deep",keyword("swampwalk")).
printed("Wrexial, the Risen Deep",ability(("Wrexial, the Risen Deep",1))).
ability(("Wrexial, the Risen Deep",1),triggered).
targeted(("Wrexial, the Risen Deep",1)).

card("Wriggling Grub").
legal("Wriggling Grub").
printed_size("Wriggling Grub",1,1).
mana_value("Wriggling Grub",2).
cost_symbol("Wriggling Grub",1,b).
identity("Wriggling Grub",b).
printed("Wriggling Grub",type(creature)).
printed("Wriggling Grub",subtype(creature,"Worm")).
printed("Wriggling Grub",color(b)).
printed("Wriggling Grub",ability(("Wriggling Grub",1))).
ability(("Wriggling Grub",1),triggered).
triggers(("Wriggling Grub",1),dies(filter(self,anything))).
instruction(("Wriggling Grub",1),1,game,might(newcomers)).

card("Wring Flesh").
legal("Wring Flesh").
mana_value("Wring Flesh",1).
cost_symbol("Wring Flesh",1,b).
identity("Wring Flesh",b).
printed("Wring Flesh",type(instant)).
printed("Wring Flesh",color(b)).
printed("Wring Flesh",ability(("Wring Flesh",1))).
ability(("Wring Flesh",1),spell).
targeted(("Wring Flesh",1)).
lasting(("Wring Flesh",1)).
continuous(("Wring Flesh",1),1,filter(target,anything),always).
change(("Wring Flesh",1),1,boost(-3,-1)).
target(("Wring Flesh",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wring Flesh",1),1,slot(1),boost(-3,-1)).

card("Wrinkly Monkey Shenanigans").
printed("Wrinkly Monkey Shenanigans",ability(("Wrinkly Monkey Shenanigans",1))).
ability(("Wrinkly Monkey Shenanigans",1),activated).
targeted(("Wrinkly Monkey Shenanigans",1)).
target(("Wrinkly Monkey Shenanigans",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Wrinkly Monkey Shenanigans",ability(("Wrinkly Monkey Shenanigans",2))).
ability(("Wrinkly Monkey Shenanigans",2),triggered).
may_trigger(("Wrinkly Monkey Shenanigans",2),turn_ends(everyone)).
triggers_if(("Wrinkly Monkey Shenanigans",2),unknown).
instruction(("Wrinkly Monkey Shenanigans",2),1,self,put("-1/-1",1)).
instruction(("Wrinkly Monkey Shenanigans",2),2,game,draw).
printed("Wrinkly Monkey Shenanigans",ability(("Wrinkly Monkey Shenanigans",3))).
ability(("Wrinkly Monkey Shenanigans",3),static).
unmodelled(("Wrinkly Monkey Shenanigans",3),size,filter(battlefield(everyone),anything)).
printed("Wrinkly Monkey Shenanigans",ability(("Wrinkly Monkey Shenanigans",4))).
ability(("Wrinkly Monkey Shenanigans",4),static).
unmodelled(("Wrinkly Monkey Shenanigans",4),size,filter(battlefield(everyone),anything)).

card("Writ of Passage").
legal("Writ of Passage").
mana_value("Writ of Passage",1).
cost_symbol("Writ of Passage",1,u).
identity("Writ of Passage",u).
printed("Writ of Passage",type(enchantment)).
printed("Writ of Passage",subtype(enchantment,"Aura")).
printed("Writ of Passage",color(u)).
printed("Writ of Passage",keyword("enchant")).
printed("Writ of Passage",ability(("Writ of Passage",1))).
ability(("Writ of Passage",1),static).
enchants(("Writ of Passage",1)).
target(("Writ of Passage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Writ of Passage",ability(("Writ of Passage",2))).
ability(("Writ of Passage",2),triggered).
printed("Writ of Passage",ability(("Writ of Passage",3))).
ability(("Writ of Passage",3),activated).
targeted(("Writ of Passage",3)).
cost(("Writ of Passage",3),give(reveal,1,filter(self,anything))).
restriction(("Writ of Passage",3),elsewhere).

card("Writ of Return").
legal("Writ of Return").
mana_value("Writ of Return",5).
cost_symbol("Writ of Return",1,b).
cost_symbol("Writ of Return",2,b).
identity("Writ of Return",b).
printed("Writ of Return",type(sorcery)).
printed("Writ of Return",color(b)).
printed("Writ of Return",keyword("cipher")).
printed("Writ of Return",ability(("Writ of Return",1))).
ability(("Writ of Return",1),spell).
targeted(("Writ of Return",1)).
target(("Writ of Return",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Writ of Return",1),1,future,might(anything)).

card("Write into Being").
legal("Write into Being").
mana_value("Write into Being",3).
cost_symbol("Write into Being",1,u).
identity("Write into Being",u).
printed("Write into Being",type(sorcery)).
printed("Write into Being",color(u)).
printed("Write into Being",ability(("Write into Being",1))).
ability(("Write into Being",1),spell).
instruction(("Write into Being",1),1,game,might(newcomers)).
instruction(("Write into Being",1),1,game,might(cards)).

card("Writhing Chrysalis").
legal("Writhing Chrysalis").
printed_size("Writhing Chrysalis",2,3).
mana_value("Writhing Chrysalis",4).
cost_symbol("Writhing Chrysalis",1,r).
cost_symbol("Writhing Chrysalis",2,g).
identity("Writhing Chrysalis",r).
identity("Writhing Chrysalis",g).
printed("Writhing Chrysalis",type(creature)).
printed("Writhing Chrysalis",subtype(creature,"Eldrazi")).
printed("Writhing Chrysalis",subtype(creature,"Drone")).
printed("Writhing Chrysalis",keyword("devoid")).
printed("Writhing Chrysalis",keyword("reach")).
printed("Writhing Chrysalis",ability(("Writhing Chrysalis",1))).
ability(("Writhing Chrysalis",1),triggered).
triggers(("Writhing Chrysalis",1),cast_itself).
instruction(("Writhing Chrysalis",1),1,game,might(newcomers)).
printed("Writhing Chrysalis",ability(("Writhing Chrysalis",2))).
ability(("Writhing Chrysalis",2),triggered).
may_trigger(("Writhing Chrysalis",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Writhing Chrysalis",2),1,self,put("+1/+1",1)).

card("Writhing Necromass").
legal("Writhing Necromass").
printed_size("Writhing Necromass",5,5).
mana_value("Writhing Necromass",7).
cost_symbol("Writhing Necromass",1,b).
identity("Writhing Necromass",b).
printed("Writhing Necromass",type(creature)).
printed("Writhing Necromass",subtype(creature,"Zombie")).
printed("Writhing Necromass",subtype(creature,"Giant")).
printed("Writhing Necromass",color(b)).
printed("Writhing Necromass",keyword("deathtouch")).
printed("Writhing Necromass",ability(("Writhing Necromass",1))).
ability(("Writhing Necromass",1),static).

card("Wrong Turn").
legal("Wrong Turn").
mana_value("Wrong Turn",3).
cost_symbol("Wrong Turn",1,u).
identity("Wrong Turn",u).
printed("Wrong Turn",type(instant)).
printed("Wrong Turn",color(u)).
printed("Wrong Turn",ability(("Wrong Turn",1))).
ability(("Wrong Turn",1),spell).
targeted(("Wrong Turn",1)).
lasting(("Wrong Turn",1)).
unmodelled(("Wrong Turn",1),control,filter(battlefield(everyone),anything)).
target(("Wrong Turn",1),1,1,1,player(opponents)).
target(("Wrong Turn",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wrong Turn",1),1,slot(1),might(control)).
instruction(("Wrong Turn",1),1,slot(2),might(control)).

