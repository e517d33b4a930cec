% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Fealty to the Realm").
legal("Fealty to the Realm").
mana_value("Fealty to the Realm",5).
cost_symbol("Fealty to the Realm",1,u).
identity("Fealty to the Realm",u).
printed("Fealty to the Realm",type(enchantment)).
printed("Fealty to the Realm",subtype(enchantment,"Aura")).
printed("Fealty to the Realm",color(u)).
printed("Fealty to the Realm",keyword("enchant")).
printed("Fealty to the Realm",ability(("Fealty to the Realm",1))).
ability(("Fealty to the Realm",1),static).
enchants(("Fealty to the Realm",1)).
target(("Fealty to the Realm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Fealty to the Realm",ability(("Fealty to the Realm",2))).
ability(("Fealty to the Realm",2),triggered).
triggers(("Fealty to the Realm",2),enters(filter(self,anything))).
instruction(("Fealty to the Realm",2),1,game,might(life)).
printed("Fealty to the Realm",ability(("Fealty to the Realm",3))).
ability(("Fealty to the Realm",3),static).
unmodelled(("Fealty to the Realm",3),control,filter(attached,anything)).
printed("Fealty to the Realm",ability(("Fealty to the Realm",4))).
ability(("Fealty to the Realm",4),static).

card("Fear").
legal("Fear").
mana_value("Fear",2).
cost_symbol("Fear",1,b).
cost_symbol("Fear",2,b).
identity("Fear",b).
printed("Fear",type(enchantment)).
printed("Fear",subtype(enchantment,"Aura")).
printed("Fear",color(b)).
printed("Fear",keyword("enchant")).
printed("Fear",ability(("Fear",1))).
ability(("Fear",1),static).
enchants(("Fear",1)).
target(("Fear",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Fear",ability(("Fear",2))).
ability(("Fear",2),static).
continuous(("Fear",2),1,filter(attached,anything),always).
change(("Fear",2),1,add(keyword("fear"))).

card("Fear, Fire, Foes!").
legal("Fear, Fire, Foes!").
mana_value("Fear, Fire, Foes!",1).
cost_symbol("Fear, Fire, Foes!",1,r).
identity("Fear, Fire, Foes!",r).
printed("Fear, Fire, Foes!",type(sorcery)).
printed("Fear, Fire, Foes!",color(r)).
printed("Fear, Fire, Foes!",ability(("Fear, Fire, Foes!",1))).
ability(("Fear, Fire, Foes!",1),spell).
targeted(("Fear, Fire, Foes!",1)).
target(("Fear, Fire, Foes!",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fear, Fire, Foes!",1),1,self,might(brief(shield))).
instruction(("Fear, Fire, Foes!",1),2,slot(1),damage(x)).
instruction(("Fear, Fire, Foes!",1),3,all,might(damage)).
instruction(("Fear, Fire, Foes!",1),3,game,might(life)).
x_symbols("Fear, Fire, Foes!",1).

card("Fear My Authority").
printed("Fear My Authority",supertype(ongoing)).
printed("Fear My Authority",type(scheme)).
printed("Fear My Authority",ability(("Fear My Authority",1))).
ability(("Fear My Authority",1),static).
continuous(("Fear My Authority",1),1,filter(battlefield(you),type(creature)),always).
change(("Fear My Authority",1),1,boost(2,2)).
change(("Fear My Authority",1),1,add(keyword("fear"))).
printed("Fear My Authority",ability(("Fear My Authority",2))).
ability(("Fear My Authority",2),triggered).
may_trigger(("Fear My Authority",2),turn_begins(you)).
instruction(("Fear My Authority",2),1,game,might(life)).
instruction(("Fear My Authority",2),1,game,might(cards)).

card("Fear (Not the Alpha One)").
mana_value("Fear (Not the Alpha One)",1).
cost_symbol("Fear (Not the Alpha One)",1,b).
identity("Fear (Not the Alpha One)",b).
printed("Fear (Not the Alpha One)",type(sorcery)).
printed("Fear (Not the Alpha One)",color(b)).
printed("Fear (Not the Alpha One)",keyword("fuse")).
printed("Fear (Not the Alpha One)",ability(("Fear (Not the Alpha One)",1))).
ability(("Fear (Not the Alpha One)",1),spell).
targeted(("Fear (Not the Alpha One)",1)).
lasting(("Fear (Not the Alpha One)",1)).
continuous(("Fear (Not the Alpha One)",1),1,filter(target,anything),always).
change(("Fear (Not the Alpha One)",1),1,add(keyword("fear"))).
target(("Fear (Not the Alpha One)",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fear (Not the Alpha One)",1),1,slot(1),grant("fear")).
instruction(("Fear (Not the Alpha One)",1),2,game,draw).
face_of("Fear (Not the Alpha One)","Fear (Not the Alpha One) // Loathing",1).

card("Fear (Not the Alpha One) // Loathing").
mana_value("Fear (Not the Alpha One) // Loathing",1).
cost_symbol("Fear (Not the Alpha One) // Loathing",1,b).
identity("Fear (Not the Alpha One) // Loathing",b).
printed("Fear (Not the Alpha One) // Loathing",type(sorcery)).
printed("Fear (Not the Alpha One) // Loathing",ability(("Fear (Not the Alpha One) // Loathing",1))).
ability(("Fear (Not the Alpha One) // Loathing",1),static).
unmodelled(("Fear (Not the Alpha One) // Loathing",1),colors,filter(self,anything)).

card("Fear of Abduction").
legal("Fear of Abduction").
printed_size("Fear of Abduction",5,5).
mana_value("Fear of Abduction",6).
cost_symbol("Fear of Abduction",1,w).
cost_symbol("Fear of Abduction",2,w).
identity("Fear of Abduction",w).
printed("Fear of Abduction",type(enchantment)).
printed("Fear of Abduction",type(creature)).
printed("Fear of Abduction",subtype(creature,"Nightmare")).
printed("Fear of Abduction",color(w)).
printed("Fear of Abduction",keyword("flying")).
printed("Fear of Abduction",ability(("Fear of Abduction",1))).
ability(("Fear of Abduction",1),static).
on_casting(("Fear of Abduction",1)).
cost(("Fear of Abduction",1),give(exile,1,filter(battlefield(you),type(creature)))).
printed("Fear of Abduction",ability(("Fear of Abduction",2))).
ability(("Fear of Abduction",2),triggered).
targeted(("Fear of Abduction",2)).
triggers(("Fear of Abduction",2),enters(filter(self,anything))).
target(("Fear of Abduction",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Fear of Abduction",2),1,slot(1),move(exile)).
printed("Fear of Abduction",ability(("Fear of Abduction",3))).
ability(("Fear of Abduction",3),triggered).
triggers(("Fear of Abduction",3),leaves(filter(self,anything))).
instruction(("Fear of Abduction",3),1,game,might(cards)).

card("Fear of Being Hunted").
legal("Fear of Being Hunted").
printed_size("Fear of Being Hunted",4,2).
mana_value("Fear of Being Hunted",3).
cost_symbol("Fear of Being Hunted",1,r).
cost_symbol("Fear of Being Hunted",2,r).
identity("Fear of Being Hunted",r).
printed("Fear of Being Hunted",type(enchantment)).
printed("Fear of Being Hunted",type(creature)).
printed("Fear of Being Hunted",subtype(creature,"Nightmare")).
printed("Fear of Being Hunted",color(r)).
printed("Fear of Being Hunted",keyword("haste")).
printed("Fear of Being Hunted",ability(("Fear of Being Hunted",1))).
ability(("Fear of Being Hunted",1),static).

card("Fear of Burning Alive").
legal("Fear of Burning Alive").
printed_size("Fear of Burning Alive",4,4).
mana_value("Fear of Burning Alive",6).
cost_symbol("Fear of Burning Alive",1,r).
cost_symbol("Fear of Burning Alive",2,r).
identity("Fear of Burning Alive",r).
printed("Fear of Burning Alive",type(enchantment)).
printed("Fear of Burning Alive",type(creature)).
printed("Fear of Burning Alive",subtype(creature,"Nightmare")).
printed("Fear of Burning Alive",color(r)).
printed("Fear of Burning Alive",ability(("Fear of Burning Alive",1))).
ability(("Fear of Burning Alive",1),triggered).
triggers(("Fear of Burning Alive",1),enters(filter(self,anything))).
instruction(("Fear of Burning Alive",1),1,players(opponents),damage(4)).
printed("Fear of Burning Alive",ability(("Fear of Burning Alive",2))).
ability(("Fear of Burning Alive",2),triggered).
targeted(("Fear of Burning Alive",2)).

card("Fear of Change").
printed_size("Fear of Change",2,3).
mana_value("Fear of Change",2).
cost_symbol("Fear of Change",1,g).
cost_symbol("Fear of Change",2,u).
identity("Fear of Change",u).
identity("Fear of Change",g).
printed("Fear of Change",type(enchantment)).
printed("Fear of Change",type(creature)).
printed("Fear of Change",subtype(creature,"Nightmare")).
printed("Fear of Change",color(u)).
printed("Fear of Change",color(g)).
printed("Fear of Change",ability(("Fear of Change",1))).
ability(("Fear of Change",1),triggered).
triggers(("Fear of Change",1),enters(filter(self,anything))).
triggers(("Fear of Change",1),dies(filter(self,anything))).
instruction(("Fear of Change",1),1,future,might(anything)).

card("Fear of Death").
legal("Fear of Death").
mana_value("Fear of Death",2).
cost_symbol("Fear of Death",1,u).
identity("Fear of Death",u).
printed("Fear of Death",type(enchantment)).
printed("Fear of Death",subtype(enchantment,"Aura")).
printed("Fear of Death",color(u)).
printed("Fear of Death",keyword("enchant")).
printed("Fear of Death",ability(("Fear of Death",1))).
ability(("Fear of Death",1),static).
enchants(("Fear of Death",1)).
target(("Fear of Death",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Fear of Death",ability(("Fear of Death",2))).
ability(("Fear of Death",2),triggered).
triggers(("Fear of Death",2),enters(filter(self,anything))).
instruction(("Fear of Death",2),1,game,might(cards)).
printed("Fear of Death",ability(("Fear of Death",3))).
ability(("Fear of Death",3),static).
continuous(("Fear of Death",3),1,filter(attached,anything),always).
change(("Fear of Death",3),1,boost(product(-1,count(filter(graveyard(you),anything))),0)).
governs(("Fear of Death",3),unread(shrinking),filter(attached,anything),always).

card("Fear of Exposure").
legal("Fear of Exposure").
printed_size("Fear of Exposure",5,4).
mana_value("Fear of Exposure",3).
cost_symbol("Fear of Exposure",1,g).
identity("Fear of Exposure",g).
printed("Fear of Exposure",type(enchantment)).
printed("Fear of Exposure",type(creature)).
printed("Fear of Exposure",subtype(creature,"Nightmare")).
printed("Fear of Exposure",color(g)).
printed("Fear of Exposure",keyword("trample")).
printed("Fear of Exposure",ability(("Fear of Exposure",1))).
ability(("Fear of Exposure",1),static).
on_casting(("Fear of Exposure",1)).
cost(("Fear of Exposure",1),give(tap,2,filter(battlefield(you),either(type(creature),type(land))))).

card("Fear of Failed Tests").
legal("Fear of Failed Tests").
printed_size("Fear of Failed Tests",2,7).
mana_value("Fear of Failed Tests",5).
cost_symbol("Fear of Failed Tests",1,u).
identity("Fear of Failed Tests",u).
printed("Fear of Failed Tests",type(enchantment)).
printed("Fear of Failed Tests",type(creature)).
printed("Fear of Failed Tests",subtype(creature,"Nightmare")).
printed("Fear of Failed Tests",color(u)).
printed("Fear of Failed Tests",ability(("Fear of Failed Tests",1))).
ability(("Fear of Failed Tests",1),triggered).

card("Fear of Falling").
legal("Fear of Falling").
printed_size("Fear of Falling",4,4).
mana_value("Fear of Falling",5).
cost_symbol("Fear of Falling",1,u).
cost_symbol("Fear of Falling",2,u).
identity("Fear of Falling",u).
printed("Fear of Falling",type(enchantment)).
printed("Fear of Falling",type(creature)).
printed("Fear of Falling",subtype(creature,"Nightmare")).
printed("Fear of Falling",color(u)).
printed("Fear of Falling",keyword("flying")).
printed("Fear of Falling",ability(("Fear of Falling",1))).
ability(("Fear of Falling",1),triggered).
targeted(("Fear of Falling",1)).
lasting(("Fear of Falling",1)).
continuous(("Fear of Falling",1),1,filter(target,anything),always).
change(("Fear of Falling",1),1,boost(-2,0)).
change(("Fear of Falling",1),1,remove(keyword("flying"))).

card("Fear of Fear Itself").
printed_size("Fear of Fear Itself",4,4).
mana_value("Fear of Fear Itself",4).
cost_symbol("Fear of Fear Itself",1,b).
cost_symbol("Fear of Fear Itself",2,b).
identity("Fear of Fear Itself",b).
printed("Fear of Fear Itself",type(enchantment)).
printed("Fear of Fear Itself",type(creature)).
printed("Fear of Fear Itself",subtype(creature,"Nightmare")).
printed("Fear of Fear Itself",color(b)).
printed("Fear of Fear Itself",ability(("Fear of Fear Itself",1))).
ability(("Fear of Fear Itself",1),activated).
targeted(("Fear of Fear Itself",1)).
lasting(("Fear of Fear Itself",1)).
continuous(("Fear of Fear Itself",1),1,filter(target,anything),always).
change(("Fear of Fear Itself",1),1,add(keyword("fear"))).
target(("Fear of Fear Itself",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fear of Fear Itself",1),1,slot(1),grant("fear")).

card("Fear of Forgetting Names").
printed_size("Fear of Forgetting Names",3,4).
mana_value("Fear of Forgetting Names",4).
cost_symbol("Fear of Forgetting Names",1,u).
identity("Fear of Forgetting Names",u).
printed("Fear of Forgetting Names",type(enchantment)).
printed("Fear of Forgetting Names",type(creature)).
printed("Fear of Forgetting Names",subtype(creature,"Nightmare")).
printed("Fear of Forgetting Names",color(u)).
printed("Fear of Forgetting Names",ability(("Fear of Forgetting Names",1))).
ability(("Fear of Forgetting Names",1),triggered).
targeted(("Fear of Forgetting Names",1)).
triggers(("Fear of Forgetting Names",1),enters(filter(self,anything))).
target(("Fear of Forgetting Names",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fear of Forgetting Names",1),1,slot(1),begin(game)).
instruction(("Fear of Forgetting Names",1),1,slot(1),otherwise(traits)).
instruction(("Fear of Forgetting Names",1),1,self,otherwise(traits)).
printed("Fear of Forgetting Names",ability(("Fear of Forgetting Names",2))).
ability(("Fear of Forgetting Names",2),static).
continuous(("Fear of Forgetting Names",2),1,filter(battlefield(you),type(creature)),always).
change(("Fear of Forgetting Names",2),1,add(keyword("protection from creatures with no names"))).
shield(keyword("protection from creatures with no names"),protection,unknown).

card("Fear of Going 0-2 Drop").
printed_size("Fear of Going 0-2 Drop",0,2).
mana_value("Fear of Going 0-2 Drop",2).
cost_symbol("Fear of Going 0-2 Drop",1,r).
identity("Fear of Going 0-2 Drop",r).
printed("Fear of Going 0-2 Drop",type(enchantment)).
printed("Fear of Going 0-2 Drop",type(creature)).
printed("Fear of Going 0-2 Drop",subtype(creature,"Nightmare")).
printed("Fear of Going 0-2 Drop",color(r)).
printed("Fear of Going 0-2 Drop",ability(("Fear of Going 0-2 Drop",1))).
ability(("Fear of Going 0-2 Drop",1),triggered).
triggers(("Fear of Going 0-2 Drop",1),cast(you,filter(self,non(type(creature))))).
instruction(("Fear of Going 0-2 Drop",1),1,players(opponents),damage(1)).
printed("Fear of Going 0-2 Drop",ability(("Fear of Going 0-2 Drop",2))).
ability(("Fear of Going 0-2 Drop",2),static).
unmodelled(("Fear of Going 0-2 Drop",2),size,filter(self,anything)).

card("Fear of Immobility").
legal("Fear of Immobility").
printed_size("Fear of Immobility",4,4).
mana_value("Fear of Immobility",5).
cost_symbol("Fear of Immobility",1,w).
identity("Fear of Immobility",w).
printed("Fear of Immobility",type(enchantment)).
printed("Fear of Immobility",type(creature)).
printed("Fear of Immobility",subtype(creature,"Nightmare")).
printed("Fear of Immobility",color(w)).
printed("Fear of Immobility",ability(("Fear of Immobility",1))).
ability(("Fear of Immobility",1),triggered).
targeted(("Fear of Immobility",1)).
triggers(("Fear of Immobility",1),enters(filter(self,anything))).
target(("Fear of Immobility",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fear of Immobility",1),1,slot(1),tap).
instruction(("Fear of Immobility",1),2,self,might(untapping)).
instruction(("Fear of Immobility",1),2,slot(1),might(untapping)).
instruction(("Fear of Immobility",1),2,self,might(counters)).
instruction(("Fear of Immobility",1),2,slot(1),might(counters)).

card("Fear of Impostors").
legal("Fear of Impostors").
printed_size("Fear of Impostors",3,2).
mana_value("Fear of Impostors",3).
cost_symbol("Fear of Impostors",1,u).
cost_symbol("Fear of Impostors",2,u).
identity("Fear of Impostors",u).
printed("Fear of Impostors",type(enchantment)).
printed("Fear of Impostors",type(creature)).
printed("Fear of Impostors",subtype(creature,"Nightmare")).
printed("Fear of Impostors",color(u)).
printed("Fear of Impostors",keyword("flash")).
printed("Fear of Impostors",ability(("Fear of Impostors",1))).
ability(("Fear of Impostors",1),triggered).
targeted(("Fear of Impostors",1)).
triggers(("Fear of Impostors",1),enters(filter(self,anything))).
target(("Fear of Impostors",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Fear of Impostors",1),1,slot(1),cancel).
instruction(("Fear of Impostors",1),2,game,might(newcomers)).
instruction(("Fear of Impostors",1),2,game,might(cards)).

card("Fear of Infinity").
legal("Fear of Infinity").
printed_size("Fear of Infinity",2,2).
mana_value("Fear of Infinity",3).
cost_symbol("Fear of Infinity",1,u).
cost_symbol("Fear of Infinity",2,b).
identity("Fear of Infinity",u).
identity("Fear of Infinity",b).
printed("Fear of Infinity",type(enchantment)).
printed("Fear of Infinity",type(creature)).
printed("Fear of Infinity",subtype(creature,"Nightmare")).
printed("Fear of Infinity",color(u)).
printed("Fear of Infinity",color(b)).
printed("Fear of Infinity",keyword("flying")).
printed("Fear of Infinity",keyword("lifelink")).
printed("Fear of Infinity",ability(("Fear of Infinity",1))).
ability(("Fear of Infinity",1),static).
printed("Fear of Infinity",ability(("Fear of Infinity",2))).
ability(("Fear of Infinity",2),triggered).
triggers(("Fear of Infinity",2),enters(filter(battlefield(you),type(enchantment)))).
works_elsewhere(("Fear of Infinity",2)).
instruction(("Fear of Infinity",2),1,self,might(presence)).
instruction(("Fear of Infinity",2),1,game,might(cards)).

card("Fear of Isolation").
legal("Fear of Isolation").
printed_size("Fear of Isolation",2,3).
mana_value("Fear of Isolation",2).
cost_symbol("Fear of Isolation",1,u).
identity("Fear of Isolation",u).
printed("Fear of Isolation",type(enchantment)).
printed("Fear of Isolation",type(creature)).
printed("Fear of Isolation",subtype(creature,"Nightmare")).
printed("Fear of Isolation",color(u)).
printed("Fear of Isolation",keyword("flying")).
printed("Fear of Isolation",ability(("Fear of Isolation",1))).
ability(("Fear of Isolation",1),static).
on_casting(("Fear of Isolation",1)).
cost(("Fear of Isolation",1),give(bounce,1,filter(battlefield(you),anything))).

card("Fear of Lost Teeth").
legal("Fear of Lost Teeth").
printed_size("Fear of Lost Teeth",1,1).
mana_value("Fear of Lost Teeth",1).
cost_symbol("Fear of Lost Teeth",1,b).
identity("Fear of Lost Teeth",b).
printed("Fear of Lost Teeth",type(enchantment)).
printed("Fear of Lost Teeth",type(creature)).
printed("Fear of Lost Teeth",subtype(creature,"Nightmare")).
printed("Fear of Lost Teeth",color(b)).
printed("Fear of Lost Teeth",ability(("Fear of Lost Teeth",1))).
ability(("Fear of Lost Teeth",1),triggered).
targeted(("Fear of Lost Teeth",1)).
triggers(("Fear of Lost Teeth",1),dies(filter(self,anything))).
target(("Fear of Lost Teeth",1),1,1,1,any).
instruction(("Fear of Lost Teeth",1),1,slot(1),damage(1)).
instruction(("Fear of Lost Teeth",1),2,players(you),gain_life(1)).

card("Fear of Missing Out").
legal("Fear of Missing Out").
printed_size("Fear of Missing Out",2,3).
mana_value("Fear of Missing Out",2).
cost_symbol("Fear of Missing Out",1,r).
identity("Fear of Missing Out",r).
printed("Fear of Missing Out",type(enchantment)).
printed("Fear of Missing Out",type(creature)).
printed("Fear of Missing Out",subtype(creature,"Nightmare")).
printed("Fear of Missing Out",color(r)).
printed("Fear of Missing Out",ability(("Fear of Missing Out",1))).
ability(("Fear of Missing Out",1),triggered).
triggers(("Fear of Missing Out",1),enters(filter(self,anything))).
instruction(("Fear of Missing Out",1),1,game,might(cards)).
instruction(("Fear of Missing Out",1),2,game,draw).
printed("Fear of Missing Out",ability(("Fear of Missing Out",2))).
ability(("Fear of Missing Out",2),triggered).
targeted(("Fear of Missing Out",2)).

card("Fear of Ridicule").
printed_size("Fear of Ridicule",2,3).
mana_value("Fear of Ridicule",3).
cost_symbol("Fear of Ridicule",1,b).
cost_symbol("Fear of Ridicule",2,b).
identity("Fear of Ridicule",b).
printed("Fear of Ridicule",type(enchantment)).
printed("Fear of Ridicule",type(creature)).
printed("Fear of Ridicule",subtype(creature,"Nightmare")).
printed("Fear of Ridicule",color(b)).
printed("Fear of Ridicule",ability(("Fear of Ridicule",1))).
ability(("Fear of Ridicule",1),static).
continuous(("Fear of Ridicule",1),1,filter(battlefield(you),both(type(enchantment),type(creature))),always).
change(("Fear of Ridicule",1),1,add(keyword("menace"))).
printed("Fear of Ridicule",ability(("Fear of Ridicule",2))).
ability(("Fear of Ridicule",2),triggered).

card("Fear of Sleep Paralysis").
legal("Fear of Sleep Paralysis").
printed_size("Fear of Sleep Paralysis",6,6).
mana_value("Fear of Sleep Paralysis",6).
cost_symbol("Fear of Sleep Paralysis",1,u).
identity("Fear of Sleep Paralysis",u).
printed("Fear of Sleep Paralysis",type(enchantment)).
printed("Fear of Sleep Paralysis",type(creature)).
printed("Fear of Sleep Paralysis",subtype(creature,"Nightmare")).
printed("Fear of Sleep Paralysis",color(u)).
printed("Fear of Sleep Paralysis",keyword("flying")).
printed("Fear of Sleep Paralysis",ability(("Fear of Sleep Paralysis",1))).
ability(("Fear of Sleep Paralysis",1),triggered).
targeted(("Fear of Sleep Paralysis",1)).
triggers(("Fear of Sleep Paralysis",1),enters(filter(self,anything))).
triggers(("Fear of Sleep Paralysis",1),enters(filter(except(battlefield(you),self),type(enchantment)))).
target(("Fear of Sleep Paralysis",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fear of Sleep Paralysis",1),1,slot(1),tap).
instruction(("Fear of Sleep Paralysis",1),2,slot(1),put("stun",1)).
printed("Fear of Sleep Paralysis",ability(("Fear of Sleep Paralysis",2))).
ability(("Fear of Sleep Paralysis",2),static).
governs(("Fear of Sleep Paralysis",2),unread(counters),all,always).

card("Fear of Surveillance").
legal("Fear of Surveillance").
printed_size("Fear of Surveillance",2,2).
mana_value("Fear of Surveillance",2).
cost_symbol("Fear of Surveillance",1,w).
identity("Fear of Surveillance",w).
printed("Fear of Surveillance",type(enchantment)).
printed("Fear of Surveillance",type(creature)).
printed("Fear of Surveillance",subtype(creature,"Nightmare")).
printed("Fear of Surveillance",color(w)).
printed("Fear of Surveillance",keyword("vigilance")).
printed("Fear of Surveillance",ability(("Fear of Surveillance",1))).
ability(("Fear of Surveillance",1),triggered).

card("Fear of the Dark").
legal("Fear of the Dark").
printed_size("Fear of the Dark",5,5).
mana_value("Fear of the Dark",5).
cost_symbol("Fear of the Dark",1,b).
identity("Fear of the Dark",b).
printed("Fear of the Dark",type(enchantment)).
printed("Fear of the Dark",type(creature)).
printed("Fear of the Dark",subtype(creature,"Nightmare")).
printed("Fear of the Dark",color(b)).
printed("Fear of the Dark",ability(("Fear of the Dark",1))).
ability(("Fear of the Dark",1),triggered).
lasting(("Fear of the Dark",1)).
on_source(("Fear of the Dark",1)).
continuous(("Fear of the Dark",1),1,filter(target,anything),always).
change(("Fear of the Dark",1),1,add(keyword("menace"))).
change(("Fear of the Dark",1),1,add(keyword("deathtouch"))).

card("Fear of the Unknown").
printed_size("Fear of the Unknown",6,6).
mana_value("Fear of the Unknown",6).
printed("Fear of the Unknown",type(enchantment)).
printed("Fear of the Unknown",type(creature)).
printed("Fear of the Unknown",subtype(creature,"Nightmare")).
printed("Fear of the Unknown",keyword("trample")).
printed("Fear of the Unknown",ability(("Fear of the Unknown",1))).
ability(("Fear of the Unknown",1),triggered).
triggers(("Fear of the Unknown",1),cast_itself).
instruction(("Fear of the Unknown",1),1,self,move(exile)).
instruction(("Fear of the Unknown",1),2,future,might(anything)).

card("Fear of Unsleeved Decks").
printed_size("Fear of Unsleeved Decks",4,4).
mana_value("Fear of Unsleeved Decks",4).
cost_symbol("Fear of Unsleeved Decks",1,g).
identity("Fear of Unsleeved Decks",g).
printed("Fear of Unsleeved Decks",type(enchantment)).
printed("Fear of Unsleeved Decks",type(creature)).
printed("Fear of Unsleeved Decks",subtype(creature,"Nightmare")).
printed("Fear of Unsleeved Decks",color(g)).
printed("Fear of Unsleeved Decks",ability(("Fear of Unsleeved Decks",1))).
ability(("Fear of Unsleeved Decks",1),static).
unmodelled(("Fear of Unsleeved Decks",1),size,filter(self,anything)).
unmodelled(("Fear of Unsleeved Decks",1),keyword("trample"),filter(self,anything)).

card("Fearful Villager").
legal("Fearful Villager").
printed_size("Fearful Villager",2,3).
mana_value("Fearful Villager",3).
cost_symbol("Fearful Villager",1,r).
identity("Fearful Villager",r).
printed("Fearful Villager",type(creature)).
printed("Fearful Villager",subtype(creature,"Human")).
printed("Fearful Villager",subtype(creature,"Werewolf")).
printed("Fearful Villager",color(r)).
printed("Fearful Villager",keyword("menace")).
printed("Fearful Villager",keyword("daybound")).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Fearful Villager","Fearful Villager // Fearsome Werewolf",1).

card("Fearless Fledgling").
legal("Fearless Fledgling").
printed_size("Fearless Fledgling",1,1).
mana_value("Fearless Fledgling",2).
cost_symbol("Fearless Fledgling",1,w).
identity("Fearless Fledgling",w).
printed("Fearless Fledgling",type(creature)).
printed("Fearless Fledgling",subtype(creature,"Griffin")).
printed("Fearless Fledgling",color(w)).
printed("Fearless Fledgling",ability(("Fearless Fledgling",1))).
ability(("Fearless Fledgling",1),triggered).
lasting(("Fearless Fledgling",1)).
continuous(("Fearless Fledgling",1),1,filter(target,anything),always).
change(("Fearless Fledgling",1),1,add(keyword("flying"))).
triggers(("Fearless Fledgling",1),enters(filter(battlefield(you),type(land)))).
instruction(("Fearless Fledgling",1),1,self,put("+1/+1",1)).
instruction(("Fearless Fledgling",1),2,subject,might(brief(traits))).
instruction(("Fearless Fledgling",1),2,self,might(brief(traits))).

card("Fearless Halberdier").
legal("Fearless Halberdier").
printed_size("Fearless Halberdier",3,2).
mana_value("Fearless Halberdier",3).
cost_symbol("Fearless Halberdier",1,r).
identity("Fearless Halberdier",r).
printed("Fearless Halberdier",type(creature)).
printed("Fearless Halberdier",subtype(creature,"Human")).
printed("Fearless Halberdier",subtype(creature,"Warrior")).
printed("Fearless Halberdier",color(r)).

card("Fearless Liberator").
legal("Fearless Liberator").
printed_size("Fearless Liberator",2,1).
mana_value("Fearless Liberator",2).
cost_symbol("Fearless Liberator",1,r).
identity("Fearless Liberator",r).
printed("Fearless Liberator",type(creature)).
printed("Fearless Liberator",subtype(creature,"Dwarf")).
printed("Fearless Liberator",subtype(creature,"Berserker")).
printed("Fearless Liberator",color(r)).
printed("Fearless Liberator",ability(("Fearless Liberator",1))).
ability(("Fearless Liberator",1),activated).
restriction(("Fearless Liberator",1),each_turn(1)).
restriction(("Fearless Liberator",1),only_if(exists(filter(only(self,attacking),anything)))).
instruction(("Fearless Liberator",1),1,game,might(newcomers)).

card("Fearless Pup").
legal("Fearless Pup").
printed_size("Fearless Pup",1,1).
mana_value("Fearless Pup",1).
cost_symbol("Fearless Pup",1,r).
identity("Fearless Pup",r).
printed("Fearless Pup",type(creature)).
printed("Fearless Pup",subtype(creature,"Wolf")).
printed("Fearless Pup",color(r)).
printed("Fearless Pup",keyword("first strike")).
printed("Fearless Pup",ability(("Fearless Pup",1))).
ability(("Fearless Pup",1),activated).
lasting(("Fearless Pup",1)).
on_source(("Fearless Pup",1)).
continuous(("Fearless Pup",1),1,filter(target,anything),always).
change(("Fearless Pup",1),1,boost(2,0)).
restriction(("Fearless Pup",1),each_turn(1)).
restriction(("Fearless Pup",1),only_if(exists(filter(only(self,attacking),anything)))).
instruction(("Fearless Pup",1),1,self,boost(2,0)).

card("Fearless Skald").
legal("Fearless Skald").
printed_size("Fearless Skald",3,2).
mana_value("Fearless Skald",5).
cost_symbol("Fearless Skald",1,r).
identity("Fearless Skald",r).
printed("Fearless Skald",type(creature)).
printed("Fearless Skald",subtype(creature,"Dwarf")).
printed("Fearless Skald",subtype(creature,"Berserker")).
printed("Fearless Skald",color(r)).
printed("Fearless Skald",keyword("backup")).
printed("Fearless Skald",keyword("double strike")).
printed("Fearless Skald",ability(("Fearless Skald",1))).
ability(("Fearless Skald",1),triggered).
targeted(("Fearless Skald",1)).
lasting(("Fearless Skald",1)).
unmodelled(("Fearless Skald",1),abilities,filter(target,anything)).
triggers(("Fearless Skald",1),enters(filter(self,anything))).
target(("Fearless Skald",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fearless Skald",1),1,all,might(counters)).
instruction(("Fearless Skald",1),1,game,might(newcomers)).
instruction(("Fearless Skald",1),1,all,might(traits)).

card("Fearless Swashbuckler").
legal("Fearless Swashbuckler").
printed_size("Fearless Swashbuckler",3,3).
mana_value("Fearless Swashbuckler",3).
cost_symbol("Fearless Swashbuckler",1,u).
cost_symbol("Fearless Swashbuckler",2,r).
identity("Fearless Swashbuckler",u).
identity("Fearless Swashbuckler",r).
printed("Fearless Swashbuckler",type(creature)).
printed("Fearless Swashbuckler",subtype(creature,"Fish")).
printed("Fearless Swashbuckler",subtype(creature,"Pirate")).
printed("Fearless Swashbuckler",color(u)).
printed("Fearless Swashbuckler",color(r)).
printed("Fearless Swashbuckler",keyword("haste")).
printed("Fearless Swashbuckler",ability(("Fearless Swashbuckler",1))).
ability(("Fearless Swashbuckler",1),static).
continuous(("Fearless Swashbuckler",1),1,filter(battlefield(you),subtype(artifact,"Vehicle")),always).
change(("Fearless Swashbuckler",1),1,add(keyword("haste"))).
printed("Fearless Swashbuckler",ability(("Fearless Swashbuckler",2))).
ability(("Fearless Swashbuckler",2),triggered).

card("Fearsome Awakening").
legal("Fearsome Awakening").
mana_value("Fearsome Awakening",5).
cost_symbol("Fearsome Awakening",1,b).
identity("Fearsome Awakening",b).
printed("Fearsome Awakening",type(sorcery)).
printed("Fearsome Awakening",color(b)).
printed("Fearsome Awakening",ability(("Fearsome Awakening",1))).
ability(("Fearsome Awakening",1),spell).
targeted(("Fearsome Awakening",1)).
target(("Fearsome Awakening",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Fearsome Awakening",1),1,future,might(anything)).

card("Fearsome Temper").
legal("Fearsome Temper").
mana_value("Fearsome Temper",3).
cost_symbol("Fearsome Temper",1,r).
identity("Fearsome Temper",r).
printed("Fearsome Temper",type(enchantment)).
printed("Fearsome Temper",subtype(enchantment,"Aura")).
printed("Fearsome Temper",color(r)).
printed("Fearsome Temper",keyword("enchant")).
printed("Fearsome Temper",ability(("Fearsome Temper",1))).
ability(("Fearsome Temper",1),static).
enchants(("Fearsome Temper",1)).
target(("Fearsome Temper",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Fearsome Temper",ability(("Fearsome Temper",2))).
ability(("Fearsome Temper",2),static).
ability(("Fearsome Temper",3),activated).
targeted(("Fearsome Temper",3)).
target(("Fearsome Temper",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
continuous(("Fearsome Temper",2),1,filter(attached,anything),always).
change(("Fearsome Temper",2),1,boost(2,2)).
change(("Fearsome Temper",2),1,add(ability(("Fearsome Temper",3)))).

card("Fearsome Werewolf").
legal("Fearsome Werewolf").
printed_size("Fearsome Werewolf",4,3).
mana_value("Fearsome Werewolf",3).
costless("Fearsome Werewolf").
identity("Fearsome Werewolf",r).
printed("Fearsome Werewolf",type(creature)).
printed("Fearsome Werewolf",subtype(creature,"Werewolf")).
printed("Fearsome Werewolf",color(r)).
printed("Fearsome Werewolf",keyword("menace")).
printed("Fearsome Werewolf",keyword("nightbound")).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Fearsome Werewolf","Fearful Villager // Fearsome Werewolf",2).

card("Fearsome Whelp").
printed_size("Fearsome Whelp",1,1).
mana_value("Fearsome Whelp",2).
cost_symbol("Fearsome Whelp",1,r).
identity("Fearsome Whelp",r).
printed("Fearsome Whelp",type(creature)).
printed("Fearsome Whelp",subtype(creature,"Dragon")).
printed("Fearsome Whelp",color(r)).
printed("Fearsome Whelp",keyword("flying")).
printed("Fearsome Whelp",ability(("Fearsome Whelp",1))).
ability(("Fearsome Whelp",1),triggered).
lasting(("Fearsome Whelp",1)).
unmodelled(("Fearsome Whelp",1),nonmana_abilities,filter(elsewhere(everyone),subtype(creature,"Dragon"))).
may_trigger(("Fearsome Whelp",1),turn_ends(you)).

card("Feast of Blood").
legal("Feast of Blood").
mana_value("Feast of Blood",2).
cost_symbol("Feast of Blood",1,b).
identity("Feast of Blood",b).
printed("Feast of Blood",type(sorcery)).
printed("Feast of Blood",color(b)).
printed("Feast of Blood",ability(("Feast of Blood",1))).
ability(("Feast of Blood",1),spell).
targeted(("Feast of Blood",1)).
on_casting(("Feast of Blood",1)).
restriction(("Feast of Blood",1),only_if(at_least(count(filter(battlefield(you),subtype(creature,"Vampire"))),2))).
target(("Feast of Blood",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Feast of Blood",1),1,slot(1),move(destroy)).
instruction(("Feast of Blood",1),2,players(you),gain_life(4)).

card("Feast of Dreams").
legal("Feast of Dreams").
mana_value("Feast of Dreams",2).
cost_symbol("Feast of Dreams",1,b).
identity("Feast of Dreams",b).
printed("Feast of Dreams",type(instant)).
printed("Feast of Dreams",color(b)).
printed("Feast of Dreams",ability(("Feast of Dreams",1))).
ability(("Feast of Dreams",1),spell).
targeted(("Feast of Dreams",1)).
target(("Feast of Dreams",1),1,1,1,roughly(permanent(filter(battlefield(everyone),either(type(creature),both(type(enchantment),type(creature))))))).
instruction(("Feast of Dreams",1),1,slot(1),move(destroy)).

card("Feast of Flesh").
legal("Feast of Flesh").
mana_value("Feast of Flesh",1).
cost_symbol("Feast of Flesh",1,b).
identity("Feast of Flesh",b).
printed("Feast of Flesh",type(sorcery)).
printed("Feast of Flesh",color(b)).
printed("Feast of Flesh",ability(("Feast of Flesh",1))).
ability(("Feast of Flesh",1),spell).
targeted(("Feast of Flesh",1)).
target(("Feast of Flesh",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Feast of Flesh",1),1,slot(1),might(damage)).
instruction(("Feast of Flesh",1),1,game,might(life)).

card("Feast of Sanity").
legal("Feast of Sanity").
mana_value("Feast of Sanity",4).
cost_symbol("Feast of Sanity",1,b).
identity("Feast of Sanity",b).
printed("Feast of Sanity",type(enchantment)).
printed("Feast of Sanity",color(b)).
printed("Feast of Sanity",ability(("Feast of Sanity",1))).
ability(("Feast of Sanity",1),triggered).
targeted(("Feast of Sanity",1)).
may_trigger(("Feast of Sanity",1),cards).
target(("Feast of Sanity",1),1,1,1,any).
instruction(("Feast of Sanity",1),1,slot(1),damage(1)).
instruction(("Feast of Sanity",1),2,players(you),gain_life(1)).

card("Feast of Succession").
legal("Feast of Succession").
mana_value("Feast of Succession",6).
cost_symbol("Feast of Succession",1,b).
cost_symbol("Feast of Succession",2,b).
identity("Feast of Succession",b).
printed("Feast of Succession",type(sorcery)).
printed("Feast of Succession",color(b)).
printed("Feast of Succession",ability(("Feast of Succession",1))).
ability(("Feast of Succession",1),spell).
lasting(("Feast of Succession",1)).
continuous(("Feast of Succession",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Feast of Succession",1),1,boost(-4,-4)).
instruction(("Feast of Succession",1),1,each(filter(battlefield(everyone),type(creature))),boost(-4,-4)).
instruction(("Feast of Succession",1),2,game,might(life)).

card("Feast of the Unicorn").
legal("Feast of the Unicorn").
mana_value("Feast of the Unicorn",4).
cost_symbol("Feast of the Unicorn",1,b).
identity("Feast of the Unicorn",b).
printed("Feast of the Unicorn",type(enchantment)).
printed("Feast of the Unicorn",subtype(enchantment,"Aura")).
printed("Feast of the Unicorn",color(b)).
printed("Feast of the Unicorn",keyword("enchant")).
printed("Feast of the Unicorn",ability(("Feast of the Unicorn",1))).
ability(("Feast of the Unicorn",1),static).
enchants(("Feast of the Unicorn",1)).
target(("Feast of the Unicorn",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Feast of the Unicorn",ability(("Feast of the Unicorn",2))).
ability(("Feast of the Unicorn",2),static).
continuous(("Feast of the Unicorn",2),1,filter(attached,anything),always).
change(("Feast of the Unicorn",2),1,boost(4,0)).

card("Feast of the Victorious Dead").
legal("Feast of the Victorious Dead").
mana_value("Feast of the Victorious Dead",2).
cost_symbol("Feast of the Victorious Dead",1,w).
cost_symbol("Feast of the Victorious Dead",2,b).
identity("Feast of the Victorious Dead",w).
identity("Feast of the Victorious Dead",b).
printed("Feast of the Victorious Dead",type(enchantment)).
printed("Feast of the Victorious Dead",color(w)).
printed("Feast of the Victorious Dead",color(b)).
printed("Feast of the Victorious Dead",ability(("Feast of the Victorious Dead",1))).
ability(("Feast of the Victorious Dead",1),triggered).
may_trigger(("Feast of the Victorious Dead",1),turn_ends(you)).
triggers_if(("Feast of the Victorious Dead",1),unknown).
instruction(("Feast of the Victorious Dead",1),1,all,might(counters)).
instruction(("Feast of the Victorious Dead",1),1,game,might(life)).

card("Feast of Worms").
legal("Feast of Worms").
mana_value("Feast of Worms",5).
cost_symbol("Feast of Worms",1,g).
cost_symbol("Feast of Worms",2,g).
identity("Feast of Worms",g).
printed("Feast of Worms",type(sorcery)).
printed("Feast of Worms",subtype(instant,"Arcane")).
printed("Feast of Worms",color(g)).
printed("Feast of Worms",ability(("Feast of Worms",1))).
ability(("Feast of Worms",1),spell).
targeted(("Feast of Worms",1)).
target(("Feast of Worms",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Feast of Worms",1),1,slot(1),move(destroy)).
instruction(("Feast of Worms",1),2,all,might(presence)).
instruction(("Feast of Worms",1),2,game,might(cards)).

card("Feast on the Fallen").
legal("Feast on the Fallen").
mana_value("Feast on the Fallen",3).
cost_symbol("Feast on the Fallen",1,b).
identity("Feast on the Fallen",b).
printed("Feast on the Fallen",type(enchantment)).
printed("Feast on the Fallen",color(b)).
printed("Feast on the Fallen",ability(("Feast on the Fallen",1))).
ability(("Feast on the Fallen",1),triggered).
targeted(("Feast on the Fallen",1)).
may_trigger(("Feast on the Fallen",1),turn_begins(everyone)).
triggers_if(("Feast on the Fallen",1),unknown).
target(("Feast on the Fallen",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Feast on the Fallen",1),1,slot(1),put("+1/+1",1)).

card("Feast or Famine").
legal("Feast or Famine").
mana_value("Feast or Famine",4).
cost_symbol("Feast or Famine",1,b).
identity("Feast or Famine",b).
printed("Feast or Famine",type(instant)).
printed("Feast or Famine",color(b)).
printed("Feast or Famine",ability(("Feast or Famine",1))).
ability(("Feast or Famine",1),spell).
targeted(("Feast or Famine",1)).
mode_target(("Feast or Famine",1),1,permanent(filter(battlefield(everyone),both(both(non(type(artifact)),non(color(b))),type(creature))))).
target(("Feast or Famine",1),1,0,1,permanent(filter(battlefield(everyone),both(both(non(type(artifact)),non(color(b))),type(creature))))).
target_limit(("Feast or Famine",1),1,modal).
instruction(("Feast or Famine",1),1,game,might(newcomers)).
instruction(("Feast or Famine",1),1,slot(1),might(presence)).
instruction(("Feast or Famine",1),1,game,might(cards)).

card("Feaster of Fools").
legal("Feaster of Fools").
printed_size("Feaster of Fools",3,3).
mana_value("Feaster of Fools",6).
cost_symbol("Feaster of Fools",1,b).
cost_symbol("Feaster of Fools",2,b).
identity("Feaster of Fools",b).
printed("Feaster of Fools",type(creature)).
printed("Feaster of Fools",subtype(creature,"Demon")).
printed("Feaster of Fools",color(b)).
printed("Feaster of Fools",keyword("convoke")).
printed("Feaster of Fools",keyword("flying")).
printed("Feaster of Fools",keyword("devour")).
on_entering(keyword("devour")).
instruction(keyword("devour"),1,self,might(counters)).
instruction(keyword("devour"),1,all,might(presence)).

card("Feasting Hobbit").
legal("Feasting Hobbit").
printed_size("Feasting Hobbit",2,2).
mana_value("Feasting Hobbit",2).
cost_symbol("Feasting Hobbit",1,g).
identity("Feasting Hobbit",g).
printed("Feasting Hobbit",type(creature)).
printed("Feasting Hobbit",subtype(creature,"Halfling")).
printed("Feasting Hobbit",subtype(creature,"Citizen")).
printed("Feasting Hobbit",color(g)).
printed("Feasting Hobbit",keyword("devour")).
printed("Feasting Hobbit",ability(("Feasting Hobbit",1))).
ability(("Feasting Hobbit",1),static).
on_entering(keyword("devour")).
instruction(keyword("devour"),1,self,might(counters)).
instruction(keyword("devour"),1,all,might(presence)).

card("Feasting Troll King").
legal("Feasting Troll King").
printed_size("Feasting Troll King",7,6).
mana_value("Feasting Troll King",6).
cost_symbol("Feasting Troll King",1,g).
cost_symbol("Feasting Troll King",2,g).
cost_symbol("Feasting Troll King",3,g).
cost_symbol("Feasting Troll King",4,g).
identity("Feasting Troll King",g).
printed("Feasting Troll King",type(creature)).
printed("Feasting Troll King",subtype(creature,"Troll")).
printed("Feasting Troll King",subtype(creature,"Noble")).
printed("Feasting Troll King",color(g)).
printed("Feasting Troll King",keyword("vigilance")).
printed("Feasting Troll King",keyword("trample")).
printed("Feasting Troll King",ability(("Feasting Troll King",1))).
ability(("Feasting Troll King",1),triggered).
triggers(("Feasting Troll King",1),enters(filter(self,anything))).
triggers_if(("Feasting Troll King",1),exists(filter(only(self,mark("cast_from_hand")),anything))).
instruction(("Feasting Troll King",1),1,game,might(newcomers)).
printed("Feasting Troll King",ability(("Feasting Troll King",2))).
ability(("Feasting Troll King",2),activated).
cost(("Feasting Troll King",2),give(sacrifice,3,filter(battlefield(everyone),subtype(artifact,"Food")))).
restriction(("Feasting Troll King",2),elsewhere).
restriction(("Feasting Troll King",2),only_if(your_turn)).

card("Feat of Resistance").
legal("Feat of Resistance").
mana_value("Feat of Resistance",2).
cost_symbol("Feat of Resistance",1,w).
identity("Feat of Resistance",w).
printed("Feat of Resistance",type(instant)).
printed("Feat of Resistance",color(w)).
printed("Feat of Resistance",ability(("Feat of Resistance",1))).
ability(("Feat of Resistance",1),spell).
targeted(("Feat of Resistance",1)).
lasting(("Feat of Resistance",1)).
continuous(("Feat of Resistance",1),1,filter(target,anything),always).
change(("Feat of Resistance",1),1,add(keyword("protection from the color of your choice"))).
target(("Feat of Resistance",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Feat of Resistance",1),1,slot(1),put("+1/+1",1)).
instruction(("Feat of Resistance",1),2,slot(1),might(brief(traits))).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Feather").
token_card("Feather").
printed("Feather",type(artifact)).
printed("Feather",color(r)).
printed("Feather",ability(("Feather",1))).
ability(("Feather",1),activated).
targeted(("Feather",1)).
cost(("Feather",1),give(sacrifice,1,filter(self,anything))).
target(("Feather",1),1,1,1,card(filter(graveyard(you),subtype(creature,"Phoenix")))).
instruction(("Feather",1),1,future,might(anything)).

card("Feather of Flight").
legal("Feather of Flight").
mana_value("Feather of Flight",2).
cost_symbol("Feather of Flight",1,w).
identity("Feather of Flight",w).
printed("Feather of Flight",type(enchantment)).
printed("Feather of Flight",subtype(enchantment,"Aura")).
printed("Feather of Flight",color(w)).
printed("Feather of Flight",keyword("flash")).
printed("Feather of Flight",keyword("enchant")).
printed("Feather of Flight",ability(("Feather of Flight",1))).
ability(("Feather of Flight",1),static).
enchants(("Feather of Flight",1)).
target(("Feather of Flight",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Feather of Flight",ability(("Feather of Flight",2))).
ability(("Feather of Flight",2),triggered).
triggers(("Feather of Flight",2),enters(filter(self,anything))).
instruction(("Feather of Flight",2),1,game,draw).
printed("Feather of Flight",ability(("Feather of Flight",3))).
ability(("Feather of Flight",3),static).
continuous(("Feather of Flight",3),1,filter(attached,anything),always).
change(("Feather of Flight",3),1,boost(1,0)).
change(("Feather of Flight",3),1,add(keyword("flying"))).

card("Feather, Radiant Arbiter").
legal("Feather, Radiant Arbiter").
printed_size("Feather, Radiant Arbiter",4,3).
mana_value("Feather, Radiant Arbiter",3).
cost_symbol("Feather, Radiant Arbiter",1,r).
cost_symbol("Feather, Radiant Arbiter",2,w).
cost_symbol("Feather, Radiant Arbiter",3,w).
identity("Feather, Radiant Arbiter",w).
identity("Feather, Radiant Arbiter",r).
printed("Feather, Radiant Arbiter",supertype(legendary)).
printed("Feather, Radiant Arbiter",type(creature)).
printed("Feather, Radiant Arbiter",subtype(creature,"Angel")).
printed("Feather, Radiant Arbiter",color(w)).
printed("Feather, Radiant Arbiter",color(r)).
printed("Feather, Radiant Arbiter",keyword("flying")).
printed("Feather, Radiant Arbiter",keyword("lifelink")).
printed("Feather, Radiant Arbiter",ability(("Feather, Radiant Arbiter",1))).
ability(("Feather, Radiant Arbiter",1),triggered).
targeted(("Feather, Radiant Arbiter",1)).
may_trigger(("Feather, Radiant Arbiter",1),cast(you,filter(self,anything))).
instruction(("Feather, Radiant Arbiter",1),1,future,might(anything)).

card("Feather, the Redeemed").
legal("Feather, the Redeemed").
printed_size("Feather, the Redeemed",3,4).
mana_value("Feather, the Redeemed",3).
cost_symbol("Feather, the Redeemed",1,r).
cost_symbol("Feather, the Redeemed",2,w).
cost_symbol("Feather, the Redeemed",3,w).
identity("Feather, the Redeemed",w).
identity("Feather, the Redeemed",r).
printed("Feather, the Redeemed",supertype(legendary)).
printed("Feather, the Redeemed",type(creature)).
printed("Feather, the Redeemed",subtype(creature,"Angel")).
printed("Feather, the Redeemed",color(w)).
printed("Feather, the Redeemed",color(r)).
printed("Feather, the Redeemed",keyword("flying")).
printed("Feather, the Redeemed",ability(("Feather, the Redeemed",1))).
ability(("Feather, the Redeemed",1),triggered).
may_trigger(("Feather, the Redeemed",1),cast(you,filter(self,anything))).
instruction(("Feather, the Redeemed",1),1,game,might(cards)).
instruction(("Feather, the Redeemed",1),1,future,might(presence)).

card("Featherbrained Filcher").
printed_size("Featherbrained Filcher",0,2).
mana_value("Featherbrained Filcher",1).
cost_symbol("Featherbrained Filcher",1,w).
identity("Featherbrained Filcher",w).
printed("Featherbrained Filcher",type(creature)).
printed("Featherbrained Filcher",subtype(creature,"Bird")).
printed("Featherbrained Filcher",subtype(creature,"Mutant")).
printed("Featherbrained Filcher",color(w)).
printed("Featherbrained Filcher",keyword("flying")).
printed("Featherbrained Filcher",ability(("Featherbrained Filcher",1))).
ability(("Featherbrained Filcher",1),triggered).
triggers(("Featherbrained Filcher",1),leaves(filter(self,anything))).
instruction(("Featherbrained Filcher",1),1,game,might(newcomers)).

card("Fecund Greenshell").
legal("Fecund Greenshell").
printed_size("Fecund Greenshell",4,6).
mana_value("Fecund Greenshell",5).
cost_symbol("Fecund Greenshell",1,g).
cost_symbol("Fecund Greenshell",2,g).
identity("Fecund Greenshell",g).
printed("Fecund Greenshell",type(creature)).
printed("Fecund Greenshell",subtype(creature,"Elemental")).
printed("Fecund Greenshell",subtype(creature,"Turtle")).
printed("Fecund Greenshell",color(g)).
printed("Fecund Greenshell",keyword("reach")).
printed("Fecund Greenshell",ability(("Fecund Greenshell",1))).
ability(("Fecund Greenshell",1),static).
continuous(("Fecund Greenshell",1),1,filter(battlefield(you),type(creature)),at_least(count(filter(battlefield(you),type(land))),10)).
change(("Fecund Greenshell",1),1,boost(2,2)).
printed("Fecund Greenshell",ability(("Fecund Greenshell",2))).
ability(("Fecund Greenshell",2),triggered).
may_trigger(("Fecund Greenshell",2),enters(filter(battlefield(everyone),anything))).
instruction(("Fecund Greenshell",2),1,future,might(anything)).

card("Fecundity").
legal("Fecundity").
mana_value("Fecundity",3).
cost_symbol("Fecundity",1,g).
identity("Fecundity",g).
printed("Fecundity",type(enchantment)).
printed("Fecundity",color(g)).
printed("Fecundity",ability(("Fecundity",1))).
ability(("Fecundity",1),triggered).
triggers(("Fecundity",1),dies(filter(battlefield(everyone),type(creature)))).
instruction(("Fecundity",1),1,game,might(cards)).

card("Feebleness").
legal("Feebleness").
mana_value("Feebleness",2).
cost_symbol("Feebleness",1,b).
identity("Feebleness",b).
printed("Feebleness",type(enchantment)).
printed("Feebleness",subtype(enchantment,"Aura")).
printed("Feebleness",color(b)).
printed("Feebleness",keyword("flash")).
printed("Feebleness",keyword("enchant")).
printed("Feebleness",ability(("Feebleness",1))).
ability(("Feebleness",1),static).
enchants(("Feebleness",1)).
target(("Feebleness",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Feebleness",ability(("Feebleness",2))).
ability(("Feebleness",2),static).
continuous(("Feebleness",2),1,filter(attached,anything),always).
change(("Feebleness",2),1,boost(-2,-1)).
governs(("Feebleness",2),unread(shrinking),filter(attached,anything),always).

card("Feed").
legal("Feed").
mana_value("Feed",4).
cost_symbol("Feed",1,g).
identity("Feed",g).
printed("Feed",type(sorcery)).
printed("Feed",color(g)).
printed("Feed",keyword("aftermath")).
printed("Feed",ability(("Feed",1))).
ability(("Feed",1),spell).
instruction(("Feed",1),1,game,might(cards)).
face_of("Feed","Mouth // Feed",2).

card("Feed the Bog").
mana_value("Feed the Bog",2).
cost_symbol("Feed the Bog",1,b).
identity("Feed the Bog",b).
printed("Feed the Bog",type(sorcery)).
printed("Feed the Bog",color(b)).
printed("Feed the Bog",keyword("replicate")).
printed("Feed the Bog",ability(("Feed the Bog",1))).
ability(("Feed the Bog",1),spell).
targeted(("Feed the Bog",1)).
lasting(("Feed the Bog",1)).
unmodelled(("Feed the Bog",1),size,filter(elsewhere(everyone),type(creature))).
target(("Feed the Bog",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Feed the Bog",1),1,future,might(anything)).

card("Feed the Cauldron").
legal("Feed the Cauldron").
mana_value("Feed the Cauldron",3).
cost_symbol("Feed the Cauldron",1,b).
identity("Feed the Cauldron",b).
printed("Feed the Cauldron",type(instant)).
printed("Feed the Cauldron",color(b)).
printed("Feed the Cauldron",ability(("Feed the Cauldron",1))).
ability(("Feed the Cauldron",1),spell).
targeted(("Feed the Cauldron",1)).
target(("Feed the Cauldron",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Feed the Cauldron",1),1,slot(1),move(destroy)).
instruction(("Feed the Cauldron",1),2,game,might(newcomers)).

card("Feed the Clan").
legal("Feed the Clan").
mana_value("Feed the Clan",2).
cost_symbol("Feed the Clan",1,g).
identity("Feed the Clan",g).
printed("Feed the Clan",type(instant)).
printed("Feed the Clan",color(g)).
printed("Feed the Clan",ability(("Feed the Clan",1))).
ability(("Feed the Clan",1),spell).
instruction(("Feed the Clan",1),1,game,might(life)).

card("Feed the Cycle").
legal("Feed the Cycle").
mana_value("Feed the Cycle",2).
cost_symbol("Feed the Cycle",1,b).
identity("Feed the Cycle",b).
printed("Feed the Cycle",type(instant)).
printed("Feed the Cycle",color(b)).
printed("Feed the Cycle",ability(("Feed the Cycle",1))).
ability(("Feed the Cycle",1),spell).
targeted(("Feed the Cycle",1)).
on_casting(("Feed the Cycle",1)).
cost(("Feed the Cycle",1),unknown).
target(("Feed the Cycle",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Feed the Cycle",1),1,slot(1),move(destroy)).

card("Feed the Flames").
mana_value("Feed the Flames",4).
cost_symbol("Feed the Flames",1,r).
identity("Feed the Flames",r).
printed("Feed the Flames",type(instant)).
printed("Feed the Flames",color(r)).
printed("Feed the Flames",ability(("Feed the Flames",1))).
ability(("Feed the Flames",1),spell).
targeted(("Feed the Flames",1)).
target(("Feed the Flames",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Feed the Flames",1),1,slot(1),might(damage)).
instruction(("Feed the Flames",1),1,game,might(life)).
instruction(("Feed the Flames",1),1,slot(1),might(presence)).
instruction(("Feed the Flames",1),1,self,might(presence)).
instruction(("Feed the Flames",1),1,game,might(cards)).

card("Feed the Infection").
legal("Feed the Infection").
mana_value("Feed the Infection",4).
cost_symbol("Feed the Infection",1,b).
identity("Feed the Infection",b).
printed("Feed the Infection",type(sorcery)).
printed("Feed the Infection",color(b)).
printed("Feed the Infection",ability(("Feed the Infection",1))).
ability(("Feed the Infection",1),spell).
instruction(("Feed the Infection",1),1,game,draw).
instruction(("Feed the Infection",1),2,players(you),lose_life(3)).
instruction(("Feed the Infection",1),3,self,might(traits)).
instruction(("Feed the Infection",1),3,game,might(life)).

card("Feed the Machine").
printed("Feed the Machine",type(scheme)).
printed("Feed the Machine",ability(("Feed the Machine",1))).
ability(("Feed the Machine",1),triggered).
targeted(("Feed the Machine",1)).

card("Feed the Pack").
legal("Feed the Pack").
mana_value("Feed the Pack",6).
cost_symbol("Feed the Pack",1,g).
identity("Feed the Pack",g).
printed("Feed the Pack",type(enchantment)).
printed("Feed the Pack",color(g)).
printed("Feed the Pack",ability(("Feed the Pack",1))).
ability(("Feed the Pack",1),triggered).
may_trigger(("Feed the Pack",1),turn_ends(you)).
instruction(("Feed the Pack",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Feed the Pack",1),1,game,might(cards)).
instruction(("Feed the Pack",1),1,game,might(newcomers)).

card("Feed the Serpent").
legal("Feed the Serpent").
mana_value("Feed the Serpent",4).
cost_symbol("Feed the Serpent",1,b).
cost_symbol("Feed the Serpent",2,b).
identity("Feed the Serpent",b).
printed("Feed the Serpent",type(instant)).
printed("Feed the Serpent",color(b)).
printed("Feed the Serpent",ability(("Feed the Serpent",1))).
ability(("Feed the Serpent",1),spell).
targeted(("Feed the Serpent",1)).
target(("Feed the Serpent",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Feed the Serpent",1),1,slot(1),move(exile)).

card("Feed the Swarm").
legal("Feed the Swarm").
mana_value("Feed the Swarm",2).
cost_symbol("Feed the Swarm",1,b).
identity("Feed the Swarm",b).
printed("Feed the Swarm",type(sorcery)).
printed("Feed the Swarm",color(b)).
printed("Feed the Swarm",ability(("Feed the Swarm",1))).
ability(("Feed the Swarm",1),spell).
targeted(("Feed the Swarm",1)).
target(("Feed the Swarm",1),1,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(enchantment))))).
instruction(("Feed the Swarm",1),1,slot(1),move(destroy)).
instruction(("Feed the Swarm",1),2,game,might(life)).

card("Feedback").
legal("Feedback").
mana_value("Feedback",3).
cost_symbol("Feedback",1,u).
identity("Feedback",u).
printed("Feedback",type(enchantment)).
printed("Feedback",subtype(enchantment,"Aura")).
printed("Feedback",color(u)).
printed("Feedback",keyword("enchant")).
printed("Feedback",ability(("Feedback",1))).
ability(("Feedback",1),static).
enchants(("Feedback",1)).
target(("Feedback",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
printed("Feedback",ability(("Feedback",2))).
ability(("Feedback",2),triggered).
may_trigger(("Feedback",2),turn_begins(everyone)).
instruction(("Feedback",2),1,self,might(damage)).
instruction(("Feedback",2),1,game,might(life)).

card("Feedback Bolt").
legal("Feedback Bolt").
mana_value("Feedback Bolt",5).
cost_symbol("Feedback Bolt",1,r).
identity("Feedback Bolt",r).
printed("Feedback Bolt",type(instant)).
printed("Feedback Bolt",color(r)).
printed("Feedback Bolt",ability(("Feedback Bolt",1))).
ability(("Feedback Bolt",1),spell).
targeted(("Feedback Bolt",1)).
target(("Feedback Bolt",1),1,1,1,player(everyone)).
target(("Feedback Bolt",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Feedback Bolt",1),1,slot(1),might(damage)).
instruction(("Feedback Bolt",1),1,game,might(life)).

card("Feeding Frenzy").
legal("Feeding Frenzy").
mana_value("Feeding Frenzy",3).
cost_symbol("Feeding Frenzy",1,b).
identity("Feeding Frenzy",b).
printed("Feeding Frenzy",type(instant)).
printed("Feeding Frenzy",color(b)).
printed("Feeding Frenzy",ability(("Feeding Frenzy",1))).
ability(("Feeding Frenzy",1),spell).
targeted(("Feeding Frenzy",1)).
lasting(("Feeding Frenzy",1)).
unmodelled(("Feeding Frenzy",1),size,filter(target,anything)).
target(("Feeding Frenzy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Feeding Frenzy",1),1,all,might(brief(size))).
instruction(("Feeding Frenzy",1),1,all,might(presence)).

card("Feeding Grounds").
printed("Feeding Grounds",type(plane)).
printed("Feeding Grounds",subtype(plane,"Muraganda")).
printed("Feeding Grounds",ability(("Feeding Grounds",1))).
ability(("Feeding Grounds",1),static).
printed("Feeding Grounds",ability(("Feeding Grounds",2))).
ability(("Feeding Grounds",2),static).
printed("Feeding Grounds",ability(("Feeding Grounds",3))).
ability(("Feeding Grounds",3),triggered).
targeted(("Feeding Grounds",3)).

card("Feeling of Dread").
legal("Feeling of Dread").
mana_value("Feeling of Dread",2).
cost_symbol("Feeling of Dread",1,w).
identity("Feeling of Dread",w).
identity("Feeling of Dread",u).
printed("Feeling of Dread",type(instant)).
printed("Feeling of Dread",color(w)).
printed("Feeling of Dread",keyword("flashback")).
printed("Feeling of Dread",ability(("Feeling of Dread",1))).
ability(("Feeling of Dread",1),spell).
targeted(("Feeling of Dread",1)).
target(("Feeling of Dread",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Feeling of Dread",1),1,slot(1),tap).

card("Feign Death").
legal("Feign Death").
mana_value("Feign Death",1).
cost_symbol("Feign Death",1,b).
identity("Feign Death",b).
printed("Feign Death",type(instant)).
printed("Feign Death",color(b)).
printed("Feign Death",ability(("Feign Death",1))).
ability(("Feign Death",1),spell).
targeted(("Feign Death",1)).
lasting(("Feign Death",1)).
ability(("Feign Death",2),triggered).
triggers(("Feign Death",2),dies(filter(self,anything))).
instruction(("Feign Death",2),1,future,might(anything)).
continuous(("Feign Death",1),1,filter(target,anything),always).
change(("Feign Death",1),1,add(ability(("Feign Death",2)))).
target(("Feign Death",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Feign Death",1),1,slot(1),begin(turn)).
instruction(("Feign Death",1),1,slot(1),otherwise(brief(traits))).

card("Feint").
legal("Feint").
mana_value("Feint",1).
cost_symbol("Feint",1,r).
identity("Feint",r).
printed("Feint",type(instant)).
printed("Feint",color(r)).
printed("Feint",ability(("Feint",1))).
ability(("Feint",1),spell).
targeted(("Feint",1)).
target(("Feint",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Feint",1),1,all,might(tapped)).
instruction(("Feint",1),1,future,might(shield)).

card("Feisty Spikeling").
printed_size("Feisty Spikeling",2,1).
mana_value("Feisty Spikeling",2).
cost_symbol("Feisty Spikeling",1,r).
cost_symbol("Feisty Spikeling",1,w).
identity("Feisty Spikeling",w).
identity("Feisty Spikeling",r).
printed("Feisty Spikeling",type(creature)).
printed("Feisty Spikeling",subtype(creature,"Shapeshifter")).
printed("Feisty Spikeling",color(w)).
printed("Feisty Spikeling",color(r)).
printed("Feisty Spikeling",keyword("changeling")).
printed("Feisty Spikeling",every(creature)).
printed("Feisty Spikeling",ability(("Feisty Spikeling",1))).
ability(("Feisty Spikeling",1),static).
continuous(("Feisty Spikeling",1),1,filter(self,anything),your_turn).
change(("Feisty Spikeling",1),1,add(keyword("first strike"))).

card("Feisty Stegosaurus").
printed_size("Feisty Stegosaurus",2,1).
mana_value("Feisty Stegosaurus",5).
cost_symbol("Feisty Stegosaurus",1,r).
identity("Feisty Stegosaurus",r).
printed("Feisty Stegosaurus",type(creature)).
printed("Feisty Stegosaurus",subtype(creature,"Dinosaur")).
printed("Feisty Stegosaurus",color(r)).
printed("Feisty Stegosaurus",ability(("Feisty Stegosaurus",1))).
ability(("Feisty Stegosaurus",1),triggered).
targeted(("Feisty Stegosaurus",1)).
triggers(("Feisty Stegosaurus",1),enters(filter(self,anything))).
target(("Feisty Stegosaurus",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Feisty Stegosaurus",1),1,slot(1),might(damage)).
instruction(("Feisty Stegosaurus",1),1,game,might(life)).

card("Feiyi Snake").
legal("Feiyi Snake").
printed_size("Feiyi Snake",2,1).
mana_value("Feiyi Snake",2).
cost_symbol("Feiyi Snake",1,g).
identity("Feiyi Snake",g).
printed("Feiyi Snake",type(creature)).
printed("Feiyi Snake",subtype(creature,"Snake")).
printed("Feiyi Snake",color(g)).
printed("Feiyi Snake",keyword("reach")).

card("Feldon of the Third Path").
legal("Feldon of the Third Path").
printed_size("Feldon of the Third Path",2,3).
mana_value("Feldon of the Third Path",3).
cost_symbol("Feldon of the Third Path",1,r).
cost_symbol("Feldon of the Third Path",2,r).
identity("Feldon of the Third Path",r).
printed("Feldon of the Third Path",supertype(legendary)).
printed("Feldon of the Third Path",type(creature)).
printed("Feldon of the Third Path",subtype(creature,"Human")).
printed("Feldon of the Third Path",subtype(creature,"Artificer")).
printed("Feldon of the Third Path",color(r)).
printed("Feldon of the Third Path",ability(("Feldon of the Third Path",1))).
ability(("Feldon of the Third Path",1),activated).
tap_cost(("Feldon of the Third Path",1)).
targeted(("Feldon of the Third Path",1)).
lasting(("Feldon of the Third Path",1)).
continuous(("Feldon of the Third Path",1),1,filter(target,anything),always).
change(("Feldon of the Third Path",1),1,add(keyword("haste"))).
target(("Feldon of the Third Path",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Feldon of the Third Path",1),1,future,might(anything)).

card("Feldon, Ronom Excavator").
legal("Feldon, Ronom Excavator").
printed_size("Feldon, Ronom Excavator",2,2).
mana_value("Feldon, Ronom Excavator",2).
cost_symbol("Feldon, Ronom Excavator",1,r).
identity("Feldon, Ronom Excavator",r).
printed("Feldon, Ronom Excavator",supertype(legendary)).
printed("Feldon, Ronom Excavator",type(creature)).
printed("Feldon, Ronom Excavator",subtype(creature,"Human")).
printed("Feldon, Ronom Excavator",subtype(creature,"Artificer")).
printed("Feldon, Ronom Excavator",color(r)).
printed("Feldon, Ronom Excavator",keyword("haste")).
printed("Feldon, Ronom Excavator",ability(("Feldon, Ronom Excavator",1))).
ability(("Feldon, Ronom Excavator",1),static).
printed("Feldon, Ronom Excavator",ability(("Feldon, Ronom Excavator",2))).
ability(("Feldon, Ronom Excavator",2),triggered).
may_trigger(("Feldon, Ronom Excavator",2),damage).
instruction(("Feldon, Ronom Excavator",2),1,game,might(cards)).

card("Feldon's Cane").
legal("Feldon's Cane").
mana_value("Feldon's Cane",1).
printed("Feldon's Cane",type(artifact)).
printed("Feldon's Cane",ability(("Feldon's Cane",1))).
ability(("Feldon's Cane",1),activated).
tap_cost(("Feldon's Cane",1)).
cost(("Feldon's Cane",1),give(exile,1,filter(self,anything))).
instruction(("Feldon's Cane",1),1,game,might(cards)).

card("Felhide Brawler").
legal("Felhide Brawler").
printed_size("Felhide Brawler",2,2).
mana_value("Felhide Brawler",2).
cost_symbol("Felhide Brawler",1,b).
identity("Felhide Brawler",b).
printed("Felhide Brawler",type(creature)).
printed("Felhide Brawler",subtype(creature,"Minotaur")).
printed("Felhide Brawler",color(b)).
printed("Felhide Brawler",ability(("Felhide Brawler",1))).
ability(("Felhide Brawler",1),static).

card("Felhide Minotaur").
legal("Felhide Minotaur").
printed_size("Felhide Minotaur",2,3).
mana_value("Felhide Minotaur",3).
cost_symbol("Felhide Minotaur",1,b).
identity("Felhide Minotaur",b).
printed("Felhide Minotaur",type(creature)).
printed("Felhide Minotaur",subtype(creature,"Minotaur")).
printed("Felhide Minotaur",color(b)).

card("Felhide Petrifier").
legal("Felhide Petrifier").
printed_size("Felhide Petrifier",2,3).
mana_value("Felhide Petrifier",3).
cost_symbol("Felhide Petrifier",1,b).
identity("Felhide Petrifier",b).
printed("Felhide Petrifier",type(creature)).
printed("Felhide Petrifier",subtype(creature,"Minotaur")).
printed("Felhide Petrifier",subtype(creature,"Warrior")).
printed("Felhide Petrifier",color(b)).
printed("Felhide Petrifier",keyword("deathtouch")).
printed("Felhide Petrifier",ability(("Felhide Petrifier",1))).
ability(("Felhide Petrifier",1),static).
continuous(("Felhide Petrifier",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Minotaur"),type(creature))),always).
change(("Felhide Petrifier",1),1,add(keyword("deathtouch"))).

card("Felhide Spiritbinder").
legal("Felhide Spiritbinder").
printed_size("Felhide Spiritbinder",3,4).
mana_value("Felhide Spiritbinder",4).
cost_symbol("Felhide Spiritbinder",1,r).
identity("Felhide Spiritbinder",r).
printed("Felhide Spiritbinder",type(creature)).
printed("Felhide Spiritbinder",subtype(creature,"Minotaur")).
printed("Felhide Spiritbinder",subtype(creature,"Shaman")).
printed("Felhide Spiritbinder",color(r)).
printed("Felhide Spiritbinder",ability(("Felhide Spiritbinder",1))).
ability(("Felhide Spiritbinder",1),triggered).
targeted(("Felhide Spiritbinder",1)).
lasting(("Felhide Spiritbinder",1)).
continuous(("Felhide Spiritbinder",1),1,filter(target,anything),always).
change(("Felhide Spiritbinder",1),1,add(keyword("haste"))).
triggers(("Felhide Spiritbinder",1),untaps(filter(self,anything))).
target(("Felhide Spiritbinder",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Felhide Spiritbinder",1),1,not_source).
instruction(("Felhide Spiritbinder",1),1,future,might(anything)).

card("Felidar Cub").
legal("Felidar Cub").
printed_size("Felidar Cub",2,2).
mana_value("Felidar Cub",2).
cost_symbol("Felidar Cub",1,w).
identity("Felidar Cub",w).
printed("Felidar Cub",type(creature)).
printed("Felidar Cub",subtype(creature,"Cat")).
printed("Felidar Cub",subtype(creature,"Beast")).
printed("Felidar Cub",color(w)).
printed("Felidar Cub",ability(("Felidar Cub",1))).
ability(("Felidar Cub",1),activated).
targeted(("Felidar Cub",1)).
cost(("Felidar Cub",1),give(sacrifice,1,filter(self,anything))).
target(("Felidar Cub",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Felidar Cub",1),1,slot(1),move(destroy)).

card("Felidar Guardian").
legal("Felidar Guardian").
printed_size("Felidar Guardian",1,4).
mana_value("Felidar Guardian",4).
cost_symbol("Felidar Guardian",1,w).
identity("Felidar Guardian",w).
printed("Felidar Guardian",type(creature)).
printed("Felidar Guardian",subtype(creature,"Cat")).
printed("Felidar Guardian",subtype(creature,"Beast")).
printed("Felidar Guardian",color(w)).
printed("Felidar Guardian",ability(("Felidar Guardian",1))).
ability(("Felidar Guardian",1),triggered).
targeted(("Felidar Guardian",1)).
triggers(("Felidar Guardian",1),enters(filter(self,anything))).
target(("Felidar Guardian",1),1,1,1,permanent(filter(battlefield(you),anything))).
target_limit(("Felidar Guardian",1),1,not_source).
instruction(("Felidar Guardian",1),1,future,might(anything)).

card("Felidar Retreat").
legal("Felidar Retreat").
mana_value("Felidar Retreat",4).
cost_symbol("Felidar Retreat",1,w).
identity("Felidar Retreat",w).
printed("Felidar Retreat",type(enchantment)).
printed("Felidar Retreat",color(w)).
printed("Felidar Retreat",ability(("Felidar Retreat",1))).
ability(("Felidar Retreat",1),triggered).
lasting(("Felidar Retreat",1)).
continuous(("Felidar Retreat",1),1,filter(target,anything),always).
change(("Felidar Retreat",1),1,add(keyword("vigilance"))).
triggers(("Felidar Retreat",1),enters(filter(battlefield(you),type(land)))).
instruction(("Felidar Retreat",1),1,game,might(newcomers)).
instruction(("Felidar Retreat",1),1,all,might(counters)).
instruction(("Felidar Retreat",1),1,subject,might(brief(traits))).
instruction(("Felidar Retreat",1),1,all,might(brief(traits))).

card("Felidar Savior").
legal("Felidar Savior").
printed_size("Felidar Savior",2,3).
mana_value("Felidar Savior",4).
cost_symbol("Felidar Savior",1,w).
identity("Felidar Savior",w).
printed("Felidar Savior",type(creature)).
printed("Felidar Savior",subtype(creature,"Cat")).
printed("Felidar Savior",subtype(creature,"Beast")).
printed("Felidar Savior",color(w)).
printed("Felidar Savior",keyword("lifelink")).
printed("Felidar Savior",ability(("Felidar Savior",1))).
ability(("Felidar Savior",1),triggered).
targeted(("Felidar Savior",1)).
triggers(("Felidar Savior",1),enters(filter(self,anything))).
target(("Felidar Savior",1),1,0,2,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Felidar Savior",1),1,not_source).
instruction(("Felidar Savior",1),1,slot(1),put("+1/+1",1)).

card("Felidar Sovereign").
legal("Felidar Sovereign").
printed_size("Felidar Sovereign",4,6).
mana_value("Felidar Sovereign",6).
cost_symbol("Felidar Sovereign",1,w).
cost_symbol("Felidar Sovereign",2,w).
identity("Felidar Sovereign",w).
printed("Felidar Sovereign",type(creature)).
printed("Felidar Sovereign",subtype(creature,"Cat")).
printed("Felidar Sovereign",subtype(creature,"Beast")).
printed("Felidar Sovereign",color(w)).
printed("Felidar Sovereign",keyword("vigilance")).
printed("Felidar Sovereign",keyword("lifelink")).
printed("Felidar Sovereign",ability(("Felidar Sovereign",1))).
ability(("Felidar Sovereign",1),triggered).
may_trigger(("Felidar Sovereign",1),turn_begins(you)).
triggers_if(("Felidar Sovereign",1),at_least(stat(you,"life"),40)).
instruction(("Felidar Sovereign",1),1,game,might(rules)).

card("Felidar Umbra").
legal("Felidar Umbra").
mana_value("Felidar Umbra",2).
cost_symbol("Felidar Umbra",1,w).
identity("Felidar Umbra",w).
printed("Felidar Umbra",type(enchantment)).
printed("Felidar Umbra",subtype(enchantment,"Aura")).
printed("Felidar Umbra",color(w)).
printed("Felidar Umbra",keyword("enchant")).
printed("Felidar Umbra",keyword("umbra armor")).
printed("Felidar Umbra",ability(("Felidar Umbra",1))).
ability(("Felidar Umbra",1),static).
enchants(("Felidar Umbra",1)).
target(("Felidar Umbra",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Felidar Umbra",ability(("Felidar Umbra",2))).
ability(("Felidar Umbra",2),static).
continuous(("Felidar Umbra",2),1,filter(attached,anything),always).
change(("Felidar Umbra",2),1,add(keyword("lifelink"))).
printed("Felidar Umbra",ability(("Felidar Umbra",3))).
ability(("Felidar Umbra",3),activated).
targeted(("Felidar Umbra",3)).
target(("Felidar Umbra",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Felidar Umbra",3),1,slot(1),attach).
governs(keyword("umbra armor"),unread(destroying),filter(attached,anything),always).

card("Feline Sovereign").
legal("Feline Sovereign").
printed_size("Feline Sovereign",2,3).
mana_value("Feline Sovereign",3).
cost_symbol("Feline Sovereign",1,g).
identity("Feline Sovereign",g).
printed("Feline Sovereign",type(creature)).
printed("Feline Sovereign",subtype(creature,"Cat")).
printed("Feline Sovereign",color(g)).
printed("Feline Sovereign",ability(("Feline Sovereign",1))).
ability(("Feline Sovereign",1),static).
continuous(("Feline Sovereign",1),1,filter(except(battlefield(you),self),subtype(creature,"Cat")),always).
change(("Feline Sovereign",1),1,boost(1,1)).
change(("Feline Sovereign",1),1,add(keyword("protection from dogs"))).
printed("Feline Sovereign",ability(("Feline Sovereign",2))).
ability(("Feline Sovereign",2),triggered).
targeted(("Feline Sovereign",2)).
shield(keyword("protection from dogs"),protection,filter(self,subtype(creature,"Dog"))).

card("Felisa, Fang of Silverquill").
legal("Felisa, Fang of Silverquill").
printed_size("Felisa, Fang of Silverquill",3,2).
mana_value("Felisa, Fang of Silverquill",4).
cost_symbol("Felisa, Fang of Silverquill",1,w).
cost_symbol("Felisa, Fang of Silverquill",2,b).
identity("Felisa, Fang of Silverquill",w).
identity("Felisa, Fang of Silverquill",b).
printed("Felisa, Fang of Silverquill",supertype(legendary)).
printed("Felisa, Fang of Silverquill",type(creature)).
printed("Felisa, Fang of Silverquill",subtype(creature,"Vampire")).
printed("Felisa, Fang of Silverquill",subtype(creature,"Wizard")).
printed("Felisa, Fang of Silverquill",color(w)).
printed("Felisa, Fang of Silverquill",color(b)).
printed("Felisa, Fang of Silverquill",keyword("flying")).
printed("Felisa, Fang of Silverquill",keyword("mentor")).
printed("Felisa, Fang of Silverquill",ability(("Felisa, Fang of Silverquill",1))).
ability(("Felisa, Fang of Silverquill",1),triggered).
triggers(("Felisa, Fang of Silverquill",1),dies(filter(except(battlefield(you),token),type(creature)))).
triggers_if(("Felisa, Fang of Silverquill",1),unknown).
instruction(("Felisa, Fang of Silverquill",1),1,game,might(newcomers)).

card("Felix Five-Boots").
legal("Felix Five-Boots").
printed_size("Felix Five-Boots",5,4).
mana_value("Felix Five-Boots",5).
cost_symbol("Felix Five-Boots",1,b).
cost_symbol("Felix Five-Boots",2,g).
cost_symbol("Felix Five-Boots",3,u).
identity("Felix Five-Boots",u).
identity("Felix Five-Boots",b).
identity("Felix Five-Boots",g).
printed("Felix Five-Boots",supertype(legendary)).
printed("Felix Five-Boots",type(creature)).
printed("Felix Five-Boots",subtype(creature,"Ooze")).
printed("Felix Five-Boots",subtype(creature,"Rogue")).
printed("Felix Five-Boots",color(u)).
printed("Felix Five-Boots",color(b)).
printed("Felix Five-Boots",color(g)).
printed("Felix Five-Boots",keyword("menace")).
printed("Felix Five-Boots",keyword("ward")).
printed("Felix Five-Boots",ability(("Felix Five-Boots",1))).
ability(("Felix Five-Boots",1),static).
governs(("Felix Five-Boots",1),unread(triggering),all,always).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Fell").
legal("Fell").
mana_value("Fell",2).
cost_symbol("Fell",1,b).
identity("Fell",b).
printed("Fell",type(sorcery)).
printed("Fell",color(b)).
printed("Fell",ability(("Fell",1))).
ability(("Fell",1),spell).
targeted(("Fell",1)).
target(("Fell",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fell",1),1,slot(1),move(destroy)).

card("Fell Beast of Mordor").
legal("Fell Beast of Mordor").
printed_size("Fell Beast of Mordor",3,3).
mana_value("Fell Beast of Mordor",4).
cost_symbol("Fell Beast of Mordor",1,b).
cost_symbol("Fell Beast of Mordor",2,b).
identity("Fell Beast of Mordor",b).
printed("Fell Beast of Mordor",type(creature)).
printed("Fell Beast of Mordor",subtype(creature,"Drake")).
printed("Fell Beast of Mordor",subtype(creature,"Beast")).
printed("Fell Beast of Mordor",color(b)).
printed("Fell Beast of Mordor",keyword("flying")).
printed("Fell Beast of Mordor",keyword("devour")).
printed("Fell Beast of Mordor",ability(("Fell Beast of Mordor",1))).
ability(("Fell Beast of Mordor",1),triggered).
targeted(("Fell Beast of Mordor",1)).
triggers(("Fell Beast of Mordor",1),enters(filter(self,anything))).
target(("Fell Beast of Mordor",1),1,1,1,player(opponents)).
instruction(("Fell Beast of Mordor",1),1,game,might(life)).
on_entering(keyword("devour")).
instruction(keyword("devour"),1,self,might(counters)).
instruction(keyword("devour"),1,all,might(presence)).

card("Fell Beast's Shriek").
legal("Fell Beast's Shriek").
mana_value("Fell Beast's Shriek",2).
cost_symbol("Fell Beast's Shriek",1,u).
cost_symbol("Fell Beast's Shriek",2,r).
identity("Fell Beast's Shriek",u).
identity("Fell Beast's Shriek",r).
printed("Fell Beast's Shriek",type(sorcery)).
printed("Fell Beast's Shriek",color(u)).
printed("Fell Beast's Shriek",color(r)).
printed("Fell Beast's Shriek",keyword("splice")).
printed("Fell Beast's Shriek",ability(("Fell Beast's Shriek",1))).
ability(("Fell Beast's Shriek",1),spell).
instruction(("Fell Beast's Shriek",1),1,all,might(tapped)).

card("Fell Flagship").
legal("Fell Flagship").
printed_size("Fell Flagship",3,3).
mana_value("Fell Flagship",3).
printed("Fell Flagship",type(artifact)).
printed("Fell Flagship",subtype(artifact,"Vehicle")).
printed("Fell Flagship",keyword("crew")).
printed("Fell Flagship",ability(("Fell Flagship",1))).
ability(("Fell Flagship",1),static).
continuous(("Fell Flagship",1),1,filter(battlefield(you),subtype(creature,"Pirate")),always).
change(("Fell Flagship",1),1,boost(1,0)).
printed("Fell Flagship",ability(("Fell Flagship",2))).
ability(("Fell Flagship",2),triggered).
printed("Fell Flagship",ability(("Fell Flagship",3))).
ability(("Fell Flagship",3),activated).
lasting(("Fell Flagship",3)).
on_source(("Fell Flagship",3)).
continuous(("Fell Flagship",3),1,filter(target,anything),always).
change(("Fell Flagship",3),1,add(type(artifact))).
change(("Fell Flagship",3),1,add(type(creature))).
cost(("Fell Flagship",3),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Fell Flagship",3),1,self,begin(turn)).
instruction(("Fell Flagship",3),1,self,otherwise(brief(traits))).
instruction(("Fell Flagship",3),1,self,otherwise(brief(size))).
instruction(("Fell Flagship",3),1,self,otherwise(presence)).
instruction(("Fell Flagship",3),1,self,otherwise(counters)).

card("Fell Gravship").
legal("Fell Gravship").
printed_size("Fell Gravship",3,2).
mana_value("Fell Gravship",3).
cost_symbol("Fell Gravship",1,b).
identity("Fell Gravship",b).
printed("Fell Gravship",type(artifact)).
printed("Fell Gravship",subtype(artifact,"Spacecraft")).
printed("Fell Gravship",color(b)).
printed("Fell Gravship",keyword("station")).
printed("Fell Gravship",ability(("Fell Gravship",1))).
ability(("Fell Gravship",1),triggered).
triggers(("Fell Gravship",1),enters(filter(self,anything))).
instruction(("Fell Gravship",1),1,game,might(cards)).
printed("Fell Gravship",ability(("Fell Gravship",2))).
ability(("Fell Gravship",2),activated).
cost(("Fell Gravship",2),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Fell Gravship",2),1,self,might(counters)).
printed("Fell Gravship",ability(("Fell Gravship",3))).
ability(("Fell Gravship",3),static).
continuous(("Fell Gravship",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),8)).
change(("Fell Gravship",3),1,add(type(creature))).
printed("Fell Gravship",ability(("Fell Gravship",4))).
ability(("Fell Gravship",4),static).
continuous(("Fell Gravship",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),8)).
change(("Fell Gravship",4),1,add(keyword("flying"))).
change(("Fell Gravship",4),1,add(keyword("lifelink"))).

card("Fell Horseman").
legal("Fell Horseman").
printed_size("Fell Horseman",3,3).
mana_value("Fell Horseman",4).
cost_symbol("Fell Horseman",1,b).
identity("Fell Horseman",b).
printed("Fell Horseman",type(creature)).
printed("Fell Horseman",subtype(creature,"Zombie")).
printed("Fell Horseman",subtype(creature,"Knight")).
printed("Fell Horseman",color(b)).
printed("Fell Horseman",ability(("Fell Horseman",1))).
ability(("Fell Horseman",1),triggered).
triggers(("Fell Horseman",1),dies(filter(self,anything))).
instruction(("Fell Horseman",1),1,self,might(presence)).
instruction(("Fell Horseman",1),1,game,might(cards)).
face_of("Fell Horseman","Fell Horseman // Deathly Ride",1).

card("Fell Mire").
legal("Fell Mire").
identity("Fell Mire",b).
printed("Fell Mire",type(land)).
printed("Fell Mire",ability(("Fell Mire",1))).
ability(("Fell Mire",1),static).
on_entering(("Fell Mire",1)).
instruction(("Fell Mire",1),1,game,might(life)).
instruction(("Fell Mire",1),2,self,tap).
guard(("Fell Mire",1),2,only_if(unknown)).
printed("Fell Mire",ability(("Fell Mire",2))).
ability(("Fell Mire",2),activated).
tap_cost(("Fell Mire",2)).
adds(("Fell Mire",2),mana(b,1)).
instruction(("Fell Mire",2),1,game,might(mana)).
face_of("Fell Mire","Fell the Profane // Fell Mire",2).

card("Fell Shepherd").
legal("Fell Shepherd").
printed_size("Fell Shepherd",8,6).
mana_value("Fell Shepherd",7).
cost_symbol("Fell Shepherd",1,b).
cost_symbol("Fell Shepherd",2,b).
identity("Fell Shepherd",b).
printed("Fell Shepherd",type(creature)).
printed("Fell Shepherd",subtype(creature,"Avatar")).
printed("Fell Shepherd",color(b)).
printed("Fell Shepherd",ability(("Fell Shepherd",1))).
ability(("Fell Shepherd",1),triggered).
printed("Fell Shepherd",ability(("Fell Shepherd",2))).
ability(("Fell Shepherd",2),activated).
targeted(("Fell Shepherd",2)).
lasting(("Fell Shepherd",2)).
continuous(("Fell Shepherd",2),1,filter(target,anything),always).
change(("Fell Shepherd",2),1,boost(-2,-2)).
cost(("Fell Shepherd",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
target(("Fell Shepherd",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fell Shepherd",2),1,slot(1),boost(-2,-2)).

card("Fell Specter").
legal("Fell Specter").
printed_size("Fell Specter",1,3).
mana_value("Fell Specter",4).
cost_symbol("Fell Specter",1,b).
identity("Fell Specter",b).
printed("Fell Specter",type(creature)).
printed("Fell Specter",subtype(creature,"Specter")).
printed("Fell Specter",color(b)).
printed("Fell Specter",keyword("flying")).
printed("Fell Specter",ability(("Fell Specter",1))).
ability(("Fell Specter",1),triggered).
targeted(("Fell Specter",1)).
triggers(("Fell Specter",1),enters(filter(self,anything))).
target(("Fell Specter",1),1,1,1,player(opponents)).
instruction(("Fell Specter",1),1,game,might(cards)).
printed("Fell Specter",ability(("Fell Specter",2))).
ability(("Fell Specter",2),triggered).
may_trigger(("Fell Specter",2),cards).
instruction(("Fell Specter",2),1,game,might(life)).

card("Fell Stinger").
legal("Fell Stinger").
printed_size("Fell Stinger",3,2).
mana_value("Fell Stinger",3).
cost_symbol("Fell Stinger",1,b).
identity("Fell Stinger",b).
printed("Fell Stinger",type(creature)).
printed("Fell Stinger",subtype(creature,"Zombie")).
printed("Fell Stinger",subtype(creature,"Scorpion")).
printed("Fell Stinger",color(b)).
printed("Fell Stinger",keyword("deathtouch")).
printed("Fell Stinger",keyword("exploit")).
printed("Fell Stinger",ability(("Fell Stinger",1))).
ability(("Fell Stinger",1),triggered).
targeted(("Fell Stinger",1)).
may_trigger(("Fell Stinger",1),leaves(filter(battlefield(everyone),anything))).
target(("Fell Stinger",1),1,1,1,player(everyone)).
instruction(("Fell Stinger",1),1,game,might(life)).
instruction(("Fell Stinger",1),1,game,might(cards)).
triggers(keyword("exploit"),enters(filter(self,anything))).
instruction(keyword("exploit"),1,all,might(presence)).
instruction(keyword("exploit"),1,game,might(cards)).

card("Fell the Mighty").
legal("Fell the Mighty").
mana_value("Fell the Mighty",5).
cost_symbol("Fell the Mighty",1,w).
identity("Fell the Mighty",w).
printed("Fell the Mighty",type(sorcery)).
printed("Fell the Mighty",color(w)).
printed("Fell the Mighty",ability(("Fell the Mighty",1))).
ability(("Fell the Mighty",1),spell).
targeted(("Fell the Mighty",1)).
target(("Fell the Mighty",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fell the Mighty",1),1,all,might(presence)).
instruction(("Fell the Mighty",1),1,game,might(cards)).

card("Fell the Pheasant").
legal("Fell the Pheasant").
mana_value("Fell the Pheasant",2).
cost_symbol("Fell the Pheasant",1,g).
identity("Fell the Pheasant",g).
printed("Fell the Pheasant",type(instant)).
printed("Fell the Pheasant",color(g)).
printed("Fell the Pheasant",ability(("Fell the Pheasant",1))).
ability(("Fell the Pheasant",1),spell).
targeted(("Fell the Pheasant",1)).
target(("Fell the Pheasant",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Fell the Pheasant",1),1,slot(1),damage(5)).
instruction(("Fell the Pheasant",1),2,game,might(newcomers)).

card("Fell the Profane").
legal("Fell the Profane").
mana_value("Fell the Profane",4).
cost_symbol("Fell the Profane",1,b).
cost_symbol("Fell the Profane",2,b).
identity("Fell the Profane",b).
printed("Fell the Profane",type(instant)).
printed("Fell the Profane",color(b)).
printed("Fell the Profane",ability(("Fell the Profane",1))).
ability(("Fell the Profane",1),spell).
targeted(("Fell the Profane",1)).
target(("Fell the Profane",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Fell the Profane",1),1,slot(1),move(destroy)).
face_of("Fell the Profane","Fell the Profane // Fell Mire",1).

card("Felling Blow").
legal("Felling Blow").
mana_value("Felling Blow",3).
cost_symbol("Felling Blow",1,g).
identity("Felling Blow",g).
printed("Felling Blow",type(sorcery)).
printed("Felling Blow",color(g)).
printed("Felling Blow",ability(("Felling Blow",1))).
ability(("Felling Blow",1),spell).
targeted(("Felling Blow",1)).
target(("Felling Blow",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Felling Blow",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Felling Blow",1),1,slot(1),put("+1/+1",1)).
instruction(("Felling Blow",1),2,slot(2),might(damage)).
instruction(("Felling Blow",1),2,slot(1),might(damage)).
instruction(("Felling Blow",1),2,game,might(life)).

card("Fellwar Stone").
legal("Fellwar Stone").
mana_value("Fellwar Stone",2).
printed("Fellwar Stone",type(artifact)).
printed("Fellwar Stone",ability(("Fellwar Stone",1))).
ability(("Fellwar Stone",1),activated).
tap_cost(("Fellwar Stone",1)).
adds(("Fellwar Stone",1),mana(colors_producible(filter(battlefield(opponents),type(land))),1)).
instruction(("Fellwar Stone",1),1,game,might(mana)).

card("Felonious Rage").
legal("Felonious Rage").
mana_value("Felonious Rage",1).
cost_symbol("Felonious Rage",1,r).
identity("Felonious Rage",r).
printed("Felonious Rage",type(instant)).
printed("Felonious Rage",color(r)).
printed("Felonious Rage",ability(("Felonious Rage",1))).
ability(("Felonious Rage",1),spell).
targeted(("Felonious Rage",1)).
lasting(("Felonious Rage",1)).
continuous(("Felonious Rage",1),1,filter(target,anything),always).
change(("Felonious Rage",1),1,boost(2,0)).
change(("Felonious Rage",1),1,add(keyword("haste"))).
target(("Felonious Rage",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Felonious Rage",1),1,slot(1),boost(2,0)).
instruction(("Felonious Rage",1),1,slot(1),grant("haste")).
instruction(("Felonious Rage",1),2,game,might(newcomers)).

card("Felothar, Dawn of the Abzan").
legal("Felothar, Dawn of the Abzan").
printed_size("Felothar, Dawn of the Abzan",3,3).
mana_value("Felothar, Dawn of the Abzan",3).
cost_symbol("Felothar, Dawn of the Abzan",1,w).
cost_symbol("Felothar, Dawn of the Abzan",2,b).
cost_symbol("Felothar, Dawn of the Abzan",3,g).
identity("Felothar, Dawn of the Abzan",w).
identity("Felothar, Dawn of the Abzan",b).
identity("Felothar, Dawn of the Abzan",g).
printed("Felothar, Dawn of the Abzan",supertype(legendary)).
printed("Felothar, Dawn of the Abzan",type(creature)).
printed("Felothar, Dawn of the Abzan",subtype(creature,"Human")).
printed("Felothar, Dawn of the Abzan",subtype(creature,"Warrior")).
printed("Felothar, Dawn of the Abzan",color(w)).
printed("Felothar, Dawn of the Abzan",color(b)).
printed("Felothar, Dawn of the Abzan",color(g)).
printed("Felothar, Dawn of the Abzan",keyword("trample")).
printed("Felothar, Dawn of the Abzan",ability(("Felothar, Dawn of the Abzan",1))).
ability(("Felothar, Dawn of the Abzan",1),triggered).
triggers(("Felothar, Dawn of the Abzan",1),enters(filter(self,anything))).
instruction(("Felothar, Dawn of the Abzan",1),1,all,might(presence)).
instruction(("Felothar, Dawn of the Abzan",1),1,game,might(cards)).
instruction(("Felothar, Dawn of the Abzan",1),1,all,might(counters)).

card("Felothar the Steadfast").
legal("Felothar the Steadfast").
printed_size("Felothar the Steadfast",0,5).
mana_value("Felothar the Steadfast",4).
cost_symbol("Felothar the Steadfast",1,w).
cost_symbol("Felothar the Steadfast",2,b).
cost_symbol("Felothar the Steadfast",3,g).
identity("Felothar the Steadfast",w).
identity("Felothar the Steadfast",b).
identity("Felothar the Steadfast",g).
printed("Felothar the Steadfast",supertype(legendary)).
printed("Felothar the Steadfast",type(creature)).
printed("Felothar the Steadfast",subtype(creature,"Human")).
printed("Felothar the Steadfast",subtype(creature,"Warrior")).
printed("Felothar the Steadfast",color(w)).
printed("Felothar the Steadfast",color(b)).
printed("Felothar the Steadfast",color(g)).
printed("Felothar the Steadfast",ability(("Felothar the Steadfast",1))).
ability(("Felothar the Steadfast",1),static).
printed("Felothar the Steadfast",ability(("Felothar the Steadfast",2))).
ability(("Felothar the Steadfast",2),static).
printed("Felothar the Steadfast",ability(("Felothar the Steadfast",3))).
ability(("Felothar the Steadfast",3),activated).
tap_cost(("Felothar the Steadfast",3)).
cost(("Felothar the Steadfast",3),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Felothar the Steadfast",3),1,game,might(cards)).

card("Femeref Archers").
legal("Femeref Archers").
printed_size("Femeref Archers",2,2).
mana_value("Femeref Archers",3).
cost_symbol("Femeref Archers",1,g).
identity("Femeref Archers",g).
printed("Femeref Archers",type(creature)).
printed("Femeref Archers",subtype(creature,"Human")).
printed("Femeref Archers",subtype(creature,"Archer")).
printed("Femeref Archers",color(g)).
printed("Femeref Archers",ability(("Femeref Archers",1))).
ability(("Femeref Archers",1),activated).
tap_cost(("Femeref Archers",1)).
targeted(("Femeref Archers",1)).
target(("Femeref Archers",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),both(type(creature),keyword("flying"))))).
instruction(("Femeref Archers",1),1,slot(1),damage(4)).

card("Femeref Enchantress").
legal("Femeref Enchantress").
printed_size("Femeref Enchantress",1,2).
mana_value("Femeref Enchantress",2).
cost_symbol("Femeref Enchantress",1,g).
cost_symbol("Femeref Enchantress",2,w).
identity("Femeref Enchantress",w).
identity("Femeref Enchantress",g).
printed("Femeref Enchantress",type(creature)).
printed("Femeref Enchantress",subtype(creature,"Human")).
printed("Femeref Enchantress",subtype(creature,"Druid")).
printed("Femeref Enchantress",color(w)).
printed("Femeref Enchantress",color(g)).
printed("Femeref Enchantress",ability(("Femeref Enchantress",1))).
ability(("Femeref Enchantress",1),triggered).
triggers(("Femeref Enchantress",1),dies(filter(battlefield(everyone),type(enchantment)))).
instruction(("Femeref Enchantress",1),1,game,draw).

card("Femeref Healer").
legal("Femeref Healer").
printed_size("Femeref Healer",1,1).
mana_value("Femeref Healer",2).
cost_symbol("Femeref Healer",1,w).
identity("Femeref Healer",w).
printed("Femeref Healer",type(creature)).
printed("Femeref Healer",subtype(creature,"Human")).
printed("Femeref Healer",subtype(creature,"Cleric")).
printed("Femeref Healer",color(w)).
printed("Femeref Healer",ability(("Femeref Healer",1))).
ability(("Femeref Healer",1),activated).
tap_cost(("Femeref Healer",1)).
targeted(("Femeref Healer",1)).
target(("Femeref Healer",1),1,1,1,any).
instruction(("Femeref Healer",1),1,future,might(shield)).

card("Femeref Knight").
legal("Femeref Knight").
printed_size("Femeref Knight",2,2).
mana_value("Femeref Knight",3).
cost_symbol("Femeref Knight",1,w).
identity("Femeref Knight",w).
printed("Femeref Knight",type(creature)).
printed("Femeref Knight",subtype(creature,"Human")).
printed("Femeref Knight",subtype(creature,"Knight")).
printed("Femeref Knight",color(w)).
printed("Femeref Knight",keyword("flanking")).
printed("Femeref Knight",ability(("Femeref Knight",1))).
ability(("Femeref Knight",1),activated).
lasting(("Femeref Knight",1)).
on_source(("Femeref Knight",1)).
continuous(("Femeref Knight",1),1,filter(target,anything),always).
change(("Femeref Knight",1),1,add(keyword("vigilance"))).
instruction(("Femeref Knight",1),1,self,grant("vigilance")).

card("Femeref Scouts").
legal("Femeref Scouts").
printed_size("Femeref Scouts",1,4).
mana_value("Femeref Scouts",3).
cost_symbol("Femeref Scouts",1,w).
identity("Femeref Scouts",w).
printed("Femeref Scouts",type(creature)).
printed("Femeref Scouts",subtype(creature,"Human")).
printed("Femeref Scouts",subtype(creature,"Scout")).
printed("Femeref Scouts",color(w)).

card("Fen Hauler").
legal("Fen Hauler").
printed_size("Fen Hauler",5,5).
mana_value("Fen Hauler",7).
cost_symbol("Fen Hauler",1,b).
identity("Fen Hauler",b).
printed("Fen Hauler",type(creature)).
printed("Fen Hauler",subtype(creature,"Insect")).
printed("Fen Hauler",color(b)).
printed("Fen Hauler",keyword("improvise")).
printed("Fen Hauler",ability(("Fen Hauler",1))).
ability(("Fen Hauler",1),static).

card("Fen Stalker").
legal("Fen Stalker").
printed_size("Fen Stalker",3,2).
mana_value("Fen Stalker",4).
cost_symbol("Fen Stalker",1,b).
identity("Fen Stalker",b).
printed("Fen Stalker",type(creature)).
printed("Fen Stalker",subtype(creature,"Nightstalker")).
printed("Fen Stalker",color(b)).
printed("Fen Stalker",ability(("Fen Stalker",1))).
ability(("Fen Stalker",1),static).
continuous(("Fen Stalker",1),1,filter(self,anything),non(exists(filter(except(battlefield(you),tapped),type(land))))).
change(("Fen Stalker",1),1,add(keyword("fear"))).

card("Fencer Clique").
legal("Fencer Clique").
printed_size("Fencer Clique",3,2).
mana_value("Fencer Clique",4).
cost_symbol("Fencer Clique",1,u).
cost_symbol("Fencer Clique",2,u).
identity("Fencer Clique",u).
printed("Fencer Clique",type(creature)).
printed("Fencer Clique",subtype(creature,"Faerie")).
printed("Fencer Clique",subtype(creature,"Soldier")).
printed("Fencer Clique",color(u)).
printed("Fencer Clique",keyword("flying")).
printed("Fencer Clique",ability(("Fencer Clique",1))).
ability(("Fencer Clique",1),activated).
instruction(("Fencer Clique",1),1,self,might(presence)).
instruction(("Fencer Clique",1),1,game,might(cards)).

card("Fencer's Magemark").
legal("Fencer's Magemark").
mana_value("Fencer's Magemark",3).
cost_symbol("Fencer's Magemark",1,r).
identity("Fencer's Magemark",r).
printed("Fencer's Magemark",type(enchantment)).
printed("Fencer's Magemark",subtype(enchantment,"Aura")).
printed("Fencer's Magemark",color(r)).
printed("Fencer's Magemark",keyword("enchant")).
printed("Fencer's Magemark",ability(("Fencer's Magemark",1))).
ability(("Fencer's Magemark",1),static).
enchants(("Fencer's Magemark",1)).
target(("Fencer's Magemark",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Fencer's Magemark",ability(("Fencer's Magemark",2))).
ability(("Fencer's Magemark",2),static).
continuous(("Fencer's Magemark",2),1,filter(only(battlefield(you),enchanted),type(creature)),always).
change(("Fencer's Magemark",2),1,boost(1,1)).
change(("Fencer's Magemark",2),1,add(keyword("first strike"))).

card("Fencing Ace").
legal("Fencing Ace").
printed_size("Fencing Ace",1,1).
mana_value("Fencing Ace",2).
cost_symbol("Fencing Ace",1,w).
identity("Fencing Ace",w).
printed("Fencing Ace",type(creature)).
printed("Fencing Ace",subtype(creature,"Human")).
printed("Fencing Ace",subtype(creature,"Soldier")).
printed("Fencing Ace",color(w)).
printed("Fencing Ace",keyword("double strike")).

card("Fend Off").
legal("Fend Off").
mana_value("Fend Off",2).
cost_symbol("Fend Off",1,w).
identity("Fend Off",w).
printed("Fend Off",type(instant)).
printed("Fend Off",color(w)).
printed("Fend Off",keyword("cycling")).
printed("Fend Off",ability(("Fend Off",1))).
ability(("Fend Off",1),spell).
targeted(("Fend Off",1)).
target(("Fend Off",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fend Off",1),1,future,might(shield)).
printed("Fend Off",ability(("Fend Off",2))).
ability(("Fend Off",2),activated).
cost(("Fend Off",2),give(discard,1,filter(self,anything))).
restriction(("Fend Off",2),elsewhere).

card("Fendeep Summoner").
legal("Fendeep Summoner").
printed_size("Fendeep Summoner",3,5).
mana_value("Fendeep Summoner",5).
cost_symbol("Fendeep Summoner",1,b).
identity("Fendeep Summoner",b).
printed("Fendeep Summoner",type(creature)).
printed("Fendeep Summoner",subtype(creature,"Treefolk")).
printed("Fendeep Summoner",subtype(creature,"Shaman")).
printed("Fendeep Summoner",color(b)).
printed("Fendeep Summoner",ability(("Fendeep Summoner",1))).
ability(("Fendeep Summoner",1),activated).
tap_cost(("Fendeep Summoner",1)).
targeted(("Fendeep Summoner",1)).
lasting(("Fendeep Summoner",1)).
continuous(("Fendeep Summoner",1),1,filter(target,anything),always).
change(("Fendeep Summoner",1),1,add(subtype(creature,"Treefolk"))).
change(("Fendeep Summoner",1),1,add(subtype(creature,"Warrior"))).
change(("Fendeep Summoner",1),1,add(type(creature))).
change(("Fendeep Summoner",1),1,set_size(3,5)).
target(("Fendeep Summoner",1),1,0,2,permanent(filter(battlefield(everyone),subtype(land,"Swamp")))).
instruction(("Fendeep Summoner",1),1,all,might(brief(traits))).
instruction(("Fendeep Summoner",1),1,all,might(brief(size))).
instruction(("Fendeep Summoner",1),1,all,might(presence)).
instruction(("Fendeep Summoner",1),1,all,might(counters)).

card("Feral Abomination").
legal("Feral Abomination").
printed_size("Feral Abomination",5,5).
mana_value("Feral Abomination",6).
cost_symbol("Feral Abomination",1,b).
identity("Feral Abomination",b).
printed("Feral Abomination",type(creature)).
printed("Feral Abomination",subtype(creature,"Thrull")).
printed("Feral Abomination",color(b)).
printed("Feral Abomination",keyword("deathtouch")).

card("Feral Animist").
legal("Feral Animist").
printed_size("Feral Animist",2,1).
mana_value("Feral Animist",3).
cost_symbol("Feral Animist",1,r).
cost_symbol("Feral Animist",2,g).
identity("Feral Animist",r).
identity("Feral Animist",g).
printed("Feral Animist",type(creature)).
printed("Feral Animist",subtype(creature,"Goblin")).
printed("Feral Animist",subtype(creature,"Shaman")).
printed("Feral Animist",color(r)).
printed("Feral Animist",color(g)).
printed("Feral Animist",ability(("Feral Animist",1))).
ability(("Feral Animist",1),activated).
lasting(("Feral Animist",1)).
on_source(("Feral Animist",1)).
unmodelled(("Feral Animist",1),size,filter(target,anything)).
instruction(("Feral Animist",1),1,self,might(brief(size))).

card("Feral Appetite").
mana_value("Feral Appetite",3).
cost_symbol("Feral Appetite",1,g).
identity("Feral Appetite",g).
printed("Feral Appetite",type(enchantment)).
printed("Feral Appetite",color(g)).
printed("Feral Appetite",ability(("Feral Appetite",1))).
ability(("Feral Appetite",1),static).
continuous(("Feral Appetite",1),1,filter(only(battlefield(you),attacking),subtype(creature,"Pest")),always).
change(("Feral Appetite",1),1,boost(1,0)).
change(("Feral Appetite",1),1,add(keyword("deathtouch"))).
printed("Feral Appetite",ability(("Feral Appetite",2))).
ability(("Feral Appetite",2),activated).
targeted(("Feral Appetite",2)).
target(("Feral Appetite",2),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Feral Appetite",2),1,future,might(anything)).

card("Feral Contest").
legal("Feral Contest").
mana_value("Feral Contest",4).
cost_symbol("Feral Contest",1,g).
identity("Feral Contest",g).
printed("Feral Contest",type(sorcery)).
printed("Feral Contest",color(g)).
printed("Feral Contest",ability(("Feral Contest",1))).
ability(("Feral Contest",1),spell).
targeted(("Feral Contest",1)).
target(("Feral Contest",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Feral Contest",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Feral Contest",1),2,distinct).
instruction(("Feral Contest",1),1,slot(1),put("+1/+1",1)).

card("Feral Deathgorger").
legal("Feral Deathgorger").
printed_size("Feral Deathgorger",3,5).
mana_value("Feral Deathgorger",6).
cost_symbol("Feral Deathgorger",1,b).
identity("Feral Deathgorger",b).
printed("Feral Deathgorger",type(creature)).
printed("Feral Deathgorger",subtype(creature,"Dragon")).
printed("Feral Deathgorger",color(b)).
printed("Feral Deathgorger",keyword("flying")).
printed("Feral Deathgorger",keyword("deathtouch")).
printed("Feral Deathgorger",ability(("Feral Deathgorger",1))).
ability(("Feral Deathgorger",1),triggered).
targeted(("Feral Deathgorger",1)).
triggers(("Feral Deathgorger",1),enters(filter(self,anything))).
target(("Feral Deathgorger",1),1,0,2,roughly(card(unknown))).
instruction(("Feral Deathgorger",1),1,slot(1),move(exile)).
face_of("Feral Deathgorger","Feral Deathgorger // Dusk Sight",1).

card("Feral Deceiver").
legal("Feral Deceiver").
printed_size("Feral Deceiver",3,2).
mana_value("Feral Deceiver",4).
cost_symbol("Feral Deceiver",1,g).
identity("Feral Deceiver",g).
printed("Feral Deceiver",type(creature)).
printed("Feral Deceiver",subtype(creature,"Spirit")).
printed("Feral Deceiver",color(g)).
printed("Feral Deceiver",ability(("Feral Deceiver",1))).
ability(("Feral Deceiver",1),activated).
printed("Feral Deceiver",ability(("Feral Deceiver",2))).
ability(("Feral Deceiver",2),activated).
lasting(("Feral Deceiver",2)).
on_source(("Feral Deceiver",2)).
continuous(("Feral Deceiver",2),1,filter(target,anything),always).
change(("Feral Deceiver",2),1,boost(2,2)).
change(("Feral Deceiver",2),1,add(keyword("trample"))).
restriction(("Feral Deceiver",2),each_turn(1)).
instruction(("Feral Deceiver",2),1,self,might(brief(size))).
instruction(("Feral Deceiver",2),1,self,might(brief(traits))).

card("Feral Encounter").
legal("Feral Encounter").
mana_value("Feral Encounter",2).
cost_symbol("Feral Encounter",1,g).
cost_symbol("Feral Encounter",2,g).
identity("Feral Encounter",g).
printed("Feral Encounter",type(sorcery)).
printed("Feral Encounter",color(g)).
printed("Feral Encounter",ability(("Feral Encounter",1))).
ability(("Feral Encounter",1),spell).
instruction(("Feral Encounter",1),1,future,might(anything)).

card("Feral Ferocity").
mana_value("Feral Ferocity",2).
cost_symbol("Feral Ferocity",1,g).
identity("Feral Ferocity",g).
printed("Feral Ferocity",type(instant)).
printed("Feral Ferocity",color(g)).
printed("Feral Ferocity",ability(("Feral Ferocity",1))).
ability(("Feral Ferocity",1),spell).
targeted(("Feral Ferocity",1)).
lasting(("Feral Ferocity",1)).
continuous(("Feral Ferocity",1),1,filter(target,anything),always).
change(("Feral Ferocity",1),1,boost(4,4)).
target(("Feral Ferocity",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Feral Ferocity",1),1,slot(1),boost(4,4)).

card("Feral Ghoul").
legal("Feral Ghoul").
printed_size("Feral Ghoul",2,2).
mana_value("Feral Ghoul",3).
cost_symbol("Feral Ghoul",1,b).
identity("Feral Ghoul",b).
printed("Feral Ghoul",type(creature)).
printed("Feral Ghoul",subtype(creature,"Zombie")).
printed("Feral Ghoul",subtype(creature,"Mutant")).
printed("Feral Ghoul",color(b)).
printed("Feral Ghoul",keyword("menace")).
printed("Feral Ghoul",ability(("Feral Ghoul",1))).
ability(("Feral Ghoul",1),triggered).
triggers(("Feral Ghoul",1),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Feral Ghoul",1),1,self,put("+1/+1",1)).
printed("Feral Ghoul",ability(("Feral Ghoul",2))).
ability(("Feral Ghoul",2),triggered).
triggers(("Feral Ghoul",2),dies(filter(self,anything))).
instruction(("Feral Ghoul",2),1,self,might(counters)).
instruction(("Feral Ghoul",2),1,game,might(life)).

card("Feral Hydra").
legal("Feral Hydra").
printed_size("Feral Hydra",0,0).
mana_value("Feral Hydra",1).
cost_symbol("Feral Hydra",1,g).
identity("Feral Hydra",g).
printed("Feral Hydra",type(creature)).
printed("Feral Hydra",subtype(creature,"Hydra")).
printed("Feral Hydra",subtype(creature,"Beast")).
printed("Feral Hydra",color(g)).
printed("Feral Hydra",ability(("Feral Hydra",1))).
ability(("Feral Hydra",1),static).
on_entering(("Feral Hydra",1)).
instruction(("Feral Hydra",1),1,self,put("+1/+1",x)).
printed("Feral Hydra",ability(("Feral Hydra",2))).
ability(("Feral Hydra",2),activated).
restriction(("Feral Hydra",2),activator(everyone)).
instruction(("Feral Hydra",2),1,self,put("+1/+1",1)).
x_symbols("Feral Hydra",1).
frail("Feral Hydra").

card("Feral Incarnation").
legal("Feral Incarnation").
mana_value("Feral Incarnation",9).
cost_symbol("Feral Incarnation",1,g).
identity("Feral Incarnation",g).
printed("Feral Incarnation",type(sorcery)).
printed("Feral Incarnation",color(g)).
printed("Feral Incarnation",keyword("convoke")).
printed("Feral Incarnation",ability(("Feral Incarnation",1))).
ability(("Feral Incarnation",1),spell).
instruction(("Feral Incarnation",1),1,game,might(newcomers)).

card("Feral Instinct").
legal("Feral Instinct").
mana_value("Feral Instinct",2).
cost_symbol("Feral Instinct",1,g).
identity("Feral Instinct",g).
printed("Feral Instinct",type(instant)).
printed("Feral Instinct",color(g)).
printed("Feral Instinct",ability(("Feral Instinct",1))).
ability(("Feral Instinct",1),spell).
targeted(("Feral Instinct",1)).
lasting(("Feral Instinct",1)).
continuous(("Feral Instinct",1),1,filter(target,anything),always).
change(("Feral Instinct",1),1,boost(1,1)).
target(("Feral Instinct",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Feral Instinct",1),1,slot(1),boost(1,1)).
instruction(("Feral Instinct",1),2,game,might(cards)).

card("Feral Invocation").
legal("Feral Invocation").
mana_value("Feral Invocation",3).
cost_symbol("Feral Invocation",1,g).
identity("Feral Invocation",g).
printed("Feral Invocation",type(enchantment)).
printed("Feral Invocation",subtype(enchantment,"Aura")).
printed("Feral Invocation",color(g)).
printed("Feral Invocation",keyword("flash")).
printed("Feral Invocation",keyword("enchant")).
printed("Feral Invocation",ability(("Feral Invocation",1))).
ability(("Feral Invocation",1),static).
enchants(("Feral Invocation",1)).
target(("Feral Invocation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Feral Invocation",ability(("Feral Invocation",2))).
ability(("Feral Invocation",2),static).
continuous(("Feral Invocation",2),1,filter(attached,anything),always).
change(("Feral Invocation",2),1,boost(2,2)).

card("Feral Krushok").
legal("Feral Krushok").
printed_size("Feral Krushok",5,4).
mana_value("Feral Krushok",5).
cost_symbol("Feral Krushok",1,g).
identity("Feral Krushok",g).
printed("Feral Krushok",type(creature)).
printed("Feral Krushok",subtype(creature,"Beast")).
printed("Feral Krushok",color(g)).

card("Feral Lightning").
legal("Feral Lightning").
mana_value("Feral Lightning",6).
cost_symbol("Feral Lightning",1,r).
cost_symbol("Feral Lightning",2,r).
cost_symbol("Feral Lightning",3,r).
identity("Feral Lightning",r).
printed("Feral Lightning",type(sorcery)).
printed("Feral Lightning",color(r)).
printed("Feral Lightning",ability(("Feral Lightning",1))).
ability(("Feral Lightning",1),spell).
instruction(("Feral Lightning",1),1,game,might(newcomers)).
instruction(("Feral Lightning",1),1,future,might(presence)).
instruction(("Feral Lightning",1),1,game,might(cards)).

card("Feral Maaka").
legal("Feral Maaka").
printed_size("Feral Maaka",2,2).
mana_value("Feral Maaka",2).
cost_symbol("Feral Maaka",1,r).
identity("Feral Maaka",r).
printed("Feral Maaka",type(creature)).
printed("Feral Maaka",subtype(creature,"Cat")).
printed("Feral Maaka",color(r)).

card("Feral Prowler").
legal("Feral Prowler").
printed_size("Feral Prowler",1,3).
mana_value("Feral Prowler",2).
cost_symbol("Feral Prowler",1,g).
identity("Feral Prowler",g).
printed("Feral Prowler",type(creature)).
printed("Feral Prowler",subtype(creature,"Cat")).
printed("Feral Prowler",color(g)).
printed("Feral Prowler",ability(("Feral Prowler",1))).
ability(("Feral Prowler",1),triggered).
triggers(("Feral Prowler",1),dies(filter(self,anything))).
instruction(("Feral Prowler",1),1,game,draw).

card("Feral Ridgewolf").
legal("Feral Ridgewolf").
printed_size("Feral Ridgewolf",1,2).
mana_value("Feral Ridgewolf",3).
cost_symbol("Feral Ridgewolf",1,r).
identity("Feral Ridgewolf",r).
printed("Feral Ridgewolf",type(creature)).
printed("Feral Ridgewolf",subtype(creature,"Wolf")).
printed("Feral Ridgewolf",color(r)).
printed("Feral Ridgewolf",keyword("trample")).
printed("Feral Ridgewolf",ability(("Feral Ridgewolf",1))).
ability(("Feral Ridgewolf",1),activated).
lasting(("Feral Ridgewolf",1)).
on_source(("Feral Ridgewolf",1)).
continuous(("Feral Ridgewolf",1),1,filter(target,anything),always).
change(("Feral Ridgewolf",1),1,boost(2,0)).
instruction(("Feral Ridgewolf",1),1,self,boost(2,0)).

card("Feral Roar").
mana_value("Feral Roar",2).
cost_symbol("Feral Roar",1,g).
identity("Feral Roar",g).
printed("Feral Roar",type(sorcery)).
printed("Feral Roar",color(g)).
printed("Feral Roar",ability(("Feral Roar",1))).
ability(("Feral Roar",1),spell).
targeted(("Feral Roar",1)).
lasting(("Feral Roar",1)).
continuous(("Feral Roar",1),1,filter(target,anything),always).
change(("Feral Roar",1),1,boost(4,4)).
target(("Feral Roar",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Feral Roar",1),1,slot(1),boost(4,4)).

card("Feral Shadow").
legal("Feral Shadow").
printed_size("Feral Shadow",2,1).
mana_value("Feral Shadow",3).
cost_symbol("Feral Shadow",1,b).
identity("Feral Shadow",b).
printed("Feral Shadow",type(creature)).
printed("Feral Shadow",subtype(creature,"Nightstalker")).
printed("Feral Shadow",color(b)).
printed("Feral Shadow",keyword("flying")).

card("Feral Thallid").
legal("Feral Thallid").
printed_size("Feral Thallid",6,3).
mana_value("Feral Thallid",6).
cost_symbol("Feral Thallid",1,g).
cost_symbol("Feral Thallid",2,g).
cost_symbol("Feral Thallid",3,g).
identity("Feral Thallid",g).
printed("Feral Thallid",type(creature)).
printed("Feral Thallid",subtype(creature,"Fungus")).
printed("Feral Thallid",color(g)).
printed("Feral Thallid",ability(("Feral Thallid",1))).
ability(("Feral Thallid",1),triggered).
may_trigger(("Feral Thallid",1),turn_begins(you)).
instruction(("Feral Thallid",1),1,self,put("spore",1)).
printed("Feral Thallid",ability(("Feral Thallid",2))).
ability(("Feral Thallid",2),activated).
cost(("Feral Thallid",2),remove("spore",3)).
instruction(("Feral Thallid",2),1,self,might(shield)).

card("Feral Throwback").
legal("Feral Throwback").
printed_size("Feral Throwback",3,3).
mana_value("Feral Throwback",6).
cost_symbol("Feral Throwback",1,g).
cost_symbol("Feral Throwback",2,g).
identity("Feral Throwback",g).
printed("Feral Throwback",type(creature)).
printed("Feral Throwback",subtype(creature,"Beast")).
printed("Feral Throwback",color(g)).
printed("Feral Throwback",keyword("amplify")).
printed("Feral Throwback",keyword("provoke")).
on_entering(keyword("amplify")).
instruction(keyword("amplify"),1,self,might(counters)).

card("Ferocification").
legal("Ferocification").
mana_value("Ferocification",3).
cost_symbol("Ferocification",1,r).
identity("Ferocification",r).
printed("Ferocification",type(enchantment)).
printed("Ferocification",color(r)).
printed("Ferocification",ability(("Ferocification",1))).
ability(("Ferocification",1),triggered).
ability(("Ferocification",2),triggered).
lasting(("Ferocification",2)).
continuous(("Ferocification",2),1,filter(target,anything),always).
change(("Ferocification",2),1,boost(2,0)).
ability(("Ferocification",3),triggered).
lasting(("Ferocification",3)).
continuous(("Ferocification",3),1,filter(target,anything),always).
change(("Ferocification",3),1,add(keyword("menace"))).
change(("Ferocification",3),1,add(keyword("haste"))).
may_trigger(("Ferocification",1),turn_ends(you)).
mode_target(("Ferocification",1),1,permanent(filter(battlefield(you),type(creature)))).
mode_target(("Ferocification",1),2,permanent(filter(battlefield(you),type(creature)))).
target(("Ferocification",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Ferocification",1),1,modal).
instruction(("Ferocification",1),1,slot(1),might(brief(size))).
instruction(("Ferocification",1),1,slot(1),might(brief(traits))).

card("Ferocious Charge").
legal("Ferocious Charge").
mana_value("Ferocious Charge",3).
cost_symbol("Ferocious Charge",1,g).
identity("Ferocious Charge",g).
printed("Ferocious Charge",type(instant)).
printed("Ferocious Charge",color(g)).
printed("Ferocious Charge",ability(("Ferocious Charge",1))).
ability(("Ferocious Charge",1),spell).
targeted(("Ferocious Charge",1)).
lasting(("Ferocious Charge",1)).
continuous(("Ferocious Charge",1),1,filter(target,anything),always).
change(("Ferocious Charge",1),1,boost(4,4)).
target(("Ferocious Charge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ferocious Charge",1),1,slot(1),boost(4,4)).

card("Ferocious Pup").
legal("Ferocious Pup").
printed_size("Ferocious Pup",0,1).
mana_value("Ferocious Pup",3).
cost_symbol("Ferocious Pup",1,g).
identity("Ferocious Pup",g).
printed("Ferocious Pup",type(creature)).
printed("Ferocious Pup",subtype(creature,"Wolf")).
printed("Ferocious Pup",color(g)).
printed("Ferocious Pup",ability(("Ferocious Pup",1))).
ability(("Ferocious Pup",1),triggered).
triggers(("Ferocious Pup",1),enters(filter(self,anything))).
instruction(("Ferocious Pup",1),1,game,might(newcomers)).

card("Ferocious Tigorilla").
legal("Ferocious Tigorilla").
printed_size("Ferocious Tigorilla",4,3).
mana_value("Ferocious Tigorilla",4).
cost_symbol("Ferocious Tigorilla",1,r).
identity("Ferocious Tigorilla",r).
printed("Ferocious Tigorilla",type(creature)).
printed("Ferocious Tigorilla",subtype(creature,"Cat")).
printed("Ferocious Tigorilla",subtype(creature,"Ape")).
printed("Ferocious Tigorilla",color(r)).
printed("Ferocious Tigorilla",ability(("Ferocious Tigorilla",1))).
ability(("Ferocious Tigorilla",1),static).
on_entering(("Ferocious Tigorilla",1)).
instruction(("Ferocious Tigorilla",1),1,self,might(counters)).
instruction(("Ferocious Tigorilla",1),1,self,might(traits)).

card("Ferocious Werefox").
legal("Ferocious Werefox").
printed_size("Ferocious Werefox",4,3).
mana_value("Ferocious Werefox",4).
cost_symbol("Ferocious Werefox",1,g).
identity("Ferocious Werefox",g).
printed("Ferocious Werefox",type(creature)).
printed("Ferocious Werefox",subtype(creature,"Elf")).
printed("Ferocious Werefox",subtype(creature,"Fox")).
printed("Ferocious Werefox",subtype(creature,"Warrior")).
printed("Ferocious Werefox",color(g)).
printed("Ferocious Werefox",keyword("trample")).
face_of("Ferocious Werefox","Ferocious Werefox // Guard Change",1).

card("Ferocious Zheng").
legal("Ferocious Zheng").
printed_size("Ferocious Zheng",4,4).
mana_value("Ferocious Zheng",4).
cost_symbol("Ferocious Zheng",1,g).
cost_symbol("Ferocious Zheng",2,g).
identity("Ferocious Zheng",g).
printed("Ferocious Zheng",type(creature)).
printed("Ferocious Zheng",subtype(creature,"Cat")).
printed("Ferocious Zheng",subtype(creature,"Beast")).
printed("Ferocious Zheng",color(g)).

card("Ferocity").
legal("Ferocity").
mana_value("Ferocity",2).
cost_symbol("Ferocity",1,g).
identity("Ferocity",g).
printed("Ferocity",type(enchantment)).
printed("Ferocity",subtype(enchantment,"Aura")).
printed("Ferocity",color(g)).
printed("Ferocity",keyword("enchant")).
printed("Ferocity",ability(("Ferocity",1))).
ability(("Ferocity",1),static).
enchants(("Ferocity",1)).
target(("Ferocity",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ferocity",ability(("Ferocity",2))).
ability(("Ferocity",2),triggered).

card("Ferocity of the Wilds").
legal("Ferocity of the Wilds").
mana_value("Ferocity of the Wilds",3).
cost_symbol("Ferocity of the Wilds",1,r).
identity("Ferocity of the Wilds",r).
printed("Ferocity of the Wilds",type(enchantment)).
printed("Ferocity of the Wilds",color(r)).
printed("Ferocity of the Wilds",ability(("Ferocity of the Wilds",1))).
ability(("Ferocity of the Wilds",1),static).
continuous(("Ferocity of the Wilds",1),1,filter(only(battlefield(you),attacking),both(non(subtype(creature,"Human")),type(creature))),always).
change(("Ferocity of the Wilds",1),1,boost(1,0)).
change(("Ferocity of the Wilds",1),1,add(keyword("trample"))).

card("Feroz's Ban").
legal("Feroz's Ban").
mana_value("Feroz's Ban",6).
printed("Feroz's Ban",type(artifact)).
printed("Feroz's Ban",ability(("Feroz's Ban",1))).
ability(("Feroz's Ban",1),static).

card("Ferrafor, Young Yew").
printed_size("Ferrafor, Young Yew",4,7).
mana_value("Ferrafor, Young Yew",7).
cost_symbol("Ferrafor, Young Yew",1,g).
identity("Ferrafor, Young Yew",g).
printed("Ferrafor, Young Yew",supertype(legendary)).
printed("Ferrafor, Young Yew",type(creature)).
printed("Ferrafor, Young Yew",subtype(creature,"Treefolk")).
printed("Ferrafor, Young Yew",subtype(creature,"Druid")).
printed("Ferrafor, Young Yew",color(g)).
printed("Ferrafor, Young Yew",ability(("Ferrafor, Young Yew",1))).
ability(("Ferrafor, Young Yew",1),triggered).
targeted(("Ferrafor, Young Yew",1)).
triggers(("Ferrafor, Young Yew",1),enters(filter(self,anything))).
target(("Ferrafor, Young Yew",1),1,1,1,unknown).
instruction(("Ferrafor, Young Yew",1),1,game,might(newcomers)).
printed("Ferrafor, Young Yew",ability(("Ferrafor, Young Yew",2))).
ability(("Ferrafor, Young Yew",2),activated).
tap_cost(("Ferrafor, Young Yew",2)).
targeted(("Ferrafor, Young Yew",2)).
target(("Ferrafor, Young Yew",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ferrafor, Young Yew",2),1,slot(1),might(counters)).

card("Ferris Wheel").
printed("Ferris Wheel",type(artifact)).
printed("Ferris Wheel",subtype(artifact,"Attraction")).
printed("Ferris Wheel",ability(("Ferris Wheel",1))).
ability(("Ferris Wheel",1),static).

card("Ferropede").
legal("Ferropede").
printed_size("Ferropede",1,1).
mana_value("Ferropede",3).
printed("Ferropede",type(artifact)).
printed("Ferropede",type(creature)).
printed("Ferropede",subtype(creature,"Insect")).
printed("Ferropede",ability(("Ferropede",1))).
ability(("Ferropede",1),static).
printed("Ferropede",ability(("Ferropede",2))).
ability(("Ferropede",2),triggered).
targeted(("Ferropede",2)).

card("Ferrous Lake").
legal("Ferrous Lake").
identity("Ferrous Lake",u).
identity("Ferrous Lake",r).
printed("Ferrous Lake",type(land)).
printed("Ferrous Lake",ability(("Ferrous Lake",1))).
ability(("Ferrous Lake",1),activated).
tap_cost(("Ferrous Lake",1)).
adds(("Ferrous Lake",1),plus(mana(u,1),mana(r,1))).
instruction(("Ferrous Lake",1),1,game,might(mana)).

card("Ferrovore").
legal("Ferrovore").
printed_size("Ferrovore",2,2).
mana_value("Ferrovore",3).
cost_symbol("Ferrovore",1,r).
identity("Ferrovore",r).
printed("Ferrovore",type(creature)).
printed("Ferrovore",subtype(creature,"Beast")).
printed("Ferrovore",color(r)).
printed("Ferrovore",ability(("Ferrovore",1))).
ability(("Ferrovore",1),activated).
lasting(("Ferrovore",1)).
on_source(("Ferrovore",1)).
continuous(("Ferrovore",1),1,filter(target,anything),always).
change(("Ferrovore",1),1,boost(3,0)).
cost(("Ferrovore",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Ferrovore",1),1,self,boost(3,0)).

card("Fertile Footsteps").
legal("Fertile Footsteps").
mana_value("Fertile Footsteps",3).
cost_symbol("Fertile Footsteps",1,g).
identity("Fertile Footsteps",g).
printed("Fertile Footsteps",type(sorcery)).
printed("Fertile Footsteps",subtype(instant,"Adventure")).
printed("Fertile Footsteps",color(g)).
printed("Fertile Footsteps",ability(("Fertile Footsteps",1))).
ability(("Fertile Footsteps",1),spell).
instruction(("Fertile Footsteps",1),1,game,might(newcomers)).
instruction(("Fertile Footsteps",1),1,game,might(cards)).
face_of("Fertile Footsteps","Beanstalk Giant // Fertile Footsteps",2).

card("Fertile Ground").
legal("Fertile Ground").
mana_value("Fertile Ground",2).
cost_symbol("Fertile Ground",1,g).
identity("Fertile Ground",g).
printed("Fertile Ground",type(enchantment)).
printed("Fertile Ground",subtype(enchantment,"Aura")).
printed("Fertile Ground",color(g)).
printed("Fertile Ground",keyword("enchant")).
printed("Fertile Ground",ability(("Fertile Ground",1))).
ability(("Fertile Ground",1),static).
enchants(("Fertile Ground",1)).
target(("Fertile Ground",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Fertile Ground",ability(("Fertile Ground",2))).
ability(("Fertile Ground",2),triggered).
adds(("Fertile Ground",2),mana(any_color,1)).
tap_trigger(("Fertile Ground",2),filter(attached,anything),always,tapped).
may_trigger(("Fertile Ground",2),mana).
instruction(("Fertile Ground",2),1,game,might(mana)).
receiver(("Fertile Ground",2),tapper).
unread_trigger(("Fertile Ground",2),filter(battlefield(everyone),anything),mana).

card("Fertile Imagination").
legal("Fertile Imagination").
mana_value("Fertile Imagination",4).
cost_symbol("Fertile Imagination",1,g).
cost_symbol("Fertile Imagination",2,g).
identity("Fertile Imagination",g).
printed("Fertile Imagination",type(sorcery)).
printed("Fertile Imagination",color(g)).
printed("Fertile Imagination",ability(("Fertile Imagination",1))).
ability(("Fertile Imagination",1),spell).
targeted(("Fertile Imagination",1)).
target(("Fertile Imagination",1),1,1,1,player(opponents)).
instruction(("Fertile Imagination",1),1,game,might(newcomers)).

card("Fertile Thicket").
legal("Fertile Thicket").
identity("Fertile Thicket",g).
printed("Fertile Thicket",type(land)).
printed("Fertile Thicket",ability(("Fertile Thicket",1))).
ability(("Fertile Thicket",1),static).
on_entering(("Fertile Thicket",1)).
instruction(("Fertile Thicket",1),1,self,tap).
printed("Fertile Thicket",ability(("Fertile Thicket",2))).
ability(("Fertile Thicket",2),triggered).
triggers(("Fertile Thicket",2),enters(filter(self,anything))).
instruction(("Fertile Thicket",2),1,game,might(cards)).
printed("Fertile Thicket",ability(("Fertile Thicket",3))).
ability(("Fertile Thicket",3),activated).
tap_cost(("Fertile Thicket",3)).
adds(("Fertile Thicket",3),mana(g,1)).
instruction(("Fertile Thicket",3),1,game,might(mana)).

card("Fertilid").
legal("Fertilid").
printed_size("Fertilid",0,0).
mana_value("Fertilid",3).
cost_symbol("Fertilid",1,g).
identity("Fertilid",g).
printed("Fertilid",type(creature)).
printed("Fertilid",subtype(creature,"Elemental")).
printed("Fertilid",color(g)).
printed("Fertilid",ability(("Fertilid",1))).
ability(("Fertilid",1),static).
on_entering(("Fertilid",1)).
instruction(("Fertilid",1),1,self,put("+1/+1",2)).
printed("Fertilid",ability(("Fertilid",2))).
ability(("Fertilid",2),activated).
targeted(("Fertilid",2)).
cost(("Fertilid",2),remove("+1/+1",1)).
target(("Fertilid",2),1,1,1,player(everyone)).
instruction(("Fertilid",2),1,future,might(anything)).
frail("Fertilid").

card("Fertilid's Favor").
legal("Fertilid's Favor").
mana_value("Fertilid's Favor",4).
cost_symbol("Fertilid's Favor",1,g).
identity("Fertilid's Favor",g).
printed("Fertilid's Favor",type(instant)).
printed("Fertilid's Favor",color(g)).
printed("Fertilid's Favor",ability(("Fertilid's Favor",1))).
ability(("Fertilid's Favor",1),spell).
targeted(("Fertilid's Favor",1)).
target(("Fertilid's Favor",1),1,1,1,player(everyone)).
target(("Fertilid's Favor",1),2,0,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Fertilid's Favor",1),1,future,might(anything)).
instruction(("Fertilid's Favor",1),2,slot(2),put("+1/+1",2)).

card("Fervent Cathar").
legal("Fervent Cathar").
printed_size("Fervent Cathar",2,1).
mana_value("Fervent Cathar",3).
cost_symbol("Fervent Cathar",1,r).
identity("Fervent Cathar",r).
printed("Fervent Cathar",type(creature)).
printed("Fervent Cathar",subtype(creature,"Human")).
printed("Fervent Cathar",subtype(creature,"Knight")).
printed("Fervent Cathar",color(r)).
printed("Fervent Cathar",keyword("haste")).
printed("Fervent Cathar",ability(("Fervent Cathar",1))).
ability(("Fervent Cathar",1),triggered).
targeted(("Fervent Cathar",1)).
triggers(("Fervent Cathar",1),enters(filter(self,anything))).
target(("Fervent Cathar",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Fervent Champion").
legal("Fervent Champion").
printed_size("Fervent Champion",1,1).
mana_value("Fervent Champion",1).
cost_symbol("Fervent Champion",1,r).
identity("Fervent Champion",r).
printed("Fervent Champion",type(creature)).
printed("Fervent Champion",subtype(creature,"Human")).
printed("Fervent Champion",subtype(creature,"Knight")).
printed("Fervent Champion",color(r)).
printed("Fervent Champion",keyword("first strike")).
printed("Fervent Champion",keyword("haste")).
printed("Fervent Champion",ability(("Fervent Champion",1))).
ability(("Fervent Champion",1),triggered).
targeted(("Fervent Champion",1)).
lasting(("Fervent Champion",1)).
continuous(("Fervent Champion",1),1,filter(target,anything),always).
change(("Fervent Champion",1),1,boost(1,0)).
printed("Fervent Champion",ability(("Fervent Champion",2))).
ability(("Fervent Champion",2),static).

card("Fervent Charge").
legal("Fervent Charge").
mana_value("Fervent Charge",4).
cost_symbol("Fervent Charge",1,r).
cost_symbol("Fervent Charge",2,w).
cost_symbol("Fervent Charge",3,b).
identity("Fervent Charge",w).
identity("Fervent Charge",b).
identity("Fervent Charge",r).
printed("Fervent Charge",type(enchantment)).
printed("Fervent Charge",color(w)).
printed("Fervent Charge",color(b)).
printed("Fervent Charge",color(r)).
printed("Fervent Charge",ability(("Fervent Charge",1))).
ability(("Fervent Charge",1),triggered).
lasting(("Fervent Charge",1)).
continuous(("Fervent Charge",1),1,filter(target,anything),always).
change(("Fervent Charge",1),1,boost(2,2)).

card("Fervent Denial").
legal("Fervent Denial").
mana_value("Fervent Denial",5).
cost_symbol("Fervent Denial",1,u).
cost_symbol("Fervent Denial",2,u).
identity("Fervent Denial",u).
printed("Fervent Denial",type(instant)).
printed("Fervent Denial",color(u)).
printed("Fervent Denial",keyword("flashback")).
printed("Fervent Denial",ability(("Fervent Denial",1))).
ability(("Fervent Denial",1),spell).
targeted(("Fervent Denial",1)).
target(("Fervent Denial",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Fervent Denial",1),1,slot(1),cancel).

card("Fervent Mastery").
legal("Fervent Mastery").
mana_value("Fervent Mastery",5).
cost_symbol("Fervent Mastery",1,r).
cost_symbol("Fervent Mastery",2,r).
identity("Fervent Mastery",r).
printed("Fervent Mastery",type(sorcery)).
printed("Fervent Mastery",color(r)).
printed("Fervent Mastery",ability(("Fervent Mastery",1))).
ability(("Fervent Mastery",1),spell).
instruction(("Fervent Mastery",1),1,game,might(cards)).

card("Fervent Paincaster").
legal("Fervent Paincaster").
printed_size("Fervent Paincaster",3,1).
mana_value("Fervent Paincaster",3).
cost_symbol("Fervent Paincaster",1,r).
identity("Fervent Paincaster",r).
printed("Fervent Paincaster",type(creature)).
printed("Fervent Paincaster",subtype(creature,"Human")).
printed("Fervent Paincaster",subtype(creature,"Wizard")).
printed("Fervent Paincaster",color(r)).
printed("Fervent Paincaster",ability(("Fervent Paincaster",1))).
ability(("Fervent Paincaster",1),activated).
tap_cost(("Fervent Paincaster",1)).
targeted(("Fervent Paincaster",1)).
target(("Fervent Paincaster",1),1,1,1,player(everyone)).
target(("Fervent Paincaster",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Fervent Paincaster",1),1,slot(1),damage(1)).
printed("Fervent Paincaster",ability(("Fervent Paincaster",2))).
ability(("Fervent Paincaster",2),activated).
tap_cost(("Fervent Paincaster",2)).
targeted(("Fervent Paincaster",2)).
cost(("Fervent Paincaster",2),exert).
target(("Fervent Paincaster",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fervent Paincaster",2),1,slot(1),damage(1)).

card("Fervent Strike").
legal("Fervent Strike").
mana_value("Fervent Strike",1).
cost_symbol("Fervent Strike",1,r).
identity("Fervent Strike",r).
printed("Fervent Strike",type(instant)).
printed("Fervent Strike",color(r)).
printed("Fervent Strike",ability(("Fervent Strike",1))).
ability(("Fervent Strike",1),spell).
targeted(("Fervent Strike",1)).
lasting(("Fervent Strike",1)).
continuous(("Fervent Strike",1),1,filter(target,anything),always).
change(("Fervent Strike",1),1,boost(1,0)).
change(("Fervent Strike",1),1,add(keyword("first strike"))).
change(("Fervent Strike",1),1,add(keyword("haste"))).
target(("Fervent Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fervent Strike",1),1,slot(1),boost(1,0)).
instruction(("Fervent Strike",1),1,slot(1),grant("first strike")).
instruction(("Fervent Strike",1),1,slot(1),grant("haste")).

card("Fervor").
legal("Fervor").
mana_value("Fervor",3).
cost_symbol("Fervor",1,r).
identity("Fervor",r).
printed("Fervor",type(enchantment)).
printed("Fervor",color(r)).
printed("Fervor",ability(("Fervor",1))).
ability(("Fervor",1),static).
continuous(("Fervor",1),1,filter(battlefield(you),type(creature)),always).
change(("Fervor",1),1,add(keyword("haste"))).

card("Festercreep").
legal("Festercreep").
printed_size("Festercreep",0,0).
mana_value("Festercreep",2).
cost_symbol("Festercreep",1,b).
identity("Festercreep",b).
printed("Festercreep",type(creature)).
printed("Festercreep",subtype(creature,"Elemental")).
printed("Festercreep",color(b)).
printed("Festercreep",ability(("Festercreep",1))).
ability(("Festercreep",1),static).
on_entering(("Festercreep",1)).
instruction(("Festercreep",1),1,self,put("+1/+1",1)).
printed("Festercreep",ability(("Festercreep",2))).
ability(("Festercreep",2),activated).
lasting(("Festercreep",2)).
unmodelled(("Festercreep",2),size,filter(except(battlefield(everyone),self),type(creature))).
cost(("Festercreep",2),remove("+1/+1",1)).
instruction(("Festercreep",2),1,each(filter(except(battlefield(everyone),self),type(creature))),boost(-1,-1)).
frail("Festercreep").

card("Festergloom").
legal("Festergloom").
mana_value("Festergloom",3).
cost_symbol("Festergloom",1,b).
identity("Festergloom",b).
printed("Festergloom",type(sorcery)).
printed("Festergloom",color(b)).
printed("Festergloom",ability(("Festergloom",1))).
ability(("Festergloom",1),spell).
lasting(("Festergloom",1)).
continuous(("Festergloom",1),1,filter(battlefield(everyone),both(non(color(b)),type(creature))),always).
change(("Festergloom",1),1,boost(-1,-1)).
instruction(("Festergloom",1),1,each(filter(battlefield(everyone),both(non(color(b)),type(creature)))),boost(-1,-1)).

card("Festerhide Boar").
legal("Festerhide Boar").
printed_size("Festerhide Boar",3,3).
mana_value("Festerhide Boar",4).
cost_symbol("Festerhide Boar",1,g).
identity("Festerhide Boar",g).
printed("Festerhide Boar",type(creature)).
printed("Festerhide Boar",subtype(creature,"Boar")).
printed("Festerhide Boar",color(g)).
printed("Festerhide Boar",keyword("trample")).
printed("Festerhide Boar",ability(("Festerhide Boar",1))).
ability(("Festerhide Boar",1),static).
on_entering(("Festerhide Boar",1)).
instruction(("Festerhide Boar",1),1,self,put("+1/+1",2)).
guard(("Festerhide Boar",1),1,only_if(unknown)).

card("Festering Evil").
legal("Festering Evil").
mana_value("Festering Evil",5).
cost_symbol("Festering Evil",1,b).
cost_symbol("Festering Evil",2,b).
identity("Festering Evil",b).
printed("Festering Evil",type(enchantment)).
printed("Festering Evil",color(b)).
printed("Festering Evil",ability(("Festering Evil",1))).
ability(("Festering Evil",1),triggered).
may_trigger(("Festering Evil",1),turn_begins(you)).
instruction(("Festering Evil",1),1,each(filter(battlefield(everyone),type(creature))),damage(1)).
instruction(("Festering Evil",1),1,players(everyone),damage(1)).
printed("Festering Evil",ability(("Festering Evil",2))).
ability(("Festering Evil",2),activated).
cost(("Festering Evil",2),give(sacrifice,1,filter(self,anything))).
instruction(("Festering Evil",2),1,each(filter(battlefield(everyone),type(creature))),damage(3)).
instruction(("Festering Evil",2),1,players(everyone),damage(3)).

card("Festering Goblin").
legal("Festering Goblin").
printed_size("Festering Goblin",1,1).
mana_value("Festering Goblin",1).
cost_symbol("Festering Goblin",1,b).
identity("Festering Goblin",b).
printed("Festering Goblin",type(creature)).
printed("Festering Goblin",subtype(creature,"Zombie")).
printed("Festering Goblin",subtype(creature,"Goblin")).
printed("Festering Goblin",color(b)).
printed("Festering Goblin",ability(("Festering Goblin",1))).
ability(("Festering Goblin",1),triggered).
targeted(("Festering Goblin",1)).
lasting(("Festering Goblin",1)).
continuous(("Festering Goblin",1),1,filter(target,anything),always).
change(("Festering Goblin",1),1,boost(-1,-1)).
triggers(("Festering Goblin",1),dies(filter(self,anything))).
target(("Festering Goblin",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Festering Goblin",1),1,slot(1),boost(-1,-1)).

card("Festering Gulch").
legal("Festering Gulch").
identity("Festering Gulch",b).
identity("Festering Gulch",g).
printed("Festering Gulch",type(land)).
printed("Festering Gulch",subtype(land,"Desert")).
printed("Festering Gulch",ability(("Festering Gulch",1))).
ability(("Festering Gulch",1),static).
on_entering(("Festering Gulch",1)).
instruction(("Festering Gulch",1),1,self,tap).
printed("Festering Gulch",ability(("Festering Gulch",2))).
ability(("Festering Gulch",2),triggered).
targeted(("Festering Gulch",2)).
triggers(("Festering Gulch",2),enters(filter(self,anything))).
target(("Festering Gulch",2),1,1,1,player(opponents)).
instruction(("Festering Gulch",2),1,slot(1),damage(1)).
printed("Festering Gulch",ability(("Festering Gulch",3))).
ability(("Festering Gulch",3),activated).
tap_cost(("Festering Gulch",3)).
adds(("Festering Gulch",3),mana(or(b,g),1)).
instruction(("Festering Gulch",3),1,game,might(mana)).

card("Festering March").
legal("Festering March").
mana_value("Festering March",5).
cost_symbol("Festering March",1,b).
cost_symbol("Festering March",2,b).
identity("Festering March",b).
printed("Festering March",type(sorcery)).
printed("Festering March",color(b)).
printed("Festering March",keyword("suspend")).
printed("Festering March",ability(("Festering March",1))).
ability(("Festering March",1),spell).
lasting(("Festering March",1)).
continuous(("Festering March",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Festering March",1),1,boost(-1,-1)).
instruction(("Festering March",1),1,each(filter(battlefield(opponents),type(creature))),boost(-1,-1)).
instruction(("Festering March",1),2,self,might(counters)).
instruction(("Festering March",1),2,all,might(counters)).
instruction(("Festering March",1),2,self,might(presence)).
instruction(("Festering March",1),2,all,might(presence)).
instruction(("Festering March",1),2,game,might(cards)).

card("Festering Mummy").
legal("Festering Mummy").
printed_size("Festering Mummy",1,1).
mana_value("Festering Mummy",1).
cost_symbol("Festering Mummy",1,b).
identity("Festering Mummy",b).
printed("Festering Mummy",type(creature)).
printed("Festering Mummy",subtype(creature,"Zombie")).
printed("Festering Mummy",color(b)).
printed("Festering Mummy",ability(("Festering Mummy",1))).
ability(("Festering Mummy",1),triggered).
targeted(("Festering Mummy",1)).
triggers(("Festering Mummy",1),dies(filter(self,anything))).
target(("Festering Mummy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Festering Mummy",1),1,slot(1),might(counters)).

card("Festering Newt").
legal("Festering Newt").
printed_size("Festering Newt",1,1).
mana_value("Festering Newt",1).
cost_symbol("Festering Newt",1,b).
identity("Festering Newt",b).
printed("Festering Newt",type(creature)).
printed("Festering Newt",subtype(creature,"Salamander")).
printed("Festering Newt",color(b)).
printed("Festering Newt",ability(("Festering Newt",1))).
ability(("Festering Newt",1),triggered).
targeted(("Festering Newt",1)).
lasting(("Festering Newt",1)).
unmodelled(("Festering Newt",1),size,filter(target,anything)).
triggers(("Festering Newt",1),dies(filter(self,anything))).
target(("Festering Newt",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Festering Newt",1),1,slot(1),might(brief(size))).
instruction(("Festering Newt",1),1,slot(1),might(presence)).
instruction(("Festering Newt",1),1,all,might(size)).
instruction(("Festering Newt",1),1,all,might(presence)).

card("Festering Thicket").
legal("Festering Thicket").
identity("Festering Thicket",b).
identity("Festering Thicket",g).
printed("Festering Thicket",type(land)).
printed("Festering Thicket",subtype(land,"Swamp")).
printed("Festering Thicket",subtype(land,"Forest")).
printed("Festering Thicket",keyword("cycling")).
printed("Festering Thicket",ability(("Festering Thicket",1))).
ability(("Festering Thicket",1),static).
on_entering(("Festering Thicket",1)).
instruction(("Festering Thicket",1),1,self,tap).
printed("Festering Thicket",ability(("Festering Thicket",2))).
ability(("Festering Thicket",2),activated).
cost(("Festering Thicket",2),give(discard,1,filter(self,anything))).
restriction(("Festering Thicket",2),elsewhere).

card("Festering Wound").
legal("Festering Wound").
mana_value("Festering Wound",2).
cost_symbol("Festering Wound",1,b).
identity("Festering Wound",b).
printed("Festering Wound",type(enchantment)).
printed("Festering Wound",subtype(enchantment,"Aura")).
printed("Festering Wound",color(b)).
printed("Festering Wound",keyword("enchant")).
printed("Festering Wound",ability(("Festering Wound",1))).
ability(("Festering Wound",1),static).
enchants(("Festering Wound",1)).
target(("Festering Wound",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Festering Wound",ability(("Festering Wound",2))).
ability(("Festering Wound",2),triggered).
may_trigger(("Festering Wound",2),turn_begins(you)).
instruction(("Festering Wound",2),1,self,might(counters)).
printed("Festering Wound",ability(("Festering Wound",3))).
ability(("Festering Wound",3),triggered).
may_trigger(("Festering Wound",3),turn_begins(everyone)).
instruction(("Festering Wound",3),1,self,might(damage)).
instruction(("Festering Wound",3),1,game,might(life)).

card("Festerleech").
legal("Festerleech").
printed_size("Festerleech",1,1).
mana_value("Festerleech",1).
cost_symbol("Festerleech",1,b).
identity("Festerleech",b).
printed("Festerleech",type(creature)).
printed("Festerleech",subtype(creature,"Zombie")).
printed("Festerleech",subtype(creature,"Leech")).
printed("Festerleech",color(b)).
printed("Festerleech",ability(("Festerleech",1))).
ability(("Festerleech",1),triggered).
printed("Festerleech",ability(("Festerleech",2))).
ability(("Festerleech",2),activated).
lasting(("Festerleech",2)).
on_source(("Festerleech",2)).
continuous(("Festerleech",2),1,filter(target,anything),always).
change(("Festerleech",2),1,boost(2,2)).
restriction(("Festerleech",2),each_turn(1)).
instruction(("Festerleech",2),1,self,boost(2,2)).

card("Festival").
legal("Festival").
mana_value("Festival",1).
cost_symbol("Festival",1,w).
identity("Festival",w).
printed("Festival",type(instant)).
printed("Festival",color(w)).
printed("Festival",ability(("Festival",1))).
ability(("Festival",1),spell).
on_casting(("Festival",1)).
restriction(("Festival",1),only_if(non(your_turn))).

card("Festival Crasher").
legal("Festival Crasher").
printed_size("Festival Crasher",1,3).
mana_value("Festival Crasher",2).
cost_symbol("Festival Crasher",1,r).
identity("Festival Crasher",r).
printed("Festival Crasher",type(creature)).
printed("Festival Crasher",subtype(creature,"Devil")).
printed("Festival Crasher",color(r)).
printed("Festival Crasher",ability(("Festival Crasher",1))).
ability(("Festival Crasher",1),triggered).
lasting(("Festival Crasher",1)).
on_source(("Festival Crasher",1)).
continuous(("Festival Crasher",1),1,filter(target,anything),always).
change(("Festival Crasher",1),1,boost(2,0)).
triggers(("Festival Crasher",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Festival Crasher",1),1,self,boost(2,0)).

card("Festival of Embers").
legal("Festival of Embers").
mana_value("Festival of Embers",5).
cost_symbol("Festival of Embers",1,r).
identity("Festival of Embers",r).
printed("Festival of Embers",type(enchantment)).
printed("Festival of Embers",color(r)).
printed("Festival of Embers",ability(("Festival of Embers",1))).
ability(("Festival of Embers",1),static).
printed("Festival of Embers",ability(("Festival of Embers",2))).
ability(("Festival of Embers",2),static).
governs(("Festival of Embers",2),unread(leaving),all,always).
printed("Festival of Embers",ability(("Festival of Embers",3))).
ability(("Festival of Embers",3),activated).
instruction(("Festival of Embers",3),1,self,move(sacrifice)).

card("Festival of the Guildpact").
legal("Festival of the Guildpact").
mana_value("Festival of the Guildpact",1).
cost_symbol("Festival of the Guildpact",1,w).
identity("Festival of the Guildpact",w).
printed("Festival of the Guildpact",type(instant)).
printed("Festival of the Guildpact",color(w)).
printed("Festival of the Guildpact",ability(("Festival of the Guildpact",1))).
ability(("Festival of the Guildpact",1),spell).
instruction(("Festival of the Guildpact",1),1,future,might(shield)).
instruction(("Festival of the Guildpact",1),2,game,draw).
x_symbols("Festival of the Guildpact",1).

card("Festival of Trokin").
legal("Festival of Trokin").
mana_value("Festival of Trokin",1).
cost_symbol("Festival of Trokin",1,w).
identity("Festival of Trokin",w).
printed("Festival of Trokin",type(sorcery)).
printed("Festival of Trokin",color(w)).
printed("Festival of Trokin",ability(("Festival of Trokin",1))).
ability(("Festival of Trokin",1),spell).
instruction(("Festival of Trokin",1),1,game,might(life)).

card("Festive Funeral").
legal("Festive Funeral").
mana_value("Festive Funeral",5).
cost_symbol("Festive Funeral",1,b).
identity("Festive Funeral",b).
printed("Festive Funeral",type(instant)).
printed("Festive Funeral",color(b)).
printed("Festive Funeral",ability(("Festive Funeral",1))).
ability(("Festive Funeral",1),spell).
targeted(("Festive Funeral",1)).
lasting(("Festive Funeral",1)).
unmodelled(("Festive Funeral",1),size,filter(target,anything)).
target(("Festive Funeral",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Festive Funeral",1),1,slot(1),might(brief(size))).
instruction(("Festive Funeral",1),1,slot(1),might(presence)).

card("Fetch Quest").
legal("Fetch Quest").
mana_value("Fetch Quest",7).
cost_symbol("Fetch Quest",1,g).
cost_symbol("Fetch Quest",2,g).
identity("Fetch Quest",g).
printed("Fetch Quest",type(sorcery)).
printed("Fetch Quest",subtype(instant,"Adventure")).
printed("Fetch Quest",color(g)).
printed("Fetch Quest",ability(("Fetch Quest",1))).
ability(("Fetch Quest",1),spell).
instruction(("Fetch Quest",1),1,future,might(anything)).
face_of("Fetch Quest","Bramble Familiar // Fetch Quest",2).

card("Fetching Garden").
identity("Fetching Garden",w).
identity("Fetching Garden",g).
printed("Fetching Garden",type(land)).
printed("Fetching Garden",subtype(land,"Forest")).
printed("Fetching Garden",subtype(land,"Plains")).
printed("Fetching Garden",ability(("Fetching Garden",1))).
ability(("Fetching Garden",1),static).
on_entering(("Fetching Garden",1)).
instruction(("Fetching Garden",1),1,self,tap).
guard(("Fetching Garden",1),1,only_if(unknown)).

card("Fetid Gargantua").
legal("Fetid Gargantua").
printed_size("Fetid Gargantua",4,4).
mana_value("Fetid Gargantua",5).
cost_symbol("Fetid Gargantua",1,b).
identity("Fetid Gargantua",b).
printed("Fetid Gargantua",type(creature)).
printed("Fetid Gargantua",subtype(creature,"Horror")).
printed("Fetid Gargantua",color(b)).
printed("Fetid Gargantua",ability(("Fetid Gargantua",1))).
ability(("Fetid Gargantua",1),activated).
instruction(("Fetid Gargantua",1),1,self,might(counters)).
printed("Fetid Gargantua",ability(("Fetid Gargantua",2))).
ability(("Fetid Gargantua",2),triggered).
may_trigger(("Fetid Gargantua",2),gets_counters(filter(self,anything))).
instruction(("Fetid Gargantua",2),1,game,might(cards)).
instruction(("Fetid Gargantua",2),1,game,might(life)).

card("Fetid Heath").
legal("Fetid Heath").
identity("Fetid Heath",w).
identity("Fetid Heath",b).
printed("Fetid Heath",type(land)).
printed("Fetid Heath",ability(("Fetid Heath",1))).
ability(("Fetid Heath",1),activated).
tap_cost(("Fetid Heath",1)).
adds(("Fetid Heath",1),mana(c,1)).
instruction(("Fetid Heath",1),1,game,might(mana)).
printed("Fetid Heath",ability(("Fetid Heath",2))).
ability(("Fetid Heath",2),activated).
tap_cost(("Fetid Heath",2)).
adds(("Fetid Heath",2),choose(choose(mana(w,2),plus(mana(w,1),mana(b,1))),mana(b,2))).
instruction(("Fetid Heath",2),1,game,might(mana)).

card("Fetid Horror").
legal("Fetid Horror").
printed_size("Fetid Horror",1,2).
mana_value("Fetid Horror",4).
cost_symbol("Fetid Horror",1,b).
identity("Fetid Horror",b).
printed("Fetid Horror",type(creature)).
printed("Fetid Horror",subtype(creature,"Shade")).
printed("Fetid Horror",subtype(creature,"Horror")).
printed("Fetid Horror",color(b)).
printed("Fetid Horror",ability(("Fetid Horror",1))).
ability(("Fetid Horror",1),activated).
lasting(("Fetid Horror",1)).
on_source(("Fetid Horror",1)).
continuous(("Fetid Horror",1),1,filter(target,anything),always).
change(("Fetid Horror",1),1,boost(1,1)).
instruction(("Fetid Horror",1),1,self,boost(1,1)).

card("Fetid Imp").
legal("Fetid Imp").
printed_size("Fetid Imp",1,2).
mana_value("Fetid Imp",2).
cost_symbol("Fetid Imp",1,b).
identity("Fetid Imp",b).
printed("Fetid Imp",type(creature)).
printed("Fetid Imp",subtype(creature,"Imp")).
printed("Fetid Imp",color(b)).
printed("Fetid Imp",keyword("flying")).
printed("Fetid Imp",ability(("Fetid Imp",1))).
ability(("Fetid Imp",1),activated).
lasting(("Fetid Imp",1)).
on_source(("Fetid Imp",1)).
continuous(("Fetid Imp",1),1,filter(target,anything),always).
change(("Fetid Imp",1),1,add(keyword("deathtouch"))).
instruction(("Fetid Imp",1),1,self,grant("deathtouch")).

card("Fetid Pools").
legal("Fetid Pools").
identity("Fetid Pools",u).
identity("Fetid Pools",b).
printed("Fetid Pools",type(land)).
printed("Fetid Pools",subtype(land,"Island")).
printed("Fetid Pools",subtype(land,"Swamp")).
printed("Fetid Pools",keyword("cycling")).
printed("Fetid Pools",ability(("Fetid Pools",1))).
ability(("Fetid Pools",1),static).
on_entering(("Fetid Pools",1)).
instruction(("Fetid Pools",1),1,self,tap).
printed("Fetid Pools",ability(("Fetid Pools",2))).
ability(("Fetid Pools",2),activated).
cost(("Fetid Pools",2),give(discard,1,filter(self,anything))).
restriction(("Fetid Pools",2),elsewhere).

card("Fettergeist").
legal("Fettergeist").
printed_size("Fettergeist",3,4).
mana_value("Fettergeist",3).
cost_symbol("Fettergeist",1,u).
identity("Fettergeist",u).
printed("Fettergeist",type(creature)).
printed("Fettergeist",subtype(creature,"Spirit")).
printed("Fettergeist",color(u)).
printed("Fettergeist",keyword("flying")).
printed("Fettergeist",ability(("Fettergeist",1))).
ability(("Fettergeist",1),triggered).
may_trigger(("Fettergeist",1),turn_begins(you)).
instruction(("Fettergeist",1),1,self,might(presence)).
instruction(("Fettergeist",1),1,game,might(cards)).

card("Feudkiller's Verdict").
legal("Feudkiller's Verdict").
mana_value("Feudkiller's Verdict",6).
cost_symbol("Feudkiller's Verdict",1,w).
cost_symbol("Feudkiller's Verdict",2,w).
identity("Feudkiller's Verdict",w).
printed("Feudkiller's Verdict",type(kindred)).
printed("Feudkiller's Verdict",type(sorcery)).
printed("Feudkiller's Verdict",subtype(creature,"Giant")).
printed("Feudkiller's Verdict",color(w)).
printed("Feudkiller's Verdict",ability(("Feudkiller's Verdict",1))).
ability(("Feudkiller's Verdict",1),spell).
instruction(("Feudkiller's Verdict",1),1,players(you),gain_life(10)).
instruction(("Feudkiller's Verdict",1),2,game,might(newcomers)).

card("Fever Charm").
legal("Fever Charm").
mana_value("Fever Charm",1).
cost_symbol("Fever Charm",1,r).
identity("Fever Charm",r).
printed("Fever Charm",type(instant)).
printed("Fever Charm",color(r)).
printed("Fever Charm",ability(("Fever Charm",1))).
ability(("Fever Charm",1),spell).
targeted(("Fever Charm",1)).
ability(("Fever Charm",2),spell).
lasting(("Fever Charm",2)).
continuous(("Fever Charm",2),1,filter(target,anything),always).
change(("Fever Charm",2),1,add(keyword("haste"))).
ability(("Fever Charm",3),spell).
lasting(("Fever Charm",3)).
continuous(("Fever Charm",3),1,filter(target,anything),always).
change(("Fever Charm",3),1,boost(2,0)).
mode_target(("Fever Charm",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Fever Charm",1),2,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Fever Charm",1),3,permanent(filter(battlefield(everyone),both(subtype(creature,"Wizard"),type(creature))))).
target(("Fever Charm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Fever Charm",1),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Wizard"),type(creature))))).
target_limit(("Fever Charm",1),1,modal).
instruction(("Fever Charm",1),1,slot(1),might(brief(traits))).
instruction(("Fever Charm",1),1,slot(1),might(brief(size))).
instruction(("Fever Charm",1),1,slot(1),might(damage)).
instruction(("Fever Charm",1),1,game,might(life)).

card("Fevered Convulsions").
legal("Fevered Convulsions").
mana_value("Fevered Convulsions",2).
cost_symbol("Fevered Convulsions",1,b).
cost_symbol("Fevered Convulsions",2,b).
identity("Fevered Convulsions",b).
printed("Fevered Convulsions",type(enchantment)).
printed("Fevered Convulsions",color(b)).
printed("Fevered Convulsions",ability(("Fevered Convulsions",1))).
ability(("Fevered Convulsions",1),activated).
targeted(("Fevered Convulsions",1)).
target(("Fevered Convulsions",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fevered Convulsions",1),1,slot(1),put("-1/-1",1)).

card("Fevered Strength").
legal("Fevered Strength").
mana_value("Fevered Strength",3).
cost_symbol("Fevered Strength",1,b).
identity("Fevered Strength",b).
printed("Fevered Strength",type(instant)).
printed("Fevered Strength",color(b)).
printed("Fevered Strength",ability(("Fevered Strength",1))).
ability(("Fevered Strength",1),spell).
targeted(("Fevered Strength",1)).
lasting(("Fevered Strength",1)).
continuous(("Fevered Strength",1),1,filter(target,anything),always).
change(("Fevered Strength",1),1,boost(2,0)).
target(("Fevered Strength",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fevered Strength",1),1,slot(1),boost(2,0)).
instruction(("Fevered Strength",1),2,game,might(cards)).

card("Fevered Suspicion").
legal("Fevered Suspicion").
mana_value("Fevered Suspicion",8).
cost_symbol("Fevered Suspicion",1,b).
cost_symbol("Fevered Suspicion",2,r).
identity("Fevered Suspicion",b).
identity("Fevered Suspicion",r).
printed("Fevered Suspicion",type(sorcery)).
printed("Fevered Suspicion",color(b)).
printed("Fevered Suspicion",color(r)).
printed("Fevered Suspicion",keyword("rebound")).
printed("Fevered Suspicion",ability(("Fevered Suspicion",1))).
ability(("Fevered Suspicion",1),spell).
instruction(("Fevered Suspicion",1),1,future,might(anything)).

card("Fevered Visions").
legal("Fevered Visions").
mana_value("Fevered Visions",3).
cost_symbol("Fevered Visions",1,u).
cost_symbol("Fevered Visions",2,r).
identity("Fevered Visions",u).
identity("Fevered Visions",r).
printed("Fevered Visions",type(enchantment)).
printed("Fevered Visions",color(u)).
printed("Fevered Visions",color(r)).
printed("Fevered Visions",ability(("Fevered Visions",1))).
ability(("Fevered Visions",1),triggered).
may_trigger(("Fevered Visions",1),turn_ends(everyone)).
instruction(("Fevered Visions",1),1,game,might(cards)).
instruction(("Fevered Visions",1),1,self,might(damage)).
instruction(("Fevered Visions",1),1,game,might(life)).

card("Fey Steed").
legal("Fey Steed").
printed_size("Fey Steed",4,4).
mana_value("Fey Steed",4).
cost_symbol("Fey Steed",1,w).
cost_symbol("Fey Steed",2,w).
identity("Fey Steed",w).
printed("Fey Steed",type(creature)).
printed("Fey Steed",subtype(creature,"Elk")).
printed("Fey Steed",color(w)).
printed("Fey Steed",ability(("Fey Steed",1))).
ability(("Fey Steed",1),triggered).
targeted(("Fey Steed",1)).
lasting(("Fey Steed",1)).
continuous(("Fey Steed",1),1,filter(target,anything),always).
change(("Fey Steed",1),1,add(keyword("indestructible"))).
printed("Fey Steed",ability(("Fey Steed",2))).
ability(("Fey Steed",2),triggered).
triggers(("Fey Steed",2),targeted(filter(battlefield(you),either(type(creature),type(planeswalker))),opponents)).
instruction(("Fey Steed",2),1,game,might(cards)).

card("Feywild Caretaker").
legal("Feywild Caretaker").
printed_size("Feywild Caretaker",3,4).
mana_value("Feywild Caretaker",5).
cost_symbol("Feywild Caretaker",1,u).
identity("Feywild Caretaker",u).
printed("Feywild Caretaker",type(creature)).
printed("Feywild Caretaker",subtype(creature,"Orc")).
printed("Feywild Caretaker",subtype(creature,"Wizard")).
printed("Feywild Caretaker",color(u)).
printed("Feywild Caretaker",ability(("Feywild Caretaker",1))).
ability(("Feywild Caretaker",1),triggered).
triggers(("Feywild Caretaker",1),enters(filter(self,anything))).
instruction(("Feywild Caretaker",1),1,future,might(anything)).
printed("Feywild Caretaker",ability(("Feywild Caretaker",2))).
ability(("Feywild Caretaker",2),triggered).
may_trigger(("Feywild Caretaker",2),turn_ends(you)).
triggers_if(("Feywild Caretaker",2),at_least(stat(you,"initiative"),1)).
instruction(("Feywild Caretaker",2),1,game,might(newcomers)).

card("Feywild Trickster").
legal("Feywild Trickster").
printed_size("Feywild Trickster",2,2).
mana_value("Feywild Trickster",3).
cost_symbol("Feywild Trickster",1,u).
identity("Feywild Trickster",u).
printed("Feywild Trickster",type(creature)).
printed("Feywild Trickster",subtype(creature,"Gnome")).
printed("Feywild Trickster",subtype(creature,"Warlock")).
printed("Feywild Trickster",color(u)).
printed("Feywild Trickster",ability(("Feywild Trickster",1))).
ability(("Feywild Trickster",1),triggered).
may_trigger(("Feywild Trickster",1),effect).
instruction(("Feywild Trickster",1),1,game,might(newcomers)).

card("Feywild Visitor").
legal("Feywild Visitor").
mana_value("Feywild Visitor",3).
cost_symbol("Feywild Visitor",1,u).
identity("Feywild Visitor",u).
printed("Feywild Visitor",supertype(legendary)).
printed("Feywild Visitor",type(enchantment)).
printed("Feywild Visitor",subtype(enchantment,"Background")).
printed("Feywild Visitor",color(u)).
printed("Feywild Visitor",ability(("Feywild Visitor",1))).
ability(("Feywild Visitor",1),static).
ability(("Feywild Visitor",2),triggered).
continuous(("Feywild Visitor",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Feywild Visitor",1),1,add(ability(("Feywild Visitor",2)))).

