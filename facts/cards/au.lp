% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Audacious Infiltrator").
legal("Audacious Infiltrator").
printed_size("Audacious Infiltrator",3,1).
mana_value("Audacious Infiltrator",2).
cost_symbol("Audacious Infiltrator",1,w).
identity("Audacious Infiltrator",w).
printed("Audacious Infiltrator",type(creature)).
printed("Audacious Infiltrator",subtype(creature,"Dwarf")).
printed("Audacious Infiltrator",subtype(creature,"Rogue")).
printed("Audacious Infiltrator",color(w)).
printed("Audacious Infiltrator",ability(("Audacious Infiltrator",1))).
ability(("Audacious Infiltrator",1),static).

card("Audacious Knuckleblade").
printed_size("Audacious Knuckleblade",4,4).
mana_value("Audacious Knuckleblade",3).
cost_symbol("Audacious Knuckleblade",1,g).
cost_symbol("Audacious Knuckleblade",2,u).
cost_symbol("Audacious Knuckleblade",3,r).
identity("Audacious Knuckleblade",u).
identity("Audacious Knuckleblade",r).
identity("Audacious Knuckleblade",g).
printed("Audacious Knuckleblade",type(creature)).
printed("Audacious Knuckleblade",subtype(creature,"Ogre")).
printed("Audacious Knuckleblade",subtype(creature,"Warrior")).
printed("Audacious Knuckleblade",subtype(creature,"Wizard")).
printed("Audacious Knuckleblade",color(u)).
printed("Audacious Knuckleblade",color(r)).
printed("Audacious Knuckleblade",color(g)).
printed("Audacious Knuckleblade",ability(("Audacious Knuckleblade",1))).
ability(("Audacious Knuckleblade",1),activated).
restriction(("Audacious Knuckleblade",1),once).
instruction(("Audacious Knuckleblade",1),1,future,might(anything)).
printed("Audacious Knuckleblade",ability(("Audacious Knuckleblade",2))).
ability(("Audacious Knuckleblade",2),activated).
restriction(("Audacious Knuckleblade",2),once).
instruction(("Audacious Knuckleblade",2),1,game,might(cards)).
instruction(("Audacious Knuckleblade",2),2,self,untap).
printed("Audacious Knuckleblade",ability(("Audacious Knuckleblade",3))).
ability(("Audacious Knuckleblade",3),activated).
lasting(("Audacious Knuckleblade",3)).
continuous(("Audacious Knuckleblade",3),1,filter(battlefield(you),type(creature)),always).
change(("Audacious Knuckleblade",3),1,add(keyword("haste"))).
restriction(("Audacious Knuckleblade",3),once).
instruction(("Audacious Knuckleblade",3),1,each(filter(battlefield(you),type(creature))),grant("haste")).

