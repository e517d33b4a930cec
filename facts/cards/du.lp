% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Dual Casting").
legal("Dual Casting").
mana_value("Dual Casting",2).
cost_symbol("Dual Casting",1,r).
identity("Dual Casting",r).
printed("Dual Casting",type(enchantment)).
printed("Dual Casting",subtype(enchantment,"Aura")).
printed("Dual Casting",color(r)).
printed("Dual Casting",keyword("enchant")).
printed("Dual Casting",ability(("Dual Casting",1))).
ability(("Dual Casting",1),static).
enchants(("Dual Casting",1)).
target(("Dual Casting",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Dual Casting",ability(("Dual Casting",2))).
ability(("Dual Casting",2),static).
ability(("Dual Casting",3),activated).
tap_cost(("Dual Casting",3)).
targeted(("Dual Casting",3)).
target(("Dual Casting",3),1,1,1,spell(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Dual Casting",3),1,future,might(anything)).
continuous(("Dual Casting",2),1,filter(attached,anything),always).
change(("Dual Casting",2),1,add(ability(("Dual Casting",3)))).

card("Dual Doomsuits").
printed("Dual Doomsuits",type(artifact)).
printed("Dual Doomsuits",subtype(artifact,"Contraption")).
printed("Dual Doomsuits",ability(("Dual Doomsuits",1))).
ability(("Dual Doomsuits",1),triggered).

card("Dual Nature").
legal("Dual Nature").
mana_value("Dual Nature",6).
cost_symbol("Dual Nature",1,g).
cost_symbol("Dual Nature",2,g).
identity("Dual Nature",g).
printed("Dual Nature",type(enchantment)).
printed("Dual Nature",color(g)).
printed("Dual Nature",ability(("Dual Nature",1))).
ability(("Dual Nature",1),triggered).
triggers(("Dual Nature",1),enters(filter(except(battlefield(everyone),token),type(creature)))).
instruction(("Dual Nature",1),1,future,might(anything)).
printed("Dual Nature",ability(("Dual Nature",2))).
ability(("Dual Nature",2),triggered).
triggers(("Dual Nature",2),leaves(filter(except(battlefield(everyone),token),type(creature)))).
instruction(("Dual Nature",2),1,all,might(presence)).
instruction(("Dual Nature",2),1,game,might(cards)).
printed("Dual Nature",ability(("Dual Nature",3))).
ability(("Dual Nature",3),triggered).
triggers(("Dual Nature",3),leaves(filter(self,anything))).
instruction(("Dual Nature",3),1,all,might(presence)).
instruction(("Dual Nature",3),1,game,might(cards)).

card("Dual Shot").
legal("Dual Shot").
mana_value("Dual Shot",1).
cost_symbol("Dual Shot",1,r).
identity("Dual Shot",r).
printed("Dual Shot",type(instant)).
printed("Dual Shot",color(r)).
printed("Dual Shot",ability(("Dual Shot",1))).
ability(("Dual Shot",1),spell).
targeted(("Dual Shot",1)).
target(("Dual Shot",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dual Shot",1),1,slot(1),damage(1)).

card("Dual Strike").
legal("Dual Strike").
mana_value("Dual Strike",2).
cost_symbol("Dual Strike",1,r).
cost_symbol("Dual Strike",2,r).
identity("Dual Strike",r).
printed("Dual Strike",type(instant)).
printed("Dual Strike",color(r)).
printed("Dual Strike",keyword("foretell")).
printed("Dual Strike",ability(("Dual Strike",1))).
ability(("Dual Strike",1),spell).
instruction(("Dual Strike",1),1,future,might(anything)).

card("Dual-Sun Adepts").
legal("Dual-Sun Adepts").
printed_size("Dual-Sun Adepts",2,2).
mana_value("Dual-Sun Adepts",3).
cost_symbol("Dual-Sun Adepts",1,w).
identity("Dual-Sun Adepts",w).
printed("Dual-Sun Adepts",type(creature)).
printed("Dual-Sun Adepts",subtype(creature,"Human")).
printed("Dual-Sun Adepts",subtype(creature,"Soldier")).
printed("Dual-Sun Adepts",color(w)).
printed("Dual-Sun Adepts",keyword("double strike")).
printed("Dual-Sun Adepts",ability(("Dual-Sun Adepts",1))).
ability(("Dual-Sun Adepts",1),activated).
lasting(("Dual-Sun Adepts",1)).
continuous(("Dual-Sun Adepts",1),1,filter(battlefield(you),type(creature)),always).
change(("Dual-Sun Adepts",1),1,boost(1,1)).
instruction(("Dual-Sun Adepts",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Dual-Sun Technique").
legal("Dual-Sun Technique").
mana_value("Dual-Sun Technique",2).
cost_symbol("Dual-Sun Technique",1,w).
identity("Dual-Sun Technique",w).
printed("Dual-Sun Technique",type(instant)).
printed("Dual-Sun Technique",color(w)).
printed("Dual-Sun Technique",ability(("Dual-Sun Technique",1))).
ability(("Dual-Sun Technique",1),spell).
targeted(("Dual-Sun Technique",1)).
lasting(("Dual-Sun Technique",1)).
continuous(("Dual-Sun Technique",1),1,filter(target,anything),always).
change(("Dual-Sun Technique",1),1,add(keyword("double strike"))).
target(("Dual-Sun Technique",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dual-Sun Technique",1),1,slot(1),grant("double strike")).
instruction(("Dual-Sun Technique",1),2,game,might(cards)).

card("Dualcaster Mage").
legal("Dualcaster Mage").
printed_size("Dualcaster Mage",2,2).
mana_value("Dualcaster Mage",3).
cost_symbol("Dualcaster Mage",1,r).
cost_symbol("Dualcaster Mage",2,r).
identity("Dualcaster Mage",r).
printed("Dualcaster Mage",type(creature)).
printed("Dualcaster Mage",subtype(creature,"Human")).
printed("Dualcaster Mage",subtype(creature,"Wizard")).
printed("Dualcaster Mage",color(r)).
printed("Dualcaster Mage",keyword("flash")).
printed("Dualcaster Mage",ability(("Dualcaster Mage",1))).
ability(("Dualcaster Mage",1),triggered).
targeted(("Dualcaster Mage",1)).
triggers(("Dualcaster Mage",1),enters(filter(self,anything))).
target(("Dualcaster Mage",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Dualcaster Mage",1),1,future,might(anything)).

card("Dub").
legal("Dub").
mana_value("Dub",3).
cost_symbol("Dub",1,w).
identity("Dub",w).
printed("Dub",type(enchantment)).
printed("Dub",subtype(enchantment,"Aura")).
printed("Dub",color(w)).
printed("Dub",keyword("enchant")).
printed("Dub",ability(("Dub",1))).
ability(("Dub",1),static).
enchants(("Dub",1)).
target(("Dub",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Dub",ability(("Dub",2))).
ability(("Dub",2),static).
continuous(("Dub",2),1,filter(attached,anything),always).
change(("Dub",2),1,boost(2,2)).
change(("Dub",2),1,add(keyword("first strike"))).
change(("Dub",2),1,add(subtype(creature,"Knight"))).

card("Dubious Challenge").
legal("Dubious Challenge").
mana_value("Dubious Challenge",4).
cost_symbol("Dubious Challenge",1,g).
identity("Dubious Challenge",g).
printed("Dubious Challenge",type(sorcery)).
printed("Dubious Challenge",color(g)).
printed("Dubious Challenge",ability(("Dubious Challenge",1))).
ability(("Dubious Challenge",1),spell).
targeted(("Dubious Challenge",1)).
target(("Dubious Challenge",1),1,1,1,player(opponents)).
instruction(("Dubious Challenge",1),1,future,might(anything)).

card("Dubious Delicacy").
legal("Dubious Delicacy").
mana_value("Dubious Delicacy",3).
cost_symbol("Dubious Delicacy",1,b).
identity("Dubious Delicacy",b).
printed("Dubious Delicacy",type(artifact)).
printed("Dubious Delicacy",subtype(artifact,"Food")).
printed("Dubious Delicacy",color(b)).
printed("Dubious Delicacy",keyword("flash")).
printed("Dubious Delicacy",ability(("Dubious Delicacy",1))).
ability(("Dubious Delicacy",1),triggered).
targeted(("Dubious Delicacy",1)).
lasting(("Dubious Delicacy",1)).
continuous(("Dubious Delicacy",1),1,filter(target,anything),always).
change(("Dubious Delicacy",1),1,boost(-3,-3)).
triggers(("Dubious Delicacy",1),enters(filter(self,anything))).
target(("Dubious Delicacy",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dubious Delicacy",1),1,slot(1),boost(-3,-3)).
printed("Dubious Delicacy",ability(("Dubious Delicacy",2))).
ability(("Dubious Delicacy",2),activated).
tap_cost(("Dubious Delicacy",2)).
cost(("Dubious Delicacy",2),give(sacrifice,1,filter(self,anything))).
instruction(("Dubious Delicacy",2),1,players(you),gain_life(3)).
printed("Dubious Delicacy",ability(("Dubious Delicacy",3))).
ability(("Dubious Delicacy",3),activated).
tap_cost(("Dubious Delicacy",3)).
targeted(("Dubious Delicacy",3)).
cost(("Dubious Delicacy",3),give(sacrifice,1,filter(self,anything))).
target(("Dubious Delicacy",3),1,1,1,player(opponents)).
instruction(("Dubious Delicacy",3),1,slot(1),lose_life(3)).

card("Duchess, Wayward Tavernkeep").
legal("Duchess, Wayward Tavernkeep").
printed_size("Duchess, Wayward Tavernkeep",4,3).
mana_value("Duchess, Wayward Tavernkeep",4).
cost_symbol("Duchess, Wayward Tavernkeep",1,r).
identity("Duchess, Wayward Tavernkeep",r).
printed("Duchess, Wayward Tavernkeep",supertype(legendary)).
printed("Duchess, Wayward Tavernkeep",type(creature)).
printed("Duchess, Wayward Tavernkeep",subtype(creature,"Human")).
printed("Duchess, Wayward Tavernkeep",subtype(creature,"Citizen")).
printed("Duchess, Wayward Tavernkeep",color(r)).
printed("Duchess, Wayward Tavernkeep",ability(("Duchess, Wayward Tavernkeep",1))).
ability(("Duchess, Wayward Tavernkeep",1),triggered).
printed("Duchess, Wayward Tavernkeep",ability(("Duchess, Wayward Tavernkeep",2))).
ability(("Duchess, Wayward Tavernkeep",2),activated).
cost(("Duchess, Wayward Tavernkeep",2),unknown).
instruction(("Duchess, Wayward Tavernkeep",2),1,game,might(newcomers)).

card("Duct Crawler").
legal("Duct Crawler").
printed_size("Duct Crawler",1,1).
mana_value("Duct Crawler",1).
cost_symbol("Duct Crawler",1,r).
identity("Duct Crawler",r).
printed("Duct Crawler",type(creature)).
printed("Duct Crawler",subtype(creature,"Insect")).
printed("Duct Crawler",color(r)).
printed("Duct Crawler",ability(("Duct Crawler",1))).
ability(("Duct Crawler",1),activated).
targeted(("Duct Crawler",1)).
target(("Duct Crawler",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Due Diligence").
legal("Due Diligence").
mana_value("Due Diligence",3).
cost_symbol("Due Diligence",1,w).
identity("Due Diligence",w).
printed("Due Diligence",type(enchantment)).
printed("Due Diligence",subtype(enchantment,"Aura")).
printed("Due Diligence",color(w)).
printed("Due Diligence",keyword("enchant")).
printed("Due Diligence",ability(("Due Diligence",1))).
ability(("Due Diligence",1),static).
enchants(("Due Diligence",1)).
target(("Due Diligence",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Due Diligence",ability(("Due Diligence",2))).
ability(("Due Diligence",2),triggered).
targeted(("Due Diligence",2)).
lasting(("Due Diligence",2)).
continuous(("Due Diligence",2),1,filter(target,anything),always).
change(("Due Diligence",2),1,boost(2,2)).
change(("Due Diligence",2),1,add(keyword("vigilance"))).
triggers(("Due Diligence",2),enters(filter(self,anything))).
target(("Due Diligence",2),1,1,1,roughly(permanent(filter(battlefield(you),type(creature))))).
instruction(("Due Diligence",2),1,slot(1),boost(2,2)).
instruction(("Due Diligence",2),1,slot(1),grant("vigilance")).
printed("Due Diligence",ability(("Due Diligence",3))).
ability(("Due Diligence",3),static).
continuous(("Due Diligence",3),1,filter(attached,anything),always).
change(("Due Diligence",3),1,boost(2,2)).
change(("Due Diligence",3),1,add(keyword("vigilance"))).

card("Due Respect").
legal("Due Respect").
mana_value("Due Respect",2).
cost_symbol("Due Respect",1,w).
identity("Due Respect",w).
printed("Due Respect",type(instant)).
printed("Due Respect",color(w)).
printed("Due Respect",ability(("Due Respect",1))).
ability(("Due Respect",1),spell).
instruction(("Due Respect",1),1,future,might(anything)).
instruction(("Due Respect",1),2,game,draw).

card("Duel for Dominance").
legal("Duel for Dominance").
mana_value("Duel for Dominance",2).
cost_symbol("Duel for Dominance",1,g).
identity("Duel for Dominance",g).
printed("Duel for Dominance",type(instant)).
printed("Duel for Dominance",color(g)).
printed("Duel for Dominance",ability(("Duel for Dominance",1))).
ability(("Duel for Dominance",1),spell).
targeted(("Duel for Dominance",1)).
target(("Duel for Dominance",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Duel for Dominance",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Duel for Dominance",1),1,all,might(counters)).
instruction(("Duel for Dominance",1),1,all,might(presence)).
instruction(("Duel for Dominance",1),1,game,might(cards)).

card("Duel Tactics").
mana_value("Duel Tactics",1).
cost_symbol("Duel Tactics",1,r).
identity("Duel Tactics",r).
printed("Duel Tactics",type(sorcery)).
printed("Duel Tactics",color(r)).
printed("Duel Tactics",keyword("flashback")).
printed("Duel Tactics",ability(("Duel Tactics",1))).
ability(("Duel Tactics",1),spell).
targeted(("Duel Tactics",1)).
target(("Duel Tactics",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Duel Tactics",1),1,slot(1),damage(1)).

card("Duelcraft Trainer").
legal("Duelcraft Trainer").
printed_size("Duelcraft Trainer",3,3).
mana_value("Duelcraft Trainer",4).
cost_symbol("Duelcraft Trainer",1,w).
identity("Duelcraft Trainer",w).
printed("Duelcraft Trainer",type(creature)).
printed("Duelcraft Trainer",subtype(creature,"Human")).
printed("Duelcraft Trainer",subtype(creature,"Soldier")).
printed("Duelcraft Trainer",color(w)).
printed("Duelcraft Trainer",keyword("first strike")).
printed("Duelcraft Trainer",ability(("Duelcraft Trainer",1))).
ability(("Duelcraft Trainer",1),triggered).
targeted(("Duelcraft Trainer",1)).
lasting(("Duelcraft Trainer",1)).
continuous(("Duelcraft Trainer",1),1,filter(target,anything),always).
change(("Duelcraft Trainer",1),1,add(keyword("double strike"))).
may_trigger(("Duelcraft Trainer",1),turn_ends(you)).
triggers_if(("Duelcraft Trainer",1),unknown).
target(("Duelcraft Trainer",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Duelcraft Trainer",1),1,slot(1),grant("double strike")).

card("Dueling Coach").
legal("Dueling Coach").
printed_size("Dueling Coach",2,2).
mana_value("Dueling Coach",4).
cost_symbol("Dueling Coach",1,w).
identity("Dueling Coach",w).
printed("Dueling Coach",type(creature)).
printed("Dueling Coach",subtype(creature,"Human")).
printed("Dueling Coach",subtype(creature,"Monk")).
printed("Dueling Coach",color(w)).
printed("Dueling Coach",ability(("Dueling Coach",1))).
ability(("Dueling Coach",1),triggered).
targeted(("Dueling Coach",1)).
triggers(("Dueling Coach",1),enters(filter(self,anything))).
target(("Dueling Coach",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dueling Coach",1),1,slot(1),put("+1/+1",1)).
printed("Dueling Coach",ability(("Dueling Coach",2))).
ability(("Dueling Coach",2),activated).
tap_cost(("Dueling Coach",2)).
instruction(("Dueling Coach",2),1,each(filter(only(battlefield(you),counter("+1/+1")),type(creature))),put("+1/+1",1)).

card("Dueling Grounds").
legal("Dueling Grounds").
mana_value("Dueling Grounds",3).
cost_symbol("Dueling Grounds",1,g).
cost_symbol("Dueling Grounds",2,w).
identity("Dueling Grounds",w).
identity("Dueling Grounds",g).
printed("Dueling Grounds",type(enchantment)).
printed("Dueling Grounds",color(w)).
printed("Dueling Grounds",color(g)).
printed("Dueling Grounds",ability(("Dueling Grounds",1))).
ability(("Dueling Grounds",1),static).
printed("Dueling Grounds",ability(("Dueling Grounds",2))).
ability(("Dueling Grounds",2),static).

card("Dueling Rapier").
legal("Dueling Rapier").
mana_value("Dueling Rapier",1).
cost_symbol("Dueling Rapier",1,r).
identity("Dueling Rapier",r).
printed("Dueling Rapier",type(artifact)).
printed("Dueling Rapier",subtype(artifact,"Equipment")).
printed("Dueling Rapier",color(r)).
printed("Dueling Rapier",keyword("flash")).
printed("Dueling Rapier",keyword("equip")).
printed("Dueling Rapier",ability(("Dueling Rapier",1))).
ability(("Dueling Rapier",1),triggered).
targeted(("Dueling Rapier",1)).
triggers(("Dueling Rapier",1),enters(filter(self,anything))).
target(("Dueling Rapier",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dueling Rapier",1),1,all,might(traits)).
instruction(("Dueling Rapier",1),1,all,might(size)).
instruction(("Dueling Rapier",1),1,all,might(presence)).
printed("Dueling Rapier",ability(("Dueling Rapier",2))).
ability(("Dueling Rapier",2),static).
continuous(("Dueling Rapier",2),1,filter(attached,anything),always).
change(("Dueling Rapier",2),1,boost(2,0)).
printed("Dueling Rapier",ability(("Dueling Rapier",3))).
ability(("Dueling Rapier",3),activated).
targeted(("Dueling Rapier",3)).
target(("Dueling Rapier",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dueling Rapier",3),1,slot(1),attach).

card("Duelist of Deep Faith").
legal("Duelist of Deep Faith").
printed_size("Duelist of Deep Faith",2,2).
mana_value("Duelist of Deep Faith",2).
cost_symbol("Duelist of Deep Faith",1,w).
identity("Duelist of Deep Faith",w).
printed("Duelist of Deep Faith",type(creature)).
printed("Duelist of Deep Faith",subtype(creature,"Phyrexian")).
printed("Duelist of Deep Faith",subtype(creature,"Soldier")).
printed("Duelist of Deep Faith",color(w)).
printed("Duelist of Deep Faith",keyword("toxic")).
printed("Duelist of Deep Faith",ability(("Duelist of Deep Faith",1))).
ability(("Duelist of Deep Faith",1),static).
continuous(("Duelist of Deep Faith",1),1,filter(self,anything),your_turn).
change(("Duelist of Deep Faith",1),1,add(keyword("first strike"))).

card("Duelist of the Mind").
legal("Duelist of the Mind").
printed_size("Duelist of the Mind",0,3).
mana_value("Duelist of the Mind",2).
cost_symbol("Duelist of the Mind",1,u).
identity("Duelist of the Mind",u).
printed("Duelist of the Mind",type(creature)).
printed("Duelist of the Mind",subtype(creature,"Human")).
printed("Duelist of the Mind",subtype(creature,"Advisor")).
printed("Duelist of the Mind",color(u)).
printed("Duelist of the Mind",keyword("flying")).
printed("Duelist of the Mind",keyword("vigilance")).
printed("Duelist of the Mind",ability(("Duelist of the Mind",1))).
ability(("Duelist of the Mind",1),static).
continuous(("Duelist of the Mind",1),1,filter(self,anything),always).
change(("Duelist of the Mind",1),1,define_size(stat(you,"cards_drawn"),same)).
printed("Duelist of the Mind",ability(("Duelist of the Mind",2))).
ability(("Duelist of the Mind",2),triggered).
may_trigger(("Duelist of the Mind",2),targeted).
instruction(("Duelist of the Mind",2),1,game,might(cards)).

card("Duelists' Convocation International").
mana_value("Duelists' Convocation International",3).
cost_symbol("Duelists' Convocation International",1,u).
identity("Duelists' Convocation International",u).
printed("Duelists' Convocation International",type(enchantment)).
printed("Duelists' Convocation International",color(u)).
printed("Duelists' Convocation International",ability(("Duelists' Convocation International",1))).
ability(("Duelists' Convocation International",1),triggered).
may_trigger(("Duelists' Convocation International",1),enters(filter(self,anything))).
printed("Duelists' Convocation International",ability(("Duelists' Convocation International",2))).
ability(("Duelists' Convocation International",2),triggered).
may_trigger(("Duelists' Convocation International",2),enters(filter(battlefield(everyone),anything))).
may_trigger(("Duelists' Convocation International",2),cast(everyone,filter(self,anything))).
triggers_if(("Duelists' Convocation International",2),unknown).
instruction(("Duelists' Convocation International",2),1,future,might(anything)).
instruction(("Duelists' Convocation International",2),2,game,draw).

card("Duelist's Flame").
mana_value("Duelist's Flame",2).
cost_symbol("Duelist's Flame",1,r).
cost_symbol("Duelist's Flame",2,r).
identity("Duelist's Flame",r).
printed("Duelist's Flame",type(instant)).
printed("Duelist's Flame",color(r)).
printed("Duelist's Flame",ability(("Duelist's Flame",1))).
ability(("Duelist's Flame",1),spell).
targeted(("Duelist's Flame",1)).
lasting(("Duelist's Flame",1)).
ability(("Duelist's Flame",2),triggered).
continuous(("Duelist's Flame",1),1,filter(target,anything),always).
change(("Duelist's Flame",1),1,add(keyword("trample"))).
change(("Duelist's Flame",1),1,add(ability(("Duelist's Flame",2)))).
unmodelled(("Duelist's Flame",1),size,filter(target,anything)).
target(("Duelist's Flame",1),1,1,1,unknown).
instruction(("Duelist's Flame",1),1,slot(1),might(brief(size))).
instruction(("Duelist's Flame",1),1,slot(1),might(brief(traits))).
x_symbols("Duelist's Flame",1).

card("Duelist's Heritage").
legal("Duelist's Heritage").
mana_value("Duelist's Heritage",3).
cost_symbol("Duelist's Heritage",1,w).
identity("Duelist's Heritage",w).
printed("Duelist's Heritage",type(enchantment)).
printed("Duelist's Heritage",color(w)).
printed("Duelist's Heritage",ability(("Duelist's Heritage",1))).
ability(("Duelist's Heritage",1),triggered).
targeted(("Duelist's Heritage",1)).
lasting(("Duelist's Heritage",1)).
continuous(("Duelist's Heritage",1),1,filter(target,anything),always).
change(("Duelist's Heritage",1),1,add(keyword("double strike"))).

card("Duergar Assailant").
legal("Duergar Assailant").
printed_size("Duergar Assailant",1,1).
mana_value("Duergar Assailant",1).
cost_symbol("Duergar Assailant",1,r).
cost_symbol("Duergar Assailant",1,w).
identity("Duergar Assailant",w).
identity("Duergar Assailant",r).
printed("Duergar Assailant",type(creature)).
printed("Duergar Assailant",subtype(creature,"Dwarf")).
printed("Duergar Assailant",subtype(creature,"Soldier")).
printed("Duergar Assailant",color(w)).
printed("Duergar Assailant",color(r)).
printed("Duergar Assailant",ability(("Duergar Assailant",1))).
ability(("Duergar Assailant",1),activated).
targeted(("Duergar Assailant",1)).
cost(("Duergar Assailant",1),give(sacrifice,1,filter(self,anything))).
target(("Duergar Assailant",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Duergar Assailant",1),1,slot(1),damage(1)).

card("Duergar Cave-Guard").
legal("Duergar Cave-Guard").
printed_size("Duergar Cave-Guard",1,3).
mana_value("Duergar Cave-Guard",4).
cost_symbol("Duergar Cave-Guard",1,r).
identity("Duergar Cave-Guard",w).
identity("Duergar Cave-Guard",r).
printed("Duergar Cave-Guard",type(creature)).
printed("Duergar Cave-Guard",subtype(creature,"Dwarf")).
printed("Duergar Cave-Guard",subtype(creature,"Warrior")).
printed("Duergar Cave-Guard",color(r)).
printed("Duergar Cave-Guard",keyword("wither")).
printed("Duergar Cave-Guard",ability(("Duergar Cave-Guard",1))).
ability(("Duergar Cave-Guard",1),activated).
lasting(("Duergar Cave-Guard",1)).
on_source(("Duergar Cave-Guard",1)).
continuous(("Duergar Cave-Guard",1),1,filter(target,anything),always).
change(("Duergar Cave-Guard",1),1,boost(1,0)).
instruction(("Duergar Cave-Guard",1),1,self,boost(1,0)).

card("Duergar Hedge-Mage").
legal("Duergar Hedge-Mage").
printed_size("Duergar Hedge-Mage",2,2).
mana_value("Duergar Hedge-Mage",3).
cost_symbol("Duergar Hedge-Mage",1,r).
cost_symbol("Duergar Hedge-Mage",1,w).
identity("Duergar Hedge-Mage",w).
identity("Duergar Hedge-Mage",r).
printed("Duergar Hedge-Mage",type(creature)).
printed("Duergar Hedge-Mage",subtype(creature,"Dwarf")).
printed("Duergar Hedge-Mage",subtype(creature,"Shaman")).
printed("Duergar Hedge-Mage",color(w)).
printed("Duergar Hedge-Mage",color(r)).
printed("Duergar Hedge-Mage",ability(("Duergar Hedge-Mage",1))).
ability(("Duergar Hedge-Mage",1),triggered).
targeted(("Duergar Hedge-Mage",1)).
triggers(("Duergar Hedge-Mage",1),enters(filter(self,anything))).
triggers_if(("Duergar Hedge-Mage",1),at_least(count(filter(battlefield(you),subtype(land,"Mountain"))),2)).
target(("Duergar Hedge-Mage",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Duergar Hedge-Mage",1),1,slot(1),might(presence)).
instruction(("Duergar Hedge-Mage",1),1,game,might(cards)).
printed("Duergar Hedge-Mage",ability(("Duergar Hedge-Mage",2))).
ability(("Duergar Hedge-Mage",2),triggered).
targeted(("Duergar Hedge-Mage",2)).
triggers(("Duergar Hedge-Mage",2),enters(filter(self,anything))).
triggers_if(("Duergar Hedge-Mage",2),at_least(count(filter(battlefield(you),subtype(land,"Plains"))),2)).
target(("Duergar Hedge-Mage",2),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Duergar Hedge-Mage",2),1,slot(1),might(presence)).
instruction(("Duergar Hedge-Mage",2),1,game,might(cards)).

card("Duergar Mine-Captain").
legal("Duergar Mine-Captain").
printed_size("Duergar Mine-Captain",2,1).
mana_value("Duergar Mine-Captain",3).
cost_symbol("Duergar Mine-Captain",1,r).
cost_symbol("Duergar Mine-Captain",1,w).
identity("Duergar Mine-Captain",w).
identity("Duergar Mine-Captain",r).
printed("Duergar Mine-Captain",type(creature)).
printed("Duergar Mine-Captain",subtype(creature,"Dwarf")).
printed("Duergar Mine-Captain",subtype(creature,"Soldier")).
printed("Duergar Mine-Captain",color(w)).
printed("Duergar Mine-Captain",color(r)).
printed("Duergar Mine-Captain",ability(("Duergar Mine-Captain",1))).
ability(("Duergar Mine-Captain",1),activated).
lasting(("Duergar Mine-Captain",1)).
continuous(("Duergar Mine-Captain",1),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Duergar Mine-Captain",1),1,boost(1,0)).
cost(("Duergar Mine-Captain",1),untap).
instruction(("Duergar Mine-Captain",1),1,each(filter(only(battlefield(everyone),attacking),type(creature))),boost(1,0)).

card("Duggan, Private Detective").
legal("Duggan, Private Detective").
printed_size("Duggan, Private Detective",0,0).
mana_value("Duggan, Private Detective",4).
cost_symbol("Duggan, Private Detective",1,g).
cost_symbol("Duggan, Private Detective",2,u).
identity("Duggan, Private Detective",u).
identity("Duggan, Private Detective",g).
printed("Duggan, Private Detective",supertype(legendary)).
printed("Duggan, Private Detective",type(creature)).
printed("Duggan, Private Detective",subtype(creature,"Human")).
printed("Duggan, Private Detective",subtype(creature,"Detective")).
printed("Duggan, Private Detective",color(u)).
printed("Duggan, Private Detective",color(g)).
printed("Duggan, Private Detective",ability(("Duggan, Private Detective",1))).
ability(("Duggan, Private Detective",1),static).
continuous(("Duggan, Private Detective",1),1,filter(self,anything),always).
change(("Duggan, Private Detective",1),1,define_size(count(filter(hand(you),anything)),count(filter(hand(you),anything)))).
printed("Duggan, Private Detective",ability(("Duggan, Private Detective",2))).
ability(("Duggan, Private Detective",2),triggered).
triggers(("Duggan, Private Detective",2),enters(filter(self,anything))).
instruction(("Duggan, Private Detective",2),1,game,might(newcomers)).
printed("Duggan, Private Detective",ability(("Duggan, Private Detective",3))).
ability(("Duggan, Private Detective",3),activated).
tap_cost(("Duggan, Private Detective",3)).
targeted(("Duggan, Private Detective",3)).
restriction(("Duggan, Private Detective",3),once).
target(("Duggan, Private Detective",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Duggan, Private Detective",3),1,not_source).
instruction(("Duggan, Private Detective",3),1,slot(1),might(damage)).
instruction(("Duggan, Private Detective",3),1,game,might(life)).
frail("Duggan, Private Detective").

card("Duh").
mana_value("Duh",1).
cost_symbol("Duh",1,b).
identity("Duh",b).
printed("Duh",type(instant)).
printed("Duh",color(b)).
printed("Duh",ability(("Duh",1))).
ability(("Duh",1),spell).
targeted(("Duh",1)).
target(("Duh",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Duh",1),1,slot(1),move(destroy)).

card("Duke Ulder Ravengard").
legal("Duke Ulder Ravengard").
printed_size("Duke Ulder Ravengard",5,5).
mana_value("Duke Ulder Ravengard",6).
cost_symbol("Duke Ulder Ravengard",1,r).
cost_symbol("Duke Ulder Ravengard",2,w).
identity("Duke Ulder Ravengard",w).
identity("Duke Ulder Ravengard",r).
printed("Duke Ulder Ravengard",supertype(legendary)).
printed("Duke Ulder Ravengard",type(creature)).
printed("Duke Ulder Ravengard",subtype(creature,"Human")).
printed("Duke Ulder Ravengard",subtype(creature,"Noble")).
printed("Duke Ulder Ravengard",subtype(creature,"Soldier")).
printed("Duke Ulder Ravengard",color(w)).
printed("Duke Ulder Ravengard",color(r)).
printed("Duke Ulder Ravengard",ability(("Duke Ulder Ravengard",1))).
ability(("Duke Ulder Ravengard",1),triggered).
targeted(("Duke Ulder Ravengard",1)).
lasting(("Duke Ulder Ravengard",1)).
continuous(("Duke Ulder Ravengard",1),1,filter(target,anything),always).
change(("Duke Ulder Ravengard",1),1,add(keyword("haste"))).
change(("Duke Ulder Ravengard",1),1,add(keyword("myriad"))).
may_trigger(("Duke Ulder Ravengard",1),turn_ends(you)).
target(("Duke Ulder Ravengard",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Duke Ulder Ravengard",1),1,not_source).
instruction(("Duke Ulder Ravengard",1),1,slot(1),grant("haste")).
instruction(("Duke Ulder Ravengard",1),1,slot(1),grant("myriad")).

card("Dukhara Peafowl").
legal("Dukhara Peafowl").
printed_size("Dukhara Peafowl",2,4).
mana_value("Dukhara Peafowl",4).
identity("Dukhara Peafowl",u).
printed("Dukhara Peafowl",type(artifact)).
printed("Dukhara Peafowl",type(creature)).
printed("Dukhara Peafowl",subtype(creature,"Bird")).
printed("Dukhara Peafowl",ability(("Dukhara Peafowl",1))).
ability(("Dukhara Peafowl",1),activated).
lasting(("Dukhara Peafowl",1)).
on_source(("Dukhara Peafowl",1)).
continuous(("Dukhara Peafowl",1),1,filter(target,anything),always).
change(("Dukhara Peafowl",1),1,add(keyword("flying"))).
instruction(("Dukhara Peafowl",1),1,self,grant("flying")).

card("Dukhara Scavenger").
legal("Dukhara Scavenger").
printed_size("Dukhara Scavenger",4,6).
mana_value("Dukhara Scavenger",6).
cost_symbol("Dukhara Scavenger",1,b).
identity("Dukhara Scavenger",b).
printed("Dukhara Scavenger",type(creature)).
printed("Dukhara Scavenger",subtype(creature,"Crocodile")).
printed("Dukhara Scavenger",color(b)).
printed("Dukhara Scavenger",ability(("Dukhara Scavenger",1))).
ability(("Dukhara Scavenger",1),triggered).
targeted(("Dukhara Scavenger",1)).
triggers(("Dukhara Scavenger",1),enters(filter(self,anything))).
target(("Dukhara Scavenger",1),1,1,1,card(filter(graveyard(you),either(type(artifact),type(creature))))).
instruction(("Dukhara Scavenger",1),1,slot(1),might(presence)).
instruction(("Dukhara Scavenger",1),1,game,might(cards)).

card("Dulcet Sirens").
legal("Dulcet Sirens").
printed_size("Dulcet Sirens",1,3).
mana_value("Dulcet Sirens",3).
cost_symbol("Dulcet Sirens",1,u).
identity("Dulcet Sirens",u).
printed("Dulcet Sirens",type(creature)).
printed("Dulcet Sirens",subtype(creature,"Siren")).
printed("Dulcet Sirens",color(u)).
printed("Dulcet Sirens",keyword("morph")).
printed("Dulcet Sirens",ability(("Dulcet Sirens",1))).
ability(("Dulcet Sirens",1),activated).
tap_cost(("Dulcet Sirens",1)).
targeted(("Dulcet Sirens",1)).
target(("Dulcet Sirens",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Dulcet Sirens",1),2,1,1,player(opponents)).

card("Dumb Ass").
printed_size("Dumb Ass",3,2).
mana_value("Dumb Ass",3).
cost_symbol("Dumb Ass",1,r).
identity("Dumb Ass",r).
printed("Dumb Ass",type(creature)).
printed("Dumb Ass",subtype(creature,"Donkey")).
printed("Dumb Ass",subtype(creature,"Barbarian")).
printed("Dumb Ass",color(r)).
printed("Dumb Ass",ability(("Dumb Ass",1))).
ability(("Dumb Ass",1),triggered).
targeted(("Dumb Ass",1)).
may_trigger(("Dumb Ass",1),turn_begins(you)).
target(("Dumb Ass",1),1,1,1,player(opponents)).

card("Dunbarrow Revivalist").
printed_size("Dunbarrow Revivalist",3,1).
mana_value("Dunbarrow Revivalist",2).
cost_symbol("Dunbarrow Revivalist",1,b).
identity("Dunbarrow Revivalist",b).
printed("Dunbarrow Revivalist",type(creature)).
printed("Dunbarrow Revivalist",subtype(creature,"Human")).
printed("Dunbarrow Revivalist",subtype(creature,"Warlock")).
printed("Dunbarrow Revivalist",color(b)).
printed("Dunbarrow Revivalist",keyword("bargain")).
printed("Dunbarrow Revivalist",ability(("Dunbarrow Revivalist",1))).
ability(("Dunbarrow Revivalist",1),triggered).
triggers(("Dunbarrow Revivalist",1),enters(filter(self,anything))).
instruction(("Dunbarrow Revivalist",1),1,future,might(anything)).
instruction(("Dunbarrow Revivalist",1),2,game,might(cards)).
guard(("Dunbarrow Revivalist",1),2,only_if(exists(filter(only(self,mark("bargained")),anything)))).

card("Dundoolin Weaver").
printed_size("Dundoolin Weaver",2,1).
mana_value("Dundoolin Weaver",2).
cost_symbol("Dundoolin Weaver",1,g).
identity("Dundoolin Weaver",g).
printed("Dundoolin Weaver",type(creature)).
printed("Dundoolin Weaver",subtype(creature,"Kithkin")).
printed("Dundoolin Weaver",subtype(creature,"Druid")).
printed("Dundoolin Weaver",color(g)).
printed("Dundoolin Weaver",ability(("Dundoolin Weaver",1))).
ability(("Dundoolin Weaver",1),triggered).
targeted(("Dundoolin Weaver",1)).
triggers(("Dundoolin Weaver",1),enters(filter(self,anything))).
triggers_if(("Dundoolin Weaver",1),at_least(count(filter(battlefield(you),type(creature))),3)).
target(("Dundoolin Weaver",1),1,1,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Dundoolin Weaver",1),1,slot(1),might(presence)).
instruction(("Dundoolin Weaver",1),1,game,might(cards)).

card("Dune Beetle").
legal("Dune Beetle").
printed_size("Dune Beetle",1,4).
mana_value("Dune Beetle",2).
cost_symbol("Dune Beetle",1,b).
identity("Dune Beetle",b).
printed("Dune Beetle",type(creature)).
printed("Dune Beetle",subtype(creature,"Insect")).
printed("Dune Beetle",color(b)).

card("Dune-Brood Nephilim").
legal("Dune-Brood Nephilim").
printed_size("Dune-Brood Nephilim",3,3).
mana_value("Dune-Brood Nephilim",4).
cost_symbol("Dune-Brood Nephilim",1,b).
cost_symbol("Dune-Brood Nephilim",2,r).
cost_symbol("Dune-Brood Nephilim",3,g).
cost_symbol("Dune-Brood Nephilim",4,w).
identity("Dune-Brood Nephilim",w).
identity("Dune-Brood Nephilim",b).
identity("Dune-Brood Nephilim",r).
identity("Dune-Brood Nephilim",g).
printed("Dune-Brood Nephilim",type(creature)).
printed("Dune-Brood Nephilim",subtype(creature,"Nephilim")).
printed("Dune-Brood Nephilim",color(w)).
printed("Dune-Brood Nephilim",color(b)).
printed("Dune-Brood Nephilim",color(r)).
printed("Dune-Brood Nephilim",color(g)).
printed("Dune-Brood Nephilim",ability(("Dune-Brood Nephilim",1))).
ability(("Dune-Brood Nephilim",1),triggered).

card("Dune Chanter").
legal("Dune Chanter").
printed_size("Dune Chanter",2,3).
mana_value("Dune Chanter",3).
cost_symbol("Dune Chanter",1,g).
identity("Dune Chanter",g).
printed("Dune Chanter",type(creature)).
printed("Dune Chanter",subtype(creature,"Plant")).
printed("Dune Chanter",subtype(creature,"Druid")).
printed("Dune Chanter",color(g)).
printed("Dune Chanter",keyword("reach")).
printed("Dune Chanter",ability(("Dune Chanter",1))).
ability(("Dune Chanter",1),static).
continuous(("Dune Chanter",1),1,filter(union(battlefield(you),elsewhere(you)),type(land)),always).
change(("Dune Chanter",1),1,add(subtype(land,"Desert"))).
printed("Dune Chanter",ability(("Dune Chanter",2))).
ability(("Dune Chanter",2),static).
ability(("Dune Chanter",4),activated).
tap_cost(("Dune Chanter",4)).
adds(("Dune Chanter",4),mana(any_color,1)).
instruction(("Dune Chanter",4),1,game,might(mana)).
continuous(("Dune Chanter",2),1,filter(battlefield(you),type(land)),always).
change(("Dune Chanter",2),1,add(ability(("Dune Chanter",4)))).
printed("Dune Chanter",ability(("Dune Chanter",3))).
ability(("Dune Chanter",3),activated).
tap_cost(("Dune Chanter",3)).
instruction(("Dune Chanter",3),1,game,might(cards)).
instruction(("Dune Chanter",3),1,game,might(life)).

card("Dune Diviner").
legal("Dune Diviner").
printed_size("Dune Diviner",2,3).
mana_value("Dune Diviner",3).
cost_symbol("Dune Diviner",1,g).
identity("Dune Diviner",g).
printed("Dune Diviner",type(creature)).
printed("Dune Diviner",subtype(creature,"Snake")).
printed("Dune Diviner",subtype(creature,"Cleric")).
printed("Dune Diviner",color(g)).
printed("Dune Diviner",ability(("Dune Diviner",1))).
ability(("Dune Diviner",1),activated).
cost(("Dune Diviner",1),give(tap,1,filter(battlefield(you),subtype(land,"Desert")))).
instruction(("Dune Diviner",1),1,players(you),gain_life(1)).

card("Dune Drifter").
legal("Dune Drifter").
printed_size("Dune Drifter",3,3).
mana_value("Dune Drifter",2).
cost_symbol("Dune Drifter",1,w).
cost_symbol("Dune Drifter",2,b).
identity("Dune Drifter",w).
identity("Dune Drifter",b).
printed("Dune Drifter",type(artifact)).
printed("Dune Drifter",subtype(artifact,"Vehicle")).
printed("Dune Drifter",color(w)).
printed("Dune Drifter",color(b)).
printed("Dune Drifter",keyword("crew")).
printed("Dune Drifter",ability(("Dune Drifter",1))).
ability(("Dune Drifter",1),triggered).
targeted(("Dune Drifter",1)).
triggers(("Dune Drifter",1),enters(filter(self,anything))).
target(("Dune Drifter",1),1,1,1,card(filter(graveyard(you),either(type(artifact),type(creature))))).
target_limit(("Dune Drifter",1),1,mana_value(0,x)).
instruction(("Dune Drifter",1),1,future,might(anything)).
printed("Dune Drifter",ability(("Dune Drifter",2))).
ability(("Dune Drifter",2),activated).
lasting(("Dune Drifter",2)).
on_source(("Dune Drifter",2)).
continuous(("Dune Drifter",2),1,filter(target,anything),always).
change(("Dune Drifter",2),1,add(type(artifact))).
change(("Dune Drifter",2),1,add(type(creature))).
cost(("Dune Drifter",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Dune Drifter",2),1,self,begin(turn)).
instruction(("Dune Drifter",2),1,self,otherwise(brief(traits))).
instruction(("Dune Drifter",2),1,self,otherwise(brief(size))).
instruction(("Dune Drifter",2),1,self,otherwise(presence)).
instruction(("Dune Drifter",2),1,self,otherwise(counters)).
x_symbols("Dune Drifter",1).

card("Dune Mover").
legal("Dune Mover").
printed_size("Dune Mover",2,1).
mana_value("Dune Mover",2).
printed("Dune Mover",type(artifact)).
printed("Dune Mover",type(creature)).
printed("Dune Mover",subtype(creature,"Phyrexian")).
printed("Dune Mover",subtype(creature,"Golem")).
printed("Dune Mover",keyword("toxic")).
printed("Dune Mover",ability(("Dune Mover",1))).
ability(("Dune Mover",1),triggered).
triggers(("Dune Mover",1),enters(filter(self,anything))).
instruction(("Dune Mover",1),1,game,might(cards)).

card("Duneblast").
legal("Duneblast").
mana_value("Duneblast",7).
cost_symbol("Duneblast",1,w).
cost_symbol("Duneblast",2,b).
cost_symbol("Duneblast",3,g).
identity("Duneblast",w).
identity("Duneblast",b).
identity("Duneblast",g).
printed("Duneblast",type(sorcery)).
printed("Duneblast",color(w)).
printed("Duneblast",color(b)).
printed("Duneblast",color(g)).
printed("Duneblast",ability(("Duneblast",1))).
ability(("Duneblast",1),spell).
instruction(("Duneblast",1),1,all,might(presence)).
instruction(("Duneblast",1),1,game,might(cards)).

card("Dúnedain Blade").
legal("Dúnedain Blade").
mana_value("Dúnedain Blade",2).
cost_symbol("Dúnedain Blade",1,w).
identity("Dúnedain Blade",w).
printed("Dúnedain Blade",type(artifact)).
printed("Dúnedain Blade",subtype(artifact,"Equipment")).
printed("Dúnedain Blade",color(w)).
printed("Dúnedain Blade",keyword("equip")).
printed("Dúnedain Blade",ability(("Dúnedain Blade",1))).
ability(("Dúnedain Blade",1),static).
continuous(("Dúnedain Blade",1),1,filter(attached,anything),always).
change(("Dúnedain Blade",1),1,boost(2,1)).
printed("Dúnedain Blade",ability(("Dúnedain Blade",2))).
ability(("Dúnedain Blade",2),activated).
targeted(("Dúnedain Blade",2)).
target(("Dúnedain Blade",2),1,1,1,permanent(filter(battlefield(you),both(subtype(creature,"Human"),type(creature))))).
instruction(("Dúnedain Blade",2),1,slot(1),attach).
printed("Dúnedain Blade",ability(("Dúnedain Blade",3))).
ability(("Dúnedain Blade",3),activated).
targeted(("Dúnedain Blade",3)).
target(("Dúnedain Blade",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dúnedain Blade",3),1,slot(1),attach).

card("Dúnedain Rangers").
legal("Dúnedain Rangers").
printed_size("Dúnedain Rangers",4,4).
mana_value("Dúnedain Rangers",4).
cost_symbol("Dúnedain Rangers",1,g).
identity("Dúnedain Rangers",g).
printed("Dúnedain Rangers",type(creature)).
printed("Dúnedain Rangers",subtype(creature,"Human")).
printed("Dúnedain Rangers",subtype(creature,"Ranger")).
printed("Dúnedain Rangers",color(g)).
printed("Dúnedain Rangers",ability(("Dúnedain Rangers",1))).
ability(("Dúnedain Rangers",1),triggered).
lasting(("Dúnedain Rangers",1)).
continuous(("Dúnedain Rangers",1),1,filter(target,anything),always).
change(("Dúnedain Rangers",1),1,add(supertype(legendary))).
triggers(("Dúnedain Rangers",1),enters(filter(battlefield(you),type(land)))).
triggers_if(("Dúnedain Rangers",1),unknown).
instruction(("Dúnedain Rangers",1),1,future,might(anything)).

card("Dunerider Outlaw").
legal("Dunerider Outlaw").
printed_size("Dunerider Outlaw",1,1).
mana_value("Dunerider Outlaw",2).
cost_symbol("Dunerider Outlaw",1,b).
cost_symbol("Dunerider Outlaw",2,b).
identity("Dunerider Outlaw",b).
printed("Dunerider Outlaw",type(creature)).
printed("Dunerider Outlaw",subtype(creature,"Human")).
printed("Dunerider Outlaw",subtype(creature,"Rebel")).
printed("Dunerider Outlaw",subtype(creature,"Rogue")).
printed("Dunerider Outlaw",color(b)).
printed("Dunerider Outlaw",keyword("protection from green")).
printed("Dunerider Outlaw",ability(("Dunerider Outlaw",1))).
ability(("Dunerider Outlaw",1),triggered).
may_trigger(("Dunerider Outlaw",1),turn_ends(everyone)).
triggers_if(("Dunerider Outlaw",1),unknown).
instruction(("Dunerider Outlaw",1),1,self,put("+1/+1",1)).
shield(keyword("protection from green"),protection,filter(self,color(g))).

card("Dunes of the Dead").
legal("Dunes of the Dead").
printed("Dunes of the Dead",type(land)).
printed("Dunes of the Dead",subtype(land,"Desert")).
printed("Dunes of the Dead",ability(("Dunes of the Dead",1))).
ability(("Dunes of the Dead",1),activated).
tap_cost(("Dunes of the Dead",1)).
adds(("Dunes of the Dead",1),mana(c,1)).
instruction(("Dunes of the Dead",1),1,game,might(mana)).
printed("Dunes of the Dead",ability(("Dunes of the Dead",2))).
ability(("Dunes of the Dead",2),triggered).
triggers(("Dunes of the Dead",2),dies(filter(self,anything))).
instruction(("Dunes of the Dead",2),1,game,might(newcomers)).

card("Dungeon Crawler").
legal("Dungeon Crawler").
printed_size("Dungeon Crawler",2,1).
mana_value("Dungeon Crawler",1).
cost_symbol("Dungeon Crawler",1,b).
identity("Dungeon Crawler",b).
printed("Dungeon Crawler",type(creature)).
printed("Dungeon Crawler",subtype(creature,"Zombie")).
printed("Dungeon Crawler",color(b)).
printed("Dungeon Crawler",ability(("Dungeon Crawler",1))).
ability(("Dungeon Crawler",1),static).
on_entering(("Dungeon Crawler",1)).
instruction(("Dungeon Crawler",1),1,self,tap).
printed("Dungeon Crawler",ability(("Dungeon Crawler",2))).
ability(("Dungeon Crawler",2),triggered).
may_trigger(("Dungeon Crawler",2),effect).
works_elsewhere(("Dungeon Crawler",2)).
instruction(("Dungeon Crawler",2),1,self,might(presence)).
instruction(("Dungeon Crawler",2),1,game,might(cards)).

card("Dungeon Delver").
legal("Dungeon Delver").
mana_value("Dungeon Delver",2).
cost_symbol("Dungeon Delver",1,u).
identity("Dungeon Delver",u).
printed("Dungeon Delver",supertype(legendary)).
printed("Dungeon Delver",type(enchantment)).
printed("Dungeon Delver",subtype(enchantment,"Background")).
printed("Dungeon Delver",color(u)).
printed("Dungeon Delver",ability(("Dungeon Delver",1))).
ability(("Dungeon Delver",1),static).
ability(("Dungeon Delver",2),static).
continuous(("Dungeon Delver",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Dungeon Delver",1),1,add(ability(("Dungeon Delver",2)))).

card("Dungeon Descent").
legal("Dungeon Descent").
printed("Dungeon Descent",type(land)).
printed("Dungeon Descent",ability(("Dungeon Descent",1))).
ability(("Dungeon Descent",1),static).
on_entering(("Dungeon Descent",1)).
instruction(("Dungeon Descent",1),1,self,tap).
printed("Dungeon Descent",ability(("Dungeon Descent",2))).
ability(("Dungeon Descent",2),activated).
tap_cost(("Dungeon Descent",2)).
adds(("Dungeon Descent",2),mana(c,1)).
instruction(("Dungeon Descent",2),1,game,might(mana)).
printed("Dungeon Descent",ability(("Dungeon Descent",3))).
ability(("Dungeon Descent",3),activated).
tap_cost(("Dungeon Descent",3)).
cost(("Dungeon Descent",3),give(tap,1,filter(battlefield(you),both(supertype(legendary),type(creature))))).
instruction(("Dungeon Descent",3),1,future,might(anything)).

card("Dungeon Geists").
legal("Dungeon Geists").
printed_size("Dungeon Geists",3,3).
mana_value("Dungeon Geists",4).
cost_symbol("Dungeon Geists",1,u).
cost_symbol("Dungeon Geists",2,u).
identity("Dungeon Geists",u).
printed("Dungeon Geists",type(creature)).
printed("Dungeon Geists",subtype(creature,"Spirit")).
printed("Dungeon Geists",color(u)).
printed("Dungeon Geists",keyword("flying")).
printed("Dungeon Geists",ability(("Dungeon Geists",1))).
ability(("Dungeon Geists",1),triggered).
targeted(("Dungeon Geists",1)).
triggers(("Dungeon Geists",1),enters(filter(self,anything))).
target(("Dungeon Geists",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Dungeon Geists",1),1,slot(1),tap).
instruction(("Dungeon Geists",1),2,self,might(tapped)).
instruction(("Dungeon Geists",1),2,slot(1),might(tapped)).
instruction(("Dungeon Geists",1),2,self,might(untapping)).
instruction(("Dungeon Geists",1),2,slot(1),might(untapping)).

card("Dungeon Map").
legal("Dungeon Map").
mana_value("Dungeon Map",3).
printed("Dungeon Map",type(artifact)).
printed("Dungeon Map",ability(("Dungeon Map",1))).
ability(("Dungeon Map",1),activated).
tap_cost(("Dungeon Map",1)).
adds(("Dungeon Map",1),mana(c,1)).
instruction(("Dungeon Map",1),1,game,might(mana)).
printed("Dungeon Map",ability(("Dungeon Map",2))).
ability(("Dungeon Map",2),activated).
tap_cost(("Dungeon Map",2)).
instruction(("Dungeon Map",2),1,future,might(anything)).

card("Dungeon Master").
mana_value("Dungeon Master",4).
cost_symbol("Dungeon Master",1,w).
cost_symbol("Dungeon Master",2,u).
identity("Dungeon Master",w).
identity("Dungeon Master",u).
printed("Dungeon Master",supertype(legendary)).
printed("Dungeon Master",type(planeswalker)).
printed("Dungeon Master",subtype(planeswalker,"Dungeon")).
printed("Dungeon Master",subtype(planeswalker,"Master")).
printed("Dungeon Master",color(w)).
printed("Dungeon Master",color(u)).
printed("Dungeon Master",ability(("Dungeon Master",1))).
ability(("Dungeon Master",1),loyalty).
targeted(("Dungeon Master",1)).
cost(("Dungeon Master",1),put("loyalty",1)).
target(("Dungeon Master",1),1,1,1,player(opponents)).
instruction(("Dungeon Master",1),1,future,might(anything)).
printed("Dungeon Master",ability(("Dungeon Master",2))).
ability(("Dungeon Master",2),loyalty).
cost(("Dungeon Master",2),put("loyalty",1)).
instruction(("Dungeon Master",2),1,future,might(untapping)).
instruction(("Dungeon Master",2),1,game,might(cards)).
printed("Dungeon Master",ability(("Dungeon Master",3))).
ability(("Dungeon Master",3),loyalty).
cost(("Dungeon Master",3),remove("loyalty",6)).
instruction(("Dungeon Master",3),1,future,might(anything)).
starts_with("Dungeon Master","loyalty",unknown).

card("Dungeon of the Mad Mage").
printed("Dungeon of the Mad Mage",type(dungeon)).
printed("Dungeon of the Mad Mage",ability(("Dungeon of the Mad Mage",1))).
ability(("Dungeon of the Mad Mage",1),static).
printed("Dungeon of the Mad Mage",ability(("Dungeon of the Mad Mage",2))).
ability(("Dungeon of the Mad Mage",2),static).
printed("Dungeon of the Mad Mage",ability(("Dungeon of the Mad Mage",3))).
ability(("Dungeon of the Mad Mage",3),static).
printed("Dungeon of the Mad Mage",ability(("Dungeon of the Mad Mage",4))).
ability(("Dungeon of the Mad Mage",4),static).
printed("Dungeon of the Mad Mage",ability(("Dungeon of the Mad Mage",5))).
ability(("Dungeon of the Mad Mage",5),static).
printed("Dungeon of the Mad Mage",ability(("Dungeon of the Mad Mage",6))).
ability(("Dungeon of the Mad Mage",6),static).
printed("Dungeon of the Mad Mage",ability(("Dungeon of the Mad Mage",7))).
ability(("Dungeon of the Mad Mage",7),static).
printed("Dungeon of the Mad Mage",ability(("Dungeon of the Mad Mage",8))).
ability(("Dungeon of the Mad Mage",8),static).
printed("Dungeon of the Mad Mage",ability(("Dungeon of the Mad Mage",9))).
ability(("Dungeon of the Mad Mage",9),static).

card("Dungeon Shade").
legal("Dungeon Shade").
printed_size("Dungeon Shade",1,1).
mana_value("Dungeon Shade",4).
cost_symbol("Dungeon Shade",1,b).
identity("Dungeon Shade",b).
printed("Dungeon Shade",type(creature)).
printed("Dungeon Shade",subtype(creature,"Shade")).
printed("Dungeon Shade",subtype(creature,"Spirit")).
printed("Dungeon Shade",color(b)).
printed("Dungeon Shade",keyword("flying")).
printed("Dungeon Shade",ability(("Dungeon Shade",1))).
ability(("Dungeon Shade",1),activated).
lasting(("Dungeon Shade",1)).
on_source(("Dungeon Shade",1)).
continuous(("Dungeon Shade",1),1,filter(target,anything),always).
change(("Dungeon Shade",1),1,boost(1,1)).
instruction(("Dungeon Shade",1),1,self,boost(1,1)).

card("Dungeoneer's Pack").
legal("Dungeoneer's Pack").
mana_value("Dungeoneer's Pack",3).
printed("Dungeoneer's Pack",type(artifact)).
printed("Dungeoneer's Pack",ability(("Dungeoneer's Pack",1))).
ability(("Dungeoneer's Pack",1),static).
on_entering(("Dungeoneer's Pack",1)).
instruction(("Dungeoneer's Pack",1),1,self,tap).
printed("Dungeoneer's Pack",ability(("Dungeoneer's Pack",2))).
ability(("Dungeoneer's Pack",2),activated).
tap_cost(("Dungeoneer's Pack",2)).
cost(("Dungeoneer's Pack",2),give(sacrifice,1,filter(self,anything))).
instruction(("Dungeoneer's Pack",2),1,future,might(anything)).

card("Dungrove Elder").
legal("Dungrove Elder").
printed_size("Dungrove Elder",0,0).
mana_value("Dungrove Elder",3).
cost_symbol("Dungrove Elder",1,g).
identity("Dungrove Elder",g).
printed("Dungrove Elder",type(creature)).
printed("Dungrove Elder",subtype(creature,"Treefolk")).
printed("Dungrove Elder",color(g)).
printed("Dungrove Elder",keyword("hexproof")).
printed("Dungrove Elder",ability(("Dungrove Elder",1))).
ability(("Dungrove Elder",1),static).
continuous(("Dungrove Elder",1),1,filter(self,anything),always).
change(("Dungrove Elder",1),1,define_size(count(filter(battlefield(you),subtype(land,"Forest"))),count(filter(battlefield(you),subtype(land,"Forest"))))).
frail("Dungrove Elder").

card("Dunland Crebain").
legal("Dunland Crebain").
printed_size("Dunland Crebain",1,1).
mana_value("Dunland Crebain",3).
cost_symbol("Dunland Crebain",1,b).
identity("Dunland Crebain",b).
printed("Dunland Crebain",type(creature)).
printed("Dunland Crebain",subtype(creature,"Bird")).
printed("Dunland Crebain",subtype(creature,"Horror")).
printed("Dunland Crebain",color(b)).
printed("Dunland Crebain",keyword("flying")).
printed("Dunland Crebain",ability(("Dunland Crebain",1))).
ability(("Dunland Crebain",1),triggered).
lasting(("Dunland Crebain",1)).
continuous(("Dunland Crebain",1),1,filter(target,anything),always).
change(("Dunland Crebain",1),1,add(subtype(creature,"Orc"))).
triggers(("Dunland Crebain",1),enters(filter(self,anything))).
instruction(("Dunland Crebain",1),1,all,might(counters)).
instruction(("Dunland Crebain",1),1,game,might(newcomers)).

card("Duplicant").
legal("Duplicant").
printed_size("Duplicant",2,4).
mana_value("Duplicant",6).
printed("Duplicant",type(artifact)).
printed("Duplicant",type(creature)).
printed("Duplicant",subtype(creature,"Shapeshifter")).
printed("Duplicant",ability(("Duplicant",1))).
ability(("Duplicant",1),triggered).
targeted(("Duplicant",1)).
triggers(("Duplicant",1),enters(filter(self,anything))).
target(("Duplicant",1),1,1,1,permanent(filter(except(battlefield(everyone),token),type(creature)))).
instruction(("Duplicant",1),1,slot(1),might(presence)).
instruction(("Duplicant",1),1,game,might(cards)).
printed("Duplicant",ability(("Duplicant",2))).
ability(("Duplicant",2),static).
unmodelled(("Duplicant",2),subtypes(creature),filter(self,anything)).
unmodelled(("Duplicant",2),types,filter(self,anything)).
unmodelled(("Duplicant",2),abilities,filter(self,anything)).
unmodelled(("Duplicant",2),size,filter(self,anything)).

card("Duplication Device").
printed("Duplication Device",type(artifact)).
printed("Duplication Device",subtype(artifact,"Contraption")).
printed("Duplication Device",ability(("Duplication Device",1))).
ability(("Duplication Device",1),triggered).
targeted(("Duplication Device",1)).
lasting(("Duplication Device",1)).
unmodelled(("Duplication Device",1),types,filter(target,anything)).
unmodelled(("Duplication Device",1),colors,filter(target,anything)).
unmodelled(("Duplication Device",1),abilities,filter(target,anything)).
unmodelled(("Duplication Device",1),size,filter(target,anything)).
unmodelled(("Duplication Device",1),name,filter(target,anything)).

card("Duplicity").
legal("Duplicity").
mana_value("Duplicity",5).
cost_symbol("Duplicity",1,u).
cost_symbol("Duplicity",2,u).
identity("Duplicity",u).
printed("Duplicity",type(enchantment)).
printed("Duplicity",color(u)).
printed("Duplicity",ability(("Duplicity",1))).
ability(("Duplicity",1),triggered).
triggers(("Duplicity",1),enters(filter(self,anything))).
instruction(("Duplicity",1),1,game,might(cards)).
printed("Duplicity",ability(("Duplicity",2))).
ability(("Duplicity",2),triggered).
may_trigger(("Duplicity",2),turn_begins(you)).
instruction(("Duplicity",2),1,game,might(cards)).
instruction(("Duplicity",2),1,self,might(presence)).
printed("Duplicity",ability(("Duplicity",3))).
ability(("Duplicity",3),triggered).
may_trigger(("Duplicity",3),turn_ends(you)).
instruction(("Duplicity",3),1,game,might(cards)).
printed("Duplicity",ability(("Duplicity",4))).
ability(("Duplicity",4),triggered).
may_trigger(("Duplicity",4),control).
instruction(("Duplicity",4),1,self,might(presence)).
instruction(("Duplicity",4),1,game,might(cards)).

card("Durable Coilbug").
legal("Durable Coilbug").
printed_size("Durable Coilbug",2,2).
mana_value("Durable Coilbug",2).
cost_symbol("Durable Coilbug",1,b).
identity("Durable Coilbug",b).
printed("Durable Coilbug",type(creature)).
printed("Durable Coilbug",subtype(creature,"Insect")).
printed("Durable Coilbug",color(b)).
printed("Durable Coilbug",ability(("Durable Coilbug",1))).
ability(("Durable Coilbug",1),activated).
restriction(("Durable Coilbug",1),elsewhere).

card("Durable Handicraft").
legal("Durable Handicraft").
mana_value("Durable Handicraft",2).
cost_symbol("Durable Handicraft",1,g).
identity("Durable Handicraft",g).
printed("Durable Handicraft",type(enchantment)).
printed("Durable Handicraft",color(g)).
printed("Durable Handicraft",ability(("Durable Handicraft",1))).
ability(("Durable Handicraft",1),triggered).
triggers(("Durable Handicraft",1),enters(filter(battlefield(you),type(creature)))).
instruction(("Durable Handicraft",1),1,subject,might(counters)).
printed("Durable Handicraft",ability(("Durable Handicraft",2))).
ability(("Durable Handicraft",2),activated).
cost(("Durable Handicraft",2),give(sacrifice,1,filter(self,anything))).
instruction(("Durable Handicraft",2),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).

card("Duress").
legal("Duress").
mana_value("Duress",1).
cost_symbol("Duress",1,b).
identity("Duress",b).
printed("Duress",type(sorcery)).
printed("Duress",color(b)).
printed("Duress",ability(("Duress",1))).
ability(("Duress",1),spell).
targeted(("Duress",1)).
target(("Duress",1),1,1,1,player(opponents)).
instruction(("Duress",1),1,game,might(cards)).

card("Durkwood Baloth").
legal("Durkwood Baloth").
printed_size("Durkwood Baloth",5,5).
mana_value("Durkwood Baloth",6).
cost_symbol("Durkwood Baloth",1,g).
cost_symbol("Durkwood Baloth",2,g).
identity("Durkwood Baloth",g).
printed("Durkwood Baloth",type(creature)).
printed("Durkwood Baloth",subtype(creature,"Beast")).
printed("Durkwood Baloth",color(g)).
printed("Durkwood Baloth",keyword("suspend")).

card("Durkwood Boars").
legal("Durkwood Boars").
printed_size("Durkwood Boars",4,4).
mana_value("Durkwood Boars",5).
cost_symbol("Durkwood Boars",1,g).
identity("Durkwood Boars",g).
printed("Durkwood Boars",type(creature)).
printed("Durkwood Boars",subtype(creature,"Boar")).
printed("Durkwood Boars",color(g)).

card("Durkwood Tracker").
legal("Durkwood Tracker").
printed_size("Durkwood Tracker",4,3).
mana_value("Durkwood Tracker",5).
cost_symbol("Durkwood Tracker",1,g).
identity("Durkwood Tracker",g).
printed("Durkwood Tracker",type(creature)).
printed("Durkwood Tracker",subtype(creature,"Giant")).
printed("Durkwood Tracker",color(g)).
printed("Durkwood Tracker",ability(("Durkwood Tracker",1))).
ability(("Durkwood Tracker",1),activated).
tap_cost(("Durkwood Tracker",1)).
targeted(("Durkwood Tracker",1)).
target(("Durkwood Tracker",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Durkwood Tracker",1),1,slot(1),might(damage)).
instruction(("Durkwood Tracker",1),1,game,might(life)).
instruction(("Durkwood Tracker",1),2,self,might(damage)).
instruction(("Durkwood Tracker",1),2,slot(1),might(damage)).
instruction(("Durkwood Tracker",1),2,game,might(life)).
guard(("Durkwood Tracker",1),1,only_if(always)).

card("Durnan of the Yawning Portal").
legal("Durnan of the Yawning Portal").
printed_size("Durnan of the Yawning Portal",3,3).
mana_value("Durnan of the Yawning Portal",4).
cost_symbol("Durnan of the Yawning Portal",1,g).
identity("Durnan of the Yawning Portal",g).
printed("Durnan of the Yawning Portal",supertype(legendary)).
printed("Durnan of the Yawning Portal",type(creature)).
printed("Durnan of the Yawning Portal",subtype(creature,"Human")).
printed("Durnan of the Yawning Portal",subtype(creature,"Warrior")).
printed("Durnan of the Yawning Portal",color(g)).
printed("Durnan of the Yawning Portal",keyword("choose a background")).
printed("Durnan of the Yawning Portal",ability(("Durnan of the Yawning Portal",1))).
ability(("Durnan of the Yawning Portal",1),triggered).
lasting(("Durnan of the Yawning Portal",1)).
continuous(("Durnan of the Yawning Portal",1),1,filter(target,anything),always).
change(("Durnan of the Yawning Portal",1),1,add(keyword("undaunted"))).

card("Dusk").
legal("Dusk").
mana_value("Dusk",4).
cost_symbol("Dusk",1,w).
cost_symbol("Dusk",2,w).
identity("Dusk",w).
printed("Dusk",type(sorcery)).
printed("Dusk",color(w)).
printed("Dusk",ability(("Dusk",1))).
ability(("Dusk",1),spell).
instruction(("Dusk",1),1,each(filter(battlefield(everyone),both(type(creature),at_least(power,3)))),move(destroy)).
face_of("Dusk","Dusk // Dawn",1).

card("Dusk Charger").
legal("Dusk Charger").
printed_size("Dusk Charger",3,3).
mana_value("Dusk Charger",4).
cost_symbol("Dusk Charger",1,b).
identity("Dusk Charger",b).
printed("Dusk Charger",type(creature)).
printed("Dusk Charger",subtype(creature,"Horse")).
printed("Dusk Charger",color(b)).
printed("Dusk Charger",keyword("ascend")).
printed("Dusk Charger",ability(("Dusk Charger",1))).
ability(("Dusk Charger",1),static).
continuous(("Dusk Charger",1),1,filter(self,anything),either(at_least(stat(you,"citys_blessing"),1),at_least(count(filter(battlefield(you),anything)),10))).
change(("Dusk Charger",1),1,boost(2,2)).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

card("Dusk // Dawn").
legal("Dusk // Dawn").
mana_value("Dusk // Dawn",9).
cost_symbol("Dusk // Dawn",1,w).
cost_symbol("Dusk // Dawn",2,w).
cost_symbol("Dusk // Dawn",3,w).
cost_symbol("Dusk // Dawn",4,w).
identity("Dusk // Dawn",w).
printed("Dusk // Dawn",type(sorcery)).
printed("Dusk // Dawn",color(w)).

card("Dusk Feaster").
legal("Dusk Feaster").
printed_size("Dusk Feaster",4,5).
mana_value("Dusk Feaster",7).
cost_symbol("Dusk Feaster",1,b).
cost_symbol("Dusk Feaster",2,b).
identity("Dusk Feaster",b).
printed("Dusk Feaster",type(creature)).
printed("Dusk Feaster",subtype(creature,"Vampire")).
printed("Dusk Feaster",color(b)).
printed("Dusk Feaster",keyword("flying")).
printed("Dusk Feaster",ability(("Dusk Feaster",1))).
ability(("Dusk Feaster",1),static).

card("Dusk Imp").
legal("Dusk Imp").
printed_size("Dusk Imp",2,1).
mana_value("Dusk Imp",3).
cost_symbol("Dusk Imp",1,b).
identity("Dusk Imp",b).
printed("Dusk Imp",type(creature)).
printed("Dusk Imp",subtype(creature,"Imp")).
printed("Dusk Imp",color(b)).
printed("Dusk Imp",keyword("flying")).

card("Dusk Legion Dreadnought").
legal("Dusk Legion Dreadnought").
printed_size("Dusk Legion Dreadnought",4,6).
mana_value("Dusk Legion Dreadnought",5).
printed("Dusk Legion Dreadnought",type(artifact)).
printed("Dusk Legion Dreadnought",subtype(artifact,"Vehicle")).
printed("Dusk Legion Dreadnought",keyword("vigilance")).
printed("Dusk Legion Dreadnought",keyword("crew")).
printed("Dusk Legion Dreadnought",ability(("Dusk Legion Dreadnought",1))).
ability(("Dusk Legion Dreadnought",1),activated).
lasting(("Dusk Legion Dreadnought",1)).
on_source(("Dusk Legion Dreadnought",1)).
continuous(("Dusk Legion Dreadnought",1),1,filter(target,anything),always).
change(("Dusk Legion Dreadnought",1),1,add(type(artifact))).
change(("Dusk Legion Dreadnought",1),1,add(type(creature))).
cost(("Dusk Legion Dreadnought",1),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Dusk Legion Dreadnought",1),1,self,begin(turn)).
instruction(("Dusk Legion Dreadnought",1),1,self,otherwise(brief(traits))).
instruction(("Dusk Legion Dreadnought",1),1,self,otherwise(brief(size))).
instruction(("Dusk Legion Dreadnought",1),1,self,otherwise(presence)).
instruction(("Dusk Legion Dreadnought",1),1,self,otherwise(counters)).

card("Dusk Legion Duelist").
legal("Dusk Legion Duelist").
printed_size("Dusk Legion Duelist",2,2).
mana_value("Dusk Legion Duelist",2).
cost_symbol("Dusk Legion Duelist",1,w).
identity("Dusk Legion Duelist",w).
printed("Dusk Legion Duelist",type(creature)).
printed("Dusk Legion Duelist",subtype(creature,"Vampire")).
printed("Dusk Legion Duelist",subtype(creature,"Soldier")).
printed("Dusk Legion Duelist",color(w)).
printed("Dusk Legion Duelist",keyword("vigilance")).
printed("Dusk Legion Duelist",ability(("Dusk Legion Duelist",1))).
ability(("Dusk Legion Duelist",1),triggered).
may_trigger(("Dusk Legion Duelist",1),gets_counters(filter(self,anything))).
instruction(("Dusk Legion Duelist",1),1,game,draw).

card("Dusk Legion Sergeant").
legal("Dusk Legion Sergeant").
printed_size("Dusk Legion Sergeant",2,2).
mana_value("Dusk Legion Sergeant",2).
cost_symbol("Dusk Legion Sergeant",1,b).
identity("Dusk Legion Sergeant",b).
printed("Dusk Legion Sergeant",type(creature)).
printed("Dusk Legion Sergeant",subtype(creature,"Vampire")).
printed("Dusk Legion Sergeant",subtype(creature,"Soldier")).
printed("Dusk Legion Sergeant",color(b)).
printed("Dusk Legion Sergeant",keyword("menace")).
printed("Dusk Legion Sergeant",ability(("Dusk Legion Sergeant",1))).
ability(("Dusk Legion Sergeant",1),activated).
lasting(("Dusk Legion Sergeant",1)).
continuous(("Dusk Legion Sergeant",1),1,filter(except(battlefield(you),token),both(subtype(creature,"Vampire"),type(creature))),always).
change(("Dusk Legion Sergeant",1),1,add(keyword("persist"))).
cost(("Dusk Legion Sergeant",1),give(sacrifice,1,filter(self,anything))).
instruction(("Dusk Legion Sergeant",1),1,each(filter(except(battlefield(you),token),both(subtype(creature,"Vampire"),type(creature)))),grant("persist")).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Dusk Legion Zealot").
legal("Dusk Legion Zealot").
printed_size("Dusk Legion Zealot",1,1).
mana_value("Dusk Legion Zealot",2).
cost_symbol("Dusk Legion Zealot",1,b).
identity("Dusk Legion Zealot",b).
printed("Dusk Legion Zealot",type(creature)).
printed("Dusk Legion Zealot",subtype(creature,"Vampire")).
printed("Dusk Legion Zealot",subtype(creature,"Soldier")).
printed("Dusk Legion Zealot",color(b)).
printed("Dusk Legion Zealot",ability(("Dusk Legion Zealot",1))).
ability(("Dusk Legion Zealot",1),triggered).
triggers(("Dusk Legion Zealot",1),enters(filter(self,anything))).
instruction(("Dusk Legion Zealot",1),1,game,draw).
instruction(("Dusk Legion Zealot",1),2,players(you),lose_life(1)).

card("Dusk Mangler").
legal("Dusk Mangler").
printed_size("Dusk Mangler",5,4).
mana_value("Dusk Mangler",7).
cost_symbol("Dusk Mangler",1,b).
cost_symbol("Dusk Mangler",2,b).
identity("Dusk Mangler",b).
printed("Dusk Mangler",type(creature)).
printed("Dusk Mangler",subtype(creature,"Horror")).
printed("Dusk Mangler",color(b)).
printed("Dusk Mangler",ability(("Dusk Mangler",1))).
ability(("Dusk Mangler",1),static).
on_casting(("Dusk Mangler",1)).
cost(("Dusk Mangler",1),unknown).
printed("Dusk Mangler",ability(("Dusk Mangler",2))).
ability(("Dusk Mangler",2),triggered).
triggers(("Dusk Mangler",2),enters(filter(self,anything))).
instruction(("Dusk Mangler",2),1,all,might(presence)).
instruction(("Dusk Mangler",2),1,game,might(cards)).
instruction(("Dusk Mangler",2),1,game,might(life)).

card("Dusk Rose Reliquary").
legal("Dusk Rose Reliquary").
mana_value("Dusk Rose Reliquary",1).
cost_symbol("Dusk Rose Reliquary",1,w).
identity("Dusk Rose Reliquary",w).
printed("Dusk Rose Reliquary",type(artifact)).
printed("Dusk Rose Reliquary",color(w)).
printed("Dusk Rose Reliquary",keyword("ward")).
printed("Dusk Rose Reliquary",ability(("Dusk Rose Reliquary",1))).
ability(("Dusk Rose Reliquary",1),static).
on_casting(("Dusk Rose Reliquary",1)).
cost(("Dusk Rose Reliquary",1),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(creature))))).
printed("Dusk Rose Reliquary",ability(("Dusk Rose Reliquary",2))).
ability(("Dusk Rose Reliquary",2),triggered).
targeted(("Dusk Rose Reliquary",2)).
triggers(("Dusk Rose Reliquary",2),enters(filter(self,anything))).
target(("Dusk Rose Reliquary",2),1,1,1,permanent(filter(battlefield(opponents),either(type(artifact),type(creature))))).
instruction(("Dusk Rose Reliquary",2),1,slot(1),might(presence)).
instruction(("Dusk Rose Reliquary",2),1,game,might(cards)).
returns_exiled("Dusk Rose Reliquary").
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Dusk Sight").
legal("Dusk Sight").
mana_value("Dusk Sight",2).
cost_symbol("Dusk Sight",1,b).
identity("Dusk Sight",b).
printed("Dusk Sight",type(sorcery)).
printed("Dusk Sight",subtype(instant,"Omen")).
printed("Dusk Sight",color(b)).
printed("Dusk Sight",ability(("Dusk Sight",1))).
ability(("Dusk Sight",1),spell).
targeted(("Dusk Sight",1)).
target(("Dusk Sight",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dusk Sight",1),1,slot(1),put("+1/+1",1)).
instruction(("Dusk Sight",1),2,game,draw).
face_of("Dusk Sight","Feral Deathgorger // Dusk Sight",2).

card("Dusk Urchins").
legal("Dusk Urchins").
printed_size("Dusk Urchins",4,3).
mana_value("Dusk Urchins",3).
cost_symbol("Dusk Urchins",1,b).
identity("Dusk Urchins",b).
printed("Dusk Urchins",type(creature)).
printed("Dusk Urchins",subtype(creature,"Ouphe")).
printed("Dusk Urchins",color(b)).
printed("Dusk Urchins",ability(("Dusk Urchins",1))).
ability(("Dusk Urchins",1),triggered).
printed("Dusk Urchins",ability(("Dusk Urchins",2))).
ability(("Dusk Urchins",2),triggered).
triggers(("Dusk Urchins",2),dies(filter(self,anything))).
instruction(("Dusk Urchins",2),1,game,might(cards)).

card("Duskana, the Rage Mother").
legal("Duskana, the Rage Mother").
printed_size("Duskana, the Rage Mother",5,5).
mana_value("Duskana, the Rage Mother",5).
cost_symbol("Duskana, the Rage Mother",1,r).
cost_symbol("Duskana, the Rage Mother",2,g).
cost_symbol("Duskana, the Rage Mother",3,w).
identity("Duskana, the Rage Mother",w).
identity("Duskana, the Rage Mother",r).
identity("Duskana, the Rage Mother",g).
printed("Duskana, the Rage Mother",supertype(legendary)).
printed("Duskana, the Rage Mother",type(creature)).
printed("Duskana, the Rage Mother",subtype(creature,"Bear")).
printed("Duskana, the Rage Mother",color(w)).
printed("Duskana, the Rage Mother",color(r)).
printed("Duskana, the Rage Mother",color(g)).
printed("Duskana, the Rage Mother",ability(("Duskana, the Rage Mother",1))).
ability(("Duskana, the Rage Mother",1),triggered).
triggers(("Duskana, the Rage Mother",1),enters(filter(self,anything))).
instruction(("Duskana, the Rage Mother",1),1,game,might(cards)).
printed("Duskana, the Rage Mother",ability(("Duskana, the Rage Mother",2))).
ability(("Duskana, the Rage Mother",2),triggered).
lasting(("Duskana, the Rage Mother",2)).
continuous(("Duskana, the Rage Mother",2),1,filter(target,anything),always).
change(("Duskana, the Rage Mother",2),1,boost(3,3)).

card("Duskborne Skymarcher").
legal("Duskborne Skymarcher").
printed_size("Duskborne Skymarcher",1,1).
mana_value("Duskborne Skymarcher",1).
cost_symbol("Duskborne Skymarcher",1,w).
identity("Duskborne Skymarcher",w).
printed("Duskborne Skymarcher",type(creature)).
printed("Duskborne Skymarcher",subtype(creature,"Vampire")).
printed("Duskborne Skymarcher",subtype(creature,"Cleric")).
printed("Duskborne Skymarcher",color(w)).
printed("Duskborne Skymarcher",keyword("flying")).
printed("Duskborne Skymarcher",ability(("Duskborne Skymarcher",1))).
ability(("Duskborne Skymarcher",1),activated).
tap_cost(("Duskborne Skymarcher",1)).
targeted(("Duskborne Skymarcher",1)).
lasting(("Duskborne Skymarcher",1)).
continuous(("Duskborne Skymarcher",1),1,filter(target,anything),always).
change(("Duskborne Skymarcher",1),1,boost(1,1)).
target(("Duskborne Skymarcher",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),subtype(creature,"Vampire")))).
instruction(("Duskborne Skymarcher",1),1,slot(1),boost(1,1)).

card("Duskdale Wurm").
legal("Duskdale Wurm").
printed_size("Duskdale Wurm",7,7).
mana_value("Duskdale Wurm",7).
cost_symbol("Duskdale Wurm",1,g).
cost_symbol("Duskdale Wurm",2,g).
identity("Duskdale Wurm",g).
printed("Duskdale Wurm",type(creature)).
printed("Duskdale Wurm",subtype(creature,"Wurm")).
printed("Duskdale Wurm",color(g)).
printed("Duskdale Wurm",keyword("trample")).

card("Duskfang Mentor").
legal("Duskfang Mentor").
printed_size("Duskfang Mentor",1,3).
mana_value("Duskfang Mentor",3).
cost_symbol("Duskfang Mentor",1,b).
identity("Duskfang Mentor",b).
printed("Duskfang Mentor",type(creature)).
printed("Duskfang Mentor",subtype(creature,"Human")).
printed("Duskfang Mentor",subtype(creature,"Cleric")).
printed("Duskfang Mentor",color(b)).
printed("Duskfang Mentor",ability(("Duskfang Mentor",1))).
ability(("Duskfang Mentor",1),triggered).
targeted(("Duskfang Mentor",1)).
triggers(("Duskfang Mentor",1),enters(filter(self,anything))).
target(("Duskfang Mentor",1),1,1,1,permanent(filter(battlefield(you),both(non(subtype(creature,"Human")),type(creature))))).
instruction(("Duskfang Mentor",1),1,slot(1),put("lifelink",1)).
printed("Duskfang Mentor",ability(("Duskfang Mentor",2))).
ability(("Duskfang Mentor",2),activated).
tap_cost(("Duskfang Mentor",2)).
instruction(("Duskfang Mentor",2),1,each(filter(battlefield(you),both(type(creature),keyword("lifelink")))),put("+1/+1",1)).

card("Duskhunter Bat").
legal("Duskhunter Bat").
printed_size("Duskhunter Bat",1,1).
mana_value("Duskhunter Bat",2).
cost_symbol("Duskhunter Bat",1,b).
identity("Duskhunter Bat",b).
printed("Duskhunter Bat",type(creature)).
printed("Duskhunter Bat",subtype(creature,"Bat")).
printed("Duskhunter Bat",color(b)).
printed("Duskhunter Bat",keyword("bloodthirst")).
printed("Duskhunter Bat",keyword("flying")).
on_entering(keyword("bloodthirst")).
instruction(keyword("bloodthirst"),1,self,might(counters)).

card("Duskmantle Guildmage").
legal("Duskmantle Guildmage").
printed_size("Duskmantle Guildmage",2,2).
mana_value("Duskmantle Guildmage",2).
cost_symbol("Duskmantle Guildmage",1,u).
cost_symbol("Duskmantle Guildmage",2,b).
identity("Duskmantle Guildmage",u).
identity("Duskmantle Guildmage",b).
printed("Duskmantle Guildmage",type(creature)).
printed("Duskmantle Guildmage",subtype(creature,"Human")).
printed("Duskmantle Guildmage",subtype(creature,"Wizard")).
printed("Duskmantle Guildmage",color(u)).
printed("Duskmantle Guildmage",color(b)).
printed("Duskmantle Guildmage",ability(("Duskmantle Guildmage",1))).
ability(("Duskmantle Guildmage",1),activated).
instruction(("Duskmantle Guildmage",1),1,future,might(presence)).
instruction(("Duskmantle Guildmage",1),1,game,might(cards)).
instruction(("Duskmantle Guildmage",1),1,game,might(life)).
printed("Duskmantle Guildmage",ability(("Duskmantle Guildmage",2))).
ability(("Duskmantle Guildmage",2),activated).
targeted(("Duskmantle Guildmage",2)).
target(("Duskmantle Guildmage",2),1,1,1,player(everyone)).
instruction(("Duskmantle Guildmage",2),1,game,might(cards)).

card("Duskmantle, House of Shadow").
legal("Duskmantle, House of Shadow").
identity("Duskmantle, House of Shadow",u).
identity("Duskmantle, House of Shadow",b).
printed("Duskmantle, House of Shadow",type(land)).
printed("Duskmantle, House of Shadow",ability(("Duskmantle, House of Shadow",1))).
ability(("Duskmantle, House of Shadow",1),activated).
tap_cost(("Duskmantle, House of Shadow",1)).
adds(("Duskmantle, House of Shadow",1),mana(c,1)).
instruction(("Duskmantle, House of Shadow",1),1,game,might(mana)).
printed("Duskmantle, House of Shadow",ability(("Duskmantle, House of Shadow",2))).
ability(("Duskmantle, House of Shadow",2),activated).
tap_cost(("Duskmantle, House of Shadow",2)).
targeted(("Duskmantle, House of Shadow",2)).
target(("Duskmantle, House of Shadow",2),1,1,1,player(everyone)).
instruction(("Duskmantle, House of Shadow",2),1,game,might(cards)).

card("Duskmantle Operative").
legal("Duskmantle Operative").
printed_size("Duskmantle Operative",2,2).
mana_value("Duskmantle Operative",2).
cost_symbol("Duskmantle Operative",1,b).
identity("Duskmantle Operative",b).
printed("Duskmantle Operative",type(creature)).
printed("Duskmantle Operative",subtype(creature,"Human")).
printed("Duskmantle Operative",subtype(creature,"Rogue")).
printed("Duskmantle Operative",color(b)).
printed("Duskmantle Operative",ability(("Duskmantle Operative",1))).
ability(("Duskmantle Operative",1),static).

card("Duskmantle Prowler").
legal("Duskmantle Prowler").
printed_size("Duskmantle Prowler",2,2).
mana_value("Duskmantle Prowler",4).
cost_symbol("Duskmantle Prowler",1,b).
identity("Duskmantle Prowler",b).
printed("Duskmantle Prowler",type(creature)).
printed("Duskmantle Prowler",subtype(creature,"Vampire")).
printed("Duskmantle Prowler",subtype(creature,"Rogue")).
printed("Duskmantle Prowler",color(b)).
printed("Duskmantle Prowler",keyword("haste")).
printed("Duskmantle Prowler",keyword("exalted")).

card("Duskmantle Seer").
legal("Duskmantle Seer").
printed_size("Duskmantle Seer",4,4).
mana_value("Duskmantle Seer",4).
cost_symbol("Duskmantle Seer",1,u).
cost_symbol("Duskmantle Seer",2,b).
identity("Duskmantle Seer",u).
identity("Duskmantle Seer",b).
printed("Duskmantle Seer",type(creature)).
printed("Duskmantle Seer",subtype(creature,"Vampire")).
printed("Duskmantle Seer",subtype(creature,"Wizard")).
printed("Duskmantle Seer",color(u)).
printed("Duskmantle Seer",color(b)).
printed("Duskmantle Seer",keyword("flying")).
printed("Duskmantle Seer",ability(("Duskmantle Seer",1))).
ability(("Duskmantle Seer",1),triggered).
may_trigger(("Duskmantle Seer",1),turn_begins(you)).
instruction(("Duskmantle Seer",1),1,game,might(life)).
instruction(("Duskmantle Seer",1),1,game,might(cards)).

card("Duskmourn's Domination").
legal("Duskmourn's Domination").
mana_value("Duskmourn's Domination",6).
cost_symbol("Duskmourn's Domination",1,u).
cost_symbol("Duskmourn's Domination",2,u).
identity("Duskmourn's Domination",u).
printed("Duskmourn's Domination",type(enchantment)).
printed("Duskmourn's Domination",subtype(enchantment,"Aura")).
printed("Duskmourn's Domination",color(u)).
printed("Duskmourn's Domination",keyword("enchant")).
printed("Duskmourn's Domination",ability(("Duskmourn's Domination",1))).
ability(("Duskmourn's Domination",1),static).
enchants(("Duskmourn's Domination",1)).
target(("Duskmourn's Domination",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Duskmourn's Domination",ability(("Duskmourn's Domination",2))).
ability(("Duskmourn's Domination",2),static).
continuous(("Duskmourn's Domination",2),1,filter(attached,anything),always).
change(("Duskmourn's Domination",2),1,take_control).
printed("Duskmourn's Domination",ability(("Duskmourn's Domination",3))).
ability(("Duskmourn's Domination",3),static).
continuous(("Duskmourn's Domination",3),1,filter(attached,anything),always).
change(("Duskmourn's Domination",3),1,boost(-3,0)).
change(("Duskmourn's Domination",3),1,clear(abilities)).
governs(("Duskmourn's Domination",3),unread(shrinking),filter(attached,anything),always).

card("Duskrider Falcon").
legal("Duskrider Falcon").
printed_size("Duskrider Falcon",1,1).
mana_value("Duskrider Falcon",2).
cost_symbol("Duskrider Falcon",1,w).
identity("Duskrider Falcon",w).
printed("Duskrider Falcon",type(creature)).
printed("Duskrider Falcon",subtype(creature,"Bird")).
printed("Duskrider Falcon",color(w)).
printed("Duskrider Falcon",keyword("flying")).
printed("Duskrider Falcon",keyword("protection from black")).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Duskrider Peregrine").
legal("Duskrider Peregrine").
printed_size("Duskrider Peregrine",3,3).
mana_value("Duskrider Peregrine",6).
cost_symbol("Duskrider Peregrine",1,w).
identity("Duskrider Peregrine",w).
printed("Duskrider Peregrine",type(creature)).
printed("Duskrider Peregrine",subtype(creature,"Bird")).
printed("Duskrider Peregrine",color(w)).
printed("Duskrider Peregrine",keyword("flying")).
printed("Duskrider Peregrine",keyword("protection from black")).
printed("Duskrider Peregrine",keyword("suspend")).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Dusk's Landing").
mana_value("Dusk's Landing",1).
cost_symbol("Dusk's Landing",1,b).
identity("Dusk's Landing",b).
printed("Dusk's Landing",type(sorcery)).
printed("Dusk's Landing",color(b)).
printed("Dusk's Landing",ability(("Dusk's Landing",1))).
ability(("Dusk's Landing",1),spell).
instruction(("Dusk's Landing",1),1,game,might(cards)).

card("Duskshell Crawler").
legal("Duskshell Crawler").
printed_size("Duskshell Crawler",0,3).
mana_value("Duskshell Crawler",2).
cost_symbol("Duskshell Crawler",1,g).
identity("Duskshell Crawler",g).
printed("Duskshell Crawler",type(creature)).
printed("Duskshell Crawler",subtype(creature,"Insect")).
printed("Duskshell Crawler",color(g)).
printed("Duskshell Crawler",ability(("Duskshell Crawler",1))).
ability(("Duskshell Crawler",1),triggered).
targeted(("Duskshell Crawler",1)).
triggers(("Duskshell Crawler",1),enters(filter(self,anything))).
target(("Duskshell Crawler",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Duskshell Crawler",1),1,slot(1),put("+1/+1",1)).
printed("Duskshell Crawler",ability(("Duskshell Crawler",2))).
ability(("Duskshell Crawler",2),static).
continuous(("Duskshell Crawler",2),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("Duskshell Crawler",2),1,add(keyword("trample"))).

card("Duskwalker").
legal("Duskwalker").
printed_size("Duskwalker",1,1).
mana_value("Duskwalker",1).
cost_symbol("Duskwalker",1,b).
identity("Duskwalker",b).
printed("Duskwalker",type(creature)).
printed("Duskwalker",subtype(creature,"Human")).
printed("Duskwalker",subtype(creature,"Minion")).
printed("Duskwalker",color(b)).
printed("Duskwalker",keyword("kicker")).
printed("Duskwalker",ability(("Duskwalker",1))).
ability(("Duskwalker",1),static).
unmodelled(("Duskwalker",1),keyword("fear"),filter(self,anything)).
on_entering(("Duskwalker",1)).
instruction(("Duskwalker",1),1,self,might(counters)).
instruction(("Duskwalker",1),1,self,might(traits)).
guard(("Duskwalker",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Duskwatch Recruiter").
legal("Duskwatch Recruiter").
printed_size("Duskwatch Recruiter",2,2).
mana_value("Duskwatch Recruiter",2).
cost_symbol("Duskwatch Recruiter",1,g).
identity("Duskwatch Recruiter",g).
printed("Duskwatch Recruiter",type(creature)).
printed("Duskwatch Recruiter",subtype(creature,"Human")).
printed("Duskwatch Recruiter",subtype(creature,"Warrior")).
printed("Duskwatch Recruiter",subtype(creature,"Werewolf")).
printed("Duskwatch Recruiter",color(g)).
printed("Duskwatch Recruiter",ability(("Duskwatch Recruiter",1))).
ability(("Duskwatch Recruiter",1),activated).
instruction(("Duskwatch Recruiter",1),1,game,might(cards)).
printed("Duskwatch Recruiter",ability(("Duskwatch Recruiter",2))).
ability(("Duskwatch Recruiter",2),triggered).
may_trigger(("Duskwatch Recruiter",2),turn_begins(everyone)).
triggers_if(("Duskwatch Recruiter",2),unknown).
instruction(("Duskwatch Recruiter",2),1,self,might(traits)).
instruction(("Duskwatch Recruiter",2),1,self,might(size)).
instruction(("Duskwatch Recruiter",2),1,self,might(presence)).
instruction(("Duskwatch Recruiter",2),1,self,might(counters)).
face_of("Duskwatch Recruiter","Duskwatch Recruiter // Krallenhorde Howler",1).

card("Duskwielder").
legal("Duskwielder").
printed_size("Duskwielder",1,2).
mana_value("Duskwielder",1).
cost_symbol("Duskwielder",1,b).
identity("Duskwielder",b).
printed("Duskwielder",type(creature)).
printed("Duskwielder",subtype(creature,"Elf")).
printed("Duskwielder",subtype(creature,"Berserker")).
printed("Duskwielder",color(b)).
printed("Duskwielder",ability(("Duskwielder",1))).
ability(("Duskwielder",1),activated).
targeted(("Duskwielder",1)).
restriction(("Duskwielder",1),each_turn(1)).
restriction(("Duskwielder",1),only_if(exists(filter(only(self,attacking),anything)))).
target(("Duskwielder",1),1,1,1,player(opponents)).
instruction(("Duskwielder",1),1,slot(1),lose_life(1)).
instruction(("Duskwielder",1),2,players(you),gain_life(1)).

card("Duskworker").
legal("Duskworker").
printed_size("Duskworker",2,2).
mana_value("Duskworker",4).
printed("Duskworker",type(artifact)).
printed("Duskworker",type(creature)).
printed("Duskworker",subtype(creature,"Construct")).
printed("Duskworker",ability(("Duskworker",1))).
ability(("Duskworker",1),triggered).
printed("Duskworker",ability(("Duskworker",2))).
ability(("Duskworker",2),activated).
lasting(("Duskworker",2)).
on_source(("Duskworker",2)).
continuous(("Duskworker",2),1,filter(target,anything),always).
change(("Duskworker",2),1,boost(1,0)).
instruction(("Duskworker",2),1,self,boost(1,0)).

card("Dust").
legal("Dust").
mana_value("Dust",4).
cost_symbol("Dust",1,w).
identity("Dust",w).
identity("Dust",b).
printed("Dust",type(sorcery)).
printed("Dust",color(w)).
printed("Dust",keyword("aftermath")).
printed("Dust",ability(("Dust",1))).
ability(("Dust",1),spell).
targeted(("Dust",1)).
target(("Dust",1),1,0,many,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Dust",1),1,slot(1),might(counters)).
instruction(("Dust",1),1,slot(1),might(presence)).
instruction(("Dust",1),1,game,might(cards)).
instruction(("Dust",1),1,slot(1),might(traits)).
face_of("Dust","Grind // Dust",2).

card("Dust Animus").
legal("Dust Animus").
printed_size("Dust Animus",2,3).
mana_value("Dust Animus",2).
cost_symbol("Dust Animus",1,w).
identity("Dust Animus",w).
printed("Dust Animus",type(creature)).
printed("Dust Animus",subtype(creature,"Spirit")).
printed("Dust Animus",color(w)).
printed("Dust Animus",keyword("flying")).
printed("Dust Animus",keyword("plot")).
printed("Dust Animus",ability(("Dust Animus",1))).
ability(("Dust Animus",1),static).
on_entering(("Dust Animus",1)).
instruction(("Dust Animus",1),1,self,might(counters)).
guard(("Dust Animus",1),1,only_if(at_least(count(filter(except(except(battlefield(you),self),tapped),type(land))),5))).

card("Dust Bowl").
legal("Dust Bowl").
printed("Dust Bowl",type(land)).
printed("Dust Bowl",ability(("Dust Bowl",1))).
ability(("Dust Bowl",1),activated).
tap_cost(("Dust Bowl",1)).
adds(("Dust Bowl",1),mana(c,1)).
instruction(("Dust Bowl",1),1,game,might(mana)).
printed("Dust Bowl",ability(("Dust Bowl",2))).
ability(("Dust Bowl",2),activated).
tap_cost(("Dust Bowl",2)).
targeted(("Dust Bowl",2)).
cost(("Dust Bowl",2),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
target(("Dust Bowl",2),1,1,1,permanent(filter(battlefield(everyone),both(non(supertype(basic)),type(land))))).
instruction(("Dust Bowl",2),1,slot(1),move(destroy)).

card("Dust Corona").
legal("Dust Corona").
mana_value("Dust Corona",1).
cost_symbol("Dust Corona",1,r).
identity("Dust Corona",r).
printed("Dust Corona",type(enchantment)).
printed("Dust Corona",subtype(enchantment,"Aura")).
printed("Dust Corona",color(r)).
printed("Dust Corona",keyword("enchant")).
printed("Dust Corona",ability(("Dust Corona",1))).
ability(("Dust Corona",1),static).
enchants(("Dust Corona",1)).
target(("Dust Corona",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Dust Corona",ability(("Dust Corona",2))).
ability(("Dust Corona",2),static).
continuous(("Dust Corona",2),1,filter(attached,anything),always).
change(("Dust Corona",2),1,boost(2,0)).

card("Dust Elemental").
legal("Dust Elemental").
printed_size("Dust Elemental",6,6).
mana_value("Dust Elemental",4).
cost_symbol("Dust Elemental",1,w).
cost_symbol("Dust Elemental",2,w).
identity("Dust Elemental",w).
printed("Dust Elemental",type(creature)).
printed("Dust Elemental",subtype(creature,"Elemental")).
printed("Dust Elemental",color(w)).
printed("Dust Elemental",keyword("flash")).
printed("Dust Elemental",keyword("flying")).
printed("Dust Elemental",keyword("fear")).
printed("Dust Elemental",ability(("Dust Elemental",1))).
ability(("Dust Elemental",1),triggered).
triggers(("Dust Elemental",1),enters(filter(self,anything))).
instruction(("Dust Elemental",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Dust Elemental",1),1,game,might(cards)).

card("Dust of Moments").
legal("Dust of Moments").
mana_value("Dust of Moments",3).
cost_symbol("Dust of Moments",1,w).
identity("Dust of Moments",w).
printed("Dust of Moments",type(instant)).
printed("Dust of Moments",color(w)).
printed("Dust of Moments",ability(("Dust of Moments",1))).
ability(("Dust of Moments",1),spell).
instruction(("Dust of Moments",1),1,all,might(counters)).

card("Dust Stalker").
legal("Dust Stalker").
printed_size("Dust Stalker",5,3).
mana_value("Dust Stalker",4).
cost_symbol("Dust Stalker",1,b).
cost_symbol("Dust Stalker",2,r).
identity("Dust Stalker",b).
identity("Dust Stalker",r).
printed("Dust Stalker",type(creature)).
printed("Dust Stalker",subtype(creature,"Eldrazi")).
printed("Dust Stalker",keyword("devoid")).
printed("Dust Stalker",keyword("haste")).
printed("Dust Stalker",ability(("Dust Stalker",1))).
ability(("Dust Stalker",1),triggered).
may_trigger(("Dust Stalker",1),turn_ends(everyone)).
triggers_if(("Dust Stalker",1),non(exists(filter(except(battlefield(you),self),both(non(at_least(color_count,1)),type(creature)))))).
instruction(("Dust Stalker",1),1,self,move(bounce)).

card("Dust to Dust").
legal("Dust to Dust").
mana_value("Dust to Dust",3).
cost_symbol("Dust to Dust",1,w).
cost_symbol("Dust to Dust",2,w).
identity("Dust to Dust",w).
printed("Dust to Dust",type(sorcery)).
printed("Dust to Dust",color(w)).
printed("Dust to Dust",ability(("Dust to Dust",1))).
ability(("Dust to Dust",1),spell).
targeted(("Dust to Dust",1)).
target(("Dust to Dust",1),1,2,2,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Dust to Dust",1),1,slot(1),move(exile)).

card("Dusty Parlor").
legal("Dusty Parlor").
mana_value("Dusty Parlor",3).
cost_symbol("Dusty Parlor",1,w).
identity("Dusty Parlor",w).
printed("Dusty Parlor",type(enchantment)).
printed("Dusty Parlor",subtype(enchantment,"Room")).
printed("Dusty Parlor",color(w)).
printed("Dusty Parlor",ability(("Dusty Parlor",1))).
ability(("Dusty Parlor",1),triggered).
targeted(("Dusty Parlor",1)).
triggers(("Dusty Parlor",1),cast(you,filter(self,type(enchantment)))).
target(("Dusty Parlor",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dusty Parlor",1),1,slot(1),might(counters)).
face_of("Dusty Parlor","Secret Arcade // Dusty Parlor",2).

card("Dusyut Earthcarver").
legal("Dusyut Earthcarver").
printed_size("Dusyut Earthcarver",4,4).
mana_value("Dusyut Earthcarver",6).
cost_symbol("Dusyut Earthcarver",1,g).
identity("Dusyut Earthcarver",g).
printed("Dusyut Earthcarver",type(creature)).
printed("Dusyut Earthcarver",subtype(creature,"Elephant")).
printed("Dusyut Earthcarver",subtype(creature,"Druid")).
printed("Dusyut Earthcarver",color(g)).
printed("Dusyut Earthcarver",keyword("reach")).
printed("Dusyut Earthcarver",ability(("Dusyut Earthcarver",1))).
ability(("Dusyut Earthcarver",1),triggered).
triggers(("Dusyut Earthcarver",1),enters(filter(self,anything))).
instruction(("Dusyut Earthcarver",1),1,self,might(counters)).
instruction(("Dusyut Earthcarver",1),1,game,might(newcomers)).

card("Dutiful Attendant").
legal("Dutiful Attendant").
printed_size("Dutiful Attendant",1,2).
mana_value("Dutiful Attendant",3).
cost_symbol("Dutiful Attendant",1,b).
identity("Dutiful Attendant",b).
printed("Dutiful Attendant",type(creature)).
printed("Dutiful Attendant",subtype(creature,"Human")).
printed("Dutiful Attendant",subtype(creature,"Warrior")).
printed("Dutiful Attendant",color(b)).
printed("Dutiful Attendant",ability(("Dutiful Attendant",1))).
ability(("Dutiful Attendant",1),triggered).
targeted(("Dutiful Attendant",1)).
triggers(("Dutiful Attendant",1),dies(filter(self,anything))).
target(("Dutiful Attendant",1),1,1,1,card(filter(graveyard(you),type(creature)))).
target_limit(("Dutiful Attendant",1),1,not_source).
instruction(("Dutiful Attendant",1),1,slot(1),might(presence)).
instruction(("Dutiful Attendant",1),1,game,might(cards)).

card("Dutiful Griffin").
legal("Dutiful Griffin").
printed_size("Dutiful Griffin",4,4).
mana_value("Dutiful Griffin",5).
cost_symbol("Dutiful Griffin",1,w).
cost_symbol("Dutiful Griffin",2,w).
identity("Dutiful Griffin",w).
printed("Dutiful Griffin",type(creature)).
printed("Dutiful Griffin",subtype(creature,"Griffin")).
printed("Dutiful Griffin",color(w)).
printed("Dutiful Griffin",keyword("flying")).
printed("Dutiful Griffin",ability(("Dutiful Griffin",1))).
ability(("Dutiful Griffin",1),activated).
cost(("Dutiful Griffin",1),give(sacrifice,2,filter(battlefield(everyone),type(enchantment)))).
restriction(("Dutiful Griffin",1),elsewhere).

card("Dutiful Knowledge Seeker").
printed_size("Dutiful Knowledge Seeker",2,2).
mana_value("Dutiful Knowledge Seeker",3).
cost_symbol("Dutiful Knowledge Seeker",1,u).
identity("Dutiful Knowledge Seeker",u).
printed("Dutiful Knowledge Seeker",type(creature)).
printed("Dutiful Knowledge Seeker",subtype(creature,"Fox")).
printed("Dutiful Knowledge Seeker",subtype(creature,"Spirit")).
printed("Dutiful Knowledge Seeker",color(u)).
printed("Dutiful Knowledge Seeker",ability(("Dutiful Knowledge Seeker",1))).
ability(("Dutiful Knowledge Seeker",1),triggered).
may_trigger(("Dutiful Knowledge Seeker",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Dutiful Knowledge Seeker",1),effect).
instruction(("Dutiful Knowledge Seeker",1),1,self,put("+1/+1",1)).
printed("Dutiful Knowledge Seeker",ability(("Dutiful Knowledge Seeker",2))).
ability(("Dutiful Knowledge Seeker",2),activated).
targeted(("Dutiful Knowledge Seeker",2)).
target(("Dutiful Knowledge Seeker",2),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Dutiful Knowledge Seeker",2),1,slot(1),might(presence)).
instruction(("Dutiful Knowledge Seeker",2),1,game,might(cards)).

card("Dutiful Replicator").
printed_size("Dutiful Replicator",3,2).
mana_value("Dutiful Replicator",3).
printed("Dutiful Replicator",type(artifact)).
printed("Dutiful Replicator",type(creature)).
printed("Dutiful Replicator",subtype(creature,"Assembly-Worker")).
printed("Dutiful Replicator",ability(("Dutiful Replicator",1))).
ability(("Dutiful Replicator",1),triggered).
triggers(("Dutiful Replicator",1),enters(filter(self,anything))).
instruction(("Dutiful Replicator",1),1,future,might(anything)).

card("Dutiful Return").
legal("Dutiful Return").
mana_value("Dutiful Return",4).
cost_symbol("Dutiful Return",1,b).
identity("Dutiful Return",b).
printed("Dutiful Return",type(sorcery)).
printed("Dutiful Return",color(b)).
printed("Dutiful Return",ability(("Dutiful Return",1))).
ability(("Dutiful Return",1),spell).
targeted(("Dutiful Return",1)).
target(("Dutiful Return",1),1,0,2,card(filter(graveyard(you),type(creature)))).
instruction(("Dutiful Return",1),1,slot(1),might(presence)).
instruction(("Dutiful Return",1),1,game,might(cards)).

card("Dutiful Servants").
legal("Dutiful Servants").
printed_size("Dutiful Servants",2,5).
mana_value("Dutiful Servants",4).
cost_symbol("Dutiful Servants",1,w).
identity("Dutiful Servants",w).
printed("Dutiful Servants",type(creature)).
printed("Dutiful Servants",subtype(creature,"Zombie")).
printed("Dutiful Servants",color(w)).

card("Dutiful Thrull").
legal("Dutiful Thrull").
printed_size("Dutiful Thrull",1,1).
mana_value("Dutiful Thrull",1).
cost_symbol("Dutiful Thrull",1,w).
identity("Dutiful Thrull",w).
identity("Dutiful Thrull",b).
printed("Dutiful Thrull",type(creature)).
printed("Dutiful Thrull",subtype(creature,"Thrull")).
printed("Dutiful Thrull",color(w)).
printed("Dutiful Thrull",ability(("Dutiful Thrull",1))).
ability(("Dutiful Thrull",1),activated).
instruction(("Dutiful Thrull",1),1,self,might(shield)).

card("Duty Beyond Death").
legal("Duty Beyond Death").
mana_value("Duty Beyond Death",2).
cost_symbol("Duty Beyond Death",1,w).
identity("Duty Beyond Death",w).
printed("Duty Beyond Death",type(instant)).
printed("Duty Beyond Death",color(w)).
printed("Duty Beyond Death",ability(("Duty Beyond Death",1))).
ability(("Duty Beyond Death",1),spell).
lasting(("Duty Beyond Death",1)).
continuous(("Duty Beyond Death",1),1,filter(battlefield(you),type(creature)),always).
change(("Duty Beyond Death",1),1,add(keyword("indestructible"))).
on_casting(("Duty Beyond Death",1)).
cost(("Duty Beyond Death",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Duty Beyond Death",1),1,each(filter(battlefield(you),type(creature))),grant("indestructible")).
instruction(("Duty Beyond Death",1),2,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).

card("Duty-Bound Dead").
legal("Duty-Bound Dead").
printed_size("Duty-Bound Dead",0,2).
mana_value("Duty-Bound Dead",1).
cost_symbol("Duty-Bound Dead",1,b).
identity("Duty-Bound Dead",b).
printed("Duty-Bound Dead",type(creature)).
printed("Duty-Bound Dead",subtype(creature,"Skeleton")).
printed("Duty-Bound Dead",color(b)).
printed("Duty-Bound Dead",keyword("exalted")).
printed("Duty-Bound Dead",ability(("Duty-Bound Dead",1))).
ability(("Duty-Bound Dead",1),activated).
instruction(("Duty-Bound Dead",1),1,self,might(shield)).

card("Dwarf").
token_card("Dwarf").
printed_size("Dwarf",1,1).
printed("Dwarf",type(creature)).
printed("Dwarf",subtype(creature,"Dwarf")).
printed("Dwarf",color(r)).

card("Dwarf Berserker").
token_card("Dwarf Berserker").
printed_size("Dwarf Berserker",2,1).
printed("Dwarf Berserker",type(creature)).
printed("Dwarf Berserker",subtype(creature,"Dwarf")).
printed("Dwarf Berserker",subtype(creature,"Berserker")).
printed("Dwarf Berserker",color(r)).

card("Dwarfhold Champion").
legal("Dwarfhold Champion").
printed_size("Dwarfhold Champion",3,1).
mana_value("Dwarfhold Champion",2).
cost_symbol("Dwarfhold Champion",1,w).
identity("Dwarfhold Champion",w).
printed("Dwarfhold Champion",type(creature)).
printed("Dwarfhold Champion",subtype(creature,"Dwarf")).
printed("Dwarfhold Champion",subtype(creature,"Warrior")).
printed("Dwarfhold Champion",color(w)).
printed("Dwarfhold Champion",ability(("Dwarfhold Champion",1))).
ability(("Dwarfhold Champion",1),static).
continuous(("Dwarfhold Champion",1),1,filter(self,anything),exists(filter(only(self,equipped),anything))).
change(("Dwarfhold Champion",1),1,boost(0,2)).

card("Dwarven Armorer").
legal("Dwarven Armorer").
printed_size("Dwarven Armorer",0,2).
mana_value("Dwarven Armorer",1).
cost_symbol("Dwarven Armorer",1,r).
identity("Dwarven Armorer",r).
printed("Dwarven Armorer",type(creature)).
printed("Dwarven Armorer",subtype(creature,"Dwarf")).
printed("Dwarven Armorer",color(r)).
printed("Dwarven Armorer",ability(("Dwarven Armorer",1))).
ability(("Dwarven Armorer",1),activated).
tap_cost(("Dwarven Armorer",1)).
targeted(("Dwarven Armorer",1)).
cost(("Dwarven Armorer",1),give(discard,1,filter(hand(you),anything))).
target(("Dwarven Armorer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dwarven Armorer",1),1,slot(1),might(counters)).

card("Dwarven Armory").
legal("Dwarven Armory").
mana_value("Dwarven Armory",4).
cost_symbol("Dwarven Armory",1,r).
cost_symbol("Dwarven Armory",2,r).
identity("Dwarven Armory",r).
printed("Dwarven Armory",type(enchantment)).
printed("Dwarven Armory",color(r)).
printed("Dwarven Armory",ability(("Dwarven Armory",1))).
ability(("Dwarven Armory",1),activated).
targeted(("Dwarven Armory",1)).
cost(("Dwarven Armory",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
target(("Dwarven Armory",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dwarven Armory",1),1,slot(1),put("+2/+2",1)).

card("Dwarven Berserker").
legal("Dwarven Berserker").
printed_size("Dwarven Berserker",1,1).
mana_value("Dwarven Berserker",2).
cost_symbol("Dwarven Berserker",1,r).
identity("Dwarven Berserker",r).
printed("Dwarven Berserker",type(creature)).
printed("Dwarven Berserker",subtype(creature,"Dwarf")).
printed("Dwarven Berserker",subtype(creature,"Berserker")).
printed("Dwarven Berserker",color(r)).
printed("Dwarven Berserker",ability(("Dwarven Berserker",1))).
ability(("Dwarven Berserker",1),triggered).
lasting(("Dwarven Berserker",1)).
on_source(("Dwarven Berserker",1)).
continuous(("Dwarven Berserker",1),1,filter(target,anything),always).
change(("Dwarven Berserker",1),1,boost(3,0)).
change(("Dwarven Berserker",1),1,add(keyword("trample"))).

card("Dwarven Blastminer").
legal("Dwarven Blastminer").
printed_size("Dwarven Blastminer",1,1).
mana_value("Dwarven Blastminer",2).
cost_symbol("Dwarven Blastminer",1,r).
identity("Dwarven Blastminer",r).
printed("Dwarven Blastminer",type(creature)).
printed("Dwarven Blastminer",subtype(creature,"Dwarf")).
printed("Dwarven Blastminer",color(r)).
printed("Dwarven Blastminer",keyword("morph")).
printed("Dwarven Blastminer",ability(("Dwarven Blastminer",1))).
ability(("Dwarven Blastminer",1),activated).
tap_cost(("Dwarven Blastminer",1)).
targeted(("Dwarven Blastminer",1)).
target(("Dwarven Blastminer",1),1,1,1,permanent(filter(battlefield(everyone),both(non(supertype(basic)),type(land))))).
instruction(("Dwarven Blastminer",1),1,slot(1),move(destroy)).

card("Dwarven Bloodboiler").
legal("Dwarven Bloodboiler").
printed_size("Dwarven Bloodboiler",2,2).
mana_value("Dwarven Bloodboiler",3).
cost_symbol("Dwarven Bloodboiler",1,r).
cost_symbol("Dwarven Bloodboiler",2,r).
cost_symbol("Dwarven Bloodboiler",3,r).
identity("Dwarven Bloodboiler",r).
printed("Dwarven Bloodboiler",type(creature)).
printed("Dwarven Bloodboiler",subtype(creature,"Dwarf")).
printed("Dwarven Bloodboiler",color(r)).
printed("Dwarven Bloodboiler",ability(("Dwarven Bloodboiler",1))).
ability(("Dwarven Bloodboiler",1),activated).
targeted(("Dwarven Bloodboiler",1)).
lasting(("Dwarven Bloodboiler",1)).
continuous(("Dwarven Bloodboiler",1),1,filter(target,anything),always).
change(("Dwarven Bloodboiler",1),1,boost(2,0)).
cost(("Dwarven Bloodboiler",1),give(tap,1,filter(battlefield(you),subtype(creature,"Dwarf")))).
target(("Dwarven Bloodboiler",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dwarven Bloodboiler",1),1,slot(1),boost(2,0)).

card("Dwarven Castle Guard").
legal("Dwarven Castle Guard").
printed_size("Dwarven Castle Guard",2,1).
mana_value("Dwarven Castle Guard",2).
cost_symbol("Dwarven Castle Guard",1,w).
identity("Dwarven Castle Guard",w).
printed("Dwarven Castle Guard",type(creature)).
printed("Dwarven Castle Guard",subtype(creature,"Dwarf")).
printed("Dwarven Castle Guard",subtype(creature,"Soldier")).
printed("Dwarven Castle Guard",color(w)).
printed("Dwarven Castle Guard",ability(("Dwarven Castle Guard",1))).
ability(("Dwarven Castle Guard",1),triggered).
triggers(("Dwarven Castle Guard",1),dies(filter(self,anything))).
instruction(("Dwarven Castle Guard",1),1,game,might(newcomers)).

card("Dwarven Catapult").
legal("Dwarven Catapult").
mana_value("Dwarven Catapult",1).
cost_symbol("Dwarven Catapult",1,r).
identity("Dwarven Catapult",r).
printed("Dwarven Catapult",type(instant)).
printed("Dwarven Catapult",color(r)).
printed("Dwarven Catapult",ability(("Dwarven Catapult",1))).
ability(("Dwarven Catapult",1),spell).
targeted(("Dwarven Catapult",1)).
target(("Dwarven Catapult",1),1,1,1,unknown).
instruction(("Dwarven Catapult",1),1,all,might(damage)).
instruction(("Dwarven Catapult",1),1,game,might(life)).
x_symbols("Dwarven Catapult",1).

card("Dwarven Confluencer").
printed_size("Dwarven Confluencer",1,1).
mana_value("Dwarven Confluencer",3).
cost_symbol("Dwarven Confluencer",1,r).
identity("Dwarven Confluencer",r).
printed("Dwarven Confluencer",type(creature)).
printed("Dwarven Confluencer",subtype(creature,"Dwarf")).
printed("Dwarven Confluencer",color(r)).
printed("Dwarven Confluencer",ability(("Dwarven Confluencer",1))).
ability(("Dwarven Confluencer",1),activated).
tap_cost(("Dwarven Confluencer",1)).
targeted(("Dwarven Confluencer",1)).
target(("Dwarven Confluencer",1),1,1,1,permanent(filter(except(battlefield(everyone),token),type(land)))).
instruction(("Dwarven Confluencer",1),1,slot(1),move(destroy)).
instruction(("Dwarven Confluencer",1),2,game,might(newcomers)).

card("Dwarven Demolition Team").
legal("Dwarven Demolition Team").
printed_size("Dwarven Demolition Team",1,1).
mana_value("Dwarven Demolition Team",3).
cost_symbol("Dwarven Demolition Team",1,r).
identity("Dwarven Demolition Team",r).
printed("Dwarven Demolition Team",type(creature)).
printed("Dwarven Demolition Team",subtype(creature,"Dwarf")).
printed("Dwarven Demolition Team",color(r)).
printed("Dwarven Demolition Team",ability(("Dwarven Demolition Team",1))).
ability(("Dwarven Demolition Team",1),activated).
tap_cost(("Dwarven Demolition Team",1)).
targeted(("Dwarven Demolition Team",1)).
target(("Dwarven Demolition Team",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Wall")))).
instruction(("Dwarven Demolition Team",1),1,slot(1),move(destroy)).

card("Dwarven Driller").
legal("Dwarven Driller").
printed_size("Dwarven Driller",2,2).
mana_value("Dwarven Driller",4).
cost_symbol("Dwarven Driller",1,r).
identity("Dwarven Driller",r).
printed("Dwarven Driller",type(creature)).
printed("Dwarven Driller",subtype(creature,"Dwarf")).
printed("Dwarven Driller",color(r)).
printed("Dwarven Driller",ability(("Dwarven Driller",1))).
ability(("Dwarven Driller",1),activated).
tap_cost(("Dwarven Driller",1)).
targeted(("Dwarven Driller",1)).
target(("Dwarven Driller",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Dwarven Driller",1),1,slot(1),might(presence)).
instruction(("Dwarven Driller",1),1,self,might(presence)).
instruction(("Dwarven Driller",1),1,game,might(cards)).
instruction(("Dwarven Driller",1),1,slot(1),might(damage)).
instruction(("Dwarven Driller",1),1,self,might(damage)).
instruction(("Dwarven Driller",1),1,game,might(life)).

card("Dwarven Forge-Chanter").
legal("Dwarven Forge-Chanter").
printed_size("Dwarven Forge-Chanter",1,3).
mana_value("Dwarven Forge-Chanter",2).
cost_symbol("Dwarven Forge-Chanter",1,r).
identity("Dwarven Forge-Chanter",r).
printed("Dwarven Forge-Chanter",type(creature)).
printed("Dwarven Forge-Chanter",subtype(creature,"Dwarf")).
printed("Dwarven Forge-Chanter",subtype(creature,"Wizard")).
printed("Dwarven Forge-Chanter",color(r)).
printed("Dwarven Forge-Chanter",keyword("ward")).
printed("Dwarven Forge-Chanter",keyword("prowess")).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Dwarven Grunt").
legal("Dwarven Grunt").
printed_size("Dwarven Grunt",1,1).
mana_value("Dwarven Grunt",1).
cost_symbol("Dwarven Grunt",1,r).
identity("Dwarven Grunt",r).
printed("Dwarven Grunt",type(creature)).
printed("Dwarven Grunt",subtype(creature,"Dwarf")).
printed("Dwarven Grunt",color(r)).
printed("Dwarven Grunt",keyword("mountainwalk")).

card("Dwarven Hammer").
legal("Dwarven Hammer").
mana_value("Dwarven Hammer",3).
cost_symbol("Dwarven Hammer",1,r).
identity("Dwarven Hammer",r).
printed("Dwarven Hammer",type(artifact)).
printed("Dwarven Hammer",subtype(artifact,"Equipment")).
printed("Dwarven Hammer",color(r)).
printed("Dwarven Hammer",keyword("equip")).
printed("Dwarven Hammer",ability(("Dwarven Hammer",1))).
ability(("Dwarven Hammer",1),triggered).
triggers(("Dwarven Hammer",1),enters(filter(self,anything))).
instruction(("Dwarven Hammer",1),1,game,might(newcomers)).
instruction(("Dwarven Hammer",1),1,all,might(traits)).
instruction(("Dwarven Hammer",1),1,all,might(size)).
instruction(("Dwarven Hammer",1),1,all,might(presence)).
printed("Dwarven Hammer",ability(("Dwarven Hammer",2))).
ability(("Dwarven Hammer",2),static).
continuous(("Dwarven Hammer",2),1,filter(attached,anything),always).
change(("Dwarven Hammer",2),1,boost(3,0)).
change(("Dwarven Hammer",2),1,add(keyword("trample"))).
printed("Dwarven Hammer",ability(("Dwarven Hammer",3))).
ability(("Dwarven Hammer",3),activated).
targeted(("Dwarven Hammer",3)).
target(("Dwarven Hammer",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dwarven Hammer",3),1,slot(1),attach).

card("Dwarven Hold").
legal("Dwarven Hold").
identity("Dwarven Hold",r).
printed("Dwarven Hold",type(land)).
printed("Dwarven Hold",ability(("Dwarven Hold",1))).
ability(("Dwarven Hold",1),static).
on_entering(("Dwarven Hold",1)).
instruction(("Dwarven Hold",1),1,self,tap).
printed("Dwarven Hold",ability(("Dwarven Hold",2))).
ability(("Dwarven Hold",2),static).
governs(("Dwarven Hold",2),unread(untapping),filter(self,anything),always).
printed("Dwarven Hold",ability(("Dwarven Hold",3))).
ability(("Dwarven Hold",3),triggered).
may_trigger(("Dwarven Hold",3),turn_begins(you)).
triggers_if(("Dwarven Hold",3),exists(filter(only(self,tapped),anything))).
instruction(("Dwarven Hold",3),1,self,put("storage",1)).
printed("Dwarven Hold",ability(("Dwarven Hold",4))).
ability(("Dwarven Hold",4),activated).
tap_cost(("Dwarven Hold",4)).
adds(("Dwarven Hold",4),mana(r,paid(up_to(total(counters("storage"),filter(self,anything)))))).
cost(("Dwarven Hold",4),x).
cost(("Dwarven Hold",4),remove("storage",x)).
instruction(("Dwarven Hold",4),1,game,might(mana)).

card("Dwarven Landslide").
legal("Dwarven Landslide").
mana_value("Dwarven Landslide",4).
cost_symbol("Dwarven Landslide",1,r).
identity("Dwarven Landslide",r).
printed("Dwarven Landslide",type(sorcery)).
printed("Dwarven Landslide",color(r)).
printed("Dwarven Landslide",keyword("kicker")).
printed("Dwarven Landslide",ability(("Dwarven Landslide",1))).
ability(("Dwarven Landslide",1),spell).
targeted(("Dwarven Landslide",1)).
target(("Dwarven Landslide",1),1,0,many,permanent(filter(battlefield(everyone),type(land)))).
target_limit(("Dwarven Landslide",1),1,uncounted).
instruction(("Dwarven Landslide",1),1,slot(1),might(presence)).
instruction(("Dwarven Landslide",1),1,game,might(cards)).

card("Dwarven Lieutenant").
legal("Dwarven Lieutenant").
printed_size("Dwarven Lieutenant",1,2).
mana_value("Dwarven Lieutenant",2).
cost_symbol("Dwarven Lieutenant",1,r).
cost_symbol("Dwarven Lieutenant",2,r).
identity("Dwarven Lieutenant",r).
printed("Dwarven Lieutenant",type(creature)).
printed("Dwarven Lieutenant",subtype(creature,"Dwarf")).
printed("Dwarven Lieutenant",subtype(creature,"Soldier")).
printed("Dwarven Lieutenant",color(r)).
printed("Dwarven Lieutenant",ability(("Dwarven Lieutenant",1))).
ability(("Dwarven Lieutenant",1),activated).
targeted(("Dwarven Lieutenant",1)).
lasting(("Dwarven Lieutenant",1)).
continuous(("Dwarven Lieutenant",1),1,filter(target,anything),always).
change(("Dwarven Lieutenant",1),1,boost(1,0)).
target(("Dwarven Lieutenant",1),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Dwarf"),type(creature))))).
instruction(("Dwarven Lieutenant",1),1,slot(1),boost(1,0)).

card("Dwarven Lightsmith").
legal("Dwarven Lightsmith").
printed_size("Dwarven Lightsmith",3,4).
mana_value("Dwarven Lightsmith",6).
cost_symbol("Dwarven Lightsmith",1,w).
identity("Dwarven Lightsmith",w).
printed("Dwarven Lightsmith",type(creature)).
printed("Dwarven Lightsmith",subtype(creature,"Dwarf")).
printed("Dwarven Lightsmith",subtype(creature,"Cleric")).
printed("Dwarven Lightsmith",color(w)).
printed("Dwarven Lightsmith",keyword("assist")).
printed("Dwarven Lightsmith",ability(("Dwarven Lightsmith",1))).
ability(("Dwarven Lightsmith",1),triggered).
lasting(("Dwarven Lightsmith",1)).
unmodelled(("Dwarven Lightsmith",1),size,filter(battlefield(everyone),type(creature))).
triggers(("Dwarven Lightsmith",1),enters(filter(self,anything))).
instruction(("Dwarven Lightsmith",1),1,all,might(brief(size))).

card("Dwarven Mine").
legal("Dwarven Mine").
identity("Dwarven Mine",r).
printed("Dwarven Mine",type(land)).
printed("Dwarven Mine",subtype(land,"Mountain")).
printed("Dwarven Mine",ability(("Dwarven Mine",1))).
ability(("Dwarven Mine",1),static).
on_entering(("Dwarven Mine",1)).
instruction(("Dwarven Mine",1),1,self,tap).
guard(("Dwarven Mine",1),1,only_if(non(at_least(count(filter(except(except(battlefield(you),self),self),subtype(land,"Mountain"))),3)))).
printed("Dwarven Mine",ability(("Dwarven Mine",2))).
ability(("Dwarven Mine",2),triggered).
may_trigger(("Dwarven Mine",2),enters(filter(self,anything))).
may_trigger(("Dwarven Mine",2),tapping).
instruction(("Dwarven Mine",2),1,game,might(newcomers)).

card("Dwarven Miner").
legal("Dwarven Miner").
printed_size("Dwarven Miner",1,2).
mana_value("Dwarven Miner",2).
cost_symbol("Dwarven Miner",1,r).
identity("Dwarven Miner",r).
printed("Dwarven Miner",type(creature)).
printed("Dwarven Miner",subtype(creature,"Dwarf")).
printed("Dwarven Miner",color(r)).
printed("Dwarven Miner",ability(("Dwarven Miner",1))).
ability(("Dwarven Miner",1),activated).
tap_cost(("Dwarven Miner",1)).
targeted(("Dwarven Miner",1)).
target(("Dwarven Miner",1),1,1,1,permanent(filter(battlefield(everyone),both(non(supertype(basic)),type(land))))).
instruction(("Dwarven Miner",1),1,slot(1),move(destroy)).

card("Dwarven Nomad").
legal("Dwarven Nomad").
printed_size("Dwarven Nomad",1,1).
mana_value("Dwarven Nomad",3).
cost_symbol("Dwarven Nomad",1,r).
identity("Dwarven Nomad",r).
printed("Dwarven Nomad",type(creature)).
printed("Dwarven Nomad",subtype(creature,"Dwarf")).
printed("Dwarven Nomad",subtype(creature,"Nomad")).
printed("Dwarven Nomad",color(r)).
printed("Dwarven Nomad",ability(("Dwarven Nomad",1))).
ability(("Dwarven Nomad",1),activated).
tap_cost(("Dwarven Nomad",1)).
targeted(("Dwarven Nomad",1)).
target(("Dwarven Nomad",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).

card("Dwarven Patrol").
legal("Dwarven Patrol").
printed_size("Dwarven Patrol",4,2).
mana_value("Dwarven Patrol",3).
cost_symbol("Dwarven Patrol",1,r).
identity("Dwarven Patrol",r).
printed("Dwarven Patrol",type(creature)).
printed("Dwarven Patrol",subtype(creature,"Dwarf")).
printed("Dwarven Patrol",color(r)).
printed("Dwarven Patrol",ability(("Dwarven Patrol",1))).
ability(("Dwarven Patrol",1),static).
governs(("Dwarven Patrol",1),stays_tapped,filter(self,anything),always).
printed("Dwarven Patrol",ability(("Dwarven Patrol",2))).
ability(("Dwarven Patrol",2),triggered).
triggers(("Dwarven Patrol",2),cast(you,filter(self,non(color(r))))).
instruction(("Dwarven Patrol",2),1,self,untap).

card("Dwarven Pony").
legal("Dwarven Pony").
printed_size("Dwarven Pony",1,1).
mana_value("Dwarven Pony",1).
cost_symbol("Dwarven Pony",1,r).
identity("Dwarven Pony",r).
printed("Dwarven Pony",type(creature)).
printed("Dwarven Pony",subtype(creature,"Horse")).
printed("Dwarven Pony",color(r)).
printed("Dwarven Pony",ability(("Dwarven Pony",1))).
ability(("Dwarven Pony",1),activated).
tap_cost(("Dwarven Pony",1)).
targeted(("Dwarven Pony",1)).
lasting(("Dwarven Pony",1)).
continuous(("Dwarven Pony",1),1,filter(target,anything),always).
change(("Dwarven Pony",1),1,add(keyword("mountainwalk"))).
target(("Dwarven Pony",1),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Dwarf"),type(creature))))).
instruction(("Dwarven Pony",1),1,slot(1),might(brief(traits))).

card("Dwarven Priest").
legal("Dwarven Priest").
printed_size("Dwarven Priest",2,4).
mana_value("Dwarven Priest",4).
cost_symbol("Dwarven Priest",1,w).
identity("Dwarven Priest",w).
printed("Dwarven Priest",type(creature)).
printed("Dwarven Priest",subtype(creature,"Dwarf")).
printed("Dwarven Priest",subtype(creature,"Cleric")).
printed("Dwarven Priest",color(w)).
printed("Dwarven Priest",ability(("Dwarven Priest",1))).
ability(("Dwarven Priest",1),triggered).
triggers(("Dwarven Priest",1),enters(filter(self,anything))).
instruction(("Dwarven Priest",1),1,game,might(life)).

card("Dwarven Recruiter").
legal("Dwarven Recruiter").
printed_size("Dwarven Recruiter",2,2).
mana_value("Dwarven Recruiter",3).
cost_symbol("Dwarven Recruiter",1,r).
identity("Dwarven Recruiter",r).
printed("Dwarven Recruiter",type(creature)).
printed("Dwarven Recruiter",subtype(creature,"Dwarf")).
printed("Dwarven Recruiter",color(r)).
printed("Dwarven Recruiter",ability(("Dwarven Recruiter",1))).
ability(("Dwarven Recruiter",1),triggered).
triggers(("Dwarven Recruiter",1),enters(filter(self,anything))).
instruction(("Dwarven Recruiter",1),1,game,might(cards)).

card("Dwarven Reinforcements").
legal("Dwarven Reinforcements").
mana_value("Dwarven Reinforcements",4).
cost_symbol("Dwarven Reinforcements",1,r).
identity("Dwarven Reinforcements",r).
printed("Dwarven Reinforcements",type(sorcery)).
printed("Dwarven Reinforcements",color(r)).
printed("Dwarven Reinforcements",keyword("foretell")).
printed("Dwarven Reinforcements",ability(("Dwarven Reinforcements",1))).
ability(("Dwarven Reinforcements",1),spell).
instruction(("Dwarven Reinforcements",1),1,game,might(newcomers)).

card("Dwarven Ruins").
legal("Dwarven Ruins").
identity("Dwarven Ruins",r).
printed("Dwarven Ruins",type(land)).
printed("Dwarven Ruins",ability(("Dwarven Ruins",1))).
ability(("Dwarven Ruins",1),static).
on_entering(("Dwarven Ruins",1)).
instruction(("Dwarven Ruins",1),1,self,tap).
printed("Dwarven Ruins",ability(("Dwarven Ruins",2))).
ability(("Dwarven Ruins",2),activated).
tap_cost(("Dwarven Ruins",2)).
adds(("Dwarven Ruins",2),mana(r,1)).
instruction(("Dwarven Ruins",2),1,game,might(mana)).
printed("Dwarven Ruins",ability(("Dwarven Ruins",3))).
ability(("Dwarven Ruins",3),activated).
tap_cost(("Dwarven Ruins",3)).
adds(("Dwarven Ruins",3),mana(r,2)).
sacrifices_source(("Dwarven Ruins",3)).
cost(("Dwarven Ruins",3),give(sacrifice,1,filter(self,anything))).
instruction(("Dwarven Ruins",3),1,game,might(mana)).

card("Dwarven Scorcher").
legal("Dwarven Scorcher").
printed_size("Dwarven Scorcher",1,1).
mana_value("Dwarven Scorcher",1).
cost_symbol("Dwarven Scorcher",1,r).
identity("Dwarven Scorcher",r).
printed("Dwarven Scorcher",type(creature)).
printed("Dwarven Scorcher",subtype(creature,"Dwarf")).
printed("Dwarven Scorcher",color(r)).
printed("Dwarven Scorcher",ability(("Dwarven Scorcher",1))).
ability(("Dwarven Scorcher",1),activated).
targeted(("Dwarven Scorcher",1)).
cost(("Dwarven Scorcher",1),give(sacrifice,1,filter(self,anything))).
target(("Dwarven Scorcher",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dwarven Scorcher",1),1,slot(1),might(damage)).
instruction(("Dwarven Scorcher",1),1,self,might(damage)).
instruction(("Dwarven Scorcher",1),1,game,might(life)).

card("Dwarven Sea Clan").
legal("Dwarven Sea Clan").
printed_size("Dwarven Sea Clan",1,1).
mana_value("Dwarven Sea Clan",3).
cost_symbol("Dwarven Sea Clan",1,r).
identity("Dwarven Sea Clan",r).
printed("Dwarven Sea Clan",type(creature)).
printed("Dwarven Sea Clan",subtype(creature,"Dwarf")).
printed("Dwarven Sea Clan",color(r)).
printed("Dwarven Sea Clan",ability(("Dwarven Sea Clan",1))).
ability(("Dwarven Sea Clan",1),activated).
tap_cost(("Dwarven Sea Clan",1)).
targeted(("Dwarven Sea Clan",1)).
target(("Dwarven Sea Clan",1),1,1,1,roughly(permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature))))).
instruction(("Dwarven Sea Clan",1),1,slot(1),might(damage)).
instruction(("Dwarven Sea Clan",1),1,game,might(life)).

card("Dwarven Shrine").
legal("Dwarven Shrine").
mana_value("Dwarven Shrine",3).
cost_symbol("Dwarven Shrine",1,r).
cost_symbol("Dwarven Shrine",2,r).
identity("Dwarven Shrine",r).
printed("Dwarven Shrine",type(enchantment)).
printed("Dwarven Shrine",color(r)).
printed("Dwarven Shrine",ability(("Dwarven Shrine",1))).
ability(("Dwarven Shrine",1),triggered).
triggers(("Dwarven Shrine",1),cast(everyone,filter(self,anything))).
instruction(("Dwarven Shrine",1),1,self,might(damage)).
instruction(("Dwarven Shrine",1),1,game,might(life)).

card("Dwarven Soldier").
legal("Dwarven Soldier").
printed_size("Dwarven Soldier",2,1).
mana_value("Dwarven Soldier",2).
cost_symbol("Dwarven Soldier",1,r).
identity("Dwarven Soldier",r).
printed("Dwarven Soldier",type(creature)).
printed("Dwarven Soldier",subtype(creature,"Dwarf")).
printed("Dwarven Soldier",subtype(creature,"Soldier")).
printed("Dwarven Soldier",color(r)).
printed("Dwarven Soldier",ability(("Dwarven Soldier",1))).
ability(("Dwarven Soldier",1),triggered).
lasting(("Dwarven Soldier",1)).
on_source(("Dwarven Soldier",1)).
continuous(("Dwarven Soldier",1),1,filter(target,anything),always).
change(("Dwarven Soldier",1),1,boost(0,2)).

card("Dwarven Song").
legal("Dwarven Song").
mana_value("Dwarven Song",1).
cost_symbol("Dwarven Song",1,r).
identity("Dwarven Song",r).
printed("Dwarven Song",type(instant)).
printed("Dwarven Song",color(r)).
printed("Dwarven Song",ability(("Dwarven Song",1))).
ability(("Dwarven Song",1),spell).
targeted(("Dwarven Song",1)).
lasting(("Dwarven Song",1)).
continuous(("Dwarven Song",1),1,filter(target,anything),always).
change(("Dwarven Song",1),1,clear(colors)).
change(("Dwarven Song",1),1,add(color(r))).
target(("Dwarven Song",1),1,1,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dwarven Song",1),1,slot(1),begin(turn)).
instruction(("Dwarven Song",1),1,slot(1),otherwise(brief(traits))).
instruction(("Dwarven Song",1),1,slot(1),otherwise(brief(size))).
instruction(("Dwarven Song",1),1,slot(1),otherwise(presence)).
instruction(("Dwarven Song",1),1,slot(1),otherwise(counters)).

card("Dwarven Strike Force").
legal("Dwarven Strike Force").
printed_size("Dwarven Strike Force",4,3).
mana_value("Dwarven Strike Force",5).
cost_symbol("Dwarven Strike Force",1,r).
identity("Dwarven Strike Force",r).
printed("Dwarven Strike Force",type(creature)).
printed("Dwarven Strike Force",subtype(creature,"Dwarf")).
printed("Dwarven Strike Force",subtype(creature,"Berserker")).
printed("Dwarven Strike Force",color(r)).
printed("Dwarven Strike Force",ability(("Dwarven Strike Force",1))).
ability(("Dwarven Strike Force",1),activated).
lasting(("Dwarven Strike Force",1)).
on_source(("Dwarven Strike Force",1)).
continuous(("Dwarven Strike Force",1),1,filter(target,anything),always).
change(("Dwarven Strike Force",1),1,add(keyword("first strike"))).
change(("Dwarven Strike Force",1),1,add(keyword("haste"))).
cost(("Dwarven Strike Force",1),give(discard,1,filter(hand(you),anything))).
instruction(("Dwarven Strike Force",1),1,self,grant("first strike")).
instruction(("Dwarven Strike Force",1),1,self,grant("haste")).

card("Dwarven Thaumaturgist").
legal("Dwarven Thaumaturgist").
printed_size("Dwarven Thaumaturgist",1,2).
mana_value("Dwarven Thaumaturgist",3).
cost_symbol("Dwarven Thaumaturgist",1,r).
identity("Dwarven Thaumaturgist",r).
printed("Dwarven Thaumaturgist",type(creature)).
printed("Dwarven Thaumaturgist",subtype(creature,"Dwarf")).
printed("Dwarven Thaumaturgist",subtype(creature,"Shaman")).
printed("Dwarven Thaumaturgist",color(r)).
printed("Dwarven Thaumaturgist",ability(("Dwarven Thaumaturgist",1))).
ability(("Dwarven Thaumaturgist",1),activated).
tap_cost(("Dwarven Thaumaturgist",1)).
targeted(("Dwarven Thaumaturgist",1)).
lasting(("Dwarven Thaumaturgist",1)).
continuous(("Dwarven Thaumaturgist",1),1,filter(target,anything),always).
change(("Dwarven Thaumaturgist",1),1,switch_size).
target(("Dwarven Thaumaturgist",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dwarven Thaumaturgist",1),1,slot(1),might(brief(size))).
instruction(("Dwarven Thaumaturgist",1),1,slot(1),might(presence)).

card("Dwarven Trader").
legal("Dwarven Trader").
printed_size("Dwarven Trader",1,1).
mana_value("Dwarven Trader",1).
cost_symbol("Dwarven Trader",1,r).
identity("Dwarven Trader",r).
printed("Dwarven Trader",type(creature)).
printed("Dwarven Trader",subtype(creature,"Dwarf")).
printed("Dwarven Trader",color(r)).

card("Dwarven Vigilantes").
legal("Dwarven Vigilantes").
printed_size("Dwarven Vigilantes",2,2).
mana_value("Dwarven Vigilantes",3).
cost_symbol("Dwarven Vigilantes",1,r).
identity("Dwarven Vigilantes",r).
printed("Dwarven Vigilantes",type(creature)).
printed("Dwarven Vigilantes",subtype(creature,"Dwarf")).
printed("Dwarven Vigilantes",color(r)).
printed("Dwarven Vigilantes",ability(("Dwarven Vigilantes",1))).
ability(("Dwarven Vigilantes",1),triggered).
targeted(("Dwarven Vigilantes",1)).

card("Dwarven Warriors").
legal("Dwarven Warriors").
printed_size("Dwarven Warriors",1,1).
mana_value("Dwarven Warriors",3).
cost_symbol("Dwarven Warriors",1,r).
identity("Dwarven Warriors",r).
printed("Dwarven Warriors",type(creature)).
printed("Dwarven Warriors",subtype(creature,"Dwarf")).
printed("Dwarven Warriors",subtype(creature,"Warrior")).
printed("Dwarven Warriors",color(r)).
printed("Dwarven Warriors",ability(("Dwarven Warriors",1))).
ability(("Dwarven Warriors",1),activated).
tap_cost(("Dwarven Warriors",1)).
targeted(("Dwarven Warriors",1)).
target(("Dwarven Warriors",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).

card("Dwarven Weaponsmith").
legal("Dwarven Weaponsmith").
printed_size("Dwarven Weaponsmith",1,1).
mana_value("Dwarven Weaponsmith",2).
cost_symbol("Dwarven Weaponsmith",1,r).
identity("Dwarven Weaponsmith",r).
printed("Dwarven Weaponsmith",type(creature)).
printed("Dwarven Weaponsmith",subtype(creature,"Dwarf")).
printed("Dwarven Weaponsmith",subtype(creature,"Artificer")).
printed("Dwarven Weaponsmith",color(r)).
printed("Dwarven Weaponsmith",ability(("Dwarven Weaponsmith",1))).
ability(("Dwarven Weaponsmith",1),activated).
tap_cost(("Dwarven Weaponsmith",1)).
targeted(("Dwarven Weaponsmith",1)).
cost(("Dwarven Weaponsmith",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
restriction(("Dwarven Weaponsmith",1),only_if(your_turn)).
target(("Dwarven Weaponsmith",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dwarven Weaponsmith",1),1,slot(1),put("+1/+1",1)).

card("Dwell on the Past").
legal("Dwell on the Past").
mana_value("Dwell on the Past",1).
cost_symbol("Dwell on the Past",1,g).
identity("Dwell on the Past",g).
printed("Dwell on the Past",type(sorcery)).
printed("Dwell on the Past",color(g)).
printed("Dwell on the Past",ability(("Dwell on the Past",1))).
ability(("Dwell on the Past",1),spell).
targeted(("Dwell on the Past",1)).
target(("Dwell on the Past",1),1,1,1,player(everyone)).
target(("Dwell on the Past",1),2,0,4,roughly(card(unknown))).
instruction(("Dwell on the Past",1),1,slot(1),might(presence)).
instruction(("Dwell on the Past",1),1,slot(2),might(presence)).
instruction(("Dwell on the Past",1),1,game,might(cards)).

card("Dwindle").
legal("Dwindle").
mana_value("Dwindle",3).
cost_symbol("Dwindle",1,u).
identity("Dwindle",u).
printed("Dwindle",type(enchantment)).
printed("Dwindle",subtype(enchantment,"Aura")).
printed("Dwindle",color(u)).
printed("Dwindle",keyword("enchant")).
printed("Dwindle",ability(("Dwindle",1))).
ability(("Dwindle",1),static).
enchants(("Dwindle",1)).
target(("Dwindle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Dwindle",ability(("Dwindle",2))).
ability(("Dwindle",2),static).
continuous(("Dwindle",2),1,filter(attached,anything),always).
change(("Dwindle",2),1,boost(-6,0)).
governs(("Dwindle",2),unread(shrinking),filter(attached,anything),always).
printed("Dwindle",ability(("Dwindle",3))).
ability(("Dwindle",3),triggered).

card("Dwynen, Gilt-Leaf Daen").
legal("Dwynen, Gilt-Leaf Daen").
printed_size("Dwynen, Gilt-Leaf Daen",3,4).
mana_value("Dwynen, Gilt-Leaf Daen",4).
cost_symbol("Dwynen, Gilt-Leaf Daen",1,g).
cost_symbol("Dwynen, Gilt-Leaf Daen",2,g).
identity("Dwynen, Gilt-Leaf Daen",g).
printed("Dwynen, Gilt-Leaf Daen",supertype(legendary)).
printed("Dwynen, Gilt-Leaf Daen",type(creature)).
printed("Dwynen, Gilt-Leaf Daen",subtype(creature,"Elf")).
printed("Dwynen, Gilt-Leaf Daen",subtype(creature,"Warrior")).
printed("Dwynen, Gilt-Leaf Daen",color(g)).
printed("Dwynen, Gilt-Leaf Daen",keyword("reach")).
printed("Dwynen, Gilt-Leaf Daen",ability(("Dwynen, Gilt-Leaf Daen",1))).
ability(("Dwynen, Gilt-Leaf Daen",1),static).
continuous(("Dwynen, Gilt-Leaf Daen",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Elf"),type(creature))),always).
change(("Dwynen, Gilt-Leaf Daen",1),1,boost(1,1)).
printed("Dwynen, Gilt-Leaf Daen",ability(("Dwynen, Gilt-Leaf Daen",2))).
ability(("Dwynen, Gilt-Leaf Daen",2),triggered).

card("Dwynen's Elite").
legal("Dwynen's Elite").
printed_size("Dwynen's Elite",2,2).
mana_value("Dwynen's Elite",2).
cost_symbol("Dwynen's Elite",1,g).
identity("Dwynen's Elite",g).
printed("Dwynen's Elite",type(creature)).
printed("Dwynen's Elite",subtype(creature,"Elf")).
printed("Dwynen's Elite",subtype(creature,"Warrior")).
printed("Dwynen's Elite",color(g)).
printed("Dwynen's Elite",ability(("Dwynen's Elite",1))).
ability(("Dwynen's Elite",1),triggered).
triggers(("Dwynen's Elite",1),enters(filter(self,anything))).
triggers_if(("Dwynen's Elite",1),exists(filter(except(battlefield(you),self),subtype(creature,"Elf")))).
instruction(("Dwynen's Elite",1),1,game,might(newcomers)).

card("Dyadrine, Synthesis Amalgam").
legal("Dyadrine, Synthesis Amalgam").
printed_size("Dyadrine, Synthesis Amalgam",0,1).
mana_value("Dyadrine, Synthesis Amalgam",2).
cost_symbol("Dyadrine, Synthesis Amalgam",1,g).
cost_symbol("Dyadrine, Synthesis Amalgam",2,w).
identity("Dyadrine, Synthesis Amalgam",w).
identity("Dyadrine, Synthesis Amalgam",g).
printed("Dyadrine, Synthesis Amalgam",supertype(legendary)).
printed("Dyadrine, Synthesis Amalgam",type(artifact)).
printed("Dyadrine, Synthesis Amalgam",type(creature)).
printed("Dyadrine, Synthesis Amalgam",subtype(creature,"Construct")).
printed("Dyadrine, Synthesis Amalgam",color(w)).
printed("Dyadrine, Synthesis Amalgam",color(g)).
printed("Dyadrine, Synthesis Amalgam",keyword("trample")).
printed("Dyadrine, Synthesis Amalgam",ability(("Dyadrine, Synthesis Amalgam",1))).
ability(("Dyadrine, Synthesis Amalgam",1),static).
on_entering(("Dyadrine, Synthesis Amalgam",1)).
instruction(("Dyadrine, Synthesis Amalgam",1),1,self,might(counters)).
printed("Dyadrine, Synthesis Amalgam",ability(("Dyadrine, Synthesis Amalgam",2))).
ability(("Dyadrine, Synthesis Amalgam",2),triggered).
x_symbols("Dyadrine, Synthesis Amalgam",1).

card("Dying to Serve").
legal("Dying to Serve").
mana_value("Dying to Serve",3).
cost_symbol("Dying to Serve",1,b).
identity("Dying to Serve",b).
printed("Dying to Serve",type(enchantment)).
printed("Dying to Serve",color(b)).
printed("Dying to Serve",ability(("Dying to Serve",1))).
ability(("Dying to Serve",1),triggered).
may_trigger(("Dying to Serve",1),cards).
instruction(("Dying to Serve",1),1,game,might(newcomers)).

card("Dying Wail").
legal("Dying Wail").
mana_value("Dying Wail",2).
cost_symbol("Dying Wail",1,b).
identity("Dying Wail",b).
printed("Dying Wail",type(enchantment)).
printed("Dying Wail",subtype(enchantment,"Aura")).
printed("Dying Wail",color(b)).
printed("Dying Wail",keyword("enchant")).
printed("Dying Wail",ability(("Dying Wail",1))).
ability(("Dying Wail",1),static).
enchants(("Dying Wail",1)).
target(("Dying Wail",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Dying Wail",ability(("Dying Wail",2))).
ability(("Dying Wail",2),triggered).
targeted(("Dying Wail",2)).
triggers(("Dying Wail",2),dies(filter(attached,anything))).
target(("Dying Wail",2),1,1,1,player(everyone)).
instruction(("Dying Wail",2),1,game,might(cards)).

card("Dying Wish").
legal("Dying Wish").
mana_value("Dying Wish",2).
cost_symbol("Dying Wish",1,b).
identity("Dying Wish",b).
printed("Dying Wish",type(enchantment)).
printed("Dying Wish",subtype(enchantment,"Aura")).
printed("Dying Wish",color(b)).
printed("Dying Wish",keyword("enchant")).
printed("Dying Wish",ability(("Dying Wish",1))).
ability(("Dying Wish",1),static).
enchants(("Dying Wish",1)).
target(("Dying Wish",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Dying Wish",ability(("Dying Wish",2))).
ability(("Dying Wish",2),triggered).
targeted(("Dying Wish",2)).
triggers(("Dying Wish",2),dies(filter(attached,anything))).
target(("Dying Wish",2),1,1,1,player(everyone)).
instruction(("Dying Wish",2),1,game,might(life)).

card("Dynacharge").
legal("Dynacharge").
mana_value("Dynacharge",1).
cost_symbol("Dynacharge",1,r).
identity("Dynacharge",r).
printed("Dynacharge",type(instant)).
printed("Dynacharge",color(r)).
printed("Dynacharge",keyword("overload")).
printed("Dynacharge",ability(("Dynacharge",1))).
ability(("Dynacharge",1),spell).
targeted(("Dynacharge",1)).
lasting(("Dynacharge",1)).
continuous(("Dynacharge",1),1,filter(target,anything),always).
change(("Dynacharge",1),1,boost(2,0)).
target(("Dynacharge",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dynacharge",1),1,slot(1),boost(2,0)).

card("Dynaheir, Invoker Adept").
legal("Dynaheir, Invoker Adept").
printed_size("Dynaheir, Invoker Adept",4,4).
mana_value("Dynaheir, Invoker Adept",4).
cost_symbol("Dynaheir, Invoker Adept",1,u).
cost_symbol("Dynaheir, Invoker Adept",2,r).
cost_symbol("Dynaheir, Invoker Adept",3,w).
identity("Dynaheir, Invoker Adept",w).
identity("Dynaheir, Invoker Adept",u).
identity("Dynaheir, Invoker Adept",r).
printed("Dynaheir, Invoker Adept",supertype(legendary)).
printed("Dynaheir, Invoker Adept",type(creature)).
printed("Dynaheir, Invoker Adept",subtype(creature,"Human")).
printed("Dynaheir, Invoker Adept",subtype(creature,"Wizard")).
printed("Dynaheir, Invoker Adept",color(w)).
printed("Dynaheir, Invoker Adept",color(u)).
printed("Dynaheir, Invoker Adept",color(r)).
printed("Dynaheir, Invoker Adept",keyword("haste")).
printed("Dynaheir, Invoker Adept",ability(("Dynaheir, Invoker Adept",1))).
ability(("Dynaheir, Invoker Adept",1),static).
governs(("Dynaheir, Invoker Adept",1),as_though_haste,filter(except(battlefield(you),self),type(creature)),always).
printed("Dynaheir, Invoker Adept",ability(("Dynaheir, Invoker Adept",2))).
ability(("Dynaheir, Invoker Adept",2),activated).
tap_cost(("Dynaheir, Invoker Adept",2)).
instruction(("Dynaheir, Invoker Adept",2),1,future,might(anything)).

card("Dynamic Soar").
legal("Dynamic Soar").
mana_value("Dynamic Soar",3).
cost_symbol("Dynamic Soar",1,g).
identity("Dynamic Soar",u).
identity("Dynamic Soar",g).
printed("Dynamic Soar",type(sorcery)).
printed("Dynamic Soar",subtype(instant,"Omen")).
printed("Dynamic Soar",color(g)).
printed("Dynamic Soar",ability(("Dynamic Soar",1))).
ability(("Dynamic Soar",1),spell).
targeted(("Dynamic Soar",1)).
target(("Dynamic Soar",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dynamic Soar",1),1,slot(1),put("+1/+1",3)).
face_of("Dynamic Soar","Whirlwing Stormbrood // Dynamic Soar",2).

card("Dynamite Diver").
legal("Dynamite Diver").
printed_size("Dynamite Diver",1,1).
mana_value("Dynamite Diver",1).
cost_symbol("Dynamite Diver",1,r).
identity("Dynamite Diver",r).
printed("Dynamite Diver",type(creature)).
printed("Dynamite Diver",subtype(creature,"Goblin")).
printed("Dynamite Diver",subtype(creature,"Pilot")).
printed("Dynamite Diver",color(r)).
printed("Dynamite Diver",ability(("Dynamite Diver",1))).
ability(("Dynamite Diver",1),static).
governs(("Dynamite Diver",1),unread(permitting),filter(self,anything),always).
printed("Dynamite Diver",ability(("Dynamite Diver",2))).
ability(("Dynamite Diver",2),triggered).
targeted(("Dynamite Diver",2)).
triggers(("Dynamite Diver",2),dies(filter(self,anything))).
target(("Dynamite Diver",2),1,1,1,any).
instruction(("Dynamite Diver",2),1,slot(1),damage(1)).

card("Dynavolt Tower").
legal("Dynavolt Tower").
mana_value("Dynavolt Tower",3).
printed("Dynavolt Tower",type(artifact)).
printed("Dynavolt Tower",ability(("Dynavolt Tower",1))).
ability(("Dynavolt Tower",1),triggered).
triggers(("Dynavolt Tower",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Dynavolt Tower",1),1,game,might(life)).
printed("Dynavolt Tower",ability(("Dynavolt Tower",2))).
ability(("Dynavolt Tower",2),activated).
tap_cost(("Dynavolt Tower",2)).
targeted(("Dynavolt Tower",2)).
cost(("Dynavolt Tower",2),pay("energy",5)).
target(("Dynavolt Tower",2),1,1,1,any).
instruction(("Dynavolt Tower",2),1,slot(1),damage(3)).

card("Dystopia").
legal("Dystopia").
mana_value("Dystopia",3).
cost_symbol("Dystopia",1,b).
cost_symbol("Dystopia",2,b).
identity("Dystopia",b).
printed("Dystopia",type(enchantment)).
printed("Dystopia",color(b)).
printed("Dystopia",keyword("cumulative upkeep")).
printed("Dystopia",ability(("Dystopia",1))).
ability(("Dystopia",1),triggered).
may_trigger(("Dystopia",1),turn_begins(everyone)).
instruction(("Dystopia",1),1,all,might(presence)).
instruction(("Dystopia",1),1,game,might(cards)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

