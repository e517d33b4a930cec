% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Of Herbs and Stewed Rabbit").
legal("Of Herbs and Stewed Rabbit").
mana_value("Of Herbs and Stewed Rabbit",3).
cost_symbol("Of Herbs and Stewed Rabbit",1,w).
identity("Of Herbs and Stewed Rabbit",w).
printed("Of Herbs and Stewed Rabbit",type(enchantment)).
printed("Of Herbs and Stewed Rabbit",subtype(enchantment,"Saga")).
printed("Of Herbs and Stewed Rabbit",color(w)).
printed("Of Herbs and Stewed Rabbit",ability(("Of Herbs and Stewed Rabbit",1))).
ability(("Of Herbs and Stewed Rabbit",1),triggered).
targeted(("Of Herbs and Stewed Rabbit",1)).
triggers(("Of Herbs and Stewed Rabbit",1),enters(filter(self,anything))).
target(("Of Herbs and Stewed Rabbit",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Of Herbs and Stewed Rabbit",1),1,slot(1),put("+1/+1",1)).
instruction(("Of Herbs and Stewed Rabbit",1),2,game,might(newcomers)).
printed("Of Herbs and Stewed Rabbit",ability(("Of Herbs and Stewed Rabbit",2))).
ability(("Of Herbs and Stewed Rabbit",2),triggered).
may_trigger(("Of Herbs and Stewed Rabbit",2),turn_begins(you)).
may_trigger(("Of Herbs and Stewed Rabbit",2),more_lore).
instruction(("Of Herbs and Stewed Rabbit",2),1,game,draw).
instruction(("Of Herbs and Stewed Rabbit",2),2,game,might(newcomers)).
printed("Of Herbs and Stewed Rabbit",ability(("Of Herbs and Stewed Rabbit",3))).
ability(("Of Herbs and Stewed Rabbit",3),triggered).
may_trigger(("Of Herbs and Stewed Rabbit",3),turn_begins(you)).
may_trigger(("Of Herbs and Stewed Rabbit",3),more_lore).
instruction(("Of Herbs and Stewed Rabbit",3),1,game,might(newcomers)).
starts_with("Of Herbs and Stewed Rabbit","lore",1).

card("Of One Mind").
legal("Of One Mind").
mana_value("Of One Mind",3).
cost_symbol("Of One Mind",1,u).
identity("Of One Mind",u).
printed("Of One Mind",type(sorcery)).
printed("Of One Mind",color(u)).
printed("Of One Mind",ability(("Of One Mind",1))).
ability(("Of One Mind",1),spell).
instruction(("Of One Mind",1),1,game,draw).

card("Off Balance").
legal("Off Balance").
mana_value("Off Balance",1).
cost_symbol("Off Balance",1,w).
identity("Off Balance",w).
printed("Off Balance",type(instant)).
printed("Off Balance",color(w)).
printed("Off Balance",ability(("Off Balance",1))).
ability(("Off Balance",1),spell).
targeted(("Off Balance",1)).
target(("Off Balance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Offalsnout").
legal("Offalsnout").
printed_size("Offalsnout",2,2).
mana_value("Offalsnout",3).
cost_symbol("Offalsnout",1,b).
identity("Offalsnout",b).
printed("Offalsnout",type(creature)).
printed("Offalsnout",subtype(creature,"Elemental")).
printed("Offalsnout",color(b)).
printed("Offalsnout",keyword("flash")).
printed("Offalsnout",keyword("evoke")).
printed("Offalsnout",ability(("Offalsnout",1))).
ability(("Offalsnout",1),triggered).
targeted(("Offalsnout",1)).
triggers(("Offalsnout",1),leaves(filter(self,anything))).
target(("Offalsnout",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Offalsnout",1),1,slot(1),move(exile)).

card("Offender at Large").
legal("Offender at Large").
printed_size("Offender at Large",5,4).
mana_value("Offender at Large",5).
cost_symbol("Offender at Large",1,r).
identity("Offender at Large",r).
printed("Offender at Large",type(creature)).
printed("Offender at Large",subtype(creature,"Giant")).
printed("Offender at Large",subtype(creature,"Rogue")).
printed("Offender at Large",color(r)).
printed("Offender at Large",keyword("disguise")).
printed("Offender at Large",ability(("Offender at Large",1))).
ability(("Offender at Large",1),triggered).
targeted(("Offender at Large",1)).
lasting(("Offender at Large",1)).
continuous(("Offender at Large",1),1,filter(target,anything),always).
change(("Offender at Large",1),1,boost(2,0)).
triggers(("Offender at Large",1),enters(filter(self,anything))).
target(("Offender at Large",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Offender at Large",1),1,slot(1),boost(2,0)).

card("Offer Immortality").
legal("Offer Immortality").
mana_value("Offer Immortality",2).
cost_symbol("Offer Immortality",1,b).
identity("Offer Immortality",b).
printed("Offer Immortality",type(instant)).
printed("Offer Immortality",color(b)).
printed("Offer Immortality",ability(("Offer Immortality",1))).
ability(("Offer Immortality",1),spell).
targeted(("Offer Immortality",1)).
lasting(("Offer Immortality",1)).
continuous(("Offer Immortality",1),1,filter(target,anything),always).
change(("Offer Immortality",1),1,add(keyword("deathtouch"))).
change(("Offer Immortality",1),1,add(keyword("indestructible"))).
target(("Offer Immortality",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Offer Immortality",1),1,slot(1),grant("deathtouch")).
instruction(("Offer Immortality",1),1,slot(1),grant("indestructible")).

card("Offering to Asha").
legal("Offering to Asha").
mana_value("Offering to Asha",4).
cost_symbol("Offering to Asha",1,w).
cost_symbol("Offering to Asha",2,u).
identity("Offering to Asha",w).
identity("Offering to Asha",u).
printed("Offering to Asha",type(instant)).
printed("Offering to Asha",color(w)).
printed("Offering to Asha",color(u)).
printed("Offering to Asha",ability(("Offering to Asha",1))).
ability(("Offering to Asha",1),spell).
targeted(("Offering to Asha",1)).
target(("Offering to Asha",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Offering to Asha",1),1,slot(1),might(stack)).
instruction(("Offering to Asha",1),2,players(you),gain_life(4)).

card("Officious Interrogation").
legal("Officious Interrogation").
mana_value("Officious Interrogation",2).
cost_symbol("Officious Interrogation",1,w).
cost_symbol("Officious Interrogation",2,u).
identity("Officious Interrogation",w).
identity("Officious Interrogation",u).
printed("Officious Interrogation",type(instant)).
printed("Officious Interrogation",color(w)).
printed("Officious Interrogation",color(u)).
printed("Officious Interrogation",ability(("Officious Interrogation",1))).
ability(("Officious Interrogation",1),spell).
targeted(("Officious Interrogation",1)).
target(("Officious Interrogation",1),1,0,many,player(everyone)).
instruction(("Officious Interrogation",1),1,game,might(newcomers)).

card("Offspring's Revenge").
legal("Offspring's Revenge").
mana_value("Offspring's Revenge",5).
cost_symbol("Offspring's Revenge",1,r).
cost_symbol("Offspring's Revenge",2,w).
cost_symbol("Offspring's Revenge",3,b).
identity("Offspring's Revenge",w).
identity("Offspring's Revenge",b).
identity("Offspring's Revenge",r).
printed("Offspring's Revenge",type(enchantment)).
printed("Offspring's Revenge",color(w)).
printed("Offspring's Revenge",color(b)).
printed("Offspring's Revenge",color(r)).
printed("Offspring's Revenge",ability(("Offspring's Revenge",1))).
ability(("Offspring's Revenge",1),triggered).
lasting(("Offspring's Revenge",1)).
unmodelled(("Offspring's Revenge",1),size,filter(battlefield(everyone),anything)).
continuous(("Offspring's Revenge",1),1,filter(target,anything),always).
change(("Offspring's Revenge",1),1,add(keyword("haste"))).
may_trigger(("Offspring's Revenge",1),turn_ends(you)).
instruction(("Offspring's Revenge",1),1,future,might(anything)).

card("Oft-Nabbed Goat").
printed_size("Oft-Nabbed Goat",0,5).
mana_value("Oft-Nabbed Goat",2).
cost_symbol("Oft-Nabbed Goat",1,b).
identity("Oft-Nabbed Goat",b).
printed("Oft-Nabbed Goat",type(creature)).
printed("Oft-Nabbed Goat",subtype(creature,"Goat")).
printed("Oft-Nabbed Goat",color(b)).
printed("Oft-Nabbed Goat",ability(("Oft-Nabbed Goat",1))).
ability(("Oft-Nabbed Goat",1),activated).
lasting(("Oft-Nabbed Goat",1)).
on_source(("Oft-Nabbed Goat",1)).
continuous(("Oft-Nabbed Goat",1),1,filter(target,anything),always).
change(("Oft-Nabbed Goat",1),1,take_control).
restriction(("Oft-Nabbed Goat",1),activator(opponents)).
restriction(("Oft-Nabbed Goat",1),only_if(unknown)).
instruction(("Oft-Nabbed Goat",1),1,game,draw).
instruction(("Oft-Nabbed Goat",1),2,self,seize(game)).
instruction(("Oft-Nabbed Goat",1),3,self,put("-1/-1",1)).
printed("Oft-Nabbed Goat",ability(("Oft-Nabbed Goat",2))).
ability(("Oft-Nabbed Goat",2),triggered).
triggers(("Oft-Nabbed Goat",2),dies(filter(self,anything))).
triggers_if(("Oft-Nabbed Goat",2),unknown).
instruction(("Oft-Nabbed Goat",2),1,game,might(life)).
instruction(("Oft-Nabbed Goat",2),1,game,might(cards)).

card("Oggyar Battle-Seer").
legal("Oggyar Battle-Seer").
printed_size("Oggyar Battle-Seer",3,4).
mana_value("Oggyar Battle-Seer",5).
cost_symbol("Oggyar Battle-Seer",1,u).
cost_symbol("Oggyar Battle-Seer",2,r).
identity("Oggyar Battle-Seer",u).
identity("Oggyar Battle-Seer",r).
printed("Oggyar Battle-Seer",type(creature)).
printed("Oggyar Battle-Seer",subtype(creature,"Ogre")).
printed("Oggyar Battle-Seer",subtype(creature,"Shaman")).
printed("Oggyar Battle-Seer",color(u)).
printed("Oggyar Battle-Seer",color(r)).
printed("Oggyar Battle-Seer",keyword("haste")).
printed("Oggyar Battle-Seer",ability(("Oggyar Battle-Seer",1))).
ability(("Oggyar Battle-Seer",1),activated).
tap_cost(("Oggyar Battle-Seer",1)).

card("Oglor, Devoted Assistant").
printed_size("Oglor, Devoted Assistant",1,1).
mana_value("Oglor, Devoted Assistant",2).
cost_symbol("Oglor, Devoted Assistant",1,u).
identity("Oglor, Devoted Assistant",u).
printed("Oglor, Devoted Assistant",supertype(legendary)).
printed("Oglor, Devoted Assistant",type(creature)).
printed("Oglor, Devoted Assistant",subtype(creature,"Homunculus")).
printed("Oglor, Devoted Assistant",color(u)).
printed("Oglor, Devoted Assistant",ability(("Oglor, Devoted Assistant",1))).
ability(("Oglor, Devoted Assistant",1),triggered).
may_trigger(("Oglor, Devoted Assistant",1),turn_begins(you)).
instruction(("Oglor, Devoted Assistant",1),1,game,might(cards)).
printed("Oglor, Devoted Assistant",ability(("Oglor, Devoted Assistant",2))).
ability(("Oglor, Devoted Assistant",2),triggered).
lasting(("Oglor, Devoted Assistant",2)).
unmodelled(("Oglor, Devoted Assistant",2),nonmana_abilities,filter(target,anything)).
may_trigger(("Oglor, Devoted Assistant",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Oglor, Devoted Assistant",2),cards).
may_trigger(("Oglor, Devoted Assistant",2),effect).
instruction(("Oglor, Devoted Assistant",2),1,all,might(traits)).

card("Ognis, the Dragon's Lash").
legal("Ognis, the Dragon's Lash").
printed_size("Ognis, the Dragon's Lash",3,3).
mana_value("Ognis, the Dragon's Lash",4).
cost_symbol("Ognis, the Dragon's Lash",1,b).
cost_symbol("Ognis, the Dragon's Lash",1,r).
cost_symbol("Ognis, the Dragon's Lash",2,r).
cost_symbol("Ognis, the Dragon's Lash",3,r).
cost_symbol("Ognis, the Dragon's Lash",3,g).
identity("Ognis, the Dragon's Lash",b).
identity("Ognis, the Dragon's Lash",r).
identity("Ognis, the Dragon's Lash",g).
printed("Ognis, the Dragon's Lash",supertype(legendary)).
printed("Ognis, the Dragon's Lash",type(creature)).
printed("Ognis, the Dragon's Lash",subtype(creature,"Lizard")).
printed("Ognis, the Dragon's Lash",subtype(creature,"Warrior")).
printed("Ognis, the Dragon's Lash",color(b)).
printed("Ognis, the Dragon's Lash",color(r)).
printed("Ognis, the Dragon's Lash",color(g)).
printed("Ognis, the Dragon's Lash",keyword("haste")).
printed("Ognis, the Dragon's Lash",ability(("Ognis, the Dragon's Lash",1))).
ability(("Ognis, the Dragon's Lash",1),triggered).

card("Ogre").
token_card("Ogre").
printed("Ogre",type(creature)).
printed("Ogre",subtype(creature,"Ogre")).
printed("Ogre",color(r)).
variant("Ogre","Ogre (3/3 red)").
variant("Ogre","Ogre (4/4 red)").
printed("Ogre",ability(("Ogre",0))).
ability(("Ogre",0),static).
unmodelled(("Ogre",0),size,filter(self,anything)).

card("Ogre (3/3 red)").
true_name("Ogre (3/3 red)","Ogre").
token_card("Ogre (3/3 red)").
printed_size("Ogre (3/3 red)",3,3).
printed("Ogre (3/3 red)",type(creature)).
printed("Ogre (3/3 red)",subtype(creature,"Ogre")).
printed("Ogre (3/3 red)",color(r)).

card("Ogre (4/4 red)").
true_name("Ogre (4/4 red)","Ogre").
token_card("Ogre (4/4 red)").
printed_size("Ogre (4/4 red)",4,4).
printed("Ogre (4/4 red)",type(creature)).
printed("Ogre (4/4 red)",subtype(creature,"Ogre")).
printed("Ogre (4/4 red)",color(r)).

card("Ogre Arsonist").
legal("Ogre Arsonist").
printed_size("Ogre Arsonist",3,3).
mana_value("Ogre Arsonist",5).
cost_symbol("Ogre Arsonist",1,r).
identity("Ogre Arsonist",r).
printed("Ogre Arsonist",type(creature)).
printed("Ogre Arsonist",subtype(creature,"Ogre")).
printed("Ogre Arsonist",color(r)).
printed("Ogre Arsonist",ability(("Ogre Arsonist",1))).
ability(("Ogre Arsonist",1),triggered).
targeted(("Ogre Arsonist",1)).
triggers(("Ogre Arsonist",1),enters(filter(self,anything))).
target(("Ogre Arsonist",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Ogre Arsonist",1),1,slot(1),move(destroy)).

card("Ogre Battlecaster").
printed_size("Ogre Battlecaster",3,3).
mana_value("Ogre Battlecaster",3).
cost_symbol("Ogre Battlecaster",1,r).
identity("Ogre Battlecaster",r).
printed("Ogre Battlecaster",type(creature)).
printed("Ogre Battlecaster",subtype(creature,"Ogre")).
printed("Ogre Battlecaster",subtype(creature,"Shaman")).
printed("Ogre Battlecaster",color(r)).
printed("Ogre Battlecaster",keyword("first strike")).
printed("Ogre Battlecaster",ability(("Ogre Battlecaster",1))).
ability(("Ogre Battlecaster",1),triggered).
targeted(("Ogre Battlecaster",1)).
lasting(("Ogre Battlecaster",1)).
on_source(("Ogre Battlecaster",1)).
unmodelled(("Ogre Battlecaster",1),size,filter(target,anything)).

card("Ogre Battledriver").
legal("Ogre Battledriver").
printed_size("Ogre Battledriver",3,3).
mana_value("Ogre Battledriver",4).
cost_symbol("Ogre Battledriver",1,r).
cost_symbol("Ogre Battledriver",2,r).
identity("Ogre Battledriver",r).
printed("Ogre Battledriver",type(creature)).
printed("Ogre Battledriver",subtype(creature,"Ogre")).
printed("Ogre Battledriver",subtype(creature,"Warrior")).
printed("Ogre Battledriver",color(r)).
printed("Ogre Battledriver",ability(("Ogre Battledriver",1))).
ability(("Ogre Battledriver",1),triggered).
lasting(("Ogre Battledriver",1)).
continuous(("Ogre Battledriver",1),1,filter(target,anything),always).
change(("Ogre Battledriver",1),1,boost(2,0)).
change(("Ogre Battledriver",1),1,add(keyword("haste"))).
triggers(("Ogre Battledriver",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Ogre Battledriver",1),1,subject,boost(2,0)).
instruction(("Ogre Battledriver",1),1,subject,grant("haste")).

card("Ogre Berserker").
legal("Ogre Berserker").
printed_size("Ogre Berserker",4,2).
mana_value("Ogre Berserker",5).
cost_symbol("Ogre Berserker",1,r).
identity("Ogre Berserker",r).
printed("Ogre Berserker",type(creature)).
printed("Ogre Berserker",subtype(creature,"Ogre")).
printed("Ogre Berserker",subtype(creature,"Berserker")).
printed("Ogre Berserker",color(r)).
printed("Ogre Berserker",keyword("haste")).

card("Ogre Chitterlord").
legal("Ogre Chitterlord").
printed_size("Ogre Chitterlord",6,5).
mana_value("Ogre Chitterlord",6).
cost_symbol("Ogre Chitterlord",1,r).
cost_symbol("Ogre Chitterlord",2,r).
identity("Ogre Chitterlord",r).
printed("Ogre Chitterlord",type(creature)).
printed("Ogre Chitterlord",subtype(creature,"Ogre")).
printed("Ogre Chitterlord",subtype(creature,"Warrior")).
printed("Ogre Chitterlord",color(r)).
printed("Ogre Chitterlord",keyword("menace")).
printed("Ogre Chitterlord",ability(("Ogre Chitterlord",1))).
ability(("Ogre Chitterlord",1),triggered).
lasting(("Ogre Chitterlord",1)).
continuous(("Ogre Chitterlord",1),1,filter(battlefield(you),subtype(creature,"Rat")),always).
change(("Ogre Chitterlord",1),1,boost(2,0)).
triggers(("Ogre Chitterlord",1),enters(filter(self,anything))).
instruction(("Ogre Chitterlord",1),1,game,might(newcomers)).
instruction(("Ogre Chitterlord",1),2,each(filter(battlefield(you),subtype(creature,"Rat"))),boost(2,0)).
guard(("Ogre Chitterlord",1),2,only_if(at_least(count(filter(battlefield(you),subtype(creature,"Rat"))),5))).

card("Ogre Enforcer").
legal("Ogre Enforcer").
printed_size("Ogre Enforcer",4,4).
mana_value("Ogre Enforcer",5).
cost_symbol("Ogre Enforcer",1,r).
cost_symbol("Ogre Enforcer",2,r).
identity("Ogre Enforcer",r).
printed("Ogre Enforcer",type(creature)).
printed("Ogre Enforcer",subtype(creature,"Ogre")).
printed("Ogre Enforcer",color(r)).
printed("Ogre Enforcer",ability(("Ogre Enforcer",1))).
ability(("Ogre Enforcer",1),static).
governs(("Ogre Enforcer",1),unread(damage),filter(self,anything),always).

card("Ogre Errant").
legal("Ogre Errant").
printed_size("Ogre Errant",3,4).
mana_value("Ogre Errant",4).
cost_symbol("Ogre Errant",1,r).
identity("Ogre Errant",r).
printed("Ogre Errant",type(creature)).
printed("Ogre Errant",subtype(creature,"Ogre")).
printed("Ogre Errant",subtype(creature,"Knight")).
printed("Ogre Errant",color(r)).
printed("Ogre Errant",ability(("Ogre Errant",1))).
ability(("Ogre Errant",1),triggered).
targeted(("Ogre Errant",1)).
lasting(("Ogre Errant",1)).
continuous(("Ogre Errant",1),1,filter(target,anything),always).
change(("Ogre Errant",1),1,add(keyword("menace"))).

card("Ogre Gatecrasher").
legal("Ogre Gatecrasher").
printed_size("Ogre Gatecrasher",3,3).
mana_value("Ogre Gatecrasher",4).
cost_symbol("Ogre Gatecrasher",1,r).
identity("Ogre Gatecrasher",r).
printed("Ogre Gatecrasher",type(creature)).
printed("Ogre Gatecrasher",subtype(creature,"Ogre")).
printed("Ogre Gatecrasher",subtype(creature,"Rogue")).
printed("Ogre Gatecrasher",color(r)).
printed("Ogre Gatecrasher",ability(("Ogre Gatecrasher",1))).
ability(("Ogre Gatecrasher",1),triggered).
targeted(("Ogre Gatecrasher",1)).
triggers(("Ogre Gatecrasher",1),enters(filter(self,anything))).
target(("Ogre Gatecrasher",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("defender"))))).
instruction(("Ogre Gatecrasher",1),1,slot(1),move(destroy)).

card("Ogre Geargrabber").
legal("Ogre Geargrabber").
printed_size("Ogre Geargrabber",4,4).
mana_value("Ogre Geargrabber",6).
cost_symbol("Ogre Geargrabber",1,r).
cost_symbol("Ogre Geargrabber",2,r).
identity("Ogre Geargrabber",r).
printed("Ogre Geargrabber",type(creature)).
printed("Ogre Geargrabber",subtype(creature,"Ogre")).
printed("Ogre Geargrabber",subtype(creature,"Warrior")).
printed("Ogre Geargrabber",color(r)).
printed("Ogre Geargrabber",ability(("Ogre Geargrabber",1))).
ability(("Ogre Geargrabber",1),triggered).
targeted(("Ogre Geargrabber",1)).
lasting(("Ogre Geargrabber",1)).
continuous(("Ogre Geargrabber",1),1,filter(target,anything),always).
change(("Ogre Geargrabber",1),1,take_control).

card("Ogre-Head Helm").
legal("Ogre-Head Helm").
printed_size("Ogre-Head Helm",2,2).
mana_value("Ogre-Head Helm",2).
cost_symbol("Ogre-Head Helm",1,r).
identity("Ogre-Head Helm",r).
printed("Ogre-Head Helm",type(artifact)).
printed("Ogre-Head Helm",type(creature)).
printed("Ogre-Head Helm",subtype(artifact,"Equipment")).
printed("Ogre-Head Helm",subtype(creature,"Ogre")).
printed("Ogre-Head Helm",color(r)).
printed("Ogre-Head Helm",keyword("reconfigure")).
printed("Ogre-Head Helm",ability(("Ogre-Head Helm",1))).
ability(("Ogre-Head Helm",1),static).
continuous(("Ogre-Head Helm",1),1,filter(attached,anything),always).
change(("Ogre-Head Helm",1),1,boost(2,2)).
printed("Ogre-Head Helm",ability(("Ogre-Head Helm",2))).
ability(("Ogre-Head Helm",2),triggered).
printed("Ogre-Head Helm",ability(("Ogre-Head Helm",3))).
ability(("Ogre-Head Helm",3),activated).
targeted(("Ogre-Head Helm",3)).
target(("Ogre-Head Helm",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Ogre-Head Helm",3),1,not_source).
instruction(("Ogre-Head Helm",3),1,slot(1),attach).
printed("Ogre-Head Helm",ability(("Ogre-Head Helm",4))).
ability(("Ogre-Head Helm",4),activated).
restriction(("Ogre-Head Helm",4),only_if(exists(filter(attached,type(creature))))).
instruction(("Ogre-Head Helm",4),1,all,might(traits)).
instruction(("Ogre-Head Helm",4),1,all,might(size)).
instruction(("Ogre-Head Helm",4),1,all,might(presence)).
printed("Ogre-Head Helm",ability(("Ogre-Head Helm",5))).
ability(("Ogre-Head Helm",5),static).
continuous(("Ogre-Head Helm",5),1,filter(self,anything),exists(filter(attached,type(creature)))).
change(("Ogre-Head Helm",5),1,remove(type(creature))).

card("Ogre Jailbreaker").
legal("Ogre Jailbreaker").
printed_size("Ogre Jailbreaker",4,4).
mana_value("Ogre Jailbreaker",4).
cost_symbol("Ogre Jailbreaker",1,b).
identity("Ogre Jailbreaker",b).
printed("Ogre Jailbreaker",type(creature)).
printed("Ogre Jailbreaker",subtype(creature,"Ogre")).
printed("Ogre Jailbreaker",subtype(creature,"Rogue")).
printed("Ogre Jailbreaker",color(b)).
printed("Ogre Jailbreaker",keyword("defender")).
printed("Ogre Jailbreaker",ability(("Ogre Jailbreaker",1))).
ability(("Ogre Jailbreaker",1),static).

card("Ogre Leadfoot").
legal("Ogre Leadfoot").
printed_size("Ogre Leadfoot",3,3).
mana_value("Ogre Leadfoot",5).
cost_symbol("Ogre Leadfoot",1,r).
identity("Ogre Leadfoot",r).
printed("Ogre Leadfoot",type(creature)).
printed("Ogre Leadfoot",subtype(creature,"Ogre")).
printed("Ogre Leadfoot",color(r)).
printed("Ogre Leadfoot",ability(("Ogre Leadfoot",1))).
ability(("Ogre Leadfoot",1),triggered).

card("Ogre Marauder").
legal("Ogre Marauder").
printed_size("Ogre Marauder",3,1).
mana_value("Ogre Marauder",3).
cost_symbol("Ogre Marauder",1,b).
cost_symbol("Ogre Marauder",2,b).
identity("Ogre Marauder",b).
printed("Ogre Marauder",type(creature)).
printed("Ogre Marauder",subtype(creature,"Ogre")).
printed("Ogre Marauder",subtype(creature,"Warrior")).
printed("Ogre Marauder",color(b)).
printed("Ogre Marauder",ability(("Ogre Marauder",1))).
ability(("Ogre Marauder",1),triggered).
lasting(("Ogre Marauder",1)).
on_source(("Ogre Marauder",1)).
ability(("Ogre Marauder",2),static).
continuous(("Ogre Marauder",1),1,filter(target,anything),always).
change(("Ogre Marauder",1),1,add(ability(("Ogre Marauder",2)))).

card("Ogre Menial").
legal("Ogre Menial").
printed_size("Ogre Menial",0,4).
mana_value("Ogre Menial",4).
cost_symbol("Ogre Menial",1,r).
identity("Ogre Menial",r).
printed("Ogre Menial",type(creature)).
printed("Ogre Menial",subtype(creature,"Phyrexian")).
printed("Ogre Menial",subtype(creature,"Ogre")).
printed("Ogre Menial",color(r)).
printed("Ogre Menial",keyword("infect")).
printed("Ogre Menial",ability(("Ogre Menial",1))).
ability(("Ogre Menial",1),activated).
lasting(("Ogre Menial",1)).
on_source(("Ogre Menial",1)).
continuous(("Ogre Menial",1),1,filter(target,anything),always).
change(("Ogre Menial",1),1,boost(1,0)).
instruction(("Ogre Menial",1),1,self,boost(1,0)).

card("Ogre Recluse").
legal("Ogre Recluse").
printed_size("Ogre Recluse",5,4).
mana_value("Ogre Recluse",4).
cost_symbol("Ogre Recluse",1,r).
identity("Ogre Recluse",r).
printed("Ogre Recluse",type(creature)).
printed("Ogre Recluse",subtype(creature,"Ogre")).
printed("Ogre Recluse",subtype(creature,"Warrior")).
printed("Ogre Recluse",color(r)).
printed("Ogre Recluse",ability(("Ogre Recluse",1))).
ability(("Ogre Recluse",1),triggered).
triggers(("Ogre Recluse",1),cast(everyone,filter(self,anything))).
instruction(("Ogre Recluse",1),1,self,tap).

card("Ogre Resister").
legal("Ogre Resister").
printed_size("Ogre Resister",4,3).
mana_value("Ogre Resister",4).
cost_symbol("Ogre Resister",1,r).
cost_symbol("Ogre Resister",2,r).
identity("Ogre Resister",r).
printed("Ogre Resister",type(creature)).
printed("Ogre Resister",subtype(creature,"Ogre")).
printed("Ogre Resister",color(r)).

card("Ogre Savant").
legal("Ogre Savant").
printed_size("Ogre Savant",3,2).
mana_value("Ogre Savant",5).
cost_symbol("Ogre Savant",1,r).
identity("Ogre Savant",u).
identity("Ogre Savant",r).
printed("Ogre Savant",type(creature)).
printed("Ogre Savant",subtype(creature,"Ogre")).
printed("Ogre Savant",subtype(creature,"Wizard")).
printed("Ogre Savant",color(r)).
printed("Ogre Savant",ability(("Ogre Savant",1))).
ability(("Ogre Savant",1),triggered).
targeted(("Ogre Savant",1)).
triggers(("Ogre Savant",1),enters(filter(self,anything))).
triggers_if(("Ogre Savant",1),unknown).
target(("Ogre Savant",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ogre Savant",1),1,slot(1),move(bounce)).

card("Ogre Sentry").
legal("Ogre Sentry").
printed_size("Ogre Sentry",3,3).
mana_value("Ogre Sentry",2).
cost_symbol("Ogre Sentry",1,r).
identity("Ogre Sentry",r).
printed("Ogre Sentry",type(creature)).
printed("Ogre Sentry",subtype(creature,"Ogre")).
printed("Ogre Sentry",subtype(creature,"Warrior")).
printed("Ogre Sentry",color(r)).
printed("Ogre Sentry",keyword("defender")).

card("Ogre Shaman").
legal("Ogre Shaman").
printed_size("Ogre Shaman",3,3).
mana_value("Ogre Shaman",5).
cost_symbol("Ogre Shaman",1,r).
cost_symbol("Ogre Shaman",2,r).
identity("Ogre Shaman",r).
printed("Ogre Shaman",type(creature)).
printed("Ogre Shaman",subtype(creature,"Ogre")).
printed("Ogre Shaman",subtype(creature,"Shaman")).
printed("Ogre Shaman",color(r)).
printed("Ogre Shaman",ability(("Ogre Shaman",1))).
ability(("Ogre Shaman",1),activated).
targeted(("Ogre Shaman",1)).
cost(("Ogre Shaman",1),give(discard,1,filter(hand(you),anything))).
target(("Ogre Shaman",1),1,1,1,any).
instruction(("Ogre Shaman",1),1,slot(1),damage(2)).

card("Ogre Siegebreaker").
legal("Ogre Siegebreaker").
printed_size("Ogre Siegebreaker",4,3).
mana_value("Ogre Siegebreaker",4).
cost_symbol("Ogre Siegebreaker",1,b).
cost_symbol("Ogre Siegebreaker",2,r).
identity("Ogre Siegebreaker",b).
identity("Ogre Siegebreaker",r).
printed("Ogre Siegebreaker",type(creature)).
printed("Ogre Siegebreaker",subtype(creature,"Ogre")).
printed("Ogre Siegebreaker",subtype(creature,"Berserker")).
printed("Ogre Siegebreaker",color(b)).
printed("Ogre Siegebreaker",color(r)).
printed("Ogre Siegebreaker",ability(("Ogre Siegebreaker",1))).
ability(("Ogre Siegebreaker",1),activated).
targeted(("Ogre Siegebreaker",1)).
target(("Ogre Siegebreaker",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Ogre Siegebreaker",1),1,slot(1),might(presence)).
instruction(("Ogre Siegebreaker",1),1,game,might(cards)).

card("Ogre Slumlord").
legal("Ogre Slumlord").
printed_size("Ogre Slumlord",3,3).
mana_value("Ogre Slumlord",5).
cost_symbol("Ogre Slumlord",1,b).
cost_symbol("Ogre Slumlord",2,b).
identity("Ogre Slumlord",b).
printed("Ogre Slumlord",type(creature)).
printed("Ogre Slumlord",subtype(creature,"Ogre")).
printed("Ogre Slumlord",subtype(creature,"Rogue")).
printed("Ogre Slumlord",color(b)).
printed("Ogre Slumlord",ability(("Ogre Slumlord",1))).
ability(("Ogre Slumlord",1),triggered).
triggers(("Ogre Slumlord",1),dies(filter(except(except(battlefield(everyone),self),token),type(creature)))).
instruction(("Ogre Slumlord",1),1,game,might(newcomers)).
printed("Ogre Slumlord",ability(("Ogre Slumlord",2))).
ability(("Ogre Slumlord",2),static).
continuous(("Ogre Slumlord",2),1,filter(battlefield(you),subtype(creature,"Rat")),always).
change(("Ogre Slumlord",2),1,add(keyword("deathtouch"))).

card("Ogre Taskmaster").
legal("Ogre Taskmaster").
printed_size("Ogre Taskmaster",4,3).
mana_value("Ogre Taskmaster",4).
cost_symbol("Ogre Taskmaster",1,r).
identity("Ogre Taskmaster",r).
printed("Ogre Taskmaster",type(creature)).
printed("Ogre Taskmaster",subtype(creature,"Ogre")).
printed("Ogre Taskmaster",color(r)).
printed("Ogre Taskmaster",ability(("Ogre Taskmaster",1))).
ability(("Ogre Taskmaster",1),static).

card("Ogre Warrior").
legal("Ogre Warrior").
printed_size("Ogre Warrior",3,3).
mana_value("Ogre Warrior",4).
cost_symbol("Ogre Warrior",1,r).
identity("Ogre Warrior",r).
printed("Ogre Warrior",type(creature)).
printed("Ogre Warrior",subtype(creature,"Ogre")).
printed("Ogre Warrior",subtype(creature,"Warrior")).
printed("Ogre Warrior",color(r)).

card("Ogre Warrior Token").
true_name("Ogre Warrior Token","Ogre Warrior").
token_card("Ogre Warrior Token").
printed_size("Ogre Warrior Token",4,3).
printed("Ogre Warrior Token",type(creature)).
printed("Ogre Warrior Token",subtype(creature,"Ogre")).
printed("Ogre Warrior Token",subtype(creature,"Warrior")).
printed("Ogre Warrior Token",color(b)).

card("Ogre's Cleaver").
legal("Ogre's Cleaver").
mana_value("Ogre's Cleaver",2).
printed("Ogre's Cleaver",type(artifact)).
printed("Ogre's Cleaver",subtype(artifact,"Equipment")).
printed("Ogre's Cleaver",keyword("equip")).
printed("Ogre's Cleaver",ability(("Ogre's Cleaver",1))).
ability(("Ogre's Cleaver",1),static).
continuous(("Ogre's Cleaver",1),1,filter(attached,anything),always).
change(("Ogre's Cleaver",1),1,boost(5,0)).
printed("Ogre's Cleaver",ability(("Ogre's Cleaver",2))).
ability(("Ogre's Cleaver",2),activated).
targeted(("Ogre's Cleaver",2)).
target(("Ogre's Cleaver",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ogre's Cleaver",2),1,slot(1),attach).

card("Ohabi Caleria").
legal("Ohabi Caleria").
printed_size("Ohabi Caleria",1,3).
mana_value("Ohabi Caleria",3).
cost_symbol("Ohabi Caleria",1,g).
cost_symbol("Ohabi Caleria",2,w).
identity("Ohabi Caleria",w).
identity("Ohabi Caleria",g).
printed("Ohabi Caleria",supertype(legendary)).
printed("Ohabi Caleria",type(creature)).
printed("Ohabi Caleria",subtype(creature,"Elf")).
printed("Ohabi Caleria",subtype(creature,"Archer")).
printed("Ohabi Caleria",color(w)).
printed("Ohabi Caleria",color(g)).
printed("Ohabi Caleria",keyword("reach")).
printed("Ohabi Caleria",ability(("Ohabi Caleria",1))).
ability(("Ohabi Caleria",1),static).
governs(("Ohabi Caleria",1),untaps_each_turn,filter(battlefield(you),subtype(creature,"Archer")),always).
printed("Ohabi Caleria",ability(("Ohabi Caleria",2))).
ability(("Ohabi Caleria",2),triggered).
may_trigger(("Ohabi Caleria",2),damage).
instruction(("Ohabi Caleria",2),1,game,might(cards)).

card("Ohran Frostfang").
legal("Ohran Frostfang").
printed_size("Ohran Frostfang",2,6).
mana_value("Ohran Frostfang",5).
cost_symbol("Ohran Frostfang",1,g).
cost_symbol("Ohran Frostfang",2,g).
identity("Ohran Frostfang",g).
printed("Ohran Frostfang",supertype(snow)).
printed("Ohran Frostfang",type(creature)).
printed("Ohran Frostfang",subtype(creature,"Snake")).
printed("Ohran Frostfang",color(g)).
printed("Ohran Frostfang",ability(("Ohran Frostfang",1))).
ability(("Ohran Frostfang",1),static).
continuous(("Ohran Frostfang",1),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("Ohran Frostfang",1),1,add(keyword("deathtouch"))).
printed("Ohran Frostfang",ability(("Ohran Frostfang",2))).
ability(("Ohran Frostfang",2),triggered).

card("Ohran Viper").
legal("Ohran Viper").
printed_size("Ohran Viper",1,3).
mana_value("Ohran Viper",3).
cost_symbol("Ohran Viper",1,g).
cost_symbol("Ohran Viper",2,g).
identity("Ohran Viper",g).
printed("Ohran Viper",supertype(snow)).
printed("Ohran Viper",type(creature)).
printed("Ohran Viper",subtype(creature,"Snake")).
printed("Ohran Viper",color(g)).
printed("Ohran Viper",ability(("Ohran Viper",1))).
ability(("Ohran Viper",1),triggered).
printed("Ohran Viper",ability(("Ohran Viper",2))).
ability(("Ohran Viper",2),triggered).

card("Ohran Yeti").
legal("Ohran Yeti").
printed_size("Ohran Yeti",3,3).
mana_value("Ohran Yeti",4).
cost_symbol("Ohran Yeti",1,r).
identity("Ohran Yeti",r).
printed("Ohran Yeti",supertype(snow)).
printed("Ohran Yeti",type(creature)).
printed("Ohran Yeti",subtype(creature,"Yeti")).
printed("Ohran Yeti",color(r)).
printed("Ohran Yeti",ability(("Ohran Yeti",1))).
ability(("Ohran Yeti",1),activated).
targeted(("Ohran Yeti",1)).
lasting(("Ohran Yeti",1)).
continuous(("Ohran Yeti",1),1,filter(target,anything),always).
change(("Ohran Yeti",1),1,add(keyword("first strike"))).
target(("Ohran Yeti",1),1,1,1,permanent(filter(battlefield(everyone),both(supertype(snow),type(creature))))).
instruction(("Ohran Yeti",1),1,slot(1),grant("first strike")).