card("Audacious Reshapers").
legal("Audacious Reshapers").
printed_size("Audacious Reshapers",3,3).
mana_value("Audacious Reshapers",3).
cost_symbol("Audacious Reshapers",1,r).
identity("Audacious Reshapers",r).
printed("Audacious Reshapers",type(creature)).
printed("Audacious Reshapers",subtype(creature,"Human")).
printed("Audacious Reshapers",subtype(creature,"Artificer")).
printed("Audacious Reshapers",color(r)).
printed("Audacious Reshapers",ability(("Audacious Reshapers",1))).
ability(("Audacious Reshapers",1),activated).
tap_cost(("Audacious Reshapers",1)).
cost(("Audacious Reshapers",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Audacious Reshapers",1),1,future,might(anything)).

card("Audacious Swap").
legal("Audacious Swap").
mana_value("Audacious Swap",4).
cost_symbol("Audacious Swap",1,r).
identity("Audacious Swap",r).
printed("Audacious Swap",type(instant)).
printed("Audacious Swap",color(r)).
printed("Audacious Swap",keyword("casualty")).
printed("Audacious Swap",ability(("Audacious Swap",1))).
ability(("Audacious Swap",1),spell).
targeted(("Audacious Swap",1)).
target(("Audacious Swap",1),1,1,1,permanent(filter(battlefield(everyone),non(type(enchantment))))).
instruction(("Audacious Swap",1),1,future,might(anything)).

card("Audacious Thief").
legal("Audacious Thief").
printed_size("Audacious Thief",2,2).
mana_value("Audacious Thief",3).
cost_symbol("Audacious Thief",1,b).
identity("Audacious Thief",b).
printed("Audacious Thief",type(creature)).
printed("Audacious Thief",subtype(creature,"Human")).
printed("Audacious Thief",subtype(creature,"Rogue")).
printed("Audacious Thief",color(b)).
printed("Audacious Thief",ability(("Audacious Thief",1))).
ability(("Audacious Thief",1),triggered).

card("Audacity").
legal("Audacity").
mana_value("Audacity",1).
cost_symbol("Audacity",1,g).
identity("Audacity",g).
printed("Audacity",type(enchantment)).
printed("Audacity",subtype(enchantment,"Aura")).
printed("Audacity",color(g)).
printed("Audacity",keyword("enchant")).
printed("Audacity",ability(("Audacity",1))).
ability(("Audacity",1),static).
enchants(("Audacity",1)).
target(("Audacity",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Audacity",ability(("Audacity",2))).
ability(("Audacity",2),static).
continuous(("Audacity",2),1,filter(attached,anything),always).
change(("Audacity",2),1,boost(2,0)).
change(("Audacity",2),1,add(keyword("trample"))).
printed("Audacity",ability(("Audacity",3))).
ability(("Audacity",3),triggered).
triggers(("Audacity",3),dies(filter(self,anything))).
instruction(("Audacity",3),1,game,draw).

card("Audience with Trostani").
legal("Audience with Trostani").
mana_value("Audience with Trostani",3).
cost_symbol("Audience with Trostani",1,g).
identity("Audience with Trostani",g).
printed("Audience with Trostani",type(sorcery)).
printed("Audience with Trostani",color(g)).
printed("Audience with Trostani",ability(("Audience with Trostani",1))).
ability(("Audience with Trostani",1),spell).
instruction(("Audience with Trostani",1),1,game,might(newcomers)).
instruction(("Audience with Trostani",1),1,game,might(cards)).

card("Auditore Ambush").
legal("Auditore Ambush").
mana_value("Auditore Ambush",4).
cost_symbol("Auditore Ambush",1,u).
cost_symbol("Auditore Ambush",2,b).
identity("Auditore Ambush",u).
identity("Auditore Ambush",b).
printed("Auditore Ambush",type(sorcery)).
printed("Auditore Ambush",color(u)).
printed("Auditore Ambush",color(b)).
printed("Auditore Ambush",ability(("Auditore Ambush",1))).
ability(("Auditore Ambush",1),spell).
targeted(("Auditore Ambush",1)).
mode_target(("Auditore Ambush",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Auditore Ambush",1),2,player(everyone)).
target(("Auditore Ambush",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Auditore Ambush",1),1,1,2,player(everyone)).
target_limit(("Auditore Ambush",1),1,modal).
instruction(("Auditore Ambush",1),1,slot(1),might(presence)).
instruction(("Auditore Ambush",1),1,game,might(cards)).
instruction(("Auditore Ambush",1),1,all,might(presence)).

card("Auger Spree").
legal("Auger Spree").
mana_value("Auger Spree",3).
cost_symbol("Auger Spree",1,b).
cost_symbol("Auger Spree",2,r).
identity("Auger Spree",b).
identity("Auger Spree",r).
printed("Auger Spree",type(instant)).
printed("Auger Spree",color(b)).
printed("Auger Spree",color(r)).
printed("Auger Spree",ability(("Auger Spree",1))).
ability(("Auger Spree",1),spell).
targeted(("Auger Spree",1)).
lasting(("Auger Spree",1)).
continuous(("Auger Spree",1),1,filter(target,anything),always).
change(("Auger Spree",1),1,boost(4,-4)).
target(("Auger Spree",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Auger Spree",1),1,slot(1),boost(4,-4)).

card("Augmenter Pugilist").
legal("Augmenter Pugilist").
printed_size("Augmenter Pugilist",3,3).
mana_value("Augmenter Pugilist",3).
cost_symbol("Augmenter Pugilist",1,g).
cost_symbol("Augmenter Pugilist",2,g).
identity("Augmenter Pugilist",u).
identity("Augmenter Pugilist",g).
printed("Augmenter Pugilist",type(creature)).
printed("Augmenter Pugilist",subtype(creature,"Troll")).
printed("Augmenter Pugilist",subtype(creature,"Druid")).
printed("Augmenter Pugilist",color(g)).
printed("Augmenter Pugilist",keyword("trample")).
printed("Augmenter Pugilist",ability(("Augmenter Pugilist",1))).
ability(("Augmenter Pugilist",1),static).
continuous(("Augmenter Pugilist",1),1,filter(self,anything),at_least(count(filter(battlefield(you),type(land))),8)).
change(("Augmenter Pugilist",1),1,boost(5,5)).
face_of("Augmenter Pugilist","Augmenter Pugilist // Echoing Equation",1).

card("Augmenting Automaton").
legal("Augmenting Automaton").
printed_size("Augmenting Automaton",1,1).
mana_value("Augmenting Automaton",1).
identity("Augmenting Automaton",b).
printed("Augmenting Automaton",type(artifact)).
printed("Augmenting Automaton",type(creature)).
printed("Augmenting Automaton",subtype(creature,"Construct")).
printed("Augmenting Automaton",ability(("Augmenting Automaton",1))).
ability(("Augmenting Automaton",1),activated).
lasting(("Augmenting Automaton",1)).
on_source(("Augmenting Automaton",1)).
continuous(("Augmenting Automaton",1),1,filter(target,anything),always).
change(("Augmenting Automaton",1),1,boost(1,1)).
instruction(("Augmenting Automaton",1),1,self,boost(1,1)).

card("Augur il-Vec").
legal("Augur il-Vec").
printed_size("Augur il-Vec",1,3).
mana_value("Augur il-Vec",2).
cost_symbol("Augur il-Vec",1,w).
identity("Augur il-Vec",w).
printed("Augur il-Vec",type(creature)).
printed("Augur il-Vec",subtype(creature,"Human")).
printed("Augur il-Vec",subtype(creature,"Cleric")).
printed("Augur il-Vec",color(w)).
printed("Augur il-Vec",keyword("shadow")).
printed("Augur il-Vec",ability(("Augur il-Vec",1))).
ability(("Augur il-Vec",1),activated).
cost(("Augur il-Vec",1),give(sacrifice,1,filter(self,anything))).
restriction(("Augur il-Vec",1),only_if(your_turn)).
instruction(("Augur il-Vec",1),1,players(you),gain_life(4)).

card("Augur of Autumn").
legal("Augur of Autumn").
printed_size("Augur of Autumn",2,3).
mana_value("Augur of Autumn",3).
cost_symbol("Augur of Autumn",1,g).
cost_symbol("Augur of Autumn",2,g).
identity("Augur of Autumn",g).
printed("Augur of Autumn",type(creature)).
printed("Augur of Autumn",subtype(creature,"Human")).
printed("Augur of Autumn",subtype(creature,"Druid")).
printed("Augur of Autumn",color(g)).
printed("Augur of Autumn",ability(("Augur of Autumn",1))).
ability(("Augur of Autumn",1),static).
printed("Augur of Autumn",ability(("Augur of Autumn",2))).
ability(("Augur of Autumn",2),static).
printed("Augur of Autumn",ability(("Augur of Autumn",3))).
ability(("Augur of Autumn",3),static).

card("Augur of Bolas").
legal("Augur of Bolas").
printed_size("Augur of Bolas",1,3).
mana_value("Augur of Bolas",2).
cost_symbol("Augur of Bolas",1,u).
identity("Augur of Bolas",u).
printed("Augur of Bolas",type(creature)).
printed("Augur of Bolas",subtype(creature,"Merfolk")).
printed("Augur of Bolas",subtype(creature,"Wizard")).
printed("Augur of Bolas",color(u)).
printed("Augur of Bolas",ability(("Augur of Bolas",1))).
ability(("Augur of Bolas",1),triggered).
triggers(("Augur of Bolas",1),enters(filter(self,anything))).
instruction(("Augur of Bolas",1),1,game,might(cards)).

card("Augur of Skulls").
legal("Augur of Skulls").
printed_size("Augur of Skulls",1,1).
mana_value("Augur of Skulls",2).
cost_symbol("Augur of Skulls",1,b).
identity("Augur of Skulls",b).
printed("Augur of Skulls",type(creature)).
printed("Augur of Skulls",subtype(creature,"Skeleton")).
printed("Augur of Skulls",subtype(creature,"Wizard")).
printed("Augur of Skulls",color(b)).
printed("Augur of Skulls",ability(("Augur of Skulls",1))).
ability(("Augur of Skulls",1),activated).
instruction(("Augur of Skulls",1),1,self,might(shield)).
printed("Augur of Skulls",ability(("Augur of Skulls",2))).
ability(("Augur of Skulls",2),activated).
targeted(("Augur of Skulls",2)).
cost(("Augur of Skulls",2),give(sacrifice,1,filter(self,anything))).
restriction(("Augur of Skulls",2),only_if(your_turn)).
target(("Augur of Skulls",2),1,1,1,player(everyone)).
instruction(("Augur of Skulls",2),1,game,might(cards)).

card("Augury Adept").
legal("Augury Adept").
printed_size("Augury Adept",2,2).
mana_value("Augury Adept",3).
cost_symbol("Augury Adept",1,w).
cost_symbol("Augury Adept",1,u).
cost_symbol("Augury Adept",2,w).
cost_symbol("Augury Adept",2,u).
identity("Augury Adept",w).
identity("Augury Adept",u).
printed("Augury Adept",type(creature)).
printed("Augury Adept",subtype(creature,"Kithkin")).
printed("Augury Adept",subtype(creature,"Wizard")).
printed("Augury Adept",color(w)).
printed("Augury Adept",color(u)).
printed("Augury Adept",ability(("Augury Adept",1))).
ability(("Augury Adept",1),triggered).

card("Augury Owl").
legal("Augury Owl").
printed_size("Augury Owl",1,1).
mana_value("Augury Owl",2).
cost_symbol("Augury Owl",1,u).
identity("Augury Owl",u).
printed("Augury Owl",type(creature)).
printed("Augury Owl",subtype(creature,"Bird")).
printed("Augury Owl",color(u)).
printed("Augury Owl",keyword("flying")).
printed("Augury Owl",ability(("Augury Owl",1))).
ability(("Augury Owl",1),triggered).
triggers(("Augury Owl",1),enters(filter(self,anything))).

card("Augury Raven").
legal("Augury Raven").
printed_size("Augury Raven",3,3).
mana_value("Augury Raven",4).
cost_symbol("Augury Raven",1,u).
identity("Augury Raven",u).
printed("Augury Raven",type(creature)).
printed("Augury Raven",subtype(creature,"Bird")).
printed("Augury Raven",color(u)).
printed("Augury Raven",keyword("flying")).
printed("Augury Raven",keyword("foretell")).

card("Augusta, Dean of Order").
legal("Augusta, Dean of Order").
printed_size("Augusta, Dean of Order",1,3).
mana_value("Augusta, Dean of Order",3).
cost_symbol("Augusta, Dean of Order",1,w).
identity("Augusta, Dean of Order",w).
identity("Augusta, Dean of Order",r).
printed("Augusta, Dean of Order",supertype(legendary)).
printed("Augusta, Dean of Order",type(creature)).
printed("Augusta, Dean of Order",subtype(creature,"Human")).
printed("Augusta, Dean of Order",subtype(creature,"Cleric")).
printed("Augusta, Dean of Order",color(w)).
printed("Augusta, Dean of Order",ability(("Augusta, Dean of Order",1))).
ability(("Augusta, Dean of Order",1),static).
continuous(("Augusta, Dean of Order",1),1,filter(only(except(battlefield(you),self),tapped),type(creature)),always).
change(("Augusta, Dean of Order",1),1,boost(1,0)).
printed("Augusta, Dean of Order",ability(("Augusta, Dean of Order",2))).
ability(("Augusta, Dean of Order",2),static).
continuous(("Augusta, Dean of Order",2),1,filter(except(except(battlefield(you),self),tapped),type(creature)),always).
change(("Augusta, Dean of Order",2),1,boost(0,1)).
printed("Augusta, Dean of Order",ability(("Augusta, Dean of Order",3))).
ability(("Augusta, Dean of Order",3),triggered).
face_of("Augusta, Dean of Order","Plargg, Dean of Chaos // Augusta, Dean of Order",2).

card("Augusta, Order Returned").
printed_size("Augusta, Order Returned",1,3).
mana_value("Augusta, Order Returned",3).
cost_symbol("Augusta, Order Returned",1,w).
identity("Augusta, Order Returned",w).
printed("Augusta, Order Returned",supertype(legendary)).
printed("Augusta, Order Returned",type(creature)).
printed("Augusta, Order Returned",subtype(creature,"Spirit")).
printed("Augusta, Order Returned",subtype(creature,"Advisor")).
printed("Augusta, Order Returned",color(w)).
printed("Augusta, Order Returned",keyword("flying")).
printed("Augusta, Order Returned",keyword("vigilance")).
printed("Augusta, Order Returned",ability(("Augusta, Order Returned",1))).
ability(("Augusta, Order Returned",1),triggered).

card("Aunt May").
legal("Aunt May").
printed_size("Aunt May",0,2).
mana_value("Aunt May",1).
cost_symbol("Aunt May",1,w).
identity("Aunt May",w).
printed("Aunt May",supertype(legendary)).
printed("Aunt May",type(creature)).
printed("Aunt May",subtype(creature,"Human")).
printed("Aunt May",subtype(creature,"Citizen")).
printed("Aunt May",color(w)).
printed("Aunt May",ability(("Aunt May",1))).
ability(("Aunt May",1),triggered).
triggers(("Aunt May",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Aunt May",1),1,players(you),gain_life(1)).
instruction(("Aunt May",1),2,subject,might(counters)).

card("Auntie Ant, Ant Auntie").
printed_size("Auntie Ant, Ant Auntie",7,7).
mana_value("Auntie Ant, Ant Auntie",5).
cost_symbol("Auntie Ant, Ant Auntie",1,r).
cost_symbol("Auntie Ant, Ant Auntie",2,r).
identity("Auntie Ant, Ant Auntie",r).
printed("Auntie Ant, Ant Auntie",supertype(legendary)).
printed("Auntie Ant, Ant Auntie",type(creature)).
printed("Auntie Ant, Ant Auntie",subtype(creature,"Goblin")).
printed("Auntie Ant, Ant Auntie",subtype(creature,"Warlock")).
printed("Auntie Ant, Ant Auntie",color(r)).
printed("Auntie Ant, Ant Auntie",ability(("Auntie Ant, Ant Auntie",1))).
ability(("Auntie Ant, Ant Auntie",1),triggered).
triggers(("Auntie Ant, Ant Auntie",1),enters(filter(self,anything))).
instruction(("Auntie Ant, Ant Auntie",1),1,future,might(anything)).
printed("Auntie Ant, Ant Auntie",ability(("Auntie Ant, Ant Auntie",2))).
ability(("Auntie Ant, Ant Auntie",2),triggered).

card("Auntie Blyte, Bad Influence").
printed_size("Auntie Blyte, Bad Influence",2,2).
mana_value("Auntie Blyte, Bad Influence",3).
cost_symbol("Auntie Blyte, Bad Influence",1,r).
identity("Auntie Blyte, Bad Influence",r).
printed("Auntie Blyte, Bad Influence",supertype(legendary)).
printed("Auntie Blyte, Bad Influence",type(creature)).
printed("Auntie Blyte, Bad Influence",subtype(creature,"Devil")).
printed("Auntie Blyte, Bad Influence",subtype(creature,"Advisor")).
printed("Auntie Blyte, Bad Influence",color(r)).
printed("Auntie Blyte, Bad Influence",keyword("flying")).
printed("Auntie Blyte, Bad Influence",ability(("Auntie Blyte, Bad Influence",1))).
ability(("Auntie Blyte, Bad Influence",1),triggered).
may_trigger(("Auntie Blyte, Bad Influence",1),damage).
instruction(("Auntie Blyte, Bad Influence",1),1,self,might(counters)).
instruction(("Auntie Blyte, Bad Influence",1),1,all,might(counters)).
printed("Auntie Blyte, Bad Influence",ability(("Auntie Blyte, Bad Influence",2))).
ability(("Auntie Blyte, Bad Influence",2),activated).
tap_cost(("Auntie Blyte, Bad Influence",2)).
targeted(("Auntie Blyte, Bad Influence",2)).
cost(("Auntie Blyte, Bad Influence",2),x).
cost(("Auntie Blyte, Bad Influence",2),remove("+1/+1",x)).
target(("Auntie Blyte, Bad Influence",2),1,1,1,any).
instruction(("Auntie Blyte, Bad Influence",2),1,slot(1),damage(x)).

card("Auntie Flint").
printed_size("Auntie Flint",2,2).
mana_value("Auntie Flint",3).
cost_symbol("Auntie Flint",1,b).
identity("Auntie Flint",b).
printed("Auntie Flint",supertype(legendary)).
printed("Auntie Flint",type(creature)).
printed("Auntie Flint",subtype(creature,"Goblin")).
printed("Auntie Flint",color(b)).
printed("Auntie Flint",keyword("partner")).
printed("Auntie Flint",ability(("Auntie Flint",1))).
ability(("Auntie Flint",1),static).
unmodelled(("Auntie Flint",1),size,filter(battlefield(you),type(creature))).
printed("Auntie Flint",ability(("Auntie Flint",2))).
ability(("Auntie Flint",2),triggered).
targeted(("Auntie Flint",2)).
lasting(("Auntie Flint",2)).
continuous(("Auntie Flint",2),1,filter(target,anything),always).
change(("Auntie Flint",2),1,add(keyword("fear"))).

card("Auntie Ool, Cursewretch").
printed_size("Auntie Ool, Cursewretch",4,4).
mana_value("Auntie Ool, Cursewretch",4).
cost_symbol("Auntie Ool, Cursewretch",1,b).
cost_symbol("Auntie Ool, Cursewretch",2,r).
cost_symbol("Auntie Ool, Cursewretch",3,g).
identity("Auntie Ool, Cursewretch",b).
identity("Auntie Ool, Cursewretch",r).
identity("Auntie Ool, Cursewretch",g).
printed("Auntie Ool, Cursewretch",supertype(legendary)).
printed("Auntie Ool, Cursewretch",type(creature)).
printed("Auntie Ool, Cursewretch",subtype(creature,"Goblin")).
printed("Auntie Ool, Cursewretch",subtype(creature,"Warlock")).
printed("Auntie Ool, Cursewretch",color(b)).
printed("Auntie Ool, Cursewretch",color(r)).
printed("Auntie Ool, Cursewretch",color(g)).
printed("Auntie Ool, Cursewretch",keyword("ward")).
printed("Auntie Ool, Cursewretch",ability(("Auntie Ool, Cursewretch",1))).
ability(("Auntie Ool, Cursewretch",1),triggered).
may_trigger(("Auntie Ool, Cursewretch",1),gets_counters(filter(battlefield(everyone),type(creature)))).
instruction(("Auntie Ool, Cursewretch",1),1,game,might(cards)).
instruction(("Auntie Ool, Cursewretch",1),1,game,might(life)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Auntie's Hovel").
legal("Auntie's Hovel").
identity("Auntie's Hovel",b).
identity("Auntie's Hovel",r).
printed("Auntie's Hovel",type(land)).
printed("Auntie's Hovel",ability(("Auntie's Hovel",1))).
ability(("Auntie's Hovel",1),static).
on_entering(("Auntie's Hovel",1)).
instruction(("Auntie's Hovel",1),2,self,tap).
guard(("Auntie's Hovel",1),2,only_if(unknown)).
printed("Auntie's Hovel",ability(("Auntie's Hovel",2))).
ability(("Auntie's Hovel",2),activated).
tap_cost(("Auntie's Hovel",2)).
adds(("Auntie's Hovel",2),mana(or(b,r),1)).
instruction(("Auntie's Hovel",2),1,game,might(mana)).

card("Auntie's Sentence").
mana_value("Auntie's Sentence",2).
cost_symbol("Auntie's Sentence",1,b).
identity("Auntie's Sentence",b).
printed("Auntie's Sentence",type(sorcery)).
printed("Auntie's Sentence",color(b)).
printed("Auntie's Sentence",ability(("Auntie's Sentence",1))).
ability(("Auntie's Sentence",1),spell).
lasting(("Auntie's Sentence",1)).
continuous(("Auntie's Sentence",1),1,filter(target,anything),always).
change(("Auntie's Sentence",1),1,boost(-2,-2)).
mode_target(("Auntie's Sentence",1),1,player(opponents)).
mode_target(("Auntie's Sentence",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Auntie's Sentence",1),1,1,1,player(opponents)).
target(("Auntie's Sentence",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Auntie's Sentence",1),1,modal).
instruction(("Auntie's Sentence",1),1,game,might(cards)).
instruction(("Auntie's Sentence",1),1,slot(1),might(brief(size))).
instruction(("Auntie's Sentence",1),1,slot(1),might(presence)).

card("Auntie's Snitch").
legal("Auntie's Snitch").
printed_size("Auntie's Snitch",3,1).
mana_value("Auntie's Snitch",3).
cost_symbol("Auntie's Snitch",1,b).
identity("Auntie's Snitch",b).
printed("Auntie's Snitch",type(creature)).
printed("Auntie's Snitch",subtype(creature,"Goblin")).
printed("Auntie's Snitch",subtype(creature,"Rogue")).
printed("Auntie's Snitch",color(b)).
printed("Auntie's Snitch",keyword("prowl")).
printed("Auntie's Snitch",ability(("Auntie's Snitch",1))).
ability(("Auntie's Snitch",1),static).
printed("Auntie's Snitch",ability(("Auntie's Snitch",2))).
ability(("Auntie's Snitch",2),triggered).

card("Aura Barbs").
legal("Aura Barbs").
mana_value("Aura Barbs",3).
cost_symbol("Aura Barbs",1,r).
identity("Aura Barbs",r).
printed("Aura Barbs",type(instant)).
printed("Aura Barbs",subtype(instant,"Arcane")).
printed("Aura Barbs",color(r)).
printed("Aura Barbs",ability(("Aura Barbs",1))).
ability(("Aura Barbs",1),spell).
instruction(("Aura Barbs",1),1,all,might(damage)).
instruction(("Aura Barbs",1),1,game,might(life)).

card("Aura Blast").
legal("Aura Blast").
mana_value("Aura Blast",2).
cost_symbol("Aura Blast",1,w).
identity("Aura Blast",w).
printed("Aura Blast",type(instant)).
printed("Aura Blast",color(w)).
printed("Aura Blast",ability(("Aura Blast",1))).
ability(("Aura Blast",1),spell).
targeted(("Aura Blast",1)).
target(("Aura Blast",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Aura Blast",1),1,slot(1),move(destroy)).
instruction(("Aura Blast",1),2,game,draw).

card("Aura Extraction").
legal("Aura Extraction").
mana_value("Aura Extraction",2).
cost_symbol("Aura Extraction",1,w).
identity("Aura Extraction",w).
printed("Aura Extraction",type(instant)).
printed("Aura Extraction",color(w)).
printed("Aura Extraction",keyword("cycling")).
printed("Aura Extraction",ability(("Aura Extraction",1))).
ability(("Aura Extraction",1),spell).
targeted(("Aura Extraction",1)).
target(("Aura Extraction",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Aura Extraction",1),1,slot(1),might(presence)).
instruction(("Aura Extraction",1),1,game,might(cards)).
printed("Aura Extraction",ability(("Aura Extraction",2))).
ability(("Aura Extraction",2),activated).
cost(("Aura Extraction",2),give(discard,1,filter(self,anything))).
restriction(("Aura Extraction",2),elsewhere).

card("Aura Finesse").
legal("Aura Finesse").
mana_value("Aura Finesse",1).
cost_symbol("Aura Finesse",1,u).
identity("Aura Finesse",u).
printed("Aura Finesse",type(instant)).
printed("Aura Finesse",color(u)).
printed("Aura Finesse",ability(("Aura Finesse",1))).
ability(("Aura Finesse",1),spell).
targeted(("Aura Finesse",1)).
target(("Aura Finesse",1),1,1,1,permanent(filter(battlefield(you),subtype(enchantment,"Aura")))).
target(("Aura Finesse",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Aura Finesse",1),1,all,might(traits)).
instruction(("Aura Finesse",1),1,all,might(size)).
instruction(("Aura Finesse",1),1,all,might(presence)).
instruction(("Aura Finesse",1),2,game,draw).

card("Aura Flux").
legal("Aura Flux").
mana_value("Aura Flux",3).
cost_symbol("Aura Flux",1,u).
identity("Aura Flux",u).
printed("Aura Flux",type(enchantment)).
printed("Aura Flux",color(u)).
printed("Aura Flux",ability(("Aura Flux",1))).
ability(("Aura Flux",1),static).
ability(("Aura Flux",2),triggered).
may_trigger(("Aura Flux",2),turn_begins(you)).
instruction(("Aura Flux",2),1,self,might(presence)).
instruction(("Aura Flux",2),1,game,might(cards)).
continuous(("Aura Flux",1),1,filter(except(battlefield(everyone),self),type(enchantment)),always).
change(("Aura Flux",1),1,add(ability(("Aura Flux",2)))).

card("Aura Fracture").
legal("Aura Fracture").
mana_value("Aura Fracture",3).
cost_symbol("Aura Fracture",1,w).
identity("Aura Fracture",w).
printed("Aura Fracture",type(enchantment)).
printed("Aura Fracture",color(w)).
printed("Aura Fracture",ability(("Aura Fracture",1))).
ability(("Aura Fracture",1),activated).
targeted(("Aura Fracture",1)).
cost(("Aura Fracture",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
target(("Aura Fracture",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Aura Fracture",1),1,slot(1),move(destroy)).

card("Aura Gnarlid").
legal("Aura Gnarlid").
printed_size("Aura Gnarlid",2,2).
mana_value("Aura Gnarlid",3).
cost_symbol("Aura Gnarlid",1,g).
identity("Aura Gnarlid",g).
printed("Aura Gnarlid",type(creature)).
printed("Aura Gnarlid",subtype(creature,"Beast")).
printed("Aura Gnarlid",color(g)).
printed("Aura Gnarlid",ability(("Aura Gnarlid",1))).
ability(("Aura Gnarlid",1),static).
printed("Aura Gnarlid",ability(("Aura Gnarlid",2))).
ability(("Aura Gnarlid",2),static).
continuous(("Aura Gnarlid",2),1,filter(self,anything),always).
change(("Aura Gnarlid",2),1,boost(count(filter(battlefield(everyone),subtype(enchantment,"Aura"))),count(filter(battlefield(everyone),subtype(enchantment,"Aura"))))).

card("Aura Graft").
legal("Aura Graft").
mana_value("Aura Graft",2).
cost_symbol("Aura Graft",1,u).
identity("Aura Graft",u).
printed("Aura Graft",type(instant)).
printed("Aura Graft",color(u)).
printed("Aura Graft",ability(("Aura Graft",1))).
ability(("Aura Graft",1),spell).
targeted(("Aura Graft",1)).
lasting(("Aura Graft",1)).
continuous(("Aura Graft",1),1,filter(target,anything),always).
change(("Aura Graft",1),1,take_control).
target(("Aura Graft",1),1,1,1,roughly(permanent(filter(battlefield(everyone),subtype(enchantment,"Aura"))))).
instruction(("Aura Graft",1),1,all,might(control)).
instruction(("Aura Graft",1),1,all,might(traits)).
instruction(("Aura Graft",1),1,all,might(size)).
instruction(("Aura Graft",1),1,all,might(presence)).

card("Aura Mutation").
legal("Aura Mutation").
mana_value("Aura Mutation",2).
cost_symbol("Aura Mutation",1,g).
cost_symbol("Aura Mutation",2,w).
identity("Aura Mutation",w).
identity("Aura Mutation",g).
printed("Aura Mutation",type(instant)).
printed("Aura Mutation",color(w)).
printed("Aura Mutation",color(g)).
printed("Aura Mutation",ability(("Aura Mutation",1))).
ability(("Aura Mutation",1),spell).
targeted(("Aura Mutation",1)).
target(("Aura Mutation",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Aura Mutation",1),1,slot(1),move(destroy)).
instruction(("Aura Mutation",1),2,game,might(newcomers)).

card("Aura of Dominion").
legal("Aura of Dominion").
mana_value("Aura of Dominion",2).
cost_symbol("Aura of Dominion",1,u).
cost_symbol("Aura of Dominion",2,u).
identity("Aura of Dominion",u).
printed("Aura of Dominion",type(enchantment)).
printed("Aura of Dominion",subtype(enchantment,"Aura")).
printed("Aura of Dominion",color(u)).
printed("Aura of Dominion",keyword("enchant")).
printed("Aura of Dominion",ability(("Aura of Dominion",1))).
ability(("Aura of Dominion",1),static).
enchants(("Aura of Dominion",1)).
target(("Aura of Dominion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Aura of Dominion",ability(("Aura of Dominion",2))).
ability(("Aura of Dominion",2),activated).
cost(("Aura of Dominion",2),give(tap,1,filter(battlefield(you),type(creature)))).
instruction(("Aura of Dominion",2),1,each(filter(attached,anything)),untap).

card("Aura of Silence").
legal("Aura of Silence").
mana_value("Aura of Silence",3).
cost_symbol("Aura of Silence",1,w).
cost_symbol("Aura of Silence",2,w).
identity("Aura of Silence",w).
printed("Aura of Silence",type(enchantment)).
printed("Aura of Silence",color(w)).
printed("Aura of Silence",ability(("Aura of Silence",1))).
ability(("Aura of Silence",1),static).
printed("Aura of Silence",ability(("Aura of Silence",2))).
ability(("Aura of Silence",2),activated).
targeted(("Aura of Silence",2)).
cost(("Aura of Silence",2),give(sacrifice,1,filter(self,anything))).
target(("Aura of Silence",2),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Aura of Silence",2),1,slot(1),move(destroy)).

card("Aura Shards").
legal("Aura Shards").
mana_value("Aura Shards",3).
cost_symbol("Aura Shards",1,g).
cost_symbol("Aura Shards",2,w).
identity("Aura Shards",w).
identity("Aura Shards",g).
printed("Aura Shards",type(enchantment)).
printed("Aura Shards",color(w)).
printed("Aura Shards",color(g)).
printed("Aura Shards",ability(("Aura Shards",1))).
ability(("Aura Shards",1),triggered).
targeted(("Aura Shards",1)).
triggers(("Aura Shards",1),enters(filter(battlefield(you),type(creature)))).
target(("Aura Shards",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Aura Shards",1),1,slot(1),might(presence)).
instruction(("Aura Shards",1),1,game,might(cards)).

card("Aura Thief").
legal("Aura Thief").
printed_size("Aura Thief",2,2).
mana_value("Aura Thief",4).
cost_symbol("Aura Thief",1,u).
identity("Aura Thief",u).
printed("Aura Thief",type(creature)).
printed("Aura Thief",subtype(creature,"Illusion")).
printed("Aura Thief",color(u)).
printed("Aura Thief",keyword("flying")).
printed("Aura Thief",ability(("Aura Thief",1))).
ability(("Aura Thief",1),triggered).
lasting(("Aura Thief",1)).
continuous(("Aura Thief",1),1,filter(battlefield(everyone),type(enchantment)),always).
change(("Aura Thief",1),1,take_control).
triggers(("Aura Thief",1),dies(filter(self,anything))).
instruction(("Aura Thief",1),1,all,might(control)).

card("Auramancer").
legal("Auramancer").
printed_size("Auramancer",2,2).
mana_value("Auramancer",3).
cost_symbol("Auramancer",1,w).
identity("Auramancer",w).
printed("Auramancer",type(creature)).
printed("Auramancer",subtype(creature,"Human")).
printed("Auramancer",subtype(creature,"Wizard")).
printed("Auramancer",color(w)).
printed("Auramancer",ability(("Auramancer",1))).
ability(("Auramancer",1),triggered).
targeted(("Auramancer",1)).
triggers(("Auramancer",1),enters(filter(self,anything))).
target(("Auramancer",1),1,1,1,card(filter(graveyard(you),type(enchantment)))).
instruction(("Auramancer",1),1,slot(1),might(presence)).
instruction(("Auramancer",1),1,game,might(cards)).

card("Auramancer's Guise").
legal("Auramancer's Guise").
mana_value("Auramancer's Guise",4).
cost_symbol("Auramancer's Guise",1,u).
cost_symbol("Auramancer's Guise",2,u).
identity("Auramancer's Guise",u).
printed("Auramancer's Guise",type(enchantment)).
printed("Auramancer's Guise",subtype(enchantment,"Aura")).
printed("Auramancer's Guise",color(u)).
printed("Auramancer's Guise",keyword("enchant")).
printed("Auramancer's Guise",ability(("Auramancer's Guise",1))).
ability(("Auramancer's Guise",1),static).
enchants(("Auramancer's Guise",1)).
target(("Auramancer's Guise",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Auramancer's Guise",ability(("Auramancer's Guise",2))).
ability(("Auramancer's Guise",2),static).
continuous(("Auramancer's Guise",2),1,filter(attached,anything),always).
change(("Auramancer's Guise",2),1,add(keyword("vigilance"))).
unmodelled(("Auramancer's Guise",2),size,filter(attached,anything)).

card("Auratog").
legal("Auratog").
printed_size("Auratog",1,2).
mana_value("Auratog",2).
cost_symbol("Auratog",1,w).
identity("Auratog",w).
printed("Auratog",type(creature)).
printed("Auratog",subtype(creature,"Atog")).
printed("Auratog",color(w)).
printed("Auratog",ability(("Auratog",1))).
ability(("Auratog",1),activated).
lasting(("Auratog",1)).
on_source(("Auratog",1)).
continuous(("Auratog",1),1,filter(target,anything),always).
change(("Auratog",1),1,boost(2,2)).
cost(("Auratog",1),give(sacrifice,1,filter(battlefield(everyone),type(enchantment)))).
instruction(("Auratog",1),1,self,boost(2,2)).

card("Auratouched Mage").
legal("Auratouched Mage").
printed_size("Auratouched Mage",3,3).
mana_value("Auratouched Mage",6).
cost_symbol("Auratouched Mage",1,w).
identity("Auratouched Mage",w).
printed("Auratouched Mage",type(creature)).
printed("Auratouched Mage",subtype(creature,"Human")).
printed("Auratouched Mage",subtype(creature,"Wizard")).
printed("Auratouched Mage",color(w)).
printed("Auratouched Mage",ability(("Auratouched Mage",1))).
ability(("Auratouched Mage",1),triggered).
triggers(("Auratouched Mage",1),enters(filter(self,anything))).
instruction(("Auratouched Mage",1),1,future,might(anything)).

card("Aurelia, Exemplar of Justice").
legal("Aurelia, Exemplar of Justice").
printed_size("Aurelia, Exemplar of Justice",2,5).
mana_value("Aurelia, Exemplar of Justice",4).
cost_symbol("Aurelia, Exemplar of Justice",1,r).
cost_symbol("Aurelia, Exemplar of Justice",2,w).
identity("Aurelia, Exemplar of Justice",w).
identity("Aurelia, Exemplar of Justice",r).
printed("Aurelia, Exemplar of Justice",supertype(legendary)).
printed("Aurelia, Exemplar of Justice",type(creature)).
printed("Aurelia, Exemplar of Justice",subtype(creature,"Angel")).
printed("Aurelia, Exemplar of Justice",color(w)).
printed("Aurelia, Exemplar of Justice",color(r)).
printed("Aurelia, Exemplar of Justice",keyword("flying")).
printed("Aurelia, Exemplar of Justice",keyword("mentor")).
printed("Aurelia, Exemplar of Justice",ability(("Aurelia, Exemplar of Justice",1))).
ability(("Aurelia, Exemplar of Justice",1),triggered).
targeted(("Aurelia, Exemplar of Justice",1)).
lasting(("Aurelia, Exemplar of Justice",1)).
unmodelled(("Aurelia, Exemplar of Justice",1),size,filter(target,anything)).
unmodelled(("Aurelia, Exemplar of Justice",1),keyword("trample"),filter(target,anything)).
may_trigger(("Aurelia, Exemplar of Justice",1),turn_ends(you)).
target(("Aurelia, Exemplar of Justice",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Aurelia, Exemplar of Justice",1),1,slot(1),might(brief(size))).
instruction(("Aurelia, Exemplar of Justice",1),1,slot(1),might(brief(traits))).

card("Aurelia, the Law Above").
legal("Aurelia, the Law Above").
printed_size("Aurelia, the Law Above",4,4).
mana_value("Aurelia, the Law Above",5).
cost_symbol("Aurelia, the Law Above",1,r).
cost_symbol("Aurelia, the Law Above",2,w).
identity("Aurelia, the Law Above",w).
identity("Aurelia, the Law Above",r).
printed("Aurelia, the Law Above",supertype(legendary)).
printed("Aurelia, the Law Above",type(creature)).
printed("Aurelia, the Law Above",subtype(creature,"Angel")).
printed("Aurelia, the Law Above",color(w)).
printed("Aurelia, the Law Above",color(r)).
printed("Aurelia, the Law Above",keyword("flying")).
printed("Aurelia, the Law Above",keyword("vigilance")).
printed("Aurelia, the Law Above",keyword("haste")).
printed("Aurelia, the Law Above",ability(("Aurelia, the Law Above",1))).
ability(("Aurelia, the Law Above",1),triggered).
printed("Aurelia, the Law Above",ability(("Aurelia, the Law Above",2))).
ability(("Aurelia, the Law Above",2),triggered).

card("Aurelia, the Warleader").
legal("Aurelia, the Warleader").
printed_size("Aurelia, the Warleader",3,4).
mana_value("Aurelia, the Warleader",6).
cost_symbol("Aurelia, the Warleader",1,r).
cost_symbol("Aurelia, the Warleader",2,r).
cost_symbol("Aurelia, the Warleader",3,w).
cost_symbol("Aurelia, the Warleader",4,w).
identity("Aurelia, the Warleader",w).
identity("Aurelia, the Warleader",r).
printed("Aurelia, the Warleader",supertype(legendary)).
printed("Aurelia, the Warleader",type(creature)).
printed("Aurelia, the Warleader",subtype(creature,"Angel")).
printed("Aurelia, the Warleader",color(w)).
printed("Aurelia, the Warleader",color(r)).
printed("Aurelia, the Warleader",keyword("flying")).
printed("Aurelia, the Warleader",keyword("vigilance")).
printed("Aurelia, the Warleader",keyword("haste")).
printed("Aurelia, the Warleader",ability(("Aurelia, the Warleader",1))).
ability(("Aurelia, the Warleader",1),triggered).

card("Aurelia's Fury").
legal("Aurelia's Fury").
mana_value("Aurelia's Fury",2).
cost_symbol("Aurelia's Fury",1,r).
cost_symbol("Aurelia's Fury",2,w).
identity("Aurelia's Fury",w).
identity("Aurelia's Fury",r).
printed("Aurelia's Fury",type(instant)).
printed("Aurelia's Fury",color(w)).
printed("Aurelia's Fury",color(r)).
printed("Aurelia's Fury",ability(("Aurelia's Fury",1))).
ability(("Aurelia's Fury",1),spell).
targeted(("Aurelia's Fury",1)).
target(("Aurelia's Fury",1),1,0,many,any).
instruction(("Aurelia's Fury",1),1,slot(1),might(damage)).
instruction(("Aurelia's Fury",1),1,game,might(life)).
instruction(("Aurelia's Fury",1),1,all,might(tapped)).
instruction(("Aurelia's Fury",1),1,game,might(brief(casting))).
x_symbols("Aurelia's Fury",1).

card("Aurelia's Vindicator").
legal("Aurelia's Vindicator").
printed_size("Aurelia's Vindicator",4,2).
mana_value("Aurelia's Vindicator",4).
cost_symbol("Aurelia's Vindicator",1,w).
cost_symbol("Aurelia's Vindicator",2,w).
identity("Aurelia's Vindicator",w).
printed("Aurelia's Vindicator",type(creature)).
printed("Aurelia's Vindicator",subtype(creature,"Angel")).
printed("Aurelia's Vindicator",color(w)).
printed("Aurelia's Vindicator",keyword("flying")).
printed("Aurelia's Vindicator",keyword("lifelink")).
printed("Aurelia's Vindicator",keyword("ward")).
printed("Aurelia's Vindicator",keyword("disguise")).
printed("Aurelia's Vindicator",ability(("Aurelia's Vindicator",1))).
ability(("Aurelia's Vindicator",1),triggered).
targeted(("Aurelia's Vindicator",1)).
printed("Aurelia's Vindicator",ability(("Aurelia's Vindicator",2))).
ability(("Aurelia's Vindicator",2),triggered).
triggers(("Aurelia's Vindicator",2),leaves(filter(self,anything))).
instruction(("Aurelia's Vindicator",2),1,game,might(cards)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Aurification").
legal("Aurification").
mana_value("Aurification",4).
cost_symbol("Aurification",1,w).
cost_symbol("Aurification",2,w).
identity("Aurification",w).
printed("Aurification",type(enchantment)).
printed("Aurification",color(w)).
printed("Aurification",ability(("Aurification",1))).
ability(("Aurification",1),triggered).
may_trigger(("Aurification",1),damage).
instruction(("Aurification",1),1,all,might(counters)).
printed("Aurification",ability(("Aurification",2))).
ability(("Aurification",2),static).
continuous(("Aurification",2),1,filter(only(battlefield(everyone),counter("gold")),type(creature)),always).
change(("Aurification",2),1,add(subtype(creature,"Wall"))).
change(("Aurification",2),1,add(keyword("defender"))).
printed("Aurification",ability(("Aurification",3))).
ability(("Aurification",3),triggered).
triggers(("Aurification",3),leaves(filter(self,anything))).
instruction(("Aurification",3),1,all,might(counters)).
instruction(("Aurification",3),1,all,might(presence)).

card("Auriok Bladewarden").
legal("Auriok Bladewarden").
printed_size("Auriok Bladewarden",1,1).
mana_value("Auriok Bladewarden",2).
cost_symbol("Auriok Bladewarden",1,w).
identity("Auriok Bladewarden",w).
printed("Auriok Bladewarden",type(creature)).
printed("Auriok Bladewarden",subtype(creature,"Human")).
printed("Auriok Bladewarden",subtype(creature,"Soldier")).
printed("Auriok Bladewarden",color(w)).
printed("Auriok Bladewarden",ability(("Auriok Bladewarden",1))).
ability(("Auriok Bladewarden",1),activated).
tap_cost(("Auriok Bladewarden",1)).
targeted(("Auriok Bladewarden",1)).
lasting(("Auriok Bladewarden",1)).
unmodelled(("Auriok Bladewarden",1),size,filter(target,anything)).
target(("Auriok Bladewarden",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Auriok Bladewarden",1),1,slot(1),might(brief(size))).

card("Auriok Champion").
legal("Auriok Champion").
printed_size("Auriok Champion",1,1).
mana_value("Auriok Champion",2).
cost_symbol("Auriok Champion",1,w).
cost_symbol("Auriok Champion",2,w).
identity("Auriok Champion",w).
printed("Auriok Champion",type(creature)).
printed("Auriok Champion",subtype(creature,"Human")).
printed("Auriok Champion",subtype(creature,"Cleric")).
printed("Auriok Champion",color(w)).
printed("Auriok Champion",keyword("protection from black")).
printed("Auriok Champion",keyword("protection from red")).
printed("Auriok Champion",ability(("Auriok Champion",1))).
ability(("Auriok Champion",1),triggered).
triggers(("Auriok Champion",1),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Auriok Champion",1),1,game,might(life)).
shield(keyword("protection from black"),protection,filter(self,color(b))).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Auriok Edgewright").
legal("Auriok Edgewright").
printed_size("Auriok Edgewright",2,2).
mana_value("Auriok Edgewright",2).
cost_symbol("Auriok Edgewright",1,w).
cost_symbol("Auriok Edgewright",2,w).
identity("Auriok Edgewright",w).
printed("Auriok Edgewright",type(creature)).
printed("Auriok Edgewright",subtype(creature,"Human")).
printed("Auriok Edgewright",subtype(creature,"Soldier")).
printed("Auriok Edgewright",color(w)).
printed("Auriok Edgewright",ability(("Auriok Edgewright",1))).
ability(("Auriok Edgewright",1),static).
continuous(("Auriok Edgewright",1),1,filter(self,anything),at_least(count(filter(battlefield(you),type(artifact))),3)).
change(("Auriok Edgewright",1),1,add(keyword("double strike"))).

card("Auriok Glaivemaster").
legal("Auriok Glaivemaster").
printed_size("Auriok Glaivemaster",1,1).
mana_value("Auriok Glaivemaster",1).
cost_symbol("Auriok Glaivemaster",1,w).
identity("Auriok Glaivemaster",w).
printed("Auriok Glaivemaster",type(creature)).
printed("Auriok Glaivemaster",subtype(creature,"Human")).
printed("Auriok Glaivemaster",subtype(creature,"Soldier")).
printed("Auriok Glaivemaster",color(w)).
printed("Auriok Glaivemaster",ability(("Auriok Glaivemaster",1))).
ability(("Auriok Glaivemaster",1),static).
continuous(("Auriok Glaivemaster",1),1,filter(self,anything),exists(filter(only(self,equipped),anything))).
change(("Auriok Glaivemaster",1),1,boost(1,1)).
change(("Auriok Glaivemaster",1),1,add(keyword("first strike"))).

card("Auriok Replica").
legal("Auriok Replica").
printed_size("Auriok Replica",2,2).
mana_value("Auriok Replica",3).
identity("Auriok Replica",w).
printed("Auriok Replica",type(artifact)).
printed("Auriok Replica",type(creature)).
printed("Auriok Replica",subtype(creature,"Cleric")).
printed("Auriok Replica",ability(("Auriok Replica",1))).
ability(("Auriok Replica",1),activated).
cost(("Auriok Replica",1),give(sacrifice,1,filter(self,anything))).
instruction(("Auriok Replica",1),1,future,might(shield)).

card("Auriok Salvagers").
legal("Auriok Salvagers").
printed_size("Auriok Salvagers",2,4).
mana_value("Auriok Salvagers",4).
cost_symbol("Auriok Salvagers",1,w).
identity("Auriok Salvagers",w).
printed("Auriok Salvagers",type(creature)).
printed("Auriok Salvagers",subtype(creature,"Human")).
printed("Auriok Salvagers",subtype(creature,"Soldier")).
printed("Auriok Salvagers",color(w)).
printed("Auriok Salvagers",ability(("Auriok Salvagers",1))).
ability(("Auriok Salvagers",1),activated).
targeted(("Auriok Salvagers",1)).
target(("Auriok Salvagers",1),1,1,1,card(filter(graveyard(you),both(type(artifact),non(at_least(mana_value,2)))))).
instruction(("Auriok Salvagers",1),1,slot(1),might(presence)).
instruction(("Auriok Salvagers",1),1,game,might(cards)).

card("Auriok Siege Sled").
legal("Auriok Siege Sled").
printed_size("Auriok Siege Sled",3,5).
mana_value("Auriok Siege Sled",6).
printed("Auriok Siege Sled",type(artifact)).
printed("Auriok Siege Sled",type(creature)).
printed("Auriok Siege Sled",subtype(creature,"Juggernaut")).
printed("Auriok Siege Sled",ability(("Auriok Siege Sled",1))).
ability(("Auriok Siege Sled",1),activated).
targeted(("Auriok Siege Sled",1)).
target(("Auriok Siege Sled",1),1,1,1,permanent(filter(battlefield(everyone),both(type(artifact),type(creature))))).
printed("Auriok Siege Sled",ability(("Auriok Siege Sled",2))).
ability(("Auriok Siege Sled",2),activated).
targeted(("Auriok Siege Sled",2)).
target(("Auriok Siege Sled",2),1,1,1,permanent(filter(battlefield(everyone),both(type(artifact),type(creature))))).

card("Auriok Steelshaper").
legal("Auriok Steelshaper").
printed_size("Auriok Steelshaper",1,1).
mana_value("Auriok Steelshaper",2).
cost_symbol("Auriok Steelshaper",1,w).
identity("Auriok Steelshaper",w).
printed("Auriok Steelshaper",type(creature)).
printed("Auriok Steelshaper",subtype(creature,"Human")).
printed("Auriok Steelshaper",subtype(creature,"Soldier")).
printed("Auriok Steelshaper",color(w)).
printed("Auriok Steelshaper",ability(("Auriok Steelshaper",1))).
ability(("Auriok Steelshaper",1),static).
printed("Auriok Steelshaper",ability(("Auriok Steelshaper",2))).
ability(("Auriok Steelshaper",2),static).
continuous(("Auriok Steelshaper",2),1,filter(battlefield(you),both(type(creature),either(subtype(creature,"Soldier"),subtype(creature,"Knight")))),exists(filter(only(self,equipped),anything))).
change(("Auriok Steelshaper",2),1,boost(1,1)).

card("Auriok Sunchaser").
legal("Auriok Sunchaser").
printed_size("Auriok Sunchaser",1,1).
mana_value("Auriok Sunchaser",2).
cost_symbol("Auriok Sunchaser",1,w).
identity("Auriok Sunchaser",w).
printed("Auriok Sunchaser",type(creature)).
printed("Auriok Sunchaser",subtype(creature,"Human")).
printed("Auriok Sunchaser",subtype(creature,"Soldier")).
printed("Auriok Sunchaser",color(w)).
printed("Auriok Sunchaser",ability(("Auriok Sunchaser",1))).
ability(("Auriok Sunchaser",1),static).
continuous(("Auriok Sunchaser",1),1,filter(self,anything),at_least(count(filter(battlefield(you),type(artifact))),3)).
change(("Auriok Sunchaser",1),1,boost(2,2)).
change(("Auriok Sunchaser",1),1,add(keyword("flying"))).

card("Auriok Survivors").
legal("Auriok Survivors").
printed_size("Auriok Survivors",4,6).
mana_value("Auriok Survivors",6).
cost_symbol("Auriok Survivors",1,w).
identity("Auriok Survivors",w).
printed("Auriok Survivors",type(creature)).
printed("Auriok Survivors",subtype(creature,"Human")).
printed("Auriok Survivors",subtype(creature,"Soldier")).
printed("Auriok Survivors",color(w)).
printed("Auriok Survivors",ability(("Auriok Survivors",1))).
ability(("Auriok Survivors",1),triggered).
targeted(("Auriok Survivors",1)).
triggers(("Auriok Survivors",1),enters(filter(self,anything))).
target(("Auriok Survivors",1),1,1,1,card(filter(graveyard(you),subtype(artifact,"Equipment")))).
instruction(("Auriok Survivors",1),1,future,might(anything)).

card("Auriok Transfixer").
legal("Auriok Transfixer").
printed_size("Auriok Transfixer",1,1).
mana_value("Auriok Transfixer",1).
cost_symbol("Auriok Transfixer",1,w).
identity("Auriok Transfixer",w).
printed("Auriok Transfixer",type(creature)).
printed("Auriok Transfixer",subtype(creature,"Human")).
printed("Auriok Transfixer",subtype(creature,"Scout")).
printed("Auriok Transfixer",color(w)).
printed("Auriok Transfixer",ability(("Auriok Transfixer",1))).
ability(("Auriok Transfixer",1),activated).
tap_cost(("Auriok Transfixer",1)).
targeted(("Auriok Transfixer",1)).
target(("Auriok Transfixer",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Auriok Transfixer",1),1,slot(1),tap).

card("Auriok Windwalker").
legal("Auriok Windwalker").
printed_size("Auriok Windwalker",2,3).
mana_value("Auriok Windwalker",4).
cost_symbol("Auriok Windwalker",1,w).
identity("Auriok Windwalker",w).
printed("Auriok Windwalker",type(creature)).
printed("Auriok Windwalker",subtype(creature,"Human")).
printed("Auriok Windwalker",subtype(creature,"Wizard")).
printed("Auriok Windwalker",color(w)).
printed("Auriok Windwalker",keyword("flying")).
printed("Auriok Windwalker",ability(("Auriok Windwalker",1))).
ability(("Auriok Windwalker",1),activated).
tap_cost(("Auriok Windwalker",1)).
targeted(("Auriok Windwalker",1)).
target(("Auriok Windwalker",1),1,1,1,permanent(filter(battlefield(you),subtype(artifact,"Equipment")))).
target(("Auriok Windwalker",1),2,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Auriok Windwalker",1),1,all,might(traits)).
instruction(("Auriok Windwalker",1),1,all,might(size)).
instruction(("Auriok Windwalker",1),1,all,might(presence)).

card("Aurochs").
legal("Aurochs").
printed_size("Aurochs",2,3).
mana_value("Aurochs",4).
cost_symbol("Aurochs",1,g).
identity("Aurochs",g).
printed("Aurochs",type(creature)).
printed("Aurochs",subtype(creature,"Aurochs")).
printed("Aurochs",color(g)).
printed("Aurochs",keyword("trample")).
printed("Aurochs",ability(("Aurochs",1))).
ability(("Aurochs",1),triggered).
lasting(("Aurochs",1)).
on_source(("Aurochs",1)).
unmodelled(("Aurochs",1),size,filter(target,anything)).

card("Aurochs Herd").
legal("Aurochs Herd").
printed_size("Aurochs Herd",4,4).
mana_value("Aurochs Herd",6).
cost_symbol("Aurochs Herd",1,g).
identity("Aurochs Herd",g).
printed("Aurochs Herd",type(creature)).
printed("Aurochs Herd",subtype(creature,"Aurochs")).
printed("Aurochs Herd",color(g)).
printed("Aurochs Herd",keyword("trample")).
printed("Aurochs Herd",ability(("Aurochs Herd",1))).
ability(("Aurochs Herd",1),triggered).
triggers(("Aurochs Herd",1),enters(filter(self,anything))).
instruction(("Aurochs Herd",1),1,game,might(cards)).
printed("Aurochs Herd",ability(("Aurochs Herd",2))).
ability(("Aurochs Herd",2),triggered).
lasting(("Aurochs Herd",2)).
on_source(("Aurochs Herd",2)).
unmodelled(("Aurochs Herd",2),size,filter(target,anything)).

card("Auron, Venerated Guardian").
legal("Auron, Venerated Guardian").
printed_size("Auron, Venerated Guardian",2,5).
mana_value("Auron, Venerated Guardian",4).
cost_symbol("Auron, Venerated Guardian",1,w).
identity("Auron, Venerated Guardian",w).
printed("Auron, Venerated Guardian",supertype(legendary)).
printed("Auron, Venerated Guardian",type(creature)).
printed("Auron, Venerated Guardian",subtype(creature,"Human")).
printed("Auron, Venerated Guardian",subtype(creature,"Spirit")).
printed("Auron, Venerated Guardian",subtype(creature,"Samurai")).
printed("Auron, Venerated Guardian",color(w)).
printed("Auron, Venerated Guardian",keyword("vigilance")).
printed("Auron, Venerated Guardian",ability(("Auron, Venerated Guardian",1))).
ability(("Auron, Venerated Guardian",1),triggered).
returns_exiled("Auron, Venerated Guardian").

card("Auron's Inspiration").
legal("Auron's Inspiration").
mana_value("Auron's Inspiration",3).
cost_symbol("Auron's Inspiration",1,w).
identity("Auron's Inspiration",w).
printed("Auron's Inspiration",type(instant)).
printed("Auron's Inspiration",color(w)).
printed("Auron's Inspiration",keyword("flashback")).
printed("Auron's Inspiration",ability(("Auron's Inspiration",1))).
ability(("Auron's Inspiration",1),spell).
lasting(("Auron's Inspiration",1)).
continuous(("Auron's Inspiration",1),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Auron's Inspiration",1),1,boost(2,0)).
instruction(("Auron's Inspiration",1),1,each(filter(only(battlefield(everyone),attacking),type(creature))),boost(2,0)).

card("Aurora Awakener").
printed_size("Aurora Awakener",7,7).
mana_value("Aurora Awakener",7).
cost_symbol("Aurora Awakener",1,g).
identity("Aurora Awakener",g).
printed("Aurora Awakener",type(creature)).
printed("Aurora Awakener",subtype(creature,"Giant")).
printed("Aurora Awakener",subtype(creature,"Druid")).
printed("Aurora Awakener",color(g)).
printed("Aurora Awakener",keyword("trample")).
printed("Aurora Awakener",ability(("Aurora Awakener",1))).
ability(("Aurora Awakener",1),triggered).
triggers(("Aurora Awakener",1),enters(filter(self,anything))).
instruction(("Aurora Awakener",1),1,future,might(anything)).

card("Aurora Champion").
legal("Aurora Champion").
printed_size("Aurora Champion",3,2).
mana_value("Aurora Champion",3).
cost_symbol("Aurora Champion",1,w).
identity("Aurora Champion",w).
printed("Aurora Champion",type(creature)).
printed("Aurora Champion",subtype(creature,"Elf")).
printed("Aurora Champion",subtype(creature,"Warrior")).
printed("Aurora Champion",color(w)).
printed("Aurora Champion",ability(("Aurora Champion",1))).
ability(("Aurora Champion",1),triggered).
targeted(("Aurora Champion",1)).

card("Aurora Eidolon").
legal("Aurora Eidolon").
printed_size("Aurora Eidolon",2,2).
mana_value("Aurora Eidolon",4).
cost_symbol("Aurora Eidolon",1,w).
identity("Aurora Eidolon",w).
printed("Aurora Eidolon",type(creature)).
printed("Aurora Eidolon",subtype(creature,"Spirit")).
printed("Aurora Eidolon",color(w)).
printed("Aurora Eidolon",ability(("Aurora Eidolon",1))).
ability(("Aurora Eidolon",1),activated).
targeted(("Aurora Eidolon",1)).
cost(("Aurora Eidolon",1),give(sacrifice,1,filter(self,anything))).
target(("Aurora Eidolon",1),1,1,1,any).
instruction(("Aurora Eidolon",1),1,future,might(shield)).
printed("Aurora Eidolon",ability(("Aurora Eidolon",2))).
ability(("Aurora Eidolon",2),triggered).
triggers(("Aurora Eidolon",2),cast(you,filter(self,at_least(color_count,2)))).
works_elsewhere(("Aurora Eidolon",2)).
instruction(("Aurora Eidolon",2),1,self,might(presence)).
instruction(("Aurora Eidolon",2),1,game,might(cards)).

card("Aurora Griffin").
legal("Aurora Griffin").
printed_size("Aurora Griffin",2,2).
mana_value("Aurora Griffin",4).
cost_symbol("Aurora Griffin",1,w).
identity("Aurora Griffin",w).
printed("Aurora Griffin",type(creature)).
printed("Aurora Griffin",subtype(creature,"Griffin")).
printed("Aurora Griffin",color(w)).
printed("Aurora Griffin",keyword("flying")).
printed("Aurora Griffin",ability(("Aurora Griffin",1))).
ability(("Aurora Griffin",1),activated).
targeted(("Aurora Griffin",1)).
lasting(("Aurora Griffin",1)).
continuous(("Aurora Griffin",1),1,filter(target,anything),always).
change(("Aurora Griffin",1),1,clear(colors)).
change(("Aurora Griffin",1),1,add(color(w))).
target(("Aurora Griffin",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Aurora Griffin",1),1,slot(1),begin(turn)).
instruction(("Aurora Griffin",1),1,slot(1),otherwise(brief(traits))).
instruction(("Aurora Griffin",1),1,slot(1),otherwise(brief(size))).
instruction(("Aurora Griffin",1),1,slot(1),otherwise(presence)).
instruction(("Aurora Griffin",1),1,slot(1),otherwise(counters)).

card("Aurora of Emrakul").
legal("Aurora of Emrakul").
printed_size("Aurora of Emrakul",1,4).
mana_value("Aurora of Emrakul",3).
costless("Aurora of Emrakul").
printed("Aurora of Emrakul",type(creature)).
printed("Aurora of Emrakul",subtype(creature,"Eldrazi")).
printed("Aurora of Emrakul",subtype(creature,"Reflection")).
printed("Aurora of Emrakul",keyword("flying")).
printed("Aurora of Emrakul",keyword("deathtouch")).
printed("Aurora of Emrakul",ability(("Aurora of Emrakul",1))).
ability(("Aurora of Emrakul",1),triggered).
face_of("Aurora of Emrakul","Cryptolith Fragment // Aurora of Emrakul",2).

card("Aurora Phoenix").
legal("Aurora Phoenix").
printed_size("Aurora Phoenix",5,3).
mana_value("Aurora Phoenix",6).
cost_symbol("Aurora Phoenix",1,r).
cost_symbol("Aurora Phoenix",2,r).
identity("Aurora Phoenix",r).
printed("Aurora Phoenix",type(creature)).
printed("Aurora Phoenix",subtype(creature,"Phoenix")).
printed("Aurora Phoenix",color(r)).
printed("Aurora Phoenix",keyword("flying")).
printed("Aurora Phoenix",keyword("cascade")).
printed("Aurora Phoenix",ability(("Aurora Phoenix",1))).
ability(("Aurora Phoenix",1),triggered).
may_trigger(("Aurora Phoenix",1),cast(you,filter(self,anything))).
works_elsewhere(("Aurora Phoenix",1)).
instruction(("Aurora Phoenix",1),1,self,might(presence)).
instruction(("Aurora Phoenix",1),1,game,might(cards)).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Aurora Shifter").
legal("Aurora Shifter").
printed_size("Aurora Shifter",1,3).
mana_value("Aurora Shifter",2).
cost_symbol("Aurora Shifter",1,u).
identity("Aurora Shifter",u).
printed("Aurora Shifter",type(creature)).
printed("Aurora Shifter",subtype(creature,"Shapeshifter")).
printed("Aurora Shifter",color(u)).
printed("Aurora Shifter",ability(("Aurora Shifter",1))).
ability(("Aurora Shifter",1),triggered).
printed("Aurora Shifter",ability(("Aurora Shifter",2))).
ability(("Aurora Shifter",2),triggered).
lasting(("Aurora Shifter",2)).
on_source(("Aurora Shifter",2)).
unmodelled(("Aurora Shifter",2),types,filter(target,anything)).
unmodelled(("Aurora Shifter",2),colors,filter(target,anything)).
unmodelled(("Aurora Shifter",2),abilities,filter(target,anything)).
unmodelled(("Aurora Shifter",2),size,filter(target,anything)).
unmodelled(("Aurora Shifter",2),name,filter(target,anything)).
may_trigger(("Aurora Shifter",2),turn_ends(you)).
instruction(("Aurora Shifter",2),1,future,might(anything)).
ability(("Aurora Shifter",3),triggered).
copy_exception("Aurora Shifter",add(ability(("Aurora Shifter",2)))).
copy_exception("Aurora Shifter",add(ability(("Aurora Shifter",3)))).

card("Auroral Procession").
legal("Auroral Procession").
mana_value("Auroral Procession",2).
cost_symbol("Auroral Procession",1,g).
cost_symbol("Auroral Procession",2,u).
identity("Auroral Procession",u).
identity("Auroral Procession",g).
printed("Auroral Procession",type(instant)).
printed("Auroral Procession",color(u)).
printed("Auroral Procession",color(g)).
printed("Auroral Procession",ability(("Auroral Procession",1))).
ability(("Auroral Procession",1),spell).
targeted(("Auroral Procession",1)).
target(("Auroral Procession",1),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Auroral Procession",1),1,slot(1),might(presence)).
instruction(("Auroral Procession",1),1,game,might(cards)).

card("Auspicious Ancestor").
legal("Auspicious Ancestor").
printed_size("Auspicious Ancestor",2,3).
mana_value("Auspicious Ancestor",4).
cost_symbol("Auspicious Ancestor",1,w).
identity("Auspicious Ancestor",w).
printed("Auspicious Ancestor",type(creature)).
printed("Auspicious Ancestor",subtype(creature,"Human")).
printed("Auspicious Ancestor",subtype(creature,"Cleric")).
printed("Auspicious Ancestor",color(w)).
printed("Auspicious Ancestor",ability(("Auspicious Ancestor",1))).
ability(("Auspicious Ancestor",1),triggered).
triggers(("Auspicious Ancestor",1),dies(filter(self,anything))).
instruction(("Auspicious Ancestor",1),1,players(you),gain_life(3)).
printed("Auspicious Ancestor",ability(("Auspicious Ancestor",2))).
ability(("Auspicious Ancestor",2),triggered).
triggers(("Auspicious Ancestor",2),cast(everyone,filter(self,color(w)))).
instruction(("Auspicious Ancestor",2),1,game,might(life)).

card("Auspicious Arrival").
legal("Auspicious Arrival").
mana_value("Auspicious Arrival",2).
cost_symbol("Auspicious Arrival",1,w).
identity("Auspicious Arrival",w).
printed("Auspicious Arrival",type(instant)).
printed("Auspicious Arrival",color(w)).
printed("Auspicious Arrival",ability(("Auspicious Arrival",1))).
ability(("Auspicious Arrival",1),spell).
targeted(("Auspicious Arrival",1)).
lasting(("Auspicious Arrival",1)).
continuous(("Auspicious Arrival",1),1,filter(target,anything),always).
change(("Auspicious Arrival",1),1,boost(2,2)).
target(("Auspicious Arrival",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Auspicious Arrival",1),1,slot(1),boost(2,2)).
instruction(("Auspicious Arrival",1),2,game,might(newcomers)).

card("Auspicious Starrix").
legal("Auspicious Starrix").
printed_size("Auspicious Starrix",6,6).
mana_value("Auspicious Starrix",5).
cost_symbol("Auspicious Starrix",1,g).
identity("Auspicious Starrix",g).
printed("Auspicious Starrix",type(creature)).
printed("Auspicious Starrix",subtype(creature,"Elk")).
printed("Auspicious Starrix",subtype(creature,"Beast")).
printed("Auspicious Starrix",color(g)).
printed("Auspicious Starrix",keyword("mutate")).
printed("Auspicious Starrix",ability(("Auspicious Starrix",1))).
ability(("Auspicious Starrix",1),triggered).

card("Austere Command").
legal("Austere Command").
mana_value("Austere Command",6).
cost_symbol("Austere Command",1,w).
cost_symbol("Austere Command",2,w).
identity("Austere Command",w).
printed("Austere Command",type(sorcery)).
printed("Austere Command",color(w)).
printed("Austere Command",ability(("Austere Command",1))).
ability(("Austere Command",1),spell).
instruction(("Austere Command",1),1,all,might(presence)).
instruction(("Austere Command",1),1,game,might(cards)).

card("Autarch Mammoth").
legal("Autarch Mammoth").
printed_size("Autarch Mammoth",5,5).
mana_value("Autarch Mammoth",6).
cost_symbol("Autarch Mammoth",1,g).
cost_symbol("Autarch Mammoth",2,g).
identity("Autarch Mammoth",g).
printed("Autarch Mammoth",type(creature)).
printed("Autarch Mammoth",subtype(creature,"Elephant")).
printed("Autarch Mammoth",subtype(creature,"Mount")).
printed("Autarch Mammoth",color(g)).
printed("Autarch Mammoth",keyword("saddle")).
printed("Autarch Mammoth",ability(("Autarch Mammoth",1))).
ability(("Autarch Mammoth",1),triggered).
triggers(("Autarch Mammoth",1),enters(filter(self,anything))).
instruction(("Autarch Mammoth",1),1,game,might(newcomers)).
printed("Autarch Mammoth",ability(("Autarch Mammoth",2))).
ability(("Autarch Mammoth",2),activated).
cost(("Autarch Mammoth",2),crew(5,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Autarch Mammoth",2),1,self,might(brief(traits))).
instruction(("Autarch Mammoth",2),1,self,might(brief(size))).
instruction(("Autarch Mammoth",2),1,self,might(presence)).
instruction(("Autarch Mammoth",2),1,self,might(counters)).

card("Author of Shadows").
legal("Author of Shadows").
printed_size("Author of Shadows",3,3).
mana_value("Author of Shadows",5).
cost_symbol("Author of Shadows",1,b).
identity("Author of Shadows",b).
printed("Author of Shadows",type(creature)).
printed("Author of Shadows",subtype(creature,"Shade")).
printed("Author of Shadows",subtype(creature,"Warlock")).
printed("Author of Shadows",color(b)).
printed("Author of Shadows",ability(("Author of Shadows",1))).
ability(("Author of Shadows",1),triggered).
triggers(("Author of Shadows",1),enters(filter(self,anything))).
instruction(("Author of Shadows",1),1,game,might(cards)).

card("Authority").
legal("Authority").
mana_value("Authority",2).
cost_symbol("Authority",1,w).
identity("Authority",w).
identity("Authority",g).
printed("Authority",type(sorcery)).
printed("Authority",color(w)).
printed("Authority",keyword("aftermath")).
printed("Authority",ability(("Authority",1))).
ability(("Authority",1),spell).
targeted(("Authority",1)).
lasting(("Authority",1)).
continuous(("Authority",1),1,filter(battlefield(you),type(creature)),always).
change(("Authority",1),1,add(keyword("vigilance"))).
target(("Authority",1),1,0,2,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Authority",1),1,slot(1),tap).
instruction(("Authority",1),2,each(filter(battlefield(you),type(creature))),grant("vigilance")).
face_of("Authority","Appeal // Authority",2).

card("Authority of the Consuls").
legal("Authority of the Consuls").
mana_value("Authority of the Consuls",1).
cost_symbol("Authority of the Consuls",1,w).
identity("Authority of the Consuls",w).
printed("Authority of the Consuls",type(enchantment)).
printed("Authority of the Consuls",color(w)).
printed("Authority of the Consuls",ability(("Authority of the Consuls",1))).
ability(("Authority of the Consuls",1),static).
governs(("Authority of the Consuls",1),enters_tapped,filter(battlefield(opponents),type(creature)),always).
printed("Authority of the Consuls",ability(("Authority of the Consuls",2))).
ability(("Authority of the Consuls",2),triggered).
triggers(("Authority of the Consuls",2),enters(filter(battlefield(opponents),type(creature)))).
instruction(("Authority of the Consuls",2),1,players(you),gain_life(1)).

card("Auto-Key").
printed("Auto-Key",type(artifact)).
printed("Auto-Key",subtype(artifact,"Contraption")).
printed("Auto-Key",ability(("Auto-Key",1))).
ability(("Auto-Key",1),triggered).
targeted(("Auto-Key",1)).
lasting(("Auto-Key",1)).
ability(("Auto-Key",2),activated).
tap_cost(("Auto-Key",2)).
instruction(("Auto-Key",2),1,players(you),gain_life(3)).
continuous(("Auto-Key",1),1,filter(target,anything),always).
change(("Auto-Key",1),1,add(type(artifact))).
change(("Auto-Key",1),1,add(ability(("Auto-Key",2)))).

card("Autochthon Wurm").
legal("Autochthon Wurm").
printed_size("Autochthon Wurm",9,14).
mana_value("Autochthon Wurm",15).
cost_symbol("Autochthon Wurm",1,g).
cost_symbol("Autochthon Wurm",2,g).
cost_symbol("Autochthon Wurm",3,g).
cost_symbol("Autochthon Wurm",4,w).
cost_symbol("Autochthon Wurm",5,w).
identity("Autochthon Wurm",w).
identity("Autochthon Wurm",g).
printed("Autochthon Wurm",type(creature)).
printed("Autochthon Wurm",subtype(creature,"Wurm")).
printed("Autochthon Wurm",color(w)).
printed("Autochthon Wurm",color(g)).
printed("Autochthon Wurm",keyword("convoke")).
printed("Autochthon Wurm",keyword("trample")).

card("Autograph Book").
mana_value("Autograph Book",2).
printed("Autograph Book",type(artifact)).
printed("Autograph Book",subtype(artifact,"Book")).
printed("Autograph Book",ability(("Autograph Book",1))).
ability(("Autograph Book",1),static).
on_entering(("Autograph Book",1)).
instruction(("Autograph Book",1),1,self,might(counters)).
printed("Autograph Book",ability(("Autograph Book",2))).
ability(("Autograph Book",2),activated).
tap_cost(("Autograph Book",2)).
cost(("Autograph Book",2),remove("page",1)).
instruction(("Autograph Book",2),1,game,draw).

card("Automated Artificer").
legal("Automated Artificer").
printed_size("Automated Artificer",1,3).
mana_value("Automated Artificer",2).
printed("Automated Artificer",type(artifact)).
printed("Automated Artificer",type(creature)).
printed("Automated Artificer",subtype(creature,"Artificer")).
printed("Automated Artificer",ability(("Automated Artificer",1))).
ability(("Automated Artificer",1),activated).
tap_cost(("Automated Artificer",1)).
adds(("Automated Artificer",1),mana(c,1)).
spending(("Automated Artificer",1),only_to(either(activate(anything),cast(type(artifact))))).
instruction(("Automated Artificer",1),1,game,might(mana)).

card("Automated Assembly Line").
legal("Automated Assembly Line").
mana_value("Automated Assembly Line",2).
cost_symbol("Automated Assembly Line",1,w).
identity("Automated Assembly Line",w).
printed("Automated Assembly Line",type(artifact)).
printed("Automated Assembly Line",color(w)).
printed("Automated Assembly Line",ability(("Automated Assembly Line",1))).
ability(("Automated Assembly Line",1),triggered).
printed("Automated Assembly Line",ability(("Automated Assembly Line",2))).
ability(("Automated Assembly Line",2),activated).
cost(("Automated Assembly Line",2),pay("energy",3)).
instruction(("Automated Assembly Line",2),1,game,might(newcomers)).

card("Automatic Librarian").
legal("Automatic Librarian").
printed_size("Automatic Librarian",3,2).
mana_value("Automatic Librarian",3).
printed("Automatic Librarian",type(artifact)).
printed("Automatic Librarian",type(creature)).
printed("Automatic Librarian",subtype(creature,"Construct")).
printed("Automatic Librarian",ability(("Automatic Librarian",1))).
ability(("Automatic Librarian",1),triggered).
triggers(("Automatic Librarian",1),enters(filter(self,anything))).

card("Auton Soldier").
legal("Auton Soldier").
printed_size("Auton Soldier",0,0).
mana_value("Auton Soldier",6).
cost_symbol("Auton Soldier",1,u).
cost_symbol("Auton Soldier",2,u).
identity("Auton Soldier",u).
printed("Auton Soldier",type(artifact)).
printed("Auton Soldier",type(creature)).
printed("Auton Soldier",subtype(creature,"Alien")).
printed("Auton Soldier",subtype(creature,"Soldier")).
printed("Auton Soldier",color(u)).
printed("Auton Soldier",ability(("Auton Soldier",1))).
ability(("Auton Soldier",1),static).
on_entering(("Auton Soldier",1)).
enters_as_copy(("Auton Soldier",1),filter(battlefield(everyone),type(creature))).
copy_exception("Auton Soldier",remove(supertype(legendary))).
copy_exception("Auton Soldier",add(type(artifact))).
copy_exception("Auton Soldier",add(keyword("myriad"))).
frail("Auton Soldier").

card("Autonomous Assembler").
legal("Autonomous Assembler").
printed_size("Autonomous Assembler",4,5).
mana_value("Autonomous Assembler",5).
identity("Autonomous Assembler",w).
printed("Autonomous Assembler",type(artifact)).
printed("Autonomous Assembler",type(creature)).
printed("Autonomous Assembler",subtype(creature,"Assembly-Worker")).
printed("Autonomous Assembler",keyword("prototype")).
printed("Autonomous Assembler",keyword("vigilance")).
printed("Autonomous Assembler",ability(("Autonomous Assembler",1))).
ability(("Autonomous Assembler",1),activated).
tap_cost(("Autonomous Assembler",1)).
targeted(("Autonomous Assembler",1)).
target(("Autonomous Assembler",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Assembly-Worker")))).
instruction(("Autonomous Assembler",1),1,slot(1),put("+1/+1",1)).

card("Autumn-Tail, Kitsune Sage").
legal("Autumn-Tail, Kitsune Sage").
printed_size("Autumn-Tail, Kitsune Sage",4,5).
mana_value("Autumn-Tail, Kitsune Sage",4).
cost_symbol("Autumn-Tail, Kitsune Sage",1,w).
identity("Autumn-Tail, Kitsune Sage",w).
printed("Autumn-Tail, Kitsune Sage",supertype(legendary)).
printed("Autumn-Tail, Kitsune Sage",type(creature)).
printed("Autumn-Tail, Kitsune Sage",subtype(creature,"Fox")).
printed("Autumn-Tail, Kitsune Sage",subtype(creature,"Wizard")).
printed("Autumn-Tail, Kitsune Sage",color(w)).
printed("Autumn-Tail, Kitsune Sage",ability(("Autumn-Tail, Kitsune Sage",1))).
ability(("Autumn-Tail, Kitsune Sage",1),activated).
targeted(("Autumn-Tail, Kitsune Sage",1)).
target(("Autumn-Tail, Kitsune Sage",1),1,1,1,roughly(permanent(filter(battlefield(everyone),subtype(enchantment,"Aura"))))).
instruction(("Autumn-Tail, Kitsune Sage",1),1,all,might(traits)).
instruction(("Autumn-Tail, Kitsune Sage",1),1,all,might(size)).
instruction(("Autumn-Tail, Kitsune Sage",1),1,all,might(presence)).
face_of("Autumn-Tail, Kitsune Sage","Kitsune Mystic // Autumn-Tail, Kitsune Sage",2).

card("Autumn Willow").
legal("Autumn Willow").
printed_size("Autumn Willow",4,4).
mana_value("Autumn Willow",6).
cost_symbol("Autumn Willow",1,g).
cost_symbol("Autumn Willow",2,g).
identity("Autumn Willow",g).
printed("Autumn Willow",supertype(legendary)).
printed("Autumn Willow",type(creature)).
printed("Autumn Willow",subtype(creature,"Avatar")).
printed("Autumn Willow",color(g)).
printed("Autumn Willow",keyword("shroud")).
printed("Autumn Willow",ability(("Autumn Willow",1))).
ability(("Autumn Willow",1),activated).
targeted(("Autumn Willow",1)).
target(("Autumn Willow",1),1,1,1,player(everyone)).
instruction(("Autumn Willow",1),1,all,might(brief(traits))).

card("Autumn Willow and Baron Sengir").
printed_size("Autumn Willow and Baron Sengir",5,5).
mana_value("Autumn Willow and Baron Sengir",6).
cost_symbol("Autumn Willow and Baron Sengir",1,b).
cost_symbol("Autumn Willow and Baron Sengir",2,g).
identity("Autumn Willow and Baron Sengir",b).
identity("Autumn Willow and Baron Sengir",g).
printed("Autumn Willow and Baron Sengir",supertype(legendary)).
printed("Autumn Willow and Baron Sengir",type(creature)).
printed("Autumn Willow and Baron Sengir",subtype(creature,"Avatar")).
printed("Autumn Willow and Baron Sengir",subtype(creature,"Vampire")).
printed("Autumn Willow and Baron Sengir",subtype(creature,"Noble")).
printed("Autumn Willow and Baron Sengir",color(b)).
printed("Autumn Willow and Baron Sengir",color(g)).
printed("Autumn Willow and Baron Sengir",keyword("shroud")).
printed("Autumn Willow and Baron Sengir",keyword("flying")).
printed("Autumn Willow and Baron Sengir",ability(("Autumn Willow and Baron Sengir",1))).
ability(("Autumn Willow and Baron Sengir",1),triggered).
triggers(("Autumn Willow and Baron Sengir",1),dies(filter(battlefield(opponents),type(creature)))).
instruction(("Autumn Willow and Baron Sengir",1),1,all,might(counters)).

card("Autumnal Gloom").
legal("Autumnal Gloom").
mana_value("Autumnal Gloom",3).
cost_symbol("Autumnal Gloom",1,g).
identity("Autumnal Gloom",b).
identity("Autumnal Gloom",g).
printed("Autumnal Gloom",type(enchantment)).
printed("Autumnal Gloom",color(g)).
printed("Autumnal Gloom",ability(("Autumnal Gloom",1))).
ability(("Autumnal Gloom",1),activated).
instruction(("Autumnal Gloom",1),1,game,might(cards)).
printed("Autumnal Gloom",ability(("Autumnal Gloom",2))).
ability(("Autumnal Gloom",2),triggered).
may_trigger(("Autumnal Gloom",2),turn_ends(you)).
triggers_if(("Autumnal Gloom",2),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
instruction(("Autumnal Gloom",2),1,self,might(traits)).
instruction(("Autumnal Gloom",2),1,self,might(size)).
instruction(("Autumnal Gloom",2),1,self,might(presence)).
instruction(("Autumnal Gloom",2),1,self,might(counters)).
face_of("Autumnal Gloom","Autumnal Gloom // Ancient of the Equinox",1).

card("Autumn's Veil").
legal("Autumn's Veil").
mana_value("Autumn's Veil",1).
cost_symbol("Autumn's Veil",1,g).
identity("Autumn's Veil",g).
printed("Autumn's Veil",type(instant)).
printed("Autumn's Veil",color(g)).
printed("Autumn's Veil",ability(("Autumn's Veil",1))).
ability(("Autumn's Veil",1),spell).
instruction(("Autumn's Veil",1),1,all,might(stack)).
instruction(("Autumn's Veil",1),1,all,might(brief(traits))).

card("Auxiliary Boosters").
legal("Auxiliary Boosters").
mana_value("Auxiliary Boosters",5).
cost_symbol("Auxiliary Boosters",1,w).
identity("Auxiliary Boosters",w).
printed("Auxiliary Boosters",type(artifact)).
printed("Auxiliary Boosters",subtype(artifact,"Equipment")).
printed("Auxiliary Boosters",color(w)).
printed("Auxiliary Boosters",keyword("equip")).
printed("Auxiliary Boosters",ability(("Auxiliary Boosters",1))).
ability(("Auxiliary Boosters",1),triggered).
triggers(("Auxiliary Boosters",1),enters(filter(self,anything))).
instruction(("Auxiliary Boosters",1),1,game,might(newcomers)).
instruction(("Auxiliary Boosters",1),1,all,might(traits)).
instruction(("Auxiliary Boosters",1),1,all,might(size)).
instruction(("Auxiliary Boosters",1),1,all,might(presence)).
printed("Auxiliary Boosters",ability(("Auxiliary Boosters",2))).
ability(("Auxiliary Boosters",2),static).
continuous(("Auxiliary Boosters",2),1,filter(attached,anything),always).
change(("Auxiliary Boosters",2),1,boost(1,2)).
change(("Auxiliary Boosters",2),1,add(keyword("flying"))).
printed("Auxiliary Boosters",ability(("Auxiliary Boosters",3))).
ability(("Auxiliary Boosters",3),activated).
targeted(("Auxiliary Boosters",3)).
target(("Auxiliary Boosters",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Auxiliary Boosters",3),1,slot(1),attach).

card("Avabruck Caretaker").
legal("Avabruck Caretaker").
printed_size("Avabruck Caretaker",4,4).
mana_value("Avabruck Caretaker",6).
cost_symbol("Avabruck Caretaker",1,g).
cost_symbol("Avabruck Caretaker",2,g).
identity("Avabruck Caretaker",g).
printed("Avabruck Caretaker",type(creature)).
printed("Avabruck Caretaker",subtype(creature,"Human")).
printed("Avabruck Caretaker",subtype(creature,"Werewolf")).
printed("Avabruck Caretaker",color(g)).
printed("Avabruck Caretaker",keyword("hexproof")).
printed("Avabruck Caretaker",keyword("daybound")).
printed("Avabruck Caretaker",ability(("Avabruck Caretaker",1))).
ability(("Avabruck Caretaker",1),triggered).
targeted(("Avabruck Caretaker",1)).
may_trigger(("Avabruck Caretaker",1),turn_ends(you)).
target(("Avabruck Caretaker",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Avabruck Caretaker",1),1,not_source).
instruction(("Avabruck Caretaker",1),1,slot(1),put("+1/+1",2)).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Avabruck Caretaker","Avabruck Caretaker // Hollowhenge Huntmaster",1).

card("Avacyn").
token_card("Avacyn").
printed_size("Avacyn",8,8).
printed("Avacyn",supertype(legendary)).
printed("Avacyn",type(creature)).
printed("Avacyn",subtype(creature,"Angel")).
printed("Avacyn",color(w)).
printed("Avacyn",keyword("flying")).
printed("Avacyn",keyword("vigilance")).
printed("Avacyn",keyword("indestructible")).

card("Avacyn and Griselbrand").
printed_size("Avacyn and Griselbrand",8,8).
mana_value("Avacyn and Griselbrand",8).
cost_symbol("Avacyn and Griselbrand",1,w).
cost_symbol("Avacyn and Griselbrand",2,w).
cost_symbol("Avacyn and Griselbrand",3,b).
cost_symbol("Avacyn and Griselbrand",4,b).
identity("Avacyn and Griselbrand",w).
identity("Avacyn and Griselbrand",b).
printed("Avacyn and Griselbrand",supertype(legendary)).
printed("Avacyn and Griselbrand",type(creature)).
printed("Avacyn and Griselbrand",subtype(creature,"Angel")).
printed("Avacyn and Griselbrand",subtype(creature,"Demon")).
printed("Avacyn and Griselbrand",color(w)).
printed("Avacyn and Griselbrand",color(b)).
printed("Avacyn and Griselbrand",keyword("flying")).
printed("Avacyn and Griselbrand",keyword("vigilance")).
printed("Avacyn and Griselbrand",keyword("lifelink")).
printed("Avacyn and Griselbrand",ability(("Avacyn and Griselbrand",1))).
ability(("Avacyn and Griselbrand",1),activated).
lasting(("Avacyn and Griselbrand",1)).
continuous(("Avacyn and Griselbrand",1),1,filter(battlefield(you),type(creature)),always).
change(("Avacyn and Griselbrand",1),1,add(keyword("indestructible"))).
cost(("Avacyn and Griselbrand",1),pay("life",8)).
instruction(("Avacyn and Griselbrand",1),1,each(filter(battlefield(you),type(creature))),grant("indestructible")).
instruction(("Avacyn and Griselbrand",1),2,game,might(cards)).

card("Avacyn, Angel of Hope").
legal("Avacyn, Angel of Hope").
printed_size("Avacyn, Angel of Hope",8,8).
mana_value("Avacyn, Angel of Hope",8).
cost_symbol("Avacyn, Angel of Hope",1,w).
cost_symbol("Avacyn, Angel of Hope",2,w).
cost_symbol("Avacyn, Angel of Hope",3,w).
identity("Avacyn, Angel of Hope",w).
printed("Avacyn, Angel of Hope",supertype(legendary)).
printed("Avacyn, Angel of Hope",type(creature)).
printed("Avacyn, Angel of Hope",subtype(creature,"Angel")).
printed("Avacyn, Angel of Hope",color(w)).
printed("Avacyn, Angel of Hope",keyword("flying")).
printed("Avacyn, Angel of Hope",keyword("vigilance")).
printed("Avacyn, Angel of Hope",keyword("indestructible")).
printed("Avacyn, Angel of Hope",ability(("Avacyn, Angel of Hope",1))).
ability(("Avacyn, Angel of Hope",1),static).
continuous(("Avacyn, Angel of Hope",1),1,filter(except(battlefield(you),self),anything),always).
change(("Avacyn, Angel of Hope",1),1,add(keyword("indestructible"))).

card("Avacyn, Guardian Angel").
legal("Avacyn, Guardian Angel").
printed_size("Avacyn, Guardian Angel",5,4).
mana_value("Avacyn, Guardian Angel",5).
cost_symbol("Avacyn, Guardian Angel",1,w).
cost_symbol("Avacyn, Guardian Angel",2,w).
cost_symbol("Avacyn, Guardian Angel",3,w).
identity("Avacyn, Guardian Angel",w).
printed("Avacyn, Guardian Angel",supertype(legendary)).
printed("Avacyn, Guardian Angel",type(creature)).
printed("Avacyn, Guardian Angel",subtype(creature,"Angel")).
printed("Avacyn, Guardian Angel",color(w)).
printed("Avacyn, Guardian Angel",keyword("flying")).
printed("Avacyn, Guardian Angel",keyword("vigilance")).
printed("Avacyn, Guardian Angel",ability(("Avacyn, Guardian Angel",1))).
ability(("Avacyn, Guardian Angel",1),activated).
targeted(("Avacyn, Guardian Angel",1)).
target(("Avacyn, Guardian Angel",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Avacyn, Guardian Angel",1),1,not_source).
instruction(("Avacyn, Guardian Angel",1),1,future,might(shield)).
printed("Avacyn, Guardian Angel",ability(("Avacyn, Guardian Angel",2))).
ability(("Avacyn, Guardian Angel",2),activated).
targeted(("Avacyn, Guardian Angel",2)).
target(("Avacyn, Guardian Angel",2),1,1,1,player(everyone)).
target(("Avacyn, Guardian Angel",2),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Avacyn, Guardian Angel",2),1,future,might(shield)).

card("Avacyn, the Purifier").
legal("Avacyn, the Purifier").
printed_size("Avacyn, the Purifier",6,5).
mana_value("Avacyn, the Purifier",5).
costless("Avacyn, the Purifier").
identity("Avacyn, the Purifier",w).
identity("Avacyn, the Purifier",r).
printed("Avacyn, the Purifier",supertype(legendary)).
printed("Avacyn, the Purifier",type(creature)).
printed("Avacyn, the Purifier",subtype(creature,"Angel")).
printed("Avacyn, the Purifier",color(r)).
printed("Avacyn, the Purifier",keyword("flying")).
printed("Avacyn, the Purifier",ability(("Avacyn, the Purifier",1))).
ability(("Avacyn, the Purifier",1),triggered).
face_of("Avacyn, the Purifier","Archangel Avacyn // Avacyn, the Purifier",2).

card("Avacynian Missionaries").
legal("Avacynian Missionaries").
printed_size("Avacynian Missionaries",3,3).
mana_value("Avacynian Missionaries",4).
cost_symbol("Avacynian Missionaries",1,w).
identity("Avacynian Missionaries",w).
printed("Avacynian Missionaries",type(creature)).
printed("Avacynian Missionaries",subtype(creature,"Human")).
printed("Avacynian Missionaries",subtype(creature,"Cleric")).
printed("Avacynian Missionaries",color(w)).
printed("Avacynian Missionaries",ability(("Avacynian Missionaries",1))).
ability(("Avacynian Missionaries",1),triggered).
may_trigger(("Avacynian Missionaries",1),turn_ends(you)).
triggers_if(("Avacynian Missionaries",1),exists(filter(only(self,equipped),anything))).
instruction(("Avacynian Missionaries",1),1,self,might(traits)).
instruction(("Avacynian Missionaries",1),1,self,might(size)).
instruction(("Avacynian Missionaries",1),1,self,might(presence)).
instruction(("Avacynian Missionaries",1),1,self,might(counters)).
face_of("Avacynian Missionaries","Avacynian Missionaries // Lunarch Inquisitors",1).

card("Avacynian Priest").
legal("Avacynian Priest").
printed_size("Avacynian Priest",1,2).
mana_value("Avacynian Priest",2).
cost_symbol("Avacynian Priest",1,w).
identity("Avacynian Priest",w).
printed("Avacynian Priest",type(creature)).
printed("Avacynian Priest",subtype(creature,"Human")).
printed("Avacynian Priest",subtype(creature,"Cleric")).
printed("Avacynian Priest",color(w)).
printed("Avacynian Priest",ability(("Avacynian Priest",1))).
ability(("Avacynian Priest",1),activated).
tap_cost(("Avacynian Priest",1)).
targeted(("Avacynian Priest",1)).
target(("Avacynian Priest",1),1,1,1,permanent(filter(battlefield(everyone),both(non(subtype(creature,"Human")),type(creature))))).
instruction(("Avacynian Priest",1),1,slot(1),tap).

card("Avacyn's Collar").
legal("Avacyn's Collar").
mana_value("Avacyn's Collar",1).
printed("Avacyn's Collar",type(artifact)).
printed("Avacyn's Collar",subtype(artifact,"Equipment")).
printed("Avacyn's Collar",keyword("equip")).
printed("Avacyn's Collar",ability(("Avacyn's Collar",1))).
ability(("Avacyn's Collar",1),static).
continuous(("Avacyn's Collar",1),1,filter(attached,anything),always).
change(("Avacyn's Collar",1),1,boost(1,0)).
change(("Avacyn's Collar",1),1,add(keyword("vigilance"))).
printed("Avacyn's Collar",ability(("Avacyn's Collar",2))).
ability(("Avacyn's Collar",2),triggered).
triggers(("Avacyn's Collar",2),dies(filter(attached,anything))).
triggers_if(("Avacyn's Collar",2),unknown).
instruction(("Avacyn's Collar",2),1,game,might(newcomers)).
printed("Avacyn's Collar",ability(("Avacyn's Collar",3))).
ability(("Avacyn's Collar",3),activated).
targeted(("Avacyn's Collar",3)).
target(("Avacyn's Collar",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Avacyn's Collar",3),1,slot(1),attach).

card("Avacyn's Collar, the Symbol of Her Church").
mana_value("Avacyn's Collar, the Symbol of Her Church",2).
cost_symbol("Avacyn's Collar, the Symbol of Her Church",1,w).
identity("Avacyn's Collar, the Symbol of Her Church",w).
printed("Avacyn's Collar, the Symbol of Her Church",type(artifact)).
printed("Avacyn's Collar, the Symbol of Her Church",subtype(artifact,"Equipment")).
printed("Avacyn's Collar, the Symbol of Her Church",color(w)).
printed("Avacyn's Collar, the Symbol of Her Church",ability(("Avacyn's Collar, the Symbol of Her Church",1))).
ability(("Avacyn's Collar, the Symbol of Her Church",1),static).
governs(("Avacyn's Collar, the Symbol of Her Church",1),forbid(all),filter(attached,anything),always).
printed("Avacyn's Collar, the Symbol of Her Church",ability(("Avacyn's Collar, the Symbol of Her Church",2))).
ability(("Avacyn's Collar, the Symbol of Her Church",2),activated).
targeted(("Avacyn's Collar, the Symbol of Her Church",2)).
target(("Avacyn's Collar, the Symbol of Her Church",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Avacyn's Collar, the Symbol of Her Church",2),1,future,might(anything)).

card("Avacyn's Judgment").
legal("Avacyn's Judgment").
mana_value("Avacyn's Judgment",2).
cost_symbol("Avacyn's Judgment",1,r).
identity("Avacyn's Judgment",r).
printed("Avacyn's Judgment",type(sorcery)).
printed("Avacyn's Judgment",color(r)).
printed("Avacyn's Judgment",keyword("madness")).
printed("Avacyn's Judgment",ability(("Avacyn's Judgment",1))).
ability(("Avacyn's Judgment",1),spell).
targeted(("Avacyn's Judgment",1)).
target(("Avacyn's Judgment",1),1,0,many,any).
instruction(("Avacyn's Judgment",1),1,slot(1),might(damage)).
instruction(("Avacyn's Judgment",1),1,game,might(life)).
instruction(("Avacyn's Judgment",1),1,self,might(damage)).

card("Avacyn's Memorial").
legal("Avacyn's Memorial").
mana_value("Avacyn's Memorial",8).
cost_symbol("Avacyn's Memorial",1,w).
cost_symbol("Avacyn's Memorial",2,w).
cost_symbol("Avacyn's Memorial",3,w).
identity("Avacyn's Memorial",w).
printed("Avacyn's Memorial",supertype(legendary)).
printed("Avacyn's Memorial",type(artifact)).
printed("Avacyn's Memorial",color(w)).
printed("Avacyn's Memorial",keyword("indestructible")).
printed("Avacyn's Memorial",ability(("Avacyn's Memorial",1))).
ability(("Avacyn's Memorial",1),static).
continuous(("Avacyn's Memorial",1),1,filter(except(battlefield(you),self),supertype(legendary)),always).
change(("Avacyn's Memorial",1),1,add(keyword("indestructible"))).

card("Avacyn's Pilgrim").
legal("Avacyn's Pilgrim").
printed_size("Avacyn's Pilgrim",1,1).
mana_value("Avacyn's Pilgrim",1).
cost_symbol("Avacyn's Pilgrim",1,g).
identity("Avacyn's Pilgrim",w).
identity("Avacyn's Pilgrim",g).
printed("Avacyn's Pilgrim",type(creature)).
printed("Avacyn's Pilgrim",subtype(creature,"Human")).
printed("Avacyn's Pilgrim",subtype(creature,"Monk")).
printed("Avacyn's Pilgrim",color(g)).
printed("Avacyn's Pilgrim",ability(("Avacyn's Pilgrim",1))).
ability(("Avacyn's Pilgrim",1),activated).
tap_cost(("Avacyn's Pilgrim",1)).
adds(("Avacyn's Pilgrim",1),mana(w,1)).
instruction(("Avacyn's Pilgrim",1),1,game,might(mana)).

card("Avalanche").
legal("Avalanche").
mana_value("Avalanche",4).
cost_symbol("Avalanche",1,r).
cost_symbol("Avalanche",2,r).
identity("Avalanche",r).
printed("Avalanche",type(sorcery)).
printed("Avalanche",color(r)).
printed("Avalanche",ability(("Avalanche",1))).
ability(("Avalanche",1),spell).
targeted(("Avalanche",1)).
target(("Avalanche",1),1,x,x,permanent(filter(battlefield(everyone),both(supertype(snow),type(land))))).
instruction(("Avalanche",1),1,slot(1),move(destroy)).
x_symbols("Avalanche",1).

card("Avalanche Caller").
legal("Avalanche Caller").
printed_size("Avalanche Caller",1,3).
mana_value("Avalanche Caller",2).
cost_symbol("Avalanche Caller",1,u).
identity("Avalanche Caller",u).
printed("Avalanche Caller",supertype(snow)).
printed("Avalanche Caller",type(creature)).
printed("Avalanche Caller",subtype(creature,"Human")).
printed("Avalanche Caller",subtype(creature,"Wizard")).
printed("Avalanche Caller",color(u)).
printed("Avalanche Caller",ability(("Avalanche Caller",1))).
ability(("Avalanche Caller",1),activated).
targeted(("Avalanche Caller",1)).
lasting(("Avalanche Caller",1)).
continuous(("Avalanche Caller",1),1,filter(target,anything),always).
change(("Avalanche Caller",1),1,add(subtype(creature,"Elemental"))).
change(("Avalanche Caller",1),1,add(type(creature))).
change(("Avalanche Caller",1),1,set_size(4,4)).
change(("Avalanche Caller",1),1,add(keyword("hexproof"))).
change(("Avalanche Caller",1),1,add(keyword("haste"))).
target(("Avalanche Caller",1),1,1,1,permanent(filter(battlefield(you),both(supertype(snow),type(land))))).
instruction(("Avalanche Caller",1),1,slot(1),begin(turn)).
instruction(("Avalanche Caller",1),1,slot(1),otherwise(brief(traits))).
instruction(("Avalanche Caller",1),1,slot(1),otherwise(brief(size))).
instruction(("Avalanche Caller",1),1,slot(1),otherwise(presence)).
instruction(("Avalanche Caller",1),1,slot(1),otherwise(counters)).

card("Avalanche of Sector 7").
legal("Avalanche of Sector 7").
printed_size("Avalanche of Sector 7",0,3).
mana_value("Avalanche of Sector 7",3).
cost_symbol("Avalanche of Sector 7",1,r).
identity("Avalanche of Sector 7",r).
printed("Avalanche of Sector 7",supertype(legendary)).
printed("Avalanche of Sector 7",type(creature)).
printed("Avalanche of Sector 7",subtype(creature,"Human")).
printed("Avalanche of Sector 7",subtype(creature,"Rebel")).
printed("Avalanche of Sector 7",color(r)).
printed("Avalanche of Sector 7",keyword("menace")).
printed("Avalanche of Sector 7",ability(("Avalanche of Sector 7",1))).
ability(("Avalanche of Sector 7",1),static).
continuous(("Avalanche of Sector 7",1),1,filter(self,anything),always).
change(("Avalanche of Sector 7",1),1,define_size(count(filter(battlefield(opponents),type(artifact))),same)).
printed("Avalanche of Sector 7",ability(("Avalanche of Sector 7",2))).
ability(("Avalanche of Sector 7",2),triggered).
may_trigger(("Avalanche of Sector 7",2),activated).
instruction(("Avalanche of Sector 7",2),1,self,might(damage)).
instruction(("Avalanche of Sector 7",2),1,game,might(life)).

card("Avalanche Riders").
legal("Avalanche Riders").
printed_size("Avalanche Riders",2,2).
mana_value("Avalanche Riders",4).
cost_symbol("Avalanche Riders",1,r).
identity("Avalanche Riders",r).
printed("Avalanche Riders",type(creature)).
printed("Avalanche Riders",subtype(creature,"Human")).
printed("Avalanche Riders",subtype(creature,"Nomad")).
printed("Avalanche Riders",color(r)).
printed("Avalanche Riders",keyword("haste")).
printed("Avalanche Riders",keyword("echo")).
printed("Avalanche Riders",ability(("Avalanche Riders",1))).
ability(("Avalanche Riders",1),triggered).
targeted(("Avalanche Riders",1)).
triggers(("Avalanche Riders",1),enters(filter(self,anything))).
target(("Avalanche Riders",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Avalanche Riders",1),1,slot(1),move(destroy)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Avalanche Tusker").
legal("Avalanche Tusker").
printed_size("Avalanche Tusker",6,4).
mana_value("Avalanche Tusker",5).
cost_symbol("Avalanche Tusker",1,g).
cost_symbol("Avalanche Tusker",2,u).
cost_symbol("Avalanche Tusker",3,r).
identity("Avalanche Tusker",u).
identity("Avalanche Tusker",r).
identity("Avalanche Tusker",g).
printed("Avalanche Tusker",type(creature)).
printed("Avalanche Tusker",subtype(creature,"Elephant")).
printed("Avalanche Tusker",subtype(creature,"Warrior")).
printed("Avalanche Tusker",color(u)).
printed("Avalanche Tusker",color(r)).
printed("Avalanche Tusker",color(g)).
printed("Avalanche Tusker",ability(("Avalanche Tusker",1))).
ability(("Avalanche Tusker",1),triggered).
targeted(("Avalanche Tusker",1)).

card("Avarax").
legal("Avarax").
printed_size("Avarax",3,3).
mana_value("Avarax",5).
cost_symbol("Avarax",1,r).
cost_symbol("Avarax",2,r).
identity("Avarax",r).
printed("Avarax",type(creature)).
printed("Avarax",subtype(creature,"Beast")).
printed("Avarax",color(r)).
printed("Avarax",keyword("haste")).
printed("Avarax",ability(("Avarax",1))).
ability(("Avarax",1),triggered).
triggers(("Avarax",1),enters(filter(self,anything))).
instruction(("Avarax",1),1,self,might(presence)).
instruction(("Avarax",1),1,game,might(cards)).
printed("Avarax",ability(("Avarax",2))).
ability(("Avarax",2),activated).
lasting(("Avarax",2)).
on_source(("Avarax",2)).
continuous(("Avarax",2),1,filter(target,anything),always).
change(("Avarax",2),1,boost(1,0)).
instruction(("Avarax",2),1,self,boost(1,0)).

card("Avarice Amulet").
legal("Avarice Amulet").
mana_value("Avarice Amulet",4).
printed("Avarice Amulet",type(artifact)).
printed("Avarice Amulet",subtype(artifact,"Equipment")).
printed("Avarice Amulet",keyword("equip")).
printed("Avarice Amulet",ability(("Avarice Amulet",1))).
ability(("Avarice Amulet",1),static).
ability(("Avarice Amulet",4),triggered).
may_trigger(("Avarice Amulet",4),turn_begins(you)).
instruction(("Avarice Amulet",4),1,game,draw).
continuous(("Avarice Amulet",1),1,filter(attached,anything),always).
change(("Avarice Amulet",1),1,boost(2,0)).
change(("Avarice Amulet",1),1,add(keyword("vigilance"))).
change(("Avarice Amulet",1),1,add(ability(("Avarice Amulet",4)))).
printed("Avarice Amulet",ability(("Avarice Amulet",2))).
ability(("Avarice Amulet",2),triggered).
targeted(("Avarice Amulet",2)).
lasting(("Avarice Amulet",2)).
unmodelled(("Avarice Amulet",2),control,filter(battlefield(everyone),anything)).
triggers(("Avarice Amulet",2),dies(filter(attached,anything))).
target(("Avarice Amulet",2),1,1,1,player(opponents)).
instruction(("Avarice Amulet",2),1,slot(1),might(control)).
instruction(("Avarice Amulet",2),1,self,might(control)).
printed("Avarice Amulet",ability(("Avarice Amulet",3))).
ability(("Avarice Amulet",3),activated).
targeted(("Avarice Amulet",3)).
target(("Avarice Amulet",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Avarice Amulet",3),1,slot(1),attach).

card("Avarice Totem").
legal("Avarice Totem").
mana_value("Avarice Totem",1).
printed("Avarice Totem",type(artifact)).
printed("Avarice Totem",ability(("Avarice Totem",1))).
ability(("Avarice Totem",1),activated).
targeted(("Avarice Totem",1)).
lasting(("Avarice Totem",1)).
unmodelled(("Avarice Totem",1),control,filter(target,anything)).
target(("Avarice Totem",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Avarice Totem",1),1,slot(1),might(control)).
instruction(("Avarice Totem",1),1,self,might(control)).

card("Avaricious Dragon").
legal("Avaricious Dragon").
printed_size("Avaricious Dragon",4,4).
mana_value("Avaricious Dragon",4).
cost_symbol("Avaricious Dragon",1,r).
cost_symbol("Avaricious Dragon",2,r).
identity("Avaricious Dragon",r).
printed("Avaricious Dragon",type(creature)).
printed("Avaricious Dragon",subtype(creature,"Dragon")).
printed("Avaricious Dragon",color(r)).
printed("Avaricious Dragon",keyword("flying")).
printed("Avaricious Dragon",ability(("Avaricious Dragon",1))).
ability(("Avaricious Dragon",1),triggered).
may_trigger(("Avaricious Dragon",1),turn_begins(you)).
instruction(("Avaricious Dragon",1),1,game,might(cards)).
printed("Avaricious Dragon",ability(("Avaricious Dragon",2))).
ability(("Avaricious Dragon",2),triggered).
may_trigger(("Avaricious Dragon",2),turn_ends(you)).
instruction(("Avaricious Dragon",2),1,game,might(cards)).

card("Avatar").
token_card("Avatar").
printed("Avatar",type(creature)).
printed("Avatar",subtype(creature,"Avatar")).
variant("Avatar","Avatar (4/4 white)").
variant("Avatar","Avatar (3/6 black red)").
variant("Avatar","Avatar (*/* white)").
printed("Avatar",ability(("Avatar",0))).
ability(("Avatar",0),static).
unmodelled(("Avatar",0),colors,filter(self,anything)).
unmodelled(("Avatar",0),keyword("flying"),filter(self,anything)).
unmodelled(("Avatar",0),keyword("haste"),filter(self,anything)).
unmodelled(("Avatar",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Avatar",0),size,filter(self,anything)).

card("Avatar (3/6 black red)").
true_name("Avatar (3/6 black red)","Avatar").
token_card("Avatar (3/6 black red)").
printed_size("Avatar (3/6 black red)",3,6).
printed("Avatar (3/6 black red)",type(creature)).
printed("Avatar (3/6 black red)",subtype(creature,"Avatar")).
printed("Avatar (3/6 black red)",color(b)).
printed("Avatar (3/6 black red)",color(r)).
printed("Avatar (3/6 black red)",keyword("haste")).
printed("Avatar (3/6 black red)",ability(("Avatar (3/6 black red)",1))).
ability(("Avatar (3/6 black red)",1),triggered).

card("Avatar (4/4 white)").
true_name("Avatar (4/4 white)","Avatar").
token_card("Avatar (4/4 white)").
printed_size("Avatar (4/4 white)",4,4).
printed("Avatar (4/4 white)",type(creature)).
printed("Avatar (4/4 white)",subtype(creature,"Avatar")).
printed("Avatar (4/4 white)",color(w)).
printed("Avatar (4/4 white)",keyword("flying")).

card("Avatar Aang").
printed_size("Avatar Aang",4,4).
mana_value("Avatar Aang",4).
cost_symbol("Avatar Aang",1,r).
cost_symbol("Avatar Aang",2,g).
cost_symbol("Avatar Aang",3,w).
cost_symbol("Avatar Aang",4,u).
identity("Avatar Aang",w).
identity("Avatar Aang",u).
identity("Avatar Aang",b).
identity("Avatar Aang",r).
identity("Avatar Aang",g).
printed("Avatar Aang",supertype(legendary)).
printed("Avatar Aang",type(creature)).
printed("Avatar Aang",subtype(creature,"Human")).
printed("Avatar Aang",subtype(creature,"Avatar")).
printed("Avatar Aang",subtype(creature,"Ally")).
printed("Avatar Aang",color(w)).
printed("Avatar Aang",color(u)).
printed("Avatar Aang",color(r)).
printed("Avatar Aang",color(g)).
printed("Avatar Aang",keyword("flying")).
printed("Avatar Aang",keyword("firebending")).
printed("Avatar Aang",ability(("Avatar Aang",1))).
ability(("Avatar Aang",1),triggered).
adds(("Avatar Aang",1),mana(r,2)).
printed("Avatar Aang",ability(("Avatar Aang",2))).
ability(("Avatar Aang",2),triggered).
may_trigger(("Avatar Aang",2),effect).
instruction(("Avatar Aang",2),1,game,draw).
instruction(("Avatar Aang",2),2,self,might(brief(traits))).
instruction(("Avatar Aang",2),2,self,might(brief(size))).
instruction(("Avatar Aang",2),2,self,might(presence)).
instruction(("Avatar Aang",2),2,self,might(counters)).
face_of("Avatar Aang","Avatar Aang // Aang, Master of Elements",1).

card("Avatar Destiny").
mana_value("Avatar Destiny",4).
cost_symbol("Avatar Destiny",1,g).
cost_symbol("Avatar Destiny",2,g).
identity("Avatar Destiny",g).
printed("Avatar Destiny",type(enchantment)).
printed("Avatar Destiny",subtype(enchantment,"Aura")).
printed("Avatar Destiny",color(g)).
printed("Avatar Destiny",keyword("enchant")).
printed("Avatar Destiny",ability(("Avatar Destiny",1))).
ability(("Avatar Destiny",1),static).
enchants(("Avatar Destiny",1)).
target(("Avatar Destiny",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Avatar Destiny",ability(("Avatar Destiny",2))).
ability(("Avatar Destiny",2),static).
continuous(("Avatar Destiny",2),1,filter(attached,anything),always).
change(("Avatar Destiny",2),1,boost(count(filter(graveyard(you),type(creature))),count(filter(graveyard(you),type(creature))))).
change(("Avatar Destiny",2),1,add(subtype(creature,"Avatar"))).
printed("Avatar Destiny",ability(("Avatar Destiny",3))).
ability(("Avatar Destiny",3),triggered).
triggers(("Avatar Destiny",3),dies(filter(attached,anything))).
instruction(("Avatar Destiny",3),1,future,might(anything)).

card("Avatar Enthusiasts").
printed_size("Avatar Enthusiasts",2,2).
mana_value("Avatar Enthusiasts",3).
cost_symbol("Avatar Enthusiasts",1,w).
identity("Avatar Enthusiasts",w).
printed("Avatar Enthusiasts",type(creature)).
printed("Avatar Enthusiasts",subtype(creature,"Human")).
printed("Avatar Enthusiasts",subtype(creature,"Peasant")).
printed("Avatar Enthusiasts",subtype(creature,"Ally")).
printed("Avatar Enthusiasts",color(w)).
printed("Avatar Enthusiasts",ability(("Avatar Enthusiasts",1))).
ability(("Avatar Enthusiasts",1),triggered).
triggers(("Avatar Enthusiasts",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Avatar Enthusiasts",1),1,self,put("+1/+1",1)).

card("Avatar Kuruk").
printed_size("Avatar Kuruk",4,3).
mana_value("Avatar Kuruk",4).
costless("Avatar Kuruk").
identity("Avatar Kuruk",u).
printed("Avatar Kuruk",supertype(legendary)).
printed("Avatar Kuruk",type(creature)).
printed("Avatar Kuruk",subtype(creature,"Avatar")).
printed("Avatar Kuruk",ability(("Avatar Kuruk",1))).
ability(("Avatar Kuruk",1),triggered).
triggers(("Avatar Kuruk",1),cast(you,filter(self,anything))).
instruction(("Avatar Kuruk",1),1,game,might(newcomers)).
printed("Avatar Kuruk",ability(("Avatar Kuruk",2))).
ability(("Avatar Kuruk",2),activated).
restriction(("Avatar Kuruk",2),once).
face_of("Avatar Kuruk","The Legend of Kuruk // Avatar Kuruk",2).

card("Avatar Kyoshi").
printed_size("Avatar Kyoshi",5,4).
mana_value("Avatar Kyoshi",6).
costless("Avatar Kyoshi").
identity("Avatar Kyoshi",g).
printed("Avatar Kyoshi",supertype(legendary)).
printed("Avatar Kyoshi",type(creature)).
printed("Avatar Kyoshi",subtype(creature,"Avatar")).
printed("Avatar Kyoshi",ability(("Avatar Kyoshi",1))).
ability(("Avatar Kyoshi",1),static).
continuous(("Avatar Kyoshi",1),1,filter(battlefield(you),type(land)),always).
change(("Avatar Kyoshi",1),1,add(keyword("trample"))).
change(("Avatar Kyoshi",1),1,add(keyword("hexproof"))).
printed("Avatar Kyoshi",ability(("Avatar Kyoshi",2))).
ability(("Avatar Kyoshi",2),activated).
tap_cost(("Avatar Kyoshi",2)).
adds(("Avatar Kyoshi",2),mana(any_color,greatest(power,filter(battlefield(you),type(creature))))).
instruction(("Avatar Kyoshi",2),1,game,might(mana)).
printed("Avatar Kyoshi",ability(("Avatar Kyoshi",3))).
ability(("Avatar Kyoshi",3),static).
unmodelled(("Avatar Kyoshi",3),colors,filter(self,anything)).
face_of("Avatar Kyoshi","The Legend of Kyoshi // Avatar Kyoshi",2).

card("Avatar Kyoshi, Earthbender").
printed_size("Avatar Kyoshi, Earthbender",6,6).
mana_value("Avatar Kyoshi, Earthbender",8).
cost_symbol("Avatar Kyoshi, Earthbender",1,g).
cost_symbol("Avatar Kyoshi, Earthbender",2,g).
cost_symbol("Avatar Kyoshi, Earthbender",3,g).
identity("Avatar Kyoshi, Earthbender",g).
printed("Avatar Kyoshi, Earthbender",supertype(legendary)).
printed("Avatar Kyoshi, Earthbender",type(creature)).
printed("Avatar Kyoshi, Earthbender",subtype(creature,"Human")).
printed("Avatar Kyoshi, Earthbender",subtype(creature,"Avatar")).
printed("Avatar Kyoshi, Earthbender",color(g)).
printed("Avatar Kyoshi, Earthbender",ability(("Avatar Kyoshi, Earthbender",1))).
ability(("Avatar Kyoshi, Earthbender",1),static).
continuous(("Avatar Kyoshi, Earthbender",1),1,filter(self,anything),your_turn).
change(("Avatar Kyoshi, Earthbender",1),1,add(keyword("hexproof"))).
printed("Avatar Kyoshi, Earthbender",ability(("Avatar Kyoshi, Earthbender",2))).
ability(("Avatar Kyoshi, Earthbender",2),triggered).
lasting(("Avatar Kyoshi, Earthbender",2)).
continuous(("Avatar Kyoshi, Earthbender",2),1,filter(target,anything),always).
change(("Avatar Kyoshi, Earthbender",2),1,add(type(creature))).
change(("Avatar Kyoshi, Earthbender",2),1,set_size(0,0)).
change(("Avatar Kyoshi, Earthbender",2),1,add(keyword("haste"))).
may_trigger(("Avatar Kyoshi, Earthbender",2),turn_ends(you)).
instruction(("Avatar Kyoshi, Earthbender",2),1,self,might(traits)).
instruction(("Avatar Kyoshi, Earthbender",2),1,self,might(size)).
instruction(("Avatar Kyoshi, Earthbender",2),1,self,might(presence)).
instruction(("Avatar Kyoshi, Earthbender",2),1,self,might(counters)).
instruction(("Avatar Kyoshi, Earthbender",2),1,self,might(tapped)).

card("Avatar of Discord").
legal("Avatar of Discord").
printed_size("Avatar of Discord",5,3).
mana_value("Avatar of Discord",3).
cost_symbol("Avatar of Discord",1,b).
cost_symbol("Avatar of Discord",1,r).
cost_symbol("Avatar of Discord",2,b).
cost_symbol("Avatar of Discord",2,r).
cost_symbol("Avatar of Discord",3,b).
cost_symbol("Avatar of Discord",3,r).
identity("Avatar of Discord",b).
identity("Avatar of Discord",r).
printed("Avatar of Discord",type(creature)).
printed("Avatar of Discord",subtype(creature,"Avatar")).
printed("Avatar of Discord",color(b)).
printed("Avatar of Discord",color(r)).
printed("Avatar of Discord",keyword("flying")).
printed("Avatar of Discord",ability(("Avatar of Discord",1))).
ability(("Avatar of Discord",1),triggered).
triggers(("Avatar of Discord",1),enters(filter(self,anything))).
instruction(("Avatar of Discord",1),1,game,might(cards)).

card("Avatar of Fury").
legal("Avatar of Fury").
printed_size("Avatar of Fury",6,6).
mana_value("Avatar of Fury",8).
cost_symbol("Avatar of Fury",1,r).
cost_symbol("Avatar of Fury",2,r).
identity("Avatar of Fury",r).
printed("Avatar of Fury",type(creature)).
printed("Avatar of Fury",subtype(creature,"Avatar")).
printed("Avatar of Fury",color(r)).
printed("Avatar of Fury",keyword("flying")).
printed("Avatar of Fury",ability(("Avatar of Fury",1))).
ability(("Avatar of Fury",1),static).
printed("Avatar of Fury",ability(("Avatar of Fury",2))).
ability(("Avatar of Fury",2),activated).
lasting(("Avatar of Fury",2)).
on_source(("Avatar of Fury",2)).
continuous(("Avatar of Fury",2),1,filter(target,anything),always).
change(("Avatar of Fury",2),1,boost(1,0)).
instruction(("Avatar of Fury",2),1,self,boost(1,0)).

card("Avatar of Growth").
legal("Avatar of Growth").
printed_size("Avatar of Growth",4,4).
mana_value("Avatar of Growth",6).
cost_symbol("Avatar of Growth",1,g).
cost_symbol("Avatar of Growth",2,g).
identity("Avatar of Growth",g).
printed("Avatar of Growth",type(creature)).
printed("Avatar of Growth",subtype(creature,"Elemental")).
printed("Avatar of Growth",subtype(creature,"Avatar")).
printed("Avatar of Growth",color(g)).
printed("Avatar of Growth",keyword("trample")).
printed("Avatar of Growth",ability(("Avatar of Growth",1))).
ability(("Avatar of Growth",1),static).
printed("Avatar of Growth",ability(("Avatar of Growth",2))).
ability(("Avatar of Growth",2),triggered).
triggers(("Avatar of Growth",2),enters(filter(self,anything))).
instruction(("Avatar of Growth",2),1,game,might(newcomers)).
instruction(("Avatar of Growth",2),1,game,might(cards)).

card("Avatar of Hope").
legal("Avatar of Hope").
printed_size("Avatar of Hope",4,9).
mana_value("Avatar of Hope",8).
cost_symbol("Avatar of Hope",1,w).
cost_symbol("Avatar of Hope",2,w).
identity("Avatar of Hope",w).
printed("Avatar of Hope",type(creature)).
printed("Avatar of Hope",subtype(creature,"Avatar")).
printed("Avatar of Hope",color(w)).
printed("Avatar of Hope",keyword("flying")).
printed("Avatar of Hope",ability(("Avatar of Hope",1))).
ability(("Avatar of Hope",1),static).
printed("Avatar of Hope",ability(("Avatar of Hope",2))).
ability(("Avatar of Hope",2),static).

card("Avatar of Me").
printed_size("Avatar of Me",0,0).
mana_value("Avatar of Me",4).
cost_symbol("Avatar of Me",1,u).
cost_symbol("Avatar of Me",2,u).
identity("Avatar of Me",u).
printed("Avatar of Me",type(creature)).
printed("Avatar of Me",subtype(creature,"Avatar")).
printed("Avatar of Me",color(u)).
printed("Avatar of Me",ability(("Avatar of Me",1))).
ability(("Avatar of Me",1),static).
printed("Avatar of Me",ability(("Avatar of Me",2))).
ability(("Avatar of Me",2),static).
unmodelled(("Avatar of Me",2),size,filter(self,anything)).
printed("Avatar of Me",ability(("Avatar of Me",3))).
ability(("Avatar of Me",3),static).
unmodelled(("Avatar of Me",3),colors,filter(self,anything)).
frail("Avatar of Me").

card("Avatar of Might").
legal("Avatar of Might").
printed_size("Avatar of Might",8,8).
mana_value("Avatar of Might",8).
cost_symbol("Avatar of Might",1,g).
cost_symbol("Avatar of Might",2,g).
identity("Avatar of Might",g).
printed("Avatar of Might",type(creature)).
printed("Avatar of Might",subtype(creature,"Avatar")).
printed("Avatar of Might",color(g)).
printed("Avatar of Might",keyword("trample")).
printed("Avatar of Might",ability(("Avatar of Might",1))).
ability(("Avatar of Might",1),static).

card("Avatar of Slaughter").
legal("Avatar of Slaughter").
printed_size("Avatar of Slaughter",8,8).
mana_value("Avatar of Slaughter",8).
cost_symbol("Avatar of Slaughter",1,r).
cost_symbol("Avatar of Slaughter",2,r).
identity("Avatar of Slaughter",r).
printed("Avatar of Slaughter",type(creature)).
printed("Avatar of Slaughter",subtype(creature,"Avatar")).
printed("Avatar of Slaughter",color(r)).
printed("Avatar of Slaughter",ability(("Avatar of Slaughter",1))).
ability(("Avatar of Slaughter",1),static).
unmodelled(("Avatar of Slaughter",1),keyword("double strike"),filter(battlefield(everyone),type(creature))).

card("Avatar of the Resolute").
legal("Avatar of the Resolute").
printed_size("Avatar of the Resolute",3,2).
mana_value("Avatar of the Resolute",2).
cost_symbol("Avatar of the Resolute",1,g).
cost_symbol("Avatar of the Resolute",2,g).
identity("Avatar of the Resolute",g).
printed("Avatar of the Resolute",type(creature)).
printed("Avatar of the Resolute",subtype(creature,"Avatar")).
printed("Avatar of the Resolute",color(g)).
printed("Avatar of the Resolute",keyword("reach")).
printed("Avatar of the Resolute",keyword("trample")).
printed("Avatar of the Resolute",ability(("Avatar of the Resolute",1))).
ability(("Avatar of the Resolute",1),static).
on_entering(("Avatar of the Resolute",1)).
instruction(("Avatar of the Resolute",1),1,self,put("+1/+1",count(filter(only(except(except(battlefield(you),self),self),counter("+1/+1")),type(creature))))).

card("Avatar of Will").
legal("Avatar of Will").
printed_size("Avatar of Will",5,6).
mana_value("Avatar of Will",8).
cost_symbol("Avatar of Will",1,u).
cost_symbol("Avatar of Will",2,u).
identity("Avatar of Will",u).
printed("Avatar of Will",type(creature)).
printed("Avatar of Will",subtype(creature,"Avatar")).
printed("Avatar of Will",color(u)).
printed("Avatar of Will",keyword("flying")).
printed("Avatar of Will",ability(("Avatar of Will",1))).
ability(("Avatar of Will",1),static).

card("Avatar of Woe").
legal("Avatar of Woe").
printed_size("Avatar of Woe",6,5).
mana_value("Avatar of Woe",8).
cost_symbol("Avatar of Woe",1,b).
cost_symbol("Avatar of Woe",2,b).
identity("Avatar of Woe",b).
printed("Avatar of Woe",type(creature)).
printed("Avatar of Woe",subtype(creature,"Avatar")).
printed("Avatar of Woe",color(b)).
printed("Avatar of Woe",keyword("fear")).
printed("Avatar of Woe",ability(("Avatar of Woe",1))).
ability(("Avatar of Woe",1),static).
printed("Avatar of Woe",ability(("Avatar of Woe",2))).
ability(("Avatar of Woe",2),activated).
tap_cost(("Avatar of Woe",2)).
targeted(("Avatar of Woe",2)).
target(("Avatar of Woe",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Avatar of Woe",2),1,slot(1),move(destroy)).

card("Avatar Roku").
printed_size("Avatar Roku",4,4).
mana_value("Avatar Roku",4).
costless("Avatar Roku").
identity("Avatar Roku",r).
printed("Avatar Roku",supertype(legendary)).
printed("Avatar Roku",type(creature)).
printed("Avatar Roku",subtype(creature,"Avatar")).
printed("Avatar Roku",keyword("firebending")).
printed("Avatar Roku",ability(("Avatar Roku",1))).
ability(("Avatar Roku",1),triggered).
adds(("Avatar Roku",1),mana(r,4)).
printed("Avatar Roku",ability(("Avatar Roku",2))).
ability(("Avatar Roku",2),activated).
instruction(("Avatar Roku",2),1,game,might(newcomers)).
face_of("Avatar Roku","The Legend of Roku // Avatar Roku",2).

card("Avatar Roku, Firebender").
printed_size("Avatar Roku, Firebender",6,6).
mana_value("Avatar Roku, Firebender",6).
cost_symbol("Avatar Roku, Firebender",1,r).
cost_symbol("Avatar Roku, Firebender",2,r).
cost_symbol("Avatar Roku, Firebender",3,r).
identity("Avatar Roku, Firebender",r).
printed("Avatar Roku, Firebender",supertype(legendary)).
printed("Avatar Roku, Firebender",type(creature)).
printed("Avatar Roku, Firebender",subtype(creature,"Human")).
printed("Avatar Roku, Firebender",subtype(creature,"Avatar")).
printed("Avatar Roku, Firebender",color(r)).
printed("Avatar Roku, Firebender",ability(("Avatar Roku, Firebender",1))).
ability(("Avatar Roku, Firebender",1),triggered).
adds(("Avatar Roku, Firebender",1),mana(r,6)).
printed("Avatar Roku, Firebender",ability(("Avatar Roku, Firebender",2))).
ability(("Avatar Roku, Firebender",2),activated).
targeted(("Avatar Roku, Firebender",2)).
lasting(("Avatar Roku, Firebender",2)).
continuous(("Avatar Roku, Firebender",2),1,filter(target,anything),always).
change(("Avatar Roku, Firebender",2),1,boost(3,0)).
target(("Avatar Roku, Firebender",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Avatar Roku, Firebender",2),1,slot(1),boost(3,0)).

card("Avatar (*/* white)").
true_name("Avatar (*/* white)","Avatar").
token_card("Avatar (*/* white)").
printed_size("Avatar (*/* white)",0,0).
printed("Avatar (*/* white)",type(creature)).
printed("Avatar (*/* white)",subtype(creature,"Avatar")).
printed("Avatar (*/* white)",color(w)).
printed("Avatar (*/* white)",ability(("Avatar (*/* white)",1))).
ability(("Avatar (*/* white)",1),static).
continuous(("Avatar (*/* white)",1),1,filter(self,anything),always).
change(("Avatar (*/* white)",1),1,define_size(stat(you,"life"),stat(you,"life"))).
frail("Avatar (*/* white)").

card("Avatar Yangchen").
printed_size("Avatar Yangchen",4,5).
mana_value("Avatar Yangchen",5).
costless("Avatar Yangchen").
identity("Avatar Yangchen",w).
printed("Avatar Yangchen",supertype(legendary)).
printed("Avatar Yangchen",type(creature)).
printed("Avatar Yangchen",subtype(creature,"Avatar")).
printed("Avatar Yangchen",keyword("flying")).
printed("Avatar Yangchen",ability(("Avatar Yangchen",1))).
ability(("Avatar Yangchen",1),triggered).
targeted(("Avatar Yangchen",1)).
may_trigger(("Avatar Yangchen",1),cast(you,filter(self,anything))).
target(("Avatar Yangchen",1),1,0,1,permanent(filter(battlefield(everyone),non(type(land))))).
target_limit(("Avatar Yangchen",1),1,not_source).
instruction(("Avatar Yangchen",1),1,slot(1),might(presence)).
instruction(("Avatar Yangchen",1),1,game,might(cards)).
face_of("Avatar Yangchen","The Legend of Yangchen // Avatar Yangchen",2).

card("Avatar's Wrath").
mana_value("Avatar's Wrath",4).
cost_symbol("Avatar's Wrath",1,w).
cost_symbol("Avatar's Wrath",2,w).
identity("Avatar's Wrath",w).
printed("Avatar's Wrath",type(sorcery)).
printed("Avatar's Wrath",color(w)).
printed("Avatar's Wrath",ability(("Avatar's Wrath",1))).
ability(("Avatar's Wrath",1),spell).
targeted(("Avatar's Wrath",1)).
target(("Avatar's Wrath",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Avatar's Wrath",1),1,all,might(presence)).
instruction(("Avatar's Wrath",1),1,game,might(cards)).
instruction(("Avatar's Wrath",1),1,game,might(casting)).
instruction(("Avatar's Wrath",1),2,self,move(exile)).

card("Aveline de Grandpré").
legal("Aveline de Grandpré").
printed_size("Aveline de Grandpré",3,3).
mana_value("Aveline de Grandpré",4).
cost_symbol("Aveline de Grandpré",1,g).
cost_symbol("Aveline de Grandpré",2,g).
identity("Aveline de Grandpré",b).
identity("Aveline de Grandpré",g).
printed("Aveline de Grandpré",supertype(legendary)).
printed("Aveline de Grandpré",type(creature)).
printed("Aveline de Grandpré",subtype(creature,"Human")).
printed("Aveline de Grandpré",subtype(creature,"Assassin")).
printed("Aveline de Grandpré",color(g)).
printed("Aveline de Grandpré",keyword("deathtouch")).
printed("Aveline de Grandpré",keyword("disguise")).
printed("Aveline de Grandpré",ability(("Aveline de Grandpré",1))).
ability(("Aveline de Grandpré",1),triggered).

card("Aven Archer").
legal("Aven Archer").
printed_size("Aven Archer",2,2).
mana_value("Aven Archer",5).
cost_symbol("Aven Archer",1,w).
cost_symbol("Aven Archer",2,w).
identity("Aven Archer",w).
printed("Aven Archer",type(creature)).
printed("Aven Archer",subtype(creature,"Bird")).
printed("Aven Archer",subtype(creature,"Soldier")).
printed("Aven Archer",subtype(creature,"Archer")).
printed("Aven Archer",color(w)).
printed("Aven Archer",keyword("flying")).
printed("Aven Archer",ability(("Aven Archer",1))).
ability(("Aven Archer",1),activated).
tap_cost(("Aven Archer",1)).
targeted(("Aven Archer",1)).
target(("Aven Archer",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Aven Archer",1),1,slot(1),damage(2)).

card("Aven Augur").
legal("Aven Augur").
printed_size("Aven Augur",2,2).
mana_value("Aven Augur",4).
cost_symbol("Aven Augur",1,u).
identity("Aven Augur",u).
printed("Aven Augur",type(creature)).
printed("Aven Augur",subtype(creature,"Bird")).
printed("Aven Augur",subtype(creature,"Wizard")).
printed("Aven Augur",color(u)).
printed("Aven Augur",keyword("flying")).
printed("Aven Augur",ability(("Aven Augur",1))).
ability(("Aven Augur",1),activated).
targeted(("Aven Augur",1)).
cost(("Aven Augur",1),give(sacrifice,1,filter(self,anything))).
restriction(("Aven Augur",1),only_if(your_turn)).
target(("Aven Augur",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Aven Augur",1),1,slot(1),move(bounce)).

card("Aven Battle Priest").
legal("Aven Battle Priest").
printed_size("Aven Battle Priest",3,3).
mana_value("Aven Battle Priest",6).
cost_symbol("Aven Battle Priest",1,w).
identity("Aven Battle Priest",w).
printed("Aven Battle Priest",type(creature)).
printed("Aven Battle Priest",subtype(creature,"Bird")).
printed("Aven Battle Priest",subtype(creature,"Cleric")).
printed("Aven Battle Priest",color(w)).
printed("Aven Battle Priest",keyword("flying")).
printed("Aven Battle Priest",ability(("Aven Battle Priest",1))).
ability(("Aven Battle Priest",1),triggered).
triggers(("Aven Battle Priest",1),enters(filter(self,anything))).
instruction(("Aven Battle Priest",1),1,players(you),gain_life(3)).

card("Aven Brigadier").
legal("Aven Brigadier").
printed_size("Aven Brigadier",3,5).
mana_value("Aven Brigadier",6).
cost_symbol("Aven Brigadier",1,w).
cost_symbol("Aven Brigadier",2,w).
cost_symbol("Aven Brigadier",3,w).
identity("Aven Brigadier",w).
printed("Aven Brigadier",type(creature)).
printed("Aven Brigadier",subtype(creature,"Bird")).
printed("Aven Brigadier",subtype(creature,"Soldier")).
printed("Aven Brigadier",color(w)).
printed("Aven Brigadier",keyword("flying")).
printed("Aven Brigadier",ability(("Aven Brigadier",1))).
ability(("Aven Brigadier",1),static).
continuous(("Aven Brigadier",1),1,filter(except(battlefield(everyone),self),both(subtype(creature,"Bird"),type(creature))),always).
change(("Aven Brigadier",1),1,boost(1,1)).
printed("Aven Brigadier",ability(("Aven Brigadier",2))).
ability(("Aven Brigadier",2),static).
continuous(("Aven Brigadier",2),1,filter(except(battlefield(everyone),self),both(subtype(creature,"Soldier"),type(creature))),always).
change(("Aven Brigadier",2),1,boost(1,1)).

card("Aven Cloudchaser").
legal("Aven Cloudchaser").
printed_size("Aven Cloudchaser",2,2).
mana_value("Aven Cloudchaser",4).
cost_symbol("Aven Cloudchaser",1,w).
identity("Aven Cloudchaser",w).
printed("Aven Cloudchaser",type(creature)).
printed("Aven Cloudchaser",subtype(creature,"Bird")).
printed("Aven Cloudchaser",subtype(creature,"Soldier")).
printed("Aven Cloudchaser",color(w)).
printed("Aven Cloudchaser",keyword("flying")).
printed("Aven Cloudchaser",ability(("Aven Cloudchaser",1))).
ability(("Aven Cloudchaser",1),triggered).
targeted(("Aven Cloudchaser",1)).
triggers(("Aven Cloudchaser",1),enters(filter(self,anything))).
target(("Aven Cloudchaser",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Aven Cloudchaser",1),1,slot(1),move(destroy)).

card("Aven Courier").
legal("Aven Courier").
printed_size("Aven Courier",1,1).
mana_value("Aven Courier",2).
cost_symbol("Aven Courier",1,u).
identity("Aven Courier",u).
printed("Aven Courier",type(creature)).
printed("Aven Courier",subtype(creature,"Bird")).
printed("Aven Courier",subtype(creature,"Advisor")).
printed("Aven Courier",color(u)).
printed("Aven Courier",keyword("flying")).
printed("Aven Courier",ability(("Aven Courier",1))).
ability(("Aven Courier",1),triggered).
targeted(("Aven Courier",1)).

card("Aven Envoy").
legal("Aven Envoy").
printed_size("Aven Envoy",0,2).
mana_value("Aven Envoy",1).
cost_symbol("Aven Envoy",1,u).
identity("Aven Envoy",u).
printed("Aven Envoy",type(creature)).
printed("Aven Envoy",subtype(creature,"Bird")).
printed("Aven Envoy",subtype(creature,"Soldier")).
printed("Aven Envoy",color(u)).
printed("Aven Envoy",keyword("flying")).

card("Aven Eternal").
legal("Aven Eternal").
printed_size("Aven Eternal",2,2).
mana_value("Aven Eternal",3).
cost_symbol("Aven Eternal",1,u).
identity("Aven Eternal",u).
printed("Aven Eternal",type(creature)).
printed("Aven Eternal",subtype(creature,"Zombie")).
printed("Aven Eternal",subtype(creature,"Bird")).
printed("Aven Eternal",subtype(creature,"Warrior")).
printed("Aven Eternal",color(u)).
printed("Aven Eternal",keyword("flying")).
printed("Aven Eternal",ability(("Aven Eternal",1))).
ability(("Aven Eternal",1),triggered).
lasting(("Aven Eternal",1)).
continuous(("Aven Eternal",1),1,filter(target,anything),always).
change(("Aven Eternal",1),1,add(subtype(creature,"Zombie"))).
triggers(("Aven Eternal",1),enters(filter(self,anything))).
instruction(("Aven Eternal",1),1,all,might(counters)).
instruction(("Aven Eternal",1),1,game,might(newcomers)).

card("Aven Farseer").
legal("Aven Farseer").
printed_size("Aven Farseer",1,1).
mana_value("Aven Farseer",2).
cost_symbol("Aven Farseer",1,w).
identity("Aven Farseer",w).
printed("Aven Farseer",type(creature)).
printed("Aven Farseer",subtype(creature,"Bird")).
printed("Aven Farseer",subtype(creature,"Soldier")).
printed("Aven Farseer",color(w)).
printed("Aven Farseer",keyword("flying")).
printed("Aven Farseer",ability(("Aven Farseer",1))).
ability(("Aven Farseer",1),triggered).

card("Aven Fateshaper").
legal("Aven Fateshaper").
printed_size("Aven Fateshaper",4,5).
mana_value("Aven Fateshaper",7).
cost_symbol("Aven Fateshaper",1,u).
identity("Aven Fateshaper",u).
printed("Aven Fateshaper",type(creature)).
printed("Aven Fateshaper",subtype(creature,"Bird")).
printed("Aven Fateshaper",subtype(creature,"Wizard")).
printed("Aven Fateshaper",color(u)).
printed("Aven Fateshaper",keyword("flying")).
printed("Aven Fateshaper",ability(("Aven Fateshaper",1))).
ability(("Aven Fateshaper",1),triggered).
triggers(("Aven Fateshaper",1),enters(filter(self,anything))).
printed("Aven Fateshaper",ability(("Aven Fateshaper",2))).
ability(("Aven Fateshaper",2),activated).

card("Aven Fisher").
legal("Aven Fisher").
printed_size("Aven Fisher",2,2).
mana_value("Aven Fisher",4).
cost_symbol("Aven Fisher",1,u).
identity("Aven Fisher",u).
printed("Aven Fisher",type(creature)).
printed("Aven Fisher",subtype(creature,"Bird")).
printed("Aven Fisher",subtype(creature,"Soldier")).
printed("Aven Fisher",color(u)).
printed("Aven Fisher",keyword("flying")).
printed("Aven Fisher",ability(("Aven Fisher",1))).
ability(("Aven Fisher",1),triggered).
triggers(("Aven Fisher",1),dies(filter(self,anything))).
instruction(("Aven Fisher",1),1,game,might(cards)).

card("Aven Fleetwing").
legal("Aven Fleetwing").
printed_size("Aven Fleetwing",2,2).
mana_value("Aven Fleetwing",4).
cost_symbol("Aven Fleetwing",1,u).
identity("Aven Fleetwing",u).
printed("Aven Fleetwing",type(creature)).
printed("Aven Fleetwing",subtype(creature,"Bird")).
printed("Aven Fleetwing",subtype(creature,"Soldier")).
printed("Aven Fleetwing",color(u)).
printed("Aven Fleetwing",keyword("flying")).
printed("Aven Fleetwing",keyword("hexproof")).

card("Aven Flock").
legal("Aven Flock").
printed_size("Aven Flock",2,3).
mana_value("Aven Flock",5).
cost_symbol("Aven Flock",1,w).
identity("Aven Flock",w).
printed("Aven Flock",type(creature)).
printed("Aven Flock",subtype(creature,"Bird")).
printed("Aven Flock",subtype(creature,"Soldier")).
printed("Aven Flock",color(w)).
printed("Aven Flock",keyword("flying")).
printed("Aven Flock",ability(("Aven Flock",1))).
ability(("Aven Flock",1),activated).
lasting(("Aven Flock",1)).
on_source(("Aven Flock",1)).
continuous(("Aven Flock",1),1,filter(target,anything),always).
change(("Aven Flock",1),1,boost(0,1)).
instruction(("Aven Flock",1),1,self,boost(0,1)).

card("Aven Fogbringer").
legal("Aven Fogbringer").
printed_size("Aven Fogbringer",2,1).
mana_value("Aven Fogbringer",4).
cost_symbol("Aven Fogbringer",1,u).
identity("Aven Fogbringer",u).
printed("Aven Fogbringer",type(creature)).
printed("Aven Fogbringer",subtype(creature,"Bird")).
printed("Aven Fogbringer",subtype(creature,"Wizard")).
printed("Aven Fogbringer",color(u)).
printed("Aven Fogbringer",keyword("flying")).
printed("Aven Fogbringer",ability(("Aven Fogbringer",1))).
ability(("Aven Fogbringer",1),triggered).
targeted(("Aven Fogbringer",1)).
triggers(("Aven Fogbringer",1),enters(filter(self,anything))).
target(("Aven Fogbringer",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Aven Fogbringer",1),1,slot(1),move(bounce)).

card("Aven Gagglemaster").
legal("Aven Gagglemaster").
printed_size("Aven Gagglemaster",4,3).
mana_value("Aven Gagglemaster",5).
cost_symbol("Aven Gagglemaster",1,w).
cost_symbol("Aven Gagglemaster",2,w).
identity("Aven Gagglemaster",w).
printed("Aven Gagglemaster",type(creature)).
printed("Aven Gagglemaster",subtype(creature,"Bird")).
printed("Aven Gagglemaster",subtype(creature,"Warrior")).
printed("Aven Gagglemaster",color(w)).
printed("Aven Gagglemaster",keyword("flying")).
printed("Aven Gagglemaster",ability(("Aven Gagglemaster",1))).
ability(("Aven Gagglemaster",1),triggered).
triggers(("Aven Gagglemaster",1),enters(filter(self,anything))).
instruction(("Aven Gagglemaster",1),1,game,might(life)).

card("Aven Heartstabber").
legal("Aven Heartstabber").
printed_size("Aven Heartstabber",1,1).
mana_value("Aven Heartstabber",2).
cost_symbol("Aven Heartstabber",1,u).
cost_symbol("Aven Heartstabber",2,b).
identity("Aven Heartstabber",u).
identity("Aven Heartstabber",b).
printed("Aven Heartstabber",type(creature)).
printed("Aven Heartstabber",subtype(creature,"Bird")).
printed("Aven Heartstabber",subtype(creature,"Assassin")).
printed("Aven Heartstabber",color(u)).
printed("Aven Heartstabber",color(b)).
printed("Aven Heartstabber",keyword("flying")).
printed("Aven Heartstabber",ability(("Aven Heartstabber",1))).
ability(("Aven Heartstabber",1),static).
unmodelled(("Aven Heartstabber",1),size,filter(self,anything)).
unmodelled(("Aven Heartstabber",1),keyword("deathtouch"),filter(self,anything)).
printed("Aven Heartstabber",ability(("Aven Heartstabber",2))).
ability(("Aven Heartstabber",2),triggered).
triggers(("Aven Heartstabber",2),dies(filter(self,anything))).
instruction(("Aven Heartstabber",2),1,game,might(cards)).
instruction(("Aven Heartstabber",2),2,game,draw).

card("Aven Initiate").
legal("Aven Initiate").
printed_size("Aven Initiate",3,2).
mana_value("Aven Initiate",4).
cost_symbol("Aven Initiate",1,u).
identity("Aven Initiate",u).
printed("Aven Initiate",type(creature)).
printed("Aven Initiate",subtype(creature,"Bird")).
printed("Aven Initiate",subtype(creature,"Warrior")).
printed("Aven Initiate",color(u)).
printed("Aven Initiate",keyword("flying")).
printed("Aven Initiate",keyword("embalm")).

card("Aven Initiate Token").
true_name("Aven Initiate Token","Aven Initiate").
token_card("Aven Initiate Token").
printed_size("Aven Initiate Token",3,2).
printed("Aven Initiate Token",type(creature)).
printed("Aven Initiate Token",subtype(creature,"Zombie")).
printed("Aven Initiate Token",subtype(creature,"Bird")).
printed("Aven Initiate Token",subtype(creature,"Warrior")).
printed("Aven Initiate Token",color(w)).
printed("Aven Initiate Token",keyword("flying")).

card("Aven Interrupter").
legal("Aven Interrupter").
printed_size("Aven Interrupter",2,2).
mana_value("Aven Interrupter",3).
cost_symbol("Aven Interrupter",1,w).
cost_symbol("Aven Interrupter",2,w).
identity("Aven Interrupter",w).
printed("Aven Interrupter",type(creature)).
printed("Aven Interrupter",subtype(creature,"Bird")).
printed("Aven Interrupter",subtype(creature,"Rogue")).
printed("Aven Interrupter",color(w)).
printed("Aven Interrupter",keyword("flash")).
printed("Aven Interrupter",keyword("flying")).
printed("Aven Interrupter",ability(("Aven Interrupter",1))).
ability(("Aven Interrupter",1),triggered).
targeted(("Aven Interrupter",1)).
triggers(("Aven Interrupter",1),enters(filter(self,anything))).
target(("Aven Interrupter",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Aven Interrupter",1),1,slot(1),move(exile)).
instruction(("Aven Interrupter",1),2,self,might(traits)).
instruction(("Aven Interrupter",1),2,slot(1),might(traits)).
instruction(("Aven Interrupter",1),2,self,might(size)).
instruction(("Aven Interrupter",1),2,slot(1),might(size)).
instruction(("Aven Interrupter",1),2,self,might(presence)).
instruction(("Aven Interrupter",1),2,slot(1),might(presence)).
instruction(("Aven Interrupter",1),2,self,might(counters)).
instruction(("Aven Interrupter",1),2,slot(1),might(counters)).
printed("Aven Interrupter",ability(("Aven Interrupter",2))).
ability(("Aven Interrupter",2),static).

card("Aven Liberator").
legal("Aven Liberator").
printed_size("Aven Liberator",2,3).
mana_value("Aven Liberator",4).
cost_symbol("Aven Liberator",1,w).
cost_symbol("Aven Liberator",2,w).
identity("Aven Liberator",w).
printed("Aven Liberator",type(creature)).
printed("Aven Liberator",subtype(creature,"Bird")).
printed("Aven Liberator",subtype(creature,"Soldier")).
printed("Aven Liberator",color(w)).
printed("Aven Liberator",keyword("flying")).
printed("Aven Liberator",keyword("morph")).
printed("Aven Liberator",ability(("Aven Liberator",1))).
ability(("Aven Liberator",1),triggered).
targeted(("Aven Liberator",1)).
lasting(("Aven Liberator",1)).
continuous(("Aven Liberator",1),1,filter(target,anything),always).
change(("Aven Liberator",1),1,add(keyword("protection from the color of your choice"))).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Aven Mimeomancer").
legal("Aven Mimeomancer").
printed_size("Aven Mimeomancer",3,1).
mana_value("Aven Mimeomancer",3).
cost_symbol("Aven Mimeomancer",1,w).
cost_symbol("Aven Mimeomancer",2,u).
identity("Aven Mimeomancer",w).
identity("Aven Mimeomancer",u).
printed("Aven Mimeomancer",type(creature)).
printed("Aven Mimeomancer",subtype(creature,"Bird")).
printed("Aven Mimeomancer",subtype(creature,"Wizard")).
printed("Aven Mimeomancer",color(w)).
printed("Aven Mimeomancer",color(u)).
printed("Aven Mimeomancer",keyword("flying")).
printed("Aven Mimeomancer",ability(("Aven Mimeomancer",1))).
ability(("Aven Mimeomancer",1),triggered).
targeted(("Aven Mimeomancer",1)).
lasting(("Aven Mimeomancer",1)).
continuous(("Aven Mimeomancer",1),1,filter(only(target,counter("feather")),anything),always).
change(("Aven Mimeomancer",1),1,set_size(3,1)).
change(("Aven Mimeomancer",1),1,add(keyword("flying"))).
may_trigger(("Aven Mimeomancer",1),turn_begins(you)).
target(("Aven Mimeomancer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Aven Mimeomancer",1),1,slot(1),might(counters)).
instruction(("Aven Mimeomancer",1),1,slot(1),might(size)).
instruction(("Aven Mimeomancer",1),1,slot(1),might(presence)).
instruction(("Aven Mimeomancer",1),1,slot(1),might(traits)).

card("Aven Mindcensor").
legal("Aven Mindcensor").
printed_size("Aven Mindcensor",2,1).
mana_value("Aven Mindcensor",3).
cost_symbol("Aven Mindcensor",1,w).
identity("Aven Mindcensor",w).
printed("Aven Mindcensor",type(creature)).
printed("Aven Mindcensor",subtype(creature,"Bird")).
printed("Aven Mindcensor",subtype(creature,"Wizard")).
printed("Aven Mindcensor",color(w)).
printed("Aven Mindcensor",keyword("flash")).
printed("Aven Mindcensor",keyword("flying")).
printed("Aven Mindcensor",ability(("Aven Mindcensor",1))).
ability(("Aven Mindcensor",1),static).

card("Aven of Enduring Hope").
legal("Aven of Enduring Hope").
printed_size("Aven of Enduring Hope",3,3).
mana_value("Aven of Enduring Hope",5).
cost_symbol("Aven of Enduring Hope",1,w).
identity("Aven of Enduring Hope",w).
printed("Aven of Enduring Hope",type(creature)).
printed("Aven of Enduring Hope",subtype(creature,"Bird")).
printed("Aven of Enduring Hope",subtype(creature,"Cleric")).
printed("Aven of Enduring Hope",color(w)).
printed("Aven of Enduring Hope",keyword("flying")).
printed("Aven of Enduring Hope",ability(("Aven of Enduring Hope",1))).
ability(("Aven of Enduring Hope",1),triggered).
triggers(("Aven of Enduring Hope",1),enters(filter(self,anything))).
instruction(("Aven of Enduring Hope",1),1,players(you),gain_life(3)).

card("Aven Redeemer").
legal("Aven Redeemer").
printed_size("Aven Redeemer",2,2).
mana_value("Aven Redeemer",4).
cost_symbol("Aven Redeemer",1,w).
identity("Aven Redeemer",w).
printed("Aven Redeemer",type(creature)).
printed("Aven Redeemer",subtype(creature,"Bird")).
printed("Aven Redeemer",subtype(creature,"Cleric")).
printed("Aven Redeemer",color(w)).
printed("Aven Redeemer",keyword("flying")).
printed("Aven Redeemer",ability(("Aven Redeemer",1))).
ability(("Aven Redeemer",1),activated).
tap_cost(("Aven Redeemer",1)).
targeted(("Aven Redeemer",1)).
target(("Aven Redeemer",1),1,1,1,any).
instruction(("Aven Redeemer",1),1,future,might(shield)).

card("Aven Reedstalker").
legal("Aven Reedstalker").
printed_size("Aven Reedstalker",2,3).
mana_value("Aven Reedstalker",4).
cost_symbol("Aven Reedstalker",1,u).
identity("Aven Reedstalker",u).
printed("Aven Reedstalker",type(creature)).
printed("Aven Reedstalker",subtype(creature,"Bird")).
printed("Aven Reedstalker",subtype(creature,"Warrior")).
printed("Aven Reedstalker",color(u)).
printed("Aven Reedstalker",keyword("flash")).
printed("Aven Reedstalker",keyword("flying")).

card("Aven Riftwatcher").
legal("Aven Riftwatcher").
printed_size("Aven Riftwatcher",2,3).
mana_value("Aven Riftwatcher",3).
cost_symbol("Aven Riftwatcher",1,w).
identity("Aven Riftwatcher",w).
printed("Aven Riftwatcher",type(creature)).
printed("Aven Riftwatcher",subtype(creature,"Bird")).
printed("Aven Riftwatcher",subtype(creature,"Rebel")).
printed("Aven Riftwatcher",subtype(creature,"Soldier")).
printed("Aven Riftwatcher",color(w)).
printed("Aven Riftwatcher",keyword("flying")).
printed("Aven Riftwatcher",keyword("vanishing")).
printed("Aven Riftwatcher",ability(("Aven Riftwatcher",1))).
ability(("Aven Riftwatcher",1),triggered).
triggers(("Aven Riftwatcher",1),enters(filter(self,anything))).
triggers(("Aven Riftwatcher",1),leaves(filter(self,anything))).
instruction(("Aven Riftwatcher",1),1,players(you),gain_life(2)).
may_trigger(keyword("vanishing"),turn_begins(you)).
instruction(keyword("vanishing"),1,self,might(counters)).
instruction(keyword("vanishing"),1,self,might(presence)).
starts_with("Aven Riftwatcher","time",3).

card("Aven Sentry").
legal("Aven Sentry").
printed_size("Aven Sentry",3,2).
mana_value("Aven Sentry",4).
cost_symbol("Aven Sentry",1,w).
identity("Aven Sentry",w).
printed("Aven Sentry",type(creature)).
printed("Aven Sentry",subtype(creature,"Bird")).
printed("Aven Sentry",subtype(creature,"Soldier")).
printed("Aven Sentry",color(w)).
printed("Aven Sentry",keyword("flying")).

card("Aven Shrine").
legal("Aven Shrine").
mana_value("Aven Shrine",3).
cost_symbol("Aven Shrine",1,w).
cost_symbol("Aven Shrine",2,w).
identity("Aven Shrine",w).
printed("Aven Shrine",type(enchantment)).
printed("Aven Shrine",color(w)).
printed("Aven Shrine",ability(("Aven Shrine",1))).
ability(("Aven Shrine",1),triggered).
triggers(("Aven Shrine",1),cast(everyone,filter(self,anything))).
instruction(("Aven Shrine",1),1,game,might(life)).

card("Aven Skirmisher").
legal("Aven Skirmisher").
printed_size("Aven Skirmisher",1,1).
mana_value("Aven Skirmisher",1).
cost_symbol("Aven Skirmisher",1,w).
identity("Aven Skirmisher",w).
printed("Aven Skirmisher",type(creature)).
printed("Aven Skirmisher",subtype(creature,"Bird")).
printed("Aven Skirmisher",subtype(creature,"Warrior")).
printed("Aven Skirmisher",color(w)).
printed("Aven Skirmisher",keyword("flying")).

card("Aven Smokeweaver").
legal("Aven Smokeweaver").
printed_size("Aven Smokeweaver",2,3).
mana_value("Aven Smokeweaver",4).
cost_symbol("Aven Smokeweaver",1,u).
cost_symbol("Aven Smokeweaver",2,u).
identity("Aven Smokeweaver",u).
printed("Aven Smokeweaver",type(creature)).
printed("Aven Smokeweaver",subtype(creature,"Bird")).
printed("Aven Smokeweaver",subtype(creature,"Soldier")).
printed("Aven Smokeweaver",color(u)).
printed("Aven Smokeweaver",keyword("flying")).
printed("Aven Smokeweaver",keyword("protection from red")).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Aven Soulgazer").
legal("Aven Soulgazer").
printed_size("Aven Soulgazer",3,3).
mana_value("Aven Soulgazer",5).
cost_symbol("Aven Soulgazer",1,w).
cost_symbol("Aven Soulgazer",2,w).
identity("Aven Soulgazer",w).
printed("Aven Soulgazer",type(creature)).
printed("Aven Soulgazer",subtype(creature,"Bird")).
printed("Aven Soulgazer",subtype(creature,"Cleric")).
printed("Aven Soulgazer",color(w)).
printed("Aven Soulgazer",keyword("flying")).
printed("Aven Soulgazer",ability(("Aven Soulgazer",1))).
ability(("Aven Soulgazer",1),activated).
targeted(("Aven Soulgazer",1)).
target(("Aven Soulgazer",1),1,1,1,permanent(filter(only(battlefield(everyone),face_down),type(creature)))).

card("Aven Squire").
legal("Aven Squire").
printed_size("Aven Squire",1,1).
mana_value("Aven Squire",2).
cost_symbol("Aven Squire",1,w).
identity("Aven Squire",w).
printed("Aven Squire",type(creature)).
printed("Aven Squire",subtype(creature,"Bird")).
printed("Aven Squire",subtype(creature,"Soldier")).
printed("Aven Squire",color(w)).
printed("Aven Squire",keyword("flying")).
printed("Aven Squire",keyword("exalted")).

card("Aven Sunstriker").
legal("Aven Sunstriker").
printed_size("Aven Sunstriker",1,1).
mana_value("Aven Sunstriker",3).
cost_symbol("Aven Sunstriker",1,w).
cost_symbol("Aven Sunstriker",2,w).
identity("Aven Sunstriker",w).
printed("Aven Sunstriker",type(creature)).
printed("Aven Sunstriker",subtype(creature,"Bird")).
printed("Aven Sunstriker",subtype(creature,"Warrior")).
printed("Aven Sunstriker",color(w)).
printed("Aven Sunstriker",keyword("flying")).
printed("Aven Sunstriker",keyword("double strike")).
printed("Aven Sunstriker",keyword("megamorph")).

card("Aven Surveyor").
legal("Aven Surveyor").
printed_size("Aven Surveyor",2,2).
mana_value("Aven Surveyor",5).
cost_symbol("Aven Surveyor",1,u).
cost_symbol("Aven Surveyor",2,u).
identity("Aven Surveyor",u).
printed("Aven Surveyor",type(creature)).
printed("Aven Surveyor",subtype(creature,"Bird")).
printed("Aven Surveyor",subtype(creature,"Scout")).
printed("Aven Surveyor",color(u)).
printed("Aven Surveyor",keyword("flying")).
printed("Aven Surveyor",ability(("Aven Surveyor",1))).
ability(("Aven Surveyor",1),triggered).
targeted(("Aven Surveyor",1)).
triggers(("Aven Surveyor",1),enters(filter(self,anything))).
mode_target(("Aven Surveyor",1),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Aven Surveyor",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Aven Surveyor",1),1,modal).
instruction(("Aven Surveyor",1),1,self,might(counters)).
instruction(("Aven Surveyor",1),1,slot(1),might(presence)).
instruction(("Aven Surveyor",1),1,game,might(cards)).

card("Aven Tactician").
legal("Aven Tactician").
printed_size("Aven Tactician",2,3).
mana_value("Aven Tactician",5).
cost_symbol("Aven Tactician",1,w).
identity("Aven Tactician",w).
printed("Aven Tactician",type(creature)).
printed("Aven Tactician",subtype(creature,"Bird")).
printed("Aven Tactician",subtype(creature,"Soldier")).
printed("Aven Tactician",color(w)).
printed("Aven Tactician",keyword("flying")).
printed("Aven Tactician",ability(("Aven Tactician",1))).
ability(("Aven Tactician",1),triggered).
triggers(("Aven Tactician",1),enters(filter(self,anything))).
instruction(("Aven Tactician",1),1,all,might(counters)).
instruction(("Aven Tactician",1),1,game,might(newcomers)).

card("Aven Trailblazer").
legal("Aven Trailblazer").
printed_size("Aven Trailblazer",2,0).
mana_value("Aven Trailblazer",3).
cost_symbol("Aven Trailblazer",1,w).
identity("Aven Trailblazer",w).
printed("Aven Trailblazer",type(creature)).
printed("Aven Trailblazer",subtype(creature,"Bird")).
printed("Aven Trailblazer",subtype(creature,"Soldier")).
printed("Aven Trailblazer",color(w)).
printed("Aven Trailblazer",keyword("flying")).
printed("Aven Trailblazer",ability(("Aven Trailblazer",1))).
ability(("Aven Trailblazer",1),static).
continuous(("Aven Trailblazer",1),1,filter(self,anything),always).
change(("Aven Trailblazer",1),1,define_size(same,variety(basic_land_types,filter(battlefield(you),type(land))))).
frail("Aven Trailblazer").

card("Aven Trooper").
legal("Aven Trooper").
printed_size("Aven Trooper",1,1).
mana_value("Aven Trooper",4).
cost_symbol("Aven Trooper",1,w).
identity("Aven Trooper",w).
printed("Aven Trooper",type(creature)).
printed("Aven Trooper",subtype(creature,"Bird")).
printed("Aven Trooper",subtype(creature,"Soldier")).
printed("Aven Trooper",color(w)).
printed("Aven Trooper",keyword("flying")).
printed("Aven Trooper",ability(("Aven Trooper",1))).
ability(("Aven Trooper",1),activated).
lasting(("Aven Trooper",1)).
on_source(("Aven Trooper",1)).
continuous(("Aven Trooper",1),1,filter(target,anything),always).
change(("Aven Trooper",1),1,boost(1,2)).
cost(("Aven Trooper",1),give(discard,1,filter(hand(you),anything))).
instruction(("Aven Trooper",1),1,self,boost(1,2)).

card("Aven Warcraft").
legal("Aven Warcraft").
mana_value("Aven Warcraft",3).
cost_symbol("Aven Warcraft",1,w).
identity("Aven Warcraft",w).
printed("Aven Warcraft",type(instant)).
printed("Aven Warcraft",color(w)).
printed("Aven Warcraft",ability(("Aven Warcraft",1))).
ability(("Aven Warcraft",1),spell).
lasting(("Aven Warcraft",1)).
choice("Aven Warcraft",color,colors).
continuous(("Aven Warcraft",1),1,filter(battlefield(you),type(creature)),always).
change(("Aven Warcraft",1),1,boost(0,2)).
change(("Aven Warcraft",1),1,add(keyword("protection from the chosen color"))).
instruction(("Aven Warcraft",1),1,each(filter(battlefield(you),type(creature))),boost(0,2)).
instruction(("Aven Warcraft",1),2,all,might(brief(traits))).
shield(keyword("protection from the chosen color"),protection,unknown).

card("Aven Warhawk").
legal("Aven Warhawk").
printed_size("Aven Warhawk",2,2).
mana_value("Aven Warhawk",5).
cost_symbol("Aven Warhawk",1,w).
identity("Aven Warhawk",w).
printed("Aven Warhawk",type(creature)).
printed("Aven Warhawk",subtype(creature,"Bird")).
printed("Aven Warhawk",subtype(creature,"Soldier")).
printed("Aven Warhawk",color(w)).
printed("Aven Warhawk",keyword("amplify")).
printed("Aven Warhawk",keyword("flying")).
on_entering(keyword("amplify")).
instruction(keyword("amplify"),1,self,might(counters)).

card("Aven Wind Guide").
legal("Aven Wind Guide").
printed_size("Aven Wind Guide",2,3).
mana_value("Aven Wind Guide",4).
cost_symbol("Aven Wind Guide",1,w).
cost_symbol("Aven Wind Guide",2,u).
identity("Aven Wind Guide",w).
identity("Aven Wind Guide",u).
printed("Aven Wind Guide",type(creature)).
printed("Aven Wind Guide",subtype(creature,"Bird")).
printed("Aven Wind Guide",subtype(creature,"Warrior")).
printed("Aven Wind Guide",color(w)).
printed("Aven Wind Guide",color(u)).
printed("Aven Wind Guide",keyword("flying")).
printed("Aven Wind Guide",keyword("vigilance")).
printed("Aven Wind Guide",keyword("embalm")).
printed("Aven Wind Guide",ability(("Aven Wind Guide",1))).
ability(("Aven Wind Guide",1),static).
continuous(("Aven Wind Guide",1),1,filter(only(battlefield(you),token),type(creature)),always).
change(("Aven Wind Guide",1),1,add(keyword("flying"))).
change(("Aven Wind Guide",1),1,add(keyword("vigilance"))).

card("Aven Wind Guide Token").
true_name("Aven Wind Guide Token","Aven Wind Guide").
token_card("Aven Wind Guide Token").
printed_size("Aven Wind Guide Token",2,3).
printed("Aven Wind Guide Token",type(creature)).
printed("Aven Wind Guide Token",subtype(creature,"Zombie")).
printed("Aven Wind Guide Token",subtype(creature,"Bird")).
printed("Aven Wind Guide Token",subtype(creature,"Warrior")).
printed("Aven Wind Guide Token",color(w)).
printed("Aven Wind Guide Token",keyword("flying")).
printed("Aven Wind Guide Token",keyword("vigilance")).
printed("Aven Wind Guide Token",ability(("Aven Wind Guide Token",1))).
ability(("Aven Wind Guide Token",1),static).
continuous(("Aven Wind Guide Token",1),1,filter(only(battlefield(you),token),type(creature)),always).
change(("Aven Wind Guide Token",1),1,add(keyword("flying"))).
change(("Aven Wind Guide Token",1),1,add(keyword("vigilance"))).

card("Aven Wind Mage").
legal("Aven Wind Mage").
printed_size("Aven Wind Mage",2,2).
mana_value("Aven Wind Mage",3).
cost_symbol("Aven Wind Mage",1,u).
identity("Aven Wind Mage",u).
printed("Aven Wind Mage",type(creature)).
printed("Aven Wind Mage",subtype(creature,"Bird")).
printed("Aven Wind Mage",subtype(creature,"Wizard")).
printed("Aven Wind Mage",color(u)).
printed("Aven Wind Mage",keyword("flying")).
printed("Aven Wind Mage",ability(("Aven Wind Mage",1))).
ability(("Aven Wind Mage",1),triggered).
lasting(("Aven Wind Mage",1)).
on_source(("Aven Wind Mage",1)).
continuous(("Aven Wind Mage",1),1,filter(target,anything),always).
change(("Aven Wind Mage",1),1,boost(1,1)).
triggers(("Aven Wind Mage",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Aven Wind Mage",1),1,self,boost(1,1)).

card("Aven Windreader").
legal("Aven Windreader").
printed_size("Aven Windreader",3,3).
mana_value("Aven Windreader",5).
cost_symbol("Aven Windreader",1,u).
cost_symbol("Aven Windreader",2,u).
identity("Aven Windreader",u).
printed("Aven Windreader",type(creature)).
printed("Aven Windreader",subtype(creature,"Bird")).
printed("Aven Windreader",subtype(creature,"Soldier")).
printed("Aven Windreader",subtype(creature,"Wizard")).
printed("Aven Windreader",color(u)).
printed("Aven Windreader",keyword("flying")).
printed("Aven Windreader",ability(("Aven Windreader",1))).
ability(("Aven Windreader",1),activated).
targeted(("Aven Windreader",1)).
target(("Aven Windreader",1),1,1,1,player(everyone)).

card("Avenge").
mana_value("Avenge",6).
cost_symbol("Avenge",1,w).
cost_symbol("Avenge",2,w).
identity("Avenge",w).
printed("Avenge",type(sorcery)).
printed("Avenge",color(w)).
printed("Avenge",ability(("Avenge",1))).
ability(("Avenge",1),spell).
instruction(("Avenge",1),1,each(filter(battlefield(everyone),type(creature))),move(destroy)).
instruction(("Avenge",1),2,game,might(life)).

card("Avenger en-Dal").
legal("Avenger en-Dal").
printed_size("Avenger en-Dal",1,1).
mana_value("Avenger en-Dal",2).
cost_symbol("Avenger en-Dal",1,w).
identity("Avenger en-Dal",w).
printed("Avenger en-Dal",type(creature)).
printed("Avenger en-Dal",subtype(creature,"Human")).
printed("Avenger en-Dal",subtype(creature,"Spellshaper")).
printed("Avenger en-Dal",color(w)).
printed("Avenger en-Dal",ability(("Avenger en-Dal",1))).
ability(("Avenger en-Dal",1),activated).
tap_cost(("Avenger en-Dal",1)).
targeted(("Avenger en-Dal",1)).
cost(("Avenger en-Dal",1),give(discard,1,filter(hand(you),anything))).
target(("Avenger en-Dal",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Avenger en-Dal",1),1,slot(1),move(exile)).
instruction(("Avenger en-Dal",1),2,game,might(life)).

card("Avenger of the Fallen").
legal("Avenger of the Fallen").
printed_size("Avenger of the Fallen",2,4).
mana_value("Avenger of the Fallen",3).
cost_symbol("Avenger of the Fallen",1,b).
identity("Avenger of the Fallen",b).
printed("Avenger of the Fallen",type(creature)).
printed("Avenger of the Fallen",subtype(creature,"Human")).
printed("Avenger of the Fallen",subtype(creature,"Warrior")).
printed("Avenger of the Fallen",color(b)).
printed("Avenger of the Fallen",keyword("deathtouch")).
printed("Avenger of the Fallen",keyword("mobilize")).

card("Avenger of Zendikar").
legal("Avenger of Zendikar").
printed_size("Avenger of Zendikar",5,5).
mana_value("Avenger of Zendikar",7).
cost_symbol("Avenger of Zendikar",1,g).
cost_symbol("Avenger of Zendikar",2,g).
identity("Avenger of Zendikar",g).
printed("Avenger of Zendikar",type(creature)).
printed("Avenger of Zendikar",subtype(creature,"Elemental")).
printed("Avenger of Zendikar",color(g)).
printed("Avenger of Zendikar",ability(("Avenger of Zendikar",1))).
ability(("Avenger of Zendikar",1),triggered).
triggers(("Avenger of Zendikar",1),enters(filter(self,anything))).
instruction(("Avenger of Zendikar",1),1,game,might(newcomers)).
printed("Avenger of Zendikar",ability(("Avenger of Zendikar",2))).
ability(("Avenger of Zendikar",2),triggered).
triggers(("Avenger of Zendikar",2),enters(filter(battlefield(you),type(land)))).
instruction(("Avenger of Zendikar",2),1,all,might(counters)).

card("Avengers Assemble!").
mana_value("Avengers Assemble!",5).
cost_symbol("Avengers Assemble!",1,w).
identity("Avengers Assemble!",w).
printed("Avengers Assemble!",type(enchantment)).
printed("Avengers Assemble!",color(w)).
printed("Avengers Assemble!",keyword("flash")).
printed("Avengers Assemble!",ability(("Avengers Assemble!",1))).
ability(("Avengers Assemble!",1),static).
continuous(("Avengers Assemble!",1),1,filter(battlefield(you),subtype(creature,"Hero")),always).
change(("Avengers Assemble!",1),1,boost(2,2)).
printed("Avengers Assemble!",ability(("Avengers Assemble!",2))).
ability(("Avengers Assemble!",2),triggered).
may_trigger(("Avengers Assemble!",2),turn_ends(everyone)).
triggers_if(("Avengers Assemble!",2),unknown).
instruction(("Avengers Assemble!",2),1,game,draw).

card("Avengers Disassembled").
mana_value("Avengers Disassembled",3).
cost_symbol("Avengers Disassembled",1,r).
cost_symbol("Avengers Disassembled",2,r).
identity("Avengers Disassembled",r).
printed("Avengers Disassembled",type(sorcery)).
printed("Avengers Disassembled",color(r)).
printed("Avengers Disassembled",ability(("Avengers Disassembled",1))).
ability(("Avengers Disassembled",1),spell).
targeted(("Avengers Disassembled",1)).
mode_target(("Avengers Disassembled",1),1,permanent(filter(battlefield(everyone),type(land)))).
target(("Avengers Disassembled",1),1,0,1,permanent(filter(battlefield(everyone),type(land)))).
target_limit(("Avengers Disassembled",1),1,modal).
instruction(("Avengers Disassembled",1),1,all,might(damage)).
instruction(("Avengers Disassembled",1),1,game,might(life)).
instruction(("Avengers Disassembled",1),1,slot(1),might(presence)).
instruction(("Avengers Disassembled",1),1,game,might(cards)).
instruction(("Avengers Disassembled",1),1,game,might(newcomers)).

card("Avengers Hangar").
identity("Avengers Hangar",w).
identity("Avengers Hangar",u).
printed("Avengers Hangar",type(land)).
printed("Avengers Hangar",ability(("Avengers Hangar",1))).
ability(("Avengers Hangar",1),static).
on_entering(("Avengers Hangar",1)).
instruction(("Avengers Hangar",1),1,self,tap).
printed("Avengers Hangar",ability(("Avengers Hangar",2))).
ability(("Avengers Hangar",2),triggered).
triggers(("Avengers Hangar",2),enters(filter(self,anything))).
instruction(("Avengers Hangar",2),1,players(you),gain_life(1)).
printed("Avengers Hangar",ability(("Avengers Hangar",3))).
ability(("Avengers Hangar",3),activated).
tap_cost(("Avengers Hangar",3)).
adds(("Avengers Hangar",3),mana(or(w,u),1)).
instruction(("Avengers Hangar",3),1,game,might(mana)).

card("Avengers Quinjet").
printed_size("Avengers Quinjet",4,4).
mana_value("Avengers Quinjet",5).
printed("Avengers Quinjet",type(artifact)).
printed("Avengers Quinjet",subtype(artifact,"Vehicle")).
printed("Avengers Quinjet",keyword("flying")).
printed("Avengers Quinjet",keyword("crew")).
printed("Avengers Quinjet",ability(("Avengers Quinjet",1))).
ability(("Avengers Quinjet",1),triggered).
targeted(("Avengers Quinjet",1)).
triggers(("Avengers Quinjet",1),enters(filter(self,anything))).
mode_target(("Avengers Quinjet",1),1,card(filter(graveyard(you),both(subtype(creature,"Hero"),type(creature))))).
target(("Avengers Quinjet",1),1,0,1,card(filter(graveyard(you),both(subtype(creature,"Hero"),type(creature))))).
target_limit(("Avengers Quinjet",1),1,modal).
instruction(("Avengers Quinjet",1),1,future,might(anything)).
printed("Avengers Quinjet",ability(("Avengers Quinjet",2))).
ability(("Avengers Quinjet",2),activated).
lasting(("Avengers Quinjet",2)).
on_source(("Avengers Quinjet",2)).
continuous(("Avengers Quinjet",2),1,filter(target,anything),always).
change(("Avengers Quinjet",2),1,add(type(artifact))).
change(("Avengers Quinjet",2),1,add(type(creature))).
cost(("Avengers Quinjet",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Avengers Quinjet",2),1,self,begin(turn)).
instruction(("Avengers Quinjet",2),1,self,otherwise(brief(traits))).
instruction(("Avengers Quinjet",2),1,self,otherwise(brief(size))).
instruction(("Avengers Quinjet",2),1,self,otherwise(presence)).
instruction(("Avengers Quinjet",2),1,self,otherwise(counters)).

card("Avengers Tower").
printed("Avengers Tower",type(land)).
printed("Avengers Tower",ability(("Avengers Tower",1))).
ability(("Avengers Tower",1),activated).
tap_cost(("Avengers Tower",1)).
adds(("Avengers Tower",1),mana(c,1)).
instruction(("Avengers Tower",1),1,game,might(mana)).
printed("Avengers Tower",ability(("Avengers Tower",2))).
ability(("Avengers Tower",2),activated).
tap_cost(("Avengers Tower",2)).
adds(("Avengers Tower",2),mana(any_color,1)).
spending(("Avengers Tower",2),only_to(either(cast(subtype(creature,"Hero")),activate(subtype(creature,"Hero"))))).
instruction(("Avengers Tower",2),1,game,might(mana)).
printed("Avengers Tower",ability(("Avengers Tower",3))).
ability(("Avengers Tower",3),activated).
tap_cost(("Avengers Tower",3)).
instruction(("Avengers Tower",3),1,game,might(cards)).

card("Avengers: Under Siege").
mana_value("Avengers: Under Siege",4).
cost_symbol("Avengers: Under Siege",1,b).
cost_symbol("Avengers: Under Siege",2,r).
identity("Avengers: Under Siege",b).
identity("Avengers: Under Siege",r).
printed("Avengers: Under Siege",type(enchantment)).
printed("Avengers: Under Siege",subtype(enchantment,"Saga")).
printed("Avengers: Under Siege",color(b)).
printed("Avengers: Under Siege",color(r)).
printed("Avengers: Under Siege",ability(("Avengers: Under Siege",1))).
ability(("Avengers: Under Siege",1),triggered).
triggers(("Avengers: Under Siege",1),enters(filter(self,anything))).
instruction(("Avengers: Under Siege",1),1,game,might(newcomers)).
printed("Avengers: Under Siege",ability(("Avengers: Under Siege",2))).
ability(("Avengers: Under Siege",2),triggered).
may_trigger(("Avengers: Under Siege",2),turn_begins(you)).
may_trigger(("Avengers: Under Siege",2),more_lore).
instruction(("Avengers: Under Siege",2),1,each(filter(battlefield(everyone),both(non(subtype(creature,"Villain")),type(creature)))),damage(2)).
instruction(("Avengers: Under Siege",2),1,players(opponents),damage(2)).
printed("Avengers: Under Siege",ability(("Avengers: Under Siege",3))).
ability(("Avengers: Under Siege",3),triggered).
may_trigger(("Avengers: Under Siege",3),turn_begins(you)).
may_trigger(("Avengers: Under Siege",3),more_lore).
instruction(("Avengers: Under Siege",3),1,game,might(newcomers)).
starts_with("Avengers: Under Siege","lore",1).

card("Avenging Angel").
legal("Avenging Angel").
printed_size("Avenging Angel",3,3).
mana_value("Avenging Angel",5).
cost_symbol("Avenging Angel",1,w).
cost_symbol("Avenging Angel",2,w).
identity("Avenging Angel",w).
printed("Avenging Angel",type(creature)).
printed("Avenging Angel",subtype(creature,"Angel")).
printed("Avenging Angel",color(w)).
printed("Avenging Angel",keyword("flying")).
printed("Avenging Angel",ability(("Avenging Angel",1))).
ability(("Avenging Angel",1),triggered).
triggers(("Avenging Angel",1),dies(filter(self,anything))).
instruction(("Avenging Angel",1),1,self,might(presence)).
instruction(("Avenging Angel",1),1,game,might(cards)).

card("Avenging Arrow").
legal("Avenging Arrow").
mana_value("Avenging Arrow",3).
cost_symbol("Avenging Arrow",1,w).
identity("Avenging Arrow",w).
printed("Avenging Arrow",type(instant)).
printed("Avenging Arrow",color(w)).
printed("Avenging Arrow",ability(("Avenging Arrow",1))).
ability(("Avenging Arrow",1),spell).
targeted(("Avenging Arrow",1)).
target(("Avenging Arrow",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Avenging Arrow",1),1,slot(1),might(presence)).
instruction(("Avenging Arrow",1),1,game,might(cards)).

card("Avenging Druid").
legal("Avenging Druid").
printed_size("Avenging Druid",1,3).
mana_value("Avenging Druid",3).
cost_symbol("Avenging Druid",1,g).
identity("Avenging Druid",g).
printed("Avenging Druid",type(creature)).
printed("Avenging Druid",subtype(creature,"Human")).
printed("Avenging Druid",subtype(creature,"Druid")).
printed("Avenging Druid",color(g)).
printed("Avenging Druid",ability(("Avenging Druid",1))).
ability(("Avenging Druid",1),triggered).
may_trigger(("Avenging Druid",1),damage).
instruction(("Avenging Druid",1),1,future,might(anything)).

card("Avenging Huntbonder").
legal("Avenging Huntbonder").
printed_size("Avenging Huntbonder",3,3).
mana_value("Avenging Huntbonder",5).
cost_symbol("Avenging Huntbonder",1,w).
cost_symbol("Avenging Huntbonder",2,w).
identity("Avenging Huntbonder",w).
printed("Avenging Huntbonder",type(creature)).
printed("Avenging Huntbonder",subtype(creature,"Human")).
printed("Avenging Huntbonder",subtype(creature,"Warrior")).
printed("Avenging Huntbonder",color(w)).
printed("Avenging Huntbonder",keyword("double strike")).
printed("Avenging Huntbonder",ability(("Avenging Huntbonder",1))).
ability(("Avenging Huntbonder",1),triggered).
targeted(("Avenging Huntbonder",1)).

card("Avenging Hunter").
legal("Avenging Hunter").
printed_size("Avenging Hunter",5,4).
mana_value("Avenging Hunter",5).
cost_symbol("Avenging Hunter",1,g).
identity("Avenging Hunter",g).
printed("Avenging Hunter",type(creature)).
printed("Avenging Hunter",subtype(creature,"Dragon")).
printed("Avenging Hunter",subtype(creature,"Ranger")).
printed("Avenging Hunter",color(g)).
printed("Avenging Hunter",keyword("trample")).
printed("Avenging Hunter",ability(("Avenging Hunter",1))).
ability(("Avenging Hunter",1),triggered).
triggers(("Avenging Hunter",1),enters(filter(self,anything))).
instruction(("Avenging Hunter",1),1,future,might(anything)).

card("Averna, the Chaos Bloom").
legal("Averna, the Chaos Bloom").
printed_size("Averna, the Chaos Bloom",4,2).
mana_value("Averna, the Chaos Bloom",3).
cost_symbol("Averna, the Chaos Bloom",1,g).
cost_symbol("Averna, the Chaos Bloom",2,u).
cost_symbol("Averna, the Chaos Bloom",3,r).
identity("Averna, the Chaos Bloom",u).
identity("Averna, the Chaos Bloom",r).
identity("Averna, the Chaos Bloom",g).
printed("Averna, the Chaos Bloom",supertype(legendary)).
printed("Averna, the Chaos Bloom",type(creature)).
printed("Averna, the Chaos Bloom",subtype(creature,"Elemental")).
printed("Averna, the Chaos Bloom",subtype(creature,"Shaman")).
printed("Averna, the Chaos Bloom",color(u)).
printed("Averna, the Chaos Bloom",color(r)).
printed("Averna, the Chaos Bloom",color(g)).
printed("Averna, the Chaos Bloom",ability(("Averna, the Chaos Bloom",1))).
ability(("Averna, the Chaos Bloom",1),static).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Avian Changeling").
legal("Avian Changeling").
printed_size("Avian Changeling",2,2).
mana_value("Avian Changeling",3).
cost_symbol("Avian Changeling",1,w).
identity("Avian Changeling",w).
printed("Avian Changeling",type(creature)).
printed("Avian Changeling",subtype(creature,"Shapeshifter")).
printed("Avian Changeling",color(w)).
printed("Avian Changeling",keyword("changeling")).
printed("Avian Changeling",every(creature)).
printed("Avian Changeling",keyword("flying")).

card("Avian Oddity").
legal("Avian Oddity").
printed_size("Avian Oddity",2,4).
mana_value("Avian Oddity",4).
cost_symbol("Avian Oddity",1,u).
identity("Avian Oddity",u).
printed("Avian Oddity",type(creature)).
printed("Avian Oddity",subtype(creature,"Bird")).
printed("Avian Oddity",color(u)).
printed("Avian Oddity",keyword("flying")).
printed("Avian Oddity",keyword("cycling")).
printed("Avian Oddity",ability(("Avian Oddity",1))).
ability(("Avian Oddity",1),activated).
cost(("Avian Oddity",1),give(discard,1,filter(self,anything))).
restriction(("Avian Oddity",1),elsewhere).
printed("Avian Oddity",ability(("Avian Oddity",2))).
ability(("Avian Oddity",2),triggered).
targeted(("Avian Oddity",2)).

card("Aviary Mechanic").
legal("Aviary Mechanic").
printed_size("Aviary Mechanic",2,2).
mana_value("Aviary Mechanic",2).
cost_symbol("Aviary Mechanic",1,w).
identity("Aviary Mechanic",w).
printed("Aviary Mechanic",type(creature)).
printed("Aviary Mechanic",subtype(creature,"Dwarf")).
printed("Aviary Mechanic",subtype(creature,"Artificer")).
printed("Aviary Mechanic",color(w)).
printed("Aviary Mechanic",ability(("Aviary Mechanic",1))).
ability(("Aviary Mechanic",1),triggered).
triggers(("Aviary Mechanic",1),enters(filter(self,anything))).
instruction(("Aviary Mechanic",1),1,all,might(presence)).
instruction(("Aviary Mechanic",1),1,game,might(cards)).

card("Aviation Pioneer").
legal("Aviation Pioneer").
printed_size("Aviation Pioneer",1,2).
mana_value("Aviation Pioneer",3).
cost_symbol("Aviation Pioneer",1,u).
identity("Aviation Pioneer",u).
printed("Aviation Pioneer",type(creature)).
printed("Aviation Pioneer",subtype(creature,"Human")).
printed("Aviation Pioneer",subtype(creature,"Artificer")).
printed("Aviation Pioneer",color(u)).
printed("Aviation Pioneer",ability(("Aviation Pioneer",1))).
ability(("Aviation Pioneer",1),triggered).
triggers(("Aviation Pioneer",1),enters(filter(self,anything))).
instruction(("Aviation Pioneer",1),1,game,might(newcomers)).

card("Avid Reclaimer").
legal("Avid Reclaimer").
printed_size("Avid Reclaimer",2,2).
mana_value("Avid Reclaimer",3).
cost_symbol("Avid Reclaimer",1,g).
identity("Avid Reclaimer",u).
identity("Avid Reclaimer",g).
printed("Avid Reclaimer",type(creature)).
printed("Avid Reclaimer",subtype(creature,"Human")).
printed("Avid Reclaimer",subtype(creature,"Druid")).
printed("Avid Reclaimer",color(g)).
printed("Avid Reclaimer",ability(("Avid Reclaimer",1))).
ability(("Avid Reclaimer",1),activated).
tap_cost(("Avid Reclaimer",1)).
adds(("Avid Reclaimer",1),mana(or(g,u),1)).
instruction(("Avid Reclaimer",1),1,game,might(mana)).
instruction(("Avid Reclaimer",1),2,players(you),gain_life(2)).
guard(("Avid Reclaimer",1),2,only_if(exists(filter(battlefield(you),both(subtype(planeswalker,"Nissa"),type(planeswalker)))))).

card("Avishkar Raceway").
legal("Avishkar Raceway").
printed("Avishkar Raceway",type(land)).
printed("Avishkar Raceway",keyword("start your engines")).
printed("Avishkar Raceway",ability(("Avishkar Raceway",1))).
ability(("Avishkar Raceway",1),activated).
tap_cost(("Avishkar Raceway",1)).
adds(("Avishkar Raceway",1),mana(c,1)).
instruction(("Avishkar Raceway",1),1,game,might(mana)).
printed("Avishkar Raceway",ability(("Avishkar Raceway",2))).
ability(("Avishkar Raceway",2),static).
ability(("Avishkar Raceway",3),activated).
tap_cost(("Avishkar Raceway",3)).
cost(("Avishkar Raceway",3),give(discard,1,filter(hand(you),anything))).
instruction(("Avishkar Raceway",3),1,game,draw).
continuous(("Avishkar Raceway",2),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Avishkar Raceway",2),1,add(ability(("Avishkar Raceway",3)))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Avizoa").
legal("Avizoa").
printed_size("Avizoa",2,2).
mana_value("Avizoa",4).
cost_symbol("Avizoa",1,u).
identity("Avizoa",u).
printed("Avizoa",type(creature)).
printed("Avizoa",subtype(creature,"Jellyfish")).
printed("Avizoa",color(u)).
printed("Avizoa",keyword("flying")).
printed("Avizoa",ability(("Avizoa",1))).
ability(("Avizoa",1),activated).
lasting(("Avizoa",1)).
on_source(("Avizoa",1)).
continuous(("Avizoa",1),1,filter(target,anything),always).
change(("Avizoa",1),1,boost(2,2)).
restriction(("Avizoa",1),each_turn(1)).
instruction(("Avizoa",1),1,self,boost(2,2)).
instruction(("Avizoa",1),2,future,might(tapped)).
instruction(("Avizoa",1),2,future,might(untapping)).

card("Avoid Fate").
legal("Avoid Fate").
mana_value("Avoid Fate",1).
cost_symbol("Avoid Fate",1,g).
identity("Avoid Fate",g).
printed("Avoid Fate",type(instant)).
printed("Avoid Fate",color(g)).
printed("Avoid Fate",ability(("Avoid Fate",1))).
ability(("Avoid Fate",1),spell).
targeted(("Avoid Fate",1)).
target(("Avoid Fate",1),1,1,1,roughly(spell(everyone,filter(self,either(type(instant),subtype(enchantment,"Aura")))))).
instruction(("Avoid Fate",1),1,slot(1),cancel).

card("Awaken the Ages").
mana_value("Awaken the Ages",6).
cost_symbol("Awaken the Ages",1,r).
identity("Awaken the Ages",r).
printed("Awaken the Ages",type(sorcery)).
printed("Awaken the Ages",color(r)).
unreadable("Awaken the Ages").
printed("Awaken the Ages",ability(("Awaken the Ages",1))).
ability(("Awaken the Ages",1),static).
unmodelled(("Awaken the Ages",1),mana,filter(self,anything)).
unmodelled(("Awaken the Ages",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Awaken the Ages",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Awaken the Ages",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Awaken the Ages",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Awaken the Ages",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Awaken the Ages",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Awaken the Ages",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Awaken the Ages",1)).
face_of("Awaken the Ages","Strife Scholar // Awaken the Ages",2).

card("Awaken the Ancient").
legal("Awaken the Ancient").
mana_value("Awaken the Ancient",4).
cost_symbol("Awaken the Ancient",1,r).
cost_symbol("Awaken the Ancient",2,r).
cost_symbol("Awaken the Ancient",3,r).
identity("Awaken the Ancient",r).
printed("Awaken the Ancient",type(enchantment)).
printed("Awaken the Ancient",subtype(enchantment,"Aura")).
printed("Awaken the Ancient",color(r)).
printed("Awaken the Ancient",keyword("enchant")).
printed("Awaken the Ancient",ability(("Awaken the Ancient",1))).
ability(("Awaken the Ancient",1),static).
enchants(("Awaken the Ancient",1)).
target(("Awaken the Ancient",1),1,1,1,permanent(filter(battlefield(everyone),subtype(land,"Mountain")))).
printed("Awaken the Ancient",ability(("Awaken the Ancient",2))).
ability(("Awaken the Ancient",2),static).
continuous(("Awaken the Ancient",2),1,filter(attached,anything),always).
change(("Awaken the Ancient",2),1,clear(colors)).
change(("Awaken the Ancient",2),1,add(color(r))).
change(("Awaken the Ancient",2),1,add(subtype(creature,"Giant"))).
change(("Awaken the Ancient",2),1,add(type(creature))).
change(("Awaken the Ancient",2),1,set_size(7,7)).
change(("Awaken the Ancient",2),1,add(keyword("haste"))).

card("Awaken the Bear").
legal("Awaken the Bear").
mana_value("Awaken the Bear",3).
cost_symbol("Awaken the Bear",1,g).
identity("Awaken the Bear",g).
printed("Awaken the Bear",type(instant)).
printed("Awaken the Bear",color(g)).
printed("Awaken the Bear",ability(("Awaken the Bear",1))).
ability(("Awaken the Bear",1),spell).
targeted(("Awaken the Bear",1)).
lasting(("Awaken the Bear",1)).
continuous(("Awaken the Bear",1),1,filter(target,anything),always).
change(("Awaken the Bear",1),1,boost(3,3)).
change(("Awaken the Bear",1),1,add(keyword("trample"))).
target(("Awaken the Bear",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Awaken the Bear",1),1,slot(1),boost(3,3)).
instruction(("Awaken the Bear",1),1,slot(1),grant("trample")).

card("Awaken the Blood Avatar").
legal("Awaken the Blood Avatar").
mana_value("Awaken the Blood Avatar",8).
cost_symbol("Awaken the Blood Avatar",1,b).
cost_symbol("Awaken the Blood Avatar",2,r).
identity("Awaken the Blood Avatar",w).
identity("Awaken the Blood Avatar",b).
identity("Awaken the Blood Avatar",r).
printed("Awaken the Blood Avatar",type(sorcery)).
printed("Awaken the Blood Avatar",color(b)).
printed("Awaken the Blood Avatar",color(r)).
printed("Awaken the Blood Avatar",ability(("Awaken the Blood Avatar",1))).
ability(("Awaken the Blood Avatar",1),spell).
instruction(("Awaken the Blood Avatar",1),1,each(filter(battlefield(opponents),type(creature))),might(presence)).
instruction(("Awaken the Blood Avatar",1),1,game,might(cards)).
instruction(("Awaken the Blood Avatar",1),1,game,might(newcomers)).
face_of("Awaken the Blood Avatar","Extus, Oriq Overlord // Awaken the Blood Avatar",2).

card("Awaken the Erstwhile").
legal("Awaken the Erstwhile").
mana_value("Awaken the Erstwhile",5).
cost_symbol("Awaken the Erstwhile",1,b).
cost_symbol("Awaken the Erstwhile",2,b).
identity("Awaken the Erstwhile",b).
printed("Awaken the Erstwhile",type(sorcery)).
printed("Awaken the Erstwhile",color(b)).
printed("Awaken the Erstwhile",ability(("Awaken the Erstwhile",1))).
ability(("Awaken the Erstwhile",1),spell).
instruction(("Awaken the Erstwhile",1),1,game,might(cards)).
instruction(("Awaken the Erstwhile",1),1,game,might(newcomers)).

card("Awaken the Honored Dead").
legal("Awaken the Honored Dead").
mana_value("Awaken the Honored Dead",3).
cost_symbol("Awaken the Honored Dead",1,b).
cost_symbol("Awaken the Honored Dead",2,g).
cost_symbol("Awaken the Honored Dead",3,u).
identity("Awaken the Honored Dead",u).
identity("Awaken the Honored Dead",b).
identity("Awaken the Honored Dead",g).
printed("Awaken the Honored Dead",type(enchantment)).
printed("Awaken the Honored Dead",subtype(enchantment,"Saga")).
printed("Awaken the Honored Dead",color(u)).
printed("Awaken the Honored Dead",color(b)).
printed("Awaken the Honored Dead",color(g)).
printed("Awaken the Honored Dead",ability(("Awaken the Honored Dead",1))).
ability(("Awaken the Honored Dead",1),triggered).
targeted(("Awaken the Honored Dead",1)).
triggers(("Awaken the Honored Dead",1),enters(filter(self,anything))).
target(("Awaken the Honored Dead",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Awaken the Honored Dead",1),1,slot(1),move(destroy)).
printed("Awaken the Honored Dead",ability(("Awaken the Honored Dead",2))).
ability(("Awaken the Honored Dead",2),triggered).
may_trigger(("Awaken the Honored Dead",2),turn_begins(you)).
may_trigger(("Awaken the Honored Dead",2),more_lore).
instruction(("Awaken the Honored Dead",2),1,game,might(cards)).
printed("Awaken the Honored Dead",ability(("Awaken the Honored Dead",3))).
ability(("Awaken the Honored Dead",3),triggered).
may_trigger(("Awaken the Honored Dead",3),turn_begins(you)).
may_trigger(("Awaken the Honored Dead",3),more_lore).
instruction(("Awaken the Honored Dead",3),1,game,might(cards)).
starts_with("Awaken the Honored Dead","lore",1).

card("Awaken the Maelstrom").
legal("Awaken the Maelstrom").
mana_value("Awaken the Maelstrom",5).
costless("Awaken the Maelstrom").
identity("Awaken the Maelstrom",w).
identity("Awaken the Maelstrom",u).
identity("Awaken the Maelstrom",b).
identity("Awaken the Maelstrom",r).
identity("Awaken the Maelstrom",g).
printed("Awaken the Maelstrom",type(sorcery)).
printed("Awaken the Maelstrom",color(w)).
printed("Awaken the Maelstrom",color(u)).
printed("Awaken the Maelstrom",color(b)).
printed("Awaken the Maelstrom",color(r)).
printed("Awaken the Maelstrom",color(g)).
printed("Awaken the Maelstrom",ability(("Awaken the Maelstrom",1))).
ability(("Awaken the Maelstrom",1),spell).
targeted(("Awaken the Maelstrom",1)).
target(("Awaken the Maelstrom",1),1,1,1,player(everyone)).
target(("Awaken the Maelstrom",1),2,1,1,permanent(filter(battlefield(opponents),anything))).
instruction(("Awaken the Maelstrom",1),1,future,might(anything)).
instruction(("Awaken the Maelstrom",1),2,slot(2),move(destroy)).
face_of("Awaken the Maelstrom","Invasion of Alara // Awaken the Maelstrom",2).

card("Awaken the Sky Tyrant").
legal("Awaken the Sky Tyrant").
mana_value("Awaken the Sky Tyrant",4).
cost_symbol("Awaken the Sky Tyrant",1,r).
identity("Awaken the Sky Tyrant",r).
printed("Awaken the Sky Tyrant",type(enchantment)).
printed("Awaken the Sky Tyrant",color(r)).
printed("Awaken the Sky Tyrant",ability(("Awaken the Sky Tyrant",1))).
ability(("Awaken the Sky Tyrant",1),triggered).
may_trigger(("Awaken the Sky Tyrant",1),damage).
instruction(("Awaken the Sky Tyrant",1),1,self,move(sacrifice)).
instruction(("Awaken the Sky Tyrant",1),2,game,might(newcomers)).

card("Awaken the Sleeper").
legal("Awaken the Sleeper").
mana_value("Awaken the Sleeper",4).
cost_symbol("Awaken the Sleeper",1,r).
identity("Awaken the Sleeper",r).
printed("Awaken the Sleeper",type(sorcery)).
printed("Awaken the Sleeper",color(r)).
printed("Awaken the Sleeper",ability(("Awaken the Sleeper",1))).
ability(("Awaken the Sleeper",1),spell).
targeted(("Awaken the Sleeper",1)).
lasting(("Awaken the Sleeper",1)).
continuous(("Awaken the Sleeper",1),1,filter(target,anything),always).
change(("Awaken the Sleeper",1),1,take_control).
change(("Awaken the Sleeper",1),1,add(keyword("haste"))).
target(("Awaken the Sleeper",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Awaken the Sleeper",1),1,slot(1),seize(turn)).
instruction(("Awaken the Sleeper",1),2,slot(1),untap).
instruction(("Awaken the Sleeper",1),3,slot(1),grant("haste")).
instruction(("Awaken the Sleeper",1),4,all,might(presence)).
instruction(("Awaken the Sleeper",1),4,game,might(cards)).

card("Awaken the Woods").
legal("Awaken the Woods").
mana_value("Awaken the Woods",2).
cost_symbol("Awaken the Woods",1,g).
cost_symbol("Awaken the Woods",2,g).
identity("Awaken the Woods",g).
printed("Awaken the Woods",type(sorcery)).
printed("Awaken the Woods",color(g)).
printed("Awaken the Woods",ability(("Awaken the Woods",1))).
ability(("Awaken the Woods",1),spell).
instruction(("Awaken the Woods",1),1,game,might(newcomers)).
x_symbols("Awaken the Woods",1).

card("Awakened Amalgam").
legal("Awakened Amalgam").
printed_size("Awakened Amalgam",0,0).
mana_value("Awakened Amalgam",4).
printed("Awakened Amalgam",type(artifact)).
printed("Awakened Amalgam",type(creature)).
printed("Awakened Amalgam",subtype(creature,"Golem")).
printed("Awakened Amalgam",ability(("Awakened Amalgam",1))).
ability(("Awakened Amalgam",1),static).
unmodelled(("Awakened Amalgam",1),size,filter(self,anything)).
frail("Awakened Amalgam").

card("Awakened Awareness").
legal("Awakened Awareness").
mana_value("Awakened Awareness",2).
cost_symbol("Awakened Awareness",1,u).
cost_symbol("Awakened Awareness",2,u).
identity("Awakened Awareness",u).
printed("Awakened Awareness",type(enchantment)).
printed("Awakened Awareness",subtype(enchantment,"Aura")).
printed("Awakened Awareness",color(u)).
printed("Awakened Awareness",keyword("enchant")).
printed("Awakened Awareness",ability(("Awakened Awareness",1))).
ability(("Awakened Awareness",1),static).
enchants(("Awakened Awareness",1)).
target(("Awakened Awareness",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
printed("Awakened Awareness",ability(("Awakened Awareness",2))).
ability(("Awakened Awareness",2),triggered).
triggers(("Awakened Awareness",2),enters(filter(self,anything))).
instruction(("Awakened Awareness",2),1,each(filter(attached,anything)),put("+1/+1",x)).
printed("Awakened Awareness",ability(("Awakened Awareness",3))).
ability(("Awakened Awareness",3),static).
continuous(("Awakened Awareness",3),1,filter(attached,anything),exists(filter(attached,type(creature)))).
change(("Awakened Awareness",3),1,set_size(1,1)).
governs(("Awakened Awareness",3),unread(shrinking),filter(attached,anything),always).
x_symbols("Awakened Awareness",1).

card("Awakened Skyclave").
legal("Awakened Skyclave").
printed_size("Awakened Skyclave",4,4).
mana_value("Awakened Skyclave",4).
costless("Awakened Skyclave").
identity("Awakened Skyclave",g).
printed("Awakened Skyclave",type(creature)).
printed("Awakened Skyclave",subtype(creature,"Elemental")).
printed("Awakened Skyclave",color(g)).
printed("Awakened Skyclave",keyword("vigilance")).
printed("Awakened Skyclave",keyword("haste")).
printed("Awakened Skyclave",ability(("Awakened Skyclave",1))).
ability(("Awakened Skyclave",1),static).
continuous(("Awakened Skyclave",1),1,filter(self,anything),always).
change(("Awakened Skyclave",1),1,add(type(land))).
printed("Awakened Skyclave",ability(("Awakened Skyclave",2))).
ability(("Awakened Skyclave",2),activated).
tap_cost(("Awakened Skyclave",2)).
adds(("Awakened Skyclave",2),mana(any_color,1)).
instruction(("Awakened Skyclave",2),1,game,might(mana)).
face_of("Awakened Skyclave","Invasion of Zendikar // Awakened Skyclave",2).

card("Awakener Druid").
legal("Awakener Druid").
printed_size("Awakener Druid",1,1).
mana_value("Awakener Druid",3).
cost_symbol("Awakener Druid",1,g).
identity("Awakener Druid",g).
printed("Awakener Druid",type(creature)).
printed("Awakener Druid",subtype(creature,"Human")).
printed("Awakener Druid",subtype(creature,"Druid")).
printed("Awakener Druid",color(g)).
printed("Awakener Druid",ability(("Awakener Druid",1))).
ability(("Awakener Druid",1),triggered).
targeted(("Awakener Druid",1)).
lasting(("Awakener Druid",1)).
continuous(("Awakener Druid",1),1,filter(target,anything),always).
change(("Awakener Druid",1),1,clear(colors)).
change(("Awakener Druid",1),1,add(color(g))).
change(("Awakener Druid",1),1,add(subtype(creature,"Treefolk"))).
change(("Awakener Druid",1),1,add(type(creature))).
change(("Awakener Druid",1),1,set_size(4,5)).
triggers(("Awakener Druid",1),enters(filter(self,anything))).
target(("Awakener Druid",1),1,1,1,permanent(filter(battlefield(everyone),subtype(land,"Forest")))).
instruction(("Awakener Druid",1),1,all,might(traits)).
instruction(("Awakener Druid",1),1,all,might(size)).
instruction(("Awakener Druid",1),1,all,might(presence)).
instruction(("Awakener Druid",1),1,all,might(counters)).
instruction(("Awakener Druid",1),1,self,might(traits)).
instruction(("Awakener Druid",1),1,self,might(size)).
instruction(("Awakener Druid",1),1,self,might(presence)).
instruction(("Awakener Druid",1),1,self,might(counters)).

card("Awakening").
legal("Awakening").
mana_value("Awakening",4).
cost_symbol("Awakening",1,g).
cost_symbol("Awakening",2,g).
identity("Awakening",g).
printed("Awakening",type(enchantment)).
printed("Awakening",color(g)).
printed("Awakening",ability(("Awakening",1))).
ability(("Awakening",1),triggered).
may_trigger(("Awakening",1),turn_begins(everyone)).
instruction(("Awakening",1),1,each(filter(battlefield(everyone),either(type(creature),type(land)))),untap).

card("Awakening Hall").
legal("Awakening Hall").
mana_value("Awakening Hall",8).
cost_symbol("Awakening Hall",1,b).
cost_symbol("Awakening Hall",2,b).
identity("Awakening Hall",b).
printed("Awakening Hall",type(enchantment)).
printed("Awakening Hall",subtype(enchantment,"Room")).
printed("Awakening Hall",color(b)).
printed("Awakening Hall",ability(("Awakening Hall",1))).
ability(("Awakening Hall",1),triggered).
triggers(("Awakening Hall",1),enters(filter(self,anything))).
instruction(("Awakening Hall",1),1,future,might(anything)).
face_of("Awakening Hall","Funeral Room // Awakening Hall",2).

card("Awakening of Vitu-Ghazi").
legal("Awakening of Vitu-Ghazi").
mana_value("Awakening of Vitu-Ghazi",5).
cost_symbol("Awakening of Vitu-Ghazi",1,g).
cost_symbol("Awakening of Vitu-Ghazi",2,g).
identity("Awakening of Vitu-Ghazi",g).
printed("Awakening of Vitu-Ghazi",type(instant)).
printed("Awakening of Vitu-Ghazi",color(g)).
printed("Awakening of Vitu-Ghazi",ability(("Awakening of Vitu-Ghazi",1))).
ability(("Awakening of Vitu-Ghazi",1),spell).
targeted(("Awakening of Vitu-Ghazi",1)).
lasting(("Awakening of Vitu-Ghazi",1)).
continuous(("Awakening of Vitu-Ghazi",1),1,filter(target,anything),always).
change(("Awakening of Vitu-Ghazi",1),1,add(supertype(legendary))).
change(("Awakening of Vitu-Ghazi",1),1,add(subtype(creature,"Elemental"))).
change(("Awakening of Vitu-Ghazi",1),1,add(type(creature))).
change(("Awakening of Vitu-Ghazi",1),1,set_size(0,0)).
change(("Awakening of Vitu-Ghazi",1),1,add(keyword("haste"))).
unmodelled(("Awakening of Vitu-Ghazi",1),name,filter(target,anything)).
target(("Awakening of Vitu-Ghazi",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Awakening of Vitu-Ghazi",1),1,slot(1),put("+1/+1",9)).
instruction(("Awakening of Vitu-Ghazi",1),2,slot(1),might(traits)).
instruction(("Awakening of Vitu-Ghazi",1),2,slot(1),might(size)).
instruction(("Awakening of Vitu-Ghazi",1),2,slot(1),might(presence)).
instruction(("Awakening of Vitu-Ghazi",1),2,slot(1),might(counters)).

card("Awakening Zone").
legal("Awakening Zone").
mana_value("Awakening Zone",3).
cost_symbol("Awakening Zone",1,g).
identity("Awakening Zone",g).
printed("Awakening Zone",type(enchantment)).
printed("Awakening Zone",color(g)).
printed("Awakening Zone",ability(("Awakening Zone",1))).
ability(("Awakening Zone",1),triggered).
may_trigger(("Awakening Zone",1),turn_begins(you)).
instruction(("Awakening Zone",1),1,game,might(newcomers)).

card("Away").
legal("Away").
mana_value("Away",3).
cost_symbol("Away",1,b).
identity("Away",u).
identity("Away",b).
printed("Away",type(instant)).
printed("Away",color(b)).
printed("Away",keyword("fuse")).
printed("Away",ability(("Away",1))).
ability(("Away",1),spell).
targeted(("Away",1)).
target(("Away",1),1,1,1,player(everyone)).
instruction(("Away",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Away",1),1,game,might(cards)).
face_of("Away","Far // Away",2).

card("Awe for the Guilds").
legal("Awe for the Guilds").
mana_value("Awe for the Guilds",3).
cost_symbol("Awe for the Guilds",1,r).
identity("Awe for the Guilds",r).
printed("Awe for the Guilds",type(sorcery)).
printed("Awe for the Guilds",color(r)).
printed("Awe for the Guilds",ability(("Awe for the Guilds",1))).
ability(("Awe for the Guilds",1),spell).

card("Awe Strike").
legal("Awe Strike").
mana_value("Awe Strike",1).
cost_symbol("Awe Strike",1,w).
identity("Awe Strike",w).
printed("Awe Strike",type(instant)).
printed("Awe Strike",color(w)).
printed("Awe Strike",ability(("Awe Strike",1))).
ability(("Awe Strike",1),spell).
targeted(("Awe Strike",1)).
target(("Awe Strike",1),1,1,1,unknown).
instruction(("Awe Strike",1),1,future,might(damage)).
instruction(("Awe Strike",1),1,game,might(life)).
instruction(("Awe Strike",1),1,future,might(shield)).

card("Awesome Presence").
legal("Awesome Presence").
mana_value("Awesome Presence",1).
cost_symbol("Awesome Presence",1,u).
identity("Awesome Presence",u).
printed("Awesome Presence",type(enchantment)).
printed("Awesome Presence",subtype(enchantment,"Aura")).
printed("Awesome Presence",color(u)).
printed("Awesome Presence",keyword("enchant")).
printed("Awesome Presence",ability(("Awesome Presence",1))).
ability(("Awesome Presence",1),static).
enchants(("Awesome Presence",1)).
target(("Awesome Presence",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Awesome Presence",ability(("Awesome Presence",2))).
ability(("Awesome Presence",2),static).

card("Awestruck Cygnet").
printed_size("Awestruck Cygnet",2,1).
mana_value("Awestruck Cygnet",1).
cost_symbol("Awestruck Cygnet",1,w).
identity("Awestruck Cygnet",w).
printed("Awestruck Cygnet",type(creature)).
printed("Awestruck Cygnet",subtype(creature,"Bird")).
printed("Awestruck Cygnet",subtype(creature,"Scout")).
printed("Awestruck Cygnet",color(w)).
printed("Awestruck Cygnet",keyword("starting intensity")).
printed("Awestruck Cygnet",ability(("Awestruck Cygnet",1))).
ability(("Awestruck Cygnet",1),triggered).
triggers(("Awestruck Cygnet",1),enters(filter(except(battlefield(you),self),both(type(creature),keyword("flying"))))).
triggers_if(("Awestruck Cygnet",1),unknown).
instruction(("Awestruck Cygnet",1),1,future,might(anything)).
printed("Awestruck Cygnet",ability(("Awestruck Cygnet",2))).
ability(("Awestruck Cygnet",2),static).
unmodelled(("Awestruck Cygnet",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Awestruck Cygnet",2),keyword("flying"),filter(battlefield(everyone),anything)).
unmodelled(("Awestruck Cygnet",2),keyword("vigilance"),filter(battlefield(everyone),anything)).
unmodelled(("Awestruck Cygnet",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Awestruck Cygnet",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Awestruck Cygnet",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Awestruck Cygnet",2),name,filter(battlefield(everyone),anything)).
governs(("Awestruck Cygnet",2),unread(shrinking),all,always).

card("Awoken Demon").
legal("Awoken Demon").
printed_size("Awoken Demon",4,4).
mana_value("Awoken Demon",1).
costless("Awoken Demon").
identity("Awoken Demon",b).
printed("Awoken Demon",type(creature)).
printed("Awoken Demon",subtype(creature,"Demon")).
printed("Awoken Demon",color(b)).
face_of("Awoken Demon","Ecstatic Awakener // Awoken Demon",2).

card("Awoken Horror").
legal("Awoken Horror").
printed_size("Awoken Horror",7,8).
mana_value("Awoken Horror",2).
costless("Awoken Horror").
identity("Awoken Horror",u).
printed("Awoken Horror",type(creature)).
printed("Awoken Horror",subtype(creature,"Kraken")).
printed("Awoken Horror",subtype(creature,"Horror")).
printed("Awoken Horror",color(u)).
printed("Awoken Horror",ability(("Awoken Horror",1))).
ability(("Awoken Horror",1),triggered).
face_of("Awoken Horror","Thing in the Ice // Awoken Horror",2).

card("Awoken Nephilim").
printed_size("Awoken Nephilim",0,0).
printed("Awoken Nephilim",supertype(legendary)).
printed("Awoken Nephilim",type(creature)).
printed("Awoken Nephilim",subtype(creature,"Nephilim")).
printed("Awoken Nephilim",ability(("Awoken Nephilim",1))).
ability(("Awoken Nephilim",1),static).
unmodelled(("Awoken Nephilim",1),subtypes(creature),filter(battlefield(everyone),anything)).
unmodelled(("Awoken Nephilim",1),colors,filter(self,anything)).
unmodelled(("Awoken Nephilim",1),abilities,filter(self,anything)).
unmodelled(("Awoken Nephilim",1),size,filter(self,anything)).
unmodelled(("Awoken Nephilim",1),types,filter(self,anything)).
unmodelled(("Awoken Nephilim",1),name,filter(self,anything)).
unmodelled(("Awoken Nephilim",1),supertype(legendary),filter(self,anything)).
frail("Awoken Nephilim").

card("AWOL").
mana_value("AWOL",3).
cost_symbol("AWOL",1,w).
identity("AWOL",w).
printed("AWOL",type(instant)).
printed("AWOL",color(w)).
printed("AWOL",ability(("AWOL",1))).
ability(("AWOL",1),spell).
targeted(("AWOL",1)).
target(("AWOL",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("AWOL",1),1,slot(1),move(exile)).
instruction(("AWOL",1),2,future,might(anything)).

card("Axavar, Fate Thief").
printed_size("Axavar, Fate Thief",4,3).
mana_value("Axavar, Fate Thief",4).
cost_symbol("Axavar, Fate Thief",1,b).
cost_symbol("Axavar, Fate Thief",2,r).
identity("Axavar, Fate Thief",b).
identity("Axavar, Fate Thief",r).
printed("Axavar, Fate Thief",supertype(legendary)).
printed("Axavar, Fate Thief",type(creature)).
printed("Axavar, Fate Thief",subtype(creature,"Drix")).
printed("Axavar, Fate Thief",subtype(creature,"Pirate")).
printed("Axavar, Fate Thief",color(b)).
printed("Axavar, Fate Thief",color(r)).
printed("Axavar, Fate Thief",keyword("warp")).
printed("Axavar, Fate Thief",ability(("Axavar, Fate Thief",1))).
ability(("Axavar, Fate Thief",1),triggered).
targeted(("Axavar, Fate Thief",1)).
may_trigger(("Axavar, Fate Thief",1),turn_ends(you)).
triggers_if(("Axavar, Fate Thief",1),unknown).
target(("Axavar, Fate Thief",1),1,1,1,player(opponents)).
instruction(("Axavar, Fate Thief",1),1,game,might(cards)).

card("Axe of the Warmonger").
printed("Axe of the Warmonger",type(artifact)).
printed("Axe of the Warmonger",subtype(artifact,"Equipment")).
printed("Axe of the Warmonger",keyword("equip")).
printed("Axe of the Warmonger",ability(("Axe of the Warmonger",1))).
ability(("Axe of the Warmonger",1),static).
continuous(("Axe of the Warmonger",1),1,filter(attached,anything),always).
change(("Axe of the Warmonger",1),1,boost(2,1)).
change(("Axe of the Warmonger",1),1,add(keyword("haste"))).
printed("Axe of the Warmonger",ability(("Axe of the Warmonger",2))).
ability(("Axe of the Warmonger",2),activated).
targeted(("Axe of the Warmonger",2)).
target(("Axe of the Warmonger",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Axe of the Warmonger",2),1,slot(1),attach).

card("Axebane Beast").
legal("Axebane Beast").
printed_size("Axebane Beast",3,4).
mana_value("Axebane Beast",4).
cost_symbol("Axebane Beast",1,g).
identity("Axebane Beast",g).
printed("Axebane Beast",type(creature)).
printed("Axebane Beast",subtype(creature,"Beast")).
printed("Axebane Beast",color(g)).

card("Axebane Ferox").
legal("Axebane Ferox").
printed_size("Axebane Ferox",4,4).
mana_value("Axebane Ferox",4).
cost_symbol("Axebane Ferox",1,g).
cost_symbol("Axebane Ferox",2,g).
identity("Axebane Ferox",g).
printed("Axebane Ferox",type(creature)).
printed("Axebane Ferox",subtype(creature,"Beast")).
printed("Axebane Ferox",color(g)).
printed("Axebane Ferox",keyword("deathtouch")).
printed("Axebane Ferox",keyword("haste")).
printed("Axebane Ferox",keyword("ward")).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Axebane Guardian").
legal("Axebane Guardian").
printed_size("Axebane Guardian",0,3).
mana_value("Axebane Guardian",3).
cost_symbol("Axebane Guardian",1,g).
identity("Axebane Guardian",g).
printed("Axebane Guardian",type(creature)).
printed("Axebane Guardian",subtype(creature,"Human")).
printed("Axebane Guardian",subtype(creature,"Druid")).
printed("Axebane Guardian",color(g)).
printed("Axebane Guardian",keyword("defender")).
printed("Axebane Guardian",ability(("Axebane Guardian",1))).
ability(("Axebane Guardian",1),activated).
tap_cost(("Axebane Guardian",1)).
adds(("Axebane Guardian",1),combination(any_color,count(filter(battlefield(you),both(type(creature),keyword("defender")))))).
instruction(("Axebane Guardian",1),1,game,might(mana)).

card("Axebane Stag").
legal("Axebane Stag").
printed_size("Axebane Stag",6,7).
mana_value("Axebane Stag",7).
cost_symbol("Axebane Stag",1,g).
identity("Axebane Stag",g).
printed("Axebane Stag",type(creature)).
printed("Axebane Stag",subtype(creature,"Elk")).
printed("Axebane Stag",color(g)).

card("Axegrinder Giant").
legal("Axegrinder Giant").
printed_size("Axegrinder Giant",6,4).
mana_value("Axegrinder Giant",6).
cost_symbol("Axegrinder Giant",1,r).
cost_symbol("Axegrinder Giant",2,r).
identity("Axegrinder Giant",r).
printed("Axegrinder Giant",type(creature)).
printed("Axegrinder Giant",subtype(creature,"Giant")).
printed("Axegrinder Giant",subtype(creature,"Warrior")).
printed("Axegrinder Giant",color(r)).

card("Axelrod Gunnarson").
legal("Axelrod Gunnarson").
printed_size("Axelrod Gunnarson",5,5).
mana_value("Axelrod Gunnarson",8).
cost_symbol("Axelrod Gunnarson",1,b).
cost_symbol("Axelrod Gunnarson",2,b).
cost_symbol("Axelrod Gunnarson",3,r).
cost_symbol("Axelrod Gunnarson",4,r).
identity("Axelrod Gunnarson",b).
identity("Axelrod Gunnarson",r).
printed("Axelrod Gunnarson",supertype(legendary)).
printed("Axelrod Gunnarson",type(creature)).
printed("Axelrod Gunnarson",subtype(creature,"Giant")).
printed("Axelrod Gunnarson",color(b)).
printed("Axelrod Gunnarson",color(r)).
printed("Axelrod Gunnarson",keyword("trample")).
printed("Axelrod Gunnarson",ability(("Axelrod Gunnarson",1))).
ability(("Axelrod Gunnarson",1),triggered).
targeted(("Axelrod Gunnarson",1)).
may_trigger(("Axelrod Gunnarson",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Axelrod Gunnarson",1),damage).
target(("Axelrod Gunnarson",1),1,1,1,player(everyone)).
target(("Axelrod Gunnarson",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Axelrod Gunnarson",1),1,slot(1),might(damage)).
instruction(("Axelrod Gunnarson",1),1,self,might(damage)).
instruction(("Axelrod Gunnarson",1),1,game,might(life)).

card("Axgard Armory").
legal("Axgard Armory").
identity("Axgard Armory",w).
identity("Axgard Armory",r).
printed("Axgard Armory",type(land)).
printed("Axgard Armory",ability(("Axgard Armory",1))).
ability(("Axgard Armory",1),static).
on_entering(("Axgard Armory",1)).
instruction(("Axgard Armory",1),1,self,tap).
printed("Axgard Armory",ability(("Axgard Armory",2))).
ability(("Axgard Armory",2),activated).
tap_cost(("Axgard Armory",2)).
adds(("Axgard Armory",2),mana(w,1)).
instruction(("Axgard Armory",2),1,game,might(mana)).
printed("Axgard Armory",ability(("Axgard Armory",3))).
ability(("Axgard Armory",3),activated).
tap_cost(("Axgard Armory",3)).
cost(("Axgard Armory",3),give(sacrifice,1,filter(self,anything))).
instruction(("Axgard Armory",3),1,game,might(cards)).

card("Axgard Artisan").
legal("Axgard Artisan").
printed_size("Axgard Artisan",2,1).
mana_value("Axgard Artisan",2).
cost_symbol("Axgard Artisan",1,r).
identity("Axgard Artisan",r).
printed("Axgard Artisan",type(creature)).
printed("Axgard Artisan",subtype(creature,"Dwarf")).
printed("Axgard Artisan",subtype(creature,"Artificer")).
printed("Axgard Artisan",color(r)).
printed("Axgard Artisan",ability(("Axgard Artisan",1))).
ability(("Axgard Artisan",1),triggered).
may_trigger(("Axgard Artisan",1),counters).
instruction(("Axgard Artisan",1),1,game,might(newcomers)).

card("Axgard Braggart").
legal("Axgard Braggart").
printed_size("Axgard Braggart",3,3).
mana_value("Axgard Braggart",4).
cost_symbol("Axgard Braggart",1,w).
identity("Axgard Braggart",w).
printed("Axgard Braggart",type(creature)).
printed("Axgard Braggart",subtype(creature,"Dwarf")).
printed("Axgard Braggart",subtype(creature,"Warrior")).
printed("Axgard Braggart",color(w)).
printed("Axgard Braggart",ability(("Axgard Braggart",1))).
ability(("Axgard Braggart",1),activated).
restriction(("Axgard Braggart",1),each_turn(1)).
restriction(("Axgard Braggart",1),only_if(exists(filter(only(self,attacking),anything)))).
instruction(("Axgard Braggart",1),1,self,untap).
instruction(("Axgard Braggart",1),2,self,put("+1/+1",1)).

card("Axgard Cavalry").
legal("Axgard Cavalry").
printed_size("Axgard Cavalry",2,2).
mana_value("Axgard Cavalry",2).
cost_symbol("Axgard Cavalry",1,r).
identity("Axgard Cavalry",r).
printed("Axgard Cavalry",type(creature)).
printed("Axgard Cavalry",subtype(creature,"Dwarf")).
printed("Axgard Cavalry",subtype(creature,"Berserker")).
printed("Axgard Cavalry",color(r)).
printed("Axgard Cavalry",ability(("Axgard Cavalry",1))).
ability(("Axgard Cavalry",1),activated).
tap_cost(("Axgard Cavalry",1)).
targeted(("Axgard Cavalry",1)).
lasting(("Axgard Cavalry",1)).
continuous(("Axgard Cavalry",1),1,filter(target,anything),always).
change(("Axgard Cavalry",1),1,add(keyword("haste"))).
target(("Axgard Cavalry",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Axgard Cavalry",1),1,slot(1),grant("haste")).

card("Axiom Engraver").
legal("Axiom Engraver").
printed_size("Axiom Engraver",1,3).
mana_value("Axiom Engraver",2).
cost_symbol("Axiom Engraver",1,r).
identity("Axiom Engraver",r).
printed("Axiom Engraver",type(creature)).
printed("Axiom Engraver",subtype(creature,"Phyrexian")).
printed("Axiom Engraver",subtype(creature,"Wizard")).
printed("Axiom Engraver",color(r)).
printed("Axiom Engraver",ability(("Axiom Engraver",1))).
ability(("Axiom Engraver",1),static).
on_entering(("Axiom Engraver",1)).
instruction(("Axiom Engraver",1),1,self,put("oil",2)).
printed("Axiom Engraver",ability(("Axiom Engraver",2))).
ability(("Axiom Engraver",2),activated).
tap_cost(("Axiom Engraver",2)).
cost(("Axiom Engraver",2),remove("oil",1)).
cost(("Axiom Engraver",2),give(discard,1,filter(hand(you),anything))).
instruction(("Axiom Engraver",2),1,game,draw).

card("Axis of Mortality").
legal("Axis of Mortality").
mana_value("Axis of Mortality",6).
cost_symbol("Axis of Mortality",1,w).
cost_symbol("Axis of Mortality",2,w).
identity("Axis of Mortality",w).
printed("Axis of Mortality",type(enchantment)).
printed("Axis of Mortality",color(w)).
printed("Axis of Mortality",ability(("Axis of Mortality",1))).
ability(("Axis of Mortality",1),triggered).
targeted(("Axis of Mortality",1)).
may_trigger(("Axis of Mortality",1),turn_begins(you)).
target(("Axis of Mortality",1),1,2,2,unknown).
instruction(("Axis of Mortality",1),1,future,might(anything)).

card("Aya of Alexandria").
legal("Aya of Alexandria").
printed_size("Aya of Alexandria",4,3).
mana_value("Aya of Alexandria",4).
cost_symbol("Aya of Alexandria",1,r).
cost_symbol("Aya of Alexandria",2,w).
identity("Aya of Alexandria",w).
identity("Aya of Alexandria",r).
printed("Aya of Alexandria",supertype(legendary)).
printed("Aya of Alexandria",type(creature)).
printed("Aya of Alexandria",subtype(creature,"Human")).
printed("Aya of Alexandria",subtype(creature,"Assassin")).
printed("Aya of Alexandria",color(w)).
printed("Aya of Alexandria",color(r)).
printed("Aya of Alexandria",keyword("menace")).
printed("Aya of Alexandria",keyword("lifelink")).
printed("Aya of Alexandria",ability(("Aya of Alexandria",1))).
ability(("Aya of Alexandria",1),triggered).

card("Ayara, First of Locthwain").
legal("Ayara, First of Locthwain").
printed_size("Ayara, First of Locthwain",2,3).
mana_value("Ayara, First of Locthwain",3).
cost_symbol("Ayara, First of Locthwain",1,b).
cost_symbol("Ayara, First of Locthwain",2,b).
cost_symbol("Ayara, First of Locthwain",3,b).
identity("Ayara, First of Locthwain",b).
printed("Ayara, First of Locthwain",supertype(legendary)).
printed("Ayara, First of Locthwain",type(creature)).
printed("Ayara, First of Locthwain",subtype(creature,"Elf")).
printed("Ayara, First of Locthwain",subtype(creature,"Noble")).
printed("Ayara, First of Locthwain",color(b)).
printed("Ayara, First of Locthwain",ability(("Ayara, First of Locthwain",1))).
ability(("Ayara, First of Locthwain",1),triggered).
triggers(("Ayara, First of Locthwain",1),enters(filter(self,anything))).
triggers(("Ayara, First of Locthwain",1),enters(filter(except(battlefield(you),self),both(color(b),type(creature))))).
instruction(("Ayara, First of Locthwain",1),1,players(opponents),lose_life(1)).
instruction(("Ayara, First of Locthwain",1),2,players(you),gain_life(1)).
printed("Ayara, First of Locthwain",ability(("Ayara, First of Locthwain",2))).
ability(("Ayara, First of Locthwain",2),activated).
tap_cost(("Ayara, First of Locthwain",2)).
cost(("Ayara, First of Locthwain",2),give(sacrifice,1,filter(except(battlefield(everyone),self),both(color(b),type(creature))))).
instruction(("Ayara, First of Locthwain",2),1,game,draw).

card("Ayara, Furnace Queen").
legal("Ayara, Furnace Queen").
printed_size("Ayara, Furnace Queen",4,4).
mana_value("Ayara, Furnace Queen",3).
costless("Ayara, Furnace Queen").
identity("Ayara, Furnace Queen",b).
identity("Ayara, Furnace Queen",r).
printed("Ayara, Furnace Queen",supertype(legendary)).
printed("Ayara, Furnace Queen",type(creature)).
printed("Ayara, Furnace Queen",subtype(creature,"Phyrexian")).
printed("Ayara, Furnace Queen",subtype(creature,"Elf")).
printed("Ayara, Furnace Queen",subtype(creature,"Noble")).
printed("Ayara, Furnace Queen",color(b)).
printed("Ayara, Furnace Queen",color(r)).
printed("Ayara, Furnace Queen",ability(("Ayara, Furnace Queen",1))).
ability(("Ayara, Furnace Queen",1),triggered).
targeted(("Ayara, Furnace Queen",1)).
lasting(("Ayara, Furnace Queen",1)).
continuous(("Ayara, Furnace Queen",1),1,filter(target,anything),always).
change(("Ayara, Furnace Queen",1),1,add(keyword("haste"))).
may_trigger(("Ayara, Furnace Queen",1),turn_ends(you)).
target(("Ayara, Furnace Queen",1),1,0,1,card(filter(graveyard(you),either(type(artifact),type(creature))))).
instruction(("Ayara, Furnace Queen",1),1,future,might(anything)).
face_of("Ayara, Furnace Queen","Ayara, Widow of the Realm // Ayara, Furnace Queen",2).

card("Ayara, Widow of the Realm").
legal("Ayara, Widow of the Realm").
printed_size("Ayara, Widow of the Realm",3,3).
mana_value("Ayara, Widow of the Realm",3).
cost_symbol("Ayara, Widow of the Realm",1,b).
cost_symbol("Ayara, Widow of the Realm",2,b).
identity("Ayara, Widow of the Realm",b).
identity("Ayara, Widow of the Realm",r).
printed("Ayara, Widow of the Realm",supertype(legendary)).
printed("Ayara, Widow of the Realm",type(creature)).
printed("Ayara, Widow of the Realm",subtype(creature,"Elf")).
printed("Ayara, Widow of the Realm",subtype(creature,"Noble")).
printed("Ayara, Widow of the Realm",color(b)).
printed("Ayara, Widow of the Realm",ability(("Ayara, Widow of the Realm",1))).
ability(("Ayara, Widow of the Realm",1),activated).
tap_cost(("Ayara, Widow of the Realm",1)).
targeted(("Ayara, Widow of the Realm",1)).
cost(("Ayara, Widow of the Realm",1),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(creature),type(artifact))))).
target(("Ayara, Widow of the Realm",1),1,1,1,player(opponents)).
target(("Ayara, Widow of the Realm",1),1,1,1,permanent(filter(battlefield(everyone),type(battle)))).
instruction(("Ayara, Widow of the Realm",1),1,slot(1),might(damage)).
instruction(("Ayara, Widow of the Realm",1),1,game,might(life)).
printed("Ayara, Widow of the Realm",ability(("Ayara, Widow of the Realm",2))).
ability(("Ayara, Widow of the Realm",2),activated).
instruction(("Ayara, Widow of the Realm",2),1,self,might(traits)).
instruction(("Ayara, Widow of the Realm",2),1,self,might(size)).
instruction(("Ayara, Widow of the Realm",2),1,self,might(presence)).
instruction(("Ayara, Widow of the Realm",2),1,self,might(counters)).
face_of("Ayara, Widow of the Realm","Ayara, Widow of the Realm // Ayara, Furnace Queen",1).

card("Ayara's Oathsworn").
legal("Ayara's Oathsworn").
printed_size("Ayara's Oathsworn",2,2).
mana_value("Ayara's Oathsworn",2).
cost_symbol("Ayara's Oathsworn",1,b).
identity("Ayara's Oathsworn",b).
printed("Ayara's Oathsworn",type(creature)).
printed("Ayara's Oathsworn",subtype(creature,"Human")).
printed("Ayara's Oathsworn",subtype(creature,"Knight")).
printed("Ayara's Oathsworn",color(b)).
printed("Ayara's Oathsworn",keyword("menace")).
printed("Ayara's Oathsworn",ability(("Ayara's Oathsworn",1))).
ability(("Ayara's Oathsworn",1),triggered).

card("Ayesha Tanaka").
legal("Ayesha Tanaka").
printed_size("Ayesha Tanaka",2,2).
mana_value("Ayesha Tanaka",4).
cost_symbol("Ayesha Tanaka",1,w).
cost_symbol("Ayesha Tanaka",2,w).
cost_symbol("Ayesha Tanaka",3,u).
cost_symbol("Ayesha Tanaka",4,u).
identity("Ayesha Tanaka",w).
identity("Ayesha Tanaka",u).
printed("Ayesha Tanaka",supertype(legendary)).
printed("Ayesha Tanaka",type(creature)).
printed("Ayesha Tanaka",subtype(creature,"Human")).
printed("Ayesha Tanaka",subtype(creature,"Artificer")).
printed("Ayesha Tanaka",color(w)).
printed("Ayesha Tanaka",color(u)).
printed("Ayesha Tanaka",keyword("banding")).
printed("Ayesha Tanaka",ability(("Ayesha Tanaka",1))).
ability(("Ayesha Tanaka",1),activated).
tap_cost(("Ayesha Tanaka",1)).
targeted(("Ayesha Tanaka",1)).
target(("Ayesha Tanaka",1),1,1,1,roughly(ability(everyone,activated))).
instruction(("Ayesha Tanaka",1),1,slot(1),might(stack)).

card("Ayesha Tanaka, Armorer").
legal("Ayesha Tanaka, Armorer").
printed_size("Ayesha Tanaka, Armorer",2,4).
mana_value("Ayesha Tanaka, Armorer",5).
cost_symbol("Ayesha Tanaka, Armorer",1,w).
cost_symbol("Ayesha Tanaka, Armorer",2,u).
identity("Ayesha Tanaka, Armorer",w).
identity("Ayesha Tanaka, Armorer",u).
printed("Ayesha Tanaka, Armorer",supertype(legendary)).
printed("Ayesha Tanaka, Armorer",type(creature)).
printed("Ayesha Tanaka, Armorer",subtype(creature,"Human")).
printed("Ayesha Tanaka, Armorer",subtype(creature,"Artificer")).
printed("Ayesha Tanaka, Armorer",color(w)).
printed("Ayesha Tanaka, Armorer",color(u)).
printed("Ayesha Tanaka, Armorer",ability(("Ayesha Tanaka, Armorer",1))).
ability(("Ayesha Tanaka, Armorer",1),triggered).
printed("Ayesha Tanaka, Armorer",ability(("Ayesha Tanaka, Armorer",2))).
ability(("Ayesha Tanaka, Armorer",2),static).

card("Ayli, Eternal Pilgrim").
legal("Ayli, Eternal Pilgrim").
printed_size("Ayli, Eternal Pilgrim",2,3).
mana_value("Ayli, Eternal Pilgrim",2).
cost_symbol("Ayli, Eternal Pilgrim",1,w).
cost_symbol("Ayli, Eternal Pilgrim",2,b).
identity("Ayli, Eternal Pilgrim",w).
identity("Ayli, Eternal Pilgrim",b).
printed("Ayli, Eternal Pilgrim",supertype(legendary)).
printed("Ayli, Eternal Pilgrim",type(creature)).
printed("Ayli, Eternal Pilgrim",subtype(creature,"Kor")).
printed("Ayli, Eternal Pilgrim",subtype(creature,"Cleric")).
printed("Ayli, Eternal Pilgrim",color(w)).
printed("Ayli, Eternal Pilgrim",color(b)).
printed("Ayli, Eternal Pilgrim",keyword("deathtouch")).
printed("Ayli, Eternal Pilgrim",ability(("Ayli, Eternal Pilgrim",1))).
ability(("Ayli, Eternal Pilgrim",1),activated).
cost(("Ayli, Eternal Pilgrim",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Ayli, Eternal Pilgrim",1),1,game,might(life)).
printed("Ayli, Eternal Pilgrim",ability(("Ayli, Eternal Pilgrim",2))).
ability(("Ayli, Eternal Pilgrim",2),activated).
targeted(("Ayli, Eternal Pilgrim",2)).
cost(("Ayli, Eternal Pilgrim",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
restriction(("Ayli, Eternal Pilgrim",2),only_if(unknown)).
target(("Ayli, Eternal Pilgrim",2),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Ayli, Eternal Pilgrim",2),1,slot(1),move(exile)).

card("Aysen Abbey").
legal("Aysen Abbey").
identity("Aysen Abbey",w).
identity("Aysen Abbey",u).
identity("Aysen Abbey",g).
printed("Aysen Abbey",type(land)).
printed("Aysen Abbey",ability(("Aysen Abbey",1))).
ability(("Aysen Abbey",1),activated).
tap_cost(("Aysen Abbey",1)).
adds(("Aysen Abbey",1),mana(c,1)).
instruction(("Aysen Abbey",1),1,game,might(mana)).
printed("Aysen Abbey",ability(("Aysen Abbey",2))).
ability(("Aysen Abbey",2),activated).
tap_cost(("Aysen Abbey",2)).
adds(("Aysen Abbey",2),mana(w,1)).
instruction(("Aysen Abbey",2),1,game,might(mana)).
printed("Aysen Abbey",ability(("Aysen Abbey",3))).
ability(("Aysen Abbey",3),activated).
tap_cost(("Aysen Abbey",3)).
adds(("Aysen Abbey",3),mana(or(g,u),1)).
instruction(("Aysen Abbey",3),1,game,might(mana)).

card("Aysen Bureaucrats").
legal("Aysen Bureaucrats").
printed_size("Aysen Bureaucrats",1,1).
mana_value("Aysen Bureaucrats",2).
cost_symbol("Aysen Bureaucrats",1,w).
identity("Aysen Bureaucrats",w).
printed("Aysen Bureaucrats",type(creature)).
printed("Aysen Bureaucrats",subtype(creature,"Human")).
printed("Aysen Bureaucrats",subtype(creature,"Advisor")).
printed("Aysen Bureaucrats",color(w)).
printed("Aysen Bureaucrats",ability(("Aysen Bureaucrats",1))).
ability(("Aysen Bureaucrats",1),activated).
tap_cost(("Aysen Bureaucrats",1)).
targeted(("Aysen Bureaucrats",1)).
target(("Aysen Bureaucrats",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).
instruction(("Aysen Bureaucrats",1),1,slot(1),tap).

card("Aysen Crusader").
legal("Aysen Crusader").
printed_size("Aysen Crusader",2,2).
mana_value("Aysen Crusader",4).
cost_symbol("Aysen Crusader",1,w).
cost_symbol("Aysen Crusader",2,w).
identity("Aysen Crusader",w).
printed("Aysen Crusader",type(creature)).
printed("Aysen Crusader",subtype(creature,"Human")).
printed("Aysen Crusader",subtype(creature,"Knight")).
printed("Aysen Crusader",color(w)).
printed("Aysen Crusader",ability(("Aysen Crusader",1))).
ability(("Aysen Crusader",1),static).
continuous(("Aysen Crusader",1),1,filter(self,anything),always).
change(("Aysen Crusader",1),1,define_size(sum(2,count(filter(battlefield(you),either(subtype(creature,"Soldier"),subtype(creature,"Warrior"))))),sum(2,count(filter(battlefield(you),either(subtype(creature,"Soldier"),subtype(creature,"Warrior"))))))).
frail("Aysen Crusader").

card("Aysen Highway").
legal("Aysen Highway").
mana_value("Aysen Highway",6).
cost_symbol("Aysen Highway",1,w).
cost_symbol("Aysen Highway",2,w).
cost_symbol("Aysen Highway",3,w).
identity("Aysen Highway",w).
printed("Aysen Highway",type(enchantment)).
printed("Aysen Highway",color(w)).
printed("Aysen Highway",ability(("Aysen Highway",1))).
ability(("Aysen Highway",1),static).
continuous(("Aysen Highway",1),1,filter(battlefield(everyone),both(color(w),type(creature))),always).
change(("Aysen Highway",1),1,add(keyword("plainswalk"))).

card("Ayula, Queen Among Bears").
legal("Ayula, Queen Among Bears").
printed_size("Ayula, Queen Among Bears",2,2).
mana_value("Ayula, Queen Among Bears",2).
cost_symbol("Ayula, Queen Among Bears",1,g).
identity("Ayula, Queen Among Bears",g).
printed("Ayula, Queen Among Bears",supertype(legendary)).
printed("Ayula, Queen Among Bears",type(creature)).
printed("Ayula, Queen Among Bears",subtype(creature,"Bear")).
printed("Ayula, Queen Among Bears",color(g)).
printed("Ayula, Queen Among Bears",ability(("Ayula, Queen Among Bears",1))).
ability(("Ayula, Queen Among Bears",1),triggered).
targeted(("Ayula, Queen Among Bears",1)).
triggers(("Ayula, Queen Among Bears",1),enters(filter(except(battlefield(you),self),subtype(creature,"Bear")))).
target(("Ayula, Queen Among Bears",1),1,0,many,permanent(filter(battlefield(everyone),subtype(creature,"Bear")))).
target(("Ayula, Queen Among Bears",1),1,0,many,permanent(filter(battlefield(you),subtype(creature,"Bear")))).
target(("Ayula, Queen Among Bears",1),1,0,many,permanent(filter(battlefield(opponents),type(creature)))).
target_limit(("Ayula, Queen Among Bears",1),1,uncounted).
instruction(("Ayula, Queen Among Bears",1),1,slot(1),might(counters)).
instruction(("Ayula, Queen Among Bears",1),1,slot(1),might(presence)).
instruction(("Ayula, Queen Among Bears",1),1,game,might(cards)).

card("Ayula's Influence").
legal("Ayula's Influence").
mana_value("Ayula's Influence",3).
cost_symbol("Ayula's Influence",1,g).
cost_symbol("Ayula's Influence",2,g).
cost_symbol("Ayula's Influence",3,g).
identity("Ayula's Influence",g).
printed("Ayula's Influence",type(enchantment)).
printed("Ayula's Influence",color(g)).
printed("Ayula's Influence",ability(("Ayula's Influence",1))).
ability(("Ayula's Influence",1),activated).
cost(("Ayula's Influence",1),give(discard,1,filter(hand(you),type(land)))).
instruction(("Ayula's Influence",1),1,game,might(newcomers)).

card("Ayumi, the Last Visitor").
legal("Ayumi, the Last Visitor").
printed_size("Ayumi, the Last Visitor",7,3).
mana_value("Ayumi, the Last Visitor",5).
cost_symbol("Ayumi, the Last Visitor",1,g).
cost_symbol("Ayumi, the Last Visitor",2,g).
identity("Ayumi, the Last Visitor",g).
printed("Ayumi, the Last Visitor",supertype(legendary)).
printed("Ayumi, the Last Visitor",type(creature)).
printed("Ayumi, the Last Visitor",subtype(creature,"Spirit")).
printed("Ayumi, the Last Visitor",color(g)).
printed("Ayumi, the Last Visitor",keyword("legendary landwalk")).

card("Azami, Lady of Scrolls").
legal("Azami, Lady of Scrolls").
printed_size("Azami, Lady of Scrolls",0,2).
mana_value("Azami, Lady of Scrolls",5).
cost_symbol("Azami, Lady of Scrolls",1,u).
cost_symbol("Azami, Lady of Scrolls",2,u).
cost_symbol("Azami, Lady of Scrolls",3,u).
identity("Azami, Lady of Scrolls",u).
printed("Azami, Lady of Scrolls",supertype(legendary)).
printed("Azami, Lady of Scrolls",type(creature)).
printed("Azami, Lady of Scrolls",subtype(creature,"Human")).
printed("Azami, Lady of Scrolls",subtype(creature,"Wizard")).
printed("Azami, Lady of Scrolls",color(u)).
printed("Azami, Lady of Scrolls",ability(("Azami, Lady of Scrolls",1))).
ability(("Azami, Lady of Scrolls",1),activated).
cost(("Azami, Lady of Scrolls",1),give(tap,1,filter(battlefield(you),subtype(creature,"Wizard")))).
instruction(("Azami, Lady of Scrolls",1),1,game,draw).

card("Azamuki, Treachery Incarnate").
legal("Azamuki, Treachery Incarnate").
printed_size("Azamuki, Treachery Incarnate",5,2).
mana_value("Azamuki, Treachery Incarnate",3).
cost_symbol("Azamuki, Treachery Incarnate",1,r).
cost_symbol("Azamuki, Treachery Incarnate",2,r).
identity("Azamuki, Treachery Incarnate",r).
printed("Azamuki, Treachery Incarnate",supertype(legendary)).
printed("Azamuki, Treachery Incarnate",type(creature)).
printed("Azamuki, Treachery Incarnate",subtype(creature,"Spirit")).
printed("Azamuki, Treachery Incarnate",color(r)).
printed("Azamuki, Treachery Incarnate",ability(("Azamuki, Treachery Incarnate",1))).
ability(("Azamuki, Treachery Incarnate",1),activated).
targeted(("Azamuki, Treachery Incarnate",1)).
lasting(("Azamuki, Treachery Incarnate",1)).
continuous(("Azamuki, Treachery Incarnate",1),1,filter(target,anything),always).
change(("Azamuki, Treachery Incarnate",1),1,take_control).
cost(("Azamuki, Treachery Incarnate",1),remove("ki",1)).
target(("Azamuki, Treachery Incarnate",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Azamuki, Treachery Incarnate",1),1,slot(1),seize(turn)).
face_of("Azamuki, Treachery Incarnate","Cunning Bandit // Azamuki, Treachery Incarnate",2).

card("Azcanta, the Sunken Ruin").
legal("Azcanta, the Sunken Ruin").
mana_value("Azcanta, the Sunken Ruin",2).
costless("Azcanta, the Sunken Ruin").
identity("Azcanta, the Sunken Ruin",u).
printed("Azcanta, the Sunken Ruin",supertype(legendary)).
printed("Azcanta, the Sunken Ruin",type(land)).
printed("Azcanta, the Sunken Ruin",ability(("Azcanta, the Sunken Ruin",1))).
ability(("Azcanta, the Sunken Ruin",1),activated).
tap_cost(("Azcanta, the Sunken Ruin",1)).
adds(("Azcanta, the Sunken Ruin",1),mana(u,1)).
instruction(("Azcanta, the Sunken Ruin",1),1,game,might(mana)).
printed("Azcanta, the Sunken Ruin",ability(("Azcanta, the Sunken Ruin",2))).
ability(("Azcanta, the Sunken Ruin",2),activated).
tap_cost(("Azcanta, the Sunken Ruin",2)).
instruction(("Azcanta, the Sunken Ruin",2),1,game,might(cards)).
face_of("Azcanta, the Sunken Ruin","Search for Azcanta // Azcanta, the Sunken Ruin",2).

card("Azimaet Drake").
legal("Azimaet Drake").
printed_size("Azimaet Drake",1,3).
mana_value("Azimaet Drake",3).
cost_symbol("Azimaet Drake",1,u).
identity("Azimaet Drake",u).
printed("Azimaet Drake",type(creature)).
printed("Azimaet Drake",subtype(creature,"Drake")).
printed("Azimaet Drake",color(u)).
printed("Azimaet Drake",keyword("flying")).
printed("Azimaet Drake",ability(("Azimaet Drake",1))).
ability(("Azimaet Drake",1),activated).
lasting(("Azimaet Drake",1)).
on_source(("Azimaet Drake",1)).
continuous(("Azimaet Drake",1),1,filter(target,anything),always).
change(("Azimaet Drake",1),1,boost(1,0)).
restriction(("Azimaet Drake",1),each_turn(1)).
instruction(("Azimaet Drake",1),1,self,boost(1,0)).

card("Aziza, Mage Tower Captain").
printed_size("Aziza, Mage Tower Captain",2,2).
mana_value("Aziza, Mage Tower Captain",2).
cost_symbol("Aziza, Mage Tower Captain",1,r).
cost_symbol("Aziza, Mage Tower Captain",2,w).
identity("Aziza, Mage Tower Captain",w).
identity("Aziza, Mage Tower Captain",r).
printed("Aziza, Mage Tower Captain",supertype(legendary)).
printed("Aziza, Mage Tower Captain",type(creature)).
printed("Aziza, Mage Tower Captain",subtype(creature,"Djinn")).
printed("Aziza, Mage Tower Captain",subtype(creature,"Sorcerer")).
printed("Aziza, Mage Tower Captain",color(w)).
printed("Aziza, Mage Tower Captain",color(r)).
printed("Aziza, Mage Tower Captain",ability(("Aziza, Mage Tower Captain",1))).
ability(("Aziza, Mage Tower Captain",1),triggered).
triggers(("Aziza, Mage Tower Captain",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Aziza, Mage Tower Captain",1),1,future,might(anything)).

card("Azlask, the Swelling Scourge").
legal("Azlask, the Swelling Scourge").
printed_size("Azlask, the Swelling Scourge",2,2).
mana_value("Azlask, the Swelling Scourge",3).
identity("Azlask, the Swelling Scourge",w).
identity("Azlask, the Swelling Scourge",u).
identity("Azlask, the Swelling Scourge",b).
identity("Azlask, the Swelling Scourge",r).
identity("Azlask, the Swelling Scourge",g).
printed("Azlask, the Swelling Scourge",supertype(legendary)).
printed("Azlask, the Swelling Scourge",type(creature)).
printed("Azlask, the Swelling Scourge",subtype(creature,"Eldrazi")).
printed("Azlask, the Swelling Scourge",ability(("Azlask, the Swelling Scourge",1))).
ability(("Azlask, the Swelling Scourge",1),triggered).
triggers(("Azlask, the Swelling Scourge",1),dies(filter(self,anything))).
triggers(("Azlask, the Swelling Scourge",1),dies(filter(except(battlefield(you),self),both(non(at_least(color_count,1)),type(creature))))).
instruction(("Azlask, the Swelling Scourge",1),1,self,might(counters)).
instruction(("Azlask, the Swelling Scourge",1),1,game,might(life)).
printed("Azlask, the Swelling Scourge",ability(("Azlask, the Swelling Scourge",2))).
ability(("Azlask, the Swelling Scourge",2),activated).
lasting(("Azlask, the Swelling Scourge",2)).
unmodelled(("Azlask, the Swelling Scourge",2),size,filter(battlefield(you),type(creature))).
continuous(("Azlask, the Swelling Scourge",2),1,filter(battlefield(you),either(subtype(creature,"Scion"),subtype(creature,"Spawn"))),always).
change(("Azlask, the Swelling Scourge",2),1,add(keyword("indestructible"))).
change(("Azlask, the Swelling Scourge",2),1,add(keyword("annihilator"))).
instruction(("Azlask, the Swelling Scourge",2),1,all,might(brief(size))).
instruction(("Azlask, the Swelling Scourge",2),1,all,might(brief(traits))).

card("Azor, the Lawbringer").
legal("Azor, the Lawbringer").
printed_size("Azor, the Lawbringer",6,6).
mana_value("Azor, the Lawbringer",6).
cost_symbol("Azor, the Lawbringer",1,w).
cost_symbol("Azor, the Lawbringer",2,w).
cost_symbol("Azor, the Lawbringer",3,u).
cost_symbol("Azor, the Lawbringer",4,u).
identity("Azor, the Lawbringer",w).
identity("Azor, the Lawbringer",u).
printed("Azor, the Lawbringer",supertype(legendary)).
printed("Azor, the Lawbringer",type(creature)).
printed("Azor, the Lawbringer",subtype(creature,"Sphinx")).
printed("Azor, the Lawbringer",color(w)).
printed("Azor, the Lawbringer",color(u)).
printed("Azor, the Lawbringer",keyword("flying")).
printed("Azor, the Lawbringer",ability(("Azor, the Lawbringer",1))).
ability(("Azor, the Lawbringer",1),triggered).
triggers(("Azor, the Lawbringer",1),enters(filter(self,anything))).
instruction(("Azor, the Lawbringer",1),1,game,might(casting)).
printed("Azor, the Lawbringer",ability(("Azor, the Lawbringer",2))).
ability(("Azor, the Lawbringer",2),triggered).

card("Azorius Aethermage").
legal("Azorius Aethermage").
printed_size("Azorius Aethermage",1,1).
mana_value("Azorius Aethermage",3).
cost_symbol("Azorius Aethermage",1,w).
cost_symbol("Azorius Aethermage",2,u).
identity("Azorius Aethermage",w).
identity("Azorius Aethermage",u).
printed("Azorius Aethermage",type(creature)).
printed("Azorius Aethermage",subtype(creature,"Human")).
printed("Azorius Aethermage",subtype(creature,"Wizard")).
printed("Azorius Aethermage",color(w)).
printed("Azorius Aethermage",color(u)).
printed("Azorius Aethermage",ability(("Azorius Aethermage",1))).
ability(("Azorius Aethermage",1),triggered).
may_trigger(("Azorius Aethermage",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Azorius Aethermage",1),1,game,might(cards)).

card("Azorius Arrester").
legal("Azorius Arrester").
printed_size("Azorius Arrester",2,1).
mana_value("Azorius Arrester",2).
cost_symbol("Azorius Arrester",1,w).
identity("Azorius Arrester",w).
printed("Azorius Arrester",type(creature)).
printed("Azorius Arrester",subtype(creature,"Human")).
printed("Azorius Arrester",subtype(creature,"Soldier")).
printed("Azorius Arrester",color(w)).
printed("Azorius Arrester",ability(("Azorius Arrester",1))).
ability(("Azorius Arrester",1),triggered).
targeted(("Azorius Arrester",1)).
lasting(("Azorius Arrester",1)).
governs(("Azorius Arrester",1),forbid(all),filter(target,anything),always).
triggers(("Azorius Arrester",1),enters(filter(self,anything))).
target(("Azorius Arrester",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Azorius Arrester",1),1,slot(1),might(traits)).
instruction(("Azorius Arrester",1),1,slot(1),might(size)).
instruction(("Azorius Arrester",1),1,slot(1),might(presence)).
instruction(("Azorius Arrester",1),1,slot(1),might(counters)).

card("Azorius Chancery").
legal("Azorius Chancery").
identity("Azorius Chancery",w).
identity("Azorius Chancery",u).
printed("Azorius Chancery",type(land)).
printed("Azorius Chancery",ability(("Azorius Chancery",1))).
ability(("Azorius Chancery",1),static).
on_entering(("Azorius Chancery",1)).
instruction(("Azorius Chancery",1),1,self,tap).
printed("Azorius Chancery",ability(("Azorius Chancery",2))).
ability(("Azorius Chancery",2),triggered).
triggers(("Azorius Chancery",2),enters(filter(self,anything))).
instruction(("Azorius Chancery",2),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Azorius Chancery",2),1,game,might(cards)).
printed("Azorius Chancery",ability(("Azorius Chancery",3))).
ability(("Azorius Chancery",3),activated).
tap_cost(("Azorius Chancery",3)).
adds(("Azorius Chancery",3),plus(mana(w,1),mana(u,1))).
instruction(("Azorius Chancery",3),1,game,might(mana)).

card("Azorius Charm").
legal("Azorius Charm").
mana_value("Azorius Charm",2).
cost_symbol("Azorius Charm",1,w).
cost_symbol("Azorius Charm",2,u).
identity("Azorius Charm",w).
identity("Azorius Charm",u).
printed("Azorius Charm",type(instant)).
printed("Azorius Charm",color(w)).
printed("Azorius Charm",color(u)).
printed("Azorius Charm",ability(("Azorius Charm",1))).
ability(("Azorius Charm",1),spell).
targeted(("Azorius Charm",1)).
lasting(("Azorius Charm",1)).
continuous(("Azorius Charm",1),1,filter(battlefield(you),type(creature)),always).
change(("Azorius Charm",1),1,add(keyword("lifelink"))).
mode_target(("Azorius Charm",1),1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
target(("Azorius Charm",1),1,0,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
target_limit(("Azorius Charm",1),1,modal).
instruction(("Azorius Charm",1),1,future,might(anything)).

card("Azorius Cluestone").
legal("Azorius Cluestone").
mana_value("Azorius Cluestone",3).
identity("Azorius Cluestone",w).
identity("Azorius Cluestone",u).
printed("Azorius Cluestone",type(artifact)).
printed("Azorius Cluestone",ability(("Azorius Cluestone",1))).
ability(("Azorius Cluestone",1),activated).
tap_cost(("Azorius Cluestone",1)).
adds(("Azorius Cluestone",1),mana(or(w,u),1)).
instruction(("Azorius Cluestone",1),1,game,might(mana)).
printed("Azorius Cluestone",ability(("Azorius Cluestone",2))).
ability(("Azorius Cluestone",2),activated).
tap_cost(("Azorius Cluestone",2)).
cost(("Azorius Cluestone",2),give(sacrifice,1,filter(self,anything))).
instruction(("Azorius Cluestone",2),1,game,draw).

card("Azorius First-Wing").
legal("Azorius First-Wing").
printed_size("Azorius First-Wing",2,2).
mana_value("Azorius First-Wing",2).
cost_symbol("Azorius First-Wing",1,w).
cost_symbol("Azorius First-Wing",2,u).
identity("Azorius First-Wing",w).
identity("Azorius First-Wing",u).
printed("Azorius First-Wing",type(creature)).
printed("Azorius First-Wing",subtype(creature,"Griffin")).
printed("Azorius First-Wing",color(w)).
printed("Azorius First-Wing",color(u)).
printed("Azorius First-Wing",keyword("flying")).
printed("Azorius First-Wing",keyword("protection from enchantments")).
shield(keyword("protection from enchantments"),protection,filter(self,type(enchantment))).

card("Azorius Guildgate").
legal("Azorius Guildgate").
identity("Azorius Guildgate",w).
identity("Azorius Guildgate",u).
printed("Azorius Guildgate",type(land)).
printed("Azorius Guildgate",subtype(land,"Gate")).
printed("Azorius Guildgate",ability(("Azorius Guildgate",1))).
ability(("Azorius Guildgate",1),static).
on_entering(("Azorius Guildgate",1)).
instruction(("Azorius Guildgate",1),1,self,tap).
printed("Azorius Guildgate",ability(("Azorius Guildgate",2))).
ability(("Azorius Guildgate",2),activated).
tap_cost(("Azorius Guildgate",2)).
adds(("Azorius Guildgate",2),mana(or(w,u),1)).
instruction(("Azorius Guildgate",2),1,game,might(mana)).

card("Azorius Guildmage").
legal("Azorius Guildmage").
printed_size("Azorius Guildmage",2,2).
mana_value("Azorius Guildmage",2).
cost_symbol("Azorius Guildmage",1,w).
cost_symbol("Azorius Guildmage",1,u).
cost_symbol("Azorius Guildmage",2,w).
cost_symbol("Azorius Guildmage",2,u).
identity("Azorius Guildmage",w).
identity("Azorius Guildmage",u).
printed("Azorius Guildmage",type(creature)).
printed("Azorius Guildmage",subtype(creature,"Vedalken")).
printed("Azorius Guildmage",subtype(creature,"Wizard")).
printed("Azorius Guildmage",color(w)).
printed("Azorius Guildmage",color(u)).
printed("Azorius Guildmage",ability(("Azorius Guildmage",1))).
ability(("Azorius Guildmage",1),activated).
targeted(("Azorius Guildmage",1)).
target(("Azorius Guildmage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Azorius Guildmage",1),1,slot(1),tap).
printed("Azorius Guildmage",ability(("Azorius Guildmage",2))).
ability(("Azorius Guildmage",2),activated).
targeted(("Azorius Guildmage",2)).
target(("Azorius Guildmage",2),1,1,1,ability(everyone,activated)).
instruction(("Azorius Guildmage",2),1,slot(1),cancel).

card("Azorius Herald").
legal("Azorius Herald").
printed_size("Azorius Herald",2,1).
mana_value("Azorius Herald",3).
cost_symbol("Azorius Herald",1,w).
identity("Azorius Herald",w).
identity("Azorius Herald",u).
printed("Azorius Herald",type(creature)).
printed("Azorius Herald",subtype(creature,"Spirit")).
printed("Azorius Herald",color(w)).
printed("Azorius Herald",ability(("Azorius Herald",1))).
ability(("Azorius Herald",1),static).
printed("Azorius Herald",ability(("Azorius Herald",2))).
ability(("Azorius Herald",2),triggered).
triggers(("Azorius Herald",2),enters(filter(self,anything))).
instruction(("Azorius Herald",2),1,players(you),gain_life(4)).
printed("Azorius Herald",ability(("Azorius Herald",3))).
ability(("Azorius Herald",3),triggered).
triggers(("Azorius Herald",3),enters(filter(self,anything))).
instruction(("Azorius Herald",3),1,self,might(presence)).
instruction(("Azorius Herald",3),1,game,might(cards)).

card("Azorius Justiciar").
legal("Azorius Justiciar").
printed_size("Azorius Justiciar",2,2).
mana_value("Azorius Justiciar",4).
cost_symbol("Azorius Justiciar",1,w).
cost_symbol("Azorius Justiciar",2,w).
identity("Azorius Justiciar",w).
printed("Azorius Justiciar",type(creature)).
printed("Azorius Justiciar",subtype(creature,"Human")).
printed("Azorius Justiciar",subtype(creature,"Wizard")).
printed("Azorius Justiciar",color(w)).
printed("Azorius Justiciar",ability(("Azorius Justiciar",1))).
ability(("Azorius Justiciar",1),triggered).
targeted(("Azorius Justiciar",1)).
lasting(("Azorius Justiciar",1)).
governs(("Azorius Justiciar",1),forbid(all),filter(target,anything),always).
triggers(("Azorius Justiciar",1),enters(filter(self,anything))).
target(("Azorius Justiciar",1),1,0,2,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Azorius Justiciar",1),1,slot(1),might(traits)).
instruction(("Azorius Justiciar",1),1,slot(1),might(size)).
instruction(("Azorius Justiciar",1),1,slot(1),might(presence)).
instruction(("Azorius Justiciar",1),1,slot(1),might(counters)).

card("Azorius Keyrune").
legal("Azorius Keyrune").
mana_value("Azorius Keyrune",3).
identity("Azorius Keyrune",w).
identity("Azorius Keyrune",u).
printed("Azorius Keyrune",type(artifact)).
printed("Azorius Keyrune",ability(("Azorius Keyrune",1))).
ability(("Azorius Keyrune",1),activated).
tap_cost(("Azorius Keyrune",1)).
adds(("Azorius Keyrune",1),mana(or(w,u),1)).
instruction(("Azorius Keyrune",1),1,game,might(mana)).
printed("Azorius Keyrune",ability(("Azorius Keyrune",2))).
ability(("Azorius Keyrune",2),activated).
lasting(("Azorius Keyrune",2)).
on_source(("Azorius Keyrune",2)).
continuous(("Azorius Keyrune",2),1,filter(target,anything),always).
change(("Azorius Keyrune",2),1,clear(colors)).
change(("Azorius Keyrune",2),1,clear(subtypes(creature))).
change(("Azorius Keyrune",2),1,add(color(w))).
change(("Azorius Keyrune",2),1,add(color(u))).
change(("Azorius Keyrune",2),1,add(subtype(creature,"Bird"))).
change(("Azorius Keyrune",2),1,add(type(artifact))).
change(("Azorius Keyrune",2),1,add(type(creature))).
change(("Azorius Keyrune",2),1,set_size(2,2)).
change(("Azorius Keyrune",2),1,add(keyword("flying"))).
instruction(("Azorius Keyrune",2),1,self,begin(turn)).
instruction(("Azorius Keyrune",2),1,self,otherwise(brief(traits))).
instruction(("Azorius Keyrune",2),1,self,otherwise(brief(size))).
instruction(("Azorius Keyrune",2),1,self,otherwise(presence)).
instruction(("Azorius Keyrune",2),1,self,otherwise(counters)).

card("Azorius Knight-Arbiter").
legal("Azorius Knight-Arbiter").
printed_size("Azorius Knight-Arbiter",2,5).
mana_value("Azorius Knight-Arbiter",5).
cost_symbol("Azorius Knight-Arbiter",1,w).
cost_symbol("Azorius Knight-Arbiter",2,u).
identity("Azorius Knight-Arbiter",w).
identity("Azorius Knight-Arbiter",u).
printed("Azorius Knight-Arbiter",type(creature)).
printed("Azorius Knight-Arbiter",subtype(creature,"Human")).
printed("Azorius Knight-Arbiter",subtype(creature,"Knight")).
printed("Azorius Knight-Arbiter",color(w)).
printed("Azorius Knight-Arbiter",color(u)).
printed("Azorius Knight-Arbiter",keyword("vigilance")).
printed("Azorius Knight-Arbiter",ability(("Azorius Knight-Arbiter",1))).
ability(("Azorius Knight-Arbiter",1),static).

card("Azorius Locket").
legal("Azorius Locket").
mana_value("Azorius Locket",3).
identity("Azorius Locket",w).
identity("Azorius Locket",u).
printed("Azorius Locket",type(artifact)).
printed("Azorius Locket",ability(("Azorius Locket",1))).
ability(("Azorius Locket",1),activated).
tap_cost(("Azorius Locket",1)).
adds(("Azorius Locket",1),mana(or(w,u),1)).
instruction(("Azorius Locket",1),1,game,might(mana)).
printed("Azorius Locket",ability(("Azorius Locket",2))).
ability(("Azorius Locket",2),activated).
tap_cost(("Azorius Locket",2)).
cost(("Azorius Locket",2),give(sacrifice,1,filter(self,anything))).
instruction(("Azorius Locket",2),1,game,draw).

card("Azorius Ploy").
legal("Azorius Ploy").
mana_value("Azorius Ploy",4).
cost_symbol("Azorius Ploy",1,w).
cost_symbol("Azorius Ploy",2,w).
cost_symbol("Azorius Ploy",3,u).
identity("Azorius Ploy",w).
identity("Azorius Ploy",u).
printed("Azorius Ploy",type(instant)).
printed("Azorius Ploy",color(w)).
printed("Azorius Ploy",color(u)).
printed("Azorius Ploy",ability(("Azorius Ploy",1))).
ability(("Azorius Ploy",1),spell).
targeted(("Azorius Ploy",1)).
target(("Azorius Ploy",1),1,1,1,unknown).
target(("Azorius Ploy",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Azorius Ploy",1),1,future,might(brief(shield))).
instruction(("Azorius Ploy",1),1,future,might(shield)).

card("Azorius Signet").
legal("Azorius Signet").
mana_value("Azorius Signet",2).
identity("Azorius Signet",w).
identity("Azorius Signet",u).
printed("Azorius Signet",type(artifact)).
printed("Azorius Signet",ability(("Azorius Signet",1))).
ability(("Azorius Signet",1),activated).
tap_cost(("Azorius Signet",1)).
adds(("Azorius Signet",1),plus(mana(w,1),mana(u,1))).
instruction(("Azorius Signet",1),1,game,might(mana)).

card("Azorius Skyguard").
legal("Azorius Skyguard").
printed_size("Azorius Skyguard",3,3).
mana_value("Azorius Skyguard",6).
cost_symbol("Azorius Skyguard",1,w).
cost_symbol("Azorius Skyguard",2,u).
identity("Azorius Skyguard",w).
identity("Azorius Skyguard",u).
printed("Azorius Skyguard",type(creature)).
printed("Azorius Skyguard",subtype(creature,"Human")).
printed("Azorius Skyguard",subtype(creature,"Knight")).
printed("Azorius Skyguard",color(w)).
printed("Azorius Skyguard",color(u)).
printed("Azorius Skyguard",keyword("flying")).
printed("Azorius Skyguard",keyword("first strike")).
printed("Azorius Skyguard",ability(("Azorius Skyguard",1))).
ability(("Azorius Skyguard",1),static).
continuous(("Azorius Skyguard",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Azorius Skyguard",1),1,boost(-1,0)).
governs(("Azorius Skyguard",1),unread(shrinking),all,always).

card("Azorius Traffic Enforcement").
printed_size("Azorius Traffic Enforcement",2,3).
mana_value("Azorius Traffic Enforcement",3).
cost_symbol("Azorius Traffic Enforcement",1,w).
identity("Azorius Traffic Enforcement",w).
printed("Azorius Traffic Enforcement",type(creature)).
printed("Azorius Traffic Enforcement",subtype(creature,"Human")).
printed("Azorius Traffic Enforcement",subtype(creature,"Soldier")).
printed("Azorius Traffic Enforcement",color(w)).
printed("Azorius Traffic Enforcement",ability(("Azorius Traffic Enforcement",1))).
ability(("Azorius Traffic Enforcement",1),static).
governs(("Azorius Traffic Enforcement",1),unread(triggering),all,always).
printed("Azorius Traffic Enforcement",ability(("Azorius Traffic Enforcement",2))).
ability(("Azorius Traffic Enforcement",2),triggered).
targeted(("Azorius Traffic Enforcement",2)).
lasting(("Azorius Traffic Enforcement",2)).
governs(("Azorius Traffic Enforcement",2),forbid(all),filter(target,anything),always).
may_trigger(("Azorius Traffic Enforcement",2),turn_ends(you)).
target(("Azorius Traffic Enforcement",2),1,1,1,unknown).
instruction(("Azorius Traffic Enforcement",2),1,slot(1),might(traits)).
instruction(("Azorius Traffic Enforcement",2),1,slot(1),might(size)).
instruction(("Azorius Traffic Enforcement",2),1,slot(1),might(presence)).
instruction(("Azorius Traffic Enforcement",2),1,slot(1),might(counters)).

card("Azor's Elocutors").
legal("Azor's Elocutors").
printed_size("Azor's Elocutors",3,5).
mana_value("Azor's Elocutors",5).
cost_symbol("Azor's Elocutors",1,w).
cost_symbol("Azor's Elocutors",1,u).
cost_symbol("Azor's Elocutors",2,w).
cost_symbol("Azor's Elocutors",2,u).
identity("Azor's Elocutors",w).
identity("Azor's Elocutors",u).
printed("Azor's Elocutors",type(creature)).
printed("Azor's Elocutors",subtype(creature,"Human")).
printed("Azor's Elocutors",subtype(creature,"Advisor")).
printed("Azor's Elocutors",color(w)).
printed("Azor's Elocutors",color(u)).
printed("Azor's Elocutors",ability(("Azor's Elocutors",1))).
ability(("Azor's Elocutors",1),triggered).
may_trigger(("Azor's Elocutors",1),turn_begins(you)).
instruction(("Azor's Elocutors",1),1,self,put("filibuster",1)).
instruction(("Azor's Elocutors",1),2,game,might(rules)).
guard(("Azor's Elocutors",1),2,only_if(at_least(total(counters("filibuster"),filter(self,anything)),5))).
printed("Azor's Elocutors",ability(("Azor's Elocutors",2))).
ability(("Azor's Elocutors",2),triggered).
may_trigger(("Azor's Elocutors",2),damage).
instruction(("Azor's Elocutors",2),1,self,might(counters)).
instruction(("Azor's Elocutors",2),1,self,might(presence)).

card("Azor's Gateway").
legal("Azor's Gateway").
mana_value("Azor's Gateway",2).
printed("Azor's Gateway",supertype(legendary)).
printed("Azor's Gateway",type(artifact)).
printed("Azor's Gateway",ability(("Azor's Gateway",1))).
ability(("Azor's Gateway",1),activated).
tap_cost(("Azor's Gateway",1)).
instruction(("Azor's Gateway",1),1,game,might(cards)).
instruction(("Azor's Gateway",1),1,self,might(tapped)).
instruction(("Azor's Gateway",1),1,self,might(traits)).
instruction(("Azor's Gateway",1),1,self,might(size)).
instruction(("Azor's Gateway",1),1,self,might(presence)).
instruction(("Azor's Gateway",1),1,self,might(counters)).
instruction(("Azor's Gateway",1),1,game,might(life)).
face_of("Azor's Gateway","Azor's Gateway // Sanctum of the Sun",1).

card("Azra Bladeseeker").
legal("Azra Bladeseeker").
printed_size("Azra Bladeseeker",3,2).
mana_value("Azra Bladeseeker",3).
cost_symbol("Azra Bladeseeker",1,r).
identity("Azra Bladeseeker",r).
printed("Azra Bladeseeker",type(creature)).
printed("Azra Bladeseeker",subtype(creature,"Azra")).
printed("Azra Bladeseeker",subtype(creature,"Warrior")).
printed("Azra Bladeseeker",color(r)).
printed("Azra Bladeseeker",ability(("Azra Bladeseeker",1))).
ability(("Azra Bladeseeker",1),triggered).
triggers(("Azra Bladeseeker",1),enters(filter(self,anything))).
instruction(("Azra Bladeseeker",1),1,game,might(cards)).

card("Azra Matchthrower").
printed_size("Azra Matchthrower",4,4).
mana_value("Azra Matchthrower",4).
cost_symbol("Azra Matchthrower",1,r).
identity("Azra Matchthrower",r).
printed("Azra Matchthrower",type(creature)).
printed("Azra Matchthrower",subtype(creature,"Azra")).
printed("Azra Matchthrower",subtype(creature,"Warrior")).
printed("Azra Matchthrower",color(r)).
printed("Azra Matchthrower",ability(("Azra Matchthrower",1))).
ability(("Azra Matchthrower",1),static).
printed("Azra Matchthrower",ability(("Azra Matchthrower",2))).
ability(("Azra Matchthrower",2),static).
unmodelled(("Azra Matchthrower",2),nonmana_abilities,filter(battlefield(everyone),anything)).

card("Azra Oddsmaker").
legal("Azra Oddsmaker").
printed_size("Azra Oddsmaker",3,3).
mana_value("Azra Oddsmaker",3).
cost_symbol("Azra Oddsmaker",1,b).
cost_symbol("Azra Oddsmaker",2,r).
identity("Azra Oddsmaker",b).
identity("Azra Oddsmaker",r).
printed("Azra Oddsmaker",type(creature)).
printed("Azra Oddsmaker",subtype(creature,"Azra")).
printed("Azra Oddsmaker",subtype(creature,"Warrior")).
printed("Azra Oddsmaker",color(b)).
printed("Azra Oddsmaker",color(r)).
printed("Azra Oddsmaker",ability(("Azra Oddsmaker",1))).
ability(("Azra Oddsmaker",1),triggered).
may_trigger(("Azra Oddsmaker",1),turn_ends(you)).
instruction(("Azra Oddsmaker",1),1,game,might(cards)).
instruction(("Azra Oddsmaker",1),1,future,might(damage)).
instruction(("Azra Oddsmaker",1),1,game,might(life)).

card("Azra Smokeshaper").
legal("Azra Smokeshaper").
printed_size("Azra Smokeshaper",3,3).
mana_value("Azra Smokeshaper",4).
cost_symbol("Azra Smokeshaper",1,b).
identity("Azra Smokeshaper",b).
printed("Azra Smokeshaper",type(creature)).
printed("Azra Smokeshaper",subtype(creature,"Azra")).
printed("Azra Smokeshaper",subtype(creature,"Ninja")).
printed("Azra Smokeshaper",color(b)).
printed("Azra Smokeshaper",keyword("ninjutsu")).
printed("Azra Smokeshaper",ability(("Azra Smokeshaper",1))).
ability(("Azra Smokeshaper",1),triggered).
targeted(("Azra Smokeshaper",1)).
lasting(("Azra Smokeshaper",1)).
continuous(("Azra Smokeshaper",1),1,filter(target,anything),always).
change(("Azra Smokeshaper",1),1,add(keyword("indestructible"))).
triggers(("Azra Smokeshaper",1),enters(filter(self,anything))).
target(("Azra Smokeshaper",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Azra Smokeshaper",1),1,slot(1),grant("indestructible")).

card("Azula Always Lies").
mana_value("Azula Always Lies",2).
cost_symbol("Azula Always Lies",1,b).
identity("Azula Always Lies",b).
printed("Azula Always Lies",type(instant)).
printed("Azula Always Lies",subtype(instant,"Lesson")).
printed("Azula Always Lies",color(b)).
printed("Azula Always Lies",ability(("Azula Always Lies",1))).
ability(("Azula Always Lies",1),spell).
targeted(("Azula Always Lies",1)).
lasting(("Azula Always Lies",1)).
continuous(("Azula Always Lies",1),1,filter(target,anything),always).
change(("Azula Always Lies",1),1,boost(-1,-1)).
mode_target(("Azula Always Lies",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Azula Always Lies",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Azula Always Lies",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Azula Always Lies",1),1,modal).
instruction(("Azula Always Lies",1),1,slot(1),might(brief(size))).
instruction(("Azula Always Lies",1),1,slot(1),might(presence)).
instruction(("Azula Always Lies",1),1,slot(1),might(counters)).

card("Azula, Cunning Usurper").
printed_size("Azula, Cunning Usurper",4,4).
mana_value("Azula, Cunning Usurper",5).
cost_symbol("Azula, Cunning Usurper",1,u).
cost_symbol("Azula, Cunning Usurper",2,b).
cost_symbol("Azula, Cunning Usurper",3,b).
identity("Azula, Cunning Usurper",u).
identity("Azula, Cunning Usurper",b).
printed("Azula, Cunning Usurper",supertype(legendary)).
printed("Azula, Cunning Usurper",type(creature)).
printed("Azula, Cunning Usurper",subtype(creature,"Human")).
printed("Azula, Cunning Usurper",subtype(creature,"Noble")).
printed("Azula, Cunning Usurper",subtype(creature,"Rogue")).
printed("Azula, Cunning Usurper",color(u)).
printed("Azula, Cunning Usurper",color(b)).
printed("Azula, Cunning Usurper",keyword("firebending")).
printed("Azula, Cunning Usurper",ability(("Azula, Cunning Usurper",1))).
ability(("Azula, Cunning Usurper",1),triggered).
adds(("Azula, Cunning Usurper",1),mana(r,2)).
printed("Azula, Cunning Usurper",ability(("Azula, Cunning Usurper",2))).
ability(("Azula, Cunning Usurper",2),triggered).
targeted(("Azula, Cunning Usurper",2)).
triggers(("Azula, Cunning Usurper",2),enters(filter(self,anything))).
target(("Azula, Cunning Usurper",2),1,1,1,player(opponents)).
instruction(("Azula, Cunning Usurper",2),1,all,might(presence)).
instruction(("Azula, Cunning Usurper",2),1,game,might(cards)).
printed("Azula, Cunning Usurper",ability(("Azula, Cunning Usurper",3))).
ability(("Azula, Cunning Usurper",3),static).

card("Azula, On the Hunt").
printed_size("Azula, On the Hunt",4,3).
mana_value("Azula, On the Hunt",4).
cost_symbol("Azula, On the Hunt",1,b).
identity("Azula, On the Hunt",b).
printed("Azula, On the Hunt",supertype(legendary)).
printed("Azula, On the Hunt",type(creature)).
printed("Azula, On the Hunt",subtype(creature,"Human")).
printed("Azula, On the Hunt",subtype(creature,"Noble")).
printed("Azula, On the Hunt",color(b)).
printed("Azula, On the Hunt",keyword("firebending")).
printed("Azula, On the Hunt",ability(("Azula, On the Hunt",1))).
ability(("Azula, On the Hunt",1),triggered).
adds(("Azula, On the Hunt",1),mana(r,2)).
printed("Azula, On the Hunt",ability(("Azula, On the Hunt",2))).
ability(("Azula, On the Hunt",2),triggered).

card("Azula, Ruthless Firebender").
printed_size("Azula, Ruthless Firebender",3,3).
mana_value("Azula, Ruthless Firebender",3).
cost_symbol("Azula, Ruthless Firebender",1,b).
identity("Azula, Ruthless Firebender",b).
printed("Azula, Ruthless Firebender",supertype(legendary)).
printed("Azula, Ruthless Firebender",type(creature)).
printed("Azula, Ruthless Firebender",subtype(creature,"Human")).
printed("Azula, Ruthless Firebender",subtype(creature,"Noble")).
printed("Azula, Ruthless Firebender",color(b)).
printed("Azula, Ruthless Firebender",keyword("firebending")).
printed("Azula, Ruthless Firebender",ability(("Azula, Ruthless Firebender",1))).
ability(("Azula, Ruthless Firebender",1),triggered).
adds(("Azula, Ruthless Firebender",1),mana(r,1)).
printed("Azula, Ruthless Firebender",ability(("Azula, Ruthless Firebender",2))).
ability(("Azula, Ruthless Firebender",2),triggered).
printed("Azula, Ruthless Firebender",ability(("Azula, Ruthless Firebender",3))).
ability(("Azula, Ruthless Firebender",3),activated).
lasting(("Azula, Ruthless Firebender",3)).
on_source(("Azula, Ruthless Firebender",3)).
continuous(("Azula, Ruthless Firebender",3),1,filter(target,anything),always).
change(("Azula, Ruthless Firebender",3),1,add(keyword("menace"))).
unmodelled(("Azula, Ruthless Firebender",3),size,filter(target,anything)).
instruction(("Azula, Ruthless Firebender",3),1,self,might(brief(size))).
instruction(("Azula, Ruthless Firebender",3),1,self,might(brief(traits))).

card("Azure Beastbinder").
legal("Azure Beastbinder").
printed_size("Azure Beastbinder",1,3).
mana_value("Azure Beastbinder",2).
cost_symbol("Azure Beastbinder",1,u).
identity("Azure Beastbinder",u).
printed("Azure Beastbinder",type(creature)).
printed("Azure Beastbinder",subtype(creature,"Rat")).
printed("Azure Beastbinder",subtype(creature,"Rogue")).
printed("Azure Beastbinder",color(u)).
printed("Azure Beastbinder",keyword("vigilance")).
printed("Azure Beastbinder",ability(("Azure Beastbinder",1))).
ability(("Azure Beastbinder",1),static).
printed("Azure Beastbinder",ability(("Azure Beastbinder",2))).
ability(("Azure Beastbinder",2),triggered).
targeted(("Azure Beastbinder",2)).
lasting(("Azure Beastbinder",2)).
unmodelled(("Azure Beastbinder",2),abilities,filter(target,anything)).
unmodelled(("Azure Beastbinder",2),size,filter(target,anything)).

card("Azure Drake").
legal("Azure Drake").
printed_size("Azure Drake",2,4).
mana_value("Azure Drake",4).
cost_symbol("Azure Drake",1,u).
identity("Azure Drake",u).
printed("Azure Drake",type(creature)).
printed("Azure Drake",subtype(creature,"Drake")).
printed("Azure Drake",color(u)).
printed("Azure Drake",keyword("flying")).

card("Azure Fleet Admiral").
legal("Azure Fleet Admiral").
printed_size("Azure Fleet Admiral",3,3).
mana_value("Azure Fleet Admiral",4).
cost_symbol("Azure Fleet Admiral",1,u).
identity("Azure Fleet Admiral",u).
printed("Azure Fleet Admiral",type(creature)).
printed("Azure Fleet Admiral",subtype(creature,"Human")).
printed("Azure Fleet Admiral",subtype(creature,"Pirate")).
printed("Azure Fleet Admiral",color(u)).
printed("Azure Fleet Admiral",ability(("Azure Fleet Admiral",1))).
ability(("Azure Fleet Admiral",1),triggered).
triggers(("Azure Fleet Admiral",1),enters(filter(self,anything))).
instruction(("Azure Fleet Admiral",1),1,game,might(life)).
printed("Azure Fleet Admiral",ability(("Azure Fleet Admiral",2))).
ability(("Azure Fleet Admiral",2),static).

card("Azure Mage").
legal("Azure Mage").
printed_size("Azure Mage",2,1).
mana_value("Azure Mage",2).
cost_symbol("Azure Mage",1,u).
identity("Azure Mage",u).
printed("Azure Mage",type(creature)).
printed("Azure Mage",subtype(creature,"Human")).
printed("Azure Mage",subtype(creature,"Wizard")).
printed("Azure Mage",color(u)).
printed("Azure Mage",ability(("Azure Mage",1))).
ability(("Azure Mage",1),activated).
instruction(("Azure Mage",1),1,game,draw).

card("Azusa, Lost but Seeking").
legal("Azusa, Lost but Seeking").
printed_size("Azusa, Lost but Seeking",1,2).
mana_value("Azusa, Lost but Seeking",3).
cost_symbol("Azusa, Lost but Seeking",1,g).
identity("Azusa, Lost but Seeking",g).
printed("Azusa, Lost but Seeking",supertype(legendary)).
printed("Azusa, Lost but Seeking",type(creature)).
printed("Azusa, Lost but Seeking",subtype(creature,"Human")).
printed("Azusa, Lost but Seeking",subtype(creature,"Monk")).
printed("Azusa, Lost but Seeking",color(g)).
printed("Azusa, Lost but Seeking",ability(("Azusa, Lost but Seeking",1))).
ability(("Azusa, Lost but Seeking",1),static).

card("Azusa's Many Journeys").
legal("Azusa's Many Journeys").
mana_value("Azusa's Many Journeys",2).
cost_symbol("Azusa's Many Journeys",1,g).
identity("Azusa's Many Journeys",g).
printed("Azusa's Many Journeys",type(enchantment)).
printed("Azusa's Many Journeys",subtype(enchantment,"Saga")).
printed("Azusa's Many Journeys",color(g)).
printed("Azusa's Many Journeys",ability(("Azusa's Many Journeys",1))).
ability(("Azusa's Many Journeys",1),triggered).
triggers(("Azusa's Many Journeys",1),enters(filter(self,anything))).
printed("Azusa's Many Journeys",ability(("Azusa's Many Journeys",2))).
ability(("Azusa's Many Journeys",2),triggered).
may_trigger(("Azusa's Many Journeys",2),turn_begins(you)).
may_trigger(("Azusa's Many Journeys",2),more_lore).
instruction(("Azusa's Many Journeys",2),1,players(you),gain_life(3)).
printed("Azusa's Many Journeys",ability(("Azusa's Many Journeys",3))).
ability(("Azusa's Many Journeys",3),triggered).
may_trigger(("Azusa's Many Journeys",3),turn_begins(you)).
may_trigger(("Azusa's Many Journeys",3),more_lore).
instruction(("Azusa's Many Journeys",3),1,future,might(anything)).
starts_with("Azusa's Many Journeys","lore",1).
face_of("Azusa's Many Journeys","Azusa's Many Journeys // Likeness of the Seeker",1).

