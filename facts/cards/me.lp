% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Me, the Immortal").
legal("Me, the Immortal").
printed_size("Me, the Immortal",3,3).
mana_value("Me, the Immortal",5).
cost_symbol("Me, the Immortal",1,g).
cost_symbol("Me, the Immortal",2,u).
cost_symbol("Me, the Immortal",3,r).
identity("Me, the Immortal",u).
identity("Me, the Immortal",r).
identity("Me, the Immortal",g).
printed("Me, the Immortal",supertype(legendary)).
printed("Me, the Immortal",type(creature)).
printed("Me, the Immortal",subtype(creature,"Human")).
printed("Me, the Immortal",subtype(creature,"Rogue")).
printed("Me, the Immortal",color(u)).
printed("Me, the Immortal",color(r)).
printed("Me, the Immortal",color(g)).
printed("Me, the Immortal",ability(("Me, the Immortal",1))).
ability(("Me, the Immortal",1),triggered).
may_trigger(("Me, the Immortal",1),turn_ends(you)).
instruction(("Me, the Immortal",1),1,all,might(counters)).
printed("Me, the Immortal",ability(("Me, the Immortal",2))).
ability(("Me, the Immortal",2),static).
printed("Me, the Immortal",ability(("Me, the Immortal",3))).
ability(("Me, the Immortal",3),static).

card("Meadowboon").
legal("Meadowboon").
printed_size("Meadowboon",3,3).
mana_value("Meadowboon",4).
cost_symbol("Meadowboon",1,w).
cost_symbol("Meadowboon",2,w).
identity("Meadowboon",w).
printed("Meadowboon",type(creature)).
printed("Meadowboon",subtype(creature,"Elemental")).
printed("Meadowboon",color(w)).
printed("Meadowboon",keyword("evoke")).
printed("Meadowboon",ability(("Meadowboon",1))).
ability(("Meadowboon",1),triggered).
targeted(("Meadowboon",1)).
triggers(("Meadowboon",1),leaves(filter(self,anything))).
target(("Meadowboon",1),1,1,1,unknown).
instruction(("Meadowboon",1),1,all,might(counters)).

