% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Hibernation").
legal("Hibernation").
mana_value("Hibernation",3).
cost_symbol("Hibernation",1,u).
identity("Hibernation",u).
printed("Hibernation",type(instant)).
printed("Hibernation",color(u)).
printed("Hibernation",ability(("Hibernation",1))).
ability(("Hibernation",1),spell).
instruction(("Hibernation",1),1,each(filter(battlefield(everyone),color(g))),move(bounce)).

card("Hibernation Sliver").
legal("Hibernation Sliver").
printed_size("Hibernation Sliver",2,2).
mana_value("Hibernation Sliver",2).
cost_symbol("Hibernation Sliver",1,u).
cost_symbol("Hibernation Sliver",2,b).
identity("Hibernation Sliver",u).
identity("Hibernation Sliver",b).
printed("Hibernation Sliver",type(creature)).
printed("Hibernation Sliver",subtype(creature,"Sliver")).
printed("Hibernation Sliver",color(u)).
printed("Hibernation Sliver",color(b)).
printed("Hibernation Sliver",ability(("Hibernation Sliver",1))).
ability(("Hibernation Sliver",1),static).
ability(("Hibernation Sliver",2),activated).
cost(("Hibernation Sliver",2),pay("life",2)).
instruction(("Hibernation Sliver",2),1,self,move(bounce)).
continuous(("Hibernation Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Hibernation Sliver",1),1,add(ability(("Hibernation Sliver",2)))).