card("Meandered Towershell").
mana_value("Meandered Towershell",1).
cost_symbol("Meandered Towershell",1,g).
identity("Meandered Towershell",g).
printed("Meandered Towershell",type(enchantment)).
printed("Meandered Towershell",subtype(enchantment,"Aura")).
printed("Meandered Towershell",color(g)).
printed("Meandered Towershell",keyword("enchant")).
printed("Meandered Towershell",ability(("Meandered Towershell",1))).
ability(("Meandered Towershell",1),static).
enchants(("Meandered Towershell",1)).
target(("Meandered Towershell",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Meandered Towershell",ability(("Meandered Towershell",2))).
ability(("Meandered Towershell",2),static).
ability(("Meandered Towershell",3),triggered).
continuous(("Meandered Towershell",2),1,filter(attached,anything),always).
change(("Meandered Towershell",2),1,add(keyword("islandwalk"))).
change(("Meandered Towershell",2),1,add(ability(("Meandered Towershell",3)))).

card("Meandering River").
legal("Meandering River").
identity("Meandering River",w).
identity("Meandering River",u).
printed("Meandering River",type(land)).
printed("Meandering River",ability(("Meandering River",1))).
ability(("Meandering River",1),static).
on_entering(("Meandering River",1)).
instruction(("Meandering River",1),1,self,tap).
printed("Meandering River",ability(("Meandering River",2))).
ability(("Meandering River",2),activated).
tap_cost(("Meandering River",2)).
adds(("Meandering River",2),mana(or(w,u),1)).
instruction(("Meandering River",2),1,game,might(mana)).

card("Meandering Towershell").
legal("Meandering Towershell").
printed_size("Meandering Towershell",5,9).
mana_value("Meandering Towershell",5).
cost_symbol("Meandering Towershell",1,g).
cost_symbol("Meandering Towershell",2,g).
identity("Meandering Towershell",g).
printed("Meandering Towershell",type(creature)).
printed("Meandering Towershell",subtype(creature,"Turtle")).
printed("Meandering Towershell",color(g)).
printed("Meandering Towershell",keyword("islandwalk")).
printed("Meandering Towershell",ability(("Meandering Towershell",1))).
ability(("Meandering Towershell",1),triggered).

card("Meanders Guide").
printed_size("Meanders Guide",3,2).
mana_value("Meanders Guide",3).
cost_symbol("Meanders Guide",1,w).
identity("Meanders Guide",w).
printed("Meanders Guide",type(creature)).
printed("Meanders Guide",subtype(creature,"Merfolk")).
printed("Meanders Guide",subtype(creature,"Scout")).
printed("Meanders Guide",color(w)).
printed("Meanders Guide",ability(("Meanders Guide",1))).
ability(("Meanders Guide",1),triggered).

card("Measure of Wickedness").
legal("Measure of Wickedness").
mana_value("Measure of Wickedness",4).
cost_symbol("Measure of Wickedness",1,b).
identity("Measure of Wickedness",b).
printed("Measure of Wickedness",type(enchantment)).
printed("Measure of Wickedness",color(b)).
printed("Measure of Wickedness",ability(("Measure of Wickedness",1))).
ability(("Measure of Wickedness",1),triggered).
may_trigger(("Measure of Wickedness",1),turn_ends(you)).
instruction(("Measure of Wickedness",1),1,self,move(sacrifice)).
instruction(("Measure of Wickedness",1),2,players(you),lose_life(8)).
printed("Measure of Wickedness",ability(("Measure of Wickedness",2))).
ability(("Measure of Wickedness",2),triggered).
targeted(("Measure of Wickedness",2)).
lasting(("Measure of Wickedness",2)).
unmodelled(("Measure of Wickedness",2),control,filter(battlefield(everyone),anything)).
may_trigger(("Measure of Wickedness",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Measure of Wickedness",2),cards).
target(("Measure of Wickedness",2),1,1,1,player(opponents)).
instruction(("Measure of Wickedness",2),1,slot(1),might(control)).
instruction(("Measure of Wickedness",2),1,self,might(control)).

card("Meat Locker").
legal("Meat Locker").
mana_value("Meat Locker",3).
cost_symbol("Meat Locker",1,u).
identity("Meat Locker",u).
printed("Meat Locker",type(enchantment)).
printed("Meat Locker",subtype(enchantment,"Room")).
printed("Meat Locker",color(u)).
printed("Meat Locker",ability(("Meat Locker",1))).
ability(("Meat Locker",1),triggered).
targeted(("Meat Locker",1)).
triggers(("Meat Locker",1),enters(filter(self,anything))).
target(("Meat Locker",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Meat Locker",1),1,slot(1),tap).
instruction(("Meat Locker",1),2,slot(1),put("stun",2)).
face_of("Meat Locker","Meat Locker // Drowned Diner",1).

card("Meat Locker // Drowned Diner").
legal("Meat Locker // Drowned Diner").
mana_value("Meat Locker // Drowned Diner",8).
cost_symbol("Meat Locker // Drowned Diner",1,u).
cost_symbol("Meat Locker // Drowned Diner",2,u).
cost_symbol("Meat Locker // Drowned Diner",3,u).
identity("Meat Locker // Drowned Diner",u).
printed("Meat Locker // Drowned Diner",type(enchantment)).
printed("Meat Locker // Drowned Diner",subtype(enchantment,"Room")).
printed("Meat Locker // Drowned Diner",color(u)).
printed("Meat Locker // Drowned Diner",ability(("Meat Locker // Drowned Diner",1))).
ability(("Meat Locker // Drowned Diner",1),triggered).
targeted(("Meat Locker // Drowned Diner",1)).
triggers(("Meat Locker // Drowned Diner",1),enters(filter(self,anything))).
target(("Meat Locker // Drowned Diner",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Meat Locker // Drowned Diner",1),1,slot(1),tap).
instruction(("Meat Locker // Drowned Diner",1),2,slot(1),put("stun",2)).
printed("Meat Locker // Drowned Diner",ability(("Meat Locker // Drowned Diner",2))).
ability(("Meat Locker // Drowned Diner",2),triggered).
triggers(("Meat Locker // Drowned Diner",2),enters(filter(self,anything))).
instruction(("Meat Locker // Drowned Diner",2),1,game,draw).
instruction(("Meat Locker // Drowned Diner",2),2,game,might(cards)).

card("Meathook Massacre II").
legal("Meathook Massacre II").
mana_value("Meathook Massacre II",4).
cost_symbol("Meathook Massacre II",1,b).
cost_symbol("Meathook Massacre II",2,b).
cost_symbol("Meathook Massacre II",3,b).
cost_symbol("Meathook Massacre II",4,b).
identity("Meathook Massacre II",b).
printed("Meathook Massacre II",supertype(legendary)).
printed("Meathook Massacre II",type(enchantment)).
printed("Meathook Massacre II",color(b)).
printed("Meathook Massacre II",ability(("Meathook Massacre II",1))).
ability(("Meathook Massacre II",1),triggered).
triggers(("Meathook Massacre II",1),enters(filter(self,anything))).
instruction(("Meathook Massacre II",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Meathook Massacre II",1),1,game,might(cards)).
printed("Meathook Massacre II",ability(("Meathook Massacre II",2))).
ability(("Meathook Massacre II",2),triggered).
triggers(("Meathook Massacre II",2),dies(filter(battlefield(you),type(creature)))).
instruction(("Meathook Massacre II",2),1,game,might(life)).
instruction(("Meathook Massacre II",2),1,all,might(counters)).
instruction(("Meathook Massacre II",2),1,all,might(presence)).
instruction(("Meathook Massacre II",2),1,game,might(cards)).
printed("Meathook Massacre II",ability(("Meathook Massacre II",3))).
ability(("Meathook Massacre II",3),triggered).
triggers(("Meathook Massacre II",3),dies(filter(battlefield(opponents),type(creature)))).
instruction(("Meathook Massacre II",3),1,game,might(life)).
instruction(("Meathook Massacre II",3),1,all,might(counters)).
instruction(("Meathook Massacre II",3),1,all,might(presence)).
instruction(("Meathook Massacre II",3),1,game,might(cards)).
x_symbols("Meathook Massacre II",2).

card("Mech Hangar").
legal("Mech Hangar").
printed("Mech Hangar",type(land)).
printed("Mech Hangar",ability(("Mech Hangar",1))).
ability(("Mech Hangar",1),activated).
tap_cost(("Mech Hangar",1)).
adds(("Mech Hangar",1),mana(c,1)).
instruction(("Mech Hangar",1),1,game,might(mana)).
printed("Mech Hangar",ability(("Mech Hangar",2))).
ability(("Mech Hangar",2),activated).
tap_cost(("Mech Hangar",2)).
adds(("Mech Hangar",2),mana(any_color,1)).
spending(("Mech Hangar",2),only_to(cast(either(subtype(creature,"Pilot"),subtype(artifact,"Vehicle"))))).
instruction(("Mech Hangar",2),1,game,might(mana)).
printed("Mech Hangar",ability(("Mech Hangar",3))).
ability(("Mech Hangar",3),activated).
tap_cost(("Mech Hangar",3)).
targeted(("Mech Hangar",3)).
lasting(("Mech Hangar",3)).
continuous(("Mech Hangar",3),1,filter(target,anything),always).
change(("Mech Hangar",3),1,add(type(artifact))).
change(("Mech Hangar",3),1,add(type(creature))).
target(("Mech Hangar",3),1,1,1,permanent(filter(battlefield(everyone),subtype(artifact,"Vehicle")))).
instruction(("Mech Hangar",3),1,slot(1),begin(turn)).
instruction(("Mech Hangar",3),1,slot(1),otherwise(brief(traits))).
instruction(("Mech Hangar",3),1,slot(1),otherwise(brief(size))).
instruction(("Mech Hangar",3),1,slot(1),otherwise(presence)).
instruction(("Mech Hangar",3),1,slot(1),otherwise(counters)).

card("Mechan Assembler").
legal("Mechan Assembler").
printed_size("Mechan Assembler",4,4).
mana_value("Mechan Assembler",5).
cost_symbol("Mechan Assembler",1,u).
identity("Mechan Assembler",u).
printed("Mechan Assembler",type(artifact)).
printed("Mechan Assembler",type(creature)).
printed("Mechan Assembler",subtype(creature,"Robot")).
printed("Mechan Assembler",subtype(creature,"Artificer")).
printed("Mechan Assembler",color(u)).
printed("Mechan Assembler",ability(("Mechan Assembler",1))).
ability(("Mechan Assembler",1),triggered).
may_trigger(("Mechan Assembler",1),enters(filter(except(battlefield(you),self),type(artifact)))).
instruction(("Mechan Assembler",1),1,game,might(newcomers)).

card("Mechan Navigator").
legal("Mechan Navigator").
printed_size("Mechan Navigator",2,1).
mana_value("Mechan Navigator",2).
cost_symbol("Mechan Navigator",1,u).
identity("Mechan Navigator",u).
printed("Mechan Navigator",type(artifact)).
printed("Mechan Navigator",type(creature)).
printed("Mechan Navigator",subtype(creature,"Robot")).
printed("Mechan Navigator",subtype(creature,"Pilot")).
printed("Mechan Navigator",color(u)).
printed("Mechan Navigator",ability(("Mechan Navigator",1))).
ability(("Mechan Navigator",1),triggered).
triggers(("Mechan Navigator",1),taps(filter(self,anything))).
instruction(("Mechan Navigator",1),1,game,draw).
instruction(("Mechan Navigator",1),2,game,might(cards)).
other_trigger(("Mechan Navigator",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Mechan Navigator",1),1,other).

card("Mechan Shieldmate").
legal("Mechan Shieldmate").
printed_size("Mechan Shieldmate",3,2).
mana_value("Mechan Shieldmate",2).
cost_symbol("Mechan Shieldmate",1,u).
identity("Mechan Shieldmate",u).
printed("Mechan Shieldmate",type(artifact)).
printed("Mechan Shieldmate",type(creature)).
printed("Mechan Shieldmate",subtype(creature,"Robot")).
printed("Mechan Shieldmate",subtype(creature,"Soldier")).
printed("Mechan Shieldmate",color(u)).
printed("Mechan Shieldmate",keyword("defender")).
printed("Mechan Shieldmate",ability(("Mechan Shieldmate",1))).
ability(("Mechan Shieldmate",1),static).

card("Mechanical Glider").
mana_value("Mechanical Glider",1).
printed("Mechanical Glider",type(artifact)).
printed("Mechanical Glider",subtype(artifact,"Equipment")).
printed("Mechanical Glider",keyword("equip")).
printed("Mechanical Glider",ability(("Mechanical Glider",1))).
ability(("Mechanical Glider",1),triggered).
targeted(("Mechanical Glider",1)).
triggers(("Mechanical Glider",1),enters(filter(self,anything))).
target(("Mechanical Glider",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mechanical Glider",1),1,all,might(traits)).
instruction(("Mechanical Glider",1),1,all,might(size)).
instruction(("Mechanical Glider",1),1,all,might(presence)).
printed("Mechanical Glider",ability(("Mechanical Glider",2))).
ability(("Mechanical Glider",2),static).
continuous(("Mechanical Glider",2),1,filter(attached,anything),always).
change(("Mechanical Glider",2),1,add(keyword("flying"))).
printed("Mechanical Glider",ability(("Mechanical Glider",3))).
ability(("Mechanical Glider",3),activated).
targeted(("Mechanical Glider",3)).
target(("Mechanical Glider",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mechanical Glider",3),1,slot(1),attach).

card("Mechanical Mobster").
legal("Mechanical Mobster").
printed_size("Mechanical Mobster",2,1).
mana_value("Mechanical Mobster",3).
printed("Mechanical Mobster",type(artifact)).
printed("Mechanical Mobster",type(creature)).
printed("Mechanical Mobster",subtype(creature,"Human")).
printed("Mechanical Mobster",subtype(creature,"Robot")).
printed("Mechanical Mobster",subtype(creature,"Villain")).
printed("Mechanical Mobster",ability(("Mechanical Mobster",1))).
ability(("Mechanical Mobster",1),triggered).
targeted(("Mechanical Mobster",1)).
triggers(("Mechanical Mobster",1),enters(filter(self,anything))).
target(("Mechanical Mobster",1),1,0,1,card(filter(graveyard(everyone),anything))).
target(("Mechanical Mobster",1),2,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mechanical Mobster",1),1,slot(1),move(exile)).
instruction(("Mechanical Mobster",1),2,game,might(cards)).
instruction(("Mechanical Mobster",1),2,slot(2),might(counters)).

card("Mechanized Ninja Cavalry").
printed_size("Mechanized Ninja Cavalry",1,1).
mana_value("Mechanized Ninja Cavalry",2).
cost_symbol("Mechanized Ninja Cavalry",1,r).
cost_symbol("Mechanized Ninja Cavalry",1,w).
identity("Mechanized Ninja Cavalry",w).
identity("Mechanized Ninja Cavalry",r).
printed("Mechanized Ninja Cavalry",type(artifact)).
printed("Mechanized Ninja Cavalry",type(creature)).
printed("Mechanized Ninja Cavalry",subtype(creature,"Robot")).
printed("Mechanized Ninja Cavalry",subtype(creature,"Ninja")).
printed("Mechanized Ninja Cavalry",color(w)).
printed("Mechanized Ninja Cavalry",color(r)).
printed("Mechanized Ninja Cavalry",ability(("Mechanized Ninja Cavalry",1))).
ability(("Mechanized Ninja Cavalry",1),triggered).
triggers(("Mechanized Ninja Cavalry",1),enters(filter(self,anything))).
instruction(("Mechanized Ninja Cavalry",1),1,game,might(newcomers)).

card("Mechanized Production").
legal("Mechanized Production").
mana_value("Mechanized Production",4).
cost_symbol("Mechanized Production",1,u).
cost_symbol("Mechanized Production",2,u).
identity("Mechanized Production",u).
printed("Mechanized Production",type(enchantment)).
printed("Mechanized Production",subtype(enchantment,"Aura")).
printed("Mechanized Production",color(u)).
printed("Mechanized Production",keyword("enchant")).
printed("Mechanized Production",ability(("Mechanized Production",1))).
ability(("Mechanized Production",1),static).
enchants(("Mechanized Production",1)).
target(("Mechanized Production",1),1,1,1,permanent(filter(battlefield(you),type(artifact)))).
printed("Mechanized Production",ability(("Mechanized Production",2))).
ability(("Mechanized Production",2),triggered).
may_trigger(("Mechanized Production",2),turn_begins(you)).
instruction(("Mechanized Production",2),1,future,might(anything)).

card("Mechanized Warfare").
legal("Mechanized Warfare").
mana_value("Mechanized Warfare",3).
cost_symbol("Mechanized Warfare",1,r).
cost_symbol("Mechanized Warfare",2,r).
identity("Mechanized Warfare",r).
printed("Mechanized Warfare",type(enchantment)).
printed("Mechanized Warfare",color(r)).
printed("Mechanized Warfare",ability(("Mechanized Warfare",1))).
ability(("Mechanized Warfare",1),static).
governs(("Mechanized Warfare",1),unread(damage),all,always).

card("Mechanozoa").
legal("Mechanozoa").
printed_size("Mechanozoa",5,5).
mana_value("Mechanozoa",6).
cost_symbol("Mechanozoa",1,u).
cost_symbol("Mechanozoa",2,u).
identity("Mechanozoa",u).
printed("Mechanozoa",type(artifact)).
printed("Mechanozoa",type(creature)).
printed("Mechanozoa",subtype(creature,"Robot")).
printed("Mechanozoa",subtype(creature,"Jellyfish")).
printed("Mechanozoa",color(u)).
printed("Mechanozoa",keyword("warp")).
printed("Mechanozoa",ability(("Mechanozoa",1))).
ability(("Mechanozoa",1),triggered).
targeted(("Mechanozoa",1)).
triggers(("Mechanozoa",1),enters(filter(self,anything))).
target(("Mechanozoa",1),1,1,1,permanent(filter(battlefield(opponents),either(type(artifact),type(creature))))).
instruction(("Mechanozoa",1),1,slot(1),tap).
instruction(("Mechanozoa",1),2,slot(1),put("stun",1)).

card("Mechtitan").
token_card("Mechtitan").
printed_size("Mechtitan",10,10).
printed("Mechtitan",supertype(legendary)).
printed("Mechtitan",type(artifact)).
printed("Mechtitan",type(creature)).
printed("Mechtitan",subtype(creature,"Construct")).
printed("Mechtitan",color(w)).
printed("Mechtitan",color(u)).
printed("Mechtitan",color(b)).
printed("Mechtitan",color(r)).
printed("Mechtitan",color(g)).
printed("Mechtitan",keyword("flying")).
printed("Mechtitan",keyword("vigilance")).
printed("Mechtitan",keyword("trample")).
printed("Mechtitan",keyword("lifelink")).
printed("Mechtitan",keyword("haste")).
printed("Mechtitan",ability(("Mechtitan",1))).
ability(("Mechtitan",1),static).

card("Mechtitan Core").
legal("Mechtitan Core").
printed_size("Mechtitan Core",2,4).
mana_value("Mechtitan Core",2).
printed("Mechtitan Core",type(artifact)).
printed("Mechtitan Core",subtype(artifact,"Vehicle")).
printed("Mechtitan Core",keyword("crew")).
printed("Mechtitan Core",ability(("Mechtitan Core",1))).
ability(("Mechtitan Core",1),activated).
cost(("Mechtitan Core",1),unknown).
instruction(("Mechtitan Core",1),1,future,might(anything)).
printed("Mechtitan Core",ability(("Mechtitan Core",2))).
ability(("Mechtitan Core",2),activated).
lasting(("Mechtitan Core",2)).
on_source(("Mechtitan Core",2)).
continuous(("Mechtitan Core",2),1,filter(target,anything),always).
change(("Mechtitan Core",2),1,add(type(artifact))).
change(("Mechtitan Core",2),1,add(type(creature))).
cost(("Mechtitan Core",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Mechtitan Core",2),1,self,begin(turn)).
instruction(("Mechtitan Core",2),1,self,otherwise(brief(traits))).
instruction(("Mechtitan Core",2),1,self,otherwise(brief(size))).
instruction(("Mechtitan Core",2),1,self,otherwise(presence)).
instruction(("Mechtitan Core",2),1,self,otherwise(counters)).

card("Meddle").
legal("Meddle").
mana_value("Meddle",2).
cost_symbol("Meddle",1,u).
identity("Meddle",u).
printed("Meddle",type(instant)).
printed("Meddle",color(u)).
printed("Meddle",ability(("Meddle",1))).
ability(("Meddle",1),spell).
targeted(("Meddle",1)).
target(("Meddle",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Meddle",1),2,1,1,unknown).
target(("Meddle",1),3,1,1,unknown).
instruction(("Meddle",1),1,future,might(anything)).

card("Meddling Kids").
printed_size("Meddling Kids",2,3).
mana_value("Meddling Kids",4).
cost_symbol("Meddling Kids",1,w).
cost_symbol("Meddling Kids",2,u).
identity("Meddling Kids",w).
identity("Meddling Kids",u).
printed("Meddling Kids",type(creature)).
printed("Meddling Kids",subtype(creature,"Human")).
printed("Meddling Kids",subtype(creature,"Child")).
printed("Meddling Kids",color(w)).
printed("Meddling Kids",color(u)).
printed("Meddling Kids",ability(("Meddling Kids",1))).
ability(("Meddling Kids",1),static).
printed("Meddling Kids",ability(("Meddling Kids",2))).
ability(("Meddling Kids",2),static).
governs(("Meddling Kids",2),unread(casting),all,always).

card("Meddling Mage").
legal("Meddling Mage").
printed_size("Meddling Mage",2,2).
mana_value("Meddling Mage",2).
cost_symbol("Meddling Mage",1,w).
cost_symbol("Meddling Mage",2,u).
identity("Meddling Mage",w).
identity("Meddling Mage",u).
printed("Meddling Mage",type(creature)).
printed("Meddling Mage",subtype(creature,"Human")).
printed("Meddling Mage",subtype(creature,"Wizard")).
printed("Meddling Mage",color(w)).
printed("Meddling Mage",color(u)).
choice("Meddling Mage",name,names(non(type(land)))).
printed("Meddling Mage",ability(("Meddling Mage",1))).
ability(("Meddling Mage",1),static).
printed("Meddling Mage",ability(("Meddling Mage",2))).
ability(("Meddling Mage",2),static).
governs(("Meddling Mage",2),no_casting_named,players(everyone),always).

card("Meddling Youths").
legal("Meddling Youths").
printed_size("Meddling Youths",4,5).
mana_value("Meddling Youths",5).
cost_symbol("Meddling Youths",1,r).
cost_symbol("Meddling Youths",2,w).
identity("Meddling Youths",w).
identity("Meddling Youths",r).
printed("Meddling Youths",type(creature)).
printed("Meddling Youths",subtype(creature,"Human")).
printed("Meddling Youths",subtype(creature,"Detective")).
printed("Meddling Youths",color(w)).
printed("Meddling Youths",color(r)).
printed("Meddling Youths",keyword("haste")).
printed("Meddling Youths",ability(("Meddling Youths",1))).
ability(("Meddling Youths",1),triggered).

card("Medicine Bag").
legal("Medicine Bag").
mana_value("Medicine Bag",3).
printed("Medicine Bag",type(artifact)).
printed("Medicine Bag",ability(("Medicine Bag",1))).
ability(("Medicine Bag",1),activated).
tap_cost(("Medicine Bag",1)).
targeted(("Medicine Bag",1)).
cost(("Medicine Bag",1),give(discard,1,filter(hand(you),anything))).
target(("Medicine Bag",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Medicine Bag",1),1,slot(1),might(shield)).

card("Medicine Runner").
legal("Medicine Runner").
printed_size("Medicine Runner",2,1).
mana_value("Medicine Runner",2).
cost_symbol("Medicine Runner",1,g).
cost_symbol("Medicine Runner",1,w).
identity("Medicine Runner",w).
identity("Medicine Runner",g).
printed("Medicine Runner",type(creature)).
printed("Medicine Runner",subtype(creature,"Elf")).
printed("Medicine Runner",subtype(creature,"Cleric")).
printed("Medicine Runner",color(w)).
printed("Medicine Runner",color(g)).
printed("Medicine Runner",ability(("Medicine Runner",1))).
ability(("Medicine Runner",1),triggered).
targeted(("Medicine Runner",1)).
triggers(("Medicine Runner",1),enters(filter(self,anything))).
target(("Medicine Runner",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Medicine Runner",1),1,slot(1),might(counters)).
instruction(("Medicine Runner",1),1,slot(1),might(presence)).

card("Meditate").
legal("Meditate").
mana_value("Meditate",3).
cost_symbol("Meditate",1,u).
identity("Meditate",u).
printed("Meditate",type(instant)).
printed("Meditate",color(u)).
printed("Meditate",ability(("Meditate",1))).
ability(("Meditate",1),spell).
instruction(("Meditate",1),1,game,draw).
instruction(("Meditate",1),2,future,might(untapping)).

card("Meditation Pools").
identity("Meditation Pools",u).
identity("Meditation Pools",g).
printed("Meditation Pools",type(land)).
printed("Meditation Pools",ability(("Meditation Pools",1))).
ability(("Meditation Pools",1),static).
on_entering(("Meditation Pools",1)).
instruction(("Meditation Pools",1),1,self,tap).
printed("Meditation Pools",ability(("Meditation Pools",2))).
ability(("Meditation Pools",2),activated).
tap_cost(("Meditation Pools",2)).
adds(("Meditation Pools",2),mana(or(g,u),1)).
instruction(("Meditation Pools",2),1,game,might(mana)).
printed("Meditation Pools",ability(("Meditation Pools",3))).
ability(("Meditation Pools",3),activated).
tap_cost(("Meditation Pools",3)).
cost(("Meditation Pools",3),give(sacrifice,1,filter(self,anything))).
instruction(("Meditation Pools",3),1,game,draw).

card("Meditation Puzzle").
legal("Meditation Puzzle").
mana_value("Meditation Puzzle",5).
cost_symbol("Meditation Puzzle",1,w).
cost_symbol("Meditation Puzzle",2,w).
identity("Meditation Puzzle",w).
printed("Meditation Puzzle",type(instant)).
printed("Meditation Puzzle",color(w)).
printed("Meditation Puzzle",keyword("convoke")).
printed("Meditation Puzzle",ability(("Meditation Puzzle",1))).
ability(("Meditation Puzzle",1),spell).
instruction(("Meditation Puzzle",1),1,players(you),gain_life(8)).

card("Medomai the Ageless").
legal("Medomai the Ageless").
printed_size("Medomai the Ageless",4,4).
mana_value("Medomai the Ageless",6).
cost_symbol("Medomai the Ageless",1,w).
cost_symbol("Medomai the Ageless",2,u).
identity("Medomai the Ageless",w).
identity("Medomai the Ageless",u).
printed("Medomai the Ageless",supertype(legendary)).
printed("Medomai the Ageless",type(creature)).
printed("Medomai the Ageless",subtype(creature,"Sphinx")).
printed("Medomai the Ageless",color(w)).
printed("Medomai the Ageless",color(u)).
printed("Medomai the Ageless",keyword("flying")).
printed("Medomai the Ageless",ability(("Medomai the Ageless",1))).
ability(("Medomai the Ageless",1),triggered).
printed("Medomai the Ageless",ability(("Medomai the Ageless",2))).
ability(("Medomai the Ageless",2),static).

card("Medomai's Prophecy").
legal("Medomai's Prophecy").
mana_value("Medomai's Prophecy",2).
cost_symbol("Medomai's Prophecy",1,u).
identity("Medomai's Prophecy",u).
printed("Medomai's Prophecy",type(enchantment)).
printed("Medomai's Prophecy",subtype(enchantment,"Saga")).
printed("Medomai's Prophecy",color(u)).
printed("Medomai's Prophecy",ability(("Medomai's Prophecy",1))).
ability(("Medomai's Prophecy",1),triggered).
triggers(("Medomai's Prophecy",1),enters(filter(self,anything))).
printed("Medomai's Prophecy",ability(("Medomai's Prophecy",2))).
ability(("Medomai's Prophecy",2),triggered).
may_trigger(("Medomai's Prophecy",2),turn_begins(you)).
may_trigger(("Medomai's Prophecy",2),more_lore).
printed("Medomai's Prophecy",ability(("Medomai's Prophecy",3))).
ability(("Medomai's Prophecy",3),triggered).
may_trigger(("Medomai's Prophecy",3),turn_begins(you)).
may_trigger(("Medomai's Prophecy",3),more_lore).
instruction(("Medomai's Prophecy",3),1,game,might(cards)).
printed("Medomai's Prophecy",ability(("Medomai's Prophecy",4))).
ability(("Medomai's Prophecy",4),triggered).
may_trigger(("Medomai's Prophecy",4),turn_begins(you)).
may_trigger(("Medomai's Prophecy",4),more_lore).
starts_with("Medomai's Prophecy","lore",1).

card("Medusa, Inhuman Queen").
printed_size("Medusa, Inhuman Queen",2,2).
mana_value("Medusa, Inhuman Queen",3).
cost_symbol("Medusa, Inhuman Queen",1,g).
identity("Medusa, Inhuman Queen",g).
printed("Medusa, Inhuman Queen",supertype(legendary)).
printed("Medusa, Inhuman Queen",type(creature)).
printed("Medusa, Inhuman Queen",subtype(creature,"Inhuman")).
printed("Medusa, Inhuman Queen",subtype(creature,"Noble")).
printed("Medusa, Inhuman Queen",subtype(creature,"Hero")).
printed("Medusa, Inhuman Queen",color(g)).
printed("Medusa, Inhuman Queen",keyword("vigilance")).
printed("Medusa, Inhuman Queen",keyword("reach")).
printed("Medusa, Inhuman Queen",ability(("Medusa, Inhuman Queen",1))).
ability(("Medusa, Inhuman Queen",1),triggered).
triggers(("Medusa, Inhuman Queen",1),cast(everyone,filter(self,non(type(creature))))).
instruction(("Medusa, Inhuman Queen",1),1,self,put("+1/+1",1)).

card("Meek Attack").
mana_value("Meek Attack",3).
cost_symbol("Meek Attack",1,r).
identity("Meek Attack",r).
printed("Meek Attack",type(enchantment)).
printed("Meek Attack",color(r)).
printed("Meek Attack",ability(("Meek Attack",1))).
ability(("Meek Attack",1),activated).
lasting(("Meek Attack",1)).
continuous(("Meek Attack",1),1,filter(target,anything),always).
change(("Meek Attack",1),1,add(keyword("haste"))).
instruction(("Meek Attack",1),1,future,might(anything)).

card("Meekstone").
legal("Meekstone").
mana_value("Meekstone",1).
printed("Meekstone",type(artifact)).
printed("Meekstone",ability(("Meekstone",1))).
ability(("Meekstone",1),static).
governs(("Meekstone",1),stays_tapped,filter(battlefield(everyone),both(type(creature),at_least(power,3))),always).

card("Meet and Greet \"Sisay\"").
printed_size("Meet and Greet \"Sisay\"",1,1).
mana_value("Meet and Greet \"Sisay\"",2).
cost_symbol("Meet and Greet \"Sisay\"",1,r).
cost_symbol("Meet and Greet \"Sisay\"",2,g).
identity("Meet and Greet \"Sisay\"",r).
identity("Meet and Greet \"Sisay\"",g).
printed("Meet and Greet \"Sisay\"",supertype(legendary)).
printed("Meet and Greet \"Sisay\"",type(creature)).
printed("Meet and Greet \"Sisay\"",subtype(creature,"Elf")).
printed("Meet and Greet \"Sisay\"",subtype(creature,"Performer")).
printed("Meet and Greet \"Sisay\"",color(r)).
printed("Meet and Greet \"Sisay\"",color(g)).
printed("Meet and Greet \"Sisay\"",ability(("Meet and Greet \"Sisay\"",1))).
ability(("Meet and Greet \"Sisay\"",1),triggered).
lasting(("Meet and Greet \"Sisay\"",1)).
on_source(("Meet and Greet \"Sisay\"",1)).
unmodelled(("Meet and Greet \"Sisay\"",1),size,filter(target,anything)).
triggers(("Meet and Greet \"Sisay\"",1),cast(you,filter(self,anything))).
instruction(("Meet and Greet \"Sisay\"",1),1,self,might(brief(size))).
instruction(("Meet and Greet \"Sisay\"",1),1,game,might(newcomers)).

card("Meeting of Minds").
legal("Meeting of Minds").
mana_value("Meeting of Minds",4).
cost_symbol("Meeting of Minds",1,u).
identity("Meeting of Minds",u).
printed("Meeting of Minds",type(instant)).
printed("Meeting of Minds",color(u)).
printed("Meeting of Minds",keyword("convoke")).
printed("Meeting of Minds",ability(("Meeting of Minds",1))).
ability(("Meeting of Minds",1),spell).
instruction(("Meeting of Minds",1),1,game,draw).

card("Meeting of the Five").
legal("Meeting of the Five").
mana_value("Meeting of the Five",8).
cost_symbol("Meeting of the Five",1,w).
cost_symbol("Meeting of the Five",2,u).
cost_symbol("Meeting of the Five",3,b).
cost_symbol("Meeting of the Five",4,r).
cost_symbol("Meeting of the Five",5,g).
identity("Meeting of the Five",w).
identity("Meeting of the Five",u).
identity("Meeting of the Five",b).
identity("Meeting of the Five",r).
identity("Meeting of the Five",g).
printed("Meeting of the Five",type(sorcery)).
printed("Meeting of the Five",color(w)).
printed("Meeting of the Five",color(u)).
printed("Meeting of the Five",color(b)).
printed("Meeting of the Five",color(r)).
printed("Meeting of the Five",color(g)).
printed("Meeting of the Five",ability(("Meeting of the Five",1))).
ability(("Meeting of the Five",1),spell).
moves_library(("Meeting of the Five",1)).
adds(("Meeting of the Five",1),plus(plus(plus(plus(mana(w,2),mana(u,2)),mana(b,2)),mana(r,2)),mana(g,2))).
spending(("Meeting of the Five",1),only_to(other)).
instruction(("Meeting of the Five",1),1,future,might(anything)).

card("Mega Flare").
mana_value("Mega Flare",3).
cost_symbol("Mega Flare",1,r).
identity("Mega Flare",r).
printed("Mega Flare",type(sorcery)).
printed("Mega Flare",color(r)).
printed("Mega Flare",keyword("kicker")).
printed("Mega Flare",ability(("Mega Flare",1))).
ability(("Mega Flare",1),spell).
targeted(("Mega Flare",1)).
target(("Mega Flare",1),1,0,many,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Mega Flare",1),1,uncounted).
instruction(("Mega Flare",1),1,game,might(newcomers)).
instruction(("Mega Flare",1),1,all,might(damage)).
instruction(("Mega Flare",1),1,game,might(life)).

card("Megaflora Jungle").
printed("Megaflora Jungle",type(plane)).
printed("Megaflora Jungle",subtype(plane,"Gargantikar")).
printed("Megaflora Jungle",ability(("Megaflora Jungle",1))).
ability(("Megaflora Jungle",1),static).
continuous(("Megaflora Jungle",1),1,filter(battlefield(everyone),both(type(creature),non(at_least(mana_value,3)))),always).
change(("Megaflora Jungle",1),1,boost(2,2)).
printed("Megaflora Jungle",ability(("Megaflora Jungle",2))).
ability(("Megaflora Jungle",2),triggered).

card("Megantic Sliver").
legal("Megantic Sliver").
printed_size("Megantic Sliver",3,3).
mana_value("Megantic Sliver",6).
cost_symbol("Megantic Sliver",1,g).
identity("Megantic Sliver",g).
printed("Megantic Sliver",type(creature)).
printed("Megantic Sliver",subtype(creature,"Sliver")).
printed("Megantic Sliver",color(g)).
printed("Megantic Sliver",ability(("Megantic Sliver",1))).
ability(("Megantic Sliver",1),static).
continuous(("Megantic Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Megantic Sliver",1),1,boost(3,3)).

card("Megatherium").
legal("Megatherium").
printed_size("Megatherium",4,4).
mana_value("Megatherium",3).
cost_symbol("Megatherium",1,g).
identity("Megatherium",g).
printed("Megatherium",type(creature)).
printed("Megatherium",subtype(creature,"Beast")).
printed("Megatherium",color(g)).
printed("Megatherium",keyword("trample")).
printed("Megatherium",ability(("Megatherium",1))).
ability(("Megatherium",1),triggered).
triggers(("Megatherium",1),enters(filter(self,anything))).
instruction(("Megatherium",1),1,self,might(presence)).
instruction(("Megatherium",1),1,game,might(cards)).

card("Megatog").
legal("Megatog").
printed_size("Megatog",3,4).
mana_value("Megatog",6).
cost_symbol("Megatog",1,r).
cost_symbol("Megatog",2,r).
identity("Megatog",r).
printed("Megatog",type(creature)).
printed("Megatog",subtype(creature,"Atog")).
printed("Megatog",color(r)).
printed("Megatog",ability(("Megatog",1))).
ability(("Megatog",1),activated).
lasting(("Megatog",1)).
on_source(("Megatog",1)).
continuous(("Megatog",1),1,filter(target,anything),always).
change(("Megatog",1),1,boost(3,3)).
change(("Megatog",1),1,add(keyword("trample"))).
cost(("Megatog",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Megatog",1),1,self,boost(3,3)).
instruction(("Megatog",1),1,self,grant("trample")).

card("Megaton's Fate").
legal("Megaton's Fate").
mana_value("Megaton's Fate",6).
cost_symbol("Megaton's Fate",1,r).
identity("Megaton's Fate",r).
printed("Megaton's Fate",type(sorcery)).
printed("Megaton's Fate",color(r)).
printed("Megaton's Fate",ability(("Megaton's Fate",1))).
ability(("Megaton's Fate",1),spell).
targeted(("Megaton's Fate",1)).
mode_target(("Megaton's Fate",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Megaton's Fate",1),1,0,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Megaton's Fate",1),1,modal).
instruction(("Megaton's Fate",1),1,slot(1),might(presence)).
instruction(("Megaton's Fate",1),1,game,might(cards)).
instruction(("Megaton's Fate",1),1,game,might(newcomers)).
instruction(("Megaton's Fate",1),1,all,might(damage)).
instruction(("Megaton's Fate",1),1,game,might(life)).
instruction(("Megaton's Fate",1),1,self,might(counters)).

card("Megatron, Destructive Force").
legal("Megatron, Destructive Force").
printed_size("Megatron, Destructive Force",4,5).
mana_value("Megatron, Destructive Force",6).
costless("Megatron, Destructive Force").
identity("Megatron, Destructive Force",w).
identity("Megatron, Destructive Force",b).
identity("Megatron, Destructive Force",r).
printed("Megatron, Destructive Force",supertype(legendary)).
printed("Megatron, Destructive Force",type(artifact)).
printed("Megatron, Destructive Force",subtype(artifact,"Vehicle")).
printed("Megatron, Destructive Force",color(w)).
printed("Megatron, Destructive Force",color(b)).
printed("Megatron, Destructive Force",color(r)).
printed("Megatron, Destructive Force",keyword("living metal")).
printed("Megatron, Destructive Force",ability(("Megatron, Destructive Force",1))).
ability(("Megatron, Destructive Force",1),static).
continuous(("Megatron, Destructive Force",1),1,filter(self,anything),your_turn).
change(("Megatron, Destructive Force",1),1,add(type(artifact))).
change(("Megatron, Destructive Force",1),1,add(type(creature))).
printed("Megatron, Destructive Force",ability(("Megatron, Destructive Force",2))).
ability(("Megatron, Destructive Force",2),triggered).
face_of("Megatron, Destructive Force","Megatron, Tyrant // Megatron, Destructive Force",2).

card("Megatron, Tyrant").
legal("Megatron, Tyrant").
printed_size("Megatron, Tyrant",7,5).
mana_value("Megatron, Tyrant",6).
cost_symbol("Megatron, Tyrant",1,r).
cost_symbol("Megatron, Tyrant",2,w).
cost_symbol("Megatron, Tyrant",3,b).
identity("Megatron, Tyrant",w).
identity("Megatron, Tyrant",b).
identity("Megatron, Tyrant",r).
printed("Megatron, Tyrant",supertype(legendary)).
printed("Megatron, Tyrant",type(artifact)).
printed("Megatron, Tyrant",type(creature)).
printed("Megatron, Tyrant",subtype(creature,"Robot")).
printed("Megatron, Tyrant",color(w)).
printed("Megatron, Tyrant",color(b)).
printed("Megatron, Tyrant",color(r)).
printed("Megatron, Tyrant",keyword("more than meets the eye")).
printed("Megatron, Tyrant",ability(("Megatron, Tyrant",1))).
ability(("Megatron, Tyrant",1),static).
governs(("Megatron, Tyrant",1),unread(casting),all,always).
printed("Megatron, Tyrant",ability(("Megatron, Tyrant",2))).
ability(("Megatron, Tyrant",2),triggered).
adds(("Megatron, Tyrant",2),choose(mana(c,stat(opponents,"life_lost")),nothing)).
may_trigger(("Megatron, Tyrant",2),turn_begins(you)).
instruction(("Megatron, Tyrant",2),1,self,might(traits)).
instruction(("Megatron, Tyrant",2),1,self,might(size)).
instruction(("Megatron, Tyrant",2),1,self,might(presence)).
instruction(("Megatron, Tyrant",2),1,self,might(counters)).
instruction(("Megatron, Tyrant",2),1,game,might(mana)).
face_of("Megatron, Tyrant","Megatron, Tyrant // Megatron, Destructive Force",1).

card("Meglonoth").
legal("Meglonoth").
printed_size("Meglonoth",6,6).
mana_value("Meglonoth",6).
cost_symbol("Meglonoth",1,r).
cost_symbol("Meglonoth",2,g).
cost_symbol("Meglonoth",3,w).
identity("Meglonoth",w).
identity("Meglonoth",r).
identity("Meglonoth",g).
printed("Meglonoth",type(creature)).
printed("Meglonoth",subtype(creature,"Beast")).
printed("Meglonoth",color(w)).
printed("Meglonoth",color(r)).
printed("Meglonoth",color(g)).
printed("Meglonoth",keyword("vigilance")).
printed("Meglonoth",keyword("trample")).
printed("Meglonoth",ability(("Meglonoth",1))).
ability(("Meglonoth",1),triggered).

card("Megrim").
legal("Megrim").
mana_value("Megrim",3).
cost_symbol("Megrim",1,b).
identity("Megrim",b).
printed("Megrim",type(enchantment)).
printed("Megrim",color(b)).
printed("Megrim",ability(("Megrim",1))).
ability(("Megrim",1),triggered).
may_trigger(("Megrim",1),cards).
instruction(("Megrim",1),1,self,might(damage)).
instruction(("Megrim",1),1,game,might(life)).

card("Meishin, the Mind Cage").
legal("Meishin, the Mind Cage").
mana_value("Meishin, the Mind Cage",7).
cost_symbol("Meishin, the Mind Cage",1,u).
cost_symbol("Meishin, the Mind Cage",2,u).
cost_symbol("Meishin, the Mind Cage",3,u).
identity("Meishin, the Mind Cage",u).
printed("Meishin, the Mind Cage",supertype(legendary)).
printed("Meishin, the Mind Cage",type(enchantment)).
printed("Meishin, the Mind Cage",color(u)).
printed("Meishin, the Mind Cage",ability(("Meishin, the Mind Cage",1))).
ability(("Meishin, the Mind Cage",1),static).
continuous(("Meishin, the Mind Cage",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Meishin, the Mind Cage",1),1,boost(product(-1,count(filter(hand(you),anything))),0)).
governs(("Meishin, the Mind Cage",1),unread(shrinking),all,always).

card("Melancholic Poet").
printed_size("Melancholic Poet",2,2).
mana_value("Melancholic Poet",2).
cost_symbol("Melancholic Poet",1,b).
identity("Melancholic Poet",b).
printed("Melancholic Poet",type(creature)).
printed("Melancholic Poet",subtype(creature,"Elf")).
printed("Melancholic Poet",subtype(creature,"Bard")).
printed("Melancholic Poet",color(b)).
printed("Melancholic Poet",ability(("Melancholic Poet",1))).
ability(("Melancholic Poet",1),triggered).
may_trigger(("Melancholic Poet",1),cast(you,filter(self,anything))).
instruction(("Melancholic Poet",1),1,players(opponents),lose_life(1)).
instruction(("Melancholic Poet",1),2,players(you),gain_life(1)).

card("Melancholy").
legal("Melancholy").
mana_value("Melancholy",3).
cost_symbol("Melancholy",1,b).
identity("Melancholy",b).
printed("Melancholy",type(enchantment)).
printed("Melancholy",subtype(enchantment,"Aura")).
printed("Melancholy",color(b)).
printed("Melancholy",keyword("enchant")).
printed("Melancholy",ability(("Melancholy",1))).
ability(("Melancholy",1),static).
enchants(("Melancholy",1)).
target(("Melancholy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Melancholy",ability(("Melancholy",2))).
ability(("Melancholy",2),triggered).
triggers(("Melancholy",2),enters(filter(self,anything))).
instruction(("Melancholy",2),1,each(filter(attached,anything)),tap).
printed("Melancholy",ability(("Melancholy",3))).
ability(("Melancholy",3),static).
governs(("Melancholy",3),stays_tapped,filter(attached,anything),always).
printed("Melancholy",ability(("Melancholy",4))).
ability(("Melancholy",4),triggered).
may_trigger(("Melancholy",4),turn_begins(you)).
instruction(("Melancholy",4),1,self,might(presence)).
instruction(("Melancholy",4),1,game,might(cards)).

card("Melded Moxite").
legal("Melded Moxite").
mana_value("Melded Moxite",2).
cost_symbol("Melded Moxite",1,r).
identity("Melded Moxite",r).
printed("Melded Moxite",type(artifact)).
printed("Melded Moxite",color(r)).
printed("Melded Moxite",ability(("Melded Moxite",1))).
ability(("Melded Moxite",1),triggered).
triggers(("Melded Moxite",1),enters(filter(self,anything))).
instruction(("Melded Moxite",1),1,game,might(cards)).
printed("Melded Moxite",ability(("Melded Moxite",2))).
ability(("Melded Moxite",2),activated).
cost(("Melded Moxite",2),give(sacrifice,1,filter(self,anything))).
instruction(("Melded Moxite",2),1,game,might(newcomers)).

card("Meldweb Curator").
legal("Meldweb Curator").
printed_size("Meldweb Curator",3,4).
mana_value("Meldweb Curator",4).
cost_symbol("Meldweb Curator",1,u).
identity("Meldweb Curator",u).
printed("Meldweb Curator",type(creature)).
printed("Meldweb Curator",subtype(creature,"Phyrexian")).
printed("Meldweb Curator",subtype(creature,"Wizard")).
printed("Meldweb Curator",color(u)).
printed("Meldweb Curator",ability(("Meldweb Curator",1))).
ability(("Meldweb Curator",1),triggered).
targeted(("Meldweb Curator",1)).
triggers(("Meldweb Curator",1),enters(filter(self,anything))).
target(("Meldweb Curator",1),1,0,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Meldweb Curator",1),1,slot(1),might(presence)).
instruction(("Meldweb Curator",1),1,game,might(cards)).

card("Meldweb Strider").
legal("Meldweb Strider").
printed_size("Meldweb Strider",5,5).
mana_value("Meldweb Strider",5).
cost_symbol("Meldweb Strider",1,u).
identity("Meldweb Strider",u).
printed("Meldweb Strider",type(artifact)).
printed("Meldweb Strider",subtype(artifact,"Vehicle")).
printed("Meldweb Strider",color(u)).
printed("Meldweb Strider",keyword("vigilance")).
printed("Meldweb Strider",keyword("crew")).
printed("Meldweb Strider",ability(("Meldweb Strider",1))).
ability(("Meldweb Strider",1),static).
on_entering(("Meldweb Strider",1)).
instruction(("Meldweb Strider",1),1,self,put("oil",1)).
printed("Meldweb Strider",ability(("Meldweb Strider",2))).
ability(("Meldweb Strider",2),activated).
lasting(("Meldweb Strider",2)).
continuous(("Meldweb Strider",2),1,filter(target,anything),always).
change(("Meldweb Strider",2),1,add(type(artifact))).
change(("Meldweb Strider",2),1,add(type(creature))).
cost(("Meldweb Strider",2),remove("oil",1)).
instruction(("Meldweb Strider",2),1,self,might(brief(traits))).
instruction(("Meldweb Strider",2),1,self,might(brief(size))).
instruction(("Meldweb Strider",2),1,self,might(presence)).
instruction(("Meldweb Strider",2),1,self,might(counters)).
printed("Meldweb Strider",ability(("Meldweb Strider",3))).
ability(("Meldweb Strider",3),activated).
lasting(("Meldweb Strider",3)).
on_source(("Meldweb Strider",3)).
continuous(("Meldweb Strider",3),1,filter(target,anything),always).
change(("Meldweb Strider",3),1,add(type(artifact))).
change(("Meldweb Strider",3),1,add(type(creature))).
cost(("Meldweb Strider",3),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Meldweb Strider",3),1,self,begin(turn)).
instruction(("Meldweb Strider",3),1,self,otherwise(brief(traits))).
instruction(("Meldweb Strider",3),1,self,otherwise(brief(size))).
instruction(("Meldweb Strider",3),1,self,otherwise(presence)).
instruction(("Meldweb Strider",3),1,self,otherwise(counters)).

card("Melee").
legal("Melee").
mana_value("Melee",5).
cost_symbol("Melee",1,r).
identity("Melee",r).
printed("Melee",type(instant)).
printed("Melee",color(r)).
printed("Melee",ability(("Melee",1))).
ability(("Melee",1),spell).
on_casting(("Melee",1)).
restriction(("Melee",1),only_if(your_turn)).
instruction(("Melee",1),1,future,might(tapped)).

card("Melek, Izzet Paragon").
legal("Melek, Izzet Paragon").
printed_size("Melek, Izzet Paragon",2,4).
mana_value("Melek, Izzet Paragon",6).
cost_symbol("Melek, Izzet Paragon",1,u).
cost_symbol("Melek, Izzet Paragon",2,r).
identity("Melek, Izzet Paragon",u).
identity("Melek, Izzet Paragon",r).
printed("Melek, Izzet Paragon",supertype(legendary)).
printed("Melek, Izzet Paragon",type(creature)).
printed("Melek, Izzet Paragon",subtype(creature,"Weird")).
printed("Melek, Izzet Paragon",subtype(creature,"Wizard")).
printed("Melek, Izzet Paragon",color(u)).
printed("Melek, Izzet Paragon",color(r)).
printed("Melek, Izzet Paragon",ability(("Melek, Izzet Paragon",1))).
ability(("Melek, Izzet Paragon",1),static).
printed("Melek, Izzet Paragon",ability(("Melek, Izzet Paragon",2))).
ability(("Melek, Izzet Paragon",2),static).
printed("Melek, Izzet Paragon",ability(("Melek, Izzet Paragon",3))).
ability(("Melek, Izzet Paragon",3),triggered).
may_trigger(("Melek, Izzet Paragon",3),cast(you,filter(self,anything))).
instruction(("Melek, Izzet Paragon",3),1,future,might(anything)).

card("Melek, Reforged Researcher").
legal("Melek, Reforged Researcher").
printed_size("Melek, Reforged Researcher",0,0).
mana_value("Melek, Reforged Researcher",5).
cost_symbol("Melek, Reforged Researcher",1,u).
cost_symbol("Melek, Reforged Researcher",2,r).
identity("Melek, Reforged Researcher",u).
identity("Melek, Reforged Researcher",r).
printed("Melek, Reforged Researcher",supertype(legendary)).
printed("Melek, Reforged Researcher",type(creature)).
printed("Melek, Reforged Researcher",subtype(creature,"Weird")).
printed("Melek, Reforged Researcher",subtype(creature,"Detective")).
printed("Melek, Reforged Researcher",color(u)).
printed("Melek, Reforged Researcher",color(r)).
printed("Melek, Reforged Researcher",ability(("Melek, Reforged Researcher",1))).
ability(("Melek, Reforged Researcher",1),static).
continuous(("Melek, Reforged Researcher",1),1,filter(self,anything),always).
change(("Melek, Reforged Researcher",1),1,define_size(product(2,count(filter(graveyard(you),either(type(instant),type(sorcery))))),product(2,count(filter(graveyard(you),either(type(instant),type(sorcery))))))).
printed("Melek, Reforged Researcher",ability(("Melek, Reforged Researcher",2))).
ability(("Melek, Reforged Researcher",2),static).
frail("Melek, Reforged Researcher").

card("Melesse Spirit").
legal("Melesse Spirit").
printed_size("Melesse Spirit",3,3).
mana_value("Melesse Spirit",5).
cost_symbol("Melesse Spirit",1,w).
cost_symbol("Melesse Spirit",2,w).
identity("Melesse Spirit",w).
printed("Melesse Spirit",type(creature)).
printed("Melesse Spirit",subtype(creature,"Angel")).
printed("Melesse Spirit",subtype(creature,"Spirit")).
printed("Melesse Spirit",color(w)).
printed("Melesse Spirit",keyword("flying")).
printed("Melesse Spirit",keyword("protection from black")).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Meletis Astronomer").
legal("Meletis Astronomer").
printed_size("Meletis Astronomer",1,3).
mana_value("Meletis Astronomer",2).
cost_symbol("Meletis Astronomer",1,u).
identity("Meletis Astronomer",u).
printed("Meletis Astronomer",type(creature)).
printed("Meletis Astronomer",subtype(creature,"Human")).
printed("Meletis Astronomer",subtype(creature,"Wizard")).
printed("Meletis Astronomer",color(u)).
printed("Meletis Astronomer",ability(("Meletis Astronomer",1))).
ability(("Meletis Astronomer",1),triggered).
may_trigger(("Meletis Astronomer",1),cast(you,filter(self,anything))).
instruction(("Meletis Astronomer",1),1,game,might(cards)).

card("Meletis Charlatan").
legal("Meletis Charlatan").
printed_size("Meletis Charlatan",2,3).
mana_value("Meletis Charlatan",3).
cost_symbol("Meletis Charlatan",1,u).
identity("Meletis Charlatan",u).
printed("Meletis Charlatan",type(creature)).
printed("Meletis Charlatan",subtype(creature,"Human")).
printed("Meletis Charlatan",subtype(creature,"Wizard")).
printed("Meletis Charlatan",color(u)).
printed("Meletis Charlatan",ability(("Meletis Charlatan",1))).
ability(("Meletis Charlatan",1),activated).
tap_cost(("Meletis Charlatan",1)).
targeted(("Meletis Charlatan",1)).
target(("Meletis Charlatan",1),1,1,1,unknown).
instruction(("Meletis Charlatan",1),1,future,might(anything)).

card("Melira, Sylvok Outcast").
legal("Melira, Sylvok Outcast").
printed_size("Melira, Sylvok Outcast",2,2).
mana_value("Melira, Sylvok Outcast",2).
cost_symbol("Melira, Sylvok Outcast",1,g).
identity("Melira, Sylvok Outcast",g).
printed("Melira, Sylvok Outcast",supertype(legendary)).
printed("Melira, Sylvok Outcast",type(creature)).
printed("Melira, Sylvok Outcast",subtype(creature,"Human")).
printed("Melira, Sylvok Outcast",subtype(creature,"Scout")).
printed("Melira, Sylvok Outcast",color(g)).
printed("Melira, Sylvok Outcast",ability(("Melira, Sylvok Outcast",1))).
ability(("Melira, Sylvok Outcast",1),static).
printed("Melira, Sylvok Outcast",ability(("Melira, Sylvok Outcast",2))).
ability(("Melira, Sylvok Outcast",2),static).
governs(("Melira, Sylvok Outcast",2),unread(counters),filter(battlefield(you),type(creature)),always).
printed("Melira, Sylvok Outcast",ability(("Melira, Sylvok Outcast",3))).
ability(("Melira, Sylvok Outcast",3),static).
continuous(("Melira, Sylvok Outcast",3),1,filter(battlefield(opponents),type(creature)),always).
change(("Melira, Sylvok Outcast",3),1,remove(keyword("infect"))).

card("Melira, the Living Cure").
legal("Melira, the Living Cure").
printed_size("Melira, the Living Cure",3,3).
mana_value("Melira, the Living Cure",2).
cost_symbol("Melira, the Living Cure",1,g).
cost_symbol("Melira, the Living Cure",2,w).
identity("Melira, the Living Cure",w).
identity("Melira, the Living Cure",g).
printed("Melira, the Living Cure",supertype(legendary)).
printed("Melira, the Living Cure",type(creature)).
printed("Melira, the Living Cure",subtype(creature,"Human")).
printed("Melira, the Living Cure",subtype(creature,"Scout")).
printed("Melira, the Living Cure",color(w)).
printed("Melira, the Living Cure",color(g)).
printed("Melira, the Living Cure",ability(("Melira, the Living Cure",1))).
ability(("Melira, the Living Cure",1),static).
printed("Melira, the Living Cure",ability(("Melira, the Living Cure",2))).
ability(("Melira, the Living Cure",2),activated).
targeted(("Melira, the Living Cure",2)).
cost(("Melira, the Living Cure",2),give(exile,1,filter(self,anything))).
target(("Melira, the Living Cure",2),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(artifact))))).
target_limit(("Melira, the Living Cure",2),1,not_source).
instruction(("Melira, the Living Cure",2),1,future,might(anything)).

card("Melira's Keepers").
legal("Melira's Keepers").
printed_size("Melira's Keepers",4,4).
mana_value("Melira's Keepers",5).
cost_symbol("Melira's Keepers",1,g).
identity("Melira's Keepers",g).
printed("Melira's Keepers",type(creature)).
printed("Melira's Keepers",subtype(creature,"Human")).
printed("Melira's Keepers",subtype(creature,"Warrior")).
printed("Melira's Keepers",color(g)).
printed("Melira's Keepers",ability(("Melira's Keepers",1))).
ability(("Melira's Keepers",1),static).
governs(("Melira's Keepers",1),unread(counters),filter(self,anything),always).

card("Melira's Snacks").
mana_value("Melira's Snacks",2).
printed("Melira's Snacks",type(artifact)).
printed("Melira's Snacks",subtype(artifact,"Food")).
printed("Melira's Snacks",ability(("Melira's Snacks",1))).
ability(("Melira's Snacks",1),static).
printed("Melira's Snacks",ability(("Melira's Snacks",2))).
ability(("Melira's Snacks",2),triggered).
may_trigger(("Melira's Snacks",2),enters(filter(self,anything))).
instruction(("Melira's Snacks",2),1,game,draw).
printed("Melira's Snacks",ability(("Melira's Snacks",3))).
ability(("Melira's Snacks",3),activated).
tap_cost(("Melira's Snacks",3)).
cost(("Melira's Snacks",3),give(sacrifice,1,filter(self,anything))).
instruction(("Melira's Snacks",3),1,players(you),gain_life(3)).

card("Meloku the Clouded Mirror").
legal("Meloku the Clouded Mirror").
printed_size("Meloku the Clouded Mirror",2,4).
mana_value("Meloku the Clouded Mirror",5).
cost_symbol("Meloku the Clouded Mirror",1,u).
identity("Meloku the Clouded Mirror",u).
printed("Meloku the Clouded Mirror",supertype(legendary)).
printed("Meloku the Clouded Mirror",type(creature)).
printed("Meloku the Clouded Mirror",subtype(creature,"Moonfolk")).
printed("Meloku the Clouded Mirror",subtype(creature,"Wizard")).
printed("Meloku the Clouded Mirror",color(u)).
printed("Meloku the Clouded Mirror",keyword("flying")).
printed("Meloku the Clouded Mirror",ability(("Meloku the Clouded Mirror",1))).
ability(("Meloku the Clouded Mirror",1),activated).
cost(("Meloku the Clouded Mirror",1),give(bounce,1,filter(battlefield(you),type(land)))).
instruction(("Meloku the Clouded Mirror",1),1,game,might(newcomers)).

card("Melt Terrain").
legal("Melt Terrain").
mana_value("Melt Terrain",4).
cost_symbol("Melt Terrain",1,r).
cost_symbol("Melt Terrain",2,r).
identity("Melt Terrain",r).
printed("Melt Terrain",type(sorcery)).
printed("Melt Terrain",color(r)).
printed("Melt Terrain",ability(("Melt Terrain",1))).
ability(("Melt Terrain",1),spell).
targeted(("Melt Terrain",1)).
target(("Melt Terrain",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Melt Terrain",1),1,slot(1),move(destroy)).
instruction(("Melt Terrain",1),2,slot(1),might(damage)).
instruction(("Melt Terrain",1),2,game,might(life)).

card("Melt Through").
mana_value("Melt Through",1).
cost_symbol("Melt Through",1,r).
identity("Melt Through",r).
printed("Melt Through",type(instant)).
printed("Melt Through",color(r)).
printed("Melt Through",ability(("Melt Through",1))).
ability(("Melt Through",1),spell).
targeted(("Melt Through",1)).
lasting(("Melt Through",1)).
unmodelled(("Melt Through",1),nonmana_abilities,filter(target,anything)).
target(("Melt Through",1),1,1,1,any).
instruction(("Melt Through",1),1,slot(1),damage(2)).
instruction(("Melt Through",1),2,slot(1),might(traits)).
instruction(("Melt Through",1),2,self,might(traits)).

card("Meltdown").
legal("Meltdown").
mana_value("Meltdown",1).
cost_symbol("Meltdown",1,r).
identity("Meltdown",r).
printed("Meltdown",type(sorcery)).
printed("Meltdown",color(r)).
printed("Meltdown",ability(("Meltdown",1))).
ability(("Meltdown",1),spell).
instruction(("Meltdown",1),1,all,might(presence)).
instruction(("Meltdown",1),1,game,might(cards)).
x_symbols("Meltdown",1).

card("Melting").
legal("Melting").
mana_value("Melting",4).
cost_symbol("Melting",1,r).
identity("Melting",r).
printed("Melting",type(enchantment)).
printed("Melting",color(r)).
printed("Melting",ability(("Melting",1))).
ability(("Melting",1),static).
continuous(("Melting",1),1,filter(battlefield(everyone),type(land)),always).
change(("Melting",1),1,remove(supertype(snow))).

card("Meltstrider Eulogist").
legal("Meltstrider Eulogist").
printed_size("Meltstrider Eulogist",3,3).
mana_value("Meltstrider Eulogist",3).
cost_symbol("Meltstrider Eulogist",1,g).
identity("Meltstrider Eulogist",g).
printed("Meltstrider Eulogist",type(creature)).
printed("Meltstrider Eulogist",subtype(creature,"Insect")).
printed("Meltstrider Eulogist",subtype(creature,"Soldier")).
printed("Meltstrider Eulogist",color(g)).
printed("Meltstrider Eulogist",ability(("Meltstrider Eulogist",1))).
ability(("Meltstrider Eulogist",1),triggered).
triggers(("Meltstrider Eulogist",1),dies(filter(only(battlefield(you),counter("+1/+1")),type(creature)))).
instruction(("Meltstrider Eulogist",1),1,game,draw).

card("Meltstrider's Gear").
legal("Meltstrider's Gear").
mana_value("Meltstrider's Gear",1).
cost_symbol("Meltstrider's Gear",1,g).
identity("Meltstrider's Gear",g).
printed("Meltstrider's Gear",type(artifact)).
printed("Meltstrider's Gear",subtype(artifact,"Equipment")).
printed("Meltstrider's Gear",color(g)).
printed("Meltstrider's Gear",keyword("equip")).
printed("Meltstrider's Gear",ability(("Meltstrider's Gear",1))).
ability(("Meltstrider's Gear",1),triggered).
targeted(("Meltstrider's Gear",1)).
triggers(("Meltstrider's Gear",1),enters(filter(self,anything))).
target(("Meltstrider's Gear",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Meltstrider's Gear",1),1,all,might(traits)).
instruction(("Meltstrider's Gear",1),1,all,might(size)).
instruction(("Meltstrider's Gear",1),1,all,might(presence)).
printed("Meltstrider's Gear",ability(("Meltstrider's Gear",2))).
ability(("Meltstrider's Gear",2),static).
continuous(("Meltstrider's Gear",2),1,filter(attached,anything),always).
change(("Meltstrider's Gear",2),1,boost(2,1)).
change(("Meltstrider's Gear",2),1,add(keyword("reach"))).
printed("Meltstrider's Gear",ability(("Meltstrider's Gear",3))).
ability(("Meltstrider's Gear",3),activated).
targeted(("Meltstrider's Gear",3)).
target(("Meltstrider's Gear",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Meltstrider's Gear",3),1,slot(1),attach).

card("Meltstrider's Resolve").
legal("Meltstrider's Resolve").
mana_value("Meltstrider's Resolve",1).
cost_symbol("Meltstrider's Resolve",1,g).
identity("Meltstrider's Resolve",g).
printed("Meltstrider's Resolve",type(enchantment)).
printed("Meltstrider's Resolve",subtype(enchantment,"Aura")).
printed("Meltstrider's Resolve",color(g)).
printed("Meltstrider's Resolve",keyword("enchant")).
printed("Meltstrider's Resolve",ability(("Meltstrider's Resolve",1))).
ability(("Meltstrider's Resolve",1),static).
enchants(("Meltstrider's Resolve",1)).
target(("Meltstrider's Resolve",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Meltstrider's Resolve",ability(("Meltstrider's Resolve",2))).
ability(("Meltstrider's Resolve",2),triggered).
targeted(("Meltstrider's Resolve",2)).
triggers(("Meltstrider's Resolve",2),enters(filter(self,anything))).
target(("Meltstrider's Resolve",2),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Meltstrider's Resolve",2),1,all,might(presence)).
instruction(("Meltstrider's Resolve",2),1,game,might(cards)).
printed("Meltstrider's Resolve",ability(("Meltstrider's Resolve",3))).
ability(("Meltstrider's Resolve",3),static).
continuous(("Meltstrider's Resolve",3),1,filter(attached,anything),always).
change(("Meltstrider's Resolve",3),1,boost(0,2)).

card("Memnarch").
legal("Memnarch").
printed_size("Memnarch",4,5).
mana_value("Memnarch",7).
identity("Memnarch",u).
printed("Memnarch",supertype(legendary)).
printed("Memnarch",type(artifact)).
printed("Memnarch",type(creature)).
printed("Memnarch",subtype(creature,"Wizard")).
printed("Memnarch",ability(("Memnarch",1))).
ability(("Memnarch",1),activated).
targeted(("Memnarch",1)).
lasting(("Memnarch",1)).
continuous(("Memnarch",1),1,filter(target,anything),always).
change(("Memnarch",1),1,add(type(artifact))).
target(("Memnarch",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Memnarch",1),1,slot(1),begin(game)).
instruction(("Memnarch",1),1,slot(1),otherwise(traits)).
instruction(("Memnarch",1),1,slot(1),otherwise(size)).
instruction(("Memnarch",1),1,slot(1),otherwise(presence)).
instruction(("Memnarch",1),1,slot(1),otherwise(counters)).
printed("Memnarch",ability(("Memnarch",2))).
ability(("Memnarch",2),activated).
targeted(("Memnarch",2)).
lasting(("Memnarch",2)).
continuous(("Memnarch",2),1,filter(target,anything),always).
change(("Memnarch",2),1,take_control).
target(("Memnarch",2),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Memnarch",2),1,slot(1),seize(game)).

card("Memnarchitect").
printed_size("Memnarchitect",1,4).
mana_value("Memnarchitect",2).
cost_symbol("Memnarchitect",1,u).
identity("Memnarchitect",u).
printed("Memnarchitect",type(creature)).
printed("Memnarchitect",subtype(creature,"Vedalken")).
printed("Memnarchitect",subtype(creature,"Artificer")).
printed("Memnarchitect",color(u)).
printed("Memnarchitect",ability(("Memnarchitect",1))).
ability(("Memnarchitect",1),static).
printed("Memnarchitect",ability(("Memnarchitect",2))).
ability(("Memnarchitect",2),activated).
targeted(("Memnarchitect",2)).
lasting(("Memnarchitect",2)).
continuous(("Memnarchitect",2),1,filter(target,anything),always).
change(("Memnarchitect",2),1,add(type(artifact))).
target(("Memnarchitect",2),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Memnarchitect",2),1,slot(1),begin(game)).
instruction(("Memnarchitect",2),1,slot(1),otherwise(traits)).
instruction(("Memnarchitect",2),1,slot(1),otherwise(size)).
instruction(("Memnarchitect",2),1,slot(1),otherwise(presence)).
instruction(("Memnarchitect",2),1,slot(1),otherwise(counters)).

card("Memnite").
legal("Memnite").
printed_size("Memnite",1,1).
printed("Memnite",type(artifact)).
printed("Memnite",type(creature)).
printed("Memnite",subtype(creature,"Construct")).

card("Memorial Team Leader").
legal("Memorial Team Leader").
printed_size("Memorial Team Leader",4,3).
mana_value("Memorial Team Leader",4).
cost_symbol("Memorial Team Leader",1,r).
identity("Memorial Team Leader",r).
printed("Memorial Team Leader",type(creature)).
printed("Memorial Team Leader",subtype(creature,"Kavu")).
printed("Memorial Team Leader",subtype(creature,"Soldier")).
printed("Memorial Team Leader",color(r)).
printed("Memorial Team Leader",keyword("warp")).
printed("Memorial Team Leader",ability(("Memorial Team Leader",1))).
ability(("Memorial Team Leader",1),static).
continuous(("Memorial Team Leader",1),1,filter(except(battlefield(you),self),type(creature)),your_turn).
change(("Memorial Team Leader",1),1,boost(1,0)).

card("Memorial to Folly").
legal("Memorial to Folly").
identity("Memorial to Folly",b).
printed("Memorial to Folly",type(land)).
printed("Memorial to Folly",ability(("Memorial to Folly",1))).
ability(("Memorial to Folly",1),static).
on_entering(("Memorial to Folly",1)).
instruction(("Memorial to Folly",1),1,self,tap).
printed("Memorial to Folly",ability(("Memorial to Folly",2))).
ability(("Memorial to Folly",2),activated).
tap_cost(("Memorial to Folly",2)).
adds(("Memorial to Folly",2),mana(b,1)).
instruction(("Memorial to Folly",2),1,game,might(mana)).
printed("Memorial to Folly",ability(("Memorial to Folly",3))).
ability(("Memorial to Folly",3),activated).
tap_cost(("Memorial to Folly",3)).
targeted(("Memorial to Folly",3)).
cost(("Memorial to Folly",3),give(sacrifice,1,filter(self,anything))).
target(("Memorial to Folly",3),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Memorial to Folly",3),1,slot(1),might(presence)).
instruction(("Memorial to Folly",3),1,game,might(cards)).

card("Memorial to Genius").
legal("Memorial to Genius").
identity("Memorial to Genius",u).
printed("Memorial to Genius",type(land)).
printed("Memorial to Genius",ability(("Memorial to Genius",1))).
ability(("Memorial to Genius",1),static).
on_entering(("Memorial to Genius",1)).
instruction(("Memorial to Genius",1),1,self,tap).
printed("Memorial to Genius",ability(("Memorial to Genius",2))).
ability(("Memorial to Genius",2),activated).
tap_cost(("Memorial to Genius",2)).
adds(("Memorial to Genius",2),mana(u,1)).
instruction(("Memorial to Genius",2),1,game,might(mana)).
printed("Memorial to Genius",ability(("Memorial to Genius",3))).
ability(("Memorial to Genius",3),activated).
tap_cost(("Memorial to Genius",3)).
cost(("Memorial to Genius",3),give(sacrifice,1,filter(self,anything))).
instruction(("Memorial to Genius",3),1,game,draw).

card("Memorial to Glory").
legal("Memorial to Glory").
identity("Memorial to Glory",w).
printed("Memorial to Glory",type(land)).
printed("Memorial to Glory",ability(("Memorial to Glory",1))).
ability(("Memorial to Glory",1),static).
on_entering(("Memorial to Glory",1)).
instruction(("Memorial to Glory",1),1,self,tap).
printed("Memorial to Glory",ability(("Memorial to Glory",2))).
ability(("Memorial to Glory",2),activated).
tap_cost(("Memorial to Glory",2)).
adds(("Memorial to Glory",2),mana(w,1)).
instruction(("Memorial to Glory",2),1,game,might(mana)).
printed("Memorial to Glory",ability(("Memorial to Glory",3))).
ability(("Memorial to Glory",3),activated).
tap_cost(("Memorial to Glory",3)).
cost(("Memorial to Glory",3),give(sacrifice,1,filter(self,anything))).
instruction(("Memorial to Glory",3),1,game,might(newcomers)).

card("Memorial to Unity").
legal("Memorial to Unity").
identity("Memorial to Unity",g).
printed("Memorial to Unity",type(land)).
printed("Memorial to Unity",ability(("Memorial to Unity",1))).
ability(("Memorial to Unity",1),static).
on_entering(("Memorial to Unity",1)).
instruction(("Memorial to Unity",1),1,self,tap).
printed("Memorial to Unity",ability(("Memorial to Unity",2))).
ability(("Memorial to Unity",2),activated).
tap_cost(("Memorial to Unity",2)).
adds(("Memorial to Unity",2),mana(g,1)).
instruction(("Memorial to Unity",2),1,game,might(mana)).
printed("Memorial to Unity",ability(("Memorial to Unity",3))).
ability(("Memorial to Unity",3),activated).
tap_cost(("Memorial to Unity",3)).
cost(("Memorial to Unity",3),give(sacrifice,1,filter(self,anything))).
instruction(("Memorial to Unity",3),1,game,might(cards)).

card("Memorial to War").
legal("Memorial to War").
identity("Memorial to War",r).
printed("Memorial to War",type(land)).
printed("Memorial to War",ability(("Memorial to War",1))).
ability(("Memorial to War",1),static).
on_entering(("Memorial to War",1)).
instruction(("Memorial to War",1),1,self,tap).
printed("Memorial to War",ability(("Memorial to War",2))).
ability(("Memorial to War",2),activated).
tap_cost(("Memorial to War",2)).
adds(("Memorial to War",2),mana(r,1)).
instruction(("Memorial to War",2),1,game,might(mana)).
printed("Memorial to War",ability(("Memorial to War",3))).
ability(("Memorial to War",3),activated).
tap_cost(("Memorial to War",3)).
targeted(("Memorial to War",3)).
cost(("Memorial to War",3),give(sacrifice,1,filter(self,anything))).
target(("Memorial to War",3),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Memorial to War",3),1,slot(1),move(destroy)).

card("Memorial Vault").
legal("Memorial Vault").
mana_value("Memorial Vault",4).
cost_symbol("Memorial Vault",1,r).
identity("Memorial Vault",r).
printed("Memorial Vault",type(artifact)).
printed("Memorial Vault",color(r)).
printed("Memorial Vault",ability(("Memorial Vault",1))).
ability(("Memorial Vault",1),activated).
tap_cost(("Memorial Vault",1)).
cost(("Memorial Vault",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(artifact)))).
instruction(("Memorial Vault",1),1,game,might(cards)).

card("Memoricide").
legal("Memoricide").
mana_value("Memoricide",4).
cost_symbol("Memoricide",1,b).
identity("Memoricide",b).
printed("Memoricide",type(sorcery)).
printed("Memoricide",color(b)).
printed("Memoricide",ability(("Memoricide",1))).
ability(("Memoricide",1),spell).
targeted(("Memoricide",1)).
target(("Memoricide",1),1,1,1,player(everyone)).
instruction(("Memoricide",1),1,slot(1),might(presence)).
instruction(("Memoricide",1),1,game,might(cards)).

card("Memories Returning").
legal("Memories Returning").
mana_value("Memories Returning",4).
cost_symbol("Memories Returning",1,u).
cost_symbol("Memories Returning",2,u).
identity("Memories Returning",u).
printed("Memories Returning",type(sorcery)).
printed("Memories Returning",color(u)).
printed("Memories Returning",keyword("flashback")).
printed("Memories Returning",ability(("Memories Returning",1))).
ability(("Memories Returning",1),spell).
instruction(("Memories Returning",1),1,game,might(cards)).

card("Memory").
legal("Memory").
mana_value("Memory",6).
cost_symbol("Memory",1,u).
cost_symbol("Memory",2,u).
identity("Memory",u).
printed("Memory",type(sorcery)).
printed("Memory",color(u)).
printed("Memory",keyword("aftermath")).
printed("Memory",ability(("Memory",1))).
ability(("Memory",1),spell).
instruction(("Memory",1),1,game,might(cards)).
face_of("Memory","Commit // Memory",2).

card("Memory Bank").
mana_value("Memory Bank",2).
cost_symbol("Memory Bank",1,u).
identity("Memory Bank",u).
printed("Memory Bank",type(sorcery)).
printed("Memory Bank",color(u)).
printed("Memory Bank",ability(("Memory Bank",1))).
ability(("Memory Bank",1),spell).
instruction(("Memory Bank",1),1,game,draw).
instruction(("Memory Bank",1),2,future,might(anything)).

card("Memory Crystal").
legal("Memory Crystal").
mana_value("Memory Crystal",3).
printed("Memory Crystal",type(artifact)).
printed("Memory Crystal",ability(("Memory Crystal",1))).
ability(("Memory Crystal",1),static).

card("Memory Deluge").
legal("Memory Deluge").
mana_value("Memory Deluge",4).
cost_symbol("Memory Deluge",1,u).
cost_symbol("Memory Deluge",2,u).
identity("Memory Deluge",u).
printed("Memory Deluge",type(instant)).
printed("Memory Deluge",color(u)).
printed("Memory Deluge",keyword("flashback")).
printed("Memory Deluge",ability(("Memory Deluge",1))).
ability(("Memory Deluge",1),spell).
instruction(("Memory Deluge",1),1,game,might(cards)).

card("Memory Drain").
legal("Memory Drain").
mana_value("Memory Drain",4).
cost_symbol("Memory Drain",1,u).
cost_symbol("Memory Drain",2,u).
identity("Memory Drain",u).
printed("Memory Drain",type(instant)).
printed("Memory Drain",color(u)).
printed("Memory Drain",ability(("Memory Drain",1))).
ability(("Memory Drain",1),spell).
targeted(("Memory Drain",1)).
target(("Memory Drain",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Memory Drain",1),1,slot(1),cancel).

card("Memory Erosion").
legal("Memory Erosion").
mana_value("Memory Erosion",3).
cost_symbol("Memory Erosion",1,u).
cost_symbol("Memory Erosion",2,u).
identity("Memory Erosion",u).
printed("Memory Erosion",type(enchantment)).
printed("Memory Erosion",color(u)).
printed("Memory Erosion",ability(("Memory Erosion",1))).
ability(("Memory Erosion",1),triggered).
triggers(("Memory Erosion",1),cast(opponents,filter(self,anything))).
instruction(("Memory Erosion",1),1,game,might(cards)).

card("Memory Guardian").
legal("Memory Guardian").
printed_size("Memory Guardian",3,4).
mana_value("Memory Guardian",5).
cost_symbol("Memory Guardian",1,u).
identity("Memory Guardian",u).
printed("Memory Guardian",type(artifact)).
printed("Memory Guardian",type(creature)).
printed("Memory Guardian",subtype(creature,"Robot")).
printed("Memory Guardian",subtype(creature,"Artificer")).
printed("Memory Guardian",color(u)).
printed("Memory Guardian",keyword("affinity")).
printed("Memory Guardian",keyword("flying")).

card("Memory Jar").
legal("Memory Jar").
mana_value("Memory Jar",5).
printed("Memory Jar",type(artifact)).
printed("Memory Jar",ability(("Memory Jar",1))).
ability(("Memory Jar",1),activated).
tap_cost(("Memory Jar",1)).
cost(("Memory Jar",1),give(sacrifice,1,filter(self,anything))).
instruction(("Memory Jar",1),1,game,might(cards)).
instruction(("Memory Jar",1),1,future,might(presence)).

card("Memory Lapse").
legal("Memory Lapse").
mana_value("Memory Lapse",2).
cost_symbol("Memory Lapse",1,u).
identity("Memory Lapse",u).
printed("Memory Lapse",type(instant)).
printed("Memory Lapse",color(u)).
printed("Memory Lapse",ability(("Memory Lapse",1))).
ability(("Memory Lapse",1),spell).
targeted(("Memory Lapse",1)).
target(("Memory Lapse",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Memory Lapse",1),1,slot(1),might(stack)).
instruction(("Memory Lapse",1),1,slot(1),might(presence)).
instruction(("Memory Lapse",1),1,game,might(cards)).

card("Memory Leak").
legal("Memory Leak").
mana_value("Memory Leak",3).
cost_symbol("Memory Leak",1,b).
identity("Memory Leak",b).
printed("Memory Leak",type(sorcery)).
printed("Memory Leak",color(b)).
printed("Memory Leak",keyword("cycling")).
printed("Memory Leak",ability(("Memory Leak",1))).
ability(("Memory Leak",1),spell).
targeted(("Memory Leak",1)).
target(("Memory Leak",1),1,1,1,player(opponents)).
instruction(("Memory Leak",1),1,game,might(cards)).
printed("Memory Leak",ability(("Memory Leak",2))).
ability(("Memory Leak",2),activated).
cost(("Memory Leak",2),give(discard,1,filter(self,anything))).
restriction(("Memory Leak",2),elsewhere).

card("Memory of Toshiro").
legal("Memory of Toshiro").
printed_size("Memory of Toshiro",2,3).
mana_value("Memory of Toshiro",2).
costless("Memory of Toshiro").
identity("Memory of Toshiro",b).
printed("Memory of Toshiro",type(enchantment)).
printed("Memory of Toshiro",type(creature)).
printed("Memory of Toshiro",subtype(creature,"Human")).
printed("Memory of Toshiro",subtype(creature,"Samurai")).
printed("Memory of Toshiro",color(b)).
printed("Memory of Toshiro",ability(("Memory of Toshiro",1))).
ability(("Memory of Toshiro",1),activated).
tap_cost(("Memory of Toshiro",1)).
adds(("Memory of Toshiro",1),mana(b,1)).
spending(("Memory of Toshiro",1),only_to(cast(either(type(instant),type(sorcery))))).
cost(("Memory of Toshiro",1),pay("life",1)).
instruction(("Memory of Toshiro",1),1,game,might(mana)).
face_of("Memory of Toshiro","Life of Toshiro Umezawa // Memory of Toshiro",2).

card("Memory Plunder").
legal("Memory Plunder").
mana_value("Memory Plunder",4).
cost_symbol("Memory Plunder",1,u).
cost_symbol("Memory Plunder",1,b).
cost_symbol("Memory Plunder",2,u).
cost_symbol("Memory Plunder",2,b).
cost_symbol("Memory Plunder",3,u).
cost_symbol("Memory Plunder",3,b).
cost_symbol("Memory Plunder",4,u).
cost_symbol("Memory Plunder",4,b).
identity("Memory Plunder",u).
identity("Memory Plunder",b).
printed("Memory Plunder",type(instant)).
printed("Memory Plunder",color(u)).
printed("Memory Plunder",color(b)).
printed("Memory Plunder",ability(("Memory Plunder",1))).
ability(("Memory Plunder",1),spell).
targeted(("Memory Plunder",1)).
target(("Memory Plunder",1),1,1,1,roughly(card(unknown))).
instruction(("Memory Plunder",1),1,future,might(anything)).

card("Memory Sluice").
legal("Memory Sluice").
mana_value("Memory Sluice",1).
cost_symbol("Memory Sluice",1,u).
cost_symbol("Memory Sluice",1,b).
identity("Memory Sluice",u).
identity("Memory Sluice",b).
printed("Memory Sluice",type(sorcery)).
printed("Memory Sluice",color(u)).
printed("Memory Sluice",color(b)).
printed("Memory Sluice",keyword("conspire")).
printed("Memory Sluice",ability(("Memory Sluice",1))).
ability(("Memory Sluice",1),spell).
targeted(("Memory Sluice",1)).
target(("Memory Sluice",1),1,1,1,player(everyone)).
instruction(("Memory Sluice",1),1,game,might(cards)).

card("Memory Test").
printed("Memory Test",type(artifact)).
printed("Memory Test",subtype(artifact,"Attraction")).
printed("Memory Test",ability(("Memory Test",1))).
ability(("Memory Test",1),triggered).
targeted(("Memory Test",1)).
triggers(("Memory Test",1),enters(filter(self,anything))).
target(("Memory Test",1),1,1,1,player(opponents)).
instruction(("Memory Test",1),1,slot(1),might(presence)).
instruction(("Memory Test",1),1,game,might(cards)).
printed("Memory Test",ability(("Memory Test",2))).
ability(("Memory Test",2),static).
printed("Memory Test",ability(("Memory Test",3))).
ability(("Memory Test",3),static).

card("Memory Theft").
legal("Memory Theft").
mana_value("Memory Theft",3).
cost_symbol("Memory Theft",1,b).
identity("Memory Theft",b).
printed("Memory Theft",type(sorcery)).
printed("Memory Theft",color(b)).
printed("Memory Theft",ability(("Memory Theft",1))).
ability(("Memory Theft",1),spell).
targeted(("Memory Theft",1)).
target(("Memory Theft",1),1,1,1,player(opponents)).
instruction(("Memory Theft",1),1,future,might(anything)).

card("Memory Vampire").
legal("Memory Vampire").
printed_size("Memory Vampire",4,4).
mana_value("Memory Vampire",6).
cost_symbol("Memory Vampire",1,u).
cost_symbol("Memory Vampire",2,b).
identity("Memory Vampire",u).
identity("Memory Vampire",b).
printed("Memory Vampire",type(creature)).
printed("Memory Vampire",subtype(creature,"Vampire")).
printed("Memory Vampire",subtype(creature,"Detective")).
printed("Memory Vampire",color(u)).
printed("Memory Vampire",color(b)).
printed("Memory Vampire",keyword("flying")).
printed("Memory Vampire",ability(("Memory Vampire",1))).
ability(("Memory Vampire",1),triggered).
targeted(("Memory Vampire",1)).

card("Memory Vessel").
legal("Memory Vessel").
mana_value("Memory Vessel",5).
cost_symbol("Memory Vessel",1,r).
cost_symbol("Memory Vessel",2,r).
identity("Memory Vessel",r).
printed("Memory Vessel",type(artifact)).
printed("Memory Vessel",color(r)).
printed("Memory Vessel",ability(("Memory Vessel",1))).
ability(("Memory Vessel",1),activated).
tap_cost(("Memory Vessel",1)).
cost(("Memory Vessel",1),give(exile,1,filter(self,anything))).
instruction(("Memory Vessel",1),1,game,might(cards)).

card("Memory Worm").
legal("Memory Worm").
printed_size("Memory Worm",1,1).
mana_value("Memory Worm",2).
cost_symbol("Memory Worm",1,r).
identity("Memory Worm",r).
printed("Memory Worm",type(creature)).
printed("Memory Worm",subtype(creature,"Alien")).
printed("Memory Worm",subtype(creature,"Worm")).
printed("Memory Worm",color(r)).
printed("Memory Worm",ability(("Memory Worm",1))).
ability(("Memory Worm",1),triggered).
targeted(("Memory Worm",1)).
may_trigger(("Memory Worm",1),cast(you,filter(self,anything))).
target(("Memory Worm",1),1,1,1,player(everyone)).
instruction(("Memory Worm",1),1,slot(1),damage(2)).
instruction(("Memory Worm",1),2,game,might(cards)).
instruction(("Memory Worm",1),3,self,put("+1/+1",1)).

card("Memory's Journey").
legal("Memory's Journey").
mana_value("Memory's Journey",2).
cost_symbol("Memory's Journey",1,u).
identity("Memory's Journey",u).
identity("Memory's Journey",g).
printed("Memory's Journey",type(instant)).
printed("Memory's Journey",color(u)).
printed("Memory's Journey",keyword("flashback")).
printed("Memory's Journey",ability(("Memory's Journey",1))).
ability(("Memory's Journey",1),spell).
targeted(("Memory's Journey",1)).
target(("Memory's Journey",1),1,1,1,player(everyone)).
target(("Memory's Journey",1),2,0,3,roughly(card(unknown))).
instruction(("Memory's Journey",1),1,slot(1),might(presence)).
instruction(("Memory's Journey",1),1,slot(2),might(presence)).
instruction(("Memory's Journey",1),1,game,might(cards)).

card("Menacing Ogre").
legal("Menacing Ogre").
printed_size("Menacing Ogre",3,3).
mana_value("Menacing Ogre",5).
cost_symbol("Menacing Ogre",1,r).
cost_symbol("Menacing Ogre",2,r).
identity("Menacing Ogre",r).
printed("Menacing Ogre",type(creature)).
printed("Menacing Ogre",subtype(creature,"Ogre")).
printed("Menacing Ogre",color(r)).
printed("Menacing Ogre",keyword("trample")).
printed("Menacing Ogre",keyword("haste")).
printed("Menacing Ogre",ability(("Menacing Ogre",1))).
ability(("Menacing Ogre",1),triggered).
triggers(("Menacing Ogre",1),enters(filter(self,anything))).
instruction(("Menacing Ogre",1),1,game,might(life)).
instruction(("Menacing Ogre",1),1,self,might(counters)).

card("Menagerie Curator").
printed_size("Menagerie Curator",1,3).
mana_value("Menagerie Curator",2).
cost_symbol("Menagerie Curator",1,g).
identity("Menagerie Curator",g).
printed("Menagerie Curator",type(creature)).
printed("Menagerie Curator",subtype(creature,"Human")).
printed("Menagerie Curator",subtype(creature,"Citizen")).
printed("Menagerie Curator",color(g)).
printed("Menagerie Curator",ability(("Menagerie Curator",1))).
ability(("Menagerie Curator",1),activated).
tap_cost(("Menagerie Curator",1)).
adds(("Menagerie Curator",1),mana(any_color,1)).
spending(("Menagerie Curator",1),only_to(cast(type(creature)))).
instruction(("Menagerie Curator",1),1,game,might(mana)).
printed("Menagerie Curator",ability(("Menagerie Curator",2))).
ability(("Menagerie Curator",2),triggered).
may_trigger(("Menagerie Curator",2),cast(you,filter(self,anything))).
instruction(("Menagerie Curator",2),1,game,draw).

card("Menagerie Liberator").
legal("Menagerie Liberator").
printed_size("Menagerie Liberator",3,2).
mana_value("Menagerie Liberator",4).
cost_symbol("Menagerie Liberator",1,g).
identity("Menagerie Liberator",g).
printed("Menagerie Liberator",type(creature)).
printed("Menagerie Liberator",subtype(creature,"Human")).
printed("Menagerie Liberator",subtype(creature,"Warrior")).
printed("Menagerie Liberator",color(g)).
printed("Menagerie Liberator",keyword("trample")).
printed("Menagerie Liberator",keyword("melee")).

card("Mend the Wilds").
legal("Mend the Wilds").
mana_value("Mend the Wilds",1).
cost_symbol("Mend the Wilds",1,g).
identity("Mend the Wilds",w).
identity("Mend the Wilds",g).
printed("Mend the Wilds",type(instant)).
printed("Mend the Wilds",subtype(instant,"Adventure")).
printed("Mend the Wilds",color(g)).
printed("Mend the Wilds",ability(("Mend the Wilds",1))).
ability(("Mend the Wilds",1),spell).
targeted(("Mend the Wilds",1)).
target(("Mend the Wilds",1),1,1,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Mend the Wilds",1),1,slot(1),might(presence)).
instruction(("Mend the Wilds",1),1,game,might(cards)).
face_of("Mend the Wilds","Woodland Acolyte // Mend the Wilds",2).

card("Mendicant Core, Guidelight").
legal("Mendicant Core, Guidelight").
printed_size("Mendicant Core, Guidelight",0,3).
mana_value("Mendicant Core, Guidelight",2).
cost_symbol("Mendicant Core, Guidelight",1,w).
cost_symbol("Mendicant Core, Guidelight",2,u).
identity("Mendicant Core, Guidelight",w).
identity("Mendicant Core, Guidelight",u).
printed("Mendicant Core, Guidelight",supertype(legendary)).
printed("Mendicant Core, Guidelight",type(artifact)).
printed("Mendicant Core, Guidelight",type(creature)).
printed("Mendicant Core, Guidelight",subtype(creature,"Robot")).
printed("Mendicant Core, Guidelight",color(w)).
printed("Mendicant Core, Guidelight",color(u)).
printed("Mendicant Core, Guidelight",keyword("start your engines")).
printed("Mendicant Core, Guidelight",ability(("Mendicant Core, Guidelight",1))).
ability(("Mendicant Core, Guidelight",1),static).
continuous(("Mendicant Core, Guidelight",1),1,filter(self,anything),always).
change(("Mendicant Core, Guidelight",1),1,define_size(count(filter(battlefield(you),type(artifact))),same)).
printed("Mendicant Core, Guidelight",ability(("Mendicant Core, Guidelight",2))).
ability(("Mendicant Core, Guidelight",2),static).
ability(("Mendicant Core, Guidelight",3),triggered).
triggers(("Mendicant Core, Guidelight",3),cast(you,filter(self,type(artifact)))).
instruction(("Mendicant Core, Guidelight",3),1,future,might(anything)).
continuous(("Mendicant Core, Guidelight",2),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Mendicant Core, Guidelight",2),1,add(ability(("Mendicant Core, Guidelight",3)))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Mending Hands").
legal("Mending Hands").
mana_value("Mending Hands",1).
cost_symbol("Mending Hands",1,w).
identity("Mending Hands",w).
printed("Mending Hands",type(instant)).
printed("Mending Hands",color(w)).
printed("Mending Hands",ability(("Mending Hands",1))).
ability(("Mending Hands",1),spell).
targeted(("Mending Hands",1)).
target(("Mending Hands",1),1,1,1,any).
instruction(("Mending Hands",1),1,future,might(shield)).

card("Mending Touch").
legal("Mending Touch").
mana_value("Mending Touch",1).
cost_symbol("Mending Touch",1,g).
identity("Mending Touch",g).
printed("Mending Touch",type(instant)).
printed("Mending Touch",color(g)).
printed("Mending Touch",ability(("Mending Touch",1))).
ability(("Mending Touch",1),spell).
targeted(("Mending Touch",1)).
target(("Mending Touch",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mending Touch",1),1,slot(1),might(shield)).

card("Meneldor, Swift Savior").
legal("Meneldor, Swift Savior").
printed_size("Meneldor, Swift Savior",3,3).
mana_value("Meneldor, Swift Savior",4).
cost_symbol("Meneldor, Swift Savior",1,u).
identity("Meneldor, Swift Savior",u).
printed("Meneldor, Swift Savior",supertype(legendary)).
printed("Meneldor, Swift Savior",type(creature)).
printed("Meneldor, Swift Savior",subtype(creature,"Bird")).
printed("Meneldor, Swift Savior",subtype(creature,"Soldier")).
printed("Meneldor, Swift Savior",color(u)).
printed("Meneldor, Swift Savior",keyword("flying")).
printed("Meneldor, Swift Savior",ability(("Meneldor, Swift Savior",1))).
ability(("Meneldor, Swift Savior",1),triggered).
targeted(("Meneldor, Swift Savior",1)).

card("Meng Huo, Barbarian King").
legal("Meng Huo, Barbarian King").
printed_size("Meng Huo, Barbarian King",4,4).
mana_value("Meng Huo, Barbarian King",5).
cost_symbol("Meng Huo, Barbarian King",1,g).
cost_symbol("Meng Huo, Barbarian King",2,g).
identity("Meng Huo, Barbarian King",g).
printed("Meng Huo, Barbarian King",supertype(legendary)).
printed("Meng Huo, Barbarian King",type(creature)).
printed("Meng Huo, Barbarian King",subtype(creature,"Human")).
printed("Meng Huo, Barbarian King",subtype(creature,"Barbarian")).
printed("Meng Huo, Barbarian King",subtype(creature,"Soldier")).
printed("Meng Huo, Barbarian King",color(g)).
printed("Meng Huo, Barbarian King",ability(("Meng Huo, Barbarian King",1))).
ability(("Meng Huo, Barbarian King",1),static).
continuous(("Meng Huo, Barbarian King",1),1,filter(except(battlefield(you),self),both(color(g),type(creature))),always).
change(("Meng Huo, Barbarian King",1),1,boost(1,1)).

card("Meng Huo's Horde").
legal("Meng Huo's Horde").
printed_size("Meng Huo's Horde",4,5).
mana_value("Meng Huo's Horde",5).
cost_symbol("Meng Huo's Horde",1,g).
identity("Meng Huo's Horde",g).
printed("Meng Huo's Horde",type(creature)).
printed("Meng Huo's Horde",subtype(creature,"Human")).
printed("Meng Huo's Horde",subtype(creature,"Soldier")).
printed("Meng Huo's Horde",color(g)).

card("Mental Agony").
legal("Mental Agony").
mana_value("Mental Agony",4).
cost_symbol("Mental Agony",1,b).
identity("Mental Agony",b).
printed("Mental Agony",type(sorcery)).
printed("Mental Agony",color(b)).
printed("Mental Agony",ability(("Mental Agony",1))).
ability(("Mental Agony",1),spell).
targeted(("Mental Agony",1)).
target(("Mental Agony",1),1,1,1,player(everyone)).
instruction(("Mental Agony",1),1,game,might(life)).
instruction(("Mental Agony",1),1,game,might(cards)).

card("Mental Discipline").
legal("Mental Discipline").
mana_value("Mental Discipline",3).
cost_symbol("Mental Discipline",1,u).
cost_symbol("Mental Discipline",2,u).
identity("Mental Discipline",u).
printed("Mental Discipline",type(enchantment)).
printed("Mental Discipline",color(u)).
printed("Mental Discipline",ability(("Mental Discipline",1))).
ability(("Mental Discipline",1),activated).
cost(("Mental Discipline",1),give(discard,1,filter(hand(you),anything))).
instruction(("Mental Discipline",1),1,game,draw).

card("Mental Journey").
legal("Mental Journey").
mana_value("Mental Journey",6).
cost_symbol("Mental Journey",1,u).
cost_symbol("Mental Journey",2,u).
identity("Mental Journey",u).
printed("Mental Journey",type(instant)).
printed("Mental Journey",color(u)).
printed("Mental Journey",keyword("basic landcycling")).
printed("Mental Journey",ability(("Mental Journey",1))).
ability(("Mental Journey",1),spell).
instruction(("Mental Journey",1),1,game,draw).
printed("Mental Journey",ability(("Mental Journey",2))).
ability(("Mental Journey",2),activated).
cost(("Mental Journey",2),give(discard,1,filter(self,anything))).
restriction(("Mental Journey",2),elsewhere).

card("Mental Misstep").
legal("Mental Misstep").
mana_value("Mental Misstep",1).
cost_symbol("Mental Misstep",1,u).
identity("Mental Misstep",u).
printed("Mental Misstep",type(instant)).
printed("Mental Misstep",color(u)).
printed("Mental Misstep",ability(("Mental Misstep",1))).
ability(("Mental Misstep",1),spell).
targeted(("Mental Misstep",1)).
target(("Mental Misstep",1),1,1,1,spell(everyone,filter(self,anything))).
target_limit(("Mental Misstep",1),1,mana_value(1,1)).
instruction(("Mental Misstep",1),1,slot(1),cancel).

card("Mental Modulation").
legal("Mental Modulation").
mana_value("Mental Modulation",2).
cost_symbol("Mental Modulation",1,u).
identity("Mental Modulation",u).
printed("Mental Modulation",type(instant)).
printed("Mental Modulation",color(u)).
printed("Mental Modulation",ability(("Mental Modulation",1))).
ability(("Mental Modulation",1),spell).
targeted(("Mental Modulation",1)).
target(("Mental Modulation",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Mental Modulation",1),1,slot(1),tap).
instruction(("Mental Modulation",1),2,game,draw).

card("Mental Note").
legal("Mental Note").
mana_value("Mental Note",1).
cost_symbol("Mental Note",1,u).
identity("Mental Note",u).
printed("Mental Note",type(instant)).
printed("Mental Note",color(u)).
printed("Mental Note",ability(("Mental Note",1))).
ability(("Mental Note",1),spell).
instruction(("Mental Note",1),1,game,might(cards)).
instruction(("Mental Note",1),2,game,draw).

card("Mental Vapors").
legal("Mental Vapors").
mana_value("Mental Vapors",4).
cost_symbol("Mental Vapors",1,b).
identity("Mental Vapors",b).
printed("Mental Vapors",type(sorcery)).
printed("Mental Vapors",color(b)).
printed("Mental Vapors",keyword("cipher")).
printed("Mental Vapors",ability(("Mental Vapors",1))).
ability(("Mental Vapors",1),spell).
targeted(("Mental Vapors",1)).
target(("Mental Vapors",1),1,1,1,player(everyone)).
instruction(("Mental Vapors",1),1,game,might(cards)).

card("Mentor of Evos Isle").
printed_size("Mentor of Evos Isle",2,1).
mana_value("Mentor of Evos Isle",3).
cost_symbol("Mentor of Evos Isle",1,u).
identity("Mentor of Evos Isle",u).
printed("Mentor of Evos Isle",type(creature)).
printed("Mentor of Evos Isle",subtype(creature,"Bird")).
printed("Mentor of Evos Isle",subtype(creature,"Wizard")).
printed("Mentor of Evos Isle",color(u)).
printed("Mentor of Evos Isle",keyword("flying")).
printed("Mentor of Evos Isle",ability(("Mentor of Evos Isle",1))).
ability(("Mentor of Evos Isle",1),triggered).
lasting(("Mentor of Evos Isle",1)).
unmodelled(("Mentor of Evos Isle",1),keyword("flying"),filter(target,anything)).
triggers(("Mentor of Evos Isle",1),enters(filter(self,anything))).
instruction(("Mentor of Evos Isle",1),1,self,might(traits)).

card("Mentor of the Meek").
legal("Mentor of the Meek").
printed_size("Mentor of the Meek",2,2).
mana_value("Mentor of the Meek",3).
cost_symbol("Mentor of the Meek",1,w).
identity("Mentor of the Meek",w).
printed("Mentor of the Meek",type(creature)).
printed("Mentor of the Meek",subtype(creature,"Human")).
printed("Mentor of the Meek",subtype(creature,"Soldier")).
printed("Mentor of the Meek",color(w)).
printed("Mentor of the Meek",ability(("Mentor of the Meek",1))).
ability(("Mentor of the Meek",1),triggered).
triggers(("Mentor of the Meek",1),enters(filter(except(battlefield(you),self),both(type(creature),non(at_least(power,3)))))).
instruction(("Mentor of the Meek",1),1,game,might(cards)).

card("Mentor's Guidance").
legal("Mentor's Guidance").
mana_value("Mentor's Guidance",3).
cost_symbol("Mentor's Guidance",1,u).
identity("Mentor's Guidance",u).
printed("Mentor's Guidance",type(sorcery)).
printed("Mentor's Guidance",color(u)).
printed("Mentor's Guidance",ability(("Mentor's Guidance",1))).
ability(("Mentor's Guidance",1),triggered).
triggers(("Mentor's Guidance",1),cast_itself).
instruction(("Mentor's Guidance",1),1,future,might(anything)).
printed("Mentor's Guidance",ability(("Mentor's Guidance",2))).
ability(("Mentor's Guidance",2),spell).
instruction(("Mentor's Guidance",2),1,game,draw).

card("Mephidross Slime").
printed_size("Mephidross Slime",3,3).
mana_value("Mephidross Slime",3).
cost_symbol("Mephidross Slime",1,b).
cost_symbol("Mephidross Slime",2,g).
identity("Mephidross Slime",b).
identity("Mephidross Slime",g).
printed("Mephidross Slime",type(creature)).
printed("Mephidross Slime",subtype(creature,"Phyrexian")).
printed("Mephidross Slime",subtype(creature,"Ooze")).
printed("Mephidross Slime",color(b)).
printed("Mephidross Slime",color(g)).
printed("Mephidross Slime",keyword("trample")).
printed("Mephidross Slime",ability(("Mephidross Slime",1))).
ability(("Mephidross Slime",1),triggered).
lasting(("Mephidross Slime",1)).
unmodelled(("Mephidross Slime",1),size,filter(target,anything)).
triggers(("Mephidross Slime",1),dies(filter(self,anything))).
instruction(("Mephidross Slime",1),1,game,might(cards)).
instruction(("Mephidross Slime",1),1,self,might(presence)).
instruction(("Mephidross Slime",1),1,self,might(size)).

card("Mephidross Vampire").
legal("Mephidross Vampire").
printed_size("Mephidross Vampire",3,4).
mana_value("Mephidross Vampire",6).
cost_symbol("Mephidross Vampire",1,b).
cost_symbol("Mephidross Vampire",2,b).
identity("Mephidross Vampire",b).
printed("Mephidross Vampire",type(creature)).
printed("Mephidross Vampire",subtype(creature,"Vampire")).
printed("Mephidross Vampire",color(b)).
printed("Mephidross Vampire",keyword("flying")).
printed("Mephidross Vampire",ability(("Mephidross Vampire",1))).
ability(("Mephidross Vampire",1),static).
ability(("Mephidross Vampire",2),triggered).
may_trigger(("Mephidross Vampire",2),damage).
instruction(("Mephidross Vampire",2),1,self,put("+1/+1",1)).
continuous(("Mephidross Vampire",1),1,filter(battlefield(you),type(creature)),always).
change(("Mephidross Vampire",1),1,add(subtype(creature,"Vampire"))).
change(("Mephidross Vampire",1),1,add(ability(("Mephidross Vampire",2)))).

card("Mephitic Draught").
legal("Mephitic Draught").
mana_value("Mephitic Draught",2).
cost_symbol("Mephitic Draught",1,b).
identity("Mephitic Draught",b).
printed("Mephitic Draught",type(artifact)).
printed("Mephitic Draught",color(b)).
printed("Mephitic Draught",ability(("Mephitic Draught",1))).
ability(("Mephitic Draught",1),triggered).
triggers(("Mephitic Draught",1),enters(filter(self,anything))).
triggers(("Mephitic Draught",1),dies(filter(self,anything))).
instruction(("Mephitic Draught",1),1,game,draw).
instruction(("Mephitic Draught",1),2,players(you),lose_life(1)).

card("Mephitic Ooze").
legal("Mephitic Ooze").
printed_size("Mephitic Ooze",0,5).
mana_value("Mephitic Ooze",5).
cost_symbol("Mephitic Ooze",1,b).
identity("Mephitic Ooze",b).
printed("Mephitic Ooze",type(creature)).
printed("Mephitic Ooze",subtype(creature,"Ooze")).
printed("Mephitic Ooze",color(b)).
printed("Mephitic Ooze",ability(("Mephitic Ooze",1))).
ability(("Mephitic Ooze",1),static).
continuous(("Mephitic Ooze",1),1,filter(self,anything),always).
change(("Mephitic Ooze",1),1,boost(count(filter(battlefield(you),type(artifact))),0)).
printed("Mephitic Ooze",ability(("Mephitic Ooze",2))).
ability(("Mephitic Ooze",2),triggered).

card("Mephitic Vapors").
legal("Mephitic Vapors").
mana_value("Mephitic Vapors",3).
cost_symbol("Mephitic Vapors",1,b).
identity("Mephitic Vapors",b).
printed("Mephitic Vapors",type(sorcery)).
printed("Mephitic Vapors",color(b)).
printed("Mephitic Vapors",ability(("Mephitic Vapors",1))).
ability(("Mephitic Vapors",1),spell).
lasting(("Mephitic Vapors",1)).
continuous(("Mephitic Vapors",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Mephitic Vapors",1),1,boost(-1,-1)).
instruction(("Mephitic Vapors",1),1,each(filter(battlefield(everyone),type(creature))),boost(-1,-1)).
instruction(("Mephitic Vapors",1),2,game,might(cards)).

card("Mephit's Enthusiasm").
mana_value("Mephit's Enthusiasm",2).
cost_symbol("Mephit's Enthusiasm",1,r).
identity("Mephit's Enthusiasm",r).
printed("Mephit's Enthusiasm",type(sorcery)).
printed("Mephit's Enthusiasm",color(r)).
printed("Mephit's Enthusiasm",ability(("Mephit's Enthusiasm",1))).
ability(("Mephit's Enthusiasm",1),spell).
targeted(("Mephit's Enthusiasm",1)).
target(("Mephit's Enthusiasm",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Mephit's Enthusiasm",1),1,slot(1),damage(4)).
instruction(("Mephit's Enthusiasm",1),2,future,might(anything)).

card("Mer-Ek Nightblade").
legal("Mer-Ek Nightblade").
printed_size("Mer-Ek Nightblade",2,3).
mana_value("Mer-Ek Nightblade",4).
cost_symbol("Mer-Ek Nightblade",1,b).
identity("Mer-Ek Nightblade",b).
printed("Mer-Ek Nightblade",type(creature)).
printed("Mer-Ek Nightblade",subtype(creature,"Orc")).
printed("Mer-Ek Nightblade",subtype(creature,"Assassin")).
printed("Mer-Ek Nightblade",color(b)).
printed("Mer-Ek Nightblade",keyword("outlast")).
printed("Mer-Ek Nightblade",ability(("Mer-Ek Nightblade",1))).
ability(("Mer-Ek Nightblade",1),activated).
tap_cost(("Mer-Ek Nightblade",1)).
instruction(("Mer-Ek Nightblade",1),1,self,put("+1/+1",1)).
printed("Mer-Ek Nightblade",ability(("Mer-Ek Nightblade",2))).
ability(("Mer-Ek Nightblade",2),static).
continuous(("Mer-Ek Nightblade",2),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("Mer-Ek Nightblade",2),1,add(keyword("deathtouch"))).

card("Mer Man").
printed_size("Mer Man",3,3).
mana_value("Mer Man",5).
cost_symbol("Mer Man",1,u).
identity("Mer Man",u).
printed("Mer Man",type(creature)).
printed("Mer Man",subtype(creature,"Human")).
printed("Mer Man",subtype(creature,"Fish")).
printed("Mer Man",color(u)).
printed("Mer Man",ability(("Mer Man",1))).
ability(("Mer Man",1),triggered).
triggers(("Mer Man",1),enters(filter(self,anything))).
instruction(("Mer Man",1),1,game,might(cards)).

card("Mercadian Atlas").
legal("Mercadian Atlas").
mana_value("Mercadian Atlas",5).
printed("Mercadian Atlas",type(artifact)).
printed("Mercadian Atlas",subtype(artifact,"Book")).
printed("Mercadian Atlas",ability(("Mercadian Atlas",1))).
ability(("Mercadian Atlas",1),triggered).
may_trigger(("Mercadian Atlas",1),turn_ends(you)).
triggers_if(("Mercadian Atlas",1),unknown).
instruction(("Mercadian Atlas",1),1,game,might(cards)).

card("Mercadian Bazaar").
legal("Mercadian Bazaar").
identity("Mercadian Bazaar",r).
printed("Mercadian Bazaar",type(land)).
printed("Mercadian Bazaar",ability(("Mercadian Bazaar",1))).
ability(("Mercadian Bazaar",1),static).
on_entering(("Mercadian Bazaar",1)).
instruction(("Mercadian Bazaar",1),1,self,tap).
printed("Mercadian Bazaar",ability(("Mercadian Bazaar",2))).
ability(("Mercadian Bazaar",2),activated).
tap_cost(("Mercadian Bazaar",2)).
instruction(("Mercadian Bazaar",2),1,self,put("storage",1)).
printed("Mercadian Bazaar",ability(("Mercadian Bazaar",3))).
ability(("Mercadian Bazaar",3),activated).
tap_cost(("Mercadian Bazaar",3)).
adds(("Mercadian Bazaar",3),mana(r,paid(up_to(total(counters("storage"),filter(self,anything)))))).
cost(("Mercadian Bazaar",3),x).
cost(("Mercadian Bazaar",3),remove("storage",x)).
instruction(("Mercadian Bazaar",3),1,game,might(mana)).

card("Mercadian Lift").
legal("Mercadian Lift").
mana_value("Mercadian Lift",2).
printed("Mercadian Lift",type(artifact)).
printed("Mercadian Lift",ability(("Mercadian Lift",1))).
ability(("Mercadian Lift",1),activated).
tap_cost(("Mercadian Lift",1)).
instruction(("Mercadian Lift",1),1,self,put("winch",1)).
printed("Mercadian Lift",ability(("Mercadian Lift",2))).
ability(("Mercadian Lift",2),activated).
tap_cost(("Mercadian Lift",2)).
cost(("Mercadian Lift",2),x).
cost(("Mercadian Lift",2),remove("winch",x)).
instruction(("Mercadian Lift",2),1,future,might(anything)).

card("Mercadia's Downfall").
legal("Mercadia's Downfall").
mana_value("Mercadia's Downfall",3).
cost_symbol("Mercadia's Downfall",1,r).
identity("Mercadia's Downfall",r).
printed("Mercadia's Downfall",type(instant)).
printed("Mercadia's Downfall",color(r)).
printed("Mercadia's Downfall",ability(("Mercadia's Downfall",1))).
ability(("Mercadia's Downfall",1),spell).
lasting(("Mercadia's Downfall",1)).
unmodelled(("Mercadia's Downfall",1),size,filter(only(battlefield(everyone),attacking),type(creature))).
instruction(("Mercadia's Downfall",1),1,all,might(brief(size))).

card("Mercenaries").
legal("Mercenaries").
printed_size("Mercenaries",3,3).
mana_value("Mercenaries",4).
cost_symbol("Mercenaries",1,w).
identity("Mercenaries",w).
printed("Mercenaries",type(creature)).
printed("Mercenaries",subtype(creature,"Human")).
printed("Mercenaries",subtype(creature,"Mercenary")).
printed("Mercenaries",color(w)).
printed("Mercenaries",ability(("Mercenaries",1))).
ability(("Mercenaries",1),activated).
restriction(("Mercenaries",1),activator(everyone)).
instruction(("Mercenaries",1),1,future,might(damage)).
instruction(("Mercenaries",1),1,game,might(life)).
instruction(("Mercenaries",1),1,future,might(shield)).

card("Mercenary").
token_card("Mercenary").
printed_size("Mercenary",1,1).
printed("Mercenary",type(creature)).
printed("Mercenary",subtype(creature,"Mercenary")).
printed("Mercenary",color(r)).
printed("Mercenary",ability(("Mercenary",1))).
ability(("Mercenary",1),activated).
tap_cost(("Mercenary",1)).
targeted(("Mercenary",1)).
lasting(("Mercenary",1)).
continuous(("Mercenary",1),1,filter(target,anything),always).
change(("Mercenary",1),1,boost(1,0)).
target(("Mercenary",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mercenary",1),1,slot(1),boost(1,0)).

card("Mercenary Informer").
legal("Mercenary Informer").
printed_size("Mercenary Informer",2,1).
mana_value("Mercenary Informer",3).
cost_symbol("Mercenary Informer",1,w).
identity("Mercenary Informer",w).
printed("Mercenary Informer",type(creature)).
printed("Mercenary Informer",subtype(creature,"Human")).
printed("Mercenary Informer",subtype(creature,"Rebel")).
printed("Mercenary Informer",subtype(creature,"Mercenary")).
printed("Mercenary Informer",color(w)).
printed("Mercenary Informer",ability(("Mercenary Informer",1))).
ability(("Mercenary Informer",1),static).
governs(("Mercenary Informer",1),unread(targeting),filter(self,anything),always).
printed("Mercenary Informer",ability(("Mercenary Informer",2))).
ability(("Mercenary Informer",2),activated).
targeted(("Mercenary Informer",2)).
target(("Mercenary Informer",2),1,1,1,permanent(filter(except(battlefield(everyone),token),subtype(creature,"Mercenary")))).
instruction(("Mercenary Informer",2),1,slot(1),might(presence)).
instruction(("Mercenary Informer",2),1,game,might(cards)).

card("Mercenary Knight").
legal("Mercenary Knight").
printed_size("Mercenary Knight",4,4).
mana_value("Mercenary Knight",3).
cost_symbol("Mercenary Knight",1,b).
identity("Mercenary Knight",b).
printed("Mercenary Knight",type(creature)).
printed("Mercenary Knight",subtype(creature,"Human")).
printed("Mercenary Knight",subtype(creature,"Mercenary")).
printed("Mercenary Knight",subtype(creature,"Knight")).
printed("Mercenary Knight",color(b)).
printed("Mercenary Knight",ability(("Mercenary Knight",1))).
ability(("Mercenary Knight",1),triggered).
triggers(("Mercenary Knight",1),enters(filter(self,anything))).
instruction(("Mercenary Knight",1),1,game,might(cards)).

card("Merchant of Many Hats").
printed_size("Merchant of Many Hats",2,2).
mana_value("Merchant of Many Hats",2).
cost_symbol("Merchant of Many Hats",1,b).
identity("Merchant of Many Hats",b).
printed("Merchant of Many Hats",type(creature)).
printed("Merchant of Many Hats",subtype(creature,"Human")).
printed("Merchant of Many Hats",subtype(creature,"Peasant")).
printed("Merchant of Many Hats",subtype(creature,"Ally")).
printed("Merchant of Many Hats",color(b)).
printed("Merchant of Many Hats",ability(("Merchant of Many Hats",1))).
ability(("Merchant of Many Hats",1),activated).
restriction(("Merchant of Many Hats",1),elsewhere).

card("Merchant of Secrets").
legal("Merchant of Secrets").
printed_size("Merchant of Secrets",1,1).
mana_value("Merchant of Secrets",3).
cost_symbol("Merchant of Secrets",1,u).
identity("Merchant of Secrets",u).
printed("Merchant of Secrets",type(creature)).
printed("Merchant of Secrets",subtype(creature,"Human")).
printed("Merchant of Secrets",subtype(creature,"Wizard")).
printed("Merchant of Secrets",color(u)).
printed("Merchant of Secrets",ability(("Merchant of Secrets",1))).
ability(("Merchant of Secrets",1),triggered).
triggers(("Merchant of Secrets",1),enters(filter(self,anything))).
instruction(("Merchant of Secrets",1),1,game,draw).

card("Merchant of the Vale").
legal("Merchant of the Vale").
printed_size("Merchant of the Vale",2,3).
mana_value("Merchant of the Vale",3).
cost_symbol("Merchant of the Vale",1,r).
identity("Merchant of the Vale",r).
printed("Merchant of the Vale",type(creature)).
printed("Merchant of the Vale",subtype(creature,"Human")).
printed("Merchant of the Vale",subtype(creature,"Peasant")).
printed("Merchant of the Vale",color(r)).
printed("Merchant of the Vale",ability(("Merchant of the Vale",1))).
ability(("Merchant of the Vale",1),activated).
cost(("Merchant of the Vale",1),give(discard,1,filter(hand(you),anything))).
instruction(("Merchant of the Vale",1),1,game,draw).
face_of("Merchant of the Vale","Merchant of the Vale // Haggle",1).

card("Merchant of Truth").
legal("Merchant of Truth").
printed_size("Merchant of Truth",2,5).
mana_value("Merchant of Truth",4).
cost_symbol("Merchant of Truth",1,w).
cost_symbol("Merchant of Truth",2,w).
identity("Merchant of Truth",w).
printed("Merchant of Truth",type(creature)).
printed("Merchant of Truth",subtype(creature,"Angel")).
printed("Merchant of Truth",subtype(creature,"Detective")).
printed("Merchant of Truth",color(w)).
printed("Merchant of Truth",keyword("flying")).
printed("Merchant of Truth",ability(("Merchant of Truth",1))).
ability(("Merchant of Truth",1),triggered).
triggers(("Merchant of Truth",1),dies(filter(except(battlefield(you),token),type(creature)))).
instruction(("Merchant of Truth",1),1,game,might(newcomers)).
printed("Merchant of Truth",ability(("Merchant of Truth",2))).
ability(("Merchant of Truth",2),static).
continuous(("Merchant of Truth",2),1,filter(battlefield(you),subtype(artifact,"Clue")),always).
change(("Merchant of Truth",2),1,add(keyword("exalted"))).

card("Merchant of Venom").
printed_size("Merchant of Venom",1,1).
mana_value("Merchant of Venom",4).
cost_symbol("Merchant of Venom",1,b).
identity("Merchant of Venom",b).
printed("Merchant of Venom",type(creature)).
printed("Merchant of Venom",subtype(creature,"Cat")).
printed("Merchant of Venom",subtype(creature,"Warlock")).
printed("Merchant of Venom",color(b)).
printed("Merchant of Venom",keyword("menace")).
printed("Merchant of Venom",ability(("Merchant of Venom",1))).
ability(("Merchant of Venom",1),triggered).
triggers(("Merchant of Venom",1),enters(filter(self,anything))).
instruction(("Merchant of Venom",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Merchant of Venom",1),1,game,might(cards)).
printed("Merchant of Venom",ability(("Merchant of Venom",2))).
ability(("Merchant of Venom",2),triggered).
may_trigger(("Merchant of Venom",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Merchant of Venom",2),1,self,put("+1/+1",1)).

card("Merchant Raiders").
legal("Merchant Raiders").
printed_size("Merchant Raiders",2,4).
mana_value("Merchant Raiders",4).
cost_symbol("Merchant Raiders",1,u).
identity("Merchant Raiders",u).
printed("Merchant Raiders",type(creature)).
printed("Merchant Raiders",subtype(creature,"Human")).
printed("Merchant Raiders",subtype(creature,"Pirate")).
printed("Merchant Raiders",color(u)).
printed("Merchant Raiders",ability(("Merchant Raiders",1))).
ability(("Merchant Raiders",1),triggered).
targeted(("Merchant Raiders",1)).
triggers(("Merchant Raiders",1),enters(filter(self,anything))).
triggers(("Merchant Raiders",1),enters(filter(except(battlefield(you),self),subtype(creature,"Pirate")))).
target(("Merchant Raiders",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Merchant Raiders",1),1,slot(1),tap).
instruction(("Merchant Raiders",1),2,self,might(tapped)).
instruction(("Merchant Raiders",1),2,subject,might(tapped)).
instruction(("Merchant Raiders",1),2,slot(1),might(tapped)).
instruction(("Merchant Raiders",1),2,self,might(untapping)).
instruction(("Merchant Raiders",1),2,subject,might(untapping)).
instruction(("Merchant Raiders",1),2,slot(1),might(untapping)).

card("Merchant Scroll").
legal("Merchant Scroll").
mana_value("Merchant Scroll",2).
cost_symbol("Merchant Scroll",1,u).
identity("Merchant Scroll",u).
printed("Merchant Scroll",type(sorcery)).
printed("Merchant Scroll",color(u)).
printed("Merchant Scroll",ability(("Merchant Scroll",1))).
ability(("Merchant Scroll",1),spell).
instruction(("Merchant Scroll",1),1,game,might(cards)).

card("Merchant Ship").
legal("Merchant Ship").
printed_size("Merchant Ship",0,2).
mana_value("Merchant Ship",1).
cost_symbol("Merchant Ship",1,u).
identity("Merchant Ship",u).
printed("Merchant Ship",type(creature)).
printed("Merchant Ship",subtype(creature,"Human")).
printed("Merchant Ship",color(u)).
printed("Merchant Ship",ability(("Merchant Ship",1))).
ability(("Merchant Ship",1),static).
printed("Merchant Ship",ability(("Merchant Ship",2))).
ability(("Merchant Ship",2),triggered).
printed("Merchant Ship",ability(("Merchant Ship",3))).
ability(("Merchant Ship",3),triggered).
may_trigger(("Merchant Ship",3),state(non(exists(filter(battlefield(you),subtype(land,"Island")))))).
instruction(("Merchant Ship",3),1,self,move(sacrifice)).

card("Merchant's Dockhand").
legal("Merchant's Dockhand").
printed_size("Merchant's Dockhand",1,2).
mana_value("Merchant's Dockhand",1).
identity("Merchant's Dockhand",u).
printed("Merchant's Dockhand",type(artifact)).
printed("Merchant's Dockhand",type(creature)).
printed("Merchant's Dockhand",subtype(creature,"Construct")).
printed("Merchant's Dockhand",ability(("Merchant's Dockhand",1))).
ability(("Merchant's Dockhand",1),activated).
tap_cost(("Merchant's Dockhand",1)).
cost(("Merchant's Dockhand",1),x).
cost(("Merchant's Dockhand",1),give(tap,x,filter(battlefield(you),type(artifact)))).
instruction(("Merchant's Dockhand",1),1,game,might(cards)).

card("Merciless Enforcers").
legal("Merciless Enforcers").
printed_size("Merciless Enforcers",2,1).
mana_value("Merciless Enforcers",2).
cost_symbol("Merciless Enforcers",1,b).
identity("Merciless Enforcers",b).
printed("Merciless Enforcers",type(creature)).
printed("Merciless Enforcers",subtype(creature,"Human")).
printed("Merciless Enforcers",subtype(creature,"Mercenary")).
printed("Merciless Enforcers",subtype(creature,"Villain")).
printed("Merciless Enforcers",color(b)).
printed("Merciless Enforcers",keyword("lifelink")).
printed("Merciless Enforcers",ability(("Merciless Enforcers",1))).
ability(("Merciless Enforcers",1),activated).
instruction(("Merciless Enforcers",1),1,players(opponents),damage(1)).

card("Merciless Eternal").
legal("Merciless Eternal").
printed_size("Merciless Eternal",2,2).
mana_value("Merciless Eternal",3).
cost_symbol("Merciless Eternal",1,b).
identity("Merciless Eternal",b).
printed("Merciless Eternal",type(creature)).
printed("Merciless Eternal",subtype(creature,"Zombie")).
printed("Merciless Eternal",subtype(creature,"Cleric")).
printed("Merciless Eternal",color(b)).
printed("Merciless Eternal",keyword("afflict")).
printed("Merciless Eternal",ability(("Merciless Eternal",1))).
ability(("Merciless Eternal",1),activated).
lasting(("Merciless Eternal",1)).
on_source(("Merciless Eternal",1)).
continuous(("Merciless Eternal",1),1,filter(target,anything),always).
change(("Merciless Eternal",1),1,boost(2,2)).
cost(("Merciless Eternal",1),give(discard,1,filter(hand(you),anything))).
instruction(("Merciless Eternal",1),1,self,boost(2,2)).

card("Merciless Eviction").
legal("Merciless Eviction").
mana_value("Merciless Eviction",6).
cost_symbol("Merciless Eviction",1,w).
cost_symbol("Merciless Eviction",2,b).
identity("Merciless Eviction",w).
identity("Merciless Eviction",b).
printed("Merciless Eviction",type(sorcery)).
printed("Merciless Eviction",color(w)).
printed("Merciless Eviction",color(b)).
printed("Merciless Eviction",ability(("Merciless Eviction",1))).
ability(("Merciless Eviction",1),spell).
instruction(("Merciless Eviction",1),1,all,might(presence)).
instruction(("Merciless Eviction",1),1,game,might(cards)).

card("Merciless Executioner").
legal("Merciless Executioner").
printed_size("Merciless Executioner",3,1).
mana_value("Merciless Executioner",3).
cost_symbol("Merciless Executioner",1,b).
identity("Merciless Executioner",b).
printed("Merciless Executioner",type(creature)).
printed("Merciless Executioner",subtype(creature,"Orc")).
printed("Merciless Executioner",subtype(creature,"Warrior")).
printed("Merciless Executioner",color(b)).
printed("Merciless Executioner",ability(("Merciless Executioner",1))).
ability(("Merciless Executioner",1),triggered).
triggers(("Merciless Executioner",1),enters(filter(self,anything))).
instruction(("Merciless Executioner",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Merciless Executioner",1),1,game,might(cards)).

card("Merciless Harlequin").
legal("Merciless Harlequin").
printed_size("Merciless Harlequin",2,1).
mana_value("Merciless Harlequin",3).
cost_symbol("Merciless Harlequin",1,b).
identity("Merciless Harlequin",b).
printed("Merciless Harlequin",type(creature)).
printed("Merciless Harlequin",subtype(creature,"Human")).
printed("Merciless Harlequin",subtype(creature,"Assassin")).
printed("Merciless Harlequin",color(b)).
printed("Merciless Harlequin",keyword("freerunning")).
printed("Merciless Harlequin",ability(("Merciless Harlequin",1))).
ability(("Merciless Harlequin",1),triggered).
triggers(("Merciless Harlequin",1),enters(filter(self,anything))).
instruction(("Merciless Harlequin",1),1,game,draw).
instruction(("Merciless Harlequin",1),2,players(you),lose_life(1)).

card("Merciless Javelineer").
legal("Merciless Javelineer").
printed_size("Merciless Javelineer",4,2).
mana_value("Merciless Javelineer",4).
cost_symbol("Merciless Javelineer",1,b).
cost_symbol("Merciless Javelineer",2,r).
identity("Merciless Javelineer",b).
identity("Merciless Javelineer",r).
printed("Merciless Javelineer",type(creature)).
printed("Merciless Javelineer",subtype(creature,"Minotaur")).
printed("Merciless Javelineer",subtype(creature,"Warrior")).
printed("Merciless Javelineer",color(b)).
printed("Merciless Javelineer",color(r)).
printed("Merciless Javelineer",ability(("Merciless Javelineer",1))).
ability(("Merciless Javelineer",1),activated).
targeted(("Merciless Javelineer",1)).
cost(("Merciless Javelineer",1),give(discard,1,filter(hand(you),anything))).
target(("Merciless Javelineer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Merciless Javelineer",1),1,slot(1),put("-1/-1",1)).

card("Merciless Predator").
legal("Merciless Predator").
printed_size("Merciless Predator",3,2).
mana_value("Merciless Predator",1).
costless("Merciless Predator").
identity("Merciless Predator",r).
printed("Merciless Predator",type(creature)).
printed("Merciless Predator",subtype(creature,"Werewolf")).
printed("Merciless Predator",color(r)).
printed("Merciless Predator",ability(("Merciless Predator",1))).
ability(("Merciless Predator",1),triggered).
may_trigger(("Merciless Predator",1),turn_begins(everyone)).
triggers_if(("Merciless Predator",1),unknown).
instruction(("Merciless Predator",1),1,self,might(traits)).
instruction(("Merciless Predator",1),1,self,might(size)).
instruction(("Merciless Predator",1),1,self,might(presence)).
instruction(("Merciless Predator",1),1,self,might(counters)).
face_of("Merciless Predator","Reckless Waif // Merciless Predator",2).

card("Merciless Repurposing").
legal("Merciless Repurposing").
mana_value("Merciless Repurposing",6).
cost_symbol("Merciless Repurposing",1,b).
cost_symbol("Merciless Repurposing",2,b).
identity("Merciless Repurposing",b).
printed("Merciless Repurposing",type(instant)).
printed("Merciless Repurposing",color(b)).
printed("Merciless Repurposing",ability(("Merciless Repurposing",1))).
ability(("Merciless Repurposing",1),spell).
targeted(("Merciless Repurposing",1)).
target(("Merciless Repurposing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Merciless Repurposing",1),1,slot(1),move(exile)).
instruction(("Merciless Repurposing",1),2,game,might(newcomers)).

card("Merciless Resolve").
legal("Merciless Resolve").
mana_value("Merciless Resolve",3).
cost_symbol("Merciless Resolve",1,b).
identity("Merciless Resolve",b).
printed("Merciless Resolve",type(instant)).
printed("Merciless Resolve",color(b)).
printed("Merciless Resolve",ability(("Merciless Resolve",1))).
ability(("Merciless Resolve",1),spell).
on_casting(("Merciless Resolve",1)).
cost(("Merciless Resolve",1),give(sacrifice,1,filter(battlefield(everyone),either(type(creature),type(land))))).
instruction(("Merciless Resolve",1),1,game,draw).

card("Mercurial Chemister").
legal("Mercurial Chemister").
printed_size("Mercurial Chemister",2,3).
mana_value("Mercurial Chemister",5).
cost_symbol("Mercurial Chemister",1,u).
cost_symbol("Mercurial Chemister",2,r).
identity("Mercurial Chemister",u).
identity("Mercurial Chemister",r).
printed("Mercurial Chemister",type(creature)).
printed("Mercurial Chemister",subtype(creature,"Human")).
printed("Mercurial Chemister",subtype(creature,"Wizard")).
printed("Mercurial Chemister",color(u)).
printed("Mercurial Chemister",color(r)).
printed("Mercurial Chemister",ability(("Mercurial Chemister",1))).
ability(("Mercurial Chemister",1),activated).
tap_cost(("Mercurial Chemister",1)).
instruction(("Mercurial Chemister",1),1,game,draw).
printed("Mercurial Chemister",ability(("Mercurial Chemister",2))).
ability(("Mercurial Chemister",2),activated).
tap_cost(("Mercurial Chemister",2)).
targeted(("Mercurial Chemister",2)).
cost(("Mercurial Chemister",2),give(discard,1,filter(hand(you),anything))).
target(("Mercurial Chemister",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mercurial Chemister",2),1,slot(1),might(damage)).
instruction(("Mercurial Chemister",2),1,game,might(life)).

card("Mercurial Geists").
legal("Mercurial Geists").
printed_size("Mercurial Geists",1,3).
mana_value("Mercurial Geists",4).
cost_symbol("Mercurial Geists",1,u).
cost_symbol("Mercurial Geists",2,r).
identity("Mercurial Geists",u).
identity("Mercurial Geists",r).
printed("Mercurial Geists",type(creature)).
printed("Mercurial Geists",subtype(creature,"Spirit")).
printed("Mercurial Geists",color(u)).
printed("Mercurial Geists",color(r)).
printed("Mercurial Geists",keyword("flying")).
printed("Mercurial Geists",ability(("Mercurial Geists",1))).
ability(("Mercurial Geists",1),triggered).
lasting(("Mercurial Geists",1)).
on_source(("Mercurial Geists",1)).
continuous(("Mercurial Geists",1),1,filter(target,anything),always).
change(("Mercurial Geists",1),1,boost(3,0)).
triggers(("Mercurial Geists",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Mercurial Geists",1),1,self,boost(3,0)).

card("Mercurial Kite").
legal("Mercurial Kite").
printed_size("Mercurial Kite",2,2).
mana_value("Mercurial Kite",4).
cost_symbol("Mercurial Kite",1,u).
identity("Mercurial Kite",u).
printed("Mercurial Kite",type(creature)).
printed("Mercurial Kite",subtype(creature,"Bird")).
printed("Mercurial Kite",color(u)).
printed("Mercurial Kite",keyword("flying")).
printed("Mercurial Kite",ability(("Mercurial Kite",1))).
ability(("Mercurial Kite",1),triggered).

card("Mercurial Pretender").
legal("Mercurial Pretender").
printed_size("Mercurial Pretender",0,0).
mana_value("Mercurial Pretender",5).
cost_symbol("Mercurial Pretender",1,u).
identity("Mercurial Pretender",u).
printed("Mercurial Pretender",type(creature)).
printed("Mercurial Pretender",subtype(creature,"Shapeshifter")).
printed("Mercurial Pretender",color(u)).
printed("Mercurial Pretender",ability(("Mercurial Pretender",1))).
ability(("Mercurial Pretender",1),static).
on_entering(("Mercurial Pretender",1)).
enters_as_copy(("Mercurial Pretender",1),filter(battlefield(you),type(creature))).
ability(("Mercurial Pretender",2),activated).
instruction(("Mercurial Pretender",2),1,self,move(bounce)).
copy_exception("Mercurial Pretender",add(ability(("Mercurial Pretender",2)))).
frail("Mercurial Pretender").

card("Mercurial Spelldancer").
legal("Mercurial Spelldancer").
printed_size("Mercurial Spelldancer",2,1).
mana_value("Mercurial Spelldancer",2).
cost_symbol("Mercurial Spelldancer",1,u).
identity("Mercurial Spelldancer",u).
printed("Mercurial Spelldancer",type(creature)).
printed("Mercurial Spelldancer",subtype(creature,"Phyrexian")).
printed("Mercurial Spelldancer",subtype(creature,"Rogue")).
printed("Mercurial Spelldancer",color(u)).
printed("Mercurial Spelldancer",ability(("Mercurial Spelldancer",1))).
ability(("Mercurial Spelldancer",1),static).
printed("Mercurial Spelldancer",ability(("Mercurial Spelldancer",2))).
ability(("Mercurial Spelldancer",2),triggered).
triggers(("Mercurial Spelldancer",2),cast(you,filter(self,non(type(creature))))).
instruction(("Mercurial Spelldancer",2),1,self,put("oil",1)).
printed("Mercurial Spelldancer",ability(("Mercurial Spelldancer",3))).
ability(("Mercurial Spelldancer",3),triggered).

card("Mercurial Transformation").
legal("Mercurial Transformation").
mana_value("Mercurial Transformation",2).
cost_symbol("Mercurial Transformation",1,u).
identity("Mercurial Transformation",u).
printed("Mercurial Transformation",type(sorcery)).
printed("Mercurial Transformation",subtype(instant,"Lesson")).
printed("Mercurial Transformation",color(u)).
printed("Mercurial Transformation",ability(("Mercurial Transformation",1))).
ability(("Mercurial Transformation",1),spell).
targeted(("Mercurial Transformation",1)).
lasting(("Mercurial Transformation",1)).
continuous(("Mercurial Transformation",1),1,filter(target,anything),always).
change(("Mercurial Transformation",1),1,clear(abilities)).
unmodelled(("Mercurial Transformation",1),size,filter(target,anything)).
unmodelled(("Mercurial Transformation",1),colors,filter(target,anything)).
unmodelled(("Mercurial Transformation",1),subtypes(creature),filter(target,anything)).
unmodelled(("Mercurial Transformation",1),types,filter(target,anything)).
target(("Mercurial Transformation",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Mercurial Transformation",1),1,slot(1),begin(turn)).
instruction(("Mercurial Transformation",1),1,all,otherwise(brief(size))).
instruction(("Mercurial Transformation",1),1,all,otherwise(presence)).
instruction(("Mercurial Transformation",1),1,all,otherwise(brief(traits))).
instruction(("Mercurial Transformation",1),1,all,otherwise(counters)).

card("Mercy Killing").
legal("Mercy Killing").
mana_value("Mercy Killing",3).
cost_symbol("Mercy Killing",1,g).
cost_symbol("Mercy Killing",1,w).
identity("Mercy Killing",w).
identity("Mercy Killing",g).
printed("Mercy Killing",type(instant)).
printed("Mercy Killing",color(w)).
printed("Mercy Killing",color(g)).
printed("Mercy Killing",ability(("Mercy Killing",1))).
ability(("Mercy Killing",1),spell).
targeted(("Mercy Killing",1)).
target(("Mercy Killing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mercy Killing",1),1,slot(1),might(presence)).
instruction(("Mercy Killing",1),1,game,might(cards)).
instruction(("Mercy Killing",1),1,game,might(newcomers)).

card("Meren of Clan Nel Toth").
legal("Meren of Clan Nel Toth").
printed_size("Meren of Clan Nel Toth",3,4).
mana_value("Meren of Clan Nel Toth",4).
cost_symbol("Meren of Clan Nel Toth",1,b).
cost_symbol("Meren of Clan Nel Toth",2,g).
identity("Meren of Clan Nel Toth",b).
identity("Meren of Clan Nel Toth",g).
printed("Meren of Clan Nel Toth",supertype(legendary)).
printed("Meren of Clan Nel Toth",type(creature)).
printed("Meren of Clan Nel Toth",subtype(creature,"Human")).
printed("Meren of Clan Nel Toth",subtype(creature,"Shaman")).
printed("Meren of Clan Nel Toth",color(b)).
printed("Meren of Clan Nel Toth",color(g)).
printed("Meren of Clan Nel Toth",ability(("Meren of Clan Nel Toth",1))).
ability(("Meren of Clan Nel Toth",1),triggered).
triggers(("Meren of Clan Nel Toth",1),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Meren of Clan Nel Toth",1),1,self,might(counters)).
instruction(("Meren of Clan Nel Toth",1),1,game,might(life)).
printed("Meren of Clan Nel Toth",ability(("Meren of Clan Nel Toth",2))).
ability(("Meren of Clan Nel Toth",2),triggered).
targeted(("Meren of Clan Nel Toth",2)).
may_trigger(("Meren of Clan Nel Toth",2),turn_ends(you)).
target(("Meren of Clan Nel Toth",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Meren of Clan Nel Toth",2),1,future,might(anything)).

card("Merfolk").
token_card("Merfolk").
printed_size("Merfolk",1,1).
printed("Merfolk",type(creature)).
printed("Merfolk",subtype(creature,"Merfolk")).
printed("Merfolk",color(u)).
variant("Merfolk","Merfolk (1/1 blue)").
variant("Merfolk","Merfolk (1/1 blue hexproof)").
printed("Merfolk",ability(("Merfolk",0))).
ability(("Merfolk",0),static).
unmodelled(("Merfolk",0),keyword("hexproof"),filter(self,anything)).

card("Merfolk (1/1 blue)").
true_name("Merfolk (1/1 blue)","Merfolk").
token_card("Merfolk (1/1 blue)").
printed_size("Merfolk (1/1 blue)",1,1).
printed("Merfolk (1/1 blue)",type(creature)).
printed("Merfolk (1/1 blue)",subtype(creature,"Merfolk")).
printed("Merfolk (1/1 blue)",color(u)).

card("Merfolk (1/1 blue hexproof)").
true_name("Merfolk (1/1 blue hexproof)","Merfolk").
token_card("Merfolk (1/1 blue hexproof)").
printed_size("Merfolk (1/1 blue hexproof)",1,1).
printed("Merfolk (1/1 blue hexproof)",type(creature)).
printed("Merfolk (1/1 blue hexproof)",subtype(creature,"Merfolk")).
printed("Merfolk (1/1 blue hexproof)",color(u)).
printed("Merfolk (1/1 blue hexproof)",keyword("hexproof")).

card("Merfolk Assassin").
legal("Merfolk Assassin").
printed_size("Merfolk Assassin",1,2).
mana_value("Merfolk Assassin",2).
cost_symbol("Merfolk Assassin",1,u).
cost_symbol("Merfolk Assassin",2,u).
identity("Merfolk Assassin",u).
printed("Merfolk Assassin",type(creature)).
printed("Merfolk Assassin",subtype(creature,"Merfolk")).
printed("Merfolk Assassin",subtype(creature,"Assassin")).
printed("Merfolk Assassin",color(u)).
printed("Merfolk Assassin",ability(("Merfolk Assassin",1))).
ability(("Merfolk Assassin",1),activated).
tap_cost(("Merfolk Assassin",1)).
targeted(("Merfolk Assassin",1)).
target(("Merfolk Assassin",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("islandwalk"))))).
instruction(("Merfolk Assassin",1),1,slot(1),move(destroy)).

card("Merfolk Branchwalker").
legal("Merfolk Branchwalker").
printed_size("Merfolk Branchwalker",2,1).
mana_value("Merfolk Branchwalker",2).
cost_symbol("Merfolk Branchwalker",1,g).
identity("Merfolk Branchwalker",g).
printed("Merfolk Branchwalker",type(creature)).
printed("Merfolk Branchwalker",subtype(creature,"Merfolk")).
printed("Merfolk Branchwalker",subtype(creature,"Scout")).
printed("Merfolk Branchwalker",color(g)).
printed("Merfolk Branchwalker",ability(("Merfolk Branchwalker",1))).
ability(("Merfolk Branchwalker",1),triggered).
triggers(("Merfolk Branchwalker",1),enters(filter(self,anything))).
instruction(("Merfolk Branchwalker",1),1,game,might(cards)).
instruction(("Merfolk Branchwalker",1),1,self,might(counters)).

card("Merfolk Cave-Diver").
legal("Merfolk Cave-Diver").
printed_size("Merfolk Cave-Diver",2,4).
mana_value("Merfolk Cave-Diver",3).
cost_symbol("Merfolk Cave-Diver",1,u).
identity("Merfolk Cave-Diver",u).
printed("Merfolk Cave-Diver",type(creature)).
printed("Merfolk Cave-Diver",subtype(creature,"Merfolk")).
printed("Merfolk Cave-Diver",subtype(creature,"Scout")).
printed("Merfolk Cave-Diver",color(u)).
printed("Merfolk Cave-Diver",ability(("Merfolk Cave-Diver",1))).
ability(("Merfolk Cave-Diver",1),triggered).
lasting(("Merfolk Cave-Diver",1)).
on_source(("Merfolk Cave-Diver",1)).
continuous(("Merfolk Cave-Diver",1),1,filter(target,anything),always).
change(("Merfolk Cave-Diver",1),1,boost(1,0)).
may_trigger(("Merfolk Cave-Diver",1),cards).
instruction(("Merfolk Cave-Diver",1),1,self,might(brief(size))).

card("Merfolk Coralsmith").
legal("Merfolk Coralsmith").
printed_size("Merfolk Coralsmith",2,3).
mana_value("Merfolk Coralsmith",3).
cost_symbol("Merfolk Coralsmith",1,u).
identity("Merfolk Coralsmith",u).
printed("Merfolk Coralsmith",type(creature)).
printed("Merfolk Coralsmith",subtype(creature,"Merfolk")).
printed("Merfolk Coralsmith",color(u)).
printed("Merfolk Coralsmith",ability(("Merfolk Coralsmith",1))).
ability(("Merfolk Coralsmith",1),activated).
lasting(("Merfolk Coralsmith",1)).
on_source(("Merfolk Coralsmith",1)).
continuous(("Merfolk Coralsmith",1),1,filter(target,anything),always).
change(("Merfolk Coralsmith",1),1,boost(1,-1)).
instruction(("Merfolk Coralsmith",1),1,self,boost(1,-1)).
printed("Merfolk Coralsmith",ability(("Merfolk Coralsmith",2))).
ability(("Merfolk Coralsmith",2),triggered).
triggers(("Merfolk Coralsmith",2),dies(filter(self,anything))).

card("Merfolk Falconer").
legal("Merfolk Falconer").
printed_size("Merfolk Falconer",4,4).
mana_value("Merfolk Falconer",5).
cost_symbol("Merfolk Falconer",1,u).
cost_symbol("Merfolk Falconer",2,u).
identity("Merfolk Falconer",u).
printed("Merfolk Falconer",type(creature)).
printed("Merfolk Falconer",subtype(creature,"Merfolk")).
printed("Merfolk Falconer",subtype(creature,"Wizard")).
printed("Merfolk Falconer",color(u)).
printed("Merfolk Falconer",keyword("flying")).
printed("Merfolk Falconer",ability(("Merfolk Falconer",1))).
ability(("Merfolk Falconer",1),triggered).
may_trigger(("Merfolk Falconer",1),cast(you,filter(self,anything))).

card("Merfolk Looter").
legal("Merfolk Looter").
printed_size("Merfolk Looter",1,1).
mana_value("Merfolk Looter",2).
cost_symbol("Merfolk Looter",1,u).
identity("Merfolk Looter",u).
printed("Merfolk Looter",type(creature)).
printed("Merfolk Looter",subtype(creature,"Merfolk")).
printed("Merfolk Looter",subtype(creature,"Rogue")).
printed("Merfolk Looter",color(u)).
printed("Merfolk Looter",ability(("Merfolk Looter",1))).
ability(("Merfolk Looter",1),activated).
tap_cost(("Merfolk Looter",1)).
instruction(("Merfolk Looter",1),1,game,draw).
instruction(("Merfolk Looter",1),2,game,might(cards)).

card("Merfolk Mesmerist").
legal("Merfolk Mesmerist").
printed_size("Merfolk Mesmerist",1,2).
mana_value("Merfolk Mesmerist",2).
cost_symbol("Merfolk Mesmerist",1,u).
identity("Merfolk Mesmerist",u).
printed("Merfolk Mesmerist",type(creature)).
printed("Merfolk Mesmerist",subtype(creature,"Merfolk")).
printed("Merfolk Mesmerist",subtype(creature,"Wizard")).
printed("Merfolk Mesmerist",color(u)).
printed("Merfolk Mesmerist",ability(("Merfolk Mesmerist",1))).
ability(("Merfolk Mesmerist",1),activated).
tap_cost(("Merfolk Mesmerist",1)).
targeted(("Merfolk Mesmerist",1)).
target(("Merfolk Mesmerist",1),1,1,1,player(everyone)).
instruction(("Merfolk Mesmerist",1),1,game,might(cards)).

card("Merfolk Mistbinder").
legal("Merfolk Mistbinder").
printed_size("Merfolk Mistbinder",2,2).
mana_value("Merfolk Mistbinder",2).
cost_symbol("Merfolk Mistbinder",1,g).
cost_symbol("Merfolk Mistbinder",2,u).
identity("Merfolk Mistbinder",u).
identity("Merfolk Mistbinder",g).
printed("Merfolk Mistbinder",type(creature)).
printed("Merfolk Mistbinder",subtype(creature,"Merfolk")).
printed("Merfolk Mistbinder",subtype(creature,"Shaman")).
printed("Merfolk Mistbinder",color(u)).
printed("Merfolk Mistbinder",color(g)).
printed("Merfolk Mistbinder",ability(("Merfolk Mistbinder",1))).
ability(("Merfolk Mistbinder",1),static).
continuous(("Merfolk Mistbinder",1),1,filter(except(battlefield(you),self),subtype(creature,"Merfolk")),always).
change(("Merfolk Mistbinder",1),1,boost(1,1)).

card("Merfolk Observer").
legal("Merfolk Observer").
printed_size("Merfolk Observer",2,1).
mana_value("Merfolk Observer",2).
cost_symbol("Merfolk Observer",1,u).
identity("Merfolk Observer",u).
printed("Merfolk Observer",type(creature)).
printed("Merfolk Observer",subtype(creature,"Merfolk")).
printed("Merfolk Observer",subtype(creature,"Rogue")).
printed("Merfolk Observer",color(u)).
printed("Merfolk Observer",ability(("Merfolk Observer",1))).
ability(("Merfolk Observer",1),triggered).
targeted(("Merfolk Observer",1)).
triggers(("Merfolk Observer",1),enters(filter(self,anything))).
target(("Merfolk Observer",1),1,1,1,player(everyone)).

card("Merfolk of the Depths").
legal("Merfolk of the Depths").
printed_size("Merfolk of the Depths",4,2).
mana_value("Merfolk of the Depths",6).
cost_symbol("Merfolk of the Depths",1,g).
cost_symbol("Merfolk of the Depths",1,u).
cost_symbol("Merfolk of the Depths",2,g).
cost_symbol("Merfolk of the Depths",2,u).
identity("Merfolk of the Depths",u).
identity("Merfolk of the Depths",g).
printed("Merfolk of the Depths",type(creature)).
printed("Merfolk of the Depths",subtype(creature,"Merfolk")).
printed("Merfolk of the Depths",subtype(creature,"Soldier")).
printed("Merfolk of the Depths",color(u)).
printed("Merfolk of the Depths",color(g)).
printed("Merfolk of the Depths",keyword("flash")).

card("Merfolk of the Pearl Trident").
legal("Merfolk of the Pearl Trident").
printed_size("Merfolk of the Pearl Trident",1,1).
mana_value("Merfolk of the Pearl Trident",1).
cost_symbol("Merfolk of the Pearl Trident",1,u).
identity("Merfolk of the Pearl Trident",u).
printed("Merfolk of the Pearl Trident",type(creature)).
printed("Merfolk of the Pearl Trident",subtype(creature,"Merfolk")).
printed("Merfolk of the Pearl Trident",color(u)).

card("Merfolk Pupil").
legal("Merfolk Pupil").
printed_size("Merfolk Pupil",1,1).
mana_value("Merfolk Pupil",2).
cost_symbol("Merfolk Pupil",1,u).
identity("Merfolk Pupil",u).
printed("Merfolk Pupil",type(creature)).
printed("Merfolk Pupil",subtype(creature,"Merfolk")).
printed("Merfolk Pupil",subtype(creature,"Wizard")).
printed("Merfolk Pupil",color(u)).
printed("Merfolk Pupil",ability(("Merfolk Pupil",1))).
ability(("Merfolk Pupil",1),triggered).
triggers(("Merfolk Pupil",1),enters(filter(self,anything))).
instruction(("Merfolk Pupil",1),1,game,draw).
instruction(("Merfolk Pupil",1),2,game,might(cards)).
printed("Merfolk Pupil",ability(("Merfolk Pupil",2))).
ability(("Merfolk Pupil",2),activated).
cost(("Merfolk Pupil",2),give(exile,1,filter(self,anything))).
restriction(("Merfolk Pupil",2),elsewhere).

card("Merfolk Raiders").
legal("Merfolk Raiders").
printed_size("Merfolk Raiders",2,3).
mana_value("Merfolk Raiders",2).
cost_symbol("Merfolk Raiders",1,u).
identity("Merfolk Raiders",u).
printed("Merfolk Raiders",type(creature)).
printed("Merfolk Raiders",subtype(creature,"Merfolk")).
printed("Merfolk Raiders",subtype(creature,"Soldier")).
printed("Merfolk Raiders",color(u)).
printed("Merfolk Raiders",keyword("islandwalk")).
printed("Merfolk Raiders",keyword("phasing")).
may_trigger(keyword("phasing"),turn_begins(you)).
instruction(keyword("phasing"),1,self,might(presence)).

card("Merfolk Seastalkers").
legal("Merfolk Seastalkers").
printed_size("Merfolk Seastalkers",2,3).
mana_value("Merfolk Seastalkers",4).
cost_symbol("Merfolk Seastalkers",1,u).
identity("Merfolk Seastalkers",u).
printed("Merfolk Seastalkers",type(creature)).
printed("Merfolk Seastalkers",subtype(creature,"Merfolk")).
printed("Merfolk Seastalkers",subtype(creature,"Scout")).
printed("Merfolk Seastalkers",color(u)).
printed("Merfolk Seastalkers",keyword("islandwalk")).
printed("Merfolk Seastalkers",ability(("Merfolk Seastalkers",1))).
ability(("Merfolk Seastalkers",1),activated).
targeted(("Merfolk Seastalkers",1)).
target(("Merfolk Seastalkers",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(keyword("flying")))))).
instruction(("Merfolk Seastalkers",1),1,slot(1),tap).

card("Merfolk Secretkeeper").
legal("Merfolk Secretkeeper").
printed_size("Merfolk Secretkeeper",0,4).
mana_value("Merfolk Secretkeeper",1).
cost_symbol("Merfolk Secretkeeper",1,u).
identity("Merfolk Secretkeeper",u).
printed("Merfolk Secretkeeper",type(creature)).
printed("Merfolk Secretkeeper",subtype(creature,"Merfolk")).
printed("Merfolk Secretkeeper",subtype(creature,"Wizard")).
printed("Merfolk Secretkeeper",color(u)).
face_of("Merfolk Secretkeeper","Merfolk Secretkeeper // Venture Deeper",1).

card("Merfolk Seer").
legal("Merfolk Seer").
printed_size("Merfolk Seer",2,2).
mana_value("Merfolk Seer",3).
cost_symbol("Merfolk Seer",1,u).
identity("Merfolk Seer",u).
printed("Merfolk Seer",type(creature)).
printed("Merfolk Seer",subtype(creature,"Merfolk")).
printed("Merfolk Seer",subtype(creature,"Wizard")).
printed("Merfolk Seer",color(u)).
printed("Merfolk Seer",ability(("Merfolk Seer",1))).
ability(("Merfolk Seer",1),triggered).
triggers(("Merfolk Seer",1),dies(filter(self,anything))).
instruction(("Merfolk Seer",1),1,game,might(cards)).

card("Merfolk Skydiver").
legal("Merfolk Skydiver").
printed_size("Merfolk Skydiver",1,1).
mana_value("Merfolk Skydiver",2).
cost_symbol("Merfolk Skydiver",1,g).
cost_symbol("Merfolk Skydiver",2,u).
identity("Merfolk Skydiver",u).
identity("Merfolk Skydiver",g).
printed("Merfolk Skydiver",type(creature)).
printed("Merfolk Skydiver",subtype(creature,"Merfolk")).
printed("Merfolk Skydiver",subtype(creature,"Mutant")).
printed("Merfolk Skydiver",color(u)).
printed("Merfolk Skydiver",color(g)).
printed("Merfolk Skydiver",keyword("flying")).
printed("Merfolk Skydiver",ability(("Merfolk Skydiver",1))).
ability(("Merfolk Skydiver",1),triggered).
targeted(("Merfolk Skydiver",1)).
triggers(("Merfolk Skydiver",1),enters(filter(self,anything))).
target(("Merfolk Skydiver",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Merfolk Skydiver",1),1,slot(1),put("+1/+1",1)).
printed("Merfolk Skydiver",ability(("Merfolk Skydiver",2))).
ability(("Merfolk Skydiver",2),activated).
instruction(("Merfolk Skydiver",2),1,all,might(counters)).
instruction(("Merfolk Skydiver",2),1,all,might(presence)).
instruction(("Merfolk Skydiver",2),1,game,might(life)).

card("Merfolk Skyscout").
legal("Merfolk Skyscout").
printed_size("Merfolk Skyscout",2,3).
mana_value("Merfolk Skyscout",4).
cost_symbol("Merfolk Skyscout",1,u).
cost_symbol("Merfolk Skyscout",2,u).
identity("Merfolk Skyscout",u).
printed("Merfolk Skyscout",type(creature)).
printed("Merfolk Skyscout",subtype(creature,"Merfolk")).
printed("Merfolk Skyscout",subtype(creature,"Scout")).
printed("Merfolk Skyscout",color(u)).
printed("Merfolk Skyscout",keyword("flying")).
printed("Merfolk Skyscout",ability(("Merfolk Skyscout",1))).
ability(("Merfolk Skyscout",1),triggered).
targeted(("Merfolk Skyscout",1)).

card("Merfolk Sovereign").
legal("Merfolk Sovereign").
printed_size("Merfolk Sovereign",2,2).
mana_value("Merfolk Sovereign",3).
cost_symbol("Merfolk Sovereign",1,u).
cost_symbol("Merfolk Sovereign",2,u).
identity("Merfolk Sovereign",u).
printed("Merfolk Sovereign",type(creature)).
printed("Merfolk Sovereign",subtype(creature,"Merfolk")).
printed("Merfolk Sovereign",subtype(creature,"Noble")).
printed("Merfolk Sovereign",color(u)).
printed("Merfolk Sovereign",ability(("Merfolk Sovereign",1))).
ability(("Merfolk Sovereign",1),static).
continuous(("Merfolk Sovereign",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Merfolk"),type(creature))),always).
change(("Merfolk Sovereign",1),1,boost(1,1)).
printed("Merfolk Sovereign",ability(("Merfolk Sovereign",2))).
ability(("Merfolk Sovereign",2),activated).
tap_cost(("Merfolk Sovereign",2)).
targeted(("Merfolk Sovereign",2)).
target(("Merfolk Sovereign",2),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Merfolk"),type(creature))))).

card("Merfolk Spy").
legal("Merfolk Spy").
printed_size("Merfolk Spy",1,1).
mana_value("Merfolk Spy",1).
cost_symbol("Merfolk Spy",1,u).
identity("Merfolk Spy",u).
printed("Merfolk Spy",type(creature)).
printed("Merfolk Spy",subtype(creature,"Merfolk")).
printed("Merfolk Spy",subtype(creature,"Rogue")).
printed("Merfolk Spy",color(u)).
printed("Merfolk Spy",keyword("islandwalk")).
printed("Merfolk Spy",ability(("Merfolk Spy",1))).
ability(("Merfolk Spy",1),triggered).

card("Merfolk Surveyor").
printed_size("Merfolk Surveyor",4,3).
mana_value("Merfolk Surveyor",4).
cost_symbol("Merfolk Surveyor",1,g).
identity("Merfolk Surveyor",g).
printed("Merfolk Surveyor",type(creature)).
printed("Merfolk Surveyor",subtype(creature,"Merfolk")).
printed("Merfolk Surveyor",subtype(creature,"Scout")).
printed("Merfolk Surveyor",color(g)).
printed("Merfolk Surveyor",ability(("Merfolk Surveyor",1))).
ability(("Merfolk Surveyor",1),triggered).
may_trigger(("Merfolk Surveyor",1),enters(filter(self,anything))).
instruction(("Merfolk Surveyor",1),1,game,might(cards)).
instruction(("Merfolk Surveyor",1),1,self,might(counters)).
instruction(("Merfolk Surveyor",1),1,game,might(life)).

card("Merfolk Thaumaturgist").
legal("Merfolk Thaumaturgist").
printed_size("Merfolk Thaumaturgist",1,2).
mana_value("Merfolk Thaumaturgist",3).
cost_symbol("Merfolk Thaumaturgist",1,u).
identity("Merfolk Thaumaturgist",u).
printed("Merfolk Thaumaturgist",type(creature)).
printed("Merfolk Thaumaturgist",subtype(creature,"Merfolk")).
printed("Merfolk Thaumaturgist",subtype(creature,"Wizard")).
printed("Merfolk Thaumaturgist",color(u)).
printed("Merfolk Thaumaturgist",ability(("Merfolk Thaumaturgist",1))).
ability(("Merfolk Thaumaturgist",1),activated).
tap_cost(("Merfolk Thaumaturgist",1)).
targeted(("Merfolk Thaumaturgist",1)).
lasting(("Merfolk Thaumaturgist",1)).
continuous(("Merfolk Thaumaturgist",1),1,filter(target,anything),always).
change(("Merfolk Thaumaturgist",1),1,switch_size).
target(("Merfolk Thaumaturgist",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Merfolk Thaumaturgist",1),1,slot(1),might(brief(size))).
instruction(("Merfolk Thaumaturgist",1),1,slot(1),might(presence)).

card("Merfolk Traders").
legal("Merfolk Traders").
printed_size("Merfolk Traders",1,2).
mana_value("Merfolk Traders",2).
cost_symbol("Merfolk Traders",1,u).
identity("Merfolk Traders",u).
printed("Merfolk Traders",type(creature)).
printed("Merfolk Traders",subtype(creature,"Merfolk")).
printed("Merfolk Traders",color(u)).
printed("Merfolk Traders",ability(("Merfolk Traders",1))).
ability(("Merfolk Traders",1),triggered).
triggers(("Merfolk Traders",1),enters(filter(self,anything))).
instruction(("Merfolk Traders",1),1,game,draw).
instruction(("Merfolk Traders",1),2,game,might(cards)).

card("Merfolk Trickster").
legal("Merfolk Trickster").
printed_size("Merfolk Trickster",2,2).
mana_value("Merfolk Trickster",2).
cost_symbol("Merfolk Trickster",1,u).
cost_symbol("Merfolk Trickster",2,u).
identity("Merfolk Trickster",u).
printed("Merfolk Trickster",type(creature)).
printed("Merfolk Trickster",subtype(creature,"Merfolk")).
printed("Merfolk Trickster",subtype(creature,"Wizard")).
printed("Merfolk Trickster",color(u)).
printed("Merfolk Trickster",keyword("flash")).
printed("Merfolk Trickster",ability(("Merfolk Trickster",1))).
ability(("Merfolk Trickster",1),triggered).
targeted(("Merfolk Trickster",1)).
lasting(("Merfolk Trickster",1)).
continuous(("Merfolk Trickster",1),1,filter(target,anything),always).
change(("Merfolk Trickster",1),1,clear(abilities)).
triggers(("Merfolk Trickster",1),enters(filter(self,anything))).
target(("Merfolk Trickster",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Merfolk Trickster",1),1,slot(1),tap).
instruction(("Merfolk Trickster",1),2,all,might(brief(traits))).

card("Merfolk Tunnel-Guide").
printed_size("Merfolk Tunnel-Guide",2,2).
mana_value("Merfolk Tunnel-Guide",2).
cost_symbol("Merfolk Tunnel-Guide",1,g).
cost_symbol("Merfolk Tunnel-Guide",2,u).
identity("Merfolk Tunnel-Guide",u).
identity("Merfolk Tunnel-Guide",g).
printed("Merfolk Tunnel-Guide",type(creature)).
printed("Merfolk Tunnel-Guide",subtype(creature,"Merfolk")).
printed("Merfolk Tunnel-Guide",subtype(creature,"Wizard")).
printed("Merfolk Tunnel-Guide",color(u)).
printed("Merfolk Tunnel-Guide",color(g)).
printed("Merfolk Tunnel-Guide",ability(("Merfolk Tunnel-Guide",1))).
ability(("Merfolk Tunnel-Guide",1),triggered).
triggers(("Merfolk Tunnel-Guide",1),enters(filter(self,anything))).
instruction(("Merfolk Tunnel-Guide",1),1,future,might(anything)).

card("Merfolk Wayfinder").
legal("Merfolk Wayfinder").
printed_size("Merfolk Wayfinder",1,2).
mana_value("Merfolk Wayfinder",3).
cost_symbol("Merfolk Wayfinder",1,u).
identity("Merfolk Wayfinder",u).
printed("Merfolk Wayfinder",type(creature)).
printed("Merfolk Wayfinder",subtype(creature,"Merfolk")).
printed("Merfolk Wayfinder",subtype(creature,"Scout")).
printed("Merfolk Wayfinder",color(u)).
printed("Merfolk Wayfinder",keyword("flying")).
printed("Merfolk Wayfinder",ability(("Merfolk Wayfinder",1))).
ability(("Merfolk Wayfinder",1),triggered).
triggers(("Merfolk Wayfinder",1),enters(filter(self,anything))).
instruction(("Merfolk Wayfinder",1),1,game,might(cards)).

card("Merfolk Windrobber").
legal("Merfolk Windrobber").
printed_size("Merfolk Windrobber",1,1).
mana_value("Merfolk Windrobber",1).
cost_symbol("Merfolk Windrobber",1,u).
identity("Merfolk Windrobber",u).
printed("Merfolk Windrobber",type(creature)).
printed("Merfolk Windrobber",subtype(creature,"Merfolk")).
printed("Merfolk Windrobber",subtype(creature,"Rogue")).
printed("Merfolk Windrobber",color(u)).
printed("Merfolk Windrobber",keyword("flying")).
printed("Merfolk Windrobber",ability(("Merfolk Windrobber",1))).
ability(("Merfolk Windrobber",1),triggered).
printed("Merfolk Windrobber",ability(("Merfolk Windrobber",2))).
ability(("Merfolk Windrobber",2),activated).
cost(("Merfolk Windrobber",2),give(sacrifice,1,filter(self,anything))).
restriction(("Merfolk Windrobber",2),only_if(unknown)).
instruction(("Merfolk Windrobber",2),1,game,draw).

card("Merfolk Wizard").
token_card("Merfolk Wizard").
printed_size("Merfolk Wizard",1,1).
printed("Merfolk Wizard",type(creature)).
printed("Merfolk Wizard",subtype(creature,"Merfolk")).
printed("Merfolk Wizard",subtype(creature,"Wizard")).
printed("Merfolk Wizard",color(u)).

card("Meria, Scholar of Antiquity").
legal("Meria, Scholar of Antiquity").
printed_size("Meria, Scholar of Antiquity",3,3).
mana_value("Meria, Scholar of Antiquity",3).
cost_symbol("Meria, Scholar of Antiquity",1,r).
cost_symbol("Meria, Scholar of Antiquity",2,g).
identity("Meria, Scholar of Antiquity",r).
identity("Meria, Scholar of Antiquity",g).
printed("Meria, Scholar of Antiquity",supertype(legendary)).
printed("Meria, Scholar of Antiquity",type(creature)).
printed("Meria, Scholar of Antiquity",subtype(creature,"Elf")).
printed("Meria, Scholar of Antiquity",subtype(creature,"Artificer")).
printed("Meria, Scholar of Antiquity",color(r)).
printed("Meria, Scholar of Antiquity",color(g)).
printed("Meria, Scholar of Antiquity",ability(("Meria, Scholar of Antiquity",1))).
ability(("Meria, Scholar of Antiquity",1),activated).
adds(("Meria, Scholar of Antiquity",1),mana(g,1)).
cost(("Meria, Scholar of Antiquity",1),give(tap,1,filter(except(battlefield(you),token),type(artifact)))).
instruction(("Meria, Scholar of Antiquity",1),1,game,might(mana)).
printed("Meria, Scholar of Antiquity",ability(("Meria, Scholar of Antiquity",2))).
ability(("Meria, Scholar of Antiquity",2),activated).
cost(("Meria, Scholar of Antiquity",2),give(tap,2,filter(except(battlefield(you),token),type(artifact)))).
instruction(("Meria, Scholar of Antiquity",2),1,game,might(cards)).

card("Meriadoc Brandybuck").
legal("Meriadoc Brandybuck").
printed_size("Meriadoc Brandybuck",2,2).
mana_value("Meriadoc Brandybuck",2).
cost_symbol("Meriadoc Brandybuck",1,g).
identity("Meriadoc Brandybuck",g).
printed("Meriadoc Brandybuck",supertype(legendary)).
printed("Meriadoc Brandybuck",type(creature)).
printed("Meriadoc Brandybuck",subtype(creature,"Halfling")).
printed("Meriadoc Brandybuck",subtype(creature,"Citizen")).
printed("Meriadoc Brandybuck",color(g)).
printed("Meriadoc Brandybuck",ability(("Meriadoc Brandybuck",1))).
ability(("Meriadoc Brandybuck",1),triggered).

card("Meria's Outrider").
legal("Meria's Outrider").
printed_size("Meria's Outrider",4,4).
mana_value("Meria's Outrider",5).
cost_symbol("Meria's Outrider",1,r).
identity("Meria's Outrider",r).
printed("Meria's Outrider",type(creature)).
printed("Meria's Outrider",subtype(creature,"Elf")).
printed("Meria's Outrider",subtype(creature,"Archer")).
printed("Meria's Outrider",color(r)).
printed("Meria's Outrider",keyword("reach")).
printed("Meria's Outrider",ability(("Meria's Outrider",1))).
ability(("Meria's Outrider",1),triggered).
triggers(("Meria's Outrider",1),enters(filter(self,anything))).
instruction(("Meria's Outrider",1),1,self,might(damage)).
instruction(("Meria's Outrider",1),1,game,might(life)).

card("Merieke Ri Berit").
legal("Merieke Ri Berit").
printed_size("Merieke Ri Berit",1,1).
mana_value("Merieke Ri Berit",3).
cost_symbol("Merieke Ri Berit",1,w).
cost_symbol("Merieke Ri Berit",2,u).
cost_symbol("Merieke Ri Berit",3,b).
identity("Merieke Ri Berit",w).
identity("Merieke Ri Berit",u).
identity("Merieke Ri Berit",b).
printed("Merieke Ri Berit",supertype(legendary)).
printed("Merieke Ri Berit",type(creature)).
printed("Merieke Ri Berit",subtype(creature,"Human")).
printed("Merieke Ri Berit",color(w)).
printed("Merieke Ri Berit",color(u)).
printed("Merieke Ri Berit",color(b)).
printed("Merieke Ri Berit",ability(("Merieke Ri Berit",1))).
ability(("Merieke Ri Berit",1),static).
governs(("Merieke Ri Berit",1),stays_tapped,filter(self,anything),always).
printed("Merieke Ri Berit",ability(("Merieke Ri Berit",2))).
ability(("Merieke Ri Berit",2),activated).
tap_cost(("Merieke Ri Berit",2)).
targeted(("Merieke Ri Berit",2)).
lasting(("Merieke Ri Berit",2)).
continuous(("Merieke Ri Berit",2),1,filter(target,anything),always).
change(("Merieke Ri Berit",2),1,take_control).
target(("Merieke Ri Berit",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Merieke Ri Berit",2),1,slot(1),might(control)).
instruction(("Merieke Ri Berit",2),1,self,might(control)).
instruction(("Merieke Ri Berit",2),1,future,might(presence)).
instruction(("Merieke Ri Berit",2),1,game,might(cards)).

card("Merrow Bonegnawer").
legal("Merrow Bonegnawer").
printed_size("Merrow Bonegnawer",1,1).
mana_value("Merrow Bonegnawer",1).
cost_symbol("Merrow Bonegnawer",1,b).
identity("Merrow Bonegnawer",b).
printed("Merrow Bonegnawer",type(creature)).
printed("Merrow Bonegnawer",subtype(creature,"Merfolk")).
printed("Merrow Bonegnawer",subtype(creature,"Rogue")).
printed("Merrow Bonegnawer",color(b)).
printed("Merrow Bonegnawer",ability(("Merrow Bonegnawer",1))).
ability(("Merrow Bonegnawer",1),activated).
tap_cost(("Merrow Bonegnawer",1)).
targeted(("Merrow Bonegnawer",1)).
target(("Merrow Bonegnawer",1),1,1,1,player(everyone)).
instruction(("Merrow Bonegnawer",1),1,slot(1),might(presence)).
instruction(("Merrow Bonegnawer",1),1,game,might(cards)).
printed("Merrow Bonegnawer",ability(("Merrow Bonegnawer",2))).
ability(("Merrow Bonegnawer",2),triggered).
triggers(("Merrow Bonegnawer",2),cast(you,filter(self,color(b)))).
instruction(("Merrow Bonegnawer",2),1,self,might(tapped)).

card("Merrow Commerce").
legal("Merrow Commerce").
mana_value("Merrow Commerce",2).
cost_symbol("Merrow Commerce",1,u).
identity("Merrow Commerce",u).
printed("Merrow Commerce",type(kindred)).
printed("Merrow Commerce",type(enchantment)).
printed("Merrow Commerce",subtype(creature,"Merfolk")).
printed("Merrow Commerce",color(u)).
printed("Merrow Commerce",ability(("Merrow Commerce",1))).
ability(("Merrow Commerce",1),triggered).
may_trigger(("Merrow Commerce",1),turn_ends(you)).
instruction(("Merrow Commerce",1),1,each(filter(battlefield(you),subtype(creature,"Merfolk"))),untap).

card("Merrow Grimeblotter").
legal("Merrow Grimeblotter").
printed_size("Merrow Grimeblotter",2,2).
mana_value("Merrow Grimeblotter",4).
cost_symbol("Merrow Grimeblotter",1,u).
cost_symbol("Merrow Grimeblotter",1,b).
identity("Merrow Grimeblotter",u).
identity("Merrow Grimeblotter",b).
printed("Merrow Grimeblotter",type(creature)).
printed("Merrow Grimeblotter",subtype(creature,"Merfolk")).
printed("Merrow Grimeblotter",subtype(creature,"Wizard")).
printed("Merrow Grimeblotter",color(u)).
printed("Merrow Grimeblotter",color(b)).
printed("Merrow Grimeblotter",ability(("Merrow Grimeblotter",1))).
ability(("Merrow Grimeblotter",1),activated).
targeted(("Merrow Grimeblotter",1)).
lasting(("Merrow Grimeblotter",1)).
continuous(("Merrow Grimeblotter",1),1,filter(target,anything),always).
change(("Merrow Grimeblotter",1),1,boost(-2,0)).
cost(("Merrow Grimeblotter",1),untap).
target(("Merrow Grimeblotter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Merrow Grimeblotter",1),1,slot(1),boost(-2,0)).

card("Merrow Harbinger").
legal("Merrow Harbinger").
printed_size("Merrow Harbinger",2,3).
mana_value("Merrow Harbinger",4).
cost_symbol("Merrow Harbinger",1,u).
identity("Merrow Harbinger",u).
printed("Merrow Harbinger",type(creature)).
printed("Merrow Harbinger",subtype(creature,"Merfolk")).
printed("Merrow Harbinger",subtype(creature,"Wizard")).
printed("Merrow Harbinger",color(u)).
printed("Merrow Harbinger",keyword("islandwalk")).
printed("Merrow Harbinger",ability(("Merrow Harbinger",1))).
ability(("Merrow Harbinger",1),triggered).
triggers(("Merrow Harbinger",1),enters(filter(self,anything))).
instruction(("Merrow Harbinger",1),1,game,might(cards)).

card("Merrow Levitator").
legal("Merrow Levitator").
printed_size("Merrow Levitator",2,3).
mana_value("Merrow Levitator",4).
cost_symbol("Merrow Levitator",1,u).
identity("Merrow Levitator",u).
printed("Merrow Levitator",type(creature)).
printed("Merrow Levitator",subtype(creature,"Merfolk")).
printed("Merrow Levitator",subtype(creature,"Wizard")).
printed("Merrow Levitator",color(u)).
printed("Merrow Levitator",ability(("Merrow Levitator",1))).
ability(("Merrow Levitator",1),activated).
tap_cost(("Merrow Levitator",1)).
targeted(("Merrow Levitator",1)).
lasting(("Merrow Levitator",1)).
continuous(("Merrow Levitator",1),1,filter(target,anything),always).
change(("Merrow Levitator",1),1,add(keyword("flying"))).
target(("Merrow Levitator",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Merrow Levitator",1),1,slot(1),grant("flying")).
printed("Merrow Levitator",ability(("Merrow Levitator",2))).
ability(("Merrow Levitator",2),triggered).
triggers(("Merrow Levitator",2),cast(you,filter(self,color(u)))).
instruction(("Merrow Levitator",2),1,self,might(tapped)).

card("Merrow Reejerey").
legal("Merrow Reejerey").
printed_size("Merrow Reejerey",2,2).
mana_value("Merrow Reejerey",3).
cost_symbol("Merrow Reejerey",1,u).
identity("Merrow Reejerey",u).
printed("Merrow Reejerey",type(creature)).
printed("Merrow Reejerey",subtype(creature,"Merfolk")).
printed("Merrow Reejerey",subtype(creature,"Soldier")).
printed("Merrow Reejerey",color(u)).
printed("Merrow Reejerey",ability(("Merrow Reejerey",1))).
ability(("Merrow Reejerey",1),static).
continuous(("Merrow Reejerey",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Merfolk"),type(creature))),always).
change(("Merrow Reejerey",1),1,boost(1,1)).
printed("Merrow Reejerey",ability(("Merrow Reejerey",2))).
ability(("Merrow Reejerey",2),triggered).
targeted(("Merrow Reejerey",2)).
triggers(("Merrow Reejerey",2),cast(you,filter(self,subtype(creature,"Merfolk")))).
target(("Merrow Reejerey",2),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Merrow Reejerey",2),1,slot(1),might(tapped)).

card("Merrow Skyswimmer").
printed_size("Merrow Skyswimmer",2,2).
mana_value("Merrow Skyswimmer",5).
cost_symbol("Merrow Skyswimmer",1,w).
cost_symbol("Merrow Skyswimmer",1,u).
cost_symbol("Merrow Skyswimmer",2,w).
cost_symbol("Merrow Skyswimmer",2,u).
identity("Merrow Skyswimmer",w).
identity("Merrow Skyswimmer",u).
printed("Merrow Skyswimmer",type(creature)).
printed("Merrow Skyswimmer",subtype(creature,"Merfolk")).
printed("Merrow Skyswimmer",subtype(creature,"Soldier")).
printed("Merrow Skyswimmer",color(w)).
printed("Merrow Skyswimmer",color(u)).
printed("Merrow Skyswimmer",keyword("convoke")).
printed("Merrow Skyswimmer",keyword("flying")).
printed("Merrow Skyswimmer",keyword("vigilance")).
printed("Merrow Skyswimmer",ability(("Merrow Skyswimmer",1))).
ability(("Merrow Skyswimmer",1),triggered).
triggers(("Merrow Skyswimmer",1),enters(filter(self,anything))).
instruction(("Merrow Skyswimmer",1),1,game,might(newcomers)).

card("Merrow Wavebreakers").
legal("Merrow Wavebreakers").
printed_size("Merrow Wavebreakers",3,3).
mana_value("Merrow Wavebreakers",5).
cost_symbol("Merrow Wavebreakers",1,u).
identity("Merrow Wavebreakers",u).
printed("Merrow Wavebreakers",type(creature)).
printed("Merrow Wavebreakers",subtype(creature,"Merfolk")).
printed("Merrow Wavebreakers",subtype(creature,"Soldier")).
printed("Merrow Wavebreakers",color(u)).
printed("Merrow Wavebreakers",ability(("Merrow Wavebreakers",1))).
ability(("Merrow Wavebreakers",1),activated).
lasting(("Merrow Wavebreakers",1)).
on_source(("Merrow Wavebreakers",1)).
continuous(("Merrow Wavebreakers",1),1,filter(target,anything),always).
change(("Merrow Wavebreakers",1),1,add(keyword("flying"))).
cost(("Merrow Wavebreakers",1),untap).
instruction(("Merrow Wavebreakers",1),1,self,grant("flying")).

card("Merrow Witsniper").
legal("Merrow Witsniper").
printed_size("Merrow Witsniper",1,1).
mana_value("Merrow Witsniper",1).
cost_symbol("Merrow Witsniper",1,u).
identity("Merrow Witsniper",u).
printed("Merrow Witsniper",type(creature)).
printed("Merrow Witsniper",subtype(creature,"Merfolk")).
printed("Merrow Witsniper",subtype(creature,"Rogue")).
printed("Merrow Witsniper",color(u)).
printed("Merrow Witsniper",ability(("Merrow Witsniper",1))).
ability(("Merrow Witsniper",1),triggered).
targeted(("Merrow Witsniper",1)).
triggers(("Merrow Witsniper",1),enters(filter(self,anything))).
target(("Merrow Witsniper",1),1,1,1,player(everyone)).
instruction(("Merrow Witsniper",1),1,game,might(cards)).

card("Merry Bards").
legal("Merry Bards").
printed_size("Merry Bards",3,2).
mana_value("Merry Bards",3).
cost_symbol("Merry Bards",1,r).
identity("Merry Bards",r).
printed("Merry Bards",type(creature)).
printed("Merry Bards",subtype(creature,"Human")).
printed("Merry Bards",subtype(creature,"Bard")).
printed("Merry Bards",color(r)).
printed("Merry Bards",ability(("Merry Bards",1))).
ability(("Merry Bards",1),triggered).
triggers(("Merry Bards",1),enters(filter(self,anything))).
instruction(("Merry Bards",1),1,future,might(anything)).

card("Merry, Esquire of Rohan").
legal("Merry, Esquire of Rohan").
printed_size("Merry, Esquire of Rohan",2,2).
mana_value("Merry, Esquire of Rohan",2).
cost_symbol("Merry, Esquire of Rohan",1,r).
cost_symbol("Merry, Esquire of Rohan",2,w).
identity("Merry, Esquire of Rohan",w).
identity("Merry, Esquire of Rohan",r).
printed("Merry, Esquire of Rohan",supertype(legendary)).
printed("Merry, Esquire of Rohan",type(creature)).
printed("Merry, Esquire of Rohan",subtype(creature,"Halfling")).
printed("Merry, Esquire of Rohan",subtype(creature,"Knight")).
printed("Merry, Esquire of Rohan",color(w)).
printed("Merry, Esquire of Rohan",color(r)).
printed("Merry, Esquire of Rohan",keyword("haste")).
printed("Merry, Esquire of Rohan",ability(("Merry, Esquire of Rohan",1))).
ability(("Merry, Esquire of Rohan",1),static).
continuous(("Merry, Esquire of Rohan",1),1,filter(self,anything),exists(filter(only(self,equipped),anything))).
change(("Merry, Esquire of Rohan",1),1,add(keyword("first strike"))).
printed("Merry, Esquire of Rohan",ability(("Merry, Esquire of Rohan",2))).
ability(("Merry, Esquire of Rohan",2),triggered).

card("Merry-Go-Round").
printed("Merry-Go-Round",type(artifact)).
printed("Merry-Go-Round",subtype(artifact,"Attraction")).
printed("Merry-Go-Round",ability(("Merry-Go-Round",1))).
ability(("Merry-Go-Round",1),static).
ability(("Merry-Go-Round",2),static).
lasting(("Merry-Go-Round",2)).
unmodelled(("Merry-Go-Round",2),keyword("horsemanship"),filter(battlefield(you),type(creature))).

card("Merry, Warden of Isengard").
legal("Merry, Warden of Isengard").
printed_size("Merry, Warden of Isengard",1,4).
mana_value("Merry, Warden of Isengard",3).
cost_symbol("Merry, Warden of Isengard",1,g).
cost_symbol("Merry, Warden of Isengard",2,w).
identity("Merry, Warden of Isengard",w).
identity("Merry, Warden of Isengard",g).
printed("Merry, Warden of Isengard",supertype(legendary)).
printed("Merry, Warden of Isengard",type(creature)).
printed("Merry, Warden of Isengard",subtype(creature,"Halfling")).
printed("Merry, Warden of Isengard",subtype(creature,"Advisor")).
printed("Merry, Warden of Isengard",color(w)).
printed("Merry, Warden of Isengard",color(g)).
printed("Merry, Warden of Isengard",keyword("partner")).
printed("Merry, Warden of Isengard",ability(("Merry, Warden of Isengard",1))).
ability(("Merry, Warden of Isengard",1),triggered).
may_trigger(("Merry, Warden of Isengard",1),enters(filter(battlefield(you),type(artifact)))).
instruction(("Merry, Warden of Isengard",1),1,game,might(newcomers)).

card("Merseine").
legal("Merseine").
mana_value("Merseine",4).
cost_symbol("Merseine",1,u).
cost_symbol("Merseine",2,u).
identity("Merseine",u).
printed("Merseine",type(enchantment)).
printed("Merseine",subtype(enchantment,"Aura")).
printed("Merseine",color(u)).
printed("Merseine",keyword("enchant")).
printed("Merseine",ability(("Merseine",1))).
ability(("Merseine",1),static).
enchants(("Merseine",1)).
target(("Merseine",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Merseine",ability(("Merseine",2))).
ability(("Merseine",2),static).
on_entering(("Merseine",2)).
instruction(("Merseine",2),1,self,put("net",3)).
printed("Merseine",ability(("Merseine",3))).
ability(("Merseine",3),static).
governs(("Merseine",3),stays_tapped,filter(attached,anything),unknown).
printed("Merseine",ability(("Merseine",4))).
ability(("Merseine",4),activated).
cost(("Merseine",4),unknown).
restriction(("Merseine",4),activator(unknown)).
instruction(("Merseine",4),1,self,might(counters)).
instruction(("Merseine",4),1,self,might(presence)).

card("Mesa Cavalier").
legal("Mesa Cavalier").
printed_size("Mesa Cavalier",2,1).
mana_value("Mesa Cavalier",3).
cost_symbol("Mesa Cavalier",1,w).
identity("Mesa Cavalier",w).
printed("Mesa Cavalier",type(creature)).
printed("Mesa Cavalier",subtype(creature,"Human")).
printed("Mesa Cavalier",subtype(creature,"Knight")).
printed("Mesa Cavalier",color(w)).
printed("Mesa Cavalier",keyword("flying")).
printed("Mesa Cavalier",ability(("Mesa Cavalier",1))).
ability(("Mesa Cavalier",1),triggered).
triggers(("Mesa Cavalier",1),enters(filter(self,anything))).
instruction(("Mesa Cavalier",1),1,players(you),gain_life(2)).

card("Mesa Chicken").
printed_size("Mesa Chicken",2,2).
mana_value("Mesa Chicken",2).
cost_symbol("Mesa Chicken",1,w).
cost_symbol("Mesa Chicken",2,w).
identity("Mesa Chicken",w).
printed("Mesa Chicken",type(creature)).
printed("Mesa Chicken",subtype(creature,"Bird")).
printed("Mesa Chicken",color(w)).
printed("Mesa Chicken",ability(("Mesa Chicken",1))).
ability(("Mesa Chicken",1),activated).
lasting(("Mesa Chicken",1)).
on_source(("Mesa Chicken",1)).
continuous(("Mesa Chicken",1),1,filter(target,anything),always).
change(("Mesa Chicken",1),1,add(keyword("flying"))).
cost(("Mesa Chicken",1),unknown).
instruction(("Mesa Chicken",1),1,self,grant("flying")).

card("Mesa Enchantress").
legal("Mesa Enchantress").
printed_size("Mesa Enchantress",0,2).
mana_value("Mesa Enchantress",3).
cost_symbol("Mesa Enchantress",1,w).
cost_symbol("Mesa Enchantress",2,w).
identity("Mesa Enchantress",w).
printed("Mesa Enchantress",type(creature)).
printed("Mesa Enchantress",subtype(creature,"Human")).
printed("Mesa Enchantress",subtype(creature,"Druid")).
printed("Mesa Enchantress",color(w)).
printed("Mesa Enchantress",ability(("Mesa Enchantress",1))).
ability(("Mesa Enchantress",1),triggered).
triggers(("Mesa Enchantress",1),cast(you,filter(self,type(enchantment)))).
instruction(("Mesa Enchantress",1),1,game,might(cards)).

card("Mesa Falcon").
legal("Mesa Falcon").
printed_size("Mesa Falcon",1,1).
mana_value("Mesa Falcon",2).
cost_symbol("Mesa Falcon",1,w).
identity("Mesa Falcon",w).
printed("Mesa Falcon",type(creature)).
printed("Mesa Falcon",subtype(creature,"Bird")).
printed("Mesa Falcon",color(w)).
printed("Mesa Falcon",keyword("flying")).
printed("Mesa Falcon",ability(("Mesa Falcon",1))).
ability(("Mesa Falcon",1),activated).
lasting(("Mesa Falcon",1)).
on_source(("Mesa Falcon",1)).
continuous(("Mesa Falcon",1),1,filter(target,anything),always).
change(("Mesa Falcon",1),1,boost(0,1)).
instruction(("Mesa Falcon",1),1,self,boost(0,1)).

card("Mesa Lynx").
legal("Mesa Lynx").
printed_size("Mesa Lynx",2,1).
mana_value("Mesa Lynx",2).
cost_symbol("Mesa Lynx",1,w).
identity("Mesa Lynx",w).
printed("Mesa Lynx",type(creature)).
printed("Mesa Lynx",subtype(creature,"Cat")).
printed("Mesa Lynx",color(w)).
printed("Mesa Lynx",ability(("Mesa Lynx",1))).
ability(("Mesa Lynx",1),static).
continuous(("Mesa Lynx",1),1,filter(self,anything),non(your_turn)).
change(("Mesa Lynx",1),1,boost(0,2)).

card("Mesa Pegasus").
legal("Mesa Pegasus").
printed_size("Mesa Pegasus",1,1).
mana_value("Mesa Pegasus",2).
cost_symbol("Mesa Pegasus",1,w).
identity("Mesa Pegasus",w).
printed("Mesa Pegasus",type(creature)).
printed("Mesa Pegasus",subtype(creature,"Pegasus")).
printed("Mesa Pegasus",color(w)).
printed("Mesa Pegasus",keyword("flying")).
printed("Mesa Pegasus",keyword("banding")).

card("Mesa Unicorn").
legal("Mesa Unicorn").
printed_size("Mesa Unicorn",2,2).
mana_value("Mesa Unicorn",2).
cost_symbol("Mesa Unicorn",1,w).
identity("Mesa Unicorn",w).
printed("Mesa Unicorn",type(creature)).
printed("Mesa Unicorn",subtype(creature,"Unicorn")).
printed("Mesa Unicorn",color(w)).
printed("Mesa Unicorn",keyword("lifelink")).

card("Mesmeric Fiend").
legal("Mesmeric Fiend").
printed_size("Mesmeric Fiend",1,1).
mana_value("Mesmeric Fiend",2).
cost_symbol("Mesmeric Fiend",1,b).
identity("Mesmeric Fiend",b).
printed("Mesmeric Fiend",type(creature)).
printed("Mesmeric Fiend",subtype(creature,"Nightmare")).
printed("Mesmeric Fiend",subtype(creature,"Horror")).
printed("Mesmeric Fiend",color(b)).
printed("Mesmeric Fiend",ability(("Mesmeric Fiend",1))).
ability(("Mesmeric Fiend",1),triggered).
targeted(("Mesmeric Fiend",1)).
triggers(("Mesmeric Fiend",1),enters(filter(self,anything))).
target(("Mesmeric Fiend",1),1,1,1,player(opponents)).
instruction(("Mesmeric Fiend",1),1,game,might(cards)).
printed("Mesmeric Fiend",ability(("Mesmeric Fiend",2))).
ability(("Mesmeric Fiend",2),triggered).
triggers(("Mesmeric Fiend",2),leaves(filter(self,anything))).
instruction(("Mesmeric Fiend",2),1,game,might(cards)).

card("Mesmeric Glare").
legal("Mesmeric Glare").
mana_value("Mesmeric Glare",3).
cost_symbol("Mesmeric Glare",1,u).
identity("Mesmeric Glare",u).
printed("Mesmeric Glare",type(instant)).
printed("Mesmeric Glare",subtype(instant,"Adventure")).
printed("Mesmeric Glare",color(u)).
printed("Mesmeric Glare",ability(("Mesmeric Glare",1))).
ability(("Mesmeric Glare",1),spell).
targeted(("Mesmeric Glare",1)).
target(("Mesmeric Glare",1),1,1,1,spell(everyone,filter(self,anything))).
target_limit(("Mesmeric Glare",1),1,mana_value(0,3)).
instruction(("Mesmeric Glare",1),1,slot(1),cancel).
face_of("Mesmeric Glare","Hypnotic Sprite // Mesmeric Glare",2).

card("Mesmeric Orb").
legal("Mesmeric Orb").
mana_value("Mesmeric Orb",2).
printed("Mesmeric Orb",type(artifact)).
printed("Mesmeric Orb",ability(("Mesmeric Orb",1))).
ability(("Mesmeric Orb",1),triggered).
triggers(("Mesmeric Orb",1),untaps(filter(battlefield(everyone),anything))).
instruction(("Mesmeric Orb",1),1,game,might(cards)).

card("Mesmeric Sliver").
legal("Mesmeric Sliver").
printed_size("Mesmeric Sliver",2,2).
mana_value("Mesmeric Sliver",4).
cost_symbol("Mesmeric Sliver",1,u).
identity("Mesmeric Sliver",u).
printed("Mesmeric Sliver",type(creature)).
printed("Mesmeric Sliver",subtype(creature,"Sliver")).
printed("Mesmeric Sliver",color(u)).
printed("Mesmeric Sliver",ability(("Mesmeric Sliver",1))).
ability(("Mesmeric Sliver",1),static).
ability(("Mesmeric Sliver",2),triggered).
triggers(("Mesmeric Sliver",2),enters(filter(self,anything))).
continuous(("Mesmeric Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Mesmeric Sliver",1),1,add(ability(("Mesmeric Sliver",2)))).

card("Mesmeric Trance").
legal("Mesmeric Trance").
mana_value("Mesmeric Trance",3).
cost_symbol("Mesmeric Trance",1,u).
cost_symbol("Mesmeric Trance",2,u).
identity("Mesmeric Trance",u).
printed("Mesmeric Trance",type(enchantment)).
printed("Mesmeric Trance",color(u)).
printed("Mesmeric Trance",keyword("cumulative upkeep")).
printed("Mesmeric Trance",ability(("Mesmeric Trance",1))).
ability(("Mesmeric Trance",1),activated).
cost(("Mesmeric Trance",1),give(discard,1,filter(hand(you),anything))).
instruction(("Mesmeric Trance",1),1,game,draw).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Mesmerizing Benthid").
legal("Mesmerizing Benthid").
printed_size("Mesmerizing Benthid",4,5).
mana_value("Mesmerizing Benthid",5).
cost_symbol("Mesmerizing Benthid",1,u).
cost_symbol("Mesmerizing Benthid",2,u).
identity("Mesmerizing Benthid",u).
printed("Mesmerizing Benthid",type(creature)).
printed("Mesmerizing Benthid",subtype(creature,"Octopus")).
printed("Mesmerizing Benthid",color(u)).
printed("Mesmerizing Benthid",ability(("Mesmerizing Benthid",1))).
ability(("Mesmerizing Benthid",1),triggered).
triggers(("Mesmerizing Benthid",1),enters(filter(self,anything))).
instruction(("Mesmerizing Benthid",1),1,game,might(newcomers)).
printed("Mesmerizing Benthid",ability(("Mesmerizing Benthid",2))).
ability(("Mesmerizing Benthid",2),static).
continuous(("Mesmerizing Benthid",2),1,filter(self,anything),exists(filter(battlefield(you),subtype(creature,"Illusion")))).
change(("Mesmerizing Benthid",2),1,add(keyword("hexproof"))).

card("Mesmerizing Dose").
legal("Mesmerizing Dose").
mana_value("Mesmerizing Dose",3).
cost_symbol("Mesmerizing Dose",1,u).
cost_symbol("Mesmerizing Dose",2,u).
identity("Mesmerizing Dose",u).
printed("Mesmerizing Dose",type(enchantment)).
printed("Mesmerizing Dose",subtype(enchantment,"Aura")).
printed("Mesmerizing Dose",color(u)).
printed("Mesmerizing Dose",keyword("enchant")).
printed("Mesmerizing Dose",ability(("Mesmerizing Dose",1))).
ability(("Mesmerizing Dose",1),static).
enchants(("Mesmerizing Dose",1)).
target(("Mesmerizing Dose",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mesmerizing Dose",ability(("Mesmerizing Dose",2))).
ability(("Mesmerizing Dose",2),triggered).
triggers(("Mesmerizing Dose",2),enters(filter(self,anything))).
instruction(("Mesmerizing Dose",2),1,all,might(tapped)).
instruction(("Mesmerizing Dose",2),1,all,might(counters)).
instruction(("Mesmerizing Dose",2),1,all,might(presence)).
instruction(("Mesmerizing Dose",2),1,game,might(life)).
printed("Mesmerizing Dose",ability(("Mesmerizing Dose",3))).
ability(("Mesmerizing Dose",3),static).
governs(("Mesmerizing Dose",3),stays_tapped,filter(attached,anything),always).

card("Messenger Drake").
legal("Messenger Drake").
printed_size("Messenger Drake",3,3).
mana_value("Messenger Drake",5).
cost_symbol("Messenger Drake",1,u).
cost_symbol("Messenger Drake",2,u).
identity("Messenger Drake",u).
printed("Messenger Drake",type(creature)).
printed("Messenger Drake",subtype(creature,"Drake")).
printed("Messenger Drake",color(u)).
printed("Messenger Drake",keyword("flying")).
printed("Messenger Drake",ability(("Messenger Drake",1))).
ability(("Messenger Drake",1),triggered).
triggers(("Messenger Drake",1),dies(filter(self,anything))).
instruction(("Messenger Drake",1),1,game,draw).

card("Messenger Falcons").
legal("Messenger Falcons").
printed_size("Messenger Falcons",2,2).
mana_value("Messenger Falcons",4).
cost_symbol("Messenger Falcons",1,g).
cost_symbol("Messenger Falcons",1,u).
cost_symbol("Messenger Falcons",2,w).
identity("Messenger Falcons",w).
identity("Messenger Falcons",u).
identity("Messenger Falcons",g).
printed("Messenger Falcons",type(creature)).
printed("Messenger Falcons",subtype(creature,"Bird")).
printed("Messenger Falcons",color(w)).
printed("Messenger Falcons",color(u)).
printed("Messenger Falcons",color(g)).
printed("Messenger Falcons",keyword("flying")).
printed("Messenger Falcons",ability(("Messenger Falcons",1))).
ability(("Messenger Falcons",1),triggered).
triggers(("Messenger Falcons",1),enters(filter(self,anything))).
instruction(("Messenger Falcons",1),1,game,draw).

card("Messenger Hawk").
printed_size("Messenger Hawk",1,2).
mana_value("Messenger Hawk",3).
cost_symbol("Messenger Hawk",1,u).
cost_symbol("Messenger Hawk",1,b).
identity("Messenger Hawk",u).
identity("Messenger Hawk",b).
printed("Messenger Hawk",type(creature)).
printed("Messenger Hawk",subtype(creature,"Bird")).
printed("Messenger Hawk",subtype(creature,"Scout")).
printed("Messenger Hawk",color(u)).
printed("Messenger Hawk",color(b)).
printed("Messenger Hawk",keyword("flying")).
printed("Messenger Hawk",ability(("Messenger Hawk",1))).
ability(("Messenger Hawk",1),triggered).
triggers(("Messenger Hawk",1),enters(filter(self,anything))).
instruction(("Messenger Hawk",1),1,game,might(newcomers)).
printed("Messenger Hawk",ability(("Messenger Hawk",2))).
ability(("Messenger Hawk",2),static).
continuous(("Messenger Hawk",2),1,filter(self,anything),at_least(stat(you,"cards_drawn"),2)).
change(("Messenger Hawk",2),1,boost(2,0)).

card("Messenger Jays").
legal("Messenger Jays").
printed_size("Messenger Jays",2,1).
mana_value("Messenger Jays",5).
cost_symbol("Messenger Jays",1,u).
identity("Messenger Jays",u).
printed("Messenger Jays",type(creature)).
printed("Messenger Jays",subtype(creature,"Bird")).
printed("Messenger Jays",color(u)).
printed("Messenger Jays",keyword("flying")).
printed("Messenger Jays",ability(("Messenger Jays",1))).
ability(("Messenger Jays",1),triggered).
triggers(("Messenger Jays",1),enters(filter(self,anything))).
instruction(("Messenger Jays",1),1,self,might(counters)).
instruction(("Messenger Jays",1),1,game,might(cards)).

card("Messenger's Speed").
legal("Messenger's Speed").
mana_value("Messenger's Speed",1).
cost_symbol("Messenger's Speed",1,r).
identity("Messenger's Speed",r).
printed("Messenger's Speed",type(enchantment)).
printed("Messenger's Speed",subtype(enchantment,"Aura")).
printed("Messenger's Speed",color(r)).
printed("Messenger's Speed",keyword("enchant")).
printed("Messenger's Speed",ability(("Messenger's Speed",1))).
ability(("Messenger's Speed",1),static).
enchants(("Messenger's Speed",1)).
target(("Messenger's Speed",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Messenger's Speed",ability(("Messenger's Speed",2))).
ability(("Messenger's Speed",2),static).
continuous(("Messenger's Speed",2),1,filter(attached,anything),always).
change(("Messenger's Speed",2),1,add(keyword("trample"))).
change(("Messenger's Speed",2),1,add(keyword("haste"))).

card("Metagamer").
printed_size("Metagamer",2,2).
mana_value("Metagamer",2).
cost_symbol("Metagamer",1,w).
cost_symbol("Metagamer",2,w).
identity("Metagamer",w).
printed("Metagamer",type(creature)).
printed("Metagamer",subtype(creature,"Human")).
printed("Metagamer",subtype(creature,"Advisor")).
printed("Metagamer",color(w)).
printed("Metagamer",ability(("Metagamer",1))).
ability(("Metagamer",1),static).

card("Metal Fatigue").
legal("Metal Fatigue").
mana_value("Metal Fatigue",3).
cost_symbol("Metal Fatigue",1,w).
identity("Metal Fatigue",w).
printed("Metal Fatigue",type(instant)).
printed("Metal Fatigue",color(w)).
printed("Metal Fatigue",ability(("Metal Fatigue",1))).
ability(("Metal Fatigue",1),spell).
instruction(("Metal Fatigue",1),1,each(filter(battlefield(everyone),type(artifact))),tap).

card("Metalhead").
printed_size("Metalhead",4,4).
mana_value("Metalhead",5).
cost_symbol("Metalhead",1,u).
identity("Metalhead",u).
identity("Metalhead",r).
printed("Metalhead",supertype(legendary)).
printed("Metalhead",type(artifact)).
printed("Metalhead",type(creature)).
printed("Metalhead",subtype(creature,"Robot")).
printed("Metalhead",subtype(creature,"Turtle")).
printed("Metalhead",color(u)).
printed("Metalhead",ability(("Metalhead",1))).
ability(("Metalhead",1),triggered).
targeted(("Metalhead",1)).
triggers(("Metalhead",1),enters(filter(self,anything))).
target(("Metalhead",1),1,0,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
target_limit(("Metalhead",1),1,not_source).
instruction(("Metalhead",1),1,slot(1),move(bounce)).
printed("Metalhead",ability(("Metalhead",2))).
ability(("Metalhead",2),activated).
lasting(("Metalhead",2)).
continuous(("Metalhead",2),1,filter(target,anything),always).
change(("Metalhead",2),1,add(keyword("menace"))).
change(("Metalhead",2),1,add(keyword("haste"))).
cost(("Metalhead",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(artifact)))).
instruction(("Metalhead",2),1,self,put("+1/+1",1)).
instruction(("Metalhead",2),2,all,might(brief(traits))).
instruction(("Metalhead",2),2,self,might(brief(traits))).

card("Metallic Mastery").
legal("Metallic Mastery").
mana_value("Metallic Mastery",3).
cost_symbol("Metallic Mastery",1,r).
identity("Metallic Mastery",r).
printed("Metallic Mastery",type(sorcery)).
printed("Metallic Mastery",color(r)).
printed("Metallic Mastery",ability(("Metallic Mastery",1))).
ability(("Metallic Mastery",1),spell).
targeted(("Metallic Mastery",1)).
lasting(("Metallic Mastery",1)).
continuous(("Metallic Mastery",1),1,filter(target,anything),always).
change(("Metallic Mastery",1),1,take_control).
change(("Metallic Mastery",1),1,add(keyword("haste"))).
target(("Metallic Mastery",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Metallic Mastery",1),1,slot(1),seize(turn)).
instruction(("Metallic Mastery",1),2,slot(1),untap).
instruction(("Metallic Mastery",1),3,slot(1),grant("haste")).

card("Metallic Mimic").
legal("Metallic Mimic").
printed_size("Metallic Mimic",2,1).
mana_value("Metallic Mimic",2).
printed("Metallic Mimic",type(artifact)).
printed("Metallic Mimic",type(creature)).
printed("Metallic Mimic",subtype(creature,"Shapeshifter")).
choice("Metallic Mimic",type,creature_types).
printed("Metallic Mimic",ability(("Metallic Mimic",1))).
ability(("Metallic Mimic",1),static).
printed("Metallic Mimic",ability(("Metallic Mimic",2))).
ability(("Metallic Mimic",2),static).
continuous(("Metallic Mimic",2),1,filter(self,anything),always).
change(("Metallic Mimic",2),1,add_chosen(type,subtypes(creature))).
printed("Metallic Mimic",ability(("Metallic Mimic",3))).
ability(("Metallic Mimic",3),static).
governs(("Metallic Mimic",3),unread(entering_counters),filter(except(battlefield(you),self),type(creature)),always).

card("Metallic Rebuke").
legal("Metallic Rebuke").
mana_value("Metallic Rebuke",3).
cost_symbol("Metallic Rebuke",1,u).
identity("Metallic Rebuke",u).
printed("Metallic Rebuke",type(instant)).
printed("Metallic Rebuke",color(u)).
printed("Metallic Rebuke",keyword("improvise")).
printed("Metallic Rebuke",ability(("Metallic Rebuke",1))).
ability(("Metallic Rebuke",1),spell).
targeted(("Metallic Rebuke",1)).
target(("Metallic Rebuke",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Metallic Rebuke",1),1,slot(1),might(stack)).

card("Metallic Sliver").
legal("Metallic Sliver").
printed_size("Metallic Sliver",1,1).
mana_value("Metallic Sliver",1).
printed("Metallic Sliver",type(artifact)).
printed("Metallic Sliver",type(creature)).
printed("Metallic Sliver",subtype(creature,"Sliver")).

card("Metallic Sliver Token").
true_name("Metallic Sliver Token","Metallic Sliver").
token_card("Metallic Sliver Token").
printed_size("Metallic Sliver Token",1,1).
printed("Metallic Sliver Token",type(artifact)).
printed("Metallic Sliver Token",type(creature)).
printed("Metallic Sliver Token",subtype(creature,"Sliver")).

card("Metallurgeon").
legal("Metallurgeon").
printed_size("Metallurgeon",1,2).
mana_value("Metallurgeon",2).
cost_symbol("Metallurgeon",1,w).
identity("Metallurgeon",w).
printed("Metallurgeon",type(artifact)).
printed("Metallurgeon",type(creature)).
printed("Metallurgeon",subtype(creature,"Human")).
printed("Metallurgeon",subtype(creature,"Artificer")).
printed("Metallurgeon",color(w)).
printed("Metallurgeon",ability(("Metallurgeon",1))).
ability(("Metallurgeon",1),activated).
tap_cost(("Metallurgeon",1)).
targeted(("Metallurgeon",1)).
target(("Metallurgeon",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Metallurgeon",1),1,slot(1),might(shield)).

card("Metallurgic Summonings").
legal("Metallurgic Summonings").
mana_value("Metallurgic Summonings",5).
cost_symbol("Metallurgic Summonings",1,u).
cost_symbol("Metallurgic Summonings",2,u).
identity("Metallurgic Summonings",u).
printed("Metallurgic Summonings",type(enchantment)).
printed("Metallurgic Summonings",color(u)).
printed("Metallurgic Summonings",ability(("Metallurgic Summonings",1))).
ability(("Metallurgic Summonings",1),triggered).
triggers(("Metallurgic Summonings",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Metallurgic Summonings",1),1,game,might(newcomers)).
printed("Metallurgic Summonings",ability(("Metallurgic Summonings",2))).
ability(("Metallurgic Summonings",2),activated).
cost(("Metallurgic Summonings",2),give(exile,1,filter(self,anything))).
restriction(("Metallurgic Summonings",2),only_if(at_least(count(filter(battlefield(you),type(artifact))),6))).
instruction(("Metallurgic Summonings",2),1,game,might(cards)).

card("Metalspinner's Puzzleknot").
legal("Metalspinner's Puzzleknot").
mana_value("Metalspinner's Puzzleknot",2).
identity("Metalspinner's Puzzleknot",b).
printed("Metalspinner's Puzzleknot",type(artifact)).
printed("Metalspinner's Puzzleknot",ability(("Metalspinner's Puzzleknot",1))).
ability(("Metalspinner's Puzzleknot",1),triggered).
triggers(("Metalspinner's Puzzleknot",1),enters(filter(self,anything))).
instruction(("Metalspinner's Puzzleknot",1),1,game,draw).
instruction(("Metalspinner's Puzzleknot",1),2,players(you),lose_life(1)).
printed("Metalspinner's Puzzleknot",ability(("Metalspinner's Puzzleknot",2))).
ability(("Metalspinner's Puzzleknot",2),activated).
cost(("Metalspinner's Puzzleknot",2),give(sacrifice,1,filter(self,anything))).
instruction(("Metalspinner's Puzzleknot",2),1,game,draw).
instruction(("Metalspinner's Puzzleknot",2),2,players(you),lose_life(1)).

card("Metalwork Colossus").
legal("Metalwork Colossus").
printed_size("Metalwork Colossus",10,10).
mana_value("Metalwork Colossus",11).
printed("Metalwork Colossus",type(artifact)).
printed("Metalwork Colossus",type(creature)).
printed("Metalwork Colossus",subtype(creature,"Construct")).
printed("Metalwork Colossus",ability(("Metalwork Colossus",1))).
ability(("Metalwork Colossus",1),static).
printed("Metalwork Colossus",ability(("Metalwork Colossus",2))).
ability(("Metalwork Colossus",2),activated).
cost(("Metalwork Colossus",2),give(sacrifice,2,filter(battlefield(everyone),type(artifact)))).
restriction(("Metalwork Colossus",2),elsewhere).

card("Metalworker").
legal("Metalworker").
printed_size("Metalworker",1,2).
mana_value("Metalworker",3).
printed("Metalworker",type(artifact)).
printed("Metalworker",type(creature)).
printed("Metalworker",subtype(creature,"Construct")).
printed("Metalworker",ability(("Metalworker",1))).
ability(("Metalworker",1),activated).
tap_cost(("Metalworker",1)).
adds(("Metalworker",1),if(at_least(count(filter(hand(you),type(artifact))),1),mana(c,product(2,paid(up_to(count(filter(hand(you),type(artifact))))))),nothing)).
instruction(("Metalworker",1),1,game,might(mana)).

card("Metamorphic Alteration").
legal("Metamorphic Alteration").
mana_value("Metamorphic Alteration",2).
cost_symbol("Metamorphic Alteration",1,u).
identity("Metamorphic Alteration",u).
printed("Metamorphic Alteration",type(enchantment)).
printed("Metamorphic Alteration",subtype(enchantment,"Aura")).
printed("Metamorphic Alteration",color(u)).
printed("Metamorphic Alteration",keyword("enchant")).
printed("Metamorphic Alteration",ability(("Metamorphic Alteration",1))).
ability(("Metamorphic Alteration",1),static).
enchants(("Metamorphic Alteration",1)).
target(("Metamorphic Alteration",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Metamorphic Alteration",ability(("Metamorphic Alteration",2))).
ability(("Metamorphic Alteration",2),static).
printed("Metamorphic Alteration",ability(("Metamorphic Alteration",3))).
ability(("Metamorphic Alteration",3),static).
unmodelled(("Metamorphic Alteration",3),types,filter(attached,anything)).
unmodelled(("Metamorphic Alteration",3),colors,filter(attached,anything)).
unmodelled(("Metamorphic Alteration",3),abilities,filter(attached,anything)).
unmodelled(("Metamorphic Alteration",3),size,filter(attached,anything)).
unmodelled(("Metamorphic Alteration",3),name,filter(attached,anything)).

card("Metamorphic Blast").
legal("Metamorphic Blast").
mana_value("Metamorphic Blast",1).
cost_symbol("Metamorphic Blast",1,u).
identity("Metamorphic Blast",u).
printed("Metamorphic Blast",type(instant)).
printed("Metamorphic Blast",color(u)).
printed("Metamorphic Blast",keyword("spree")).
printed("Metamorphic Blast",ability(("Metamorphic Blast",1))).
ability(("Metamorphic Blast",1),spell).
targeted(("Metamorphic Blast",1)).
lasting(("Metamorphic Blast",1)).
continuous(("Metamorphic Blast",1),1,filter(target,anything),always).
change(("Metamorphic Blast",1),1,clear(colors)).
change(("Metamorphic Blast",1),1,clear(subtypes(creature))).
change(("Metamorphic Blast",1),1,add(color(w))).
change(("Metamorphic Blast",1),1,add(subtype(creature,"Rabbit"))).
change(("Metamorphic Blast",1),1,set_size(0,1)).
mode_target(("Metamorphic Blast",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Metamorphic Blast",1),2,player(everyone)).
target(("Metamorphic Blast",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Metamorphic Blast",1),1,1,2,player(everyone)).
target_limit(("Metamorphic Blast",1),1,modal).
instruction(("Metamorphic Blast",1),1,slot(1),might(brief(size))).
instruction(("Metamorphic Blast",1),1,slot(1),might(presence)).
instruction(("Metamorphic Blast",1),1,slot(1),might(brief(traits))).
instruction(("Metamorphic Blast",1),1,slot(1),might(counters)).
instruction(("Metamorphic Blast",1),1,game,might(cards)).

card("Metamorphic Wurm").
legal("Metamorphic Wurm").
printed_size("Metamorphic Wurm",3,3).
mana_value("Metamorphic Wurm",5).
cost_symbol("Metamorphic Wurm",1,g).
cost_symbol("Metamorphic Wurm",2,g).
identity("Metamorphic Wurm",g).
printed("Metamorphic Wurm",type(creature)).
printed("Metamorphic Wurm",subtype(creature,"Elephant")).
printed("Metamorphic Wurm",subtype(creature,"Wurm")).
printed("Metamorphic Wurm",color(g)).
printed("Metamorphic Wurm",ability(("Metamorphic Wurm",1))).
ability(("Metamorphic Wurm",1),static).
continuous(("Metamorphic Wurm",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Metamorphic Wurm",1),1,boost(4,4)).

card("Metamorphose").
legal("Metamorphose").
mana_value("Metamorphose",2).
cost_symbol("Metamorphose",1,u).
identity("Metamorphose",u).
printed("Metamorphose",type(instant)).
printed("Metamorphose",color(u)).
printed("Metamorphose",ability(("Metamorphose",1))).
ability(("Metamorphose",1),spell).
targeted(("Metamorphose",1)).
target(("Metamorphose",1),1,1,1,permanent(filter(battlefield(opponents),anything))).
instruction(("Metamorphose",1),1,future,might(anything)).

card("Metamorphosis").
legal("Metamorphosis").
mana_value("Metamorphosis",1).
cost_symbol("Metamorphosis",1,g).
identity("Metamorphosis",g).
printed("Metamorphosis",type(sorcery)).
printed("Metamorphosis",color(g)).
printed("Metamorphosis",ability(("Metamorphosis",1))).
ability(("Metamorphosis",1),spell).
unmodelled(("Metamorphosis",1),mana,filter(self,anything)).
on_casting(("Metamorphosis",1)).
cost(("Metamorphosis",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Metamorphosis",1),1,game,might(mana)).

card("Metamorphosis Fanatic").
legal("Metamorphosis Fanatic").
printed_size("Metamorphosis Fanatic",4,4).
mana_value("Metamorphosis Fanatic",6).
cost_symbol("Metamorphosis Fanatic",1,b).
cost_symbol("Metamorphosis Fanatic",2,b).
identity("Metamorphosis Fanatic",b).
printed("Metamorphosis Fanatic",type(creature)).
printed("Metamorphosis Fanatic",subtype(creature,"Human")).
printed("Metamorphosis Fanatic",subtype(creature,"Cleric")).
printed("Metamorphosis Fanatic",color(b)).
printed("Metamorphosis Fanatic",keyword("lifelink")).
printed("Metamorphosis Fanatic",keyword("miracle")).
printed("Metamorphosis Fanatic",ability(("Metamorphosis Fanatic",1))).
ability(("Metamorphosis Fanatic",1),triggered).
targeted(("Metamorphosis Fanatic",1)).
triggers(("Metamorphosis Fanatic",1),enters(filter(self,anything))).
target(("Metamorphosis Fanatic",1),1,0,1,card(filter(graveyard(you),type(creature)))).
instruction(("Metamorphosis Fanatic",1),1,future,might(anything)).

card("Metastatic Evangel").
legal("Metastatic Evangel").
printed_size("Metastatic Evangel",3,1).
mana_value("Metastatic Evangel",2).
cost_symbol("Metastatic Evangel",1,w).
identity("Metastatic Evangel",w).
printed("Metastatic Evangel",type(creature)).
printed("Metastatic Evangel",subtype(creature,"Phyrexian")).
printed("Metastatic Evangel",subtype(creature,"Human")).
printed("Metastatic Evangel",subtype(creature,"Cleric")).
printed("Metastatic Evangel",color(w)).
printed("Metastatic Evangel",ability(("Metastatic Evangel",1))).
ability(("Metastatic Evangel",1),triggered).
triggers(("Metastatic Evangel",1),enters(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Metastatic Evangel",1),1,all,might(counters)).
instruction(("Metastatic Evangel",1),1,all,might(presence)).
instruction(("Metastatic Evangel",1),1,game,might(life)).

card("Metathran Aerostat").
legal("Metathran Aerostat").
printed_size("Metathran Aerostat",2,2).
mana_value("Metathran Aerostat",4).
cost_symbol("Metathran Aerostat",1,u).
cost_symbol("Metathran Aerostat",2,u).
identity("Metathran Aerostat",u).
printed("Metathran Aerostat",type(creature)).
printed("Metathran Aerostat",subtype(creature,"Metathran")).
printed("Metathran Aerostat",color(u)).
printed("Metathran Aerostat",keyword("flying")).
printed("Metathran Aerostat",ability(("Metathran Aerostat",1))).
ability(("Metathran Aerostat",1),activated).
cost(("Metathran Aerostat",1),x).
instruction(("Metathran Aerostat",1),1,future,might(anything)).

card("Metathran Elite").
legal("Metathran Elite").
printed_size("Metathran Elite",2,3).
mana_value("Metathran Elite",3).
cost_symbol("Metathran Elite",1,u).
cost_symbol("Metathran Elite",2,u).
identity("Metathran Elite",u).
printed("Metathran Elite",type(creature)).
printed("Metathran Elite",subtype(creature,"Metathran")).
printed("Metathran Elite",subtype(creature,"Soldier")).
printed("Metathran Elite",color(u)).
printed("Metathran Elite",ability(("Metathran Elite",1))).
ability(("Metathran Elite",1),static).

card("Metathran Soldier").
legal("Metathran Soldier").
printed_size("Metathran Soldier",1,1).
mana_value("Metathran Soldier",2).
cost_symbol("Metathran Soldier",1,u).
identity("Metathran Soldier",u).
printed("Metathran Soldier",type(creature)).
printed("Metathran Soldier",subtype(creature,"Metathran")).
printed("Metathran Soldier",subtype(creature,"Soldier")).
printed("Metathran Soldier",color(u)).
printed("Metathran Soldier",ability(("Metathran Soldier",1))).
ability(("Metathran Soldier",1),static).

card("Metathran Transport").
legal("Metathran Transport").
printed_size("Metathran Transport",1,3).
mana_value("Metathran Transport",3).
cost_symbol("Metathran Transport",1,u).
cost_symbol("Metathran Transport",2,u).
identity("Metathran Transport",u).
printed("Metathran Transport",type(creature)).
printed("Metathran Transport",subtype(creature,"Metathran")).
printed("Metathran Transport",color(u)).
printed("Metathran Transport",keyword("flying")).
printed("Metathran Transport",ability(("Metathran Transport",1))).
ability(("Metathran Transport",1),static).
printed("Metathran Transport",ability(("Metathran Transport",2))).
ability(("Metathran Transport",2),activated).
targeted(("Metathran Transport",2)).
lasting(("Metathran Transport",2)).
continuous(("Metathran Transport",2),1,filter(target,anything),always).
change(("Metathran Transport",2),1,clear(colors)).
change(("Metathran Transport",2),1,add(color(u))).
target(("Metathran Transport",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Metathran Transport",2),1,slot(1),begin(turn)).
instruction(("Metathran Transport",2),1,slot(1),otherwise(brief(traits))).
instruction(("Metathran Transport",2),1,slot(1),otherwise(brief(size))).
instruction(("Metathran Transport",2),1,slot(1),otherwise(presence)).
instruction(("Metathran Transport",2),1,slot(1),otherwise(counters)).

card("Metathran Zombie").
legal("Metathran Zombie").
printed_size("Metathran Zombie",1,1).
mana_value("Metathran Zombie",2).
cost_symbol("Metathran Zombie",1,u).
identity("Metathran Zombie",u).
identity("Metathran Zombie",b).
printed("Metathran Zombie",type(creature)).
printed("Metathran Zombie",subtype(creature,"Metathran")).
printed("Metathran Zombie",subtype(creature,"Zombie")).
printed("Metathran Zombie",color(u)).
printed("Metathran Zombie",ability(("Metathran Zombie",1))).
ability(("Metathran Zombie",1),activated).
instruction(("Metathran Zombie",1),1,self,might(shield)).

card("Meteor Blast").
legal("Meteor Blast").
mana_value("Meteor Blast",3).
cost_symbol("Meteor Blast",1,r).
cost_symbol("Meteor Blast",2,r).
cost_symbol("Meteor Blast",3,r).
identity("Meteor Blast",r).
printed("Meteor Blast",type(sorcery)).
printed("Meteor Blast",color(r)).
printed("Meteor Blast",ability(("Meteor Blast",1))).
ability(("Meteor Blast",1),spell).
targeted(("Meteor Blast",1)).
target(("Meteor Blast",1),1,x,x,any).
instruction(("Meteor Blast",1),1,slot(1),damage(4)).
x_symbols("Meteor Blast",1).

card("Meteor Crater").
legal("Meteor Crater").
printed("Meteor Crater",type(land)).
printed("Meteor Crater",ability(("Meteor Crater",1))).
ability(("Meteor Crater",1),activated).
tap_cost(("Meteor Crater",1)).
adds(("Meteor Crater",1),mana(colors_among(filter(battlefield(you),anything)),1)).
instruction(("Meteor Crater",1),1,game,might(mana)).

card("Meteor Golem").
legal("Meteor Golem").
printed_size("Meteor Golem",3,3).
mana_value("Meteor Golem",7).
printed("Meteor Golem",type(artifact)).
printed("Meteor Golem",type(creature)).
printed("Meteor Golem",subtype(creature,"Golem")).
printed("Meteor Golem",ability(("Meteor Golem",1))).
ability(("Meteor Golem",1),triggered).
targeted(("Meteor Golem",1)).
triggers(("Meteor Golem",1),enters(filter(self,anything))).
target(("Meteor Golem",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Meteor Golem",1),1,slot(1),move(destroy)).

card("Meteor Shower").
legal("Meteor Shower").
mana_value("Meteor Shower",1).
cost_symbol("Meteor Shower",1,r).
identity("Meteor Shower",r).
printed("Meteor Shower",type(sorcery)).
printed("Meteor Shower",color(r)).
printed("Meteor Shower",ability(("Meteor Shower",1))).
ability(("Meteor Shower",1),spell).
targeted(("Meteor Shower",1)).
target(("Meteor Shower",1),1,0,many,any).
instruction(("Meteor Shower",1),1,slot(1),might(damage)).
instruction(("Meteor Shower",1),1,game,might(life)).
x_symbols("Meteor Shower",2).

card("Meteor Storm").
legal("Meteor Storm").
mana_value("Meteor Storm",2).
cost_symbol("Meteor Storm",1,r).
cost_symbol("Meteor Storm",2,g).
identity("Meteor Storm",r).
identity("Meteor Storm",g).
printed("Meteor Storm",type(enchantment)).
printed("Meteor Storm",color(r)).
printed("Meteor Storm",color(g)).
printed("Meteor Storm",ability(("Meteor Storm",1))).
ability(("Meteor Storm",1),activated).
targeted(("Meteor Storm",1)).
cost(("Meteor Storm",1),give(discard,2,filter(hand(you),anything))).
target(("Meteor Storm",1),1,1,1,any).
instruction(("Meteor Storm",1),1,slot(1),damage(4)).

card("Meteor Swarm").
legal("Meteor Swarm").
mana_value("Meteor Swarm",3).
cost_symbol("Meteor Swarm",1,r).
cost_symbol("Meteor Swarm",2,r).
cost_symbol("Meteor Swarm",3,r).
identity("Meteor Swarm",r).
printed("Meteor Swarm",type(sorcery)).
printed("Meteor Swarm",color(r)).
printed("Meteor Swarm",ability(("Meteor Swarm",1))).
ability(("Meteor Swarm",1),spell).
targeted(("Meteor Swarm",1)).
target(("Meteor Swarm",1),1,x,x,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Meteor Swarm",1),1,all,might(damage)).
instruction(("Meteor Swarm",1),1,game,might(life)).
x_symbols("Meteor Swarm",1).

card("Meteor Sword").
mana_value("Meteor Sword",7).
printed("Meteor Sword",type(artifact)).
printed("Meteor Sword",subtype(artifact,"Equipment")).
printed("Meteor Sword",keyword("equip")).
printed("Meteor Sword",ability(("Meteor Sword",1))).
ability(("Meteor Sword",1),triggered).
targeted(("Meteor Sword",1)).
triggers(("Meteor Sword",1),enters(filter(self,anything))).
target(("Meteor Sword",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Meteor Sword",1),1,slot(1),move(destroy)).
printed("Meteor Sword",ability(("Meteor Sword",2))).
ability(("Meteor Sword",2),static).
continuous(("Meteor Sword",2),1,filter(attached,anything),always).
change(("Meteor Sword",2),1,boost(3,3)).
printed("Meteor Sword",ability(("Meteor Sword",3))).
ability(("Meteor Sword",3),activated).
targeted(("Meteor Sword",3)).
target(("Meteor Sword",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Meteor Sword",3),1,slot(1),attach).

card("Meteoric Mace").
legal("Meteoric Mace").
mana_value("Meteoric Mace",6).
cost_symbol("Meteoric Mace",1,r).
cost_symbol("Meteoric Mace",2,r).
identity("Meteoric Mace",r).
printed("Meteoric Mace",type(artifact)).
printed("Meteoric Mace",subtype(artifact,"Equipment")).
printed("Meteoric Mace",color(r)).
printed("Meteoric Mace",keyword("equip")).
printed("Meteoric Mace",keyword("cascade")).
printed("Meteoric Mace",ability(("Meteoric Mace",1))).
ability(("Meteoric Mace",1),static).
continuous(("Meteoric Mace",1),1,filter(attached,anything),always).
change(("Meteoric Mace",1),1,boost(4,0)).
change(("Meteoric Mace",1),1,add(keyword("trample"))).
printed("Meteoric Mace",ability(("Meteoric Mace",2))).
ability(("Meteoric Mace",2),activated).
targeted(("Meteoric Mace",2)).
target(("Meteoric Mace",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Meteoric Mace",2),1,slot(1),attach).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Meteorite").
legal("Meteorite").
mana_value("Meteorite",5).
printed("Meteorite",type(artifact)).
printed("Meteorite",ability(("Meteorite",1))).
ability(("Meteorite",1),triggered).
targeted(("Meteorite",1)).
triggers(("Meteorite",1),enters(filter(self,anything))).
target(("Meteorite",1),1,1,1,any).
instruction(("Meteorite",1),1,slot(1),damage(2)).
printed("Meteorite",ability(("Meteorite",2))).
ability(("Meteorite",2),activated).
tap_cost(("Meteorite",2)).
adds(("Meteorite",2),mana(any_color,1)).
instruction(("Meteorite",2),1,game,might(mana)).

card("Meteorite Token").
true_name("Meteorite Token","Meteorite").
token_card("Meteorite Token").
printed("Meteorite Token",type(artifact)).
printed("Meteorite Token",ability(("Meteorite Token",1))).
ability(("Meteorite Token",1),triggered).
targeted(("Meteorite Token",1)).
may_trigger(("Meteorite Token",1),enters(filter(self,anything))).
target(("Meteorite Token",1),1,1,1,any).
instruction(("Meteorite Token",1),1,slot(1),damage(2)).
printed("Meteorite Token",ability(("Meteorite Token",2))).
ability(("Meteorite Token",2),activated).
tap_cost(("Meteorite Token",2)).
adds(("Meteorite Token",2),mana(any_color,1)).
instruction(("Meteorite Token",2),1,game,might(mana)).

card("Methods of the Mighty").
mana_value("Methods of the Mighty",4).
cost_symbol("Methods of the Mighty",1,w).
identity("Methods of the Mighty",w).
printed("Methods of the Mighty",type(instant)).
printed("Methods of the Mighty",color(w)).
printed("Methods of the Mighty",ability(("Methods of the Mighty",1))).
ability(("Methods of the Mighty",1),spell).
targeted(("Methods of the Mighty",1)).
mode_target(("Methods of the Mighty",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Methods of the Mighty",1),2,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
target(("Methods of the Mighty",1),1,0,2,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Methods of the Mighty",1),1,0,2,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
target_limit(("Methods of the Mighty",1),1,modal).
instruction(("Methods of the Mighty",1),1,slot(1),might(presence)).
instruction(("Methods of the Mighty",1),1,game,might(cards)).
instruction(("Methods of the Mighty",1),1,all,might(counters)).

card("Meticulous Archive").
legal("Meticulous Archive").
identity("Meticulous Archive",w).
identity("Meticulous Archive",u).
printed("Meticulous Archive",type(land)).
printed("Meticulous Archive",subtype(land,"Plains")).
printed("Meticulous Archive",subtype(land,"Island")).
printed("Meticulous Archive",ability(("Meticulous Archive",1))).
ability(("Meticulous Archive",1),static).
on_entering(("Meticulous Archive",1)).
instruction(("Meticulous Archive",1),1,self,tap).
printed("Meticulous Archive",ability(("Meticulous Archive",2))).
ability(("Meticulous Archive",2),triggered).
triggers(("Meticulous Archive",2),enters(filter(self,anything))).
instruction(("Meticulous Archive",2),1,game,might(cards)).

card("Meticulous Artisan").
legal("Meticulous Artisan").
printed_size("Meticulous Artisan",3,3).
mana_value("Meticulous Artisan",4).
cost_symbol("Meticulous Artisan",1,r).
identity("Meticulous Artisan",r).
printed("Meticulous Artisan",type(creature)).
printed("Meticulous Artisan",subtype(creature,"Djinn")).
printed("Meticulous Artisan",subtype(creature,"Artificer")).
printed("Meticulous Artisan",color(r)).
printed("Meticulous Artisan",keyword("prowess")).
printed("Meticulous Artisan",ability(("Meticulous Artisan",1))).
ability(("Meticulous Artisan",1),triggered).
triggers(("Meticulous Artisan",1),enters(filter(self,anything))).
instruction(("Meticulous Artisan",1),1,game,might(newcomers)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Meticulous Excavation").
legal("Meticulous Excavation").
mana_value("Meticulous Excavation",1).
cost_symbol("Meticulous Excavation",1,w).
identity("Meticulous Excavation",w).
printed("Meticulous Excavation",type(enchantment)).
printed("Meticulous Excavation",color(w)).
printed("Meticulous Excavation",ability(("Meticulous Excavation",1))).
ability(("Meticulous Excavation",1),activated).
targeted(("Meticulous Excavation",1)).
restriction(("Meticulous Excavation",1),only_if(your_turn)).
target(("Meticulous Excavation",1),1,1,1,permanent(filter(battlefield(you),anything))).
instruction(("Meticulous Excavation",1),1,slot(1),might(presence)).
instruction(("Meticulous Excavation",1),1,game,might(cards)).

card("Metrognome").
legal("Metrognome").
mana_value("Metrognome",4).
printed("Metrognome",type(artifact)).
printed("Metrognome",ability(("Metrognome",1))).
ability(("Metrognome",1),triggered).
may_trigger(("Metrognome",1),cards).
instruction(("Metrognome",1),1,game,might(newcomers)).
printed("Metrognome",ability(("Metrognome",2))).
ability(("Metrognome",2),activated).
tap_cost(("Metrognome",2)).
instruction(("Metrognome",2),1,game,might(newcomers)).

card("Metropolis Angel").
legal("Metropolis Angel").
printed_size("Metropolis Angel",3,1).
mana_value("Metropolis Angel",4).
cost_symbol("Metropolis Angel",1,w).
cost_symbol("Metropolis Angel",2,u).
identity("Metropolis Angel",w).
identity("Metropolis Angel",u).
printed("Metropolis Angel",type(creature)).
printed("Metropolis Angel",subtype(creature,"Angel")).
printed("Metropolis Angel",subtype(creature,"Soldier")).
printed("Metropolis Angel",color(w)).
printed("Metropolis Angel",color(u)).
printed("Metropolis Angel",keyword("flying")).
printed("Metropolis Angel",ability(("Metropolis Angel",1))).
ability(("Metropolis Angel",1),triggered).
may_trigger(("Metropolis Angel",1),counters).
instruction(("Metropolis Angel",1),1,game,draw).

card("Metropolis Reformer").
legal("Metropolis Reformer").
printed_size("Metropolis Reformer",2,3).
mana_value("Metropolis Reformer",3).
cost_symbol("Metropolis Reformer",1,w).
identity("Metropolis Reformer",w).
printed("Metropolis Reformer",type(creature)).
printed("Metropolis Reformer",subtype(creature,"Angel")).
printed("Metropolis Reformer",subtype(creature,"Cleric")).
printed("Metropolis Reformer",color(w)).
printed("Metropolis Reformer",keyword("flying")).
printed("Metropolis Reformer",keyword("vigilance")).
printed("Metropolis Reformer",ability(("Metropolis Reformer",1))).
ability(("Metropolis Reformer",1),static).
governs(("Metropolis Reformer",1),hexproof,players(you),always).
printed("Metropolis Reformer",ability(("Metropolis Reformer",2))).
ability(("Metropolis Reformer",2),triggered).
may_trigger(("Metropolis Reformer",2),damage).
instruction(("Metropolis Reformer",2),1,game,might(life)).

card("Metropolis Sprite").
legal("Metropolis Sprite").
printed_size("Metropolis Sprite",1,2).
mana_value("Metropolis Sprite",2).
cost_symbol("Metropolis Sprite",1,u).
identity("Metropolis Sprite",u).
printed("Metropolis Sprite",type(creature)).
printed("Metropolis Sprite",subtype(creature,"Faerie")).
printed("Metropolis Sprite",subtype(creature,"Rogue")).
printed("Metropolis Sprite",color(u)).
printed("Metropolis Sprite",keyword("flying")).
printed("Metropolis Sprite",ability(("Metropolis Sprite",1))).
ability(("Metropolis Sprite",1),activated).
lasting(("Metropolis Sprite",1)).
on_source(("Metropolis Sprite",1)).
continuous(("Metropolis Sprite",1),1,filter(target,anything),always).
change(("Metropolis Sprite",1),1,boost(1,-1)).
instruction(("Metropolis Sprite",1),1,self,boost(1,-1)).

card("Metzali, Tower of Triumph").
legal("Metzali, Tower of Triumph").
mana_value("Metzali, Tower of Triumph",2).
costless("Metzali, Tower of Triumph").
identity("Metzali, Tower of Triumph",w).
identity("Metzali, Tower of Triumph",r).
printed("Metzali, Tower of Triumph",supertype(legendary)).
printed("Metzali, Tower of Triumph",type(land)).
printed("Metzali, Tower of Triumph",ability(("Metzali, Tower of Triumph",1))).
ability(("Metzali, Tower of Triumph",1),activated).
tap_cost(("Metzali, Tower of Triumph",1)).
adds(("Metzali, Tower of Triumph",1),mana(any_color,1)).
instruction(("Metzali, Tower of Triumph",1),1,game,might(mana)).
printed("Metzali, Tower of Triumph",ability(("Metzali, Tower of Triumph",2))).
ability(("Metzali, Tower of Triumph",2),activated).
tap_cost(("Metzali, Tower of Triumph",2)).
instruction(("Metzali, Tower of Triumph",2),1,players(opponents),damage(2)).
printed("Metzali, Tower of Triumph",ability(("Metzali, Tower of Triumph",3))).
ability(("Metzali, Tower of Triumph",3),activated).
tap_cost(("Metzali, Tower of Triumph",3)).
instruction(("Metzali, Tower of Triumph",3),1,all,might(presence)).
instruction(("Metzali, Tower of Triumph",3),1,game,might(cards)).
face_of("Metzali, Tower of Triumph","Path of Mettle // Metzali, Tower of Triumph",2).

card("Mezzio Mugger").
legal("Mezzio Mugger").
printed_size("Mezzio Mugger",3,3).
mana_value("Mezzio Mugger",5).
cost_symbol("Mezzio Mugger",1,r).
identity("Mezzio Mugger",r).
printed("Mezzio Mugger",type(creature)).
printed("Mezzio Mugger",subtype(creature,"Lizard")).
printed("Mezzio Mugger",subtype(creature,"Rogue")).
printed("Mezzio Mugger",color(r)).
printed("Mezzio Mugger",keyword("blitz")).
printed("Mezzio Mugger",ability(("Mezzio Mugger",1))).
ability(("Mezzio Mugger",1),triggered).