card("Hibernation's End").
legal("Hibernation's End").
mana_value("Hibernation's End",5).
cost_symbol("Hibernation's End",1,g).
identity("Hibernation's End",g).
printed("Hibernation's End",type(enchantment)).
printed("Hibernation's End",color(g)).
printed("Hibernation's End",keyword("cumulative upkeep")).
printed("Hibernation's End",ability(("Hibernation's End",1))).
ability(("Hibernation's End",1),triggered).
may_trigger(("Hibernation's End",1),state(unknown)).
instruction(("Hibernation's End",1),1,future,might(anything)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Hickory Woodlot").
legal("Hickory Woodlot").
identity("Hickory Woodlot",g).
printed("Hickory Woodlot",type(land)).
printed("Hickory Woodlot",ability(("Hickory Woodlot",1))).
ability(("Hickory Woodlot",1),static).
on_entering(("Hickory Woodlot",1)).
instruction(("Hickory Woodlot",1),1,self,put("depletion",2)).
instruction(("Hickory Woodlot",1),1,self,tap).
printed("Hickory Woodlot",ability(("Hickory Woodlot",2))).
ability(("Hickory Woodlot",2),activated).
tap_cost(("Hickory Woodlot",2)).
adds(("Hickory Woodlot",2),mana(g,2)).
cost(("Hickory Woodlot",2),remove("depletion",1)).
instruction(("Hickory Woodlot",2),1,game,might(mana)).
instruction(("Hickory Woodlot",2),2,self,move(sacrifice)).
guard(("Hickory Woodlot",2),2,only_if(non(at_least(total(counters("depletion"),filter(self,anything)),1)))).

card("Hidden Ancients").
legal("Hidden Ancients").
mana_value("Hidden Ancients",2).
cost_symbol("Hidden Ancients",1,g).
identity("Hidden Ancients",g).
printed("Hidden Ancients",type(enchantment)).
printed("Hidden Ancients",color(g)).
printed("Hidden Ancients",ability(("Hidden Ancients",1))).
ability(("Hidden Ancients",1),triggered).
lasting(("Hidden Ancients",1)).
continuous(("Hidden Ancients",1),1,filter(target,anything),always).
change(("Hidden Ancients",1),1,clear(types)).
change(("Hidden Ancients",1),1,clear(subtypes(creature))).
change(("Hidden Ancients",1),1,add(subtype(creature,"Treefolk"))).
change(("Hidden Ancients",1),1,add(type(creature))).
change(("Hidden Ancients",1),1,set_size(5,5)).
triggers(("Hidden Ancients",1),cast(opponents,filter(self,type(enchantment)))).
triggers_if(("Hidden Ancients",1),exists(filter(self,type(enchantment)))).
instruction(("Hidden Ancients",1),1,all,might(traits)).
instruction(("Hidden Ancients",1),1,all,might(size)).
instruction(("Hidden Ancients",1),1,all,might(presence)).
instruction(("Hidden Ancients",1),1,all,might(counters)).

card("Hidden Blade").
legal("Hidden Blade").
mana_value("Hidden Blade",2).
printed("Hidden Blade",type(artifact)).
printed("Hidden Blade",subtype(artifact,"Equipment")).
printed("Hidden Blade",keyword("flash")).
printed("Hidden Blade",keyword("equip")).
printed("Hidden Blade",ability(("Hidden Blade",1))).
ability(("Hidden Blade",1),triggered).
targeted(("Hidden Blade",1)).
lasting(("Hidden Blade",1)).
continuous(("Hidden Blade",1),1,filter(target,anything),always).
change(("Hidden Blade",1),1,add(keyword("deathtouch"))).
triggers(("Hidden Blade",1),enters(filter(self,anything))).
target(("Hidden Blade",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hidden Blade",1),1,all,might(traits)).
instruction(("Hidden Blade",1),1,all,might(size)).
instruction(("Hidden Blade",1),1,all,might(presence)).
instruction(("Hidden Blade",1),1,self,might(brief(traits))).
instruction(("Hidden Blade",1),1,slot(1),might(brief(traits))).
printed("Hidden Blade",ability(("Hidden Blade",2))).
ability(("Hidden Blade",2),static).
continuous(("Hidden Blade",2),1,filter(attached,anything),always).
change(("Hidden Blade",2),1,boost(1,0)).
change(("Hidden Blade",2),1,add(keyword("first strike"))).
printed("Hidden Blade",ability(("Hidden Blade",3))).
ability(("Hidden Blade",3),activated).
targeted(("Hidden Blade",3)).
target(("Hidden Blade",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hidden Blade",3),1,slot(1),attach).

card("Hidden Cataract").
legal("Hidden Cataract").
identity("Hidden Cataract",u).
printed("Hidden Cataract",type(land)).
printed("Hidden Cataract",subtype(land,"Cave")).
printed("Hidden Cataract",ability(("Hidden Cataract",1))).
ability(("Hidden Cataract",1),static).
on_entering(("Hidden Cataract",1)).
instruction(("Hidden Cataract",1),1,self,tap).
printed("Hidden Cataract",ability(("Hidden Cataract",2))).
ability(("Hidden Cataract",2),activated).
tap_cost(("Hidden Cataract",2)).
adds(("Hidden Cataract",2),mana(u,1)).
instruction(("Hidden Cataract",2),1,game,might(mana)).
printed("Hidden Cataract",ability(("Hidden Cataract",3))).
ability(("Hidden Cataract",3),activated).
tap_cost(("Hidden Cataract",3)).
cost(("Hidden Cataract",3),give(sacrifice,1,filter(self,anything))).
instruction(("Hidden Cataract",3),1,future,might(anything)).

card("Hidden Courtyard").
legal("Hidden Courtyard").
identity("Hidden Courtyard",w).
printed("Hidden Courtyard",type(land)).
printed("Hidden Courtyard",subtype(land,"Cave")).
printed("Hidden Courtyard",ability(("Hidden Courtyard",1))).
ability(("Hidden Courtyard",1),static).
on_entering(("Hidden Courtyard",1)).
instruction(("Hidden Courtyard",1),1,self,tap).
printed("Hidden Courtyard",ability(("Hidden Courtyard",2))).
ability(("Hidden Courtyard",2),activated).
tap_cost(("Hidden Courtyard",2)).
adds(("Hidden Courtyard",2),mana(w,1)).
instruction(("Hidden Courtyard",2),1,game,might(mana)).
printed("Hidden Courtyard",ability(("Hidden Courtyard",3))).
ability(("Hidden Courtyard",3),activated).
tap_cost(("Hidden Courtyard",3)).
cost(("Hidden Courtyard",3),give(sacrifice,1,filter(self,anything))).
instruction(("Hidden Courtyard",3),1,future,might(anything)).

card("Hidden Dragonslayer").
legal("Hidden Dragonslayer").
printed_size("Hidden Dragonslayer",2,1).
mana_value("Hidden Dragonslayer",2).
cost_symbol("Hidden Dragonslayer",1,w).
identity("Hidden Dragonslayer",w).
printed("Hidden Dragonslayer",type(creature)).
printed("Hidden Dragonslayer",subtype(creature,"Human")).
printed("Hidden Dragonslayer",subtype(creature,"Warrior")).
printed("Hidden Dragonslayer",color(w)).
printed("Hidden Dragonslayer",keyword("lifelink")).
printed("Hidden Dragonslayer",keyword("megamorph")).
printed("Hidden Dragonslayer",ability(("Hidden Dragonslayer",1))).
ability(("Hidden Dragonslayer",1),triggered).
targeted(("Hidden Dragonslayer",1)).

card("Hidden Footblade").
legal("Hidden Footblade").
mana_value("Hidden Footblade",1).
cost_symbol("Hidden Footblade",1,r).
identity("Hidden Footblade",r).
printed("Hidden Footblade",type(artifact)).
printed("Hidden Footblade",subtype(artifact,"Equipment")).
printed("Hidden Footblade",color(r)).
printed("Hidden Footblade",keyword("flash")).
printed("Hidden Footblade",keyword("equip")).
printed("Hidden Footblade",ability(("Hidden Footblade",1))).
ability(("Hidden Footblade",1),triggered).
targeted(("Hidden Footblade",1)).
lasting(("Hidden Footblade",1)).
continuous(("Hidden Footblade",1),1,filter(target,anything),always).
change(("Hidden Footblade",1),1,add(keyword("first strike"))).
triggers(("Hidden Footblade",1),enters(filter(self,anything))).
target(("Hidden Footblade",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hidden Footblade",1),1,all,might(traits)).
instruction(("Hidden Footblade",1),1,all,might(size)).
instruction(("Hidden Footblade",1),1,all,might(presence)).
instruction(("Hidden Footblade",1),2,slot(1),grant("first strike")).
printed("Hidden Footblade",ability(("Hidden Footblade",2))).
ability(("Hidden Footblade",2),static).
continuous(("Hidden Footblade",2),1,filter(attached,anything),always).
change(("Hidden Footblade",2),1,boost(1,0)).
change(("Hidden Footblade",2),1,add(keyword("haste"))).
printed("Hidden Footblade",ability(("Hidden Footblade",3))).
ability(("Hidden Footblade",3),activated).
targeted(("Hidden Footblade",3)).
target(("Hidden Footblade",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hidden Footblade",3),1,slot(1),attach).

card("Hidden Gibbons").
legal("Hidden Gibbons").
mana_value("Hidden Gibbons",1).
cost_symbol("Hidden Gibbons",1,g).
identity("Hidden Gibbons",g).
printed("Hidden Gibbons",type(enchantment)).
printed("Hidden Gibbons",color(g)).
printed("Hidden Gibbons",ability(("Hidden Gibbons",1))).
ability(("Hidden Gibbons",1),triggered).
lasting(("Hidden Gibbons",1)).
continuous(("Hidden Gibbons",1),1,filter(target,anything),always).
change(("Hidden Gibbons",1),1,clear(types)).
change(("Hidden Gibbons",1),1,clear(subtypes(creature))).
change(("Hidden Gibbons",1),1,add(subtype(creature,"Ape"))).
change(("Hidden Gibbons",1),1,add(type(creature))).
change(("Hidden Gibbons",1),1,set_size(4,4)).
triggers(("Hidden Gibbons",1),cast(opponents,filter(self,type(instant)))).
triggers_if(("Hidden Gibbons",1),exists(filter(self,type(enchantment)))).
instruction(("Hidden Gibbons",1),1,all,might(traits)).
instruction(("Hidden Gibbons",1),1,all,might(size)).
instruction(("Hidden Gibbons",1),1,all,might(presence)).
instruction(("Hidden Gibbons",1),1,all,might(counters)).

card("Hidden Grotto").
legal("Hidden Grotto").
printed("Hidden Grotto",type(land)).
printed("Hidden Grotto",ability(("Hidden Grotto",1))).
ability(("Hidden Grotto",1),triggered).
triggers(("Hidden Grotto",1),enters(filter(self,anything))).
instruction(("Hidden Grotto",1),1,game,might(cards)).
printed("Hidden Grotto",ability(("Hidden Grotto",2))).
ability(("Hidden Grotto",2),activated).
tap_cost(("Hidden Grotto",2)).
adds(("Hidden Grotto",2),mana(c,1)).
instruction(("Hidden Grotto",2),1,game,might(mana)).
printed("Hidden Grotto",ability(("Hidden Grotto",3))).
ability(("Hidden Grotto",3),activated).
tap_cost(("Hidden Grotto",3)).
adds(("Hidden Grotto",3),mana(any_color,1)).
instruction(("Hidden Grotto",3),1,game,might(mana)).

card("Hidden Guerrillas").
legal("Hidden Guerrillas").
mana_value("Hidden Guerrillas",1).
cost_symbol("Hidden Guerrillas",1,g).
identity("Hidden Guerrillas",g).
printed("Hidden Guerrillas",type(enchantment)).
printed("Hidden Guerrillas",color(g)).
printed("Hidden Guerrillas",ability(("Hidden Guerrillas",1))).
ability(("Hidden Guerrillas",1),triggered).
lasting(("Hidden Guerrillas",1)).
continuous(("Hidden Guerrillas",1),1,filter(target,anything),always).
change(("Hidden Guerrillas",1),1,clear(types)).
change(("Hidden Guerrillas",1),1,clear(subtypes(creature))).
change(("Hidden Guerrillas",1),1,add(subtype(creature,"Soldier"))).
change(("Hidden Guerrillas",1),1,add(type(creature))).
change(("Hidden Guerrillas",1),1,set_size(5,3)).
change(("Hidden Guerrillas",1),1,add(keyword("trample"))).
triggers(("Hidden Guerrillas",1),cast(opponents,filter(self,type(artifact)))).
triggers_if(("Hidden Guerrillas",1),exists(filter(self,type(enchantment)))).
instruction(("Hidden Guerrillas",1),1,all,might(traits)).
instruction(("Hidden Guerrillas",1),1,all,might(size)).
instruction(("Hidden Guerrillas",1),1,all,might(presence)).
instruction(("Hidden Guerrillas",1),1,all,might(counters)).

card("Hidden Herbalists").
legal("Hidden Herbalists").
printed_size("Hidden Herbalists",2,2).
mana_value("Hidden Herbalists",2).
cost_symbol("Hidden Herbalists",1,g).
identity("Hidden Herbalists",g).
printed("Hidden Herbalists",type(creature)).
printed("Hidden Herbalists",subtype(creature,"Human")).
printed("Hidden Herbalists",subtype(creature,"Druid")).
printed("Hidden Herbalists",color(g)).
printed("Hidden Herbalists",ability(("Hidden Herbalists",1))).
ability(("Hidden Herbalists",1),triggered).
adds(("Hidden Herbalists",1),if(at_least(stat(you,"permanents_left"),1),mana(g,2),nothing)).
triggers(("Hidden Herbalists",1),enters(filter(self,anything))).
triggers_if(("Hidden Herbalists",1),at_least(stat(you,"permanents_left"),1)).
instruction(("Hidden Herbalists",1),1,game,might(mana)).

card("Hidden Herd").
legal("Hidden Herd").
mana_value("Hidden Herd",1).
cost_symbol("Hidden Herd",1,g).
identity("Hidden Herd",g).
printed("Hidden Herd",type(enchantment)).
printed("Hidden Herd",color(g)).
printed("Hidden Herd",ability(("Hidden Herd",1))).
ability(("Hidden Herd",1),triggered).
lasting(("Hidden Herd",1)).
continuous(("Hidden Herd",1),1,filter(target,anything),always).
change(("Hidden Herd",1),1,clear(types)).
change(("Hidden Herd",1),1,clear(subtypes(creature))).
change(("Hidden Herd",1),1,add(subtype(creature,"Beast"))).
change(("Hidden Herd",1),1,add(type(creature))).
change(("Hidden Herd",1),1,set_size(3,3)).
may_trigger(("Hidden Herd",1),enters(filter(battlefield(everyone),anything))).
triggers_if(("Hidden Herd",1),exists(filter(self,type(enchantment)))).
instruction(("Hidden Herd",1),1,subject,might(traits)).
instruction(("Hidden Herd",1),1,subject,might(size)).
instruction(("Hidden Herd",1),1,subject,might(presence)).
instruction(("Hidden Herd",1),1,subject,might(counters)).

card("Hidden Hideout").
printed("Hidden Hideout",type(land)).
printed("Hidden Hideout",ability(("Hidden Hideout",1))).
ability(("Hidden Hideout",1),static).
on_entering(("Hidden Hideout",1)).
instruction(("Hidden Hideout",1),1,self,tap).
printed("Hidden Hideout",ability(("Hidden Hideout",2))).
ability(("Hidden Hideout",2),activated).
tap_cost(("Hidden Hideout",2)).
adds(("Hidden Hideout",2),mana(commander_identity,1)).
instruction(("Hidden Hideout",2),1,game,might(mana)).
printed("Hidden Hideout",ability(("Hidden Hideout",3))).
ability(("Hidden Hideout",3),activated).
tap_cost(("Hidden Hideout",3)).
targeted(("Hidden Hideout",3)).
lasting(("Hidden Hideout",3)).
continuous(("Hidden Hideout",3),1,filter(target,anything),always).
change(("Hidden Hideout",3),1,add(keyword("lifelink"))).
target(("Hidden Hideout",3),1,1,1,permanent(filter(only(battlefield(you),counter(any)),type(creature)))).
instruction(("Hidden Hideout",3),1,slot(1),grant("lifelink")).

card("Hidden Horror").
legal("Hidden Horror").
printed_size("Hidden Horror",4,4).
mana_value("Hidden Horror",3).
cost_symbol("Hidden Horror",1,b).
cost_symbol("Hidden Horror",2,b).
identity("Hidden Horror",b).
printed("Hidden Horror",type(creature)).
printed("Hidden Horror",subtype(creature,"Horror")).
printed("Hidden Horror",color(b)).
printed("Hidden Horror",ability(("Hidden Horror",1))).
ability(("Hidden Horror",1),triggered).
triggers(("Hidden Horror",1),enters(filter(self,anything))).
instruction(("Hidden Horror",1),1,game,might(cards)).

card("Hidden Lair").
identity("Hidden Lair",u).
identity("Hidden Lair",b).
printed("Hidden Lair",type(land)).
printed("Hidden Lair",ability(("Hidden Lair",1))).
ability(("Hidden Lair",1),activated).
tap_cost(("Hidden Lair",1)).
adds(("Hidden Lair",1),mana(c,1)).
instruction(("Hidden Lair",1),1,game,might(mana)).
printed("Hidden Lair",ability(("Hidden Lair",2))).
ability(("Hidden Lair",2),activated).
tap_cost(("Hidden Lair",2)).
adds(("Hidden Lair",2),mana(or(u,b),1)).
restriction(("Hidden Lair",2),only_if(either(exists(filter(only(self,mark("entered_this_turn")),anything)),exists(filter(battlefield(you),both(supertype(basic),type(land))))))).
instruction(("Hidden Lair",2),1,game,might(mana)).

card("Hidden Necropolis").
legal("Hidden Necropolis").
identity("Hidden Necropolis",b).
printed("Hidden Necropolis",type(land)).
printed("Hidden Necropolis",subtype(land,"Cave")).
printed("Hidden Necropolis",ability(("Hidden Necropolis",1))).
ability(("Hidden Necropolis",1),static).
on_entering(("Hidden Necropolis",1)).
instruction(("Hidden Necropolis",1),1,self,tap).
printed("Hidden Necropolis",ability(("Hidden Necropolis",2))).
ability(("Hidden Necropolis",2),activated).
tap_cost(("Hidden Necropolis",2)).
adds(("Hidden Necropolis",2),mana(b,1)).
instruction(("Hidden Necropolis",2),1,game,might(mana)).
printed("Hidden Necropolis",ability(("Hidden Necropolis",3))).
ability(("Hidden Necropolis",3),activated).
tap_cost(("Hidden Necropolis",3)).
cost(("Hidden Necropolis",3),give(sacrifice,1,filter(self,anything))).
instruction(("Hidden Necropolis",3),1,future,might(anything)).

card("Hidden Nursery").
legal("Hidden Nursery").
identity("Hidden Nursery",g).
printed("Hidden Nursery",type(land)).
printed("Hidden Nursery",subtype(land,"Cave")).
printed("Hidden Nursery",ability(("Hidden Nursery",1))).
ability(("Hidden Nursery",1),static).
on_entering(("Hidden Nursery",1)).
instruction(("Hidden Nursery",1),1,self,tap).
printed("Hidden Nursery",ability(("Hidden Nursery",2))).
ability(("Hidden Nursery",2),activated).
tap_cost(("Hidden Nursery",2)).
adds(("Hidden Nursery",2),mana(g,1)).
instruction(("Hidden Nursery",2),1,game,might(mana)).
printed("Hidden Nursery",ability(("Hidden Nursery",3))).
ability(("Hidden Nursery",3),activated).
tap_cost(("Hidden Nursery",3)).
cost(("Hidden Nursery",3),give(sacrifice,1,filter(self,anything))).
instruction(("Hidden Nursery",3),1,future,might(anything)).

card("Hidden Path").
legal("Hidden Path").
mana_value("Hidden Path",6).
cost_symbol("Hidden Path",1,g).
cost_symbol("Hidden Path",2,g).
cost_symbol("Hidden Path",3,g).
cost_symbol("Hidden Path",4,g).
identity("Hidden Path",g).
printed("Hidden Path",type(enchantment)).
printed("Hidden Path",color(g)).
printed("Hidden Path",ability(("Hidden Path",1))).
ability(("Hidden Path",1),static).
continuous(("Hidden Path",1),1,filter(battlefield(everyone),both(color(g),type(creature))),always).
change(("Hidden Path",1),1,add(keyword("forestwalk"))).

card("Hidden Predators").
legal("Hidden Predators").
mana_value("Hidden Predators",1).
cost_symbol("Hidden Predators",1,g).
identity("Hidden Predators",g).
printed("Hidden Predators",type(enchantment)).
printed("Hidden Predators",color(g)).
printed("Hidden Predators",ability(("Hidden Predators",1))).
ability(("Hidden Predators",1),triggered).
lasting(("Hidden Predators",1)).
continuous(("Hidden Predators",1),1,filter(target,anything),always).
change(("Hidden Predators",1),1,clear(types)).
change(("Hidden Predators",1),1,clear(subtypes(creature))).
change(("Hidden Predators",1),1,add(subtype(creature,"Beast"))).
change(("Hidden Predators",1),1,add(type(creature))).
change(("Hidden Predators",1),1,set_size(4,4)).
may_trigger(("Hidden Predators",1),state(exists(filter(battlefield(opponents),both(type(creature),at_least(power,4)))))).
triggers_if(("Hidden Predators",1),exists(filter(self,type(enchantment)))).
instruction(("Hidden Predators",1),1,all,might(traits)).
instruction(("Hidden Predators",1),1,all,might(size)).
instruction(("Hidden Predators",1),1,all,might(presence)).
instruction(("Hidden Predators",1),1,all,might(counters)).

card("Hidden Retreat").
legal("Hidden Retreat").
mana_value("Hidden Retreat",3).
cost_symbol("Hidden Retreat",1,w).
identity("Hidden Retreat",w).
printed("Hidden Retreat",type(enchantment)).
printed("Hidden Retreat",color(w)).
printed("Hidden Retreat",ability(("Hidden Retreat",1))).
ability(("Hidden Retreat",1),activated).
targeted(("Hidden Retreat",1)).
cost(("Hidden Retreat",1),unknown).
target(("Hidden Retreat",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Hidden Retreat",1),1,future,might(shield)).

card("Hidden Spider").
legal("Hidden Spider").
mana_value("Hidden Spider",1).
cost_symbol("Hidden Spider",1,g).
identity("Hidden Spider",g).
printed("Hidden Spider",type(enchantment)).
printed("Hidden Spider",color(g)).
printed("Hidden Spider",ability(("Hidden Spider",1))).
ability(("Hidden Spider",1),triggered).
lasting(("Hidden Spider",1)).
continuous(("Hidden Spider",1),1,filter(target,anything),always).
change(("Hidden Spider",1),1,clear(types)).
change(("Hidden Spider",1),1,clear(subtypes(creature))).
change(("Hidden Spider",1),1,add(subtype(creature,"Spider"))).
change(("Hidden Spider",1),1,add(type(creature))).
change(("Hidden Spider",1),1,set_size(3,5)).
change(("Hidden Spider",1),1,add(keyword("reach"))).
may_trigger(("Hidden Spider",1),cast(opponents,filter(self,anything))).
triggers_if(("Hidden Spider",1),exists(filter(self,type(enchantment)))).
instruction(("Hidden Spider",1),1,all,might(traits)).
instruction(("Hidden Spider",1),1,all,might(size)).
instruction(("Hidden Spider",1),1,all,might(presence)).
instruction(("Hidden Spider",1),1,all,might(counters)).

card("Hidden Stag").
legal("Hidden Stag").
mana_value("Hidden Stag",2).
cost_symbol("Hidden Stag",1,g).
identity("Hidden Stag",g).
printed("Hidden Stag",type(enchantment)).
printed("Hidden Stag",color(g)).
printed("Hidden Stag",ability(("Hidden Stag",1))).
ability(("Hidden Stag",1),triggered).
lasting(("Hidden Stag",1)).
continuous(("Hidden Stag",1),1,filter(target,anything),always).
change(("Hidden Stag",1),1,clear(types)).
change(("Hidden Stag",1),1,clear(subtypes(creature))).
change(("Hidden Stag",1),1,add(subtype(creature,"Elk"))).
change(("Hidden Stag",1),1,add(subtype(creature,"Beast"))).
change(("Hidden Stag",1),1,add(type(creature))).
change(("Hidden Stag",1),1,set_size(3,2)).
may_trigger(("Hidden Stag",1),enters(filter(battlefield(everyone),anything))).
triggers_if(("Hidden Stag",1),exists(filter(self,type(enchantment)))).
instruction(("Hidden Stag",1),1,subject,might(traits)).
instruction(("Hidden Stag",1),1,subject,might(size)).
instruction(("Hidden Stag",1),1,subject,might(presence)).
instruction(("Hidden Stag",1),1,subject,might(counters)).
printed("Hidden Stag",ability(("Hidden Stag",2))).
ability(("Hidden Stag",2),triggered).
lasting(("Hidden Stag",2)).
continuous(("Hidden Stag",2),1,filter(target,anything),always).
change(("Hidden Stag",2),1,clear(types)).
change(("Hidden Stag",2),1,add(type(enchantment))).
may_trigger(("Hidden Stag",2),enters(filter(battlefield(everyone),anything))).
triggers_if(("Hidden Stag",2),exists(filter(self,type(creature)))).
instruction(("Hidden Stag",2),1,subject,might(traits)).
instruction(("Hidden Stag",2),1,subject,might(size)).
instruction(("Hidden Stag",2),1,subject,might(presence)).
instruction(("Hidden Stag",2),1,subject,might(counters)).

card("Hidden Stockpile").
legal("Hidden Stockpile").
mana_value("Hidden Stockpile",2).
cost_symbol("Hidden Stockpile",1,w).
cost_symbol("Hidden Stockpile",2,b).
identity("Hidden Stockpile",w).
identity("Hidden Stockpile",b).
printed("Hidden Stockpile",type(enchantment)).
printed("Hidden Stockpile",color(w)).
printed("Hidden Stockpile",color(b)).
printed("Hidden Stockpile",ability(("Hidden Stockpile",1))).
ability(("Hidden Stockpile",1),triggered).
may_trigger(("Hidden Stockpile",1),turn_ends(you)).
triggers_if(("Hidden Stockpile",1),at_least(stat(you,"permanents_left"),1)).
instruction(("Hidden Stockpile",1),1,game,might(newcomers)).
printed("Hidden Stockpile",ability(("Hidden Stockpile",2))).
ability(("Hidden Stockpile",2),activated).
cost(("Hidden Stockpile",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).

card("Hidden Strings").
legal("Hidden Strings").
mana_value("Hidden Strings",2).
cost_symbol("Hidden Strings",1,u).
identity("Hidden Strings",u).
printed("Hidden Strings",type(sorcery)).
printed("Hidden Strings",color(u)).
printed("Hidden Strings",keyword("cipher")).
printed("Hidden Strings",ability(("Hidden Strings",1))).
ability(("Hidden Strings",1),spell).
targeted(("Hidden Strings",1)).
target(("Hidden Strings",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target(("Hidden Strings",1),2,1,1,permanent(filter(battlefield(everyone),anything))).
target_limit(("Hidden Strings",1),2,distinct).
instruction(("Hidden Strings",1),1,slot(1),might(tapped)).
instruction(("Hidden Strings",1),1,slot(2),might(tapped)).

card("Hidden Volcano").
legal("Hidden Volcano").
identity("Hidden Volcano",r).
printed("Hidden Volcano",type(land)).
printed("Hidden Volcano",subtype(land,"Cave")).
printed("Hidden Volcano",ability(("Hidden Volcano",1))).
ability(("Hidden Volcano",1),static).
on_entering(("Hidden Volcano",1)).
instruction(("Hidden Volcano",1),1,self,tap).
printed("Hidden Volcano",ability(("Hidden Volcano",2))).
ability(("Hidden Volcano",2),activated).
tap_cost(("Hidden Volcano",2)).
adds(("Hidden Volcano",2),mana(r,1)).
instruction(("Hidden Volcano",2),1,game,might(mana)).
printed("Hidden Volcano",ability(("Hidden Volcano",3))).
ability(("Hidden Volcano",3),activated).
tap_cost(("Hidden Volcano",3)).
cost(("Hidden Volcano",3),give(sacrifice,1,filter(self,anything))).
instruction(("Hidden Volcano",3),1,future,might(anything)).

card("Hide").
legal("Hide").
mana_value("Hide",2).
cost_symbol("Hide",1,r).
cost_symbol("Hide",2,w).
identity("Hide",w).
identity("Hide",b).
identity("Hide",r).
printed("Hide",type(instant)).
printed("Hide",color(w)).
printed("Hide",color(r)).
printed("Hide",ability(("Hide",1))).
ability(("Hide",1),spell).
targeted(("Hide",1)).
target(("Hide",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Hide",1),1,slot(1),might(presence)).
instruction(("Hide",1),1,game,might(cards)).
face_of("Hide","Hide // Seek",1).

card("Hide in Plain Sight").
legal("Hide in Plain Sight").
mana_value("Hide in Plain Sight",4).
cost_symbol("Hide in Plain Sight",1,g).
identity("Hide in Plain Sight",g).
printed("Hide in Plain Sight",type(sorcery)).
printed("Hide in Plain Sight",color(g)).
printed("Hide in Plain Sight",ability(("Hide in Plain Sight",1))).
ability(("Hide in Plain Sight",1),spell).
instruction(("Hide in Plain Sight",1),1,game,might(newcomers)).
instruction(("Hide in Plain Sight",1),1,game,might(cards)).

card("Hide on the Ceiling").
legal("Hide on the Ceiling").
mana_value("Hide on the Ceiling",1).
cost_symbol("Hide on the Ceiling",1,u).
identity("Hide on the Ceiling",u).
printed("Hide on the Ceiling",type(instant)).
printed("Hide on the Ceiling",color(u)).
printed("Hide on the Ceiling",ability(("Hide on the Ceiling",1))).
ability(("Hide on the Ceiling",1),spell).
targeted(("Hide on the Ceiling",1)).
target(("Hide on the Ceiling",1),1,x,x,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Hide on the Ceiling",1),1,future,might(anything)).
x_symbols("Hide on the Ceiling",1).

card("Hide // Seek").
legal("Hide // Seek").
mana_value("Hide // Seek",4).
cost_symbol("Hide // Seek",1,r).
cost_symbol("Hide // Seek",2,w).
cost_symbol("Hide // Seek",3,w).
cost_symbol("Hide // Seek",4,b).
identity("Hide // Seek",w).
identity("Hide // Seek",b).
identity("Hide // Seek",r).
printed("Hide // Seek",type(instant)).
printed("Hide // Seek",color(w)).
printed("Hide // Seek",color(b)).
printed("Hide // Seek",color(r)).

card("Hideous End").
legal("Hideous End").
mana_value("Hideous End",3).
cost_symbol("Hideous End",1,b).
cost_symbol("Hideous End",2,b).
identity("Hideous End",b).
printed("Hideous End",type(instant)).
printed("Hideous End",color(b)).
printed("Hideous End",ability(("Hideous End",1))).
ability(("Hideous End",1),spell).
targeted(("Hideous End",1)).
target(("Hideous End",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Hideous End",1),1,slot(1),move(destroy)).
instruction(("Hideous End",1),2,game,might(life)).

card("Hideous Fleshwheeler").
legal("Hideous Fleshwheeler").
printed_size("Hideous Fleshwheeler",4,5).
mana_value("Hideous Fleshwheeler",4).
costless("Hideous Fleshwheeler").
identity("Hideous Fleshwheeler",w).
identity("Hideous Fleshwheeler",b).
printed("Hideous Fleshwheeler",type(creature)).
printed("Hideous Fleshwheeler",subtype(creature,"Phyrexian")).
printed("Hideous Fleshwheeler",subtype(creature,"Rat")).
printed("Hideous Fleshwheeler",color(w)).
printed("Hideous Fleshwheeler",color(b)).
printed("Hideous Fleshwheeler",keyword("menace")).
printed("Hideous Fleshwheeler",ability(("Hideous Fleshwheeler",1))).
ability(("Hideous Fleshwheeler",1),triggered).
targeted(("Hideous Fleshwheeler",1)).
face_of("Hideous Fleshwheeler","Nezumi Freewheeler // Hideous Fleshwheeler",2).

card("Hideous Laughter").
legal("Hideous Laughter").
mana_value("Hideous Laughter",4).
cost_symbol("Hideous Laughter",1,b).
cost_symbol("Hideous Laughter",2,b).
identity("Hideous Laughter",b).
printed("Hideous Laughter",type(instant)).
printed("Hideous Laughter",subtype(instant,"Arcane")).
printed("Hideous Laughter",color(b)).
printed("Hideous Laughter",keyword("splice")).
printed("Hideous Laughter",ability(("Hideous Laughter",1))).
ability(("Hideous Laughter",1),spell).
lasting(("Hideous Laughter",1)).
continuous(("Hideous Laughter",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Hideous Laughter",1),1,boost(-2,-2)).
instruction(("Hideous Laughter",1),1,each(filter(battlefield(everyone),type(creature))),boost(-2,-2)).

card("Hideous Taskmaster").
legal("Hideous Taskmaster").
printed_size("Hideous Taskmaster",7,2).
mana_value("Hideous Taskmaster",7).
cost_symbol("Hideous Taskmaster",1,r).
identity("Hideous Taskmaster",r).
printed("Hideous Taskmaster",type(creature)).
printed("Hideous Taskmaster",subtype(creature,"Eldrazi")).
printed("Hideous Taskmaster",keyword("devoid")).
printed("Hideous Taskmaster",keyword("trample")).
printed("Hideous Taskmaster",keyword("haste")).
printed("Hideous Taskmaster",keyword("annihilator")).
printed("Hideous Taskmaster",ability(("Hideous Taskmaster",1))).
ability(("Hideous Taskmaster",1),triggered).
targeted(("Hideous Taskmaster",1)).
lasting(("Hideous Taskmaster",1)).
unmodelled(("Hideous Taskmaster",1),control,filter(target,anything)).
unmodelled(("Hideous Taskmaster",1),keyword("trample"),filter(target,anything)).
unmodelled(("Hideous Taskmaster",1),keyword("haste"),filter(target,anything)).
unmodelled(("Hideous Taskmaster",1),keyword("annihilator"),filter(target,anything)).
triggers(("Hideous Taskmaster",1),cast_itself).
target(("Hideous Taskmaster",1),1,0,many,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Hideous Taskmaster",1),1,uncounted).
instruction(("Hideous Taskmaster",1),1,slot(1),might(control)).
instruction(("Hideous Taskmaster",1),1,slot(1),might(tapped)).
instruction(("Hideous Taskmaster",1),1,self,might(brief(traits))).
instruction(("Hideous Taskmaster",1),1,slot(1),might(brief(traits))).

card("Hideous Visage").
legal("Hideous Visage").
mana_value("Hideous Visage",3).
cost_symbol("Hideous Visage",1,b).
identity("Hideous Visage",b).
printed("Hideous Visage",type(sorcery)).
printed("Hideous Visage",color(b)).
printed("Hideous Visage",ability(("Hideous Visage",1))).
ability(("Hideous Visage",1),spell).
lasting(("Hideous Visage",1)).
continuous(("Hideous Visage",1),1,filter(battlefield(you),type(creature)),always).
change(("Hideous Visage",1),1,add(keyword("intimidate"))).
instruction(("Hideous Visage",1),1,each(filter(battlefield(you),type(creature))),grant("intimidate")).

card("Hidetsugu and Kairi").
legal("Hidetsugu and Kairi").
printed_size("Hidetsugu and Kairi",5,4).
mana_value("Hidetsugu and Kairi",5).
cost_symbol("Hidetsugu and Kairi",1,u).
cost_symbol("Hidetsugu and Kairi",2,u).
cost_symbol("Hidetsugu and Kairi",3,b).
identity("Hidetsugu and Kairi",u).
identity("Hidetsugu and Kairi",b).
printed("Hidetsugu and Kairi",supertype(legendary)).
printed("Hidetsugu and Kairi",type(creature)).
printed("Hidetsugu and Kairi",subtype(creature,"Ogre")).
printed("Hidetsugu and Kairi",subtype(creature,"Demon")).
printed("Hidetsugu and Kairi",subtype(creature,"Dragon")).
printed("Hidetsugu and Kairi",color(u)).
printed("Hidetsugu and Kairi",color(b)).
printed("Hidetsugu and Kairi",keyword("flying")).
printed("Hidetsugu and Kairi",ability(("Hidetsugu and Kairi",1))).
ability(("Hidetsugu and Kairi",1),triggered).
triggers(("Hidetsugu and Kairi",1),enters(filter(self,anything))).
instruction(("Hidetsugu and Kairi",1),1,game,draw).
instruction(("Hidetsugu and Kairi",1),2,game,might(cards)).
printed("Hidetsugu and Kairi",ability(("Hidetsugu and Kairi",2))).
ability(("Hidetsugu and Kairi",2),triggered).
targeted(("Hidetsugu and Kairi",2)).
triggers(("Hidetsugu and Kairi",2),dies(filter(self,anything))).
target(("Hidetsugu and Kairi",2),1,1,1,player(opponents)).
instruction(("Hidetsugu and Kairi",2),1,future,might(anything)).

card("Hidetsugu Consumes All").
legal("Hidetsugu Consumes All").
mana_value("Hidetsugu Consumes All",3).
cost_symbol("Hidetsugu Consumes All",1,b).
cost_symbol("Hidetsugu Consumes All",2,r).
identity("Hidetsugu Consumes All",b).
identity("Hidetsugu Consumes All",r).
printed("Hidetsugu Consumes All",type(enchantment)).
printed("Hidetsugu Consumes All",subtype(enchantment,"Saga")).
printed("Hidetsugu Consumes All",color(b)).
printed("Hidetsugu Consumes All",color(r)).
printed("Hidetsugu Consumes All",ability(("Hidetsugu Consumes All",1))).
ability(("Hidetsugu Consumes All",1),triggered).
triggers(("Hidetsugu Consumes All",1),enters(filter(self,anything))).
instruction(("Hidetsugu Consumes All",1),1,each(filter(battlefield(everyone),both(non(type(land)),non(at_least(mana_value,2))))),move(destroy)).
printed("Hidetsugu Consumes All",ability(("Hidetsugu Consumes All",2))).
ability(("Hidetsugu Consumes All",2),triggered).
may_trigger(("Hidetsugu Consumes All",2),turn_begins(you)).
may_trigger(("Hidetsugu Consumes All",2),more_lore).
instruction(("Hidetsugu Consumes All",2),1,game,might(cards)).
printed("Hidetsugu Consumes All",ability(("Hidetsugu Consumes All",3))).
ability(("Hidetsugu Consumes All",3),triggered).
may_trigger(("Hidetsugu Consumes All",3),turn_begins(you)).
may_trigger(("Hidetsugu Consumes All",3),more_lore).
instruction(("Hidetsugu Consumes All",3),1,future,might(anything)).
starts_with("Hidetsugu Consumes All","lore",1).
face_of("Hidetsugu Consumes All","Hidetsugu Consumes All // Vessel of the All-Consuming",1).

card("Hidetsugu, Devouring Chaos").
legal("Hidetsugu, Devouring Chaos").
printed_size("Hidetsugu, Devouring Chaos",4,4).
mana_value("Hidetsugu, Devouring Chaos",4).
cost_symbol("Hidetsugu, Devouring Chaos",1,b).
identity("Hidetsugu, Devouring Chaos",b).
identity("Hidetsugu, Devouring Chaos",r).
printed("Hidetsugu, Devouring Chaos",supertype(legendary)).
printed("Hidetsugu, Devouring Chaos",type(creature)).
printed("Hidetsugu, Devouring Chaos",subtype(creature,"Ogre")).
printed("Hidetsugu, Devouring Chaos",subtype(creature,"Demon")).
printed("Hidetsugu, Devouring Chaos",color(b)).
printed("Hidetsugu, Devouring Chaos",ability(("Hidetsugu, Devouring Chaos",1))).
ability(("Hidetsugu, Devouring Chaos",1),activated).
cost(("Hidetsugu, Devouring Chaos",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
printed("Hidetsugu, Devouring Chaos",ability(("Hidetsugu, Devouring Chaos",2))).
ability(("Hidetsugu, Devouring Chaos",2),activated).
tap_cost(("Hidetsugu, Devouring Chaos",2)).
instruction(("Hidetsugu, Devouring Chaos",2),1,game,might(cards)).
instruction(("Hidetsugu, Devouring Chaos",2),1,future,might(presence)).
instruction(("Hidetsugu, Devouring Chaos",2),1,future,might(damage)).
instruction(("Hidetsugu, Devouring Chaos",2),1,game,might(life)).

card("Hidetsugu's Poison Rite").
mana_value("Hidetsugu's Poison Rite",4).
cost_symbol("Hidetsugu's Poison Rite",1,b).
identity("Hidetsugu's Poison Rite",b).
printed("Hidetsugu's Poison Rite",type(sorcery)).
printed("Hidetsugu's Poison Rite",color(b)).
printed("Hidetsugu's Poison Rite",ability(("Hidetsugu's Poison Rite",1))).
ability(("Hidetsugu's Poison Rite",1),spell).
targeted(("Hidetsugu's Poison Rite",1)).
target(("Hidetsugu's Poison Rite",1),1,1,1,roughly(player(everyone))).
instruction(("Hidetsugu's Poison Rite",1),1,slot(1),begin(game)).
instruction(("Hidetsugu's Poison Rite",1),1,game,otherwise(rules)).

card("Hidetsugu's Second Rite").
legal("Hidetsugu's Second Rite").
mana_value("Hidetsugu's Second Rite",4).
cost_symbol("Hidetsugu's Second Rite",1,r).
identity("Hidetsugu's Second Rite",r).
printed("Hidetsugu's Second Rite",type(instant)).
printed("Hidetsugu's Second Rite",color(r)).
printed("Hidetsugu's Second Rite",ability(("Hidetsugu's Second Rite",1))).
ability(("Hidetsugu's Second Rite",1),spell).
targeted(("Hidetsugu's Second Rite",1)).
target(("Hidetsugu's Second Rite",1),1,1,1,player(everyone)).
instruction(("Hidetsugu's Second Rite",1),1,self,might(damage)).
instruction(("Hidetsugu's Second Rite",1),1,game,might(life)).

card("Hieroglyphic Illumination").
legal("Hieroglyphic Illumination").
mana_value("Hieroglyphic Illumination",4).
cost_symbol("Hieroglyphic Illumination",1,u).
identity("Hieroglyphic Illumination",u).
printed("Hieroglyphic Illumination",type(instant)).
printed("Hieroglyphic Illumination",color(u)).
printed("Hieroglyphic Illumination",keyword("cycling")).
printed("Hieroglyphic Illumination",ability(("Hieroglyphic Illumination",1))).
ability(("Hieroglyphic Illumination",1),spell).
instruction(("Hieroglyphic Illumination",1),1,game,draw).
printed("Hieroglyphic Illumination",ability(("Hieroglyphic Illumination",2))).
ability(("Hieroglyphic Illumination",2),activated).
cost(("Hieroglyphic Illumination",2),give(discard,1,filter(self,anything))).
restriction(("Hieroglyphic Illumination",2),elsewhere).

card("Hieromancer's Cage").
legal("Hieromancer's Cage").
mana_value("Hieromancer's Cage",4).
cost_symbol("Hieromancer's Cage",1,w).
identity("Hieromancer's Cage",w).
printed("Hieromancer's Cage",type(enchantment)).
printed("Hieromancer's Cage",color(w)).
printed("Hieromancer's Cage",ability(("Hieromancer's Cage",1))).
ability(("Hieromancer's Cage",1),triggered).
targeted(("Hieromancer's Cage",1)).
triggers(("Hieromancer's Cage",1),enters(filter(self,anything))).
target(("Hieromancer's Cage",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Hieromancer's Cage",1),1,slot(1),might(presence)).
instruction(("Hieromancer's Cage",1),1,game,might(cards)).
returns_exiled("Hieromancer's Cage").

card("Hierophant Bio-Titan").
legal("Hierophant Bio-Titan").
printed_size("Hierophant Bio-Titan",12,12).
mana_value("Hierophant Bio-Titan",12).
cost_symbol("Hierophant Bio-Titan",1,g).
cost_symbol("Hierophant Bio-Titan",2,g).
identity("Hierophant Bio-Titan",g).
printed("Hierophant Bio-Titan",type(creature)).
printed("Hierophant Bio-Titan",subtype(creature,"Tyranid")).
printed("Hierophant Bio-Titan",color(g)).
printed("Hierophant Bio-Titan",keyword("vigilance")).
printed("Hierophant Bio-Titan",keyword("reach")).
printed("Hierophant Bio-Titan",keyword("ward")).
printed("Hierophant Bio-Titan",ability(("Hierophant Bio-Titan",1))).
ability(("Hierophant Bio-Titan",1),static).
printed("Hierophant Bio-Titan",ability(("Hierophant Bio-Titan",2))).
ability(("Hierophant Bio-Titan",2),static).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Hierophant's Chalice").
legal("Hierophant's Chalice").
mana_value("Hierophant's Chalice",3).
printed("Hierophant's Chalice",type(artifact)).
printed("Hierophant's Chalice",ability(("Hierophant's Chalice",1))).
ability(("Hierophant's Chalice",1),triggered).
targeted(("Hierophant's Chalice",1)).
triggers(("Hierophant's Chalice",1),enters(filter(self,anything))).
target(("Hierophant's Chalice",1),1,1,1,player(opponents)).
instruction(("Hierophant's Chalice",1),1,slot(1),lose_life(1)).
instruction(("Hierophant's Chalice",1),2,players(you),gain_life(1)).
printed("Hierophant's Chalice",ability(("Hierophant's Chalice",2))).
ability(("Hierophant's Chalice",2),activated).
tap_cost(("Hierophant's Chalice",2)).
adds(("Hierophant's Chalice",2),mana(c,1)).
instruction(("Hierophant's Chalice",2),1,game,might(mana)).

card("High Alert").
legal("High Alert").
mana_value("High Alert",3).
cost_symbol("High Alert",1,w).
cost_symbol("High Alert",2,u).
identity("High Alert",w).
identity("High Alert",u).
printed("High Alert",type(enchantment)).
printed("High Alert",color(w)).
printed("High Alert",color(u)).
printed("High Alert",ability(("High Alert",1))).
ability(("High Alert",1),static).
printed("High Alert",ability(("High Alert",2))).
ability(("High Alert",2),static).
printed("High Alert",ability(("High Alert",3))).
ability(("High Alert",3),activated).
targeted(("High Alert",3)).
target(("High Alert",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("High Alert",3),1,slot(1),untap).

card("High and Dry Black Market").
printed("High and Dry Black Market",type(phenomenon)).
printed("High and Dry Black Market",ability(("High and Dry Black Market",1))).
ability(("High and Dry Black Market",1),triggered).
printed("High and Dry Black Market",ability(("High and Dry Black Market",2))).
ability(("High and Dry Black Market",2),static).
printed("High and Dry Black Market",ability(("High and Dry Black Market",3))).
ability(("High and Dry Black Market",3),static).
printed("High and Dry Black Market",ability(("High and Dry Black Market",4))).
ability(("High and Dry Black Market",4),static).

card("High Fae Negotiator").
legal("High Fae Negotiator").
printed_size("High Fae Negotiator",3,5).
mana_value("High Fae Negotiator",5).
cost_symbol("High Fae Negotiator",1,b).
cost_symbol("High Fae Negotiator",2,b).
identity("High Fae Negotiator",b).
printed("High Fae Negotiator",type(creature)).
printed("High Fae Negotiator",subtype(creature,"Faerie")).
printed("High Fae Negotiator",subtype(creature,"Warlock")).
printed("High Fae Negotiator",color(b)).
printed("High Fae Negotiator",keyword("bargain")).
printed("High Fae Negotiator",keyword("flying")).
printed("High Fae Negotiator",ability(("High Fae Negotiator",1))).
ability(("High Fae Negotiator",1),triggered).
triggers(("High Fae Negotiator",1),enters(filter(self,anything))).
triggers_if(("High Fae Negotiator",1),unknown).
instruction(("High Fae Negotiator",1),1,players(opponents),lose_life(3)).
instruction(("High Fae Negotiator",1),2,players(you),gain_life(3)).

card("High Fae Prankster").
printed_size("High Fae Prankster",1,4).
mana_value("High Fae Prankster",4).
cost_symbol("High Fae Prankster",1,u).
cost_symbol("High Fae Prankster",2,b).
identity("High Fae Prankster",u).
identity("High Fae Prankster",b).
printed("High Fae Prankster",type(creature)).
printed("High Fae Prankster",subtype(creature,"Faerie")).
printed("High Fae Prankster",subtype(creature,"Rogue")).
printed("High Fae Prankster",color(u)).
printed("High Fae Prankster",color(b)).
printed("High Fae Prankster",keyword("flying")).
printed("High Fae Prankster",keyword("deathtouch")).
printed("High Fae Prankster",ability(("High Fae Prankster",1))).
ability(("High Fae Prankster",1),triggered).
targeted(("High Fae Prankster",1)).
ability(("High Fae Prankster",2),triggered).
lasting(("High Fae Prankster",2)).
unmodelled(("High Fae Prankster",2),size,filter(target,anything)).
ability(("High Fae Prankster",3),triggered).
lasting(("High Fae Prankster",3)).
unmodelled(("High Fae Prankster",3),size,filter(target,anything)).
triggers(("High Fae Prankster",1),enters(filter(self,anything))).
target(("High Fae Prankster",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("High Fae Prankster",1),1,uncounted).
instruction(("High Fae Prankster",1),1,future,might(anything)).

card("High Fae Trickster").
legal("High Fae Trickster").
printed_size("High Fae Trickster",4,2).
mana_value("High Fae Trickster",4).
cost_symbol("High Fae Trickster",1,u).
identity("High Fae Trickster",u).
printed("High Fae Trickster",type(creature)).
printed("High Fae Trickster",subtype(creature,"Faerie")).
printed("High Fae Trickster",subtype(creature,"Wizard")).
printed("High Fae Trickster",color(u)).
printed("High Fae Trickster",keyword("flash")).
printed("High Fae Trickster",keyword("flying")).
printed("High Fae Trickster",ability(("High Fae Trickster",1))).
ability(("High Fae Trickster",1),static).

card("High-Flying Ace").
printed_size("High-Flying Ace",2,3).
mana_value("High-Flying Ace",3).
cost_symbol("High-Flying Ace",1,w).
identity("High-Flying Ace",w).
printed("High-Flying Ace",type(creature)).
printed("High-Flying Ace",subtype(creature,"Bird")).
printed("High-Flying Ace",subtype(creature,"Mutant")).
printed("High-Flying Ace",color(w)).
printed("High-Flying Ace",keyword("flying")).
printed("High-Flying Ace",ability(("High-Flying Ace",1))).
ability(("High-Flying Ace",1),activated).
targeted(("High-Flying Ace",1)).
lasting(("High-Flying Ace",1)).
continuous(("High-Flying Ace",1),1,filter(target,anything),always).
change(("High-Flying Ace",1),1,add(keyword("flying"))).
target(("High-Flying Ace",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(keyword("flying")))))).
instruction(("High-Flying Ace",1),1,slot(1),grant("flying")).

card("High Ground").
legal("High Ground").
mana_value("High Ground",1).
cost_symbol("High Ground",1,w).
identity("High Ground",w).
printed("High Ground",type(enchantment)).
printed("High Ground",color(w)).
printed("High Ground",ability(("High Ground",1))).
ability(("High Ground",1),static).

card("High Market").
legal("High Market").
printed("High Market",type(land)).
printed("High Market",ability(("High Market",1))).
ability(("High Market",1),activated).
tap_cost(("High Market",1)).
adds(("High Market",1),mana(c,1)).
instruction(("High Market",1),1,game,might(mana)).
printed("High Market",ability(("High Market",2))).
ability(("High Market",2),activated).
tap_cost(("High Market",2)).
cost(("High Market",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("High Market",2),1,players(you),gain_life(1)).

card("High Marshal Arguel").
printed_size("High Marshal Arguel",3,1).
mana_value("High Marshal Arguel",3).
cost_symbol("High Marshal Arguel",1,w).
cost_symbol("High Marshal Arguel",2,b).
identity("High Marshal Arguel",w).
identity("High Marshal Arguel",b).
printed("High Marshal Arguel",supertype(legendary)).
printed("High Marshal Arguel",type(creature)).
printed("High Marshal Arguel",subtype(creature,"Vampire")).
printed("High Marshal Arguel",subtype(creature,"Knight")).
printed("High Marshal Arguel",color(w)).
printed("High Marshal Arguel",color(b)).
printed("High Marshal Arguel",ability(("High Marshal Arguel",1))).
ability(("High Marshal Arguel",1),triggered).
triggers(("High Marshal Arguel",1),dies(filter(self,anything))).
instruction(("High Marshal Arguel",1),1,future,might(anything)).

card("High Noon").
legal("High Noon").
mana_value("High Noon",2).
cost_symbol("High Noon",1,w).
identity("High Noon",w).
identity("High Noon",r).
printed("High Noon",type(enchantment)).
printed("High Noon",color(w)).
printed("High Noon",ability(("High Noon",1))).
ability(("High Noon",1),static).
governs(("High Noon",1),one_spell,players(everyone),always).
printed("High Noon",ability(("High Noon",2))).
ability(("High Noon",2),activated).
targeted(("High Noon",2)).
cost(("High Noon",2),give(sacrifice,1,filter(self,anything))).
target(("High Noon",2),1,1,1,any).
instruction(("High Noon",2),1,slot(1),damage(5)).

card("High Noon At Thunder Junction").
printed("High Noon At Thunder Junction",type(plane)).
printed("High Noon At Thunder Junction",subtype(plane,"Thunder")).
printed("High Noon At Thunder Junction",subtype(plane,"Junction")).
printed("High Noon At Thunder Junction",ability(("High Noon At Thunder Junction",1))).
ability(("High Noon At Thunder Junction",1),triggered).
may_trigger(("High Noon At Thunder Junction",1),drawing).
instruction(("High Noon At Thunder Junction",1),1,future,might(anything)).
printed("High Noon At Thunder Junction",ability(("High Noon At Thunder Junction",2))).
ability(("High Noon At Thunder Junction",2),triggered).
may_trigger(("High Noon At Thunder Junction",2),state(unknown)).
instruction(("High Noon At Thunder Junction",2),1,game,draw).

card("High Perfect Morcant").
printed_size("High Perfect Morcant",4,4).
mana_value("High Perfect Morcant",4).
cost_symbol("High Perfect Morcant",1,b).
cost_symbol("High Perfect Morcant",2,g).
identity("High Perfect Morcant",b).
identity("High Perfect Morcant",g).
printed("High Perfect Morcant",supertype(legendary)).
printed("High Perfect Morcant",type(creature)).
printed("High Perfect Morcant",subtype(creature,"Elf")).
printed("High Perfect Morcant",subtype(creature,"Noble")).
printed("High Perfect Morcant",color(b)).
printed("High Perfect Morcant",color(g)).
printed("High Perfect Morcant",ability(("High Perfect Morcant",1))).
ability(("High Perfect Morcant",1),triggered).
triggers(("High Perfect Morcant",1),enters(filter(self,anything))).
triggers(("High Perfect Morcant",1),enters(filter(except(battlefield(you),self),subtype(creature,"Elf")))).
instruction(("High Perfect Morcant",1),1,all,might(counters)).
instruction(("High Perfect Morcant",1),1,all,might(presence)).
instruction(("High Perfect Morcant",1),1,game,might(life)).
printed("High Perfect Morcant",ability(("High Perfect Morcant",2))).
ability(("High Perfect Morcant",2),activated).
cost(("High Perfect Morcant",2),give(tap,3,filter(battlefield(you),subtype(creature,"Elf")))).
instruction(("High Perfect Morcant",2),1,all,might(counters)).
instruction(("High Perfect Morcant",2),1,all,might(presence)).
instruction(("High Perfect Morcant",2),1,game,might(life)).

card("High Priest of Penance").
legal("High Priest of Penance").
printed_size("High Priest of Penance",1,1).
mana_value("High Priest of Penance",2).
cost_symbol("High Priest of Penance",1,w).
cost_symbol("High Priest of Penance",2,b).
identity("High Priest of Penance",w).
identity("High Priest of Penance",b).
printed("High Priest of Penance",type(creature)).
printed("High Priest of Penance",subtype(creature,"Human")).
printed("High Priest of Penance",subtype(creature,"Cleric")).
printed("High Priest of Penance",color(w)).
printed("High Priest of Penance",color(b)).
printed("High Priest of Penance",ability(("High Priest of Penance",1))).
ability(("High Priest of Penance",1),triggered).
targeted(("High Priest of Penance",1)).
may_trigger(("High Priest of Penance",1),damage).
target(("High Priest of Penance",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("High Priest of Penance",1),1,slot(1),might(presence)).
instruction(("High Priest of Penance",1),1,game,might(cards)).

card("High-Rise Sawjack").
legal("High-Rise Sawjack").
printed_size("High-Rise Sawjack",2,3).
mana_value("High-Rise Sawjack",3).
cost_symbol("High-Rise Sawjack",1,g).
identity("High-Rise Sawjack",g).
printed("High-Rise Sawjack",type(creature)).
printed("High-Rise Sawjack",subtype(creature,"Elf")).
printed("High-Rise Sawjack",subtype(creature,"Citizen")).
printed("High-Rise Sawjack",color(g)).
printed("High-Rise Sawjack",keyword("reach")).
printed("High-Rise Sawjack",ability(("High-Rise Sawjack",1))).
ability(("High-Rise Sawjack",1),triggered).
lasting(("High-Rise Sawjack",1)).
on_source(("High-Rise Sawjack",1)).
continuous(("High-Rise Sawjack",1),1,filter(target,anything),always).
change(("High-Rise Sawjack",1),1,boost(2,0)).

card("High Score").
mana_value("High Score",3).
cost_symbol("High Score",1,g).
identity("High Score",g).
printed("High Score",type(enchantment)).
printed("High Score",color(g)).
printed("High Score",ability(("High Score",1))).
ability(("High Score",1),static).
governs(("High Score",1),more_counters("+1/+1",plus_one),filter(battlefield(you),type(creature)),always).
printed("High Score",ability(("High Score",2))).
ability(("High Score",2),triggered).
may_trigger(("High Score",2),turn_ends(you)).
instruction(("High Score",2),1,game,might(cards)).

card("High Seas").
legal("High Seas").
mana_value("High Seas",3).
cost_symbol("High Seas",1,u).
identity("High Seas",u).
printed("High Seas",type(enchantment)).
printed("High Seas",color(u)).
printed("High Seas",ability(("High Seas",1))).
ability(("High Seas",1),static).

card("High Sentinels of Arashin").
legal("High Sentinels of Arashin").
printed_size("High Sentinels of Arashin",3,4).
mana_value("High Sentinels of Arashin",4).
cost_symbol("High Sentinels of Arashin",1,w).
identity("High Sentinels of Arashin",w).
printed("High Sentinels of Arashin",type(creature)).
printed("High Sentinels of Arashin",subtype(creature,"Bird")).
printed("High Sentinels of Arashin",subtype(creature,"Soldier")).
printed("High Sentinels of Arashin",color(w)).
printed("High Sentinels of Arashin",keyword("flying")).
printed("High Sentinels of Arashin",ability(("High Sentinels of Arashin",1))).
ability(("High Sentinels of Arashin",1),static).
continuous(("High Sentinels of Arashin",1),1,filter(self,anything),always).
change(("High Sentinels of Arashin",1),1,boost(count(filter(only(except(battlefield(you),self),counter("+1/+1")),type(creature))),count(filter(only(except(battlefield(you),self),counter("+1/+1")),type(creature))))).
printed("High Sentinels of Arashin",ability(("High Sentinels of Arashin",2))).
ability(("High Sentinels of Arashin",2),activated).
targeted(("High Sentinels of Arashin",2)).
target(("High Sentinels of Arashin",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("High Sentinels of Arashin",2),1,slot(1),put("+1/+1",1)).

card("High-Society Hunter").
legal("High-Society Hunter").
printed_size("High-Society Hunter",5,3).
mana_value("High-Society Hunter",5).
cost_symbol("High-Society Hunter",1,b).
cost_symbol("High-Society Hunter",2,b).
identity("High-Society Hunter",b).
printed("High-Society Hunter",type(creature)).
printed("High-Society Hunter",subtype(creature,"Vampire")).
printed("High-Society Hunter",subtype(creature,"Noble")).
printed("High-Society Hunter",color(b)).
printed("High-Society Hunter",keyword("flying")).
printed("High-Society Hunter",ability(("High-Society Hunter",1))).
ability(("High-Society Hunter",1),triggered).
printed("High-Society Hunter",ability(("High-Society Hunter",2))).
ability(("High-Society Hunter",2),triggered).
triggers(("High-Society Hunter",2),dies(filter(except(except(battlefield(everyone),self),token),type(creature)))).
instruction(("High-Society Hunter",2),1,game,draw).

card("High-Speed Hoverbike").
legal("High-Speed Hoverbike").
printed_size("High-Speed Hoverbike",2,2).
mana_value("High-Speed Hoverbike",2).
printed("High-Speed Hoverbike",type(artifact)).
printed("High-Speed Hoverbike",subtype(artifact,"Vehicle")).
printed("High-Speed Hoverbike",keyword("flash")).
printed("High-Speed Hoverbike",keyword("flying")).
printed("High-Speed Hoverbike",keyword("crew")).
printed("High-Speed Hoverbike",ability(("High-Speed Hoverbike",1))).
ability(("High-Speed Hoverbike",1),triggered).
targeted(("High-Speed Hoverbike",1)).
triggers(("High-Speed Hoverbike",1),enters(filter(self,anything))).
target(("High-Speed Hoverbike",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("High-Speed Hoverbike",1),1,slot(1),tap).
printed("High-Speed Hoverbike",ability(("High-Speed Hoverbike",2))).
ability(("High-Speed Hoverbike",2),activated).
lasting(("High-Speed Hoverbike",2)).
on_source(("High-Speed Hoverbike",2)).
continuous(("High-Speed Hoverbike",2),1,filter(target,anything),always).
change(("High-Speed Hoverbike",2),1,add(type(artifact))).
change(("High-Speed Hoverbike",2),1,add(type(creature))).
cost(("High-Speed Hoverbike",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("High-Speed Hoverbike",2),1,self,begin(turn)).
instruction(("High-Speed Hoverbike",2),1,self,otherwise(brief(traits))).
instruction(("High-Speed Hoverbike",2),1,self,otherwise(brief(size))).
instruction(("High-Speed Hoverbike",2),1,self,otherwise(presence)).
instruction(("High-Speed Hoverbike",2),1,self,otherwise(counters)).

card("High Stride").
legal("High Stride").
mana_value("High Stride",1).
cost_symbol("High Stride",1,g).
identity("High Stride",g).
printed("High Stride",type(instant)).
printed("High Stride",color(g)).
printed("High Stride",ability(("High Stride",1))).
ability(("High Stride",1),spell).
targeted(("High Stride",1)).
lasting(("High Stride",1)).
continuous(("High Stride",1),1,filter(target,anything),always).
change(("High Stride",1),1,boost(1,3)).
change(("High Stride",1),1,add(keyword("reach"))).
target(("High Stride",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("High Stride",1),1,slot(1),boost(1,3)).
instruction(("High Stride",1),1,slot(1),grant("reach")).
instruction(("High Stride",1),2,slot(1),untap).

card("High Tide").
legal("High Tide").
mana_value("High Tide",1).
cost_symbol("High Tide",1,u).
identity("High Tide",u).
printed("High Tide",type(instant)).
printed("High Tide",color(u)).
printed("High Tide",ability(("High Tide",1))).
ability(("High Tide",1),spell).
lasting(("High Tide",1)).
tap_trigger(("High Tide",1),filter(battlefield(everyone),subtype(land,"Island")),always,tapped).
adds(("High Tide",1),mana(u,1)).
instruction(("High Tide",1),1,game,begin(turn)).
instruction(("High Tide",1),1,future,otherwise(tapped)).
instruction(("High Tide",1),1,game,otherwise(mana)).
instruction(("High Tide",1),1,future,otherwise(mana_rules)).
receiver(("High Tide",1),tapper).

card("High Troller").
printed_size("High Troller",4,1).
mana_value("High Troller",4).
cost_symbol("High Troller",1,r).
identity("High Troller",r).
printed("High Troller",type(creature)).
printed("High Troller",subtype(creature,"Troll")).
printed("High Troller",subtype(creature,"Shaman")).
printed("High Troller",color(r)).
printed("High Troller",ability(("High Troller",1))).
ability(("High Troller",1),static).
unmodelled(("High Troller",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("High Troller",1),size,filter(battlefield(everyone),anything)).

card("Highborn Ghoul").
legal("Highborn Ghoul").
printed_size("Highborn Ghoul",2,1).
mana_value("Highborn Ghoul",2).
cost_symbol("Highborn Ghoul",1,b).
cost_symbol("Highborn Ghoul",2,b).
identity("Highborn Ghoul",b).
printed("Highborn Ghoul",type(creature)).
printed("Highborn Ghoul",subtype(creature,"Zombie")).
printed("Highborn Ghoul",color(b)).
printed("Highborn Ghoul",keyword("intimidate")).

card("Highborn Vampire").
legal("Highborn Vampire").
printed_size("Highborn Vampire",4,3).
mana_value("Highborn Vampire",4).
cost_symbol("Highborn Vampire",1,b).
identity("Highborn Vampire",b).
printed("Highborn Vampire",type(creature)).
printed("Highborn Vampire",subtype(creature,"Vampire")).
printed("Highborn Vampire",subtype(creature,"Warrior")).
printed("Highborn Vampire",color(b)).

card("Highcliff Felidar").
legal("Highcliff Felidar").
printed_size("Highcliff Felidar",5,5).
mana_value("Highcliff Felidar",7).
cost_symbol("Highcliff Felidar",1,w).
cost_symbol("Highcliff Felidar",2,w).
identity("Highcliff Felidar",w).
printed("Highcliff Felidar",type(creature)).
printed("Highcliff Felidar",subtype(creature,"Cat")).
printed("Highcliff Felidar",subtype(creature,"Beast")).
printed("Highcliff Felidar",color(w)).
printed("Highcliff Felidar",keyword("vigilance")).
printed("Highcliff Felidar",ability(("Highcliff Felidar",1))).
ability(("Highcliff Felidar",1),triggered).
triggers(("Highcliff Felidar",1),enters(filter(self,anything))).
instruction(("Highcliff Felidar",1),1,all,might(presence)).
instruction(("Highcliff Felidar",1),1,game,might(cards)).

card("Higher Level Zone Monster").
printed_size("Higher Level Zone Monster",0,0).
mana_value("Higher Level Zone Monster",4).
cost_symbol("Higher Level Zone Monster",1,u).
identity("Higher Level Zone Monster",u).
printed("Higher Level Zone Monster",type(creature)).
printed("Higher Level Zone Monster",subtype(creature,"Shapeshifter")).
printed("Higher Level Zone Monster",color(u)).
printed("Higher Level Zone Monster",ability(("Higher Level Zone Monster",1))).
ability(("Higher Level Zone Monster",1),static).
on_entering(("Higher Level Zone Monster",1)).
enters_as_copy(("Higher Level Zone Monster",1),filter(battlefield(everyone),type(creature))).
instruction(("Higher Level Zone Monster",1),1,self,might(counters)).
ability(("Higher Level Zone Monster",2),static).
copy_exception("Higher Level Zone Monster",add(ability(("Higher Level Zone Monster",2)))).
unmodelled(("Higher Level Zone Monster",2),colors,filter(self,anything)).
frail("Higher Level Zone Monster").

card("Highland Berserker").
legal("Highland Berserker").
printed_size("Highland Berserker",2,1).
mana_value("Highland Berserker",2).
cost_symbol("Highland Berserker",1,r).
identity("Highland Berserker",r).
printed("Highland Berserker",type(creature)).
printed("Highland Berserker",subtype(creature,"Human")).
printed("Highland Berserker",subtype(creature,"Berserker")).
printed("Highland Berserker",subtype(creature,"Ally")).
printed("Highland Berserker",color(r)).
printed("Highland Berserker",ability(("Highland Berserker",1))).
ability(("Highland Berserker",1),triggered).
lasting(("Highland Berserker",1)).
continuous(("Highland Berserker",1),1,filter(battlefield(you),both(subtype(creature,"Ally"),type(creature))),always).
change(("Highland Berserker",1),1,add(keyword("first strike"))).
triggers(("Highland Berserker",1),enters(filter(self,anything))).
triggers(("Highland Berserker",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Highland Berserker",1),1,all,might(brief(traits))).

card("Highland Forest").
legal("Highland Forest").
identity("Highland Forest",r).
identity("Highland Forest",g).
printed("Highland Forest",supertype(snow)).
printed("Highland Forest",type(land)).
printed("Highland Forest",subtype(land,"Mountain")).
printed("Highland Forest",subtype(land,"Forest")).
printed("Highland Forest",ability(("Highland Forest",1))).
ability(("Highland Forest",1),static).
on_entering(("Highland Forest",1)).
instruction(("Highland Forest",1),1,self,tap).

card("Highland Game").
legal("Highland Game").
printed_size("Highland Game",2,1).
mana_value("Highland Game",2).
cost_symbol("Highland Game",1,g).
identity("Highland Game",g).
printed("Highland Game",type(creature)).
printed("Highland Game",subtype(creature,"Elk")).
printed("Highland Game",color(g)).
printed("Highland Game",ability(("Highland Game",1))).
ability(("Highland Game",1),triggered).
triggers(("Highland Game",1),dies(filter(self,anything))).
instruction(("Highland Game",1),1,players(you),gain_life(2)).

card("Highland Giant").
legal("Highland Giant").
printed_size("Highland Giant",3,4).
mana_value("Highland Giant",4).
cost_symbol("Highland Giant",1,r).
cost_symbol("Highland Giant",2,r).
identity("Highland Giant",r).
printed("Highland Giant",type(creature)).
printed("Highland Giant",subtype(creature,"Giant")).
printed("Highland Giant",color(r)).

card("Highland Lake").
legal("Highland Lake").
identity("Highland Lake",u).
identity("Highland Lake",r).
printed("Highland Lake",type(land)).
printed("Highland Lake",ability(("Highland Lake",1))).
ability(("Highland Lake",1),static).
on_entering(("Highland Lake",1)).
instruction(("Highland Lake",1),1,self,tap).
printed("Highland Lake",ability(("Highland Lake",2))).
ability(("Highland Lake",2),activated).
tap_cost(("Highland Lake",2)).
adds(("Highland Lake",2),mana(or(u,r),1)).
instruction(("Highland Lake",2),1,game,might(mana)).

card("Highland Weald").
legal("Highland Weald").
identity("Highland Weald",r).
identity("Highland Weald",g).
printed("Highland Weald",supertype(snow)).
printed("Highland Weald",type(land)).
printed("Highland Weald",ability(("Highland Weald",1))).
ability(("Highland Weald",1),static).
on_entering(("Highland Weald",1)).
instruction(("Highland Weald",1),1,self,tap).
printed("Highland Weald",ability(("Highland Weald",2))).
ability(("Highland Weald",2),activated).
tap_cost(("Highland Weald",2)).
adds(("Highland Weald",2),mana(or(r,g),1)).
instruction(("Highland Weald",2),1,game,might(mana)).

card("Highspire Artisan").
legal("Highspire Artisan").
printed_size("Highspire Artisan",0,3).
mana_value("Highspire Artisan",3).
cost_symbol("Highspire Artisan",1,g).
identity("Highspire Artisan",g).
printed("Highspire Artisan",type(creature)).
printed("Highspire Artisan",subtype(creature,"Elf")).
printed("Highspire Artisan",subtype(creature,"Artificer")).
printed("Highspire Artisan",color(g)).
printed("Highspire Artisan",keyword("reach")).
printed("Highspire Artisan",keyword("fabricate")).
triggers(keyword("fabricate"),enters(filter(self,anything))).
instruction(keyword("fabricate"),1,self,might(counters)).
instruction(keyword("fabricate"),1,game,might(newcomers)).

card("Highspire Bell-Ringer").
legal("Highspire Bell-Ringer").
printed_size("Highspire Bell-Ringer",1,4).
mana_value("Highspire Bell-Ringer",3).
cost_symbol("Highspire Bell-Ringer",1,u).
identity("Highspire Bell-Ringer",u).
printed("Highspire Bell-Ringer",type(creature)).
printed("Highspire Bell-Ringer",subtype(creature,"Djinn")).
printed("Highspire Bell-Ringer",subtype(creature,"Monk")).
printed("Highspire Bell-Ringer",color(u)).
printed("Highspire Bell-Ringer",keyword("flying")).
printed("Highspire Bell-Ringer",ability(("Highspire Bell-Ringer",1))).
ability(("Highspire Bell-Ringer",1),static).

card("Highspire Infusion").
legal("Highspire Infusion").
mana_value("Highspire Infusion",2).
cost_symbol("Highspire Infusion",1,g).
identity("Highspire Infusion",g).
printed("Highspire Infusion",type(instant)).
printed("Highspire Infusion",color(g)).
printed("Highspire Infusion",ability(("Highspire Infusion",1))).
ability(("Highspire Infusion",1),spell).
targeted(("Highspire Infusion",1)).
lasting(("Highspire Infusion",1)).
continuous(("Highspire Infusion",1),1,filter(target,anything),always).
change(("Highspire Infusion",1),1,boost(3,3)).
target(("Highspire Infusion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Highspire Infusion",1),1,slot(1),boost(3,3)).
instruction(("Highspire Infusion",1),2,game,might(life)).

card("Highspire Mantis").
legal("Highspire Mantis").
printed_size("Highspire Mantis",3,3).
mana_value("Highspire Mantis",4).
cost_symbol("Highspire Mantis",1,r).
cost_symbol("Highspire Mantis",2,w).
identity("Highspire Mantis",w).
identity("Highspire Mantis",r).
printed("Highspire Mantis",type(creature)).
printed("Highspire Mantis",subtype(creature,"Insect")).
printed("Highspire Mantis",color(w)).
printed("Highspire Mantis",color(r)).
printed("Highspire Mantis",keyword("flying")).
printed("Highspire Mantis",keyword("trample")).

card("Hightide Hermit").
legal("Hightide Hermit").
printed_size("Hightide Hermit",4,4).
mana_value("Hightide Hermit",5).
cost_symbol("Hightide Hermit",1,u).
identity("Hightide Hermit",u).
printed("Hightide Hermit",type(creature)).
printed("Hightide Hermit",subtype(creature,"Crab")).
printed("Hightide Hermit",color(u)).
printed("Hightide Hermit",keyword("defender")).
printed("Hightide Hermit",ability(("Hightide Hermit",1))).
ability(("Hightide Hermit",1),triggered).
triggers(("Hightide Hermit",1),enters(filter(self,anything))).
instruction(("Hightide Hermit",1),1,game,might(life)).
printed("Hightide Hermit",ability(("Hightide Hermit",2))).
ability(("Hightide Hermit",2),activated).
cost(("Hightide Hermit",2),pay("energy",2)).
instruction(("Hightide Hermit",2),1,self,might(brief(traits))).

card("Highway Reaver").
printed_size("Highway Reaver",4,4).
mana_value("Highway Reaver",4).
cost_symbol("Highway Reaver",1,b).
cost_symbol("Highway Reaver",2,r).
identity("Highway Reaver",b).
identity("Highway Reaver",r).
printed("Highway Reaver",type(creature)).
printed("Highway Reaver",subtype(creature,"Scorpion")).
printed("Highway Reaver",subtype(creature,"Dragon")).
printed("Highway Reaver",color(b)).
printed("Highway Reaver",color(r)).
printed("Highway Reaver",keyword("flying")).
printed("Highway Reaver",keyword("start your engines")).
printed("Highway Reaver",ability(("Highway Reaver",1))).
ability(("Highway Reaver",1),triggered).
targeted(("Highway Reaver",1)).
lasting(("Highway Reaver",1)).
continuous(("Highway Reaver",1),1,filter(target,anything),always).
change(("Highway Reaver",1),1,add(keyword("unearth"))).
triggers(("Highway Reaver",1),enters(filter(self,anything))).
target(("Highway Reaver",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(keyword("unearth")))))).
instruction(("Highway Reaver",1),1,future,might(anything)).
printed("Highway Reaver",ability(("Highway Reaver",2))).
ability(("Highway Reaver",2),static).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Highway Robber").
legal("Highway Robber").
printed_size("Highway Robber",2,2).
mana_value("Highway Robber",4).
cost_symbol("Highway Robber",1,b).
cost_symbol("Highway Robber",2,b).
identity("Highway Robber",b).
printed("Highway Robber",type(creature)).
printed("Highway Robber",subtype(creature,"Human")).
printed("Highway Robber",subtype(creature,"Mercenary")).
printed("Highway Robber",color(b)).
printed("Highway Robber",ability(("Highway Robber",1))).
ability(("Highway Robber",1),triggered).
targeted(("Highway Robber",1)).
triggers(("Highway Robber",1),enters(filter(self,anything))).
target(("Highway Robber",1),1,1,1,player(opponents)).
instruction(("Highway Robber",1),1,slot(1),lose_life(2)).
instruction(("Highway Robber",1),2,players(you),gain_life(2)).

card("Highway Robbery").
legal("Highway Robbery").
mana_value("Highway Robbery",2).
cost_symbol("Highway Robbery",1,r).
identity("Highway Robbery",r).
printed("Highway Robbery",type(sorcery)).
printed("Highway Robbery",color(r)).
printed("Highway Robbery",keyword("plot")).
printed("Highway Robbery",ability(("Highway Robbery",1))).
ability(("Highway Robbery",1),spell).
instruction(("Highway Robbery",1),1,all,might(presence)).
instruction(("Highway Robbery",1),1,game,might(cards)).

card("Higure, the Still Wind").
legal("Higure, the Still Wind").
printed_size("Higure, the Still Wind",3,4).
mana_value("Higure, the Still Wind",5).
cost_symbol("Higure, the Still Wind",1,u).
cost_symbol("Higure, the Still Wind",2,u).
identity("Higure, the Still Wind",u).
printed("Higure, the Still Wind",supertype(legendary)).
printed("Higure, the Still Wind",type(creature)).
printed("Higure, the Still Wind",subtype(creature,"Human")).
printed("Higure, the Still Wind",subtype(creature,"Ninja")).
printed("Higure, the Still Wind",color(u)).
printed("Higure, the Still Wind",keyword("ninjutsu")).
printed("Higure, the Still Wind",ability(("Higure, the Still Wind",1))).
ability(("Higure, the Still Wind",1),triggered).
printed("Higure, the Still Wind",ability(("Higure, the Still Wind",2))).
ability(("Higure, the Still Wind",2),activated).
targeted(("Higure, the Still Wind",2)).
target(("Higure, the Still Wind",2),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Ninja"),type(creature))))).

card("Higure, the Still Wind Avatar").
printed("Higure, the Still Wind Avatar",type(vanguard)).
printed("Higure, the Still Wind Avatar",ability(("Higure, the Still Wind Avatar",1))).
ability(("Higure, the Still Wind Avatar",1),triggered).

card("Hijack").
legal("Hijack").
mana_value("Hijack",3).
cost_symbol("Hijack",1,r).
cost_symbol("Hijack",2,r).
identity("Hijack",r).
printed("Hijack",type(sorcery)).
printed("Hijack",color(r)).
printed("Hijack",ability(("Hijack",1))).
ability(("Hijack",1),spell).
targeted(("Hijack",1)).
lasting(("Hijack",1)).
continuous(("Hijack",1),1,filter(target,anything),always).
change(("Hijack",1),1,take_control).
change(("Hijack",1),1,add(keyword("haste"))).
target(("Hijack",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Hijack",1),1,slot(1),seize(turn)).
instruction(("Hijack",1),2,slot(1),untap).
instruction(("Hijack",1),3,slot(1),grant("haste")).

card("Hikari, Twilight Guardian").
legal("Hikari, Twilight Guardian").
printed_size("Hikari, Twilight Guardian",4,4).
mana_value("Hikari, Twilight Guardian",5).
cost_symbol("Hikari, Twilight Guardian",1,w).
cost_symbol("Hikari, Twilight Guardian",2,w).
identity("Hikari, Twilight Guardian",w).
printed("Hikari, Twilight Guardian",supertype(legendary)).
printed("Hikari, Twilight Guardian",type(creature)).
printed("Hikari, Twilight Guardian",subtype(creature,"Spirit")).
printed("Hikari, Twilight Guardian",color(w)).
printed("Hikari, Twilight Guardian",keyword("flying")).
printed("Hikari, Twilight Guardian",ability(("Hikari, Twilight Guardian",1))).
ability(("Hikari, Twilight Guardian",1),triggered).
triggers(("Hikari, Twilight Guardian",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Hikari, Twilight Guardian",1),1,future,might(anything)).

card("Hildibrand Manderville").
legal("Hildibrand Manderville").
printed_size("Hildibrand Manderville",2,2).
mana_value("Hildibrand Manderville",2).
cost_symbol("Hildibrand Manderville",1,w).
identity("Hildibrand Manderville",w).
identity("Hildibrand Manderville",b).
printed("Hildibrand Manderville",supertype(legendary)).
printed("Hildibrand Manderville",type(creature)).
printed("Hildibrand Manderville",subtype(creature,"Human")).
printed("Hildibrand Manderville",subtype(creature,"Detective")).
printed("Hildibrand Manderville",color(w)).
printed("Hildibrand Manderville",ability(("Hildibrand Manderville",1))).
ability(("Hildibrand Manderville",1),static).
continuous(("Hildibrand Manderville",1),1,filter(only(battlefield(you),token),type(creature)),always).
change(("Hildibrand Manderville",1),1,boost(1,1)).
printed("Hildibrand Manderville",ability(("Hildibrand Manderville",2))).
ability(("Hildibrand Manderville",2),triggered).
triggers(("Hildibrand Manderville",2),dies(filter(self,anything))).
instruction(("Hildibrand Manderville",2),1,future,might(anything)).
face_of("Hildibrand Manderville","Hildibrand Manderville // Gentleman's Rise",1).

card("Hill Giant").
legal("Hill Giant").
printed_size("Hill Giant",3,3).
mana_value("Hill Giant",4).
cost_symbol("Hill Giant",1,r).
identity("Hill Giant",r).
printed("Hill Giant",type(creature)).
printed("Hill Giant",subtype(creature,"Giant")).
printed("Hill Giant",color(r)).

card("Hill Giant Herdgorger").
legal("Hill Giant Herdgorger").
printed_size("Hill Giant Herdgorger",7,6).
mana_value("Hill Giant Herdgorger",6).
cost_symbol("Hill Giant Herdgorger",1,g).
cost_symbol("Hill Giant Herdgorger",2,g).
identity("Hill Giant Herdgorger",g).
printed("Hill Giant Herdgorger",type(creature)).
printed("Hill Giant Herdgorger",subtype(creature,"Giant")).
printed("Hill Giant Herdgorger",color(g)).
printed("Hill Giant Herdgorger",ability(("Hill Giant Herdgorger",1))).
ability(("Hill Giant Herdgorger",1),triggered).
triggers(("Hill Giant Herdgorger",1),enters(filter(self,anything))).
instruction(("Hill Giant Herdgorger",1),1,players(you),gain_life(3)).

card("Hill Gigas").
legal("Hill Gigas").
printed_size("Hill Gigas",5,4).
mana_value("Hill Gigas",6).
cost_symbol("Hill Gigas",1,r).
cost_symbol("Hill Gigas",2,r).
identity("Hill Gigas",r).
printed("Hill Gigas",type(creature)).
printed("Hill Gigas",subtype(creature,"Giant")).
printed("Hill Gigas",color(r)).
printed("Hill Gigas",keyword("trample")).
printed("Hill Gigas",keyword("haste")).
printed("Hill Gigas",keyword("mountaincycling")).
printed("Hill Gigas",ability(("Hill Gigas",1))).
ability(("Hill Gigas",1),activated).
cost(("Hill Gigas",1),give(discard,1,filter(self,anything))).
restriction(("Hill Gigas",1),elsewhere).

card("Hillcomber Giant").
legal("Hillcomber Giant").
printed_size("Hillcomber Giant",3,3).
mana_value("Hillcomber Giant",4).
cost_symbol("Hillcomber Giant",1,w).
cost_symbol("Hillcomber Giant",2,w).
identity("Hillcomber Giant",w).
printed("Hillcomber Giant",type(creature)).
printed("Hillcomber Giant",subtype(creature,"Giant")).
printed("Hillcomber Giant",subtype(creature,"Scout")).
printed("Hillcomber Giant",color(w)).
printed("Hillcomber Giant",keyword("mountainwalk")).

card("Hinata, Dawn-Crowned").
legal("Hinata, Dawn-Crowned").
printed_size("Hinata, Dawn-Crowned",4,4).
mana_value("Hinata, Dawn-Crowned",4).
cost_symbol("Hinata, Dawn-Crowned",1,u).
cost_symbol("Hinata, Dawn-Crowned",2,r).
cost_symbol("Hinata, Dawn-Crowned",3,w).
identity("Hinata, Dawn-Crowned",w).
identity("Hinata, Dawn-Crowned",u).
identity("Hinata, Dawn-Crowned",r).
printed("Hinata, Dawn-Crowned",supertype(legendary)).
printed("Hinata, Dawn-Crowned",type(creature)).
printed("Hinata, Dawn-Crowned",subtype(creature,"Kirin")).
printed("Hinata, Dawn-Crowned",subtype(creature,"Spirit")).
printed("Hinata, Dawn-Crowned",color(w)).
printed("Hinata, Dawn-Crowned",color(u)).
printed("Hinata, Dawn-Crowned",color(r)).
printed("Hinata, Dawn-Crowned",keyword("flying")).
printed("Hinata, Dawn-Crowned",keyword("trample")).
printed("Hinata, Dawn-Crowned",ability(("Hinata, Dawn-Crowned",1))).
ability(("Hinata, Dawn-Crowned",1),static).
printed("Hinata, Dawn-Crowned",ability(("Hinata, Dawn-Crowned",2))).
ability(("Hinata, Dawn-Crowned",2),static).

card("Hinder").
legal("Hinder").
mana_value("Hinder",3).
cost_symbol("Hinder",1,u).
cost_symbol("Hinder",2,u).
identity("Hinder",u).
printed("Hinder",type(instant)).
printed("Hinder",color(u)).
printed("Hinder",ability(("Hinder",1))).
ability(("Hinder",1),spell).
targeted(("Hinder",1)).
target(("Hinder",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Hinder",1),1,slot(1),might(stack)).
instruction(("Hinder",1),1,slot(1),might(presence)).
instruction(("Hinder",1),1,game,might(cards)).

card("Hindering Light").
legal("Hindering Light").
mana_value("Hindering Light",2).
cost_symbol("Hindering Light",1,w).
cost_symbol("Hindering Light",2,u).
identity("Hindering Light",w).
identity("Hindering Light",u).
printed("Hindering Light",type(instant)).
printed("Hindering Light",color(w)).
printed("Hindering Light",color(u)).
printed("Hindering Light",ability(("Hindering Light",1))).
ability(("Hindering Light",1),spell).
targeted(("Hindering Light",1)).
target(("Hindering Light",1),1,1,1,unknown).
instruction(("Hindering Light",1),1,slot(1),cancel).
instruction(("Hindering Light",1),2,game,draw).

card("Hindering Touch").
legal("Hindering Touch").
mana_value("Hindering Touch",4).
cost_symbol("Hindering Touch",1,u).
identity("Hindering Touch",u).
printed("Hindering Touch",type(instant)).
printed("Hindering Touch",color(u)).
printed("Hindering Touch",keyword("storm")).
printed("Hindering Touch",ability(("Hindering Touch",1))).
ability(("Hindering Touch",1),spell).
targeted(("Hindering Touch",1)).
target(("Hindering Touch",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Hindering Touch",1),1,slot(1),might(stack)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Hindervines").
legal("Hindervines").
mana_value("Hindervines",3).
cost_symbol("Hindervines",1,g).
identity("Hindervines",g).
printed("Hindervines",type(instant)).
printed("Hindervines",color(g)).
printed("Hindervines",ability(("Hindervines",1))).
ability(("Hindervines",1),spell).
instruction(("Hindervines",1),1,future,might(counters)).
instruction(("Hindervines",1),1,future,might(shield)).

card("Hint of Insanity").
legal("Hint of Insanity").
mana_value("Hint of Insanity",3).
cost_symbol("Hint of Insanity",1,b).
identity("Hint of Insanity",b).
printed("Hint of Insanity",type(sorcery)).
printed("Hint of Insanity",color(b)).
printed("Hint of Insanity",ability(("Hint of Insanity",1))).
ability(("Hint of Insanity",1),spell).
targeted(("Hint of Insanity",1)).
target(("Hint of Insanity",1),1,1,1,player(everyone)).
instruction(("Hint of Insanity",1),1,game,might(cards)).

card("Hinterland Chef").
printed_size("Hinterland Chef",3,4).
mana_value("Hinterland Chef",3).
cost_symbol("Hinterland Chef",1,g).
identity("Hinterland Chef",g).
printed("Hinterland Chef",type(creature)).
printed("Hinterland Chef",subtype(creature,"Human")).
printed("Hinterland Chef",subtype(creature,"Scout")).
printed("Hinterland Chef",color(g)).
printed("Hinterland Chef",ability(("Hinterland Chef",1))).
ability(("Hinterland Chef",1),triggered).
lasting(("Hinterland Chef",1)).
unmodelled(("Hinterland Chef",1),subtypes(artifact),filter(target,anything)).
unmodelled(("Hinterland Chef",1),type(artifact),filter(target,anything)).
unmodelled(("Hinterland Chef",1),nonmana_abilities,filter(battlefield(everyone),anything)).
may_trigger(("Hinterland Chef",1),enters(filter(self,anything))).
instruction(("Hinterland Chef",1),1,future,might(anything)).

card("Hinterland Drake").
legal("Hinterland Drake").
printed_size("Hinterland Drake",2,3).
mana_value("Hinterland Drake",3).
cost_symbol("Hinterland Drake",1,u).
identity("Hinterland Drake",u).
printed("Hinterland Drake",type(creature)).
printed("Hinterland Drake",subtype(creature,"Drake")).
printed("Hinterland Drake",color(u)).
printed("Hinterland Drake",keyword("flying")).
printed("Hinterland Drake",ability(("Hinterland Drake",1))).
ability(("Hinterland Drake",1),static).

card("Hinterland Harbor").
legal("Hinterland Harbor").
identity("Hinterland Harbor",u).
identity("Hinterland Harbor",g).
printed("Hinterland Harbor",type(land)).
printed("Hinterland Harbor",ability(("Hinterland Harbor",1))).
ability(("Hinterland Harbor",1),static).
on_entering(("Hinterland Harbor",1)).
instruction(("Hinterland Harbor",1),1,self,tap).
guard(("Hinterland Harbor",1),1,only_if(non(either(exists(filter(except(battlefield(you),self),subtype(land,"Forest"))),exists(filter(except(battlefield(you),self),subtype(land,"Island"))))))).
printed("Hinterland Harbor",ability(("Hinterland Harbor",2))).
ability(("Hinterland Harbor",2),activated).
tap_cost(("Hinterland Harbor",2)).
adds(("Hinterland Harbor",2),mana(or(g,u),1)).
instruction(("Hinterland Harbor",2),1,game,might(mana)).

card("Hinterland Hermit").
legal("Hinterland Hermit").
printed_size("Hinterland Hermit",2,1).
mana_value("Hinterland Hermit",2).
cost_symbol("Hinterland Hermit",1,r).
identity("Hinterland Hermit",r).
printed("Hinterland Hermit",type(creature)).
printed("Hinterland Hermit",subtype(creature,"Human")).
printed("Hinterland Hermit",subtype(creature,"Werewolf")).
printed("Hinterland Hermit",color(r)).
printed("Hinterland Hermit",ability(("Hinterland Hermit",1))).
ability(("Hinterland Hermit",1),triggered).
may_trigger(("Hinterland Hermit",1),turn_begins(everyone)).
triggers_if(("Hinterland Hermit",1),unknown).
instruction(("Hinterland Hermit",1),1,self,might(traits)).
instruction(("Hinterland Hermit",1),1,self,might(size)).
instruction(("Hinterland Hermit",1),1,self,might(presence)).
instruction(("Hinterland Hermit",1),1,self,might(counters)).
face_of("Hinterland Hermit","Hinterland Hermit // Hinterland Scourge",1).

card("Hinterland Logger").
legal("Hinterland Logger").
printed_size("Hinterland Logger",2,1).
mana_value("Hinterland Logger",2).
cost_symbol("Hinterland Logger",1,g).
identity("Hinterland Logger",g).
printed("Hinterland Logger",type(creature)).
printed("Hinterland Logger",subtype(creature,"Human")).
printed("Hinterland Logger",subtype(creature,"Werewolf")).
printed("Hinterland Logger",color(g)).
printed("Hinterland Logger",ability(("Hinterland Logger",1))).
ability(("Hinterland Logger",1),triggered).
may_trigger(("Hinterland Logger",1),turn_begins(everyone)).
triggers_if(("Hinterland Logger",1),unknown).
instruction(("Hinterland Logger",1),1,self,might(traits)).
instruction(("Hinterland Logger",1),1,self,might(size)).
instruction(("Hinterland Logger",1),1,self,might(presence)).
instruction(("Hinterland Logger",1),1,self,might(counters)).
face_of("Hinterland Logger","Hinterland Logger // Timber Shredder",1).

card("Hinterland Sanctifier").
legal("Hinterland Sanctifier").
printed_size("Hinterland Sanctifier",1,2).
mana_value("Hinterland Sanctifier",1).
cost_symbol("Hinterland Sanctifier",1,w).
identity("Hinterland Sanctifier",w).
printed("Hinterland Sanctifier",type(creature)).
printed("Hinterland Sanctifier",subtype(creature,"Rabbit")).
printed("Hinterland Sanctifier",subtype(creature,"Cleric")).
printed("Hinterland Sanctifier",color(w)).
printed("Hinterland Sanctifier",ability(("Hinterland Sanctifier",1))).
ability(("Hinterland Sanctifier",1),triggered).
triggers(("Hinterland Sanctifier",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Hinterland Sanctifier",1),1,players(you),gain_life(1)).

card("Hinterland Scourge").
legal("Hinterland Scourge").
printed_size("Hinterland Scourge",3,2).
mana_value("Hinterland Scourge",2).
costless("Hinterland Scourge").
identity("Hinterland Scourge",r).
printed("Hinterland Scourge",type(creature)).
printed("Hinterland Scourge",subtype(creature,"Werewolf")).
printed("Hinterland Scourge",color(r)).
printed("Hinterland Scourge",ability(("Hinterland Scourge",1))).
ability(("Hinterland Scourge",1),static).
printed("Hinterland Scourge",ability(("Hinterland Scourge",2))).
ability(("Hinterland Scourge",2),triggered).
may_trigger(("Hinterland Scourge",2),turn_begins(everyone)).
triggers_if(("Hinterland Scourge",2),unknown).
instruction(("Hinterland Scourge",2),1,self,might(traits)).
instruction(("Hinterland Scourge",2),1,self,might(size)).
instruction(("Hinterland Scourge",2),1,self,might(presence)).
instruction(("Hinterland Scourge",2),1,self,might(counters)).
face_of("Hinterland Scourge","Hinterland Hermit // Hinterland Scourge",2).

card("Hipparion").
legal("Hipparion").
printed_size("Hipparion",1,3).
mana_value("Hipparion",2).
cost_symbol("Hipparion",1,w).
identity("Hipparion",w).
printed("Hipparion",type(creature)).
printed("Hipparion",subtype(creature,"Horse")).
printed("Hipparion",color(w)).
printed("Hipparion",ability(("Hipparion",1))).
ability(("Hipparion",1),static).

card("Hippo").
token_card("Hippo").
printed_size("Hippo",3,3).
printed("Hippo",type(creature)).
printed("Hippo",subtype(creature,"Hippo")).
printed("Hippo",color(g)).

card("Hippo-Cows").
printed_size("Hippo-Cows",5,4).
mana_value("Hippo-Cows",5).
cost_symbol("Hippo-Cows",1,g).
identity("Hippo-Cows",g).
printed("Hippo-Cows",type(creature)).
printed("Hippo-Cows",subtype(creature,"Hippo")).
printed("Hippo-Cows",subtype(creature,"Ox")).
printed("Hippo-Cows",color(g)).
printed("Hippo-Cows",keyword("trample")).

card("Hire a Crew").
mana_value("Hire a Crew",3).
cost_symbol("Hire a Crew",1,r).
identity("Hire a Crew",r).
printed("Hire a Crew",type(instant)).
printed("Hire a Crew",color(r)).
printed("Hire a Crew",ability(("Hire a Crew",1))).
ability(("Hire a Crew",1),spell).
lasting(("Hire a Crew",1)).
continuous(("Hire a Crew",1),1,filter(battlefield(you),type(creature)),always).
change(("Hire a Crew",1),1,boost(1,0)).
instruction(("Hire a Crew",1),1,all,might(brief(size))).
instruction(("Hire a Crew",1),1,game,might(newcomers)).

card("Hired Blade").
legal("Hired Blade").
printed_size("Hired Blade",3,2).
mana_value("Hired Blade",3).
cost_symbol("Hired Blade",1,b).
identity("Hired Blade",b).
printed("Hired Blade",type(creature)).
printed("Hired Blade",subtype(creature,"Human")).
printed("Hired Blade",subtype(creature,"Assassin")).
printed("Hired Blade",color(b)).
printed("Hired Blade",keyword("flash")).

card("Hired Claw").
legal("Hired Claw").
printed_size("Hired Claw",1,2).
mana_value("Hired Claw",1).
cost_symbol("Hired Claw",1,r).
identity("Hired Claw",r).
printed("Hired Claw",type(creature)).
printed("Hired Claw",subtype(creature,"Lizard")).
printed("Hired Claw",subtype(creature,"Mercenary")).
printed("Hired Claw",color(r)).
printed("Hired Claw",ability(("Hired Claw",1))).
ability(("Hired Claw",1),triggered).
targeted(("Hired Claw",1)).
printed("Hired Claw",ability(("Hired Claw",2))).
ability(("Hired Claw",2),activated).
restriction(("Hired Claw",2),only_if(at_least(players_with(opponents,"life_lost"),1))).
restriction(("Hired Claw",2),each_turn(1)).
instruction(("Hired Claw",2),1,self,put("+1/+1",1)).

card("Hired Giant").
legal("Hired Giant").
printed_size("Hired Giant",4,4).
mana_value("Hired Giant",4).
cost_symbol("Hired Giant",1,r).
identity("Hired Giant",r).
printed("Hired Giant",type(creature)).
printed("Hired Giant",subtype(creature,"Giant")).
printed("Hired Giant",color(r)).
printed("Hired Giant",ability(("Hired Giant",1))).
ability(("Hired Giant",1),triggered).
triggers(("Hired Giant",1),enters(filter(self,anything))).
instruction(("Hired Giant",1),1,future,might(anything)).

card("Hired Heist").
legal("Hired Heist").
identity("Hired Heist",u).
printed("Hired Heist",type(conspiracy)).
printed("Hired Heist",keyword("hidden agenda")).
printed("Hired Heist",ability(("Hired Heist",1))).
ability(("Hired Heist",1),triggered).

card("Hired Hexblade").
legal("Hired Hexblade").
printed_size("Hired Hexblade",2,2).
mana_value("Hired Hexblade",2).
cost_symbol("Hired Hexblade",1,b).
identity("Hired Hexblade",b).
printed("Hired Hexblade",type(creature)).
printed("Hired Hexblade",subtype(creature,"Elf")).
printed("Hired Hexblade",subtype(creature,"Warlock")).
printed("Hired Hexblade",color(b)).
printed("Hired Hexblade",ability(("Hired Hexblade",1))).
ability(("Hired Hexblade",1),triggered).
triggers(("Hired Hexblade",1),enters(filter(self,anything))).
triggers_if(("Hired Hexblade",1),unknown).
instruction(("Hired Hexblade",1),1,game,draw).
instruction(("Hired Hexblade",1),2,players(you),lose_life(1)).

card("Hired Muscle").
legal("Hired Muscle").
printed_size("Hired Muscle",2,2).
mana_value("Hired Muscle",3).
cost_symbol("Hired Muscle",1,b).
cost_symbol("Hired Muscle",2,b).
identity("Hired Muscle",b).
printed("Hired Muscle",type(creature)).
printed("Hired Muscle",subtype(creature,"Human")).
printed("Hired Muscle",subtype(creature,"Warrior")).
printed("Hired Muscle",color(b)).
printed("Hired Muscle",ability(("Hired Muscle",1))).
ability(("Hired Muscle",1),triggered).
triggers(("Hired Muscle",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Hired Muscle",1),1,self,might(counters)).
printed("Hired Muscle",ability(("Hired Muscle",2))).
ability(("Hired Muscle",2),triggered).
may_trigger(("Hired Muscle",2),turn_ends(everyone)).
triggers_if(("Hired Muscle",2),at_least(total(counters("ki"),filter(self,anything)),2)).
instruction(("Hired Muscle",2),1,self,might(traits)).
instruction(("Hired Muscle",2),1,self,might(size)).
instruction(("Hired Muscle",2),1,self,might(presence)).
instruction(("Hired Muscle",2),1,self,might(counters)).
face_of("Hired Muscle","Hired Muscle // Scarmaker",1).

card("Hired Poisoner").
legal("Hired Poisoner").
printed_size("Hired Poisoner",1,1).
mana_value("Hired Poisoner",1).
cost_symbol("Hired Poisoner",1,b).
identity("Hired Poisoner",b).
printed("Hired Poisoner",type(creature)).
printed("Hired Poisoner",subtype(creature,"Human")).
printed("Hired Poisoner",subtype(creature,"Assassin")).
printed("Hired Poisoner",color(b)).
printed("Hired Poisoner",keyword("deathtouch")).

card("Hired Torturer").
legal("Hired Torturer").
printed_size("Hired Torturer",2,3).
mana_value("Hired Torturer",3).
cost_symbol("Hired Torturer",1,b).
identity("Hired Torturer",b).
printed("Hired Torturer",type(creature)).
printed("Hired Torturer",subtype(creature,"Human")).
printed("Hired Torturer",subtype(creature,"Rogue")).
printed("Hired Torturer",color(b)).
printed("Hired Torturer",keyword("defender")).
printed("Hired Torturer",ability(("Hired Torturer",1))).
ability(("Hired Torturer",1),activated).
tap_cost(("Hired Torturer",1)).
targeted(("Hired Torturer",1)).
target(("Hired Torturer",1),1,1,1,player(opponents)).
instruction(("Hired Torturer",1),1,game,might(life)).

card("Hish of the Snake Cult").
printed_size("Hish of the Snake Cult",2,5).
mana_value("Hish of the Snake Cult",5).
cost_symbol("Hish of the Snake Cult",1,b).
cost_symbol("Hish of the Snake Cult",2,g).
cost_symbol("Hish of the Snake Cult",3,u).
identity("Hish of the Snake Cult",u).
identity("Hish of the Snake Cult",b).
identity("Hish of the Snake Cult",g).
printed("Hish of the Snake Cult",supertype(legendary)).
printed("Hish of the Snake Cult",type(creature)).
printed("Hish of the Snake Cult",subtype(creature,"Snake")).
printed("Hish of the Snake Cult",color(u)).
printed("Hish of the Snake Cult",color(b)).
printed("Hish of the Snake Cult",color(g)).
printed("Hish of the Snake Cult",ability(("Hish of the Snake Cult",1))).
ability(("Hish of the Snake Cult",1),static).
unmodelled(("Hish of the Snake Cult",1),subtypes(creature),filter(battlefield(everyone),anything)).
printed("Hish of the Snake Cult",ability(("Hish of the Snake Cult",2))).
ability(("Hish of the Snake Cult",2),static).
unmodelled(("Hish of the Snake Cult",2),keyword("deathtouch"),filter(battlefield(you),subtype(creature,"Snake"))).
unmodelled(("Hish of the Snake Cult",2),keyword("poisonous"),filter(battlefield(you),subtype(creature,"Snake"))).

card("Hisoka, Minamo Sensei").
legal("Hisoka, Minamo Sensei").
printed_size("Hisoka, Minamo Sensei",1,3).
mana_value("Hisoka, Minamo Sensei",4).
cost_symbol("Hisoka, Minamo Sensei",1,u).
cost_symbol("Hisoka, Minamo Sensei",2,u).
identity("Hisoka, Minamo Sensei",u).
printed("Hisoka, Minamo Sensei",supertype(legendary)).
printed("Hisoka, Minamo Sensei",type(creature)).
printed("Hisoka, Minamo Sensei",subtype(creature,"Human")).
printed("Hisoka, Minamo Sensei",subtype(creature,"Wizard")).
printed("Hisoka, Minamo Sensei",color(u)).
printed("Hisoka, Minamo Sensei",ability(("Hisoka, Minamo Sensei",1))).
ability(("Hisoka, Minamo Sensei",1),activated).
targeted(("Hisoka, Minamo Sensei",1)).
cost(("Hisoka, Minamo Sensei",1),give(discard,1,filter(hand(you),anything))).
target(("Hisoka, Minamo Sensei",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Hisoka, Minamo Sensei",1),1,slot(1),might(stack)).
instruction(("Hisoka, Minamo Sensei",1),1,slot(1),might(traits)).

card("Hisoka's Defiance").
legal("Hisoka's Defiance").
mana_value("Hisoka's Defiance",2).
cost_symbol("Hisoka's Defiance",1,u).
identity("Hisoka's Defiance",u).
printed("Hisoka's Defiance",type(instant)).
printed("Hisoka's Defiance",color(u)).
printed("Hisoka's Defiance",ability(("Hisoka's Defiance",1))).
ability(("Hisoka's Defiance",1),spell).
targeted(("Hisoka's Defiance",1)).
target(("Hisoka's Defiance",1),1,1,1,spell(everyone,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Hisoka's Defiance",1),1,slot(1),cancel).

card("Hisoka's Guard").
legal("Hisoka's Guard").
printed_size("Hisoka's Guard",1,1).
mana_value("Hisoka's Guard",2).
cost_symbol("Hisoka's Guard",1,u).
identity("Hisoka's Guard",u).
printed("Hisoka's Guard",type(creature)).
printed("Hisoka's Guard",subtype(creature,"Human")).
printed("Hisoka's Guard",subtype(creature,"Wizard")).
printed("Hisoka's Guard",color(u)).
printed("Hisoka's Guard",ability(("Hisoka's Guard",1))).
ability(("Hisoka's Guard",1),static).
governs(("Hisoka's Guard",1),unread(untapping),filter(self,anything),always).
printed("Hisoka's Guard",ability(("Hisoka's Guard",2))).
ability(("Hisoka's Guard",2),activated).
tap_cost(("Hisoka's Guard",2)).
targeted(("Hisoka's Guard",2)).
lasting(("Hisoka's Guard",2)).
continuous(("Hisoka's Guard",2),1,filter(target,anything),always).
change(("Hisoka's Guard",2),1,add(keyword("shroud"))).
target(("Hisoka's Guard",2),1,1,1,permanent(filter(except(battlefield(you),self),type(creature)))).
instruction(("Hisoka's Guard",2),1,slot(1),might(traits)).
instruction(("Hisoka's Guard",2),1,self,might(traits)).

card("Hissing Iguanar").
legal("Hissing Iguanar").
printed_size("Hissing Iguanar",3,1).
mana_value("Hissing Iguanar",3).
cost_symbol("Hissing Iguanar",1,r).
identity("Hissing Iguanar",r).
printed("Hissing Iguanar",type(creature)).
printed("Hissing Iguanar",subtype(creature,"Lizard")).
printed("Hissing Iguanar",color(r)).
printed("Hissing Iguanar",ability(("Hissing Iguanar",1))).
ability(("Hissing Iguanar",1),triggered).
targeted(("Hissing Iguanar",1)).
triggers(("Hissing Iguanar",1),dies(filter(except(battlefield(everyone),self),type(creature)))).
target(("Hissing Iguanar",1),1,1,1,player(everyone)).
target(("Hissing Iguanar",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Hissing Iguanar",1),1,slot(1),might(damage)).
instruction(("Hissing Iguanar",1),1,self,might(damage)).
instruction(("Hissing Iguanar",1),1,game,might(life)).

card("Hissing Miasma").
legal("Hissing Miasma").
mana_value("Hissing Miasma",3).
cost_symbol("Hissing Miasma",1,b).
cost_symbol("Hissing Miasma",2,b).
identity("Hissing Miasma",b).
printed("Hissing Miasma",type(enchantment)).
printed("Hissing Miasma",color(b)).
printed("Hissing Miasma",ability(("Hissing Miasma",1))).
ability(("Hissing Miasma",1),triggered).

card("Hissing Quagmire").
legal("Hissing Quagmire").
identity("Hissing Quagmire",b).
identity("Hissing Quagmire",g).
printed("Hissing Quagmire",type(land)).
printed("Hissing Quagmire",ability(("Hissing Quagmire",1))).
ability(("Hissing Quagmire",1),static).
on_entering(("Hissing Quagmire",1)).
instruction(("Hissing Quagmire",1),1,self,tap).
printed("Hissing Quagmire",ability(("Hissing Quagmire",2))).
ability(("Hissing Quagmire",2),activated).
tap_cost(("Hissing Quagmire",2)).
adds(("Hissing Quagmire",2),mana(or(b,g),1)).
instruction(("Hissing Quagmire",2),1,game,might(mana)).
printed("Hissing Quagmire",ability(("Hissing Quagmire",3))).
ability(("Hissing Quagmire",3),activated).
lasting(("Hissing Quagmire",3)).
on_source(("Hissing Quagmire",3)).
continuous(("Hissing Quagmire",3),1,filter(target,anything),always).
change(("Hissing Quagmire",3),1,clear(colors)).
change(("Hissing Quagmire",3),1,add(color(b))).
change(("Hissing Quagmire",3),1,add(color(g))).
change(("Hissing Quagmire",3),1,add(subtype(creature,"Elemental"))).
change(("Hissing Quagmire",3),1,add(type(creature))).
change(("Hissing Quagmire",3),1,set_size(2,2)).
change(("Hissing Quagmire",3),1,add(keyword("deathtouch"))).
instruction(("Hissing Quagmire",3),1,self,begin(turn)).
instruction(("Hissing Quagmire",3),1,self,otherwise(brief(traits))).
instruction(("Hissing Quagmire",3),1,self,otherwise(brief(size))).
instruction(("Hissing Quagmire",3),1,self,otherwise(presence)).
instruction(("Hissing Quagmire",3),1,self,otherwise(counters)).

card("Historian of Zhalfir").
legal("Historian of Zhalfir").
printed_size("Historian of Zhalfir",3,3).
mana_value("Historian of Zhalfir",4).
cost_symbol("Historian of Zhalfir",1,u).
cost_symbol("Historian of Zhalfir",2,u).
identity("Historian of Zhalfir",u).
printed("Historian of Zhalfir",type(creature)).
printed("Historian of Zhalfir",subtype(creature,"Human")).
printed("Historian of Zhalfir",subtype(creature,"Wizard")).
printed("Historian of Zhalfir",color(u)).
printed("Historian of Zhalfir",ability(("Historian of Zhalfir",1))).
ability(("Historian of Zhalfir",1),triggered).

card("Historian's Boon").
legal("Historian's Boon").
mana_value("Historian's Boon",4).
cost_symbol("Historian's Boon",1,w).
identity("Historian's Boon",w).
printed("Historian's Boon",type(enchantment)).
printed("Historian's Boon",color(w)).
printed("Historian's Boon",ability(("Historian's Boon",1))).
ability(("Historian's Boon",1),triggered).
triggers(("Historian's Boon",1),enters(filter(self,anything))).
triggers(("Historian's Boon",1),enters(filter(except(except(battlefield(you),self),token),type(enchantment)))).
instruction(("Historian's Boon",1),1,game,might(newcomers)).
printed("Historian's Boon",ability(("Historian's Boon",2))).
ability(("Historian's Boon",2),triggered).
may_trigger(("Historian's Boon",2),state(unknown)).
instruction(("Historian's Boon",2),1,game,might(newcomers)).

card("Historian's Wisdom").
legal("Historian's Wisdom").
mana_value("Historian's Wisdom",3).
cost_symbol("Historian's Wisdom",1,g).
identity("Historian's Wisdom",g).
printed("Historian's Wisdom",type(enchantment)).
printed("Historian's Wisdom",subtype(enchantment,"Aura")).
printed("Historian's Wisdom",color(g)).
printed("Historian's Wisdom",keyword("enchant")).
printed("Historian's Wisdom",ability(("Historian's Wisdom",1))).
ability(("Historian's Wisdom",1),static).
enchants(("Historian's Wisdom",1)).
target(("Historian's Wisdom",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
printed("Historian's Wisdom",ability(("Historian's Wisdom",2))).
ability(("Historian's Wisdom",2),triggered).
triggers(("Historian's Wisdom",2),enters(filter(self,anything))).
triggers_if(("Historian's Wisdom",2),unknown).
instruction(("Historian's Wisdom",2),1,game,draw).
printed("Historian's Wisdom",ability(("Historian's Wisdom",3))).
ability(("Historian's Wisdom",3),static).
continuous(("Historian's Wisdom",3),1,filter(attached,anything),exists(filter(attached,type(creature)))).
change(("Historian's Wisdom",3),1,boost(2,1)).

card("History of Benalia").
legal("History of Benalia").
mana_value("History of Benalia",3).
cost_symbol("History of Benalia",1,w).
cost_symbol("History of Benalia",2,w).
identity("History of Benalia",w).
printed("History of Benalia",type(enchantment)).
printed("History of Benalia",subtype(enchantment,"Saga")).
printed("History of Benalia",color(w)).
printed("History of Benalia",ability(("History of Benalia",1))).
ability(("History of Benalia",1),triggered).
triggers(("History of Benalia",1),enters(filter(self,anything))).
may_trigger(("History of Benalia",1),turn_begins(you)).
may_trigger(("History of Benalia",1),more_lore).
instruction(("History of Benalia",1),1,game,might(newcomers)).
printed("History of Benalia",ability(("History of Benalia",2))).
ability(("History of Benalia",2),triggered).
lasting(("History of Benalia",2)).
continuous(("History of Benalia",2),1,filter(battlefield(you),subtype(creature,"Knight")),always).
change(("History of Benalia",2),1,boost(2,1)).
may_trigger(("History of Benalia",2),turn_begins(you)).
may_trigger(("History of Benalia",2),more_lore).
instruction(("History of Benalia",2),1,each(filter(battlefield(you),subtype(creature,"Knight"))),boost(2,1)).
starts_with("History of Benalia","lore",1).

card("Hit").
legal("Hit").
mana_value("Hit",3).
cost_symbol("Hit",1,b).
cost_symbol("Hit",2,r).
identity("Hit",b).
identity("Hit",r).
identity("Hit",g).
printed("Hit",type(instant)).
printed("Hit",color(b)).
printed("Hit",color(r)).
printed("Hit",ability(("Hit",1))).
ability(("Hit",1),spell).
targeted(("Hit",1)).
target(("Hit",1),1,1,1,player(everyone)).
instruction(("Hit",1),1,all,might(presence)).
instruction(("Hit",1),1,game,might(cards)).
instruction(("Hit",1),1,self,might(damage)).
instruction(("Hit",1),1,game,might(life)).
face_of("Hit","Hit // Run",1).

card("Hit-Monkey").
printed_size("Hit-Monkey",3,3).
mana_value("Hit-Monkey",4).
cost_symbol("Hit-Monkey",1,g).
identity("Hit-Monkey",g).
printed("Hit-Monkey",supertype(legendary)).
printed("Hit-Monkey",type(creature)).
printed("Hit-Monkey",subtype(creature,"Monkey")).
printed("Hit-Monkey",subtype(creature,"Assassin")).
printed("Hit-Monkey",color(g)).
printed("Hit-Monkey",keyword("reach")).
printed("Hit-Monkey",keyword("vigilance")).
printed("Hit-Monkey",keyword("deathtouch")).
printed("Hit-Monkey",keyword("hexproof")).
printed("Hit-Monkey",keyword("haste")).
printed("Hit-Monkey",ability(("Hit-Monkey",1))).
ability(("Hit-Monkey",1),static).
governs(("Hit-Monkey",1),unread(countering),filter(self,anything),always).

card("Hit // Run").
legal("Hit // Run").
mana_value("Hit // Run",8).
cost_symbol("Hit // Run",1,b).
cost_symbol("Hit // Run",2,r).
cost_symbol("Hit // Run",3,r).
cost_symbol("Hit // Run",4,g).
identity("Hit // Run",b).
identity("Hit // Run",r).
identity("Hit // Run",g).
printed("Hit // Run",type(instant)).
printed("Hit // Run",color(b)).
printed("Hit // Run",color(r)).
printed("Hit // Run",color(g)).

card("Hit the Mother Lode").
legal("Hit the Mother Lode").
mana_value("Hit the Mother Lode",7).
cost_symbol("Hit the Mother Lode",1,r).
cost_symbol("Hit the Mother Lode",2,r).
cost_symbol("Hit the Mother Lode",3,r).
identity("Hit the Mother Lode",r).
printed("Hit the Mother Lode",type(sorcery)).
printed("Hit the Mother Lode",color(r)).
printed("Hit the Mother Lode",ability(("Hit the Mother Lode",1))).
ability(("Hit the Mother Lode",1),spell).
instruction(("Hit the Mother Lode",1),1,future,might(anything)).

card("Hitchclaw Recluse").
legal("Hitchclaw Recluse").
printed_size("Hitchclaw Recluse",1,4).
mana_value("Hitchclaw Recluse",3).
cost_symbol("Hitchclaw Recluse",1,g).
identity("Hitchclaw Recluse",g).
printed("Hitchclaw Recluse",type(creature)).
printed("Hitchclaw Recluse",subtype(creature,"Spider")).
printed("Hitchclaw Recluse",color(g)).
printed("Hitchclaw Recluse",keyword("reach")).

card("Hithlain Knots").
legal("Hithlain Knots").
mana_value("Hithlain Knots",2).
cost_symbol("Hithlain Knots",1,u).
identity("Hithlain Knots",u).
printed("Hithlain Knots",type(instant)).
printed("Hithlain Knots",color(u)).
printed("Hithlain Knots",ability(("Hithlain Knots",1))).
ability(("Hithlain Knots",1),spell).
targeted(("Hithlain Knots",1)).
target(("Hithlain Knots",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hithlain Knots",1),1,slot(1),tap).
instruction(("Hithlain Knots",1),2,game,draw).

card("Hithlain Rope").
legal("Hithlain Rope").
mana_value("Hithlain Rope",2).
printed("Hithlain Rope",type(artifact)).
printed("Hithlain Rope",ability(("Hithlain Rope",1))).
ability(("Hithlain Rope",1),static).
governs(("Hithlain Rope",1),unread(paying),filter(self,anything),always).
printed("Hithlain Rope",ability(("Hithlain Rope",2))).
ability(("Hithlain Rope",2),activated).
tap_cost(("Hithlain Rope",2)).
lasting(("Hithlain Rope",2)).
unmodelled(("Hithlain Rope",2),control,filter(target,anything)).
instruction(("Hithlain Rope",2),1,game,might(newcomers)).
instruction(("Hithlain Rope",2),1,game,might(cards)).
instruction(("Hithlain Rope",2),1,self,might(control)).
printed("Hithlain Rope",ability(("Hithlain Rope",3))).
ability(("Hithlain Rope",3),activated).
tap_cost(("Hithlain Rope",3)).
lasting(("Hithlain Rope",3)).
unmodelled(("Hithlain Rope",3),control,filter(target,anything)).
instruction(("Hithlain Rope",3),1,game,draw).
instruction(("Hithlain Rope",3),2,self,might(control)).

card("Hive Mind").
legal("Hive Mind").
mana_value("Hive Mind",6).
cost_symbol("Hive Mind",1,u).
identity("Hive Mind",u).
printed("Hive Mind",type(enchantment)).
printed("Hive Mind",color(u)).
printed("Hive Mind",ability(("Hive Mind",1))).
ability(("Hive Mind",1),triggered).
triggers(("Hive Mind",1),cast(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Hive Mind",1),1,future,might(anything)).

card("Hive of the Eye Tyrant").
legal("Hive of the Eye Tyrant").
identity("Hive of the Eye Tyrant",b).
printed("Hive of the Eye Tyrant",type(land)).
printed("Hive of the Eye Tyrant",ability(("Hive of the Eye Tyrant",1))).
ability(("Hive of the Eye Tyrant",1),static).
on_entering(("Hive of the Eye Tyrant",1)).
instruction(("Hive of the Eye Tyrant",1),1,self,tap).
guard(("Hive of the Eye Tyrant",1),1,only_if(at_least(count(filter(except(except(battlefield(you),self),self),type(land))),2))).
printed("Hive of the Eye Tyrant",ability(("Hive of the Eye Tyrant",2))).
ability(("Hive of the Eye Tyrant",2),activated).
tap_cost(("Hive of the Eye Tyrant",2)).
adds(("Hive of the Eye Tyrant",2),mana(b,1)).
instruction(("Hive of the Eye Tyrant",2),1,game,might(mana)).
printed("Hive of the Eye Tyrant",ability(("Hive of the Eye Tyrant",3))).
ability(("Hive of the Eye Tyrant",3),activated).
lasting(("Hive of the Eye Tyrant",3)).
on_source(("Hive of the Eye Tyrant",3)).
ability(("Hive of the Eye Tyrant",4),triggered).
targeted(("Hive of the Eye Tyrant",4)).
continuous(("Hive of the Eye Tyrant",3),1,filter(target,anything),always).
change(("Hive of the Eye Tyrant",3),1,clear(colors)).
change(("Hive of the Eye Tyrant",3),1,add(color(b))).
change(("Hive of the Eye Tyrant",3),1,add(subtype(creature,"Beholder"))).
change(("Hive of the Eye Tyrant",3),1,add(type(creature))).
change(("Hive of the Eye Tyrant",3),1,set_size(3,3)).
change(("Hive of the Eye Tyrant",3),1,add(keyword("menace"))).
change(("Hive of the Eye Tyrant",3),1,add(ability(("Hive of the Eye Tyrant",4)))).
instruction(("Hive of the Eye Tyrant",3),1,self,begin(turn)).
instruction(("Hive of the Eye Tyrant",3),1,self,otherwise(brief(traits))).
instruction(("Hive of the Eye Tyrant",3),1,self,otherwise(brief(size))).
instruction(("Hive of the Eye Tyrant",3),1,self,otherwise(presence)).
instruction(("Hive of the Eye Tyrant",3),1,self,otherwise(counters)).

card("Hive Stirrings").
legal("Hive Stirrings").
mana_value("Hive Stirrings",3).
cost_symbol("Hive Stirrings",1,w).
identity("Hive Stirrings",w).
printed("Hive Stirrings",type(sorcery)).
printed("Hive Stirrings",color(w)).
printed("Hive Stirrings",ability(("Hive Stirrings",1))).
ability(("Hive Stirrings",1),spell).
instruction(("Hive Stirrings",1),1,game,might(newcomers)).

card("Hiveheart Shaman").
legal("Hiveheart Shaman").
printed_size("Hiveheart Shaman",3,5).
mana_value("Hiveheart Shaman",4).
cost_symbol("Hiveheart Shaman",1,g).
identity("Hiveheart Shaman",g).
printed("Hiveheart Shaman",type(creature)).
printed("Hiveheart Shaman",subtype(creature,"Human")).
printed("Hiveheart Shaman",subtype(creature,"Shaman")).
printed("Hiveheart Shaman",color(g)).
printed("Hiveheart Shaman",ability(("Hiveheart Shaman",1))).
ability(("Hiveheart Shaman",1),triggered).
printed("Hiveheart Shaman",ability(("Hiveheart Shaman",2))).
ability(("Hiveheart Shaman",2),activated).
instruction(("Hiveheart Shaman",2),1,game,might(newcomers)).
instruction(("Hiveheart Shaman",2),1,self,might(counters)).

card("Hivespine Wolverine").
legal("Hivespine Wolverine").
printed_size("Hivespine Wolverine",5,4).
mana_value("Hivespine Wolverine",5).
cost_symbol("Hivespine Wolverine",1,g).
cost_symbol("Hivespine Wolverine",2,g).
identity("Hivespine Wolverine",g).
printed("Hivespine Wolverine",type(creature)).
printed("Hivespine Wolverine",subtype(creature,"Elemental")).
printed("Hivespine Wolverine",subtype(creature,"Wolverine")).
printed("Hivespine Wolverine",color(g)).
printed("Hivespine Wolverine",ability(("Hivespine Wolverine",1))).
ability(("Hivespine Wolverine",1),triggered).
targeted(("Hivespine Wolverine",1)).
triggers(("Hivespine Wolverine",1),enters(filter(self,anything))).
mode_target(("Hivespine Wolverine",1),1,permanent(filter(battlefield(you),type(creature)))).
mode_target(("Hivespine Wolverine",1),2,permanent(filter(only(battlefield(everyone),token),type(creature)))).
mode_target(("Hivespine Wolverine",1),3,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target(("Hivespine Wolverine",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Hivespine Wolverine",1),1,1,1,permanent(filter(only(battlefield(everyone),token),type(creature)))).
target(("Hivespine Wolverine",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target_limit(("Hivespine Wolverine",1),1,modal).
instruction(("Hivespine Wolverine",1),1,slot(1),might(counters)).
instruction(("Hivespine Wolverine",1),1,slot(1),might(presence)).
instruction(("Hivespine Wolverine",1),1,self,might(presence)).
instruction(("Hivespine Wolverine",1),1,game,might(cards)).

card("Hivestone").
legal("Hivestone").
mana_value("Hivestone",2).
printed("Hivestone",type(artifact)).
printed("Hivestone",ability(("Hivestone",1))).
ability(("Hivestone",1),static).
continuous(("Hivestone",1),1,filter(battlefield(you),type(creature)),always).
change(("Hivestone",1),1,add(subtype(creature,"Sliver"))).

card("Hivis of the Scale").
legal("Hivis of the Scale").
printed_size("Hivis of the Scale",3,4).
mana_value("Hivis of the Scale",5).
cost_symbol("Hivis of the Scale",1,r).
cost_symbol("Hivis of the Scale",2,r).
identity("Hivis of the Scale",r).
printed("Hivis of the Scale",supertype(legendary)).
printed("Hivis of the Scale",type(creature)).
printed("Hivis of the Scale",subtype(creature,"Lizard")).
printed("Hivis of the Scale",subtype(creature,"Shaman")).
printed("Hivis of the Scale",color(r)).
printed("Hivis of the Scale",ability(("Hivis of the Scale",1))).
ability(("Hivis of the Scale",1),static).
governs(("Hivis of the Scale",1),unread(untapping),filter(self,anything),always).
printed("Hivis of the Scale",ability(("Hivis of the Scale",2))).
ability(("Hivis of the Scale",2),activated).
tap_cost(("Hivis of the Scale",2)).
targeted(("Hivis of the Scale",2)).
lasting(("Hivis of the Scale",2)).
continuous(("Hivis of the Scale",2),1,filter(target,anything),always).
change(("Hivis of the Scale",2),1,take_control).
target(("Hivis of the Scale",2),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Dragon")))).
instruction(("Hivis of the Scale",2),1,slot(1),might(control)).
instruction(("Hivis of the Scale",2),1,self,might(control)).

card("Hixus, Prison Warden").
legal("Hixus, Prison Warden").
printed_size("Hixus, Prison Warden",4,4).
mana_value("Hixus, Prison Warden",5).
cost_symbol("Hixus, Prison Warden",1,w).
cost_symbol("Hixus, Prison Warden",2,w).
identity("Hixus, Prison Warden",w).
printed("Hixus, Prison Warden",supertype(legendary)).
printed("Hixus, Prison Warden",type(creature)).
printed("Hixus, Prison Warden",subtype(creature,"Human")).
printed("Hixus, Prison Warden",subtype(creature,"Soldier")).
printed("Hixus, Prison Warden",color(w)).
printed("Hixus, Prison Warden",keyword("flash")).
printed("Hixus, Prison Warden",ability(("Hixus, Prison Warden",1))).
ability(("Hixus, Prison Warden",1),triggered).
returns_exiled("Hixus, Prison Warden").

